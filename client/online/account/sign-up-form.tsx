import { useEffect, useState } from 'preact/hooks';
import { holdRelease } from '../../platform/offline/release.ts';
import { Button } from '../../shell/ui/button.tsx';
import { Dialog } from '../../shell/ui/dialog.tsx';
import { signUp } from './account.ts';
import { CodeForm } from './code-form.tsx';
import { NameForm } from './name-form.tsx';
import { t } from './strings.ts';

/** A nickname, or a recovery code in a dialog, so that the screen around it is never left. */
export function SignUpForm() {
  const [hasCode, setHasCode] = useState(false);
  useEffect(holdRelease, []);
  return (
    <>
      <NameForm submitText={t().join} send={signUp}>
        <Button tone="cream" size="small" onClick={() => setHasCode(true)}>
          {t().alreadyPlay}
        </Button>
      </NameForm>
      {hasCode && (
        <Dialog title={t().signIn} onClose={() => setHasCode(false)}>
          <CodeForm onDone={() => setHasCode(false)} />
        </Dialog>
      )}
    </>
  );
}
