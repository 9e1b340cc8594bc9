import { createDecipheriv, createECDH, createPublicKey, hkdfSync, randomBytes, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

/** `signer` is the server's public key, if its signature held and was made for this service. */
type Push = { endpoint: string; signer: string | null; message: unknown; ttl: number; urgency: unknown };
type Subscription = { endpoint: string; keys: { p256dh: string; auth: string } };

export type PushService = {
  /** For the `pushOrigins` setting. */
  origin: string;
  /** Every request that came, decrypted. */
  pushes: Push[];
  /** How it answers. */
  answer: { status: number; headers?: Record<string, string> };
  /** A new browser, as the body of `POST /push/subscriptions`. */
  subscription(): Subscription;
  close(): Promise<void>;
};

/** RFC 8292. */
function signerOf(authorization: string, audience: string): string | null {
  const [, head, claims = '', signature = '', signer = ''] =
    /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), ?k=([\w-]+)$/.exec(authorization) ?? [];
  if (!head || JSON.parse(Buffer.from(claims, 'base64url').toString()).aud !== audience) return null;
  const point = Buffer.from(signer, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const key = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const signed = Buffer.from(`${head}.${claims}`);
  const holds = verify('sha256', signed, { key, dsaEncoding: 'ieee-p1363' }, Buffer.from(signature, 'base64url'));
  return holds ? signer : null;
}

/** A push service on loopback and the browsers behind it. It shares no code with the sender. */
export async function startPushService(): Promise<PushService> {
  const browser = createECDH('prime256v1');
  const publicKey = browser.generateKeys();
  const auth = randomBytes(16);

  /** RFC 8291. */
  function decrypt(body: Buffer): string {
    const [salt, sender, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
    const info = Buffer.concat([Buffer.from('WebPush: info\0'), publicKey, sender]);
    const secret = Buffer.from(hkdfSync('sha256', browser.computeSecret(sender), auth, info, 32));
    const derived = (name: string, length: number) =>
      Buffer.from(hkdfSync('sha256', secret, salt, `Content-Encoding: ${name}\0`, length));
    const cipher = createDecipheriv('aes-128-gcm', derived('aes128gcm', 16), derived('nonce', 12));
    cipher.setAuthTag(record.subarray(-16));
    const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
    return padded.subarray(0, padded.lastIndexOf(2)).toString();
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    service.pushes.push({
      endpoint: service.origin + request.url,
      signer: signerOf(request.headers.authorization ?? '', service.origin),
      ttl: Number(request.headers.ttl),
      urgency: request.headers.urgency,
      message: body.length > 0 ? JSON.parse(decrypt(body)) : null,
    });
    response.writeHead(service.answer.status, service.answer.headers).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const service: PushService = {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    pushes: [],
    answer: { status: 201 },
    subscription: () => ({
      endpoint: `${service.origin}/${randomBytes(8).toString('hex')}`,
      keys: { p256dh: publicKey.toString('base64url'), auth: auth.toString('base64url') },
    }),
    async close() {
      await once(server.close(), 'close');
    },
  };
  return service;
}
