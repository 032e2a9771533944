import type { Caller } from '../../access/caller.ts';
import { batches } from '../../emby/item-queries.ts';
import { listLibraries } from '../../emby/lists.ts';
import { type FiledItem, readFiles } from '../../emby/media-files.ts';
import { languageName } from '../../language/wording.ts';
import { type AuditCheck, CHECKS, type Flaw, isProbed, type Survey } from '../../library/care/checks.ts';
import { AUDITED_TYPES, isAudited } from '../../library/care/sweep.ts';
import { trackName, tracksOf } from '../../library/languages.ts';
import { findLibrary } from '../../library/names.ts';
import { startEarly } from '../../runtime/deadline.ts';
import { Failure, tolerate } from '../../runtime/failure.ts';
import { resolution, trackLanguage } from '../media-parameters.ts';
import { Listing } from '../pager.ts';
import { choice, flag, text, type Vocabulary } from '../parameters.ts';
import { clock, day, itemRow, unlessEmpty } from '../rows.ts';
import { count } from '../shared-parameters.ts';
import { type Context, defineTool } from '../tool.ts';

const FINDINGS_PER_PAGE = 25;
const MAX_COPIES_SHOWN = 10;
const PROGRESS_MS = 500;
/** Kept back from the deadline, to read the first page of findings. */
const MARGIN_MS = 2500;

const CHECK_WORDS: Vocabulary<AuditCheck> = {
  duplicates: ['copies'],
  missing_episodes: ['episodes', 'gaps'],
  unmatched: ['unidentified'],
  missing_artwork: ['artwork', 'missing posters'],
  missing_subtitles: ['subtitles'],
  low_resolution: ['resolution', 'low quality'],
};

/** The survey, or else how far the sweep has got when the call's time is nearly up. */
async function awaitSurvey({ audits, caller, reportProgress }: Context, refresh?: boolean): Promise<Survey | object> {
  const { survey, progress } = audits.of(caller, refresh);
  const { deadline } = caller.emby;
  let reported = -1;
  const reporter = setInterval(() => {
    if (progress.read > reported)
      reportProgress?.({ progress: progress.read, total: progress.total || undefined, message: 'Auditing' });
    reported = progress.read;
  }, PROGRESS_MS);
  const patienceMs = Math.max(deadline.remainingMs - MARGIN_MS, deadline.remainingMs / 2);
  const ended = await deadline
    .within(patienceMs, (patience) => patience.race(Promise.allSettled([survey])))
    .catch(tolerate('emby_too_slow'))
    .finally(() => clearInterval(reporter));
  if (ended?.[0].status === 'rejected') audits.forget();
  if (ended) return survey;
  return {
    status: 'running',
    items_checked: progress.read,
    items_in_all: progress.total || undefined,
    message: 'There are no results yet. The audit goes on in the background: call again for them.',
  };
}

/** What tells a copy from the others, short of its path. */
function fileRow(item: FiledItem): object {
  const [{ picture, container, bytes } = {}] = item.files;
  const languages = (kind: 'Audio' | 'Subtitle'): readonly string[] | undefined =>
    unlessEmpty([...new Set(tracksOf(item, kind).map((track) => (track.language ? trackName(track) : 'unlabelled')))]);
  return {
    resolution: picture && `${picture.width}x${picture.height}`,
    video_codec: picture?.codec,
    container,
    size_mb: bytes && Math.round(bytes / 1e6),
    run_time: clock(item.runTimeMs),
    audio_languages: languages('Audio'),
    subtitle_languages: languages('Subtitle'),
    date_added: day(item.addedAt),
  };
}

