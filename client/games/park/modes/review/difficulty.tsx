import type { Puzzle } from '../../../../../engine/park/level.ts';
import { guided as t } from '../../../../texts/first.ts';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import './difficulty.css';
import { askCoach } from './ask-coach.ts';

/** Daily parks are chosen for the bot to clear them about 15% to 58% of the time. These cut that range in three. */
const GRADES = [
  { name: 'gentle', fromPercent: 44 },
  { name: 'tricky', fromPercent: 30 },
  { name: 'tough', fromPercent: 0 },
] as const;

/** How hard a board is, in a word, by how often the bot clears it. It shows nothing until that has been measured. */
export function Difficulty({ puzzle }: { readonly puzzle: Puzzle }) {
  const percent = useLoaded(() => askCoach('clearPercent', puzzle));
  const grade = GRADES.findIndex(({ fromPercent }) => typeof percent === 'number' && percent >= fromPercent);
  const name = GRADES[grade]?.name;
  if (!name) return null;
  return (
    <p class="difficulty">
      <span class="difficulty-pips" aria-hidden="true">
        {GRADES.map((each, index) => (
          <i key={each.name} data-lit={index <= grade} />
        ))}
      </span>
      {t().difficulty[name]}
    </p>
  );
}
