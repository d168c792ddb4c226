import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { holdRelease } from '../../platform/offline/release.ts';
import { account as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Columns } from '../../ui/controls/columns.tsx';
import { Dialog } from '../../ui/controls/dialog.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { showToast } from '../../ui/controls/toast.tsx';
import { LoadingScreen } from '../../ui/notice-screen.tsx';
import { Fairground } from '../fairground.tsx';
import { GLYPHS } from '../glyphs.ts';
import { isSignInUnknown, player } from '../player.ts';
import { useOnline } from '../use-online.ts';
import { access } from './access.ts';
import { eraseAccount, rename, signOut } from './account.ts';
import { Crowd } from './crowd.tsx';
import { DownloadButton } from './download-button.tsx';
import { BrowserButton, IN_CHAT_APP } from './keep-account.tsx';
import { MoveToDeviceButton, ProgressFileButton } from './moving-buttons.tsx';
import { NameForm } from './name-form.tsx';
import { Pass } from './pass.tsx';
import { RequestDialog } from './request-dialog.tsx';
import { SignUpForm } from './sign-up-form.tsx';
import { WaysIn } from './ways-in.tsx';
import '../online.css';

const FAIRGROUND = <Fairground />;

interface AccountProps {
  /** The ways from the pass to what it has earned. */
  readonly links: ComponentChildren;
}

export function AccountScreen({ links }: AccountProps) {
  useOnline();
  // A reload would lose a recovery code that is shown only once.
  useEffect(holdRelease, []);
  if (isSignInUnknown.value) return <LoadingScreen />;
  const current = player.value;
  // The key makes signing in or out a new screen, which takes the focus from the controls that went away.
  return (
    <Screen key={current?.id} title={t().title} fullWidth>
      {current ? <Account name={current.name} links={links} /> : <Welcome />}
    </Screen>
  );
}

function Welcome() {
  return (
    <Columns
      centred
      head={
        <>
          <Crowd />
          <Panel>
            <h2 class="centered">{t().welcome}</h2>
            <p class="soft centered">{t().why}</p>
            <SignUpForm />
            {IN_CHAT_APP && <p class="soft centered well">{t().inBrowserGuest}</p>}
          </Panel>
          <ProgressFileButton />
        </>
      }
      foot={FAIRGROUND}
    />
  );
}

function Account({ name, links }: AccountProps & { readonly name: string }) {
  const [dialog, setDialog] = useState<'rename' | 'signOut' | 'erase'>();
  const close = () => setDialog(undefined);
  const pass = (
    <Pass name={name} links={links}>
      <Button size="small" icon={GLYPHS.pencil} label={t().rename} onClick={() => setDialog('rename')} />
    </Pass>
  );
  return (
    <>
      <Columns head={pass} foot={FAIRGROUND}>
        {IN_CHAT_APP && <BrowserButton />}
        <WaysIn />
        <MoveToDeviceButton />
        <div class="row">
          <Button
            class="grow"
            tone="cream"
            size="small"
            icon={GLYPHS.leave}
            onClick={() => setDialog('signOut')}
          >
            {t().signOut}
          </Button>
          <Button class="grow" tone="cream" size="small" icon={GLYPHS.bin} onClick={() => setDialog('erase')}>
            {t().erase}
          </Button>
        </div>
        <ProgressFileButton />
        <DownloadButton />
      </Columns>

      {dialog === 'rename' && (
        <Dialog title={t().nickname} onClose={close}>
          <NameForm initial={name} submitText={t().save} send={rename} onDone={close} />
        </Dialog>
      )}
      {dialog === 'signOut' && (
        <RequestDialog
          title={t().signOut}
          warning={access.value?.waysBack.length === 0 ? t().signOutLoses : t().signOutWarning}
          confirmText={t().signOut}
          tone="blue"
          send={signOut}
          onDone={() => showToast(t().signedOut)}
          onClose={close}
        />
      )}
      {dialog === 'erase' && (
        <RequestDialog
          title={t().erase}
          warning={t().eraseWarning}
          confirmText={t().eraseConfirm}
          tone="coral"
          send={eraseAccount}
          onDone={() => showToast(t().erased)}
          onClose={close}
        />
      )}
    </>
  );
}
