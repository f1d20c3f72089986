// Keeps FIDE's lists in the browser. Version 1 is one IndexedDB store: a file's name to its Blob.
// A whole list is too large for a plain IndexedDB value, and a Blob can be read a page at a time.
// WebKit's private windows refuse Blobs, so there the value is the file's bytes.
export const HOME = "/chessrate";
const FOLDER = `${HOME}/lists`;
const MOUNT = "/kept";

const finished = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = request.oncomplete = () => resolve(request.result);
    request.onerror = request.onabort = ({ target }) => reject(target.error);
  });

async function openStore(mode) {
  const opening = indexedDB.open("chessrate-lists", 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("files");
  return (await finished(opening)).transaction("files", mode).objectStore("files");
}

const namesIn = (FS) => FS.readdir(FOLDER).filter((name) => name.endsWith(".sqlite"));

// Makes the kept lists appear in Python's folder, as links to files that are read in place.
export async function attachLists(FS) {
  FS.mkdirTree(FOLDER);
  const store = await openStore("readonly");
  const [names, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(finished));
  if (FS.analyzePath(MOUNT).exists) FS.unmount(MOUNT);
  FS.mkdirTree(MOUNT);
  FS.mount(FS.filesystems.WORKERFS, { blobs: names.map((name, index) => ({ name, data: new Blob([values[index]]) })) }, MOUNT);
  for (const name of namesIn(FS)) FS.unlink(`${FOLDER}/${name}`);
  for (const name of names) FS.symlink(`${MOUNT}/${name}`, `${FOLDER}/${name}`);
}

async function write(added, removed, valueOf) {
  const store = await openStore("readwrite");
  for (const name of added) store.put(valueOf(name), name);
  for (const name of removed) store.delete(name);
  await finished(store.transaction);
}

// Runs `change` on Python's folder, and keeps what it added and drops what it removed.
export async function changeKeptLists(FS, change) {
  const before = namesIn(FS);
  const answer = change();
  const after = namesIn(FS);
  const isKept = (name) => FS.isLink(FS.lstat(`${FOLDER}/${name}`).mode) && FS.readlink(`${FOLDER}/${name}`) === `${MOUNT}/${name}`;
  const added = after.filter((name) => !isKept(name));
  const removed = before.filter((name) => !after.includes(name));
  const bytesOf = (name) => FS.readFile(`${FOLDER}/${name}`);
  try {
    await write(added, removed, (name) => new Blob([bytesOf(name)])).catch((error) => {
      if (error?.name !== "UnknownError") throw error;
      return write(added, removed, bytesOf);
    });
  } catch {
    return [507, JSON.stringify({ error: "The browser has no room to keep the list, so it lasts only until you leave." })];
  }
  await attachLists(FS);
  return answer;
}
