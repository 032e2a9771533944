import type { PlayerLink } from '../../../settings/schema.ts';
import { type Check, type Status, worstOf } from '../../../setup/check.ts';
import { linkId } from '../../../setup/link-edits.ts';
import { type Suggestion, suggestLinks } from '../../../setup/suggestions.ts';
import type { TvTest } from '../../../setup/tv-test.ts';
import { type Html, template } from '../../pages/layout.ts';
import type { TvTests } from '../actions.ts';
import { appOfLink } from '../link-form.ts';
import type { PageState } from '../state.ts';
import type { Visit } from '../visits.ts';
import { aside, badge, button, inWords, mark, problems, type SetupStep, TONES } from './parts.ts';

const VERDICTS: Readonly<Record<Status, string>> = { ok: 'Linked', warning: 'Check this', fault: 'Will not work' };

const stepList = template<{ steps: object[] }>(`<ol class="marked"><% for (const step of it.steps) { %>
<li><% if (step.isRunning) { %><span class="mark busy" role="img" aria-label="Under way"></span><% } else { %><%~ step.mark %><% } %>
<div><%= step.label %><% if (step.text) { %> <small class="<%= step.tone %>"><%= step.text %></small><% } %></div></li>
<% } %></ol>`);

export function testSteps(test: TvTest): Html {
  const steps = test.steps.map(({ label, finding, isRunning }) => ({
    label,
    isRunning,
    mark: mark(finding?.status ?? 'todo'),
    text: finding?.text,
    tone: finding && finding.status !== 'ok' ? TONES[finding.status] : 'muted',
  }));
  return stepList({ steps });
}

interface TvRow {
  readonly id?: string;
  readonly name: string;
  readonly badge: Html;
  readonly lines: readonly string[];
  readonly buttons: readonly Html[];
  readonly problems?: Html;
  readonly test?: { readonly steps: Html; readonly isRunning: boolean };
}

const row = template<TvRow>(`<li<% if (it.id) { %> id="tv-<%= it.id %>" tabindex="-1"<% } %>><div class="row"><div>
<h3><%= it.name %> <%~ it.badge %></h3><% for (const line of it.lines) { %><p class="muted"><%= line %></p><% } %></div>
<div class="actions"><%~ it.buttons.join('') %></div></div><%~ it.problems ?? '' %>
<% if (it.test) { %><div class="test" aria-live="polite"<% if (it.test.isRunning) { %> data-follows="test?id=<%= it.id %>"<% } %>><%~ it.test.steps %></div><% } %></li>`);

const editLink = template<{ id: string; name: string }>(
  `<a class="button" href="link?id=<%= it.id %>" aria-label="Edit <%= it.name %>">Edit</a>`,
);

function linkedRow(link: PlayerLink, check: Check, { health }: PageState, visit: Visit, test?: TvTest): Html {
  const [id, name] = [linkId(link), check.name ?? check.subject];
  const app = appOfLink(link, health)?.deviceName;
  const tv = health.entities?.find(({ entityId }) => entityId === link.ha_entity)?.name ?? link.ha_entity;
  const status = worstOf(check.findings);
  const others = link.names.slice(1).map((other) => `“${other}”`);
  const about = { object: name, fields: { link: id } };
  return row({
    id,
    name,
    badge: tv || status !== 'ok' ? badge(status, VERDICTS[status]) : badge('todo', 'Named only'),
    lines: [
      `${tv ? `Turns on ${tv}` : 'Turns nothing on'}${app ? `, and plays in the Emby app “${app}”` : ''}.`,
      ...(others.length > 0 ? [`Also called ${inWords(others)}.`] : []),
    ],
    buttons: [
      ...(tv ? [button(visit, { ...about, action: 'test', label: 'Test', look: 'secondary' })] : []),
      editLink({ id, name }),
      button(visit, { ...about, action: 'unlink', label: 'Unlink', look: 'danger' }),
    ],
    problems: problems(check.findings),
    test: test && { steps: testSteps(test), isRunning: test.isRunning },
  });
}

function suggestedRow({ device, entity, reasons }: Suggestion, { health }: PageState, visit: Visit): Html {
  const link = health.household?.players.find((player) => player.device === device)?.link;
  const name = entity.area ? `${entity.name} (${entity.area})` : entity.name;
  const fields = { link: link ? linkId(link) : '', app: device.deviceId, ha_entity: entity.entityId };
  return row({
    name,
    badge: badge('todo', 'Found'),
    lines: [`It seems to run the Emby app “${device.deviceName}”: ${inWords(reasons)}.`],
    buttons: [button(visit, { action: 'link', label: 'Link', object: name, fields })],
  });
}

const body = template<{ rows: Html[]; problems: Html; hasLinks: boolean }>(
  `<p class="muted">A linked TV turns on and opens Emby when you ask for something.<% if (it.hasLinks) { %> Test does that now.<% } %></p>
<%~ it.problems %><% if (it.rows.length > 0) { %><ul class="rows"><%~ it.rows.join('') %></ul><% } %>
<p><a href="link">Link <%= it.rows.length > 0 ? 'another' : 'a' %> TV</a></p>`,
);

export function tvsStep(state: PageState, visit: Visit, tests: TvTests): SetupStep {
  const { household, entities = [], links: checks, waking } = state.health;
  const links = state.settings.player_links;
  const rows = [
    ...links.flatMap((link, at) => (checks[at] ? linkedRow(link, checks[at], state, visit, tests.get(link)) : [])),
    ...suggestLinks(household?.players ?? [], entities, links).map((made) => suggestedRow(made, state, visit)),
  ];
  const status = worstOf(checks.flatMap(({ findings }) => findings));
  const troubled = checks.filter(({ findings }) => worstOf(findings) !== 'ok').length;
  const woken = links.filter(({ ha_entity }) => ha_entity).length;
  return {
    id: 'tvs',
    title: 'TVs',
    standing: woken === 0 && status === 'ok' ? 'todo' : status,
    summary: troubled > 0 ? `${troubled} of ${links.length} to check` : `${woken || 'None'} linked`,
    body:
      household || links.length > 0
        ? body({ rows, problems: problems(waking), hasLinks: woken > 0 })
        : aside({
            text: 'Your TVs appear here once you are signed in. Until one is linked, nothing can be woken.',
          }),
  };
}
