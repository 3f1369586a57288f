const envFile =
  /^(?:\.env(?:rc|[._~-].*)?|.+\.env(?:\.(?:local|bak|backup|old|orig))?|\.dev\.vars(?:\..+)?|\.flaskenv)$/i;
const template = /(?:^|[._-])(?:example|sample|template|tmpl|dist)(?:\.|$)/i;

const secretNames = [
  /^(?:[._]netrc|\.(?:pypirc|pgpass|htpasswd|git-credentials|s3cfg|boto|dockercfg|my(?:login)?\.cnf))$/i,
  /^(?:\.vault[-_](?:token|pass(?:word)?)(?:\.txt)?|kubeconfig(?:\.ya?ml)?|local\.settings\.json)$/i,
  /^id_(?:rsa|dsa|ecdsa|ed25519)(?:_sk)?$/i,
  /\.(?:key|p8|p12|pfx|ppk|jks|keystore|kdbx|keytab|ovpn|secrets?|tfvars(?:\.json)?|tfstate(?:\.backup)?)$/i,
  /^\.?(?:credentials|secrets?)(?:(?:\.[\w-]{1,32})?\.(?:json|ya?ml|toml|ini|txt|properties|xml|conf))?$/i,
  /^(?:client_secret|service[-_]?account)[\w.-]{0,128}\.json$/i,
];
const secretFolder = /(?:^|\/)(?:\.(?:ssh|aws|azure|gnupg|kube|secrets|envs)\/|\.docker\/config\.json$)/;

/** Registry settings are needed to run, and are secret only with a login that is not read from a variable. */
const registrySettings = /^\.(?:npmrc|yarnrc(?:\.yml)?)$/;
const registryLogin = /(?:_auth(?:Token)?|_password|npmAuth(?:Token|Ident))"?(?:\s*[=:]| )\s*(?!["']?\$\{)[^\s=]/i;

const nameOf = (path: string) => path.slice(path.lastIndexOf("/") + 1);

export const isEnvFile = (path: string): boolean => envFile.test(nameOf(path));

/** A file such as `.env.example`, which is published to show what the real one looks like. */
export const isTemplate = (path: string): boolean => template.test(nameOf(path));

/** Whether a file's name says that it is there to keep secrets. Without its `text`, a file that may do so counts. */
export function isSecretFile(path: string, text?: () => string): boolean {
  const name = nameOf(path);
  if (registrySettings.test(name)) return !text || registryLogin.test(text());
  if (secretFolder.test(path)) return true;
  return (envFile.test(name) || secretNames.some((pattern) => pattern.test(name))) && !template.test(name);
}
