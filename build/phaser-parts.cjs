// What `import Phaser from 'phaser'` gives in the bundle: only the parts that the kit uses.
// Phaser's types describe all of it, so add a part here before using it.
require('phaser-source/events/EventEmitter');
require('phaser-source/cameras/2d/CameraManager');
require('phaser-source/scene/ScenePlugin');
require('phaser-source/gameobjects/DisplayList');
require('phaser-source/gameobjects/UpdateList');
require('phaser-source/gameobjects/GameObjectCreator');
require('phaser-source/gameobjects/image/ImageFactory');
require('phaser-source/gameobjects/image/ImageCreator');
require('phaser-source/gameobjects/stamp/StampCreator');

module.exports = {
  ...require('phaser-source/const'),
  Game: require('phaser-source/core/Game'),
  Scene: require('phaser-source/scene/Scene'),
};
