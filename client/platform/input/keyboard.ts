import { type Command, dispatchCommand, type Heading } from './commands.ts';

const HEADINGS: Readonly<Record<string, Heading>> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'left',
  ArrowRight: 'right',
};

const INPUT_METHOD_KEY_CODE = 229;

/** Enter, Space and Tab are left to the browser, since every control is a real one. */
export function listenToKeyboard(): void {
  addEventListener('keydown', leaveToInputMethod, true);
  addEventListener('keydown', (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
    const pressesControl = (event.key === 'Enter' || event.key === ' ') && !isTyping(event);
    if (event.code === 'Tab' || pressesControl) document.documentElement.dataset.input = 'keys';
    // A press can move the focus, and a key that is held would go on to press the next control.
    if (pressesControl && event.repeat && event.key === 'Enter') event.preventDefault();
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

/**
 * The Enter that confirms a conversion must not submit, nor the Escape that drops one close a dialog. Safari sends
 * both after the composition has ended, and then only their key code tells.
 */
function leaveToInputMethod(event: KeyboardEvent): void {
  if (!isTyping(event) || !(event.isComposing || event.keyCode === INPUT_METHOD_KEY_CODE)) return;
  event.stopImmediatePropagation();
  if (event.key === 'Enter' || event.key === 'Escape') event.preventDefault();
}

/**
 * Names a key for a shortcut, as `KeyZ` or `Digit1`. A Latin letter goes by what it types, wherever the layout has
 * put it. Anything else goes by its place: Hangul, Cyrillic, and the digits, which are accented letters in France.
 */
export function shortcutOf({ key, code }: Pick<KeyboardEvent, 'key' | 'code'>): string {
  const isLatinLetter = /^\p{Script=Latin}$/u.test(key) && !code.startsWith('Digit');
  // An East Asian input method can type full-width letters.
  return isLatinLetter ? `Key${key.normalize('NFKC').toUpperCase()}` : code;
}

function isTyping({ target }: KeyboardEvent): boolean {
  return (
    target instanceof Element && target.matches('textarea, input:not([type="range"], [type="checkbox"])')
  );
}

function commandOf(event: KeyboardEvent): Command | undefined {
  if (event.code === 'Escape') return { type: 'cancel' };
  if (isTyping(event)) return undefined;
  const heading = HEADINGS[event.code];
  if (heading) return { type: 'direction', heading, shifted: event.shiftKey };
  const code = shortcutOf(event);
  return /^(Key|Digit)/.test(code) ? { type: 'shortcut', code } : undefined;
}
