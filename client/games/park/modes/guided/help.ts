// Who is offered help, and who has taken it. Help is for a player who is stuck on today's park or a friend's challenge.
import { signal } from '@preact/signals';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import { sendNow } from '../../../../online/start-up.ts';
import { changeHelp, helpOn } from '../../saves/help.ts';
import type { Mode } from '../mode.ts';

const STALLS_BEFORE_HELP = 2;

export class Help {
  /** The latest hint, and the position that it is for. */
  readonly hint = signal<{ readonly state: ParkState; readonly move: Move } | undefined>(undefined);
  /** The same board, played for one star while help is on. */
  readonly mode: Mode;

  constructor(private readonly terms: Mode) {
    this.mode = {
      ...terms,
      isHelped: () => this.isOn,
      guide: (state) => (this.hint.value?.state === state ? this.hint.value.move : null),
      record: (run) => {
        // A challenge can be tried again on its own terms. The day's ranked tries are over.
        if (!terms.ranked) changeHelp(terms.key, () => ({ stalls: 0, isHelped: false }));
        return terms.record(run);
      },
    };
  }

  get isOn(): boolean {
    return helpOn(this.terms.key).isHelped || this.terms.isHelped?.() === true;
  }

  get isOffered(): boolean {
    const { key, ranked, rival } = this.terms;
    return Boolean(ranked || rival) && !this.isOn && helpOn(key).stalls >= STALLS_BEFORE_HELP;
  }

  countStall(): void {
    changeHelp(this.terms.key, ({ stalls }) => ({ stalls: stalls + 1 }));
  }

  accept(): void {
    changeHelp(this.terms.key, () => ({ isHelped: true }));
    if (this.terms.ranked) void sendNow();
  }
}
