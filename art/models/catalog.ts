import type { Model } from '../solid/bake.ts';
import type * as attractions from './attractions.ts';
import * as boosters from './boosters.ts';
import * as carousel from './carousel.ts';
import * as coaster from './coaster.ts';
import * as ferris from './ferris.ts';
import { barrier, centrepiece, flowerbed, fountain, gate, lamp } from './furniture.ts';
import * as guest from './guest.ts';
import * as landmarks from './landmarks.ts';
import * as nature from './nature.ts';
import type * as places from './places.ts';
import * as teacup from './teacup.ts';
import { toy } from './toys.ts';
import { stage } from './trailer.ts';
import * as viking from './viking.ts';

const MODELS = {
  ...boosters,
  ...carousel,
  ...coaster,
  ...ferris,
  ...guest,
  ...landmarks,
  ...nature,
  ...teacup,
  ...viking,
  barrier,
  centrepiece,
  flowerbed,
  fountain,
  gate,
  lamp,
  stage,
  toy,
};

export type Models = typeof MODELS & typeof attractions & typeof places;

/** A model's name and arguments: plain data, so that it serves as a cache key and crosses to a Web Worker. */
export type ModelRef = { [Name in keyof Models]: readonly [Name, ...Parameters<Models[Name]>] }[keyof Models];

/** The attractions' models are fetched when the first is wanted, so that a board does not wait for them. */
export async function loadModel(ref: ModelRef): Promise<Model> {
  return buildModel(ref, ref[0] in MODELS ? MODELS : await import('./attractions.ts'));
}

export function buildModel([name, ...args]: ModelRef, models: Partial<Models> = MODELS): Model {
  // `ModelRef` pairs each name with its own arguments, which the compiler forgets once they are taken apart.
  return (models[name] as (...args: unknown[]) => Model)(...args);
}
