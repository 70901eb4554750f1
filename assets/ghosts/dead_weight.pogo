pogo-replay 1
recording rules=1 ticks=5334 finish=5334 carrots=0 facing=0 marks=autopilot
identity name=dead_weight map=a7433b49f70d98a6 tuning=8500ec11abfbbd80 inputs=edcb70b6a591ee91 ode=48fa687e4a7b8696
level dead_weight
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
set grip 150
set upright_torque 30000

1 move=0.3,0.85 yaw=352
4 move=-0.1,-0.15 yaw=344
4 move=0,0.05 yaw=336
16 move=0,0.05 yaw=333
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1 yaw=334
8 move=0,0.05
2 move=0,-0.05
2
4 move=-0.05,0.15 yaw=328
16 move=0,0.05 yaw=327
4 move=0,-0.05
8 move=0,0.05 yaw=326
4 move=0,-0.1
4 move=0,0.05 yaw=325
4 plant move=0,0.05
4 plant move=0,-0.05 yaw=324
4 plant move=0,0.05
4 plant move=0.05,-0.1 yaw=323
4 plant move=0,0.05
4 plant move=0,0.05 yaw=322
4 plant move=0,0.05 yaw=321
1 plant yaw=320 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
2 plant pitch=-26
1 grab plant
1 plant
1 move=-0.95,0.25 yaw=328 pitch=-18
4 move=-0.6,0.4 yaw=336 pitch=-10
4 move=-0.6,0.4 yaw=344 pitch=-2
4 move=-0.55,0.45 yaw=352 pitch=0
4 move=-0.45,0.5 yaw=0
4 move=-0.4,0.6 yaw=8
4 move=-0.3,0.65 yaw=16
4 move=-0.25,0.65 yaw=24
4 move=-0.1,0.7 yaw=32
4 move=-0.25,0.65 yaw=24
4 move=-0.25,0.65 yaw=22
4 move=-0.25,0.65 yaw=21
4 move=-0.25,0.65 yaw=19
4 move=-0.3,0.65 yaw=18
4 move=1,-0.2 yaw=11
4 move=1,-0.05 yaw=10
4 move=1,0.05 yaw=9
1 move=0.7,0.1
2 move=0.15,0
4 move=-0.15,0.1 yaw=8
16 move=0,0.05
4 move=-0.05,-0.05 yaw=7
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=6
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=5
4 plant move=0,0.05 yaw=4
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=3
4 plant move=0,0.05 yaw=2
3 plant move=0,0.05 yaw=1
1 plant yaw=0 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
1 plant pitch=-30
1 plant pitch=-32
17 plant pitch=-33
1 grab plant
19 plant
1 move=-0.4,0.4 yaw=8 pitch=-25
4 move=0.35,0.45 yaw=16 pitch=-17
4 move=0.15,0.2 yaw=24 pitch=-9
4 move=0.1,0.05 yaw=32 pitch=-1
4 move=0.05,0.05 yaw=40 pitch=0
4 move=0,0.05 yaw=48
4 move=0,0.05 yaw=54
4 move=0.05,-0.05
6 move=0,0.05
2 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=46
4 charge move=0,0.05 yaw=38
4 charge move=0.05,-0.1 yaw=30
4 charge move=-0.05,0.05 yaw=22
1 charge move=-0.05,0.05 yaw=14
3 charge
4 charge move=0.35,0.15 yaw=6
4 charge move=0.05,0.1 yaw=358
4 charge move=-0.05,0.05 yaw=353
8 charge move=-0.05,0.05 yaw=352
4 charge move=0.1,-0.05 yaw=351
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=350
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=349
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=348
4 charge move=-0.05,0.05
4 charge move=-0.05,0 yaw=347
2 charge move=0.3,0.8
1 move=0.3,0.75
4 move=-0.25,-0.7
4 move=-0.1,-0.05
24 move=0,0.05
4 move=-0.05,0
56 move=0,0.05
4 move=-0.05,0
24 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=355
8 move=0,0.05 yaw=358
4 move=-0.05,0 yaw=359
4 move=0,0.05
4 move=-0.05,0
3 move=-0.05,0 yaw=0
2 move=-0.35,0.95
1 move=-0.3,0.95
4 move=0.05,0.7
62 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
32 move=0,0.7
4 move=-0.1,0.7 yaw=352
4 move=-0.2,0.65 yaw=344
4 move=-0.3,0.65 yaw=336
4 move=-0.35,0.6 yaw=331
4 move=-0.35,0.6 yaw=330
4 move=1,0.2
4 move=0.95,-0.3 yaw=329
4 move=1,-0.2
2 move=0.95,-0.05 yaw=328
2 move=0.15,0
4 move=-0.05,0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.05
2 move=0,0.05
2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=329
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1 yaw=322
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05 yaw=321
4 move=-0.05,-0.05
8 move=0,0.05 yaw=320
4 move=0,-0.1
4 move=0,0.05 yaw=319
4 plant move=0,0.05
4 plant move=-0.05,-0.05
4 plant move=0,0.05 yaw=318
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=317
8 plant move=0,0.05 yaw=316
1 plant yaw=315 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-23
1 grab plant
1 plant
1 move=-1,-0.05 yaw=323 pitch=-15
4 move=-0.7,0.2 yaw=331 pitch=-7
4 move=-0.65,0.2 yaw=339 pitch=0
4 move=-0.65,0.25 yaw=347
4 move=-0.6,0.35 yaw=355
4 move=-0.55,0.45 yaw=3
4 move=-0.45,0.5 yaw=11
4 move=-0.4,0.55 yaw=19
4 move=-0.3,0.6 yaw=27
4 move=-0.25,0.65 yaw=35
4 move=-0.15,0.7 yaw=43
4 move=-0.05,0.7 yaw=51
12 move=0,0.7 yaw=54
4 move=0.1,0.7 yaw=62
4 move=0.2,0.65 yaw=70
1 move=0.25,0.65 yaw=76
2 move=0.15,0.35
4 move=0.2,0.65
4 move=0.25,0.65 yaw=77
4 move=-0.9,-0.45 yaw=81
4 move=-0.95,-0.35 yaw=82
4 move=-1,-0.2
4 move=-0.55,0.05 yaw=83
4 move=-0.3,0
4 move=-0.15,0.05
4 move=-0.1,0
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=84
4 move=-0.05,-0.05
6 move=0,0.05
2
16 move=0,0.05
4 move=0,0.05 yaw=85
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=-0.05,-0.05 yaw=86
8 plant move=0,0.05
4 plant move=0,-0.1 yaw=87
8 plant move=0,0.05
3 plant move=0,0.05 yaw=88
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
18 plant pitch=-30
1 grab plant
19 plant
4 charge plant yaw=80 pitch=-22
4 charge plant yaw=72 pitch=-14
4 charge plant yaw=64 pitch=-6
4 charge plant yaw=56 pitch=0
4 charge plant yaw=48
4 charge plant yaw=40
4 charge plant yaw=32
4 charge plant yaw=24
4 charge plant yaw=16
4 charge plant yaw=8
4 charge plant yaw=0
4 charge plant yaw=352
9 charge plant yaw=344
1 plant move=0,0.75
4 move=-0.05,-0.35
20 move=0,0.05
64 charge move=0,0.05
32 charge move=0,0.05 yaw=348
6 charge move=0,0.05 yaw=349
2 charge move=-0.05,0.2
1 move=-0.05,0.25
4 move=0.1,-0.95
4 move=0.05,-0.05
58 move=0,0.05
6 charge move=0,0.05
8 charge move=0,0.05 yaw=348
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=356
4 charge move=0.05,0 yaw=4
4 charge move=0,0.05 yaw=9
4 charge move=0.1,0
4 charge move=0,0.05 yaw=10
4 charge move=0.1,0
3 charge move=0.1,0 yaw=11
2 charge move=-0.25,0.15
1 move=-0.25,0.15
4 move=-0.05,-0.95
4 move=-0.05,-0.1
120 move=0,0.05
8 move=0,0.05 yaw=6
6 move=0,0.05 yaw=5
6 plant move=0,0.05
4 plant move=-0.05,0 yaw=4
4 plant move=0,0.05
4 plant move=-0.05,-0.05 yaw=3
8 plant move=-0.05,0 yaw=2
2 plant move=-0.05,0 yaw=1
1 plant yaw=0 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
2 plant pitch=-22
1 grab plant
1 plant
2 charge plant
4 charge plant yaw=352 pitch=-14
4 charge plant yaw=344 pitch=-6
4 charge plant yaw=336 pitch=0
4 charge plant yaw=328
4 charge plant yaw=320
4 charge plant yaw=312
4 charge plant yaw=304
4 charge plant yaw=296
4 charge plant yaw=288
4 charge plant yaw=280
4 charge plant yaw=272
4 charge plant yaw=264
4 charge plant yaw=256
4 charge plant yaw=248
4 charge plant yaw=240
4 charge plant yaw=232
4 charge plant yaw=224
4 charge plant yaw=216
4 charge plant yaw=208
4 charge plant yaw=200
4 charge plant yaw=192
17 charge plant yaw=191
1 plant move=0,0.9
4 move=-0.05,-0.85
4 move=0,-0.2
12 move=0,0.05
4 move=0,-0.05
41 move=0,0.05
39 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05 yaw=192
4 charge move=0,0.05 yaw=184
4 charge move=0,0.05 yaw=176
4 charge move=0,0.05 yaw=168
4 charge move=-0.05,-0.05 yaw=166
4 charge move=-0.05,0.05
8 charge move=-0.05,0.05 yaw=165
2 charge move=-0.05,0.05 yaw=164
2 charge move=0.35,0.8
1 move=0.3,0.65 yaw=163
8 move=0.05,-1
4 move=0.05,-0.75
4 move=0.05,-0.2
8 move=0,0.05
4 move=0,-0.05
84 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,0.05 yaw=155
4 move=0.05,0 yaw=147
4 move=0,0.05 yaw=139
4 move=-0.05,0.05 yaw=131
4 move=0.05,0 yaw=128
4 move=0.05,0 yaw=126
3 move=0.05,0 yaw=122
1 move=1,-0.2
1 move=1,-0.15 yaw=118
1 move=0.95,-0.15
4 move=-0.1,1 yaw=116
4 move=-0.2,0.7 yaw=117
4 move=0,0.7 yaw=125
4 move=0.15,0.7 yaw=133
4 move=0.3,0.65 yaw=141
4 move=0.35,0.6 yaw=149
4 move=0.45,0.55 yaw=155
4 move=-1,-0.2 yaw=163
4 move=-1,-0.1 yaw=167
4 move=-1,0 yaw=168
4 move=-1,0.1 yaw=170
4 move=-0.95,0.25
4 move=-0.65,0.2 yaw=171
4 move=-0.35,0.15 yaw=172
4 move=-0.2,0.05
6 move=-0.1,0.05
2
4 move=-0.05,0.15 yaw=173
12 move=0,0.05
4 move=0,0.05 yaw=174
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05 yaw=175
4 move=0,0.05
4 plant move=0,0.05 yaw=176
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=177
4 plant move=0,-0.05
8 plant move=0,0.05 yaw=178
4 plant move=0,0.05 yaw=179
1 plant yaw=180 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
17 plant pitch=-29
1 grab plant
19 plant
1 move=1,0.05 yaw=172 pitch=-21
4 move=0.7,0.15 yaw=164 pitch=-13
4 move=0.65,0.2 yaw=156 pitch=-5
4 move=0.65,0.3 yaw=148 pitch=0
4 move=0.55,0.4 yaw=140
4 move=0.5,0.45 yaw=132
4 move=0.45,0.55 yaw=124
4 move=0.35,0.6 yaw=116
4 move=0.3,0.65 yaw=108
4 move=0.15,0.7 yaw=100
4 move=0.3,0.65 yaw=108
4 move=0.35,0.6 yaw=116
4 move=0.4,0.6 yaw=117
4 move=0.4,0.6 yaw=118
4 move=0.4,0.6 yaw=119
4 move=-0.7,0.7 yaw=120
4 move=-0.75,0.65 yaw=121
1 move=-0.75,0.65 yaw=122
1 move=-0.45,0.5
1 move=-0.4,0.5
4 move=0.05,0.7 yaw=123
44 move=0,0.7
4 move=0.05,0.7
8 move=0,0.7
4 move=-0.1,0.7 yaw=115
2 move=-0.2,0.65 yaw=107
2 move=-0.1,0.4
4 move=-0.35,0.6 yaw=99
8 move=-0.3,0.65 yaw=97
4 move=0.75,0.65 yaw=96
8 move=0.8,0.6 yaw=95
4 move=0.8,0.6 yaw=94
4 move=0.7,0.7
4 move=0.4,0.7
4 move=0.15,0.7
4 move=0.05,0.7
8 move=0,0.7
4 move=0.05,0.7
10 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=0.05,0.7
20 move=0,0.7
4 move=0,0.7 yaw=91
8 move=-0.05,0.7
4 move=0,0.7
4 move=-0.05,0.7
4 move=0.2,-0.95
4 move=0.15,-0.3
4 move=0.05,-0.1
6 move=0,0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=99
4 charge move=0,0.05 yaw=106
4 charge move=0,0.05 yaw=107
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=108
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=0,0.05 yaw=109
2 charge move=-0.15,0.35
1 move=-0.1,0.35
4 move=-0.25,-0.7
4 move=-0.1,-0.05
4 move=-0.05,0
4 move=0,0.05
48 move=0,0.05 yaw=110
2 move=-0.05,0
2 charge move=-0.05,0
36 charge move=0,0.05
4 charge move=-0.05,0.05
20 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=102
4 charge move=-0.05,0.05 yaw=94
4 charge move=-0.05,0.05 yaw=86
4 charge move=-0.05,0.1 yaw=78
4 charge move=-0.05,0.1 yaw=70
4 charge move=-0.1,0.1 yaw=62
4 charge move=-0.15,0.1 yaw=56
3 charge move=-0.15,0.1 yaw=55
1 charge move=0.55,0.75
1 charge move=0.55,0.8 yaw=54
1 move=0.55,0.45
4 move=-0.35,-0.8 yaw=53
4 move=-0.1,-0.05
4 move=-0.1,0
45 move=0,0.05
27 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
12 charge move=0,0.05 yaw=54
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=62
4 charge move=0,0.05 yaw=70
4 charge move=0,0.1 yaw=78
4 charge move=0.05,0.1 yaw=86
4 charge move=0.1,0.1 yaw=94
4 charge move=0.1,0.1 yaw=102
2 charge move=0.1,0.05 yaw=110
2 charge move=-0.7,0.3
1 move=-0.6,0.4 yaw=118
4 move=0.05,-0.75 yaw=119
70 move=0,0.05
14 charge move=0,0.05
4 charge move=0.05,-0.05
52 charge move=0,0.05
4 charge move=0.05,0 yaw=111
4 charge move=0,0.05 yaw=103
4 charge move=0,0.05 yaw=95
4 charge move=-0.05,0.05 yaw=87
4 charge move=-0.05,0.05 yaw=82
4 charge move=0.05,0.05 yaw=81
4 charge move=0.05,0.05 yaw=80
3 charge move=0.05,0.05 yaw=79
1 charge move=0.4,0.2
1 charge move=0.4,0.2 yaw=78
1 move=0.35,0.2
4 move=0.15,-0.8
4 move=0.1,-0.05
72 move=0,0.05
4 move=0.05,0
28 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 charge move=0.05,-0.05 yaw=77
4 charge move=0,0.05 yaw=85
8 charge move=0,0.05 yaw=88
4 charge move=0.05,0
4 charge move=0,0.05
11 charge move=0.05,0 yaw=89
1 charge move=-0.2,1
1 charge move=-0.15,1 yaw=90
1 move=-0.15,1
4 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.2
16 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=106
4 move=0.05,-0.05 yaw=107
4 move=0,0.05 yaw=108
4 move=0.05,0
4 move=0.05,0 yaw=109
1 move=0.05,0 yaw=110
2 move=-0.55,0.55
1 move=-0.5,0.85
4 move=0,-1 yaw=111
4 move=0.05,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1 yaw=119
4 move=0,0.05 yaw=127
2 move=0,0.05 yaw=135
2
4 move=0.05,0.1
4 move=0.05,0.05 yaw=136
8 move=0.05,0.05 yaw=137
4 move=-0.05,-0.05 yaw=138
4 move=0.05,0.05 yaw=139
4 move=0.05,0.05 yaw=140
4 move=-0.05,-0.05 yaw=141
4 move=0.05,0.05 yaw=142
4 move=-0.05,-0.05 yaw=144
4 plant move=0.05,0.05 yaw=145
4 plant move=-0.1,-0.05 yaw=146
4 plant move=0.05,0.05 yaw=148
4 plant move=0.05,0.05 yaw=149
4 plant move=-0.1,-0.05 yaw=151
4 plant move=-0.1,-0.05 yaw=152
4 plant move=-0.1,-0.05 yaw=154
1 plant yaw=156 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-21
1 grab plant
1 plant
1 move=1,-0.1 yaw=148 pitch=-13
4 move=0.7,0.15 yaw=140 pitch=-5
4 move=0.7,0.15 yaw=132 pitch=0
4 move=0.65,0.2 yaw=124
4 move=0.6,0.3 yaw=116
4 move=0.55,0.4 yaw=108
4 move=0.5,0.5 yaw=100
4 move=0.45,0.55 yaw=92
4 move=0.35,0.6 yaw=84
4 move=0.3,0.65 yaw=76
4 move=0.2,0.7 yaw=68
4 move=0.1,0.7 yaw=60
4 move=0.15,0.7 yaw=68
4 move=0.25,0.65 yaw=76
4 move=0.3,0.65 yaw=77
4 move=0.3,0.65 yaw=78
4 move=0.3,0.6 yaw=79
1 move=-0.9,-0.45 yaw=83
1 move=-0.45,-0.2
1 move=-0.4,-0.2
4 move=0.05,0.1
12 move=0,0.05
4 move=0,0.05 yaw=84
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05 yaw=85
2
20 move=0,0.05
4 move=0,-0.1 yaw=86
12 move=0,0.05
4 move=0,-0.1
8 plant move=0,0.05 yaw=87
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=88
4 plant move=0,-0.05
8 plant move=0,-0.05 yaw=89
1 plant yaw=90 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
1 plant pitch=-30
1 plant pitch=-32
18 plant pitch=-34
1 grab plant
19 plant
1 move=0.5,-0.6 yaw=82 pitch=-26
4 move=-0.2,0.1 yaw=74 pitch=-18
4 move=0.05,-0.05 yaw=66 pitch=-10
4 move=0.05,-0.05 yaw=58 pitch=-2
4 move=0.05,0 yaw=50 pitch=0
4 move=-0.05,0 yaw=42
4 move=0.05,0 yaw=34
4 move=0.05,0 yaw=26
4 move=-0.1,0 yaw=18
4 move=0.05,0 yaw=10
4 move=0.05,0.05 yaw=2
4 move=-0.05,-0.05 yaw=354
4 move=0.05,0.05 yaw=346
4 move=0.05,0.05 yaw=338
4 move=-0.05,-0.1 yaw=330
4 move=0,0.05 yaw=322
5 move=0,0.05 yaw=319
2
4 move=0.05,0.1 yaw=320
4 move=0,0.05
8 move=0,0.05 yaw=321
4 move=0,0.05 yaw=322
4 move=0.05,-0.05 yaw=323
4 move=0,0.05
4 move=0,-0.1 yaw=324
4 move=0,0.05 yaw=325
4 move=0.05,0.05 yaw=326
4 plant move=0,-0.05 yaw=327
4 plant move=0.05,0.05 yaw=328
4 plant move=0,-0.1 yaw=329
4 plant move=0.05,0.05 yaw=330
4 plant move=-0.05,-0.05 yaw=331
4 plant move=-0.05,-0.05 yaw=333
4 plant move=-0.05,-0.05 yaw=334
1 plant yaw=336 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-21
1 grab plant
1 plant
1 move=0.15,-1 yaw=328 pitch=-13
4 move=0.15,-0.7 yaw=320 pitch=-5
4 move=0.3,-0.65 yaw=312 pitch=0
4 move=0.35,-0.6 yaw=304
4 move=0.3,-0.65 yaw=312
4 move=0.2,-0.65 yaw=320
4 move=0.1,-0.7 yaw=328
4 move=0,-0.7 yaw=336
4 move=-0.1,-0.7 yaw=344
4 move=-0.5,0.85 yaw=352
4 move=-0.45,0.9 yaw=0
4 move=-0.35,0.95 yaw=8
4 move=-0.25,0.95 yaw=16
4 move=-0.2,1 yaw=24
4 move=-0.05,1 yaw=32
4 move=0.1,0.95 yaw=40
4 move=0.15,0.55 yaw=48
1 move=0.1,0.3 yaw=56
2 move=0,0.05
4 move=0.15,-0.05 yaw=64
4 move=-0.05,0.05 yaw=72
4 move=0,0.05 yaw=80
4 move=0,0.05 yaw=88
4 move=0,0.05 yaw=95
4 move=0,-0.05
4 move=0,0.05 yaw=94
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 plant move=0,0.05 yaw=93
4 plant move=0,-0.1
4 plant move=0,0.05 yaw=92
4 plant move=0,-0.05
8 plant move=0,-0.05 yaw=91
18 plant yaw=90 pitch=1
1 grab plant
19 plant
1 move=-0.1,-0.7 yaw=98 pitch=0
4 move=0,0.15 yaw=90
12 move=0,-0.05
4 move=0,0.1
8 move=0,-0.05
4 move=0,0.05
7 move=0,-0.05
1 plant move=0,-0.05
4 plant move=0,0.1
8 plant move=0,-0.05
4 plant move=0,0.1
11 plant move=0,-0.05
58 charge plant
1 plant move=0,0.55
4 move=0,-0.6
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
1 move=0,-0.05
3 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
13 plant move=0,-0.05
104 charge plant
1 plant move=0,0.65
4 move=0,-0.45
4 move=0,-0.15
56 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
8 move=0.05,-0.05
3 move=0,1
4 move=-0.05,0.7
4 move=0.05,0.7
58 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=0,-1
4 move=0,-0.55
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05

