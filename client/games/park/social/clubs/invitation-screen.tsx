import { Redirect } from 'wouter-preact';
import type { InvitationAnswer } from '../../../../../worker/clubs/types.ts';
import { isBackUpDue } from '../../../../online/account/asking.ts';
import { browserLink } from '../../../../online/account/chat-app.ts';
import { CopyButton } from '../../../../online/account/copy-button.tsx';
import { Crowd } from '../../../../online/account/crowd.tsx';
import { IN_CHAT_APP } from '../../../../online/account/keep-account.tsx';
import { SignUpForm } from '../../../../online/account/sign-up-form.tsx';
import { useAction } from '../../../../online/account/use-action.ts';
import { api } from '../../../../online/api.ts';
import { FailureText, RetryPanel } from '../../../../online/failure-text.tsx';
import { Fairground } from '../../../../online/fairground.tsx';
import { Avatar } from '../../../../online/guest.tsx';
import { isSignInUnknown, player, playerId, playerWithoutClubs } from '../../../../online/player.ts';
import { PlayerName } from '../../../../online/player-name.tsx';
import { request } from '../../../../online/request.ts';
import { useOnline } from '../../../../online/use-online.ts';
import { useReply, useRound } from '../../../../online/use-reply.ts';
import { common, park } from '../../../../texts/first.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { showToast } from '../../../../ui/controls/toast.tsx';
import { address, navigate } from '../../../../ui/navigation.ts';
import { LoadingScreen, NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { Banner } from './banner.tsx';
import { joinClub, loadClubs } from './requests.ts';
import '../../../../online/online.css';
import './clubs.css';

/** Where a club's link opens. A nickname and one tap lead on to today's park, and a member goes straight to the table. */
export function InvitationScreen({ invite }: { readonly invite: string }) {
  useOnline();
  const [round, reload] = useRound();
  const { value, failure } = useReply(invite, `${round}`, () =>
    request(() => api.invitations.$post({ json: { invite } })),
  );
  const own = useReply(`${playerId.value}`, `${round} ${playerWithoutClubs.value}`, () => loadClubs());
  const joining = useAction();
  // An invitation ends with its club's id, so even a replaced one leads a member to the table.
  const ownClub = own.value?.find(({ id }) => id === value?.club.id || invite.toUpperCase().includes(id));
  if (ownClub && !joining.busy) return <Redirect to={`/clubs/${ownClub.id}`} replace />;

  const isClosed = failure?.code === 'not-found' || (value?.club.isFull && !joining.busy);
  if (isClosed && !own.value && !own.failure) return <LoadingScreen />;
  if (isClosed) {
    return (
      <NoticeScreen
        title={value ? t().fullTitle : t().deadInvitation}
        text={value ? t().fullBody : t().deadInvitationBody}
      >
        <Button tone="gold" icon="play" href="/daily" replace primary>
          {park().todaysPark}
        </Button>
      </NoticeScreen>
    );
  }
  if (failure) {
    return (
      <Screen setting={<Setting place="camp" />} title={common().clubs}>
        <RetryPanel failure={failure} onRetry={reload} />
      </Screen>
    );
  }
  return value && !isSignInUnknown.value ? (
    <Invitation invite={invite} club={value.club} joining={joining} />
  ) : (
    <LoadingScreen />
  );
}

interface InvitationProps extends InvitationAnswer {
  readonly invite: string;
  readonly joining: ReturnType<typeof useAction>;
}

function Invitation({ invite, club, joining }: InvitationProps) {
  const join = () =>
    joining.run(
      () => joinClub(invite),
      () => {
        showToast(t().joined);
        isBackUpDue.update(() => true);
        if (address.peek().path.startsWith('/club/')) navigate('/daily', { replace: true });
      },
    );
  const own = player.value;
  return (
    <Screen setting={<Setting place="camp" />} title={common().clubs} fullWidth>
      <Columns
        centred
        head={
          <>
            <Crowd />
            <Banner name={club.name} above={t().invited} note={t().members(club.members)}>
              {own ? (
                <>
                  <div class="well stack">
                    <p class="soft centered">{t().joiningAs}</p>
                    <p class="row">
                      <Avatar of={own} />
                      <PlayerName name={own.name} />
                    </p>
                  </div>
                  <FailureText failure={joining.failure} instead={{ 'not-found': t().deadInvitationBody }} />
                  <Button tone="green" icon="play" aria-disabled={joining.busy} onClick={join} primary>
                    {t().joinAndPlay}
                  </Button>
                </>
              ) : (
                <SignUpForm submitText={t().joinAndPlay} onSignedUp={join} />
              )}
              <p class="soft centered club-note">{t().seenBy}</p>
            </Banner>
            {IN_CHAT_APP && !own && <OwnBrowser />}
          </>
        }
        foot={<Fairground place="camp" />}
      />
    </Screen>
  );
}

/** A chat app's browser has cookies of its own, so a pass from the phone's browser is not here. */
function OwnBrowser() {
  const wayOut = browserLink(location.href, navigator.userAgent);
  return (
    <Panel>
      <p class="soft centered">{t().ownBrowser}</p>
      {wayOut && (
        <a class="button button-small toy tone-blue inked" href={wayOut}>
          {t().openBrowser}
        </a>
      )}
      <CopyButton text={location.href} tone="cream" size="small">
        {t().copyLink}
      </CopyButton>
    </Panel>
  );
}
