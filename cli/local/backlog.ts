/** A first visit asks for many files at once, so a number alone says little. Only this many is too many at any speed. */
const MOST_WAITING = 512;
/** One slow request is not overload. Several that wait behind it are. */
const LATE = { waiting: 8, afterMs: 3000 };

/** The requests that workerd has yet to answer. It has one thread, so once it falls behind, more would only slow them all. */
export class Backlog {
  /** The oldest first. */
  readonly #sinceMs = new Map<object, number>();

  add(request: object): void {
    this.#sinceMs.set(request, performance.now());
  }

  remove(request: object): void {
    this.#sinceMs.delete(request);
  }

  get isFull(): boolean {
    const { size } = this.#sinceMs;
    const [oldestMs = 0] = this.#sinceMs.values();
    return size >= MOST_WAITING || (size >= LATE.waiting && performance.now() - oldestMs > LATE.afterMs);
  }
}
