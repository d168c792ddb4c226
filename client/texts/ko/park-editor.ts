import { quote } from '../../../engine/level-files/finding.ts';
import { LIMITS } from '../../../engine/park/level.ts';
import type { ParkProblem } from '../../../engine/park/level-findings.ts';
import { COLORS, MAX_GROUP_SIZE } from '../../../engine/park/pieces.ts';
import type { Refusal } from '../../../engine/park/refusal.ts';
import type en from '../en/park-editor.ts';
import editor from './editor.ts';

const OBSTACLES: Readonly<Record<string, string>> = { fountain: '분수', flowerbed: '화단' };

const pieceName = (piece: string): string => OBSTACLES[piece] ?? `놀이기구 ${piece}`;

const REFUSALS: Readonly<Record<Refusal['code'], string>> = {
  'bad-notation': '올바른 표기가 아니에요',
  'already-cleared': '이미 클리어한 뒤예요',
  'no-free-bay': '빈 탑승장이 없어요',
  'bay-already-opened': '추가 탑승장은 한 번만 열려요',
  'not-in-depot': '보관소에 없는 놀이기구예요',
  'not-parked': '탑승장에 없는 놀이기구예요',
  'not-on-rail': '레일 위에 있지 않아요',
  'leaves-depot': '보관소 밖으로 나가요',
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
      return `${problem.cols} × ${problem.rows} 보관소를 벗어나요 (${pieceName(problem.piece)})`;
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
      return `탑승장을 ${problem.peak}칸 쓰는데 minBays에는 ${problem.minBays}칸이라고 적혀 있어요`;
    case 'unsolvable':
      return `탑승장 ${problem.bays}칸으로는 깰 수 없는 공원이에요`;
    case 'out-of-budget':
      return '경우의 수가 너무 많아 최소 탑승장을 검증하지 못했어요';
    case 'not-fewest-bays':
      return `${problem.minBays}칸이라고 적혀 있지만 ${problem.fewest}칸으로도 깰 수 있어요 ("${problem.moves}")`;
    case 'bad-target':
      return `${problem.allowed.join(' 또는 ')}만 쓸 수 있어요 (적힌 값: ${problem.found})`;
    default:
      return editor.kit.problem(problem);
  }
}

