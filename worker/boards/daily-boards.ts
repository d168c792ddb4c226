import { hashText } from '../../engine/core/hash.ts';
import { boardHash } from '../../engine/park/board-hash.ts';
import { dailyLevel } from '../../engine/park/daily.ts';
import type { Level } from '../../engine/park/level.ts';
import { askCaretaker } from '../db/caretakers.ts';
import { withReserve } from '../db/reserve.ts';
import { DatabaseUnavailable } from '../db/retry.ts';
import type { Scope } from '../http/scope.ts';
import { log, tolerate } from '../runtime/log.ts';
import { Memory } from '../runtime/memory.ts';
import { readDaily, storeDailyOnce } from './queries.ts';

const REMEMBERED_DATES = 32;

export interface DailyBoard {
  readonly level: Level;
  readonly hash: string;
  /** It was generated while D1 was down and may differ from the stored board, so nothing may cache it. */
  readonly provisional?: true;
}

/** What KV should hold for a date. */
interface Copy extends DailyBoard {
  readonly date: string;
  readonly checksum: number;
}

/** A date's board is the first copy that reached D1. Memory and KV only ever hold copies of that row. */
export class DailyBoards {
  readonly #copies = new Memory<DailyBoard>(REMEMBERED_DATES);
  readonly #rows = new Memory<DailyBoard>(REMEMBERED_DATES);

  /** For showing: from memory, KV or D1, and generated afresh if none of them answers. */
  async get(scope: Scope, date: string): Promise<DailyBoard> {
    const known = this.#rows.get(date) ?? this.#copies.get(date);
    if (known) return known;
    try {
      return await this.#copies.load(scope, date, async () => {
        const copy = await readCopy(scope, date);
        return copy ?? this.#loadRow(scope, date, async () => copy);
      });
    } catch (error) {
      if (!(error instanceof DatabaseUnavailable)) throw error;
      log('warn', 'board-provisional', { date });
      return { ...boardOf(JSON.parse(await makeBoard(scope, date))), provisional: true };
    }
  }

  /** For judging scores: D1's own row, read once an isolate. There is none while the first shard is down. */
  async confirmed(scope: Scope, date: string): Promise<DailyBoard | undefined> {
    try {
      return this.#rows.get(date) ?? (await this.refresh(scope, date));
    } catch (error) {
      if (error instanceof DatabaseUnavailable) return undefined;
      throw error;
    }
  }

  /** Reads D1's row, storing one if there is none, and replaces a copy in KV that is missing or differs from it. */
  refresh(scope: Scope, date: string): Promise<DailyBoard> {
    return this.#loadRow(scope, date, () => readCopy(scope, date));
  }

  #loadRow(scope: Scope, date: string, copy: () => Promise<DailyBoard | undefined>): Promise<DailyBoard> {
    return this.#rows.load(scope, date, async () => {
      const board = await readRow(scope, date);
      if ((await copy())?.hash !== board.hash) {
        await tolerate('kv-write-failed', () =>
          scope.BOARDS.put(
            keyOf(date),
            JSON.stringify({ date, ...board, checksum: checksumOf(date, board) }),
          ),
        );
      }
      return board;
    });
  }
}

/** As JSON. It can take more CPU than a request has on the free plan, so it is made here only if the object fails. */
async function makeBoard(scope: Scope, date: string): Promise<string> {
  const made = await tolerate('upkeep-failed', () =>
    askCaretaker(scope, 0, (first) => first.makeBoard(date)),
  );
  return made ?? JSON.stringify(dailyLevel(date));
}

async function readRow(scope: Scope, date: string): Promise<DailyBoard> {
  const { db } = scope;
  let json = await readDaily(db, date);
  if (json === undefined) {
    const made = await makeBoard(scope, date);
    json = await withReserve(db, () => storeDailyOnce(db, date, made));
    log('info', 'board-generated', { date });
  }
  return boardOf(JSON.parse(json));
}

/** A copy whose checksum holds is as it was written. Any other is passed over, and replaced from D1's row. */
function readCopy({ BOARDS }: Scope, date: string): Promise<DailyBoard | undefined> {
  return tolerate('kv-read-failed', async () => {
    const stored = await BOARDS.get<Copy>(keyOf(date), 'json');
    if (stored === null) return undefined;
    if (stored.checksum !== checksumOf(date, stored)) throw new Error(`${keyOf(date)} fails its checksum`);
    return { level: stored.level, hash: stored.hash };
  });
}

function checksumOf(date: string, { level, hash }: DailyBoard): number {
  return hashText(JSON.stringify([date, level, hash]));
}

function boardOf(level: Level): DailyBoard {
  return { level, hash: boardHash(level) };
}

function keyOf(date: string): string {
  return `daily:${date}`;
}
