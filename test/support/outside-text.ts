// Every parser of outside text that we wrote, with a good input for each, and the texts that are hardest on a parser.
// The fuzzing tests and `npm run bench inputs` both work from these lists.

import { readFileSync } from 'node:fs';
import { formatRoomLink, parseRoomLink } from '../../engine/cat/link.ts';
import { parseRoom } from '../../engine/cat/room-schema.ts';
import { readRoomFile } from '../../engine/cat/room-text.ts';
import { refuse } from '../../engine/core/result.ts';
import { dodgeChallenges } from '../../engine/dodge/challenge.ts';
import { openLevelFile } from '../../engine/level-files/level-file.ts';
import { MAX_CODE_LENGTH } from '../../engine/level-files/link-code.ts';
import { linkIn } from '../../engine/level-files/which-game.ts';
import { parseChallenge } from '../../engine/park/challenge.ts';
import { endlessLevel } from '../../engine/park/endless/make.ts';
import { LIMITS } from '../../engine/park/level.ts';
import { parseLevel } from '../../engine/park/level-schema.ts';
import { readLevelFile } from '../../engine/park/level-text.ts';
import { splitMoves } from '../../engine/park/moves.ts';
import { RACE } from '../../engine/park/race/protocol.ts';
import { formatLevelLink, parseLevelLink } from '../../engine/park/workshop/link.ts';
import { readLevelTree } from '../../engine/prism/level-text.ts';
import { cleanAddress } from '../../engine/site/address.ts';
import { readChallenge } from '../../engine/site/challenge.ts';
import { obey, parseCommand } from '../../worker/races/commands.ts';
import { advance, newRoom } from '../../worker/races/room.ts';
import { solved, TODAY } from '../worker/support.ts';

/** Each is repeated to fill a field. They grow when normalised, pile up, nest, or nearly match one of our patterns. */
export const HOSTILE_UNITS = [
  ...['ﷺ', '㍿', '\u0315\u0300', '각', 'Ａ가', '👩‍👩‍👧', '\u200B', '\u00A0', ' ', '\n', '\n> '],
  ...[
    'a',
    'h',
    '1',
    'a ',
    'a.',
    'a-',
    '1-',
    '/a',
    '%41a',
    '%',
    '/p?',
    '[',
    '{"a":',
    '"',
    '\\',
    'a=b; ',
    'TRUE,',
  ],
];

const PROSE = 'The park opens at nine, and 손님들이 줄을 서요. ';

/** As many of a unit as fit in so many bytes of UTF-8. */
export const fill = (unit: string, bytes: number) =>
  unit.repeat(Math.max(0, Math.floor(bytes / Buffer.byteLength(unit))));
export const prose = (bytes: number) =>
  fill(PROSE, bytes) + '.'.repeat(Math.max(0, bytes) % Buffer.byteLength(PROSE));

const levelText = (path: string) => readFileSync(`levels/${path}.json`, 'utf8');
const [park, room, prism] = ['park/031', 'cat/cat-20', 'prism/020'].map(levelText);
const parkLink = formatLevelLink({ level: parseLevel(JSON.parse(park)).value, zone: 'lake' });
const codeOf = (link: string) => link.slice(link.indexOf('#'));
const pathOf = (text: string) => cleanAddress({ pathname: text, search: '', hash: '' }).pathname;
const { fileBytes } = LIMITS;

/** A room in its first round. */
const race = newRoom(1, 'seed', 0);
for (const key of ['Mina', 'Jun']) obey(race, key, { type: 'join', name: key }, 0);
obey(race, 'Mina', { type: 'start', round: 1 }, 0);
advance(race, RACE.countdownMs);
const actions = splitMoves(endlessLevel(race.round.board).solution).slice(0, 2);

/** Each message finds the room as it was. */
const hearFrom = (key: string) => (text: string) => {
  const command = parseCommand(text);
  const racers = race.round.racers.map((racer) => ({ ...racer, actions: [] }));
  const room = { ...race, seats: [...race.seats], round: { ...race.round, racers } };
  return command.ok ? obey(room, key, command.value, RACE.countdownMs) : command;
};

function readPrism(text: string) {
  const tree = openLevelFile(text, fileBytes);
  return tree.ok ? readLevelTree(tree.value) : tree;
}

function findLink(text: string) {
  const link = linkIn(text, fileBytes);
  return link ? parseLevelLink(link.code) : refuse({ code: 'no-link' });
}

