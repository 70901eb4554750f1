// The game's own files, as scripts/web/pack lays them out. All exist from the start. Those that the
// title needs come first, and the rest behind it; opening one that has not come yet waits for it.
const AT_ONCE = 3;
const RETRY_MILLISECONDS = 3000;
const EIO = 29;

async function get(url, options) {
  const response = await fetch(url, options);
  if (!response.ok) {
    throw new Error(`${url}: the server answered ${response.status}.`);
  }
  return response;
}

async function download(url, size, counted, options) {
  const reader = (await get(url, options)).body.getReader();
  const bytes = new Uint8Array(size);
  let length = 0;
  for (let piece; (piece = (await reader.read()).value) && (length += piece.length) <= size;) {
    bytes.set(piece, length - piece.length);
    counted(piece.length);
  }
  if (length !== size) {
    throw new Error(`${url} is damaged, or of another version.`);
  }
  return bytes;
}

// A page may wait only for text, and this character set keeps each byte.
function downloadNow({ url, size }) {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.overrideMimeType('text/plain; charset=x-user-defined');
  try {
    request.send();
  } catch {
    return undefined;
  }
  const text = request.responseText;
  return request.status === 200 && text.length === size
    ? new Uint8Array(size).map((_, i) => text.charCodeAt(i)) : undefined;
}

// With the game's own inflater, since the browser's cannot be waited for.
function inflate(game, packed, size) {
  const from = game._malloc(packed.length + size);
  const to = from + packed.length;
  game.HEAPU8.set(packed, from);
  const whole = game._stbi_zlib_decode_buffer(to, size, from, packed.length) === size;
  const bytes = game.HEAPU8.slice(to, to + size);
  game._free(from);
  return whole ? bytes : undefined;
}

const totalSize = (packs) => packs.reduce((sum, pack) => sum + pack.size, 0);

export class ShippedFiles {
  // Returns the program.
  async fetchFirst(progress) {
    Object.assign(this, await (await get('data/index.json', { cache: 'no-cache' })).json());
    const first = [this.program, this.packs[0]];
    let done = 0;
    await Promise.all(first.map(async (pack) => {
      pack.bytes = await download(pack.url, pack.size, (count) => progress(done += count, totalSize(first)));
    }));
    return this.program.bytes;
  }

  // One that fails goes to the back of the queue.
  fetchRest(progress) {
    const rest = this.packs.slice(1);
    const queue = [...rest];
    const work = async () => {
      for (let pack; (pack = queue.shift());) {
        try {
          pack.bytes ??= await download(pack.url, pack.size, () => {}, { priority: 'low' });
        } catch {
          queue.push(pack);
          await new Promise((resolve) => setTimeout(resolve, RETRY_MILLISECONDS));
        }
        progress(totalSize(rest.filter((other) => other.bytes)), totalSize(rest));
      }
    };
    for (let i = 0; i < AT_ONCE; i++) {
      work();
    }
  }

  awaits(path) {
    return path in this.files && !this.packs[this.files[path].pack].bytes;
  }

  mount(game, folder) {
    const { FS } = game;
    for (const [name, { pack: number, offset, length, size }] of Object.entries(this.files)) {
      const path = `${folder}/${name}`;
      FS.mkdirTree(path.slice(0, path.lastIndexOf('/')));
      const node = FS.create(path, 0o444);
      const usual = node.stream_ops;
      const pack = this.packs[number];
      node.usedBytes = size;
      node.stream_ops = {
        ...usual,
        open(stream) {
          pack.bytes ??= downloadNow(pack);
          node.contents = pack.bytes && inflate(game, pack.bytes.subarray(offset, offset + length), size);
          if (!node.contents) {
            FS.closeStream(stream.fd);
            throw new FS.ErrnoError(EIO);
          }
          node.stream_ops = usual;
        },
      };
    }
  }
}
