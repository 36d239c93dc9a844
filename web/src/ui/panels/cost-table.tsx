// Every cost in one table: a row for each terrain, and a column for each class.
import { type Signal, useComputed, useSignal } from "@preact/signals";
import { costText } from "../../model/support/typed-numbers.ts";
import { type Column, type CostCellId, columnLabel, columnsOf, ownCost } from "../../model/terrain/cost-table.ts";
import { withTerrain } from "../../model/terrain/terrain-edits.ts";
import type { NamedTerrain } from "../../model/terrain/terrain-names.ts";
import { withClassCost } from "../../model/units/unit-edits.ts";
import { terrainTool } from "../../session/tools/painting.ts";
import { shownName, terrainLabel, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button, PickButton } from "../parts/controls.tsx";
import { CostField, TextField } from "../parts/fields.tsx";
import { FigureIcon } from "../parts/icons.tsx";
import { KeyLabel, Swatch } from "../parts/swatch.tsx";
import { bringIntoView } from "../rendering.ts";
import { TerrainDetails } from "./terrain-details.tsx";

const firstPage = 10;
const laterPages = 100;
/** With more columns than this, their headings stand upright. */
const mostWideColumns = 4;
/** A longer key goes under the name. */
const longestKeyBeside = 3;

/** Whether two names would read the same when cut to the little room that is left beside several costs. */
function beginAlike(names: readonly string[]): boolean {
  const beginnings = names.filter((name) => name.length > 9).map((name) => name.slice(0, 6));
  return new Set(beginnings).size < beginnings.length;
}

/** The terrains that are ticked, while several are being priced. */
export type Ticked = Signal<readonly string[] | null>;

interface TableProps {
  ticked: Ticked;
  inFocus: Signal<CostCellId | null>;
}

interface RowProps extends TableProps {
  terrain: NamedTerrain;
  columns: readonly Column[];
  /** The selected unit's column. */
  used: Column;
  /** Whether the name has a line to itself, over the costs. */
  isStacked: boolean;
}

function CostCell({ terrain, column, inFocus }: Pick<RowProps, "terrain" | "inFocus"> & { column: Column }) {
  const { store } = usePage();
  const { key } = terrain;
  function onFocus({ currentTarget }: FocusEvent): void {
    inFocus.value = { key, column };
    (currentTarget as HTMLInputElement).select();
  }
  if (column === null) {
    return (
      <CostField
        label={words().terrain.cost(terrainLabel(terrain))}
        value={terrain.cost}
        edit={(cost, scene) => withTerrain(scene, [key], { cost })}
        onFocus={onFocus}
      />
    );
  }
  return (
    <CostField
      label={words().classes.cost(shownName(column), terrainLabel(terrain))}
      placeholder={costText(terrain.cost)}
      value={ownCost({ classes: store.classes.value }, column, key)}
      edit={(cost, scene) => withClassCost(scene, column, key, cost)}
      clear={(scene) => withClassCost(scene, column, key, undefined)}
      onFocus={onFocus}
    />
  );
}

