import { useEffect, useState } from 'preact/hooks';
import { holdRelease } from '../../platform/offline/release.ts';
import { account as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { PrivacyLink } from '../privacy/privacy-link.tsx';
import { signUp } from './account.ts';
import { NameForm } from './name-form.tsx';
import { SignInForm } from './sign-in-form.tsx';

interface SignUpProps {
  readonly submitText?: string;
  readonly onSignedUp?: () => void;
}

/** A nickname, or signing in in a dialog, so that the screen around it is never left. */
export function SignUpForm({ submitText = t().join, onSignedUp }: SignUpProps) {
  const [hasCode, setHasCode] = useState(false);
  useEffect(holdRelease, []);
  return (
    <>
      <NameForm submitText={submitText} send={signUp} onDone={onSignedUp}>
        <Button tone="cream" size="small" onClick={() => setHasCode(true)}>
          {common().alreadyPlay}
        </Button>
      </NameForm>
      <PrivacyLink />
      {hasCode && <SignInDialog onClose={() => setHasCode(false)} />}
    </>
  );
}

export function SignInButton() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="green" icon="person" onClick={() => setOpen(true)}>
        {t().signIn}
      </Button>
      {isOpen && <SignInDialog onClose={() => setOpen(false)} />}
    </>
  );
}

function SignInDialog({ onClose }: { readonly onClose: () => void }) {
  return (
    <Dialog title={t().signIn} onClose={onClose}>
      <SignInForm onDone={onClose} />
    </Dialog>
  );
}
