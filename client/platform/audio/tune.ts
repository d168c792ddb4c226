import { present } from '../../../engine/core/result.ts';
import { hzOf, type Note, type Sound, sequence } from './synth.ts';
import { BELL, MALLET, PIPE, WOOD } from './voices.ts';

const BEAT_S = 0.42;
export const BAR_S = 3 * BEAT_S;

/** The bass notes of odd and even bars, then the chord of the second and third beats. */
const CHORDS = {
  C: ['C3', 'G2', 'G3 C4 E4'],
  C7: ['C3', 'E3', 'G3 Bb3 E4'],
  D7: ['D3', 'A2', 'A3 C4 F#4'],
  Dm: ['D3', 'A2', 'A3 D4 F4'],
  F: ['F3', 'C3', 'A3 C4 F4'],
  Fm: ['F3', 'F3', 'Ab3 C4 F4'],
  G7: ['D3', 'G2', 'G3 B3 F4'],
  A7: ['A2', 'A2', 'G3 C#4 E4'],
} as const;

/** A chord and three beats of melody, where `-` holds the note before and `.` rests. */
type Bar = readonly [chord: keyof typeof CHORDS, melody: string];

const VERSE: readonly Bar[] = [
  ['C', 'G4 C5 E5'],
  ['C', 'G5 - E5'],
  ['G7', 'F5 E5 F5'],
  ['G7', 'D5 - .'],
  ['G7', 'G4 B4 D5'],
  ['G7', 'F5 - A5'],
  ['C', 'G5 F#5 G5'],
  ['C', 'E5 - .'],
  ['C', 'G4 C5 E5'],
  ['C7', 'G5 - Bb5'],
  ['F', 'A5 G5 F5'],
  ['Fm', 'C5 - Ab5'],
  ['C', 'G5 E5 C5'],
  ['G7', 'D5 - B4'],
  ['C', 'C5 - -'],
  ['C', '. . .'],
];

const BRIDGE: readonly Bar[] = [
  ['F', 'A5 - C6'],
  ['F', 'A5 G5 F5'],
  ['C', 'G5 - C6'],
  ['C', 'G5 F5 E5'],
  ['Dm', 'F5 - A5'],
  ['G7', 'G5 F5 D5'],
  ['C', 'E5 - G5'],
  ['C7', 'C5 - .'],
  ['F', 'A5 - C6'],
  ['F', 'D6 C6 A5'],
  ['C', 'G5 - E5'],
  ['A7', 'C#5 E5 A5'],
  ['D7', 'F#5 - A5'],
  ['D7', 'C6 - F#5'],
  ['G7', 'G5 - F5'],
  ['G7', 'D5 - .'],
];

type Lead = (pitch: string, beats: number) => Note;

const organ: Lead = (pitch, beats) => ({
  voice: PIPE,
  hz: hzOf(pitch),
  lengthS: (beats - 0.25) * BEAT_S,
  gain: 0.024,
});
const musicBox: Lead = (pitch) => ({ voice: BELL, hz: hzOf(pitch, 12), lengthS: 3 * BEAT_S, gain: 0.04 });
const marimba: Lead = (pitch) => ({ voice: MALLET, hz: hzOf(pitch), lengthS: 2 * BEAT_S, gain: 0.06 });

function arrange(bars: readonly Bar[], lead: Lead): Sound[] {
  return bars.map(([chord, melody], index) => {
    const [oddBass, evenBass, triad] = CHORDS[chord];
    const pah = (beat: number) =>
      sequence(triad, 0, { voice: MALLET, atS: beat * BEAT_S, lengthS: 0.3, gain: 0.015 });
    const oom = { voice: WOOD, hz: hzOf(index % 2 ? evenBass : oddBass), lengthS: 0.8, gain: 0.05 };
    return [oom, ...pah(1), ...pah(2), ...melodyOf(melody, lead)];
  });
}

function melodyOf(melody: string, lead: Lead): Sound {
  const beats = melody.split(' ');
  return beats.flatMap((pitch, beat) => {
    if (pitch === '-' || pitch === '.') return [];
    const held = [...beats.slice(beat + 1), '.'].findIndex((next) => next !== '-');
    return { ...lead(pitch, 1 + held), atS: beat * BEAT_S };
  });
}

/** A waltz in C. The melody moves between instruments, so that two minutes pass before anything repeats exactly. */
export const TUNE: readonly Sound[] = [
  ...arrange(VERSE, marimba),
  ...arrange(BRIDGE, organ),
  ...arrange(VERSE, musicBox),
  ...arrange(BRIDGE, marimba),
  ...arrange(VERSE, organ),
  ...arrange(BRIDGE, musicBox),
];

/** The tune loops, so every count of bars from 0 has a sound. */
export function barOfTune(count: number): Sound {
  return present(TUNE[count % TUNE.length]);
}
