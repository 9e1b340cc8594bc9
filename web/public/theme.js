// A blocking script of its own, so that a chosen theme is in place before the first paint.
document.documentElement.dataset.theme = JSON.parse(localStorage.getItem('deathpost:theme')) ?? 'system';
