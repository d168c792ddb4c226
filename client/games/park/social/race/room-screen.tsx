import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { isStillRacing, winnerOf } from '../../../../../engine/park/race/actions.ts';
import { clubIdIn } from '../../../../../engine/park/race/code.ts';
import type { RoundView } from '../../../../../engine/park/race/protocol.ts';
import { Fairground } from '../../../../online/fairground.tsx';
import { useStrayPressGuard } from '../../../../platform/input/stray-presses.ts';
import { holdRelease } from '../../../../platform/offline/release.ts';
import { keepAwake } from '../../../../platform/wake-lock.ts';
import { common } from '../../../../texts/first.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { goBack } from '../../../../ui/navigation.ts';
import { NoticeScreen, ReloadButton } from '../../../../ui/notice-screen.tsx';
import { loadScene } from '../../board/load-scene.ts';
import { loadPlanning } from '../../board/play/planning.tsx';
import { lineOf } from '../../modes/review/line.ts';
import { isFounder } from '../../saves/race.ts';
import { Board } from './board.tsx';
import { TimeLeft, useSecondsUntil } from './clock.tsx';
import { Countdown } from './countdown.tsx';
import { Doorway } from './doorway.tsx';
import { Controls, knownName, ReportNames, type RoomProps, Seats } from './lobby.tsx';
import { Race } from './race.ts';
import { Replay } from './replay.tsx';
import { LowerPlaces, Results } from './results.tsx';
import { Lanes } from './rivals.tsx';
import { NewRoomButton, News } from './room-parts.tsx';

/** Shows whichever part of a race this player is in. */
export function RoomScreen({ code }: { readonly code: string }) {
  const [race] = useState(() => new Race(code));
  useLayoutEffect(() => race.connect(), [race]);
  // Fetched in the lobby, so that nobody starts late for the board, or without the preview that a rival has.
  useEffect(() => void Promise.allSettled([loadScene(), loadPlanning()]), []);
  const [status, room, run, own] = [race.link.status.value, race.room.value, race.run.value, race.own.value];
  const isSeated = race.you.value !== undefined;
  const isTooOld = status === 'too-old';
  useEffect(() => (isTooOld ? undefined : holdRelease()), [isTooOld]);
  const isInRoom = isSeated && status === 'open';
  useEffect(() => (isInRoom ? keepAwake() : undefined), [isInRoom]);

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
  if (isTooOld) {
    return (
      <NoticeScreen title={common().race} text={t().tooOld}>
        <ReloadButton primary />
      </NoticeScreen>
    );
  }
  if (status === 'ended' && clubIdIn(code)) {
    return (
      <NoticeScreen title={t().club.title} text={t().club.resting}>
        <Button tone="green" icon="flag" primary onClick={race.link.reconnect}>
          {t().club.enter}
        </Button>
      </NoticeScreen>
    );
  }
  if (status === 'ended' || status === 'replaced') return <ClosedRoom why={status} />;
  if (status === 'crowded' || (room?.isFull && !isSeated))
    return <ClosedRoom why={room?.isFull ? 'full' : 'crowded'} onRetry={race.link.reconnect} />;
  if (!room) {
    return (
      <Screen setting={<Setting place="circuit" />} title={common().race}>
        <Panel class="race-waiting">
          <Spinner />
          <p role="status">{status === 'lost' ? t().unreachable : t().connecting}</p>
        </Panel>
      </Screen>
    );
  }

  const { round } = room;
  if (!isSeated) return <Doorway race={race} room={room} />;
  if (room.countdown) return <Countdown race={race} room={room} />;
  if (round && run && own && (run.isCelebrating.value || (!round.isOver && isStillRacing(own))))
    return <Board key={round.number} race={race} room={room} round={round} run={run} />;
  if (round && !round.isOver) return <Watching race={race} room={room} round={round} />;
  return <Lobby race={race} room={room} />;
}

export function ClosedRoom({
  why,
  onRetry,
}: {
  readonly why: 'ended' | 'replaced' | 'full' | 'crowded';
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
  const isGraceOver = useSecondsUntil(race, round.mayEndAtMs ?? 0) === 0;
  const canEnd = race.isHost.value && round.mayEndAtMs !== undefined && isGraceOver;
  const lanes = (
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
  );
  return (
    <Screen
      setting={<Setting place="circuit" />}
      title={t().round(round.number)}
      aside={<TimeLeft race={race} round={round} />}
      fullWidth
    >
      <Columns
        class="race-room"
        data-race="watching"
        data-guarded={isGuarded || undefined}
        head={lanes}
        foot={<Fairground place="circuit" />}
      />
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
  const winner = round && winnerOf(round.racers);
  const canReplay = line?.ok && winner;
  if (round && canReplay && isReplaying)
    return <Replay round={round} winner={winner} line={line.value} onClose={() => setReplaying(false)} />;

  // Above the seats, the start button does not move as people come.
  const head = round ? (
    <Results
      race={race}
      room={room}
      round={round}
      onReplay={canReplay ? () => setReplaying(true) : undefined}
    />
  ) : (
    <Controls race={race} room={room} />
  );
  return (
    <Screen setting={<Setting place="circuit" />} title={common().race} fullWidth>
      <Columns
        class="race-room"
        data-race={round ? 'podium' : 'lobby'}
        data-guarded={isGuarded || undefined}
        head={head}
        foot={!round && <Fairground place="circuit" />}
      >
        {round && <Controls race={race} room={room} />}
        {round && <LowerPlaces race={race} room={room} round={round} />}
        <Seats race={race} room={room} />
        <Button class="race-leave" tone="cream" size="small" icon="exit" onClick={() => goBack('/')}>
          {t().leaveRoom}
        </Button>
      </Columns>
      <News race={race} />
    </Screen>
  );
}
