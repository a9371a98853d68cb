import { COMMAND, launch } from '../../../scripts/launch.js';
import { expectStopped, forgetStopped } from './errors';

export interface ServerOptions {
  /** Flags for the pixel-parlor command. */
  args?: string[];
  /** Runs the broker as a process of its own, and no socket relay, so that only pages are served once it stops. */
  separateBroker?: boolean;
  /** A command to run the server under. */
  prefix?: string[];
}

/** A process that comes back on the same port. */
async function restartable(args: string[], prefix: string[] = []) {
  const command = [...prefix, ...COMMAND];
  let running = await launch(args, { command });
  const { url, lanUrl, port } = running;
  return {
    url,
    lanUrl,
    port,
    stop() {
      expectStopped(port);
      return running.stop('SIGKILL');
    },
    async start(newArgs = args) {
      running = await launch([...newArgs, '--port', String(port)], { command });
    },
  };
}

export async function startServer({
  args = [],
  separateBroker = false,
  prefix,
}: ServerOptions = {}) {
  forgetStopped();
  const broker = separateBroker ? await restartable([]) : null;
  const web = await restartable(
    broker ? [...args, '--broker', broker.lanUrl, '--no-socket-relay'] : args,
    prefix,
  );
  let wasStopped = false;
  const needBroker = () => {
    if (!broker) throw new Error('Add test.use({ serverOptions: { separateBroker: true } })');
    return broker;
  };
  return {
    /** On localhost, which is a secure context. Ends with a slash. */
    url: web.url as string,
    /** Plain http, as phones would see it. */
    lanUrl: web.lanUrl as string,
    port: web.port as number,
    /** Kills the web server and the broker. */
    stop() {
      wasStopped = true;
      return Promise.all([web.stop(), broker?.stop()]);
    },
    wasStopped: () => wasStopped,
    start: (newArgs?: string[]) => Promise.all([web.start(newArgs), broker?.start()]),
    stopBroker: () => needBroker().stop(),
    startBroker: () => needBroker().start(),
  };
}

export type Server = Awaited<ReturnType<typeof startServer>>;
