// The plain match as the first release played it. Its records and its saved matches mean something only while this holds.
import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import { chunkey } from '../../../engine/chunkey/match.ts';
import { STANDARD } from '../../../engine/chunkey/tuning.ts';
import { Random } from '../../../engine/core/random.ts';
import { newMatch } from './support.ts';

/** Presses, slides and lets go at random, by key and by finger. */
function fidget(random: Random) {
  const atM = random.below(6400) / 100;
  const inputs = [{ type: 'press' }, { type: 'press', atM }, { type: 'point', atM }, { type: 'release' }];
  return random.chance(6) ? [random.pick(inputs)] : [];
}

/** Every event of 20 matches, with its step and where the stone and the spears then were, to a micrometre. */
function fingerprint(level, tuning) {
  const hash = createHash('sha256');
  for (let index = 0; index < 20; index++) {
    const random = new Random(`hand ${index}`);
    let match = newMatch(`golden ${index}`, ['person', level], tuning);
    for (let steps = 0; match.phase !== 'over'; steps++) {
      const { state, events } = chunkey.step(match, fidget(random));
      match = state;
      const { stone, spears } = match.round;
      for (const { type, side } of events) {
        const places = [stone, ...spears].map(({ atM }) => atM?.toFixed(6));
        hash.update([steps, type, side, places, match.standing.scores].join());
      }
    }
  }
  return hash.digest('hex').slice(0, 16);
}

const TUNED = { ...STANDARD, friction: 1.6, lineM: 12, catchSpeed: 5, spearErrorPercent: 6 };

test.each([
  ['easy', 'standard', 'a94efda34a77f12a'],
  ['normal', 'standard', '05c8c1c2476775c2'],
  ['hard', 'standard', '72bbcf340ecfb0cd'],
  ['hard', 'tuned', '6e912fa66e35b136'],
])('a match against %s under %s numbers plays as it was released', (level, numbers, expected) => {
  expect(fingerprint(level, numbers === 'tuned' ? TUNED : STANDARD)).toBe(expected);
});
