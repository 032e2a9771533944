import { act, content, element, icon, PLAY_ICON, say } from './elements.ts';
import { call, readControls, tellModel } from './host.ts';
import { captionOf, pictureOf, type ShownItem } from './items.ts';

/** The item's fields are absent while the player is idle, or plays something that is hidden from the user. */
interface ShownPlayer extends Partial<ShownItem> {
  readonly player: string;
  readonly state: 'playing' | 'paused' | 'idle' | 'offline';
  readonly session_id?: string;
  readonly position_time?: string;
  readonly run_time?: string;
  readonly last_request?: { readonly status: string; readonly title?: string; readonly message?: string };
}

/** One player's state, or a list of them. */
export type PlayerReport = ShownPlayer | { readonly items: readonly ShownPlayer[] };

type RemoteKey = readonly [label: string, command: string, outline: string];

const PAUSE: RemoteKey = ['Pause', 'Pause', 'M6 5h4v14H6zM14 5h4v14h-4z'];
const RESUME: RemoteKey = ['Resume', 'Unpause', PLAY_ICON];
const keysAround = (toggle: RemoteKey): RemoteKey[][] => [
  [
    ['Previous', 'PreviousTrack', 'M6 6h2v12H6zM18 6v12l-9-6z'],
    ['Rewind', 'Rewind', 'M12 6v12l-9-6zM21 6v12l-9-6z'],
    toggle,
    ['Fast forward', 'FastForward', 'M3 6v12l9-6zM12 6v12l9-6z'],
    ['Next', 'NextTrack', 'M16 6h2v12h-2zM6 6v12l9-6z'],
  ],
  [
    ['Stop', 'Stop', 'M6 6h12v12H6z'],
    ['Volume down', 'VolumeDown', 'M2 9h4l5-4v14l-5-4H2zM14 11h8v2h-8z'],
    ['Volume up', 'VolumeUp', 'M2 9h4l5-4v14l-5-4H2zM14 11h3V8h2v3h3v2h-3v3h-2v-3h-3z'],
  ],
];

const secondsIn = (clock: string): number => clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0);
const hasItem = (shown: ShownPlayer): shown is ShownPlayer & ShownItem => Boolean(shown.item_id && shown.title);

function describe(shown: ShownPlayer): HTMLElement[] {
  const { player, state, position_time: position, run_time: length, last_request: request } = shown;
  const headline = {
    playing: `Playing on ${player}`,
    paused: `Paused on ${player}`,
    idle: `Nothing is playing on ${player}`,
    offline: `${player} is offline`,
  };
  const lines: HTMLElement[] = [element('small', {}, headline[state])];
  if (hasItem(shown))
    lines.push(element('strong', { dir: 'auto' }, shown.title), element('small', { dir: 'auto' }, captionOf(shown)));
  else if (request?.status === 'waking')
    lines.push(element('strong', {}, `Waking for ${request.title ?? 'a request'}…`));
  else if (request?.message) lines.push(element('span', {}, request.message));
  if (position && length)
    lines.push(
      element('progress', { max: secondsIn(length) || 1, value: secondsIn(position), ariaLabel: 'Position' }),
      element('small', {}, `${position} of ${length}`),
    );
  return lines;
}

/** Shows what is playing. Nothing is polled: a chat may hold many old remotes, and every call counts against the user's limit. */
class RemoteView {
  mayPlay = false;

  constructor(private readonly askedWith: Record<string, unknown>) {}

  draw(report: PlayerReport): void {
    const players = 'items' in report ? report.items : [report];
    const focused = document.activeElement?.id;
    const sections = players.map((shown, at) => this.section(shown, at, players.filter(hasItem)));
    content.replaceChildren(...(sections.length > 0 ? sections : [element('p', {}, 'Nothing is playing.')]));
    const onclick = (): void => void act(() => this.refresh().then(() => say()));
    if (this.mayPlay) content.append(element('button', { id: 'refresh', className: 'quiet', onclick }, 'Refresh'));
    if (focused) document.getElementById(focused)?.focus();
  }

  async refresh(): Promise<void> {
    this.draw(await call('retrieve_now_playing', this.askedWith));
  }

  private section(shown: ShownPlayer, at: number, items: readonly ShownItem[]): HTMLElement {
    const section = element('div', { className: 'player', role: 'group', ariaLabel: shown.player });
    if (hasItem(shown)) section.append(pictureOf(shown, items));
    section.append(element('div', { className: 'words' }, ...describe(shown)));
    if (!this.mayPlay || (shown.state !== 'playing' && shown.state !== 'paused')) return section;
    const toggle = shown.state === 'paused' ? RESUME : PAUSE;
    const button = (key: RemoteKey): HTMLElement => {
      const [label, command, outline] = key;
      const onclick = (): void => void act(() => this.send(shown, command));
      // The id keeps the focus on a key from one drawing to the next.
      const [name, className] = key === toggle ? ['toggle', 'main'] : [command, ''];
      return element(
        'button',
        { id: `${name}-${at}`, className, ariaLabel: label, title: label, onclick },
        icon(outline),
      );
    };
    const groups = keysAround(toggle).map((keys) => element('div', {}, ...keys.map(button)));
    section.append(element('div', { className: 'keys' }, ...groups));
    return section;
  }

  private async send({ player, session_id }: ShownPlayer, command: string): Promise<void> {
    const address = session_id ? { session_id } : { player };
    const answer = await call<{ status: string; message?: string; volume?: number }>('control_media_player', {
      command,
      ...address,
    });
    say(answer.message ?? (answer.volume === undefined ? '' : `Volume ${answer.volume}`));
    tellModel(`The user pressed ${command} on the remote of ${player}: ${answer.status}.`);
    await this.refresh();
  }
}

export async function showRemote(report: PlayerReport, askedWith: Record<string, unknown>): Promise<void> {
  const view = new RemoteView(askedWith);
  view.draw(report);
  say();
  view.mayPlay = (await readControls()).mayPlay;
  // A chat that is opened again hands over the result of that time, and the keys must not act on something else.
  if (view.mayPlay) await view.refresh();
}
