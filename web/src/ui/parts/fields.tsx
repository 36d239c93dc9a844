// Fields that edit the scene as the user types. A refused entry leaves nothing of itself behind.
import { useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import type { Cost, Scene } from "tilereach";
import {
  type Bounds,
  costFrom,
  costText,
  NeedsParts,
  numberFrom,
  optionalNumber,
} from "../../model/support/typed-numbers.ts";
import type { FieldEdit } from "../../session/document/store.ts";
import type { Action } from "../../session/support/messages.ts";
import { describeError, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";

/** Half-typed values, such as the 0 of 0.5, get this long before they are called mistakes. */
const patienceMilliseconds = 700;
const longestQuote = 24;

interface FieldProps {
  class?: string;
  label?: string;
  placeholder?: string;
  disabled?: boolean;
  onFocus?: (event: FocusEvent) => void;
}

interface TextFieldProps extends FieldProps {
  value: string;
  /** Gives the scene with the text in it, or throws. `scene` is as it was before the first keystroke. */
  edit: (text: string, scene: Scene) => Scene;
  /** Makes it a number field. */
  bounds?: Bounds;
  /** Makes it a field that grows with a long text. */
  wraps?: boolean;
  maxLength?: number;
  /** An action to offer beside the error, such as counting in thirds. */
  remedy?: (error: unknown) => Action | undefined;
}

interface Typing {
  entry: FieldEdit;
  /** The field's value before the first keystroke. */
  old: string;
  text: string;
  /** What the user typed, if a number field has dropped some of its characters. */
  meant?: string;
  error?: unknown;
}

/** A refused text stays in the field until Enter or until the field is left. Escape takes an entry back. */
export function TextField({ value, edit, bounds, label, remedy, wraps, ...rest }: TextFieldProps) {
  const { store, messages, host } = usePage();
  const latest = useSignal<Typing | null>(null);
  const keepQuiet = useRef<(() => void) | undefined>(undefined);
  const current = () => (latest.value?.entry.isCurrent() ? latest.value : null);

  function complain({ text, meant = text, old, error }: Typing): void {
    messages.problem.value = {
      text: () =>
        `${words().entry.refused(meant.slice(0, longestQuote), old.slice(0, longestQuote))} ${describeError(error)}`,
      action: remedy?.(error),
    };
  }

  function apply(text: string, beginsAnew: boolean, meant?: string): void {
    keepQuiet.current?.();
    const { entry, old } = (!beginsAnew && current()) || { entry: store.beginFieldEdit(), old: value };
    try {
      entry.apply((scene) => edit(meant ?? text, scene));
      messages.problem.value = null;
      latest.value = { entry, old, text, meant };
    } catch (error) {
      const typing = { entry, old, text, meant, error };
      latest.value = typing;
      if (text !== "") keepQuiet.current = host.clock.after(patienceMilliseconds, () => complain(typing));
    }
  }

  function onInput({ currentTarget, data }: InputEvent): void {
    const text = (currentTarget as HTMLInputElement).value;
    const { text: before = "", meant } = current() ?? {};
    // Typing over the whole text starts a new undo step from the value so far.
    const beginsAnew = data === text && before !== "";
    apply(text, beginsAnew, meant !== undefined && data && !beginsAnew ? meant + data : undefined);
  }

  /** A number field drops the slash of 1/2, which would leave 12. */
  function onBeforeInput(event: InputEvent): void {
    if (!bounds || !event.data || /^[\d.,-]*$/.test(event.data.normalize("NFKC").trim()) || event.isComposing) return;
    event.preventDefault();
    const text = (event.currentTarget as HTMLInputElement).value;
    apply(text, false, event.data.length > 1 ? event.data : (current()?.meant ?? text) + event.data);
  }

  function finish(): void {
    keepQuiet.current?.();
    const typing = current();
    if (typing?.error && (typing.meant ?? typing.text) !== "") complain(typing);
    latest.value = null;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { key, isComposing } = event;
    if (isComposing || (key !== "Enter" && key !== "Escape")) return;
    if (wraps && key === "Enter") event.preventDefault();
    if (key === "Escape") {
      current()?.entry.takeBack();
      latest.value = messages.problem.value = null;
    }
    finish();
  }

  const kind = bounds
    ? ({ type: "number", min: bounds.least, max: bounds.most, step: bounds.isWhole ? 1 : "any" } as const)
    : ({ type: "text" } as const);
  const typing = current();
  const common = {
    ...rest,
    autocomplete: "off",
    spellcheck: false,
    "aria-label": label,
    "aria-invalid": typing?.error !== undefined,
    value: typing?.text ?? value,
    onBeforeInput,
    onInput,
    onKeyDown,
    onBlur: finish,
  };
  return wraps ? <textarea class="wraps" rows={1} {...common} /> : <input {...kind} {...common} />;
}

interface NumberFieldProps<Value = number> extends FieldProps {
  value: number | undefined;
  bounds: Bounds;
  edit: (value: Value, scene: Scene) => Scene;
}

export const NumberField = ({ value, edit, ...rest }: NumberFieldProps) => (
  <TextField {...rest} value={String(value ?? "")} edit={(text, scene) => edit(numberFrom(text, rest.bounds), scene)} />
);

/** It may be left empty. */
export const OptionalNumberField = ({ value, bounds, edit, ...rest }: NumberFieldProps<number | undefined>) => (
  <TextField
    class="number"
    {...rest}
    value={String(value ?? "")}
    edit={(text, scene) => edit(optionalNumber(text, bounds), scene)}
  />
);

interface CostFieldProps extends FieldProps {
  value: Cost | undefined;
  edit: (cost: Cost, scene: Scene) => Scene;
  /** With this the field may be left empty. */
  clear?: (scene: Scene) => Scene;
}

export function CostField({ value, edit, clear, ...rest }: CostFieldProps) {
  const { costs, messages } = usePage();
  function remedy(error: unknown): Action | undefined {
    if (!(error instanceof NeedsParts)) return undefined;
    return {
      label: () => words().entry.countIn(error.parts),
      run: () => messages.attempt(() => costs.countInParts(error.parts, (scene) => edit(error.whole, scene))),
    };
  }
  return (
    <TextField
      class="number"
      {...rest}
      value={costText(value)}
      edit={(text, scene) => (clear && text.trim() === "" ? clear(scene) : edit(costFrom(text), scene))}
      remedy={remedy}
    />
  );
}
