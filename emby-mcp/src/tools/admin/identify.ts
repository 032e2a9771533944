import { type FiledItem, readFiledItem } from '../../emby/media-files.ts';
import { applyMatch, isIdentifiable, type RemoteMatch, searchMatches } from '../../emby/providers.ts';
import { findOne, fullName } from '../../library/lookup.ts';
import { watchFor } from '../../playback/control/remote.ts';
import { Failure } from '../../runtime/failure.ts';
import { confirmToken, Plan } from '../confirmations.ts';
import { parsed, required, text } from '../parameters.ts';
import { shortened } from '../rows.ts';
import { count } from '../shared-parameters.ts';
import { type Context, defineTool } from '../tool.ts';

const MAX_CANDIDATES = 8;
const OVERVIEW_LENGTH = 160;
const READ_BACK_MS = 15_000;

interface ProviderId {
  readonly provider: string;
  readonly id: string;
}

function readProviderId(given: string): ProviderId | undefined {
  if (/^tt\d+$/i.test(given)) return { provider: 'imdb', id: given.toLowerCase() };
  const [, provider, id] = /^([a-z][a-z\d ]*?) ?[:=.] ?([\w-]+)$/i.exec(given) ?? [];
  return provider && id ? { provider: provider.toLowerCase(), id } : undefined;
}

const identityRow = ({ id, title, year, providerIds }: FiledItem): object => ({
  item_id: id,
  title,
  production_year: year,
  provider_ids: providerIds,
});

function candidateRows(matches: readonly RemoteMatch[], { providerIds: current }: FiledItem): object[] {
  return matches
    .flatMap(({ title, year, overview, providerIds }) => {
      const ids = Object.entries(providerIds);
      if (!ids[0]) return [];
      return {
        match: ids[0].join(':'),
        title,
        production_year: year,
        overview: shortened(overview, OVERVIEW_LENGTH),
        is_current: ids.some(([provider, id]) => current[provider] === id) || undefined,
      };
    })
    .slice(0, MAX_CANDIDATES);
}

async function apply(
  { caller, audits }: Context,
  before: FiledItem,
  chosen: RemoteMatch,
  { provider, id }: ProviderId,
): Promise<object> {
  await applyMatch(caller.emby, before.id, chosen);
  audits.forget();
  const after = await watchFor(caller, READ_BACK_MS, async ({ emby }) => {
    const now = await readFiledItem(emby, before.id);
    const isSaved = now.etag === undefined || now.etag !== before.etag;
    return isSaved && now.providerIds[provider] === id ? now : undefined;
  });
  if (after) return { status: 'identified', verified: true, ...identityRow(after) };
  return {
    status: 'accepted',
    verified: false,
    item_id: before.id,
    message:
      'Emby took the match but does not show it yet. During a scan that can take minutes, and an NFO file beside the media keeps the old match. Call again without match to check.',
  };
}

export const identifyItem = defineTool({
  name: 'identify_item',
  toolset: 'admin',
  access: 'manage',
  effect: 'destroys',
  description: 'Fix a wrongly matched film, series or album: list candidates, then apply one by its match.',
  parameters: {
    item_id: required(text('Id or present title')),
    title: text('The right title'),
    year: count(2200),
    match: parsed(text('From a candidate, or an IMDb id'), 'an id such as tmdb:603 or tt0133093', readProviderId),
    confirm_token: confirmToken,
  },
  async run({ item_id, title, year, match }, context) {
    const { caller, titles } = context;
    const { id, type, seriesId, albumId } = await findOne(titles, caller, item_id, { noun: 'item' });
    if (!isIdentifiable(type)) {
      const parentId = seriesId ?? albumId;
      const advice = parentId === undefined ? '' : ` This is part of item ${parentId}.`;
      throw new Failure('bad_argument', `Only a film, a series or an album can be identified.${advice}`);
    }
    const item = await readFiledItem(caller.emby, id);
    // The item's own year is not searched for, since it came with the wrong match.
    const query = { title: title ?? item.title, year };
    if (!match) {
      const candidates = candidateRows(await searchMatches(caller.emby, { id, type }, query), item);
      const message =
        candidates.length > 0
          ? 'Nothing was changed. Call again with the right match added.'
          : "Emby's providers found nothing. Try another title, no year, or an IMDb id as match.";
      return { status: 'candidates', ...identityRow(item), candidates, message };
    }
    const find = async (providerIds: Record<string, string>): Promise<RemoteMatch | undefined> =>
      (await searchMatches(caller.emby, { id, type }, { ...query, providerIds })).find(
        (candidate) => candidate.providerIds[match.provider] === match.id,
      );
    const chosen = (await find({ [match.provider]: match.id })) ?? (await find({}));
    const label = `${match.provider}:${match.id}`;
    if (!chosen) throw new Failure('not_found', `Emby's providers do not know ${label}. Use a candidate's match.`);
    const name = [chosen.title, chosen.year].filter(Boolean).join(' ');
    return new Plan(
      `Identify ${fullName(item)} (id ${id}) as ${name} (${label}). Its details and artwork will be replaced.`,
      item.providerIds,
      () => apply(context, item, chosen, match),
    );
  },
});
