import assert from "node:assert/strict";
import {after, test} from "node:test";

import {launchChromium, newDevice} from "./browser.js";
import {until} from "./visitor.js";

const browser = await launchChromium();
after(() => browser.close());

test("a teacher makes a lesson, prints it, and shares it with a pupil", async t => {
    const teacher = await (await newDevice(t, browser)).open("#figure=prism&set=apex:45&v=1");
    await teacher.press("figure/prism toLesson");
    await teacher.fill("field/newNote", "Which colour bends most? Föhn, 光");
    await teacher.press("capture/add", "nav/lessons");
    const saved = await teacher.download("lesson/save");
    assert.match(saved.name, /\.fanlight$/);
    const [slide] = JSON.parse(saved.bytes).slides;
    assert.deepEqual([slide.note, slide.values.apex], ["Which colour bends most? Föhn, 光", 45]);
    await teacher.press("lesson/handOut", "handOut/paper");
    assert.equal(
        (await teacher.download("lesson/worksheet")).bytes.toString("latin1", 0, 5), "%PDF-");

    await teacher.press("paper/close", "nav/share", "share/copy");
    const link = await teacher.clipboard();
    assert.ok(link.startsWith(`${teacher.site.address}index.html#data=`), link);
    const pupil = await (await newDevice(t, browser)).open(new URL(link).hash);
    await pupil.sees("field/note", /Föhn, 光$/);
});

test("a lesson is presented with a clicker's keys", async t => {
    const teacher = await (await newDevice(t, browser)).open("#page=lessons");
    await teacher.press("shipped/08-fibres", "lesson/present");
    const first = await teacher.textOf("slide/note");
    await teacher.keys("PageDown", "PageDown");
    assert.notEqual((await teacher.find("slide/note"))?.text, first);
    await teacher.keys("b");
    await teacher.sees("blank");
    await teacher.keys("b", "Escape");
    await teacher.sees("lessonsPage");
    await until(() => teacher.page.evaluate(() => !document.fullscreenElement));
});

test("exports download, with their light in them", async t => {
    const teacher = await (await newDevice(t, browser)).open("#figure=prism&v=1");
    const exported = async format => {
        await teacher.press("figure/prism export");
        return (await teacher.download(`export/${format}`)).bytes;
    };
    assert.ok(await teacher.colourfulPixels(await exported("png")) > 2000);
    assert.match(String(await exported("svg")), /<svg/);
    assert.match(String(await exported("pdf")), /^%PDF-/);
    assert.match(String(await exported("csv")), /,\d/);
    await teacher.press("nav/lab", "export");
    assert.ok(await teacher.colourfulPixels((await teacher.download("export/png")).bytes) > 2000);
    assert.ok(await teacher.colourfulPixels() > 2000);
});

test("text is copied and pasted in fields", async t => {
    const teacher = await (await newDevice(t, browser)).open("#page=lessons");
    await teacher.fill("field/lessonTitle", "Prisms");
    await teacher.keys("Control+a", "Control+c");
    assert.equal(await teacher.clipboard(), "Prisms");
    await teacher.page.evaluate(() => navigator.clipboard.writeText("#page=puzzles&level=2&v=1"));
    await teacher.press("nav/share", "share/pasted");
    await teacher.keys("Control+v");
    await teacher.sees("share/pasted", /^#page=puzzles&level=2&v=1$/);
    await teacher.keys("Enter");
    await teacher.sees("puzzle/title", /^2 /);
});

test("a figure works alone in a frame on the school's page", async t => {
    const device = await newDevice(t, browser);
    const teacher = await device.open("#figure=prism&set=angle:55&v=1");
    await teacher.press("figure/prism share", "share/embed");
    const code = await teacher.clipboard();
    const page = `<!doctype html><link rel="icon" href="icon.svg"><body style="margin:0">${code}`;
    const pupil = await device.openFramed(page);
    assert.equal(await pupil.find("nav/home"), undefined);
    await pupil.sees("field/angle", /55/);
    await pupil.fill("field/angle", "40");
    await pupil.keys("Enter");
    await pupil.sees("field/angle", /40/);
    await pupil.press("embed/reset");
    await pupil.sees("field/angle", /55/);
});
