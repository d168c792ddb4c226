import { startOnline } from './online/start.ts';
import { language } from './shell/language.ts';

/**
 * Fetches all that the first screen did not need. Call it, as often as you like, when a board has become playable
 * or a menu has stood for a while, so that none of it competes with the first download.
 */
export function finishStartUp(): void {
  startOnline();
  // Otherwise the first dialog would open in a mixture of fonts.
  if (language.peek() === 'ko') for (const face of document.fonts) face.load().catch(() => undefined);
}
