import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs, {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { get } from "node:http";
import { syncBuiltinESMExports } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { exportSite } from "../../cli/export.mjs";
import { networkOrigins } from "../../cli/server.mjs";
import { root } from "../../scripts/lib/run.mjs";
import { Client } from "../support/relay.mjs";

const command = join(root, "cli", "derby-days.mjs");
const run = (...args) => spawnSync(process.execPath, [command, ...args], { encoding: "utf8" });

function scratch(context) {
  const folder = mkdtempSync(join(tmpdir(), "derby-days-"));
  context.after(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function serve(context, ...args) {
  const server = spawn(process.execPath, [command, "--port", "0", ...args]);
  context.after(() => server.kill());
  return /localhost:(\d+)/.exec(await once(server.stdout, "data"))[1];
}

test("help, the version, and mistakes", () => {
  assert.match(run("--help").stdout, /export DIR/);
  assert.equal(run("--version").stdout.trim(), JSON.parse(readFileSync(join(root, "package.json"))).version);
  const mistakes = [
    [["--prot", "1"], /--prot/],
    [["--port", "70000"], /0 to 65535/],
    [["exprot"], /"exprot"/],
    [["export"], /one folder/],
    [["export", "x", "--relay", "https://example.org"], /wss:/],
    [["export", "x", "--relay", "//example.org"], /wss:/],
    [["export", "x", "--relay", "wss://a;script-src"], /wss:/],
    [["export", "x", "--relay", "wss://me:secret@example.org"], /password/],
    [["--relay", "/mqtt", "--no-relay"], /not both/],
    [["--origin", "https://example.org/games"], /no path/],
  ];
  for (const [args, message] of mistakes) {
    const { status, stderr } = run(...args);
    assert.equal(status, 1);
    assert.match(stderr, message);
    assert.doesNotMatch(stderr, /\n\s+at /);
  }
});

test("it serves the site and nothing else, and names a busy port", async (context) => {
  const port = await serve(context);
  const ask = async (path) => (await once(get({ host: "127.0.0.1", port, path }), "response"))[0].resume();
  assert.equal((await ask("/?utm_source=x")).headers["content-type"], "text/html; charset=utf-8");
  assert.equal((await ask("/engine.js")).statusCode, 200);
  for (const path of [
    "/../package.json",
    "/%2e%2e/package.json",
    "/..%2fpackage.json",
    "/..\\package.json",
    `/${root}package.json`,
    "/%00",
    "/%",
  ]) {
    assert.equal((await ask(path)).statusCode, 404, path);
  }
  assert.match(run("--port", port).stderr, new RegExp(`Port ${port} is already in use`));
});

test("it has a relay on its own origin, unless that is turned off", async (context) => {
  const flags = [[], ["--no-relay"], ["--origin", "https://games.example/"]];
  const [usual, without, proxied] = await Promise.all(flags.map((each) => serve(context, ...each)));
  const text = async (port, path) => (await fetch(`http://127.0.0.1:${port}/${path}`)).text();
  assert.match(await text(usual, ""), /connect-src 'self'".*<derby-days relay="\/relay">/s);
  assert.equal(await text(usual, "relay"), '{"origins":[]}');
  assert.equal(await text(proxied, "relay"), '{"origins":["https://games.example"]}');
  await (await Client.at(`ws://127.0.0.1:${usual}/relay`, 1)).leave();
  await assert.rejects(Client.at(`ws://127.0.0.1:${usual}/other`), /404/);
  assert.doesNotMatch(await text(without, ""), /relay/);
  await assert.rejects(Client.at(`ws://127.0.0.1:${without}/relay`), /404/);
  assert.notEqual(await text(usual, "sw.js"), await text(without, "sw.js"));
});

test("the addresses for other devices are those of the network, a home's first", () => {
  const card = (address, more) => [{ address, family: "IPv4", internal: false, ...more }];
  const interfaces = {
    lo: card("127.0.0.1", { internal: true }),
    docker: card("172.17.0.1"),
    six: card("fe80::1", { family: "IPv6" }),
    wifi: card("192.168.1.20"),
  };
  const at = (address) => networkOrigins({ address, port: 8080 }, interfaces);
  assert.deepEqual(at("0.0.0.0"), ["http://192.168.1.20:8080", "http://172.17.0.1:8080"]);
  assert.deepEqual([at("127.0.0.1"), at("::1"), at("fd00::2")], [[], [], ["http://[fd00::2]:8080"]]);
});

test("export names a broker in the page and its policy, and a later one can take it out", (context) => {
  const folder = scratch(context);
  const read = (name) => readFileSync(join(folder, name), "utf8");
  const { stdout } = run("export", folder, "--relay", "wss://example.org:8884/mqtt?a=$&b");
  assert.match(stdout, /connect-src 'self' wss:\/\/example\.org:8884\n/);
  assert.ok(read("index.html").includes(`content="connect-src 'self' wss://example.org:8884"`));
  assert.ok(read("index.html").includes('<derby-days relay="wss://example.org:8884/mqtt?a=$&#38;b">'));
  const worker = read("sw.js");
  assert.equal(run("export", folder).status, 0);
  assert.doesNotMatch(read("index.html"), /relay|connect-src/);
  assert.notEqual(read("sw.js"), worker);
});

test("export writes beside other files, and over none of them", (context) => {
  const folder = scratch(context);
  writeFileSync(join(folder, "index.html"), "mine");
  assert.match(run("export", folder).stderr, /Nothing was written.*index\.html/);
  assert.deepEqual(readdirSync(folder), ["index.html"]);
  rmSync(join(folder, "index.html"));
  symlinkSync(join(folder, "elsewhere"), join(folder, "app.js"));
  assert.match(run("export", folder).stderr, /app\.js/);
  rmSync(join(folder, "app.js"));
  writeFileSync(join(folder, "notes.txt"), "mine");
  assert.deepEqual([run("export", folder).status, run("export", folder).status], [0, 0]);
  assert.equal(readFileSync(join(folder, "notes.txt"), "utf8"), "mine");
  assert.match(run("export", join(folder, "notes.txt")).stderr, /Cannot write/);
});

test("a later export replaces and clears its own files, unless they were edited", async (context) => {
  const folder = scratch(context);
  const [site, out] = [join(folder, "site"), join(folder, "out")];
  const release = (name) => {
    rmSync(site, { recursive: true, force: true });
    mkdirSync(site);
    for (const file of ["index.html", `${name}.js`]) writeFileSync(join(site, file), name);
    return exportSite(site, out);
  };
  await release("one");
  await release("two");
  assert.deepEqual([readFileSync(join(out, "index.html"), "utf8"), existsSync(join(out, "one.js"))], ["two", false]);
  writeFileSync(join(out, "index.html"), "edited");
  await assert.rejects(release("three"), /index\.html/);
});

test("an export that stops halfway through any write can be retried, even by a later release", async (context) => {
  const folder = scratch(context);
  const release = (name) => {
    mkdirSync(join(folder, name));
    for (const file of ["index.html", `${name}.js`]) writeFileSync(join(folder, name, file), name);
    return join(folder, name);
  };
  const [one, two, three] = ["one", "two", "three"].map(release);
  async function interrupt(site, out, writes) {
    const write = fs.writeFileSync;
    const mocked = context.mock.method(fs, "writeFileSync", (path, content, options) => {
      if (writes-- > 0) return write(path, content, options);
      write(path, content.slice(0, content.length / 2), options);
      throw new Error("interrupted");
    });
    syncBuiltinESMExports();
    await assert.rejects(exportSite(site, out), /interrupted/).finally(() => {
      mocked.mock.restore();
      syncBuiltinESMExports();
    });
  }
  // The two files, and the receipt before and after them.
  for (const writes of [0, 1, 2, 3]) {
    const out = join(folder, `out-${writes}`);
    await interrupt(one, out, writes);
    await exportSite(one, out);
    await interrupt(two, out, writes);
    await exportSite(three, out);
    assert.deepEqual(readdirSync(out).sort(), [".derby-days.json", "index.html", "three.js"]);
    assert.equal(readFileSync(join(out, "index.html"), "utf8"), "three");

    await interrupt(one, out, writes);
    writeFileSync(join(out, "index.html"), "o");
    await assert.rejects(exportSite(one, out), /Nothing was written.*index\.html/);
  }
});
