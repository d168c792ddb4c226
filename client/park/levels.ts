import { present } from '../../engine/core/result.ts';
import type { Level } from '../../engine/park/level.ts';

// Each level is fetched by itself. The tests prove every shipped file, so the browser does not parse them again.
const FILES = import.meta.glob<Level>('../../levels/park/*.json', { import: 'default' });

export function loadLevel(number: number): Promise<Level> {
  return present(FILES[`../../levels/park/${String(number).padStart(3, '0')}.json`], `level ${number}`)();
}
