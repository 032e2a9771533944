import { ENGLISH, findLanguage } from '../../language/languages.ts';
import type { Deadline } from '../../runtime/deadline.ts';
import { Failure } from '../../runtime/failure.ts';
import type { PlayerLink } from '../../settings/schema.ts';
import { checkAccount } from '../../setup/emby-sign-in.ts';
import { checkHealth } from '../../setup/health.ts';
import { addLink, linkHasChanged, linkId, replaceLink } from '../../setup/link-edits.ts';
import { TvTest } from '../../setup/tv-test.ts';
import { readArguments, required, text } from '../../tools/parameters.ts';
import type { PageParts } from './host.ts';
import { readLinkForm } from './link-form.ts';
import type { OptionsChange, SectionId, Visit } from './visits.ts';

/** Each link's latest test. A change of the options makes new links, which have none. */
export type TvTests = WeakMap<PlayerLink, TvTest>;

interface Submission {
  readonly form: URLSearchParams;
  readonly parts: PageParts;
  readonly visit: Visit;
  readonly tests: TvTests;
  readonly deadline: Deadline;
}

/** Options to save, what was done, or the id of the place where the page shows it. */
export type ActionResult = OptionsChange | { readonly done: string } | { readonly place: string };

interface PageAction {
  /** Where its notice is shown. */
  readonly section: SectionId;
  run(submission: Submission): Promise<ActionResult>;
}

export function findLink({ services }: PageParts, id: unknown): PlayerLink | undefined {
  return services.settings.player_links.find((link) => linkId(link) === id);
}

function requireLink({ parts, form }: Submission): PlayerLink {
  const link = findLink(parts, form.get('link'));
  if (!link) throw linkHasChanged();
  return link;
}

async function signIn({ form, parts, visit, deadline }: Submission): Promise<ActionResult> {
  const [address = '', username = '', password = ''] = ['address', 'username', 'password'].map(
    (name) => form.get(name) ?? '',
  );
  visit.typed = { address, username, verifiesCertificate: form.has('verify') };
  const options = await checkAccount({ ...visit.typed, password }, parts.services.settings, parts.log, deadline);
  visit.typed = undefined;
  return { edit: () => options, done: 'Emby accepted the sign-in, and it is saved.' };
}

async function saveLink(submission: Submission): Promise<ActionResult> {
  const { form, parts, deadline } = submission;
  const link = form.get('link') ? requireLink(submission) : undefined;
  const others = parts.services.settings.player_links.filter((other) => other !== link);
  const entry = readLinkForm(form, link, others, await checkHealth(parts, deadline));
  return link
    ? { edit: replaceLink(linkId(link), entry), done: 'The link is saved.' }
    : { edit: addLink(entry), done: `Linked as “${entry.names}”.` };
}

async function unlink(submission: Submission): Promise<ActionResult> {
  const link = requireLink(submission);
  return { edit: replaceLink(linkId(link)), done: `“${link.names[0] ?? 'The TV'}” is no longer linked.` };
}

async function startTest(submission: Submission): Promise<ActionResult> {
  const { parts, tests } = submission;
  const link = requireLink(submission);
  if (!tests.get(link)?.isRunning) tests.set(link, new TvTest(parts, link));
  return { place: `tv-${linkId(link)}` };
}

async function saveVoice({ form }: Submission): Promise<ActionResult> {
  const languages = form.getAll('language');
  if (languages.length === 0) throw new Failure('bad_argument', 'Tick at least one language.');
  const options = { voice_languages: languages, voice_sentences: form.get('sentences') ?? 'emby' };
  return { edit: () => options, done: 'The voice settings are saved.' };
}

async function tryIt({ form, parts, visit, deadline }: Submission): Promise<ActionResult> {
  const fields = { sentence: required(text()), area: text() };
  const { sentence, area } = readArguments(fields, Object.fromEntries(form));
  const language = findLanguage(form.get('language') ?? '') ?? ENGLISH;
  await visit.trial.say({ text: sentence, language, area }, parts, deadline);
  return { place: 'sentence' };
}

/** By the value of a form's `action`. */
export const ACTIONS: ReadonlyMap<string, PageAction> = new Map(
  Object.entries<PageAction>({
    'sign-in': { section: 'emby', run: signIn },
    link: { section: 'tvs', run: saveLink },
    unlink: { section: 'tvs', run: unlink },
    test: { section: 'tvs', run: startTest },
    voice: { section: 'voice', run: saveVoice },
    'voice-off': {
      section: 'voice',
      run: async () => ({ edit: () => ({ voice_languages: [] }), done: 'Voice is turned off.' }),
    },
    'voice-restore': {
      section: 'voice',
      run: ({ parts, form }) =>
        parts.voice
          .restore({ discardsEdits: form.get('state') === 'edited' })
          .then(() => ({ done: 'The automation follows this page again.' })),
    },
    'blueprint-off': {
      section: 'voice',
      run: ({ parts, form }) =>
        parts.voice.turnOffBlueprint(form.get('id') ?? '').then(() => ({ done: 'The old automation is turned off.' })),
    },
    try: { section: 'try', run: tryIt },
  }),
);
