import { refusalOfUnknownGame } from '../../engine/site/challenge.ts';
import type { GameProps } from '../play/cabinet.ts';
import { RefusedScreen } from '../play/challenge/challenge-gate.tsx';
import { lazy } from '../ui/lazy.tsx';
import { NotFoundScreen } from '../ui/notice-screen.tsx';
import { CABINETS } from './cabinets.ts';
import { Hub } from './hub.tsx';

const GAMES = new Map(CABINETS.map(({ name, load }) => [name, lazy(load)]));

/** The hub, or a page of one of its games, or a challenge in one. */
export function ArcadeScreen({ game, ...props }: GameProps & { readonly game: string | undefined }) {
  const Game = GAMES.get(game?.toLowerCase() ?? '');
  if (Game) return <Game {...props} />;
  if (props.challenge) return <RefusedScreen refusal={refusalOfUnknownGame(props.challenge)} />;
  return game === undefined ? <Hub cabinets={CABINETS} /> : <NotFoundScreen />;
}
