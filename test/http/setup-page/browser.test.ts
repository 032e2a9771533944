import axe from 'axe-core';
import { describe, expect, onTestFinished, test } from 'vitest';
import { portOf } from '../../../emby-mcp/src/cli/listeners.ts';
import { startIngress } from '../../../emby-mcp/src/demo/home-assistant/ingress.ts';
import { voiceSetUp } from '../../../emby-mcp/src/setup/functions.ts';
import { LOOPBACK, LOUNGE, SIGNED_OUT, setupPage } from '../../setup/page.ts';
import { hasNoBrowser, sharedBrowser } from '../../support/browser.ts';

describe.skipIf(hasNoBrowser)('the set-up page in a browser, under the ingress prefix', () => {
  const openPage = sharedBrowser();

  async function open(options, browserOptions) {
    const site = await setupPage(options, LOOPBACK);
    const ingress = await startIngress(() => portOf(site.addOn.page), site.home.users.admin.id);
    onTestFinished(ingress.close);
    const page = await openPage(browserOptions);
    await page.goto(ingress.url);
    return { ...site, page };
  }

  async function expectAccessible(page) {
    await page.locator('details').evaluateAll((all) => all.map((details) => details.setAttribute('open', '')));
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(page.viewportSize().width);
  }

  test('leads from a new installation to a conversation by keyboard alone, on a phone', async () => {
    const permissions = ['clipboard-read', 'clipboard-write'];
    const { page, emby, url, indexed } = await open(SIGNED_OUT, { viewport: { width: 320, height: 640 }, permissions });
    const { keyboard } = page;
    const tabTo = async (target) => {
      while (!(await target.evaluate((element) => element === document.activeElement))) await keyboard.press('Tab');
    };
    const enter = () => Promise.all([page.waitForEvent('load'), keyboard.press('Enter')]);
    const press = (name) => tabTo(page.getByRole('button', { name, exact: true })).then(enter);
    await expectAccessible(page);

    const { name, password } = emby.users.admin;
    for (const text of [
      ["Emby's address", emby.url],
      ['User name', name],
      ['Password', password],
    ]) {
      await tabTo(page.getByLabel(text[0]));
      await keyboard.insertText(text[1]);
    }
    await enter();
    expect(await page.locator(':focus').innerText()).toMatch(/accepted/);
    await press('Link LG (Lounge)');
    await press('Test Lounge');
    await page.getByText('It is ready to play').waitFor();
    await press('Turn on voice');
    await indexed();

    await tabTo(page.getByLabel('What you would say'));
    // The focus comes back to the field, and the same sentence is sent again.
    for (const sentence of ['watch lantern keeper', 'watch lantern keeper', 'the newer one']) {
      await keyboard.insertText(sentence);
      await enter();
    }
    expect(await page.locator('.answer').allInnerTexts()).toEqual([
      expect.stringContaining('?'),
      expect.stringContaining('?'),
      expect.stringContaining('I would play'),
    ]);
    expect(
      await page
        .locator('.poster img')
        .first()
        .evaluate((image) => image.naturalWidth),
    ).toBeGreaterThan(0);
    await expectAccessible(page);

    await page.getByRole('button', { name: 'Copy: Functions' }).press('Enter');
    const { functionsYaml } = voiceSetUp(url.replace(LOOPBACK, 'local-emby-mcp'));
    expect((await page.evaluate(() => navigator.clipboard.readText())).trim()).toBe(functionsYaml.trim());
  }, 120_000);

  test.each(['light', 'dark'])(
    'shows faults and the form of a link accessibly in %s mode',
    async (colorScheme) => {
      const player_links = [LOUNGE, { names: 'attic', emby_device_id: 'bedroom-tv', ha_entity: LOUNGE.ha_entity }];
      const { page, lg, converse, saved } = await open({ player_links, voice_languages: ['en'] }, { colorScheme });
      lg.behaviour.turnOnTrigger = false;
      await converse('watch quiet engines in the lounge');
      await page.getByLabel('What you would say').fill('watch quiet engines in the lounge');
      await page.getByRole('button', { name: 'Try' }).click();
      await page.locator('#answer').waitFor();
      await expectAccessible(page);

      await page.getByRole('link', { name: 'Edit attic' }).click();
      await page.getByLabel('The TV or box').selectOption('media_player.shield');
      await expectAccessible(page);
      await page.getByRole('button', { name: 'Save' }).click();
      await page.getByText('The link is saved.').waitFor();
      expect(saved().player_links).toEqual([LOUNGE, { ...player_links[1], ha_entity: 'media_player.shield' }]);
    },
    120_000,
  );
});
