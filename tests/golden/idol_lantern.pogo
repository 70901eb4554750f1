pogo-replay 2
# The step is solid once the heart is within 6 m of it.
level maps/fair.map
mode custom
teleport 30,40,0
60 plant
1 plant grab pitch=-30
90 plant pitch=0
60 move=0,1
60 plant
1 plant grab
60 plant
teleport 39,40,2
120 plant
expect player.z > 0.99
expect player.z < 1.01
