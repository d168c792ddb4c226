import { Command } from 'commander';
import type { Draft } from '../../engine/park/level.ts';
import { describeReplayFailure } from '../../engine/park/refusal.ts';
import { replay } from '../../engine/park/replay.ts';
import { measureTarget } from '../../engine/park/solver/bot.ts';
import { solveBoard } from '../../engine/park/solver/solve.ts';
import { isCleared } from '../../engine/park/state.ts';
import { summarize } from '../../engine/park/summary.ts';
import { drawDepot } from '../draw-depot.ts';
import { loadDraft } from '../games/park.ts';
import { fail, type JsonOption, labelled, print, printJson } from '../output.ts';

export const replayCommand = new Command('replay')
  .description('play moves on a park and show where they lead')
  .argument('<file>', 'a level file or draft')
  .argument('<moves...>', 'such as "c a+2 crane:d"; "" shows the start')
  .option('--json', 'print the position, or {"refused": N} if move N is illegal')
  .action(async (path: string, words: string[], options: JsonOption) => {
    const draft = await loadDraft(path);
    if (!draft) return;
    const run = replay(draft, words.join(' '));
    if (!run.ok) {
      if (options.json) printJson({ refused: run.error.number });
      return fail(`${path}: ${describeReplayFailure(run.error)}`);
    }

    const state = run.value;
    // Only a clear without boosters has stars that depend on the target.
    const target = isCleared(state) && state.boostersUsed.length === 0 ? targetOf(draft) : draft.bays;
    if (target === undefined) {
      return fail(`${path}: target: is missing, and the solver ran out of budget working it out`);
    }
    const summary = summarize(state, target);
    if (options.json) return printJson(summary);
    if (state.depot.length > 0) print(...drawDepot(draft, state.depot), '');
    print(...labelled({ ...summary, bays: summary.bays.map((ride) => ride ?? '-').join(' ') }));
  });

function targetOf(draft: Draft): number | undefined {
  if (draft.target !== undefined) return draft.target;
  if (draft.minBays !== undefined) return measureTarget(draft, draft.minBays);
  const answer = solveBoard(draft);
  return answer.verdict === 'solved' ? measureTarget(draft, answer.peak) : undefined;
}
