import { present } from '../../../../../engine/core/result.ts';
import { isCleared } from '../../../../../engine/park/state.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { play } from '../../../../texts/first.ts';
import { coach as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { GLYPHS } from '../../../../ui/controls/tool-glyphs.ts';
import type { Coach } from './coach.ts';
import { describePractice, explainAdvice } from './sentences.ts';

interface PracticePanelProps {
  readonly coach: Coach;
  /** Leaves for a real run of the board. */
  readonly onRetry?: () => void;
}

export function PracticePanel({ coach, onRetry }: PracticePanelProps) {
  const { at, moves, steps } = coach.line.value;
  const undo = (): void => coach.seek(at - 1);
  const redo = (): void => coach.seek(at + 1);
  const shortcuts: Readonly<Record<string, () => void>> = {
    KeyZ: undo,
    KeyY: redo,
    KeyH: coach.askForHint,
  };
  useCommands((command) => {
    const act = command.type === 'shortcut' ? shortcuts[command.code] : undefined;
    act?.();
    return act !== undefined;
  });

  const [hint, mistake] = [coach.hint.value, coach.mistakeBeingMended.value];
  const isMidAdvice = mistake && !hint && at > mistake.index;

  return (
    <>
      <div class="coach-words" aria-live="polite">
        <h2>{t().practice}</h2>
        <p>
          {isMidAdvice
            ? explainAdvice(present(steps[mistake.index]).state, mistake)
            : describePractice(coach.state.value, coach.puzzle.target, hint)}
        </p>
      </div>
      <div class="coach-buttons row">
        <Button size="small" icon={GLYPHS.undo} label={t().undo} aria-disabled={at === 0} onClick={undo} />
        <Button
          size="small"
          icon={GLYPHS.redo}
          label={t().redo}
          aria-disabled={at === moves.length}
          onClick={redo}
        />
        {onRetry && isCleared(coach.state.value) ? (
          <Button key="retry" class="grow" size="small" tone="green" icon="retry" onClick={onRetry}>
            {play().retry}
          </Button>
        ) : (
          <Button class="grow" size="small" tone="gold" icon={GLYPHS.bulb} onClick={coach.askForHint}>
            {t().hint}
          </Button>
        )}
        <Button
          size="small"
          tone="cream"
          icon="close"
          label={t().backToReview}
          onClick={coach.stopPractising}
        />
      </div>
    </>
  );
}
