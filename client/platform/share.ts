import { signal } from '@preact/signals';

export interface ShareMessage {
  readonly title: string;
  readonly text: string;
  readonly url: string;
}

/** `manual` means that nothing left the page, so the player has to be shown the text to copy. */
export type ShareOutcome = 'shared' | 'cancelled' | 'copied' | 'manual';

/** How many messages this page has passed on, or shown for copying. */
export const shareCount = signal(0);

/** Tries the system's sheet, then the clipboard. Call it straight from a gesture: both need one. */
export async function share(message: ShareMessage): Promise<ShareOutcome> {
  const outcome = await passOn(message);
  if (outcome !== 'cancelled') shareCount.value++;
  return outcome;
}

async function passOn(message: ShareMessage): Promise<ShareOutcome> {
  if (typeof navigator.share === 'function') {
    try {
      await navigator.share({ ...message, title: unmarked(message.title), text: unmarked(message.text) });
      return 'shared';
    } catch (error) {
      // Closing the sheet is a choice, and a second tap while it is open is refused as an invalid state.
      const name = error instanceof DOMException ? error.name : '';
      if (name === 'AbortError' || name === 'InvalidStateError') return 'cancelled';
    }
  }
  return (await copyText(plainTextOf(message))) ? 'copied' : 'manual';
}

export function plainTextOf({ text, url }: ShareMessage): string {
  return `${unmarked(text)}\n${url}`;
}

/** The build marks where a line of Japanese may break. A text that leaves the page, or is stored, must not keep that. */
export function unmarked(text: string): string {
  return text.replaceAll('\u200b', '');
}

/** True only once the browser has confirmed the copy. Chat apps and plain HTTP often have no clipboard. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
