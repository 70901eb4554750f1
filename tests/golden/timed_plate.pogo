pogo-replay 2
# The plate stays on for 2 s after the rider has gone.
level maps/fair.map
mode custom
teleport 0,120,0
30 plant
teleport 5,120,0
240 plant
expect timer.on == 1
1 plant
expect timer.on == 0
