/** A picker of the library's products that also takes any typed name. */

import * as vscode from "vscode";
import { counted } from "../../../panel/src/counted";
import { plain } from "../messages";
import type { Server } from "../server";

interface Product {
  product: string;
  name: string;
  category: string;
  reviews: number;
}

interface Item extends vscode.QuickPickItem {
  value: string;
}

export function pickProduct(server: Server, title: string): Promise<string | undefined> {
  const picker = vscode.window.createQuickPick<Item>();
  picker.title = title;
  picker.placeholder = "Type any name: a camera, a hotel, a book…";
  picker.ignoreFocusOut = true;

  async function search(): Promise<void> {
    const query = picker.value;
    const name = query.trim();
    // VS Code moves an item whose label matches to the top, so the name is not in the label.
    const label = "Use the name as typed";
    const typed = name ? [{ label, description: plain(name), value: name, alwaysShow: true }] : [];
    // Enter may come before the server's answer, and must not then choose a stale product.
    picker.items = typed;
    const products = (await server.execute<Product[]>("products", name)) ?? [];
    if (picker.value === query) {
      // Enter takes a product that holds every word typed, but not one that is merely alike.
      const words = name.toLowerCase().split(/\s+/);
      const holds = (product: Product) =>
        words.every((w) => product.name.toLowerCase().includes(w));
      const first = products.filter(holds);
      const rest = products.filter((product) => !first.includes(product));
      picker.items = [...first.map(item), ...typed, ...rest.map(item)];
    }
  }

  return new Promise((resolve) => {
    picker.onDidChangeValue(search);
    picker.onDidAccept(() => {
      resolve(picker.selectedItems[0]?.value ?? (picker.value.trim() || undefined));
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

function item({ product: value, name, category, reviews }: Product): Item {
  const description = [category, counted(reviews, "review")].filter(Boolean).join(" · ");
  return { label: plain(name), description: plain(description), value, alwaysShow: true };
}
