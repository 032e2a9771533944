import { type Failure, isFailure } from '../runtime/failure.ts';

export type Status = 'ok' | 'warning' | 'fault';

export interface Finding {
  readonly status: Status;
  /** What was found and, unless all is well, what to do about it. */
  readonly text: string;
  /** For a remedy that takes more than a sentence. */
  readonly steps?: readonly string[];
}

/** One link in the chain. Only `subject` and the status are fit for everyone: the rest names users and devices. */
export interface Check {
  readonly subject: string;
  readonly name?: string;
  readonly findings: readonly Finding[];
}

export const ok = (text: string): Finding => ({ status: 'ok', text });
export const warning = (text: string): Finding => ({ status: 'warning', text });
export const fault = (text: string): Finding => ({ status: 'fault', text });

export function worstOf(findings: readonly Finding[]): Status {
  return (['fault', 'warning'] as const).find((bad) => findings.some(({ status }) => status === bad)) ?? 'ok';
}

/** A failure is an answer here: its message names the cause and the remedy. */
export function attempt<T>(work: Promise<T>): Promise<T | Failure> {
  return work.catch((error: unknown) => {
    if (isFailure(error)) return error;
    throw error;
  });
}
