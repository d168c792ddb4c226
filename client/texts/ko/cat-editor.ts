import type { PlaceRefusal } from '../../../engine/cat/placing.ts';
import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import type { Failure } from '../../../engine/cat/walk.ts';
import type en from '../en/cat-editor.ts';
import editor from './editor.ts';

const REFUSALS: Readonly<Record<PlaceRefusal, string>> = {
  'unknown-item': 'inventory에 없는 물건이에요',
  'not-floor': '바닥이 아닌 칸에 놓였어요',
  'on-cat': '고양이 위에 놓였어요',
  'on-item': '다른 물건 위에 놓였어요',
  'on-obstacle': '장애물 위에 놓였어요. 덫에는 상자만, 소음에는 방석만 놓을 수 있어요',
};

function describeInKorean(
  problem: RoomProblem | RoomWarning,
  wordFailure: (failure: Failure) => string,
): string {
  switch (problem.code) {
    case 'repeated-id':
      return `다른 물건과 id가 같아요 (${problem.id})`;
    case 'outside-room':
      return `${problem.cols} × ${problem.rows} 방 밖에 있어요. 칸은 [0, 0]부터 세요`;
    case 'not-on-floor':
      return '바닥이 아닌 칸에 있어요';
    case 'cell-taken':
      return `같은 칸에 다른 것이 있어요 (${problem.other})`;
    case 'no-wall':
      return '문이 벽에 붙어 있지 않아요';
    case 'solution-refused':
      return REFUSALS[problem.refusal];
    case 'solution-fails':
      return `이 풀이로는 나올 수 없어요. ${wordFailure(problem.failure)}`;
    case 'stars-out-of-reach':
      return `${problem.perfectMoves}개로 적혀 있지만 풀이는 ${problem.placed}개를 놓아요`;
    case 'unknown-item-kind':
      return `놓을 수는 있지만 아무 일도 하지 않는 종류예요 (${problem.kind})`;
    case 'needs-no-items':
      return '아무것도 놓지 않아도 고양이가 나와요';
    case 'loose-stars':
      return `${problem.perfectMoves}개로 적혀 있지만 ${problem.fewest}개면 충분해요`;
    case 'stars-unproven':
      return `최소인지 끝까지 확인하지 못했어요. 적어도 ${problem.atLeast}개는 필요해요`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  catEditor: {
    title: '방 만들기',
    panels: { build: '꾸미기', setup: '설정', check: '검사', file: '공유' },
    erase: '지우개',
    hint: '칸을 누르면 놓여요. 끌어서 옮길 수도 있어요.',
    test: '해 보기',
    play: '해 보기',
    cols: '가로',
    rows: '세로',
    fields: { chapter: '챕터', cat_name: '고양이 이름' },
    startAfresh: '새 방',
    unnamed: '이름 없는 방',
    name: '방 이름',
    steps: '걸음 수',
    proven: '최소 개수',
    yes: '확인됨',
    no: '미확인',
    sound: '깰 수 있는 방이에요. 이대로 공유해도 돼요.',
    showSolution: '풀이 보기',
    checking: '검사하는 중…',
    unsolvable: '고양이가 나올 방법이 없어요. 물건을 더 주거나 배치를 바꿔 보세요.',
    outOfBudget: (atLeast) => `경우의 수가 너무 많아요 (${atLeast}개 이상 필요). 직접 해 보고 깨 주세요.`,
    checkFailed: '검사하지 못했어요. 연결을 확인하고 새로고침해 주세요.',
    replaced: (why) => `${why} 대신 자동으로 찾은 풀이를 써요.`,
    movedIn: (count) => `모두 방 안에 들어가도록 ${count}개를 옮겼어요.`,
    tooCrowded: '방을 더 줄이면 다 놓을 자리가 없어요. 먼저 몇 개를 치워 주세요.',
    advice: {
      inWall: (cell) => `벽 속에 놓인 것이 있어요 (${cell}). 지우거나 옮겨 주세요.`,
      shared: (cell) => `한 칸에 두 가지가 놓여 있어요 (${cell}). 하나를 옮겨 주세요.`,
      noWall: '문이 벽에 붙어 있지 않아요. 벽 쪽으로 옮기거나 옆에 벽을 세워 주세요.',
      itemGone: '저장된 풀이가 이제는 없는 물건을 써요.',
      misplaced: (cell) => `저장된 풀이가 놓을 수 없는 칸에 물건을 놓아요 (${cell}).`,
      fails: (how) => `저장된 풀이로는 이제 나올 수 없어요. ${how}`,
      outOfReach: (perfect, placed) => `별 세 개 기준은 ${perfect}개인데 저장된 풀이는 ${placed}개를 놓아요.`,
      idle: (kind) => `놓을 수는 있지만 아무 일도 하지 않는 물건이 있어요 (${kind}).`,
      tooEasy: '도와주지 않아도 고양이가 나와요. 가는 길에 덫이나 라디오를 놓아 보세요.',
      loose: (perfect, fewest) => `별 세 개 기준은 ${perfect}개인데 ${fewest}개면 충분해요.`,
      unproven: (atLeast) =>
        `경우의 수가 너무 많아 더 짧은 풀이가 있을지도 몰라요. 적어도 ${atLeast}개는 필요해요.`,
    },
    tighten: '고치기',
    mendFirst: '표시된 칸을 먼저 고쳐 주세요.',
    unfinished: '맞는 풀이 없이 저장해서 아직 검사를 통과하지 못해요.',
    link: {
      ways: '방은 링크나 파일로 공유할 수 있어요.',
      share: '공유하기',
      send: '링크 보내기',
      invitation: (name) => `${name ? `“${name}”` : '이 방'}에서 고양이를 구할 수 있을까요?`,
      solveFirst: '깰 수 있는 방인지 확인되면 링크를 만들 수 있어요.',
      tooWordy: '이름과 이름표가 너무 길어서 링크에 담을 수 없어요. 줄이거나 파일로 공유해 주세요.',
      friendsRoom: '친구의 방',
      notARoom: '방이 담긴 링크가 아니에요. 공유하기로 만든 방 링크에는 /room# 표시가 있어요.',
      refusals: {
        damaged: '방 링크가 온전하지 않아요. 주소가 잘렸을 수 있으니 친구에게 다시 보내 달라고 해 주세요.',
        'too-long': '어떤 방보다도 긴 링크예요. 게임에서 만든 링크가 아니에요.',
        newer: '새 버전에서 만든 링크예요. 인터넷에 연결하고 새로고침해 주세요.',
        invalid: '링크에 담긴 방이 규칙에 맞지 않아서 열 수 없어요.',
      },
    },
    problem: describeInKorean,
  },
} satisfies typeof en;
