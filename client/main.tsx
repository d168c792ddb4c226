import 'virtual:fonts.css';
import { render } from 'preact';
import { present } from '../engine/core/result.ts';
import { listenToGamepads } from './platform/input/gamepad.ts';
import { listenToKeyboard } from './platform/input/keyboard.ts';
import { routes } from './routes.tsx';
import { App } from './shell/app.tsx';
import { connectSound } from './shell/sound.ts';

listenToKeyboard();
listenToGamepads();
connectSound();

const root = present(document.getElementById('app'), 'the element #app');
root.replaceChildren();
render(<App routes={routes} />, root);
