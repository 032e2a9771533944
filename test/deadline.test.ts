import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Deadline } from '../emby-mcp/src/runtime/deadline.ts';

const never = () => new Promise(() => {});
const TOO_SLOW = { code: 'emby_too_slow' };

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('every way of waiting ends when the time is up', async () => {
  const waits = Deadline.run(100, (deadline) =>
    Promise.all([
      deadline.race(never()).catch((error) => error),
      deadline.pause(500),
      deadline.within(500, (step) => step.pause(400)),
      new Promise((resolve) => deadline.signal.addEventListener('abort', () => resolve(deadline.isOver))),
    ]),
  );
  await vi.advanceTimersByTimeAsync(100);
  expect(await waits).toMatchObject([TOO_SLOW, false, false, true]);
  expect(vi.getTimerCount()).toBe(0);
});

test('calling work off reaches its steps, whether or not they were waiting yet', async () => {
  const cancel = new AbortController();
  const steps = (deadline) =>
    deadline.within(500, async (step) => [await step.pause(400), await step.pause(1), step.signal.aborted]);
  const running = Deadline.run(1000, steps, cancel.signal);
  cancel.abort();
  expect(await running).toEqual([false, false, true]);
});

test('a step that runs out leaves the rest of the time alone', async () => {
  const running = Deadline.run(1000, async (deadline) => {
    await expect(deadline.within(100, (step) => step.race(never()))).rejects.toMatchObject(TOO_SLOW);
    return deadline.remainingMs;
  });
  await vi.advanceTimersByTimeAsync(100);
  expect(await running).toBe(900);
});

test('finished work leaves no timer, and a wait that outlives it still ends on time', async () => {
  await Deadline.run(100, async (deadline) => [deadline.signal, await deadline.race(Promise.resolve())]);
  expect(vi.getTimerCount()).toBe(0);

  const [leftOver] = await Deadline.run(100, async (deadline) => [deadline.race(never()).catch((error) => error)]);
  await vi.advanceTimersByTimeAsync(100);
  expect(await leftOver).toMatchObject(TOO_SLOW);
});
