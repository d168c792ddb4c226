import { isCleared, type ParkState } from '../../../../../engine/park/state.ts';
import { stallCause } from '../../../../../engine/park/status.ts';
import { BOARD_KINDS, type BoardEvent, type BoardName } from '../../../../../engine/site/counts.ts';
import { beforeSending, count, countMove, countStep } from '../../../../online/counts/counts.ts';

/** Counts how the runs on one board go. A run stalls, and is left, at most once. */
export class BoardCounts {
  private readonly board: BoardName;
  private readonly counted = new Set<BoardEvent>();
  /** Whether this page has moved in a run that can still go on. */
  private isUnderWay = false;

  /** `key` is the run's, such as `level:12`. */
  constructor(key: string) {
    const [kind, id] = key.split(':');
    this.board = kind === 'level' ? Number(id) : (BOARD_KINDS.find((each) => each === kind) ?? 'other');
  }

  /** Returns how to leave. */
  connect(): () => void {
    beforeSending.add(this.leave);
    return () => {
      beforeSending.delete(this.leave);
      this.leave();
    };
  }

  afterMove(
    state: ParkState,
    { isFirst, isHelped }: { readonly isFirst: boolean; readonly isHelped: boolean },
  ): void {
    if (isFirst) {
      this.counted.clear();
      this.note('started');
    }
    if (!this.isUnderWay) countMove();
    this.isUnderWay = !isCleared(state);
    if (!this.isUnderWay) {
      this.note(isHelped ? 'helped' : 'cleared');
      countStep('cleared');
    } else if (stallCause(state)) this.note('stalled');
  }

  private readonly leave = (): void => {
    if (this.isUnderWay) this.note('left');
  };

  private note(event: BoardEvent): void {
    if (!this.counted.has(event)) count(`board:${this.board}:${event}`);
    this.counted.add(event);
  }
}
