// The things that an operator can do about players, by name.

export const ACTION_TYPES = ['remove', 'reinstate', 'bar', 'unbar', 'reset-name', 'erase'] as const;

export type Action =
  | { readonly type: 'remove' | 'reinstate'; readonly date: string }
  /** Without `keepsRemovals`, it also reinstates the players on every day that they were removed from. */
  | { readonly type: 'unbar'; readonly keepsRemovals?: boolean }
  | { readonly type: 'bar' | 'reset-name' | 'erase' };

export function isAboutADay(type: Action['type']): type is 'remove' | 'reinstate' {
  return type === 'remove' || type === 'reinstate';
}

export function actionOf(type: Action['type'], date: string): Action {
  return isAboutADay(type) ? { type, date } : { type };
}

/** These take nothing from anyone. */
export function isUndoing({ type }: Action): boolean {
  return type === 'unbar' || type === 'reinstate';
}
