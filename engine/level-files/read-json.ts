import { type JSONVisitor, visit } from 'jsonc-parser';
import { ok, present, type Result, refuse } from '../core/result.ts';
import { type Finding, type JsonSlip, quote } from './finding.ts';

/** A JSON value that remembers its line, and every field as it was written, repeats included. */
export type JsonNode = { readonly line: number } & (
  | { readonly type: 'scalar'; readonly value: string | number | boolean | null }
  | { readonly type: 'list'; readonly items: readonly JsonNode[] }
  | { readonly type: 'object'; readonly fields: readonly (readonly [name: string, value: JsonNode])[] }
);

const MAX_DEPTH = 32;

/** A text in quotes, which is passed over, or something outside one that is forgiven. */
const FORGIVABLE = /"(?:[^"\\\n]|\\.)*"?|(?:[^\S\n ]|\u200B)+|true|false|null/gi;

/** Thrown to stop the parser, which would otherwise read on past a fault, and nest until the stack overflows. */
class Fault {
  constructor(
    readonly offset: number,
    readonly length: number,
    readonly line: number,
    readonly column: number,
  ) {}
}

/** Reads JSON with its lines. `JSON.parse` forgets them, drops repeated fields and words errors differently everywhere. */
export function readJson(text: string): Result<JsonNode, Finding> {
  try {
    return ok(treeOf(forgiven(text)));
  } catch (error) {
    if (!(error instanceof Fault)) throw error;
    const { offset, length, line, column } = error;
    const token = text.slice(offset, offset + length);
    return refuse({
      code: 'not-json',
      field: '',
      line: line + 1,
      column: column + 1,
      found: token && quote(token.replace(/^"(.+)"$/, '$1')),
      slip: slipAt(text.slice(0, offset), text.slice(offset)),
    });
  }
}

/**
 * Python writes `True` and spreadsheets `TRUE`, pasted text brings no-break, ideographic and zero-width spaces, and a stray
 * tab inside quotes is only a space. No character moves, so lines and columns hold.
 */
function forgiven(text: string): string {
  return text.replaceAll('\t', ' ').replace(FORGIVABLE, (found) => {
    if (found.startsWith('"')) return found;
    return /^[a-z]/i.test(found) ? found.toLowerCase() : ' '.repeat(found.length);
  });
}

function treeOf(text: string): JsonNode {
  const roots: JsonNode[] = [];
  /** How to add a value to each list or object that is open, the innermost last. */
  const open: ((node: JsonNode) => unknown)[] = [(node) => roots.push(node)];
  let name = '';
  const add = (node: JsonNode) => open.at(-1)?.(node);
  const begin =
    (type: 'list' | 'object') => (offset: number, length: number, line: number, column: number) => {
      if (open.length > MAX_DEPTH + 1) throw new Fault(offset, length, line, column);
      const [items, fields]: [JsonNode[], [string, JsonNode][]] = [[], []];
      add(type === 'list' ? { type, items, line: line + 1 } : { type, fields, line: line + 1 });
      open.push((node) => (type === 'list' ? items.push(node) : fields.push([name, node])));
    };
  const visitor: JSONVisitor = {
    onArrayBegin: begin('list'),
    onObjectBegin: begin('object'),
    onArrayEnd: () => open.pop(),
    onObjectEnd: () => open.pop(),
    onObjectProperty(written) {
      name = written;
    },
    onLiteralValue: (value, _offset, _length, line) => add({ type: 'scalar', value, line: line + 1 }),
    onError(_code, ...place) {
      throw new Fault(...place);
    },
  };
  visit(text, visitor, { disallowComments: true });
  return present(roots[0], 'a JSON value');
}

/** Looks at the text before and after the place where the reader stopped. */
function slipAt(before: string, after: string): JsonSlip | undefined {
  if (/^[\]}]/.test(after) && before.trimEnd().endsWith(',')) return 'trailing-comma';
  if (/^(\/[/*]|#)/.test(after)) return 'comment';
  if (/^['‘’“”]/.test(after)) return 'wrong-quotes';
  // A chat message may have some words before its fence or its link.
  const isAtStart = before.trim() === '';
  if (after.startsWith('`') || after.startsWith('~~~') || (isAtStart && after.includes('```')))
    return 'markdown-fence';
  return isAtStart && /https?:\/\//i.test(after) && !after.includes('{') ? 'web-address' : undefined;
}
