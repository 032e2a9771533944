import { expect, test } from 'vitest';
import { EmbyClient } from '../../emby-mcp/src/emby/client.ts';
import { Deadline } from '../../emby-mcp/src/runtime/deadline.ts';

const LIMIT_MS = 60_000;
const clientUntil = (deadline) => new EmbyClient(undefined, {}, deadline);

test('a client that outlives its call, as in a cursor, keeps nothing that the call read', async () => {
  const kept = await Deadline.run(LIMIT_MS, async (deadline) => {
    const emby = clientUntil(deadline);
    emby.once('rows', () => 'first');
    expect(emby.once('rows', () => 'second')).toBe('first');
    return emby;
  });

  expect(kept.once('rows', () => 'second')).toBe('second');
});

test('work that goes on after the answer still has what the call read, until it ends too', async () => {
  let answer;
  const answered = new Promise((resolve) => {
    answer = resolve;
  });
  const { emby, later } = await Deadline.run(LIMIT_MS, async (deadline) => {
    const emby = clientUntil(deadline);
    emby.once('rows', () => 'first');
    const goOn = (extended) => answered.then(() => emby.until(extended).once('rows', () => 'second'));
    return { emby, later: deadline.extendedTo(LIMIT_MS, goOn, new AbortController().signal) };
  });
  answer();

  expect(await later).toBe('first');
  expect(emby.once('rows', () => 'second')).toBe('second');
});
