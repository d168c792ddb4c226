import { signal } from '@preact/signals';
import type { ComponentChildren, FunctionComponent } from 'preact';
import { withTexts } from '../texts/language.ts';
import { FailedScreen, LoadingScreen } from './notice-screen.tsx';

interface Fallbacks {
  readonly loading: ComponentChildren;
  readonly failed: ComponentChildren;
}

export type LazyComponent<Props> = FunctionComponent<Props> & { preload(): Promise<unknown> };

/** A component whose code and texts are fetched when it is first rendered. The fallbacks are whole screens unless given. */
export function lazy<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
  fallbacks: Fallbacks = { loading: <LoadingScreen />, failed: <FailedScreen /> },
): LazyComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | keyof Fallbacks>('loading');
  let started = false;
  function Lazy(props: Props) {
    if (!started) {
      started = true;
      withTexts(load())
        .catch(() => 'failed' as const)
        .then((outcome) => {
          loaded.value = outcome;
        });
    }
    const Loaded = loaded.value;
    return typeof Loaded === 'string' ? fallbacks[Loaded] : <Loaded {...props} />;
  }
  return Object.assign(Lazy, { preload: () => withTexts(load()) });
}
