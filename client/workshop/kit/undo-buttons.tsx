import { useEffect } from 'preact/hooks';
import { defineStrings } from '../../shell/language.ts';
import { Button } from '../../shell/ui/button.tsx';
import { GLYPHS } from '../../shell/ui/tool-glyphs.ts';
import type { Undoable } from './saved-draft.ts';

const t = defineStrings({ en: { undo: 'Undo', redo: 'Redo' }, ko: { undo: '실행 취소', redo: '다시 실행' } });

/** Undo and redo, also on Z and on Y or Shift + Z, with or without Ctrl or Command. */
export function UndoButtons({ draft }: { readonly draft: Undoable }) {
  useEffect(() => {
    const onKeyDown = (event: KeyboardEvent): void => {
      const { code, shiftKey, altKey } = event;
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
