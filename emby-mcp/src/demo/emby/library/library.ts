import {
  albumArtistOf,
  BOOK_LIBRARY,
  DAY_MS,
  descendantsOf,
  genreTypeOf,
  type Item,
  type ItemSeed,
  type ItemType,
  isList,
  type LibrarySource,
  type NamedType,
  peopleOf,
} from './item.ts';
import { WordIndex } from './word-index.ts';

export type LibraryChange = 'ItemsAdded' | 'ItemsUpdated' | 'ItemsRemoved';

const HOMES: Partial<Record<ItemType, [name: string, collectionType: string]>> = {
  Movie: ['Movies', 'movies'],
  Series: ['TV Shows', 'tvshows'],
  Audio: ['Music', 'music'],
  MusicAlbum: ['Music', 'music'],
  MusicArtist: ['Music', 'music'],
  MusicVideo: ['Music Videos', 'musicvideos'],
  BoxSet: ['Collections', 'boxsets'],
  Playlist: ['Playlists', 'playlists'],
};
const USUAL_MINUTES: Partial<Record<ItemType, number>> = { Movie: 100, Episode: 42, Audio: 3.5, MusicVideo: 4 };

/** Every item on the server, with the indexes that keep a query from scanning them all. */
export class Library {
  /** Rises with every change, so that query results can be cached. */
  version = 0;
  /** When the first items were saved; whatever was saved later is in `changed`. */
  readonly loadedAt = Date.now() - DAY_MS;
  readonly changed = new Set<Item>();
  /** Channels, and recordings under way: a player can play them, but no item query finds them. */
  readonly unlisted = new Map<string, Item>();
  readonly #byId = new Map<string, Item>();
  readonly #byType = new Map<string, Item[]>();
  readonly #byKey = new Map<string, Item>();
  readonly #onChange: ((change: LibraryChange, item: Item) => void) | undefined;
  #words: WordIndex | undefined;
  #lastId = 2;

  constructor(source: LibrarySource, onChange: (change: LibraryChange, item: Item) => void) {
    for (const seed of source) this.add(seed);
    this.#onChange = onChange;
  }

  get(id: string): Item | undefined {
    return this.#byId.get(id) ?? this.unlisted.get(id);
  }

  ofType(type: string): Item[] {
    return this.#byType.get(type.toLowerCase()) ?? [];
  }

  all(): Iterable<Item> {
    return this.#byId.values();
  }

  named(type: NamedType | 'Series' | 'CollectionFolder', name: string): Item | undefined {
    return this.#byKey.get(keyOf(type, name));
  }

