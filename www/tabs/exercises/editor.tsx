// The box for a student's code, with a warning whenever that code is not being saved.

import { Code } from "../../model/code";
import { Button, describedBy, ErrorNote, useApp, VERBATIM } from "../../ui";

export const code = new Code();

// These go on while another tab of the page is open, since the code can be lost from there too.
addEventListener("storage", () => code.refresh());
addEventListener("beforeunload", (event) => code.trouble && event.preventDefault());

export function Editor({ error }: { error: string | false }) {
  const { t } = useApp();
  return (
    <div class="stack tight" tabIndex={-1}>
      <label for="heuristic-code">{t.yourCode}</label>
      <textarea
        id="heuristic-code"
        class="source"
        rows={9}
        wrap="off"
        {...VERBATIM}
        {...describedBy("code-error", error)}
        value={code.text}
        onInput={(event) => code.type(event.currentTarget.value)}
      />
      <div class="buttons" role="status">
        {code.trouble && <p class="error">{t.codeNotSaved[code.trouble]}</p>}
        {code.trouble === "conflict" && (
          <>
            <Button onClick={() => code.keepOwn()}>{t.keepMyCode}</Button>
            <Button onClick={() => code.takeOther()}>{t.takeOtherCode}</Button>
          </>
        )}
      </div>
      <ErrorNote id="code-error" message={error} />
    </div>
  );
}
