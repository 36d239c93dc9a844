// When the focused control is removed, hidden or disabled, moves the focus to a nearby one, and not to the body.

/** The controls that may take over the focus. A field would raise a phone's keyboard, and take the next paste. */
const focusable = 'button:not([tabindex="-1"]), summary, a[href], [type="checkbox"]';
/** The search for a nearby control does not go beyond these ancestors. */
const bounds = ".overlay > *, .more, body";

/** Where a control was when it got the focus. */
interface FocusOrigin {
  control: Element;
  /** Its ancestors from the inside out, each with the index of the child that held it. */
  groups: { group: Element; index: number }[];
  /** The expanded buttons, one of which may have opened the menu that it is in. */
  openers: Element[];
  isInPanel: boolean;
}

const isUsable = (element: Element) => element.getClientRects().length > 0 && !element.matches(":disabled");

function originOf(control: Element): FocusOrigin {
  const groups: FocusOrigin["groups"] = [];
  for (let child = control; child.parentElement && !child.parentElement.matches(bounds); child = child.parentElement)
    groups.push({ group: child.parentElement, index: [...child.parentElement.children].indexOf(child) });
  const openers = [...document.querySelectorAll('[aria-expanded="true"]')];
  return { control, groups, openers, isInPanel: control.closest("aside") !== null };
}

const focusableIn = (parts: Element[]) =>
  parts.flatMap((part) => (part.matches(focusable) ? [part] : [...part.querySelectorAll(focusable)]));

/** The button of the menu that has closed, or the nearest control, or else the open tab or the map. */
function successorOf({ groups, openers, isInPanel }: FocusOrigin): Element | undefined {
  const near = groups.flatMap(({ group, index }) => {
    const children = [...group.children];
    return [...focusableIn(children.slice(index)), ...focusableIn(children.slice(0, index)).reverse()];
  });
  return [
    ...openers.filter((opener) => opener.matches('[aria-expanded="false"]')),
    ...near,
    ...document.querySelectorAll(isInPanel ? '[role="tab"][aria-selected="true"]' : "main > canvas"),
  ].find(isUsable);
}

export const focusMap = (): void => document.querySelector<HTMLElement>("main > canvas")?.focus();

/** For a button that begins something on the map. If a key has pressed it, the next keys are meant for the map. */
export function passKeysToMap(): void {
  if (document.activeElement?.matches(":focus-visible")) focusMap();
}

export function keepFocus(): void {
  let origin: FocusOrigin | undefined;

  function check(): void {
    if (!origin || (document.activeElement === origin.control && isUsable(origin.control))) return;
    // A control that is still usable was left on purpose. An embed must not take the focus from its article.
    const successor = !isUsable(origin.control) && document.hasFocus() ? successorOf(origin) : undefined;
    origin = undefined;
    if (successor instanceof HTMLElement) successor.focus({ preventScroll: true });
  }

  addEventListener("focusin", ({ target }) => (origin = target instanceof Element ? originOf(target) : undefined));
  addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget) origin = undefined;
    else queueMicrotask(check);
  });
  new MutationObserver(check).observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "hidden", "class"],
  });
}
