import { DAILY_RECIPE } from '../../../../engine/park/daily.ts';
import { RECIPE_RANGES, type Recipe } from '../../../../engine/park/generator/recipe.ts';
import { createTuning } from '../../../editor/tuning/tuning.ts';
import { parkEditor as t } from '../../../texts/park-editor.ts';

type Name = keyof Recipe;

/** In the order of the sliders. */
const GROUPS: Readonly<Record<Name, keyof ReturnType<typeof t>['recipe']['groups']>> = {
  cols: 'depot',
  rows: 'depot',
  bays: 'depot',
  plaza: 'depot',
  maxRides: 'mix',
  maxGuests: 'mix',
  colors: 'mix',
  palette: 'mix',
  teacup: 'mix',
  viking: 'mix',
  coaster: 'mix',
  carousel: 'mix',
  ferris: 'mix',
  placements: 'mix',
  rails: 'twists',
  mysteries: 'twists',
  locks: 'twists',
  fountains: 'twists',
  flowerbeds: 'twists',
  obstacleOnRail: 'twists',
  open: 'queue',
  streakPercent: 'queue',
  groupPercent: 'queue',
  minCoverPercent: 'gates',
  maxGaps: 'gates',
  maxFree: 'gates',
};

/** The generator's recipe as sliders, which start at the daily park's. */
export const recipeTuning = createTuning(
  'workshop.recipe',
  (Object.keys(GROUPS) as Name[]).map((name) => ({
    name,
    ...RECIPE_RANGES[name],
    initial: DAILY_RECIPE[name],
    unit: name.endsWith('Percent') ? '%' : undefined,
    label: () => t().recipe.settings[name],
    group: () => t().recipe.groups[GROUPS[name]],
  })),
);
