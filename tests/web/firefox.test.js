import assert from "node:assert/strict";
import {test} from "node:test";

import {laptop, launchFirefox} from "./browser.js";
import {serveSite} from "./site.js";
import {Visitor} from "./visitor.js";

test("Firefox draws light, and takes the mouse and the keys", async t => {
    const [site, browser] = await Promise.all([serveSite(), launchFirefox()]);
    t.after(() => Promise.all([site.close(), browser.close()]));
    const page = await browser.newPage();
    await page.setViewport(laptop);
    const pupil = await new Visitor(page, site).go("#figure=prism&v=1");
    assert.equal(await pupil.stopped(), undefined);
    await pupil.fill("figure/prism field/angle", "52,5");
    await pupil.keys("Enter");
    await pupil.sees("figure/prism field/angle", /52\.5/);
    await pupil.press("nav/lab");
    await pupil.sees("bench");
    assert.ok(await pupil.colourfulPixels() > 2000);
    if (process.env.FANLIGHT_SHOTS) await pupil.shoot(t.name);
    pupil.checkNothingWentWrong();
});
