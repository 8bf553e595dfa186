// Mounts a view that still patches its own DOM, until it has been rebuilt from components.

import "./legacy.css";
import "../ui/table.css";
import "../ui/legend.css";
import "../ui/chart.css";
import "../parts/map/view.css";
import "../parts/map/key.css";
import "../parts/map/probe.css";
import "../parts/tree/tree.css";
import "../parts/tree/layer-chart.css";
import "../parts/rules/rules.css";
import { effect, untracked } from "@preact/signals";
import { render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ExportDialog } from "../dialogs/export/index";
import type { Subject } from "../export/formats";
import type { Words } from "../locales/index";
import type { State } from "../model/store";
import { type App as NewApp, SessionContext, useApp, useWords, WordsContext } from "../ui/context";

export type App = NewApp & { t: Words; notices: { toast(message: string): void } };

export interface View {
  node: HTMLElement;
  update(state: State): void;
  step?(direction: 1 | -1): void;
  close?(): void;
}

export function Legacy({ create, ...props }: { create(app: App): View; class?: string }) {
  const app = useApp();
  const t = useWords();
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = create({ ...app, t, notices: { toast: (message) => app.store.set({ toast: () => message }) } });
    box.current?.replaceChildren(view.node);
    app.clicker.step = view.step;
    const stop = effect(() => {
      const state = { ...app.store.state };
      untracked(() => view.update(state));
    });
    return () => {
      stop();
      view.close?.();
      if (app.clicker.step === view.step) app.clicker.step = undefined;
    };
  }, [t, create]);
  return <div ref={box} class={props.class} />;
}

export function openExport(app: App, subjects: Subject[]) {
  const root = document.createElement("div");
  render(
    <SessionContext.Provider value={app}>
      <WordsContext.Provider value={app.t}>
        <ExportDialog subjects={subjects} onClose={() => render(null, root)} />
      </WordsContext.Provider>
    </SessionContext.Provider>,
    root,
  );
}
