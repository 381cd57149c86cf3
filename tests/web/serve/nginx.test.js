// The server behind a real nginx with TLS, set up with the site that the packages have.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { pipeline } from "node:stream";
import test from "node:test";

import { openPage } from "../support/browser.js";
import { atEnd, eventually } from "../support/lifetime.js";
import { outputOf, Scratch, sourceFolder } from "../support/scratch.js";
import { startServer } from "../support/server.js";
import { Socket } from "../support/socket.js";

/** The shipped site, with its ports, files and server swapped for this test's. */
function shippedSite(folder, server) {
  return fs
    .readFileSync(path.join(sourceFolder, "packaging/nginx.conf"), "utf8")
    .replace(/listen \[::\].*/g, "")
    .replace(/listen (\d+)/g, `listen unix:${folder}/$1`)
    .replace(/(\/etc\/ssl\/\w+|\/var\/log\/nginx)\//g, `${folder}/`)
    .replace("http://127.0.0.1:8080", server.url);
}

async function startNginx(t, folder, site) {
  const certify = `openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -noenc
    -subj /CN=localhost -keyout games.example.org.key -out games.example.org.pem`;
  await outputOf(certify.split(/\s+/), { cwd: folder });
  const buffers = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"];
  fs.writeFileSync(
    path.join(folder, "nginx.conf"),
    `daemon off; master_process off; pid ${folder}/pid; events {}
     http {
       access_log off;
       ${buffers.map((kind) => `${kind}_temp_path ${folder}/${kind};`).join(" ")}
       ${site}
     }`,
  );
  const nginx = spawn("nginx", ["-e", "stderr", "-c", `${folder}/nginx.conf`], {
    env: { PATH: `${process.env.PATH}:/usr/sbin` },
    stdio: "inherit",
  });
  const ended = once(nginx, "close");
  atEnd(t, () => nginx.kill() && ended);
  await eventually(() => {
    assert.equal(nginx.exitCode, null, "nginx did not start.");
    return fs.existsSync(`${folder}/pid`);
  });
}

/** nginx cannot be told to take any free port, so this takes one and passes its bytes on. */
async function portFor(t, socketFile) {
  const relay = net.createServer((client) => {
    pipeline(client, net.connect(socketFile), client, () => {});
  });
  atEnd(t, () => relay.close());
  await once(relay.listen(0, "127.0.0.1"), "listening");
  return relay.address().port;
}

test("behind nginx", async (t) => {
  const scratch = new Scratch(t);
  const host = `localhost:${await portFor(t, `${scratch.path}/443`)}`;
  const origin = `https://${host}`;
  const server = await startServer(t, { scratch, flags: ["--origin", origin, "--code", "plum"] });
  await startNginx(t, scratch.path, shippedSite(scratch.path, server));

  await t.test("a browser gives the code, uploads the largest pack and wins", async (t) => {
    const page = await openPage(t, { url: origin }, { ignoreHTTPSErrors: true });
    assert.equal((await page.goto("/games/sokoban")).status(), 403);
    await page.getByLabel("Code").fill("plum");
    await page.keyboard.press("Enter");

    const buffer = Buffer.from("#####\n#@$.#\n#####\n\n".padEnd(512 * 1024, "; A comment.\n"));
    const pack = { name: "a.txt", mimeType: "text/plain", buffer };
    await page.locator("[type=file]").setInputFiles(pack);
    await page.getByText("a.txt").waitFor();
    await page.getByRole("button", { name: "Play with these options" }).click();
    await page.getByRole("dialog").getByRole("textbox").fill("Ada");
    await page.keyboard.press("Enter");
    await page.getByRole("grid").waitFor();
    await page.keyboard.press("ArrowRight");

    const scores = () => scratch.sql("SELECT player, outcome FROM high_scores");
    await eventually(async () => (await scores()).length > 0);
    assert.deepEqual(await scores(), [{ player: "Ada", outcome: "won" }]);
    const cookies = await page.context().cookies();
    assert.deepEqual(cookies.map(({ secure }) => secure), [true, true]);
  });

  await t.test("a bot plays, another site cannot, and the log has no code", async () => {
    const url = `wss://${host}/api/play/2048?name=Bot&code=plum`;
    const ca = fs.readFileSync(`${scratch.path}/games.example.org.pem`);
    await assert.rejects(Socket.open(url, { ca, origin: "https://example.org" }), { status: 403 });

    const bot = await Socket.open(url, { ca });
    await bot.next();
    bot.send("quit");
    assert.equal((await bot.next()).over, true);
    assert.equal((await bot.closed()).code, 1000);

    const log = () => fs.readFileSync(`${scratch.path}/gamehost.log`, "utf8");
    await eventually(() => log().includes('"GET /api/play/2048" 101'));
    assert.doesNotMatch(log(), /plum/);
  });
});
