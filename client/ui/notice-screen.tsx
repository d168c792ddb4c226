import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { moveToLatest, reloadFromNetwork } from '../platform/offline/release.ts';
import { storageBlocked } from '../platform/storage.ts';
import { common as t } from '../texts/first.ts';
import { Button } from './controls/button.tsx';
import { Panel } from './controls/panel.tsx';
import { Screen } from './controls/screen.tsx';
import { Spinner } from './controls/spinner.tsx';
import { showToast } from './controls/toast.tsx';

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  /** Buttons to show before the one that leads home. */
  readonly children?: ComponentChildren;
}

/** On a slow connection the notice is shown after this, and a newer release still replaces it. */
const LONGEST_LOOK_MS = 1500;

/** A stored release may be the only reason why a screen cannot be shown. This is true while it looks for a newer one. */
function useNewerRelease(): boolean {
  const [isLooking, setLooking] = useState(Boolean(navigator.serviceWorker?.controller));
  useEffect(() => {
    if (!isLooking) return undefined;
    let isShown = true;
    const timer = setTimeout(() => setLooking(false), LONGEST_LOOK_MS);
    void moveToLatest(() => isShown).then((isMoving) => (isMoving ? clearTimeout(timer) : setLooking(false)));
    return () => {
      isShown = false;
    };
  }, []);
  return isLooking;
}

/** Stands in for a screen that cannot be shown, and says why. */
export function NoticeScreen({ title, text, children }: NoticeProps) {
  if (useNewerRelease()) return <LoadingScreen />;
  return (
    <Screen title={title}>
      <Panel class="notice">
        <Barrier />
        <p>{text}</p>
        {children}
        <Button tone={children ? 'cream' : 'green'} icon="home" href="/" replace>
          {t().home}
        </Button>
      </Panel>
    </Screen>
  );
}

export function NotFoundScreen() {
  return <NoticeScreen title={t().notFound} text={t().notFoundBody} />;
}

export function FailedScreen({ text = t().failedBody }: { readonly text?: string }) {
  return (
    <NoticeScreen title={t().failed} text={text}>
      <ReloadButton primary />
    </NoticeScreen>
  );
}

/** Stands in for a part of a screen whose code did not arrive. */
export function FailedPart() {
  return (
    <>
      <p role="alert">{t().failedPart}</p>
      <ReloadButton />
    </>
  );
}

/** For a part that has no place on the screen until it is there, such as a question that opens by itself. */
export function FailedToast() {
  useEffect(() => showToast(t().failedPart), []);
  return null;
}

export function FailedPanel() {
  return (
    <Panel>
      <FailedPart />
    </Panel>
  );
}

/**
 * Browsers do not retry a module that failed to load until the page is reloaded. So this reloads it, once that can
 * succeed.
 */
export function ReloadButton({ primary }: { readonly primary?: boolean }) {
  useEffect(() => {
    const reload = () => storageBlocked.peek() || reloadFromNetwork();
    addEventListener('online', reload);
    return () => removeEventListener('online', reload);
  }, []);
  return (
    <Button tone="green" icon="retry" primary={primary} onClick={reloadFromNetwork}>
      {t().tryAgain}
    </Button>
  );
}

export function LoadingScreen() {
  return (
    <main class="screen screen-loading">
      <Spinner />
    </main>
  );
}

function Barrier() {
  return (
    <svg viewBox="0 0 160 100" stroke="#2B2457" stroke-width="3" stroke-linejoin="round" aria-hidden="true">
      <ellipse cx="80" cy="91" rx="70" ry="7" fill="#2B2457" opacity=".15" stroke="none" />
      <path d="M30 26h12v64H30ZM118 26h12v64h-12Z" fill="#FFF" />
      <circle cx="36" cy="17" r="10" fill="#FFC93A" />
      <circle cx="124" cy="17" r="10" fill="#FFC93A" />
      <rect x="10" y="38" width="140" height="28" rx="6" fill="#FFF" />
      <path
        d="M34 39h18L38 65H20ZM70 39h18L74 65H56ZM106 39h18l-14 26H92ZM142 39h7v16l-5 10h-16Z"
        fill="#F2574F"
        stroke="none"
      />
      <rect x="10" y="38" width="140" height="28" rx="6" fill="none" />
    </svg>
  );
}
