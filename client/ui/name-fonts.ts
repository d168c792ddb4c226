/**
 * Tells the browser where the font has the letters that no text of the game uses. It fetches a slice of them only when
 * a name on the screen needs it. Until then, and offline, that name is in the system's font.
 */
export function declareNameFonts(): void {
  import('virtual:name-fonts.css').catch(() => undefined);
}
