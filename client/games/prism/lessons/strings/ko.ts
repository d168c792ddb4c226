import type en from './en.ts';

export default {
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
} satisfies typeof en;
