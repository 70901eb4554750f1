pogo-replay 2
# A short run with every kind of typed line, for the fuzzer to start from.
level ../../golden/maps/vault.map
mode custom
set gravity 20 keep
set hold_distance = 1.5
3 plant pitch=-30
1 grab plant
expect key.grabbed
6 charge move=0.5,1 yaw=90 # a comment
retune bounce_height 1.25
rewire pedestal gate
teleport 10,-6,0.1 velocity=1,0,-4
8 move=0,-1
expect "door".offset.z == 0 +- 0.5 at 12
expect events.bounce.power <= 1
1 respawn
0.025s yaw+=10 pitch-=2.5
repeat 2
  1 yaw-=45
done
until bounce within=0.1s
include part.inc
expect always player.speed < 100 from 2 to 0.1s
expect !finished
expect player.position.z > -1
expect always_true
