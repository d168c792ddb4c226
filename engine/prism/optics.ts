import type { Board, Kind } from './level.ts';
import { BLUE, GREEN, lightOf, RED } from './light.ts';

/** Each piece's turn, by its index. A turn may exceed 3: only its remainder matters. */
export type Turns = ArrayLike<number>;

/** Where a beam goes when no piece is in its way. */
export const OFF_BOARD = -1;

/**
 * The one implementation of how light travels. It is built once for a board, since a proof shines it through
 * every combination of turns. A port is a piece and a heading, numbered `piece * 4 + heading`.
 */
export class Optics {
  /** The piece that light leaving each port meets. */
  readonly meets: number[];
  /** After `shine`, the light that leaves each port. */
  readonly leaving: number[];
  /** After `shine`, all the light that falls on each piece. */
  readonly received: number[];
  private readonly kinds: readonly Kind[];
  private readonly lights: number[];
  private readonly sources: number[] = [];
  private readonly crystals: number[] = [];
  /** Ports whose light has yet to be followed. A port only ever gains light, so it enters at most three times. */
  private readonly pending: number[] = [];

  constructor({ pieces }: Board) {
    this.meets = findNeighbours(pieces);
    this.leaving = zeros(pieces.length * 4);
    this.received = zeros(pieces.length);
    this.kinds = pieces.map(({ kind }) => kind);
    this.lights = pieces.map(({ color }) => (color ? lightOf(color) : 0));
    this.kinds.forEach((kind, index) => {
      if (kind === 'source') this.sources.push(index);
      if (kind === 'crystal') this.crystals.push(index);
    });
  }

  /** Traces every beam, and tells whether each crystal gets exactly its colour. */
  shine(turns: Turns): boolean {
    const { leaving, received, lights } = this;
    for (let port = 0; port < leaving.length; port++) leaving[port] = 0;
    for (let piece = 0; piece < received.length; piece++) received[piece] = 0;
    for (const source of this.sources) this.emit(source, turns[source] ?? 0, lights[source] ?? 0);
    for (let port = this.pending.pop(); port !== undefined; port = this.pending.pop()) {
      const piece = this.meets[port] ?? OFF_BOARD;
      if (piece !== OFF_BOARD) this.strike(piece, turns[piece] ?? 0, port & 3, leaving[port] ?? 0);
    }
    for (const crystal of this.crystals) if (received[crystal] !== lights[crystal]) return false;
    return true;
  }

  private strike(piece: number, turn: number, heading: number, light: number): void {
    this.received[piece] = (this.received[piece] ?? 0) | light;
    // `/` swaps up with right and down with left; `\` swaps up with left and down with right.
    const reflected = heading ^ (turn & 1 ? 3 : 1);
    switch (this.kinds[piece]) {
      case 'mirror':
        this.emit(piece, reflected, light);
        break;
      case 'splitter':
        this.emit(piece, reflected, light);
        this.emit(piece, heading, light);
        break;
      case 'filter':
        this.emit(piece, heading, light & (this.lights[piece] ?? 0));
        break;
      case 'prism': {
        // Each primary leaves by its own face, unless that is the face it came in by.
        const entry = heading ^ 2;
        if (((turn + 3) & 3) !== entry) this.emit(piece, turn + 3, light & RED);
        if ((turn & 3) !== entry) this.emit(piece, turn, light & GREEN);
        if (((turn + 1) & 3) !== entry) this.emit(piece, turn + 1, light & BLUE);
        break;
      }
    }
  }

  private emit(piece: number, heading: number, light: number): void {
    const port = piece * 4 + (heading & 3);
    const before = this.leaving[port] ?? 0;
    if ((light & ~before) === 0) return;
    this.leaving[port] = before | light;
    this.pending.push(port);
  }
}

const zeros = (length: number): number[] => Array<number>(length).fill(0);

function findNeighbours(pieces: Board['pieces']): number[] {
  const meets = zeros(pieces.length * 4).fill(OFF_BOARD);
  const distances = zeros(meets.length);
  pieces.forEach(({ at: from }, piece) => {
    pieces.forEach(({ at: to }, other) => {
      const dx = to[0] - from[0];
      const dy = to[1] - from[1];
      if ((dx === 0) === (dy === 0)) return;
      const port = piece * 4 + (dx === 0 ? 1 + Math.sign(dy) : 2 - Math.sign(dx));
      const distance = Math.abs(dx + dy);
      if (meets[port] !== OFF_BOARD && distance > (distances[port] ?? 0)) return;
      meets[port] = other;
      distances[port] = distance;
    });
  });
  return meets;
}
