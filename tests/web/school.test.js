// What schools' servers, and their other pages, do to the site.
import assert from "node:assert/strict";
import {mkdir, mkdtemp, readFile, rm, writeFile} from "node:fs/promises";
import {tmpdir} from "node:os";
import {after, test} from "node:test";

import {laptop, launchChromium, newDevice, phone} from "./browser.js";
import {builtSite, serveSite} from "./site.js";
import {centreOf, until, Visitor} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

const otherPage = "<!doctype html><link rel=icon href=icon.svg>";

test("work outlasts another page's clearing of the storage", async t => {
    const device = await newDevice(t, browser);
    device.site.change = (file, bytes) => file === "moodle.html" ? otherPage : bytes;
    let builder = await device.newTab();
    await builder.page.evaluateOnNewDocument(
        () => navigator.storage.persist = async () => window.askedToPersist = true);
    await builder.go("#page=lab");
    await builder.press("offer/mirror");
    const holdsWork = visitor => visitor.page.evaluate(
        () => Object.keys(localStorage).some(key => key.includes("unsaved/scene")));
    await until(() => holdsWork(builder));
    assert.ok(await builder.page.evaluate(() => window.askedToPersist));

    const moodle = await device.newTab();
    await moodle.page.goto(`${device.site.address}moodle.html`);
    await moodle.page.evaluate(() => localStorage.clear());
    await until(() => holdsWork(moodle));
    await builder.page.close();
    await until(() => moodle.page.evaluate(async () => {
        localStorage.clear();
        await new Promise(done => setTimeout(done, 500));
        return localStorage.length === 0;
    }));

    builder = await device.open("#page=lab");
    assert.equal(
        JSON.parse((await builder.download("lab/save")).bytes).objects.at(-1).type, "mirror");
});

test("it starts with cookies blocked", async t => {
    const userDataDir = await mkdtemp(`${tmpdir()}/fanlight-`);
    await mkdir(`${userDataDir}/Default`);
    await writeFile(
        `${userDataDir}/Default/Preferences`,
        JSON.stringify({profile: {default_content_setting_values: {cookies: 2}}}));
    const strict = await launchChromium([], {userDataDir, defaultViewport: laptop});
    const site = await serveSite();
    t.after(async () => {
        await strict.close();
        site.close();
        await rm(userDataDir, {recursive: true});
    });
    const builder = await new Visitor(await strict.newPage(), site).go("#page=lab");
    await assert.rejects(builder.page.evaluate(() => localStorage.length));
    assert.equal(await builder.stopped(), undefined);
    await builder.press("offer/mirror");
    await builder.sees("notice", /switched off/);
    builder.checkNothingWentWrong();
});

test("a strict policy, a filter's page and a broken download are each named", async t => {
    for (const policy of ["script-src 'self'", "style-src 'self'"]) {
        const device = await newDevice(t, browser);
        device.site.headers = {"content-security-policy": policy};
        const visitor = await device.open();
        assert.equal(await visitor.stopped(), "forbidden");
        visitor.faults = [];
    }
    for (const [name, change, cause] of [
             ["fanlight.bin", () => otherPage, "wrong-download"],
             ["unpacker.bin", () => otherPage, "wrong-download"],
             ["fanlight.bin", bytes => bytes.subarray(0, 3e6), "no-download"]]) {
        const device = await newDevice(t, browser);
        device.site.change = (file, bytes) => file.endsWith(name) ? change(bytes) : bytes;
        assert.equal(await (await device.open()).stopped(), cause);
    }
});

test("the site has the notices of what is in it", async () => {
    const notices = await readFile(`${builtSite}/notices.txt`, "utf8");
    for (const name
             of ["SIL OPEN FONT LICENSE", "(CIE)", "The Qt Company", "Ingo Berg",
                 "Emscripten authors", "Eichhammer"])
        assert.ok(notices.includes(name), name);
});

test("a link is called copied only if it was", async t => {
    const teacher = await (await newDevice(t, browser)).open("#page=4");
    await teacher.page.evaluate(() => {
        navigator.clipboard.writeText = () => Promise.reject(new Error("Not allowed"));
        document.execCommand = () => false;
    });
    await teacher.press("nav/share", "share/copy");
    await teacher.sees("notice", /^Nothing was copied/);
    await teacher.sees("shareSheet");
});

test("a socket that the browser refuses is explained", async t => {
    const guest = await (await newDevice(t, browser)).newTab();
    await guest.page.evaluateOnNewDocument(() => {
        window.WebSocket = class extends WebSocket {
            constructor(address) {
                if (address.startsWith("ws:")) throw new DOMException("Mixed", "SecurityError");
                super(address);
            }
        };
    });
    await guest.go("#page=arena");
    await guest.press("arena/pause", "menu/friends");
    await guest.fill("lobby/name", "Ann");
    await guest.fill("lobby/address", `localhost:${new URL(guest.site.address).port}`);
    await guest.fill("lobby/code", "ACE3 47HK");
    await guest.press("lobby/join");
    await guest.sees("lobby/problem", /This browser may also have stopped/);
});

test("sound comes back after the screen has been locked", async t => {
    const player = await (await newDevice(t, browser)).newTab();
    await player.page.evaluateOnNewDocument(() => {
        window.AudioContext = class extends AudioContext {
            constructor(options) {
                super(options);
                window.audio = this;
            }
        };
    });
    await player.go("#page=puzzles&level=1&v=1");
    const state = () => player.page.evaluate(() => window.audio?.state);
    for (let time = 0; time < 2; ++time) {
        await player.press("puzzle/title");
        await until(async () => await state() === "running");
        await player.page.evaluate(() => window.audio.suspend());
    }
});

test("a finger scrolls the school's page over a figure, and drags its handles", async t => {
    const device = await newDevice(t, browser, phone);
    const frame = `<iframe src="index.html#figure=snell&embed=1&v=1"
        style="width:100%;height:640px;border:0"></iframe>`;
    const page = `${otherPage}<meta name=viewport content="width=device-width">
        <body style="margin:0;height:3000px">${frame}`;
    const pupil = await device.openFramed(page);
    const scrolled = () => pupil.page.evaluate(() => scrollY);

    const before = await pupil.textOf("field/angle");
    const slider = centreOf(await pupil.sees("control/angle"));
    await pupil.drag(slider, {x: slider.x + 70, y: slider.y}, 200);
    const after = await pupil.textOf("field/angle");
    assert.notEqual(after, before);
    assert.equal(await scrolled(), 0);

    await pupil.drag({x: 350, y: 300}, {x: 350, y: 150}, 200);
    await until(async () => await scrolled() > 80);
    assert.equal(await pupil.textOf("field/angle"), after);
});
