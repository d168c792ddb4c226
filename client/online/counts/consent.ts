// Whether this device is counted.
import * as z from 'zod/mini';
import { createStore } from '../../platform/store.ts';

/** The browser's own setting, which overrules the game's. */
export const HAS_PRIVACY_CONTROL =
  'globalPrivacyControl' in navigator && navigator.globalPrivacyControl === true;

export const allowsCounting = createStore({ key: 'counting', schema: z.boolean(), initial: true });

/** The service wants one device in this many counted, or none for 0. Every answer of the API tells it. */
export const sampling = createStore({ key: 'count-one-in', schema: z.int(), initial: 1 });

export function noteSampling(oneIn: number): void {
  if (Number.isInteger(oneIn) && oneIn !== sampling.value) sampling.update(() => oneIn);
}

export function isCounting(): boolean {
  return allowsCounting.value && !HAS_PRIVACY_CONTROL && sampling.value > 0;
}
