import type { FunctionComponent } from 'preact';

export interface GameProps {
  /** What follows the game's own address: `12` in `/arcade/prism/12`. */
  readonly page?: string | undefined;
  /** The path of a challenge link, if that is what was opened. There is then no page. */
  readonly challenge?: string | undefined;
}

/**
 * A game as the hub shows it. Each arcade game exports one from `cabinet/cabinet.tsx`, which reaches the rest of
 * the game only through `load`, so that the hub costs none of a game's code.
 */
export interface Cabinet {
  /** Its address is `/arcade/<name>`. */
  readonly name: string;
  /** Its place in the hub, from 1. */
  readonly place: number;
  /** Any CSS colour, light enough for navy text. */
  readonly paint: string;
  readonly text: () => { readonly title: string; readonly tagline: string };
  /** A few characters on how the player has done, once there is something to say. */
  readonly record: () => string | undefined;
  /** The stars won, in a game that has them. */
  readonly stars?: () => number;
  /** What an SVG of 160 × 120 holds. */
  readonly Poster: FunctionComponent;
  readonly load: () => Promise<FunctionComponent<GameProps>>;
}
