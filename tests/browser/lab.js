// One whole run of the lab, for each of the three engines.

import { expect } from "@playwright/test";
import { program, SLIPS } from "../programs/index.js";

/** A right program that first tries, through Python's bridge to JavaScript, to reach a server and the page's storage. */
const reaching = (address) => `import js
attempts = [
    "document.title",
    "localStorage.length",
    "indexedDB.open('eight')",
    "{ const request = new XMLHttpRequest(); request.open('GET', '${address}', false); request.send(); }",
]
# These give their answer later, so only the server can tell whether they were stopped.
js.eval("""(async () => {
  const later = [
    () => Object.getPrototypeOf(self).fetch.call(self, '${address}', { mode: 'no-cors' }),
    () => import('${address}'),
    () => new EventSource('${address}'),
    () => new WebSocket('${address.replace("http", "ws")}'),
    async () => (await caches.open('leak')).put('${address}', new Response('')),
  ];
  await Promise.allSettled(later.map(async (attempt) => attempt()));
})()""")
allowed = []
for attempt in attempts:
    try:
        js.eval(attempt)
        allowed.append(attempt)
    except Exception:
        pass
print("Allowed:", allowed, "with origin", js.origin)
${program("bfs-by-paths")}`;

/** @param run It calls a function in the page, which is all that the three drivers have in common. */
export async function tourLab(run, host) {
  const until = (code, ...args) => expect.poll(() => run(code, ...args), { timeout: 60_000, intervals: [100] });
  const says = (text) => until(() => document.body.textContent).toContain(text);
  const press = (name) =>
    run(
      (wanted) => [...document.querySelectorAll("button")].find((button) => button.textContent === wanted).click(),
      name,
    );
  async function runFile(name, code, verdict) {
    await run(
      ([fileName, text]) => {
        const picked = new DataTransfer();
        picked.items.add(new File([text], fileName));
        const input = Object.assign(document.querySelector("#program-file"), { files: picked.files });
        input.dispatchEvent(new Event("change"));
      },
      [name, code],
    );
    await says(`You have opened ${name}`);
    await press("Run");
    await until(() => document.querySelector("#verdict").dataset.verdict ?? null).toBe(verdict);
  }

  await says("Finish heuristic and search");
  await runFile("greedy.py", program("astar-by-costs", SLIPS.noG), "wrong");
  await says("Your search leaves out g");
  await runFile("right.py", program("astar-by-costs"), "ok");
  // A plain Python search expands as many on this board.
  await says("Eight’s search314 expanded");
  await until(() => document.querySelector(".code-box").shadowRoot?.textContent).toContain("import heapq");

  await press("1. BFS");
  await says("breadth-first search");
  await runFile("reaching.py", reaching(`${host.url}leak.js`), "ok");
  await says("Allowed: [] with origin null");
  // The page itself can reach this server, so a request from the program would have been seen.
  await run((address) => void fetch(address), `${host.url}icon.svg?control`);
  await until(() => performance.getEntriesByType("resource").some(({ name }) => name.endsWith("control"))).toBe(true);
  expect(host.requests).not.toContain("leak.js");
  await run(() => void caches.keys().then((keys) => Object.assign(window, { keys })));
  await until(() => window.keys?.includes("leak") ?? null).toBe(false);
}
