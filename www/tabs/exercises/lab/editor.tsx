// The box for a student's code, with a warning whenever that code is not being saved.

import { Code } from "../../../model/lab/code";
import { Button, Field, useApp } from "../../../ui";

export const code = new Code();

// These go on while another tab of the page is open, since the code can be lost from there too.
addEventListener("storage", () => code.refresh());
addEventListener("beforeunload", (event) => code.trouble && event.preventDefault());

const type = (text: string) => code.type(text);

export function Editor({ error }: { error: string | false }) {
  const { t } = useApp();
  return (
    <div class="stack tight" tabIndex={-1}>
      <Field label={t.yourCode} class="source" rows={9} wrap="off" value={code.text} error={error} onType={type} />
      <div class="buttons" role="status">
        {code.trouble && <p class="wrong">{t.codeNotSaved[code.trouble]}</p>}
        {code.trouble === "conflict" && (
          <>
            <Button onClick={() => code.keepOwn()}>{t.keepMyCode}</Button>
            <Button onClick={() => code.takeOther()}>{t.takeOtherCode}</Button>
          </>
        )}
      </div>
    </div>
  );
}
