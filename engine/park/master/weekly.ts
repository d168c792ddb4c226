import { daysBetween, FIRST_PARK_DATE, mondayOf } from '../../site/calendar.ts';
import { type EndlessName, MASTER_BOARDS, TOP_GRADE, TOP_MASTER_GRADE } from '../endless/name.ts';

const GRADES = TOP_MASTER_GRADE - TOP_GRADE;

/**
 * The Master board of the week, Monday to Sunday in Korea, that holds a park's date. The weeks take the grades in turn.
 * They count the numbers down, because the ladder counts them up, so the board is new to nearly everyone.
 */
export function masterOfWeek(date: string): EndlessName {
  const week = daysBetween(mondayOf(FIRST_PARK_DATE), mondayOf(date)) / 7;
  return {
    grade: TOP_GRADE + 1 + (week % GRADES),
    number: MASTER_BOARDS - (Math.floor(week / GRADES) % MASTER_BOARDS),
  };
}
