// The stamp's classes and teams, one tap each.
import type { ComponentChildren } from "preact";
import type { ToolOption } from "../../session/tools/tool-types.ts";
import { Button, Select } from "../parts/controls.tsx";
import { TeamBadge, UnitBadge } from "../parts/icons.tsx";

type Choice = Extract<ToolOption, { is: "class" | "team" }>;

/** More would hide the map, and go in a menu. */
const mostButtons = { class: 9, team: 6 };

/** `team` is the one whose colour the figures have. */
export function StampChoice({ option: { is, label, labels, value, set }, team }: { option: Choice; team: number }) {
  const badgeOf = (one: string): ComponentChildren =>
    is === "team" ? (
      <TeamBadge team={Number(one)} />
    ) : (
      <UnitBadge unit={{ x: 0, y: 0, mp: 0, class: one || undefined, team }} />
    );
  const options = [...labels].map(([one, text]) => ({ value: one, label: text }));
  return (
    <fieldset class={`choices of-${is}`} aria-label={options.length > mostButtons[is] ? undefined : label}>
      {options.length > mostButtons[is] ? (
        <>
          {badgeOf(value)}
          <Select label={label} options={options} value={value} onChange={set} />
        </>
      ) : (
        options.map((one) => (
          <Button key={one.value} aria-pressed={one.value === value} onClick={() => set(one.value)}>
            {badgeOf(one.value)}
            <span>{one.label}</span>
          </Button>
        ))
      )}
    </fieldset>
  );
}
