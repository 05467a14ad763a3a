// Stands in for the probes that Phaser runs as it loads: of WebGL, storage, blend modes and codecs.
// They hold up the first frame and leave a WebGL context open, and the kit's engine makes its own
// choice of renderer.
module.exports = { canvas: true, webGL: true, supportNewBlendModes: true };
