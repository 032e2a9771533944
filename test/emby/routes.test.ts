import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { routes } from '../../emby-mcp/src/emby/routes.ts';
import { hasShared, needsShared, sharedPath } from '../support/shared.ts';

/** Left out of Emby's OpenAPI document, but sent by Emby's own apps or seen to work on real servers. */
const UNDOCUMENTED = {
  items: ['AlbumArtistIds', 'MinHeight', 'EnableTotalRecordCount'],
  allItems: ['EnableTotalRecordCount'],
  nextUp: ['LegacyNextUp'],
  play: ['SubtitleStreamIndex', 'AudioStreamIndex'],
  playState: ['SeekPositionTicks'],
  itemAccess: ['ItemId'],
  createPlaylist: ['UserId'],
};

describe.skipIf(!hasShared)(needsShared("the routes against Emby's OpenAPI document"), () => {
  const paths = hasShared && JSON.parse(readFileSync(sharedPath('emby/openapi.json'), 'utf8')).paths;

  test.each(Object.entries(routes))('%s', (name, { method, path, query }) => {
    const operation = paths[path]?.[method.toLowerCase()];
    expect(operation, `${method} ${path}`).toBeDefined();
    const documented = (operation.parameters ?? []).filter((each) => each.in === 'query').map((each) => each.name);
    expect(query.filter((parameter) => !documented.includes(parameter))).toEqual(UNDOCUMENTED[name] ?? []);
  });
});
