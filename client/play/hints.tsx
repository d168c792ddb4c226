// What the puzzles' hints share. A hint marks its run until that ends or is restarted, so undoing does not hide it.
import * as z from 'zod/mini';
import { MOST_HINTED_STARS } from '../../engine/core/hint.ts';
import { profileKey } from '../platform/profile.ts';
import { createStore } from '../platform/store.ts';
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

/** A game's unfinished runs, by level. */
export function createHintedRuns<Moves>(game: string, key: string, moves: z.ZodMiniType<Moves>) {
  return createStore<Record<string, Hinted<Moves>>>({
    key: profileKey(key),
    schema: z.record(z.string(), hintedSchema(moves)),
    initial: {},
    migrations: [(runs) => withMarks(game, z.record(z.string(), z.unknown()).parse(runs))],
  });
}

/** Version 1 held only the moves. Every game's hinted runs were listed under a key of their own, as `game:level`. */
function withMarks(game: string, runs: Readonly<Record<string, unknown>>): unknown {
  const marks = createStore({
    key: profileKey('hinted'),
    schema: z.record(z.string(), z.boolean()),
    initial: {},
  }).value;
  return Object.fromEntries(
    Object.entries(runs).map(([level, moves]) => [level, { moves, isHinted: `${game}:${level}` in marks }]),
  );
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
