/**
 * The locale for a language's numbers and dates: the browser's own region of it, such as `es-MX`, and otherwise `home`.
 * Each language's texts get a copy of this file, because they arrive ahead of the game.
 */
export function regional(home: string): string {
  const isOwn = (tag: string) =>
    /^[a-z]{2}-([a-z]{2}|\d{3})$/i.test(tag) && tag.toLowerCase().startsWith(home.slice(0, 3));
  return globalThis.navigator?.languages.find(isOwn) ?? home;
}
