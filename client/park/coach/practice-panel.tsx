import { useCommands } from '../../platform/input/commands.ts';
import { Button } from '../../shell/ui/button.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import { describePractice } from './sentences.ts';
import type { CoachSession } from './session.ts';
import { t } from './strings.ts';

const BULB = { line: 'M9.5 20.5h5', solid: 'M12 3a6 6 0 0 0-3.2 11v2.5h6.4V14A6 6 0 0 0 12 3Z' };

export function PracticePanel({ session }: { readonly session: CoachSession }) {
  const { at, moves } = session.line.value;
  const undo = (): void => session.seek(at - 1);
  const redo = (): void => session.seek(at + 1);
  const shortcuts: Readonly<Record<string, () => void>> = {
    KeyZ: undo,
    KeyY: redo,
    KeyH: session.askForHint,
  };
  useCommands((command) => {
    const act = command.type === 'shortcut' ? shortcuts[command.code] : undefined;
    act?.();
    return act !== undefined;
  });

  return (
    <>
      <div class="coach-words" aria-live="polite">
        <h2>{t().practice}</h2>
        <p>{describePractice(session.state.value, session.puzzle.target, session.hint.value)}</p>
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
        <Button class="grow" size="small" tone="gold" icon={BULB} onClick={session.askForHint}>
          {t().hint}
        </Button>
        <Button
          size="small"
          tone="cream"
          icon="close"
          label={t().backToReview}
          onClick={session.stopPractising}
        />
      </div>
    </>
  );
}
