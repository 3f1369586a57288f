import { type KeyObject, sign, verify } from "node:crypto";
import * as z from "zod/mini";
import { jsonBytes, parseJson, sameBytes } from "./bytes.ts";
import { keyIdOf } from "./keys.ts";
import { BundleRefusal } from "./refusal.ts";

const payloadType = "application/vnd.in-toto+json";

const Envelope = z.object({
  payload: z.string(),
  signatures: z.tuple([z.object({ keyid: z.string(), sig: z.string() })]),
});

/** DSSE's pre-authentication encoding. */
const signedBytes = (payload: Buffer) =>
  Buffer.concat([Buffer.from(`DSSEv1 ${payloadType.length} ${payloadType} ${payload.length} `), payload]);

function envelopeOf(payload: Buffer, signature: Buffer, key: KeyObject): Buffer {
  const signatures = [{ keyid: keyIdOf(key), sig: signature.toString("base64") }];
  return jsonBytes({ payloadType, payload: payload.toString("base64"), signatures });
}

export function seal(statement: object, privateKey: KeyObject): Buffer {
  const payload = Buffer.from(JSON.stringify(statement));
  return envelopeOf(payload, sign(null, signedBytes(payload), privateKey), privateKey);
}

/** The payload, if this key signed it. */
export function unseal(envelope: Uint8Array, publicKey: KeyObject, name: string): Buffer {
  const parsed = parseJson(Envelope, envelope, name);
  const [{ keyid, sig }] = parsed.signatures;
  const [payload, signature] = [Buffer.from(parsed.payload, "base64"), Buffer.from(sig, "base64")];
  if (!verify(null, signedBytes(payload), publicKey, signature)) {
    const given = keyIdOf(publicKey);
    if (keyid === given) throw new BundleRefusal("bad_signature", `The signature in ${name} does not fit its content.`);
    const keys = `it names the key ${keyid.slice(0, 16)}, and yours is ${given.slice(0, 16)}`;
    throw new BundleRefusal("wrong_key", `It was not signed with the given key: ${keys}.`);
  }
  // The signature covers neither the key's id nor the spelling of JSON and base64.
  if (sameBytes(envelope, envelopeOf(payload, signature, publicKey))) return payload;
  throw new BundleRefusal("changed", `${name} was changed after it was signed.`);
}
