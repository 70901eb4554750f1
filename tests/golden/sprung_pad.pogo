pogo-replay 2
# The pad and the rider weigh 1,600 N, which sinks it 0.4 m.
level maps/joints.map
mode custom
teleport 0,40,3
480 plant
expect pad.z > 2.49
expect pad.z < 2.51
