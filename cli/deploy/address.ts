// Where players find a deployment: on workers.dev, or on the owner's domain. Finding that out creates nothing.
import { SetupError } from '../errors.ts';
import type { Account, LiveWorker } from '../remote/account.ts';
import { unlessRefused } from '../remote/api.ts';

export interface AddressOptions {
  /** A host name, or `''` for workers.dev. Without it, as last time. */
  readonly domain?: string;
  /** The name to register, for an account that has no workers.dev subdomain. */
  readonly subdomain?: string;
}

export interface SiteAddress {
  readonly origin: string;
  /** Whether the owner chose it with `--domain`. Only then do the game's other addresses lead their players here. */
  readonly isChosen: boolean;
  /** The address until now, if the game was deployed at another. */
  readonly formerOrigin?: string;
  readonly newSubdomain?: string;
  readonly newDomain?: { readonly hostname: string; readonly zone_id: string };
}

const NO_SUBDOMAIN = 10007;
const SUBDOMAIN_TAKEN = 10031;
const HAS_DNS_RECORD = 100117;

export async function planAddress(
  account: Account,
  live: LiveWorker | undefined,
  options: AddressOptions,
): Promise<SiteAddress> {
  const registered = await account
    .call<{ subdomain: string }>('GET', '/workers/subdomain')
    .catch(unlessRefused(NO_SUBDOMAIN));
  const subdomain = registered?.subdomain ?? options.subdomain;
  const workersDev = (name: string) => `https://${account.config.name}.${name}.workers.dev`;
  if (!subdomain)
    throw new SetupError(
      `Nothing was created, because Cloudflare first needs a name for this account on workers.dev. Choose one, and run the command again with "--subdomain NAME". It makes the address ${workersDev('NAME')}.`,
    );
  if (options.subdomain && options.subdomain !== subdomain)
    throw new SetupError(
      `This account's name on workers.dev is already ${subdomain}. Leave out --subdomain.`,
    );

  const chosen = live?.vars.HOME_ORIGIN;
  const ownDomain = chosen && !chosen.endsWith('.workers.dev') ? new URL(chosen).hostname : '';
  const originOf = (domain: string) => (domain ? `https://${domain}` : workersDev(subdomain));
  const domain = options.domain ?? ownDomain;
  return {
    origin: originOf(domain),
    isChosen: Boolean(chosen) || options.domain !== undefined,
    formerOrigin: live && domain !== ownDomain ? originOf(ownDomain) : undefined,
    newSubdomain: registered ? undefined : subdomain,
    newDomain: domain ? await unlessAttached(account, domain) : undefined,
  };
}

async function unlessAttached(account: Account, hostname: string): Promise<SiteAddress['newDomain']> {
  const [attached] = await account.call<{ service: string }[]>(
    'GET',
    `/workers/domains?hostname=${hostname}`,
  );
  if (attached?.service === account.config.name) return undefined;
  if (attached)
    throw new SetupError(`${hostname} belongs to the Worker ${attached.service}. Choose another --domain.`);

  for (let name = hostname; name.includes('.'); name = name.slice(name.indexOf('.') + 1)) {
    const filter = { name, 'account.id': await account.id() };
    const [zone] = await account.api.list<{ id: string; status: string }>('/zones', filter);
    if (zone?.status === 'active') return { hostname, zone_id: zone.id };
    if (zone)
      throw new SetupError(
        `Cloudflare does not serve ${name} yet. Point its name servers at Cloudflare, and run the command again once the dashboard calls it active.`,
      );
  }
  throw new SetupError(
    `${hostname} is in no domain of this Cloudflare account. Add the domain in the dashboard, and run the command again.`,
  );
}

export async function registerSubdomain(account: Account, { newSubdomain }: SiteAddress): Promise<void> {
  if (!newSubdomain) return;
  const registered = await account
    .call('PUT', '/workers/subdomain', { subdomain: newSubdomain })
    .catch(unlessRefused(SUBDOMAIN_TAKEN));
  if (!registered) throw new SetupError(`${newSubdomain}.workers.dev is taken. Choose another --subdomain.`);
}

/** Not left to wrangler, which would detach the former domains, and without a terminal overwrites DNS records unasked. */
export async function attachDomain(account: Account, { newDomain }: SiteAddress): Promise<void> {
  if (!newDomain) return;
  const attached = await account
    .call('PUT', '/workers/domains', {
      ...newDomain,
      service: account.config.name,
      environment: 'production',
    })
    .catch(unlessRefused(HAS_DNS_RECORD));
  if (!attached)
    throw new SetupError(
      `${newDomain.hostname} already has a DNS record, which was left as it is. Delete it in the dashboard and run the command again, or choose another --domain.`,
    );
}
