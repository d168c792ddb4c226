import { useEffect } from 'preact/hooks';
import { askForToday, isTodayChecked } from './daily.ts';
import { checkSession } from './session.ts';
import { startOnline } from './start.ts';

/** For a screen about accounts or dates, which may be the first that a visit opens. */
export function useOnline(): void {
  useEffect(() => {
    startOnline();
    void checkSession();
    if (!isTodayChecked.peek()) void askForToday();
  }, []);
}
