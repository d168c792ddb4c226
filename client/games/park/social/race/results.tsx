import type { ComponentChildren } from 'preact';
import { guestsOf, placesOf, winnersOf } from '../../../../../engine/park/race/actions.ts';
import type { RacerView, RoundView } from '../../../../../engine/park/race/protocol.ts';
import { Avatar } from '../../../../online/guest.tsx';
import { PlayerName } from '../../../../online/player-name.tsx';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { ShareButton } from '../../../../ui/share-button.tsx';
import { PODIUM_SIZE, Podium } from '../ranking/podium.tsx';
import { formatFinish } from './clock.tsx';
import type { RoomProps } from './lobby.tsx';
import { linkTo } from './room-parts.tsx';

const MEDALS = ['🥇', '🥈', '🥉'];

interface ResultsProps extends RoomProps {
  readonly round: RoundView;
  readonly onReplay: (() => void) | undefined;
  /** Stands before the lower places, so that it is in sight without scrolling. */
  readonly children: ComponentChildren;
}

/** How the last round ended. */
export function Results({ race, room, round, onReplay, children }: ResultsProps) {
  const guests = guestsOf(round.puzzle);
  const resultOf = ({ finishMs, pace }: RacerView): string =>
    finishMs === undefined ? t().seated(pace.mostSeated, guests) : formatFinish(finishMs);
  const rows = placesOf(round.racers).map(({ racer, place }) => ({
    rank: place,
    name: racer.name,
    own: racer.id === race.you.value,
    result: resultOf(racer),
    wins: room.seats.find(({ id }) => id === racer.id)?.wins ?? 0,
  }));
  const lines = rows.map(
    ({ rank, name, result, wins }) =>
      `${MEDALS[rank - 1] ?? `${rank}.`} ${name} ${result}${round.number > 1 && wins > 0 ? ` · ${t().wins(wins)}` : ''}`,
  );
  const text = [`🏁 ${t().shared(round.number, round.board.grade)}`, ...lines, t().nextRound].join('\n');
  const hasWon = winnersOf(round.racers).some(({ id }) => id === race.you.value);
  const ownPlace = rows.find(({ own }) => own)?.rank;
  return (
    <>
      <h2 class="race-verdict inked" role="status">
        {hasWon ? t().youWin : ownPlace ? t().yourPlace(ownPlace) : t().round(round.number)}
      </h2>
      <Podium rows={rows} detail={({ result }) => <span class="race-result">{result}</span>} />
      <div class="row">
        {onReplay && (
          <Button class="grow" icon="play" onClick={onReplay}>
            {t().replay}
          </Button>
        )}
        <ShareButton
          class="grow"
          tone="gold"
          icon="share"
          message={{ title: common().game, text, url: linkTo(race) }}
        >
          {t().share}
        </ShareButton>
      </div>
      {children}
      {rows.length > PODIUM_SIZE && (
        <Panel>
          <ol class="race-rest" start={PODIUM_SIZE + 1}>
            {rows.slice(PODIUM_SIZE).map(({ rank, name, own, result }) => (
              <li key={name} aria-current={own}>
                <span>{rank}</span>
                <Avatar name={name} />
                <PlayerName name={name} />
                <span>{result}</span>
              </li>
            ))}
          </ol>
        </Panel>
      )}
    </>
  );
}
