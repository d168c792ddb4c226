import type en from './en.ts';

export default {
  tips: {
    send: '놀이기구를 눌러 보내요. 손님은 같은 색에 타요.',
    blocking: '이게 길을 막고 있어요. 먼저 보내 주세요.',
    wide: '큰 놀이기구는 두 줄이 모두 비어야 해요.',
    rail: '레일을 따라 끌어 보세요. 몇 번이든 괜찮아요.',
    obstacle: '분수와 화단은 지나갈 수 없어요.',
    maintenance: '적힌 수만큼 떠나면 열려요.',
    bays: '다 차야 탑승장을 떠나요. 한 칸은 남겨 두세요!',
    mystery: '“?”는 앞길이 열리면 색이 보여요.',
    groups: '일행은 다 같이 탈 수 있어야 타요.',
  },
  toBeat: '친구 기록',
  bays: (count) => `${count}칸`,
  warmUp: '몸풀기',
  warmUpFirst: '작은 판 3개로 몸풀기',
  warmUpStep: (step, steps) => `몸풀기 ${step}/${steps}`,
  warmUpLines: {
    send: '놀이기구를 눌러요. 손님은 풍선과 같은 색에 타요.',
    blocking: '앞이 비어야 나가요. 레일 위의 것을 끌어서 비켜요.',
    bays: '탑승장이 두 칸뿐! 기다리는 색부터 보내요.',
  },
  warmUpStalled: '이 손님들이 탈 자리가 없어요. 다시 해 봐요!',
  warmUpCleared: '모두 탔어요!',
  difficulty: { gentle: '쉬운 편', tricky: '까다로움', tough: '어려움' },
  botClears: (percent) => `봇은 100번에 ${percent}번 깨요`,
  finishWithHelp: '도움 받고 끝내기',
  helpTerms: '깰 때까지 무르기와 힌트를 쓸 수 있어요. 별은 1개이고, 친구에게 보낼 수 있어요.',
  helpTermsRanked:
    '무르기와 힌트를 쓸 수 있어요. 별은 1개이고 연속 기록은 이어지지만 랭킹에는 오르지 않아요. 오늘의 랭킹 도전은 여기서 끝나요.',
  acceptHelp: '도움 받기',
  help: '도움',
  wentBack: (moves) => `아직 깰 수 있는 곳으로 ${moves}수 물렀어요.`,
} satisfies typeof en;
