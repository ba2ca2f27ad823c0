// Times a first visit to the playground, up to the first lesson's result: `node time_playground.js CHROMIUM ADDRESS`.
import puppeteer from "puppeteer-core";

const VISITS = 9;
const NETWORKS = [
  { name: "no limit", conditions: null },
  { name: "50 Mbit/s, 20 ms", conditions: { download: 50e6 / 8, upload: 10e6 / 8, latency: 20 } },
  { name: "20 Mbit/s, 40 ms", conditions: { download: 20e6 / 8, upload: 5e6 / 8, latency: 40 } },
];

const [executablePath, address] = process.argv.slice(2);
if (!executablePath || !address) throw new Error("usage: node time_playground.js CHROMIUM ADDRESS");
const browser = await puppeteer.launch({
  executablePath,
  args: process.getuid?.() === 0 ? ["--no-sandbox"] : [],
});
for (const { name, conditions } of NETWORKS) {
  /** @type {number[]} */
  const times = [];
  while (times.length < VISITS) {
    const visitor = await browser.createBrowserContext();
    const page = await visitor.newPage();
    await page.emulateNetworkConditions(conditions);
    await page.goto(address, { waitUntil: "domcontentloaded" });
    const shown = await page.waitForFunction(
      () => document.querySelector("#figures li") && performance.now(),
    );
    times.push(Math.round(Number(await shown.jsonValue())));
    await visitor.close();
  }
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[VISITS >> 1]} ms, slowest ${times.at(-1)} ms`);
}
await browser.close();
