import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isStillRacing, winnersOf } from '../../../../../engine/park/race/actions.ts';
import type { RoundView } from '../../../../../engine/park/race/protocol.ts';
import { Fairground } from '../../../../online/fairground.tsx';
import { useStrayPressGuard } from '../../../../platform/input/stray-presses.ts';
import { holdRelease } from '../../../../platform/offline/release.ts';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { goBack } from '../../../../ui/navigation.ts';
import { NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { loadScene } from '../../board/load-scene.ts';
import { lineOf } from '../../modes/review/line.ts';
import { isFounder } from '../../saves/race.ts';
import { Board } from './board.tsx';
import { TimeLeft } from './clock.tsx';
import { Countdown } from './countdown.tsx';
import { Controls, JoinPanel, knownName, ReportNames, type RoomProps, Seats } from './lobby.tsx';
import { Race } from './race.ts';
import { Replay } from './replay.tsx';
import { Results } from './results.tsx';
import { Lanes } from './rivals.tsx';
import { NewRoomButton, News } from './room-parts.tsx';

/** Shows whichever part of a race this player is in. */
export function RoomScreen({ code }: { readonly code: string }) {
  const [race] = useState(() => new Race(code));
  useLayoutEffect(() => race.connect(), [race]);
  useEffect(holdRelease, []);
  // Fetched in the lobby, so that nobody starts late for it.
  useEffect(() => void loadScene().catch(() => undefined), []);
  const [status, room, run, own] = [race.link.status.value, race.room.value, race.run.value, race.own.value];
  const isSeated = race.you.value !== undefined;

  useEffect(() => {
    const name = knownName();
    if (status !== 'open' || !isFounder.read()) return;
    isFounder.write(false);
    if (name && !isSeated) void race.join(name);
  }, [status]);

  if (status === 'elsewhere') {
    return (
      <NoticeScreen title={common().race} text={t().elsewhere}>
        <Button tone="green" icon="play" primary onClick={race.link.reconnect}>
          {t().continueHere}
        </Button>
      </NoticeScreen>
    );
  }
  if (status === 'ended') return <ClosedRoom why="ended" />;
  if (status === 'crowded' || (room?.isFull && !isSeated))
    return <ClosedRoom why="full" onRetry={race.link.reconnect} />;
  if (!room) {
    return (
      <Screen title={common().race}>
        <Panel class="race-waiting">
          <Spinner />
          <p role="status">{status === 'lost' ? t().unreachable : t().connecting}</p>
        </Panel>
      </Screen>
    );
  }

  const { round } = room;
  if (room.countdown && isSeated) return <Countdown race={race} room={room} />;
  if (round && run && own && (run.isCelebrating.value || (!round.isOver && isStillRacing(own))))
    return <Board key={round.number} race={race} room={room} round={round} run={run} />;
  if (round && !round.isOver) return <Watching race={race} room={room} round={round} />;
  return <Lobby race={race} room={room} />;
}

export function ClosedRoom({
  why,
  onRetry,
}: {
  readonly why: 'ended' | 'full';
  readonly onRetry?: () => void;
}) {
  return (
    <NoticeScreen title={t().closed[why].title} text={t().closed[why].text}>
      <NewRoomButton text={t().newRoom} />
      {onRetry && (
        <Button icon="retry" onClick={onRetry}>
          {common().tryAgain}
        </Button>
      )}
    </NoticeScreen>
  );
}

/** For a latecomer, and for a racer who has finished or given up. */
function Watching({ race, room, round }: RoomProps & { readonly round: RoundView }) {
  const isGuarded = useStrayPressGuard(race.own.peek() && 'taps');
  const isAway = (id: number): boolean => room.seats.some((seat) => seat.id === id && seat.isAway);
  const canEnd = race.isHost.value && round.racers.filter(isStillRacing).every(({ id }) => isAway(id));
  return (
    <Screen title={t().round(round.number)} aside={<TimeLeft race={race} round={round} />}>
      <div class="stack race-room" data-race="watching" data-guarded={isGuarded || undefined}>
        {race.you.value === undefined && <JoinPanel race={race} />}
        <Panel>
          <p class="centered">{race.own.value ? t().othersRacing : t().nextIsYours}</p>
          <Lanes room={room} round={round} you={race.you.value} />
          {canEnd && (
            <Button tone="coral" icon="flag" onClick={() => race.ask({ type: 'end', round: round.number })}>
              {t().endRound}
            </Button>
          )}
          <ReportNames race={race} room={room} />
        </Panel>
      </div>
      <Fairground left={['coaster', 'O']} right={['teacup', 'K']} />
      <News race={race} />
    </Screen>
  );
}

function Lobby({ race, room }: RoomProps) {
  const { round } = room;
  const [isReplaying, setReplaying] = useState(false);
  // A round can end under a thumb that is still playing.
  const isGuarded = useStrayPressGuard(round && 'taps');
  const line = useMemo(
    () => (round?.winningMoves ? lineOf(round.puzzle, round.winningMoves) : undefined),
    [round?.number],
  );
  const [winner] = round ? winnersOf(round.racers) : [];
  const canReplay = line?.ok && winner;
  if (round && canReplay && isReplaying)
    return (
      <Replay round={round} winner={winner.name} line={line.value} onClose={() => setReplaying(false)} />
    );

  const isSeated = race.you.value !== undefined;
  const controls = isSeated && <Controls race={race} room={room} />;
  function leave(): void {
    race.link.send({ type: 'leave' });
    goBack('/');
  }
  return (
    // The key makes joining a new screen, which takes the focus that the form had.
    <Screen key={isSeated} title={common().race}>
      <div
        class="stack race-room"
        data-race={round ? 'podium' : 'lobby'}
        data-guarded={isGuarded || undefined}
      >
        {!isSeated && <JoinPanel race={race} />}
        {round && (
          <Results
            race={race}
            room={room}
            round={round}
            onReplay={canReplay ? () => setReplaying(true) : undefined}
          >
            {controls}
          </Results>
        )}
        {room.seats.length > 0 && <Seats race={race} room={room} />}
        {!round && controls}
        {isSeated && (
          <Button class="race-leave" tone="cream" size="small" icon="exit" onClick={leave}>
            {t().leaveRoom}
          </Button>
        )}
      </div>
      {!round && <Fairground left={['coaster', 'O']} right={['teacup', 'K']} />}
      <News race={race} />
    </Screen>
  );
}
