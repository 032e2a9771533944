/** Every way in which a call can fail, with the HTTP status that reports it. */
export const FAILURE_STATUS = {
  bad_argument: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  ambiguous: 409,
  changed: 409,
  unavailable: 409,
  too_large: 413,
  rate_limited: 429,
  internal: 500,
  not_configured: 502,
  emby_failed: 502,
  home_assistant_failed: 502,
  emby_too_slow: 504,
  unconfirmed: 504,
} as const;

export type FailureCode = keyof typeof FAILURE_STATUS;

/** Why a request failed, for saying aloud in any language. `player` is what people call the device, never an id. */
export type SpokenFailure =
  | { readonly reason: 'nothing_playing'; readonly player?: string }
  | { readonly reason: 'unknown_player'; readonly asked: string; readonly players: readonly string[] }
  | { readonly reason: 'several_players'; readonly players: readonly string[] }
  | { readonly reason: 'no_player' | 'nothing_to_play' | 'no_intro_marker' | 'intro_over' | 'bad_value' }
  | {
      readonly reason:
        | 'app_not_running'
        | 'tv_off'
        | 'cannot_turn_on'
        | 'cannot_turn_off'
        | 'already_there'
        | 'cannot_open_emby'
        | 'profile_picker'
        | 'not_allowed'
        | 'not_supported'
        | 'cannot_seek'
        | 'no_channel_on'
        | 'mute_unknown';
      readonly player: string;
    }
  | { readonly reason: 'no_timer' | 'bad_timer' | 'no_linked_tv' | 'move_where' }
  | { readonly reason: 'no_such_title'; readonly title: string }
  | { readonly reason: 'no_live_tv' | 'not_on_now' | 'schedule_unchanged' }
  | { readonly reason: 'no_such_channel' | 'not_a_series'; readonly title: string }
  | { readonly reason: 'not_in_guide' | 'not_scheduled'; readonly title: string | undefined }
  | { readonly reason: 'not_at_this_time'; readonly user: string }
  | { readonly reason: 'cannot_play_medium'; readonly player: string; readonly medium: 'audio' | 'video' | 'other' }
  | { readonly reason: 'past_the_end'; readonly runTimeMs: number }
  | { readonly reason: 'no_such_chapter'; readonly chapters: number }
  /** `languages` are Emby's codes, such as "eng", for the tracks that it does have. */
  | { readonly reason: 'no_such_subtitles' | 'no_such_audio'; readonly languages: readonly string[] }
  | { readonly reason: 'no_subtitles_found'; readonly languages: readonly string[] }
  | { readonly reason: 'not_subtitled' }
  | { readonly reason: 'out_of_range'; readonly min: number; readonly max: number };

/** What a listener should also know about a request that has not failed. */
export type Caveat =
  | {
      readonly reason: 'profile_picker' | 'cannot_turn_on' | 'needs_other_user' | 'will_queue_once_started';
      readonly player: string;
    }
  | {
      readonly reason: 'source_not_listed';
      readonly player: string;
      readonly source: string;
      readonly sources: readonly string[];
    }
  | { readonly reason: 'played_at_once' | 'follow_up_not_queued' }
  | { readonly reason: 'took_only_some'; readonly taken: number; readonly total: number };

interface Details {
  readonly retry_after_seconds?: number;
  readonly [field: string]: unknown;
}

/** A failure whose message is fit to show to the caller: it holds no secret and says what to do. */
export class Failure extends Error {
  /** More fields for the caller to read. */
  readonly details: Details;
  /** Not part of the JSON. */
  readonly spoken?: SpokenFailure;

  constructor(
    readonly code: FailureCode,
    message: string,
    { spoken, ...details }: Details & { readonly spoken?: SpokenFailure } = {},
  ) {
    super(message);
    this.details = details;
    this.spoken = spoken;
  }

  toJSON(): { error: FailureCode; message: string } {
    return { error: this.code, message: this.message, ...this.details };
  }
}

export function unavailable(message: string, spoken: SpokenFailure): Failure {
  return new Failure('unavailable', message, { spoken });
}

export function isFailure(error: unknown, ...codes: FailureCode[]): error is Failure {
  return error instanceof Failure && (codes.length === 0 || codes.includes(error.code));
}

/** For `.catch`: turns the named failures (or any `Failure`) into `undefined` and lets everything else through. */
export function tolerate(...codes: FailureCode[]): (error: unknown) => undefined {
  return (error) => {
    if (isFailure(error, ...codes)) return undefined;
    throw error;
  };
}

/** The code that Node or undici gave an error, such as ECONNREFUSED. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? error.code?.toString() : undefined;
}
