/** What a race's room and its players say to each other, as JSON. A release may add to this, and never changes it. */
import type { Shown } from '../avatar.ts';
import type { EndlessName } from '../endless/name.ts';
import type { Puzzle } from '../level.ts';

export const RACE = {
  /** Easy enough that a friend who has never played can finish. */
  firstGrade: 2,
  minRacers: 2,
  seats: 8,
  countdownMs: 4000,
  roundMs: 5 * 60_000,
  /** What the others have left after the first clear. */
  lastCallMs: 30_000,
  /** A racer may be away this long before the host can end the round without them. */
  graceMs: 10_000,
  /** A host who has done nothing for this long may have walked away from an open page, so anyone can start. */
  hostIdleMs: 30_000,
  /** Moves and restarts, for one racer in one round. */
  actions: 1000,
  actionsAMessage: 50,
  messageLength: 1024,
} as const;

/** A socket offers two protocols: this one, and then its device's key. */
export const SOCKET_PROTOCOL = 'race';

/** Bare text, which the platform answers without waking the room. */
export const HEARTBEAT = { ask: 'ping', answer: 'pong', everyMs: 4000, silenceMs: 14_000 } as const;

/**
 * Why a socket is closed. `elsewhere` means that its seat was opened in another tab, and `replaced` that a club's
 * link no longer lets this player in.
 */
export type Dismissal =
  'ended' | 'replaced' | 'elsewhere' | 'crowded' | 'too-frequent' | 'too-large' | 'too-old' | 'silent';

export type Command =
  | ({ readonly type: 'join' } & Shown)
  | { readonly type: 'leave' }
  /** Whether the page is out of sight, which counts as being away. */
  | { readonly type: 'hidden'; readonly isHidden: boolean }
  /** The host frees someone else's seat. */
  | { readonly type: 'free'; readonly id: number }
  | { readonly type: 'grade'; readonly grade: number }
  /** `round` is the number of the one to start, so that a repeat cannot start the next. */
  | { readonly type: 'start'; readonly round: number }
  /** `from` counts the racer's actions before these, so that none is applied twice. */
  | {
      readonly type: 'play';
      readonly round: number;
      readonly from: number;
      readonly actions: readonly string[];
    }
  | { readonly type: 'give-up'; readonly round: number }
  /** Stops waiting for racers who are away. */
  | { readonly type: 'end'; readonly round: number };

export interface RaceRefusal {
  readonly code:
    | 'malformed'
    | 'bad-name'
    | 'obscene-name'
    | 'full'
    | 'not-seated'
    | 'not-host'
    | 'too-few'
    | 'not-now'
    | 'repeated'
    | 'out-of-order'
    | 'illegal-move'
    | 'too-many-moves';
  /** In English. The game words its own from `code`. */
  readonly message: string;
  readonly reason?: string | undefined;
}

/** All that rivals see of a run. It gives away no move. */
export interface Pace {
  readonly seated: number;
  /** The most guests seated in any try, which a restart does not lose. */
  readonly mostSeated: number;
  readonly baysInUse: number;
  readonly isStalled: boolean;
}

interface SeatView extends Shown {
  readonly id: number;
  readonly wins: number;
  readonly isAway: boolean;
}

export interface RacerView extends Shown {
  /** That of the seat. */
  readonly id: number;
  readonly pace: Pace;
  /** From the start to the clearing move's arrival, by the room's clock. */
  readonly finishMs?: number | undefined;
  readonly gaveUp?: boolean | undefined;
}

export interface RoundView {
  readonly number: number;
  readonly board: EndlessName;
  readonly puzzle: Puzzle;
  readonly startedAtMs: number;
  readonly racers: readonly RacerView[];
  readonly isOver: boolean;
  /** From when the host may end it, while all who are still racing are away. */
  readonly mayEndAtMs?: number | undefined;
  /** The winner's clearing try, once the round is over. */
  readonly winningMoves?: string | undefined;
}

export interface RoomView {
  readonly grade: number;
  readonly seats: readonly SeatView[];
  readonly hostId?: number | undefined;
  readonly isFull: boolean;
  /** From when any seat may start a round, and so become the host. */
  readonly anyoneStartsAtMs: number;
  readonly countdown?: { readonly endsAtMs: number } | undefined;
  /** The round under way, or else the last one. */
  readonly round?: RoundView | undefined;
}

export type Notice =
  | {
      readonly type: 'room';
      readonly room: RoomView;
      readonly nowMs: number;
      /** The id of this socket's seat. */
      readonly you?: number | undefined;
      /** Only in a socket's first notice: the room's code, which a member may have reached by a club's older one. */
      readonly code?: string | undefined;
      /** Only in a socket's first notice: all that its racer has done this round, as far as the room knows. */
      readonly actions?: readonly string[] | undefined;
    }
  | { readonly type: 'pace'; readonly id: number; readonly pace: Pace }
  /** A socket's last notice. The close itself can take seconds to show. */
  | { readonly type: 'dismissed'; readonly why: Dismissal }
  | ({ readonly type: 'refused' } & RaceRefusal);
