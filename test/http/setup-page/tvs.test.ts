import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { LOUNGE, MANIFEST, setupPage } from '../../setup/page.ts';
import { useVirtualClock } from '../../support/clock.ts';
import { until } from '../../support/program.ts';

useVirtualClock();

const BEDROOM = { names: 'bedroom', emby_device_id: 'bedroom-tv', ha_entity: 'media_player.shield' };

describe('linking', () => {
  test('takes one click for a TV that was found, and the next request wakes it', async () => {
    const { page, saved, converse, emby, lg } = await setupPage();
    expect(await page.read('tvs')).toContain('No TV is linked, so nothing can be woken.');
    expect(await page.press('Link LG (Lounge)')).toBe('Linked as “Lounge”.');
    expect(saved().player_links).toEqual([{ ...LOUNGE, names: 'Lounge' }]);
    expect(page.seen('tvs')).toContain('Lounge Linked Turns on LG');
    expect(page.seen('tvs')).not.toContain('nothing can be woken');
    await converse('watch quiet engines in the lounge');
    await until(() => emby.players.lounge.nowPlaying?.name === 'Quiet Engines');
    expect(lg.turnOnCount).toBe(1);
  });

  test('completes a link that only gave a name', async () => {
    const named = { names: 'snug', emby_device_name: 'Lounge TV', as_user: 'Kid' };
    const { page, saved } = await setupPage({ player_links: [named] });
    await page.press('Link LG (Lounge)');
    expect(saved().player_links).toEqual([{ ...named, ha_entity: LOUNGE.ha_entity, ha_source: 'Emby' }]);
  });

  test('links, edits and unlinks with pickers, saving only what the Supervisor takes', async () => {
    const { page, saved } = await setupPage({ player_links: [LOUNGE] });
    await page.open();
    await page.follow('Link another TV');
    expect(page.seen()).toMatch(/Guest Room TV · Emby for Roku.*Shield · Bedroom · Android Debug Bridge/);
    expect(page.seen()).not.toContain('Lounge TV');
    const blank = { names: '', ha_source: '', display_entity: '', display_source: '', volume_entity: '', as_user: '' };
    await page.press('Link', { ...blank, app: 'bedroom-tv', ha_entity: 'media_player.shield' });
    expect(saved().player_links).toEqual([LOUNGE, { ...BEDROOM, names: 'Bedroom' }]);

    await page.follow('Edit Bedroom');
    const more = {
      display_entity: LOUNGE.ha_entity,
      display_source: 'HDMI 1',
      volume_entity: LOUNGE.ha_entity,
      as_user: 'Kid',
    };
    await page.press('Save', { ...more, names: ' bedroom, upstairs ' });
    const edited = { ...BEDROOM, ...more, names: 'bedroom, upstairs' };
    expect(saved().player_links).toEqual([LOUNGE, edited]);
    expect(Object.keys(MANIFEST.schema.player_links[0])).toEqual(expect.arrayContaining(Object.keys(edited)));

    const unlink = page.formWith('Unlink lounge');
    expect(await page.submit(unlink)).toBe('“lounge” is no longer linked.');
    expect(await page.submit(unlink)).toMatch(/changed or removed meanwhile/);
    expect(saved().player_links).toEqual([edited]);
  });

  test('forgets how the last TV opened Emby, and takes nothing that is not listed', async () => {
    const { page, saved } = await setupPage({ player_links: [{ ...LOUNGE, ha_app_id: 'com.emby.app' }] });
    await page.open();
    await page.follow('Edit lounge');
    const form = page.formWith('Save');
    expect(await page.submit({ ...form, ha_entity: 'lock.front_door' })).toMatch(/does not list that device/);
    expect(await page.submit({ ...form, app: 'nothing' })).toMatch(/does not list that app/);
    await page.submit({ ...form, app: 'bedroom-tv', ha_entity: 'media_player.shield', ha_source: 'Emby', names: '' });
    expect(saved().player_links).toEqual([{ ...BEDROOM, names: 'Bedroom' }]);
  });
});

