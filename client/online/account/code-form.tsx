import { useId, useState } from 'preact/hooks';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Icon } from '../../ui/controls/icon.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import type { Reply } from '../request.ts';
import { signIn } from './account.ts';
import { useAction } from './use-action.ts';
import './account.css';

/** Room for a code typed with any spaces and dashes, which the server ignores. */
const MOST_CHARACTERS = 64;

export function CodeForm({ onDone }: { readonly onDone: () => void }) {
  const [code, setCode] = useState('');
  const action = useAction();
  const failureId = useId();

  function submit(event: Event): void {
    event.preventDefault();
    const refuseEmpty = async (): Reply<never> => ({ ok: false, error: { code: 'unknown-recovery-code' } });
    void action.run(code.trim() ? () => signIn({ recoveryCode: code }) : refuseEmpty, onDone);
  }

  return (
    <form class="stack" onSubmit={submit}>
      <p class="centered">{t().enterCode}</p>
      <label class="field code-field">
        <Icon name={GLYPHS.key} />
        <input
          type="text"
          name="recovery-code"
          aria-label={t().code}
          placeholder="XXXX-XXXX-XXXX-XXXX"
          aria-invalid={action.failure?.code === 'unknown-recovery-code'}
          aria-describedby={action.failure && failureId}
          autocomplete="off"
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
      </label>
      <FailureText id={failureId} failure={action.failure} />
      <Button type="submit" tone="green" icon="check" aria-disabled={action.busy}>
        {t().signIn}
      </Button>
      <p class="soft centered">{t().whereIsCode}</p>
    </form>
  );
}
