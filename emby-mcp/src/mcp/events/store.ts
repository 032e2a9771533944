import { setTimeout as sleep } from 'node:timers/promises';
import {
  EventsError,
  type WebhookSubscriptionRecord,
  type WebhookSubscriptionStore,
} from '@modelcontextprotocol/server/ext/events';
import type { Principal } from '../../access/caller.ts';
import type { Logger } from '../../runtime/log.ts';
import type { WatchHandle } from '../change-poller.ts';
import type { Identity, SavedSubscription, SubscriptionFile } from './saved.ts';

export const MAX_SUBSCRIPTIONS = 100;
/** The share that the SDK allows too, though it does not count those from before a restart. */
const MAX_OF_ONE_OWNER = MAX_SUBSCRIPTIONS / 4;
const FIRST_CHECK_WAIT_MS = 2000;

interface ActiveSubscription extends SavedSubscription {
  readonly principal: Principal;
  readonly watching: WatchHandle;
  readonly expiry: NodeJS.Timeout;
}

interface StoreHooks {
  /** Who is making or refreshing this subscription. It throws if they may not. */
  identify(record: WebhookSubscriptionRecord): Promise<Identity>;
  principalOf(identity: Identity): Promise<Principal | undefined>;
  watch(record: WebhookSubscriptionRecord, principal: Principal): WatchHandle;
}

/** The subscriptions in force, each with its watch. If the file cannot be saved they still work until a restart. */
export class SubscriptionStore implements WebhookSubscriptionStore {
  private readonly byId = new Map<string, ActiveSubscription>();

  constructor(
    private readonly file: SubscriptionFile,
    private readonly hooks: StoreHooks,
    private readonly log: Logger,
  ) {}

  async resume(): Promise<void> {
    const saved = await this.file.read();
    for (const subscription of saved) {
      if (subscription.record.expiresAt <= Date.now()) continue;
      await this.keep(subscription).then(
        (kept) => void kept.watching.checkNow(),
        (error: Error) => this.log.info({ reason: error.message }, 'An event subscription has ended'),
      );
    }
    if (this.byId.size < saved.length) await this.save();
  }

  async stop(): Promise<void> {
    for (const subscription of this.byId.values()) release(subscription);
    await this.file.settled();
  }

  find(id: string): ActiveSubscription | undefined {
    return this.byId.get(id);
  }

  async get(id: string): Promise<WebhookSubscriptionRecord | undefined> {
    return this.byId.get(id)?.record;
  }

  async put(record: WebhookSubscriptionRecord): Promise<void> {
    const { watching } = await this.keep({ record, identity: await this.hooks.identify(record) });
    // Whatever happens after the answer is then a change. A large library's first check may finish later.
    await Promise.all([this.save(), Promise.race([watching.checkNow(), sleep(FIRST_CHECK_WAIT_MS)])]);
  }

  async delete(id: string): Promise<boolean> {
    const subscription = this.byId.get(id);
    if (!subscription) return false;
    release(subscription);
    this.byId.delete(id);
    await this.save();
    return true;
  }

  async *listByName(name: string): AsyncIterable<WebhookSubscriptionRecord> {
    yield* [...this.byId.values()].map(({ record }) => record).filter((record) => record.name === name);
  }

  private async keep({ record, identity }: SavedSubscription): Promise<ActiveSubscription> {
    const principal = await this.hooks.principalOf(identity);
    if (!principal) throw new EventsError('forbidden', 'This connection was revoked or has expired.');
    const known = this.byId.get(record.id);
    if (!known) this.requireRoom(record.principal);
    // A refresh keeps its watch, which remembers how things stood.
    const isSame = known !== undefined && JSON.stringify(known.identity) === JSON.stringify(identity);
    const watching = isSame ? known.watching : this.hooks.watch(record, principal);
    clearTimeout(known?.expiry);
    if (!isSame) known?.watching.stop();
    const expiry = setTimeout(() => void this.delete(record.id), Math.max(0, record.expiresAt - Date.now()));
    const subscription = { record, identity, principal, watching, expiry };
    this.byId.set(record.id, subscription);
    return subscription;
  }

  private requireRoom(owner: string): void {
    const owned = [...this.byId.values()].filter(({ record }) => record.principal === owner);
    if (this.byId.size < MAX_SUBSCRIPTIONS && owned.length < MAX_OF_ONE_OWNER) return;
    throw new EventsError(
      'resourceExhausted',
      `The limit is ${MAX_OF_ONE_OWNER} event subscriptions each, and ${MAX_SUBSCRIPTIONS} in all. Drop one first.`,
    );
  }

  private async save(): Promise<void> {
    await this.file
      .update(() => [...this.byId.values()].map(({ record, identity }) => ({ record, identity })))
      .catch((error: Error) => this.log.warn({ reason: error.message }, 'Event subscriptions were not saved'));
  }
}

function release({ watching, expiry }: ActiveSubscription): void {
  watching.stop();
  clearTimeout(expiry);
}
