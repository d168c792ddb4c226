import type { ComponentChildren } from 'preact';
import type { LevelChallenge } from '../../../../engine/site/level-challenge.ts';
import { ChallengeButton } from '../../../play/challenge/challenge-button.tsx';
import { LevelSideBySide } from '../../../play/challenge/level-contest.tsx';
import { ResultPanel } from '../../../play/result-panel.tsx';
import { cat as t } from '../../../texts/cat.ts';
import { play } from '../../../texts/first.ts';
import { Readout, Readouts } from '../../../ui/controls/readouts.tsx';
import { contest } from '../contest.ts';
import { catName } from '../names.ts';
import { Portrait } from '../room/portrait.tsx';
import type { CatRun } from './run.ts';

/** The ways on from a rescue. */
export interface ResultLinks {
  /** Where leaving leads. */
  readonly parent: string;
  /** The next room's address. */
  readonly next?: string;
  readonly nextLabel?: string | undefined;
  /** Stands in for it, where there is no next room. */
  readonly action?: ComponentChildren;
  readonly note?: string;
  /** That of one of the game's own rooms, whose rescue can be sent as a challenge. */
  readonly number?: number;
  readonly rival?: LevelChallenge | undefined;
}

interface Props {
  readonly run: CatRun;
  readonly links: ResultLinks;
}

export function RescueDialog({ run, links }: Props) {
  const { parent, next, nextLabel, action, note, number, rival } = links;
  const { room, stars } = run;
  const placed = run.placements.value.length;
  const own =
    number === undefined ? undefined : { level: number, moves: placed, isHinted: run.isHinted.value, stars };
  return (
    <ResultPanel
      title={stars === 3 ? t().perfect : t().rescued}
      stars={stars}
      crest={stars === 0 ? false : undefined}
      next={next}
      nextLabel={nextLabel}
      actions={action}
      share={own && <ChallengeButton contest={contest} own={own} isReply={Boolean(rival)} />}
      onRetry={run.sitting.restart}
      exit={{ to: parent === '/arcade/cat' ? 'map' : 'leave', href: parent }}
    >
      {own && rival ? (
        <LevelSideBySide contest={contest} own={own} rival={rival} />
      ) : (
        <>
          <div class="cat-outdoors">
            <Portrait room={room} mood="happy" />
          </div>
          <p class="cat-centred">{t().isOut(catName(room))}</p>
          <Readouts>
            <Readout label={t().used}>{placed}</Readout>
            {stars > 0 && <Readout label={t().forThree}>{room.perfect_moves}</Readout>}
          </Readouts>
          {run.isHinted.value && <p class="cat-centred soft">{play().hintUsed}</p>}
        </>
      )}
      {note && <p class="cat-centred">{note}</p>}
    </ResultPanel>
  );
}
