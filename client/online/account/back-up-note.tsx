import { useEffect, useState } from 'preact/hooks';
import { access as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { GLYPHS } from '../glyphs.ts';
import { access, loadAccess } from './access.ts';
import { knownRecoveryCode } from './account.ts';
import { askedToBackUp } from './asking.ts';
import { BrowserButton, IN_CHAT_APP } from './keep-account.tsx';
import { KeepNote } from './keep-note.tsx';
import { AddPasskeyButton } from './passkey-buttons.tsx';
import { RecoveryCode } from './recovery-code.tsx';

/** Asks the player to back up their pass, if the server says that it is not. Either way this browser never asks again. */
export function BackUpNote({ playerId }: { readonly playerId: string }) {
  const [step, setStep] = useState<'note' | 'dialog'>();
  const close = () => setStep(undefined);
  useEffect(() => {
    let isWanted = true;
    void loadAccess().then((reply) => {
      if (!isWanted || !reply.ok || askedToBackUp.value.includes(playerId)) return;
      askedToBackUp.update((ids) => [...ids, playerId]);
      setStep('note');
    });
    return () => {
      isWanted = false;
    };
  }, []);
  if (!step || access.value?.waysBack.length !== 0) return null;
  const code = knownRecoveryCode();
  return (
    <>
      <KeepNote text={t().ask} onClose={close}>
        <Button class="grow" tone="gold" size="small" icon={GLYPHS.key} onClick={() => setStep('dialog')}>
          {t().backUp}
        </Button>
      </KeepNote>
      {step === 'dialog' && (
        <Dialog title={t().backUp} onClose={() => setStep('note')}>
          <AddPasskeyButton />
          {IN_CHAT_APP && <BrowserButton size="small" />}
          {code ? (
            <RecoveryCode code={code} />
          ) : (
            <Button size="small" icon={GLYPHS.key} href="/account">
              {t().getCode}
            </Button>
          )}
        </Dialog>
      )}
    </>
  );
}
