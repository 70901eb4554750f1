pogo-replay 1
recording rules=1 ticks=5705 finish=5705 carrots=0 facing=0 marks=autopilot
identity name=drifting_stones map=46bdbd72993c9927 tuning=f3a607abfcd6fa55 inputs=c3bced09c237838b ode=bb85c73917633a6b
level drifting_stones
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

1 move=0.15,0.8 yaw=352
4 move=0.05,-0.2 yaw=344
4 move=0,0.1 yaw=341
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=340
4 move=0,-0.1
4 move=0,0.05
2 move=0,0.05 yaw=336
2
4 move=0,0.15
12 move=0,0.05 yaw=335
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=334
8 move=0,0.05
4 plant move=0,-0.05 yaw=333
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05 yaw=332
8 plant move=0,0.05 yaw=331
1 plant yaw=330 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=-0.45,0.7 yaw=338 pitch=-5
4 move=0.2,-0.15 yaw=346 pitch=0
4 move=0,0.05 yaw=354
4 move=0,0.05 yaw=2
8 move=0,0.05 yaw=9
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
9 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
8 move=0,0.05
4 move=0,0.05 yaw=10
4 move=0.05,-0.05 yaw=9
8 move=0,0.05 yaw=8
4 move=0,-0.1 yaw=7
4 move=0,0.05
4 move=0,0.05 yaw=6
4 plant move=0,-0.05 yaw=5
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=4
4 plant move=0,0.05 yaw=3
4 plant move=0.05,-0.1
4 plant move=0.05,-0.1 yaw=2
4 plant move=0.05,-0.1 yaw=1
8 plant yaw=0
4 plant yaw=359
7 plant yaw=358
1 charge plant
4 charge plant yaw=357
8 charge plant yaw=356
4 charge plant yaw=355
8 charge plant yaw=354
4 charge plant yaw=353
8 charge plant yaw=352
4 charge plant yaw=351
8 charge plant yaw=350
4 charge plant yaw=349
8 charge plant yaw=348
4 charge plant yaw=347
8 charge plant yaw=346
8 charge plant yaw=345
4 charge plant yaw=344
8 charge plant yaw=343
4 charge plant yaw=342
7 charge plant yaw=341
1 plant move=-0.2,0.7
4 move=0,-0.55 yaw=340
4 move=-0.05,-0.15
4 move=0,0.05
4 move=0,0.05 yaw=339
4 move=-0.05,-0.05
8 move=0,0.05 yaw=338
8 move=0,0.05 yaw=337
4 move=-0.05,-0.05 yaw=336
4 move=0,0.05
4 move=0,0.05 yaw=335
4 move=0,0.05 yaw=334
4 move=-0.05,0
4 move=-0.05,0.05 yaw=333
5 move=-0.05,0.05 yaw=332
31 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=340
4 charge move=0,0.05 yaw=348
4 charge move=0.05,0.1 yaw=356
8 charge move=0,0.1 yaw=1
10 charge move=0,0.15
2 charge move=0.25,0.9
1 move=0.25,0.9
4 move=-0.25,-0.95
4 move=-0.25,-0.95 yaw=2
4 move=-0.2,-0.9
4 move=0,-0.25
4 move=0.05,-0.05
28 move=0.05,0.05
4 move=-0.05,0
4 move=0.05,0.05
4 move=-0.05,0
8 move=0.05,0.05
4 move=-0.05,0
4 move=0.05,0.05
4 move=-0.05,0.05
12 move=0.05,0.05
4 move=-0.05,0.05
4 move=0.05,0.05
4 move=-0.05,0.05
8 move=0.05,0.05
4 move=-0.05,0.05
8 move=0.05,0.05
4 move=-0.05,0.05
4 move=0,0.05 yaw=354
1 move=0,0.05 yaw=349
7 plant move=0,0.05
4 plant move=0,0.05 yaw=350
8 plant move=0,0.1
8 plant move=0,0.1 yaw=351
1 plant move=0,0.1 yaw=352
4 plant
8 plant yaw=353
4 plant yaw=354
3 plant yaw=355
1 charge plant
8 charge plant yaw=356
4 charge plant yaw=357
4 charge plant yaw=358
8 charge plant yaw=359
4 charge plant yaw=0
4 charge plant yaw=1
8 charge plant yaw=2
4 charge plant yaw=3
4 charge plant yaw=4
4 charge plant yaw=5
8 charge plant yaw=6
4 charge plant yaw=7
4 charge plant yaw=8
8 charge plant yaw=9
4 charge plant yaw=10
4 charge plant yaw=11
8 charge plant yaw=12
4 charge plant yaw=13
7 charge plant yaw=14
1 plant move=0.15,0.75
4 move=-0.3,-0.8 yaw=15
4 move=-0.1,-0.15 yaw=16
4 move=-0.05,-0.05 yaw=17
4 move=0,0.05 yaw=18
4 move=0,0.05 yaw=20
4 move=0,0.05 yaw=21
8 move=0,0.05 yaw=22
8 move=0,0.05 yaw=23
4 move=0,0.05 yaw=24
8 move=0,0.05 yaw=25
4 move=0.05,-0.05 yaw=26
4 move=0,0.05
4 move=0,0.05 yaw=27
1 move=0,0.05 yaw=28
3 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=29
4 charge move=0.05,0.05 yaw=30
4 charge move=0.05,0.05 yaw=31
4 charge move=0.05,0.05 yaw=32
24 charge move=0.05,0.05 yaw=33
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=25
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=9
4 charge move=0,0.05 yaw=1
4 charge move=-0.05,0.05 yaw=357
8 charge move=0,0.05
2 charge move=-0.05,0.05 yaw=356
2 charge move=-0.3,0.9
1 move=-0.3,0.85
4 move=0.4,-0.9
4 move=0.4,-0.95
4 move=0.35,-0.95
4 move=0.1,-0.4
4 move=0,-0.1
28 move=-0.05,0.05
4 move=0.05,-0.05
5 move=-0.05,0.05
11 charge move=-0.05,0.05
4 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=355
8 charge move=-0.05,0.05
4 charge move=0.05,0
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=359
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=0
10 charge move=-0.05,0.05
2 charge move=-0.05,1
1 move=-0.05,1
4 move=0,-1
12 move=-0.05,-1
4 move=0,-0.85
4 move=0,-0.25
16 move=0,0.05
4 move=0,-0.05
22 move=0,0.05
46 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=24
4 charge move=0.05,0.05 yaw=32
4 charge move=0.05,0.05 yaw=40
4 charge move=-0.05,0 yaw=48
4 charge move=-0.05,0.05 yaw=50
3 charge move=-0.05,0.05 yaw=51
1 charge move=-0.45,0.35
1 charge move=-0.45,0.35 yaw=52
1 move=-0.4,0.35
4 move=-0.15,-0.7 yaw=53
4 move=-0.05,0
44 move=0,0.05
4 move=-0.05,0
40 move=0,0.05
4 move=-0.05,-0.05
40 move=0,0.05
2 move=-0.05,0 yaw=61
2 plant move=-0.05,0
4 plant move=0,0.05 yaw=69
4 plant move=0,0.05 yaw=77
4 plant move=0.05,0.05 yaw=85
4 plant move=-0.05,0.05 yaw=86
4 plant move=-0.05,0.05 yaw=87
4 plant move=-0.05,0.05 yaw=88
2 plant move=-0.05,0.05 yaw=90
19 plant
104 charge plant
1 plant move=0,0.65
4 move=0,-0.5
4 move=0,-0.1
24 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
44 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=72
4 charge move=-0.05,-0.05 yaw=71
8 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=70
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=-0.05,0 yaw=69
1 charge move=0.45,-0.9 yaw=68
2 charge move=0.25,0.15
1 move=0.2,0.15
4 move=0.05,-1
4 move=0.05,-0.35
4 move=0,-0.1
69 move=0,0.05
23 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=67
4 charge move=0,0.05 yaw=75
4 charge move=0.05,-0.05 yaw=83
4 charge move=0,0.05 yaw=91
4 charge move=0.05,0.05 yaw=99
4 charge move=0.05,0.05 yaw=107
4 charge move=0.05,0.05 yaw=113
4 charge move=0.05,0.05 yaw=114
4 charge move=0,-0.05 yaw=115
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=116
2 charge move=0.05,0.05 yaw=117
2 charge move=-0.35,0.45
1 move=-0.35,0.45 yaw=118
4 move=0.05,-0.9
20 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
53 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=110
4 charge move=0,0.05 yaw=102
4 charge move=0,0.05 yaw=94
4 charge move=-0.05,0.05 yaw=86
4 charge move=-0.05,0.05 yaw=78
4 charge move=0.05,0 yaw=70
4 charge move=0.05,0 yaw=65
2 charge move=0.5,0.25 yaw=64
1 move=0.5,0.25
4 move=-0.2,-0.6 yaw=63
4 move=-0.1,-0.05
28 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
5 move=0,0.05 yaw=64
31 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=80
4 charge move=0,0.05 yaw=88
4 charge move=0.05,0.05 yaw=93
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=94
6 charge move=-0.05,0.05 yaw=95
2 charge move=-0.3,0.15
1 move=-0.3,0.15 yaw=96
4 move=0.15,-0.7
4 move=0.05,-0.05
36 move=0,0.05
4 move=0.05,-0.05
9 move=0,0.05
55 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=104
4 charge move=0.05,0 yaw=112
4 charge move=0,0.05 yaw=120
4 charge move=0.05,0 yaw=128
4 charge move=0.05,0 yaw=136
4 charge move=0.05,0 yaw=144
4 charge move=0.05,0 yaw=146
2 charge move=0.05,0 yaw=147
2 charge move=-0.45,0.4
1 move=-0.45,0.4 yaw=148
4 move=0.2,-0.95
8 move=0.05,-0.05
76 move=0,0.05
8 move=0,0.05 yaw=147
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0
12 move=0,0.05
2 move=0,0.05 yaw=155
2 plant move=0,0.05
4 plant move=0.05,0 yaw=163
4 plant move=0,0.05 yaw=171
4 plant move=0.1,0 yaw=176
4 plant move=0.05,0 yaw=177
4 plant move=0.05,0 yaw=178
4 plant move=0.05,0 yaw=179
2 plant move=0.05,0 yaw=180
325 plant
104 charge plant
1 plant move=0,1
4 move=0,-0.2
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
4 move=0,-0.05
1 move=0,0.05
11 plant move=0,0.05
4 plant move=-0.05,-0.05
13 plant move=0,0.05
235 plant
104 charge plant
1 plant move=0,1
4 move=0,-0.3
16 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
52 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,-0.05 yaw=164
4 charge move=0,-0.05 yaw=156
1 charge move=0,-0.05 yaw=155
2 charge move=0.65,0.65
1 move=0.65,0.75
16 move=-0.05,-1 yaw=153
4 move=-0.05,-0.35 yaw=154
4 move=-0.05,-0.1
42 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=162
4 charge move=0,0.05 yaw=170
4 charge move=0,0.05 yaw=176
8 charge move=0,0.05 yaw=177
4 charge move=0,-0.05 yaw=178
4 charge move=0,0.05
7 charge move=0.05,-0.05 yaw=179
1 charge move=-0.25,0.95
1 charge move=-0.25,0.95 yaw=180
1 move=-0.25,0.95
16 move=0.05,-1
4 move=0.1,-0.9
4 move=0.05,-0.2
4 move=0,-0.05
52 move=0,0.05
4 move=0,-0.05
29 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
30 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.35
4 move=0,-0.1
50 move=0,0.05
10 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,-0.05
7 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
28 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=181
4 move=0,0.05 yaw=180
2 move=0,0.05 yaw=179
2 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=178
4 plant move=0,0.05 yaw=177
4 plant move=0.05,-0.05 yaw=176
4 plant move=0,0.05
4 plant move=0,0.05 yaw=175
2 plant move=0,0.05 yaw=174
4 plant yaw=173
8 plant yaw=172
4 plant yaw=171
3 plant yaw=170
1 charge plant
8 charge plant yaw=169
4 charge plant yaw=168
4 charge plant yaw=167
8 charge plant yaw=166
4 charge plant yaw=165
4 charge plant yaw=164
71 charge plant yaw=163
1 plant move=-0.4,0.6
4 move=0.3,-0.5 yaw=164
4 move=0.05,-0.1
16 move=-0.05,0.05
4 move=0.05,-0.05
16 move=-0.05,0.05
4 move=0.05,0.05
16 move=-0.05,0.05
1 move=0.05,0.05
3 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=163
4 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=162
4 charge move=-0.05,0.05 yaw=161
4 charge move=-0.05,0.05 yaw=160
4 charge move=-0.05,0.05 yaw=159
4 charge move=0.05,0.05 yaw=157
4 charge move=-0.05,0.05 yaw=156
4 charge move=-0.05,0.05 yaw=155
4 charge move=0.05,0.05 yaw=153
4 charge move=0.05,0.05 yaw=152
2 charge move=0.05,0.05 yaw=151
2 charge move=0.35,0.85
1 move=0.3,0.9 yaw=149
4 move=0,-1
4 move=0.05,-1 yaw=148
4 move=0.05,-0.4
4 move=0.05,-0.1 yaw=147
4 move=0,0.05
8 move=0,0.05 yaw=146
8 move=0,0.05 yaw=145
8 move=0,0.05 yaw=144
4 move=0,0.05 yaw=143
4 move=0.05,-0.05
4 move=0,0.05 yaw=142
1 move=0,0.05 yaw=141
7 charge move=0,0.05
56 charge move=0,0.05 yaw=140
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=148
4 charge move=0.05,-0.05 yaw=156
4 charge move=0,0.05 yaw=164
4 charge move=0.05,-0.05 yaw=172
10 charge move=0.05,0.05 yaw=178
2 charge move=0.2,0.85
1 move=0.25,0.9
16 move=-0.35,-0.95 yaw=179
4 move=-0.1,-0.35
4 move=0,-0.1
33 move=0.05,0.05
3 charge move=0.05,0.05
4 charge move=-0.05,0
12 charge move=0.05,0.05
4 charge move=-0.05,0
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
12 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05 yaw=180
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
10 charge move=-0.05,0.05
2 charge move=0,1
1 move=0,1
20 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.2
28 move=0,0.05
4 move=0.05,-0.05
68 move=0,0.05
4 move=0,0.05 yaw=172
4 move=0.05,-0.05 yaw=169
8 move=0,0.05 yaw=168
8 move=0,0.05 yaw=167
4 move=0,0.05 yaw=166
2 move=0,0.05 yaw=165
2 move=0.35,0.8
1 move=0.35,0.7 yaw=164
4 move=-0.15,0.7
36 move=0,0.7
4 move=-0.1,0.7 yaw=156
8 move=-0.15,0.7 yaw=152
8 move=-0.15,0.7 yaw=151
4 move=0.65,-0.75 yaw=148
2 move=0.7,-0.7
1 move=0.15,-0.15
1 move=0.15,-0.1
4 move=-0.1,-0.05
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=147
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05 yaw=146
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05 yaw=145
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-1,0.1 yaw=153 pitch=-5
4 move=-0.7,0.1 yaw=161 pitch=0
4 move=-0.65,0.25 yaw=169
4 move=-0.6,0.35 yaw=177
4 move=-0.55,0.45 yaw=185
4 move=-0.5,0.5 yaw=193
4 move=-0.4,0.55 yaw=201
4 move=-0.35,0.6 yaw=209
4 move=-0.4,0.55 yaw=201
4 move=-0.5,0.5 yaw=193
4 move=-0.5,0.45 yaw=189
4 move=-0.55,0.45 yaw=188
4 move=-0.55,0.45 yaw=187
4 move=0.95,0.35 yaw=186
4 move=0.9,0.4 yaw=185
4 move=0.9,0.45
5 move=0.85,0.5 yaw=184
1 move=0.4,0.2
1 move=0.35,0.2
16 move=0,0.05 yaw=183
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1

