pogo-replay 2
# It breaks 1 s after the landing, and is back 2 s after that.
level maps/fair.map
mode custom
teleport 0,80,3.5
until crack plant
119 plant
expect shale.broken == 0
1 plant
expect shale.broken == 1
241 plant
expect shale.broken == 0
expect player.z > -0.01
expect player.z < 0.01
