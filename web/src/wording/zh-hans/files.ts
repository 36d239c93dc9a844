// Simplified Chinese: what `tilereach/files` says.
import type { FileErrors, FileNotices } from "../shape.ts";

const notMaps = {
  image: "图片",
  project: " Tiled 项目文件",
  scenario: " Moving AI 的寻路任务列表",
  template: " Tiled 模板",
  world: " Tiled 世界文件",
};
const listed = (names: readonly string[]) => names.join("、");

export const fileErrors: FileErrors = {
  "file.cell": ({ value, cell }) => `这一行的第 ${cell} 格“${value}”不是地形代码。`,
  "file.godot3": () => "这是 Godot 3 的瓦片地图。请用 Godot 4 打开场景并重新保存。",
  "file.notAMap": ({ kind }) => `这是${notMaps[kind]}，不是地图。请打开地图，或与地图一起打开。`,
  "file.row": ({ found, width }) => `这一行有 ${found} 格，而第一行有 ${width} 格。`,
  "file.spreadsheet": () => "这是电子表格的专用文件。请复制其中的单元格再粘贴，或另存为 CSV。",
  "file.syntax": ({ format }) => `这个 ${format} 文件在此处损坏或被截断。`,
  "file.tilesets": ({ most }) => `一张地图最多只能有 ${most} 个图块集。`,
  "file.walls": () => "地图中的墙或通道太多，无法读取。",
  "file.encoding": ({ encoding }) => `无法识别图层编码“${encoding}”。`,
  "file.field": ({ field }) => `此字段缺失或无效：${field}。`,
  "file.inflates": ({ layer }) => `图层“${layer}”解压后超出了它的格数，或超过 32 MB 的上限。`,
  "file.json": ({ detail }) => `这不是有效的 JSON：${detail}`,
  "file.layer": ({ layer }) => `图层“${layer}”的数据已损坏，或与其大小不符。`,
  "file.layers": () => "可见图层的总格数超过最大地图的 16 倍。请在编辑器中隐藏一些图层。",
  "file.layout": ({ layout }) => `无法识别“${layout}”布局。`,
  "file.levelMissing": ({ file }) => `此关卡存放在单独的文件中。请把 ${file} 也打开。`,
  "file.noIntGrid": () => "此关卡没有 IntGrid 图层。",
  "file.noTiles": () => "没有可读取的图块。",
  "file.tilesetAlone": () => "这是图块集，请与它的地图一起打开。",
  "file.xml": ({ detail }) => `无法读取此 XML：${detail}`,
  "link.cut": () => "这个链接被截断了。请索取完整的链接或保存的场景文件。",
  "link.damaged": () => "这个链接已损坏：其中有字符被改动。请重新索取。",
  "link.newer": () => "这个链接来自更新版本的 TileReach。请用更新的页面打开。",
};

export const fileNotices: FileNotices = {
  "file.awbw": () => "已按 Advance Wars By Web 地图（晴天）读取。每种移动方式是一个兵种。",
  "file.doors": () => "点按一扇门即可开关。",
  "file.furniture": () => "家具不挡路，除非把它设为墙。",
  "file.layersLeftOut": ({ names }) => `未读取这些图层：${listed(names)}。`,
  "file.missingClasses": ({ names }) =>
    `这些类没有消耗：${listed(names)}。如果消耗写在 Tiled 项目里，请把 .tiled-project 文件也打开。`,
  "file.missingImages": ({ names }) => `这些图片缺失或过大，相应图块以默认外观显示：${listed(names)}。`,
  "file.missingTemplates": ({ names }) => `缺少模板：${listed(names)}。把它也打开，即可读取其中的对象。`,
  "file.objectsLeftOut": ({ names }) => `这些图层中，不是图块、单位或带消耗的矩形的对象未被读取：${listed(names)}。`,
  "file.oddCosts": ({ values }) =>
    `有些消耗被舍入到两位小数，因超过 9999 而视为不可通行，或因不是数字而被忽略：${listed(values)}。`,
  "file.offsets": ({ names }) => `这些图层的偏移不会移动其消耗：${listed(names)}。`,
  "file.sameName": ({ path }) => `仅凭文件名无法确定哪个文件是 ${path}。请检查所选文件，或打开整个文件夹。`,
  "file.shapesLeftOut": () => "有些图块带有碰撞形状；除非把它们设为墙，否则会被忽略。",
  "file.skipped": ({ names }) => `这些文件无法读取，已跳过：${listed(names)}。`,
  "file.tooMuchArt": ({ most }) => `关卡的贴图超过 ${most} 个，因此以默认外观显示。`,
  "file.unitsLeftOut": ({ count }) => `有 ${count} 个单位因在地图之外、与其他单位重叠或类型未知而未被读取。`,
  "file.unknownTerrain": ({ names }) => `这些未知地形的消耗是推测的：${listed(names)}。`,
  "file.wallLayers": ({ names }) => `按图层名称视为不可通行：${listed(names)}。`,
  "file.wesnoth": () => "已按韦诺之战地图读取。消耗按人类步兵计算，其他移动方式是各个兵种。",
  "file.fromAbove": () => "以俯视的方格显示。",
  "file.missingProject": () => "把 .ldtk 项目文件也打开，即可读取名称和颜色。",
  "file.missingTilesets": ({ names }) => `缺少图块集：${names.join("、")}。把它也打开，即可读取消耗和名称。`,
  "file.noCosts": ({ walls }) =>
    `LDtk 不记录消耗，因此每个值的消耗都是 1。${walls.length > 0 ? `按名称视为不可通行：${walls.join("、")}。` : ""}`,
  "file.openedOnly": ({ file }) => `已打开 ${file}。文本地图一次只能打开一个。`,
  "file.unknownPick": ({ name, value }) => `“${value}”不是 ${name} 的可选值，已改用默认值。`,
  "file.unpriced": () => "每个图块编号都成了消耗为 1 的地形。",
  "file.ownProperty": () => "地图的 tilereach 属性无法使用，因此未读取其中的规则、兵种特性、标题和计划。",
  "file.oddValues": ({ names }) => `这些值缺失、未知或无效，已改用默认值：${listed(names)}。`,
};
