import { useEffect, useMemo, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { askToKeepSaves, CLEARS_WORTH_KEEPING } from '../../platform/storage.ts';
import { createStore } from '../../platform/store.ts';
import { account as t } from '../../texts/account.ts';
import { common } from '../../texts/first.ts';
import { Button } from '../../ui/controls/button.tsx';
import { lazy } from '../../ui/lazy.tsx';
import { checkSignIn, hasOwner, player } from '../player.ts';
import { askedToBackUp, isBackUpDue } from './asking.ts';
import { KeepNote } from './keep-note.tsx';

const BackUpNote = lazy(async () => (await import('./back-up-note.tsx')).BackUpNote, {
  loading: null,
  failed: null,
});

export const STREAK_WORTH_ASKING = 3;

const isTold = createStore({ key: 'told-to-keep', schema: z.boolean(), initial: false });

interface KeepProgressProps {
  readonly clears: number;
  readonly streak?: number;
}

/** Asks a signed-in player, once in this browser, to back up their pass. */
export function AskToBackUp({ isGoodMoment }: { readonly isGoodMoment: boolean }) {
  const id = player.value?.id;
  // Showing the note marks the player as asked, which must not take it away again.
  const isUnasked = useMemo(() => id !== undefined && !askedToBackUp.value.includes(id), [id]);
  return id && isUnasked && (isGoodMoment || isBackUpDue.value) ? (
    <BackUpNote key={id} playerId={id} />
  ) : null;
}

/** Asks for lasting storage once there is progress to lose. If that is refused, tells a guest once how to keep it. */
export function KeepProgress({ clears, streak = 0 }: KeepProgressProps) {
  const [isShown, setShown] = useState(false);
  const hasProgress = clears >= CLEARS_WORTH_KEEPING;
  useEffect(() => {
    if (!hasProgress) return undefined;
    let isWanted = true;
    void Promise.all([askToKeepSaves(), checkSignIn()]).then(([kept]) => {
      // Someone who is signed out has a pass already, and a second one would split their record.
      if (!isWanted || kept || isTold.value || player.value || hasOwner.value) return;
      isTold.update(() => true);
      setShown(true);
    });
    return () => {
      isWanted = false;
    };
  }, [hasProgress]);
  if (!isShown || player.value) return <AskToBackUp isGoodMoment={streak >= STREAK_WORTH_ASKING} />;
  return (
    <KeepNote text={t().mayBeErased} onClose={() => setShown(false)}>
      <Button class="grow" tone="gold" size="small" icon="person" href="/account">
        {common().getPass}
      </Button>
    </KeepNote>
  );
}
