import type en from './en.ts';

export default {
  streak: '연속 기록',
  bestStreak: '최장 연속',
  stars: '모은 별',
  attractions: (open, of) => `별을 모아 시설 ${of}곳 중 ${open}곳을 열었어요.`,
  byStars: '별 개수로 본 놀이공원',
  byTries: '몇 번 만에 깼을까',
  onTry: (tries) => ['한 번', '두 번', '세 번'][tries - 1] ?? `${tries}번 이상`,
  firstTries: (firstTries, of) => `${of}판 중 ${firstTries}판을 한 번에 깼어요`,
  times: '걸린 시간',
  timesNote: (parks, median, best) => `최근 ${parks}판: 보통 ${median}, 최고 ${best}`,
  noDailies: '오늘의 놀이공원을 깨면 별, 시도 횟수, 시간이 여기에 그려져요.',
  grades: '무한 공원',
  gradesNote: (boards) => `최근 ${boards}판의 단이에요. 꽉 찬 점은 한 번에 깬 판!`,
  gradeResult: (grade, isFirstTry) => `${grade}단${isFirstTry ? ', 한 번에 성공' : ''}`,
  noEndless: '무한 공원을 하면 단의 변화가 여기에 그려져요.',
  endlessLocked: (level) => `무한 공원은 레벨 ${level}까지 깨면 열려요.`,
} satisfies typeof en;
