import { join } from 'node:path';
import { Command } from 'commander';
import { type CurvePoint, measureLevel } from '../../engine/park/campaign/curve.ts';
import { idOfLevel } from '../../engine/park/campaign/plan.ts';
import { LEVEL_COUNT } from '../../engine/park/zones.ts';
import { drawCurve } from '../draw-curve.ts';
import { loadDraft } from '../games/park.ts';
import { fail, type JsonOption, print, printJson } from '../output.ts';

export const curveCommand = new Command('curve')
  .description('play the campaign with the bot, and plot its rates beside the plan as an SVG')
  .option('--levels <dir>', "the folder that holds each game's folder of levels", 'levels')
  .option('--json', 'print the planned and measured rates of each level')
  .action(async (options: JsonOption & { levels: string }) => {
    const points: CurvePoint[] = [];
    for (let number = 1; number <= LEVEL_COUNT; number++) {
      const path = join(options.levels, 'park', `${idOfLevel(number)}.json`);
      const draft = await loadDraft(path);
      if (!draft) return;
      if (draft.target === undefined) return fail(`${path}: target: is missing`);
      points.push(measureLevel(number, draft, draft.target));
    }
    return options.json ? printJson(points) : print(drawCurve(points));
  });
