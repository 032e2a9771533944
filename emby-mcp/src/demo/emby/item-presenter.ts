import {
  albumArtistOf,
  ancestorOf,
  childrenOf,
  genreTypeOf,
  type Item,
  isFolder,
  isLeaf,
  leavesOf,
  mediaTypeOf,
  type NamedType,
  runTimeTicks,
  sortName,
  supportsResume,
} from './library/item.ts';
import type { Library } from './library/library.ts';
import { chaptersOf, containerOf, mediaSourceOf, pathOf, streamsOf } from './streams.ts';
import { libraryGuid, type User } from './user.ts';
import { embyDate, guidOf, type Json, optionalDate, type Query, SERVER } from './wire.ts';

type Field = (item: Item, user: User | undefined) => Json | false;

/** Writes items as Emby does: a few fields by default, and the rest only when `Fields` names them. */
export class ItemPresenter {
  readonly #library: Library;
  readonly #utcOffsetMs: number;
  readonly #fields: Record<string, Field> = {
    productionyear: (item) => ({ ProductionYear: item.year }),
    premieredate: (item) => ({ PremiereDate: optionalDate(this.premiereOf(item)) }),
    officialrating: (item) => ({ OfficialRating: item.officialRating }),
    communityrating: (item) => ({ CommunityRating: item.communityRating }),
    originaltitle: (item) => ({ OriginalTitle: item.originalTitle }),
    overview: (item) => ({ Overview: item.overview }),
    datecreated: (item) => ({ DateCreated: embyDate(item.created) }),
    sortname: (item) => ({ SortName: sortName(item) }),
    providerids: (item) => ({ ProviderIds: item.providerIds ?? {} }),
    etag: (item) => ({ Etag: guidOf(`${item.id} ${item.saved}`) }),
    parentid: (item) => ({ ParentId: item.parent?.id }),
    genres: (item) => ({ Genres: item.genres ?? [], GenreItems: this.#links(genreTypeOf(item), item.genres, Number) }),
    studios: (item) => ({ Studios: this.#links('Studio', item.studios, Number) }),
    tags: (item) => ({ TagItems: this.#links('Tag', item.tags, Number) }),
    people: (item) => ({
      People: [
        ...this.#links('Person', item.cast).map((person) => ({ ...person, Type: 'Actor' })),
        ...this.#links('Person', item.directors).map((person) => ({ ...person, Type: 'Director' })),
        ...this.#links('Person', item.composers).map((person) => ({ ...person, Type: 'Composer' })),
      ],
    }),
    path: (item) => ({ Path: pathOf(item) }),
    container: (item) => isLeaf(item) && { Container: containerOf(item) },
    mediasources: (item) => isLeaf(item) && { MediaSources: [mediaSourceOf(item)] },
    mediastreams: (item) => isLeaf(item) && { MediaStreams: streamsOf(item) },
    chapters: (item) => isLeaf(item) && { Chapters: chaptersOf(item) },
    childcount: (item) => isFolder(item) && { ChildCount: childrenOf(item).length },
    recursiveitemcount: (item) => isFolder(item) && { RecursiveItemCount: leavesOf(item).length },
    status: (item) => item.type === 'Series' && { Status: 'Ended' },
    candelete: (item, user) => ({ CanDelete: mayDelete(user, item) }),
  };

  constructor(library: Library, utcOffsetMs: number) {
    this.#library = library;
    this.#utcOffsetMs = utcOffsetMs;
  }

  /** Midnight in the server's time zone, which is often the day before in UTC. */
  premiereOf({ premiereDate }: Item): number | undefined {
    return premiereDate ? Date.parse(premiereDate) - this.#utcOffsetMs : undefined;
  }

  rows(query: Query, user: User | undefined): (item: Item) => Json {
    const names = query.lowerList('Fields');
    const fields = Object.entries(this.#fields).flatMap(([name, field]) => (names.includes(name) ? [field] : []));
    const counts = {
      withCount: names.includes('userdataplaycount'),
      withDate: names.includes('userdatalastplayeddate'),
    };
    const withImages = query.flag('EnableImages') !== false;
    const watcher = query.flag('EnableUserData') === false ? undefined : user;
    return (item) => {
      const row = this.#basics(item, withImages);
      for (const field of fields) Object.assign(row, field(item, user));
      row.UserData = watcher?.userData(item, counts);
      return row;
    };
  }

  whole(item: Item, user?: User): Json {
    const parts = Object.values(this.#fields).map((field) => field(item, user));
    return Object.assign(this.#basics(item, true), ...parts, { UserData: user?.userData(item) });
  }

  nowPlaying(item: Item): Json {
    return { ...this.whole(item), MediaSources: undefined, People: undefined, CanDelete: undefined };
  }

  #basics(item: Item, withImages: boolean): Json {
    const row: Json = {
      Name: item.name,
      ServerId: SERVER.Id,
      Id: item.id,
      RunTimeTicks: runTimeTicks(item) || undefined,
      IndexNumber: item.number,
      IndexNumberEnd: item.numberEnd,
      ParentIndexNumber: item.season,
      IsFolder: isFolder(item),
      Type: item.type,
      MediaType: mediaTypeOf(item),
    };
    if (item.type === 'Audio' && supportsResume(item)) row.SupportsResume = true;
    if (item.virtual) row.LocationType = 'Virtual';
    const ImageTags = item.lacksArtwork ? {} : { Primary: item.id.padStart(32, 'a') };
    if (withImages) Object.assign(row, { ImageTags, BackdropImageTags: [] });
    return Object.assign(row, this.#particulars(item));
  }

  #particulars(item: Item): Json | undefined {
    switch (item.type) {
      case 'Series':
        return { AirDays: [] };
      case 'Season':
      case 'Episode': {
        const [series, season] = [ancestorOf(item, 'Series'), ancestorOf(item, 'Season')];
        return { SeriesName: series?.name, SeriesId: series?.id, SeasonId: season?.id, SeasonName: season?.name };
      }
      case 'Audio':
      case 'MusicVideo':
      case 'MusicAlbum': {
        const AlbumArtist = albumArtistOf(item);
        return {
          Artists: item.artists ?? [],
          ArtistItems: this.#links('MusicArtist', item.artists),
          Composers: [],
          Album: item.album,
          AlbumId: ancestorOf(item, 'MusicAlbum')?.id,
          AlbumArtist,
          AlbumArtists: this.#links('MusicArtist', AlbumArtist ? [AlbumArtist] : []),
        };
      }
      case 'TvChannel':
        return { ChannelNumber: item.channelNumber, RunTimeTicks: undefined };
      case 'CollectionFolder':
        return { Guid: libraryGuid(item), CollectionType: item.collectionType };
      default:
        return undefined;
    }
  }

  #links(type: NamedType, names: string[] = [], writeId: (id: unknown) => string | number = String): Json[] {
    return names.map((Name) => ({ Name, Id: writeId(this.#library.named(type, Name)?.id ?? 0) }));
  }
}

/** An API key, which has no user, may delete anything. */
export function mayDelete(user: User | undefined, item: Item): boolean {
  if (!user || user.policy.IsAdministrator) return true;
  return item.type === 'Playlist' ? user.accessTo(item) === 'ManageDelete' : user.policy.EnableContentDeletion;
}
