import { on } from 'node:events';
import { expect, test } from 'vitest';
import { LOUNGE, setupPage } from '../../setup/page.ts';
import { useVirtualClock } from '../../support/clock.ts';

useVirtualClock();

test('a change of one link leaves the others as they were written', async () => {
  const written = { names: '["phone, the old one", "mobile"]', emby_device_id: 'alex-phone', note: 'mine' };
  const { page, saved } = await setupPage({ player_links: [{ ...written }] });
  await page.press('Link LG (Lounge)');
  expect(saved().player_links).toEqual([written, { ...LOUNGE, names: 'Lounge' }]);
  await page.press('Unlink Lounge');
  expect(saved().player_links).toEqual([written]);
});

test('a link that was changed on the Configuration tab is kept, and the page says how to reach it', async () => {
  const { page, saved } = await setupPage({ player_links: [{ ...LOUNGE }] });
  saved().player_links[0].as_user = 'Kid';
  expect(await page.press('Unlink lounge')).toMatch(/changed or removed meanwhile.*restart the add-on/);
  expect(saved().player_links).toEqual([{ ...LOUNGE, as_user: 'Kid' }]);
});

test("the app's id, which failures tell people to set, has a field", async () => {
  const { page, saved } = await setupPage({ player_links: [LOUNGE] });
  await page.open();
  expect(await page.follow('Edit lounge')).toContain('name="ha_app_id"');
  await page.press('Save', { ha_entity: 'media_player.shield', ha_app_id: 'tv.emby.embyatv' });
  expect(saved().player_links).toMatchObject([{ ha_entity: 'media_player.shield', ha_app_id: 'tv.emby.embyatv' }]);
});

test('settings that cannot be started leave the add-on running with the last ones', async () => {
  const { page, addOn, call } = await setupPage();
  const { settings } = (await addOn.current()).services;
  await expect(addOn.apply({ ...settings, public_url: 'no address' })).rejects.toThrow(/runs on with the earlier/);
  expect(JSON.stringify(await call('retrieve_user_list'))).toContain('Alex');
  expect(await page.press('Link LG (Lounge)')).toBe('Linked as “Lounge”.');
});

test('bringing the automation back does not discard edits that were made since the page was opened', async () => {
  const { page, home } = await setupPage({ voice_languages: ['en'] });
  const { automations } = home;
  await page.open();
  const [[id, ours]] = automations.file;
  automations.loaded.get(id).isOn = false;
  await page.open();
  automations.save(id, { ...ours, description: 'Mine' });
  expect(await page.press('Bring it back')).toMatch(/edited meanwhile/);
  expect(automations.file.get(id).description).toBe('Mine');
});

test('a sentence that a duplicate of the automation also passes on is obeyed once, and both get the answer', async () => {
  const { page, home, addOn } = await setupPage({ voice_languages: ['en'], player_links: [LOUNGE] });
  await page.open();
  const replies = on(home.events, 'emby_mcp_reply');
  const heard = { text: 'watch quiet engines', language: 'en', area: 'Lounge' };
  for (const id of ['run-1', 'run-2']) home.events.emit('emby_mcp_request', { id, heard });
  const [[first], [second]] = [(await replies.next()).value, (await replies.next()).value];
  expect(addOn.requests.list()).toHaveLength(1);
  expect([first.id, second.id].sort()).toEqual(['run-1', 'run-2']);
  expect([first.speech, second.speech]).toEqual([expect.stringContaining('Quiet Engines'), first.speech]);
});
