import type { Viewer } from '../access/caller.ts';
import { type Channel, listChannels, listPrograms, type Program } from '../emby/live-tv.ts';
import { LiveTvLimits } from './limits.ts';

export interface Airing {
  readonly program: Program;
  readonly channel: Channel;
}

/** The channels that one user may see, and what is on them now. */
export class Lineup {
  /** Favourites first, then by number. */
  readonly channels: readonly Channel[];
  /** In the order of the channels. */
  readonly onNow: readonly Airing[];
  private readonly places: ReadonlyMap<string, number>;
  private readonly firstEnd: number;

  private constructor(
    channels: readonly Channel[],
    airing: readonly Program[],
    readonly limits: LiveTvLimits,
  ) {
    this.channels = channels
      .filter((channel) => limits.allowsChannel(channel))
      .sort((a, b) => Number(b.favorite ?? false) - Number(a.favorite ?? false));
    this.places = new Map(this.channels.map(({ id }, place) => [id, place]));
    this.onNow = this.allowed(airing).sort((a, b) => this.placeOf(a) - this.placeOf(b));
    this.firstEnd = airing.reduce((first, { end }) => Math.min(first, end), Infinity);
  }

  static async read(viewer: Viewer): Promise<Lineup> {
    const now = Date.now();
    const [channels, airing, limits] = await Promise.all([
      listChannels(viewer.emby),
      listPrograms(viewer.emby, { from: now, until: now }),
      LiveTvLimits.of(viewer),
    ]);
    return new Lineup(channels, airing, limits);
  }

  /** False once one of the programmes has ended. */
  get isCurrent(): boolean {
    return Date.now() < this.firstEnd;
  }

  channel(id: string | undefined): Channel | undefined {
    return this.channels[this.places.get(id ?? '') ?? -1];
  }

  /** Those of the programmes that the user may see, by time and then by channel. */
  allowed(programs: readonly Program[]): Airing[] {
    return programs
      .flatMap((program) => {
        const channel = this.channel(program.channelId);
        return channel && this.limits.allowsProgram(program, channel) ? [{ program, channel }] : [];
      })
      .sort((a, b) => a.program.start - b.program.start || this.placeOf(a) - this.placeOf(b));
  }

  private placeOf({ channel }: Airing): number {
    return this.places.get(channel.id) ?? 0;
  }
}
