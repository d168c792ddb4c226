// A player's pass, settings and privacy, and what the server can refuse.
import type en from './en/account.ts';
import { defineCatalogue } from './language.ts';

const section = defineCatalogue(import.meta.glob<typeof en>('./*/account.ts', { import: 'default' }));

export const online = section('online');
export const account = section('account');
export const avatars = section('avatars');
export const qr = section('qr');
export const progressFile = section('progressFile');
export const access = section('access');
export const move = section('move');
export const privacy = section('privacy');
export const settings = section('settings');
