import { RateLimit } from './rate-limit.ts';
import { comparable } from './users.ts';

const PER_MINUTE = { repeats: 10, name: 10, peer: 30 };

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
