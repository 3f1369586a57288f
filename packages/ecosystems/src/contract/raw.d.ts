/** A script that runs inside the sandbox, imported as text. */
declare module "*?raw" {
  const text: string;
  export default text;
}
