// Buttons, switches, menus and folds.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, ComponentProps } from "preact";
import type { Scene } from "tilereach";
import type { Message } from "../../session/support/messages.ts";
import { shownName, words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { bringIntoView } from "../rendering.ts";
import { Icon, type IconName } from "./icons.tsx";

export interface Parent {
  children?: ComponentChildren;
}

type ButtonProps = Omit<ComponentProps<"button">, "onClick" | "disabled"> & {
  onClick: () => unknown;
  disabled?: boolean;
};

/** A button that becomes disabled keeps the focus, so that one press too many of Undo does not land on Redo. */
export function Button({ onClick, disabled, ...rest }: ButtonProps) {
  const hasFocus = useSignal(false);
  return (
    <button
      type="button"
      {...rest}
      disabled={disabled && !hasFocus.value}
      aria-disabled={disabled ? true : undefined}
      onFocus={() => (hasFocus.value = true)}
      onBlur={() => (hasFocus.value = false)}
      onClick={() => disabled || onClick()}
    />
  );
}

export const IconButton = ({ icon, label, ...rest }: ButtonProps & { icon: IconName; label: string }) => (
  <Button class="square" aria-label={label} title={label} {...rest}>
    <Icon name={icon} />
  </Button>
);

export const CloseButton = ({ onClick, label = words().close }: { onClick: () => unknown; label?: string }) => (
  <IconButton icon="close" class="square quiet" label={label} onClick={onClick} />
);

export const Row = ({ children }: Parent) => <div class="row">{children}</div>;

export const Hint = ({ children }: Parent) => <p class="hint">{children}</p>;

/** Enter in any of its fields submits it. Its values are checked by the page, in the page's words. */
export function Form({ onSubmit, ...rest }: Omit<ComponentProps<"form">, "onSubmit"> & { onSubmit: () => void }) {
  function submit(event: Event): void {
    event.preventDefault();
    onSubmit();
  }
  return <form noValidate {...rest} onSubmit={submit} />;
}

export const Labelled = ({ label, children }: Parent & { label: string }) => (
  // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children.
  <label class="labelled">
    <span>{label}</span>
    {children}
  </label>
);

interface CheckboxProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  isSwitch?: boolean;
}

export const Checkbox = ({ label, checked, onChange, isSwitch }: CheckboxProps) => (
  <label class="check">
    <input
      type="checkbox"
      role={isSwitch ? "switch" : "checkbox"}
      checked={checked}
      onChange={(event) => onChange(event.currentTarget.checked)}
    />
    <span>{label}</span>
  </label>
);

export const ColourField = ({ value, onInput }: { value: string; onInput: (colour: string) => void }) => (
  <label class="check">
    <input type="color" value={value} onInput={(event) => onInput(event.currentTarget.value)} />
    <span>{words().terrain.colour}</span>
  </label>
);

/** The swatch that takes a tool in hand, or puts it down again. */
export const PickButton = ({
  label,
  isInHand,
  take,
  children,
}: Parent & { label: string; isInHand: boolean; take: () => void }) => {
  const { tools } = usePage();
  const onClick = () => (isInHand ? tools.take(null) : take());
  return (
    <Button class="pick" aria-label={label} title={label} aria-pressed={isInHand} onClick={onClick}>
      {children}
    </Button>
  );
};

interface Option<Value> {
  value: Value;
  label: string;
}

/** Options whose labels are the entries of one table of wording. */
export const optionsOf = <Value extends string>(
  labels: Record<Value, string>,
  values: readonly Value[] = Object.keys(labels) as Value[],
): Option<Value>[] => values.map((value) => ({ value, label: labels[value] }));

/** The scene's classes, after an option for none of them. */
export const classOptions = (classes: Scene["classes"], none: string): Option<string | undefined>[] => [
  { value: undefined, label: none },
  ...Object.keys(classes ?? {}).map((name) => ({ value: name, label: shownName(name) })),
];

interface ChoiceProps<Value> {
  label?: string;
  options: readonly Option<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
}

/** Its values may be of any type, since the element knows only their places in the list. */
export function Select<Value>({ label, options, value, onChange, disabled }: ChoiceProps<Value>) {
  return (
    <select
      aria-label={label}
      value={String(options.findIndex((option) => option.value === value))}
      disabled={disabled}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex]?.value as Value)}
    >
      {options.map((option, index) => (
        <option key={index} value={String(index)}>
          {option.label}
        </option>
      ))}
    </select>
  );
}

/** One of a few, all in view. */
export function Segments<Value extends string>({ label, options, value, onChange }: ChoiceProps<Value>) {
  return (
    <fieldset class="segments" aria-label={label}>
      {options.map((option) => (
        <Button key={option.value} aria-pressed={option.value === value} onClick={() => onChange(option.value)}>
          {option.label}
        </Button>
      ))}
    </fieldset>
  );
}

interface FoldProps extends Parent {
  title: string;
  /** With these two the caller keeps track of whether it is open. */
  isOpen?: boolean;
  onToggle?: (isOpen: boolean) => void;
}

export function Fold({ title, isOpen, onToggle, children }: FoldProps) {
  const wasOpened = useSignal(false);
  const open = isOpen ?? wasOpened.value;
  function toggle(event: MouseEvent): void {
    event.preventDefault();
    const details = (event.currentTarget as HTMLElement).parentElement;
    wasOpened.value = !open;
    onToggle?.(!open);
    if (!open) requestAnimationFrame(() => bringIntoView(details));
  }
  return (
    <details open={open}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: a summary is a button, and keys click it. */}
      <summary onClick={toggle}>{title}</summary>
      <div class="stack">{open && children}</div>
    </details>
  );
}

export const MessageBody = ({ message: { text, action, copyable } }: { message: Message }) => (
  <div class="message">
    <span>{text()}</span>
    {action && (
      <>
        {" "}
        <Button class="link" aria-label={action.name?.()} onClick={action.run}>
          {action.label()}
        </Button>
      </>
    )}
    {copyable !== undefined && (
      <textarea
        readOnly
        rows={2}
        value={copyable}
        aria-label={words().toCopy}
        onFocus={(event) => event.currentTarget.select()}
      />
    )}
  </div>
);
