import { createECDH, createPublicKey, randomBytes, randomUUID, verify } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { decrypt } from 'http_ece';
import type { PushMessage } from '../../../protocol/push.ts';

/** The public key that signed the request, if its signature is good and is meant for this service. */
function signerOf({ headers }: IncomingMessage, origin: string) {
  const [, signed = '', signature = '', key = ''] =
    /^vapid t=(.+)\.(.+), k=(.+)$/.exec(headers.authorization ?? '') ?? [];
  const point = Buffer.from(key, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  const options = { key: publicKey, dsaEncoding: 'ieee-p1363' } as const;
  const { aud } = JSON.parse(Buffer.from(signed.split('.')[1]!, 'base64url').toString());
  return verify('sha256', Buffer.from(signed), options, Buffer.from(signature, 'base64url')) && aud === origin && key;
}

/** A push service and its browsers in one, on loopback: it checks each push's signature, and decrypts it. */
export async function startStandIn() {
  const phones = new Map<string, ReturnType<typeof newPhone>>();
  async function answer(request: IncomingMessage, response: ServerResponse) {
    const phone = phones.get(origin + request.url)!;
    const body = await buffer(request);
    phone.calls++;
    const status = signerOf(request, origin) === phone.siteKey ? (phone.answers.shift() ?? 201) : 403;
    if (status === 'nothing') return;
    const keys = { version: 'aes128gcm', privateKey: phone.ecdh, authSecret: phone.subscription.keys.auth };
    if (status === 201) phone.received.push(JSON.parse(decrypt(body, keys).toString()));
    response.writeHead(status).end();
  }
  const server = createServer((request, response) => void answer(request, response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  function newPhone() {
    const ecdh = createECDH('prime256v1');
    const keys = { p256dh: ecdh.generateKeys('base64url'), auth: randomBytes(16).toString('base64url') };
    return {
      ecdh,
      subscription: { endpoint: `${origin}/${randomUUID()}`, keys },
      /** The key that it subscribed with. */
      siteKey: '',
      received: [] as PushMessage[],
      calls: 0,
      /** For the next pushes, in place of taking them. */
      answers: [] as (number | 'nothing')[],
    };
  }

  return {
    origin,
    addPhone() {
      const phone = newPhone();
      phones.set(phone.subscription.endpoint, phone);
      return phone;
    },
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
