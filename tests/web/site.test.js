import assert from "node:assert/strict";
import {readdir, readFile} from "node:fs/promises";
import {after, test} from "node:test";

import {laptop, launchChromium, newDevice, phone} from "./browser.js";
import {builtSite} from "./site.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

const app = (await readdir(builtSite)).find(name => name.startsWith("app-"));

function versionsKept(visitor) {
    return visitor.page.evaluate(async () => {
        const {active, installing} = await navigator.serviceWorker.ready;
        return active.state === "activated" && !installing ? (await caches.keys()).join() : "";
    });
}

test("a picture and a bar show while at most 8 MB arrive", async t => {
    const device = await newDevice(t, browser);
    let letThrough;
    const held = new Promise(done => letThrough = done);
    let bytesBeforeFirstFrame;
    device.site.change = (file, bytes) => {
        if (file === "worker.js") bytesBeforeFirstFrame ??= device.site.bytesSent;
        return file.endsWith(".bin") ? held.then(() => bytes) : bytes;
    };
    const visitor = await device.newTab();
    await visitor.page.goto(device.site.address);
    await visitor.page.waitForSelector("progress", {visible: true});
    await until(async () => await visitor.colourfulPixels() > 200);
    letThrough();
    await visitor.started();
    assert.ok(await visitor.page.$eval("progress", bar => bar.value === bar.max));
    assert.ok(await until(() => bytesBeforeFirstFrame) <= 8e6);
});

test("a linked chapter is read while the program arrives, and comes alive in place", async t => {
    for (const screen of [laptop, phone]) {
        const device = await newDevice(t, browser, screen);
        let letThrough;
        const held = new Promise(done => letThrough = done);
        device.site.change = (file, bytes) =>
            file.endsWith(".bin") ? held.then(() => bytes) : bytes;
        const visitor = await device.newTab();
        await visitor.page.goto(`${device.site.address}#page=4`);
        await visitor.page.waitForSelector("#reading-text h1", {visible: true});
        await visitor.page.goto(`${device.site.address}#page=3`);
        await visitor.page.waitForSelector("#reading-text img[src*='/fresnel.']");
        await until(
            () => visitor.page.$eval(
                "#reading-stage img", image => image.naturalWidth > 0 && image.width > 300));
        const answers = await visitor.page.$$eval(
            "#reading-text :is([data-answer], aside details)",
            all => all.map(each => each.checkVisibility()));
        assert.ok(answers.length > 0 && !answers.includes(true));

        const picture = () => visitor.page.$eval("#reading-stage img", image => image.src);
        const first = await picture();
        await visitor.page.$eval("#reading-text img[src*='/fresnel.']", image => {
            const text = document.getElementById("reading-text");
            text.scrollTop += image.closest("[data-block]").getBoundingClientRect().top -
                text.getBoundingClientRect().top - 10;
        });
        assert.match(await until(async () => await picture() !== first && picture()), /fresnel/);
        letThrough();
        await visitor.started();
        await visitor.sees("figure/fresnel");
        assert.equal(await visitor.page.$eval("#reading", view => view.checkVisibility()), false);
    }
});

test("a key that is pressed while a chapter is being made is not lost", async t => {
    const visitor = await (await newDevice(t, browser)).open("#page=about");
    await visitor.page.evaluate(async () => {
        location.hash = "#page=19";
        while (!window.fanlightItems().some(item => item.name === "chapterPage"))
            await new Promise(done => setTimeout(done));
    });
    await visitor.page.keyboard.press("PageDown");
    await visitor.sees("next");
    await until(async () => (await visitor.find("age")).y < -300);
});

