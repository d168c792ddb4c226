import { useMemo } from 'preact/hooks';
import type { ClubBody } from '../../../../../worker/clubs/types.ts';
import { Crowd } from '../../../../online/account/crowd.tsx';
import { SignUpForm } from '../../../../online/account/sign-up-form.tsx';
import { RetryPanel } from '../../../../online/failure-text.tsx';
import { Fairground } from '../../../../online/fairground.tsx';
import { isSignInUnknown, playerId, playerWithoutClubs } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { useOnline } from '../../../../online/use-online.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { randomId } from '../../../../platform/random-id.ts';
import { common } from '../../../../texts/first.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { navigate } from '../../../../ui/navigation.ts';
import { LoadingScreen } from '../../../../ui/notice-screen.tsx';
import { Pennant } from './banner.tsx';
import { LineForm } from './line-form.tsx';
import { foundClub, joinClub, loadClubs } from './requests.ts';
import '../../../../online/online.css';
import './clubs.css';

const FAIRGROUND = <Fairground place="camp" />;

/** The player's clubs, and the two ways into another. */
export function ClubsScreen() {
  useOnline();
  if (isSignInUnknown.value) return <LoadingScreen />;
  return (
    <Screen key={playerId.value} setting={<Setting place="camp" />} title={common().clubs} fullWidth>
      {playerId.value ? (
        <OwnClubs />
      ) : (
        <Columns
          centred
          head={
            <>
              <Crowd />
              <Panel>
                <Pitch />
                <p class="centered">{t().nameFirst}</p>
                <SignUpForm />
              </Panel>
            </>
          }
          foot={FAIRGROUND}
        />
      )}
    </Screen>
  );
}

function Pitch() {
  return (
    <div class="centered">
      <h2>{t().pitch}</h2>
      <p class="soft">{t().why}</p>
    </div>
  );
}

function OwnClubs() {
  const [round, reload] = useRound();
  const { value: clubs, failure } = useReply('', `${round} ${playerWithoutClubs.value}`, () => loadClubs());
  const key = useMemo(() => randomId() + randomId(), []);
  const open = ({ club }: ClubBody) => navigate(`/clubs/${club.id}`);
  if (failure)
    return <Columns centred head={<RetryPanel failure={failure} onRetry={reload} />} foot={FAIRGROUND} />;
  if (!clubs) return <Columns centred head={<Spinner />} />;
  const waysIn = (
    <>
      <Panel>
        {clubs.length === 0 ? <Pitch /> : <h2 class="centered">{t().start}</h2>}
        <LineForm
          label={t().clubName}
          submitText={t().create}
          send={(name) => foundClub(name, key)}
          onDone={open}
        />
      </Panel>
      <Panel>
        <h2 class="centered">{t().haveLink}</h2>
        <LineForm label={t().pasteLink} submitText={t().join} send={joinClub} onDone={open} />
      </Panel>
    </>
  );
  if (clubs.length === 0)
    return (
      <Columns
        centred
        head={
          <>
            <Crowd />
            {waysIn}
          </>
        }
        foot={FAIRGROUND}
      />
    );
  const list = (
    <nav class="stack" aria-label={t().yourClubs}>
      {clubs.map(({ id, name }) => (
        <Button key={id} class="club-link" tone="cream" href={`/clubs/${id}`}>
          <Pennant name={name} />
          <PlayerName class="grow" name={name} />
        </Button>
      ))}
    </nav>
  );
  return (
    <Columns centred head={list} foot={FAIRGROUND}>
      {waysIn}
    </Columns>
  );
}
