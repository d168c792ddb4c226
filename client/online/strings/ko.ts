import type en from './en.ts';

export default {
  nameRefusals: {
    staff: '운영진으로 오해받을 수 있는 이름이에요. 다르게 지어 주세요.',
    contact: '누구나 보는 이름이에요. 전화번호, 주소, 링크는 빼 주세요.',
    hate: '혐오 표현이 들어간 이름이에요. 다르게 지어 주세요.',
  },
  update: '지금 업데이트',
  failures: {
    network: '인터넷에 연결되지 않았어요. 확인하고 다시 시도해 주세요.',
    'cookies-blocked': '닉네임을 쓰려면 이 사이트의 쿠키를 허용해 주세요.',
    'rate-limited': '너무 여러 번 시도했어요. 1분 뒤에 다시 해 주세요.',
    unavailable: '지금 공원이 많이 붐벼요. 잠시 뒤에 다시 시도해 주세요.',
    'too-old': '새 버전으로 업데이트해야 해요. 기록은 그대로 있어요.',
    'bad-name': '1~20자로 지어 주세요. 글자, 숫자, 이모지 모두 괜찮아요.',
    'obscene-name': '놀이공원에 어울리지 않는 이름이에요. 다르게 지어 주세요.',
    'unknown-recovery-code': '맞는 계정이 없어요. 코드를 다시 확인해 주세요.',
    'unknown-link': '이미 썼거나 시간이 지난 링크예요. 링크를 새로 만들거나 복구 코드를 입력해 주세요.',
    'not-signed-in': '로그아웃되었어요. 복구 코드로 다시 로그인해 주세요.',
    barred: '랭킹 참여가 제한된 계정이에요.',
    'club-full': '클럽이 가득 찼어요. 50명까지 들어올 수 있어요.',
    'too-many-clubs': '클럽은 10개까지 들어갈 수 있어요. 하나를 먼저 나와 주세요.',
    'not-founder': '클럽장만 할 수 있어요.',
    other: '문제가 생겼어요. 잠시 뒤에 다시 시도해 주세요.',
  },
} satisfies typeof en;
