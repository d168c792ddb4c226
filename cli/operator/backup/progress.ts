import { SingleBar } from 'cli-progress';

/** Less than this is done before a log would gain anything from a line about it. */
const WORTH_LOGGING_BYTES = 10e6;

export type Advance = (bytes: number) => void;

/** Shows a bar on standard error while `work` goes through about this many bytes. */
export async function withProgress<Value>(
  doing: string,
  totalBytes: number,
  work: (advance: Advance) => Promise<Value>,
): Promise<Value> {
  const bar = new SingleBar({
    format: `${doing} [{bar}] {percentage}% of ${Math.ceil(totalBytes / 1e6)} MB, {duration} s`,
    stream: process.stderr,
    noTTYOutput: totalBytes >= WORTH_LOGGING_BYTES,
    linewrap: true,
  });
  bar.start(totalBytes, 0);
  try {
    const value = await work((bytes) => bar.increment(bytes));
    bar.update(totalBytes);
    return value;
  } finally {
    bar.stop();
  }
}
