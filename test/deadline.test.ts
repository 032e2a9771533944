import { getEventListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { Deadline, tooSlow } from '../emby-mcp/src/runtime/deadline.ts';
import { KeyedMutex } from '../emby-mcp/src/runtime/mutex.ts';
import { backoffMs, poll, retry } from '../emby-mcp/src/runtime/polling.ts';
import { useVirtualClock } from './support/clock.ts';

useVirtualClock();

const never = () => new Promise(() => {});
const TOO_SLOW = { code: 'emby_too_slow' };

/** Gives the whole seconds since it was called. */
function stopwatch() {
  const began = performance.now();
  return () => Math.round((performance.now() - began) / 1000);
}

test('every way of waiting ends when the time is up', async () => {
  const seconds = stopwatch();
  const waits = await Deadline.run(1000, (deadline) =>
    Promise.all([
      deadline.race(never()).catch((error) => error),
      deadline.pause(5000),
      deadline.within(5000, (step) => step.pause(4000)),
      new Promise((resolve) => deadline.signal.addEventListener('abort', () => resolve(deadline.isOver))),
    ]),
  );
  expect([...waits, seconds()]).toMatchObject([TOO_SLOW, false, false, true, 1]);
});

test('cancelling work reaches its steps, whether or not they were waiting yet', async () => {
  const cancel = new AbortController();
  const steps = (deadline) =>
    deadline.within(500, async (step) => [await step.pause(400), await step.pause(1), step.signal.aborted]);
  const running = Deadline.run(1000, steps, cancel.signal);
  cancel.abort();
  expect(await running).toEqual([false, false, true]);
});

test('a step that runs out leaves the rest of the time alone', async () => {
  const remainingMs = await Deadline.run(10_000, async (deadline) => {
    await expect(deadline.within(1000, (step) => step.race(never()))).rejects.toMatchObject(TOO_SLOW);
    return deadline.remainingMs;
  });
  expect(Math.round(remainingMs / 1000)).toBe(9);
});

test('finished work lets go of its signal, and a wait that outlives it still ends on time', async () => {
  const [seconds, { signal }] = [stopwatch(), new AbortController()];
  const [leftOver] = await Deadline.run(1000, async (own) => [own.race(never()).catch((error) => error)], signal);
  expect(getEventListeners(signal, 'abort')).toEqual([]);
  expect([await leftOver, seconds()]).toMatchObject([TOO_SLOW, 1]);
});

describe('polling', () => {
  test.for([
    [3000, [0, 3, 6, 9]],
    [{ firstMs: 1000, longestMs: 3000 }, [0, 1, 3, 6, 9]],
    [
      [1000, 4000],
      [0, 1, 5],
    ],
  ])('at %j checks at the seconds %j', async ([interval, expected]) => {
    const [seconds, checks] = [stopwatch(), []];
    const found = await Deadline.run(10_000, (deadline) => poll(deadline, interval, () => void checks.push(seconds())));
    expect([found, checks]).toEqual([undefined, expected]);
  });

  test('ends at any value but undefined', async () => {
    const answers = [undefined, false, true];
    expect(await Deadline.run(1000, (deadline) => poll(deadline, 10, () => answers.shift()))).toBe(false);
  });

  test('a retry follows a failure, but not a bug or a stop', async () => {
    const backoff = { firstMs: 1000, longestMs: 60_000 };
    const [seconds, { signal }] = [stopwatch(), new AbortController()];
    const attempt = async () => (seconds() < 5 ? Promise.reject(tooSlow()) : seconds());
    expect(await retry(signal, backoff, attempt)).toBe(7);
    await expect(retry(signal, backoff, () => Promise.reject(new TypeError('bug')))).rejects.toThrow('bug');
    await expect(retry(AbortSignal.abort(), backoff, () => Promise.reject(tooSlow()))).rejects.toThrow('abort');
    expect(backoffMs(backoff, 5000)).toBe(60_000);
  });
});

test('a mutex runs one task for each key, drops one that waits too long, and finishes one that has begun', async () => {
  const [mutex, seconds] = [new KeyedMutex(), stopwatch()];
  const run = (key, limitMs) =>
    Deadline.run(limitMs, (deadline) => mutex.run(key, deadline, () => sleep(2000).then(seconds))).catch(
      (error) => error,
    );
  const ends = await Promise.all([run('a', 1000), run('a', 1000), run('a', 9000), run('b', 9000)]);
  expect(ends).toMatchObject([2, TOO_SLOW, 4, 2]);
});
