import { describe, expect, test } from 'vitest';
import { LOUNGE, setupPage } from '../../setup/page.ts';
import { useVirtualClock } from '../../support/clock.ts';
import { mcpOverHttp } from '../../support/mcp.ts';

useVirtualClock();

const ticked = ({ html }) => [...html.matchAll(/name="language" value="(\w+)" checked/g)].map(([, code]) => code);

describe('voice', () => {
  test.each([
    ['de-CH', 'de', 'German'],
    ['sv', 'en', 'English'],
  ])('in a Home Assistant that speaks %s takes one click, and one to turn off', async (own, code, name) => {
    const { page, home, saved } = await setupPage({ player_links: [LOUNGE] });
    home.installation.language = own;
    expect(await page.read()).toContain('One step is left');
    await page.press('Turn on voice', { language: ticked(page) });
    expect(saved().voice_languages).toEqual([code]);
    expect(page.seen()).toMatch(new RegExp(`All is set up.*\\[OK\\] Voice On, in ${name}`));
    expect(home.automations.loaded.size).toBe(1);

    await page.press('Turn off voice');
    expect([saved().voice_languages, home.automations.loaded.size]).toEqual([[], 0]);
  });

  test('takes other languages and sentences, but only those that there are', async () => {
    const { page, saved } = await setupPage({ voice_languages: ['en'] });
    expect(await page.press('Save')).toMatch(/at least one/);
    expect(await page.press('Save', { language: 'xx' })).toMatch(/must be one of/);
    await page.press('Save', { language: ['en', 'fr'], sentences: 'all' });
    expect(saved()).toMatchObject({ voice_languages: ['en', 'fr'], voice_sentences: 'all' });
  });

  test('says what to do when the automation is not loaded', async () => {
    const { page, home } = await setupPage();
    home.automations.isIncluded = false;
    await page.press('Turn on voice', { language: 'en' });
    expect(page.seen('voice')).toMatch(/Not working.*configuration\.yaml/);
  });

  test("overwrites an owner's edits only when asked, and offers to turn off an old blueprint that comes on", async () => {
    const { page, home } = await setupPage({ voice_languages: ['en'] });
    const { automations } = home;
    await page.open();
    const [[id, ours]] = automations.file;
    automations.save(id, { ...ours, description: 'Mine' });
    automations.save('old', { alias: 'Old', triggers: ['watch {phrase}'], actions: ['rest_command.emby_mcp'] });
    expect(await page.read('voice')).toMatch(/has been edited.*“Old” was made from the old blueprint/);
    await page.press('Turn off Old');
    await page.press('Discard the edits');
    expect([automations.file.get(id), automations.loaded.get('old').isOn]).toEqual([ours, false]);
    expect(page.seen()).toContain('[OK] Voice');
  });
});

test('each other assistant shows its remaining steps, and is connected once it has called', async () => {
  const { page, home, url, call } = await setupPage();
  expect(await page.read('voice')).toMatch(
    /model in Assist 2 steps left.*Conversation 3 steps left.*apps 3 steps left/,
  );
  expect(page.seen('voice')).toMatch(/local-emby-mcp:\d+\/mcp\?toolsets=voice.*local-emby-mcp:\d+\/call\/play_media/);

  const add = (domain, title) => home.installation.entries.push({ domain, title, state: 'loaded' });
  add('mcp', 'Another server');
  expect(await page.read('voice')).toContain('model in Assist 2 steps left');
  const client = await mcpOverHttp(`${url}/mcp?toolsets=voice`);
  add('mcp', 'emby-mcp');
  add('extended_openai_conversation', 'ChatGPT');
  expect(await page.read('voice')).toMatch(/model in Assist 1 step left.*Conversation 2 steps left/);

  await client.call('retrieve_now_playing');
  await client.close();
  expect(await page.read()).toMatch(/\[OK\] Voice.*model in Assist Connected.*Conversation 2 steps left/);
  await call('retrieve_now_playing');
  expect(await page.read('voice')).toContain('Conversation Connected');
});
