import type en from './en.ts';

export default {
  verdicts: { won: '이겼어요!', tied: '비겼어요!', lost: '지금은 친구가 앞서요' },
  you: '나',
  friend: '친구',
  stars: '별',
  byStars: '별 개수로 승부가 났어요',
  byTime: '시간으로 승부가 났어요',
  hint: '힌트',
  hinted: { yes: '썼음', no: '안 씀' },
  withHint: '힌트 사용',
  byHint: '힌트로 승부가 났어요',
  challenge: '친구에게 도전장',
  sendBack: '내 기록 보내기',
  beatThat: '내 기록 깰 수 있어?',
  toBeat: '친구 기록',
  notKept: '아직 열리지 않은 곳이라 별은 저장되지 않아요.',
  badLink: '찢어진 초대장',
  refusals: {
    'cut-short': '도전장 링크의 끝이 잘렸어요. 친구에게 다시 보내 달라고 해 보세요.',
    impossible: '나올 수 없는 기록이에요. 게임이 만든 도전장 링크가 아니에요.',
    newer: '더 새로운 버전에서 만든 링크예요. 인터넷에 연결한 뒤 다시 열어 주세요.',
  },
  toArcade: '오락실로 가기',
} satisfies typeof en;
