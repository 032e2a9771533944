/** Timeouts that can all be cancelled when a simulator closes. */
export class Timers {
  readonly #pending = new Set<NodeJS.Timeout>();

  /** Returns a function that cancels the action. */
  after(ms: number, action: () => void): () => void {
    const cancel = (): void => {
      clearTimeout(timer);
      this.#pending.delete(timer);
    };
    const timer = setTimeout(() => {
      cancel();
      action();
    }, ms);
    this.#pending.add(timer);
    return cancel;
  }

  sleep(ms: number): Promise<void> {
    return new Promise((resolve) => this.after(ms, resolve));
  }

  stop(): void {
    for (const timer of this.#pending) clearTimeout(timer);
    this.#pending.clear();
  }
}
