// Ways to leave out work that a test never looks at. On a test's machine all of it is done in software.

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

/** Canvases take every call, and fill no pixels. A QR code is still drawn, for tests scan it. */
export const BLANK_CANVASES = `{
  const canvas = HTMLCanvasElement.prototype;
  const { getContext } = canvas;
  const contexts = new WeakMap();
  const clipAll = (context) => (context?.beginPath(), context?.clip(), context);
  canvas.getContext = function (kind, options) {
    const context = getContext.call(this, kind, options);
    if (kind === 'webgl2') context?.enable(context.RASTERIZER_DISCARD);
    if (kind === '2d' && !contexts.has(this) && !this.closest('.qr-code')) contexts.set(this, clipAll(context));
    return context;
  };
  for (const side of ['width', 'height']) {
    const { set } = Object.getOwnPropertyDescriptor(canvas, side);
    Object.defineProperty(canvas, side, { set(value) { set.call(this, value); clipAll(contexts.get(this)); } });
  }
}`;

/** No WebGL, and no emulated graphics card to start. */
export const NO_WEBGL = ['--disable-3d-apis', '--disable-gpu', '--disable-software-rasterizer'];

/** With no memory for tiles, pages are laid out and take input as ever, but are never turned into pixels. */
export const NO_RASTER = '--force-gpu-mem-available-mb=0';

/** A profile lives for seconds, so whatever pays off only later is a loss: optimising, caching code, spare processes. */
export const SHORT_LIVED = [
  '--js-flags=--no-turbofan --single-threaded-gc --min-semi-space-size=16',
  '--v8-cache-options=none',
  '--disable-site-isolation-trials',
  '--in-process-gpu',
  '--enable-features=NetworkServiceInProcess2',
  // This list replaces Playwright's, of which the last two matter here.
  '--disable-features=RenderDocument,SpareRendererForSitePerProcess,AudioServiceOutOfProcess,PaintHolding,HttpsUpgrades',
];

/** Between two processes of one machine, compression only costs. */
export const UNCOMPRESSED = { extraHTTPHeaders: { 'Accept-Encoding': 'identity' } };
