// Ends a CI run with what failed and why, and one line that sums Vitest's JSON reports.
import { existsSync, readFileSync } from 'node:fs';
import { relative } from 'node:path';
import * as z from 'zod/mini';

const REASON_LINES = 4;
const LINE_LENGTH = 300;

const testSchema = z.object({
  status: z.string(),
  fullName: z.string(),
  failureMessages: z.array(z.string()),
});
const reportSchema = z.object({
  numPassedTests: z.number(),
  testResults: z.array(
    z.object({
      name: z.string(),
      status: z.string(),
      message: z.string(),
      assertionResults: z.array(testSchema),
    }),
  ),
});

let passed = 0;
let failed = 0;

function reportFailure(what: string, reason: string): void {
  failed++;
  const lines = reason.split('\n').filter((line) => line.trim() !== '' && !line.includes('/node_modules/'));
  // A long reason would otherwise hide the line of the test itself.
  const shown = new Set([
    ...lines.slice(0, REASON_LINES),
    ...lines.filter((line) => line.includes('.test.ts:')).slice(-1),
  ]);
  console.log(
    [`FAIL ${what}`, ...[...shown].map((line) => `  ${line.trim().slice(0, LINE_LENGTH)}`)].join('\n'),
  );
}

for (const file of process.argv.slice(2)) {
  if (!existsSync(file)) {
    console.error(`${file} was not written, so its tests did not run`);
    process.exitCode = 1;
    continue;
  }
  const report = reportSchema.parse(JSON.parse(readFileSync(file, 'utf8')));
  passed += report.numPassedTests;
  for (const { name, status, message, assertionResults } of report.testResults) {
    const path = relative('.', name);
    const failures = assertionResults.filter((test) => test.status === 'failed');
    for (const { fullName, failureMessages } of failures)
      reportFailure(`${path} > ${fullName}`, failureMessages.join('\n'));
    // A file that fails to load, or in a hook, has no failed test of its own.
    if (status === 'failed' && failures.length === 0) reportFailure(path, message);
  }
}
console.log(`${passed} passed, ${failed} failed`);
if (failed > 0) process.exitCode = 1;
