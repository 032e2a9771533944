import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadCatalogue } from '../../emby-mcp/src/demo/emby/library/catalogue.ts';
import { hasShared, needsShared, sharedPath } from '../support/shared.ts';
import { names, startEmby } from './support.ts';

const recorded = (name) => JSON.parse(readFileSync(sharedPath(`emby/recorded/${name}.json`), 'utf8'));

/** Every path in a value, with the type found there. */
function shapeOf(value, path = '') {
  if (Array.isArray(value)) return [`${path}:array`, ...value.flatMap((each) => shapeOf(each, `${path}[]`))];
  if (value === null || typeof value !== 'object') return [`${path}:${typeof value}`];
  return Object.entries(value).flatMap(([key, each]) => shapeOf(each, `${path}.${key}`));
}
const shape = (value, ignored = /ImageTags|\.Role|ProviderIds\./) =>
  [...new Set(shapeOf(value))].filter((path) => !ignored.test(path)).sort();

describe.skipIf(!hasShared)(needsShared('the simulated Emby beside recordings of a real one'), () => {
  it.each([
    ['items-default-fields', ''],
    [
      'items-scalar-fields',
      'ProductionYear,PremiereDate,OriginalTitle,CommunityRating,OfficialRating,SortName,DateCreated',
    ],
    ['items-list-fields', 'ProviderIds,Genres,Tags,Studios,People'],
  ])('writes a film as in %s', async (recording, fields) => {
    const { emby, items } = await startEmby();
    const { id } = emby.item('Café Zéphyr');
    emby.updateItem(id, { tags: ['Paris'] });
    expect(shape(await items(`Ids=${id}&Fields=${fields}`))).toEqual(shape(recorded(recording)));
  });

  it('writes shows, watch state and administration with the same fields', async () => {
    const { emby, get, send, alex } = await startEmby();
    const { id } = emby.item('Bramble and Button');
    const answers = {
      seasons: await get(`/Shows/${id}/Seasons?UserId=${alex}`),
      'mark-series-played': (await send(`POST /Users/${alex}/PlayedItems/${id}`)).body,
      'episodes-played': await get(`/Shows/${id}/Episodes?UserId=${alex}`),
      'playlist-create': (await send('POST /Playlists?Name=New')).body,
      'system-info-public': await get('/System/Info/Public'),
      'devices-excerpt': await get('/Devices'),
      'scheduled-task': (await get('/ScheduledTasks'))[1],
    };
    for (const [name, answer] of Object.entries(answers)) expect(shape(answer), name).toEqual(shape(recorded(name)));
  });

  it('invents no field in a sign-in or a view', async () => {
    const { emby, get, signIn, alex } = await startEmby();
    const { body } = await signIn(emby.users.adult);
    expect(shape(recorded('authenticate-by-name'))).toEqual(expect.arrayContaining(shape(body)));
    expect(shape(body.SessionInfo)).toEqual(shape(recorded('authenticate-by-name').SessionInfo));
    const views = shape(await get(`/Users/${alex}/Views`), /ImageTags|PlayCount/);
    expect(shape(recorded('views'))).toEqual(expect.arrayContaining(views));
  });

  it('gives a playing session its recorded id and fields', async () => {
    const { emby, get, alex } = await startEmby();
    const [real] = recorded('sessions-playing');
    const player = emby.addPlayer({ name: 'Test', client: real.Client, deviceId: real.DeviceId, userId: alex });
    player.play([emby.item('Starfall Harbour').id]);
    const [session] = await get(`/Sessions?Id=${real.Id}`);
    expect(shape(session)).toEqual(expect.arrayContaining(shape(real, /NowPlayingItem/)));
    expect(shape(session.NowPlayingItem.Chapters)).toEqual(shape(real.NowPlayingItem.Chapters));
  });

  it('refuses in the recorded words', async () => {
    const { emby, send, signIn } = await startEmby();
    const answers = [
      await send('GET /System/Info', { token: 'wrong' }),
      await signIn({ name: 'Alex', password: 'wrong' }),
      await send('POST /Users/AuthenticateByName', { json: {} }),
      await signIn(emby.users.adult, ''),
      await signIn({}),
      await send('GET /Auth/Keys', { token: emby.issueToken(emby.addUser('reference-session-m3b').id) }),
      await send('GET /Auth/Keys?Limit=nope'),
      await send('GET /Items?Recursive=true&IsPlayed=true'),
      await send('GET /Items?Recursive=true&IsFavorite=true'),
      await send('GET /ScheduledTasks/0'),
      await send('GET /Users/Me'),
    ];
    expect(answers).toEqual(recorded('errors').map(({ status, body }) => ({ status, body, type: 'text/plain' })));
  });

  it('loads the catalogue under its own ids', async () => {
    const { emby, items, get } = await startEmby({ library: loadCatalogue(sharedPath('catalogue')) });
    expect(await get('/Items/Counts')).toMatchObject({ MovieCount: 18_042, SeriesCount: 2000, SongCount: 29_047 });
    expect(emby.item('Breaking Bad').id).toBe('201110');
    expect(names(await items(`IncludeItemTypes=MusicAlbum&ArtistIds=${emby.item('U2', 'MusicArtist').id}`))).toContain(
      'Achtung Baby',
    );
  });
});
