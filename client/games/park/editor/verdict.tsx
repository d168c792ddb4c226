import { clamp } from '../../../../art/math.ts';
import type { Report } from '../../../../engine/park/workshop/report.ts';
import { FindingsList, type Note } from '../../../editor/findings-list.tsx';
import { StatusSign } from '../../../editor/status-sign.tsx';
import { parkEditor as t } from '../../../texts/park-editor.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import type { Analysis } from './use-analysis.ts';
import './verdict.css';

interface VerdictProps {
  readonly analysis: Analysis;
  readonly notes: readonly Note[];
}

const PENDING = '…';

/**
 * Shows whether the park is solvable, its fewest bays, what slides save and the bot's rate, or else the first fault.
 */
export function VerdictSign({ analysis: { report, isBusy, hasFailed }, notes }: VerdictProps) {
  const { labels } = t().notes;
  const solvable = report && (
    <>
      {report.solvable === 'yes' && (
        <span class="pin inked tone-green">
          <Icon name="check" />
        </span>
      )}
      {t().notes.solvable[report.solvable]}
    </>
  );
  const bays = report && (report.level?.minBays ?? t().notes.solvable.unknown);
  const figures = [
    { label: labels.solvable, value: solvable ?? PENDING },
    { label: labels.bays, value: bays ?? PENDING },
    { label: labels.slides, value: report ? t().notes.slides[report.slides] : PENDING },
    { label: labels.bot, value: report ? `${percentOf(report.bot)}%` : PENDING },
  ];
  const note = hasFailed ? { text: t().notes.failed } : notes.find(({ isAdvice }) => !isAdvice);
  return <StatusSign note={note} figures={figures} isBusy={isBusy} />;
}

/** Gives 0 or 100 only when the share is exactly that. */
function percentOf({ clears, plays }: Report['bot']): number {
  return clamp(Math.round((100 * clears) / plays), clears > 0 ? 1 : 0, clears < plays ? 99 : 100);
}

/** The same in sentences, with every finding. */
export function CheckPanel({ analysis: { report }, notes }: VerdictProps) {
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
  const proven = level ? [t().notes.proven(level.minBays, level.target)] : [];
  return [...proven, t().notes.slidesTold[slides], t().notes.botTold(bot.clears, bot.plays)];
}

/** What a screen reader is told whenever it changes. */
export function summaryOf({ analysis: { report }, notes }: VerdictProps): string {
  const fault = notes.find(({ isAdvice }) => !isAdvice);
  if (fault) return fault.text;
  return report?.level ? t().notes.proven(report.level.minBays, report.level.target) : (notes[0]?.text ?? '');
}
