/** What an endless board is called, and all that follows from its name without making it. */
import { present } from '../../core/result.ts';
import { ZONES, type Zone } from '../zones.ts';

/** Boards up to this grade are made from their names. */
export const TOP_GRADE = 10;
export const LAST_NUMBER = 999_999;

/** The grades above it hold the Master boards, which are shipped, and numbered from 1. */
export const TOP_MASTER_GRADE = 15;
export const MASTER_BOARDS = 200;
export const MASTER_BAYS = 4;

/** An endless board: the same for everyone, on every runtime, for good. */
export interface EndlessName {
  readonly grade: number;
  readonly number: number;
}

/** The numbers go through these in turn, so the list can never change. Like twists stand apart. */
export const TWISTS = [
  'rail-yard',
  'three-bays',
  'fog',
  'rainbow',
  'families',
  'narrow',
  'locks',
  'tiny-plaza',
  'giants',
  'teacups',
] as const;
export type Twist = (typeof TWISTS)[number];

const ID = /^e([1-9]\d?)-([1-9]\d{0,5})$/;

/** Whether boards of this grade are made from their names. */
export function isGrade(grade: number): boolean {
  return Number.isInteger(grade) && grade >= 1 && grade <= TOP_GRADE;
}

export function isEndlessNumber(number: number): boolean {
  return Number.isInteger(number) && number >= 1 && number <= LAST_NUMBER;
}

export function isMasterGrade(grade: number): boolean {
  return Number.isInteger(grade) && grade > TOP_GRADE && grade <= TOP_MASTER_GRADE;
}

function lastNumberOf(grade: number): number {
  return isMasterGrade(grade) ? MASTER_BOARDS : LAST_NUMBER;
}

export function isEndlessName({ grade, number }: EndlessName): boolean {
  return (isGrade(grade) || isMasterGrade(grade)) && isEndlessNumber(number) && number <= lastNumberOf(grade);
}

/** Such as `e7-1234`: the board's `id`, and its name in links. */
export function formatEndlessId({ grade, number }: EndlessName): string {
  return `e${grade}-${number}`;
}

/** Leading zeros are refused, so that each board has one id. */
export function parseEndlessId(id: string): EndlessName | undefined {
  const [, grade, number] = ID.exec(id) ?? [];
  const name = { grade: Number(grade), number: Number(number) };
  return isEndlessName(name) ? name : undefined;
}

/** A number has the same twist at every grade up to 10. A Master board has none. */
export function twistOf({ number }: Pick<EndlessName, 'number'>): Twist {
  return present(TWISTS[(number - 1) % TWISTS.length], `the twist of number ${number}`);
}

/** The scenery. Each round of the twists starts one zone later, so that every twist is seen in every zone. */
export function zoneOfEndless({ number }: Pick<EndlessName, 'number'>): Zone {
  const [round, place] = [Math.floor((number - 1) / TWISTS.length), (number - 1) % TWISTS.length];
  return present(ZONES[(place + round) % ZONES.length], `the zone of number ${number}`);
}

/** How often the bot should clear a board of this grade: 95% at grade 1, down to 5% at grade 10. */
export function clearPercentOf(grade: number): number {
  return 105 - 10 * grade;
}

/** How many bays a board has. */
export function baysOf(twist: Twist): number {
  return twist === 'three-bays' ? 3 : 4;
}