  /** By exact name, preferring what a source listed over the albums and people made from it. */
  find(name: string, type?: string): Item {
    const types = type ? [type] : ['Movie', 'Series', 'Episode', 'Audio', ...this.#byType.keys()];
    for (const each of types) {
      const item = this.ofType(each).find((candidate) => candidate.name === name);
      if (item) return item;
    }
    throw new Error(`The simulated library has no ${type ?? 'item'} named "${name}".`);
  }

  search(term: string): Item[] {
    if (!this.#words) {
      this.#words = new WordIndex();
      for (const item of this.all()) this.#words.add(item);
    }
    return this.#words.search(term);
  }

  add(seed: ItemSeed): Item {
    return this.#insert(seed, this.#parentFor(seed));
  }

  update(item: Item, changes: Partial<ItemSeed> = {}): void {
    const affected = changes.name && item.type === 'Series' ? [item, ...descendantsOf(item)] : [item];
    for (const each of affected) this.#words?.remove(each);
    this.#unlink(item);
    Object.assign(item, changes);
    this.#link(item);
    for (const each of affected) this.#words?.add(each);
    this.#record('ItemsUpdated', item);
  }

  remove(item: Item): void {
    for (const child of [...(item.children ?? [])]) this.remove(child);
    this.#words?.remove(item);
    this.#unlink(item);
    for (const list of [...this.ofType('BoxSet'), ...this.ofType('Playlist')]) {
      if (list.members?.includes(item))
        this.setMembers(
          list,
          list.members.filter((member) => member !== item),
        );
    }
    for (const [key, value] of this.#byKey) if (value === item) this.#byKey.delete(key);
    for (const copy of this.ofType('Movie')) if (copy.original === item) copy.original = undefined;
    drop(item.parent?.children, item);
    drop(this.ofType(item.type), item);
    this.#byId.delete(item.id);
    this.#record('ItemsRemoved', item);
    this.changed.delete(item);
  }

  /** Entry ids start again from 1 unless they are given. */
  setMembers(list: Item, members: Item[], entryIds = members.map((_, index) => String(index + 1))): void {
    Object.assign(list, { members, entryIds });
    this.#record('ItemsUpdated', list);
  }

  #insert(seed: ItemSeed, parent: Item | undefined): Item {
    if (seed.id && this.#byId.has(seed.id)) throw new Error(`The simulated library already has an item ${seed.id}.`);
    const saved = this.#onChange ? Date.now() : this.loadedAt;
    const item: Item = Object.assign(
      { id: '', parent, saved, minutes: seed.minutes ?? USUAL_MINUTES[seed.type] },
      seed,
      { created: seed.created ?? saved },
    );
    item.id = seed.id ?? this.#nextId();
    this.#byId.set(item.id, item);
    const sameType = this.#byType.get(item.type.toLowerCase());
    if (sameType) sameType.push(item);
    else this.#byType.set(item.type.toLowerCase(), [item]);
    if (parent?.children) parent.children.push(item);
    else if (parent) parent.children = [item];
    if (item.type === 'Series' || item.type === 'MusicArtist') this.#byKey.set(keyOf(item.type, item.name), item);
    if (item.type === 'Movie') this.#foldCopy(item);
    if (isList(item)) this.setMembers(item, seed.contains?.map((key) => this.get(key) ?? this.find(key)) ?? []);
    this.#link(item);
    this.#words?.add(item);
    this.#record('ItemsAdded', item);
    return item;
  }

  #nextId(): string {
    do this.#lastId += 1;
    while (this.#byId.has(String(this.#lastId)));
    return String(this.#lastId);
  }

  #foldCopy(film: Item): void {
    const providerId = Object.entries(film.providerIds ?? {})[0];
    if (!providerId) return;
    const first = this.#once(keyOf('Movie', `${film.parent?.id},${providerId}`), () => film);
    if (first !== film) film.original = first;
  }

  #parentFor(seed: ItemSeed): Item | undefined {
    if (seed.type === 'Episode') return this.#seasonFor(seed);
    if (seed.type === 'Audio' && seed.album) return this.#albumFor(seed, seed.album);
    const home = HOMES[seed.type];
    if (!home) return undefined;
    const name = seed.library ?? home[0];
    const collectionType = name === BOOK_LIBRARY ? 'audiobooks' : home[1];
    return this.#once(keyOf('CollectionFolder', name), () =>
      Object.assign(this.#insert({ type: 'CollectionFolder', name }, undefined), { collectionType }),
    );
  }

  #seasonFor({ series: key = 'Unknown Series', season, library, created }: ItemSeed): Item {
    const byId = this.get(key);
    const known = byId?.type === 'Series' ? byId : this.named('Series', key);
    const series = known ?? this.add({ type: 'Series', name: key, library, created });
    if (season === undefined) return series;
    const name = season === 0 ? 'Specials' : `Season ${season}`;
    return (
      series.children?.find((child) => child.type === 'Season' && child.number === season) ??
      this.#insert({ type: 'Season', name, number: season, created }, series)
    );
  }

  #albumFor(track: ItemSeed, name: string): Item {
    const { year, genres, created, library } = track;
    const artist = albumArtistOf(track) ?? 'Various Artists';
    const shelf = library === BOOK_LIBRARY ? this.#parentFor({ type: 'MusicAlbum', name, library }) : undefined;
    const parent =
      shelf ?? this.named('MusicArtist', artist) ?? this.add({ type: 'MusicArtist', name: artist, library });
    return (
      parent.children?.find((album) => album.name === name) ??
      this.#insert({ type: 'MusicAlbum', name, artists: [artist], year, genres, created }, parent)
    );
  }

  #once(key: string, make: () => Item): Item {
    const item = this.#byKey.get(key) ?? make();
    this.#byKey.set(key, item);
    return item;
  }

  #link(item: Item): void {
    for (const named of this.#namedBy(item)) {
      if (named.members) named.members.push(item);
      else named.members = [item];
    }
  }

  #unlink(item: Item): void {
    for (const named of this.#namedBy(item)) drop(named.members, item);
  }

  #namedBy(item: Item): Set<Item> {
    const found = new Set<Item>();
    const collect = (type: NamedType, names: string[] | undefined): void => {
      for (const name of names ?? []) {
        found.add(this.named(type, name) ?? this.#once(keyOf(type, name), () => this.add({ type, name })));
      }
    };
    collect(genreTypeOf(item), item.genres);
    collect('Person', peopleOf(item));
    collect('Studio', item.studios);
    collect('Tag', item.tags);
    collect('MusicArtist', item.artists);
    if (item.albumArtist) collect('MusicArtist', [item.albumArtist]);
    return found;
  }

  #record(change: LibraryChange, item: Item): void {
    if (!this.#onChange) return;
    this.version += 1;
    item.saved = Date.now();
    this.changed.add(item);
    this.#onChange(change, item);
  }
}

const keyOf = (type: string, name: string): string => `${type}/${name.toLowerCase()}`;

function drop(items: Item[] | undefined, item: Item): void {
  const index = items?.indexOf(item) ?? -1;
  if (index >= 0) items?.splice(index, 1);
}
