import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, onTestFinished, test } from 'vitest';
import { LOUNGE, NEW_OPTIONS, SIGNED_OUT, setupPage } from '../../setup/page.ts';
import { signedIn } from '../../support/bridge.ts';
import { useVirtualClock } from '../../support/clock.ts';

useVirtualClock();

const account = ({ url, users }, more = {}) => ({
  address: url,
  username: users.admin.name,
  password: users.admin.password,
  ...more,
});

async function otherService(answer) {
  const methods = [];
  const server = createServer((request, response) => {
    methods.push(request.method);
    answer(response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${server.address().port}`, methods };
}

describe('signing in to Emby', () => {
  test('is the first step, saves only itself, and applies with no restart', async () => {
    const { page, emby, saved, call } = await setupPage(SIGNED_OUT);
    expect(await page.read()).toContain('First, sign in to Emby.');
    expect(await call('retrieve_user_list')).toMatchObject({ error: 'not_configured' });

    const pasted = ` ${new URL(emby.url).host}/web/index.html#!/item?id=1 `;
    expect(await page.press('Sign in', account(emby, { address: pasted }))).toMatch(/accepted/);
    expect(saved()).toEqual({ ...NEW_OPTIONS, ...signedIn(emby) });
    expect(page.seen()).toMatch(/Next, link each TV.*\[OK\] Emby Signed in.*Signed in as Admin/);
    expect(JSON.stringify(await call('retrieve_user_list'))).toContain('Alex');
  });

  test('offers to skip the check of the certificate only for https', async () => {
    const { page, emby } = await setupPage(SIGNED_OUT);
    expect(await page.read('emby')).not.toContain('certificate');
    await page.press('Sign in', account(emby, { address: 'https://127.0.0.1:2' }));
    expect(page.html).toContain('type="checkbox" name="verify" checked');
  });

  test('replaces a stored API key', async () => {
    const { page, emby, saved } = await setupPage(({ emby }) => ({
      emby_api_key: emby.apiKey,
      emby_user_id: emby.users.adult.id,
    }));
    expect(await page.read('emby')).toMatch(/Signed in as Alex.*replaces the API key/);
    await page.press('Sign in', account(emby));
    expect(page.seen('emby')).toContain('Signed in as Admin');
    expect(saved()).toMatchObject({ emby_api_key: '', emby_user_id: '' });
  });

  test('saves nothing that is wrong, and keeps what was typed but for the password', async () => {
    const { page, emby, saved } = await setupPage(SIGNED_OUT);
    for (const [typed, cause] of [
      [{ address: 'http://127.0.0.1:2' }, /Cannot reach Emby.*check the address/],
      [{ address: 'ftp://127.0.0.1' }, /address.*must be an http/],
      [{ username: ' ' }, /name of an Emby user/],
      [{ password: 'not this' }, /refused the username or password/],
    ])
      expect(await page.press('Sign in', account(emby, typed))).toMatch(cause);
    expect(page.html).toContain(`value="${emby.url}"`);
    expect(page.html).not.toContain('not this');
    expect(saved()).toEqual(NEW_OPTIONS);
  });

  test.each([
    ['wants a login of its own', (response) => response.writeHead(401).end(), /it is not Emby/],
    ['has no such page', (response) => response.writeHead(404).end(), /it is not Emby/],
    ['answers with a web page', (response) => response.end('<html>'), /it is not Emby/],
    ['answers with other JSON', (response) => response.end('{}'), /it is not Emby/],
    ['resets the connection', (response) => response.destroy(), /connection was cut/],
  ])('names the cause when the address is of a service that %s', async (_, answer, cause) => {
    const [typed, stored] = [await otherService(answer), await otherService(answer)];
    const { page, emby } = await setupPage({ emby_server_url: stored.url });
    const said = [await page.read('emby'), await page.press('Sign in', account(emby, { address: typed.url }))];
    for (const text of said) {
      expect(text).toMatch(cause);
      expect(text).not.toMatch(/refused|UND_ERR|emby_server_url/);
    }
    expect(typed.methods).not.toContain('POST');
  });
});

describe('saving', () => {
  const withSecret = ({ emby, home }) => {
    home.supervisor.secrets = { emby: emby.users.admin.password };
    return { emby_password: '!secret emby' };
  };

  test('writes a !secret as plain text only after asking', async () => {
    const { page, emby, saved } = await setupPage(withSecret);
    expect(await page.press('Link LG (Lounge)')).toMatch(/not saved yet.*!secret for emby_password/);
    expect(page.html).not.toContain(emby.users.admin.password);
    const consent = page.formWith('Save as plain text');
    await page.press('Do not save');
    expect(await page.submit(consent)).toBe('Nothing was saved.');
    expect(saved()).toMatchObject({ emby_password: '!secret emby', player_links: [] });

    await page.press('Link LG (Lounge)');
    expect(await page.press('Save as plain text')).toBe('Linked as “Lounge”.');
    expect(saved()).toMatchObject({ emby_password: emby.users.admin.password, player_links: [{ names: 'Lounge' }] });
  });

  test('refuses text that the Supervisor would look up as a secret', async () => {
    const { page, saved } = await setupPage({ player_links: [LOUNGE] });
    await page.open();
    await page.follow('Edit lounge');
    expect(await page.press('Save', { names: '!secret alarm_code' })).toMatch(/cannot begin with “!secret”/);
    expect(saved().player_links).toEqual([LOUNGE]);
  });

  test('keeps what was saved on the Configuration tab meanwhile, and every one of several saves at once', async () => {
    const { page, saved } = await setupPage();
    await page.open();
    saved().llm_max_items = 7;
    const forms = ['Link LG (Lounge)', 'Link Shield (Bedroom)', 'Link LG (Lounge)'].map(page.formWith);
    await Promise.all(forms.map(page.post));
    expect(saved().llm_max_items).toBe(7);
    expect(
      saved()
        .player_links.map(({ names }) => names)
        .sort(),
    ).toEqual(['Bedroom', 'Lounge']);
  });

  test('says why the saved options cannot be used, and keeps running as it was', async () => {
    const { page, saved, call } = await setupPage();
    saved().mcp_session_timeout = 'soon';
    expect(await page.press('Link LG (Lounge)')).toMatch(/mcp_session_timeout.* must be a time/);
    expect(saved().player_links).toEqual([]);
    expect((await call('retrieve_user_list')).error).toBeUndefined();
  });
});
