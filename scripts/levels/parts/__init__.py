"""The parts of a level. Each adds itself to a group, and takes its textures from there."""
