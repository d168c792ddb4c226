import { effect } from '@preact/signals';
import { installOffline } from '../platform/offline/install.ts';
import { language } from '../shell/language.ts';
import { startOutbox } from './outbox.ts';
import { announceLateRefusal } from './ranking/refusals.ts';
import { checkSession } from './session.ts';
import { startSync } from './sync.ts';

/** Everything that works behind the game, for as long as the page lives. */
export function startBackground(): void {
  void checkSession();
  addEventListener('online', checkSession);
  announceLateRefusal();
  startOutbox();
  startSync();
  void installOffline();
  // The installed game takes its name from the manifest that the page links when the player installs it.
  effect(() => {
    const href = language.value === 'ko' ? '/manifest-ko.webmanifest' : '/manifest.webmanifest';
    document.querySelector('link[rel="manifest"]')?.setAttribute('href', href);
  });
}
