import type en from './en.ts';

export default {
  firstStar: '별을 모아 공원 만들기',
  newParkAt: (time) => `${time}에 새 공원`,
  stars: '모은 별',
  streak: '연속 기록',
  parks: '오늘의 놀이공원',
} satisfies typeof en;
