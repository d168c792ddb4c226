/** The bindings that wrangler.toml declares. */
export interface Env {
  readonly DB: D1Database;
  readonly BOARDS: KVNamespace;
  readonly ASSETS: Fetcher;
  readonly SIGN_UP_LIMIT: RateLimit;
  readonly SIGN_IN_LIMIT: RateLimit;
  readonly CARD_LIMIT: RateLimit;
  readonly WRITE_LIMIT: RateLimit;
  /** `static` serves the preview cards drawn at build time; anything else draws them. */
  readonly CARDS: string;
}
