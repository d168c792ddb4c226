import * as z from 'zod/mini';
import type { Booster } from '../../../../engine/park/pieces.ts';
import {
  mergeProgress,
  NO_PROGRESS,
  progressSchema,
  withBoosterSpent,
} from '../../../../engine/park/progress.ts';
import { profileKey } from '../../../platform/profile.ts';
import { randomId } from '../../../platform/random-id.ts';
import { createStore } from '../../../platform/store.ts';

export const progress = createStore({
  key: profileKey('park.progress'),
  schema: progressSchema,
  initial: NO_PROGRESS,
  merge: mergeProgress,
});

/** The random name under which this browser counts its tries and the boosters it spends. */
const device = createStore({
  key: 'device',
  schema: z.string().check(z.regex(/^[a-f0-9]{16}$/)),
  initial: randomId(),
});

export function deviceName(): string {
  // The name is stored when it is first used.
  device.update((id) => id);
  return device.value;
}

export function spendBooster(booster: Booster): void {
  progress.update((facts) => withBoosterSpent(facts, deviceName(), booster));
}
