import { useEffect, useState } from 'preact/hooks';
import { wait } from '../platform/wait.ts';
import { isClockConfirmed } from './clock.ts';
import { recheckSignIn } from './player.ts';
import { SHORT_WAIT_MS } from './request.ts';
import { startOnline } from './start-up.ts';

/**
 * For a screen about accounts or dates, which may be the first that a visit opens. Returns whether the server has
 * had its chance to say which day it is.
 */
export function useOnline(askWhoIsSignedIn = recheckSignIn): boolean {
  const [hasWaited, setWaited] = useState(false);
  useEffect(() => {
    void startOnline();
    void Promise.race([askWhoIsSignedIn(), wait(SHORT_WAIT_MS)]).then(() => setWaited(true));
  }, []);
  return hasWaited || isClockConfirmed.value;
}
