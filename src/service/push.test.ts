import { expect, it } from 'vitest';
import { isPushService } from './push.ts';

const LISTED = ['https://push.example.org:8443'];

it.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://jmt17.google.com/fcm/send/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
  'https://push.example.org:8443/abc',
])('%s is a push service', (endpoint) => {
  expect(isPushService(endpoint, LISTED)).toBe(true);
});

it.each([
  'http://fcm.googleapis.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://fcm.googleapis.com.example.org/abc',
  'https://fcm.googleapis.com@example.org/abc',
  'https://user@fcm.googleapis.com/abc',
  'https://example.org/web.push.apple.com',
  'https://example.org\\.push.apple.com/abc',
  'https://notpush.apple.com/abc',
  'https://push.example.org/abc',
  'https://sites.google.com/abc',
  'blob:https://fcm.googleapis.com/abc',
  'fcm.googleapis.com',
])('%s is not', (endpoint) => {
  expect(isPushService(endpoint, LISTED)).toBe(false);
});
