import { lchownSync, lstatSync, mkdirSync, readdirSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { SettingsError } from '../settings/error.ts';
import type { Settings } from '../settings/schema.ts';

/**
 * Becomes the user that RUN_AS_USER names as `uid:gid`, for good. The image starts as root only because the Supervisor
 * lets nobody else read options.json.
 */
export function dropRoot({ data_dir }: Pick<Settings, 'data_dir'>, runAs = process.env.RUN_AS_USER): void {
  if (!runAs || process.getuid?.() !== 0) return;
  const [, user, group = user] = /^(\d{1,9})(?::(\d{1,9}))?$/.exec(runAs.trim()) ?? [];
  if (user === undefined) throw new SettingsError('RUN_AS_USER must be a numeric user and group, such as 1000:1000.');
  const [uid, gid] = [Number(user), Number(group)];

  try {
    changeOwner(data_dir, uid, gid);
  } catch {
    // A read-only folder is no reason to stay root or to stop. Whatever saves there reports its own failure.
  }
  try {
    process.setgroups?.([gid]);
    process.setgid?.(gid);
    process.setuid?.(uid);
  } catch {
    throw new SettingsError(
      `Cannot become RUN_AS_USER ${uid}:${gid}. Allow the SETUID and SETGID capabilities, or start the container as that user.`,
    );
  }
}

/**
 * Gives away the folder, and the files in it that root owns, as after a restored backup. It goes no deeper and follows
 * no link, so that a folder mounted here by mistake keeps its contents' owners.
 */
function changeOwner(folder: string, uid: number, gid: number): void {
  mkdirSync(folder, { recursive: true });
  lchownSync(realpathSync(folder), uid, gid);
  for (const name of readdirSync(folder)) {
    const file = join(folder, name);
    const stats = lstatSync(file);
    if (name !== 'options.json' && stats.isFile() && stats.uid === 0) lchownSync(file, uid, gid);
  }
}
