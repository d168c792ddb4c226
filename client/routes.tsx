import type { Routes } from './shell/app.tsx';

export const routes: Routes = {};
