import 'virtual:fonts.css';
import { render } from 'preact';
import { present } from '../engine/core/result.ts';
import { loadScene } from './park/load-scene.ts';
import { guardDoubleTaps } from './platform/input/double-tap.ts';
import { listenToGamepads } from './platform/input/gamepad.ts';
import { listenToKeyboard } from './platform/input/keyboard.ts';
import { routes } from './routes.tsx';
import { App } from './shell/app.tsx';
import { address } from './shell/navigation.ts';
import { connectSound } from './shell/sound.ts';
import { finishStartUp } from './start-up.ts';

const isPlayPath = (path: string): boolean => /^\/(level|daily|c|p|review)\b/.test(path);

// From home, too, the next tap most likely opens a board. The play screen reports a failure.
if (location.pathname === '/' || isPlayPath(location.pathname)) loadScene().catch(() => undefined);

listenToKeyboard();
listenToGamepads();
guardDoubleTaps();
connectSound();

const root = present(document.getElementById('app'), 'the element #app');
root.replaceChildren();
render(<App routes={routes} />, root);

// A play screen finishes the start-up itself, once its board is drawn.
const MENU_IDLE_MS = 4000;
let idleTimer: number | undefined;
address.subscribe(({ path }) => {
  clearTimeout(idleTimer);
  if (!isPlayPath(path)) idleTimer = window.setTimeout(finishStartUp, MENU_IDLE_MS);
});
