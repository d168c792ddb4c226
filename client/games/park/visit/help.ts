// Who is offered help, and who has taken it. Help is for a player who is stuck on today's park or a friend's challenge.
import { signal } from '@preact/signals';
import * as z from 'zod/mini';
import type { Move } from '../../../../engine/park/moves.ts';
import type { ParkState } from '../../../../engine/park/state.ts';
import { profileKey } from '../../../platform/profile.ts';
import { createStore } from '../../../platform/store.ts';
import type { PlayMode } from '../play/mode.ts';

const STALLS_BEFORE_HELP = 2;
const BOARDS_KEPT = 16;

const recordSchema = z.object({ key: z.string(), stalls: z.int(), isHelped: z.boolean() });

type HelpRecord = z.infer<typeof recordSchema>;

/** By the key of the board's run, the latest first. */
const records = createStore<readonly HelpRecord[]>({
  key: profileKey('park.help'),
  schema: z.array(recordSchema),
  initial: [],
});

export class Help {
  /** The latest hint, and the position that it is for. */
  readonly hint = signal<{ readonly state: ParkState; readonly move: Move } | undefined>(undefined);
  /** The same board, played for one star while help is on. */
  readonly mode: PlayMode;

  constructor(private readonly terms: PlayMode) {
    this.mode = {
      ...terms,
      isHelped: () => this.isOn,
      guide: (state) => (this.hint.value?.state === state ? this.hint.value.move : null),
      record: (run) => {
        // A challenge can be tried again on its own terms. The day's ranked tries are over.
        if (!terms.ranked) this.change(() => ({ stalls: 0, isHelped: false }));
        return terms.record(run);
      },
    };
  }

  /** A daily park has no boosters, so a best of one star means that help was taken, perhaps on another device. */
  get isOn(): boolean {
    return this.recordIn(records.value).isHelped || this.terms.best?.()?.stars === 1;
  }

  get isOffered(): boolean {
    const { ranked, rival } = this.terms;
    return (
      Boolean(ranked || rival) && !this.isOn && this.recordIn(records.value).stalls >= STALLS_BEFORE_HELP
    );
  }

  countStall(): void {
    this.change(({ stalls }) => ({ stalls: stalls + 1 }));
  }

  accept(): void {
    this.change(() => ({ isHelped: true }));
  }

  private recordIn(all: readonly HelpRecord[]): HelpRecord {
    const { key } = this.terms;
    return all.find((each) => each.key === key) ?? { key, stalls: 0, isHelped: false };
  }

  private change(make: (record: HelpRecord) => Partial<HelpRecord>): void {
    records.update((all) => {
      const record = this.recordIn(all);
      return [{ ...record, ...make(record) }, ...all.filter((each) => each !== record)].slice(0, BOARDS_KEPT);
    });
  }
}
