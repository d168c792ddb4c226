import { defineStrings } from '../../shell/language.ts';
import type { LessonName } from './lessons.ts';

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
