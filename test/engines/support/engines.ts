import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { Capabilities, WebDriver } from 'selenium-webdriver';
import chrome from 'selenium-webdriver/chrome';
import firefox from 'selenium-webdriver/firefox';
import { findFreePort } from 'selenium-webdriver/net/portprober';
import { DriverService } from 'selenium-webdriver/remote';
import { findChromium, findOnPath } from '../../../scripts/chromium.js';
import { watchedExecutor } from './hang';

/** Registers something to stop afterwards. */
export type Defer = (cleanUp: () => unknown) => void;

export interface Engine {
  name: string;
  /** Each program that it needs, with its path if it is installed. */
  programs: Record<string, string | undefined>;
  /** How long to send no command after a page starts to load. */
  settleMs?: number;
  /** Starts the browser with a new profile. `proxy` gets every request that is not for loopback. */
  start(proxy: string, defer: Defer): Promise<WebDriver>;
}

const throughProxy = (proxy: string) => ({
  proxyType: 'manual',
  httpProxy: proxy,
  sslProxy: proxy,
  noProxy: ['127.0.0.1'],
});

const CHROMIUM: Engine = {
  name: 'Chromium',
  programs: { chromium: findChromium(), chromedriver: findOnPath('chromedriver') },
  async start(proxy) {
    const options = new chrome.Options()
      .setChromeBinaryPath(this.programs.chromium)
      .addArguments('--headless', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []))
      // By default the driver allows every popup, which a student's browser does not.
      .excludeSwitches('disable-popup-blocking')
      .setProxy(throughProxy(proxy));
    const service = new chrome.ServiceBuilder(this.programs.chromedriver).build();
    return chrome.Driver.createSession(options, service);
  },
};

/** Debian has no geckodriver, so .ci/install-browsers puts conda-forge's here. */
const OWN_GECKODRIVER = resolve('.cache/geckodriver/bin/geckodriver');

const FIREFOX: Engine = {
  name: 'Firefox',
  programs: {
    firefox: findOnPath('firefox-esr', 'firefox'),
    geckodriver: existsSync(OWN_GECKODRIVER) ? OWN_GECKODRIVER : findOnPath('geckodriver'),
  },
  async start(proxy) {
    const options = new firefox.Options()
      .setBinary(this.programs.firefox)
      .addArguments('-headless')
      .setPreference('dom.disable_open_during_load', true) // The popup blocker.
      // Otherwise Firefox sends its own requests directly when the proxy refuses them.
      .setPreference('network.proxy.allow_bypass', false)
      .setPreference('network.proxy.failover_direct', false)
      .setPreference('network.dns.disabled', true)
      .setProxy(throughProxy(proxy));
    const service = new firefox.ServiceBuilder(this.programs.geckodriver).build();
    return firefox.Driver.createSession(options, service);
  },
};

/** Starts an X server on a free display, and returns the display's name. */
async function startDisplay(xvfb: string, defer: Defer) {
  const server = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  defer(() => server.kill());
  return `:${String(await once(server.stdout, 'data')).trim()}`;
}

const WEBKIT: Engine = {
  name: 'WebKit',
  programs: { WebKitWebDriver: findOnPath('WebKitWebDriver'), Xvfb: findOnPath('Xvfb') },
  // Its driver may never answer a command whose page navigates while it runs.
  settleMs: 700,
  async start(proxy, defer) {
    const DISPLAY = await startDisplay(this.programs.Xvfb, defer); // It has no headless mode.
    const port = await findFreePort('127.0.0.1');
    const service = new DriverService(this.programs.WebKitWebDriver, {
      loopback: true,
      port,
      args: [`--port=${port}`],
      env: { ...process.env, DISPLAY, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    });
    defer(() => service.kill());
    const capabilities = new Capabilities({
      browserName: 'MiniBrowser',
      proxy: throughProxy(proxy),
      // Otherwise each command waits up to five minutes for a load, which a window that opens or
      // closes may never finish. Every step of a journey waits for what it needs by itself.
      pageLoadStrategy: 'none',
    });
    return WebDriver.createSession(watchedExecutor(await service.start(), defer), capabilities);
  },
};

export const ENGINES = [CHROMIUM, WEBKIT, FIREFOX];

export const missingPrograms = ({ programs }: Engine) =>
  Object.keys(programs).filter((name) => !programs[name]);
