// Works the site as a person does, with real mouse, key and touch events. It only asks the program
// where its named items are, because a canvas has no elements to find.
import assert from "node:assert/strict";
import {readdir, readFile, rm} from "node:fs/promises";
import path from "node:path";
import {setTimeout as pause} from "node:timers/promises";

/** In seconds. It only ends a test that has already failed. */
const patience = Number(process.env.FANLIGHT_PATIENCE ?? 120);

/** Waits for a result that is not false. */
export async function until(check, what = String(check), seconds = patience) {
    for (const end = Date.now() + 1000 * seconds; Date.now() < end; await pause(40)) {
        const result = await check();
        if (result) return result;
    }
    assert.fail(`It never happened: ${what}`);
}

export function centreOf({x, y, width, height}) {
    return {x: x + width / 2, y: y + height / 2};
}

export class Visitor {
    faults = [];
    logged = [];
    lastPress = {x: 0, y: 0, time: 0};

    constructor(page, site, downloads) {
        Object.assign(this, {page, frame: page, site, downloads});
        page.setDefaultTimeout(1000 * patience);
        page.on("pageerror", error => this.faults.push(error.stack ?? error.message));
        page.on("console", message => {
            this.logged.push(message.text());
            if (/qrc:|QObject|QQuick|QRhi|GL_INVALID|Failed to (find shader|build)|Content Security/
                    .test(message.text()))
                this.faults.push(message.text());
        });
        page.on("request", request => {
            if (/^(http|ws)/.test(request.url()) && !request.url().startsWith(site.address))
                this.faults.push(`A request went to ${request.url()}`);
        });
    }

    checkNothingWentWrong() {
        assert.deepEqual(this.faults, []);
    }

    async go(link) {
        await this.page.goto(new URL(link, this.site.address).href);
        return this.started();
    }

    async reload() {
        await this.page.reload();
        return this.started();
    }

    async started() {
        await this.frame.waitForSelector(":root[data-ready], :root[data-stopped]");
        await this.settle();
        return this;
    }

    /** The id of the message that covers the program, if one does. */
    stopped() {
        return this.frame.evaluate(() => document.documentElement.dataset.stopped);
    }

    async settle() {
        for (let frame = 0; frame < 3; ++frame)
            await this.frame.evaluate(() => new Promise(done => requestAnimationFrame(done)));
    }

    items() {
        return this.frame.evaluate(() => window.fanlightItems?.());
    }

    /** A name such as "figure/prism share" is the first "share" from that figure on. */
    async find(name) {
        let items = await this.items();
        for (const part of name.split(" ")) {
            const index = items.findIndex(item => item.name === part);
            if (index < 0) return undefined;
            items = items.slice(index);
        }
        // The same name may be both behind a button and in sight.
        return items.find(item => item.name === items[0].name && !item.opener) ?? items[0];
    }

    async sees(name, text = /(?:)/) {
        try {
            return await until(async () => {
                const item = await this.find(name);
                return item && text.test(item.text) && item;
            }, `${name} shows ${text}`);
        } catch (error) {
            const names = (await this.items() ?? []).map(item => item.name).join(" ");
            assert.fail(`${error.message}\nStopped: ${await this.stopped()}\nOn screen: ${names}\n${
                    [...this.logged.slice(-8), ...this.faults].join("\n")}`);
        }
    }

    async textOf(name) {
        return (await this.sees(name)).text;
    }

    /** Opens its menu or scrolls to an item if need be, and says where its middle is. */
    async reach(name) {
        const {height, hasTouch} = this.page.viewport();
        return until(async () => {
            const item = await this.sees(name);
            if (item.opener) return void await this.press(item.opener);
            const place = centreOf(item);
            if (place.y < height - 12 && place.y > (name.includes(" ") ? 56 : 0)) return place;
            const gap = place.y - height / 2;
            if (hasTouch) {
                const stride = Math.max(-height / 3, Math.min(height / 3, gap));
                await this.drag({x: 4, y: height / 2}, {x: 4, y: height / 2 - stride}, 300);
            } else {
                await this.page.mouse.move(4, height / 2);
                await this.page.mouse.wheel({deltaY: gap});
                await this.settle();
            }
        }, `${name} comes into sight`);
    }

