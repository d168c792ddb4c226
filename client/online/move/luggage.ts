// What a player takes from the park's old address to its new one. It goes in a link's fragment, which reaches no server.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as z from 'zod/mini';
import { savesCopySchema } from '../../platform/saves-copy.ts';

export const MOVE_PATH = '/account/move';

export const luggageSchema = z.object({
  saves: savesCopySchema,
  /** The token signs in once. */
  pass: z.optional(
    z.object({
      id: z.string(),
      name: z.string(),
      avatar: z.optional(z.int().check(z.minimum(0))),
      token: z.string(),
    }),
  ),
});

export type Luggage = z.infer<typeof luggageSchema>;

/** No address of the game's has such a fragment, so the page takes it out of the address bar as it opens. */
const MARK = '#~';
/** Firefox opens no address of over a mebibyte. */
const LONGEST_FRAGMENT = 1_000_000;
/** More than any browser's local storage holds. */
const MOST_BYTES = 16_000_000;

/** Gives nothing if it is too much for a link. */
export function pack(luggage: Luggage): string | undefined {
  const fragment = MARK + btoa(strFromU8(deflateSync(strToU8(JSON.stringify(luggage))), true));
  return fragment.length <= LONGEST_FRAGMENT ? fragment : undefined;
}

export function unpack(fragment: string): Luggage | undefined {
  if (!fragment.startsWith(MARK) || fragment.length > LONGEST_FRAGMENT) return undefined;
  try {
    const packed = strToU8(atob(decodeURIComponent(fragment.slice(MARK.length))), true);
    return luggageSchema.parse(
      JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MOST_BYTES) }))),
    );
  } catch {
    return undefined;
  }
}
