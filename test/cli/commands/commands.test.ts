import { execFile } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { dailyLevel } from '../../../engine/park/daily.ts';
import { endlessLevel } from '../../../engine/park/endless/make.ts';
import { dateInKorea } from '../../../engine/site/calendar.ts';
import worked from '../../engine/park/cases/park.json';
import { CAMPAIGN } from '../../engine/park/support/campaign.ts';
import { EXAMPLE, EXAMPLE_TEXT, exampleWith } from '../../engine/park/support/example.ts';
import { FREE_TEACUPS } from '../../engine/park/support/slow-boards.ts';

const folder = mkdtempSync(join(tmpdir(), 'bustle-park-cli-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, content) {
  writeFileSync(join(folder, name), typeof content === 'string' ? content : JSON.stringify(content));
  return name;
}

/** Runs the built command in the scratch folder. */
function run(...args) {
  return new Promise((done) => {
    const options = { cwd: folder, env: { ...process.env, TZ: 'America/Los_Angeles' } };
    execFile(process.execPath, [resolve('dist/cli/main.js'), ...args], options, (error, stdout, stderr) =>
      done({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

async function json(...args) {
  const { status, stdout, stderr } = await run(...args, '--json');
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return JSON.parse(stdout);
}

async function expectFailure(args, message) {
  const { status, stdout, stderr } = await run(...args);
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain(message);
  expect(stderr).not.toMatch(/^\s+at /m);
}

const example = file('example.json', EXAMPLE_TEXT);
const draft = file('draft.json', { ...EXAMPLE, minBays: undefined, target: undefined, solution: undefined });

describe('bustle-park', () => {
  it('lists its commands, each with its own help', async () => {
    const { stdout } = await run('--help');
    for (const command of [
      'serve',
      'deploy',
      'operator',
      'daily',
      'endless',
      'replay',
      'solve',
      'check',
      'generate',
      'curve',
    ])
      expect(stdout).toMatch(new RegExp(`^  ${command} `, 'm'));
    expect((await run('solve', '--help')).stdout).toContain('--no-slides');
  });

  it('suggests the command that was meant', () => expectFailure(['solv'], 'Did you mean solve?'));
});

describe('daily', () => {
  it("prints a date's level, which passes the check", async () => {
    const { stdout } = await run('daily', '2026-05-05', '--json');
    expect(JSON.parse(stdout)).toEqual(dailyLevel('2026-05-05'));
    expect(await json('check', file('daily.json', stdout))).toEqual([]);
  });

  it("draws today's park in Korea, without its solution", async () => {
    const before = dateInKorea(Date.now());
    const { stdout } = await run('daily');
    const [, date] = /^Park no\. \d+, (\S+)\n/.exec(stdout);
    expect([before, dateInKorea(Date.now())]).toContain(date);
    expect(stdout).toContain(dailyLevel(date).queue);
    expect(stdout).not.toContain(dailyLevel(date).solution);
  });

  it('refuses a date that has no park', () => expectFailure(['daily', '2026-02-30', '--json'], 'YYYY-MM-DD'));
});

describe('endless', () => {
  it("prints a board's level, which passes the check", async () => {
    const { stdout } = await run('endless', '7', '1234', '--json');
    expect({ obstacles: [], ...JSON.parse(stdout) }).toEqual(endlessLevel({ grade: 7, number: 1234 }));
    expect(await json('check', file('endless.json', stdout))).toEqual([]);
  });

  it('draws a board under its twist, without its solution, from a number as the game shows it', async () => {
    const { stdout } = await run('endless', '7', '1,234');
    const { queue, solution } = endlessLevel({ grade: 7, number: 1234 });
    expect(stdout).toMatch(/^Endless grade 7, no\. 1234: rainbow\n/);
    expect(stdout).toContain(queue);
    expect(stdout).not.toContain(solution);
  });

  it('prints a Master board, which passes the check', async () => {
    const [drawn, { stdout }] = await Promise.all([
      run('endless', '15', '7'),
      run('endless', '15', '7', '--json'),
    ]);
    expect(drawn.stdout).toMatch(/^Master grade 15, no\. 7\n/);
    expect(JSON.parse(stdout).id).toBe('e15-7');
    expect(await json('check', file('master.json', stdout))).toEqual([]);
  });

  it.each([
    ['16', '1', 'from 1 to 15.'],
    ['11', '201', 'from 1 to 200.'],
    ['1', '1000000', 'from 1 to 999999.'],
    ['1', '1e3', 'from 1 to 999999.'],
  ])('refuses grade %s, number %s', (grade, number, reason) =>
    expectFailure(['endless', grade, number], reason),
  );
});

describe('replay', () => {
  it('prints the shape of the worked examples', async () => {
    const {
      level,
      moves,
      expect: expected,
    } = worked.cases.find((each) => each.moves.includes('paint:') && each.expect.status);
    expect(await json('replay', file('worked.json', worked.levels[level]), moves)).toEqual(expected);
  });

  it('names the refused move, and fails', async () => {
    const stderr = 'example.json: move 2 ("a") is refused: ride a is blocked by ride b\n';
    expect(await run('replay', example, 'b+1 a', '--json')).toEqual({
      status: 1,
      stdout: '{"refused":2}\n',
      stderr,
    });
  });

  it("works out a draft's target, and takes moves unquoted", async () => {
    expect(await json('replay', example, 'b', 'a')).toMatchObject({ peak: 2, stars: 2 });
    expect(await json('replay', draft, 'b', 'a')).toMatchObject({ peak: 2, stars: 3 });
  });

  it('draws the depot as the moves leave it', async () => {
    const { stdout } = await run('replay', example, 'b+2');
    expect(stdout.split('\n').slice(1, 4)).toEqual([
      ' .    .   bB<= bB<=',
      ' .   aR^   .    .',
      ' .   aR^   .   (~)',
    ]);
  });
});

describe('solve', () => {
  it('finds the fewest bays, with or without slides', async () => {
    expect(await json('solve', draft)).toEqual({ minBays: 1, solution: 'b+2 a b' });
    expect(await json('solve', example, '--no-slides')).toEqual({ minBays: 2, solution: 'b a' });
  });

  it('prints nulls for an unsolvable park', async () => {
    expect(await json('solve', file('one-bay.json', { ...EXAMPLE, bays: 1 }), '--no-slides')).toEqual({
      minBays: null,
      solution: null,
    });
  });

  it('fails when the budget runs out', () =>
    expectFailure(['solve', file('slow.json', FREE_TEACUPS), '--json'], 'out of budget after 50000 states'));
  it('takes another budget', () => expectFailure(['solve', example, '--budget', '1'], 'out of budget'));
  it('refuses a budget that is no count', () =>
    expectFailure(['solve', example, '--budget', '1e3'], 'whole number'));
  it('names the line of a fault', () =>
    expectFailure(
      ['solve', file('bad.json', exampleWith('"up"', '"north"'))],
      'bad.json:5: rides[0].dir: must be',
    ));
});

describe('check', () => {
  it('passes every campaign file', async () => {
    const paths = readdirSync('levels/park').map((name) => resolve('levels/park', name));
    const { status, stdout } = await run('check', ...paths);
    expect([status, stdout.match(/: ok: /g).length]).toEqual([0, 60]);
  });

  it('goes on after a bad file, and lists the file, field and cause of each finding', async () => {
    truncateSync(join(folder, file('huge.json', '')), 2 ** 31);
    const files = [
      file('overlap.json', exampleWith('[1, 2]', '[1, 1]')),
      example,
      'absent.json',
      '.',
      'huge.json',
      file('chess.json', { game: 'chess' }),
      file('bare.json', {}),
    ];
    const { status, stdout, stderr } = await run('check', '--json', ...files);
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject([
      {
        file: 'overlap.json',
        line: 6,
        field: 'rides[1].at',
        cell: [1, 1],
        code: 'overlap',
        message: 'ride b overlaps ride a',
      },
      { file: 'absent.json', code: 'unreadable', message: 'there is no such file' },
      { file: '.', code: 'unreadable' },
      { file: 'huge.json', code: 'too-large' },
      { file: 'chess.json', field: 'game', code: 'not-one-of' },
      { file: 'bare.json', field: 'game', code: 'missing-field' },
    ]);
    expect(stderr).toContain('overlap.json:6: rides[1].at: ride b overlaps ride a (cell [1, 1])\n');
  });
});

describe('generate', () => {
  it('refuses an unknown game', () => expectFailure(['generate', 'chess'], 'park'));
  it('says so at once when it cannot write', () =>
    expectFailure(['generate', 'park', '--levels', example], 'ENOTDIR'));
});

describe('curve', () => {
  it('measures the rates that the files publish', async () => {
    const points = await json('curve', '--levels', resolve('levels'));
    expect(points.map(({ measured }) => Math.round(3 * measured.clearPercent))).toEqual(
      CAMPAIGN.map(({ level }) => level.bot.clears),
    );
  });
});
