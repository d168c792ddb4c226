import { quote } from '../../../engine/core/finding.ts';
import { describeProblem } from '../../../engine/park/level-describe.ts';
import type { ParkProblem } from '../../../engine/park/level-findings.ts';
import { COLORS, MAX_GROUP_SIZE } from '../../../engine/park/pieces.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import { defineStrings } from '../../shell/language.ts';
import { describeFileProblemInKorean } from '../kit/file-problems.ts';

const OBSTACLES: Readonly<Record<string, string>> = { fountain: '분수', flowerbed: '화단' };
const pieceName = (piece: string): string => OBSTACLES[piece] ?? `놀이기구 ${piece}`;

const REFUSALS: Readonly<Record<Refusal['code'], string>> = {
  'bad-notation': '올바른 표기가 아니에요',
  'already-cleared': '이미 클리어한 뒤예요',
  'no-free-bay': '빈 승강장이 없어요',
  'bay-already-opened': '추가 승강장은 한 번만 열려요',
  'not-in-depot': '차고에 없는 놀이기구예요',
  'not-parked': '승강장에 없는 놀이기구예요',
  'not-on-rail': '레일 위에 있지 않아요',
  'leaves-depot': '차고 밖으로 나가요',
  'same-color': '이미 같은 색이에요',
  locked: '아직 잠겨 있어요',
  blocked: '길이 막혀 있어요',
};

function describeInKorean(problem: ParkProblem): string {
  switch (problem.code) {
    case 'bad-ride-id':
      return `a부터 z까지의 한 글자여야 해요 (적힌 값: ${problem.found})`;
    case 'repeated-ride-id':
      return `앞의 놀이기구가 이미 쓰는 id예요 (${problem.ride})`;
    case 'too-many-rails':
      return `레일 위의 놀이기구는 ${problem.max}대까지인데 ${problem.found}대예요`;
    case 'locked-rail':
      return `레일 위의 놀이기구는 잠글 수 없어요 (${problem.ride})`;
    case 'bad-group':
      return `${problem.number}번째 일행은 ${COLORS.join(', ')} 중 한 글자를 1~${MAX_GROUP_SIZE}번 써야 해요 (적힌 값: ${problem.found})`;
    case 'too-many-moves':
      return `${problem.max}수까지인데 ${problem.found}수예요`;
    case 'outside-depot':
      return `${problem.cols} × ${problem.rows} 차고를 벗어나요 (${pieceName(problem.piece)})`;
    case 'overlap':
      return `서로 겹쳐 있어요 (${pieceName(problem.piece)}, ${pieceName(problem.other)})`;
    case 'seats-differ':
      return `${problem.color} 색 자리는 ${problem.seats}개인데 손님은 ${problem.guests}명이에요`;
    case 'solution-refused': {
      const { number, word, refusal } = problem.failure;
      return `${number}번째 수(${quote(word)})를 둘 수 없어요. ${REFUSALS[refusal.code]}`;
    }
    case 'solution-boosted':
      return `${problem.number}번째 수(${quote(problem.word)})는 부스터라서 풀이에 쓸 수 없어요`;
    case 'solution-unfinished':
      return `끝까지 두어도 손님 ${problem.guestsLeft}명이 남아요`;
    case 'peak-differs':
      return `승강장을 ${problem.peak}칸 쓰는데 minBays에는 ${problem.minBays}칸이라고 적혀 있어요`;
    case 'unsolvable':
      return `승강장 ${problem.bays}칸으로는 깰 수 없는 공원이에요`;
    case 'out-of-budget':
      return '경우의 수가 너무 많아 최소 승강장을 검증하지 못했어요';
    case 'not-fewest-bays':
      return `${problem.minBays}칸이라고 적혀 있지만 ${problem.fewest}칸으로도 깰 수 있어요 ("${problem.moves}")`;
    case 'bad-target':
      return `${problem.allowed.join(' 또는 ')}만 쓸 수 있어요 (적힌 값: ${problem.found})`;
    default:
      return describeFileProblemInKorean(problem);
  }
}

const describe = defineStrings({ en: describeProblem, ko: describeInKorean });

/** A problem of a level's file or link in the player's language, to follow its line and field. */
export const wordFileFinding = (problem: ParkProblem): string => describe()(problem);
