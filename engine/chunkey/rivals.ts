// The five opponents of the gauntlet. Each plans a round from an `Outlook`, which holds nothing hidden.

import { between } from '../core/fractions.ts';
import type { Random } from '../core/random.ts';
import { type Gear, PLAIN_GEAR } from './gear.ts';
import { isLevel } from './levels.ts';
import type { Plan } from './opponent.ts';
import type { Opponent, Rival } from './roster.ts';
import type { Outlook } from './sight.ts';
import { catchSpeedOf } from './stone.ts';
import { hurryOf } from './tuning.ts';

type Range = readonly [number, number];

interface Style {
  readonly power: Range;
  readonly throwS: Range;
  /** The most by which its eye misreads the friction. */
  readonly misjudge: number;
  /** The share of the catching speed at which it wants the stone to meet its spear. At 0 it aims at the stop. */
  readonly meets: number;
  /** How much each earlier roll counts beside the one that it is watching. */
  readonly memory?: number;
}

const SAFE: Style = { power: [0.25, 0.55], throwS: [2.6, 3.3], misjudge: 0.1, meets: 0 };
/** All or nothing: the stone is caught for two points, or knocks the spear down and runs on. */
const RISKY: Style = { power: [0.6, 0.9], throwS: [1.8, 2.4], misjudge: 0.06, meets: 0.9 };

const STYLES: Readonly<Record<Rival, (outlook: Outlook) => Style>> = {
  catcher: () => ({ power: [0.1, 0.5], throwS: [0.7, 1.1], misjudge: 0.22, meets: 0.8 }),
  patient: () => ({ power: [0.2, 0.6], throwS: [4, 4.2], misjudge: 0.15, meets: 0 }),
  long: () => ({ power: [0.85, 1], throwS: [2, 3], misjudge: 0.26, meets: 0 }),
  reader: () => ({ power: [0.2, 0.8], throwS: [2.2, 3.2], misjudge: 0.35, meets: 0.6, memory: 0.8 }),
  daring: ({ lead }) => (takesRisks(lead) ? RISKY : SAFE),
};

const GEAR: Readonly<Record<Rival, Gear>> = {
  catcher: { stone: 'sandstone', spear: 'cane' },
  patient: { stone: 'granite', spear: 'hickory' },
  long: { stone: 'quartz', spear: 'ash' },
  reader: { stone: 'quartz', spear: 'ash' },
  daring: { stone: 'granite', spear: 'cane' },
};

/** Whether the daring rival takes risks with this lead. */
export function takesRisks(lead: number): boolean {
  return lead < 0;
}

export function gearOf(opponent: Opponent): Gear {
  return isLevel(opponent) ? PLAIN_GEAR : GEAR[opponent];
}

export function planRival(rival: Rival, outlook: Outlook, random: Random): Plan {
  const { tuning, readings, stoneKind } = outlook;
  const { power, throwS, misjudge, meets, memory = 0 } = STYLES[rival](outlook);
  const remembered = readings.reduce((sum, reading) => sum + reading, 0) / readings.length;
  return {
    power: between(random, ...power),
    throwS: between(random, ...throwS) * hurryOf(tuning),
    guessedFriction: readings.length > 0 ? remembered : tuning.friction,
    trustsEye: 1 / (1 + memory * readings.length),
    misjudge: between(random, -misjudge, misjudge),
    meetingSpeed: catchSpeedOf(tuning, stoneKind) * meets,
  };
}
