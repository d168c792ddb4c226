import type { Stamp } from '../../../../engine/cat/edit.ts';
import { FURNITURE } from '../../../../engine/cat/room.ts';
import { Tool } from '../../../editor/tool.tsx';
import { catEditor as t } from '../../../texts/cat-editor.ts';
import { Icon } from '../../../ui/controls/icon.tsx';
import { GLYPHS } from '../../../ui/controls/tool-glyphs.ts';
import { kindName } from '../names.ts';
import { Portrait } from '../room/portrait.tsx';
import { DoorIcon } from '../room/room-view.tsx';
import { ToyIcon } from '../room/toy.tsx';
import { draft } from './draft.ts';

const ROWS = [['trap', 'noise', 'cat', 'exit', 'wall', 'floor'], FURNITURE] as const;
const BRICKS = { solid: 'M3 5h6v4H3ZM13 5h8v4h-8ZM3 14h9v4H3ZM16 14h5v4h-5Z' };

export type ToolName = (typeof ROWS)[number][number];

export function stampOf(tool: ToolName): Stamp {
  const isFixture = tool === 'cat' || tool === 'exit' || tool === 'wall' || tool === 'floor';
  return isFixture ? tool : { kind: tool };
}

function ToolPicture({ tool }: { readonly tool: ToolName }) {
  switch (tool) {
    case 'cat':
      return <Portrait room={draft.value} mood="waiting" />;
    case 'exit':
      return <DoorIcon />;
    case 'wall':
      return <Icon name={BRICKS} />;
    case 'floor':
      return <Icon name={GLYPHS.trash} />;
    default:
      return <ToyIcon name={tool} />;
  }
}

interface Props {
  readonly chosen: ToolName;
  readonly onChoose: (tool: ToolName) => void;
  readonly onPress: (tool: ToolName, event: PointerEvent) => void;
}

export function Palette({ chosen, onChoose, onPress }: Props) {
  const nameOf = (tool: ToolName) => (tool === 'floor' ? t().erase : kindName(tool));
  return (
    <>
      {ROWS.map((row) => (
        <div key={row[0]} class="tools cat-tools">
          {row.map((tool) => (
            <Tool
              key={tool}
              label={nameOf(tool)}
              isPressed={tool === chosen}
              onClick={() => onChoose(tool)}
              onPointerDown={(event) => onPress(tool, event)}
            >
              <ToolPicture tool={tool} />
            </Tool>
          ))}
        </div>
      ))}
      <p class="soft cat-hint">{t().hint}</p>
    </>
  );
}
