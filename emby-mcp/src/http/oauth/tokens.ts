import { createHash, randomBytes } from 'node:crypto';

/** Marks the tokens that we issue, so that even a dead one is never taken for Emby's and sent there. */
const TOKEN_PREFIX = 'embymcp_';

export function randomSecret(): string {
  return randomBytes(32).toString('base64url');
}

export function newAccessToken(): string {
  return TOKEN_PREFIX + randomSecret();
}

export function newRefreshToken(family: string): string {
  return `${TOKEN_PREFIX}${family}.${randomSecret()}`;
}

export function familyOf(refreshToken: string): string {
  return refreshToken.slice(TOKEN_PREFIX.length, refreshToken.indexOf('.'));
}

export function isOurToken(token: string): boolean {
  return token.startsWith(TOKEN_PREFIX);
}

export function hashOf(token: string): string {
  return createHash('sha256').update(token).digest('base64url');
}
