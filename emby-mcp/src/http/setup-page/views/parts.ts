import type { Finding, Status } from '../../../setup/check.ts';
import { type Html, template } from '../../pages/layout.ts';
import type { SectionId, Visit } from '../visits.ts';

/** `todo` is for what has not been set up yet, which is no fault. */
export type Standing = Status | 'todo';

/** One of the numbered parts of the page. */
export interface SetupStep {
  readonly id: SectionId;
  readonly title: string;
  readonly standing: Standing;
  /** Its state, in a few words. */
  readonly summary: string;
  readonly body: Html;
}

export const TONES: Readonly<Record<Standing, string>> = { ok: 'good', warning: 'warn', fault: 'bad', todo: 'muted' };

const MARKS: Readonly<Record<Status, readonly [sign: string, label: string]>> = {
  ok: ['✓', 'OK'],
  warning: ['!', 'Warning'],
  fault: ['✕', 'Fault'],
};

const markOf = template<{ tone: string; sign: string; label: string }>(
  `<span class="mark <%= it.tone %>" role="img" aria-label="<%= it.label %>"><%= it.sign %></span>`,
);

/** A round sign, so that colour is never the only cue. */
export function mark(standing: Standing, number = 0): Html {
  const [sign, label] = standing === 'todo' ? [String(number || ''), 'To do'] : MARKS[standing];
  return markOf({ tone: TONES[standing], sign, label });
}

const badgeOf = template<{ tone: string; text: string }>(`<span class="badge <%= it.tone %>"><%= it.text %></span>`);

export function badge(standing: Standing, text: string): Html {
  return badgeOf({ tone: TONES[standing], text });
}

const findingOf = template<Finding & { tone: string }>(`<div class="finding <%= it.tone %>"><p><%= it.text %></p>
<% if (it.steps) { %><ol><% for (const step of it.steps) { %><li><%= step %></li><% } %></ol><% } %></div>`);

/** The findings that call for something to be done. */
export function problems(findings: readonly Finding[]): Html {
  return findings
    .filter(({ status }) => status !== 'ok')
    .map((finding) => findingOf({ ...finding, tone: TONES[finding.status] }))
    .join('') as Html;
}

const opening = template<{ fields: Record<string, string>; className: string }>(
  `<form method="post" action="./" class="<%= it.className %>"><% for (const [name, value] of Object.entries(it.fields)) { %><input type="hidden" name="<%= name %>" value="<%= value %>"><% } %>`,
);

/** A form's opening tag, with its token and its other hidden fields. */
export function formStart({ token }: Visit, action: string, fields: Record<string, string> = {}, className = ''): Html {
  return opening({ fields: { token, action, ...fields }, className });
}

interface ButtonSpec {
  readonly action: string;
  readonly label: string;
  /** What it acts on, for someone who hears the buttons without their surroundings. */
  readonly object?: string;
  readonly look?: 'secondary' | 'danger';
  readonly fields?: Record<string, string>;
}

const buttonForm = template<ButtonSpec & { start: Html }>(
  `<%~ it.start %><button class="<%= it.look ?? '' %>"<% if (it.object) { %> aria-label="<%= it.label %> <%= it.object %>"<% } %>><%= it.label %></button></form>`,
);

/** A form that is one button. */
export function button(visit: Visit, spec: ButtonSpec): Html {
  return buttonForm({ ...spec, start: formStart(visit, spec.action, spec.fields) });
}

export interface PickerOption {
  readonly value: string;
  readonly label: string;
}

export const picker = template<{
  name: string;
  label: string;
  hint?: string;
  options: readonly PickerOption[];
  chosen?: string;
  isRequired?: boolean;
}>(`<label><%= it.label %><% if (it.hint) { %> <small><%= it.hint %></small><% } %>
<select name="<%= it.name %>"<% if (it.isRequired) { %> required<% } %>><% for (const { value, label } of it.options) { %>
<option value="<%= value %>"<% if (value === it.chosen) { %> selected<% } %>><%= label %></option><% } %>
</select></label>`);

/** Text to take elsewhere. The script adds its button; without that, it can still be selected. */
export const snippet = template<{ label: string; text: string }>(
  `<div class="snippet"><pre tabindex="0" role="region" aria-label="<%= it.label %>"><%= it.text.trimEnd() %></pre></div>`,
);

const timeOf = template<{ iso: string; text: string }>(`<time datetime="<%= it.iso %>"><%= it.text %></time>`);

/** The script turns it into the visitor's own time. */
export function moment(date: Date): Html {
  return timeOf({ iso: date.toISOString(), text: date.toUTCString() });
}

export const aside = template<{ text: string }>(`<p class="muted"><%= it.text %></p>`);

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export function languageName(code: string): string {
  return languageNames.of(code) ?? code;
}

export function inWords(names: readonly string[]): string {
  return new Intl.ListFormat('en-GB').format(names);
}
