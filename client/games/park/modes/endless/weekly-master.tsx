import { formatEndlessId } from '../../../../../engine/park/endless/name.ts';
import { playedOf } from '../../../../../engine/park/endless/played.ts';
import { masterOfWeek } from '../../../../../engine/park/master/weekly.ts';
import { today } from '../../../../online/clock.ts';
import { endless as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { endlessPlay } from '../../saves/endless-boards.ts';

/** The way to the Master board that everyone shares this week, until it has its three stars. */
export function WeeklyMaster() {
  const name = masterOfWeek(today());
  if (playedOf(endlessPlay.value.boards, name)?.stars === 3) return null;
  return (
    <Button tone="gold" icon="trophy" href={`/endless/${formatEndlessId(name)}`}>
      {t().weeklyMaster}
    </Button>
  );
}
