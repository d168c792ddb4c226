import { defineStrings } from '../shell/language.ts';

export const pieces = defineStrings({
  en: {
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
