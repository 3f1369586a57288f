import { maskSecrets } from "@crossexamine/core";
import { textOf } from "./bytes.ts";
import type { TreeFile } from "./tree.ts";

const environmentFile = /\.env(?:[._-].*)?|\.envrc|.+\.env|\.dev\.vars/;
const loginFile = /[._]netrc|\.pypirc|\.pgpass|\.htpasswd|\.git-credentials|\.vault-token|\.s3cfg|kubeconfig/;
const keyFile = /id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?|.+\.(?:key|p8|p12|pfx|ppk|jks|keystore|kdbx)/;
const namedSecret = /\.?(?:credentials|secrets?)(?:\.(?:json|ya?ml|toml|ini|txt))?|.+\.tf(?:state(?:\.backup)?|vars)/;

const secretName = new RegExp(
  `^(?:${[environmentFile, loginFile, keyFile, namedSecret].map(({ source }) => source).join("|")})$`,
  "i",
);
const secretFolder = /(?:^|\/)(?:\.(?:ssh|aws|gnupg|kube)\/|\.docker\/config\.json$)/;
const template = /\.(?:example|sample|template|dist)$/;

/** Registry settings are needed to run, and are secret only with a login that is not read from a variable. */
const registrySettings = /^\.(?:npmrc|yarnrc(?:\.yml)?)$/;
const registryLogin = /(?:_auth(?:Token)?|_password|npmAuth(?:Token|Ident))"?(?:\s*[=:]| )\s*(?!["']?\$\{)[^\s=]/i;

export function isSecretFile({ path, content }: TreeFile): boolean {
  const name = path.slice(path.lastIndexOf("/") + 1);
  if (registrySettings.test(name)) return registryLogin.test(textOf(content));
  return secretFolder.test(path) || (secretName.test(name) && !template.test(name));
}

export function holdsSecret({ content }: TreeFile, knownSecrets: readonly string[]): boolean {
  const text = textOf(content);
  return maskSecrets(text, knownSecrets) !== text;
}
