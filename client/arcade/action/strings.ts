import { defineStrings } from '../../shell/language.ts';

export const t = defineStrings({
  en: {
    play: 'Play',
    startOver: 'Start over',
    carryOn: 'Continue',
    again: 'Play again',
    menu: 'Menu',
    pause: 'Pause',
    newBest: 'New best!',
  },
  ko: {
    play: '시작',
    startOver: '새로 시작',
    carryOn: '이어 하기',
    again: '한 번 더',
    menu: '처음 화면',
    pause: '일시정지',
    newBest: '최고 기록!',
  },
});
