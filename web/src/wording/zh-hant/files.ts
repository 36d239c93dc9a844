// Traditional Chinese: what `tilereach/files` says.
import type { FileErrors, FileNotices } from "../shape.ts";

const notMaps = {
  image: "圖片",
  project: " Tiled 專案檔",
  scenario: " Moving AI 的尋路任務清單",
  template: " Tiled 範本",
  world: " Tiled 世界檔",
};
const listed = (names: readonly string[]) => names.join("、");

export const fileErrors: FileErrors = {
  "file.cell": ({ value, cell }) => `這一列的第 ${cell} 格「${value}」不是地形代碼。`,
  "file.godot3": () => "這是 Godot 3 的圖塊地圖。請用 Godot 4 開啟場景並重新儲存。",
  "file.notAMap": ({ kind }) => `這是${notMaps[kind]}，不是地圖。請開啟地圖，或與地圖一起開啟。`,
  "file.row": ({ found, width }) => `這一列有 ${found} 格，而第一列有 ${width} 格。`,
  "file.spreadsheet": () => "這是試算表的專用檔案。請複製其中的儲存格再貼上，或另存為 CSV。",
  "file.syntax": ({ format }) => `這個 ${format} 檔案在此處損壞或被截斷。`,
  "file.tilesets": ({ most }) => `一張地圖最多只能有 ${most} 個圖塊集。`,
  "file.walls": () => "地圖中的牆或通道太多，無法讀取。",
  "file.encoding": ({ encoding }) => `無法辨識圖層編碼「${encoding}」。`,
  "file.field": ({ field }) => `此欄位遺漏或無效：${field}。`,
  "file.inflates": ({ layer }) => `圖層「${layer}」解壓後超出了它的格數，或超過 32 MB 的上限。`,
  "file.json": ({ detail }) => `這不是有效的 JSON：${detail}`,
  "file.layer": ({ layer }) => `圖層「${layer}」的資料已損毀，或與其大小不符。`,
  "file.layers": () => "可見圖層的總格數超過最大地圖的 16 倍。請在編輯器中隱藏一些圖層。",
  "file.layout": ({ layout }) => `無法辨識「${layout}」配置。`,
  "file.levelMissing": ({ file }) => `此關卡存放在單獨的檔案中。請把 ${file} 也開啟。`,
  "file.noIntGrid": () => "此關卡沒有 IntGrid 圖層。",
  "file.noTiles": () => "沒有可讀取的圖塊。",
  "file.tilesetAlone": () => "這是圖塊集，請與它的地圖一起開啟。",
  "file.xml": ({ detail }) => `無法讀取此 XML：${detail}`,
  "link.cut": () => "這個連結被截斷了。請索取完整的連結或儲存的場景檔案。",
  "link.damaged": () => "這個連結已損毀：其中有字元被改動。請重新索取。",
  "link.newer": () => "這個連結來自更新版本的 TileReach。請用更新的頁面開啟。",
};

export const fileNotices: FileNotices = {
  "file.awbw": () => "已按 Advance Wars By Web 地圖（晴天）讀取。每種移動方式是一個兵種。",
  "file.doors": () => "點按一扇門即可開關。",
  "file.furniture": () => "家具不擋路，除非把它設為牆。",
  "file.layersLeftOut": ({ names }) => `未讀取這些圖層：${listed(names)}。`,
  "file.missingClasses": ({ names }) =>
    `這些類別沒有消耗：${listed(names)}。如果消耗寫在 Tiled 專案裡，請把 .tiled-project 檔案也開啟。`,
  "file.missingImages": ({ names }) => `這些圖片缺少或過大，相應圖塊以預設外觀顯示：${listed(names)}。`,
  "file.missingTemplates": ({ names }) => `缺少範本：${listed(names)}。把它也開啟，即可讀取其中的物件。`,
  "file.objectsLeftOut": ({ names }) => `這些圖層中，不是圖塊、單位或帶消耗的矩形的物件未被讀取：${listed(names)}。`,
  "file.oddCosts": ({ values }) =>
    `有些消耗被捨入到兩位小數，因超過 9999 而視為不可通行，或因不是數字而被忽略：${listed(values)}。`,
  "file.offsets": ({ names }) => `這些圖層的偏移不會移動其消耗：${listed(names)}。`,
  "file.sameName": ({ path }) => `僅憑檔名無法確定哪個檔案是 ${path}。請檢查所選檔案，或開啟整個資料夾。`,
  "file.shapesLeftOut": () => "有些圖塊帶有碰撞形狀；除非把它們設為牆，否則會被忽略。",
  "file.skipped": ({ names }) => `這些檔案無法讀取，已略過：${listed(names)}。`,
  "file.tooMuchArt": ({ most }) => `關卡的貼圖超過 ${most} 個，因此以預設外觀顯示。`,
  "file.unitsLeftOut": ({ count }) => `有 ${count} 個單位因在地圖之外、與其他單位重疊或類型未知而未被讀取。`,
  "file.unknownTerrain": ({ names }) => `這些未知地形的消耗是推測的：${listed(names)}。`,
  "file.wallLayers": ({ names }) => `按圖層名稱視為不可通行：${listed(names)}。`,
  "file.wesnoth": () => "已按韋諾之戰地圖讀取。消耗按人類步兵計算，其他移動方式是各個兵種。",
  "file.fromAbove": () => "以俯視的方格顯示。",
  "file.missingProject": () => "把 .ldtk 專案檔案也開啟，即可讀取名稱和顏色。",
  "file.missingTilesets": ({ names }) => `缺少圖塊集：${names.join("、")}。把它也開啟，即可讀取消耗和名稱。`,
  "file.noCosts": ({ walls }) =>
    `LDtk 不記錄消耗，因此每個值的消耗都是 1。${walls.length > 0 ? `按名稱視為不可通行：${walls.join("、")}。` : ""}`,
  "file.openedOnly": ({ file }) => `已開啟 ${file}。文字地圖一次只能開啟一個。`,
  "file.unknownPick": ({ name, value }) => `「${value}」不是 ${name} 的可選值，已改用預設值。`,
  "file.unpriced": () => "每個圖塊編號都成了消耗為 1 的地形。",
  "file.ownProperty": () => "地圖的 tilereach 屬性無法使用，因此未讀取其中的規則、兵種特性、標題和計畫。",
  "file.oddValues": ({ names }) => `這些值缺少、未知或無效，已改用預設值：${listed(names)}。`,
};
