// Runs in the page before the game does. WebKit's console does not reach its driver, so errors are noted here,
// in storage that outlasts each page.
{
  const KEY = 'watched-errors';
  const noted = () => JSON.parse(sessionStorage.getItem(KEY) ?? '[]');
  // Leaving a page cancels its downloads, which Firefox reports as failures.
  let isLeaving = false;
  addEventListener('beforeunload', () => {
    isLeaving = true;
  });
  const note = (error) => {
    if (!isLeaving)
      sessionStorage.setItem(KEY, JSON.stringify([...noted(), `${error} (at ${location.pathname})`]));
  };

  window.takeErrors = () => {
    const errors = noted();
    sessionStorage.removeItem(KEY);
    return errors;
  };

  // A file that fails to load tells only its own element, so this listens on the way down.
  addEventListener(
    'error',
    ({ message, target }) => note(message ?? `Failed to load ${target.src ?? target.href}`),
    true,
  );
  addEventListener('unhandledrejection', ({ reason }) => note(reason));
  addEventListener('securitypolicyviolation', (event) => note(`Refused by ${event.effectiveDirective}`));

  const logError = console.error;
  console.error = (...values) => {
    note(values.join(' '));
    logError(...values);
  };

  // The game carries on without a worker that fails, which would hide the failure.
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options);
      this.addEventListener('error', (event) => {
        note(`Worker ${url}: ${event.message}`);
        // Otherwise the window would report it a second time.
        event.preventDefault();
      });
    }
  };
}
