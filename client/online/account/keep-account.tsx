// The two ways in which an account outlives this browser: its recovery code, and a link out of a chat app.
import { useEffect, useState } from 'preact/hooks';
import { account as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button, type ButtonProps } from '../../ui/controls/button.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { SelectableText } from '../../ui/controls/selectable-text.tsx';
import { Spinner } from '../../ui/controls/spinner.tsx';
import { FailureText } from '../failure-text.tsx';
import { GLYPHS } from '../glyphs.ts';
import { playerId } from '../player.ts';
import { issueSignInLink, knownRecoveryCode } from './account.ts';
import { browserLink, isChatApp } from './chat-app.ts';
import { CopyButton } from './copy-button.tsx';
import { RecoveryCode } from './recovery-code.tsx';
import { useAction } from './use-action.ts';
import './account.css';

export const IN_CHAT_APP = isChatApp(navigator.userAgent);

/** After a result: whichever of the two a signed-in player most needs now, if either. */
export function KeepAccountButton() {
  const [isOpen, setOpen] = useState(false);
  const code = knownRecoveryCode();
  if (playerId.value === undefined) return null;
  if (IN_CHAT_APP) return <BrowserButton size="small" />;
  if (!code) return null;
  return (
    <>
      <Button tone="cream" size="small" icon={GLYPHS.key} onClick={() => setOpen(true)}>
        {t().code}
      </Button>
      {isOpen && (
        <Dialog title={t().code} onClose={() => setOpen(false)}>
          <RecoveryCode code={code} />
        </Dialog>
      )}
    </>
  );
}

export function BrowserButton({ size }: Pick<ButtonProps, 'size'>) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="green" size={size} icon={GLYPHS.outside} onClick={() => setOpen(true)}>
        {t().inBrowser}
      </Button>
      {isOpen && <BrowserDialog onClose={() => setOpen(false)} />}
    </>
  );
}

/** The link is fetched before it is offered, because an app opens another only straight from a tap. */
function BrowserDialog({ onClose }: { readonly onClose: () => void }) {
  const [link, setLink] = useState<string>();
  const action = useAction();
  const load = () => void action.run(issueSignInLink, setLink);
  useEffect(load, []);
  const wayOut = link && browserLink(link, navigator.userAgent);
  return (
    <Dialog title={t().inBrowserTitle} tone="green" onClose={onClose}>
      <p>{t().inBrowserWhy}</p>
      <FailureText failure={action.failure} />
      {action.failure && (
        <Button icon="retry" onClick={load}>
          {common().tryAgain}
        </Button>
      )}
      {!link && !action.failure && <Spinner />}
      {link && (
        <>
          {wayOut && (
            <a class="button toy tone-green inked" href={wayOut}>
              {t().openBrowser}
            </a>
          )}
          <p class="soft">{wayOut ? t().linkHow : t().linkByHand}</p>
          <SelectableText label={t().link} text={link} />
          <CopyButton text={link} tone={wayOut ? 'cream' : 'green'} size="small">
            {t().copyLink}
          </CopyButton>
        </>
      )}
    </Dialog>
  );
}
