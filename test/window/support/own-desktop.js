const { TestEnvironment } = require('jest-environment-node');

/** Gives each Jest worker its own displays and sound server, so that no test sees or hears another. */
module.exports = class OwnDesktop extends TestEnvironment {
  constructor(...parameters) {
    const desktops = JSON.parse(process.env.LILYPAD_DESKTOPS ?? '[]');
    // The worker's real environment, since that is the one that child processes inherit.
    Object.assign(process.env, desktops[Number(process.env.JEST_WORKER_ID) - 1]);
    super(...parameters);
    // Loaded once per worker, and outside Jest's sandbox, where it runs much faster.
    this.global.playwright = require('playwright-core');
  }
};
