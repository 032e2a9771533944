import { createHmac, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

const KEY = randomBytes(32);
export const secret = `whsec_${KEY.toString('base64')}`;

/** A loopback callback that answers the challenge, and keeps what is rightly signed. */
export async function startReceiver(onTestFinished) {
  const receiver = { status: 200, bodies: [], connections: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const { 'webhook-id': id, 'webhook-timestamp': at, 'webhook-signature': signature } = request.headers;
    if (signature !== `v1,${createHmac('sha256', KEY).update(`${id}.${at}.${body}`).digest('base64')}`)
      return response.writeHead(401).end();
    const message = JSON.parse(body);
    if (message.type === 'verification') return response.end(request.url === '/deaf' ? '{}' : body);
    receiver.bodies.push({ ...message, path: request.url });
    response.writeHead(receiver.status).end();
  }).listen(0, '127.0.0.1');
  server.on('connection', () => receiver.connections++);
  await once(server, 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  const at = (path) => receiver.bodies.filter((body) => body.path === path);
  return Object.assign(receiver, {
    origin: `http://127.0.0.1:${server.address().port}`,
    at,
    titles: (path) => at(path).flatMap(({ data }) => data?.items.map(({ title }) => title) ?? []),
  });
}
