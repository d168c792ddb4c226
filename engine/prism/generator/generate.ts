import { Random } from '../../core/random.ts';
import { ok, present, type Result, refuse } from '../../core/result.ts';
import { count, type Tally } from '../../core/tally.ts';
import { chapterOf, levelId } from '../chapters.ts';
import { searchFewestTaps } from '../fewest-taps.ts';
import { type Board, canTurn, choicesOf, countCombinations, type Level, LIMITS } from '../level.ts';
import { formatTaps, trace } from '../rules.ts';
import { findSolutions } from '../solutions.ts';
import { buildAnswer } from './answer.ts';
import { hasIdlePiece, turnsABeam, USES_IDEA } from './ideas.ts';
import { rate } from './rating.ts';
import { type Recipe, recipeFor } from './recipes.ts';

/** Why a candidate is discarded, in the order they are asked. `outranked` passed the quick gates, but a rival won. */
export type Gate =
  | 'no-room'
  | 'too-many-combinations'
  | 'too-few-crystals'
  | 'no-beam-turns'
  | 'idea-unused'
  | 'mixes-too-soon'
  | 'idle-piece'
  | 'starts-solved'
  | 'outranked'
  | 'several-solutions'
  | 'too-few-taps'
  | 'searches-disagree';

/** A board as it is solved and as the player finds it. */
export interface Candidate {
  readonly answer: Board;
  readonly start: Board;
}

const MOST_CANDIDATES = 50_000;

/** The campaign's level of this number, from a seed of its own, so that any one can be rebuilt alone. */
export function generateLevel(number: number): { readonly level: Level; readonly tally: Tally<Gate> } {
  const chapter = present(chapterOf(number), `a chapter for level ${number}`);
  const recipe = recipeFor(chapter, number - chapter.first);
  const random = new Random(`prism/${number}`);
  const tally: Tally<Gate> = {};
  const rivals: (Candidate & { readonly rating: number })[] = [];

  for (let built = 0; built < MOST_CANDIDATES; built++) {
    const answer = buildAnswer(recipe, random);
    const candidate = answer && { answer, start: turnBack(answer, recipe.taps, random) };
    const gate = candidate ? firstFailedGate(candidate, recipe) : 'no-room';
    if (gate) count(tally, gate);
    else if (candidate) rivals.push({ ...candidate, rating: rate(candidate.answer, candidate.start) });
    if (rivals.length < recipe.rivals) continue;

    // Proving is the slow part, so candidates are proved in order of rating, until one passes.
    rivals.sort((a, b) => a.rating - b.rating);
    for (let best = rivals.pop(); best; best = rivals.pop()) {
      const proof = prove(best.start, recipe);
      count(tally, proof.ok ? 'passed' : proof.error);
      if (!proof.ok) continue;
      const [taps, solution] = [proof.value.length, formatTaps(best.start, proof.value)];
      const level = { format: 1, game: 'prism', id: levelId(number), ...best.start, taps, solution } as const;
      return { level, tally: { ...tally, outranked: rivals.length } };
    }
  }
  throw new Error(`No candidate for Prism level ${number} passed: ${JSON.stringify(tally)}`);
}

/** Turns pieces back by `taps` in all, or as near as they allow. It sorts them too, or their order would give the path away. */
function turnBack(answer: Board, taps: number, random: Random): Board {
  const quarters = answer.pieces.flatMap((piece, index) => Array<number>(choicesOf(piece) - 1).fill(index));
  const chosen = random.shuffled(quarters).slice(0, taps);
  const pieces = answer.pieces.map((piece, index) => {
    const back = chosen.filter((each) => each === index).length;
    return canTurn(piece) ? { ...piece, turn: ((piece.turn ?? 0) + 4 - back) % choicesOf(piece) } : piece;
  });
  return { ...answer, pieces: pieces.sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]) };
}

/** The first of the quick gates that a candidate fails. */
export function firstFailedGate({ answer, start }: Candidate, recipe: Recipe): Gate | undefined {
  if (countCombinations(answer) > LIMITS.combinations) return 'too-many-combinations';
  if (answer.pieces.filter(({ kind }) => kind === 'crystal').length < recipe.minCrystals) {
    return 'too-few-crystals';
  }
  if (!turnsABeam(answer)) return 'no-beam-turns';
  if (!USES_IDEA[recipe.idea](answer)) return 'idea-unused';
  if (!recipe.mixes && USES_IDEA.mixing(answer)) return 'mixes-too-soon';
  if (hasIdlePiece(answer)) return 'idle-piece';
  return trace(start).isSolved ? 'starts-solved' : undefined;
}

/** The taps of the only solution, or the gate that the board fails. */
export function prove(start: Board, { minTaps }: Recipe): Result<number[], Gate> {
  const [solution, other] = findSolutions(start);
  if (other) return refuse('several-solutions');
  const taps = present(solution, 'the answer that the board was built from');
  if (taps.length < minTaps) return refuse('too-few-taps');
  return searchFewestTaps(start) === taps.length ? ok(taps) : refuse('searches-disagree');
}
