import 'virtual:fonts.css';
import { render } from 'preact';
import { present } from '../engine/core/result.ts';
import { startOnline } from './online/start.ts';
import { listenToGamepads } from './platform/input/gamepad.ts';
import { listenToKeyboard } from './platform/input/keyboard.ts';
import { routes } from './routes.tsx';
import { App } from './shell/app.tsx';
import { address } from './shell/navigation.ts';
import { connectSound } from './shell/sound.ts';

listenToKeyboard();
listenToGamepads();
connectSound();

const root = present(document.getElementById('app'), 'the element #app');
root.replaceChildren();
render(<App routes={routes} />, root);

// A play screen starts this itself once its board is drawn, so that nothing competes with the first download.
const MENU_IDLE_MS = 4000;
let idleTimer: number | undefined;
address.subscribe(({ path }) => {
  clearTimeout(idleTimer);
  if (!/^\/(level|daily|c)\b/.test(path)) idleTimer = window.setTimeout(startOnline, MENU_IDLE_MS);
});
