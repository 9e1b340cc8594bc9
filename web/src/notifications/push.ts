import { call } from '../api/client.ts';

/** Why this browser cannot take push, if it cannot. */
export function pushObstacle(): string | null {
  if (!window.isSecureContext) return 'Push needs this site to be served over https.';
  if (!('PushManager' in window))
    return 'This browser has no push. On an iPhone, add the site to the home screen first.';
  return null;
}

export async function currentSubscription(): Promise<PushSubscription | null> {
  if (pushObstacle()) return null;
  const worker = await navigator.serviceWorker.getRegistration();
  return (await worker?.pushManager.getSubscription()) ?? null;
}

export async function startPush(applicationServerKey: string): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error(
      'The browser blocks notifications from this site. Allow them in its site settings, then try again.',
    );
  }
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  try {
    await call('POST /push/subscriptions', { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
  } catch (refusal) {
    await subscription.unsubscribe();
    throw refusal;
  }
}

export async function stopPush(): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  await call('DELETE /push/subscriptions', { query: { endpoint: subscription.endpoint } });
  await subscription.unsubscribe();
}
