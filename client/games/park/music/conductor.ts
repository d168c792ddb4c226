import type { Mixer } from '../../../platform/audio/mixer.ts';
import { Crowd } from './crowd.ts';
import { Loop } from './loop.ts';
import type { Mood } from './mood.ts';
import { type Arrangement, arrange, type Score } from './score.ts';
import type { Place } from './scores.ts';

const FADE_S = { piece: 0.8, tension: 0.5, crowd: 2.4, stop: 0.08 };
/** Between two boards the screen has none for a moment, which is no reason to strike up the menus' waltz. */
const MENUS_AFTER_S = 1.5;
/** Time for a first note to reach the audio thread. */
const LEAD_S = 0.05;
const BARS_A_PHRASE = 4;

interface Performance {
  readonly place: Place;
  readonly arrangement: Arrangement;
  /** When its first bar was, or would have been, on the context's clock. */
  readonly originS: number;
  readonly startS: number;
  readonly tune: Loop;
  tension?: Loop | undefined;
}

/** Brings the tune, the tension and the crowd in and out. It has no timer, and knows only the audio clock. */
export class Conductor {
  private readonly crowd: Crowd;
  private playing: Performance | undefined;
  /** How far each piece has got, so that short visits do not always hear its opening. */
  private readonly reachedS = new Map<Place, number>();
  private lastInZoneS = 0;

  constructor(
    private readonly context: BaseAudioContext,
    private readonly mixer: Mixer,
    private readonly scores: Readonly<Record<Place, Score>>,
  ) {
    this.crowd = new Crowd(context, mixer.musicBus);
  }

  /** Call this a few times a second for as long as there should be sound. */
  follow(place: Place, { crowd, isTense }: Mood): void {
    const nowS = this.context.currentTime;
    if (place !== 'menus') this.lastInZoneS = nowS;
    const mayChange = place !== 'menus' || nowS - this.lastInZoneS >= MENUS_AFTER_S;
    if (this.playing && this.playing.place !== place && mayChange) {
      // Two keys and tempos would clash, so one piece is gone before the next begins.
      this.playing.tune.advance();
      this.endPiece(FADE_S.piece);
      this.playing = this.beginPiece(place, nowS + FADE_S.piece);
    }
    this.playing ??= this.beginPiece(place, nowS);

    const { playing } = this;
    if (isTense) {
      playing.tension ??= this.loopOf(playing, 'tension');
    } else {
      playing.tension?.stop(FADE_S.tension);
      playing.tension = undefined;
    }
    playing.tune.advance();
    playing.tension?.advance();
    this.crowd.resize(crowd, FADE_S.crowd);
  }

  stop(): void {
    this.endPiece(FADE_S.stop);
    this.crowd.resize(0, FADE_S.stop);
  }

  /** A piece goes on from the start of the phrase in which it was left. */
  private beginPiece(place: Place, startS: number): Performance {
    const score = this.scores[place];
    const phraseS = BARS_A_PHRASE * score.barS;
    const skippedS = Math.floor((this.reachedS.get(place) ?? 0) / phraseS) * phraseS;
    const piece = { place, arrangement: arrange(score), startS, originS: startS + LEAD_S - skippedS };
    return { ...piece, tune: this.loopOf(piece, 'tune') };
  }

  private endPiece(fadeS: number): void {
    if (!this.playing) return;
    const { place, originS, startS, tune, tension } = this.playing;
    const nowS = this.context.currentTime;
    if (nowS > startS + LEAD_S) this.reachedS.set(place, nowS - originS);
    tune.stop(fadeS);
    tension?.stop(fadeS);
    this.playing = undefined;
  }

  private loopOf(
    { place, arrangement, originS, startS }: Omit<Performance, 'tune'>,
    layer: 'tune' | 'tension',
  ): Loop {
    const bars = { layer: arrangement[layer], barS: this.scores[place].barS, originS };
    return new Loop(this.context, this.mixer, bars, startS);
  }
}
