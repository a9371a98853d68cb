import { join } from 'node:path';
import { installSystemPackage } from './install.js';
import { findProgram, ROOT, run } from './shell.js';

const WRAPPER = ['sh', join(ROOT, 'scripts/private-network.sh')];

/** The command, wrapped to run in a network namespace where the system has them. */
export function inPrivateNetwork(command) {
  if (process.env.PRIVATE_NETWORK) return command;
  if (findProgram('unshare')) {
    if (!findProgram('ip')) installSystemPackage('iproute2');
    if (run([...WRAPPER, 'true'], { stdio: 'ignore' })) return [...WRAPPER, ...command];
  }
  console.warn("No network namespace is available: browsers will use this computer's network.");
  return command;
}
