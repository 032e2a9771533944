import { access, constants, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorCode } from '../runtime/failure.ts';
import { type Finding, fault, ok, warning } from './check.ts';

const LOW_ROOM_MIB = 100;

/** The folder is made on first use, so until then its nearest parent speaks for it. */
async function nearestExisting(folder: string): Promise<string> {
  try {
    if ((await stat(folder)).isDirectory()) return folder;
  } catch (error) {
    if (errorCode(error) !== 'ENOENT' || dirname(folder) === folder) throw error;
    return nearestExisting(dirname(folder));
  }
  throw Object.assign(new Error('Not a folder'), { code: 'ENOTDIR' });
}

/** Writes nothing. */
export async function checkDataFolder(folder: string): Promise<Finding> {
  try {
    const existing = await nearestExisting(folder);
    await access(existing, constants.W_OK | constants.X_OK);
    const { bavail, bsize } = await statfs(existing);
    const freeMib = Math.floor((bavail * bsize) / 2 ** 20);
    return freeMib < LOW_ROOM_MIB
      ? warning(`${folder} has only ${freeMib} MiB free. Make room, or the title index may not be saved.`)
      : ok('It is writable and has room.');
  } catch (error) {
    return fault(
      `Cannot write to ${folder} (${errorCode(error)}), so nothing survives a restart. Make it a writable folder, or set DATA_DIR to one.`,
    );
  }
}
