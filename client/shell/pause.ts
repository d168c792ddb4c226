import { useLayoutEffect } from 'preact/hooks';
import { useCommands } from '../platform/input/commands.ts';
import { interceptBack } from './navigation.ts';

/** While a game is running, calls `pause` on Escape, P, a gamepad's B or Start, Back, and leaving the app. */
export function usePauseTriggers(isRunning: boolean, pause: () => void): void {
  useCommands((command) => {
    const pauses =
      command.type === 'cancel' ||
      command.type === 'pause' ||
      (command.type === 'shortcut' && command.code === 'KeyP');
    if (isRunning && pauses) pause();
    return isRunning && pauses;
  });

  useLayoutEffect(() => {
    if (!isRunning) return undefined;
    const pauseIfHidden = (): void => {
      if (document.hidden) pause();
    };
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('visibilitychange', pauseIfHidden, { signal });
    addEventListener('blur', pause, { signal });
    addEventListener('pagehide', pause, { signal });
    signal.addEventListener('abort', interceptBack(pause));
    // The page may have opened in a background tab.
    pauseIfHidden();
    return () => listening.abort();
  }, [isRunning, pause]);
}
