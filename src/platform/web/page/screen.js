// The canvas's size, the pointer lock and fullscreen. A browser grants the last two only just after
// a key or a click, so a wish is tried when it is made, and again at each of those.
const MOST_PIXELS = 3840 * 2160;

export class Screen {
  wishes = { pointer: false, raw: false, fullscreen: false };
  leaving = {}; // at the game's own wish
  lost = {};

  constructor(canvas) {
    this.canvas = canvas;
    addEventListener('keydown', (event) => event.key === 'Escape' || event.repeat || this.grant(), true);
    canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    canvas.addEventListener('mousedown', (event) => {
      if (this.wishes.pointer && !document.pointerLockElement) {
        event.stopImmediatePropagation(); // this click is not a throw
      }
      this.grant();
    });
    document.addEventListener('pointerlockchange', () => this.changed('pointer', document.pointerLockElement));
    document.addEventListener('fullscreenchange', () => this.changed('fullscreen', document.fullscreenElement));
  }

  wish(wishes) {
    const { pointer, fullscreen } = this.wishes;
    this.wishes = wishes;
    if (wishes.pointer !== pointer || wishes.fullscreen !== fullscreen) {
      document.body.classList.toggle('racing', wishes.pointer);
      this.release();
      this.grant();
    }
  }

  changed(what, held) {
    this.lost[what] = !held && this.wishes[what] && !this.leaving[what];
    this.leaving[what] = false;
    this.release(); // it may have been granted too late
  }

  takeLoss(what) {
    const lost = this.lost[what];
    this.lost[what] = false;
    return !!lost;
  }

  release() {
    if (!this.wishes.pointer && document.pointerLockElement && !this.leaving.pointer) {
      this.leaving.pointer = true;
      document.exitPointerLock();
    }
    if (!this.wishes.fullscreen && document.fullscreenElement && !this.leaving.fullscreen) {
      this.leaving.fullscreen = true;
      document.exitFullscreen();
    }
  }

  // A refusal is not an error: the next key or click tries again. Fullscreen comes second, since it
  // uses the permission up.
  grant() {
    if (this.wishes.pointer && !document.pointerLockElement) {
      this.canvas.requestPointerLock?.({ unadjustedMovement: this.wishes.raw && !this.lacksRaw })
        ?.catch((error) => {
          if (error.name === 'NotSupportedError' && !this.lacksRaw) {
            this.lacksRaw = true;
            this.grant();
          }
        });
    }
    if (this.wishes.fullscreen && !document.fullscreenElement && !this.lost.fullscreen) {
      document.documentElement.requestFullscreen?.()
        .then(() => navigator.keyboard?.lock(['Escape'])) // so that it pauses, and stays fullscreen
        .catch(() => {});
    }
  }

  fit() {
    const { canvas } = this;
    const density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (canvas.clientWidth * canvas.clientHeight)));
    const width = Math.round(canvas.clientWidth * density);
    const height = Math.round(canvas.clientHeight * density);
    if (width !== canvas.width || height !== canvas.height) {
      Object.assign(canvas, { width, height });
    }
  }
}
