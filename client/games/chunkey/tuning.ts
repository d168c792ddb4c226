import { KNOBS, type Knob } from '../../../engine/chunkey/tuning.ts';
import { createTuning } from '../../editor/tuning/tuning.ts';
import { chunkey as t } from '../../texts/chunkey.ts';

type Group = keyof ReturnType<typeof t>['knobGroups'];

const SLIDERS: Readonly<Record<Knob, readonly [group: Group, unit: string]>> = {
  slowestRoll: ['stone', ' m/s'],
  fastestRoll: ['stone', ' m/s'],
  friction: ['stone', ' m/s²'],
  frictionPercent: ['stone', '%'],
  bumpPercent: ['stone', '%'],
  swingS: ['stone', ' s'],
  runSpeed: ['throw', ' m/s'],
  lineM: ['throw', ' m'],
  spearErrorPercent: ['throw', '%'],
  catchSpeed: ['throw', ' m/s'],
  keptSpeedPercent: ['throw', '%'],
  closeCm: ['score', ' cm'],
  winningScore: ['score', ''],
  easyMisjudgePercent: ['opponent', '%'],
  normalMisjudgePercent: ['opponent', '%'],
  hardMisjudgePercent: ['opponent', '%'],
};

export const tuning = createTuning(
  'chunkey.tuning',
  (Object.keys(KNOBS) as Knob[]).map((name) => {
    const [group, unit] = SLIDERS[name];
    return { name, ...KNOBS[name], unit, label: () => t().knobs[name], group: () => t().knobGroups[group] };
  }),
);
