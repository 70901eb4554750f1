pogo-replay 1
# The first format, which plays under the first rules.
level machines.map
mode solver
3 plant pitch=-45 yaw=+0
1 grab plant
6 charge move=0.5,1
expect player.z > -1
