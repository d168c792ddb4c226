import { useEffect } from 'preact/hooks';
import { cellsOf } from '../../../../engine/park/geometry.ts';
import { areaOf, keyAt } from '../../../../engine/park/workshop/piece.ts';
import { focusCell, focusedCell } from '../../../editor/cell-grid.tsx';
import { useCommands } from '../../../platform/input/commands.ts';
import type { EditorState } from './editor-state.ts';
import { colorOfKey } from './pickers.tsx';
import { TOYS, toyName } from './toys-panel.tsx';

/** The depot's keys. Within the queue's panel, digits and Delete are its own. */
export function useShortcuts(editor: EditorState, onPlay: () => void): void {
  const nextToy = (step: number): void => {
    const kind = TOYS.at((TOYS.indexOf(editor.brush.value.kind) + step) % TOYS.length) ?? 'teacup';
    editor.pickToy(kind);
    editor.say(toyName(kind));
  };
  const turn = (): void => {
    editor.turn();
    // The ride may have turned out from under the cursor.
    const [cursor, { ride }] = [focusedCell(editor.grid.current), editor];
    if (!cursor || !ride || keyAt(editor.board, cursor) === ride.id) return;
    focusCell(editor.grid.current, cellsOf(areaOf(ride))[0] ?? cursor);
  };
  const actions: Readonly<Record<string, () => void>> = {
    KeyQ: () => nextToy(-1),
    KeyE: () => nextToy(1),
    KeyR: turn,
    KeyS: () => editor.toggleRail(),
    KeyM: () => editor.toggleMystery(),
    KeyL: () => editor.lock((editor.ride?.maintenance ?? 0) + 1),
    KeyK: () => editor.lock((editor.ride?.maintenance ?? 0) - 1),
    KeyP: onPlay,
  };

  useCommands((command) => {
    if (command.type !== 'shortcut') return false;
    const color = colorOfKey(command.code);
    const action = color ? () => editor.pickColor(color) : actions[command.code];
    action?.();
    return action !== undefined;
  });

  useEffect(() => {
    const onKeyDown = ({ code, target }: KeyboardEvent): void => {
      const isElsewhere = target instanceof Element && target.closest('dialog, input, [data-panel="queue"]');
      if ((code === 'Delete' || code === 'Backspace') && !isElsewhere) editor.remove();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [editor]);
}
