import type { FunctionComponent } from 'preact';
import { Spinner } from './controls/spinner.tsx';
import { lazy } from './lazy.tsx';
import { FailedPanel } from './notice-screen.tsx';

/** As `lazy`, for what stands inside a dialog or a panel. */
export function lazyPanel<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  return lazy(load, { loading: <Spinner />, failed: <FailedPanel /> });
}
