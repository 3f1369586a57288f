const byName = /\.(?:get(?:Declared)?(?:Method|Field)|forName|loadClass)\(\s*"(?:\w+[.$]){0,30}(\w+)"/g;
const listsMembers = /\.get(?:Declared)?(?:Methods|Fields)\(/;

/** The names that a test's text looks for by reflection. Once it lists a class's members, any quoted word may be one. */
export function namesProbedBy(test: string): string[] {
  const found = [...test.matchAll(byName), ...(listsMembers.test(test) ? test.matchAll(/"(\w+)"/g) : [])];
  return [...new Set(found.map(([, name = ""]) => name))];
}
