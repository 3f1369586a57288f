import { render } from "preact";
import { adoptKey, holdsKey } from "./lib/key.ts";
import { App } from "./shell/app.tsx";
import { applyTheme, storedTheme } from "./shell/theme.tsx";

applyTheme(storedTheme());
// A new address for the same port differs only in its fragment, which does not load the page again.
addEventListener("hashchange", () => holdsKey() && location.reload());
adoptKey().then(() => render(<App />, document.body));
