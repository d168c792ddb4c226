// Playwright drives only its own builds of Firefox and WebKit, so the system's are driven over WebDriver.
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, type WebDriver } from 'selenium-webdriver';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { DriverService } from 'selenium-webdriver/remote/index.js';
import { findProgram } from '../browser/harness/programs.ts';

/** A test run talks to its own server and to nobody else. Frames are drawn in software, so there are twenty a second. */
const QUIET_FIREFOX = {
  'app.normandy.enabled': false,
  'app.update.disabledForTesting': true,
  'browser.region.network.url': '',
  'browser.safebrowsing.malware.enabled': false,
  'browser.safebrowsing.phishing.enabled': false,
  'datareporting.policy.dataSubmissionEnabled': false,
  'dom.push.connection.enabled': false,
  'extensions.update.enabled': false,
  'layout.frame_rate': 20,
  'media.gmp-manager.updateEnabled': false,
  'media.volume_scale': '0.0',
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.dns.disabled': true,
  'toolkit.telemetry.enabled': false,
};

const ENGINES = {
  Firefox: {
    driver: () => findProgram('GECKODRIVER_PATH', ['geckodriver']),
    env: {},
    capabilities: () => ({
      browserName: 'firefox',
      'moz:firefoxOptions': {
        binary: findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox']),
        prefs: { ...QUIET_FIREFOX, 'intl.accept_languages': 'en-US' },
      },
    }),
  },
  // The driver knows where its own MiniBrowser is, which has no updates or telemetry.
  WebKit: {
    driver: () => findProgram('WEBKITDRIVER_PATH', ['WebKitWebDriver']),
    // Mesa's software renderer can crash when two threads of a process draw at once. Without its compositor,
    // WebKit draws on one thread, WebGL included.
    env: { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_DISPLAY_REFRESH_THROTTLE_FPS: '20' },
    capabilities: () => ({ browserName: 'MiniBrowser' }),
  },
};

export type Engine = keyof typeof ENGINES;
export const OTHER_ENGINES = Object.keys(ENGINES) as Engine[];

export interface OpenBrowser {
  readonly driver: WebDriver;
  close(): Promise<void>;
}

/** Opens an upright window with an empty profile. It needs a display, such as the one that `xvfb-run` gives. */
export async function launch(engine: Engine, env: Record<string, string> = {}): Promise<OpenBrowser> {
  const [program, capabilities] = [ENGINES[engine].driver(), ENGINES[engine].capabilities()];
  const [home, port] = await Promise.all([mkdtemp(join(tmpdir(), 'bustle-browser-')), findFreePort()]);
  const service = new DriverService(program, {
    hostname: '127.0.0.1',
    port,
    args: ['--host=127.0.0.1', `--port=${port}`, ...(engine === 'Firefox' ? ['--websocket-port=0'] : [])],
    env: { ...process.env, HOME: home, LANGUAGE: 'en_US', ...ENGINES[engine].env, ...env },
  });
  let driver: WebDriver | undefined;
  const close = async (): Promise<void> => {
    await driver?.quit().catch(() => undefined);
    await service.kill();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  };
  try {
    driver = await new Builder()
      .usingServer(await service.start())
      .withCapabilities(capabilities)
      .build();
    await driver.manage().setTimeouts({ script: 120_000 });
    await driver.manage().window().setRect({ width: 500, height: 800 });
    return { driver, close };
  } catch (error) {
    await close();
    throw error;
  }
}
