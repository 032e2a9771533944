import { Failure } from '../runtime/failure.ts';
import type { Settings } from '../settings/schema.ts';
import type { Caller } from './caller.ts';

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

  /** It is no bar to an administrator or an API key that acts as such a user. */
  requireRemoteAccess(caller: Caller, wantedUser?: string): Caller {
    const isActedAs = caller.mayActAsOthers && (wantedUser !== undefined || !caller.user.isAdministrator);
    if (!this.isPublic || caller.user.mayConnectRemotely || isActedAs) return caller;
    throw new Failure(
      'forbidden',
      'While public_url is set, only users whom Emby allows remote connections can sign in.',
    );
  }
}
