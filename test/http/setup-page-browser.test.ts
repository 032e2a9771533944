import { describe, expect, onTestFinished, test } from 'vitest';
import { voiceSetUp } from '../../emby-mcp/src/setup/functions.ts';
import { MARKUP, startSetupPage } from '../setup/page.ts';
import { hasNoBrowser, sharedBrowser } from '../support/browser.ts';

describe.skipIf(hasNoBrowser)('the set-up page in a browser', () => {
  const openPage = sharedBrowser();

  test('works by keyboard on a phone, under its own content policy', async () => {
    const site = await startSetupPage({ peer: '127.0.0.1', isAdministrator: async () => true });
    onTestFinished(site.close);
    const permissions = ['clipboard-read', 'clipboard-write'];
    const page = await openPage({ viewport: { width: 320, height: 640 }, permissions });
    await page.goto(await site.app.listen({ host: '127.0.0.1', port: 0 }));

    await page.keyboard.press('Tab');
    await page.keyboard.type(`watch ${MARKUP} in the lounge`);
    await page.keyboard.press('Enter');
    await page.waitForURL(/say=/);
    expect(await page.getByRole('status').textContent()).toMatch(/^It would wake lounge/);
    expect(await page.locator('.titles strong').textContent()).toBe(MARKUP);
    expect(await page.locator('.poster img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);

    await page.getByRole('button', { name: /^Copy.*functions/ }).press('Enter');
    const copied = await page.evaluate(() => navigator.clipboard.readText());
    expect(copied.trim()).toBe(voiceSetUp('http://local-emby-mcp:8085').functionsYaml.trim());
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
