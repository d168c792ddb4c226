import type { ReadonlySignal } from '@preact/signals';
import type { Point } from '../../../../art/projection.ts';
import type { Move } from '../../../../engine/park/moves.ts';
import type { Refusal } from '../../../../engine/park/refusal.ts';
import type { ParkState, Step } from '../../../../engine/park/state.ts';
import type { Zone } from '../../../../engine/park/zones.ts';
import type { Actor } from './scene/context.ts';
import type { Scene } from './scene/scene.ts';

/** How much of the queue stands in the picture, on every screen. The rest is a tap away. */
export const VISIBLE_GROUPS = 12;

/** A box in CSS pixels, from the top left corner of the view's host. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

/** What the player did on the picture. The view knows no rules: its owner turns gestures into moves. */
export type Gesture =
  /** A tap on a ride, in the depot or parked in a bay. */
  | { readonly type: 'tap'; readonly ride: string; readonly where: 'depot' | 'bay' }
  | { readonly type: 'slide'; readonly ride: string; readonly distance: number }
  | { readonly type: 'tap-closed-bay' };

/** A moment of the animation as it is shown, which is when its sound belongs. */
export type Cue =
  | { readonly type: 'send' | 'crane' | 'bump' | 'denied' | 'slide' | 'park' | 'depart' }
  | { readonly type: 'reveal' | 'unlock' | 'bay' | 'paint' | 'firework' }
  /** A ride has filled in the very move that sent it. This and `chain` come in place of its `depart`. */
  | { readonly type: 'filled-at-once' }
  /** `length` counts the rides that this move has sent off so far, from 2. */
  | { readonly type: 'chain'; readonly length: number }
  /** `seat` counts from 1 up to the ride's `seats`. */
  | { readonly type: 'board'; readonly seat: number; readonly seats: number };

/** What is on screen now, read from the actors and not from the engine, in the notation of `Summary`. */
export interface Picture {
  /** Each reads like `a:R@1,2`, with `?` for a hidden colour and ` locked 3` after a locked ride; sorted. */
  readonly depot: readonly string[];
  readonly bays: readonly (string | null)[];
  readonly plaza: string;
  readonly queue: string;
}

/** Where things are, for what the page lays over the picture. */
export interface Areas {
  /** The two rows of the queue, down to the gate. */
  readonly queue: Box;
  /** The middle of the road below the bays. */
  readonly avenue: Point;
  /** The top left corner of the ground that no controls cover. */
  readonly free: Point;
  /** Whether the depot is beside the plaza. */
  readonly isWide: boolean;
}

/** The depot ride that the player is looking at, by each means. */
type Attention = Readonly<Record<'held' | 'hovered' | 'chosen', ReadonlySignal<string | undefined>>>;

/** Takes all that stands in the park in one frame, and returns what to draw in its place. */
export type Overlay = (standing: readonly Actor[], scene: Scene) => readonly Actor[];

export interface ParkViewOptions {
  /** The canvas is added to this element and covers it. */
  readonly host: HTMLElement;
  /**
   * The part of the host that no controls cover. The park is fitted into it, with scenery around.
   * Its padding, if it has any, is the size of a top left corner that controls do cover.
   */
  readonly frame: HTMLElement;
  readonly state: ParkState;
  readonly zone: Zone;
  /** Whether to show the closed bay that the booster opens. */
  readonly extraBay: boolean;
  readonly reducedMotion: boolean;
  readonly onGesture: (gesture: Gesture) => void;
  readonly onCue: (cue: Cue) => void;
}

/**
 * The park's picture. The engine runs ahead of it, so every method returns at once. A component that calls `boxOf` or
 * `areas` as it renders is rendered again when a resize moves things.
 */
export interface ParkView {
  readonly attention: Attention;
  /** Shows a position of the same board at once, dropping any playback: a restart, an undo, a scrub. */
  show(state: ParkState): void;
  /** Queues the events of a move that the engine has made. */
  play(step: Step): void;
  /** Shows why a move was refused: the ride lurches, and its blockers, its lock or the full bays flash. */
  refuse(move: Move, refusal: Refusal): void;
  /** Resolves when playback has caught up with the last position, or the view is destroyed. */
  settled(): Promise<void>;
  /** Rings the ride that a keyboard or gamepad has chosen, in the depot or in a bay. */
  setCursor(ride: string | null): void;
  /** Points a hand at a ride, tapping or dragging as the move asks. */
  point(move: Move | null): void;
  /** Marks a ride in red, as the one that should not have been sent. */
  blame(ride: string | null): void;
  /** Makes these rides pulse as the ones that a booster can be aimed at. Rail rides do not drag meanwhile. */
  setTargets(rides: readonly string[]): void;
  /** Where a ride stands in the latest position, whatever playback is showing. */
  boxOf(ride: string): Box | undefined;
  setOverlay(overlay: Overlay | null): void;
  areas(): Areas;
  /** A paused view draws no frames and takes no gestures. It also stops by itself while the page is hidden. */
  setPaused(paused: boolean): void;
  /** The latest position, or nothing while the view is paused. */
  inPlay(): ParkState | undefined;
  picture(): Picture;
  destroy(): void;
}
