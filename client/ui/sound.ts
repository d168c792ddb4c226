import { effect } from '@preact/signals';
import { BUTTON } from '../platform/audio/effects.ts';
import { playSound, setVolumes, startSound } from '../platform/audio/sound.ts';
import { settings } from '../platform/settings.ts';

/** Starts the sound at the player's volumes, and gives every button its click. */
export function connectSound(): void {
  effect(() => setVolumes(settings.value));
  startSound();
  addEventListener('click', ({ target }) => {
    if (target instanceof Element && target.closest('.button')) playSound(BUTTON);
  });
}
