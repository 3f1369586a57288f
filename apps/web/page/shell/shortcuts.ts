/** `/` goes to the search, `j` and `k` move through a list, and Ctrl+Enter sends a form. */
export function onShortcut(event: KeyboardEvent): void {
  const { key, target, ctrlKey, metaKey, altKey } = event;
  if (!(target instanceof Element) || altKey) return;
  if (ctrlKey || metaKey) {
    if (key === "Enter") target.closest("form")?.querySelector<HTMLElement>("[type=submit]")?.click();
    return;
  }
  if (target.closest("input:not([type=checkbox]), textarea, select, dialog")) return;

  const rows = [...document.querySelectorAll<HTMLElement>(".row")];
  const at = rows.findIndex((row) => row.contains(target));
  const next = { "/": document.querySelector<HTMLElement>("[type=search]"), j: rows[at + 1], k: rows[at - 1] }[key];
  if (!next) return;
  event.preventDefault();
  next.focus();
}
