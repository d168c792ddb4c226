// The park's whole progress, sent and read through `POST /api/me/sync` as a device does.
import { factsOfProgress, progressOfFacts } from '../../engine/park/facts.ts';
import { NO_PROGRESS, type Progress } from '../../engine/park/progress.ts';
import { groupFacts, MOST_FACTS_A_SYNC } from '../../engine/site/facts.ts';

/** A `Visitor`, or anything else that sends JSON with a player's cookie. */
interface Sender {
  send(method: string, path: string, body: object): Promise<{ json }>;
}

async function sync(sender: Sender, body: object) {
  const { json } = await sender.send('POST', '/api/me/sync', body);
  if (json.error) throw new Error(json.error.message);
  return json;
}

export async function sendProgress(sender: Sender, progress: Partial<Progress>): Promise<void> {
  const facts = factsOfProgress({ ...NO_PROGRESS, ...progress });
  let since = 0;
  while (facts.length > 0)
    since = (await sync(sender, { since, facts: groupFacts(facts.splice(0, MOST_FACTS_A_SYNC)) })).revision;
}

/** No date is left out for being in the future, so a test sees all that the server kept. */
export async function progressOf(sender: Sender): Promise<Progress> {
  const facts = {};
  let after: string | undefined;
  do {
    const answer = await sync(sender, { since: 0, after, facts: {} });
    for (const [kind, values] of Object.entries<object>(answer.facts))
      facts[kind] = { ...facts[kind], ...values };
    after = answer.next;
  } while (after);
  return progressOfFacts(facts, '9999-12-31');
}

/** The player of a browser's page. */
export function senderOf(page, origin: string): Sender {
  return {
    send: async (method, path, data) => ({
      json: await (await page.request.fetch(origin + path, { method, data })).json(),
    }),
  };
}
