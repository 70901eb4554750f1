pogo-replay 2
# A plain stomp from 20 m gives back half: it leaves at 20 m/s, and is at its apex 1 s later.
level maps/fair.map
mode custom
teleport -8,0,20
until bounce stomp
120
expect player.z > 9.75
expect player.z < 10.25
