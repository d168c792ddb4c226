import { defineStrings } from './language.ts';

export const t = defineStrings({
  en: {
    paused: 'Paused',
    resume: 'Tap to continue',
    restart: 'Restart',
    leave: 'Leave',
    help: 'How to play',
    settings: 'Settings',
    sound: 'Sound',
    music: 'Music',
    effects: 'Effects',
  },
  ko: {
    paused: '일시정지',
    resume: '눌러서 계속하기',
    restart: '다시 하기',
    leave: '나가기',
    help: '게임 방법',
    settings: '설정',
    sound: '소리',
    music: '음악',
    effects: '효과음',
  },
});
