import { once } from 'node:events';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { subscribe } from '../../emby-mcp/src/home-assistant/socket.ts';

test('a subscription lasts while pings are answered, and fails once they are not', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0, autoPong: false });
  onTestFinished(() => {
    vi.useRealTimers();
    server.close();
  });
  await once(server, 'listening');
  const remote = { name: 'Core', url: `http://127.0.0.1:${server.address().port}` };
  let onEvent;
  const listening = subscribe(remote, '/', ['trial'], { onEvent: () => onEvent() }, new AbortController().signal);
  const [socket] = await once(server, 'connection');
  /** Frames arrive in order, so whatever was sent before has arrived too. */
  const deliverEvent = () =>
    new Promise((resolve) => {
      onEvent = resolve;
      socket.send('{"id": 1, "type": "event"}');
    });

  for (const answers of [true, true, false]) {
    await deliverEvent();
    vi.advanceTimersByTime(30_000);
    await once(socket, 'ping');
    if (answers) socket.pong();
  }
  vi.advanceTimersByTime(30_000);
  await expect(listening).rejects.toThrow('closed the connection');
});
