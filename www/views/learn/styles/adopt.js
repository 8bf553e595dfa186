// Learn's styles come with its script, so that the first screen does not pay for them.

const styles = new CSSStyleSheet();
// @ts-expect-error The build writes in the text of index.css.
styles.replaceSync(LESSON_STYLES);
document.adoptedStyleSheets = [styles];
