// Cloudflare's HTTP API, as whoever wrangler is logged in as. A call takes milliseconds, and a run of wrangler seconds.
import type { Dispatcher } from 'undici';
import { SetupError } from '../errors.ts';
import { type Environment, parseOutput, type Wrangler } from './wrangler.ts';

const USUAL_BASE_URL = 'https://api.cloudflare.com/client/v4';
/** The most that every list allows. */
const A_PAGE = 50;

interface Envelope<Result> {
  readonly success: boolean;
  readonly result: Result;
  readonly result_info?: { readonly cursor?: string };
  readonly errors?: readonly { readonly code: number; readonly message: string }[];
}

/** Cloudflare's "no", with its number for the reason. */
class Refusal extends SetupError {
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(`Cloudflare answered "${message}" [code: ${code}].`);
  }
}

/** For `catch`: a refusal with one of these codes gives `undefined`. */
export function unlessRefused(...codes: readonly number[]): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof Refusal && codes.includes(error.code))) throw error;
  };
}

export class Api {
  /** Honours `HTTPS_PROXY`, as wrangler does. */
  #dispatcher: Dispatcher | undefined;
  #credentials: Promise<Record<string, string>> | undefined;

  constructor(
    private readonly wrangler: Wrangler,
    private readonly env: Environment,
  ) {}

  async call<Result>(method: string, path: string, body?: object): Promise<Result> {
    return (await this.#answer<Result>(method, path, body)).result;
  }

  async #answer<Result>(method: string, path: string, body?: object): Promise<Envelope<Result>> {
    let response = await this.#send(method, path, body);
    // A login's token lasts an hour, and wrangler renews it when it is asked again.
    if (response.status === 401 || response.status === 403) {
      await response.body?.cancel();
      this.#credentials = undefined;
      response = await this.#send(method, path, body);
    }
    const answer = (await response.json().catch(() => undefined)) as Envelope<Result> | undefined;
    if (answer?.success) return answer;
    const { code, message } = answer?.errors?.[0] ?? { code: response.status, message: response.statusText };
    throw new Refusal(code, message);
  }

  async list<Item>(path: string, filter: Record<string, string> = {}): Promise<Item[]> {
    const items: Item[] = [];
    for (let page = 1; items.length === (page - 1) * A_PAGE; page++) {
      const query = new URLSearchParams({ ...filter, per_page: String(A_PAGE), page: String(page) });
      items.push(...(await this.call<Item[]>('GET', `${path}?${query}`)));
    }
    return items;
  }

  async listByCursor<Item>(path: string, filter: Record<string, string>): Promise<Item[]> {
    const items: Item[] = [];
    for (let query = filter; ; ) {
      const { result, result_info } = await this.#answer<Item[]>(
        'GET',
        `${path}?${new URLSearchParams(query)}`,
      );
      items.push(...result);
      if (!result_info?.cursor) return items;
      query = { ...filter, cursor: result_info.cursor };
    }
  }

  async #send(method: string, path: string, body?: object) {
    // Loading it would make every local command of the operator a third slower.
    const { EnvHttpProxyAgent, fetch } = await import('undici');
    this.#dispatcher ??= new EnvHttpProxyAgent();
    this.#credentials ??= this.#readCredentials();
    return fetch((this.env.CLOUDFLARE_API_BASE_URL ?? USUAL_BASE_URL) + path, {
      method,
      headers: { ...(await this.#credentials), 'Content-Type': 'application/json' },
      body: body && JSON.stringify(body),
      dispatcher: this.#dispatcher,
    }).catch((cause: Error) => {
      const reason = cause.cause instanceof Error ? cause.cause.message : cause.message;
      throw new SetupError(`Cloudflare did not answer (${reason}). Run the command again.`, { cause });
    });
  }

  async #readCredentials(): Promise<Record<string, string>> {
    const { CLOUDFLARE_API_TOKEN } = this.env;
    if (CLOUDFLARE_API_TOKEN) return { Authorization: `Bearer ${CLOUDFLARE_API_TOKEN}` };
    const output = await this.wrangler(['auth', 'token', '--json']).catch((cause: unknown) => {
      throw new SetupError('Cloudflare does not know who you are. Run "npx wrangler login" first.', {
        cause,
      });
    });
    const login = parseOutput<{ token: string } | { key: string; email: string }>(output);
    return 'token' in login
      ? { Authorization: `Bearer ${login.token}` }
      : { 'X-Auth-Key': login.key, 'X-Auth-Email': login.email };
  }
}
