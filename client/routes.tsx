import type { FunctionComponent } from 'preact';
import { HomeScreen } from './home/home-screen.tsx';
import { loadScene } from './park/load-scene.ts';
import type { Routes } from './shell/app.tsx';
import { lazy } from './shell/lazy.tsx';

/** The scene is asked for beside the screen's own code, not a round trip after it. The screen reports a failure. */
function lazyPark<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return lazy(() => {
    const screen = load();
    loadScene().catch(() => undefined);
    return screen;
  });
}

const LevelScreen = lazyPark(async () => (await import('./park/level-screen.tsx')).LevelScreen);
const DailyScreen = lazyPark(async () => (await import('./park/daily-screen.tsx')).DailyScreen);
const ChallengeScreen = lazyPark(async () => (await import('./park/challenge-screen.tsx')).ChallengeScreen);
const MapScreen = lazy(async () => (await import('./park/map-screen.tsx')).MapScreen);
const HelpScreen = lazy(async () => (await import('./park/lessons/help-screen.tsx')).HelpScreen);
const SettingsScreen = lazy(async () => (await import('./home/settings-screen.tsx')).SettingsScreen);
const RankingScreen = lazy(async () => (await import('./online/ranking-screen.tsx')).RankingScreen);
const ArchiveScreen = lazy(async () => (await import('./online/archive-screen.tsx')).ArchiveScreen);
const AccountScreen = lazy(async () => (await import('./online/account-screen.tsx')).AccountScreen);
const SignInScreen = lazy(async () => (await import('./online/sign-in-screen.tsx')).SignInScreen);
const ArcadeScreen = lazy(async () => (await import('./arcade/arcade-screen.tsx')).ArcadeScreen);

export const routes: Routes = {
  '/': () => <HomeScreen />,
  '/map': () => <MapScreen />,
  '/level/:number': ({ number }) => <LevelScreen number={Number(number)} />,
  '/daily/:date?': ({ date }) => <DailyScreen date={date} />,
  '/c/*': () => <ChallengeScreen />,
  '/arcade/:game?/:page?': ({ game, page }) => <ArcadeScreen game={game} page={page} />,
  '/help': () => <HelpScreen />,
  '/settings': () => <SettingsScreen />,
  '/ranking/:date?': ({ date }) => <RankingScreen date={date} />,
  '/archive': () => <ArchiveScreen />,
  '/account': () => <AccountScreen />,
  '/account/sign-in': () => <SignInScreen />,
};
