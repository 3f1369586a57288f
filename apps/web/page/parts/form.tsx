import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface FieldProps {
  name: string;
  label: string;
  hint?: string;
  /** What it starts with. */
  initial?: string;
  /** With `onChange`, the caller keeps the text. */
  value?: string;
  onChange?(value: string): void;
  placeholder?: string;
  required?: boolean;
  /** Makes it a text area. */
  rows?: number;
}

export function Field({ label, hint, initial, rows, onChange, ...attributes }: FieldProps) {
  const id = useId();
  const onInput = (event: { currentTarget: { value: string } }) => onChange?.(event.currentTarget.value);
  const shared = { ...attributes, id, onInput, defaultValue: initial, "aria-describedby": hint && `${id}-hint` };
  return (
    <div class={rows ? "field wide" : "field"}>
      <label for={id}>{label}</label>
      {rows ? (
        <textarea {...shared} rows={rows} dir="auto" />
      ) : (
        <input {...shared} spellcheck={false} autocomplete="off" />
      )}
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

export const Checkbox = ({
  name,
  checked,
  children,
}: {
  name: string;
  checked?: boolean;
  children: ComponentChildren;
}) => (
  <label class="checkbox">
    <input type="checkbox" name={name} defaultChecked={checked} />
    <span>{children}</span>
  </label>
);

interface FormProps {
  action: string;
  isBusy: boolean;
  /** Shown beside the button. */
  aside?: ComponentChildren;
  /** A field that was left blank is absent. */
  onSubmit(values: Record<string, string | undefined>): void;
  children?: ComponentChildren;
}

export function Form({ action, isBusy, aside, onSubmit, children }: FormProps) {
  return (
    <form
      class="card form"
      onSubmit={(event) => {
        event.preventDefault();
        const entries = [...new FormData(event.currentTarget)].map(([name, value]) => [name, String(value).trim()]);
        if (!isBusy) onSubmit(Object.fromEntries(entries.filter(([, value]) => value)));
      }}
    >
      {children}
      <div class="form-foot wide">
        {/* A button that is disabled outright would drop the keyboard's focus. */}
        <button type="submit" class="primary" aria-disabled={isBusy}>
          {action}
        </button>
        {aside}
      </div>
    </form>
  );
}
