pogo-replay 2
# The key is caught in flight, and stands on the middle of the pedestal.
level maps/fair.map
mode custom
teleport 0,20,0
60 plant
1 plant grab pitch=-30
90 plant pitch=0
120 plant throw pitch=20
expect gift.pinned == 1
expect gift.x > 7.99
expect gift.x < 8.01
expect gift.z > 1.19
expect gift.z < 1.21
