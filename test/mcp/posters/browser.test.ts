import { describe, expect, test } from 'vitest';
import { basic } from '../../support/bridge.ts';
import { hasNoBrowser, sharedBrowser } from '../../support/browser.ts';
import { sharedHousehold } from '../../support/household.ts';
import { until } from '../../support/program.ts';
import { appsClient } from './apps-client.ts';
import { accessibilityFaults, showInHost } from './host.ts';

const MARKUP = `<img src=x onerror="document.title='run'"></script> & Co`;
const PHONE = { viewport: { width: 320, height: 640 } };

describe.skipIf(hasNoBrowser)("posters under the package's host bridge", () => {
  const openPage = sharedBrowser();
  const house = sharedHousehold();
  const as = (user, kind = 'v1') => appsClient(`${house.bridge.url}/mcp`, { kind, headers: basic(user) });
  const button = (app, name) => app.getByRole('button', { name, exact: true });
  const widthOf = (app) => app.evaluate('document.documentElement.scrollWidth');

  test('play a film on the chosen player, follow the theme, and show titles as text', async () => {
    const { emby } = house;
    const film = emby.addItem({ type: 'Movie', name: MARKUP });
    const page = await openPage(PHONE);
    const search = { item_types: 'Movie', sort: 'added' };
    const shown = await showInHost(page, await as(emby.users.adult, 'modern'), 'search_for_item', search);
    const { app, argumentsOf } = shown;
    const card = app.getByRole('listitem').filter({ hasText: MARKUP });
    await card.getByRole('button').click();
    await app.getByText('Choose a player first.').waitFor();
    await card.locator('img[src^="data:image/png"]').waitFor();
    expect(await app.getByRole('listitem').count()).toBeGreaterThan(6);
    expect(argumentsOf('retrieve_posters')).toHaveLength(1);

    await app.getByLabel('Play on').selectOption("Alex's Phone");
    await card.getByRole('button').dblclick();
    await app.getByRole('status').getByText(`Playing ${MARKUP}`).waitFor();
    expect(argumentsOf('play_media')).toEqual([{ item_id: film.id, player: emby.players.phone.deviceId }]);
    expect(emby.players.phone.playbackStarts).toBe(1);
    await page.waitForFunction('toldModel.length === 1');
    await app.getByRole('listitem').last().scrollIntoViewIfNeeded();
    await app.getByRole('listitem').last().locator('img').waitFor();

    const background = () => app.evaluate('getComputedStyle(document.body).backgroundColor');
    expect(await background()).toBe('rgb(255, 255, 255)');
    await page.evaluate("bridge.setHostContext({ theme: 'dark' })");
    await until(async () => (await background()) === 'rgb(27, 28, 27)');
    expect(await accessibilityFaults(app)).toEqual([]);
    await page.evaluate("bridge.setHostContext({ styles: { variables: { '--color-background-primary': '#123' } } })");
    await until(async () => (await background()) === 'rgb(17, 34, 51)');

    expect([await widthOf(app), shown.problems]).toEqual([320, []]);
    for (const secret of [new URL(emby.url).host, ...emby.tokens()])
      expect(JSON.stringify(shown.received)).not.toContain(secret);
  });

  test('the remote pauses, resumes and stops, by keyboard too', async () => {
    const { emby, call } = house;
    await call('play_media', { title: 'Clockwork Tide', player: 'Lounge TV' });
    const page = await openPage(PHONE);
    const { app, problems } = await showInHost(page, await as(emby.users.adult), 'retrieve_now_playing', {
      player: 'Lounge TV',
    });
    await button(app, 'Pause').click();
    await app.getByText('Paused on Lounge TV').waitFor();
    expect((await call('retrieve_now_playing', { player: 'Lounge TV' })).state).toBe('paused');
    expect([await accessibilityFaults(app), await widthOf(app)]).toEqual([[], 320]);
    await page.keyboard.press('Enter');
    await app.getByText('Playing on Lounge TV').waitFor();
    await button(app, 'Volume down').click();
    await app.getByText(/^Volume \d+$/).waitFor();
    await app.locator('[aria-busy=false]').waitFor();
    await button(app, 'Stop').click();
    await app.getByText('Nothing is playing on Lounge TV').waitFor();
    expect([await button(app, 'Stop').count(), problems]).toEqual([0, []]);
  });

  test('there are no buttons for a user who may not play, and a failure is told in its own words', async () => {
    const { emby, call } = house;
    await call('play_media', { title: 'Clockwork Tide', player: 'Lounge TV' });
    const mcp = await as(emby.addUser('Guest', { EnableMediaPlayback: false, EnableRemoteControlOfOtherUsers: true }));
    for (const tool of ['retrieve_recommendations', 'retrieve_now_playing']) {
      const { app, received } = await showInHost(await openPage(), mcp, tool);
      await until(() => received.some((answer) => answer.structuredContent?.mayPlay === false));
      await app.locator('img').first().waitFor();
      expect(await app.locator('button, select').count()).toBe(0);
    }
    const { app } = await showInHost(await openPage(), mcp, 'retrieve_recommendations', { genre_name: 'Zzyzx' });
    await app.getByText('No genre is called "Zzyzx".').waitFor();
  });
});
