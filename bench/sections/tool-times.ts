import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { request } from 'undici';
import { succeeded } from '../rig/product.ts';
import { median, timed } from '../rig/report.ts';

export const SLOW_EMBY_MS = 200;
/** Enough to show which requests overlap. */
const TRACING_LATENCY_MS = 10;
const TRACES = 3;
const MIN_SAMPLES = 3;
const MAX_SAMPLES = 60;
/** Few enough that they never wait for the program's connections to Emby. */
const SLOW_CALLS_AT_ONCE = 4;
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

/** Times tools on each door, and their Emby requests sent straight to the simulator. */
export class ToolTimer {
  /** `budgetMs` bounds the sampling of one tool on one door. */
  constructor({ simulators, doors, examples, budgetMs }) {
    Object.assign(this, { simulators, doors, examples, budgetMs });
  }

  /** For each tool: its Emby `requests` and their `rounds`, and the milliseconds of each way, `prompt` and `slow`. */
  async measure(tools, slowFaults = {}) {
    const results = {};
    for (const tool of tools) {
      const rounds = await this.#trace(tool);
      const prompt = { direct: await this.#sample(async () => () => this.#replay(rounds)) };
      for (const [name, door] of Object.entries(this.doors))
        prompt[name] = await this.#sample(() => this.#prepare(tool, door));
      results[tool] = { requests: rounds.flat().length, rounds, prompt, slow: {} };
    }
    const timeSlowly = async (way, calls) => {
      const queue = new PQueue({ concurrency: SLOW_CALLS_AT_ONCE });
      await this.#untilQuiet();
      const times = await this.#withFaults({ ...slowFaults, latencyMs: SLOW_EMBY_MS }, () =>
        queue.addAll(calls.map((call) => () => timed(call))),
      );
      for (const [at, tool] of tools.entries()) results[tool].slow[way] = times[at];
    };
    await timeSlowly(
      'direct',
      tools.map((tool) => () => this.#replay(results[tool].rounds)),
    );
    for (const [name, door] of Object.entries(this.doors)) {
      const calls = [];
      for (const tool of tools) calls.push(await this.#prepare(tool, door));
      await timeSlowly(name, calls);
    }
    return results;
  }

  async #prepare(tool, door) {
    const args = await this.examples[tool](door.call);
    return async () => succeeded(await door.call(tool, args), tool);
  }

  async #sample(prepare) {
    await (await prepare())();
    const times = [];
    const end = performance.now() + this.budgetMs;
    while (times.length < MIN_SAMPLES || (times.length < MAX_SAMPLES && performance.now() < end))
      times.push(await timed(await prepare()));
    return median(times);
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
