/** Pure functions of one argument, whose input and output can cross to a Web Worker. */
export type Jobs = Readonly<Record<string, (input: never) => unknown>>;

export interface Request {
  readonly id: number;
  readonly name: string;
  readonly input: unknown;
}

export interface Reply {
  readonly id: number;
  readonly output: unknown;
}

/** The Web Worker's side of `connectJobs`. */
export function serveJobs(jobs: Jobs): void {
  addEventListener('message', ({ data: { id, name, input } }: MessageEvent<Request>) => {
    postMessage({ id, output: jobs[name]?.(input as never) } satisfies Reply);
  });
}
