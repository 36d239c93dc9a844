// Simplified Chinese: what the reader of map text says.
import type { Notices, TextErrors } from "../shape.ts";

export const textErrors: TextErrors = {
  "text.decimals": ({ value }) => `消耗 ${value} 超过了两位小数。`,
  "text.empty": () => "文本中没有找到地图。",
  "text.emptyCell": () => "这一格是空的。",
  "text.encoding": () => "这不是 UTF-8 文本。如果它是地图，请另存为 UTF-8（而不是 GBK 或 Big5）后再试。",
  "text.header": ({ line, width, height }) => `文件头写着“${line}”，但地图是 ${width} × ${height}。`,
  "text.number": ({ value }) => `“${value}”不是单个明确的数字。请检查它周围的分隔符。`,
  "text.ragged": ({ found, width }) => `这一行有 ${found} 格，但地图宽 ${width} 格。`,
  "text.unclosed": () => "这个括号或引号没有配对。",
};

export const notices: Notices = {
  "guess.blanks": () => "空白单元格按地面读取。",
  "guess.headings": () => "已去掉行号或列号。",
  "guess.ids": () => "数字按图块编号读取，未另行设置的消耗都是 1。",
  "guess.legend": ({ keys }) => `这些格子的含义取自文本：${keys}`,
  "guess.maps": ({ count, name }) => `文本中有 ${count} 张地图，已读取“${name}”。`,
  "guess.maze": () => "0 按地面读取，1 按墙读取。",
  "guess.names": ({ keys }) => `这些格子按名称视为墙：${keys}`,
  "guess.part": ({ line }) => `在第 ${line} 行找到地图，已跳过前后的文字。`,
  "guess.ragged": () => "各行长短不一，较短的行已用空白补齐。",
  "guess.shape": ({ keys }) => `根据地图的形状，这些格子按墙读取：${keys}`,
  "guess.sizes": ({ line }) => `已把“${line}”当作地图尺寸跳过。`,
  "guess.symbols": ({ keys }) => `这些符号成了消耗为 1 的地形：${keys}`,
  "guess.title": ({ title }) => `已把“${title}”当作标题跳过。`,
  "guess.width": ({ width }) => `已把列表按每行 ${width} 格分行。`,
  "guess.zeroFloor": () => "0 按消耗为 1 的地面读取。",
  "guess.zeroWall": () => "0 按墙读取。",
};
