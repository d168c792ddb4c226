// Runs in the page before the game does. WebKit is tested without its compositor, and would then paint a WebGL
// canvas black whenever the game has no new frame for it.
if (navigator.userAgent.includes('AppleWebKit') && !navigator.userAgent.includes('Chrome')) {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (type, options) {
    return getContext.call(
      this,
      type,
      type === 'webgl2' ? { ...options, preserveDrawingBuffer: true } : options,
    );
  };
}
