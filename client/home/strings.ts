import { defineStrings } from '../shell/language.ts';

export const t = defineStrings({
  en: {
    logo: ['Bustle', 'PARK'],
    play: 'Play',
    continue: 'Continue',
    allCleared: 'Chase every star',
    newParkAt: (time: string) => `New park at ${time}`,
    midnight: 'midnight',
    ranking: 'Ranking',
    archive: 'Past parks',
    workshop: 'Workshop',
    settings: 'Settings',
    alreadyPlay: 'I already play',
  },
  ko: {
    logo: ['북적북적', '놀이공원'],
    play: '시작하기',
    continue: '이어 하기',
    allCleared: '별 모으기',
    newParkAt: (time) => `${time}에 새 공원`,
    midnight: '자정',
    ranking: '랭킹',
    archive: '지난 공원',
    workshop: '공방',
    settings: '설정',
    alreadyPlay: '기록 불러오기',
  },
});
