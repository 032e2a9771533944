/** A programme, a timer or a recording. `start` is on the household's clock, as in 2027-03-28T20:00+01:00. */
export interface SpokenProgram {
  readonly title: string;
  readonly channel?: string;
  readonly start?: string;
  readonly isSeries?: boolean;
}

/** What came of a request about the guide or recordings. `now` is written like a programme's `start`. */
export type LiveTvOutcome = { readonly kind: 'liveTv'; readonly now: string } & (
  | {
      readonly what: 'guide' | 'recordings' | 'timers' | 'which';
      readonly programs: readonly SpokenProgram[];
      readonly more?: number;
      /** The one channel that they are all on. */
      readonly channel?: string;
    }
  | {
      readonly what: 'whenIsOn' | 'scheduled' | 'already_scheduled' | 'conflict' | 'cancelled' | 'confirm';
      readonly program: SpokenProgram;
      readonly rivals?: readonly string[];
    }
  | { readonly what: 'wouldChange' }
);
