import { useEffect, useState } from 'preact/hooks';
import { askForToday } from './daily.ts';
import { startOnline } from './start.ts';

let todayChecked: Promise<unknown> | undefined;

/**
 * For a screen about accounts or dates, which may be the first that a visit opens. It starts the session and the
 * outbox, and checks the device's date against the server's. Returns whether that check has ended.
 */
export function useOnline(): boolean {
  const [isChecked, setChecked] = useState(false);
  useEffect(() => {
    startOnline();
    todayChecked ??= askForToday();
    void todayChecked.then(() => setChecked(true));
  }, []);
  return isChecked;
}
