import { reloadFromNetwork } from '../platform/offline/release.ts';
import { online as t } from '../texts/account.ts';
import { common } from '../texts/first.ts';
import { Button } from '../ui/controls/button.tsx';
import { Panel } from '../ui/controls/panel.tsx';
import type { Failure, FailureCode } from './request.ts';

type FailureTexts = Partial<Record<FailureCode, string>>;

interface FailureProps {
  readonly failure: Failure | undefined;
  readonly id?: string;
  /** For codes whose meaning depends on what was asked for. */
  readonly instead?: FailureTexts;
}

/** Why a request failed, in the player's language. It is spoken when it appears. */
export function FailureText({ failure, id, instead }: FailureProps) {
  if (!failure) return null;
  const texts: FailureTexts = { ...t().failures, ...instead };
  return (
    <>
      <p id={id} class="failure-text" role="alert">
        {(failure.reason && t().nameRefusals[failure.reason]) ?? texts[failure.code] ?? t().failures.other}
      </p>
      {failure.code === 'too-old' && (
        <Button tone="green" icon="retry" onClick={reloadFromNetwork}>
          {t().update}
        </Button>
      )}
    </>
  );
}

/** Stands in for what could not be loaded. */
export function RetryPanel({
  failure,
  onRetry,
}: {
  readonly failure: Failure;
  readonly onRetry: () => void;
}) {
  return (
    <Panel>
      <FailureText failure={failure} />
      {failure.code !== 'too-old' && (
        <Button icon="retry" onClick={onRetry}>
          {common().tryAgain}
        </Button>
      )}
    </Panel>
  );
}
