import { listLibraries } from '../emby/lists.ts';
import { Deadline } from '../runtime/deadline.ts';
import type { Settings } from '../settings/schema.ts';
import { assemble } from './assemble.ts';

const CHECK_LIMIT_MS = 15_000;

/** Logs in and lists the libraries. */
export function check(settings: Settings): Promise<number> {
  return Deadline.run(CHECK_LIMIT_MS, async (deadline) => {
    const { user, emby } = await assemble(settings).accounts.stored().resolve(deadline);
    const libraries = await listLibraries(emby);
    const lines = libraries.map(({ title, collectionType = 'mixed' }) => `  ${title} (${collectionType})`);
    console.log([`Signed in to Emby as ${user.name}. Libraries:`, ...lines].join('\n'));
    return 0;
  });
}
