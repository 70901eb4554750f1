pogo-replay 2
# The lid bears hops, and a stomp goes through it.
level maps/fair.map
mode custom
teleport 10,80,6
240
expect lid.broken == 0
1 stomp
until slam
expect lid.broken == 1
expect player.z > -0.01
expect player.z < 0.01
