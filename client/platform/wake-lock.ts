/** Keeps the screen from dimming until the returned function is called. */
export function keepAwake(): () => void {
  const listening = new AbortController();
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  // The browser drops the lock whenever the page is hidden. It has none on plain HTTP, and may refuse one to save power.
  const take = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request('screen').catch(() => undefined);
  };
  document.addEventListener('visibilitychange', take, listening);
  take();
  return () => {
    listening.abort();
    void lock?.then((held) => held?.release());
  };
}
