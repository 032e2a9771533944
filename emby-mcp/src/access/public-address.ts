import type { User } from '../emby/users.ts';
import { Failure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';

/** Emby takes our logins for local ones, so its rules for the internet are applied here while that can reach us. */
export class PublicAddressRules {
  private readonly isPublic: boolean;

  constructor({ public_url }: Pick<Settings, 'public_url'>) {
    this.isPublic = public_url?.startsWith('https:') ?? false;
  }

  requirePassword(password: string): void {
    if (password !== '' || !this.isPublic) return;
    throw new Failure(
      'unauthorized',
      'While public_url is set, only Emby users with a password can sign in. Set one in Emby.',
    );
  }

  /** For the user whose credential it is, whomever they act as. */
  readonly requireRemoteAccess = (owner: User): void => {
    if (!this.isPublic || owner.mayConnectRemotely) return;
    throw new Failure(
      'forbidden',
      'While public_url is set, only users whom Emby allows remote connections can sign in.',
    );
  };
}
