import { isInside } from '../../core/cell.ts';
import type { Random } from '../../core/random.ts';
import { present } from '../../core/result.ts';
import { type Board, KINDS, type Kind, type Piece, stepFrom } from '../level.ts';
import { COLORS, type Color, colorOf, lightOf, WHITE } from '../light.ts';
import { type Beam, trace } from '../rules.ts';
import type { Recipe } from './recipes.ts';
import { appealOf, darkCells, type Sketch, type Spot, sketchOf } from './spots.ts';
import { addWalls } from './walls.ts';

const TRIES_PER_PIECE = 4;
/** How many times a candidate may take back a piece that led to a dead end. */
const MAX_BACKTRACKS = 12;
/** How much likelier a cell is where two beams cross: a mirror there works on both sides, and a crystal mixes. */
const CROSSING_APPEAL = 8;

/** Surveys a sketch once, and then draws as many pieces for it as are asked for. */
type Proposer = (sketch: Sketch) => () => Piece | undefined;

/** Builds a solved board: sources, then pieces in the light's way, then crystals where it lands. */
export function buildAnswer(recipe: Recipe, random: Random): Board | undefined {
  const { cols, rows } = recipe;
  const sources = random.shuffled([...random.pick(recipe.sources)] as Color[]);
  // A prism has nothing to take apart without white light.
  const kinds = orderKinds(recipe, random).filter((kind) => kind !== 'prism' || sources.includes('W'));
  const steps: Proposer[] = [
    ...sources.map(
      (color, index) => (now: Sketch) => () => proposeSource(now, color, index >= recipe.swivels, random),
    ),
    ...kinds.map((kind) => (now: Sketch) => pieceProposer(now, kind, random)),
  ];
  const history: Sketch[] = [{ cols, rows, pieces: [], beams: [], spots: [] }];
  for (let backtracks = 0; backtracks <= MAX_BACKTRACKS; ) {
    const sketch = present(history.at(-1));
    const step = steps[history.length - 1];
    if (!step) return addWalls(addCrystals(sketch, recipe, random), recipe.wall, random);
    const grown = grow(sketch, step);
    if (grown) history.push(grown);
    else history.length = Math.max(1, history.length - 1 - (backtracks++ % 3));
  }
  return undefined;
}

/**
 * When each kind is placed, in hundredths of the way. Pieces that divide light come early, so that mirrors are left for
 * their branches.
 */
const WINDOWS = {
  prism: [0, 45],
  splitter: [0, 70],
  mirror: [0, 100],

  filter: [100, 101],
} as const;

function orderKinds(recipe: Recipe, random: Random): Kind[] {
  return (Object.keys(WINDOWS) as (keyof typeof WINDOWS)[])
    .flatMap((kind) => {
      const [from, to] = WINDOWS[kind];
      return Array.from({ length: recipe[kind] }, () => ({ kind, time: from + random.below(to - from) }));
    })
    .sort((a, b) => a.time - b.time)
    .map(({ kind }) => kind);
}

function grow(sketch: Sketch, propose: Proposer): Sketch | undefined {
  const draw = propose(sketch);
  for (let tries = 0; tries < TRIES_PER_PIECE; tries++) {
    const piece = draw();
    const grown = piece && sketchOf(sketch, [...sketch.pieces, piece]);
    if (grown && isWorthFinishing(grown)) return grown;
  }
  return undefined;
}

function proposeSource(sketch: Sketch, color: Color, fixed: boolean, random: Random): Piece {
  const turn = random.below(4);
  // A fixed source stands at the edge and points inwards. One that turns needs a second direction to point in.
  const cells = darkCells(sketch);
  const suited = cells.filter((at) => isInside(sketch, stepFrom(at, turn, -1)) !== fixed);
  return { kind: 'source', at: random.pick(suited.length > 0 ? suited : cells), color, turn, fixed };
}

