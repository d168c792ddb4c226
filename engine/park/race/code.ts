/** A race's code names its room. A club's standing code is an ordinary one, then a zero and the club's id. */

/** No vowels, so that a code spells nothing. Ten of these are 42 bits. */
const LETTERS = 'bcdfghjkmnpqrstvwxz';
export const CODE_LENGTH = 10;
const LONGEST_CLUB_ID = 14;
const CODE = new RegExp(`^[${LETTERS}]{${CODE_LENGTH}}(?:0[0-9a-z]{12}(?:[0-9a-z]{2})?)?`);

/** Forgives capitals, and whatever a message left stuck to the end. */
export function parseRaceCode(text: string): string | undefined {
  return CODE.exec(text.slice(0, CODE_LENGTH + 1 + LONGEST_CLUB_ID).toLowerCase())?.[0];
}

/** Takes one random number a letter. */
export function raceCode(randoms: Iterable<number>): string {
  return Array.from(randoms, (random) => LETTERS[random % LETTERS.length])
    .slice(0, CODE_LENGTH)
    .join('');
}

export function clubRaceCode(randoms: Iterable<number>, clubId: string): string {
  return `${raceCode(randoms)}0${clubId.toLowerCase()}`;
}

export function clubIdIn(code: string): string | undefined {
  return code.slice(CODE_LENGTH + 1).toUpperCase() || undefined;
}
