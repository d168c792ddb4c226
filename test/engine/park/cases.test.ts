import { describe, expect, it } from 'vitest';
import { replay } from '../../../engine/park/replay.ts';
import { summarize } from '../../../engine/park/summary.ts';
import worked from './cases/park.json';

describe('worked examples', () => {
  it.each(worked.cases)('$name', ({ level: name, moves, expect: expected }) => {
    const level = worked.levels[name];
    const run = replay(level, moves);
    expect(run.ok ? summarize(run.value, level.target) : { refused: run.error.number }).toEqual(expected);
  });
});
