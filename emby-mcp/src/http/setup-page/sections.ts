import { STATUS_CODES } from 'node:http';
import type { Item } from '../../emby/item.ts';
import { isOnline, type Player } from '../../players/player.ts';
import { type Check, type Status, worstOf } from '../../setup/check.ts';
import { type Entity, mirrorsEmby } from '../../setup/entities.ts';
import type { Preview } from '../../setup/preview.ts';
import type { Suggestion } from '../../setup/suggestions.ts';
import type { FailedCall } from '../../tools/failed-calls.ts';
import { type Html, template } from '../pages/layout.ts';

const MAX_SHOWN_ITEMS = 5;

const TONES: Readonly<Record<Status, string>> = { ok: 'good', warning: 'warn', fault: 'bad' };
const WORDS: Readonly<Record<Status, string>> = { ok: 'OK', warning: 'Warning', fault: 'Fault' };

/** Text to take elsewhere. The script adds its button; without that, it can still be selected. */
export const snippet = template<{ label: string; text: string; isFolded?: boolean }>(`<div class="snippet">
<% if (it.isFolded) { %><details><summary><%= it.label %></summary><% } else { %><h3><%= it.label %></h3><% } %>
<pre<% if (!it.text.includes('\\n')) { %> class="line"<% } %> tabindex="0" role="region" aria-label="<%= it.label %>"><%= it.text.trimEnd() %></pre>
<% if (it.isFolded) { %></details><% } %>
</div>`);

const health = template<{ rows: object[]; isSummary: boolean }>(`<section class="card" id="health"><h2>Health</h2>
<ul class="checks"><% for (const row of it.rows) { %>
<li><span class="badge <%= row.tone %>"><%= row.word %></span><strong><%= row.heading %></strong>
<% for (const line of row.lines) { %><div class="<%= line.tone %>"><%= line.text %></div><% } %></li>
<% } %></ul>
<% if (it.isSummary) { %><p class="muted">The details and the rest of this page are for Home Assistant administrators. If you are one, Home Assistant could not confirm it; try again in a minute.</p><% } %>
</section>`);

/** The summary names no user, title, entity or address. */
export function healthSection(checks: readonly Check[], isSummary: boolean): Html {
  const rows = checks.map(({ subject, name, findings }) => ({
    tone: TONES[worstOf(findings)],
    word: WORDS[worstOf(findings)],
    heading: name && !isSummary ? `${subject}: ${name}` : subject,
    lines: isSummary
      ? []
      : findings.map(({ status, text }) => ({ text, tone: status === 'ok' ? 'muted' : TONES[status] })),
  }));
  return health({ rows, isSummary });
}

interface Trial {
  readonly phrase?: string;
  readonly area?: string;
  readonly areas: readonly string[];
  readonly rehearsal?: Preview;
}

const trial = template<Trial & { rows: object[] }>(`<section class="card" id="try"><h2>Try a phrase</h2>
<p class="muted">See what would play where. Nothing is started or turned on.</p>
<form action="#try">
<label class="wide">What you would say
<input name="say" value="<%= it.phrase ?? '' %>" placeholder="watch Dune in the lounge" maxlength="500" required></label>
<% if (it.areas.length > 0) { %><label>Said in <select name="area"><option value="">No area</option>
<% for (const area of it.areas) { %><option value="<%= area %>"<% if (area === it.area) { %> selected<% } %>><%= area %></option><% } %>
</select></label><% } %>
<button>Try</button>
</form>
<% if (it.rehearsal) { %><p class="notice <%= it.rehearsal.wouldPlay ? 'good' : 'warn' %>" role="status"><%= it.rehearsal.outcome %></p><% } %>
<% if (it.rows.length > 0) { %><ul class="titles"><% for (const row of it.rows) { %>
<li><span class="poster"><img src="<%= row.artwork %>" alt=""></span><div><strong><%= row.name %></strong><div class="muted"><%= row.facts %></div></div></li>
<% } %></ul><% } %>
</section>`);

function factsOf({ type, seriesName, parentNumber = 1, number, artists, year }: Item): unknown[] {
  const isNumbered = type === 'Episode' && number !== undefined;
  return [seriesName, isNumbered ? `season ${parentNumber}, episode ${number}` : type, ...artists, year];
}

