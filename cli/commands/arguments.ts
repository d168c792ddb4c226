// Reads the values of arguments and options that several commands share, or that an owner types.
import { isIP } from 'node:net';
import { InvalidArgumentError } from 'commander';
import * as z from 'zod/mini';
import { FIRST_PARK_DATE, isParkDate } from '../../engine/site/calendar.ts';
import { MOST_SHARDS } from '../../worker/db/shard-names.ts';
import { LOOPBACK } from '../local/addresses.ts';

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

/** An address as people type it: with or without `https://`, and with or without its closing slash. */
export function parseOrigin(text: string): string {
  const typed = text.trim();
  const isNearby = /^(localhost|[\d.]+|\[[\d:a-f]+\])(?:[:/]|$)/i.test(typed);
  const url = URL.parse(typed.includes('://') ? typed : `${isNearby ? 'http' : 'https'}://${typed}`);
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return url.origin;
  throw new InvalidArgumentError('Give an address with no path, such as https://park.example.com.');
}

export function parseDomain(text: string): string {
  if (text.trim() === '') return '';
  const { host } = new URL(parseOrigin(text));
  if (z.regexes.domain.test(host) || /^[a-z\d.-]+\.xn--[a-z\d-]+$/.test(host)) {
    if (!host.endsWith('.workers.dev')) return host;
    throw new InvalidArgumentError('For the address on workers.dev, give "".');
  }
  throw new InvalidArgumentError('A domain is a name such as park.example.com.');
}

export function parseSubdomain(text: string): string {
  const name = text
    .trim()
    .toLowerCase()
    .replace(/\.workers\.dev$/, '');
  if (/^(?!-)[a-z\d-]{1,63}(?<!-)$/.test(name)) return name;
  throw new InvalidArgumentError('A subdomain has up to 63 letters a to z, digits and inner hyphens.');
}

export function parseHost(text: string): string {
  const host = text.trim().replace(/^\[(.*)\]$/, '$1');
  if (host === 'localhost') return LOOPBACK;
  if (isIP(host)) return host;
  throw new InvalidArgumentError("Give one of this machine's IP addresses, or 0.0.0.0 for all of them.");
}
