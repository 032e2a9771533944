import type { Item, ItemSeed } from '../library/item.ts';
import type { Library } from '../library/library.ts';
import { randomId } from '../wire.ts';
import type { ChannelSeed, ProgramSeed } from './lineup.ts';

export interface Program extends ProgramSeed {
  id: string;
  end: number;
  channel: Item;
}

export interface Timer {
  id: string;
  program: Program;
  seriesTimerId?: string;
  isCancelled?: boolean;
  /** There was no tuner left for it. */
  isConflicted?: boolean;
}

/** Far above the library's ids. */
const FIRST_ID = 900_000_000;
/** A channel never ends. */
const CHANNEL_MINUTES = 1_000_000;

/** The server's channels, guide, timers and recordings. With no channel, it is a server without a tuner. */
export class Dvr {
  tuners = 2;
  /** Whether lists heed the user's limits. No evidence says that Emby's do, so by default they do not. */
  filtersByUser = false;
  readonly channels: Item[] = [];
  readonly programs: Program[] = [];
  timers: Timer[] = [];
  seriesTimers: { id: string; program: Program }[] = [];
  readonly recordings: Item[] = [];
  readonly #library: Library;
  #lastId = FIRST_ID;

  constructor(library: Library) {
    this.#library = library;
  }

  addChannels(seeds: ChannelSeed[]): void {
    for (const { number, programs = [], ...seed } of seeds) {
      const channel = this.#unlisted({ ...seed, type: 'TvChannel', channelNumber: number, minutes: CHANNEL_MINUTES });
      this.channels.push(channel);
      for (const program of programs) this.#list(channel, program);
    }
  }

  addProgram(channelName: string, seed: ProgramSeed): string {
    const channel = this.channels.find(({ name }) => name === channelName);
    if (!channel) throw new Error(`The simulator has no channel named "${channelName}".`);
    return this.#list(channel, seed).id;
  }

  /** A finished recording is a library item like any other. One of type `Recording` is still under way. */
  addRecording(seed: ItemSeed): Item {
    const item =
      seed.type === 'Recording' ? this.#unlisted(seed) : this.#library.add({ library: 'Recordings', ...seed });
    this.recordings.push(item);
    return item;
  }

  statusOf({ program, isCancelled, isConflicted }: Timer): string {
    if (isCancelled) return 'Cancelled';
    if (isConflicted) return 'ConflictedNotOk';
    return Date.now() < program.start ? 'New' : Date.now() < program.end ? 'InProgress' : 'Completed';
  }

  schedule(program: Program, seriesTimerId?: string): void {
    const others = this.timers.filter((timer) => timer.program !== program);
    const rivals = others.filter(
      (timer) =>
        !timer.isCancelled &&
        !timer.isConflicted &&
        timer.program.start < program.end &&
        program.start < timer.program.end,
    );
    this.timers = [...others, { id: randomId(), program, seriesTimerId, isConflicted: rivals.length >= this.tuners }];
  }

  scheduleSeries(program: Program): string {
    const id = randomId();
    this.seriesTimers.push({ id, program });
    for (const each of this.programs)
      if (each.name === program.name && each.channel === program.channel && each.end > Date.now())
        this.schedule(each, id);
    return id;
  }

  /** A series' timer stays, marked as cancelled, so that the series does not make it again. */
  cancel(id: string): void {
    const timer = this.timers.find((each) => each.id === id);
    if (timer?.seriesTimerId) timer.isCancelled = true;
    else this.timers = this.timers.filter((each) => each !== timer);
  }

  cancelSeries(id: string): void {
    this.seriesTimers = this.seriesTimers.filter((each) => each.id !== id);
    this.timers = this.timers.filter(({ seriesTimerId }) => seriesTimerId !== id);
  }

  cancelAll(): void {
    this.timers = [];
    this.seriesTimers = [];
  }

  /** The channel that many places on, going round at either end. */
  channelFrom(channel: Item, places: number): Item | undefined {
    const at = this.channels.indexOf(channel);
    return at < 0 ? undefined : this.channels.at((at + places) % this.channels.length);
  }

  #list(channel: Item, seed: ProgramSeed): Program {
    const program = { ...seed, id: String(++this.#lastId), channel, end: seed.start + seed.minutes * 60_000 };
    this.programs.push(program);
    return program;
  }

  #unlisted(seed: ItemSeed): Item {
    const now = Date.now();
    const item = { created: now, ...seed, id: String(++this.#lastId), saved: now, parent: undefined };
    this.#library.unlisted.set(item.id, item);
    return item;
  }
}
