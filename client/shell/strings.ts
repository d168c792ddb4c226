import { defineStrings } from './language.ts';

export const t = defineStrings({
  en: {
    game: 'Bustle Park',
    back: 'Back',
    close: 'Close',
    home: 'Home',
    loading: 'Loading',
    tryAgain: 'Try again',
    stars: (count: number, of: number) => `${count} of ${of} stars`,
    notFound: 'Wrong turn!',
    notFoundBody: 'There is no ride at this address. The park is this way.',
    failed: 'Ride closed',
    failedBody:
      'This screen could not be opened. Check your connection and try again. Your progress is safe.',
    storageBlocked: 'This browser is not letting the game save. Progress lasts until you close this tab.',
    damaged: 'A save could not be read. It has been set aside, not erased.',
    newer: 'A newer version of the game wrote your save. Reload to keep saving.',
  },
  ko: {
    game: '북적북적 놀이공원',
    back: '뒤로',
    close: '닫기',
    home: '홈',
    loading: '불러오는 중',
    tryAgain: '다시 시도',
    stars: (count, of) => `별 ${of}개 중 ${count}개`,
    notFound: '길을 잃었어요!',
    notFoundBody: '이 주소에는 놀이기구가 없어요. 공원은 이쪽이에요.',
    failed: '잠시 점검 중',
    failedBody: '화면을 열지 못했어요. 연결을 확인하고 다시 시도해 주세요. 기록은 그대로 있어요.',
    storageBlocked: '이 브라우저에서는 저장할 수 없어요. 탭을 닫으면 기록이 사라져요.',
    damaged: '저장된 기록을 읽지 못했어요. 지우지 않고 따로 보관해 두었어요.',
    newer: '새 버전에서 저장한 기록이에요. 계속 저장하려면 새로고침해 주세요.',
  },
});
