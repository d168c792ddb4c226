import type { Mixer } from './mixer.ts';
import { BAR_S, barOfTune } from './tune.ts';

export interface Music {
  /** The tune keeps its place while it is not playing. */
  setPlaying(playing: boolean): void;
}

const TICK_MS = 250;
/** Longer than a tick plus a slow frame, so that a busy page does not make the tune stumble. */
const LOOK_AHEAD_S = 0.8;

/** Hands the tune to the audio clock a bar at a time. */
export function createMusic(context: BaseAudioContext, mixer: Mixer): Music {
  let barCount = 0;
  let nextBarS = 0;
  let timer: number | undefined;

  function tick(): void {
    nextBarS = Math.max(nextBarS, context.currentTime + 0.05);
    if (nextBarS > context.currentTime + LOOK_AHEAD_S) return;
    mixer.playMusic(barOfTune(barCount), nextBarS);
    barCount += 1;
    nextBarS += BAR_S;
  }

  return {
    setPlaying(playing) {
      if (playing) {
        timer ??= window.setInterval(tick, TICK_MS);
      } else {
        window.clearInterval(timer);
        timer = undefined;
      }
    },
  };
}
