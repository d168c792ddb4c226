import { KNOBS, type Knob } from '../../engine/chunkey/tuning.ts';
import { defineStrings } from '../shell/language.ts';
import { createTuning } from '../workshop/kit/tuning/tuning.ts';

const groups = defineStrings({
  en: { stone: 'The stone', throw: 'The throw', score: 'Scoring', opponent: 'The computer misjudges by' },
  ko: { stone: '돌', throw: '던지기', score: '점수', opponent: '컴퓨터의 판단 오차' },
});

type Group = keyof ReturnType<typeof groups>;

const SLIDERS: Readonly<Record<Knob, readonly [group: Group, unit: string, en: string, ko: string]>> = {
  slowestRoll: ['stone', ' m/s', 'Slowest roll', '최저 속도'],
  fastestRoll: ['stone', ' m/s', 'Fastest roll', '최고 속도'],
  friction: ['stone', ' m/s²', 'Friction', '마찰'],
  frictionPercent: ['stone', '%', 'Friction varies by', '라운드별 마찰 변화'],
  bumpPercent: ['stone', '%', 'Bumps', '땅의 요철'],
  swingS: ['stone', ' s', 'Power swing', '힘이 차는 시간'],
  runSpeed: ['throw', ' m/s', 'Running speed', '달리는 속도'],
  lineM: ['throw', ' m', 'Foul line', '파울 선'],
  spearErrorPercent: ['throw', '%', 'Spear error', '창의 오차'],
  catchSpeed: ['throw', ' m/s', 'Catches under', '돌을 잡는 속도'],
  keptSpeedPercent: ['throw', '%', 'Speed after toppling', '부딪친 뒤 속도'],
  closeCm: ['score', ' cm', 'Two points within', '2점 거리'],
  winningScore: ['score', '', 'Points to win', '승리 점수'],
  easyMisjudgePercent: ['opponent', '%', 'Easy', '쉬움'],
  normalMisjudgePercent: ['opponent', '%', 'Normal', '보통'],
  hardMisjudgePercent: ['opponent', '%', 'Hard', '어려움'],
};

export const tuning = createTuning(
  'chunkey.tuning',
  (Object.keys(KNOBS) as Knob[]).map((name) => {
    const [group, unit, en, ko] = SLIDERS[name];
    return { name, ...KNOBS[name], unit, label: defineStrings({ en, ko }), group: () => groups()[group] };
  }),
);
