pogo-replay 2
# With the moon, the fall from a Power bounce is no faster than 3 m/s.
level maps/fair.map
mode solver
teleport 10,40,0
60 plant
1 plant grab pitch=-30
90 plant pitch=0
100 plant charge
150
expect player.vz > -3.01
expect player.vz < -2.99
