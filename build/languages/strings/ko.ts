import type en from './en.ts';

export default {
  name: '북적북적 놀이공원',
  shortName: '북적북적',
  description: '놀이기구를 보내고 손님을 태워요. 매일 새 놀이공원이 열려요.',
  needsScript: '자바스크립트를 켜 주세요.',
  tooOld:
    '브라우저가 오래되어 게임을 열 수 없어요. 브라우저나 휴대폰을 업데이트하거나, 다른 브라우저에서 열어 주세요.',
  orLater: '이상',
  dateLetters: { first: '월오전후', rest: '년화수목금토일요시분초' },
} satisfies typeof en;
