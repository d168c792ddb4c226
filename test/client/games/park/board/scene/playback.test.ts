import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { isFlat } from '../../../../../../art/flats/catalog.ts';
import { marksOf } from '../../../../../../art/pen.ts';
import { preloadsOf } from '../../../../../../client/games/park/board/scene/preload.ts';
import { lockCount } from '../../../../../../engine/park/state.ts';
import { summarize } from '../../../../../../engine/park/summary.ts';
import worked from '../../../../../engine/park/cases/park.json';
import { campaign, play, SCREENS, sceneOf, settle } from './support.ts';

function expectedPicture(state) {
  const { bays, plaza, queue } = summarize(state, 0);
  const depot = state.depot.map((ride) => {
    const lock = lockCount(ride, state);
    return `${ride.id}:${ride.hidden ? '?' : ride.color}@${ride.at}${lock ? ` locked ${lock}` : ''}`;
  });
  return { depot: depot.sort(), bays, plaza, queue };
}

/** Moves of every kind, legal or not, for a position. */
function candidates({ depot, bays }) {
  return [
    'bay',
    ...depot.flatMap(({ id, rail }) => [id, id, `crane:${id}`, ...(rail ? [`${id}+1`, `${id}-1`] : [])]),
    ...bays.flatMap((ride) => (ride ? [`paint:${ride.id}`, `paint:${ride.id}`] : [])),
  ];
}

describe('playback', () => {
  it('ends equal to the state, whatever the moves and however fast they come', () => {
    const tap = fc.record({ choice: fc.nat(), pauseMs: fc.constantFrom(0, 0, 16, 120, 250) });
    fc.assert(
      fc.property(
        fc.constantFrom(...campaign),
        fc.constantFrom(...Object.values(SCREENS)),
        fc.boolean(),
        fc.array(tap, { minLength: 15, maxLength: 60 }),
        (level, screen, reducedMotion, taps) => {
          const { scene } = sceneOf(level, { screen, reducedMotion });
          for (const { choice, pauseMs } of taps) {
            const moves = candidates(scene.state);
            play(scene, moves[choice % moves.length]);
            scene.advance(pauseMs);
          }
          settle(scene, 50);
          expect(scene.actors.picture()).toEqual(expectedPicture(scene.state));
          expect(scene.actors.traffic.size).toBe(0);
        },
      ),
      { seed: 2026, numRuns: 70 },
    );
  });

  it('takes a ride out of the depot before any time has passed', () => {
    const { scene, cues } = sceneOf(worked.levels.jam);
    play(scene, 'a');
    expect(scene.actors.depot.has('a')).toBe(false);
    expect(cues).toEqual([{ type: 'send' }]);
  });

  it('holds a ride short of its bay until the one before it has gone', () => {
    const { scene } = sceneOf(worked.levels.jam);
    play(scene, 'e');
    play(scene, 'a');
    const [, second] = scene.actors.traffic;
    const bay = scene.actors.bay(0);
    let heldFrames = 0;
    settle(scene, 16, () => {
      if (bay.parked?.ride.id !== 'e') return;
      heldFrames++;
      expect(second.at.y).toBeGreaterThan(bay.site.crossing.y - 30);
    });
    expect(heldFrames).toBeGreaterThan(30);
  });

  it('plays faster when it lags', () => {
    const level = campaign.at(-1);
    const [patient, hasty] = [sceneOf(level).scene, sceneOf(level).scene];
    let patientMs = 0;
    for (const word of level.solution.split(' ')) {
      play(patient, word);
      patientMs += settle(patient);
      play(hasty, word);
    }
    expect(settle(hasty)).toBeLessThan(patientMs / 3);
  });

  it('sounds one climbing note for each guest who boards', () => {
    const { scene, cues } = sceneOf(worked.levels.rail);
    play(scene, 'b+2');
    play(scene, 'a');
    settle(scene);
    expect(cues.filter(({ type }) => type === 'board').map(({ seat }) => seat)).toEqual([1, 2, 3, 4, 5]);
  });

  it.each([
    ['b+2 a b', [{ type: 'filled-at-once' }, { type: 'filled-at-once' }]],
    ['b a', [{ type: 'filled-at-once' }, { type: 'chain', length: 2 }]],
  ])('gives a bigger moment to a ride that fills at once, and to a chain: %s', (moves, sendOffs) => {
    const { scene, cues } = sceneOf(worked.levels.rail);
    const stamped = new Set();
    for (const word of moves.split(' ')) play(scene, word);
    settle(scene, 16, () => {
      for (const { art } of marksOf(scene.draw)) stamped.add(art[0] === 'glyph' ? art[1] : art[0]);
    });
    expect(cues.filter(({ type }) => ['depart', 'filled-at-once', 'chain'].includes(type))).toEqual(sendOffs);
    expect(stamped.has('rays')).toBe(true);
    expect(stamped.has('×')).toBe(sendOffs[1].type === 'chain');
  });

  it('needs no more frames under reduced motion once all is shown', () => {
    const { scene } = sceneOf(worked.levels.jam, { reducedMotion: true });
    play(scene, 'e');
    expect(scene.moving).toBe(true);
    settle(scene);
    expect(scene.moving).toBe(false);
  });

  it.each([
    [1, false],
    [38, false],
    [60, false],
    [38, true],
    [60, true],
  ])(
    'draws only models that were baked ahead, all through level %i, reduced motion %s',
    (number, reducedMotion) => {
      const level = campaign[number - 1];
      const { scene } = sceneOf(level, { reducedMotion });
      const { opening, later } = preloadsOf(level, reducedMotion);
      const keysOf = (drawing) =>
        marksOf(drawing).flatMap(({ art, detail }) => (isFlat(art) ? [] : `${art} ${detail}`));
      const baked = new Set([scene.draw, opening, later].flatMap(keysOf));
      const missing = new Set();
      for (const word of level.solution.split(' ')) {
        play(scene, word);
        settle(scene, 37, () => {
          for (const key of keysOf(scene.draw)) if (!baked.has(key)) missing.add(key);
        });
      }
      expect([...missing]).toEqual([]);
    },
  );
});
