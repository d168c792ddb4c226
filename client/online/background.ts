import { effect } from '@preact/signals';
import { present } from '../../engine/core/result.ts';
import { manifestPath } from '../../engine/site/languages.ts';
import { installOffline } from '../platform/offline/install.ts';
import { language, withTexts } from '../texts/language.ts';
import { showExits } from '../ui/exits.ts';
import { checkSignIn, recheckSignIn } from './player.ts';

export { catchUp, sendUnsent } from './sync.ts';

/** Switching between apps should not cost requests each time. */
const REFRESH_AFTER_MS = 60_000;

/** Everything that works behind the game, for as long as the page lives. */
export function startBackground(): void {
  void checkSignIn();
  addEventListener('online', checkSignIn);
  refreshOnReturn();
  const root = present(document.getElementById('app'));
  showExits(root);
  if (navigator.userAgent.includes('SamsungBrowser')) {
    // If it does not arrive, the next visit tells them.
    withTexts(import('../ui/dark-mode-note.tsx')).then(
      ({ tellOfDarkMode }) => tellOfDarkMode(root),
      () => undefined,
    );
  }
  void installOffline(language);
  // The installed game takes its name from the manifest that the page links when the player installs it.
  effect(() => {
    document.querySelector('link[rel="manifest"]')?.setAttribute('href', manifestPath(language.value));
  });
}

/** Coming back to the game fetches the server's time, and what other devices did meanwhile. */
function refreshOnReturn(): void {
  let refreshedAtMs = Date.now();
  document.addEventListener('visibilitychange', () => {
    if (document.hidden || Math.abs(Date.now() - refreshedAtMs) < REFRESH_AFTER_MS) return;
    refreshedAtMs = Date.now();
    void recheckSignIn();
  });
}
