import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { afterAll, beforeAll, onTestFinished } from 'vitest';

const CHROMIUM = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => [join(folder, 'chromium'), join(folder, 'chromium-browser')])
  .find(existsSync);

/** For `describe.skipIf`. */
export const hasNoBrowser = CHROMIUM === undefined;
if (hasNoBrowser) console.warn('Skipping the browser tests: there is no chromium on PATH.');

export async function launchBrowser() {
  const { chromium } = await import('playwright-core');
  return chromium.launch({
    executablePath: CHROMIUM,
    args: [
      '--disable-gpu',
      '--disable-quic',
      '--no-first-run',
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost',
    ],
  });
}

/** One browser for a suite. Returns the way to open a page, with cookies of its own, for the running test. */
export function sharedBrowser() {
  let browser = null;
  beforeAll(async () => {
    browser = await launchBrowser();
  });
  afterAll(() => browser?.close());
  return async (options = {}) => {
    const page = await browser.newPage(options);
    onTestFinished(() => page.close());
    return page;
  };
}
