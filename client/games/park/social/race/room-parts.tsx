/** What several of a race's screens share. */

import { RACE } from '../../../../../engine/park/race/protocol.ts';
import { useAction } from '../../../../online/account/use-action.ts';
import { api } from '../../../../online/api.ts';
import { FailureText } from '../../../../online/failure-text.tsx';
import { request } from '../../../../online/request.ts';
import { language } from '../../../../texts/language.ts';
import { race as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { address, navigate } from '../../../../ui/navigation.ts';
import { isFounder } from '../../saves/race.ts';
import type { Race } from './race.ts';

export function linkTo({ sharedCode }: Race): string {
  return `${location.origin}/race/${sharedCode}?lang=${language.value}`;
}

/** The new room takes this screen's place in the history. */
export function NewRoomButton({ text }: { readonly text: string }) {
  const action = useAction();
  function open(): void {
    const from = address.peek();
    void action.run(
      () => request(() => api.races.$post({ json: { grade: RACE.firstGrade } })),
      ({ race }) => {
        if (address.peek() !== from) return;
        navigate(`/race/${race.code}`, { replace: true });
        isFounder.write(true);
      },
    );
  }
  return (
    <>
      <Button tone="green" size="large" icon="flag" primary aria-disabled={action.busy} onClick={open}>
        {text}
      </Button>
      <FailureText failure={action.failure} />
    </>
  );
}

/** A banner while the connection is down, and all that a screen reader is told. */
export function News({ race }: { readonly race: Race }) {
  const { text, count } = race.spoken.value;
  return (
    <>
      <div class="race-offline" role="status">
        {race.link.status.value === 'lost' && <p class="toy tone-coral inked">{t().reconnecting}</p>}
      </div>
      <div class="visually-hidden" role="log" aria-live="polite">
        <p key={count}>{text}</p>
      </div>
    </>
  );
}
