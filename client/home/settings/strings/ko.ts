import type en from './en.ts';

export default {
  language: '언어',
  languageNeedsConnection: '이 언어는 처음 한 번 인터넷에 연결해야 해요. 연결한 뒤에 다시 골라 주세요.',
  motion: '움직임',
  auto: '자동',
  reduced: '차분하게',
  full: '신나게',
  motionHint: '자동은 기기 설정을 따라요. 차분하게를 고르면 통통 튀는 효과가 꺼져요.',
  vibration: '진동',
  on: '켜기',
  off: '끄기',
  account: '내 이용권',
  accountHint:
    '닉네임만 정하면 이용권이 생겨요. 기록이 안전하게 보관되고, 다른 기기에서도 이어 하고, 랭킹에도 올라요.',
  counting: '익명 통계',
  countingHint:
    '게임을 더 좋게 만들 수 있도록 클리어 횟수나 오류 같은 합계만 보내요. 누구인지 알 수 있는 정보는 없어요.',
  countingBlocked: '브라우저의 개인정보 보호 신호(GPC)에 따라 꺼져 있어요.',
  font: '주아체를 SIL 오픈 폰트 라이선스에 따라 사용했어요.',
} satisfies typeof en;
