import { RateLimit } from './rate-limit.ts';
import { comparable } from './users.ts';

const PER_MINUTE = { repeats: 10, name: 10, peer: 30, flood: 100 };

export interface Attempt {
  /** The socket's address. A forwarded header would let a guesser choose their own. */
  readonly peer: string;
  /** Absent for a token, which claims no user. */
  readonly username?: string;
  /** The same for the same credentials. */
  readonly digest: string;
}

/** Slows guessing, while one client's stale password shuts out nobody else behind the same proxy. */
export class FailedLogins {
  private readonly repeats = new RateLimit(PER_MINUTE.repeats, 'failed logins with the same credentials');
  private readonly names = new RateLimit(PER_MINUTE.name, 'failed logins as one user');
  private readonly peers = new RateLimit(PER_MINUTE.peer, 'failed logins from one address');
  private readonly floods = new RateLimit(PER_MINUTE.flood, "guesses at one user's password");
  /** Tells a new guess from the same credentials again. It refuses nothing. */
  private readonly tries = new RateLimit(PER_MINUTE.flood, 'tries');
  /** Only real users' names are counted in `floods`, which bounds its size. */
  private readonly signedIn = new Set<string>();

  /**
   * Proven credentials skip the other budgets, which would let a guesser try passwords at full speed until one was not
   * refused. So a flood of guesses has every password for that name refused alike.
   */
  async screen(attempt: Attempt, isProven: boolean): Promise<void> {
    if (attempt.username === undefined || !this.signedIn.has(comparable(attempt.username))) return;
    await this.floods.requireBudget(nameKey(attempt));
    if (!isProven && (await this.tries.count(credentialsKey(attempt))) === 1) await this.floods.count(nameKey(attempt));
  }

  noteSuccess({ username }: Attempt): void {
    if (username !== undefined) this.signedIn.add(comparable(username));
  }

  async requireBudget(attempt: Attempt): Promise<void> {
    await this.repeats.requireBudget(credentialsKey(attempt));
    await this.names.requireBudget(nameKey(attempt));
    await this.peers.requireBudget(attempt.peer);
  }

  /** The same wrong credentials again are no new guess, so they spend only their own budget. */
  async count(attempt: Attempt): Promise<void> {
    if ((await this.repeats.count(credentialsKey(attempt))) > 1) return;
    await Promise.all([this.names.count(nameKey(attempt)), this.peers.count(attempt.peer)]);
  }
}

function credentialsKey({ peer, digest }: Attempt): string {
  return `${peer} ${digest}`;
}

function nameKey({ peer, username }: Attempt): string {
  return username === undefined ? peer : `${peer} ${comparable(username)}`;
}
