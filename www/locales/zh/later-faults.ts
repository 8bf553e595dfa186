// Simplified Chinese. The translation is model-made; `../en/later-faults` is the source.

import type { LaterFaultWords } from "../faults";
import { CHINESE } from "../grammar";

const { n } = CHINESE;
const tile = (number: number) => (number ? `方块 ${number} ` : "空格");

const words: LaterFaultWords = {
  "no-board": () => "这里没有棋盘。请写一个，例如 23415x768。",
  "several-boards": ({ count }) => `这里有 ${count} 个棋盘，但只需要一个。`,
  "stray-character": ({ text }) => `“${text}”不是方块。请用数字，空格用 x。`,
  "duplicate-tile": (fault) => `${tile(fault.tile)}出现了两次，而${tile(fault.missing)}没有出现。`,
  "missing-tile": (fault) =>
    fault.tile ? `缺少方块 ${fault.tile}。` : `这像是漏写了空格的 ${fault.size} 棋盘。请用 0 或 x 表示空格。`,
  "tile-out-of-range": (fault) =>
    `方块 ${fault.tile} 太大：${fault.size} 棋盘的方块最大只到 ${fault.largest}，而${tile(fault.missing)}没有出现。`,
  "wrong-count": ({ found, size, cells }) =>
    `读到 ${found} 格，但 ${size} 的棋盘有 ${cells} 格。${found > cells ? "请删去不是方块的数字。" : ""}`,
  "uneven-rows": ({ found, expected }) => `这一行有 ${found} 格，但其他行有 ${expected} 格。`,
  "ambiguous-size": ({ cells, sizes }) =>
    `${cells} 格可能是 ${sizes.replaceAll(" or ", " 或 ")}。请用 / 分隔各行，或先写出大小。3x3 的棋盘有 9 格。`,
  "wrong-size": ({ found, expected }) => `这个棋盘是 ${found}，但需要 ${expected}。`,
  "column-order": () => "这段代码按列填入棋盘。请给出它打印的结果，或按行列出各格。",
  "wrong-board-count": ({ stated, found }) => `第一个数说有 ${stated} 个棋盘，实际有 ${found} 个。`,
  "unknown-header": ({ text }) => `开头的“${text}”既不是棋盘大小，也不是棋盘个数。请删掉它。`,
  "out-of-step": () => "这附近的行对不上，无法确定这个棋盘从哪里开始、到哪里结束。请在棋盘之间空一行。",
  "single-column": () => "这里每一格各占一行。请把棋盘的每一行或整个棋盘写在一行里。",
  "column-numbers": () => "这一行可能是棋盘，也可能是各列的编号。请删掉它，或把其中的空格写成 x。",
  "empty-column": ({ column }) => `列 ${column} 是空的。请填上内容或删掉它。`,
  "uneven-fields": ({ found, expected }) => `这一行有 ${found} 列，但表头有 ${expected} 列。`,
  "doubtful-label": () => "无法确定这里是否说下一个棋盘是目标。请在那个棋盘的上一行写“目标：”或“初始：”。",
  "total-row": () => "这是合计行，里面没有棋盘。请删掉它。",
  "open-bracket": () => "这一行的括号或引号没有闭合。",
  "unsupported-format": ({ format }) => `无法读取这种写法（${format}）。请改用单行、方阵、普通列表、CSV 或 JSON。`,
  "list-too-long": ({ limit }) => `一个列表最多 ${n(limit)} 字节。`,
  "cut-json": () => "这段 JSON 不完整。",
  spreadsheet: () => "这是表格或文档文件，不是文本。请另存为 CSV。",
  "goal-without-start": () => "这个目标没有对应的初始棋盘。若只想改目标，请用“目标”栏。",
  "start-without-goal": () => "这个初始棋盘后面没有目标。",
  "label-without-board": () => "最后一个标签下面没有棋盘。请把每个标签放在棋盘上方。",
  "late-goal": () => "这个目标离它的棋盘太远。请把它放在棋盘前面。",
  "goal-conflict": ({ found, expected }) => `文本给出的目标是 ${found}，但设定的是 ${expected}。`,
  "line-too-long": ({ limit }) => `一行最多 ${n(limit)} 字节。`,
  "too-many-moves": ({ limit }) => `最多 ${n(limit)} 步。`,
  "tile-cannot-move": (fault) => `第 ${fault.number} 步要移动 ${fault.tile}，但它不在空格旁边。`,
  "tile-goes-elsewhere": ({ number, tile }) => `第 ${number} 步要移动 ${tile}，但它不能朝那个方向移动。`,
  "board-jumps": ({ at }) => `第 ${at} 行的棋盘不能由前一个棋盘走一步得到。`,
  "no-answer": () => "这里没有找到答案。Eight 查找了走法、方块编号、沿途的棋盘、步数，以及“无解”之类的词。",
  "answers-differ": ({ at }) => `从第 ${at} 行起有几个答案（比如走法和棋盘），其中只有一部分正确。请只保留一个。`,
  "unknown-moves": ({ at }) => `第 ${at} 行像是走法，但 Eight 不认识这种写法。请使用 u、d、l、r。`,
  "gave-up": ({ at }) => `第 ${at} 行表明程序出错或放弃了。`,
  "too-much-output": () => "这段文字太长，无法从中查找答案。",
  "too-many-boards": ({ limit }) => `棋盘超过了 ${n(limit)} 个。`,
  "wrong-length": ({ stated, found }) => `答案说有 ${stated} 步，却列出了 ${found} 步。`,
  "unknown-option": ({ name }) => `没有“${name}”这个选项。`,
  "unused-rule": ({ algorithm, rule }) => `${algorithm} 不能使用规则“${rule}”。`,
  "wrong-value-count": ({ found, expected }) => `有 ${n(expected)} 个棋盘，却得到 ${n(found)} 个值。`,
};

export default words;
