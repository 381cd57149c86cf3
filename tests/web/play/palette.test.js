import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";

import { tones } from "../../../host/web/pages/play/palette.js";
import { sourceFolder } from "../support/scratch.js";

test("A board in a browser has the colours that it has in the window", () => {
  const source = fs.readFileSync(path.join(sourceFolder, "host/ui/visual/palette.cpp"), "utf8");
  const rows = [...source.matchAll(/\{(0x\w+), (0x\w+),.*\/\/ (\w+)/g)];
  const names = rows.map(([, , , name]) => name);
  const ofGames = names.slice(names.indexOf("red"), names.indexOf("black") + 1);
  assert.notEqual(ofGames.length, 0);
  for (const name of [...ofGames, ...Object.keys(tones)]) {
    const [, dark, light] = rows[names.indexOf(name)];
    assert.deepEqual(tones[name], [Number(dark), Number(light)], name);
  }
});
