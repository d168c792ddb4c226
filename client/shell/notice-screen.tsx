import type { ComponentChildren } from 'preact';
import { t } from './strings.ts';
import { Button } from './ui/button.tsx';
import { Panel } from './ui/panel.tsx';
import { Screen } from './ui/screen.tsx';
import { Spinner } from './ui/spinner.tsx';

interface NoticeProps {
  readonly title: string;
  readonly text: string;
  /** The ways on, before the way home. */
  readonly children?: ComponentChildren;
}

/** Stands in for a screen that cannot be shown, and says why. */
export function NoticeScreen({ title, text, children }: NoticeProps) {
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

/** Browsers remember a module that failed to load until the page is loaded again. */
export function FailedScreen({ text = t().failedBody }: { readonly text?: string }) {
  return (
    <NoticeScreen title={t().failed} text={text}>
      <Button tone="green" icon="retry" primary onClick={() => location.reload()}>
        {t().tryAgain}
      </Button>
    </NoticeScreen>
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
