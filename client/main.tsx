import 'virtual:fonts.css';
import { render } from 'preact';
import { present } from '../engine/core/result.ts';
import { listenToGamepads } from './platform/input/gamepad.ts';
import { listenToKeyboard } from './platform/input/keyboard.ts';
import { routes } from './routes.tsx';
import { App } from './shell/app.tsx';
import { address } from './shell/navigation.ts';
import { connectSound } from './shell/sound.ts';
import { finishStartUp } from './start-up.ts';

listenToKeyboard();
listenToGamepads();
connectSound();

const root = present(document.getElementById('app'), 'the element #app');
root.replaceChildren();
render(<App routes={routes} />, root);

// A play screen finishes the start-up itself, once its board is drawn.
const MENU_IDLE_MS = 4000;
let idleTimer: number | undefined;
address.subscribe(({ path }) => {
  clearTimeout(idleTimer);
  if (!/^\/(level|daily|c)\b/.test(path)) idleTimer = window.setTimeout(finishStartUp, MENU_IDLE_MS);
});
