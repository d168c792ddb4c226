import { hasCrown, type Score } from '../../../../../engine/park/score.ts';
import { crown as t } from '../../../../texts/park.ts';
import { StarCrest } from '../../../../ui/controls/star-crest.tsx';
import { Crown } from '../../board/marks/crown.tsx';
import type { Mode } from '../mode.ts';

/** An author's own level may be unproven, and then its fewest bays are not known. */
export function isCrowned({ trial, puzzle }: Mode, score: Score | undefined): boolean {
  return !trial && hasCrown(score, puzzle.minBays);
}

/** Three stars, with a crown that lands on the middle one after them. */
export function CrownedCrest() {
  return (
    <div class="crowned-crest">
      <StarCrest stars={3} />
      <Crown />
    </div>
  );
}

export function CrownLeft({ minBays }: { readonly minBays: number }) {
  return (
    <p class="soft">
      <Crown isWon={false} /> {t().left(minBays)}
    </p>
  );
}
