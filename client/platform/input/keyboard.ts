import { type Command, dispatchCommand, type Heading } from './commands.ts';

const HEADINGS: Readonly<Record<string, Heading>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

/** Enter, Space and Tab are left to the browser, since every control is a real one. */
export function listenToKeyboard(): void {
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    if (event.code === 'Tab') document.documentElement.dataset.input = 'keys';
    const command = commandOf(event);
    if (!command) return;
    // An Escape left to the browser would close a dialog that has to stay.
    if (command.type === 'cancel') event.preventDefault();
    if (event.repeat && command.type !== 'direction') return;
    if (dispatchCommand(command)) event.preventDefault();
  });
  addEventListener('pointerdown', () => {
    document.documentElement.dataset.input = 'pointer';
  });
}

/** Reads `code`, because `key` holds a Hangul letter or "Process" while a Korean input method is on. */
function commandOf({ code, shiftKey, target, isComposing }: KeyboardEvent): Command | undefined {
  if (code === 'Escape') return isComposing ? undefined : { type: 'cancel' };
  const isTyping =
    target instanceof Element && target.matches('textarea, input:not([type="range"], [type="checkbox"])');
  if (isTyping) return undefined;
  const heading = HEADINGS[code];
  if (heading) return { type: 'direction', heading, shifted: shiftKey };
  return /^(Key|Digit)/.test(code) ? { type: 'shortcut', code } : undefined;
}