/** Each gives a `Result`. */
export const PARSERS = [
  { name: "a park's file", bytes: fileBytes, good: park, parse: (text) => readLevelFile(text, parseLevel) },
  { name: "a room's file", bytes: fileBytes, good: room, parse: (text) => readRoomFile(text, parseRoom) },
  { name: 'a Prism file', bytes: fileBytes, good: prism, parse: readPrism },
  { name: 'a pasted message', bytes: fileBytes, good: `Try https://park.test${parkLink}`, parse: findLink },
  { name: "a park's link", bytes: MAX_CODE_LENGTH, good: codeOf(parkLink), parse: parseLevelLink },
  {
    name: "a room's link",
    bytes: MAX_CODE_LENGTH,
    good: codeOf(formatRoomLink(JSON.parse(room))),
    parse: parseRoomLink,
  },
  {
    name: "a challenge's link",
    bytes: 4096,
    good: '/c/42/83/3/3',
    parse: (text) => parseChallenge(pathOf(text)),
  },
  {
    name: "an arcade challenge's link",
    bytes: 4096,
    good: '/vs/dodge/123456/4210/63/v1',
    parse: (text) => readChallenge(dodgeChallenges, pathOf(text)),
  },
  {
    name: "a race's join",
    bytes: RACE.messageLength,
    good: '{"type":"join","name":"민아 Park"}',
    parse: hearFrom('newcomer'),
  },
  {
    name: "a race's moves",
    bytes: RACE.messageLength,
    good: JSON.stringify({ type: 'play', round: 1, from: 0, actions }),
    parse: hearFrom('Mina'),
  },
];

const error = { release: 'Bq3x9_aZ', type: 'TypeError', stack: ['index-Bq3x9_aZ.js:1:2345'] };
const best = { stars: 3, peak: 2, ms: 9000 };

/** The routes that take a body, each with a good one for a player who has a club. */
export function bodiesFor({ recoveryCode, club }) {
  const signed = { authenticatorData: 'AAAA', clientDataJSON: 'e30' };
  return [
    ['POST', '/api/players', { name: '민아 Park', key: 'a'.repeat(32) }],
    ['PATCH', '/api/me', { name: '민아 Park' }],
    ['PUT', '/api/me/avatar', { avatar: 7 }],
    ['POST', '/api/session', { recoveryCode }],
    ['POST', '/api/session', { token: 'A'.repeat(32) }],
    [
      'POST',
      '/api/session',
      { passkey: { id: 'AAAA', response: { ...signed, signature: 'AAAA', userHandle: 'AAAA' } } },
    ],
    [
      'POST',
      '/api/me/passkeys',
      { id: 'AAAA', response: { ...signed, publicKey: 'AAAA', publicKeyAlgorithm: -7 } },
    ],
    ['POST', '/api/me/recovery-code/check', { recoveryCode }],
    ['POST', '/api/me/recovery-code/saved', { recoveryCode }],
    ['POST', `/api/daily/${TODAY}/scores`, { ...solved(TODAY), tries: 1 }],
    ['POST', '/api/me/sync', { since: 0, after: '', facts: { 'park.level': { 1: best } } }],
    ['POST', '/api/clubs/join', { invite: club.invite }],
    ['PATCH', `/api/clubs/${club.id}`, { name: 'Family' }],
    ['PATCH', '/api/me/tier', { takesPart: true }],
    ['POST', '/api/reports', { name: '민아 Park', place: 'ranking' }],
    ['POST', '/api/counts', { days: { [TODAY]: { players: 1 } }, errors: [error], oneIn: 1 }],
  ];
}

/** The addresses that end in outside text, each with a good ending. */
export function addressesFor({ club }) {
  return [
    ['/api/invitations/', club.invite],
    ['/api/daily/', TODAY],
    [`/api/daily/${TODAY}/ranking?list=`, 'both'],
    [`/api/daily/${TODAY}/ranking/me?with=`, 'ranking'],
    ['/api/visit?opens&since=', '0'],
    ['/api/visit?since=0&opens=', '1'],
    ['/api/clubs/', club.id],
    [`/api/clubs/${club.id}?date=`, TODAY],
    ['/club/', club.invite],
    ['/c/', '42/83/4/1'],
    ['/c/42/83/4/1?lang=', 'en'],
    ['/c/42/83/4/1/card.png?lang=', 'en'],
    ['/vs/', 'dodge/123456/4210/63/v1'],
    ['/race/', 'bcdfghjkmn'],
    ['/', 'nowhere'],
  ];
}

/** The headers that `POST /api/counts` and `GET /api/session` read between them. */
export const HEADERS = ['Cookie', 'User-Agent', 'Origin', 'Api-Version', 'CF-Connecting-IP'];

/** The path of every value in some JSON. A list's first entry stands for the rest. */
export function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  const keys = Array.isArray(value) ? Object.keys(value).slice(0, 1) : Object.keys(value);
  return [path, ...keys.flatMap((key) => pathsIn(value[key], [...path, key]))];
}

/** JSON text in which the value at a path is replaced by some other JSON text. */
export function withValue(value, path, json: string): string {
  if (path.length === 0) return json;
  const copy = structuredClone(value);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = '@@';
  return JSON.stringify(copy).replace('"@@"', () => json);
}
