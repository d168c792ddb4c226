/** Cloudflare's names for where a database or a Durable Object may be asked to live. */
export const REGIONS = ['apac', 'oc', 'weur', 'eeur', 'wnam', 'enam'] as const;

export type Region = (typeof REGIONS)[number];

/** The daily park turns over at midnight in Korea, so that is where most players are expected. */
export const USUAL_REGION: Region = 'apac';

export function regionNamed(name: string | undefined): Region | undefined {
  return REGIONS.find((region) => region === name?.trim().toLowerCase());
}