entity mover:0 door1
entity mover:1 door2
entity trigger:0 door1_plate
entity trigger:1 door2_plate
entity prop:0 crate
entity prop:1 near
entity prop:2 small1
entity prop:3 small2
entity prop:4 far
entity prop:5 slab1
entity prop:6 slab2
event 1 bounce default
event 69 bounce default
event 137 plant
event 152 grab prop:0
event 154 bounce default
event 221 bounce default
event 279 trigger_on trigger:0
event 280 mover_started mover:0
event 288 plant
event 322 release prop:0
event 342 bounce default
event 351 mover_arrived mover:0
event 414 bounce default
event 477 bounce power meter=1
event 647 bounce default
event 715 bounce default
event 783 bounce default
event 851 bounce default
event 880 checkpoint 0
event 919 bounce default
event 987 bounce default
event 1055 bounce default
event 1123 plant
event 1136 grab prop:1
event 1138 bounce default
event 1205 bounce default
event 1273 bounce default
event 1340 plant
event 1373 release prop:1
event 1373 trigger_on trigger:1
event 1374 mover_started mover:1
event 1421 mover_arrived mover:1
event 1450 bounce power meter=0.59
event 1465 trigger_off trigger:1
event 1466 mover_started mover:1
event 1513 mover_arrived mover:1
event 1579 bounce power meter=1 combo=1
event 1749 bounce power meter=1 combo=2
event 1919 plant
event 1932 grab prop:4
event 2037 bounce power meter=1
event 2206 bounce power meter=1 combo=1
event 2376 bounce default
event 2444 bounce default
event 2512 plant
event 2544 release prop:4
event 2544 trigger_on trigger:1
event 2545 mover_started mover:1
event 2564 bounce default
event 2592 mover_arrived mover:1
event 2631 bounce default
event 2699 bounce default
event 2767 bounce default
event 2835 bounce default
event 2853 checkpoint 1
event 2903 bounce default
event 2971 bounce power meter=1
event 3141 bounce power meter=1 combo=1
event 3302 bounce power meter=1 combo=2
event 3480 bounce power meter=1 combo=3
event 3650 bounce power meter=0.39 combo=3
event 3744 checkpoint 2
event 3758 bounce default
event 3826 bounce default
event 3894 bounce default
event 3962 plant
event 3974 grab prop:5
event 3976 bounce default
event 4043 bounce default
event 4111 bounce default
event 4179 plant
event 4214 release prop:5
event 4234 bounce default
event 4301 bounce default
event 4369 plant
event 4381 grab prop:6
event 4383 bounce default
event 4450 bounce default
event 4518 plant
event 4537 release prop:6
event 4557 bounce default
event 4624 plant
event 4683 bounce power meter=0.6
event 4788 plant
event 4893 bounce power meter=1
event 5004 bounce default
event 5072 bounce default
event 5140 bounce default
event 5208 bounce default
event 5276 bounce default
event 5334 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.7,-0.15,0.37 21:-0.34,-0.33,0.67 32:0.03,-0.52,0.8 43:0.4,-0.7,0.76 54:0.77,-0.89,0.55
pose rider position 64:1.1,-1.05,0.22 69:1.26,-1.14,0 78:1.56,-1.28,0.37 89:1.92,-1.46,0.67 100:2.29,-1.64,0.8 111:2.65,-1.83,0.76
pose rider position 122:3.02,-2.01,0.55 132:3.34,-2.17,0.22 137:3.51,-2.25,0 153:3.51,-2.25,0 162:3.78,-2,0.37 173:4.12,-1.69,0.67
pose rider position 184:4.46,-1.39,0.8 195:4.8,-1.08,0.76 206:5.14,-0.77,0.55 216:5.44,-0.56,0.22 221:5.59,-0.5,0 230:5.87,-0.43,0.37
pose rider position 241:6.22,-0.35,0.67 252:6.57,-0.27,0.8 263:6.91,-0.19,0.76 274:7.26,-0.11,0.55 284:7.57,-0.04,0.22 288:7.7,-0.01,0.06
pose rider position 341:7.7,-0.01,0.06 351:7.81,0.18,0.49 361:7.93,0.36,0.79 372:8.07,0.56,0.95 383:8.22,0.76,0.94 394:8.37,0.96,0.77
pose rider position 404:8.5,1.14,0.46 413:8.62,1.31,0.07 414:8.63,1.32,0.06 425:8.78,1.53,0.45 436:8.93,1.74,0.67 447:9.09,1.95,0.72
pose rider position 458:9.24,2.15,0.6 469:9.39,2.36,0.32 477:9.51,2.5,0 487:10.14,2.34,1.11 497:10.75,2.19,2.08 507:11.37,2.04,2.91
pose rider position 517:11.99,1.89,3.61 528:12.67,1.73,4.21 539:13.35,1.56,4.64 549:13.97,1.41,4.89 560:14.65,1.25,5 570:15.27,1.1,4.96
pose rider position 581:15.95,0.94,4.75 591:16.56,0.79,4.41 601:17.18,0.65,3.94 612:17.86,0.49,3.26 623:18.54,0.33,2.41
pose rider position 634:19.21,0.17,1.39 644:19.83,0.03,0.32 646:19.95,0.01,0.09 647:20.02,0,0 656:20.39,0,0.37 667:20.85,0,0.67
pose rider position 678:21.31,0,0.8 689:21.77,0,0.76 700:22.22,0,0.55 710:22.64,0,0.22 715:22.85,0,0 724:23.22,0,0.37 735:23.68,0,0.67
pose rider position 746:24.14,0,0.8 757:24.6,0,0.76 768:25.06,0,0.55 778:25.47,0,0.22 783:25.68,0,0 792:26.06,0,0.37 803:26.52,0,0.67
pose rider position 814:26.97,0,0.8 825:27.43,0,0.76 836:27.89,0,0.55 846:28.26,-0.06,0.22 851:28.4,-0.11,0 860:28.64,-0.26,0.37
pose rider position 871:28.93,-0.44,0.67 882:29.22,-0.62,0.8 893:29.51,-0.8,0.76 904:29.8,-0.98,0.55 914:30.06,-1.14,0.22
pose rider position 919:30.19,-1.22,0 928:30.42,-1.37,0.37 939:30.71,-1.55,0.67 950:31,-1.73,0.8 961:31.29,-1.91,0.76 972:31.58,-2.09,0.55
pose rider position 982:31.84,-2.25,0.22 987:31.97,-2.33,0 996:32.2,-2.48,0.37 1007:32.49,-2.65,0.67 1018:32.78,-2.83,0.8
pose rider position 1029:33.06,-3.01,0.76 1040:33.35,-3.19,0.55 1050:33.61,-3.35,0.22 1055:33.74,-3.43,0 1064:33.97,-3.57,0.37
pose rider position 1075:34.26,-3.74,0.67 1086:34.54,-3.92,0.8 1097:34.83,-4.1,0.76 1108:35.12,-4.27,0.55 1118:35.37,-4.43,0.22
pose rider position 1123:35.5,-4.51,0 1137:35.5,-4.51,0 1146:35.72,-4.2,0.37 1157:35.98,-3.83,0.67 1168:36.25,-3.45,0.8
pose rider position 1179:36.52,-3.08,0.76 1190:36.78,-2.71,0.55 1200:37.02,-2.37,0.22 1205:37.15,-2.2,0 1214:37.36,-1.89,0.37
pose rider position 1224:37.52,-1.59,0.65 1234:37.6,-1.32,0.79 1245:37.65,-1.01,0.78 1256:37.71,-0.69,0.6 1267:37.76,-0.38,0.26
pose rider position 1273:37.79,-0.21,0 1282:37.83,0.04,0.37 1293:37.88,0.35,0.67 1304:37.93,0.66,0.8 1315:37.98,0.97,0.76
pose rider position 1326:38.02,1.28,0.55 1336:38.06,1.55,0.22 1340:38.08,1.67,0.06 1449:38.08,1.67,0.06 1459:38.55,1.53,0.89
pose rider position 1470:39.05,1.39,1.63 1481:39.55,1.25,2.21 1491:40.01,1.12,2.58 1501:40.47,0.99,2.82 1511:40.93,0.86,2.92
pose rider position 1521:41.39,0.74,2.88 1531:41.85,0.61,2.7 1541:42.3,0.48,2.39 1552:42.81,0.34,1.88 1563:43.31,0.2,1.2
pose rider position 1573:43.77,0.07,0.44 1578:44,0,0.01 1579:44.05,-0.01,0 1589:44.64,-0.12,1.11 1599:45.23,-0.24,2.08 1609:45.82,-0.35,2.91
pose rider position 1618:46.35,-0.46,3.54 1628:46.93,-0.57,4.11 1638:47.52,-0.69,4.54 1649:48.17,-0.81,4.85 1659:48.76,-0.93,4.99
pose rider position 1670:49.4,-1.06,4.98 1681:50.05,-1.18,4.8 1691:50.63,-1.3,4.49 1701:51.22,-1.42,4.04 1711:51.8,-1.54,3.46
pose rider position 1721:52.38,-1.66,2.73 1731:52.97,-1.78,1.87 1741:53.55,-1.9,0.87 1748:53.96,-1.99,0.08 1749:54.01,-2,0
pose rider position 1759:54.62,-1.88,1.11 1769:55.2,-1.76,2.08 1779:55.79,-1.65,2.91 1788:56.32,-1.54,3.54 1798:56.91,-1.42,4.11
pose rider position 1808:57.5,-1.31,4.54 1819:58.14,-1.18,4.85 1829:58.73,-1.06,4.99 1840:59.38,-0.93,4.98 1851:60.02,-0.8,4.8
pose rider position 1861:60.61,-0.68,4.49 1871:61.2,-0.57,4.04 1881:61.79,-0.45,3.46 1891:62.37,-0.33,2.73 1901:62.96,-0.22,1.87
pose rider position 1911:63.55,-0.1,0.87 1918:63.96,-0.01,0.08 1919:64.02,0,0 2036:64.02,0,0 2046:63.4,-0.12,1.11 2056:62.81,-0.24,2.08
pose rider position 2066:62.22,-0.35,2.91 2075:61.68,-0.46,3.54 2085:61.09,-0.58,4.11 2095:60.5,-0.69,4.54 2106:59.85,-0.82,4.85
pose rider position 2116:59.26,-0.94,4.99 2127:58.61,-1.07,4.98 2138:57.97,-1.2,4.8 2148:57.38,-1.31,4.49 2158:56.79,-1.43,4.04
pose rider position 2168:56.2,-1.55,3.46 2178:55.62,-1.67,2.73 2188:55.03,-1.78,1.87 2198:54.45,-1.9,0.87 2205:54.04,-1.99,0.08
pose rider position 2206:53.98,-2,0 2215:53.35,-1.81,1.01 2226:52.7,-1.62,2.08 2236:52.11,-1.44,2.91 2245:51.59,-1.29,3.54
pose rider position 2255:51,-1.11,4.11 2265:50.42,-0.94,4.54 2276:49.78,-0.75,4.85 2286:49.2,-0.57,4.99 2297:48.56,-0.38,4.98
pose rider position 2308:47.92,-0.19,4.8 2318:47.33,-0.01,4.49 2328:46.75,0.16,4.04 2338:46.17,0.34,3.46 2348:45.59,0.51,2.73
pose rider position 2358:45.02,0.68,1.87 2368:44.44,0.86,0.87 2375:44.04,0.99,0.08 2376:43.99,1.01,0 2385:43.84,1.34,0.37
pose rider position 2396:43.63,1.75,0.67 2407:43.43,2.15,0.8 2417:43.25,2.39,0.77 2428:43.04,2.53,0.58 2439:42.81,2.61,0.22
pose rider position 2444:42.7,2.64,0 2453:42.5,2.69,0.37 2464:42.25,2.75,0.67 2475:42.01,2.8,0.8 2486:41.76,2.86,0.76 2497:41.51,2.92,0.55
pose rider position 2507:41.29,2.97,0.22 2512:41.18,3,0 2563:41.18,3,0 2572:41.22,3.37,0.37 2583:41.26,3.83,0.67 2594:41.3,4.29,0.8
pose rider position 2605:41.34,4.74,0.76 2616:41.38,5.2,0.55 2626:41.4,5.61,0.22 2631:41.37,5.82,0 2640:41.17,6.14,0.37
pose rider position 2651:40.92,6.52,0.67 2662:40.67,6.91,0.8 2673:40.42,7.29,0.76 2684:40.17,7.67,0.55 2694:39.95,8.03,0.22
pose rider position 2699:39.83,8.2,0 2708:39.63,8.52,0.37 2719:39.41,8.92,0.67 2730:39.3,9.36,0.8 2741:39.26,9.82,0.76 2752:39.23,10.28,0.55
pose rider position 2762:39.21,10.69,0.22 2767:39.19,10.9,0 2776:39.17,11.27,0.37 2787:39.14,11.73,0.67 2798:39.11,12.19,0.8
pose rider position 2809:39.08,12.65,0.76 2820:39.06,13.08,0.55 2830:39.05,13.41,0.22 2835:39.05,13.57,0 2844:39.04,13.86,0.37
pose rider position 2855:39.04,14.23,0.67 2866:39.04,14.59,0.8 2877:39.03,14.95,0.76 2888:39.03,15.31,0.55 2898:39.03,15.64,0.22
pose rider position 2903:39.02,15.8,0 2912:39.02,16.09,0.37 2923:39.02,16.45,0.67 2934:39.01,16.81,0.8 2945:39.01,17.17,0.76
pose rider position 2956:39,17.52,0.55 2966:39,17.85,0.22 2971:38.99,18.01,0 2981:38.82,18.52,1.11 2991:38.65,19.02,2.08
pose rider position 3001:38.48,19.52,2.91 3010:38.32,19.97,3.54 3020:38.15,20.47,4.11 3030:37.98,20.97,4.54 3041:37.78,21.52,4.85
pose rider position 3051:37.61,22.02,4.99 3062:37.42,22.57,4.98 3073:37.22,23.12,4.8 3083:37.05,23.62,4.49 3093:36.87,24.11,4.04
pose rider position 3103:36.69,24.61,3.46 3113:36.51,25.11,2.73 3123:36.33,25.61,1.87 3133:36.15,26.1,0.87 3140:36.02,26.45,0.08
pose rider position 3141:36.01,26.5,0 3151:36.39,27,1.11 3161:36.77,27.49,2.08 3171:37.14,27.99,2.91 3180:37.48,28.43,3.54
pose rider position 3190:37.85,28.93,4.11 3200:38.22,29.43,4.54 3211:38.63,29.97,4.85 3221:39.01,30.47,4.99 3232:39.42,31.01,4.98
pose rider position 3243:39.82,31.56,4.8 3253:40.2,32.05,4.49 3263:40.57,32.55,4.04 3273:40.94,33.05,3.46 3283:41.3,33.55,2.73
pose rider position 3293:41.67,34.05,1.87 3302:41.99,34.5,1 3312:41.71,35.01,2.11 3322:41.42,35.52,3.08 3332:41.14,36.02,3.91
pose rider position 3341:40.88,36.48,4.54 3351:40.6,36.99,5.11 3361:40.32,37.49,5.54 3372:40.01,38.05,5.85 3382:39.72,38.56,5.99
pose rider position 3393:39.41,39.11,5.98 3404:39.1,39.67,5.8 3414:38.82,40.17,5.49 3424:38.54,40.68,5.04 3434:38.27,41.18,4.46
pose rider position 3444:37.99,41.69,3.73 3454:37.71,42.19,2.87 3464:37.43,42.7,1.87 3475:37.13,43.25,0.61 3480:37,43.51,0
pose rider position 3490:37.11,44.08,1.11 3500:37.23,44.64,2.08 3510:37.34,45.2,2.91 3519:37.44,45.7,3.54 3529:37.56,46.26,4.11
pose rider position 3539:37.68,46.82,4.54 3550:37.8,47.44,4.85 3560:37.92,48,4.99 3571:38.05,48.61,4.98 3582:38.18,49.23,4.8
pose rider position 3592:38.3,49.79,4.49 3602:38.41,50.35,4.04 3612:38.53,50.91,3.46 3622:38.66,51.46,2.73 3632:38.78,52.02,1.87
pose rider position 3642:38.9,52.57,0.87 3649:38.99,52.96,0.08 3650:39,53.02,0 3660:39,53.72,0.68 3671:38.99,54.43,1.26
pose rider position 3681:38.99,55.08,1.64 3690:38.99,55.67,1.87 3701:38.99,56.38,1.99 3711:38.99,57.02,1.96 3722:38.99,57.74,1.76
pose rider position 3732:38.99,58.38,1.43 3742:38.99,59.03,0.97 3753:38.99,59.73,0.3 3757:38.99,59.99,0.01 3758:38.99,60.05,0
pose rider position 3767:38.89,60.32,0.37 3778:38.77,60.64,0.67 3789:38.64,60.96,0.8 3800:38.52,61.29,0.76 3811:38.4,61.61,0.55
pose rider position 3821:38.29,61.91,0.22 3826:38.23,62.05,0 3835:38.14,62.31,0.37 3846:38.02,62.63,0.67 3857:37.89,62.95,0.8
pose rider position 3868:37.77,63.28,0.76 3879:37.65,63.6,0.55 3889:37.54,63.89,0.22 3894:37.48,64.04,0 3903:37.39,64.29,0.37
pose rider position 3914:37.27,64.61,0.67 3925:37.15,64.94,0.8 3936:37.03,65.26,0.76 3947:36.91,65.58,0.55 3957:36.81,65.86,0.22
pose rider position 3962:36.75,66,0 3975:36.75,66,0 3984:36.98,66.3,0.37 3995:37.25,66.67,0.67 4006:37.53,67.03,0.8 4017:37.8,67.4,0.76
pose rider position 4028:38.08,67.77,0.55 4038:38.33,68.1,0.22 4043:38.44,68.26,0 4052:38.48,68.49,0.37 4063:38.53,68.78,0.67
pose rider position 4074:38.57,69.07,0.8 4085:38.62,69.36,0.76 4096:38.67,69.65,0.55 4106:38.71,69.91,0.22 4111:38.73,70.04,0
pose rider position 4120:38.76,70.26,0.37 4131:38.81,70.55,0.67 4142:38.85,70.83,0.8 4153:38.9,71.11,0.76 4164:38.94,71.39,0.55
pose rider position 4174:38.98,71.64,0.22 4179:39,71.76,0 4233:39,71.76,0 4242:39.15,71.51,0.37 4253:39.34,71.2,0.67 4264:39.52,70.89,0.8
pose rider position 4275:39.7,70.59,0.76 4286:39.89,70.28,0.55 4296:40.05,70.01,0.22 4301:40.14,69.87,0 4310:40.28,69.62,0.37
pose rider position 4321:40.47,69.32,0.67 4332:40.65,69.02,0.8 4343:40.83,68.71,0.76 4354:41.01,68.41,0.55 4364:41.17,68.13,0.22
pose rider position 4369:41.25,68,0 4382:41.25,68,0 4391:40.91,68.15,0.37 4402:40.49,68.34,0.67 4413:40.07,68.52,0.8 4424:39.71,68.72,0.76
pose rider position 4435:39.48,68.96,0.55 4445:39.37,69.23,0.22 4450:39.33,69.38,0 4459:39.29,69.66,0.37 4470:39.24,70.01,0.67
pose rider position 4481:39.18,70.36,0.8 4492:39.13,70.7,0.76 4503:39.08,71.04,0.55 4513:39.03,71.35,0.22 4518:39,71.5,0
pose rider position 4556:39,71.5,0 4565:39,71.23,0.37 4576:39,70.91,0.67 4587:39,70.58,0.8 4598:39,70.25,0.76 4609:39,69.93,0.55
pose rider position 4619:39,69.64,0.22 4624:39,69.49,0 4682:39,69.49,0 4692:39,69.84,0.83 4702:39,70.17,1.52 4712:39,70.51,2.07
pose rider position 4722:39,70.84,2.49 4733:39,71.21,2.78 4743:39,71.54,2.9 4753:39,71.87,2.88 4762:39,72.17,2.75 4773:39,72.53,2.43
pose rider position 4783:39,72.85,1.99 4788:39,73.01,1.75 4892:39,73.01,1.75 4902:39,73.48,2.86 4913:39,73.97,3.92 4923:39,74.42,4.74
pose rider position 4933:39,74.86,5.41 4942:39,75.27,5.91 4952:39,75.71,6.32 4963:39,76.2,6.62 4973:39,76.65,6.74 4983:39,77.09,6.72
pose rider position 4993:39,77.53,6.57 5004:39,78.01,6.25 5013:39,78.39,6.62 5024:39,78.85,6.92 5035:39,79.31,7.05 5046:39,79.76,7.01
pose rider position 5057:39,80.22,6.8 5067:39,80.64,6.47 5072:39,80.85,6.25 5081:39,81.22,6.62 5092:39,81.68,6.92 5103:39,82.14,7.05
pose rider position 5114:39,82.6,7.01 5125:39,83.06,6.8 5135:39,83.47,6.47 5140:39,83.68,6.25 5149:39,84.03,6.62 5160:39,84.38,6.92
pose rider position 5171:39,84.71,7.05 5182:39,85.05,7.01 5193:39,85.39,6.8 5203:39,85.69,6.47 5208:39,85.84,6.25 5217:39,86.11,6.62
pose rider position 5228:39,86.45,6.92 5239:39,86.79,7.05 5250:39,87.12,7.01 5261:39,87.46,6.8 5271:39,87.76,6.47 5276:39,87.91,6.25
pose rider position 5285:39,88.18,6.62 5296:39,88.51,6.92 5307:39,88.85,7.05 5318:39,89.18,7.01 5329:39,89.52,6.8 5334:39,89.67,6.65
pose rider meter 0:0 378:0.02 473:1 476:1 477:0 1394:0.02 1449:0.59 1450:0 1476:0.02 1571:1 1578:1 1579:0 1647:0.02 1742:1
pose rider meter 1748:1 1749:0 1935:0.02 2030:1 2036:1 2037:0 2104:0.02 2199:1 2205:1 2206:0 2869:0.02 2964:1 2970:1
pose rider meter 2971:0 3039:0.02 3134:1 3140:1 3141:0 3200:0.02 3295:1 3301:1 3302:0 3378:0.02 3473:1 3479:1 3480:0
pose rider meter 3614:0.02 3649:0.39 3650:0 4626:0.02 4682:0.6 4683:0 4790:0.02 4885:1 4892:1 4893:0
pose rider standing 0:0 136:0 137:1 153:1 154:0 287:0 288:1 341:1 342:0 1122:0 1123:1 1137:1 1138:0 1339:0 1340:1 1449:1
pose rider standing 1450:0 1918:0 1919:1 2036:1 2037:0 2511:0 2512:1 2563:1 2564:0 3961:0 3962:1 3975:1 3976:0 4178:0 4179:1
pose rider standing 4233:1 4234:0 4368:0 4369:1 4382:1 4383:0 4517:0 4518:1 4556:1 4557:0 4623:0 4624:1 4682:1 4683:0 4787:0
pose rider standing 4788:1 4892:1 4893:0
pose mover:0 offset 0:0,0,0 279:0,0,0 351:0,0,-4.56
pose mover:1 offset 0:0,0,0 1373:0,0,0 1421:0,0,-4.56 1465:0,0,-4.56 1513:0,0,0 2544:0,0,0 2592:0,0,-4.56
pose trigger:0 on 0:0 278:0 279:1
pose trigger:1 on 0:0 1372:0 1373:1 1464:1 1465:0 2543:0 2544:1
pose prop:0 position 0:5,-3.5,0.44 152:4.99,-3.49,0.45 153:4.97,-3.47,0.46 157:5.06,-3.17,0.81 164:5.29,-2.57,1.52 168:5.45,-2.22,1.79
pose prop:0 position 173:5.6,-1.78,2 181:5.79,-1.12,2.17 186:5.87,-0.74,2.2 189:5.97,-0.6,2.2 198:6.29,-0.43,2.12 208:6.65,-0.27,1.9
pose prop:0 position 218:6.98,-0.26,1.54 221:7.07,-0.24,1.4 231:7.38,-0.21,1.81 242:7.74,-0.15,2.09 252:8.05,-0.09,2.2 262:8.37,-0.04,2.17
pose prop:0 position 271:8.66,-0.01,2.03 282:9.01,0.02,1.7 288:9.2,0.04,1.45 291:9.19,0.01,1.37 301:9.05,-0.01,0.82 305:8.95,-0.01,0.64
pose prop:0 position 308:8.95,-0.01,0.58 324:8.95,-0.01,0.63 334:8.96,-0.01,0.53 337:8.96,-0.01,0.49 5334:8.96,-0.01,0.5
pose prop:1 position 0:37,-6,0.5 1136:36.99,-5.99,0.51 1137:36.97,-5.97,0.53 1140:37.02,-5.74,0.77 1145:37.1,-5.24,1.28 1148:37.19,-4.94,1.54
pose prop:1 position 1153:37.35,-4.44,1.85 1159:37.51,-3.87,2.06 1166:37.65,-3.25,2.18 1176:37.7,-2.41,2.19 1185:37.65,-1.77,2.07
pose prop:1 position 1195:37.79,-1.33,1.8 1201:37.75,-1.01,1.58 1205:37.69,-0.81,1.4 1213:37.72,-0.48,1.74 1222:37.75,-0.17,2.01
pose prop:1 position 1232:37.78,0.12,2.17 1242:37.82,0.4,2.2 1252:37.87,0.68,2.09 1262:37.9,0.97,1.84 1273:37.95,1.28,1.4
pose prop:1 position 1283:37.99,1.56,1.81 1294:38.02,1.87,2.09 1304:38.06,2.15,2.2 1314:38.09,2.44,2.17 1323:38.12,2.69,2.03
pose prop:1 position 1334:38.14,3,1.7 1340:38.15,3.16,1.45 1343:38.14,3.16,1.37 1352:38.13,3.03,0.87 1357:38.13,2.94,0.66
pose prop:1 position 1360:38.13,2.95,0.62 1372:38.13,2.96,0.7 1382:38.13,2.96,0.65 1389:38.13,2.97,0.55 5334:38.13,2.97,0.56
pose prop:2 position 0:33,-8,0.25
pose prop:3 position 0:33.5,8,0.25
pose prop:4 position 0:66.25,0,0.5 1932:66.24,0,0.51 1937:66.07,-0.03,0.67 1942:65.76,-0.17,0.91 1947:65.55,-0.38,1.16 1953:65.35,-0.69,1.32
pose prop:4 position 1964:64.97,-1.14,1.39 1973:64.56,-1.38,1.4 1979:64.27,-1.46,1.4 1988:63.81,-1.45,1.4 1996:63.41,-1.34,1.4
pose prop:4 position 2004:63.06,-1.12,1.4 2014:62.73,-0.73,1.4 2021:62.6,-0.42,1.4 2027:62.56,-0.33,1.4 2036:62.55,-0.29,1.4
pose prop:4 position 2045:61.98,-0.4,2.41 2056:61.33,-0.52,3.49 2067:60.68,-0.65,4.39 2077:60.09,-0.77,5.07 2088:59.44,-0.9,5.66
pose prop:4 position 2098:58.85,-1.01,6.04 2108:58.26,-1.13,6.29 2118:57.67,-1.25,6.4 2128:57.08,-1.36,6.37 2138:56.49,-1.48,6.2
pose prop:4 position 2147:55.97,-1.6,5.93 2157:55.38,-1.73,5.5 2167:54.8,-1.85,4.93 2174:54.37,-1.92,4.44 2179:54.07,-1.83,4.06
pose prop:4 position 2188:53.57,-1.55,3.28 2198:53,-1.54,2.27 2206:52.54,-1.59,1.37 2214:51.97,-1.4,2.3 2224:51.38,-1.22,3.3
pose prop:4 position 2234:50.79,-1.04,4.16 2245:50.15,-0.85,4.95 2255:49.57,-0.67,5.51 2264:49.05,-0.52,5.91 2275:48.4,-0.33,6.23
pose prop:4 position 2285:47.82,-0.15,6.38 2294:47.3,0.01,6.4 2305:46.66,0.2,6.27 2316:46.02,0.39,5.97 2327:45.38,0.58,5.5
pose prop:4 position 2337:44.8,0.76,4.93 2347:44.23,0.94,4.22 2351:44.04,1.11,3.89 2359:43.76,1.57,3.18 2365:43.58,1.88,2.59
pose prop:4 position 2375:43.2,2.23,1.49 2376:43.17,2.26,1.37 2380:43.2,2.45,1.57 2385:43.13,2.65,1.77 2392:42.82,2.79,1.98
pose prop:4 position 2402:42.3,2.81,2.16 2408:42.05,2.79,2.2 2416:41.82,2.76,2.18 2426:41.6,2.79,2.03 2437:41.36,2.81,1.7
pose prop:4 position 2444:41.21,2.85,1.4 2454:40.99,2.88,1.81 2465:40.74,2.92,2.09 2475:40.51,2.96,2.2 2485:40.29,2.98,2.17
pose prop:4 position 2494:40.08,3,2.03 2505:39.84,3.02,1.7 2512:39.68,3.04,1.4 2515:39.69,3.02,1.33 2525:39.83,3,0.76 2528:39.87,3,0.64
pose prop:4 position 2532:39.87,3,0.6 2544:39.87,3,0.67 2555:39.87,3,0.58 2560:39.87,3,0.56
pose prop:5 position 0:34.5,67,0.44 3974:34.51,66.99,0.45 3975:34.53,66.97,0.46 3979:34.82,67.09,0.81 3985:35.46,67.37,1.4
pose prop:5 position 3990:35.96,67.66,1.75 3996:36.51,68.01,2.01 4003:37.11,68.38,2.16 4012:37.82,68.7,2.2 4020:38.43,68.86,2.12
pose prop:5 position 4023:38.56,68.97,2.07 4026:38.6,69.1,2 4031:38.57,69.31,1.87 4042:38.7,69.71,1.45 4043:38.71,69.75,1.4
pose prop:5 position 4053:38.68,70.01,1.81 4064:38.7,70.3,2.09 4074:38.73,70.56,2.2 4084:38.77,70.83,2.17 4093:38.81,71.06,2.03
pose prop:5 position 4104:38.86,71.35,1.7 4111:38.87,71.53,1.4 4121:38.9,71.78,1.81 4132:38.93,72.07,2.09 4142:38.96,72.32,2.2
pose prop:5 position 4152:38.99,72.58,2.17 4161:39.01,72.81,2.03 4172:39.02,73.09,1.7 4179:39.03,73.26,1.4 4182:39.01,73.25,1.33
pose prop:5 position 4191:39,73.13,0.81 4197:39,72.99,0.54 4200:39,72.99,0.48 4214:39,73,0.55 4223:39,73.01,0.5 4228:39,73.01,0.44
pose prop:6 position 0:43.5,67,0.44 4381:43.49,67.01,0.45 4382:43.47,67.03,0.46 4386:43.13,67.11,0.81 4392:42.41,67.14,1.4
pose prop:6 position 4396:41.98,67.13,1.69 4400:41.69,67.2,1.91 4404:41.55,67.35,2.05 4411:41.43,67.72,2.17 4420:41.27,68.29,2.19
pose prop:6 position 4430:41.02,69,2.07 4440:40.73,69.73,1.8 4450:40.35,70.45,1.4 4457:39.99,70.9,1.7 4465:39.56,71.3,1.96
pose prop:6 position 4471:39.26,71.52,2.09 4477:39.14,71.72,2.17 4487:39.06,72.04,2.2 4497:39.02,72.35,2.09 4507:39,72.67,1.84
pose prop:6 position 4518:38.97,73,1.4 4539:39,73,1.42 4550:39,73,1.3 5334:39,73,1.31
pose prop:0 turn 0:1,0,0,0 155:1,0,0,0.02 179:0.929,0,0,0.371 188:0.873,0,0,0.487 208:0.876,0,0,0.483 239:0.912,0,0,0.411
pose prop:0 turn 337:0.94,0,0,0.342
pose prop:1 turn 0:1,0,0,0 1139:1,0,0,0.02 1163:0.929,0,0,0.371 1186:0.725,0,0,0.688 1218:0.498,0,0,0.867 1252:0.44,0,0,0.898
pose prop:1 turn 1467:0.399,0,0,0.917
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:0.906,0,0,0.423
pose prop:4 turn 0:1,0,0,0 1938:1,0,0,-0.019 1955:0.973,0,0,-0.23 1978:0.814,0,0,-0.581 2004:0.477,0,0,-0.879 2024:0.179,0,0,-0.984
pose prop:4 turn 2046:0.104,0,0,-0.995 2176:0.085,0,0,-0.996 2195:-0.084,0,0,-0.996 2230:-0.146,0,0,-0.989 2349:-0.166,0,0,-0.986
pose prop:4 turn 2377:-0.45,0,0,-0.893 2387:-0.482,0,0,-0.876 2403:-0.325,0,0,-0.946 2419:-0.15,0,0,-0.989 2448:-0.071,0,0,-0.997
pose prop:4 turn 2565:0,0,0,-1
pose prop:5 turn 0:1,0,0,0 3977:1,0,0,-0.02 4001:0.929,0,0,-0.371 4021:0.757,0,0,-0.654 4094:0.809,0,0,-0.588 4304:0.839,0,0,-0.544
pose prop:6 turn 0:1,0,0,0 4384:1,0,0,-0.02 4397:0.985,0,0,-0.174 4407:0.991,0,0,-0.134 4432:0.971,0,0,0.238 4454:0.811,0,0,0.585
pose prop:6 turn 4473:0.587,0,0,0.81 4496:0.525,0,0,0.851 5334:0.545,0,0,0.838
pose prop:0 held 0:0 151:0 152:1 321:1 322:0
pose prop:1 held 0:0 1135:0 1136:1 1372:1 1373:0
pose prop:4 held 0:0 1931:0 1932:1 2543:1 2544:0
pose prop:5 held 0:0 3973:0 3974:1 4213:1 4214:0
pose prop:6 held 0:0 4380:0 4381:1 4536:1 4537:0
check all 0 M+IhwDwWi-@KbSVAheKlMf?VTyy@HG@t/t.x!eOlh@@I;fSCXHdkFr+/zktZaKRgzNqjjlQ@VyE;nor$&!csEdBAMofsBxc%HuLaPDRk-h$QDWmS+UHu.Bfq
check all 40 hZOR&zouqa+XqoWWXqYAQdRYcfKx%OzYCC!aaYjBYfI%vxfU;GLEuF%H?jvWywpi.peePSSDPNT?MencXZAve@&yqrBgCIDiO;i;vLCoN@LoPOoZgao+zqqz
check all 80 FtM-zglo/PaAgIypj$pccY!?@bcMtEMk&;CQ-Nu.$xVn!BEmxKUMgcPP$OOPNW*E?--+c%VVIlMmN%%La$QF?E@VrUaOHHMggnkYFPfQF?YyPgYYaUL?bzV%
check all 120 v%yapk-lVXqKVNMYKT+qk?Lmf?kWbYLiDikkYYYFNU&Z.wKVMmGhxURRlfpWuUGBOgFYrvCjdw?nYW!bneCLW-NxzNz;/Lfo*ypOUCpxhYk*wJX&I;yG@KCv
check all 160 WvfRKIijyATMZHi*STjblpYaDYFL/;M$y-&$A-!U.xa%mxojK!vSN%JcUvUE%Hl?CcMGkC$.VisoT-XUs*pG?QxzqAFJOP&o-VQJh&?OZcskE;GhfuZvNpGQ
check all 200 vFyfnIjYCtq/%dmSb+plIqpOrE?BShFPsTi!xvW+jfpZxtJcHYViK-wnPGs+K-mVto.@JmE-YsyROOZgHsUW+hHCtrmG?;jRvUE$PXJLpptDDBPpcutv@KSe
check all 240 ?AgQtsy-IBsFqGOcI?nE&u*CUk@pHK?Dy@psA?Hz!fixN.&Y?QibxfqeZQ%KLnKjLYKGdIeyGYlv!ob?uQ*e?RDuRlDVxMUwhzbtl?hryxgAP$alUwirIuyK
check all 280 Y%hXF-Bb$OT$eZ@tW$bPOpLIZ/&-QAENZnwLHqn?L.Y/ZbdLo%nnacItDqJpibPJFdImshbUjoziDJQYPSgH-wBhh-mBAjDJMrGAu?!uud/kKinpr*M;%Q?y
check all 320 aiJwYJekV$XuTzOgrsnTpMMqwRNq%K!nDr*CDNeTcrgB$*i&-QNeTDbOpfob&/cFF.KDGy$gOkjp*iWtWnoCAiuacOlskbuoAZNgg*v.EeVC@pKScPJQgVQV
check all 360 J@$ImjL*UqPAYHwUMUhaq%!VZE$*?Tzvmym!q$YFFhiDORgljFZMHk$ZfICNGc!bCfhu@vDwiNd&jZjLOAnlXxnOVUk?TBWEgNYe;**WAXNP/j.&un!ePMIb
check all 400 bDxmieVb!Vvtlvw?lC@djIsy/Fxa-MMGaTP%%Py!.DlIfXJtBFb;rIs$N?aWgIqnTDk@&onlOrtsnstNKgfoR&/SHfgEXZCtMcdoAO.X%QjCm.AnJjBP%Y$H
check all 440 rT-@GuIU+bH&k;BZc@jgAGyjtTExm-TJ.S*h.xhA/Yf-NxoEhS+hLtqiH;sSuEzBPaAwJn-+fEc*jzzCBmetM&EkPy%itPzJ%feLn$NE*;IMxKkbw//RBpJT
check all 480 yC*/WO%xoVL&bUxfy@/Plnf*TA&wy-&OR@/kDsG-$kIqPMxoMXst@yjEvlDITgH@&?Pn/MrfD.D;hiItIyeTpLoc.-Fhs%&qaYqu.-JsLvqYDdSQgk?vcBNQ
check all 520 %OtCiJE.-+tWVEVDX$Szr%g!rIKWfTOkwG%Z!ioW%W*BJtEFm--JO;-WxShv?udj%xs%YLEX/WWYreEQO*c*pzFRjjl-pXisOt/qqYHxIMFF%LiZbeHTUlZH
check all 560 Np?JABH!nTsAb!eQJkmpT&Qe+ivbkmmzJ;NR!XXHG%ZA&JqAVQMBRpo?/TqoDHcFERX%maTdCI*BHRE$WB;VO&pMOYeD$&WCLc-cNGpovwXpa?WrgHSeETuS
check all 600 .SKefP&%CkvTIDbWsr&puFyZvDXJlDD$r;ULPICbjzAgOqmL$j@oONxfKtJ%RM-*GYu@ZBVG&M?Pm/Vf.fBqP$lrHh$y.pB;?PdIDCjBRVq/Y!-WhsjzfZEK
check all 640 WlYxji*EimqQtakXUtPjEpTnHlPKf@DUIfCM@LiYX*KkH-oZYJ&TR@l.MLptfJLUkJtHVR!.Zyf$-PAYHFu+hexAuKx@LB*x$GLJxVO-GqMz$sxhVGXL*.tO
check all 680 HWTQZ;JUN.II&R&jZCPuhQXGvqqUnm;qBSDRNZq!?YTJPH%IyExcaRKTwydmLltkUAas&vJxdq.?x$-dYJUE;g*tGk;q$fAMBs%K!adai*ql&i$$wZcIZTaB
check all 720 gjpz;SPJvUxGf;Pb&@dAXsQuNAVLCRjaaruI?jdQ%ODlFeTOt-ZKGrbXiBeLXHTeKrKXkT@CWqjiZNV$V+CgVYvaM-NLMFtCExOFuROb*FbFYjxGAI!.tEFy
check all 760 V@YKZeuvatJEniNqxd-C.WivGNBcbJawvLmylzWg$/-I+Ivq&dY&jQ/C&%n/r@rdfHkmq++V*@&i?Ka%NnC*%.J?EFJc$@iYWED-wxJXn?-g*gJECHFD+Fcw
check all 800 zQ+jMAQkYGAFzFGBTgQgdHZiTXGsQmcAXIwcwwtl@UnVdkT!FC$CcgGSVJCmD$I$s--@ilTpZ.ifhxaGQ?WnEW!d?dKBLQvXOwQFQrQDoKiTv%$&.SD-H;Ad
check all 840 J&XBNhCTGrc*E;uWeTHt@xFYBrCqZNhQaHngBjSsd$H;!i-cztz*?!URrNy/Tili?p?JYyaUbchNVLOcPJZbdLsx%TDWnRa!Rz*DzXOLYMdojDdBozi?vip+
check all 880 Zbrb*Q;DnCBb;esfS;RTSK&lWxOet@ZmE%PaFMzRfBqepIOd&V;pwptWXjfIRcmC+qxP;REtnK*wJ+CsOwGLMKL&G&TPxo?GKisc+cx@cl&gpz!?LS?Y&GnV
check all 920 csE*pEpQIvI;$cF&.%F*?eaUakWogzJ-SEEpIjaZLWPp!ttBf+@A;*tsgSu.mp;SrgoKqbnuMc$hiEcAJJEhrZK?I/jTHImMoTz$YA.ICtlqwyTqwzSgQt%s
check all 960 FQPNopIAUyBEUf$oUKKku!sRj$@yhypiJenqZkEbehp.xBiq$BVA+GmEWcx@vIXRQXSjCS!U/pMvdl?uh!qAgdGTkMgf%A+XM*+&xmLbcG//sKf*.%ixTyEl
check all 1000 jJByqpAVoieLdswlj$GHDCY?qaRsAo%lt&AyE$CNXj-!kqUQX;LdJcuWgSDStKJrmJAgHUzv%c?REFua-XHFxVjkoB+e!rINyLCYZ;DroaPX*ghJLvd;oOnB
check all 1040 NIT!%jk.&*qVSPiW!;%%fikxSowQcrkW@*ve*y&goldAoucwdwOKqK?qUJmkmVagNJUbUXc&Rjh&*yPQRw+&FwTJfE.rzJN;NTortVBz*;XupiMZbR.FIVFW
check all 1080 fHTZaLfPoo@?;p%s-MmOP&gLgNBDKFb$pG*XgNPQ;KoxASnWeCKptDTMeTTpUur-ABL&MIzVJgv;zRUadplU$ZjBlymRZVnWevvSIFe%QYbY&/QIkl!*OTkQ
check all 1120 /.FnRA*S+CnReqfoSI@NUXnuUZQkJmuPUOwPBQ;Qz@DJEvPNBhu/-xRknmZ-dcBzvKnHUCjedan!O%rjFMpgb/LKJ$jgyabK.-kmfi/nhr/q@cdna&ML;y;+
check all 1160 YlET*!d-XDzp-RtJjr*tdUK?HSbQ@pvqraEnbA/jBIvh*eMwB.VY.RrV.ICznDtosIEaKcPiJoYvZlOFvE-biwWoCGTaJQpOapOVQx%.wxPruBgdWW&p?vmx
check all 1200 -nGJkup+olKJ+Atnr%TUOLbY/lijbl$aBQ%BpcthAdvcIhrcfIcDAnBbjMQtJIaO&LP+GisnKe?wx&wsFCKmWwMmEPQ+dXjptuimK-e+XnhXyq$nuSR%cO*%
check all 1240 hSstOp-XIPZQicJDpHCoa$MdBLXRBJ-uejEUFGCzkrCoV?lSaNgmz/FA@OTRQzQv?OVoounqJwLlzQfg%Xgq!THEqTG$zAkbGDC@tjZ-UAxkdBmF/;OYOisc
check all 1280 ?jMwZ&xeytDiNIL$+F-$PzR$FhghjdTgqZORLuooqGmBr&;JkmFA@+-pGin+rn$+zbJ*sFm/JhZNBs&eAbIYuic*BWHGR;zUgUVwwlUYPv.WpbXoAHa.Iqdk
check all 1320 jwvvtIAFstC$HkuHPKFxHgn/nOYljgZh+vA&HFPeKR.@FdePn/fKgZgMsnLAALeA+tvtanH+.mlL/+UOzHVjbVAYQ*Cl.U+obl*cRcPgqmZmJR+hLG;$N&Nw
check all 1360 giRNYa-HLFpI%oc.&pXUGXazKtGsLNUIdQikho&?kvyO.?-LuY@Q..GsrgASqSKdfgpiQt*Mdws.KFPa-AFfGiWnXED/YVTs$UBQCxrj;oW%hdlnEBvjrBbX
check all 1400 jp%frk-BunvOQR/;GbxmzGdaTt!m;.*MTD*dGSguwfVdlwG/ZU;C%%.zk@zuD*UylCa;+FpSP;V&+fKl/xXn**$meOFNDZlAsQ$wM&bZu*dbrM+OZ@fUVKGW
check all 1440 P@cVHO!sEJnBzcFaPu.VeizgHHZd.B%erZ./FRKYAnwqv.zSSIWX!aMWaSWmQpR?Mv%q*m@ZcxSa+;wc.YZ;yYen++N?GBBK*X@xUyigAl;+MP%BbTTH!@cC
check all 1480 +akVY!sgpvpz./KRXEk;NMHhh?dmxK+P$Oa$aSQpEnQ?XvkPAtIxvoi.nIFyvuAAt@l/Ruvb-udlDKyTYwQBaIveJGBMLC-@Mfd;t@hddZANyrR?YY+am&*Y
check all 1520 tzmInFMh.Ig/yTAaw;m%hZuS%myBDKU*Ig%izxNTKgpqf&Dd$+AtbMk.G+c..siqvG+n$ZE$pfQ%LjwVCaUXqq@@TApgzfiAAUHE&vM/rreLm!LWDb.uVYNK
check all 1560 OYbigv$IeMe*uOTJDlkOy@KcLtWtAW.CW@&-rTz?G&vRQh.-k+wmT;sH$wOYUFKTwCb/+nHF+%O%q%zcU%dryr-tOnjduoXUvdF&z/mjFMBZpaLnZFlspa*B
check all 1600 spYZNYY$L-.AFyRu.vSrDqu!-IIUIEaCFE.zgCe*YHdt;-WWc$ytAYWxWmCWj&jjNG;$WfObmsjOj+azvmnOALfBbZdFVeVtQMLsOBDFJmh?Yr&pvLwaR@zl
check all 1640 RJQa@lzOYgE-lF&crOQY&WHce!K@Jq;PiAgmr.lr%s$Rvuzgs*KRBzAwXLKoclecjq%yeOgfNg%t@H%KumNodZTRUOkwyqA%&er&&PxoKh@AxNvCIPknqOBs
check all 1680 DJ&%PhLskkV*zsIPfolbE;G;kpgsOtJdrD+i$uzWWke@ShJwDSfMPJvmHrXF.xVMwf-Uvack%%nkI+&TIa!rRZ;ieWLf/X.A*M@otJ*qqqjPmirvM.S@LATj
check all 1720 xEEhW-G+?UsO$mrs@LazcofyclIIUbkLToKScnJmkbAWIP?UBcjqM-nJiItFebGQavMsblF/Q/BgUQb%G?QbW/DTJCxz$TZJtTOlzY$NISE/u?ta+vOs$dp.
check all 1760 A.&iVAjZqtm$VXM@+D$-Poyp$-;K$DOoh@MbB?gh?TIW*%a+TagesSwfRFn-eiU+epJEK%yulk-@&kHEWs?yI@FXPzHKHTq$Fp@+.kSO*wuwclp%MXIOwUac
check all 1800 JLOQakdyAm.$GQaNDHttxWqTMUQ!NqTTejgXuh%NyeX!QQi!AG.r$PfjN.R?IZQ+j-&SbPCBpPG+n!qNnh+NioWqWM%a&s$zuPCS@/V-jP;ehokUSEF.x;YH
check all 1840 kMgJAV@HtpnzmQHrR+hHil?&kr+g?bBq&wAWp?SoCtvqoXnj*KrLCEpuI$oZwxjAX-JwvU-?lo?qlrjCAxeD.h!nQra@CUHmgzYKscIIDZIxZqBfS&Yt!cWd
check all 1880 jHReDz!-+O%LiLkEOg+og%pSmYjkvic*mqcuADqtQktf$!rCHJZ@rztnLjfhuazSEuhGU*@YL!!OM$wivX/HbX$%Ztc+cEil/e%Gno.mVIhZdeGmrWeuQBVQ
check all 1920 aPybLsry&EXoy?ub**;J-moCdWtH;PaSNn;!Un@EQ+Th?IDBaCndfQLSgB?J+/uJiozjSHX/IRLrKkiz+ph&jwyqfoqqRz+JHfS%WJqlEJotHGORp-+OFcfN
check all 1960 joGxvTNEtVY$e;DoHVRbDDlQXUHQxl/Mgmy+unNIy-CM+!e-XFInDm$OJzQMkp;Bqu/eQXRUzCyeg%TuRQxyq%;szo?*Y+b@vcSzpa@zHpWi?HiWm;;WrpRE
check all 2000 b?msSbdUYc!$k&D+F.Ov+C.qPZNYgZQNQqtnumVgfqajDKSNiyTeH+kCM!MnXeAsruMFlNl$mHf?L!@EssiUYsUIQsBtq&gHjE$%dMEy&yPsNt%?IiPhqrGk
check all 2040 &pIb@mCMK$ZC.duNBcDKRHu-I.NEgLKzwliB.dVyDha-qcsVJS%*wpOVuolwVUkS..WUBXuAyjS&rZy;MEO/GxtL;q@SEtae%Lt-YzzUpD@X;WC$C;qgeo%p
check all 2080 v&/BlUJpdsm.KyIB;Vzq$T*skAMXvLdfHvcwzLBx..-fUj?xo$x.J!UEhpOQzZNDS/kF;NYDYxbZJR?ekuqWGTNyblAML-I+AduSUn&-XZB?;GVmMIEQuTJI
check all 2120 DXbpbpdiNoEji/kWsf?d.het/PaR.u?uXOnEWsZSi.urNu@SMbrsYPTs/CSQ.meBsvsL?qZcb;HDaVVC&Zls/+z?fep$WfMotmYh.NxS$izfqMFooHRK$A.t
check all 2160 LnvW$yJ?ZtNyu/WfJ*MfNmhfKhn*;-hY*ppyYKss!-!mmCKYPa?Gs;iW$A@hnpX.%hxThWdOvsE+.cs.;DypKsw@hvB&j+eXuKmEKF+fAooT;Eo@CDgU?qXD
check all 2200 mEhj!+XRDdmbt+ZVm@@dYZ?@hNMQauTxe$SxnqjH;$+U&$lqDsGugDfJiGPDo/hvFjT&h%GnOnQyTwoa@/xkitsegChX/YpJbpZI$Ns.j$rHkWX*S;MeaRwF
check all 2240 IPuFiQn*irzgo!mQCCzVVuVVjm;X@t$RwTqA&Q.g%gFWX$IphohuS.tjsCMe.U+Kg+rjERTQi&bWaojSpIe@C!nBb/HNz-ddQLP;zSLTHaVhXxipFxfNOPIJ
check all 2280 SSfBnoE/YcxyDUfkR/esLPFNenjxI**PaCm/GtG!C*PSJR!I!SB$K-CKYECp;dnSE.Pj%*Qj+laycE%lfDXX@zuR&?-AUsnKVlZ?GEDQX/IiPZN/paINveYw
check all 2320 ySCXk!fsS&ZON+B*%X-J@*qkZexa*QwGFY;DKKH?YcIITZnUsCKp;gSREYt*GWMKljJ.@JjUrxL/o&bJXL*q!*//ojAn?Jak/bH;Oi&HQZ?o-K-&IcEjqQyo
check all 2360 @ZFC..DMqtbLqMZo*Qrdkxq-rdhLftypJGpG?pSqrXK@V.vCM@wfdP.eXxSWXOZknqzTiKfIJGOhhEca!mAL-s+AItNoYFq%NPqSotLJb*TRYHh?tMVL*$o@
check all 2400 tIEbDjM*dARXarPJuO.oXlu?tBsMaoKwVMvpQOOndbpvwAynOYlJv-ov&;&UF*f!*kxkPBQjr+y.gifesk-cLQefYIeWhfxiUacZNeQbBeAa+rtfaz*CGWLW
check all 2440 -Mm%SPs$rcItOyM*xIi-tv&HsLSviVnFEDKDt-uGe$QGrLKTQyOz&EUmBIR!wJg!ZPHs;qI&xEmJXog*/-ejXBsGEqcX/cvyOGa%E@?nmFx!L@g.$U+O;!i@
check all 2480 FZPwm@yTGGLLTVv;dVvQQjjg*%$JHw?F.TqbHzMq+cA*yFJ$ujmg;oDR-K?W-ZhdEtwwZNeVuc-Nr$e@C@nhnFd%vpD?szTjUnn!oX*Az;CrqTzygSDaViw-
check all 2520 jeSx?;WBfM&GA+BbcZ/qdowmQ;uke/WlFNxwLDRLvxiyG-OwTVQqeXzND%YVKiQWygcwKLscsOXPbOwI*TgkJMm*epLdEX@hjlT!eVt.;LkXrIZ!k//aKqlG
check all 2560 @/cZ$kEjLFKW&O*srXLtSM-So$sNpcehmnEQxzf-%!/n$WjUsEeLbn&oE*DGAydUeBS%IYYgRnmluRXRRJhDrRAZy?SBSt*MBWUjuNfxDJbUGSVBnlk;y/Vl
check all 2600 uZ;LNBaav;tPTGvIQhUUTePjuT$fpX;+EM*Pewsp%Naec-qj+AU+yAJX%mCI%tKqT.hTOL@W-OqNgo.K*J;dos$nwxNDL;Xl$/pI%KwORB%Iti&lZ&qyzUKm
check all 2640 WOvItKDOnJwXv$TuBuTdhS!QsS*$*ffkEK%uWN?Cgb.gkXxdweAnFomAxp.qxs.GD$l+MfP;WtSHiqMn?kRNv+-woKSy%R$%bV+fK%FsuR?JRP@Hfb.COXnF
check all 2680 JUw+VBMLKxUsrGSieCCxr@rVZGSoJoX?jN&h-&/BXO@aN%FzYkcqblFD-/PBkHdph.!XD!ptVc*yaAqP*hQknnHfjICc?H&yrOI-NjhXRP+jb%jI@w*ip+@y
check all 2720 v!WcDmKG%Uf!qAPKTS-*S+FxkDkCcYcx%dUh+/qZnyU;*tNN.;LhsoP$dcwEMfbcpJDbsJB-OyXpQQA+FTv*hxGQ.qamZMgUkzM;*LAX+msqUBvLr+Q-l&nF
check all 2760 QcSaUSbey.@gx*!/rRYRL/NJsChRxJoPibWO.MYZRgP!eMUewkQ/u-Z&mayXWxc$W;SItScM*bfg+Wv*rl-q;TFrqvn+dN+RanD!@/A-XAkXdfwchugaIbxo
check all 2800 @Lk.KCY$jhcW%sEoTW?CFSVPBCf&dxED?KTXkfNW!&gx!kwrB;pc;@eq%;t;MTXSoA/FSMR$C;+GulbR$GMc$pHrsn++dx+NL;ghb;j!KWio/BxxNxzVvlwM
check all 2840 vbmv?RMDSS?b;Pjj@JXZpbT*dbP.pP@gX*gH@ilWgduOlSpLFaJla@FkBqNt-XaqNNRf?tqIG/XmLw+j+Rw&Z+ooPcOzeLCTLqjgEGDLnaYNYlFl&.WjhL%!
check all 2880 WxCE.VY;-&*yp/e;Y/l/j+UD&VOFkIg?nRPXMnsuOPVFNFha?wrF?iAiY?tVGraT*c;w?rWnR@VGsBXMIPmw-n?*pE$wdUR$n@g$Ni@&T;g!UYngvI/&Es?;
check all 2920 /%V!.IIngnptXuJ?zkTjgDQMb/fTwH?E/NaZ;dJVMWOE-LKuYTsDlRjuIzZYvyUQbZMx@-!Kmxx?YxbM!!xEYLGk/gDu/rYIY&NYHU/ys/a+cf-OXwhHWw.-
check all 2960 fGj?-HyVj+ec&&Q+mu+UmB?q%H/%SopFtzggGufD%VdSoPvjP/BPrB$s/rnG@e*z*KMlAbwPCOTLLyPqxv$;!i!ULreOfzuv%xn-CkSxRaSYLu!RAe*yYmpD
check all 3000 SDfw@l!Mi$F+CaVpmsVW/-HFUfhbtyPL;FzviyeDWvLAjjMYSMeYryYE%Od-XyDA&myimNvjdrb$Ty*%/JTMQzKQ@jPsBkjqzzY%CqIEnrhBoMMmr%T&IGuE
check all 3040 Zh*eQ*HMkiUOIK;vGHzXAYKLl-f&&RaIdXcYL!rSFBR?E?PT-tv%aPodakJnmH&HYcvTNcB*$MafCPwu+xiCtJfpAVWuc*hpUQjLXLLgepC@adef-zSMlxbZ
check all 3080 azTZr+HJBRNrzxZmMwppjvCi$T*hHt&AQb.jayJnaw%lNIiqQ%&MAcx$?I.MUPP$OoKEGLAaaPtCC.LmknZdrB@%kH!qjeFNo%Ueu$It-eTUP/*fQ$w;spTr
check all 3120 .bGAmFLRZ*omAL!%uj@ID/$NASc+*kQBmsD!XIveaZU.vDcGFjDZA*EYh?aidH?rrkMFH?!shQ@AiUdr+?J%MMBGQeHfGdOsn.WNAZTBoBZ$TEfVHb;m-c.D
check all 3160 rEr//k!vvkXidv?xXEJn%!JXXMbMJbUA@Pflogrw-+/N+..&MP@PFFraJ$rWtZj@;NbkkXolrXvJnTvWVwsw-dGD@FOfn@HNMxeyoDmWtwTFoeD&kwuRMwYM
check all 3200 RfDZlzWy%Y&.cG;PTd&H%jai;Xzh*F&FpTVnldEvCrHlQ;Gif-%HQAiqGOr*kWmbS$lMVFgG?mygpVzDZ+%BTdvkc@RZjIZg/JsBZBRDy@TrV%@J$QE;D!cg
check all 3240 Mv%vRIuqIwHsJgkAwLZaKFls%mQQfljnVSasKJk%UElAB@ZNFLNumUgc*QqP@jfPwlmWDLVMtd*?bKSsihz*xZQY/sTBNzpZeXHpKkaDzziufJ&/*+Jt-Hdd
check all 3280 akAfs@%CNls@q+wwC%dgoKnnvv;clYECLIwL%Ong!tPJaXGsfsbDEmGbvo+nINdLwjWEAzr+lMc/$tbCUEvJQXPOqGur-;-LwQCydVyfXUdemWJOb&JcKsvd
check all 3320 isvko-TbAQaO%JXZwPx/f?JojKauZxQ-bIs%?RN.mFLQQnxh?;UxhT@bBXoLfwUCUxLX&erMTaL;O&toVI&Rgo%mQSr@Vp/d.BLU+;+CvqT+IyAEAVNkY%xS
check all 3360 OtwP;KnqVQfGxN*WSc-EjJhhdZKCMmU/i?lLcocSTPRsL&Sgl+NjzvRiNNUAYBqWOqmLYq!kIUZLGDtfp?Xp%kv*Td!q&gUUi/E$?!+RmMR%SluC+uDDX*Eh
check all 3400 +sKBR!%VQSssZ.OdDvKXvvdIH+;cCtGYHKQ;RxbL.@ISPYx$aDvs$Ocyn%C*pkRP$FIbEs?k+S;RHE;mWbS;UlgwYqBb?/mnTla*?&ZvDQgf$KXFMT.qo*uM
check all 3440 AB@&VrHY/bPSfKGgj@g+pplotld!jHnNnKto$v+CrwuDWrZsRVErHQetqcW+TjtqYPy%%Bz*NO-PLsTX%OzfHmHmJh%$N?KKvykQEX$P;P-/Em%J@XvijtcG
check all 3480 ovH!c*UEsz&$;YIElE%gLAk$wzE%yODIc@u!xlGiy!X&&AFVgdn+.Dn?VwMcgw@a/cHD-MQY&WSxuYntOHPGUOFSYIEs/HbOQfWz&KlSHnmucA*Du%+ufY/?
check all 3520 hqlnmRostxzOmPam?BccRpZN*?.N.WjPSF$pdIWVDRDHB.dLMmousPCyTpXwxpEObF.um;mP?DgPDyIsVZ/FjlSjcLaspVblxL%AqSY%.huscBVKRme;nCh?
check all 3560 ailz&przkVYI&Y!/tWst*;Rwc%*%DluBfRwE&UuHvmKvlORf?FN!dc%PDSGfoOBDsQQf%dqpuWRQdTD?HHGwycgv?nW*.rcicLV!&@l@g;Ez.;t;oTxp.!kk
check all 3600 QVZD$TcCG$?rsLSZStYJFn/%ny+XnJo+t$Tvym!taNiIArTvba-.nNGZ!BUX!GGgUunCBsfTBqsUxBsGzHL$$IG++vzmX-gfeaSTQoPkXKQ?Knf$+jTsMIe*
check all 3640 FXElkuImCkQtWR+@SZmmD*IPfU!&VN*kyFPYMG;b*cSkUSdrbtvCog-%MxBvJna.iLQN$eI!mbnQSrCmmrLsCo.;gmpCUo&a*BeF/KrxdAbsDxjMQDaVpF*@
check all 3680 .VCoJbpPfgodTGyK%BeGlaEbgbtd*m?zSJG?yyDL-tsxGiY!?.XETQo&QNAZRJ+qvhmTOa+zJGDSKgSPLX*T/fh$a&WRIit./w+pnYs!JLNsybFs;qleheyN
check all 3720 orvbW@juZCqmPHva@O%%&Y+HddKoMFF?AHZVa;WdIqw&WdDObu-HNSD@DPPXzmPwNiFe*xmLNNdPps/KtyGO/MGMzUwB/gJgcO&g@IjF;CwIQfrZP.dr/IAV
check all 3760 kVYJlMb.*Vt*IEyiQgdIP-t*z$GuV?D%$lsSIi/sUb.TtT/jaKDZf@*EEomjSW?y!HBsnx?nvWLQ&fyadJg;Z.P*?rCkmoHzuaEMq&Q+bSjL%Em@mmEgbrsm
check all 3800 Su!O;Cm$wNe.K!YyC.VIsR-bu@Ro@!cUS/@@AeKQlzy@A+Uni@h&sEY&eAksZBBMTJqqyNWOpFr+mLoFqcKtU?oBsZ$czKHfA$GYx%VajXtCs/kLFUAhwQeR
check all 3840 DvEbL;jHSZvJOjofd;KM;rqKn%z!T!@aBLxzi/sSFn%imgrzUJtv.e$+$ZU!Bqc&MpEY&CiCMEHYuT.fr!doqvHtO%p@ofOVEzAlx+UZ@mqoeBBmnaRuoc?Z
check all 3880 -spSaCAGu+*MA%P@SYjw*;pZ?*LFtIT$UCCdvV+sTsAEF&WaBupNLVXzBVsEoyZaosJnzO/ptjeZ-A?H-!I$*!nFlgIF@pBEi/eODLP+AG$ntyc/%ZZuI*Ad
check all 3920 kvvGlMMudm/mZHnni@sFBDBcLR&CcIIkK+MSZuw$B@mlySTCVpO+J.JGjVwap;zxWOaRA&;kuVjDOuI%fYfPdMaKKGUnWnmHJjUAP-b/LQLKO!Uc?oL+$Ttt
check all 3960 Kp.lvVB;JhkwMMWGanERf.eUJzpGmvevKQgHcyoKnkUEuhO$Z&pCsE/jz/rHJVn/vFuWTalaBzq%$xaoHzpFoMKSqlcBZMt;-GdsWcJfXVBGBu;FF@AwwfP.
check all 4000 @pSZMNIsdCKL!VcU*JRlsxZbhd+e;Oi@;rl@cMXdHDu@JOLaQsyjtEUPKvE;$E!O&.u&CHXL!lWbF?wMBLM?HfONYL/gPdQyqA+-*$dvwWJjlEMEN.DfEWWj
check all 4040 wpYtqar!XKjGZ+@CKdd*Kkif+;qUtiqHKxV!tp/ZoAMERnjKKlkuJt+S!oPTUIYCBnHPUrpbEHssYTVoYkyLKPNMLTr-cxOhJo.&NwGuCP$pBxVlM*oMt&!N
check all 4080 p.SsRK!KE&k/yq;pj!PkNou!rhDbr@QFmRwBUB*&+oKRlo?PxZnIgxnY%%+@eWVDv-KYGqIvecIXm+fQ-UsUd/GWNM!zakZvIoXDj!KGzqEuakhIjDgbyyN-
check all 4120 r+uMZC@QcGrzYw@A+VGjjP*Io$YOvIEcUfJrm*Abjb$I%!OcCHjIVUNeCIdoa-oacf-%Nk!*ivkbH&;k-;SI%UEgcySKUHLfoFl!@oeGb&z!LALMalSE?eyT
check all 4160 ZeqQmqiuA&TZgPXNJ/qZkAxtVshqB;YZHNbd-ZgUkPuQpmaGsgcEiIlXTXsLJzd*FrdxJLMNNUwa@hx!RTHCMBgslQWyUMT;IW*$cF/tiNNwA/LFqNGU!Oxe
check all 4200 yFWu%f$NSZfq/*ify-W!!;Ax*h$XN?pvTS%oa!Vznjcr%LMkmc$ax@us&Tc;iyREFapztHa?bcRVvfha+Gn*EKYrjgL;jCDod!;XitEnB/by/.C&/!;l!f%+
check all 4240 kA@W?ZlWtVn.b.wHtvQW**TPT@vcrEMDclgoqiK;A$UuqdbA/hmvac%LxsCUr?eMsilXj;y.@!&WBDPkGyFQ$%DqUxxwGrA;FWLfppNym/Bmceccp!P!hrto
check all 4280 Nu*HbOffx.YMPuaW/CQHaU?DImw%eRDvX/xUIipuOFdAMA;Sp/FKKusdx!Bq-jKiEtO$@Z&RFOcnOkaQOl!x/MfDuuSPQVGadECMdZj@?tNO@?;@iOo-jenh
check all 4320 fF&-IKSo&fGUMpfCGg$f&priFKicO!lKNCxxp%f!J?.CSiNwXK&TL$jZulr.jWv?UBG&I&gYnPSAlaGdJk$Xz.XfMobsYz%Y*LPQXAvp-%bEhS*zBBXH?Ccp
check all 4360 S?RQ?EFaCcqoDW?rKZtAPil+A!/!CYi-vwlKl&.K!o;SLkyJfEOQbicJsnJrSFS$U+lweYLZl+yJpOmmMZMIkfdY@/&!av$RWKiQ@pH/Pcp*VSPF@SO!ekNE
check all 4400 !lAWPhy*HVHphp$Vl%YmCB/TZuLXbxyigUlj!h.OmevosoKrf*JDWJZT*uwx+dQHjNRrB$$SL/z!BIdq*TgmXpeCQ@lNQKOVuFwH;dzZSS*aoLlxc/Kgzzt%
check all 4440 ohA/GRZQ!+Nb@*/PkytBhAf&l!Cwk;yDcKxrMCsudyAhC/;fcBxTEuBnaEq/CZRHCHffRJZFDpogBWLQJtDyW@udNSWzT.iu/qAV+uCkFaX/kPhpEH+ymxIA
check all 4480 pJQNiMbyITT-$HYkRHhlvyuKxpUqBYqkAZNLy+Ek-Q.kiKxPPFrBBtpXW.vIECNzK;vjXnOZdyUgG*tkHeUCCq+-NiUrUMcZCQB%kace&*YOp@KUzmOssRRB
check all 4520 w%/VOnoW/Vu-!@DwIVLYUZytW$$vl%@O$c$m*nh&yWywtDSLhip+;aqYA;f+sEDF&;%?rqNrV!GGFWFX%.skORWGDGZB/M%TGWUMKwNZI$k/ozis&we;vXt;
check all 4560 ?O*gDQ&Ld*j;KvWDYwaY@YT.WLG-GNDRM@LTi$s&GtjMMhb@Q?n+?hDgQZRTa;I%+KJNUnWCqwUIRYG/qIn;xymKX-Pce-XQ*xrlnFupvWFr.jUmTmmp;MD?
check all 4600 i;i$ZlmIUZ.VmZFlEpxtQuZI-UVxebjPgvZkfXxBX%+iwtjvge/%oFKt;n/ikqksjh.nrCU/+;@bVuj;RjvGo%Ry-?/Ng?iKXmuiNumMOD&ps!!FcLhHWr*a
check all 4640 C?ZhtgXT@sthgMF+?$%cUxXHTBOX!Ar+++e.vLUWmUI*Xpuv.GL;ilC.roNfsCuFf@hX&Z-TXsMSq&TbP+YGUqtY@*kVQJKUIl%ltG@b%?syNpBDaV-!XBoj
check all 4680 ?%Zkw?CQuexQMsKNdw-luNRt&xfjbF*hbmKZGswItL/mBxT.-pq++w!rD;fAq?t&bQOeGzxQlCUvSj+lBCwIoxyuodvCrGTsZkpzXYQtdZ-ouChWlfaCnGDS
check all 4720 c!h*HDBDjGLjwwLQJYoLrScimchW@sQpT%b-/mmppCWEwt/C$*mhj;cNe*%TOJKx&bdXNQ.crMtljHP!Oe-miaxya&fF/*!r+@@.VFWNhsgGM!ze?Yncn@Wa
check all 4760 iX?&G/bTaAW@qrcEidR;R@izvva$W$DJ$-VgbW/-QuuBxyioUj+?/.WHTCowHeuMGkgELindLgFp$-hUqOvEU++S**@YPvn/zDM*frLKeGyrIOlTGBLEKdkf
check all 4800 U!xD&JuU?h!ZpSDcb*W;qclQL.nmB+jdrz-kSeX$$t-!oR*$Q$HYRFwjjxGjKFeFsfuz/t*zjBKeXG%@eMBBEpVBMomsMLxmFTvD++upjOIvYh/$eNzkzNFd
check all 4840 ultOyHbt?Pjz-xCZvb*BEpJesu;BOvfSbF-u?vPfpPE;e$Py;SbP?..e.@DMaCbQEy/PGpVpgsnyjYJyqvEz$/ZR/FcH--jicA;eWW?L/IB@?uF&mHLWOwvg
check all 4880 ERrTdyf!.vctvZM.-VJBlsE.UIjDtErLLe*FkgXtZBi+gH;JOGieydTcPdqLNFU-cCDgkm/Nq/!SeB!Cv?qu?Q?TgpbAMtKhVSbFDcJKVNWZ@MusBdJ?Osla
check all 4920 !.DV.KVVz!Qc.&RzNFoR.BDonBP!FbNF/slf@r+P;f;A%N/x$TsRVFX@E-VB;FCLImCCCszR;wuhyBR!aLkeCqZiMd+GUSYXncjz;e&iaaGKec@?iHk+iMvI
check all 4960 dQd!eQI;bLgabAcy%&xeA?Guh$?*Y$BH$&IjOmv-cyihUg;zWQxU$GKF?O%E$SZAuG*bZoBpk%Q+-Y&DNKY-@c?XBZwxtT-Rd@CRjH@/ERu*U/UjLLPMoabM
check all 5000 GSVZ%wwZOr@@OhQhIQvAyDOQFbyk%Yamtu*$VbwOexhrNm&SIWVLiaxTPfgdNU/sE&fXXcySICb-okYqMx@H.wOsErXLSrK&roJpHUx!DE/!v&?tfXis;Rb-
check all 5040 nj*/WqBYktfa@nBp@LMpFwfY%XnPXwNV.DL?lM%H&zT$dp&.y!Kw/YglgHkBKSDYMuc!XPu&@DBp@zQKHAH@WZYRR&VqDYe-/rbPNskksr!lNylGO/EFyLxf
check all 5080 XAGuB%f+m!cJHN@a?;GjK@O%bI!CoSirSTlNza@+Z/*;yvdKlh.kNL&tfleyuNi@scRm?YT/RBVEj;EZI+obfFtTfy!-ZuIX;oyPMRvxXijvpPnaB&ltWkE+
check all 5120 ?ex&-J*ZoxwnfseUY/GUr;AdU*mdoOdNmbD;n&DOJU!ks$;UVSaM&RYCaNMYxlGzzdyxvqPK?uN-SA+eJnu+YXKXu*%$kmu/-HAtiWqEzS%$iTi%ymvbjDiD
check all 5160 GdVe.;YIAWQpoN/;cJXUn!RLjT*snS*vqwaFDxjXuvpRMCfK-;BkTwkb@oRJCihNgwwM.dLQX;VI/NcBXxJ/rdauiSPZAacBBMrz*wRiSK-?GiNKSMMLemdu
check all 5200 z!gGICJ/f?vJfoHgHqhOzFV;UmBoLMkeitNsbB&RXB/p$PTW$V$/tLxQHpfuMG;Jlj/GiWprRd;qsmqyMPj&IxZoCn%?Ommx?Rt%t;oE%jAjEXUzWx-tK.;N
check all 5240 t??fWJJyvFf?dR@tayheBDzjFNnzQw/OmAZ*GiGf.L@!VzyO@%*Iohkj!Bk$iOOJJkJBJzc;b-*TS!y-OYNTVPwoFVKJnBGINI!+yFeCkbXurj!KJnWa.Zl$
check all 5280 PslL?C+CFdR&.WkivT$ezYf.QWmn!a&zZUii!SxEnvSJbDcNJX%kqNXdkE@XFnJym?iY@ZEaPBTF*N*NyqSQg?UUcn!e-CQ!OApLUKWR;dr-v@yNFJ@eGjVY
check all 5320 ;+NQ+JeFJ+de.lqQJQlxU*VH$ZEEv-!&-%zpyvzws!YwV
check input 0 qK*3-3P15v3P7+3P11R3Z7x1D1P3R15r3?7A3N3;w2o3?3;3e3Z3m3So!vzyLHq*ujf1CfgR3V3m3/3V3u3Z3q3Z3r3e3s3y3/3c3u3lx1E3p15E3m3-3G7A
check input 263 y2N3l3P3C3S3n2WV+Kfav+mw&F-I*rI16gI18!o3q3V3W3-3D13aq;3q7U3x3n3J3%3hN2H3r3x3W7%3Z3L3u3L3k3D3H3d3@3x1W+3A3d23;3d55;3d23O3d
check input 618 .3;7o3h3o3-2P1!4R61a1R65a1R35x3+3s3Q3U3i3u3U1;1Z3e7;3e7W3e11W3e11;3e3;1X1w3e11;3e7W3e11W3e11r3e1X1e23W3e3K7V3K11g3$5B1m3c
check input 1076 d3p7G3b3m%2o3u3%3U3j7FmDj/nv;zMXi+iGo3x3@3e3C3w3?3r3v3u3-3u11O3u3+2!3R3l3p3-3L3y3K3.3;7k3;3E3W3E5a1E15A3T3A7i3A3-t2h7Z3G
check input 1338 k2JK?N*p?TYRwzP;v17Uv18Nz2Y3z3T3U3+3@3B3I3m3p3Z3a8W$3&19Mi62G31b5o1v-3?3H57Eb4G7c3G27H3G23Q3A3F3j3-3n3.2r1@Y3Z3;119G7F5d
check input 1893 N4X3l3w3B7L1WV+Kfav+mw&1n&s!T3e3K3k3B3u3a3L3B3a3X3D3I3*3c3y3C3D3F3?3@3d16ZF3$3G11a3G40Jb37$3G27B3M3G3D3y3b7t1o1Mc7?3W3K7/
check input 2235 K83/3K23j3E3F3-3F3;3i2pc.T3$3T3y3g3x3%3A3?3u3T3L3!3K3&3S5m1k3H11w3t3w7H3d3bd2$3H3u3l7X3VT?+HYB+iwcp*%w16mw18dr3w3&3O3P3j
check input 2589 b3c3M3c3b3A3K3G3.3w3zl!.3s43.3s7h3C1F1S3O7*3D7K3d3m3e3R3v7R3v9R1v3R3v19h3G7h3G3e3W3F3Y5/1m3Y15I3Y3I3zT6U3T11U3T5U1T7F3O3D
check input 2924 -3D7m3N3z3N3W3N3B8!1?J3r3S3a3o47a1T+C35T3C19T3C3F3/3c3N3Z3c3S3J2sklg3.3&3w44OQ25K3Q11q11I3q11I3&3q3*3f3;3z3x1U1/?3!69uW12s
check input 3395 W51%3u3X3+3P3r3!3E2Sc&4f3Q71v3Q27v3Q15&c2W3-7p3-3L10mr1w3-3M19x3M39u3M3K3w3+3!3g3@3cR1mB3A3n19I3n7I3n3I3n7E3n1P1E3n19E3n
check input 3867 E3n11e3r3t3T3O3k7D3v3x3-3S3!3Kt2e3R3a3H3y3l3GVGnRtsuoCbHbDE3t3W3O3u3e3q3Q3D3G3!3-3+7o3-3wNua3;11E3G3E7r3E11r3E7G3A1V1A19K
check input 4136 +11K3.G6Z3k3L3K7piBOQYUfEUxNMhXLX17cX18Cx3e3@3R3e3h3L3?3W3R3x3E3r3V3$3b4A1?3p3c7$3I3D3X3N3x3MK2o3z3I3f3*3+3Jipf;h?;dsVkV
check input 4383 xs3H3V3H3B3K3M3d3v3F3O3/3V3C3b3T3JV1k3Z3c3x3p3t7f3t3B3TA6s3b3N3-7$17e$18+g3x11a3x7M3x6Nu3d7u3d10e-56kb3M7x3M3x3M7&3M11&3M
check input 4744 x3M3x3M3xNd1m3d3m3d12e-102bW3D3M55x3M23x3M3u7d2e3V3U57N1U65N1U3o3G3&3M3x3M7&3M11&3M11&1T1g3M11x3M7&3M11&3M11&3M1T1g3M19&
check input 5305 M7x3M7&3M
check rider 0 /d@bq%&elu/RwRhTW;mUr*D?GsgUSMRwuCy;Qfw&PHQD$hOHM+1OYXQd;jcku*orBTHxVOea!IjQ@YTx?Eo/KaqiHeS%?MjN+O$qgFvsJDveRfeV&T.NFI*F
check rider 120 c*dtLhGNR.QvG/P$AF16kaRhm-fTzsUiI%?up@xyFb@esgqLeh*+IitpqgQ/olip-%qi.zgMwigGu$EvBoW-xXmK$&v@sPbvGJGPwLNyNmVMcba1iE?Es!QT
check rider 254 x1jncXLDG*!?lGqnCc*YpCH$Z%Mf@*OwYHVc52Xp%IaFSqcuTG.SGlRNC.P&AHBZ.d?$%$t;g&pqePkAtAbu;ld;Jau*tDN1wtGWPp1-GZ%?HVmu*pS$.SE!
check rider 424 HtGh?Jwld?Eu+ja/RHgSn?T.gQkDkD@/I.ZFrn.@HpQozHVMxKHW/GSwEOmLziM1SMhf!/wKxnHXT@ROKRoFocBzwJECo;V&zPmp/@NhtZ/lzgPQqMLgLnqm
check rider 544 -bkb.bZdODY!;REPaUVBxE-.@.mFYckoVkdAb%dba-pZHavjl1a&@R&OIh@Ss&/%Uyxm@DNT.igJQ1xCp?tIC@pTiXoupWMaVkTaqgD%Z!slB-.xcM?OsR$L
check rider 664 dMRzmeVqYBoHxRCK1WqBA&mK*+R!HCVvNapBH!dCbqMYqaZDZcoErGyUnVUW*@%nORh%fEku+.yuh+JZ%umEP$Fo+NnO+WUuPioNaksKpqzCsEjGbPYeSoE@
check rider 784 ?DwEl!cCYIrvN+zOGI/eVg@yueSLI%!*jkfHrpf-hUbqFoPwXlqu&LWYNaxiO*Ao*JCuLer&edt+aAUbRTGbH.VmhkT!Dd*bNTjGuqr@UTr&1ehaCHrQltiN
check rider 904 h.v.SQ.vOnQmeZyExC!q!AS@?bC+UXQmMnTZT?uQf;SCTo&lXp+tMgs%exCsqGj;HC-QmTidMATCGWnXJMWCG%n+VZACRdG/.qH!;uCGQi/hNFCZcCHyEe*A
check rider 1024 RB+aJxDVYv.VqsvchbM.QFwrLSvhTqjPTDa!qacaS%iSXOw./B&ZYTFCVTbBXKgeasB!Hg-FMIo1XycWvsDoTGO.dGZh-fPJTvAO14LaHhdqP*yl;$gKp@ZU
check rider 1156 lABzETLizjlLhi.he*l-EiRl?TF%xM!omimHwofPf1AFewQBcqS1lTNdRdK+K+TaCl*+OMWDCvzAPYshWvAG1!iq;Qr$JVxPp;a?%@*qDnc$SlITP;Wc-plL
check rider 1276 K1yPuHqGo?tC$BUTUD+BykwCi?QKCj1?!@xXDUNhx-BXZ/mBS@jcoSEKGrje@HMrd109.cCI$PZ+mJX@UIW*CaU.ba%-Wkv$ahrpNSakAv?lxrSzEu;USnSI
check rider 1502 LTvGmI&GnOPG.k?yGuY?PIXYrDzFM*Bn!X+UwEKU*TyoQ$gFigKY*+;ruMbXiDroRcnjlYserKGAKQt+ahmuRO&lZHEZFt%q$hsYa/ryniwpxYjy;Qw@-kiz
check rider 1622 %JGxIcPsvLeRNIUyqtFBeNCKn!MH/gtKOd;eh+x/f*XjY&eAFNEVU.cpeD-XhHQrSQTLlNGaTn*pXCiB*yHYOlyzUocH&j%a*Y.!e+cwWs%peTVvhk?j;tPX
check rider 1742 K;aAHKuX*?fbtychv/zTzk/oPIO;tHQVLE.ad$zCp;PdaIJqVfpw+zeBCj.wL1Gy@DdC-.NFHiOYtaWxZ@coDdq-NBlQerHfaFCRFzt;UrtaOxovjP*QXTea
check rider 1862 KeVvFSJI*+;hASX.IMjeYFrG+&T/bufHiy.UPCl;QZeDseLvV;MFvl+pNr117d/GnHrUM$;kcXGzTfOZHKpf&y+c-GxcWR$UV@rcsbzoEedjosV&1!dQAB-O
check rider 2096 XPQEiNMPT?vTgJfIQa?hCojH%bQ!VpbDdTQNT*aIAp!QTih%rKLfltGrlGqestlyLvEVKOSEil@XJQ!I;V;yW%yOBXbjHN.ExfmlO.ANTfW%FUPwSqaJvYEk
check rider 2216 s.S+%/@TgtmboTdfJs?Q*dD%!RD;?EGPQ@Gt/J$1ka.JcMhVDI$js*BZuPU$UvCVo.DmxJN%&Nf%kRE./XAYBWpfXHYTFrfZK*P*BaoZskTKth;+AhHCamYu
check rider 2336 W?uoSx;/J%XUQq!psyBXfn%juhcyjbrzFgZ&Xmg+kjrmdkKVeVa/W1NIyVjMiqT!&-neqaGk-iLOWH1E1Fb+o-!bpkZP1mYFDIQTZRG$UNL?Qi;!F@FzeC$i
check rider 2456 .otzflmEYSFkeUQ;ZGgi$;mzAk$1lubST?xJKR1LgSLNxM!tJfFj?lvpx51K/dCO/-qhjMyhLz.f;+NYA&@Mn%&zkDW;j*o$HC!vWNUoAq@PVIyQ+b;Qa+vw
check rider 2625 To!HV1.b-1fboTtFTmFiJ%x$GCspMaFTieOmrL-;z/wLqUL+yWKGcduF;hcWoQesX/xUHXHpH!dY*.erzCy%eGYmWSrBd.tT;@MkxTRahEVPGQXqlZObEYhO
check rider 2745 sJf@?dvpD*kDT!dQkCQXpjrOeh/BviUG$ogB+p!*;cXfFvjWkLipuO@AYOP@BsKIS*%Y@rS.xy%mteQiQnpHVRa/M@JrkSoF+p&D$jw1gORd;YTiw?bJMtqB
check rider 2865 m@ZojWdM!UcjhP?1URabVR@cTmEDR*ctkIiTXwiFCtGsY&JMu-JStSfG1tbxqlfBxNjrzcj@&w*.rocbSr@/Psv&C+ZNxUjsH!zB*WUMxhup!+aSBRIcexsJ
check rider 2985 LWMzxGXCe1wWRvE?uicPOCrcaJNXQkiNQSlQ%sJ*RmJuPKarx?Gg/sO&YjoQoyceXQIw@KW?eoTIr!MmrQcIpCF*YL1wSb$*qD!SXWGKqadEXBVnrmQGt+*U
check rider 3105 C?KG&zD!VYO*/rYMGuIvQiUlbHfJEFaeFZco%@JBWaDds+Ib+%-f+Ml/e.A?i1;IfbZfI%LmCxRLaAOj1$H+faWYJG/%mL1JrtvyMz@U!OynG*c+EWc!FBb-
check rider 3225 cy!ADl!kvNfkin+$Lxbytuloa%@v!.H;Aws!wJqEG+fHG@stC*hvxOb*TOVdsoIeNmFK-$1LI&e%ENB%IzlNlvw!KQaWFi@KeY?fCVE1+rmdsEw%noPY/LIx
check rider 3345 @atQK.YBYrXlXFy?qwJ1meG&b@PtX+vg*ESwb-x%lIt$KT&$d-e/PDuliMpoyhF/m*XQ!zw?qtyuESpAZG&PO@-;%aO-@ntskGVntONXkZ$uiJyMdEnfCqza
check rider 3465 ZoQqRUN1wqwdS$Yh/zOWA@uyoyNbIpALF1V1DZOsDB;*RxUdDGoXR;MyUGS*w$@iV@V%UTqiJuANty?;gu-SY!GQIuRGy;EktNiTEPGc&OxFvr?YXju?CUA!
check rider 3585 YP*T$Jk$ugRJK.ijx?FzyoXIPc*mi;X1D.Udfk*1hgio?+sLBvLsmjdJ-qzVm*oyM!?vqpBh?XKJWqsPzoJSTxNyRi-WhINs$MmpeVrhYnrtO+1;shcjuFHA
check rider 3705 hPs%xaMO.Awj+&HIJmPZUfNUN-QbnQgQpYycA%UN@sci%eLCrExeo-VPuzMwPYGda$Fqkc!nqvVipnr&.I%MUduLsdOk-gx%xOPujBUqpKRHf-z&W.GAorsO
check rider 3825 rUGXy;UBO+GqpgVaDu;G;qn$mk*WG!qMQ?wQutEHmzFZ*Cy$L$wVJCyJHBzVd?UO%hiCWTYp-Q@DqnYesmumniZn?KYIVIgUrH.qkupg/Jtrx;KC&uYwYEyK
check rider 3945 S+NywBiUGNPjsnTqiZ13?LFmn@.BNRNnLOBKB?ZbTelsTA@$IamTX*lMgNmZi-*tgJKkKj!oetiuA*rFsL%kCzVFaUz@Vh+?bSRv!wsUm;!&IZTfSmI&SeJo
check rider 4076 iMCrpi-tvUygOx1ykxifeLMCJrtbZ%SYn1xPL$bwpx;evDkpFE.mO?e;*ejIU$NT@canbNOY/RY-xeJh@+-OFumZ*gxlBfa?SdKqR$iv54eKVUadFe$xKxpN
check rider 4248 DtOPTfnzeDWxAu$h-QS+@elQavrRqis&TDd-EdfKSxUHQusKhHwY-ZxuIFzY&dN1IDiTdLAevmb$C$hZpu-wveEJz;NMWCfMRiRvOmZqZEaNQ@iO!-lMj$ca
check rider 4368 Cn13epXsDzJx?hy+WQ$Cnh&EuJ@kPEzqmwXvE&H+P!y$DmhuWY.?!.vwNB;!g;pYFQ.c.A$U@;TtckQZJ%mi/1?SInY?A1ZVKUto+byo1ZHnulZnXVLqoxer
check rider 4499 KZjxuVnPDbFdasyD-r+w38$+VORoBs1m1Syp&l$vXZuap@t*FfF.1*E!wIcUMvwqPa1RU1iL@.zV!NtjSo$1d?;VLs58L*kxqXS;w!&ZrdnDNn$1rP;-bs/K
check rider 4711 wz;vgJUdwriy+HegrQ&O$a/yHC+HiwsevlnpaBp$pw%.!?HhgYtDfJ.*zvX-RBz%JqOtUkPwrUiGP.$103ti@*e*gdxoOzuNeORxcJWckr.eHCwHAb*&LC&X
check rider 4931 Qo&Rql.CqPkQU*EXlQw/.uDhy!xSGWRBTFP.t*M.phigFgCIjRasBHywO&iLT1Pi%GkGXFUPShMZH;!djYSzWPKze.BNA.BV.$%XwlLZIrXFb+$*ms&mws+G
check rider 5051 naP%Qrgvq;oP/M!&RZCyjlOt;&;ZJk.n1sbs+uxX$P/Y1x.sf%RZn$%lJpAWNZE@-SdJ/DHteE/;nguzU*P-HFAk$bkS%Ob;hk$detv$ht.JtpZMPUEnmEfu
check rider 5171 OBCEMhd@p$.pH?+u&@pJqEPQfUsT1dHsW?Ur%1*RQvrZcw%lTA$gxsQLbkXyCDEH&RoH@A$oBrE$qCkL;qIknozTW-wJD-!RaMXkaExf.&c;jcg!2@/ZIa%J
check rider 5292 UJAJmiChc%Zz+pmyZkmaf$FcL%O*qjzNAxy@gNfA?o*
check timing 0 bdYQVj*Zw%!LUq55NswbPY+tW*!tq55U16oRb1heQtfhGKk54QcOEMPsa*lIy!54sB52MgcQoOj/eXHPZ22HUeRVUmp-RP%JDZPByI;ZEVMfz?W!kt/vGIwA
check timing 414 YgdC;&n?f@WQDcIqVn@D-umEe;NWkU&JKEtH*AwdWy!/HjwEWXD?N.*/&Bb4.169shMVFG$SQo*NL55FPtLHCmlyU%Eq55LqJjf$k%rYNXC55*?*;$xrC*dJ
check timing 862 rS55&dP!j$JBPcipE55iTbsxt;BsyOC&55/saRkob&c.1Ek55j15HJrPFWN@-qZ%54TdAQtTBEkFsBs55-cvOFJ*h&l.i55D52;?*/FqwQzEJvpt&uzxDlXA
check timing 1415 QFys.x%-IW;ofBKHQboCfKYv+XFBSVCmZb&N24dDN;LPTXpAGSQokuOwJ&vqKwUjBsERchU?zCJl!sZzQ-trS-/E/NOce;qV+fU?bWBD-x.sr1YDkmGdfWQK
check timing 1557 JsJV*JH.MbO%Mc8@66cs!NDJi*vYiaySn*Hy%AHLwu%/h;AF/yVl?Bnw.;N;zITwSnW!dy!h-WQ&;cXFpeZmz-!U!v&y+Gh*AmxAg;WfGDlJrN-kUC7t169$
check timing 1934 neY+cy;r+RF;b$VLkqAR/&CE-JyoJnFaY%xCx%Mk1$VYLg+&f;+ZbCSWn.OdRcVrhPQy1@mtguGYTVuHQy-i-AJBj%-Bwjae7$65y&CfkDEXtcl1NXJ.@b+T
check timing 2123 gSnDpk/%LQkgDkMlWF$T1iPv/*K%hSUAd?aJOYmAmvFkH-S/V-nm.-ZyhR%LZzCPe*yXl@z@+CcG7q169b$FMKA&tytpqj55mQEK@irboTNhW55x51O%1jTx
check timing 2570 oQVI1Wg54aruXhEyQy;WZD55zaTFUeaoOVmr;55%hbp!tQc?PKbe55sbIZ*Mtw@XGrE20LX@%1HqLB$JGautXJioL$IW@NPh+HK;Pcp@yq-J&/%I1UzH?RNI
check timing 2919 T!HIrpN/Z;CD.k1woO$lz*zWfVqT.YPHIoQ-wEF+BX.1g7W66IY?oOq%N%Zlz!BfxJK!BcEB1sSHEs%;Sn-KvZSJd!j?bH.adEew%NPo@xkSmNkn.COYdFDd
check timing 3109 qUEMoFrWaU$rzawshSk?hje*I7a57eB/?qSj*W%WJu%WDghaNF;iuXA%v-YXJ-k1bY!qdvC1J1mC!XJ;R+FiZOoly1BYkSYdGm$%JPS*XdpMK/fC+Aj+@tf$
check timing 3290 VkJ-n7L74GMs;-TfvqPeS.@oP.ok+aDF.sjImjmfYFLJPq@%Q%Ku@duR@qTIA1qI;dhEcmYpzCyt-ijB!uOGN.CD?TJ1c-DzUu?j.dUqh7X132-%elCF.gSJ
check timing 3623 -qL+NdxNW.QXbuIK*FAHgBMTMbFn107JdwjDmJ@tDK+K55xTC*LGY;Pi?$D55iwRuKVRYEXUwX55-13tL/L/HFyiGHaZ54;eTonFdZL.-aj55kNfMZC%yRAV
check timing 4122 $k55!54V!/uh1waDOKm@54TYtANE%TQs?sQ55V13O-U*oFGOrtRzH55hlk%QA%@;x.I55?38xPd;CVMGPlyn*54KX+K-nTFMCasH-By*?vtrj!Yc&sOIQpvU
check timing 4657 ErUJgPRAJrJMK*Wyei-h&GwE?DL104-DFPFHoQ1tiBa@chfoxQJ@cT&YH+h.@paAnOudNT$HL*lid+E+wRwn$uUwFcuyjKbiPhAoQjel;glK@*!1+xrEZj!D
check timing 4878 yeZ?oAU8Y110t*Mi1vS1yI;wP55$BWcyMLDUkbs+55mWPhyGv-KfEF@55WapdCLdcUNVh*55NAbBzxn@Yvp?W
check grabber 0 A151-1pt&Q.ufCoRrn;-YXR@s+zA*!utk&it+qYbpLpVcr*Pv*Xu?QmPvANac*vP/!TdU%JtgcBYtud/&O1knW&Z!+Pn$SBJ!GudJTEvZenAtZOvziorxFJD
check grabber 268 plUzrWEgJcbgPJlo!T;vRhMp%THKtmKYRmxpKu16A815FrOaA?YDct@COdi?ey/ktxFvBlEU!?*E&Eh@UCD*!CcFx?MQHIUFDNHjastzmIMS$KqFmZzFT*Pu
check grabber 1214 eW.rMihGkpfLUr/@aLvfvy1&oY;mWazqm1rpIEFZy-ndILVMiWKz$&nTRpjHNM?$VfCAGNTNrxbmCjKh.asZ?DfymOLFkETxVodEzmeiUpH?CP?V$wqaCLcH
check grabber 1334 &I&hiH@dVjGhlzK+NRQekF17A558L3d3O3L3h3j3O3S3j3J3Y3x3-3!3D3H3s7u3*3a3H3Y16nSBdn@dPnLo1*Kg@*ZobFE!*iHXHSrRifNamqirUulySelF
check grabber 2084 jt$ziHueSfsqwAHmP-.k-w!KeVEBOBbHh%.xzhF%ICbN+cEK@Rj@dOiTqoh+&By+PgZ*rEnEHw$+P!RM$bZk-LWFsTLOLYOgZS1Qk?kNIdtm!hRYK.tVnDUh
check grabber 2204 fEL@$GQUt*&RCrqZRlTRFnVYSdeTVnL.zKHi%HZ$LIhom*lxMXk+fgwTGw-uReEhCA-HOtyiOExdmdp!hDO$&qnFu!KgIGQD/e.eY1/Tfagk/ixNhd-PSMNk
check grabber 2324 .hK+iP+jWqYBRtq*eHcJWYidaPiaI&g1WGt/cSUBsbGTqI@BKaIoQVZpdoSpCqT1$tNW&*TLbgXD$eAHjqKDFgH1x-GQwpxLD-;@!?TWsUsSC&-XWr*L1foD
check grabber 2444 cz@zNBZhQsHfoHp+qIz/KVTWjrFuR;obuxgfp*d1KCS-pn1f*vFQG!vRPGkDmoKe+%G?ViwsFfg;?;DWEFC%16A1429j1gXBXc+LMcphztj/1WeAYAsEMZgT
check grabber 4003 .%lyD.sxE%nJhZQ.-rkq%;%TtjMqRJqXWTBE.i.uoZigz.*wUoNZW@JmWmqDIbhZckYF*h-L*uJM@OhGHXCxF&AYIFq-jW&;IwY&FgoTdiv*sx+jmJXIi!Ak
check grabber 4123 UF%enS*uT&;+BlwR@E1CEOVYajIJAocDEDaC/-QDCXtu?aOKSaF?;sb%UX%W$hXbc1SKbiKJLy17A166h1N&Lt@cAX!vBk;hkuAfGFJWRLrnB*/m$AJizx$t
check grabber 4421 SGvMGijqb!eh/*pdFwS?OtbjzLqLyfw$bGJ+cOFR/iCmiGgoGqLV-suciqTVLefa!u@tKQxbNegtRWwZhdjhIBlIn;NCtXcLil+17A
check race 0 Bv67R67l83Z66%125z62i169f67J67c67B28d38A67F67f67?81s67X66l238C169l169S286K169;67o67%118u67W67g67i17w49c67u169y160W177@169%
check race 3744 K81A67r67X80W67N67Z121.67o80F67f105U379q67I67&67+67/57J
check mover:0 0 F279K70GH
check mover:1 0 F1373K46GH43A46EF1030K46GH
check trigger:0 0 u278S
check trigger:1 0 $1372w91$1078w
check prop:0 0 IL1!HIU?*E.141qanA@bp*n+pNmbf$d-OrbFm%esm;Z@hVYEjTOIB!.$w*sE+JNqUNm!%ZdhUu;I$yVYqFAqDLNcuhnDa/x$s$tdP-;olqc*j.vmS-.Srn@O
check prop:0 258 oZDp/$RnPcou.nxI&@EcMa.qE;pxpLmr/jy.1CZOtEPq&%UyEa+DLGW&fsVOTp%dZUgO&Js*?Rk;MgfMhCxTqEx-Vno;$Cofa*
check prop:1 0 hUVLcNxvjc$1125WJBFwd@ThTv-vX+PoL&VOX%$a.!HWptjdHRsp-ZwMKAgkBlxUvZgqwFnx!YxkpDejsHVtBfb*jcA1ZOsSRwpgoEzYj-FCzj/SEManJAgY
check prop:1 1241 MusJNvEmauXgcnVu*1Qqv%rI.ZiKT+Ral-b1JUzk*d$XHG%Bh+qjrVm?pf;&im?GmWcU/jamujYbQGC%J*?KPwW?pvhQKBv@zd%ORgHueF%gHOqaMezbyXNa
check prop:1 1361 Q-xERLWNjg.kGmpqVmOn!?oQZwkjhOhWEz.wQnmXwfl%nFl*
check prop:2 0 m@tRlDHZgu/
check prop:3 0 *CL!WVDBUEW
check prop:4 0 RZQmC$gHR$V1921NVZbB%mXugG&*gyjM-SgbGqcYUY-q*GUiTfymAzeDVrQ*dGudASCfs;V$-.xQGySMG%BYuZVcN%fPWvwmHASm.KyF*ZLUyvH@/UkGYuda
check prop:4 2037 JmIMFrjb/$DSXwSGhyDFVs@mYftV!/L&%UZ%TPh.tUkafC@P@ZDJlsN;+o@TVZjNau1Pm!@dJc?QTQvVufWjXQKI*uGEPRNnAk*DnQCQhABaxOblumDUAzTf
check prop:4 2157 woGoVxYvznDnl1jb%!KCs&HNGa?CsUAwUwicXiqBGF&m.yUoEz!PBHeXHXwitMCQeW;mShR-rP+&grZriOpYvnhH1ksbsPtoJ1@ANmC1+ql$HyPNSo1BKlBP
check prop:4 2277 zxlYd/pOi$1C&*+HeRru&s/PEuRhGrsZP+&bHDT;Xc/aVZuq+%he1fA.VuvlSM&/Lq/VnAQqPOn%X/JqNOoExOQintvc+zxMtqKhFlb?%$1pv$KAd*dF./KY
check prop:4 2397 IKvJPY&/FOLTPJ&Xo?GhFoDPC+LY/WVtu.R+LlLPk$UbO+;edgjs+r;-zIHMYKBcvi.Zwe&aBJUJj%xga$EZD;Nnb&w+x;@jc%mwivxIFdC*vf+uPmi%mReR
check prop:4 2517 Gl*ZsQ&dOl$uNd$TCP?ug$CftHj$LSL+HBTKlL*xmf/a?lOp$;Lu&PNgxfYRG
check prop:5 0 jSvrIvlxpes3963QgA+ZqfvwmNo-aKHaKxOul*lcfpt.ICSZ+fKSM+ULogJ$?OQqJv/?sC@TtwE;B/$DyZc/$kg/edF+oe&qi-eRfxempZAavnMzfwrAWg+k
check prop:5 4079 jA/YxotcOArjNd.XpbP%koiqVYy+TDBr?NZj+BT-+eNw*iWD%$uLc-wvOljGaUhqSdQRoOwjYD$!/A/*dYLhaZrnFDul+-EQbAQ%Cf$ZSqLlCwc1nMN/kWOE
check prop:5 4199 HU%ZBDdpin@wCB$a/TWZErsiKUgG+OZIOsduwc*TZ!g308BoFmgMiRPg@i.snA$bX
check prop:6 0 OJ$qKQdx?em4370/&jeDLlt$!ctPdip@UqiJ-CbNTSXGKgM&S1B$MKQYS-HKVRmqz+CxvKwOLhIyd&MN-vVPxdi;xCdglZe-hFHkpjSur1zGY-eLXjTgWAnt
check prop:6 4486 asCUp-ou@XOQ%@aeJ1dS*PT%Cz-M@C-SzP;OpxmUichBnEMv.-kdSpq$WslUyAe*jfGs/UvwSv/hE!.M/-/
end 4f8591206354572c
