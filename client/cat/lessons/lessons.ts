import { cellsOf, type Room } from '../../../engine/cat/room.ts';
import { present } from '../../../engine/core/result.ts';
import { defineStrings } from '../../shell/language.ts';

const OBSTACLES: Readonly<Record<string, string>> = {
  T: 'trap',
  B: 'trap',
  N: 'noise',
  H: 'noise',
  p: 'plant',
};
const ITEMS: Readonly<Record<string, string>> = { B: 'box', b: 'box', H: 'cushion', t: 'treat', y: 'toy' };

/** A small room with its solution. `C` is the cat, `E` the exit, `B` a box on a trap and `H` a cushion on a noise. */
function sketch(...rows: readonly [string, ...string[]]): Room {
  const size = { cols: rows[0].length, rows: rows.length };
  const spots = cellsOf(size).map((cell) => ({
    id: cell.join(),
    cell,
    sign: rows[cell[1]]?.[cell[0]] ?? '',
  }));
  const things = (kinds: typeof ITEMS) =>
    spots.flatMap(({ id, cell, sign }) => (kinds[sign] ? [{ id, cell, kind: kinds[sign] }] : []));
  const cellOf = (wanted: string) => present(spots.find(({ sign }) => sign === wanted)).cell;
  return {
    id: 'lesson',
    ...size,
    cat: cellOf('C'),
    exit: cellOf('E'),
    exit_side: 'right',
    disabled: [],
    obstacles: things(OBSTACLES),
    inventory: things(ITEMS),
    solution: Object.fromEntries(things(ITEMS).map(({ id, cell }) => [id, cell])),
  };
}

/** Each rule, the room that first needs it, and a walk that shows it. The first room teaches by pointing instead. */
export const LESSONS = {
  trap: { room: undefined, example: sketch('...T.', 'p....', 'C.B.E') },
  way: { room: 2, example: sketch('C....', '.p...', '....E') },
  treat: { room: 3, example: sketch('C..T.', '.....', 't...E') },
  noise: { room: 7, example: sketch('C.N.E', '.....', '.....') },
  cushion: { room: 9, example: sketch('C.p.E', '.....', '..H..') },
  toy: { room: 13, example: sketch('Ct...', '..p..', '.y..E') },
  wall: { room: 19, example: sketch('Cb.T.', '.....', '....E') },
  nearest: { room: 25, example: sketch('C...t', '..p..', 't...E') },
} as const;

export type LessonName = keyof typeof LESSONS;
export const LESSON_NAMES = Object.keys(LESSONS) as LessonName[];

export const words = defineStrings<Record<LessonName, readonly [title: string, text: string]>>({
  en: {
    trap: [
      'Traps',
      'A cat that comes beside an open trap smells the cheese and is caught. A box makes the trap safe.',
    ],
    way: [
      'The shortest way',
      'A cat takes the shortest way, traps or not. When two steps are as good, it prefers right, then left, then up, then down.',
    ],
    treat: ['Treats', 'A cat goes to a treat before the door. Use one to lead it round trouble.'],
    noise: ['Noise', 'A cat never steps beside a noise. It goes round, if it can.'],
    cushion: ['Cushions', 'A cushion hushes a noise, and the way beside it opens.'],
    toy: [
      'Toys come first',
      'First the toy, then the treat, then the door. Anything else on the way has to wait.',
    ],
    wall: ['Boxes block', 'A box on the bare floor is in the way, so the cat picks another.'],
    nearest: ['Nearest first', 'With two treats, a cat goes to the one that is fewer steps away.'],
  },
  ko: {
    trap: ['덫', '열린 덫 바로 옆에 가면 치즈 냄새에 홀려 잡히고 말아요. 상자로 덮으면 안전해요.'],
    way: [
      '가장 짧은 길',
      '고양이는 덫이 있든 없든 가장 짧은 길로 가요. 거리가 같으면 오른쪽, 왼쪽, 위, 아래 순서로 골라요.',
    ],
    treat: ['간식', '고양이는 문보다 간식에 먼저 가요. 위험한 곳을 돌아가게 이끌어 주세요.'],
    noise: ['소음', '고양이는 시끄러운 것 바로 옆에는 가지 않아요. 길이 있으면 돌아서 가요.'],
    cushion: ['방석', '방석으로 덮으면 조용해져서 옆으로 지나갈 수 있어요.'],
    toy: ['장난감이 먼저', '장난감, 간식, 문 순서로 가요. 가는 길에 있어도 차례가 아니면 지나쳐요.'],
    wall: ['길을 막는 상자', '맨바닥에 놓은 상자는 길을 막아요. 고양이는 다른 길을 골라요.'],
    nearest: ['가까운 것부터', '간식이 둘이면 걸음 수가 적은 쪽부터 가요.'],
  },
});
