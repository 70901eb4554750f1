pogo-replay 2
recording rules=2 ticks=5579 finish=5579 carrots=0 facing=22 marks=autopilot
identity name=bank_shot map=520498cae9d1d116 tuning=1b33dbbd1ffb509e inputs=e60cae8d16de13b0 ode=bb85c73917633a6b seal=21c19126c9badd20
rules 2
level bank_shot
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

13 plant move=0,1
1 charge plant move=0,1
1 move=0,1
40 charge move=0,1
12 charge move=-0.05,1
8 charge move=0,1 yaw=23
7 charge move=-0.05,1
1 move=0.3,0.95
4 charge move=0.5,0.5 yaw=12
4 charge move=0.1,0.9 yaw=10
4 charge move=0.05,0.95 yaw=9
60 charge move=0,1
4 charge move=0.05,0.95
56 charge move=0,1
4 charge move=0.05,1
2 charge move=0,1
1 move=0.2,1
4 charge move=0.45,0.55 yaw=3
4 charge move=0.2,0.8 yaw=1
4 charge move=0.15,0.85
8 charge move=0.05,0.95 yaw=0
80 charge move=0,1
4 charge move=0.05,0.95
52 charge move=0,1
4 charge move=-0.35,0.65
4 charge move=-0.2,0.8 yaw=1
4 charge move=-0.15,0.9
1 charge move=-0.05,0.95 yaw=2
1 move=0.05,1
4 charge move=0.05,0.95 yaw=0
140 charge move=0,1
1 move=0.2,1
4 charge move=-1,0.1 yaw=348
4 charge move=-0.2,0.8 yaw=354
4 charge move=-0.05,0.95
8 charge move=0,0.95 yaw=355
48 charge move=0,1
3 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
15 charge move=0,1
1 move=-0.05,1
4 move=0.25,0.75 yaw=358
8 move=0.1,0.9 yaw=357
8 move=0.05,0.95
44 move=0,1 yaw=356
4 move=-0.05,1
16 move=0,1
2 move=-0.15,0.85
2 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=357
4 charge move=-0.05,0.95
48 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
1 move=0,1
44 charge move=0,1
4 charge move=-0.05,0.95
28 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,0.95
1 charge stomp move=-0.35,0.65
3 charge move=-0.35,0.65
1 charge move=-0.05,1
1 move=-0.3,0.95
4 charge move=0.85,0.55 yaw=13
4 charge move=1,0.25 yaw=29
4 charge move=1,0.1 yaw=35
4 charge move=1,0.1 yaw=33
4 charge move=1,0.1 yaw=31
4 charge move=1,0.1 yaw=29
4 charge move=1,0.1 yaw=27
4 charge move=1,0.1 yaw=25
4 charge move=1,0.1 yaw=23
4 charge move=1,0.1 yaw=21
4 charge move=1,0.1 yaw=19
4 charge move=1,0.1 yaw=17
4 charge move=1,0.1 yaw=16
4 charge move=1,0.1 yaw=14
4 charge move=0.9,0.1 yaw=12
4 charge move=0.65,0.35 yaw=10
4 charge move=0.45,0.55 yaw=9
4 charge move=0.3,0.7 yaw=8
4 charge move=0.2,0.8 yaw=7
4 charge move=0.15,0.85
8 charge move=0.1,0.9 yaw=6
12 charge move=0.05,0.95
11 charge move=0,1
1 move=0.45,0.9
4 charge move=-0.85,0.25 yaw=350
4 charge move=-0.55,0.45 yaw=343
4 charge move=-0.4,0.6 yaw=344
4 charge move=-0.25,0.75
4 charge move=-0.2,0.8 yaw=345
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9
4 charge move=-0.05,0.9 yaw=346
12 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=0.4,0.6
4 charge move=0.25,0.75 yaw=345
8 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=344
8 charge move=0.05,0.95
2 charge move=0,1
1 charge move=0.25,0.95
1 charge move=0.15,1
3 charge move=0.1,1 yaw=340
1 move=0.1,1
4 charge move=0.6,0.4 yaw=339
4 charge move=0.45,0.55 yaw=338
4 charge move=0.35,0.65 yaw=337
4 charge move=0.3,0.7 yaw=336
4 charge move=0.25,0.75
4 charge move=0.2,0.8 yaw=335
4 charge move=0.25,0.75
4 charge move=0.3,0.7 yaw=334
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=338
4 charge move=-1,0.1 yaw=340
4 charge move=-1,0.1 yaw=342
4 charge move=-1,0.1 yaw=344
4 charge move=-1,0.1 yaw=346
4 charge move=-0.75,0.2 yaw=347
4 charge move=-0.55,0.45 yaw=349
4 charge move=-0.35,0.65 yaw=350
4 charge move=-0.25,0.75 yaw=351
4 charge move=-0.2,0.85
8 charge move=-0.1,0.9 yaw=352
8 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
15 charge move=0,1
1 move=-0.3,0.95
4 move=1,0.15 yaw=8
4 move=0.9,0.1 yaw=6
4 move=0.4,0.6 yaw=3
4 move=0.2,0.8 yaw=2
8 move=0.05,0.95 yaw=1
44 move=0,1
4 move=0.05,0.95
9 move=0,1
27 charge move=0,1
4 charge move=-0.3,0.95 yaw=345
4 charge move=-0.6,0.8 yaw=329
4 charge move=-0.75,0.7 yaw=321
4 charge move=-0.65,0.75 yaw=329
4 charge move=-0.65,0.8 yaw=335
4 charge move=-0.6,0.8 yaw=340
4 charge move=-0.6,0.8 yaw=345
4 charge move=-0.65,0.8 yaw=349
2 charge move=-0.7,0.75 yaw=353
1 move=-0.95,-0.3
4 move=-0.8,-0.6 yaw=9
4 move=-0.9,-0.45 yaw=25
4 move=-0.95,-0.3 yaw=41
4 move=-1,-0.1 yaw=57
4 move=-0.25,0.7 yaw=72
1 move=-0.1,0.9 yaw=73
3 charge move=-0.1,0.9
4 charge move=0,1
4 charge move=-0.05,1
36 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=78
4 charge move=-1,0.1 yaw=82
4 charge move=-1,0.1 yaw=86
4 charge move=-1,0.1 yaw=91
4 charge move=-1,0.1 yaw=95
4 charge move=-1,0.1 yaw=100
1 move=0.25,0.95
4 move=-0.95,0.35 yaw=84
4 move=-1,0.1 yaw=74
4 move=-1,0.1 yaw=77
4 move=-1,0.1 yaw=81
4 move=-1,0.1 yaw=85
4 move=-0.75,0.25 yaw=88
4 move=-0.3,0.7 yaw=91
4 move=-0.1,0.9 yaw=92
4 move=-0.05,0.95
20 move=0,1 yaw=93
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
3 charge move=0.05,0.95
1 move=0.85,-0.55
4 charge move=0.9,0.5 yaw=77
4 charge move=0.7,0.7 yaw=61
4 charge move=0.45,0.9 yaw=45
4 charge move=0.2,1 yaw=29
4 charge move=-0.1,1 yaw=13
4 charge move=-0.2,1 yaw=8
4 charge move=-0.15,1 yaw=9
8 charge move=-0.15,1 yaw=10
4 charge move=-0.15,1 yaw=11
4 charge move=-0.15,1 yaw=12
4 charge move=-0.15,1 yaw=13
8 charge move=-0.15,1 yaw=14
4 charge move=-0.45,0.9 yaw=358
4 charge move=-0.7,0.7 yaw=342
4 charge move=-0.9,0.45 yaw=326
4 charge move=-0.9,0.5 yaw=330
4 charge move=-0.85,0.55 yaw=337
4 charge move=-0.8,0.6 yaw=343
4 charge move=-0.8,0.65 yaw=349
4 charge move=-0.75,0.65 yaw=354
4 charge move=-0.75,0.65 yaw=358
4 charge move=-0.75,0.65 yaw=3
1 move=0.65,0.75 yaw=7
4 charge move=-0.85,0.55 yaw=351
4 charge move=-1,0.25 yaw=335
4 charge move=-1,0.1 yaw=329
4 charge move=-1,0.1 yaw=331
4 charge move=-1,0.1 yaw=333
4 charge move=-1,0.1 yaw=335
4 charge move=-0.9,0.1 yaw=337
4 charge move=-0.6,0.4 yaw=339
4 charge move=-0.4,0.6 yaw=340
4 charge move=-0.3,0.7 yaw=341
4 charge move=-0.2,0.8
4 charge move=-0.1,0.85 yaw=342
4 charge move=-0.1,0.9
16 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
4 charge move=-1,0.1 yaw=343
4 charge move=-0.75,0.25 yaw=345
4 charge move=-0.5,0.5 yaw=346
4 charge move=-0.35,0.65 yaw=347
4 charge move=-0.25,0.75 yaw=348
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=349
12 charge move=-0.05,0.95
2 charge move=0,1
1 move=-0.15,1
8 move=-0.05,0.95 yaw=353
4 move=-0.05,0.95 yaw=354
55 move=0,1
21 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=356
1 charge move=-1,0.1 yaw=358
1 move=-0.85,-0.5
4 move=0.4,0.9 yaw=14
4 move=0.4,0.7 yaw=30
4 move=0.25,0.65 yaw=46
4 move=0.25,0.7 yaw=62
4 move=0.2,0.8 yaw=68
4 move=0.15,0.85
4 move=0.1,0.9 yaw=67
12 move=0.05,0.95
8 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
8 move=0,1
4 move=-1,0.1
4 charge move=-1,0.1 yaw=69
4 charge move=-0.9,0.1 yaw=71
4 charge move=-0.55,0.45 yaw=73
4 charge move=-0.4,0.6 yaw=74
4 charge move=-0.25,0.75 yaw=75
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=76
12 charge move=-0.05,0.95
3 charge move=0,1
1 move=-0.1,1
4 move=0.15,0.85 yaw=79
8 move=0.05,0.95 yaw=78
26 move=0,1
64 charge move=0,1
1 move=-0.4,0.9
4 charge move=-0.15,0.85 yaw=90
60 charge move=0,1 yaw=91
4 charge move=0.05,1
15 charge move=0,1
1 charge stomp move=0,1
1 charge move=0,1
1 move=0.1,1
72 move=0,1 yaw=85
4 move=-0.05,0.95
4 move=-0.55,0.45
4 move=-0.3,0.65 yaw=87
4 move=-0.2,0.8
8 move=-0.1,0.9 yaw=88
4 move=-0.05,0.95
4 move=-0.05,1
28 move=0,1 yaw=89
4 move=0.05,1
7 move=0,1
13 charge move=0,1
2 charge move=0.05,1
1 move=0.1,1
4 charge move=0.1,-0.15 yaw=86
72 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.05 yaw=85
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
8 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0.05,0.95
3 charge move=-1,0.1
1 move=-0.1,1
4 charge move=0.1,0.9 yaw=89
8 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1 yaw=88
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1 yaw=89
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=91
4 charge move=-1,0.1 yaw=93
3 charge move=-1,0.1 yaw=95
1 move=0.15,1
4 move=-0.1,0.9 yaw=91
4 move=-0.05,0.95 yaw=92
4 move=0,0.95
94 move=0,1
18 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=94
4 charge move=-1,0.1 yaw=96
4 charge move=-1,0.1 yaw=98
4 charge move=-1,0.1 yaw=100
4 charge move=-1,0.1 yaw=102
4 charge move=-1,0.1 yaw=104
4 charge move=-1,0.1 yaw=106
4 charge move=-0.75,0.25 yaw=108
4 charge move=-0.5,0.5 yaw=109
4 charge move=-0.35,0.65 yaw=110
4 charge move=-0.2,0.75 yaw=111
1 move=0.1,1
4 charge move=-0.2,0.8 yaw=108
4 charge move=-0.15,0.9
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=109
96 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=111
4 charge move=-1,0.1 yaw=113
4 charge move=-1,0.1 yaw=115
1 charge move=-1,0.1 yaw=117
1 move=0,1
4 move=-0.3,0.7 yaw=115
4 move=-0.15,0.85 yaw=116
4 move=-0.1,0.9
4 move=-0.1,0.9 yaw=117
8 move=-0.05,0.95
20 move=0,1
4 move=-0.05,0.95
35 move=0,1
33 charge move=0,1
4 charge move=-0.05,1
40 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-1,0.1
2 charge move=-1,0.1 yaw=119
1 move=-1,0.2
4 move=0.35,0.6 yaw=135
4 move=0.3,0.65 yaw=151
4 move=0.25,0.75 yaw=154
4 move=0.2,0.8
4 move=0.1,0.85 yaw=153
4 move=0.1,0.9
12 move=0.05,0.95
8 move=0,1
4 move=0.05,1
17 move=0,1
15 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=155
4 charge move=-1,0.1 yaw=156
4 charge move=-0.75,0.25 yaw=158
4 charge move=-0.5,0.5 yaw=160
4 charge move=-0.35,0.65
4 charge move=-0.25,0.75 yaw=161
4 charge move=-0.15,0.85 yaw=162
3 charge move=-0.1,0.9
1 move=0.3,0.95
4 move=-1,0.1 yaw=147
4 move=-0.95,0.1 yaw=149
4 move=-0.7,0.3 yaw=151
4 move=-0.5,0.5 yaw=152
4 move=-0.35,0.65 yaw=153
4 move=-0.25,0.75
8 move=-0.15,0.85 yaw=154
4 move=-0.1,0.9
8 move=-0.05,0.95
4 move=-0.05,0.95 yaw=155
92 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=157
4 move=-1,0.1 yaw=158
4 move=-1,0.1 yaw=160
4 move=-1,0.1 yaw=162
4 move=-1,0.1 yaw=164
3 move=-1,0.1 yaw=165
1 move=0.35,-0.95 yaw=157
4 move=1,-0.2 yaw=149
4 move=1,0.15 yaw=141
4 move=0.55,0.1 yaw=138
4 move=0.3,0.05
4 move=0.15,0
4 move=0.1,0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,0.05 yaw=146
4 move=0,0.05 yaw=154
4 move=0,-0.05 yaw=162
4 move=0.05,0.05 yaw=170
4 move=-0.05,-0.05 yaw=176
4 move=0.05,0.05
4 move=-0.05,-0.05 yaw=177
4 move=0.05,0.05
4 move=-0.05,-0.05 yaw=178
4 move=0.05,0.05
8 move=-0.05,-0.05 yaw=179
1 move=-0.05,-0.05 yaw=180
2 move=-0.6,0.8
1 move=-0.55,0.85
4 move=0.05,-0.9
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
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
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0.05,0.15
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.1
8 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0,0.3
1 move=0,0.3
4 move=0.05,-0.35
76 move=0,0.05
4 move=0,-0.05
11 move=0,0.05
53 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,-0.05
11 charge move=0,0.05
1 charge stomp move=0,0.05
7 charge
2 charge move=0,1
1 move=0,1
4 move=0,-0.55
99 move=0,0.05
61 charge move=0,0.05
4 charge move=0,-0.05
11 charge move=0,0.05
2 charge move=0,1
1 move=-0.05,1
4 move=-0.15,0.85 yaw=181
12 move=-0.05,0.95 yaw=182
36 move=0,1
4 move=0,0.95
4 move=-0.05,0.95
17 move=0,1
83 charge move=0,1
4 charge move=-0.05,0.95
2 charge move=0,1
1 move=-0.5,0.85
4 charge move=0.45,0.55 yaw=196
4 charge move=0.3,0.7 yaw=195
4 charge move=0.25,0.75
8 charge move=0.15,0.85 yaw=194
8 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=193
12 charge move=0,0.95
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-0.1,0.9
12 charge move=-0.05,0.95
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=-0.45,0.9
4 move=-1,0.1 yaw=205
4 move=-1,0.1 yaw=207
4 move=-0.8,0.2 yaw=209
4 move=-0.6,0.4 yaw=211
4 move=-0.45,0.55 yaw=212
4 move=-0.3,0.7
4 move=-0.25,0.75 yaw=213
4 move=-0.2,0.85
8 move=-0.1,0.9 yaw=214
16 move=-0.05,0.95
4 move=-0.05,1
12 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=216
4 move=-1,0.1 yaw=218
4 move=-1,0.1 yaw=220
4 move=-1,0.1 yaw=221
4 move=-1,0.1 yaw=223
4 move=-1,0.1 yaw=225
3 move=-1,0.1 yaw=226
1 charge move=-1,0.1
4 charge move=-1,0.1 yaw=228
4 charge move=-1,0.1 yaw=230
4 charge move=-1,0.1 yaw=231
4 charge move=-1,0.1 yaw=233
4 charge move=-1,0.1 yaw=235
4 charge move=-1,0.1 yaw=237
4 charge move=-1,0.1 yaw=238
4 charge move=-1,0.1 yaw=240
4 charge move=-1,0.1 yaw=242
4 charge move=-1,0.1 yaw=243
4 charge move=-0.7,0.3 yaw=245
2 charge move=-0.55,0.45 yaw=246
1 move=-0.35,0.95
4 move=-1,0.1
4 move=-1,0.1 yaw=248
4 move=-0.9,0.1 yaw=250
4 move=-0.65,0.35 yaw=251
4 move=-0.5,0.5 yaw=253
4 move=-0.4,0.6 yaw=254
4 move=-0.3,0.7
4 move=-0.25,0.75 yaw=255
4 move=-0.2,0.8
8 move=-0.15,0.85 yaw=256
4 move=-0.15,0.9
4 move=-0.1,0.9
4 move=-0.15,0.85 yaw=257
4 move=-1,0.1
4 move=-1,0.1 yaw=259
4 move=-1,0.1 yaw=261
4 move=-1,0.1 yaw=262
4 move=-1,0.1 yaw=264
4 move=-1,0.1 yaw=266
4 move=-0.75,0.25 yaw=268
4 move=-0.55,0.45 yaw=269
4 move=-0.4,0.6 yaw=270
4 move=-0.3,0.7 yaw=271
4 move=-0.2,0.8
4 move=-0.15,0.85 yaw=272
8 move=-0.1,0.9
4 move=-0.05,0.95
8 charge move=-0.05,0.95 yaw=273
12 charge move=0,0.95
4 charge move=-0.05,0.95
15 charge move=0,1
1 move=-0.45,0.9
4 charge move=0.25,0.75 yaw=285
4 charge move=0.2,0.8 yaw=284
4 charge move=0.15,0.85
4 charge move=0.1,0.9
4 charge move=0.05,0.9 yaw=283
16 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=285
4 charge move=-1,0.1 yaw=286
4 charge move=-1,0.1 yaw=288
4 charge move=-1,0.1 yaw=290
4 charge move=-1,0.1 yaw=292
4 charge move=-1,0.1 yaw=294
4 charge move=-1,0.1 yaw=296
4 charge move=-1,0.1 yaw=297
4 charge move=-1,0.1 yaw=299
4 charge move=-0.7,0.3 yaw=301
1 charge move=-0.5,0.5 yaw=302
1 move=-0.1,1
12 charge move=0.05,0.95 yaw=305
4 charge move=0.05,1
40 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.05,1
2 charge move=0.05,0.95 yaw=304
1 charge stomp move=0.05,0.95
1 charge move=0.05,0.95
1 move=-0.2,1
4 charge move=-0.2,0.8 yaw=315
4 charge move=-0.1,0.85 yaw=316
8 charge move=-0.1,0.9
12 charge move=-0.05,0.95
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
1 move=0.2,1
4 charge move=-0.3,0.7 yaw=311
4 charge move=-0.2,0.8
4 charge move=-0.15,0.85 yaw=312
12 charge move=-0.1,0.9
4 charge move=-0.1,0.95
8 charge move=-0.05,0.95
16 charge move=-0.05,0.95 yaw=313
3 charge move=-1,0.1

