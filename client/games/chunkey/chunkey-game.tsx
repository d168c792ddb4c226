import { useEffect, useState } from 'preact/hooks';
import { RUNGS } from '../../../engine/chunkey/gauntlet.ts';
import { present } from '../../../engine/core/result.ts';
import { TuningPanel } from '../../editor/tuning/tuning-panel.tsx';
import { holdMusic } from '../../platform/audio/sound.ts';
import { ActionScreen } from '../../play/action/action-screen.tsx';
import type { GameProps } from '../../play/cabinet.ts';
import { LevelGate } from '../../play/campaign.tsx';
import { ChallengeGate } from '../../play/challenge/challenge-gate.tsx';
import { chunkey as t } from '../../texts/chunkey.ts';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { HELP } from './addresses.ts';
import { BOUT_FOR_TWO, type Bout, challengeBout, PLAIN_BOUT, rungBout } from './bouts.ts';
import { cabinet } from './cabinet/cabinet.tsx';
import { formatScores } from './cabinet/record.ts';
import { contest } from './contest.ts';
import { ChunkeyController } from './controller.ts';
import { HelpScreen } from './help-screen.tsx';
import { Hud } from './hud.tsx';
import { GauntletScreen, gauntlet } from './menus/gauntlet-screen.tsx';
import { Result } from './menus/result.tsx';
import { Title, Welcome } from './menus/titles.tsx';
import { Picture } from './picture.tsx';
import { tuning } from './tuning.ts';
import { matchName } from './words.ts';
import './chunkey.css';

export function ChunkeyGame({ page, challenge }: GameProps) {
  useEffect(holdMusic, []);
  const screenOf = (bout: Bout) => <PlayScreen key={bout.key} bout={bout} />;
  if (challenge) {
    return (
      <ChallengeGate rules={contest.rules} path={challenge}>
        {(toBeat) => screenOf(challengeBout(toBeat))}
      </ChallengeGate>
    );
  }
  switch (page) {
    case undefined:
      return screenOf(PLAIN_BOUT);
    case 'two':
      return screenOf(BOUT_FOR_TWO);
    case 'ladder':
      return <GauntletScreen />;
    case 'help':
      return <HelpScreen />;
    default:
      return (
        <LevelGate campaign={gauntlet} page={page}>
          {(number) => screenOf(rungBout(present(RUNGS[number - 1], 'a rung')))}
        </LevelGate>
      );
  }
}

function PlayScreen({ bout }: { readonly bout: Bout }) {
  const [controller] = useState(() => new ChunkeyController(bout));
  const { loop, touches, toggleTuning } = controller;
  const isTuning = controller.isTuning.value;
  // Reset does not take back a round that was played by other numbers.
  const isMatchTuned = controller.bout.slot.value?.isTuned;

  useEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      const isTyping = event.target instanceof HTMLTextAreaElement;
      // Many layouts have no plain backtick, so the key in its usual place works too.
      const isBacktick = event.key === '`' || event.code === 'Backquote';
      if (isBacktick && !event.repeat && !isTyping) toggleTuning();
    };
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, [toggleTuning]);

  return (
    <ActionScreen
      class="chunkey"
      loop={loop}
      touches={touches}
      title={cabinet.text().title}
      label={bout === BOUT_FOR_TWO ? t().fieldForTwo : t().field}
      titlePanel={<Title controller={controller} />}
      hud={<Hud controller={controller} />}
      pause={
        isTuning
          ? undefined
          : { helpHref: HELP, crest: <Picture />, summary: <Standing controller={controller} /> }
      }
      result={(result) => <Result controller={controller} result={result} />}
    >
      {bout.toBeat && controller.isWelcoming.value && loop.phase.value === 'waiting' && (
        <Welcome toBeat={bout.toBeat} onPlay={loop.unfreeze} />
      )}
      {isTuning && (
        <Dialog class="chunkey-tuning" title={t().tuning} onClose={toggleTuning}>
          <p class="soft">
            {t().tuningHint} {(tuning.isChanged || isMatchTuned) && t().tuned}
          </p>
          <TuningPanel tuning={tuning} />
        </Dialog>
      )}
    </ActionScreen>
  );
}

function Standing({ controller }: { readonly controller: ChunkeyController }) {
  const { standing } = controller.loop.state.value;
  return (
    <>
      <p>
        {matchName(standing)} · {formatScores(standing.scores)}
      </p>
      {standing.isTuned && <p class="soft">{t().tuned}</p>}
    </>
  );
}
