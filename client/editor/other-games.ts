// What an editor does with a level that belongs to another game: it says so, and offers to take it there.
import type { GameName } from '../../engine/level-files/which-game.ts';
import { kit as t } from '../texts/editor.ts';
import { navigate } from '../ui/navigation.ts';
import type { Note } from './findings-list.tsx';

export const EDITORS = { park: '/workshop', cat: '/arcade/cat/workshop' } as const;
export type EditedGame = keyof typeof EDITORS;

/** The files that are on their way from one editor to another. */
const handedOver = new Map<EditedGame, Uint8Array | string>();

export function noteOfOtherGame(game: GameName, file: Uint8Array | string): Note {
  const text = t().otherGames.games[game];
  if (game === 'prism') return { text };
  const run = (): void => {
    handedOver.set(game, file);
    navigate(EDITORS[game]);
  };
  return { text, action: { label: t().otherGames.openThere, run } };
}

/** The file that another editor has just sent to this one. It is given out once. */
export function takeHandedOver(game: EditedGame): Uint8Array | string | undefined {
  const file = handedOver.get(game);
  handedOver.delete(game);
  return file;
}
