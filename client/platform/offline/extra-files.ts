// What the page and the service worker agree on.

/** Held in shared mode by every tab with a run on screen. */
export const RUN_LOCK = 'bustle-park:run';

/** A file that the service worker stores for some visitors only. */
export interface ExtraFile {
  readonly url: string;
  /** It is stored only once this language has been shown. */
  readonly language?: string;
  /** It belongs to an arcade game or an editor, which a first visit stores only if it is used. */
  readonly isArcade?: boolean;
}

/** A page's request to store the extra files that are missing. */
export interface StoreMessage {
  readonly type: 'STORE';
  readonly includesArcade: boolean;
}
