import type { Fit } from './title-request.ts';

/** Scores from `strong` up are worth showing; those down to `suggestion`, only when there is nothing better. */
const CUT = { strong: 0.78, behindBest: 0.12, suggestion: 0.6, suggestions: 3 };

/** Drops the weak entries from a list that is sorted best first. A title that holds the spoken words is not weak. */
export function cutWeak<T extends { fit: Fit }>(sorted: readonly T[]): T[] {
  const best = sorted[0]?.fit;
  if (!best) return [];
  const isNear = ({ score }: Fit, least: number): boolean => score >= Math.max(least, best.score - CUT.behindBest);
  if (best.grade === 'loose') {
    return sorted.filter(({ fit }, place) => fit.related || (place < CUT.suggestions && isNear(fit, CUT.suggestion)));
  }
  return sorted.filter(({ fit }) => fit.contains || fit.score === best.score || isNear(fit, CUT.strong));
}
