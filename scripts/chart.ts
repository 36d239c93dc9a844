// Prints docs/speed.svg: a bar for each row of the first table in docs/speed.md.
import { readFileSync } from "node:fs";

const page = readFileSync(new URL("../docs/speed.md", import.meta.url), "utf8");
const [, , ...lines] = /(^\|.*\n)+/m.exec(page)?.[0].trim().split("\n") ?? [];
const jobs = lines.map((line) => {
  const [, name = "", peer = "", , ratio = "", target = ""] = line.replaceAll("`", "").split(/ *\| */);
  return { name, peer, ratio: Number.parseFloat(ratio.replaceAll("*", "")), target: Number.parseFloat(target) };
});

const [width, left, top, rowHeight] = [720, 270, 46, 26];
const bottom = top + rowHeight * jobs.length;
const most = Math.ceil(Math.max(...jobs.map(({ ratio }) => ratio)));
const xOf = (ratio: number) => Math.round(left + (ratio * (width - left - 60)) / most);

const rows = jobs.map(({ name, peer, ratio, target }, index) => {
  const y = top + index * rowHeight;
  return `  <text x="${left - 10}" y="${y + 17}" text-anchor="end">${name} <tspan class="faint">/ ${peer.toLowerCase()}</tspan></text>
  <rect x="${left}" y="${y + 4}" width="${xOf(ratio) - left}" height="18" rx="2" class="${ratio < target ? "missed" : "met"}"/>
  <path d="M${xOf(target)} ${y + 1}v24" class="target"/>
  <text x="${xOf(Math.max(ratio, target)) + 8}" y="${y + 17}">${ratio.toFixed(1)}×</text>`;
});

console.log(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${bottom + 28}" font-family="system-ui, sans-serif" font-size="13">
  <title>How many times faster TileReach is than tuned JavaScript</title>
  <style>
    text { fill: #1f2933 } .faint { fill: #616e7c } .met { fill: #5b9bd5 } .missed { fill: #e8a33d }
    .target { stroke: #1f2933; stroke-width: 2 } .even { stroke: #616e7c; stroke-dasharray: 3 3 }
  </style>
  <rect width="100%" height="100%" rx="8" fill="#fff"/>
  <text x="16" y="26" font-size="15" font-weight="600">Times faster than tuned JavaScript, in Node</text>
  <text x="${width - 16}" y="26" text-anchor="end" class="faint">A black mark is the target. Orange bars miss it.</text>
${rows.join("\n")}
  <path d="M${xOf(1)} ${top}V${bottom + 4}" class="even"/>
  <text x="${xOf(1)}" y="${bottom + 18}" text-anchor="middle" class="faint">as fast as the peer</text>
</svg>`);
