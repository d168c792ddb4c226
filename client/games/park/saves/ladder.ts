import * as z from 'zod/mini';
import {
  type Change,
  type Experience,
  type Ladder,
  ladderSchema,
  mergeLadders,
  startLadder,
  toLadder,
} from '../../../../engine/park/endless/ladder.ts';
import type { Twist } from '../../../../engine/park/endless/name.ts';
import { playedOf, withPlayed } from '../../../../engine/park/endless/played.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';
import { endlessPlay, firstLadder, playedBoards } from './endless-boards.ts';
import { type Lesson, unseenLessons } from './lessons.ts';
import { progress } from './progress.ts';

/** A player starts one grade higher for each of these that they have cleared of the campaign. */
const LEVELS_A_GRADE = 15;
/** Players start at different numbers, so that a friend's link is a new board. Short ones are easy to say. */
const STARTING_NUMBERS = 9000;

/** What each twist uses beyond the first ten levels. */
const MECHANICS: Readonly<Partial<Record<Twist, readonly Lesson[]>>> = {
  fog: ['wide', 'mystery'],
  locks: ['wide', 'mystery', 'obstacle', 'maintenance'],
  families: ['wide', 'groups'],
  giants: ['wide', 'groups'],
};

const mergeIfBoth = (a: Ladder | null, b: Ladder | null) => (a && b ? mergeLadders(a, b) : (a ?? b));

/** `null` until endless play is first opened. */
export const savedLadder = createStore<Ladder | null>({
  key: profileKey('park.endless-ladder'),
  schema: z.nullable(ladderSchema),
  initial: null,
  merge: mergeIfBoth,
});

export const experience: Experience = {
  knows: (twist) => unseenLessons(MECHANICS[twist] ?? []).length === 0,
  starsOn: (name) => playedOf(endlessPlay.value.boards, name)?.stars,
};

const firstNumber = Math.floor(Math.random() * STARTING_NUMBERS);

/** The player's ladder, or the one that they would start on. */
export function ladder(saved = savedLadder.value): Ladder {
  return (
    mergeIfBoth(saved, firstLadder.value && toLadder(firstLadder.value)) ??
    startLadder(1 + Math.floor(progress.value.cleared / LEVELS_A_GRADE), firstNumber, experience)
  );
}

/** Changes the ladder as it is stored right now. Returns the board that the change has cleared or given up. */
export function changeLadder(change: (ladder: Ladder) => Change): Change['played'] {
  let played: Change['played'];
  savedLadder.update((before) => {
    const after = change(ladder(before));
    played = after.played;
    return after.ladder;
  });
  playedBoards.update((boards) => (played ? withPlayed(boards, played) : boards));
  return played;
}
