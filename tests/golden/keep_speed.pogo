pogo-replay 2
# A Power bounce keeps 9 m/s, and 0.85 of the 10 above that.
level maps/fair.map
mode custom
100 plant charge
1 plant charge
teleport -15,-10,0.05 velocity=19,0,-3
1 charge move=0,1
until bounce move=0,1
expect player.vx > 17.49
expect player.vx < 17.51
