import type { Routes } from './shell/app.tsx';
import { lazy } from './shell/lazy.tsx';

const RankingScreen = lazy(async () => (await import('./online/ranking-screen.tsx')).RankingScreen);
const ArchiveScreen = lazy(async () => (await import('./online/archive-screen.tsx')).ArchiveScreen);
const AccountScreen = lazy(async () => (await import('./online/account-screen.tsx')).AccountScreen);
const SignInScreen = lazy(async () => (await import('./online/sign-in-screen.tsx')).SignInScreen);

export const routes: Routes = {
  '/ranking/:date?': ({ date }) => <RankingScreen date={date} />,
  '/archive': () => <ArchiveScreen />,
  '/account': () => <AccountScreen />,
  '/account/sign-in': () => <SignInScreen />,
};
