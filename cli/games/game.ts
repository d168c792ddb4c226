import type { Result } from '../../engine/core/result.ts';
import type { Tally } from '../../engine/core/tally.ts';
import type { JsonNode } from '../../engine/level-files/read-json.ts';
import type { GameName } from '../../engine/level-files/which-game.ts';
import type { BudgetOption } from '../budget-option.ts';
import type { Report } from '../level-files.ts';

/** A level and the name of its file. Levels that name one file follow each other in it. */
interface GeneratedLevel {
  readonly name: string;
  readonly text: string;
  readonly tally: Tally;
}

/** What `check` says of a valid level. */
export interface Passed {
  readonly summary: string;
  /** What its author should know, though it does not make the level invalid. */
  readonly warnings?: readonly Report[];
}

export interface LevelMaker {
  readonly levelCount: number;
  readonly generate: () => Iterable<GeneratedLevel>;
}

/** What `check` and `generate` need of a game. */
export interface Game {
  /** Also its folder under `levels/`. */
  readonly name: GameName;
  /** Refuses with the findings of the first stage of validation that has any. */
  readonly check: (file: JsonNode, options: BudgetOption) => Result<Passed, Report[]>;
  /** Absent when the game's levels are not made from seeds. */
  readonly maker?: LevelMaker;
}
