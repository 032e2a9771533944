import { setTimeout as sleep } from 'node:timers/promises';
import { figure } from '../rig/report.ts';
import { CLIENT_COUNT, startClients } from './clients.ts';
import { DISK_FAULTS, startAgain } from './disk-faults.ts';
import { OUTAGES, SLOW_FAULTS } from './emby-faults.ts';
import { Grants } from './grants.ts';
import { House } from './house.ts';
import { Ledger } from './ledger.ts';
import { abandonSessions, vanish } from './rude-clients.ts';

/** Below this there is no time for 30 s deadlines or 10,000 sessions. */
const SHORT_RUN_SECONDS = 120;
/** Each of the `abandoners` leaves more sessions than one user may have. */
const PLANS = {
  short: { isShort: true, items: 2000, holdMs: 300, restMs: 5000, vanishing: 48, abandoning: 280, abandoners: 1 },
  full: { isShort: false, items: 20_000, holdMs: 3000, restMs: 0, vanishing: 400, abandoning: 2000, abandoners: 4 },
};
/** The rest goes to the disk faults, which restart the add-on and so would hide a leak. */
const SHARE_FOR_ONE_PROCESS = 0.75;
/** Room for bounded caches to fill, for garbage, and for each client and each connection to Emby to be open. */
const GROWTH_ALLOWED = { live: 12, rss: 150, descriptors: CLIENT_COUNT + 48 };
/** The first round warms the program up, and the later ones are compared with it. */
const MIN_ROUNDS = 2;
const SETTLING_SECONDS = 15;

class Soak {
  ledger = new Ledger();
  house = new House(this.ledger);
  /** After each round. */
  samples = [];
  slowestRecoveryMs = {};

  constructor(plan, onPhase) {
    Object.assign(this, { plan, onPhase });
  }

  async run(seconds, graceMs) {
    const start = performance.now();
    const shareUsed = () => (performance.now() - start) / (seconds * 1000);
    try {
      await this.house.open(this.plan.items);
      this.grants = new Grants(this.house);
      this.clients = startClients(this.house, { graceMs, restMs: this.plan.restMs });
      await this.clients.recover();
      const isOnTrack = () => !this.ledger.broken.alive && !this.ledger.broken.recovers;
      while (isOnTrack() && (this.samples.length < MIN_ROUNDS || shareUsed() < SHARE_FOR_ONE_PROCESS))
        await this.#embyRound();
      await this.#checkFlat();
      do await this.#diskRound();
      while (isOnTrack() && shareUsed() < 1);
    } catch (error) {
      this.ledger.require('explained', false, `the soak could not go on: ${error.stack}`);
    } finally {
      await this.clients?.stop();
      await this.house.close();
    }
  }

  async #suffer(name, fault) {
    this.ledger.phase = name;
    this.onPhase(name);
    this.clients.rouse();
    await fault();
    this.ledger.count(name);
    this.slowestRecoveryMs[name] = Math.max(this.slowestRecoveryMs[name] ?? 0, await this.clients.recover());
    if (!this.plan.isShort) await sleep(this.plan.holdMs);
  }

  async #embyRound() {
    const { house, plan, samples, grants } = this;
    await grants.approve();
    for (const [name, outage] of Object.entries(OUTAGES)) {
      if (SLOW_FAULTS.includes(name) && plan.isShort && samples.length > 0) continue;
      await this.#suffer(name, () => Promise.all([outage(house, plan), grants.useDuringFault()]));
    }
    await grants.check();
    // A connection holds no password, so it rightly ends with its Emby token.
    await grants.release();
    await this.#suffer('Emby revokes tokens', () => house.revokeTokens());
    await this.#suffer('Clients vanish', () => vanish(house, plan.vanishing));
    // Last, so that the table of sessions is equally full at every sample.
    await this.#suffer('Clients abandon sessions', () => abandonSessions(house, plan));
    samples.push(await house.sample());
  }

  async #checkFlat() {
    const [first] = this.samples;
    const growth = (sample) =>
      Object.entries(GROWTH_ALLOWED)
        .filter(([key, allowed]) => sample[key] > first[key] + allowed)
        .map(([key]) => `${key} grew from ${figure(first[key])} to ${figure(sample[key])}`);
    let grown = growth(this.samples.at(-1));
    // A busy machine may still be closing connections. A leak does not go away.
    for (let looks = 0; grown.length > 0 && looks < SETTLING_SECONDS; looks++) {
      await sleep(1000);
      grown = growth(await this.house.sample());
    }
    this.ledger.require('flat', grown.length === 0, grown.join('; '));
  }

  async #diskRound() {
    const { grants } = this;
    await grants.approve();
    for (const [name, fault] of Object.entries(DISK_FAULTS)) {
      await this.#suffer(name, async () => {
        await fault(this.house, grants);
        await startAgain(this.house);
        await grants.check();
      });
    }
    await grants.release();
  }
}

/** Runs every fault at least once, and goes on until the `seconds` are up. Needs Linux, for /proc and prlimit. */
export async function runSoak({ seconds, graceMs, onPhase = () => {} }) {
  const soak = new Soak(seconds < SHORT_RUN_SECONDS ? PLANS.short : PLANS.full, onPhase);
  await soak.run(seconds, graceMs);
  const { ledger, samples, slowestRecoveryMs } = soak;
  return { broken: ledger.broken, counts: ledger.counts, samples, slowestRecoveryMs };
}
