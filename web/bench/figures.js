// Prints figures as the docs have them.

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function printTable(heads, rows) {
  console.log([heads, heads.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`).join(""));
}
