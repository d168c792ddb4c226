import { useEffect, useState } from 'preact/hooks';
import type { Challenge } from '../../../engine/park/challenge.ts';
import type { Board } from '../../../engine/park/level.ts';
import type { Move } from '../../../engine/park/moves.ts';
import { applyMove, startRun } from '../../../engine/park/rules.ts';
import { useCommands } from '../../platform/input/commands.ts';
import { wait } from '../../platform/wait.ts';
import { Button } from '../../shell/ui/button.tsx';
import { useScreen } from '../../shell/ui/screen.tsx';
import { Spinner } from '../../shell/ui/spinner.tsx';
import { RecordToBeat } from '../play/record.tsx';
import { useParkView } from '../play/use-park-view.ts';
import type { ParkView } from '../view.ts';
import { t } from './strings.ts';
import './demonstration.css';

const BOARD: Board = {
  format: 1,
  game: 'park',
  id: 'demonstration',
  cols: 4,
  rows: 3,
  bays: 4,
  plaza: 6,
  rides: [
    { id: 'a', kind: 'teacup', color: 'R', at: [0, 0], dir: 'left' },
    { id: 'b', kind: 'teacup', color: 'B', at: [3, 1], dir: 'up' },
    { id: 'c', kind: 'viking', color: 'Y', at: [0, 2], dir: 'right' },
  ],
  queue: 'R R R R R B B B B B Y Y Y Y Y Y Y',
};

type Caption = keyof ReturnType<typeof t>['captions'];

/** The hand points for `pointMs`, the ride is tapped, and the caption `after` takes over if there is one. */
const SCRIPT: readonly {
  caption: Caption;
  ride: string;
  pointMs: number;
  after?: Caption;
  restMs: number;
}[] = [
  { caption: 'send', ride: 'a', pointMs: 1800, after: 'board', restMs: 2600 },
  { caption: 'blocked', ride: 'c', pointMs: 900, restMs: 1400 },
  { caption: 'finish', ride: 'b', pointMs: 600, restMs: 200 },
  { caption: 'finish', ride: 'c', pointMs: 500, restMs: 0 },
];

interface DemonstrationProps {
  readonly rival?: Challenge;
  readonly onDone: () => void;
}

/** A small park that plays itself, for a newcomer who came by a link and not by level 1. */
export function Demonstration({ rival, onDone }: DemonstrationProps) {
  const [caption, setCaption] = useState<Caption>('send');
  const [view, setView] = useState<ParkView>();
  const title = rival ? t().challenged : t().welcome;
  const main = useScreen<HTMLElement>(title);
  const { host, frame, failure } = useParkView({
    zone: 'gate',
    extraBay: false,
    currentState: () => startRun(BOARD).state,
    onGesture: () => undefined,
    onView: setView,
  });

  useCommands((command) => {
    if (command.type === 'cancel') onDone();
    return command.type === 'cancel';
  });
  // The play screen will meet the same failure, and explain it.
  useEffect(() => void (failure && onDone()), [failure]);
  useEffect(() => {
    if (!view) return undefined;
    const stopped = new AbortController();
    void perform(view, setCaption, stopped.signal).then(() => stopped.signal.aborted || onDone());
    return () => stopped.abort();
  }, [view]);

  return (
    <main ref={main} class="play demonstration" tabIndex={-1} data-phase="demonstration">
      <div ref={host} class="play-host" inert />
      <header class="hud">
        <h1 class="hud-title toy inked tone-blue">{title}</h1>
      </header>
      <div ref={frame} class="play-frame">
        {!view && <Spinner />}
      </div>
      <div class="dock stack">
        <div class="play-bar demonstration-caption toy tone-cream">
          <p class="grow" aria-live="polite">
            {t().captions[caption]}
          </p>
          <Button tone="cream" size="small" primary onClick={onDone}>
            {t().skip}
          </Button>
        </div>
        {rival && <RecordToBeat rival={rival} />}
      </div>
    </main>
  );
}

async function perform(view: ParkView, say: (caption: Caption) => void, stopped: AbortSignal): Promise<void> {
  let { state } = startRun(BOARD);
  for (const { caption, ride, pointMs, after = caption, restMs } of SCRIPT) {
    const move: Move = { type: 'send', ride };
    if (stopped.aborted) return;
    say(caption);
    view.point(move);
    await wait(pointMs);
    if (stopped.aborted) return;
    view.point(null);
    const step = applyMove(state, move);
    if (step.ok) {
      state = step.value.state;
      view.play(step.value);
    } else view.refuse(move, step.error);
    say(after);
    await wait(restMs);
  }
  if (!stopped.aborted) await Promise.all([view.settled(), wait(1200)]);
}
