/** A value kept in the current history entry: it outlasts a reload and Back, and a fresh visit starts without it. */
export function entryNote<Value>(name: string) {
  return {
    read: (): Value | undefined => history.state?.[name],
    write: (value: Value | undefined): void => history.replaceState({ ...history.state, [name]: value }, ''),
  };
}
