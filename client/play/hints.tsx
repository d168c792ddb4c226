// What the puzzles' hints share. A hint marks its run until that ends or is restarted, so undoing does not hide it.
import * as z from 'zod/mini';
import { MOST_HINTED_STARS } from '../../engine/core/hint.ts';
import { profileKey } from '../platform/profile.ts';
import { createStore, type Store } from '../platform/store.ts';
import { play as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { showToast } from '../ui/controls/toast.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import { slotIn } from './sitting.ts';

/** A run or a result. */
export interface Hinted<Moves> {
  readonly moves: Moves;
  readonly isHinted: boolean;
}

export function hintedSchema<Moves>(moves: z.ZodMiniType<Moves>): z.ZodMiniType<Hinted<Moves>> {
  return z.object({ moves, isHinted: z.boolean() });
}

/** By the key of the run. It is kept apart from the moves, which a tab of the first release can then go on saving. */
const marks = createStore({
  key: profileKey('hinted'),
  schema: z.record(z.string(), z.literal(true)),
  initial: {},
});

/** Joins a slot of moves and its run's mark into one. */
export function hintedSlot<Moves>(
  key: string,
  saved: Store<Moves | undefined>,
): Store<Hinted<Moves> | undefined> {
  const mark = slotIn(marks, key);
  const join = (moves: Moves | undefined, isHinted = false) =>
    moves === undefined ? undefined : { moves, isHinted };
  return {
    get value() {
      return join(saved.value, mark.value);
    },
    update: (change) =>
      saved.update((moves) => {
        let next: Hinted<Moves> | undefined;
        mark.update((isHinted) => {
          next = change(join(moves, isHinted));
          return next?.isHinted || undefined;
        });
        return next?.moves;
      }),
  };
}

/** Call at a run's first hint. */
export function tellHintCost(): void {
  showToast(t().hintCost(MOST_HINTED_STARS), 'play');
}

export function HintButton({ onClick }: { readonly onClick: () => void }) {
  return (
    <Button
      tone="gold"
      size="small"
      icon={GLYPHS.bulb}
      label={t().hint(MOST_HINTED_STARS)}
      onClick={onClick}
    />
  );
}
