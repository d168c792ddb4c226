import { useEffect, useState } from 'preact/hooks';
import { winnerOf } from '../../engine/chunkey/match.ts';
import { ActionScreen } from '../arcade/action/action-screen.tsx';
import { ResultCard, TitleCard } from '../arcade/action/cards.tsx';
import type { GameProps } from '../arcade/cabinet.ts';
import { bestResults, cabinet, formatScores, levelNames } from '../arcade/cabinets/chunkey.tsx';
import { holdMusic } from '../platform/audio/sound.ts';
import { NotFoundScreen } from '../shell/notice-screen.tsx';
import { PauseDialog } from '../shell/pause-dialog.tsx';
import { Choice } from '../shell/ui/choice.tsx';
import { Dialog } from '../shell/ui/dialog.tsx';
import { TuningPanel } from '../workshop/kit/tuning/tuning-panel.tsx';
import { ChunkeyController } from './controller.ts';
import { HelpScreen } from './help-screen.tsx';
import { Hud, TuningButton } from './hud.tsx';
import { Picture } from './picture.tsx';
import { saved } from './saved-match.ts';
import { t } from './strings.ts';
import { YOU } from './task.ts';
import { tuning } from './tuning.ts';
import './chunkey.css';

const HELP = '/arcade/chunkey/help';

interface Props {
  readonly controller: ChunkeyController;
}

export function ChunkeyGame({ page }: GameProps) {
  useEffect(holdMusic, []);
  if (page === undefined) return <PlayScreen />;
  return page === 'help' ? <HelpScreen /> : <NotFoundScreen />;
}

function PlayScreen() {
  const [controller] = useState(() => new ChunkeyController());
  const { session, touches, toggleTuning } = controller;
  const [phase, isTuning] = [session.phase.value, controller.isTuning.value];

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLTextAreaElement;
      if (event.code === 'Backquote' && !event.repeat && !isTyping) toggleTuning();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [toggleTuning]);

  return (
    <ActionScreen
      class="chunkey"
      session={session}
      touches={touches}
      title={cabinet.text().title}
      label={t().field}
    >
      {phase === 'title' && <Title controller={controller} />}
      {phase !== 'title' && phase !== 'result' && <Hud controller={controller} />}
      {phase === 'paused' && !isTuning && (
        <PauseDialog
          parent="/arcade"
          helpHref={HELP}
          crest={<Picture />}
          onResume={controller.resume}
          onRestart={() => controller.start(controller.level)}
        >
          <p>
            {levelNames()[controller.level]} · {formatScores(session.state.peek().standing.scores)}
          </p>
        </PauseDialog>
      )}
      {phase === 'result' && <Result controller={controller} />}
      {isTuning && (
        <Dialog class="chunkey-tuning" title={t().tuning} onClose={toggleTuning}>
          <p class="soft">
            {t().tuningHint} {tuning.isChanged && t().tuned}
          </p>
          <TuningPanel tuning={tuning} />
        </Dialog>
      )}
    </ActionScreen>
  );
}

function Title({ controller }: Props) {
  const { level, unfinished } = saved.value;
  const best = bestResults.value[level];
  return (
    <TitleCard
      title={cabinet.text().title}
      helpHref={HELP}
      tools={<TuningButton controller={controller} />}
      unfinished={
        unfinished
          ? { standing: formatScores(unfinished.scores), onContinue: () => controller.takeUp(unfinished) }
          : undefined
      }
      onPlay={() => controller.start(level)}
    >
      <p class="chunkey-history">{t().history}</p>
      <p class="chunkey-note soft well">{t().note}</p>
      <Choice
        label={t().opponent}
        value={level}
        options={levelNames()}
        onChange={(chosen) => saved.update((old) => ({ ...old, level: chosen }))}
      />
      {tuning.isChanged ? (
        <p class="soft">{t().tuned}</p>
      ) : (
        best && <p class="soft">{t().best(formatScores(best))}</p>
      )}
    </TitleCard>
  );
}

function Result({ controller }: Props) {
  const { session, level, isNewBest, isTuned } = controller;
  const match = session.state.peek();
  const best = bestResults.value[level];
  return (
    <ResultCard
      title={winnerOf(match) === YOU ? t().won : t().lost}
      crest={<Picture />}
      headline={formatScores(match.standing.scores)}
      isNewBest={isNewBest}
      figures={[
        [t().opponent, levelNames()[level]],
        [t().rounds, match.standing.roundsPlayed],
      ]}
      onAgain={() => controller.start(level)}
      onMenu={() => session.showTitle()}
    >
      {!isNewBest && <p class="soft">{isTuned ? t().tuned : best && t().best(formatScores(best))}</p>}
    </ResultCard>
  );
}
