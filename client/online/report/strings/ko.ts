import type en from './en.ts';

export default {
  report: '이름 신고',
  which: '운영자가 확인할 이름을 골라 주세요. 누가 신고했는지는 아무에게도 알리지 않아요.',
  send: '신고하기',
  thanks: '신고했어요. 고마워요.',
} satisfies typeof en;
