import { useLayoutEffect, useState } from 'preact/hooks';

/**
 * What `load` resolves to: `undefined` until then, and `failed` if it rejects. It is called once, since a screen
 * is mounted afresh for each address.
 */
export function useLoaded<Value>(load: () => Promise<Value>): Value | 'failed' | undefined {
  const [loading] = useState(() => load().catch(() => 'failed' as const));
  const [loaded, setLoaded] = useState<Value | 'failed'>();
  useLayoutEffect(() => void loading.then((value) => setLoaded(() => value)), [loading]);
  return loaded;
}
