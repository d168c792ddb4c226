import type en from './en.ts';

export default {
  helped: '도움을 받아 끝까지 해냈어요!',
  nextParkAt: (time) => `다음 놀이공원은 ${time}에 열려요.`,
  retryCan: {
    stars: '다시 하면 탑승장을 줄여 별을 더 받을 수 있어요. 시간은 이어져서 줄일 수 없어요.',
    peak: '다시 하면 탑승장을 줄여 순위를 올릴 수 있어요. 시간은 이어져서 줄일 수 없어요.',
    nothing: '탑승장은 더 줄일 수 없고 시간은 이어져요. 다시 하기는 재미로만 즐겨요.',
    helped: '오늘의 랭킹 도전은 끝났어요. 다시 하기는 재미로만 즐겨요.',
  },
  bays: '탑승장',
  target: (bays) => `목표 ${bays}칸`,
  best: (time) => `최고 기록 ${time}`,
  bestStands: (stars, time) => `최고 기록(별 ${stars}개, ${time})은 그대로예요.`,
  boosted: '부스터 없이 깨면 별을 더 받아요.',
  overTarget: (target) => `탑승장을 ${target}칸까지만 쓰면 별 3개예요.`,
  reward: '부스터 하나씩 획득',
  zoneOpened: (zone) => `${zone} 개장!`,
  allCleared: '60개 레벨을 모두 깼어요!',
  byBays: '탑승장 수로 승부가 났어요',
  onTry: (tries) => (tries === 1 ? '한 번에 성공!' : `${tries}번 만에 성공`),
  invitation: (board, time, stars) => `${board}, ${time} 만에 별 ${stars}개! 내 기록 깰 수 있어?`,
} satisfies typeof en;
