import type { ServerResponse } from 'node:http';
import { gzipSync } from 'node:zlib';

/** A slow phone, as Lighthouse has it: the round trip, the link's speed, and how much slower the page's thread is. */
export const PHONE = { latencyMs: 150, bytesPerMs: 200, cpuSlowdown: 4 };

/** Serves scripts gzipped, and counts their bytes. The delays are made here, since the browser's own spare a worker. */
export class Network {
  isSlow = false;
  bytes = 0;
  /** When the link, which all requests share, is next free. */
  #freeAt = 0;

  route(script: string): (request: unknown, response: ServerResponse) => void {
    const body = gzipSync(script, { level: 9 });
    const headers = { 'content-type': 'text/javascript', 'content-encoding': 'gzip', 'cache-control': 'no-store' };
    return (_, response) => {
      const send = (): unknown => response.writeHead(200, headers).end(body);
      this.bytes += body.length;
      if (!this.isSlow) return void send();
      this.#freeAt = Math.max(this.#freeAt, performance.now() + PHONE.latencyMs) + body.length / PHONE.bytesPerMs;
      setTimeout(send, this.#freeAt - performance.now());
    };
  }
}
