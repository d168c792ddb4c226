import {
  type FileProblem,
  isOnlyQuoted,
  type JsonSlip,
  type ValueType,
} from '../../../engine/level-files/finding.ts';
import type en from '../en/editor.ts';
import { list } from './grammar.ts';

const VALUE_TYPES: Readonly<Record<ValueType, string>> = {
  object: '{ }で囲んだオブジェクト',
  list: '[ ]で囲んだリスト',
  text: '引用符で囲んだ文字列',
  integer: '整数',
  boolean: 'trueかfalse',
};

const SLIPS: Readonly<Record<JsonSlip, string>> = {
  'trailing-comma': 'JSONでは、最後の項目のあとにカンマを書けません。閉じかっこの前のカンマを消してください',
  'markdown-fence': 'JSONがMarkdownのコードブロックに入っています。```と、その外側の文を消してください',
  comment: 'JSONにはコメントを書けません。コメントを消してください',
  'wrong-quotes': 'JSONの引用符には、半角のダブルクォート（"）を使ってください',
  'web-address': 'JSONではなく、ウェブのアドレスです',
};

function describeFileProblem(problem: FileProblem): string {
  switch (problem.code) {
    case 'too-large':
      return `ファイルが${problem.maxBytes / 1024}KBをこえています`;
    case 'empty-file':
      return '中身が空です';
    case 'not-text':
      return 'UTF-8でも、BOM付きのUTF-16でもありません。UTF-8で保存してください';
    case 'not-json':
      if (problem.slip) return `${SLIPS[problem.slip]}（${problem.column}文字目）`;
      return problem.found === ''
        ? 'JSONがとちゅうで切れています'
        : `JSONの形式ではありません（${problem.column}文字目：${problem.found}）`;
    case 'repeated-field':
      return '2回以上書かれています';
    case 'missing-field':
      return '必要な項目がありません';
    case 'unknown-field':
      return `ここには書けない項目です（書ける項目：${list(problem.allowed)}）`;
    case 'wrong-type':
      return `${VALUE_TYPES[problem.expected]}にしてください${isOnlyQuoted(problem) ? '。引用符はいりません' : ''}（今の値：${problem.found}）`;
    case 'not-one-of':
      return `${list(problem.allowed)}のどれかにしてください（今の値：${problem.found}）`;
    case 'near-miss':
      return `${problem.found}という値はありません。"${problem.likely}"のまちがいではありませんか？`;
    case 'too-small':
      return `${problem.min}以上にしてください（今の値：${problem.found}）`;
    case 'too-big':
      return `${problem.max}以下にしてください（今の値：${problem.found}）`;
    case 'too-short':
      return `長さを${problem.min}以上にしてください（今の長さ：${problem.found}）`;
    case 'too-long':
      return `長さを${problem.max}以下にしてください（今の長さ：${problem.found}）`;
  }
}

export default {
  kit: {
    line: (line) => `${line}行目`,
    problem: describeFileProblem,
    files: {
      open: 'ファイルを開く',
      save: 'ファイルに保存',
      refused: '開けませんでした',
      unreadable: '読み込めませんでした。もう一度お試しください。',
      safe: '下書きはそのまま残っています。',
      anyway: '開いて直す',
      keep: '下書きにもどる',
    },
    drafts: {
      title: '下書き',
      count: (count, limit) => `${count}/${limit}件・このブラウザに保存`,
      full: (limit) => `下書きは${limit}件までです。新しく作るには、どれかを削除してください。`,
      waiting: (limit, name) => `下書きは${limit}件までです。どれかを削除すると、「${name}」が開きます。`,
      added: '新しい下書きとして開きました。ほかのものは「下書き」にあります。',
      copied: '複製しました。',
      notKept: '未保存',
      noStorage:
        'ブラウザに空きがないため、タブをとじると消える下書きがあります。ファイルに保存するか、ほかの下書きを削除してください。',
      isOpen: '編集中',
      duplicate: (name) => `${name}を複製`,
      delete: (name) => `${name}を削除`,
      deleteTitle: '削除しますか？',
      deleteWarning:
        'タブをとじるか再読み込みするまでは、元にもどせます。シェア済みのリンクは、そのまま使えます。',
      confirmDelete: '削除',
      wasDeleted: (name) => `削除済み：${name}`,
      undoDelete: '元にもどす',
      restored: '下書きを元にもどしました。',
      deleted: '下書きを削除しました。',
    },
    link: { bad: 'やぶれたチケット', build: '自分で作る', remix: 'アレンジする' },
    otherGames: {
      games: {
        park: 'これはパークのステージです。工房で開けます。',
        cat: 'これは「おいでニャンコ」の部屋です。専用のエディターで開けます。',
        prism: 'これは「プリズム」のステージです。プリズムにエディターはありません。',
      },
      openThere: 'そちらで開く',
    },
    less: (label) => `${label}をへらす`,
    more: (label) => `${label}をふやす`,
    exchange: {
      copy: 'コピー',
      copied: 'コピーしました！',
      byHand: '選択してコピーしてください。',
      paste: 'はりつけ',
      pasteHere: 'ここにはりつけてください',
      use: 'これを使う',
    },
    tuning: {
      reset: 'リセット',
      pasted: '設定を反映しました。',
      adjusted: (labels) => `設定を反映しました。使える範囲でいちばん近い値にした項目：${labels}`,
      unknown: 'ここにはない設定です',
      notANumber: (found) => `数値にしてください（今の値：${found}）`,
    },
    undo: 'もどす',
    redo: 'すすめる',
  },
} satisfies typeof en;
