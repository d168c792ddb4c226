import { defineStrings } from '../../shell/language.ts';

export const t = defineStrings({
  en: {
    pause: 'Pause',
    clock: 'Time',
    meter: (peak: number, target: number) =>
      `Most bays used: ${peak}. Target: ${target}.${peak > target ? ' Over the target.' : ''}`,
    boosters: 'Boosters',
    booster: (name: string, stock: number) => `${name}, ${stock} left`,
    aim: {
      crane: 'Pick a ride to lift out',
      bay: 'Open one more bay?',
      paint: 'Pick a parked ride to paint',
    },
    boosterCost: 'With a booster, a clear earns 1 star',
    open: 'Open',
    cancel: 'Cancel',
    outOfStock: 'None left. Earn three stars on a new level for more!',
    noUse: {
      crane: 'The crane needs a free bay and a ride that is not locked.',
      bay: 'The extra bay is already open.',
      paint: 'Paint needs a parked ride in another colour than the longest-waiting group.',
    },
    painted: (guests: number) => `${guests} ${guests === 1 ? 'guest' : 'guests'} changed colour`,
    restarted: 'Restarted.',
    toBeat: 'Record to beat',
    bays: (count: number) => `${count} ${count === 1 ? 'bay' : 'bays'}`,
    stalled: 'Gridlock!',
    stallCause: {
      'no-free-bay': 'Every bay is taken, and nobody in the plaza can board.',
      'no-ride-can-leave': 'Every ride left is blocked or locked.',
    },
    restart: 'Try again',
    keepGoing: 'Keep going with a booster',
    whatNow: 'Gridlock! What now?',
    startFromOne: 'Start from level 1',
    clockRuns: 'Today’s clock keeps counting if you restart.',
    cannotDraw:
      'This browser cannot draw the park. Turn on graphics acceleration, or try another browser. Your progress is safe.',
  },
  ko: {
    pause: '일시정지',
    clock: '시간',
    meter: (peak, target) =>
      `승강장 최대 ${peak}칸 사용, 목표 ${target}칸${peak > target ? ', 목표 초과' : ''}`,
    boosters: '부스터',
    booster: (name, stock) => `${name}, ${stock}개 남음`,
    aim: {
      crane: '꺼낼 놀이기구를 고르세요',
      bay: '승강장을 하나 더 열까요?',
      paint: '칠할 놀이기구를 고르세요',
    },
    boosterCost: '부스터를 쓰면 별은 1개만 받아요',
    open: '열기',
    cancel: '취소',
    outOfStock: '다 썼어요. 새 레벨에서 별 3개를 받으면 또 생겨요!',
    noUse: {
      crane: '크레인을 쓰려면 빈 승강장과 잠기지 않은 놀이기구가 있어야 해요.',
      bay: '추가 승강장은 이미 열려 있어요.',
      paint: '가장 오래 기다린 손님과 색이 다른 놀이기구가 승강장에 있어야 해요.',
    },
    painted: (guests) => `손님 ${guests}명의 풍선 색이 바뀌었어요`,
    restarted: '다시 시작했어요.',
    toBeat: '친구 기록',
    bays: (count) => `${count}칸`,
    stalled: '꽉 막혔어요!',
    stallCause: {
      'no-free-bay': '승강장이 다 찼는데, 광장에 탈 수 있는 손님이 없어요.',
      'no-ride-can-leave': '남은 놀이기구가 모두 막혀 있거나 잠겨 있어요.',
    },
    restart: '다시 하기',
    keepGoing: '부스터로 이어 하기',
    whatNow: '꽉 막혔어요! 어떡하죠?',
    startFromOne: '레벨 1부터 해 보기',
    clockRuns: '오늘의 공원은 다시 해도 시간이 이어져요.',
    cannotDraw:
      '이 브라우저에서는 공원을 그릴 수 없어요. 그래픽 가속을 켜거나 다른 브라우저로 열어 주세요. 기록은 그대로 있어요.',
  },
});
