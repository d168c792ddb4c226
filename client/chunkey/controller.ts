import { signal } from '@preact/signals';
import {
  chunkey,
  type Input,
  type Match,
  type MatchEvent,
  startMatch,
  winnerOf,
} from '../../engine/chunkey/match.ts';
import type { Level } from '../../engine/chunkey/opponent.ts';
import { SIDES } from '../../engine/chunkey/round.ts';
import { isStandard, STANDARD, STEPS_PER_S } from '../../engine/chunkey/tuning.ts';
import type { Verdict } from '../../engine/chunkey/verdict.ts';
import type { Touches } from '../arcade/action/action-screen.tsx';
import { Session } from '../arcade/action/session.ts';
import { bestResults, isBetter } from '../arcade/cabinets/chunkey.tsx';
import { playSound } from '../platform/audio/sound.ts';
import { randomId } from '../platform/random-id.ts';
import { saved, type Unfinished } from './saved-match.ts';
import { ChunkeyScene } from './scene/chunkey-scene.ts';
import { GRAIN_MS, rumble, soundOf } from './sounds.ts';
import { formatLength, t } from './strings.ts';
import { taskOf, YOU } from './task.ts';
import { tuning } from './tuning.ts';

/** In mid-run, with the stone ahead. */
function startDemonstration(): Match {
  let match = startMatch(
    { seed: 'title', players: ['hard', 'normal'], roundsPlayed: 0, scores: [0, 0] },
    STANDARD,
  );
  while (match.round.steps < 2.6 * STEPS_PER_S) match = chunkey.step(match, []).state;
  return match;
}

/** Joins a match to the player's hands, ears and saves. */
export class ChunkeyController {
  readonly isTuning = signal(false);
  /** Whether the person last played by key, which decides how the prompts are worded. */
  readonly usesKeys = signal(document.documentElement.dataset.input === 'keys');
  level: Level = 'easy';
  /** Some round was played with changed numbers, so the result cannot be a best. */
  isTuned = false;
  isNewBest = false;
  private readonly scene = new ChunkeyScene();
  private untilGrainMs = 0;
  private wasPlaying = false;

  readonly session: Session<Match, Input, MatchEvent> = new Session({
    simulation: chunkey,
    scene: this.scene,
    demonstration: { simulation: chunkey, start: startDemonstration },
    endingMs: 0,
    isOver: ({ phase }) => phase === 'over',
    onHeld: ({ button }, before, timeStamp) => {
      if (button === before.button) return;
      this.usesKeys.value = true;
      this.session.send({ type: button ? 'press' : 'release' }, timeStamp);
    },
    onEvent: (event, match) => this.hear(event, match),
    onStop: (match) => match.phase !== 'judged' && match.phase !== 'over' && this.keep(match),
    onFrame: ({ round: { stone } }, elapsedMs) => {
      this.untilGrainMs -= elapsedMs;
      if (stone.speed === 0 || this.untilGrainMs > 0) return;
      this.untilGrainMs = GRAIN_MS;
      playSound(rumble(stone.speed));
    },
  });

  readonly touches: Touches = {
    down: ({ clientY, timeStamp }) => {
      this.usesKeys.value = false;
      this.session.send({ type: 'press', atM: this.scene.alongM(clientY) }, timeStamp);
    },
    move: ({ clientY, timeStamp }) =>
      this.session.send({ type: 'point', atM: this.scene.alongM(clientY) }, timeStamp),
    up: (event) => {
      const isRelease = event.type === 'pointerup';
      if (isRelease) this.touches.move(event);
      this.session.send({ type: isRelease ? 'release' : 'cancel' }, event.timeStamp);
    },
  };

  start(level: Level): void {
    saved.update((old) => ({ ...old, unfinished: null }));
    this.takeUp({ seed: randomId(), level, roundsPlayed: 0, scores: [0, 0], isTuned: false });
  }

  takeUp({ level, isTuned, rolled, ...standing }: Unfinished): void {
    this.level = level;
    this.isTuned = isTuned;
    this.isNewBest = false;
    this.scene.teaches = Object.keys(bestResults.value).length === 0;
    const ready = startMatch({ ...standing, players: ['person', level] }, tuning.values);
    const match: Match = rolled
      ? { ...ready, phase: 'running', phaseSteps: rolled.steps, round: { ...ready.round, ...rolled } }
      : ready;
    this.session.play(match);
    this.prompt(match);
  }

  readonly resume = (): void => {
    this.session.enter('playing');
    // A press from before the pause has lost its release.
    this.session.send({ type: 'cancel' });
    this.session.send({ type: 'tune', tuning: tuning.values });
  };

  /** The panel pauses a match under way, and closing it plays on. */
  readonly toggleTuning = (): void => {
    const isOpen = this.isTuning.peek();
    this.isTuning.value = !isOpen;
    if (!isOpen) {
      this.wasPlaying = this.session.phase.peek() === 'playing';
      this.session.pause();
    } else if (this.wasPlaying) this.resume();
  };

  private hear(event: MatchEvent, match: Match): void {
    const sound = soundOf(event, winnerOf(match) === YOU);
    if (sound.length > 0) playSound(sound);
    if (event.type === 'ready' || event.type === 'rolled') this.prompt(match);
    if (event.type !== 'judged') return;
    this.session.say(describe(event.verdict, match));
    this.keep(match);
  }

  private prompt(match: Match): void {
    const task = taskOf(match);
    if (task) this.session.say(task === 'roll' || task === 'throw' ? t().keyTasks[task] : t().tasks[task]);
  }

  /** Called as soon as a round is judged, and when play stops within one, so that leaving neither loses nor undoes a throw. */
  private keep(match: Match): void {
    const { seed, roundsPlayed, scores } = match.standing;
    this.isTuned ||= !isStandard(match.round.tuning);
    const { level, isTuned } = this;
    const { steps, stone, spears } = match.round;
    const rolled = match.phase === 'running' ? { steps, stone, spears } : undefined;
    const winner = match.verdict && winnerOf(match);
    const unfinished = winner === undefined ? { seed, level, roundsPlayed, scores, isTuned, rolled } : null;
    saved.update((old) => ({ ...old, unfinished }));
    if (unfinished || isTuned) return;
    bestResults.update((bests) => {
      if (!isBetter(scores, bests[level])) return bests;
      this.isNewBest = winner === YOU;
      return { ...bests, [level]: scores };
    });
  }
}

function describe({ gapsM }: Verdict, { standing: { scores } }: Match): string {
  const { gap, sides } = t();
  const gaps = SIDES.map((side) =>
    gap(sides[side] ?? '', gapsM[side] === undefined ? undefined : formatLength(gapsM[side])),
  );
  return [...gaps, SIDES.map((side) => `${sides[side]} ${scores[side]}`).join(', ')].join(' ');
}
