import { beforeEach, expect, test, vi } from 'vitest';
import { fromBase64Url, toBase64Url } from '../../worker/keys';
import { isPushService, isWebhook } from '../../worker/notices/hosts';
import { encrypt, privateJwk } from '../../worker/notices/web-push';
import { auction, bid, call, later, until, withVars } from './support';

// The worked example of RFC 8291, section 5.
const SENDER = {
  publicKey:
    'BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8',
  privateKey: 'yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw',
};
const KEYS = {
  p256dh: 'BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4',
  auth: 'BTBZMqHH6r4Tts7J_aSIgg',
};
const SALT = 'DGv6ra1nlYgDCS1FRnbzlw';
const MESSAGE =
  'DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN';

const VAPID = {
  VAPID_PUBLIC_KEY: SENDER.publicKey,
  VAPID_PRIVATE_KEY: SENDER.privateKey,
  VAPID_SUBJECT: 'mailto:operator@dune.test',
};
const subscription = { endpoint: 'https://fcm.googleapis.com/fcm/send/abc', keys: KEYS };
const WEBHOOK = 'https://discord.com/api/webhooks/1/abc';
const MINUTE = 60_000;

/** Stands in for every service, so that nothing leaves the test. */
let service;
beforeEach(() => {
  service = vi
    .spyOn(globalThis, 'fetch')
    .mockImplementation(async () => new Response(null, { status: 204 }));
});

async function goAway(code, seat, witness) {
  seat.close();
  await until(() => expect(witness.room.players[0].connected).toBe(false));
  await later(code, MINUTE);
  await later(code, 0);
}

test('a push message is encrypted as in the worked example of RFC 8291', async () => {
  const jwk = privateJwk(SENDER.publicKey, SENDER.privateKey);
  const algorithm = { name: 'ECDH', namedCurve: 'P-256' };
  const privateKey = await crypto.subtle.importKey('jwk', jwk, algorithm, false, ['deriveBits']);
  const ephemeral = {
    privateKey,
    publicKey: fromBase64Url(SENDER.publicKey),
    salt: fromBase64Url(SALT),
  };
  const body = await encrypt('When I grow up, I want to be a watermelon', KEYS, ephemeral);
  expect(toBase64Url(body)).toBe(MESSAGE);
});

test("only the services' own hosts are accepted", () => {
  expect([isPushService('https://web.push.apple.com/x'), isWebhook(WEBHOOK)]).toEqual([true, true]);
  const lookalikes = (host, path) => [
    `http://${host}${path}`,
    `https://${host}.dune.test${path}`,
    `https://${host}@dune.test${path}`,
    `https://dune.test/${host}${path}`,
    `https://${host}:8443${path}`,
  ];
  expect(lookalikes('fcm.googleapis.com', '/x').filter(isPushService)).toEqual([]);
  expect(lookalikes('discord.com', '/api/webhooks/1/abc').filter(isWebhook)).toEqual([]);
});

test('without keys, push is not offered', async () => {
  const { fremen } = await auction();
  expect((await call('GET', 'site')).pushKey).toBeNull();
  expect((await fremen.try({ type: 'push', subscription })).code).toBe('not-now');
});

test('an absent player is pushed once, with a token that the public key verifies', async () => {
  const { code, fremen, guild } = await auction();
  await withVars(code, VAPID, async () => {
    await fremen.do({ type: 'push', subscription });
    await goAway(code, fremen, guild);
    await until(() => expect(service).toHaveBeenCalled());
    await later(code, 60 * MINUTE);
  });
  expect(service).toHaveBeenCalledOnce();
  const [url, { headers, redirect }] = service.mock.calls[0];
  expect([url, redirect, headers['Content-Encoding']]).toEqual([
    subscription.endpoint,
    'manual',
    'aes128gcm',
  ]);
  const [, signed, signature, k] = /^vapid t=(.+)\.([\w-]+), k=(.+)$/.exec(headers.Authorization);
  const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
  const key = await crypto.subtle.importKey('raw', fromBase64Url(k), algorithm, false, ['verify']);
  const bytes = new TextEncoder().encode(signed);
  expect(await crypto.subtle.verify(algorithm, key, fromBase64Url(signature), bytes)).toBe(true);
  expect(atob(signed.split('.')[1])).toContain('"aud":"https://fcm.googleapis.com"');
});

test('Discord gets names as plain text, is retried after a 429, and is forgotten after a 404', async () => {
  const { code, fremen, guild } = await auction();
  await fremen.do({ type: 'seat', name: '@everyone [a](b)' });
  await fremen.do({ type: 'webhook', url: WEBHOOK });
  service.mockImplementationOnce(
    async () => new Response(null, { status: 429, headers: { 'Retry-After': '600' } }),
  );
  service.mockImplementationOnce(async () => new Response(null, { status: 404 }));
  await goAway(code, fremen, guild);
  await until(() => expect(service).toHaveBeenCalledOnce());
  expect(JSON.parse(service.mock.calls[0][1].body)).toMatchObject({
    content: expect.stringContaining(String.raw`\@everyone \[a\]\(b\)`),
    allowed_mentions: { parse: [] },
  });
  await later(code, 5 * MINUTE);
  expect(service).toHaveBeenCalledOnce();
  await later(code, 6 * MINUTE);
  await until(() => expect(guild.room.webhook).toBe(false));
  expect(JSON.stringify(guild.messages)).not.toContain('webhooks');
});

test('a service that never answers does not hold up play', async () => {
  const { code, fremen, guild } = await auction();
  service.mockImplementation(() => new Promise(() => {}));
  await fremen.do({ type: 'webhook', url: WEBHOOK });
  await goAway(code, fremen, guild);
  await until(() => expect(service).toHaveBeenCalledOnce());
  const back = await fremen.reconnect();
  await back.answer(bid(1));
  expect(back.view.decision.asked).toEqual(['guild']);
});
