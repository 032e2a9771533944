import { Deadline } from '../runtime/deadline.ts';
import { tolerate } from '../runtime/failure.ts';
import type { HomeAssistant } from './client.ts';
import { type Integration, integrationOf } from './integrations.ts';

const READ_LIMIT_MS = 10_000;
const USUAL_PATIENCE_MS = 1500;

/** Which integration each media player belongs to. Without an answer from the registry, it is simply not known. */
export class IntegrationLookup {
  private static readonly lookups = new WeakMap<HomeAssistant, IntegrationLookup>();
  private platforms?: ReadonlyMap<string, string>;
  private reading?: Promise<void>;

  private constructor(private readonly home: HomeAssistant) {}

  static of(home: HomeAssistant): IntegrationLookup {
    const lookup = IntegrationLookup.lookups.get(home) ?? new IntegrationLookup(home);
    IntegrationLookup.lookups.set(home, lookup);
    return lookup;
  }

  /** Reads the registry again. If that fails, the last answer stands. */
  refresh(): Promise<void> {
    this.reading ??= Deadline.run(READ_LIMIT_MS, ({ signal }) => this.home.registry(signal))
      .then((entries) => {
        this.platforms = new Map(entries.map(({ entityId, platform }) => [entityId, platform]));
      }, tolerate())
      .finally(() => {
        this.reading = undefined;
      });
    return this.reading;
  }

  known(entityId: string): Integration | undefined {
    return integrationOf(this.platforms?.get(entityId));
  }

  /** Waits for the registry, briefly, and only if it has never answered. */
  async find(entityId: string, deadline: Deadline): Promise<Integration | undefined> {
    if (!this.platforms) await deadline.within(USUAL_PATIENCE_MS, (own) => own.race(this.refresh())).catch(tolerate());
    return this.known(entityId);
  }
}
