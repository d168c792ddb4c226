// An editor's drafts. Each has a key of its own and the list is whatever storage holds, with no index. So tabs that
// work on different drafts never write to the same key, and a damaged draft takes no other with it.
import { batch, type Signal, signal } from '@preact/signals';
import { present } from '../../engine/core/result.ts';
import { LONGEST_NAME } from '../../engine/level-files/plain-name.ts';
import { randomId } from '../platform/random-id.ts';
import { storage } from '../platform/storage.ts';
import { type DraftFormat, SavedDraft } from './saved-draft.ts';

export const MOST_DRAFTS = 20;
/** Undo is most of a draft's size, and storage is shared with the player's progress. So older drafts keep little of it. */
export const OLDER_DRAFTS = { after: 3, steps: 5 } as const;

interface DraftsOptions<Value> extends DraftFormat<Value> {
  /** Each draft is saved under `key:` and a random name. One that is stored under `key` alone is listed too. */
  readonly key: string;
  /** What the editor opens on while there is no draft. */
  readonly starter: Value;
  readonly nameOf: (value: Value) => string | undefined;
  readonly withName: (value: Value, name: string) => Value;
}

export interface ListedDraft<Value> {
  readonly id: string;
  readonly value: Value;
  readonly name: string | undefined;
  readonly changedAt: number | undefined;
  readonly isOpen: boolean;
  /** False if the browser refused its last change, which then lasts only as long as the page. */
  readonly isKept: boolean;
}

/** Whichever draft is open in this tab. */
class CurrentDraft<Value> {
  constructor(private readonly opened: Signal<SavedDraft<Value>>) {}

  get id(): string {
    return this.opened.value.key;
  }

  /** A signal's value: a component that reads it follows every change, from any tab. */
  get value(): Value {
    return this.history.present;
  }

  get canUndo(): boolean {
    return this.history.past.length > 0;
  }

  get canRedo(): boolean {
    return this.history.future.length > 0;
  }

  /** Changes that follow each other under the same `gesture` are undone as one. */
  edit(change: (value: Value) => Value, gesture?: string): void {
    this.opened.value.edit(change, gesture);
  }

  undo(): void {
    this.opened.value.travel('undo');
  }

  redo(): void {
    this.opened.value.travel('redo');
  }

  private get history() {
    return present(this.opened.value.saved, 'an open draft that can be read');
  }
}

export class Drafts<Value> {
  readonly current: CurrentDraft<Value>;
  /** A level that came while the list was full. It opens as soon as a draft is deleted. */
  readonly waiting = signal<Value | undefined>(undefined);

  /** A store lives as long as the page, so each is made once. */
  private readonly loaded = new Map<string, SavedDraft<Value>>();
  private readonly stored = signal<readonly SavedDraft<Value>[]>([]);
  private readonly opened: Signal<SavedDraft<Value>>;
  /** What this page has deleted, the latest last. Storage has its room back at once, so these are only in memory. */
  private readonly bin = signal<readonly { readonly draft: SavedDraft<Value>; readonly wasOpen: boolean }[]>(
    [],
  );

  constructor(readonly options: DraftsOptions<Value>) {
    this.refresh();
    const readable = this.latestFirst();
    const lastOpen = inTabStorage((storage) => storage.getItem(this.tabKey));
    this.opened = signal(
      readable.find(({ key }) => key === lastOpen) ?? readable[0] ?? this.create(options.starter),
    );
    this.current = new CurrentDraft(this.opened);
    this.opened.subscribe(({ key }) => inTabStorage((storage) => storage.setItem(this.tabKey, key)));
    storage.subscribe((key) => {
      if (key !== null && !this.isOwn(key)) return;
      this.refresh();
      this.admitWaiting();
    });
  }

  /**
   * The latest changed first. The open draft is always among them, though storage lacks an untouched starter, and a
   * draft that another tab has deleted. Either is stored at its next change.
   */
  get list(): ListedDraft<Value>[] {
    return this.latestFirst(this.opened.value).map((draft) => {
      const { present: value, changedAt } = present(draft.saved);
      const [id, isOpen] = [draft.key, draft === this.opened.value];
      return { id, value, name: this.options.nameOf(value), changedAt, isOpen, isKept: storage.isKept(id) };
    });
  }

  get isFull(): boolean {
    return this.list.length >= MOST_DRAFTS;
  }

  /** Reads which drafts there are. A tab hears nothing of its own writes, nor of any while it is frozen. */
  refresh(): void {
    this.stored.value = storage
      .keys()
      .filter((key) => this.isOwn(key))
      .map((key) => this.loaded.get(key) ?? this.load(key));
  }

