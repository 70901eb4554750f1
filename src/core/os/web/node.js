// Tells pogolab where the build tree's data is.
Module.preRun = [() => { ENV.POGO_DATA = require('path').resolve(__dirname, '../share/pogocrypt'); }];
