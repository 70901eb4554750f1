pogo-replay 2
# A short run with every kind of typed line, for the fuzzer to start from.
rules 2
level machines.map
mode custom
set gravity 20 keep
set hold_distance = 1.5
set tick_rate 120
set iterations 9
2 plant pitch=-45
1 grab plant
expect key.grabbed
6 charge move=0.5,1 yaw=90 # a comment
retune bounce_height 1.25
rewire pedestal wheel
1 throw
teleport 0,0,0.3 velocity=1,0,-4
1 stomp
expect events.throw == 1
3 move=0,-1
expect "door".offset.z == 0 +- 0.5 at 12
expect events.bounce.power <= 1
1 respawn
0.025s yaw+=10 pitch-=2.5
repeat 2
  until respawn respawn within=3
  1 yaw-=45
done
include part.inc
expect always player.speed < 100 from 2 to 0.1s
expect !finished
expect player.position.z > -1
expect plank.angle < 90
expect bob.speed < 99
expect plate.hold <= 1
expect shale.broken == false at 0
expect always_true
