_WAIT = """async (count) => {
  for (let tries = 0; tries < 600 && (await caches.keys()).length > count; tries++) {
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
  return caches.keys();
}"""


def caches_left(tab, count):
    """The caches' names, once the service worker has had time to bring them down to `count`."""
    return tab.evaluate(_WAIT, count)
