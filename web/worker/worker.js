// Keeps one whole version of the site for use offline. scripts/web fills in these two.
const version = "@APP@";
const files = "@FILES@".split(" ");

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const prefix = `fanlight ${worker.registration.scope} `;

/** @param {string} file */
async function download(file) {
    const response = await fetch(file, {cache: "no-cache"});
    const body = await response.blob();
    // A server in the middle of an update may hold another version's page.
    if (!response.ok || (file === "index.html" && !(await body.text()).includes(version)))
        throw new Error(`${file} is not from ${version}`);
    // A copy, since a page may not be answered with a response that was redirected.
    return new Response(body, {headers: {"content-type": body.type}});
}

async function keepVersion() {
    const responses = await Promise.all(files.map(download));
    const cache = await caches.open(prefix + version);
    await Promise.all(files.map((file, index) => cache.put(file, responses[index])));
    await worker.skipWaiting();
}

// The version before stays, because a page of it may still be loading.
async function dropOldVersions() {
    const names = await caches.keys();
    const others = names.filter(name => name.startsWith(prefix) && name !== prefix + version);
    await Promise.all(others.slice(0, -1).map(name => caches.delete(name)));
    await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
    const url = new URL(request.url);
    const file = url.origin + url.pathname.replace(/\/$/, "/index.html");
    const kept =
        await caches.match(file, {cacheName: prefix + version}) ?? await caches.match(file);
    if (kept) return kept;
    const response = await fetch(request);
    // A font is fetched when a text first needs it.
    if (response.ok && file.endsWith(".ttf")) {
        const copy = response.clone();
        caches.open(prefix + version).then(cache => cache.put(file, copy)).catch(console.info);
    }
    return response;
}

worker.addEventListener("install", event => event.waitUntil(keepVersion()));
worker.addEventListener("activate", event => event.waitUntil(dropOldVersions()));
worker.addEventListener("fetch", event => {
    if (event.request.method === "GET") event.respondWith(answer(event.request));
});
