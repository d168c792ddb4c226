import { openAttractions } from '../../../../engine/park/attractions.ts';
import { ownPark as t } from '../../../texts/park.ts';
import { Star } from '../../../ui/controls/stars.tsx';

/** On a result panel: the attraction that a clear opened, if it did. */
export function Opened({ stars: [before, after] }: { readonly stars: readonly [number, number] }) {
  const attraction = openAttractions(after)[openAttractions(before).length];
  if (!attraction) return null;
  return (
    <p class="result-reward">
      <Star />
      <span>{t().newInPark(t().attractions[attraction])}</span>
    </p>
  );
}