entity mover:0 drift1
entity mover:1 drift2
entity mover:2 tide1
entity mover:3 tide2
entity mover:4 barge
entity mover:5 weave1
entity mover:6 weave2
entity mover:7 door
entity trigger:0 door_pedestal
entity prop:0 moon
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 bounce default
event 69 bounce default
event 137 plant
event 145 grab prop:0
event 147 bounce default
event 180 mover_arrived mover:2
event 180 mover_arrived mover:3
event 180 mover_arrived mover:5
event 180 mover_arrived mover:6
event 210 mover_arrived mover:1
event 214 bounce default
event 240 mover_arrived mover:0
event 241 mover_started mover:2
event 241 mover_started mover:3
event 241 mover_started mover:5
event 241 mover_started mover:6
event 271 mover_started mover:1
event 282 bounce default
event 301 mover_started mover:0
event 350 bounce default
event 360 mover_arrived mover:4
event 418 plant
event 420 mover_arrived mover:2
event 420 mover_arrived mover:3
event 420 mover_arrived mover:5
event 420 mover_arrived mover:6
event 451 mover_started mover:4
event 480 mover_arrived mover:1
event 481 mover_started mover:2
event 481 mover_started mover:3
event 481 mover_started mover:5
event 481 mover_started mover:6
event 540 mover_arrived mover:0
event 541 mover_started mover:1
event 542 bounce power meter=1
event 601 mover_started mover:0
event 660 mover_arrived mover:2
event 660 mover_arrived mover:3
event 660 mover_arrived mover:5
event 660 mover_arrived mover:6
event 711 bounce power meter=1 combo=1
event 721 mover_started mover:2
event 721 mover_started mover:3
event 721 mover_started mover:5
event 721 mover_started mover:6
event 750 mover_arrived mover:1
event 810 mover_arrived mover:4
event 811 mover_started mover:1
event 840 mover_arrived mover:0
event 872 plant
event 900 mover_arrived mover:2
event 900 mover_arrived mover:3
event 900 mover_arrived mover:5
event 900 mover_arrived mover:6
event 901 mover_started mover:0
event 901 mover_started mover:4
event 961 mover_started mover:2
event 961 mover_started mover:3
event 961 mover_started mover:5
event 961 mover_started mover:6
event 996 bounce power meter=1
event 1020 mover_arrived mover:1
event 1081 mover_started mover:1
event 1140 mover_arrived mover:0
event 1140 mover_arrived mover:2
event 1140 mover_arrived mover:3
event 1140 mover_arrived mover:5
event 1140 mover_arrived mover:6
event 1165 bounce power meter=1 combo=1
event 1201 mover_started mover:0
event 1201 mover_started mover:2
event 1201 mover_started mover:3
event 1201 mover_started mover:5
event 1201 mover_started mover:6
event 1260 mover_arrived mover:4
event 1290 mover_arrived mover:1
event 1326 bounce power meter=1 combo=2
event 1351 mover_started mover:1
event 1351 mover_started mover:4
event 1380 mover_arrived mover:2
event 1380 mover_arrived mover:3
event 1380 mover_arrived mover:5
event 1380 mover_arrived mover:6
event 1440 mover_arrived mover:0
event 1441 mover_started mover:2
event 1441 mover_started mover:3
event 1441 mover_started mover:5
event 1441 mover_started mover:6
event 1480 checkpoint 0
event 1496 bounce power meter=1 combo=3
event 1501 mover_started mover:0
event 1560 mover_arrived mover:1
event 1620 mover_arrived mover:2
event 1620 mover_arrived mover:3
event 1620 mover_arrived mover:5
event 1620 mover_arrived mover:6
event 1621 mover_started mover:1
event 1666 plant
event 1681 mover_started mover:2
event 1681 mover_started mover:3
event 1681 mover_started mover:5
event 1681 mover_started mover:6
event 1710 mover_arrived mover:4
event 1740 mover_arrived mover:0
event 1790 bounce power meter=1
event 1801 mover_started mover:0
event 1801 mover_started mover:4
event 1830 mover_arrived mover:1
event 1860 mover_arrived mover:2
event 1860 mover_arrived mover:3
event 1860 mover_arrived mover:5
event 1860 mover_arrived mover:6
event 1891 mover_started mover:1
event 1921 mover_started mover:2
event 1921 mover_started mover:3
event 1921 mover_started mover:5
event 1921 mover_started mover:6
event 1958 bounce default
event 1962 post_coyote_bounce power meter=1 released=4 combo=1
event 2040 mover_arrived mover:0
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2100 mover_arrived mover:3
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2101 mover_started mover:0
event 2147 bounce power meter=1 combo=2
event 2160 mover_arrived mover:4
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2161 mover_started mover:3
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2251 mover_started mover:4
event 2286 bounce power meter=1 combo=3
event 2340 mover_arrived mover:0
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:3
event 2340 mover_arrived mover:5
event 2340 mover_arrived mover:6
event 2370 mover_arrived mover:1
event 2401 mover_started mover:0
event 2401 mover_started mover:2
event 2401 mover_started mover:3
event 2401 mover_started mover:5
event 2401 mover_started mover:6
event 2431 mover_started mover:1
event 2447 bounce power meter=1 combo=3
event 2580 mover_arrived mover:2
event 2580 mover_arrived mover:3
event 2580 mover_arrived mover:5
event 2580 mover_arrived mover:6
event 2584 checkpoint 1
event 2608 bounce power meter=1 combo=3
event 2610 mover_arrived mover:4
event 2640 mover_arrived mover:0
event 2640 mover_arrived mover:1
event 2641 mover_started mover:2
event 2641 mover_started mover:3
event 2641 mover_started mover:5
event 2641 mover_started mover:6
event 2701 mover_started mover:0
event 2701 mover_started mover:1
event 2701 mover_started mover:4
event 2778 plant
event 2820 mover_arrived mover:2
event 2820 mover_arrived mover:3
event 2820 mover_arrived mover:5
event 2820 mover_arrived mover:6
event 2881 mover_started mover:2
event 2881 mover_started mover:3
event 2881 mover_started mover:5
event 2881 mover_started mover:6
event 2910 mover_arrived mover:1
event 2940 mover_arrived mover:0
event 2971 mover_started mover:1
event 3001 mover_started mover:0
event 3060 mover_arrived mover:2
event 3060 mover_arrived mover:3
event 3060 mover_arrived mover:4
event 3060 mover_arrived mover:5
event 3060 mover_arrived mover:6
event 3121 mover_started mover:2
event 3121 mover_started mover:3
event 3121 mover_started mover:5
event 3121 mover_started mover:6
event 3151 mover_started mover:4
event 3180 mover_arrived mover:1
event 3208 bounce power meter=1
event 3240 mover_arrived mover:0
event 3241 mover_started mover:1
event 3300 mover_arrived mover:2
event 3300 mover_arrived mover:3
event 3300 mover_arrived mover:5
event 3300 mover_arrived mover:6
event 3301 mover_started mover:0
event 3361 mover_started mover:2
event 3361 mover_started mover:3
event 3361 mover_started mover:5
event 3361 mover_started mover:6
event 3377 plant
event 3450 mover_arrived mover:1
event 3510 mover_arrived mover:4
event 3511 mover_started mover:1
event 3540 mover_arrived mover:0
event 3540 mover_arrived mover:2
event 3540 mover_arrived mover:3
event 3540 mover_arrived mover:5
event 3540 mover_arrived mover:6
event 3601 mover_started mover:0
event 3601 mover_started mover:2
event 3601 mover_started mover:3
event 3601 mover_started mover:4
event 3601 mover_started mover:5
event 3601 mover_started mover:6
event 3717 bounce power meter=1
event 3720 mover_arrived mover:1
event 3780 mover_arrived mover:2
event 3780 mover_arrived mover:3
event 3780 mover_arrived mover:5
event 3780 mover_arrived mover:6
event 3781 mover_started mover:1
event 3840 mover_arrived mover:0
event 3841 mover_started mover:2
event 3841 mover_started mover:3
event 3841 mover_started mover:5
event 3841 mover_started mover:6
event 3877 bounce power meter=1 combo=1
event 3901 mover_started mover:0
event 3960 mover_arrived mover:4
event 3990 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4020 mover_arrived mover:3
event 4020 mover_arrived mover:5
event 4020 mover_arrived mover:6
event 4047 bounce power meter=1 combo=2
event 4051 mover_started mover:1
event 4051 mover_started mover:4
event 4081 mover_started mover:2
event 4081 mover_started mover:3
event 4081 mover_started mover:5
event 4081 mover_started mover:6
event 4140 mover_arrived mover:0
event 4201 mover_started mover:0
event 4208 bounce power meter=0.49 combo=3
event 4210 checkpoint 2
event 4260 mover_arrived mover:1
event 4260 mover_arrived mover:2
event 4260 mover_arrived mover:3
event 4260 mover_arrived mover:5
event 4260 mover_arrived mover:6
event 4321 mover_started mover:1
event 4321 mover_started mover:2
event 4321 mover_started mover:3
event 4321 mover_started mover:5
event 4321 mover_started mover:6
event 4326 bounce power meter=0.49 combo=3
event 4410 mover_arrived mover:4
event 4440 mover_arrived mover:0
event 4444 plant
event 4500 mover_arrived mover:2
event 4500 mover_arrived mover:3
event 4500 mover_arrived mover:5
event 4500 mover_arrived mover:6
event 4501 mover_started mover:0
event 4501 mover_started mover:4
event 4530 mover_arrived mover:1
event 4561 mover_started mover:2
event 4561 mover_started mover:3
event 4561 mover_started mover:5
event 4561 mover_started mover:6
event 4568 bounce power meter=1
event 4591 mover_started mover:1
event 4737 bounce power meter=1 combo=1
event 4740 mover_arrived mover:0
event 4740 mover_arrived mover:2
event 4740 mover_arrived mover:3
event 4740 mover_arrived mover:5
event 4740 mover_arrived mover:6
event 4800 mover_arrived mover:1
event 4801 mover_started mover:0
event 4801 mover_started mover:2
event 4801 mover_started mover:3
event 4801 mover_started mover:5
event 4801 mover_started mover:6
event 4860 mover_arrived mover:4
event 4861 mover_started mover:1
event 4898 bounce power meter=1 combo=2
event 4951 mover_started mover:4
event 4980 mover_arrived mover:2
event 4980 mover_arrived mover:3
event 4980 mover_arrived mover:5
event 4980 mover_arrived mover:6
event 5040 mover_arrived mover:0
event 5041 mover_started mover:2
event 5041 mover_started mover:3
event 5041 mover_started mover:5
event 5041 mover_started mover:6
event 5059 bounce power meter=1 combo=3
event 5070 mover_arrived mover:1
event 5101 mover_started mover:0
event 5131 mover_started mover:1
event 5220 mover_arrived mover:2
event 5220 mover_arrived mover:3
event 5220 mover_arrived mover:5
event 5220 mover_arrived mover:6
event 5220 bounce default
event 5281 mover_started mover:2
event 5281 mover_started mover:3
event 5281 mover_started mover:5
event 5281 mover_started mover:6
event 5288 bounce default
event 5310 mover_arrived mover:4
event 5340 mover_arrived mover:0
event 5340 mover_arrived mover:1
event 5356 bounce default
event 5401 mover_started mover:0
event 5401 mover_started mover:1
event 5401 mover_started mover:4
event 5424 plant
event 5448 release prop:0
event 5460 mover_arrived mover:2
event 5460 mover_arrived mover:3
event 5460 mover_arrived mover:5
event 5460 mover_arrived mover:6
event 5468 bounce default
event 5474 trigger_on trigger:0
event 5475 mover_started mover:7
event 5521 mover_started mover:2
event 5521 mover_started mover:3
event 5521 mover_started mover:5
event 5521 mover_started mover:6
event 5535 bounce default
event 5603 bounce default
event 5610 mover_arrived mover:1
event 5618 mover_arrived mover:7
event 5640 mover_arrived mover:0
event 5671 mover_started mover:1
event 5671 bounce default
event 5700 mover_arrived mover:2
event 5700 mover_arrived mover:3
event 5700 mover_arrived mover:5
event 5700 mover_arrived mover:6
event 5701 mover_started mover:0
event 5705 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.72,-0.1,0.37 21:-0.37,-0.22,0.67 32:-0.03,-0.34,0.8 43:0.32,-0.46,0.76 54:0.67,-0.59,0.55
pose rider position 64:0.99,-0.7,0.22 69:1.14,-0.75,0 78:1.42,-0.85,0.37 89:1.76,-0.97,0.67 100:2.11,-1.1,0.8 111:2.45,-1.22,0.76
pose rider position 122:2.79,-1.34,0.55 132:3.1,-1.45,0.22 137:3.26,-1.51,0 146:3.26,-1.51,0 155:3.57,-1.45,0.37 166:3.94,-1.39,0.67
pose rider position 177:4.32,-1.33,0.8 188:4.7,-1.27,0.76 199:5.08,-1.2,0.55 209:5.42,-1.15,0.22 214:5.59,-1.12,0 223:5.89,-1.07,0.37
pose rider position 234:6.27,-1.01,0.67 245:6.65,-0.95,0.8 256:7.03,-0.88,0.76 267:7.41,-0.82,0.55 277:7.76,-0.76,0.22 282:7.93,-0.74,0
pose rider position 291:8.23,-0.69,0.37 302:8.6,-0.62,0.67 313:8.98,-0.56,0.8 324:9.35,-0.5,0.76 335:9.72,-0.44,0.55 345:10.06,-0.39,0.22
pose rider position 350:10.23,-0.36,0 359:10.53,-0.31,0.37 370:10.9,-0.25,0.67 381:11.27,-0.19,0.8 392:11.64,-0.13,0.76
pose rider position 403:12.01,-0.07,0.55 413:12.34,-0.02,0.22 418:12.5,0,0 541:12.5,0,0 551:13.01,-0.02,1.11 561:13.52,-0.04,2.08
pose rider position 571:14.02,-0.05,2.91 580:14.47,-0.07,3.54 590:14.96,-0.09,4.11 600:15.46,-0.1,4.54 611:16.01,-0.12,4.85
pose rider position 621:16.51,-0.13,4.99 632:17.06,-0.14,4.98 643:17.61,-0.15,4.8 653:18.11,-0.16,4.49 663:18.6,-0.17,4.04
pose rider position 673:19.1,-0.18,3.46 683:19.6,-0.19,2.73 693:20.1,-0.2,1.87 703:20.6,-0.22,0.87 710:20.95,-0.23,0.08
pose rider position 711:21,-0.23,0 721:21.67,-0.24,1.11 731:22.23,-0.22,2.08 741:22.79,-0.21,2.91 750:23.28,-0.2,3.54 760:23.84,-0.19,4.11
pose rider position 770:24.39,-0.17,4.54 781:24.99,-0.16,4.85 791:25.54,-0.14,4.99 802:26.15,-0.13,4.98 813:26.75,-0.11,4.8
pose rider position 823:27.3,-0.1,4.49 833:27.85,-0.08,4.04 843:28.4,-0.06,3.46 853:28.95,-0.04,2.73 863:29.5,-0.02,1.87
pose rider position 872:30,0,1 995:30,0,1 1005:30.53,0.03,2.11 1015:31.03,0.06,3.08 1025:31.53,0.1,3.91 1034:31.98,0.13,4.54
pose rider position 1044:32.48,0.17,5.11 1054:32.98,0.21,5.54 1065:33.53,0.25,5.85 1075:34.03,0.28,5.99 1086:34.58,0.32,5.98
pose rider position 1097:35.12,0.35,5.8 1107:35.62,0.38,5.49 1117:36.12,0.41,5.04 1127:36.62,0.44,4.46 1137:37.11,0.48,3.73
pose rider position 1147:37.61,0.51,2.87 1157:38.11,0.55,1.87 1164:38.46,0.57,1.08 1165:38.51,0.58,1 1175:39.16,0.58,2.11
pose rider position 1185:39.7,0.55,3.08 1195:40.22,0.51,3.91 1204:40.69,0.48,4.54 1214:41.21,0.44,5.11 1224:41.73,0.4,5.54
pose rider position 1235:42.3,0.36,5.85 1245:42.82,0.33,5.99 1256:43.38,0.29,5.98 1267:43.95,0.25,5.8 1277:44.47,0.21,5.49
pose rider position 1287:44.98,0.17,5.04 1297:45.5,0.13,4.46 1307:46.02,0.09,3.73 1317:46.54,0.04,2.87 1326:47.01,0,2 1336:47.8,-0.01,3.11
pose rider position 1346:48.43,-0.01,4.08 1356:48.97,-0.01,4.91 1365:49.46,-0.01,5.54 1375:50,-0.01,6.11 1385:50.54,-0.01,6.54
pose rider position 1396:51.14,-0.01,6.85 1406:51.68,-0.01,6.99 1417:52.27,-0.02,6.98 1428:52.86,-0.02,6.8 1438:53.4,-0.02,6.49
pose rider position 1448:53.94,-0.02,6.04 1458:54.48,-0.01,5.46 1468:55.02,-0.01,4.73 1478:55.55,-0.01,3.87 1488:56.09,-0.01,2.87
pose rider position 1495:56.46,0,2.08 1496:56.51,0,2 1506:56.91,0.51,3.11 1516:57.29,1,4.08 1526:57.68,1.5,4.91 1535:58.02,1.95,5.54
pose rider position 1545:58.41,2.45,6.11 1555:58.79,2.95,6.54 1566:59.22,3.5,6.85 1576:59.6,4.01,6.99 1587:60.02,4.56,6.98
pose rider position 1598:60.44,5.11,6.8 1608:60.82,5.61,6.49 1618:61.2,6.11,6.04 1628:61.58,6.61,5.46 1638:61.96,7.1,4.73
pose rider position 1648:62.34,7.61,3.87 1658:62.71,8.11,2.87 1665:62.97,8.46,2.08 1666:63.01,8.51,2 1789:63.01,8.51,2 1799:63.01,8.97,3.11
pose rider position 1809:63.01,9.42,4.08 1819:63.01,9.87,4.91 1828:63.01,10.27,5.54 1838:63.01,10.71,6.11 1848:63.01,11.16,6.54
pose rider position 1859:63.01,11.65,6.85 1869:63.01,12.09,6.99 1880:63.01,12.58,6.98 1891:63.01,13.07,6.8 1901:63.01,13.51,6.49
pose rider position 1911:63.01,13.95,6.04 1921:63.01,14.39,5.46 1931:63.01,14.83,4.73 1941:63.01,15.27,3.87 1951:63.01,15.71,2.87
pose rider position 1957:63,15.97,2.2 1958:63,16.01,2.14 1961:63,16.13,2.34 1972:63.19,16.6,3.71 1982:63.35,17,4.81 1991:63.49,17.36,5.68
pose rider position 2000:63.64,17.72,6.45 2011:63.82,18.15,7.22 2021:63.98,18.55,7.78 2030:64.12,18.91,8.17 2041:64.3,19.35,8.49
pose rider position 2052:64.48,19.78,8.64 2063:64.65,20.22,8.62 2073:64.81,20.62,8.46 2084:64.99,21.05,8.12 2094:65.15,21.45,7.66
pose rider position 2103:65.29,21.8,7.14 2113:65.45,22.19,6.42 2123:65.61,22.59,5.56 2133:65.78,22.98,4.57 2143:65.94,23.37,3.43
pose rider position 2146:65.98,23.48,3.07 2147:66,23.52,3 2157:65.7,24.07,4.11 2167:65.41,24.62,5.08 2177:65.12,25.16,5.91
pose rider position 2186:64.86,25.64,6.54 2196:64.57,26.18,7.11 2206:64.28,26.72,7.54 2217:63.96,27.31,7.85 2227:63.67,27.85,7.99
pose rider position 2238:63.35,28.45,7.98 2249:63.04,29.04,7.8 2259:62.75,29.57,7.49 2269:62.47,30.11,7.04 2279:62.18,30.65,6.46
pose rider position 2285:62.02,30.97,6.04 2286:61.99,31.02,6 2296:62.25,31.52,7.11 2306:62.5,32.02,8.08 2316:62.75,32.51,8.91
pose rider position 2325:62.98,32.95,9.54 2335:63.23,33.45,10.11 2345:63.48,33.94,10.54 2356:63.76,34.49,10.85 2366:64.01,34.98,10.99
pose rider position 2377:64.29,35.53,10.98 2388:64.56,36.07,10.8 2398:64.81,36.57,10.49 2408:65.05,37.06,10.04 2418:65.3,37.56,9.46
pose rider position 2428:65.55,38.06,8.73 2438:65.79,38.56,7.87 2447:66,39.01,7 2457:65.93,39.58,8.11 2467:65.87,40.14,9.08
pose rider position 2477:65.8,40.7,9.91 2486:65.74,41.2,10.54 2496:65.68,41.76,11.11 2506:65.62,42.32,11.54 2517:65.55,42.93,11.85
pose rider position 2527:65.48,43.49,11.99 2538:65.41,44.1,11.98 2549:65.34,44.72,11.8 2559:65.28,45.27,11.49 2569:65.22,45.83,11.04
pose rider position 2579:65.16,46.39,10.46 2589:65.1,46.95,9.73 2599:65.04,47.51,8.87 2608:64.99,48.01,8 2618:64.42,48.36,9.11
pose rider position 2628:63.86,48.71,10.08 2638:63.3,49.06,10.91 2647:62.79,49.38,11.54 2657:62.23,49.73,12.11 2667:61.68,50.08,12.54
pose rider position 2678:61.06,50.47,12.85 2688:60.5,50.82,12.99 2699:59.88,51.2,12.98 2710:59.27,51.59,12.8 2720:58.71,51.94,12.49
pose rider position 2730:58.15,52.29,12.04 2740:57.6,52.65,11.46 2750:57.04,53,10.73 2760:56.48,53.36,9.87 2770:55.93,53.72,8.87
pose rider position 2777:55.54,53.97,8.08 2778:55.49,54.01,8 3207:55.49,54.01,8 3217:54.75,54.01,9.11 3227:54.01,54.01,10.08
pose rider position 3237:53.28,54.01,10.91 3246:52.62,54.01,11.54 3256:51.89,54.01,12.11 3266:51.15,54.01,12.54 3277:50.35,54.01,12.85
pose rider position 3287:49.61,54.01,12.99 3298:48.81,54.01,12.98 3309:48,54.01,12.8 3319:47.27,54.01,12.49 3329:46.54,54.01,12.04
pose rider position 3339:45.81,54.01,11.46 3349:45.09,54.01,10.73 3359:44.36,54.01,9.87 3369:43.63,54.01,8.87 3376:43.13,54,8.08
pose rider position 3377:43.06,54,8 3510:48.97,54,8 3600:48.97,54,8 3716:43.81,54,8 3726:42.63,54,9.11 3736:41.46,54,10.08
pose rider position 3746:40.29,54,10.91 3755:39.23,54,11.54 3765:38.06,54,12.11 3775:36.89,54,12.54 3786:35.6,54,12.85 3796:34.43,54,12.99
pose rider position 3807:33.14,54,12.98 3818:31.85,54,12.8 3828:30.68,54,12.49 3838:29.52,54,12.04 3848:28.35,54,11.46 3858:27.18,54,10.73
pose rider position 3868:26.02,54,9.87 3877:24.97,54.01,9 3887:24.34,54.34,10.11 3897:23.84,54.6,11.08 3907:23.38,54.83,11.91
pose rider position 3916:22.97,55.03,12.54 3926:22.51,55.26,13.11 3936:22.05,55.49,13.54 3947:21.55,55.74,13.85 3957:21.09,55.97,13.99
pose rider position 3968:20.59,56.22,13.98 3979:20.08,56.47,13.8 3989:19.63,56.7,13.49 3999:19.17,56.93,13.04 4009:18.71,57.16,12.46
pose rider position 4019:18.26,57.38,11.73 4029:17.8,57.6,10.87 4039:17.35,57.83,9.87 4046:17.03,57.98,9.08 4047:16.98,58,9
pose rider position 4057:16.19,57.99,10.11 4067:15.56,57.98,11.08 4077:15.02,57.98,11.91 4086:14.53,57.98,12.54 4096:13.99,57.98,13.11
pose rider position 4106:13.45,57.98,13.54 4117:12.86,57.98,13.85 4127:12.32,57.99,13.99 4138:11.73,57.99,13.98 4149:11.14,57.99,13.8
pose rider position 4159:10.6,57.99,13.49 4169:10.07,57.99,13.04 4179:9.53,57.99,12.46 4189:9,57.99,11.73 4199:8.46,57.99,10.87
pose rider position 4208:7.98,58,10 4218:7.26,58,10.75 4228:6.67,58,11.36 4238:6.08,58,11.83 4249:5.44,58,12.19 4260:4.8,58,12.38
pose rider position 4271:4.17,58,12.4 4282:3.53,58,12.25 4292:2.94,58,11.97 4302:2.37,58,11.55 4312:1.79,58,10.99 4322:1.21,58,10.3
pose rider position 4326:0.98,58,10 4336:0.26,58,10.75 4346:-0.31,58,11.36 4356:-0.84,58,11.83 4367:-1.43,58,12.19 4378:-2.02,58,12.38
pose rider position 4389:-2.6,58,12.4 4400:-3.19,58,12.25 4410:-3.72,58,11.97 4420:-4.25,58,11.55 4430:-4.78,58,10.99 4440:-5.31,58,10.3
pose rider position 4444:-5.51,58,10 4567:-5.51,58,10 4577:-6,57.85,11.11 4587:-6.48,57.71,12.08 4597:-6.95,57.56,12.91
pose rider position 4606:-7.37,57.43,13.54 4616:-7.84,57.29,14.11 4626:-8.3,57.14,14.54 4637:-8.82,56.99,14.85 4647:-9.29,56.84,14.99
pose rider position 4658:-9.8,56.68,14.98 4669:-10.32,56.53,14.8 4679:-10.79,56.39,14.49 4689:-11.26,56.24,14.04 4699:-11.73,56.1,13.46
pose rider position 4709:-12.2,55.96,12.73 4719:-12.67,55.83,11.87 4729:-13.14,55.69,10.87 4736:-13.47,55.6,10.08 4737:-13.52,55.59,10
pose rider position 4747:-14.08,55.76,11.11 4757:-14.58,55.9,12.08 4767:-15.07,56.03,12.91 4776:-15.52,56.15,13.54 4786:-16.01,56.29,14.11
pose rider position 4796:-16.51,56.42,14.54 4807:-17.05,56.57,14.85 4817:-17.54,56.7,14.99 4828:-18.08,56.84,14.98 4839:-18.62,56.99,14.8
pose rider position 4849:-19.12,57.12,14.49 4859:-19.61,57.26,14.04 4869:-20.1,57.39,13.46 4879:-20.59,57.53,12.73 4889:-21.08,57.66,11.87
pose rider position 4898:-21.52,57.78,11 4908:-22.22,57.87,12.11 4918:-22.78,57.89,13.08 4928:-23.3,57.9,13.91 4937:-23.76,57.9,14.54
pose rider position 4947:-24.27,57.91,15.11 4957:-24.79,57.93,15.54 4968:-25.35,57.94,15.85 4978:-25.86,57.95,15.99 4989:-26.42,57.96,15.98
pose rider position 5000:-26.98,57.97,15.8 5010:-27.49,57.98,15.49 5020:-28,57.99,15.04 5030:-28.52,57.99,14.46 5040:-29.03,58,13.73
pose rider position 5050:-29.54,58,12.87 5059:-30.01,58,12 5069:-30.88,57.99,13.11 5079:-31.58,57.98,14.08 5089:-32.16,57.98,14.91
pose rider position 5098:-32.66,57.98,15.54 5108:-33.23,57.98,16.11 5118:-33.8,57.98,16.54 5129:-34.41,57.98,16.85 5139:-34.98,57.98,16.99
pose rider position 5150:-35.59,57.98,16.98 5161:-36.21,57.99,16.8 5171:-36.77,57.99,16.49 5181:-37.34,57.99,16.04 5191:-37.9,57.99,15.46
pose rider position 5201:-38.46,57.99,14.73 5211:-39.01,58,13.87 5220:-39.52,58.01,13 5229:-39.88,58.11,13.37 5240:-40.32,58.23,13.67
pose rider position 5251:-40.76,58.36,13.8 5262:-41.2,58.48,13.76 5273:-41.64,58.61,13.55 5283:-42.03,58.72,13.22 5288:-42.19,58.78,13
pose rider position 5297:-42.39,58.91,13.37 5308:-42.65,59.06,13.67 5319:-42.91,59.22,13.8 5330:-43.16,59.37,13.76 5341:-43.42,59.52,13.55
pose rider position 5351:-43.65,59.66,13.22 5356:-43.76,59.73,13 5365:-43.96,59.85,13.37 5376:-44.22,60,13.67 5387:-44.47,60.16,13.8
pose rider position 5398:-44.72,60.31,13.76 5409:-44.98,60.46,13.55 5419:-45.2,60.59,13.22 5424:-45.32,60.66,13 5467:-45.32,60.66,13
pose rider position 5476:-45.52,60.34,13.37 5487:-45.76,59.95,13.67 5498:-46.01,59.57,13.8 5509:-46.25,59.18,13.76 5520:-46.5,58.8,13.55
pose rider position 5530:-46.76,58.56,13.22 5535:-46.9,58.47,13 5544:-47.26,58.44,13.37 5555:-47.71,58.42,13.67 5566:-48.15,58.39,13.8
pose rider position 5577:-48.6,58.36,13.76 5588:-49.04,58.34,13.55 5598:-49.45,58.31,13.22 5603:-49.64,58.3,13 5612:-50,58.28,13.37
pose rider position 5623:-50.43,58.26,13.67 5634:-50.87,58.23,13.8 5645:-51.31,58.21,13.76 5656:-51.74,58.18,13.55 5666:-52.14,58.16,13.22
pose rider position 5671:-52.34,58.15,13 5680:-52.69,58.13,13.37 5691:-53.12,58.1,13.67 5702:-53.56,58.08,13.8 5705:-53.68,58.07,13.8
pose rider meter 0:0 437:0 534:1 541:1 542:0 607:0 704:1 710:1 711:0 891:0 988:1 995:1 996:0 1061:0 1158:1 1164:1 1165:0
pose rider meter 1222:0 1319:1 1325:1 1326:0 1392:0 1489:1 1495:1 1496:0 1685:0 1782:1 1789:1 1790:0 1854:0 1951:1 1961:1
pose rider meter 1962:0 2043:0 2140:1 2146:1 2147:0 2182:0 2279:1 2285:1 2286:0 2343:0 2440:1 2446:1 2447:0 2504:0 2601:1
pose rider meter 2607:1 2608:0 3103:0 3200:1 3207:1 3208:0 3612:0 3709:1 3716:1 3717:0 3773:0 3870:1 3876:1 3877:0 3943:0
pose rider meter 4040:1 4046:1 4047:0 4160:0 4207:0.49 4208:0 4278:0 4325:0.49 4326:0 4463:0 4560:1 4567:1 4568:0 4633:0
pose rider meter 4730:1 4736:1 4737:0 4794:0 4891:1 4897:1 4898:0 4955:0 5052:1 5058:1 5059:0
pose rider standing 0:0 136:0 137:1 146:1 147:0 417:0 418:1 541:1 542:0 871:0 872:1 995:1 996:0 1665:0 1666:1 1789:1 1790:0
pose rider standing 2777:0 2778:1 3207:1 3208:0 3376:0 3377:1 3716:1 3717:0 4443:0 4444:1 4567:1 4568:0 5423:0 5424:1 5467:1
pose rider standing 5468:0
pose mover:0 offset 0:0,0,0 240:0,6,0 300:0,6,0 540:0,0,0 600:0,0,0 840:0,6,0 900:0,6,0 1140:0,0,0 1200:0,0,0 1440:0,6,0
pose mover:0 offset 1500:0,6,0 1740:0,0,0 1800:0,0,0 2040:0,6,0 2100:0,6,0 2340:0,0,0 2400:0,0,0 2640:0,6,0 2700:0,6,0 2940:0,0,0
pose mover:0 offset 3000:0,0,0 3240:0,6,0 3300:0,6,0 3540:0,0,0 3600:0,0,0 3840:0,6,0 3900:0,6,0 4140:0,0,0 4200:0,0,0 4440:0,6,0
pose mover:0 offset 4500:0,6,0 4740:0,0,0 4800:0,0,0 5040:0,6,0 5100:0,6,0 5340:0,0,0 5400:0,0,0 5640:0,6,0 5700:0,6,0 5705:0,5.88,0
pose mover:1 offset 0:0,0,0 210:0,-6,0 270:0,-6,0 480:0,0,0 540:0,0,0 750:0,-6,0 810:0,-6,0 1020:0,0,0 1080:0,0,0 1290:0,-6,0
pose mover:1 offset 1350:0,-6,0 1560:0,0,0 1620:0,0,0 1830:0,-6,0 1890:0,-6,0 2100:0,0,0 2160:0,0,0 2370:0,-6,0 2430:0,-6,0
pose mover:1 offset 2640:0,0,0 2700:0,0,0 2910:0,-6,0 2970:0,-6,0 3180:0,0,0 3240:0,0,0 3450:0,-6,0 3510:0,-6,0 3720:0,0,0
pose mover:1 offset 3780:0,0,0 3990:0,-6,0 4050:0,-6,0 4260:0,0,0 4320:0,0,0 4530:0,-6,0 4590:0,-6,0 4800:0,0,0 4860:0,0,0
pose mover:1 offset 5070:0,-6,0 5130:0,-6,0 5340:0,0,0 5400:0,0,0 5610:0,-6,0 5670:0,-6,0 5705:0,-5,0
pose mover:2 offset 0:0,0,0 181:0,0,3 240:0,0,3 421:0,0,0 480:0,0,0 661:0,0,3 720:0,0,3 901:0,0,0 960:0,0,0 1141:0,0,3 1200:0,0,3
pose mover:2 offset 1381:0,0,0 1440:0,0,0 1621:0,0,3 1680:0,0,3 1861:0,0,0 1920:0,0,0 2101:0,0,3 2160:0,0,3 2341:0,0,0 2400:0,0,0
pose mover:2 offset 2581:0,0,3 2640:0,0,3 2821:0,0,0 2880:0,0,0 3061:0,0,3 3120:0,0,3 3301:0,0,0 3360:0,0,0 3541:0,0,3 3600:0,0,3
pose mover:2 offset 3781:0,0,0 3840:0,0,0 4021:0,0,3 4080:0,0,3 4261:0,0,0 4320:0,0,0 4501:0,0,3 4560:0,0,3 4741:0,0,0 4800:0,0,0
pose mover:2 offset 4981:0,0,3 5040:0,0,3 5221:0,0,0 5280:0,0,0 5461:0,0,3 5520:0,0,3 5701:0,0,0
pose mover:3 offset 0:0,0,0 181:0,0,-3 240:0,0,-3 421:0,0,0 480:0,0,0 661:0,0,-3 720:0,0,-3 901:0,0,0 960:0,0,0 1141:0,0,-3
pose mover:3 offset 1200:0,0,-3 1381:0,0,0 1440:0,0,0 1621:0,0,-3 1680:0,0,-3 1861:0,0,0 1920:0,0,0 2101:0,0,-3 2160:0,0,-3
pose mover:3 offset 2341:0,0,0 2400:0,0,0 2581:0,0,-3 2640:0,0,-3 2821:0,0,0 2880:0,0,0 3061:0,0,-3 3120:0,0,-3 3301:0,0,0
pose mover:3 offset 3360:0,0,0 3541:0,0,-3 3600:0,0,-3 3781:0,0,0 3840:0,0,0 4021:0,0,-3 4080:0,0,-3 4261:0,0,0 4320:0,0,0
pose mover:3 offset 4501:0,0,-3 4560:0,0,-3 4741:0,0,0 4800:0,0,0 4981:0,0,-3 5040:0,0,-3 5221:0,0,0 5280:0,0,0 5461:0,0,-3
pose mover:3 offset 5520:0,0,-3 5701:0,0,0
pose mover:4 offset 0:0,0,0 360:-16,0,0 450:-16,0,0 810:0,0,0 900:0,0,0 1260:-16,0,0 1350:-16,0,0 1710:0,0,0 1800:0,0,0
pose mover:4 offset 2160:-16,0,0 2250:-16,0,0 2610:0,0,0 2700:0,0,0 3060:-16,0,0 3150:-16,0,0 3510:0,0,0 3600:0,0,0 3960:-16,0,0
pose mover:4 offset 4050:-16,0,0 4410:0,0,0 4500:0,0,0 4860:-16,0,0 4950:-16,0,0 5310:0,0,0 5400:0,0,0 5705:-13.56,0,0
pose mover:5 offset 0:0,0,0 180:0,5,0 240:0,5,0 420:0,0,0 480:0,0,0 660:0,5,0 720:0,5,0 900:0,0,0 960:0,0,0 1140:0,5,0 1200:0,5,0
pose mover:5 offset 1380:0,0,0 1440:0,0,0 1620:0,5,0 1680:0,5,0 1860:0,0,0 1920:0,0,0 2100:0,5,0 2160:0,5,0 2340:0,0,0 2400:0,0,0
pose mover:5 offset 2580:0,5,0 2640:0,5,0 2820:0,0,0 2880:0,0,0 3060:0,5,0 3120:0,5,0 3300:0,0,0 3360:0,0,0 3540:0,5,0 3600:0,5,0
pose mover:5 offset 3780:0,0,0 3840:0,0,0 4020:0,5,0 4080:0,5,0 4260:0,0,0 4320:0,0,0 4500:0,5,0 4560:0,5,0 4740:0,0,0 4800:0,0,0
pose mover:5 offset 4980:0,5,0 5040:0,5,0 5220:0,0,0 5280:0,0,0 5460:0,5,0 5520:0,5,0 5700:0,0,0
pose mover:6 offset 0:0,0,0 180:0,-5,0 240:0,-5,0 420:0,0,0 480:0,0,0 660:0,-5,0 720:0,-5,0 900:0,0,0 960:0,0,0 1140:0,-5,0
pose mover:6 offset 1200:0,-5,0 1380:0,0,0 1440:0,0,0 1620:0,-5,0 1680:0,-5,0 1860:0,0,0 1920:0,0,0 2100:0,-5,0 2160:0,-5,0
pose mover:6 offset 2340:0,0,0 2400:0,0,0 2580:0,-5,0 2640:0,-5,0 2820:0,0,0 2880:0,0,0 3060:0,-5,0 3120:0,-5,0 3300:0,0,0
pose mover:6 offset 3360:0,0,0 3540:0,-5,0 3600:0,-5,0 3780:0,0,0 3840:0,0,0 4020:0,-5,0 4080:0,-5,0 4260:0,0,0 4320:0,0,0
pose mover:6 offset 4500:0,-5,0 4560:0,-5,0 4740:0,0,0 4800:0,0,0 4980:0,-5,0 5040:0,-5,0 5220:0,0,0 5280:0,0,0 5460:0,-5,0
pose mover:6 offset 5520:0,-5,0 5700:0,0,0
pose mover:7 offset 0:0,0,0 5474:0,0,0 5618:0,0,-4.56
pose trigger:0 on 0:0 5473:0 5474:1
pose prop:0 position 0:5,-2.5,0.94 144:5,-2.5,0.94 146:4.97,-2.47,0.96 150:5.07,-2.26,1.29 155:5.14,-1.92,1.64 161:5.28,-1.51,1.91
pose prop:0 position 165:5.41,-1.32,2.03 171:5.6,-1.18,2.14 180:5.91,-1.09,2.2 190:6.25,-1.02,2.14 201:6.63,-0.96,1.9 211:6.97,-0.9,1.54
pose prop:0 position 214:7.07,-0.89,1.4 224:7.41,-0.83,1.81 235:7.79,-0.77,2.09 245:8.13,-0.71,2.2 255:8.48,-0.65,2.17 264:8.79,-0.6,2.03
pose prop:0 position 275:9.17,-0.54,1.7 282:9.41,-0.5,1.4 292:9.75,-0.45,1.81 303:10.12,-0.38,2.09 313:10.46,-0.33,2.2 323:10.8,-0.27,2.17
pose prop:0 position 332:11.1,-0.22,2.03 343:11.48,-0.16,1.7 350:11.71,-0.12,1.4 360:12.04,-0.07,1.81 370:12.38,-0.01,2.07
pose prop:0 position 380:12.73,0,2.2 391:13.1,0.02,2.17 400:13.4,0.03,2.03 411:13.77,0.04,1.7 418:14,0.04,1.4 517:13.95,-0.38,1.4
pose prop:0 position 541:13.92,-0.48,1.4 550:14.38,-0.53,2.41 561:14.92,-0.57,3.49 572:15.45,-0.63,4.39 582:15.94,-0.67,5.07
pose prop:0 position 593:16.46,-0.73,5.66 603:16.94,-0.79,6.04 613:17.44,-0.82,6.29 623:17.93,-0.84,6.4 633:18.43,-0.84,6.37
pose prop:0 position 643:18.93,-0.85,6.2 652:19.38,-0.86,5.93 662:19.88,-0.87,5.5 672:20.38,-0.88,4.93 679:20.74,-0.88,4.44
pose prop:0 position 684:21.05,-0.74,4.06 694:21.63,-0.34,3.18 701:21.99,-0.23,2.48 710:22.45,-0.21,1.49 711:22.5,-0.21,1.37
pose prop:0 position 719:23.05,-0.2,2.3 729:23.62,-0.18,3.3 739:24.17,-0.16,4.16 750:24.78,-0.14,4.95 760:25.34,-0.13,5.51
pose prop:0 position 769:25.83,-0.12,5.91 780:26.44,-0.11,6.23 790:26.99,-0.09,6.38 799:27.48,-0.08,6.4 810:28.08,-0.06,6.27
pose prop:0 position 821:28.69,-0.05,5.97 832:29.29,-0.03,5.5 840:29.73,-0.02,5.05 849:30.21,-0.25,4.44 859:30.76,-0.28,3.64
pose prop:0 position 870:31.37,-0.24,2.59 872:31.49,-0.22,2.38 893:31.5,-0.13,2.4 945:31.49,0.13,2.4 995:31.46,0.36,2.4 1004:31.92,0.43,3.41
pose prop:0 position 1015:32.44,0.54,4.49 1026:32.97,0.65,5.39 1036:33.46,0.72,6.07 1047:33.99,0.81,6.66 1057:34.47,0.88,7.04
pose prop:0 position 1067:34.94,0.97,7.29 1077:35.41,1.06,7.4 1087:35.89,1.13,7.37 1097:36.38,1.17,7.2 1106:36.83,1.2,6.93
pose prop:0 position 1116:37.33,1.23,6.5 1126:37.82,1.26,5.93 1133:38.18,1.27,5.44 1138:38.51,1.15,5.06 1148:39.13,0.74,4.18
pose prop:0 position 1153:39.4,0.58,3.69 1163:39.9,0.5,2.61 1165:40,0.49,2.37 1173:40.55,0.49,3.3 1183:41.1,0.45,4.3 1193:41.62,0.41,5.16
pose prop:0 position 1204:42.19,0.37,5.95 1214:42.71,0.34,6.51 1223:43.18,0.3,6.91 1234:43.74,0.26,7.23 1244:44.26,0.23,7.38
pose prop:0 position 1253:44.72,0.18,7.4 1264:45.29,0.13,7.27 1275:45.86,0.09,6.97 1286:46.43,0.04,6.5 1293:46.79,0.06,6.11
pose prop:0 position 1302:47.26,0.07,5.52 1313:47.83,0.05,4.64 1324:48.4,0.01,3.59 1326:48.51,0,3.38 1335:49.23,-0.01,4.41
pose prop:0 position 1344:49.82,-0.01,5.3 1354:50.37,-0.01,6.16 1365:50.96,-0.01,6.95 1375:51.5,-0.01,7.51 1384:51.99,-0.01,7.91
pose prop:0 position 1395:52.58,-0.01,8.23 1405:53.12,-0.01,8.38 1414:53.61,-0.01,8.4 1425:54.2,-0.02,8.27 1436:54.8,-0.02,7.97
pose prop:0 position 1447:55.39,-0.02,7.5 1457:55.93,-0.01,6.93 1463:56.24,0,6.52 1468:56.49,0.15,6.14 1478:56.9,0.6,5.28
pose prop:0 position 1488:57.16,1.02,4.27 1496:57.47,1.15,3.37 1502:57.67,1.5,4.08 1512:58.04,2,5.11 1522:58.43,2.5,6 1533:58.85,3.05,6.82
pose prop:0 position 1543:59.23,3.55,7.41 1554:59.66,4.1,7.91 1565:60.08,4.65,8.23 1575:60.46,5.15,8.38 1584:60.81,5.6,8.4
pose prop:0 position 1595:61.23,6.16,8.27 1606:61.65,6.7,7.97 1617:62.07,7.25,7.5 1627:62.45,7.75,6.93 1637:62.81,8.26,6.22
pose prop:0 position 1642:62.87,8.6,5.81 1652:62.82,9.26,4.89 1655:62.81,9.43,4.59 1662:62.96,9.8,3.83 1666:63.07,10.01,3.37
pose prop:0 position 1683:63.01,10.01,3.4 1789:63.01,10.01,3.4 1798:63.01,10.43,4.41 1809:63.01,10.92,5.49 1820:63.01,11.41,6.39
pose prop:0 position 1830:63.01,11.86,7.07 1841:63.01,12.35,7.66 1851:63.01,12.79,8.04 1861:63.01,13.23,8.29 1871:63.01,13.68,8.4
pose prop:0 position 1881:63.01,14.12,8.37 1891:63.01,14.57,8.2 1900:63.01,14.97,7.93 1910:63.01,15.41,7.5 1916:63.04,15.66,7.17
pose prop:0 position 1922:63.25,15.9,6.8 1927:63.41,16.08,6.44 1937:63.48,16.52,5.64 1948:63.52,16.99,4.59 1958:63.54,17.41,3.49
pose prop:0 position 1961:63.55,17.52,3.7 1969:63.7,17.88,4.75 1980:63.88,18.31,6.01 1991:64.06,18.75,7.09 2001:64.22,19.15,7.93
pose prop:0 position 2012:64.39,19.58,8.69 2022:64.56,19.98,9.23 2031:64.7,20.34,9.61 2041:64.86,20.74,9.89 2051:65.02,21.13,10.03
pose prop:0 position 2061:65.18,21.53,10.04 2071:65.34,21.93,9.9 2080:65.49,22.28,9.66 2090:65.65,22.68,9.27 2101:65.84,23.1,8.67
pose prop:0 position 2105:65.85,23.29,8.41 2111:65.73,23.59,7.98 2121:65.39,23.97,7.15 2128:65.2,24.17,6.49 2135:65.21,24.42,5.76
pose prop:0 position 2145:65.31,24.78,4.6 2147:65.32,24.85,4.35 2155:65.06,25.29,5.29 2164:64.8,25.78,6.21 2174:64.5,26.32,7.08
pose prop:0 position 2184:64.21,26.86,7.82 2194:63.92,27.4,8.41 2205:63.6,27.99,8.91 2216:63.29,28.58,9.23 2226:63,29.12,9.38
pose prop:0 position 2235:62.74,29.61,9.4 2246:62.42,30.2,9.27 2256:62.14,30.75,9 2261:62.15,31.08,8.82 2268:62.25,31.53,8.5
pose prop:0 position 2278:62.48,32.04,7.93 2286:62.56,32.39,7.37 2290:62.74,32.58,7.85 2300:63.03,33.06,8.92 2311:63.31,33.6,9.92
pose prop:0 position 2322:63.59,34.14,10.75 2332:63.84,34.64,11.36 2343:64.1,35.19,11.87 2354:64.37,35.74,12.21 2364:64.62,36.23,12.37
pose prop:0 position 2374:64.87,36.73,12.4 2385:65.14,37.27,12.27 2396:65.42,37.82,11.97 2407:65.69,38.36,11.5 2415:65.87,38.77,11.05
pose prop:0 position 2419:65.87,39.02,10.8 2429:65.68,39.59,10.06 2437:65.71,40,9.37 2447:65.87,40.5,8.38 2456:65.79,41.02,9.41
pose prop:0 position 2466:65.72,41.57,10.39 2476:65.65,42.13,11.24 2486:65.59,42.7,11.95 2496:65.52,43.25,12.51 2505:65.46,43.76,12.91
pose prop:0 position 2516:65.4,44.37,13.23 2526:65.33,44.93,13.38 2535:65.28,45.43,13.4 2546:65.21,46.04,13.27 2557:65.14,46.65,12.97
pose prop:0 position 2568:65.07,47.27,12.5 2576:65.01,47.7,12.05 2581:64.83,47.95,11.73 2590:64.38,48.3,11.06 2601:63.9,48.57,10.09
pose prop:0 position 2608:63.75,48.85,9.38 2617:63.2,49.13,10.41 2627:62.64,49.47,11.39 2637:62.08,49.82,12.24 2647:61.52,50.17,12.95
pose prop:0 position 2657:60.96,50.52,13.51 2666:60.46,50.84,13.91 2677:59.84,51.23,14.23 2687:59.28,51.58,14.38 2696:58.78,51.89,14.4
pose prop:0 position 2707:58.18,52.3,14.27 2718:57.57,52.69,13.97 2729:56.95,53.08,13.5 2739:56.39,53.43,12.93 2749:55.83,53.77,12.22
pose prop:0 position 2754:55.47,53.81,11.81 2764:54.79,53.76,10.89 2769:54.49,53.81,10.38 2778:53.99,54.04,9.37 2814:53.99,54.01,9.4
pose prop:0 position 3207:53.99,54.01,9.4 3216:53.32,54.01,10.41 3227:52.51,54.01,11.49 3238:51.71,54.01,12.39 3248:50.97,54.01,13.07
pose prop:0 position 3259:50.17,54.01,13.66 3269:49.43,54.01,14.04 3279:48.7,54.01,14.29 3289:47.97,54.01,14.4 3299:47.23,54.01,14.37
pose prop:0 position 3309:46.5,54.01,14.2 3318:45.85,54.01,13.93 3328:45.12,54.01,13.5 3338:44.39,54.01,12.93 3349:43.59,54.01,12.14
pose prop:0 position 3359:42.86,54.01,11.28 3370:42.06,54.01,10.17 3377:41.56,54,9.37 3418:43.38,54,9.4 3511:47.51,54,9.4
pose prop:0 position 3536:47.47,54,9.4 3601:47.47,54,9.4 3622:46.49,54,9.4 3716:42.31,54,9.4 3725:41.25,54,10.41 3736:39.96,54,11.49
pose prop:0 position 3747:38.67,54,12.39 3757:37.5,54,13.07 3768:36.21,54,13.66 3778:35.04,54,14.04 3788:33.87,54,14.29 3798:32.7,54,14.4
pose prop:0 position 3808:31.52,54,14.37 3818:30.35,54,14.2 3827:29.3,54,13.93 3837:28.13,54,13.5 3847:26.96,54,12.93 3858:25.68,54,12.14
pose prop:0 position 3863:25.11,54.03,11.72 3870:24.34,54.29,11.09 3876:23.7,54.54,10.48 3877:23.59,54.56,10.38 3883:23.22,54.86,11.08
pose prop:0 position 3893:22.68,55.18,12.11 3903:22.21,55.39,13 3914:21.71,55.64,13.82 3924:21.25,55.87,14.41 3935:20.75,56.12,14.91
pose prop:0 position 3946:20.25,56.38,15.23 3956:19.79,56.61,15.38 3965:19.38,56.81,15.4 3976:18.87,57.06,15.27 3987:18.37,57.32,14.97
pose prop:0 position 3998:17.87,57.57,14.5 4008:17.41,57.79,13.93 4011:17.25,57.83,13.73 4017:16.91,57.76,13.29 4024:16.54,57.66,12.72
pose prop:0 position 4033:16.12,57.77,11.89 4043:15.67,57.95,10.83 4047:15.48,58.02,10.37 4055:14.83,58,11.3 4064:14.23,57.98,12.21
pose prop:0 position 4074:13.68,57.98,13.08 4084:13.14,57.98,13.82 4094:12.6,57.98,14.41 4105:12.01,57.98,14.91 4116:11.41,57.98,15.23
pose prop:0 position 4126:10.87,57.99,15.38 4135:10.39,57.99,15.4 4146:9.8,57.99,15.27 4157:9.21,57.99,14.97 4168:8.62,57.99,14.5
pose prop:0 position 4178:8.08,57.99,13.93 4189:7.5,57.99,13.14 4199:6.96,57.99,12.28 4208:6.48,58,11.38 4217:5.82,58,12.08
pose prop:0 position 4227:5.22,58,12.71 4237:4.64,58,13.19 4247:4.06,58,13.54 4258:3.42,58,13.76 4269:2.78,58,13.81 4279:2.2,58,13.71
pose prop:0 position 4289:1.62,58,13.47 4299:1.04,58,13.1 4310:0.4,58,12.52 4320:-0.17,58,11.85 4326:-0.52,58,11.38 4334:-1.12,58,12.01
pose prop:0 position 4344:-1.71,58,12.65 4354:-2.24,58,13.15 4364:-2.77,58,13.51 4375:-3.36,58,13.75 4386:-3.94,58,13.81
pose prop:0 position 4396:-4.48,58,13.73 4406:-5.01,58,13.5 4415:-5.49,58,13.18 4424:-5.96,58.03,12.75 4435:-6.54,58.09,12.07
pose prop:0 position 4444:-7.01,58.13,11.38 4469:-6.99,58.27,11.4 4505:-6.95,58.43,11.4 4567:-6.95,58.44,11.4 4576:-7.4,58.28,12.41
pose prop:0 position 4587:-7.92,58.12,13.49 4598:-8.44,57.96,14.39 4608:-8.9,57.82,15.07 4619:-9.42,57.66,15.66 4629:-9.89,57.51,16.04
pose prop:0 position 4639:-10.35,57.37,16.29 4649:-10.82,57.23,16.4 4659:-11.29,57.08,16.37 4669:-11.75,56.96,16.2 4678:-12.18,56.84,15.93
pose prop:0 position 4688:-12.64,56.7,15.5 4698:-13.11,56.57,14.93 4709:-13.6,56.48,14.14 4719:-14.04,56.41,13.28 4730:-14.51,56.35,12.17
pose prop:0 position 4737:-14.82,56.31,11.37 4745:-15.26,56.52,12.3 4755:-15.74,56.68,13.3 4765:-16.22,56.84,14.16 4776:-16.74,57.03,14.95
pose prop:0 position 4786:-17.22,57.18,15.51 4795:-17.63,57.34,15.91 4806:-18.15,57.51,16.23 4816:-18.64,57.65,16.38 4825:-19.08,57.77,16.4
pose prop:0 position 4836:-19.63,57.92,16.27 4847:-20.17,58.06,15.97 4858:-20.71,58.21,15.5 4868:-21.2,58.34,14.93 4873:-21.5,58.34,14.59
pose prop:0 position 4882:-22.13,58.11,13.89 4889:-22.55,57.89,13.28 4895:-22.86,57.85,12.69 4898:-23.01,57.87,12.38 4907:-23.66,57.9,13.41
pose prop:0 position 4916:-24.18,57.92,14.3 4926:-24.7,57.92,15.16 4937:-25.26,57.93,15.95 4947:-25.77,57.94,16.51 4956:-26.24,57.95,16.91
pose prop:0 position 4967:-26.8,57.96,17.23 4977:-27.31,57.97,17.38 4986:-27.77,57.98,17.4 4997:-28.33,57.99,17.27 5008:-28.89,58,16.97
pose prop:0 position 5019:-29.45,57.99,16.5 5029:-29.97,57.99,15.93 5040:-30.53,58,15.14 5050:-31.04,58,14.28 5059:-31.51,58,13.38
pose prop:0 position 5068:-32.31,57.99,14.41 5077:-32.96,57.98,15.3 5087:-33.55,57.98,16.16 5098:-34.17,57.98,16.95 5108:-34.73,57.98,17.51
pose prop:0 position 5117:-35.24,57.98,17.91 5128:-35.86,57.98,18.23 5138:-36.42,57.98,18.38 5147:-36.92,57.98,18.4 5158:-37.54,57.99,18.27
pose prop:0 position 5169:-38.16,57.99,17.97 5180:-38.78,57.99,17.5 5188:-39.22,58,17.05 5198:-39.76,58.24,16.37 5208:-40.31,58.32,15.55
pose prop:0 position 5218:-40.85,58.37,14.59 5220:-40.96,58.39,14.38 5229:-41.32,58.52,14.77 5239:-41.72,58.63,15.05 5250:-42.16,58.76,15.2
pose prop:0 position 5261:-42.59,58.9,15.17 5270:-42.87,59.21,15.03 5281:-43.27,59.43,14.7 5288:-43.48,59.56,14.4 5298:-43.69,59.71,14.81
pose prop:0 position 5309:-43.94,59.87,15.09 5319:-44.18,60.01,15.2 5329:-44.4,60.16,15.17 5338:-44.61,60.3,15.03 5349:-44.86,60.45,14.7
pose prop:0 position 5356:-45.02,60.55,14.4 5366:-45.25,60.68,14.81 5377:-45.5,60.84,15.09 5387:-45.73,60.97,15.2 5397:-45.94,61.13,15.17
pose prop:0 position 5406:-46.15,61.25,15.03 5417:-46.39,61.42,14.7 5424:-46.55,61.52,14.4 5427:-46.54,61.51,14.33 5432:-46.52,61.5,14.05
pose prop:0 position 5436:-46.51,61.5,13.96 5450:-46.51,61.5,14.05 5460:-46.51,61.5,13.97 5464:-46.51,61.5,13.94
pose prop:0 turn 0:1,0,0,0 146:1,0,0,0 169:0.961,0,0,0.276 200:0.943,0,0,0.332 375:0.943,0,0,0.332 625:1,0,0,0.019 681:0.999,0,0,0.036
pose prop:0 turn 701:0.974,0,0,0.225 748:0.961,0,0,0.275 761:0.961,0,0,0.275 842:0.966,0,0,0.257 861:0.983,0,0,0.184
pose prop:0 turn 874:0.983,0,0,0.184 1105:0.854,0,0,0.521 1136:0.865,0,0,0.502 1158:0.959,0,0,0.282 1190:0.974,0,0,0.227
pose prop:0 turn 1298:0.971,0,0,0.237 1465:0.961,0,0,0.277 1493:0.806,0,0,0.592 1519:0.753,0,0,0.658 1640:0.733,0,0,0.68
pose prop:0 turn 1662:0.56,0,0,0.829 1693:0.502,0,0,0.865 1917:0.516,0,0,0.856 1937:0.619,0,0,0.785 2026:0.656,0,0,0.755
pose prop:0 turn 2098:0.656,0,0,0.755 2110:0.612,0,0,0.791 2133:0.361,0,0,0.933 2163:0.281,0,0,0.96 2258:0.294,0,0,0.956
pose prop:0 turn 2280:0.558,0,0,0.83 2296:0.664,0,0,0.748 2414:0.682,0,0,0.731 2441:0.496,0,0,0.868 2492:0.454,0,0,0.891
pose prop:0 turn 2575:0.454,0,0,0.891 2589:0.32,0,0,0.947 2607:0.092,0,0,0.996 2631:0.023,0,0,1 2707:0.023,0,0,1 2751:0.007,0,0,1
pose prop:0 turn 2772:-0.194,0,0,0.981 2801:-0.256,0,0,0.967 3864:-0.241,0,0,0.971 3885:-0.063,0,0,0.998 3974:-0.035,0,0,0.999
pose prop:0 turn 4009:-0.035,0,0,0.999 4032:-0.207,0,0,0.978 4078:-0.258,0,0,0.966 4417:-0.258,0,0,0.966 4525:-0.114,0,0,0.993
pose prop:0 turn 4569:-0.114,0,0,0.993 4688:-0.114,0,0,0.993 4733:-0.036,0,0,0.999 4819:0.085,0,0,0.996 4872:0.068,0,0,0.998
pose prop:0 turn 4895:-0.187,0,0,0.982 4924:-0.247,0,0,0.969 5190:-0.241,0,0,0.971 5221:-0.141,0,0,0.99 5263:-0.103,0,0,0.995
pose prop:0 turn 5294:0.007,0,0,1 5623:0.044,0,0,0.999
pose prop:0 held 0:0 144:0 145:1 5447:1 5448:0
pose prop:0 pinned 0:0 5473:0 5474:1
check all 0 M-xm$wJZN?/ju-TSE!Nx.WOcKpSbTkhvhBvnMJWMhhxMNZgmc+FdsfVuUID!tL?fd;HqCFScTl!+HvFqnu*c%exebvAN%HSRYDedUpS!S;gmOz!cHZ+JFbgB
check all 40 uzGWtF+u!jWFnQ.%hrFAlPc$UPuc/bAYecs/fFRbA*Az$w%CaqhBTosr!zVDEwhDi@!CJpO;mZOQKA!wVtYF$AnKNEthgeP$Y%?hFHqjclSycOeGGQ!TPUCE
check all 80 Pr%/kSHKNB+oGFM*q-LOQ/HKEHP%UsMb/opNHTIA%tAOgAWmxtwnK?k/kLklPb&KQ$HWxVQkOJLA$R&eYE-vkN.mbzWjP-UH;pU%GNz!f!H%xuH/$F@VUj/c
check all 120 -y.+mZFTRxZ!AZAWdG!.!TUxPV!xjy-Z$SqitrtNxavwRNrsHNOyj.XhAhlRCvwuAfs%N*AU-aeey$F-%UuK*?&jgvhBV!G;WI.vFeB$+KMWc;q/JBsl!QNR
check all 160 KeTtsCaIAJ@UTG+EEk/irA+gdN?;MIqkb!WyeYCL!xRl.VCrvxQEEHYfAx*h.fNEEYR.HLt!gVkP!rrPX%?CPkUl.P@VJGMfKU*T-JuHW.MtSGG-DjNLJn-&
check all 200 cvh%ldDTtcVZnSmHED!zB!NMLWEZHNfmNLx$W$ccuTCJB%lzV@.s.IoOmbro/RUIrz-oINUB+.Xf/Q!LbMiYnxHUdGqyruZRG*z@BDMhARiPr+qHG&S?SUvH
check all 240 Hx/k%/NJxgcc$hvtcjFfEGd&ZFEtokOzMoDfQDSA?CC!a-HVRb+SgCQVyzVHgYgNc$bUxlnggzZOklnmMPTPmfHlebrHQca&bw&LGbhy.u%ncP+F&KPT?ccn
check all 280 MPYIj?-@Dfl/@FBCCfF%fuSFTU@ymr&u@?hKgilVuTd&sFBlmveLPHtTGj$LDoDG;*S-Hb?y+ZT+VEE&Kdc*vT.CuOFGDUBsuAqsudFfEQdqviirqnFyOAWz
check all 320 qmAnbwZgNt!U;LTUX-EubrDSJ.zHzflsaXHY*WfwTavz?FZteBXemD&zd;/Q?XmVRP&uznawYI@yCypT&.?k@eM!&IVI!BYM$/oSt;IHqSfVmzxcckZ%xYBR
check all 360 Bg@RxkDCGDvPhspDQZe.?kQp-cPcIlKusF!yzGqcRWpNXiEtwsMrLMt@DfzW;Ll/O*KnsCixUxCLroOcKWHAQWLYaQXpw;F*PxvtxZCvItyczAanBSIU-$?i
check all 400 CSOPMB.tOBHuI;wxzFHgV&Lh%FAORUnbg$UNf?@?*tbe*NlLWEQI.oaD&ZQ&r.&/c?uVGsvdDHrRoWtV&Q&cLxh*.rZqXo?IBETCFobAe*wBXAEm?B-Na?GT
check all 440 ONnRcevxsX?lebcQdNcesrBhCCqDytuoX+UoMPym*%%hRp.NiDKGMXRH/EllxDzxapFdZH%iTlJBcvT!J%ypdFcCt%k/oOmD@dSnqFsr++VbEdkm?YgBSeve
check all 480 G.!RuhElmTKyh/xfCosAI;RzGr+maxMTD$&E&xkzjx;YLAfpBlxkG!zG&bs*/vvfYdrLftFpuAWE/vu%aTXJHbHu/o?RgLDYQ$qAKb;LFUOd%F-mwLCcRWB;
check all 520 rqidri%FT.HJ.SP!@PR?yvyHrd%Hgm.JJjmZYvrNRXpRPk*ckiEd%RSBDumfQtxupYY@bqT-oMMrW*oL&ngrAPS/MbWjr*f&MN*F!/&!ZwF&goQEq*JoRgAs
check all 560 Gd%ypSfq.ruXecg&nI%eBa%%rVlfSN-tCkLhM/JywzHNIJpLQoS*u%ixF&NH/-yWrJywUqSTyZ&aPquZsyOjwohvHAzk@C.pNEfVh/eseldhy?Qeex*qCBIm
check all 600 /jrO.GWFumvpg&TLm-ESPx;eam+qCIuo$$eGyhwyFIVbk+/QvHtVVPzpcRWV;iF;Pp%f!XHVBDn-?Ayp-WyGuYFd*zjaoaunMij$w/Zu.YU@+SpTrex$CS&&
check all 640 $&-A$omzFYrNOtsnosmQbWoqZ$?miu*JMGUEGWpEtRy+km$aaUusywiXzH$tsYxOGIlAKn%!pROGxZATiEEuBVFIab!ybqCy?QJVOZEEsZDrHJ-M.iJOuyIp
check all 680 vEZSKDcLU$-LNPCFusd;OtfHzoZBT-gqr@gT*-IuVDjtLF$-l;%BHOQfeSpXq+ge&?dGF$yuk*t@g%G@cUVchNlLeDzlhWzkGL.qqoWQw&S@v+m-HTBws@Jt
check all 720 RtSw$FEVLmL+O;Bwuol?WfxT.o$.xxa-CoPWhZGeDU?WyFeV;%kSVapyG*pcOm..AWlnVSoTTFT$R%dBuA;gNvet-NW@w*xmcIfcv*RiQbUUmYM/EBNe!gh@
check all 760 JL-Jr.oxxt?-zXqh/rY-!GCjfXXK%YHy;FhT%praaKIb@/TkKN%KPruk+WezKvWjJIbo;MkhPxyrVzxH./@wW%az!;!CyXn//MVkpg+vj&VHfRjs%fCDroMp
check all 800 kV@JkVc.C;qxPQYtIRPo.D*lJSlO*%zM&SmdPPhU!dejduCm.cVc$BXnwWfJmWV+zUO/FnEmUBPSzIFS.eMHq%D-UDYWs&EsLQCsO?QFeR.YNBuCHmcXIWsn
check all 840 ydkZUIdQ.XYjnuzOyC;ZuHSwJmCXgHpxqgFB+JyKcwyaYEfXFY-dHURrBZQkfSEbEpQbxVgCd%GyT*IhOOhVcVucdRsevPnnLFSSm&nhJfk/tax?dPbJjH/h
check all 880 @kazWCSwo$.WYnqR!eo-C;wZE-jFxk@+hUdCgLeox*bouu?E@;X%rK;&VlqeHXPjJaOezur/mPjH;eZyO$FmV*kk+-ewfk@uHyNrH+vpBgJCVB+?B$bwo.C?
check all 920 j/qkOcDe+lIQrih&QH*FhLAQZcnRMc&/xhE*l-PWwLTGuvZTR!chJUKPr$sx?bGJPB/sW+-+w!ommVn+uDHdeJj$Fq-%vOPDMRgZzqvAC+mN&!?mI%lz@rLz
check all 960 y.DA@eMePb?$QJwWJFoMuIWYD$Vo.kdoG+lfBSImUT.jaj!yPYeVbnzs&*jRdrYYaUkz&reQqy@KaQx%XA@%T.Kp*lbRT+z;iq&zXtnApH$NWvZIqkbBPlms
check all 1000 RdNpdwy!TDTRtSPEODnwJNyje*OK?djPaatvhuLbFtPDiaaohRiXgE?lZRilwdJB%LxdP@?&ePBAyk!pWgCgr&oUCZWm?ekIXlLCNCqbg;-?jCZ&ewmvt&%Q
check all 1040 UxZ/gkqpJmmWCbAtp+pqlm*MjDx/+!evPCbdcZxAApMxbmWIzjvPdJ-xqqHosozPUlqTEhWgxt+o-+UtHgSka;nZN+FHULL$Xd*tvYjNbCE/wVwgXvub?%r*
check all 1080 CEmPf@jwPfYZt+O@Znz%.%oGITgIF$;.&bp;aj*NVpHh%!fvhvhGhThWEiR@LEfHfapHuzKcgpbibGvsP.ibEhObXUDgiCOat.kzEEXmxyXxtD%!RTA&L+vu
check all 1120 ?SdeCZ;zmdDAZOdUx;mxNFbXZNPAeU!$/Lx/ieDhpK@rHTk+@wzrKvPr@HURyUTjChmckFbY@+lq+$/MGTo%Z.VP-nVWtkRqwN+b-!uobWRLzdABeZLmcmjb
check all 1160 F;FfSUAn?f!aAaomwSmwLH%ANDoaK?bzRM*JUvmTxYIwkKkfS/x!p$lzl?P;azUAv+irbbyGDz/BCY-C!lvW;jUUCDgCny/xNnkgZztlAwqZthnjVCTuhe&G
check all 1200 BYLhywVnG/CZtUSdQifYs*cFQi;zhsKmvg.VCrsHUkwYUZ/nWcO;XCmCyWqMAjF$@IAKQpgTQyFjswUm@FAVahQTpx!Kwg&oZ+gsskWSwjJgH-DVohoXFHsC
check all 1240 jU!osOkyWyynHZZyszF.wYaqykCTqxkn;oA%f.jK;BHg+eNJlFqVooR$hNCzoaeAGGIxjmCUcRvBshgg.JxLVo&Rlw.yDDe.oxXT$VtyZrW%OFLWokVOt+Z&
check all 1280 OAim+DR;W;QdeIArtgMouSjhmwBOPiUUMvHzog.H+jMFMXq$ckfpHI?tMGjonBcy*tt!acHf%%@cwWEPMhhP?.DkHeEttrIVwnUA%ZQ*m/WKw+YsSmho%ATe
check all 1320 iiVaECSyAY$MpoIyHwc;CC$doFCjud-XCqH$E%OzLSxsb;GyfUimUfOJbYaVjGtmNpPWUIvEpjC&R/I.v?TCX@aq+Z.yEMO?MI.yXEY&q@wR-qJMI-lX&w%I
check all 1360 HqIMJ/tXbEyZAJC%xPLyGn@-hLF&tTeF;UzOdvxEDaD-gi$@Vz$$bcYGbAYsHl!h-DEYDYKjWr&Cbzi$JZ*faqXpAnE%roXEdL%G/DtiN*&dlHBgXtwZ.*Sg
check all 1400 IpyjRF!CcBKHfM.nAE?Jbp;*Yy@falFc-Arofrd.Bj/b+gbjVkuRM%?m@;RtRf-QxqLAMvhFWxRAkN&Il-RU-/TKQofWgj/%MIbnvi/-jGnJd/rS!sgcMobW
check all 1440 bfj/mEegbnUBnt!%ML/@E-K%YdQb@ebNR+dVDTFb?KVXQWFhPqzQlGav*VQ$AnXew**.SRxqERIqooKLKZFLU@VxPv-E?TPxS@Q&pDNTQuwBXR-of$pyEPIY
check all 1480 tki+ij!kMOuBsF?mvvOyo+xMYOPoamAq?aEuox%PZziL?xVFHCnQPPrlRkIMFjwGFwtucP@s%ytvA-csA-ZB?a?lRPGLix/qMWJZT$hq;RkoqKjDfkx;iHK$
check all 1520 tFkOCgqcuWc?lGZq?fJAWSgjJXczHJZrjDVmhzY;@OmGIi-IBWSwezNSUhMR-Q/FDozvoBdUhi$w-I@?eLmYT+.oDIOa$nC;xrFUeiDWYYIGh/ycorBRZmtI
check all 1560 pOR?x.tu+bUkyyERzTTu-u@!DWfz&bnG./uBS@RruqMjmAkwF./xiSKscij.sj$q&PkEPUYXG?*RPJGkgabOl!FU!dczpLsvC?zYoXtth!fkdwU.F*QiFzay
check all 1600 oC;tCkILOv-M!Aci&Zt!%jXkTVhcmSaDbgAI;&!xvrAtcBOiTdCuaHTxMGXkEJ?m$@O@%tcRBXI;EawnMStrche@E.NqSvy.OSmqwW?CBpYcjn-RJEsznJyH
check all 1640 UpXPOz!pjkxHCdiwK!CDUuopbn;ozKdmyeibqid.tSl-JNU/wh@dNHoNthkm+XNd%%XFXfvsSx@jF.wHM!COwv.IWiH&ajfoAAMMHRb$v?UHqZ-x%RWhV&YE
check all 1680 +WRaxv@UfSbmsilylb$nDRYM/dz%Cd+OONDChuHjFsdQ%gsgnX@KNA+%?agkLXNXVNOSkYkWj+j$naF$WoMnCl%Z.k/h%tqtcRnHNrF?qTo?WD.ZvmhnJ&!R
check all 1720 BCZOvs;OwvDzPzHd$aT!pYCiYfcMfkM-vdrT!IX-..VF@uHDKzNZdaQr-Jdg?pA;bnS$bcC@+CsyV&LiFidY+YImYatyTHnOShf+vWV?zrz.wrsgT-sklARD
check all 1760 vrs!Oz?nSBRBcf-ooUerbCqvRYbM-RN%GbsNOOYsY$V-@X&;Bn@&BN-Sg+B%kT/vp.UblFm*bVU-kt$pRPR?;CDCuRckwpNI-AeXfnu;s*-Qvgk&@O?/hNqw
check all 1800 dZFjGmCLC&j?wllfznVLWi.&llTeH*x.eiOKSe;Ja*ORr!A;%yrnLgzLz+?-lxH*BuYAor+a/$+dj%-KqifUnJOf.B@kCMCYfZ.@uFVmIfSph+.Mm+$K%yVp
check all 1840 i/FLeu;Jw!NeLAaVhbf?RM.Rs*Rxz!GG?rFQ!@-*QC&VXwhmIKSl%r/D.lsKqnRiquVIL&gelvyUAOn/CWzwrd&mgCyWYoglbuLfzU!hhASiKzZmAk$yBXGn
check all 1880 Drv;ctjLSFMo.iR&*YGnHLJvtdBAhzaSrUcRLwzTnF+sbf!UypaysvSucQwWdWKDHCI.pTur/tBEGO+nPK@*-KCKLohgkclV/@%*wmDJh$Y;UmbfHviOcAZP
check all 1920 -jHNj%OwpuhLpK@JozRzafg+KlI@MxoE/zR.ElEry%mXMCY&Y-I%O$SLBwEGfX.WtPZuAnX%DzI@MZoqClBFk!Bioo!Llg;cHpx%KVQZy%LMdbyqNbzPGJ+h
check all 1960 mNUsDZTGsO.EkEW$ehcOwVf&agegqg.nnUn/ZWnLYp-y/jJJmZuoudB@ldrQpxjwfsz!e@YvWrIqK$EW/v*B$xWtv!&ZAYcooIn+Qp;wXd?LPEkw*ksj$;Zf
check all 2000 DzP+Cjn!EDsRZRnS@UkR%kNbp?XdOClScNy@tmjvLXIWY+YB%Vvk;&VaoOz$UCIOLYczvVeY@AcZkOOSl+.!wiRLiSio@zkdrYQJB.ChJyRV?IrVCYtYo@cR
check all 2040 ybteelFxw;hl@f!xTodoDkrtlCtoOgWr&*ELDgNw@SSQJzDibe@PJzemIididA;Mpm@ULhe&KRd%EnYt.qzJ;AtepWW;QfhDNHKpKR-b$ZSK+PC;?u@QWgfr
check all 2080 ooQgtIIbjQSa/P%jwbHb.h*L$z-JcBygKzHtIv.KpQkbQMnM?&*ye;*yUFDVLKvxKXOnUXlnZoYVKDC+Vf!*FfaF.OfW@HoEpFw%nlTBkiXOq!GrenqoWrCq
check all 2120 @VqCgw%+hUrBYZpVZb$G%MNTaHGjfFEYpG-TateuxyTx!!y%bplwk&g-X+OweIuLuaQ!fK.Wus+VdYfPTwySwT*u;-QZy@UgVgAk%QWsw/UC$Ww!BDGC?mem
check all 2160 !FkgsPrOIplqBErOPwCOx$h?bRFxmao/-okdkZXhqBL.XHBw%@.v;NDECpBb/EDCCzmbvY@QdPumiDmAvITSAUT+@VLogu!QkxvDSW$$sTrZTVGSRy$yew%/
check all 2200 VUoebsKygbPo+f+a&-i?PuysbO!idFOMBQHjaLywN%muD@+iVNHEEPobe%EtSxa&Bhw?yXZNR?/ev.fPU;RvMlWAYnHywP!ehmtPhYGQv*CAgsGJZmozwlY%
check all 2240 de?bWvFpTWGVKtRgLAKlnxrgjhmE@i+GkphsoWAUh;cL+LBXoR--VFh@Au-oXIGSoxkbr%Eth&MmdZgobgBMTMOXrZ/JORQyDTy/Itpt*QX+&But-aXmVTsu
check all 2280 UBoNvRCSADmuidVgSgsbjgiCJ+G$PU@A+X!odX@/pobks%wLDDugbcFskyzmb-/Xo+zIscAdvBo&$X$;IpYRN+ODC+*N-z;rxMKupplWXKucBnZJ$FZ!OP$N
check all 2320 aE$-/uYIMBKS!wI%bmPC/?snSsyL&aj!-H+/c?KzzkevSEfr+y+oh$nU*e*leTJ?diRIyKv&mtXehwqVEoxhA.d.FBPBXkphKujqRc!+Sx/ragvRjCvP?WSL
check all 2360 &omjQy!RC;vW*mkdMBeb$WuMrmVvDqjpePdpvbQWLqhRprpfPBKrclscXdaLMEqnXFvIW$*jJBH@rtrIv$+kRSd!+XlOEv-$!$Z?M;sDALHI;.@bIbQdSP!u
check all 2400 FvF@TBNss/!gbe*CcPMnNlMD&IvS$oghuZg%R!$inUM.-?J@EDl/aiP%YLI?*?Tnr&os-JLnNKFeTrIOxW+O$SoVCkGY;y?B/;f.idLZuP$uNJQ*&TwkSN?+
check all 2440 L-wBsvf;rL/mZOcsRBvhtra@H$X+Ybzd*-DAciwDkaiQ+ynHwtTfPZMd+y+jXlOfqOsZd.poDbUBsTm/ee/KeuVB?GwTC;O@MQ.ZtrGUKWcYtX@Nr;*gCTFR
check all 2480 gM$*yUL%&vvJ@jvNM?I$fz.JK&.pF%?KFehMm.VgNzkZYvOjovDCXpzl/aQllzRLqFD%p$hbUF-YUffUyW//dllpF!!yqTUM/CTy;Tf/FTfpQGMH%&dpzePA
check all 2520 FXBiwV&.RMgnmxzwofvm/fpBi%nUdvZ.KunXaYaafTh*S/lzaHU@oc$qAAjd*mchfpAm%/?rKJIKYS;a*.WMiP!o@W/BpSN.+nWEHnxZILOLF$CO/yHyHiLA
check all 2560 LXn%xsWf!;X%xZDRHvk%IIsuVHq@NLI&GxK*OB&ZhFUgo/EDBD/Qxjyss?AYH%H+N?ZqshOfUPiZask;;&;kG.V*dvOaqAGWgYD*En@a&?ocSewdgnxkkyG/
check all 2600 WEuaZqNr-l?+EerALandXggy!wJv!AC@GZzo-a;Ey+;c*KZqkOks@Hh*OAteXcb?BdJsBiL+TBeipH+OvSbXrKtQ/Fw-lL*MqPAxZylEVTiqU%OVleAVn%rA
check all 2640 CeiWhepE!CfTN!nyWZNKBF!-?qiZ.XYoBoa/ysMattdoEnRR$llu.&ZYX%FTZU/AiNhjJ+!vKNHvTPJKYwySI!b.YEePIJhS;ZcE/&?.BpgRIj!JGj/RunGZ
check all 2680 JhNxYF+DapWtltODDZl*LG@!QA-.nnc;M-XFvC*qYiPVrgBaHk?N!SF-.;mwy&GADGUdVjPiyRBtTthGnb$v&cOXdBqYXJ+-r-g$y-&j-O@vJXqNkdRnr!gq
check all 2720 dsLD?QOVBDnheLvUD+frHpLhNjOmOmk++wAbZjh?BS!.xQqeWpMB*iZchqGeWnXAihcee?W?RObvzK&UnS?aT*;p?%KFCIq;UgvTTjuHKalPZudmOTTSubm+
check all 2760 NtwB;kUhE/?*Q%rLU/.pfRttB*gyAoemiDyfQk$WeaECImd*Ofclu%TAr*G?;gAjn*DhLLBeFTyx;TD*olkvPpZqNnf-Qb-TbNdu&hgxIL/HHzXmTsgom.J;
check all 2800 IDx&tta-pVbZUZRGAPHq.ih/T..ca!FdefBTVfj/GTH@rlrdY?%.t!yF!aYW!SoAFLN$CAf&QwtTtw&/yBvjxg&EzfyDVUIMfzp*PLkb%.nMkngwoe%ID-+M
check all 2840 PYvHPlupG*p?$x*TXozaYUnOS&C?OjHsIc$mqOX%&d?qA@xTSGX?Zrhpy&ETuswARkFESU$qSGUy.u$*SNvwXdbr!nA?+RYbjux&*$v?s$NBF@UYVEqsi-vb
check all 2880 lvEl%ZJFx/oHmrFiocsDnceha!&nldGMGbRNzFUocRRLVyXrTpiO.mtPfvxW/HI*tvZR;&X+&Ub?PWTsVDF$cJfnng$hnxF@EbWV.dRrGiyZG.btpHGX-wki
check all 2920 *o&%jhUB+y+qsqF/CdLrymf+PFLHc*jggMQgGzyL!;tIK$aqfIv&QvO$MQGy?SQJ;O%?-SLDwnX&fJxX*+/KEFthu*.Z.PU&OIdPvb!tJMKns%V.RheLC!!R
check all 2960 HfBDsHnQVqJMZsAByLADwE;pRQb-kWYFddvCfBzaVa@DAbfNIp%UToVNk;iYVmVv*MiAdr.DqRPKu;gs%@*$cs.UF-fXwa-;w/&KstR?/UFzBgTzRHKM/$kl
check all 3000 IlrlwWoCP$Ca$MgTggATG-?QypH%uMefqsZ?lkrMB$zYHqIVnUWja$P!ikSXE+-kcCU?ZkBQerH&QdOIXDSxXyAAh.ZOZncPmlMPe$k@lFK!Ns*ZOVQvjgU;
check all 3040 -xpKDUmmQ;cNmSj$Wk.mBZ?EdRHs$&DoJexLlM?zbtsPfGcFxV+U@WDJ$kttr?/PW&E.VpxI!EnjUgffKDsCCH;Hk+fySD?ukhFEmTnQ-tCfopS+viUpxKtM
check all 3080 jXpNUfSf$rY$fTtEqBClvMMR;UazEKijbs%IoY&smkmwUjmN?HzhDe%$c;CLgapPXHS*?MYDwcQ-TrIhUlccTzkrvVKAtMFjQBz+JBIbhPwI!LIvh?G;?OWY
check all 3120 JVTKJguStr*zeqASDehJv%b&Dclkt!CmbVfyfIZPMsT-mYu@hLREWlb/ct.&/KC.TqRLtY.-eNZt/YK$.Bj$&qwCa%.aEpIGl?xPxOxdmYsWFkOtKEiPaOoR
check all 3160 mG?%$LTTiuR+oeF$jwWgvi!uyOTKDRQzQBKHrhgUJgstIlflCm!Zn;FXFyR-z;&$uFYjjDmJCl$.G$M/XxS%.%DeOcWqFSVi/Y/B-L/rPkvHp?a!Ujlw.JI+
check all 3200 ABOfp/C$jUXNEvnn+J$LqWbMxfDjKiw*legDdQApsbOBQZAc+DEwJS.koumNLhmp*akNjj/QmSRbFfCcNy&?zvOymoHGRpReMQoLwJ.QnGbGwE*NY!ivijsL
check all 3240 &qqf!Q!AtfzIF;O$vKwFqSl+MfIi+.wJyDd@NmoDIjjPKAny&I?IAld&av/&crEBUI?ToBILx%Z-NImMIN+!*.YI!ZjaORk?gwW!fAgdxFNKjfTcl!!&OBec
check all 3280 Y&Q&VDwDCKWa+x%YEzyJ!Vrfv.E$NHnBjXhkeJgOx.JCIzicykzKoYn.NDB&%Ssj;sj*!XTd.VO+h&Q&AuzrF?cVWaRkIGLsuLWnenGyxGDDuOVHpYNaZ%vD
check all 3320 mukzZutowj-vJKtQM?d*iXDxqIPk+fR@+S?wN@.WgsO&PB&qasroLq+jAEwj;rDCDDW&@+Zbw&SmmbYOKBq*EpAf$l!esMavlBkg-PCIBEoy;msNYcxIQByw
check all 3360 z*QNmloTRpS+eRVk?lyM?fVvyTPZtODU-gO+$nL?d@JNrG&eoaxLBfTEigNwld!dm.ndCq;Vt+;RAapMYwbelrVMd*oEP@rhAwLRwfXf!rXQwHhBp%+C-uIG
check all 3400 EGOmx;WBCLvwANZiylBad-q&ZJFps+IFY;!t**.tGNePkrKiLIlvgTBesEQANoSz&-i@vr!v*PijFoV/%HRngQz/bGoLtuJpgB-G-FYRCG.z!g;DSE+C+Er+
check all 3440 $guyM%lse*vO%Uas@b++j!?&OqpOMQsgG.WMPda@dD&HSZnfNl@vWDgtDIizVp+b@&!iucLUjFBbPwlCNHtTSUrcCTV?EAVIEas*BaDg/-IOSVZndgqBiw-S
check all 3480 hX&%UuUnRivnPvT??E*zGpONqGNg-Pb*DUkkXAxe@yt;/XV*pCaHSpK$flwdw+qS!+CmX!XN;M%KSBuqWMVC&Is$ynmA@TDd!X-tuTJKkm!%KPBAlF&&oSd+
check all 3520 QEehbHsdfiGVm!GwArtAAvzMHb/eD%nPXfE*yRj.uHgIGEUwZIqUWQ?rssVc.%qqlhwi;cn%!Y!X?WLiqHp/qog!F*siN-SCjyW;QsGIVceWZAqo.qxvtTq?
check all 3560 CBASkSlp&?MYoouegMg-ZQHJV*uE%uZz+AH@Oy$WuY$u/O+wcb+roAm++U@siVhrbb!huQ+F-uOiPVRGQ.fIn%BW$*QIrgRPP&.HSAWX&hv?lTCNPKYIyFC*
check all 3600 GcyDcSd-suahSOdU-rBfsJx+BwXgXf.JIVBl!Qb$ohIhchdLcGDCNWLmCmyO*pv&KPm!QM.p?UEF-Wc%MImy;kNsx!AAraDXXobdwIbVy&JnhooxDSSXWvdW
check all 3640 pIIhM?RGGfp%WzksrrL?eXHcPA@XKmoJMH$sbLRkm/vM!CucAd-DQzTjg?XAqRXQ-dv?F;-cyxrn%gGx*?%nPaNocYPsFanIkFs?quWH!GdA&hGAdebjVGz/
check all 3680 OZ;NdGz?WE/ncsXrzezK%OJHev%y?cBXVqMqwi?L?n-?NQPjbvZ!%dK?fJGFxy*T/w%wffi&xyJ!EOAPZMHQ&JrY*-pII?zhuJ/RtwejeSiTRscqxLQ@zIce
check all 3720 NgSFTwn;qDxrkEqQX*f/wk-?RJkgqKFgxp-R!*IgxKY-LfOXDd?sUmpRsT?gioV*%CEEKprLVa@s*-%$?m--.qnpzPAGqkwcMiZMEFj+XXe$SLnPzxqkzScg
check all 3760 zvx.PU!JZhXn&hC*@oNzcUhXd$KkGR-dGcZhK$?CJymlUxbxjK!$*b%mf/JimeAaB+eCjxm?sYh?QNU;osdPNenR?nikRyx/Y/EVAfvYE$fAj?TH.zFYc.;R
check all 3800 *Uc!oG;$.a?UfvR!UmEBVM+A.&H&$;OW%VaDzJ;%LDKda$FXWA.Ml-B!ohNcBKs.r*i;cTYnJNKBs;XcJK+&dIHGARFJAPnyoo!E&o%uBmdaMgnYWL&zrmpM
check all 3840 *E&ZxJ.qrzTMc?nTbAOZ?/J+rrCbH%lDwSiqXtQnPEl+slN?AlxhD@OMy%&uyzsqJ@DFkn+tMCRUcsRczqxq;wTQUGRAWn.E&YNn!F&V!vSMcVOxH/bmi/oH
check all 3880 !R!Of!d@+Mym%ZlrhIT-jzIvxC*k.crptQAdV;.%Jbmb%aDgrycVFM?PP;?YpAsWDsNmFezQMIA.AV%ncv-zhx+YqRjqjo?-e+W?!RCrWU@C.uqAWY@cd-k!
check all 3920 XGV/fqTcUM;PSZZHTGdAXDeixFtKTRbAHJ!.KerOWYXSVvpc-Ml@LdpPEgYoZMLvomh;ZIa+tOItGt&aMkbgVArVljOKmM?IuQzhEJ&*&Jel;M$IfxG.ioVv
check all 3960 PSW@TVXw!uRF!/vrSdxJcCXrl*zQxpPy!F!!SLixom*UildYV?fd$IP.v*Y%mes!YxhGCyYZ&RQ%jWmm@RRvIffMz&Ryz*QhY&dZn/&+cwIcpbRsQKxSsfQg
check all 4000 TzVgxVRFrNPwvMfmvmFnnf&rOKLYie@Y@mR/QhOzfgFVk&DpmQ-rx-T%PLVqupKdtIgH+mMmvotSRp@IImOiOeeMFB-eKvpetMhS?N-jvRICbYmsEWtc-i+D
check all 4040 -gF@dp!KRJDt!XM/VsCdJpshf/*qQAEIOAJIy*joOZmUZ$XoW/BkmxYs&zP?btUYoDQQ.ycg-En!hMSRDVnqJp.PTnl@tkG?C!Nmtqs&OQIXX/AGYSuF?omG
check all 4080 !m%aHmOWYrRl/FZuBugQpXH%K!+TWKMehkfjXvbozZ&*+jInbj*-q.hTlzZy%grV$HLDOKzYTYLKkKWblVkp?.S/owX-xbzC.Tcdpw$aIKlqFyCpmoSaUjZc
check all 4120 lq?GN;W$dhTJkL@!gJc@ZYDGrpzkuODZ;HH.EInahfLO$N$k&G@glPLn?Bqb%SJHQ!O+mPKYT/%f*BrNqA$fHYPgbecQiBBKWPPW$W!YV*q-eXM*WjMwOoG%
check all 4160 lGZ%zqs.njVkJZraKszL&Yi*;IwY/InnDCdC+Akz$ft$gWhjR+.s*nhb.Y*?EeKBAuuxTMpyqrq?UKtec*!iQrUCq?FL?xoKH;H&ItyPi$-/HjPV.tN-.%uC
check all 4200 qo;.NMyI$*O%JziW@xGNPX-iqfuS-aJMpJwPiUA+TVauxWmZ!azjiZd!KzJlSRqLu?OOtNPmpeAqdOlC*.oLsZYtJg+;v@/QZv;xr@XwZsC@uw!?S-!@trCX
check all 4240 R$!SC&Kh!CR@FzZGX$dtB;TFc$iYWi@HSrzmumg-K!f-Q!Fd%%QTM!gV+ALx/Ob/i-OEIr@mpYVNYAyr-Rr+?lbN?y?hfDXdWb.Wcwvo@Eg;otpUga@gypQP
check all 4280 gvxX-;vDFBUCt-oxWwBcYDacInz&kuCxdiol;BgvzlA;FeOaAwVqCveYc?RsJ-poPnT/kL%RY?@HsqlAaL!WM;naDNNJjCJT?BG/mG/KYYzk&N*/pOWzp/qF
check all 4320 z$BeTxl$E%ic%sAHaic/@YWHeuvGTl;pE-hi&OaN;+JAEJCD*bmVBkLePh;ameJKxdp$xM%XAPsN;HdxdVUl;@fzlWS$taCm&ihPyl&$SZA.?oalGDMHBPgy
check all 4360 swVUxnX&dlsZiiLb!-q$Z!L&LHX-U$LAgH!Bv$DoPd.Br!YDoGfjWOLnDIeTGdTTPMAJG*Y$S+ISR@M?jZUFDDg/z/nH!Bs&TCibyssq;XCLXKV/MV.BQ.JR
check all 4400 z*.O@LvQK&@*Y.H*RntZgowLNIJZ+G%qypljeLTq$cwv-td&-GChV%vGMlYkQb?ifjIFDMf?*oIZHnM+Yd%Y$cOynpOy.bRinbIwue/F$-cGidIBk$eWkKND
check all 4440 wrWgLrbgXhlnVq.!bqUkPyaH-vFi;%@wab.c%CWaLLsqsJ?YwI.BrqL+RodlD*qe/wwljfC-?TgtTUrkfQVwKfpNiPRCQOqbcaEO!BlRqYImqz.qm/gcKv$W
check all 4480 YY$rj$wxCmbWQuBWvCdah!HLFvo$Fed/DuUowmW.m-v$EC*OFkr*mDE-XuA..kwNJuJ*/yF&Tq!ecdpMr@+q@VeTDYPXxPwUNMFGukhuWjPwj!;@BdJ@mmXC
check all 4520 pnQanuGbEiPccOsPXj!TZFy;SxpCwT+ZEcBSNNwkrovJ;gALEia@tDGJf/$*pfiP$-qCflwUxRqfGyXl$UMd!;JM&MKacGIFs/qhuoxlL?ld@RhT?flJlj*@
check all 4560 FIWVJoxIHGQUX?+f@!uU!jPTfiCc/fLb+DH!+VoCQTsjwGTIWxBgHAcIi!v.URTYOK?RqhJ*@P/zr+P.znZ@!O$B/t@h.?zdxZOGn@svqwoF?uuzRkvNHNZF
check all 4600 ;.pmH+b!d$obnEqZNFGcA@g$wcu+.oN;xdxhdav*;QWIJcIgyfn.WtETl/pvjxlJ$&hnWBqT-xALVhnK$sMrIijdnw+nRlUvbdJjNSwj%S/YiEcEowPKFfMC
check all 4640 rAIq*E!jGJ..WrP*HyHv;GNjO?YQbliii+/vrB+f@YN;i+jQNkzRLPJVfo;mfqK;oV;hWmQEsoK*vkO!DOphwIvdT?HA?.sAtW!R;fVAwnSI@%h/gXXRiKf-
check all 4680 g&tKon%wd%Qj?/;MC;RXg!&T@O%MA&rA!WU.nMx%tDt%GQ@jNqeIL*vZd*BATtNc$PnVV?WsMRh/xeiyCqgo!rMYGNbqnt-hfd?CMMw/tSRkxjnGAq!y!Mbo
check all 4720 XKSQ.i.C@nBbPfpj&vCHRdQSl!&JNuvEzU%LciiYm$SW+qD/$UVqc/bbGnUIRs.@ei%wVBqXOaElmOkZ&x-Mmny?hhPXWyAOtRm+mnDw%zQwwaUL!etedxuA
check all 4760 nGCIxbqtYNeKONKhtI-$VN%eajGXZ-lSVk/zIoIr.eKo%MDrCWEaomPJ@SWEEr/MEj&X/y@otW&EMGXVHokjvvzduSxjx$zSpiXm@bwGEqZCisac&b/WTD/q
check all 4800 c-PTShtv$q&?SyxgPcw*sqUwTeARLYY&WmJ*ms-I+ojcHifnuqtVxtxM;TyYMXuErYqIUIfuUz&q@$OQWMrrhJrjIGb!N/Ku@j?d&+X!nI%qv$.unyijJZ*O
check all 4840 -/a/!JqZgsB$GKvYFH!kUVpu/;%@$RPX/zittYAwtG$G$!MksSCQYu!dYfKZ;S;qTMZxTSZdWvFr.JbQQayA*olBAL?&BQVcjI*;vX!c!rwOSrmRztEBmHIv
check all 4880 rf%qGstq!+GhQQ+B+PKE+Kz@kiBZudbkpflBqlAsDT.Wm-+Pb/UqgrXiSbVF@O;+@BwvCx@@nZhIqJ+nuIOJjQgpQzuUV?y?gZzUd*hPT*ShbmYDVDB?X%Wp
check all 4920 +lRBy@kWcQL@ji*cpt.tMaKdoLY;lNzURHkNbOgC&-!X.SAO-NDFvBYvng!UO!L.RP@DQqJCgz;RtC;a-mKHeZHD?n*JqfxXcWzxLUgOk/c+sEvyLP+ryI?q
check all 4960 N@qx.wI@kHQZR&bcwq+j%Hi-+SHSCo+%@iTgrxZDxP/*TdH?RmDDjtdatQ@*?vW+qrzsXZ*$pmNRCRu&lnAhFLD*PZMDQaJ;uVseHvogjWzV!b+ZSPMxrtSX
check all 5000 SOG+mI!!tF;T+MrlMNdyMnghhwRv+*jkeilEtfalk-s-TzeybpNuMwFNpD-mgvIpYSAAPDkevFlgEtA*!Zz!GfUYzWbq+uw/xfsRj*JIX.BCYKIx@+nAODUL
check all 5040 DbWzlDrDcLDqlyATd%fxRqh!/vrc$dRTbG!$PYztMPHCqW!m*!-knA?r/*CgOJhq;UlYLv?-wDsf!v$%nZVbh*XfRL$pEY/vam-C*EkJKQAUgkEPhAc!ye+G
check all 5080 R!mJycjdWtZWM/YPf.kmhNvXll@kSACUb-MF?OUJj+ubqLAQdX*H$mbP@K;vV!NjR+@@PnrOPlOwgJkSABK%m/AhJxUs$-EqKeIlNMPfZ%dC$mo&&PgoJyne
check all 5120 EQ&SLFfAvXHpHQV$KitdLxyXQcgBYjGnDsyA@JPfVQtItPmFd;oKETaXv+Huwd+kg?Gv%g-nxafiigHQwEkZCNDiPECW%*VjwyW%*uZHy&bpFAIRyB/Nv*?e
check all 5160 Li?nHGBwRo/mjlG@ppiJtudA*xMqLoqJ+zc-KvkVOyRjouRGWTa!rFhlrg*lKuvKZwGwPKe!M-Id!CyKmLoJ$TBtEd*MEyWd?ggkPyuYzgr@qHz*NWkW?WIL
check all 5200 pD?W%NSi?Vb!hzSh%o.P?JQIra@kXvkK.tcGmVM*@HJ@aEV!@ZnJsDuj;&rLIk+*nEeWAxQZKiZ-SByj..N&NCIWlx;PtAeP!ZkrpbhacYahthNO*&iVvAG*
check all 5240 EGnAetldnSdJtsWfjWwJ%wuOzTubGbbXNU$BIm.fju%ZsgYwdO+y@EVH/yZxGVXIBiKIWbh!qIDLr?-fh-hrFlnQEu@yjFf?kzVZTz$$v%puTY!I*c+S-ZtL
check all 5280 A$EN/qkCAKVKCFUfOaooBRvtUO$WI/%A!P.ln&te%J@Awei@F@cGtu+CxHv/m/jR%WMQtIGjGuKC/owAyqGEWUW&XddS-kmSCeK$&hwaeXRHMIc.ZErnkUp?
check all 5320 -DxKxd?bic;!vidu?IDl+Ktbp?UhrGRqNwLSuQS*luCX-*bucKGNDlHuunbjdX*pLBOswIMDpKoen?IIs;?Lmw-HrzxbDjAh&mXPri?r/$TTUx-hHCPnLx*W
check all 5360 fXi$EAROIz@Lo+Ulffn/OaoEFAbdAQveNdwCTlIRKQSk@.vNyFwQ*Hoc!+iMxS+nDG??yXhSyz!xGUY@*&dmQqSE!+%y;DMO$$FJoZjCIIEz-Nz+ETPW*u+M
check all 5400 uA*XUrTR&UrmeTgCMVh/Ka/Q+sBs;DpHyXhVsE%;ZtwDYWxXroN*QWtpc.?LgKQsW?%E/MQU/nP.FdE?PGvTGR+q?g/OAY*EC$gIYpy+S.zfHat./hjGsd?a
check all 5440 *BJSeW/glvg/h@;y.yLzvAaxUNLhO&TBtn-ibP@Np!.nlzF!STKXnYIrbhma/HCdxOHzjaJSPtBYzpGHiW!Ay$Ob%kKN/gVJHDj+ytD.HN!?F&FZenG?fiIj
check all 5480 kuWpfCWwXqAfcuVLTQqd@gkZVnvEvZF%LGNWGUyuTE*WK%r;OHKDQm?vpT?QM.%N-lQCEqjdYXJQYA+dTKMKkolk*@ibkDOJaa/OQaLoVTj$K&lfK+dFZwU+
check all 5520 kK*WBmYfGLKeEQTSBhqq;gUEZuNprn?RIMwIc$an.LYVq;bPNXsXMWlBKCWdI*ynY+kyGuO?vI/ckzyAcryLgpNs+J/uUozrUdz%lj-PedZFM%iz;l/%BjIl
check all 5560 MYFx+SQaG*;PSDZRwnPpm&WJrf+!Z&yD&fHEP-vVNcMYLVwV+gkvJRxoBO$ynE-N;kF/ZpggkY-MpZVgTRvDz-eTLp?aGIy$X?gLmtVMqbe*i$KkPmodgxZE
check all 5600 luxWlJHAQocVYtwFSKve&MjV*YU-PeZkHKn/Xv+SP@etDGDIdCpQpPK-*hkF&L?wEkRGOKfYzkpkeF&x;@WI;NZmTPASpOFpKVgsW*okS&&IjW;rx.?Ie.vp
check all 5640 dqePRUkcE?TdcNhQQBIQZktrc!ZOldS!Hkm$cR?UoGvwDWdkE+YEC/c/KPBLuyviDoM.OjJfOzixgYqlAehxOwi.@;Vh?-DwBJEkdJQ?ItLD.!YNxq%qnVJR
check all 5680 N;QDowDHPf&aXc@kOsuT!?kLWAqRr?tCsfRI?*u*;mBeG?P&z$Szggo;cySuJhZP+SqnyrJJgEI$zo
check input 0 qHD3n3l15t3l7t3l3t3l3W3S3W3-1S1a3M11w3M7R3Z7wr2!3d3C7i7nWmOzjB&BdK3+3q3u7M3u3M3u7M3u7M3u8P1A3u19M3u7M3u11M3u7M1P1v3u15M3u
check input 319 M3u7M3u7M3u1P1z3u7y3b3p7P3m3G3Os2N3i3C3p3x3S3M7p3n6iJ3L7k3q7X3Z7J3U7j3m7e3T7n7a3Y7i3w6NH3o3W3b3f3r7Q7f3-3M3Z3T3/8y/29%3/
check input 651 %3/3J3/3%3/3J3p3G3/3;7+9U1OW3s3k3C3Z3R27$3R3$3R7$3R3X3R11X3R3X3R7X3R7X3+3Hle5U3y7K7BU3o7P3n2BL7J3l3G7p3J3j7+3h3a3s7D3m3c
check input 969 e3h3B7W3L6je3k3F3u3%3-3@7%7x3$7&3U3p3!nZ1s3?3W3.3+23h3+11h3+3h3g3+3F3w3C3B7c1e2x3K3g7X3%27/3%4lc9q3c11/3S7o3S7/3S7/3b3?3b
check input 1306 ?3D3%9K1Hj3O11r3v3K15M3K21hG44s3G19X3p3I3.3Z3g3?3E2.Ew/3f3w43f3w39c3w39!1;BN3Y3k3V3l3W3j1q18e-102bk3&3M23x3M27Kt42W3t11i
check input 1919 M3Q3c11J3q3M3P7G;1B@3e3*72Dk21;3k27m3w3t3T3J3q3x3m3d3w3t3!1f1C?3N19U3N6jW51d3W15C3v3C3c3m3z3@3o1;*3/3c27b3c11M4k@29L3@23L
check input 2407 @7Q3*3-3O3R3/3M5G1uF3*3H35*3H8-!53+3!11C3k3$3m3E3a3s3U1Q1wP3J7c75t7E3t23E3t11j1c%Q3R3w3q3X3G3k1U324h.102kP3C3N79C3N43C3N
check input 3350 TF9I3F12U234h.102kz3N15C3N31l@50S3@27S3L3j3w3-U1v-15.3A3m41/S64k3P3M3t7c3-3t6.MNf15?3!3C3N51C3N28l@9$3@29o1vZ11m3e3N49l@
check input 4289 %3@19S3@6o1vZ11p3+3N27C3N35I1!XD3l3H3l3d7*1C3u7B3-2ns7i3s3v7n3H3&70kX3&19u3&15E3&15ENl1t11l3t11/3W3/11W3/7z3N3+3N3U3s3u3j
check input 4729 N3/1U1B@3l3I7t3Z7W7k7g3Q3W3y*W5X55p3X7j3F3&3*3b9v1B%15N3k3g33P1G3P11G3P3@3P7@3P11@3f7s3f3s3f3s3f3s9o1vf19c3P3N27h3N67O3c
check input 5196 S7j7C3c1r1CW3t35Y3@7n7h3L1MDj3c11b3c7d3c3d3t7p3t11p1$1S3t15p3t7&3Z3+p2b3p3m3q11IXlfwB!16U!18oa3d3G3L3v3M3u3M3v3E3k3d3L3N
check input 5525 @3D4V;r15*3r7-3r11M3r11-3r1T1f3r15-3r11-3r11-3r9T1f3r15*3r7-
check rider 0 /depK$t$!ARZ$n.cXAMBzVb.WCfzObgomzV@yc+MaAQ?*tql/rjTf%-Kflx.CQygvgQtgMgpYdgjIhRNTye.+E$nA%R.kWErCIMVIyaXmNMhxtKZ.Kq+aVFn
check rider 120 NPi;OBMxGNr/SYDVFu9hPoSThDPYcUAXcWQ!MyjEXtJWkgnp1FALa&n!Kcr/lZMKUPnUN@+ZU1SkijQxyR@X%*r+?N/DGAYD!yh/wBVWybBgO%cPw!QB&vzN
check rider 248 djhN.vxpS?kKEDOWrZMCZgk!PtMez@O.kLy%ITBPDFK-EVCdr.UEgBCUxZzoqtbr%r*V?vx&vpWOnISt-vIeWeP@*SgAp&Gut&FUl$WXqJgujT-fRlhfiQIb
check rider 368 AUeJpbhcm-s@fDthmTBZHmjBalaCKxkBTp;*DSmTkzM;!eXt;Yj123FbdDaBhayqPy-ql*%!PdWCG-R$!R/ybxrlxSC*@!WZurqa$rf%Pic%1WlQF&B.A$Xr
check rider 608 WFIYJn+d!KGVx!I-;IzNXJ1Mc@XC-@SUj;c&raLfByKiHeOCMgywKqepwgxcg!ZKrTVwz?nmVlr%xAMkBNuPodgcTHAzs/mvWX@Vd$XjxaMcHA*H/C;aHUYi
check rider 728 T*iOGO.mijUyK+EpimNXob?$PiT%JDNMrKGXZ-;Di1bugRFs.grEUkVW?N1zRZ@E%!IkW?AsN;&!fQ;?vFZQYIv/tpMAgU;-?RzMQ.sb1*BkKTNUswTiW$yb
check rider 848 DlzXVIrYXx!LfCZyu+mC$u&@-123hQni-kQepoy*vz@MOs*MVFO/f$T?V$kTMcFukvzNwawS;hQ?.@St?cdjLH*U;Ajbe1*KYbfgHDwkOAnXKxJI-ri%UoTm
check rider 1088 +UpFzgawDpgz!mfAlAr1WzZ@DbkUaoQm*MaxZCOSVSmlG*nqr1?IAZicowA&PaPXuFcNtAQwG1dwOhYTGJT+I+?M&ltxUALHw%VRFkEz-QTjFe?nxyDw!YP!
check rider 1208 wWD-R@jKQ+kzfrth*fr.1*YI?kev/;LAOla%OfovsYZPU-E@$hSd!$DP1tznryC$Yjyp+lEFMFgZ/1%R@hB?Z?uolwWKtQyrp1MFygyEv1G1acugaT.WdDoy
check rider 1328 %+hi$VIQgo*F.JQ1k/mpWvgt;K;pyplLsfl+XYpNoQx;VJImLs?vjrY@Wshj!jboGye%nTbsbNxgDqcGFytByrOZo!FuqjCbwWMcQ;kzGKu+WU&HlehA*Rdy
check rider 1448 zdnpuwQloycNCpryMgmiBNfGSm?BDuPiEmAMBYpjkVuIJ&UPTkHOu/rmYEDtrtDby+uVGqMSObGqisAwvtwqlDZzlRK;IdKy&1-%ISId&EJ+.yDqdCAsRZhT
check rider 1568 K+dKoOKP%q%N/r/!o/u*Rq/hxqTe1pEAKj/*H1U@Ylm/C-j$KC%@L$BJoN.pw-$N&%Qx*xXL./kmnRzuaAa.oTybYEqA?@*?Zkc123Cg!tdCfhQbIM?I@gNI
check rider 1808 $VFmtVgw?;%Y+gtX;-yCgEjS!QmS1Nt*S+*&?$HzNFCZ;R1htMO?rQdNRsmhqcr?u-&TFVKsGSfNtg@.!U&jMXbNRbN@HZyf/gFUb;PqUSZV1Xu&nlyJu-b;
check rider 1928 Je!GeLrPZMJXdxqeEnz?xNkmiMTwISNhiHCFHsnCO$pi?jSZ*!ob*v!fAR*noDZxkHW;IBKXucOdHWRorsiWOr1a.-k1/FZh-VFs!Rn/-zlKaJM?*T@XyDse
check rider 2048 /?.w/UyGC@XcnkxyD?RlrT1kiQMREt;qaKPuyvlIm!ot&o@quSTYfz/GHu;OwIMkGfhvaezlDs1+BD?wh?lif+iPsjwUCxUj+x&-shj;VOj$EAf+d+OoPv;S
check rider 2168 !kdLR$OBOKz/AwzqscOc&qpAw%!1&$ZgMjwHq.z*bOyb1thtACgFD!DUIv&EWThag%Fu?FaUaZWXyCDFT*OQeY@;ZyLfxm$KdvwQAHkiNwdAbSFDaD$VY@Gb
check rider 2288 R!hUJ-sEkES1tPo&fFK@b-KV/1gMNoa!NL%ECsYACQu&wmBOQRqlmcHDhO&cj-!CAo+$N;-eBd&vZ.UTKdufAEhigXYf-Kbdy/kdIXF1sFfi1EJMIukjH;pz
check rider 2408 GQ@adFMbjMsyJm&;%j*UmeZWTwFqFZEClsJeFt!bR&neLuXHfD!@!UMq@wJ+wdR*MsJqabiuKSpEgKJK1a?GnavKpUeRsvL;1-%mvADuPS/VOjP1jTmhF-Vp
check rider 2528 xQR?xnz+M/Tsg1ek?vD/nTuLTKP1cMnukQus?/zVkqWkJZCAxqZjG&QLzTw@WoVQ$oVyCPQY;tuws$vJq$*gqMJuaJ/ijzRCY.&sRqAnmZ%!k*tKvAD&uWk?
check rider 2648 csmt+d*uygqEbq@Cjx!pHvia*$e/yMKdB?%PMe$?suDiaVnceXw+AT.?KUXjLB/HKckjOyra$NudbyckL$leypYwPkqvdZ%gFgEgA./P&a?rfrWV1-IvWNJA
check rider 2768 .RAiWfBVtAw429?jmZQ*mHwMQ!kjAdl+i$XdWkjOCMi+D@UGp?prVEXGiq/oyNPFYUTf/s%KfuTsoeFKz&ym;sV$?jQglDXwPGtFYPsfMkcknDM.u%bLJARG
check rider 3314 +RNq-PZ.;lnEs$TKt?$rPBdQA*1pxodzsexHT1Sz?*Wr$qRW?v!JG?XC-KSq!voRWj$U-URS+&Dnw*gEsEn.uxVj1sJo$rt;DhWZrh1Hu+ZxHjW&Gh?umMvb
check rider 3434 aAGPrkpz;jXs/BifAlivNAb*u.&KF*O1cB/SGkUub1jSnD!KrdGc;xrC$PoC1Tj1?Y/d@vc1I%bRia89J-+XuPETYbm;!DJA1CM/mM;HmxGxlHF!zODi/agv
check rider 3641 ?McWci*%QYTbd1+t@Pc*PwprK/prFNj/cHNVG%pTYz?sHKqH$Ka?i!NWT1nNFUhZ.DGiE@T.*zPL-fxb/XORw1GF-1ukIOFutxhmnx$tmo%Z;yg@rXrUrZ*M
check rider 3761 xRDeMDCzPMJ.PRIoQ+lhqbvm/1HdL/EUnox&H%YH*M@&/vkYgm&ezI/+UC/fcP@HwmbVyvqNU?DcPEA1Up.TBToLW;lpNfEokGdTDPCe1duyh+a!ln*uGCkb
check rider 3881 BTeDOGriF&ZcOPZn%?X1hCWxb!KEYxJ?EMogZ*Cv/oxg@QIClbhHgivPlLZPwLIv.rGroG1STMwi*RkuQzwkCPW$p&X1*JloTcLslkb2ryHLmVRKvpW+ESfi
check rider 4002 szvWeEQKk-GOM+fVTbHxDLk.cw/ROQsrWjocIgB;XBA@bQtYftRQML*z+l?GX-eaZyt!hrZmYIUiT!hsXKJtx.iAR@lExrHuGMLvm-FdoYicjfmLCxFgzH@p
check rider 4122 A.Ha@OTDYrYjXtTZNcX/Y$AkCJYU$;Cf?pUlQvQD&RkNp!W.qfvFSJB?Jsg!D$yjZXWfcz*/SjiJ%OHyn+UV@loDZdD@*&rBSAc@sVbneLZ-qptYUKIdLxIS
check rider 4242 UbOp&hlJzgdN$C1-ZgV.Ub@%zD;EsfYhq;oN*m.ZFXiAjaiOMHGHeSg;DYAGVgnzLYDG$dXz%M!O!O$wv;Vse@bFDLJt+NoHoy1/m1hOJtP$?rbLRTz%t$nv
check rider 4362 *HvV/Z!nZpWGLZjmG.zRSm?PVLgSka@Hu-ktohnJRDdtjz1j!exNaEC-XZse%MZ1UQLReLB.?ac;fw-ZeCm123?OrnE/+WXDgM;EJRYm$WUQkSkrl*GRFab;
check rider 4602 ZgvG2NoHDvo!XnAuMKmEXh-cN+VmJqiEQC/dDwxPeTZe/*LRnMZc?PKambnHDS1BqyH/GYVHS;mrO/@D-RCSM!ZaPy?tXL$Q%Lvr%b$o?eJ/dQ+McC!kzC1?
check rider 4723 nSsmke-G?UGDRZhKUAyah&jerMSCBFzoD$/Oe!hA!lZ-cbpWD!uflVDxVCz!.BeFU+vlzZzdBF&mQ@&p/NkDvwrjO1ZONBbJqE%J!SN&ZQA-kZTSHvREWV/p
check rider 4843 LZB?!WytLz1eNv.&U?XP1eGk@1!-oi@Z+PmevkwKr$wl.D*!qIhOGVrg@KqV$MbrmU*uiSIzEb1EVNbYmtnk-&.v@I$+n1RPIOLOMtDmUO?UW.?1.ni.$@Bd
check rider 4963 IEeMmTPVODqlbJ/.ZAI?JQkcqa$kuNDzh*xKI;qGVQKxp%Y1zkg!-N$1Gtn$QswT;OtB?YWPUexgykR*XiCU+UZIiOygYoQufgPbKlwFeoA!vF-plVl@Wey!
check rider 5083 %+xOLCJA%1Rf&/rO@+@zHdrSmAHyDU-fYjhFnh$ab;a?E&a?Yg.J1Yfs-GxtPmYeDMOrWPAR/UnjGPZi@zICRBdBqap-EkItXS*Uo;Oscix@.Ii*b/qSAeJg
check rider 5203 BFcLTxLpZ@p*jM!I!rLta%*sgUgmcVj?B;gdJIW*/*IXlFu$xNtCr+k/OPGWxNADCP/QF*NdlAbG@fa?m*laoOZ!.asL;1@YPxRfz.j+Iz/&jlqg1.KrQj&T
check rider 5323 AcNypopjWJx&$bkX@pu$c;kPFCLCaQe;tw&I*HY!RF&bcNRVw+R?P@FcTf.?HEHLZ*tYkG1n@.I&*-aq@Qgot1ztiXmZH1!*A&xq!D43JLv-wWcA?ni?mUEb
check rider 5484 E%WkN.+?T-RtBVysJxixSfvdBrbU%kH$!HEIKsaOlAm.oS.RCS$/wdGm.LMUpvmVI/1r!-QimZxR%tA1k;Qhi*WjkOF@RMSoBNB.bYjCKxB!tmAyUfK%gQ-g
check rider 5604 MmuV/!eITy&rZ1S-BgUS@+KzKLzIrOZw1shbjctVE+wQWwJxd%hv.BT&I%?!CLB?H1OwOpdsNlRrwQzUXSy;rHV1w-t?na$Gr!pVAn
check timing 0 bDV!VqWzhI1fxa55j@C.Xxsnd/pHG55e9*YeuGOGSu+u+H54Vy-sDY$xhA;Qw55!ZOzPJmTQvQS&55YcAq1CqnPDuMK55tx18YT;%!aEYfo;T$XM-zUoXxY!
check timing 461 +VsjP$L&lvCapk-RfU+Q+QsUJfREAMdNbr%N-m@PH*wxdSwDEalvC+SYVWYKH-abMyR+xOMbh8f65LnZfED&wjhRaDeV1hxksrCYTjL*+gBxJl/qRZGXo1ux
check timing 651 V*uREwWx%owKigA*ygeGO&KZ&FvoIbhFoX*WK$.DMcmCW$gFZHc!A7I160Q19K*Cyzdh.VBGmRI$v%;1pm$JNCbTvoCa$ki/qySm?;NrsEBQWP-jipe1$d@X
check timing 951 *%yYSTaQA?1EXmHhxHU&pzaw?BCpXmOytzR%k8K65OdjFsGPRFRLkQsPJpEsb!pY-!u.J!S$SY-q?1EFcqmLj-Q1+rHaUlNgy1kVeG-pyUQN@m+bX/YxXK.@
check timing 1141 V*w%L@cM?c$Vg/KDv7?57FSbEBjteTiFAgoTY/R&ItPE;BvMYIVAcqjc?lxtEGvjqnMY-nSAHyzgEKwQ-vclvqkz;STVgUjnaUc$mDh?@&@JC&E-D/Dq-7Y66T
check timing 1394 lMlm-qd;A1pFxRbMiVXakDZAB/MH/b.!lWv@Xr&kRk+htupFDCJGFN-B?IvJHGPGNXWd$I%HqtrN1P@mOqKsMpIzqi-yjpo7.169F20qTKJq.EQFPk-/aca&
check timing 1704 knhrSKE*@AsCwiVmUXseR/aVib+Rq-dO;?H&k%iDqeagbFJA&RbOWPguQV1WPFvG-yYwbQj$kmjkuY8J64Kqu%RFWCy&VD$rGHxzSeh-@whg/lZOCgmlNAF?
check timing 1893 LPVDvqs/LBMbcWanA-i$zldX&eqd?Lhsy!Acnp@ueP%T!$EKvEhtu?r-Pc7Kaq@v81FGPaNwT-kNq+rI/L!UlSB;B%KoDsoLYHqbyZIPMGo@eZR@cNXLGTqm
check timing 2098 !UJgmRJfjiNQxtdXykn/IdUFp&xueI+Nij.UHEX!Af7G35oYQB%SD+ZKT;sA&vwykCRN.ZiIVPwV@AbtR+KP?WgjblAqN@H.jxmM.WZvW1nqEL-&s&HQxqrY
check timing 2257 bmIOdLpvIvw&WvYfYjqKw8!57QYTRwMUbdD?jQyIEiqCrpI!Ma!ft$+tdzH1bMXxjPfunJ.TRLa1&P%m!AZJhi+-GSzPVkxCYj;zYSEP+&m.kBctV+LWQDxl
check timing 2439 C7G57.So/UzFnst*gV1$r;u+NXeFoqd%xTZrWVSFIQ&kg?cq%LYMfAVdsF1yBsgxue%F-h.q&wd!+BIV;C%n-S;pAzGgwOR;PRzFv7u169m325Jedm*QthvE
check timing 3114 oWyg+BEg!y/srWrfLIE*p+uFSInohFh!X/or*eA@lLmn;qTLcY1z!baXWej*KNIjEOMq;GXmjopCofPfVbqwSJ8E168-WvsD/oOrG+PKJCjaTBnaVaW+CzWI
check timing 3406 DgplZFMT?i-DQM!S/!Hw*iqSYUH?@XH.cOeqb!ougSn+kaQrnYzkDH$@ChOhixLdBQ&fZwqyTICm.MJ&xDQgtJ1QpvIKh@bNDcoGlNhFfG89$WzdW!oX*m&G
check timing 3613 &1YovcqNjPpDcYQLW*w+iaUL1POwTgfdIhgso!j;G!N+pXCoURmLWX&vR/xQeusKG$-WjcIunHmnri$ABa%Xxn-z?uok1BgAeTh.fa!Wj56mRkYFKxjcOM*G
check timing 3787 Fp*BhKJ!uoan?Aen1pT.SObTgO&%IadOhCEM/fuQKuFfFGqhQNyGbnLFPozCHXslUenhwVxvld?f*f-BIn%7*66$WGkQUbNIE?iUD!lVWyOBlr%pk%C!lahv
check timing 3977 tHY+AY/rNLmdoWg@kwinb1xaAOzVqL$dyhEFSXZjt@jFLJ.qomXsEx?$%lhdaj&7g113ZjeLxhy?.GwE/&RAlRs.UAV1D%yJOYX@MKw*B%/Zo/MRhWnc70U!
check timing 4281 Pr!bDinw%sMsHyFKZuq@DhI.URLTmDtJuimTYzHNAJCi-p117Q20@HGn@r!MW.sQEQdul$Qfbln%X@J%*nuh.zRlPDgGrQxr+KE@Ol;M+EJTncPRg*NbSAa/
check timing 4533 %gHL.?fkeFOd&A-R/snPza1RVFn8X65K%mI*PcYqye-Qj/;gsBjFsjXqH-Z*fAmT-ypQ-VAnGnZTai;EhL@;yWhKQxCqrdWY/R!K@WnstJbZTtU?GNmNVsA&
check timing 4723 hcSgx?&7S57xXufR$fw1A-r*lAGoMSpOf!;XgrbSPmW1bQMSFApe?rMv+cjomjPQR+HtAxKT.%tvek;Rs.Bh%vR@ChfpjAPRH&myUdjgjov7s57DFoLSMoze
check timing 4965 os$q.bw!c+Osevot-1Xk+UkMbYB*dAVLR.SBWiA.cdQeq@I@qMLysd1XJPeF.g?&/axoKp!iZVINfGR*L+!YDvF7$160kKZ?CWdrHJ?Rq55eD1eMC;NfrIMC
check timing 5357 u;g$/LVFTrJn55D43xCsMiVlvRuw%S54pKRI+.U;-pMl@55CArAu@w?LW/AD56CiCB.fB1ABN.
check grabber 0 A144g1DPqwI!GObwDb?mjMbm;yU*kQPaK%EHmKU*LPXPdjrtjBkj?Kb/Gq$%bWqHEgsAu*CgAueaV&EwKF2gk1ICKnDdWx&ErpcNxCzwJrnJaYgmrCq?KlEY
check grabber 262 VAUXpic.RjYE+sDCAiIVdP$*LYa%&FcS&Ria+GEIoEY-KuJlMvBP!bmYCXdlj?Vr%lfvY.WGPFlnY+uk/@Ayr%AB.CnvZ!Opvlyerp-xGa@+1*;wWBXrf.Zr
check grabber 382 svPGrC?Vf!FeoJ$ygAcYI%pXl/bd-bYGmskeTQ7l3$7+3%7S3N7Z3k7l3U7e3h7g3?7n7T3A7D3p6J!Ap;+ro$ScFHw!MFJfhqjhEH&yWnBNeEvQcgZOvFeq
check grabber 585 Ryl@VAJ+mD;Zl?nbFqyjZ&Y*wjKOQBS;rE*nbWpRup/BpTI?!X*y?LMZRiPEALTcg!PmoukpsTXiTaCVfNz*-T/W?eN%-&RF/fVyUwBm/x&tI.P+yqYCRpRz
check grabber 705 hIJ/PUo?1*lFpkO*Ks.tS%HiX1$BHF/;yTrSFptrj+Ov!pxIqZ@$+Cc1jMzU%kaVUxaPVSUNEkdNPz.k-BtPBj$K+HM&xIP%k!UT*-i/$.cqacU.gbaCcuQy
check grabber 825 e@d;yW%+LFWFvx&bwhljGwT+$wE1j&oZANSKkQz%wSgBYOW%j3i7/3j3o7Q3$3V7Q3U3f7+3K3I3$7q3H3u7+3X3T7x3M6av/bUXSDN/EBTjtF@?PfNSN?up
check grabber 1022 mraKNPO1$BbDSxg-WqEPXjKSVJrgZYNAwM/hs@&T+syTBFArY*Ji$l1/L.TM?-oNTKYbJFk@KsuSUW.UoX!T%d+f$K/WJFiMdKi%hoGMuR*gyFGI.h-y$Atr
check grabber 1142 G+FXEazD/!iAMx&sMt1GkGftMHEcqI*VnF.pVkNcqBKbmAuf;VGbxiBzuNhCN$XLDX*$.zfeVMPWe/RJjCfiLA!*g.qUoCEITASfzJhOoTJkHBfqxpn+LsIx
check grabber 1262 ?$I*qQwGo!y;xGshbpvjORrBkZgasjl!WjrPCvIx&lhZCr.*fhVHbFc-.SpSoZDblOQcG!KcJLVj;tfuITfZPiDv/HM/$H@ML-KJNtJ$g%RVP;C@!OV%-aMX
check grabber 1382 V.sRjg$QuIVTuVHh/k&TeteOYJOYs1CRAGUuj%O$tMYQtwqbRBS&yf$yvLgjDs-%BHDSWKcdJN1SyfIK/mHnjo&k?go$A&*eCHibImaVfKdz;jVXKiW*YDze
check grabber 1502 jGQ1t1-olHLm&eNIU1Zk@muMNyrNySqzx1ExjU-?wFIX;y&?ora?VC%r1NW%+-X!1GDFY.NYPFobzq$Jq%FyrwZzjnBALEnSOEWkeMfem!/OPIm.K*qjRfzU
check grabber 1622 shmjhW1kLCRu;m$X?-AXD$.m+fENBkuzk!Bt1BKfKhbdTg122eDwurPrzoSASs-p-%wnNVSqRs@UTvFca.YI-$zLCPeTPyO/s$@;PW!TOYN;VeRE$yFOvnps
check grabber 1861 uTcvMO;bFQICcHdvf?cAtce!M+kQ@a*r*QdlWrgTdA/QGoJxI?yw/CzxGQDpT@UV-xeJfMC%URlJXbTwudamK%$1e1?et%JLNBlEWITJt*m1FYMSJk$gCywn
check grabber 1981 gN.JwOnH%./LXc;N$u1lARuWBflR-sWPidMJq1o.1TjbvKyuFBt%SNzrQ%p+@nky/r$?+P+EPBJzSH@Pi;FUe?ZbOqTpBi*w/hbGsvBzAQ1$sjaF1J-AUXOE
check grabber 2101 NaziVdUGIPEVm@Vw/+eujxZTsH*JmfF.w*!e-MuYimERKpHfg&o@yA&WB&.clVAIFUavbYtIX/jmaGmwU@AM?OT!YFVwsMBT.itkS;z?!MN-jDbByIQNZ@;H
check grabber 2221 ZtHruypRpd-OvGxqs@&qZUF.rJSkXkPXq*tpYt+J;NHoxTx&gHhTL+imNr!mcdIO-j.?1;QhbKjG@xk!%aXU+MBE.gFrpixmdyMbtKZM-jkWqKBgKOQV.YkT
check grabber 2341 YIJ*Wqei1PlGiH$mWRZl-J1kXtxVQPz.unJvZ+1fVyM%A;MizbtD/iZlijmYkqLfjVFsp$j@FlohrxKjCH@YPQoy1ONZxv;u*tpLVjhrfz?Z!UVIMpiyMtlU
check grabber 2461 Bopo$@pNFnqkPG;oeGVf!cK+%hmVgjXDGklcXOH@jSR?1SuGUosz$mZAsTezRCUNc-c-imyqNIosAGrIHykGqwFYaW;O*kKTNHiBHvagogT1kfyiv/v;R-ni
check grabber 2581 LiUcIfSnD?A$FgCF.NqkTSAQXKBpcZxzvJCHbfk?juz1kxHNyMfBlhkXWui1InBCIn%wgMixik&OXA*WLCOrcgl1FH$HReLifN1;LbMtwy@+;f@dxQ+v.BCO
check grabber 2701 KbdkpVq+rmayleRwKrAmGNlwpDdklqOIY@FRmPw;p.VjR%vXMBNt.TgLb/?fX@Vng;Eu.eHWw@k/ZX$428dAzWVzYzA+jB-Sr;IfTVXTIxjEN+exyhRMcA;P
check grabber 3246 Guy-%GZB;i;yTQAm+Rh;+*KBIC%fU*u1Zlx.QXTHcvIOksewvQRzX%fj!v@$EmR@rdMlkRepKB;bivscLFKma.cZlEIx/LHyo?K1z-n*lK;LR@.Hb-wea&ef
check grabber 3366 si;-eu!pr&J&J133$89N114-MGv?Ce1AKQwpRhz@fXqzRnvQXLNSYP1B+XeNOk%trSYObXA-c1JRBnWups;lzlibfk@QowBPnPLGUI1TkQMIkuF-q$*LcD&D
check grabber 3814 hSZ!vAuzlJ*tmLvhdPawhxcMikV&x1-ltTFMzs.v.-aqgV;FToi;g%Nb%m1qpwRFu1I/%/tXRQv-W+-cTasUHji.CrIJWVWUr.SBQPf&ocInNhvoA.rRNfCS
check grabber 3934 jyqHv1ZTH-RuRUCRxIUDn1V!pbyrVaGUNUtyliu$CrqjE?h@y./h&wRlB@xiubUNsOSe@MQFcwNWwFmeksNqRXTmVPtm+Ylcrx%&fbWnJd/tBQdBeZbG@gUd
check grabber 4054 Dw.+XgdjNE;%rNZpeGeM@Gn?Zwt/JbEr-b@oU&d/MqLujUyprdRtTaB&cuapW!GUrFwEG!Nk+X*m%@p%*fTHeWUpNum&GSh%JHTgso.tQb1h+th1?KQGIWjy
check grabber 4174 UDErWngS!.*;AqCOjFM;F$!EaKYQdIfazgXAcvrhZqnLiugKZjsaxK/*qeTiI;jRB.wfLqw?O.GW+cGNv;DOYCGiXB$u.1V-WSLG%Dp?I.On1-AQceYfsATy
check grabber 4294 cjRjgZmBPJQRe?H+aFer&lDacBxfyl1FiOuRYFvcLyKysBvTWtgO+@g+e%$XRMSik%k%wVsEJaW?zU?qhptTMY-L*nHsT-SRMSKBf$DPGpxgXVy1nP$J!Szg
check grabber 4414 i$QBAhiXFmnQjdWMACPCB.C&*kw@hHp$3A7v3W3X7H3c3U7q3Q3/70cfhQIDs-KEdMjnNYTrerZpMoHvAHcbyZteYWNZfGVGTPy@mP/bmrF-@ys/H+*pQ*xN
check grabber 4634 We-IaCETvX.&MeYU.nCYDjS/boObgclSR@QSq-!tgFyn;tpRxsAHC*fJC?qES?&lza;Cm!/Uef$JFTl+sJwKtMo/pcDm*rcrkOhl%oxjdpY-czMlPKwCwAOu
check grabber 4754 mHjQxuahvzmTVJ&m.JB1qH$Wj.h-*F$/m+NRHSJKiLY1&Kh+KCRsFWqtzWnC/1gFfh@dBwPoxbhXiCg1hY.aLkpBFY!REKjmjXeqU-NwAnMd/b1oBE%*;JO$
check grabber 4874 @/.?;Aphnu!oiEuJM$WkyJ-z%u&PEC.CgKIWD?oyQIR;SIU-iJort+eQzQz1Y/RkFGIh!vEK1Bq!b$TNIi%N-qi1suByT@PxWGbSM%TgeVifbFhQLdtcFjDL
check grabber 4994 v!HeFkei$vOmj%l.VzDgE-PX&;XFeT?;mHzD*f!DQAn@uLoUd*/kivXzN*u1Q@q*ok?W-lDzw&g?u1cANvF!Xzu2I-PcT/BJ!LP&TAvwIMmsn1JgcynxANdK
check grabber 5115 FN$-mK.wjtwspvdXh/IPpmPeM?pPt.liTK%a%r;rgXOYve+sGpmgAzCoxbg.FtmBe1ACKLdczkiNGo/U/kUlhVEP&sYoUKAqvmj-CdzVb1acIPfpTcCDj!J;
check grabber 5235 LJW*a?!TNB$hxd+*Bf-hoE-Azu$-CgeCtpURmPEMfG-aiYluEUsa-1dxGV1zotC?YRG!x%xnmTJ!;Q@+ti&QblWd-M?zwjQ/wFsBDpz?YB!XI/eAiL$VbDz%
check grabber 5355 U%orAnjGkC@Ev-hCb&eNA%wPpmcUi?TcmTXPkq%I?TsylAg+FLJftsO.!s+igkN%bqD-@+!xuM+$?16A
check race 0 BE67N67/76u67D67F67/453u453c153@15n169+619K160z136K23C169+1098@169;160s1+115-117S614X160y67E67K67u110x67L67G33J
check mover:0 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:0 4740 GH59K238GH59C238GH59K238GH59C
check mover:1 0 FK208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C208GH59K208GH59C
check mover:1 4260 GH59K208GH59C208GH59K208GH59C208GH59K208GH59C
check mover:2 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:2 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH
check mover:3 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:3 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH
check mover:4 0 FK358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K358GH89C358GH89K
check mover:5 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:5 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH
check mover:6 0 FK178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C
check mover:6 3780 GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH59K178GH59C178GH
check mover:7 0 F5474K142GH
check trigger:0 0 c5449Xc11XUzWAqFT*cDl
check prop:0 0 PC;r&e/crLI134/Ycfs1jCDCTg+wfPZmG/kqIsn/UMXHProDqmJLI+mCftFqWpIdOj&Ao;/EJTbYblWk.e$hBj!lKO.*pDULgOIM$SZkA?zgIfObfaN@mZiW
check prop:0 251 ecaWYf-fjklpZmHawIRjui%VfLGNodFqs*XoOBTreOGmY&.WAVGidbmzBbAn+uBvV;cjmGFRAw/TVuek*dp+;SNI/dZ+GAZf-pvSXZTtQFQRAXmTrWFdScot
check prop:0 371 /tVuUZJQIXATfBSagtbfwXa$*d+&@eMv$g?D&ZDP%j;KBAjiu@aVR$UpG&+$cnzUcLG.EfOJdF;N*r@Ovhb%T!gIKi&1/%jOzSHQ@O1tcONYbTq+;rjr%DeU
check prop:0 491 XAdL-fTVEDir!x;ADjbzflq?$wd+FgZSZzQ*wfa/Hj&P;TMUWHl-knwt/mpQ$Tv?SIfSnIknxpolpRFgxHERSYF%OBstxuQUvPWzbmnYUeT;fV+E.UNnLiQe
check prop:0 611 RISCGB?WPz+bAXtrMJS%XN-tTvMIQmLe!rpAFnQc-y;hJIFOy!xsJ1Wg.EO!a1Wi@Gvf%tHkZdezaKYIG*VL-cgOhpjazEYKAdso-/KtEU!Qbz.MSgIVW;.$
check prop:0 731 r!Cle&;&q-?akDjoXFIE1jfKQxbheUFajqSOoIxIpPtwEOSi+tPHjVSoM1/rAiHQWNfnR%ZEKTfP@HxwioR.H&XiKfoCGzrOue.JvL!ybw%nr?XJ+pmevD*d
check prop:0 851 nJS!t%?$BPuXpGXOdNYO?Ze/$vsXvCNzvO;SIWmjy$K/$cRt/QosEqsJ-inKjvVlkeYdCmjNgQu+d/?!Kl;Ip*zqCbaFMejrS-swHtIc%@$rQCDsQbe+D*z$
check prop:0 971 WMpNp!esFv/kBAnGs/o;eCaPo1D.j%xHJ/YPeTO.uLEH!KQ&svwYdbY/Cu&Vf%TDGU$a-&jVz1xsVF@/ryJHtnl%Sl;avuldjP&aZS1MI-vcahQOnaZeT1.q
check prop:0 1091 jtvxdifu$BexeTG+rRDIc.tKLc$1L.Y/LRmL-siUIDU$P!iCfapgVaC!aS-cJx+rLrOTPNeE$LEMGKjfdP*@ylwDGxZSwIYE-nEWyaQTs+MgfYDrY@&s-d;O
check prop:0 1211 tFxOprq-IWbzk.TFILQ.DFqDx+puP*QzM?hbtP&./@c%mjk1hJbeXav@YECfQ1/bqj&ZlMsOluGyKEiwP!IJPbOLjl@kKeKejK1-./TZB@d@td-ndmVtjrQ$
check prop:0 1331 U%cZxG&WIlVs%1ClMous!OoJI&wBYrpRZNG%nxOAuDiI!Yn!osB?wyiCr1HNcUfd1Vovz?Txz@HQW&+*trfNc%zPIQ@t+N$sA!NXCICvRpqRkuOZc*q/gzm%
check prop:0 1451 XE%X+BalZt$CAOP1Z&ilorOp?jrEG*-teEfsMhR&dRVyW*$PvqZEO*SVmnwXgZuvFgHGebhb?1v$gF!-JPN*-Xjx@/IREJgPn*wAP*?pXca+xHZL.v%JOAPC
check prop:0 1571 MYSsP&xCT$OiB-Ser+l?K1FjYEYIz?vycxHZWx-B&bjmv1;j!oqYOgxiRDnqI$OE&I?$V;IxAQTR$qBS%u-BCrIXLqG&/xgH@a%BvQIrXI&TDTn;RvnPkXtb
check prop:0 1691 FdMWfOlJAVxIbm*ZNhMO$y@hz-.LjI+*v;qH!%.m-Xr/RKwlZ.KspQ.rjvtBFNGrfI;@z*fSYjR$!hM-smzKBbFHjVkMB./TfR;@TCiTz*!qp$J+ldAheK;A
check prop:0 1811 e1MnI;lyV-OS@lzMNWVbmICv@wQF-HrV%$hCo&I&A&vmPYykRmUdfjM1S$pQTSfaRwnr/hKeN/UVFXTFgmHrPKVb-cowIVRCoJ%*Ln/G+hJko&vg&vuUepUe
check prop:0 1931 /;-pHbdLeYFfkbMuVhkuNZ.nlmXNTk!YGKlT*MnbMphxEbwc1ADlbS$t&VTAGnPnMzU%ziTpohWNJL&@yNCmzLebN%DpuHV?jd?Khi/EQI*wbd/g?qdAvVgc
check prop:0 2051 OTOTGgQVfl$VPpwQPNawFuZWqEYXxDNRWten.PEA@Blp-IYknziwOzoCgEAvBMjBti;wZ.wFJkESLkrKA;vP;xPaGWql?iBmSg.X/%hRYJXtUHbyseCpq-&d
check prop:0 2171 &*xICKuMSaTSpd;WX+.UAXP?qsX-?iDZ;PbHcVYv%CfRHXNKYcwRLKaOnR&H;kigSILHgzchwWRvCsQkSdvcnZ.M-AqlZPy+&az$snGeKtGPck*@yrKniYeB
check prop:0 2291 +1y*inpyPAMNAQhvmUZDnbJo$%zrd.fLtuYgbgH&E@%!MhsXHcwuPWOLr-jx%Th!PCdmzMUlxAPrkPKn@cwi@?bovybeX-e?XJiVBGB/OBcBK+QfDCY1gJIQ
check prop:0 2411 YuzF%*%ALMreU$&.vtUc1KiunpmhqROMSQ$/vQKhTlMUMlxSCKfA%dOyNSA!+vzS+sQnG.gy*WfqVazh*1.Eu/JvsVneGbUnAaU/XDpwI/YWeZ%YFCUltwbM
check prop:0 2531 -otS&Nybmq;jfRrfEK&Be+ZslZE1GOMZPMA$l$*AFkxDMano&nWta.M$.1JwDNjF%Kb@ECwDfVBAw/-Y+pjdt;v-lqAgeAEwgQf?hG@amLYKv&q+tGZSobG!
check prop:0 2651 GWojIRsG?nsP@mOvF/aY;oF+PdcmILOevC.eLY*nAW1p-Yz$ocIFNU%F!-$sqtsSZAO+zwlg@omE/@?p*Hb+Hak/binI@c!ALjHVlcRWnNK?dRsIDyPULFZj
check prop:0 2771 ;ORTz%!FMDFOKMvZ+@uv;FglpORf.fjt1cTF.y-ykl.gPSu@f./ZH1hrxZmnlNisYfghfZNia/BUNPLIRX!Jl@FawCcp$%xJKj@qEkuieM1fwOH+dXTIpklq
check prop:0 2891 RQS%jRGJO.WvJTo/CdHgfAqVClw%j$espyID!Bj$g%iykNMFOcxrOPTaUmv*$X;VcJTU-ygPD/D/1FGTgRTsbS!X?V@Xv!lqKFHGlf$-c?nA?l-DsnTi/!cv
check prop:0 3011 Up?ABU+CIyBtN/ybvoyr?kfy;GoK%hbpRUF!*+a1RgAczRBShp?%v-IUTIb1ldOdX+dhk&Ha-p-?hG*$XlGWvNimOr1NJyk.Xfz1SlMJk@MyGLKgANY+mTou
check prop:0 3131 zf&e%ueXI?SHDTQaPF*of&gP-qhMHkHrbKQKC-$K.FpKA?viEIi$PuQ$.gDYmYRrmYSZOfPHPtzb!/*V;HZ-FpjKfdUaPazut/jztJS;.JYAQ+gF-HfwIm&J
check prop:0 3251 QDrxSVKJmA*Jf$C/&IYXkLxZp+.MVPfpJ&.QAyZnr.@prKeY/lgDK%B?emHIuCbadOgcwR*$mQt1TOlMRW+-&dfNeiHsyHKepkuJiKByJV@RNDj*vHbI+pSl
check prop:0 3371 bI.?-FAEznuhvlhwz+zBNqao;Dc?hXgfQj$*HRmt*HEgSrLvquS@T&;YVcGJBDsPTU.RvqAUMQtDv+-%lNmHhAXwM*p;cHSL$FWh!eCUofRdzY$eY/.JRPIr
check prop:0 3491 JfSeuBwTH@wLdX$+CxTMLs!cXGD&l*EInxYmpRm;-tcdqmrXZgo@b.pfj&%1WCxJaCokKN/NV&SANvB@gpZd!VMfR$&-CV%XnZBbI-&SfcilP.OdtgWxm$Wm
check prop:0 3611 D%XhO;EzWLZiCY.MUoV@*Sb-McI!nH?RiyZXnCBiuQuGJ/K!LGe!xnrj;!KSDFdH+n@hRwIrQ;?CA/hP$+L%d$ACHloP!pt*wcsep.EkxXZb+irXc%prGeMe
check prop:0 3731 MT+qF-cwXq-YmRrFQivsm%1GKLqN.pqNwBW/.Glp*MYeNlYgdxIMO/lI&KY$M&cbfNvMzGro1xJ&g?HSl@fxSg?MagpBjTZg.jyi-!peAzqPcrIVeXJhTduC
check prop:0 3851 ZMoI;hEhGMYBSDKm/;!U&*IwpYIysT&e&wnAWytuOevISE.HGPsO!cWIlES/EhcZsGoEbATSBmZjUKS!bFlZseW&y&PUo1&/Y.HeaFVt-*fGjASel+Zz@sgd
check prop:0 3971 fOik-lj1/GrUorkGzBhTgNLa$SBUFV!.@+q*&HOJzYxgpzDRF?U1V-%SwfBv?CoRzVqGLQx$ZA+dIHkRxSjsPHweEs@c$SXhDy/qa-W@+;SgQpX1M./jtax*
check prop:0 4091 lmySPIFqSH*XkzOiYo;N@rPM.eGHbsAiUsiodBuXvruD;kQbQOBD@XEwhWtvwx.C@sxgDym;YAkmqL&uRw*KrTMoprx+ur&BZOW&sD*PaHKXAUuPa/VSFuxJ
check prop:0 4211 AeBFdLRlfs.W%/;if$e*BKFICoRqBA;U.gIvsnuDMjQN1Jea/mKPiLxveDr.l$jgNezh+Nu@UuQKrKyoLAQ;MC@L;dh@MAxN/KbyZb1hBhueVbm+fXH1Ep!w
check prop:0 4331 z.D.jgcPSWDPHMdrVWr/Dmqvi+C;xc$pBqgEcJdmw/IL-L+SbMSMHZ$TLdkxZ-V-R*+mNSkyXFYWQMKm@L/Oa-qjR.hNoiqIXS1dD!pIbDgXc&aXegb.iswC
check prop:0 4451 +bSArEkl.VoGyetbFB%i-aOUHgie2+oy/ah!BfrYS*K/lzXB/.Ai+vKDtGQfw.!ChkSsMlE!LMlPVsHjn@wKUMcr!h+TQIXTmM;XKVl?AVyUg;+wvx$RTgli
check prop:0 4572 my+ksnP@DZPVmXtYRyLg1CEjbYfNgoRE/cGWaIw%hcR@oYhRENjZadsEVU1FY?nt;i@i.oey*RLKdSBCGE%/mEzl%WU%b*SqydZ%eZbL;SYt$NvVaWVH?iUV
check prop:0 4692 zu-fktVcNiMeU%oTahL.Ev*uqDoGABq-TnckhlgW.VqGDFcWQqRjGc.dUY+STQ&+?DdTIRk+cXVThaVgfu%OsGfg&iw/sMoyJV?CkXum@hwUtn/%LBVshFAJ
check prop:0 4812 NwRMDjs+1;EB-?B$CzkI/zL&q-Yut%FBnC1gvyOAq&?Jm&mXYGJ?hp&@EgsvKLDTnMv-l*$a$zY!TJYDnJj/GY!BajRjOaEABK-IotEACMGwMBl;Bw.rFLBs
check prop:0 4932 kql.ZD1yP%nh&t*BPT.*W!MPUoZg$VxFfEi@WAedN.*1efyX@dPyMR@g+dBvgaiLM@*Ab-!Gp!&uWJ*HYlxgCs+oEF&J-dYNvlHgOIwYVMuLvX?edkMN@hu;
check prop:0 5052 u/z/g-t.qb+NIQx@iVtopJSDAV+Sysnka.1?PH!wS@%;wq$FfNiXCjRle%Ljf1hsXh;wvHMzsXANlYjzni$SYR-N?z&Xr%+Dp%DlY$enY.?XuCYA+ylwNqS.
check prop:0 5172 FNlAY/PjhLAYz.OGXByEXuDu?Mrm;F*pET@EJdodf1.wxSOSU@zL+1qJzseU/V&G$yKOG@smAUput%LD@-uzB;k!-oFUvQxhgCV-vkcTfXAS;LU1B?PSU.p@
check prop:0 5292 o&*Ck$!VpHdlo;w.$YdH!vWyCgLOthim-OzovVs;LgK1tM&RtvQPILNq;?nYdtUiRqPouJco-;1/WtobiSYAwHxhFtCwiQx?Bq&AKMXVxSVKRfGrqZuPHWyZ
check prop:0 5412 oalPIQXycKXn.Dfl$xgkLMa+vLhnNlHoPmZ$yPa+CZWmu%J1FJlD@j1wLFd;$kP
end 29d8b507060533f9
