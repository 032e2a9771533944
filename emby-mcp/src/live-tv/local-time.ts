const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A time zone's clock. A "wall" time is what that clock shows, held as if it were UTC, so every day has 24 hours. */
export class LocalTime {
  private readonly offsets: Intl.DateTimeFormat;

  /** A zone's name, or a fixed number of milliseconds ahead of UTC. By default, this program's own zone. */
  constructor(private readonly zone?: string | number) {
    const timeZone = typeof zone === 'string' ? zone : undefined;
    this.offsets = new Intl.DateTimeFormat('en', { timeZone, timeZoneName: 'longOffset' });
  }

  wall(time: number): number {
    return time - Date.parse(`1970-01-01T00:00${this.offsetAt(time)}`);
  }

  /** The wall time at which that day began. */
  midnight(time: number): number {
    return Math.floor(this.wall(time) / DAY_MS) * DAY_MS;
  }

  /** The second step corrects for a clock change that lies between the guess and the answer. */
  fromWall(wall: number): number {
    const guess = wall - (this.wall(wall) - wall);
    return wall - (this.wall(guess) - guess);
  }

  /** 2027-03-28T20:00+01:00. The offset tells apart the two times of one name when the clocks go back. */
  format(time: number): string {
    return new Date(this.wall(time)).toISOString().slice(0, 16) + this.offsetAt(time);
  }

  /** 20:00 */
  timeOfDay(time: number): string {
    return this.format(time).slice(11, 16);
  }

  private offsetAt(time: number): string {
    const { zone } = this;
    if (typeof zone === 'number') return (zone < 0 ? '-' : '+') + new Date(Math.abs(zone)).toISOString().slice(11, 16);
    return /[+-]\d\d:\d\d/.exec(this.offsets.format(time))?.[0] ?? '+00:00';
  }
}
