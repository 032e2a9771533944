import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, type ItemFilter, queryItems, visibleItems } from '../emby/item-queries.ts';
import { type ItemType, rowTypes, TITLED_TYPES } from '../emby/item-types.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { itemRanker, NOTHING_RANKED, type RankedItems } from './rank-items.ts';
import type { SearchScope } from './scoring/evidence.ts';
import { mentionsPerson } from './scoring/rank.ts';
import { type Spoken, textOf } from './scoring/readings.ts';
import type { TitleIndex } from './sync/title-index.ts';
import type { Wanted } from './sync/title-store.ts';

export interface TitleQuery {
  readonly spoken: Spoken;
  /** An artist or cast member, named apart from the title and possibly misheard. */
  readonly artist?: string;
  readonly filter?: ItemFilter;
  /** Leaves the viewer's own favourites and progress out of the ranking, when it is someone else's that count. */
  readonly isImpersonal?: boolean;
  /** What the caller knows of the request that bears on how far a near miss is trusted. */
  readonly scope?: SearchScope;
}

/** How often the index is asked for more when its proposals fail the filter. */
const MAX_ROUNDS = 10;
/** A round that leaves less than this share of the time is the last. */
const MIN_TIME_KEPT = 0.75;
/** How many titles have their cast read, in case the request names one of them. */
const MAX_BESIDE_NAME = 30;
const WITHOUT_CAST: readonly ItemType[] = ['Audio', 'MusicAlbum', 'MusicArtist', 'Playlist', 'AudioBook'];

/** The rows gathered for one request. Every one of them came from Emby as the viewer, through the filter. */
export class Candidates {
  ranked: RankedItems = NOTHING_RANKED;
  private readonly types: readonly ItemType[];
  private readonly request: ItemFilter & { fields: Field[] };
  private readonly rank: (items: readonly Item[]) => RankedItems;
  private readonly rows = new Map<string, Item>();
  /** Proposals that came to nothing, and must make way for others. */
  private readonly spent = new Set<number>();

  constructor(
    private readonly index: TitleIndex,
    private readonly viewer: Viewer,
    private readonly query: TitleQuery,
    private readonly limit: number,
  ) {
    this.types = query.filter?.types?.length ? query.filter.types : TITLED_TYPES;
    const isAnyType = !query.artist && !query.filter?.types?.length;
    const scope = { isAnyType, size: index.status(viewer.user).items, ...query.scope };
    this.rank = itemRanker(query.spoken, query.artist, scope, query.isImpersonal);
    const needsCast =
      this.types.some((type) => !WITHOUT_CAST.includes(type)) &&
      (Boolean(query.artist) || mentionsPerson(query.spoken));
    const fields: Field[] = ['originalTitle', 'summary'];
    this.request = { ...query.filter, types: this.types, fields: needsCast ? [...fields, 'people'] : fields };
  }

  /** Adds what the index proposes. False if namesakes that fail the filter used up the rounds or the time. */
  async addProposed(): Promise<boolean> {
    const { deadline } = this.viewer.emby;
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      const msBefore = deadline.remainingMs;
      const ids = this.propose({ limit: this.limit });
      await this.fetch(ids.filter((id) => !this.rows.has(id)));
      const shown = new Set(this.query.artist ? this.ranked.items.map((item) => item.id) : this.rows.keys());
      const failed = ids.filter((id) => !shown.has(id));
      for (const id of failed) this.spent.add(Number(id));
      if (failed.length === 0 || this.ranked.items.length >= this.limit) return true;
      // The index cuts what trails its best match, so when that one has failed the runners-up get one turn.
      if (ids.length < this.limit && (this.ranked.exact || round > 1)) return true;
      if (this.query.artist && this.ranked.exact) return true;
      if (deadline.remainingMs < msBefore * MIN_TIME_KEPT) return ids.length < this.limit;
    }
    return false;
  }

  /** Adds, with their cast, the titles that are meant if the rest of the words are a name. */
  async addBesideName(deadline: Deadline): Promise<void> {
    const ids = this.query.artist ? [] : this.propose({ besideName: true, limit: MAX_BESIDE_NAME });
    const fields = [...new Set<Field>([...this.request.fields, 'people'])];
    this.add(await visibleItems(this.viewer.emby.until(deadline), ids, { ...this.request, fields }));
  }

  /** Adds what Emby's own search finds. */
  async addSearched(deadline: Deadline): Promise<void> {
    const searchTerm = textOf(this.query.spoken).trim();
    if (searchTerm === '') return;
    const found = await queryItems(this.viewer.emby.until(deadline), {
      ...this.request,
      searchTerm,
      limit: this.limit,
    });
    this.add(found.items);
  }

  private propose(how: Pick<Wanted, 'limit' | 'besideName'>): string[] {
    const { spoken, artist, filter } = this.query;
    return this.index.propose(this.viewer.user, spoken, {
      ...how,
      types: rowTypes(this.types),
      credit: artist,
      years: filter?.years?.length ? filter.years : undefined,
      accept: (id) => !this.spent.has(id),
    });
  }

  private async fetch(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    const items = await visibleItems(this.viewer.emby, ids, this.request);
    this.add(items);
    const { types, ...narrowing } = this.query.filter ?? {};
    const isNarrowed = types?.includes('AudioBook') || Object.values(narrowing).some(Boolean);
    if (items.length === ids.length || isNarrowed) return;
    this.index.doubt(
      this.viewer.user,
      ids.filter((id) => !this.rows.has(id)),
    );
  }

  private add(items: readonly Item[]): void {
    if (items.length === 0) return;
    for (const item of items) if (!this.rows.get(item.id)?.people.length) this.rows.set(item.id, item);
    this.ranked = this.rank([...this.rows.values()]);
  }
}
