// Finds the file that another names, among files that are known by a path or only by a name.

const segmentsOf = (path: string) =>
  path
    .toLowerCase()
    .replace(/^res:\/\//, "/")
    .split(/[/\\]/);

export const baseName = (path: string): string => path.replace(/^.*[/\\]/, "");
export const withoutEnding = (path: string): string => path.replace(/\.[^./\\]*$/, "");

/** Resolves `path` relative to the file `from`. */
export function resolved(from: string, path: string): string {
  const steps = segmentsOf(path);
  const whole = steps[0] === "" ? [] : segmentsOf(from).slice(0, -1);
  for (const step of steps) {
    if (step === "..") whole.pop();
    else if (step !== "." && step !== "") whole.push(step);
  }
  return whole.join("/");
}

/** The files whose paths share the longest suffix with `path`. More than one means a tie. */
export function filesAt<File extends { name: string }>(path: string, files: readonly File[]): File[] {
  const wanted = segmentsOf(withoutEnding(path)).reverse();
  const scores = files.map(({ name }) => {
    const steps = segmentsOf(withoutEnding(name)).reverse();
    const differs = steps.findIndex((step, index) => step !== wanted[index]);
    if (differs === 0) return 0;
    // A file with another extension may be an export of the same one, so it matches with a lower score.
    const hasSameEnding = baseName(name).toLowerCase() === baseName(path).toLowerCase();
    return 4 * (differs < 0 ? steps.length : differs) + (differs < 0 ? 2 : 0) + Number(hasSameEnding);
  });
  const best = scores.reduce((most, score) => Math.max(most, score), 1);
  return files.filter((_, index) => scores[index] === best);
}
