// A school's plain file server, with the built site in a sub-folder.
import {readFile} from "node:fs/promises";
import {createServer} from "node:http";
import path from "node:path";
import {fileURLToPath} from "node:url";

export const root = path.resolve(fileURLToPath(import.meta.url), "../../..");
export const builtSite = path.join(root, "build/web");

const mount = "/science/year 10/";
const types = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml"
};

/**
 * `change(file, bytes)` may answer with other bytes, or with null for a file that is missing.
 * `headers` go with every answer. Like IIS, it serves no file that lacks an extension.
 */
export async function serveSite(folder = builtSite) {
    const site = {bytesSent: 0, headers: {}, change: (_, bytes) => bytes};
    const server = createServer(async (request, response) => {
        const asked = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
        const file = asked.startsWith(mount) ? asked.slice(mount.length) || "index.html" : "none";
        const bytes = await site.change(
            file, await readFile(path.join(folder, path.join("/", file))).catch(() => null));
        response.writeHead(bytes && path.extname(file) ? 200 : 404, {
            "content-type": types[path.extname(file)] ?? "application/octet-stream",
            ...site.headers
        });
        site.bytesSent += bytes?.length ?? 0;
        response.end(bytes ?? "");
    });
    await new Promise(done => server.listen(0, "127.0.0.1", done));
    site.address = encodeURI(`http://127.0.0.1:${server.address().port}${mount}`);
    site.close = () => {
        server.close();
        server.closeAllConnections();
    };
    return site;
}
