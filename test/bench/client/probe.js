// Runs in the page before the game does, and watches its frames, draw calls and textures from outside.
const probe = { frames: [], textures: 0 };
let drawCalls = 0;
window.probe = probe;

const request = window.requestAnimationFrame;
window.requestAnimationFrame = (callback) =>
  request((nowMs) => {
    const startMs = performance.now();
    drawCalls = 0;
    callback(nowMs);
    probe.frames.push({ nowMs, scriptMs: performance.now() - startMs, drawCalls });
  });

function watch(method, onCall) {
  const original = WebGL2RenderingContext.prototype[method];
  WebGL2RenderingContext.prototype[method] = function (...args) {
    onCall();
    return original.apply(this, args);
  };
}
for (const method of ['drawElements', 'drawArrays', 'drawElementsInstanced', 'drawArraysInstanced']) {
  watch(method, () => drawCalls++);
}
watch('createTexture', () => probe.textures++);
watch('deleteTexture', () => probe.textures--);
