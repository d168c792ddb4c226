import { useEffect } from 'preact/hooks';
import { shortcutOf } from '../platform/input/keyboard.ts';
import { kit as t } from '../texts/editor.ts';
import { Button } from '../ui/controls/button.tsx';
import { GLYPHS } from '../ui/controls/tool-glyphs.ts';

interface Undoable {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  undo(): void;
  redo(): void;
}

/** Undo and redo, also on Z and on Y or Shift + Z, with or without Ctrl or Command. */
export function UndoButtons({ draft }: { readonly draft: Undoable }) {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { shiftKey, altKey } = event;
      const code = shortcutOf(event);
      if ((code !== 'KeyZ' && code !== 'KeyY') || altKey) return;
      // A text field has an undo of its own, and a dialog hides what would change.
      if (document.querySelector('dialog[open], :is(textarea, input[type="text"]):focus')) return;
      event.preventDefault();
      if (code === 'KeyY' || shiftKey) draft.redo();
      else draft.undo();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [draft]);

  return (['undo', 'redo'] as const).map((way) => (
    <Button
      key={way}
      class={`editor-${way}`}
      tone="cream"
      size="small"
      icon={GLYPHS[way]}
      label={t()[way]}
      aria-disabled={way === 'undo' ? !draft.canUndo : !draft.canRedo}
      onClick={() => draft[way]()}
    />
  ));
}
