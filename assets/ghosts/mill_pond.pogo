pogo-replay 2
recording rules=2 ticks=5946 finish=5946 carrots=0 facing=0 marks=autopilot
identity name=mill_pond map=5b22f74d086d2d76 tuning=1b33dbbd1ffb509e inputs=08cc19b1a89acb4c ode=bb85c73917633a6b
rules 2
level mill_pond
mode custom
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

1 move=0,0.9
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
181 plant
104 charge plant
1 plant move=0,1
4 move=0,-0.4
4 move=0,-0.1
92 move=0,0.05
4 move=0,-0.05
37 move=0,0.05
3 plant move=0,0.05
4 plant move=0,-0.05
8 plant move=0,0.05
13 plant move=0,-0.05
289 plant
104 charge plant
1 plant move=0,1
4 move=0,-0.35
4 move=0,-0.1
84 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
10 move=0,-0.05
3 move=0,1
4 move=0,-0.7
4 move=0,0.25
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=8
4 move=0,0.05 yaw=16
4 move=0,-0.05 yaw=21
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05 yaw=20
4 plant move=0,-0.1
8 plant move=0,-0.1 yaw=19
4 plant
8 plant yaw=18
4 plant yaw=17
3 plant yaw=16
5 charge plant
4 charge plant yaw=15
8 charge plant yaw=14
8 charge plant yaw=13
4 charge plant yaw=12
8 charge plant yaw=11
4 charge plant yaw=10
8 charge plant yaw=9
4 charge plant yaw=8
8 charge plant yaw=7
4 charge plant yaw=6
8 charge plant yaw=5
4 charge plant yaw=4
8 charge plant yaw=3
4 charge plant yaw=2
4 charge plant yaw=1
8 charge plant yaw=0
3 charge plant yaw=359
1 plant move=0.35,0.8
4 move=-0.4,-0.75
4 move=-0.15,-0.2
28 move=0,0.05 yaw=358
4 move=0,-0.05 yaw=357
12 move=0,0.05
4 move=0.05,-0.05
9 move=0,0.05 yaw=356
3 charge move=0,0.05
4 charge move=0.05,0 yaw=355
8 charge move=0,0.05
4 charge move=0.05,0 yaw=354
4 charge move=0,0.05
4 charge move=0,0.05 yaw=353
4 charge move=0.05,0
8 charge move=0,0.05 yaw=352
4 charge move=0.05,0 yaw=351
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=349
4 charge move=0.05,0 yaw=348
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=345
4 charge move=0.05,0 yaw=344
4 charge move=0,0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0.05,0 yaw=358
4 charge move=0.05,0 yaw=6
4 charge move=0.05,0.05 yaw=14
4 charge move=0.05,0 yaw=20
4 charge move=0.1,0 yaw=21
4 charge move=0.1,0 yaw=22
2 charge move=0.1,0 yaw=23
2 charge move=-0.55,0.3
1 move=-0.5,0.3 yaw=24
4 move=0,-0.6
32 move=0,0.05
4 move=0.9,-0.4 yaw=23
4 move=0.95,-0.35
4 move=0.95,-0.35 yaw=22
12 move=0.95,-0.25 yaw=21
4 move=0.6,-0.1 yaw=20
4 move=0.35,0
4 move=0.25,0.05
4 move=0.15,0.1
4 move=0.15,0.15
8 move=0.1,0.15
8 move=0.1,0.2
4 move=0.15,0.2
4 move=0.1,0.25
4 move=0.15,0.25
4 move=0.15,0.25 yaw=19
12 move=0.15,0.3
4 move=0.15,0.35
8 move=0.2,0.4
4 move=0.2,0.5 yaw=11
2 move=0.2,0.55
2 plant move=0.2,0.55
8 plant move=0.25,0.65 yaw=12
4 plant move=0.25,0.65 yaw=13
8 plant move=0.25,0.65 yaw=14
6 plant move=0.25,0.65 yaw=15
4 plant yaw=16
8 plant yaw=17
4 plant yaw=18
3 plant yaw=19
1 charge plant
8 charge plant yaw=20
4 charge plant yaw=21
8 charge plant yaw=22
4 charge plant yaw=23
60 charge plant yaw=24
4 charge plant yaw=23
8 charge plant yaw=22
4 charge plant yaw=21
3 charge plant yaw=20
1 plant move=0.45,0.7
4 move=-0.25,-0.75
4 move=0,-0.25
4 move=0,-0.05
53 move=0.05,0.05
15 charge move=0.05,0.05
4 charge move=-0.05,0
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=12
4 charge move=-0.05,0.05 yaw=10
4 charge move=0.05,0.05 yaw=11
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=12
4 charge move=0.05,0.05
6 charge move=0.05,0.05 yaw=13
2 charge move=-0.55,0.6
1 move=-0.6,0.8 yaw=14
4 move=0.3,-0.95
4 move=0,-0.15
28 move=-0.05,0.05
4 move=0.05,0
12 move=-0.05,0.05
4 move=0.05,0
8 move=-0.05,0.05
4 move=0.05,0
4 move=-0.05,0.05
4 move=0.05,0.05
8 move=-0.05,0.05
4 move=0.05,0.05
12 move=-0.05,0.05
4 move=0.05,0.05
8 move=-0.05,0.05
4 move=0.05,0.05
4 move=-0.05,0.05
4 move=0.05,0.05
8 move=-0.05,0.05 yaw=13
4 move=0.05,0.05
4 move=0,0.05 yaw=21
4 move=0,0.05 yaw=29
4 move=0,0.05 yaw=37
8 move=0,0.05 yaw=44
8 move=0.05,0.05 yaw=45
3 move=0.05,0.05 yaw=46
1 move=-0.8,0.5
1 move=-0.8,0.5 yaw=47
1 move=-0.7,-0.1
4 move=0.05,-0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=-0.05,-0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=-0.05,0.2
16 move=0,0.05
4 move=0,0.05 yaw=55
4 move=0,-0.1 yaw=63
4 move=0,0.05 yaw=71
4 move=0.05,0.05 yaw=79
4 move=0,-0.05 yaw=83
4 plant move=0.05,0.05 yaw=84
4 plant move=-0.05,-0.05 yaw=85
4 plant move=0.05,0.05 yaw=86
4 plant move=-0.05,-0.1
4 plant move=0.05,0.05 yaw=87
4 plant move=0.05,0.05 yaw=88
4 plant move=0.05,0.05 yaw=89
19 plant yaw=90
104 charge plant
1 plant move=0,0.75
4 move=0,-0.85
4 move=0,-0.25
40 move=0,0.05
8 move=0,0.1
8 move=0,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0,0.5
4 move=-0.05,0.55
4 move=0,0.7
26 plant move=0,0.7
19 plant
104 charge plant
1 plant move=0,0.6
4 move=0,-0.7
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05 yaw=97
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=98
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,0.05 yaw=99
2 move=-0.15,0.75
1 move=-0.15,0.8
4 move=0.1,0.7
62 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
32 move=0,0.7
4 move=0.1,0.7 yaw=107
4 move=0.2,0.65 yaw=115
4 move=0.3,0.65 yaw=123
4 move=0.4,0.6 yaw=131
4 move=0.45,0.55 yaw=139
2 move=-1,0.15 yaw=147
1 move=-0.95,0.15
1 move=-0.9,0.15
4 move=0.3,0.05 yaw=155
4 move=0.05,0 yaw=163
12 move=0,0.05 yaw=165
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,0.05 yaw=173
4 move=0,-0.1 yaw=179
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=180
12 plant move=0,-0.1
19 plant
104 charge plant
1 plant move=0,0.7
4 move=0,-0.5
4 move=0,-0.1
36 move=0,0.05
4 move=0,-0.05
76 move=0,0.05
4 move=0,-0.05
13 move=0,0.05
11 plant move=0,0.05
4 plant move=0,-0.05
13 plant move=0,0.05
91 plant
104 charge plant
1 plant move=0,1
4 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
104 move=0,0.05
4 move=0,-0.05
21 move=0,0.05
11 plant move=0,0.05
4 plant move=0,-0.05
13 plant move=0,0.05
19 plant
104 charge plant
1 plant move=0,1
4 move=0,-1
4 move=0,-0.3
4 move=0,-0.05
92 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
14 move=0,0.05 yaw=175
2 move=0.2,-0.95
1 move=0.25,-0.95 yaw=174
4 move=-0.15,-0.55
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=175
8 move=0,0.05 yaw=173
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
19 plant
104 charge plant
1 plant move=0,0.75
4 move=0,-0.55
4 move=0,-0.1
43 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=165
4 charge move=0,0.05 yaw=162
12 charge move=0,0.05 yaw=161
4 charge move=0.05,0
12 charge move=0.05,0.05 yaw=160
2 charge move=0.15,0.85
1 move=0.15,0.9
4 move=-0.05,-1 yaw=159
4 move=0,-1
8 move=-0.05,-1
4 move=-0.05,-1 yaw=160
4 move=-0.05,-0.55
4 move=0,-0.1
40 move=0,0.05
4 move=0,-0.05
13 move=0,0.05
59 charge move=0,0.05
8 charge move=0,0.05 yaw=165
4 charge move=0,-0.05
20 charge move=0,0.05
10 charge move=0,0.05 yaw=166
2 charge move=-0.05,0.05
1 move=-0.05,0.05
4 move=0,-0.35
117 move=0,0.05
23 charge move=0,0.05
12 charge move=0,0.05 yaw=172
4 charge move=0.05,-0.05 yaw=173
8 charge move=0,0.05
8 charge move=0.05,0
9 charge move=0,0.05
2 charge move=-0.1,0.3
1 move=-0.05,0.3
4 move=-0.2,-0.55 yaw=174
4 move=-0.05,0.1
28 move=0,0.1
28 move=0,0.15
8 move=0,0.2
4 move=-0.05,0.2
8 move=0,0.2
8 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.6
15 move=0,0.7

