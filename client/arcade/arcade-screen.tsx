import { lazy } from '../shell/lazy.tsx';
import { NotFoundScreen } from '../shell/notice-screen.tsx';
import type { Cabinet, GameProps } from './cabinet.ts';
import { Hub } from './hub.tsx';

const CABINETS = Object.values(
  import.meta.glob<Cabinet>('./cabinets/*.tsx', { eager: true, import: 'cabinet' }),
).sort((a, b) => a.place - b.place);

const GAMES = new Map(CABINETS.map(({ name, load }) => [name, lazy(load)]));

/** The hub, or a page of one of its games. */
export function ArcadeScreen({ game, page }: GameProps & { readonly game: string | undefined }) {
  if (game === undefined) return <Hub cabinets={CABINETS} />;
  const Game = GAMES.get(game);
  return Game ? <Game page={page} /> : <NotFoundScreen />;
}
