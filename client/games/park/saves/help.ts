// The stalls on today's park and on challenges, and whether help was taken there.
import * as z from 'zod/mini';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';

const BOARDS_KEPT = 16;

const recordSchema = z.object({ key: z.string(), stalls: z.int(), isHelped: z.boolean() });

type HelpRecord = z.infer<typeof recordSchema>;

/** By the key of the board's run, the latest first. */
export const helpRecords = createStore<readonly HelpRecord[]>({
  key: profileKey('park.help'),
  schema: z.array(recordSchema),
  initial: [],
});

export function helpOn(key: string, all = helpRecords.value): HelpRecord {
  return all.find((each) => each.key === key) ?? { key, stalls: 0, isHelped: false };
}

export function changeHelp(key: string, change: (record: HelpRecord) => Partial<HelpRecord>): void {
  helpRecords.update((all) => {
    const record = helpOn(key, all);
    return [{ ...record, ...change(record) }, ...all.filter((each) => each !== record)].slice(0, BOARDS_KEPT);
  });
}
