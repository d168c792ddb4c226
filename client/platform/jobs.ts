import { useEffect, useRef, useState } from 'preact/hooks';
import type { Jobs, Reply, Request } from './serve-jobs.ts';

export type JobRunner<All extends Jobs> = <Name extends keyof All & string>(
  name: Name,
  input: Parameters<All[Name]>[0],
) => Promise<ReturnType<All[Name]>>;

/** Calls the functions that a Web Worker serves. The Worker starts at the first call, and afresh after a failure. */
export function connectJobs<All extends Jobs>(startWorker: () => Worker): JobRunner<All> {
  const waiting = new Map<number, { resolve: (output: never) => void; reject: (error: Error) => void }>();
  let worker: Worker | undefined;
  let nextId = 0;

  function start(): Worker {
    const started = startWorker();
    started.addEventListener('message', ({ data }: MessageEvent<Reply>) => {
      waiting.get(data.id)?.resolve(data.output as never);
      waiting.delete(data.id);
    });
    started.addEventListener('error', ({ message = 'its script did not load' }) => {
      started.terminate();
      worker = undefined;
      for (const { reject } of waiting.values()) reject(new Error(`A background job failed: ${message}`));
      waiting.clear();
    });
    return started;
  }

  return (name, input) =>
    new Promise((resolve, reject) => {
      const id = nextId++;
      worker ??= start();
      waiting.set(id, { resolve, reject });
      worker.postMessage({ id, name, input } satisfies Request);
    });
}

export interface Latest<Output> {
  /** The newest answer, which is for an older input until `isCurrent`. */
  readonly output?: Output | 'failed';
  readonly isCurrent: boolean;
}

/** Keeps an answer up to date with its input. One job runs at a time, and inputs overtaken meanwhile are skipped. */
export function useLatest<Input, Output>(
  input: Input | undefined,
  job: (input: Input) => Promise<Output>,
): Latest<Output> {
  const key = JSON.stringify(input);
  const [answer, setAnswer] = useState<{ readonly key: string; readonly output: Output | 'failed' }>();
  const isBusy = useRef(false);

  useEffect(() => {
    if (input === undefined || isBusy.current || answer?.key === key) return;
    isBusy.current = true;
    void job(input)
      .catch(() => 'failed' as const)
      .then((output) => {
        isBusy.current = false;
        setAnswer({ key, output });
      });
  }, [key, answer]);

  return { output: answer?.output, isCurrent: input !== undefined && answer?.key === key };
}
