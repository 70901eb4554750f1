pogo-replay 2
recording rules=2 ticks=5014 finish=5014 carrots=0 facing=0 marks=autopilot
identity name=dead_weight map=745a8cb4b0f92d7e tuning=1b33dbbd1ffb509e inputs=18315b2ddc36d517 ode=bb85c73917633a6b
rules 2
level dead_weight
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
2 move=-0.05,-0.05
2 charge move=-0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=355
8 charge move=0,0.05 yaw=358
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=359
7 charge move=-0.05,0
1 charge move=-0.2,1
1 charge move=-0.2,1 yaw=0
1 move=-0.2,1
4 move=0.1,-0.9
4 move=0.05,0.1
4 move=0,0.1
32 move=0,0.15
4 move=0,0.2
4 move=0.05,0.2
8 move=0,0.2
12 move=0,0.25
8 move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=-0.05,0.45 yaw=352
4 charge move=-0.15,0.5 yaw=344
4 charge move=-0.2,0.6 yaw=340
4 charge move=-0.25,0.65
4 charge move=-0.25,0.65 yaw=339
4 charge move=-0.25,0.65 yaw=338
3 charge move=-0.25,0.65 yaw=337
1 charge move=0.35,0.9
1 charge move=0.35,0.9 yaw=336
1 move=0.35,0.85
4 move=-0.1,-1
4 move=-0.15,-0.9
4 move=-0.1,-0.25
4 move=-0.05,-0.05
32 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05
4 move=0,0.05 yaw=328
4 move=0,0.05 yaw=327
4 move=0,0.05 yaw=326
4 move=-0.05,-0.05
4 move=0,0.05 yaw=325
4 move=-0.05,0
4 move=0,0.05 yaw=324
4 move=0,0.05 yaw=323
1 move=0,0.05 yaw=322
2 move=0.35,0.85
1 move=0.3,0.85
4 move=0,-1 yaw=321
4 move=0,-0.9
4 move=0,-0.2
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05 yaw=318
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.25
4 move=0,0.05
12 move=0,0.05 yaw=317
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1 yaw=316
8 plant move=0,0.05
8 plant move=0,-0.1
4 plant move=0,-0.1 yaw=315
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
1 plant pitch=-23
1 grab plant
1 plant
1 move=-1,-0.05 yaw=323 pitch=-15
4 move=-0.7,0.25 yaw=331 pitch=-7
4 move=-0.7,0.15 yaw=339 pitch=0
4 move=-0.65,0.3 yaw=347
4 move=-0.6,0.35 yaw=355
4 move=-0.55,0.45 yaw=3
4 move=-0.5,0.5 yaw=11
4 move=-0.4,0.55 yaw=19
4 move=-0.3,0.65 yaw=27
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
4 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05 yaw=84
8 move=0,0.05
2 move=0,-0.1
2
16 move=0,0.05
4 move=0,0.05 yaw=85
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 plant move=0,-0.1 yaw=86
8 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05 yaw=87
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
32 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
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
4 charge move=0,0.05
24 charge move=0,0.05 yaw=192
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
88 move=0,0.05
4 move=0.05,-0.05
20 move=0,0.05
4 move=0,0.05 yaw=155
4 move=0,0.05 yaw=147
4 move=0,0.05 yaw=139
4 move=0,-0.05 yaw=131
4 move=-0.05,0.05 yaw=129
4 move=0.05,-0.05 yaw=126
3 move=0.05,-0.05 yaw=122
1 move=1,-0.2
1 move=1,-0.15 yaw=118
1 move=0.95,-0.1
4 move=-0.1,1 yaw=117
4 move=-0.2,0.7
4 move=0.05,0.7 yaw=125
4 move=0.15,0.7 yaw=133
4 move=0.3,0.65 yaw=141
4 move=0.35,0.6 yaw=149
4 move=0.45,0.55 yaw=155
4 move=-1,-0.2 yaw=163
4 move=-1,-0.1 yaw=167
4 move=-1,0 yaw=168
4 move=-1,0.1 yaw=170
4 move=-0.95,0.25 yaw=171
4 move=-0.65,0.2
4 move=-0.35,0.15 yaw=172
4 move=-0.2,0.1
4 move=-0.15,0.05
2 move=-0.05,0 yaw=173
2
4 move=-0.05,0.15
12 move=0,0.05
4 move=0,0.05 yaw=174
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05 yaw=175
4 move=0,0.05
4 plant move=0.05,-0.05 yaw=176
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=177
8 plant move=0,-0.05 yaw=178
4 plant move=0,-0.05 yaw=179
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
4 move=0.6,0.3 yaw=148 pitch=0
4 move=0.55,0.4 yaw=140
4 move=0.5,0.5 yaw=132
4 move=0.45,0.55 yaw=124
4 move=0.35,0.6 yaw=116
4 move=0.3,0.65 yaw=108
4 move=0.2,0.65 yaw=100
4 move=0.25,0.65 yaw=108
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
36 move=0,0.7
4 move=0.05,0.7
16 move=0,0.7
4 move=-0.1,0.7 yaw=115
2 move=-0.2,0.7 yaw=107
2 move=-0.1,0.4
4 move=-0.25,0.65
4 move=-0.2,0.65 yaw=106
4 move=-0.2,0.65 yaw=105
4 move=0.95,0.3 yaw=103
4 move=0.95,0.35 yaw=102
4 charge move=0.85,0.4 yaw=101
4 charge move=0.4,0.4 yaw=93
4 charge move=0.2,0.4 yaw=92
4 charge move=0.1,0.45
4 charge move=0.05,0.45
4 charge move=-0.05,0.55
4 charge move=-0.05,0.6 yaw=91
16 charge move=-0.1,0.7
1 charge move=-0.1,0.7 yaw=90
2 charge move=0.1,1
1 move=0.1,1
4 move=-0.05,-0.5
4 move=-0.05,0.05
6 move=0,0.05
26 charge move=0,0.05
32 charge move=0,0.1
4 charge move=-0.05,0.15
8 charge move=0,0.15
4 charge move=0,0.2
4 charge move=0,0.2 yaw=98
4 charge move=0.05,0.25 yaw=106
4 charge move=0.1,0.25 yaw=107
4 charge move=0.1,0.35
4 charge move=0.15,0.4 yaw=108
4 charge move=0.2,0.6
3 charge move=0.2,0.6 yaw=109
2 charge move=-0.25,0.05
1 move=-0.25,0.05
4 move=0.25,-0.9
4 move=0.1,-0.05
58 move=0,0.05
10 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=101
4 charge move=0,0.05 yaw=93
4 charge move=0,0.05 yaw=85
4 charge move=-0.05,0.05 yaw=77
4 charge move=0,0.05 yaw=69
4 charge move=0,0.1 yaw=61
4 charge move=-0.05,0.05 yaw=56
3 charge move=-0.05,0.05 yaw=55
1 charge move=0.5,0.4
1 charge move=0.5,0.4 yaw=54
1 move=0.45,0.4
4 move=0.15,-0.75 yaw=53
4 move=0.1,0
49 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05 yaw=61
4 charge move=0.05,0.05 yaw=69
4 charge move=0.05,0.05 yaw=77
4 charge move=0.05,0.05 yaw=85
4 charge move=0.1,0.05 yaw=93
4 charge move=0.1,0.05 yaw=101
2 charge move=0.1,0 yaw=109
2 charge move=-0.65,0.3
1 move=-0.6,0.35 yaw=117
4 move=0.4,-0.45 yaw=119
4 move=0.15,0
4 move=0.1,0
12 move=0,0.05
4 move=0.05,0
46 move=0,0.05
14 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05 yaw=118
4 charge move=0.05,0 yaw=110
4 charge move=0,0.05 yaw=102
4 charge move=0,0.05 yaw=94
4 charge move=-0.05,0.05 yaw=86
4 charge move=0.05,0 yaw=82
4 charge move=-0.05,0.05 yaw=81
4 charge move=0.05,0.05 yaw=80
3 charge move=0.05,0.05 yaw=79
1 charge move=0.4,0.2
1 charge move=0.4,0.2 yaw=78
1 move=0.35,0.2
4 move=0.15,-0.8
4 move=0.1,-0.05
80 move=0,0.05
4 move=0.05,-0.05
40 move=0,0.05
4 charge move=0.05,0 yaw=77
4 charge move=0,0.05 yaw=85
4 charge move=0,0.05 yaw=88
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0.05,0 yaw=89
7 charge move=0.05,0.05
1 charge move=-0.2,1
1 charge move=-0.15,1 yaw=90
1 move=-0.15,1
4 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.2
24 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=106
4 move=0,0.05 yaw=107
4 move=0.05,-0.05 yaw=108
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
4 move=-0.1,-0.05 yaw=141
4 move=0.05,0.05 yaw=142
4 move=-0.05,-0.05 yaw=144
4 plant move=0.05,0.05 yaw=145
4 plant move=0.05,0.05 yaw=146
4 plant move=-0.1,-0.05 yaw=148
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
4 move=0.05,0.7 yaw=60
4 move=0.2,0.65 yaw=68
4 move=0.25,0.65 yaw=76
4 move=0.3,0.65 yaw=77
4 move=0.3,0.65 yaw=78
4 move=0.3,0.65 yaw=79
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
4 move=0,-0.1
8 move=0,0.05 yaw=86
4 move=0,-0.05
4 move=0,0.05
4 plant move=0.05,-0.05 yaw=87
8 plant move=0,0.05
4 plant move=0,-0.1 yaw=88
4 plant move=0,0.05
8 plant move=0,0.05 yaw=89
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
4 move=-0.05,0 yaw=18
4 move=0.05,0 yaw=10
4 move=-0.05,-0.05 yaw=2
4 move=0.05,0.05 yaw=354
4 move=0.05,0.05 yaw=346
4 move=-0.05,-0.05 yaw=338
4 move=0.05,0.05 yaw=330
4 move=-0.05,-0.05 yaw=322
5 move=0,0.05 yaw=319
2
4 move=0.05,0.1 yaw=320
4 move=0,0.05
8 move=0,0.05 yaw=321
4 move=0,0.05 yaw=322
4 move=0.05,-0.05 yaw=323
4 move=0,0.05
4 move=0,-0.05 yaw=324
4 move=0,0.05 yaw=325
4 move=0,-0.05 yaw=326
4 plant move=0.05,0.05 yaw=327
4 plant move=0,-0.05 yaw=328
4 plant move=0.05,0.05 yaw=329
4 plant move=0,-0.1 yaw=330
4 plant move=0.05,0.05 yaw=331
4 plant move=0.05,0.05 yaw=333
4 plant move=0.05,0.05 yaw=334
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
1 move=-0.15,-1 yaw=344 pitch=-13
4 move=-0.15,-0.7 yaw=352 pitch=-5
4 move=-0.3,-0.65 yaw=0 pitch=0
4 move=-0.35,-0.6 yaw=8
4 move=-0.45,-0.55 yaw=16
4 move=-0.55,-0.45 yaw=24
4 move=-0.6,-0.4 yaw=32
4 move=-0.65,-0.3 yaw=40
4 move=-0.65,-0.25 yaw=48
4 move=0.55,0.85 yaw=56
4 move=0.6,0.8 yaw=64
4 move=0.7,0.7 yaw=72
4 move=0.75,0.65 yaw=80
4 move=0.8,0.6 yaw=88
4 move=0.9,0.5 yaw=96
4 move=0.85,0.45
4 move=0.45,0.25
1 move=0.25,0.15
2 move=0.05,0.05
4 move=0,-0.2 yaw=95
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05 yaw=94
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1 yaw=93
4 plant move=0,0.05
4 plant move=-0.05,-0.05 yaw=92
4 plant move=0,0.05
8 plant move=0,0.05 yaw=91
18 plant yaw=90 pitch=1
1 grab plant
19 plant
1 move=-0.1,-0.7 yaw=98 pitch=0
4 move=0,0.15 yaw=90
12 move=0,-0.05
4 move=0,0.05
8 move=0,-0.05
4 move=0,0.1
7 move=0,-0.05
1 plant move=0,-0.05
4 plant move=0,0.1
8 plant move=0,-0.05
4 plant move=0,0.05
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
5 move=0,0.05
3 plant move=0,0.05
4 plant move=0,-0.1
4 plant move=0,0.05
4 plant move=0,-0.05
13 plant move=0,0.05
104 charge plant
1 plant move=0,0.65
4 move=0,-0.5
4 move=0,-0.1
40 move=0,0.05
4 move=0,-0.05
21 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
8 charge move=0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=-0.05,-0.4
16 move=0,0.05
36 move=0,0.1
12 move=0,0.15
1 move=0.05,0.15
3 charge move=0.05,0.15
8 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.45
9 charge move=0,0.6
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.45
4 move=0,-0.1
64 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
6 move=-0.05,-0.05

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
event 647 bounce power meter=0.49 combo=1
event 765 bounce power meter=0.39 combo=2
event 798 checkpoint 0
event 873 bounce default
event 941 bounce default
event 1009 plant
event 1022 grab prop:1
event 1024 bounce default
event 1091 bounce default
event 1159 bounce default
event 1226 plant
event 1259 release prop:1
event 1259 trigger_on trigger:1
event 1260 mover_started mover:1
event 1307 mover_arrived mover:1
event 1336 bounce power meter=0.59
event 1351 trigger_off trigger:1
event 1352 mover_started mover:1
event 1399 mover_arrived mover:1
event 1465 bounce power meter=1 combo=1
event 1635 bounce power meter=1 combo=2
event 1805 plant
event 1818 grab prop:4
event 1923 bounce power meter=1
event 2092 bounce power meter=1 combo=1
event 2262 bounce default
event 2330 bounce default
event 2398 plant
event 2430 release prop:4
event 2430 trigger_on trigger:1
event 2431 mover_started mover:1
event 2450 bounce default
event 2478 mover_arrived mover:1
event 2517 bounce default
event 2585 bounce default
event 2653 bounce power meter=0.49
event 2708 checkpoint 1
event 2771 bounce power meter=1 combo=1
event 2941 bounce power meter=1 combo=2
event 3102 bounce power meter=1 combo=3
event 3280 bounce power meter=1 combo=3
event 3450 bounce power meter=0.39 combo=3
event 3544 checkpoint 2
event 3558 bounce default
event 3626 bounce default
event 3694 bounce default
event 3762 plant
event 3774 grab prop:5
event 3776 bounce default
event 3843 bounce default
event 3911 bounce default
event 3979 plant
event 4014 release prop:5
event 4034 bounce default
event 4101 bounce default
event 4169 plant
event 4181 grab prop:6
event 4183 bounce default
event 4250 bounce default
event 4318 plant
event 4337 release prop:6
event 4357 bounce default
event 4424 plant
event 4483 bounce power meter=0.6
event 4588 plant
event 4693 bounce power meter=1
event 4804 bounce power meter=0.39 combo=1
event 4912 bounce power meter=0.4 combo=2
event 5014 finish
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
pose rider position 634:19.21,0.17,1.39 644:19.83,0.03,0.32 646:19.95,0.01,0.09 647:20.02,0,0 657:20.65,0,0.75 667:21.28,0,1.36
pose rider position 677:21.9,0,1.83 688:22.59,0,2.19 699:23.27,0.01,2.38 710:23.96,0,2.4 721:24.65,0,2.25 731:25.27,0,1.97
pose rider position 741:25.9,0,1.55 751:26.52,0,0.99 761:27.15,0,0.3 765:27.4,0,0 775:27.97,-0.27,0.68 786:28.54,-0.53,1.26
pose rider position 796:29.06,-0.76,1.64 805:29.53,-0.97,1.87 816:30.1,-1.22,1.99 826:30.62,-1.45,1.96 837:31.18,-1.71,1.76
pose rider position 847:31.7,-1.93,1.43 857:32.22,-2.16,0.97 868:32.78,-2.41,0.3 872:32.99,-2.5,0.01 873:33.04,-2.53,0 882:33.24,-2.69,0.37
pose rider position 893:33.44,-2.85,0.67 904:33.63,-3,0.8 915:33.82,-3.16,0.76 926:34.01,-3.31,0.55 936:34.19,-3.45,0.22
pose rider position 941:34.27,-3.52,0 950:34.43,-3.65,0.37 961:34.63,-3.81,0.67 972:34.83,-3.97,0.8 983:35.03,-4.13,0.76
pose rider position 994:35.23,-4.29,0.55 1004:35.41,-4.43,0.22 1009:35.5,-4.5,0 1023:35.5,-4.5,0 1032:35.71,-4.19,0.37 1043:35.98,-3.82,0.67
pose rider position 1054:36.25,-3.45,0.8 1065:36.51,-3.08,0.76 1076:36.78,-2.7,0.55 1086:37.02,-2.36,0.22 1091:37.14,-2.19,0
pose rider position 1100:37.36,-1.89,0.37 1111:37.53,-1.57,0.67 1122:37.61,-1.26,0.8 1133:37.66,-0.95,0.76 1144:37.72,-0.63,0.55
pose rider position 1154:37.76,-0.35,0.22 1159:37.79,-0.21,0 1168:37.83,0.04,0.37 1179:37.88,0.35,0.67 1190:37.93,0.66,0.8
pose rider position 1201:37.97,0.97,0.76 1212:38.02,1.28,0.55 1222:38.06,1.55,0.22 1226:38.08,1.66,0.06 1335:38.08,1.66,0.06
pose rider position 1345:38.54,1.53,0.89 1356:39.05,1.39,1.63 1367:39.55,1.25,2.21 1377:40.01,1.12,2.58 1387:40.47,0.99,2.82
pose rider position 1397:40.93,0.86,2.92 1407:41.39,0.74,2.88 1417:41.84,0.61,2.7 1427:42.3,0.48,2.39 1438:42.81,0.34,1.88
pose rider position 1449:43.31,0.19,1.2 1459:43.77,0.07,0.44 1464:44,0,0.01 1465:44.04,-0.01,0 1475:44.64,-0.12,1.11 1485:45.23,-0.24,2.08
pose rider position 1495:45.82,-0.35,2.91 1504:46.35,-0.46,3.54 1514:46.93,-0.57,4.11 1524:47.52,-0.69,4.54 1535:48.17,-0.81,4.85
pose rider position 1545:48.75,-0.93,4.99 1556:49.4,-1.06,4.98 1567:50.05,-1.19,4.8 1577:50.63,-1.3,4.49 1587:51.22,-1.42,4.04
pose rider position 1597:51.8,-1.54,3.46 1607:52.38,-1.66,2.73 1617:52.97,-1.78,1.87 1627:53.55,-1.9,0.87 1634:53.96,-1.99,0.08
pose rider position 1635:54.01,-2,0 1645:54.62,-1.88,1.11 1655:55.2,-1.76,2.08 1665:55.79,-1.65,2.91 1674:56.32,-1.54,3.54
pose rider position 1684:56.91,-1.42,4.11 1694:57.5,-1.31,4.54 1705:58.14,-1.18,4.85 1715:58.73,-1.06,4.99 1726:59.38,-0.93,4.98
pose rider position 1737:60.02,-0.8,4.8 1747:60.61,-0.68,4.49 1757:61.2,-0.57,4.04 1767:61.79,-0.45,3.46 1777:62.37,-0.33,2.73
pose rider position 1787:62.96,-0.22,1.87 1797:63.55,-0.1,0.87 1804:63.96,-0.01,0.08 1805:64.02,0,0 1922:64.02,0,0 1932:63.4,-0.12,1.11
pose rider position 1942:62.81,-0.24,2.08 1952:62.22,-0.35,2.91 1961:61.68,-0.46,3.54 1971:61.09,-0.58,4.11 1981:60.5,-0.69,4.54
pose rider position 1992:59.85,-0.82,4.85 2002:59.26,-0.94,4.99 2013:58.61,-1.07,4.98 2024:57.97,-1.2,4.8 2034:57.38,-1.31,4.49
pose rider position 2044:56.79,-1.43,4.04 2054:56.2,-1.55,3.46 2064:55.62,-1.67,2.73 2074:55.03,-1.78,1.87 2084:54.45,-1.9,0.87
pose rider position 2091:54.04,-1.99,0.08 2092:53.98,-2,0 2101:53.35,-1.81,1.01 2112:52.7,-1.62,2.08 2122:52.11,-1.44,2.91
pose rider position 2131:51.59,-1.29,3.54 2141:51.01,-1.11,4.11 2151:50.42,-0.94,4.54 2162:49.78,-0.75,4.85 2172:49.2,-0.57,4.99
pose rider position 2183:48.56,-0.38,4.98 2194:47.92,-0.19,4.8 2204:47.33,-0.01,4.49 2214:46.75,0.16,4.04 2224:46.17,0.34,3.46
pose rider position 2234:45.6,0.51,2.73 2244:45.02,0.69,1.87 2254:44.44,0.87,0.87 2261:44.05,0.99,0.08 2262:43.99,1.01,0
pose rider position 2271:43.84,1.34,0.37 2282:43.63,1.75,0.67 2293:43.43,2.15,0.8 2303:43.25,2.4,0.77 2314:43.04,2.54,0.58
pose rider position 2325:42.81,2.61,0.22 2330:42.7,2.64,0 2339:42.5,2.69,0.37 2350:42.25,2.75,0.67 2361:42.01,2.8,0.8 2372:41.76,2.86,0.76
pose rider position 2383:41.52,2.92,0.55 2393:41.3,2.97,0.22 2398:41.19,3,0 2449:41.19,3,0 2458:41.22,3.37,0.37 2469:41.26,3.83,0.67
pose rider position 2480:41.3,4.29,0.8 2491:41.34,4.74,0.76 2502:41.38,5.2,0.55 2512:41.4,5.61,0.22 2517:41.37,5.82,0 2526:41.17,6.13,0.37
pose rider position 2537:40.92,6.52,0.67 2548:40.67,6.9,0.8 2559:40.42,7.29,0.76 2570:40.17,7.67,0.55 2580:39.95,8.02,0.22
pose rider position 2585:39.84,8.2,0 2594:39.63,8.52,0.37 2605:39.42,8.92,0.67 2616:39.29,9.36,0.8 2627:39.21,9.81,0.76
pose rider position 2638:39.13,10.26,0.55 2648:39.06,10.67,0.22 2653:39.02,10.88,0 2663:39.02,11.48,0.75 2673:39.02,12.08,1.36
pose rider position 2683:39.02,12.68,1.83 2694:39.02,13.34,2.19 2705:39.02,14,2.38 2716:39.02,14.66,2.4 2727:39.02,15.32,2.25
pose rider position 2737:39.01,15.92,1.97 2747:39.01,16.52,1.55 2757:39,17.12,0.99 2767:39,17.72,0.3 2771:39,17.96,0 2781:38.81,18.47,1.11
pose rider position 2791:38.63,18.97,2.08 2801:38.45,19.47,2.91 2810:38.29,19.92,3.54 2820:38.11,20.43,4.11 2830:37.93,20.93,4.54
pose rider position 2841:37.74,21.48,4.85 2851:37.56,21.98,4.99 2862:37.36,22.53,4.98 2873:37.17,23.08,4.8 2883:36.99,23.59,4.49
pose rider position 2893:36.82,24.09,4.04 2903:36.64,24.59,3.46 2913:36.47,25.09,2.73 2923:36.3,25.6,1.87 2933:36.13,26.1,0.87
pose rider position 2940:36.02,26.46,0.08 2941:36,26.51,0 2951:36.37,27.01,1.11 2961:36.75,27.51,2.08 2971:37.12,28.01,2.91
pose rider position 2980:37.45,28.46,3.54 2990:37.82,28.96,4.11 3000:38.2,29.46,4.54 3011:38.6,30.01,4.85 3021:38.97,30.51,4.99
pose rider position 3032:39.38,31.05,4.98 3043:39.79,31.6,4.8 3053:40.16,32.09,4.49 3063:40.54,32.59,4.04 3073:40.91,33.08,3.46
pose rider position 3083:41.28,33.57,2.73 3093:41.66,34.06,1.87 3102:42,34.5,1 3112:41.7,35.01,2.11 3122:41.42,35.51,3.08
pose rider position 3132:41.13,36.02,3.91 3141:40.88,36.47,4.54 3151:40.6,36.98,5.11 3161:40.31,37.48,5.54 3172:40,38.04,5.85
pose rider position 3182:39.72,38.54,5.99 3193:39.41,39.1,5.98 3204:39.1,39.65,5.8 3214:38.82,40.16,5.49 3224:38.54,40.67,5.04
pose rider position 3234:38.26,41.17,4.46 3244:37.98,41.68,3.73 3254:37.7,42.19,2.87 3264:37.43,42.7,1.87 3275:37.13,43.25,0.61
pose rider position 3280:36.99,43.51,0 3290:37.11,44.08,1.11 3300:37.23,44.64,2.08 3310:37.34,45.2,2.91 3319:37.45,45.71,3.54
pose rider position 3329:37.56,46.27,4.11 3339:37.68,46.83,4.54 3350:37.81,47.44,4.85 3360:37.92,48,4.99 3371:38.05,48.62,4.98
pose rider position 3382:38.18,49.23,4.8 3392:38.3,49.79,4.49 3402:38.42,50.34,4.04 3412:38.53,50.9,3.46 3422:38.65,51.46,2.73
pose rider position 3432:38.77,52.01,1.87 3442:38.9,52.57,0.87 3449:38.99,52.96,0.08 3450:39,53.01,0 3460:39,53.71,0.68
pose rider position 3471:38.99,54.43,1.26 3481:38.99,55.08,1.64 3490:38.99,55.67,1.87 3501:38.99,56.38,1.99 3511:38.99,57.03,1.96
pose rider position 3522:38.99,57.74,1.76 3532:38.99,58.38,1.43 3542:38.99,59.03,0.97 3553:38.99,59.73,0.3 3557:38.99,59.99,0.01
pose rider position 3558:38.99,60.05,0 3567:38.89,60.32,0.37 3578:38.77,60.64,0.67 3589:38.65,60.96,0.8 3600:38.52,61.29,0.76
pose rider position 3611:38.4,61.61,0.55 3621:38.29,61.91,0.22 3626:38.24,62.05,0 3635:38.14,62.31,0.37 3646:38.02,62.63,0.67
pose rider position 3657:37.89,62.95,0.8 3668:37.77,63.28,0.76 3679:37.65,63.6,0.55 3689:37.54,63.89,0.22 3694:37.49,64.04,0
pose rider position 3703:37.39,64.29,0.37 3714:37.27,64.62,0.67 3725:37.15,64.94,0.8 3736:37.03,65.26,0.76 3747:36.91,65.58,0.55
pose rider position 3757:36.81,65.86,0.22 3762:36.75,66,0 3775:36.75,66,0 3784:36.98,66.3,0.37 3795:37.25,66.66,0.67 3806:37.53,67.03,0.8
pose rider position 3817:37.8,67.4,0.76 3828:38.07,67.76,0.55 3838:38.32,68.1,0.22 3843:38.44,68.26,0 3852:38.48,68.49,0.37
pose rider position 3863:38.52,68.78,0.67 3874:38.57,69.07,0.8 3885:38.62,69.36,0.76 3896:38.66,69.65,0.55 3906:38.7,69.91,0.22
pose rider position 3911:38.72,70.04,0 3920:38.76,70.26,0.37 3931:38.8,70.55,0.67 3942:38.85,70.83,0.8 3953:38.89,71.11,0.76
pose rider position 3964:38.94,71.39,0.55 3974:38.98,71.64,0.22 3979:39,71.77,0 4033:39,71.77,0 4042:39.15,71.52,0.37 4053:39.34,71.21,0.67
pose rider position 4064:39.52,70.9,0.8 4075:39.7,70.6,0.76 4086:39.89,70.29,0.55 4096:40.05,70.01,0.22 4101:40.14,69.87,0
pose rider position 4110:40.28,69.63,0.37 4121:40.47,69.32,0.67 4132:40.65,69.02,0.8 4143:40.83,68.71,0.76 4154:41.01,68.41,0.55
pose rider position 4164:41.17,68.13,0.22 4169:41.26,67.99,0 4182:41.26,67.99,0 4191:40.91,68.14,0.37 4202:40.49,68.33,0.67
pose rider position 4213:40.08,68.52,0.8 4223:39.74,68.7,0.77 4234:39.51,68.93,0.58 4245:39.38,69.23,0.22 4250:39.34,69.38,0
pose rider position 4259:39.3,69.66,0.37 4270:39.25,70,0.67 4281:39.19,70.35,0.8 4292:39.13,70.7,0.76 4303:39.08,71.04,0.55
pose rider position 4313:39.03,71.35,0.22 4318:39,71.51,0 4356:39,71.51,0 4365:39,71.24,0.37 4376:39,70.91,0.67 4387:39,70.58,0.8
pose rider position 4398:39,70.26,0.76 4409:39,69.93,0.55 4419:39,69.64,0.22 4424:39,69.49,0 4482:39,69.49,0 4492:39,69.83,0.83
pose rider position 4502:39,70.17,1.52 4512:39,70.5,2.07 4522:39,70.84,2.49 4533:39,71.21,2.78 4543:39,71.54,2.9 4553:39,71.87,2.88
pose rider position 4562:39,72.17,2.75 4573:39,72.53,2.43 4583:39,72.86,1.99 4588:39,73.02,1.75 4692:39,73.02,1.75 4702:39,73.48,2.86
pose rider position 4713:39,73.98,3.92 4723:39,74.42,4.74 4733:39,74.87,5.41 4742:39,75.27,5.91 4752:39,75.72,6.32 4763:39,76.21,6.62
pose rider position 4773:39,76.65,6.74 4783:39,77.09,6.72 4793:39,77.53,6.57 4804:39,78.01,6.25 4814:39,78.67,6.93 4825:39,79.38,7.51
pose rider position 4835:39,80.02,7.89 4844:39,80.6,8.12 4855:39,81.31,8.24 4865:38.99,81.96,8.21 4876:38.99,82.67,8.01
pose rider position 4886:39,83.32,7.68 4896:39,83.96,7.22 4907:39,84.67,6.55 4911:39,84.93,6.26 4912:39,85,6.25 4921:39,85.57,6.87
pose rider position 4931:39,86.12,7.43 4941:39,86.67,7.85 4952:39,87.27,8.15 4963:39,87.88,8.28 4974:39,88.48,8.24 4985:39,89.08,8.04
pose rider position 4995:39,89.63,7.7 5004:39,90.12,7.29 5014:39,90.67,6.69
pose rider meter 0:0 376:0 473:1 476:1 477:0 599:0 646:0.49 647:0 727:0 764:0.39 765:0 1278:0 1335:0.59 1336:0 1360:0
pose rider meter 1457:1 1464:1 1465:0 1531:0 1628:1 1634:1 1635:0 1819:0 1916:1 1922:1 1923:0 1988:0 2085:1 2091:1 2092:0
pose rider meter 2605:0 2652:0.49 2653:0 2667:0 2764:1 2770:1 2771:0 2837:0 2934:1 2940:1 2941:0 2998:0 3095:1 3101:1
pose rider meter 3102:0 3176:0 3273:1 3279:1 3280:0 3412:0 3449:0.39 3450:0 4424:0 4482:0.6 4483:0 4588:0 4685:1 4692:1
pose rider meter 4693:0 4766:0 4803:0.39 4804:0 4873:0 4911:0.4 4912:0
pose rider standing 0:0 136:0 137:1 153:1 154:0 287:0 288:1 341:1 342:0 1008:0 1009:1 1023:1 1024:0 1225:0 1226:1 1335:1
pose rider standing 1336:0 1804:0 1805:1 1922:1 1923:0 2397:0 2398:1 2449:1 2450:0 3761:0 3762:1 3775:1 3776:0 3978:0 3979:1
pose rider standing 4033:1 4034:0 4168:0 4169:1 4182:1 4183:0 4317:0 4318:1 4356:1 4357:0 4423:0 4424:1 4482:1 4483:0 4587:0
pose rider standing 4588:1 4692:1 4693:0
pose mover:0 offset 0:0,0,0 279:0,0,0 351:0,0,-4.56
pose mover:1 offset 0:0,0,0 1259:0,0,0 1307:0,0,-4.56 1351:0,0,-4.56 1399:0,0,0 2430:0,0,0 2478:0,0,-4.56
pose trigger:0 on 0:0 278:0 279:1
pose trigger:1 on 0:0 1258:0 1259:1 1350:1 1351:0 2429:0 2430:1
pose prop:0 position 0:5,-3.5,0.44 151:5,-3.5,0.44 153:4.97,-3.47,0.46 157:5.06,-3.17,0.81 164:5.29,-2.57,1.52 168:5.45,-2.22,1.79
pose prop:0 position 173:5.6,-1.78,2 181:5.79,-1.12,2.17 186:5.87,-0.74,2.2 189:5.97,-0.6,2.2 198:6.29,-0.43,2.12 208:6.65,-0.27,1.9
pose prop:0 position 218:6.98,-0.26,1.54 221:7.07,-0.24,1.4 231:7.38,-0.21,1.81 242:7.74,-0.15,2.09 252:8.05,-0.09,2.2 262:8.37,-0.04,2.17
pose prop:0 position 271:8.66,-0.01,2.03 282:9.01,0.02,1.7 288:9.2,0.04,1.45 291:9.19,0.01,1.37 301:9.05,-0.01,0.82 305:8.95,-0.01,0.64
pose prop:0 position 308:8.95,-0.01,0.58 324:8.95,-0.01,0.63 334:8.96,-0.01,0.53 337:8.96,-0.01,0.49 5014:8.96,-0.01,0.5
pose prop:1 position 0:37,-6,0.5 1021:37,-6,0.5 1023:36.97,-5.97,0.53 1026:37.02,-5.74,0.77 1032:37.12,-5.14,1.38 1037:37.28,-4.64,1.74
pose prop:1 position 1043:37.46,-4.05,2.01 1052:37.64,-3.25,2.18 1061:37.7,-2.5,2.19 1069:37.65,-1.89,2.1 1076:37.71,-1.53,1.95
pose prop:1 position 1082:37.79,-1.27,1.77 1088:37.74,-0.96,1.54 1091:37.69,-0.81,1.4 1099:37.72,-0.48,1.74 1107:37.74,-0.19,1.98
pose prop:1 position 1117:37.78,0.09,2.16 1126:37.82,0.34,2.21 1137:37.87,0.65,2.11 1148:37.9,0.97,1.84 1159:37.95,1.29,1.4
pose prop:1 position 1169:37.99,1.56,1.81 1180:38.02,1.87,2.09 1190:38.06,2.16,2.2 1200:38.09,2.44,2.17 1209:38.12,2.69,2.03
pose prop:1 position 1220:38.14,3,1.7 1226:38.15,3.16,1.45 1229:38.14,3.16,1.37 1238:38.13,3.03,0.87 1243:38.13,2.94,0.66
pose prop:1 position 1246:38.13,2.95,0.62 1258:38.13,2.96,0.7 1268:38.13,2.96,0.65 1275:38.13,2.97,0.55 5014:38.13,2.97,0.56
pose prop:2 position 0:33,-8,0.25
pose prop:3 position 0:33.5,8,0.25
pose prop:4 position 0:66.25,0,0.5 1817:66.25,0,0.5 1821:66.15,0,0.59 1824:66.01,-0.05,0.72 1828:65.76,-0.17,0.91 1834:65.51,-0.44,1.2
pose prop:4 position 1840:65.32,-0.73,1.33 1850:64.97,-1.14,1.39 1859:64.56,-1.38,1.4 1865:64.27,-1.46,1.4 1874:63.81,-1.45,1.4
pose prop:4 position 1882:63.41,-1.34,1.4 1890:63.06,-1.12,1.4 1900:62.73,-0.73,1.4 1907:62.6,-0.42,1.4 1913:62.56,-0.33,1.4
pose prop:4 position 1922:62.55,-0.29,1.4 1931:61.98,-0.4,2.41 1942:61.33,-0.52,3.49 1953:60.68,-0.65,4.39 1963:60.09,-0.77,5.07
pose prop:4 position 1974:59.44,-0.9,5.66 1984:58.85,-1.01,6.04 1994:58.26,-1.13,6.29 2004:57.67,-1.25,6.4 2014:57.08,-1.36,6.37
pose prop:4 position 2024:56.49,-1.48,6.2 2033:55.96,-1.59,5.93 2043:55.38,-1.73,5.5 2053:54.8,-1.85,4.93 2060:54.37,-1.92,4.44
pose prop:4 position 2065:54.07,-1.83,4.06 2074:53.57,-1.55,3.28 2083:53.05,-1.54,2.38 2092:52.54,-1.59,1.37 2100:51.97,-1.4,2.3
pose prop:4 position 2110:51.38,-1.22,3.3 2120:50.79,-1.04,4.16 2131:50.15,-0.85,4.95 2141:49.57,-0.67,5.51 2150:49.05,-0.52,5.91
pose prop:4 position 2161:48.41,-0.33,6.23 2171:47.82,-0.15,6.38 2180:47.3,0.01,6.4 2191:46.66,0.2,6.27 2202:46.02,0.39,5.97
pose prop:4 position 2213:45.38,0.58,5.5 2223:44.8,0.76,4.93 2233:44.23,0.95,4.22 2238:44,1.18,3.81 2246:43.74,1.64,3.09
pose prop:4 position 2251:43.58,1.88,2.59 2261:43.2,2.23,1.49 2262:43.17,2.26,1.37 2266:43.19,2.46,1.57 2271:43.12,2.65,1.77
pose prop:4 position 2276:42.91,2.76,1.93 2284:42.49,2.82,2.11 2292:42.13,2.81,2.2 2299:41.89,2.76,2.2 2309:41.66,2.77,2.09
pose prop:4 position 2319:41.45,2.8,1.84 2330:41.21,2.84,1.4 2340:40.99,2.88,1.81 2351:40.74,2.92,2.09 2361:40.51,2.96,2.2
pose prop:4 position 2371:40.29,2.98,2.17 2380:40.09,3.01,2.03 2391:39.84,3.03,1.7 2398:39.69,3.04,1.4 2401:39.7,3.02,1.33
pose prop:4 position 2410:39.82,3,0.81 2414:39.88,3,0.64 2418:39.88,3,0.6 2430:39.88,3,0.67 2441:39.88,3,0.58 2446:39.88,3,0.56
pose prop:5 position 0:34.5,67,0.44 3773:34.5,67,0.44 3775:34.53,66.97,0.46 3779:34.82,67.09,0.81 3785:35.46,67.36,1.4 3790:35.96,67.66,1.75
pose prop:5 position 3796:36.5,68.01,2.01 3803:37.11,68.38,2.16 3812:37.82,68.69,2.2 3820:38.43,68.86,2.12 3824:38.58,69,2.05
pose prop:5 position 3828:38.58,69.18,1.95 3834:38.59,69.42,1.77 3843:38.71,69.74,1.4 3853:38.68,70.01,1.81 3864:38.69,70.3,2.09
pose prop:5 position 3874:38.73,70.56,2.2 3884:38.77,70.82,2.17 3893:38.81,71.06,2.03 3904:38.85,71.35,1.7 3911:38.86,71.53,1.4
pose prop:5 position 3921:38.9,71.78,1.81 3932:38.94,72.07,2.09 3942:38.96,72.32,2.2 3952:38.98,72.58,2.17 3961:39.01,72.81,2.03
pose prop:5 position 3972:39.02,73.09,1.7 3979:39.03,73.27,1.4 3982:39.01,73.26,1.33 3991:39,73.14,0.81 3997:39,72.99,0.54
pose prop:5 position 4000:39,72.99,0.48 4014:39,73.01,0.55 4023:39,73.01,0.5 4028:39,73.02,0.44
pose prop:6 position 0:43.5,67,0.44 4180:43.5,67,0.44 4182:43.47,67.03,0.46 4186:43.27,67.28,0.81 4191:42.84,67.67,1.31 4196:42.41,68.09,1.69
pose prop:6 position 4202:42,68.59,1.98 4209:41.54,69.12,2.15 4218:40.91,69.67,2.2 4229:40.14,70.2,2.09 4239:39.48,70.53,1.84
pose prop:6 position 4244:39.31,70.68,1.66 4250:39.21,70.87,1.4 4260:39.16,71.18,1.81 4271:39.11,71.53,2.09 4281:39.08,71.85,2.2
pose prop:6 position 4291:39.03,72.16,2.17 4300:39.01,72.45,2.03 4311:38.99,72.79,1.7 4318:38.97,73.01,1.4 4339:39,73.01,1.42
pose prop:6 position 4350:39,73.01,1.3 5014:39,73.01,1.31
pose prop:0 turn 0:1,0,0,0 153:1,0,0,0 175:0.951,0,0,0.308 188:0.873,0,0,0.487 208:0.876,0,0,0.483 239:0.912,0,0,0.411
pose prop:0 turn 337:0.94,0,0,0.342
pose prop:1 turn 0:1,0,0,0 1023:1,0,0,0 1045:0.951,0,0,0.308 1069:0.752,0,0,0.66 1102:0.51,0,0,0.86 1131:0.442,0,0,0.897
pose prop:1 turn 1351:0.399,0,0,0.917
pose prop:2 turn 0:0.985,0,0,0.174
pose prop:3 turn 0:0.906,0,0,0.423
pose prop:4 turn 0:1,0,0,0 1821:1,0,0,0 1835:0.99,0,0,-0.145 1858:0.869,0,0,-0.495 1882:0.595,0,0,-0.804 1905:0.237,0,0,-0.972
pose prop:4 turn 1919:0.128,0,0,-0.992 1997:0.096,0,0,-0.995 2035:0.096,0,0,-0.995 2062:0.085,0,0,-0.996 2081:-0.084,0,0,-0.996
pose prop:4 turn 2116:-0.146,0,0,-0.989 2235:-0.166,0,0,-0.986 2263:-0.449,0,0,-0.894 2274:-0.479,0,0,-0.878 2291:-0.298,0,0,-0.955
pose prop:4 turn 2307:-0.137,0,0,-0.991 2340:-0.065,0,0,-0.998 2454:0,0,0,-1
pose prop:5 turn 0:1,0,0,0 3775:1,0,0,0 3797:0.951,0,0,-0.308 3821:0.757,0,0,-0.654 3894:0.809,0,0,-0.588 3907:0.809,0,0,-0.588
pose prop:5 turn 4090:0.839,0,0,-0.544
pose prop:6 turn 0:1,0,0,0 4182:1,0,0,0 4204:0.951,0,0,0.308 4227:0.762,0,0,0.648 4243:0.574,0,0,0.819 4266:0.513,0,0,0.858
pose prop:6 turn 4285:0.513,0,0,0.858 4449:0.545,0,0,0.838
pose prop:0 held 0:0 151:0 152:1 321:1 322:0
pose prop:1 held 0:0 1021:0 1022:1 1258:1 1259:0
pose prop:4 held 0:0 1817:0 1818:1 2429:1 2430:0
pose prop:5 held 0:0 3773:0 3774:1 4013:1 4014:0
pose prop:6 held 0:0 4180:0 4181:1 4336:1 4337:0
check all 0 HRRV;Oa&?eVgr&cOpGc;Y.VvvXbn@fOiFLMgyBVwALkiGm+eWUSOyyNZEv;sRtWaX@HaPf;NLwv!tiq/pPIL-qyRbkxaOkQLRml&fxeRxt.bCVB/*RADorY$
check all 40 @R@*+xO*ouKLSs/sMdHbZqsUOO*AGo&VoPfbeEzN+EpEPcuHeZayQRzrSilFe-gLRp@c%!KbFY!dKdVh+?OVKDaCJHDypks%ZlewewBwB@JREKCpWvTuRhxH
check all 80 eh-fDNrFn/l!RrVYGU-gHMIDam/*P@dyCeQyvrXeSuXnHMmNOpoQYDx+nPtOIqEGIjRXpwkxTzHp&R%HlYIhF!Rnzg+kua..KC&ChFneh%MKA$TMiwzCqyyG
check all 120 IJHNP@CGQh!Y;DHmDUVqqYT-PSJHSVYY&JcWrPUasIo?FKD@Q.f$zVmNBUnhYaSdlyHS;kRsQ+D-?PpWym;iRIDiilsHkDwvoM*OcXVSO-LvcYkkjnfpCLrJ
check all 160 nd&yD$&?TVS$r;Q@;Mqjpw*jGTjLAQzU$RV*G+YcfCHEhUicjj&skMsHd%;tcHjU%.YR!mKrEf?bK!aWMUM-+juXzNbgLQDMeQzGzEVZ%XQlDrlyISZlIxDp
check all 200 ewMN/lZ;Sk&je+TYMTUDjOwmg/vZtZCrvN!lY.+gFUjvTzIWY%zkElcwJ-*PjLFKKgbfNdfuibraE/skie;SiVU-RYlOXZyjNk.ffwv;G*JYqzMoKj-.DA*r
check all 240 KKgzR-UoL*upB+Yn*.M$ZDp/uULhqubMBX-V!rlrMQHP*pgMbEYT+v-N%zb@JZBkpAomPsbPjdRS!Y%VA&VQywSFu/Dc*avaLRCsSmMXbbSA*&pEIIEuXRcj
check all 280 wplbvl.+xzAi+CMn+G?IBxXfUfkGRF*R*SESO*tO-scnxM/rPKIuJqwUa+@/peA!h&ql&xO?JFzMs?*+vXOheo$SnDKwao!tlttx;jpK&cYr/?Lj$Z+;JA.x
check all 320 avyiATVx?a%R@raKI@R@xqtdtZeQ-iJB-Fe/km?kFoacf+crUJs+P&slHPlmusweJAFyBCJX&L.U+jKE?cWaHwwOp;lW;c%cq@*NWX@$&jcnuyCTUGzzasu/
check all 360 LQ/wO@hRk;k$YTs;tghbV;YCZI&AtyD+r!CYmmkM;YPr!XXDYL$uWtc!MiiCfE@vP%risU@gZn&Jgvi*N-hveizSQFA?+dFVEoN/-RjMGTM;ydOPK.bR@!SE
check all 400 ps*tohab-vtv@DOtmPKrZnlySFjUy;!-ByMwE-lE-g&o!tYdWCM-GhSCVFow;i&hCK-VsmNmU/x!YUGtvlJeu*ztUB@lveZC.CKV??KPiKFSR;CgL;xy;?pt
check all 440 ?!KB+?OCZYH/MT+n?tN%viH?&U;eHA-KkqOhPDh.K-PfrBej/BWC+/CG%@uZk/qlLl?!K@.EnWyMQA;nfqBymp;N-k-x*xdQ!x$mZwBuZDP!w.X&GobW.LXh
check all 480 SLI+fxyR/tz+.HBe*;?wtWDP+LC+$vMU?;lVnygmJBKAKPe;FOepNZNHxy%AYd*zkhvGfDIRzeZdW%jA;pd$TZo;q@@Sl**/UdTg-YfRfNN?slZMJrcGiqrH
check all 520 yxeI%rVo@xytMA@VYvHR?grj@+qbAgsTXDZkDLB%*hgqls-sP!VDKM&a.zFbaG!@;Hnd/s;c.EjoYGJuN&+Be?qLv-gu;rrr*;YlmyOwrlxXfqvkOud!d-me
check all 560 w.BoRORQ;k*vs/;Mbu;oqgKAhBIuVDPX%b*n.gMjkDjXsuwQfysk@pEoXU$SlLTOGK%zjWCDvKZBdqO$@woyJQKRXHLc%ud&okPvFVyBTO+sJJpmjJAStPuN
check all 600 GwRL$l.%OJSIbfZodmkz-i.dXWgrWwsxT%s$z-kseWk.?!/a*kxys.xdUcGRJ.tq@I!+LFsSjnlZ%Se;WvLaUV%*R.ZfsuP/p%ErhNtqSjTGbLW$ae%cBsyT
check all 640 Kp-@sPASqUJJDQizJD!YIY!&rimjX/QMPr?zVSbdWa+CB$NNI.gxVdaY!++HmJP?*OdwPs$?.?mv%!b$dVQFeMgI%+&+RF*k.kguDps+txFBkenCbrvOOLS&
check all 680 kZUESCBg+!UHKdkMepKFMAVWcEJ+bgnZ?Zv%kQHl;vHFmb%p&HjRRV%KuWHR%nLhBj$gvzv;JtJ+/abrcTMasLvxC$RUPAVtLNJDJvK.lyqxlZnx.?Hp/iJk
check all 720 *vf&l@@vdHu$-eDTSfCBASyEj.iSlg;EBIN-bPnlLJeysS/.fqt;f!tjscHOUZHNZFRhh+LON%&zz+!Rh.@u/z-biALW!Nw$&TPEkcuRxV*LYiryjSwnGUkr
check all 760 ;EAIhsQ*?csqCxbPIk&DHnJ;bU-xQh$UFczQA%aVDBrq.NDoZQS.$?S/DFFDbBod?..CcJHEKfR!*FryCHfA%vCwhfMRYp&KFiuDViJdaau;qdGcxffqQC+F
check all 800 YdkvGrIbMsgn;Okj!aRpFyK/IG!RN%a$DR$hU;C@UPl.FpxuKsYz$H%!MV-$Mnw*qiu/*ZOCQm+SzP+R?LUYsMKmoAor!$%*TFA&BgkbaYEP+ENveQvHfSdG
check all 840 .%%dnH-SeOqkmgx$cCgMh@PE@SFlQEkul?Qno.gf*XC@bEq+pIlRXdTX-jqkmsJ@EcgUaPCiCfhO@.h+OVJn/O.Qg%*RPp-HjcAbvV@dvLj-IN%HQ/SlsJ@X
check all 880 jNURfPW-@JnYSBDOIPJ-qF&A+bRmGD$?wFJOfQdB&f?WPex+wtl-mVdch&EnQwLmBcLq!+ygItepgsRqZrJXLUWy$UprfIhPzJp%@VQ%BTqQsRZZDOPh.@!d
check all 920 .wHsuXWsRAoAyjBRXQEHqQ-?UwvGLMEpL%qyfnUs%Rk*XHcfddgVr@/uOlyAOK@+eEl*TCyoZlUC@*sOswg@upNl&*?&sR*NSbRfLK@Jqegb@U;+%umJNg+B
check all 960 !Y.C@rLZlEnUJZ!z!Z?%nOk%nTI*DUQt?Qx@LQnu.rnvKNNeDF-&!a&IOUH!LsC*Sevc+N@P*$thjEOy@nJgnwXUaKPC/oZ?/aVVZS!KQNH/a!tcEWlEgxlY
check all 1000 *+/?RXHbbb?s;&yoEva.Hxdkj.hng@u/vyL-SZm/Vw+Fwjwi-Rgt.@%ti$zv+Qcy.DEiqL$q&xaw@awE$M/iHtX;spnxlrV@sz%kU@q+AaYJ%!o+/;VtgMs&
check all 1040 y/McgZ.RZyj*+xMfd!MhrXlwbF?;ZvLfEA&c-uK-ZZwdSbi?avHlB!&YbaItHDI;%THkJ!g%F/Ahme/D/lPu&OjwSdKUTis/lyk?-eTaMElCFzqmzsHp$fbY
check all 1080 /$S%iAZL%k%l?TqKiuU.rGjaKIGajSvfY?qIyqX?;!uheMWKgrkoihCGe$+*qdPQWyhyhC%WkM!tbfTjQsgQg;fCtNBCMkglsfwIpWcHoEfarCuyYgvvsaOi
check all 1120 +?sSUfYtfbWfhKFGAUfqoDxy@!AdO@Ls%DPGtUUldq/hzZgxPahKRaVgdEzEQfrP-H?V?SAcQxl.-LjkzTB;alRl;JstxUcCQ.xSjfTKePfAP?XzNH.wpvA-
check all 1160 bZYn+Sxw$irIXBzN-q.xm&yzbuLvZrVJMTGFNeItUmm!YSWpzVWdv.qWsSWtxiTO@lnM?l*Jzzsh-a@xYuP!WwC+lon@jaNx?zPv&Nq;mznCvwjH/r*Ljj*n
check all 1200 Mwc@JcpYAK?tdvME@;ozG$ZBOu+QI-zaUA/KEtYB+TwU/S@l+AGsvYJ@J!NGgWzSU@+R-/&AXSndBkGTxy-wtNeygejJ!BU;CexND?!Jbix*PAaJNOpRqZGD
check all 1240 $ERFUwuQBXoouneYlHxKfq*kl?/R.NMgXgijOUvdFHnYKqujbb/$-Mkt;PAjL?s;qlqGG.izWqjYL!!TczCB%bbNCWAGgZSP!p/lvVL+QvUFW@ygjZi&$d/c
check all 1280 WOP;CP@dGvYuznNmo.r&$DlItIS;%?A@LPeHTRt+lbYvg@j%WK;Enf@e!uSOf@uUtuDVGP!WoechyCTZ!PFj%i-foNEHRRU*NzVLTJnSke.oHqBon*qetboL
check all 1320 %*Gub@yorMaM%ZWwcTeVhGg@n-W?+BbYPks$WJifpCKKY&c*iNmW%b$uU!w//BY-T*sNI/C.KcF?T!;sTcthskUps*+A-aVlIgnhMFUmnfnLCTRcxChMuc/$
check all 1360 ;@+NwHzgnydefxXhPZDX!dcxgzvqDr$o;-HSkWsfmMu.jrrFoQwGgEbhznvLu.jsejoJUiCjpJ?-!;nkkRpNjYlKb$.%aefkdb$/@CROb$dOuGxznVx%NfWC
check all 1400 Kp@eKU@MvF*/+cYD$OMCDYiHwGdPobEx!KC/@cKhybYKIii-nEm.vQjwOslxIU@s+nME*OUh%IOWWsHd?RxSzjOGBww.vcvm&vCD$%Q%mRKCN$jymfLjOBFn
check all 1440 sOKJnZda?WJUxU%C!oli@WiEKeRHokCRQgv+EjjNuvMOl%GDFCUZ.Hq.Z-g;m.OciJ@EB%eo+VKg*%W?yGjUtPuwYDUGwRmfQLpEGf/JcB!NbHjmnXKgcNIt
check all 1480 mnWOBml;Ros*poC$zEThm*K+;y+f%OVGEIA%-e+XAGMadH/*cUUW?;x;ljd++s;mewBIUIQ&Ujq%RxZDt;Srti$!yn-uJ*diTRweswLE/HmLNq&C*Sb@;XO@
check all 1520 HuU?zWIhyLYkQQsayZ-*Tf+csAVnMSZvp%gmX*vGQ.qGe$dkrOT&smDhhRVZ&lGr*QedyGiT?SlRz.@DpWLSZwhwh*;YuN-*u+*emf-%T$xX%G*rfaJs?+$N
check all 1560 S@KaQ**GzUTDkSjKEhZ$qVLCXrlf%LlwXGI+?DWTiFJTAOTnVIF;Eu/jmEtSRxkhoFN/$QJlVoSDv.f&q+ZC!KvYEmOjuBLfXWWG%Ai;/KEJkCaeb+-V?K.c
check all 1600 ;rKdsrlq?DO/kwKs$nHA@r%@ogLxD!XmaxDgE?sIqQkLURG;neJWwh$eSL&+DT-kLudr%+kzdKfrT-WwbM@GtM*BIEc%!U!PfiOveoeDN&bR*@BbqnAxAHiy
check all 1640 BskI-GvuGocznuN!DvzScgv*Kr/&Bc$Unczqgep&vVq$HUWKNH-&bfXFL&;nuRzdVrGKL+?C&qX/JpyC/gjqmBBaZgIPlN!Jf*?JXJ$?lPypDsIerpm&W?Gz
check all 1680 hilUC$d/Xg/eqUFon&swv.GF?kr;?M;nHZ-LPkRScZsfjidZT%d.O@BDjhObipXEIzN.eSGYjGTLPNpxKFBq!$WmrVZ?D*xcg!zw/TZJ+FgxkEoShoxDcdxL
check all 1720 duf+Ah+q!K%ZbupcD.vZeC;iG-@RlTsV!NoUdPIwOMWlPiHnqEnf*ZVDhvW*Xu*p;yEBwy;eKH!kKjvp?AIjmSNDZ+yQVNBdwoiyiT$aIWyCeH+gkDvuobFK
check all 1760 Bv*wDBJx*@.J$?;ZyXkcQDYHzykQBBa$?Jq?LqT;@/?sAtf.EPcs&hYKol+gSNHOnJU&BZlvBKAQZ?llEnG!e$gTil&ffFfuCWNRmXgFtiwDppIOrCkmbnW.
check all 1800 F-OhtDSHf&%CvbTq??GswMSwcPFm?I$YGwsp.KEx$maVEagCPWk@GMMJlcoHMB.XC@uW/Gj&RzBU.cNVW*pGi%ET?lLiosgd+ipxAYs+IiX&xvwsMUIPz.??
check all 1840 Z%$uWceWYePchxTaraXoSK&lv/.Wqs$H-jyHp*XkyXq$?WLfxS?KLV%jsPHeTlHtWUVn-*FDtOz&/U*tsNTBSB?UdhxN&SSESmP$xL&YixEEdF-gGm*NmMbo
check all 1880 gFOJytqGgqjQZFhAQRh+r$M$XWdvDc;KKK!&+LtlW?ep?+SBhA.bu/RwlN$pqGyO&.Qf?kzSiCRQhC.ir;aSmvzK/;HnoUbSRhwZFxTvWEzuD.vTZ!mGcYg@
check all 1920 Z/vjz?D&+F;dbmSHauEiGtgEPjNXDiPszWTrIOCWrnqC-MAFAEQhRrhYABZpLVo&&heXhQHplHKJFEQntXVK?ZJNhzkVq?Pd%-KOA/ONZhmehbNlIEsOlsmi
check all 1960 MyJg-Nes;GlsQO;r/aLUCtoc?CmDnwn-aktlqWuI;mXZVzwr;zMNSvwB+xD*DfFYLu$B%Lql&%fPgbZ$?fMBdijoxxkcFpYwdhGeSV-O;lwQKcRtnFHXIIoK
check all 2000 ZRrpwbNZ;;zyHH?xS%;E*JFaMQlMEDW%cNpMDvlZZ!vm+HVc&N/SZzAhiJPT*ZuTLrBLcFFAhM?Oc%.-&XKWvOUV-fUUTMdKl&-luJTdbRnRvPZt-H&Jbte-
check all 2040 HERTXemxZyTdeWuAVLpQ.f.bot@hQ*r.YYZvYJyx;q@Bzexo;+SO!JK.+TCgqEBgk?woMUP?vXIdFYWaPaWMtRyJ+.?f;AGro!uYRYy@!fV.MP&BuRZ&dCLJ
check all 2080 QMzKvAYX&QMLFE+j$gCrL-$KKkVS?VUm;aIiXwB;CRf//AOO%cqwuT?pZY-oLBPm?jXkfpRV@dJ&Ar$.-+gobrJ;jwUppjJRK&ifLLVZeDWQ.xQyM.DSHWWp
check all 2120 uRsDnSfw?s@Bryg-hp%%Ipz@C&FbI$f@Z;UuiYEUHyf*vtvmnEI!e*Ixz?YhwkWHYLZqRtyDk%A?BiN+QaEe.ymuEOtBcMD;gSaXCvG?PsXd$To&GyIpfvJ.
check all 2160 B$jgWOrve-lvKouvh$bCUhEKHjEgaACb%zg!tegIE?HjlxZRvu*QAdJsVjHYh!QpHP$HJFihI;CxbDDk@lE*p*XVYoDUotE.xxjqAFGokfkVrXyDDtvY$diu
check all 2200 Ug*C-wbgqIRnWhaadbUSrEskFEOv?YdU%?ToACZIOoyraYClpReOGD/iCMpFqbL?!&o%qkQHB!cZTcbbHhcoSl$P/m&GbZUgILx-vJInGzXXqBpa*xCPDwV;
check all 2240 LGlB/f@T@XMua/i/kWHJEUnlGiQsKMpSgKDZ+y/iyVib;%xx?CS/iga%jKkPo$T?@G;pDMorwBxwwXpWAn!P.!wCr?uPieXfEidcmjZw/RPDYc%P%IGwTTQG
check all 2280 /XQYSE.rwyrHTvcf%hx!Pxih&k?V+YLBK*Zv@cN$eChUGOkYVj*vvzSrHM/+V?CRHZqTODfQtTcI&wQ*QgfSsjd!jo*&sB+RhDetjTZYH-fDotPFB-I-hZkH
check all 2320 TOl%Ao/X+I%?KgCp?Vff%Jy@Di/AywmMjuc&K+JqeLWxJwrrEUToMDsVhud&taY!DkmvSfRCsvQaQPAzBSOkFoJYlHWFytZXlu;pfftwjJHfLe&@yixYzbhe
check all 2360 Rh*Heh$AyUiMM;G/RJEGywI/Jnus;bDgClAkv.s+CuWxrZDgVYroUpUEmJ+yNHYdjYkO%tA%CaMG!suZzESySv.DybOHHNyvzxPg/VcgA&;rE-LQAUwPUyuI
check all 2400 STvnzQcfddxhsgLH/*%vJ+YZo/Yq;@gIjD$@cdCPvFf;GkKl@sQfEUryYMzvmjbQus/J&a@pECEKc$lWH;F&%jDehgvoNPw.SFi++tiA@kMaKC?$Vv!%nQ@w
check all 2440 qbHoH@PPXQ.*WhGceowaH!XhM!WJSlRPmZ;TfHv-xPm@FyclUSk.mmxkauWS--bIG$uKh&rJunf%Mu%bk%kU@VFLmM*DUnEC$GvSwry;bVu@vaxCNZSkNmsU
check all 2480 AMH&@q$$nwh-fNqQj*LU;fO!HjeHFE%GpXMakJUXLoJOm*Qr%j&rZ%yegV%;qy;IT-FtNQZi&NXa-L?zZ;$heiDOxvL?GaQYykZ-+f/c+-SH.vjhS!rsTNL@
check all 2520 &?QlYKvTOY@?pHw@.OCKDi!djwUhtx;cmSkuDMEfu!vaG$vIuxkGdXYV-Yw-hum@zj+whxPCm%el$HDfffO-PLVEZenLa/uggP%uajzkABke.MNuoI$?opQT
check all 2560 Ii@Ge;Gt%G+ofE?IlZtQt?*o!rckqZVkLS+noeV/yrYOZxZyupTQK$VisT*+lAEO*AwMmzHhE?f.VZlpdsSZ/vusvfKsyAaDUhNgrNi?QEuJwsooaDvv/J?T
check all 2600 O.PcZqenot?/AtiaFVFQSLx+wmn--gixZUcdAZAIkNkknR%rdVCzJRouWW/ycSy@cir;S;?aZ!ApXQ@%upc+$VjmPcSORy!mWn/$+D*OBb$hvJdhMfy+D*XU
check all 2640 zAPcyI;t*ZX&/?KLO!mMQtxoM$UH.DbW&blmyrE!PjWkga;xpXFy/s;Iq+uh%./*%&*sGPkRrIiu*Fv*YJSPOqo!$BdaPipw-J-Yzm.WxPmcdqB!sW%?Hl?!
check all 2680 rGP%RQ@LLPuRXnViL@WhHBnFx;DUUb*deSAEWmIPGP?NPHffEzdNoIAKdV$rzCU&ct;sBp/l/r%knKMZ*uEFnoNmu+YFBZoS%DvYkTAb!bt?xxlJc&qwFyvR
check all 2720 ?Qw&spVjq+W$UO/gBS?RmLS;.$j.gqhgvyRffsp..%sikoSNhyzxVT/DUxUqDqWG*j$FBefKURjd*PbRQMl;TUbdjz-Hf+OhHYBia*LCZRdixpKBDD;wan!R
check all 2760 tKwwwVUj/?-!!w-phnE;XRm@UKV%v?AZJc+QLzznLfLjhmljzZowzajeBBrKoPMxdg?eWpZWdzSXXa-EcqNmcfix+rQplaNROWYwFKWdByQpp&jEn+McKhc-
check all 2800 SRFmsc%Nti%bZov?WLUDHbjBqXvLb%+lgCjkbCazT-Tk-Pjb;Itge;OTUlPiXoskKNvk%;SnQkyKprhTxdXKZ*ryvrX$ffnSjCo/vT.+hIeaK$GTRu-glwzz
check all 2840 NIsCX+tcKI/jidS%yWWYL&jETC@CxoV/+uu@**DGFBOr!hpZFg*kdZaymWk@!LKoqO/.PJkcIOmAAMl-lwiSMNVaTps?mvrhxX.rFNrqLPlZYIoo@+k%-WS$
check all 2880 &GkBU/vRs?EVaA?UYkZcO@Bqi/Slz*+*LqmF!coxZj.wdQfMGZeuBeBVSMOA-NrPGLxArUjRCW%FnBMNyCc?*AUIMY*xs@czYBhviq&arsB.LaEzZOrOBo&B
check all 2920 vobrw*Jk*@;PiPdducGHNtLeLb*V!vSfq/VlE;ECBC$IgE%KIgGZ+LMPSt?YKnmUjNb%V+StxhdRlctPngbp&ExcZ.ioc/ZjlMEv;xQQYwljALAQZZBn/NhC
check all 2960 qFO@WQU$Ye%iEzHqkonto&nzAdM-dZBYtiWiTLd&rHC;RT/eA&*e.oYjmu%z;r*t.F/;uqE+NJCPzSqRdvyWrKudHNLzef*q**krt*pye.Y-!*&yhYnoYNSK
check all 3000 rk-qfbHIBcUsogCBi;mqBgwTiZjDo*OvM.H!;Vz;+!WIcGCjry/oRn%Hjm!OJHAEcxTQCsxZ!kyU-*eqsCBiMEt+WQyyMlSY.QEsbE?t;ipl!K%NC/UsXu!w
check all 3040 HBDojgF/EE!Ul?RE;p+mn%E@cZ*RPMgbzGaw/r-qmt$Si!ND?a$yCajEc%OVV!Ht&DHD/BrYp?zdB/;aJlMgcmLOq**J-XWpb$N$HbRalCBkNrfwAu+CW-is
check all 3080 @;Nj+BeN%LBiqEXtSfd;;lX;wyDBnYIH$RShAtPsUW?veAr@-FxmBlVnNU&DsyitouIWtEE;*oNr.LO;APDCcpTvMCbWfxBTWxaDap*&+MEtD.$NHa$.$!LP
check all 3120 yOvhZVFXPbriPtfQQZqN.gLAyEhxEdl%VuTaY/DbQkz@x?UZdZK%IA@HKEGXYzzg*WLHtL*QTg@X/sgfoxOXNS+cnuqfrtQ$%ZjRoQ@bsGsJzkAsdd-aZSiU
check all 3160 eefWQ/$vXvNmEFZLd;;-rB.&rTDrLhLWHqxzhSFDiA%.T@P;z&lMUevjRWF/XAwPDXM$usHrTwBRvRbweuEj*ObI$QvrceF;ZTVEqPq+$SE?EpX.PqH$U.VE
check all 3200 eA/Uyax@prC;bBuKpf;LKEYpjHYFLBYSQrzrnn&GOd;c%B;bad+j/qBlNMDmM%aULpSCbXORaZBgGhFyNVSIME;$UoEf*hQcKRb?nqMW!SCSUHeCgxaABhqb
check all 3240 WO$%/vLX!urrB?PGSLeAHZC@JoOoJrnt.qdDwl%*GlTZe+eXz$VQjhXf+Fui++%SESAokbZzfe.$v&LCvf$gEAx@YE$n;NsP+ebSdxcJeWHf%%zAf&VEuY-?
check all 3280 y-NG@SuO*tK;zO;IGIIXOBZsQPdWROIkk$e+-jor/YvMVHStfcJkHxbtuFunr%P&.tM;NDGjEoCE&kWeK.oXBUK/l+!VnL+$FSfGksqnCBZuxZfIRoj$lo/L
check all 3320 EvHD.AQsk?;!FZkqsbscxqSfJPov?A%lRPBsx!ChxuIUf+Qm.gUc*SS%Wk@@fczDSSNtp$U/lGE&RK@WE+.oZh&zqQUUlPrxt-/AJeyawrkfJF@myP*MMWEP
check all 3360 $tlqbA$i*taezgBqb&E.fSsCB@uzuPKkPlMGS-lnAFskdvKbIfah?jMuQUHiRBfr;NpMQatSNOwdyqSJbmSGJBe!ct.aDV&jCoWK$Ml?lF@kwJL@X/%bHMSe
check all 3400 U%Rs;cHiFJoiRTHRDVkotoTjq@u?pxK+M$APqK;E?ZDDMhuThQto*vxH$KzPef+g$Qo.P*hrY-ofrZBcyrxqepFDxv?Z+hxqmRlQ;*lVDCeUCqSnXvpkXt/m
check all 3440 GRkOZEaNae$ZqmYN?-AaBym&-?lWFHizqRYmIewNzjB?JNGrArFZcGwQh%+i!KI*RkDhRpabGNYE-PfrUkNuwffeJwPBU-/Fzk@jK.wAlOoeBEN-MVYkxoal
check all 3480 fBmGnlg;DVTp?M.lr&fQ;Xslw/./HHimeA/oO+RdkJmtc-Uc@t/!i+OqkD;XLBXx.IAi-D.mcWyGJ+CAZVOIjuMFfmDguJDMfv.h$Wu*%WD@Sw!A!*h!IQBp
check all 3520 *VI-MYNHvmYDd%HTrwv!oPGYk@KHeWBGkizZ%VcVPU.MD$ltnWrfQd&jEqRAIJNzHEaEGyYYfIrlgasmf+MzOk$%k/JdyjhZvOeOkzYEGJWhJeltwreQitYY
check all 3560 jfVbX!I.U@ZtqiRXEB$ENaII@@EwdEHMytjMfYzk/z*IzRd!UTZnYBQbko/Vi%*aLfYdl@-r%Vfjqcsmb;RaBTIkSP$hbIGYlx%oF;Zsukd-sjRW/qFCxyL$
check all 3600 sWGXiePaZExdrqUWWjFQAaCDnb!KgXdZMDios%tK@Dq.?$SE!A?zRBNk;w@gOeMcpuQiLcVdy*CR*;AN%fCrBCuCKJZoSctm&mWiB+hlVfprLGvJT+FBLO@d
check all 3640 wSTKys!xIbLmmVg-&JmZD?HNQDwC@hkqfphXd.tcJi.*wgqukWilVpR?b!@GTF*Avjal*i*QtmOJcI%%Zzl!N?OSFxQpSwe/FlUB$G.DSk+lLcpJ?Bo?wkfv
check all 3680 UPI+qZjywrX*m!ggpwGp%?czM;DOeCY@?awqwIhg-YUm$LGkk;d.Nhu!kL@AFWXiVPkQVukrYU;JLQWkNqD/aMFtZE*zVLudYdB?wxEEh;!N@B&rCtsVUy@@
check all 3720 mQeizbMxXtmLNjyaCDgibDOFKN.stpLLONRhNwygL**I.dLxfZcgVrbOeEvvqsAVKiVdvUO+eVTvkNtVukj+aOi@hMdOaajRz%VENpo$y&K?wJo?PGpQ?hHy
check all 3760 EDBu%RvgN.KY/syAR+M*nf!!WawL.f&-lezsgwDwiTRW*lPYYJ!RPECnMPWn?jSXaRx+/NgJPqa+GMZnMG.BmiAS@Ub+mPcbY.EDWwL+mB.XXJ?.ETSFlBlm
check all 3800 vE;Zmy;T;/ljWRN+DQPTYYqhz/!XQiUAF;fEsS;rVeiOgCFPbzJsHXlZO.isHaDaXphKY.cPXEonC+umyw?UvvG/LndKRddh;rLun*$wIxaKfwq&MGi/njn+
check all 3840 dfHhjjddDzVbwGjAWYDSPpRAlY++LPT.EMCcn-vvIGH%llLdNeHuyPHK;?@XL!RJPGVxPDkMX*AC;.R&X+ka*KFHx$Rp;WRXaXDa-sMHN/%gwc!kgH*Dm$xT
check all 3880 Q@a.ONIv.d?psFcau*;YS.Dkt@LXcYQP.-E*Vx;AVQkFkPE-NDHvMXGNpEZ!HmlFm?z?U/@PmQ-YG!UNz*hKdqCdPQAnFqHTqoeuzPvrzIj%QzTN$Y%gDCXT
check all 3920 !fk-WjPm$lY/h!-.sxipLgydbFwOPJlU$mcS*IBya;Bm;OkwNoFHgeghDkLx/eRdAWwcofntVhQ/DIAmj.oAkWXNjttlvbrX$Kyw!.$/pzdDFO-jmKmkYz+/
check all 3960 OyilSABR.BSg$HDL@jfqU*j.M.SbdpmFmaCfzm+duMucDxQmDyiycRo.ZxSltwYSFsDTnXipkCHovdCRGV&WsZALTpDnTbxbBzeEd-B%PDU-.BlZeAqc!E$b
check all 4000 PltJ*FElhGwtaBbH/q*QFNreXo;De@@;;UC?YHps.&nvwKXFuNzpwnz/ORuht+ngWBBv&frbWadESDxF%h/y$$o!&exKiV$cTOkPd/!cogqjkiGhvelW*Bip
check all 4040 wjoJFcjbMN/xtroliQUErDm*lAs?&i?CFzwDW/;Sx%dR;kKL.wDWozNeSbaUZOyFASb$@$MQ%GZgLZCBNAlKg+bAXTbdw?cCy&NPyJpxuqgRRJEHNoATd$@Y
check all 4080 ufE@kMdbusLSQTsUxmIWDHAlOWOUH%IR?YFA/YAAxeKcJkY?kvP%WpOlx-TmyqLPAQlf;@rZb;K!N;vIQkzykFenhrVm-N%&C&uny&DYHvAqCFoUD%/uHAEf
check all 4120 ySA-.I%MxpCVPyi$d.NsBgBsdUR*IE-!B-Qlw@kqyQ-.TKoHCoXYfIde/F+QPJWJJAA%osZ;hN/cpZaknBrTez@XwCGDuA;AhrKYllDiDH$P&y!!SLK?dac!
check all 4160 XRUzaRzGJ%RepHlaSQEYSlJR;r+?B@e&BzCJ%h-a$eeoTCb+&VyMVabsw&*cyJaEIsbasBn;xT+%@X?%Ejo.!sE$lcYnFGEK.im?X+p%ttsI&;rIDdR*bb&J
check all 4200 MR/.Spa&oWJUU+fUJez$*MulexkZpUoGNvnoetNlzNIt@sNfuyTlgm+zKWpBqM-Gwi%HE+-Pp*YJGoff.mG&bVmgXwMKOw/oxaW+EcORIJ/krWS!szEZq!V*
check all 4240 ?*EN@Odx?nuyALXDVBrEN!*RGtrDaEaU@.L$TpzCHP;mIIhdmg-s&MEk?rM;fs?eI/setBEeBHgihLQujh-GpJH.YYNIC?PR.z/@lhnb?;%eZny@B.RSJx@s
check all 4280 x@TGWZW;GQdnfrut+caRCLtJ+ri!zKA+JI+/U.ycTzjb?$MIHCjQ@ktFj%;mU@ThmHa!bfVlom%tWyT$e!S&RuLypusCgnFxqkhw%IOjKmV%Ij.%ZhrpoVth
check all 4320 Vq!HI%jHIClQhhAeVupJfS?ixEzH-p/WDsUaBhSNqbsb/W/T-t!TsnR-N!BJmCMBiyzszSz!APfqxUAAyBrwXWBpDpb@?CGSZ!$IpgT!WJnhyeS!SxgMIrh-
check all 4360 ?X!XFhFAYM.JFhkRa!tUlS!-t-AnWJCe&ngSQpBGite.$!IkwZapzy/B$GO;?/nxQMpfA/juRrLdIzlnEKINS&$qwzXXhX/zcDHTRcUcSK;MA$UiJVnEYeh-
check all 4400 yFYGT+O!PQWP-iTWBu$Kpatf!d.sx.kAkmX.apm?j/iDlfKEUIT%fi?fKQjxtmFpM@fxuEjhtBfE/+a/hrb++?%cA;/tG?*cP-jZUvvQ;@acdWgfH+qSdzZb
check all 4440 i&Wr/Lev+fBkfc&jcmMMxPqBueoegrfEM/YNXtIRM;Ncl+XALMFHyZvvMI*z+YVt?.%tQ$DHJU$fOdw.%Z.yK.?%u!AO&yMlYFvdzPq-cto$HLRa/S*yy@p$
check all 4480 f*tRn.-sTUNO-&.qhPfkHxmNgGXSPjn.sXaItvjsXoRVY-CkESAO$zEwy*T$oual.stD$ixFtF?;hdvFxWwpEOgmmeMq%GCKeuPz-yGloj.oP+u-%hGr-CfB
check all 4520 IpGP?ybHS&bLVhpDmFhMf-ymE/IitVo.aDq?oUhr./JhTD*u%-S!FmGs?lHWylqFIhg/hAYs*.*+V$rlVgNRkQcU/S?y!zL*+W-ZK%XeEultkpj$SQA&dPf/
check all 4560 b!s!Sw$WNGNZDdOm/Sh$@%.WoOMSvLkF!iwEs*LDi?tgbNTbBQz$Nblpb$uT@sc+prmt%zi+Qo*gFQxZ/vsZFAMNpgwv@hAlG-aKGYfwpZaWGl%XvuL?Zybs
check all 4600 whMqCRL@pjzQzHCv&bDBcvBb*kNMhnAnwe&*;J?kZwuRYERs/ti/Ns-Yv!/Ycaf*i-hxHU%vf/vQtoGp&z%KU+o.iKkSMoEspPIsYNyp;NJ;L%?LD;JLctRR
check all 4640 e*-ZyNu*cdhdusMO!*T.?Z;$kgaeLXbuBUX&vdr&!BudlYBP-+%E?;J%QCsUrJpTvvehKP$XpRqWxFYsaBeKn-WPrLPSnbsQGUw@P?uJoeZZ.XePm?&Qcg@o
check all 4680 JGbHkV;E?;QhgQ/;qqITN/@tnz&AxCeXfFAO&eb-;PN$rFUQAIzPQqhv.lyDY@jEUDLkWOz!gFRb%@GFlBvS?!nqG&AG*+oBxQxwGXNtLVtcFWCTlJZ;!&XI
check all 4720 $P/BmSfxjnE-hGgCKv@PD@VKzGd*/rcHWVTfOmUMtz-&KqJDkUzzukJLp/!OQormz-SkELIpWvP;;SLA&;eDk-VpWH.pAnN%O+V&;D%?jn&H?nPDG*EIwwO/
check all 4760 yjG.+Hxmxmxq;YLnq?iysM+wnOU+zq;LDn%eU*xoFG-SuKzpGYbMw$!qc%Cw--Fa&P$n&-ol*AG.G*yC!EevDhSzdoz-ptZ.PMGMMYX*cAo+JXyi+CKbdRxC
check all 4800 kqs&un/zE%R/OMu-bH-TfPGOqgLLl+jtfcxZhj;hr&jgHPyutbvljcDad/ZwWAGNFmjRT!uCbPqKBwkuVqkCVfYtoT&AYqf+xnEZN+LYlm!gwVNZoJ?M;kuz
check all 4840 HmheYK%cpckgH/$dBFQQ/Lq+GD?qKUjVmaTjVeCZj%.;NYa;BRzs!Um!JbMbUAnb&udVhS&KJknCo.Xwc;/RpA&vasauBGGm*G.rnWjlkkn.!FMDSF/-vBMh
check all 4880 ve-ZycDSxTwnaB*IFd+NixBsRCPuOtCzcuSBn;vE-SXul.ql.$N;//MpObWh+;P!LzAWUgfWwUINyWvfhq&UTl-MUn-bbIA&P+qWj-kGIhpw-XOA$iZT!dot
check all 4920 PWNZFE@;TZwxi/-q&DXGeIxuZY+KszVSxaJaTzWrHG@nMuocNG!b-IXOKa$%+MiinFRhxmGGCmOkJRyGCBQl-DxMLXvjHe+UtiOyTw*kvtj!fO$Q+wm!uze.
check all 4960 C!aRkHjhmB/Spx*?xpiOqpTR;!IgNYw%E;r&BsOrMSw?.SYZOm-N;iyk-gsNUQ?wJBGxFzYZIhumekSBJauwIuabGyGtUFRTISgHU+UotpD@o&L/VegwWw?f
check all 5000 @wtWXT&cLY%HaCN!LQxlt!mbq!xgJmWyqusqdGr&aweFh
check input 0 qK*3-3P15v3P7+3P11R3Z7x1D1P3R15r3?7A3N3;w2o3?3;3e3Z3m3So!vzyLHq*ujf1CfgR3V3m3/3V3u3Z3q3Z3r3e3s3y3/3c3u3lx1E3p15E3m3-3G7A
check input 263 y2N3l3P3C3S3n2WV+Kfav+mw&F-I*rI16gI18!o3q3V3W3-3D13aq;3q7U3x3n3J3%3hN2H3r3x3W7%3Z3L3u3L3k3D3H3d3@3x1W+3A3d23;3d55;3d23O1Y
check input 601 w16d3y7L3$3F6ozwS3A3O3q31A3O3A7f11V7Im2@3m3.3J3j3J3U3K2?MXG3i3N3f3-31f3-19e3R3?3Q3N3.3K3D3$s1Yh3L3n3$3c7Q3X11x3X7+3X7x1%
check input 942 -3X15T3X15.U2f3j7f7I3FmDj/nv;zMXi+iGj3%3T3e3C3D3?3n3v3u3-3u11O3u3+2!3R3l3p3-3L3y3K3.3;3n3;7W3E7r1a1E15A3i3A3a3A7f*2h7*3G
check input 1224 k2JK?N*p?TYRwzP;v17Uv18Nz2Y3z3T3U3+3@3B3I3m3p3Z3a8W$3&19Mi62G31b5o1v-3?3H57Eb4G7c3G31H3G19Q3A3F3j3-3n3.2r1@Y3Z3;119G7F5d
check input 1779 N4X3l3w3B7L1WV+Kfav+mw&1n&s!T3e3K3k3B3u3a3L3B3a3X3D3I3*3c3y3C3D3F3?3@3d16ZF3$3G11a3G40Jb37$3b3G23B3M3G3D3y3b7t1o1Mc7?3W3K
check input 2117 /3K87S3K19j3t3F3C3d3E3x2pc-m3$3.3y3g3x3%3A3?3u3T3y3!3K3c3M3F1B1k3H11w3t3w7H3d3Xl2d3U3H3Z7D3VT?+HYB+iwcp*%w16mw18dr3w3e3O
check input 2467 T3j3b3c3b3T3b3A3K3G3.3w3zl!.3s35.3s15h3x1F1v3Q3.3z3a3Hx2Y3A3B3s3b3K3t15+b1k%3P3M5Kt24B31n3/7R3T3v3l3y3S7;2l1+L3@3a57OB8A
check input 2852 B31A3B15A3T3W7B3M3p7;2*HR&3X3w48OQ9A3Q39h3Q11*3M3;3I3O3A7P1X1ib3N3s3!11a3!45uW12U3W27U3W19b3v3C3c3L3R3!3E2Sc&4f3Q79w3Q39o
check input 3414 A2W3-3p3-3p3L3o6mr1w3-3M27x3M31u3M3K3w3d3e3g3@3cR1mB3A3n19I3n7I3n3I3n7E3n1P1E3n19E3n11E3n11e3r3t3T3O3k7D3v3x3E3S3!3Kt2H3r
check input 3747 a3H3y3l3GVGnRtsuoCbHbDE3t3W3O3u3e3q3Q3D3G3E3U3+7o3u3wNua3;11E3G3E7r3E11r3E7G3A1V1A19T3+7Z3+3k3G7%3k3W7piBOQYUfEUxNMhXLX17c
check input 4015 X18Cx3e3@3R3e3h3L3*3W3!3w3E3b3p3i3b4A1?3p3c7$3I3D3r3N3D3g&2E3+3D3b3u3F3Jipf;h?;dsVkV%t3p3j3!3B3u3H3;3N7s3T3K3v3r3B3XN1o3M
check input 4259 p15B3t3f3t3D?2s3A3N3b3G7$17e$18+g3x11M3x7a3x6Nu3d7m3d10e-56kb3M7x3M3x3M7&3M11&3M7x3M3x3M4zm1W3m3d3m12e-102bk3&3M39x3M20K
check input 4768 t13W3t7F7d2O3M15a35g11DaO1R7g3b3O3l3m8d2o7W3&3M63x3M11?
check rider 0 wt!zsrqKPYrzZok;yRCb-&Trj/fjM@NnwMHD%YEcbGJoWLFzt?ufRwkEv1sUe+LKEizfix.LMPuaYGKUnlW&v+RT-OP@Qvhf&LlW&%*aBeGQChjEZtdJt;%!
check rider 120 p;sxFaGRGfj%F;sogz16WBlhHvsrLjXQ&fQ$dsz?XkJGiwPiGWG&PGvCvHPzRgVZzQSzMRYH$lDYLgF&qfheg$jEyTQgNO*wl!?ydCiTl&ENgEHONA$obcl$
check rider 254 eoQ;jwRl&Ebogh%/VqbWtUwfbDpPtSw+WBJU52MHF?BIveHD?KqrsGMsltitM/ZLRrKROhWkaS&dyczHWR!KJhNlZ$Hj*OEf.DenQPWklSblLKQUFCXZPcV1d
check rider 425 Pd;!SRG?v%Qf-gRsoxqizoMC%edAbyDKR!?tkcYTKhZFoLi@!T%+a?;hmJiRD/hLX?VN!rPN@d/oYkEUrQhsPs@;BHUfAlFXI.+h%WqM./?rSY.fkLzDXEog
check rider 545 /F%CrLbXdeGSlt;w!UcAwPUu-jB;uLMr.reCiwF/WQ/u%C&$*Gjw1P$GyoA%SsB1voIyk1Oikn%s$W*lPvqZBrX;AXIvunPjcdwRYItVtoSxQgD$!jVqFpXT
check rider 665 rPSDdK-I+izw&-W+yoJkNRh%JrkdPJEYRA1Y!LIxrc&jUMuQ%u*@1kERgjaCIx;$C;H.@IhbJxcEsXhlv*hzmkZk/HCzOH$?UWpP$IMrzuEhoJs!er;kIfFp
check rider 785 dp-ALDN;DrqZGbHbhB/-kXxqxH%VQ!XSJ&bpUWc&guQgrzm+f-MSwT!1D%AEL@GWuEkdceJQlb;yXjAKEb+yDwnOB!gT.1x%@rvYNF@gH/Xx!FmGyqHLuP&$
check rider 905 zdzUhn*I$AmaNVt+jGJgF!zB/JWCus/mcGB1RUdMROLbGepvf%t+zxjU-yac-owrV.1QrsvmuJVJYPdqv.Z1YbZXRg;dIuKTB1eWlRQ&l14HRM.OEdHsF%od
check rider 1037 E*DnAqvWYonIQNx;MTcbQiVfDnxovK.z@wbeF/j/pXsZPrNR.%XLrpi@kUNhZKdk*knslU+vy;YxWhpeO/VElV@e.tTNi%.WHpbCU.RjOXfGvcIoI/Qw.Fcr
check rider 1157 ClaKbnWVWKwkTINn;%af;&g@Bv-&yDnY$/;dit!ZPdlcrUPx;SQPQcEuLSmvJORub%?+v-109RzaMIeuVd/ocZ;@p-Ed/gEtN1xE&/mxKQqWArQZ$%nR-gWy
check rider 1383 ?dkofz/tLMYtv$bt$WrKAQV?PSEqxZz$?fMusbgFswMikTZ@A.*HVdJaFdn!nrApsR!qpXrJ%KuZInsg$bDwdnApb/s1UfQYwuPLsELSckgz.POSZH1r/.-V
check rider 1504 TCAGibUgxitDF&ALrlBS*ZX-eURrQqYJBdk&d$*Xovkdrn?SE;RKV-h$lb%xGSRI-;?n$tYpWFfQyu&fpq?F.SvJHPUxbTLMb+jO+zyStYbpUQbkbhVpB-/r
check rider 1625 p-v&!xwcqPbgWMqUA-XmSuQ%sVN-WKvArn/PRwJLKylTYUhd/TBLHKaeufDBHtMepX;DpK@q;$Q&pL$;UKTqEvFYtRQ&*vngcAO$HXILOi1/JV$nZPhSn@$D
check rider 1745 %+knKTlKD;DT&$UEraOoCgVFkiPBwzx*W@$lcEUgJ-XPNYby$wjf$1ivxYRNS117PVXTO-BOZy/YImy;ax+Hypg+VkPti-CObkcN$?ofHbpIEqYtgC1oiKIS
check rider 1979 rZ*n&t.N+k!CmuN1wNpxNwIG;bY/afznPoY*h+ZSKdDo;vdDYVRaCBSBoj/c$InzL;sNo%T%E-jWU&tkOFuracJIDyTgUjuB;lMIM?.Njp;buYuxt*tWfz1t
check rider 2099 hszAf1OdzsQN+X&1YWwp&yIG%JkSFtVjELgJhniOVOz%+QRizXpeR&plA@dKAa&$PSQe&+DqsxF+GNMG&se!iaM-FuWiZINsi-1sPxIuGjLPTkaqgyIMVGaB
check rider 2219 M&io%pzMa;+Ewm@;XwcYoDoUS*&ze+bhd1uz+VksxoM?$edGbtOeWpd?jC*QVPawNRTH%yb-Nh/McE$/YW.Vmyl1Vw1TspWh.Mu%OH+.$&aykRAHrl$VTOy!
check rider 2339 sPLu&?qf%bx.X%SNWXHBLUew$!ZuacKdvuRYECO+-DrjAkh*epMBcJN@-dPZ51DUKWzGm@Z%1owxlngBMHLXTNGWNhV.v&E*OTCabJXTsq&bvJioLxvb?sFX
check rider 2508 q%.ZDyCvGFogNv-Ybk?&mB/dkAyWFULW+tuXagbw$W%Cn/*-V+VmcxE!exuKaBCN1Bq/Yse.Mjq;*qfIF&Ct+*sBtltWVhsuPYQ&$xQ*zJAaE;zfUXc-xqIg
check rider 2628 khO%n1s+WxWBzMjTMFJ%+JcCIP+j%n.RGYgu&mLPRc?vY1;FuZPVutcldLyQVhb-?dYp*rogec?m-pqhvhJPH.!gokRQY?Fxs?edlPkjAS$?EPOMzojgXo+T
check rider 2748 L?LM/$f!quA&dajeifr@lpdBIbSjlGIUMHcN%yZmw?tjdnj*QqUr+TDmkIgBLfFHGk.NULMUhI*cKYdHCq?Xpco$AsP*1hvjbdxm;Vm$.flRUFnfSeqSZo1w
check rider 2868 !a*qICe@lWNSU1XEOrTVoBpXyRJqO*nQpqEf/eH/WQyiWbJOrf;+Uenz;*&D*q&%jdmQmUId?+XS+xCOyJ?NP$tUWc.-QoGIfi@naVkMc@rfgpEyx-bSAE%o
check rider 2988 K$aZo-gu@Br1%fxi@YPmckgZiziEOW1CmBQGTLvPry;-d;FWkFj*HN$G!mGenaZp;OpKUNLofQu1cmUTLm!HP!@&kcJp1m$RmWKNMIt/!v*asxwyIf&tLror
check rider 3108 gP-&XS?E&Tvlp%FUz!%&oNKwltsYBu!Kk;%QoM%zUkamN/v@%aSNbUPZGqnjQzqJk?X;%utl-alEx@rAjL?rIMjOBeTAHBowgb@J@Wj/Q%CgTJ.jb?f+bnkH
check rider 3228 !/kQY-*dXx$KXOb&R/$+cLfzmnRbsPBl@WdpFhJc?CjxCscVa*u;g;oqcp1kz%bsz1&+EVcsVXyxmJsUymA&Ftk?Bbj-1r+h;$wlTpDp.epSopwQLjycpLiS
check rider 3348 ;*$QrHmT&DK/$Y@OxER1S$TWDMJ/-%*WngpWusMglxYcXLViS.PI@?.vNie%qzTHRp.CoMZ?KOSTjOdmT?okF*Yx!/UthlvCVe;@+YoEOnFlrLeiLQdm.k!U
check rider 3468 WLFszdM1!aEoNavBe!yRh+ekzA%+f&bZmRb!-MO?vqdplETrZ*-dtf!RBJgkSkh!c.+jOekFPJfdF$@VcOblQ?-*&goduI!Gb;MHNdE1QEJSxt$oEePemQ*K
check rider 3588 R?lbliMz1jRh1nmA$wSMZk?sBCmy/LWJK*Rbpl+P+Ix/v;MawJQbUo!aMIMfFX.TwBY@A*Nsh!U-pXAcP&@TU&aiO-J$rZG%.@gthWrUiPo%G&c1@twGx$WG
check rider 3708 Bp1dfNarGRMvqQTNT$Jcgc@ANW%FG$DvS%svMs*q?vGRh.T!b;mTV;x13qPN!%xf.Q.anl-OtEnKZx-yk+Lxms.-xzN?s1z.tDFMT;ygaJkQ?1Fn+-bhLkd!
check rider 3839 XFloysCFGj%lbOgAS%t&mQu%H1&sdeER%yUqNh?aCy?aysYEjkSFI?sVjeybQBqk$;gXIKjDqnT;klZHcPiyLtCgDCVsGZz!kZVJs;NtZnigxufM%f?qUnOM
check rider 3959 bMPDdOAwroEKMAx!*HqUe54nyx@ugvWBCvg.QCrlm;j*kXQv.b/yGnABJtdctg+Y%@OLFpIXSjuFoR-szdsiE+eDXvC/byNyErH$HVIqc*r*Im+.X@In?ZOK
check rider 4131 T.hf?vHuyT!TIgNaDClLziFAH&zbkM%?b@TrUnB13stZkKL/M@gQqJVdGM?CK-*QOLZJIATVb!S.W1UNSF*W/MSd?s&I;toIOUxPsLwyurisunGcAr&DJVRm
check rider 4262 !IN/U/G-abxVSWYilIZjrxKwPitvfDN1;DwaZX.zGt1oO!;TtRT%LzP$I38&jHUngYo-%ZcuDT.NASgMdCGiEb.HqLkSAUd&.SI+@H$TevUoy*konu./&SkD
check rider 4418 ?ECK1$b58-wb-gelOqCZQ&l1ILxzMD/Eq*+KiOmpIbR%*1u*Ndx+Kj&y$NpYOXU.FsiJwHuRoOQr/-JitpQOPtnHPLCIZk@rqhfnYtW*e-hZhrHA.Uj+103o
check rider 4694 rHMYxQBIjC1o.o%$wzHTKGVbEhkSsja-QrH!SASVnuI1kq@rAu*e*Faqi/xmRx;MJlk+/-.fhZ+AecEBJMIBiUCrfjO1P$zE.rJvZYHtjwNotr%mfC?xU&CB
check rider 4814 &by&BYvdzcHdmP*dM&uAl.1SaPxp/FdMRaDSLDwEuoc%btxfOltrA!VW%xtFWMJyiAoIuTrCOtksidujHNQytSd-DUi/LNQ;F&htYk?bB.BVaxYpM;XtaL.T
check rider 4934 HdZqH*DnSw@rSzwL+Xh.SZsjoByq/m%oPa@A?ekRfUHBYVcyf-@f*Ahow;pW+YlHS1vo1dcXCEZm@IV;c
check timing 0 bdYQVj*Zw%!LUq55NswbPY+tW*!tq55U16oRb1heQtfhGKk54QcOEMPsa*lIy!54f.52@YBoZcge&GFPF22B$ZUX*V/?Z@?.1Ws/UmD?IKs+AwcnB/;fTmph
check timing 414 -emYsQ%z/*QoYODZLlMkHg+xwyOsBG%BbIeLNKzJw/z@xAeG!L-PZM.nMHd4.122bviC-aZlnUVB/tIeWP;Rjarp+Ox$JOlzG?-TqQxKVktZXUOB80FMxY&v
check timing 734 Ja&I$FZv&CJavBrykiTZLrFw1/1.&Mi.107&?rl-yR@JyC&?55XoGEI.x$KyQFR55k14RvVdZ/gArz@JW54oSU.XxUl!&Mmk55GcKrOxqmgPEiw54k52PZ/R
check timing 1283 QL&WAqdnD$tP*1tL*X%iq+-/D&nVOewqt+U&qSGrXD+Ouvch@J1!*!24j!kK$PNBr1sxbIZGSOi+-EWOLAPtJuUIjn!-YFWwfJ$m?/hTSrBcPB&zQIPZQTd+
check timing 1425 PsZHztloulpqM@fb$f1Rz!BEv%z+jYrU8D66HRkFLI&OBKd.W!@%KWS1iacFhoOQ$KldEywv1E&qJ*zyqUHNd&2!Rr/%tgysRHF;emsHAz?yNIomFQIX;NuM
check timing 1617 oRh;St$Y!zL7+169wm13n.VLdxSz*JNpJDt!Iov@XQHIsbX+sgwVfUl*h.lC/aqgcLcQp*CPCau*sd1szY@+nB.z*a@YSMiW-T%NONtG;1lifmYq.!dE7r65;
check timing 1990 iymI%LEdMu!t@WFgckP.xgkyHrWKs&LKpYFca$cKUISpWXNSimXhGQzZIzudcWx@p!1szWBHGq!J&T/qtFqy/DygeO?f;h?7O169Ui!ibVB+z@$ZK55zJfjy
check timing 2335 ENgEvPG!55n51Wdeb.IOiNnGad54MdAO*;SVwJKUF55f+FieU%wuExT%8Yt@kuOesdx/FzY@hmiSoIxAsT+/cD*BAEkmY1fbrEQ;1SYUg14PS;XP%zep?bBq
check timing 2681 WN%KtbVTuYmyav1av1yWk%Vsjwek@DHiKktIB%JYgxmGXB+.HxuDGpRV&Lzabn$boGCwJO@yWbcCb?ah!I.7M66$UsRi$U%JvhQFjA!YtU@je@.@i.ACHcrV
check timing 2871 TinOq&r1Ql1t-U&FKRgMO.z.Mw-VDNzSyuRn!uOkb$?mltaUSlrWOKt/qGqAhOJ7o57YRwroiIk!zxSI*1uLDGReGQ@pPqsOnMJLrkl/Dpgu?mUtA%GU-kSH
check timing 3052 wP/Bohx.Ln@nohlFCoHn$QaC-ztGVd@RMI&z&c&+ei@7T74mY&GI1NXb@ecgKwEY!yHws?z?DUQzABwjgjFr&uDvP.F1dGNFE@1sjVMyhrmjAhylnu*nfAM1A
check timing 3251 P/&pQ-vIBFBmOoyTN*-DhB7@132aEIt/-+ynsPVsV*Zg-WJtviSxcEsjD?*NLcJFh107jC!XHAwTcbaAt55sD;f@JAOtjDdZ55$!-ZK/LjV;TaW55U13?X/i
check timing 3780 xT&dIshDl54wPEUnmlBfvGbk55fmvYNwQL.pj/y55?54cosRHjLcgiYM-54I$Srg$sc+S1Lt55/13vupetyAxA+YsF54YIyw?;/uD1TQR55A38?TBEWAZ*Rg
check timing 4367 m1H54@RwJekS*lORHEBprvCrbimQ-/MCDYOCQInFZjPrNxvriCz.a!rn;j*sBal-l104tFqTtCJgz+t-BHQ@!hVLnWefHtuRHfxP&l?m+VgZRwSfF@D/OIZb
check timing 4640 ;PfebaBnFvhZVwb&GCkgFrl?IZjiZi!bdcNCmqXmUweSk82/saw!loCgHiVRKPqx!K1zi1JzdzaPrme$yE%Q&69aBkKOAb&xE&sTM&IuBOw!/xD1iGq&e/md
check timing 4907 jTXl*R
check grabber 0 A151-1$Dh-ZdYUYraWZLP1dCvNJ-RsJH1OPWzOP/f*mjOpvLw1&R*AWBliKxQnm%ZtEQIa;@RtkITD?d/UWlKAbNGpL!H!;W&;o&oxC@tD-y%$XdKqI?/@AB
check grabber 268 %.KR*bC/yY?Ief!wWxgt;GovHxb1LgQcKrNDtX16A699-1/zpY.$;oGh%+sRhwp-XuOBkUJGIO2dBy-VEqtC/&kFJd*SGPqUzaRKRq!DdrerfYsWurVJ%y$n
check grabber 1099 ;mDGwWRmyS.j&Ok/ajhbwnlhpyGYIc.h*eiJ.DvCLE/&mvHJ@c1+nCUqcWkONjftgYAWY!plfVl*o+wbqB%cG!GrCP$px+tS*nlNL$oNJnBs*V$!qJNXwM$O
check grabber 1219 ;O+!sqhweU!EsN%lXNAh;M!17A558r3D3f3n3O3F3u3l3r3p3O3t3r3p3Q3T3W3h3d3*3I3l3T16ud+v&LdCNWT+eilMfBcCez@xqb/jEcIf!oNtdnVRIbPM
check grabber 1967 nGNKLxPaGScBW!+QYM$iLqr$.HXYBhpLH$ORX?oKPmuJ1PHE*m-uJGRL-@X@gdD*xWe%yd!wF*$RgjJ;t$YXVRi+WgPbBjz.wMB-QwJprsEFW$Dp.Iw1owCQ
check grabber 2087 tJoWDqwP+G&?UKkPDl.OhaXZOXK&RKXtkNJu.@BFrGbTiQrlgv.hPW-UOP&GcHvR@MlgPCnRSNZwv+1yAp.$?XqARyh?mdpEB*bCe?/C%&Y%vGtsqe-inVfo
check grabber 2207 W*hli!zyxnl/bNnuAZY.jicFg+OZNVpJ-qJjWAIDeV+/xFa%x&LBeBKe;$mB@/c;NZ.K&iQJ/$1nAMhoq+uLfTUeH*lkql/ftvOt/v%*EjioLWsm$xeXh@SK
check grabber 2327 *KXFv$IpVNDHyLy*dExU!hMgyn$CaMskNthC-iIZymupzeUNOc+RYPqTWnV!mR/.Z;Jt/nBbhdi;$Dyitne+xNF16A1343m1@k&q$veXwt;DjfPuHvcSL%sW
check grabber 3800 t!cDe&T.wGrSPK*bw+l;k+.gXKeYGD$cEqhXTlJOBbSPz.uR*Rl1L&wWcydSpqg?y@Anq;uf-c$pR$;tIk-yRZWSawry.OoLJbhV%jz!nJzqRVtibNmtKY+M
check grabber 3920 +?Ruz;zKmZYWfgH?LVumogxd.cifqZzIoqajAw@ag%Gj$K@+rOVBNnYduEHiWFWsuQGMnBosU@Pix17A166C1PaVRzvd%Ttf*?p;$@dmgT/-AZ?T$?aYoctQ
check grabber 4218 VPoEFOlY@D.wBYyFKqtwlLUymvpOWqrpzGWwbtwyE/QHP/Sz/lnbWsDUyaGLBdncQJR*hd/vPMxwW-%jFCqF!iO$CeHdE@j&tP@gWB17A
check race 0 Bv67R67l83Z66*125f62i169b117+104I2d67l67*81L67K66q238S169*169o286x169&67q67L118Q67o67*54k61!B169Q160T177p169f93T13+67r27y
check race 3694 r67S80@67k67X121n67v80z67@105g379L107K101X
check mover:0 0 F279K70GH
check mover:1 0 F1259K46GH43A46EF1030K46GH
check trigger:0 0 u278S
check trigger:1 0 $1258w91$1078w
check prop:0 0 IYR!eiGQMTu141AZiGQ-LCGX.SuGozoDyMerb+w%.tqUmv$uQDr/ma&nz&+w*ILXuE*KI%y&D1PwFJU*!N%Sd+bnC$dBT$yxzptpmMxRgbr/Tcy1;DjS.Y1k
check prop:0 258 qla;J*HSnDFBT.HjvuH-aGrwbFw+rgsHB.cB;jvpmJv*/?.UiqwGgBbZU@mY1scHov&T*bIFfFVuxV!;vNQCpRGqI!Fiv.LgGc
check prop:1 0 hGbMCs1;P$m1011IXP$P-c1K-jFEJXCLRKwoLCWUonGiVUI+Px%aMza-kscAXwKwGnrv@1IfKtJ?PtF-Llo?MGNb-&NvAoFRxZDLyQxJ@QwM-Il-fiatDGY1P
check prop:1 1128 yTHTQ?lWji&ugA.HuqS;AtxQ!UnFf%JhpF;s$PY?rO@jO.-vSeIGYy@1QVQyODPUMYQYBwujb+DXmhgJEBLx!uU-&c@EY1MrulDahuRW1t!TqHuJ*durWVbL
check prop:1 1248 VNbEK%DBgGmUP1xKQMqaCpMJBZk%GUXs!+;VylHi?XrSMFE
check prop:2 0 m!SISGyRLPW
check prop:3 0 *CVbLamoH$-
check prop:4 0 RIX?@El1jp$1807RM+t?KuKAYlHCyjy+hB;w%@w/pvdWY+tY-YFdzUhYDv/WnawA$GlmXaTtpqO%CSvUQFD$kRcOC!P@g*ywCRf-auSN$LHXoBsVGYNQUcWh
check prop:4 1923 WjEfxAHTKGCfWeipkm+%@&uNITZSckomYh!B;dIhJXD*$g*z*fGs!&RDQuEbPso!vszrqMnhu$o-F+&d!ZclOrojXBrFhM*x@UIyNkPVze!R-KjGwKAtAehe
check prop:4 2043 Q*tUY.biHxNUp+eKx;p?NzpQYM!mGRvBIkmsglFZNpg/XVBI+h&vNywEHAoaVJdcsiLljAmnv/DHzkACm$bsVq!jeaiC$GTAC+mcvXx+pX?$ZmtnBcUKbL.!
check prop:4 2163 IG?JZ@u-qLgBvoX*HhMkl&aZjJx.VOFMqhDZ+ArRGjPLomX@%WP;ihZpKEJF1yZj.SjdNqAfMYqTU&GbYkQ*+gybL@KBvaYM.*SyzHyG+LYvIpQtaxgTVCSo
check prop:4 2283 aqrVQM;xidrBzG!%uZ?X*vRWvC@$JgRIzHrYgnxn?*&oab+ar/avJQ1;nRXNPpDkxgEjgQvKRfDcVHovKdByASqUd;!I/Ah?c$D/Ss-oYIkU!%tJVJESx-ZB
check prop:4 2403 J1fD&wTXH1*w;NX?-I*@DCicKbMXL!hkHA@Qcy;!.HcvX@wZ./U1FJdvAQznP
check prop:5 0 jZb+mUSpPGB3763zylXueZfIWvDyN!CLFx&p+blKrU!d/xIpH@FIEOAXp?N!sH+r!xcmOKa.K/SZDkx&fliK%n+sTv/wZ;f?rWIb-cCokfF@kMFiljVAi/Og
check prop:5 3879 MqE./XMkm-$o.!1B$LILHKSQrI*RXPIx+J&$odHBNVZJt;tLKqlJowBr*t*qEcaiVazRyqU-+G.Qx@.cqfKkTeZgTsKCromgliexAh@PGSWKYZISzfrh.-v*
check prop:5 3999 Eqhg+IOKTaQlcaKZJF%oTLU!tW-A;RXQgEJZMsxypaS308G!V1NWI&2hYDXtodqp
check prop:6 0 O;.rqrRzVpS4170oBn&LlYh-YZzM1-Az%bDNnitv&QO?VCWYTo&vLzcNEcwTVASo2;Ht1bSmumzVyLIaOyPCMOEX.@ikoHKAzpXGcdNo+EeuO/NU&tOk/%iu
check prop:6 4287 ZIR1Cnv1uQABHjEDVkFa?VQXU;ZwqHab$gtEZkjNL$H.eNW@YajWdqKWIk@lZU.byInk/FwYuE/wE@NY/T
end 978bc04656765bb4
