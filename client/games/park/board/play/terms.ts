import type { ComponentChildren } from 'preact';
import type { Puzzle } from '../../../../../engine/park/level.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { Score } from '../../../../../engine/park/score.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import type { Zone } from '../../../../../engine/park/zones.ts';
import type { Lesson } from '../../saves/lessons.ts';
import type { Outcome } from '../../saves/runs.ts';

interface ClearedRun {
  readonly score: Score;
  readonly moves: string;
  readonly times: number[];
}

/** A puzzle and the terms it is played on. They are all that the board knows about where a board came from. */
export interface Terms {
  /** Names the saved run, as `kind:board`. */
  readonly key: string;
  readonly title: () => string;
  readonly puzzle: Puzzle;
  readonly zone: Zone;
  /** Where leaving leads when the game was opened on this screen. */
  readonly parent: string;
  /** What is taught before the clock starts, unless the player has seen it. */
  readonly lessons?: readonly Lesson[];
  /** Called once a run, at its first move. */
  readonly begin?: () => void;
  /** Called when a run stalls, or is thrown away by a restart. */
  readonly loseTry?: () => void;
  /** What a restart or a booster would cost besides the run's stars. The player is told first. */
  readonly stake?: () => string | undefined;
  /** Called once a run, at the move that clears it. */
  readonly record: (run: ClearedRun) => Outcome;
  readonly boosters?: boolean;
  /** The run is ranked, so its clock keeps counting across restarts. */
  readonly ranked?: boolean;
  /** How far that clock has run, in any tab and on any device. It may read signals. */
  readonly clockMs?: () => number;
  /** Called as the clock of a run that is not cleared starts and stops. */
  readonly setRunning?: (isRunning: boolean) => void;
  /** The result that stands whatever a later run does. It is what the screen opens on, and what is shared and judged. */
  readonly best?: () => Score | undefined;
  /** Undo and hints are on, so a clear earns one star. It may read signals. */
  readonly isHelped?: () => boolean;
  /** The move for the hand to point at. */
  readonly guide?: (state: ParkState, moves: readonly string[]) => Move | null;
  /** What the pause dialog says about the board. */
  readonly about?: () => ComponentChildren;
}
