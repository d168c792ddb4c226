import { useEffect } from 'preact/hooks';
import { cellsOf } from '../../../engine/park/geometry.ts';
import { areaOf, keyAt } from '../../../engine/park/workshop/piece.ts';
import { useCommands } from '../../platform/input/commands.ts';
import { focusCell, focusedCell } from '../kit/cell-grid.tsx';
import type { Bench } from './bench.ts';
import { colorOfKey } from './color-keys.tsx';
import { TOYS, toyName } from './toys-panel.tsx';

/** The depot's keys. Within the queue's panel, digits and Delete are its own. */
export function useShortcuts(bench: Bench, onPlay: () => void): void {
  const nextToy = (step: number): void => {
    const kind = TOYS.at((TOYS.indexOf(bench.brush.value.kind) + step) % TOYS.length) ?? 'teacup';
    bench.pickToy(kind);
    bench.say(toyName(kind));
  };
  const turn = (): void => {
    bench.turn();
    // The ride may have turned out from under the cursor.
    const [cursor, { ride }] = [focusedCell(bench.grid.current), bench];
    if (!cursor || !ride || keyAt(bench.board, cursor) === ride.id) return;
    focusCell(bench.grid.current, cellsOf(areaOf(ride))[0] ?? cursor);
  };
  const actions: Readonly<Record<string, () => void>> = {
    KeyQ: () => nextToy(-1),
    KeyE: () => nextToy(1),
    KeyR: turn,
    KeyS: () => bench.toggleRail(),
    KeyM: () => bench.toggleMystery(),
    KeyL: () => bench.lock((bench.ride?.maintenance ?? 0) + 1),
    KeyK: () => bench.lock((bench.ride?.maintenance ?? 0) - 1),
    KeyP: onPlay,
  };

  useCommands((command) => {
    if (command.type !== 'shortcut') return false;
    const color = colorOfKey(command.code);
    const action = color ? () => bench.pickColor(color) : actions[command.code];
    action?.();
    return action !== undefined;
  });

  useEffect(() => {
    const onKeyDown = ({ code, target }: KeyboardEvent): void => {
      const isElsewhere = target instanceof Element && target.closest('dialog, input, [data-panel="queue"]');
      if ((code === 'Delete' || code === 'Backspace') && !isElsewhere) bench.remove();
    };
    addEventListener('keydown', onKeyDown);
    return () => removeEventListener('keydown', onKeyDown);
  }, [bench]);
}
