// All of one person's saves as a single value, to be taken to another browser or address and merged in there.
import * as z from 'zod/mini';
import { hashText } from '../../engine/core/hash.ts';
import { profileKey } from './profile.ts';
import { storage } from './storage.ts';

/** Each save's key without its profile, and its text as it is stored, so that its store checks and migrates it as ever. */
export const savesCopySchema = z.array(z.tuple([z.string().check(z.regex(/^[\w.:-]{1,64}$/)), z.string()]));

export type SavesCopy = z.infer<typeof savesCopySchema>;

/** What is true only of this browser at this address, such as who is signed in. It is neither copied nor taken in. */
export const STAYING = [
  'asked-to-back-up',
  'back-up-due',
  'clock',
  'count-one-in',
  'counts',
  'device',
  'erased',
  'park.race',
  'park.racer',
  'player',
  'profile',
  'profile-owners',
  'sign-up',
  'synced',
  'told-of-dark-mode',
  'told-to-keep',
  'turns',
];

const DRAFTS = ['cat.draft', 'workshop.park'];

/** What all the profiles of a browser share. Any other save belongs to one profile. */
export const SHARED = [
  ...DRAFTS,
  'chunkey.choices',
  'chunkey.tuning',
  'counting',
  'park.lessons',
  'settings',
  'vibration',
  'workshop.recipe',
];

/** A draft's key ends in a name of its own. */
const kindOf = (key: string): string => key.replace(/:[\da-f]+$/, '');
const isCopied = (key: string): boolean => !STAYING.includes(key) && !/\.(damaged|handover)/.test(key);
const storedKeyOf = (key: string): string => (SHARED.includes(kindOf(key)) ? key : profileKey(key));

/** The saves of the profile in use, with those that the browser's profiles share. */
export function copySaves(): SavesCopy {
  return storage.keys().flatMap((stored): SavesCopy => {
    // What waits to be merged into a save is part of it.
    const [ownKey = ''] = stored.split('.handover');
    const [key = ''] = ownKey.split('@');
    return isCopied(key) && storedKeyOf(key) === ownKey ? [[key, storage.get(stored) ?? '']] : [];
  });
}

/**
 * Merges a copy into the profile in use, and answers whether the browser had room for all of it. Nothing that is here is
 * replaced, and a second time changes nothing. Most stores come with their screens, so each text is left for its
 * store, which merges it at once if it is open, and otherwise as it opens.
 */
export function mergeSaves(copy: SavesCopy): boolean {
  const drafts = new Set(copySaves().flatMap(([key, text]) => (DRAFTS.includes(kindOf(key)) ? [text] : [])));
  return copy
    .filter(([key, text]) => isCopied(key) && !drafts.has(text))
    .map(([key, text]) => {
      const name = [0, 1].map((salt) => (hashText(text, salt) >>> 0).toString(16).padStart(8, '0')).join('');
      // Two drafts cannot be merged, so one that arrives is kept beside those that are here.
      const isDraft = DRAFTS.includes(kindOf(key));
      const leftKey = isDraft ? `${kindOf(key)}:${name}` : `${storedKeyOf(key)}.handover-${name}`;
      if (!storage.set(leftKey, text)) return false;
      storage.announce(leftKey);
      return true;
    })
    .every(Boolean);
}
