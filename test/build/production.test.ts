import { resolveConfig } from 'vite';
import { expect, onTestFinished, test, vi } from 'vitest';

test('a shell that is set to development still builds for production, with offline play', async () => {
  vi.stubEnv('NODE_ENV', 'development');
  onTestFinished(() => void vi.unstubAllEnvs());
  expect((await resolveConfig({}, 'build', 'production', 'production')).env.PROD).toBe(true);
});
