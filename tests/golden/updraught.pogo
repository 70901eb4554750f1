pogo-replay 2
# Wind of 30 m/s2 against gravity lifts the rider 5 m in 1 s.
level maps/fair.map
mode custom
teleport 0,100,1
120
expect player.z > 5.99
expect player.z < 6.01
