// Scripts for a page that leave out work which its test never looks at. On a test's machine all of it is done in software.

/** No sound is made. */
export const SILENCE = `AudioContext = class extends AudioContext {
  constructor(options) { super(options); this.suspend(); }
  async resume() {}
}`;

/** Every model is baked to one clear pixel, at once. Other Web Workers are real. */
export const BLANK_MODELS = `{
  class BlankBaker extends EventTarget {
    postMessage({ key, density }) {
      const [fixed, livery] = [new Uint8ClampedArray(4), new Uint8ClampedArray(4)];
      const baked = { width: 1, height: 1, originX: 0, originY: 0, density, fixed, livery };
      queueMicrotask(() => this.dispatchEvent(new MessageEvent('message', { data: { key, baked } })));
    }
  }
  Worker = new Proxy(Worker, {
    construct: (Real, [url, options]) => (/bake\\.worker/.test(url) ? new BlankBaker() : new Real(url, options)),
  });
}`;

/** A page is open for seconds, so the last tier of V8's compiler costs more than it saves. */
export const SHORT_LIVED = '--js-flags=--no-turbofan';
