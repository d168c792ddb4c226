import { quote } from '../../engine/core/finding.ts';
import { dateInKorea, FIRST_PARK_DATE, isParkDate } from '../../engine/park/calendar.ts';
import type { AppContext } from '../scope.ts';
import { ApiError } from './errors.ts';

/** The route's `:date`, which must have a park by now. */
export function dateParam(c: AppContext): string {
  const date = c.req.param('date') ?? '';
  const today = dateInKorea(c.env.nowMs);
  if (isParkDate(date) && date <= today) return date;
  throw new ApiError(
    'not-found',
    `There is no park for ${quote(date)}. Dates run from ${FIRST_PARK_DATE} to ${today}.`,
  );
}
