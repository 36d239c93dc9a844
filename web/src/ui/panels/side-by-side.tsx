// The three methods after the same number of visits, each as a small map of where its visits went.
import { areaOf } from "../../model/geometry/geometry.ts";
import { tableAfter, visitsAfter } from "../../model/learn/replay.ts";
import type { Lesson } from "../../session/learn/lesson.ts";
import { words } from "../../wording/index.ts";
import { usePage } from "../context.ts";
import { useCanvas } from "../rendering.ts";

type Run = Lesson["runs"]["value"][number];

const side = 200;
/** A tile with this many visits has the darkest colour. */
const mostVisits = 40;

function VisitMap({ story, moments }: { story: Run["story"]; moments: number }) {
  const { store, answers } = usePage();
  const [range, geometry] = [answers.range.value, store.geometry.value];
  function draw(context: CanvasRenderingContext2D): void {
    if (!range) return;
    const [visitsAt, valueAt] = [visitsAfter(story, moments), tableAfter(story, moments)];
    const area = areaOf(geometry, range.bounds);
    const scale = side / Math.max(area.width, area.height);
    const tile = scale > 6 ? scale - 1 : scale;
    context.clearRect(0, 0, side, side);
    range.forEach((x, y) => {
      const heat = Math.min(Math.log(visitsAt(x, y) ?? 1) / Math.log(mostVisits), 1);
      context.fillStyle = valueAt(x, y) === null ? "#8883" : `hsl(${54 - 54 * heat ** 2} 95% ${78 - 44 * heat}%)`;
      const centre = geometry.centre(x, y);
      const left = (side - tile) / 2 + (centre.x - area.x - area.width / 2) * scale;
      context.fillRect(left, (side - tile) / 2 + (centre.y - area.y - area.height / 2) * scale, tile, tile);
    });
  }
  const canvas = useCanvas(draw, [story, moments, range, geometry]);
  return <canvas ref={canvas} width={side} height={side} />;
}

export function SideBySide() {
  const { lesson } = usePage();
  const say = words().lesson;
  return (
    <ul class="side-by-side">
      {lesson.runs.value.map(({ method, story, visitEnds }) => {
        const visits = Math.min(lesson.step.value, visitEnds.length);
        const isAtEnd = visits === visitEnds.length;
        return (
          <li key={method}>
            <b>{say.chapters[method]}</b>
            <VisitMap story={story} moments={visitEnds[visits - 1] ?? 0} />
            <span>{say.visits(visits)}</span>
            <span class="hint">{isAtEnd ? say.states[story.complete ? "done" : "cut"] : say.states.running}</span>
          </li>
        );
      })}
    </ul>
  );
}
