import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { askToKeepSaves, CLEARS_WORTH_KEEPING } from '../../platform/storage.ts';
import { createStore } from '../../platform/store.ts';
import { account as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { checkSignIn, player } from '../player.ts';
import './keep-progress.css';

const isTold = createStore({ key: 'told-to-keep', schema: z.boolean(), initial: false });

interface KeepProgressProps {
  readonly clears: number;
  /** Only asks the browser, on a screen that already offers a pass. */
  readonly quiet?: boolean;
}

/** Asks for lasting storage once there is progress to lose. If that is refused, tells a guest once how to keep it. */
export function KeepProgress({ clears, quiet = false }: KeepProgressProps) {
  const [isShown, setShown] = useState(false);
  const hasProgress = clears >= CLEARS_WORTH_KEEPING;
  useEffect(() => {
    if (!hasProgress) return undefined;
    let isWanted = true;
    void Promise.all([askToKeepSaves(), checkSignIn()]).then(([kept]) => {
      if (!isWanted || kept || quiet || isTold.value || player.value) return;
      isTold.update(() => true);
      setShown(true);
    });
    return () => {
      isWanted = false;
    };
  }, [hasProgress, quiet]);
  if (!isShown || player.value) return null;
  return (
    <div class="keep-note toy tone-cream" role="status">
      <p>{t().mayBeErased}</p>
      <div class="row">
        <Button class="grow" tone="gold" size="small" icon="person" href="/account">
          {common().getPass}
        </Button>
        <Button
          tone="cream"
          size="small"
          icon="close"
          label={common().close}
          onClick={() => setShown(false)}
        />
      </div>
    </div>
  );
}
