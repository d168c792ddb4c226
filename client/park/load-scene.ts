import { warmOven } from '../gfx/bakery.ts';

/** PixiJS and the scene are most of the game's bytes, so no screen imports them directly. */
export function loadScene() {
  warmOven();
  // The scene would ask for its stage by itself, but only a round trip later.
  import('../gfx/stage.ts').catch(() => undefined);
  return import('./scene/park-view.ts');
}