function TerrainRow({ terrain, columns, used, isStacked, ticked, inFocus }: RowProps) {
  const { store, tools } = usePage();
  const { key } = terrain;
  const label = terrainLabel(terrain);
  const isInHand = tools.taken.value?.terrain === key;
  const take = () => tools.take(terrainTool({ store, tools }, key));
  function tick(isTicked: boolean): void {
    const others = ticked.value?.filter((other) => other !== key) ?? [];
    ticked.value = isTicked ? [...others, key] : others;
  }
  const say = words().terrain;
  const showsKey = key !== String(terrain.cost) && columns.length <= mostWideColumns && !isStacked;
  const cells = columns.map((column, index) => (
    <td key={index} class={column === used && columns.length > 1 ? "used" : undefined}>
      <CostCell terrain={terrain} column={column} inFocus={inFocus} />
    </td>
  ));
  return (
    <>
      <tr class="terrain">
        <td colSpan={isStacked ? columns.length + 1 : 1}>
          <div class="row">
            {ticked.value && (
              <input
                type="checkbox"
                aria-label={label}
                checked={ticked.value.includes(key)}
                onChange={(event) => tick(event.currentTarget.checked)}
              />
            )}
            <PickButton label={say.paint(label)} isInHand={isInHand} take={take}>
              <Swatch terrain={terrain} />
            </PickButton>
            <div class={key.length > longestKeyBeside ? "naming long" : "naming"}>
              <TextField
                class="name"
                label={say.name(key)}
                placeholder={label}
                value={shownName(terrain.name ?? "")}
                edit={(name, scene) => withTerrain(scene, [key], { name })}
              />
              {showsKey && <KeyLabel terrainKey={key} />}
            </div>
          </div>
        </td>
        {!isStacked && cells}
      </tr>
      {isStacked && (
        <tr class="terrain">
          <td>
            <KeyLabel terrainKey={key} />
          </td>
          {cells}
        </tr>
      )}
      {isInHand && (
        <tr ref={bringIntoView}>
          <td colSpan={columns.length + 1}>
            <TerrainDetails terrain={terrain} />
          </td>
        </tr>
      )}
    </>
  );
}

/** As in a spreadsheet, Enter and the arrows go to the cell below or above. */
function moveInColumn(event: KeyboardEvent): void {
  const step = { ArrowUp: -1, ArrowDown: 1, Enter: event.shiftKey ? -1 : 1 }[event.key];
  const field = event.target as HTMLElement;
  const cell = field.closest("td");
  if (!step || event.isComposing || !cell || !field.matches(".terrain .number")) return;
  event.preventDefault();
  const table = event.currentTarget as HTMLElement;
  const inColumn = [...table.querySelectorAll<HTMLElement>(`.terrain td:nth-child(${cell.cellIndex + 1}) input`)];
  inColumn[inColumn.indexOf(field) + step]?.focus();
}

export function CostTable({ ticked, inFocus }: TableProps) {
  const { store, tools } = usePage();
  const wanted = useSignal(firstPage);
  const used = useComputed(() => store.selectedUnit.value?.class ?? null).value;
  const columns = columnsOf({ classes: store.classes.value });
  const keys = store.terrainOrder.value;
  const inHand = tools.taken.value?.terrain;
  const count = Math.max(wanted.value, inHand === undefined ? 0 : keys.indexOf(inHand) + 1);
  const terrains = store.listedTerrains.value.slice(0, count);
  const isStacked = columns.length > 1 && beginAlike(terrains.map(terrainLabel));
  const headingClass = (column: Column) =>
    [column === used && "used", inFocus.value?.column === column && "editing"].filter(Boolean).join(" ");
  return (
    <>
      <div class="sideways">
        <table
          class={columns.length > mostWideColumns ? "costs narrow" : "costs"}
          onKeyDown={moveInColumn}
          onFocusOut={() => (inFocus.value = null)}
        >
          {columns.length > 1 && (
            <thead>
              <tr>
                <td />
                {columns.map((column, index) => (
                  <th
                    key={index}
                    scope="col"
                    class={headingClass(column)}
                    title={column === null ? words().costs.baseHint : columnLabel(column)}
                  >
                    {column !== null && <FigureIcon name={column} />}
                    <span>{columnLabel(column)}</span>
                  </th>
                ))}
              </tr>
            </thead>
          )}
          <tbody>
            {terrains.map((terrain) => (
              <TerrainRow
                key={terrain.key}
                terrain={terrain}
                columns={columns}
                used={used}
                isStacked={isStacked}
                ticked={ticked}
                inFocus={inFocus}
              />
            ))}
          </tbody>
        </table>
      </div>
      {count < keys.length && (
        <Button class="link" onClick={() => (wanted.value = count + laterPages)}>
          {words().terrain.more(keys.length - count)}
        </Button>
      )}
    </>
  );
}
