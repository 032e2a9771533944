import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import { generateLibrary } from '../../emby-mcp/src/demo/emby/library/generated.ts';
import { useVirtualClock } from '../support/clock.ts';
import { until } from '../support/program.ts';
import { names, openSocket, startEmby } from './support.ts';

useVirtualClock();

describe('the simulated Emby: accounts and browsing', () => {
  it('gives one token to a user and device, until it is revoked', async () => {
    const { emby, signIn, send } = await startEmby();
    const tokenOn = async (device) => (await signIn(emby.users.adult, device)).body.AccessToken;
    const token = await tokenOn('one');
    expect(await tokenOn('one')).toBe(token);
    expect(await tokenOn('two')).not.toBe(token);
    emby.revokeTokens();
    expect((await send('GET /System/Info', { token })).status).toBe(401);
  });

  it('refuses a chunked body', async () => {
    const { emby } = await startEmby();
    const body = new Blob(['{}']).stream();
    const response = await fetch(`${emby.url}/Users/AuthenticateByName`, { method: 'POST', body, duplex: 'half' });
    expect([response.status, await response.text()]).toEqual([400, 'Bad Request']);
  });

  it('keeps the traps of item lists', async () => {
    const { emby, items } = await startEmby();
    const album = emby.item('Blue Veranda').id;
    expect(names(await items(`Ids=${album}`))).toEqual([]);
    expect(names(await items(`Ids=${album}&IncludeItemTypes=MusicAlbum`))).toEqual(['Blue Veranda']);
    expect((await items('Ids=4,oops&IncludeItemTypes=Movie')).TotalRecordCount).toBe(25);
    expect((await items('Years=1994&Fields=PremiereDate')).Items[0].PremiereDate).toBe('1994-05-31T16:00:00.0000000Z');
    expect((await items('StartIndex=900')).TotalRecordCount).toBe(0);
  });

  it('searches by ORed prefixes, with no tolerance', async () => {
    const { items } = await startEmby();
    const search = (term) => items(`IncludeItemTypes=Movie&Limit=9&SearchTerm=${encodeURIComponent(term)}`);
    const found = await search('crim ledger orbit');
    expect([names(found), found.TotalRecordCount]).toEqual([['Crimson Ledger', 'Orbit of Glass'], 0]);
    expect(names(await search('cafe zephyr'))).toEqual(['Café Zéphyr']);
    for (const term of ['mothman', 'the', '"ledger crimson"']) expect(names(await search(term))).toEqual([]);
  });

  it('hides titles from a child in lists only, and follows a change of limits', async () => {
    const { emby, items, get } = await startEmby();
    const { child } = emby.users;
    const { id } = emby.item('Dredged');
    expect(names(await items('SearchTerm=dredged', child))).toEqual([]);
    expect((await get(`/Users/${child.id}/Items/${id}`)).Name).toBe('Dredged');
    emby.setPolicy(child.id, { MaxParentalRating: undefined });
    expect(names(await items('SearchTerm=dredged', child))).toEqual(['Dredged']);
    const [movies] = (await get(`/Users/${child.id}/Views`)).Items;
    emby.setPolicy(child.id, { EnableAllFolders: false, EnabledFolders: [movies.Guid] });
    expect(names(await items('SearchTerm=dredged', child))).toEqual([]);
    expect(names(await get(`/MusicGenres?UserId=${child.id}`))).toEqual([]);
  });

  it('filters by links and watch state, and sees changes at once', async () => {
    const { emby, items, alex } = await startEmby();
    const query = `PersonIds=${emby.item('Nadia Quill').id}&Genres=Action|Thriller&Filters=IsUnplayed&SortBy=ProductionYear`;
    expect(names(await items(query))).toEqual(['Quiet Engines', 'Starfall Harbour II']);
    emby.setUserData(alex, emby.item('Quiet Engines').id, { played: true });
    expect(names(await items(query))).toEqual(['Starfall Harbour II']);
    const since = new Date(Date.now() - 60_000).toISOString();
    emby.addItem({ type: 'Movie', name: 'Fresh' });
    expect(names(await items(`MinDateLastSaved=${since}`))).toEqual(['Fresh']);
    expect(names(await items(`MinDateLastSavedForUser=${since}`))).toEqual(['Fresh', 'Quiet Engines']);
  });

  it('answers NextUp and Resume as oddly as Emby', async () => {
    const { emby, get, alex } = await startEmby();
    const nextUp = async (query) => names(await get(`/Shows/NextUp?UserId=${alex}&${query}`));
    const series = `SeriesId=${emby.item('Outpost Meridian').id}`;
    expect(await nextUp(series)).toEqual([]);
    emby.setUserData(alex, emby.item('Cold Restart').id, { played: true });
    expect(await nextUp(series)).toEqual(['Ninety Days of Static', 'Homeward Ping']);
    expect(await nextUp('')).toEqual([]);
    expect(await nextUp('LegacyNextUp=true')).toEqual(['Ninety Days of Static']);
    expect(names(await get(`/Users/${alex}/Items/Resume`))).toEqual([]);
    expect(names(await get(`/Users/${alex}/Items/Resume?MediaTypes=Video`))).toEqual(['Ninety Days of Static']);
  });

  it('pages through a generated library, the same for the same seed', async () => {
    const library = generateLibrary(1500, 7);
    const { items } = await startEmby({ library, basePath: '/media' });
    const page = (start) =>
      items(`IncludeItemTypes=Movie,Series,Episode,Audio&SortBy=DateCreated,SortName&Limit=1000&StartIndex=${start}`);
    expect([...names(await page(0)), ...names(await page(1000))]).toEqual([...library].map(({ name }) => name));
  });
});