function pieceProposer(sketch: Sketch, kind: Kind, random: Random): ReturnType<Proposer> {
  const spots = weigh(
    sketch,
    sketch.spots.filter((spot) => suits(sketch, kind, spot)),
  );
  return () => {
    const spot = random.pickWeighted(spots)?.spot;
    if (!spot) return undefined;
    const { at } = spot;
    if (kind === 'filter') return { kind, at, color: random.pick(partsOf(spot)) };
    // White light goes in by the clear face, and comes out as all three primaries.
    if (kind === 'prism' && spot.light === WHITE) return { kind, at, turn: spot.beams[0]?.heading };
    return { kind, at, turn: random.below(KINDS[kind].period) };
  };
}

function suits(sketch: Sketch, kind: Kind, spot: Spot): boolean {
  if (kind === 'filter') {
    // It turns nothing, so it can go anywhere on a finished path. Straight after a source it would only recolour it.
    const isFresh = spot.beams.some(({ from }) => sketch.pieces[from]?.kind === 'source');
    return spot.beams.length === 1 && !isFresh && partsOf(spot).length > 0;
  }
  const hasPrism = sketch.pieces.some((piece) => piece.kind === 'prism');
  if (kind === 'prism' && !hasPrism && spot.light !== WHITE) return false;
  const isAtFarRim = spot.beams.some(({ heading }) => !isInside(sketch, stepFrom(spot.at, heading)));
  return spot.isUnused && (kind === 'mirror' || !isAtFarRim);
}

/** The colours that are some, but not all, of a spot's light. */
function partsOf({ light }: Spot): Color[] {
  return COLORS.filter((color) => lightOf(color) !== light && (lightOf(color) & ~light) === 0);
}

function weigh(sketch: Sketch, spots: readonly Spot[]) {
  return spots.map((spot) => ({
    spot,
    weight: appealOf(sketch, spot.at) * (spot.beams.length > 1 ? CROSSING_APPEAL : 1),
  }));
}

function addCrystals(start: Sketch, { mixes }: Recipe, random: Random): Sketch {
  for (let sketch = start; ; ) {
    const spots = sketch.spots.filter(({ isUnused }) => isUnused);
    const preferred = spots.filter(({ beams }) => beams.length > 1 === mixes);
    const spot = random.pickWeighted(weigh(sketch, preferred.length > 0 ? preferred : spots))?.spot;
    if (!spot) return sketch;
    sketch = sketchOf(sketch, [
      ...sketch.pieces,
      { kind: 'crystal', at: spot.at, color: colorOf(spot.light) },
    ]);
  }
}

/** Whether each beam of a sketch is easy to see and can be used, and each piece has an effect. */
function isWorthFinishing(sketch: Sketch): boolean {
  return (
    sketch.beams.every((beam) => isUseful(sketch, beam)) &&
    sketch.pieces.every((piece, index) => hasEffect(sketch, piece, index))
  );
}

/** It has room for a crystal, or it reaches a piece without dying in a source or meeting a beam head on. */
function isUseful({ pieces, beams, spots }: Sketch, beam: Beam): boolean {
  const { from, to } = beam;
  if (to === undefined) return spots.some((spot) => spot.isUnused && spot.beams.includes(beam));
  return pieces[to]?.kind !== 'source' && !beams.some((other) => other.from === to && other.to === from);
}

function hasEffect(sketch: Sketch, { kind }: Piece, index: number): boolean {
  const { cols, rows, pieces, beams } = sketch;
  if (!beams.some(({ from }) => from === index)) return false;
  // A stronger filter further on would do this one's work.
  return (
    kind !== 'filter' ||
    unusedLight(trace({ cols, rows, pieces: pieces.toSpliced(index, 1) }).beams) > unusedLight(beams)
  );
}

/** Grows with every primary in the beams that the crystals will get. */
function unusedLight(beams: readonly Beam[]): number {
  return beams.reduce((sum, { to, light }) => (to === undefined ? sum + light : sum), 0);
}
