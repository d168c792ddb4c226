// The panels of the pass that say how it is got into: passkeys, the recovery code and devices.
import { useState } from 'preact/hooks';
import { account as t, access as texts } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { RetryPanel } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import { useReply, useRound } from '../use-reply.ts';
import { access, loadAccess, reloadAccess } from './access.ts';
import { Devices, PasskeyList } from './access-lists.tsx';
import { isCodeInDoubt, issueRecoveryCode, knownRecoveryCode } from './account.ts';
import { AddPasskeyButton } from './passkey-buttons.tsx';
import { PASSKEY_OBSTACLE } from './passkeys.ts';
import { RecoveryCode } from './recovery-code.tsx';
import { RequestDialog } from './request-dialog.tsx';

export function WaysIn() {
  const [round, reload] = useRound();
  const { failure } = useReply('access', String(round), loadAccess);
  const { passkeys = [], devices } = access.value ?? {};
  return (
    <>
      {/* Where no passkey can be made, the code is the way to back up, and comes first. */}
      {PASSKEY_OBSTACLE && <CodePanel />}
      <Panel>
        <h2 class="centered">{texts().passkeys}</h2>
        {passkeys.length > 0 && <PasskeyList passkeys={passkeys} />}
        <AddPasskeyButton />
      </Panel>
      {!PASSKEY_OBSTACLE && <CodePanel />}
      {devices ? <Devices devices={devices} /> : failure && <RetryPanel failure={failure} onRetry={reload} />}
    </>
  );
}

function CodePanel() {
  const [dialog, setDialog] = useState<'newCode' | 'review'>();
  const close = () => setDialog(undefined);
  const code = knownRecoveryCode();
  const passkeys = access.value?.passkeys ?? [];
  const doubt = isCodeInDoubt.value && <p class="failure-text">{t().codeInDoubt}</p>;
  async function replaceCode() {
    const reply = await issueRecoveryCode();
    void reloadAccess().then((listed) => {
      // Whoever had the old code may have added a passkey, which the new code does not shut out.
      if (reply.ok && listed.ok && listed.value.passkeys.length > 0) setDialog('review');
    });
    return reply;
  }
  return (
    <Panel>
      <h2 class="centered">{t().code}</h2>
      <div class="stack" aria-live="polite">
        {code ? (
          <RecoveryCode key={code} code={code} />
        ) : (
          doubt || <p class="soft centered">{t().codeLost}</p>
        )}
      </div>
      <Button
        tone={code ? 'cream' : 'blue'}
        size="small"
        icon={GLYPHS.key}
        onClick={() => setDialog('newCode')}
      >
        {t().newCode}
      </Button>
      {dialog === 'newCode' && (
        <RequestDialog
          title={t().code}
          warning={t().newCodeWarning}
          confirmText={t().newCode}
          tone="blue"
          send={replaceCode}
          onDone={close}
          onClose={close}
        >
          {doubt}
        </RequestDialog>
      )}
      {dialog === 'review' && (
        <Dialog title={texts().passkeys} onClose={close}>
          <p class="centered">{passkeys.length > 0 ? texts().review : texts().noneLeft}</p>
          {passkeys.length > 0 && <PasskeyList passkeys={passkeys} />}
          <Button tone="green" icon="check" primary onClick={close}>
            {texts().reviewed}
          </Button>
        </Dialog>
      )}
    </Panel>
  );
}