describe('the list of TVs', () => {
  test.each([
    [
      "the bedroom's Android app has the lounge's LG",
      [{ ...BEDROOM, ha_entity: LOUNGE.ha_entity }],
      /Check this.*not the app for LG/,
    ],
    [
      'an app has a box of its make in another room',
      [{ ...BEDROOM, ha_entity: 'media_player.office' }],
      /Check this.*another room/,
    ],
    [
      'two links have one entity',
      [LOUNGE, { ...LOUNGE, names: 'phone', emby_device_id: 'alex-phone' }],
      /LG is also linked as "phone".*LG is also linked as "lounge"/,
    ],
    [
      'two links have one app',
      [LOUNGE, { names: 'snug', emby_device_id: 'lounge-tv' }],
      /app on Lounge TV is also linked as "snug"/,
    ],
    ['an entity is misspelt', [{ ...LOUNGE, ha_entity: 'media_player.gl' }], /Will not work.*has no media_player.gl/],
  ])('warns when %s', async (_, player_links, warning) => {
    const { page } = await setupPage(({ home }) => {
      home.addTv({ entityId: 'media_player.office', kind: 'androidtv', name: 'Box', area: 'Office' });
      return { player_links };
    });
    expect(await page.read('tvs')).toMatch(warning);
    expect(page.seen('tvs')).not.toMatch(/\bLinked\b/);
    expect(page.seen()).toContain('Something needs your attention, under TVs.');
  });

  test('says what to add for a set that cannot be turned on', async () => {
    const { page, lg } = await setupPage({ player_links: [LOUNGE] });
    lg.behaviour.turnOnTrigger = false;
    expect(await page.read('tvs')).toMatch(
      /cannot turn on LG.*TV On With Mobile.*Wake on LAN.*Device is requested to turn on.*Press button/,
    );
  });
});

describe('Test', () => {
  async function tested(page) {
    await page.press('Test lounge');
    while ((await page.read('tvs')).includes('[Under way]')) await sleep(10_000);
    return page.seen('tvs');
  }

  test('really wakes the TV, shows each step as it goes, and plays nothing', async () => {
    const { page, lg, emby } = await setupPage({ player_links: [LOUNGE] });
    Object.assign(lg.behaviour, { bootMs: 8000, appStartMs: 5000 });
    await page.press('Test lounge');
    await page.press('Test lounge');
    for (const step of ['The TV turns on', "Emby's app connects"])
      await until(async () => (await page.read('tvs')).includes(`[Under way] ${step}`));
    expect(await tested(page)).toMatch(
      /\[OK\] The TV turns on It took \d+ s.*\[OK\] Emby's app connects It is ready to play, as Alex/,
    );
    expect([lg.turnOnCount, emby.players.lounge.isOpen, emby.players.lounge.received]).toEqual([1, true, []]);
  });

  test('does not disturb a TV that shows Emby already', async () => {
    const { page, home } = await setupPage({ player_links: [LOUNGE] });
    await tested(page);
    const calls = home.calls.length;
    expect(await tested(page)).toMatch(/on already.*open already.*ready to play/);
    expect(home.calls).toHaveLength(calls);
  });

  test.each([
    [{ turnOnTrigger: false }, /\[Fault\] Home Assistant knows.*cannot turn on.*\[To do\] The TV turns on/],
    [{ ignoresTurnOn: true }, /\[Fault\] The TV turns on.*stayed off/],
    [{ hidesEmby: true }, /\[OK\] The TV turns on.*\[Fault\] The TV is asked.*does not list/],
    [{ appNeverStarts: true }, /\[Fault\] Emby's app connects.*did not connect/],
    [{ userId: undefined }, /\[Warning\] Emby's app connects.*profile picker/],
  ])('stops at the step that fails: %o', async (behaviour, steps) => {
    const { page, lg } = await setupPage({ player_links: [LOUNGE] });
    Object.assign(lg.behaviour, behaviour);
    expect(await tested(page)).toMatch(steps);
  });

  test('wakes nothing under read_only', async () => {
    const { page, home } = await setupPage({ player_links: [LOUNGE], read_only: true });
    expect(await tested(page)).toContain('read_only is on');
    expect(home.calls).toEqual([]);
  });
});
