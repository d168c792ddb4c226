import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import type { Result } from '../../engine/core/result.ts';
import { DatabaseUnavailable } from '../db/retry.ts';
import { causeOf, log } from '../runtime/log.ts';
import type { AppContext } from './scope.ts';
import { ERROR_STATUSES, type ErrorAnswer, type ErrorCode, spreadRetrySeconds } from './types.ts';

const RATE_LIMIT_PERIOD_SECONDS = 60;

export type ApiRefusal = ErrorAnswer['error'];

/** Carries a refusal from anywhere in a route to the one error handler. */
export class ApiError extends Error {
  readonly code: ErrorCode;
  readonly reason: ApiRefusal['reason'];

  constructor(code: ErrorCode, message: string, reason?: ApiRefusal['reason']) {
    super(message);
    this.code = code;
    this.reason = reason;
  }
}

export function notJson(): ApiError {
  return new ApiError('malformed', 'The body is not JSON in UTF-8.');
}

export function valueOrThrow<Value>(result: Result<Value, ApiRefusal>): Value {
  if (!result.ok) throw new ApiError(result.error.code, result.error.message, result.error.reason);
  return result.value;
}

export function answerError(error: Error, c: AppContext): Response {
  const { code, message, reason } = refusalOf(error);
  const status = ERROR_STATUSES[code];
  const fields = { route: `${c.req.method} ${routePath(c)}`, status, code };
  if (status >= 500) log('error', 'request-failed', { ...fields, cause: causeOf(error) });
  else if (status !== 404) log('info', 'request-refused', fields);

  if (status === 429) c.header('Retry-After', String(RATE_LIMIT_PERIOD_SECONDS));
  if (status === 503) c.header('Retry-After', spreadRetrySeconds());
  c.header('Cache-Control', 'no-store');
  return c.json<ErrorAnswer>({ error: { code, message, reason } }, status);
}

function refusalOf(error: Error): ApiRefusal {
  if (error instanceof ApiError) return error;
  // Of Hono's middleware that is in use, only the validator throws, and only for a body that it cannot parse.
  if (error instanceof HTTPException) return notJson();
  if (error instanceof DatabaseUnavailable) {
    return {
      code: 'unavailable',
      message: 'The database is busy or not answering. A write may or may not have been made.',
    };
  }
  return { code: 'internal', message: 'Something went wrong on the server.' };
}
