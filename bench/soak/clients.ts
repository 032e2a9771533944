import { setTimeout as sleep } from 'node:timers/promises';
import { basic, bearer } from '../../test/support/bridge.ts';
import { mcpOverHttp } from '../../test/support/mcp.ts';
import { until } from '../../test/support/program.ts';
import { mcpClient, Refusal, restClient } from '../rig/clients.ts';
import { HIDDEN_FROM_CHILD, QUESTIONS } from './questions.ts';

export const CLIENT_COUNT = 50;
const VOICE_DEADLINE_MS = 8000;
const PATIENT_DEADLINE_MS = 30_000;
/** Long enough for a stalled call to give up and for the count of failed logins to lapse. */
const RECOVERY_LIMIT_MS = 100_000;
const HUNG_AFTER_MS = 10_000;
const PAUSE_MS = 200;
const OUTAGE_FAILURES = ['emby_failed', 'emby_too_slow', 'unconfirmed'];
/** Refusals by the HTTP server: Emby could not check the credentials, or the session was crowded out. */
const FITTING_STATUSES = [404, 502, 504];

const ENDPOINTS = {
  REST: async (url, headers) => restClient(url, headers),
  'MCP session': (url, headers) => mcpClient(`${url}/mcp`, headers).initialize(),
  'MCP without session': async (url, headers) => mcpClient(`${url}/mcp`, headers),
  'MCP 2026-07-28': (url, headers) => mcpOverHttp(`${url}/mcp`, { kind: 'modern', headers }),
};

const HEADERS = {
  stored: ({ emby }, role) => (role === 'admin' ? {} : { 'x-emby-username': emby.users[role].name }),
  Basic: ({ emby }, role) => basic(emby.users[role]),
  token: ({ tokens }, role) => bearer(tokens[role]),
};

/** Every endpoint with every kind of credentials on each listener, and the users in turn. */
function seats(house) {
  const roles = Object.keys(house.emby.users);
  const overHttp = Object.keys(ENDPOINTS).flatMap((endpoint) => [
    ...Object.keys(HEADERS).map((credentials) => ({ endpoint, credentials, listener: 'main' })),
    ...['Basic', 'token'].map((credentials) => ({ endpoint, credentials, listener: 'remote' })),
  ]);
  const overStdio = Object.keys(house.stdio).map((role) => ({ endpoint: 'stdio', credentials: 'stored', role }));
  const others = Array.from({ length: CLIENT_COUNT - overStdio.length }, (_, at) => ({
    ...overHttp[at % overHttp.length],
    role: roles[at % roles.length],
  }));
  return [...overStdio, ...others];
}

/** Asks one question after another, and checks each answer. */
class Client {
  /** When the latest call that succeeded was sent. */
  servedAt = 0;
  /** It does not rest until it has been served since then. */
  wantedAt = 0;
  #connection;
  /** The Emby token with which it last connected. */
  #token;

  constructor(house, seat, graceMs) {
    Object.assign(this, { house, ledger: house.ledger, ...seat });
    this.name = house.emby.users[seat.role].name;
    this.label = [this.name, seat.credentials, seat.endpoint, seat.listener].filter(Boolean).join(', ');
    const isHurried = seat.endpoint === 'REST' || (seat.credentials === 'stored' && seat.endpoint !== 'stdio');
    this.limitMs = (isHurried ? VOICE_DEADLINE_MS : PATIENT_DEADLINE_MS) + graceMs;
  }

  /** After an answer it rests for `restMs`, unless it is wanted. After a failure it only pauses. */
  async run(firstQuestion, restMs, signal) {
    for (let turn = firstQuestion; !signal.aborted; await sleep(PAUSE_MS)) {
      const isResting = this.servedAt > Math.max(this.wantedAt, performance.now() - restMs);
      if (this.house.bridge && !isResting) await this.#ask(QUESTIONS[turn++ % QUESTIONS.length]);
    }
    await this.#disconnect();
  }

