import { Agent, request } from 'node:http';

export interface Call {
  readonly path: string;
  readonly method?: string;
  readonly cookie?: string;
  readonly body?: string;
}

/** node:http, because `fetch` costs more a request than the server does, which would flatter every ratio. */
function send(url: string, agent: Agent, call: Call): Promise<string> {
  const { path, method, cookie, body } = call;
  return new Promise((resolve, reject) => {
    const options = { agent, method: method ?? (body ? 'POST' : 'GET'), headers: cookie ? { cookie } : {} };
    const outgoing = request(url + path, options, (response) => {
      const chunks: Buffer[] = [];
      response.on('data', (chunk) => chunks.push(chunk));
      response.on('end', () => {
        const text = Buffer.concat(chunks).toString();
        if (response.statusCode < 300) resolve(text);
        else reject(new Error(`${path} answered ${response.statusCode}: ${text}`));
      });
    });
    // The server may close a kept connection just as it is used again.
    outgoing.on('error', (error) =>
      outgoing.reusedSocket ? resolve(send(url, agent, call)) : reject(error),
    );
    outgoing.end(body);
  });
}

/** Sends every call over a few kept connections. Any answer but a success fails the benchmark. */
export async function drive(url: string, calls: readonly Call[], connections = 1) {
  const agent = new Agent({ keepAlive: true });
  const [answers, latenciesMs]: [string[], number[]] = [[], []];
  const pending = calls.entries();
  const startedAt = performance.now();
  try {
    await Promise.all(
      Array.from({ length: connections }, async () => {
        for (const [index, call] of pending) {
          const sentAt = performance.now();
          answers[index] = await send(url, agent, call);
          latenciesMs.push(performance.now() - sentAt);
        }
      }),
    );
  } finally {
    agent.destroy();
  }
  return { answers, latenciesMs, perSecond: (1000 * calls.length) / (performance.now() - startedAt) };
}
