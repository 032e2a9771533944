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

/** A failure whose message is fit to show to the caller: it holds no secret and says what to do. */
export class Failure extends Error {
  constructor(
    readonly code: FailureCode,
    message: string,
    /** More fields for the caller to read. */
    readonly details: { readonly retry_after_seconds?: number; readonly [field: string]: unknown } = {},
  ) {
    super(message);
  }

  toJSON(): { error: FailureCode; message: string } {
    return { error: this.code, message: this.message, ...this.details };
  }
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
