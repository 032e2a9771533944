import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { MARKUP, startSetupPage } from '../setup/page.ts';
import { signedIn, startBridge } from '../support/bridge.ts';
import { useVirtualClock } from '../support/clock.ts';

useVirtualClock();

const INGRESS = '172.30.32.2';
const site = await startSetupPage();
afterAll(() => site.close());

const get = (url, user = site.home.users.admin, remoteAddress = INGRESS) =>
  site.app.inject({ url, remoteAddress, headers: user ? { 'x-remote-user-id': user.id } : {} });
const tried = async (say, area = '') => {
  const { body } = await get(`/?${new URLSearchParams({ say, area })}`);
  return /<section class="card" id="try">.*?<\/section>/s.exec(body)[0];
};

describe('the ingress listener', () => {
  test.each(['127.0.0.1', '172.30.32.1', '172.30.33.2', '192.168.1.5', '::1'])('refuses %s', async (peer) => {
    for (const url of ['/', '/artwork?item=1', '/mcp']) {
      expect((await get(url, site.home.users.admin, peer)).statusCode).toBe(403);
    }
  });

  test('admits the Supervisor over a dual-stack socket', async () => {
    expect((await get('/', null, `::ffff:${INGRESS}`)).statusCode).toBe(200);
  });

  test.each(['GET /tools', 'POST /mcp', 'POST /call/retrieve_user_list', 'POST /'])('has no %s', async (line) => {
    const [method, url] = line.split(' ');
    expect((await site.app.inject({ method, url, remoteAddress: INGRESS })).statusCode).toBe(404);
  });

  test('is opened by the add-on, and only logs when its port is taken', async () => {
    const start = async (variables) => {
      const bridge = await startBridge(signedIn(site.emby), { addOn: true, variables });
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
  test('shows an administrator remedies, players, suggestions, what to paste and failures', async () => {
    await site.application.table.call('retrieve_episode_list', {}, { principal: site.application.accounts.stored() });
    const { body } = await get('/');
    expect(body).toContain('Home Assistant has no media_player.gone. Correct it in player_links.');
    expect(body).toContain('Suggested: media_player.shield (same room, same make)');
    expect(body).toContain('ha_entity: media_player.shield');
    expect(body).toContain('http://local-emby-mcp:8085/mcp?toolsets=voice');
    expect(body).toContain('http://local-emby-mcp:8085/call/play_media');
    expect(body).toMatch(/retrieve_episode_list<\/strong> <span class="bad">400 Bad Request/);
    for (const secret of [site.emby.users.admin.password, site.home.token]) expect(body).not.toContain(secret);
  });

  test.each([
    ['a member', () => site.home.users.member],
    ['an unknown user', () => ({ id: 'nobody' })],
    ['no user', () => null],
  ])('shows %s only a summary that names nothing', async (_, user) => {
    const { body } = await get('/?say=paper+comet+in+the+lounge', user());
    const [main] = /<main>.*<\/main>/s.exec(body);
    expect(main).toMatch(/Fault<\/span><strong>Player link 2/);
    expect(main).not.toMatch(/Admin\b|Alex|lounge|attic|comet|media_player|\d+\.\d+\.\d+|http|<form/i);
    expect((await get(`/artwork?item=${site.emby.item('Paper Comet').id}`, user())).statusCode).toBe(403);
  });

  test('takes nobody for an administrator while Home Assistant cannot say', async () => {
    const back = site.home.restart(1000);
    expect((await get('/')).body).not.toContain('Try a phrase');
    await back;
  });

  test.each([
    ['watch star fall harbor two in the lounge', '', /would turn on lounge and play Starfall Harbour II/],
    ['bramble and button', 'Bedroom', /would play Bramble and Button .* on Bedroom TV/],
    ['watch lantern keeper', '', /Which one\?(.*<img){2}/s],
    ['zzzz qqqq', '', /could not find zzzz qqqq/],
    ['x'.repeat(600), '', /at most 512 bytes/],
  ])('tries phrase %# and starts nothing', async (phrase, area, outcome) => {
    expect(await tried(phrase, area)).toMatch(outcome);
    expect(site.home.calls).toEqual([]);
    expect(Object.values(site.emby.players).flatMap(({ received }) => received)).toEqual([]);
  });

  test('shows artwork, by relative URLs only', async () => {
    const { body } = await get('/?say=paper+comet+in+the+lounge');
    const urls = [...body.matchAll(/\b(?:src|href|action)="([^"]*)"/g)].map(([, url]) => url);
    expect(urls).toEqual(['#try', expect.stringMatching(/^artwork\?item=\w+$/)]);
    expect((await get(`/${urls[1]}`)).headers['content-type']).toMatch(/^image\//);
  });

  test('shows markup as text', async () => {
    const { body } = await get(`/?${new URLSearchParams({ say: `${MARKUP} in the lounge` })}`);
    expect(body).toMatch(/<strong>&quot;&gt;&lt;marquee&gt;Boo<\/strong>/);
    expect(body).not.toContain('<marquee');
  });
});
