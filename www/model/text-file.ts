/** The largest file or paste that the page reads, in bytes. */
const LARGEST_INPUT = 4 << 20;

/** Some systems do not know the type of an iPhone's photos. */
export const isImage = (file: File) => file.type.startsWith("image/") || /\.hei[cf]$/i.test(file.name);

export function checkSize(input: Blob) {
  if (input.size > LARGEST_INPUT) throw { code: "input-too-large" };
}

/** The text of a file. Unlike `File.text()`, a `FileReader` honours the byte-order mark of UTF-16. */
export function textOf(file: File): Promise<string> {
  checkSize(file);
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(reader.error);
    reader.readAsText(file);
  });
}
