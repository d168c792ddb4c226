import { cycle, scatter } from '../../../../../art/math.ts';
import { GOLD, type Livery, WHITE } from '../../../../../art/palette.ts';
import type { Art, Pen } from '../../../../../art/pen.ts';
import { type Point, TURN } from '../../../../../art/projection.ts';

interface Particle {
  readonly art: Art;
  readonly origin: Point;
  /** How far it flies in its life, slowing as it goes, and how far it falls. */
  readonly reach: Point;
  readonly fall: number;
  readonly size: number;
  readonly spin: number;
  readonly lifeMs: number;
  ageMs: number;
}

interface Burst {
  readonly count: number;
  readonly art: (index: number) => Art;
  readonly radius: number;
  readonly lifeMs: number;
  readonly size?: number;
  readonly fall?: number;
  readonly spin?: number;
}

const CONFETTI_COLORS = [GOLD, '#FF7AB0', '#6FD8FF', '#8CF08A', '#C59CFF', '#FF9A52'] as const;
/** Keeps a frame's cost bounded when many moves are played at once. */
const MOST_PARTICLES = 220;

/** Dust, sparkles, confetti and fireworks. Nothing waits for them. */
export class Effects {
  private particles: Particle[] = [];
  private made = 0;

  constructor(private readonly enabled: boolean) {}

  dust(at: Point, count = 1, radius = 7): void {
    this.burst(at, {
      count,
      art: () => ['puff'],
      radius,
      lifeMs: 420,
      fall: -7,
      size: count > 1 ? 1.3 : 0.9,
    });
  }

  sparkle(at: Point, radius: number, color: string = GOLD): void {
    this.burst(at, {
      count: 10,
      art: (index) => ['sparkle', index % 2 ? color : WHITE],
      radius,
      lifeMs: 560,
      spin: 2,
    });
  }

  confetti(at: Point): void {
    this.burst(at, {
      count: 18,
      art: (index) => ['confetti', cycle(CONFETTI_COLORS, index)],
      radius: 58,
      lifeMs: 950,
      fall: 40,
      spin: 9,
    });
  }

  /** A flash, and a ring of stars and of the ride's own balloons, which grows with `strength` from 1. */
  starburst(at: Point, livery: Livery, strength: number): void {
    const radius = 70 + 14 * strength;
    this.burst(at, { count: 1, art: () => ['glow', WHITE], radius: 0, lifeMs: 300, size: 4.5 });
    this.burst(at, {
      count: 8 + 4 * strength,
      art: () => ['sparkle', GOLD],
      radius,
      lifeMs: 900,
      size: 1.6,
      spin: 3,
    });
    this.burst(at, {
      count: 5 + strength,
      art: () => ['balloon', livery],
      radius: radius * 0.7,
      lifeMs: 1200,
      fall: -70,
    });
  }

  /** A guest's balloon, let go as they board. */
  balloon(at: Point, livery: Livery): void {
    this.burst(at, {
      count: 1,
      art: () => ['balloon', livery],
      radius: 18,
      lifeMs: 620,
      fall: -52,
      size: 0.8,
    });
  }

  firework(at: Point, shell: number): void {
    const color = cycle(CONFETTI_COLORS, shell);
    this.burst(at, { count: 1, art: () => ['glow', WHITE], radius: 0, lifeMs: 320, size: 4 });
    this.burst(at, {
      count: 18,
      art: () => ['sparkle', color],
      radius: 84,
      lifeMs: 1100,
      fall: 26,
      size: 1.4,
      spin: 2,
    });
    this.burst(at, { count: 9, art: () => ['sparkle', WHITE], radius: 42, lifeMs: 900, fall: 20 });
  }

  tick(ms: number): void {
    for (const particle of this.particles) particle.ageMs += ms;
    this.particles = this.particles.filter(({ ageMs, lifeMs }) => ageMs < lifeMs);
  }

  draw(pen: Pen): void {
    for (const { art, origin, reach, fall, size, spin, lifeMs, ageMs } of this.particles) {
      const t = ageMs / lifeMs;
      const flown = 1 - (1 - t) ** 3;
      pen.stamp(art, {
        x: origin.x + reach.x * flown,
        y: origin.y + reach.y * flown + fall * t * t,
        scale: size * (1 - t ** 3 * 0.7),
        rotation: spin * (t + reach.x),
        alpha: Math.min(1, (1 - t) * 3),
      });
    }
  }

  private burst(origin: Point, { count, art, radius, lifeMs, size = 1, fall = 0, spin = 0 }: Burst): void {
    const turn = scatter(this.made);
    for (let index = 0; this.enabled && index < count && this.particles.length < MOST_PARTICLES; index++) {
      const angle = (turn + index / count) * TURN;
      const distance = radius * (0.72 + 0.28 * scatter(this.made++, 1));
      const reach = { x: Math.cos(angle) * distance, y: Math.sin(angle) * distance * 0.85 };
      this.particles.push({ art: art(index), origin, reach, fall, size, spin, lifeMs, ageMs: 0 });
    }
  }
}
