// The parts of driver.c that reach into Web Audio and the page.
addToLibrary({
  page_adjust_sound__deps: ['$AL'],
  page_adjust_sound: () => {
    const { audioCtx, gain } = AL.currentCtx;
    const limiter = new DynamicsCompressorNode(audioCtx, { threshold: -1, knee: 0, ratio: 20, attack: 0 });
    gain.disconnect();
    gain.connect(limiter).connect(audioCtx.destination);
    // Buffers are handed over on the game's own thread, so the music must be this far ahead.
    AL.QUEUE_LOOKAHEAD = 2;
    Module.page.soundStarted(audioCtx);
  },

  page_awaits_sound: (name) => Module.page.awaits(`assets/sounds/${UTF8ToString(name)}.ogg`),
});
