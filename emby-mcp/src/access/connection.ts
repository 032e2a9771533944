import { createHash, randomBytes } from 'node:crypto';
import * as z from 'zod';
import { ACCESS_LEVELS } from './caller.ts';

export const APPROVAL_DAYS = 30;
export const APPROVAL_MS = APPROVAL_DAYS * 86_400_000;

/** Marks the tokens that we issue, so that even a dead one is never taken for Emby's and sent there. */
const TOKEN_PREFIX = 'embymcp_';

const grants = z.array(z.enum(ACCESS_LEVELS));

/** One user's approval of one OAuth client. Times are in milliseconds since 1970. */
export const connectionSchema = z.object({
  id: z.string(),
  clientId: z.string(),
  clientName: z.string(),
  redirectUri: z.string(),
  /** The audience of its tokens. */
  resource: z.string(),
  userId: z.string(),
  userName: z.string(),
  embyToken: z.string(),
  grants,
  approvedAt: z.number(),
  expiresAt: z.number(),
  lastUsedAt: z.number().optional(),
  accessTokens: z.array(z.object({ hash: z.string(), grants, expiresAt: z.number() })),
  /** Part of each of its refresh tokens, so that a spent one is known without a list of them all. */
  refreshFamily: z.string(),
  /** One, except from issuing the next until that has been delivered. */
  refreshHashes: z.array(z.string()),
});

export type Connection = z.infer<typeof connectionSchema>;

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

/** What every token is for. */
export function resourceAt(publicUrl: string): string {
  return `${publicUrl}/mcp`;
}
