import { ok, type Result, refuse } from '../core/result.ts';
import { type Finding, type JsonSlip, quote } from './finding.ts';

/** A JSON value that remembers its line, and every field as it was written, repeats included. */
export type JsonNode = { readonly line: number } & (
  | { readonly type: 'scalar'; readonly value: string | number | boolean | null }
  | { readonly type: 'list'; readonly items: readonly JsonNode[] }
  | { readonly type: 'object'; readonly fields: readonly (readonly [name: string, value: JsonNode])[] }
);

/** Also the no-break, ideographic and zero-width spaces that come with pasted text. */
const SPACE = /[\s\u200B]*/y;
const TOKEN = /"(?:[^"\\\n]|\\.)*"|[\w.+-]+|.|$/uy;
const MAX_DEPTH = 32;

/** Reads JSON with its lines. `JSON.parse` forgets them, drops repeated fields and words errors differently everywhere. */
export function parseJsonTree(text: string): Result<JsonNode, Finding> {
  const reader = new Reader(text);
  const root = reader.value(0);
  if (root && reader.token === '') return ok(root);
  const { line, column, token } = reader;
  return refuse({
    code: 'not-json',
    field: '',
    line,
    column,
    found: token && quote(token.replace(/^"(.+)"$/, '$1')),
    slip: slipAt(text.slice(0, reader.offset), text.slice(reader.offset)),
  });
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

/** Each method returns nothing at a fault, and leaves the reader on the token that caused it. */
class Reader {
  /** Empty at the end of the text. */
  token = '';
  line = 1;
  offset = 0;
  private readonly text: string;

  constructor(text: string) {
    this.text = text;
    this.advance();
  }

  get column(): number {
    return this.offset - this.text.slice(0, this.offset).lastIndexOf('\n');
  }

  value(depth: number): JsonNode | undefined {
    const { line } = this;
    if (depth > MAX_DEPTH) return undefined;
    if (this.take('[')) {
      const items = this.series(']', () => this.value(depth + 1));
      return items && { type: 'list', items, line };
    }
    if (this.take('{')) {
      const fields = this.series('}', () => this.field(depth + 1));
      return fields && { type: 'object', fields, line };
    }
    const value = this.scalar();
    return value === undefined ? undefined : { type: 'scalar', value, line };
  }

  private field(depth: number): readonly [string, JsonNode] | undefined {
    const name = this.token.startsWith('"') ? this.scalar() : undefined;
    if (typeof name !== 'string' || !this.take(':')) return undefined;
    const value = this.value(depth);
    return value && [name, value];
  }

  private series<Item>(end: string, read: () => Item | undefined): Item[] | undefined {
    const items: Item[] = [];
    if (this.take(end)) return items;
    do {
      const item = read();
      if (item === undefined) return undefined;
      items.push(item);
    } while (this.take(','));
    return this.take(end) ? items : undefined;
  }

  private scalar(): string | number | boolean | null | undefined {
    const { token } = this;
    try {
      // Python writes `True` and spreadsheets `TRUE`; a stray tab inside quotes is only a space.
      const value = JSON.parse(token.startsWith('"') ? token.replaceAll('\t', ' ') : token.toLowerCase());
      this.advance();
      return value;
    } catch {
      return undefined;
    }
  }

  private take(token: string): boolean {
    if (this.token !== token) return false;
    this.advance();
    return true;
  }

  private advance(): void {
    this.offset += this.token.length;
    const space = this.match(SPACE);
    this.line += space.split('\n').length - 1;
    this.offset += space.length;
    this.token = this.match(TOKEN);
  }

  private match(pattern: RegExp): string {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0] ?? '';
  }
}
