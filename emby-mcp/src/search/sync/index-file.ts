import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from '../../runtime/failure.ts';
import type { Logger } from '../../runtime/log.ts';
import { serialQueue } from '../../runtime/mutex.ts';
import { replaceFile } from '../../runtime/replace-file.ts';
import { decode, encode } from './index-format.ts';
import { hasRoomFor } from './pacing.ts';
import type { TitleStore } from './title-store.ts';

const FILE_NAME = 'title-index.bin';
/** An older file only means a longer catch-up after a crash, and every write wears an SD card. */
const SAVE_DELAY_MS = 15 * 60_000;

const LOADING_FACTOR = 1.4;

const reasonOf = (error: unknown): string => errorCode(error) ?? (error instanceof Error ? error.message : 'unknown');

/** The saved index. It is replaced in one step, so processes that share the folder each read a whole one. */
export class IndexFile {
  private readonly path: string;
  private unsaved?: TitleStore;
  private timer?: NodeJS.Timeout;
  private readonly writes = serialQueue();
  private hasComplained = false;

  constructor(
    folder: string,
    private readonly serverId: string,
    private readonly log: Logger,
  ) {
    this.path = join(folder, FILE_NAME);
  }

  async load(): Promise<TitleStore | undefined> {
    const size = (await stat(this.path).catch(() => undefined))?.size;
    if (size === undefined) return undefined;
    try {
      // The table uses most of the file in place, and copies the rest.
      if (!hasRoomFor(size * LOADING_FACTOR)) throw new Error('There is too little memory to load it.');
      return await decode(await readFile(this.path), this.serverId);
    } catch (error) {
      this.log.info({ reason: reasonOf(error) }, 'The saved title index cannot be used and will be rebuilt');
      return undefined;
    }
  }

  saveLater(store: TitleStore): void {
    this.unsaved = store;
    this.timer ??= setTimeout(() => this.flush(), SAVE_DELAY_MS).unref();
  }

  /** Writes whatever is unsaved. It never rejects: the index works without its file. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    return this.writes.add(async () => {
      const store = this.unsaved;
      this.unsaved = undefined;
      if (!store) return;
      await this.write(store).catch((error: unknown) => {
        this.unsaved = store;
        this.complain(error);
      });
    });
  }

  private async write(store: TitleStore): Promise<void> {
    // Titles that no user sees would never be freed once they were in the file.
    await store.tidying;
    await replaceFile(this.path, await encode(store, this.serverId));
  }

  private complain(error: unknown): void {
    if (this.hasComplained) return;
    this.hasComplained = true;
    this.log.warn(
      { reason: reasonOf(error) },
      'The title index cannot be saved, so a restart will read Emby again. Check that the data folder is writable and has room.',
    );
  }
}
