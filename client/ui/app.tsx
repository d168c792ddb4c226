import { untracked, useComputed, useSignalEffect } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useErrorBoundary } from 'preact/hooks';
import { Route, Router, Switch } from 'wouter-preact';
import type { RoutePattern } from '../../engine/site/address.ts';
import { holds, isTooOld, moveToLatest } from '../platform/offline/release.ts';
import { reducedMotion } from '../platform/settings.ts';
import { storageBlocked } from '../platform/storage.ts';
import { saveTrouble } from '../platform/store.ts';
import { common as t } from '../texts/first.ts';
import { language } from '../texts/language.ts';
import { showToast, Toasts } from './controls/toast.tsx';
import { address, useAddress } from './navigation.ts';
import { FailedScreen, NotFoundScreen } from './notice-screen.tsx';

/** Screens by path pattern, such as `/level/:number`. The first that matches is shown. */
export type Routes = Readonly<
  Record<RoutePattern, (params: Readonly<Record<string, string | undefined>>) => ComponentChildren>
>;

/** Long enough to read why the page reloads, and for one level to give way to the next. */
const UPDATE_AFTER_MS = 1500;

export function App({ routes }: { readonly routes: Routes }) {
  useSignalEffect(() => {
    document.documentElement.lang = language.value;
    document.documentElement.dataset.motion = reducedMotion.value ? 'reduced' : 'full';
  });
  useSignalEffect(() => {
    if (storageBlocked.value) showToast(untracked(t).storageBlocked);
    else if (saveTrouble.value === 'damaged') showToast(untracked(t).damaged);
  });
  const isBehind = useComputed(() => isTooOld.value || saveTrouble.value === 'newer');
  useSignalEffect(() => {
    if (isBehind.value) showToast(untracked(t).tooOld);
  });
  useSignalEffect(() => {
    if (!isBehind.value || holds.value > 0) return undefined;
    const timer = setTimeout(() => moveToLatest(() => holds.peek() === 0), UPDATE_AFTER_MS);
    return () => clearTimeout(timer);
  });
  return (
    <Router hook={useAddress}>
      <Toasts />
      <CurrentScreen key={address.value.path} routes={routes} />
    </Router>
  );
}

function CurrentScreen({ routes }: { readonly routes: Routes }) {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  if (error) return <FailedScreen />;
  return (
    <Switch>
      {[
        ...Object.entries(routes).map(([path, screen]) => (
          <Route key={path} path={path}>
            {screen}
          </Route>
        )),
        <Route key="*" component={NotFoundScreen} />,
      ]}
    </Switch>
  );
}
