import { rmSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { portOf } from '../../emby-mcp/src/cli/listeners.ts';
import { startEmbySimulator } from '../../emby-mcp/src/demo/emby/simulator.ts';
import { startIngress } from '../../emby-mcp/src/demo/home-assistant/ingress.ts';
import { LOOPBACK, NEW_OPTIONS, startAddOn } from '../setup/page.ts';
import { startBridge } from '../support/bridge.ts';
import { launchBrowser } from '../support/browser.ts';
import { temporaryFolder } from '../support/program.ts';
import { startRealHome } from './rig/home.ts';
import { tvSpecs } from './rig/house.ts';
import { addSatellite } from './rig/satellite.ts';

// One owner's first evening, in order. The add-on runs in this process, where its page can be opened to a simulated
// ingress on loopback. After its restart it is the built program.
const data_dir = temporaryFolder();
let emby, home, satellite, addOn, restarted, ingress, browser, page;
let clicks = 0;

beforeAll(async () => {
  emby = await startEmbySimulator();
  home = await startRealHome({ tvs: tvSpecs(emby) });
  satellite = await addSatellite(home.core, 'Den');
  await home.core.command('config/area_registry/update', { area_id: 'study', aliases: ['Schreibstube'] });
  home.supervisor.options = NEW_OPTIONS;
  addOn = await startAddOn(home, data_dir, LOOPBACK);
  const owner = (await home.core.command('config/auth/list')).find(({ is_owner }) => is_owner);
  ingress = await startIngress(() => portOf(addOn.page), owner.id);
  browser = await launchBrowser();
  page = await browser.newPage();
  await page.exposeFunction('countClick', () => clicks++);
  await page.addInitScript("addEventListener('click', () => countClick())");
});

afterAll(async () => {
  await Promise.all([browser?.close(), ingress?.close(), addOn?.close(), restarted?.stop()]);
  await Promise.all([home?.close(), emby?.close()]);
  rmSync(data_dir, { recursive: true, force: true });
});

const press = (name) =>
  Promise.all([page.waitForEvent('load'), page.getByRole('button', { name, exact: true }).click()]);
const speechFor = async (sentence) => (await satellite.say(sentence)).speech;

async function reread(selector) {
  await page.reload();
  return page.locator(selector).innerText();
}

async function switchOff({ entityId }) {
  await home.core.post('/api/services/media_player/turn_off', { entity_id: entityId });
  await expect.poll(async () => (await home.core.state(entityId)).state).toMatch(/off|standby/);
}

/** Says a sentence until we answer it, as someone would while a restart ends, and sees the TV wake and play. */
async function expectWakeAndPlay(sentence, tv, title) {
  expect(tv.isOn).toBe(false);
  await expect.poll(() => speechFor(sentence), { timeout: 60_000 }).toContain(title);
  await expect.poll(() => tv.player.nowPlaying?.name).toBe(title);
}

test('from empty options, three clicks and the Emby sign-in make a sentence wake the TV and play', async () => {
  await page.goto(ingress.url);
  await page.getByLabel("Emby's address").fill(emby.url);
  await page.getByLabel('User name').fill(emby.users.admin.name);
  await page.getByLabel('Password').fill(emby.users.admin.password);
  await press('Sign in');
  await press('Link Den TV (Den)');
  await press('Turn on voice');
  expect(await page.locator('.lead').innerText()).toMatch(/^All is set up/);
  expect(clicks).toBe(3);

  const [den] = home.tvs;
  expect(den.isOn).toBe(false);
  expect(await speechFor('Can you play the marmelade highst on Emby?')).toMatch(/(?=.*The Marmalade Heist)(?=.*Den)/);
  await expect.poll(() => den.player.nowPlaying?.name).toBe('The Marmalade Heist');
  expect(await reread('#requests')).toMatch(/marmelade highst.*Play The Marmalade Heist.* on Den/s);
});

test('pickers link a TV that was not found, by its area and aliases, and three clicks add German', async () => {
  const [, study] = home.tvs;
  await page.getByRole('link', { name: 'Link another TV' }).click();
  await page.getByLabel(/^The Emby app/).selectOption(study.player.deviceId);
  await page.getByLabel('The TV or box').selectOption(study.entityId);
  await press('Link');
  expect(await page.locator('#notice').innerText()).toBe('Linked as “Study, Schreibstube”.');
  clicks = 0;
  // A page takes no click in its first moment, in case that is the second half of a double click.
  await page.locator('[aria-disabled]').first().waitFor({ state: 'detached' });
  await page.getByText('Languages and sentences').click();
  await page.getByRole('checkbox', { name: 'German' }).check();
  await press('Save');
  expect(clicks).toBe(3);

  await satellite.useLanguage('de');
  const speech = await speechFor('Ich möchte Clockwork Tide in der Schreibstube sehen.');
  await satellite.useLanguage('en');
  expect(speech).toMatch(/(?=.*Clockwork Tide)(?=.*Study)(?=.*\b(ich|auf|wird)\b)/i);
  await expect.poll(() => study.player.nowPlaying?.name).toBe('Clockwork Tide');
  expect(study.turnOnCount).toBe(1);
});

test('a question is asked and answered by voice', async () => {
  const [den] = home.tvs;
  await satellite.say('please watch Lantern Keeper');
  await expect.poll(satellite.announced).toEqual([expect.stringMatching(/\?$/)]);
  await satellite.say('the newer one');
  await expect.poll(() => den.player.nowPlaying).toMatchObject({ name: 'The Lantern Keeper', year: 2021 });
});

test("Test wakes a TV through Core, and the page sees Core's MCP integration", async () => {
  const [, , attic] = home.tvs;
  await press('Link Attic TV (Attic)');
  await press('Test Attic');
  await page.getByText('It is ready to play').waitFor();
  expect([attic.turnOnCount, attic.player.isOpen, attic.player.playbackStarts]).toEqual([1, true, 0]);

  await home.core.addIntegration('mcp', { url: `http://${LOOPBACK}:${(await addOn.current()).mainPort}/mcp` });
  expect(await reread('#voice')).toMatch(/A language model in Assist\s+1 step left/);
});

test('all of it survives a restart of Core', async () => {
  const [den] = home.tvs;
  await switchOff(den);
  await home.stop();
  await home.start();
  await expectWakeAndPlay('watch Quiet Engines', den, 'Quiet Engines');
  expect(await reread('nav')).toMatch(/Signed in.*On, in English and German/s);
});

test('all of it survives a restart of the add-on', async () => {
  const [den] = home.tvs;
  await switchOff(den);
  await addOn.close();
  addOn = undefined;
  const variables = { SUPERVISOR_URL: home.url, SUPERVISOR_TOKEN: home.token };
  const options = { ...home.supervisor.options, log_level: 'INFO', data_dir };
  restarted = await startBridge(options, { addOn: true, variables });
  await restarted.program.logged('Voice is on');
  await satellite.useLanguage('de');
  await expectWakeAndPlay('Ich möchte Clockwork Tide sehen.', den, 'Clockwork Tide');
});
