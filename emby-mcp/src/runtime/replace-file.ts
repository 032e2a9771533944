import { randomUUID } from 'node:crypto';
import { mkdir, open, readdir, rename, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';

/** A draft this old was left by a crash, and is not being written by another process that shares the folder. */
const STALE_DRAFT_MS = 60_000;

/**
 * Replaces a file in one step with one that only its owner can read. write-file-atomic would not do: it takes no
 * chunks, which doubles the index's memory, and takes a short write on a full disk for success.
 */
export async function replaceFile(path: string, contents: string | Iterable<Uint8Array>): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await removeStaleDrafts(path);
  const draft = `${path}.${randomUUID()}.draft`;
  try {
    await writeFile(draft, contents, { mode: 0o600, flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
  // Makes the rename outlast a power cut. Not every system can flush a folder, and the file is in place either way.
  const folder = await open(dirname(path)).catch(() => undefined);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

async function removeStaleDrafts(path: string): Promise<void> {
  for (const name of await readdir(dirname(path))) {
    if (!name.startsWith(`${basename(path)}.`) || !name.endsWith('.draft')) continue;
    const draft = join(dirname(path), name);
    const changedAt = (await stat(draft).catch(() => undefined))?.mtimeMs;
    if (changedAt !== undefined && Date.now() - changedAt > STALE_DRAFT_MS) await rm(draft, { force: true });
  }
}
