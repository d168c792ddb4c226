import { useEffect, useState } from 'preact/hooks';
import {
  boardAfter,
  boardAt,
  isUnderWay,
  withBoardGivenUp,
  withFirstMove,
} from '../../../../../engine/park/endless/ladder.ts';
import { type EndlessName, parseEndlessId } from '../../../../../engine/park/endless/name.ts';
import { common, park as names } from '../../../../texts/first.ts';
import { endless as t } from '../../../../texts/park.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { navigate } from '../../../../ui/navigation.ts';
import { FailedScreen, LoadingScreen, NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { useLoaded } from '../../../../ui/use-loaded.ts';
import type { PlayController } from '../../board/play/controller.ts';
import { changeLadder, experience, ladder } from '../../saves/ladder.ts';
import { ModeScreen } from '../mode-screen.tsx';
import { hrefOf, loadBoard, prepareBoards } from './boards.ts';
import { endlessMode } from './endless-mode.tsx';
import { TwistPanel, twistWords } from './twist-panel.tsx';

/** Long enough to read a twist's line. The first touch or key ends it sooner. */
const INTRO_MS = 4500;

/** Any endless board, by its id. The address works for everyone, since a player may well send it to a friend. */
export function BoardScreen({ id }: { readonly id: string }) {
  const name = parseEndlessId(id);
  if (name) return <Board name={name} />;
  return (
    <NoticeScreen title={common().notFound} text={t().noSuchBoard}>
      <Button tone="green" icon="play" href="/endless" replace primary>
        {names().endless}
      </Button>
    </NoticeScreen>
  );
}

function Board({ name }: { readonly name: EndlessName }) {
  const mode = useLoaded(async () => {
    const level = await loadBoard(name);
    prepareBoards(boardsAfter(name));
    return endlessMode(name, level);
  });
  if (mode === 'failed') return <FailedScreen />;
  if (!mode) return <LoadingScreen />;

  const moveOn = (): void => {
    // Another tab or device may have moved on already, and then its board is not given up.
    changeLadder((now) => (isUnderWay(now, name) ? withBoardGivenUp(now, experience) : { ladder: now }));
    navigate(hrefOf(boardAt(ladder(), experience)), { replace: true });
  };
  return (
    <ModeScreen
      mode={mode}
      over={(controller) =>
        controller.sitting.isRunning.value && <Intro controller={controller} name={name} />
      }
      whenStalled={() => (
        <>
          <Button tone="cream" icon="next" onClick={moveOn}>
            {t().another}
          </Button>
          {isUnderWay(ladder(), name) && (
            <p class="soft">{t().firstTryOver(boardAfter(ladder(), 'down', experience).grade)}</p>
          )}
        </>
      )}
    />
  );
}

/** The boards that the ladder may deal next, once this one has been played. */
function boardsAfter(name: EndlessName): EndlessName[] {
  const begun = withFirstMove(ladder(), name, experience).ladder;
  if (!isUnderWay(begun, name)) return [boardAt(begun, experience)];
  return [boardAfter(begun, 'up', experience), boardAfter(begun, 'down', experience)];
}

/** Shown once, as play first starts on a new board. */
const introduced = new WeakSet<PlayController>();

function Intro({ controller, name }: { readonly controller: PlayController; readonly name: EndlessName }) {
  const [isShown, setShown] = useState(!introduced.has(controller) && controller.run.moves.length === 0);
  useEffect(() => {
    introduced.add(controller);
    const listening = new AbortController();
    const hide = (): void => setShown(false);
    const timer = setTimeout(hide, INTRO_MS);
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, hide, { signal: listening.signal });
    return () => {
      clearTimeout(timer);
      listening.abort();
    };
  }, [controller]);
  useEffect(() => {
    if (isShown) controller.sitting.say(twistWords(name).join('. '));
  }, [controller]);
  if (!isShown || controller.lastAttempt.value) return null;
  return (
    <div class="twist-intro toy tone-cream">
      <TwistPanel name={name} />
    </div>
  );
}
