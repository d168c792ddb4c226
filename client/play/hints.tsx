// What the puzzles' hints share. A hint marks its run until that ends or is restarted, so undoing does not hide it.
import { batch, computed } from '@preact/signals';
import * as z from 'zod/mini';
import { MOST_HINTED_STARS } from '../../engine/core/hint.ts';
import { profileKey } from '../platform/profile.ts';
import { createStore, type Store } from '../platform/store.ts';
import { play as t } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { showToast } from '../ui/controls/toast.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';

/** A run or a result. */
export interface Hinted<Moves> {
  readonly moves: Moves;
  readonly isHinted: boolean;
}

export function hintedSchema<Moves>(moves: z.ZodMiniType<Moves>): z.ZodMiniType<Hinted<Moves>> {
  return z.object({ moves, isHinted: z.boolean() });
}

/** Which runs have had a hint, as `game:level`. Released tabs keep these apart from the moves, and may still be open. */
const marks = createStore({
  key: profileKey('hinted'),
  schema: z.record(z.string(), z.literal(true)),
  initial: {},
});

type ByLevel<Value> = Record<string, Value>;

/** A game's unfinished runs, by level. */
export function createHintedRuns<Moves>(
  game: string,
  key: string,
  schema: z.ZodMiniType<Moves>,
): Store<ByLevel<Hinted<Moves>>> {
  const saved = createStore<ByLevel<Moves>>({
    key: profileKey(key),
    schema: z.record(z.string(), schema),
    initial: {},
  });
  const joined = computed(() =>
    Object.fromEntries(
      Object.entries(saved.value).map(([level, moves]) => [
        level,
        { moves, isHinted: `${game}:${level}` in marks.value },
      ]),
    ),
  );
  function split(runs: ByLevel<Hinted<Moves>>): ByLevel<Moves> {
    const entries = Object.entries(runs);
    marks.update((all) => {
      const others = Object.keys(all).filter((mark) => !mark.startsWith(`${game}:`));
      const own = entries.flatMap(([level, { isHinted }]) => (isHinted ? [`${game}:${level}`] : []));
      return Object.fromEntries([...others, ...own].sort().map((mark) => [mark, true as const]));
    });
    return Object.fromEntries(entries.map(([level, { moves }]) => [level, moves]));
  }
  return {
    get value() {
      return joined.value;
    },
    update: (change) =>
      batch(() => {
        // This takes in the marks that another tab has just made.
        marks.update((all) => all);
        saved.update(() => split(change(joined.peek())));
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
