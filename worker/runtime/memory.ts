/** A load that has taken longer may have died with its request, so nobody else waits for it. */
const JOIN_WITHIN_MS = 2000;

/** As much of a `Scope` as a load needs. */
interface Asker {
  readonly nowMs: number;
  readonly defer: (work: Promise<unknown>) => void;
}

interface Load<Value> {
  readonly value: Promise<Value>;
  readonly startedAtMs: number;
}

/** A few values kept in the isolate. Requests that miss at the same moment share one load. */
export class Memory<Value> {
  readonly #capacity: number;
  readonly #values = new Map<string, Value>();
  readonly #loads = new Map<string, Load<Value>>();

  constructor(capacity: number) {
    this.#capacity = capacity;
  }

  get(key: string): Value | undefined {
    const value = this.#values.get(key);
    if (value !== undefined) this.set(key, value);
    return value;
  }

  /** A Map keeps insertion order, so its first key is the one used longest ago. */
  set(key: string, value: Value): void {
    this.#values.delete(key);
    this.#values.set(key, value);
    const [oldest = key] = this.#values.keys();
    if (this.#values.size > this.#capacity) this.#values.delete(oldest);
  }

  /** Also discards the result of a load under way, which may have read the old value. */
  forget(key: string): void {
    this.#values.delete(key);
    this.#loads.delete(key);
  }

  keys(): string[] {
    return [...this.#values.keys()];
  }

  /** Keeps what `read` gives. A failure is shared with those waiting, and not kept. */
  load({ nowMs, defer }: Asker, key: string, read: () => Promise<Value>): Promise<Value> {
    const running = this.#loads.get(key);
    if (running && nowMs - running.startedAtMs < JOIN_WITHIN_MS) return running.value;

    const load = { value: read(), startedAtMs: nowMs };
    this.#loads.set(key, load);
    const finish = (): boolean => this.#loads.get(key) === load && this.#loads.delete(key);
    defer(load.value.then((value) => finish() && this.set(key, value), finish));
    return load.value;
  }
}
