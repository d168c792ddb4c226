import { useEffect, useState } from 'preact/hooks';
import { account, qr as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { SelectableText } from '../../ui/controls/selectable-text.tsx';
import { Spinner } from '../../ui/controls/spinner.tsx';
import { FailureText } from '../failure-text.tsx';
import { QrCode } from '../qr/qr-code.tsx';
import { loadAccess } from './access.ts';
import { issueSignInLink } from './account.ts';
import { CopyButton } from './copy-button.tsx';
import { useAction } from './use-action.ts';

/** A link lasts ten minutes. It is taken down a little sooner, since scanning and opening it take time. */
const SHOWN_MS = 9.5 * 60_000;

/** The one-time link that signs another device in. */
export function DeviceLink() {
  const [link, setLink] = useState<string>();
  const [isExpired, setExpired] = useState(false);
  const action = useAction();
  function load(): void {
    setLink(undefined);
    setExpired(false);
    void action.run(issueSignInLink, setLink);
  }
  useEffect(load, []);
  // The other device has likely signed in by the time this closes, which backs the pass up.
  useEffect(() => () => void loadAccess(), []);
  useEffect(() => {
    if (!link) return undefined;
    // One long timer would stand still while the device sleeps.
    const endsAtMs = Date.now() + SHOWN_MS;
    const timer = setInterval(() => Date.now() >= endsAtMs && setExpired(true), 1000);
    return () => clearInterval(timer);
  }, [link]);

  return (
    <>
      <FailureText failure={action.failure} />
      {!link && !action.failure && <Spinner />}
      {link && !isExpired && <QrCode url={link} />}
      <p class="centered" role="status">
        {link && (isExpired ? t().expired : t().device)}
      </p>
      {link && !isExpired && (
        <>
          <p class="soft centered">{t().keepPrivate}</p>
          <SelectableText label={account().link} text={link} />
          <CopyButton text={link} tone="cream" size="small">
            {account().copyLink}
          </CopyButton>
        </>
      )}
      <Button
        tone={isExpired ? 'green' : 'cream'}
        size="small"
        icon="retry"
        aria-disabled={action.busy}
        onClick={load}
      >
        {action.failure ? common().tryAgain : t().renew}
      </Button>
    </>
  );
}
