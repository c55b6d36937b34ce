/** A picker of the library's products that also takes any typed name. */

import * as vscode from "vscode";
import { counted } from "../../../panel/src/counted";
import type { ProductChoice } from "../../../panel/src/shapes";
import { plain } from "../messages";
import type { Server } from "../server";

/** `id` is what was typed, for a product that is new. */
export interface Picked {
  id: string;
  name: string;
}

type Item = vscode.QuickPickItem & Picked;

export function pickProduct(
  server: Server,
  title: string,
  value = "",
): Promise<Picked | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = title;
  picker.value = value;
  picker.placeholder = "Type any name: a camera, a hotel, a book…";
  picker.ignoreFocusOut = true;
  // VS Code would put a label that holds the typed words first, even a "Pro".
  Object.assign(picker, { sortByLabel: false });

  function asTyped(): Item[] {
    const name = picker.value.trim();
    const label = "Use the name as typed";
    return name ? [{ label, description: plain(name), id: name, name, alwaysShow: true }] : [];
  }

  async function search(): Promise<void> {
    const query = picker.value;
    // Enter may come before the server's answer, and must not then choose a stale product.
    picker.items = asTyped();
    const products = (await server.execute<ProductChoice[]>("choices", query.trim())) ?? [];
    if (picker.value === query) {
      const rows = (meant: boolean) => products.filter((one) => one.meant === meant).map(item);
      const items = [...rows(true), ...asTyped(), ...rows(false)];
      picker.items = items;
      picker.activeItems = items.slice(0, 1);
    }
  }

  return new Promise((resolve) => {
    picker.onDidChangeValue(search);
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0] ?? asTyped()[0]);
      picker.hide();
    });
    picker.onDidHide(() => {
      resolve(undefined);
      picker.dispose();
    });
    picker.show();
    search();
  });
}

function item(choice: ProductChoice): Item {
  const { product: id, label: name, category, reviews } = choice;
  const kind = choice.category_guessed ? `${category}?` : category;
  const description = [kind, counted(reviews, "review")].filter(Boolean).join(" · ");
  return { label: plain(name), description: plain(description), id, name, alwaysShow: true };
}
