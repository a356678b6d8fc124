// The page with no network, and while a new version is published.

import assert from "node:assert/strict";
import { inBrowser, play, text } from "./browser.js";
import { builtFiles, serve } from "./server.js";

const built = builtFiles();
const [version] = [...built.keys()].join().match(/[0-9a-f]{16}/);
const NEXT = "0123456789abcdef";

/** The page as the build would make it with another version. */
const next = new Map(
  [...built].map(([name, bytes]) => [
    name.replace(version, NEXT),
    Buffer.from(bytes.toString("latin1").replaceAll(version, NEXT), "latin1"),
  ]),
);

const site = {};
const address = await serve(site);

/** Has the browser look for a new worker, and waits until that is in use or has failed. */
function update(page) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener("statechange", resolve));
    }
  });
}

inBrowser(
  "the page works offline after one visit, and changes version whole",
  async (open, context) => {
    const loaded = new Set();
    context.on(
      "request",
      (it) => it.serviceWorker() || loaded.add(it.url().match(/[0-9a-f]{16}/)?.[0]),
    );
    const page = await context.newPage();
    const visit = async (files, expected, query = "") => {
      site.files = files;
      loaded.clear();
      await open(query, page);
      loaded.delete(undefined);
      assert.deepEqual([...loaded], [expected]);
      if (files) await update(page);
    };

    await visit(built, version);
    await visit(null, version, "?game=S3-04217");
    await play(page, "wait 500 a wait 3000");

    // The server has the new worker and files, but still the old index.html.
    await visit(new Map([...built, ...next, ["index.html", built.get("index.html")]]), version);
    await visit(null, version);

    await visit(next, NEXT);
    await visit(null, NEXT, "index.html");
    assert.match(await text(page, "#status"), /moves 1/);
    assert.deepEqual(await page.evaluate(() => caches.keys()), [`${address} ${NEXT}`]);
  },
  { address, serviceWorkers: "allow", expected: /Failed to fetch|net::ERR|fetching the script/ },
);

inBrowser(
  "the page has a manifest with icons of the sizes that it states",
  async (open, context) => {
    const page = await open();
    const session = await context.newCDPSession(page);
    const { errors, data } = await session.send("Page.getAppManifest");
    assert.deepEqual(errors, []);
    const sizes = JSON.parse(data).icons.map(({ src, sizes }) => {
      const png = built.get(src);
      assert.equal(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`, sizes);
      return sizes;
    });
    assert.deepEqual(sizes, ["192x192", "512x512"]);
  },
);
