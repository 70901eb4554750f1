pogo-replay 2
# The belt carries a planted rider 4 m in 2 s.
level maps/fair.map
mode custom
teleport 12,60,1
241 plant
expect player.x > 15.97
expect player.x < 16.03
