import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from './config.ts';

const ATTEMPTS = 40;
const LONGEST_WAIT_MS = 100;

/** When the lock is met while the file is being opened, workerd says only "internal error". */
const MAYBE_LOCKED = /SQLITE_BUSY|internal error/;

/** A server and an operator's command share one SQLite file, which refuses a write while the other makes one. */
export async function retryWhileLocked<Value>(work: () => Promise<Value>): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await work();
    } catch (error) {
      if (!MAYBE_LOCKED.test(String(error))) throw error;
      if (attempt === ATTEMPTS)
        throw new SetupError('The database is damaged, or another process keeps it locked.');
      await sleep(Math.random() * LONGEST_WAIT_MS);
    }
  }
}
