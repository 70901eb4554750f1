pogo-replay 2
# It is halfway down after 1 s, and down after 2.
level maps/fair.map
mode custom
teleport -5,160,0
121 plant
expect bridge.angle > 44.99
expect bridge.angle < 45.01
120 plant
expect bridge.angle > 89.99
expect bridge.angle < 90.01
