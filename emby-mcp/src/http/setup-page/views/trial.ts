import { LANGUAGES } from '../../../language/languages.ts';
import type { TrialExchange, TrialItem } from '../../../setup/trial.ts';
import { type Html, template } from '../../pages/layout.ts';
import type { PageState } from '../state.ts';
import type { Visit } from '../visits.ts';
import { aside, formStart, languageName, picker, type SetupStep } from './parts.ts';

const UNHELPFUL = ['refused', 'not_found', 'not_understood'];

const exchange = template<TrialExchange & { cards: object[]; isRefusal: boolean; isLast: boolean }>(
  `<li><p class="said" lang="<%= it.heard.language.code %>"><%= it.heard.text %></p>
<div class="answer<%= it.isRefusal ? ' refusal' : '' %>"<% if (it.isLast) { %> id="answer"<% } %>><p lang="<%= it.heard.language.code %>"><%= it.speech %></p>
<% if (it.message) { %><p class="muted"><small><%= it.message %></small></p><% } %>
<% if (it.cards.length > 0) { %><ul class="titles"><% for (const card of it.cards) { %>
<li><span class="poster"><img src="<%= card.artwork %>" alt=""></span><div><strong><%= card.title %></strong><small><%= card.facts %></small></div></li>
<% } %></ul><% } %></div></li>`,
);

function cardOf({ id, title, type, seriesName, parentNumber = 1, number, artists = [], year }: TrialItem): object {
  const episode = type === 'Episode' && number !== undefined && `season ${parentNumber}, episode ${number}`;
  return {
    title,
    facts: [seriesName, episode, ...artists, year].filter(Boolean).join(' · '),
    artwork: `artwork?${new URLSearchParams({ item: id })}`,
  };
}

const body = template<{ start: Html; exchanges: Html[]; pickers: Html[] }>(
  `<p class="muted">Type what you would say, and see the answer. Nothing is started or turned on.</p>
<% if (it.exchanges.length > 0) { %><ol class="chat"><%~ it.exchanges.join('') %></ol><% } %>
<%~ it.start %><label class="wide">What you would say
<input id="sentence" name="sentence" maxlength="500" autocomplete="off" required<% if (it.exchanges.length > 0) { %> aria-describedby="answer"<% } else { %> placeholder="Watch Dune in the lounge"<% } %>></label>
<%~ it.pickers.join('') %><button>Try</button></form>`,
);

export function trialStep({ health, languages, hasStoredCredentials }: PageState, visit: Visit): SetupStep {
  const { exchanges } = visit.trial;
  const last = exchanges.at(-1);
  const areas = [...new Set(health.entities?.flatMap(({ area }) => area ?? []))].sort();
  const pickers = [
    picker({
      name: 'area',
      label: 'Said in',
      options: [{ value: '', label: 'No room' }, ...areas.map((area) => ({ value: area, label: area }))],
      chosen: last?.heard.area,
    }),
    picker({
      name: 'language',
      label: 'Language',
      options: LANGUAGES.map(({ code }) => ({ value: code, label: languageName(code) })),
      chosen: last?.heard.language.code ?? languages[0],
    }),
  ];
  const shown = exchanges.map((one) =>
    exchange({ ...one, cards: one.items.map(cardOf), isRefusal: UNHELPFUL.includes(one.status), isLast: one === last }),
  );
  return {
    id: 'try',
    title: 'Try it',
    standing: 'todo',
    summary: 'Type a sentence',
    body: hasStoredCredentials
      ? body({ start: formStart(visit, 'try', {}, 'fields'), exchanges: shown, pickers })
      : aside({ text: 'Once you are signed in to Emby, you can try sentences here.' }),
  };
}
