pogo-replay 2
# The carrot comes a quarter of the way round to the rider in 2 s.
level maps/fair.map
mode custom
teleport 0,148,0
200 plant
expect carrots == 0
40 plant
expect carrots == 1
