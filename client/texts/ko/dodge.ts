import type en from '../en/dodge.ts';

export default {
  dodge: {
    field: '게임 화면. 좌우로 끌거나 왼쪽, 오른쪽 화살표 키를 눌러 떨어지는 블록을 피하세요.',
    keys: '화살표 키나 A, D로 이동 · P 일시정지',
    close: '아슬!',
    items: { star: '별', slow: '느리게', shield: '보호막' },
    shieldSpent: '보호막이 막았어요!',
    shieldGone: '보호막이 사라졌어요.',
    faster: '더 빠르게!',
    combo: (combo) => `${combo} 콤보`,
    score: '점수',
    points: (score) => `${score}점`,
    course: (course) => `코스 ${course}`,
    byScore: '점수로 승부가 났어요',
    ahead: '친구를 앞질렀어요!',
    sameBlocks: '친구 때와 똑같은 블록이 떨어져요. 끌어서 피하고, 스칠수록 점수가 올라요.',
    resume: '계속하기',
    over: '쿵!',
    nearMisses: '아슬아슬',
    stars: '별',
    longestCombo: '최고 콤보',
    legend: { near: '+25', star: '+50', shield: '한 번', slow: '5초' },
    rules: {
      move: ['피하기', '화면 어디든 끌거나 화살표 키를 눌러 움직여요. 1초 버틸 때마다 10점이에요.'],
      near: ['아슬!', '블록과 겹치지 않고 바로 옆으로 스치듯 피하면 25점이에요.'],
      star: ['별과 콤보', '별은 50점이에요. 3초 안에 별이나 아슬을 이어 가면 최대 3배가 돼요.'],
      shield: ['보호막', '청록색 고리는 12초 동안 한 번의 충돌을 막아 줘요.'],
      slow: ['느리게', '모래시계는 5초 동안 블록을 느리게 해요.'],
    },
  },
} satisfies typeof en;
