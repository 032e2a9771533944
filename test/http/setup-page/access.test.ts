import { describe, expect, onTestFinished, test } from 'vitest';
import { INGRESS, LOUNGE, MARKUP, setupPage } from '../../setup/page.ts';
import { pageVisitor } from '../../setup/visitor.ts';
import { signedIn, startBridge } from '../../support/bridge.ts';
import { useVirtualClock } from '../../support/clock.ts';

useVirtualClock();

describe('the ingress listener', () => {
  test('takes requests from the Supervisor only, and has no tools', async () => {
    const { sendAs, home } = await setupPage();
    const status = async (peer, url, method = 'GET') =>
      (await sendAs(home.users.admin, peer)({ url, method })).statusCode;
    for (const peer of ['127.0.0.1', '172.30.32.1', '172.30.33.2', '192.168.1.5', '::1']) {
      for (const url of ['/', '/link', '/artwork?item=1', '/mcp']) expect(await status(peer, url)).toBe(403);
    }
    expect(await status(`::ffff:${INGRESS}`, '/')).toBe(200);
    expect(await status(INGRESS, '/tools')).toBe(404);
    for (const url of ['/mcp', '/converse', '/call/retrieve_user_list'])
      expect(await status(INGRESS, url, 'POST')).toBe(404);
  });

  test('is opened by the add-on, and only logs when its port is taken', async () => {
    const { emby } = await setupPage();
    const start = async (variables) => {
      const bridge = await startBridge(signedIn(emby), { addOn: true, variables });
      onTestFinished(() => bridge.stop());
      return bridge;
    };
    const { port } = await (await start({})).program.logged('Listening for ingress');
    expect((await fetch(`http://127.0.0.1:${port}/`)).status).toBe(403);
    const second = await start({ INGRESS_PORT: String(port) });
    await second.program.logged('Cannot open the ingress port for the set-up page');
    expect(await second.toolNames()).toContain('play_media');
  });
});

describe('the set-up page', () => {
  test('shows anyone but an administrator a summary that names nothing, and lets them change nothing', async () => {
    const { sendAs, home, emby, page, saved, converse } = await setupPage({
      player_links: [{ ...LOUNGE, ha_entity: 'media_player.gone' }],
    });
    await converse('watch quiet engines in the lounge');
    await page.open();
    for (const user of [home.users.member, { id: 'nobody' }, null]) {
      const other = pageVisitor(sendAs(user));
      expect(await other.read()).toContain('[Fault] Player link 1');
      expect(other.html).not.toMatch(/Admin\b|Alex|lounge|engines|media_player|\d+\.\d+\.\d+|http|<form/i);
      for (const url of [`/artwork?item=${emby.item('Quiet Engines').id}`, '/link', '/test'])
        expect((await sendAs(user)({ url })).statusCode).toBe(403);
      expect((await other.post(page.formWith('Unlink lounge'))).statusCode).toBe(403);
    }
    expect(saved().player_links).toHaveLength(1);
  });

  test('takes nobody for an administrator while Home Assistant cannot say', async () => {
    const { home, page } = await setupPage({ player_links: [LOUNGE] });
    await page.open();
    const form = page.formWith('Unlink lounge');
    home.stop();
    expect(await page.open()).not.toContain('<form');
    expect((await page.post(form)).statusCode).toBe(403);
  });

  test('does nothing for a form without its own token', async () => {
    const { page, saved, home } = await setupPage({ player_links: [LOUNGE] });
    const elsewhere = (await setupPage()).page;
    await Promise.all([page.open(), elsewhere.open()]);
    const before = structuredClone(saved());
    for (const label of ['Unlink lounge', 'Test lounge', 'Link Shield (Bedroom)', 'Turn on voice']) {
      for (const token of [[], '', 'é'.repeat(43), elsewhere.formWith('Try').token])
        expect((await page.post({ ...page.formWith(label), language: 'en', token })).statusCode).toBe(403);
    }
    expect([saved(), home.calls]).toEqual([before, []]);
  });

  test('holds no secret and no absolute URL, and shows markup as text', async () => {
    const { page, emby, home, converse, indexed } = await setupPage(({ emby, home }) => {
      home.addTv({ entityId: 'media_player.odd', kind: 'roku', name: MARKUP, area: MARKUP, sources: [MARKUP] });
      emby.addPlayer({ name: MARKUP, deviceId: MARKUP, client: MARKUP, userId: emby.users.adult.id });
      emby.addItem({ type: 'Movie', name: MARKUP, year: 2020 });
      return {
        player_links: [LOUNGE, { names: MARKUP, emby_device_name: 'Attic', ha_entity: MARKUP, as_user: MARKUP }],
      };
    });
    await indexed();
    await converse(`watch ${MARKUP}`, { area: MARKUP });
    await page.press('Try', { sentence: `watch ${MARKUP} in the lounge` });
    const pages = [page.html, await page.follow('Edit &quot;&gt;&lt;marquee&gt;Boo'), await page.open('/link')];
    for (const html of pages) {
      expect(html).toContain('&quot;&gt;&lt;marquee&gt;Boo');
      for (const text of ['<marquee', emby.users.admin.password, home.token]) expect(html).not.toContain(text);
      expect(html).not.toMatch(/\b(?:src|href|action)="(?:\/|\w+:)/);
    }
  });
});
