import { Fragment } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { isHorizontal } from '../../../../../engine/park/geometry.ts';
import type { Move } from '../../../../../engine/park/moves.ts';
import type { Booster } from '../../../../../engine/park/pieces.ts';
import type { DepotRide, ParkState } from '../../../../../engine/park/state.ts';
import { type Heading, useCommands } from '../../../../platform/input/commands.ts';
import { board as t } from '../../../../texts/first.ts';
import { describeBay, describePark, describeRide, identifyRide } from '../narration.ts';
import type { Box, Gesture, ParkView } from '../view.ts';

interface RideButtonsProps {
  readonly state: ParkState;
  readonly view: ParkView;
  readonly aiming?: Booster;
  /** The rides that the booster can be aimed at. */
  readonly targets?: readonly string[];
  /** The move that the hand points at, whose ride the cursor starts on. */
  readonly guided?: Move | null;
  readonly onMove: (move: Move) => void;
  readonly onGesture: (gesture: Gesture) => void;
}

const slideHeadings = (ride: DepotRide): Heading[] =>
  isHorizontal(ride.dir) ? ['left', 'right'] : ['up', 'down'];

/**
 * An unseen button over each ride. Keyboards, gamepads and screen readers all play through these: the focus is the
 * cursor, and the picture draws its ring. Pointers pass through them to the canvas.
 */
export function RideButtons(props: RideButtonsProps) {
  const { state, view, aiming, guided, onMove, onGesture } = props;
  const group = useRef<HTMLFieldSetElement>(null);
  /** The ride that last had the focus and where it stood, so that the focus can move on to a neighbour when it leaves. */
  const last = useRef<{ readonly id: string; readonly box: Box | undefined }>();

  const slide = (ride: string, heading: Heading): void =>
    onMove({ type: 'slide', ride, distance: heading === 'left' || heading === 'up' ? -1 : 1 });

  useCommands((command) => {
    const id = document.activeElement?.getAttribute('data-ride');
    const ride = state.depot.find((each) => each.id === id);
    if (command.type !== 'direction' || !command.shifted || !ride) return false;
    if (!ride.rail || slideHeadings(ride).includes(command.heading)) slide(ride.id, command.heading);
    return true;
  });

  useLayoutEffect(() => {
    const buttons = [...(group.current?.querySelectorAll<HTMLElement>('[data-ride]') ?? [])];
    const targets = buttons.filter(({ dataset }) => props.targets?.includes(dataset.ride ?? ''));
    // A slide can change the buttons' order, which costs the moved one its focus. It must then be the nearest.
    const stayed = buttons.find(({ dataset }) => dataset.ride === last.current?.id);
    if (last.current && stayed) last.current = { ...last.current, box: view.boxOf(last.current.id) };
    const isLost = document.activeElement === document.body;
    if (!isLost && (targets.length === 0 || targets.includes(document.activeElement as HTMLElement))) return;
    const from = last.current?.box ?? { x: 0, y: 0 };
    const distance = (button: HTMLElement) =>
      Math.hypot(button.offsetLeft - from.x, button.offsetTop - from.y);
    (targets.length > 0 ? targets : buttons).sort((a, b) => distance(a) - distance(b))[0]?.focus();
  }, [state, aiming]);

  const button = (id: string, where: 'depot' | 'bay', label: string, isFirst = false) => {
    const box = view.boxOf(id);
    return (
      <button
        key={id}
        type="button"
        class="ride-button"
        style={box && { left: box.x, top: box.y, width: box.width, height: box.height }}
        aria-label={label}
        aria-describedby={`preview-${id}`}
        data-ride={id}
        data-primary={isFirst || undefined}
        onClick={() => onGesture({ type: 'tap', ride: id, where })}
        onFocus={() => {
          last.current = { id, box };
          view.setCursor(document.documentElement.dataset.input === 'keys' ? id : null);
        }}
        onBlur={() => view.setCursor(null)}
      />
    );
  };

  const rides = [...state.depot].sort((a, b) => a.at[1] - b.at[1] || a.at[0] - b.at[0]);
  const first = guided && guided.type !== 'bay' ? guided.ride : rides[0]?.id;
  return (
    <>
      <ul class="visually-hidden">
        {describePark(state).map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <fieldset ref={group} class="ride-buttons" aria-label={t().narration.depot}>
        {aiming === 'paint' &&
          state.bays.map((ride, bay) => ride && button(ride.id, 'bay', describeBay(state, bay)))}
        {rides.map((ride) => (
          <Fragment key={ride.id}>
            {button(ride.id, 'depot', describeRide(state, ride), ride.id === first)}
            {ride.rail &&
              slideHeadings(ride).map((heading) => (
                <button
                  key={heading}
                  type="button"
                  class="visually-hidden"
                  tabIndex={-1}
                  aria-label={t().narration.slide(identifyRide(ride), t().narration.directions[heading])}
                  data-slide={`${ride.id}-${heading}`}
                  onClick={() => slide(ride.id, heading)}
                />
              ))}
          </Fragment>
        ))}
      </fieldset>
    </>
  );
}
