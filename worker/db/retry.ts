/** A shard could not do what was asked, for now. The request is answered with 503. */
export class DatabaseUnavailable extends Error {}

/** A shard has no room for a write. It can still be read. */
export class ShardFull extends DatabaseUnavailable {}

/** What an attempt returns to ask for another. */
export class TryAgain {
  constructor(readonly reason: string) {}
}

interface Retries {
  readonly attempts: number;
  /** The longest wait after the first attempt. It grows by as much after each further one. */
  readonly backoffMs: number;
}

/** Repeats work until it gives a value. The waits are random, so that writers who collided do not collide again. */
export async function retry<Value>(
  { attempts, backoffMs }: Retries,
  work: (attempt: number) => Promise<Value | TryAgain>,
): Promise<Value> {
  for (let attempt = 1; ; attempt++) {
    const outcome = await work(attempt);
    if (!(outcome instanceof TryAgain)) return outcome;
    if (attempt === attempts) throw new DatabaseUnavailable(outcome.reason);
    await scheduler.wait(Math.random() * backoffMs * attempt);
  }
}
