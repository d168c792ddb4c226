/**
 * Pages send this with each request, and the Worker refuses a lower one as `too-old`, upon which the page keeps what it
 * has to send and updates itself. Raise it when the Worker would misread a page of the release before.
 */
export const API_VERSION = 1;

export const API_VERSION_HEADER = 'Api-Version';

/** A browser can give a WebSocket no header, so there the version is a parameter of the address. */
export const API_VERSION_PARAM = 'api-version';
