pogo-replay 2
recording rules=2 ticks=5704 finish=5704 carrots=0 facing=0 marks=autopilot
identity name=drifting_stones map=0ebaf9c8c993b597 tuning=1b33dbbd1ffb509e inputs=fb73b83f9806e43d ode=bb85c73917633a6b
rules 2
level drifting_stones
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
5 charge move=-0.05,0 yaw=69
2 charge move=0.2,0.1
1 move=0.2,0.1
4 move=-0.05,-0.7 yaw=68
68 move=0,0.05
4 move=-0.05,-0.05
7 move=0,0.05
61 charge move=0,0.05
4 charge move=0,0.05 yaw=76
4 charge move=0,0.05 yaw=84
4 charge move=0,0.05 yaw=92
4 charge move=0.05,0.05 yaw=100
4 charge move=-0.05,-0.05 yaw=108
4 charge move=0.05,0.05 yaw=113
4 charge move=0.05,0.05 yaw=114
4 charge move=0.05,0.05 yaw=115
4 charge move=0.05,0.05 yaw=116
5 charge move=0.05,0.05 yaw=117
2 charge move=-0.35,0.45
1 move=-0.35,0.45
4 move=-0.05,-1 yaw=118
4 move=0,-0.1
27 move=0,0.05
21 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=0,-0.05 yaw=110
4 charge move=0,0.05 yaw=102
4 charge move=0,0.05 yaw=94
4 charge move=-0.05,0.05 yaw=86
4 charge move=0,-0.05 yaw=78
4 charge move=-0.05,0.05 yaw=70
4 charge move=-0.05,0.05 yaw=65
2 charge move=0.5,0.25 yaw=64
1 move=0.5,0.25
4 move=-0.15,-0.55 yaw=63
4 move=-0.1,-0.05
49 move=0,0.05
7 charge move=0,0.05
12 charge move=0,0.05 yaw=64
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=80
4 charge move=-0.05,0 yaw=88
4 charge move=0.05,0.05 yaw=93
4 charge move=-0.05,0.05
4 charge move=0.05,0.05 yaw=94
6 charge move=0.05,0.05 yaw=95
2 charge move=-0.3,0.15
1 move=-0.3,0.15 yaw=96
4 move=0.1,-0.65
44 move=0,0.05
4 move=0,-0.05
5 move=0,0.05
59 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=104
4 charge move=0,0.05 yaw=112
4 charge move=0,0.05 yaw=120
4 charge move=0.05,0.05 yaw=128
4 charge move=0,-0.05 yaw=136
4 charge move=0.05,0.05 yaw=144
4 charge move=0.05,0.05 yaw=146
2 charge move=0.05,0.05 yaw=147
2 charge move=-0.45,0.4
1 move=-0.45,0.4 yaw=148
4 move=0.25,-0.95
4 move=0.15,-0.1
4 move=0.05,-0.05
48 move=0,0.05
4 move=0.05,0
16 move=0,0.05
24 move=0,0.05 yaw=147
4 move=0.05,0
20 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
2 move=0,0.05 yaw=155
2 plant move=0,0.05
4 plant move=0,0.05 yaw=163
4 plant move=0.05,-0.05 yaw=171
4 plant move=0.05,0.05 yaw=176
4 plant move=0.05,0.05 yaw=177
4 plant move=0.05,0 yaw=178
4 plant move=0.05,0 yaw=179
2 plant move=0.05,0 yaw=180
325 plant
104 charge plant
1 plant move=0,1
4 move=0,-0.2
68 move=0,0.05
4 move=0,-0.05
56 move=0,0.05
4 move=0,-0.05
5 move=0,0.05
11 plant move=0,0.05
4 plant move=-0.05,-0.05
13 plant move=0,0.05
235 plant
104 charge plant
1 plant move=0,1
4 move=0,-0.25
4 move=0,-0.05
48 move=0,0.05
40 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,-0.05 yaw=164
4 charge move=0,-0.05 yaw=156
1 charge move=0,-0.05 yaw=155
2 charge move=0.5,0.6
1 move=0.45,-0.45
4 move=-0.1,-0.3 yaw=153
4 move=-0.05,0
28 move=0,0.05
30 move=0,0.05 yaw=154
10 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=0,0.05 yaw=162
4 charge move=-0.05,0.05 yaw=170
4 charge move=0,0.05 yaw=176
8 charge move=0,0.05 yaw=177
8 charge move=0,0.05 yaw=178
7 charge move=0.05,0.1 yaw=179
1 charge move=-0.25,0.95
1 charge move=-0.25,0.95 yaw=180
1 move=-0.25,0.95
16 move=0.05,-1
4 move=0.05,-0.9
4 move=0.05,-0.2
4 move=0,-0.05
68 move=0,0.05
4 move=0,-0.05
13 move=0,0.05
19 charge move=0,0.05
4 charge move=0.05,-0.05
22 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.35
4 move=0,-0.1
50 move=0,0.05
10 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
7 charge move=-0.05,-0.1
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0.05,-0.9
4 move=0,-0.2
4 move=0,-0.1
64 move=0,0.05
2 move=0,0.05 yaw=179
6 plant move=0,0.05
4 plant move=0,0.05 yaw=178
8 plant move=0,0.05 yaw=177
4 plant move=0,0.05 yaw=176
4 plant move=0,0.05 yaw=175
2 plant move=0,0.05 yaw=174
8 plant yaw=173
4 plant yaw=172
4 plant yaw=171
3 plant yaw=170
5 charge plant
4 charge plant yaw=169
4 charge plant yaw=168
4 charge plant yaw=167
8 charge plant yaw=166
4 charge plant yaw=165
8 charge plant yaw=164
67 charge plant yaw=163
1 plant move=-0.4,0.6
4 move=0.3,-0.5 yaw=164
4 move=0.1,-0.1
24 move=-0.05,0.05
4 move=0.05,0
8 move=-0.05,0.05
4 move=-0.05,0.05 yaw=163
4 move=0.05,0
12 move=-0.05,0.05
1 move=0.05,0.05
3 charge move=0.05,0.05
16 charge move=-0.05,0.05
4 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=0.05,0.05
12 charge move=-0.05,0.05
4 charge move=0.05,0.05
8 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=162
4 charge move=-0.05,0.05 yaw=160
4 charge move=-0.05,0.05 yaw=159
4 charge move=0.05,0.05 yaw=158
4 charge move=-0.05,0.05 yaw=156
4 charge move=-0.05,0.05 yaw=155
4 charge move=0.05,0.05 yaw=154
4 charge move=0.05,0.05 yaw=152
2 charge move=0.05,0.05 yaw=151
2 charge move=0.35,0.8
1 move=0.3,0.85 yaw=149
4 move=-0.05,-1
4 move=0,-1 yaw=148
4 move=-0.8,-0.6
4 move=-0.85,-0.55 yaw=149
4 move=-0.85,-0.5
4 move=-0.9,-0.45
4 move=-0.9,-0.4
4 move=-0.9,-0.35 yaw=148
4 move=-0.5,-0.15
4 move=-0.3,-0.05
4 move=-0.15,-0.05 yaw=147
4 move=-0.1,0 yaw=146
4 move=-0.05,0
4 move=0,0.05 yaw=145
1 move=0,0.05 yaw=144
3 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=-0.05,0.05 yaw=143
16 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=-0.05,0.1
4 charge move=0,0.1 yaw=151
4 charge move=0,0.15 yaw=159
4 charge move=0,0.15 yaw=167
4 charge move=0,0.2 yaw=175
10 charge move=0.05,0.3 yaw=178
2 charge move=0.3,0.95
1 move=0.3,0.95 yaw=179
12 move=-0.35,-0.95
4 move=-0.3,-0.95
4 move=-0.05,-0.35
4 move=0,-0.1
33 move=0.05,0.05
3 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05 yaw=180
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=-0.05,0.05
14 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.7
4 move=0,-0.2
44 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=169
8 move=0,0.05 yaw=168
8 move=0,0.05 yaw=167
4 move=0,0.05 yaw=166
2 move=0,0.05 yaw=165
2 move=0.35,0.8
1 move=0.35,0.7 yaw=164
4 move=-0.15,0.7
4 move=0.05,0.7
32 move=0,0.7
4 move=-0.1,0.7 yaw=156
8 move=-0.15,0.7 yaw=152
8 move=-0.15,0.7 yaw=151
4 move=0.65,-0.8 yaw=148
2 move=0.7,-0.7
1 move=0.15,-0.15
1 move=0.15,-0.1
4 move=-0.1,-0.05
16 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=147
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=146
4 plant move=0,-0.1
8 plant move=0,0.05
4 plant move=-0.05,-0.1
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
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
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
event 1958 bounce power meter=1 combo=1
event 2040 mover_arrived mover:0
event 2100 mover_arrived mover:1
event 2100 mover_arrived mover:2
event 2100 mover_arrived mover:3
event 2100 mover_arrived mover:5
event 2100 mover_arrived mover:6
event 2101 mover_started mover:0
event 2146 bounce power meter=1 combo=2
event 2160 mover_arrived mover:4
event 2161 mover_started mover:1
event 2161 mover_started mover:2
event 2161 mover_started mover:3
event 2161 mover_started mover:5
event 2161 mover_started mover:6
event 2251 mover_started mover:4
event 2285 bounce power meter=1 combo=3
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
event 2446 bounce power meter=1 combo=3
event 2580 mover_arrived mover:2
event 2580 mover_arrived mover:3
event 2580 mover_arrived mover:5
event 2580 mover_arrived mover:6
event 2583 checkpoint 1
event 2607 bounce power meter=1 combo=3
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
event 2777 plant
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
event 3207 bounce power meter=1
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
event 3376 plant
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
event 3716 bounce power meter=1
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
event 3876 bounce power meter=1 combo=1
event 3901 mover_started mover:0
event 3960 mover_arrived mover:4
event 3990 mover_arrived mover:1
event 4020 mover_arrived mover:2
event 4020 mover_arrived mover:3
event 4020 mover_arrived mover:5
event 4020 mover_arrived mover:6
event 4046 bounce power meter=1 combo=2
event 4051 mover_started mover:1
event 4051 mover_started mover:4
event 4081 mover_started mover:2
event 4081 mover_started mover:3
event 4081 mover_started mover:5
event 4081 mover_started mover:6
event 4140 mover_arrived mover:0
event 4201 mover_started mover:0
event 4207 bounce power meter=0.49 combo=3
event 4209 checkpoint 2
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
event 4325 bounce power meter=0.49 combo=3
event 4410 mover_arrived mover:4
event 4440 mover_arrived mover:0
event 4443 plant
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
event 4567 bounce power meter=1
event 4591 mover_started mover:1
event 4736 bounce power meter=1 combo=1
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
event 4897 bounce power meter=1 combo=2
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
event 5058 bounce power meter=1 combo=3
event 5070 mover_arrived mover:1
event 5101 mover_started mover:0
event 5131 mover_started mover:1
event 5219 bounce default
event 5220 mover_arrived mover:2
event 5220 mover_arrived mover:3
event 5220 mover_arrived mover:5
event 5220 mover_arrived mover:6
event 5281 mover_started mover:2
event 5281 mover_started mover:3
event 5281 mover_started mover:5
event 5281 mover_started mover:6
event 5287 bounce default
event 5310 mover_arrived mover:4
event 5340 mover_arrived mover:0
event 5340 mover_arrived mover:1
event 5355 bounce default
event 5401 mover_started mover:0
event 5401 mover_started mover:1
event 5401 mover_started mover:4
event 5423 plant
event 5447 release prop:0
event 5460 mover_arrived mover:2
event 5460 mover_arrived mover:3
event 5460 mover_arrived mover:5
event 5460 mover_arrived mover:6
event 5467 bounce default
event 5473 trigger_on trigger:0
event 5474 mover_started mover:7
event 5521 mover_started mover:2
event 5521 mover_started mover:3
event 5521 mover_started mover:5
event 5521 mover_started mover:6
event 5534 bounce default
event 5602 bounce default
event 5610 mover_arrived mover:1
event 5617 mover_arrived mover:7
event 5640 mover_arrived mover:0
event 5670 bounce default
event 5671 mover_started mover:1
event 5700 mover_arrived mover:2
event 5700 mover_arrived mover:3
event 5700 mover_arrived mover:5
event 5700 mover_arrived mover:6
event 5701 mover_started mover:0
event 5704 finish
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
pose rider position 1957:63.01,15.97,2.2 1958:63.01,16.01,2.14 1967:63.15,16.38,3.31 1977:63.32,16.78,4.46 1987:63.48,17.18,5.47
pose rider position 1997:63.64,17.59,6.34 2007:63.8,17.99,7.08 2017:63.97,18.39,7.67 2028:64.15,18.83,8.17 2039:64.32,19.27,8.49
pose rider position 2049:64.48,19.67,8.64 2058:64.62,20.03,8.66 2069:64.8,20.47,8.53 2080:64.97,20.91,8.23 2091:65.15,21.35,7.76
pose rider position 2101:65.31,21.75,7.19 2112:65.48,22.19,6.4 2122:65.64,22.58,5.54 2133:65.81,23.02,4.43 2144:65.99,23.45,3.15
pose rider position 2145:66,23.49,3.02 2146:66.01,23.53,3 2156:65.72,24.09,4.11 2166:65.43,24.63,5.08 2176:65.13,25.17,5.91
pose rider position 2185:64.87,25.66,6.54 2195:64.58,26.2,7.11 2205:64.29,26.74,7.54 2216:63.97,27.33,7.85 2226:63.69,27.87,7.99
pose rider position 2237:63.37,28.46,7.98 2248:63.05,29.05,7.8 2258:62.76,29.59,7.49 2268:62.47,30.12,7.04 2278:62.19,30.66,6.46
pose rider position 2284:62.02,30.98,6.04 2285:61.99,31.03,6 2295:62.25,31.53,7.11 2305:62.5,32.02,8.08 2315:62.75,32.52,8.91
pose rider position 2324:62.98,32.96,9.54 2334:63.23,33.46,10.11 2344:63.48,33.95,10.54 2355:63.76,34.49,10.85 2365:64.01,34.99,10.99
pose rider position 2376:64.28,35.53,10.98 2387:64.56,36.08,10.8 2397:64.81,36.57,10.49 2407:65.06,37.07,10.04 2417:65.3,37.57,9.46
pose rider position 2427:65.55,38.06,8.73 2437:65.79,38.56,7.87 2446:66.01,39.01,7 2456:65.94,39.58,8.11 2466:65.88,40.14,9.08
pose rider position 2476:65.82,40.7,9.91 2485:65.76,41.21,10.54 2495:65.69,41.77,11.11 2505:65.63,42.33,11.54 2516:65.56,42.94,11.85
pose rider position 2526:65.5,43.5,11.99 2537:65.43,44.12,11.98 2548:65.36,44.73,11.8 2558:65.29,45.29,11.49 2568:65.23,45.85,11.04
pose rider position 2578:65.17,46.41,10.46 2588:65.11,46.96,9.73 2598:65.05,47.52,8.87 2607:64.99,48.01,8 2617:64.41,48.37,9.11
pose rider position 2627:63.85,48.72,10.08 2637:63.29,49.07,10.91 2646:62.78,49.38,11.54 2656:62.22,49.73,12.11 2666:61.66,50.08,12.54
pose rider position 2677:61.05,50.47,12.85 2687:60.49,50.82,12.99 2698:59.87,51.21,12.98 2709:59.26,51.59,12.8 2719:58.7,51.95,12.49
pose rider position 2729:58.14,52.3,12.04 2739:57.58,52.66,11.46 2749:57.03,53.01,10.73 2759:56.48,53.36,9.87 2769:55.93,53.72,8.87
pose rider position 2776:55.54,53.97,8.08 2777:55.49,54.01,8 3206:55.49,54.01,8 3216:54.75,54.01,9.11 3226:54.01,54.01,10.08
pose rider position 3236:53.27,54.01,10.91 3245:52.61,54.01,11.54 3255:51.87,54.01,12.11 3265:51.14,54.01,12.54 3276:50.33,54.01,12.85
pose rider position 3286:49.59,54.01,12.99 3297:48.79,54.01,12.98 3308:47.98,54.01,12.8 3318:47.25,54.01,12.49 3328:46.51,54.01,12.04
pose rider position 3338:45.78,54.01,11.46 3348:45.05,54.01,10.73 3358:44.32,54.01,9.87 3368:43.59,54,8.87 3375:43.08,54,8.08
pose rider position 3376:43.01,54,8 3510:48.96,54,8 3600:48.96,54,8 3715:43.85,54,8 3725:42.67,54,9.11 3735:41.5,54,10.08
pose rider position 3745:40.32,54,10.91 3754:39.27,54,11.54 3764:38.09,54,12.11 3774:36.92,54,12.54 3785:35.63,54,12.85
pose rider position 3795:34.45,54,12.99 3806:33.16,54,12.98 3817:31.87,54,12.8 3827:30.7,54,12.49 3837:29.53,54,12.04 3847:28.36,54,11.46
pose rider position 3857:27.19,54,10.73 3867:26.02,54,9.87 3876:24.97,54.01,9 3886:24.5,54.25,10.11 3896:24.04,54.48,11.08
pose rider position 3906:23.57,54.72,11.91 3915:23.15,54.94,12.54 3925:22.68,55.17,13.11 3935:22.21,55.41,13.54 3946:21.7,55.67,13.85
pose rider position 3956:21.23,55.91,13.99 3967:20.71,56.17,13.98 3978:20.2,56.43,13.8 3988:19.73,56.66,13.49 3998:19.26,56.9,13.04
pose rider position 4008:18.79,57.13,12.46 4018:18.32,57.36,11.73 4028:17.85,57.59,10.87 4038:17.37,57.82,9.87 4045:17.04,57.98,9.08
pose rider position 4046:16.99,58,9 4056:16.2,57.99,10.11 4066:15.57,57.98,11.08 4076:15.03,57.98,11.91 4085:14.54,57.98,12.54
pose rider position 4095:14,57.99,13.11 4105:13.46,57.99,13.54 4116:12.87,57.99,13.85 4126:12.33,57.99,13.99 4137:11.74,57.99,13.98
pose rider position 4148:11.14,57.99,13.8 4158:10.61,57.99,13.49 4168:10.07,57.99,13.04 4178:9.53,57.99,12.46 4188:9,57.99,11.73
pose rider position 4198:8.46,57.99,10.87 4207:7.98,58,10 4217:7.26,58,10.75 4227:6.67,58,11.36 4237:6.08,58,11.83 4248:5.45,58,12.19
pose rider position 4259:4.81,58,12.38 4270:4.17,58,12.4 4281:3.53,58.01,12.25 4291:2.95,58.01,11.97 4301:2.37,58,11.55
pose rider position 4311:1.79,58,10.99 4321:1.21,58,10.3 4325:0.99,58,10 4334:0.33,58,10.68 4343:-0.2,58,11.25 4354:-0.78,58,11.79
pose rider position 4364:-1.32,58,12.13 4374:-1.85,58,12.34 4384:-2.38,58,12.41 4394:-2.91,58,12.34 4405:-3.49,58,12.1 4415:-4.03,58,11.74
pose rider position 4426:-4.61,58,11.18 4437:-5.2,58,10.45 4443:-5.51,58,10 4566:-5.51,58,10 4576:-6,57.85,11.11 4586:-6.47,57.71,12.08
pose rider position 4596:-6.94,57.57,12.91 4605:-7.37,57.44,13.54 4615:-7.84,57.29,14.11 4625:-8.31,57.15,14.54 4636:-8.82,56.99,14.85
pose rider position 4646:-9.29,56.85,14.99 4657:-9.8,56.7,14.98 4668:-10.32,56.54,14.8 4678:-10.79,56.4,14.49 4688:-11.26,56.26,14.04
pose rider position 4698:-11.73,56.12,13.46 4708:-12.2,55.99,12.73 4718:-12.66,55.85,11.87 4728:-13.14,55.72,10.87 4735:-13.47,55.63,10.08
pose rider position 4736:-13.51,55.62,10 4741:-13.81,55.74,10.57 4750:-14.28,56.1,11.52 4760:-14.76,56.39,12.43 4771:-15.29,56.57,13.28
pose rider position 4781:-15.78,56.68,13.9 4791:-16.27,56.78,14.38 4801:-16.76,56.89,14.73 4812:-17.3,56.99,14.95 4823:-17.84,57.1,15
pose rider position 4833:-18.33,57.19,14.9 4843:-18.83,57.29,14.66 4852:-19.27,57.37,14.33 4863:-19.81,57.48,13.77 4873:-20.3,57.58,13.11
pose rider position 4883:-20.79,57.67,12.32 4894:-21.33,57.78,11.29 4897:-21.48,57.81,11 4907:-22.19,57.89,12.11 4917:-22.75,57.91,13.08
pose rider position 4927:-23.27,57.91,13.91 4936:-23.74,57.92,14.54 4946:-24.25,57.93,15.11 4956:-24.77,57.94,15.54 4967:-25.33,57.95,15.85
pose rider position 4977:-25.85,57.96,15.99 4988:-26.41,57.97,15.98 4999:-26.97,57.98,15.8 5009:-27.49,57.99,15.49 5019:-28,57.99,15.04
pose rider position 5029:-28.51,58,14.46 5039:-29.02,58,13.73 5049:-29.54,58,12.87 5058:-30.01,58,12 5067:-30.79,57.99,13.01
pose rider position 5076:-31.45,57.99,13.9 5087:-32.1,57.99,14.84 5097:-32.66,57.99,15.54 5107:-33.23,57.99,16.11 5117:-33.79,57.99,16.54
pose rider position 5128:-34.41,57.99,16.85 5138:-34.98,57.99,16.99 5149:-35.6,57.99,16.98 5160:-36.21,57.99,16.8 5170:-36.78,57.99,16.49
pose rider position 5180:-37.34,57.99,16.04 5190:-37.9,57.99,15.46 5200:-38.46,57.99,14.73 5210:-39.01,57.99,13.87 5219:-39.52,58,13
pose rider position 5228:-39.88,58.11,13.37 5239:-40.32,58.23,13.67 5250:-40.76,58.36,13.8 5261:-41.2,58.48,13.76 5272:-41.64,58.61,13.55
pose rider position 5282:-42.03,58.73,13.22 5287:-42.19,58.78,13 5296:-42.39,58.91,13.37 5307:-42.65,59.06,13.67 5318:-42.9,59.22,13.8
pose rider position 5329:-43.16,59.37,13.76 5340:-43.41,59.52,13.55 5350:-43.64,59.66,13.22 5355:-43.76,59.73,13 5364:-43.96,59.85,13.37
pose rider position 5375:-44.21,60.01,13.67 5386:-44.47,60.16,13.8 5397:-44.72,60.31,13.76 5408:-44.98,60.46,13.55 5418:-45.2,60.59,13.22
pose rider position 5423:-45.32,60.66,13 5466:-45.32,60.66,13 5475:-45.52,60.34,13.37 5486:-45.76,59.95,13.67 5497:-46.01,59.57,13.8
pose rider position 5508:-46.25,59.18,13.76 5519:-46.5,58.8,13.55 5529:-46.76,58.56,13.22 5534:-46.9,58.47,13 5543:-47.26,58.44,13.37
pose rider position 5554:-47.71,58.41,13.67 5565:-48.15,58.39,13.8 5576:-48.6,58.36,13.76 5587:-49.04,58.34,13.55 5597:-49.45,58.31,13.22
pose rider position 5602:-49.65,58.3,13 5611:-50,58.28,13.37 5622:-50.44,58.26,13.67 5633:-50.87,58.23,13.8 5644:-51.31,58.21,13.76
pose rider position 5655:-51.75,58.18,13.55 5665:-52.14,58.16,13.22 5670:-52.34,58.15,13 5679:-52.69,58.13,13.37 5690:-53.12,58.11,13.67
pose rider position 5701:-53.56,58.08,13.8 5704:-53.68,58.07,13.8
pose rider meter 0:0 437:0 534:1 541:1 542:0 607:0 704:1 710:1 711:0 891:0 988:1 995:1 996:0 1061:0 1158:1 1164:1 1165:0
pose rider meter 1222:0 1319:1 1325:1 1326:0 1392:0 1489:1 1495:1 1496:0 1685:0 1782:1 1789:1 1790:0 1854:0 1951:1 1957:1
pose rider meter 1958:0 2041:0 2138:1 2145:1 2146:0 2181:0 2278:1 2284:1 2285:0 2342:0 2439:1 2445:1 2446:0 2503:0 2600:1
pose rider meter 2606:1 2607:0 3102:0 3199:1 3206:1 3207:0 3611:0 3708:1 3715:1 3716:0 3772:0 3869:1 3875:1 3876:0 3942:0
pose rider meter 4039:1 4045:1 4046:0 4159:0 4206:0.49 4207:0 4277:0 4324:0.49 4325:0 4462:0 4559:1 4566:1 4567:0 4632:0
pose rider meter 4729:1 4735:1 4736:0 4793:0 4890:1 4896:1 4897:0 4954:0 5051:1 5057:1 5058:0
pose rider standing 0:0 136:0 137:1 146:1 147:0 417:0 418:1 541:1 542:0 871:0 872:1 995:1 996:0 1665:0 1666:1 1789:1 1790:0
pose rider standing 2776:0 2777:1 3206:1 3207:0 3375:0 3376:1 3715:1 3716:0 4442:0 4443:1 4566:1 4567:0 5422:0 5423:1 5466:1
pose rider standing 5467:0
pose mover:0 offset 0:0,0,0 240:0,6,0 300:0,6,0 540:0,0,0 600:0,0,0 840:0,6,0 900:0,6,0 1140:0,0,0 1200:0,0,0 1440:0,6,0
pose mover:0 offset 1500:0,6,0 1740:0,0,0 1800:0,0,0 2040:0,6,0 2100:0,6,0 2340:0,0,0 2400:0,0,0 2640:0,6,0 2700:0,6,0 2940:0,0,0
pose mover:0 offset 3000:0,0,0 3240:0,6,0 3300:0,6,0 3540:0,0,0 3600:0,0,0 3840:0,6,0 3900:0,6,0 4140:0,0,0 4200:0,0,0 4440:0,6,0
pose mover:0 offset 4500:0,6,0 4740:0,0,0 4800:0,0,0 5040:0,6,0 5100:0,6,0 5340:0,0,0 5400:0,0,0 5640:0,6,0 5700:0,6,0 5704:0,5.9,0
pose mover:1 offset 0:0,0,0 210:0,-6,0 270:0,-6,0 480:0,0,0 540:0,0,0 750:0,-6,0 810:0,-6,0 1020:0,0,0 1080:0,0,0 1290:0,-6,0
pose mover:1 offset 1350:0,-6,0 1560:0,0,0 1620:0,0,0 1830:0,-6,0 1890:0,-6,0 2100:0,0,0 2160:0,0,0 2370:0,-6,0 2430:0,-6,0
pose mover:1 offset 2640:0,0,0 2700:0,0,0 2910:0,-6,0 2970:0,-6,0 3180:0,0,0 3240:0,0,0 3450:0,-6,0 3510:0,-6,0 3720:0,0,0
pose mover:1 offset 3780:0,0,0 3990:0,-6,0 4050:0,-6,0 4260:0,0,0 4320:0,0,0 4530:0,-6,0 4590:0,-6,0 4800:0,0,0 4860:0,0,0
pose mover:1 offset 5070:0,-6,0 5130:0,-6,0 5340:0,0,0 5400:0,0,0 5610:0,-6,0 5670:0,-6,0 5704:0,-5.03,0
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
pose mover:4 offset 4050:-16,0,0 4410:0,0,0 4500:0,0,0 4860:-16,0,0 4950:-16,0,0 5310:0,0,0 5400:0,0,0 5704:-13.51,0,0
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
pose mover:7 offset 0:0,0,0 5473:0,0,0 5617:0,0,-4.56
pose trigger:0 on 0:0 5472:0 5473:1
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
pose prop:0 position 1966:63.7,17.73,4.57 1975:63.85,18.09,5.64 1986:64.03,18.53,6.78 1997:64.2,18.98,7.75 2008:64.38,19.42,8.55
pose prop:0 position 2019:64.56,19.86,9.18 2029:64.72,20.26,9.61 2040:64.9,20.7,9.92 2051:65.07,21.14,10.06 2061:65.23,21.54,10.04
pose prop:0 position 2071:65.39,21.94,9.89 2082:65.57,22.38,9.56 2092:65.73,22.78,9.11 2102:65.89,23.18,8.53 2107:65.85,23.43,8.18
pose prop:0 position 2115:65.62,23.78,7.56 2124:65.32,24.09,6.75 2129:65.23,24.25,6.25 2138:65.26,24.57,5.27 2146:65.34,24.87,4.3
pose prop:0 position 2153:65.1,25.25,5.16 2161:64.87,25.68,6.01 2171:64.58,26.22,6.92 2182:64.26,26.82,7.75 2192:63.97,27.36,8.36
pose prop:0 position 2203:63.65,27.95,8.87 2214:63.33,28.55,9.21 2224:63.04,29.08,9.37 2234:62.75,29.62,9.4 2245:62.43,30.21,9.27
pose prop:0 position 2255:62.15,30.76,9 2260:62.15,31.09,8.82 2268:62.29,31.6,8.45 2277:62.48,32.05,7.93 2284:62.56,32.35,7.44
pose prop:0 position 2285:62.56,32.4,7.37 2289:62.74,32.58,7.85 2299:63.02,33.06,8.92 2310:63.31,33.61,9.92 2321:63.58,34.15,10.75
pose prop:0 position 2331:63.84,34.64,11.36 2342:64.11,35.19,11.87 2353:64.37,35.74,12.21 2363:64.62,36.24,12.37 2373:64.87,36.73,12.4
pose prop:0 position 2384:65.14,37.28,12.27 2395:65.42,37.82,11.97 2406:65.69,38.37,11.5 2414:65.88,38.78,11.05 2420:65.84,39.14,10.66
pose prop:0 position 2429:65.68,39.65,9.98 2437:65.73,40.05,9.28 2446:65.88,40.5,8.38 2455:65.8,41.01,9.41 2465:65.73,41.57,10.39
pose prop:0 position 2475:65.67,42.14,11.24 2485:65.6,42.7,11.95 2495:65.54,43.26,12.51 2504:65.48,43.76,12.91 2515:65.41,44.38,13.23
pose prop:0 position 2525:65.35,44.94,13.38 2534:65.29,45.44,13.4 2545:65.22,46.06,13.27 2556:65.15,46.67,12.97 2567:65.08,47.29,12.5
pose prop:0 position 2575:65.02,47.72,12.05 2580:64.84,47.96,11.73 2588:64.44,48.28,11.14 2596:64.06,48.49,10.46 2601:63.87,48.62,9.99
pose prop:0 position 2607:63.75,48.85,9.38 2616:63.2,49.13,10.41 2626:62.63,49.48,11.39 2636:62.07,49.83,12.24 2646:61.51,50.18,12.95
pose prop:0 position 2656:60.95,50.53,13.51 2665:60.45,50.84,13.91 2676:59.83,51.23,14.23 2686:59.27,51.58,14.38 2695:58.78,51.92,14.4
pose prop:0 position 2706:58.17,52.31,14.27 2717:57.55,52.69,13.97 2728:56.94,53.08,13.5 2738:56.38,53.44,12.93 2748:55.82,53.78,12.22
pose prop:0 position 2753:55.46,53.82,11.81 2763:54.78,53.77,10.89 2766:54.61,53.78,10.59 2776:54.04,54.01,9.49 2777:53.99,54.04,9.37
pose prop:0 position 2811:53.99,54.01,9.4 3206:53.99,54.01,9.4 3215:53.32,54.01,10.41 3226:52.51,54.01,11.49 3237:51.7,54.01,12.39
pose prop:0 position 3247:50.96,54.01,13.07 3258:50.15,54.01,13.66 3268:49.42,54.01,14.04 3278:48.68,54.01,14.29 3288:47.94,54.01,14.4
pose prop:0 position 3298:47.21,54.01,14.37 3308:46.48,54.01,14.2 3317:45.82,54.01,13.93 3327:45.09,54.01,13.5 3337:44.35,54.01,12.93
pose prop:0 position 3348:43.55,54.01,12.14 3358:42.82,54.01,11.28 3369:42.02,54,10.17 3376:41.51,54,9.37 3417:43.33,54,9.4
pose prop:0 position 3511:47.51,54,9.4 3531:47.47,54,9.4 3601:47.46,54,9.4 3628:46.22,54,9.4 3715:42.35,54,9.4 3724:41.29,54,10.41
pose prop:0 position 3735:40,54,11.49 3746:38.71,54,12.39 3756:37.53,54,13.07 3767:36.24,54,13.66 3777:35.07,54,14.04 3787:33.89,54,14.29
pose prop:0 position 3797:32.72,54,14.4 3807:31.54,54,14.37 3817:30.37,54,14.2 3826:29.31,54,13.93 3836:28.14,54,13.5 3846:26.97,54,12.93
pose prop:0 position 3857:25.69,54,12.14 3862:25.11,54.03,11.72 3869:24.34,54.29,11.09 3875:23.7,54.54,10.48 3876:23.59,54.56,10.38
pose prop:0 position 3883:23.3,54.82,11.19 3893:22.84,55.09,12.21 3903:22.37,55.33,13.08 3913:21.89,55.56,13.82 3923:21.43,55.79,14.41
pose prop:0 position 3934:20.91,56.05,14.91 3945:20.4,56.31,15.23 3955:19.93,56.54,15.38 3964:19.51,56.76,15.4 3975:18.99,57.02,15.27
pose prop:0 position 3986:18.47,57.27,14.97 3997:17.96,57.53,14.5 4007:17.49,57.77,13.93 4012:17.21,57.8,13.59 4022:16.65,57.65,12.81
pose prop:0 position 4032:16.16,57.76,11.89 4042:15.68,57.95,10.83 4046:15.49,58.02,10.37 4054:14.84,57.99,11.3 4063:14.24,57.99,12.21
pose prop:0 position 4073:13.69,57.98,13.08 4083:13.15,57.98,13.82 4093:12.61,57.99,14.41 4104:12.02,57.99,14.91 4115:11.42,57.99,15.23
pose prop:0 position 4125:10.88,57.99,15.38 4134:10.4,57.99,15.4 4145:9.8,57.99,15.27 4156:9.21,57.99,14.97 4167:8.62,57.99,14.5
pose prop:0 position 4177:8.09,57.99,13.93 4188:7.5,57.99,13.14 4198:6.96,57.99,12.28 4207:6.48,58,11.38 4216:5.82,58,12.08
pose prop:0 position 4226:5.22,58,12.71 4236:4.64,58,13.19 4246:4.06,58,13.54 4257:3.42,58,13.76 4268:2.78,58,13.81 4278:2.2,58,13.71
pose prop:0 position 4288:1.62,58.01,13.47 4298:1.04,58.01,13.1 4309:0.4,58,12.52 4319:-0.17,58,11.85 4325:-0.51,58,11.38
pose prop:0 position 4333:-1.11,58,12.01 4342:-1.65,58,12.59 4352:-2.18,58,13.11 4363:-2.76,58,13.51 4374:-3.35,58,13.75
pose prop:0 position 4385:-3.93,58,13.81 4395:-4.46,58,13.73 4405:-4.99,58,13.5 4415:-5.53,58.01,13.14 4425:-6.06,58.04,12.64
pose prop:0 position 4436:-6.64,58.09,11.93 4443:-7.01,58.13,11.38 4497:-6.96,58.4,11.4 4538:-6.95,58.44,11.4 4566:-6.95,58.44,11.4
pose prop:0 position 4575:-7.4,58.28,12.41 4586:-7.92,58.12,13.49 4597:-8.43,57.96,14.39 4607:-8.9,57.82,15.07 4618:-9.41,57.68,15.66
pose prop:0 position 4628:-9.88,57.54,16.04 4638:-10.35,57.4,16.29 4648:-10.82,57.26,16.4 4658:-11.29,57.12,16.37 4668:-11.75,56.98,16.2
pose prop:0 position 4677:-12.18,56.85,15.93 4687:-12.64,56.71,15.5 4697:-13.11,56.58,14.93 4707:-13.56,56.49,14.22 4718:-14.04,56.42,13.28
pose prop:0 position 4729:-14.52,56.36,12.17 4736:-14.82,56.34,11.37 4741:-15.1,56.48,11.96 4748:-15.46,56.82,12.72 4759:-16,57.14,13.75
pose prop:0 position 4769:-16.47,57.34,14.54 4780:-16.99,57.48,15.25 4791:-17.5,57.64,15.79 4802:-18.01,57.79,16.16 4812:-18.5,57.89,16.35
pose prop:0 position 4822:-18.99,57.99,16.41 4832:-19.48,58.09,16.32 4843:-20.02,58.19,16.07 4853:-20.52,58.29,15.69 4863:-21.01,58.38,15.17
pose prop:0 position 4869:-21.31,58.43,14.8 4874:-21.65,58.34,14.44 4881:-22.12,58.12,13.89 4887:-22.46,57.92,13.37 4894:-22.83,57.88,12.69
pose prop:0 position 4897:-22.98,57.88,12.38 4906:-23.63,57.92,13.41 4916:-24.21,57.94,14.39 4926:-24.72,57.94,15.24 4936:-25.24,57.95,15.95
pose prop:0 position 4946:-25.75,57.96,16.51 4955:-26.22,57.97,16.91 4966:-26.78,57.98,17.23 4976:-27.3,57.99,17.38 4985:-27.76,57.99,17.4
pose prop:0 position 4996:-28.32,57.98,17.27 5007:-28.88,57.98,16.97 5018:-29.45,57.99,16.5 5028:-29.96,58,15.93 5039:-30.52,58,15.14
pose prop:0 position 5049:-31.04,58,14.28 5058:-31.51,58,13.38 5067:-32.3,57.99,14.41 5076:-32.96,57.99,15.3 5086:-33.55,57.99,16.16
pose prop:0 position 5097:-34.16,57.99,16.95 5107:-34.73,57.99,17.51 5116:-35.24,57.99,17.91 5127:-35.86,57.99,18.23 5137:-36.42,57.99,18.38
pose prop:0 position 5146:-36.93,57.99,18.4 5157:-37.54,57.99,18.27 5168:-38.16,57.99,17.97 5179:-38.78,57.99,17.5 5187:-39.22,58,17.05
pose prop:0 position 5197:-39.76,58.24,16.37 5207:-40.31,58.31,15.55 5217:-40.85,58.37,14.59 5219:-40.96,58.39,14.38 5228:-41.32,58.51,14.77
pose prop:0 position 5238:-41.72,58.63,15.05 5249:-42.16,58.76,15.2 5260:-42.59,58.9,15.17 5269:-42.87,59.21,15.03 5278:-43.2,59.39,14.77
pose prop:0 position 5287:-43.47,59.56,14.4 5297:-43.69,59.71,14.81 5308:-43.94,59.87,15.09 5318:-44.17,60.01,15.2 5328:-44.41,60.15,15.17
pose prop:0 position 5337:-44.6,60.3,15.03 5348:-44.86,60.45,14.7 5355:-45.02,60.55,14.4 5365:-45.24,60.68,14.81 5376:-45.49,60.84,15.09
pose prop:0 position 5386:-45.73,60.97,15.2 5396:-45.94,61.13,15.17 5405:-46.15,61.25,15.03 5416:-46.39,61.42,14.7 5423:-46.55,61.52,14.4
pose prop:0 position 5426:-46.54,61.51,14.33 5431:-46.52,61.5,14.05 5435:-46.52,61.5,13.96 5449:-46.52,61.5,14.05 5459:-46.52,61.5,13.97
pose prop:0 position 5463:-46.52,61.5,13.94
pose prop:0 turn 0:1,0,0,0 146:1,0,0,0 169:0.961,0,0,0.276 200:0.943,0,0,0.332 375:0.943,0,0,0.332 625:1,0,0,0.019 681:0.999,0,0,0.036
pose prop:0 turn 701:0.974,0,0,0.225 748:0.961,0,0,0.275 761:0.961,0,0,0.275 842:0.966,0,0,0.257 861:0.983,0,0,0.184
pose prop:0 turn 874:0.983,0,0,0.184 1105:0.854,0,0,0.521 1136:0.865,0,0,0.502 1158:0.959,0,0,0.282 1190:0.974,0,0,0.227
pose prop:0 turn 1298:0.971,0,0,0.237 1465:0.961,0,0,0.277 1493:0.806,0,0,0.592 1519:0.753,0,0,0.658 1640:0.733,0,0,0.68
pose prop:0 turn 1662:0.56,0,0,0.829 1693:0.502,0,0,0.865 1917:0.516,0,0,0.856 1937:0.619,0,0,0.785 2026:0.656,0,0,0.755
pose prop:0 turn 2102:0.656,0,0,0.755 2118:0.519,0,0,0.855 2133:0.358,0,0,0.934 2162:0.281,0,0,0.96 2257:0.294,0,0,0.956
pose prop:0 turn 2279:0.558,0,0,0.83 2295:0.664,0,0,0.748 2413:0.682,0,0,0.731 2440:0.496,0,0,0.868 2491:0.454,0,0,0.891
pose prop:0 turn 2574:0.454,0,0,0.891 2588:0.32,0,0,0.947 2606:0.092,0,0,0.996 2630:0.023,0,0,1 2698:0.023,0,0,1 2750:0.007,0,0,1
pose prop:0 turn 2771:-0.194,0,0,0.981 2800:-0.256,0,0,0.967 3863:-0.241,0,0,0.971 3884:-0.063,0,0,0.998 3930:-0.034,0,0,0.999
pose prop:0 turn 4011:-0.054,0,0,0.999 4030:-0.203,0,0,0.979 4074:-0.258,0,0,0.966 4414:-0.258,0,0,0.966 4527:-0.114,0,0,0.993
pose prop:0 turn 4568:-0.114,0,0,0.993 4635:-0.114,0,0,0.993 4713:-0.089,0,0,0.996 4758:0.007,0,0,1 4857:0.061,0,0,0.998
pose prop:0 turn 4872:0.037,0,0,0.999 4893:-0.191,0,0,0.982 4924:-0.248,0,0,0.969 5189:-0.241,0,0,0.971 5220:-0.141,0,0,0.99
pose prop:0 turn 5262:-0.103,0,0,0.995 5293:0.007,0,0,1 5622:0.044,0,0,0.999
pose prop:0 held 0:0 144:0 145:1 5446:1 5447:0
pose prop:0 pinned 0:0 5472:0 5473:1
check all 0 qvkvNvTmtt;lDHhP-XKbr?RMkmdSuUmYco&HBlHoacWygUMD@XiegjvHXIYqcTcfXnM/gNqOsN+nf-UueXqyxLPPPEwIDXoKXgbi&MsnYbHUrOvjLVI*ED!K
check all 40 aPIjocwefsuJNAXUMfHN%*BjGM&uKZtZu*gAAohlKhyYJTAXfLI@zLHGQS*bdabxMeKJG*$L%exdRYCf%th&lhFdY;K.OHIADJYA@HypL&zy*oC/k?+ofP&g
check all 80 ;Muc;OJSAET/hcCRmB.WfQtaw!kWUgTULnbF&gaeFvJug@&PlB;x%/DQ%Sm+pQmBPgH$D-Vrzpgb;Li&HsyxxY&dty&cmOvYwdt$wQwd;fQkz?HQmG.fg*ai
check all 120 ngfPtHuuXPJHShLL!KKG-ajslw/JPA;-Qv+imR@f!;HZzxEieVnYy%$lLeVkSqON.WSowsO;;zvq?;bDKPBVS!t?/G!;HKO-zQJQvOthP&hA/wHO+McKA@jA
check all 160 RKYVAk;bRmsNsliKowHUqLF+GDAYfUtglhqZ$*ws/R/GTAX+@&J**g$e%r&LcCd-BjpkvzF$JasBjeUw@&r/BJqHJlfPxr-aqCnFiczH%l%JvGy.uVdGXk;l
check all 200 TtlC+;n*FEXawyHB+xnOWWgDapAqQfFcXt$cXRP@/F-$r.OjeslVCMdepHsP!SbjMjZ/%tw$;!kP!jWSaby!e$eR?Wv;rMUleCW%YAFgrPJ$ZRpF$eQcr@fS
check all 240 IUglqBWbw$kCrzdvWAiMxLYpaBYWkz/VNA*bPUWxc./;Nsf+KSBHgDfsorkdeOu*sWpPhP-V-x//QpxXZQa*sk%zkqkkXuHL/AFfA!!hUS?Qp@d*kl%Hr?AD
check all 280 ;+MXfndBTtFvjyHmWt$&@w-SSWNKfviDMgc.ZxqaSFkBV.F/hj@ZDln@na@Q&HzqYG!Mlyaj/gjd!+UEzFM!.?LPAfuJ?iuQtvnnw/Kwh?TlvvNs+a!NOH/U
check all 320 qgK&@YITTXW;GwGC!YkRVX*!G&Crkak-.x!vs?rdsQ*$XTYHTE/XciZtFg/!JY$rfIAKn!EKQ%$tJgR.+cwdq*sQ$%FOHwiXif?H+.MiXb?Z;-D;Qp;CZfN$
check all 360 M*mPOwnskqXjFARUVdda+eMsjII&DhxyO@dK.WxqiuJruiHHajNM*&*caWFLt$GjjW;@ZAlXyk/KX!lo@tmFAY%Xo?yyX--JwJlyE!qQwgE-gcNmTjTW;u+s
check all 400 NXwGDwWQ*/*CYZI@rqMP&UgnyGI?Oq%!eaAyGzH%apMKxRSMsLYBy.p&ttvZ/wV&ZUSiYD-u-dKUJQxSV;MQmm+$s?vJ%p@/Zk;G/fNvq/wW/fYxKMkzm$pV
check all 440 LEPHL+g@;$CL.hflQ*OI$sI+W;hLC&gNC.xc!BO?jyF@*XwHGBuTHdTFq*AIhXxzuzN.STRvJsP*kU/zSYi-zRnSAV%YeiXTB.gR$lsheiyaWmuNavD/G?Xq
check all 480 +gqp+FsCMtVIvG&tTjuejasNOsDCpQ+TtgRi*QcfGZYs.PG*BhvnyGQJFTEJ.@XBS%CUetZ;seAz%VpOc!S+gVjh/&BfJ./&kRz&H%jXzKuo@g$LY&!??eL*
check all 520 ay%v-QdZs@f@bBTMgKOEHFd-ObatV?upraOP*mGfYeVEf!vcB;YSQIv%n*zi+ZfEQseREiGKPfE!tCZ/c-PWK$&T;RLrTrvxrDPMCqKC%njekJEP@f!umefE
check all 560 T*qvDZFpaa-;Abtj$MVYKSB;jjeinnBeCx%qeLgXxHax?X-iENvpfJKApuAeroq.eGyxysrSLobjNF%VE&A-djzIfb%qkR!bimiDNm+&SjzFnqlu/HvEa+so
check all 600 HrlwfL-@S$CXY/lFa&szClMl+h@EyG+CRkMJpRazRcSrhsm+Kd!RmjpZBS.;$EycZeC?IcpgArxIqvyDMSKIJQX!PIawE*oKv-jx/vbHMsX@zwzc!SAhi+oo
check all 640 MvBk@kQN+sCAfvkCTFu%;aFWR!ezqqosV;;@CGRz$DD-wZzsxDpLlwkVbiV$j/wVZKRNGpLVTiR*J&*zW.+np$DaGu-LNJFQfgbBpXNQuSOX.@aMxzDPv+/F
check all 680 yGIBXnRwxj%M;$Ww.Z&U?F%l/isWJ@Vm@gMiW&vweLMNKsA@ZpEv+l@MWosEGsocBdzgc/UZMxzvdX$+!HloS*a*F+B?wlYuLlD/f/IZHqadXYWiM*dcQrJr
check all 720 ?rM$C@aJ!cTK?XPpwSY*i%T*fpntNKD-S.r$R+ckL;FfD.MSvuxkskK*J?FEJ@;w*y*NvuIhjL-OrTRb++rJj!@-OvHVuCbyA;sXzPpz$J&Cp$SI%./TBlQU
check all 760 wiq.aTAV!dvZBLM?fZUEKi%hfDezsphMVFmT!SJA$YzhVlpKBw/z@tSJ;eSa+K*NySVJbjCMd%HRJyJr@qQ@PisgxpezkQIOfdhhCeCyVKObUKoegsjxvqO$
check all 800 LGK$tUqljL$d.A.UGEQOCqLURDuZZGsAJEnwY&mJuALuFHriOUs;NDfXKY*bZPaWYK.ZT-a&LwY/Cnwx?tJuv*eS!w??@NcQh*kzpCJf;g.@LTu-lq%N-hT;
check all 840 M;bo/Mcreo&QnetDlVVSnp%sEMMkp.QSYuaq?pMIp/RiMzMb!brjOJaWKeS/LwyRMqW-hFcAAuJvHRXvjVy*x*mQ-h.pgne?o.oklPlvyc.ApNOXEg.wE*xR
check all 880 ;@Qd$RNtHL+ynM+nweWD-F?YIkRmRvSC.-npYcat$ZN+uDGVlLONSDstUT;/jffAkPUSED$A&hgUbJc-x;wM!S!WEG?*IkqXmL-p-?ASFKoMo+DBsJ;zxWJ/
check all 920 jmEp!J?YPv%ISsLhXSIl+;Wq%WdicETcaILgSbNMqT/ixjZSk%V?*KxyGPcw*VmHePGMt-%tNlREUhHAkU-JZw*IjMRbNmkLJG&RYA*ZEMSXbgWvGo-Pz%E-
check all 960 HI-dysxinkR%zvcGkbLBMnzABPVxFnimq&-nex@gsIwmFMmehZs.ZYmzH@.b*JUHkOagnZlMVne/nb-X&Rsam+agXQn@TZnmxUS&XUlj!lgU?jR$KcE?zurv
check all 1000 *i.?peS+ivxylrmVe*XzcvFUjoyxGaaIKD-mX%Qc!;AAf;@GyN$aWGD.-?FcffIRV!utk/+YIyH%upMpwLyKi;tsRZTXtKiXszhH?EY+JkDI.GymSNnuTJp/
check all 1040 H+I/bUduJ@dOxycH&mFfhBg&xLeB-;*%zlvZemyURN!kt.tuNxLXYAY&YLttiRffOhhuocXu/yDtYq/Rrn!h.MJIf.xBbVgtTYPf/gd;.lybpNHNmEd!y?tz
check all 1080 FqG+cgEBMdFHrWXd+JieGyd%.vvPnseA*arOfusfJMZw@WQKQNJHoEo!N@CULW$*loOSFtLZgcwVIWXyl-/dAzSzBP&gwVxNc!CD%efSeo-D*bdoQnK+dHdO
check all 1120 p%qAdPEyTyYLJ+ms%yj/f+dMQnKiMCeh?fmP/rqx;pZ*!YupCuzOT*dHFjkFO?nyBgaa+ZCLcbOuxVgjCibbNYhErky+$dNosrxq$Cg*CD-cHOsww@uGtKyC
check all 1160 -zdQ;$a+sc?-$vdVz!fQ!j&fSp.qN;tF;ObGndEYRmQaau&NVGofRKS..A&m@$p%rymzafUeSdVYD@!?keRrukNjbqYrDxnEJMryPGv;f??*F?vdDHxVIzGM
check all 1200 A?dZZnTV@MEREvyUXgrw-lEHgYl@v/;Cglw.bCyu*irMNZ?bB?cqCXDLXk.sC;sIEUQkVu/LmcpzdQ;%tTf?alXtpUoW;XGMPZQk.ylCzKv;wWva&ewcvtC.
check all 1240 M!!NwdfanKoJuHCN&?xO.AnXaCyLb&;rIJMutbUjmfpZvD.U+IuhsW$SUpB.EgxmRmyPHLGsOFQxga;qpLHoETmNFvijgTGYd/Lhlvf.iuguDLdKypbfqkK%
check all 1280 RDoZkPIO!gSvRgnkVZpkmKOLTpCTA*+SHCh/ZQBGAfZCktcankT--?evBjeSo@bkZKTciE-YA;xJoh;*RxV&eRFxKPKSgmhEbLEKHrDSdPI!W&ETJlRMeLQj
check all 1320 kUHDkWTahe*D@wMJRlj@ODEDRnCqKB!MckTHyroBjoD-FfLeTAjw;O/uorg?vSDDXKhWwWCo?NLQApXmRFQdyke-!Ea;!Vwq;UN@$Ul%KxsgXRK-Ei-oS+jg
check all 1360 emfwIDlghiDLlecmrOxpfS&wFtU$Z?shyQaWuRdzvXt.BjGJbkJ;mwPzOJPluc-kedMELxrGG$tQF/CvhjgQrVs@R*Ljfd?%mcoY/A@WWLu+rr&Hh/gBmfu$
check all 1400 ;i?j+JpIaqzSIUYJZtNv%ow*./tFJlB!bV?TylGtiEBXhNxrannsEJB!Peo@+IKOSriFocEmZOvAMre-zhY%cDqTbWic!pkvkWZu;.ggI$Md!C;oRVYjJ&;;
check all 1440 d-lUegWSdwdK/;ASIRsqgEXaLEEVTNJ;ciX!V+&%Ww!FWtIKUgeLShq-UTskuMoP+ULdQ%hKI%GsPmjZeQIn;XJ;?WO;&yLNr-.U?lWCwufknOde&P+zIXAU
check all 1480 oZrkQqThIotz;iq$%Mjw+dDvoCDG.zXFa.WaYQpH.d@BBtbXxCvDde%-IYiVJ!yqwKliYmItFXI!;IXSzyk@lXlB%No!AUjMwAfj?oqf&rGzOo%Cg+Gv;NE/
check all 1520 yZskUV!zOC/vZvvbYj-sVE.gPXLAC*rkjaW&sHDeaDIPoc&G!pwh.qYm-hIV+/INEajJdZmsdsEYABMP!uWFhwc;W/bJFFj.!jSkTQQmeyDPMcRYMn*ReTaH
check all 1560 axbrC&iQHRUkQ+qhI-udE$p?@HQQS*W$@-Ytz@Tythg%V*PaQwxGqahXJ-JlhzK$e.lpbiAWTcj!LkD!WQz.p$IwjV/pcHkGKf!zko?spIIpaaCSoHs.NTCB
check all 1600 kEmK.x&/s!Y+ZnHSh;x&i;vrH;E*SgKaIMXzei;+An%F/jPFZUqp*!KjVgWwqUlimRnI!KNlJHO+OwvPkvEyxcbgM@zq;hPvUvh%ZTFMuJ&eTXXMAOeOcM%K
check all 1640 q-cdBai&+OqcBMIoJfqW/FkHOFTLhbA+?ONx/*cMVyn*oW*LuCk?ao-Xnkmx$t@oocEjlFQwnQiUOPyvk!E.dbtpzRY.wyofrLJaB*dUeD/q+hjghn@Gh*+Q
check all 1680 $Og-DJxQ-Vz*&!JmauwtvapN?VUwPjsBibzVdnxg%ZPyvXks/RL%qQN+rjsfPGqzLFJdUg+wK$twirh.yHw$rRyLDkCfAwutX/?aPqiG/xVA%.zu+DuRc?&X
check all 1720 !Sn$esg-DIaTC*ePMRlsZqValHNLutUR;C//a.zKs/aqQLXsv$qccndj+THN/sc%aZCybnsi*tiwkt?%sPRAipIfR;@Rz/RVuIwWbHten;w./YlDCLy%otxU
check all 1760 FUfgV.tTcZFl-eVTlVdddcUccrh-$XfOms@SFgVwnUd%pW%fhRhl@UzDMukroC.b&%zy;gVau.xfU&YaDaD;JaRBEL.UZsgOORdyA@/euhQd!XnxQ*FX$cLa
check all 1800 VZqgSASA&xnak*Nu/fexU.+s.usSfIbm-+K!Mr*KALTJfhngU$gktPIl.NpQC!HWUh&Z+Wx+q/i/C/wn*ltztfxupVG+N?%$S.t/gZb*cSf*l.MCr-LeTSMO
check all 1840 /ckJncjmc+ogi@@ppmfNapv;z$KblECXtMR;/wXr+GKpXnkvllPsiaDBVvvoENC!lxDSHJlzMFzJ&hBbs@B!@??z.;IIqhuHf?%gvu-q$ecx@RhCQjN%.!M&
check all 1880 T;aQqoqEPWQpW;NMB&+Rjm%vm*yjo.Tef*udDELEQrA@H$vGN?*+lizS-w-kSCi$b.mDv?RKOS?ThIcchmMLycvr$YJbOGdGPtnKeaa;Oab!HkytsZOtDe$I
check all 1920 UxUNg/NLMJXzTdhSXOooexvViWpG@w!p!awjZJ$JsY$.RPD!QF;wDVABaWpvUy%zte-NPcT+JiJajKTUTRS@*eNY-xyArr%eqXV@uSvNc/fDt.qtGhXMCXyF
check all 1960 b+WnbFestfl;qzjpPxiURL!PDWz.cSwbE+*By$pP%JP;tontMPlfSSwB$SiLd/dAeBLYIU&CtOZywAhQVHGFHTxH/?hMDPeGwYLJVZ-xLU$%!z!vHlTHjgbC
check all 2000 CYKu%keDOX!V%IHsFhtVBLGugqbkAAE@TSMTZpk*FpjBajM@ASkBz!.gBpTPSEPsLsPBvP;;eeZAuSG&oyq*cbPyrgkjEPwDDi+EVsRWAoyuuvOhnDTX+TPq
check all 2040 +@mYgYRjMm+LlaMnvCt%dhzn+bc&tItX;qzWqDsbx/Zz+DTIKJywpE/!m?$%rNojltqnKq$ZjmL.xmJ-LzkVNoQFj*ggy!DyrJTcqiOMkF&A;r&DAkZF%Dy.
check all 2080 mIc!P@iD/l!ti@Sdi/+ONwBLk?vKZECC*RV&Pf.$nELHBGiSzv!OoW*F+U$B*!v&vlqS;z;myyipAxG%m/*?lw;UWKO/-Y&b-QRtX.?Lsnvd$sFxSQHtzqHx
check all 2120 lcFaHXfappfJ?qJOZ.FdaiDOil+mKm?vk!fx$Xm$NeC@c/I$gD?SgIEfTQA!bpR.U;kwLOpAjsMjerAGbarSiUsAstCIgfWl&CWmXrpwrzXNwHPrl%TrnkZS
check all 2160 yaqauZiWPCer!XOHe@H;$dg&D.fKHwh*EcApiKcTi!GpXNDid?y;SHi+qOAdMZe/OYvh$@qY;S/Fy+Z/ct.x%JEA+aMKe-eSXtCibdolSdBh+vP/PqsGwWI?
check all 2200 Na+NT!Q+ZhwOxPj!Y?ty@MSl/.Yih@Y/T+*-nxxfGMQpDE*cDYU;/VZQp&pZnDlqL+fj.WnzJdI&$br!PIDR.HNeTYKYK;@exN/ClbXUBvm+uJFgZqBuODrs
check all 2240 ./pImWMjXtvXQBeG-!/VzIVhsjZklUovtuY/XWZzxS@SEfv@YTLtg;JaeUKD-?C%UXpTZaF?pvllrjp?aLa+APAEltJt*H-kpy$DswY!yho?rAEHZozo!KQY
check all 2280 TwZ&u-IOc&;+VE;?N&CctHizKY$VSe!gAQH.WunoCVcKRh/?cQy/E%IYIyfUdLvT?bqnO-$;hs%V?%GPUDv+@!/.yRYjRi/iFRMLG@W/I-/Wh&vveg+mRl.r
check all 2320 bavI+N?zVurgQE&eLAkQsnlsMn@S-I%gWWS.ItNTDqD?MXsLw*eDLySdWGDgLNEmaqzErUC?F+C*beqxcRKyu+CvRxUdG-oz$TjCZhmYKAdDxPbX.YTcbZjA
check all 2360 D;;?b-f&?rtVCvLnyZe%BNFsewDB-e/corulkioST!d-%QUi.S;.A;Bh@EWcFE&kA%L%Z$ErBuUdIE$S$H.ePeLLy;EmFtnfVGbIlcpVskojnFKwXvXP.*c@
check all 2400 %?BmJQ@zqK*/Oe&wZI&Qdbq;cZ;F+mHMUe!uSA.vND;*M!$;cco+;FkNQobMfE/KscLXGbjAyh!gfH!h?kLZRxddW*g.M$qpIK;+XfB?kfe!TWTBS/ZLncf/
check all 2440 I+$eRKb@-bya+utys$;l@@yZBXsxjpsHIBBU/.VejecozmcqfcASfQawNMm&QY@D@YXAI!SEcT/nXhL+!Q*UvCTPmMan&ktNVkc.aFagxZpTsjZ.baosgSZY
check all 2480 NrwWJF*ip!BolaOpFcabWj%PQMI+l$dPzFiD/Aqzn$.-LDaIhWwHzKumYQmcnH+PL.rqRZfsa?TJF?@%*/*FWLfVDwYYYVebXIboMCJpAf?kgVIU.xdfDKew
check all 2520 Dqz--Hkfzq?b-L@*i$!XlrPgq-U&BqwTqmODGPyWh$to/OuR$UymjqoUro%x+fjo?b*!Zg/H?*Iaw$CNk;RDVYuakfWXV-kaFSwzzGiM;O.QHsLBpSMbGXiA
check all 2560 hFJ?pY;yw$YZJXc&ovU;Rg@Ru*TATyTus&bpYhY.!aUGI;bXUy@D*TAVX.cQMtjCsXmSqjJ*iYK+DA%djzCVaATuA-cPjuVkT***ekEf?;Ypr;gtCvRCN&*C
check all 2600 XxXXEPwGlyEGNlYRjJXAjRNlwkJ!ax/RSlXUloBbuf@+/GRTDByMjXaZBUwKGs!JkCIco;lrdc/!dIzH/IcoEY;xH*WSjJrBmGx+NBHlp-isH&*CT?LJ$X/U
check all 2640 ExDzf-hWUio$NsZ$?*.*cOpnQf;HH/KAzBZ+nS*J+p++bEOuR+EOjL!!geCNHKLHwWcuFzTGodgooywMvR;fllI;l$kBxRv*jsxCLKcaTUIVIENP.ChYku$p
check all 2680 -qF@tKXAp+WZdDvegt%HSeNElAzstelBdKWvwFFzjNiCCzmnVDE-DC*SU@T?MJTYcrcllGFxUCGchwT+yKNv&oT;FEsvOrmIQks?f&rjX%iyzpxHuB?re?mf
check all 2720 JdQ&FcHE*$aiQaC?;&EzmCaHfy/aydLr&!;ggxgBxsjSbAGYvZF%?v.AZh/xkHKIBV%HLEDCi%kgjv;jFn?zasZMmbr*YPWN.ZXdIjEQRm--g+TivpyWE/QW
check all 2760 ItBPiIT$atouoJknBO%MqoiGna&F.&RT%h!-wSAcJrL@;Y&TrS&JZO%zIAdLi&OkSdkB!cHtcavS@b-G.GQWOdnfeB+VyDdE+wqjdSGqvlVEHYO.d@PCITws
check all 2800 SiciftemGYv/HHpzfOcyOy.!Byc@QpQymq!AmFUMXk&PJre*IgXNxUXg&s&RKZxQHdl+h*mvpMZmJQ*zk+jr*cOi$FHc*/.K%eFP@UQWySi/khBrBCTFsi@m
check all 2840 %LwGjS-T;AIj;JHBxWpgtP.tBuytNBMYhz*D%CAgnV*@fAp--I%GQzDDOXAuCH!xOgsWAEQZ&aboNnbYtBLuAyyx./!wM-U-sjdSVI+N-UCUqPvWedt;m.dZ
check all 2880 zccRrZ/T+%t/?xaysYczXYuK@v@lmvEm*%jIQGii.QHnUS*$TtlzfBhpaW/aHkGxKi/vwtPVIRFsGbL.?W?pMkHGG+fQrgoqe@vtcdeLRK-GF-&e.a@?ndtA
check all 2920 rj;x!iWWxKJtXWfwxENW!SHGcYCys!vsBq?ks-OZ;.ksD+QiwsQIEVlMm-CG!uwdAfBxwhObmdklCXFee%VKG*crqFTYSJ/zd$NHLXayU$cyZL%zM@AHaZK%
check all 2960 ChRgHiuh;nnHadCG-ngtZ!U+ClQ+CKc!e&tlFoOsUPqlxzv;&**/dzaLiV&gTS%eJr?Fc;CU-Y&MnpA&;qOIKrpYsCwV/$Y;DuidZ.JTeEz%hWcpbs@o?v%!
check all 3000 eMAfnGGjL!tYATZkU.eqZa$AQ%oO!f&?@Xzb-fT*VND@JR%*CM+Q.KleWQ$$v+WDE$urxH?MHA!l!tdJDxHZWHjdsT$GjyV%i/ETaSVJcw?NdStfCXrJOpRi
check all 3040 sgo+uGDjdBK/C;cPw&dSgTkYqHA-.FOCAT.MrApxo.xr!EUUF%QH?WpXwypME;@&z!Faar;GsipwPsgJJ+%p-&/U-UxyTrvW.f-uGLPXn-%mD%B%tGEzcH$k
check all 3080 GsmC.oYFoHnVeoAUTwdFYOFXV%j&**.&czO.b;E;LFQFvSLSHlHNf.Lu;@L;ilpqQwa*H@lzwFG.JRKYDCjTBOGAplL;x*hrhhDwRVQIsJwPsTJhmpMHj$tE
check all 3120 xq@FJhUbdxGRzzl?OOr$ag%l.eDXhfUSQQ*VTJiGheE%Q-aNjqE*PZNayYuQU@J.I+?$aRPmIwCsd;iiLjcBLi*;PHr?+CN!VG!@;-e$M+Sx.C!COf!@jEzb
check all 3160 OIuaqRJiH$Kjzxl.&-TTkZRILZvs$FKw+yFa;mCHoedsTIhYIYGv@hyojL&iqYdJvRbn?e!*D$-KfAXEKsrS/Jfb+h?W@U$J/zfFpv;%F$vOZNX-.dufJJ@c
check all 3200 E@Dr*rdOspV%TU$b-f!E.*dZWqYvLtzR.;;hJzcpArmtsJTmfjCv%tvb%BsFxd;ylIEFfXUxZ+KvIp%oa/jhS?MHZrPC/sZHESlYhmZBRmug/.kuqtoULAD!
check all 3240 QjukhCfYYn@GPZ%EOO;Eb&+JeI.Qp;nww.qdOQbajWSJbUT.VdijKvfyjT/trjgBQf/SyswG+?kqD/v$ljyFnPC@bM-nZ$*s@FbQcg!tUQL;WkjBMBha/FzK
check all 3280 qY/Y/clpL%cmNsEOHiHqJ+Y/pHR$uBfwHsZn/imzcxE&gA/SUz!nbDq.@@yPKuPNMGj&T*/cQqWFdW@YeNfQRCxz@-n?Zb$kzARjAhs@qZHjlgnyRYfysTQ.
check all 3320 q@FgS/;CKnSfO;FKrEQpgQzQxyk/&&FXDWJjbTVYRTwhXzHPAnOVp$e+eibyOVSUgnxilxrB/ESzj+.bK?OXAWqJZ?Rk.W;*dsxTA+nSMxA@ptB&U$dZAGjl
check all 3360 ?vIqEtlmCGSHIU?YTUnBxzfW/rzKglpdD/UbhhhsL!GamBuruisi$esTBYhLgfbsSGXvtuXO?%BF-zex*JTnNXTaXIv$nBikYXMF%WxkSulb;HbwJJJfdgnm
check all 3400 lHfWaWfersLKdocVcvc?zRX+sc%JYxHM-B$te%SCKNZ/vmBqsPHwj%lOpaJTaAeecCYL++$TxHfWT*@meilV+?d!@eu$Qkl$EecD!wU!$LODCVkEgB+Z-bpp
check all 3440 bZE/lg%YFMq&WlVbVrUwUUUbVdPI+zBmCRu@Rh!&/nearw*V.OqxTn-r.?BH?KrqiBWfR/uTADkwoUKKI&i;lc-$WJhgvi$kp?x*FgtljwRAiYOidmzcucW?
check all 3480 oAhTla*xY&INE-bxvw/fizLDCDnUI!Q+G;R@DzhauglIvxNEr@+Hs&?bLZ!?dNlw%;;F?x?sx&%rAxjYMbqvKtOQADaeud;jae@csb.pgSvRnLrE/WYrLdVL
check all 3520 gWZI?qk!XAgBA*$xoB*iO-um&GuICqheNEzcgYYqBmkbPtmw!ldlUIH;hStazHJSjYNljEKrJiuCs$Liy?z/YoYyA*H?$*qk*?MYoPfNYWpSmpjhfAegfh&h
check all 3560 XmbwJXPmKxcrjfEdEVisrNV!RyWRCNVBRQa&/fiwrvwxog.MMH*UNMCftojYu-uWpUivZm&E.rr?nIgq-AUe@qaD*CczudfXhIcyejgCyeRan!g;AHy.ElXI
check all 3600 Qq$aXZqSS-kO.iIj;E!DIRi?mvKYJAhAF$Lr$Emd+NtlozI*tG.BmJHACDw+vlpsMyunTJ;tm$.fcI$v/a.GFNd$DjZWESDVmkkbicg-Cs.%L?tYhqy@x-de
check all 3640 b;xWnXHsL.jFXPpfqzyNfADVRx&$!uBfTSSFoTYf$*xaE+kNosyuxp-AFMj.xGmOnIrnbA/MbyjwIPFPYBZiuQbLm?cDjTwY!woRy?fkCJhLFotY@ffDoIsU
check all 3680 Cu/pbZePe.Sphr;jOP+edAMAy@baLdR@$XmLaOdCT?hUPjdrUZGIrEtYwOY+Hw!MyLfm.QnFjHECFerl@@ZNQL@XVlC-/iX+RWZVHzqzpSWVMfS?%$bXD*jd
check all 3720 WqS@IwtqnlB$rDc-$G@pbdZCvA-TfdqcDKRoK!hg%m.rwLIZGNzTIOMk?%VaQN$GACBss@k/vMaGs.JXlVnIVRqRCwP$W/;VpP*cILe+SS&+nkIkMmG$fuSt
check all 3760 QKWJLglwl+KLA;M*wvHc*kOYmJ@mSEMrFBXmMcJ&?LYuHefCo-qBnm-C$x*kdkfIMvr-yD.PXMjCmay$yFhof&epvypgB@qHjQJ/pEHCAeYUsiCndlAeMNOM
check all 3800 eVn.;h&$gu!wJ;DXjNLzHsBrZVS@vsBq*hyerRZHWbjPS.!IaBtHKaWJqtzStWL;neYdtzmefyAGKRZ;HrI/NZSFB*ppXoJwnTpLKiH!OiiTSj.dVWe&m%?o
check all 3840 $ETZRXO*rfQnG;KOfQ?!WRiOSGIPSsUuW-bdK/dthbM/qqs*eziEtptSb;/HonoBJcVDjmLCafhOihtdpryJVVVkybuPfcKiM@PbgB-tRSpXIpfgDEkAEPaU
check all 3880 yAjg;NAMjq?cSCB!SQk*B/wg.PJBiz?s+LjFpGGoziwBmsdNT!!HeZ/T?WlyHDlg*bCQrHnF?O-rqA;!LqEYOL!tzsBPoV.BwGGr*BddxGlOxKZgdAx&?DEY
check all 3920 AmJCagimJXda@Zwwu??i?P.--oE-.!XFwygBGLuL+NxsDbztfhfGavl@A-LjmByFDIVzl;eBjoNLdZrhCEhHUDFNjmleBmFhC;.bERJ;PZDDlgbDH;m%TCAK
check all 3960 rnXgpK;ZckSf;$LRJ%rQ+wAw+JduUboqjC$q/nGUrXiGBz@J@pW&G-zF.C!ESfX;Ra-xaAvBbF/qAjSnftr!fQoASCuGrxnWjW;Waonv@Qam@eYuBEVySuZB
check all 4000 XDoLWMUlpVYmog;Dl!XNEM+ZLteoGU*yje!iOu*jx&?NW@+NgO-pCZWA-HwXB*.W*pBl&OM!m*BEDCF+W@PNBc-UyuXSWr;imRqz;U-svYZQy%qne/$itlVf
check all 4040 !Jtrh;m*Xv+AsUZFM@nGs-APJE.FAFy?zA%uYJZzYRO$-JkYW&xME.MptGoDl*AhPBxjA$m?Fk%fSMD$mkgPCLNowopPRqy$wVGniectWxXQ!ph.!DvysZc.
check all 4080 GmFLzmJl%lHAlDXWiZ/ugk$fZmawWndvfrldvWITts;TwdVLX;DYGInXoJ/YUfNLeG?*.RM%jbY%@zG@;rCVuq+!OCquYGeYCb.s%Cn..Uh/TucDTVyzRpLO
check all 4120 Oab%lfPPUSGnEIhUsrY!EyyDDf!yFl.ZuDypqQ;LUd%wiUJXZsFOL.yU@ZM@cFIrOxMP+RutTBEo$FYDx?BqGzmr/wQ/ECVKy?mKsMvig!-wGEVQc-a?zTYx
check all 4160 yLsYw&Qo!L+.Z--IQd$uhEO?f&MFI?&v+S?KbRQDKIyDPOGwTk/Ygq/BxusSi!Ch@f?WWiVAYq/LmsyB*VH@V.WOYJdpcZxOQlkef+sQsAwiIo*V%AQ.cip&
check all 4200 V+pQCwbT*%xXmZ$q/%d-AycI-uTOmURtxT.ge*JIIBmyhO%/WtY@JmQC+gNB;%MVlrZyyztEO/Bv?oGvSNRRg&!tC!blhVTyNhPgMKuto$j@PYl?uQ+%PdfI
check all 4240 zhpzdvqZVuohT!dNdYSEMrn/;wwwFbevrgZUvHY*;BAMh@vJmYkz$oJhP-n;r-o!c.yvxHy/VYxn%SWMxStBQuXNP.Y;hef$mTrwg@JP;KhipXB.CSr&/VlU
check all 4280 AJG?r$J&toQPBDpAXPD*Wgf&sXg!jl%vOSTriS+JFkGVJ@sIBb$EcPVmtiGCCCti$-O+!-rCTAj.OfA+anFlDXhMIGr@EDR-BmZeSA*dkAqlfYIB$xTj%Bgy
check all 4320 @&jmnt;kmmmwrFMNgvDLjYRxu%sBkAdWwJWShihr$kNk&Gb$.oRlxipnomvZAIJqj/HSxdO?Y%uKqNfL*+JqyUVrpyTqu&okcVs!ngin/*fkt.wIoK.RWkjU
check all 4360 p+Pk!pWrwUkR*dvJSLTJg@u&dnDPUNompPaXLGEarb+UIi%rvTYvLsFfel&ZlIxt;cNamquDXk$kg;QFfzqxMouODXXlAAMqzxqgYu@@DKrLJAjLym?Soloj
check all 4400 rkMkBKUUCLR!*jPBacwANL&zrU.&%YhSxgYNCwR%eai@KDAzzggo/tDXtqbbKHIuTdo+@MrA$&RBpWdINX.Sx;rEdbT-;YWkIzxJrAWbw*CQdFgrJO$bgD/e
check all 4440 cYYB$mKtSiLLXdjT*kc?QQ?!&HFTGiQiVvkd&.$d!u@MzllghS@N.g$v$dgG?qLU?UTTySMz*lg?fTE&;k!B/v+C@rNSPPPnkrVDS@Ar*stVI+T;*veuJcP?
check all 4480 N?PPBrktLwdrURduNUUQZRbB;tbjD-nlcYAS%czqVLnSBfqg$tpy-dD!UzmyNgpkx!mO%MM%Mq&DaS&mjSZBQAv;Sm$hE+?BZfLNT%qlK/hmYvJTfxWSPnRA
check all 4520 k.CESwqeT-twgFTYpT&B/qiiEEft&pUHDhsNH;M?;uVKex!KYEBsDoYK;vyUyBSCeFbvwj.j*sqmeY;JTCkE;SDeUiGutnWE/X/Dz?Ut*tYXeSbm@E*o/txr
check all 4560 jLPYFx;oxX-@yFv&GK$fwU-;zhHoZtJR%?y!%aY.r+YHrZQBXNEWCXM$+rn@?@ifXz$fLQeyu**oRh/rQaBalgi&n-ndsdtqmjS@$fSJzAr$j-!bFtwEvQgl
check all 4600 siA$WEVl+aPE..WOlJogwFaqFxaJQJyH*&drB/nNeiLNZ.aiVhBps!Sf$gqA/?Z!CfkJSHojbV;qg.HjEzhFAcw;AatyBsch+o.eRmgm*&uN%fDikxUlEka%
check all 4640 g+LGXfc.;aVdBFee$vGMiDoKt?LrdxWTSjqYsOa+YzX*%q.!ZzP+!fmxwx.smUy$bHzTS.rXjAvZDtuwEGvXSsno!iHP;ssP*GorV?fnQlaUGrddqhevvnUa
check all 4680 ?T*icL!qbFomse@Kb+KfuseH?Djt/A+ZSRT/sqtSa%CCXdbDaoqLOj!/GzeG%uMWazB/y%fUceejGZ?T@gT@FT;lbaL!xokHD%qHQMmaEe!wqvZMiDPNwSJu
check all 4720 kDNcyn/tOlmgF?tg!Dy.OU-Sxp??+%!qoyNHmZch$HrOAmPsZ.bZaaPA$LjyaxSw!lPdYsUhYLAARgVMZKWxU*@xUDUVvR+FdEhdd%cnwapD$DCxbsT!gN.L
check all 4760 ClDPKKSVHhqvCc*$&d?W?a;JMZ.I&JrBNfmqfa;mws&iNtByWaqh-W*LAHnAJs-q*O.nX$qMYljuOVOd/W-Xb+T*wtpriEWVRG%YjUB$HT*RrxUlk%Bq/K/v
check all 4800 QjLbMHuIZMWsVa%+ck-@AkAEhw??Rtvt;$Zr*YPH%lRbDwvu;H.hzFqgpRfHnAnul/en?QSiav+Q*EpVIOrAQtMhRvXe/;Ch?IXxvq+@tksT+fIPpC!V$;DQ
check all 4840 WDMLPs*@@HD..vxWETuF!h+C&qYO*MMSEgkoWQXsVFy-/@fGba$uAmmDfupwgO+uCj+RamBz!NLNwNqaI&u&Wyjf;IIKPs?Ey!M%Z*Pg@x&+qJKa/SH?csXk
check all 4880 LS!?TJ./FIz$qY?ZGeGvispYiNtcH%vi.M%IZD/l*/aI&KNrA-*qOsXxTewDD$Sw.vdlC@vzNHwz.g&OE+%Reg?/lBhBBmB.LuiCbc-LmRg.qmj/%TpMbK!q
check all 4920 DoMXCavgTgHq?;@gPvcPi&m!LT*Pme?-p/hs!WUudFG!m$vt%@V.b.mHIGiCf?CA%H&&YWr*dHjw$bGjOGou.I@d%;J!CshL*&.?prvzPSTq+kUz!xPARdTG
check all 4960 wUBa-fqDZS&bVI@sdnqWnTlBxs/.H@RR&khBjYDFIy.olRR&TXP-rF%ouc+PLtCx;VhdFS*+TC/RGk@?+ZkoucvHAZ;zMn.Rnc?YRA&h;Mfo.IfTv%uxhldO
check all 5000 ZsIO+gVIkqSXzORxnX;QJRTdFs;Fv&IUWeOZ-?I!pLEr+sF.qw!sgxCNi$j&vCR%EgSa.JOVsE.WNEuKscAnTwicbkhjodrUG!JwJca/oFICtgBVzcLZvkyf
check all 5040 OoKSt?Za-UkUwhJ+JsFX-Y$GnYeCcfA%ODv.oruVAN-CLxZcs@b-CTGaP$wJYACC;hpGexyBiaepYVR&fRRRF.QQZymcm!jk;@MZ*ZD@WdP/tWVQOTsDKdcD
check all 5080 karpDUUyshTvq@QNGe@IWjgHRCMJ+$;iIs&waUZLxe;AdnhzdxOP?hCIi*@gl/.AfzCxKT$lsPpecD.SedS/Ec&nYOlmsF&/UYUoK!/mxQAko?%zyEliIkac
check all 5120 GEyuoWYtTzuDBYebJdrpJy!IYzx?cqB%;-VH+Rau?wArzGAVsYVFJu?yjthx.&fx/Xmx*yYAp-MGDSG-GGOMW&A!NMyJ&rXJ&TOMu%F;tGfpJrKOosFM&g+q
check all 5160 GPbZTLw./OMf@;Yl&VtzZJozgQxl!HZik+@jMuUM*lnzFV;pZJvzGr-at&%GhpvKuLy$eiUe&fTFSUvOiyqxTQDWXDAoeH%/Odv*Jqq$lRWPb.Nlv;Yi+;ba
check all 5200 LVs?iUfL;yA?TSSXajNC+E-gEdQ+G*RWscvXnWtxNs@hcHAFfaee@%-lWk+.AbyIHIMI/J&XoSyixNe?%avah?c$h+Yg?Dszca+fRtASVESWIEL;/*&tMdgj
check all 5240 bOkpuPJ!jovGSnhL;VQxwBrLstz;sg.QpX+g?clv+A.N.qhnsOV%uXximrOALIMxUh+$q?liQYh./eVBaI!FFJ$Gz?YsiiCExozr;%c@tJ?nGvlk-$D$My*P
check all 5280 zPxfyFYZrfCH.RczJB$UB&Qk*$lTxxMFE;wF/I-+!cVvY$nkyQNoLWwW!vJQW&MoycSlsNWEGKiMA%CuGBiL%lsK!@ivryLmac&wBJaUgh?!D$VzhAkOGofy
check all 5320 GFBgpuPn@+@HVpV$U&%+Yw*TW%tWs!EhpFeIOaOnSwZ$aTBhzzodRgns@Jv$JJgRdsBWa/Wv*te.Flv?%BWAsUqu!x-BACR@.jlBgM&dt-mbdZZlgCImgtXr
check all 5360 KPbvddNJsOO$lO-GVOtt%xRrnrHqCWlXSLtzacevrxu$QCYQMzyO@dkq?!/$&Nv.!UvBpAu%;sZn*Y!$zNF*SUwpv%kjQQ$MqrJSTlxNYCbi&SW$qSLA/*Ci
check all 5400 foMPT;Ahi/PH&KU&F&Bt*ANZSwx.FMR-yhdkGGH-yjOERsGHNodwH%+ke.fRdRFHaR!AwocfmdJmGtU/ZDhdD+yDFdYNrvnMcg;N/at&ZwShiI/rlbrFQJ;j
check all 5440 y-OlWPpuhz@rSrxtg-YhNUKKEPpZECOLwqnhP%YVL%peasAMls;*CSk!xmYJl?Th*;J+**$n;M-+CDbSQ;OEEGmjFVmICy?yb/&I?DprnROuzr;/XkDRLA@m
check all 5480 l!qasSJ+dMisF+mkdYfNQsyCLm;yswwZpr+rtR!ofwpg;tdRe!UOk;.%wNq$.@IbjRdynNOyxdC*kjFXeV&xBPKD?%.E!;yP@tn?DMI%+ZCY!ZEkWoZANbvU
check all 5520 x?AFpLiyeX&saRC@R+QU%crePVm.HCIzGPw-Ec$*OGa%cZPWISfvZx*IuDi+TUbM*dxOb.OilWVA&bA-zF?yTkge+?qLTLcnAVfE;/Zxx!-H.oQZ&gd@DfBE
check all 5560 NVZq+xVOepxt?z+Afov$?KErngH&e@XqBsX?;gQ*CFVSamE;kJCBs-mYkgSn.dIzMAIVfUP?vlJ*h%Nvw!lAPNkSh@RXiu+E?$*++*Mf.lTw!;?/;OW!Tkmi
check all 5600 -R+lyiAr.mr-Jyg?Hg-i*mPnojX.rKcOh@jo&yKYm@Smpbj!C!hskU$%@i-Fg/DMLqaSi!GKSCcD-jA@Wpve!UIzXRcGMP&AiecDQMDqHgki%+f;@pfWkPg&
check all 5640 T;WyQwoZGaEnYBF-jpW?yrmCNY!i@u;h%bLDIC+nvcvZyKION@OG*N-h%jZZGhBBN!?C&GMpSJ;!/u-*qn?tRqRHfYCCD/jSENTAkeZJVvL/CY*jQt%B-gRu
check all 5680 xo-Bslq@Ye;awz@y.!rzkInVdOOTitcK?rqXbWVsKEjYU;yaunUinXVR*sFy!SMAKBE+CDh%C?/
check input 0 qHD3n3l15t3l7t3l3t3l3W3S3W3-1S1a3M11w3M7R3Z7wr2!3d3C7i7nWmOzjB&BdK3+3q3u7M3u3M3u7M3u7M3u8P1A3u19M3u7M3u11M3u7M1P1v3u15M3u
check input 319 M3u7M3u7M3u1P1z3u7y3b3p7P3m3G3Os2N3i3C3p3x3S3M7p3n6iJ3L7k3q7X3Z7J3U7j3m7e3T7n7a3Y7i3w6NH3o3W3b3f3r7Q7f3-3M3Z3T3/8y/29%3/
check input 651 %3/3J3/3%3/3J3p3G3/3;7+9U1OW3s3k3C3Z3R27$3R3$3R7$3R3X3R11X3R3X3R7X3R7X3+3Hle5U3y7K7BU3o7P3n2BL7J3l3G7p3J3j7+3h3a3s7D3m3c
check input 969 e3h3B7W3L6je3k3F3u3%3-3@7%7x3$7&3U3p3!nZ1s3?3W3.3+23h3+11h3+3h3g3+3F3w3C3B7c1e2x3K3g7X3%27/3%4lc9q3c11/3S7o3S7/3S7/3b3?3b
check input 1306 ?3D3%9K1Hj3O11r3v3K15M3K21hG44s3G19X3p3I3.3Z3g3?3E2.Ew/3f3w43f3w39c3w39!1;BN3Y3k3V3l3W3j1q18e-102bk3&3M23x3M27Kt42W3t11i
check input 1919 M3Q3c11J3q3M3P4K1CJ3*67G3*6Dk59.3J3.3T3N3x3m3w3t3!4f1UP3N30jW19*3W47f3v3C3c3U3R3e3o1;q3/3c48KV5@11L3@31L3@11Q3*3V3O3R3N3&
check input 2444 G1ut3H43V3H4-!57?3!7C3K3$3N3a3A3o3n1Q1wk3D3J3c47H3c15t23E3t19g3t7j1c%L3c3*3C3X3G3k1U324h.102kP3N67C3N55C3N4TF9I3F12U234h
check input 3613 .102k+3C3N47l@38S3@35S3@3L3j3w3-.1sk3T3D27m29/S8.3S31.3S15k3M7t7-7@6.MNf15F3!3C3N67C3N12l@17$3@21o1vZ11m3e3N49l@8%3@23U6o
check input 4325 vZ11F3P3e3N63I1!X4l3H7d7*1C7u3B3-2nv3s3i3s3v7n3H7&66kX3/3&35.3F3.11MwW1/15W3/11W3/11W3/7W3Z3+3N3/3s3u3d3N3/1.1$q3s3M3p3-
check input 4757 r3;3s3f3+3P3G7W3ktz1q3F27K15F3K3F3I11;3U3W3;3V9X1J%11i3z3k3g33P1G3P7G3P7G3f7s3f7s3f7s3f7s3f3s3@13o1vf15Z3&3P3N43C3N47h3O
check input 5191 X3S7j7C3c1r1CW3I3t31Y3@7n7J3L1MDj3c15b3c7r3c7t3p3t7M3t1$1S3t15M3t3M3Z7Ib2p7!3q11IXlfwB!16U!18oa3d3G3L3v3M3u3M3v3E3k3d3L3N
check input 5524 @3D4V;r15*3r3f3r7*3r7-3r11-1T1F3r19-3r7*3r7-3r11-1T1u3r15-3r7-
check rider 0 wz-LPVYFA!G@HZwVRY&xY-BzX&J.VhePO;P-q.v/BDGmOzDlJc%C&lTJ-rerxPMjLtip-lPIbSc.ig%1y-MlnSLpjzWAhfxRel1uSUF*LGJ+@IDbA%F-;XKN
check rider 120 wpbJnjuKTfxwd&ExqI9*BsR.*%eAaVTUZSWpLsHbFE$RztMX+!hvc@.&AOT%FwVEsK&Whu+h$J+gPJ@H&l/qsj@FC;KbO$j$XRMu*KE*kn&mbVDNYp@iWQ%B
check rider 248 &vyUaeRT@E*arO;m@DItrM1nN;!oXoVcnrOwcHEaZXJ!qraER*-n-ukNHODM!eTNUPTt1qni-jNoYZuroe1TsAX/*bI*aWVkqRPGeje&;zlepvFSlbH&cIMd
check rider 368 PtbUjhbEyWsKX.lEu;SJL@ZVArf$H/SW!HMO;meofb-zFfQNiVK123QBSo&oVnP+v/zW@siDW!spLq.Rpn-nTBcjrEsoe+nPtzc+C-p;ptbNsCu*ZtRh.KvC
check rider 608 ;E%VY/Zx@OsNJMjP/&ylpr@*rcajxjJ@pbG+UOBCoNF+TmNJOFazJyK1PKvZEiX$Jmw%RVGyTIdbtOoVrNpL%/kaNGeGRtQ$cRgI+xNENM!Bx&b-OvK$.oEt
check rider 728 DJ?!t*N-iWTv-yOegH+*n+Cdo.HNRsRma*kXHip@XEpzbl-vKi1-Fsr+ZgDWq%f?p1AvMwGQZVlvHrWbMCKtRDSiXCTXptMbQCYjEw$ryYKUWMrpUwlz1oHJ
check rider 848 hlLEt1U!azWFIN$UotWeG;S+Y123v+s+LrF.unBtTP?mgfO?$Ww$wf.ifPHotazr%VNMGCRFio;l.Z;Qe1mlMKntuIr+PXF1JmqN;lHZ;K1f+COYik&cVulE
check rider 1088 QBbQ1ITvf&z@/hoShDVklAC$*O&lR!KMGN&lR+GjAh@$xAMd-.AyS;cfsIV.Va$ASDKWMroDExirRybsGwvdbwaBNHudgPLuw%B$siUFB$NcpcQJlmITSb%m
check rider 1208 X/F.COE.pv&gY-lGFP&SDezVLjXv%+pj+a?o&Ctu@D$oYjd%u&qzFuKF%wVpxGELGOebmOpKfVms/HdkA-ebD%?kdr$SeIwcJbjXBdyCtePKti.ufE&z/IWN
check rider 1328 ReueYjJ&DmSlH.DrPvMO/*RLFM&n.p?j&kY+Jp.C+p+Vt;ewk-zXLdL?reaVBL/J;/TnX?@pVwouLsuJ?@g*+;vkqrpaRXM/GD.Gj*yAgxm*pSmMOlTt1fwb
check rider 1448 L*&R/EWDpQG%pdlpxvY*hYkd?sNuSUMbf;1WXqewo1-epvqum$@NfUKaslkTfMASTru+r-NZX1oiDGBcKVQsRBTQx@R+?ce;Iw.s-Jb@LwfoXAWeo+uR@%XI
check rider 1568 BhJArWZYkUsMFB!aFxUSxFdS*clmRnGfcY&XCZsotYBL;f-WRH%BzHa;hy$GrkN@MkPy*cOikRlWvgV%hbHapPQcy!?TFfRY&vZ123jJMJU1LpbfEzTei*xm
check rider 1808 .h/&Bh!$bvMFInQOnKkxjomr-@;$oHF%yC?wBrgMduyjejUTMoX!WhE$mC-urZwkDaWXwsZWSPwVKcWqr+liw%+ZEO1jAlvpYFeZl$lc.$yJ!qEJoAKw@/Ij
check rider 1928 uV$XK+g+jtkp/+fulD.aYCAWjqBHvx.$urqfVpz*QHq;TkNK.zbVdr&GLgAFV?X?pKuD/J-v-.H!hEWmn!-GnWNVcbpcNU+f;*UYVtstZFkO%E?E+SFZCjJB
check rider 2049 FMkBHu;VEhgEKmezh1nKPDQOzVUzRpIEGyfEzVXjIJg-PKUf?FzQIaglY1%eBiGiNs.VngoHI;N1nm%tWZ;Yxgls/j$%WpL.&rSdROHZWcP!b/gYzpXx&nyb
check rider 2169 mZDHWI!xvJe!$u-pzuF$ZpIBNAWat/qxJlQnKLM1sVobvf1@kB.mejrzMoKnxUHrw?XYI!hDgLxiIbGy$nPAS-JYNPvft-pDID;?!GEdT@NVIGHoRFPdYkTn
check rider 2289 zChfyvsrMhuiWjqreiB+hj?zL?.T;VzjOQMXOL;BJpb/MNLyB!fbpKLN/O%.LGNRsqLZ;V1R+s.HREzb1aRlOQaQAP@FlmNFvNl;otbXMnI+qn.aUElUe1Ej
check rider 2409 hKvwJ-o&i?J-bPNyId!Hpy?P?TU&anZgt1mwLMuSG;up.eoKP$BDR@iR+*vXFfE!pbKAKlKPleVGdir/SVxCP%L-kxctxFMUeygLes-Lb+jA;ADMZ%WKPgIO
check rider 2529 AYQAeTktFC$v$Ph.!fm%+C$HogjxQClvGE$dj*VSaV@LljgN-Gf*pBEo&XevPp-JX%d/on1gMaTZ+RN;@qSo@dYsH!HVl*$svfz;tAWrOHEQg.IZGE&b&CMe
check rider 2649 Ni+aNSZCZYrucdLBdDilhPtyMnfixnSCzBKb+hFf&g1ldTEnorj?w*LnbLn!JdRXTw+qUlLmKgwWu+k+-JuafrO/dTZMhTENR.DMG+&ktA/cGKDfYHv$jRf/
check rider 2769 !inhG-fp430@NEeV/Xs*!EFCJ-RNUh%TMgob%vnxiIWq1wBs!;ixSqC;tstv/jbzWUlKMw/ZybpP&zLt%dDE!RrsEgFvq!oriCtOew/&prfrjCrobj;TgAaB
check rider 3316 Ee@BTwDhpk!wh1Hri*lCnk*/YhTdqIPxfRmDZ$DqKn@NoRITUGPjfoyDU;oIubha+tf-QilKeCrubEgoMET$pIVfVIJV1y-krpnEqNK?sIhCnSB&vB-GUeQs
check rider 3436 W$FkTwIJZd*whPq+N-wBu.H;%;qWvuBYo+qj!gWs&lbU@WG!$oPLbrF/IBrbtFhxMPoM1w/itJGP89jDR&SOvZm@tfv/kekLCI+Kq.OH;+od$+eE!c*UJ%1G
check rider 3643 @%un;%JMTw-AhsEZHRtFzqpJqGIK%AqoF/GqAR.!kBV?aoDmtw.dDwdkwdnIDU%kIR;gqrpT/Ja/wGtyhF@nu-UWqG/z;hlntPybPX-?JT1q?R+DMYNxX&lK
check rider 3763 tv+lMYRNdf?B?oz%wnqntUN$V*AHawZhnNvKRgw$fKVl*tE*U;$hM%?VY&nh?p&RNgm$zZy+r+-xvYk/CALp.!DsjMeJYR+B*xqloO1vYr!b.A+RdG.tLrdJ
check rider 3883 MK%htLJy/I?aW%Lu?FJRXMj*tlid+lGdkTAEfOETJqJOBNbuvJXe;-sr/V-%A/oTbXRJLfwbTVspnWFfdceto;%EQHwQY$XfZ?HQR/GTZp!y+OZanUKhoH.!
check rider 4003 bYA%+/t$.!QJRjGJ1F/Pja1C?.zbBci!NG/$rFkX;Z$YeoqsdWwHRCvf*T/Ee?woI.?/u?V&nrwIaVt&?JEJLrGUOQZX!%*XHeHm.mibU?*%haCO$japniE1H
check rider 4124 +QGE&C$ruTk+vSse-fTlarPfNdQ*ROIgbEAEjyjDhRn-$JQELt+QtnkdQKMFZodNPAX!et/WD!IWD*IaW-mhrn+qiRSw%A@W/&?OsQktiuhoBIRpwutNILD*
check rider 4244 d!gZJy*rAUQ/+eqEgEIwX*aGjtYmsh@*BJ?%VyoT.e&*sdm.waFy?kZxSfyJ.+rysX1TX$rx*jFBv;JXNpmzk$Or+OrMY.GjGS/WN+KQMA!$aq$-HZundZoW
check rider 4364 GVuK.r-ovLaDIV$A?Tugu?sABLDu@oO%mMnd/a*xOmd+FsIJx-XRxgq;LkBVAHYoBcekEkVPAw1T&ZMA123-cLfF$SLiAvgQ?S*LWYMBc%pu&!PwZOiP/gyv
check rider 4604 $XbzVb?hA%M/LNBu/kiDFZ/tjplz1KC+@UmvzXcL.CKxTMFEIuCQEAt&I1%CwUenbdlpfQGnMABkBFhUprX;BiIG$UfI/u&HCmtzAHFf.FOBlLu%Wj@bj;Rc
check rider 4724 Y/qPKSVx-yAJF.FZ+ilUTrNH?bN+hXYTpH&ir-zLlj?lU&1%WpzOM@UIpRxeR/TiTcYthVeaHQ/eNPB+F&eTM-VvJchZbuv*BZCEGlIL+jASVzFsw%LMWNmN
check rider 4844 P!FvkmSVskwnwnlSMz!TIDyNf&CUhitLv1P!-J$z1i%I@g!XvF-AKLWpCPZnv$?@zGvMbAdxNgLGZKSonF%QwoyeBYHfN.zSIMpoMNnAIDY$&yicyXO@VJPo
check rider 4964 .OMoSYDk?LudwC%k/no;IypoYORqEdG*W&JCBqc+Ubya*nRlSJq-grHu@Q@A.c+xtEvpVhfeFig1MYuBQZclJH;$%NcZSwktwbDlN$FU$qVmuvk.KPJpzYNg
check rider 5084 sjOteBt&sR/TKMDuoDpDWOWAw!ZpfEIvZEp%GfDMJkbv!h*zYximgkZjG1QipS$ylBnUtYVDXPKPdnTaT.Emgu1LqQpfmKFCmqLF1V?BDkPa&pHNYKMvG*nC
check rider 5204 ZaqQVuemoUkQx$iz?sUIOqg2rp.pBpM/wRB.qxg%lyoxvYFj/.CMT;MWzFflP.lUdChSLV+xXGSqXoi*PMz-zdo&HJVdcsfcDWe!Kq?gluHJFBgzWLgILGhP
check rider 5325 e%r-mz&$&nrNRjb%HoTON&B%pl$*uetjnw?!SE@zcHmhu%P+gfF1Kmq1d%/uK;n?JZehJp$v-vQulcC1jyPnmUVCkwXzAeGlqrT43I+w+-D?cHvP+S;?xdzZ
check rider 5486 SGXvawniMCpR!zxgnlJ;&-U;/DABn1Sx$khD1gY/T+C+TB!flqZxL!L!upBmk!G$WG*-aeIB.BYn*w*n+WETi&f.HlWEDIzdHz&p+X*X@PrB.NtOn/F.CgL$
check rider 5606 JR%SWN-$k-k/a;?x$fVR%aB;cfWZpMxjlwVFySqH+lz@IzK.v;s-h&lJ!LlofkPJeDXxnV.tUfepgqE@!DABv@XVA+b@zV!kqyL
check timing 0 bDV!VqWzhI1fxa55j@C.Xxsnd/pHG55e9*YeuGOGSu+u+H54Vy-sDY$xhA;Qw55!ZOzPJmTQvQS&55YcAq1CqnPDuMK55tx18YT;%!aEYfo;T$XM-zUoXxY!
check timing 461 +VsjP$L&lvCapk-RfU+Q+QsUJfREAMdNbr%N-m@PH*wxdSwDEalvC+SYVWYKH-abMyR+xOMbh8f65LnZfED&wjhRaDeV1hxksrCYTjL*+gBxJl/qRZGXo1ux
check timing 651 V*uREwWx%owKigA*ygeGO&KZ&FvoIbhFoX*WK$.DMcmCW$gFZHc!A7I160Q19K*Cyzdh.VBGmRI$v%;1pm$JNCbTvoCa$ki/qySm?;NrsEBQWP-jipe1$d@X
check timing 951 *%yYSTaQA?1EXmHhxHU&pzaw?BCpXmOytzR%k8K65OdjFsGPRFRLkQsPJpEsb!pY-!u.J!S$SY-q?1EFcqmLj-Q1+rHaUlNgy1kVeG-pyUQN@m+bX/YxXK.@
check timing 1141 V*w%L@cM?c$Vg/KDv7?57FSbEBjteTiFAgoTY/R&ItPE;BvMYIVAcqjc?lxtEGvjqnMY-nSAHyzgEKwQ-vclvqkz;STVgUjnaUc$mDh?@&@JC&E-D/Dq-7Y66T
check timing 1394 lMlm-qd;A1pFxRbMiVXakDZAB/MH/b.!lWv@Xr&kRk+htupFDCJGFN-B?IvJHGPGNXWd$I%HqtrN1P@mOqKsMpIzqi-yjpo7.169F20qTKJq.EQFPk-/aca&
check timing 1704 knhrSKE*@AsCwiVmUXseR/aVib+Rq-dO;?H&k%iDqeagbFJA&RbOWPguQV1WPFvG-yYwbQj$kmjkuY8J64Kqu%RFWCy&VD$rGHxzSeh-@whg/lZOCgmlNAF?
check timing 1893 LPVDvqs/LBMbcWanA-i$zldX&eqd?Lhsy!Acnp@ueP%T!$EKvEhtu?r-Pc7@83dwgDy?HXWz;Mpqr+r.PWbPD?U.jdof.WrS@O.$a!fs?!ampZczVJ$.hHPB
check timing 2100 TM/OIf?YbZQMDvqgcGantxBMrO-;&rwh$t%&Ou8C35lX!DuwFOgbdLcMeSjcRd1DUseYCjuHBTQCWm/eGkUskJYyzE-w%UsFDciyD1?wo%BGHckflgxiLJPe
check timing 2260 Zx?KiKXsckLt&qn;Uy7z57Odu%BR@Ju/qbSHzYHI$e?DljqaxCPE*k.KL*TmGk@O$B@wKe?A;CAV@Tn-d&P@j/!AyeEuJNy*Uj;w&.pFRTehmKGV;b!x@S7T
check timing 2504 qxkCPvJ1BPFbqY%;Nh?vsIxh@gpfAKn%MUg@%CLPaLdLqtXRic@ZN*?e?!K%;S1$v@VaTt*p.klYfQse$ctD?qTD-fnKY?Jv7h169p325eQutZWLErhL+Zr+
check timing 3118 xtl+dg&G/iNzMrJHWi;X2OIYmagHPz-@KSUMrmIzjahjyhBgKp$aHBbPaEv&Mkd*/N-bCuUIJ&1/vhY;8I168rzYM*SxfKmreWG@LxItIqVosR?YUqBpEtl*
check timing 3411 peVa+NG-Psbu-j-gUtgl*povGJUuIL1wpTPQoxIwivxiEPhEvuM;sCGsbMTPOzJR-N!;OTtBl@yQ$F&jDY$WlF1tL&1?@Kfc!pcQL89?w!bPnRb%PWZENYx-
check timing 3618 AEsYu/mpS+NtDlPrwMP@wzgGhFmOaigu!PY?gYEZ.;YiCJ&;x&WVXrfFBy+lRa1OztgBj$Tgde!MaJabwNXhO+$kZYaAVxkXl;+56q@teiHBsVcR1+&;eO$v
check timing 3792 Puni-ptQ!vOMFJW*.+hsh+mkyM!Cn-AXeKfJpb;rIQDeAwB+HT1&;BtvAvs@Gb@TwnvWkeQOWIk$F7$66raJnW.yBHYtQBFZBZEiLICTRCoxPU/VQo+nzWfR
check timing 3982 J?bc.XBrYAmxtElw/.j&+Ft-LkCfetTj?uI+oE+FJEUAoCdWfsSn!iBgm7B113dY1axnxcQcwv.U-H&XusB+VM%&MvOo&d?h-VI!FI$gs/k/EG70pCkinAld
check timing 4286 FxhtgLPFpwksZI-K.+QbcnlBrIYE*QGH@!hYeJIs117g19h+tXJsbAEzfh;fh/+*KB%rQoXFBjf*?QrBxUcF%X%bpz*+lVkOH1q;lpzPgyfGIvmp*%XtEA!p
check timing 4537 HKG*y;$SbLnpI;qjdXa;mA8-65U$+JDu1o!CXsPjyzZBKmTJmV.uQHJN.dPRkiaPVd&YMah1lGBvVoK!gjOxJZEsSWTpZNTEXYlR.FabQSL$LZ-yAmeG1+C1l
check timing 4728 J7?57Au2dYwNF$gudLd@!fUaV$.yxOmCxVQA?ro!It1E*NyPCGnJMF&xfer+KwTBa-T+S.PO.aCXVSHohUf-nMmu1CV.R?eYcZ1S7N57bg%s+TIkj+ltAx!-
check timing 4971 QCGCn@QmEC?-z@?rUiqNxVjhQJhnOznpx1ndzbK?fB.1Hw-pKM&YtTNH!hY;@odxp-gojKCkigGx-qJx7i160fajhJhS-rw$Zb55EZS-SR%VBpmzc55Kpcxv
check timing 5360 !j/Hyx@&55D43MGtlFCy*z!;Hf54pvnY?HOl1Q.%X55?KQUe;1ITwWEW55wZXl;puUOBr&b
check grabber 0 A144P1&@GWb2n+I$vHmGWp1TRj&YBfapd/eBuL$LWbML1@T*&@TIRfP+IHPzo%iTwdMloW@bsVIrJz+CONLVz!iFMel!lGLvGWeFU!AEK;CsxnpFbXwC$!YP
check grabber 262 IEsqwCzTUJp$!1r&UndCzW@OKc?sUgYqLdcyAXYGa/&w$mDiRFjto&B$EYtZFgc&hc*1!FWMEdN1g$sIexP-jCpUux*ZEBDTjZkKDn&rw;ilFf?csAoxbOfa
check grabber 382 Ka1f@IZac$X+XyBZmuTYup/aSaw@g/jHXZ!hCn7i3K7b11w3A7a3u7e3B7!3p7@3C7r7h3-7G10XzsMxK+zrWS*wbFURInevJZy&VsbUJDhQkWzQkNKh1fYu
check grabber 587 R-n!Bi;tTs$ivlozdCE%;w;fXWjnr;U&sY$qpOYIU!fuG/kwV+&ZdJmUERxzJ+c1!?dSw-&vZxXWvC-AeS$-/;dk&JlyY&dpw/Zc!ojHx%Tvt%yMY%RFNp$u
check grabber 707 cpjoswKqOmRdVe*uype$OQ*IyMpIZR$krWV+bSTQ;g;@LOVQ/f?g&/1qUPDPj;Pq.x$-wrEjD@+%P-?%XhC%BdSIAcKYWDUJ$dypSbgQC?&uL+evUpD+$s1G
check grabber 827 P?fpb;u!aMeW?Hh;Km!yPDrNpw.PhvSGKc&TnYn?v+ISXBP3f7e3u3Y7q3K3f7n3.3J7.3$3s3;7S3.3C7Z3E3&7J3x6pCIUoBlSuT$b/ZoFn/yEezF+;Qts
check grabber 1024 S!F@slbQGCRepi.efav.%r;*aIy$azba*!KSZqYWoGkoe!FjOyl;fNVOqzUELMN.jgil?cD*NZd/w+!UFWdlPkAgTZwm;NdMIONz.Yf&AtDY-k.D?Sbobe+h
check grabber 1144 YvD-Ejfs1vTBHdRK%&.mXmaCQHNy1sUo+yuMzY+tA+pzofhWP-gWLR@JeOAmQm+FSepHg/Y!uzbUgxEeqJ-b.qb&MByXrXFX?iMHiW;zoVkHLYDRdNDKQ;&/
check grabber 1264 cAbRG@B-rs@pgWwY.P.%ZND-Ah@;Ta*CYNLF?oC$dVe/PtOpjJYNS%apnL&K+FxikaLOIsnzXl+S-pG*+1Gj/1sYH;RvYDQBF$UemotO&1+YcZM;qdaQIa1+
check grabber 1384 jR@VAjmBViLVpFA+IyUZt*!y;!VcXQM+gueyDqYwcyBMT*@pF-.iC!IxUVMcTqej&AUbMJg1GKctln.AyDkqPI%HvyxVxgyBrqHagknlPcszBx*Cxc!nLpG1Z
check grabber 1505 nOe$JmfnJgasVc?*CB*-eoHV;h@-HQstqXYMlYkB;&U@XR$U1NblJb+lUY1SeWn/JXCX.;?nLM!pZ;-SthqDmQnxEB?bs$g&KY*eB1;!xtry1.RNQ;qo$c!s
check grabber 1625 mUu&UCKd@TJvXdGyXMZAcedOaU+bgVxUOT+;DwX1FdT122tCwg+SeRWCV?kR!XI/iqRJuWx+j&wFW*DEBQtW*?ZbQtK%ytf$X*v!zUJ+Dgz+N$OkZrVjVST1l
check grabber 1865 $*aqk1SKhPCXgjMF?BGoPND?wcnPELRW/OyZSftE$q!gBX!yKTUthSyL%WmfcW*aScC;%hP@pnsMEcEX$LT&asaLVCcdA-%p+mhrJFoxn;yTw+Hc1&FNKwZz
check grabber 1985 G.PVpVFqSoYyx+PmKAauQwGKQPZ+UDmVGYSV&k-fugZ+PF?MV/%lKaCrAadIMorhxFCPLSyV1ipBrZUyhxSDxh$KPMPgDubxDoe1V+!MWseimGjcInqUY-CU
check grabber 2105 ZdtvJGx?wcyK@ocF!Edxh-N1c*g-X;RKamXk/zkAnDFG/e%z$zRbx@ZfJRDe&Omr!mQt*vw?qS%x!k@$JS?pnhj$BaADYf%.hqm/T%zviIrqrdzkzLJZVXIw
check grabber 2225 LWOCOHvcSCRoUrn!C/jS-oAv@ArNDI@q.Sp/ug@VFNbiIZQ/D.1t+l%-Ypi*Q!uBkv?PYn1R+ePkyO1$h;rltvSz?SjCuW$;SiTy-dVgvziLAO.&MGyp%?HU
check grabber 2345 /H.UOw$nE;esKtBgsiWgrmPjrIT+iVC%XF?&*ui@Ls@BSOrYpdKsZkAbPG/spNxTIviPGQY!;r+SeInEY%XoUM@g.pBFvwPrJjeMhRjNueTrfaloO?P*DOTn
check grabber 2465 KMDZqT&F-*?!BGWejP&GzpRwqF&QsQyv&Mec$X?YBO?tjy$OgwnByjC!o*KD&ZjkzWox@zjEZ-OcRtUQ.ir@ostJVNqXUYtsUAek@BNZMBv%$DgVRcJe$SIu
check grabber 2585 +lrJFgNA.ysabpiODN1WOmsavFhjTiQoc!FgMhdHcvXAXBpzFiTtyc;*.ptxKJ*ALdRcs.skqe$nV!pA+$VZPWQNpdrRc/$QC.XEaKexByQCVJE-j1A-Abn.
check grabber 2705 tciXp-y&AyqMsi+*pdjsrBHYkaJ&*KL;A.P$polTUmX+eTxScHtux&ncKTCeHkHseqRE*pCno&428PzgOCpTSFcpy.RqNEj@sWMPXArgQ+NuGhspgbt+rM$.
check grabber 3250 JuPhwFMwK?VhKaKCIXZQ*UXWIS/%XCmFdmFcMhT*xt-nE@z1vubYyc$MalS%b!eODaVWIHa.UDlWOuoI$fqTpJyeWBWRg?IGiy%pIAlrFJQH1!w/*eIXSh?1n
check grabber 3371 E1DdZ&p134&89G113IBPyQW*J*cS*KJu@$RvASND!DRaFu.Vqh1Or!oLGEU-@zB/L@kv+oGz!*j/lxDyb;vexLiFrVUnN$Xu?@Y*dXrTGorFwgmMhsdi*J*h
check grabber 3819 SirP1i/gXyZGsmxJxpkBrxbPHO!giUWUIfc.*znqmQhzhYmrQ-?&YdIg@;wSdLkTEVngREyYrRJU$Or$UHgFcuYNpNwjVybKhZKV1.fp-lu1vtHrXEPpKYZP
check grabber 3939 JjuA!ih.GLz?ZXQDhFWNzVjWjKQBIsl&*Kr-CQh*BqrjyG&JOwX?Clp;-hn-rlsrIgvzOdJRIvYSHvW@RG%HDYHNwDMuMVyOlLRaW/%oUlnAGIbE&wbV/vSO
check grabber 4059 jSg-;qznbLpWXSDq&xO&BLHQE/afcL*csaWFq&f1lQFD;Eb?JEYuRBOL;D!JjHIrOUKTpl$%VrQfryONlA.MNbSRYW!ynPWSuCwIXQm$Dc$Q!SqE$/CM&Lby
check grabber 4179 obdictJuh!i?uJc;@QJwj$QCUwgQ$Tqps@AnWr-YCvuM*rRIPRAnEDIlAgv$qLK!wvrtCMY?2$Afm/?.JyNhqc?nJvMxrD-admCgWgUedYca!D-Mo+J@qQbU
check grabber 4300 iIDV/oyYobd;!xR;jI.v/XbO*e%t2XcSiqBJU$SqWB+!xRST-qaL.Be*Fazp.!RLPxCJyCmI!XsgO*khzhfpvi1IeAhJYzeaY$DQ+kBxXPR-QGyaiSqalcuR
check grabber 4421 P&YdoFmEv%ZrK-XuFYb/W$Db7i3p3X7F3D3t3f7%3Z7+66PhILKxmJ/$l!cIxVwdfXS?uHQF$M-!wV/nBrLOSj&wCk!TLj1MQY1dD;XImt+Y@V*XjeMEqxYu
check grabber 4641 !ezZr%mhUqQp+z+N*j?NxE+s!Xb/lSJPOaPhBixM.I;alLy&ulW&CPZ%aN%hbzeEtfx$uzWQjUuZlqfq?-bBNUEmyKQgQgOTPpZbzmt.k?PmOv;-P/1Aol?T
check grabber 4761 CfmAgujW+IrBboYrJU.cH/CDQqR@QvTy!;DfTKTj@mUpm;YLeSQmu@.fgrLn@?&tbchfPM%fSmN1l%PWgsOJy@wMxolQw!OEaXfAHYS;vnAlaxq&eWangsJq
check grabber 4881 C.Bp/O*CBTNdChazdgVq/qvlbSxyNJCxUV$@zU?ktPgo1NawHc%.U1aGiA*j?B;fSWOEl/Dupgh1lRUk/URA1sbuS!-;FqLkYI$O*&Aypbrn1+qlQYZ.1lHw
check grabber 5001 yBf!M;aCUfPaI+Jb/cJUwgUEmeNWQrxj/Wy.ZzC-UcB@dHTdytVBNlWwqh%OnsMQmvkmGQYztTh!/@iAvxVqVN@G$id;QOlhouOJTbswT&m-iAkeoZl;NVx.
check grabber 5121 /KZ/;HYkEmBcDGylOpxsI;md+dsPxpOSqMmZ1F;-!MKWj&YFY/svK1ZCNmo/&CqNdKTwLqW%DgBxJ&vVrAxmhFGajnx1LjnrUSEpySeIR;XU*ZvmIgdc?-X+
check grabber 5241 YWq/oaODNlPkJm+y+pX+snXasKMVmtn$BeMsK&LoQ1Cs1c-HMak.lR1zRWpiu;GAwsUKxgMSTCRTAc/wI+kQ-tRi!tJn.GK-sb$DtKEitnczRkOY$*dXO*CV
check grabber 5361 !*xZkIZiJjQ.CnEqv?DhqY+BDOstQhVNmnbKuZ*T*FSH&YniWs$uEDLaPxjDsQG1;xodaQ16A
check race 0 BE67N67/76u67D67F67/453u453c153v15o166n2+618Z160X136z23I148+20/1268n160G1X115c105s11I614l160*67.67E67/110h67y67M33+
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
check mover:7 0 F5473K142GH
check trigger:0 0 c5448Xc11XUzWAqFT*cDh
check prop:0 0 P1/H?&+wNSz134Rk?k*mVy&XDL&1jdO-PmxXbtun/Kb.jq+kuoA.xaIt&v-vGhMrhEQsmBC+EsvPQuaI1EBsLZWzQYc;XVJbnoftXbpiV-u;IOe;rTrEb@Or
check prop:0 251 he?cNGh$RajaPfFm;jsjaeq@Lw/q/bPHAn.!A;FrxRysKgekZGUwHx&a$Jc-RTzIRLq;ovqxwN.TUp!-PSwmtwj-DNYzcRmQa1K%fY*xz1Rew%ftn%mi$p&+
check prop:0 371 d@g*h!nAdFmV@XbkO@$!s?tCep?uXfqdzGC$xrNUHlFXTEKIy-taWIMaxWYIDLXnfznXHlnI?/qo&G-ymJLEywNY%?UqxiVm/AcPbPf!ejbK+L*/MLeviqPw
check prop:0 491 ZfpsZTmRd$;Kv-1PZwFq+dBUmWBMU-ORvCoRh*tOL%g1%XzoGrSQ1GDQh/luJbq*Nzd*-q%!RBWc&V;VRTpwGso%HBa1dX-fMTm*pdgjB;zVlcGxRc+HhljA
check prop:0 611 C/tltV;ApUsY!x+eIOo;belAn!%;Nvgjt$CYUS&$peiScTNcUdgdjCEq-dEBj$Tu*fdi*IJxiB.sGZdToZ-omWgt+h;NlWQ@FLC/&mdw&ZWVFZlxRJFuA-/B
check prop:0 731 AF-$ocxYa?zeFmOucQvFNtH.ZHAjTtvlPL%v;mc&ntBFpEwC*lFvYxLzsYg1puPO.X$*XIgXkptoTLd&KL!QldmfysyijJqxy/c%eMB&Sh/E+IRUMgrf$a&T
check prop:0 851 NIY1qnTdmBhuWD!eZj&X&+mSrLBgkNXqvm$fYDXNYxknpFxuUGnS%n+@&zQN/a/!Ncr/ow&Ngl@h&Mq$ZD!@t-a*NDnirdqBUgh%wOvH!N-?Hm+ZsdeFC$Sc
check prop:0 971 fXsZ%ryY-grDi/yjYcp%dSq%$rH1-aKBs-dcYDjQbS@VxRzgCJjnMUx-ot1IUqW.f$VEp-lsb;NWrQsalXOtvxhwFk$LcfCH1FfxDh%te?Wk$kFlRGISpakS
check prop:0 1091 xlxbxcy+p-*WhzyR*rj&cdDPtSoChUAJzVswVsysx&@qO1X+pxPpoNO+gfcdrxtRutw?J/xzq-ZXIpWioV+A?aX*EP/&Qv.nz1;QM+F?r@joMWfS1!XSvacb
check prop:0 1211 Eyh@f@Rz.iQtOrs$WVrqlHViuSH.u;Cje$U+Z&UvBguNDwJx1JI-kahFCb1IfLGLMyY.FoJDXF-IDnA%hSPMhTWhajzS$EnZ;Rk1L%LlPzrjJUkdqvc-+Qki
check prop:0 1331 vavMq1zXrpTjUmFyVJafSWIP;ZWNAS.$dqE1ZmfukQFRhof@v&;tpz!NGAUp!EvAeKVPxkF*HIQPNBgoqQioNhCYLd!oKNMNpS&TWTdpTrTYCGDRULYkzf.k
check prop:0 1451 QrOLYLfRG;rOBT*oc*%KlPfe%ctBZlQOytbIxopeSjuSEHV!uc?ChsGIkE1.e1MU!LmBz%sp%Hw!e-o%OE&MfMm;xPv%JxXRkzZfmHmUGiGpoDe1REFE;lcn
check prop:0 1571 yFA*mNWwIraQC-&wPKcx1W!TwiHonjSyR%*%SapU$w1!dDk!vzB?KoJpDRU&1N!CVu&-/sFr%PtUaWIw?;?jFpNcI-vluXjq$XSfQRFJLtBA1wboeuwmP.ig
check prop:0 1691 d&cAN%NQok;$-gkYl?1e&Y&jIw-ViFrSWthf/szxoUtPimdGkXbhuLEg?/Ww-iB$XM-jkOPlWa1Jn.zQbokfP?trSk+KG.yqQKGPn/%/b*nH?1$C?XjlMNv@
check prop:0 1811 Zu/sPD-bc%IpW1dXrI*VcDN!PXUCwG*zsu1RLg1!*F;kv.XJlMYwv1EvX;kJuhranMyzLfjQKgpkJY@MvkDKUM@WfUCj-+w/;vm1Ig!i+YGFW-P@Lg;FP;Ib
check prop:0 1931 dADevwspHWPoYXQ$Q/uOQvRI1AvFahN?z&hVfWrcK$t/zAs&1UTKOo%ZJcN+LwTLYt?PxH*m!Y*kpgIvb+rmPAE*AhtQ+.IRQlW@;dO/d?DN-q%Hw1oXWt%H
check prop:0 2051 wch1Mkt?cTctnhATAkWs%HUpX-rg$rcx;G*PTrxXUaj.-SDv/GvDUFdX%g?BJp-qg*chLY%oIUNrgvN*&DLrAOpJl+?ldsUHrpUbTSeoDW!STi!%*EgatjoX
check prop:0 2171 Jje*bdMD;IwdpOvmOm%RDVr$.&Xc@iWTyL&I*+W1ZndgwxqK.l$W$d*V$rD/p*bwZqsSqkXRPUBocjDU1mrpXkH@FE.BeQAycJg%DPmVNb.PLmzMKQ.tIJi?
check prop:0 2291 EVUh%-IGFfdTpTMJ@DFG/kgzvd$DSFWmZ%xVge-l%z@OXLumVonrB1.rwV1yUZbSBslZgEcHN$LlMkPz%/dRUgWyRtQSMayiHX.UWmPbQuYO?WKBcTqUZVih
check prop:0 2411 VaON1oB-MBSb1qL*XR;-VHjw*aIW-pmYNWp*j-mZde.hpcMn!iTdXwSYBFONV!tBJSPXGW?A&A+IV$pagA.l-gIncThr@lpBC.q*JQReqoNPuONx-qj?$.cD
check prop:0 2531 N!D&b;Nql+fl;T&*Zshk/LpnmNGnaX%wOb!-p*ljBkcl!KdRd/?hr&eRDraFU%j;k!MQj&ruW1BVKgP$/EZihmRlkhlKq.HCeVWfRYLeuYpe1duXFs+aHSD+
check prop:0 2651 rmdUP-nhrYL$B-vomwJzQnEvijh-@atB%ifxv+j1DLMVFY-hPsiUQ+KiXy+l?EwWvNLHXqnVTcXgeOsQOF+?.L!faFRLugpF1/OeYa%+iUlaNO!KqAdAR%Gc
check prop:0 2771 JhCUV;Lsk$-RoUWxyIAHDtQmCIkuA.EhnOgZ1nMRfqec&HRpmyl/xONsKnAOGSKq@IZPvcFDWuNgSldncpLcjUv$KUzqJNqLIqpHLwuHrQWFTNJlh$wcWpNe
check prop:0 2891 I-OlI$+%1lZzf1NfGkSp1i?HZozr/r?mQb%nOBt%v&dO$BCthLFd1o$?gOZ+SOZmugokocUaKW&pkLMuox-a@kKVtzE*alPK?kpmSlpIsm/I&tJcaZyASFAL
check prop:0 3011 vSlGirsviKhnYuVLNmiM/tAHNi.1C*@*UQDYob+.yNaxDydpAH1OhosYzRHs!Vq-W&Ebzl@lEJn$nRviLGwTG$/+.iem%h!vX&K.r-l1!kzQ*GBWjnTZC$J@
check prop:0 3131 imGV-xChPICgYe&z&QJU1XV+tjXyF*?yptlQ;Dkv*WpjMgRP$l1*pFJFjeKANGlQj!ztO@/g!eVCaQumVctDNFCh$k&$OyR*vbw%by&.xCKv%sb-NCpI?kDs
check prop:0 3251 D+%f.hbQYEonDHGkUGe?qfmf1X$fPmji&pYS*gOEwnp?jkId$to!hBPZ+.QoQcVr!@Qj&NUbkGDEWrmtxZcwxn+sTynfqrK&!;jF&W*n-yGNbK.A@AH!knvD
check prop:0 3371 RvN?oY!PpLhqf;J/VQSFJxW.PNvV.jOYqwtDahn&xgYyXPIynJ?a$QqiftWIkEv!KYkdVixE.Fblxdby?U?@srG1W%yvtUmbaR1!L.QsWbnK&RCD%UgnGB;/
check prop:0 3491 fS$+T+K*nFMZgR@us!+.ycDd.lIAK1xRgasuIRF.$PV*quNfW.I+eGxKIq&A&bIybdEnYc.vToAQu?gZajWUrP*h@nIpzE1nPphXL@*KFIKtRGdIOK.QSrdM
check prop:0 3611 RkXPAWM?N+nkTMqFPKyXH/bZ.@jlEcH.fxg1uvnJ/bLGr-MVKhXznACHTXGBl!zI@nWFXIpWoCaxIjkx+pkzq@J-JBhk@b1JH?Mx&mN%bxL-r+DzuyeVCrbR
check prop:0 3731 YrwY!JHdMwXuqkd&hQc-?QZO1qEga.D!bskSAliV*B!V/e+BywA@ST@JYN.RxNVmnzdmhyfOHgluxjn;XVzVCvIKWDwLSKmMvZNOWAFf1DnWsTKJnK+OhwSk
check prop:0 3851 ZcxDvqNpSi@g;&KeVt@ghKedx+1nZR.wLQ+FGHgZd+ESVZ&XO;PCbpVQhtVjoxc@Y$B;Nolg-lSBowbe.jMjtDYAtpTSAHe+PW$UQw*AJj%rV!ZDib@OTopm
check prop:0 3971 BTn?/g.mkbUdFVJN.q!?1hu%&rGwByqUNdaytnbtqSM?1kNn!siv%L*SOlXCIwaV.cTYh*.%OTzpu@gshfynEaGl.+HbjmvBS@GrXALeaxKBzP!dQxu&jhA;
check prop:0 4091 fLduJQPVxKZHuYS@;T!yqMytjJ.qfYdtsTIPtbRUbwCaWs/kMXLoQ.oXDobiJmlF+WYVsfZ?AeYklw@zNOsZ-TgX;WSGbFZFJPqdTfZqS/TskBtOVl!cIVAd
check prop:0 4211 Ytr%p-zgVib@xHdBHRgv@ToSdeXmVnTwGFT&OnGrZUXksIkQ?&hie.l/RM@xmRjXrCctRTEf?NPefxUufMOcOuOT?e%Xxt+/fAuAW/gBCXO1LBdK&EOwgiyL
check prop:0 4331 mOMuXonLNzfE/XUWuTxdbehAXeL1Mek.VqFWPrZjK;oPbxBTN&pFpqj;q-TB1$1FECrzuyApIHVbpiDSnp.IZqL/aiIY+hb$aRhj%AbJwKFkRNKCn/EgbmGQ
check prop:0 4451 RW+H&EyuWMhJWbawAQIVtK+soZS?sA@&P*!1IJn%Yk%rndiz1d@rgEi$cLUVa&PwXnUTcbudmwJqzxf@GmF$PJSy@whRjuFclG-gYU$!?uGjopQGg&chxbAy
check prop:0 4571 tkM-iKZfEU;DHwa%jcTbP?HOY$&%of+$LVrCGhp@$-ZFdPDShMb@syPyT+XlKt!Ks+kCWOirMgv%.vm%y;+SDCQ+fRIUPYx@zf?FeZxEwDM!dx&MYi?fZdLb
check prop:0 4691 mgVZJjh%erq1&QjVSTdUuT-JuF!wxF1XAVY+sE@aruROHX!N+E*qyWaUzyjyWM*OLZIXHNDeWhkdsM-k@gVbKnfMKgHfed&EoLNG-SVc$dtTRbwOQl-yI?Lh
check prop:0 4811 gGsIOv/scu.ZPH1/h+rFuAiIsPbqN?RINZIoVZvf?l$OuRzktrXa&PQmfRpdWa&j$@HNT$djhWF!t.Xgu+%&ftWPwcfwQWbC;LMwVpmJdQCb$Dno;AmQ%VLU
check prop:0 4931 n@j!uRlStCyqlO*;kTYiP*gJCgIezLiS!FtjXA!+/.pFDjm@Xhd;%?d-o%qzZbIY-PRE!kWc&hksL1uS$!xpY%fAfdWYLYvE!CfHzjz1AxIF$sZqiG;kDuDO
check prop:0 5051 ynS*pUKaCYlu?lN$A&h&i.$?WXhodImqkFzL.jSAJREKSsryeKezdyO1c1J&UtWhxSnTvoXAiXMuEvaPz-Zc$c$/*yS%lIZNUu*QOTJ%h-!;tND&l+Djy+n1v
check prop:0 5172 R$l%WL/$czQ;xDan@uNdq-dNje/MynGQ!r/bZvFHeEhozaesyU?Dv?&M+@i@hXF.U%nZp;%$*J&1s$%wJsZ?uMVFdJP1uoYgqobLkAZmHGxMkqRlMcOucSuX
check prop:0 5292 dZ$VgcqU$yuAQ$%TsDZdPWMfgYMCnWLu&VOYMC1RFEzODHRPYvZH%Rhxrd-%qky@SMvY1Q&@%luYAehC1Jpu$Etiw&b+1Hm@1s.Q@sFpf%RTZJ;rdZO-b&?u
check prop:0 5412 By*tAKE*EDHJcjzmhPYRaDaMkUydz?Kx&oPlXfgPIc%VcaT?A-&HTczycTQiHC
end 3e54acfd9e8ad852
