pogo-replay 2
# A stomp on the high end throws the key more than 6 m.
level maps/joints.map
mode custom
360 plant
expect plank.angle > -12.2
expect plank.angle < -11.8
teleport 2.5,20,6
until slam stomp
100
expect key.z > 7
