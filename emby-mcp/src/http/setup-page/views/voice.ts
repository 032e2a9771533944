import { LANGUAGES } from '../../../language/languages.ts';
import { type AssistantRoute, isConnected } from '../../../setup/assistants.ts';
import { fault, warning } from '../../../setup/check.ts';
import { AUTOMATION_NAME } from '../../../voice/automation.ts';
import type { VoiceStatus } from '../../../voice/voice.ts';
import { type Html, template } from '../../pages/layout.ts';
import type { PageState } from '../state.ts';
import type { Visit } from '../visits.ts';
import {
  aside,
  badge,
  button,
  formStart,
  inWords,
  languageName,
  mark,
  moment,
  problems,
  type SetupStep,
  type Standing,
  snippet,
} from './parts.ts';

const VERDICTS: Readonly<Record<VoiceStatus['state'], readonly [Standing, string]>> = {
  off: ['todo', 'Off'],
  active: ['ok', 'On'],
  edited: ['warning', 'Edited by hand'],
  disabled: ['warning', 'Not listening'],
  failed: ['fault', 'Not working'],
};

const choices = template<{ start: Html; languages: object[]; takesAll: boolean; isOn: boolean; off: Html }>(
  `<%~ it.start %><details><summary>Languages and sentences</summary>
<fieldset class="languages"><legend>Languages</legend><% for (const { code, name, isChosen } of it.languages) { %>
<label class="choice"><input type="checkbox" name="language" value="<%= code %>"<% if (isChosen) { %> checked<% } %>><%= name %></label><% } %></fieldset>
<fieldset><legend>Sentences that go to Emby</legend>
<label class="choice"><input type="radio" name="sentences" value="emby"<% if (!it.takesAll) { %> checked<% } %>><span>Those about watching, or that name Emby <small>Your other players keep their sentences.</small></span></label>
<label class="choice"><input type="radio" name="sentences" value="all"<% if (it.takesAll) { %> checked<% } %>><span>Also a plain “play …” or “pause” <small>Choose this if Emby is the only thing that you play by voice.</small></span></label></fieldset>
<% if (it.isOn) { %><p><button>Save</button></p></details><% } else { %></details><p><button>Turn on voice</button></p>
<p><small>This saves one automation. As with its own editor, Home Assistant then drops any comments in <code>automations.yaml</code>.</small></p><% } %></form><%~ it.off %>`,
);

const offer = template<{ problem: Html; button: Html }>(`<%~ it.problem %><div class="offer"><%~ it.button %></div>`);

/** What stands between the options and Home Assistant, each with the button that ends it. */
function troubles({ voice, settings }: PageState, visit: Visit): Html[] {
  const isWanted = settings.voice_languages.length > 0;
  const restore = (text: string, label: string): Html =>
    offer({
      problem: problems([warning(text)]),
      button: button(visit, { action: 'voice-restore', label, look: 'secondary', fields: { state: voice.state } }),
    });
  const ours = `The automation “${AUTOMATION_NAME}”`;
  const edited = `${ours} has been edited, so it is left as it is and does not follow this page.`;
  return [
    ...(voice.state === 'failed' ? [problems([fault(voice.problem)])] : []),
    ...(voice.state === 'disabled' ? [restore(`${ours} has been turned off or deleted.`, 'Bring it back')] : []),
    ...(voice.state === 'edited' ? [restore(edited, isWanted ? 'Discard the edits' : 'Delete it')] : []),
    ...voice.blueprints.map(({ id, name }) =>
      offer({
        problem: problems([
          warning(
            `“${name}” was made from the old blueprint. It takes the same sentences as voice in English, so it is turned off when that starts.`,
          ),
        ]),
        button: button(visit, {
          action: 'blueprint-off',
          label: 'Turn off',
          object: name,
          look: 'secondary',
          fields: { id },
        }),
      }),
    ),
  ];
}

const route = template<AssistantRoute & { badge: Html; rows: object[]; used?: Html }>(
  `<li><details><summary><span><%= it.title %> <%~ it.badge %></span></summary>
<p class="muted"><%= it.purpose %><% if (it.used) { %> Last used <%~ it.used %>.<% } %></p>
<ol class="marked"><% for (const row of it.rows) { %><li><%~ row.mark %><div><%= row.text %><%~ row.snippet ?? '' %></div></li><% } %></ol>
</details></li>`,
);

function routeRow(one: AssistantRoute): Html {
  const left = one.steps.filter(({ isDone }) => !isDone).length;
  return route({
    ...one,
    badge: isConnected(one) ? badge('ok', 'Connected') : badge('todo', `${left} ${left === 1 ? 'step' : 'steps'} left`),
    used: one.lastCall && moment(one.lastCall),
    rows: one.steps.map(({ text, isDone, snippet: pasted }, at) => ({
      text,
      mark: mark(isDone ? 'ok' : 'todo', at + 1),
      snippet: pasted && snippet(pasted),
    })),
  });
}

const body = template<{ badge: Html; spoken: string; isOn: boolean; troubles: Html[]; choices: Html; routes: Html[] }>(
  `<h3>Assist, with no language model <%~ it.badge %></h3>
<p class="muted"><%= it.isOn ? 'One automation in Home Assistant' : 'The simplest way. It adds one automation to Home Assistant, which' %>
passes on what you ask Assist to play, in <%= it.spoken %>. To hear titles, Assist needs Whisper or a cloud service for speech-to-text.</p>
<%~ it.troubles.join('') %><%~ it.choices %>
<h3 class="divided">Other assistants</h3><p class="muted">Use one of these instead, or as well.</p>
<ul class="routes"><%~ it.routes.join('') %></ul>`,
);

export function voiceStep(state: PageState, visit: Visit): SetupStep {
  const { settings, voice, languages, routes, hasStoredCredentials } = state;
  const isOn = settings.voice_languages.length > 0;
  const [standing, verdict] = VERDICTS[voice.state];
  const spoken = inWords(languages.map(languageName));
  const instead = voice.state === 'off' ? routes.find(isConnected) : undefined;
  const form = choices({
    start: formStart(visit, 'voice'),
    languages: LANGUAGES.map(({ code }) => ({ code, name: languageName(code), isChosen: languages.includes(code) })),
    takesAll: settings.voice_sentences === 'all',
    isOn,
    off: isOn ? button(visit, { action: 'voice-off', label: 'Turn off voice', look: 'secondary' }) : ('' as Html),
  });
  const isDoubled = voice.state === 'active' && voice.blueprints.length > 0;
  const isTooEarly = !hasStoredCredentials && voice.state === 'off' && settings.restrict_to_localhost;
  return {
    id: 'voice',
    title: 'Voice',
    standing: instead ? 'ok' : isDoubled ? 'warning' : standing,
    summary:
      instead?.title ??
      (voice.state === 'active'
        ? `On, in ${languages.length > 2 ? `${languages.length} languages` : spoken}`
        : verdict),
    body: isTooEarly
      ? aside({ text: 'Once you are signed in to Emby, one click turns voice on.' })
      : body({
          badge: badge(standing, verdict),
          spoken,
          isOn,
          troubles: troubles(state, visit),
          choices: form,
          routes: routes.map(routeRow),
        }),
  };
}
