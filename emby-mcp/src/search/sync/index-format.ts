import { createHash } from 'node:crypto';
import * as z from 'zod';
import { TITLED_TYPES } from '../../emby/item-types.ts';
import { IdSet } from '../index/id-set.ts';
import { TITLE_TABLE_FORMAT } from '../index/title-table.ts';
import { inSlices } from './pacing.ts';
import { TitleStore } from './title-store.ts';

/** Raise the first number when the layout or the partitions change. The table's kinds are places in the list of types. */
const FORMAT = `3 ${TITLE_TABLE_FORMAT} ${TITLED_TYPES.join()}`;
const CHECKSUM_BYTES = 32;
const LENGTH_BYTES = 4;
const STEP_BYTES = 256 * 1024;

const headerReader = z.object({
  format: z.literal(FORMAT),
  serverId: z.string(),
  users: z.array(
    z.object({
      user: z.object({ id: z.string(), limits: z.string() }),
      cursor: z.number().optional(),
      hasGaps: z.boolean(),
      partitions: z.array(z.object({ resumeAt: z.number().optional(), countOffset: z.number(), deleted: z.number() })),
    }),
  ),
});

function* steps(chunks: readonly Uint8Array[]): Generator<Uint8Array> {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += STEP_BYTES) yield chunk.subarray(at, at + STEP_BYTES);
  }
}

async function checksum(chunks: readonly Uint8Array[]): Promise<Buffer> {
  const hash = createHash('sha256');
  await inSlices(steps(chunks), (step) => hash.update(step));
  return hash.digest();
}

/** Padded to an even length, since the table that follows is read in place as 16-bit numbers. */
function withLength(bytes: Uint8Array): Uint8Array[] {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  return [length, bytes, new Uint8Array(bytes.length % 2)];
}

/** The store as it is at this moment: a JSON header, each partition's ids, then the table. */
function snapshot(store: TitleStore, serverId: string): Uint8Array[] {
  const users = [...store.users.values()];
  const header: z.infer<typeof headerReader> = {
    format: FORMAT,
    serverId,
    users: users.map(({ user, cursor, hasGaps, partitions }) => ({
      user,
      cursor,
      hasGaps,
      partitions: partitions.map(({ resumeAt, countOffset, deleted }) => ({ resumeAt, countOffset, deleted })),
    })),
  };
  const idSets = users.flatMap((index) => index.partitions.map((partition) => partition.ids.serialize()));
  return [...[Buffer.from(JSON.stringify(header)), ...idSets].flatMap(withLength), ...store.table.serialize()];
}

/** The file's bytes, behind their checksum. Most of the chunks are the table's own memory, so saving takes little more. */
export async function encode(store: TitleStore, serverId: string): Promise<Uint8Array[]> {
  const chunks = snapshot(store, serverId);
  return [await checksum(chunks), ...chunks];
}

/** Throws, saying why, if the file cannot be used. */
export async function decode(file: Buffer, serverId: string): Promise<TitleStore> {
  if (!(await checksum([file.subarray(CHECKSUM_BYTES)])).equals(file.subarray(0, CHECKSUM_BYTES)))
    throw new Error('It is damaged.');
  let at = CHECKSUM_BYTES;
  const take = (): Buffer => {
    const start = at + LENGTH_BYTES;
    const length = file.readUInt32LE(at);
    at = start + length + (length % 2);
    return file.subarray(start, start + length);
  };
  const header = headerReader.safeParse(JSON.parse(take().toString())).data;
  if (!header) throw new Error('Another version wrote it.');
  if (header.serverId !== serverId) throw new Error('It is of another Emby server.');
  const users = header.users.map((index) => ({
    ...index,
    partitions: index.partitions.map(({ resumeAt, countOffset, deleted }) => ({
      resumeAt,
      countOffset,
      deleted,
      ids: IdSet.deserialize(take()),
    })),
  }));
  const store = new TitleStore();
  await inSlices(store.table.restore(file.subarray(at)), () => undefined);
  for (const { user, partitions, ...state } of users) {
    const index = Object.assign(store.admit(user), state);
    for (const [place, partition] of index.partitions.entries()) Object.assign(partition, partitions[place]);
  }
  return store;
}
