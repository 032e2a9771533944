import { expect, onTestFinished, test } from 'vitest';
import { pageVisitor } from '../setup/visitor.ts';
import { restClient } from '../support/bridge.ts';
import { mcpOverHttp } from '../support/mcp.ts';
import { launch, until } from '../support/program.ts';

test('the demo plays on a TV that was off, prints its URLs, keeps serving and stops cleanly', async () => {
  const demo = launch(['demo']);
  onTestFinished(() => demo.stop('SIGKILL'));
  await until(() => demo.stdout.includes('Ctrl+C'));
  const [firstAnswer] = /^\{.*/m.exec(demo.stdout);
  expect(JSON.parse(firstAnswer)).toMatchObject({ item: { series_name: 'Harbour Lights Academy' } });
  expect(demo.stdout).toMatch(/The 1994 one or the 2021 one\?\n> The old one\nPlaying The Lantern Keeper on lounge/);
  expect(demo.stdout).toMatch(/zwei sehen\n.*Starfall Harbour II.*\n> Wie lange.*\n.* dauert noch /);

  const urlAfter = (label) => new RegExp(`${label}: (http://127\\.0\\.0\\.1:\\S+)`).exec(demo.stdout)[1];
  const client = await mcpOverHttp(urlAfter('MCP clients'));
  expect(await client.call('retrieve_now_playing')).toMatchObject({ state: 'playing', title: 'Starfall Harbour II' });
  await client.close();

  const pageUrl = urlAfter('Set-up page');
  const page = pageVisitor(async ({ url, ...request }) => {
    const response = await fetch(new URL(`.${url}`, pageUrl), { ...request, redirect: 'manual' });
    return { statusCode: response.status, body: await response.text() };
  });
  expect(await page.press('Link Shield (Bedroom)')).toBe('Linked as “Bedroom”.');
  await page.press('Turn on voice', { language: 'en' });
  expect(await page.read()).toContain('All is set up.');
  // The options were applied behind the port that the demo printed.
  const { call } = restClient(new URL(urlAfter('MCP clients')).origin);
  expect(await call('retrieve_now_playing', { player: 'bedroom' })).toMatchObject({ player: 'Bedroom' });

  expect(await demo.stop()).toBe(0);
  expect(demo.stderr).toBe('');
});
