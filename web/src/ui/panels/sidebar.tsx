// The tabs beside the map. On a phone they are a bar under the map, and each opens a sheet upwards.
import { batch, untracked, useComputed, useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { IconButton, type Parent } from "../parts/controls.tsx";
import { bringIntoView, useWatch } from "../rendering.ts";
import { followScreen, isLow } from "../screen.ts";
import { LearnPanel } from "./learn.tsx";
import { MapTextPanel } from "./map-text.tsx";
import { MovementPanel } from "./movement.tsx";
import { PlanPanel } from "./plan.tsx";
import { Preferences } from "./preferences.tsx";
import { RulesPanel } from "./rules.tsx";
import { SavePanel } from "./save.tsx";
import { TableSection } from "./table.tsx";
import { TerrainPanel } from "./terrain.tsx";
import { UnitsPanel } from "./units.tsx";
import { ViewPanel } from "./view-panel.tsx";

const usualTabs = ["map", "units", "rules", "learn", "export"] as const;

type Tab = (typeof usualTabs)[number] | "plan";

const nameOf = (tab: Tab) => (tab === "plan" ? words().plan.tab : words().layout.tabs[tab]);

type OnTab = (tab: Tab) => void;

function TabList({
  tabs,
  shown,
  onPress,
  onArrow,
}: {
  tabs: readonly Tab[];
  shown: Tab;
  onPress: OnTab;
  onArrow: OnTab;
}) {
  function move(event: KeyboardEvent): void {
    const at = tabs.indexOf(shown);
    const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 };
    const tab = event.key in places && tabs.at(places[event.key] as number);
    if (!tab) return;
    event.preventDefault();
    onArrow(tab);
    document.getElementById(`${tab}-tab`)?.focus();
  }
  return (
    <div role="tablist" aria-label={words().controls} onKeyDown={move}>
      {tabs.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`${tab}-tab`}
          aria-selected={tab === shown}
          aria-controls={`${tab}-panel`}
          tabIndex={tab === shown ? 0 : -1}
          onClick={() => onPress(tab)}
        >
          {nameOf(tab)}
        </button>
      ))}
    </div>
  );
}

const TabPanel = ({ tab, shown, children }: Parent & { tab: Tab; shown: Tab }) => (
  <div role="tabpanel" id={`${tab}-panel`} class="stack" aria-labelledby={`${tab}-tab`} hidden={tab !== shown}>
    <h2 class="unseen">{nameOf(tab)}</h2>
    {children}
  </div>
);

export function Sidebar() {
  const { text, messages, guesses, store, tools } = usePage();
  const tab = useSignal<Tab>("map");
  /** It matters only on a phone. */
  const isOpen = useSignal(false);
  const isExportShown = useComputed(() => tab.value === "export");
  const toolName = useComputed(() => (tools.isDrawing.value ? tools.taken.value?.name : undefined));
  const hasPlanTab = useComputed(() => {
    const { plan, notes } = store.committed.value;
    return store.isPlaying.value || Boolean(plan?.length || notes?.length) || toolName.value === "noting";
  });
  /** The map that is in Play. */
  const played = useComputed(() => (store.isPlaying.value ? store.document.value.id : undefined));
  const sheet = useRef<HTMLDivElement>(null);
  const closer = useRef<HTMLDivElement>(null);

  // A lesson draws over the range, so it ends when it goes out of sight.
  function open(next: Tab): void {
    if (next !== tab.peek()) sheet.current?.scrollTo(0, 0);
    batch(() => {
      tab.value = next;
      isOpen.value = true;
      if (next !== "learn") store.learnMode.value = null;
    });
  }
  function close(): void {
    // Focus that stayed in the sheet would open it again.
    const resting = store.isPlaying.value ? "plan" : "map";
    document.getElementById(`${resting}-tab`)?.focus();
    open(resting);
    isOpen.value = false;
    sheet.current?.scrollTo(0, 0);
  }
  /** A closed sheet shows all of the step on show and of the buttons under it, so they do not open it. */
  function openForFocus({ target }: FocusEvent): void {
    if (!(target as Element).closest(".plan-now, .moves")) isOpen.value = true;
  }
  const isOpenSheet = () => Boolean(closer.current?.offsetParent);
  function press(pressed: Tab): void {
    if (isOpenSheet() && pressed === tab.value) close();
    else open(pressed);
  }

  useLayoutEffect(followScreen, []);
  // The plan comes forward with Play, and leaves a phone's sheet as open or closed as it was.
  useWatch(() => {
    if (played.value !== undefined) tab.value = "plan";
    else if (tab.peek() === "plan") tab.value = "map";
  });
  useWatch(() => {
    if (!hasPlanTab.value && tab.peek() === "plan") tab.value = "map";
  });
  // These tools have all that they need in their bar, so a phone gives the room back to the map.
  useWatch(() => {
    const name = toolName.value;
    if (name === "stamping" || (name && tab.peek() === "plan")) untracked(() => isOpenSheet() && close());
  });
  useWatch(() => {
    if (store.learnMode.value) open("learn");
  });
  useWatch(() => {
    void store.mapsShown.value;
    if (!text.problem.value && !guesses.isShown.value && !messages.offer.value) return;
    open("map");
    requestAnimationFrame(() => {
      const news = [...(sheet.current?.querySelectorAll(".error, .offer, .reading") ?? [])];
      for (const part of news.reverse()) bringIntoView(part);
    });
  });

  const shown = tab.value;
  return (
    <aside class={isOpen.value ? "open" : ""} data-tab={shown} aria-label={words().controls}>
      <div class="tabs">
        <TabList
          tabs={hasPlanTab.value ? [...usualTabs, "plan"] : usualTabs}
          shown={shown}
          onPress={press}
          onArrow={open}
        />
        <div class="closer" ref={closer}>
          <IconButton icon="down" label={words().layout.hide} onClick={close} />
        </div>
      </div>
      <div class="sheet" ref={sheet}>
        <MovementPanel />
        {/* Over the map it would leave no room for the map. */}
        {isLow.value && <ViewPanel />}
        {/* The text box and the table are always there, for keys, screen readers and scripts to find. */}
        <div class="more" onFocusIn={openForFocus}>
          <TabPanel tab="map" shown={shown}>
            <MapTextPanel />
            <TerrainPanel />
          </TabPanel>
          <TabPanel tab="units" shown={shown}>
            {shown === "units" && <UnitsPanel />}
          </TabPanel>
          <TabPanel tab="rules" shown={shown}>
            {shown === "rules" && <RulesPanel />}
          </TabPanel>
          <TabPanel tab="learn" shown={shown}>
            {shown === "learn" && <LearnPanel />}
          </TabPanel>
          <TabPanel tab="export" shown={shown}>
            {shown === "export" && <SavePanel />}
            <TableSection isOpen={isExportShown} />
          </TabPanel>
          {hasPlanTab.value && (
            <TabPanel tab="plan" shown={shown}>
              {shown === "plan" && <PlanPanel />}
            </TabPanel>
          )}
          <Preferences />
        </div>
      </div>
    </aside>
  );
}
