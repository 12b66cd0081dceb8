import assert from "node:assert/strict";
import {after, test} from "node:test";

import {launchChromium, newDevice} from "./browser.js";
import {root} from "./site.js";
import {centreOf, until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

test("a pupil drags and types in a figure, and a reload keeps it", async t => {
    const pupil = await (await newDevice(t, browser)).open();
    await pupil.press("nav/contents", "contents/4", "whole");
    const slider = await pupil.reach("figure/prism control/apex");
    assert.ok(await pupil.colourfulPixels() > 2000);
    const before = await pupil.textOf("figure/prism description");
    await pupil.drag(slider, {x: slider.x - 60, y: slider.y});
    assert.notEqual(await pupil.textOf("figure/prism description"), before);

    await pupil.fill("figure/prism field/angle", "52,5");
    await pupil.keys("Enter");
    await pupil.reload();
    await pupil.sees("figure/prism field/angle", /52\.5/);
});

test("a beginner starts from shadows, and does a practical", async t => {
    const pupil = await (await newDevice(t, browser)).open();
    await pupil.press("nav/contents", "contents/11");
    await pupil.sees("age");
    await pupil.sees("figure/seeing");
    await pupil.go("#figure=measure-lens&v=1");
    // These are the image distances for a focal length of 12 cm.
    for (const [u, v] of [["30", "20"], ["60", "15"]]) {
        await pupil.fill("figure/measure-lens field/u", u);
        await pupil.keys("Enter");
        await pupil.fill("figure/measure-lens field/v", v);
        await pupil.keys("Enter");
        await pupil.press("figure/measure-lens control/record");
    }
    await pupil.sees("figure/measure-lens description", /50\.0 across and 600 up/);
    await pupil.press("figure/measure-lens control/reveal");
    await pupil.sees("figure/measure-lens description", /your readings gives 12\.00/);
});

test("back and forward turn the pages", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=4");
    await pupil.sees("figure/prism");
    await pupil.press("nav/lab", "nav/puzzles", "level/1");
    for (const item of ["levelMap", "labPage", "figure/prism"]) {
        await pupil.page.goBack();
        await pupil.sees(item);
    }
    await pupil.page.goForward();
    await pupil.sees("labPage");
    assert.ok(pupil.page.url().endsWith("#page=lab"));
});

test("every page opens, and the volume is live without Quick3D", async t => {
    const pupil = await (await newDevice(t, browser)).open();
    const figures = await pupil.command(["figure", "--list"]);
    for (const {id} of figures) {
        await pupil.go(`#figure=${id}&v=1`);
        await pupil.sees(`figure/${id} description`, /\w/);
    }
    await pupil.go("#figure=volumetric&v=1");
    const {x, y} = centreOf(await pupil.sees("figure/volumetric"));
    const before =
        await pupil.page.screenshot({clip: {x: x - 300, y: y - 150, width: 300, height: 150}});
    await pupil.drag({x: x - 200, y: y - 80}, {x: x - 80, y: y - 60});
    assert.notDeepEqual(
        await pupil.page.screenshot({clip: {x: x - 300, y: y - 150, width: 300, height: 150}}),
        before);
    await pupil.press("nav/arena");
    await pupil.sees("arenaView");
    assert.equal(await pupil.find("arena/tilt"), undefined);
});

test("answers, settings and unsaved work survive a closed tab", async t => {
    const device = await newDevice(t, browser);
    const pupil = await device.open("#page=4");
    await pupil.press("question/adds option/0", "nav/settings", "theme/1", "settings/done");
    await pupil.press("nav/lab", "offer/mirror");
    await pupil.sees("inspector/title", /mirror/i);
    await pupil.page.close({runBeforeUnload: true});

    const again = await device.open("#page=lab");
    await again.sees("notice", /unsaved|restored|back/i);
    const {bytes} = await again.download("lab/save");
    assert.equal(JSON.parse(bytes).objects.at(-1).type, "mirror");
    await again.press("nav/contents", "contents/4");
    await again.sees("question/adds verdict");
    assert.match(
        await again.page.evaluate(() => localStorage["fanlight:/kept/settings.json"]),
        /"theme": 1/);
});

test("files open by picker and by drop, and a bad one loses nothing", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=lab");
    await pupil.press("lab/scenes");
    await pupil.pick("scenes/open", `${root}/tests/samples/scene-v1.json`);
    await until(async () => (await pupil.page.title()).startsWith("scene-v1.json"));
    await pupil.drop(`${root}/LICENSE`);
    await pupil.sees("notice", /LICENSE/);
    assert.equal(JSON.parse((await pupil.download("lab/save")).bytes).objects.length, 8);
    await pupil.drop(`${root}/tests/samples/level-v1.json`);
    await pupil.sees("puzzleView");
});

test("a pupil reads on, searches, and does an exercise", async t => {
    const pupil = await (await newDevice(t, browser)).open("#page=2");
    await pupil.sees("figure/straw");
    await pupil.sees("next");
    await pupil.keys("PageDown", "PageDown");
    await pupil.sees("figure/snell");
    await pupil.keys("Control+f");
    await pupil.page.keyboard.type("snells law");
    await pupil.sees("found/0", /^Snell's law$/);
    await pupil.keys("Escape");
    await pupil.reach("exercise/pool answer");
    const [depth] = (await pupil.textOf("exercise/pool prompt")).match(/\d+/);
    await pupil.fill("exercise/pool answer", String(Math.round(depth / 1.33)));
    await pupil.keys("Enter");
    await pupil.sees("exercise/pool verdict", /^Right/);
});

test("a cut-off link says so", async t => {
    const pupil = await (await newDevice(t, browser)).open("#data=eNqNk81ugzAQhF8F-Qw");
    await pupil.sees("notice", /cut off/);
});

test("the plain chapters have each figure, and lead to it live", async t => {
    const pupil = await (await newDevice(t, browser)).open();
    await pupil.keys("Escape", "Escape", "Tab");
    await Promise.all([pupil.page.waitForNavigation(), pupil.page.keyboard.press("Enter")]);
    await Promise.all([pupil.page.waitForNavigation(), pupil.page.click("a[href='4.html']")]);
    const figure = await pupil.page.$("figure:has(img[src='prism.jpg'])");
    await figure.scrollIntoView();
    await until(() => figure.$eval("img", image => image.naturalWidth > 0));
    const sentence = await figure.$eval("figcaption p", paragraph => paragraph.textContent);
    await Promise.all([pupil.page.waitForNavigation(), (await figure.$("a")).click()]);
    await pupil.started();
    assert.equal(await pupil.textOf("figure/prism description"), sentence);
});
