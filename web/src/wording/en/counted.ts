export const counted = (count: number, noun: string) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** `names` are the first few of `count`. */
export const listed = (count: number, names: string[]) =>
  `${names.join(", ")}${count > names.length ? ` and ${count - names.length} more` : ""}`;
