// Stone, wood and air, with a few plain notes for the score. None of it imitates anyone's music.
import type { MatchEvent } from '../../engine/chunkey/match.ts';
import { type Sound, sequence, type Voice } from '../platform/audio/synth.ts';
import { HORN, MALLET, PUFF, WHOOSH, WOOD } from '../platform/audio/voices.ts';
import { YOU } from './task.ts';

/** The rumble is a chain of overlapping grains, this far apart. */
export const GRAIN_MS = 100;
const GRIT: Voice = { wave: 'noise', attackS: 0.04, envelope: 'held' };

const SOUNDS = {
  rolled: [
    { voice: WOOD, hz: 170, toHz: 90, lengthS: 0.16, gain: 0.3 },
    { voice: WHOOSH, hz: 400, toHz: 900, lengthS: 0.25, gain: 0.25 },
  ],
  thrown: [
    { voice: WHOOSH, hz: 900, toHz: 3200, lengthS: 0.3, gain: 0.36 },
    { voice: WHOOSH, hz: 3000, toHz: 1100, atS: 0.15, lengthS: 0.7, gain: 0.18 },
  ],
  landed: [
    { voice: PUFF, hz: 700, toHz: 300, lengthS: 0.12, gain: 0.6 },
    { voice: { ...WOOD, vibrato: { hz: 22, cents: 140 } }, hz: 150, toHz: 120, lengthS: 0.35, gain: 0.28 },
  ],
  caught: [
    { voice: WOOD, hz: 620, toHz: 540, lengthS: 0.1, gain: 0.34 },
    { voice: WOOD, hz: 560, atS: 0.11, lengthS: 0.07, gain: 0.16 },
  ],
  toppled: [
    { voice: PUFF, hz: 2400, lengthS: 0.06, gain: 0.45 },
    { voice: WOOD, hz: 820, toHz: 500, lengthS: 0.12, gain: 0.32 },
    ...[0.3, 0.42, 0.49].map((atS) => ({ voice: WOOD, hz: 380, atS, lengthS: 0.06, gain: 0.36 - atS / 2 })),
  ],
  stopped: [0, 0.12, 0.2, 0.25].map((atS) => ({
    voice: WOOD,
    hz: 240,
    atS,
    lengthS: 0.06,
    gain: 0.28 - atS / 2,
  })),
  foul: sequence('D4 B3', 0.13, { voice: HORN, lengthS: 0.1, gain: 0.15 }),
} satisfies Record<string, Sound>;

const AFTER_THE_STONE = { voice: MALLET, atS: 0.25, lengthS: 0.45, gain: 0.2 };
const POINTS = [[], sequence('G4 C5', 0.12, AFTER_THE_STONE), sequence('G4 C5 E5 G5', 0.1, AFTER_THE_STONE)];
const CONCEDED = sequence('E4 C4', 0.16, AFTER_THE_STONE);
const WON = sequence('C4 G4 C5 E5 G5 C6', 0.11, { voice: MALLET, lengthS: 0.9, gain: 0.18 });

export function soundOf(event: MatchEvent, hasWon: boolean): Sound {
  switch (event.type) {
    case 'ready':
      return [];
    case 'over':
      return hasWon ? WON : [];
    case 'judged':
      return event.verdict.winner === YOU ? (POINTS[event.verdict.points] ?? []) : CONCEDED;
    default:
      return SOUNDS[event.type];
  }
}

/** One grain. A faster stone is higher and louder. */
export function rumble(speed: number): Sound {
  const grain = { voice: GRIT, lengthS: GRAIN_MS / 1000 + 0.03 };
  return [
    { ...grain, hz: 110 + speed * 22, gain: 0.15 * Math.sqrt(speed) },
    { ...grain, hz: 700 + speed * 70, gain: 0.025 * Math.sqrt(speed) },
  ];
}
