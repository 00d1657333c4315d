// Serves the built site from a sub-path, as a project page would.

import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const FOLDER = resolve(process.env.SITE ?? fileURLToPath(new URL("../../site", import.meta.url)));
const SUB_PATH = "/games/warmfront/";
const TYPES = {
  ".css": "text/css",
  ".html": "text/html",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

export async function serveSite(folder = FOLDER) {
  if (!existsSync(join(folder, "index.html"))) {
    throw new Error(`there is no site in ${folder}: run web/build first`);
  }
  const read = (name) => readFile(join(folder, name)).catch(() => null);
  /** A test may set `alter(name, read)` to give another file. With null the line goes dead. */
  const site = { close: () => server.close() };
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://localhost");
    const name = pathname.slice(SUB_PATH.length) || "index.html";
    const body = pathname.startsWith(SUB_PATH) && (await (site.alter ?? read)(name, read));
    if (site.alter && !body) return request.socket.destroy();
    response.writeHead(body ? 200 : 404, {
      "Content-Type": TYPES[extname(name)] ?? "application/octet-stream",
    });
    response.end(body || "");
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  return Object.assign(site, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}` });
}
