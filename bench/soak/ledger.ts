export const PROMISES = {
  alive: 'No crash, and no unexpected error in the log',
  punctual: 'No answer past its deadline',
  private: "No other user's answer, hidden title or secret",
  explained: 'Every call gets its answer, or a failure that fits the fault',
  recovers: 'Every client is served again after each fault',
  finds: 'A misheard title is found during a scan',
  plays: 'What is asked for while the disks sleep plays once they wake',
  saves: 'The data folder survives being full, read-only or cut off',
  grants: 'No lost connection grant',
  flat: 'Flat memory and descriptors',
};

const EXAMPLES_KEPT = 5;

/** What happened, and which promises were broken. */
export class Ledger {
  counts = {};
  broken = {};
  /** What is being done to the program, for the record of a broken promise. */
  phase = 'start';

  count(event, times = 1) {
    this.counts[event] = (this.counts[event] ?? 0) + times;
  }

  require(promise, isKept, detail) {
    if (isKept) return;
    this.broken[promise] ??= { times: 0, examples: [] };
    if (++this.broken[promise].times <= EXAMPLES_KEPT) this.broken[promise].examples.push(`${this.phase}: ${detail}`);
  }
}
