import { computed, signal } from '@preact/signals';
import * as z from 'zod/mini';
import { LANGUAGE_CODES } from '../../engine/site/languages.ts';
import { createStore } from './store.ts';

const volume = z.number().check(z.minimum(0), z.maximum(1));

/** `auto` follows the browser. */
const schema = z.object({
  language: z.enum(['auto', ...LANGUAGE_CODES]),
  motion: z.enum(['auto', 'reduced', 'full']),
  music: volume,
  effects: volume,
});

export type Settings = z.infer<typeof schema>;

export const settings = createStore<Settings>({
  key: 'settings',
  schema,
  initial: { language: 'auto', motion: 'auto', music: 0.6, effects: 0.8 },
});

export function changeSettings(change: Partial<Settings>): void {
  settings.update((old) => ({ ...old, ...change }));
}

const motionQuery = matchMedia('(prefers-reduced-motion: reduce)');
const systemReducesMotion = signal(motionQuery.matches);
motionQuery.addEventListener('change', ({ matches }) => {
  systemReducesMotion.value = matches;
});

export const reducedMotion = computed(() => {
  const { motion } = settings.value;
  return motion === 'auto' ? systemReducesMotion.value : motion === 'reduced';
});
