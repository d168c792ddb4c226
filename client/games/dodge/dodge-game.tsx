import { useState } from 'preact/hooks';
import { challengeOf, type DodgeChallenge } from '../../../engine/dodge/challenge.ts';
import { STEPS_PER_S } from '../../../engine/dodge/field.ts';
import { hasBeatenRecord, scoreOf } from '../../../engine/dodge/score.ts';
import type { Run } from '../../../engine/dodge/state.ts';
import { ActionScreen } from '../../play/action/action-screen.tsx';
import { ActionResult, TitlePanel } from '../../play/action/panels.tsx';
import type { GameProps } from '../../play/cabinet.ts';
import { ChallengeGate } from '../../play/challenge/challenge-gate.tsx';
import { dodge as t } from '../../texts/dodge.ts';
import { play } from '../../texts/first.ts';
import { formatNumber, formatTime } from '../../ui/format.ts';
import { NotFoundScreen } from '../../ui/notice-screen.tsx';
import { cabinet } from './cabinet/cabinet.tsx';
import { bestScore } from './cabinet/record.ts';
import { contest } from './contest.ts';
import { DodgeController } from './controller.ts';
import { Emblem } from './emblem.tsx';
import { HelpScreen } from './help-screen.tsx';
import { Hud } from './hud.tsx';
import { savedRun } from './saved-run.ts';
import './dodge.css';

const HELP = '/arcade/dodge/help';
const LEGEND = ['near', 'star', 'shield', 'slow'] as const;

interface Props {
  readonly controller: DodgeController;
}

export function DodgeGame({ page, challenge }: GameProps) {
  if (challenge) {
    return (
      <ChallengeGate rules={contest.rules} path={challenge}>
        {(rival) => <PlayScreen rival={rival} />}
      </ChallengeGate>
    );
  }
  if (page === undefined) return <PlayScreen />;
  return page === 'help' ? <HelpScreen /> : <NotFoundScreen />;
}

function PlayScreen({ rival }: { readonly rival?: DodgeChallenge }) {
  const [controller] = useState(() => new DodgeController(rival));
  const { loop, touches } = controller;
  return (
    <ActionScreen
      class="dodge"
      loop={loop}
      touches={touches}
      title={cabinet.text().title}
      label={t().field}
      titlePanel={<Title controller={controller} />}
      hud={<Hud controller={controller} />}
      startLabel={rival && !controller.hasBegun.value ? play().play : undefined}
      pause={{
        helpHref: HELP,
        crest: <Emblem of="near" />,
        resumeLabel: t().resume,
        summary: <Standing controller={controller} />,
      }}
      result={(run) => <Result controller={controller} run={run} />}
    />
  );
}

function Standing({ controller }: Props) {
  return (
    <p>
      {t().score} · {formatNumber(scoreOf(controller.loop.state.value))}
    </p>
  );
}

function Title({ controller }: Props) {
  const [run, best] = [savedRun.value, bestScore.value];
  return (
    <TitlePanel
      sitting={controller.loop.sitting}
      title={cabinet.text().title}
      helpHref={HELP}
      unfinished={run && formatNumber(scoreOf(run))}
      keys={t().keys}
    >
      <p>{best === null ? cabinet.text().tagline : play().best(formatNumber(best))}</p>
      <ul class="dodge-legend well">
        {LEGEND.map((item) => (
          <li key={item}>
            <Emblem of={item} />
            {item === 'near' ? t().close : t().items[item]}
            <span class="soft">{t().legend[item]}</span>
          </li>
        ))}
      </ul>
    </TitlePanel>
  );
}

function Result({ controller, run }: Props & { readonly run: Run }) {
  const { rival } = controller;
  const isNewBest = !rival && hasBeatenRecord(run);
  return (
    <ActionResult
      sitting={controller.loop.sitting}
      title={t().over}
      crest={<Emblem of="bonk" />}
      headline={formatNumber(scoreOf(run))}
      isNewBest={isNewBest}
      challenge={{ contest, own: challengeOf(run), rival }}
      figures={[
        [play().time, formatTime((run.steps * 1000) / STEPS_PER_S)],
        [t().longestCombo, run.longestCombo],
        [t().nearMisses, run.nearMisses],
        [t().stars, run.stars],
      ]}
    >
      {!isNewBest && run.record !== undefined && <p class="soft">{play().best(formatNumber(run.record))}</p>}
    </ActionResult>
  );
}
