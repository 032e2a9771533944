import type { Item, Stream } from '../emby/item.ts';
import { languageName } from '../language/wording.ts';

export function tracksOf(item: Item, kind: 'Audio' | 'Subtitle'): Stream[] {
  return item.streams.filter((stream) => stream.kind === kind && stream.lyrics === undefined);
}

export function trackName({ language, title, index }: Stream): string {
  return language === undefined ? (title ?? `track ${index}`) : languageName(language);
}
