// The player's files, kept in the browser's IndexedDB a moment after each change.

// Each tab has its own copy of them, and would save it over the other's. So only one may play.
export function claimSaves(waiting) {
  return new Promise((resolve) => {
    const hold = () => new Promise(() => resolve());
    const wait = () => {
      waiting();
      return navigator.locks.request('pogocrypt', hold);
    };
    // Only a page from https or from this computer has locks.
    navigator.locks?.request('pogocrypt', { ifAvailable: true }, (lock) => (lock ? hold() : wait()))
      .catch(resolve) ?? resolve();
  });
}

export async function mountSaves({ FS, IDBFS }, folder, notify) {
  const sync = IDBFS.syncfs;
  let failed = false;
  IDBFS.syncfs = (mount, loading, done) => {
    // If they could not be read, saving this copy would remove them.
    if (failed) {
      return done();
    }
    sync(mount, loading, (error) => {
      failed = loading && !!error;
      if (error) {
        notify('This browser is not keeping your saves. Download any run that you want from Files.');
      }
      done(error);
    });
  };
  FS.mkdir(folder);
  const { mount } = FS.mount(IDBFS, { autoPersist: true }, folder);
  mount.idbPersistState = 'again'; // nothing is saved while it is half read
  await new Promise((resolve) => FS.syncfs(true, resolve));
  mount.idbPersistState = 0;
}
