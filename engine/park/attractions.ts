// The player's own park. It follows from their stars alone, so there is nothing to store, spend or wait for.

/** In the order in which they open, with the stars that each needs. The campaign's 180 reach the castle. */
const STARS_NEEDED = {
  teacups: 1,
  balloons: 6,
  carousel: 12,
  fountain: 20,
  viking: 30,
  bigTop: 42,
  bumperCars: 55,
  ferris: 70,
  pond: 85,
  swings: 100,
  coaster: 120,
  farm: 140,
  train: 160,
  castle: 180,
  dropTower: 210,
  lighthouse: 250,
  hotAirBalloon: 300,
  rockets: 360,
  airship: 430,
  fireworks: 500,
} as const;

export type Attraction = keyof typeof STARS_NEEDED;

export const ATTRACTIONS = Object.keys(STARS_NEEDED) as readonly Attraction[];

export function openAttractions(stars: number): Attraction[] {
  return ATTRACTIONS.filter((attraction) => STARS_NEEDED[attraction] <= stars);
}

export interface NextAttraction {
  readonly attraction: Attraction;
  readonly starsLeft: number;
  /** How much of the way from the one before is done, from 0 to 1. */
  readonly share: number;
}

/** Nothing once the park is complete. */
export function nextAttraction(stars: number): NextAttraction | undefined {
  const open = openAttractions(stars);
  const [latest, attraction] = [open.at(-1), ATTRACTIONS[open.length]];
  if (!attraction) return undefined;
  const [from, to] = [latest ? STARS_NEEDED[latest] : 0, STARS_NEEDED[attraction]];
  return { attraction, starsLeft: to - stars, share: (stars - from) / (to - from) };
}
