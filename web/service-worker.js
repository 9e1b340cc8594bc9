// Shows pushes, and keeps the app's own files for when the network is away. It keeps no answer of the API,
// so no secret is stored on the device. The build puts `SHELL`, the files of the front page, above this.

const CACHE = SHELL.join();

self.addEventListener('install', (event) => {
  event.waitUntil(caches.open(CACHE).then((cache) => cache.addAll(SHELL)));
  self.skipWaiting();
});

self.addEventListener('activate', (event) => event.waitUntil(dropOldCaches().then(() => self.clients.claim())));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { pathname } = new URL(request.url);
  if (request.method !== 'GET' || pathname.startsWith('/api/')) return;
  if (pathname.startsWith('/assets/')) event.respondWith(keptOrFetched(request));
  else if (request.mode === 'navigate') event.respondWith(fetch(request).catch(() => kept('/')));
  else if (SHELL.includes(pathname)) event.respondWith(fetch(request).catch(() => kept(pathname)));
});

self.addEventListener('push', (event) => {
  const { title, body, path } = event.data.json();
  event.waitUntil(self.registration.showNotification(title, { body, icon: '/icon-192.png', data: { path } }));
});

self.addEventListener('pushsubscriptionchange', (event) => event.waitUntil(resubscribe(event)));

self.addEventListener('notificationclick', (event) => {
  event.notification.close();
  event.waitUntil(show(new URL(event.notification.data.path, self.location.origin).href));
});

/** The browser has replaced or dropped its subscription. The server forgets the old one when a push to it fails. */
async function resubscribe({ newSubscription }) {
  const { account, site } = await (await fetch('/api/v1/session')).json();
  if (!account) return;
  const options = { userVisibleOnly: true, applicationServerKey: site.pushKey };
  const subscription = newSubscription ?? (await self.registration.pushManager.subscribe(options));
  const headers = { 'content-type': 'application/json' };
  await fetch('/api/v1/push/subscriptions', { method: 'POST', headers, body: JSON.stringify(subscription) });
}

async function dropOldCaches() {
  const old = (await caches.keys()).filter((name) => name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

function kept(request) {
  return caches.match(request, { ignoreVary: true });
}

/** An asset's name holds the hash of its content, so a kept one is never stale. */
async function keptOrFetched(request) {
  const found = await kept(request);
  if (found) return found;
  const response = await fetch(request);
  if (response.ok) await (await caches.open(CACHE)).put(request, response.clone());
  return response;
}

async function show(url) {
  const windows = await self.clients.matchAll({ type: 'window' });
  const open = windows.find((client) => client.url === url);
  await (open ? open.focus() : self.clients.openWindow(url));
}
