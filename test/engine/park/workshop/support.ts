import { readFileSync } from 'node:fs';
import type { Board, Level } from '../../../../engine/park/level.ts';
import { withBoard } from '../../../../engine/park/workshop/edit.ts';
import { EMPTY_SKETCH } from '../../../../engine/park/workshop/sketch.ts';

export const SEEDED = { seed: 20261225, numRuns: 150 };

export const levelText = (number: number) =>
  readFileSync(
    new URL(`../../../../levels/park/${String(number).padStart(3, '0')}.json`, import.meta.url),
    'utf8',
  );

export function shippedLevel(number: number): Level {
  const { zone, seed, bot, ...level } = JSON.parse(levelText(number));
  return level;
}

/** Rides are written as `kind colour x,y dir`, then any of `rail`, `mystery` and a lock's count. The queue is dealt. */
export function boardOf(rides: string[], more: Partial<Board> = {}): Board {
  const parsed = rides.map((text, index) => {
    const [kind, color, at, dir, ...traits] = text.split(' ');
    return {
      ...{ id: String.fromCharCode(97 + index), kind, color, at: at.split(',').map(Number), dir },
      ...Object.fromEntries(
        traits.map((trait) => (/\d/.test(trait) ? ['maintenance', Number(trait)] : [trait, true])),
      ),
    };
  });
  const { board } = withBoard(EMPTY_SKETCH, { ...EMPTY_SKETCH.board, rides: parsed, ...more });
  return { ...board, queue: more.queue ?? board.queue };
}

/** Twenty-six teacups that can all leave, for a queue that needs every bay: far more orders than the budget covers. */
export function boardBeyondBudget(): Board {
  const places = [
    ...Array.from({ length: 12 }, (_, x) => [`${x},0 up`, `${x},10 down`]).flat(),
    '0,5 left',
    '10,5 right',
  ];
  const rides = places.map((place, index) => `teacup ${index < 24 ? 'R' : 'BY'[index - 24]} ${place}`);
  const queue = `${'R '.repeat(120)}${'B Y '.repeat(5)}`.trim();
  return boardOf(rides, { cols: 12, rows: 12, plaza: 3, queue });
}