  async #ask(question) {
    const { bridge } = this.house;
    const sentAt = performance.now();
    if (this.#connection?.bridge !== bridge) await this.#disconnect();
    try {
      this.#connection ??= await this.#inTime('connecting', this.#connect(bridge));
      const result = await this.#inTime(
        question.tool,
        this.#connection.client.call(question.tool, question.args ?? {}),
      );
      if (result.error === 'unauthorized') throw new Refusal(401, result.message);
      this.#judge(question, result);
      if (!result.error && !result.problem) this.servedAt = sentAt;
    } catch (error) {
      const wasStopped = this.house.bridge !== bridge && this.endpoint !== 'stdio';
      const status = error.status ?? error.data?.status;
      const isRevoked = this.credentials === 'token' && this.house.revokedTokens.has(this.#token) && status === 401;
      const isFitting = wasStopped || isRevoked || FITTING_STATUSES.includes(status);
      this.ledger.count(wasStopped ? 'Calls cut off by a stop' : `Calls refused with ${status}`);
      this.ledger.require('explained', isFitting, `${this.label}: ${question.tool}: ${error.message}`);
      await this.#disconnect();
    }
  }

  #judge({ tool, isTheirs = () => true }, result) {
    const text = JSON.stringify(result);
    const detail = `${this.label}: ${tool} gave ${text.slice(0, 300)}`;
    this.ledger.count(result.error ? `Calls that failed as ${result.error}` : `Calls answered: ${this.endpoint}`);
    this.ledger.require('explained', !result.error || OUTAGE_FAILURES.includes(result.error), detail);
    this.ledger.require('private', result.error || isTheirs(result, this), detail);
    this.ledger.require('private', !(this.role === 'child' && text.includes(HIDDEN_FROM_CHILD)), detail);
    this.ledger.require('private', !this.house.holdsSecret(text), `${this.label}: ${tool} gave away a secret`);
  }

  /** A late answer is still awaited for a while, to tell how late it was. */
  async #inTime(what, answer) {
    const start = performance.now();
    const settled = new AbortController();
    const hung = sleep(this.limitMs + HUNG_AFTER_MS, undefined, settled).then(() =>
      Promise.reject(new Error('It hung.')),
    );
    try {
      return await Promise.race([answer, hung]);
    } finally {
      settled.abort();
      const tookMs = Math.round(performance.now() - start);
      this.ledger.require('punctual', tookMs <= this.limitMs, `${this.label}: ${what} took ${tookMs} ms`);
    }
  }

  async #connect(bridge) {
    const { house, role } = this;
    if (this.endpoint === 'stdio') return { bridge, client: { call: house.stdio[role].call, close: async () => {} } };
    this.#token = house.tokens[role];
    const url = this.listener === 'remote' ? bridge.remoteUrl : bridge.url;
    return { bridge, client: await ENDPOINTS[this.endpoint](url, HEADERS[this.credentials](house, role)) };
  }

  async #disconnect() {
    // The session or the whole program may be gone already.
    await this.#connection?.client.close().catch(() => undefined);
    this.#connection = undefined;
  }
}

/** `graceMs` is added to each deadline, for the time that an answer spends outside the program. */
export function startClients(house, { graceMs, restMs }) {
  const stopping = new AbortController();
  const clients = seats(house).map((seat) => new Client(house, seat, graceMs));
  const running = Promise.all(clients.map((client, at) => client.run(at, restMs, stopping.signal)));
  /** Ends every client's rest. */
  const rouse = () => {
    const now = performance.now();
    for (const client of clients) client.wantedAt = now;
    return now;
  };
  return {
    rouse,
    /** Waits until every client has had a new call succeed. */
    async recover() {
      const since = rouse();
      const unserved = () => clients.filter(({ servedAt }) => servedAt < since).map(({ label }) => label);
      await until(() => unserved().length === 0, RECOVERY_LIMIT_MS).catch(() =>
        house.ledger.require('recovers', false, unserved().join('; ')),
      );
      return performance.now() - since;
    },
    stop() {
      stopping.abort();
      return running;
    },
  };
}
