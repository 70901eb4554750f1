// The calls of page.h, passed on to page/main.js.
addToLibrary({
  page_wish: (title, captureMouse, rawMouse, fullscreen) => {
    if (Module.title !== UTF8ToString(title)) {
      document.title = Module.title = UTF8ToString(title);
    }
    Module.page.screen.wish({ pointer: !!captureMouse, raw: !!rawMouse, fullscreen: !!fullscreen });
  },

  page_took_pointer: () => Module.page.screen.takeLoss('pointer'),
  page_left_fullscreen: () => Module.page.screen.takeLoss('fullscreen'),

  page_fit_canvas: (width, height) => {
    Module.page.screen.fit();
    HEAP32[width >> 2] = Module.canvas.width;
    HEAP32[height >> 2] = Module.canvas.height;
  },

  page_take_dropped__deps: ['$stringToNewUTF8'],
  page_take_dropped: () => {
    const path = Module.page.dropped.shift();
    return path ? stringToNewUTF8(path) : 0;
  },

  page_frame_shown: () => Module.page.frameShown(),
  page_end: (status) => Module.page.end(status),
});