export function trialSection(data: Trial): Html {
  const rowOf = (item: Item): object => ({
    name: item.title,
    facts: factsOf(item).filter(Boolean).join(' · '),
    artwork: `artwork?${new URLSearchParams({ item: item.id })}`,
  });
  return trial({ ...data, rows: data.rehearsal?.items.slice(0, MAX_SHOWN_ITEMS).map(rowOf) ?? [] });
}

const column = template<{ heading: string; rows?: object[] }>(`<div><h3><%= it.heading %></h3>
<% if (!it.rows?.length) { %><p class="muted"><%= it.rows ? 'None.' : 'Not available; see Health.' %></p><% } else { %>
<ul class="things"><% for (const row of it.rows) { %>
<li><strong><%= row.name %></strong> <code><%= row.id %></code>
<div class="muted"><%= row.facts.filter(Boolean).join(' · ') %></div><% if (row.note) { %><div class="<%= row.tone %>"><%= row.note %></div><% } %></li>
<% } %></ul><% } %></div>`);

const linking = template<{ columns: Html[]; yaml?: Html }>(`<section class="card" id="players"><h2>Players</h2>
<p class="muted">A link tells which TV to turn on for an Emby app, and what people call it.</p>
<div class="columns"><%~ it.columns.join('') %></div>
<% if (it.yaml) { %><%~ it.yaml %>
<p class="muted">Check the suggestions. Then, in the add-on's configuration, choose Edit in YAML, replace <code>player_links</code> with this and restart.</p>
<% } else { %><p class="muted">There is no match to suggest. To link by hand, add an entry to <code>player_links</code> with <code>names</code>, the app's id as <code>emby_device_id</code>, the TV's as <code>ha_entity</code>, and <code>ha_source: Emby</code>.</p><% } %>
</section>`);

interface Linking {
  readonly players?: readonly Player[];
  readonly entities?: readonly Entity[];
  readonly suggestions: readonly Suggestion[];
  readonly yaml?: string;
}

export function playersSection({ players, entities, suggestions, yaml }: Linking): Html {
  const apps = players?.flatMap((player) => {
    const { name, device, link } = player;
    if (!device) return [];
    const suggested = suggestions.find((made) => made.device === device);
    return {
      name: device.deviceName,
      facts: [device.client, device.userName, device.address, isOnline(player) ? 'online' : 'offline'],
      id: device.deviceId,
      tone: suggested ? 'warn' : 'good',
      note: suggested
        ? `Suggested: ${suggested.entity.entityId} (${suggested.reasons.join(', ')})`
        : link?.ha_entity && `Linked to ${link.ha_entity} as “${name}”`,
    };
  });
  const screens = entities?.map((entity) => ({
    name: entity.name,
    facts: [entity.area, entity.platform, entity.state],
    id: entity.entityId,
    tone: 'muted',
    note: mirrorsEmby(entity)
      ? 'Mirrors an Emby session; it cannot be linked'
      : !entity.canTurnOn && 'Cannot be turned on',
  }));
  return linking({
    columns: [column({ heading: 'In Emby', rows: apps }), column({ heading: 'In Home Assistant', rows: screens })],
    yaml: yaml === undefined ? undefined : snippet({ label: 'Your links, with the suggestions', text: yaml }),
  });
}

export const connectSection = template<{ snippets: readonly Html[]; notice?: string }>(
  `<section class="card" id="connect"><h2>Connect an assistant</h2>
<% if (it.notice) { %><p class="notice warn"><%= it.notice %></p><% } %>
<%~ it.snippets.join('') %>
</section>`,
);

const failures = template<{ calls: readonly (FailedCall & { meaning?: string })[] }>(
  `<section class="card" id="failures"><h2>Recent failures</h2>
<% if (it.calls.length === 0) { %><p class="muted">None since the last start.</p><% } else { %>
<ul class="things"><% for (const call of it.calls) { %>
<li><strong><%= call.operation %></strong> <span class="bad"><%= call.status %> <%= call.meaning %></span>
<div class="muted"><time datetime="<%= call.at %>"><%= call.at %></time> · <%= call.duration_ms %> ms · request <%= call.request_id %></div></li>
<% } %></ul><% } %>
</section>`,
);

export function failuresSection(calls: readonly FailedCall[]): Html {
  return failures({ calls: calls.map((call) => ({ ...call, meaning: STATUS_CODES[call.status] })) });
}

export const wholePage = template<{ sections: readonly Html[] }>(`<h1>Set-up</h1>
<%~ it.sections.join('') %>`);
