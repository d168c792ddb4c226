import { useState } from 'preact/hooks';
import { parseMove } from '../../../../../engine/park/moves.ts';
import { useCommands } from '../../../../platform/input/commands.ts';
import { coach, stall as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { ConfirmDialog } from '../../../../ui/controls/confirm-dialog.tsx';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { GLYPHS } from '../../../../ui/controls/tool-glyphs.ts';
import type { PlayController } from '../../board/play/controller.ts';
import { askCoach } from '../review/ask-coach.ts';
import { describeHint } from '../review/sentences.ts';
import type { Help } from './help.ts';

interface Props {
  readonly controller: PlayController;
  readonly help: Help;
}

/** Points at the next move of a way to clear. If there is none, it first goes back to where there was. */
async function giveHint({ controller, help }: Props): Promise<void> {
  const { run, terms } = controller;
  const state = run.state.peek();
  const moves = run.moves.map(parseMove).flatMap((move) => (move.ok ? move.value : []));
  const answer = await askCoach('rescue', { puzzle: terms.puzzle, moves }).catch(() => undefined);
  if (run.state.peek() !== state || !controller.sitting.isRunning.peek()) return;
  if (answer?.hint.status !== 'move')
    return showToast(answer ? coach().unknown : coach().unavailable, 'play');

  const undone = moves.length - answer.keep;
  if (undone > 0) controller.undo(undone);
  help.hint.value = { state: run.state.peek(), move: answer.hint.move };
  const advice = describeHint(run.state.peek(), answer.hint.move);
  if (undone > 0) showToast(`${t().wentBack(undone)} ${advice}`, 'play');
  else controller.sitting.say(advice);
}

/** Stands in the stall dialog: the offer of help, or once it is taken, the way on. */
export function HelpOffer(props: Props) {
  const { controller, help } = props;
  const [isAsking, setAsking] = useState(false);
  if (help.isOn) return <HintButton {...props} />;
  return (
    <>
      <Button tone="gold" icon={GLYPHS.bulb} onClick={() => setAsking(true)}>
        {t().finishWithHelp}
      </Button>
      {isAsking && (
        <ConfirmDialog
          title={t().finishWithHelp}
          tone="blue"
          warning={controller.terms.ranked ? t().helpTermsRanked : t().helpTerms}
          confirmText={t().acceptHelp}
          onConfirm={() => {
            setAsking(false);
            help.accept();
            void giveHint(props);
          }}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

export function HelpBar(props: Props) {
  const { controller } = props;
  const undo = (): void => controller.undo(1);
  useCommands((command) => {
    const code = command.type === 'shortcut' && command.code;
    if (code === 'KeyZ') undo();
    if (code === 'KeyH') void giveHint(props);
    return code === 'KeyZ' || code === 'KeyH';
  });
  const isAtStart = controller.run.state.value && controller.run.moves.length === 0;
  return (
    <fieldset class="help-bar row" aria-label={t().help}>
      <Button size="small" icon={GLYPHS.undo} aria-disabled={isAtStart} onClick={undo}>
        {coach().undo}
      </Button>
      <HintButton {...props} size="small" />
    </fieldset>
  );
}

function HintButton({ size, ...props }: Props & { readonly size?: 'small' }) {
  return (
    <Button size={size} tone="gold" icon={GLYPHS.bulb} onClick={() => giveHint(props)}>
      {coach().hint}
    </Button>
  );
}
