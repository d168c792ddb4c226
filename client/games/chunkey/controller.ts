import { signal } from '@preact/signals';
import { isLevel } from '../../../engine/chunkey/levels.ts';
import {
  chunkey,
  type Input,
  type Match,
  type MatchEvent,
  startMatch,
  winnerOf,
} from '../../../engine/chunkey/match.ts';
import { firstStanding, type Setup, SIDES, type Side } from '../../../engine/chunkey/setup.ts';
import { STANDARD, STEPS_PER_S, type Tuning } from '../../../engine/chunkey/tuning.ts';
import { playSound } from '../../platform/audio/sound.ts';
import { randomId } from '../../platform/random-id.ts';
import { ActionLoop } from '../../play/action/action-loop.ts';
import type { Held } from '../../play/action/held-controls.ts';
import type { Bout } from './bouts.ts';
import { Pointers } from './pointers.ts';
import {
  type MatchResult,
  resultSchema,
  resumeMatch,
  suspendMatch,
  type UnfinishedMatch,
} from './saved-match.ts';
import { ChunkeyScene } from './scene/chunkey-scene.ts';
import { GRAIN_MS, grainOf, soundOf, soundOfLie } from './sounds.ts';
import { isForTwo, peopleIn, taskOf, YOU } from './task.ts';
import { tuning } from './tuning.ts';
import { sideName, wordLie, wordStretches, wordTask, wordTell, wordVerdict } from './words.ts';

/** The moment that a title screen shows: the players running, with the stone ahead. A rival plays itself. */
function startDemonstration({ players: [, other], ...setup }: Setup): Match {
  const players = ['hard', other === 'person' || isLevel(other) ? 'normal' : other] as const;
  let match = startMatch(firstStanding('title', { ...setup, players }), STANDARD);
  while (match.round.steps < 2.6 * STEPS_PER_S && !match.verdict) match = chunkey.step(match, []).state;
  return match;
}

/** Connects a match to input, sound and saves. */
export class ChunkeyController {
  readonly isTuning = signal(false);
  /** Whether the last play was by key, which decides how the prompts are worded. */
  readonly usesKeys = signal(false);
  readonly loop: ActionLoop<Match, Input, MatchEvent, UnfinishedMatch, MatchResult>;
  private readonly scene = new ChunkeyScene();
  private untilGrainMs = 0;
  private wasPlaying = false;
  /** A friend who has just opened a link is told what the game is before anything moves. */
  readonly isWelcoming = signal(false);

  readonly touches = new Pointers({
    claim: (event) => this.claim(event),
    alongM: (y) => this.scene.alongM(y),
    send: (input, timeStamp) => this.loop.send(input, timeStamp),
  });

  constructor(readonly bout: Bout) {
    const begun = bout.slot.value;
    this.isWelcoming.value = bout.toBeat !== undefined && !begun?.roundsPlayed && !begun?.rolled;
    this.loop = new ActionLoop({
      key: bout.key,
      slot: bout.slot,
      isChallenge: bout.toBeat !== undefined,
      resultSchema,
      simulation: chunkey,
      scene: this.scene,
      demonstration: { simulation: chunkey, start: () => startDemonstration(bout.setup()) },
      open: (unfinished) => this.open(unfinished),
      save: (match) => (isDecided(match) ? undefined : suspendMatch(match)),
      // After a pause, play goes on at once. But a saved stone that was rolling waits for a touch, or it would surprise
      // the player.
      waits: (match, from) => this.isWelcoming.peek() || (from === 'save' && match.phase === 'running'),
      decide: (match) =>
        isDecided(match) ? { ...match.standing, ...bout.record(match.standing) } : undefined,
      openResult: ({ isNewBest: _, fame: __, ...standing }) =>
        standing.scores[0] === standing.scores[1] ? undefined : this.open(standing),
      isOver: ({ phase }) => phase === 'over',
      endingMs: 0,
      onHeld: (held, before, timeStamp) => this.onHeld(held, before, timeStamp),
      onEvent: (event, match) => this.onMatchEvent(event, match),
      onStart: (match) => {
        this.isWelcoming.value = false;
        this.dropHeldInput();
        this.loop.send({ type: 'tune', tuning: this.numbers });
        this.prompt(match);
      },
      onFrame: ({ round }, elapsedMs) => {
        this.untilGrainMs -= elapsedMs;
        if (round.stone.speed === 0 || this.untilGrainMs > 0) return;
        this.untilGrainMs = GRAIN_MS;
        playSound(grainOf(round));
      },
    });
  }

