import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Viewer } from '../access/caller.ts';
import type { Item } from '../emby/item.ts';
import { type Field, type ItemFilter, visibleItems } from '../emby/item-queries.ts';
import { TITLED_TYPES } from '../emby/item-types.ts';
import type { TitleIndex } from './sync/title-index.ts';

export const searchFields = (withCast: boolean): Field[] =>
  withCast ? ['originalTitle', 'summary', 'people'] : ['originalTitle', 'summary'];

interface RowRequest {
  readonly ids: Set<string>;
  withCast: boolean;
  readonly rows: Promise<Map<string, Item>>;
}

/** The requests made under one filter: the one that each id is in, and the one that has not left yet. */
interface RowRequests {
  readonly byId: Map<string, RowRequest>;
  unsent?: RowRequest;
}

/** What the searches of one call read from Emby as one user. They ask together, and for nothing twice. */
export class CallReads {
  private readonly byFilter = new Map<string, RowRequests>();
  private changes?: Promise<boolean>;
  private count?: Promise<void>;

  private constructor(
    readonly index: TitleIndex,
    readonly viewer: Viewer,
  ) {}

  static of(index: TitleIndex, viewer: Viewer): CallReads {
    const { id, limits } = viewer.user;
    return viewer.emby.once(`searches by ${id} ${limits}`, () => new CallReads(index, viewer));
  }

  /** Has the index read Emby's latest changes, and says whether that was all of them. */
  checkChanges(): Promise<boolean> {
    this.changes ??= this.index.syncOf(this.viewer.user)?.checkChanges();
    return this.changes ?? Promise.resolve(false);
  }

  /** Whether Emby counts titles for the viewer that the index lacks. */
  async lacksTitles(): Promise<boolean> {
    const sync = this.index.syncOf(this.viewer.user);
    this.count ??= sync?.checkCount(this.checkChanges());
    await this.count;
    return sync?.lacksTitles ?? true;
  }

  /** Those of the ids that the viewer may see and that pass the filter. */
  async rows(ids: readonly string[], { types, ...rest }: ItemFilter, withCast: boolean): Promise<Item[]> {
    // A row says its type, so searches for different types can share a request. It does not say that it is a book.
    const bookTypes = types?.includes('AudioBook') ? types : undefined;
    const filter = { ...rest, types: bookTypes };
    const key = JSON.stringify(Object.entries(filter).filter(([, value]) => String(value ?? '') !== ''));
    const requests: RowRequests = this.byFilter.get(key) ?? { byId: new Map() };
    this.byFilter.set(key, requests);
    const rowOf = async (id: string): Promise<Item | undefined> => {
      let request = requests.byId.get(id);
      if (!request || (withCast && !request.withCast)) {
        request = requests.unsent ??= this.startRequest(requests, filter, key !== '[]');
        request.ids.add(id);
        request.withCast ||= withCast;
        requests.byId.set(id, request);
      }
      return (await request.rows).get(id);
    };
    const isWanted = ({ type }: Item): boolean => !!bookTypes || !types || types.some((each) => each === type);
    const items = (await Promise.all(ids.map(rowOf))).filter((item) => item !== undefined).filter(isWanted);
    // A ranking must not depend on what another search asked for.
    return withCast ? items : items.map((item) => ({ ...item, people: [] }));
  }

  private startRequest(requests: RowRequests, filter: ItemFilter, isNarrowed: boolean): RowRequest {
    const send = async (): Promise<Map<string, Item>> => {
      requests.unsent = undefined;
      const ids = [...request.ids];
      const query = { ...filter, types: filter.types ?? TITLED_TYPES, fields: searchFields(request.withCast) };
      const rows = new Map((await visibleItems(this.viewer.emby, ids, query)).map((item) => [item.id, item]));
      const missing = isNarrowed ? [] : ids.filter((id) => !rows.has(id));
      await this.index.forget(this.viewer.user, missing);
      return rows;
    };
    const request: RowRequest = { ids: new Set(), withCast: false, rows: nextTurn().then(send) };
    return request;
  }
}
