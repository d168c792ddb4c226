import { expect, test } from 'vitest';
import { pendingMigrations } from '../../cli/shards/migrations.ts';
import { progressOf } from '../support/progress.ts';
import { expectCountersToEqualRecount, Visitor } from '../worker/support.ts';
import { LINKS, LOCAL_STORAGE, RELEASED_STORES, SERVICE, useReleasedDatabase } from './release.ts';

const server = useReleasedDatabase();

/** A later release may add fields to an answer. */
async function expectAnswers(visitor: Visitor, answers: Record<string, object>) {
  for (const [path, answer] of Object.entries(answers)) {
    // The first release answered the whole progress at a route of its own.
    const found =
      path === '/api/me/progress' ? { progress: await progressOf(visitor) } : (await visitor.get(path)).json;
    expect(found, path).toMatchObject(answer);
  }
}

test('every store of the release has a fixture', () => {
  expect(Object.keys(LOCAL_STORAGE).sort()).toEqual(RELEASED_STORES.map((key) => `bustle-park:${key}`));
});

test('the database is migrated, with its rank counters right', async () => {
  expect(await pendingMigrations((await server.sql('select name from d1_migrations')).results)).toEqual([]);
  await expectCountersToEqualRecount(server);
});

test('boards, rankings and runs are the same', () => expectAnswers(new Visitor(server), SERVICE.answers));

test.each(SERVICE.players)(
  '$player.name has the same ranks and progress, by the old cookie and by the recovery code',
  async ({ cookie, recoveryCode, answers }) => {
    await expectAnswers(Object.assign(new Visitor(server), { cookie }), answers);
    const elsewhere = new Visitor(server);
    await elsewhere.send('POST', '/api/session', { recoveryCode });
    await expectAnswers(elsewhere, answers);
  },
);

test.each(Object.entries<string>(LINKS.previews))(
  'the preview of %s names the same board and time',
  async (link, released) => {
    const { status, text } = await new Visitor(server).get(link);
    const [board, time] = released.split(' · ');
    const [, title] = /og:title" content="([^"]*)/.exec(text);
    expect([status, title.split(' · ')]).toEqual([200, expect.arrayContaining([board, time])]);
  },
);
