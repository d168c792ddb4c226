import type { Layer } from '../flats/flat.ts';
import type { Portrait } from '../subjects.ts';

export interface Picture extends Portrait {
  /** What lies flat beneath the drawing. */
  readonly ground?: readonly Layer[];
}

/** Pictures that are shown together. The build scales them to one height, and puts them side by side in one file. */
export interface Sheet {
  /** In pixels. */
  readonly height: number;
  readonly pictures: Readonly<Record<string, Picture>> | readonly Picture[];
  /** Each has a file of its own, for large pictures of which a screen shows few. */
  readonly isApart?: boolean;
}

/** A picture as a page finds it: its file, its width over its height, and its `object-position` there in percent. */
export type BuiltPicture = readonly [url: string, aspect: number, position: number];

export function byName<const Name extends string, Value>(
  names: readonly Name[],
  make: (name: Name) => Value,
): Record<Name, Value> {
  return Object.fromEntries(names.map((name) => [name, make(name)])) as Record<Name, Value>;
}
