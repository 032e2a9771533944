import type { Item, Stream } from '../emby/item.ts';

/** "English" for "eng" or "en"; a code that is not a language stays as it is. */
function languageName(code: string): string {
  return (/^[a-z]{2,3}(-[a-z]{2})?$/i.test(code) && new Intl.DisplayNames('en', { type: 'language' }).of(code)) || code;
}

export function tracksOf(item: Item, kind: 'Audio' | 'Subtitle'): Stream[] {
  return item.streams.filter((stream) => stream.kind === kind && stream.lyrics === undefined);
}

export function trackName({ language, title, index }: Stream): string {
  return language === undefined ? (title ?? `track ${index}`) : languageName(language);
}
