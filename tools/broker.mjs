import { Aedes } from 'aedes';
import { WebSocketServer, createWebSocketStream } from 'ws';

/** Makes an HTTP server an MQTT broker too, which keeps its messages in memory. */
export async function attachBroker(server) {
  const broker = await Aedes.createBroker();
  const sockets = new WebSocketServer({ server, maxPayload: 1024 * 1024 });
  sockets.on('connection', (socket, request) => broker.handle(createWebSocketStream(socket), request));
  const close = () => {
    for (const socket of sockets.clients) socket.terminate();
    sockets.close();
    broker.close();
  };
  return { address: `ws://127.0.0.1:${server.address().port}/`, close };
}
