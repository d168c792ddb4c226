import { defineStrings } from '../shell/language.ts';

export const t = defineStrings({
  en: {
    field: 'The field. Drag sideways, or hold the left and right arrow keys, to dodge the falling blocks.',
    close: 'Close!',
    items: { star: 'Star', slow: 'Slow', shield: 'Shield' },
    shieldSpent: 'The shield saved you!',
    shieldGone: 'The shield has worn off.',
    faster: 'Faster!',
    combo: (combo: number) => `Combo ${combo}`,
    score: 'Score',
    best: (score: string) => `Best ${score}`,
    resume: 'Continue',
    over: 'Bonk!',
    time: 'Time',
    nearMisses: 'Close calls',
    stars: 'Stars',
    longestCombo: 'Longest combo',
    legend: { near: '+25', star: '+50', shield: 'One hit', slow: '5 s' },
    rules: {
      move: [
        'Dodge',
        'Drag anywhere to slide the bar, or hold the arrow keys. Every second is worth 10 points.',
      ],
      near: ['Close call', 'Let a block pass right beside you, without overlapping it, for 25 points.'],
      star: [
        'Stars and combos',
        'A star is 50 points. Chain stars and close calls within 3 seconds for up to triple.',
      ],
      shield: ['Shield', 'The teal ring takes one hit for you in the next 12 seconds.'],
      slow: ['Slow', 'The hourglass slows the blocks for 5 seconds.'],
    },
  },
  ko: {
    field: '게임 화면. 좌우로 끌거나 왼쪽, 오른쪽 화살표 키를 눌러 떨어지는 블록을 피하세요.',
    close: '아슬!',
    items: { star: '별', slow: '느리게', shield: '보호막' },
    shieldSpent: '보호막이 막았어요!',
    shieldGone: '보호막이 사라졌어요.',
    faster: '더 빠르게!',
    combo: (combo) => `${combo} 콤보`,
    score: '점수',
    best: (score) => `최고 ${score}`,
    resume: '계속하기',
    over: '쿵!',
    time: '시간',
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
});

export function formatScore(score: number): string {
  return score.toLocaleString('en');
}
