pogo-replay 2
# Thrown at 45 degrees and 16 m/s, the key is back at its height 12.8 m on, after 1.13 s.
level maps/fair.map
mode solver
teleport 0,0,0
60 plant
1 plant grab pitch=-30
90 plant pitch=0
1 plant throw pitch=45
135 plant
expect key.x > 14.15
expect key.x < 14.45
