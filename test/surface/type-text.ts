import ts from "typescript";

const { ObjectFlags, SymbolFlags, TypeFlags } = ts;

const indent = (text) => text.replace(/^/gm, "  ");
const block = (lines) => (lines.length === 0 ? "{}" : `{\n${indent(lines.join("\n"))}\n}`);
const angled = (parts) => (parts.length === 0 ? "" : `<${parts.join(", ")}>`);

const fileOf = (symbol) => symbol.declarations?.[0]?.getSourceFile().fileName ?? "";
const isOurs = (symbol) => fileOf(symbol) !== "" && !fileOf(symbol).includes("/node_modules/");
const isFromZod = (symbol) => fileOf(symbol).includes("/node_modules/zod/");
const isZodInference = (symbol) => isFromZod(symbol) && !fileOf(symbol).includes("json-schema");
const modifiersOf = ({ valueDeclaration }) => (valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0);
const isPrivate = (symbol) => symbol.name.startsWith("#") || modifiersOf(symbol) & ts.ModifierFlags.Private;
const genericDeclarationOf = ({ declarations }) => declarations.find(({ typeParameters }) => typeParameters);
const isPlainObject = (type) => type.flags & TypeFlags.Object && !isClassOrInterface(type) && !type.aliasSymbol;
/** A type that is computed from a type parameter has no shape yet, so it is recorded as it was written. */
const isComputed = (type) =>
  type.isUnionOrIntersection()
    ? type.types.some(isComputed)
    : type.flags & (TypeFlags.Conditional | TypeFlags.IndexedAccess);
const sourceOf = ({ declarations }) => declarations.find(ts.isTypeAliasDeclaration).type.getText().replace(/\s+/g, " ");

const isClassOrInterface = ({ symbol }) => symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface);

/**
 * Writes types as text that depends only on their shape: members are sorted, and what zod infers is spelled out.
 * `known` lists the symbols of the types to call by name. `onName` is told of each of our types that the text names.
 */
