pogo-replay 2
# With the sun, a Power bounce reaches 2.5 m, after 0.5 s.
level maps/fair.map
mode custom
teleport 0,40,0
60 plant
1 plant grab pitch=-30
90 plant pitch=0
100 plant charge
until bounce
60
expect player.z > 2.3
expect player.z < 2.7
