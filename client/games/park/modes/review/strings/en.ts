import type { Booster } from '../../../../../../engine/park/pieces.ts';
import { count } from '../../../../../ui/strings/en.ts';

const capitalize = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const BOOSTERS_EN: Readonly<Record<Booster, string>> = {
  crane: 'The crane',
  bay: 'The extra bay',
  paint: 'Paint',
};

export default {
  review: 'Review',
  practice: 'Practice',
  practiseFromHere: 'Practise from here',
  backToReview: 'Back to the review',
  scrubber: 'Moves played',
  position: (at: number, moves: number) => `Move ${at} of ${moves}`,
  previous: 'Previous move',
  next: 'Next move',
  play: 'Play the run',
  pause: 'Pause',
  undo: 'Undo',
  redo: 'Redo',
  hint: 'Hint',
  thinking: 'Thinking…',
  nothing: 'Nothing to review',
  nothingBody: 'Clear a park or get stuck in one, then choose Review.',
  lost: {
    star: (move: number) => `Move ${move} lost the third star`,
    park: (move: number) => `Move ${move} lost the park`,
    both: (move: number) => `Move ${move} lost the star and the park`,
  },
  boosterUsed: (booster: Booster) =>
    `${BOOSTERS_EN[booster]} is a booster, and a boosted run earns one star.`,
  boosterBackfired: (booster: Booster) =>
    `${BOOSTERS_EN[booster]} left no order of rides that clears the park.`,
  seatsStranded: (ride: string, seats: number) =>
    `It left the ${ride} with ${count(seats, 'seat')} that no group can fill.`,
  tooEarly: (ride: string, guests: number) =>
    `The ${ride} took a bay with ${count(guests, 'other guest')} ahead of its own.`,
  wrongTwin: (ride: string) => `The ${ride} was a good colour to send, but the wrong ride of that colour.`,
  slowToFill: (ride: string, seats: number) =>
    `The ${ride} held a bay with ${count(seats, 'seat')} still empty.`,
  outOfOrder: (ride: string) => `The ${ride} went out of turn: another ride was needed first.`,
  facing: (ride: string, direction: string) => `${ride} facing ${direction}`,
  atCell: (ride: string, cell: string) => `${ride} at ${cell}`,
  inBay: (ride: string, bay: number) => `${ride} in bay ${bay}`,
  send: (ride: string) => `send the ${ride}`,
  slide: (ride: string, direction: string, cells: number) =>
    `slide the ${ride} ${count(cells, 'cell')} ${direction}`,
  instead: (moves: string[]) => `${capitalize(moves.join(', then '))} instead.`,
  hinted: (move: string) => `${capitalize(move)}.`,
  faultless: 'Not one mistake: every move kept three stars.',
  marked: 'Tap a mark to see what went wrong.',
  unknown: 'Unknown: this board is too large for the coach to work out.',
  unavailable: 'The coach could not be loaded. Check your connection and try again.',
  impossible: 'No order of rides clears this board.',
  noStar: 'Three stars were never possible on this board.',
  practising: 'Try anything: undo is free, and nothing is recorded.',
  keepsStar: 'Three stars are still possible.',
  keepsPark: 'You can still clear the park.',
  hintLost: 'The park cannot be cleared from here. Undo, and ask again.',
  stalled: 'Stuck. Undo a move and try another.',
  cleared: (peak: number, target: number) => `Cleared with ${count(peak, 'bay')}; the target is ${target}.`,
  ownRun: 'Your run',
  topRuns: 'Top runs',
  watch: (rank: number) => `Watch the run ranked ${rank}`,
  notYet: 'Not yet',
  notYetBody: 'Runs can be watched once their day has stopped taking scores.',
};
