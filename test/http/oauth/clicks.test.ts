import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { hasNoBrowser, sharedBrowser } from '../../support/browser.ts';
import { listenOnLoopback, sharedDeployment } from './deployment.ts';
import { begin, connect, register, statusWith, visitor } from './flow.ts';

const button = (page, name) => page.getByRole('button', { name, exact: true }).first();
const heading = (page) => page.locator('h1').textContent();

async function fillIn(page, { name, password }) {
  await page.getByLabel('Emby username').fill(name);
  await page.getByLabel('Password').fill(password);
}

/** A double click whose second half comes once the next page is there, and hits `next` on it. */
async function doubleClickOnto(page, first, next) {
  await Promise.all([page.waitForEvent('load'), first.click()]);
  const { x, y } = await next.boundingBox();
  await page.mouse.move(x + 5, y + 5);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
}

function postsOf(page) {
  const posts = [];
  page.on('request', (request) => request.method() === 'POST' && posts.push(request.postData()));
  return posts;
}

describe.skipIf(hasNoBrowser)('the OAuth pages in Chromium', { timeout: 60_000 }, () => {
  const openPage = sharedBrowser();
  const site = sharedDeployment();

  async function openApproval(options = {}) {
    const app = await listenOnLoopback(createServer((_, response) => response.end('Connected')));
    onTestFinished(app.close);
    const redirect_uri = `${app.origin}/callback`;
    const page = await openPage(options);
    const client = await register(site, { redirect_uris: [redirect_uri] });
    const { exchange } = await begin(site, client, { redirect_uri }, (url) => page.goto(url));
    const arrival = async () => {
      await page.waitForURL(`${redirect_uri}?*`);
      return new URL(page.url());
    };
    return { page, posts: postsOf(page), exchange, arrival };
  }

  it('counts a double click on Sign in or Allow once, lets the person change, and shows the decision on Back', async () => {
    const { page, posts, exchange, arrival } = await openApproval();
    await fillIn(page, site.users.admin);
    await doubleClickOnto(page, button(page, 'Sign in'), button(page, 'Allow'));
    await button(page, 'Sign in as someone else').click();
    await fillIn(page, site.users.adult);
    await page.keyboard.press('Enter');
    await page.getByLabel('Write').check();
    await button(page, 'Allow').dblclick();
    expect((await exchange(await arrival())).scope).toBe('read write');
    expect(posts.filter((body) => body.includes('action=allow'))).toHaveLength(1);
    await page.goBack();
    await page.getByText('You allowed Assistant to use Emby as Alex, with these grants: read, write.').waitFor();
  });

  it('sends nothing when a refused sign-in is reloaded, and counts a double click on Deny once', async () => {
    const { page, posts, arrival } = await openApproval();
    await fillIn(page, { name: 'Alex', password: 'wrong' });
    await button(page, 'Sign in').dblclick();
    await page.getByRole('alert').waitFor();
    await page.reload();
    expect(await page.getByRole('alert').textContent()).toContain('Emby refused');
    expect(posts).toHaveLength(1);
    await fillIn(page, site.users.adult);
    await page.keyboard.press('Enter');
    await button(page, 'Deny').dblclick();
    expect((await arrival()).searchParams.get('error')).toBe('access_denied');
    await page.goBack();
    await expect.poll(() => heading(page)).toBe('Access denied');
  });

  it('revokes one connection for a double click, and repeats nothing on a reload', async () => {
    const user = site.users.admin;
    const named = async (client_name) => connect(site, { user, client: await register(site, { client_name }) });
    const [older, newer] = [await named('Older'), await named('Newer')];
    const page = await openPage();
    const posts = postsOf(page);
    await page.goto(`${site.url}/connections`);
    await fillIn(page, { ...user, password: 'wrong' });
    await page.keyboard.press('Enter');
    await page.getByRole('alert').waitFor();
    await page.reload();
    await fillIn(page, user);
    await page.keyboard.press('Enter');
    await doubleClickOnto(page, button(page, 'Revoke Newer'), button(page, 'Revoke Older'));
    expect(await page.getByRole('status').textContent()).toBe(`Revoked Newer for ${user.name}.`);

    await button(page, 'Create an ID and secret').dblclick();
    const secret = await page.locator('#client-secret').textContent();
    await page.reload();
    expect(await page.locator('#client-secret').textContent()).toBe(secret);
    expect(posts).toHaveLength(4);
    expect([await statusWith(site, older.tokens), await statusWith(site, newer.tokens)]).toEqual([200, 401]);
    expect(readFileSync(join(site.dataDir, 'oauth-clients.json'), 'utf8').match(/home-assistant-/g)).toHaveLength(1);
    const inAnotherSession = await (await visitor(site)(`${site.url}/connections`)).signIn(user);
    expect((await inAnotherSession.open(page.url())).html).not.toContain(secret);
  });

  it('wraps a long user name at 320 px', async () => {
    const user = site.emby.addUser('Wolfeschlegelsteinhausenbergerdorff'.repeat(2));
    await connect(site, { user });
    const { page } = await openApproval({ viewport: { width: 320, height: 640 } });
    const widthOnceSignedIn = async () => {
      await fillIn(page, user);
      await page.keyboard.press('Enter');
      await page.getByText(user.name).first().waitFor();
      return page.evaluate('document.documentElement.scrollWidth');
    };
    expect(await widthOnceSignedIn()).toBe(320);
    await page.goto(`${site.url}/connections`);
    expect(await widthOnceSignedIn()).toBe(320);
  });
});
