/** What a sleep timer has left. */
export interface TimeToStop {
  /** Unknown while more than one item is left. */
  readonly remainingMs?: number;
  /** The one that is playing included. Absent for a timer that goes by the clock. */
  readonly itemsLeft?: number;
  readonly turnsOff: boolean;
}

/** What happened in one room. Its sentence names the room, so it can stand beside those of other rooms. */
export type RoomOutcome = { readonly kind: 'room'; readonly player: string } & (
  | { readonly event: 'controlled'; readonly command: string }
  | { readonly event: 'timer'; readonly timer: TimeToStop }
  | {
      readonly event:
        | 'notFollowed'
        | 'failed'
        | 'notStopped'
        | 'stopsLater'
        | 'leftAlone'
        | 'repeats'
        | 'repeatsLater'
        | 'notRepeating'
        | 'turnedOff'
        | 'wasOff'
        | 'noTimer'
        | 'timerCancelled'
        | 'timerNotSet';
    }
);
