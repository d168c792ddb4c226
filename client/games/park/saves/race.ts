import * as z from 'zod/mini';
import type { RoundView } from '../../../../engine/park/race/protocol.ts';
import { randomId } from '../../../platform/random-id.ts';
import { createStore } from '../../../platform/store.ts';
import { entryNote } from '../../../ui/navigation.ts';

/** Who this device is in any race: its secret, and the name that it last gave. */
export const racer = createStore<{ key?: string; name?: string }>({
  key: 'park.racer',
  schema: z.object({ key: z.optional(z.string()), name: z.optional(z.string()) }),
  initial: {},
});

const savedRound = z.object({
  code: z.string(),
  round: z.int(),
  /** Tells rounds of one number apart, since a club's room counts from one each time that it opens. */
  startedAtMs: z.optional(z.number()),
  actions: z.array(z.string()),
});

/** What this device has done in its latest round, of which the room may not have heard yet. */
export const savedActions = createStore<z.infer<typeof savedRound> | null>({
  key: 'park.race',
  schema: z.nullable(savedRound),
  initial: null,
});

export function actionsSavedIn(code: string, round: Pick<RoundView, 'number' | 'startedAtMs'>): string[] {
  const saved = savedActions.value;
  if (saved?.code !== code || saved.round !== round.number) return [];
  return (saved.startedAtMs ?? round.startedAtMs) === round.startedAtMs ? saved.actions : [];
}

/** Set on the history entry of a room that this player has just opened, so that they are not asked their name again. */
export const isFounder = entryNote('founder', z.boolean());

/** The history entry holds a copy, so that a reload finds its seat even where a chat app's browser blocks storage. */
const notedKey = entryNote('racer', z.string());

export function seatKey(): string {
  racer.update((saved) => ({ ...saved, key: saved.key ?? notedKey.read() ?? randomId() + randomId() }));
  const { key = '' } = racer.value;
  notedKey.write(key);
  return key;
}
