// Correcting a wrong guess about a kind of tile with one tap, in the list of kinds or on the map.
import { useSignal } from "@preact/signals";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { terrainLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, CloseButton } from "../parts/controls.tsx";
import { CostField } from "../parts/fields.tsx";
import { KeyLabel, Swatch } from "../parts/swatch.tsx";

const firstPage = 8;
const laterPages = 40;

const TerrainCost = ({ terrain, label }: { terrain: NamedTerrain; label: string }) => (
  <CostField
    label={label}
    value={terrain.cost}
    edit={(cost, scene) => withTerrain(scene, [terrain.key], { cost })}
    onFocus={({ currentTarget }) => (currentTarget as HTMLInputElement).select()}
  />
);

function Kind({ terrain, count }: { terrain: NamedTerrain; count: number }) {
  const { costs, messages } = usePage();
  const isWall = terrain.cost === null;
  const say = words().tileKinds;
  return (
    <li>
      <Button
        aria-pressed={isWall}
        aria-label={say.kind(terrain.key, count)}
        title={`${terrainLabel(terrain)}: ${isWall ? say.makeFloor : say.makeWall}`}
        onClick={() => messages.attempt(() => costs.toggleWall(terrain.key))}
      >
        <Swatch terrain={terrain} />
        <KeyLabel terrainKey={terrain.key} />
        <small>×{count.toLocaleString("en")}</small>
        <span>{isWall ? say.wall : terrain.name ? terrainLabel(terrain) : say.floor}</span>
      </Button>
      <TerrainCost terrain={terrain} label={say.price(terrain.key)} />
    </li>
  );
}

/** The commonest first. */
export function Kinds() {
  const { store } = usePage();
  const shown = useSignal(firstPage);
  const kinds = store.terrains.value
    .map((terrain) => ({ terrain, count: store.counts.value.get(terrain.key) ?? 0 }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count);
  return (
    <>
      <ul class="kinds" aria-label={words().tileKinds.title}>
        {kinds.slice(0, shown.value).map((kind) => (
          <Kind key={kind.terrain.key} {...kind} />
        ))}
      </ul>
      {kinds.length > shown.value && (
        <Button class="link" onClick={() => (shown.value += laterPages)}>
          {words().tileKinds.more(kinds.length - shown.value)}
        </Button>
      )}
    </>
  );
}

/** For the tile that is pinned on a map that was read from a text or a file. */
export function TileCard() {
  const { store, tools, costs, camera, messages } = usePage();
  const { text, files } = store.document.value;
  const tile = store.target.value;
  if (!tile || !(text || files) || tools.taken.value || tools.isBusy.value || store.learnMode.value) return null;
  const terrain = store.terrainAt(tile);
  if (!terrain) return null;
  const say = words().tileKinds;
  const isLowDown = store.geometry.value.centre(tile.x, tile.y).y > camera.position.peek().y;
  return (
    <fieldset class={isLowDown ? "card tile raised" : "card tile"} aria-label={say.pinned}>
      <Swatch terrain={terrain} />
      <p>
        <KeyLabel terrainKey={terrain.key} />
        <small>×{store.counts.value.get(terrain.key)?.toLocaleString("en")}</small>
      </p>
      <Button onClick={() => messages.attempt(() => costs.toggleWall(terrain.key))}>
        {terrain.cost === null ? say.makeFloor : say.makeWall}
      </Button>
      <span class="hint">{say.cost}</span>
      <TerrainCost key={terrain.key} terrain={terrain} label={say.pinnedCost} />
      <CloseButton label={say.unpin} onClick={() => store.changeView({ target: undefined })} />
    </fieldset>
  );
}
