import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { placeAll } from '../../../engine/cat/placing.ts';
import { SIDES } from '../../../engine/cat/room.ts';
import { callCat } from '../../../engine/cat/walk.ts';

export const SHIPPED = readdirSync('levels/cat')
  .sort()
  .map((name) => readFileSync(`levels/cat/${name}`, 'utf8'))
  .map((text) => ({ text, room: JSON.parse(text) }));

/** A first room as other tools write it. Its `perfect_moves` is one more than the minimum. */
export const FIRST_ROOM = {
  id: '1-1',
  chapter: '우리 집  거실',
  cat_name: 'ミケ 🐈',
  cols: 6,
  rows: 8,
  cat: [0, 4],
  exit: [5, 4],
  exit_side: 'right',
  disabled: [
    [0, 0],
    [5, 7],
  ],
  obstacles: [
    { id: 'trap_A', kind: 'trap', label: '덫', cell: [1, 4] },
    { id: 'noise_A', kind: 'noise', label: 'مكنسة', cell: [3, 2] },
  ],
  inventory: [
    { id: 'Box 1', kind: 'box', label: '상자' },
    { id: '츄르', kind: 'treat', label: '간식' },
    { id: 'constructor', kind: 'toy', label: 'Игрушка' },
  ],
  perfect_moves: 2,
  solution: { 'Box 1': [1, 4], 츄르: [4, 4] },
};

const OBSTACLES = { T: 'trap', N: 'noise', f: 'sofa' };
const ITEMS = { b: 'box', t: 'treat', y: 'toy', c: 'cushion' };

/** A room from rows of signs: `C` cat, `E` exit, `#` no floor. Items are `b1`, `b2`, `t1` and so on. */
export function drawn(picture: string, items = 'bbttyc') {
  const rows = picture.split(' ');
  const cells = rows.flatMap((row, y) => [...row].map((sign, x) => ({ sign, cell: [x, y] })));
  const all = (wanted) => cells.filter(({ sign }) => sign === wanted).map(({ cell }) => cell);
  return {
    id: 'drawn',
    cols: rows[0].length,
    rows: rows.length,
    cat: all('C')[0],
    exit: all('E')[0],
    exit_side: 'right',
    disabled: all('#'),
    obstacles: cells.flatMap(({ sign, cell }) =>
      OBSTACLES[sign] ? { id: `${sign}${cell}`, kind: OBSTACLES[sign], cell } : [],
    ),
    inventory: [...items].map((sign, index) => ({
      id: sign + (index - items.indexOf(sign) + 1),
      kind: ITEMS[sign],
    })),
  };
}

export function walk(room, cells = {}) {
  const placed = placeAll(room, cells);
  if (!placed.ok) throw new Error(JSON.stringify(placed.error));
  return callCat(room, placed.value);
}

/** A walk as text, such as `RRD t1 L trapped`. */
export function story(room, cells = {}) {
  const { events, failure } = walk(room, cells);
  let [x, y] = room.cat;
  const told = events.map((event) => {
    if (event.type === 'enjoy') return ` ${event.lure.item.id} `;
    const letter = { '1,0': 'R', '-1,0': 'L', '0,-1': 'U', '0,1': 'D' }[
      [event.to[0] - x, event.to[1] - y].join()
    ];
    [x, y] = event.to;
    return letter;
  });
  return `${told.join('')} ${failure?.type ?? 'out'}`.replace(/ +/g, ' ').trim();
}

export const smallRoom = fc
  .record({
    signs: fc.shuffledSubarray([...'CETTNf#.........'], { minLength: 16 }),
    items: fc.subarray([...'bbttyc'], { maxLength: 3 }),
    side: fc.constantFrom(...SIDES),
  })
  .map(({ signs, items, side }) => ({
    ...drawn(signs.join('').match(/.{4}/g).join(' '), items.join('')),
    exit_side: side,
  }));
