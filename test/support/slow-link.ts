import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { setTimeout as delay } from 'node:timers/promises';

/** A poor network for one browser's WebSockets, which its own throttling leaves alone. Files pass at once. */
export async function startSlowLink(serverUrl: string, roundTripMs: number) {
  /** The browser's end of each WebSocket. */
  const webSockets = new Set<Socket>();
  const silenced = new Set<Socket>();
  const all = new Set<Socket>();
  let isDown = false;

  function relay(from: Socket, to: Socket, near: Socket): void {
    let queue: Promise<unknown> = Promise.resolve();
    const later = (act: () => void): void => {
      queue = Promise.all([queue, webSockets.has(near) && delay(roundTripMs / 2)]).then(
        () => silenced.has(near) || act(),
      );
    };
    all.add(from);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => later(() => to.end()));
    from.on('error', () => {});
  }

  const proxy = createServer((near) => {
    const far = connect(Number(new URL(serverUrl).port), '127.0.0.1');
    near.on('data', (chunk) => {
      if (!/^upgrade: websocket/im.test(chunk.toString('latin1'))) return;
      webSockets.add(near);
      if (isDown) near.destroy();
    });
    relay(near, far, near);
    relay(far, near, near);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    /** Cuts its WebSockets, and lets no new one through until `restore`. */
    drop(): void {
      isDown = true;
      for (const socket of webSockets) socket.destroy();
    },
    restore(): void {
      isDown = false;
    },
    /** Its WebSockets carry nothing more, and neither end is told: a phone that has changed networks. */
    silence(): void {
      for (const socket of webSockets) silenced.add(socket);
    },
    close(): void {
      proxy.close();
      for (const socket of all) socket.destroy();
    },
  };
}
