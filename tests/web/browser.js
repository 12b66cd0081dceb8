import {execFileSync} from "node:child_process";
import {mkdtemp, rm} from "node:fs/promises";
import {tmpdir} from "node:os";
import path from "node:path";
import puppeteer from "puppeteer-core";

import {serveSite} from "./site.js";
import {Visitor} from "./visitor.js";

export const laptop = {
    width: 1366,
    height: 768
};
export const tablet = {
    width: 1180,
    height: 820,
    hasTouch: true,
    isMobile: true
};
export const phone = {
    width: 390,
    height: 844,
    hasTouch: true,
    isMobile: true
};

function onPath(program) {
    return execFileSync("which", [program], {encoding: "utf8"}).trim();
}

/** It has a window on the display, because Mesa draws there many times faster than SwiftShader. */
export function launchChromium(flags = [], options = {}) {
    return puppeteer.launch({
        ...options,
        executablePath: onPath("chromium"),
        headless: false,
        protocolTimeout: 600000,
        args: [
            "--ignore-gpu-blocklist", "--use-angle=gl", "--window-size=1500,1100", "--disable-quic",
            "--disable-component-update",
            "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
            ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []), ...flags
        ]
    });
}

export function launchFirefox() {
    return puppeteer.launch({
        browser: "firefox",
        executablePath: onPath("firefox-esr"),
        headless: false,
        extraPrefsFirefox: {
            "webgl.force-enabled": true,
            "network.dns.disabled": true,
            "network.captive-portal-service.enabled": false
        }
    });
}

/** A new device, with empty storage and a server of its own. Both go when the test ends. */
export async function newDevice(test, browser, screen = laptop, folder = undefined) {
    const site = await serveSite(folder);
    const downloads = await mkdtemp(path.join(tmpdir(), "fanlight-"));
    const profile = await browser.createBrowserContext(
        {downloadBehavior: {policy: "allow", downloadPath: downloads}});
    const visitors = [];
    test.after(async () => {
        if (process.env.FANLIGHT_SHOTS) await visitors.at(-1)?.shoot(test.name).catch(console.info);
        await profile.close();
        site.close();
        await rm(downloads, {recursive: true});
        for (const visitor of visitors) visitor.checkNothingWentWrong();
    });
    const newTab = async () => {
        const page = await profile.newPage();
        await page.setViewport(screen);
        visitors.push(new Visitor(page, site, downloads));
        return visitors.at(-1);
    };
    const open = async (link = "") => (await newTab()).go(link);
    const openFramed = async html => {
        site.change = (file, bytes) => file === "homework.html" ? html : bytes;
        const visitor = await newTab();
        await visitor.page.goto(`${site.address}homework.html`);
        visitor.frame = await (await visitor.page.$("iframe")).contentFrame();
        await visitor.started();
        return visitor;
    };
    return {site, profile, newTab, open, openFramed};
}
