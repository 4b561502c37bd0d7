// A player supplies these addresses, so the worker sends only to the services' own hosts.

const PUSH_SERVICE =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|[a-z\d-]+\.push\.apple\.com|[a-z\d-]+\.notify\.windows\.com)\/[!-~]*$/;

const WEBHOOK =
  /^https:\/\/((ptb|canary)\.)?discord(app)?\.com\/api\/(v\d+\/)?webhooks\/\d+\/[\w-]+(\?thread_id=\d+)?$/;

export function isPushService(url: string): boolean {
  return PUSH_SERVICE.test(url);
}

export function isWebhook(url: string): boolean {
  return WEBHOOK.test(url);
}
