import type { LaunchOptions } from "@playwright/test";

/** The Chromium that the set-up step found, kept off the network. */
export const launchOptions: LaunchOptions = {
  executablePath: process.env.CHROME,
  args: ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"],
};
