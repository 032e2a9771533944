import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { INTEGRATIONS } from '../../emby-mcp/src/home-assistant/integrations.ts';

const TURNS_ON = { yes: 'Yes', automation: 'With an automation', no: 'No' };
const LISTS = { installed: 'All', sometimes: 'On some models', running: 'Only running ones', none: 'None' };
const MUTE = { set: 'Set', toggle: 'Toggle', none: 'None' };

const code = (text) => `\`${text}\``;

function row({ label, platforms, turnsOn, listsApps, launch, mute = 'set' }) {
  const launched = launch && `by ${launch.takes}${launch.emby ? ` ${code(launch.emby)}` : ''}`;
  const ways = [listsApps !== 'none' && 'from the list', launched].filter(Boolean).join(', or ') || 'no';
  const opens = ways[0].toUpperCase() + ways.slice(1);
  const name = `${label} (${platforms.map(code).join(', ')})`;
  return `| ${[name, TURNS_ON[turnsOn], LISTS[listsApps], opens, MUTE[mute]].join(' | ')} |`;
}

test("the manual's table of TV integrations is the one that the program uses", () => {
  const manual = readFileSync(new URL('../../emby-mcp/DOCS.md', import.meta.url), 'utf8');
  const table = manual.split('\n\n').find((block) => block.startsWith('| Integration |'));
  expect(table.split('\n').slice(2)).toEqual(INTEGRATIONS.map(row));
});
