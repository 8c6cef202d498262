import { createServer, type OutgoingHttpHeaders, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import sirv from "sirv";

export interface Site {
  url: string;
  server: Server;
}

export interface SiteOptions {
  /** The folder of the address that the files are served under. */
  path?: string;
  /** Answers unknown paths with index.html, as a client-side router needs. */
  single?: boolean;
  headers?: OutgoingHttpHeaders;
}

/** Serves a folder on a free loopback port. */
export async function serve(folder: string, { path = "/", single = false, headers = {} }: SiteOptions = {}): Promise<Site> {
  const files = sirv(folder, { dev: true, brotli: true, single });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(path)) {
      response.writeHead(404).end();
      return;
    }
    request.url = request.url.slice(path.length - 1);
    for (const [name, value] of Object.entries(headers)) response.setHeader(name, value ?? "");
    files(request, response);
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  server.unref();
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`, server };
}
