import { realpath } from 'node:fs/promises';
import { join, sep } from 'node:path';
import compression from 'compression';
import express, { type ErrorRequestHandler, type Express, type RequestHandler } from 'express';
import { isLoopback, lanHosts } from './address';
import type { Options } from './options';
import { mintIceServers } from './turn';

export function contentSecurityPolicy(broker: string | null): string {
  const origins = broker
    ? [broker, broker.replace(/^http/, 'ws')].map((url) => new URL(url).origin)
    : [];
  return [
    "default-src 'self'",
    "script-src 'self' 'wasm-unsafe-eval'",
    "img-src 'self' data: blob:",
    'media-src blob:',
    ["connect-src 'self'", ...origins].join(' '),
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** The config.json for a device that reached us at `page`. */
function configFor(page: URL, options: Options, stunPort: number | null) {
  const shared = new URL(options.base, page);
  // Nobody else can follow a link to localhost.
  if (isLoopback(page.hostname)) shared.hostname = lanHosts(options.host)[0] ?? page.hostname;
  return {
    broker: options.broker ?? './',
    ...(options.socketRelay && { socketRelay: './' }),
    iceServers: stunPort ? [{ urls: `stun:${shared.hostname}:${stunPort}` }] : options.iceServers,
    // Absent unless it is needed: an installed app from before this field refuses a file that has it.
    ...(options.turnSecret && { iceServersUrl: './ice-servers.json' }),
    relayOnly: options.relayOnly,
    inviteBase: options.inviteBase ?? (isLoopback(page.hostname) ? shared.href : null),
    quickPlay: options.quickPlay,
  };
}

/** express.static stops `..`, but would follow a symbolic link out of the folder. */
function stayInside(root: string): RequestHandler {
  return async (request, response, next) => {
    try {
      const file = await realpath(join(root, decodeURIComponent(request.path)));
      if ((file + sep).startsWith((await realpath(root)) + sep)) return next();
    } catch {
      // Missing or misspelled, which gets the same answer as outside.
    }
    response.sendStatus(404);
  };
}

const plainError: ErrorRequestHandler = (error, _request, response, next) =>
  response.headersSent ? next(error) : response.sendStatus(error.status ?? 500);

export function createSite(root: string, options: Options, stunPort: number | null): Express {
  const site = express().disable('x-powered-by');
  site.use(compression(), (_request, response, next) => {
    response.set({
      'Content-Security-Policy': contentSecurityPolicy(options.broker),
      'X-Content-Type-Options': 'nosniff',
      'Referrer-Policy': 'no-referrer',
      'Cache-Control': 'no-cache',
    });
    next();
  });
  site.get(`${options.base}config.json`, (request, response) => {
    const page = `${request.protocol}://${request.headers.host}`;
    if (URL.canParse(page)) response.json(configFor(new URL(page), options, stunPort));
    else response.sendStatus(400);
  });
  site.get(`${options.base}ice-servers.json`, (_request, response, next) => {
    if (!options.turnSecret) return next();
    // Sites on static hosts fetch it too, from their own origins.
    response.set({ 'Cache-Control': 'no-store', 'Access-Control-Allow-Origin': '*' });
    response.json(mintIceServers(options.turnSecret));
  });
  site.use(
    options.base,
    stayInside(root),
    express.static(root, {
      cacheControl: false,
      setHeaders(response, file) {
        // These names change with their content.
        if (!file.startsWith(join(root, 'assets') + sep)) return;
        response.setHeader('Cache-Control', 'public, max-age=31536000, immutable');
      },
    }),
  );
  if (options.base !== '/') site.get('/', (_request, response) => response.redirect(options.base));
  site.use((_request, response) => response.sendStatus(404));
  site.use(plainError);
  return site;
}
