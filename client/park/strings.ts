import { defineStrings } from '../shell/language.ts';

/** The names that several of the park's screens use. */
export const names = defineStrings({
  en: {
    level: (number: number) => `Level ${number}`,
    park: (number: number) => `Park no. ${number}`,
    todaysPark: 'Today’s park',
    map: 'Map',
    help: 'How to play',
    streak: (days: number) => `${days}-day streak`,
  },
  ko: {
    level: (number) => `레벨 ${number}`,
    park: (number) => `${number}번째 공원`,
    todaysPark: '오늘의 공원',
    map: '지도',
    help: '게임 방법',
    streak: (days) => `${days}일 연속`,
  },
});
