import { defineStrings } from '../shell/language.ts';

export const t = defineStrings({
  en: {
    field:
      'The field. Hold and release Space to roll the stone. Hold it again to push your aim out, and release to throw.',
    history:
      'A Native American game, thought to have begun around Cahokia in about AD 600. One player rolls a stone disc, and both run after it and throw spears at where it will stop.',
    note: 'This is a prototype with simplified rules. Descendant communities and the groups reviving the game have not yet been asked about its name and depiction.',
    opponent: 'Opponent',
    sides: ['You', 'Computer'],
    firstTo: (score: number) => `First to ${score}`,
    tasks: {
      roll: 'Hold, then let go to roll',
      'get-ready': 'The computer rolls. Get ready!',
      throw: 'Press where it will stop, then let go',
      foul: 'Foul! Throw before the white line',
    },
    keyTasks: { roll: 'Hold Space, then let go to roll', throw: 'Hold Space to aim further, then let go' },
    aboutHere: 'It should stop about here',
    caught: 'Caught!',
    toppled: 'Toppled!',
    within: (cm: number) => `Within ${cm} cm!`,
    nearer: 'The nearer spear',
    noPoint: 'No point',
    gap: (side: string, length: string | undefined) => `${side}: ${length ?? 'foul'}.`,
    won: 'You win!',
    lost: 'Computer wins',
    best: (score: string) => `Best ${score}`,
    rounds: 'Rounds',
    tuning: 'Tuning',
    tuned: 'Tuned rules: no best result is kept.',
    tuningHint: 'Changes apply from the next roll.',
    about: 'The game and its origin',
    scene:
      'The skyline is drawn after Cahokia: Monks Mound, the circle of posts called Woodhenge, and a palisade with towers.',
    rules: [
      ['Roll', 'Hold the field or Space, and let go at the power you want. You and the computer take turns.'],
      [
        'Throw',
        'Press where the stone will stop, and let go before you reach the white line. With Space, the aim runs out while you hold. A longer throw strays more.',
      ],
      ['Catch', 'A planted spear catches a slow stone. A fast stone topples it and rolls on, slower.'],
      ['Score', 'The nearer spear scores 1, or 2 within 25 cm. The first to 7 wins.'],
    ],
  },
  ko: {
    field:
      '경기장. 스페이스를 눌렀다 떼면 돌을 굴려요. 다시 누르고 있으면 조준이 멀어지고, 떼면 창을 던져요.',
    history:
      '서기 600년경 카호키아 일대에서 시작된 것으로 여겨지는 아메리카 원주민의 경기예요. 한 사람이 돌 원반을 굴리면, 둘이 함께 달리며 돌이 멈출 자리에 창을 던져요.',
    note: '규칙을 단순하게 줄인 시험판이에요. 이름과 표현 방식에 대해 후손 공동체와 이 경기를 되살리는 단체들에 아직 의견을 구하지 않았어요.',
    opponent: '상대',
    sides: ['나', '컴퓨터'],
    firstTo: (score) => `${score}점 선승`,
    tasks: {
      roll: '꾹 눌렀다 떼면 돌을 굴려요',
      'get-ready': '컴퓨터가 굴려요. 준비!',
      throw: '돌이 멈출 곳을 눌렀다 떼세요',
      foul: '파울! 흰 선 앞에서 던져야 해요',
    },
    keyTasks: { roll: '스페이스를 눌렀다 떼면 굴려요', throw: '스페이스를 누를수록 멀리, 떼면 던져요' },
    aboutHere: '이쯤에서 멈출 거예요',
    caught: '창이 돌을 멈췄어요!',
    toppled: '창이 쓰러졌어요!',
    within: (cm) => `${cm} cm 안쪽!`,
    nearer: '더 가까운 창',
    noPoint: '득점 없음',
    gap: (side, length) => `${side}: ${length ?? '파울'}.`,
    won: '이겼어요!',
    lost: '컴퓨터 승리',
    best: (score) => `최고 ${score}`,
    rounds: '라운드',
    tuning: '세부 조정',
    tuned: '조정한 규칙으로는 최고 기록이 남지 않아요.',
    tuningHint: '다음 굴리기부터 적용돼요.',
    about: '경기의 유래',
    scene:
      '배경은 카호키아를 본떠 그렸어요. 몽크스 마운드, 나무 기둥을 둥글게 세운 우드헨지, 망루가 있는 목책이 보여요.',
    rules: [
      ['굴리기', '경기장이나 스페이스를 누르고 있다가 원하는 힘에서 떼세요. 컴퓨터와 번갈아 굴려요.'],
      [
        '던지기',
        '돌이 멈출 곳을 누르고, 흰 선에 닿기 전에 떼세요. 스페이스는 누르는 동안 조준이 멀어져요. 멀리 던질수록 더 빗나가요.',
      ],
      ['잡기', '땅에 꽂힌 창은 느린 돌을 잡아요. 빠른 돌은 창을 쓰러뜨리고 느려진 채 더 굴러가요.'],
      ['점수', '더 가까운 창이 1점, 25 cm 안이면 2점이에요. 7점을 먼저 내면 이겨요.'],
    ],
  },
});

/** Rounded up, so that a spear just outside the close circle never reads as on it. */
export function formatLength(lengthM: number): string {
  const cm = Math.ceil(lengthM * 100);
  return cm < 100 ? `${cm} cm` : `${(cm / 100).toFixed(2)} m`;
}
