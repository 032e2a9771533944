import { setTimeout as sleep } from 'node:timers/promises';
import { request } from 'undici';
import { toolOf } from '../../test/support/room-examples.ts';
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

const take = (shapes, shape) => shapes.includes(shape) && shapes.splice(shapes.indexOf(shape), 1);

/** The requests that every trace holds. The others were work in the background, or refreshed a cache. */
function commonTo(traces) {
  const [shortest, ...others] = traces.toSorted((a, b) => a.length - b.length);
  const unmatched = others.map((trace) => trace.map(shapeOf));
  return shortest.filter((each) => unmatched.every((shapes) => take(shapes, shapeOf(each))));
}

/**
 * For how much of a call the simulator had one of the `expected` requests in hand. Any other request, such as a second
 * look at a player, is the program's doing, and its time is the program's.
 */
function simulatorTime(call, requests, expected) {
  const shapes = expected.map(shapeOf);
  let [total, coveredTo] = [0, call.start];
  for (const { start, end = call.end, ...sent } of requests) {
    if (start < call.start || start > call.end || !take(shapes, shapeOf(sent))) continue;
    const [from, to] = [Math.max(start, coveredTo), Math.min(end, call.end)];
    if (to > from) [total, coveredTo] = [total + to - from, to];
  }
  return total;
}

/** A write cannot be made twice, so the cheapest read stands in for it. */
const replayable = (sent) => (sent.method === 'GET' ? sent : { method: 'GET', url: CHEAPEST_READ, headers: {} });

/** Times tools on each endpoint, and their Emby requests sent straight to the simulator. */
export class ToolTimer {
  /** `budgetMs` bounds the sampling of one tool on one endpoint. */
  constructor({ simulators, clients, examples, budgetMs }) {
    Object.assign(this, { simulators, clients, examples, budgetMs });
  }

  /**
   * For each tool: its Emby `requests` and their `rounds` and, `prompt` and `slow`, the milliseconds of Emby `alone`
   * and those that each endpoint adds.
   */
  async measure(tools, slowFaults = {}) {
    const results = {};
    for (const tool of tools) {
      const rounds = await this.#trace(tool);
      const prompt = await this.#onEachEndpoint(tool, rounds, (prepare, expected) => this.#sample(prepare, expected));
      results[tool] = { requests: rounds.flat().length, rounds, prompt };
    }
    await this.#untilQuiet();
    const slowly = async (prepare, expected) => {
      const call = await prepare();
      const faults = { ...slowFaults, latencyMs: SLOW_EMBY_MS };
      return this.#withFaults(faults, () => this.#time((timed) => timed(call), expected));
    };
    for (const [tool, result] of Object.entries(results))
      result.slow = await this.#onEachEndpoint(tool, result.rounds, slowly);
    return results;
  }

  async #onEachEndpoint(tool, rounds, time) {
    const replayed = rounds.map((round) => round.map(replayable));
    const { outside: travel } = await time(async () => () => this.#replay(replayed), replayed.flat());
    const [added, insides] = [{}, []];
    for (const [name, client] of Object.entries(this.clients)) {
      const { inside, outside } = await time(() => this.#prepare(tool, client), rounds.flat());
      added[name] = outside - travel;
      insides.push(inside);
    }
    return { ...added, alone: median(insides) + travel };
  }

  /** Of the calls that `work` has timed, the median time spent `inside` the simulator and `outside` it. */
  async #time(work, expected) {
    const calls = [];
    const timed = async (call) => {
      const start = sharedNow();
      await call();
      calls.push({ start, end: sharedNow() });
    };
    const requests = await this.simulators.record(() => work(timed));
    const insides = calls.map((call) => simulatorTime(call, requests, expected));
    return { inside: median(insides), outside: median(calls.map(({ start, end }, at) => end - start - insides[at])) };
  }

  async #prepare(tool, client) {
    const args = await this.examples[tool](client.call);
    return async () => succeeded(await client.call(toolOf(tool), args), tool);
  }

  async #sample(prepare, expected) {
    await (await prepare())();
    const end = performance.now() + this.budgetMs;
    return this.#time(async (timed) => {
      for (let count = 0; count < MIN_SAMPLES || (count < MAX_SAMPLES && performance.now() < end); count++)
        await timed(await prepare());
    }, expected);
  }

  async #trace(tool) {
    const traces = [];
    while (traces.length < TRACES) {
      const call = await this.#prepare(tool, this.clients.rest);
      traces.push(await this.#withFaults({ latencyMs: TRACING_LATENCY_MS }, () => this.simulators.record(call)));
    }
    return inRounds(commonTo(traces));
  }

  async #replay(rounds) {
    const send = async ({ url, headers }) =>
      (await request(this.simulators.emby.url + url, { headers })).body.arrayBuffer();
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
