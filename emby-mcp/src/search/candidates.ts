import type { Item } from '../emby/item.ts';
import { type ItemFilter, queryItems } from '../emby/item-queries.ts';
import { type ItemType, rowTypes, TITLED_TYPES } from '../emby/item-types.ts';
import type { Deadline } from '../runtime/deadline.ts';
import { type CallReads, searchFields } from './call-reads.ts';
import { itemRanker, NOTHING_RANKED, type RankedItems } from './rank-items.ts';
import type { SearchScope } from './scoring/evidence.ts';
import { mentionsPerson } from './scoring/rank.ts';
import { type Spoken, textOf } from './scoring/readings.ts';
import type { ProposalQuery } from './sync/title-store.ts';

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
/** So many proposals may be all that a shortlist had room for. */
const CROWD = 30;
/** A round that leaves less than this share of the time is the last. */
const MIN_TIME_KEPT = 0.75;
/** How many titles have their cast read, in case the request names one of them. */
const MAX_BESIDE_NAME = 30;
const WITHOUT_CAST: readonly ItemType[] = ['Audio', 'MusicAlbum', 'MusicArtist', 'Playlist', 'AudioBook'];

export const typesOf = ({ filter }: TitleQuery): readonly ItemType[] =>
  filter?.types?.length ? filter.types : TITLED_TYPES;

/** The rows gathered for one request. Every one of them came from Emby as the viewer, through the filter. */
export class Candidates {
  ranked: RankedItems = NOTHING_RANKED;
  private readonly filter: ItemFilter;
  private readonly needsCast: boolean;
  private readonly rank: (items: readonly Item[]) => RankedItems;
  private readonly rows = new Map<string, Item>();
  /** Proposals that came to nothing, and must make way for others. */
  private readonly spent = new Set<number>();

  constructor(
    private readonly reads: CallReads,
    private readonly query: TitleQuery,
    private readonly limit: number,
  ) {
    const types = typesOf(query);
    const isAnyType = !query.artist && !query.filter?.types?.length;
    const scope = { isAnyType, sizes: reads.index.sizesFor(reads.viewer.user), ...query.scope };
    this.rank = itemRanker(query.spoken, query.artist, scope, query.isImpersonal);
    this.filter = { ...query.filter, types };
    this.needsCast =
      types.some((type) => !WITHOUT_CAST.includes(type)) && (Boolean(query.artist) || mentionsPerson(query.spoken));
  }

  /** Adds what the index proposes. False if namesakes that fail the filter used up the rounds or the time. */
  async addProposed(): Promise<boolean> {
    const { index, viewer } = this.reads;
    const { deadline } = viewer.emby;
    for (let round = 1; round <= MAX_ROUNDS; round++) {
      const msBefore = deadline.remainingMs;
      const ids = this.propose({ limit: this.limit });
      const unread = ids.filter((id) => !this.rows.has(id));
      this.add(await this.reads.rows(unread, this.filter, this.needsCast));
      const shown = new Set(this.query.artist ? this.ranked.items.map((item) => item.id) : this.rows.keys());
      const failed = ids.filter((id) => !shown.has(id));
      for (const id of failed) this.spent.add(Number(id));
      if (failed.length === 0 || this.ranked.items.length >= this.limit) return true;
      const isSettled = this.ranked.exact || (this.ranked.confident && failed[0] !== ids[0]);
      // Until the viewer's own scan is done, titles that are hidden from them can fill a shortlist.
      const isCrowded = ids.length >= this.limit || (failed.length >= CROWD && !index.status(viewer.user).ready);
      // The index cuts what trails its best match, so when that one has failed the runners-up get one turn.
      if (!isCrowded && (isSettled || round > 1)) return true;
      if (this.query.artist && isSettled) return true;
      if (deadline.remainingMs < msBefore * MIN_TIME_KEPT) return !isCrowded;
    }
    return false;
  }

  /** The titles that are meant if the rest of the words are a name, with their cast. */
  readBesideName(): Promise<Item[]> {
    const ids = this.query.artist ? [] : this.propose({ besideName: true, limit: MAX_BESIDE_NAME });
    return this.reads.rows(ids, this.filter, true);
  }

  /** What Emby's own search finds. */
  async readSearched(deadline: Deadline): Promise<Item[]> {
    const searchTerm = textOf(this.query.spoken).trim();
    if (searchTerm === '') return [];
    const query = { ...this.filter, fields: searchFields(this.needsCast), searchTerm, limit: this.limit };
    return (await queryItems(this.reads.viewer.emby.until(deadline), query)).items;
  }

  add(items: readonly Item[]): void {
    if (items.length === 0) return;
    for (const item of items) if (!this.rows.get(item.id)?.people.length) this.rows.set(item.id, item);
    this.ranked = this.rank([...this.rows.values()]);
  }

  private propose(how: Pick<ProposalQuery, 'limit' | 'besideName'>): string[] {
    const { spoken, artist, filter } = this.query;
    return this.reads.index.propose(this.reads.viewer.user, spoken, {
      ...how,
      types: rowTypes(typesOf(this.query)),
      credit: artist,
      years: filter?.years?.length ? filter.years : undefined,
      accept: (id) => !this.spent.has(id),
    });
  }
}
