import { times } from '../../../../../art/math.ts';
import { present } from '../../../../../engine/core/result.ts';
import { formatQueue } from '../../../../../engine/park/queue.ts';
import type { ParkState } from '../../../../../engine/park/state.ts';
import type { Picture } from '../view.ts';
import { Bay } from './bay.ts';
import type { Actor, SceneContext } from './context.ts';
import { Crowd } from './crowd.ts';
import { DepotActor } from './depot-actor.ts';
import { ParkedActor } from './parked-actor.ts';
import { BAY_SITES, siteOf } from './site-plan.ts';

/** Everything that stands or moves in the park, starting from one position. */
export class Actors {
  readonly depot: Map<string, DepotActor>;
  readonly bays: readonly Bay[];
  readonly crowd: Crowd;
  /** Rides on their way to a bay, or away from one. */
  readonly traffic = new Set<Actor>();

  constructor(scene: SceneContext, state: ParkState, extraBay: boolean) {
    this.depot = new Map(state.depot.map((ride) => [ride.id, new DepotActor(scene, ride, state.departed)]));
    this.crowd = new Crowd(scene, state);
    this.bays = times(BAY_SITES.length, (index) => {
      const closed = extraBay && index === state.board.bays ? 'offered' : 'closed';
      const bay = new Bay(scene, siteOf(index), index < state.bays.length ? 'open' : closed);
      const ride = state.bays[index];
      if (ride) bay.parked = new ParkedActor(scene, ride, bay.site);
      return bay;
    });
  }

  get parked(): ParkedActor[] {
    return this.bays.flatMap(({ parked }) => parked ?? []);
  }

  get all(): Actor[] {
    return [...this.depot.values(), ...this.bays, ...this.parked, ...this.traffic, ...this.crowd.actors];
  }

  bay(index: number): Bay {
    return present(this.bays[index], `bay ${index}`);
  }

  picture(): Picture {
    const depot = [...this.depot.values()].map(({ ride, hidden, cell, lock }) => {
      return `${ride.id}:${hidden ? '?' : ride.color}@${cell.join()}${lock > 0 ? ` locked ${lock}` : ''}`;
    });
    return {
      depot: depot.sort(),
      bays: this.bays
        .filter(({ access }) => access === 'open')
        .map(({ parked }) => (parked ? `${parked.ride.id}:${parked.color}${parked.freeSeats}` : null)),
      plaza: formatQueue(this.crowd.plaza.map(({ group }) => group)),
      queue: formatQueue(this.crowd.queue.map(({ group }) => group)),
    };
  }
}
