import type en from './en.ts';

export default {
  midnight: '자정',
  park: (number) => `${number}번째 공원`,
  todaysPark: '오늘의 놀이공원',
  streak: (days) => `${days}일 연속`,
  endless: '무한 공원',
  myRecord: '내 기록',
  endlessGrade: (grade) => `무한 공원 ${grade}단`,
  review: '복기하기',
  lockedLevel: (number) => `이 레벨은 레벨 ${number - 1}까지 깨면 열려요.`,
  playLevel: (number) => `레벨 ${number} 하러 가기`,
  noSuchPark: '그 날짜의 공원은 없어요. 공원은 매일 하나씩 새로 열려요.',
  badLink: '찢어진 초대장',
  badLinkBody: '올바른 도전장 링크가 아니에요. 주소가 잘리지 않았는지 확인해 주세요.',
  zones: {
    gate: '정문 광장',
    garden: '회전목마 정원',
    lake: '바이킹 호수',
    hill: '관람차 언덕',
    valley: '롤러코스터 계곡',
    night: '야간 퍼레이드',
  },
  boosters: { crane: '크레인', bay: '추가 탑승장', paint: '페인트' },
} satisfies typeof en;
