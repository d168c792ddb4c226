// The API's paths, bodies and answers, as a type for Hono's client. `tsc -p worker` writes this file's declaration
// to `.types/`, and the client imports that as `#api`. Importing this source would bring the Worker's globals along.
import type { Schema } from 'hono';
import type { HonoBase } from 'hono/hono-base';
import type { BlankEnv } from 'hono/types';
import { apiRoutes } from './api.ts';
import type { AppEnv } from './http/scope.ts';

declare function withoutBindings<Routes extends Schema>(
  createApp: (...services: never[]) => HonoBase<AppEnv, Routes>,
): HonoBase<BlankEnv, Routes>;

/** Never run. The compiler spells out the inferred type of a value, where an alias would only point at the Worker. */
const api = withoutBindings(apiRoutes);

export type Api = typeof api;
