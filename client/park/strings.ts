import { defineStrings } from '../shell/language.ts';

/** The names that several of the park's screens use. */
export const names = defineStrings({
  en: {
    level: (number: number) => `Level ${number}`,
    park: (number: number) => `Park #${number}`,
    todaysPark: 'Today’s park',
    map: 'Map',
    help: 'How to play',
    streak: (days: number) => `${days}-day streak`,
    zones: {
      gate: 'Main Gate Plaza',
      garden: 'Carousel Garden',
      lake: 'Viking Lake',
      hill: 'Ferris Hill',
      valley: 'Coaster Valley',
      night: 'Night Parade',
    },
    boosters: { crane: 'Crane', bay: 'Extra bay', paint: 'Paint' },
  },
  ko: {
    level: (number) => `레벨 ${number}`,
    park: (number) => `${number}번 공원`,
    todaysPark: '오늘의 공원',
    map: '지도',
    help: '게임 방법',
    streak: (days) => `${days}일 연속`,
    zones: {
      gate: '정문 광장',
      garden: '회전목마 정원',
      lake: '바이킹 호수',
      hill: '관람차 언덕',
      valley: '롤러코스터 계곡',
      night: '야간 퍼레이드',
    },
    boosters: { crane: '크레인', bay: '추가 승강장', paint: '페인트' },
  },
});
