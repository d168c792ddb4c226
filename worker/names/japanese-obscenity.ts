// Short words turn up inside ordinary ones: シネマ, パチンコ, ピエロ, フェラーリ. The lists are model-labelled.
import type { Reading } from './reading.ts';
import { japaneseFinder, latinFinder } from './word-lists.ts';

const isWritten = japaneseFinder({
  unmistakable: `死ね たひね 殺すぞ ころすぞ ぶっ殺 ぶっころす ぶち殺 ぶちころす 殺してやる ころしてやる 自殺しろ くたばれ くそ野郎
    くそやろう 糞野郎 くそったれ おまんこ おちんちん おちんぽ おちんこ せっくす おなにー おなほーる ふぇらちお ぱいずり ぺにす
    くりとりす ざーめん やりちん おっぱい ふぁっきゅー ふぁっくゆー 手こき 中出し 強姦 輪姦 獣姦 近親相姦 射精 勃起 精液 陰茎 陰毛
    肉便器 淫乱 淫夢 巨乳 巨根 援助交際 児童ぽるの`,
  words: `しね 氏ね 殺す ころす くそ 糞 うんこ ぶす まんこ ちんこ ちんぽ ちんぽこ ちんちん ちんかす まんかす きんたま 金玉 えろ 工口
    あなる ふぇら くんに おなほ れいぷ やりまん びっち ふぁっく ぽるの ろりこん せふれ なかだし 変態 へんたい 痴漢 性交 売春 乱交`,
  before: 'おまえ お前 てめえ てめー みんな 全員 まじ はよ くそ でか ど',
  after: `しね かす ぼけ よ い やろう 野郎 男 女 魔 犯 王 様 太郎 たろう まん くん ちゃん さん すき だいすき 大好 好 がき ばばあ じじい
    おやじ 動画 画像`,
  ordinary: `死ねない 死ねなく 死ねる 死ねず 死ねぬ 死ねこ 必死ね 推しね えせっくす させっくす ゆにせっくす みどるせっくす ちんちん電車
    どえろう えろよ ぶすい`,
});

/** Only what is no name or word elsewhere, which rules out "shine" and "Manko". */
const isRomanised = latinFinder({
  unmistakable: 'sekkusu paizuri bukkake kutabare korosuzo bukkorosu kusoyaro ochinchin ochinpo',
  words: 'omanko chinko chinpo tinko tinpo oppai yariman yarichin kintama nakadashi',
});

export const hasJapaneseObscenity = (name: Reading): boolean => isWritten(name) || isRomanised(name);
