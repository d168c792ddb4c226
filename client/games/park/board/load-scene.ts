import { startBakeWorkers } from '../../../gfx/bake-pool.ts';
import { wait } from '../../../platform/wait.ts';

/** Menus do without the scene, so no screen imports it directly. */
export function loadScene() {
  startBakeWorkers();
  return import('./scene/park-view.ts');
}

const firstPath = location.pathname;

/** Whether the page was opened on this very board, and has already taken more than a second. */
export const isKeptWaiting = () => location.pathname === firstPath && performance.now() > 1000;

/** Time for a new board to be painted and take a tap, before a slow phone is kept busy with anything that can wait. */
export const afterFirstMoment = () => wait(500);
