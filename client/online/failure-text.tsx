import { defineStrings } from '../shell/language.ts';
import type { Failure, FailureCode } from './request.ts';

type Texts = Partial<Record<FailureCode, string>> & { readonly other: string };

const t = defineStrings<Texts>({
  en: {
    network: 'No connection. Check it and try again.',
    'cookies-blocked': 'Allow cookies for this site to use a nickname.',
    'rate-limited': 'Too many tries. Wait a minute and try again.',
    unavailable: 'The park is very busy. Try again in a moment.',
    'bad-name': 'Use 1 to 20 characters. Letters, numbers and emoji all work.',
    'obscene-name': 'That name is not for a family park. Try another.',
    'unknown-recovery-code': 'No account has that code. Check it and try again.',
    'unknown-link': 'This link has expired or was already used. Make a new one, or use your recovery code.',
    'not-signed-in': 'You have been signed out. Sign in with your recovery code.',
    barred: 'This account has been barred from the ranking.',
    other: 'That did not work. Try again in a moment.',
  },
  ko: {
    network: '인터넷에 연결되지 않았어요. 확인하고 다시 시도해 주세요.',
    'cookies-blocked': '닉네임을 쓰려면 이 사이트의 쿠키를 허용해 주세요.',
    'rate-limited': '너무 여러 번 시도했어요. 1분 뒤에 다시 해 주세요.',
    unavailable: '지금 공원이 많이 붐벼요. 잠시 뒤에 다시 시도해 주세요.',
    'bad-name': '1~20자로 지어 주세요. 글자, 숫자, 이모지 모두 괜찮아요.',
    'obscene-name': '놀이공원에 어울리지 않는 이름이에요. 다르게 지어 주세요.',
    'unknown-recovery-code': '맞는 계정이 없어요. 코드를 다시 확인해 주세요.',
    'unknown-link': '이미 썼거나 시간이 지난 링크예요. 링크를 새로 만들거나 복구 코드를 입력해 주세요.',
    'not-signed-in': '로그아웃되었어요. 복구 코드로 다시 로그인해 주세요.',
    barred: '랭킹 참여가 제한된 계정이에요.',
    other: '문제가 생겼어요. 잠시 뒤에 다시 시도해 주세요.',
  },
});

/** Why a request failed, in the player's language. It is spoken when it appears. */
export function FailureText({
  failure,
  id,
}: {
  readonly failure: Failure | undefined;
  readonly id?: string;
}) {
  if (!failure) return null;
  return (
    <p id={id} class="failure-text" role="alert">
      {t()[failure.code] ?? t().other}
    </p>
  );
}
