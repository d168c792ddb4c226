import { useEffect, useState } from 'preact/hooks';
import { unmarked } from '../../platform/share.ts';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import { player } from '../player.ts';
import { access, markCodeSaved } from './access.ts';
import { checkRecoveryCode } from './account.ts';
import { isChatApp } from './chat-app.ts';
import { CopyButton } from './copy-button.tsx';
import { useAction } from './use-action.ts';
import './account.css';

/** Only Chromium has it. */
declare const PasswordCredential: (new (form: HTMLFormElement) => Credential) | undefined;

/** No browser tells a page whether a code was really kept, so only the player's word marks it as saved. */
export function RecoveryCode({ code }: { readonly code: string }) {
  const saving = useAction();
  useEffect(() => {
    void checkRecoveryCode();
    addEventListener('focus', checkRecoveryCode);
    return () => removeEventListener('focus', checkRecoveryCode);
  }, []);
  // Closing the sheet rejects. The code comes last, where sign-in finds it if the whole message is pasted.
  const send = () =>
    navigator.share({ text: `${unmarked(t().codeMessage(location.host))}\n${code}` }).catch(() => {});
  return (
    <>
      <p class="recovery-code" translate={false}>
        {code}
      </p>
      <div class="row code-buttons">
        <CopyButton text={code} size="small" primary>
          {t().copyCode}
        </CopyButton>
        {'share' in navigator && (
          <Button size="small" icon="share" onClick={send}>
            {t().sendCode}
          </Button>
        )}
        {!isChatApp(navigator.userAgent) && <PasswordOffer code={code} />}
      </div>
      <p class="soft centered">
        {t().codeWhy} {t().codeOnce}
      </p>
      <FailureText failure={saving.failure} />
      {access.value?.waysBack.includes('code') ? (
        <p class="centered well" role="status">
          {t().codeIsSaved}
        </p>
      ) : (
        <Button
          tone="green"
          icon="check"
          aria-disabled={saving.busy}
          onClick={() => saving.run(() => markCodeSaved(code))}
        >
          {t().savedIt}
        </Button>
      )}
    </>
  );
}

/** A password manager offers to save when a form with a new password is sent and then leaves the page. */
function PasswordOffer({ code }: { readonly code: string }) {
  const [isOffered, setOffered] = useState(false);
  function offer(event: SubmitEvent & { currentTarget: HTMLFormElement }): void {
    event.preventDefault();
    if (typeof PasswordCredential === 'function')
      navigator.credentials.store(new PasswordCredential(event.currentTarget)).catch(() => {});
    setOffered(true);
  }
  if (isOffered)
    return (
      <p class="soft centered" role="status">
        {t().offered}
      </p>
    );
  return (
    <form class="stack" method="post" onSubmit={offer}>
      <div class="visually-hidden" aria-hidden="true">
        <input type="text" name="username" autocomplete="username" tabIndex={-1} value={player.value?.name} />
        <input type="password" name="password" autocomplete="new-password" tabIndex={-1} value={code} />
      </div>
      <Button type="submit" size="small" icon={GLYPHS.key}>
        {t().toManager}
      </Button>
    </form>
  );
}
