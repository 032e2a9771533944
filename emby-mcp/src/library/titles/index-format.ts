import { createHash } from 'node:crypto';
import { z } from 'zod';
import { TITLED_TYPES } from '../../emby/item-types.ts';
import { TITLE_TABLE_FORMAT, TitleTable } from '../../matching/title-table.ts';
import { IdSet } from './id-set.ts';
import { inSlices } from './pacing.ts';
import { TitleStore } from './title-store.ts';

/** Raise the first number when the layout or the shelves change. The table's kinds are places in the list of types. */
const FORMAT = `1 ${TITLE_TABLE_FORMAT} ${TITLED_TYPES.join()}`;
const CHECKSUM_BYTES = 32;
const LENGTH_BYTES = 4;
const STEP_BYTES = 256 * 1024;

const headerReader = z.object({
  format: z.literal(FORMAT),
  serverId: z.string(),
  users: z.array(z.tuple([z.string(), z.string()])),
  views: z.array(
    z.object({
      scope: z.object({ part: z.enum(['library', 'playlists']), limits: z.string(), userId: z.string().optional() }),
      cursor: z.number().optional(),
      hasGaps: z.boolean(),
      shelves: z.array(z.object({ resumeAt: z.number().optional(), surplus: z.number() })),
    }),
  ),
});

function* steps(chunks: readonly Uint8Array[]): Generator<Uint8Array> {
  for (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += STEP_BYTES) yield chunk.subarray(at, at + STEP_BYTES);
  }
}

async function checksum(file: Buffer): Promise<Buffer> {
  const hash = createHash('sha256');
  await inSlices(steps([file.subarray(CHECKSUM_BYTES)]), (step) => hash.update(step));
  return hash.digest();
}

function withLength(bytes: Uint8Array): Uint8Array[] {
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32LE(bytes.length);
  return [length, bytes];
}

/** The store as it is at this moment: room for a checksum, a JSON header, each shelf's ids, then the table. */
export function snapshot(store: TitleStore, serverId: string): Uint8Array[] {
  const views = [...store.views.values()];
  const header: z.infer<typeof headerReader> = {
    format: FORMAT,
    serverId,
    users: [...store.users],
    views: views.map(({ scope, cursor, hasGaps, shelves }) => ({
      scope,
      cursor,
      hasGaps,
      shelves: shelves.map(({ resumeAt, surplus }) => ({ resumeAt, surplus })),
    })),
  };
  const idSets = views.flatMap((view) => view.shelves.map((shelf) => shelf.ids.serialize()));
  return [
    new Uint8Array(CHECKSUM_BYTES),
    ...[Buffer.from(JSON.stringify(header)), ...idSets].flatMap(withLength),
    ...store.table.serialize(),
  ];
}

/** Copies a snapshot into `file`, which has its exact length, and signs it. */
export async function encode(chunks: readonly Uint8Array[], file: Buffer): Promise<void> {
  let at = 0;
  await inSlices(steps(chunks), (step) => {
    file.set(step, at);
    at += step.length;
  });
  file.set(await checksum(file));
}

/** Throws, saying why, if the file cannot be used. */
export async function decode(file: Buffer, serverId: string): Promise<TitleStore> {
  if (!(await checksum(file)).equals(file.subarray(0, CHECKSUM_BYTES))) throw new Error('It is damaged.');
  let at = CHECKSUM_BYTES;
  const take = (): Buffer => {
    const start = at + LENGTH_BYTES;
    at = start + file.readUInt32LE(at);
    return file.subarray(start, at);
  };
  const header = headerReader.safeParse(JSON.parse(take().toString())).data;
  if (!header) throw new Error('Another version wrote it.');
  if (header.serverId !== serverId) throw new Error('It is of another Emby server.');
  const views = header.views.map((view) => ({
    ...view,
    shelves: view.shelves.map(({ resumeAt, surplus }) => ({ resumeAt, surplus, ids: IdSet.deserialize(take()) })),
  }));
  const store = new TitleStore(TitleTable.deserialize(file.subarray(at)));
  for (const [id, limits] of header.users) store.users.set(id, limits);
  for (const { scope, shelves, ...state } of views) {
    const view = Object.assign(store.viewFor(scope), state);
    for (const [place, shelf] of view.shelves.entries()) Object.assign(shelf, shelves[place]);
  }
  return store;
}
