import { defineStrings } from '../../shell/language.ts';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;

/** The editor's findings, and what the solver and the bot report. */
export const notes = defineStrings({
  en: {
    noRides: 'Tap a cell to place a ride, or let the machine build a park.',
    jammed: {
      obstacle: (ride: string) => `The ${ride} can never leave: an obstacle is in its way.`,
      lock: (ride: string) => `The ${ride} never unlocks: too few rides leave before it.`,
      ring: (ride: string) => `The ${ride} is stuck: rides are blocking each other.`,
    },
    mysteryShown: (ride: string) => `The ${ride} is no mystery: its path is clear from the start.`,
    overlap: (piece: string, other: string) => `The ${piece} is on top of the ${other}.`,
    outside: (piece: string) => `The ${piece} does not fit in the depot.`,
    seats: (color: string, seats: number, guests: number) =>
      `${color} has ${count(seats, 'seat')} but ${count(guests, 'guest')}.`,
    unsolvable: (bays: number) => `This queue cannot be cleared with ${count(bays, 'bay')}.`,
    outOfBudget:
      'There are too many ways to try, so the fewest bays are unknown. It helps if fewer rides are free to leave.',
    failed: 'The checker could not be started. Check your connection and reload.',
    generate: 'Make one',
    fix: 'Fix',
    deal: 'Redeal',
    show: 'Show',
    labels: { solvable: 'Solvable', bays: 'Fewest bays', slides: 'Slides', bot: 'Bot clears' },
    solvable: { yes: 'Yes', no: 'No', unknown: 'Unknown' },
    slides: {
      'no-rails': 'No rails',
      nothing: 'Optional',
      'a-bay': 'Save a bay',
      'the-park': 'Needed',
      unknown: 'Unknown',
    },
    proven: (minBays: number, target: number) =>
      `Proven! It can be cleared with ${count(minBays, 'bay')}, and earns three stars with up to ${target}.`,
    slidesTold: {
      'no-rails': 'No ride is on a rail.',
      nothing: 'Slides do not matter: it is just as good without them.',
      'a-bay': 'Slides matter: without them it takes more bays.',
      'the-park': 'Slides matter: it cannot be cleared without them.',
      unknown: 'Whether slides matter is unknown.',
    },
    botTold: (clears: number, plays: number) =>
      `A bot that never plans ahead cleared it in ${clears} of ${plays} plays.`,
  },
  ko: {
    noRides: '빈칸을 눌러 첫 놀이기구를 놓아 보세요!',
    jammed: {
      obstacle: (ride) => `${ride}: 앞에 장애물이 있어서 나갈 수 없어요.`,
      lock: (ride) => `${ride}: 먼저 떠날 놀이기구가 모자라 잠금이 안 풀려요.`,
      ring: (ride) => `${ride}: 놀이기구끼리 서로 길을 막고 있어요.`,
    },
    mysteryShown: (ride) => `${ride}: 처음부터 길이 열려 있어서 비밀이 바로 드러나요.`,
    overlap: (piece, other) => `서로 겹쳐 있어요: ${piece}, ${other}`,
    outside: (piece) => `${piece}: 차고에 다 들어가지 않아요.`,
    seats: (color, seats, guests) => `${color} 자리는 ${seats}개인데 손님은 ${guests}명이에요.`,
    unsolvable: (bays) => `이 대기 줄은 승강장 ${bays}칸으로 깰 수 없어요.`,
    outOfBudget:
      '경우의 수가 너무 많아 최소 승강장을 알 수 없어요. 바로 나갈 수 있는 놀이기구를 줄여 보세요.',
    failed: '검사를 시작하지 못했어요. 연결을 확인하고 새로고침해 주세요.',
    generate: '자동 생성',
    fix: '맞추기',
    deal: '새 줄',
    show: '보기',
    labels: { solvable: '클리어', bays: '최소 승강장', slides: '밀기', bot: '봇 성공률' },
    solvable: { yes: '가능', no: '불가능', unknown: '모름' },
    slides: {
      'no-rails': '레일 없음',
      nothing: '안 해도 됨',
      'a-bay': '승강장 절약',
      'the-park': '꼭 필요',
      unknown: '모름',
    },
    proven: (minBays, target) =>
      `검증 완료! 승강장 ${minBays}칸이면 깰 수 있고, 별 셋은 ${target}칸까지예요.`,
    slidesTold: {
      'no-rails': '레일 위의 놀이기구가 없어요.',
      nothing: '밀지 않아도 똑같이 깰 수 있어요.',
      'a-bay': '밀지 않으면 승강장이 더 필요해요.',
      'the-park': '밀지 않으면 깰 수 없어요.',
      unknown: '밀기가 필요한지는 알 수 없어요.',
    },
    botTold: (clears, plays) => `앞을 내다보지 않는 봇이 ${plays}판 중 ${clears}판을 깼어요.`,
  },
});
