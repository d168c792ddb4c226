import { useMemo } from 'preact/hooks';
import { guestsOf, placesOf, winnerOf } from '../../../../../engine/park/race/actions.ts';
import type { RacerView, RoundView } from '../../../../../engine/park/race/protocol.ts';
import { nameInText } from '../../../../../engine/site/name-in-text.ts';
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

interface RoundProps extends RoomProps {
  readonly round: RoundView;
}

function rowsOf({ race, room, round }: RoundProps) {
  const guests = guestsOf(round.puzzle);
  const resultOf = ({ finishMs, pace }: RacerView): string =>
    finishMs === undefined ? t().seated(pace.mostSeated, guests) : formatFinish(finishMs);
  return placesOf(round.racers).map(({ racer, place }) => ({
    rank: place,
    name: racer.name,
    avatar: racer.avatar,
    own: racer.id === race.you.value,
    result: resultOf(racer),
    wins: room.seats.find(({ id }) => id === racer.id)?.wins ?? 0,
  }));
}

/** How the last round ended. Without a clear there is no winner, and so no podium and no medal. */
export function Results({
  onReplay,
  ...props
}: RoundProps & { readonly onReplay?: (() => void) | undefined }) {
  const { race, round } = props;
  const [rows, isWon] = [rowsOf(props), winnerOf(round.racers) !== undefined];
  const isTooLate = useMemo(() => race.hasUnheardClear(round), [round]);
  const lines = rows.map(
    ({ rank, name, result, wins }) =>
      `${(isWon && MEDALS[rank - 1]) || `${rank}.`} ${nameInText(name)} ${result}${round.number > 1 && wins > 0 ? ` · ${t().wins(wins)}` : ''}`,
  );
  const text = [`🏁 ${t().shared(round.number, round.board.grade)}`, ...lines, t().nextRound].join('\n');
  const place = rows.find(({ own }) => own)?.rank;
  const ownVerdict = place === 1 ? t().youWin : place ? t().yourPlace(place) : t().round(round.number);
  return (
    <>
      <div class="stack" role="status">
        <h2 class="race-verdict inked">{isWon ? ownVerdict : t().nobodyCleared}</h2>
        {isTooLate && <p class="race-late toy tone-cream">{t().tooLate}</p>}
      </div>
      {isWon ? (
        <Podium rows={rows} detail={({ result }) => <span class="race-result">{result}</span>} />
      ) : (
        <Places rows={rows} />
      )}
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
    </>
  );
}

/** Apart from the podium, so that the host's controls can stand between them, in sight without scrolling. */
export function LowerPlaces(props: RoundProps) {
  return <Places rows={winnerOf(props.round.racers) ? rowsOf(props).slice(PODIUM_SIZE) : []} />;
}

function Places({ rows }: { readonly rows: ReturnType<typeof rowsOf> }) {
  if (rows.length === 0) return null;
  return (
    <Panel>
      <ol class="race-rest" start={rows[0]?.rank}>
        {rows.map(({ rank, name, avatar, own, result }) => (
          <li key={name} aria-current={own}>
            <span>{rank}</span>
            <Avatar of={{ name, avatar }} />
            <PlayerName name={name} />
            <span>{result}</span>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
