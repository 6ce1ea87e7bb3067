import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { type AddressInfo, isIP } from 'node:net';
import { hostname, networkInterfaces } from 'node:os';
import { fail } from '../engine/core/problem.ts';
import { SERVING } from './words.ts';

export interface Served {
  /** The server's URLs. The one that is most likely to work comes first. */
  readonly addresses: readonly string[];
  /** Whether only this computer can reach it. */
  readonly loopback: boolean;
  close(): Promise<void>;
}

export interface Listening {
  /** The address to listen on. If it is left out, only this computer can connect. */
  readonly host?: string;
  /** 0 takes any free port. */
  readonly port: number;
  /** Whether POST requests are accepted, as well as GET and HEAD. */
  readonly takesPosts?: boolean;
}

/** Answers a request for `path`, which has no query and is still percent-encoded. */
export type Handler = (path: string, response: ServerResponse, request: IncomingMessage) => void | Promise<void>;

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[?::1\]?)$/;

export function respond(
  response: ServerResponse,
  status: number,
  type = 'text/plain',
  body: string | Uint8Array = '',
): void {
  const charset = typeof body === 'string' ? '; charset=utf-8' : '';
  response.writeHead(status, {
    'content-type': type + charset,
    'content-length': Buffer.byteLength(body),
    'cache-control': 'no-cache',
    'x-content-type-options': 'nosniff',
  });
  response.end(body);
}

/**
 * Starts a server. It refuses a request whose Host header is not one of its own names, so that another website cannot
 * reach it through DNS rebinding.
 */
export async function serve({ host = '127.0.0.1', port, takesPosts }: Listening, handle: Handler): Promise<Served> {
  const loopback = LOOPBACK.test(host);
  const ownNames = [host, hostname(), `${hostname()}.local`].map((name) => name.toLowerCase());
  const isOwn = (name: string): boolean =>
    LOOPBACK.test(name) || (!loopback && (isIP(name.replace(/^\[|\]$/g, '')) > 0 || ownNames.includes(name)));
  const server = createServer(async (request, response) => {
    if (!isOwn((request.headers.host ?? '').toLowerCase().replace(/:\d+$/, ''))) return respond(response, 403);
    if (!['GET', 'HEAD', takesPosts && 'POST'].includes(request.method)) return respond(response, 405);
    try {
      await handle((request.url ?? '/').replace(/\?.*/s, ''), response, request);
    } catch (thrown) {
      if (response.headersSent) response.destroy();
      else respond(response, 500, 'text/plain', String(thrown));
    }
  });
  try {
    await once(server.listen(port, host), 'listening');
  } catch (thrown) {
    const { code: reason = '' } = thrown as NodeJS.ErrnoException;
    fail('io', reason === 'EADDRINUSE' ? SERVING.portBusy({ port }) : SERVING.cannotListen({ host, port, reason }));
  }
  const bound = (server.address() as AddressInfo).port;
  return {
    loopback,
    addresses: namesFor(host).map((name) => `http://${name.includes(':') ? `[${name}]` : name}:${bound}/`),
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}

/** The addresses to show. A server that listens on all of them shows each, with that of a home network first. */
function namesFor(host: string): string[] {
  if (host !== '0.0.0.0' && host !== '::') return [host];
  const own = Object.values(networkInterfaces()).flatMap((each = []) => each.filter(({ family }) => family === 'IPv4'));
  const rank = ({ address, internal }: (typeof own)[number]): number =>
    internal ? 2 : address.startsWith('192.168.') ? 0 : 1;
  return own.sort((a, b) => rank(a) - rank(b)).map(({ address }) => address);
}