event 1 plant
event 15 bounce power meter=0.01
event 83 bounce power meter=0.7 combo=1
event 222 bounce power meter=1 combo=2
event 392 bounce power meter=1 combo=3
event 537 bounce power meter=1 combo=3
event 609 stomp
event 625 slam
event 625 bounce power meter=0.91 combo=3
event 667 checkpoint 0
event 786 bounce power meter=0.77 combo=3
event 883 stomp
event 888 slam
event 888 bounce power meter=1 combo=3
event 1000 bounce power meter=1 combo=3
event 1091 bounce default
event 1096 post_coyote_bounce power meter=0.99 released=5 combo=3
event 1137 checkpoint 1
event 1248 bounce power meter=1 combo=3
event 1391 bounce power meter=0.64 combo=3
event 1504 bounce power meter=0.95 combo=3
event 1612 bounce power meter=0.53 combo=3
event 1709 bounce power meter=1 combo=3
event 1796 checkpoint 2
event 1832 bounce power meter=1 combo=3
event 1990 bounce power meter=0.94 combo=3
event 2122 bounce power meter=0.45 combo=3
event 2225 bounce power meter=0.67 combo=3
event 2309 stomp
event 2311 slam
event 2311 bounce power meter=0.89 combo=3
event 2399 checkpoint 3
event 2470 bounce power meter=0.16 combo=3
event 2602 bounce power meter=1 combo=3
event 2754 bounce power meter=1 combo=3
event 2927 bounce power meter=0.69 combo=3
event 3069 bounce power meter=1 combo=3
event 3244 bounce power meter=0.95 combo=3
event 3404 bounce power meter=0.98 combo=3
event 3572 bounce default
event 3640 bounce default
event 3708 bounce default
event 3728 checkpoint 4
event 3776 bounce default
event 3844 bounce default
event 3912 bounce default
event 3980 bounce default
event 4048 bounce power meter=1
event 4248 stomp
event 4258 slam
event 4258 bounce power meter=1 combo=1
event 4440 bounce power meter=0.81 combo=2
event 4607 bounce power meter=0.93 combo=3
event 4745 bounce power meter=1 combo=3
event 4912 bounce power meter=0.49 combo=3
event 5068 bounce power meter=0.41 combo=3
event 5154 bounce power meter=0.89 combo=3
event 5165 checkpoint 5
event 5361 stomp
event 5363 slam
event 5363 bounce power meter=1 combo=3
event 5524 bounce power meter=1 combo=3
event 5579 finish
pose rider position 0:-6,-3,0 14:-6,-3,0 24:-5.58,-2.83,0.41 34:-5.16,-2.66,0.68 44:-4.75,-2.49,0.81 54:-4.33,-2.32,0.81
pose rider position 65:-3.87,-2.14,0.64 75:-3.45,-1.96,0.34 83:-3.12,-1.82,0 93:-2.37,-1.69,0.9 103:-1.61,-1.57,1.65 112:-0.93,-1.46,2.22
pose rider position 123:-0.1,-1.33,2.75 134:0.73,-1.2,3.12 144:1.48,-1.08,3.3 153:2.16,-0.97,3.35 163:2.92,-0.85,3.28 173:3.67,-0.74,3.06
pose rider position 183:4.43,-0.62,2.71 194:5.26,-0.49,2.16 205:6.09,-0.36,1.44 215:6.85,-0.24,0.64 222:7.38,-0.16,0 232:8.28,-0.14,1.11
pose rider position 242:9.18,-0.13,2.08 252:10.08,-0.13,2.91 261:10.89,-0.13,3.54 271:11.79,-0.13,4.11 281:12.69,-0.13,4.54
pose rider position 292:13.68,-0.13,4.85 302:14.58,-0.13,4.99 313:15.57,-0.13,4.98 324:16.56,-0.13,4.8 334:17.46,-0.13,4.49
pose rider position 344:18.36,-0.14,4.04 354:19.26,-0.14,3.46 364:20.16,-0.14,2.73 374:21.06,-0.14,1.87 384:21.96,-0.13,0.87
pose rider position 391:22.59,-0.12,0.08 392:22.68,-0.11,0 402:23.65,-0.11,1.11 412:24.63,-0.11,2.08 422:25.6,-0.1,2.91
pose rider position 431:26.48,-0.1,3.54 441:27.45,-0.1,4.11 451:28.43,-0.1,4.54 462:29.5,-0.1,4.85 472:30.48,-0.09,4.99
pose rider position 483:31.55,-0.09,4.98 494:32.62,-0.09,4.8 504:33.6,-0.09,4.49 514:34.57,-0.09,4.04 524:35.55,-0.09,3.46
pose rider position 534:36.52,-0.09,2.73 536:36.72,-0.09,2.57 537:36.8,-0.09,2.56 548:37.4,-0.15,4.26 558:37.94,-0.21,5.66
pose rider position 569:38.54,-0.26,7.04 579:39.08,-0.31,8.15 590:39.68,-0.36,9.21 601:40.27,-0.42,10.1 608:40.65,-0.45,10.58
pose rider position 624:40.65,-0.45,7.64 625:40.65,-0.45,7.5 634:41.51,-0.5,8.45 645:42.56,-0.56,9.45 655:43.51,-0.62,10.21
pose rider position 665:44.46,-0.68,10.84 676:45.51,-0.75,11.37 687:46.56,-0.82,11.73 697:47.51,-0.88,11.91 707:48.46,-0.94,11.95
pose rider position 717:49.42,-0.99,11.86 728:50.46,-1.05,11.59 739:51.51,-1.1,11.16 749:52.47,-1.15,10.62 760:53.51,-1.21,9.86
pose rider position 770:54.47,-1.26,9.03 780:55.42,-1.3,8.06 785:55.9,-1.33,7.52 786:55.99,-1.33,7.5 796:56.94,-1.38,8.45
pose rider position 806:57.89,-1.43,9.26 817:58.93,-1.48,9.99 828:59.97,-1.54,10.55 839:61.02,-1.59,10.94 849:61.96,-1.64,11.15
pose rider position 859:62.91,-1.68,11.22 868:63.77,-1.73,11.17 879:64.81,-1.78,10.95 882:65.09,-1.79,10.86 887:65.09,-1.79,9.94
pose rider position 888:65.09,-1.79,9.93 899:66.18,-1,10.85 909:67.22,-0.38,11.54 918:68.2,0.1,12.05 929:69.45,0.59,12.51
pose rider position 940:70.73,0.96,12.81 950:71.93,1.19,12.93 961:73.25,1.38,12.91 972:74.58,1.53,12.71 982:75.79,1.66,12.39
pose rider position 992:77,1.78,11.93 1000:77.97,1.88,11.48 1010:79.16,1.51,12.48 1020:80.36,1.18,13.35 1031:81.69,0.84,14.14
pose rider position 1042:83.02,0.5,14.76 1052:84.22,0.2,15.18 1062:85.43,-0.1,15.46 1071:86.52,-0.38,15.6 1082:87.83,-0.76,15.61
pose rider position 1091:88.91,-1.07,15.5 1095:89.07,-1.12,15.68 1105:90.18,-1.58,16.76 1116:91.39,-2.12,17.79 1127:92.59,-2.69,18.65
pose rider position 1138:93.8,-3.23,19.34 1148:94.94,-3.61,19.82 1158:96.11,-3.9,20.17 1169:97.41,-4.13,20.39 1180:98.72,-4.33,20.44
pose rider position 1191:100.03,-4.51,20.32 1201:101.23,-4.67,20.07 1212:102.54,-4.85,19.63 1223:103.85,-5.03,19.02 1234:105.17,-5.21,18.25
pose rider position 1244:106.36,-5.37,17.4 1247:106.72,-5.42,17.11 1248:106.83,-5.43,17.05 1257:107.48,-5.37,18.53 1267:108.21,-5.35,20.05
pose rider position 1278:109.01,-5.33,21.56 1288:109.74,-5.32,22.78 1299:110.55,-5.31,23.97 1310:111.35,-5.29,24.98 1320:112.08,-5.28,25.76
pose rider position 1330:112.81,-5.27,26.4 1341:113.61,-5.26,26.95 1352:114.41,-5.25,27.32 1354:114.46,-5.26,27.38 1364:114.56,-5.39,27.57
pose rider position 1374:114.77,-5.5,27.63 1384:115.08,-5.59,27.55 1391:115.35,-5.62,27.42 1400:115.59,-5.2,28.48 1410:115.78,-4.69,29.53
pose rider position 1421:115.96,-4.13,30.52 1432:116.13,-3.56,31.34 1443:116.3,-2.99,31.99 1453:116.45,-2.48,32.44 1464:116.62,-1.91,32.77
pose rider position 1474:116.78,-1.39,32.92 1483:116.88,-0.92,32.95 1494:116.9,-0.33,32.82 1504:116.8,0.2,32.57 1513:116.96,0.77,33.88
pose rider position 1524:117.04,1.48,35.32 1534:117.02,2.14,36.48 1543:117,2.72,37.41 1553:116.97,3.38,38.32 1564:116.93,4.1,39.15
pose rider position 1574:116.9,4.75,39.76 1585:116.87,5.47,40.27 1595:116.84,6.12,40.59 1606:116.8,6.84,40.78 1612:116.79,7.23,40.81
pose rider position 1621:117.16,7.25,41.78 1631:117.57,7.29,42.73 1641:117.98,7.36,43.53 1652:118.43,7.44,44.26 1662:118.84,7.54,44.77
pose rider position 1665:118.95,7.56,44.9 1675:119.11,7.39,45.23 1685:119.35,7.26,45.42 1695:119.68,7.19,45.48 1706:120.12,7.18,45.38
pose rider position 1709:120.24,7.2,45.33 1720:121.34,6.51,46.18 1730:122.38,5.97,46.81 1740:123.47,5.53,47.3 1751:124.7,5.11,47.68
pose rider position 1762:125.93,4.7,47.89 1772:127.05,4.35,47.94 1783:128.28,3.95,47.83 1794:129.52,3.58,47.55 1804:130.66,3.31,47.15
pose rider position 1814:131.82,3.07,46.61 1824:132.97,2.84,45.94 1831:133.78,2.68,45.38 1832:133.89,2.66,45.38 1843:135.15,2.52,46.59
pose rider position 1853:136.29,2.39,47.55 1864:137.54,2.25,48.44 1875:138.79,2.11,49.16 1886:140.05,1.98,49.72 1896:141.19,1.85,50.08
pose rider position 1907:142.44,1.72,50.31 1918:143.69,1.58,50.38 1928:144.83,1.46,50.29 1939:146.09,1.32,50.04 1949:147.23,1.19,49.66
pose rider position 1959:148.37,1.07,49.14 1969:149.5,0.94,48.49 1980:150.76,0.8,47.61 1989:151.79,0.73,46.76 1990:151.89,0.73,46.72
pose rider position 2000:152.26,1.79,47.81 2010:152.67,2.82,48.77 2020:153.11,3.85,49.59 2031:153.59,4.98,50.33 2042:154.08,6.11,50.9
pose rider position 2053:154.56,7.24,51.3 2064:155.05,8.36,51.54 2074:155.49,9.39,51.6 2083:155.85,10.33,51.55 2093:156.16,11.4,51.35
pose rider position 2103:156.45,12.48,51.02 2114:156.75,13.67,50.49 2122:156.96,14.54,50 2132:157.17,15.59,50.72 2142:157.39,16.64,51.3
pose rider position 2152:157.61,17.69,51.74 2163:157.85,18.85,52.07 2173:158.08,19.9,52.22 2184:158.32,21.05,52.22 2194:158.54,22.1,52.08
pose rider position 2205:158.78,23.26,51.76 2215:159,24.31,51.33 2224:159.2,25.26,50.82 2225:159.22,25.34,50.85 2236:159.22,26.07,52.34
pose rider position 2247:159.21,26.8,53.67 2257:159.2,27.46,54.73 2268:159.19,28.19,55.73 2279:159.18,28.92,56.57 2289:159.17,29.58,57.18
pose rider position 2300:159.16,30.31,57.7 2308:159.15,30.84,57.97 2310:159.15,30.84,57.6 2311:159.15,30.84,57.5 2322:159.24,31.88,58.63
pose rider position 2333:159.32,32.92,59.58 2344:159.41,33.96,60.37 2355:159.5,35,60.99 2366:159.59,36.04,61.44 2377:159.68,37.08,61.72
pose rider position 2388:159.76,38.12,61.84 2399:159.82,39.17,61.78 2409:159.85,40.11,61.59 2419:159.87,41.06,61.25 2428:159.89,41.92,60.84
pose rider position 2438:159.92,42.87,60.24 2448:159.94,43.82,59.5 2458:159.96,44.76,58.63 2469:159.99,45.81,57.51 2470:159.99,45.9,57.5
pose rider position 2479:160.05,46.71,57.97 2490:160.13,47.7,58.39 2501:160.21,48.68,58.64 2511:160.28,49.58,58.72 2521:160.34,50.48,58.66
pose rider position 2531:160.41,51.37,58.47 2541:160.48,52.27,58.13 2551:160.55,53.17,57.66 2562:160.63,54.15,56.98 2573:160.71,55.14,56.13
pose rider position 2583:160.79,56.03,55.21 2593:160.87,56.93,54.15 2601:160.92,57.65,53.21 2602:160.93,57.74,53.2 2611:160.95,58.77,53.73
pose rider position 2621:160.98,59.92,54.19 2631:161.01,61.07,54.51 2642:161.04,62.33,54.7 2653:161.08,63.59,54.72 2664:161.11,64.86,54.57
pose rider position 2674:161.14,66.01,54.29 2684:161.18,67.16,53.87 2694:161.21,68.31,53.31 2704:161.24,69.45,52.62 2714:161.27,70.6,51.78
pose rider position 2724:161.29,71.75,50.81 2735:161.33,73.02,49.58 2746:161.32,74.28,48.18 2753:161.25,75.08,47.2 2754:161.24,75.2,47.17
pose rider position 2764:161.21,76.4,48.11 2775:161.17,77.72,48.98 2786:161.13,79.04,49.68 2797:161.09,80.35,50.21 2807:161.06,81.55,50.55
pose rider position 2818:161.02,82.87,50.76 2829:160.98,84.19,50.8 2839:160.94,85.39,50.69 2849:160.9,86.59,50.45 2860:160.86,87.91,50.02
pose rider position 2871:160.82,89.23,49.42 2881:160.77,90.43,48.73 2892:160.63,91.74,47.81 2902:160.39,92.92,46.83 2913:160.01,94.18,45.59
pose rider position 2924:159.55,95.42,44.18 2926:159.47,95.64,43.9 2927:159.42,95.76,43.87 2937:159.05,96.91,44.56 2946:158.7,97.95,45.07
pose rider position 2957:158.27,99.23,45.53 2967:157.88,100.38,45.8 2977:157.48,101.53,45.94 2987:157.09,102.69,45.94 2997:156.7,103.84,45.8
pose rider position 3008:156.27,105.11,45.48 3019:155.83,106.38,45 3029:155.44,107.54,44.41 3039:155.05,108.69,43.69 3050:154.61,109.96,42.73
pose rider position 3060:154.18,111.1,41.71 3068:153.76,111.98,40.8 3069:153.71,112.09,40.76 3080:153.09,113.34,41.73 3090:152.52,114.47,42.47
pose rider position 3100:151.94,115.61,43.08 3111:151.31,116.85,43.58 3121:150.73,117.98,43.89 3131:150.15,119.11,44.06
pose rider position 3140:149.63,120.13,44.1 3151:149,121.37,43.99 3161:148.42,122.5,43.74 3170:147.9,123.52,43.41 3181:147.26,124.76,42.84
pose rider position 3191:146.69,125.89,42.18 3202:146.05,127.14,41.29 3212:145.47,128.27,40.34 3223:144.84,129.51,39.13
pose rider position 3233:144.26,130.64,37.88 3244:143.59,131.87,36.38 3254:142.42,132.42,37.25 3263:141.37,132.94,37.92
pose rider position 3273:140.21,133.53,38.54 3283:139.06,134.12,39.01 3293:137.9,134.71,39.35 3303:136.75,135.31,39.54 3313:135.59,135.9,39.6
pose rider position 3323:134.44,136.5,39.52 3334:133.16,137.15,39.27 3345:131.89,137.8,38.85 3355:130.74,138.4,38.32 3365:129.59,138.99,37.66
pose rider position 3376:128.3,139.62,36.77 3387:126.97,140.13,35.71 3398:125.61,140.6,34.48 3404:124.87,140.84,33.74 3414:123.7,141.53,34.55
pose rider position 3425:122.37,142.22,35.28 3435:121.15,142.82,35.79 3446:119.79,143.47,36.2 3456:118.56,144.05,36.42 3466:117.33,144.63,36.5
pose rider position 3476:116.1,145.21,36.45 3487:114.74,145.85,36.23 3498:113.39,146.49,35.84 3508:112.16,147.07,35.34 3518:110.92,147.65,34.7
pose rider position 3527:109.81,148.18,34.01 3538:108.46,148.81,33.01 3548:107.22,149.38,31.95 3558:105.95,149.87,30.76
pose rider position 3569:104.51,150.3,29.29 3572:104.12,150.39,28.88 3582:103.79,150.58,29.28 3592:103.49,150.82,29.54 3602:103.21,151.08,29.67
pose rider position 3612:102.92,151.34,29.65 3622:102.63,151.59,29.5 3633:102.32,151.88,29.17 3640:102.12,152.06,28.88 3650:101.84,152.31,29.28
pose rider position 3660:101.56,152.57,29.54 3670:101.27,152.83,29.67 3680:100.98,153.09,29.65 3690:100.7,153.34,29.5 3701:100.39,153.62,29.17
pose rider position 3708:100.19,153.79,28.88 3718:99.86,153.79,29.28 3728:99.53,153.79,29.54 3738:99.19,153.79,29.67 3748:98.85,153.79,29.65
pose rider position 3758:98.5,153.79,29.5 3769:98.13,153.79,29.17 3776:97.89,153.79,28.88 3786:97.56,153.79,29.28 3796:97.22,153.79,29.54
pose rider position 3806:96.87,153.79,29.67 3816:96.53,153.79,29.65 3826:96.19,153.79,29.5 3837:95.81,153.79,29.17 3844:95.58,153.79,28.88
pose rider position 3854:95.24,153.79,29.28 3864:94.9,153.79,29.54 3874:94.56,153.79,29.67 3884:94.22,153.79,29.65 3894:93.88,153.79,29.5
pose rider position 3905:93.51,153.79,29.17 3912:93.27,153.79,28.88 3922:92.93,153.79,29.28 3932:92.59,153.79,29.54 3942:92.25,153.78,29.67
pose rider position 3952:91.92,153.78,29.65 3962:91.58,153.78,29.5 3973:91.21,153.78,29.17 3980:90.97,153.78,28.88 3990:90.64,153.79,29.28
pose rider position 4000:90.3,153.79,29.54 4010:89.96,153.79,29.67 4020:89.63,153.8,29.65 4030:89.29,153.8,29.5 4041:88.93,153.8,29.17
pose rider position 4048:88.7,153.8,28.88 4059:88.11,153.8,30.09 4069:87.58,153.8,31.05 4080:87,153.79,31.94 4091:86.41,153.79,32.66
pose rider position 4102:85.83,153.79,33.22 4112:85.3,153.79,33.58 4123:84.71,153.79,33.81 4134:84.13,153.79,33.88 4144:83.6,153.79,33.79
pose rider position 4155:83.02,153.79,33.54 4165:82.49,153.79,33.16 4175:81.97,153.79,32.64 4185:81.44,153.79,31.99 4196:80.86,153.79,31.11
pose rider position 4207:80.28,153.79,30.06 4217:79.76,153.79,28.96 4227:79.23,153.79,27.72 4236:78.76,153.79,26.49 4247:78.19,153.8,24.83
pose rider position 4257:78.19,153.8,23 4258:78.19,153.8,22.92 4268:76.78,153.8,23.93 4279:75.24,153.8,24.88 4289:73.84,153.8,25.59
pose rider position 4300:72.3,153.8,26.22 4310:70.9,153.8,26.64 4320:69.5,153.8,26.92 4330:68.1,153.8,27.07 4341:66.56,153.8,27.07
pose rider position 4351:65.16,153.8,26.92 4361:63.76,153.8,26.64 4371:62.36,153.8,26.21 4381:60.96,153.8,25.65 4391:59.56,153.8,24.95
pose rider position 4402:58.02,153.8,24.02 4413:56.47,153.8,22.92 4424:54.93,153.8,21.65 4435:53.4,153.8,20.21 4439:52.84,153.8,19.65
pose rider position 4440:52.7,153.8,19.54 4451:51.22,153.75,20.51 4461:49.87,153.71,21.25 4470:48.66,153.66,21.8 4480:47.32,153.62,22.28
pose rider position 4490:45.97,153.57,22.62 4501:44.49,153.52,22.83 4511:43.14,153.47,22.87 4520:41.93,153.43,22.8 4530:40.59,153.38,22.58
pose rider position 4539:39.38,153.34,22.27 4550:37.9,153.28,21.73 4560:36.55,153.24,21.1 4571:35.07,153.18,20.24 4581:33.72,153.13,19.31
pose rider position 4591:32.38,153.09,18.25 4602:30.9,153.03,16.92 4607:30.22,153.01,16.27 4616:29.02,152.68,16.95 4625:27.81,152.38,17.52
pose rider position 4635:26.47,152.05,18.03 4646:24.98,151.7,18.42 4657:23.5,151.35,18.64 4667:22.15,151.04,18.7 4678:20.67,150.69,18.6
pose rider position 4689:19.18,150.35,18.33 4700:17.7,150,17.9 4710:16.35,149.68,17.36 4721:14.87,149.32,16.6 4732:13.39,148.97,15.68
pose rider position 4743:11.91,148.62,14.59 4744:11.77,148.58,14.48 4745:11.64,148.55,14.41 4755:10.42,147.9,15.35 4764:9.35,147.25,16.09
pose rider position 4775:8.07,146.42,16.83 4785:6.92,145.65,17.36 4796:5.66,144.8,17.78 4806:4.51,144.01,18.01 4815:3.48,143.31,18.11
pose rider position 4825:2.34,142.53,18.08 4835:1.2,141.74,17.92 4845:0.1,140.9,17.61 4856:-1.03,139.87,17.12 4867:-2.08,138.76,16.45
pose rider position 4877:-2.94,137.68,15.7 4886:-3.65,136.66,14.91 4897:-4.42,135.34,13.79 4908:-5.09,133.97,12.5 4911:-5.25,133.59,12.12
pose rider position 4912:-5.31,133.46,12.09 4922:-5.78,132.25,12.88 4933:-6.21,130.88,13.58 4944:-6.59,129.5,14.11 4954:-6.91,128.23,14.45
pose rider position 4965:-7.24,126.84,14.66 4975:-7.51,125.57,14.71 4986:-7.69,124.15,14.6 4997:-7.75,122.71,14.32 5007:-7.73,121.41,13.92
pose rider position 5017:-7.69,120.11,13.38 5027:-7.64,118.81,12.71 5037:-7.58,117.51,11.89 5047:-7.52,116.21,10.94 5057:-7.45,114.9,9.85
pose rider position 5068:-7.38,113.47,8.5 5079:-7.04,112.1,8.91 5090:-6.71,110.72,9.15 5100:-6.42,109.46,9.22 5110:-6.13,108.2,9.16
pose rider position 5120:-5.77,106.97,8.95 5131:-5.26,105.64,8.57 5142:-4.64,104.37,8.01 5152:-3.98,103.26,7.36 5154:-3.84,103.04,7.25
pose rider position 5165:-3.06,101.92,8.38 5176:-2.28,100.81,9.33 5187:-1.5,99.69,10.12 5198:-0.73,98.57,10.74 5209:0.05,97.45,11.19
pose rider position 5220:0.83,96.33,11.47 5231:1.6,95.21,11.59 5242:2.38,94.09,11.53 5252:3.09,93.07,11.34 5262:3.79,92.05,11
pose rider position 5271:4.43,91.14,10.59 5281:5.13,90.12,9.99 5291:5.84,89.1,9.25 5301:6.54,88.08,8.38 5312:7.32,86.96,7.26
pose rider position 5323:8.1,85.84,5.97 5334:8.87,84.72,4.51 5345:9.64,83.6,2.88 5356:10.42,82.48,1.09 5360:10.7,82.07,0.39
pose rider position 5363:10.7,82.07,-0.13 5374:11.94,80.85,0.95 5384:13.09,79.75,1.79 5395:14.35,78.54,2.55 5405:15.49,77.44,3.09
pose rider position 5414:16.53,76.45,3.47 5424:17.67,75.36,3.75 5434:18.82,74.26,3.89 5444:19.97,73.16,3.9 5454:21.11,72.07,3.76
pose rider position 5463:22.15,71.08,3.53 5474:23.41,69.87,3.08 5485:24.67,68.67,2.47 5495:25.82,67.57,1.76 5505:26.97,66.48,0.92
pose rider position 5515:28.12,65.38,-0.06 5523:29.04,64.51,-0.95 5524:29.15,64.4,-1 5534:30.14,63.27,0.11 5544:31.14,62.16,1.08
pose rider position 5554:32.15,61.06,1.91 5563:33.06,60.07,2.54 5573:34.07,58.97,3.11 5579:34.69,58.31,3.38
pose rider meter 0:0 13:0 74:0.61 82:0.7 83:0 180:1 221:1 222:0 319:1 391:1 392:0 489:1 536:1 537:0 624:0.91 625:0 711:0
pose rider meter 785:0.77 786:0 883:1 887:1 888:0 985:1 999:1 1000:0 1095:0.99 1096:0 1193:1 1247:1 1248:0 1329:0 1390:0.64
pose rider meter 1391:0 1412:0 1503:0.95 1504:0 1560:0 1611:0.53 1612:0 1708:1 1709:0 1806:1 1831:1 1832:0 1899:0 1989:0.94
pose rider meter 1990:0 2078:0 2121:0.45 2122:0 2160:0 2224:0.67 2225:0 2310:0.89 2311:0 2454:0 2469:0.16 2470:0 2567:1
pose rider meter 2601:1 2602:0 2699:1 2753:1 2754:0 2860:0 2926:0.69 2927:0 3024:1 3068:1 3069:0 3152:0 3243:0.95 3244:0
pose rider meter 3309:0 3403:0.98 3404:0 3944:0 4041:1 4047:1 4048:0 4143:0 4240:1 4257:1 4258:0 4361:0 4439:0.81 4440:0
pose rider meter 4517:0 4606:0.93 4607:0 4704:1 4744:1 4745:0 4864:0 4911:0.49 4912:0 5028:0 5067:0.41 5068:0 5153:0.89
pose rider meter 5154:0 5251:1 5362:1 5363:0 5460:1 5523:1 5524:0 5579:0.57
pose rider standing 0:0 1:1 14:1 15:0
pose rider stomping 0:0 608:0 609:1 624:1 625:0 882:0 883:1 887:1 888:0 2308:0 2309:1 2310:1 2311:0 4247:0 4248:1 4257:1
pose rider stomping 4258:0 5360:0 5361:1 5362:1 5363:0
check all 0 B/.XFkcJ*%hYP@O-Z$;AIjDqRU/Mh$Vxv%tWKVNc$$KRGu+PNqKEo&pWA*m+lG?Is.Qz.nlQbeXB.oSBeZrX$R@!/Jv?y%JimS%a/+lrIvdCJBx?!C.QxDBh
check all 40 fsnp@@tIZebZN$w/hyKw%V/pTUjpfpW/drVKmQK$KGw!xeyZpYq;V-*ub;paYC$ZpFsItfmZ&&NEqx+Bt.!DhI+OmVAo?e$!uE$;LFAVUBPNG&E*.RVFrryx
check all 80 mubVX-RY.tihfbVmqW*x&rIt@$n@ifbm%kIa%UTlQBPWjbMUok;CFbkBHLjo$Is@qQIfEAXZ&KaZgXUhb-e.TNFBkeIrOZwzjjDGQHs-ZtVz/OAUE@!u!QdY
check all 120 sqM?qZmzYX!BlFSnp&cFufyMY&m.gMt!f?rgLPvqPgplPRf@eCuu-;p-Xe-EWjihUPkRQR!Ap;MdmIS*-B&abL.ZMOXknDToxt*h-ra&v@&@.KDiXfqzex*L
check all 160 pmN.kFoJGPC!RchP?Rq$lm/Nz*ZomrAw-DLxc+t$VmY.MyaURQTzpgIo@bMS;Fzi+I@vl*t?W?jQKxl@*y$%SZPBrbPwy!YxAvxTda+Op%+KbBXRVeU-ao;c
check all 200 ZUUVF*yNXbPzT.mHeWnbewa/+z?*qP.&fZoDBiEQ?+OJYrzSb/lD!R*VEeH%//OvyfLLwzAPaecFC-nb@H/X%gEdSgte%GOygK++m+qBpIRP/WVW?/LuBGQE
check all 240 xx$pWjYAYNx/RuhyNgvOt*Z?&ESdVvltoxfNqedKVppsZDJJWz/Coul%xXRosBdEXIaagtAoKp?yqBpuREagCGUW@SKjysCOwe@IYFh/-FQC+TNEjDaZ*LNi
check all 280 ga&eqfJF/CNMAXgwb@s@kSDn?jL@t*noJi-GhcfqgdzeDOHtmc%auRvrAujF-qLJbIEmzl*OktN&/!&K+QIbs-OnzIc?l%njyhRHxzSQ-?;psUU$BMbJ!!aO
check all 320 cNhuk/taqrVo;QBoS;TLI?waWhb-tLedmAxcafpfPBiG+ti;$Y++R%cDAKfvgo@hfU;beMN.R@yKAdc%T&MxyMQlaSLYWurcjoKN;eIcqZ?Q@ccF&@aDSv?Z
check all 360 fmMNbVG.Ztevf&$iMx$x@Wt*tLWwd/x!&$NFcILa$tejUdomOb-fOuDYFfnQmZJ@T&+F*iC-C+/B*gUSdxS&mHV?b/gFlrEdf&tExiKMPyljPFtXIiN?oJWL
check all 400 X+@w;AjKPPkXJ/.+*lpc/UeIKnSRIa;/Y&eWWV/U?LHoG?knBgTdkcVhNa$z&Dt..XxZbBLhwmiDdSwG$ZVz-&g@wcutW*r.&PX!!PKQ@RS$NuQEgxiNM%ro
check all 440 gA@+z*+;rkDHtL%jrzra.kZWI-;nh$cF;vdqalQWY$xhyGjH!u!ckm*GUt@-Dgo+I%@HDxBvkrT+TKbrVgCJ?DeM//L./%uzEpciAbRgHkNQpkfZR.AxTCl+
check all 480 NKX.JU.@iIfCuY*Vz&fL@ksuXlwC@yzWwC&.ThapXqj.pQWVowdwk-m?DvJXPmSptLPBmnXx-pTl;gYTNeWgfEo??mr-qNpsWXztOzwrw.*tcwcoliCXPaYv
check all 520 uxtSbybghigOUtkqgC;mwEKg%f?&KlKWG*rO+xdUf&Ca!E+bOhs.pfSi!H&?@*ZEbgYq;fpP$!OM?;%EDJaGTn&YkzX./oEQ&*X;Hn@?q%raSTnXWMzdCGx!
check all 560 vFLezXm//bz&ZIHNG.YWjJy@ttm;-Vh*+RlZfIv!ImvktsgsAUff*yPDGnqJvNwOfm!xJNfpryBrPbxiftJuIp!+gVbReRfuW+bO$@IrFxllys%HIOBj*EdH
check all 600 .U-f-h;.K-A-CVqkb@zV&udy;;fzVyGypwNxGE/.w/lWHtpl.V&Nx/GcGYyqQeS;mBYU@ck/WdSJl!+TjMJayBkJhIozQVNHr*nfgB$HQE@*sWF?lD+H*!kh
check all 640 l;y;YRg;;Z;do+XVHRj.d!VOyZs?SwxJRRNR$xqZGjQFJn!LkX$zajb$?tMa!JRzb.!qyT&CPlhozehu$l/NaGgEvQdyddRR-NjDax%moiec!!ydSidP*EY?
check all 680 -R%vrTi.sB&ZLnOWYQO;/kzAadanluZUi+N&qwhtol@!-olaOGgnu.pKD.p!yhoa@iEf@bVr&CbpCFmfOTTY@ZyS;qJqcYTc?WQUmITGLYo;blmltYql/sIG
check all 720 bDKlPr!;a!sY?w;@ZtZrn*WsrK?sdO.kVX!TD+B/CIiMxNYdem.bD*V!trGd?S$-djNI+-sb-JaoR.GScINzqqV?Z*MVXy$Gjy?Yptn?Jh/?xTc*J+mrdU@O
check all 760 tTcACRaSm!xRiDboe%oCqmbD+SBkSrD&dNZZIxwug?vED$Ggkski@PEmw*v$!Ehzau!XI.gE-pHkX-uVUFz$$klPKb+rWx*cJKn*hZEs%-*sVTuknQihyey+
check all 800 ?TyGhqRI;*.ok@VMwcOtsM@EAydo-.vnC$+rDxAbXJYI$ePFcx&LVV.l-e.cPi!Tnrm-hmkpqrvmta/Ee+-ek+dcMfvuvZEK+l-uscjvGlVL/Y?PEcBCfEdi
check all 840 nOAHqRHI%.la%Lyu+LPmcBzNBpCt&-;XGuiPkxiRe-VLxFDIwPAERctzX$BMEK$aA$+SXdW+awcqfBBPn@JMyNwgbjoZyC%-!yU-M.z;$@A.UBspD-*.jB!s
check all 880 m@WQnyEAfQUzahBmsX?DfUZs-NZhm;eVx/-*Ms!pQCgoqlRH?&/FrrZC$m!RrGLSqXcCLcgxSxZM*YE.UuReqPBfkAiWkiMi;G.xoJlWqe-gfkeV+KCWKcW%
check all 920 MIl.vODCLeM$XLKVamScKO/NyzTY/gkXSWgmiKTELzFIeeDqJI%i@tkR!RGy$UH+XMg*jy;e%zfs@Rtqyh@aewsXen-qgEd%HQBukI;CI?LEYE?&*vFFYY%n
check all 960 A+MCwWgSTK-fbX*?dpla/rP@$%uraTZVLo&RUXaB!HKPf&dzceZ%piUibdbEAPokyT&sy+CdS.feniWhOOgcAqV?hLEHAX!+WXRSavT/$frF&Idr$x+o/*xq
check all 1000 e?QLCl+uGSW%/+?XCMDRIum-O?PTbrx-+YlIEJSbjKm+HYZVj;*XS!RkJ-JYw!!@JK.yRI;uMBt&/ZeeVMslC;K+oiB-%pfF&dRdwLZD;AsHbTf$wyF-Jumq
check all 1040 %jfcEZsLMhIdaFZQu!;ptpUp!le*rwD.KIAWRztbfJpv;C&tYm-?d+qEICuqOBKOUKr&GgK&LQnH;dXFHDilGF$fj/OuBjEK*!&cM/O-?KXMkL%PUdVhVA;J
check all 1080 -KHH;P/OO*G;z;Dw*!RktTmSLEM/mMIMzX%ZhnIXy?XK@za.phmjat-vgyTAsAtWwI$MQUhRU!iK&;KiBlD.eFrxXA%nprIdrtlOKRrkaYSrw+xZ;Njvg$DG
check all 1120 hO!FDdBCB@lL%sU@oKXuLJWQy*F.vMXSqqg-Tr;XmR$pu//!UXKB?llGgcQbntc/VjSJJyJ;kIOlYOR.-Vr&NKR!vBsZe?J*NDMo@**z&ZC%*rRHNTYf*BVU
check all 1160 V%K%WLKI;xvRLUkm?mIOEDcH*ascimuJR?DSntrdWRaJ@iKy*Lb-P%PCXnakWUNPLdwrDaiX*wm!ryDKQnQtdRAdlrJCd*LJ*ZNLkhN?MbaBEF@Q-AbMbUkv
check all 1200 K+.MvfxAS/n/BNQtyJFrzDqNYvHvEiqzeQntnCu@wL;hpGgm.c-p-.taqShLm/MPfbAjFwADEfsNQGkTszad;?CF/BkihUxy;Sg/&Yr@$ngjnkwtBDo+rQYv
check all 1240 OKC!btfG+&j@gcUFwwHfmqMC/;muH@rUQvtZq!QiBjYY-Vd.OS$Ot-WYmEiHekKla+VwCjjbKceqF-Xyi+z+.ahZ;-HuZxDrOmDr*z%CmHalFZMN.*QgiUKU
check all 1280 xM-nPDOmfpBmT/XEnhiUSmVaka!dqIzl$UuruCpktVfdaqWbh&BAZPbyx;snnH+SqVlGTkRJFwCNjrp/K+pEdQnqC/mVBgM?/dWY!pm.B.!XCN!-Q.qzLzUX
check all 1320 xA@OY!aDawC%+QFHquZd;Ma%;SgRk+nqutQG/ItXchZDCVebCDz!Tw$?*Snd?%KITpmdC+zqLIL-is/QnUZ-p?!S*qVmqd+JWpmcymYxYx&m@WTzYDK$hTCS
check all 1360 Al.jHRuNbDJg?OjCPdsBnN-ru-Kc$ShW.SKXzzXW.qRylIxzMig.WqHa$O;.WJnbuMX&BNpxoa*tvBBbAYG!lh*KBhNdAtBtP.kYn-*lcWz;wb.@WU%bAmTb
check all 1400 *pXktjVA;OmpDWk;o!kq+*yvaUZWiEI!jcQoc@%&nMuU;cFHC$vuTs/%KHqclHX+X-f-/nGOAIOcU+XB*Zj-x+AOWH/tJn-M.zJZJu&cSfoqJYDoHq+NuD!W
check all 1440 ffsptwE+Wgj?J%;EQu!U.;+RAaxhJB-j+GlmP!hTpkVRcI&byNerBBN?hTTW&mgM%uEzO-eYs-i%YX%Y@+-%n-$sCqRvh%QgIf@LRu.+ImGNwwqrnXC%ZQSH
check all 1480 @wqjpBHiheqIPHTfAescXLT!l&JTxe!jitxCNpzwL%x/.uyHczdIJZPTls+?zNt&-@t+juyy+D;cUe-YKyHMmwGqupellpKxTHmvhxktGmQLFpmVmpgIcWby
check all 1520 GWMYxwvqzxEKM.fd@nw%;XIhFNJ$BFWPPWTS$CsytAQLG@ZKzgUccKYh$L/CVl!ibCAt;N@XpHk.B@?$hICRXtOXTyiKgY?VbLhPeZuLDR*IuzgwodyX@KwK
check all 1560 Z&VqW-PjcXqlpBOJSxcfD*cgfuRzNl%HbJLmjgLqAsJjtA+R.zpBn?vb$kpPV??sTgkElpAJgnCU+iSjeJKWu?TeC!sTAI&.xg+r@@;/o!RVVq$eXARRO+KW
check all 1600 q%ciIgUOsiiS%V/B%O&+zREkda!P&HmT@usYdk$iqdIlJklSXwH*Kpav;WbsnENh&fzoGa?Q?Rp@F-sCYZ?dt/oNYgwgFx@dkyYJmlFNTzDY*Iqb%K+gUEvf
check all 1640 HXbra!&;kgLYyZNgBodIgs*;fpTnIcQQgAzb+by!JUD$!TFDAwrgTWeA@g!xjjks-CacwRtcSSmqwLvBRxSc@vRyEjvg?cBlV&kfBQvzNaW*&p/QfCYc%EUd
check all 1680 Kg?sLbmILui.EV%rkQaUeHYlotDJLS&lj!Mwj?HuYSyxRxdVplmIlTinHbWHJwMrwU*JsG*Wpftlv/Z!F$fERZLkY?qOd/SN@vsvCpIo;&hRYd!/$bU/YPIe
check all 1720 kxKkxTM;uetnoybMvgbYqqT+j*+LwxMj%i-ArzpKHQk@kC*OJVJ&!RgaR@/uTo&Z/x%rL@gQnal*tbHymU@NxKHnd-ERlAZili&CH!?wHBL$ZoS&.LOxJuPn
check all 1760 !S$IGGxCABw!ieVbAy-wfbbNU/%Rvka;HurgR%.qL@H+o;PA@/cQ@mujN*%?rpkLnL+Py;%csVAZjIUUgaEtxENN;rCVnnzc-eqvXHXdXJ+uJvNDCCJIrPxB
check all 1800 h&Bwu%Q!qUuYLwpWxWUIRTJrupNitw$s/otaCqYzIWrqVD*VFY!q-%kMySzTI.xHUfytme&sfU?TyJuJdRxyxVeavXmlWfN/NzaDfPUWdu-bVGG*f.EVdHAq
check all 1840 z&P+XDsGm.y/bKLmHeayh+EWgQb-OKvJ%+mwRp/Dbitd;tynIL*rK.bHa@VphpWd*rycbyX*pOHkITX$C/WGWf-&n-sPpLn/.LvFLy-rWBlFq-I;IK+$DawS
check all 1880 adFNThk-GrQCTgkn+/g/S;cIfaukOIBhrKDxEWBvjR!JnUfZvwrKWDOxi%FL;l!b%KHqki+G@!E%b?NcRtNxam.zXNsi*fzyiXmut./bUDwyjS/e%mO$xyzb
check all 1920 x*fiPvRt.PYb;YGR*gSF!T/$;WgaJcWAnxqBXMVzr$IoYg@;w$xnD.sWYVyoaIR@QWiZK.HfoG/pEvrCoIGPjrxdevqITNUyaqpj@QnVCO+OmBZtNmhh.hX&
check all 1960 TQN%;U?wSCEid?zPxxTFqRxns$sTuX/JApPeArpYDjxkQChSt!w?hzob%gXFOh@-Fhw;UwkyaKuSl*/aXfxcTM/ZGOfUfoeCKVmCBZxnjQuVInQh.V.?KoKf
check all 2000 nhh@He.AjQ+vlYPRH$L;LBB*N?@iQ;VoQSpmuEyGa;A@hnBMiqFMRJfiwM$oC&kyvqgQQ*.gnF-rItzBXTBKZOUlrIDzelmBYAeM/*DiTC$cbOif+SZqvnxs
check all 2040 &mg!cPk!HrmyPgNPYXfYpDU/yOX-ftN+DobYTP!z*ix!Tx+XBu@DrVAeMTwvAtxxfYM+bTOVqP$H;RqTCoDCQAUqi-pv!Q/IVHyAESHXzPq&UJHNpHC+Igw.
check all 2080 *pWONUCf.S!Lf;FujolLPxlYd$;&kX/eYF$%wSCZD%;S-ChUFhV!Ag/HQqPcHu%TuToMNWueq-g-Vn/&.zk!UfWcyvSY+LD$ITRD+JKLhURQKaNjBA!losrs
check all 2120 %Lfv$K;lAfG@G-iMg*;FYiix!H;%cEw;vkoiH%.&$VECZlFnPCOPty*$pnsj!YR&WsShl!!kEHjyn@JekJUCv&tphhVMwnUWyIeLg?%MxHXlbFUNx&sct%./
check all 2160 CCFTzddAkdn+rj%SQY.AyQn!f&sUMCC.Nu?PbI+mu$-Dne/pHltyOu?+kdUn$fV?v$Buy&*xwSKytSqeAFXF*dFkwrmrz%V/@wsTJS@lnxvfg!FyJgixa!uc
check all 2200 .qwZXnL*JDxw;WFrPWp!PYMNz!tyAS-QFXd;Kxl/H!x%SZ/r&Yai!njrrrxzGTo&lIef&eiprY$tmXUvbXCDHEyxpO*s+&ZYsUYIp!K-;AxcBYhqONA%Dme/
check all 2240 @FVVwwWeQZabo$W+lOYG%@qm/@AJy%*nwU?kpv@UWAxYvP&EePnQ$tgUTD!*EzrYp.-N%!;n?fEdmmtr;WesAlp*npmFGRXvdnMK*u+tJ&mnQqGhr-FBg/;$
check all 2280 PgOrGo$OmFISpPNxq%EA-tl+FR.uhNAEe!NTzF@rI/gG$aDK/k-Mz%iAIbOeZ&s%EnfMeSj;bSvoVmour@qW?vppZ-P*IVsuuvVXHVQL*$UVXk%-kAKo!plI
check all 2320 .EbqWioW?aMb*MotrLUjaWmzVebEFYqjk*JM$qBYWDwqj;yP*lzBRfk%NdjQHh+&vz?NStFPxrqXRr*hs+iFGGGbgW?cqIiow/VzxbTPKdsawLJ;rJlH?nHO
check all 2360 sfZNi;&?@fk$RJh/H.xxJ*c?MzU;MOCLX.@JP*;HDQ?%i@hzE+f/UlpCDqaO%YljKGLNLL.oeDJ@BIVzjG@&&cKEuswykupQU;/YAoZza&vbEVFI%QwGSjb@
check all 2400 o$C&OjUTOxVzUrJp-@eVy-ExXVIuWs@+rWwFkXYU;gy*obeoaQz+LXxxY*ztGfdSj%OajufwzTsizoxKzVpOqSHfVWQT%*QqiMnnFb*ZGc$gmnaYGKe+ZHoO
check all 2440 NQoYvjAXLDXHS*Rp/hPcTyVBSrqSJXeKX@!jVplBa;Q%*fztShFxWUcUz-!mbV&VC+ezDG/YOVVcfuhCqyRWzAAafv;dYOxDIVfF*-fZEBwZen;&TvDZ/VV*
check all 2480 UO+K.c;Y+fxykE-L+Z%OpCvytaSmaEyB-qUKcjz%KmJVN-j*Qg&S.IZK-O+z$khvojGQvZD/CSUMI+o-I-l/YDI;jU?n;SA-vdspkWGL@V&uMYIl/WdFqgeq
check all 2520 ABH!Uy@TjU%ZQN%icLk+Lvp&*Ljqau*xcmWwTENc!jiG+HqvK*?cfyM&sQBk&hCTxLayAFvdR./h/sZvmiIZbmhTzLfUvCXm@c!hos?+a-T!&YLQUxTaey%W
check all 2560 YowvruCnIhYHYgtgAyldXmDb/YBofmMjd$Z+TrRD+l&RMB+t.DO?s&.cDw*fB+$;rM/+BKi&dPRceIaU;!mgr!Kb!cmknROt@lGhEjZJR?OMbI&Xa*zr$X$I
check all 2600 //JL/NLQw@nbbadzAyMJmIyaJg-hF@kIkg/b%NdqjapoAs@o$PQqM!p@HwqAla.VN;zqNtCdekWXK.nQjsC!rjUiH%-uRgfdmwpx.Az&FI.AtgpAu*/Dpo?b
check all 2640 %Tk-QiI@xpgqzB&lAVEGJzmfXp&?LlBWQb-Gqckdr-wV@XASZp@Cjv+Ub+&UJSptGISQVTW+ACMLycWnly.f&R.CxNPpyRXuY+C;bfiypOOEEV!ZVVwh/TO%
check all 2680 wzRElclQK$;hqkpKQpEN@$$BhDNCHpU@VlYDyhKQWPV&uvKxaRMNugRHfj;LU*tSK/z%@JfPeAyJdkQy?&XTl+YVPjlWzmvghpxspzOgVTump-pVo/;nSg-y
check all 2720 @c&SVaeGT;KmN!Bo.mh$&gyQLjrktWhl.yMiifaFjdzdylZuiKNtsXt*.ZLa&cgGQt%cMEiIUMJ$aHrijwr;IIv/nRGbDa@gAuRENjxGBpr-EMQax@-!;-@l
check all 2760 QmCa./kPZ%J$Xzf%hujzJXVbJFAEODjNw-t@/-mjkt!aXUWd!HD.cs&fvIperafXO%mEJfYm.q$HpZOPEB*!UHhmAYYn%!$YwE!L?ersh*%uzp?$ftH+kKyZ
check all 2800 uSwf&YoapbXajfl?sPcBb!yrhElBrZBkS;G+ZXq*e&ycG+Kf-a/EhziYUE.Pb!axY;SC+k%Q;+ndC*EMezhNZJ+RoUN&YdmKuBcg%jW$S/fRlfBJD-UfkkKp
check all 2840 .?MHsV-hV?;MG/ZJLPbbrV.ZxcR&m-EYe%YLcNdOdiQ$@gjBJ?hM.eP-vV!EHOdUA;*nUxeg?wII&.T**VbbC-i?UtKxRizVKFy*itg!EMFqkJw?p%AVwQCg
check all 2880 El%?C$@Rq&t;.xsABljJNtf@e$RLyGzTC/yBc+g?ZUC+POcqaAh%NVy;?Sr&SpZ;xcdu&Y*@+quWsCVfhsmHAnydh&qPI%WlBFdZOPaqkhq;EPgYk%rlNR-P
check all 2920 j+V?Q*CS$mhUaV!rhRS%*COFJc*-yJJ;eoQ!nC?NGAnu?zeNxKduHsU$FY+tNb?D/T!oS.VFcD/PtOwXPNmvL$B+u+iH-@!%iCV%CTV+c!tfLk$xo$/ufXUa
check all 2960 GLO;+@pGfFntjDRZHxEJnE/L.tCeg!Od*qUyaqRjAewFbRD*wxRqkGJhit+E&x$Rsnd/xplET/ccCdFrcxdNg+.nmDwYeJiEQHa+l!mZx*cAnGVGghRbhwZC
check all 3000 SHh$cHF!.IlX%hhwbLqoI+yQb/nzxu!lagLc.+xBEJWy/mk!Rahj.!E&hwgS/uVILaOkB;-wLkKrUJ/?*wh+xrXAqi;xRUoTwcf-Xxw*BFLsAk*vQRTeMPMQ
check all 3040 @+pFZUf&qYDVxSPu.jFTVdFNm+;cPEeYzfwBrhi;XKTMeg@-yXY?mucQmPFZ;nYuhh+QU@MF$yjKmKymzNLtDqyC!@GAB*GHvX$Wiys/nTA!na@LarV!BmWh
check all 3080 uG+$lxwRN*bBZu&m*eM;dv!xp*.lxiF%PPwMMZXNKmeuOYu+yKodWcG+&jS?vwpQtMyj.wEtdCN&o.g-RgYPM%K;sybopbn//z?BLej*.lE!AfIYoQkvmm&&
check all 3120 qLjmkteckmGgE.!$@zWV.ZUDXYHaqChu*syBC;xkJ@+/COy?@tphdn..qevCbW%-GoJRaa.GBdElNv@hkiTwErJAy-kB?$?xSEK/aC$JCy*Rx;!Kkj@DGrUq
check all 3160 NV;loKwSMP+jan.Vk-ypQC$ve*uJqGfGURbEz?nHO*bpyLHb+nVxqEVUE+.W;z@-rrLoiE&K?tcVzRxE&CFSHe$m.pEAzwDZCHiknypRlgH!cwrGEpzkcJPf
check all 3200 $nCgkAJWf*NnDChRrcPdnDwChZ.CwndpSNtZce;?AdNvAOAG*C&hrbxy-eH&wj;MBT*vLAyM&rUqsC;.;enwIj*qBuCRufmVkJrYDEjAdezeRsszZvGG;AEg
check all 3240 Of/EJNcJe/mK./KljdGiHa?g;YfqrKjQ&%tlQVVeeKKl&wvBcEV@PqBqD*W/G+jYxMb/XV.*DFIzSUbK%NqIO$oEjKvPDP+BEAC.NUlipNzMc?kTyh%n%Qlm
check all 3280 IjFsiP&@RPRnCpo$azVz*qO!@eWyLMXAFT/@p-hHZlyxLz;@VO+cN;dhkXwrMaFI+plzRK&!LZTJLRrD?eDAe*VUM!U$go*VKviqabneFGsuK+yznUpudkLo
check all 3320 CU+CpI@vz+!lhI%DiBafMn@jX!*dFp@!mbN@o-iTuV&LQp@Q*;mQ;W+dCXWaKAoC;.wv+WclsLTvpLEPBDMMD.bAjkhVVJlGZZFZKxF?@pvLntWoWEI;TYxY
check all 3360 TfSjPaD&l-MKn%H-LgEGS@Ua+CeuZ*DwSDWu!vvrEsaCeS.?A&cON%oZm%gUA/iO/Uo?woAFp+VjOoqcw%TWsboZZgtL+nwdBu&NiJpq+wtDHIvneRVL?@*H
check all 3400 rIkYJ%JsvyzWvDnf&i*gGAa*EMOXryz+ATD+A&&UyjfEuRtUcsB&BkMlEHQe*gn.QDHhL/OdK&xWjhbmFCCxPLwKYPEB+l*N/HcvmZELzdzcBLrWhjjlmyWG
check all 3440 oxz/fE$QPs;gPNWU$*NBKjrPaaRAc@Cw!!G?VpxB@K!m%fjgJ.AO;pAyk.?!AyiU&T-LirINiuVYUlj&?LuM&..@x.zFd-%NOe.&gzwvhngRDjHNPfelnaHf
check all 3480 fhMp-.ZQ$OY-@$CCUlqHXMYWik+hJuEIAEudnRg&fdBQ%RMSpKUjITTXcSvcBxwHC$?hgnosHpKKo!wzC;mhySXAfRQrBUjf.t+!+D&CMhQgVmb/cuWEN!mc
check all 3520 R-ZqkNfKO?P?O?UKaDuW-veb!mNmh.UKrMscHVjs.cVydqOlDXaXd.tCDHrcRMmWqo+m*gXuiwrP?mlnj.@dBaRG@QwcMe+veDY%dB&*PATUL@cWrkfSIg?B
check all 3560 Kh!/VISJDVKQdqPPPxm-b.tzPwSjnkAY+$*-&UZScmNpPNp&mZ%mmn%G++I*j?EB+JmdOIE&pTrGz*YHTET/quQUwOKtHBfRsxt;uiUI/WSRKi/cNDGlUw;!
check all 3600 rVQC/mwLGgpJ%WdURrm+HJYe*&&Jq;&pEEWpuYb;W@BfiLBH*ZNz;clzypBBGJEDe$AmCPxaCV?lP&$$rPXSNtxREERQ*PubZ!-QGNyOHp@a?a*R$Ze?D$ou
check all 3640 +@mI@//LasJ!h/;vl!;LHUQtlNjnYnX@adWXpCni;gVbOH+e$NDLdWmFihsvxsw+SIS+gSaAFRPGq&f$zEbsRh!XdusvioI@Uah+tF-UeJA;OnuoNDzMHip!
check all 3680 GgX$WvsGWBLKuj$fxMb&%rfLzhEpewSNwYKSgDFyesKQdnGt@LfHcIXxJniDfXaFi&dVaScJtdOL?ZjvZr%MZt;OqCyoTsiRCxBdw@uyO++.DBMyNa-YTBkD
check all 3720 obiodTpJt-%cwuBYFzSHBqS$s/vSznVfN&CRR%cLT.FDdlSImt%%vE;gsytP/%OxMPxs/&t-v@CAg-w$-cemRee-J@OPI/EPmHPNV$-XbRWXv;HlVifaMF$X
check all 3760 jMmZ+*ek$KQEdEsd?wKnpjDP&fu-&Gl/zV+SA$/-oBdFtRX%B;Xh&rvb&QHv&kK&DWiBntCmKdZ++etPmjIRGwTQ!iRKTrEACQrdcQT.SXiWZJO.OI?V-dfi
check all 3800 Nt@NW+vVPiQVWnLAogI+ANjqX+QPQqd*i?$W%kXZyY;+NvymXztLeTbZgzAae@IctoChGfo&X-/+!AHZ$Sa./uxXJS&aVhhNw%&bko-zqDCP+nmU;&%gxwFF
check all 3840 ;QdainkMVYPwdCQqygqxbQ%?flimnejG%OR$nbY$WUThIZQ$AZmgihsHAToVZgDlOY?VbybPr;FMYX*IrBTcZ+Cs$!aLQxiCVJgqAFd/gO$UwNDwA.a%Exym
check all 3880 iUXbUmV%Zoo-QYAshiXU$PXNmdyYUa!Rs+.RRscBnR@?i;i%yc;yaisayFVxj$G%lxTNiHN;Ym+ceguWHZ%BdCqUbgkBBBzRLU/YlovxitwCiZqfh.clxfH;
check all 3920 dy*M*xz;neDx;hyA.gliRhMD&MSaA.Akn&WW--rwXM$SjuMLovWz!%FuSh$MLTKBFecooEB.ME$jEZrV!q&WKYQjHqUk*uXd@nkQkMoKEdBcFuSAYCvdoFrX
check all 3960 ewZl;CkrqARAlWC?xvSl;ZTvwhrEEL-ik@JKevFxioEO+@p-HjGsyRvwPb+c@hNsXR&aYB%qYF%BLHGHHpQKbdUwmAoTajLlm-WLtDyQQ@WHM.greKwNrt@X
check all 4000 VkVpL-f%NNjNvNBhEKuz.cgPey;+H&wEJmumgOl/sfb?--W/S@IsZHcJwiN/*vJY@zSKd/mY&zVv.iKgL&qlVvans.;j@Q%QnY&OGfwOE?prFbaA-IkdZaiP
check all 4040 VSTt*z-WovVHISEtJPopkVwKD!%umrznefhkPIj@tgL*!UajJxI*HhuxGBbU&qoILyHpCFAgcoZ@+hfQvCJWVs!QznIAwFS%EvGzd;Dx%WGc-I!SBeU-%whV
check all 4080 muhEeMT@N%YVp-CtsCibvl+py/dBsh;AoPXL&w!yDF-PngzzTwUP@Ejt*SmelKufjgzzVaT-H!zeCDhrq%/B+ZIR&HDIqSE@iDaU*+$tH+gCWrb&Iw/tO*xs
check all 4120 S!qHUCCQk!o--WQ+!jrtg&S@BykA+-InaliX.hVyNgK.fZBUqSxu@@z!SnpnVSmROq$igdxAviHFaQiXc$xDtjUaBw.L*KyIuw-L.?speXvBioL.JyWLd.Qo
check all 4160 mJVR/OZ!fL*&OseKCamBu*rZdTOUAfnZl.rmMwaR&-Lgzt*xx?AFIYkJHn&MiRamwGtGC-gVrD&rQEqmglH+wBh&SZsXPPD%G@PWVgP+I+HQRsZVfQjse&-M
check all 4200 +oRizwE-VR-QtYx-J//jZRIPuBF+uT;&/vQbGkYjONwuOEQs!&uPrZbXY&TCLtyCY+Q?VfJQPT!S$.D@I-hYu!VS&ZQEL&!LFdwCyhqZSFSW$Nc?fQHGOeDD
check all 4240 CnmTwA?Q$-RjmcftgUtfp%xyj@+TRi//IimfiKgLdzegC-mtrH.@FX/%&W.??ur$vZorJYimQ-D-cTs;pXSZmcOjF;I$kyi-lZEefkPpvUh*nQi%zH!/mNhd
check all 4280 I$-oq*VuPHYBG-bzlD-Tj?mV-.AUJzMKORoI-fJ&xs@.HSpodDOq.KZByTW*Tqlf.O@geLfhUSR/vwh!qc+ttg%uMajKEngIEVwl$o&;NyCzWcQqrpghuYNK
check all 4320 LNVOnSRB@*hL&%@*sUbhymw@%yiO%eSjeEzcZh.nQnXL$WHYj?u*efBRfjde$OdCUxjVMIePXKniQfsjE!ZeY&yXpqWlhnbVOG!WLBh&PJO*GLTYbkEOOhuO
check all 4360 D;%rfxhfH@$PKiHrgixw&/I-@pFKmPY/hPqZRWTr?uo?J&QmKyuDGHLzZtxwiE!QT?&ZrSpVmoPJz!K?mETC;B@PuQAEGJ*XnfqxRxEQ.xL;!tpV?Uqmo;dq
check all 4400 bYMb&xifFq$cwWbf@dQmCWXX-cQTtagthUlHHpD$JijORbHPRL;LWcpOorU-yZHkCzPsf@mGxSHeI/iVeYanhItJSYuOCzQpDZfaH*dOW+a.F$P$$xbzUF+.
check all 4440 PCTSJ@AQoCBJoa$kZLkCVVY-bYh.Fr!yjxywmZEHs?l.*@fxLE-bQYrA*J*fOd!cIDgvSS.rWPDuSnvHNOOyfD.lonOcXd%UKVZ@k;DwrTZV/bHZjUxB%Ef/
check all 4480 uiBiHSFd+cUzG--fXpy%vT!DszIwSHjLFHE.udmn&oOMvNBbklCiTt;IxtBOTv%CBpd/dlAMX%Loazuw&CHhDV%!srvZB*ycNlx.YVqml?/c&Ih&eJ.IGWtA
check all 4520 FOYAxSCNzSyELNRLpR+S&Kms/soDigo-!L+n$CsVLJgdAzEKTQ*LLfYmHXqEwhhpzQLw*SDkZpV&zHbdxryrJ%G$OzflqDt*Pu$*$xSJ$$+QgbfSeWLA$$$j
check all 4560 -Q.ph/lsYZ@@/Yb!h$rwDTMiS?Hw/p/qlkhFnlj?kCx?/jBrDDfH$%%mlL.mmVURFrFkYqyQmIxXJPb!Y.;WNS/lgJfS&y/+Jn!k&IgI$scSNbQPIuyNlGu+
check all 4600 pPLqgZGYlzCKgKxpbS*+JC$d?ZRYcMlXHz!ZFtT;W*oPnpDie.GvfVusi*EzPku$Pt-G;LM@+N.%/eghC;!+J.F+!;gY&gyzlwjwJe$uefSrYLN.!Yz$O&W$
check all 4640 DtXLlrWpEhs%*mjvwXdQGIWe%l%ejV;T%aE!&mbcr?L!xvTO-AZx$h/wSWAYOiOcQ@H@GlFOt+ooAP&;T@yhZ&/qFnXXInKhbnkpfidE.aCUNLz*gU&b!CMO
check all 4680 brdVcFRKjK$tbKfkSnm&$S?/CQBWYglwF+%BqUb?W;VBjo-vN-/YmKVtoS%?yQLKx+$hkrudqUKhheOd/H/cyUGmQ/O+uEdqL&Yykx?zzGsoddxHHSaDFN!!
check all 4720 d@C&m/OOr&$-z*-kI&!wx;yYcgdot.emQGuGxBIQpfq!$PsnEY$V!@Mw.wUX&MR%uGG;;Wz/RAiQaAKXI*i-ahCrInc-tWHbj+U@vPwUCBIVQoIpFLksWD$G
check all 4760 xQ!IasBQhsxDPWb?MadEVWgLvySY/vr?OlRwxWMtIHMFF!XcTHsFXIDUKX!@ySi;JgbzHdkkd&frRrZTAWOMJpBXGT$;*sXcFT.nJdmVdj@RjtqB!M$QNZvy
check all 4800 Xs;s?.$B.$s$rn%ED%s$ojOnj$jv%;TxtLcToOfhz-WWud+$P$qjIB.qzJX@cbHW&Luw;WjPby*Wvdqf*/pTgru;GNRBYcx+nnBEoP;IL.jcADm$!/;m&Tym
check all 4840 CLGQFkPBCXeI*zE?Y-pLR/OFqaT@cEDoUmXFhoTx%si$om&cjjBppTV%PlGdanXNwrz+CuAsKK?Kwn;H$+RwDZENu&EWurZ$z@x!&wlCtUPj.-b%bA.aebka
check all 4880 EpWf.$YeBuS+P/fl@OV*t;hHwc;AJ!Yeo+NC@Vwvr.f!$mDYwt+P?-vGHKZyJH$@sbuJwvTEx-GUjjxyNijhCmy-xheIaE&yHChRbkgCGFd*tLarOoNoVMtt
check all 4920 bVB-BfGbrXuiJUDgj.DXV@LjrO;jC*LasOEqyKAGutpZz-Xy+y%MSNmO/qy;pTdklhNn$$PYlPfbderqi%xMdgkrc@@ZnfH-!pLrsBhI&;W;vkjMaKY!Wrd;
check all 4960 FPF/r%fKOCxAIekCcVGqaHT%PywE!hRkatRGi*ClvID.PtBsywv!oQBOr&d&SRCBiibgYhaeuFLbxdo!WMQFDe*B@qnoOg!RImDgsG+cO%umX+VrFjNNfNGf
check all 5000 giBKTEwZPYYsBfYRCMI+jDn&B+$%LU?MrjFKLRW$.ZB*NuWRhBYT!TipzOufANgwCSLlcvvt?VIHPa-qNKg?Y%ZzaHy%Mjo-O?MMHpDqVfHlhQbljy$ICOrN
check all 5040 DS;xGNRB*t.YigZjL-EwI%ypIvGatDZDj-XgqPKLuOBqptZ!.&;gz;FqTZK@FFm!ul$M&Iq.ggUXFEqBwTVr;@.ZKB?!md&&ES/;MYFDZaB;Xb!.W&AJEtGI
check all 5080 V?h$a!*/PBtkHws-AHxw@F?aqU+.RRFDjsX$rrU+om@AagYkEkLqJlkuCZ/?IThUpvlHFCNPpZZu$orr%@&Up;FDcWoUbaRjRx%n&mlwNYnQdKmUaTUMK+Mq
check all 5120 .SmrEDIj&LmTcJF@rD*XFOPtKrgdtJTvdJUZvQBALw@cct?mrifX&PzcUetwRTZE/PNI*LVOFJxh$FYlvDPYSrtQlPNArgQhGnn&QawA-Y!frzkhUPhP/$;H
check all 5160 rKACg&LVk$/rZ&BMC.zIcTDBZzEQLGs%hiXoQ&MAZT!HVAWDlHHlWEA$GZhNve+bRdSKhKVHoL?&RIWbZqWTczatGAN@;g.%dwJbKVROISv+PboF+@edZD%y
check all 5200 RYNnkOP%tvk+zPEmXZcN-pmkn@J-CHKFtnRp%.DE;w&WqrjTu/XiCBr;troYYC-V&;B&A.aGB$Wd@Nz;WfFDQZOKGEaxsdbct-+!tQ/h.%Q-yk%@TzBhQ!/D
check all 5240 xY+YHcjTWRCgjDomcJ//*QpTS?$jzfLl-FFhYFznB?ojGh$kOkqig@kLpgEJInPxIAXQcuWpkBr-%%?IpsIaCB/lGtUkDhG?TBQlDf&Prm;$CsLYzAgTxH$L
check all 5280 LNlF.;EPsfSNqqwifgGh+Tu$ZxZJTrsH+HnVxFqdhRYbabMQ?LwrAbxyn;$RiOU&knc*&qtWGE&$WXoTuHJer@.$w;aD;GZt;S;Y/&vNGmQgYH-ctXfScilC
check all 5320 rDaK;$Z%HkJKP@x/+zabH!A*UbDbWFYTrnxb&XPwN?Pg/**BWUxk/tShoVqs+LZr?kuP&UehpWfNv?bIVrb-FgqpCcffcfh@SiGUG%sqqs%s.aJW$v-QZxDy
check all 5360 fsWJzZ-rTGDdJsjtF*FHJjltYFovsTFGWI;k$QaeDDlqhD;OR@LxL*+/IuHv&g&klUYMZ?jew@t$zO@QBAGxmLfZamnMX@atASlPcvoMTlJu?AnsEJqt.z$c
check all 5400 /;S/qIaIKqH%iXxebWgHa.VtI$gyxadm+C*CVlzRYc&&YdHSEAEmuWR@mXr+MELNjTLpJQbhpS+PpGw*djiacIGBdQN;@RFdn$vz+pMLdYJA&FbenzAEuxBl
check all 5440 YZcP@f@PCIPTj+//m*@w+ViRxaLLURxDxgUpPD;B.ieIiLqVTGGgDveg*Bf;TP?j.ABUVwp+YCXrujM$GpfJ@!faR?Uaa?GRCbFiAtzSCDCMHbVUwqyl$@*p
check all 5480 tOuhyFcrg@fN/z*/bSJEhqc!L-wU/xGPxScpiYTeB/GgXqmi@iQeglBvXeqG*SHRzv.gc*zz?cq!vpgXDAGZYIEVBRQKEiRdLmEmmvhy?Aaf!xgRbN/GeTXz
check all 5520 RoxW@ejVteCQohBr.TZgBPAEdYbVX/pAkcQwu@GQG+rba$W?-nY&ZOwB-w!!R@E-HPr%yuBvWMmOktYZoPY*BH;!hf+fQ/Yr*VvShTuQaNXip+b!?@-lQhma
check all 5560 Wrc?wSCRTSKkDNZYpEnU&r*xNeNkj-NrTBTcTTzq$UOsQ@NxhxxqerIDyDIp
check input 0 k!C11WU?z38y11T7o6UGS2H3I3v59I3v55I3v1J%b2h3n3e7Z79e3Z51V3U3.3@nTe2Z139EUe2a3n3I7k47D2jk14p+3t7R7C43z3C15Q1mOx3M3j47k3j11c
check input 787 Lj42M3j27k3j11M3s!2kpY@2o3;3W3;3.3D3C3/3?3@3x3y3T3h3P3/3j3G3X3E7x11q10tbr2O3X3$3J3a3r3u3M11D3M3D7%3E3u7Z3i7n1qXS2obG2c3y
check input 1109 S3%3-3c3;3w3i3U3g3w3n3-3;3$3e3?3t3X7T7+7%3+23%3+14tz3M3y3.3z7R43z3R8l!25p3c3/3h3i3-3e3a3C1Re3Y3p3b3i3$Kg1M3t3M35t3M11d3f
check input 1484 g3Y3f3P3$3KD3.3x3y3%3@3Y3O3k3@19xn46P2FkO2H3i3-3!3a3o3@7b3E3V3B7u3e3I3?3A3n3+3T3+3Y3Fho2?3Q3%3O3/3d3N3u3I3O3n3f3Y15b7c3l
check input 1794 O3b3K3*3d3C3w11M1Vg7G3R54&P19N3P19N3P15N3P3N3P3r3e3LZs3y3R3x3H3C3N3G11V7%3V19%3V7r3.K2&3d3N3&3q3@3G11b2Uf3b7+25AB62VBa2U
check input 2290 x3U14zUOE71M3m3W3v3L7?3;3x27i3x6sJ11j1HqU2w71Q3W11O3W7O3W3I7K3Q3&2AaP2b7J7j3U31I3U15I3U15I3J27j3J3w3f3/3P2f+3k3I3l93!V16u
check input 2883 G3;3+3$3g3M3.3o3*3c3r3EHn2!3M3N7L95+3L3&3T3l7r%b3?3@3t3r7%19r3%34Tv31.3v39.3v3r3F1rY3m3D3H3a3p3U11S7i3S16Je13!3e23!3e11t
check input 3373 s3c3*3J3K3w3C3?2+j3%3v3u3s3H3G7J3p7R3e91x3H3+3L3O3o3W3u3r3t3m3T3L3*7e3*7e3*7Z3*5K5*11Z3m3%3J3K3b3h3&3p3S3b7JV1*F3K7Q3N19e
check input 3749 N11C3N3C3N1B1K3N15C3N7C3N3C3N7C3N3C3N1B1K3N15C3N7e3N11C3N3C3N5B1K3N11C3N7e3l@6S3@7z3@9c1C3@11z3@11z3@7U3@7U8+1KH3N75C3N10l
check input 4145 @51$3@31$3@10xc6o1vb3N98l@59S3@10o1Yb3e11y35-3e3y16P?81l3?1eEw2!3s3G7t7Z7U11Z3P15Z3P3Z3/3E11s3P11s3P15s3PXM3m3a3u3E3?3t3S
check input 4778 !7c15O3R11O3R11t3P3R3V3f3M3q3c2Ou3X3P3U3K3u3v3H3K3A3q3l1@X3Z3.3J3S3P3U3E3!3o7P3;3u3g3.3*3B3L3R3B3Q3S3e3P3Y3S7X3WZ6q11Z3G
check input 5068 ;1a2%3!3.3x3s15p3J3m3j3/3Y3j3X3?3+3$3S3%A&u10;3!39;3!31;3!23;3!23;3!15;3!11;3!7u3;3E1$ESZy2b3t7k11g3A27g3A23g3A19g3A15g3A
check input 5512 g3A7xcY2O3r3j11x3u7n15K
check rider 0 Tl13VMS*c*j-AB&JoaH!Kx/X-XEPR?IqO%OjLqZKZtozQgPz+?Ao1KnXoTZn*L/y1h@h-flA;ZqSQ.LN$oHB&Cn;Tw!HM$rh?!BULiMxr?*rH-G@Ywza1x?x
check rider 131 hnEZtjHZMIqevEMPApIvJjxb%B/C1poj-yD?@kI%hy@TrzG%NOzB+.btTsOMkCZJ+ycmduJWC;hr?G$yAK;yOV/Dr+qiAJV@YKV%1c+gbmZ!VydT%zvPGTg$
check rider 251 Ff@p;KH.xwtrRba*s;rVvt!aSntiuqIjT-VKz!*AP?Vwktr$r*IkaAUacutZnlyNjyVbiMi$EuFTdnOr%;tarlUQbroE1I&u-cseqf?HkZMi.-?qHao$F&jv
check rider 371 zT.VvIzi.K+iXnONKjYNuh/1hl+R?y;IwQay*ivoqMj/Qkb@nTbGAHIJq-mLpXwqL+uGUmx%xKx-Xp+Tx&tCucufX@d$aoSmzV!$kmyUc.a@MWL+UMLth$B/
check rider 491 Fm&.1y1onHNrwI%.EcG$GyBP$*tJodju*Oj+bStFE-;HCaAKNip@YMcv!AtUmWiG?o1CSRbiHV-XOduD@pN;aFZIDGRAt&sQ!uVaQmD/NmeQBKlD*shsn-S/
check rider 611 fR&hWEMSOUS1-Me;yZnk!%+vf%w$wW?MrWN-vDj1xPCMAcJe+C@xFV-A/oqiFoKo%.%et&Ptsfi;1I.Md!D%hJE&Trk%iGpr.M;wOHCNv$WTn/wyC&UgC/TG
check rider 731 xbgFEKQtMBEPLew?BzTVi?lyEzuCi$buD1pIX;-gX!WBNslNeUsLcCOWvrVcqaX+$eAyuZi$YFY/KhLfD;D.nSyaC@;qnrQZ-j.oCOv/LRSK*MuhFYrDqZEd
check rider 851 CDqjdO/VfQ+g@?XcmniZ+Rk./-iTxDjK?vZ@-$!DiOu&cUXhbS.F$NhQJlWh1QHzs1QLzq&A&TMJTVR%@sw+jmqiEZlx-s!Ul+nEugEUrPm/+1tsLRcwEi*O
check rider 971 &mgLaMhKRSIERyBl+iaBHLvBPk?UVHPE!u+DhKva$?trabQV+IO+dmgTIsw+X-?CR&PaiOQZhO*@$AjPs.DMSNFVrQplZ+d;lwnQ1s$JLGylT@wHJLwyM1P*
check rider 1091 euCeslSJ?CWaMqyLwMhq?DWRtZQX?nas?onVEgIfh1mIVCp1kP1l;FGS!yL?i;ZxGhEWECG@%ERYzS1IHonPLmnkbey+1Xb&N/Haq;/AGYn@naZs*q?AJh1W
check rider 1211 cU$?$mN;AqGdx@p1E*/E?KdxcIg1CRvimu1mzJ*gF-N+Xj*bzBgwdDe$OJurX*TyJjgtU/lw@IT?BlgRQ*MI-CP$.@SWM%oEg?@1x+rkXLa*ITR*dLvVHEv;
check rider 1331 rP;QY+DQm-hAk$IOgx%YuHAZunj*nvT@!DhHkqFQ+zyurG!PVwmBKpclmzfXSxwGXr;Ci;AGZYuFMBZv+qCqo&Kkawdq$*&YDqjYZ!w*i+ZBiPz$KY%JfR1p
check rider 1451 km&1jyk/o@abjHpiDiAn.wMz-A;j;eym;?%+uxTaGRAotE1O+xNq%oY*;&E;JgSr+-@t1p$aToTrIdkcw$;QnQjE+eBcxMRyHTpYqoy+NUK/ceC+;iY&jARp
check rider 1571 S*+xPGof*%C!1kytKoG1Cn%dEZEKDq?SBrQ%rZAtIxc/KgVB/eBrprprBTyTvptzdX!KrLRHkEX/ims$.U.KwJ*$lvo%lCz+oiWZwxsArx!&q!?BNcuGnN%a
check rider 1691 pFikKz+n!-1xGinCvBW/o?AhWRHn@QdywO;aSY@AE1/NMdtGYHn&sNlIMSvqH%AbacCJ!V1GHAmG$BbWi/MBC;Lwd!.jyZzpo;NzHNaTWE1kLieNt@+Wng+g
check rider 1811 y+RelXbjr$pGDSc&QMDuH&UMatuY1gKNJbDA/um-?+*.fdv+HuBM+viyeFPnKQgthMgqzCcmSe/fpm;FM?hI.@hBY!wtPzle-I?FxHbuNZigFGvm*cdQOdn*
check rider 1931 BY+gNxkcuiQ?FlaR@w.heXq@AMJz1P1jz&YnYjp.gEVgMfTL/OgVjHFfnriIoIlsvexUE.gbvVWAWiZ?&jm+YDVdO+GEroRKsWzblQ-mBkNHxlgJSdALSDvw
check rider 2051 zdSu.FiI1pisydcrwqCOc/QX@!Nm;1EeC-eDqzGaCZf/mXqVF$oNxMyAx*NoR@PDJ$lsX?YXNek;eaFvUAPhHxqEP.Qho;TmD&-Swd;Vq?Sv/$ZYL.pEnywA
check rider 2171 Fh-mdI-FgHqPfudUPzqNO%Ja+X?WlUeL@vSFizJ&R@Z$&qfkg;X!@*YglAo/+KhRiM@Pqe%qFiA-dt?Fh/g-O@ZkbrcapUy1e!BXOyPRol!j.QPMrY*-SgMH
check rider 2291 .rIBhDrEb&umAsATo-f.bNWFh?dFoVnPIdVUVbmX@LeF!;CqDvcg?Sg!kDodsDVqeUgnKUWNhgN*wCd;xXgZQ1Wvj+el&NxaLYkcs!t&ZSHPW@x+dO;@!Vfq
check rider 2411 &QpFuwGI&E%Fk*@Y!/mAjJFM-E%-QLlvJ@*v%r&ZE1Lbjie?-/ltRaiHYP.eQnbzpEx&%w;p&tdspRNXFGrP%DLxYyG1Pcm@PaBhqU@R!1pvcRBeWVxaDNVF
check rider 2531 HNOQ*EMj@m*TFbNi$y*AbV*yc!qCvzUeSDVKHiI?RiOEfrMmUtRs!c+xLy$QWhVWrsKDUENvYraYlYxjJwFo*q@Pj$zDwSRVISg.WjudRikVIO?@qSQboQ@o
check rider 2651 WpeRl;fKd;Hwsy&XY?kN$1!+v&ntpeO1+ogjhk*RSgUmNBoOjpf.rSeixh-LSwsuZmR/Gc?TqU;yul&Yz;Vt?n/HZs+lgSjL-Ds$&eQwHiw@Rc?KrouWjHKH
check rider 2772 +s%BAio@MJ+hs/1QwDlxLw1$&.jvStU!$vhRTKwVukbL@p/DqcSP$BXUamVjNYqTvJ.ze+g;o?.LdabsuseblA$nxJ$RwOCBjew$OzVinbCLU;/!&-?F$HLq
check rider 2892 w/uG/TbjA@q-seVKEFM1nPngU*CeYp1JfYFL?OH%pwfa/QhTEdunFj-!VDgkmd/DsHX@zpdHdaYmk.MxaUqJwmyVImIE-dvruoPY.1B;Qfiac&/&?1FXoL@;
check rider 3012 TdpH/veJPF-i-@A@KoNbMjlbt-LBgcO$gdaYhbiWnAv-KtNGMOXtqDApWJs%?gEwtOh*sVmECAO+HFrXmJnmkIAfmEpG/q1b1Dl!PfVCh&XMOULDKegmHNvW
check rider 3132 js.ZxOfzarnqtb1c/qpr&lIRfLXox*jMu*+oLvrJdmOyxsbwaTWpf!X$aboIGyIyLmDXUmyPyYqi@?/bx1yKNMfkuTr$m-jSAkZV*siIovgRg+w/1De/su!q
check rider 3252 Cf.fchBhWYmO;tTYu-/lvlWvz*Vg*zt!*MenUiPf-zOobVRFSM.OlVpFBAvn&!l.wES?nKc%q*prg;nMm/ZEZ*F$BRDTW$!BCl-wLAtrlSE@hWNT-z$WLzi.
check rider 3372 FUYBfMY&N$hEgt$PKvIZ/i+x!@N&QCYMcx2M%hDivQY;M;u$gnOdaJ&s;?qkVpZMFImrs?WUK;f;qbvX.V.dZl.cQJ.yr*bVmB?$!/eO!fzeNMvjKxz;vS&u
check rider 3493 SKlulinQE1@WqRH$CF;.Oz.uVK&tpxgzXQ+uAsUbH@lMIRBk@Y+Gl+K+FQgYylCbL@$%zwTCsjmDCzLRl1wJC.YULDTgJSksfE/W1LgfbKjRgEQ/HGuIERA$
check rider 3613 Nx1$s&yS&1afg.GdNdR+oO+Lne%EHx;w!ihL?JN!IkWTo-hlfP+QStcMFrkyu*tkGH/wT!pKMhXvdKjxE!&TIpLf$VRqKSczrCiELv$dvnYx/XUtVRx&1BUo
check rider 3733 lA;+X!/t/HAsaEcq@fwTzPV?EMeQpVyi+!/rE@FmBr.kIPz*YOKz;wWSMlKyMF@HpUr/?pnbS;taKPWLKjW/j%hFs!Sd*a/g*nVkVT+TvngoRwI$IxgkS1Ez
check rider 3853 vmHa*a-+ON1UtqiOi.AaZ%+LJCeMrcf;yaN&KvB%B%qnbmvnN+Ut*PtrTk+qZNytrgVIrqxbtV;ofMqvr.!n-@S!uLSPQg?VaGNET/UODpn?dIonE1@y-+zE
check rider 3973 aq@MFpg&AjKVq?lI*CIWm;/UtLNcHIwF1;!nx$SilJtX1iG%;$yLF;L+DUg&epEUhW$pJBRwM%GxCzYnbjp.;FsplXJg1I.FUumqvPO;I@EM?-aj%aHVplpr
check rider 4093 @sSQC1XQP%IG*qsxTkY-TAFD1?thuUP/rghwP%SMaJvbIxdVx?*heHSvkB?&TxHJlpV.v.wP&Z-JS$T-HbLsNjFKAxh*;qlLfGXFc;HEn;-v!BAvuJj/hoGw
check rider 4213 SLYywTiznGUL!s@.$OIfiTmxz%EMnB@ZdRNKarwH/;Jra;1.WsxWonKyrXk.oANx?sR/IQnYSRX!Unt*-zvdPCHtoDOhdYnENGBgegVxm?%dVTi-SBMKCBr1d
check rider 4334 W&PU@tZaohwLEGYO%YknwkYGanih&-1kj%@ko1enUkApKyJ;?j&YO/?AIhvC;QRc$fXwV$u-&WuOXesxn;g@/nv-yLvVWN%Jx-aNY*Lmoh.m.+s@nSru@r1P
check rider 4454 r/M.ho?P@-DiUmBc-qd1;eXESAxcx+pd.icO.KcjcRfy+qkCGkiJzRva!o;*DmHXCzc!p1YSWG.M%hglEwWAd1CWKIuS*-xkCfSV;mIg1Y%qJXm&CNaRrqao
check rider 4574 dzivrNhiPCqHDsOoO&lLWtXNfyAWV!T.+-YsNu.BKPAckI&wsu;e*KUN1*m-H*OlQhtdg*PUSGquTATLADMdLvNsU+cNc-T&eSOMDR/U%UVi/j!IHNp-NsRg
check rider 4694 @*VPgyUVvhqvkxnrn+@VgOAcfuEQ;JlgrvBTmF%lCJaYzn?nFiMe-XP$OYRc$wTs+rVTRO@GYl+l*Zb*MXRUB;pICj.SklozNJtBRDLZK;RTkCBnDo1TFrV-
check rider 4814 a-ctU-JKJCMskVAKG%q@coC1nJ-$rBwH+ouftYvbzrJICh-@%pIohzUYef@lJV.WriHkDBoBCI;fzgs@bHAv.pus;wvbDa@rQSmgX/cqf1t;L1JUmtm$1Lmv
check rider 4934 gkQhw%mFOyDPxwGZN1P@gP?ksgF+GY-.eRJ;!*qdu/@?zaUXESRn;hYDTMZAXcgCaU+lJ*xViW1d/wALSr+HEHG.fgdc;n;xerDYbXWs@txZP/TYQnk%.dgc
check rider 5054 .ptfhLq!kMiB/RZlvcwmtUaASHkmuAjV/nomlQAbaeUTkB!DQfR!SHILxZ!V?bqIkdvMtnJUOoR?rLnIja%xsvw1dhB*H1*VbiLemDhQPv;FOLgzcn-yqnIx
check rider 5174 gHq-1knbsA;/aH%sjvC/jbAnNZoVJTuQItlZsTVhQfG.OUYnO&%tGUpf?KXG?qDsEkRT*atSH*%PpbmTq*md?aevtNg!Gy+i.ubn@IOL?$kGvpCjvXOcb@ob
check rider 5294 X+ozeb;MCTcEIElmrCQhC+Ztj?n%pwXUJOSJRagGFqvZ/Qgd1Eq.iAvtsB*aKg*Wgbi.um%toDU.%YhPuQoK/NcaYTrIAMnD?$dEILHbaoVLf1RTYaj.vtOG
check rider 5414 hby!m+Om!wTNWfT.C1mtsQYRloY&NDTizreVjayoKmlvM-qZMuB1?WO1EFzEZ@SlsKxE.Fc$otV/+w;%DOufAZbjmCWhIBLm%oCecGCGp.1ZdwWZj!oEt%ze
check rider 5534 S.HyG&%c;p$Wp.bEUtjwN+yBQY-!s!pgPdajAoKfGQ+vxT
check timing 0 bM12!JxYhaoea%cxtKvpwYb;AE+iaR*+yi$Kdjf.a&@PhN!wBsGg.@gBdeBU%N-JexLIxmkmSmunZ1$Ro-toJZo?Sjep$P!dr%Y.QruxoikE;dPrqaiSB.Td
check timing 130 qbdS@B-LAaYcZ$sBO/TbYc%aMbEKgrhbTbQmXtOb/VyevBbi!N42.FOykb1iFmL$jeNjQ-r.TkyLk*xWeO$TCYX%bF@qU-/B1mj;?+-WJmqNmnrp%-pgm-be
check timing 290 BdABdxCPxwflrJhyXRN1rQ1S;$C+N73wAr.k/qT/GW?wADnNBZ/mH-sGhknRJ;iw&SU&XcXU*ZgfM;C1Qfbav*HBkgdTh&Zu+f!i;pKR+r?/MA@lbr1ZkgzH
check timing 481 ehZxI*FK48j.1JdFDwJeIbwp;eDg$q1rawBOsHxZJiQwKniB?lh;-vCqo!sqDB+PJzSYOf!aWeYQVRKmGCZ?sekzy1Yuw?gnoHg86Hs1Ecp+YJ$z!WF1QCRy
check timing 731 qzCpU/zGBq$T+$KmCH?pSAsdIX*vKQrN-qA$K1weclINiCYMoG@bcdjS-mCwxmegh!D%a;sB/IXChpJxcfs$@LNqry$IoKmxG1siP$Jo$OlMpvD$h+IFwAST
check timing 851 VjMK/emWVQ1P$b$RqW+vw%jpkw.eIb?6;Um*%YiMSnN?B%/zCdS.cdfB1iL&rP+IijlTHW&GopSLT+j/BfGasr/x@YRXBI;PASQLBygcKt!LU!+-xvfLBcmd
check timing 976 VsJGEyTLo15eQTMw&B+U;$@vV.ug$EGj!vGrv@$P!yFK+1rRILYhaHha%gmhHK*Kn%SiCEVA@MCrSKq@ua!;zvPQen-J;e*DvgqoV&u@RH!do1fkx/fER1Ym
check timing 1109 HNVSkNgBozcFSHj/akO!QhKzuMIHpxN%eXeyZYaxlwDUjfjs?DTFdyNplM.lB+kg!Ol%QLmqtl%wjP-owT/V55;81dRQ.dAng*OFQNvWt$d/f/sKa*kXmJQU
check timing 1361 XikpJzJuaKH+BLzO-kJXcC;kiugxEvf21TfpB1jzNfHp$pEcqR$ZlYhDmiqC.h+tRWqmMVobOfy+GAfeDmk?%uoDJ@eA?jet@.FsYPW&@Hu-!f+mLRGj-nmU
check timing 1500 j%tBn56ekTeWFM+je&VlZp1/Ssz;mabftQaDPG@!i?%snZp-WMIV!lV@ylv$x!idaM?Jdi$p%Wob/Sk%@KqWt&/?xEskGh1xBMzcCfh.KNy.j?;e.MVBp+AH
check timing 1674 CIox!a-&Br!njhP*m&*VUdRJtG*HDoxmRb+@fiBxa!jqL;UIw/hEp!BVUjergexbLAW!VLvxveI+eXyBMNJBtzct@zX.uYGQd!&KJS?t.?XNGUSmJNp$nsjZ
check timing 1794 -ocY?hjOgPLN26A67SGbrgigComIjwxpkZx/VK1QPWt@DOcVCm%R?dWQnRpkqHgrPUQXPAXQWPVeVCrNfFNXiPihx.MzpGeM.d1*igeb&2?88z!.Umaz;ATn
check timing 2090 Z&JI@yvnecLThc%WDac@hLAIDfPdNS*IZ38&Nn1weKXN1XwrHEJAyzpzk$.qbzRY!nd1Qgoeo1WS-/cItkPAb?WyYxF@vCIJVpRF-p;Od-ZCUxy-B*b;cX!m
check timing 2246 QWsIb+v/vu%BLrpXo%QzWYu-QVQ-whZncs%jlmQ?/$R&rnH1BTwrYwEcwaQfF;-RfJ143;kxrfMdMu;HcwmPW@f?Q$ce-Ri*alm.;pkfhq1mwcnIk!.QBLcO
check timing 2506 *SJcY*UbaJAsG?$BJroEQCwjDrS!@oSfXbg*Ql*c;!ZT*PsdwBCKrj&rN+ITn35&x-nwoIVKMWMPWB1YKBJAKTuCYyoxhpk;o;QWHyet!Ycfj-xQkyOSMT1a
check timing 2659 $JAGLNa?NuUdfqwBnq?to?HDQ@d%tI!1yHAIYJ;v55u106zKh-U?G*fdDyA-Zr$M*QJiS!$eMdkpDUwpVrWbXhvBKgqpwKRA%ASAmkJsW&HWdv.A*&kZa$@$
check timing 2935 GHr+zAlG$T;&k/vZAXZ&pS@*LXzE!IlQa1MvEzXraOSg/&ropCE1I.ImDOyWsrNSrzg+tye$EOdMG.Blbqy;ri%MC45*83eMN!ho?/N1&MRrAVNE&fcfDMGg
check timing 3179 StKWgWNRabBEkjAqBb.Mea&pOpg@JqWFzRChsjUMoj?*jA/pLM1vBGVoJ/lZkc?OMp65/+AFWMph+?p-vBp;?/yNW/%j$CP-eyovqp%cae?TYAQjtVUJkbS;
check timing 3362 +!?hA%jZ-;v$;LYxud+Qip@O.SNi.gOuR/bcbJTzXzF167GVpD@zcerOGf/55tPxaDdWBaXRfY55;+mNm&ApZIyM*55J.SW1SOi!qt?J55xFRk&@Zk@nulw55V
check timing 3913 aLikPk&adimH20k-F.pURL&ksnkExA.z%AuGcU%sL@CUf-IRYQIN;SQLbdqC@fG!Nfr@1sayn!V&azs.UGvJ&ELP.ZQy*cwMrtso+Cm@AGLtfO7@95jtdbtA
check timing 4150 LsMiX$OH$tPDJONkaV!l!GPS?ZolwCUwq*nK*eb-jk-@vjXc1@TgIJdV!dJWur*JoAN@Tyrx$iqxwCNpBtMBtJPq*W18&103ezDRq;rniXSGZKlVGFAZf1L;
check timing 4386 aAEbFtVEhgnyCcMYGkhqWNB1yz;F*Y.DxvDKqg$CxPuAM-lej-gsVlB77ZWcgvZCU!v+Ztc-&tPAxM!&ESzsQjc-Ri;&svjTUIZ!fYSv*?shp!;G+B@!hR/Z
check timing 4581 GLghAxUymUbECjmQGlBLgGg?xq*TBKo$OQRURtk*ZDFujcd&QUhlZFpD!v-yWRLFNrXlc-$MI?.c@tnLt/VR@+TqQofA$XIbc;gKpPKcvapQrGY%VPtmDnVE
check timing 4701 Pr+41!119xgsZsOkFjIPYT+zcgxYIqAdVxwivGcHI;N&UGyHD1$rzs$fs116NhTz*+s1*tqL&riJLSEiHoFSJXEi!ir!1Wpabvl.wokZ*s@YseTA&Q-.J!eT
check timing 5089 SjsqgjTNE+TWr*Ivpix+scIracJXxnBYGrJMcwUDINO-vdCM.l!obR.mtDMqBhqJrgF/?dXumWxIUYp.gNW@WU.u;tDJOzdFtOyeD.p?tIDBlWwMSOfPu;fn
check timing 5209 SBuFvUfWG;NhAikmoLzo.A+Tzd+foOcNLI!s+i$FMx112DB!C*WTux!D?qOiH!Kk.Dl&ay*vEulXC;@mgBonHL$M+iypJhWMke.dTg1PV&T&x&%ZvVGyTAWG
check timing 5438 RWsLXBj&n.eL!&uW+gMyAH64C/O+TSIWJ-NO$g%?TxGARaCaAU-Ipy1HiRkp*1rURZ?g?.opAqjVnIDz
check grabber 0 A
check race 0 aR81%138S169P232j41W28Q89c304e45g23A634M22f12x289S188B87Z28k41U283m172D141b174/327@67P67y19b47l30D36/67j67y67A391n166i137O
check race 5154 %10n21I336c54l
end cf89a0033e26f090
