import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { pipeline } from "node:stream/promises";
import { setTimeout as sleep } from "node:timers/promises";

/** A line to a server that counts the bytes sent down it, to pages and to all their workers. */
export async function meteredLine(server: string, bitsPerSecond = Infinity) {
  const sockets = new Set<Socket>();
  let bytes = 0;
  let freeAt = 0;

  /** Connections share the line a packet at a time. */
  async function* carry(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    const size = bitsPerSecond < Infinity ? 4096 : Infinity;
    for await (const chunk of chunks) {
      for (let at = 0; at < chunk.length; at += size) {
        const packet = chunk.subarray(at, at + size);
        freeAt = Math.max(freeAt, performance.now()) + (8000 * packet.length) / bitsPerSecond;
        if (bitsPerSecond < Infinity) await sleep(freeAt - performance.now());
        bytes += packet.length;
        yield packet;
      }
    }
  }

  const line = createServer({ noDelay: true }, (near) => {
    const far = connect({ port: Number(new URL(server).port), host: "127.0.0.1", noDelay: true });
    sockets.add(near).add(far);
    // Either end may hang up at any moment.
    pipeline(near, far, carry, near).catch(() => {});
  }).listen(0, "127.0.0.1");
  await once(line, "listening");
  return {
    url: `http://127.0.0.1:${(line.address() as AddressInfo).port}/`,
    bytes: () => bytes,
    close() {
      line.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
