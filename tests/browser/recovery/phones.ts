// Devices that can really fail: each is a browser of its own in a network namespace of its own,
// plugged into a bridge in one more namespace, which also holds the server. Changing the tests' own
// network would make the browsers of other tests abort their requests.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { chromium, expect, type Page } from '@playwright/test';
import {
  controlTime,
  expectCutOff,
  openContext,
  startServer,
  takeErrors,
  test as base,
} from '../support';
import { quickChromiumOptions } from '../support/chromium';

export interface Phone extends Page {
  /** Its packets vanish, and nothing tells it so. */
  unplug(): void;
  plugIn(): void;
  /** Stops all its processes, as a locked phone does. */
  suspend(): void;
  resume(): void;
  /** Drops the packets for it that match these nftables rules, in place of any earlier ones. */
  filter(...rules: string[]): void;
  /** Ends the command that all the phones use. */
  stopServer(): Promise<unknown>;
}

/** Playwright would otherwise spare hidden tabs what real ones suffer. */
const NO_THROTTLING = [
  '--disable-background-timer-throttling',
  '--disable-backgrounding-occluded-windows',
  '--disable-renderer-backgrounding',
];

const env = { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` };
const sh = (script: string) => execFileSync('sh', ['-euc', script], { env });

/** A network with nothing in it, which lasts until `close`. */
async function openNetwork() {
  const holder = spawn('unshare', ['-n', 'sh', '-c', 'echo; exec cat']);
  await once(holder.stdout, 'data');
  const inside = `nsenter -t ${holder.pid} -n`;
  const run = (script: string) => void sh(`${inside} sh -euc '${script}'`);
  run('ip link set lo up');
  return { id: holder.pid, inside, run, close: () => holder.stdin.end() };
}

export const test = base.extend<{ openPhone(): Promise<Phone> }>({
  openPhone: async ({ serverOptions }, use, info) => {
    base.skip(!process.env.PRIVATE_NETWORK, 'Needs network namespaces');
    const subnet = '10.78.0';
    const router = await openNetwork();
    router.run(`ip link add wifi address 02:00:00:00:00:01 type bridge mcast_snooping 0
      ip addr add ${subnet}.1/24 dev wifi; ip link set wifi up`);
    const server = await startServer({
      args: ['--host', `${subnet}.1`, ...(serverOptions?.args ?? [])],
      prefix: router.inside.split(' '),
    });
    const cleanups = [];
    const errors = [];
    let count = 1;

    await use(async () => {
      const address = `${subnet}.${++count}`;
      const { id, inside, run, close } = await openNetwork();
      const cable = `phone${id}`;
      router.run(`ip link add ${cable} type veth peer name wlan0 netns ${id}
        ip link set ${cable} master wifi up`);
      run(`ip link set wlan0 addrgenmode none up
        ip addr add ${address}/24 dev wlan0; ip route add default via ${subnet}.1`);

      const options = quickChromiumOptions();
      const executablePath = info.outputPath(cable);
      mkdirSync(info.outputDir, { recursive: true });
      const script = `#!/bin/sh\nexec ${inside} '${options.executablePath}' "$@"\n`;
      writeFileSync(executablePath, script, { mode: 0o755 });
      const running = await chromium.launchServer({
        ...options,
        executablePath,
        ignoreDefaultArgs: NO_THROTTLING,
        host: '127.0.0.1',
      });
      const context = await openContext(await chromium.connect(running.wsEndpoint()), server.url);
      await controlTime(context);
      const page = await context.newPage();
      const signal = (name) => void process.kill(-running.process().pid, name);
      cleanups.push(async () => {
        errors.push(...takeErrors(context));
        await running.kill();
        close();
      });
      return Object.assign(page, {
        unplug() {
          expectCutOff(page);
          router.run(`ip link set ${cable} nomaster`);
        },
        plugIn: () => router.run(`ip link set ${cable} master wifi`),
        filter(...rules: string[]) {
          const drops = rules.map((rule) => `iifname wlan0 ${rule} drop;`).join(' ');
          const chain = `chain arriving { type filter hook input priority 0; ${drops} }`;
          run(`nft flush ruleset; nft "table inet wifi { ${chain}; }"`);
        },
        stopServer: server.stop,
        suspend: () => signal('SIGSTOP'),
        resume: () => signal('SIGCONT'),
      });
    });

    await Promise.all([server.stop(), ...cleanups.map((cleanup) => cleanup())]);
    router.close();
    expect(errors, 'console errors').toEqual([]);
  },
});
