export const HOME = '/arcade/chunkey';
export const HELP = `${HOME}/help`;
export const GAUNTLET = `${HOME}/ladder`;
export const FOR_TWO = `${HOME}/two`;

export function rungHref(number: number): string {
  return `${HOME}/${number}`;
}
