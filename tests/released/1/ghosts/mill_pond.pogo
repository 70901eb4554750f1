pogo-replay 1
recording rules=1 ticks=5948 finish=5948 carrots=0 facing=0 marks=autopilot
identity name=mill_pond map=e37d3c88671f073c tuning=f3a607abfcd6fa55 inputs=f2c7afa8f2d999d4 ode=bb85c73917633a6b
level mill_pond
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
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
56 move=0,0.05
4 move=0,-0.05
64 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=16
2 move=0,0.05 yaw=12
2 plant move=0,0.05
8 plant move=0,0.05 yaw=13
4 plant move=0,0.05 yaw=14
4 plant move=0,-0.05
8 plant move=0,0.05 yaw=15
2 plant move=0,0.05 yaw=16
4 plant
4 plant yaw=17
8 plant yaw=18
3 plant yaw=19
1 charge plant
4 charge plant yaw=20
8 charge plant yaw=21
4 charge plant yaw=22
4 charge plant yaw=23
68 charge plant yaw=24
4 charge plant yaw=23
4 charge plant yaw=22
7 charge plant yaw=21
1 plant move=0.45,0.65
4 move=-0.2,-0.5 yaw=20
4 move=0,-0.15
40 move=0.05,0.05
4 move=-0.05,0
13 move=0.05,0.05
7 charge move=0.05,0.05
4 charge move=-0.05,0
16 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=21
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=13
4 charge move=0,0.05 yaw=10
8 charge move=0.05,0.05 yaw=11
8 charge move=-0.05,0.05 yaw=12
6 charge move=-0.05,0.05 yaw=13
2 charge move=-0.55,0.75
1 move=-0.55,0.7 yaw=14
4 move=0.35,-0.95
4 move=0.05,-0.15
28 move=-0.05,0.05
4 move=0.05,0
4 move=-0.05,0.05
4 move=0.05,0.05
12 move=-0.05,0.05
4 move=0.05,0.05
8 move=-0.05,0.05
4 move=0.05,0.05
8 move=-0.05,0.05
4 move=0.05,0.05
12 move=-0.05,0.05
4 move=0.05,0.05
8 move=-0.05,0.05
4 move=0.05,0.05
4 move=-0.05,0.05
4 move=0.05,0.05 yaw=13
8 move=-0.05,0.05
4 move=0.05,0.05
4 move=0,0.05 yaw=21
4 move=0,0.05 yaw=29
4 move=0,0.05 yaw=37
8 move=0,0.05 yaw=44
8 move=0.05,0.05 yaw=45
3 move=0.05,0.05 yaw=46
1 move=-0.75,0.5
1 move=-0.75,0.5 yaw=47
1 move=-0.75,-0.05
4 move=0.25,-0.15
20 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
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
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1 yaw=55
4 move=0,0.05 yaw=63
4 move=0,0.05 yaw=71
4 move=0,-0.1 yaw=79
4 move=0.05,0.05 yaw=83
4 plant move=0.05,0.05 yaw=84
4 plant move=0,-0.1 yaw=85
4 plant move=0.05,0.05 yaw=86
4 plant move=-0.05,-0.05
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
4 move=0,0.55
4 move=-0.05,0.7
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
4 move=0,0.7
4 move=0.05,0.7
36 move=0,0.7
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
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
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
7 plant move=0,0.05
4 plant move=0,-0.05
17 plant move=0,0.05
19 plant
104 charge plant
1 plant move=0,1
4 move=0,-1
4 move=0,-0.3
4 move=0,-0.05
96 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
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
12 move=0,0.05 yaw=175
8 move=0,0.05 yaw=173
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
12 plant move=0,0.05
19 plant
104 charge plant
1 plant move=0,0.75
4 move=0,-0.55
4 move=0,-0.1
43 move=0,0.05
17 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=165
4 charge move=0,0.05 yaw=162
12 charge move=0,0.05 yaw=161
4 charge move=0.05,0
4 charge move=0,0.05 yaw=160
11 charge move=0.05,0.05
1 charge move=0.15,-1 yaw=159
2 charge move=0.1,0.15
1 move=0.05,0.15
4 move=0.35,-0.95
4 move=0.4,-0.9
4 move=0.4,-0.7
4 move=0.2,-0.15
4 move=0.1,-0.05
4 move=0.1,0
58 move=0,0.05
18 charge move=0,0.05
8 charge move=0,0.05 yaw=158
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05 yaw=165
4 charge move=0.05,0
8 charge move=0,0.05
8 charge move=0.05,0.05
4 charge move=0.05,0.1
11 charge move=0.05,0.1 yaw=166
2 charge move=-0.1,0.05
1 move=-0.1,0.05
4 move=0.25,-0.55
4 move=0.15,-0.1
4 move=0.05,-0.05
60 move=0,0.05
4 move=0.05,0
40 move=0,0.05
3 move=0.05,0 yaw=165
1 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0 yaw=173
8 charge move=0,0.05
15 charge move=0.05,0
1 charge move=-0.1,0.3
1 charge move=-0.05,0.3 yaw=174
1 move=-0.05,0.3
4 move=-0.2,-0.5
12 move=-0.05,0.1
36 move=0,0.1
28 move=0,0.15
12 move=0,0.2
8 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0,0.5
4 move=0,0.6
10 move=0,0.7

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
event 5434 bounce default
event 5438 post_coyote_bounce power meter=1 released=4 combo=1
event 5460 mover_arrived mover:6
event 5460 mover_arrived mover:7
event 5461 mover_started mover:3
event 5521 mover_started mover:6
event 5521 mover_started mover:7
event 5625 bounce default
event 5628 post_coyote_bounce power meter=1 released=3 combo=2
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
event 5814 bounce power meter=0.69 combo=3
event 5820 mover_arrived mover:0
event 5851 mover_started mover:3
event 5940 mover_arrived mover:2
event 5940 mover_arrived mover:6
event 5940 mover_arrived mover:7
event 5941 mover_started mover:0
event 5948 finish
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
pose rider position 2167:69.09,-3.07,3.54 2177:69.62,-2.84,4.11 2187:70.16,-2.6,4.54 2198:70.74,-2.34,4.85 2208:71.27,-2.1,4.99
pose rider position 2219:71.85,-1.84,4.98 2230:72.43,-1.59,4.8 2240:72.96,-1.35,4.49 2250:73.49,-1.11,4.04 2260:74.02,-0.88,3.46
pose rider position 2270:74.55,-0.64,2.73 2280:75.07,-0.41,1.87 2290:75.6,-0.18,0.87 2297:75.97,-0.02,0.08 2298:76.02,0.01,0
pose rider position 2421:76.02,0.01,0 2431:76.57,-0.13,1.11 2441:77.1,-0.27,2.08 2451:77.63,-0.41,2.91 2460:78.11,-0.54,3.54
pose rider position 2470:78.64,-0.68,4.11 2480:79.17,-0.82,4.54 2491:79.75,-0.98,4.85 2501:80.28,-1.12,4.99 2512:80.86,-1.28,4.98
pose rider position 2523:81.44,-1.43,4.8 2533:81.96,-1.57,4.49 2543:82.49,-1.71,4.04 2553:83.01,-1.85,3.46 2563:83.54,-1.99,2.73
pose rider position 2573:84.06,-2.13,1.87 2583:84.59,-2.26,0.87 2590:84.96,-2.35,0.08 2591:85.02,-2.36,0 2601:85.59,-2.21,1.11
pose rider position 2611:86.15,-2.07,2.08 2621:86.7,-1.93,2.91 2630:87.2,-1.8,3.54 2640:87.76,-1.66,4.11 2650:88.31,-1.52,4.54
pose rider position 2661:88.92,-1.36,4.85 2671:89.48,-1.22,4.99 2682:90.09,-1.07,4.98 2693:90.7,-0.92,4.8 2703:91.26,-0.78,4.49
pose rider position 2713:91.82,-0.64,4.04 2723:92.38,-0.51,3.46 2733:92.94,-0.37,2.73 2743:93.5,-0.24,1.87 2753:94.06,-0.1,0.87
pose rider position 2760:94.45,-0.01,0.08 2761:94.51,0.01,0 2770:94.75,0.27,0.37 2781:95.05,0.6,0.67 2792:95.36,0.93,0.8
pose rider position 2803:95.66,1.25,0.76 2814:95.97,1.58,0.55 2824:96.25,1.88,0.22 2829:96.38,2.02,0 2838:96.63,2.28,0.37
pose rider position 2849:96.93,2.61,0.67 2860:97.24,2.93,0.8 2871:97.54,3.26,0.76 2882:97.85,3.58,0.55 2892:98.13,3.88,0.22
pose rider position 2897:98.26,4.03,0 2906:98.51,4.29,0.37 2917:98.81,4.61,0.67 2928:99.12,4.94,0.8 2939:99.42,5.26,0.76
pose rider position 2950:99.72,5.59,0.55 2960:100,5.88,0.22 2965:100.14,6.03,0 2974:100.38,6.29,0.37 2985:100.68,6.61,0.67
pose rider position 2996:100.98,6.93,0.8 3007:101.29,7.26,0.76 3018:101.59,7.57,0.55 3028:101.87,7.86,0.22 3033:102.01,8.01,0
pose rider position 3156:102.01,8.01,0 3166:102.01,8.52,1.11 3176:102.01,9.01,2.08 3186:102.01,9.5,2.91 3195:102.01,9.94,3.54
pose rider position 3205:102.01,10.43,4.11 3215:102.01,10.92,4.54 3226:102.01,11.46,4.85 3236:102.01,11.95,4.99 3247:102.01,12.48,4.98
pose rider position 3258:102.01,13.02,4.8 3268:102.01,13.51,4.49 3278:102,14,4.04 3282:102,14.2,3.83 3283:102,14.25,3.81
pose rider position 3406:102,14.25,6.68 3412:102,14.5,7.52 3422:102,14.89,8.78 3432:102,15.29,9.9 3442:102,15.68,10.88 3452:102,16.07,11.72
pose rider position 3462:102,16.47,12.43 3473:102,16.9,13.04 3484:102,17.33,13.49 3494:102,17.72,13.75 3505:102,18.15,13.87
pose rider position 3516:102,18.58,13.83 3526:102,18.97,13.64 3537:102,19.4,13.28 3547:102,19.79,12.8 3557:102,20.18,12.18
pose rider position 3567:102,20.57,11.43 3578:102,20.99,10.44 3589:102,21.41,9.28 3591:102,21.49,9.05 3592:102,21.53,9 3601:101.94,21.91,9.37
pose rider position 3612:101.87,22.36,9.67 3623:101.8,22.81,9.8 3634:101.73,23.26,9.76 3645:101.66,23.72,9.55 3655:101.6,24.13,9.22
pose rider position 3660:101.56,24.33,9 3669:101.51,24.71,9.37 3680:101.44,25.16,9.67 3691:101.37,25.61,9.8 3702:101.3,26.06,9.76
pose rider position 3713:101.23,26.52,9.55 3723:101.16,26.93,9.22 3728:101.12,27.12,9 3737:100.81,27.2,9.37 3748:100.42,27.3,9.67
pose rider position 3759:100.04,27.4,9.8 3770:99.65,27.5,9.76 3781:99.26,27.6,9.55 3791:98.91,27.69,9.22 3796:98.73,27.74,9
pose rider position 3805:98.42,27.82,9.37 3816:98.03,27.92,9.67 3827:97.65,28.02,9.8 3838:97.26,28.12,9.76 3849:96.87,28.23,9.55
pose rider position 3859:96.52,28.32,9.22 3864:96.35,28.37,9 3873:96.04,28.45,9.37 3884:95.66,28.55,9.67 3895:95.27,28.66,9.8
pose rider position 3906:94.89,28.76,9.76 3917:94.51,28.86,9.55 3927:94.17,28.95,9.22 3932:94,29,9 4055:94,29,9 4065:93.5,29,10.11
pose rider position 4075:93.02,29,11.08 4085:92.53,29,11.91 4094:92.1,29,12.54 4104:91.61,29,13.11 4114:91.13,29,13.54 4125:90.6,29,13.85
pose rider position 4135:90.12,29,13.99 4146:89.59,29,13.98 4157:89.06,29,13.8 4167:88.58,29,13.49 4177:88.1,29,13.04 4187:87.62,29,12.46
pose rider position 4197:87.14,29,11.73 4207:86.66,29,10.87 4217:86.19,29,9.87 4224:85.85,29,9.08 4225:85.81,29,9 4260:86.97,29,9
pose rider position 4320:86.97,29,9 4420:83.64,29,9 4430:82.62,29,10.11 4440:81.64,29,11.08 4450:80.66,29,11.91 4459:79.77,29,12.54
pose rider position 4469:78.79,29,13.11 4479:77.81,29,13.54 4490:76.74,29,13.85 4500:75.76,29,13.99 4511:74.68,29,13.98
pose rider position 4522:73.6,29,13.8 4532:72.62,29,13.49 4542:71.64,29,13.04 4552:70.66,29,12.46 4562:69.69,29,11.73 4572:68.71,29,10.87
pose rider position 4582:67.74,29,9.87 4589:67.06,29,9.08 4590:66.96,29,9 4620:67.96,29,9 4680:67.96,29,9 4713:66.86,29,9
pose rider position 4723:65.83,29,10.11 4733:64.84,29,11.08 4743:63.85,29,11.91 4752:62.95,29,12.54 4762:61.96,29,13.11
pose rider position 4772:60.97,29,13.54 4783:59.87,29,13.85 4793:58.88,29,13.99 4804:57.79,29,13.98 4815:56.69,29,13.8 4825:55.7,29,13.49
pose rider position 4835:54.71,29,13.04 4845:53.72,29,12.46 4855:52.73,29,11.73 4865:51.74,29,10.87 4875:50.76,29,9.87 4882:50.07,29,9.08
pose rider position 4883:49.98,29,9 4892:49.65,29.04,9.37 4903:49.25,29.08,9.67 4914:48.84,29.12,9.8 4925:48.44,29.16,9.76
pose rider position 4936:48.03,29.21,9.55 4946:47.66,29.24,9.22 4951:47.48,29.26,9 4960:47.15,29.3,9.37 4971:46.74,29.34,9.67
pose rider position 4982:46.33,29.38,9.8 4993:45.93,29.42,9.76 5004:45.52,29.46,9.55 5014:45.15,29.5,9.22 5019:44.97,29.51,9
pose rider position 5028:44.64,29.55,9.37 5039:44.23,29.59,9.67 5050:43.83,29.63,9.8 5061:43.42,29.67,9.76 5072:43.02,29.71,9.55
pose rider position 5082:42.65,29.74,9.22 5087:42.47,29.76,9 5096:42.15,29.79,9.37 5107:41.74,29.83,9.67 5118:41.34,29.87,9.8
pose rider position 5129:40.94,29.91,9.76 5140:40.54,29.95,9.55 5150:40.17,29.99,9.22 5155:39.99,30,9 5278:39.99,30,9 5288:39.46,30.07,10.11
pose rider position 5298:38.95,30.13,11.08 5308:38.43,30.19,11.91 5317:37.97,30.25,12.54 5327:37.45,30.32,13.11 5337:36.94,30.38,13.54
pose rider position 5348:36.37,30.45,13.85 5358:35.86,30.51,13.99 5369:35.3,30.58,13.98 5380:34.73,30.65,13.8 5390:34.22,30.71,13.49
pose rider position 5400:33.71,30.78,13.04 5410:33.2,30.84,12.46 5420:32.69,30.9,11.73 5430:32.18,30.97,10.87 5433:32.02,30.99,10.58
pose rider position 5434:31.97,31,10.57 5437:31.86,31.02,10.77 5446:31.37,31.16,11.91 5457:30.89,31.33,13.14 5467:30.48,31.48,14.12
pose rider position 5477:30.07,31.64,14.96 5488:29.61,31.81,15.72 5498:29.2,31.97,16.26 5507:28.83,32.11,16.64 5518:28.37,32.29,16.94
pose rider position 5529:27.92,32.46,17.08 5540:27.47,32.63,17.04 5550:27.05,32.79,16.87 5560:26.64,32.95,16.55 5570:26.23,33.11,16.1
pose rider position 5581:25.78,33.29,15.44 5591:25.37,33.45,14.69 5601:24.96,33.61,13.81 5612:24.5,33.79,12.68 5623:24.06,33.98,11.38
pose rider position 5624:24.01,33.99,11.25 5625:23.97,34.01,11.25 5627:23.9,34.04,11.39 5636:23.5,34.13,12.53 5645:23.12,34.22,13.56
pose rider position 5654:22.74,34.31,14.48 5665:22.27,34.43,15.45 5676:21.81,34.54,16.25 5687:21.34,34.65,16.88 5698:20.88,34.76,17.34
pose rider position 5708:20.46,34.86,17.61 5718:20.04,34.97,17.75 5728:19.61,35.07,17.75 5738:19.19,35.18,17.61 5749:18.73,35.29,17.29
pose rider position 5759:18.31,35.4,16.86 5770:17.84,35.51,16.22 5780:17.42,35.62,15.49 5790:17,35.73,14.63 5800:16.58,35.84,13.63
pose rider position 5810:16.16,35.95,12.49 5814:16,36,12 5824:15.35,36.08,12.89 5835:14.64,36.16,13.71 5846:13.93,36.24,14.36
pose rider position 5857:13.22,36.31,14.84 5868:12.51,36.39,15.15 5878:11.86,36.46,15.29 5889:11.15,36.54,15.28 5899:10.51,36.61,15.12
pose rider position 5909:9.86,36.69,14.83 5919:9.22,36.76,14.4 5930:8.51,36.83,13.77 5941:7.8,36.91,12.96 5948:7.35,36.96,12.36
pose rider meter 0:0 522:0 619:1 626:1 627:0 1085:0 1182:1 1189:1 1190:0 1854:0 1951:1 1958:1 1959:0 2024:0 2121:1 2127:1
pose rider meter 2128:0 2317:0 2414:1 2421:1 2422:0 2487:0 2584:1 2590:1 2591:0 3052:0 3149:1 3156:1 3157:0 3302:0 3399:1
pose rider meter 3406:1 3407:0 3951:0 4048:1 4055:1 4056:0 4316:0 4413:1 4420:1 4421:0 4609:0 4706:1 4713:1 4714:0 5174:0
pose rider meter 5271:1 5278:1 5279:0 5330:0 5427:1 5437:1 5438:0 5520:0 5617:1 5627:1 5628:0 5747:0 5813:0.69 5814:0
pose rider standing 0:0 340:0 341:1 626:1 627:0 795:0 796:1 1189:1 1190:0 1834:0 1835:1 1958:1 1959:0 2297:0 2298:1 2421:1
pose rider standing 2422:0 3032:0 3033:1 3156:1 3157:0 3282:0 3283:1 3406:1 3407:0 3931:0 3932:1 4055:1 4056:0 4224:0 4225:1
pose rider standing 4420:1 4421:0 4589:0 4590:1 4713:1 4714:0 5154:0 5155:1 5278:1 5279:0
pose mover:0 offset 0:0,0,0 420:17,0,0 540:17,0,0 960:0,0,0 1080:0,0,0 1500:17,0,0 1620:17,0,0 2040:0,0,0 2160:0,0,0 2580:17,0,0
pose mover:0 offset 2700:17,0,0 3120:0,0,0 3240:0,0,0 3660:17,0,0 3780:17,0,0 4200:0,0,0 4320:0,0,0 4740:17,0,0 4860:17,0,0
pose mover:0 offset 5280:0,0,0 5400:0,0,0 5820:17,0,0 5940:17,0,0 5948:16.68,0,0
pose mover:1 offset 0:0,0,0 300:0,8,0 360:0,8,0 660:0,0,0 720:0,0,0 1020:0,8,0 1080:0,8,0 1380:0,0,0 1440:0,0,0 1740:0,8,0
pose mover:1 offset 1800:0,8,0 2100:0,0,0 2160:0,0,0 2460:0,8,0 2520:0,8,0 2820:0,0,0 2880:0,0,0 3180:0,8,0 3240:0,8,0 3540:0,0,0
pose mover:1 offset 3600:0,0,0 3900:0,8,0 3960:0,8,0 4260:0,0,0 4320:0,0,0 4620:0,8,0 4680:0,8,0 4980:0,0,0 5040:0,0,0 5340:0,8,0
pose mover:1 offset 5400:0,8,0 5700:0,0,0 5760:0,0,0 5948:0,5.01,0
pose mover:2 offset 0:0,0,0 240:0,-8,0 300:0,-8,0 540:0,0,0 600:0,0,0 840:0,-8,0 900:0,-8,0 1140:0,0,0 1200:0,0,0 1440:0,-8,0
pose mover:2 offset 1500:0,-8,0 1740:0,0,0 1800:0,0,0 2040:0,-8,0 2100:0,-8,0 2340:0,0,0 2400:0,0,0 2640:0,-8,0 2700:0,-8,0
pose mover:2 offset 2940:0,0,0 3000:0,0,0 3240:0,-8,0 3300:0,-8,0 3540:0,0,0 3600:0,0,0 3840:0,-8,0 3900:0,-8,0 4140:0,0,0
pose mover:2 offset 4200:0,0,0 4440:0,-8,0 4500:0,-8,0 4740:0,0,0 4800:0,0,0 5040:0,-8,0 5100:0,-8,0 5340:0,0,0 5400:0,0,0
pose mover:2 offset 5640:0,-8,0 5700:0,-8,0 5940:0,0,0
pose mover:3 offset 0:0,0,0 300:0,0,7 390:0,0,7 690:0,0,0 780:0,0,0 1080:0,0,7 1170:0,0,7 1470:0,0,0 1560:0,0,0 1860:0,0,7
pose mover:3 offset 1950:0,0,7 2250:0,0,0 2340:0,0,0 2640:0,0,7 2730:0,0,7 3030:0,0,0 3120:0,0,0 3420:0,0,7 3510:0,0,7 3810:0,0,0
pose mover:3 offset 3900:0,0,0 4200:0,0,7 4290:0,0,7 4590:0,0,0 4680:0,0,0 4980:0,0,7 5070:0,0,7 5370:0,0,0 5460:0,0,0 5760:0,0,7
pose mover:3 offset 5850:0,0,7 5948:0,0,4.71
pose mover:4 offset 0:0,0,0 300:-10,0,0 360:-10,0,0 660:0,0,0 720:0,0,0 1020:-10,0,0 1080:-10,0,0 1380:0,0,0 1440:0,0,0
pose mover:4 offset 1740:-10,0,0 1800:-10,0,0 2100:0,0,0 2160:0,0,0 2460:-10,0,0 2520:-10,0,0 2820:0,0,0 2880:0,0,0 3180:-10,0,0
pose mover:4 offset 3240:-10,0,0 3540:0,0,0 3600:0,0,0 3900:-10,0,0 3960:-10,0,0 4260:0,0,0 4320:0,0,0 4620:-10,0,0 4680:-10,0,0
pose mover:4 offset 4980:0,0,0 5040:0,0,0 5340:-10,0,0 5400:-10,0,0 5700:0,0,0 5760:0,0,0 5948:-6.27,0,0
pose mover:5 offset 0:0,0,0 300:10,0,0 360:10,0,0 660:0,0,0 720:0,0,0 1020:10,0,0 1080:10,0,0 1380:0,0,0 1440:0,0,0 1740:10,0,0
pose mover:5 offset 1800:10,0,0 2100:0,0,0 2160:0,0,0 2460:10,0,0 2520:10,0,0 2820:0,0,0 2880:0,0,0 3180:10,0,0 3240:10,0,0
pose mover:5 offset 3540:0,0,0 3600:0,0,0 3900:10,0,0 3960:10,0,0 4260:0,0,0 4320:0,0,0 4620:10,0,0 4680:10,0,0 4980:0,0,0
pose mover:5 offset 5040:0,0,0 5340:10,0,0 5400:10,0,0 5700:0,0,0 5760:0,0,0 5948:6.27,0,0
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
check all 0 ?-RWKEjlO;pBUxf;H*LT?sArqh;iRQkP;?SVwz*YdCpxpgPLtClvVP$SS?bBhdvGGF-Y;RclaPORGY-yVdoocMBmLmHvgOLSaAeaBIUJs@LmF&if;NKYMo&-
check all 40 Cp%&ggFKDKsZ;WThQ@rmbPdQkJEKIoqxuM.urxB*MmYGxSbQvAzoZLwREcE@aM/fjGHOkJ!LZzDVMMuTiMItg-F$hmtd?E*hHq;-&IQ.kvWf.WUtl&WTJHbq
check all 80 RqBJUoPFAnMWtiSSMT%F&&iXMwePg$k;O+mQT$xVpb/.*H$WMyzj-Mi$-VYwlRF;F$YnUZ;%cF;RXbbZ.HwKnGotKSh*N&%g-.btsAhbpQ&aLQc.Pvpbp$WQ
check all 120 rRc*ywyCSmk.BehIB*;F;yuXoy/-U$ISOMftoOM*OJwF.T.m?$?j.ABnDZfJyE&HFUjK@eMog-NQVq@GvYf+H@a&n;gwKNQAmiLeCRYrYe;QlwwjCdlp%@iZ
check all 160 *buKmlUgsDmRxq?G*fnnCFK.bBqETFAJyMXYvA?QnLKLubBfw.Xj+yG%B@WwqmYgztc%hpdlrMTGYDW-gb.+JuQRJak?JbRb$IsNTROiC.rG+TIBdacHj*;k
check all 200 @jewmZ+GkN/tDpX@ad.W&oF@CQGTrX%Squ*ePtGC%+LIH.TtR+sngxTd%xT$KhApTyfIW;*bxjYqCcYnZR&xd/VOFW+ZoKnOa!+YCt-u;PxXuf-A@WOYPiqg
check all 240 LflujVKmVDm!jqfcct/UI&mW;BNokjx+eyo;.CcFNl.Pgto!-Ivsgho$%+t.@A;zL@B/WWck$!lsEkuycYsgENae%XrbVLguZQxWvVRZ-$?dKPVQrsvZaO+b
check all 280 rK!!S$ZMVxPYBOwyTsr?/*UMV$S@CmSsxtF;knlY@NlQf.LqaniYDjUsIKx?vZBTOErNTumMtWL+sazLbn*JfJvmLZGb!aIc-EanId;av.mgMNAvTabxNEiy
check all 320 %inkxrFqFKiFXkGAP!KWZPQaYChcBPPpHjnG%FAMwxudizlrU&%a@ZLbAb.rUvLqpkS!wITfO!tBqhENGISGzzaN/I/YqRYSIZaHZI+oZ$qTj&oHgxGBsHjW
check all 360 QTu?A?FFsj/HF*!yvojQSR-JJk!@S@NejlXFeWqijle@+RkigamQKO+lrftwOymHWF@dGf;KGLSeS?KIM+UNjHy.Kz&oTX&;+hkMhhPCX+ZaSmXViJQUYgF$
check all 400 KoJ%cB+Re%ZkzrnqoSkcpjwFuMmkdC?X?lA!fWOVU?/qsIRSZTIBSJzLVdrNg@.vFVjpvYek.UdM-mdjhSGIicyL*yEbURyjRkF$!;R%XoBTZOjltohyrvTa
check all 440 .byzrDrb;CXf;TfxiFJA%!pmRSpRk;RjFsRfz;aRO*+!FtATntb%r*WVfrzdICQun+thsriUNo?&SNGGDUAF?yjav+H-vXuyda%-IkBkzfb+VrFpK*$$..ZG
check all 480 QA&n-sdoLPf*WQD;o%Ch$jR!KR-OWVa-D?AtsYVyekaR/kzJiOy$rReJR+bUbKK$j;BOZS/bOc@VcIUzrmmmduloNqD/@nEpUeKjAOGwMllanHqx*S!wBzAZ
check all 520 Dop&*aMRB;DsGKaV.;Y-GuacBa++B%GYqgDyEzPDsefI/@Xz?$G&pk.fJiUCoNJsqPtPka?spAHtJIQ-eNR?Uk*mroXmRn.q&b*DRJc;kZDZH!U+yyZ*dO*Q
check all 560 nmCQGnFbVvzD/*rArTRGDUOj+Wlng!zkCIc!aD?hAxTC!!h@rZ@S/YcwAF.@/JFLp-KFT*qRnVopU;%GBqQhKDZ+tVF?vgvKpwGigauowCYA..a@we!pYQ.v
check all 600 RUxa;tsoy&wgvP$tS@HTFkbT/o%SiuFs/*?&HZR&LUiuJPi!uP?ZIGHDxqsDixdQEitrtsdM.KYnRFPrZdqfTzRAgSVOYha&paEmeyOGXIufVF%LaW.LmuSH
check all 640 fv-r*dnmO!FmIaYdGSQrwSYDl$-RlCRO!TmM*Z!dHQ%kcqZ*Ix/hf@KdbQ-DjqrOxA?yDAYyaWSwaOZRxM!/kIVyaXAEdG%Wo!MfT;Sd;Lum*lQ&Mue;Bb/i
check all 680 fFCwKnxEcqcbXROBDw-tFNiZURtjAgsu*VqIPHPDNXlTw;%DO/EMlyW*OTlNcFVHCbz.+Wc?okWXzPU/qZs+rmo/SMw;jnbp*tEOau-RMINqeNyhVJ@ymzb&
check all 720 mDdwP!FTzZPy*ig?-Jx-CZwG&bz/;?&JpzsEyN.!*nipGFraYVv%-f@VKP/XlTTp*MJD+JZyrDxI@u!e$x@kvPQGviMxMGsa-ajCUdy%JuGqIO./ALRmq/?U
check all 760 !VSLKnS.T+qkQ*xn;QTa?EMk*XGv?J+vHcotyi;M*cdq.j-fhr;JJk*J@;wYaS-+b%PO/ecVcCnF$wZbjI!uJpaglct&@N?NZmZMXL@eINvKhkomRGpZf$GK
check all 800 Pg+gsY;u%&un@zrlMoU@f.TIeyl$cxkBtcZck$uuKFn$U;PikChHxbHlj+%;zGcdwwrKhAXPG%Dj-GRE+@*GXQot*BEopXchzJBPA+E?CSCGN*Cs*wWgNiOY
check all 840 TGHTVXpyPQILzW*blO!KvWe%ZBPuSUMXc*RRmneZaJhD$MqXAm!@FVjKzJrh?+*%imYnfncXW;jEGIkHec@LiOh?&+lDg?PPiby+axx!+d;TQvaekBQEXTfs
check all 880 dXJ;vE@/ZQRvQcjaYb?;gQ+VvxWpv;doNhEDBBXOFzZ$MZr$!BOww*nrngxWye+WFBEznAP-lB&B@RtkuTGjD@NTvD?ezhb@uHEmokI*%NcT-C/jiZoGcE;e
check all 920 Epe!ITjG;aNB/DHTwQmRWo.WgNejG@aATqrl*JEwkzrsS;tKLTIGsJ-DM$y$hLoDM?VrpXyOaKLW/XMdrnanw-MYCHDRLolqKpKH.oruyJ-WIhIpiWlvHNSz
check all 960 -+*?mrU+&L/pqAzRUjYS$zwz+Jc&dU+zGmSvmU&QRgzC+Lsiqor?PIHF%eu%uZnY$Njyov$sdduJ$IXYYGDdif;nllyuTBCKwPfXx-dSkGwX/dd-&eEtrBeu
check all 1000 ToVb;VxMEwo*WG%!CsF+hkInTmTeAC-gJZCZZYYV-wtPt+Acq;F@sNP$lmLu@URy.Vkfh;AY$r%QpEC*/uPfBENkOE!zoIE%EOBJ/@bTY*UN*jcHR-UJeEWQ
check all 1040 pnPjkBq+C+&T@npme+etkrtuwrEuYSsvuvoxYYvoczdqp*B.Gg.OXlmKSggXQl%jskBJd!AgB-CApS.pebOHxR!WkcRPyqcqRJaeVJpY-%nO-KD&qqgZY*+j
check all 1080 pN@SxfyePVQxXKJANdi.XkOa&FMSoJBwwrK&Ynzan%DX*F%xK!NF.O!vrpJq-sNj@vZe%&*FHaeoiLUjTc+Oq-tB?of?;VQmu*!JP&A&HlVvJHr.wt*q-J;r
check all 1120 tkcPCLuPdh*IME$s-/H?G&$um@vca&ei&OQzJI$RJgNpdduOwpNYGUY@pCpH!RD*M$BAIbHhXvXMQNn;?FKe*gFSNqMdXKmwZU$Vr&/wFA%TKcErSgMBvkkZ
check all 1160 &;WIbncGxdZoha.%TT%?gZvvpMowxBwKFdJef/KK+UtxFSRfNPV;PDADHcQylmPyFvn;NMSf%VSsd;kXllaF;?Slj/E&u&*WFtrZo$fIzU/enPxmAgFiGF!z
check all 1200 Pks%ZDtbWiX;iZP!kQ-gy?nu-QxxwD/Db&kVDc/yczidifrARHWATG-GUrEEnpva?qCunBNGj?AEP@&p-II&-Yps&;LknkQRQYT*v&cR-DDe+.&NugKtimBu
check all 1240 !l;mcTHCV$QW&JFxzgOJrnDngtZ+eiUQFMLSrE*?FmRBEh;mR?voBeDg;F*hhgaSt//SDWdc!eqHxS@qYlsTndk@I!jjnzhdMlyjFmnuiyKYOE*MRU-dcGc!
check all 1280 VNmw..HSI@MieX.IxLJHXSsUUsM/V*DMPwm%.rN!OjqhgIe@VBXlZfWZYVXzGop%q-TdI*JgHW!pXvtCkIh%+%e.&NwhSY%hT-TBOv&ZdIFX;nNZrCZv.jEp
check all 1320 IMLovulf+;!;V$!ZhQO%nVxHHGn-@uCXS.!jiVGehiqbyAOFpDKgQtQ?ezJ!eq;*$BRbza!D.XltOeWV&DncePh@HDXYM*WMOJIclSw%qcfnFX@jy@n@RhpA
check all 1360 xY!vPAlhS*$kGR.FPPo!kkqM@OV*BOkmW*ucfzY%cqzCl.hByozDezZt!IBtKVJCmuB!.d!qkh*.O%@yqepUNP;Pwi;ys+h.vVDszgcwrhCEgAB./wpB!.Sl
check all 1400 leCsFufrXNX+hsfa$pyw/Or!pj*!RAHU+.-Y-cRAgS/FcwBLN@C?KyJe-jxkZiEQMc.f@v@UOVTPgKo!hPUwsBLZzEzP**UkCfPpmuhI-*xlFP!CaruVQ-K.
check all 1440 GggJgUQqEL*k!Muawuk.RWRuLkFryu-v+UpiIqRbRpsbqOH;BRlJAGA?AALljhXGfJU.KGbT.FNVrqmD@Fng@E!Jxv-wGwc;SnmEPXqHudCHQYGwxZWd%bBP
check all 1480 wkj+IAIVnw/Kgjy;Tk@;y?lHzxfTsLONh-Ac?P&/VUetdkoeTwCm%IG@+NXKhsm%%Qz;lVRTUprpSii?n.VFNU**bCJQhhnoLWvMR;GaY.an.QyxmF+ilatm
check all 1520 TXeLWEFmoyDBdfj!P$dbhhAMVm$IWanij+KfimwkRJVg;GyihOjKMgWLN%lJi@eSNNtRJUcFA/gCTLTO*l?+dkkVHmkAq.M.E$SArp!RoqgxBaomcXaWQi&F
check all 1560 AZE$knZWpFQnjByVHY!QASvX$ZgDILuYIq-wjZkXLsBs!&ZbzPysp&wYUQA?pM+@?SVHaVt%+zzGqXCnLGb;+nSx@HxWIqGGH.OmP/GcqxnD+bOM-azB%UiA
check all 1600 -mANg%%Aub;gf$?JEwST&swWBSu+DU.RP+UZj@*-rdRxTA@lwqj*pfu*yGiq+SWZ!UdLhCHnj+$fhH.YThGWCTEx@sEoXFJi$mSZhv&Y.V+q+mTyqgRNyns@
check all 1640 unPYp%s+QimWU$EIQx?VlD@M!iii&n!q$vtmuuv.ed*AU;m%n!cCpEjOyIIoIe@oQymirDklB?oYDwiGSbgKHAMshcL%G.Vtps!FYWHT?/pgQw-fKceZ-bXP
check all 1680 WiWC@EIS@Xa?rbYHjRLfLIUS-XVQqmDzougqAEVKAFXvE+NHDQK+i*IpuOdVkB*+QcTktjX$JARJQzW+ajoZz/?eC.BU.Ja?Qco%i&eNKOFTPGhYyu&A!v$I
check all 1720 %WlioaIf.kHSw?!;DEgalmRkcawit-gg-Griu!IZG$e*iPEcI@;YO/&kHUw.;&FnuuWVI?%IBuXwiWwL+j&$TPIfpyCIHVPEQcjIvLMv+iwDsL;vHT?Copx-
check all 1760 jtAY.f*to.zT.moDY.CEM/ZjyWZ;OiHKuMDvPkKLOoRxKXKmezOmSw@iJ;ABKyjL@&rnBgd-*hQa!c@Zf+-RyESoWJMNRLT?osHizpEswJkJiYcl%Ta&-uc+
check all 1800 fTZZA.vaQGCMaKIPVmpB*P-@bSreinF-pakIiyzJSmhOKFDGaVwcPzS/dRjQyMB/I+lKztLB*B?yiLGUCeYROHCl@k!;V*RmnVPEK;y-@Rk-qiEQS;ePmiRo
check all 1840 trW*bmm$WgMLo;usHXvqZpknFgvvszYmWUSow?/cm%YY.fqd@?QOEkpSVurr$ZjLbYGSjUsTxNh%CEYfTfdouUlibEuJVe.l!-wYWcTdS-EtGmCGy%be+?Xp
check all 1880 TZAX.ZEymLBiWSvOYU$T*UCt!K-q*Iaje@M%u@V?h-QqCXYpUrJ@huCeEgiaTbunFUNOOrey%pMxfcSP-yXOB/qWypu$sEUCLlRtJZTZftPbZkI@kwqy!tKj
check all 1920 %$-QYBaPOzCECnGo/XPfZguVKbUJOSEON-bjsYIATVo;A?G$AE%yeXCKnWpxiY+!oSHvAQv/I%H;IBXzvOJAXnuKFgtfBbrVZaCGVwOeMpQLjwilXNetsaz$
check all 1960 ijQjTmhxflNWpkFRDWbprgGJMWFuOk&PUGh@iObF+V?HAnm$bJAsoa;zi*;iW?h*zp-$RiKcgsxZoNnW-P+*guf.$PInlEsCQDv!gWtmcfUObu?RmcAx;Am/
check all 2000 gd@TWgESQWv+wOh-NCeTS!QSN/ha?-SWizVrLkIygc!XURdLMVg-+DKxSRb$xsGJvpsbmZ;na%qZvyvpj?$iNYpO+uOiV+qzS+qUcOVWvq&eAA-vNX@wn&bp
check all 2040 yNu*EGiZaHxcXX;rCouyGLBKOQxKaAYIfKrMtmYA+akAuOGki+RL?NnsKGfUgNSqs-t*tlkND$F?-TvhkCRUeZMuwRwFHbLaRtFfjklx-cUZHVdudgQq!bi%
check all 2080 KZJmjrWC?SLPeBWhFfeOEWqy*ihQH;yC;rrIf&;+EvF;%@iiB-r&Ot$-o?waybvscRmb!zCrLzKhp/H%Po-zRqvCed/ba&X@&RtLK+cgT!fgJzIqWYTRGsAJ
check all 2120 DFJTBQorb$n&&x?qKb+hCPFA$mKi!cusLGt+oEj-b@qR?TAYd+?@ChAdmUYI?+xvsOrVW@H&VkfQIsvaHOjwhHcwJjVxM$MFqkslZXNku+L?DNinmHPZL?hR
check all 2160 BNwzh%G/XUudqB*n$TsBRjRlt@spzs!FwOM*RotZldRZj+vyhq%dZP!Ep!ehdRSHtfDaJVNmpjZyHZQqdnSHSvLHQ%iuzWNPR&ZeKTUfPtNPT/QBWGJWuq*B
check all 2200 TgxXhfuGLiveF$qmtG+VDIzunAEuCdmwChsDBoTIKksdsiCDXNr$vHw*UhRh+qkvsnfOgcNQwy%O+Zo&;$kwxxY-JOyGGGKw@MS$ETpZPMAnV/ZYRODuy?@i
check all 2240 zGhE.DJN$oITcPqfcKKgaSnl@nthv.hLgMAj$WLqfYenq-HgLW!A&DzLj/dtnoVvYMt$Yx!uj-+HmPNnR/HlyI+lmwu.Aiodu.ensif$NQFfxIH*dCzcqMkv
check all 2280 -T*AmwIzmhWUWJOPCTIWtkcQQTK*.?aP@fKRw+Luj$?-ioPVrEG?O&vT*W/XSXuv?;TSLCgEUMnXe*qgeezQdpqJ--d-%pT%LxxaYaBx*ZWwHcUSSyBZo;h?
check all 2320 -;kL!GlNaKjeJKbqd$LsK&yfRTKZ?BS;aQHDVCrdmYpWFJCc@czWYRwUgHuGOIEek$mIZhXqnjmDldRh%%cvh?zdf+.%w@KLDOaU$CfjO&zpyDZB$l$CTFmc
check all 2360 sCVsbNwqeZH&FKAlkgUurj.ZZTxHGKaGi*e;mdjr&GspX+ZH-%wv//;ammw-b*qnE&GEkIG/tyaupEXJu&rnm+Vn-N!PLZy;m%cPE$hoaceczEZ/kmDYxvJ-
check all 2400 zEFdEv?N+A!N?czXqrflL-e?fZzMLvj;!YQ/-P*WiyeEEUjBS*p?yxgAEz/?PPj%fBe@XIoNzSENkBQUns/c-Cfl%jzS*un/Ue?EtuXXfd!&ZtkkXnfEnL!k
check all 2440 -Giok+Q*GBLONZD%U$Jkjkv?JevAZ/r-olHVb$MPn-Zum/;N/N/NU$MaqO;VkuP.*-MT%I+w;XAqs.NO;?SjwRy+AbYiW$sAeezZzepTmraFICX?DqQyZwGo
check all 2480 WLUl?hThSReZr;qoM?*xIm$h&ZwrsrQ%xNJApm*istS-lknNtSdzl!BUv.V+tHGYKBRedpcdFPI$WJP.GJz!bTkut$EdIe/zr$BJRyMRe.$XiOiqiHW?DFxy
check all 2520 Z$jpb@RHwYQMOO%akt;ilxpx$%Cj.coamEJAY!ESNHr-YQdPJph/ZjkheyTW$-hNHvnvs-bfFIYw+VyaHxiz$CwFR*y&*bL-+AlPYmj?!&rt/LAwAAxP$Ip$
check all 2560 i+dlr&/?xmRtaN.SpoElgIC/nAQIIKn.AwJY&JPANuXhlK.eU$;bI?DpLg*PlnBmgVssJo!TIm-KlSgLGkKF/ui+DLlZDPdKyrowtaisb!WOEfeFkl!rssdx
check all 2600 NoMiTah&NCMs/qeNxcVllDEdYViCNUjNXcMhThTIlUcoShkjkuGf%IgdRoYwsDLj/k/wK$HudMQS?Le?AzQ*!o/;f&wuHxP.mM@k;.y&LARXBfClUqy.$C;h
check all 2640 E!zB?c&MXEXmZWIuTpTsF+KgqzHnm%KydjPqOPQiSNqT?FmzVJNktQtTqyavAqNSMFirZOPh&UuOpfTy;TjyNk*uS?YS*VtN&JVT&iiYcuMMCG.hbxNxYeVc
check all 2680 hDM$s?qhlryme*zKqgN@tLZ@@mVrvgZPsXNRjVa+M?bHFQ!vJlab?dvK@*UInq@er/rVgQUAT?gDFIEGZeKFkduofAexGFJ-!uLWjtuccGrakBZ$&kTmlirh
check all 2720 rY@EjbGwPJq%PCqIS@jBzDbENye!C+Uvxeux-+WDYWW%/Va.+sZteBJGa+v/gIgJ;IqKEAF?AYZpErJC+KZ..!?SvNLLr/ii!fXBI!BJNxXkALbuDpAZjd?l
check all 2760 p@*G&y*Gmacao%nv$;ru.?$QJpetMhQwsjJrzNf-OmPDQMiMzlu.QMX?O&UvFTsYc*fseAPK%?xeOxipl$+VeULUTCtLAoUlMxNV$rqD@!HgwkqByXNt?WXt
check all 2800 OH@cYWMI%zqnTGGdqsG+SgtJ$fnf$BscDuCDUAtNkN!*%reCa$hgG&zP&HzyKP&TVg%tYNZMGLHq-mPVdVlK$kTmqMPZ$!%FvjvR&F-EGZjYe&I/JJCnGHBB
check all 2840 rl/W*xHybiMCbVK.J-DQy-im%Z+eMBQBIAw!R/mEbQO/BaHNpO/umIZ$?JVWAMnykfVF%*Usm@YbENKSIjYTC%hWZmWOLtSVjicsnRRuwBNi;%tsTEtkpdgv
check all 2880 hWroVNGmhIqbjCCbSr+!/tFObJCob*yFqmFPyvHCAOH.NgMWvtCbg/wVHZz;*;E@.qXt&bgdoAL?&KI!;vbj/MBJV$ZQStdZM!KGpT.?hPRWzlFSiXUihcHD
check all 2920 vd!P/!MYV!gfJcaPW/rZ@ZSQ$.RHzm-fjxHz@vIgAiB@IlqylKFrm.OdHTUXySco+odzhW-tTxc!&sTR&F*?apS.gltinALM*DYoOIOXRShcjla-paE*$wWv
check all 2960 QT$%-dsOV;TZp.LXAhg!B&%VKwrzDVq&ENyj..Srss+*+Ys$iY.BOSXsMsrGV$nXjuQk;LSzaBuGzU%dOHV-YG$PG+gQ&CEnv*qttDzCyOSG*kwUqX/DeYOg
check all 3000 RJ+vQeqxv!&Lpobp.KfGwhPY$g!vexznWiJX@qJL.$re$Ylkc%oWkvLtZMD/EwC-H!rcqsHv;jCkrGU%CDI%$OpAsYCcgyqNh.Utxo?ChGX;H?Y?XAsCr$mL
check all 3040 &+fYt;E-he-@aLUEfxJdUD%*.RZ*dpAiWG$Tljol&SNQ;;CXhvJHdn@hi-Avdbxp;BcBlAkK$ytutK%YCscsZ?yG-QDUmsckUPWC*Rr;stDcMCbflCS-CSSw
check all 3080 rUcAp/Tjg!foqx/pILiIuIk*HYmJ%qCfk$M!*+mnjtX@RFnToO%BzOtutQUq?XZOkKb*@CFqkApj*NV@qsnDrwMD@Nwea!Kv.hLG$b+EUjwNCmtWDF$-zZyI
check all 3120 M!hQzavU&%ErBJq/HFR-L;NnlfM&vNPw-&LJ;k$-P%?jQqVF&bkM+jfS!XgpPDaT+pwjIF?QO.kQMfS-$GBE?ACCIhe&pfb?VJ&QDmaLQ-DYlJ$L%-Ku!Kwz
check all 3160 kr-@.PIrVxKy@uJScGse?LjUau+RenQb&GkGVzIghZ$MbEUtwCslfInGzylYN!*GIlovM*WLZfZKUgZFHoyJf+UKIFGUscxEDaI%RXNPGc/PVmLlQXNY*Sa@
check all 3200 tSNllwtBvenGsmtVEE-naA.iwql+tsXU$hzwJ;D/N.AP;r%XePNxa!uSD@NgJxffvCCtTRnosBeMahTbsH&xWfGiaQ.AdEDI/XU@RdFMyoyJnI&iFhLcmDOV
check all 3240 bjn*TylKDP;Es.Gbn@L*oaOpWETzj!V&;fAHq?-x.*Fs%FzUjNn!rXDrYalDICbdJ$rR!oouPbC.vuWebawx?arLIQY*l&$dAlTctVWhaOL%I/UxQ*?nAZD+
check all 3280 ObzhbVjSal?tYfLtdmQROWRAItT*CA?SnNO&aEnH+c&hJCK/kpC*aU!a.ModGa*SdwQvTyb-qlcBheegWx-.m/?dygaAtRGBasu-xJRyile!*a@/$PSKkKw@
check all 3320 !cqjjNlVHXIqupBBLplqDVpFxFLm%vyriR&&DZK.OlelsvYeKCOpolbi+MKQvl.WX/Xd.c@nZyEJMRdIVrAtzuGj@dkbOxAUSOf*@ecreQ$&bAEmPBcAZlW?
check all 3360 WSEZkqV-H*FBDR.s.jAM-ftRaNUV!IGGhnvIBwSM-PayHxoNXCN$Utr++T%l-gRUuWl.IcFXKuRi$EkEVh%Op+ExS&wViYYVtw&xBVFlPxZgURWGAWG;yja$
check all 3400 SUNrCKQyU;kLxiTbxc-EVd@IS;$;kqAF-.xAYL+wkULcuamIedKBQ/+KpEtHivjg%I-v-pMbapKabV..YzihdmLtusT.H+-RHYi/+W!lrSXmaGYUzi!jpTRH
check all 3440 NgXfdjGoU+@OQkqgzT?.hSmfDuEFwwYuCpvhFeGJ/a!MYP@&FsxIe;q!JfWEeE-;$;$fqG@JrWNBN+snYFByDYKsfso;!ZYtqfnCc-D.nSnhiK+@-zcqAEos
check all 3480 H%$UCdTcqkS*RCM%yVdO+@&QiPdeCGC.HXnY+BMJXLTaUQPlgPOaF;H@NUxHynHsHcu/BGMm%FJcET-QCC;Z+GN%qrjeCInyR&ib.skePHpgFbPLQGzqyTDG
check all 3520 !m?$vRL?PNiJen%&+dIAySkIEmx$?wRPpe%ia!GJn%w!LoCdKpNkFBVhHY$VR&HKio.qGS-sJPKHBwAYlK+QenRN&UGUQluEV%Lh-wnQKIn/bbKRayEm?mHg
check all 3560 %cFioudo+j+jcj/ipysdEC.HsGo$s;?ln?Spo&X@?B!!kFsjM*;piEjw!CupdEQFw$v@vNzDdTFBxbaT/ENJPH?x/MqxxZMn;yjYS&nLSrQ.Q/QREVNHiEar
check all 3600 wHVU*$.H-kXpGrgvyg+TrrUZe%E-%un?oDp&N/Euv.iE&CLNhdcv.vB?;SKKbdYrvBNMv;.!siwWj$EARiPIM&.YngPWEfRdSwnJ@!SuZ.jqplI+/zlmIy.F
check all 3640 fxxH+*bv@Mkf&RVMKDkIt.fgZ$vGspwRon/bdB!-;HEiPoWH-YaxTWjPy+a@mywUZtPqpfm%sDaQFGPpJdeTk.yTYSDtK@YzeIdmxORUeG$ZFQkVak.O;;&V
check all 3680 btRUwgyg$BUcLVuGphmN;EcFOUbgqN?aYyzRPQZOilDm%..ulshqsgFqeQltzpNDFN!@snldI-gnCA;LaAeYBPwNHmFE;xpn%xknSbHNmw-I&.xNOxzHvFOF
check all 3720 kIJXzRSyko!qh-&LC/+eMoEJOjixHHDvgVGN?Dlkx/sveZt!YCcHjWkWAve%ueWi@xWUqZoE;/Utwax?CaHnopMdOVVySJmJODS+c&S&vtq/e&VIKkJ;EJS!
check all 3760 WpwgnJMBLE@$pcY/iKBNvPXsmwYzVvQMJK?a??pcEccpOQJHY;/?%+hRPbXo%&oj/zHcq$gNVuwzsIhyb%Pu@pQ+/BtJoDuwR+%UbYg@TXRIvsr;PqRwJDYS
check all 3800 NoCYIEvt*Ttup!ZOvU?ixKudFeDeg@DO/ylumwKSMGOTsgwWi&FnF&FaRbeCDH?K@ft%*?AkkDj%ij*kky&TxvP.wJHAZ*JwaMmW;LxGBBaOg*$hlD@uJLhx
check all 3840 CHmfjKIGu;GhTqUm?Al+DhAwYkkIG*Kopmcc@LWLX%A/j*;w$RsSJon?SXjPscBEme&&*$fX/heIODVoEHnt%ClXqmIXqkyY;!!gskntuwZODCeT;htS!K;@
check all 3880 !DOSVtPujnYEmGWN/KW!-bzOWUN!+zwaJo.SZ!QINOair;mS;.RQCR?rUwR%!cS*IF$D%EjoZ!!zDjFa!RJaS*-mlhnZ&Tg;PoSmeFHAFOfmAnSkzRzugmMO
check all 3920 ZvMS;rr$s?YZ!oU&NEqKeQNPmM;eAdojz.kNersbLToWlsgPHzFTSAGFZM$PNq!$KgHKIeb/rte?RRY$*&zJS;uGaAFb;XvxR-*sR$VxauVOV?E.Os+ziBTW
check all 3960 j*sdLtSMvG@y+JSkg-x*bFJ/S.YrLHVRiYkNPHBD;ahml!TB+EQLX?SMXhur;ql*VCwhK%CieKktqgfoK*JFWHWK.;yevdnraA@cPkZFJBU@ds*CNX?@XcOE
check all 4000 jmJ-Z&irOVdzzIhOnWs*osTFwB!Cs+*-cl+WtHr@m&@TWFxjCl&MunzcsIJcGkJu.$DHEDkgImF/axkrmXWPjrXWFowv/AzX!Jx.oVLDxHBrDMv?FdWSbc-M
check all 4040 v*fDRl!NINVQC!/@a%z.jvCiP.rt-GHQPRKCwDxmGE?jA%BjFwuFmAtHWwcItvbewXpS&H&tydZQdliicnPup*cFnvS+tVi.U-F/UArrxJeMbebioA%gnnDH
check all 4080 Msocf%b*O;SOXYZpNWwtaXEJlxQqAdZWzHzBuLeEr!MBp%Unp.Fr;q%&.%*-CaWErQYrpf&*vmD;tphTRO?IMCwJEvfdXr?Xo!P.NQrmhBYKJa$Ezb-LKbfx
check all 4120 FSx!EcLeYzelUsAtEMZ$MeVPbs!K!Enl?PxiDnmjYqyJHq%?PiIh&hyujvIxzNCJ-FCpt;//AsUfxxpXDIgynmhiH;m$/.E%xS&*MldnJ+&tnYp@zIcNRzCJ
check all 4160 n-HYA&Y-FSCxh+KSkWFXkIeBgZAbWp/UQw-PtB@*D?EG?GAulPeu.gpe@CNXTVcn!Iulr?G-YcYigYv/wZR!TWGEKiX$mGe+D&SvItuDv%jUT;j-EfVXyNG-
check all 4200 .OiDUUSruWL.UFgwdDRpkVY.+BaBaRz+-xPCFISjtuP//Yftbzx*NXtifE$vh;zaZ%wMhdnrIZQCf;nSfCvjDeK/fqIq%iAvJtekvRxc%hK/m;aKtAw..Rgl
check all 4240 n-y&.QQDr+VmILOTGkzfudo-HTy*/E?Ky/Mjt?yYi+kGjr?J!q&*jVY!jqu;z;jmYdbGwGf-Wkpfp+LGotEDfqyrIIoN/P*T!E$+/EljwhYa.GFeCK!wxsWh
check all 4280 sQ.KPJBoaso&aPB@hT;lVIAiJJV?P$sleaUOVBP+KsZEUjfMKdMzfjTeYoSzP-xI+hWWJlZfetJ-?c%lWz/x$VYguV**yJTF$iEOzKM!DuHKF+lGKwv-ibGB
check all 4320 GxqrET;ojAiMCxAkF/@VasEzmK$VoCeGXX/?VT%ZoQYfGv-Q$ucQVZzuTjPJIp-RjclD.s/Lcw.iGL%Di;m+gQ/xG?V!tMDS%yGojqe;dWLfNcDL@oYkpOFf
check all 4360 $aDXgkL?LapVTmeQyN*TATio%pMivoNO/sBWTSboQahUPxbrg+htb!uACq/O*XS.Us@J+i$uTE%ffvBd?CCldvsUQ*jyWWaRKQtro-/GSBqMGYLM.gneoKJM
check all 4400 -WaGF;mqDkPRZTEClQtDqzss&Um!?$TTR+/dr?sKcbRYI!D.Hygd./sIOaEjh*sAb-hyPl+@RRKnMbIDU/+G$mZW*hXxaPtK$SIykdOz-**mOfHJY!lgWjcv
check all 4440 fHvb&QSCDf@WnZDziVthDhhSuZ*qxzKjVvIf%&LKtGDtyvu!okIM+hboM@W+iaSZwB$AA*$AmstFdyC+VWOlc@rdU$bDcjnd//zf.S*zh?/Q.gIS+tSUaf&T
check all 4480 JQ$cFtVMp$i*ZNRmr!eUkfJE@bmvfi-U&rPJB;a&$GIw@M-SCFber$%kHiwRHE.FYKApGuxHpmi*xheVWopd;TaFi;sWVnoxKOmnXbRGtn*FVBfr;m$;nr.!
check all 4520 emPoAGwqKdsBEeUXKuVr&PS*XtAcCDhloV;Gr*jHOXrF@mLI$p&GJ$g%QwVfKI&vXmJp+.sTsmVKzut;TT.ntMzAi&NG-+o$tsQGx@Ae;F%+DXXyVnhGF-Ey
check all 4560 HZ?G*RXYwjw%xfXkuYRE&Gy$GY$?V*TVUCud$&AT/uUxldCWXz!?ImsdQIiGPRqQ;pjvzaoRT+O!VcHKDBc-oQhL-/CuRAREwrQ@+B%nSYsMs/DARmJuF*CO
check all 4600 tvOhvdgev*./dTRRYobgw;-$qeTz%dAjvrn@.LejAdLs.lyFij+TKnxCeVoszP$jJxqRD*R@rB&seoFz@T$rj%vtz?MfF.Z*YwZg@kNEMtSLeO-s*EgPcwa-
check all 4640 RRtvDBv%NFgPA&rM&vWeQvW@-&EohKoZJJEPNTC-AIsPmaNwb$ACVnAkXxqLiHWjgIlbFO@MgIdW$;Vo-w&SWxyJcN&ZO&OO!DgtHsJQ!Yy/X$Ft%i@aLmzy
check all 4680 XYAgzCDuhauH/gEC?+bx!yruK@?cplVK/OLvtpe/oRpbJfn$U$N!iMeVR$$x!qe;c+-$/OjhopO.zoW+XIBpM@w$k+g$dkmqu;.YkoqOGUna/Dd!/fEDCpZe
check all 4720 e%!TzWBYMaRw?VdQCCIMWceLlCDpy;hK%!E!dV.qySHUTjVQYE*ripCS*ckeDU%H$k+sxlpSevQkPtkhmVVnSLpGmQ?cL@;y&PSxGHbSHKrDTFKJtOsUEe$q
check all 4760 !N*tVwCm/+JkUXxKB;/uV;BvMQ$%dHKCAyp&pILWwua*;@$eGGpcn.fI!r;V-e!sdJ&%KvH@B%uOi.Ns?a*ZVQ*KrtCTNPwL*MWc.hztmPBgO$$af*H&qxYR
check all 4800 bJw*hHyexKxKCHhFkjf&mxV-yJr*MCFC%-GVPMVtZDcon@jBDG@/XO.W!CdWAj&MbC&X%/j;s%rJPRRDanKOUADO%zV&rhK&kb+VBMu-eOeNbsyoRl&pNFZa
check all 4840 KShInyUQxXbO%GHJicBXwvrA!RZkkf&WjmcmuluEGxq@KcCTJ&YIbibq$OEzUwYIGEmS+$Gq/XLdic/kVU;sPN**@;Oig?NNubROhCB+lOZELHQxooMl*ex?
check all 4880 HpMIf.mFIgk!m?Hs@LQhu-eMZqP+ify@ufsKu-t-QlV/kIBGR.l!GiHTT$b-BKzOi*X;kWBPsbUMNn$%NSP;VfAV@OJbn?.euR?m-IXLCB?-U;vftcrLc-.V
check all 4920 ixf&MOC;wMvIzS;oR-KIl-?$/w&yqhbbZSO!fc/odUd!-Y@AkWKHUqT?XWveWTaJOyapbvhMCakTtz!eyKPfuDNk*jw!u!;kl++NmwGHdZLHhCqgzW!L?G&$
check all 4960 .JGzgnTP+fC?!gz?sm$ywICCrFKheZb?T/asX/AHMIxxe*emgmGOVFxmE*/@o%&+sE&Fe&/QJXwecjWz$xJYdFoT&vTRM*Kme@ICTk-**RDI!!YmIf*nK-WQ
check all 5000 jHnq/@*LcryE$coKdBact!pJP;XgPaSO@U@VDCQ;WDu/Mu!-dH@ZnRw*aFg?lXteNfA;tz/nwdurDpy**HI-Hpf%k+%pkIHurwIgDHnVp;kR-HDU%+&HDpza
check all 5040 m/MvrP-lJGzJxagEKBu;rZpl+V-KICK/uaqZAwGHMt$UE;BEt?.$hrheB.z&JCSpZAPasCzwW%vip/hd/L;QW.*YdDht&tpjG-tn&DkLoXbJz&+@Prh.aSKr
check all 5080 LWzowyKFRvryEOAxcq!H%xsNKj&-AMQ-s-TQ;lzvgDFgNtOWxeo.QQLxZNdVodLnKbjdfsJ&N&rYZi&bLMIwERfR/&jlnwnIxS!zWd-kc@ZobXdoldr+/x@A
check all 5120 HKZnzrQ?pk;/yDt!LpmuQ%MPtWLzQnMaONE.!xxXdAv&K+pVHc?VAzRjb%;trohe/Pqerh&Cp!v@v-cMGWguYkM@ac-z!!%z+ki;qRnjjgkwXuOks&t%RMQH
check all 5160 mkQ+n.HIYLJJmXeCTvKkUYnVu!feEJMWALiTSbbjJaN$haQRq&cOq*GPFtaxocOs**LpKGy&GaN%eha!&ib?bOI/cKhM-?/x&hBaHh?wHdxfAXf@X$z%Tjm*
check all 5200 b&jMMB!lRyK;OAnzc+KYtyFohb;kc%VULk@s-Usg/YBEuGatP*wAcHzzUeMll@yNG$g/XxL*msFXEmeW-sx$Q*OYDB&b+gnQuttAssYYgShDFYfJ*ZzPJyTD
check all 5240 QdZkB+E*RixzHEzoGOZaHyauqfP$%EbAatf?nSYrvce&tpSC$s*RvsLTGHJPDvFeLlCFq?R!RUfhietC-fOO+FpJcVlp-&MAadvzDwDap%PhrTT.Sm-/jdNB
check all 5280 W@fTbEQGBLss&zG?N+&+vy$jkxLAquV;.RZHCf?hMODrBwDI$hvPpa!AOmOs%Qx;Q@Zwo*Fy+zRccxcWr%oB.x;zUsH*zk&*Lg!SAjlXJJmfaq.!@b.Y/A@o
check all 5320 .g-k-yCSObJ$UNrwal-$.tC+pnLyNFOBrztJBCWf/M-ThmREebFQ!ZIpVHxPkkBC%P+YNUUsXxkSq?IFeRkyEE+$Sscbgy*EKTluVNMxMKObVyj;rE+TSJT.
check all 5360 jGglo;j&@xHssNoLxaXhnqEYI!jCarPaIh/aXhz%FGZQBFUXLyve?XGN-K.*il+hFp.eerb/RGBFU$juALzUR-fRI@rVuFozcuG+krjYg+vO*v%CrIKW@Cm&
check all 5400 &nDsRcXd!mAopoTHnbVbtic/fpH.-Ds$b&ctRhnRJpda*y&R**dcTZ+jDul-FPrQPpyPQ*LRbn!/*Vvg/NIx/-;WYhM%szadXjzvqQ/xvOEnW+IjTXakyZtF
check all 5440 xspLP?EeHE%mR@wECgeaHm&fyuIUKiHiOkwsmMNrpPd-%-HczZsAg-GjLtU?BUOSiY?*MO-wz$*KvJXUPg?TzqyEEjr@dJfppBWPVSmdvsDWwnZnMbtiI;LY
check all 5480 FMOD?ecKDiXED!c-YQQq@mxq@YPxVt!vk@kJfiEApNeihh/Ue/az+@/-UryhBPCVazDSfr-$$dpqZuaYIF/n$/AMJq*NnzajcY.V$F?bkmcE!.QZeZbwWoln
check all 5520 NwcwC-$bRnAmgl;?;ciO.ZHdx?$x$daD-bG%Vd..ETKec/UjaVeWnGpnQqRfKXq*%+Q//HOcnwVPo-y.fFGZWcYVU&P+mcWYom?DWPQQv;!KNIEcnlOy@bo&
check all 5560 lbZQdYpguOWgJBoprOfxW*OdsqjtlAtOlhIgGdIsuWjpeYRlM@MljaJUk?qOyZVHThcCe!WE/d*WBMFYjKSnSnidKOljlaEmXm?WVQqqkZAMUOez*YqrDS?q
check all 5600 JW$%!q*eLf.D$yiuO!m-w@AYDUBZ.UVhUHqZA+DU-lTSy.oLHBqNho&pf$x$gCsq+-pa%WPhOTRlzdhdWweCjSCkcJOZrrSt.fZhmO..hzmFRo*UdaH!t!P/
check all 5640 V-Q*H?yrKYpA+frocSoBE%dF;H.AbOzARGEdxotVZfA!-w-HUUWbq@gI%H!&hD.dVMO?vM;RdGTaCkZR*QnKcanddU?$RQdO*jEnEl.wNq*GNKiixbSa!Qzr
check all 5680 Lr!Z;on&KZvsKU&g;O-GvK.YLgAXBK?LvlPYL;;WcgUGWfn!tKIJTpwOLtP*yIx%XB!ay%zlz?gDJyNiZhAjSgm/l?XAfk&+UhHB%qiqOo%ueGl@AJOHeEGu
check all 5720 ;.CEp&xNh*J%yaM;$@TvITfY+$Fl$DOLi+H!e.P@ZK$eqhAF/y$obKRp+DyxeLmDhbfckZ-YOA/?DwTgEsOLK!mhQxuxZbA?xC@wFnTOJItffbxd/sjTZPB+
check all 5760 %CtTq$O/j?W;kuHuVjb@znriBwgQi$tbY/uH@aQqLDzaqIBEjap.EYZ@VcwmToAuc.sL&@EEATawqAswx/lJPkZSkbBGx$dkroS$NPmFx&uECQpFEDbA*+KI
check all 5800 RLTDo?FjZSeX/..eX?Zdhgi?cRZRvr;RfcmfCMAb-ozBbLni?@@f%mnRxaD!WEu/bNsO%ptpslugccZ@/zJzRWg.lQmPyk&hOsSfdusT+WHfH*/aYpFxu$$j
check all 5840 LX*lzFSwxJiwGcEoIW;Jmvw/E?YhpRCsFHSnPTP&TYoYOC.KprHyj*$%teD*n/UDDIx.eNmuwtXR-eGbOdATiR&mGGsP$sursaX+*;aZia-/c@EsKcibgJw*
check all 5880 C&GklhmMT%oN-YX/zEMbtYYesRQBJVkqI*swBWS!tYYhv+SuL&Yvilb%.DbW$xpajL;jUgb%Pe&+Y%?rpO&viTJVio%OXBNgbCJlw?.$!!epmFmVeuKeV.B.
check all 5920 CyNLRXdUd%k&Ya-qxlhAUsT+K@Tiqjts?wkwkOSkNMxzPJg+AWscPrmZm!TrgmjH-RD%xvZokPyfL@!EvfiPVmB
check input 0 qFK7Y3K11Y3K11Y3K11M3K3M1q5K19Y3K11M3K3M3K7M3K1q5K19Y3K11M3K3M3K7Y3K1q1A3K19Y3K11Y3K7M3K7Y1q1A3K11M3K7Y3K7Mk2%7O3%11M180I
check input 524 p102iY7K91M3K36r%1O3%7O12M288Ip102iE3Y3K83M3K43M3K11M9z2g3f3q3K19M3K7M3K7Y3K5q5K15M3K7M3K7Y3K11Y3K1q1A3K15Y3K11M3K7Y3K11Y
check input 1562 q5K15M3K7M3K3M3K7M3K3M3K1q5K19Y3K11Y3K11M3K3M1q5K15M3K7Y3K11Y3K11Y1q5K7p3V3&3-7E3-3pQ2/3q7*3u7C3W7+3K2BI3k3L7W7B3h7e3c7m
check input 1908 D7s3a7h3+7j3J3p7G2yb3l3;27&3A11u3!8zQ1o3d7v3c3A3.3$7Q3E3b3c3w3J3l3Y3E3U3h3%3F3K3h3U1m1W-3x55k3x63k3x3V3E1D?r7O3B3H7Z1K3+
check input 2307 W7C2vt3Q7v3F3B67F3v3Q6HT3&3v39b3v13K5g3K15g3K7q3j11q3j11c3-3R7v7c5/1F?3n3*27F3*3@3*11@3*7@3*7@3*11@3*7@3*3$3J7$3-3F3i3?7b
check input 2756 g2ERHA3f19e3f7D3f11D3f9q5f19D3f11D3f11j3f3j1q1W3f15D3f11D3f11D3f7j1q1W3f15!3c3&3R3O3y@2G3@3t3G3W3v3q18e-102XT3w3M39a7g7L
check input 3230 u3g3j3N3l3o3e3fY24q18e-102X-3D3M3x3M7&3M11x3M3x3M7&3M11&3M11&3M11&3M7x3M7&3$7K3$7A3K7A3K7U1Q1fv3!61f1!3Z3!35K3&3U3%3v3z1*
check input 3729 w3F3c11-3c7Q3c7Q3c3Q3c7Q1w1f3c15Q3c3Q3c7-3c3Q3c7n3c1w1C3c11H3k3I7U3I3ED2X3D3F3q11U18h.102@&3e3N35C3N75C3N12TF9X3F12U90h.
check input 4421 kZ3G3e3N103C3N20TF5X3F16U18h.102kZ3z3C3N95C3N31C3N3d13C1HJ3d3+3w19W3w3W3w7W3w3W3w1h1d3w11+3w7W3w3W3w7W3w3W3w5h1%3w15W3w3W
check input 5052 w7t3w11t3w5h1%3d11H7D3H7n3!+2i3+3x3+11C18hk102AZ3D3H42&u15r3u43f3k3O11x3z3k10VY1ny3E3i3?3M3T3j57n@16S7E3S27E3f7c3f7j7Q3S
check input 5626 n1sZ3Q3r3C59x3C39K2df19L3J3L7I3u7I14yOmn3A11+35%27d11;7Q7K3r3o3;3.
check rider 0 /BaT/hbUIY%SXMbF+1tBlD$WPXSeHngUHbE+EUp/eAjHYd$PqU!EKt*UjbGciIa@!gr;E+Qk;QLv&.pch*cAucYCwbRBaGlw;GAVBT$!nIz1TB@gB@a.k$hp
check rider 120 Q.PXPlStoimad-+eHR!W%KDA%m;+CDLu*Skp1ugGAnGetptYi&VBUZVroJtJIaZt?JhSgzN1Lv?P@CrHVCyU!cuERrWC?pFSMfwVotuN1@GWMDWNRCeznhdW
check rider 240 OH&HumXL%/kCe-egw.c?RqPz$gaLG?VZW?lt$+M;SsNeTCYi;H%AqVuyvkAkAnKTIkGtSeEXrOdkqcC!BenitPpLP+@zGHt;Imiq*286F/voUrTft1ojP?xc
check rider 643 Es@VM$-obkCqmAgI+eVbFaxthNDBCFECBXUZipzUxVN+f*IcQCdKYOgcHkblEBiDE!o;W.TC&tVTDl@YCmtwBUof.O1TCL@yX-@1KoH/KhDJSiKsaYpGM@ic
check rider 763 BPTIsvGMC%sYJWb.x-%W%hoB%uRYafAa/u/ZMBJO+FbkGoaVhpn?OFp+L$aZ1?hWB%$gqpHfnTKnrlAvk%AHh?XprayGg*Zn@tpbzYrKIDOElv+qPiD+ixYa
check rider 883 H.ap/Q;!cYase+j-VBZrqrPU$lU?gsNqMEa/Uhfq%TStm$SG1eA/hWHn%K*v.sJ+CvKqvFYFnHF/&;k119bpFkNsA%Ply/.oyML+nCVL+vOb;UbNs!rkKZvo
check rider 1119 PLZsZUVB/?Ah+KOCENXIBVmWut&DYdCXIrT&CtGq$Z.MLjkOeb$MxC+Hf?FaTlYTxWS/riwdR.?EMxdEY-LSiY/o@b$r1LYUngVEq+&?!GtdkDUkAsIoRtAo
check rider 1239 aUW@Qxi@hpxrY@Sc1ahYNhatjvWxPuFz?pANhwqCiKpcEJ-agFW-+iABm$XgOtZIB*zeFy?LZ.VgZzduiGaksyz?tvqFDOu!-&Bgjc%msjrzVUF%;scszFdw
check rider 1359 uiWfyjWVhnGOcsHjfS+Hy.woeUknxQLbaEOdX+RYRaLSknED!HFZtCAg!@nzTOLa*F&xQ;/X.m*laRbMuqTmenVLZQTgZUbn+NMzlYg/&jdBzCFnA@ysPtD;
check rider 1479 ?fF%DrBpYWzcJAMhcj%BH?avPd@O$CE$kKu.JMGEd@I@g;-iwUWM/l?xOYsywvon$fNufPOfSPWx$mQ;v%H%KiArWNFWoXPZa.UGzbFep;bFplZ-k@$fIavF
check rider 1599 DyQ!Wv!dJ.vqM%mKSWqYdaoxpbjTyzKiZlRfvwNB*HXALlt;*AXVxU+CLW!BqMmSs*rDUZjFib?Jy.sAp+uc*%oIY@eTSFYoNMKYUt&KPa+dDQoz@VLT;R1L
check rider 1719 Zk-O!z.Baui/CIkqjOF.WnB-jptU-&yO%L%v@dg1ShBEaZ;WA$UBbuEVWGdBNYGsXsf1gQWPOF+r+INJwyhp/vojDq@!xJY-&*v%SGtr%L@OWNF/XNhwl123?
check rider 1960 ubGvPYyimKOzJYey.;$t?Oz+bQzeHizqcWFZ&VbOs$pXCdbO-XzE;aT?GOKXRNd*/gmDwZs!o/*yY+J+xanNg!sfgudGCNDpuafgMSEwivp?lEU&mDGwmXg?
check rider 2080 yYc!Q?I&DvNzNHyzS@IShqhqv%*tNbBhekTodxResa;NaWIyVoEZUVQ$GkMyj$XD*aciTmSMD@fJZcJmZS.zxtiNBjMDXh.+TX1VpDg+@D&OsnxeRlj@u$Nv
check rider 2200 SeijJ?lxYqJOGHLJgEXFkiCmh&dDh%i%H*nSYlAs!Zorb;y?;yPcyY$kv;qrCtj-g2?V/dfUIe.zDAsMYlPvwipZHNWVDsPmfT123rgqtZqTLIASM-ZsGmQr
check rider 2441 -oj&NVOzn$tjJerLPGqVh.+Z;cMiWj/@fT&sdpvFkThr.qs.V@BJKARXMHQ@R/q@Or%meWPuEQ?&@Vh?D!xc$BEMwqFRFPfb?ESRsCy&Fvtuw1HCMKrP;$n@
check rider 2561 wNxmdXUMO?KLR%-rPzyIGoyCsqxJ*JNVKoOsxXYecfL*kaj&ZoDygvlsf*lkZoKPuQT.kmxukgr?sW$I!+!o%YAMeMFf!%As1B1kwx+OqdK?rja.OTE*qIhD
check rider 2681 XVvuhGHmrFKa.KvUzJjsqiNO-?$kpBn-gxn;E@zcFoFgqkyapdZNoypfsOnAevSEQX@HcJ*f;@sXT&F?XA+znqcm/gf&.MnmBnDNqY%BA*C$%cBTvCPE?.dV
check rider 2801 pe!ra%QL!oGTHWsxSM&qhkoAt%R$&Y@&rTUjm/aNDyF$PeIsod-P/.bv$H;d.ectMEr!tAs%fp?jimjsOQf/XF?hJvx!MTNdBbcCHXRpNfuUXrJqWqjtgDO-
check rider 2921 jSroKPYim;YuHbrG;SunpeFwd+DgjNadWSsujng;o@IKvfGr@&.;X/jHZdTfwpCamTFg1FMBrJbKAeO$1Yo+nsgkrwDr.IZJ*.fVYw@LJixeSLBwp123OGsF
check rider 3161 SLD?T;nkz$lVH.B+E@pmrneAMxGsZ$NiV?pPZgzo/uMs@iGq$F.!F+Xe+vFmtDaEfmc&bMwa&F-jq%CfqFDVyaVEeC&$vlNUYE+TipB1V/G*h-sM;?gpiDin
check rider 3281 $z!PQz&PaD%fG;pQVTCkCaDqLhA$jWRH&ewYuU*CaeZIjygxWIVImZOWnxkUvwge-Kw+YG/CQELSoKVb*yvhBOVpq$F.%N1YK@&JAgc?X/BFiX$HoUScpM1-
check rider 3401 &smsyQzCNp?v/-Wza@GvE!PNcmsUeqD*tr*q-IDGgRZ.UyBUOHJe@g;NmCf!u$DGI$mWKaqjYdpt&r/xQIWaRp&ci+RViDz?rKYar$fgS$TiYeNS;xwsIORa
check rider 3521 FVMWMQgBCBd.$kQlSzyszT/YAeGNCH*$tH.n;JkLpX%VU!%I@M*!KpJt-Aqrt.so+jhcyx1kt1JgFPZHwHrimTYj;$QI+rwp?Rsk@dn?XGTwTX&DI?tyUPkK
check rider 3641 U@cFi!%oDmvqagUyNOwqyC&Dw;S*$bp*@!amrdTm!hKEf-pE1kl1Ox+/R;XtNLZEbgZOTGk;bctvEwm/NBMKr1ZiCaUHmd%!vgN&FRQwN1lm@pHkB*XJW@;e
check rider 3761 ib/;ceLVJmrSX%vFB;ynOQDMQsvOKH;QOsUp.!-WjdJCuzW/?VteJRyCoO%;Gn;mOZsm/Bzna@T/Zrt1TDTjQnL&OY;t/XPV&WMZhsn+sA@hOa*i.KOugn!-
check rider 3881 sJjE.q/FJOxnZoqvg%NpjqSKjmVOuoGde$IeRGmjbq1TcuTQthd/123kK-;xHYRKTU?Y-isWrROnEJhL-y*-fVIkuID$MtGDVeV.B/T;JGrel1.xf;MEamsL
check rider 4121 DQ&ogZIS%rg*.&1?-qDuF*Ob@yAi/Aokhz?ONDnLD!mMWMNyp;-HmaG+J-.Vqkp/KkiTKhOHlOiosz*bNxwWbVkbr-phvGIrawcL?%DYkiFbJF-fP*&B/dkP
check rider 4241 xLdImAQUQcYqEQNUwONeA59aRlgd+-;yKjWpBfd+DrbauBFUz?LsnMts?BS.CIVwQjDfirxo.Aty;kfeCF1bcu;bGRhOn$-KB?uhcgSkn;hMKdkABrK1j?nE
check rider 4418 DLrcWTZ+sMIBG;X.B@yLvLfVlVir*mi!Yj$rO%XNjq;Nwp$XLQ/C-VMlXpZDm?kCR?sa$XgpHZ1Q?&oHpFJjRpjxi?OE&IVWw;w/ypnmXTnAiIJ*i&sqs$n!
check rider 4538 W;qs.PB*BjNvyMnBFS%dubUhIby$%AsGZuS@QXVYPLVu/dczIX1+j/a?V&rdVWe.suD/I*fUTHWOsc&GaP!z59pxMWAg@%efSE$;QSXoEKoTv&up&/1kO-?N
check rider 4715 Lf%b@XHEolvEmIVdxoJxfALyYSC-dub$WSNcN*v$-EXv&FL@WkQBxyA?iedFDph$BJ$/Ls/NjV1SaGk!$+k+W$FQZUt.-*pcLkucMUSDYo+hpBkn.+AcLbX@
check rider 4835 h$grE-X.F/CFjRm1WCShJ+j/J$cHtX$SDF?lZq!TK;!S-OkDFnwxtaK;PMIDJ;T$nf+at.FY%-fCjatW@kq/B!QuaqWTuxEwWeFazIRJBxVatsKS*emUb&fs
check rider 4955 Cf$fhLbpKavfsqVN.$aFXm!YbmvfPaXjH1F$P+zOAD!+zSfQqh+FzBwQt?MvS.vg%izHy-V1nj!uWasZ@otFfxNQVi&TGiOu-wIeSen.RHdtwe/DpaUyLicM
check rider 5075 VquBcpWwMvXHF?dZs@wZwDFs&jgSPO%SGl&PboS+NteOlqMylbksxMc@aT*!YhTm$oJnSHbnX&evq@xjr123ACc1X-dojVp+fx/BVpsxHcv1O;mxJSGxX&f-
check rider 5315 Cpu*/A1BPa&DG?JvVHfFLf!B-fme?aW&$Rrq!ZIAauHDtiqIoYI.BHqlsKjZhpVJd%hYRA+*OUOotfL@?b.SwZ-dOjliVKp/!/;hO-DzjGch1pKIkOaFXpG%
check rider 5435 FvCJjp+d;y!RjaqYbclulzNDvgrn-ftjFE*!F;mRVi.ilsaSw.@Hvt/sB?RzaU;@GCygWCWLBWrwXENRNZ+-U!FHD/WmlvmSXrPZ1%OQ!/x!avEkmxih!JLl
check rider 5555 xcW1y+i%xpo*kOGZrf!AsMrHejeY%&rS.wpO;*fb*+Id1.fLglC-DW;B%GWJB1Vvz-MegRyLsLMReneGBoDYNYd%yzayLIK$Pj.+irYqlpN1PyjPfrWrhypv
check rider 5675 aQBqMbFtglBnTh;JcCdpLWNPAjmRB+BcPCu/es&*$ZOPdh/YlEgrQ1%Z*f@!*-TqmaE+zs.g!J/+eH!Xp-hkF1%jKOf$Aadm1qQH%sDGbOZ+w/EDy$IU@PUB
check rider 5795 WIqi1-KsbzhfOokuRVX1yx+rqz?jE+!QJfix$W+wVNXyTreA@fafg1Rg%/!i/!dr.cHT?.hYGgonom$oPLJU$IR$AYRQodMeP/XVwvgTm.nVCsn*zx?y1aD/
check rider 5915 jm$&maZMxZCzXZuXWT+BjT-kbhr;eHqn;f
check timing 0 bf1+JoLY-SJ1N-55FWih?zrl*p?gT55hl/HOnq;jaK?k55x*Ysp+e-wCcXV55@Lp/xjloOsxlm55w181Oocb+GaD+bKHl.zJ$+Fp.pGQAjh@QX/&mg.G?+eU
check timing 563 Mz;zBNCxAKyhJM&hAdKwjn1qyzyt/FGs%!I1f/lUF?wfmIK%x/JBWuRC8q168xVrfTcGsUQnlMsD&YByxGCR/vpVmM&hjiAISlsIR@b/tAs-F%goDHbnpmGW
check timing 855 y&$nImLMaEhDhWEyzCoeQdZmrQs?IiZreWXAa;n1jHy!pvS+*JdYVs@&wMRbM+r?U$CrcI*$QVXlwaJsF-DOP%-p.OqvrbhTjdUgr*A$1Jk119WKj*.+g$Sl
check timing 1091 aK$yOeszv1AnwMGvp;L$GduHXxH.1FD;-B1UWzipa1/X+KveaMmKuV@/%tuymDkGi+P+ZGI%jErVRwHyiVxTScXJxRJdMheyi!+U168?!FmUxJdc;*lN55/$
check timing 1429 EKGAhFqC;ha55FBpKoSva&n%ZW55CHVzXeyn;CASP56$ktOaNk1n1yk55bSCFUr/MVo!Xg55@+ZRaIwVFHiYb55%19.hulGK@jW?!+enZOorh@XPyoNsrKlC
check timing 1885 tHGjTyqCXJ;H/jTzwyme*bhDpDTo;WPsUgbRsv-NSzHVmAbyh-y1IiD-?luCTdwD%B8h65OX.+FOmWMVDxTY/WeO%omLnwE/YGSfEOSDa-KXWsN1-mbzRq*J
check timing 2075 sOPyGhutgCqp+AkohoBU*XNVkIEwotJC-CwT1hviriWzj.7G169c.18t@Fng/JHroz$ckmnH!NauKRNPlWy@b!;X/-jacy.Mpi*XsTUZTmQ?cGYrWxJi1A.2E
check timing 2385 A+xl+zkIJLeQCtDUGi*SoTmOW&ow%8z65IBDf@-%iTHKz;PNnqkpr@i&?X$xsAJnlgtlPIuJmjMnehPFxe1cleN@fwjJWsJHDtgLTSYezqv$tpGQfCejXMHd
check timing 2575 sW&jbF+qS7U169Q1Tu.skoa/RaU55AXGVf*e?ox%iY55Mc*hVZmbpNvi.55v&+dXEQ$pT/Mx55+19vR@Kf%Ej;gXDxKfRbNVn/wzXSRi;UVFyVuLzlfuAgDb
check timing 3096 VP1JG/Nb$owhXjxv-l@Ror+bLPH;RGAhopH!d$j@uI;OYjyGN/XOe8u125%UTF1!ferysZ$-Fz.kcrQbG.aYW1&FcpqbBHQDGIYwD@ezJINn*yLBq!RJ*omx
check timing 3345 HT?eX&ryHw@FUtsBLeOzhd;bvUKU;WG;dKkaGFsVjkdM@iXlSJcK.g$PVDQpTHq184HBTQduly*OtCz55SxhlXGJmBNRvG55Sq%n/p/Zplyrn55*rTFhOvIB
check timing 3805 &m@U55FTHcr$u1WZFvw55f19AiaeRbkfxm/n!oy!gd&NR*/.iczsPU?JigzDsw!npY%vAhIt!;GVoQE1Z%R+qJ/fQl;kHOS%tHm&.f+dUs*vFOwAnRh.hvRY
check timing 4056 o168Cifm!Zk/fHgM$Pq-fXKCq?Uc?sT/-edFd1oL/55PxrEmSqI-vPJEJcHg-oi/jOGJqbfK/VqW@Lc$nZanAG/p@Gfdk+q;D?ZaMfVDhv.FN1IJfP?.LwHl
check timing 4394 +%bq;g!GsrtjOCf&ZBMdXUAmMSkT168&HADGKCBnVifEGuxhAbiMqr*ZRBeQmnATtwTKEzSC1keYfhEfV@Mc@dSZf1&U!aHDRqRKBoeWag.wvKCdl&VyD1Zh
check timing 4679 ?LWGBtCMrmC%QZOQFgh+t1U-AGT?iSMbpJ*-168pIwatzn.SI?Ig55bR1&qZ.HXBC-R55vslWfg-Gfz!ij55MOfNSU?nIs/hE55b19fHswtQD?-jL&awp!af
check timing 5193 yCASncHcXVwLCBu;YRnPM+aVmx%mk1yd-1;FwUVWQFXh-q-Rvt/TETnZoWXvIRcpo?EmtCTzyXb1$b8U51mqSaOp1K!?cK+XSqAOAXsKd$rRG@/%-jt1Aqnr
check timing 5369 tsvjCfMe.Q@noLE;EnGTehxJjEiYIc&e?XRQogtQq$u!&ofic$enrwriu.7x@b/J82tBVFmcEQskUcAw*&C+f@E;N%QnaHve!LCroT+xszA/yzL*dt&M-g@q
check timing 5575 &SQdma&GMYO;opNwQrMmP!hznf%mOKDb;az!EqvNby8XmpT119y.gKp*%!bACeMv1iISpd%!sl*wRAtCJuB+KV;dr/KMB&Cg%@/%vOypMac/UfiOfBLH/
check grabber 0 A
check race 0 Bl67G67A67i67-67&1017v67d67t34v32l67C67n67A67%462D462n67I4.62H67W67.558&67Z67k36d30k67/67S950d67j17E49O67l67;658q133;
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
end d010f63e8b250ea3
