// Finds the imports that break the rules: static, lazy and of types alike, and the files that start a Web Worker.
import { posix } from 'node:path';
import { LAYERS, LIMITS } from './rules.ts';

interface Import {
  readonly from: string;
  readonly to: string;
}

/** Where an import passes from one child of a folder to another. */
interface Crossing extends Import {
  readonly parent: string;
  readonly source: string;
  readonly target: string;
}

/** The formatter gives every import this form. */
const SPECIFIER = /(?:\bfrom |\bimport[ (]\s{0,20}|\bnew URL\((?='\.))'([^'\n]{1,300})'/g;

/** A line for each fault. `sources` holds the text of each file, by its path from the project's root. */
export function findFaults(sources: ReadonlyMap<string, string>): string[] {
  const imports = [...sources].flatMap(([from, text]) =>
    [...text.matchAll(SPECIFIER)].map(([, name = '']) => ({
      from,
      to: name.startsWith('.') ? posix.join(posix.dirname(from), name) : `npm:${name}`,
    })),
  );
  const crossings = imports.flatMap((each) => crossingOf(each) ?? []);
  const fault = ({ from, to }: Import, reason: string): string => `${from} imports ${to}. ${reason}`;
  return [
    ...imports.flatMap((each) =>
      LIMITS.filter(({ from, to }) => from.test(each.from) && to.test(each.to)).map(({ reason }) =>
        fault(each, reason),
      ),
    ),
    ...crossings.flatMap((each) => {
      const reason = misdirection(each, crossings);
      return reason ? fault(each, reason) : [];
    }),
  ];
}

function crossingOf({ from, to }: Import): Crossing | undefined {
  const [here, there] = [from.split('/').slice(0, -1), to.split('/').slice(0, -1)];
  const depth = here.findIndex((name, index) => name !== there[index]);
  const [source, target] = [here[depth], there[depth]];
  if (to.startsWith('npm:') || !source || !target) return undefined;
  return { from, to, parent: here.slice(0, depth).join('/'), source, target };
}

function misdirection({ parent, source, target }: Crossing, all: readonly Crossing[]): string | undefined {
  const layers = LAYERS[parent]?.map((layer) => layer.split(' '));
  if (!layers) {
    const siblings = all.filter((each) => each.parent === parent);
    return leadsTo(siblings, target, source) ? `But ${target}/ leads back to ${source}/.` : undefined;
  }
  const depthOf = (child: string): number => {
    const listed = layers.findIndex((layer) => layer.includes(child));
    return listed >= 0 ? listed : layers.findIndex((layer) => layer.includes('*'));
  };
  const unlisted = [source, target].find((child) => depthOf(child) < 0);
  if (unlisted) return `Give ${unlisted}/ a layer in build/imports/rules.ts.`;
  return depthOf(source) < depthOf(target) ? undefined : `But ${target}/ is not in a layer below ${source}/.`;
}

function leadsTo(crossings: readonly Crossing[], start: string, goal: string): boolean {
  // A set's loop also visits what is added along the way.
  const reached = new Set([start]);
  for (const folder of reached) {
    for (const { source, target } of crossings) if (source === folder) reached.add(target);
  }
  return reached.has(goal);
}
