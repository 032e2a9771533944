import { join } from 'node:path';
import * as z from 'zod';
import { VersionedFile } from '../../runtime/json-file.ts';

/** Enough to act as the subscriber again after a restart. It never holds a password. */
const identity = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('stored'), userId: z.string() }),
  z.object({ kind: z.literal('connection'), userId: z.string(), connectionId: z.string() }),
  z.object({ kind: z.literal('token'), userId: z.string(), token: z.string(), isPrivileged: z.boolean() }),
]);

/** The SDK's record of a webhook subscription. */
const record = z.object({
  id: z.string(),
  principal: z.string(),
  name: z.string(),
  arguments: z.record(z.string(), z.unknown()),
  url: z.string(),
  secret: z.string(),
  previousSecret: z.object({ secret: z.string(), expiresAt: z.number() }).optional(),
  expiresAt: z.number(),
  createdAt: z.number(),
});

const saved = z.object({ record, identity });

export type Identity = z.output<typeof identity>;
export type SavedSubscription = z.output<typeof saved>;
export type SubscriptionFile = VersionedFile<SavedSubscription[]>;

export function subscriptionFile(dataDir: string): SubscriptionFile {
  const path = join(dataDir, 'event-subscriptions.json');
  return new VersionedFile({ path, version: 1, schema: z.array(saved), empty: [] });
}
