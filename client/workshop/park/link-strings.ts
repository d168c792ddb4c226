import { defineStrings } from '../../shell/language.ts';

/** Playing a level that was made in the workshop. */
export const linkWords = defineStrings({
  en: {
    share: 'Share',
    invitation: (name?: string) =>
      `Can you clear ${name ? `“${name}”` : 'this park'}? It was built in the workshop.`,
    trial: 'Test play',
    friendsPark: 'Friend’s park',
    edit: 'Keep building',
    remix: 'Remix it',
    remixed: 'It is yours to change. Undo brings your own draft back.',
    workshop: 'Build your own',
    notReady: 'Not ready yet',
    notReadyBody: 'Your park has something to mend before it can open.',
    badLink: 'Torn ticket',
    reload: 'Reload',
    refusals: {
      damaged: 'This level link is not whole. It may have been cut short: ask your friend to send it again.',
      'too-long': 'This link is longer than any level, so the game did not make it.',
      newer: 'A newer version of the game made this link. Reload while you are online to open it.',
      invalid: 'The level in this link breaks the park’s rules, so it cannot open.',
    },
  },
  ko: {
    share: '공유하기',
    invitation: (name) => `공방에서 만든 공원${name ? ` “${name}”` : ''}, 깰 수 있을까요?`,
    trial: '테스트',
    friendsPark: '친구의 공원',
    edit: '계속 만들기',
    remix: '고쳐 만들기',
    remixed: '마음껏 바꿔 보세요. 실행 취소를 누르면 만들던 레벨로 돌아가요.',
    workshop: '직접 만들어 보기',
    notReady: '아직 공사 중',
    notReadyBody: '공원을 열기 전에 고칠 곳이 있어요.',
    badLink: '찢어진 초대장',
    reload: '새로고침',
    refusals: {
      damaged: '레벨 링크가 온전하지 않아요. 주소가 잘렸을 수 있으니 친구에게 다시 보내 달라고 해 주세요.',
      'too-long': '어떤 레벨보다도 긴 링크예요. 게임에서 만든 링크가 아니에요.',
      newer: '새 버전에서 만든 링크예요. 인터넷에 연결하고 새로고침해 주세요.',
      invalid: '링크에 담긴 레벨이 공원 규칙에 맞지 않아서 열 수 없어요.',
    },
  },
});
