import { useId, useState } from 'preact/hooks';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import type { Reply } from '../request.ts';
import { signIn } from './account.ts';
import { PasskeySignInButton } from './passkey-buttons.tsx';
import { PASSKEY_OBSTACLE } from './passkeys.ts';
import { useAction } from './use-action.ts';
import './account.css';

/** Room for the whole message in which a player sent themselves the code. */
const MOST_CHARACTERS = 500;
/** The code as it is shown, at the end of such a message. The server forgives how a code alone is typed. */
const CODE_AT_END = /[0-9A-Z]{4}(?:-[0-9A-Z]{4}){3}(?:-[0-9A-Z]{2})?$/;

export function SignInForm({ onDone }: { readonly onDone: () => void }) {
  return (
    <>
      <PasskeySignInButton onDone={onDone} />
      <CodeForm onDone={onDone} />
      <details class="soft lost-pass">
        <summary>{t().lost}</summary>
        {t().lostHelp.map((line) => (
          <p key={line}>{line}</p>
        ))}
      </details>
    </>
  );
}

/** The field is a password's, since password managers fill no other. */
function CodeForm({ onDone }: { readonly onDone: () => void }) {
  const [isShown, setShown] = useState(false);
  const [code, setCode] = useState('');
  const action = useAction();
  const failureId = useId();

  function submit(event: Event): void {
    event.preventDefault();
    const refuseEmpty = async (): Reply<never> => ({ ok: false, error: { code: 'unknown-recovery-code' } });
    void action.run(
      code.trim() ? () => signIn({ recoveryCode: CODE_AT_END.exec(code.trim())?.[0] ?? code }) : refuseEmpty,
      onDone,
    );
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p class="centered">{t().enterCode}</p>
      <div class="field code-field">
        <input
          type={isShown ? 'text' : 'password'}
          name="recovery-code"
          aria-label={t().code}
          placeholder="XXXX-XXXX-XXXX-XXXX"
          aria-invalid={action.failure?.code === 'unknown-recovery-code'}
          aria-describedby={action.failure && failureId}
          autocomplete="current-password"
          autocapitalize="characters"
          spellcheck={false}
          enterkeyhint="go"
          lang="en"
          maxLength={MOST_CHARACTERS}
          value={code}
          onInput={(event) => {
            setCode(event.currentTarget.value);
            action.clear();
          }}
        />
        <Button
          tone="cream"
          size="small"
          icon={GLYPHS.eye}
          label={t().showCode}
          aria-pressed={isShown}
          onClick={() => setShown(!isShown)}
        />
      </div>
      <FailureText id={failureId} failure={action.failure} />
      <Button
        type="submit"
        tone={PASSKEY_OBSTACLE ? 'green' : 'blue'}
        icon="check"
        aria-disabled={action.busy}
      >
        {t().signIn}
      </Button>
    </form>
  );
}
