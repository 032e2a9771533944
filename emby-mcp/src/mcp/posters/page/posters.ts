import type { PosterControls } from '../contract.ts';
import { act, content, element, icon, PLAY_ICON, say } from './elements.ts';
import { call, readControls, tellModel } from './host.ts';
import { captionOf, pictureOf, type ShownItem } from './items.ts';

export interface PosterList {
  readonly items?: readonly ShownItem[];
  readonly total_number_of_items?: number;
}

function card(item: ShownItem, list: readonly ShownItem[]): HTMLElement {
  const lines = [captionOf(item), item.reason ?? '']
    .filter(Boolean)
    .map((line) => element('small', { dir: 'auto' }, line));
  const title = element('strong', { dir: 'auto', title: item.title }, item.title);
  return element('li', {}, pictureOf(item, list), element('div', { className: 'words' }, title, ...lines));
}

function playerChoice({ players, defaultPlayer }: PosterControls): HTMLSelectElement {
  const options = players.map(({ id, name, isOnline }) => new Option(isOnline ? name : `${name} (asleep)`, id));
  const select = element('select', {}, ...options);
  if (players.some(({ id }) => id === defaultPlayer)) select.value = defaultPlayer ?? '';
  else select.prepend(new Option('Choose a player', '', true, true));
  return select;
}

async function play({ item_id, title }: ShownItem, choice: HTMLSelectElement): Promise<void> {
  if (choice.value === '') {
    choice.focus();
    return say('Choose a player first.');
  }
  say(`Starting ${title}…`);
  const { speech } = await call<{ speech: string }>('play_media', { item_id, player: choice.value });
  say(speech);
  tellModel(`The user pressed Play on the poster of item ${item_id}. The answer was: ${speech}`);
}

function playButton(item: ShownItem, choice: HTMLSelectElement): HTMLElement {
  const onclick = ({ detail }: MouseEvent): void => {
    // The second half of a double click would start it again.
    if (detail <= 1) void act(() => play(item, choice));
  };
  const ariaLabel = [`Play ${item.title}`, captionOf(item)].filter(Boolean).join(', ');
  return element('button', { className: 'main', ariaLabel, onclick }, icon(PLAY_ICON), 'Play');
}

export async function showPosters({ items: rows = [], total_number_of_items: total = 0 }: PosterList): Promise<void> {
  // The next chunk of a list may be of players or genres, which have no posters.
  const items = rows.filter(({ item_id, title }) => item_id && title);
  if (items.length === 0) return say(rows.length === 0 ? 'Nothing was found.' : '');
  const cards = items.map((item) => ({ item, card: card(item, items) }));
  const row = element('ul', { tabIndex: 0, ariaLabel: 'Titles' }, ...cards.map(({ card }) => card));
  const footer = element('div', { className: 'footer' });
  if (total > items.length) footer.append(element('small', {}, `${items.length} of ${total}`));
  content.replaceChildren(row, footer);
  say();

  const controls = await readControls();
  if (!controls.mayPlay) return;
  if (controls.players.length === 0) return say('No player is online. Open Emby on one to play these.');
  const choice = playerChoice(controls);
  footer.prepend(element('label', {}, 'Play on', choice));
  for (const { item, card } of cards) card.append(playButton(item, choice));
}
