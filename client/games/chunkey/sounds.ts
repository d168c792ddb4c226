// Stone, wood and air, with a few plain notes for the score. None of it imitates anyone's music.
import { type Lie, STRONGEST_WIND, type Surface, surfaceAt } from '../../../engine/chunkey/field.ts';
import { type Match, type MatchEvent, winnerOf } from '../../../engine/chunkey/match.ts';
import type { Round } from '../../../engine/chunkey/round.ts';
import type { Side } from '../../../engine/chunkey/setup.ts';
import { type Sound, sequence, type Voice } from '../../platform/audio/synth.ts';
import { HORN, MALLET, PUFF, WHOOSH, WOOD } from '../../platform/audio/voices.ts';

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

/** Heard before the roll, and again as the stone gets there. */
const SURFACE_SOUNDS: Readonly<Record<Surface, Sound>> = {
  mud: [
    { voice: PUFF, hz: 900, toHz: 200, lengthS: 0.22, gain: 0.6 },
    { voice: MALLET, hz: 180, toHz: 420, atS: 0.1, lengthS: 0.1, gain: 0.22 },
  ],
  sand: [{ voice: WHOOSH, hz: 5200, toHz: 3400, lengthS: 0.55, gain: 0.26 }],
  uphill: [{ voice: WOOD, hz: 300, toHz: 170, lengthS: 0.4, gain: 0.2 }],
  downhill: [{ voice: WOOD, hz: 170, toHz: 340, lengthS: 0.4, gain: 0.2 }],
};
const CLAY: Sound = [0, 0.14].map((atS) => ({ voice: WOOD, hz: 980, atS, lengthS: 0.07, gain: 0.2 }));

/** How the rumble's pitch, and the loudness of its hiss, differ from those on the plaza. */
const TIMBRES: Readonly<Record<Surface | 'clay' | 'plain', readonly [pitch: number, hiss: number]>> = {
  plain: [1, 1],
  clay: [1.5, 0.3],
  mud: [0.55, 0.2],
  sand: [2.2, 4],
  uphill: [0.75, 1],
  downhill: [1.35, 1],
};

const AFTER_THE_STONE = { voice: MALLET, atS: 0.25, lengthS: 0.45, gain: 0.2 };
const POINTS = [[], sequence('G4 C5', 0.12, AFTER_THE_STONE), sequence('G4 C5 E5 G5', 0.1, AFTER_THE_STONE)];
const CONCEDED = sequence('E4 C4', 0.16, AFTER_THE_STONE);
const WON = sequence('C4 G4 C5 E5 G5 C6', 0.11, { voice: MALLET, lengthS: 0.9, gain: 0.18 });

export function soundOf(event: MatchEvent, match: Match): Sound {
  const isPerson = (side: Side | undefined): boolean =>
    side !== undefined && match.standing.players[side] === 'person';
  switch (event.type) {
    case 'ready':
      return [];
    case 'over':
      return isPerson(winnerOf(match)) ? WON : [];
    case 'judged':
      return isPerson(event.verdict.winner) ? (POINTS[event.verdict.points] ?? []) : CONCEDED;
    case 'entered':
      return SURFACE_SOUNDS[event.surface];
    default:
      return SOUNDS[event.type];
  }
}

/** A following wind rises in pitch and a head wind falls. A stronger one is louder. */
function gust(wind: number, lengthS: number, gain: number): Sound {
  if (wind === 0) return [];
  const [hz, toHz] = wind > 0 ? [450, 1000] : [1000, 450];
  return [{ voice: WHOOSH, hz, toHz, lengthS, gain: (gain * Math.abs(wind)) / STRONGEST_WIND }];
}

/** What the field holds this round, from near to far. */
export function soundOfLie({ field, stretches, wind }: Lie): Sound {
  const surfaces = stretches.flatMap(({ surface }, index) =>
    SURFACE_SOUNDS[surface].map((note) => ({ ...note, atS: (note.atS ?? 0) + index * 0.4 })),
  );
  return [...(field === 'clay' ? CLAY : surfaces), ...gust(wind, 1.7, 0.5)];
}

/** One grain of the rumble. A faster stone is higher and louder. */
export function grainOf({ lie, stone: { atM, speed } }: Pick<Round, 'lie' | 'stone'>): Sound {
  const [pitch, hiss] = TIMBRES[surfaceAt(lie, atM) ?? (lie.field === 'clay' ? 'clay' : 'plain')];
  const grain = { voice: GRIT, lengthS: GRAIN_MS / 1000 + 0.03 };
  return [
    { ...grain, hz: (110 + speed * 22) * pitch, gain: 0.15 * Math.sqrt(speed / Math.max(1, pitch)) },
    { ...grain, hz: (700 + speed * 70) * pitch, gain: 0.025 * Math.sqrt(speed) * hiss },
    ...gust(lie.wind, 0.4, 0.12),
  ];
}
