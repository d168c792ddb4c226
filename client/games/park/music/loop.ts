import type { Mixer } from '../../../platform/audio/mixer.ts';
import { lengthOf } from '../../../platform/audio/synth.ts';
import type { Layer } from './score.ts';

/** Longer than the wait between two calls of `advance` plus a slow frame, so that a busy page does not make it stumble. */
const LOOK_AHEAD_S = 0.8;

/** One layer of a piece, as it plays. Only the notes that are about to sound are handed to the audio clock. */
export class Loop {
  private readonly fader: GainNode;
  private handedUntilS: number;
  private silentFromS = 0;

  /** On the context's clock, the first bar begins at `originS`, and nothing before `fromS` is played. */
  constructor(
    private readonly context: BaseAudioContext,
    private readonly mixer: Mixer,
    private readonly bars: { readonly layer: Layer; readonly barS: number; readonly originS: number },
    fromS: number,
  ) {
    this.fader = new GainNode(context);
    this.fader.connect(mixer.musicBus);
    this.handedUntilS = fromS;
  }

  advance(): void {
    const { layer, barS, originS } = this.bars;
    // Notes that a frozen page has missed are dropped, since they would all sound at once.
    const fromS = Math.max(this.handedUntilS, this.context.currentTime);
    const untilS = Math.max(fromS, this.context.currentTime + LOOK_AHEAD_S);
    const first = Math.max(0, Math.floor((fromS - originS) / barS));
    for (let count = first; originS + count * barS < untilS; count++) {
      const startS = originS + count * barS;
      const due = layer(count).filter(({ atS = 0 }) => startS + atS >= fromS && startS + atS < untilS);
      this.mixer.synth.play(due, this.fader, startS);
      this.silentFromS = Math.max(this.silentFromS, startS + lengthOf(due));
    }
    this.handedUntilS = untilS;
  }

  stop(fadeS: number): void {
    const { context, fader } = this;
    fader.gain.setValueAtTime(1, context.currentTime).linearRampToValueAtTime(0, context.currentTime + fadeS);
    // A timer on the audio clock, which stands still in a pause as the notes do.
    const timer = new ConstantSourceNode(context, { offset: 0 });
    timer.connect(fader);
    timer.onended = () => fader.disconnect();
    timer.start();
    timer.stop(Math.max(this.silentFromS, context.currentTime + fadeS));
  }
}
