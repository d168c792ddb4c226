/** A failure that the person at the terminal can put right. Its message is all they need to see. */
export class SetupError extends Error {}

/**
 * What to tell the owner about a `SetupError`, or about what the system refuses, such as a folder that cannot be written.
 * Either may be the cause inside drizzle's own error. Anything else is a bug, and is thrown again for its stack trace.
 */
export function reasonOf(error: unknown): string {
  for (let each = error; each instanceof Error; each = each.cause) {
    if (each instanceof SetupError || 'syscall' in each) return each.message;
  }
  throw error;
}
