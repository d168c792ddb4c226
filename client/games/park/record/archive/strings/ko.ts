import type en from './en.ts';

export default {
  monthBefore: '이전 달',
  monthAfter: '다음 달',
  streak: (days) => (days > 0 ? `${days}일 연속 클리어` : '연속 기록에 도전!'),
  streakKept: '오늘도 성공! 내일 또 만나요.',
  streakOpen: '그날의 공원을 그날 클리어해 보세요.',
  cleared: (count, of) => `${of}곳 중 ${count}곳 클리어`,
  today: '오늘',
  notCleared: '아직 클리어하지 않았어요',
  onItsDay: '당일 클리어',
  ranked: '오늘의 놀이공원은 랭킹에 올라요.',
  unranked: '지난 공원은 랭킹과 연속 기록에 들어가지 않아요.',
  begunRanked: '당일에 시작한 판이 있어요. 얼른 마치면 랭킹에도 올라요.',
  begunForStreak: '당일에 시작한 판이 있어요. 깨면 연속 기록에 들어가요.',
  play: '플레이',
} satisfies typeof en;
