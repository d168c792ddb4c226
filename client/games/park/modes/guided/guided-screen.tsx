import { useEffect, useState } from 'preact/hooks';
import { guided as t } from '../../../../texts/first.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { lazy } from '../../../../ui/lazy.tsx';
import { FailedPart } from '../../../../ui/notice-screen.tsx';
import type { PlayController } from '../../board/play/controller.ts';
import { markSeen, unseenLessons } from '../../saves/lessons.ts';
import { countClears } from '../../saves/totals.ts';
import type { Mode } from '../mode.ts';
import { ModeScreen } from '../mode-screen.tsx';
import { Difficulty } from '../review/difficulty.tsx';
import { Help } from './help.ts';
import { RecordToBeat } from './record-to-beat.tsx';
import { TipBubble } from './tip-bubble.tsx';
import './guided.css';

const loadHelp = () => import('./help-controls.tsx');
const HelpOffer = lazy(async () => (await loadHelp()).HelpOffer, { loading: null, failed: <FailedPart /> });
const HelpBar = lazy(async () => (await loadHelp()).HelpBar, {
  loading: null,
  failed: (
    <div class="play-bar toy tone-cream">
      <FailedPart />
    </div>
  ),
});
const WarmUp = lazy(async () => (await import('./warm-up.tsx')).WarmUp);

/** A board outside the campaign, which may be a player's very first. It is playable at once, and teaches as it goes. */
export function GuidedScreen({ mode }: { readonly mode: Mode }) {
  const [help] = useState(() => new Help(mode));
  const [isWarmingUp, setWarmingUp] = useState(false);
  if (isWarmingUp) {
    const onDone = (): void => {
      markSeen(['warm-up']);
      setWarmingUp(false);
    };
    return <WarmUp onDone={onDone} />;
  }

  const isNewcomer = countClears() === 0 && unseenLessons(['warm-up']).length > 0;
  const warmUp = (text: string, size?: 'small') =>
    isNewcomer && (
      <Button class="warm-up-offer" tone="green" size={size} onClick={() => setWarmingUp(true)}>
        {text}
      </Button>
    );
  const difficulty = typeof mode.board === 'string' && <Difficulty puzzle={mode.puzzle} />;
  return (
    <ModeScreen
      mode={help.mode}
      over={(controller) => <Watcher controller={controller} help={help} />}
      dock={(controller) =>
        help.isOn ? (
          <HelpBar controller={controller} help={help} />
        ) : (
          <>
            {mode.rival && <RecordToBeat rival={mode.rival} />}
            {!mode.rival && difficulty && controller.view.value && (
              <div class="play-bar toy tone-cream">{difficulty}</div>
            )}
            {warmUp(t().warmUp, 'small')}
          </>
        )
      }
      whenPaused={difficulty}
      whenStalled={(controller) =>
        help.isOn || help.isOffered ? (
          <HelpOffer controller={controller} help={help} />
        ) : (
          warmUp(t().warmUpFirst)
        )
      }
    />
  );
}

/** Follows the player's moves, to teach the rules that they meet and to count their stalls. */
function Watcher({ controller, help }: { readonly controller: PlayController; readonly help: Help }) {
  useEffect(() => {
    let wasStalled = Boolean(controller.stall.peek());
    return controller.stall.subscribe((cause) => {
      // A stall that another tab made is counted there.
      if (cause && !wasStalled && controller.sitting.isRunning.peek()) {
        help.countStall();
        // Fetched now, help can still be given if the connection drops before the next stall.
        loadHelp().catch(() => undefined);
      }
      wasStalled = Boolean(cause);
    });
  }, [controller]);
  return <TipBubble controller={controller} />;
}
