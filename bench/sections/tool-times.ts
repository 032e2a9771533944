import { setTimeout as sleep } from 'node:timers/promises';

import { request } from 'undici';
import { succeeded } from '../rig/product.ts';
import { median, sharedNow } from '../rig/report.ts';

export const SLOW_EMBY_MS = 200;
/** Enough to show which requests overlap. */
const TRACING_LATENCY_MS = 10;
const TRACES = 3;
const MIN_SAMPLES = 3;
const MAX_SAMPLES = 60;
/** Longer than Emby takes to announce a change. */
const QUIET_MS = 700;
const MAX_QUIET_WAITS = 8;
const CHEAPEST_READ = '/emby/System/Info/Public';

/** Requests that overlapped form one round. */
function inRounds(requests) {
  const rounds = [];
  for (const each of requests) {
    if (rounds.at(-1)?.some(({ end = Infinity }) => each.start < end)) rounds.at(-1).push(each);
    else rounds.push([each]);
  }
  return rounds;
}

const shapeOf = ({ method, url }) => `${method} ${url.replace(/\d+/g, '#')}`;

/** The requests that every trace holds. The others were work in the background, or refreshed a cache. */
function commonTo(traces) {
  const [shortest, ...others] = traces.toSorted((a, b) => a.length - b.length);
  const unmatched = others.map((trace) => trace.map(shapeOf));
  const take = (shapes, shape) => shapes.includes(shape) && shapes.splice(shapes.indexOf(shape), 1);
  return shortest.filter((each) => unmatched.every((shapes) => take(shapes, shapeOf(each))));
}

/** For how much of a call the simulator had a request in hand. The requests are in the order in which they began. */
function simulatorTime(call, requests) {
  let [total, coveredTo] = [0, call.start];
  for (const { start, end = call.end } of requests) {
    const [from, to] = [Math.max(start, coveredTo), Math.min(end, call.end)];
    if (to > from) [total, coveredTo] = [total + to - from, to];
  }
  return total;
}

/** Times tools on each door, and their Emby requests sent straight to the simulator. */
export class ToolTimer {
  /** `budgetMs` bounds the sampling of one tool on one door. */
  constructor({ simulators, doors, examples, budgetMs }) {
    Object.assign(this, { simulators, doors, examples, budgetMs });
  }

  /**
   * For each tool: its Emby `requests` and their `rounds` and, `prompt` and `slow`, the milliseconds of Emby `alone`
   * and those that each door adds.
   */
  async measure(tools, slowFaults = {}) {
    const results = {};
    for (const tool of tools) {
      const rounds = await this.#trace(tool);
      const { outside: travel } = await this.#sample(async () => () => this.#replay(rounds));
      const prompt = await this.#onEachDoor(travel, (door) => this.#sample(() => this.#prepare(tool, door)));
      results[tool] = { requests: rounds.flat().length, rounds, prompt };
    }
    await this.#untilQuiet();
    const slowly = (call) =>
      this.#withFaults({ ...slowFaults, latencyMs: SLOW_EMBY_MS }, () => this.#time((timed) => timed(call)));
    for (const [tool, result] of Object.entries(results)) {
      const { outside: travel } = await slowly(() => this.#replay(result.rounds));
      result.slow = await this.#onEachDoor(travel, async (door) => slowly(await this.#prepare(tool, door)));
    }
    return results;
  }

  /** `travel` is what the same requests spend outside the simulator when they are sent straight to it. */
  async #onEachDoor(travel, time) {
    const [added, insides] = [{}, []];
    for (const [name, door] of Object.entries(this.doors)) {
      const { inside, outside } = await time(door);
      added[name] = outside - travel;
      insides.push(inside);
    }
    return { ...added, alone: median(insides) + travel };
  }

  /** Of the calls that `work` has timed, the median time spent `inside` the simulator and `outside` it. */
  async #time(work) {
    const calls = [];
    const timed = async (call) => {
      const start = sharedNow();
      await call();
      calls.push({ start, end: sharedNow() });
    };
    const requests = await this.simulators.record(() => work(timed));
    const insides = calls.map((call) => simulatorTime(call, requests));
    return { inside: median(insides), outside: median(calls.map(({ start, end }, at) => end - start - insides[at])) };
  }

  async #prepare(tool, door) {
    const args = await this.examples[tool](door.call);
    return async () => succeeded(await door.call(tool, args), tool);
  }

  async #sample(prepare) {
    await (await prepare())();
    const end = performance.now() + this.budgetMs;
    return this.#time(async (timed) => {
      for (let count = 0; count < MIN_SAMPLES || (count < MAX_SAMPLES && performance.now() < end); count++)
        await timed(await prepare());
    });
  }

  async #trace(tool) {
    const traces = [];
    while (traces.length < TRACES) {
      const call = await this.#prepare(tool, this.doors.rest);
      traces.push(await this.#withFaults({ latencyMs: TRACING_LATENCY_MS }, () => this.simulators.record(call)));
    }
    return inRounds(commonTo(traces));
  }

  /** A write cannot be made twice, so the cheapest read stands in for it. */
  async #replay(rounds) {
    const send = async ({ method, url, headers }) => {
      const [path, sent] = method === 'GET' ? [url, headers] : [CHEAPEST_READ, {}];
      await (await request(this.simulators.emby.url + path, { headers: sent })).body.arrayBuffer();
    };
    for (const round of rounds) await Promise.all(round.map(send));
  }

  /** Lets the index catch up with what the examples arranged. */
  async #untilQuiet() {
    for (let waits = 0; waits < MAX_QUIET_WAITS; waits++)
      if ((await this.simulators.record(() => sleep(QUIET_MS))).length === 0) return;
  }

  async #withFaults(faults, work) {
    await this.simulators.ask('setFaults', faults);
    return work().finally(() => this.simulators.ask('setFaults', { latencyMs: 0, socket: 'ok' }));
  }
}
