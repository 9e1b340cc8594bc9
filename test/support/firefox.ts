import { firefox } from 'playwright-for-firefox';
import type { Engine } from './browser.ts';
import { findProgram } from './find-program.ts';

/** Playwright turns off updates and telemetry. With no name looked up, what is left cannot leave the machine either. */
const NO_OUTBOUND_CALLS = {
  'network.dns.disabled': true,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'dom.push.connection.enabled': false,
  'browser.region.network.url': '',
};

/** Each spare process costs CPU time that no test uses. */
const FEW_PROCESSES = { 'dom.ipc.processPrelaunch.enabled': false, 'browser.newtab.preload': false };

/**
 * Firefox as it is released, driven by WebDriver BiDi. `playwright-for-firefox` is an earlier playwright-core:
 * 1.66 opens no context without `emulation.setMediaFeaturesOverride`, which Firefox 153 lacks.
 */
export const FIREFOX: Engine = {
  path: findProgram(['firefox-esr', 'firefox'], process.env.FIREFOX),
  missing: 'Firefox was not found. Install it (apt install firefox-esr), or set FIREFOX to its path.',
  launch: (executablePath) =>
    firefox.launch({
      channel: 'moz-firefox',
      executablePath,
      firefoxUserPrefs: { ...NO_OUTBOUND_CALLS, ...FEW_PROCESSES, 'ui.prefersReducedMotion': 1 },
    }),
};
