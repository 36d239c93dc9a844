// RPG Maker's events, as they are when a game begins. Tactics plugins mark units with tags such as `<type:enemy>`.
import * as v from "valibot";
import type { Tile } from "../../schema/scene.ts";
import type { Entity } from "../units/entities.ts";
import { count } from "../validate.ts";
import type { Property } from "../vocabulary.ts";

const text = v.optional(v.string(), "");
const pageSchema = v.object({
  conditions: v.optional(v.record(v.string(), v.unknown()), {}),
  image: v.optional(v.object({ tileId: v.optional(count, 0), characterName: text }), {}),
  priorityType: v.optional(count, 0),
  through: v.optional(v.boolean(), false),
  list: v.optional(v.array(v.object({ code: v.number(), parameters: v.optional(v.array(v.unknown()), []) })), []),
});
export const eventSchema = v.object({
  name: text,
  note: text,
  x: count,
  y: count,
  pages: v.optional(v.array(pageSchema), []),
});
type RawEvent = v.InferOutput<typeof eventSchema>;

export interface MapEvent extends Entity, Tile {
  /** A tile that it lays over the map, or 0. */
  tileId: number;
  /** Whether it stands in a walker's way. */
  isSolid: boolean;
}

const commentCodes = [108, 408];
const [belowCharacters, sameAsCharacters] = [0, 1];

const tagsIn = (note: string): Property[] =>
  [...note.matchAll(/<([^<>:]{1,60})(?::([^<>]{0,200}))?>/g)].map(([, name = "", value = "true"]) => ({
    name: name.trim(),
    value: value.trim(),
  }));

function sideIn(tags: readonly Property[]): "player" | "enemy" | undefined {
  const words = tags.map(({ name, value }) => (/^type$/i.test(name) ? String(value) : name));
  if (words.some((word) => /^enemy( ?(id|cell))?$/i.test(word))) return "enemy";
  return words.some((word) => /^(actor|party|ally|guest)( ?(id|cell))?$/i.test(word)) ? "player" : undefined;
}

export function eventsOf(raws: readonly RawEvent[]): MapEvent[] {
  const events = raws.map(({ name, note, x, y, pages }) => {
    // The last page whose conditions hold is the one in force, and at the start no switch is on.
    const page = pages.findLast(
      ({ conditions }) => !Object.entries(conditions).some(([key, isOn]) => key.endsWith("Valid") && isOn),
    );
    const comments = page?.list.flatMap(({ code, parameters }) => (commentCodes.includes(code) ? [parameters[0]] : []));
    const tags = tagsIn([note, ...(comments ?? []).filter((line) => typeof line === "string")].join("\n"));
    const side = sideIn(tags);
    const isThere = page !== undefined && !page.through;
    return {
      x,
      y,
      side,
      // The editor calls each new event "EV" and its number, which would label every unit alike.
      names: /^EV\d+$/.test(name) ? [] : [name],
      layer: "",
      properties: side ? [...tags, { name: "side", value: side }] : tags,
      tileId: isThere && page.priorityType === belowCharacters ? page.image.tileId : 0,
      isSolid: isThere && page.priorityType === sameAsCharacters,
    };
  });
  // Where a plugin's tags mark the units, an event that is only named like one is a script.
  const hasTags = events.some(({ side }) => side);
  return events.map(({ side, ...event }) => ({ ...event, isUnit: hasTags ? side !== undefined : undefined }));
}
