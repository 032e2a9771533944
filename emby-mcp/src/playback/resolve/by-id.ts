import type { Item } from '../../emby/item.ts';
import { visibleItems } from '../../emby/item-queries.ts';
import { copiesAmong, requireItems } from '../../library/lookup.ts';
import { hasAny, type PlayIntent, saysNoMoreThan } from './intent.ts';
import { selectItem } from './namesakes.ts';
import { type Lookups, mediumOf, type Option } from './option.ts';
import { HOLDERS } from './title-intents.ts';

/** The item that an id names, unless it is not of a type that was asked for. With a title beside it, it may be gone. */
export async function itemWithId(
  id: string,
  { given }: PlayIntent,
  hasTitle: boolean,
  { caller }: Lookups,
): Promise<Item | undefined> {
  const [item] = await (hasTitle ? visibleItems(caller.emby, [id]) : requireItems(caller, [id]));
  const types: readonly string[] | undefined = given.types?.flatMap((type) => [type, ...(HOLDERS[type] ?? [])]);
  return item && (!types || types.includes(item.type)) ? item : undefined;
}

/** The same series in other libraries. */
export async function copiesOf(item: Item, { find }: Lookups): Promise<Item[]> {
  if (item.type !== 'Series') return [];
  return copiesAmong((await find({ spoken: { name: item.title }, filter: { types: ['Series'] } })).items, item);
}

/** Plays the item, with whatever the words add to it, unless they surely name something else. */
export async function optionForItem(
  item: Item,
  intents: readonly [PlayIntent, ...PlayIntent[]],
  lookups: Lookups,
): Promise<Option> {
  const named = intents.filter(({ said }) => said.name !== undefined);
  const plain = named.find(({ said }) => saysNoMoreThan(said, ['name']));
  const found = plain && (await lookups.find({ spoken: plain.said.name ?? '' }));
  const isItself = found?.items.some(({ id }) => [item.id, item.seriesId, item.albumId].includes(id));
  const withPart = named.find(
    ({ said }) =>
      hasAny(said, ['season', 'episode', 'chapter']) || (said.kind === 'episode' && hasAny(said, ['order', 'nth'])),
  );
  const intent = (found?.confident ? plain : withPart) ?? plain ?? intents[0];
  const resolve: Option['resolve'] = async (users) =>
    found?.confident && !isItself
      ? { status: 'choose', choices: [item, ...found.equals], isNear: false }
      : selectItem(item, intent, users, await copiesOf(item, lookups));
  return { intent, score: 1, medium: mediumOf(item), resolve };
}
