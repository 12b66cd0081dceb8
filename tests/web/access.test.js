import assert from "node:assert/strict";
import {readFile} from "node:fs/promises";
import path from "node:path";
import {after, test} from "node:test";

import {launchChromium, newDevice, phone} from "./browser.js";
import {root} from "./site.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

/** Every node of the browser's accessibility tree, which is all that a screen reader is given. */
async function nodesOf(visitor) {
    const flat = node => [node, ...(node.children ?? []).flatMap(flat)];
    return flat(await visitor.page.accessibility.snapshot({interestingOnly: false}));
}

function hears(visitor, role, name, check = () => true) {
    return until(
        async () =>
            (await nodesOf(visitor))
                .find(node => node.role === role && name.test(node.name ?? "") && check(node)),
        `a screen reader finds the ${role} ${name}`);
}

/** As a screen reader presses something: with a click that no pointer made. */
async function activate(visitor, role, name) {
    await (await (await hears(visitor, role, name)).elementHandle())
        .evaluate(element => element.click());
}

test("a screen reader reads a chapter, works its figure, and hears what changes", async t => {
    const pupil = await (await newDevice(t, browser)).open("#figure=snell&v=1");
    await hears(pupil, "heading", /^Snell's law$/);
    await hears(pupil, "StaticText", /straw is perfectly straight/);
    const before = await pupil.textOf("description");
    await until(async () => {
        // The page may still be settling on its figure, which replaces the sliders.
        await (await (await hears(pupil, "slider", /./)).elementHandle())?.focus();
        await pupil.keys("ArrowRight");
        return await pupil.textOf("description") !== before;
    });
    await until(
        async () => await pupil.page.$eval("#news", news => news.textContent) ===
            await pupil.textOf("description"));

    await activate(pupil, "button", /^More for this figure$/);
    await activate(pupil, "menuitem", /^Share…$/);
    await hears(pupil, "dialog", /^Share$/);
    assert.ok(!(await nodesOf(pupil)).some(node => node.role === "slider"));
    await pupil.keys("Tab");
    await hears(pupil, "button", /^Copy the link$/, node => node.focused);
    await pupil.keys("Tab", "Tab");
    await hears(pupil, "textbox", /address/, node => node.focused);
    await pupil.page.keyboard.type("school.example");
    await pupil.sees("share/site", /^school\.example$/);
});

test("axe finds nothing against WCAG 2.1 AA on any page", async t => {
    const pupil = await (await newDevice(t, browser)).open();
    await pupil.page.evaluate(
        await readFile(path.join(root, "node_modules/axe-core/axe.min.js"), "utf8"));
    const titles = new Set();
    for (const [role, name, ...buttons] of [
             ["button", /^Start with a beam/], ["figure", /straw/i, "home/2"],
             ["menu", /^More/, "more"], ["dialog", /^Export$/, "export"],
             ["application", /^Optical bench/, "sheet/close", "nav/lab"],
             ["button", /^Write a question$/, "nav/lessons"],
             ["textbox", /^Note for/, "shipped/05-lenses"],
             ["button", /^Play level 1$/, "nav/puzzles"], ["application", /^Puzzle/, "level/1"],
             ["button", /^Fire$/, "nav/arena"],
             ["application", /^Ray diagram/, "nav/contents", "contents/practice", "practice/next"],
             ["checkbox", /^Read aloud/, "nav/settings"]]) {
        await pupil.press(...buttons);
        await hears(pupil, role, name);
        titles.add(await pupil.page.title());
        const faults = await pupil.page.evaluate(async () => {
            const {violations} =
                await axe.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]});
            return violations.map(({id, nodes}) => `${id}: ${nodes[0].html}`);
        });
        assert.deepEqual(faults, [], String(name));
    }
    assert.ok(titles.size >= 6, [...titles].join());
});

test("Back closes a sheet, and then turns the page", async t => {
    const pupil = await (await newDevice(t, browser, phone)).open();
    const back = () => pupil.page.evaluate(() => history.back());
    await pupil.press("nav/lab", "lab/scenes");
    await hears(pupil, "dialog", /^Scenes$/);
    await back();
    await until(async () => !await pupil.find("scenes/empty"));
    await pupil.press("lab/scenes");
    await hears(pupil, "dialog", /^Scenes$/);
    await pupil.press("sheet/close");
    await hears(pupil, "application", /^Optical bench/);
    await back();
    await pupil.sees("homePage");
});

test("a name in any script gets a font, which is fetched only then", async t => {
    const device = await newDevice(t, browser);
    const fetched = [];
    device.site.change = (file, bytes) => {
        if (file.startsWith("fonts/")) fetched.push(file);
        return bytes;
    };
    const teacher = await device.open("#page=lessons");
    const {x, y, width, height} = await teacher.sees("field/lessonTitle");
    // Letters that have no font are all the same box.
    const look = async name => {
        await teacher.fill("field/lessonTitle", name);
        await teacher.press("lesson/file");
        await teacher.keys("Escape");
        return (await teacher.page.screenshot(
            {clip: {x, y, width, height}, encoding: "base64", captureBeyondViewport: false}));
    };
    assert.equal(await look("Zoë"), await look("Zoë"));
    assert.deepEqual(fetched, []);
    for (const [one, other] of [["李明", "王芳"], ["민준", "서연"], ["علي", "نور"], ["अमन", "कमल"]])
        await until(async () => await look(one) !== await look(other), one, 30);
    assert.deepEqual(fetched.sort(), ["fonts/Arabic.ttf", "fonts/Devanagari.ttf", "fonts/Han.ttf"]);
});