entity mover:0 ferry
entity mover:1 slider1
entity mover:2 slider2
entity mover:3 hoist
entity mover:4 race1
entity mover:5 race2
entity mover:6 paddle1
entity mover:7 paddle2
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 180 mover_arrived mover:6
event 180 mover_arrived mover:7
event 205 bounce default
event 240 mover_arrived mover:2
event 241 mover_started mover:6
event 241 mover_started mover:7
event 273 bounce default
event 300 mover_arrived mover:1
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:2
event 341 plant
event 361 mover_started mover:1
event 361 mover_started mover:4
event 361 mover_started mover:5
event 391 mover_started mover:3
event 420 mover_arrived mover:0
event 420 mover_arrived mover:6
event 420 mover_arrived mover:7
event 481 mover_started mover:6
event 481 mover_started mover:7
event 540 mover_arrived mover:2
event 541 mover_started mover:0
event 601 mover_started mover:2
event 627 bounce power meter=1
event 660 mover_arrived mover:1
event 660 mover_arrived mover:4
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 660 mover_arrived mover:7
event 690 mover_arrived mover:3
event 721 mover_started mover:1
event 721 mover_started mover:4
event 721 mover_started mover:5
event 721 mover_started mover:6
event 721 mover_started mover:7
event 781 mover_started mover:3
event 796 plant
event 840 mover_arrived mover:2
event 900 mover_arrived mover:6
event 900 mover_arrived mover:7
event 901 mover_started mover:2
event 960 mover_arrived mover:0
event 961 mover_started mover:6
event 961 mover_started mover:7
event 1020 mover_arrived mover:1
event 1020 mover_arrived mover:4
event 1020 mover_arrived mover:5
event 1080 mover_arrived mover:3
event 1081 mover_started mover:0
event 1081 mover_started mover:1
event 1081 mover_started mover:4
event 1081 mover_started mover:5
event 1140 mover_arrived mover:2
event 1140 mover_arrived mover:6
event 1140 mover_arrived mover:7
event 1171 mover_started mover:3
event 1190 bounce power meter=1
event 1201 mover_started mover:2
event 1201 mover_started mover:6
event 1201 mover_started mover:7
event 1359 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:4
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1380 mover_arrived mover:7
event 1427 bounce default
event 1440 mover_arrived mover:2
event 1441 mover_started mover:1
event 1441 mover_started mover:4
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1441 mover_started mover:7
event 1470 mover_arrived mover:3
event 1495 bounce default
event 1500 mover_arrived mover:0
event 1501 mover_started mover:2
event 1530 checkpoint 0
event 1561 mover_started mover:3
event 1563 bounce default
event 1620 mover_arrived mover:6
event 1620 mover_arrived mover:7
event 1621 mover_started mover:0
event 1631 bounce default
event 1681 mover_started mover:6
event 1681 mover_started mover:7
event 1699 bounce default
event 1740 mover_arrived mover:1
event 1740 mover_arrived mover:2
event 1740 mover_arrived mover:4
event 1740 mover_arrived mover:5
event 1767 bounce default
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:4
event 1801 mover_started mover:5
event 1835 plant
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:6
event 1860 mover_arrived mover:7
event 1921 mover_started mover:6
event 1921 mover_started mover:7
event 1951 mover_started mover:3
event 1959 bounce power meter=1
event 2040 mover_arrived mover:0
event 2040 mover_arrived mover:2
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:4
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2100 mover_arrived mover:7
event 2101 mover_started mover:2
event 2128 bounce power meter=1 combo=1
event 2161 mover_started mover:0
event 2161 mover_started mover:1
event 2161 mover_started mover:4
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2161 mover_started mover:7
event 2250 mover_arrived mover:3
event 2298 plant
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:6
event 2340 mover_arrived mover:7
event 2341 mover_started mover:3
event 2401 mover_started mover:2
event 2401 mover_started mover:6
event 2401 mover_started mover:7
event 2422 bounce power meter=1
event 2460 mover_arrived mover:1
event 2460 mover_arrived mover:4
event 2460 mover_arrived mover:5
event 2521 mover_started mover:1
event 2521 mover_started mover:4
event 2521 mover_started mover:5
event 2580 mover_arrived mover:0
event 2580 mover_arrived mover:6
event 2580 mover_arrived mover:7
event 2591 bounce power meter=1 combo=1
event 2640 mover_arrived mover:2
event 2640 mover_arrived mover:3
event 2641 mover_started mover:6
event 2641 mover_started mover:7
event 2701 mover_started mover:0
event 2701 mover_started mover:2
event 2731 mover_started mover:3
event 2761 bounce default
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:4
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2820 mover_arrived mover:7
event 2829 bounce default
event 2834 checkpoint 1
event 2881 mover_started mover:1
event 2881 mover_started mover:4
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2881 mover_started mover:7
event 2897 bounce default
event 2940 mover_arrived mover:2
event 2965 bounce default
event 3001 mover_started mover:2
event 3030 mover_arrived mover:3
event 3033 plant
event 3060 mover_arrived mover:6
event 3060 mover_arrived mover:7
event 3120 mover_arrived mover:0
event 3121 mover_started mover:3
event 3121 mover_started mover:6
event 3121 mover_started mover:7
event 3157 bounce power meter=1
event 3180 mover_arrived mover:1
event 3180 mover_arrived mover:4
event 3180 mover_arrived mover:5
event 3240 mover_arrived mover:2
event 3241 mover_started mover:0
event 3241 mover_started mover:1
event 3241 mover_started mover:4
event 3241 mover_started mover:5
event 3283 plant
event 3300 mover_arrived mover:6
event 3300 mover_arrived mover:7
event 3301 mover_started mover:2
event 3361 mover_started mover:6
event 3361 mover_started mover:7
event 3407 bounce power meter=1
event 3420 mover_arrived mover:3
event 3511 mover_started mover:3
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:4
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3540 mover_arrived mover:7
event 3592 bounce default
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3601 mover_started mover:7
event 3660 mover_arrived mover:0
event 3660 bounce default
event 3728 bounce default
event 3765 checkpoint 2
event 3780 mover_arrived mover:6
event 3780 mover_arrived mover:7
event 3781 mover_started mover:0
event 3796 bounce default
event 3810 mover_arrived mover:3
event 3840 mover_arrived mover:2
event 3841 mover_started mover:6
event 3841 mover_started mover:7
event 3864 bounce default
event 3900 mover_arrived mover:1
event 3900 mover_arrived mover:4
event 3900 mover_arrived mover:5
event 3901 mover_started mover:2
event 3901 mover_started mover:3
event 3932 plant
event 3961 mover_started mover:1
event 3961 mover_started mover:4
event 3961 mover_started mover:5
event 4020 mover_arrived mover:6
event 4020 mover_arrived mover:7
event 4056 bounce power meter=1
event 4081 mover_started mover:6
event 4081 mover_started mover:7
event 4140 mover_arrived mover:2
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:3
event 4201 mover_started mover:2
event 4225 plant
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:4
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4260 mover_arrived mover:7
event 4291 mover_started mover:3
event 4321 mover_started mover:0
event 4321 mover_started mover:1
event 4321 mover_started mover:4
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4321 mover_started mover:7
event 4421 bounce power meter=1
event 4440 mover_arrived mover:2
event 4500 mover_arrived mover:6
event 4500 mover_arrived mover:7
event 4501 mover_started mover:2
event 4561 mover_started mover:6
event 4561 mover_started mover:7
event 4590 mover_arrived mover:3
event 4590 plant
event 4620 mover_arrived mover:1
event 4620 mover_arrived mover:4
event 4620 mover_arrived mover:5
event 4681 mover_started mover:1
event 4681 mover_started mover:3
event 4681 mover_started mover:4
event 4681 mover_started mover:5
event 4714 bounce power meter=1
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:6
event 4740 mover_arrived mover:7
event 4801 mover_started mover:2
event 4801 mover_started mover:6
event 4801 mover_started mover:7
event 4861 mover_started mover:0
event 4883 bounce default
event 4951 bounce default
event 4969 checkpoint 3
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:4
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
event 4980 mover_arrived mover:7
event 5019 bounce default
event 5040 mover_arrived mover:2
event 5041 mover_started mover:1
event 5041 mover_started mover:4
event 5041 mover_started mover:5
event 5041 mover_started mover:6
event 5041 mover_started mover:7
event 5071 mover_started mover:3
event 5087 bounce default
event 5101 mover_started mover:2
event 5155 plant
event 5220 mover_arrived mover:6
event 5220 mover_arrived mover:7
event 5279 bounce power meter=1
event 5280 mover_arrived mover:0
event 5281 mover_started mover:6
event 5281 mover_started mover:7
event 5340 mover_arrived mover:1
event 5340 mover_arrived mover:2
event 5340 mover_arrived mover:4
event 5340 mover_arrived mover:5
event 5370 mover_arrived mover:3
event 5401 mover_started mover:0
event 5401 mover_started mover:1
event 5401 mover_started mover:2
event 5401 mover_started mover:4
event 5401 mover_started mover:5
event 5434 bounce power meter=1 combo=1
event 5460 mover_arrived mover:6
event 5460 mover_arrived mover:7
event 5461 mover_started mover:3
event 5521 mover_started mover:6
event 5521 mover_started mover:7
event 5623 bounce power meter=1 combo=2
event 5640 mover_arrived mover:2
event 5700 mover_arrived mover:1
event 5700 mover_arrived mover:4
event 5700 mover_arrived mover:5
event 5700 mover_arrived mover:6
event 5700 mover_arrived mover:7
event 5701 mover_started mover:2
event 5760 mover_arrived mover:3
event 5761 mover_started mover:1
event 5761 mover_started mover:4
event 5761 mover_started mover:5
event 5761 mover_started mover:6
event 5761 mover_started mover:7
event 5811 bounce power meter=0.69 combo=3
event 5820 mover_arrived mover:0
event 5851 mover_started mover:3
event 5940 mover_arrived mover:2
event 5940 mover_arrived mover:6
event 5940 mover_arrived mover:7
event 5941 mover_started mover:0
event 5946 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.65,0,0.37 21:-0.23,0,0.67 32:0.2,0,0.8 43:0.63,0,0.76 54:1.05,0,0.55 64:1.44,0,0.22
pose rider position 69:1.63,0,0 78:1.97,0,0.37 89:2.39,0,0.67 100:2.81,0,0.8 111:3.24,0,0.76 122:3.66,0,0.55 132:4.04,0,0.22
pose rider position 137:4.23,0,0 146:4.57,0,0.37 157:4.99,0,0.67 168:5.42,0,0.8 179:5.84,0,0.76 190:6.26,0,0.55 200:6.65,0,0.22
pose rider position 205:6.83,0,0 214:7.17,0,0.37 225:7.59,0,0.67 236:8.02,0,0.8 247:8.44,0,0.76 258:8.86,0,0.55 268:9.24,0,0.22
pose rider position 273:9.43,0,0 282:9.77,0,0.37 293:10.19,0,0.67 304:10.61,0,0.8 315:11.03,0,0.76 326:11.44,0,0.55 336:11.82,0,0.22
pose rider position 341:12.01,0,0 626:12.01,0,0 636:12.74,0,1.11 646:13.46,0,2.08 656:14.17,0,2.91 665:14.82,0,3.54 675:15.53,0,4.11
pose rider position 685:16.25,0,4.54 696:17.04,0,4.85 706:17.76,0,4.99 717:18.54,0,4.98 728:19.33,0,4.8 738:20.05,0,4.49
pose rider position 748:20.76,0,4.04 758:21.47,0,3.46 768:22.19,0,2.73 778:22.9,0,1.87 788:23.61,0,0.87 795:24.1,0,0.08
pose rider position 796:24.17,0,0 960:17.53,0,0 1080:17.53,0,0 1189:21.94,0,0 1199:23.08,0,1.11 1209:24.2,0,2.08 1219:25.33,0,2.91
pose rider position 1228:26.34,0,3.54 1238:27.46,0,4.11 1248:28.59,0,4.54 1259:29.83,0,4.85 1269:30.95,0,4.99 1280:32.19,0,4.98
pose rider position 1291:33.42,0,4.8 1301:34.54,0,4.49 1311:35.67,0,4.04 1321:36.79,0,3.46 1331:37.91,0,2.73 1341:39.03,0,1.87
pose rider position 1351:40.14,0,0.87 1358:40.92,0,0.08 1359:41.03,0,0 1368:41.35,0,0.37 1379:41.74,0,0.67 1390:42.13,0,0.8
pose rider position 1401:42.53,0,0.76 1412:42.92,0,0.55 1422:43.28,0,0.22 1427:43.46,0,0 1436:43.78,0,0.37 1447:44.17,0,0.67
pose rider position 1458:44.57,0,0.8 1469:44.97,0,0.76 1480:45.36,0,0.55 1490:45.72,0,0.22 1495:45.9,0,0 1504:46.22,0,0.37
pose rider position 1515:46.61,0,0.67 1526:47.01,0,0.8 1537:47.4,0,0.76 1548:47.8,0,0.55 1558:48.16,0,0.22 1563:48.34,0,0
pose rider position 1572:48.65,0,0.37 1583:49.05,0,0.67 1594:49.44,0,0.8 1605:49.84,0,0.76 1616:50.23,0,0.55 1626:50.59,0,0.22
pose rider position 1631:50.77,0,0 1640:51.08,0,0.37 1651:51.48,0,0.67 1662:51.87,0,0.8 1673:52.26,0,0.76 1684:52.66,0,0.55
pose rider position 1694:53.02,0,0.22 1699:53.19,0,0 1708:53.51,0,0.37 1719:53.9,0,0.67 1730:54.29,0,0.8 1741:54.68,0,0.76
pose rider position 1752:55.08,0,0.55 1762:55.43,0,0.22 1767:55.61,0,0 1776:55.92,0,0.37 1787:56.31,0,0.67 1798:56.71,0,0.8
pose rider position 1809:57.09,0,0.76 1820:57.48,0,0.55 1830:57.83,0,0.22 1835:58,0,0 1958:58,0,0 1968:58.55,-0.25,1.11
pose rider position 1978:59.08,-0.48,2.08 1988:59.62,-0.72,2.91 1997:60.1,-0.93,3.54 2007:60.63,-1.16,4.11 2017:61.16,-1.39,4.54
pose rider position 2028:61.74,-1.65,4.85 2038:62.27,-1.88,4.99 2049:62.85,-2.13,4.98 2060:63.43,-2.39,4.8 2070:63.96,-2.62,4.49
pose rider position 2080:64.49,-2.86,4.04 2090:65.01,-3.09,3.46 2100:65.54,-3.33,2.73 2110:66.07,-3.57,1.87 2120:66.59,-3.81,0.87
pose rider position 2127:66.96,-3.98,0.08 2128:67.01,-4,0 2138:67.55,-3.76,1.11 2148:68.08,-3.52,2.08 2158:68.61,-3.29,2.91
pose rider position 2161:68.77,-3.19,3.13 2171:69.3,-2.72,3.79 2182:69.87,-2.32,4.34 2192:70.39,-2.06,4.7 2202:70.9,-1.85,4.92
pose rider position 2212:71.42,-1.65,5 2221:71.89,-1.47,4.96 2232:72.45,-1.26,4.75 2242:72.97,-1.06,4.41 2252:73.49,-0.87,3.94
pose rider position 2263:74.05,-0.65,3.26 2274:74.62,-0.44,2.41 2285:75.19,-0.23,1.39 2295:75.71,-0.03,0.32 2297:75.81,0.01,0.08
pose rider position 2298:75.86,0.03,0 2421:75.86,0.03,0 2431:76.42,-0.11,1.11 2441:76.96,-0.25,2.08 2451:77.5,-0.39,2.91
pose rider position 2460:77.99,-0.51,3.54 2470:78.53,-0.65,4.11 2480:79.06,-0.8,4.54 2491:79.66,-0.95,4.85 2501:80.19,-1.1,4.99
pose rider position 2512:80.78,-1.26,4.98 2523:81.37,-1.42,4.8 2533:81.91,-1.56,4.49 2543:82.44,-1.7,4.04 2553:82.98,-1.84,3.46
pose rider position 2563:83.51,-1.98,2.73 2573:84.05,-2.12,1.87 2583:84.58,-2.26,0.87 2590:84.96,-2.35,0.08 2591:85.01,-2.36,0
pose rider position 2601:85.59,-2.21,1.11 2611:86.15,-2.07,2.08 2621:86.71,-1.93,2.91 2630:87.21,-1.8,3.54 2640:87.77,-1.66,4.11
pose rider position 2650:88.32,-1.52,4.54 2661:88.93,-1.36,4.85 2671:89.49,-1.23,4.99 2682:90.1,-1.07,4.98 2693:90.71,-0.92,4.8
pose rider position 2703:91.27,-0.78,4.49 2713:91.82,-0.64,4.04 2723:92.38,-0.51,3.46 2733:92.94,-0.37,2.73 2743:93.5,-0.24,1.87
pose rider position 2753:94.06,-0.1,0.87 2760:94.45,-0.01,0.08 2761:94.51,0.01,0 2770:94.75,0.27,0.37 2781:95.06,0.59,0.67
pose rider position 2792:95.37,0.92,0.8 2803:95.67,1.24,0.76 2814:95.98,1.57,0.55 2824:96.26,1.87,0.22 2829:96.4,2.01,0
pose rider position 2838:96.64,2.27,0.37 2849:96.95,2.6,0.67 2860:97.26,2.92,0.8 2871:97.56,3.25,0.76 2882:97.87,3.57,0.55
pose rider position 2892:98.15,3.87,0.22 2897:98.28,4.01,0 2906:98.53,4.27,0.37 2917:98.83,4.6,0.67 2928:99.14,4.92,0.8
pose rider position 2939:99.44,5.25,0.76 2950:99.74,5.57,0.55 2960:100.02,5.87,0.22 2965:100.16,6.01,0 2974:100.4,6.27,0.37
pose rider position 2985:100.7,6.6,0.67 2996:101,6.92,0.8 3007:101.3,7.25,0.76 3018:101.6,7.57,0.55 3028:101.87,7.86,0.22
pose rider position 3033:102.01,8.01,0 3156:102.01,8.01,0 3166:102.01,8.52,1.11 3176:102.01,9.01,2.08 3186:102.01,9.5,2.91
pose rider position 3195:102.01,9.94,3.54 3205:102.01,10.43,4.11 3215:102.01,10.92,4.54 3226:102.01,11.46,4.85 3236:102.01,11.95,4.99
pose rider position 3247:102.01,12.49,4.98 3258:102.01,13.02,4.8 3268:102.01,13.51,4.49 3278:102,14,4.04 3282:102,14.2,3.83
pose rider position 3283:102,14.25,3.81 3406:102,14.25,6.68 3412:102,14.5,7.52 3422:102,14.89,8.78 3432:102,15.29,9.9 3442:102,15.68,10.88
pose rider position 3452:102,16.07,11.72 3462:102,16.47,12.43 3473:102,16.9,13.04 3484:102,17.33,13.49 3494:102,17.72,13.75
pose rider position 3505:102,18.15,13.87 3516:102,18.58,13.83 3526:102,18.97,13.64 3537:102,19.4,13.28 3547:102,19.79,12.8
pose rider position 3557:102,20.18,12.18 3567:102,20.57,11.43 3578:102,20.99,10.44 3589:102,21.41,9.28 3591:102,21.49,9.05
pose rider position 3592:102,21.54,9 3601:101.94,21.91,9.37 3612:101.87,22.36,9.67 3623:101.8,22.81,9.8 3634:101.73,23.26,9.76
pose rider position 3645:101.66,23.72,9.55 3655:101.6,24.13,9.22 3660:101.56,24.33,9 3669:101.51,24.71,9.37 3680:101.44,25.16,9.67
pose rider position 3691:101.37,25.61,9.8 3702:101.3,26.06,9.76 3713:101.23,26.52,9.55 3723:101.16,26.93,9.22 3728:101.12,27.12,9
pose rider position 3737:100.81,27.2,9.37 3748:100.42,27.3,9.67 3759:100.04,27.4,9.8 3770:99.65,27.5,9.76 3781:99.26,27.6,9.55
pose rider position 3791:98.91,27.69,9.22 3796:98.73,27.74,9 3805:98.42,27.82,9.37 3816:98.03,27.92,9.67 3827:97.65,28.02,9.8
pose rider position 3838:97.26,28.12,9.76 3849:96.87,28.23,9.55 3859:96.52,28.32,9.22 3864:96.35,28.37,9 3873:96.04,28.45,9.37
pose rider position 3884:95.66,28.55,9.67 3895:95.27,28.66,9.8 3906:94.89,28.76,9.76 3917:94.51,28.86,9.55 3927:94.17,28.95,9.22
pose rider position 3932:94,29,9 4055:94,29,9 4065:93.5,29,10.11 4075:93.02,29,11.08 4085:92.53,29,11.91 4094:92.1,29,12.54
pose rider position 4104:91.61,29,13.11 4114:91.13,29,13.54 4125:90.6,29,13.85 4135:90.12,29,13.99 4146:89.59,29,13.98 4157:89.06,29,13.8
pose rider position 4167:88.58,29,13.49 4177:88.1,29,13.04 4187:87.62,29,12.46 4197:87.14,29,11.73 4207:86.66,29,10.87 4217:86.19,29,9.87
pose rider position 4224:85.85,29,9.08 4225:85.81,29,9 4260:86.97,29,9 4320:86.97,29,9 4420:83.64,29,9 4430:82.62,29,10.11
pose rider position 4440:81.64,29,11.08 4450:80.66,29,11.91 4459:79.77,29,12.54 4469:78.79,29,13.11 4479:77.81,29,13.54
pose rider position 4490:76.74,29,13.85 4500:75.76,29,13.99 4511:74.68,29,13.98 4522:73.6,29,13.8 4532:72.62,29,13.49 4542:71.64,29,13.04
pose rider position 4552:70.66,29,12.46 4562:69.69,29,11.73 4572:68.71,29,10.87 4582:67.74,29,9.87 4589:67.06,29,9.08 4590:66.96,29,9
pose rider position 4620:67.96,29,9 4680:67.96,29,9 4713:66.86,29,9 4723:65.83,29,10.11 4733:64.84,29,11.08 4743:63.85,29,11.91
pose rider position 4752:62.95,29,12.54 4762:61.96,29,13.11 4772:60.96,29,13.54 4783:59.87,29,13.85 4793:58.88,29,13.99
pose rider position 4804:57.79,29,13.98 4815:56.69,29,13.8 4825:55.7,29,13.49 4835:54.71,29,13.04 4845:53.72,29,12.46 4855:52.73,29,11.73
pose rider position 4865:51.74,29,10.87 4875:50.76,29,9.87 4882:50.07,29,9.08 4883:49.98,29,9 4892:49.65,29.04,9.37 4903:49.25,29.08,9.67
pose rider position 4914:48.84,29.12,9.8 4925:48.44,29.16,9.76 4936:48.03,29.2,9.55 4946:47.66,29.24,9.22 4951:47.48,29.26,9
pose rider position 4960:47.15,29.3,9.37 4971:46.74,29.34,9.67 4982:46.33,29.38,9.8 4993:45.93,29.42,9.76 5004:45.52,29.46,9.55
pose rider position 5014:45.15,29.5,9.22 5019:44.97,29.51,9 5028:44.64,29.55,9.37 5039:44.23,29.59,9.67 5050:43.83,29.63,9.8
pose rider position 5061:43.42,29.67,9.76 5072:43.02,29.71,9.55 5082:42.65,29.74,9.22 5087:42.47,29.76,9 5096:42.15,29.79,9.37
pose rider position 5107:41.74,29.83,9.67 5118:41.34,29.87,9.8 5129:40.94,29.91,9.76 5140:40.54,29.95,9.55 5150:40.17,29.99,9.22
pose rider position 5155:39.99,30,9 5278:39.99,30,9 5288:39.46,30.07,10.11 5298:38.94,30.13,11.08 5308:38.43,30.19,11.91
pose rider position 5317:37.96,30.25,12.54 5327:37.45,30.31,13.11 5337:36.93,30.38,13.54 5348:36.37,30.45,13.85 5358:35.86,30.51,13.99
pose rider position 5369:35.3,30.58,13.98 5380:34.73,30.65,13.8 5390:34.22,30.71,13.49 5400:33.71,30.77,13.04 5410:33.2,30.84,12.46
pose rider position 5420:32.69,30.9,11.73 5430:32.18,30.97,10.87 5433:32.02,31,10.58 5434:31.97,31.01,10.57 5442:31.43,31.22,11.62
pose rider position 5451:30.93,31.41,12.67 5461:30.5,31.57,13.71 5471:30.09,31.72,14.61 5480:29.73,31.86,15.3 5490:29.33,32.01,15.94
pose rider position 5500:28.92,32.16,16.44 5511:28.48,32.33,16.83 5522:28.04,32.49,17.05 5533:27.6,32.66,17.1 5544:27.15,32.82,16.98
pose rider position 5554:26.75,32.97,16.73 5565:26.31,33.14,16.29 5575:25.91,33.29,15.75 5586:25.47,33.45,14.99 5596:25.07,33.6,14.15
pose rider position 5606:24.67,33.75,13.18 5617:24.23,33.91,11.95 5623:23.99,34,11.22 5631:23.65,34.09,12.27 5642:23.18,34.2,13.54
pose rider position 5653:22.71,34.32,14.65 5663:22.28,34.42,15.5 5673:21.86,34.53,16.23 5684:21.39,34.65,16.86 5695:20.92,34.76,17.32
pose rider position 5706:20.45,34.88,17.62 5716:20.03,34.98,17.74 5726:19.6,35.09,17.72 5736:19.18,35.2,17.57 5747:18.71,35.31,17.24
pose rider position 5758:18.24,35.43,16.74 5768:17.81,35.53,16.14 5778:17.39,35.64,15.4 5787:17.01,35.73,14.62 5798:16.54,35.85,13.51
pose rider position 5808:16.12,35.96,12.35 5811:15.99,36,12 5821:15.34,36.07,12.89 5832:14.64,36.15,13.71 5843:13.93,36.23,14.36
pose rider position 5854:13.22,36.31,14.84 5865:12.51,36.39,15.15 5875:11.87,36.47,15.29 5886:11.16,36.55,15.28 5896:10.52,36.62,15.12
pose rider position 5906:9.87,36.69,14.83 5916:9.23,36.76,14.4 5927:8.52,36.83,13.77 5938:7.82,36.91,12.96 5946:7.3,36.97,12.27
pose rider meter 0:0 522:0 619:1 626:1 627:0 1085:0 1182:1 1189:1 1190:0 1854:0 1951:1 1958:1 1959:0 2024:0 2121:1 2127:1
pose rider meter 2128:0 2317:0 2414:1 2421:1 2422:0 2487:0 2584:1 2590:1 2591:0 3052:0 3149:1 3156:1 3157:0 3302:0 3399:1
pose rider meter 3406:1 3407:0 3951:0 4048:1 4055:1 4056:0 4316:0 4413:1 4420:1 4421:0 4609:0 4706:1 4713:1 4714:0 5174:0
pose rider meter 5271:1 5278:1 5279:0 5330:0 5427:1 5433:1 5434:0 5519:0 5616:1 5622:1 5623:0 5744:0 5810:0.69 5811:0
pose rider standing 0:0 340:0 341:1 626:1 627:0 795:0 796:1 1189:1 1190:0 1834:0 1835:1 1958:1 1959:0 2297:0 2298:1 2421:1
pose rider standing 2422:0 3032:0 3033:1 3156:1 3157:0 3282:0 3283:1 3406:1 3407:0 3931:0 3932:1 4055:1 4056:0 4224:0 4225:1
pose rider standing 4420:1 4421:0 4589:0 4590:1 4713:1 4714:0 5154:0 5155:1 5278:1 5279:0
pose mover:0 offset 0:0,0,0 420:17,0,0 540:17,0,0 960:0,0,0 1080:0,0,0 1500:17,0,0 1620:17,0,0 2040:0,0,0 2160:0,0,0 2580:17,0,0
pose mover:0 offset 2700:17,0,0 3120:0,0,0 3240:0,0,0 3660:17,0,0 3780:17,0,0 4200:0,0,0 4320:0,0,0 4740:17,0,0 4860:17,0,0
pose mover:0 offset 5280:0,0,0 5400:0,0,0 5820:17,0,0 5940:17,0,0 5946:16.76,0,0
pose mover:1 offset 0:0,0,0 300:0,8,0 360:0,8,0 660:0,0,0 720:0,0,0 1020:0,8,0 1080:0,8,0 1380:0,0,0 1440:0,0,0 1740:0,8,0
pose mover:1 offset 1800:0,8,0 2100:0,0,0 2160:0,0,0 2460:0,8,0 2520:0,8,0 2820:0,0,0 2880:0,0,0 3180:0,8,0 3240:0,8,0 3540:0,0,0
pose mover:1 offset 3600:0,0,0 3900:0,8,0 3960:0,8,0 4260:0,0,0 4320:0,0,0 4620:0,8,0 4680:0,8,0 4980:0,0,0 5040:0,0,0 5340:0,8,0
pose mover:1 offset 5400:0,8,0 5700:0,0,0 5760:0,0,0 5946:0,4.96,0
pose mover:2 offset 0:0,0,0 240:0,-8,0 300:0,-8,0 540:0,0,0 600:0,0,0 840:0,-8,0 900:0,-8,0 1140:0,0,0 1200:0,0,0 1440:0,-8,0
pose mover:2 offset 1500:0,-8,0 1740:0,0,0 1800:0,0,0 2040:0,-8,0 2100:0,-8,0 2340:0,0,0 2400:0,0,0 2640:0,-8,0 2700:0,-8,0
pose mover:2 offset 2940:0,0,0 3000:0,0,0 3240:0,-8,0 3300:0,-8,0 3540:0,0,0 3600:0,0,0 3840:0,-8,0 3900:0,-8,0 4140:0,0,0
pose mover:2 offset 4200:0,0,0 4440:0,-8,0 4500:0,-8,0 4740:0,0,0 4800:0,0,0 5040:0,-8,0 5100:0,-8,0 5340:0,0,0 5400:0,0,0
pose mover:2 offset 5640:0,-8,0 5700:0,-8,0 5940:0,0,0
pose mover:3 offset 0:0,0,0 300:0,0,7 390:0,0,7 690:0,0,0 780:0,0,0 1080:0,0,7 1170:0,0,7 1470:0,0,0 1560:0,0,0 1860:0,0,7
pose mover:3 offset 1950:0,0,7 2250:0,0,0 2340:0,0,0 2640:0,0,7 2730:0,0,7 3030:0,0,0 3120:0,0,0 3420:0,0,7 3510:0,0,7 3810:0,0,0
pose mover:3 offset 3900:0,0,0 4200:0,0,7 4290:0,0,7 4590:0,0,0 4680:0,0,0 4980:0,0,7 5070:0,0,7 5370:0,0,0 5460:0,0,0 5760:0,0,7
pose mover:3 offset 5850:0,0,7 5946:0,0,4.76
pose mover:4 offset 0:0,0,0 300:-10,0,0 360:-10,0,0 660:0,0,0 720:0,0,0 1020:-10,0,0 1080:-10,0,0 1380:0,0,0 1440:0,0,0
pose mover:4 offset 1740:-10,0,0 1800:-10,0,0 2100:0,0,0 2160:0,0,0 2460:-10,0,0 2520:-10,0,0 2820:0,0,0 2880:0,0,0 3180:-10,0,0
pose mover:4 offset 3240:-10,0,0 3540:0,0,0 3600:0,0,0 3900:-10,0,0 3960:-10,0,0 4260:0,0,0 4320:0,0,0 4620:-10,0,0 4680:-10,0,0
pose mover:4 offset 4980:0,0,0 5040:0,0,0 5340:-10,0,0 5400:-10,0,0 5700:0,0,0 5760:0,0,0 5946:-6.2,0,0
pose mover:5 offset 0:0,0,0 300:10,0,0 360:10,0,0 660:0,0,0 720:0,0,0 1020:10,0,0 1080:10,0,0 1380:0,0,0 1440:0,0,0 1740:10,0,0
pose mover:5 offset 1800:10,0,0 2100:0,0,0 2160:0,0,0 2460:10,0,0 2520:10,0,0 2820:0,0,0 2880:0,0,0 3180:10,0,0 3240:10,0,0
pose mover:5 offset 3540:0,0,0 3600:0,0,0 3900:10,0,0 3960:10,0,0 4260:0,0,0 4320:0,0,0 4620:10,0,0 4680:10,0,0 4980:0,0,0
pose mover:5 offset 5040:0,0,0 5340:10,0,0 5400:10,0,0 5700:0,0,0 5760:0,0,0 5946:6.2,0,0
pose mover:6 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:6 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:6 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:6 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:6 offset 4981:0,0,3 5040:0,0,3 5221:0,0,0 5280:0,0,0 5461:0,0,3 5520:0,0,3 5701:0,0,0 5760:0,0,0 5941:0,0,3
pose mover:7 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:7 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:7 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:7 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:7 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3 5040:0,0,-3 5221:0,0,0 5280:0,0,0 5461:0,0,-3
pose mover:7 offset 5520:0,0,-3 5701:0,0,0 5760:0,0,0 5941:0,0,-3
check all 0 ?-jk-@ObFkFWQcDNzXzeN/urdk+MtNpT-h@.X%DzhzbMwFM%R&fFe&PIT+$P?Ul%XZ/dyrbQn;Fg%HEqux@hhGuaV.?qbflnjtuI!%??TnN@EkPyYlSXA/f%
check all 40 ;+v+f@VbTtSL%Om*J?Gt@!E.wId*OxnffW!+@RWVb+Mg.eTREoKx-p*%li-Wi-%zYSDuyUUPE*P+Muddi-WN?fpb!KNgn@cHYhX/IkjMKUJ!@bPTdKg-W&F.
check all 80 OA/GYPk;GDJWs/mtPeVY+@JIciJwLk!DrQW*xfLZLaLRYLGFD*yYQHW&@GT*sz@di?;NYv&wfx%*VBFBqFwYDvLqoP!LzyOU/Ue%cFeiMEsFiDFEFbiw$Gqt
check all 120 GWcE?SZhHCNfb$+&guqWd&foH-PFmEQXYKC&.UjNLFyqqOjH*l+;rBBcMgAEqfLeH/pwbbNrxFIfkyEwfFfM?Frm$@aisWlGpICWDgDcruWyZ/I*?mGqkDyC
check all 160 /Tv@niJEqNwK!gUCNhhrugAFIPhYJhGQPMmQLknirIZodL;nUxAZ-E*UEnEMyfkLJ.DFnzRb.!SoMvUuWpCnrc+wrj%gpD-Cwb&Ul-S+qwYJWKbfIWBi!HtS
check all 200 .XUO-UEr%vJ&%UvMaVhbCXPObRRszhKcPi/QTLSqY-VM@qgUD@aHgc@/q&ZQtjdAU$ObpwcYsnsvWdjGLyyW!bZTpgGSXhrFEmFtX*GigTlgqwXg?EoI%iyR
check all 240 WCYdPAVdyEYyx/-GA&nAOORb%$Due!*XOP-j&&gOmJmHbA?vjsi@HmA$bFUJkn*OY;*RMhoWt!ya.IHNvFe@?vSwhgnESCVXmKK$i@zLAIeYHWly;xm-L;tN
check all 280 K.pQhzJQRtcWBMj;JPFwoo.mbVXdtgDiGKvZdlT&RjDi!HfyIbICpCgYkFTr$RkAtX$p+SPn-@Xg?R+Jz?iShQrZr;DM*RiDz*pY-GnI*/KA@ZtPEW*wv+MN
check all 320 AoUMKsvJdOo.VXaWTrjyWpKg$C$rlryyrXFAOEToSKsKa$w!%CsiGLUigMD!WNNeqDXorU/fS&?;jNWufdlqGxgMI*f;pqfaQy@BvxOOU-/YCDLDXrIfyCz-
check all 360 w&wdQFTp+qvM@shr%&!qzl;/s!i!e&.hQtnlxbuFd/cqlP+-VtHMA-LUFY*/fdFxsNJo$grsvKf&k-QtiDL-VSdxzgTCVkvydWZ/Wy?FuM-x.-;RiBYkH$ny
check all 400 ULpk$G@LMlxu!Aeh@LuoXDXoTY?YNh**m;*&U;QYwFOhyXEeqxf!V*%yXOV!vP-lknQJT?rtA?VxZXnMfmyu*!ppE$hCvu?J?&ALfLBbKo-oQC$n;kXt@Tbx
check all 440 .BYJXwOMLaBhF&QMB!RjTx;VxU/%W/gONrzmvW&nhAjM@b.Bbw+Y-bH+.l.nE?LKpBzbtRqDy-NaK/$.tx-hdWCgVB?gZo?oDfaUmJo*naTa+rywEWayVV;a
check all 480 tTJUnuOfgQHD!JHuGiAJ%*+Int.m+FxDM.Pzz?gwxdldG$K!S%SZoazpkhZvkz+Ow?dewXSlhMLoTQcbt$XhoooGJncBxdCWEu+nbKpELQh%GTevTwvaDmnK
check all 520 mNc;.&eOJ$irKQHntES.**w*GuOxwbN/Dk*yinRWaPEjYJOr--Goyy&&.mviZZDOS?eI?BBrs-JgQAXm.Ejy+I@FUpsLtKmp?lwwJY;yd/N-L*ba!nKwJQuZ
check all 560 Z%bj/a@iXyk;WHABSjQ!eiV!uu?Avj/BY$JSM*yoepdIky%bi+JboOCW?F@zVQ?N*VV;o;&hHfV*/bhFNPsm;pxPTP@IOuzm?;hmu?G!n!Tj*ww@nGCN++wm
check all 600 R+GdVhKSrUkm*BaJ!kDf.fo?BAd+LHWBwvlXmOMAODPafC@SkZRPrmX&dfQ$;Osiq./st?w;Dkwmy$@!AM&hJI!lW+E?OFZw/?IBuodNcTbo?rXjtUkXANZL
check all 640 rt/%rq/VOtZyjFYPsWT!iVV.Pd?tjXP/hYfdaGaY;@agnu.nYr&@wVHi%hLZJX&!QjM;GPN%Kjmclbq;OPTL%NfCvAAZ%fEDm.eGe;NnQ%ZbdQjwV%ClxVK*
check all 680 VJpP?KEQ/HatD&*WuD!k&HfS*!XiLVpDlnfRFKDNpH;-FiatK%nRknwzhows+DOdLfkaiuBYLjMVTW@WxXqZxUOtPNCTDzd;&Is$b?eaFDHppncC%j@ebc;c
check all 720 UHmFHZeV/&w!&EkwEINQKw/R@.-GdSPajzvaLdIe+QmIYANedsiYm;-PL!*Zdl/gnFG-QEBRrAZkKs!$I+-WC@UqW+Vwq&eHs&cmMUSB*&VhFE-ogbVQUYBD
check all 760 ltb*htVOKy*un$wA;GBVyxOE@vhSVaaQef+VJHgkGE@rYsgVdGeb;PHRnyBMaJ*cCm@YF;MplzMmXCTpSIw%*j?z/*gs--tP.XUdpB?;Tdp&dsIW?TpUnaWN
check all 800 f-Zp$.H;YHqN.w!M*yBxfh;X.LCtE;LsEl.xPkXFc%*??XNdC;*prkcSyvBg+Y-+iJPLKekwQKcMVJXWJCJheYJ$dhlsQNMwt+awtthdd?OPj.jvoMZhXoDj
check all 840 tRV+Mzw!ZKBaAMn+EnyWunUUWSR*mLC$on*NbBb+tQkRRmfB$ejKu.lMppOmnhIbNXIdlJ%eGRNIOGn%gttM.UoH/bbuZhupEf*oYxJbRa.$ZR%zCoOQzVtY
check all 880 eUyN?;VgNZK?MJpbIHjwwnHUxXWwKH!IJrsm*HDqCU&YlKObAcgyT.ojo?vgbEoIX&tDiDQe!;$qSVm;+OFFwXZvSCl;j;JQdnDOcNi$WBGZ/c$%;EfnFWpV
check all 920 KvCGAvKbbjFYWMKU?HZnPMtHu%dMqWC.;En&WdzcSLaaACxuTOcUQzdf?l!vZ-omzcq%nCVq*E/Face+x@C@OkTHUf&AHEmlDhrU+ewJ$Hj?ce%OLbCReqIl
check all 960 Fgs&tSBMjIwaDPH+C+x!MNqYqQJ+NQw&I/hshUFYELI!/p;U!rVzbvl$kKxuZGYmfWlCcUhow@uXB*f*usSJYx-&vw;Ah!la*xp-lKbEFpv!VyI+DOfrndr%
check all 1000 x@NSbqNTLwxf.EZQl.!cvhh?TXmrpJ*LlBG*Rd$RjyT+ndu%NEBn+XefMMWHKdZTjGH+bOUOGprfBkR$BwLo$-*ilLub-SVM?WgmBRLaAc/r+PfHSbLtJ*ME
check all 1040 cvIf;-AgMP$zgmDYbEZzpRgBUass;zfcHobT&RPzrFkoC.$p/?rVj+$uPrmUOY@OCoEZcKR-rOsqbxrcY+ZQDze-$g*/!GDwd-MqK?YCk%*tHqGeWIRYb+-X
check all 1080 aUBQJJdpK@&iHf%KK+KrSmjQ/r*eGVnttXRMYWzlga.CmlWhak?CyaQgxdPY*fwCMV@Eegr.MPggJs/cH/ZO*r!L&ioUBA$Nrmx*+%qvXQoByzldjYptlSm*
check all 1120 MwIAOOqkw-yzhobkuBgbzTGqNZ&feFsVX*l;@@OVqAIRM+TuWg%UdIyLMr-VwK+u;kMYJ;iqgGGmdJMXJm*c%XxV%//!*akhWpIPOkP@acTwEtKW-XStrkEb
check all 1160 Vk&NZ-*q.X*;UcGCtJFkg-YSxEd+fLU+@g.tDKAt?g$L+G.VDdXWyizcQjNbfETnnskpHYY;Wh-H@;LUXoxuqEoqqvH?jILwTONgVpnJA-VPPhormpUpuw+e
check all 1200 bUkF&*Bn*owmhvoljuJWUA&MpTyZduocyd;w.xupQSZ+MgMXEurnObPeFqCSL/adQwXxoE+kvMBNWH*kLPlScoOwlfOb.XtVlV@oq;hPS$rmOAa!F-/BjY!*
check all 1240 +D/kQHwzt&KahNR%G!+pYIl/PP&h*gucvDQBywcSWsBc@U&+B&*LfLnPphZqYTxZYwba;GGIOp.YH+Lxpu$r*wLyq/QodYUgbDgPVa$KnlD!XNlySuiGJk!!
check all 1280 *rjI%Mv%ajI?kKsvvqG!PpfmLmkF!G+CwDFvdWIX;e/gTZo$tSULcrVmfBUPSRyeYe;W++PbydHs$Pz*ZvylEj$UEtwEBzJLedOuTbqK;W@hlMCC*ptchqfx
check all 1320 IrC%gtqWWreg.n.Y+LuqcLCMdJHJzktGkbgnPtURBNQVHC;/ZzVrUo?K&KJnlMY?CAkGJCATatpXKm!!InpEPqQy+kF;Kk?w!WMPYmLI!*Tw!+uTzyO?QRwZ
check all 1360 FKxtTWhMzsdUMICP!uz/QDIpgD$lQr.nq;!R$!txbHcUzZWzdnFyjNrXMTUH$dJtv-l!vtw*YndlUFpfS/OB.OAVJcAL?TWimdB*$AUmzqoSKWh%zW/%aZpE
check all 1400 *sBydqAQOIJKaV+qRdMNUj+FH%*gJvGW&QryqUa*bw*@GNqQCJ!h;&QYKoVKpYdTuI/XVobFqB-.NEBQblpS*IEK&+Fa/zrVVv$lS-VXuzh@RDUmocvmcTfO
check all 1440 /VPx+I?qiYeEVvrw*bKvIVbLBlXlyyTyXq$cIa@+hviz*d!OEacbcjCzrE%tA$eRLVxyBXtUatH%zaaByhuly?GO;gZEjVGl.RJcYkCg&-XtJ$XsFdWBaRNe
check all 1480 e%Sf./K.uPfCB@LrEJMB/Kex;ARI;zgD%ksig;Oo;ZQbBoLc//bqEGSKCG-lj*IelBdM&yKwipbDTFg/oi+FoTD*oIaE;rbbo$*JKcCv.ouRO/g%PqIgn-qN
check all 1520 VmwTxwZbmJ&pUZ@rELyJAOlpeme$vgGPE%pAboYeoW%OUi-BKhXkiwEMBczGPcHH*vRImGWekcPZVtX;rSVMxW!ti%saaiqBTXOeHsasbXomBA-XDr&G$piH
check all 1560 akcBA*BF$%cRkNm!HWdSUj.YC?$DJNA!W;JmtztBMndlrZ/WhHRMvAkiKt?ewEaB-deci%AQGw/ktREJ-+urp/+R%Rn;Kj&viRgXlsgB*jEymRUsmcYkoNh&
check all 1600 $F-zk;jnweufkKhaeh!QzW.HkgSnXftpppTGv%c+oOVIc+!dTkJCJag%TtdgmOPUr&u$BSHjEhZzQ.*ZQon*@tYAs.P*mifWaSdHMGfJ!/KgZKQYwqxQWmIy
check all 1640 qxKOergLn;.EzCx+ibFa/i%M%d!KJk$dF$&WwboacMN.ICmbfOdm!YmBOG&@qfjpBjuDDi@H/W;ytuToS*%K$GwowXrtJQ&XK&piq&E$arXI;DSo/IjWwJzK
check all 1680 LZXd*KVB%GZXe%GX$PEivdY%Y;irnhPTk;$HDj!UN$ylDzDiWMt.FALeGAd$tMJdGjB@QqxxJBttzjgNaBZ-tGrYp-Lnd?zxq$vdnB@-lwkcr!sFMcCYoPEc
check all 1720 EuW$/%f;/covrbR.QoZUZ!i-c;BRU.+.lK*Qp&jkfjnmiEXjCajJipw-E$puS%BQjaVto$LQRbz.nUvARS/DkzLXedxZSd;*FtwiIYYeCqvd?jxRqvZf*KM!
check all 1760 N?NzaRNL/eGDTyULu.Ly;*UCm+wpn?zQi;Z?%V@GEaX$SuP!gnLHteHfZtL-ayS@fjmatSRyd$SDWgHmKyAaWnWSYTEHgrsBQc+oz%VWDJ*TdJLb%fhUo+&m
check all 1800 YprcGw@t&/pi;%O&YVnDHIrgywFkJ;;*G@bUaBNDHb-PiVN;R!qkKH-$q@++S.ocPdhvl@ecTacCRra$CdBFuoeCyT$X%yZOVzYLBFODG*QacR%?*bhusozN
check all 1840 VosHgjqH$hFLKCXqrgJKiRte*yanlgIjEhScjPbDPKxPCFRF%WVB*gSAFauyZYmKYHMretf/ycTFLow&dyZ?Yhtz.oYd;S@!@q?O.qbPKAcXaE+SR.;?AhRh
check all 1880 fST/ecGqHxM$JskRMMye?uN%qpwstTetPVdg?sKcB%EiAEZbqzZIBJ;.f?Q+PLjS;!JrEZGswdIr?/gxxIQ&BftmyZ?MeQx%CkJrQASvwothM*z%vvBQX*s;
check all 1920 n%PA$qWZSGTNUUKEpTwrJGSxy+D/L/ocFjsJBl.Va@B&RalIaz!.c!-AabYM?Gm?pQqacAU;JW@%ThfjFynL$yucTCRsi*FjjoogxT%.!%tLzHEbUoOQj+zg
check all 1960 k%g/OflLiQVM-AXC;@Ac.XDOq.;w!xfRcI?COs*tfTQKDM;C+A!bAEBTFHIOQPtpK-J*Z@VKpYukv?FTB*hc.JZmhp$Esf*w%!U-XuR!IOr+?N&kIAPd%ZvV
check all 2000 irFdwMz*yXQWf!!TulYgBUzA?.s;V/LhqWAeBppzRnK$o$i%y?xTH;t;pVxKWXyJ.J+oxnbTn*pOS;Ewk%khQm+uTJF-Y&N?bK;SHN*Is%@RI$wyni$CNnfN
check all 2040 NtUAu/BK&MROKqSC%Nilnj+pUJTdhAQNA-!FLLXKWqIdahzrMJOZ&zn*F%lipGuZ$tkbp$kHViIkKuanFMzrvoVJYMxiBoA%PncPAOlwKH$Ak@fFNf/e?*XA
check all 2080 hXXv.oJmzk*uPQhwxhIJ*/TJEGiYoFeBlgfa%G%uTh$N-+Bkdf%%zsbwHp/Yxom%uiPjvgx.Kapsb&c*zSdyvk&cL!RS?q$v%?b?Ojsis@YxzxGmhPAomTIz
check all 2120 +&+xjIRax@qYjkdTt@ZfXAOSUjkGjcU?kdDNJv?yTuvh;*x$?osMui;GazdMfYLWKjGi-KzY&fV*GRotAHlSyHn!hFdLFl$SHrbf;T$bIhPwbe+fAVNRtiWg
check all 2160 ZVcTEQBKswzpRTveLBrPV%GxaMRwNX%sXlF.DdN%FHSKfX;$JMTk.nTx$aUanzMPOJaYZ$Rgy!VnhO*hNqhWgkZkWjE&N.@pzNgxMfEEqb+/sDEdz!%hS/&m
check all 2200 fXtWW-%ylzpy%*rioqNm%-WWGDRpDFrDJvUNn$@twiPxhjykE&fHaOiNOEJNZ*I&.$NefrthZkA&eg+-kBYUY$kWs!SUq*ki?OFrQdt-zxr$AGBcsuoXXnau
check all 2240 iZqCS$H$aMVGkwowJpvCiE*czQNzHd.MqxZjrENuW+!VkfBOP.U!LTTA/ceJc-yUCMDDkMWlAv;yJv.Ek!+ftGirxSefnxqIJWte@TYw-BdH&!?uOjOjceSj
check all 2280 gsd!T!;en?ZD-E+rcJfPbRg/UVEZ@mwn&fe!y-crVRkoMD&QC+ym$?KqcC@PT+$oOMxKrx!UDNKKoU?SRFsbZHMNEIR!RG@falQ;DLpcExcrZ%kE%KJN;sZM
check all 2320 WIZiN-$ZLyzZFlOK?.BGhp-%!xjGCXad@*jeOKDfVCAeuklaIjAtCWGEjDbDuuQ+r;MIoSzxQnxAtzprY*zt;xMOzhQ$GJn/?y*UbXss@*+r%GcihnjrLNif
check all 2360 aoy*leL*FU?/Ivq/&VWpiRPWX$N;ijM-EQ$yACNdN+NBLhk@eSQihHqKM-KuOfyX*-yMR@XClsHjaHIOs-a?LpfysuJRTCJVBOs-ZZyBRAxoSAsys+?Jbl@@
check all 2400 Vo!PKsNmKNab+g?kEtai@bnwd-?CN*$P&ZPGeDqeXq!yUS-tNAdqf;*nd;%?tw%kOl;XWTWh&ntMzASfFpSbESz/bi&vJhIGvi*!?amU$kE;ZXghKpg-F+hy
check all 2440 .mpJxzOGJSXe;Ef;Yywe/pnucmVuRTuj&pVpOfz+UzZvLFd.k+ShNs@ik%?&?oO.y?Mf-q@QEcBNBUvhDhT.qgabgWMQzNSexHkHiFQFPerlbxnrpAJhdut?
check all 2480 y*Z*E?cLykbiqVpkmmh@JaIrcdOOXSSHn%B-RN.Uxd?cLGT*$oEjjz@$j&;d&y?w;%-yFBTKDj%--%KeRE%S!uVZnbelc*mKTvKetEC+hlxHjo%BGLQKdUhw
check all 2520 jzmqTcEpNRce+veh.ZgCeZr.oKBYj?S$GnWNhfOla*wKcPJj@I;wzqHcQ%Lj%YqN.FoQRedZzm/bIFGnXzZxGS$tWhdxtg!OmLlwmh/HuCQ.?+j%G@NnAhTb
check all 2560 nhSflnuhSUt;BV*Wn!&*K?D/c$OmgK$+bfTJBCm!YwRqMZQNOLLnO+DEebRRgtQ+hhjSM?MgDomAosEVg+@$WBx!YdTrJNt.qMvOfZMEt$XxCbMQvnUwGwEX
check all 2600 MUgaV-bwHKjFtaluUvPFaMTz;LrC@?uKiOaBvViTLJvfB&UvZGWATVCZ&-yg!pekdMjjKlQGEsK!y&dxV!/NWoPES/lRGlIrRrDwr*mTnvkS*Q$mBVlRrhA?
check all 2640 +phWolrjr!QJeNxFHrPOYKtrLI%aE.knecg%kJ*msjfv-MEfSvMUXvB-m+@;wp?PCHa-n*jm?zGzO@L?J*PhRCjRhtdqvnWkeNBJWZJOCFyEWxw+%El*bcNe
check all 2680 wyAdDiKqBjksfpepWmnh//a;pRlgi/@yZ+N+@OHxTMG;@gk%dFQ!zQVQeF?wHHIXQj.CFUfQ.suDLN.GowpphFDC@ZH@g%%c*ijz$BrJVGbUWdZMgW;&HsEX
check all 2720 g;cyXaoYCjj?+iqK-psxsczoDItRMVKfoiRD%$StzLsSseeYhaMCClPJi*;?nGNe%kjhKP?;BzhGnmk&DIuBZPeG?oO/-IF*jZhtsFb%ldQz@eTB@kJuEBF&
check all 2760 !N;RqvZl?-**A.cL;bcrfW%KhjJDXBZB!j$K$FX*dXAM%wmJvnurrQJAOrgyhEtkB?X&hid?ywVxv@ojI$Ql;Lcv+UvpKs.aQ&WZaoaYNNViHurlf?cTUz$K
check all 2800 aK-j-bbElZLZsvU?edRLZ*TAM.NaKqR.jgHn$A*HrMvhUQke$WQNrTwCqh**OWxuW$TdoYta%@zSqurRK+TL/KvLV-*wAa-S++NQPrD$&LcXVIqb%PFxuSpP
check all 2840 y/jdoHB/F@exN/$gAXLnT&QAf%KG+-DXVqNCNsVN.+YlYkRUlKlY;iELgF/X$SL;Ws?MQgElPbP?AnMc$$yqpUX?cmxpRbiIhozqnPC%BBHQnVuR+Jk-bnnC
check all 2880 urtqfqXukTNC@?tmrGxonhgnaOMDNrKeAwaZKv*uT%OLZ&hAx@lzekwhYJptClOszyeRYpwcHHYTRKGH?rJyHAIBCTtcGPyGqo$!cpwFO&HDNMc+aaEOBngt
check all 2920 CRDcNo$txuiAvIc.HN!QsdmFvIbGKgUAfh%VIYWrQYrEILLtxu$$wlYOhckoUGWdwtHjkCv%h?Px/rzngXiIcXWA-Tqo;X@Fv&eq&xOvRRYJYFd-JsfHCXTP
check all 2960 jN/rW!MF&.k+I!lYijmjfLxjUeAO?xxcPmYFNCRz?yXCkd$EmOVmUNKtUSZJCjE!Iw%uYvwZAlODDj@hjtsetSDtKX@UspqfC*r.lsC;ZRp$P*HsIDaYC$T;
check all 3000 BY;Q%YrOaja*FyZnGj/wcrkkrS&!%YQ?WupgnsBAFqclangx-a!vsnCqacStPP!lTIetwBhpJ!a-GDuKmp?A+/dvhJkrXUq&oiNDx&da*-@z@@MBNBfliOzF
check all 3040 eOtQg!Xf?SCWEw.CqUByXG;ZUk?Qz-FFQ/I/NNYvJ.u!yIzvFUsumNhAewMRBmLherHYUk@MeuHAAc@hp+RbB.RHA$tZwMyD;DGyDdLT$*QkNfCgDaRL*&Ij
check all 3080 @eRiKXOwpRq@nt%CirT?Go+DevgiKWqu;SM*CFCn%hObt-RnNMNoGT-Y/KsIXPEOn$zbFuSf?sB-FAaKCb*dWbfN*qcdx+Yw/OrPsfluUg*i@uZtGFQUeSpR
check all 3120 FQTJofw+atTm/W;ZMuVYLdkgmp%+hdGUB.Kw.lpYA!D*HEzRcp&eJBh-cMiFZ?GIzYTj&u$B@KViknK?WJ.zDHHYEeGZtoYRxps+A@OZjrrTrBQcHodvZpu.
check all 3160 nFRnSUERuNApDf*Sg!ZYyoOdr+Wo/AhYR%!GqVLsoVNJr*elnJV*/yev-zJUo!!m%wJxNASvI.TXJDFi?rH%*grXUsal!axfFkwYGRfPZj@pB*vkNWVXWG.m
check all 3200 $+-sv!G/vXoyAbdKJDurnhnQsgpiCScFhIuRXuPmKa&NPboyJU+y*c.xTUV%*HgqrQ.q/AwqhdgemREPVUKogOynyMg.Fjxb?+vZDOB@@s&tttR!MSQKAJ+C
check all 3240 VBKc$jD;kIdYBDD@/%dkLBQY$t/+LmPX$OpCwur?au;hPqh?a@%eRC*cpcp?iYW-$jcMWzpuTVT/PhlNaonY/gwj-spurKF$TGZgtjugK!?j/Zf-XILZXP;D
check all 3280 Un+-;J+dvrYVJvKNZnQmLOEijaHuPY-oX?JlPhT&EiwxGtGloqNvAxU;UrcBzDH*cUiZH&bJxRRaRYyXpLEVU!eTpEPkw$LdJJjDFiOGbNSyiue.pXbKAbuF
check all 3320 WWTgH/Q;yhsxnyTClirbMS-Jp/vLT/-%FfwiY*Vzlq+UR?@frfmnirpcklaq/rVrsw-dN+aLveCpfr+uiaqvGBYLhjfXifrVNQRHU;ywpi.ZuJpRw/weduiO
check all 3360 ORe.?&Sx-YlL$nLoApz+L?E*JtFHjYn/Grtdx&-Y%r..bBX*ujxNxz+TFgJy;tGYCXKLpcufo;OdHx/IGYsBR@pNdRtNgulgXqPL&qa!wpnoq?D%%u/k@jK&
check all 3400 Ri*frXwNhvDb@A@FolmKy*c?/?b&ZSPjUp.KeMYMvCUO+Lb&&&%$yxvn+PgqEfMQc/AQBgdKWP!TT@Ct-qYqbdodWuTcs.tmdjWkVRRCq&e!c.DilYgjNKfW
check all 3440 +?SvWVtPqOKxwLni?lpcTN+uMSjX-o.*Vl*rJl!VnCmk@InS&TTwrHzLdkBYjZEw&FF-jGhFLTOzqN?FYsCchl%ftZDsZPHYpHKRd?;/dJRuRTEGYVJ&ZanX
check all 3480 TvSGiHSayVNKYFX$$Aug$mxQ?UZVjZHd$pLyA;vgmeAf%Fe-.%nxuL@gj!uCjdzDoZiU*Xyh%d/VxSuotWMWgsAbXAUKxnHY&IGeiBwKv-CWr!proB%kZCUQ
check all 3520 JQRZ;T.AbFmYxK$e*KkkFZm/&@.Emx;VH+x;XblYV/j+OAuISSgnGt&!ZxZAxMAvXWpPWD/PjLxkQ.?$@-iTCDQPZzlnNLNELc%.XxNi+u@ILrLfiVNw?xoY
check all 3560 B++bBBo.XBztNEfef.kHBWkx.;+V@MkEhvmc+qmf%ECZAoLSG-nBQCiV$BFxbrAsDojheyExxtUpvuo@OLYLtB$&AWthEMCvAYNIKOJZjKDgBcEOpXEG?M?D
check all 3600 UWJFRtcOS&IViF$R&@Ww-XzWc.GMPy?RNV?SB$hxJpsgk.dpcVLm.rlCpDfrGoVv%VTC$CIxrNUbB!XjYqufTbLBr?CbB***v?oO+/RIzyt%?$/$/N$FnTRU
check all 3640 &tjm@qEa*w?Yj@jODOxk/%cO$xYi*he@L*p+y!q!.KxG&PHmUaQrYhqDG;hYasQcZqBSyPvL/tclb.qgphsXC+fTLxDLZjdHqJF-JbSQmO%tofhy!QbWiKDH
check all 3680 f&bXtvMKLM$irmITlQVuLYyGimeVn;yMTPNfseDIL&Tq@UrYopl!VGekZcN$jqy!Jy*YFZrBPwYKjRn$DNXLU/uvz?BQpL-aLr$b*%R@p@nw&Tce!+e-qnZm
check all 3720 %i;eZ@SSsy?-tMckJIn%sGNW/&Wn&T&?O%/%ujwdd?KjY@LLMwP!RelafRyv%c;E/xl.IyH;qzZEmiXE;--m/jNkiGTS!ZZno-aMiHYPffFwFlz-hDIDK!@T
check all 3760 D-/!iOawHfY&xNRGVfgYGlhoJwQogKw@jZyy/PIZ*MdEE&xdfofN@-f!zc%Q;s+Tot!+ktQptmlLXKWBnhMyaK;wUyHd%yun;szCwE*?%pKw??m/b?oR?YZm
check all 3800 EvNKKQOVzAFpXiQ?libHrIqSExaqkjRLU+xnkwCWFIS@BGnniryVBA*Cblh.pTzs+KPclRYLSZqE/ZTtiZEAXuY;%h;;cXPfZLvdMJj-zSyDYXdB&NMLdRll
check all 3840 PPofV-!n-H?I$agfopNW@khVCVvk&prqri@iosks+QSscy;sCdXsiTrpbVmhGhAVkj&uEhnEi@+femQaEIeQSWe.QfUtQ&pThLugsl$edBNPT;tAC&%d?ozi
check all 3880 %tZYY*vm.Vb+pHvrTyv%lAnv;UnYOVS*/ohn$vWYQfD%epCYOXnxqTmDPu%W*.!lzyEuw.sQPH@W/NULjRN.*l*NYhdaCPSj-tQ$N/Tc$*jNSH?DHmn//l!U
check all 3920 fSFthnM.pxqyyASIAdBfzpkH%.NVZcTWD!$kYY?RiL%kajm$IVZwVqhbcSsuNOpHxhINZdJgKAPO+Gv@nn&&WEjKZJVHxo%cKIiVzy-ijlEyI.Q*!PyrdNlx
check all 3960 HKkh+BEefUq;nhXODyzLPslahffhAYUfVWVboRNJqEWE&@qSfVD.DqldGgNC?aDcGQHNHFBgQ%+eVrDgWDhtGurZLpF?yRcmsu.s%b*njf?BZghEvzW.IyXR
check all 4000 /hloINFCgs+WLrJnH%$BERAxh$otS$A!rrPuTmTy$/!nSWM-qNZsIAP?Rdc!JYh!uL!jBBiYDPk;KCgH@kXSblk-K.+EJUc+moyJ!-*azMTEwyFNcjUVI@dI
check all 4040 mfBpH-.Mh;%gO!y&JJ*.*tU%W*osaVQAb.-uPA?OITC&/hhNI%$ZHpgMzEVXdQ-FIYonxrACsL?EaewAQkZuxD?lDLIkWGNgGfxFoy$h%ZZ/PFPMmcguvgBv
check all 4080 snOrZDT&kkq%@X%T;@v/pyiPe@-UwBX!@/wkn%Rh.hbwTuHfz-Txhko%CU!p-/XmP;-yWNzl!ZjUbePnXuMbGJkOS$myU*WBDR.p.-$qvA!.Bkr!kYz!$$Cq
check all 4120 l.Us%/W@l@fPpzaq@kTMNmmHRO-o.T&EchlziPKws%haDGdh/&CIaRgmynMoMAQf&R-!BpoP+FfugKHFaP-UWdlPyTgDFNpnAZ%EqlG+;P*TXKFP-eY;TOme
check all 4160 rmWG+sm;sCWi%RVAZy;Rcc+d?kULIqoPqgykzGHpwjO;IDigSuh!!i/twb%?VSlRIaISo/j&+cwk*FfPkuoyMTsek/v+/ETAkT/wWAV%..fcD@/j.RbaBjkN
check all 4200 j.rmRCVCSsqxcr+US$bbL.FJZrk!stWKvlYj*tD&vugNMbgPV+wyHmNKrb-+PyyDD@VP!-MPU&byzsPSi+*yh!$lDjQTDI.J*AxujO*/LnxdU.EXK?z;AeV&
check all 4240 XxPCA/UIXPvAqNacRBdcmKM+NZhmqi.?Z%!H;-oHI%WLpTE-*AQRutRW%k%kcvFh/PrAF$WjW/UKUdYiRnWUhGvzl-dqpJXRmYaYchP%*Dx-tqGL%H@CYVL?
check all 4280 ZSXlBJn@$YNmie/sfs!s*t%Gs@!DZnOsOxRbkNId+dcGxtc$xQd&YAjRaI&-$uhKrRFc+ftMQ$CVhG*h;AK&$GJdD&X&*j!HVfTYXJf!GWjEvp;me*dicoPA
check all 4320 PtoddiXiqSxGHgryJF.Etjs&fk-nVE/rFWqgm?%YIP@g@Qw?YOd@.$ChJUc-MNikY*q.Hlxvku*NlUcA?sD.fTH@shHGcrbTBUW*hmJ%YicYoXwBSHB-bFXC
check all 4360 gJkZLgq;wFsrFUW+?szLLD.LFrMJv!XuBScsb&mh;xaB@u-!xb-kLquftB$abTr&Qaz+nQYskqGoq@RJ+MDSHV&Wa-JfhMp;vo;$VXay$dIKCzZAohXitsOF
check all 4400 d+RLCKHMVfCRrGfMJ!ARDwcONWBfh*HWajXXAJGLm%ltckHuMPjI@!YxCnZmGv?fJEvcz%QPsCvYY@NhBDFepB%KnUDdcc-wZYPvsdKCvm&w?IWrTQf%dgB-
check all 4440 e!OJYojVT-REeRdhFeKu.AjgwXOfxWgn$QzaP&nQzXIyax@APpekdtoKHnHaWs*KRp.PN/Q$IPAH&QAn/$u@+pL-YVIHn-*.E*cfnAI@Mn*OxOGurwwwtziM
check all 4480 Bs;wf/YFMxPXqy/O!pMFae!FvwetCyIB*HfPskfA;ddhmFUyA@K%L@KaExHPdoWpGY@Vi@vMLpw$G+GBIej&QRy$wgsnf.Mglrz.SYAGmShUcSKDQK?uzQtq
check all 4520 PWEehqF.IA-icLHvKguwYamtkgd/rsT&zkWrqOgclzFT*QW;cVhyp.qQ-tWtKN+?WXFB?q+.LdtYlSccEG&/hw$Z?PoVT+uhn-$CdDJNyufb;M-&F@;zx-Lu
check all 4560 u$jxMfr-*NtFCF%!Gq+/Gs%sKSaF$%+*HqWsgvR$TePIFSAlsc/-v;P%VJe&%jD/AWexUJAFQJhuUpxsbUKYiqS+TlFjWX$mrYBLK-mpSVBuu$v@AAxAtxrz
check all 4600 XnrQ$CHRMRp//cZckkl?d%FisjrDL%kvXsvOcUopZLb?IKA-cbLuQAyC/pW.QkyEob-oiUv;WT%+bLHf;&j/xTF!xUG+wcF%dF+LrN**$OMSQgypUAGq;nBv
check all 4640 xib!/HoAuNoRIyvx$gOat@C;AFA/%l!AEVY&rSooRYA*GmK%ogJPqL%Tq/GBd&tWMsJJZ!ICwgTLZfGhf;NkJAiMS!-lWYrKSXgh*TcRYjknkQC;of+Xbhsd
check all 4680 RNB-fy&uIq-AXMjJ&tX&X;ZeHYBWfsC@OnFy&Y;mJkag&GmadFFqceb$gTv!ghMG!TboS!AUmcfEufUkzJ;lqfEWjNnPMsgMdVNoT+abiMdo.!AV$?OK.VJz
check all 4720 NvoohLywMl.+@-KmjEmZEBrKTJhreWJ*I!HTcruzMmi&BVOcmcPiVZ?ar%ZEHkvTPQX@c/oGoSQjt!o%*LHOQyYaEaKwHasoLLpfC+YxX!q%RCnUVHJsLVKY
check all 4760 WeeO.$/-!rzWBMh/i!;xglUDWAT+vx@nTa?ELAYXEXy+/;+X-UEPlU$SH;QkpDNThMVjRRNXYKhijgKDFEQXZtaDdwsk%rxBYZ;&HlPluoen%W&Y%Gz?nrV/
check all 4800 MuslBpajewB?NlryohKsYYHl-q@?VAZGU&?MCENxsndaBQutFVx-fc%kcaUGUSnmDRrRlX$;ER%skB&@h/bMAEyDWdbChuxZ.Vks?C;X-P/-?*kK/tULgmjE
check all 4840 %gYQUQiV?C/qrv?@wvr-*!kADChkNnbyChR&PY!nzDjQkTZyK&J!Amp-T/%yWAkqX?wGVuSiCN!$rczE?BNguoj;bZZxeJpAcu*MBJf$LX$AnMKn%cn@yxbI
check all 4880 vQULFbl/RoQ.XMuzlLhK@OXSw$eZVvxiwTbGgFnIdthdnfhae@nPPFCeQlv*IzdFOZoMoFP!VizJyOJ?LZlV/;qXQ*!IG@cw?Ro@dPT*lT-ROwpJ!vrcz/@S
check all 4920 hISeqi/AoPNZLZZ!l&*c&fAmmD*LYhZrgxWMF;.jAx$mPBglldUwfawk.zVCyDh*E;a%prhOJO?Vv+Z&WmM$?oBrxZQaVev!diThzP+CP;KMaukcN$-+ThB@
check all 4960 SbvmVxaWX/kkuXGofnxTa+zNgEuO!vDJL;YrXLTvG*ddYe/-BBkqu!AKzMa?jJ&yyMgn+UJESTodySBx*UuWr$GDf?/ORc@WMN+?pfprAjvv;xXX*FIoVqtV
check all 5000 xmMFM@XKxCf--xL/iUNsR&RiZe;maQ&h&lry/GUpJye+xrtHpQ&dEZuR+pnDu&!%*G/-*TXUQk@DfBbeKJ%nmlAYwgD%n&-s+b!Kme/&fP.QOD!&+ML;!R@+
check all 5040 LwWKhPrwzL.uuAJHv&HQr%*aoLjkGVAH@FHCwQR?xFuupn-CQbzyOTvkm&ge%HvNFakMKO.Mf;M&$WrFghOQnj@cHn&VG?PJaMXz%?K.ibQtTIXea.hf*kER
check all 5080 DsMPt$HJncYCHCvM/zrl!tuNtv*LnkH%FxEjZckIdjjJC$C*i/NviLg?ji;fl&CDqSDMlnnX*CgKiRPUNTAELmLKWChlAyQRjavrDzokJVYFOcxj?kC%TJ*/
check all 5120 Ms*X@/+BkCOcWIHtgb;SauIiYvVZTQ+EDVD+*SNgyW-GmU%EbiVxqVS.XrBcRJTcHT?XV?zx+h!Xk%P&UajXfoYh@Z%rdxQdUgFAe%hbqdIUqGnn.v$H?ger
check all 5160 EtwsRHvruDUiLgTHEn%jkkJhGrffg*$UHdgmYc.+P*lKuezaFYniZJcI*EVBexUSF@ZH?.FkhraDdg@DgRMiKu@OXetkx.iO%w.OAKWKqR%rAD*fu@V!+ruD
check all 5200 lBZFj*M;hp-CsilyvwhWSY&KM?L%adc*$yU.o*jQ$ych+Y@lYFVgq&EZg/nK*QG@AoD&&p&FOduuohavS@!JHpI!TflFbTF+aB.gSc@eNFsuaF$cCjA-uvB.
check all 5240 JhmVm@PnaDrgRY&/AbWhAdlHfcIuyBK$nbaZgLYvrLvHMC%ZUzzuFw*qFICNeUznIXRMedgbrxyWAkHkl$GKZrKwXPtoIk.;I?mv;&ngwneM&zngpSN?IfIe
check all 5280 ?dSfSMbyBRtEhgFs*fM%mLmVNtfrLGvBMA+RnLfp@T/WxK$/k?iRRcF.u-nZwV!Y!EuzG+ZfvmH&/&NSbuBh@pwD.!bXr+d;SjJsV.kuSSlIqpoTIKAe;yhK
check all 5320 p;b!HThZWqMuen?.S@wGk?zCdplx*?EpVL+++@AdoHnPY!ikYp?l@Y%b@oOIGNnhidSQOLnU/fOkkdX*aDoFn%Rxp+n?FqWQ!dP%cySyXKdNz%c;F?Wg&K.d
check all 5360 B?.TFMMvZxNhmqAYQNytmJwOth-lrcBaRy$Lg;rQJhLCc+BdE-e;?UTHCGb??USZuxsMpfO;nQLjSB.saBb+Up;?C*cJWv..khtujMT!VzMBL/OFUtJeqK$g
check all 5400 v.GXQVCz+;epZrLM%D;cy$r*-%jpY%fgIJW?RZL-DzOe-OEa/XxBO&FtA%?.cAtgMsr!S+GsrjGltxit-LaTtcY?dt!@KnVt*Y+nEWbAgnBeDSNVvzX?msH+
check all 5440 aKLOaSoFqHeZ&;mUVnyiSjQTkfsf%xw$yKilWEkFTKWHu*PXd.hMeaQEszSQ%?uG?EtOA?B?Wi%vsedHN@zfnjRc.QYvkwF%aXxmVbbfTglW%ufTPVn$lRZB
check all 5480 B*Xo!$tw?OFv/!Cs%T/BED/gRMjLUQW*$v?Nlx&&+RIzTroNoo+SqKBXpB.W!tXzulQ+SFVm?u.KuAPlq*QQQq-;pY*je&yo?c$x;cP*DlVth*heWNr%uvNZ
check all 5520 AvCxIbsw$RQ+$EU$?.J%Dtf&FlXsZFBdqlvJcaqQo@ZWbXTf!zOlQck!B$IE-QaMeCUkjKpQsiYpFkJ/p%UlrENF*tl$D!JvwEKL*ejDt%W+zwNcQI$iaEPk
check all 5560 wjIXo@ftDPMo&SNSf.IF&LIyDQT%ru?iYOYkERfL@w?wZjJCVzuUjnTAguzNV*p;WN%mXKEMzo-VPbjlUSXFPjSFPJm+@wlEPq?eATER.LE@xGH&pBu+J$fI
check all 5600 fw%JhZahhmyN+GQsvlYnRWVjnyBYvz@@TCZngW%gpsBDpDAOWbvjtQu-mIVh@H%i;nrVIn.qaXCclB.gjaae!kUqHXgeHK/PtEuD&c/JzolU*hwbgZykhSFF
check all 5640 FxYj@dvxQ&QjH;heU&r+ssK..WHS.?Vk!$CyfHzKZ%A%$AXkVoOCkCUiClW$&fn+DJxxlA*ihBHQHP%DwYpzBY;$hejS-YvlhopdVz%DrrDqcjUZ+jU/MtZM
check all 5680 PupsFGyzeHx?XDr+/JDurk*dGNPjiAhXswYULDu;mKoPBJ;P?wrNd.ICp-wJBDnIv+QpvnkADe;gKRhAb&xbzqUlVHg+E.AozUXjKPCEHz-qLTzZRUiqlxnT
check all 5720 ;QstXlT?IhGQS@fHuyMQULuQejP?R?DS&AxNTToPDtfr?yiN*pLtQqBEAMgOxCbqvQjox/iukShPV/u-cgoSOBdGH-jUKCWcNUWB@DOUCKZGsrEqh/GPi.yh
check all 5760 LXGsNyR@hksFNEpzaUBgUm&RxFuFqH/a$L%xnYITXhSBSRiu!LdQfE!aDBmat+aifAyPYGekkYygs;Zlraae.QH$@DnL@xWj+pYCEGJ*!fssJhD*QqpEdMyA
check all 5800 QrWprVj.csz.!kpqg$*Qa&gC;oBKRCmSp?Zt@ERDz*r-fQ$CjTyMU@RCAaD-;rsXxPZlT@TaDkGn.m/&olb/PPWbIOdBlGJOp!?pIZzzuE*?patWKOFW$AI/
check all 5840 WAu%!uagUiL$-/&v*tSdITpQtzpTuDJ@$l.Opcw&yMX;JM$*$KDt-zcKgGQ$cWzRvLImK-@fveQ;nn-QeM!huSzxvbzhgLendLpu+f//ovMz%Jtvg*F.A/Tk
check all 5880 KMI*XoWrRhFdoGvbyi$mkSKm.h*TdgCm%sJht!?!@vQl&B;jjIaTloi-Q%O*n%Ln;kYiF&.jtuRGmesYbqAHZ.cew?rt%-j.lpGKLacSzX$+-shKguL+sLGV
check all 5920 SXjq--Jqi;PaJUQTZNf-nnBt@dgQVDHtCkAH/ZyU%OB-S%rFKMkmfESKXu*Yvsj%nDlml-/cl/?lR.cmu
check input 0 qFK7Y3K11Y3K11Y3K11M3K3M1q5K19Y3K11M3K3M3K7M3K1q5K19Y3K11M3K3M3K7Y3K1q1A3K19Y3K11Y3K7M3K7Y1q1A3K11M3K7Y3K7Mk2%7O3%11M180I
check input 524 p102iY7K91M3K36r%1O3%7O12M288Ip102iE3Y3K83M3K43M3K11M9z2g3f3q3K19M3K7M3K7Y3K5q5K15M3K7M3K7Y3K11Y3K1q1A3K15Y3K11M3K7Y3K11Y
check input 1562 q5K15M3K7M3K3M3K7M3K3M3K1q5K19Y3K11Y3K11M3K3M1q5K15M3K7Y3K11Y3K11Y1q5K7p3V3&3-7E3-3pQ2/3q7*3u7C3W7+3K2BI3k3L7W7B3h7e3c7m
check input 1908 D7s3a7h3+7j3J3p7G2yb3l3;27&3A11u3!8zQ1o3d7v3c3A3.3$7Q3E3b3c3w3J3l3Y3E3U3h3%3F3K3h3U1m1W-3x31M3e3i3h11%3f3!3M3b3-7V7r3Z3G
check input 2237 &3Q11g3$7J5Mqn7k3z7$5K3+7W3C2vt7Q3v7F3B59F3v7Q3t2KY3Q3w3v53K13g3K11y3K11g3K7y3K7;3U3R3n3v3;3y5;1wb3Q3*27F3*11F3*7F3*3@3*
check input 2676 @3*11@3*7@3*3@3J7$3-3F3i3?7b7g2PK-!3f19D3f11j3f3j3f7j3f1q1W3f15D3f11D3f11D3f7l1q1W3f15j3f3j3f7j3f3j3f7D3f1q1s3f15x3z3&3b
check input 3002 l3y@2C3@3R3G3W3v3q18e-102XT3w3M39a7g7L7u3g3j3N3l3e3U3fY24q18e-102X-3D3M3x3M7&3M11x3M3x3M7&3M11&3M11&3M11&3M7x3M7&3$7K3$7A
check input 3568 K7A3K7U1Q1fv3!61f1!7Z3!31K3&3U3%3v3z1*1w3F3c11-3c7Q3c7Q3c3Q3c7Q1w1f3c15Q3c3Q3c7Q3c3-3c7n3c1w1C3c11H3k3I7U3I3ED2X3D3F3q11U
check input 3952 h.102@&3e3N35C3N75C3N12TF9X3F12U90h.102kZ3G3e3N103C3N20TF9X3F12U18h.102kZ3z3C3N91C3N35C3N3d13C1HJ3d3+3w19W3w3W3w7W3w3W3w
check input 4950 h1d3w11+3w7W3w3W3w7W3w3W3w5h1%3w15W3w3W3w7t3w11t3w5h1%3w7d3H7D3H7n3!+2i3+3T3+11C18hk102AZ3D3H42&u3r3u55f3k3O11x3k11G1my3-
check input 5443 y7q3X3n3k39w3k12lz57f7o3f19i9y1ri3C116hi21L11/3u7I7u8y1mM3A3+27%27d7j3d7;7Q7K3r3U3o3;3.
check rider 0 wU*hDt/m*/K-m/RWuBd.lK/XGzNK?LIFB+NeIpB!v*DeVwua!R1;zo/bJy;-XIzCJ!Kp&mMe$u!tsSfvrxRZMANQFVXsro?NPBkfu/+U?M/ZvwpAEvPZu?vi
check rider 120 Knm-G&K;LrIjm@*UHuJGdJpwHq$z$yJTrWYZk@rLcCR*qF?wv?F;.kbXRXmbo%$1*HG?1W1m%wCSLA/X+LIg!fdaH/t.1J?Gnz*GIY?nQPYPMFVpR/gaR?Xz
check rider 240 ?PUYp.$kKsnaQcaKWaPMcKvlIQ!g1E-nSIzWznku!BUBfrSjVC!$FfWiMnBzqesto$ISRHNsGxI+b&?XCVmMskXpZpVjP?k@;vEuEk285!NMsFPDO%LViV1Z
check rider 642 sq%XZr1aM+.@*H@kAQUAFEwmXmIyo!?R?c*J/JQhH@AXy+ZK-hArqc1tHzy?@CtwZvBiIRt!tCu!KHKqG?VT&zU?wku@sL;K%.WmQk*.!FmhrWI+OSGOixSG
check rider 762 l$VIX+e;J$H+pMxgy1dCMO%cUhdf.ralG%gjfYd/Nh*L&@R-+qnTo.DtAgTmIaUqMZyaT$y;aZ$?vF1XWm.RAbMK/$qTECY@SjvTFwxB.TMqaF1eua@ATKPO
check rider 882 /@dkxT&C&iIE&XrL*Z/PJMZvKSrq/lyl!%?Ksbmj%KF;UckAU$&lgZ?dCRMiQVZHIxMpu-fEZgimKuSG119cLYQx/axXfBDYF@?aPtOZIeVyIY?!pkjb&BWD
check rider 1118 &*-.OtdJxKRjbV%CJNCmCiUaInhqbgSH@NQNG@pDpM+ZG1ir;aNoECOIC.VHjnmjsq1P?e1tnSc?EqT@yitkwFX*slvldjPeCLNenV&xkj/U+l-!sVTd/Os@
check rider 1238 z!&blgThU!Q@OQ.oOf@!uV1jhHJosmfYKqkA$ms;z-.;dKCg!RXR;ZkspESEVuD;-OamuIvRQa%FnNKAqj$+ZFStvkzW@-UQZKONK+rqfkvhkOtlMezHVOra
check rider 1358 DIJr.cJw?xEtn.Lh?ldAF&/HLGE$rKY%REOap*SD!ZTMG%oRHv/GjdiGDLEqXBYCOA&FIvY@l.if+qjlv?RIVLrqmFEn&KTbChGJZbPsGi+P&.k%YpwpHEO&
check rider 1478 EWDLPh%cLhE1Tg/mtjpqDgXoOnd/vV+SgdR?dZbDlWuycuMRPKNJg-SUS$srfzTNoaFC@nWNOtpM+NrohbM@jJS.OQSI;EJkXn@uJqBY/fxJp-;/Svs%jBP@
check rider 1598 -TUWmtK.Ns%Df-$V!FQ1z;OWv?*b$KnNSKEGu+JwlWgpnqXZJw;owRZ&%?rVgXeXlNotKGsDWeQcx.KOtvL%.vP!$W;mJEhQZ;k&xjRd/luLl?eflmTFy&?q
check rider 1718 la?cMKdaP%H$WI?JW$f;r;goMXB*h!CJ@ZGM$x*yRkG;n1WS.do;tMI?XLSVWVLcVb$RZ!VUdXjk@q-z*i%1mnF$aylWkprU@fAjaivgT$trp!-iTUMTil124@
check rider 1961 b*R1XTi&V?sLV!ptHpMqfaAKwm-qgzW1dp?B?@.Z$NvTN+FngmMcwdpytmpIClTngSJ%XGB&BaCsL?VcGiXc*ZwDtdI-$mJgW/W$u.idJBPJ+fZHV*vhyWmK
check rider 2081 /MTl;!PJ1GM1;fF+xIMGWgWd@ajmzSm%sFw1BYIa!cyJpuUjQ&Mtl1iPc*dRuxzU1JbqUbDej;G/peWwicHQI1pEhrZV@teqfTn@J-DB&RP/ebBM/qZsQTwW
check rider 2201 @HNyXundBxsRTm$sTmosm%O?XIw-wZHSPQrg1sa;pypetcaGK$OoR-f/LtXt!IQo.yqhcvo*tVRqbNKJIJeYoxgCF!wlQGHPGl123C.oTNBXZTyOJuk.t;IW
check rider 2441 U&BcFHV+S@Q.udKFu+jm&KOkyxQqgEg%T$Op+d1pf*cIPKu&eiM.xo*ZaCFiIfASvkCOToUGY-.TR1we/LkHMywHb&Aozt.iSB-PEbzZPNr.Fdg*LNp+SGvr
check rider 2561 adUO%AdZh*Cd$?jDA%wgnsZdS%cM?@yvOyOqJ/sh$f@Pmph!o%AuSAq%XYDKCLh@fhNp&;Hcqmc;EZ+GTLnEH@wSHghG+!ZEYKP$PAlYbj%DKo/ETXbYj-wd
check rider 2681 a-CzMsRgW-NiOl1d*?USl-qapvyU1qWXHJ%k.puhXwP-MsmCXAc&hzO?yqTdKsrS?YE?gRXC@lxJnAq1duNn!JALPd?UE$MAKvDSbAH&lKaK?%zr/+D!mnr.
check rider 2801 !S;PwapipgMbiFHJYpRdFXI@PrH+;kVl+uZKVCRvX*/Dl-psMO/-fwSmStYjVIrhNoaWVB?BbpTR?cuidpUkWL&uDtfWQ+HLXfUPeisuh*/QCvc-V@gjZxkN
check rider 2921 mHRu@ekKcZFBqbAlpPgMi-Y.aenhrHKea/xMQ%O?dcoyfVQULSGr;ym%Pc?Y!*SBU;Nl@JvmaWdDtRqHu;BaByS*fJxXC;tfj$YWQG!bp$oQd-ocA123bU&q
check rider 3161 IvrDAxIebX*C%r&LWprLFreTW+mBb%kj+*/dVRdsTY&;qFcegiIRoDmCsx?/M!pjkyl+OrLRmCysibsDP%bh?1vh?Jk%UtvCjtepNRejICjFteveinmWsNHn
check rider 3281 &d%&Gc&IzaY1tQK;inYiHz@pSGIeWe$@dB!Rmny/DCPD-HdZ!OUs1dbTxZdylpJIxsuX?-V*;f.UqO%x.-O@IAsyItET!-+!uJt1TcmtyT;TsV$lP&uhYREl
check rider 3401 LNYq$R-vTYz*OpBES?wy.lrm/EsWuiXLBGeL+xFysniI%yStiyN/HlYuXihvRpLUj;Oxc+@wXUVUtjaK$dX!iWcLXhsYSbgZNxOhD*ajQdmWM;TyXBclTV.E
check rider 3521 /g+@/yRojtUqmS?jYbgHD!Z!*@?svEfBR%HrtVoh;Tu&XcbsD-&R%SjwcRN1x$BxWd?*Trv+$i%@PRChWi?aC/?aOdYXJfSWGZkX/BwMB+ptmT&fRnIQUx?k
check rider 3641 NUCrw$Fx+rsIPTZfLknYwJ-g;EaqFJ;UeTUWjODzIiCqedi+Wm@H+tCwf?j!iHlmtkhj;fhD!h/-?mOlfMTpfbh.iuCdy1xqYOW%urxbiEIG;VYpKGgDiQtO
check rider 3761 ZbQ.*qAD*hyMOBTRo+C;AraQDdrZzpJCdzWyISpPaht%KVSKE*WmYnPWUu%poz-!E*&P*n@Z;lS/-suhirAYuFa@tzw*Wr*FnbHcZJGBw*%VguWfpfvo1!tE
check rider 3881 JMfe@wqYVn/pCs!oz&PS$b$xL%K-jkmdRyP-;!FLZTjqTnYgR%PM123Djmof1joAr@cU@D.;RzrvZqvjsMLxKbRSsAsz1LJLbYaiQwjdNXatdUo@LmIcmybE
check rider 4121 JkD%UwCDHTYinvP&axhepw*1eCv&CyqXfWOXr-r*@XvxicJH$q@Cno@R@+S.eXvifPWbLIBhr;YI/*r/p?GXsyqDxmKWS-wG/tWKw$vTDXerl;P%se-yJ!zC
check rider 4241 BK+qdJPB@EdOKgzgo;RzN59BSzI*$KQJq%&*B@OiSQAd!MTKHIiEJ%x&*OsLoXIGuWpvZfa&VPJ!Q?1P?GYJkV+S1TpHtWhHaZyGSTxoV;GC-q!nVu%;hFHQ
check rider 4418 .LMfoF.bKPVuUHQiIyhpOjKPGenl$Jm/MTWQ*uHlUGH1FJa&u&XuSK@&QmvmxgZ&TjnBJXt+RqzV*JFrq;nY&m-wbBkFkcFEgrPwsQ*VezHofoVFbX$-jUem
check rider 4538 cl;wr&uOaJzyvAFSN.R*aw$vVeJdXiz.SzcBI+?M&McOAyWbZ;gdN1pN%Bl*!VR;Roe.D&zAV*LZ!rMQBQhv59znu@AMfhQLd*jAJNqLdDcAXy;UDM-.Rv&n
check rider 4716 TiIOnxh-mlFo.sbwvmTNzaqBArz;?CxPDlW1Os;lL;swc+Dat%tI?MHb$MLB&?.hodpYoI1?h/JImJhFWJ!RBcUWoZAOH1GTDkyQ.NUdwOb&Bim$1!VY*-Ae
check rider 4836 YZ+TpDuzJj1G!Lq/NzXfmsVFWQxBwzBeXCdc/lHRLdy*uW$zrC&ATYufohH.nCIuvqRY*.I.fs!MK1OEqEkn/XDM$l+sVc@+os$gm%cAUwG%G!eICiHrUvs$
check rider 4956 ZrBUKLDLyPM&+uEfYiMUSF$NW;aCgFJn+dN+;MozqN*kvKkUK/$%c-GF*Jndz;RZBpxrYN%$@dqjudvqXQVse?r;Gh!StwKToG*Y.XVUE$plSCpSMxE@EFRY
check rider 5076 bknpQTq%qQ?EFQFP+ofvzJRgr1c$Q&.twXchldM@ND1@?H/UgsLDwQsJhmF.Zsra;L+pqKEJ-;Xf&@Sg123ROL-k$ZHzM+Zi;MVhYzv.tX?LhH$pseAHZoLY
check rider 5316 i*qJp$AM!;hiVvdRD%/XBJ1FrnoZiJryVpoH+TBI&STMOPcs/r!WEwLOxzcs*Ns+VjFrLtNzxlu!F-EtQC;EpSLGkjgryozpXIr1;b$l+eg-KoZePpz&-q*D
check rider 5436 jwsgY@LH+hGwiaymAYi!XsNLToxh$gLX-UXLn$ypzy@.pfWymPL&bzcr1OSnK-BzeFCeoBd&Uq-fx/KuUOo;r!nNlUqyY!kxCocBneMjxnDNEMnaJyNmR.Ak
check rider 5556 ikaSpvFUzsMi1YWm&gBVHSwpujKvWXgsb.IVmNhbZ/uEyCUTRsJPf$@T?!r.aZ&u*yCBRuU@1zBV+CwRiDeOszD;hAKXalD+qv.EapmWSufvykUXSCEBlg/r
check rider 5676 &+e?GTl&U?DSni@t-b/tLvKhG+K$SldceFTZ?fO1.H$M@VDyFysdYa@1Pa*@nJ*DsoUbByRszkVFC;&.;ej-Cp%fGROApvBCSp+OBdSrI-N1esPW+*FgUQyM
check rider 5796 ZMhn@MUT1feNstvr*rDVi.x1fQ%1/Axc!tX1vznliL$Y%jn.oe.nxKE?;IXBsc+iWhtIPG&J+mrEqZM1hi&yjd*!AU%.YkanF!y1PDkMR$bGPNfNmnADuAuf
check rider 5916 rl+;PnJtMJhDfZbP1+ntyByE.PzE?g@
check timing 0 bf1+JoLY-SJ1N-55FWih?zrl*p?gT55hl/HOnq;jaK?k55x*Ysp+e-wCcXV55@Lp/xjloOsxlm55w181Oocb+GaD+bKHl.zJ$+Fp.pGQAjh@QX/&mg.G?+eU
check timing 563 Mz;zBNCxAKyhJM&hAdKwjn1qyzyt/FGs%!I1f/lUF?wfmIK%x/JBWuRC8q168xVrfTcGsUQnlMsD&YByxGCR/vpVmM&hjiAISlsIR@b/tAs-F%goDHbnpmGW
check timing 855 y&$nImLMaEhDhWEyzCoeQdZmrQs?IiZreWXAa;n1jHy!pvS+*JdYVs@&wMRbM+r?U$CrcI*$QVXlwaJsF-DOP%-p.OqvrbhTjdUgr*A$1Jk119WKj*.+g$Sl
check timing 1091 aK$yOeszv1AnwMGvp;L$GduHXxH.1FD;-B1UWzipa1/X+KveaMmKuV@/%tuymDkGi+P+ZGI%jErVRwHyiVxTScXJxRJdMheyi!+U168?!FmUxJdc;*lN55/$
check timing 1429 EKGAhFqC;ha55FBpKoSva&n%ZW55CHVzXeyn;CASP56$ktOaNk1n1yk55bSCFUr/MVo!Xg55@+ZRaIwVFHiYb55%19.hulGK@jW?!+enZOorh@XPyoNsrKlC
check timing 1885 tHGjTyqCXJ;H/jTzwyme*bhDpDTo;WPsUgbRsv-NSzHVmAbyh-y1IiD-?luCTdwD%B8h65OX.+FOmWMVDxTY/WeO%omLnwE/YGSfEOSDa-KXWsN1-mbzRq*J
check timing 2075 sOPyGhutgCqp+AkohoBU*XNVkIEwotJC-CwT1hviriWzj.7G169k19xCtX1f+RlXYNwa+NzuI?aS*;zvRmaF%DMxOKITewIaAtP+mPsj&JOjX*mhHRKF@%Ju
check timing 2384 rDTJ+$eW-KYjVKiM1jYhmhpJniTEvI8x65kM@lYN?e-bjs!leteV1AfhEdkI1MXZbHAcGBAO$V.lwoWRtwZrjKISLSz+j1/ig-%jPuv/QRBN/OuFnclWdBec
check timing 2574 lUQVvnigUl7m169fY$pQ?dbJuaxz55FO-KR?Vzh./?d55t/d1YbYdpzc@k55JmvaZwmqAcD@b55x19fSt$d@HCwt-.uPJWi&SUPe%D!%wiPfC+Qym/Tui;od
check timing 3095 CApsnMZu*pw-Lv-qPc$CyZyloZ$X&RpjWZ&*D/ESrUTgTmZIWtGJh9H125D;jicgpdgt-hRAoajw*DuwIfYNeS/P-j!LvmbFc!FDIEbjz$QHdQ%-Uam-qi+L
check timing 3345 Nm+ceCbZKoa.L-YElQrMNQPaUlNVr-WP+fGIRNX/w.$ye*RJMviOr-Z*-pNuM+h184ixBiVx-HXqIPi55+IQMrNMZtpuQL55wPe;czwRgxR!w55MlREAfdvI
check timing 3805 &xJu55LCMvHMOInqW@.55-19?+.DSnx;eN$!+HMBVgnJrVI+rs;Wb*a+g.$NhGIjoEKeoxRSQTE.r&Hnf.TSeWF/%IuJcRY@dn;F;P;?tHed1H+?QHL*UkpJ
check timing 4056 Q168!xzJHoIQMvx-TY1jtMKki+kedphoUDXv1bztV56*MtTgFM/AOfeUsq@?*RNG$yfpQ?XqjU@1$c$dm1s.ZtYCZtuie1v!@&*FgSWX&/FmjeB+B+$qtDIl
check timing 4395 BPKjhfQI!&cMq@T-r@AiUKSUrGy168?!BCsE.W*wDK@1!DyQ$WDuSA+EKBSZj$OAL&fwunkPduLDQp.zLakYuwBmWUMTlDs+SOBgebsWznV&hQeSLm.DlrGd
check timing 4680 s/YCfAD&cJXBrGOlHsicKR;i;e?Ga!JAxPm168hD-OueKjIgZnG55EH@PWvKMAGCym55gfNgKsVvb!iSa55EGmCM&1mf+V-f55!19HG@CbEYyW!oVDaDcuB%
check timing 5194 +lKdl;gLpScPez-xB@TOG%JjbHuICLNXRLCG*TFHO?QcLexwdcBtopm%HzQrz$y$D.SM!gmcvQsdo8X51ZsQFXEH!TnLa*xIS1NIhx-1y.R/IlCKdQDQi@UO
check timing 5370 HvTIn1dmGnx-BkcRID.ahlGI1TXPdgEkInfpYasnKaYyVEquSrRbgFxlt7i85+AKgVw1-BZW$%wD.KRILyTh*UFR;iT!aMCUrKChYTL&?GVuI-/.nlqSUp+y
check timing 5579 GV.?o;%!O%Lp?Pgj+oE@ZYa;d*NHm.T!fvHNw7P121HouS&JuaJD@toOVIeyVW&NOFI;atzy-vXZs*RIFBuOW+Ihs$EVgdBA.fky.DW-W-$Cz
check grabber 0 A
check race 0 Bl67G67A67i67-67&1017v67d67t34B32q67Y2C64n67A67%462T462a67G4b62H62F72R558i67w67?36&30S67.5W61g950f67-17x49g49s17+67D655y
check race 5946 -
check mover:0 0 FK418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C
check mover:1 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C
check mover:1 5700 GH59K
check mover:2 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:2 4740 GH59K238GH59C238GH59K238GH59C238GH
check mover:3 0 FK298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C
check mover:4 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C
check mover:4 5700 GH59K
check mover:5 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C
check mover:5 5700 GH59K
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH
check mover:7 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:7 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH
end 1d77b288aa7c038b
