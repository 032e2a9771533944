import { childrenOf, type Item, type ItemSeed, type ItemType, leavesOf } from '../library/item.ts';
import { streamsOf } from '../streams.ts';
import { HttpError, type Json, listOf, nullReference } from '../wire.ts';
import { type Call, pathItem, type Route, visible } from './route.ts';

const sharesId = (work: ItemSeed, ids: unknown): boolean =>
  Object.entries(ids ?? {}).some(([provider, id]) => work.providerIds?.[provider] === id);

/** A row carries only its own provider's id. */
const matchRow = ({ name, year, overview, providerIds = {} }: ItemSeed): Json => ({
  Name: name,
  ProductionYear: year,
  Overview: overview,
  ProviderIds: Object.fromEntries(Object.entries(providerIds).slice(0, 1)),
  ImageUrl: 'https://images.example/poster.jpg',
  SearchProviderName: 'TheMovieDb',
});

const searchFor =
  (type: ItemType) =>
  ({ world: { providers }, body }: Call): Json[] => {
    const { Name, Year, ProviderIds } = (body.SearchInfo ?? {}) as { Name?: string; Year?: number; ProviderIds?: Json };
    if (providers.areOff && (body.ItemId !== undefined || !body.IncludeDisabledProviders)) return [];
    const works = providers.works.filter((work) => work.type === type);
    const byId = works.filter((work) => sharesId(work, ProviderIds));
    if (byId.length > 0) return byId.map((work) => ({ ...matchRow(work), ProviderIds: work.providerIds }));
    return works
      .filter(({ name, year }) => Name && name.toLowerCase().includes(Name.toLowerCase()) && (Year ?? year) === year)
      .map(matchRow);
  };

/** The answer comes before the change, which an NFO file silently prevents. */
function apply(call: Call): void {
  const { world, body } = call;
  const item = pathItem(call);
  const work = world.providers.works.find((each) => each.type === item.type && sharesId(each, body.ProviderIds));
  world.timers.after(world.providers.applyMs, () => {
    const { name, year, overview, providerIds } = item.hasNfo ? item : (work ?? item);
    world.library.update(item, { name, year, overview, providerIds });
  });
}

function missingEpisodes(call: Call): Json {
  const { world, query } = call;
  const holds = (series: Item, { season, number = 0 }: ItemSeed): boolean =>
    leavesOf(series).some(
      (file) =>
        !file.virtual &&
        file.season === season &&
        (file.number ?? 0) <= number &&
        number <= (file.numberEnd ?? file.number ?? 0),
    );
  const isWanted = ({ season, premiereDate = '' }: ItemSeed): boolean =>
    (season !== 0 || !!query.flag('IncludeSpecials')) &&
    (Date.parse(premiereDate) < Date.now() || !!query.flag('IncludeUnaired'));
  const episodes = world.providers.areOff ? [] : world.providers.works.filter(({ type }) => type === 'Episode');
  const rows = episodes.filter(isWanted).flatMap((episode) =>
    visible(call, world.library.ofType('Series'))
      .filter((series) => series.name === episode.series && childrenOf(series).length > 0 && !holds(series, episode))
      .map((series) => ({
        Name: episode.name,
        Type: 'Episode',
        LocationType: 'Virtual',
        SeriesId: series.id,
        SeriesName: series.name,
        ParentIndexNumber: episode.season,
        IndexNumber: episode.number,
        PremiereDate: `${episode.premiereDate}T00:00:00.0000000Z`,
      })),
  );
  return listOf(query, rows, (row) => row);
}

function itemWithSource(call: Call): Item {
  const item = pathItem(call);
  if (call.query.text('MediaSourceId') !== `mediasource_${item.id}`) throw nullReference();
  return item;
}

/** The alphabet of a real id is unknown, so these hold characters that a path must escape. */
function offersFor({ world }: Call, item: Item): Json[] {
  const kinds = [
    ['forced', { IsForced: true, DownloadCount: 9000 }],
    ['popular', { DownloadCount: 5000 }],
    ['exact', { IsHashMatch: true, DownloadCount: 40 }],
  ] as const;
  return world.providers.subtitleLanguages.flatMap((Language) =>
    kinds.map(([kind, traits]) => ({
      Id: `os_${Language}/${kind}.${item.id}==`,
      Name: `${item.name} 1080p BluRay`,
      ProviderName: 'Open Subtitles',
      Format: 'srt',
      Language,
      ...traits,
    })),
  );
}

function searchSubtitles(call: Call): Json[] {
  const languageOf = (code: unknown): string => new Intl.Locale(String(code)).language;
  const wanted = languageOf(call.query.text('Language'));
  return offersFor(call, itemWithSource(call)).filter(({ Language }) => languageOf(Language) === wanted);
}

function downloadSubtitle(call: Call): Json {
  const item = itemWithSource(call);
  const offer = offersFor(call, item).find(({ Id }) => Id === call.query.text('SubtitleId'));
  if (!offer) throw new HttpError(404, 'Subtitle not found');
  call.world.library.update(item, { subtitleLanguages: [...(item.subtitleLanguages ?? []), String(offer.Language)] });
  return { NewIndex: streamsOf(item).length - 1 };
}

export const providerRoutes: Route[] = [
  ...(['Movie', 'Series', 'MusicAlbum'] as const).map(
    (type): Route => [`POST /Items/RemoteSearch/${type}`, 'user', searchFor(type)],
  ),
  ['POST /Items/RemoteSearch/Apply/{Id}', 'admin', apply],
  ['GET /Shows/Missing', 'user', missingEpisodes],
  ['GET /Items/{Id}/RemoteSearch/Subtitles/{Language}', 'user', searchSubtitles],
  ['POST /Items/{Id}/RemoteSearch/Subtitles/{SubtitleId}', 'user', downloadSubtitle],
];
