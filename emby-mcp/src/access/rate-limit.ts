import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Failure } from '../runtime/failure.ts';

/** A budget for each key, renewed every minute. A budget of 0 is no limit. */
export class RateLimit {
  private readonly limiter: RateLimiterMemory;

  constructor(
    private readonly perMinute: number,
    private readonly what: string,
  ) {
    this.limiter = new RateLimiterMemory({ points: perMinute, duration: 60 });
  }

  /** Throws when the budget does not cover `points`. */
  async spend(key: string, points = 1): Promise<void> {
    if (this.perMinute === 0) return;
    const spent = await this.limiter.penalty(key, points);
    if (spent.consumedPoints > this.perMinute) throw this.refusal(spent);
  }

  /** Spends a point whether or not one is left, and says how many have been spent. */
  async count(key: string): Promise<number> {
    return (await this.limiter.penalty(key)).consumedPoints;
  }

  /** Throws when nothing is left, without spending anything. */
  async requireBudget(key: string): Promise<void> {
    const spent = await this.limiter.get(key);
    if (spent && spent.consumedPoints >= this.perMinute) throw this.refusal(spent);
  }

  private refusal({ msBeforeNext }: RateLimiterRes): Failure {
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    return new Failure('rate_limited', `The limit is ${this.perMinute} ${this.what} a minute. Wait ${seconds} s.`, {
      retry_after_seconds: seconds,
    });
  }
}
