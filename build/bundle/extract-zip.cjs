// Stands in for Electron's own unzipper, which is a native module and so cannot go into one file.
module.exports = { extract: require('extract-zip') };
