/** Text from reviews and files, made safe for the places where VS Code reads markup. */

/** A notification makes `[label](command:…)` a link, and a label makes `$(name)` an icon. */
export function plain(text: string): string {
  return text.replace(/([\]$])\(/g, "$1\u200b(");
}
