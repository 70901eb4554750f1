// Chromium on the display that DISPLAY names, with the game's log and real keys and mouse.
const { execFileSync } = require('child_process');
const { chromium } = require('playwright-core');

const PATIENCE_MILLISECONDS = 180e3;
const xdotool = (...words) => execFileSync('xdotool', words.map(String));
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

async function until(what, condition) {
  for (const end = Date.now() + PATIENCE_MILLISECONDS; Date.now() < end; await pause(100)) {
    const found = await condition();
    if (found) {
      return found;
    }
  }
  throw new Error(`gave up waiting for ${what}`);
}

// The saves are in `profile`, so a second call with it is a restart.
async function openBrowser(profile) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: execFileSync('which', ['chromium']).toString().trim(),
    headless: false,
    viewport: null,
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--ignore-gpu-blocklist', '--mute-audio',
      '--disable-quic', '--window-position=0,0', '--window-size=640,460'],
  });
  context.setDefaultTimeout(PATIENCE_MILLISECONDS);
  const [page] = context.pages();
  const log = [];
  const faults = [];
  let read = 0;
  page.on('console', (message) => {
    log.push(message.text());
    console.log(`    ${message.text()}`);
    if (/GL_INVALID|WebGL: INVALID|muted|without sound/.test(message.text())) {
      faults.push(message.text());
    }
  });
  page.on('pageerror', (error) => faults.push(error.stack));

  // Waits for a line after the one that was last waited for, and calls `meanwhile` as it does.
  const logs = (pattern, meanwhile) => until(pattern, () => {
    const found = log.findIndex((line, i) => i >= read && pattern.test(line));
    if (found < 0) {
      meanwhile?.();
      return null;
    }
    read = found + 1;
    return log[found].match(pattern);
  });

  async function start(address) {
    await page.goto(address);
    await logs(/^window ready/);
    await page.waitForSelector('#cover', { state: 'hidden' });
    xdotool('search', '--onlyvisible', '--name', 'Pogo Crypt', 'windowfocus', '--sync');
    xdotool('mousemove', 600, 250, 'click', 1);
  }

  const drop = (name, text) => page.evaluate(([fileName, contents]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([contents], fileName));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, [name, text]);

  const holds = (condition) => until(condition, () => page.evaluate(condition));
  return { context, page, faults, logs, start, drop, holds };
}

module.exports = { openBrowser, until, xdotool };
