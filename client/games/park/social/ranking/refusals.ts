import { effect, untracked } from '@preact/signals';
import { player } from '../../../../online/player.ts';
import { ranking as t } from '../../../../texts/social.ts';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { formatDate } from '../../../../ui/format.ts';
import { address } from '../../../../ui/navigation.ts';
import { isRun, rankedRuns } from '../../saves/ranked-runs.ts';

const REFUSALS: Readonly<
  Record<string, 'closed' | 'boardDiffers' | 'barred' | 'tooFast' | 'tooLong' | 'notYet'>
> = {
  'day-closed': 'closed',
  'board-differs': 'boardDiffers',
  barred: 'barred',
  'bad-times': 'tooFast',
  'too-many-moves': 'tooLong',
  'too-large': 'tooLong',
  'not-found': 'notYet',
};

/** Why the server refused a run, from its error code. */
export function describeRefusal(code: string): string {
  return t()[REFUSALS[code] ?? 'notVerified'];
}

/**
 * Shows a message if the server refuses a run that an earlier visit left waiting, since that run's result screen is
 * gone. Call once, before the outbox starts.
 */
export function announceLateRefusal(): void {
  const [latest] = rankedRuns.value;
  if (latest?.state !== 'waiting' || !player.value) return;
  const stop = effect(() => {
    const run = rankedRuns.value.find((each) => isRun(each, latest.date, latest.score));
    if (run?.state === 'waiting') return;
    stop();
    if (run?.state !== 'refused' || address.peek().path.startsWith('/ranking')) return;
    showToast(untracked(() => `${formatDate(run.date)} · ${describeRefusal(run.code)}`));
  });
}
