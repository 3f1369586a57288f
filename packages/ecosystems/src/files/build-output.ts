// These conventions cross languages: a Python package may load a module that was built from Rust or C.

export const outputFolder = /^(?:dist(?:-.+)?|build|lib|out|esm|cjs|types|gen|_*generated_*)$/;
const generatedSource = /[._](?:gen|generated|pb|pb2|pb2_grpc)\.\w+$/;
const protocolStub = /[._]pb2?(?:_grpc)?\.\w+$/;

export const nativeModule = /\.(?:so|dylib|node|wasm)$/;
export const nativeSource = /\.(?:c|cc|cpp|cxx|h|hpp|rs|pyx|pxd|zig|go|f90|gyp)$/;

/** Whether an ignored file or folder of this name was built from the project's sources. */
export const isOutputName = (name: string): boolean =>
  [outputFolder, generatedSource, nativeModule].some((pattern) => pattern.test(name));

/** Whether output of this name comes from a code generator, and not from a compiler or a bundler. */
export const isGeneratedName = (name: string): boolean =>
  /^(?:gen|_*generated_*)$/.test(name) || generatedSource.test(name);

/** Whether a file of this kind can go into that build output. */
export function canFeed(source: string, output: string): boolean {
  if (protocolStub.test(output)) return source.endsWith(".proto");
  return !nativeModule.test(output) || nativeSource.test(source);
}
