import { type ChallengeRules, isWholeIn } from './challenge.ts';

/** How a numbered level was cleared, in a game that counts moves. */
export interface LevelChallenge {
  readonly level: number;
  readonly moves: number;
  readonly isHinted: boolean;
  /** Not in the link: they follow from the rest. */
  readonly stars: number;
}

export type LevelChallengeRules = ChallengeRules<LevelChallenge, 'stars' | 'hint' | 'moves'>;

/** The fields are the level, the moves, and 1 after a hint or else 0. `starsOf` gives nothing for a clear that cannot be. */
export function levelChallenges(
  game: string,
  starsOf: (clear: Omit<LevelChallenge, 'stars'>) => number | undefined,
): LevelChallengeRules {
  return {
    game,
    version: 1,
    write: ({ level, moves, isHinted }) => [level, moves, Number(isHinted)],
    read(fields) {
      const [level, moves, hints] = fields.map(Number);
      if (!isWholeIn(level, 1, Infinity) || !isWholeIn(moves, 0, Infinity)) return undefined;
      const clear = { level, moves, isHinted: hints === 1 };
      const stars = starsOf(clear);
      return stars === undefined ? undefined : { ...clear, stars };
    },
    // A hint shows the shortest way, so few moves with one do not beat more moves without.
    ranking: {
      stars: ({ stars }) => stars,
      hint: ({ isHinted }) => (isHinted ? 0 : 1),
      moves: ({ moves }) => -moves,
    },
  };
}
