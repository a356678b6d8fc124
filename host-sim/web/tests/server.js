// A file server whose files a test can change, on this computer alone.

import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { extname, join } from "node:path";

const TYPES = { ".css": "text/css", ".html": "text/html", ".js": "text/javascript" };

/** The built page: each file's bytes, by its name. */
export function builtFiles() {
  const { PAGE_FOLDER } = process.env;
  return new Map(readdirSync(PAGE_FOLDER).map((it) => [it, readFileSync(join(PAGE_FOLDER, it))]));
}

/** Serves `site.files` from a subfolder. Without files it drops connections, as if offline. */
export async function serve(site) {
  const server = createServer((request, response) => {
    if (!site.files) return request.socket.destroy();
    const name = request.url.split("?")[0].replace("/games/", "") || "index.html";
    // Browsers may keep these files, as they do with most servers.
    const headers = { "Content-Type": TYPES[extname(name)] ?? "", "Cache-Control": "max-age=600" };
    response.writeHead(site.files.has(name) ? 200 : 404, headers).end(site.files.get(name));
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return `http://localhost:${server.address().port}/games/`;
}
