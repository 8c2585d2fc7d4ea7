// Starts a browser that the system installed, headless and with no traffic of its own.
import { chromium, firefox } from "playwright-core";

export const launchers = {
  chromium: (executablePath) =>
    chromium.launch({
      executablePath,
      args: ["--disable-gpu", "--disable-software-rasterizer", "--disable-quic", "--disable-background-networking"],
    }),

  // This channel speaks WebDriver BiDi. Playwright's usual protocol needs its own build of Firefox.
  // package.json holds Playwright at 1.64, because later versions send a command that Firefox 153 does not know.
  firefox: (executablePath, preferences) =>
    firefox.launch({
      executablePath,
      channel: "moz-firefox",
      firefoxUserPrefs: {
        // The book is at an address or in a file, so only Firefox's own services would look up a name.
        "network.dns.disabled": true,
        "network.proxy.type": 0,
        "network.captive-portal-service.enabled": false,
        "dom.push.connection.enabled": false,
        // Playwright relaxes these, but a reader's Firefox does not.
        "network.cookie.cookieBehavior": 5,
        "security.fileuri.strict_origin_policy": true,
        // As on a phone, a scroll bar takes no room.
        "ui.useOverlayScrollbars": 1,
        // Spare processes and pages kept for Back only cost time here.
        "dom.ipc.processPrelaunch.enabled": false,
        "browser.sessionhistory.max_total_viewers": 0,
        ...preferences,
      },
    }),
};
