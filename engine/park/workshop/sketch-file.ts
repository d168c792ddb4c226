import { ok, refuse } from '../../core/result.ts';
import { type NearMiss, quote } from '../../level-files/finding.ts';
import { openLevelFile } from '../../level-files/level-file.ts';
import type { LinkRefusal } from '../../level-files/link-code.ts';
import type { JsonNode } from '../../level-files/read-json.ts';
import { foldName, likelyWord } from '../../level-files/spelling.ts';
import { linkIn } from '../../level-files/which-game.ts';
import { type Draft, LIMITS } from '../level.ts';
import type { ParkFinding } from '../level-findings.ts';
import { proveLevel } from '../level-proof.ts';
import { formatLevel, readLevelTree } from '../level-text.ts';
import { ZONES, type Zone } from '../zones.ts';
import { resized } from './edit-depot.ts';
import { parseLevelLink } from './link.ts';
import { type Sketch, sketchBoardSchema, sketchOf, withoutProof } from './sketch.ts';

export interface SketchFile {
  /** Also present beside findings, when the editor can show the board for them to be mended. */
  readonly sketch?: Sketch;
  /** What `bustle-park check` finds, or else a misspelt `zone`, which only the editor reads. */
  readonly findings: readonly ParkFinding[];
  /** It held a level's link, which could not be opened. */
  readonly badLink?: LinkRefusal<ParkFinding>;
}

/** Reads a level's file, or a message with a level's link in it. */
export function readSketchFile(file: Uint8Array | string): SketchFile {
  const pasted = linkIn(file, LIMITS.fileBytes);
  if (pasted?.game === 'park') {
    const link = parseLevelLink(pasted.code);
    if (!link.ok) return { findings: [], badLink: link.error };
    // Opening a link does not search for fewer bays, so the editor proves the board again.
    return { sketch: sketchOf(withoutProof(link.value.level), link.value.zone), findings: [] };
  }
  const tree = openLevelFile(file, LIMITS.fileBytes);
  if (!tree.ok) return { findings: tree.error };
  const zone = zoneNoteOf(tree.value);
  const level = readLevelTree(tree.value, proveLevel);
  if (level.ok) return { sketch: sketchOf(level.value, zone), findings: findZoneSlip(tree.value) };

  const loose = readLevelTree(tree.value, (data) => {
    const parsed = sketchBoardSchema.safeParse(data);
    return parsed.success ? ok(parsed.data) : refuse([]);
  });
  if (!loose.ok) return { findings: level.error };
  // Its proof may be what is wrong, and a piece outside the depot could not be picked up.
  const board = withoutProof(loose.value);
  return { sketch: sketchOf(resized(board, board), zone), findings: level.error };
}

/** The same layout as a campaign file, with the scenery as the same note. */
export function formatSketchFile(board: Draft, zone: Zone): string {
  return formatLevel(board, { zone });
}

function fieldOf(root: JsonNode, name: string): JsonNode | undefined {
  return root.type === 'object'
    ? root.fields.find(([written]) => foldName(written) === name)?.[1]
    : undefined;
}

function zoneNoteOf(root: JsonNode): Zone | undefined {
  const note = fieldOf(root, 'zone');
  return ZONES.find((zone) => note?.type === 'scalar' && foldName(String(note.value)) === zone);
}

/** An unknown zone gives the first one's scenery, which its author should hear of if it is only a slip. */
function findZoneSlip(root: JsonNode): NearMiss[] {
  const note = fieldOf(root, 'zone');
  if (note?.type !== 'scalar') return [];
  const likely = likelyWord(foldName(String(note.value)), ZONES);
  return likely
    ? [{ code: 'near-miss', found: quote(note.value), likely, field: 'zone', line: note.line }]
    : [];
}
