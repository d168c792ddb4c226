// What the operator chooses on deploying. The first shard remembers it, so a later deployment need not say it again.
import { InvalidArgumentError } from 'commander';
import * as z from 'zod/mini';
import { literal, type Sql } from '../remote/account.ts';

export interface SiteSettings {
  readonly contact?: string | undefined;
  readonly countOneIn?: string | undefined;
}

/** The Worker's variable for each. */
const VARS = { contact: 'CONTACT', countOneIn: 'COUNT_ONE_IN' } as const;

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

/** Stores the settings that were given, and answers with wrangler's arguments for all that are stored. */
export async function settleSettings(sql: Sql, given: SiteSettings): Promise<string[]> {
  const writes = Object.entries(VARS).flatMap(([setting, name]) => {
    const value = given[setting as keyof SiteSettings];
    return value === undefined
      ? []
      : `insert or replace into settings (name, value) values ('${name}', ${literal(value)});`;
  });
  const stored = await sql<{ name: string; value: string }>(
    `${writes.join(' ')} select name, value from settings where name in (${Object.values(VARS).map(literal)})`.trim(),
  );
  return stored
    .filter(({ value }) => value !== '')
    .flatMap(({ name, value }) => ['--var', `${name}:${value}`]);
}
