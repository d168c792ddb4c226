import { defineStrings } from '../../shell/language.ts';

export const t = defineStrings({
  en: {
    gotIt: 'Got it',
    lessons: {
      mirrors: 'Tap a piece on a gold ring to turn it. Give every crystal light of its own colour.',
      splitters: 'A splitter lets a beam straight through and reflects it too.',
      filters: 'A filter lets only its own colour through. A crystal wants that colour and no more.',
      prisms: 'A prism takes light apart. Red, green and blue each leave by their own mark.',
      mixing: 'Lights mix in a crystal or a splitter. Beams that only cross do not.',
      walls: 'A wall soaks up light. Send it the beams that would spoil a crystal.',
    },
    recipes: 'Colour recipes',
    perfect: 'Perfect',
    perfectText:
      'Every level has exactly one answer. Reach it in the fewest taps for three stars. Undo takes a tap back.',
    keys: 'Arrow keys choose a piece, and Enter or Space turns it. Z undoes and R restarts.',
  },
  ko: {
    gotIt: '알겠어요',
    lessons: {
      mirrors: '금빛 고리 위의 조각을 누르면 돌아가요. 수정마다 같은 색 빛을 비춰 주세요.',
      splitters: '반거울은 빛을 곧게 통과시키면서 옆으로도 반사해요.',
      filters: '색유리는 자기 색만 통과시켜요. 수정은 딱 자기 색만 받아야 켜져요.',
      prisms: '프리즘은 빛을 나눠요. 빨강, 초록, 파랑이 각자 자기 표시 쪽으로 나가요.',
      mixing: '빛은 수정이나 반거울에서 만나면 섞여요. 엇갈리기만 하면 섞이지 않아요.',
      walls: '벽은 빛을 삼켜요. 수정을 방해하는 빛은 벽으로 보내세요.',
    },
    recipes: '빛 섞는 법',
    perfect: '퍼펙트',
    perfectText: '레벨마다 답은 딱 하나예요. 최소 횟수로 풀면 별 세 개! 되돌리면 횟수도 줄어요.',
    keys: '방향키로 조각을 고르고 Enter나 Space로 돌려요. Z는 되돌리기, R은 다시 하기예요.',
  },
});
