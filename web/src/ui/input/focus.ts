// When the control in focus is removed, hidden or disabled, hands the focus on, so that it never falls to the body.

/** No field is among them: it would raise a phone's keyboard, and take the next paste. */
const heirs = 'button:not([tabindex="-1"]), summary, a[href], [type="checkbox"]';
/** Controls further off than these have nothing to do with the one that went. */
const bounds = ".overlay > *, .more, body";

/** Where a control was when it got the focus. */
interface Place {
  control: Element;
  /** The groups round it from the inside out, each with the index of the child that held it. */
  groups: { group: Element; index: number }[];
  /** One of these may have opened what it is in. */
  openers: Element[];
  isInPanel: boolean;
}

const isUsable = (element: Element) => element.getClientRects().length > 0 && !element.matches(":disabled");

function placeOf(control: Element): Place {
  const groups: Place["groups"] = [];
  for (let child = control; child.parentElement && !child.parentElement.matches(bounds); child = child.parentElement)
    groups.push({ group: child.parentElement, index: [...child.parentElement.children].indexOf(child) });
  const openers = [...document.querySelectorAll('[aria-expanded="true"]')];
  return { control, groups, openers, isInPanel: control.closest("aside") !== null };
}

const heirsIn = (parts: Element[]) =>
  parts.flatMap((part) => (part.matches(heirs) ? [part] : [...part.querySelectorAll(heirs)]));

/** The button of the menu that has closed, or the nearest control, or else the open tab or the map. */
function heirOf({ groups, openers, isInPanel }: Place): Element | undefined {
  const near = groups.flatMap(({ group, index }) => {
    const children = [...group.children];
    return [...heirsIn(children.slice(index)), ...heirsIn(children.slice(0, index)).reverse()];
  });
  return [
    ...openers.filter((opener) => opener.matches('[aria-expanded="false"]')),
    ...near,
    ...document.querySelectorAll(isInPanel ? '[role="tab"][aria-selected="true"]' : "main > canvas"),
  ].find(isUsable);
}

export function keepFocus(): void {
  let place: Place | undefined;

  function check(): void {
    if (!place || (document.activeElement === place.control && isUsable(place.control))) return;
    // A control that is still usable was left on purpose. An embed must not take the focus from its article.
    const heir = !isUsable(place.control) && document.hasFocus() ? heirOf(place) : undefined;
    place = undefined;
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  addEventListener("focusin", ({ target }) => (place = target instanceof Element ? placeOf(target) : undefined));
  addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget) place = undefined;
    else queueMicrotask(check);
  });
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "class"],
  });
}
