import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { IS_WINDOWS, ROOT } from './shell.js';

export const COMMAND = [process.execPath, join(ROOT, 'dist-server/main.js')];
/** What `stop` gives for a command that was well. Windows has no signals, and ends it with no status. */
export const STOPPED = IS_WINDOWS ? null : 0;

/** Starts the pixel-parlor command, on a free port unless `args` name one, and waits for it. */
export async function launch(args = [], { command = COMMAND, ...options } = {}) {
  const env = { ...process.env, PORT: '0' };
  const child = spawn(command[0], [...command.slice(1), ...args], { env, ...options });
  const exited = once(child, 'exit');
  const kill = () => child.kill('SIGKILL');
  process.on('exit', kill);
  exited.then(() => process.off('exit', kill));

  let output = '';
  await new Promise((resolve, reject) => {
    child.stderr.setEncoding('utf8').on('data', (text) => (output += text));
    child.stdout.setEncoding('utf8').on('data', (text) => {
      output += text;
      if (output.includes('Ctrl+C')) resolve();
    });
    child.on('close', (status) => reject(new Error(`Ended with status ${status}: ${output}`)));
  });
  const [url, lanUrl] = output.match(/https?:\/\/\S+/g);
  return {
    url,
    lanUrl,
    port: Number(new URL(url).port),
    pid: child.pid,
    output,
    /** Resolves to the exit status. */
    async stop(signal = 'SIGTERM') {
      child.kill(signal);
      return (await exited)[0];
    },
  };
}
