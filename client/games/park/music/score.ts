// How the music is written down, and how that becomes notes.
//
// Bars are separated by `|`, and a bar's words share its time equally. A word is a pitch (`F#5`), a rest (`.`), or `-`,
// which holds the note before. An accompaniment can also name notes of the bar's chord, one a letter: `r` is its bass,
// `f` its other bass note, and `1`, `2` and `3` its voices from the lowest. So `r 123 123` is a waltz's oom-pah-pah.
import { present } from '../../../../engine/core/result.ts';
import { hzOf, type Note, type Sound } from '../../../platform/audio/synth.ts';
import { HEART, type Instrument, SHIVER, TICK } from './instruments.ts';

/** An instrument and the bars that it repeats. */
export type Part = readonly [instrument: Instrument, bars: string];

/** A strain, whose bars each begin with their chord's name; who plays its melody; and who accompanies. */
type Verse = readonly [strain: string, lead: Instrument, band: readonly Part[]];

export interface Score {
  readonly barS: number;
  /** The shortest notes in a bar, apart from ornaments. The clock of the last bay ticks on each. */
  readonly steps: number;
  /** The pitches of `r f 1 2 3`, voiced so that each moves little from one chord to the next. */
  readonly chords: Readonly<Record<string, string>>;
  readonly verses: readonly Verse[];
  /** The rhythm of the last bay's heartbeat, which must suit the metre. */
  readonly heartbeat: string;
}

/** The notes of a bar, timed from its start. The piece goes round, so every count from 0 has one. */
export type Layer = (count: number) => Sound;

export interface Arrangement {
  readonly tune: Layer;
  readonly tension: Layer;
}

interface Bar {
  readonly chord: readonly string[];
  readonly melody: readonly string[];
  readonly lead: Instrument;
  readonly band: readonly Part[];
}

const CHORD_NOTES = 'rf123';
/** A held note stops this long before the next, as a player takes breath. */
const BREATH_S = 0.07;
/** All but a bar's first note are this much softer, which lets the metre be heard. */
const UNSTRESSED = 0.85;

export function barsOf({ chords, verses }: Score): Bar[] {
  return verses.flatMap(([strain, lead, band]) =>
    wordsOf(strain).map(([name = '', ...melody]) => ({
      chord: present(chords[name], `the chord ${name}`).split(' '),
      melody,
      lead,
      band,
    })),
  );
}

export function arrange(score: Score): Arrangement {
  const { barS, steps, heartbeat } = score;
  const bars = barsOf(score);
  const layer =
    (partsOf: (bar: Bar) => readonly Part[]): Layer =>
    (count) => {
      const bar = present(bars[count % bars.length]);
      return partsOf(bar).flatMap(([instrument, written]) => {
        const pattern = wordsOf(written);
        return notesOf(present(pattern[count % pattern.length]), instrument, bar.chord, barS);
      });
    };
  // It takes its pitches from the bar's chord, so it fits wherever in the tune it comes in.
  const lastBay: readonly Part[] = [
    [HEART, heartbeat],
    [TICK, '3 '.repeat(steps)],
    [SHIVER, '13'],
  ];
  return {
    tune: layer(({ lead, melody, band }) => [[lead, melody.join(' ')], ...band]),
    tension: layer(() => lastBay),
  };
}

function wordsOf(bars: string): string[][] {
  return bars.split('|').map((bar) => bar.trim().split(' '));
}

function notesOf(
  words: readonly string[],
  { voice, gain, semitonesUp, ringS, bend }: Instrument,
  chord: readonly string[],
  barS: number,
): Note[] {
  const wordS = barS / words.length;
  return words.flatMap((word, index) => {
    const held = [...words.slice(index + 1), '.'].findIndex((next) => next !== '-');
    return pitchesOf(word, chord).map((pitch) => {
      const hz = hzOf(pitch, semitonesUp);
      return {
        voice,
        hz,
        ...(bend && { toHz: hz * bend }),
        atS: index * wordS,
        lengthS: ringS ?? (1 + held) * wordS - BREATH_S,
        gain: index === 0 ? gain : gain * UNSTRESSED,
      };
    });
  });
}

function pitchesOf(word: string, chord: readonly string[]): string[] {
  if (word === '-' || word === '.') return [];
  if (!CHORD_NOTES.includes(word.charAt(0))) return [word];
  return [...word].map((letter) => present(chord[CHORD_NOTES.indexOf(letter)], `the chord's note ${letter}`));
}
