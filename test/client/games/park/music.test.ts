import { describe, expect, test } from 'vitest';
import { moodOf } from '../../../../client/games/park/music/mood.ts';
import { arrange, barsOf } from '../../../../client/games/park/music/score.ts';
import { SCORES } from '../../../../client/games/park/music/scores.ts';
import { hzOf } from '../../../../client/platform/audio/synth.ts';
import { replay } from '../../../../engine/park/replay.ts';
import { startRun } from '../../../../engine/park/rules.ts';
import { ZONES } from '../../../../engine/park/zones.ts';
import level from '../../../../levels/park/041.json';

const keyOf = (pitch) => Math.round(69 + 12 * Math.log2(hzOf(pitch) / 440));
const isPitch = (word) => word !== '-' && word !== '.';

describe.each(ZONES)('the score of %s', (zone) => {
  const score = SCORES[zone];
  const bars = barsOf(score);
  /** Each bar with the next, the last leading back to the first. */
  const changes = bars.map((bar, index) => [bar, bars[(index + 1) % bars.length]]);
  const nameOf = ([from, to]) => `${from.melody.join(' ')} | ${to.melody.join(' ')}`;

  test('lasts two minutes in whole phrases, and plays no verse twice in the same way', () => {
    expect(bars.length * score.barS).toBeGreaterThan(120);
    expect(bars.length % 8).toBe(0);
    const ways = score.verses.map(([strain, lead]) => strain + JSON.stringify(lead));
    expect(new Set(ways).size).toBe(ways.length);
  });

  test('goes round, with notes in both layers of every bar', () => {
    for (const layer of Object.values(arrange(score))) {
      expect(bars.filter((_, count) => layer(count).length === 0)).toEqual([]);
      expect(layer(bars.length)).toEqual(layer(0));
    }
  });

  test('keeps its metre in every part', () => {
    const written = [score.heartbeat, ...bars.flatMap(({ band }) => band.map(([, part]) => part))];
    const all = [
      ...written.flatMap((part) => part.split(' | ')),
      ...bars.map(({ melody }) => melody.join(' ')),
    ];
    expect(all.filter((bar) => (2 * score.steps) % bar.split(' ').length !== 0)).toEqual([]);
  });

  test('begins each bar of melody on a note of its chord', () => {
    const clashes = bars.filter(
      ({ chord, melody: [first] }) =>
        isPitch(first) && !chord.some((pitch) => (keyOf(first) - keyOf(pitch)) % 12 === 0),
    );
    expect(clashes.map(({ melody }) => melody.join(' '))).toEqual([]);
  });

  test('moves no voice of a chord by more than a major third', () => {
    const leaps = changes.filter(([from, to]) =>
      [2, 3, 4].some((voice) => Math.abs(keyOf(to.chord[voice]) - keyOf(from.chord[voice])) > 4),
    );
    expect(leaps.map(nameOf)).toEqual([]);
  });

  test('has no parallel fifths or octaves between its chords, or between bass and melody on first beats', () => {
    const voices = [0, 2, 3, 4].map((voice) => (bar) => bar.chord[voice]);
    const pairs = [
      [voices[0], (bar) => bar.melody[0]],
      ...voices.flatMap((low, index) => voices.slice(index + 1).map((high) => [low, high])),
    ];
    const isParallel = ([from, to], [low, high]) => {
      const pitches = [low(from), high(from), low(to), high(to)];
      if (!pitches.every(isPitch)) return false;
      const [lowFrom, highFrom, lowTo, highTo] = pitches.map(keyOf);
      const interval = (highFrom - lowFrom) % 12;
      const isSameWay = (lowTo - lowFrom) * (highTo - highFrom) > 0;
      return isSameWay && [0, 7].includes(interval) && (highTo - lowTo) % 12 === interval;
    };
    expect(changes.filter((change) => pairs.some((pair) => isParallel(change, pair))).map(nameOf)).toEqual(
      [],
    );
  });
});

test('no two zones share a tempo, a strain or an opening band', () => {
  for (const trait of [({ barS }) => barS, ({ verses }) => JSON.stringify(verses[0][2])]) {
    expect(new Set(ZONES.map((zone) => trait(SCORES[zone]))).size).toBe(ZONES.length);
  }
  const strains = ZONES.flatMap((zone) => [...new Set(SCORES[zone].verses.map(([strain]) => strain))]);
  expect(new Set(strains).size).toBe(strains.length);
});

describe("a position's mood", () => {
  const start = startRun(level).state;
  const statesOf = (run) =>
    run.split(' ').map((_, index, moves) => replay(level, moves.slice(0, index + 1).join(' ')).value);
  const states = [start, ...statesOf('j c d h b')];
  const onLastBay = states.find(({ bays }) => bays.filter((ride) => !ride).length === 1);

  test('the crowd thins from everyone to nobody', () => {
    const crowds = [start, ...statesOf(level.solution)].map((state) => moodOf(state).crowd);
    expect([crowds[0], crowds.at(-1)]).toEqual([1, 0]);
    expect(crowds).toEqual(crowds.toSorted((a, b) => b - a));
    expect(new Set(crowds).size).toBeGreaterThan(8);
  });

  test('is tense exactly while one bay is free', () => {
    const tense = states.map((state) => moodOf(state).isTense);
    expect(tense).toEqual(states.map(({ bays }) => bays.filter((ride) => !ride).length === 1));
    expect(tense).toContain(true);
  });

  test('is calm with an extra bay, in either kind of stall, after a clear, and on a board of one bay', () => {
    const parked = onLastBay.bays.find(Boolean);
    const calm = [
      { ...onLastBay, bays: [...onLastBay.bays, null] },
      { ...onLastBay, bays: onLastBay.bays.map(() => parked) },
      { ...onLastBay, depot: [] },
      { ...onLastBay, plaza: [], queue: [] },
      { ...start, bays: [null] },
    ];
    expect(calm.map((state) => moodOf(state).isTense)).toEqual(calm.map(() => false));
  });
});
