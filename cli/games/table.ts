import { ok, type Result, refuse } from '../../engine/core/result.ts';
import { describeFileProblem } from '../../engine/level-files/describe.ts';
import type { JsonNode } from '../../engine/level-files/read-json.ts';
import { type GameName, gameOfTree } from '../../engine/level-files/which-game.ts';
import type { Report } from '../level-files.ts';
import { cat } from './cat.ts';
import type { Game } from './game.ts';
import { park } from './park.ts';
import { prism } from './prism.ts';

const BY_NAME: Readonly<Record<GameName, Game>> = { park, prism, cat };

export const GAMES: readonly Game[] = Object.values(BY_NAME);

/** The game that a level file is for. */
export function gameOf(file: JsonNode): Result<Game, Report[]> {
  const name = gameOfTree(file);
  return name.ok
    ? ok(BY_NAME[name.value])
    : refuse([{ ...name.error, message: describeFileProblem(name.error) }]);
}
