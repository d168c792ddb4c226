// A module of its own, so that only browsers without WebGL download this renderer and the vector graphics it needs.
export { CanvasRenderer } from 'pixi.js';
