// Samsung Internet's dark mode repaints a page whatever `color-scheme` says, and does not tell the page that it is on.
// So each of its players is told once how to turn it off.
import { render } from 'preact';
import * as z from 'zod/mini';
import { createStore } from '../platform/store.ts';
import { settings as t } from '../texts/account.ts';
import { Button } from './controls/button.tsx';
import { Dialog } from './controls/dialog.tsx';

/** A game has been played by now, and no clock is running. */
const AT_REST = 'main:is([data-session="paused"], [data-session="result"]):has(dialog[open])';
/** The result's stars land first. */
const AFTER_MS = 2000;

const isTold = createStore({ key: 'told-of-dark-mode', schema: z.boolean(), initial: false });

export function tellOfDarkMode(root: Element): void {
  if (isTold.value) return;
  const host = document.createElement('div');
  const isAtRest = () => root.querySelector(AT_REST) !== null;
  const observer = new MutationObserver(follow);
  let timer: number | undefined;

  function follow(): void {
    if (isAtRest()) {
      timer ??= window.setTimeout(show, AFTER_MS);
      return;
    }
    clearTimeout(timer);
    timer = undefined;
    render(null, host);
  }

  function show(): void {
    // Another tab may have told them meanwhile.
    if (!isTold.value) render(<Note onClose={close} />, root.appendChild(host));
  }

  function close(): void {
    isTold.update(() => true);
    observer.disconnect();
    render(null, host);
  }

  observer.observe(root, { subtree: true, childList: true, attributeFilter: ['data-session', 'open'] });
  follow();
}

function Note({ onClose }: { readonly onClose: () => void }) {
  const { title, why, how, done } = t().darkMode;
  return (
    <Dialog title={title} interrupts="taps-and-keys" onClose={onClose}>
      <p>{why}</p>
      <p class="well">{how}</p>
      <Button tone="green" icon="check" primary onClick={onClose}>
        {done}
      </Button>
    </Dialog>
  );
}
