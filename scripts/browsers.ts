// Finds the browsers that the tests and benchmarks drive, or installs them.

import { existsSync } from 'node:fs';
import { type Browser, chromium } from 'playwright-core';
import { attempt, fail, tool, which } from './shell.ts';

/** The browsers make no requests of their own. */
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

/**
 * For each new window Chromium starts renderers that no test looks at, which doubles its cost.
 * This list replaces Playwright's own, so it repeats what matters of that.
 */
const UNWANTED_FEATURES = [
  'SpareRendererForSitePerProcess',
  'WebUIOmniboxAimPopup',
  'WebUIOmniboxPopup',
  'AimEnabled',
  'HttpsUpgrades',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
];

export function findChromium(): string | undefined {
  const elsewhere = [
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
    chromium.executablePath(),
  ];
  return (
    process.env.CHROMIUM ||
    which('chromium', 'chromium-browser', 'google-chrome') ||
    elsewhere.find(existsSync)
  );
}

export function findFirefox(): string | undefined {
  const elsewhere = [
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
  ];
  return process.env.FIREFOX || which('firefox-esr', 'firefox') || elsewhere.find(existsSync);
}

export const findWebKit = (): string | undefined => which('xvfb-run') && which('WebKitWebDriver');

/** Installs Debian packages where that needs no password, and says whether it did. */
export function installPackages(packages: string[]): boolean {
  if (process.getuid?.() !== 0 || !which('apt-get')) return false;
  console.log(`Installing with apt-get: ${packages.join(' ')}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  attempt('apt-get', ['update', '-qq']);
  return attempt('apt-get', ['install', '-y', '-qq', ...packages], {
    env,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

export function ensureChromium(): string {
  if (!findChromium() && !installPackages(['chromium', 'fonts-noto-core'])) {
    console.log("Installing Playwright's Chromium");
    tool('playwright-core/cli.js', ['install', 'chromium']);
  }
  return (
    findChromium() ?? fail('No browser was found. Install Chromium, or set CHROMIUM to its path.')
  );
}

export function launchChromium(args: string[] = []): Promise<Browser> {
  return chromium.launch({
    executablePath: ensureChromium(),
    args: [...QUIET, `--disable-features=${UNWANTED_FEATURES}`, ...args],
    // Chromium's sandbox cannot start as root.
    chromiumSandbox: process.getuid?.() !== 0,
  });
}
