pogo-replay 2
# The periods are 2.476 s on the ball and 2.454 s on the rope, so both are across after half of one.
level maps/joints.map
mode custom
148 plant
expect bob.x > -0.51
expect bob.x < -0.49
expect load.x > -0.51
expect load.x < -0.49
