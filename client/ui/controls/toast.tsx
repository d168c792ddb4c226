import { signal } from '@preact/signals';
import { useId, useLayoutEffect } from 'preact/hooks';

interface Toast {
  readonly id: number;
  readonly text: string;
  readonly topic: string;
}

const toasts = signal<readonly Toast[]>([]);
let nextId = 0;

/**
 * Shows and speaks a short message, for long enough to read it. A message with a topic is a response to the player's
 * last action, so the next message of that topic or the next touch dismisses it.
 */
export function showToast(text: string, topic?: string): void {
  const toast = { id: nextId++, text, topic: topic ?? text };
  toasts.value = [...toasts.peek().filter((each) => each.topic !== toast.topic), toast];
  const remove = (): void => {
    toasts.value = toasts.peek().filter((each) => each !== toast);
  };
  if (topic) addEventListener('pointerdown', remove, { once: true });
  setTimeout(remove, 1600 + text.length * 70);
}

/** A modal dialog hides the rest of the page from screen readers, so each has an outlet and the newest is used. */
const outlets = signal<readonly string[]>([]);

export function Toasts() {
  const id = useId();
  useLayoutEffect(() => {
    outlets.value = [...outlets.peek(), id];
    return () => {
      outlets.value = outlets.peek().filter((each) => each !== id);
    };
  }, [id]);
  const shown = outlets.value.at(-1) === id ? toasts.value : [];
  return (
    <div class="toasts" aria-live="polite">
      {shown.map((toast) => (
        <p key={toast.id} class="toast">
          {toast.text}
        </p>
      ))}
    </div>
  );
}
