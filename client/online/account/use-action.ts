import { useSignal } from '@preact/signals';
import type { Failure, Reply } from '../request.ts';

export interface Action {
  readonly busy: boolean;
  readonly failure: Failure | undefined;
  /** Does nothing while busy, so that a double tap sends one request. */
  run<Answer>(send: () => Reply<Answer>, onDone?: (answer: Answer) => void): Promise<void>;
  clear(): void;
}

/** The state of a request that a button starts. */
export function useAction(): Action {
  const state = useSignal<'busy' | Failure | undefined>(undefined);
  return {
    busy: state.value === 'busy',
    failure: state.value === 'busy' ? undefined : state.value,
    async run(send, onDone) {
      if (state.peek() === 'busy') return;
      state.value = 'busy';
      const reply = await send();
      state.value = reply.ok ? undefined : reply.error;
      if (reply.ok) onDone?.(reply.value);
    },
    clear() {
      if (state.peek() !== 'busy') state.value = undefined;
    },
  };
}
