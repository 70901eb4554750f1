// Files that come in by a drop, and runs that go out as downloads. A name is only ever text.
const DROPPED = '/tmp/dropped';
const MOST_MEGABYTES = 128; // the game has its own, lower limits
const FOLDERS = { best: 'Best run', replays: 'Replay', levels: 'Your level' };
const element = (id) => document.getElementById(id);

function listRuns(FS, saves) {
  const list = element('runs');
  list.querySelectorAll('a').forEach((link) => URL.revokeObjectURL(link.href));
  list.replaceChildren();
  for (const [name, kind] of Object.entries(FOLDERS)) {
    const folder = `${saves}/${name}`;
    const files = FS.analyzePath(folder).exists ? FS.readdir(folder) : [];
    for (const file of files.filter((found) => /\.(pogo|map)$/i.test(found)).sort()) {
      const contents = new Blob([FS.readFile(`${folder}/${file}`)], { type: 'application/octet-stream' });
      const link = Object.assign(document.createElement('a'),
        { textContent: file, download: file, href: URL.createObjectURL(contents) });
      list.appendChild(document.createElement('li')).append(`${kind}: `, link);
    }
  }
}

// Levels go first, so that a replay that came with its level is the one left open.
async function receive(FS, files, queue, notify) {
  const paths = [];
  for (const file of files) {
    try {
      if (!/\.(pogo|map)$/i.test(file.name)) {
        throw new Error('it is neither a replay (.pogo) nor a level (.map).');
      }
      if (file.size > MOST_MEGABYTES * 2 ** 20) {
        throw new Error(`it is larger than ${MOST_MEGABYTES} MB.`);
      }
      const path = `${DROPPED}/${file.name.replaceAll('/', '_')}`;
      FS.writeFile(path, new Uint8Array(await file.arrayBuffer()));
      paths[/\.map$/i.test(path) ? 'unshift' : 'push'](path);
    } catch (error) {
      notify(`${file.name} was not opened: ${error.message ?? 'it cannot be stored.'}`);
    }
  }
  queue.push(...paths);
}

// The path of each file that comes in is added to `queue`.
export function offerExchange(FS, saves, queue, notify) {
  const dialog = element('files');
  FS.mkdir(DROPPED);
  FS.symlink(`${saves}/levels`, '/tmp/levels'); // where a run that was made here looks for its level
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    dialog.close();
    receive(FS, [...event.dataTransfer.files], queue, notify);
  });
  element('open').onchange = ({ target }) => {
    dialog.close();
    receive(FS, [...target.files], queue, notify);
    target.value = '';
  };
  element('show-files').onclick = ({ target }) => {
    target.blur();
    listRuns(FS, saves);
    dialog.showModal();
  };
  // Focus can stay inside it for a frame after it has closed.
  dialog.addEventListener('keydown', (event) => dialog.open && event.stopPropagation());
}
