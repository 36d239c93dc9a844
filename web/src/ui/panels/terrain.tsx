// The section of terrains: their table of costs, and what can be done with several at once.
import { useSignal } from "@preact/signals";
import { costFrom } from "../../model/support/typed-numbers.ts";
import { type CostCellId, columnLabel } from "../../model/terrain/cost-table.ts";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import { terrainLabel, UserError, words } from "../../wording/index.ts";
import { copy } from "../browser/exports.ts";
import { usePage } from "../context.ts";
import { Button, Checkbox, Form, Labelled, Row } from "../parts/controls.tsx";
import { CostTable, type Ticked } from "./cost-table.tsx";
import { EdgeAndHeightMenu, EdgeAndHeightRows } from "./edges-and-heights.tsx";
import { PresetForm } from "./presets.tsx";

const fewestToPriceTogether = 5;

function PriceSeveral({ ticked }: { ticked: Ticked }) {
  const { store, messages } = usePage();
  const cost = useSignal("2");
  const all = store.terrainOrder.value;
  const keys = all.filter((key) => ticked.value?.includes(key));
  const apply = (text: string) =>
    messages.attempt(() => {
      store.commit(withTerrain(store.scene.value, keys, { cost: costFrom(text) }));
      ticked.value = [];
    });
  const say = words().terrain;
  return (
    <Form class="stack boxed" onSubmit={() => apply(cost.value)}>
      <Checkbox
        label={say.all}
        checked={keys.length === all.length}
        onChange={(isOn) => (ticked.value = isOn ? all : [])}
      />
      <Labelled label={say.tickedCost(keys.length)}>
        <input
          type="text"
          class="number"
          value={cost.value}
          onInput={(event) => (cost.value = event.currentTarget.value)}
        />
      </Labelled>
      <Row>
        <button type="submit" disabled={keys.length === 0}>
          {say.setCost}
        </button>
        <Button disabled={keys.length === 0} onClick={() => apply("-")}>
          {say.impassable}
        </Button>
      </Row>
    </Form>
  );
}

export function TerrainPanel() {
  const { store, costs, messages } = usePage();
  const ticked: Ticked = useSignal(null);
  const inFocus = useSignal<CostCellId | null>(null);
  const openCrossing = useSignal<number | null>(null);
  const terrain = inFocus.value && store.terrainsByKey.value.get(inFocus.value.key);

  /** The part that is open under the links. */
  const extra = useSignal<"features" | "preset" | null>(null);

  function toggle(part: "features" | "preset"): void {
    extra.value = extra.value === part ? null : part;
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    // One value is for the field that it is pasted in, and a map is for the page.
    const isInField = event.target instanceof HTMLInputElement && event.target.type === "text";
    const isForTable = isInField ? /[\t\r\n]/.test(text.trim()) : (event.target as Element).matches(".sheet-command");
    if (!isForTable || (isInField && costs.isMap(text, inFocus.value ?? undefined))) return;
    event.preventDefault();
    event.stopPropagation();
    messages.attempt(() => costs.paste(text, inFocus.value ?? undefined));
  }

  async function pasteFromClipboard(): Promise<void> {
    try {
      const text = await navigator.clipboard.readText();
      messages.attempt(() => costs.paste(text));
    } catch {
      messages.report(new UserError(() => words().costs.pasteByHand));
    }
  }

  const say = words().terrain;
  return (
    <section onPaste={onPaste}>
      <div class="row spread heading">
        <h2 class="title">{say.title}</h2>
        <span class={terrain ? "hint editing" : "hint"}>
          {terrain && inFocus.value ? `${terrainLabel(terrain)} · ${columnLabel(inFocus.value.column)}` : say.paintHint}
        </span>
      </div>
      {ticked.value && <PriceSeveral ticked={ticked} />}
      <CostTable ticked={ticked} inFocus={inFocus} />
      <EdgeAndHeightRows openCrossing={openCrossing} />
      <div class="row links">
        <Button class="link" onClick={() => messages.attempt(costs.addTerrain)}>
          {say.add}
        </Button>
        <Button class="link" aria-expanded={extra.value === "features"} onClick={() => toggle("features")}>
          {words().edges.add}
        </Button>
        <Button class="link" aria-expanded={extra.value === "preset"} onClick={() => toggle("preset")}>
          {words().presets.use}
        </Button>
        <Button
          class="link sheet-command"
          title={words().costs.copyHint}
          onClick={() => copy(messages, costs.asSheet())}
        >
          {words().costs.copy}
        </Button>
        <Button class="link sheet-command" title={words().costs.pasteHint} onClick={pasteFromClipboard}>
          {words().costs.paste}
        </Button>
        {(store.terrainOrder.value.length >= fewestToPriceTogether || ticked.value) && (
          <Button
            class="link"
            aria-pressed={ticked.value !== null}
            onClick={() => (ticked.value = ticked.value ? null : [])}
          >
            {say.several}
          </Button>
        )}
      </div>
      {extra.value === "features" && (
        <EdgeAndHeightMenu openCrossing={openCrossing} onDone={() => toggle("features")} />
      )}
      {extra.value === "preset" && <PresetForm onDone={() => toggle("preset")} />}
    </section>
  );
}
