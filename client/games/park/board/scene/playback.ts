import { scatter } from '../../../../../art/math.ts';
import { present } from '../../../../../engine/core/result.ts';
import type { ParkEvent } from '../../../../../engine/park/state.ts';
import { type Script, until, wait } from '../../../../gfx/timeline.ts';
import type { Actors } from './actors.ts';
import type { SceneContext } from './context.ts';
import type { Hints } from './hints.ts';
import { ParkedActor, type SendOff } from './parked-actor.ts';
import { Trip } from './trip.ts';

type EventOf<Type extends ParkEvent['type']> = Extract<ParkEvent, { type: Type }>;

/** The pause after each guest sets off for a ride. */
const BOARDING_BEAT_MS = 105;
const FASTEST = 12;

/**
 * Plays the engine's events. What happens in the depot is shown at once, as the response to the player's touch. What
 * happens round the plaza waits its turn in a queue, which keeps the engine's order however far that runs ahead.
 */
export class Playback {
  private readonly queue: ParkEvent[] = [];
  /** What each departure in the queue will be greeted with. That depends on the whole move, so it is settled at once. */
  private readonly sendOffs: SendOff[] = [];

  constructor(
    private readonly scene: SceneContext,
    private readonly actors: Actors,
    private readonly hints: Hints,
  ) {}

  /** How many times faster than life to play: more with every ride and guest that the picture is behind. */
  get speed(): number {
    const rides = this.queue.filter(({ type }) => type === 'parked').length;
    return Math.min(
      FASTEST,
      1 + 0.2 * Math.max(0, rides - 1) ** 1.6 + Math.max(0, this.queue.length - 24) / 45,
    );
  }

  play(events: readonly ParkEvent[]): void {
    const idle = this.queue.length === 0;
    for (const event of events) this.showInDepot(event);
    this.queue.push(...events);
    this.sendOffs.push(...sendOffsOf(events));
    if (idle) this.scene.moveTimeline.start(this.drain());
  }

  private showInDepot(event: ParkEvent): void {
    switch (event.type) {
      case 'slid':
        present(this.actors.depot.get(event.ride)).cell = event.to;
        this.scene.cue({ type: 'slide' });
        break;
      case 'parked':
        this.scene.moveTimeline.start(this.travel(event));
        break;
      case 'revealed':
        this.actors.depot.get(event.ride)?.reveal();
        break;
      case 'bay-opened':
        this.actors.bay(event.bay).open();
        break;
    }
  }

  private *travel({ ride, bay: index, byCrane }: EventOf<'parked'>): Script {
    const { depot, traffic } = this.actors;
    const actor = present(depot.get(ride.id), `ride ${ride.id} in the depot`);
    const bay = this.actors.bay(index);
    const trip = new Trip(this.scene, { ...actor.look, livery: ride.color, lock: 0 }, actor.centre, bay);
    depot.delete(ride.id);
    traffic.add(trip);
    bay.expect(trip);
    this.scene.cue({ type: byCrane ? 'crane' : 'send' });
    yield* byCrane ? trip.fly() : trip.drive();
    traffic.delete(trip);
    bay.receive(new ParkedActor(this.scene, ride, bay.site));
  }

  private *drain(): Script {
    for (let event = this.queue[0]; event; event = this.queue[0]) {
      yield* this.showInPlaza(event);
      this.queue.shift();
    }
  }

  private *showInPlaza(event: ParkEvent): Script {
    const { actors, scene } = this;
    switch (event.type) {
      case 'parked':
        yield* until(() => actors.bay(event.bay).parked?.ride.id === event.ride.id);
        return yield* wait(90);
      case 'admitted':
        return actors.crowd.admit();
      case 'boarded':
        scene.moveTimeline.start(actors.crowd.board(event.group.id, this.parkedIn(event.bay)));
        return yield* wait(BOARDING_BEAT_MS * event.group.size);
      case 'departed':
        for (const actor of actors.depot.values()) actor.countDownLock();
        return scene.moveTimeline.start(this.depart(event.bay, present(this.sendOffs.shift())));
      case 'unlocked':
        return this.unlock(event.ride);
      case 'painted':
        return yield* this.paint(event);
      case 'cleared':
        yield* until(() => actors.parked.length === 0);
        scene.decorTimeline.start(this.fireworks());
        return yield* scene.motion(700, () => {});
    }
  }

  private parkedIn(bay: number): ParkedActor {
    return present(this.actors.bay(bay).parked, `a ride in bay ${bay}`);
  }

  private *depart(bay: number, sendOff: SendOff): Script {
    const ride = this.parkedIn(bay);
    yield* until(() => ride.freeSeats === 0);
    if (sendOff.type === 'chain') this.hints.showChain(ride.seatsCentre, sendOff.length);
    yield* ride.runTurn(sendOff);
    this.actors.bay(bay).parked = undefined;
    this.actors.traffic.add(ride);
    yield* ride.leave();
    this.actors.traffic.delete(ride);
  }

  /** A quick player may have sent the ride before its lock was seen to open. */
  private unlock(id: string): void {
    const actor = this.actors.depot.get(id);
    if (!actor) return;
    this.scene.cue({ type: 'unlock' });
    this.scene.effects.sparkle(actor.centre, 44);
  }

  private *paint({ ride, bay, guests, plaza, queue }: EventOf<'painted'>): Script {
    const actor = this.parkedIn(bay);
    yield* until(() => actor.freeSeats === ride.freeSeats);
    actor.repaint(ride.color);
    this.actors.crowd.replace(plaza, queue);
    this.hints.showRepainted(ride.color, guests);
    yield* wait(450);
  }

  private *fireworks(): Script {
    const { frame } = this.scene.layout;
    for (let shell = 0; shell < (this.scene.reducedMotion ? 1 : 9); shell++) {
      const x = frame.x + frame.width * (0.16 + 0.68 * ((shell * 0.618) % 1));
      this.scene.effects.firework({ x, y: frame.y + frame.height * (0.1 + 0.55 * scatter(shell)) }, shell);
      this.scene.cue({ type: 'firework' });
      yield* wait(210);
    }
  }
}

/** One for each ride that a move sends off, in order. */
function sendOffsOf(events: readonly ParkEvent[]): SendOff[] {
  const sentTo = events.find((event) => event.type === 'parked')?.bay;
  return events
    .filter((event) => event.type === 'departed')
    .map(({ bay }, index) =>
      index > 0
        ? { type: 'chain', length: index + 1 }
        : { type: bay === sentTo ? 'filled-at-once' : 'depart' },
    );
}
