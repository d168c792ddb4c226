// Uses a running game as a player and a chat app would. It leaves nothing behind but an empty race, which expires.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { EnvHttpProxyAgent, fetch, type Response, WebSocket } from 'undici';
import * as z from 'zod/mini';
import { parsePuzzle } from '../../engine/park/level-schema.ts';
import { SOCKET_PROTOCOL } from '../../engine/park/race/protocol.ts';
import { describeOutlook, type Outlook } from '../../worker/health/outlook.ts';
import { SetupError } from '../errors.ts';

export interface Finding {
  readonly check: string;
  /** One sentence, for a check that failed. */
  readonly failure?: string;
  /** What a check that passed found. */
  readonly note?: string | undefined;
}

const TIMEOUT_MS = 15_000;
const ASK_AGAIN_MS = 3000;
const CHALLENGE = '/c/1/30/2/1';
const PNG_SIGNATURE = '89504e470d0a1a0a';
const PROXY_ADVICE = 'Behind a proxy, start "serve" with --public-url.';

/** What the numbers on Cloudflare's own error pages mean for this game. */
const PLATFORM_ERRORS: Readonly<Record<string, string>> = {
  1027: "The free plan's requests for today are used up, until 00:00 UTC.",
  1101: 'The Worker crashed. "npx wrangler tail bustle-park" shows why.',
  1102: 'The Worker passed its limit of CPU time or memory. The paid plan allows more.',
};

const healthSchema = z.object({
  shards: z.object({ down: z.array(z.number()) }),
  cache: z.boolean(),
  outlook: z.optional(z.custom<Outlook>()),
});
const refusalSchema = z.object({ error: z.object({ code: z.string(), message: z.string() }) });

const dispatcher = new EnvHttpProxyAgent();

/** Each throws if it fails, and may answer with a note. */
const CHECKS: Readonly<Record<string, (origin: string) => Promise<unknown>>> = {
  async 'Front page'(origin) {
    if (!previewTag(await (await ask(origin, '/')).text(), 'url'))
      throw new SetupError('What is served there is not the front page of this release of the game.');
  },

  async Health(origin) {
    const { shards, cache, outlook } = await read(await ask(origin, '/api/health'), healthSchema);
    if (shards.down.length > 0)
      throw new SetupError(`These shards are damaged or do not answer: ${shards.down.join(', ')}.`);
    if (!cache) throw new SetupError('KV does not answer.');
    if (outlook?.full.length) throw new SetupError(describeOutlook(outlook));
    return outlook && describeOutlook(outlook);
  },

  async "Today's board"(origin) {
    const { level } = await read(await ask(origin, '/api/daily'), z.object({ level: z.unknown() }));
    if (!parsePuzzle(level).ok) throw new SetupError('It is not a valid level.');
  },

  async "A challenge's preview"(origin) {
    const image = previewTag(await (await ask(origin, CHALLENGE)).text(), 'image');
    if (!image?.includes(`${CHALLENGE}/card.png`)) throw new SetupError('The page names no card.');
    if (!image.startsWith(`${origin}/`))
      throw new SetupError(
        `It sends chat apps to ${image.split(CHALLENGE)[0]} for its card. ${PROXY_ADVICE}`,
      );
  },

  async "A challenge's card"(origin) {
    const card = Buffer.from(await (await ask(origin, `${CHALLENGE}/card.png`)).arrayBuffer());
    if (card.toString('hex', 0, 8) !== PNG_SIGNATURE) throw new SetupError('It is not a PNG picture.');
  },

  async "A race's socket"(origin) {
    const made = await ask(origin, '/api/races', { grade: 1 });
    const { race } = await read(made, z.object({ race: z.object({ code: z.string() }) }));
    const socket = new WebSocket(`${origin}/api/races/${encodeURIComponent(race.code)}/socket`, {
      protocols: [SOCKET_PROTOCOL, '0'.repeat(32)],
      headers: { Origin: origin },
      dispatcher,
    });
    const heard = once(socket, 'message', { signal: AbortSignal.timeout(TIMEOUT_MS) });
    const [first] = await Promise.race([heard, once(socket, 'close')]).catch(() => []);
    socket.close();
    if (!String(first?.data).includes('"type":"room"'))
      throw new SetupError(
        'The room was made, but its socket did not open. A proxy must pass WebSockets on.',
      );
  },
};

/**
 * For `patienceMs` it tries again while every check fails, since a new address takes minutes to spread. A new version
 * takes only seconds, so once any check passes, the others get a small part of that time.
 */
export async function examine(origin: string, patienceMs = 0): Promise<Finding[]> {
  let deadlineMs = Date.now() + patienceMs;
  for (;;) {
    const findings = await checkOnce(origin);
    const { length } = findings.filter(({ failure }) => failure);
    if (length < findings.length) deadlineMs = Math.min(deadlineMs, Date.now() + patienceMs / 9);
    if (length === 0 || Date.now() + ASK_AGAIN_MS > deadlineMs) return findings;
    await sleep(ASK_AGAIN_MS);
  }
}

function checkOnce(origin: string): Promise<Finding[]> {
  return Promise.all(
    Object.entries(CHECKS).map(([check, run]) =>
      run(origin).then(
        (note) => ({ check, ...(typeof note === 'string' && { note }) }),
        (error: Error) => ({ check, failure: error instanceof SetupError ? error.message : noAnswer(error) }),
      ),
    ),
  );
}

async function ask(origin: string, path: string, json?: object): Promise<Response> {
  const response = await fetch(origin + path, {
    ...(json && { method: 'POST', headers: { Origin: origin }, body: JSON.stringify(json) }),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
    dispatcher,
  });
  if (response.ok) return response;
  throw new SetupError(`${path} answered ${response.status}. ${await explain(response)}`.trim());
}

async function explain(response: Response): Promise<string> {
  const location = response.headers.get('Location');
  if (location) return `It leads to ${location}: give that address.`;
  if (response.headers.has('CF-Mitigated'))
    return "One of the domain's firewall or bot rules stops this check.";
  const { error } = refusalSchema.safeParse(await response.clone().json().catch(String)).data ?? {};
  if (error)
    return error.code === 'foreign-origin' ? `Every write is refused. ${PROXY_ADVICE}` : error.message;
  const numbers = (await response.text()).match(/\b1\d{3}\b/g) ?? [];
  return numbers.map((number) => PLATFORM_ERRORS[number]).find(Boolean) ?? '';
}

async function read<Answer>(response: Response, schema: z.ZodMiniType<Answer>): Promise<Answer> {
  const { data } = schema.safeParse(await response.json().catch(String));
  if (data === undefined) throw new SetupError("The answer is not the game's.");
  return data;
}

function previewTag(page: string, name: string): string | undefined {
  return page.split(`<meta property="og:${name}" content="`)[1]?.split('"')[0];
}

function noAnswer({ name, message, cause }: Error): string {
  if (name === 'TimeoutError') return `There was no answer within ${TIMEOUT_MS / 1000} s.`;
  const reason = cause instanceof Error ? cause.message || ('code' in cause && cause.code) : message;
  return `There was no answer: ${String(reason).trim()}.`;
}
