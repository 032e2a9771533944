import { chmodSync, lstatSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const PREFIX = 'emby-mcp-run-';
/** Far longer than any run takes, so that another checkout's tests keep their folder. */
const ABANDONED_AFTER_MS = 6 * 3_600_000;

const remove = (folder) => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });

/** A run that was killed outright could not remove its own. */
function removeAbandoned(parent) {
  for (const name of readdirSync(parent).filter((name) => name.startsWith(PREFIX))) {
    const stats = lstatSync(join(parent, name), { throwIfNoEntry: false });
    if (stats && stats.uid === process.getuid?.() && Date.now() - stats.mtimeMs > ABANDONED_AFTER_MS)
      remove(join(parent, name));
  }
}

/** Makes one folder the temporary folder of the whole run, so that all of it goes even when the run is interrupted. */
export function enterRunFolder() {
  const parent = tmpdir();
  removeAbandoned(parent);
  const folder = mkdtempSync(join(parent, PREFIX));
  // Programs that give up root must still reach their code and their data.
  chmodSync(folder, 0o755);
  process.env.TMPDIR = folder;
  const leave = () => {
    process.env.TMPDIR = parent;
    remove(folder);
  };
  process.once('exit', leave);
  return { folder, leave };
}
