import { signal } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import * as z from 'zod/mini';
import { mergeSaves } from '../../platform/saves-copy.ts';
import { overReload } from '../../platform/storage.ts';
import { account, move as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { FIRST_HASH } from '../../ui/navigation.ts';
import { signIn } from '../account/account.ts';
import { isBackUpDue } from '../account/asking.ts';
import { useAction } from '../account/use-action.ts';
import { FailureText } from '../failure-text.tsx';
import { PassRow } from '../pass-row.tsx';
import { ownerId, player } from '../player.ts';
import { luggageSchema, unpack } from './luggage.ts';

const arrivedSchema = z.object({ luggage: luggageSchema, isAccepted: z.boolean() });

type Arrived = z.infer<typeof arrivedSchema>;

const beforeReload = overReload('luggage', arrivedSchema);
const unpacked = unpack(FIRST_HASH);

/** It outlasts a reload, since signing in may open another profile. */
export const arrived = signal<Arrived | undefined>(
  unpacked ? { luggage: unpacked, isAccepted: false } : beforeReload.take(),
);
addEventListener('pagehide', () => beforeReload.put(arrived.peek()));

/** Anyone can write such a link, so nothing is taken from it until the player says so. */
export function Arrival({ luggage, isAccepted }: Arrived) {
  const { pass, saves } = luggage;
  const action = useAction();
  const [isFull, setFull] = useState(false);
  const needsSignIn = pass !== undefined && pass.id !== player.value?.id;
  // If another player's progress is here, the game first asks whether to keep the two apart.
  const isInOwnProfile = !pass || ownerId.value === pass.id;

  useEffect(() => {
    if (!isAccepted || !isInOwnProfile) return;
    const isKept = mergeSaves(saves);
    setFull(!isKept);
    if (!isKept) return void setAccepted(false);
    // Passkeys stayed with the old address.
    if (pass) isBackUpDue.update(() => true);
    // It is dropped only as the page goes, or this screen would say for a moment that nothing came.
    addEventListener('pagehide', () => beforeReload.put(undefined));
    location.replace('/');
  }, [isAccepted, isInOwnProfile]);

  function setAccepted(value: boolean): void {
    arrived.value = { luggage, isAccepted: value };
  }
  function accept(): void {
    setAccepted(true);
    if (needsSignIn) void action.run(() => signIn({ token: pass.token }));
  }

  return (
    <Panel>
      <h2 class="centered">{t().welcome}</h2>
      <p>{pass ? t().passCame : t().progressCame}</p>
      {pass && <PassRow of={pass} />}
      {player.value && (needsSignIn || !pass) && (
        <>
          <p class="soft">{pass ? account().switching : t().joinsPass}</p>
          <PassRow of={player.value} />
        </>
      )}
      <FailureText failure={action.failure} instead={{ 'unknown-link': t().expired }} />
      {isFull && (
        <p class="failure-text" role="alert">
          {t().noRoom}
        </p>
      )}
      <Button tone="green" primary onClick={accept}>
        {t().bringIn}
      </Button>
      <p class="soft">{t().onlyYours}</p>
    </Panel>
  );
}
