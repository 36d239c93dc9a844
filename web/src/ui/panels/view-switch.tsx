// The buttons that choose the view.
import { useSignal } from "@preact/signals";
import { overlays } from "tilereach";
import type { ViewName } from "tilereach/internal";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { Button } from "../parts/controls.tsx";
import { Icon } from "../parts/icons.tsx";
import { FogSwitch } from "./view-options.tsx";

const inMenu: readonly ViewName[] = ["front", "chokes", "unreachable", "shield", "sight"];

export function ViewSwitch() {
  const { store } = usePage();
  const isMenuOpen = useSignal(false);
  const shown = store.shownView.value;

  function choose(show: ViewName): void {
    isMenuOpen.value = false;
    store.learnMode.value = null;
    store.changeView({ show });
  }
  function closeIfLeft({ currentTarget, relatedTarget }: FocusEvent): void {
    if (relatedTarget && !(currentTarget as Element).contains(relatedTarget as Element)) isMenuOpen.value = false;
  }

  function closeOnEscape(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !isMenuOpen.value) return;
    // It would also unpin the tile, or put the tool down.
    event.stopPropagation();
    isMenuOpen.value = false;
  }

  const say = words().views;
  const isInMenu = inMenu.includes(shown);
  return (
    <div class="card views">
      <fieldset class="segments" aria-label={words().view} onFocusOut={closeIfLeft} onKeyDown={closeOnEscape}>
        {overlays.map((name) => (
          <Button key={name} aria-pressed={name === shown} onClick={() => choose(name)}>
            {say[name]}
          </Button>
        ))}
        <Button
          class={isInMenu ? "armies chosen" : "armies"}
          aria-label={isInMenu ? words().armies.menuWith(say[shown]) : undefined}
          aria-expanded={isMenuOpen.value}
          onClick={() => (isMenuOpen.value = !isMenuOpen.value)}
        >
          <span>{isInMenu ? say[shown] : words().armies.menu}</span>
          <Icon name="down" />
        </Button>
        {isMenuOpen.value && (
          <div class="card view-menu">
            {inMenu.map((name) => (
              <button type="button" key={name} class="item" aria-current={name === shown} onClick={() => choose(name)}>
                {say[name]}
                <small>{words().aboutViews[name]}</small>
              </button>
            ))}
            <div class="item fog">
              <FogSwitch onDone={() => (isMenuOpen.value = false)} />
              <small>{words().fog.about}</small>
            </div>
          </div>
        )}
      </fieldset>
    </div>
  );
}
