// Playwright drives only its own patched WebKit, so the system's WebKitGTK is driven by WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** No console messages come through, so the page notes its own errors, where a reload keeps them. */
function noteErrors() {
  const note = ({ message, reason }) => sessionStorage.setItem("error", String(message ?? reason));
  addEventListener("error", note);
  addEventListener("unhandledrejection", note);
}

/** Starts a browser with an empty profile, on a screen of its own. */
export async function launchWebKit(programs, { env = {}, args = [] } = {}) {
  const home = mkdtempSync(join(tmpdir(), "eight-webkit-"));
  const screen = spawn(programs.xvfb, ["-displayfd", "3", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const [display] = await once(screen.stdio[3], "data");
  const port = await freePort();
  const driver = spawn(programs.driver, [`--port=${port}`, "--host=127.0.0.1"], {
    env: { PATH: process.env.PATH, HOME: home, DISPLAY: `:${String(display).trim()}`, NO_AT_BRIDGE: "1", ...env },
    stdio: "ignore",
    detached: true,
  });

  let session = "";
  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  const retry = (action) => expect(action).toPass({ timeout: 40_000, intervals: [100] });

  const tab = {
    send,
    run: (code, ...args) => send("POST", "/execute/sync", { script: `return (${code})(...arguments)`, args }),
    until: (code, ...args) => expect.poll(() => tab.run(code, ...args).catch(String), { timeout: 40_000 }),
    says: (text) => tab.until(() => document.body.textContent).toContain(text),
    shows: (text) =>
      tab
        .until(() => [...document.querySelectorAll("#board > *")].map((tile) => tile.textContent || "x").join(""))
        .toBe(text),
    async open(url) {
      await send("POST", "/url", { url });
      await tab.run(noteErrors);
    },
    async reload() {
      await send("POST", "/refresh", {});
      await tab.run(noteErrors);
    },
    click: (xpath) =>
      retry(async () => {
        const element = await send("POST", "/element", { using: "xpath", value: xpath });
        await send("POST", `/element/${Object.values(element)[0]}/click`, {});
      }),
    press: (name) =>
      tab.click(`//button[not(@role="tab") and not(@hidden) and (.="${name}" or @aria-label="${name}")]`),
    key(value) {
      const actions = ["keyDown", "keyUp"].map((type) => ({ type, value }));
      return send("POST", "/actions", { actions: [{ type: "key", id: "keyboard", actions }] });
    },
    error: () => tab.run(() => sessionStorage.getItem("error")),
    async close() {
      if (session) await send("DELETE", "").catch(() => {});
      // The driver leads its own group, so this also ends a browser that has hung.
      process.kill(-driver.pid);
      screen.kill();
      await once(screen, "exit");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };

  try {
    await retry(() => send("GET", "/status"));
    const options = { binary: programs.browser, args: ["--automation", ...args] };
    const { sessionId } = await send("POST", "/session", {
      capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } },
    });
    session = `/session/${sessionId}`;
    return tab;
  } catch (error) {
    await tab.close();
    throw error;
  }
}
