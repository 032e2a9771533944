import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** A loopback address that outlives the program's restarts, as a reverse proxy's does. `targetUrl` is asked for each connection. */
export async function startForwarder(targetUrl) {
  const server = createServer((socket) => {
    const url = targetUrl();
    if (!url) return socket.destroy();
    // Either end going away closes the other, which is all that its client needs to know.
    pipeline(socket, connect(Number(new URL(url).port), '127.0.0.1'), socket, () => socket.destroy());
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, close: () => server.close() };
}
