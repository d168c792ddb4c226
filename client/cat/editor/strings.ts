import type { PlaceRefusal } from '../../../engine/cat/placing.ts';
import type { Room } from '../../../engine/cat/room.ts';
import { describeRoomProblem } from '../../../engine/cat/room-describe.ts';
import type { RoomProblem, RoomWarning } from '../../../engine/cat/room-findings.ts';
import { defineStrings } from '../../shell/language.ts';
import { describeFileProblemInKorean } from '../../workshop/kit/file-problems.ts';
import { wordFailure } from '../wording.ts';

const REFUSALS: Readonly<Record<PlaceRefusal, string>> = {
  'unknown-item': 'inventory에 없는 물건이에요',
  'not-floor': '바닥이 아닌 칸에 놓였어요',
  'on-cat': '고양이 위에 놓였어요',
  'on-item': '다른 물건 위에 놓였어요',
  'on-obstacle': '장애물 위에 놓였어요. 덫에는 상자만, 소음에는 방석만 놓을 수 있어요',
};

function describeInKorean(problem: RoomProblem | RoomWarning, room: Pick<Room, 'cat_name'>): string {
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
      return `이 풀이로는 나올 수 없어요. ${wordFailure(room, problem.failure)}`;
    case 'stars-out-of-reach':
      return `${problem.perfectMoves}개로 적혀 있지만 풀이는 ${problem.placed}개를 놓아요`;
    case 'unknown-item-kind':
      return `놓을 수는 있지만 아무 일도 하지 않는 종류예요 (${problem.kind})`;
    case 'loose-stars':
      return `${problem.perfectMoves}개로 적혀 있지만 ${problem.fewest}개면 충분해요`;
    case 'stars-unproven':
      return `최소인지 끝까지 확인하지 못했어요. 적어도 ${problem.atLeast}개는 필요해요`;
    default:
      return describeFileProblemInKorean(problem);
  }
}

export const words = defineStrings({
  en: {
    title: 'My room',
    panels: { build: 'Build', setup: 'Set up', check: 'Check', file: 'File' },
    erase: 'eraser',
    hint: 'Tap a cell to build. Drag things to move them.',
    test: 'Test play',
    cols: 'Columns',
    rows: 'Rows',
    fields: { id: 'Room id', chapter: 'Chapter', cat_name: 'Cat’s name' },
    startAfresh: 'New room',
    afresh: 'A new room. Undo brings the last one back.',
    perfect: 'For three stars',
    steps: 'Steps',
    proven: 'Fewest',
    yes: 'Proven',
    no: 'Not proven',
    sound: 'This room can be cleared, and is ready to save.',
    showSolution: 'Show the solution',
    checking: 'Checking…',
    unsolvable: 'Nothing gets the cat out. Add items or move things.',
    outOfBudget: (atLeast: number) =>
      `Too many ways to try; it takes ${atLeast} items or more. Clear it in a test play.`,
    checkFailed: 'The check could not run. Check your connection and reload.',
    replaced: (why: string) => `${why}. The solver’s answer is used instead.`,
    tighten: 'Fix',
    mendFirst: 'Mend the marked cells first.',
    unfinished: 'Saved without a solution that works, so it will not pass a check yet.',
    problem: (problem: RoomProblem | RoomWarning, _room: Pick<Room, 'cat_name'>) =>
      describeRoomProblem(problem),
  },
  ko: {
    title: '방 만들기',
    panels: { build: '꾸미기', setup: '설정', check: '검사', file: '파일' },
    erase: '지우개',
    hint: '칸을 누르면 놓여요. 끌어서 옮길 수도 있어요.',
    test: '해 보기',
    cols: '가로',
    rows: '세로',
    fields: { id: '방 id', chapter: '챕터', cat_name: '고양이 이름' },
    startAfresh: '새 방',
    afresh: '새 방이에요. 실행 취소를 누르면 만들던 방으로 돌아가요.',
    perfect: '별 세 개 기준',
    steps: '걸음 수',
    proven: '최소 개수',
    yes: '확인됨',
    no: '미확인',
    sound: '깰 수 있는 방이에요. 이대로 저장해도 돼요.',
    showSolution: '풀이 보기',
    checking: '검사하는 중…',
    unsolvable: '고양이가 나올 방법이 없어요. 물건을 더 주거나 배치를 바꿔 보세요.',
    outOfBudget: (atLeast) => `경우의 수가 너무 많아요 (${atLeast}개 이상 필요). 직접 해 보고 깨 주세요.`,
    checkFailed: '검사하지 못했어요. 연결을 확인하고 새로고침해 주세요.',
    replaced: (why) => `${why}. 대신 자동으로 찾은 풀이를 써요.`,
    tighten: '고치기',
    mendFirst: '표시된 칸을 먼저 고쳐 주세요.',
    unfinished: '맞는 풀이 없이 저장해서 아직 검사를 통과하지 못해요.',
    problem: describeInKorean,
  },
});
