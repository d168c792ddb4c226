export const LONGEST_NAME = 64;

/** A level's name as a file would give it back, with nothing in it that hides or reorders text. */
export function plainName(name: string): string {
  const hidden = /[\s\p{Cc}\p{Cs}\p{Bidi_Control}\u200B\uFFFD]+/gu;
  return name.slice(0, LONGEST_NAME).replace(hidden, ' ').trim();
}

/** A level's name, if its author gave it one in place of `unnamed`. */
export function givenName(id: string, unnamed: string): string | undefined {
  return (id !== unnamed && plainName(id)) || undefined;
}