  open(id: string): void {
    const draft = this.loaded.get(id);
    if (draft?.saved) this.opened.value = draft;
    this.tidy();
  }

  /** Opens a level from elsewhere as a new draft. Returns false if the list is full, and the level is left `waiting`. */
  add(value: Value): boolean {
    const { current } = this;
    // A second tap on the same button has nothing to add.
    const isOpen =
      !current.canUndo && !current.canRedo && JSON.stringify(current.value) === JSON.stringify(value);
    if (isOpen) this.opened.value.save();
    const id = isOpen ? current.id : this.store(value);
    this.waiting.value = id ? undefined : value;
    if (id) this.open(id);
    return id !== undefined;
  }

  /** Opens a new draft beside those listed. Returns false if the list is full. */
  start(blank: Value): boolean {
    this.opened.value.save();
    const id = this.store(blank);
    if (id) this.open(id);
    return id !== undefined;
  }

  /** The copy has no undo history, and a number after its name. Returns false if the list is full. */
  duplicate(id: string): boolean {
    const { list } = this;
    const { value, name } = present(list.find((draft) => draft.id === id));
    const names = list.map((draft) => draft.name);
    this.opened.value.save();
    return this.store(name ? this.options.withName(value, nameOfCopy(name, names)) : value) !== undefined;
  }

  delete(id: string): void {
    batch(() => {
      const draft = present(this.loaded.get(id));
      this.bin.value = [...this.bin.value, { draft, wasOpen: this.current.id === id }];
      storage.remove(id);
      this.refresh();
      if (this.current.id === id)
        this.opened.value = this.latestFirst()[0] ?? this.create(this.options.starter);
      // There may be room now for what the browser refused.
      for (const { key } of this.stored.value) {
        if (!storage.isKept(key)) storage.set(key, present(storage.get(key) ?? undefined));
      }
      this.admitWaiting();
    });
  }

  /** The draft that `undoDelete` would bring back. */
  get lastDeleted(): Value | undefined {
    return this.bin.value.at(-1)?.draft.saved?.present;
  }

  /** Brings a draft back with its undo history. Returns false if the list is full. */
  undoDelete(): boolean {
    const deleted = this.bin.value.at(-1);
    if (!deleted || this.isFull) return false;
    this.bin.value = this.bin.value.slice(0, -1);
    deleted.draft.save();
    this.refresh();
    if (deleted.wasOpen) this.open(deleted.draft.key);
    return true;
  }

  /** Each tab remembers its own open draft across a reload. */
  private get tabKey(): string {
    return `bustle-park:${this.options.key}`;
  }

  /** A damaged draft that was set aside has more after its key, and is not one. */
  private isOwn(key: string): boolean {
    return key.replace(/:[\da-f]+$/, '') === this.options.key;
  }

  private admitWaiting(): void {
    if (this.waiting.value && !this.isFull) this.add(this.waiting.value);
  }

  private latestFirst(...others: SavedDraft<Value>[]): SavedDraft<Value>[] {
    const timeOf = ({ saved }: SavedDraft<Value>): number => saved?.changedAt ?? 0;
    return [...new Set([...this.stored.value, ...others])]
      .filter(({ saved }) => saved)
      .sort((a, b) => timeOf(b) - timeOf(a));
  }

  private load(key: string, first?: Value): SavedDraft<Value> {
    const draft = new SavedDraft(key, this.options, first);
    this.loaded.set(key, draft);
    return draft;
  }

  private create(value: Value): SavedDraft<Value> {
    return this.load(`${this.options.key}:${randomId()}`, value);
  }

  /** Returns the new draft's id, unless the list is full. */
  private store(value: Value): string | undefined {
    this.tidy();
    if (this.isFull) return undefined;
    const draft = this.create(value);
    draft.save();
    this.refresh();
    return draft.key;
  }

  private tidy(): void {
    this.refresh();
    for (const draft of this.latestFirst().slice(OLDER_DRAFTS.after)) {
      if (draft !== this.opened.value) draft.shorten(OLDER_DRAFTS.steps);
    }
  }
}

/** Such as `Attic (2)`, and then `Attic (3)`. */
function nameOfCopy(name: string, taken: readonly (string | undefined)[]): string {
  const stem = name
    .replace(/ \(\d+\)$/, '')
    .slice(0, LONGEST_NAME - ` (${MOST_DRAFTS})`.length)
    .trim();
  let number = 2;
  while (taken.includes(`${stem} (${number})`)) number++;
  return `${stem} (${number})`;
}

/** A browser that blocks storage throws at the mere mention of it. A tab then opens on the latest draft. */
function inTabStorage<Value>(use: (storage: Storage) => Value): Value | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}
