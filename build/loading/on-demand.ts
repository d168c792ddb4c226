import { ON_DEMAND } from './plan.ts';

/** As much of a built chunk as tells what it brings with it. */
export interface Chunk {
  readonly fileName: string;
  readonly isEntry: boolean;
  readonly moduleIds: readonly string[];
  /** The chunks it imports, at once or lazily, and the styles and other files it uses. */
  readonly uses: readonly string[];
}

/** The files that only the workshop and the arcade lead to. A first visit stores only those that it uses. */
export function onDemandFiles(chunks: readonly Chunk[]): string[] {
  const byName = new Map(chunks.map((chunk) => [chunk.fileName, chunk]));

  function reach(enters: (chunk: Chunk) => boolean): Set<string> {
    // A set's loop also visits what is added along the way.
    const reached = new Set(chunks.filter((chunk) => chunk.isEntry).map((chunk) => chunk.fileName));
    for (const fileName of reached) {
      for (const used of byName.get(fileName)?.uses ?? []) {
        const chunk = byName.get(used);
        if (!chunk || enters(chunk)) reached.add(used);
      }
    }
    return reached;
  }

  const park = reach((chunk) => !chunk.moduleIds.some((id) => ON_DEMAND.test(id)));
  return [...reach(() => true)].filter((fileName) => !park.has(fileName));
}
