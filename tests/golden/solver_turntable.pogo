pogo-replay 2
# In 2 s the table takes a planted rider a quarter of the way round.
level maps/fair.map
mode solver
teleport 4,140,0.5
240 plant
expect table.angle > 89.99
expect table.angle < 90.01
expect player.x > -0.15
expect player.x < 0.15
expect player.y > 143.9
expect player.y < 144.1
