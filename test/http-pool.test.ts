import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { Deadline } from '../emby-mcp/src/runtime/deadline.ts';
import { HttpPool } from '../emby-mcp/src/runtime/http-pool.ts';
import { until } from './support/program.ts';

/** A pool whose server never answers. */
async function silentServer() {
  const received = [];
  const server = createServer((request) => received.push(request));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const pool = new HttpPool(`http://127.0.0.1:${server.address().port}`);
  onTestFinished(() => pool.close().then(() => server.close()));
  const write = (target) => {
    const cancel = new AbortController();
    const request = { isSent: false, cancel: () => cancel.abort() };
    const onSending = () => Object.assign(request, { isSent: true });
    const send = (deadline) => pool.send({ method: 'POST', target }, deadline, onSending);
    request.error = Deadline.run(60_000, send, cancel.signal).catch((error) => error);
    return request;
  };
  return { server, received, write };
}

test('a write that is given up while connecting is never sent, and one that arrived is known to be', async () => {
  const { received, write } = await silentServer();
  const early = write('/early');
  early.cancel();
  expect((await early.error).code).toBe('emby_too_slow');

  const late = write('/late');
  await until(() => received.length > 0);
  late.cancel();
  expect((await late.error).code).toBe('emby_too_slow');
  await until(() => received[0].socket.destroyed);
  expect([early.isSent, late.isSent, received.map(({ url }) => url)]).toEqual([false, true, ['/late']]);
});

test('a write whose connection is refused was not sent', async () => {
  const { server, write } = await silentServer();
  server.close();
  const refused = write('/');
  expect([(await refused.error).code, refused.isSent]).toEqual(['ECONNREFUSED', false]);
});
