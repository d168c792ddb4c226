import { InvalidArgumentError } from 'commander';
import { FIRST_PARK_DATE, isParkDate } from '../../engine/site/calendar.ts';
import { confirm } from '../operator/terminal/confirm.ts';
import { SetupError } from '../package/config.ts';

export interface YesOption {
  readonly yes?: true;
}

export const YES = ['-y, --yes', 'do not ask first'] as const;

export async function requireYes(
  { yes }: YesOption,
  question: string,
  refusal = 'Nothing was changed.',
): Promise<void> {
  if (!yes && !(await confirm(question))) throw new SetupError(refusal);
}

export function parseDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new InvalidArgumentError(`A date is written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}

export function parseWhole(text: string): number {
  if (/^\d{1,9}$/.test(text)) return Number(text);
  throw new InvalidArgumentError('It is a whole number, 0 or more.');
}
