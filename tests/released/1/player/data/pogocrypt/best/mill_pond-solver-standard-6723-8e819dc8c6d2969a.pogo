pogo-replay 1
recording rules=1 ticks=6724 finish=6723 carrots=0 facing=0
identity name=mill_pond map=e37d3c88671f073c tuning=ef1e4f7535ca0326 inputs=cc89f7d56ef381f9 ode=bb85c73917633a6b
level mill_pond
mode solver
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
1 move=0,0.85
1 move=0,0.45
2
12 move=0,-0.05
4 move=0,-0.2
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
11 move=0,0.05
2
1 move=0,0.15
15 move=0,0.1
4 move=0,0.5
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2
1 move=0,0.05
15
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2
1 move=0,0.05
5
11 move=0,-0.05
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
1 plant move=0,0.05
4 plant move=0,-0.05
8 plant move=0,0.05
4 plant move=0,-0.1
10 plant move=0,0.05
307 plant
77 charge plant
1 plant move=0,1
4 move=0,1
4 move=0,-1
4 move=0,-0.3
108 move=0,0.05
6 move=0,0.1
2 plant move=0,0.1
8 plant move=0,0.15
4 plant move=0,0.2
4 plant move=0,0.3
10 plant move=0,0.45
217 plant
104 charge plant
1 plant move=0,1
4 move=0,1
4 move=0,-1
4 move=0,-0.3
4 move=0,-0.1
92 move=0,0.05
20 move=0,0.1
8 move=0,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.3
4 move=0,0.35
4 move=0,0.45
4 move=0,0.6
8 move=0,0.7
3 move=0,1
2 move=0,-1
1 move=0,-0.95
1 move=0,-0.5
16 move=0,-0.2
8 move=0,-0.05
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
7 move=0,0.05
2
1 move=0,-0.05
15 move=0,-0.1
4 move=0,-0.3
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2
16 move=0,-0.1
4 move=0,-0.55
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
3
1 move=0,0.05
15
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2
1 move=0,0.05
15
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2
1 move=0,0.05
1
15 move=0,-0.05
4 move=0,-0.15 yaw=8
4 move=0,0.05 yaw=16
4 move=-0.05,-0.05 yaw=19
4 move=0,0.05
4 move=0,0.05 yaw=18
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=17
4 move=0,-0.05
3 move=0,0.05 yaw=16
1 plant move=0,0.05
4 plant move=0.05,-0.05
4 plant move=0,0.05
4 plant move=0,0.05 yaw=15
4 plant move=0.05,-0.05
10 plant move=0,0.05 yaw=14
8 plant yaw=13
4 plant yaw=12
7 plant yaw=11
1 charge plant
4 charge plant yaw=10
8 charge plant yaw=9
4 charge plant yaw=8
8 charge plant yaw=7
4 charge plant yaw=6
8 charge plant yaw=5
4 charge plant yaw=4
8 charge plant yaw=3
4 charge plant yaw=2
8 charge plant yaw=1
4 charge plant yaw=0
8 charge plant yaw=359
4 charge plant yaw=358
8 charge plant yaw=357
4 charge plant yaw=356
8 charge plant yaw=355
4 charge plant yaw=354
3 charge plant yaw=353
1 plant move=0.25,0.8
4 move=0.25,0.95
4 move=-0.5,-0.85 yaw=352
4 move=-0.2,-0.3
4 move=-0.1,-0.05
12 move=0,0.05 yaw=351
8 move=0,0.05 yaw=350
8 move=0,0.05 yaw=349
8 move=0,0.05 yaw=348
8 move=0,0.05 yaw=347
4 move=0,0.05 yaw=346
4 move=0,0.05 yaw=345
3 move=0,0.05 yaw=344
5 charge move=0,0.05
4 charge move=0,0.05 yaw=343
4 charge move=0,0.05 yaw=342
4 charge move=0.05,0 yaw=341
4 charge move=0,0.05 yaw=340
4 charge move=0,0.05 yaw=339
4 charge move=0,0.05 yaw=337
4 charge move=0,0.05 yaw=336
4 charge move=0.05,0.05 yaw=335
4 charge move=0,0.05 yaw=334
8 charge move=0,0.05 yaw=333
4 charge move=0.05,0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=332
8 charge move=0,0.1 yaw=331
4 charge move=0.05,0.1 yaw=339
4 charge move=0.05,0.15 yaw=347
4 charge move=0.05,0.15 yaw=355
4 charge move=0.1,0.2 yaw=3
4 charge move=0.15,0.25 yaw=11
4 charge move=0.3,0.3 yaw=19
4 charge move=0.3,0.3 yaw=21
2 charge move=-0.5,0.3 yaw=22
1 move=-0.45,0.3
4 move=-0.95,0.35 yaw=23
12 move=-0.2,-1
4 move=-0.1,-0.85
4 move=0.1,-0.25
4 move=0.05,-0.1
48 move=0.05,0.05
4 move=-0.05,0.05
8 move=0.05,0.05
4 move=-0.05,0.05
8 move=0.05,0.05
4 move=0,0.05
4 move=0.05,0.05
20 move=0,0.05
8 move=0.05,0.05
4 move=0,0.1
8 move=0.05,0.1
4 move=0.05,0.1 yaw=20
4 move=0.05,0.15 yaw=21
4 plant move=0.1,0.15
4 plant move=0.1,0.2 yaw=22
4 plant move=0.1,0.2 yaw=23
4 plant move=0.15,0.3
12 plant move=0.25,0.4 yaw=24
19 plant
33 charge plant
4 charge plant yaw=23
4 charge plant yaw=22
8 charge plant yaw=21
4 charge plant yaw=20
4 charge plant yaw=19
8 charge plant yaw=18
4 charge plant yaw=17
4 charge plant yaw=16
8 charge plant yaw=15
4 charge plant yaw=14
4 charge plant yaw=13
4 charge plant yaw=12
8 charge plant yaw=11
3 charge plant yaw=10
1 plant move=0.5,0.7
4 move=0.55,0.85 yaw=9
4 move=-0.65,-0.75
4 move=-0.35,-0.3
4 move=-0.1,-0.05
12 move=0.05,0.05
4 move=-0.05,0
4 move=0.05,0.05
4 move=0.05,0.05 yaw=8
4 move=-0.05,0.05
16 move=0.05,0.05
4 move=-0.05,0.05
7 move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=7
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=6
12 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=5
4 charge move=0.05,0.05
8 charge move=0,0.05 yaw=4
4 charge move=0,0.05 yaw=3
4 charge move=0,0.05 yaw=2
4 charge move=0.05,0.05
4 charge move=0,0.1 yaw=0
4 charge move=0.05,0.1 yaw=8
4 charge move=0.1,0.1 yaw=16
4 charge move=0.1,0.1 yaw=17
4 charge move=0.1,0.15 yaw=18
4 charge move=0.15,0.15 yaw=19
4 charge move=0.2,0.2 yaw=20
4 charge move=0.3,0.3
4 charge move=0.3,0.3 yaw=21
2 charge move=-0.5,0.35 yaw=22
1 move=-0.45,0.35
4 move=-0.9,0.4 yaw=23
12 move=-0.2,-0.95
4 move=-0.25,-0.95
4 move=-0.15,-0.3
4 move=-0.05,-0.05
28 move=0,0.05
4 move=-0.05,0
40 move=0,0.05
4 move=0,0.05 yaw=24
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05
4 move=-0.05,0.05
4 move=0,0.05
4 move=0,0.1 yaw=16
4 move=-0.05,0.1 yaw=14
4 move=-0.05,0.1 yaw=13
4 move=0,0.15
4 move=-0.05,0.2
4 move=-0.05,0.25 yaw=12
4 move=-0.05,0.35
5 move=-0.05,0.35 yaw=11
2 move=0.3,0.95
1 move=0.3,0.75
1 move=0.25,0.1 yaw=10
27 move=0,0.4
8 move=-0.05,0.7
16 move=0,0.7
28 move=0,0.7 yaw=11
8 move=0,0.7 yaw=10
2 move=0.1,0.7 yaw=18
2 move=0.05,0.4
4 move=0.1,0.4 yaw=26
4 move=0.15,0.35 yaw=34
4 move=0.2,0.35 yaw=42
2 move=0.25,0.3 yaw=50
2 move=-0.85,-0.1
4 move=-1,0.1 yaw=58
4 move=-0.95,0.3 yaw=66
4 move=-0.95,0.35 yaw=68
4 move=-0.9,0.4 yaw=69
4 move=-0.9,0.45
4 move=-0.9,0.45 yaw=70
4 move=-0.75,0.35
4 move=-0.4,0.2
4 move=-0.2,0.1
4 move=-0.1,0.05
4 move=-0.05,0.05
16 move=0,0.05
4 move=-0.05,-0.05
2
1 move=0,0.05
1 move=0,0.1
15 move=0,0.05
4 move=0,0.35
8 move=0,0.1
20 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2
16 move=0,0.05
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=78
4 move=0,0.05 yaw=86
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=87
4 move=0,-0.05
3 move=0,0.05
5 plant move=0,0.05
4 plant move=0,-0.05 yaw=88
4 plant move=0,0.05
4 plant move=0,0.05 yaw=89
8 plant move=0.05,-0.1
3 plant move=0.05,-0.1 yaw=90
271 plant
104 charge plant
1 plant move=0,0.65
4 move=0,1
4 move=0,-0.8
4 move=-0.05,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
16 move=0,0.7
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0.05,-0.1
14 plant move=0,-0.05
235 plant
104 charge plant
1 plant move=0,0.7
4 move=0,1
4 move=0,0.7
4 move=0,-0.95
4 move=0,-0.25
4 move=0,-0.05
92 move=0,0.05
20 move=0,0.05 yaw=97
4 move=0.05,0.05 yaw=98
4 move=0,0.1
4 move=0.05,0.1
8 move=0.05,0.2
2 move=-0.15,0.9 yaw=99
1 move=-0.15,0.65
1 move=-0.15,0.35
19 move=0,0.4
56 move=0,0.7
4 move=0.05,0.7
3 move=0,0.7
18 move=0,0.4
12 move=0,0.7
4 move=0.1,0.7 yaw=107
4 move=0.2,0.65 yaw=115
4 move=0.3,0.65 yaw=123
4 move=0.4,0.6 yaw=131
4 move=0.45,0.55 yaw=139
4 move=-1,0.15 yaw=147
4 move=-0.95,0.35 yaw=155
4 move=-0.85,0.5 yaw=163
4 move=-0.8,0.55 yaw=167
8 move=-0.8,0.6 yaw=168
4 move=-0.8,0.6 yaw=169
4 move=-0.8,0.65
2 move=-0.2,0.2 yaw=170
1 move=-0.2,0.15
1 move=-0.2,0.2
15 move=0,0.05
4 move=0,0.2
28 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
2
16 move=0,0.05
4 move=0,0.1
16 move=0,0.05
4 move=0,0.05 yaw=178
4 move=0,-0.1 yaw=179
11 move=0,0.05
5 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
15 plant move=0,0.05 yaw=180
19 plant
104 charge plant
1 plant move=0,1
4 move=0,1
4 move=0,-1
4 move=0,-0.25
124 move=0,0.05
4 move=-0.05,0.05
7 move=0,0.1
1 plant move=0,0.1
8 plant move=0,0.15
4 plant move=0,0.2
4 plant move=0,0.3
11 plant move=-0.05,0.4
199 plant
104 charge plant
1 plant move=0,1
4 move=0,1
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
112 move=0,0.05
12 move=0,0.1
7 move=0,0.15
1 plant move=0,0.15
4 plant move=0,0.2
4 plant move=0,0.25
4 plant move=0,0.35
4 plant move=0,0.45
11 plant move=0,0.65
19 plant
104 charge plant
1 plant move=0,1
4 move=0,1
8 move=0,-1
4 move=0,-0.25
4 move=0,-0.1
84 move=0,0.05
20 move=0,0.1
12 move=0,0.15
4 move=0,0.2
8 move=0,0.25
4 move=0,0.3
4 move=0,0.4
4 move=-0.05,0.45 yaw=175
4 move=-0.05,0.6
8 move=-0.05,0.7
2 move=0.25,-0.95 yaw=174
1 move=0.2,-0.95
1 move=0.15,-1
1 move=0.15,-0.95
1 move=0.05,-0.55
12 move=0,-0.25
3 move=0,-0.3
10 move=0,-0.05
4 move=0.05,-0.25
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
11 move=0,0.05
2
16 move=0,-0.1
4 move=0,-0.25
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
2
16 move=0,0.15
4 move=0,0.65
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
4 move=0,0.05
12 move=0,0.05 yaw=173
7 move=0,0.1
1 plant move=0,0.1
8 plant move=0,0.15
4 plant move=0,0.25
4 plant move=0,0.3
11 plant move=0,0.45
55 plant
104 charge plant
1 plant move=0,0.65
4 move=0,1
4 move=0,-0.75
4 move=0,-0.15
48 move=0,0.05
4 move=0,-0.05
15 move=0,0.05
57 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,0.05 yaw=164
4 charge move=0,0.05 yaw=162
12 charge move=0,0.05 yaw=161
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=160
8 charge move=0,0.05
2 charge move=0.1,0.3
1 move=0.1,0.3
4 move=0.75,0.65 yaw=159
16 move=0.1,-1
4 move=0.1,-0.7
4 move=0.05,-0.2
29 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=165
4 charge move=0.05,-0.05
20 charge move=0,0.05
1 charge move=0,0.05 yaw=166
2 charge move=-0.05,0.75
7 move=-0.05,1
4 move=-0.5,-0.2
24 move=0,-1
4 move=0,-0.5
4 move=0,-0.1
64 move=0,0.05
16 move=0,0.05 yaw=173
16 move=0,0.05 yaw=174
2 move=-0.2,0.95
1 move=-0.2,0.9
1 move=-0.15,-0.6
13 move=0,-0.25
2 move=0,-0.3
4 move=0,-0.05
4 move=0.05,-0.15
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
3
15 move=0,-0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
2
16 move=0,0.1
4 move=0,0.3
8 move=0,0.1
22 move=0,0.05
1 yaw=0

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
event 82 bounce default
event 164 bounce default
event 180 mover_arrived mover:6
event 180 mover_arrived mover:7
event 240 mover_arrived mover:2
event 241 mover_started mover:6
event 241 mover_started mover:7
event 247 bounce default
event 300 mover_arrived mover:1
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:2
event 329 plant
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
event 660 mover_arrived mover:1
event 660 mover_arrived mover:4
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 660 mover_arrived mover:7
event 690 mover_arrived mover:3
event 714 bounce power meter=0.8
event 721 mover_started mover:1
event 721 mover_started mover:4
event 721 mover_started mover:5
event 721 mover_started mover:6
event 721 mover_started mover:7
event 781 mover_started mover:3
event 840 mover_arrived mover:2
event 868 plant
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
event 1365 bounce default
event 1380 mover_arrived mover:1
event 1380 mover_arrived mover:4
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1380 mover_arrived mover:7
event 1440 mover_arrived mover:2
event 1441 mover_started mover:1
event 1441 mover_started mover:4
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1441 mover_started mover:7
event 1458 bounce default
event 1470 mover_arrived mover:3
event 1500 mover_arrived mover:0
event 1501 mover_started mover:2
event 1521 checkpoint 0
event 1540 bounce default
event 1561 mover_started mover:3
event 1620 mover_arrived mover:6
event 1620 mover_arrived mover:7
event 1621 mover_started mover:0
event 1623 bounce default
event 1681 mover_started mover:6
event 1681 mover_started mover:7
event 1705 bounce default
event 1740 mover_arrived mover:1
event 1740 mover_arrived mover:2
event 1740 mover_arrived mover:4
event 1740 mover_arrived mover:5
event 1788 bounce default
event 1801 mover_started mover:1
event 1801 mover_started mover:2
event 1801 mover_started mover:4
event 1801 mover_started mover:5
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:6
event 1860 mover_arrived mover:7
event 1870 plant
event 1921 mover_started mover:6
event 1921 mover_started mover:7
event 1951 mover_started mover:3
event 1994 bounce power meter=1
event 2040 mover_arrived mover:0
event 2040 mover_arrived mover:2
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:4
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2100 mover_arrived mover:7
event 2101 mover_started mover:2
event 2161 mover_started mover:0
event 2161 mover_started mover:1
event 2161 mover_started mover:4
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2161 mover_started mover:7
event 2169 bounce power meter=1 combo=1
event 2250 mover_arrived mover:3
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:6
event 2340 mover_arrived mover:7
event 2341 mover_started mover:3
event 2353 plant
event 2401 mover_started mover:2
event 2401 mover_started mover:6
event 2401 mover_started mover:7
event 2460 mover_arrived mover:1
event 2460 mover_arrived mover:4
event 2460 mover_arrived mover:5
event 2477 bounce power meter=1
event 2521 mover_started mover:1
event 2521 mover_started mover:4
event 2521 mover_started mover:5
event 2580 mover_arrived mover:0
event 2580 mover_arrived mover:6
event 2580 mover_arrived mover:7
event 2640 mover_arrived mover:2
event 2640 mover_arrived mover:3
event 2641 mover_started mover:6
event 2641 mover_started mover:7
event 2652 bounce power meter=1 combo=1
event 2701 mover_started mover:0
event 2701 mover_started mover:2
event 2731 mover_started mover:3
event 2820 mover_arrived mover:1
event 2820 mover_arrived mover:4
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2820 mover_arrived mover:7
event 2836 bounce default
event 2881 mover_started mover:1
event 2881 mover_started mover:4
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2881 mover_started mover:7
event 2928 bounce default
event 2940 mover_arrived mover:2
event 3001 mover_started mover:2
event 3001 checkpoint 1
event 3011 bounce default
event 3030 mover_arrived mover:3
event 3060 mover_arrived mover:6
event 3060 mover_arrived mover:7
event 3093 bounce default
event 3120 mover_arrived mover:0
event 3121 mover_started mover:3
event 3121 mover_started mover:6
event 3121 mover_started mover:7
event 3176 plant
event 3180 mover_arrived mover:1
event 3180 mover_arrived mover:4
event 3180 mover_arrived mover:5
event 3240 mover_arrived mover:2
event 3241 mover_started mover:0
event 3241 mover_started mover:1
event 3241 mover_started mover:4
event 3241 mover_started mover:5
event 3300 mover_arrived mover:6
event 3300 mover_arrived mover:7
event 3301 mover_started mover:2
event 3361 mover_started mover:6
event 3361 mover_started mover:7
event 3420 mover_arrived mover:3
event 3511 mover_started mover:3
event 3540 mover_arrived mover:1
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:4
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3540 mover_arrived mover:7
event 3552 bounce power meter=1
event 3601 mover_started mover:1
event 3601 mover_started mover:2
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3601 mover_started mover:7
event 3660 mover_arrived mover:0
event 3702 plant
event 3780 mover_arrived mover:6
event 3780 mover_arrived mover:7
event 3781 mover_started mover:0
event 3810 mover_arrived mover:3
event 3840 mover_arrived mover:2
event 3841 mover_started mover:6
event 3841 mover_started mover:7
event 3900 mover_arrived mover:1
event 3900 mover_arrived mover:4
event 3900 mover_arrived mover:5
event 3901 mover_started mover:2
event 3901 mover_started mover:3
event 3961 mover_started mover:1
event 3961 mover_started mover:4
event 3961 mover_started mover:5
event 4020 mover_arrived mover:6
event 4020 mover_arrived mover:7
event 4042 bounce power meter=1
event 4081 mover_started mover:6
event 4081 mover_started mover:7
event 4140 mover_arrived mover:2
event 4197 bounce default
event 4200 mover_arrived mover:0
event 4200 mover_arrived mover:3
event 4201 mover_started mover:2
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:4
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4260 mover_arrived mover:7
event 4282 bounce default
event 4291 mover_started mover:3
event 4321 mover_started mover:0
event 4321 mover_started mover:1
event 4321 mover_started mover:4
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4321 mover_started mover:7
event 4365 bounce default
event 4383 checkpoint 2
event 4440 mover_arrived mover:2
event 4447 bounce default
event 4500 mover_arrived mover:6
event 4500 mover_arrived mover:7
event 4501 mover_started mover:2
event 4530 plant
event 4561 mover_started mover:6
event 4561 mover_started mover:7
event 4590 mover_arrived mover:3
event 4620 mover_arrived mover:1
event 4620 mover_arrived mover:4
event 4620 mover_arrived mover:5
event 4654 bounce power meter=1
event 4681 mover_started mover:1
event 4681 mover_started mover:3
event 4681 mover_started mover:4
event 4681 mover_started mover:5
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:6
event 4740 mover_arrived mover:7
event 4801 mover_started mover:2
event 4801 mover_started mover:6
event 4801 mover_started mover:7
event 4829 plant
event 4861 mover_started mover:0
event 4980 mover_arrived mover:1
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:4
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
event 4980 mover_arrived mover:7
event 5040 mover_arrived mover:2
event 5041 mover_started mover:1
event 5041 mover_started mover:4
event 5041 mover_started mover:5
event 5041 mover_started mover:6
event 5041 mover_started mover:7
event 5071 mover_started mover:3
event 5101 mover_started mover:2
event 5133 bounce power meter=1
event 5220 mover_arrived mover:6
event 5220 mover_arrived mover:7
event 5280 mover_arrived mover:0
event 5281 mover_started mover:6
event 5281 mover_started mover:7
event 5308 plant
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
event 5432 bounce power meter=1
event 5460 mover_arrived mover:6
event 5460 mover_arrived mover:7
event 5461 mover_started mover:3
event 5521 mover_started mover:6
event 5521 mover_started mover:7
event 5607 bounce default
event 5640 mover_arrived mover:2
event 5687 checkpoint 3
event 5700 mover_arrived mover:1
event 5700 mover_arrived mover:4
event 5700 mover_arrived mover:5
event 5700 mover_arrived mover:6
event 5700 mover_arrived mover:7
event 5700 bounce default
event 5701 mover_started mover:2
event 5760 mover_arrived mover:3
event 5761 mover_started mover:1
event 5761 mover_started mover:4
event 5761 mover_started mover:5
event 5761 mover_started mover:6
event 5761 mover_started mover:7
event 5782 bounce default
event 5820 mover_arrived mover:0
event 5851 mover_started mover:3
event 5865 plant
event 5940 mover_arrived mover:2
event 5940 mover_arrived mover:6
event 5940 mover_arrived mover:7
event 5941 mover_started mover:0
event 6001 mover_started mover:2
event 6001 mover_started mover:6
event 6001 mover_started mover:7
event 6025 bounce power meter=1
event 6060 mover_arrived mover:1
event 6060 mover_arrived mover:4
event 6060 mover_arrived mover:5
event 6121 mover_started mover:1
event 6121 mover_started mover:4
event 6121 mover_started mover:5
event 6150 mover_arrived mover:3
event 6180 mover_arrived mover:6
event 6180 mover_arrived mover:7
event 6208 bounce power meter=1 combo=1
event 6240 mover_arrived mover:2
event 6241 mover_started mover:3
event 6241 mover_started mover:6
event 6241 mover_started mover:7
event 6301 mover_started mover:2
event 6360 mover_arrived mover:0
event 6370 bounce power meter=1 released=-6 combo=2
event 6420 mover_arrived mover:1
event 6420 mover_arrived mover:4
event 6420 mover_arrived mover:5
event 6420 mover_arrived mover:6
event 6420 mover_arrived mover:7
event 6481 mover_started mover:0
event 6481 mover_started mover:1
event 6481 mover_started mover:4
event 6481 mover_started mover:5
event 6481 mover_started mover:6
event 6481 mover_started mover:7
event 6505 bounce default
event 6540 mover_arrived mover:2
event 6540 mover_arrived mover:3
event 6591 bounce default
event 6601 mover_started mover:2
event 6631 mover_started mover:3
event 6660 mover_arrived mover:6
event 6660 mover_arrived mover:7
event 6673 bounce default
event 6721 mover_started mover:6
event 6721 mover_started mover:7
event 6723 finish
pose rider position 0:-1,0,0 3:-0.95,0,0 14:-0.53,0,0 21:-0.28,0,0.31 32:0.12,0,0.63 42:0.48,0,0.78 53:0.87,0,0.78 63:1.23,0,0.64
pose rider position 74:1.62,0,0.32 82:1.9,0,0 97:2.43,0,0 101:2.58,0,0.22 112:3,0,0.57 122:3.4,0,0.75 132:3.8,0,0.8 142:4.2,0,0.7
pose rider position 153:4.64,0,0.44 163:5.04,0,0.05 164:5.07,0,0 179:5.66,0,0 184:5.85,0,0.25 195:6.28,0,0.59 205:6.67,0,0.76
pose rider position 214:7.02,0,0.8 225:7.46,0,0.69 236:7.89,0,0.41 246:8.28,0,0.01 262:8.92,0,0 266:9.07,0,0.23 278:9.54,0,0.6
pose rider position 288:9.92,0,0.76 297:10.27,0,0.8 308:10.69,0,0.68 318:11.08,0,0.43 329:11.5,0,0 338:11.53,0,0 713:11.53,0,0
pose rider position 716:11.63,0,0 719:11.84,0,0 721:11.98,0,0.3 724:12.17,0,0.62 738:13.05,0,1.8 749:13.74,0,2.55 759:14.37,0,3.09
pose rider position 769:15,0,3.49 780:15.69,0,3.77 791:16.38,0,3.88 801:17.01,0,3.83 810:17.58,0,3.68 821:18.27,0,3.33 831:18.9,0,2.87
pose rider position 841:19.52,0,2.27 852:20.22,0,1.45 863:20.91,0,0.46 867:21.16,0,0.06 868:21.22,0,0 871:21.31,0,0 874:21.24,0,0
pose rider position 962:17.69,0,0 1081:17.69,0,0 1084:17.78,0,0 1189:22.03,0,0 1192:22.25,0,0 1196:22.71,0,0 1198:22.93,0,0.34
pose rider position 1200:23.15,0,0.6 1214:24.66,0,1.99 1225:25.85,0,2.91 1235:26.93,0,3.6 1245:28.01,0,4.15 1255:29.08,0,4.57
pose rider position 1265:30.16,0,4.84 1274:31.13,0,4.97 1284:32.21,0,4.99 1295:33.4,0,4.84 1305:34.47,0,4.56 1315:35.55,0,4.14
pose rider position 1324:36.52,0,3.65 1335:37.71,0,2.89 1345:38.79,0,2.05 1355:39.86,0,1.08 1364:40.84,0,0.08 1365:40.94,0,0
pose rider position 1367:41.11,0,0 1390:42.08,0,0 1396:42.33,0,0.28 1407:42.77,0,0.61 1418:43.21,0,0.78 1429:43.65,0,0.78
pose rider position 1439:44.05,0,0.63 1449:44.45,0,0.35 1458:44.81,0,0 1473:45.4,0,0 1477:45.55,0,0.22 1489:45.99,0,0.6
pose rider position 1499:46.36,0,0.76 1508:46.69,0,0.8 1518:47.05,0,0.7 1528:47.42,0,0.47 1539:47.82,0,0.05 1540:47.86,0,0
pose rider position 1555:48.39,0,0 1560:48.56,0,0.25 1571:48.9,0,0.59 1581:49.21,0,0.76 1590:49.49,0,0.8 1601:49.83,0,0.69
pose rider position 1612:50.17,0,0.41 1622:50.47,0,0.01 1638:50.95,0,0 1642:51.06,0,0.23 1654:51.42,0,0.6 1664:51.72,0,0.76
pose rider position 1673:52,0,0.8 1684:52.34,0,0.68 1694:52.64,0,0.43 1705:52.98,0,0 1720:53.43,0,0 1724:53.55,0,0.21 1735:53.88,0,0.57
pose rider position 1745:54.19,0,0.75 1755:54.5,0,0.8 1766:54.84,0,0.69 1777:55.18,0,0.41 1787:55.48,0,0.01 1803:55.98,0,0
pose rider position 1807:56.11,0,0.23 1819:56.47,0,0.6 1829:56.77,0,0.76 1838:57.04,0,0.8 1849:57.37,0.01,0.68 1860:57.7,0.01,0.4
pose rider position 1870:58,0.01,0 1994:58.03,0,0 1999:58.28,-0.12,0 2000:58.34,-0.14,0 2002:58.45,-0.19,0.34 2004:58.55,-0.23,0.6
pose rider position 2018:59.27,-0.54,1.99 2029:59.83,-0.77,2.91 2039:60.34,-0.98,3.6 2049:60.85,-1.19,4.15 2059:61.37,-1.4,4.57
pose rider position 2069:61.88,-1.61,4.84 2078:62.34,-1.8,4.97 2088:62.85,-2.01,4.99 2099:63.41,-2.24,4.84 2109:63.92,-2.45,4.56
pose rider position 2119:64.43,-2.67,4.14 2128:64.89,-2.86,3.65 2139:65.45,-3.1,2.89 2149:65.96,-3.32,2.05 2159:66.47,-3.53,1.08
pose rider position 2168:66.93,-3.73,0.08 2169:66.98,-3.75,0 2174:67.27,-3.67,0 2183:67.81,-3.46,0 2188:68.08,-3.35,0.61
pose rider position 2200:68.66,-3.1,1.83 2211:69.18,-2.87,2.78 2222:69.71,-2.65,3.56 2233:70.24,-2.43,4.17 2243:70.71,-2.23,4.58
pose rider position 2253:71.19,-2.03,4.85 2263:71.67,-1.83,4.99 2274:72.2,-1.61,4.97 2284:72.67,-1.41,4.81 2293:73.1,-1.23,4.55
pose rider position 2303:73.58,-1.02,4.13 2313:74.06,-0.82,3.57 2324:74.59,-0.59,2.79 2334:75.07,-0.38,1.94 2345:75.6,-0.15,0.84
pose rider position 2352:75.93,0,0.05 2353:75.98,0.02,0 2356:76.03,0.04,0 2476:76.03,0.04,0 2479:76.12,-0.01,0 2483:76.35,-0.12,0
pose rider position 2485:76.46,-0.17,0.34 2487:76.57,-0.22,0.6 2501:77.28,-0.55,1.99 2512:77.84,-0.8,2.91 2522:78.35,-1.03,3.6
pose rider position 2532:78.86,-1.26,4.15 2542:79.37,-1.5,4.57 2552:79.88,-1.73,4.84 2561:80.33,-1.93,4.97 2571:80.84,-2.16,4.99
pose rider position 2582:81.4,-2.41,4.84 2592:81.91,-2.64,4.56 2602:82.42,-2.87,4.14 2611:82.88,-3.07,3.65 2622:83.44,-3.32,2.89
pose rider position 2632:83.95,-3.54,2.05 2642:84.46,-3.77,1.08 2651:84.92,-3.97,0.08 2652:84.98,-3.99,0 2656:85.22,-3.93,0
pose rider position 2666:85.86,-3.69,0 2671:86.15,-3.57,0.61 2683:86.77,-3.32,1.83 2694:87.32,-3.09,2.78 2705:87.88,-2.85,3.56
pose rider position 2716:88.44,-2.62,4.17 2726:88.95,-2.4,4.58 2736:89.45,-2.19,4.85 2746:89.96,-1.97,4.99 2757:90.51,-1.74,4.97
pose rider position 2767:91.02,-1.52,4.81 2776:91.47,-1.32,4.55 2786:91.98,-1.11,4.13 2796:92.48,-0.89,3.57 2807:93.04,-0.65,2.79
pose rider position 2817:93.54,-0.42,1.94 2828:94.09,-0.18,0.84 2835:94.45,-0.03,0.05 2836:94.5,-0.01,0 2861:95.52,0.17,0
pose rider position 2865:95.69,0.2,0.22 2876:96.14,0.28,0.57 2886:96.55,0.36,0.75 2896:96.96,0.44,0.8 2906:97.37,0.51,0.7
pose rider position 2917:97.82,0.6,0.44 2927:98.23,0.67,0.05 2928:98.27,0.68,0 2943:98.88,0.79,0 2948:99.06,0.84,0.25 2959:99.35,1.01,0.59
pose rider position 2969:99.54,1.23,0.76 2978:99.65,1.48,0.8 2989:99.78,1.8,0.69 3000:99.9,2.13,0.41 3010:100.01,2.44,0.01
pose rider position 3026:100.19,2.93,0 3030:100.23,3.05,0.23 3042:100.38,3.45,0.6 3052:100.5,3.79,0.76 3061:100.61,4.1,0.8
pose rider position 3072:100.75,4.47,0.68 3082:100.87,4.81,0.43 3093:101,5.19,0 3108:101.18,5.68,0 3112:101.22,5.82,0.21
pose rider position 3123:101.36,6.19,0.57 3133:101.48,6.54,0.75 3143:101.6,6.88,0.8 3154:101.74,7.26,0.69 3165:101.87,7.65,0.41
pose rider position 3175:101.99,7.99,0.01 3178:102.01,8.04,0 3551:102.01,8.04,0 3554:102.01,8.14,0 3558:102.01,8.33,0 3560:102.01,8.42,0.34
pose rider position 3562:102.01,8.51,0.6 3576:102.01,9.14,1.99 3587:102.01,9.63,2.91 3597:102.01,10.08,3.6 3607:102.01,10.52,4.15
pose rider position 3617:102.01,10.95,4.57 3627:102.01,11.39,4.84 3636:102,11.77,4.97 3646:102,12.2,4.99 3657:102,12.67,4.84
pose rider position 3667:102,13.09,4.56 3677:102,13.51,4.14 3686:102,13.88,3.65 3697:102,14.33,2.89 3701:102,14.49,2.57
pose rider position 3704:102,14.55,2.47 3810:102,14.55,0 3900:102,14.55,0 4042:102,14.57,3.31 4048:102,14.87,3.45 4050:102,14.97,3.84
pose rider position 4052:102,15.07,4.15 4066:102,15.7,5.86 4077:102,16.19,7.04 4088:102,16.67,8.05 4098:102,17.12,8.82 4108:102,17.56,9.46
pose rider position 4118:102,18,9.95 4129:102,18.48,10.34 4139:102,18.93,10.54 4149:102,19.37,10.6 4158:102,19.77,10.54
pose rider position 4168:102,20.21,10.35 4179:102,20.69,9.97 4190:102,21.18,9.42 4197:102,21.49,9 4215:101.89,22.23,9 4219:101.86,22.39,9.22
pose rider position 4231:101.78,22.89,9.6 4241:101.72,23.3,9.76 4250:101.66,23.67,9.8 4260:101.6,24.08,9.7 4270:101.54,24.49,9.46
pose rider position 4279:101.48,24.86,9.13 4282:101.46,24.99,9 4297:101.36,25.61,9 4302:101.33,25.81,9.25 4313:101.26,26.26,9.59
pose rider position 4323:101.2,26.68,9.76 4332:101.14,27.04,9.8 4343:101.01,27.4,9.69 4354:100.8,27.66,9.41 4364:100.53,27.82,9.01
pose rider position 4380:99.94,27.94,9 4384:99.79,27.97,9.23 4396:99.32,28.05,9.6 4406:98.92,28.13,9.76 4415:98.56,28.19,9.8
pose rider position 4426:98.13,28.27,9.68 4436:97.73,28.34,9.43 4447:97.29,28.42,9 4462:96.7,28.52,9 4466:96.55,28.55,9.21
pose rider position 4477:96.11,28.63,9.57 4487:95.71,28.7,9.75 4497:95.31,28.77,9.8 4508:94.86,28.85,9.69 4519:94.42,28.93,9.41
pose rider position 4529:94.01,29,9.01 4532:93.94,29.01,9 4653:93.94,29.01,9 4656:93.83,29.01,9 4660:93.54,29.01,9 4662:93.4,29.01,9.34
pose rider position 4664:93.26,29.01,9.6 4678:92.3,29.01,10.99 4689:91.55,29.01,11.91 4699:90.87,29.01,12.6 4709:90.18,29.01,13.15
pose rider position 4719:89.5,29.01,13.57 4729:88.82,29.01,13.84 4738:88.2,29.01,13.97 4748:87.52,29.01,13.99 4759:86.77,29.01,13.84
pose rider position 4769:86.08,29.01,13.56 4779:85.4,29.01,13.14 4788:84.78,29.01,12.65 4799:84.03,29.01,11.89 4809:83.35,29.01,11.05
pose rider position 4819:82.67,29,10.08 4828:82.05,29,9.08 4829:81.98,29,9 4832:81.88,29,9 4835:81.94,29,9 4982:86.82,29,9
pose rider position 5041:86.82,29,9 5133:83.75,29,9 5136:83.49,29,9 5139:83.17,29,9 5141:82.96,29,9.34 5143:82.76,29,9.6
pose rider position 5157:81.41,29,10.99 5168:80.36,29,11.91 5178:79.4,29,12.6 5188:78.45,29,13.15 5198:77.49,29,13.57 5208:76.53,29,13.84
pose rider position 5217:75.67,29,13.97 5227:74.71,29,13.99 5238:73.66,29,13.84 5248:72.71,29,13.56 5258:71.75,29,13.14
pose rider position 5267:70.89,29,12.65 5278:69.84,29,11.89 5288:68.88,29,11.05 5298:67.92,29,10.08 5307:67.06,29,9.08 5308:66.97,29,9
pose rider position 5311:66.78,29,9 5314:66.76,29,9 5341:67.65,29,9 5402:67.65,29,9 5432:66.63,29,9 5434:66.48,29,9 5438:66.05,29,9
pose rider position 5440:65.84,29,9.34 5442:65.64,29,9.6 5456:64.31,29,10.99 5467:63.27,29,11.91 5477:62.32,29,12.6 5487:61.38,29,13.15
pose rider position 5497:60.44,29,13.57 5507:59.49,29,13.84 5516:58.65,29,13.97 5526:57.7,29,13.99 5537:56.66,29,13.84 5547:55.72,29,13.56
pose rider position 5557:54.78,29,13.14 5566:53.93,29,12.65 5577:52.89,29,11.89 5587:51.95,29,11.05 5597:51,29,10.08 5606:50.16,29,9.08
pose rider position 5607:50.07,29,9 5610:49.91,29.01,9 5632:48.99,29.09,9 5638:48.75,29.11,9.28 5649:48.32,29.15,9.61 5660:47.89,29.19,9.78
pose rider position 5671:47.46,29.24,9.78 5681:47.07,29.28,9.63 5691:46.68,29.31,9.35 5700:46.33,29.35,9 5715:45.76,29.41,9
pose rider position 5719:45.61,29.42,9.22 5731:45.18,29.46,9.6 5741:44.81,29.5,9.76 5750:44.49,29.53,9.8 5760:44.13,29.57,9.7
pose rider position 5770:43.76,29.6,9.47 5781:43.37,29.64,9.05 5782:43.33,29.65,9 5797:42.8,29.7,9 5802:42.61,29.72,9.25
pose rider position 5813:42.17,29.77,9.59 5823:41.76,29.81,9.76 5832:41.38,29.85,9.8 5843:40.93,29.9,9.69 5854:40.47,29.95,9.41
pose rider position 5864:40.06,29.99,9.01 5867:39.98,30,9 6024:39.98,30,9 6026:39.93,30.01,9 6031:39.69,30.04,9 6033:39.6,30.05,9.34
pose rider position 6035:39.51,30.06,9.6 6049:38.9,30.13,10.99 6060:38.42,30.19,11.91 6070:37.98,30.25,12.6 6080:37.55,30.3,13.15
pose rider position 6090:37.11,30.35,13.57 6100:36.68,30.41,13.84 6109:36.29,30.45,13.97 6119:35.85,30.51,13.99 6130:35.38,30.57,13.84
pose rider position 6140:34.94,30.62,13.56 6150:34.51,30.67,13.14 6159:34.12,30.72,12.65 6170:33.64,30.78,11.89 6180:33.21,30.83,11.05
pose rider position 6190:32.78,30.89,10.08 6201:32.3,30.95,8.85 6208:32,31,8 6223:31.05,31.33,8 6226:30.88,31.4,8.42 6237:30.32,31.6,9.57
pose rider position 6248:29.79,31.8,10.56 6259:29.26,32,11.38 6269:28.78,32.18,11.98 6279:28.3,32.37,12.44 6289:27.82,32.55,12.77
pose rider position 6299:27.34,32.73,12.95 6309:26.86,32.91,13 6320:26.33,33.11,12.89 6331:25.81,33.31,12.61 6341:25.33,33.49,12.21
pose rider position 6351:24.86,33.67,11.67 6361:24.38,33.85,11 6369:24,33.99,10.36 6372:23.8,34.05,10.3 6381:23.02,34.24,10.15
pose rider position 6383:22.85,34.28,10.46 6386:22.61,34.34,10.77 6396:21.92,34.52,11.6 6405:21.42,34.64,12.26 6415:20.87,34.78,12.85
pose rider position 6425:20.33,34.92,13.31 6435:19.79,35.05,13.63 6446:19.19,35.2,13.82 6457:18.59,35.35,13.84 6467:18.05,35.49,13.71
pose rider position 6477:17.51,35.63,13.45 6487:16.96,35.76,13.04 6497:16.42,35.9,12.5 6504:16.04,35.99,12.04 6505:15.98,36,12
pose rider position 6523:15.24,36.07,12 6530:14.95,36.1,12.31 6541:14.51,36.14,12.63 6551:14.11,36.18,12.78 6562:13.67,36.22,12.78
pose rider position 6572:13.27,36.26,12.64 6583:12.83,36.31,12.32 6591:12.51,36.34,12 6606:11.92,36.4,12 6610:11.76,36.42,12.22
pose rider position 6621:11.33,36.46,12.57 6631:10.95,36.5,12.75 6641:10.56,36.54,12.8 6651:10.17,36.58,12.7 6662:9.74,36.62,12.44
pose rider position 6672:9.36,36.66,12.05 6673:9.32,36.66,12 6688:8.75,36.72,12 6693:8.56,36.74,12.25 6704:8.12,36.78,12.59
pose rider position 6714:7.71,36.83,12.76 6723:7.34,36.86,12.8 6724:7.3,36.87,12.79
pose rider meter 0:0 636:0 713:0.8 714:0 1085:0 1182:1 1189:1 1190:0 1889:0 1986:1 1993:1 1994:0 2065:0 2162:1 2168:1
pose rider meter 2169:0 2372:0 2469:1 2476:1 2477:0 2548:0 2645:1 2651:1 2652:0 3447:0 3544:1 3551:1 3552:0 3937:0 4034:1
pose rider meter 4041:1 4042:0 4549:0 4646:1 4653:1 4654:0 5028:0 5125:1 5132:1 5133:0 5327:0 5424:1 5431:1 5432:0 5920:0
pose rider meter 6017:1 6024:1 6025:0 6104:0 6201:1 6207:1 6208:0 6265:0 6362:1 6363:1 6364:0
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 334:0.08 405:0.03 642:0.03 714:0.31 717:0.12 719:-0.11
pose rider spring 722:0.02 867:0 871:0.18 884:0.09 920:0.03 1091:0.03 1190:0.42 1193:0.24 1196:-0.12 1199:0.03 1359:0
pose rider spring 1365:0.03 1369:0.39 1372:0.48 1381:0.35 1390:-0.02 1458:0.02 1464:0.2 1469:0.14 1473:-0.04 1479:0.01
pose rider spring 1540:0 1546:0.2 1551:0.14 1555:-0.03 1567:0 1622:0 1628:0.19 1633:0.16 1638:-0.05 1643:0.01 1705:0 1711:0.2
pose rider spring 1716:0.14 1720:-0.03 1732:0 1787:0 1793:0.19 1798:0.16 1803:-0.05 1808:0.01 1870:0.01 1876:0.08 1905:0.06
pose rider spring 1994:0.42 1997:0.24 2000:-0.12 2003:0.03 2163:0 2169:0.03 2173:0.39 2176:0.48 2179:0.37 2182:0.1 2183:-0.03
pose rider spring 2194:0 2352:0 2356:0.21 2364:0.16 2380:0.05 2477:0.42 2480:0.24 2483:-0.12 2486:0.03 2646:0 2652:0.03
pose rider spring 2656:0.39 2659:0.48 2662:0.37 2665:0.1 2666:-0.03 2677:0 2835:0 2840:0.4 2843:0.47 2852:0.34 2861:-0.04
pose rider spring 2867:0.01 2928:0 2934:0.2 2939:0.14 2943:-0.03 2955:0 3010:0 3016:0.19 3021:0.16 3026:-0.05 3031:0.01
pose rider spring 3093:0 3099:0.2 3104:0.14 3108:-0.03 3120:0 3175:0 3180:0.1 3223:0.03 3453:0.03 3552:0.42 3555:0.24
pose rider spring 3558:-0.12 3561:0.03 3701:0 3706:0.11 3745:0.03 3810:0.03 3825:0.05 3901:0.05 3915:0.05 3950:0.05 4042:0.42
pose rider spring 4045:0.24 4048:-0.12 4051:0.03 4196:0 4198:0.08 4203:0.28 4209:0.21 4215:-0.04 4221:0.01 4282:0 4288:0.2
pose rider spring 4293:0.14 4297:-0.03 4309:0 4364:0 4370:0.19 4375:0.16 4380:-0.05 4385:0.01 4447:0 4453:0.2 4458:0.14
pose rider spring 4462:-0.03 4474:0 4529:0 4534:0.1 4561:0.05 4654:0.42 4657:0.24 4660:-0.12 4663:0.03 4823:0 4829:0.03
pose rider spring 4832:0.19 4839:0.16 4858:0.04 5038:0.04 5133:0.42 5136:0.24 5139:-0.12 5142:0.03 5302:0 5308:0.03 5311:0.19
pose rider spring 5318:0.16 5335:0.05 5432:0.42 5435:0.24 5438:-0.12 5441:0.03 5601:0 5607:0.03 5611:0.39 5614:0.48 5623:0.35
pose rider spring 5632:-0.02 5700:0.02 5706:0.2 5711:0.14 5715:-0.04 5721:0.01 5782:0 5788:0.2 5793:0.14 5797:-0.03 5809:0
pose rider spring 5864:0 5869:0.1 5912:0.03 5926:0.03 6025:0.42 6028:0.24 6031:-0.12 6034:0.03 6194:0 6207:0 6208:0.02
pose rider spring 6212:0.43 6215:0.53 6218:0.43 6221:0.18 6223:-0.07 6227:0.02 6369:0 6374:0.27 6377:0.28 6380:0.01 6381:-0.12
pose rider spring 6384:0.03 6504:0 6510:0.28 6516:0.25 6523:-0.01 6591:0.02 6597:0.2 6602:0.14 6606:-0.04 6612:0.01 6673:0
pose rider spring 6679:0.2 6684:0.14 6688:-0.03 6700:0
pose rider standing 0:0 328:0 329:1 713:1 714:0 867:0 868:1 1189:1 1190:0 1869:0 1870:1 1993:1 1994:0 2352:0 2353:1 2476:1
pose rider standing 2477:0 3175:0 3176:1 3551:1 3552:0 3701:0 3702:1 4041:1 4042:0 4529:0 4530:1 4653:1 4654:0 4828:0 4829:1
pose rider standing 5132:1 5133:0 5307:0 5308:1 5431:1 5432:0 5864:0 5865:1 6024:1 6025:0
pose mover:0 offset 0:0,0,0 420:17,0,0 540:17,0,0 960:0,0,0 1080:0,0,0 1500:17,0,0 1620:17,0,0 2040:0,0,0 2160:0,0,0 2580:17,0,0
pose mover:0 offset 2700:17,0,0 3120:0,0,0 3240:0,0,0 3660:17,0,0 3780:17,0,0 4200:0,0,0 4320:0,0,0 4740:17,0,0 4860:17,0,0
pose mover:0 offset 5280:0,0,0 5400:0,0,0 5820:17,0,0 5940:17,0,0 6360:0,0,0 6480:0,0,0 6724:9.88,0,0
pose mover:1 offset 0:0,0,0 300:0,8,0 360:0,8,0 660:0,0,0 720:0,0,0 1020:0,8,0 1080:0,8,0 1380:0,0,0 1440:0,0,0 1740:0,8,0
pose mover:1 offset 1800:0,8,0 2100:0,0,0 2160:0,0,0 2460:0,8,0 2520:0,8,0 2820:0,0,0 2880:0,0,0 3180:0,8,0 3240:0,8,0 3540:0,0,0
pose mover:1 offset 3600:0,0,0 3900:0,8,0 3960:0,8,0 4260:0,0,0 4320:0,0,0 4620:0,8,0 4680:0,8,0 4980:0,0,0 5040:0,0,0 5340:0,8,0
pose mover:1 offset 5400:0,8,0 5700:0,0,0 5760:0,0,0 6060:0,8,0 6120:0,8,0 6420:0,0,0 6480:0,0,0 6724:0,6.51,0
pose mover:2 offset 0:0,0,0 240:0,-8,0 300:0,-8,0 540:0,0,0 600:0,0,0 840:0,-8,0 900:0,-8,0 1140:0,0,0 1200:0,0,0 1440:0,-8,0
pose mover:2 offset 1500:0,-8,0 1740:0,0,0 1800:0,0,0 2040:0,-8,0 2100:0,-8,0 2340:0,0,0 2400:0,0,0 2640:0,-8,0 2700:0,-8,0
pose mover:2 offset 2940:0,0,0 3000:0,0,0 3240:0,-8,0 3300:0,-8,0 3540:0,0,0 3600:0,0,0 3840:0,-8,0 3900:0,-8,0 4140:0,0,0
pose mover:2 offset 4200:0,0,0 4440:0,-8,0 4500:0,-8,0 4740:0,0,0 4800:0,0,0 5040:0,-8,0 5100:0,-8,0 5340:0,0,0 5400:0,0,0
pose mover:2 offset 5640:0,-8,0 5700:0,-8,0 5940:0,0,0 6000:0,0,0 6240:0,-8,0 6300:0,-8,0 6540:0,0,0 6600:0,0,0 6724:0,-4.13,0
pose mover:3 offset 0:0,0,0 300:0,0,7 390:0,0,7 690:0,0,0 780:0,0,0 1080:0,0,7 1170:0,0,7 1470:0,0,0 1560:0,0,0 1860:0,0,7
pose mover:3 offset 1950:0,0,7 2250:0,0,0 2340:0,0,0 2640:0,0,7 2730:0,0,7 3030:0,0,0 3120:0,0,0 3420:0,0,7 3510:0,0,7 3810:0,0,0
pose mover:3 offset 3900:0,0,0 4200:0,0,7 4290:0,0,7 4590:0,0,0 4680:0,0,0 4980:0,0,7 5070:0,0,7 5370:0,0,0 5460:0,0,0 5760:0,0,7
pose mover:3 offset 5850:0,0,7 6150:0,0,0 6240:0,0,0 6540:0,0,7 6630:0,0,7 6724:0,0,4.81
pose mover:4 offset 0:0,0,0 300:-10,0,0 360:-10,0,0 660:0,0,0 720:0,0,0 1020:-10,0,0 1080:-10,0,0 1380:0,0,0 1440:0,0,0
pose mover:4 offset 1740:-10,0,0 1800:-10,0,0 2100:0,0,0 2160:0,0,0 2460:-10,0,0 2520:-10,0,0 2820:0,0,0 2880:0,0,0 3180:-10,0,0
pose mover:4 offset 3240:-10,0,0 3540:0,0,0 3600:0,0,0 3900:-10,0,0 3960:-10,0,0 4260:0,0,0 4320:0,0,0 4620:-10,0,0 4680:-10,0,0
pose mover:4 offset 4980:0,0,0 5040:0,0,0 5340:-10,0,0 5400:-10,0,0 5700:0,0,0 5760:0,0,0 6060:-10,0,0 6120:-10,0,0 6420:0,0,0
pose mover:4 offset 6480:0,0,0 6724:-8.13,0,0
pose mover:5 offset 0:0,0,0 300:10,0,0 360:10,0,0 660:0,0,0 720:0,0,0 1020:10,0,0 1080:10,0,0 1380:0,0,0 1440:0,0,0 1740:10,0,0
pose mover:5 offset 1800:10,0,0 2100:0,0,0 2160:0,0,0 2460:10,0,0 2520:10,0,0 2820:0,0,0 2880:0,0,0 3180:10,0,0 3240:10,0,0
pose mover:5 offset 3540:0,0,0 3600:0,0,0 3900:10,0,0 3960:10,0,0 4260:0,0,0 4320:0,0,0 4620:10,0,0 4680:10,0,0 4980:0,0,0
pose mover:5 offset 5040:0,0,0 5340:10,0,0 5400:10,0,0 5700:0,0,0 5760:0,0,0 6060:10,0,0 6120:10,0,0 6420:0,0,0 6480:0,0,0
pose mover:5 offset 6724:8.13,0,0
pose mover:6 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:6 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:6 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:6 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:6 offset 4981:0,0,3 5040:0,0,3 5221:0,0,0 5280:0,0,0 5461:0,0,3 5520:0,0,3 5701:0,0,0 5760:0,0,0 5941:0,0,3 6000:0,0,3
pose mover:6 offset 6181:0,0,0 6240:0,0,0 6421:0,0,3 6480:0,0,3 6661:0,0,0 6720:0,0,0 6724:0,0,0.07
pose mover:7 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:7 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:7 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:7 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:7 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3 5040:0,0,-3 5221:0,0,0 5280:0,0,0 5461:0,0,-3
pose mover:7 offset 5520:0,0,-3 5701:0,0,0 5760:0,0,0 5941:0,0,-3 6000:0,0,-3 6181:0,0,0 6240:0,0,0 6421:0,0,-3 6480:0,0,-3
pose mover:7 offset 6661:0,0,0 6720:0,0,0 6724:0,0,-0.07
check all 0 JEyXbC-Vp;hmewmR-mMbNDhkHR.WtSSHBs.samWxVTfDMimi-@JH$rRNYjuaHN-/VskCueD-uDb!PSRxObsTGzQyXkxif/H$GWk-MKp?Zao%hTxVlPBwO.xD
check all 40 eDrdPPGUu*wqyG!qjlzTPfA?w.ksJwbabnu%Wn+JDHVz;Tt?Y%HaCvTgN!TyIQUhsHvBzH+vOGgWllULpt*&WZDQ!@y$DtEAnl&vhA/DVVo;tQn*RrRFVOX/
check all 80 nyAqq*LrC!*h?NHIPlyRa!xkRQ?pZXDUNIBiy%?gh$Rc;xHpmQgKTxxWDQ.AQfgbFRT%hwBCTkB*ZS/ZgTMbsZcyT$rMMeHukxGpuhilBA-nI/HUmpdMGNPI
check all 120 KtkH$BFtG&dzWmsbPF%oDXAtUkL?fW&sd/@KsNJsRS.nWvnxhpUtbRI$ow.XtNBdbLlbwTbGTfEQfyrwfZYENy%VRsQN*sOR%sTUams@lubfAACtIx%naUXb
check all 160 raVqbl?islMgcnwcnAI?lhop$;OJpLj$%MKUUZo+GMhKvakZEktsNaqr/cZfbZ?&ZVXhvI?gYObFmwa+QXUtvysmwBuhREL!zSo%XfXxVoflvHKkG*Op$gtW
check all 200 GPWbxA;ZY@yfqiGz+gPQqPZ!rp&;VpeBGMjbBtryowjoTxRaFCj%vDiRwRN?X%+%?+eDs*JAhMWOeaGOtRU-HaDcMl@do?*mZ!e-mFbGe&tyy.ryB*Jg$lAz
check all 240 .obDjb@.wI*HGeffZDPVlrzw$H.mrB&Sh!qq%XZPYEHOzynMotTiqIBiLXfS.fOeMoY%&JnA$+gRgnsxGKLZrhtQcdLmHM-u-@TCv*LjUvu!Mr!GOD$yu?+d
check all 280 !vA+nmcuIZlktMeGS$rHS/Pp$oUEJ*;El@-*O%scwtEOmxlvMIjYHPYqhyWwwQjt%GgCYGyO+NoznCNTpByUFXEzezd;DeUFSoulR%oy-BPeyzs$Tcc/Tltl
check all 320 UsiOmAXF&z;VC;aorCkDTgMc!-gsaaVE.gZ/NfB;AyZmVo@PMKh+Bd.wetTDT;mPQCUJxlMUH$@Xe&ySU%UWNmynNe&bpEFHX!sMAVAQkNH.F.WKki;$zXTc
check all 360 yEEIDArkboT/@gNWj-dN;FG*Ng$lTvJyTmEACFlhY-TTqFEfjpk+J.rR;/lnCouAmSa%BfjZTb!E*/xoVCwMwvQysMngdc$Bka.gsrBefb/p@sW!?vv*GUgI
check all 400 iWe?pPf!sW@xXBUxy;GKkIj@achmHiXLVWtmBrG.vYzq&tmG%un.NQ$KPHI%.XIgNTVqLpHpmUGaef/Ots@ihC?-hC?IabZ.DJW/YVrJsTTx+ePTygg+Ur%F
check all 440 pEfR$JO+tH/p&vL?XigKpLb@yTsFCMTipGSqJBbRjH!@lGNVtw&QFga&j?MoXnI$pVBha.@-erTPUHl?FVVDQGd!o.rr+?H$M@Sk+VzB?QFKXx&g;E@HdMmG
check all 480 opEcDcCJA+pZ&OF.O+Jj;QchIARCZeLh!RzgVvDXX.wEburZ!sadmC;ud$sA.xJQA!e*?nPNpPm/ho-pUQZenP-$zV*RdVkJ?YYNh.CHBS@ZFsFVSz@bm;t;
check all 520 g?WqoVPnHxM!JUwnSLIAtJ+xlOagOfMnU@?JnT!IrcXYoYb%CKfTEkvYiYWjpOb?JE/bZqhGcPGcid;$yr&J?*BaMRqpgPTzlQxQ*iKhBgK%$-r/SKW-&dOR
check all 560 HRdmNQgo-DJNNmp@YKt+ue&T$KcA*cyiPnXX!rlxDZVDyBmBt?j$WbkVjAaP+BMldMu.X$evbu@$m?K+I*KvupNJO*h@D-ORt+uHN*z+se?rfbTmgpffIv%s
check all 600 -lxb;!t+ISxmSCmWLUJWjoJfbd-?!Ms%iSd;B;vU%K!ozL*$pS!?mprOUTP&xLIf?gz+yWTdpZTU&lcvYJMQcqhZ@MV/FICe.E!o%.jEEmaOEGdyzFDnT!Fz
check all 640 okkJV$iEfRuJs&QyhD&hW.AtcAbN.HmPQZ.WarjH*mHSpC*ErtJTdv/qjg%+phRsHEIlU@Y;oByTLlHyJDTMnTgbq*Uj-YtVKF@Dk+t@U?jA$ApQpydJuOF+
check all 680 @-Y;@LTHHKeLuMhsU/bFlrXlMFVgamzwF*PhnfzO?ndJo?ZYIO%uJp+lGtjDOtO*BcasHJfxM-t$nuTBOV/EtwZh.cE.AkKl!xyqQNiUUANv?GrVD*sduw@z
check all 720 GDScYGNe@SaVR%nKX&?@QFxB/kB%VpwxWnzILXNY$Wkt+S;jtklpJ-Sv+g*C-if;qGUc?xHe+lM?lLu+TpK$UJVuMxRIyJlmb$?tIc&gvbirf*JNNZEevaRw
check all 760 gW*@Jtd&lH-JFbC;F;cFNOnYEBKCiBnhC.?/x&EtsZixaGfLAJLgwmQN;FyyJEnuHP@%G.qdU!ytXhyEXtIqdEggCQqiXb+-SrXjjpGs;Mlv$aozS+qrjHcc
check all 800 zuT*OA+G!NXEwAc%qYOoOkRZDBHSnUqusywsfjvk/!;S?KegjkNRs@E%/gvZ@axonW+/*ZKDkrHL./Jl*bn&&K&FXAvh/KAqe@VPUaAQK+KRReM-?xZoA$Xj
check all 840 Sx!V&?AkJ$GvxR&ezzZ-M*qilfF-Vx&CIa%hsPxuLcHzH@MfwWiQI-gGy.NlRuhSh/ii%RChls*$oKYeUcKxP.Ta+uTB*zd@tQWBUNYHvNCLwoQccCG-NAkV
check all 880 g?AW/Mh!OTM$CsQQcb!+OrvqYjF.UoZdqoLmRokN--rdlCy?AQEpYFl/sk-ngbeOPOTtuzBBF;VzjeW%mymjmtiBSBIqusITO@a/BNHXxZGazamkGt&YcFVa
check all 920 qKdkkHSJOU@M-xVAbub!UUAJvhLe&+DJMJWvqO?NhLmPDVW.hyr!sDARVMQX*N!ICkiXdg?;IR;gbMZ@DT%trRgClOU&/uJzEdGQ%rlGtait;Geq/vO*M@WB
check all 960 mBGHtQInYcN$fqDUcJPr?..wnGaoDkEyZj?$.-w;KNCtyxszrQPpXnXM-@%Y&%;adirbvVBGx!L/ZYlbwX@xB@d!%Q@WF+k;/wGEYZPdKntqzRlYoahBSbbx
check all 1000 EZz@ROzIKoaYy@!iSr!PpUOow.W..sJmd.&-$CLQAVmDkx--D%SwYvuZswdzLtsss+&UjtIuXDIprNv$L;zZeZgjygX-ht+IQQJcsuJHXDSZxWvldP;NQiLs
check all 1040 VLoS-DcFEu&ueB@vbi!Ai&-fLYzyfbrC$!tIIfoplhKuWnnOaKh..cY$ELalkJ-awr;e;k??B*$PaVnxt/mvd-hZQEGR/q?nPfvm%P$kzHn;R-p/UjzQH-Eb
check all 1080 /I!Ek*UaJMYZk-IyTSUXB?uEa-eP@bzqqBXqTjZAutYbHfPAm.KT$P+niJ!@AyLBBYKtvRqV*fBRaGEWe?HluryikPI*?vb$BvVI?pHaOwJzX+WQc!MeFRIL
check all 1120 $yQScNwhXZKubhjFZYpFS/aDcWgK.W--;VaDPFWsv@!TWki-SlsN?/v.EE*xH!d/.zSKBZBDLklBsbI@RANdhhgmxXQRI&rWeqqoBKwsao?Mg+Vp;A%B/%TZ
check all 1160 Fa.H&q+a;oUzA?zOolRb-@*Tf!G/?*TK*UsHkZ$&bQwa*QRKvrXE?ZjhXxSNXM&Yo*DHRiRrkVdQwEseV%xj$hcYDAfdREC$RDLvXNT?QsfoowHBEOooUht/
check all 1200 $kI?Gjt@IGXxzR%e&zpMZ$@JzUHxd-SZ.W@GAyT@&QaEtJLHL*tr+dAUVjtEL!zi;tivUe@mO&CFxPRN&Hgqsn@MNA$-BST/pygxyNL+%eyklSAZFbV?x$qh
check all 1240 nNBPg*%/Ap$VECrxp-EJmNRPt+a;tMBi/CcwdJjQ.Rritn!Yc$;Oef++.BpZiRbn*ziVBMFwF.n&M@Fam/scNKBJdgDUCFDasJqX+Lc?YUjQOQkyoC/hErwn
check all 1280 vFtGbsgDI.EgPJgKg%Ke!LRO@vlqpyV!HQLQ%dhsdNOYNaphMosxm?B.spDhgP!lpM*u;gRIM!@/h!x.OGt?HznOiV!qO.ndOd%lW!LcxQbk-WgGBxnfuLg-
check all 1320 rN!ftgrh&;*bvI-C;sN.XjK*HjYk*SRtfG--iJfUPL/ifMLjT;%K&E/aJRmaqk*QpoaVWjpZmA?XzE;G$ZUDXLKPh.gyJbs*i.PqjoNluOz@XIsC?m*%jNel
check all 1360 kU&IeEi+xHwJIgpsDRdE%L&OzFfwaQHMOEzNhOrvCv*CnteMkhRiKLlEhedDRuhLeoJLHSUNT&b+bfuOZ/$$kGn@MzDB/YEhXJ/mjK@Q/bj@bXBQFb!/Achy
check all 1400 F!O$VnxxccoQbLKUogPA&i;LqZbcDgp+w;hZrDMmR-+zlcliVgkHo-EsfOoNwpXLMKm&sZLZfnuGMIzsWhi/ThNipB?sV.DQmYzLX*yjXPgvg+aail!f;RQy
check all 1440 Iazzwr;umoqGEQs@WfY?K*sYYRv*DBbR%o+NsLeoUNxPhsnCT-k*iQjyTd%eOPP;;C$wojzZyTrU*eLyE+zp*hks%tt$KMi@K;j!L*IaRwFzMt-WCiDEWhu!
check all 1480 z?vZXxnrdxvZCHH@L@XsZEGRT&MxZoy/z&Tet/zYDBDHlJ%dxbF@wC!&.CtTGR;mlyyF/c*tLsvq;uQWZbrQ-Cec?p-Z-CptfLm!-ttJof*wsGX!VE&FNPLw
check all 1520 aDoUilBCqMTuNkGNHR*RyxQQcYMzo%-HmZ&ASQ/aT%GhCrWz;dHyUb?ypQTtoqCpl.R&lUtnROYh*t?uE&lBMALZH&rEoQXSRk/eQZo+TC;j;dB%MNxYdXRV
check all 1560 mYAx/eDCf?kAszA;Y-mQV/axRx%BI?Kb?WbVx@F$VIJLEN/OSyON/Z;IsNJxl;rrwOmTmVWZ/O*sTpHW&OEAMS+VqiP.PZVY.?IekPIkWV;OCXZ.yU+gb&wb
check all 1600 XEcB-MKVoeFIXbbOdBm-mQ&@JntYCDZtwhhi?QeoOnCfhmbNnIJsjSyrI&hbAbknKn?lXk/+OQP%FPWVwxwOGS+?%Vfg-?XmHYSpVxSwc%wyRTDH@myHDGrO
check all 1640 !zLnW@fMK;pM.;vI@titCxecU.VgzPXKGBlRAUeHxSoc!ObmL@oCuD-qRaIQ@T!%hRvvJ-utfLlPfGDkykHn@kiUuwi?tjIUMeXSY%TSiEct%YqFFce;%fWV
check all 1680 Z/cNV&fqMkc%r.cLTDcN/XiNMKoxrOFUI!ED$iTVFcL%$CqLRcTDLptGu.VuXwyqizgQtgYcjOAt$@R.QLipY*vGwyLGaTGs@Sg!Oj%ibxtm;AjByEHbYbHZ
check all 1720 MLf*oJxN.io*@V&NBWLN-WNi!zXZNqgtySx-;.OcByZx.XK&g@wUybuyZOdqyThHBKoFgsHTjEILHm;XXA$Nrt$?fyNLkj&gCoNQL?bNFcaum$RsFCVoWR/+
check all 1760 JfAksXcsqWwjkuyl-SPGhwkjxejm$!GjK;vvetxaAr-?rACYaz/$?HGRw?oZsdt-CNIp*RAssr&yN/Srv+oDtADoBNhgSDaRPtM@@+VeD.r@cMjtFLXnDeaS
check all 1800 dmZRhlN*aIW+OH-VYf@csZKFTypLGoa-O$xJ%BN;p$Rg&/DIkPy/nyWLtOXoH%tVsWbZ/nuxJnTkuCwlHJ+ivh/QH@mivDbXWDX%ZjgRNKKng$%GnsMIqoFg
check all 1840 $/ajk+TYyFrW!yar*ZdnX/irBiTwMw/rXyI+ky?Cz+iCY/tugK*kJOnncp@NZMMqN%TRH!aLd.+unzFa*LCHYRDKcSa!oKYnFm&HuwWdZ*xH-Qh!fA*OLYfD
check all 1880 RlMyH?Q-Jo%dhkSx;!Zvi+Lb.ZZOmPqLLpQUiDf./DPuQt&Ie%vzxj.OpkJMY!vg;j/jjJqyMrI%beaIJYf%OwrLnaFbBWeQkdk.fCo!h+oppJLJCOWU.y%w
check all 1920 nMJmrkV?jNcxwC-oRG*AnRa!aU@sqt!TaMuN*xp!U$XvLSYiGBP+%F*DNoK.iK?;zadaaPc+VTK&%Vx.%%j&ghpVsPJsn;+kFtVmiaBoeZRzbBlaY;V&NZf+
check all 1960 /Mf?PME@snbnItTtItJI?;dZrHBLZBvgwqexrMNLYatU@jNaAcbmYYD&Uf%xQVfJpL+weUVUMMenCYLrxrQQJLEPBUX+ZVanD!m@/DttE/u;*gIVQquVuLng
check all 2000 o+v+xNz&RXDDdf&HUzesjM.Lc%fc-DSbbba%JO*jpiHDOaHGYM!mS*VtHbt.eFZ&qb./nN$ig$*+-k%KrlZFGLYnUUgpbBHOUUld;KlRzgUW*ZSIbiWWhjpw
check all 2040 e%G?gZ;KLGyB$YmNm;L.tU&n;POnXzQRMzObb@TNPNkza%S!rHCubdgePzgM+?j?mbwCPK+hyk-mtUgqi!NAamQq$%XaGUe$/ONf-M/mt-hwak-ngWVfIp&*
check all 2080 O-cYJBRHLsYjGFP-wmeBz*$HdMnBD;Whrhs$ytMM+x+-%xfBiJF.Fj@jUbR;;W&I&NXCwopp&@CIrT!TALd$xPH+uzos--NdPh+JkXEti*YIdhJPXCGcsEpH
check all 2120 EMOEfkFc+CfXX?@kf;;CBWldb@WWmjuqFyOyQYHzEmYhSdaAeJo?kwoTVdJRXbtjCyavZ;fbKNKMoxUHWmcMrhAxpOH?NKMLiFgIWpIvcAurVHC?LqFwjzwi
check all 2160 GQrfN$ppoOgFoFeaOGlXN?NKVSICNbK*$LBSg.HoqfhVWjN$CNQDge?+Hj+p*JWSEw%ACMfLn.bSiyTz;YC%zx*OqmRBp@DETeKAYMWVikljsmSIVc$eznyp
check all 2200 c/WBYfp&*p-pgtHba-gw;FZ!LSSbh!AtzV%IGCvzL%jeGd@wGjeGaRFR.KBlOFbcfnujAZNs.o-+KT/O*.!dBLjPysIECcx?yp*-&tn./YAL%IIEAhaxyKTz
check all 2240 ;SwHq.EnF!pBOakJoKX!&xU?&uH!xwj%*GFjkpw$QOba@&y!ChMzdTMJO.bVGmDq!dgRsj*$XuIbP.iSVXmMKo;QyF@R/Qeb$AW@VDUtMteg@px;%jfF$gBh
check all 2280 ?rfE+fLt&tCCNNmt.RcFaf@JWyhMO+WAuwmDMPZPL$K!/MF%rI@AkASAV!B%YoMmu;XSRGVZ%qJq/Mjw+iTR.@bp@M&UnzDr$&xXtk@OSJsP;SYvPAai;mcR
check all 2320 &Y&$k*$T.ve;.VTHWSd/*mGxLJ.l?bS*EUTEHG/WO/Ib@qf&IvxBt&;p;IAyyz-YyOmfeonMqOikhi-ew/ipiJjQvbqjk+bDaqNcUHMcKFB$uwK&jT.@EYJw
check all 2360 pH!wCUE%uaTiCbuoLdB&MmXwIsInuCHbIH;q.QqPJmDwiteRirS+LKQq$uRO*uZGgmzrJuG/dah+n$uBAe/XR;qHSOAa&MG;.GZ-?@@cQ/CMlq?tOtS-l;tl
check all 2400 d!.HR.ICi?Nytd$//wWHGk*.mHoZJGbFobVT*xX!sXvEvvQbRueW@kw*FoXn.uIkCOje;Im/cYsDRaKoR@gMa*AywM.uGV!.IiMBrXIFDJ-W!ZDxqczUU+ya
check all 2440 sK.OLvoKuSRgqUkK*IARtf&*GtIgM/u;qyvJ*cm;$NuA@ExYA&+Sdlp-qppUwZnK&BskDaQ&$ddzzJM+;yO@Y$Mt+LFoXbvJvL*tJ+uNEiYtFqu&&;T!$DW.
check all 2480 .JFiXAF+QtnYWGKcSakcEWzk*xY!hItP?emM;aJBl+iJIjj&Wi&flxdNgafvyboMdMOujHBXTpqnsnTwOXk*sP--OjGTIR%jiMPFtLiaceebNqG+VwZbUBL$
check all 2520 CVCknFWHTQZ.V/nO&vbv@r%qe!$ynp.AMua%ZcKa+qZ.QBBkNxja!OrWyuntc/jEJrc+&S&%cpCZJI*odKitlLmrHDtvJINXcWbtWY.R*AqALICEhPZybYnh
check all 2560 ?$ipWVxzYm$i*CS@aU$OJtJ%upk?xlzbmlCSo+A@oRVh@dbKsHFJQoayBdJo/oKr?L$&S*mtILrbATDBDnNoptxGZ&FymFVGh/LbCSBurKs;AVfpaO+aBdxi
check all 2600 CplUV$nxgbH$/rrlPp*XFZ@KDCk*ufixZe-wn@zpkRJXrg%DFWyCEngAEjggwT.n*.@JvUAv.diwbN+THD;rxsOd.-;j+jI-nTHiKRi!vReoYb&ATgSUlla;
check all 2640 *aafW+K/trOmu&E&e+xpPizOF.CJqocbOx-!o@dyZ/F+hUEP+%kaU-x+$m&J/tMhfsAk/mlrFCwbhVM.Y.!*WenvQbKngl+ZN-I&UkQ%B&+FDVmv;cVuzczu
check all 2680 InodsaxJzUL?MhhS&i&VG-sX+-xbLMqNdSBBy*Josb..Zld$eytl+h%/VHd@CR$fCIGYKx@KV!&+iFfBEFtnTuVsM/az%.Rf%uCgpZzrft!UMxG/?*!GR$mV
check all 2720 YdA$l!U/ngoU!xSGXdkgIROxY/%HNdL;JmoJ!m;XAqZjOXhqPk.Rs;CwvKwazSQ*fouzN//%rUs?jevacEHvFCs%aXrxc.l/mqPSgivjzMZmqx-UAMt?PiFe
check all 2760 bWa%wl&YaepbQTcpJIxuxhOGKHK;djnp+phtEYhk-Tb?dD.JSMthRNeDrzCQR!qT/KBT@g!VIs&I+CmkCwsa.AHkVHRU$%Pgy.zk*$sARLvoqsDtglRxJXxd
check all 2800 rNwu@L*SzW?Zo%Zr/cl-tmDbuGkBsy@%qdSP-X/GtyHi?Sm!ZtHxm&%u?dpfHpA%ab&rsj/xD%yAaX%Q/DGgqSy*QHrnDrOk?qbb;wC.wnTfNxfzbJEIPabb
check all 2840 ;gbaSbkEWU!y$Rhu*O&VYh$SrPZbxR/$NUuvNVAFedG-J@rDTchmyo/HJfJ@GW?xm.mrcJBuCuY+PNXFjE?xtNxggxvjEN*io@aAu+;Uy.I*w@rYSc&Fwk*K
check all 2880 aL$Defnxk+DQfwsmNYEAljLgUH;FmBa*Ord/APgIchHtGy*T@dZBURhsgVjENjjHnCvgi&KRI-+ElHNHeZwubHTJqR+O!bT.zHYQjz-%rFdBKQ/pGJIT&+oF
check all 2920 v.&%sKCoeRApESNEpV@HNjYDozXHBFm@zrIE%qqQJb@AkAR*wkL$NfUZbnAUi+.nYLii&pJCKj-NZtYr&jb/szTrB$zzr%?lA.-$mgEFPhfiXMKWlm%qvdAd
check all 2960 B-kCc*?dvEisltAlqMC*p%Iw%fYJPyK/XfuGs+UxpKqyWuq?Ci$!;%+ozwOOh@Bol!ROpCTGZf$EGXOhvLi!XQD?+qclbfGSHDG!LKGDmXY$IuRxWJHUgwG+
check all 3000 $wZFJ.lL!!e*D%?c;vwa+kl-gtMsexgAItk?s+H!ZzKnI!hhMGJBpoBwUWEslykCl@gv%McZ*ljDKlG.p-FG!@G*NvD/?sldX-zAkZcEx.aFWB$bg!uB.@wx
check all 3040 +jdHP.nJqiIEs$dHtzmQce*ecqth?i!jz!+AbSvFN%N&BnQyrMXtvoiPxUqXBYF?%rLgwByE$jfX*NOsYpL+ljqgf&edtbsLRVXB@zndtxSY/LdoQ@&@As$;
check all 3080 KEJ%fjdIV$BSWzUR$/&VSPMK@G*VT!mxg%!Dl%Gj&WQZAqNp+qOEfolmBitYeOkMSCMCf$kXMpCd.vxBRECUFsVSqS@i@ZPb$ikNd/wyyFNzi.LT$vj+gtCV
check all 3120 r!m-hq;g*k$xeVmExtxLpzRbkhxUBPe.AZHk%Z%KSE;ugvL+bhZ$?q;@DfCU@-sP!br;zSSAEyEWC&+d%Zr/.FGSDMl/G**/g&XATMWwEbJhI+IUy?SIsUWr
check all 3160 peEkBodp!ieizVUyASp&$aEHrIi-ihIsos%u$EwyTcHQbn@u/SKJ?QJEXHCPK/tzqst.E/GyeQj&;svXunf$SMIaH!@zsvoVI@pBsxBGrIztzZIEUYov+zLY
check all 3200 Ufn/yt$?!aQXiURdMImin;NP$*qpvgCYZEgiPsv;KwRHoI/NbMPGpi&c%lCPhnJd!wbwcHCxuWFlsXhRMGXqunsOVbClb+GXgz-n!yIqLRwuYDOgWBAlsI;$
check all 3240 &VcedEAZOdvSLQmKuAhCA%+J+OGLN@E*q/nDWLLRDued//P?izqBJDheAsKngnbgaZHgr@gN/omTi;CoaB%JOm--cz@r@wzZtUAZZ$PxJEfQIXKtU*rJoqyo
check all 3280 ;yETAaSbDh$UtRDAmoMb?pxOKgJZ*cnPgBis.CvFX%&nYF&jBem&HmIdJej$rcyMeQ?RE@c@N!wKryNhQzShUAivVcu&NQjmIP@IbXeg*j*XJK!Oknc&kdKJ
check all 3320 !/AYqiBjPjm?MDiIxqxJvzgrkb!cR*eouieBxBSe$xRid@/V*&!./dozt@E?auJ+$FREfzlR;muAd+jOGea-nZ/RG&bPMerVYzUiLyNpzK?uadrNhWD?oqC?
check all 3360 jikasWY.n.+DN!BIDXbNg;$HLfiXUjfCqiv-jxcRYpv%DYiArEgg&+n/ioxBAWU-uSn.i$E*GsI;cod?-!$lOwGJi;O%X+N!LHjPIXH+UfZG$.?m.yhXAFbT
check all 3400 Hfkx%.!&EhHAVTKEHB+EOA*?cwJ/Sa;K?ANrG!vM;@eRqQdP.IDd$w+juow.d-S!y;PoMyo@D%AGg/FJwDMuCDnzWLRLhZ%ebg%O.Iy-kyw;oUFYpft$A&fD
check all 3440 esXagN?ycj!MjujR%b-d*WXy/x$F!UjBi.!cyA!ET%ZxeLJF%VeTXSJkPp$*dvJvrmHCFADcxkipnekMNfIzyltbvl+I*pHK@RoUpWBWoP$niex+TPMUqeTc
check all 3480 $Z$dtOzi@l$FO&T/QibO%.&ub$uC*TyYZnQz;YhuKSMBAn?S!CSGe$-SrUudd%BEayG;lCaQ%V;--NDSLwreHjeOISkui.@XVV/E$v*WcsIBx?HfjxNh+CQu
check all 3520 TnHjIZWmARkRuGU$Qa?z@!W/lSY&RUnE+pKeHs&AJrcpQK!p+xkv!dqdO$rN!xs?wtKlTzefHrmT*RJGHh/B.BY-+LgRgT+UvroPgiwWGaNrd*arteEKgOJb
check all 3560 uQKmVYnEEpMXPWXrb+$ZxIFtXpD.%RsrMl$aERkTWgost.&gACr**J+.FwEQpIXL*tIXZr-oqBWSU$oyyRKa;sQH.hz%Rlq+Qd?sQbvxfVa%Zhc/*faPk/gQ
check all 3600 bRJgjJMaNCUQAKD+ifxlF-eEdDuJZeNktXGsqkM$!OJdvt/ezr-pRdrSZ&ifbatwwTT!Kwz!PK@TZBNr%Rs@rfOYw@bmCOrVrR%m*&tzhpJCW.M!X.kVuIjy
check all 3640 YyiXn+O@xxZQEf*TVRVOFNlVjrmfqMi/ES%ktRnLkJW$pD.v*k-wcdCS.UaA/zNblZIoS@BXA!yA.hhfXo*PSe-wk*E*sbXcbhbz+bgFp/ZrEZ%kSB.FhBCg
check all 3680 g&sSPFvqe*xB-m?iAoWMYsgFRvHygdwwyrPAk;vRie!WAC+GD/OnZoQ$ROL$OdKqsTu&waKOipw-zhpGXeP@VpSJ@m+DvZQl?.spGjLcPht$DkP//tKU&**W
check all 3720 qzhDJWW$b%svxrq-OdutoZ@blmbSQjGqDpTphFljF?NQTsNf;t/@VacK$OqTRtGEJSj++azkuPmsfO!rdjWpwZYalHeDlrmckfEuffte!trQeGz.avmsmhO$
check all 3760 H+;zocehuzpTl@d.EtvMSCkHj!cgxCLJlK!VXPzvSilND*HQwgA%w*WLoIIUy$gE&LrZ&ChRV??ZGrXMxa!?.+iAyvarOxCVivxYaA+TRug%TbTuk@LvOmXb
check all 3800 G/.LAz*v%hM/YXtYaWJkaHsypEP*Ho;?NkBdf.Zfy-nCtmgTf*yaay*K-dXV!UG+nLBX?JhJnzQa*Gj+gCz$uAAUy.VKH*IUEy&UdI%v*rrT.YrPFg-ZUS?/
check all 3840 %zO!NhwKS!rq/xFuxqFVvnVfHMDd-GlILXD!OkQCzQ-Xs.Xa.oonwQdjvEAfIudQE-qB+H$zKhrwaIY%AjwloGVpGBQQSfgyWZmi!qO.cHXaN-eMCc%t@b.J
check all 3880 LCtQOgu&b+GOQt.N.r.N!EbUax/JDvxE$uZF&hlZ%v$wTrO-VrcClbhEkjmUfNt*@N&+Vx&K/z?UYaE*kCWGh+$H%UEXICchksgzOhOPdYUt;$?;&LilIlpa
check all 3920 MeFH/os.UvuKbqbvjZegHJb!PyEnvJOsl?EjRyLmKfXDv@vM@dzh@?Kgp+W-@AJ+UP-$UVG!TWK?ppU*z&vNla!AGCgdoS?K%mcZkX%ChXCXx;&;X@RXxJaM
check all 3960 yAiamaiPGtPICBDyPmApWY.IR+*Qbd.I+MBX&advd.Zma&XxNLEEWL;$kClZXOTioUdFGMRIwFLJE*;zSxhwlBUQFhVIx&gs.tsq@FfozUdGc;dIp-zj+vQD
check all 4000 /?LybJXvUnFhJAspseZ?oQhtfG%AZ%$&CJBGo-XdYBFzmH!D?aWr!FRzhtwf*HKiPA-mXkKBDmEdURIzy?QgKnFjdEdlWJ@/TkLbrWMKdV??&GGaI&qGiv+k
check all 4040 n-SrB*;;rAdF&MVXHR-HjpysFLnMSz.*;iTOMJiIHfMQSKAP&BbvIqltMvVG@AXAuO*wAkta?Npp!WGfvDlQH+/s%?ALL?mSgO.Hp+MvwvxdrZaZqIoMUV+G
check all 4080 -XSg&meGiR;rNRTcc-g.&$Sznir/hW?G.DNBvRg;%;mAidoQ/CSrivNg;agrfLkap&gLXPdaPV-KtrrAIAoHGgwf@cnNvsguKbk+*MBQ$O-HLPhkvo;.IsSK
check all 4120 GIY!rK;VjzcvKV+ThslzAG%wmwS;Yco?Vi%ocED%huUCi$jI?/.!Y$MZ%qD$ZKTTIub+Eu%BGYvWJmnbaSdmGofxzIJu%lM+egBwnmAdUdNdfz.ZGRCkYrd$
check all 4160 G/ywQtyRJfnQ$V/QLPQXZL?of&dSh.OA;x++FsepgM;tCQye.wUb?hjAyQWTLQMxdW@.btcTvJQf-BPxE-kurFk!A&rDvHpnv*b%G.I-H?OeMUpiGIEBMneG
check all 4200 hjdwWxipSqDHo%-PC.IY&leo*tm*ehD$Vq/!tQ@KSZ.FB$.PBxbNZcuvTHdA!+bSoH.KHHEPt$jwIuld@lxugzIklVR;Bq?UmUpNPw?PyBaC+THQMkkywejn
check all 4240 Cy?A&sI%UGd+*++rcCNNs$r%y+bC;xHAVdPVyxyadetlMeXDKxpgIkkY&oi%.u!LR.KipX.!Q-;cP/OyFPObZ!bGGZg@@mqmZ!XPjy.I@.YygHFk.xi@+YvD
check all 4280 sYXBH/aOEUJs%paFSD-@OcmS/z/dqP%.+K/FhcLT&.C;DImqaLyDcFbI?HjjLG$ewPP.HWBRYD&KD&WIwhKYApwxiSVcEJGD-CS!&tKt&udEzflRd/-JamMG
check all 4320 OVnICv;RPWtEfWm.FhwWHdynjv;mFQFkpg&jDg*lt@r&.Uy*.fIIJp!ZNXAb-!dfiAMzqeCQFN$ytj&EqP*xS-ozo%eqO+bDvw$u!nVbqCxCT.aXJomGuoHZ
check all 4360 nwy$.FaHPac//yr;xnvEbbxx*CFbq%fwv%mIxyro$j.@pHhcwBV-/FhbCAXn+zoyjC&NbxTj?FqwZAJWlXb+OElS.Xjkfwm$KTUPj.NxnxRGy!nxBI;oxfai
check all 4400 ;+R-pI/-IqTG+aZK-BNt-JV-GCWm*Ags+;y+W.knRiy.k*hncqNrEULBtOS!fPRv?/Ovm.!jV.VEO!AQYfumYmFqpbEGZQ-!q%cfaYBJqCepL*RT$lLyCq;z
check all 4440 /zGu@cDjStsOCIy*@?pflZkPxJv*&Vb!l$xL--S%Q&bLIotwSWo-s@-TqxaQeCaHiPTgkfVS@ZnhCWIIrA/MtiCqRWZVEdhEDwh+uobgltHLchM*vkv.jihU
check all 4480 wbWrNvC*tziK/cpi%uHqcVtN$RLncAU-sDTi*BNTkjCgWoiBsnhwhpNLoma@FXyhxJKWDP$KuG/zsNDZq%;y%LavQ;a-weIZqz/OBJf!*L*BHxglRl%ycenJ
check all 4520 hAquwaByPQawyIQi%IJXmC*-XczIh?t&Run.ocqPjKg@?%gezSEAi?eLGJCT!Grk*WWKVI@secucZZF.VxSZhZhdr+KWLmTJNLtV+a/Y.JwjvWje+TlCpXnZ
check all 4560 o?*OGYhwRGs+Unh&mB/goibXYbr%@cbDb&iXHw-HLIWPNDKCw$+Fv$@!FhZBGHvMQSjW%S@OrAVNOxIw;QcUwr*@dp-bGGl*/PNpeZaFwZk@!H@GQH%qXwDe
check all 4600 JBd?l+Ju-ni@wBFupaYV!YQquuEqqt/&KiSTTu%$RwFRPhf-E??!IK?joT&MNj&GJN!$BFigU*gKp?eQxFTHn.ceqZirHffFV/eHM%x+$bh/!TrG;Lixf&cp
check all 4640 eebSSXMzKJu/WD*hqOYULOYJJ;O$be.hY$pDdXeAikrckN+Dnpgx*t/rFARTm&u+/eIFoGbrWvxGL.RZQdSZrjcIgeWqwi!f!AVwZ*QGWMZBIQZroTusrc&t
check all 4680 MJ&gPdfOdSpUx@jNH!Jkz$gjfl.!qWMgCko*tm..sUcVsKAmG$I@VwZeUvDadMWvBhVGbH+R/XvmFRCr?@/VHp.UsytCtlkwcPCjPA@MArFIIobYMf*fF.wv
check all 4720 oVVDxNFvYPy*x/ZJwgP?$D$l*PjCpDoi.Sf!X/O/ew*RZVRgDE?iuVhXucJY$dKJPmXAQeRVDl+SrOrSfT*V%QutYI*JI!nZZNPPkQLhDZo%HHDGszSU@m*D
check all 4760 mpBWHZzVeSjZXlJIEpOmoIya+aVpViOP+XmdmJkVfptfSplJSmyFuS?zxQTTmpNDWrFU-DIeNWfmlBwXAw-uUJHoCd+V$lPlLImLd;epl.dnmbT@VUbu.vDh
check all 4800 llBkW.we;aTqYpcyYbDF?OSivcmCmsvr/O$m/.kyvpFuuWsnDAy$%tO$CnyUDpMmx&aEBCVWxC@muwCXmCZdjxisxCn!aXkn+*p.tr@veB/fw-zMfwPwU@dB
check all 4840 rU*Qn$cdVHu%WIl+ZfFgDNJAm/h!WBsujA!WmFvaptfrY?UgAaVCYOQ?HjxyUYpWzNJeW&gtyDKt*BgAGENRpl@!C.cj%Q?S@xAPLtN?*LybCAieYzig-ZMN
check all 4880 Xyinnz@YNYmGMWuG-VPWtwf+zD;&wF?KavAvbi.vt.NTxFIDBIUvOhemE;YK+vvSPkmPT;;yxKympFAK@QpMwdH%fD$SexOcXVjgmfS!GMgV/I+zZJ&GHFKC
check all 4920 X@fs@ByDBPl.@YSPtnw?DpcqUxQYvGlBydbF%Aek.NfmlONc-LYCJFDFW@$@nNyWl/ARV;/RvCKPu%%NZj!raKk%AA@YBeFdp&yH&-avM!!kj-eUgY+!KbaA
check all 4960 J!ZxlzVhFf%;pOfgKJTgbQkJ?W?&?Rf!%Snb.&QDWrDpFLMp+IMXmOjyjtnB!z!%Ifv;@!S?xTwnKuugm/AUvPdQU%@A$!yNSQ&H.vO*gPLNBic/imjH-xXJ
check all 5000 FKkgpgJxuZZnOhosbF&zRr!IofjZETMDysfZ/.Nv@ApQlEgt?QodAhDmC/vTwMoLKIkOuX&!$-$dzE!?NBoBHsLYJ-*b--jke&&uNgpV.bH-l?BEJ?rpUSMz
check all 5040 +kHwfeWhDNt**jMMJHrZ&BszYHqRSs$MtvyeCuKo.XGsA;HQPJXsZghuusVdUY$FAzVyIAxGL&NBj%pfMlIa/vzBmuUOr$yO/RRonY+u/ZsNJL-i-Zp?c-wF
check all 5080 YBr%mUUTgjcNR?BSvHqsS!FaB%hK%.yz&ujJU&lvz@QlH!!BEPMKo%jctTXygCKyTXpgHxt!HqDoF$?AolTQaCXIKvkyT@SaBfJR%lpwdtk&JpudN*z!aOds
check all 5120 GeoM*mOHvsKAvocj-khkNy?urQoZMTxv+T@%VKLI.TSBk+wCUlVHKXdcrhkAJ++hYmHbglYQn/U.!dObfV.yBn/KkGacYpX;+gLoXznRPjQ-KrVrgh/hcZJI
check all 5160 dl&CWZowyKYal$QNGOV&tF*ENiZpFpUhItkLRPzuApjRa+Jm*XOshZhn/i.pvdLsMrXKL@.EXFTvaPOM@oCoPVz/Pk-*Djnna/dzVe;mzTuqiv%q!LI*QXST
check all 5200 -KhDDPsKabW@uHMj%jXZ/$huhWx.af.-OgTWfzj.nEytskioomzjsAdqaAcGsRhLE-/mqGMo*j$HX+&OtbfWC&RIodipOZDky&l!CWmsf@V?qy@ONnns+hao
check all 5240 SF;xAhVuLDNo%fYOkYj!IGSLPPg@Ypc;tEMEv/!ZHC!Ud@Z+ymcVlW!JbY!@awI&!%tgZiko.V$ChZ?Tf+TnvDqrcGe.sNGmR-*dOnvPqMcOtJjP!I/*ZTJK
check all 5280 !;LJFtI&&vQFqzes&KgIlju+AMPycxmjuN*?A?pzIz%Zm$TPePyaqvlgDqH+WPkzb?nCqUaPbjQ;S*y.qts%%xVUHBUy/xhDMlFf$CFCSOhKsJcfbrdkyLJH
check all 5320 qi;z%VrG+XolY-TSFfQKKVO$*ut@m/%+f$NIJLPLg?-F%fSJHLqeeOlaXt&BEIt!Ti-wgeQxPrM!N/uk@QlcrqcpLvZOwdipGMAByE.AQ$he./otKR/TootO
check all 5360 %rHqFq%ReUjNJ!uFjgH-czr?iD*ikCSncB;g;fkE-?ucOst.Iqa!pb?VDpksRtWlY$.X+JrjTRlKu!NoP+%INGjtM.KpAiS$nuTnqcMsP+&&DUaRwPjYjWRt
check all 5400 @/LmN-oNqrYjUyVAOV$oO-l+;fwo;OyWWogcBGntAsc*@wP/by?H$WS&kqO*&+;QnpaxEQHV&zu.lLMmF-;FFGtfaDW?eAvM?!v$&cYPVPce?BTsg@BFOtGl
check all 5440 ;RQ+TeW!pMnFBSOmx/PT&N/lVPSUXe&GjZ-iDbS*tfWbny.X+PYb+svl&rKlEIGPT!L*.zUUeObGOSNpEu*sD?EPluoV;pbpVF;nnWZkayilbR-+auPU/TkG
check all 5480 yZtP?OI+pwhV/NibULGvZZmftM@MuUcLh.zhlnxYRYD.$@wyI.ho?ccKMYdCDW-WXwcJsza$IKABPDM*XR?Nc+/E%kgqNJlAxaCR*DGojKjnQNq;aqrH.-KP
check all 5520 T-$bOtyXMgQTs@LRD;Hd-MYZrpZ%Z!XUIGj+qF&sioopLWGtbUKaBymwFGDhjCxkGsWUugMgoM/&BTOtu?&eR?aT-LZ;mkckL.+EvGQCVREbuI+Yb?DDqphn
check all 5560 @;E!zmq&Hiz!Gq.ylCavdE??lUQoMxcFoq%jD*pNPX*UL&P+UCqE@RUKAYN*SYUAXJe+Lw&Zo%+xow*Lx.lqupmKtLxWzTZTSMIvd?Y@sFdRwyllGkagQ@L@
check all 5600 jY@rjVZxMM//zOTpvqMqIpW&iinPZTac&cIVqR-;dSWSWZosXLdWgB*TcBr$G%lTXEGR?veFqJhxyh$mMxNuZ&xuhEHhhf?agN+AYEScHWSDmQk;!TWuD;yp
check all 5640 IcETS%ogpoQDyiNHreFiQNlrZUd/zRdk*beupL?uatTeU$qzUJYLDd%cOemmG;VseMUk@Ot%dUpZSNdJtEasvQK$H&/lkG;eBGzNiHRpL;L&-rNrdBxvNbv!
check all 5680 u@z!ZzbJMeN$/mAawLaXrDiMumOQ+Z@YI?jzd$B;*M.A@@DiDH@sdLh!eHGpkOgoqp+wy@%Ph.+BNCy-uIy$LpVRZLI&fX-TGqJj&AT.IxbeZmxVxYUuFdBV
check all 5720 gmhYwtgrQnmZRO/TOXkZJrcS-R+ghc/hY*x%koRUAjLx-QAuWPJaS?PpwIdac;hUv+lNApbxegkP!ZZpwnHM&KX*FXc@zWgMuH@lOhtKE+A@?asMQWLxtFHc
check all 5760 kIlxtHYfDk?CN$ZP.%p&GyZbIvKgIEF%ZTK&gH$TtmePsQ@dNfIm%dwC%mBkgiSI+!KjwV;fUqOqHhqhl!-UCDYk-%R.P+qhNUIkVDTp.xNfZ!BYQufYvqfa
check all 5800 MYIVNlbC?mcgeLkgIUagc*xpLF!WeotM+WQrgbb-OnjSRd@H?PpXcVPiQWXDMfWHsavNcxQBHnYDMGfUR?VyPxUpJfWtV$uqR$LyIRplVZ;xAIJj?/oPQpFH
check all 5840 QAF*s$kYRfSD;surH+kqS;@.kBaWEIeOwP?EfI/;UmRSdGFA+.+?iJEPfP+UtCqc*k%/&PPDiPZPhE/-kt*&mZmstXmM?fVxe-Ku%FMR-IbqerEiRS;l%%-y
check all 5880 IcYoAlm&WLu@N-fyfFVo-U*jccnvDNpdwFdBs%?M-w&DrFVlmM&*pKQbyvGQJaWKxQLympZOPG&VfI/LSxevtj.IPYGWfqwUXA@%Q!L&KDQ$$$?poT*EHUWv
check all 5920 m$+OUZCQNElz&qIcfVeYSVkAnHAMWTQc;vUC.;H.mLGKqV?L!sV!%QhqQJsR-;YFSTD*-Ui/RUDI%bFz!YMSEso@jYZgCkgPAoOi$JS*%hnRo&HKpK@XeK&a
check all 5960 WlzIy?;jStk*.?tAn.R&XODzbrt!;fzlrqHwgJVlu!qEPm-fmvyEFxr@i%Zw;a*couJbyWTtAHwmZGWNak@f-BS?yCqhZk/jKaXZHwwJB%FTFSN/MAyj;Ay$
check all 6000 ?To@gNpONd!Wx;BDGf/WGp/IGBCM$luVuC.A?RDH;QpDhtStJHTpjWCV+cRjdYqjquVspE.M@qHgkYviS?rAyvrg*jxllZ?Skko$F.%NKIon?UBpJRQcs%Ak
check all 6040 ik?dmkyhwjuQksPl.ChTpRbJPHMpZevmGkLfcy+RZvs*vlBcZze+h@slB*qDodw?R;umo-LTjrdgSBNhrDpFzaNnxMjUHaZAF$ncZjVuoypWN!JtJv+fvQgp
check all 6080 mNFBZG&KfeU*XuZUOkgMQSjdT!HtO!i?OkhG?NuWBnjthcA*E$v$elMeTfa+%H;JaKR&nIIWkC!Q;f!uWtQGap.KR-Sbqk$z!.foLmXnyQPuSVVWgSooabsa
check all 6120 !%xYXr&Bh.eYbvintV&dg.B.?DqXyKiDCoNXkt+UX@clz%QNb/JmT/tW+;f!Y?f?BMG*F%AsDdj*$IbjoXRII?mnH;BpOc/%oxWn;xyTKDOSX-hiCniZZiGv
check all 6160 k.sRRYGGDDU-wVf/Fyg&KrmWNiQj*HreIysDvxZi%xK/MZoYiKCkGPxz*@He?dXwvXwDG;AkeVr.oc@TqY++ri;tIVjTfuVVMDjaldN/gnmFbSdqria&Y*YX
check all 6200 OzIDf/uzd*KUXkooy+!yAx$lJqEtMpaI*ChOu!hAQhY@mRx&hohF$ZUcly.CGzPoQkjiet&gK@XKFGr?sRPht&RheDB@/Z!GH+URu%D@iNWsKnHuIpQY+bRR
check all 6240 Z+JGYEQFCzejJbr@VY.uATqzqH*EUAdIGefONlofNUB-cy&PFSb-Jxp$Zj@JZ-??Hrh$YR-OB*nAC!@kD/lkwKcYCDmpea@jF%xE*CvWkZr;fmBMPGK/dHxc
check all 6280 wil&tkP;jGJOrSe%/KGbbi+I;vhOGuNmML;/*FYdzfSe%!I%spb%X.i/ONRTLdCrFQpIgMPDBvgTbO?&HkN?w+HYx!NaFZfT+%NHsJuOhva*U?nCxGN;GB+H
check all 6320 LdWNjLi?f.edMoPn&zPG?LfZDUBFSc!/ci$GFejDJd%Z+ws&x%qiMtKSj!arMLeY-w%NxiZGISqUHoL*msVhJSu$mXKS-u-$Xqwb?SLF%vz*WyuW.RskGXGF
check all 6360 ffP%L.MKh;WYx+GhaFRdKl/pz;dVNu&**!Tr*sKpqw-V.svMEiPUH!Nu!KadqlB%RFV%-kRuX.SromeUouRSjIutNlO/i@sz.uJzz?qQRRKcqF?x/qju;Bkz
check all 6400 GOsksdYrgUCaZYnWF%?hsrG+LjylB+TQziP.zaA&XqAJYySYUnxDcZPGqPZdeAWlWkMOAJAZ/O*!Qbn-UdylGKQlm!eNUmHL+z&DBoaxkRsP*!*Uv@qW-pe;
check all 6440 Qg%pNjQRQV!vXw!U$u;RcCf%VnoUNhhW*xnP&k%!vIiH&@T/VPJJqMtz+@ySCHrhP/zP$r?BGXu*Yc*tNd*&zGW&hYpeWUC&tBXqmNtDbJEqoGyvfrj@wiSf
check all 6480 Q@XjpXTM-GWCEQn/agjedHicks/*Bf&P@F&QOcbJduvZPk!nxo.rj%etdx*;brEKP;Q;fFAeGC%PFpR/U-lucbP&HviRbEP-vLfdmEqxkL!m%HZPOczIhMVz
check all 6520 c;q&L.!PkxE*-zcZ*?R%ZPH!%?vm-IsOUEaWrLlpCzG.jw*D!+kKoPqCKi$Rs.hU*?Ilr!eOFVGf$&r&oRQqGjMPMrHCBXDbhcpau;lnvSHzdxK$dE*Nu/K;
check all 6560 wOdrsrLgbo%b-wprtgueAPAbNSw.OKbl/$l+ckXr.sl$eqddHi&EWBZFYa-$*g?Vczb!&wePnDrhL&GeRcI.H.+KHnHw-KTvpwTjIRCiwFtRay./Z%EkTRcR
check all 6600 @dr+@rl*by%g;eGjn/IGlv@huvjzTeV.fRCGnWtqD?KHP?mE;Q&..Zgw&ImWr+GkXhTff@m?m%/iUh.TUJr$wn/JKrUANq%RbCgICDbAPodWM$XK.Dm.BwQt
check all 6640 %&*?Xq?@lScIVP!uaNBebogjpPMfGtuay;fqXpNli@XydfQVsYcmcZFT&;j@vziZ+e-b@;us&N@A$Qa-&IKjoFCUAuVOlrnH%$hj&Hgdy-$E/Rz;/Gb;cwz%
check all 6680 QaFRar.vK!E.f%PnlFP&NweoOoXtR@aVwoeiLziAgxfORDmTt%&Y.gotD/Xucs//okGY+E;*aIhgHKonhlgwIkGHVYbq&TAb%CJe/.c.QJXT*NUhZlLrPakT
check all 6720 ydZxPmOzBovzYB!
check input 0 qFH1q1M11o3K3M3K7Y3K11M3K7Y3K10q2O14f3A3O3K19M3K7Y3K11M3q1Kq14O3K23Y3K11M3K7M3K3q1Kq4M10C3K7Y3K11M3K6rO3%7k3%9M306Ip75iz
check input 719 j3!3K107O5oYl7@3Z3g9M216Ip102iz3j3!3Y3K91O19q7A7f3V3K3H3g3R7z2j1pwo15M7C3K3Y3K11Y3K11M3K7Y3K6q1MY14!3K11M3K7Y3K11Y3K11M3q
check input 1541 Y15%3K7M3K7Y3K11Y3K11M3K3q2Kq18K23M3K7Y3K11M3K3q1Kq18K23Y3K11Y3K11M3q1KqM14K3V3K3c3u3p3u3g3o3V2uV3Z3H3G3O9c7/3P6Ke3c7m3D
check input 1915 s3a7h3+7j3J7p3G7l3J7L3k7q3X2WZ3q3D3W3H11I7H7r7d7h7&2Mi3h3Y3/3p3-3l3r3z3/3i7L3i3J7.7F3O3M3d3k3W3E3J1TF15b3j3/3R47.3R7.3R7%
check input 2274 R3%19R7a3h7R3p3e3N3C3l3J11U18?B31F3v3Q7t3f3k7X3I3k7L3W3B3h7e2Ni3A3D3O3k11Z3k3;3p3;15p3;6e*3P3*11j3i11o3$3j7d3W3.3&3G3N3Z
check input 2630 P3?3J3U3E3!1x&3L11z3g3Z3%27@3%39x3r3x19R3x7R3x3!3x3o3N3Y3d3i3V4A1!m$26L7f15r27f7/1t1-3q3R3*1&1e3w3k3?3e3!3t3y3P3u3Y3;15I
check input 3009 C1;k;14Y3k7;19H3;11C3;7e3C1;15i3;7Q3+3Z3+3v3Q3v2.G3L3k3W3w7S2q270e-102bd3R3e3V3e3V3e3U15&3M3&3M11x3M7x3M7x3M11x3M3x3M1zm
check input 3677 d3m3S3d13q234e-102Yd3U3?3w3x3M91$19d3D3e3u7t1&wf18!55Z3!2f17!11K3&3U3%3v3z3n3L3J3B7@3r3i1ci15*3i27e3i11Z3i7G3N1i15&3i15/
check input 4488 k3I10!X3/3X3F14U18h.102kv3Z3+3N123%3Q6AQ7X3G3K10U198h.102kv3Z3p3+3N111Q11K6HX3u3?3j14U18h.102kv3Z7+3e3N83Q19K11u3b7K3f3B
check input 5593 z3M7H1.*.Ya11Z2W9f3g3w11t3w11W3w7t3w10h1t15a3w7W3w7W3w3W3w7W3w7-3w3h1%15*3;3%3+3w3H11k6wa7/3A3I10C54hk102Fl7N3H47n3H14&u
check input 6162 L3&3k3O11x3O3k3z7X1WH3L15t3h3j28n@13/3@47f3A3f19iU1y6&3t23f3v3C63H15w15H1kca12Z1W3*3w3-3w7t3w11W3w7t3w11h2W14t3w11W3w7t3w
check input 6652 W3w7t3w3h1+15Q3+7w21q
check rider 0 jFyiXDkRP?p&mD?UAo&pUZJoUpGQalMWpqgRfmkiSmajQYOF@YqfD$L1?KzkSXASpcsi?y1;bL1Wh%rE1d?.C;ZyAtD/Er;aIo%WndmWPndFb;.k;szxdpu&
check rider 120 vCkfSx/d-E+*d$KFkOElhgmyecO*byWu*@!FHJ@KqHPeKWqPHcw.gZGcr.ybOihCS+;vcUfSE*l+a/Xx!-E+lscI/g/d1M/Cf1eOK?bS!clAbCbngQf/SqN$
check rider 240 DGFqevp;DfPpBXVg!ZENoXGeqTqLNj&gyp;@UtnlSpEhU@VBsJ@SO1MAFfN1XnW$U.A+O1sM;ljAkrlLxMyXbTx+?+1/UV%OnA.EYHXnUqI-@bFv!SEmMgLv
check rider 360 VkLtaVeEb!Qu.a;1%DQruPI1;Y.xkZVfLf&W?R*BMlTdGLNgIjwNz-yMQ?&FxWrPsOUd&*cbplmq1DPDSc%vzeY-VcDYSD!ajMRyt?tAz!MkY1faekykusr;
check rider 480 n&K+-Khpa&aopRNkRx&ua;eZl%uByjRbrjCsJjMOYyJ;wsAdQzV&dbYODACa.Q1kS%!lA/tuzobUCZhsPpSUjqRA?FeWeRQ*mEgdXsO&;VWYIKDw!VABkunp
check rider 600 HpA*OyFmV&IobtgiSU%O%FEdy*MciSZMaSh-UuLnol.;JFZYIitvfS*HsYdOIopZoQTBThHbMvYyMF!sphkEAj?Kra;E.wjTn;lx;YyN$EcSzR?$hzkZwaON
check rider 720 ;hjOZPuSaKreHzb*WVS.-YhK-eYRxS-fB.eadrGN&-aBYRvBiOlhoLwMVRw?rjfWyO$!vlo1MGOvSTPh@*cWOB-SGn?owXjynjFeG-KyJXnHtLE1qeWBxw$g
check rider 840 sXxsy+I$GC-PumFJefVSHzmq*?vgj+jGUdl%bt$%tWjOhJCFHu1dD!+?jEchec-oatIf?M&$NAp$d+OV!RJDs?emY+gI?%-Eo-iwfJElso1TGj;f$W/R.$EO
check rider 960 KjYyzTrwXL$fcmCXnQZ;Impm1*NpHm.?Kf-bvBYhINiFGotY-RYJexXKH$McypLcZ;QRVjr/PUm.Y?IJzXc!fqQ1qnYiNVAWUC+gocSUpid.W?l@1qs-q$PG
check rider 1080 Aac@Za-fTFXkHvz&ROrL!x$pZ$FknOipYHYzB?g&uIaDGxA+QXwsty.VCgoiuCLhVX.t/LwQ-kwrqXd;ilbRkdU+TMAzPeRLq%y1kRr!fpfo?DYiL-/VWaQK
check rider 1200 hi$zQVWDMeKUBkNFvYQS;E?TDvE1woOIh$YaP;ugJnYXFEyXRafVv+@sUzAGuv?Cbp;@OIij%apm.$.tMdpaf@xsvBgIn1iyR$/kCPl!MXKSzWhv;JRnFMls
check rider 1320 &hXo+cMT*pnfz!j&1Mw@.Dy-Vx*KWeiRm%QUrdpSnla!AFGRgGHxpF.d$1og?D+EjoQjPaKvwHhFvfd/tzGAOz+TPAuV&X?KzxgU1jS&FNHDZfQcD%uZkMD@
check rider 1440 ;.;LWRBJ;1/AI$dN/JwdzvcpPyU?BmtqZX?QF*n!qUlw$p!nrNz@gGojW$!VG@pTEhfgVrjBsntjEYXulUPa%g%WkRCRGvLxHaR!o.zOpNwAo*mqYMwMSaPT
check rider 1560 EB1vY%qE;dt%Q+?cYl+/qu/E;aLYqjOUAsU+aUTKnqCHgcT@J@H?z*IZ1unLFj*vlNjK?aB$MVtm@bCtHj/LQcfk/JfYWx?;uDx&xhINQbMopkKZWtSEZr1Z
check rider 1680 e*d/.?ULQ!YPkFNI@?JlCBEvdQVs;yOCWtKhCN.fBUDQ$!h%AyoaTpZqS1mKAoJv%fTpi.kT+VtWv!JWh%v$aWJ;YlKUrJ?jIAQJmYKfc!AdphG/Zo;XxvRG
check rider 1800 Km/Cjor$B!knTL-Ia/!?;RB.NgpdwiEK-bXnDYHQr?RCAYhvtauMNa!sMvrf!SQAgc@iy?@krCY$Xwp-u?!jOCPDpWbmW*@fcq*qTMtcFT&PSFreBQrn?oKr
check rider 1920 Y!WZpA1C?uYJcCSOvR.aFz.LACep-+-JhOpBVagVnIVbU/Qui;F!mJXq+FCJkgN?nzYXSijxOwgESi-r!xhEhZGla?GovkC/xhjDpWcokjp.vGbtyqWQqbEK
check rider 2040 d/aXdE$XbyG!Jos$K&PbCEAdIh@pDpaof-C?tQxZ-SoyY%CP*M*sPeFzeN@fn-iyBYq!mGBfvw$zewigy!DgJKCe;jFINXYMLGXc/TUE?!XyP+@Fx!SGEa/.
check rider 2160 R&TF!FBHGtCN.oyg;pOL$.WzAjeLC+AjpGWnWZebBz*jOngLwujse-VB1VsR.LdVWO1YidSs-Ltizukw?-etGbl&.KMkLO+rRAC%jxMJIh&K%z*CBAegu?hG
check rider 2280 thP-G$fscVRThOZd/o!.o!i$Pr*&fIifoUupuiEmiA.+TRQabGTQ*EQ$WLJ*kw+zd/Dmw&luGWaZT&tDjW&Myn?BptlB!$uF?$HWhMlgVbLra1&Z&BTrt.Fi
check rider 2400 RrzK-!n!Dih@pEPnGcm1fkqZWgk1gXNUSsiZ;b+MLJs1Df%kRhld/zr-tcV+HaHafWIn1GM*qg&HunSGnYHx?fMiUcH+XjSXTWUTHwndwI!sCdyAtnpcCQZ/
check rider 2520 bEDjMJGyjYbn*f?@ic.Bu!vmtcS%zLvMce?kY&@G?EDmOHLJFbqtgPGf%aEAi/nvexwxDnSVA&pH!TKzoJUV&Wgv.dHNpzoIk&@xsXq%R/&Auks.Jjgsmb;b
check rider 2640 LWrvtq%vai+vUzXWeb;HAt!Fw&*Tc;wm&;DL.f?tiNITwVv*NShx@J-AeaEduzNnXn/$@?nYTX$T?PmGirRIxC1prDZoAfGzYLSsfDEx!qNvTrw&tXkHGLv?
check rider 2760 nVMmcynm+Ff*-?F/+BaYwQuUPp/UFO$gx?i-?l&yY%O1FkjQvqJgQ1cFgF/$PbCOzvy.jGvWQDQw&RhAaUZL&OgLSMKTvQjJAw?Ilz+$?PzhMDzbpw+$QcgH
check rider 2880 /;F;*f!*R&nGDukqoKiDfqA%MRcHTkaoMedWxKE$a/NK?&AaAXLtqEvGyTZ@Z1@iz1Tb.tFM?uf%&$zxS?EbMWLSVJgTpPnJaZTcXCDycRZv.WvMJxnaIFgl
check rider 3000 t;mN/m%Enz.abhSxR%PvTSTA/$O$CI?iAHQSL@M&X&wjzimhGQ@Yt@kUanBmFmFAjJUQu+Et1hw?BR&WDvyt/UzI*-W+p-HVjlBc?1QHPKoUIWvE-tndpqlO
check rider 3120 KjYnmA?DbeCx%pk!/hJnh-znXUAbJ+s;EUIpzw&PaxIjTvpwPgUozDtrUMNnIvACfiQ/fszjucfuA1GEnYPqzi+;n/O*Ck-j+1Nanq1iT&eTWB-@XCzviYm$
check rider 3240 vPXO*RDnCsv?J@%rM-BKHqC!XABbtWgVhbDPjfEwIU&+&vZ&JVCJSNMgTCWes/q&oA?LNYrvnG?awWBouacA+rPsLsL1vULsaibJ!oia*J*QEO1QKPS-.icQ
check rider 3360 $LdC+1SpO?yS.xQg1BO;I*MXVQ*aYdknEVtuvMWryThCaz1spOMST.k$;KfjI%OzFkfKVWLlkNJHO@vp$IUE?Xn;&Qrqmt1Fpm-qIYAgPRwO$n$;-vCV-?CX
check rider 3480 M?sFgsn$t@MgmeXr1vdgPdfxinkCklD-QEwVADJmQ!ZLTKe/J?tEtxqtXWo.;&O/;?L!nCnHBvHIwDWbroadZy%L.LaDnlunws&PtZ$+Mp+DToQGXlv-JCEM
check rider 3600 ZiVOiAUQhysJh!*n-B!1ZtUy?lCr?Hrv!aWLKwqgXWNI&Lsw@ofiRtwqOpXYBL1TJsHmEOnuABzSTWponpot!1Uwx/xkl!bPFl?dymM+/lsBpexSz!Q-+eK*
check rider 3720 FjUOuGohZTlA-&X$PbrBU!wn?;VB1hFmuPHDyPyUdIu-FPfpviJMQ%&ulDHrVS@+aVEOYfbs;J;H@SLKxubnsBICM@Ulm*VFd1Wqwp.*YKWcO$VbnymVS+F1j
check rider 3841 GISDzZNYBN+oyfU+@f+C1i+cx?1xmtNc&YIm?iWIkBs.$H1zVzowLaJlGX+MXga+@oZ*Gd!@W+SUl&RQ+wB+twTNt*Jifg;HEGglo?RS@i&Q.1bV+sqf/G&g
check rider 3961 !mZFsXUncP.AlLXaQ/vQE?EPZVCIGpvJu$g?kmcqmVJQi*-!+xChg?eJ.BM&qIi.vCiOKlHoJxKUJOFjKhK1ZCsirXSg&vqU.GimpT?Yg.QqQJeIhf*utl$b
check rider 4081 I*/jK@lsxfTEBTWohOkIO%O?wP+djUMi$g%*Q?!WiCsiNCrl*Lyo!QkifejwJb;ktLl/s/JZx%Atw&osWSUmnWo+CXmwWala1pOF/?Xd@feaDu.-y-cMNzSU
check rider 4201 ?PXAvjg&.&Thq1dl$D@ufZgbAflAZSklWEIDicv.Jx%GnMy/UiroCIBZctEtZuHkjm;ljvW/dxpnZ@+wyqQx/mq$amJgq/RvThPxhK/JBKBcXa.1GzoKNX@R
check rider 4322 S;RzCbjKr%YJPRSGlJSJsRfnLjU*iVuhLCL1h*?!IsbXH/$j1r@eRZnOPfZAClK-1tNH@lz1Ye?kaRY*w?1pqsv.%LbGXh!yiZ?vxbAh;%jEuZlFEZaEKhN-
check rider 4442 hl&Yj+Tcmf$cWO-YQvXHnH;yO&Z/P+$A;VEZNGceKQyYGTvBeuikTB?-!/zcWZ?gOnvLVvKf!?lLrKBrN/nq%l-BY*wQz!/gAyQsflg.zkgBzsxfI?Tn!wtD
check rider 4562 E$?Cy$NH+T%M%gVTsCBH*ICnIP*gbinHM@jyZCv1OPJtDm;oN.qVBuZn/XUA?nOUgFM&.qmowh@Ysqv;zWL!k!S.VBNzlnj!r+PuUBRqSFMC@jirhq.HhCVM
check rider 4682 okSvxtkZ&MtxIZSQXc.paQ-uK?GqYcHVjD?OL1?gOwltRjp%bkJhf$SveGFo$kFHi!.FN/;EOpLCUT?jsealZAUKzJZ@JjrSpfx/C;!j1!mp&Yq.XsdmeC*G
check rider 4802 PScyKhB*%riE*?NDRogtQBsuSTpnErnpbGf&xRn1kxH?@S@1FEWrnHrDe%e1PXcu!P-gxY?Zjsi1kdBnT@OnYCzqey?aAMFri/+ShSwdLg/XRhJPu/b&Rzlq
check rider 4922 %VdCELS1UpN%/S1pV?osLShjnlJ%Lo@qOQofbi/i-FLUdo+%.sa$AOrXMsmSCh-TxlabXrCdmKmVAzt&GOF!PHvZqrE-.wqVX.;skd-@VFDuRh.msCakD1cL
check rider 5042 qOJYRnWVrKGN;YHYS;OPnbicxRAXkUIhkLxhX/?-Ij*OHFL*$CcnXZ@+qYL-loF-JYB*o%$nQn;ZMEdkrk!Q?dpKetA!ZYIK*yGswuwskB&bEhqgiaXKuYX!
check rider 5162 APILinGS;cK%ioyjfINCnZrNlI!BPrUmcJRlID.iTXgb@m@Y%c.u!DXWkJ*d?&KNT?kF;GjGljQ/.hkhTXg/etmlFoEHYIABDEkqv1KVHXcI%DrO;aB%G!UQ
check rider 5282 SYTGcJ;-NrRVPxhSONB;Sz*z;m.C$paz/l&*h*mRJm@bz!wLvIWmMrXETpYhs1GhZ&HKQZg@YR%L+A@ztOTb%SO*Xf+vNiy*rGn*PpNMDODw*lwAw%S/pkUT
check rider 5402 Nh.NDGROGJ%AyBb!OiQ@rhXEWJkfpk-w?ne+.1eUWunLx&.YZVBeoCvmkTBH%tcgrcCk%km*ATsiADxusmWRY+Reo?nQt.Sg/hGIOXIoGBSocodAPMpUBCcw
check rider 5522 pxHCNA/sTuXRB-/MvPu?SWpJD;jeVjB?HNavDPef;XS@cHPMfm.KWYNRm!dQuy!TB/LVght+LhiGAd!miby-D1E;Zwkh/;T*Czlrxy*mABXixjoD$vrgRp*t
check rider 5642 ;Fy1@%CZaH*LhmwFpn$SL$Lk$FG@ZBO/N%&bfz.nM@%fZwBHEXBDtry*N;lwByFcO&MGXxS!TM*PCkc/sOk%M/DhDBpmrVspvZR*nVJyLjzdRV@tpXBp.jZJ
check rider 5762 dODsMcxRflWocdDy1eMX.XBL&;k%d1z.zQrxViFWGf;BL1RntQD&!aXYJOad-gBN@sa?X-dzUw$Z*aXrcNCTvVnozTsBV-pjrjNbFLy&h%TDgH@sYLZwVn*y
check rider 5882 %cXoQUsL%DVCrFqDfygz%L&FYSbJLWDxsCy/Qy&h@ujSVSF1rvaZ/vxr%!UgaSZ%QRCbiERVlfEWwx$SY/pzBrwlzZPCryt/WGNqJ/akoVzLNtpRSpnMBUN1X
check rider 6003 Ji/$nqP/KnWjb*YfDnvLw1L?wY-+-bkj!vanQaGBlh*$ZwZJ/e1s1N*pevT+PDI&C+cIjBCv@knrJ*!CHSewt!Y@WJMRK@x.ephgDI-Xj;J%r;%KA*jGh+aN
check rider 6123 &trs!LCev;V;r;GeDwLFhYfTtVkzbgwDr;NfY1.VEC1W@HxULKScga1nRlPqop$WUIfRosfviPW!-b/PfRwtLCASaLNSPwvKakCIAqcM@JnlNGYH*&Xu+VZ$
check rider 6243 VBahY!s-Q/bnCWnPrna*+UIaV?PyCfGIqbsLXP.?/+m1ZfnM!CiT1NF-lVp!SIsSPJWpnslcuSs-LjClfgVmGH+URuju;%c.rcAUHcaGR%vGUwkM*H-xE@bi
check rider 6363 QLAbFi!iGjdUj+voDajbPLIJ+oIAoT%@AcsOG$H+$XYyv!W/NksVOAze+FAM.tUVNH1xdpQDqHco*Z*m@APD?@wP/gU1KADp+bL%R+GeurckwF&UjbJxECxR
check rider 6483 elQpESgQsBprFgITNFdsgPLdwziY.FscFlzJnjN&*YNrYyQJGYKU;oyIdYuJtD;Dw&mP-yhvHFpYNSbKAyPE*%OjESbJomRwJXo&QouavJc@Z;niWerK&c+i
check rider 6603 keZoCJZSiGNw*GzHU%KkfCH-Eo!j/woGbn.cYvHoC!weLGqzZ+?$;vUpaN+eWGEraphwiVPSUNsXp$nGt.!/bkCT$z?Sw+alZbx*p.XLGfz+YyfOx;wjB&%j
check rider 6723 aA
check timing 0 bkbTmwD?GrAY$G68L+@Rds/S.Q1nc69EUnCPJSUp$hUZ70tdFXjfvxgGMzA69DF;AthJYP?$xl?mBPoJecI1Rw$qL?;wbj@BiRdtMDw%Tz?gpIHlf.EIMGlp
check timing 388 UIh1K;!;%i;smpQrsbrAj+HbfEa!%@1PvIR$rl*.F-QIt$gwPVJU1zi*-lqTaq1eYhRB%woUgZpXOqb/1HL.QDUft/$!IBeXWcC@EsNME&g.OwNQFK$icrMA
check timing 508 BpfXzhygWxKXpPZp@WgoZb/vN-PlQd1UbvfkbQqSed+CuiCD+%@JokvihHIbOcAB!cE/Vg/BD/MfdnXBJYWbpPG1x+ORGi!c&xP%ZNKxUkV%jAvehZ/jaVtP
check timing 628 h$KfQchczMkZ/QvfKdXo.GRlWJa.GnmdUcM!lStiVYScmGBvi@xiW&eHq*U+eCW!?KZzo1nDaPJbwgvWD$rAFQL153DgDWStnlbXsUSp1.uH-f+T*;@JjiuG
check timing 898 -dDB&MEauzxigdevp/bA%mMAE@Zc*iUaBStW?y-SB+yldo$umTJnBw&lMXJrClxfmsrZJYk&$qFK;Uk!nqv?SGo$nhkbn-NnES%sTLpONQKn+s/uh%ZBCxQK
check timing 1018 z-Y;I+miAVdw+Kfcvy@yGoF-uEgrzX*-e*elmATGrQP$y$F@g+/WyNCa$jyPbYaVg;-FK.tvtOCkmAhMia+THGpwMWMRhNcH@Ek*/.*?teVEXkgIRT.IryNP
check timing 1138 FSvfA/CfWzQBZx%YrTCLRSbdCJGBy+ycs*1Y-FjUDf$sHoF.DtHTK174yBfBOHA&D$Xve80nOKhbrNwVeZ+70%&T$&l$SQL?zw70oYKLMXG$+LQdc69KDxt.
check timing 1710 *qFoR?TD70i&BIKkUZCAxhn69bg-rhQfoNnOdAI&P;QlAhCo$uHsCvyF?mCyxAZ%?e$IgFrz.V-UJvdvDcYsgqvB.zBb*vf.nsP+AZmWxLF*hPbvIuOhz$J?
check timing 1965 k*xzHZqds;&1VORKkBhAJNLf$lH&/v71etlh@aqZmbj1.Dj;qBC*HTmG/HXsXBskwXu%Z?Wb1UiEOX/;lMaPSjQMj;1WTzPwPCGOsD@RPfMwAHuS?JTctGUz
check timing 2154 Znt@iG&a7p183MQhw!eqo&.mopc1qnuEijdaTti.uMzDGW-;uwGnyiYVuYhLI$FdAIe.vY?vX/X&HWoLGYG!aQgRFYBQyjCKenMqD;RdpHurDLm*nlVIxmZT
check timing 2460 wTJU;IKzB*-eRS$Xe-71ZWahjD/W/?qe!kWRl?VavySsY?-eWYha?fp.%o.XjqCayGj/CWQ+D+lq$tmD+TNRCdKzvwaDpD*QfGE@PpLKQpXabpSCVA-F7u183Q
check timing 2837 SaQ%vUxzpkbO79m.It1XU.Ii&-J70CL.pfXfHV?xVX69ZGqFvUvR/1t!r70IEJ?LqQyu+Ar?J@dgHtm/aCfeKsGjMDyDjS;B1EZNc.a?a/E;VEO!ftlQcE%o
check timing 3237 pRQFk/pZOIkes;-Iak;Kp?powodcO-jfunlkvh&kFjHI+qIBZYw%vIEOte!*t!1VszdSaJL!R/QhiI$bEmos-xfv-M$fpcRDSKdmC1dIsGf*MDzOpINjpD-U
check timing 3357 VCgq&gxka1;RQNWPQ$QVwqr$OaUx1qHVOhPuWdV@aMoy$znI1d&qWlVM.RquszolJ&o%DBz1Ky%rxuLmBH?EDVU1YL;o/mi/.ICVxy+f*lJxRL+.aSv/e%vo
check timing 3477 SgomFY&yhLKBKFPkDigkSuFd%W?Oc$GUq%zAojxXkXik%OVt;cnqn*CWuV@?j&ujMpcRPeUtrDAO149&NtIpYKDoXApfTJnuGPjLxyA*Odl*WE&a@YtcYd/U
check timing 3743 %drut$JxtwVIcdYtmzZ@QfRPwEvfwQdCibxI1iHwJKyG/LDq-mio!KWCI@kf*/QpEQFeoca!a-ORBNn!/xdBUWLpu1$Px@rHhE-SNw&gNQKMN1sE;E.y%?iL
check timing 3863 TexeCsbRg&VK-y-nJ1?;ChDPeQ&*Aqnq-keqx$vn/*bGBM/jo@nHkfYComv1oKjMP-xaMTbhpRHYznB*leoU!Uc.+$CP/etNYiW;@+H.*ewYXDbiCmwGjbxY
check timing 3983 jowULPWY.ScXk;Geu?!UDviAeqy$ukapWUsxSzvxpjH?!QX!r$QuIZNbyebE154-BjqSlvMFY+A73qFdRupt1qK@?e70CejFIlhRCO%bZ69JR?EJWQUF?h!r
check timing 4530 DV/Ob-AXq+kt!EATuM@tDyHsHUCBiTuXs1%x$iebXTly*$;wgWiYpJZNwSktoANx/DeCu%RTxdauVfhMqkE?.NqI&1glOFo$RQiu%pB@m@wTzBUKIc!Wy*yr
check timing 4650 L+YcX174v%tLqHSoBQlW?MpjefBS;AEx+nsHnu/QSWGf1e-?;DW?XVu*!$RtHdWhtHvpML&bjfluazjUm+RutjHsVxOmRNLCOSkAKQWUtMswEmR.l-UbW+Tz
check timing 4941 GmiT!KEzNO&UWiXL?%T1MJ*-ACK1l&J+TQWQwckivse.w@v.*QXqMPGZDjXp%/H/Sp&hHvG1;ut.geUdCUaIwhs;K-RjOM/xe!+LIGHk1JrH$Be%LDroan/a
check timing 5061 uH&FWwo%IlhxE/+1drT@&IDIVY$EHLrwf@GkMjiX?lG&J;n.csniacL.pOta.jJEpi!vofrBw174JstzVYX*Az;haYRwWtKy*DxF+vAgeHmp/BIBF1ABcLQ$
check timing 5352 FHy+nVltSbURW1+aoKDkNfrp?;PfpDnTOkh?EU@;qmOE-MiFEY-ReL1cPwY1ci%gOym*ZncJLvzp1ush-174o%a&LKh.IY%.?80UfmzjJkbxKcw*69hJFfev
check timing 5788 ETrOojs70ukQdinSGyQt1dflZVR&mW&WiaWLhzsNbqwF+wEGMeIaXpJ*-FP?WVMNgnbizbtnsc.1A1lMdiyLE%FMQVg+AhLAi+YeIsWDE*rzY1-DJ!zHsJGE
check timing 5976 O&aEJzm;UVLDrxphz1Jp/D+mHjen*?qzv-wVYJ+ljUq;&jhErB79zLTRb/&e1IgyTfIjPC*gF.lgbmPcLVU@UCW*B1f-R!UEZh$-GziZRcVc/ep-tD+wEpTK
check timing 6173 sAeiE1oLN%+cBdvPlkcrDR?R%IjH7c57eav!a?wkUqms+-or%RCLGt;Xi.DKtyLjLCvkGnHcLBeLaq@cbcjTxD-fziCMBaImUG?/s!%d?+FjLfc;haWuiHFp
check timing 6354 P;.S$V-P2+$FgK?y134?EpcBhXpZsT?X73A1ui1r?JhTCMh69Ah%rkRD/vDpzm
check grabber 0 A
check race 0 Bc80L81/82$81B1035c92l62A18S82L81K82T81G482*482@91&72G9S81r82*1020W84f82D17i63P82!1076+79?12D81&82G639O85o81n49V
check mover:0 0 FK418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K418GH119C418GH119K
check mover:1 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C
check mover:1 5700 GH59K298GH59C298GH59K
check mover:2 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:2 4740 GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K
check mover:3 0 FK298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C298GH89K298GH89C
check mover:3 6150 GH89K298GH89C
check mover:4 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C
check mover:4 5700 GH59K298GH59C298GH59K
check mover:5 0 FK298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C298GH59K298GH59C
check mover:5 5700 GH59K298GH59C298GH59K
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
check mover:7 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:7 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K
end f17d7b9a22787a11
