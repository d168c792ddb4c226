import type { Booster } from '../../../engine/park/pieces.ts';
import { defineStrings } from '../../shell/language.ts';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** Joins a Korean particle to a word, in the form that its last syllable asks for. */
function particle(word: string, afterConsonant: string, afterVowel: string): string {
  const endsInConsonant = (word.charCodeAt(word.length - 1) - 0xac00) % 28 !== 0;
  return word + (endsInConsonant ? afterConsonant : afterVowel);
}

const BOOSTERS_EN: Readonly<Record<Booster, string>> = {
  crane: 'The crane',
  bay: 'The extra bay',
  paint: 'Paint',
};
const BOOSTERS_KO: Readonly<Record<Booster, string>> = {
  crane: '크레인',
  bay: '추가 승강장',
  paint: '페인트',
};

export const t = defineStrings({
  en: {
    review: 'Review',
    practice: 'Practice',
    practiseFromHere: 'Practise from here',
    backToReview: 'Back to the review',
    scrubber: 'Moves played',
    position: (at: number, moves: number) => `Move ${at} of ${moves}`,
    previous: 'Previous move',
    next: 'Next move',
    play: 'Play the run',
    pause: 'Pause',
    undo: 'Undo',
    redo: 'Redo',
    hint: 'Hint',
    thinking: 'Thinking…',
    nothing: 'Nothing to review',
    nothingBody: 'Clear a park or get stuck in one, then choose Review.',
    lost: {
      star: (move: number) => `Move ${move} lost the third star`,
      park: (move: number) => `Move ${move} lost the park`,
      both: (move: number) => `Move ${move} lost the star and the park`,
    },
    boosterUsed: (booster: Booster) =>
      `${BOOSTERS_EN[booster]} is a booster, and a boosted run earns one star.`,
    boosterBackfired: (booster: Booster) =>
      `${BOOSTERS_EN[booster]} left no order of rides that clears the park.`,
    seatsStranded: (ride: string, seats: number) =>
      `It left the ${ride} with ${count(seats, 'seat')} that no group can fill.`,
    tooEarly: (ride: string, guests: number) =>
      `The ${ride} took a bay with ${count(guests, 'other guest')} ahead of its own.`,
    wrongTwin: (ride: string) =>
      `The ${ride} was the right colour, but another of that colour had to go first.`,
    slowToFill: (ride: string, seats: number) =>
      `The ${ride} held a bay with ${count(seats, 'seat')} still empty.`,
    outOfOrder: (ride: string) => `The ${ride} filled, but it went out of turn.`,
    sendInstead: (ride: string) => `Send the ${ride} instead.`,
    slideInstead: (slid: string, ride: string) => `Slide the ${slid}, then send the ${ride}.`,
    faultless: 'Not one mistake: every move kept three stars.',
    marked: 'Tap a mark to see what went wrong.',
    unknown: 'Unknown: this board is too large for the coach to work out.',
    impossible: 'No order of rides clears this board.',
    noStar: 'Three stars were never possible on this board.',
    practising: 'Try anything: undo is free, and nothing is recorded.',
    hintSend: (ride: string) => `Send the ${ride}.`,
    hintSlide: (ride: string, direction: string, cells: number) =>
      `Slide the ${ride} ${direction} by ${count(cells, 'cell')}.`,
    keepsStar: 'Three stars are still possible.',
    keepsPark: 'You can still clear the park.',
    hintLost: 'The park cannot be cleared from here. Undo, and ask again.',
    stalled: 'Stuck. Undo a move and try another.',
    cleared: (peak: number, target: number) => `Cleared with ${count(peak, 'bay')}; the target is ${target}.`,
    runs: 'Replays',
    ownRun: 'Your run',
    topRuns: 'Top runs',
    watch: (rank: number) => `Watch the run ranked ${rank}`,
    noRuns: 'Nobody was ranked on this day.',
    notYet: 'Not yet',
    notYetBody: 'Runs can be watched once their day has stopped taking scores.',
  },
  ko: {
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
    boosterUsed: (booster) => `${particle(BOOSTERS_KO[booster], '은', '는')} 부스터라서 별을 1개만 받아요.`,
    boosterBackfired: (booster) =>
      `${particle(BOOSTERS_KO[booster], '을', '를')} 쓴 뒤로는 어떤 순서로도 깰 수 없어요.`,
    seatsStranded: (ride, seats) => `${ride}에 어느 일행도 채울 수 없는 ${seats}자리가 남았어요.`,
    tooEarly: (ride, guests) =>
      `다른 색 손님이 ${guests}명이나 앞에 있는데 ${particle(ride, '이', '가')} 승강장을 차지했어요.`,
    wrongTwin: (ride) => `${ride}도 색은 맞지만, 같은 색의 다른 놀이기구가 먼저 나가야 했어요.`,
    slowToFill: (ride, seats) => `${particle(ride, '이', '가')} ${seats}자리를 비운 채 승강장을 차지했어요.`,
    outOfOrder: (ride) => `${particle(ride, '은', '는')} 다 찼지만 나갈 차례가 아니었어요.`,
    sendInstead: (ride) => `대신 ${particle(ride, '을', '를')} 보내 보세요.`,
    slideInstead: (slid, ride) =>
      `${particle(slid, '을', '를')} 민 뒤 ${particle(ride, '을', '를')} 보내 보세요.`,
    faultless: '실수가 하나도 없어요. 끝까지 별 3개를 지켰어요.',
    marked: '표시를 누르면 무엇이 아쉬웠는지 알려 줘요.',
    unknown: '알 수 없어요. 판이 너무 커서 끝까지 따져 보지 못했어요.',
    impossible: '이 판은 어떤 순서로도 깰 수 없어요.',
    noStar: '이 판은 처음부터 별 3개를 받을 수 없었어요.',
    practising: '마음껏 해 보세요. 얼마든지 무를 수 있고 기록은 남지 않아요.',
    hintSend: (ride) => `${particle(ride, '을', '를')} 보내 보세요.`,
    hintSlide: (ride, direction, cells) =>
      `${particle(ride, '을', '를')} ${direction}으로 ${cells}칸 밀어 보세요.`,
    keepsStar: '아직 별 3개를 받을 수 있어요.',
    keepsPark: '아직 깰 수 있어요.',
    hintLost: '여기서는 깰 수 없어요. 한 수 무르고 다시 물어보세요.',
    stalled: '막혔어요. 한 수 무르고 다르게 해 보세요.',
    cleared: (peak, target) => `승강장 ${peak}칸으로 깼어요. 목표는 ${target}칸이에요.`,
    runs: '다시 보기',
    ownRun: '내 기록',
    topRuns: '상위 기록',
    watch: (rank) => `${rank}위 기록 보기`,
    noRuns: '이날은 랭킹에 오른 사람이 없어요.',
    notYet: '아직이에요',
    notYetBody: '기록은 그날 접수가 끝난 뒤에 볼 수 있어요.',
  },
});
