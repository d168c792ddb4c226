import { useEffect, useLayoutEffect, useState } from 'preact/hooks';
import { recheckSignIn } from './player.ts';
import type { Failure, Reply } from './request.ts';

export interface Loaded<Value> {
  readonly value?: Value;
  readonly failure?: Failure;
}

/** A count that rises when the player returns to the page, the connection comes back, or `reload` is called. */
export function useRound(): readonly [round: number, reload: () => void] {
  const [round, setRound] = useState(0);
  const reload = (): void => {
    // The player's row is found and shown by name, which another device may have changed meanwhile.
    void recheckSignIn();
    setRound((count) => count + 1);
  };
  useEffect(() => {
    const onVisible = () => document.hidden || reload();
    addEventListener('online', reload);
    document.addEventListener('visibilitychange', onVisible);
    return () => {
      removeEventListener('online', reload);
      document.removeEventListener('visibilitychange', onVisible);
    };
  }, []);
  return [round, reload];
}

/** Loads again when either key changes. A new `round` keeps showing the old value, unless what it shows is gone. */
export function useReply<Value>(subject: string, round: string, load: () => Reply<Value>): Loaded<Value> {
  const [state, setState] = useState<Loaded<Value> & { subject?: string; round?: string }>({});
  // The request is on its way while the screen is first painted.
  useLayoutEffect(() => {
    let wanted = true;
    void load().then((reply) => {
      if (!wanted) return;
      setState((old) => {
        if (reply.ok) return { subject, round, value: reply.value };
        return old.subject === subject && old.value !== undefined && reply.error.code !== 'not-found'
          ? old
          : { subject, round, failure: reply.error };
      });
    });
    return () => {
      wanted = false;
    };
  }, [subject, round]);
  return state.subject === subject && (state.round === round || !state.failure) ? state : {};
}
