import { describeFileProblem } from '../../engine/core/describe.ts';
import { type FileProblem, quote } from '../../engine/core/finding.ts';
import type { JsonNode } from '../../engine/core/json-tree.ts';
import { ok, type Result, refuse } from '../../engine/core/result.ts';
import { foldName } from '../../engine/core/tidy.ts';
import type { Report } from '../level-files.ts';
import { cat } from './cat.ts';
import type { Game } from './game.ts';
import { park } from './park.ts';
import { prism } from './prism.ts';

export const GAMES: readonly Game[] = [park, prism, cat];

/** The game that a level file is for. */
export function gameOf(file: JsonNode): Result<Game, Report[]> {
  const fault = (problem: FileProblem, field: string, { line }: JsonNode): Result<never, Report[]> =>
    refuse([{ ...problem, field, line, message: describeFileProblem(problem) }]);
  if (file.type !== 'object')
    return fault({ code: 'wrong-type', expected: 'object', found: quoteNode(file) }, '', file);

  const fields = new Map(file.fields.map(([name, value]) => [foldName(name), value]));
  const field = fields.get('game');
  if (!field) {
    const game = GAMES.find(({ claims }) => claims([...fields.keys()]));
    return game ? ok(game) : fault({ code: 'missing-field' }, 'game', file);
  }
  const game = GAMES.find(({ name }) => field.type === 'scalar' && foldName(String(field.value)) === name);
  const allowed = GAMES.map(({ name }) => name);
  return game ? ok(game) : fault({ code: 'not-one-of', allowed, found: quoteNode(field) }, 'game', field);
}

function quoteNode(node: JsonNode): string {
  if (node.type === 'scalar') return quote(node.value);
  return quote(node.type === 'list' ? [] : {});
}
