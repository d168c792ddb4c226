import { useState } from 'preact/hooks';
import { Redirect } from 'wouter-preact';
import { isParkDate } from '../../../../../engine/site/calendar.ts';
import type { ClubAnswer } from '../../../../../worker/clubs/types.ts';
import { AskToBackUp } from '../../../../online/account/keep-progress.tsx';
import { SignInButton } from '../../../../online/account/sign-up-form.tsx';
import { today } from '../../../../online/clock.ts';
import { RetryPanel } from '../../../../online/failure-text.tsx';
import { Fairground } from '../../../../online/fairground.tsx';
import { QrButton } from '../../../../online/qr/qr-button.tsx';
import { ReportButton } from '../../../../online/report/report-button.tsx';
import { useOnline } from '../../../../online/use-online.ts';
import { common } from '../../../../texts/first.ts';
import { clubs as t } from '../../../../texts/social.ts';
import { Button } from '../../../../ui/controls/button.tsx';
import { Columns } from '../../../../ui/controls/columns.tsx';
import { Panel } from '../../../../ui/controls/panel.tsx';
import { Screen } from '../../../../ui/controls/screen.tsx';
import { Setting } from '../../../../ui/controls/setting.tsx';
import { Spinner } from '../../../../ui/controls/spinner.tsx';
import { LoadingScreen, NotFoundScreen, NoticeScreen } from '../../../../ui/notice-screen.tsx';
import { ShareButton } from '../../../../ui/share-button.tsx';
import { DateStepper } from '../ranking/date-stepper.tsx';
import { Banner } from './banner.tsx';
import { ClubRace } from './club-race.tsx';
import { ManageDialog } from './manage-dialog.tsx';
import { invitation, partsOfDay } from './messages.ts';
import { DayTable, type Fresh, PastWinners, WeekTable } from './tables.tsx';
import { useClub } from './use-club.ts';
import '../../../../online/online.css';
import '../ranking/ranking.css';
import './clubs.css';

export function ClubScreen({ id, date }: { readonly id: string; readonly date?: string }) {
  const knowsDate = useOnline();
  if (!knowsDate) return <LoadingScreen />;
  const shown = date ?? today();
  return isParkDate(shown) && shown <= today() ? <ClubDay id={id} date={shown} /> : <NotFoundScreen />;
}

function ClubDay({ id, date }: { readonly id: string; readonly date: string }) {
  const { answer, failure, round, reload, fresh } = useClub(id, date);
  const [isManaging, setManaging] = useState(false);

  if (answer && date < answer.foundedOn) return <Redirect to={`/clubs/${id}/${answer.foundedOn}`} replace />;
  if (failure?.code === 'not-found') return <NoticeScreen title={common().clubs} text={t().notMember} />;
  if (failure?.code === 'not-signed-in') {
    return (
      <NoticeScreen title={common().clubs} text={t().signInFirst}>
        <SignInButton />
      </NoticeScreen>
    );
  }
  const played = answer?.table.filter(({ result, isHelped }) => result || isHelped).length ?? 0;
  const head = (
    <>
      {answer && <Head answer={answer} fresh={fresh} />}
      <DateStepper
        date={date}
        firstDate={answer?.foundedOn}
        path={`/clubs/${id}`}
        note={answer && t().playedOf(played, answer.table.length)}
      />
      {failure && <RetryPanel failure={failure} onRetry={reload} />}
      {!answer && !failure && <Spinner />}
      {answer?.provisional && <Panel class="centered">{t().partial}</Panel>}
      {date === today() && answer && partsOfDay(answer.table).waiting.some(({ you }) => you) && (
        <Button tone="green" icon="play" href="/daily">
          {t().playToday}
        </Button>
      )}
      {answer && <DayTable answer={answer} fresh={fresh} />}
      {answer && <AskToBackUp isGoodMoment />}
    </>
  );
  return (
    <Screen
      setting={<Setting place="camp" />}
      title={common().clubs}
      parent="/clubs"
      aside={answer && <Button icon="settings" label={t().manage} onClick={() => setManaging(true)} />}
      fullWidth
    >
      <Columns head={head} foot={(answer || failure) && <Fairground place="camp" />}>
        {answer && (
          <>
            <WeekTable answer={answer} fresh={fresh} />
            <ClubRace club={answer.club} round={round} />
            <PastWinners answer={answer} />
            <ReportButton place="club" names={[answer.club.name, ...othersIn(answer)]} />
          </>
        )}
      </Columns>
      {answer && isManaging && (
        <ManageDialog answer={answer} onChange={reload} onClose={() => setManaging(false)} />
      )}
    </Screen>
  );
}

function Head({ answer, fresh }: { readonly answer: ClubAnswer; readonly fresh: Fresh }) {
  const { club, table, isFull } = answer;
  if (isFull) return <Banner name={club.name} note={t().full(table.length)} />;
  const isAlone = table.length === 1;
  const size = isAlone ? 'medium' : 'small';
  return (
    <Banner name={club.name} note={isAlone ? t().alone : t().members(table.length)}>
      <div class="row club-invite">
        <ShareButton class="grow" tone="gold" size={size} icon="share" message={fresh(invitation)}>
          {t().invite}
        </ShareButton>
        <QrButton to="club" size={size} url={invitation(answer).url} />
      </div>
    </Banner>
  );
}

/** Past winners may have left. */
function othersIn({ table, pastWeeks }: ClubAnswer): Set<string> {
  const everyone = [...table, ...pastWeeks.flatMap(({ winners }) => winners)];
  return new Set(everyone.filter(({ you }) => !you).map(({ name }) => name));
}
