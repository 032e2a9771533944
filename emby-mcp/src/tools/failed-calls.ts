const KEPT = 50;

/** Deliberately without arguments or error text, which can hold titles. */
export interface FailedCall {
  readonly at: string;
  readonly operation: string;
  readonly request_id: string;
  readonly status: number;
  readonly duration_ms: number;
}

export class FailedCalls {
  private calls: readonly FailedCall[] = [];

  add(call: FailedCall): void {
    this.calls = [call, ...this.calls.slice(0, KEPT - 1)];
  }

  /** Newest first. */
  list(): readonly FailedCall[] {
    return this.calls;
  }
}