test("a page that is left while it is being made leaves nothing behind", async t => {
    const visitor = await (await newDevice(t, browser)).open("#page=about");
    await visitor.page.evaluate(async () => {
        const pages = ["lab", "7", "puzzles", "lessons", "12", "arena", "home", "practice"];
        for (let turn = 0; turn < 32; ++turn) {
            location.hash = `#page=${pages[turn % pages.length]}`;
            await new Promise(done => setTimeout(done, 5 * turn));
        }
    });
    await visitor.go("#page=4");
    await visitor.sees("figure/prism");
    await visitor.sees("next");
    const names = (await visitor.items()).map(item => item.name);
    assert.deepEqual(names.filter(name => /Page$/.test(name)), ["chapterPage"]);
});

test("it can be installed, and works offline after one visit", async t => {
    const device = await newDevice(t, browser);
    const visitor = await device.open();
    await until(() => versionsKept(visitor));
    const session = await visitor.page.createCDPSession();
    const {installabilityErrors} = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({errorId}) => errorId !== "in-incognito"), []);
    device.site.close();
    const offline = await device.open("#page=4");
    await offline.sees("figure/prism");
    await offline.page.goto(`${device.site.address}chapters/4.html`);
    assert.match(await offline.page.title(), /Fanlight/);
});

test("an update is taken whole, or not at all", async t => {
    const device = await newDevice(t, browser);
    const visitor = await device.open();
    await until(() => versionsKept(visitor));
    let missing = "app-next/fanlight.bin";
    let refused = false;
    device.site.change = async file => {
        refused ||= file === missing;
        if (file === missing || file.startsWith(app)) return null;
        const bytes = await readFile(`${builtSite}/${file.replace("app-next", app)}`);
        return /^(index\.html|worker\.js)$/.test(file) ? String(bytes).replaceAll(app, "app-next") :
                                                         bytes;
    };
    const versionRun = async () => {
        await visitor.reload();
        assert.equal(await visitor.stopped(), undefined);
        return visitor.page.$eval("script", script => script.src.split("/").at(-2));
    };
    const lookForUpdate = () => visitor.page.evaluate(
        async () => void await (await navigator.serviceWorker.ready).update());
    await lookForUpdate();
    await until(async () => refused && await versionsKept(visitor));
    assert.equal(await versionRun(), app);
    missing = "";
    await lookForUpdate();
    await until(async () => (await versionsKept(visitor)).includes("app-next"));
    assert.equal(await versionRun(), "app-next");
});

test("a missing download and missing WebGL 2 each get their message", async t => {
    const device = await newDevice(t, browser);
    device.site.change = (file, bytes) => file.endsWith(".bin") ? null : bytes;
    assert.equal(await (await device.open()).stopped(), "no-download");

    const plain = await launchChromium(["--disable-webgl2"]);
    const visitor = await (await newDevice(t, plain)).open();
    t.after(() => plain.close());
    assert.equal(await visitor.stopped(), "no-graphics");
    await visitor.page.waitForSelector("#no-graphics", {visible: true});
    await visitor.page.waitForSelector("a[href^=chapters]", {visible: true});
});

test("a lost context loses no work", async t => {
    const builder = await (await newDevice(t, browser)).open("#page=lab");
    await builder.press("offer/mirror");
    await builder.page.$eval(
        "#program >>> canvas",
        canvas => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await builder.page.waitForSelector("#graphics-lost", {visible: true});
    await Promise.all([builder.page.waitForNavigation(), builder.page.click("#reload")]);
    // Qt complains of the loss, and must be quiet again after the reload.
    builder.faults = [];
    await builder.started();
    assert.equal(
        JSON.parse((await builder.download("lab/save")).bytes).objects.at(-1).type, "mirror");
});

test("full storage is explained, and the work can still be downloaded", async t => {
    const builder = await (await newDevice(t, browser)).open("#page=lab");
    await builder.page.evaluate(() => {
        for (let size = 1 << 22; size > 0; size >>= 1) try {
                localStorage[size] = "x".repeat(size);
            } catch {
                // A smaller one may fit.
            }
    });
    await builder.press("offer/mirror");
    await builder.sees("notice", /storage is full/);
    assert.equal(
        JSON.parse((await builder.download("lab/save")).bytes).objects.at(-1).type, "mirror");
});
