// All that sounds behind the effects. This folder is one download, which comes after the first gesture.
import type { ParkState } from '../../../../engine/park/state.ts';
import type { Mixer } from '../../../platform/audio/mixer.ts';
import type { Music } from '../../../platform/audio/sound.ts';
import { whereabouts } from '../board/whereabouts.ts';
import { Conductor } from './conductor.ts';
import { CALM, moodOf } from './mood.ts';
import { SCORES } from './scores.ts';

const TICK_MS = 250;

export function createMusic(context: BaseAudioContext, mixer: Mixer): Music {
  const conductor = new Conductor(context, mixer, SCORES);
  let timer: number | undefined;
  let heard: ParkState | undefined;
  let mood = CALM;

  function tick(): void {
    // A phone call, say, has taken the speaker.
    if (context.state !== 'running') return;
    const state = whereabouts.now?.view?.inPlay();
    // Telling a stall takes a search, so it is done once a position.
    if (state !== heard) mood = state ? moodOf(state) : CALM;
    heard = state;
    conductor.follow(whereabouts.now?.zone ?? 'menus', mood);
  }

  return {
    setPlaying(playing) {
      if (playing) {
        timer ??= window.setInterval(tick, TICK_MS);
      } else {
        window.clearInterval(timer);
        timer = undefined;
        conductor.stop();
      }
    },
  };
}
