// The languages that this device has shown. The page notes them in a cache, because that is storage which the service
// worker can read too, and it stores no other language in advance.
const CACHE = 'languages-shown';

export async function noteLanguage(code: string): Promise<void> {
  await (await caches.open(CACHE)).put(`/${code}`, new Response());
}

export async function notedLanguages(): Promise<string[]> {
  const notes = await (await caches.open(CACHE)).keys();
  return notes.map(({ url }) => new URL(url).pathname.slice(1));
}
