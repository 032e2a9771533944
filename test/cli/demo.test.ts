import { expect, onTestFinished, test } from 'vitest';
import { mcpOverHttp } from '../support/mcp.ts';
import { launch, until } from '../support/program.ts';

test('the demo plays on a TV that was off, prints its URLs, keeps serving and stops cleanly', async () => {
  const demo = launch(['demo']);
  onTestFinished(() => demo.stop('SIGKILL'));
  await until(() => demo.stdout.includes('Ctrl+C'));
  const [firstAnswer] = /^\{.*/m.exec(demo.stdout);
  expect(JSON.parse(firstAnswer)).toMatchObject({ status: 'playing', item: { series_name: 'Harbour Lights Academy' } });

  const urlAfter = (label) => new RegExp(`${label}: (http://127\\.0\\.0\\.1:\\S+)`).exec(demo.stdout)[1];
  const client = await mcpOverHttp(urlAfter('MCP clients'));
  expect(await client.call('retrieve_now_playing')).toMatchObject({ state: 'paused' });
  await client.close();
  const page = await (await fetch(urlAfter('Set-up page'))).text();
  expect(page).toContain(urlAfter('MCP clients'));
  expect(page).toContain('Suggested: media_player.shield');

  expect(await demo.stop()).toBe(0);
  expect(demo.stderr).toBe('');
});
