import type { Booster } from '../../../../../../engine/park/pieces.ts';
import { withParticle } from '../../../../../ui/strings/ko.ts';
import type en from './en.ts';

const BOOSTERS_KO: Readonly<Record<Booster, string>> = {
  crane: '크레인',
  bay: '추가 탑승장',
  paint: '페인트',
};

export default {
  review: '복기',
  practice: '연습',
  practiseFromHere: '여기서부터 연습',
  backToReview: '복기로 돌아가기',
  scrubber: '진행한 수',
  position: (at, moves) => `${moves}수 중 ${at}수`,
  previous: '이전 수',
  next: '다음 수',
  play: '이어서 보기',
  pause: '멈춤',
  undo: '무르기',
  redo: '다시 두기',
  hint: '힌트',
  thinking: '생각하는 중…',
  nothing: '복기할 판이 없어요',
  nothingBody: '공원을 깨거나 막힌 뒤에 복기하기를 눌러 주세요.',
  lost: {
    star: (move) => `${move}번째 수에서 별을 놓쳤어요`,
    park: (move) => `${move}번째 수에서 길이 막혔어요`,
    both: (move) => `${move}번째 수에서 별도 길도 놓쳤어요`,
  },
  boosterUsed: (booster) => `${withParticle(BOOSTERS_KO[booster], '은', '는')} 부스터라서 별을 1개만 받아요.`,
  boosterBackfired: (booster) =>
    `${withParticle(BOOSTERS_KO[booster], '을', '를')} 쓴 뒤로는 어떤 순서로도 깰 수 없어요.`,
  seatsStranded: (ride, seats) => `${ride}에 어느 일행도 채울 수 없는 ${seats}자리가 남았어요.`,
  tooEarly: (ride, guests) =>
    `다른 색 손님이 ${guests}명이나 앞에 있는데 ${withParticle(ride, '이', '가')} 탑승장을 차지했어요.`,
  wrongTwin: (ride) => `${ride}도 색은 맞지만, 같은 색의 다른 놀이기구가 더 나았어요.`,
  slowToFill: (ride, seats) =>
    `${withParticle(ride, '이', '가')} ${seats}자리를 비운 채 탑승장을 차지했어요.`,
  outOfOrder: (ride) => `${withParticle(ride, '은', '는')} 아직 나갈 차례가 아니었어요.`,
  facing: (ride, direction) => `${direction}을 향한 ${ride}`,
  atCell: (ride, cell) => `${cell}의 ${ride}`,
  inBay: (ride, bay) => `${bay}번 탑승장의 ${ride}`,
  send: (ride) => `${withParticle(ride, '을', '를')} 보내`,
  slide: (ride, direction, cells) => `${withParticle(ride, '을', '를')} ${direction}으로 ${cells}칸 밀어`,
  instead: (moves) => `대신 ${moves.join(' 놓고, ')} 보세요.`,
  hinted: (move) => `${move} 보세요.`,
  faultless: '실수가 하나도 없어요. 끝까지 별 3개를 지켰어요.',
  marked: '표시를 누르면 무엇이 아쉬웠는지 알려 줘요.',
  unknown: '알 수 없어요. 판이 너무 커서 끝까지 따져 보지 못했어요.',
  unavailable: '코치를 불러오지 못했어요. 연결을 확인하고 다시 시도해 주세요.',
  impossible: '이 판은 어떤 순서로도 깰 수 없어요.',
  noStar: '이 판은 처음부터 별 3개를 받을 수 없었어요.',
  practising: '마음껏 해 보세요. 얼마든지 무를 수 있고 기록은 남지 않아요.',
  keepsStar: '아직 별 3개를 받을 수 있어요.',
  keepsPark: '아직 깰 수 있어요.',
  hintLost: '여기서는 깰 수 없어요. 한 수 무르고 다시 물어보세요.',
  stalled: '막혔어요. 한 수 무르고 다르게 해 보세요.',
  cleared: (peak, target) => `탑승장 ${peak}칸으로 깼어요. 목표는 ${target}칸이에요.`,
  ownRun: '내 기록',
  topRuns: '상위 기록',
  watch: (rank) => `${rank}위 기록 보기`,
  notYet: '아직이에요',
  notYetBody: '기록은 그날 접수가 끝난 뒤에 볼 수 있어요.',
} satisfies typeof en;
