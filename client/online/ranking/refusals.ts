import { effect, untracked } from '@preact/signals';
import { formatDate } from '../../shell/format.ts';
import { address } from '../../shell/navigation.ts';
import { showToast } from '../../shell/ui/toast.tsx';
import { isRun, outbox } from '../outbox-store.ts';
import { player } from '../session.ts';
import { t } from './strings.ts';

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
 * A player who left with "your result is saved" is owed the outcome, though its screen is long gone. Call once,
 * before the outbox starts.
 */
export function announceLateRefusal(): void {
  const [latest] = outbox.value;
  if (latest?.state !== 'waiting' || !player.value) return;
  const stop = effect(() => {
    const run = outbox.value.find((each) => isRun(each, latest.date, latest.score));
    if (run?.state === 'waiting') return;
    stop();
    if (run?.state !== 'refused' || address.peek().path.startsWith('/ranking')) return;
    showToast(untracked(() => `${formatDate(run.date)} · ${describeRefusal(run.code)}`));
  });
}
