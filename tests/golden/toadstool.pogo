pogo-replay 2
# A hop on the toadstool reaches 2.4 m above it, after 0.49 s.
level maps/fair.map
mode custom
teleport 0,60,1.5
until bounce
59
expect player.z > 3.39
expect player.z < 3.41
