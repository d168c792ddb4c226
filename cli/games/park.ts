import { ok, type Result, refuse } from '../../engine/core/result.ts';
import type { JsonNode } from '../../engine/level-files/read-json.ts';
import { buildCampaign } from '../../engine/park/campaign/build.ts';
import type { Draft } from '../../engine/park/level.ts';
import { describeProblem } from '../../engine/park/level-findings.ts';
import { proveLevel } from '../../engine/park/level-proof.ts';
import { parseDraft } from '../../engine/park/level-schema.ts';
import { formatLevel, type Parser, readLevelTree } from '../../engine/park/level-text.ts';
import { LEVEL_COUNT } from '../../engine/park/zones.ts';
import { formatReport, loadLevelFile, type Report } from '../level-files.ts';
import { fail } from '../output.ts';
import type { Game } from './game.ts';

export const park: Game = {
  name: 'park',
  check(file, { budget }) {
    const level = read(file, (data) => proveLevel(data, budget));
    if (!level.ok) return level;
    const { minBays, target, solution } = level.value;
    return ok({ summary: `minBays ${minBays}, target ${target}, solution "${solution}"` });
  },
  maker: {
    levelCount: LEVEL_COUNT,
    *generate() {
      for (const { level, notes, tally } of buildCampaign()) {
        yield { name: `${level.id}.json`, text: formatLevel(level, notes), tally };
      }
    },
  },
};

/** The playable board in a file. If there is none, this says why and fails the command. */
export async function loadDraft(path: string): Promise<Draft | undefined> {
  const file = await loadLevelFile(path);
  const draft = file.ok ? read(file.value, parseDraft) : file;
  if (draft.ok) return draft.value;
  fail(...draft.error.map((report) => formatReport(path, report)));
  return undefined;
}

function read<Value>(file: JsonNode, parse: Parser<Value>): Result<Value, Report[]> {
  const parsed = readLevelTree(file, parse);
  return parsed.ok
    ? parsed
    : refuse(parsed.error.map((finding) => ({ ...finding, message: describeProblem(finding) })));
}
