import type { ComponentChildren } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { kit as t } from '../texts/editor.ts';
import { Button } from '../ui/controls/button.tsx';
import { ConfirmDialog } from '../ui/controls/confirm-dialog.tsx';
import { Dialog } from '../ui/controls/dialog.tsx';
import { showToast } from '../ui/controls/toast.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';
import { locale } from '../ui/format.ts';
import { type Drafts, type ListedDraft, MOST_DRAFTS } from './drafts.ts';
import './drafts-dialog.css';

/** What the list needs of a game. */
interface Look<Value> {
  /** What a new draft starts as. */
  readonly blank: Value;
  readonly newText: string;
  /** Stands in for a name. */
  readonly unnamed: string;
  /** It is drawn in a size container. */
  readonly picture: (value: Value) => ComponentChildren;
}

/** Opens a level as a new draft and says so. If the list is full, the editor's dialog asks for room. */
export function addDraft<Value>(drafts: Drafts<Value>, value: Value): void {
  if (drafts.add(value)) tellOf(drafts, t().drafts.added);
}

function tellOf<Value>(drafts: Drafts<Value>, text: string): void {
  showToast(drafts.list.every(({ isKept }) => isKept) ? text : t().drafts.noStorage, 'drafts');
}

/** The list of an editor's drafts. Render `dialog`: it also opens by itself, for a level that is waiting for room. */
export function useDraftsDialog<Value>(drafts: Drafts<Value>, look: Look<Value>) {
  const [isShown, setShown] = useState(false);
  const show = (): void => {
    drafts.refresh();
    setShown(true);
  };
  const close = (): void => {
    drafts.waiting.value = undefined;
    setShown(false);
  };
  const dialog = (isShown || drafts.waiting.value) && (
    <DraftsDialog {...look} drafts={drafts} onClose={close} />
  );
  return { show, dialog };
}

function DraftsDialog<Value>(
  props: Look<Value> & { readonly drafts: Drafts<Value>; readonly onClose: () => void },
) {
  const { drafts, unnamed, picture, onClose } = props;
  const { list, isFull, lastDeleted } = drafts;
  const words = t().drafts;
  const [doomedId, setDoomedId] = useState<string>();
  const doomed = list.find(({ id }) => id === doomedId);
  const waiting = drafts.waiting.value;
  const full = waiting
    ? words.waiting(MOST_DRAFTS, drafts.options.nameOf(waiting) ?? unnamed)
    : words.full(MOST_DRAFTS);

  // A deleted row takes the focus with it, which goes to the row that takes its place.
  const rows = useRef<HTMLUListElement>(null);
  const emptied = useRef(0);
  if (doomed) emptied.current = list.indexOf(doomed);
  useEffect(() => {
    const row = rows.current?.children[Math.min(emptied.current, list.length - 1)];
    if (document.activeElement === document.body) row?.querySelector('button')?.focus();
  }, [list.length, doomedId]);

  const start = (): void => (drafts.start(props.blank) ? onClose() : showToast(full, 'drafts'));
  const open = (id: string): void => {
    drafts.open(id);
    onClose();
  };
  const duplicate = (id: string): void =>
    drafts.duplicate(id) ? tellOf(drafts, words.copied) : showToast(full, 'drafts');
  const remove = (id: string): void => {
    setDoomedId(undefined);
    drafts.delete(id);
    tellOf(drafts, waiting && !drafts.waiting.value ? words.added : words.deleted);
  };
  const undoDelete = (): void =>
    drafts.undoDelete() ? tellOf(drafts, words.restored) : showToast(full, 'drafts');
  const face = (draft: ListedDraft<Value>) => (
    <Face draft={draft} name={draft.name ?? unnamed}>
      {picture(draft.value)}
    </Face>
  );
  const action = { size: 'small', tone: 'cream' } as const;

  return (
    <>
      <Dialog title={words.title} class="drafts" onClose={onClose}>
        {isFull ? (
          <p class="drafts-notice well" role="alert">
            {full}
          </p>
        ) : (
          <Button tone="green" icon={GLYPHS.plus} onClick={start}>
            {props.newText}
          </Button>
        )}
        {list.some(({ isKept }) => !isKept) && <p class="drafts-notice well">{words.noStorage}</p>}
        {lastDeleted && (
          <div class="drafts-undo row well">
            <p class="grow">{words.wasDeleted(drafts.options.nameOf(lastDeleted) ?? unnamed)}</p>
            <Button size="small" tone="gold" onClick={undoDelete}>
              {words.undoDelete}
            </Button>
          </div>
        )}
        <ul ref={rows} class="drafts-list">
          {list.map((draft) => {
            const { id, isOpen, name = unnamed } = draft;
            return (
              <li key={id} class="well">
                <button
                  type="button"
                  class="draft-face"
                  aria-current={isOpen}
                  data-primary={isOpen || undefined}
                  onClick={() => open(id)}
                >
                  {face(draft)}
                </button>
                <div class="draft-actions">
                  <Button
                    {...action}
                    icon={GLYPHS.copy}
                    label={words.duplicate(name)}
                    aria-disabled={isFull}
                    onClick={() => duplicate(id)}
                  />
                  <Button
                    {...action}
                    icon={GLYPHS.trash}
                    label={words.delete(name)}
                    onClick={() => setDoomedId(id)}
                  />
                </div>
              </li>
            );
          })}
        </ul>
        <p class="soft">{words.count(list.length, MOST_DRAFTS)}</p>
      </Dialog>
      {doomed && (
        <ConfirmDialog
          title={words.deleteTitle}
          warning={words.deleteWarning}
          confirmText={words.confirmDelete}
          onConfirm={() => remove(doomed.id)}
          onClose={() => setDoomedId(undefined)}
        >
          <div class="draft-face well">{face(doomed)}</div>
        </ConfirmDialog>
      )}
    </>
  );
}

interface FaceProps {
  readonly draft: ListedDraft<unknown>;
  readonly name: string;
  /** Its picture. */
  readonly children: ComponentChildren;
}

function Face({ draft: { changedAt, isOpen, isKept }, name, children }: FaceProps) {
  const format = { month: 'short', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;
  return (
    <>
      <div class="draft-picture" aria-hidden="true">
        {children}
      </div>
      <div class="draft-words">
        <span class="draft-name player-text">{name}</span>
        {changedAt && <span class="soft">{new Date(changedAt).toLocaleString(locale(), format)}</span>}
        {isOpen && <span class="badge tone-gold">{t().drafts.isOpen}</span>}
        {!isKept && <span class="badge inked tone-coral">{t().drafts.notKept}</span>}
      </div>
    </>
  );
}
