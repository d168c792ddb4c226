import { readFileSync } from 'node:fs';
import { computeLayout } from '../../../../../../client/games/park/board/scene/layout.ts';
import { Scene } from '../../../../../../client/games/park/board/scene/scene.ts';
import { parseMove } from '../../../../../../engine/park/moves.ts';
import { applyMove, startRun } from '../../../../../../engine/park/rules.ts';
import { LEVEL_COUNT } from '../../../../../../engine/park/zones.ts';

export const campaign = Array.from({ length: LEVEL_COUNT }, (_, index) =>
  JSON.parse(readFileSync(`levels/park/${String(index + 1).padStart(3, '0')}.json`, 'utf8')),
);

export const SCREENS = {
  phone: { width: 390, height: 844 },
  small: { width: 320, height: 568 },
  desktop: { width: 1440, height: 900 },
  sideways: { width: 844, height: 390 },
};

/** A screen with room left for the controls above and below. */
export function layoutOn(screen, grid) {
  return computeLayout(screen, { x: 0, y: 56, width: screen.width, height: screen.height - 120 }, grid);
}

export function sceneOf(board, { screen = SCREENS.phone, reducedMotion = false } = {}) {
  const cues = [];
  const scene = new Scene(
    {
      layout: layoutOn(screen, board),
      zone: 'gate',
      extraBay: true,
      reducedMotion,
      onCue: (cue) => cues.push(cue),
      guidance: { cursor: null, pointer: null, blamed: null, targets: [] },
    },
    startRun(board).state,
  );
  return { scene, cues };
}

export function play(scene, word) {
  const move = parseMove(word).value;
  const step = applyMove(scene.state, move);
  if (step.ok) scene.play(step.value);
  else scene.refuse(move, step.error);
  return step;
}

/** Plays frames until the picture has caught up, and returns how much of the player's time that took. */
export function settle(scene, frameMs = 16, onFrame = () => {}) {
  let elapsedMs = 0;
  while (!scene.settled) {
    if (elapsedMs > 120_000) throw new Error('Playback never caught up');
    scene.advance(frameMs);
    onFrame();
    elapsedMs += frameMs;
  }
  return elapsedMs;
}
