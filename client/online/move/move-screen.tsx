import { useEffect, useState } from 'preact/hooks';
import { ok } from '../../../engine/core/result.ts';
import { holdRelease } from '../../platform/offline/release.ts';
import { copySaves } from '../../platform/saves-copy.ts';
import { move as t } from '../../texts/account.ts';
import { Button } from '../../ui/controls/button.tsx';
import { Columns } from '../../ui/controls/columns.tsx';
import { Panel } from '../../ui/controls/panel.tsx';
import { Screen } from '../../ui/controls/screen.tsx';
import { Spinner } from '../../ui/controls/spinner.tsx';
import { issueSignInToken } from '../account/account.ts';
import { Crowd } from '../account/crowd.tsx';
import { useAction } from '../account/use-action.ts';
import { FailureText, RetryPanel } from '../failure-text.tsx';
import { Fairground } from '../fairground.tsx';
import { PassRow } from '../pass-row.tsx';
import { checkSignIn, player } from '../player.ts';
import { type Failure, movedTo, type Reply } from '../request.ts';
import { useOnline } from '../use-online.ts';
import { Arrival, arrived } from './arrival.tsx';
import { MOVE_PATH, pack } from './luggage.ts';
import '../online.css';

/** The same path on both of the park's addresses: the old one sends a player off, and the new one takes them in. */
export function MoveScreen() {
  useOnline();
  useEffect(holdRelease, []);
  // The server's answer says both who is signed in and where the park has gone.
  const [check, setCheck] = useState<Failure | 'asking' | undefined>('asking');
  function ask(): void {
    setCheck('asking');
    void checkSignIn().then(setCheck);
  }
  useEffect(ask, []);

  function body() {
    if (check === 'asking') return <Spinner />;
    if (check) return <RetryPanel failure={check} onRetry={ask} />;
    if (movedTo.value) return <Departure to={movedTo.value} />;
    if (arrived.value) return <Arrival {...arrived.value} />;
    return (
      <Panel>
        <p class="centered">{t().nothingCame}</p>
        <Button tone="green" icon="play" href="/" replace primary>
          {t().enter}
        </Button>
      </Panel>
    );
  }
  return (
    <Screen title={t().title} fullWidth>
      <Columns
        centred
        head={
          <>
            <Crowd />
            {body()}
          </>
        }
        foot={<Fairground />}
      />
    </Screen>
  );
}

function Departure({ to }: { readonly to: string }) {
  const action = useAction();
  const [isTooMuch, setTooMuch] = useState(false);
  function leave(fragment: string | undefined): void {
    setTooMuch(!fragment);
    if (fragment) location.assign(to + MOVE_PATH + fragment);
  }
  return (
    <Panel>
      <h2 class="centered">{t().moved}</h2>
      <p class="well centered" translate={false} style="overflow-wrap: anywhere">
        {new URL(to).host}
      </p>
      <p>{player.value ? t().takePass : t().takeProgress}</p>
      {player.value && <PassRow of={player.value} />}
      <FailureText failure={action.failure} />
      {isTooMuch && (
        <p class="failure-text" role="alert">
          {t().tooMuch}
        </p>
      )}
      <Button tone="green" primary onClick={() => action.run(packEverything, leave)}>
        {t().go}
      </Button>
      {player.value && <p class="soft">{t().passkeysStay}</p>}
      <p class="soft">{t().bookmark}</p>
    </Panel>
  );
}

async function packEverything(): Reply<string | undefined> {
  const holder = player.peek();
  if (!holder) return ok(pack({ saves: copySaves() }));
  const token = await issueSignInToken();
  return token.ok ? ok(pack({ saves: copySaves(), pass: { ...holder, token: token.value } })) : token;
}
