import { useState } from 'preact/hooks';
import { STEPS_PER_S } from '../../engine/dodge/field.ts';
import { hasBeatenRecord, scoreOf } from '../../engine/dodge/score.ts';
import { ActionScreen } from '../arcade/action/action-screen.tsx';
import { ResultCard, TitleCard } from '../arcade/action/cards.tsx';
import type { GameProps } from '../arcade/cabinet.ts';
import { bestScore, cabinet } from '../arcade/cabinets/dodge.tsx';
import { formatTime } from '../shell/format.ts';
import { NotFoundScreen } from '../shell/notice-screen.tsx';
import { PauseDialog } from '../shell/pause-dialog.tsx';
import { DodgeController } from './controller.ts';
import { Emblem } from './emblem.tsx';
import { HelpScreen } from './help-screen.tsx';
import { Hud } from './hud.tsx';
import { savedRun } from './saved-run.ts';
import { formatScore, t } from './strings.ts';
import './dodge.css';

const HELP = '/arcade/dodge/help';
const LEGEND = ['near', 'star', 'shield', 'slow'] as const;

interface Props {
  readonly controller: DodgeController;
}

export function DodgeGame({ page }: GameProps) {
  if (page === undefined) return <PlayScreen />;
  return page === 'help' ? <HelpScreen /> : <NotFoundScreen />;
}

function PlayScreen() {
  const [controller] = useState(() => new DodgeController());
  const { session, touches } = controller;
  const phase = session.phase.value;
  return (
    <ActionScreen
      class="dodge"
      session={session}
      touches={touches}
      title={cabinet.text().title}
      label={t().field}
    >
      {phase === 'title' && <Title controller={controller} />}
      {phase !== 'title' && phase !== 'result' && <Hud controller={controller} />}
      {phase === 'paused' && (
        <PauseDialog
          parent="/arcade"
          helpHref={HELP}
          crest={<Emblem of="near" />}
          resumeLabel={t().resume}
          onResume={() => session.enter('waiting')}
          onRestart={controller.start}
        >
          <p>
            {t().score} · {formatScore(scoreOf(session.state.peek()))}
          </p>
        </PauseDialog>
      )}
      {phase === 'result' && <Result controller={controller} />}
    </ActionScreen>
  );
}

function Title({ controller }: Props) {
  const [run, best] = [savedRun.value, bestScore.value];
  const unfinished = run && { standing: formatScore(scoreOf(run)), onContinue: () => controller.takeUp(run) };
  return (
    <TitleCard
      title={cabinet.text().title}
      helpHref={HELP}
      unfinished={unfinished ?? undefined}
      onPlay={controller.start}
    >
      <p>{best === null ? cabinet.text().tagline : t().best(formatScore(best))}</p>
      <ul class="dodge-legend well">
        {LEGEND.map((item) => (
          <li key={item}>
            <Emblem of={item} />
            {item === 'near' ? t().close : t().items[item]}
            <span class="soft">{t().legend[item]}</span>
          </li>
        ))}
      </ul>
    </TitleCard>
  );
}

function Result({ controller: { session, start } }: Props) {
  const run = session.state.peek();
  const isNewBest = hasBeatenRecord(run);
  return (
    <ResultCard
      title={t().over}
      crest={<Emblem of="bonk" />}
      headline={formatScore(scoreOf(run))}
      isNewBest={isNewBest}
      figures={[
        [t().time, formatTime((run.steps * 1000) / STEPS_PER_S)],
        [t().longestCombo, run.longestCombo],
        [t().nearMisses, run.nearMisses],
        [t().stars, run.stars],
      ]}
      onAgain={start}
      onMenu={() => session.showTitle()}
    >
      {!isNewBest && run.record !== undefined && <p class="soft">{t().best(formatScore(run.record))}</p>}
    </ResultCard>
  );
}
