import type en from './en.ts';

/** A Korean word with the form of a particle that its last sound takes, or both where that cannot be known. */
export function withParticle(word: string, afterConsonant: string, afterVowel: string): string {
  const syllable = word.charCodeAt(word.length - 1) - 0xac00;
  if (!(syllable >= 0 && syllable < 11172)) return `${word}${afterConsonant}(${afterVowel})`;
  return word + (syllable % 28 === 0 ? afterVowel : afterConsonant);
}

export default {
  game: '북적북적 놀이공원',
  back: '뒤로',
  close: '닫기',
  cancel: '취소',
  home: '홈',
  loading: '불러오는 중',
  tryAgain: '다시 시도',
  stars: (count, of) => `별 ${of}개 중 ${count}개`,
  notFound: '길을 잃었어요!',
  notFoundBody: '이 주소에는 놀이기구가 없어요. 공원은 이쪽이에요.',
  failed: '잠시 점검 중',
  failedBody: '화면을 열지 못했어요. 연결을 확인하고 다시 시도해 주세요. 기록은 그대로 있어요.',
  failedPart: '이 부분은 인터넷에 연결되면 볼 수 있어요. 기록은 저장해 두었어요.',
  storageBlocked: '이 브라우저에서는 저장할 수 없어요. 탭을 닫으면 기록이 사라져요.',
  damaged: '저장된 기록을 읽지 못했어요. 지우지 않고 따로 보관해 두었어요.',
  tooOld: '새 버전이 나왔어요. 게임 중이 아닐 때 업데이트돼요.',
  paused: '일시정지',
  resume: '눌러서 계속하기',
  restart: '다시 하기',
  leave: '나가기',
  help: '게임 방법',
  privacy: '개인정보 안내',
  settings: '설정',
  sound: '소리',
  music: '음악',
  effects: '효과음',
  share: {
    copied: '링크를 복사했어요. 친구에게 붙여 넣어 보세요!',
    title: '공유하기',
    byHand: '아래 글을 복사해서 친구에게 보내 주세요.',
    message: '복사할 글',
  },
  arcade: '오락실',
  getPass: '이용권 만들기',
  alreadyPlay: '기록 불러오기',
  race: '레이스',
  ranking: '랭킹',
  clubs: '클럽',
  archive: '지난 공원',
  workshop: '공방',
} satisfies typeof en;