export function typeWriter(checker, known, onName) {
  const declared = known.map((symbol) => ({ symbol, type: checker.getDeclaredTypeOfSymbol(symbol) }));
  const underway = new Set();

  function named(symbol, typeArguments = []) {
    if (isOurs(symbol)) onName(symbol);
    return symbol.name + angled(typeArguments.map(write));
  }

  /** The compiler forgets the name of a type that zod infers, and of a union to which `undefined` was added. */
  function knownAs(parts) {
    if (parts.length === 1 && !(parts[0].flags & (TypeFlags.Object | TypeFlags.Intersection))) return undefined;
    return declared.find(({ symbol, type }) => {
      const own = type.isUnion() ? type.types : [type];
      return !genericDeclarationOf(symbol) && own.length === parts.length && own.every((part) => parts.includes(part));
    })?.symbol;
  }

  function parametersOf(symbol) {
    const declaration = genericDeclarationOf(symbol);
    return typeParameters(declaration?.typeParameters.map((each) => checker.getTypeAtLocation(each)));
  }

  function typeParameters(parameters = []) {
    const bounded = parameters.map((parameter) => {
      const [bound, fallback] = [parameter.getConstraint(), parameter.getDefault()];
      return `${write(parameter)}${bound ? ` extends ${write(bound)}` : ""}${fallback ? ` = ${write(fallback)}` : ""}`;
    });
    return angled(bounded);
  }

  function signature(call, arrow) {
    const parameters = call.parameters.map((parameter) => {
      const { dotDotDotToken, name } = parameter.valueDeclaration;
      const isOptional = checker.isOptionalParameter(parameter.valueDeclaration);
      const label = `${dotDotDotToken ? "..." : ""}${ts.isIdentifier(name) ? name.text : "options"}`;
      return slot(label, checker.getTypeOfSymbol(parameter), isOptional);
    });
    const predicate = checker.getTypePredicateOfSignature(call);
    const result = predicate?.type
      ? `${predicate.parameterName} is ${write(predicate.type)}`
      : write(call.getReturnType());
    return `${typeParameters(call.typeParameters)}(${parameters.join(", ")})${arrow} ${result}`;
  }

  function slot(label, type, isOptional) {
    if (!isOptional) return `${label}: ${write(type)}`;
    const present = type.isUnion() ? type.types.filter(({ flags }) => !(flags & TypeFlags.Undefined)) : [type];
    return `${label}?: ${present.length === 1 ? write(present[0]) : union(present)}`;
  }

  function members(type) {
    const properties = type
      .getProperties()
      .filter((each) => !isPrivate(each) && (isOurs(each) || !isClassOrInterface(type)))
      .map((each) => {
        const label = `${modifiersOf(each) & ts.ModifierFlags.Readonly ? "readonly " : ""}${checker.symbolToString(each)}`;
        return [each.name, slot(label, checker.getTypeOfSymbol(each), each.flags & SymbolFlags.Optional)];
      });
    return [
      ...type.getCallSignatures().map((call) => signature(call, ":")),
      ...checker.getIndexInfosOfType(type).map((index) => `[key: ${write(index.keyType)}]: ${write(index.type)}`),
      ...properties.sort(([one], [other]) => (one < other ? -1 : 1)).map(([, text]) => text),
    ];
  }

  const operand = (type) => (/^[(<]/.test(write(type)) ? `(${write(type)})` : write(type));

  function union(parts, { mayBeNamed = true } = {}) {
    const isAbsent = ({ flags }) => flags & (TypeFlags.Undefined | TypeFlags.Null);
    const present = parts.filter((part) => !isAbsent(part));
    const symbol = mayBeNamed && knownAs(present);
    const texts = symbol ? [named(symbol)] : [...new Set(present.map(operand))].sort();
    const isBoolean = texts.includes("true") && texts.includes("false");
    const merged = isBoolean ? ["boolean", ...texts.filter((text) => text !== "true" && text !== "false")] : texts;
    const all = [...merged, ...parts.filter(isAbsent).map(write).sort()];
    return all.join(all.join(" | ").length > 100 && !all.join().includes("\n") ? "\n  | " : " | ");
  }

  /** The shape of a type, even if it has a name. */
  function spellOut(type) {
    if (type.isUnion()) return union(type.types, { mayBeNamed: false });
    if (type.isIntersection() && type.types.every(isPlainObject)) return block(members(type));
    if (type.isIntersection()) return type.types.map(operand).sort().join(" & ");
    if (!(type.flags & TypeFlags.Object)) return checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
    if (checker.isTupleType(type)) {
      const elements = checker.getTypeArguments(type).map((element, index) => {
        const flags = type.target.elementFlags[index];
        return flags & ts.ElementFlags.Variable ? `...Array<${write(element)}>` : write(element);
      });
      return `${type.target.readonly ? "readonly " : ""}[${elements.join(", ")}]`;
    }
    if (isClassOrInterface(type) && !isOurs(type.symbol)) return reference(type);
    const [call, ...overloads] = type.getCallSignatures();
    if (call && overloads.length === 0 && type.getProperties().length === 0) return signature(call, " =>");
    return block(members(type));
  }

  function reference(type) {
    const output = isFromZod(type.symbol) && type.getProperty("_zod");
    if (output)
      return `ZodSchema<${write(checker.getTypeOfSymbol(checker.getTypeOfSymbol(output).getProperty("output")))}>`;
    const typeArguments = type.objectFlags & ObjectFlags.Reference ? checker.getTypeArguments(type) : [];
    return named(type.symbol, typeArguments.slice(0, type.target?.typeParameters?.length ?? 0));
  }

  function write(type) {
    if (type.aliasSymbol && !isZodInference(type.aliasSymbol)) return named(type.aliasSymbol, type.aliasTypeArguments);
    if (type.isUnion()) return union(type.types);
    if (type.flags & TypeFlags.Object && isClassOrInterface(type)) return reference(type);
    const symbol = knownAs([type]);
    if (symbol) return named(symbol);
    if (underway.has(type)) return "(recursive)";
    underway.add(type);
    const text = spellOut(type);
    underway.delete(type);
    return text;
  }

  /** What a symbol declares. A name can be both a value and a type, as a zod schema's is. */
  return function declarationsOf(name, symbol) {
    const { flags } = symbol;
    const value = flags & SymbolFlags.Value ? checker.getTypeOfSymbol(symbol) : undefined;
    const type = flags & SymbolFlags.Type ? checker.getDeclaredTypeOfSymbol(symbol) : undefined;
    if (flags & SymbolFlags.Class) {
      const bases = checker.getBaseTypes(type).map((base) => ` extends ${write(base)}`);
      const constructors = value.getConstructSignatures().map((call) => `new ${signature(call, ":")}`);
      return [`class ${name}${parametersOf(symbol)}${bases} ${block([...constructors, ...members(type)])}`];
    }
    const calls = value?.getCallSignatures().map((call) => `function ${name}${signature(call, ":")}`) ?? [];
    return [
      ...(value && calls.length === 0 ? [`const ${name}: ${write(value)}`] : calls),
      ...(type
        ? [`type ${name}${parametersOf(symbol)} = ${isComputed(type) ? sourceOf(symbol) : spellOut(type)}`]
        : []),
    ];
  };
}
