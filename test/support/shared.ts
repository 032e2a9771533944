import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** Reference data (Emby's OpenAPI document, recordings, a title catalogue) that is not ours to ship. */
export const sharedPath = (relative = '') => fileURLToPath(new URL(`../../../shared/${relative}`, import.meta.url));

export const hasShared = existsSync(sharedPath('emby/openapi.json'));

/** A title for `describe.skipIf(!hasShared)` that says why it was skipped. */
export const needsShared = (title) => (hasShared ? title : `${title} (skipped: ../shared is absent)`);
