// Reads the values of arguments and options that several commands share, or that an owner types.
import { InvalidArgumentError } from 'commander';
import * as z from 'zod/mini';
import { FIRST_PARK_DATE, isParkDate } from '../../engine/site/calendar.ts';
import { MOST_SHARDS } from '../../worker/db/shard-names.ts';

export function wholeNumber(what: string, least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`${what} is a whole number from ${least} to ${most}.`);
  };
}

export const parsePort = wholeNumber('A port', 0, 65_535);
export const parseShards = wholeNumber('The number of shards', 1, MOST_SHARDS);

export function parseDate(text: string): string {
  if (isParkDate(text)) return text;
  throw new InvalidArgumentError(`A date is written YYYY-MM-DD, from ${FIRST_PARK_DATE} on.`);
}

const contactSchema = z.union([z.literal(''), z.email(), z.url({ protocol: /^https$/ })]);

export function parseContact(text: string): string {
  const contact = text
    .trim()
    .replace(/^mailto:/i, '')
    .replace(/^https:/i, 'https:');
  if (contact.length <= 200 && contactSchema.safeParse(contact).success) return contact;
  throw new InvalidArgumentError('The contact is a mail address, an https:// address, or "" for none.');
}

export function parseOneIn(text: string): string {
  if (/^\d{1,5}$/.test(text)) return String(Number(text));
  throw new InvalidArgumentError('Give a whole number below 100,000: 1 counts every device, and 0 none.');
}
