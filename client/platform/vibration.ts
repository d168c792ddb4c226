import * as z from 'zod/mini';
import { createStore } from './store.ts';

export const CAN_VIBRATE = 'vibrate' in navigator;

export const isVibrationOn = createStore({ key: 'vibration', schema: z.boolean(), initial: true });

/** A pattern is in milliseconds: on, off, on. */
export function vibrate(pattern: readonly number[]): void {
  // A browser reports an error for a vibration before the first touch.
  if (CAN_VIBRATE && isVibrationOn.value && navigator.userActivation?.hasBeenActive)
    navigator.vibrate([...pattern]);
}
