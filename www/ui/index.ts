// The controls and hooks that every tab uses. Charts, tables and dialogs are imported from their own
// files, which keeps them out of the first screen's download.

export * from "./button";
export * from "./context";
export * from "./copy";
export * from "./field";
export * from "./links";
export * from "./media";
export * from "./on-demand";
export * from "./room";
export * from "./work";
