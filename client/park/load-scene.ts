import { warmOven } from '../gfx/bakery.ts';

/** PixiJS and the scene are most of the game's bytes, so no screen imports them directly. */
export function loadScene() {
  warmOven();
  return import('./scene/park-view.ts');
}
