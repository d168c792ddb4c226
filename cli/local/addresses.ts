import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

export const LOOPBACK = '127.0.0.1';

const EVERY_ADDRESS = ['0.0.0.0', '::'];
/** Home routers hand out the first kind. The second is as often a VPN's, and what is left a container's. */
const LIKELIEST = ['192.168.', '10.', ''];

/** The origins at which others reach a server that listens on `host`, with the likeliest for a phone first. */
export function originsOf(host: string, port: number, interfaces = networkInterfaces): [string, ...string[]] {
  const originOf = (address: string) =>
    new URL(`http://${isIPv6(address) ? `[${address}]` : address}:${port}`).origin;
  if (!EVERY_ADDRESS.includes(host)) return [originOf(host)];
  const rank = (address: string) => LIKELIEST.findIndex((start) => address.startsWith(start));
  const [first = LOOPBACK, ...others] = Object.values(interfaces())
    .flatMap((addresses = []) => addresses)
    .filter(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )
    .map(({ address }) => address)
    .sort((a, b) => rank(a) - rank(b));
  return [originOf(first), ...others.map(originOf)];
}
