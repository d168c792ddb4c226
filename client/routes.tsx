import { HomeScreen } from './home/home-screen.tsx';
import { LevelScreen } from './park/level-screen.tsx';
import type { Routes } from './shell/app.tsx';
import { lazy } from './shell/lazy.tsx';

// Home and the campaign's play screen are not lazy: on a first visit, round trips cost more than their bytes.
const DailyScreen = lazy(async () => (await import('./park/daily-screen.tsx')).DailyScreen);
const ChallengeScreen = lazy(async () => (await import('./park/challenge-screen.tsx')).ChallengeScreen);
const ReviewScreen = lazy(async () => (await import('./park/coach/review-screen.tsx')).ReviewScreen);
const RunsScreen = lazy(async () => (await import('./park/coach/runs-screen.tsx')).RunsScreen);
const MapScreen = lazy(async () => (await import('./park/map-screen.tsx')).MapScreen);
const HelpScreen = lazy(async () => (await import('./park/lessons/help-screen.tsx')).HelpScreen);
const SettingsScreen = lazy(async () => (await import('./home/settings-screen.tsx')).SettingsScreen);
const RankingScreen = lazy(async () => (await import('./online/ranking-screen.tsx')).RankingScreen);
const ArchiveScreen = lazy(async () => (await import('./online/archive-screen.tsx')).ArchiveScreen);
const AccountScreen = lazy(async () => (await import('./online/account-screen.tsx')).AccountScreen);
const SignInScreen = lazy(async () => (await import('./online/sign-in-screen.tsx')).SignInScreen);
const ArcadeScreen = lazy(async () => (await import('./arcade/arcade-screen.tsx')).ArcadeScreen);
const EditorScreen = lazy(async () => (await import('./workshop/park/editor-screen.tsx')).EditorScreen);
const TuningScreen = lazy(async () => (await import('./workshop/park/tuning-screen.tsx')).TuningScreen);
const TestScreen = lazy(async () => (await import('./workshop/park/test-screen.tsx')).TestScreen);
const LinkScreen = lazy(async () => (await import('./workshop/park/link-screen.tsx')).LinkScreen);

export const routes: Routes = {
  '/': () => <HomeScreen />,
  '/map': () => <MapScreen />,
  '/level/:number': ({ number }) => <LevelScreen number={Number(number)} />,
  '/daily/:date?': ({ date }) => <DailyScreen date={date} />,
  '/c/*': () => <ChallengeScreen />,
  '/arcade/:game?/:page?': ({ game, page }) => <ArcadeScreen game={game} page={page} />,
  '/workshop': () => <EditorScreen />,
  '/workshop/tuning': () => <TuningScreen />,
  '/workshop/test': () => <TestScreen />,
  '/p': () => <LinkScreen />,
  '/help': () => <HelpScreen />,
  '/settings': () => <SettingsScreen />,
  '/ranking/:date?': ({ date }) => <RankingScreen date={date} />,
  '/review': () => <ReviewScreen />,
  '/runs/:date': ({ date = '' }) => <RunsScreen date={date} />,
  '/archive': () => <ArchiveScreen />,
  '/account': () => <AccountScreen />,
  '/account/sign-in': () => <SignInScreen />,
};
