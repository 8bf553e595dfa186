// The one style sheet that holds the components' styles. The build turns `import "./button.css"` into a
// call of `addStyles`, with the file's rules in the layer that is named after its top folder.

/** A later layer wins over an earlier one, whichever was downloaded first. */
const rules = ["@layer styles, ui, parts, export, dialogs, tabs, app, element;"];

/** It is made only when it is first needed, so that the element can be imported where there is no DOM. */
let sheet: CSSStyleSheet | undefined;

export function addStyles(layer: string) {
  rules.push(layer);
  sheet?.insertRule(layer, sheet.cssRules.length);
}

/** The page and each element's shadow root adopt this. */
export function styleSheet() {
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(rules.join(""));
  }
  return sheet;
}
