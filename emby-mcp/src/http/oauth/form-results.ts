import type { FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { randomSecret } from './tokens.ts';

const MAX_RESULTS = 200;
const KEPT_MS = 15 * 60_000;

/** Carries what came of a form across a redirect, so that Reload and Back show it again and send nothing. */
export class FormResults<Result extends object> {
  private readonly results = new LRUCache<string, Result>({ max: MAX_RESULTS, ttl: KEPT_MS, ttlAutopurge: true });

  /** Returns the query that finds it. `owner` is the session that may see the result: the address stays in the browser's history. */
  keep(owner: string, result: Result): string {
    const id = randomSecret();
    this.results.set(`${owner} ${id}`, result);
    return `?result=${id}`;
  }

  find({ query }: FastifyRequest, owner: string): Result | undefined {
    return this.results.get(`${owner} ${(query as { result?: unknown }).result}`);
  }
}
