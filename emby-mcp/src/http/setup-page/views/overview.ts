import { type Check, worstOf } from '../../../setup/check.ts';
import { type Html, template } from '../../pages/layout.ts';
import type { TvTests } from '../actions.ts';
import type { PageState } from '../state.ts';
import type { SectionId, Visit } from '../visits.ts';
import { embyStep, inFormWords } from './emby.ts';
import { button, inWords, mark, problems, type SetupStep, TONES } from './parts.ts';
import { requestsSection } from './requests.ts';
import { trialStep } from './trial.ts';
import { tvsStep } from './tvs.ts';
import { voiceStep } from './voice.ts';

const NEXT: Partial<Record<SectionId, string>> = {
  emby: 'Three steps, and you can ask for a film out loud. First, sign in to Emby.',
  tvs: 'Next, link each TV that should turn on when you ask for something.',
  voice: 'One step is left: turn on voice.',
};

const checkList = template<{ rows: object[] }>(`<ul class="marked"><% for (const row of it.rows) { %>
<li><%~ row.mark %><div><strong><%= row.heading %></strong><% if (row.facts) { %><small><%= row.facts %></small><% } %><%~ row.problems ?? '' %></div></li><% } %></ul>`);

function checkRow({ subject, name, findings }: Check): object {
  return {
    mark: mark(worstOf(findings)),
    heading: name ? `${subject}: ${name}` : subject,
    facts: findings.flatMap(({ status, text }) => (status === 'ok' ? text : [])).join(' '),
    problems: problems(findings),
  };
}

const noticeOf = template<{ tone: string; text: string; secrets?: string; buttons: Html[] }>(
  `<div id="notice" tabindex="-1" role="status" class="finding <%= it.tone %>"><p><%= it.text %></p>
<% if (it.secrets) { %><p>Your options use <code>!secret</code> for <%= it.secrets %>. When this page saves, Home Assistant replaces each <code>!secret</code> with its value, as plain text.
You can put it back afterwards, or make this change yourself, on the Configuration tab.</p>
<div class="actions"><%~ it.buttons.join('') %></div><% } %></div>`,
);

function noticeIn(section: SectionId, visit: Visit): Html | undefined {
  if (visit.notice?.section !== section) return undefined;
  const { finding, secrets } = visit.notice;
  return noticeOf({
    tone: TONES[finding.status],
    text: (section === 'emby' ? inFormWords(finding) : finding).text,
    secrets: secrets && inWords(secrets),
    buttons: [
      button(visit, { action: 'keep-secrets', label: 'Do not save', look: 'secondary' }),
      button(visit, { action: 'write-secrets', label: 'Save as plain text', look: 'danger' }),
    ],
  });
}

const page = template<{ lead: string; steps: object[]; requests: Html; checks: Html; hasTrouble: boolean }>(
  `<h1>Set-up</h1><p class="lead"><%= it.lead %></p>
<nav aria-label="Steps"><ol class="glance"><% for (const step of it.steps) { %>
<li><a href="#<%= step.id %>"<% if (step.isNext) { %> aria-current="step"<% } %>><%~ step.mark %><span><strong><%= step.title %></strong><small><%= step.summary %></small></span></a></li><% } %></ol></nav>
<% for (const [at, step] of it.steps.entries()) { %>
<section class="card" id="<%= step.id %>"><h2><span class="muted"><%= at + 1 %></span> <%= step.title %></h2><%~ step.notice ?? '' %><%~ step.body %></section><% } %>
<%~ it.requests %>
<section class="card" id="checks"><details<% if (it.hasTrouble) { %> open<% } %>><summary><h2>Other checks</h2></summary><%~ it.checks %></details></section>`,
);

function leadFor(steps: readonly SetupStep[], next: SetupStep | undefined, others: readonly Check[]): string {
  const troubled = [
    ...steps.filter(({ standing }) => standing === 'fault' || standing === 'warning').map(({ title }) => title),
    ...(others.some(({ findings }) => worstOf(findings) === 'fault') ? ['Other checks'] : []),
  ];
  if (troubled.length > 0) return `Something needs your attention, under ${inWords(troubled)}.`;
  return (next && NEXT[next.id]) ?? 'All is set up. Ask for something to watch.';
}

export function overviewPage(state: PageState, visit: Visit, tests: TvTests): Html {
  const needed = [embyStep(state, visit), tvsStep(state, visit, tests), voiceStep(state, visit)];
  const next = needed.find(({ standing }) => standing === 'todo');
  const { emby, links, waking } = state.health;
  // The steps show these.
  const others = state.checks.filter((check) => ![...emby, ...links].includes(check) && check.findings !== waking);
  return page({
    lead: leadFor(needed, next, others),
    steps: [...needed, trialStep(state, visit)].map((step, at) => ({
      ...step,
      mark: mark(step.standing, at + 1),
      isNext: step === next,
      notice: noticeIn(step.id, visit),
    })),
    requests: requestsSection(state.requests),
    checks: checkList({ rows: others.map(checkRow) }),
    hasTrouble: others.some(({ findings }) => worstOf(findings) !== 'ok'),
  });
}

const summary = template<{ checks: Html }>(`<h1>Set-up</h1><section class="card"><h2>Health</h2><%~ it.checks %>
<p class="muted">The rest of this page is for Home Assistant administrators. If you are one, Home Assistant could not confirm it; try again in a minute.</p></section>`);

/** For anyone who is no administrator. It names no user, title, entity or address. */
export function summaryPage(checks: readonly Check[]): Html {
  const rows = checks.map(({ subject, findings }) => ({ mark: mark(worstOf(findings)), heading: subject }));
  return summary({ checks: checkList({ rows }) });
}

export const refusalPage = template<{ reason: string }>(`<h1>Nothing was done</h1>
<section class="card"><p><%= it.reason %></p><p><a href="./">Back to the set-up page</a></p></section>`);
