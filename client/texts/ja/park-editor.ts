import { quote } from '../../../engine/level-files/finding.ts';
import { LIMITS } from '../../../engine/park/level.ts';
import type { ParkProblem } from '../../../engine/park/level-findings.ts';
import { COLORS, MAX_GROUP_SIZE } from '../../../engine/park/pieces.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import type en from '../en/park-editor.ts';
import editor from './editor.ts';
import { list, places } from './grammar.ts';

const OBSTACLES: Readonly<Record<string, string>> = { fountain: '噴水', flowerbed: '花壇' };

const pieceName = (piece: string): string => OBSTACLES[piece] ?? `のりもの${piece}`;

const REFUSALS: Readonly<Record<Refusal['code'], string>> = {
  'bad-notation': '書き方が正しくありません',
  'already-cleared': 'すでにクリアしています',
  'no-free-bay': 'のりばが空いていません',
  'bay-already-opened': '追加のりばは1回しか使えません',
  'not-in-depot': '車庫にないのりものです',
  'not-parked': 'のりばにないのりものです',
  'not-on-rail': 'レールの上にありません',
  'leaves-depot': '車庫からはみ出します',
  'same-color': 'すでに同じ色です',
  locked: 'まだロック中です',
  blocked: '道がふさがっています',
};

function describeProblem(problem: ParkProblem): string {
  switch (problem.code) {
    case 'bad-ride-id':
      return `aからzの1文字にしてください（今の値：${problem.found}）`;
    case 'repeated-ride-id':
      return `ほかののりものと同じidです（${problem.ride}）`;
    case 'too-many-rails':
      return `レールに乗せられるのは${problem.max}台までですが、${problem.found}台あります`;
    case 'locked-rail':
      return `レールの上ののりものは、ロックできません（${problem.ride}）`;
    case 'bad-group':
      return `${problem.number}番目のグループは、${list(COLORS)}のどれか1文字を1〜${MAX_GROUP_SIZE}個並べてください（今の値：${problem.found}）`;
    case 'too-many-moves':
      return `${problem.max}手までですが、${problem.found}手あります`;
    case 'outside-depot':
      return `${pieceName(problem.piece)}が、${problem.cols}×${problem.rows}の車庫からはみ出しています`;
    case 'overlap':
      return `${pieceName(problem.piece)}と${pieceName(problem.other)}が重なっています`;
    case 'seats-differ':
      return `色${problem.color}は${problem.seats}席ですが、お客さんは${problem.guests}人です`;
    case 'solution-refused': {
      const { number, word, refusal } = problem.failure;
      return `${number}手目（${quote(word)}）は動かせません。${REFUSALS[refusal.code]}`;
    }
    case 'solution-boosted':
      return `${problem.number}手目（${quote(problem.word)}）はアイテムなので、解答には使えません`;
    case 'solution-unfinished':
      return `最後まで進めても、お客さんが${problem.guestsLeft}人残ります`;
    case 'peak-differs':
      return `のりばを${places(problem.peak)}使いますが、minBaysは${problem.minBays}になっています`;
    case 'unsolvable':
      return `のりば${places(problem.bays)}ではクリアできないパークです`;
    case 'out-of-budget':
      return '組み合わせが多すぎて、のりばの最少数を検証できませんでした';
    case 'not-fewest-bays':
      return `${problem.minBays}になっていますが、のりば${places(problem.fewest)}でもクリアできます（"${problem.moves}"）`;
    case 'bad-target':
      return `${problem.allowed.join('か')}にしてください（今の値：${problem.found}）`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  parkEditor: {
    panels: { rides: 'のりもの', queue: '行列', park: 'パーク', check: '検査' },
    menu: 'メニュー',
    play: 'あそぶ',
    mendFirst: 'ここを直せば、パークをオープンできます。',
    proveFirst: 'クリアできると確認されたら、シェアできます。',
    generator: '自動作成',
    startAfresh: '新しいパーク',
    unnamed: '名前のないパーク',
    help: '作りかた',
    rooms: 'ニャンコの部屋作り',
    toys: 'パーツ',
    colors: '色',
    hint: '空きマスをタップかスワイプして置こう。\nのりものはタップで変更、ドラッグで移動。',
    chosenPiece: '選択中のパーツ',
    turn: '回す',
    rail: 'レール',
    mystery: 'はてな',
    lock: 'ロック',
    remove: '消す',
    empty: '空きマス',
    lockedFor: (departures) => `${departures}台出発するまでロック`,
    chosen: (piece) => `選びました：${piece}`,
    placed: (piece) => `置きました：${piece}`,
    removed: (piece) => `消しました：${piece}`,
    noRoom: (width, length) => `ここには置けません。${width}×${length}の空きマスが必要です。`,
    refusals: {
      'too-many-rides': `車庫に置けるのりものは、${LIMITS.rides}台までです。`,
      'too-many-rails': `レールに乗せられるのは、${LIMITS.rails}台までです。`,
    },
    queueMode: 'お客さんの並べかた',
    queueModes: { automatic: 'おまかせ', byHand: '自分で' },
    shuffle: '行列をシャッフル',
    nobodyYet: 'まだだれも並んでいません。',
    addGuest: (color, spare) =>
      `お客さんを追加：${color}${spare === 0 ? '' : `、${Math.abs(spare)}人${spare > 0 ? '足りません' : '多すぎます'}`}`,
    chosenGroup: '選択中のグループ',
    earlier: '前へ',
    later: '後ろへ',
    groupSize: '人数',
    scenery: '風景',
    name: 'パークの名前',
    problem: describeProblem,
    helpDialog: {
      title: '作りかた',
      done: 'わかった',
      touch: [
        ['タップ', '空きマスなら配置、のりものなら選択。もう一度タップで回ります。'],
        ['スワイプ', '空きマスをなぞると、その向きののりものを置けます。'],
        ['ドラッグ', 'パーツを動かします。車庫の外へ出すと消えます。'],
      ],
      saved: 'お客さんは、のりものに合わせて自動で並びます。作ったものは自動で保存されます。',
      keys: [
        ['Enter', '置く、回す'],
        ['Shift + ←', '動かす'],
        ['Q E', 'パーツ'],
        ['1–8', '色'],
        ['R', '回す'],
        ['S', 'レール'],
        ['M', 'はてな'],
        ['K L', 'ロック'],
        ['G', '人数'],
        ['Del', '消す'],
        ['Z Y', 'もどす、すすめる'],
        ['P', 'あそぶ'],
      ],
    },
    link: {
      share: 'シェア',
      invitation: (name) => `工房で作ったパーク${name ? `「${name}」` : ''}、クリアできる？`,
      trial: 'テストプレイ',
      friendsPark: '友だちのパーク',
      edit: 'つづきを作る',
      notReady: 'ただいま工事中',
      notReadyBody: 'オープンの前に、直すところがあります。',
      notALevel: 'ステージのリンクではありません。工房の「シェア」で作ったリンクには、/p#が入っています。',
      refusals: {
        damaged: 'ステージのリンクが、とちゅうで切れているようです。友だちに送りなおしてもらってください。',
        'too-long': 'どのステージよりも長いリンクです。このゲームが作ったものではありません。',
        newer: '新しいバージョンで作られたリンクです。インターネットにつないで、再読み込みしてください。',
        invalid: 'このリンクのステージは、パークのルールに合わないため開けません。',
      },
    },
    notes: {
      noRides: 'マスをタップしてのりものを置くか、「自動作成」におまかせしよう。',
      jammed: {
        obstacle: (ride) => `${ride}は、障害物があって出られません。`,
        lock: (ride) => `${ride}は、先に出発できる台数が足りず、ロックが外れません。`,
        ring: (ride) => `${ride}は、のりもの同士が道をふさぎ合って出られません。`,
      },
      mysteryShown: (ride) => `${ride}は、はじめから道が空いていて、すぐ色がわかります。`,
      overlap: (piece, other) => `${piece}と${other}が重なっています。`,
      outside: (piece) => `${piece}が車庫からはみ出しています。`,
      seats: (color, seats, guests) => `${color}は${seats}席ですが、お客さんは${guests}人です。`,
      unsolvable: (bays) => `この行列は、のりば${places(bays)}ではクリアできません。`,
      outOfBudget:
        '組み合わせが多すぎて、のりばの最少数がわかりません。すぐ出られるのりものをへらしてみてください。',
      failed: '検査を始められませんでした。通信を確認して、再読み込みしてください。',
      generate: 'おまかせ',
      fix: '直す',
      deal: '並べなおす',
      show: '見る',
      labels: { solvable: 'クリア', bays: '最少のりば', slides: 'スライド', bot: 'ボット勝率' },
      solvable: { yes: '可能', no: '不可能', unknown: '不明' },
      slides: {
        'no-rails': 'レールなし',
        nothing: 'なくてもOK',
        'a-bay': 'のりば節約',
        'the-park': '必須',
        unknown: '不明',
      },
      proven: (minBays, target) =>
        `検査OK！のりば${places(minBays)}でクリアでき、${places(target)}までなら星3つです。`,
      slidesTold: {
        'no-rails': 'レールの上ののりものはありません。',
        nothing: 'スライドしなくても、同じ成績でクリアできます。',
        'a-bay': 'スライドしないと、のりばが多く必要です。',
        'the-park': 'スライドしないと、クリアできません。',
        unknown: 'スライドが必要かどうかは不明です。',
      },
      botTold: (clears, plays) => `先読みをしないボットは、${plays}回中${clears}回クリアしました。`,
    },
    recipe: {
      title: '自動作成',
      panels: { recipe: 'レシピ', gates: '審査' },
      presets: 'エリアのレシピから始める',
      take: '編集',
      again: '作りなおす',
      previous: '前のステージ',
      next: 'つぎのステージ',
      position: (number, of) => `${number}/${of}`,
      passed: (passed, tried) => `候補${tried}個のうち${passed}個が合格`,
      rejectedBy: '不合格の理由',
      nonePassed: (gate) => `合格した候補はありません。いちばん多い理由：${gate}`,
      groups: { depot: 'パーク', mix: 'のりもの', twists: 'しかけ', queue: '行列', gates: '審査基準' },
      settings: {
        cols: '横',
        rows: '縦',
        bays: 'のりば',
        plaza: '広場',
        maxRides: '最大台数',
        maxGuests: '最大人数',
        colors: '色の数',
        palette: '色の候補',
        teacup: 'ティーカップ',
        viking: 'バイキング',
        coaster: 'コースター',
        carousel: 'メリーゴーランド',
        ferris: '観覧車',
        placements: 'からまり度',
        rails: 'レール',
        obstacleOnRail: 'レール上の障害物',
        mysteries: 'はてな',
        locks: 'ロック',
        fountains: '噴水',
        flowerbeds: '花壇',
        open: '同時に乗せる台数',
        streakPercent: '同じ色の連続',
        groupPercent: 'グループ',
        minCoverPercent: '最低密度',
        maxGaps: 'すき間の上限',
        maxFree: 'すぐ出られる台数',
      },
      gates: {
        sparse: 'まばらすぎる',
        'one-way': '向きがかたよっている',
        'no-rail': '道をふさぐレールがない',
        gaps: 'すき間が多い',
        'too-free': 'すぐ出られるものが多い',
        'no-lock': 'ロックする場所がない',
        'no-mystery': 'はてなをかくせない',
        'no-group': 'グループがいない',
        unsolvable: 'クリアできない',
        'out-of-budget': '検証しきれない',
      },
    },
  },
} satisfies typeof en;
