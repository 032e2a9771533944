import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

/** An HTTP server on loopback. `answer` gets the request and its body, and returns `[status, body, type]`. */
export async function serve(answer, { host = '127.0.0.1', port = 0 } = {}) {
  const server = createServer(async (request, response) => {
    const [status, body = '', type = 'application/json'] = await answer(request, await text(request));
    response.writeHead(status, { 'content-type': type }).end(typeof body === 'string' ? body : JSON.stringify(body));
  });
  await once(server.listen(port, host), 'listening');
  return { server, url: `http://${host}:${server.address().port}`, close: () => server.close().closeAllConnections() };
}
