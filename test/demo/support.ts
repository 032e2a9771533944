import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';

/** One plain request, with none of the product's client code. */
export async function exchange(url, line, headers, json) {
  const [method, path] = line.split(' ');
  const response = await fetch(url + path, {
    method,
    headers: { 'Content-Type': 'application/json', ...headers },
    body: json && JSON.stringify(json),
  });
  const type = response.headers.get('content-type');
  return { status: response.status, type, body: await (type?.includes('json') ? response.json() : response.text()) };
}

/** A simulated Emby that lasts for one test. */
export async function startEmby(options = {}) {
  const emby = await startEmbySimulator({ commandDelayMs: 1, ...options });
  onTestFinished(() => emby.close());
  const send = (line, { token = emby.apiKey, headers = {}, json = undefined } = {}) =>
    exchange(`${emby.url}/emby`, line, { 'X-Emby-Token': token, ...headers }, json);
  const get = async (path, token = undefined) => (await send(`GET ${path}`, { token })).body;
  const items = (query, user = emby.users.adult) => get(`/Users/${user.id}/Items?Recursive=true&${query}`);
  const signIn = ({ name, password }, deviceId = 'one') =>
    send('POST /Users/AuthenticateByName', {
      headers: { Authorization: `Emby Client="Test", Device="Test", DeviceId="${deviceId}", Version="1"` },
      json: { Username: name, Pw: password },
    });
  return { emby, send, get, items, signIn, alex: emby.users.adult.id };
}

export const names = (list) => list.Items.map((item) => item.Name);

export async function openSocket(url) {
  const socket = new WebSocket(url.replace('http', 'ws'));
  const frames = [];
  socket.on('message', (frame) => frames.push(JSON.parse(String(frame))));
  await once(socket, 'open');
  /** Resolves once the server has read the frame. */
  const send = (frame) => {
    socket.send(JSON.stringify(frame));
    socket.ping();
    return once(socket, 'pong');
  };
  return { socket, frames, send };
}
