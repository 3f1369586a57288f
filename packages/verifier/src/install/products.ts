import { dirname, join } from "node:path";
import { nativeModule, nativeSource, toolchains } from "@crossexamine/ecosystems";
import { statOf } from "@crossexamine/ecosystems/kit";
import { splitRecords } from "../git/run-git.ts";
import { type Checkout, checkoutGit } from "../run/checkout.ts";
import { isRealFolder } from "../run/files.ts";
import type { Plan } from "./plan.ts";

export interface Products {
  /** What runs are given, relative to the repository root. */
  kept: string[];
  /** What a script built from this state's sources, and which must not serve another's. */
  built: string[];
}

/** Sorts what an installation added to the checkout. A link could lead a later mount anywhere, and is never kept. */
export async function findProducts(checkout: Checkout, plan: Plan): Promise<Products> {
  const listing = await checkoutGit(checkout, ["ls-files", "-z", "--others", "--directory"]);
  const named = new Set(plan.products?.map((path) => join(plan.folder, path)));
  // Otherwise a native module could serve a state with other sources.
  const followsNativeSources = plan.inputs?.some((path) => nativeSource.test(path));
  const products: Products = { kept: [], built: [] };
  for (const path of splitRecords(listing).map((record) => record.replace(/\/$/, ""))) {
    const absolute = join(checkout.files, path);
    const isFile = statOf(absolute)?.isFile();
    if (!isRealFolder(checkout.files, isFile ? dirname(path) : path)) continue;
    const kind = toolchains.kindOfIgnored(absolute, absolute);
    const isNative = isFile && followsNativeSources && nativeModule.test(path);
    // A package manager may keep its state in a folder of which other parts are committed.
    const isManagerState = toolchains.kindOfIgnored(dirname(absolute), dirname(absolute)) === "dependencies";
    if (kind === "dependencies" || named.has(path) || isNative || isManagerState) products.kept.push(path);
    else if (kind === "output") products.built.push(path);
  }
  return products;
}