describe('the simulated Emby: players', () => {
  it('follows commands, and records progress for whoever is signed in', async () => {
    const { emby, send, get } = await startEmby();
    const { bedroom } = emby.players;
    const [first, second] = ['Clockwork Tide', 'Velvet Semaphore'].map((name) => emby.item(name).id);
    const to = `POST /Sessions/${bedroom.sessionId}`;
    await send(`${to}/Playing?ItemIds=${first},${second}&PlayCommand=PlayNow`);
    await send(`${to}/Playing/Pause`);
    await send(`${to}/Playing/Seek?SeekPositionTicks=9000000000`);
    await send(`${to}/Command`, { json: { Name: 'SetVolume', Arguments: { Volume: '37' } } });
    await send(`${to}/Command/SetVolume`, { json: { Arguments: { Volume: '5' } } });
    await send(`${to}/Command`, {
      json: { Name: 'RemoveFromPlaylist', Arguments: { PlaylistItemIds: 'playlistItem0' } },
    });
    await sleep(1000);
    expect(names(await get(`/Sessions/PlayQueue?Id=${bedroom.sessionId}`))).toEqual(['Velvet Semaphore']);
    expect(bedroom.state).toMatchObject({ volume: 37, index: 0, paused: false });
    expect(emby.userData(emby.users.child.id, first).positionTicks).toBe(9_000_000_000);
  });

  it('moves on when an item ends', async () => {
    const { emby, alex } = await startEmby();
    const [first, second] = ['Amber Mile', 'Paper Comet'].map((name) => emby.item(name).id);
    emby.players.kitchen.play([first, second], 2_099_900_000);
    await until(() => emby.players.kitchen.nowPlaying?.id === second);
    expect(emby.userData(alex, first).played).toBe(true);
  });

  it('accepts commands for a dead session, and shows a child only their own', async () => {
    const { emby, send, get } = await startEmby();
    const { lounge } = emby.players;
    lounge.close();
    expect((await send(`POST /Sessions/${lounge.sessionId}/Playing/Pause`)).status).toBe(204);
    expect(lounge.received).toEqual([]);
    expect(await get('/Sessions?DeviceId=lounge-tv')).toMatchObject([{ SupportsRemoteControl: false }]);
    const sessions = await get('/Sessions', emby.issueToken(emby.users.child.id));
    expect(sessions.map((session) => session.UserName)).toEqual(['Kid', 'Kid']);
  });

  it('sends user events to their user, and every session to a bad token', async () => {
    const { emby, alex } = await startEmby();
    const own = await openSocket(`${emby.url}/embywebsocket?api_key=${emby.issueToken(alex)}`);
    const stranger = await openSocket(`${emby.url}/embywebsocket?api_key=wrong`);
    await stranger.send({ MessageType: 'SessionsStart', Data: '0,0' });
    emby.players.lounge.play([emby.addItem({ type: 'Movie', name: 'Fresh' }).id]);
    const types = ({ frames }) => frames.map((frame) => frame.MessageType);
    await until(() => types(own).length >= 2);
    expect(types(own)).toEqual(['LibraryChanged', 'UserDataChanged']);
    expect(types(stranger)).toEqual(['Sessions']);
  });
});

describe('the simulated Emby: writes and faults', () => {
  it('renumbers playlist entries, can lose a write, and shares on request', async () => {
    const { emby, send, get, items, alex } = await startEmby();
    const { Id } = (await send(`POST /Playlists?Name=Mix&UserId=${alex}&Ids=${emby.item('Rust and Honey').id}`)).body;
    const entries = async () =>
      (await get(`/Playlists/${Id}/Items`)).Items.map((row) => `${row.PlaylistItemId} ${row.Name}`);
    await send(`DELETE /Playlists/${Id}/Items?EntryIds=1`);
    emby.faults.loseNextWrite = true;
    expect((await send(`DELETE /Playlists/${Id}/Items?EntryIds=1`)).status).toBe(204);
    expect(await entries()).toEqual(['1 Amber Mile', '2 Foxglove Radio']);
    const { child } = emby.users;
    expect(names(await items('IncludeItemTypes=Playlist', child))).toEqual([]);
    await send('POST /Items/Access', { json: { ItemIds: [Id], UserIds: [child.id], ItemAccess: 'Read' } });
    expect(names(await items('IncludeItemTypes=Playlist', child))).toEqual(['Mix']);
    await send(`DELETE /Items/${Id}`);
    expect([(await send(`GET /Playlists/${Id}/Items`)).status, emby.deletedMedia]).toEqual([500, []]);
  });

  it('deletes media when given a film', async () => {
    const { emby, send, items } = await startEmby();
    const { id } = emby.item('Starfall Harbour');
    await send(`DELETE /Items/${id}`);
    expect(emby.deletedMedia).toEqual([id]);
    expect(names(await items(`ParentId=${emby.item('Starfall Saga').id}`))).toEqual(['Starfall Harbour II']);
  });

  it('fails as told, and comes back from a restart', async () => {
    const { emby, send } = await startEmby();
    const outcomes = {};
    for (const mode of ['down', 'truncate', 'error500', 'html', 'loading', 'ok']) {
      emby.faults.mode = mode;
      outcomes[mode] = await send('GET /System/Ping').then(
        ({ status, type }) => `${status} ${type}`,
        () => 'broken',
      );
    }
    expect(outcomes).toEqual({
      down: 'broken',
      truncate: 'broken',
      error500: '500 text/plain',
      html: '200 text/html',
      loading: '503 text/html',
      ok: '200 text/plain',
    });
    const restarted = emby.restart(500);
    await expect(send('GET /System/Info')).rejects.toThrow();
    await restarted;
    expect((await send('GET /System/Info')).status).toBe(200);
  });
});
