import { ensureDependencies } from './setup/dependencies.mjs';
import { Failure, say, usageStatus } from './support/messages.mjs';
import { runScript } from './support/script.mjs';
import { parts } from './testing/parts.mjs';

/** @import { Part } from './testing/parts.mjs' */

runScript(async ([wanted, ...args]) => {
  const chosen = parts.filter(({ name, onRequest }) =>
    wanted === undefined ? !onRequest : name === wanted,
  );
  if (chosen.length === 0) {
    const names = parts.map(({ name }) => name).join(', ');
    throw new Failure(`Unknown part "${wanted ?? ''}". The parts are: ${names}.`, usageStatus);
  }
  await ensureDependencies();

  /** @type {string[]} */
  const failed = [];
  /** @type {(queue: Part[]) => Promise<void>} */
  const workThrough = async (queue) => {
    for (let part = queue.shift(); part; part = queue.shift()) {
      say(`${part.name}...`);
      const began = performance.now();
      const passed = await part.run(args);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      say(`${part.name} ${passed ? 'passed' : 'FAILED'} in ${seconds} s.`);
      if (!passed) failed.push(part.name);
    }
  };

  const sharing = chosen.filter(({ alone }) => !alone);
  await Promise.all([workThrough(sharing), workThrough(sharing)]);
  await workThrough(chosen.filter(({ alone }) => alone));

  if (failed.length > 0) {
    throw new Failure(`Failed: ${failed.join(', ')}. Run one part with \`npm test -- PART\`.`);
  }
  return 0;
});
