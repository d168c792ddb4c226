import { defineStrings } from '../shell/language.ts';

/** Why a board cannot be opened. */
export const t = defineStrings({
  en: {
    locked: 'Not open yet',
    lockedLevel: (number: number) => `Clear level ${number - 1} to open level ${number}.`,
    playLevel: (number: number) => `Play level ${number}`,
    noSuchPark: 'There is no park for that date yet. A new one opens every day.',
    badLink: 'Torn ticket',
    badLinkBody: 'This challenge link is not one that the game made. It may have been cut short.',
  },
  ko: {
    locked: '아직 개장 전',
    lockedLevel: (number) => `이 레벨은 레벨 ${number - 1}까지 깨면 열려요.`,
    playLevel: (number) => `레벨 ${number} 하러 가기`,
    noSuchPark: '그 날짜의 공원은 없어요. 공원은 매일 하나씩 새로 열려요.',
    badLink: '찢어진 초대장',
    badLinkBody: '올바른 도전장 링크가 아니에요. 주소가 잘리지 않았는지 확인해 주세요.',
  },
});
