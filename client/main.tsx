import { effect } from '@preact/signals';
import { BUTTON } from './platform/audio/effects.ts';
import { playSound, setVolumes, startSound } from './platform/audio/sound.ts';
import { settings } from './platform/settings.ts';
import 'virtual:fonts.css';
import { render } from 'preact';
import { present } from '../engine/core/result.ts';
import { loadScene } from './games/park/board/load-scene.ts';
import { followMidnight } from './online/clock.ts';
import { startCounting } from './online/counts/counts.ts';
import { checkSignIn, otherOwner, playerId } from './online/player.ts';
import { connectGames, finishStartUp, startedUp } from './online/start-up.ts';
import { guardDoubleTaps } from './platform/input/double-tap.ts';
import { listenToGamepads } from './platform/input/gamepad.ts';
import { listenToKeyboard } from './platform/input/keyboard.ts';
import { guardSliders } from './platform/input/slider-touch.ts';
import { guardTranslatedText } from './platform/translated-text.ts';
import { routes } from './routes.tsx';
import { startLanguage } from './texts/language.ts';
import { App } from './ui/app.tsx';
import { lazy } from './ui/lazy.tsx';
import { address } from './ui/navigation.ts';
import { FailedToast } from './ui/notice-screen.tsx';

/** The first parts of the addresses that open on a board. The build fills this in, from build/loading/plan.ts. */
declare const BOARD_SECTIONS: readonly string[];

const isPlayPath = (path: string): boolean => BOARD_SECTIONS.includes(path.split('/')[1] ?? '');

// From home, too, the next tap most likely opens a board. The play screen reports a failure.
if (location.pathname === '/' || isPlayPath(location.pathname)) loadScene().catch(() => undefined);

startCounting();
listenToKeyboard();
listenToGamepads();
guardDoubleTaps();
guardSliders();
connectSound();
followMidnight();
connectGames(Object.values(import.meta.glob(['./games/*/online.ts', './arcade/online.ts'])));

// Its answer brings the server's time. A guest's board goes first, and a daily park's own answer brings the time too.
if (playerId.peek() || !isPlayPath(location.pathname)) void checkSignIn();

const OwnerDialog = lazy(async () => (await import('./online/account/owner-dialog.tsx')).OwnerDialog, {
  loading: null,
  failed: <FailedToast />,
});
const OwnerQuestion = () => (otherOwner.value ? <OwnerDialog owner={otherOwner.value} /> : null);

const root = present(document.getElementById('app'), 'the element #app');
void startLanguage().then((hasTexts) => {
  // With no words to explain it in, the splash stays until the connection is back.
  if (!hasTexts) return addEventListener('online', () => location.reload());
  root.replaceChildren();
  render(
    <>
      <App routes={routes} />
      <OwnerQuestion />
    </>,
    root,
  );
  // Only now, or it would take the first render for a translation of the splash, and later remove it.
  guardTranslatedText();
});

// A play screen finishes the start-up itself, once its board is drawn.
const MENU_IDLE_MS = 4000;
let idleTimer: number | undefined;
address.subscribe(({ path }) => {
  clearTimeout(idleTimer);
  if (!isPlayPath(path)) idleTimer = window.setTimeout(finishStartUp, MENU_IDLE_MS);
});

/** Starts the sound at the player's volumes, and gives every button its click. */
function connectSound(): void {
  effect(() => setVolumes(settings.value));
  startSound(() => startedUp.then(() => import('./games/park/music/music.ts')));
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('.button')) playSound(BUTTON);
  });
}
