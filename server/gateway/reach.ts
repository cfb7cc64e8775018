/** The addresses at which people can open the site. */
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import { isLoopback } from '../protocol/loopback.ts';
import type { ServerConfig } from './config.ts';

type Listening = Pick<ServerConfig, 'host' | 'port' | 'publicUrl'>;
type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

/** Of containers, virtual machines and VPNs, which a phone on the Wi-Fi cannot reach. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|lx[cd]br|cni|podman|vmnet|vboxnet|u?tun|tap|wg|tailscale|zt)/;
/** A machine gives itself one of these when it has found no network. */
const SELF_ASSIGNED = /^169\.254\./;
/** Home routers hand out the first; containers are the usual owners of the last. */
const LIKELIEST_FIRST = [/^192\.168\./, /^10\./, /^172\.(1[6-9]|2\d|3[01])\./, /^/];

function isEveryInterface(host: string | undefined): host is undefined | '0.0.0.0' | '::' {
  return host === undefined || host === '0.0.0.0' || host === '::';
}

/** For a browser on this machine. */
export function localOrigin({ host, port }: Listening): string {
  const name = isEveryInterface(host) ? 'localhost' : host;
  return `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
}

/** For other devices, if any can connect. Ask each time: a laptop moves from one network to the next. */
export function networkOrigin(listening: Listening, interfaces: Interfaces = networkInterfaces()): string | undefined {
  if (listening.publicUrl) return listening.publicUrl;
  if (!isEveryInterface(listening.host)) return [localOrigin(listening)].find((origin) => !isLoopback(origin));
  const addresses = Object.entries(interfaces)
    .flatMap(([name, assigned = []]) => (VIRTUAL_INTERFACE.test(name) ? [] : assigned))
    .filter(({ address, family, internal }) => family === 'IPv4' && !internal && !SELF_ASSIGNED.test(address))
    .map(({ address }) => address);
  const [best] = LIKELIEST_FIRST.flatMap((range) => addresses.filter((address) => range.test(address)));
  return best && `http://${best}:${listening.port}`;
}

/** What invitations begin with: the page's own address, unless that is `localhost` and there is a better one. */
export function invitationOrigin(pageOrigin: string, listening: Listening, interfaces?: Interfaces): string {
  if (!isLoopback(pageOrigin)) return pageOrigin;
  // Another port is a tunnel or a container's mapping, and our network is then not the visitor's.
  const isDirect = Number(new URL(pageOrigin).port || 80) === listening.port;
  return ((isDirect || listening.publicUrl) && networkOrigin(listening, interfaces)) || pageOrigin;
}
