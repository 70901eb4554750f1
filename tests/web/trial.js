// Plays the page as a player would: node trial.js ADDRESS LEVEL.map
// It leaves its pictures in the current folder, and the run that it downloads as run.pogo.
const assert = require('assert');
const fs = require('fs');
const { openBrowser, until, xdotool } = require('./browser.js');

const [address, levelFile] = process.argv.slice(2);
const level = fs.readFileSync(levelFile, 'utf8');
const low = `${address}?log&quality=low`;
const step = (text) => console.log(text);

// In the page: a pad that the trial can press, and a meter on whatever reaches the speakers.
function instruments() {
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { connected: true, mapping: 'standard', id: 'pad', index: 0, timestamp: 0, axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      const meter = connect.call(this, this.context.createAnalyser());
      const samples = new Float32Array(meter.fftSize);
      window.peak = () => meter.getFloatTimeDomainData(samples) ?? Math.max(...samples);
    }
    return connect.call(this, target);
  };
}

async function firstVisit() {
  const { context, page, faults, logs, start, drop, holds } = await openBrowser('profile');
  await context.addInitScript(instruments);

  step('the title, with nothing fetched behind it');
  let bytes = 0;
  let stalled = true;
  const held = [];
  const { packs } = await (await fetch(`${address}data/index.json`)).json();
  await page.route('**/data/*.bin', (route) => {
    const isLater = route.request().resourceType() === 'fetch' && !route.request().url().endsWith(packs[0].url);
    return stalled && isLater ? held.push(route) : route.continue();
  });
  page.on('response', (response) => { bytes += Number(response.headers()['content-length'] ?? 0); });
  await start(low);
  step(`  after ${bytes} bytes`);
  assert(bytes <= 8e6);
  await page.screenshot({ path: 'title.png' });

  step('the list of levels, before they have come');
  xdotool('key', 'Down', 'Return');
  await logs(/^screen levels/);
  await page.screenshot({ path: 'levels.png' });
  xdotool('key', 'Escape');
  await logs(/^screen title/);
  assert(await page.isVisible('#later'));
  stalled = false;
  held.forEach((route) => route.continue());
  await page.waitForSelector('#later', { state: 'hidden' });

  step('the music');
  await holds(() => window.peak() > 0.01);

  step('bad files');
  await drop('<b>x.txt', '');
  await holds(() => document.getElementById('notice').textContent.startsWith('<b>x.txt was not opened'));
  await drop('broken.map', '{ "classname"');
  await logs(/broken\.map/);

  step('a dropped level, the pointer lock, and a pad');
  await drop('<i>うさぎ.map', level);
  await logs(/^screen play/);
  await until('the pointer lock', () => xdotool('click', 1) && page.evaluate(() => !!document.pointerLockElement));
  xdotool('key', 'Escape');
  await logs(/^screen pause/);
  await holds(() => !document.pointerLockElement);
  await page.evaluate(() => { window.pad.buttons[9].pressed = true; });
  await logs(/^screen play/);
  await page.evaluate(() => { window.pad.buttons[9].pressed = false; });

  step('a run by real key presses');
  await drop('dash.map', level);
  await logs(/^start dash/);
  xdotool('keydown', 'w');
  const [, time] = await logs(/^result (\S+) best/);
  xdotool('keyup', 'w');
  await page.screenshot({ path: 'result.png' });

  step('its download');
  await page.click('#show-files');
  assert.deepEqual(await page.locator('#runs a[download$=".map"]').allTextContents(), ['<i>うさぎ.map', 'dash.map']);
  await page.screenshot({ path: 'files.png' });
  const [download] = await Promise.all([page.waitForEvent('download'), page.click('#runs a[download$=".pogo"]')]);
  await download.saveAs('run.pogo');
  await page.click('#files button');

  step('fullscreen');
  xdotool('key', 'F11');
  await holds(() => !!document.fullscreenElement);
  xdotool('key', 'F11');
  await holds(() => !document.fullscreenElement);
  assert.deepEqual(faults, []);
  await context.close();
  return time;
}

async function secondVisit(time) {
  const { context, page, faults, logs, start, drop } = await openBrowser('profile');
  step('the best time after a restart, and a dropped replay, on the high preset');
  await start(`${address}?log&quality=high`); // which has shaders and targets of its own
  await drop('dash.map', level);
  assert.equal((await logs(/^rival Best (\S+)/))[1], time);
  await drop('run.pogo', fs.readFileSync('run.pogo', 'utf8'));
  await logs(/^screen viewer/);
  await page.screenshot({ path: 'viewer.png' });
  assert.deepEqual(faults, []);

  step('a second tab, a missing file, and no WebGL 2');
  const other = await context.newPage();
  await other.goto(low);
  await other.getByText('open in another tab').waitFor();
  await other.route('**/data/*.bin', (route) => route.fulfill({ status: 404 }));
  await page.close();
  await other.waitForSelector('#again');
  await other.waitForLoadState('networkidle');
  assert.match(await other.textContent('#message'), /could not be loaded.*404/);
  await other.addInitScript(() => { HTMLCanvasElement.prototype.getContext = () => null; });
  await other.reload();
  await other.getByText('needs WebGL 2').waitFor();
  await other.screenshot({ path: 'no-webgl.png' });
  await context.close();
}

firstVisit().then(secondVisit).catch((error) => {
  console.error(error);
  process.exit(1);
});
