import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type axe from 'axe-core';
import type { Page } from 'playwright-core';
import { expect } from 'vitest';

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** `region` is slow, and its findings are never serious. */
const OPTIONS: axe.RunOptions = { resultTypes: ['violations'], rules: { region: { enabled: false } } };

/** Fails on any serious or critical finding of axe-core in the page as it stands. */
export async function expectAccessible(page: Page): Promise<void> {
  // A script tag would be refused by the content security policy.
  if (!(await page.evaluate('"axe" in window'))) await page.evaluate(AXE);
  const { violations } = await page.evaluate<axe.AxeResults>(`axe.run(${JSON.stringify(OPTIONS)})`);
  const findings = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
  expect(findings, `axe at ${page.url()}: ${findings.join('; ')}`).toEqual([]);
}
