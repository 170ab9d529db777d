// Draws the home screen's icons from icon.svg, with a margin that a phone may crop.

import { readFileSync } from "node:fs";

import { launchChromium } from "../tests/hosts.js";

const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  // The sky and the sea run on into the margin, and the waves into more of their kind.
  const icon = readFileSync("icon.svg", "utf8").replace('viewBox="0 0 32 32"', 'viewBox="-4 -4 40 40" style="display: block; background: #1672c2"');
  await page.setContent(`<body style="margin: 0">${icon.replace("</svg>", `<path d="M-8 22${"q4 3 8 0".repeat(6)}V36H-8z" fill="#0c4f96"/></svg>`)}`);
  await page.screenshot({ path: `icon-${size}.png` });
}
await browser.close();
