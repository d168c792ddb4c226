import type { PlaceRefusal } from '../../../engine/cat/placing.ts';
import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import type { Failure } from '../../../engine/cat/walk.ts';
import type en from '../en/cat-editor.ts';
import editor from './editor.ts';

const REFUSALS: Readonly<Record<PlaceRefusal, string>> = {
  'unknown-item': 'inventoryにないグッズです',
  'not-floor': '床ではないマスに置かれています',
  'on-cat': 'ネコの上に置かれています',
  'on-item': 'ほかのグッズの上に置かれています',
  'on-obstacle': '障害物の上に置かれています。ワナには箱、音の出るものにはクッションだけを置けます',
};

function describeProblem(
  problem: RoomProblem | RoomWarning,
  wordFailure: (failure: Failure) => string,
): string {
  switch (problem.code) {
    case 'repeated-id':
      return `ほかのものと同じidです（${problem.id}）`;
    case 'outside-room':
      return `${problem.cols}×${problem.rows}の部屋の外にあります。マスは[0, 0]から数えます`;
    case 'not-on-floor':
      return '床ではないマスにあります';
    case 'cell-taken':
      return `同じマスに別のものがあります（${problem.other}）`;
    case 'no-wall':
      return 'ドアが壁に接していません';
    case 'solution-refused':
      return REFUSALS[problem.refusal];
    case 'solution-fails':
      return `この解答では外に出られません。${wordFailure(problem.failure)}`;
    case 'stars-out-of-reach':
      return `${problem.perfectMoves}個になっていますが、解答では${problem.placed}個置きます`;
    case 'unknown-item-kind':
      return `置けますが、何も起きない種類です（${problem.kind}）`;
    case 'needs-no-items':
      return '何も置かなくても、ネコが外に出られます';
    case 'loose-stars':
      return `${problem.perfectMoves}個になっていますが、${problem.fewest}個で足ります`;
    case 'stars-unproven':
      return `最少かどうかは確認しきれませんでした。少なくとも${problem.atLeast}個は必要です`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  catEditor: {
    title: '部屋作り',
    panels: { build: '配置', setup: '設定', check: '検査', file: 'シェア' },
    erase: '消しゴム',
    hint: 'マスをタップで配置、ドラッグで移動。',
    test: 'テストプレイ',
    play: 'あそぶ',
    cols: '横',
    rows: '縦',
    fields: { chapter: 'チャプター', cat_name: 'ネコの名前' },
    startAfresh: '新しい部屋',
    unnamed: '名前のない部屋',
    name: '部屋の名前',
    steps: '歩数',
    proven: '最少個数',
    yes: '確認済み',
    no: '未確認',
    sound: 'クリアできる部屋です。このままシェアできます。',
    showSolution: '解答を見る',
    checking: '検査中…',
    unsolvable: 'ネコが出られる方法がありません。グッズをふやすか、配置を変えてみてください。',
    outOfBudget: (atLeast) =>
      `組み合わせが多すぎます（${atLeast}個以上必要）。テストプレイでクリアしてください。`,
    checkFailed: '検査できませんでした。通信を確認して、再読み込みしてください。',
    replaced: (why) => `${why}かわりに、自動で見つけた解答を使います。`,
    movedIn: (pieces) => `部屋に収まるように、${pieces}個を動かしました。`,
    tooCrowded: 'これより小さくすると、全部は置けません。先に何かを消してください。',
    advice: {
      inWall: (cell) => `壁の中に何かあります（${cell}）。消すか動かしてください。`,
      shared: (cell) => `1つのマスに2つ置かれています（${cell}）。どちらかを動かしてください。`,
      noWall: 'ドアが壁に接していません。壁ぎわに動かすか、となりに壁を作ってください。',
      itemGone: '保存された解答は、もうないグッズを使っています。',
      misplaced: (cell) => `保存された解答は、置けないマスにグッズを置いています（${cell}）。`,
      fails: (how) => `保存された解答では、クリアできなくなりました。${how}`,
      outOfReach: (perfect, placed) =>
        `星3つの条件は${perfect}個ですが、保存された解答では${placed}個置きます。`,
      idle: (kind) => `${kind}は置けますが、何も起きません。`,
      tooEasy: '何もしなくてもネコが出られます。通り道にワナやラジオを置いてみてください。',
      loose: (perfect, fewest) => `星3つの条件は${perfect}個ですが、${fewest}個で足ります。`,
      unproven: (atLeast) =>
        `組み合わせが多く、調べきれません。少なくとも${atLeast}個は必要ですが、もっと少ない解答があるかもしれません。`,
    },
    tighten: '直す',
    mendFirst: '先に、印のマスを直してください。',
    unfinished: 'クリアできる解答なしで保存したので、まだ検査には通りません。',
    link: {
      ways: '部屋は、リンクやファイルでシェアできます。',
      share: 'シェア',
      send: 'リンクを送る',
      invitation: (name) => `${name ? `「${name}」` : 'この部屋'}からネコを助け出せる？`,
      solveFirst: 'クリアできると確認されたら、リンクを作れます。',
      tooWordy: '名前やラベルが長すぎて、リンクに入りません。短くするか、ファイルでシェアしてください。',
      friendsRoom: '友だちの部屋',
      notARoom:
        '部屋のリンクではありません。このエディターの「シェア」で作ったリンクには、/room#が入っています。',
      refusals: {
        damaged: '部屋のリンクが、とちゅうで切れているようです。友だちに送りなおしてもらってください。',
        'too-long': 'どの部屋よりも長いリンクです。このゲームが作ったものではありません。',
        newer: '新しいバージョンで作られたリンクです。インターネットにつないで、再読み込みしてください。',
        invalid: 'このリンクの部屋は、ルールに合わないため開けません。',
      },
    },
    problem: describeProblem,
  },
} satisfies typeof en;
