// The only words outside the catalogues: they are needed when no catalogue can be loaded.
export const BOOT_FAILURES = {
  en: {
    file: "This page cannot start from a file on disk, because it needs a web server for its other files. Open eight.html in the same folder, which needs none.",
    unsupported: "Eight needs WebAssembly, which this browser lacks or has switched off.",
    old: "This browser is too old for Eight, which needs Safari 16.4 (iOS 16.4), Chrome 111 or Firefox 115, or later, with WebAssembly SIMD.",
    download: "Eight could not load its WebAssembly solver or its scripts. Check your connection, then reload.",
  },
  zh: {
    file: "此页面无法直接从本地文件启动，因为它的其他文件要由网页服务器提供。请打开同一文件夹中的 eight.html，它不需要服务器。",
    unsupported: "Eight 需要 WebAssembly，而此浏览器不支持或已将其关闭。",
    old: "此浏览器版本过旧。Eight 需要 Safari 16.4（iOS 16.4）、Chrome 111、Firefox 115 或更新的版本，并支持 WebAssembly SIMD。",
    download: "Eight 未能加载 WebAssembly 求解器或脚本。请检查网络后刷新。",
  },
};
