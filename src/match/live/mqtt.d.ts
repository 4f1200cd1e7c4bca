/** What is used of MQTT.js's build for browsers. The package's own types would bring Node's globals into every file. */
declare module 'mqtt/dist/mqtt.esm' {
  export interface MqttClient {
    /** It has the socket in a browser. */
    stream: { socket?: WebSocket };
    on(event: 'connect' | 'close' | 'error', listener: () => void): void;
    on(event: 'message', listener: (topic: string, payload: Uint8Array) => void): void;
    subscribeAsync(topics: string, options: { qos: 1 }): Promise<unknown>;
    publish(topic: string, payload: Uint8Array, options: { qos: 1; retain: boolean }): void;
    end(isForced: boolean): void;
  }

  export function connect(address: string, options: object): MqttClient;
}
