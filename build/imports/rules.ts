// Which code may import which. `npm run lint` holds every source file to these rules.

/**
 * The children of a folder in layers, from the top. A child may import only those in the layers below its own. Where a
 * folder is not listed, its children may import each other in any order, as long as no chain of imports leads back.
 */
export const LAYERS: Readonly<Record<string, readonly string[]>> = {
  '': ['test', 'build', 'cli', 'client', 'worker', 'art', 'engine', 'levels'],
  cli: ['commands', 'deploy operator games', 'local remote', 'shards', 'package'],
  client: ['home arcade', 'games', 'editor', 'play', 'online', 'ui', 'gfx', 'texts', 'platform'],
  'client/games': ['*'],
  'client/games/park': ['cabinet', 'social', 'editor record', 'modes', 'own-park music', 'board', 'saves'],
  worker: [
    'upkeep pages',
    'cards visits privacy',
    'clubs leagues races health',
    'ranking sync',
    'counts players boards',
    'names',
    'http words',
    'db',
    'runtime',
  ],
  engine: ['*', 'level-files', 'site', 'core'],
};

interface Limit {
  /** The importing file, by its path from the project's root. */
  readonly from: RegExp;
  /** The imported file's path, or a package's name. */
  readonly to: RegExp;
  readonly reason: string;
}

/** What layers cannot say. A name that starts with `npm:` is a package's, Node's own included. */
export const LIMITS: readonly Limit[] = [
  {
    from: /^engine\/(?!level-files\/)/,
    to: /^npm:(?!zod\/mini$)/,
    reason: 'The engine uses no package but zod/mini, except to read files.',
  },
  { from: /^art\//, to: /^npm:/, reason: 'Art is pure, and uses no package.' },
  {
    from: /^(client|engine)\//,
    to: /^npm:node:/,
    reason: 'A browser has no Node.',
  },
  {
    from: /^worker\//,
    to: /^npm:node:(?!async_hooks$)/,
    reason: 'Of Node, the Worker has only what its flag nodejs_als gives.',
  },
  { from: /^cli\//, to: /^client\//, reason: 'The command serves the built client, and never imports it.' },
  {
    from: /^client\//,
    to: /^worker\/(?![^/]+\/types\.ts$)/,
    reason: "The client takes only types from the Worker, through a feature's types.ts.",
  },
  {
    from: /^client\/(home|arcade)\//,
    to: /^client\/games\/(?![^/]+\/cabinet\/cabinet\.tsx$)/,
    reason: 'Home and the arcade know a game only by its cabinet.',
  },
  {
    from: /^client\/[^/]+\//,
    to: /^client\/[^/]+$/,
    reason: 'The files at the top of the client wire the rest together, and nothing below imports them.',
  },
];
