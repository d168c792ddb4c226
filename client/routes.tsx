import { LevelScreen } from './games/park/modes/campaign/level-screen.tsx';
import { HomeScreen } from './home/home-screen.tsx';
import type { Routes } from './ui/app.tsx';
import { Spinner } from './ui/controls/spinner.tsx';
import { lazy } from './ui/lazy.tsx';
import { FailedPanel } from './ui/notice-screen.tsx';

// Home and the campaign's play screen are not lazy: on a first visit, round trips cost more than their bytes.
const DailyScreen = lazy(async () => (await import('./games/park/modes/daily/daily-screen.tsx')).DailyScreen);
const ChallengeScreen = lazy(
  async () => (await import('./games/park/modes/challenge-screen.tsx')).ChallengeScreen,
);
const ReviewScreen = lazy(
  async () => (await import('./games/park/modes/review/review-screen.tsx')).ReviewScreen,
);
const RunsScreen = lazy(async () => (await import('./games/park/social/ranking/runs-screen.tsx')).RunsScreen);
const RaceScreen = lazy(async () => (await import('./games/park/social/race/race-screen.tsx')).RaceScreen);
const EndlessScreen = lazy(
  async () => (await import('./games/park/modes/endless/endless-screen.tsx')).EndlessScreen,
);
const ParadeScreen = lazy(async () => (await import('./games/park/own-park/parade-screen.tsx')).ParadeScreen);
const RecordScreen = lazy(async () => {
  const [{ RecordScreen }, { countArcadeStars }] = await Promise.all([
    import('./games/park/record/record-screen.tsx'),
    import('./arcade/cabinets.ts'),
  ]);
  return () => <RecordScreen arcadeStars={countArcadeStars()} />;
});
const loadMenus = () => import('./menus.tsx');
const PlayMenu = lazy(async () => (await loadMenus()).PlayMenu);
const FriendsMenu = lazy(async () => (await loadMenus()).FriendsMenu);
const MoreMenu = lazy(async () => (await loadMenus()).MoreMenu);
const MapScreen = lazy(async () => (await import('./games/park/modes/campaign/map-screen.tsx')).MapScreen);
const HelpScreen = lazy(async () => (await import('./games/park/board/help/help-screen.tsx')).HelpScreen);
const SettingsScreen = lazy(async () => {
  const [{ SettingsScreen }, { LeagueSetting }] = await Promise.all([
    import('./home/settings/settings-screen.tsx'),
    import('./games/park/social/league/league-setting.tsx'),
  ]);
  return () => <SettingsScreen ofAccount={<LeagueSetting />} />;
});
const LeagueScreen = lazy(
  async () => (await import('./games/park/social/league/league-screen.tsx')).LeagueScreen,
);
const RankingScreen = lazy(
  async () => (await import('./games/park/social/ranking/ranking-screen.tsx')).RankingScreen,
);
const TierLink = lazy(async () => (await import('./games/park/social/league/tier-marks.tsx')).TierLink, {
  loading: null,
  failed: null,
});
const RankingPanel = lazy(async () => (await import('./games/park/social/ranking-panel.tsx')).RankingPanel, {
  loading: <Spinner />,
  failed: <FailedPanel />,
});
const ClubsScreen = lazy(
  async () => (await import('./games/park/social/clubs/clubs-screen.tsx')).ClubsScreen,
);
const ClubScreen = lazy(async () => (await import('./games/park/social/clubs/club-screen.tsx')).ClubScreen);
const InvitationScreen = lazy(
  async () => (await import('./games/park/social/clubs/invitation-screen.tsx')).InvitationScreen,
);
const AccountScreen = lazy(async () => {
  const [{ AccountScreen }, { PassLinks }] = await Promise.all([
    import('./online/account/account-screen.tsx'),
    import('./games/park/social/league/tier-marks.tsx'),
  ]);
  return () => <AccountScreen links={<PassLinks />} />;
});
const SignInScreen = lazy(async () => (await import('./online/account/sign-in-screen.tsx')).SignInScreen);
const MoveScreen = lazy(async () => (await import('./online/move/move-screen.tsx')).MoveScreen);
const PrivacyScreen = lazy(async () => (await import('./online/account/privacy-screen.tsx')).PrivacyScreen);
const ArcadeScreen = lazy(async () => (await import('./arcade/arcade-screen.tsx')).ArcadeScreen);
const EditorScreen = lazy(async () => (await import('./games/park/editor/editor-screen.tsx')).EditorScreen);
const TuningScreen = lazy(async () => (await import('./games/park/editor/tuning-screen.tsx')).TuningScreen);
const TestScreen = lazy(async () => (await import('./games/park/editor/test-screen.tsx')).TestScreen);
const LinkScreen = lazy(async () => (await import('./games/park/editor/link-screen.tsx')).LinkScreen);

export const routes: Routes = {
  '/': () => <HomeScreen />,
  '/play': () => <PlayMenu />,
  '/friends': () => <FriendsMenu />,
  '/more': () => <MoreMenu />,
  '/map': () => <MapScreen />,
  '/level/:number': ({ number = '' }) => <LevelScreen page={number} />,
  '/daily/:date?': ({ date }) => <DailyScreen date={date} Ranking={RankingPanel} />,
  '/endless/:id?': ({ id }) => <EndlessScreen id={id} />,
  '/parade': () => <ParadeScreen />,
  '/stats': () => <RecordScreen />,
  '/c/*': () => <ChallengeScreen Ranking={RankingPanel} />,
  '/race/:code?': ({ code }) => <RaceScreen code={code} />,
  '/arcade/:game?/:page?': ({ game, page }) => <ArcadeScreen game={game} page={page} />,
  '/vs/:game?/*?': ({ game }) => <ArcadeScreen game={game} challenge={location.pathname} />,
  '/workshop': () => <EditorScreen />,
  '/workshop/tuning': () => <TuningScreen />,
  '/workshop/test': () => <TestScreen />,
  '/p': () => <LinkScreen />,
  '/help': () => <HelpScreen />,
  '/settings': () => <SettingsScreen />,
  '/privacy': () => <PrivacyScreen />,
  '/ranking/:date?': ({ date }) => <RankingScreen date={date} badge={<TierLink />} />,
  '/league': () => <LeagueScreen />,
  '/clubs': () => <ClubsScreen />,
  '/clubs/:id/:date?': ({ id = '', date }) => <ClubScreen id={id} date={date} />,
  '/club/:invite': ({ invite = '' }) => <InvitationScreen invite={invite} />,
  '/review': () => <ReviewScreen />,
  '/runs/:date': ({ date = '' }) => <RunsScreen date={date} />,
  '/archive': () => <RecordScreen />,
  '/account': () => <AccountScreen />,
  '/account/move': () => <MoveScreen />,
  '/account/sign-in': () => <SignInScreen />,
};
