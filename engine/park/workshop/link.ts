import { ok, type Result, refuse } from '../../core/result.ts';
import { LINK_PATHS, type LinkRefusal, readCode, writeCode } from '../../level-files/link-code.ts';
import type { ParkFinding } from '../level-findings.ts';
import { parseLevel } from '../level-schema.ts';
import { readV1, type SharedLevel, writeV1 } from './link-v1.ts';

const VERSION = '1';

/** A valid level as a path and a fragment, which browsers never send to the server. Every level fits. */
export function formatLevelLink(shared: SharedLevel): string {
  return `${LINK_PATHS.park}#${writeCode(VERSION, (writer) => writeV1(writer, shared))}`;
}

/** Reads and validates a link's fragment. It never searches, so it is quick on any input. */
export function parseLevelLink(fragment: string): Result<SharedLevel, LinkRefusal<ParkFinding>> {
  const shared = readCode(fragment, VERSION, readV1);
  if (!shared.ok) return shared;
  const { level, zone } = shared.value;
  const valid = parseLevel(level);
  return valid.ok ? ok({ level: valid.value, zone }) : refuse({ code: 'invalid', findings: valid.error });
}
