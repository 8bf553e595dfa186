// Simplified Chinese. The translation is model-made; `../en/share` is the source, and gives the types.

import type english from "../en/share";
import { CHINESE } from "../grammar";

const { n } = CHINESE;

const words: typeof english = {
  linkKind: "分享内容",
  linkKinds: {
    position: ["当前局面", "就是屏幕上现在的样子。"],
    challenge: ["一个挑战", "隐藏答案；若能证明最短步数，则显示它。"],
    replay: ["我的走法回放", "从头开始，随时可以播放。"],
  },
  noMovesYet: "还没有可回放的步骤",
  link: "链接",
  copy: "复制",
  send: "发送…",
  linkCopied: "链接已复制。",
  pictureStays: "你的图片只保存在这台设备上，不在链接里。别人看到的是数字方块。",
  qrName: "链接的二维码",
  qrSize: "全屏显示",
  qrTooLong: "链接太长，无法生成二维码。",
  loopback:
    "这个地址只在你自己的电脑上有效，别人打不开。要发布网站，请运行“make build”，再把 dist 文件夹上传到任意静态网站，例如 GitHub Pages。",
  embed: "放进你自己的网页",
  elementSnippet: "只嵌入拼图",
  frameSnippet: "用框架嵌入整个页面",
  figureSnippet: "只嵌入图和步进按钮，用于幻灯片",
  onDisk:
    "这份 Eight 是你电脑上的文件，别人打不开指向它的链接。请改为把保存的副本发给他们；或把 eight.html 放到网站（如课程网站）上，再把从 # 开始的部分加到它的地址后面。",
  oneFile: "把 Eight 带走",
  downloadOneFile: "下载 eight.html。",
  oneFileHelp: "整个 Eight 都在这一个文件里，可从 U 盘或课程网站打开，不需要网络。",
  saveCopy: "保存副本",
  saveCopyHelp: "单个文件，打开即是上面所选的内容。",
  thePosition: "当前局面",
  stripTooLong: "步骤太多，无法画出",
  nothingSaved: "如果没有保存成功",
  holdPicture: "请长按图片保存，或用手机自带的浏览器打开本页。",
  copyInstead: "请改为复制文字，或用手机自带的浏览器打开本页。",
  nothingPrinted: "如果没有打印出来",
  openElsewhere: "应用内的浏览器可能无法打印。请用常用的浏览器打开此链接。",
  listTitle: (boards, faults) =>
    `${boards ? `找到 ${n(boards)} 道题` : "没有找到题目"}${faults ? `，${n(faults)} 处无法读取` : ""}`,
  listGoal: (goal) => `目标：${goal}`,
  mayBePair: "这是同一道题的初始棋盘和目标吗？",
  useAsGoal: "把第二个作为目标",
  answeredSoFar: (done, all) => `已完成 ${n(done)} / ${n(all)}。`,
  solveRest: "求解其余的",
  listHelp: "选择一个即可载入。",
  listCut: (boards) => `只列出了前 ${n(boards)} 个；eight 命令不限数量。`,
  onLine: (line) => `第 ${line} 行`,
  solveAll: "全部求解",
  copyAnswers: "复制答案",
  saveAnswers: "保存答案",
};

export default words;
