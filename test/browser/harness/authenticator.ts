import type { Page } from 'playwright-core';

/** Gives a page Chromium's virtual authenticator, which approves every request. It outlasts clearing the site's data. */
export async function addAuthenticator(page: Page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  const { authenticatorId } = await devTools.send('WebAuthn.addVirtualAuthenticator', {
    options: {
      protocol: 'ctap2',
      transport: 'internal',
      hasResidentKey: true,
      hasUserVerification: true,
      isUserVerified: true,
    },
  });
  return {
    passkeys: async () => (await devTools.send('WebAuthn.getCredentials', { authenticatorId })).credentials,
    clearSiteData: (origin: string) =>
      devTools.send('Storage.clearDataForOrigin', { origin, storageTypes: 'all' }),
  };
}
