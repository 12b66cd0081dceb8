// `fanlight serve` behind Caddy, with the shipped Caddyfile, on a line that is slow and can be cut.
import {spawn} from "node:child_process";
import {once} from "node:events";
import {mkdtemp, readFile, rm, writeFile} from "node:fs/promises";
import {connect, createServer} from "node:net";
import {tmpdir} from "node:os";
import path from "node:path";

import {root} from "./site.js";
import {until} from "./visitor.js";

const millisecondsEachWay = 150;

async function listen(server) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    return server.address().port;
}

/** With no proxy. `address` is its site. */
export async function startServer(test) {
    const folder = await mkdtemp(path.join(tmpdir(), "fanlight-"));
    const server = spawn(`${root}/build/fanlight`, ["serve", "--port", "0", "--data", folder]);
    test.after(async () => {
        server.kill();
        await rm(folder, {recursive: true, maxRetries: 5});
    });
    return {address: String(await once(server.stdout, "data")).trim(), folder};
}

export async function startBehindCaddy(test) {
    const {address, folder} = await startServer(test);
    const sockets = new Set();
    const line = {isDown: false};
    const relay = createServer(near => {
        if (line.isDown) return void near.destroy();
        const far = connect(new URL(address).port, "127.0.0.1");
        for (const [from, to] of [[near, far], [far, near]]) {
            sockets.add(from);
            from.on("data", bytes => setTimeout(() => to.write(bytes), millisecondsEachWay));
            from.on("close", () => setTimeout(() => to.end(), millisecondsEachWay));
            from.on("error", () => to.destroy());
        }
    });
    line.cut = () => {
        line.isDown = true;
        for (const socket of sockets) socket.destroy();
    };
    const spare = createServer();
    const port = await listen(spare);
    spare.close();
    line.address = `https://127.0.0.1:${port}/`;
    // These keep Caddy on loopback, with a certificate of its own making that it installs nowhere.
    const options = [
        "admin off", "local_certs", "skip_install_trust", "auto_https disable_redirects",
        "default_bind 127.0.0.1"
    ];
    const shipped = await readFile(`${root}/packaging/Caddyfile`, "utf8");
    const own = shipped.replace("light.school.example", line.address.slice(0, -1))
                    .replace("47720", await listen(relay));
    await writeFile(`${folder}/Caddyfile`, `{\n${options.join("\n")}\n}\n${own}`);
    const caddy = spawn(
        "caddy", ["run", "--config", `${folder}/Caddyfile`],
        {env: {...process.env, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder}});
    test.after(() => {
        caddy.kill("SIGKILL");
        line.cut();
        relay.close();
    });
    let log = "";
    caddy.stderr.on("data", text => log += text);
    await until(() => log.includes("certificate obtained"), "Caddy has a certificate");
    return line;
}
