import { batch, computed, signal } from '@preact/signals';
import { ok, refuse } from '../../../../../engine/core/result.ts';
import { avatarOf } from '../../../../../engine/park/avatar.ts';
import { deadlineOf, isStillRacing, lastTry, placesOf } from '../../../../../engine/park/race/actions.ts';
import type {
  Command,
  Notice,
  RaceRefusal,
  RoomView,
  RoundView,
} from '../../../../../engine/park/race/protocol.ts';
import { replay } from '../../../../../engine/park/replay.ts';
import { isCleared } from '../../../../../engine/park/state.ts';
import { player } from '../../../../online/player.ts';
import type { Failure, Reply } from '../../../../online/request.ts';
import { playSound } from '../../../../platform/audio/sound.ts';
import { race as t } from '../../../../texts/social.ts';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { actionsSavedIn, racer, seatKey } from '../../saves/race.ts';
import { OwnRun } from './own-run.ts';
import { RoomLink } from './room-link.ts';
import { FINISH, GROAN } from './sounds.ts';

/** A room as this player knows it. The room decides everything but their own board, which never waits for it. */
export class Race {
  readonly link: RoomLink;
  readonly room = signal<RoomView | undefined>(undefined);
  /** The id of this player's seat. */
  readonly you = signal<number | undefined>(undefined);
  /** Their part in the latest round, if they were in it while it ran. */
  readonly run = signal<OwnRun | undefined>(undefined);
  /** What a screen reader was last told. The count makes a repeated text new. */
  readonly spoken = signal({ text: '', count: 0 });
  readonly isHost = computed(
    () => this.you.value !== undefined && this.you.value === this.room.value?.hostId,
  );
  readonly own = computed(() => this.room.value?.round?.racers.find(({ id }) => id === this.you.value));
  /** The code to pass on. It is not this page's when a member has come by a club's replaced link. */
  sharedCode: string;
  private clockAheadMs = 0;
  /** Their id in the last round, even if they have lost the seat since. */
  private lastSeatId: number | undefined;
  private answerJoin: ((failure?: Failure) => void) | undefined;

  constructor(readonly code: string) {
    this.sharedCode = code;
    this.link = new RoomLink(code, seatKey(), (notice) => batch(() => this.hear(notice)));
  }

  /** Returns how to leave the screen. That gives up the seat, which a reload or a lost connection does not. */
  connect(): () => void {
    const stops = [
      this.link.connect(),
      this.link.status.subscribe((status) => status !== 'open' && this.answerJoin?.({ code: 'network' })),
    ];
    return () => {
      if (this.you.peek() !== undefined) this.link.send({ type: 'leave' });
      for (const stop of stops) stop();
    };
  }

  /** The room's clock, behind by as long as its last notice took to come. */
  nowMs(): number {
    return Date.now() + this.clockAheadMs;
  }

  readonly say = (text: string): void => {
    this.spoken.value = { text, count: this.spoken.peek().count + 1 };
  };

  /** For a button: it says so when there is no connection. */
  ask(command: Command): boolean {
    const isSent = this.link.send(command);
    if (!isSent) showToast(t().reconnecting, 'race');
    return isSent;
  }

  readonly join = (name: string): Reply<undefined> =>
    new Promise((resolve) => {
      this.answerJoin = (failure) => {
        this.answerJoin = undefined;
        if (!failure) racer.update((saved) => ({ ...saved, name }));
        resolve(failure ? refuse(failure) : ok(undefined));
      };
      // A player with a pass looks the same under any name. A guest's name picks their look.
      const avatar = player.value ? avatarOf(player.value) : undefined;
      if (!this.link.send({ type: 'join', name, avatar })) this.answerJoin({ code: 'network' });
    });

  /** Whether this device cleared the round's board, though the room has no clear of theirs. */
  hasUnheardClear(round: RoundView): boolean {
    if (round.racers.some(({ id, finishMs }) => id === this.lastSeatId && finishMs !== undefined))
      return false;
    const state = replay(round.puzzle, lastTry(actionsSavedIn(this.code, round)));
    return this.lastSeatId !== undefined && state.ok && isCleared(state.value);
  }

  private hear(notice: Notice): void {
    const room = this.room.peek();
    if (notice.type === 'refused') this.hearRefusal(notice);
    else if (notice.type === 'room') this.hearRoom(notice);
    else if (notice.type === 'pace' && room?.round) {
      const { id, pace } = notice;
      const racers = room.round.racers.map((each) => (each.id === id ? { ...each, pace } : each));
      this.show({ ...room, round: { ...room.round, racers } });
    }
  }

  private hearRoom({ room, nowMs, you, code, actions }: Extract<Notice, { type: 'room' }>): void {
    this.sharedCode = code ?? this.sharedCode;
    this.clockAheadMs = nowMs - Date.now();
    const before = this.room.peek()?.round;
    const missedPodium = before && !before.isOver && before.startedAtMs !== room.round?.startedAtMs;
    if (missedPodium && this.hasUnheardClear(before)) showToast(t().tooLate);
    if (!code && this.you.peek() !== undefined && you === undefined) showToast(t().seatFreed);
    this.you.value = you;
    this.lastSeatId = you ?? this.lastSeatId;
    this.show(room);
    if (you !== undefined) this.answerJoin?.();

    const [round, own] = [room.round, this.own.peek()];
    if (this.run.peek()?.round.startedAtMs !== round?.startedAtMs) this.run.value = undefined;
    if (!round || round.isOver || !own || !isStillRacing(own)) return;
    const isNew = !this.run.peek();
    const table = { code: this.code, send: (command: Command) => this.link.send(command), say: this.say };
    this.run.value ??= new OwnRun(round, table);
    if (isNew || actions) this.run.value.resume(actions ?? []);
  }

  private hearRefusal({ code, reason }: RaceRefusal): void {
    const room = this.room.peek();
    if (code === 'bad-name' || code === 'obscene-name') {
      this.answerJoin?.({ code, reason: reason as Failure['reason'] });
    } else if (code === 'full' && room) {
      this.answerJoin?.({ code: 'unavailable' });
      this.room.value = { ...room, isFull: true };
    } else if (code === 'too-few') showToast(t().needsTwo, 'race');
    else if (code === 'illegal-move' || code === 'out-of-order') {
      // A new socket starts with the room's own list of this racer's actions.
      if (code === 'illegal-move') this.run.peek()?.forget();
      this.link.reconnect();
    }
  }

  /** Also sounds and speaks what has just happened to a rival. */
  private show(room: RoomView): void {
    const before = this.room.peek()?.round;
    this.room.value = room;
    if (!room.round || before?.number !== room.round.number) return;
    for (const { racer: now, place } of placesOf(room.round.racers)) {
      const was = before.racers.find(({ id }) => id === now.id);
      if (!was || now.id === this.you.peek()) continue;
      if (now.finishMs !== undefined && was.finishMs === undefined) {
        playSound(FINISH);
        const secondsLeft = Math.round((deadlineOf(room.round) - this.nowMs()) / 1000);
        const own = this.own.peek();
        if (place === 1 && !room.round.isOver && own && isStillRacing(own))
          showToast(t().lastCall(now.name, secondsLeft), 'race');
        else this.say(t().rivalFinished(now.name, place));
      } else if (now.pace.isStalled && !was.pace.isStalled) {
        playSound(GROAN);
        this.say(t().rivalStalled(now.name));
      }
    }
  }
}
