// What visitors of `serve` talk to, in the place that Cloudflare has for a deployment. Miniflare is made for a
// developer's own requests: it takes orders from their headers, and has endpoints of its own.
import { once } from 'node:events';
import {
  Agent,
  createServer,
  type IncomingMessage,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from 'node:http';
import { type AddressInfo, isIP, type Socket } from 'node:net';
import { createProxyServer } from 'httpxy';
import { spreadRetrySeconds } from '../../worker/http/types.ts';
import { Backlog } from './backlog.ts';

export interface GatewaySettings {
  readonly host: string;
  readonly port: number;
  /** The origin of the one reverse proxy that all visitors come through. */
  readonly publicUrl?: string;
}

export interface Gateway {
  readonly port: number;
  /** Visitors wait until this is called. */
  leadTo(workerdOrigin: string): void;
  close(): void;
}

interface Refusal {
  readonly status: number;
  readonly code: string;
  readonly message: string;
}

const MALFORMED = { status: 400, code: 'malformed', message: 'The request names no host or no path.' };
const NOT_FOUND = { status: 404, code: 'not-found', message: 'There is nothing at that path.' };
const BUSY = {
  status: 503,
  code: 'unavailable',
  message: 'The server is busy. A write may or may not have been made.',
};

/** The game's pages give up after 12 s. */
const LONGEST_WAIT_MS = 10_000;
/** Longer than Caddy's two minutes, so that a proxy never writes to a connection that is being closed. */
const KEEP_ALIVE_MS = 130_000;
/** As on Cloudflare: other sites of the same domain may add many cookies. */
const LONGEST_HEADERS_BYTES = 128 * 1024;

export async function openGateway({ host, port, publicUrl }: GatewaySettings): Promise<Gateway> {
  const backlog = new Backlog();
  // A busy workerd rings its timers before it reads its sockets. It then takes a kept connection for one that was idle
  // for 5 s, and resets it with the request unread. A new connection has no such timer.
  const agent = new Agent({ keepAlive: false });
  const proxy = createProxyServer({ agent, ignorePath: true, proxyTimeout: LONGEST_WAIT_MS });
  proxy.on('proxyRes', (answer, request) => {
    backlog.remove(request);
    // After a body that the Worker would not read to its end, the visitor's connection is closed too.
    if (request.complete) delete answer.headers.connection;
  });
  let leadTo: Gateway['leadTo'] = () => {};
  const target = new Promise<string>((resolve) => {
    leadTo = resolve;
  });
  const admit = (request: IncomingMessage) =>
    vouchFor(request, publicUrl) ?? (backlog.isFull ? BUSY : undefined);

  const server: Server = createServer({
    keepAliveTimeout: KEEP_ALIVE_MS,
    maxHeaderSize: LONGEST_HEADERS_BYTES,
  })
    .on('request', async (request, response) => {
      const options = { target: await target };
      const refusal = admit(request);
      if (refusal) return refuse(response, refusal);
      // A visitor who is slow to send says nothing of how busy the server is.
      request.once('end', () => response.headersSent || response.destroyed || backlog.add(request));
      response.once('close', () => backlog.remove(request));
      await proxy.web(request, response, options).catch(() => refuse(response, BUSY));
    })
    .on('upgrade', async (request, socket: Socket, head) => {
      if (request.headers.upgrade?.toLowerCase() !== 'websocket') return stayOnHttp1(server, request, head);
      socket.on('error', () => socket.destroy());
      const options = { target: await target };
      const refusal = admit(request);
      if (refusal) return refuseSocket(socket, refusal);
      await proxy.ws(request, socket, options, head).catch(() => socket.destroy());
    });
  await once(server.listen(port, host), 'listening');
  return {
    port: (server.address() as AddressInfo).port,
    leadTo,
    close: () => server.close().closeAllConnections(),
  };
}

/** Replaces whatever a request says of the platform with what is known. Miniflare gets its address in a header alone. */
function vouchFor(request: IncomingMessage, publicUrl: string | undefined): Refusal | undefined {
  const { headers, socket, url: path = '' } = request;
  const origin = publicUrl ?? URL.parse(`http://${headers.host ?? ''}`)?.origin;
  const url = origin && path.startsWith('/') && URL.parse(origin + path);
  if (!url) return MALFORMED;
  if (url.pathname.startsWith('/cdn-cgi/')) return NOT_FOUND;

  // The proxy adds the last entry. Any before it are the visitor's own words.
  const forwarded = publicUrl && String(headers['x-forwarded-for']).split(',').at(-1)?.trim();
  for (const name of Object.keys(headers)) if (/^(cf-|mf-|expect$)/.test(name)) delete headers[name];
  headers['cf-connecting-ip'] = forwarded && isIP(forwarded) ? forwarded : socket.remoteAddress;
  headers['mf-original-url'] = url.href;
  headers['mf-disable-pretty-error'] = 'true';
  return undefined;
}

/** Java's client and curl may offer HTTP/2 by an upgrade, and Node gives up the connection at any offer. This hands it back. */
function stayOnHttp1(server: Server, { method, url, headers, socket }: IncomingMessage, head: Buffer): void {
  const { upgrade: _, ...others } = headers;
  socket.unshift(Buffer.concat([Buffer.from(headOf(`${method} ${url} HTTP/1.1`, others), 'latin1'), head]));
  server.emit('connection', socket);
}

function headOf(firstLine: string, headers: object): string {
  return [firstLine, ...Object.entries(headers).map((header) => header.join(': ')), '', ''].join('\r\n');
}

function headersOf({ status }: Refusal): Record<string, string> {
  const retryAfter: Record<string, string> = status === 503 ? { 'Retry-After': spreadRetrySeconds() } : {};
  return { 'Content-Type': 'application/json', 'Cache-Control': 'no-store', ...retryAfter };
}

const bodyOf = ({ code, message }: Refusal): string => JSON.stringify({ error: { code, message } });

function refuse(response: ServerResponse, refusal: Refusal): void {
  if (response.headersSent) response.destroy();
  else response.writeHead(refusal.status, headersOf(refusal)).end(bodyOf(refusal));
}

function refuseSocket(socket: Socket, refusal: Refusal): void {
  const statusLine = `HTTP/1.1 ${refusal.status} ${STATUS_CODES[refusal.status]}`;
  socket.end(headOf(statusLine, { ...headersOf(refusal), Connection: 'close' }) + bodyOf(refusal));
}
