import { clamp } from '../../../art/math.ts';
import type { Report } from '../../../engine/park/workshop/report.ts';
import { Icon } from '../../shell/ui/icon.tsx';
import { FindingsList, type Note } from '../kit/findings-list.tsx';
import { StatusSign } from '../kit/status-sign.tsx';
import { notes as t } from './note-strings.ts';
import type { Checkup } from './use-checkup.ts';
import './verdict.css';

interface VerdictProps {
  readonly checkup: Checkup;
  readonly notes: readonly Note[];
}

const PENDING = '…';

/** Solvable or not, the fewest bays, slides and the bot's rate; or else the first thing to mend. */
export function VerdictSign({ checkup: { report, isBusy, hasFailed }, notes }: VerdictProps) {
  const { labels } = t();
  const solvable = report && (
    <>
      {report.solvable === 'yes' && (
        <span class="pin inked tone-green">
          <Icon name="check" />
        </span>
      )}
      {t().solvable[report.solvable]}
    </>
  );
  const bays = report && (report.level?.minBays ?? t().solvable.unknown);
  const figures = [
    { label: labels.solvable, value: solvable ?? PENDING },
    { label: labels.bays, value: bays ?? PENDING },
    { label: labels.slides, value: report ? t().slides[report.slides] : PENDING },
    { label: labels.bot, value: report ? `${percentOf(report.bot)}%` : PENDING },
  ];
  const note = hasFailed ? { text: t().failed } : notes.find(({ isAdvice }) => !isAdvice);
  return <StatusSign note={note} figures={figures} isBusy={isBusy} />;
}

/** Never rounds to 0 or 100 what is not. */
function percentOf({ clears, plays }: Report['bot']): number {
  return clamp(Math.round((100 * clears) / plays), clears > 0 ? 1 : 0, clears < plays ? 99 : 100);
}

/** The same in sentences, with every finding. */
export function CheckPanel({ checkup: { report }, notes }: VerdictProps) {
  return (
    <>
      <FindingsList notes={notes} />
      {report && report.solvable !== 'no' && (
        <ul class="verdict well">
          {sentencesOf(report).map((sentence) => (
            <li key={sentence}>{sentence}</li>
          ))}
        </ul>
      )}
    </>
  );
}

function sentencesOf({ level, slides, bot }: Report): string[] {
  const proven = level ? [t().proven(level.minBays, level.target)] : [];
  return [...proven, t().slidesTold[slides], t().botTold(bot.clears, bot.plays)];
}

/** What a screen reader is told whenever it changes. */
export function summaryOf({ checkup: { report }, notes }: VerdictProps): string {
  const fault = notes.find(({ isAdvice }) => !isAdvice);
  if (fault) return fault.text;
  return report?.level ? t().proven(report.level.minBays, report.level.target) : (notes[0]?.text ?? '');
}
