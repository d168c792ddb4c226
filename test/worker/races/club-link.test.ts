// A club's standing link to its race room.
import { expect, test } from 'vitest';
import { Racer } from '../../support/racer.ts';
import { expectRefusal, signUp, Visitor } from '../support.ts';
import { kept, MINUTE_MS, useRaces } from './support.ts';

const { server, pass, startRound } = useRaces();

async function clubOfTwo() {
  const [mina, sam] = [await signUp(server, 'Mina'), await signUp(server, 'Sam')];
  const { club } = (await mina.send('POST', '/api/clubs', { name: 'Family' })).json;
  await sam.send('POST', '/api/clubs/join', { invite: club.invite });
  const path = `/api/clubs/${club.id}`;
  return { mina, sam, club, path, race: async () => (await mina.get(`${path}/race`)).json.race };
}
const visit = (code: string, cookie?: string) => kept(new Racer(server.url, code, undefined, cookie));

test('the link is posted on Monday and raced on Friday, and the club sees who is in the room', async () => {
  const { path, race } = await clubOfTwo();
  const { code, names } = await race();
  expect([names, await server.inspectRace(code)]).toEqual([[], { stored: {}, alarmInMs: null }]);
  expectRefusal(await (await signUp(server, 'Zoe')).get(`${path}/race`), 404, 'not-found');
  expect((await new Visitor(server).get(`/race/${code.toUpperCase()}에서`)).text).toContain(`/race/${code}?`);
  const early = kept(await Racer.join(server.url, code, 'Early'));
  await pass(4 * 24 * 60 * MINUTE_MS, code);
  expect([await early.closed, (await server.inspectRace(code)).stored]).toEqual(['ended', {}]);

  const racers = [
    kept(await Racer.join(server.url, code, 'Mina')),
    kept(await Racer.join(server.url, code, 'Guest')),
  ];
  await startRound(racers);
  expect(await race()).toEqual({ code, names: ['Mina', 'Guest'] });
  racers[1].socket.close();
  await racers[0].until(({ seats }) => seats[1].isAway);
  expect((await race()).names).toEqual(['Mina']);
});

test('it turns a removed member away; once replaced it leads only members to the room, and it ends with the club', async () => {
  const { mina, sam, club, path, race } = await clubOfTwo();
  const old = (await race()).code;
  kept(await Racer.join(server.url, old, 'Sam'));
  await mina.send('DELETE', `${path}/members/2`);
  expect([await visit(old, sam.cookie).closed, (await race()).code]).toEqual(['replaced', old]);
  await mina.send('POST', `${path}/invite`);
  const { code, names } = await race();
  expect([code === old, names]).toEqual([false, []]);
  expectRefusal(await sam.get(`${path}/race`), 404, 'not-found');
  const signedOut = `${mina.cookie.slice(0, -32)}${'0'.repeat(32)}`;
  for (const cookie of ['', sam.cookie, signedOut]) expect(await visit(old, cookie).closed).toBe('replaced');
  expect((await visit(old, mina.cookie).until(() => true)).notices[0].code).toBe(code);

  await mina.send('DELETE', `${path}/members/me`);
  for (const dead of [code, `${code.slice(0, 11)}${'z'.repeat(club.id.length + 2)}`])
    expect(await visit(dead, mina.cookie).closed).toBe('replaced');
});
