import { useEffect, useState } from 'preact/hooks';
import { sumTallies } from '../../../../engine/core/tally.ts';
import type { Recipe } from '../../../../engine/park/generator/recipe.ts';
import type { Batch } from '../../../../engine/park/workshop/batch.ts';
import { runJob } from './jobs.ts';

export const BATCH_SIZE = 200;
/** A batch is made in parts, so that its first levels show early and a slider can cut it short. */
const PART_SIZE = 20;
/** No batch starts until a slider has been still for this long. */
const SETTLE_MS = 150;

export interface BatchProgress extends Batch {
  readonly tried: number;
  readonly state: 'working' | 'done' | 'failed';
}

/** The batch of a recipe, as far as it has come. The last one stays until the next has something to show. */
export function useBatch(recipe: Recipe, number: number): BatchProgress {
  const [progress, setProgress] = useState<BatchProgress>({
    tally: {},
    boards: [],
    tried: 0,
    state: 'working',
  });

  useEffect(() => {
    let isWanted = true;
    const make = async (): Promise<void> => {
      let made: Batch = { tally: {}, boards: [] };
      for (let tried = PART_SIZE; tried <= BATCH_SIZE; tried += PART_SIZE) {
        const part = await runJob('batch', { recipe, name: `workshop/${number}/${tried}`, size: PART_SIZE });
        if (!isWanted) return;
        made = { tally: sumTallies([made.tally, part.tally]), boards: [...made.boards, ...part.boards] };
        setProgress({ ...made, tried, state: tried < BATCH_SIZE ? 'working' : 'done' });
      }
    };
    const mark = (state: BatchProgress['state']): void => setProgress((last) => ({ ...last, state }));
    mark('working');
    const timer = setTimeout(() => make().catch(() => isWanted && mark('failed')), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [recipe, number]);

  return progress;
}