  /** The panel pauses a match under way, and closing it plays on. */
  readonly toggleTuning = (): void => {
    if (!this.bout.isTunable) return;
    const isOpen = this.isTuning.peek();
    this.isTuning.value = !isOpen;
    if (!isOpen) {
      this.wasPlaying = this.loop.sitting.phase.peek() === 'playing';
      this.loop.sitting.pause();
    } else if (this.wasPlaying) this.loop.sitting.resume();
  };

  private get numbers(): Tuning {
    return this.bout.isTunable ? tuning.values : STANDARD;
  }

  private get isForTwo(): boolean {
    return isForTwo(this.loop.state.peek().standing);
  }

  private claim({ clientX }: PointerEvent): Side | undefined {
    // The touch that restarts a waiting stone does not count as a throw.
    if (this.loop.phase.peek() === 'waiting') {
      this.loop.unfreeze();
      return undefined;
    }
    this.usesKeys.value = false;
    return this.isForTwo ? this.scene.sideAt(clientX) : YOU;
  }

  private onHeld(held: Held, before: Held, timeStamp: number): void {
    const buttonsOf = ({ button, twoButtons }: Held) => (this.isForTwo ? twoButtons : [button]);
    for (const [side, isDown] of SIDES.map((side) => [side, buttonsOf(held)[side]] as const)) {
      if (isDown === buttonsOf(before)[side]) continue;
      this.usesKeys.value = true;
      this.loop.send({ type: isDown ? 'press' : 'release', side }, timeStamp);
    }
  }

  /**
   * A press from before a menu opened never gets its release, so it is dropped. Whoever left the menu by key will
   * probably play by key.
   */
  private dropHeldInput(): void {
    this.touches.forget();
    for (const side of SIDES) this.loop.send({ type: 'cancel', side });
    if (document.documentElement.dataset.input === 'keys') this.usesKeys.value = true;
  }

  private onMatchEvent(event: MatchEvent, match: Match): void {
    const sound = soundOf(event, match);
    if (sound.length > 0) playSound(sound);
    if (event.type === 'ready' || event.type === 'rolled') this.prompt(match);
    if (event.type !== 'judged') return;
    this.loop.sitting.say(wordVerdict(event.verdict, match));
    // Saved at once, so that leaving neither loses nor undoes a throw.
    this.loop.sitting.save();
  }

  /** Says what to do. Before a roll it also says, and sounds, how the field lies. */
  private prompt(match: Match): void {
    const { standing, round, phase } = match;
    const tasks = peopleIn(standing).flatMap((side) => {
      const task = taskOf(match, side);
      const words = task && wordTask(standing, side, task, true);
      return words && this.isForTwo ? `${sideName(standing, side)}: ${words}` : (words ?? []);
    });
    const news =
      phase === 'ready' ? [wordLie(round.lie), ...wordStretches(round.lie), wordTell(standing)] : [];
    if (tasks.length > 0) this.loop.sitting.say([...news, ...tasks].filter(Boolean).join('. '));
    const sound = phase === 'ready' ? soundOfLie(round.lie) : [];
    if (sound.length > 0) playSound(sound);
  }

  private open(unfinished: UnfinishedMatch | undefined): Match {
    this.scene.teaches = this.bout.teaches();
    return resumeMatch(unfinished ?? firstStanding(randomId(), this.bout.setup()), this.numbers);
  }
}

function isDecided(match: Match): boolean {
  return match.verdict !== undefined && winnerOf(match) !== undefined;
}