export default {
  parkEditor: {
    panels: { rides: '놀이기구', queue: '대기 줄', park: '공원', check: '검사' },
    menu: '메뉴',
    play: '플레이',
    mendFirst: '이것만 고치면 공원을 열 수 있어요.',
    proveFirst: '검증을 마친 공원만 공유할 수 있어요.',
    generator: '레벨 제조기',
    startAfresh: '새 공원',
    unnamed: '이름 없는 공원',
    help: '만드는 방법',
    rooms: '나와라 냥이 방 만들기',
    toys: '장난감',
    colors: '색',
    hint: '빈칸을 누르거나 그어서 장난감을 놓아요.\n놀이기구는 눌러서 바꾸고, 끌어서 옮겨요.',
    chosenPiece: '고른 장난감',
    turn: '돌리기',
    rail: '레일',
    mystery: '비밀',
    lock: '잠금',
    remove: '지우기',
    empty: '빈칸',
    lockedFor: (departures) => `${departures}대가 떠날 때까지 잠김`,
    chosen: (piece) => `골랐어요: ${piece}`,
    placed: (piece) => `놓았어요: ${piece}`,
    removed: (piece) => `지웠어요: ${piece}`,
    noRoom: (width, length) => `자리가 모자라요. 빈칸 ${width} × ${length}칸이 필요해요.`,
    refusals: {
      'too-many-rides': `놀이기구는 ${LIMITS.rides}대까지 놓을 수 있어요.`,
      'too-many-rails': `레일은 ${LIMITS.rails}대까지만 탈 수 있어요.`,
    },
    queueMode: '줄 세우는 방법',
    queueModes: { automatic: '자동으로', byHand: '직접' },
    shuffle: '줄 다시 섞기',
    nobodyYet: '아직 기다리는 손님이 없어요.',
    addGuest: (color, spare) =>
      `손님 추가: ${color}${spare === 0 ? '' : `, ${Math.abs(spare)}명 ${spare > 0 ? '모자람' : '남음'}`}`,
    chosenGroup: '고른 일행',
    earlier: '앞으로',
    later: '뒤로',
    groupSize: '일행',
    scenery: '풍경',
    name: '공원 이름 짓기',
    problem: describeInKorean,
    helpDialog: {
      title: '만드는 방법',
      done: '알겠어요',
      touch: [
        ['누르기', '빈칸은 놓기, 놀이기구는 고르기, 한 번 더 누르면 돌리기예요.'],
        ['긋기', '빈칸에서 그으면 그 방향을 보는 놀이기구가 놓여요.'],
        ['끌기', '끌어서 옮기고, 보관소 밖으로 끌어내면 지워져요.'],
      ],
      saved: '손님은 놀이기구에 맞춰 알아서 줄을 서요. 만드는 대로 자동 저장돼요.',
      keys: [
        ['Enter', '놓기, 돌리기'],
        ['Shift + ←', '옮기기'],
        ['Q E', '장난감'],
        ['1–8', '색'],
        ['R', '돌리기'],
        ['S', '레일'],
        ['M', '비밀'],
        ['K L', '잠금'],
        ['G', '일행 수'],
        ['Del', '지우기'],
        ['Z Y', '취소, 다시'],
        ['P', '플레이'],
      ],
    },
    link: {
      share: '공유하기',
      invitation: (name) => `공방에서 만든 공원${name ? ` “${name}”` : ''}, 깰 수 있을까요?`,
      trial: '테스트',
      friendsPark: '친구의 공원',
      edit: '계속 만들기',
      notReady: '아직 공사 중',
      notReadyBody: '공원을 열기 전에 고칠 곳이 있어요.',
      notALevel: '레벨이 담긴 링크가 아니에요. 공방의 공유하기로 만든 링크에는 /p# 표시가 있어요.',
      refusals: {
        damaged: '레벨 링크가 온전하지 않아요. 주소가 잘렸을 수 있으니 친구에게 다시 보내 달라고 해 주세요.',
        'too-long': '어떤 레벨보다도 긴 링크예요. 게임에서 만든 링크가 아니에요.',
        newer: '새 버전에서 만든 링크예요. 인터넷에 연결하고 새로고침해 주세요.',
        invalid: '링크에 담긴 레벨이 공원 규칙에 맞지 않아서 열 수 없어요.',
      },
    },
    notes: {
      noRides: '빈칸을 눌러 첫 놀이기구를 놓아 보세요!',
      jammed: {
        obstacle: (ride) => `${ride}: 앞에 장애물이 있어서 나갈 수 없어요.`,
        lock: (ride) => `${ride}: 먼저 떠날 놀이기구가 모자라 잠금이 안 풀려요.`,
        ring: (ride) => `${ride}: 놀이기구끼리 서로 길을 막고 있어요.`,
      },
      mysteryShown: (ride) => `${ride}: 처음부터 길이 열려 있어서 비밀이 바로 드러나요.`,
      overlap: (piece, other) => `서로 겹쳐 있어요: ${piece}, ${other}`,
      outside: (piece) => `${piece}: 보관소에 다 들어가지 않아요.`,
      seats: (color, seats, guests) => `${color} 자리는 ${seats}개인데 손님은 ${guests}명이에요.`,
      unsolvable: (bays) => `이 대기 줄은 탑승장 ${bays}칸으로 깰 수 없어요.`,
      outOfBudget:
        '경우의 수가 너무 많아 최소 탑승장을 알 수 없어요. 바로 나갈 수 있는 놀이기구를 줄여 보세요.',
      failed: '검사를 시작하지 못했어요. 연결을 확인하고 새로고침해 주세요.',
      generate: '자동 생성',
      fix: '맞추기',
      deal: '새 줄',
      show: '보기',
      labels: { solvable: '클리어', bays: '최소 탑승장', slides: '밀기', bot: '봇 성공률' },
      solvable: { yes: '가능', no: '불가능', unknown: '모름' },
      slides: {
        'no-rails': '레일 없음',
        nothing: '안 해도 됨',
        'a-bay': '탑승장 절약',
        'the-park': '꼭 필요',
        unknown: '모름',
      },
      proven: (minBays, target) =>
        `검증 완료! 탑승장 ${minBays}칸이면 깰 수 있고, 별 셋은 ${target}칸까지예요.`,
      slidesTold: {
        'no-rails': '레일 위의 놀이기구가 없어요.',
        nothing: '밀지 않아도 똑같이 깰 수 있어요.',
        'a-bay': '밀지 않으면 탑승장이 더 필요해요.',
        'the-park': '밀지 않으면 깰 수 없어요.',
        unknown: '밀기가 필요한지는 알 수 없어요.',
      },
      botTold: (clears, plays) => `앞을 내다보지 않는 봇이 ${plays}판 중 ${clears}판을 깼어요.`,
    },
    recipe: {
      title: '레벨 제조기',
      panels: { recipe: '레시피', gates: '심사 결과' },
      presets: '구역의 레시피에서 시작하기',
      take: '편집',
      again: '새로 뽑기',
      previous: '이전 레벨',
      next: '다음 레벨',
      position: (number, of) => `${number} / ${of}`,
      passed: (passed, tried) => `후보 ${tried}개 중 ${passed}개 통과`,
      rejectedBy: '나머지가 탈락한 이유',
      nonePassed: (gate) => `통과한 후보가 없어요. 가장 많은 탈락 이유: ${gate}`,
      groups: { depot: '공원', mix: '놀이기구', twists: '장치', queue: '대기 줄', gates: '심사 기준' },
      settings: {
        cols: '가로',
        rows: '세로',
        bays: '탑승장',
        plaza: '광장',
        maxRides: '최대 놀이기구',
        maxGuests: '최대 손님',
        colors: '색 가짓수',
        palette: '후보 색',
        teacup: '찻잔',
        viking: '바이킹',
        coaster: '롤러코스터',
        carousel: '회전목마',
        ferris: '관람차',
        placements: '얽힘',
        rails: '레일',
        obstacleOnRail: '레일 위 장애물',
        mysteries: '비밀',
        locks: '잠금',
        fountains: '분수',
        flowerbeds: '화단',
        open: '동시에 태우기',
        streakPercent: '같은 색 연속',
        groupPercent: '일행',
        minCoverPercent: '최소 밀도',
        maxGaps: '최대 빈터',
        maxFree: '바로 나가는 수',
      },
      gates: {
        sparse: '너무 듬성함',
        'one-way': '한쪽만 바라봄',
        'no-rail': '길을 막는 레일 없음',
        gaps: '빈터가 많음',
        'too-free': '너무 쉽게 나감',
        'no-lock': '잠글 곳 없음',
        'no-mystery': '숨길 곳 없음',
        'no-group': '일행 없음',
        unsolvable: '깰 수 없음',
        'out-of-budget': '검증 한도 초과',
      },
    },
  },
} satisfies typeof en;
