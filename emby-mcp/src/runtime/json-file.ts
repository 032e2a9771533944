import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import * as z from 'zod';
import { errorCode, Failure } from './failure.ts';
import { serialQueue } from './mutex.ts';
import { replaceFile } from './replace-file.ts';

export interface FileFormat<T> {
  readonly path: string;
  readonly version: number;
  /** Reads the data of this version and of every earlier one. */
  readonly schema: z.ZodType<T>;
  /** What there is before the first write. */
  readonly empty: T;
}

const envelope = z.object({ version: z.int(), data: z.unknown() });

/**
 * A JSON file that only its owner can read, replaced in one step and read when first needed.
 * While it is damaged or of a newer version, reads and updates fail with a `Failure` and leave it as it is.
 */
export class VersionedFile<T> {
  private current?: Promise<T>;
  private readonly updates = serialQueue();

  constructor(private readonly format: FileFormat<T>) {}

  /** What was last saved. Treat it as frozen. */
  read(): Promise<T> {
    this.current ??= this.load().catch((error: unknown) => {
      // Mending the file then needs no restart.
      this.current = undefined;
      throw error;
    });
    return this.current;
  }

  /** Changes run one at a time, and show only once saved. Returning the value given writes nothing. */
  update(change: (current: T) => T): Promise<T> {
    return this.updates.add(async () => {
      const before = await this.read();
      const after = change(before);
      if (after !== before) await this.save(after);
      this.current = Promise.resolve(after);
      return after;
    });
  }

  /** Waits for the updates asked for so far. */
  settled(): Promise<void> {
    return this.updates.onIdle();
  }

  private async load(): Promise<T> {
    const { path, version, schema, empty } = this.format;
    const text = await readFile(path, 'utf8').catch((error: unknown) => {
      if (errorCode(error) === 'ENOENT') return undefined;
      throw this.fault(`cannot be read (${errorCode(error) ?? 'unknown'}). Check its owner and permissions`);
    });
    if (text === undefined) return empty;
    try {
      const stored = envelope.parse(JSON.parse(text));
      if (stored.version <= version) return schema.parse(stored.data);
    } catch {
      throw this.fault('is damaged. Restore it from a backup, or delete it to start afresh');
    }
    throw this.fault('was written by a newer release. Update again, or delete it to start afresh');
  }

  private async save(data: T): Promise<void> {
    const { path, version } = this.format;
    const text = JSON.stringify({ version, data });
    try {
      await replaceFile(path, text);
    } catch (error) {
      throw this.fault(
        `cannot be saved (${errorCode(error) ?? 'unknown'}). Check that the folder is writable and has room`,
      );
    }
  }

  private fault(problem: string): Failure {
    return new Failure('internal', `${basename(this.format.path)} in the data folder ${problem}.`);
  }
}
