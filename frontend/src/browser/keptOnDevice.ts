/** Whether a service worker holds the app's code, so that any of it loads with no network. */
export const isKeptOnDevice = (): boolean => !!navigator.serviceWorker?.controller;
