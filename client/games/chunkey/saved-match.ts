// A match as it is saved, and the stores that hold one.
import * as z from 'zod/mini';
import { isLevel } from '../../../engine/chunkey/levels.ts';
import { type Match, startMatch } from '../../../engine/chunkey/match.ts';
import { FIELDS, LEVELS, type Level, OPPONENTS, SPEARS, STONES } from '../../../engine/chunkey/roster.ts';
import { against } from '../../../engine/chunkey/setup.ts';
import type { Tuning } from '../../../engine/chunkey/tuning.ts';
import { settle } from '../../editor/tuning/settings.ts';
import { profileKey } from '../../platform/profile.ts';
import { createStore, type Store } from '../../platform/store.ts';
import { slotIn } from '../../play/sitting.ts';
import { tuning } from './tuning.ts';

const count = z.int().check(z.minimum(0));
const pairOf = <Item>(item: z.ZodMiniType<Item>) => z.readonly(z.tuple([item, item]));

const spear = z.union([
  z.object({ state: z.literal('held') }),
  z.object({ state: z.literal('foul') }),
  z.object({
    state: z.enum(['flying', 'planted', 'toppled']),
    fromM: z.number(),
    atM: z.number(),
    thrownS: z.number(),
    landsS: z.number(),
  }),
]);
const stone = z.object({ atM: z.number(), speed: z.number().check(z.minimum(0)) });

/** What has moved since the stone was rolled. The rest of a round comes from the seed. */
const rolled = z.optional(
  z.object({
    steps: count,
    stone,
    spears: pairOf(spear),
    /** The numbers that the round began with. Older saves lack them. */
    tuning: z.optional(z.record(z.string(), z.number())),
    /** What the rivals go by. The plain match can do without it. */
    roll: z.optional(z.object({ from: stone, to: stone })),
  }),
);

export const gearSchema = z.object({ stone: z.enum(STONES), spear: z.enum(SPEARS) });

const progress = { seed: z.string(), roundsPlayed: count, scores: pairOf(count), isTuned: z.boolean() };

const standing = z.object({
  ...progress,
  players: pairOf(z.enum(['person', ...OPPONENTS])),
  field: z.enum(FIELDS),
  gear: pairOf(gearSchema),
  readings: z.readonly(z.array(z.number().check(z.positive()))),
});

/** The plain match always has the same field and gear, so its save names only its level. */
const plainStanding = z.object({ ...progress, level: z.enum(LEVELS) });

function spellOut<Plain extends { readonly level: Level }>({ level, ...rest }: Plain) {
  return { ...rest, ...against(level), readings: [] };
}

export const unfinishedSchema = z.extend(standing, { rolled });

/** `fame` is the player's before and after a match of the gauntlet. */
const outcome = { isNewBest: z.boolean(), fame: z.optional(pairOf(count)) };
const result = z.extend(standing, outcome);

export type UnfinishedMatch = z.infer<typeof unfinishedSchema>;
export type MatchResult = z.infer<typeof result>;

export const resultSchema: z.ZodMiniType<MatchResult> = z.union([
  result,
  z.pipe(
    z.extend(plainStanding, outcome),
    z.transform((plain) => spellOut(plain)),
  ),
]);

export const saved = createStore({
  key: profileKey('chunkey.match'),
  // `level` is the opponent last chosen.
  schema: z.object({ level: z.enum(LEVELS), unfinished: z.nullable(z.extend(plainStanding, { rolled })) }),
  initial: { level: 'easy', unfinished: null },
});

export const plainSlot: Store<UnfinishedMatch | undefined> = {
  get value() {
    const { unfinished } = saved.value;
    return unfinished ? spellOut(unfinished) : undefined;
  },
  update: (change) =>
    saved.update((old) => {
      const match = change(old.unfinished ? spellOut(old.unfinished) : undefined);
      if (!match) return { level: old.level, unfinished: null };
      const { seed, players, roundsPlayed, scores, isTuned, rolled } = match;
      const level = players[1] !== 'person' && isLevel(players[1]) ? players[1] : old.level;
      return { level, unfinished: { seed, level, roundsPlayed, scores, isTuned, rolled } };
    }),
};

const others = createStore<Record<string, UnfinishedMatch>>({
  key: profileKey('chunkey.matches'),
  schema: z.record(z.string(), unfinishedSchema),
  initial: {},
});

/** Each rung and the match for two keep their own, so that starting one never costs another. */
export function slotFor(name: string): Store<UnfinishedMatch | undefined> {
  return slotIn(others, name);
}

/** The opponent that a new plain match is played against. */
export function chosenLevel(): Level {
  return (saved.value.unfinished ?? saved.value).level;
}

export function suspendMatch({ standing, phase, round }: Match): UnfinishedMatch {
  const { steps, stone, spears, tuning, roll } = round;
  return { ...standing, rolled: phase === 'running' ? { steps, stone, spears, tuning, roll } : undefined };
}

/** A round under way goes on with its own numbers, and `numbers` wait for the next. */
export function resumeMatch({ rolled, ...standing }: UnfinishedMatch, numbers: Tuning): Match {
  if (!rolled) return startMatch(standing, numbers);
  const { steps, stone, spears, roll = { from: stone, to: stone } } = rolled;
  const begunWith = settle(tuning.settings, rolled.tuning ?? (standing.isTuned ? numbers : {}));
  const ready = startMatch(standing, begunWith);
  const round = { ...ready.round, steps, stone, spears, roll };
  return { ...ready, tuning: numbers, phase: 'running', phaseSteps: steps, round };
}
