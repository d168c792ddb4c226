// A shared link must open for ever, so what this file writes and reads never changes. It repeats the lists and
// limits that it depends on, because the game's own may grow. Anything new needs a second version beside this one.

import type { Cell } from '../core/cell.ts';
import type { DigitReader, DigitWriter } from '../level-files/link-digits.ts';
import { cellsOf, type FinishedRoom, type Item, isFloor, sameId } from './room.ts';

const SIDES = ['right', 'left', 'top', 'bottom'] as const;
const KINDS = [
  ...['box', 'treat', 'toy', 'cushion', 'trap', 'noise'],
  ...['plant', 'armchair', 'books', 'lamp', 'teddy', 'dresser'],
];
/** The texts that cost a link nothing to spell. The empty one stands for a text that is left out. */
const KNOWN_TEXTS = ['', 'my-room', ...KINDS];
const FLAGS = [false, true];
const SIDE = 12;
const LONGEST = { text: 200, obstacles: 144, items: 12 } as const;
const ASCII = 0x80;
const UTF_16 = 0x10000;

/** Holds all that a player sees of a room. The ids of its pieces, and fields that the game does not know, stay behind. */
export function writeV1(writer: DigitWriter, room: FinishedRoom): void {
  const { cols, rows, inventory } = room;
  const putCell = ([x, y]: Cell): void => writer.put(y * cols + x, cols * rows);
  // A text is spelt out once, and from then on is a choice among those seen.
  const seen = [...KNOWN_TEXTS];
  const putText = (text = ''): void => {
    writer.putChoice(seen.includes(text), FLAGS);
    if (seen.includes(text)) {
      writer.putChoice(text, seen);
      return;
    }
    seen.push(text);
    const units = text.split('').map((unit) => unit.charCodeAt(0));
    const isWide = units.some((unit) => unit >= ASCII);
    writer.putChoice(isWide, FLAGS);
    writer.putList(units, LONGEST.text, (unit) => writer.put(unit, isWide ? UTF_16 : ASCII));
  };
  const putItem = ({ kind, label }: Item): void => {
    putText(kind);
    putText(label);
  };

  for (const text of [room.id, room.chapter, room.cat_name]) putText(text);
  for (const side of [cols, rows]) writer.put(side - 1, SIDE);
  for (const cell of [room.cat, room.exit]) putCell(cell);
  writer.putChoice(room.exit_side, SIDES);
  for (const cell of cellsOf(room)) writer.putChoice(!isFloor(room, cell), FLAGS);
  writer.putList(room.obstacles, LONGEST.obstacles, (obstacle) => {
    putItem(obstacle);
    putCell(obstacle.cell);
  });
  writer.putList(inventory, LONGEST.items, putItem);
  // Nobody can place more items than this, so any higher limit gives the same stars.
  writer.put(Math.min(room.perfect_moves, LONGEST.items), LONGEST.items + 1);
  writer.putList(Object.entries(room.solution), LONGEST.items, ([id, cell]) => {
    const index = inventory.findIndex((item) => sameId(item.id, id));
    writer.put(index, LONGEST.items);
    putCell(cell);
  });
}

/** The fields are read in the order they are written here. The room is well typed, but has not been validated. */
export function readV1(reader: DigitReader): FinishedRoom {
  const flag = (): boolean => reader.takeChoice(FLAGS);
  const seen = [...KNOWN_TEXTS];
  const text = (): string => {
    if (flag()) return reader.takeChoice(seen);
    const unitBase = flag() ? UTF_16 : ASCII;
    const spelt = String.fromCharCode(...reader.takeList(LONGEST.text, () => reader.take(unitBase)));
    seen.push(spelt);
    return spelt;
  };
  const counts = new Map<string, number>();
  const item = (): Item => {
    const [kind, label] = [text(), text()];
    const stem = KINDS.includes(kind) ? kind : 'thing';
    const count = (counts.get(stem) ?? 0) + 1;
    counts.set(stem, count);
    return { id: `${stem}-${count}`, kind, ...(label && { label }) };
  };

  const [id, chapter, catName] = [text(), text(), text()];
  const [cols, rows] = [reader.take(SIDE) + 1, reader.take(SIDE) + 1];
  const cell = (): Cell => {
    const index = reader.take(cols * rows);
    return [index % cols, Math.floor(index / cols)];
  };
  const room = {
    id,
    ...(chapter && { chapter }),
    ...(catName && { cat_name: catName }),
    cols,
    rows,
    cat: cell(),
    exit: cell(),
    exit_side: reader.takeChoice(SIDES),
    disabled: cellsOf({ cols, rows }).filter(flag),
    obstacles: reader.takeList(LONGEST.obstacles, () => ({ ...item(), cell: cell() })),
    inventory: reader.takeList(LONGEST.items, item),
    perfect_moves: reader.take(LONGEST.items + 1),
  };
  const placed = reader.takeList(LONGEST.items, (): [string, Cell] => [
    room.inventory[reader.take(LONGEST.items)]?.id ?? '',
    cell(),
  ]);
  return { ...room, solution: Object.fromEntries(placed) };
}
