// Checks that a document has the fields of its format.
import * as v from "valibot";
import { fileError, inFile } from "./errors.ts";
import type { Document } from "./importer.ts";

export const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** The document's JSON, checked against `schema`. The error names the first invalid field. */
export function validated<Output>(
  schema: v.GenericSchema<unknown, Output>,
  { name, json }: Pick<Document, "name" | "json">,
): Output {
  const result = v.safeParse(schema, json, { abortEarly: true });
  if (result.success) return result.output;
  throw inFile(name, fileError("file.field", { file: name, field: v.getDotPath(result.issues[0]) ?? "" }));
}
