// Tells which game a level file is for, so that the command line and every editor agree on it.

import { ok, type Result, refuse } from '../core/result.ts';
import { type Finding, quote } from './finding.ts';
import { decodeFile } from './level-file.ts';
import { codeOf, LINK_PATHS } from './link-code.ts';
import { type JsonNode, readJson } from './read-json.ts';
import { foldName } from './spelling.ts';

const GAME_NAMES = ['park', 'prism', 'cat'] as const;
export type GameName = (typeof GAME_NAMES)[number];

/**
 * Fields that only one game's files have, as `foldName` spells them. A room has no `game` field, and any one of
 * these will do, so that a damaged file still gets its own game's findings.
 */
const OWN_FIELDS: Readonly<Record<GameName, readonly string[]>> = {
  park: ['rides'],
  prism: ['pieces'],
  cat: ['cat', 'catname', 'exitside', 'inventory', 'perfectmoves'],
};

/** Some apps add a query before the `#`. */
const LINK_PATH = new RegExp(`(${Object.values(LINK_PATHS).join('|')})(?:\\.[a-z]{2})?/?[?#]`);
/** What mail and chat apps put into a long link: line breaks, the marks of a quoted reply, and unseen hyphens. */
const WRAPPING = /\n[> ]*|[\s\u00AD\u200B\u2060]/g;

export function gameOfTree(file: JsonNode): Result<GameName, Finding> {
  const { line } = file;
  if (file.type !== 'object') {
    return refuse({ code: 'wrong-type', expected: 'object', found: quoteNode(file), field: '', line });
  }
  const fields = new Map(file.fields.map(([name, value]) => [foldName(name), value]));
  const named = fields.get('game');
  if (!named) {
    const game = GAME_NAMES.find((name) => OWN_FIELDS[name].some((field) => fields.has(field)));
    return game ? ok(game) : refuse({ code: 'missing-field', field: 'game', line });
  }
  const game = GAME_NAMES.find((name) => named.type === 'scalar' && foldName(String(named.value)) === name);
  if (game) return ok(game);
  return refuse({
    code: 'not-one-of',
    allowed: GAME_NAMES,
    found: quoteNode(named),
    field: 'game',
    line: named.line,
  });
}

/** The level's link in a file or a pasted message. A link inside JSON is only one of the level's notes. */
export function linkIn(
  file: Uint8Array | string,
  maxBytes: number,
): { readonly game: keyof typeof LINK_PATHS; readonly code: string } | undefined {
  const text = decodeFile(file, maxBytes);
  if (!text.ok || /\{\s*"/.test(text.value)) return undefined;
  // `decodeURIComponent` would throw at a `%` that is no escape, or at half of a character. A link is all ASCII.
  const message = unescape(text.value).replace(WRAPPING, '');
  const path = LINK_PATH.exec(message);
  const start = path ? message.indexOf('#', path.index) : -1;
  if (start < 0) return undefined;
  return { game: path?.[1] === LINK_PATHS.park ? 'park' : 'cat', code: codeOf(message.slice(start)) };
}

/** The game that a file or a pasted text is for, if it shows. */
export function gameOfFile(file: Uint8Array | string, maxBytes: number): GameName | undefined {
  const link = linkIn(file, maxBytes);
  if (link) return link.game;
  const text = decodeFile(file, maxBytes);
  const tree = text.ok ? readJson(text.value) : text;
  const game = tree.ok ? gameOfTree(tree.value) : tree;
  return game.ok ? game.value : undefined;
}

function quoteNode(node: JsonNode): string {
  if (node.type === 'scalar') return quote(node.value);
  return quote(node.type === 'list' ? [] : {});
}
