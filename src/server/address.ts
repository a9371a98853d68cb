import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** Interfaces of containers, virtual machines and VPNs, which phones cannot reach. */
const VIRTUAL =
  /^(docker|br-|veth|virbr|vmnet|VMware|vbox|VirtualBox|vEthernet|utun|tun|tap|wg|tailscale|zt)/i;

export const isLoopback = (host: string): boolean => /^(localhost|127\..*|\[?::1\]?)$/.test(host);

/** The names under which other devices may reach us, likeliest first, as they go in a URL. */
export function lanHosts(listenHost: string | null, interfaces = networkInterfaces()): string[] {
  if (listenHost) return isLoopback(listenHost) ? [] : [inUrl(listenHost)];
  return Object.entries(interfaces)
    .sort(([a], [b]) => Number(VIRTUAL.test(a)) - Number(VIRTUAL.test(b)))
    .flatMap(([, addresses]) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address)
    .filter((address) => !address.startsWith('169.254.'));
}

export const inUrl = (host: string): string => (isIPv6(host) ? `[${host}]` : host);
