import { beforeEach, expect, test } from 'vitest';
import { useVirtualClock } from '../support/clock.ts';
import { sharedHousehold } from '../support/household.ts';
import { until } from '../support/program.ts';

useVirtualClock();

const house = sharedHousehold();
const downloads = () => house.emby.requests.filter(({ method, path }) => method === 'POST' && /Subtitles/.test(path));
const say = async (text, language = 'en', more = { area: 'Lounge' }) =>
  (
    await fetch(`${house.bridge.url}/converse`, { method: 'POST', body: JSON.stringify({ text, language, ...more }) })
  ).json();
let film;
let lounge;

beforeEach(({ task }) => {
  const { emby } = house;
  film = emby.addItem({ type: 'Movie', name: `Film ${task.id}`, officialRating: 'R', subtitleLanguages: ['jpn'] });
  lounge = emby.players.lounge;
  lounge.ignoresCommands = false;
  lounge.play([film.id]);
  emby.players.phone.jumpTo(-1);
  emby.requests.length = 0;
});

test('the subtitles made for the file are fetched and turned on, and only once', async () => {
  const get = () => house.call('download_subtitles', { language: 'German' });
  expect(await get()).toMatchObject({ status: 'downloaded', player: 'Lounge TV', turned_on: true });
  expect(lounge.received.at(-1).Data.Arguments).toEqual({ Index: '3', RefreshMediaSource: 'true' });
  expect(await get()).toMatchObject({ status: 'already_there', turned_on: true });
  expect(downloads().map(({ path }) => path)).toEqual([expect.stringContaining('exact')]);
  expect(film.subtitleLanguages).toEqual(['jpn', 'ger']);
});

test.each([
  ['en', 'Get English subtitles', 'I downloaded English subtitles and turned them on.'],
  ['en', 'download subtitles', 'I downloaded English subtitles and turned them on.'],
  ['de', 'lade englische Untertitel herunter', 'Ich habe Untertitel auf Englisch geladen und eingeschaltet.'],
  ['nl', 'download Engelse ondertitels', 'Ik heb ondertiteling in het Engels gedownload en aangezet.'],
  ['fr', 'télécharge des sous-titres anglais', 'J’ai téléchargé et activé les sous-titres en anglais.'],
  ['es', 'descarga subtítulos en inglés', 'He descargado y activado los subtítulos en inglés.'],
  ['it', 'scarica i sottotitoli in inglese', 'Ho scaricato e attivato i sottotitoli in inglese.'],
])('in %s, "%s"', async (language, text, speech) => {
  expect(await say(text, language)).toMatchObject({ status: 'confirmed', speech });
  expect([film.subtitleLanguages, lounge.state.streams.subtitle]).toEqual([['jpn', 'eng'], 3]);
});

test('with two players playing, it asks which', async () => {
  house.emby.players.phone.play([house.emby.item('Velvet Semaphore').id]);
  expect((await say('get Dutch subtitles', 'en', { speaker: 'hall' })).speech).toMatch(/\?$/);
  expect(downloads()).toEqual([]);
  await say('the lounge', 'en', { speaker: 'hall' });
  expect(film.subtitleLanguages).toEqual(['jpn', 'dut']);
});

test('it says so when there are none, when the player does not follow, and when music is playing', async () => {
  expect((await say('get Finnish subtitles')).speech).toBe('Emby found no Finnish subtitles for this.');
  lounge.ignoresCommands = true;
  expect(await say('get French subtitles')).toMatchObject({
    status: 'unconfirmed',
    speech: 'I downloaded French subtitles, but Lounge TV has not turned them on.',
  });
  lounge.play([house.emby.item('Paper Comet', 'Audio').id]);
  expect((await say('get French subtitles')).speech).toBe('I can only get subtitles for a film or an episode.');
});

test('an item that is not playing leaves the player alone', async () => {
  const other = house.emby.addItem({ type: 'Movie', name: 'Shelved' });
  const result = await house.call('download_subtitles', { language: 'it', item_id: other.id, player: 'Lounge' });
  expect([result.status, result.turned_on, lounge.state.streams.subtitle]).toEqual(['downloaded', undefined, -1]);
});

test("the user's policy and parental limits hold", async () => {
  const { emby, bridge } = house;
  const barred = bridge.as(emby.addUser('Barred', { EnableSubtitleDownloading: false }));
  expect((await barred.call('download_subtitles', { language: 'en', item_id: film.id })).error).toBe('forbidden');
  const young = bridge.as(emby.addUser('Young', { MaxParentalRating: 5, EnableRemoteControlOfOtherUsers: true }));
  expect((await young.call('download_subtitles', { language: 'en', item_id: film.id })).error).toBe('not_found');
  expect((await young.call('download_subtitles', { language: 'en', player: 'Lounge' })).error).toBe('forbidden');
  expect(downloads()).toEqual([]);
});

test.each([
  [
    { video: false, audio: true },
    { transcoding: true, picture: 'transcoded', sound: 'copied' },
  ],
  [
    { video: true, audio: false },
    { transcoding: true, picture: 'copied', sound: 'transcoded' },
  ],
  [
    { video: true, audio: true },
    { transcoding: false, picture: 'copied', sound: 'copied' },
  ],
])('now playing tells a copied picture from a transcoded one: %j', async (copied, expected) => {
  const reason = JSON.stringify(copied);
  lounge.transcode([reason], copied);
  const playing = () => house.call('retrieve_now_playing', { player: 'Lounge' });
  await until(async () => (await playing()).transcode_reasons?.[0] === reason);
  expect(await playing()).toMatchObject(expected);
});
