import { useState } from "preact/hooks";
import { remember } from "../lib/key.ts";

const themes = ["auto", "light", "dark"];

export const storedTheme = (): string => remember("theme") || "auto";

export function applyTheme(theme: string): void {
  document.documentElement.dataset.theme = theme;
}

export function ThemeSwitch() {
  const [chosen, setChosen] = useState(storedTheme);
  function choose(theme: string) {
    applyTheme(remember("theme", theme));
    setChosen(theme);
  }
  return (
    <fieldset class="segments">
      <legend class="unseen">Theme</legend>
      {themes.map((theme) => (
        <button key={theme} type="button" aria-pressed={theme === chosen} onClick={() => choose(theme)}>
          {theme}
        </button>
      ))}
    </fieldset>
  );
}
