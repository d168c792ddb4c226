/** What keys and gamepads hold down. The shell's commands tell of presses only, and these games need releases. */
export interface Held {
  /** From −1 (left) to 1 (right). */
  readonly steering: number;
  /** Space, Enter or a gamepad's A. */
  readonly button: boolean;
  /** For two players: the A key, Space or the first gamepad's A; and the L key, Enter or the second's. */
  readonly twoButtons: readonly [boolean, boolean];
}

/** A and D go by their place, which is what makes them a left and a right. */
const STEERING_KEYS: Readonly<Record<string, number>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };
const BUTTON_KEYS = ['Space', 'Enter'];
const TWO_PLAYER_KEYS = [
  ['KeyA', 'Space'],
  ['KeyL', 'Enter'],
];
/** By index in the standard layout. */
const PAD = { a: 0, left: 14, right: 15 };
const DEAD_ZONE = 0.2;

export class HeldControls {
  held: Held = { steering: 0, button: false, twoButtons: [false, false] };
  /** In the order they went down, since of two opposite keys the later wins. */
  private keys: string[] = [];

  constructor(private readonly onChange: (held: Held, before: Held, timeStamp: number) => void) {}

  listen(signal: AbortSignal): void {
    const onKey = (event: KeyboardEvent): void => {
      const { code, type, target } = event;
      const isMeantElsewhere =
        event.ctrlKey ||
        event.metaKey ||
        event.altKey ||
        (BUTTON_KEYS.includes(code) && target instanceof Element && target.closest('a, button, dialog'));
      if (event.repeat || (type === 'keydown' && isMeantElsewhere)) return;
      this.keys = [...this.keys.filter((key) => key !== code), ...(type === 'keydown' ? [code] : [])];
      this.poll(event.timeStamp);
    };
    addEventListener('keydown', onKey, { signal });
    addEventListener('keyup', onKey, { signal });
    // A key let go in another window is never heard of.
    addEventListener('blur', () => this.keys.splice(0), { signal });
  }

  /** Gamepads send no events, so this is also called every frame. */
  poll(timeStamp: number): void {
    const before = this.held;
    this.catchUp();
    if (JSON.stringify(this.held) !== JSON.stringify(before)) this.onChange(this.held, before, timeStamp);
  }

  /** Takes note of what is held without reporting it, so that the press that closes a menu does not also play. */
  catchUp(): void {
    // Gamepads are missing over plain HTTP in some browsers.
    const pads = navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];
    const steerings = [...pads.map(steeringOf), ...this.keys.map((key) => STEERING_KEYS[key])];
    const isPressedBy = (player: number): boolean =>
      this.keys.some((key) => TWO_PLAYER_KEYS[player]?.includes(key)) ||
      pads.some((pad, index) => index === player && isDown(pad, PAD.a));
    this.held = {
      steering: steerings.findLast(Boolean) ?? 0,
      button: this.keys.some((key) => BUTTON_KEYS.includes(key)) || pads.some((pad) => isDown(pad, PAD.a)),
      twoButtons: [isPressedBy(0), isPressedBy(1)],
    };
  }
}

function isDown({ buttons }: Gamepad, index: number): boolean {
  return buttons[index]?.pressed === true;
}

function steeringOf(pad: Gamepad): number {
  const [x = 0] = pad.axes;
  return Number(isDown(pad, PAD.right)) - Number(isDown(pad, PAD.left)) || (Math.abs(x) > DEAD_ZONE ? x : 0);
}
