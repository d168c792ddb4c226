import type en from './en.ts';

export default {
  name: 'わいわい遊園地',
  shortName: 'わいわい遊園地',
  description: 'のりものを送って、お客さんを乗せよう。毎日、新しいパークがオープン。',
  needsScript: 'JavaScriptを有効にしてください。',
  tooOld:
    'ブラウザが古いため、ゲームを開けません。ブラウザやスマホを更新するか、ほかのブラウザで開いてください。',
  orLater: '以降',
  dateLetters: { first: '月日', rest: '年火水木金土曜時分秒午前後' },
} satisfies typeof en;