async function findingRows({ emby }: Caller, check: AuditCheck, findings: readonly Flaw[]): Promise<object[]> {
  const shown = ({ copies }: Flaw): Flaw['copies'] => copies.slice(0, check === 'duplicates' ? MAX_COPIES_SHOWN : 1);
  const ids = findings.flatMap(shown).map(({ id }) => id);
  const [libraries, ...pages] = await Promise.all([
    listLibraries(emby),
    ...batches(ids).map((batch) => readFiles(emby, batch, AUDITED_TYPES)),
  ]);
  const items = new Map(pages.flat().map((item) => [item.id, item]));
  const isAboutFiles = ['duplicates', 'missing_subtitles', 'low_resolution'].includes(check);
  return findings.map((finding) => {
    const copies = shown(finding).map(({ id, libraryId }) => {
      const item = items.get(id);
      const library = libraries.find((each) => each.id === libraryId)?.title;
      return { item_id: id, library, ...(item ? isAboutFiles && fileRow(item) : { removed: true }) };
    });
    const [item] = shown(finding).flatMap(({ id }) => items.get(id) ?? []);
    const title = item && { ...itemRow(item), premiere_date: undefined, played: undefined };
    if (check !== 'duplicates') return { ...title, ...copies[0], missing: finding.missing };
    return { ...title, item_id: undefined, copies, more_copies: finding.copies.length - copies.length || undefined };
  });
}

export const auditLibrary = defineTool({
  name: 'audit_library',
  toolset: 'admin',
  access: 'manage',
  effect: 'reads',
  description: 'Find flaws in the libraries. With no check, count each kind.',
  parameters: {
    check: choice(CHECK_WORDS),
    library: text(),
    language: trackLanguage('Of subtitles; default English'),
    min_resolution: resolution('Default 720p'),
    limit: count(200),
    refresh: flag('Do not reuse a recent audit'),
  },
  async run({ check, library, language = 'en', min_resolution = 720, limit = FINDINGS_PER_PAGE, refresh }, context) {
    const { caller, liveTv } = context;
    const localTime = startEarly(liveTv.localTime(caller.emby));
    const scope = library === undefined ? undefined : await findLibrary(caller, library);
    if (scope && !isAudited(scope))
      throw new Failure('bad_argument', `${scope.title} is not audited. Name a library of films, series or music.`);
    const survey = await awaitSurvey(context, refresh);
    if (!('videos' in survey)) return survey;
    const isInScope = (copies: Flaw['copies']): boolean =>
      !scope || copies.some(({ libraryId }) => libraryId === scope.id);
    const find = (name: AuditCheck): Flaw[] =>
      CHECKS[name](survey, { language, minResolution: min_resolution }).filter(({ copies }) => isInScope(copies));
    const ifAbout = <T>(names: readonly AuditCheck[], value: T): T | undefined =>
      check === undefined || names.includes(check) ? value : undefined;
    const unprobed = survey.videos.filter((copies) => isInScope(copies) && !copies.every(isProbed)).length;
    const about = {
      status: 'complete',
      checked_at: (await localTime).format(survey.finishedAt),
      library: scope?.title,
      items_checked: scope ? undefined : survey.itemCount,
      language: ifAbout(['missing_subtitles'], languageName(language)),
      min_resolution: ifAbout(['low_resolution'], `${min_resolution}p`),
      not_probed_by_emby: ifAbout(['missing_subtitles', 'low_resolution'], unprobed || undefined),
      note: survey.knowsAiredEpisodes
        ? undefined
        : ifAbout(['missing_episodes'], 'Emby did not say which episodes have aired, so only gaps were looked for.'),
    };
    if (check === undefined) {
      const names = Object.keys(CHECKS) as AuditCheck[];
      return { ...about, counts: Object.fromEntries(names.map((name) => [name, find(name).length])) };
    }
    const findings = find(check);
    return new Listing(
      async (reader, { start, limit: size }) => {
        // The findings were gathered under the rights that the user had then.
        if (!reader.user.isAdministrator || reader.user.limits !== caller.user.limits)
          throw new Failure('forbidden', "This user's rights have changed since the audit. Call audit_library again.");
        const rows = await findingRows(reader, check, findings.slice(start, start + size));
        return { rows, total: findings.length, about: { check, ...about } };
      },
      { size: limit },
    );
  },
});
