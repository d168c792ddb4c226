import { THEMES } from '../../../../art/themes.ts';
import type { Board } from '../../../../engine/park/level.ts';
import { countGuests, parseQueue } from '../../../../engine/park/queue.ts';
import type { Zone } from '../../../../engine/park/zones.ts';
import { Illustration } from '../../../gfx/illustration.tsx';
import './queue-street.css';

const GROUPS_SHOWN = 24;

/** The head of the queue at the park's gate, as the player will first see it. The queue's panel tells the same. */
export function QueueStreet({ board, zone }: { readonly board: Board; readonly zone: Zone }) {
  const groups = parseQueue(board.queue);
  const { accent, paving } = THEMES[zone];
  return (
    <div class="street" style={{ '--paving': paving }} aria-hidden="true">
      <Illustration
        class="street-gate"
        subject={{ type: 'prop', art: ['gate', accent], bounds: [-42, -66, 84, 80] }}
      />
      <div class="street-guests">
        {groups.slice(0, GROUPS_SHOWN).map(({ id, color, size }) => (
          <Illustration key={`${id} ${size}`} subject={{ type: 'guests', color, size, look: id }} />
        ))}
      </div>
      <span class="badge tone-cream">{countGuests(groups)}</span>
    </div>
  );
}
