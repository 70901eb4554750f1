// Loads the game and starts it. `page` is what the back end's JavaScript libraries may call.
import { offerExchange } from './exchange.js';
import { claimSaves, mountSaves } from './saves.js';
import { Screen } from './screen.js';
import { ShippedFiles } from './shipped.js';

const OPTIONS = ['quality', 'mode']; // of the command line, which the address may give
const NOTICE_MILLISECONDS = 8000;
const element = (id) => document.getElementById(id);
const canvas = document.querySelector('canvas');
const query = new URLSearchParams(location.search);
let noticeTimer;
let lastError = '';
let stopped = false;

function notify(text) {
  Object.assign(element('notice'), { textContent: text, hidden: false });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => { element('notice').hidden = true; }, NOTICE_MILLISECONDS);
}

// The first reason for stopping is the true one, and stays.
function say(text) {
  if (!stopped) {
    element('message').textContent = text;
  }
}

function stop(text) {
  say(text);
  stopped = true;
  page.screen.wish({ pointer: false, fullscreen: false });
  element('first-files').hidden = true;
  element('cover').hidden = element('again').hidden = false;
}

function showProgress(id, done, total) {
  Object.assign(element(id), { max: total, value: done });
}

const shipped = new ShippedFiles();
const page = {
  screen: new Screen(canvas),
  dropped: [],
  awaits: (path) => shipped.awaits(path),

  frameShown() {
    if (element('corner').hidden && !stopped) {
      element('cover').hidden = true;
      element('corner').hidden = false;
      shipped.fetchRest((done, total) => {
        showProgress('later-files', done, total);
        element('later').hidden = done === total;
      });
    }
  },

  // A browser keeps sound back until a key or a click, and the music must not play in a hidden tab.
  soundStarted(context) {
    const follow = () => context.state !== 'closed' && (document.hidden ? context.suspend() : context.resume());
    for (const event of ['keydown', 'pointerup', 'visibilitychange']) {
      addEventListener(event, follow, true);
    }
  },

  end(status) {
    stop(status === 0 ? 'Thank you for playing.' : `The game has stopped. ${lastError}`);
  },
};

async function start() {
  const probe = document.createElement('canvas').getContext('webgl2');
  if (!probe) {
    return stop('Pogo Crypt needs WebGL 2, which this browser does not offer. ' +
      'Updating the browser, or turning on its graphics acceleration, may help.');
  }
  probe.getExtension('WEBGL_lose_context')?.loseContext();
  say('Loading');
  await claimSaves(() => say('The game is open in another tab. It starts here once that is closed.'));
  const [{ default: createGame }, wasmBinary] = await Promise.all([
    import('./pogocrypt.js'),
    shipped.fetchFirst((done, total) => {
      showProgress('first-files', done, total);
      say(`Loading: ${(done / 1e6).toFixed(1)} of ${(total / 1e6).toFixed(1)} MB`);
    }),
  ]);
  const game = await createGame({
    canvas, page, wasmBinary,
    preRun: [({ ENV }) => Object.assign(ENV, { POGO_DATA: '/game', XDG_CONFIG_HOME: '/saves', XDG_DATA_HOME: '/saves' })],
    printErr: (line) => console.warn(lastError = line),
  });
  shipped.mount(game, '/game');
  await mountSaves(game, '/saves', notify);
  offerExchange(game.FS, '/saves/pogocrypt', page.dropped, notify);
  const options = OPTIONS.filter((name) => query.has(name)).map((name) => `--${name}=${query.get(name)}`);
  const status = game.callMain(query.has('log') ? [...options, '--log'] : options);
  if (status) {
    page.end(status);
  }
}

element('again').onclick = () => location.reload();
canvas.addEventListener('webglcontextlost', () => stop('The browser has taken the graphics away from the game.'));
addEventListener('error', (event) => stop(`The game has stopped. ${event.message}`));
start().catch((error) => stop(`The game could not be loaded. ${error.message}`));
