pogo-replay 2
# With the star, a release at the apex adds another 5 m.
level maps/fair.map
mode solver
teleport 20,40,0
60 plant
1 plant grab pitch=-30
90 plant pitch=0
100 plant charge
until bounce
96 charge
85
expect player.z > 9.6
expect player.z < 10.2
