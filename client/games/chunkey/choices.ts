// The gear and the field last chosen on this device.
import * as z from 'zod/mini';
import { allowedGear } from '../../../engine/chunkey/gauntlet.ts';
import { type Gear, PLAIN_GEAR } from '../../../engine/chunkey/gear.ts';
import { FIELDS, type Field } from '../../../engine/chunkey/roster.ts';
import { createStore } from '../../platform/store.ts';
import { fame } from './cabinet/record.ts';
import { gearSchema } from './saved-match.ts';

/** The player's against the computer, or one side's in a match for two. */
export type Kit = 'own' | 'left' | 'right';

const choices = createStore<Readonly<Record<Kit, Gear> & { field: Field }>>({
  key: 'chunkey.choices',
  schema: z.object({ own: gearSchema, left: gearSchema, right: gearSchema, field: z.enum(FIELDS) }),
  initial: { own: PLAIN_GEAR, left: PLAIN_GEAR, right: PLAIN_GEAR, field: 'plaza' },
});

/** Another profile may have chosen what this one's fame has not opened. */
export function chosenGear(kit: Kit): Gear {
  return allowedGear(choices.value[kit], fame());
}

export function chooseGear(kit: Kit, change: Partial<Gear>): void {
  choices.update((all) => ({ ...all, [kit]: { ...all[kit], ...change } }));
}

export function chosenField(): Field {
  return choices.value.field;
}

export function chooseField(field: Field): void {
  choices.update((all) => ({ ...all, field }));
}