    /** With a finger where the device has a touch screen. */
    async press(...names) {
        for (const name of names) {
            const {x, y} = await this.reach(name);
            // Two presses in one place would otherwise be a double click.
            if (Math.hypot(x - this.lastPress.x, y - this.lastPress.y) < 30)
                await pause(Math.max(0, this.lastPress.time + 500 - Date.now()));
            if (this.page.viewport().hasTouch)
                await this.page.touchscreen.tap(x, y);
            else
                await this.page.mouse.click(x, y);
            await this.settle();
            this.lastPress = {x, y, time: Date.now()};
        }
    }

    async drag(from, to, restMilliseconds = 0) {
        if (this.page.viewport().hasTouch) return this.swipe([[from, to]], restMilliseconds);
        await this.page.mouse.move(from.x, from.y);
        await this.page.mouse.down();
        await this.page.mouse.move(to.x, to.y, {steps: 6});
        await this.page.mouse.up();
        await this.settle();
    }

    /** Each finger goes from one point to another, at the same time. */
    async swipe(fingers, restMilliseconds = 0) {
        const touches = [];
        for (const [from] of fingers)
            touches.push(await this.page.touchscreen.touchStart(from.x, from.y));
        for (let step = 1; step <= 8; ++step)
            for (const [index, [from, to]] of fingers.entries())
                await touches[index].move(
                    from.x + (to.x - from.x) * step / 8, from.y + (to.y - from.y) * step / 8);
        await pause(restMilliseconds);
        for (const touch of touches) await touch.end();
        await this.settle();
    }

    async keys(...chords) {
        for (const chord of chords) {
            const keys = chord.split("+");
            for (const key of keys) await this.page.keyboard.down(key);
            for (const key of keys.reverse()) await this.page.keyboard.up(key);
            await this.settle();
        }
    }

    async fill(name, text) {
        await this.press(name);
        await this.keys("Control+a");
        await this.page.keyboard.type(text);
        await this.settle();
    }

    async clipboard() {
        await this.page.browserContext().overridePermissions(
            new URL(this.site.address).origin, ["clipboard-read", "clipboard-sanitized-write"]);
        return this.page.evaluate(() => navigator.clipboard.readText());
    }

    /** Presses a button, and answers the file picker that it opens. */
    async pick(button, file) {
        const [chooser] = await Promise.all([this.page.waitForFileChooser(), this.press(button)]);
        await chooser.accept([file]);
    }

    async drop(...files) {
        const session = await this.page.createCDPSession();
        const data = {items: [], files, dragOperationsMask: 1};
        for (const type of ["dragEnter", "dragOver", "drop"])
            await session.send("Input.dispatchDragEvent", {type, x: 300, y: 300, data});
    }

    /** Presses a button, and returns the name and the bytes of the file that it downloads. */
    async download(button) {
        await this.press(button);
        const name = await until(
            async () => (await readdir(this.downloads)).find(each => !/^\.|crdownload$/.test(each)),
            `${button} downloads a file`);
        const bytes = await readFile(path.join(this.downloads, name));
        await rm(path.join(this.downloads, name));
        return {name, bytes};
    }

    /** How many pixels of a PNG are strongly coloured. The screen is the usual picture. */
    async colourfulPixels(png, dimmest = 70) {
        const bytes = Buffer.from(png ?? await this.page.screenshot());
        return this.page.evaluate(async (base64, dimmest) => {
            const image = Object.assign(new Image(), {src: `data:image/png;base64,${base64}`});
            await image.decode();
            const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
            context.drawImage(image, 0, 0);
            const {data} = context.getImageData(0, 0, image.width, image.height);
            let count = 0;
            for (let at = 0; at < data.length; at += 4) {
                const most = Math.max(data[at], data[at + 1], data[at + 2]);
                const least = Math.min(data[at], data[at + 1], data[at + 2]);
                if (most > dimmest && least < 0.35 * most) ++count;
            }
            return count;
        }, bytes.toString("base64"), dimmest);
    }

    /** Runs one of the program's commands in the page. `files` maps a path to its text. */
    command(words, files = {}) {
        return this.page.evaluate(async (words, files) => {
            const start = document.querySelector("script[type=module]").src;
            const {compileProgram, instantiateProgram} = await import(new URL("program.js", start));
            let output = "";
            const program = await instantiateProgram(
                await compileProgram(() => {}), {print: line => output += line});
            for (const [name, text] of Object.entries(files)) program.FS.writeFile(name, text);
            program.callMain(words);
            return JSON.parse(output);
        }, words, files);
    }

    shoot(name) {
        return this.page.screenshot({path: path.join(process.env.FANLIGHT_SHOTS, `${name}.png`)});
    }
}
