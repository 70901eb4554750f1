pogo-replay 2
recording rules=2 ticks=6781 finish=6781 carrots=0 facing=308 marks=autopilot
identity name=collapse map=88a4980c9322363b tuning=1b33dbbd1ffb509e inputs=60eeefbb0b460f0e ode=bb85c73917633a6b seal=409776e2642b2d62
rules 2
level collapse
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

1 move=0.85,0.55
4 move=0.45,0.9 yaw=292
4 move=0.15,1 yaw=276
4 move=-0.1,1 yaw=260
4 move=-0.2,1 yaw=256
4 move=-0.2,1 yaw=257
4 move=-0.15,1 yaw=258
8 move=-0.15,1 yaw=259
4 move=-0.15,1 yaw=260
4 move=-0.15,1 yaw=261
3 move=-0.1,1 yaw=262
5 charge move=-0.1,1
8 charge move=-0.1,1 yaw=263
8 charge move=-0.1,1 yaw=264
3 charge move=-0.1,1 yaw=265
1 move=0.15,1
4 move=0.25,0.15 yaw=260
3 move=0.05,0.2 yaw=259
1 charge move=0.05,0.2
4 charge move=0.05,0.2 yaw=258
4 charge move=0.05,0.95
68 charge move=0,1
4 charge move=0.05,0.95
5 charge move=0,1
1 move=0.2,1
4 charge move=0.4,0.6 yaw=251
4 charge move=0.15,0.85 yaw=250
8 charge move=0.05,0.95 yaw=249
151 charge move=0,1
1 move=-0.15,1
4 move=-0.55,0.45 yaw=254
4 move=-0.25,0.75 yaw=255
4 move=-0.15,0.85 yaw=256
4 move=-0.05,0.95
4 move=-0.05,0.95 yaw=257
79 move=0,1
21 charge move=0,1
4 charge move=0.05,1
48 charge move=0,1
4 charge move=0.05,1
9 charge move=0,1
1 move=-0.4,0.9
4 move=0.1,0.9 yaw=269
8 move=0.05,0.95
4 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
9 move=0,1
3 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1 yaw=268
4 charge move=-0.05,1
8 charge move=0,1 yaw=269
1 charge stomp move=-0.6,0.4
3 charge move=-0.6,0.4
47 charge move=-0.05,1
1 move=-0.95,-0.3
4 move=-0.8,0.15 yaw=285
3 move=-0.65,0.45 yaw=301
1 stomp move=-0.65,0.45
4 move=-0.9,0.5
1 charge move=-0.9,0.5
1 move=-0.7,-0.7
4 move=0.9,0.35 yaw=317
4 move=-0.15,-0.05 yaw=333
4 move=-0.15,-0.05 yaw=349
4 move=-0.15,0.05 yaw=5
4 move=-0.15,0.1 yaw=21
4 move=-0.15,0.15 yaw=37
4 charge move=-0.4,0.9 yaw=53
4 charge move=-0.15,1 yaw=69
16 charge move=0,1 yaw=77
4 charge move=-0.05,0.95
8 charge move=0,1
12 charge move=0,-1
4 charge move=0,-1 yaw=78
2 charge move=0,-1 yaw=77
1 move=0.95,-0.3
2 charge move=0.25,-0.95 yaw=61
1 charge stomp move=0.25,-0.95
1 charge move=0.25,-0.95
42 charge move=1,-0.15
4 charge move=0.15,-1
1 move=0.15,-1
4 move=0.45,-0.9 yaw=45
4 move=0.65,-0.75 yaw=29
4 move=0.85,-0.55 yaw=13
4 move=0.95,-0.3 yaw=357
4 move=1,0 yaw=341
4 move=0.95,0.25 yaw=325
4 move=0.85,0.5 yaw=309
4 move=0.7,0.7 yaw=293
4 move=0.45,0.9 yaw=277
4 move=0.2,1 yaw=261
14 move=0,1 yaw=250
6 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=252
4 charge move=-1,0.1 yaw=255
4 charge move=-1,0.1 yaw=258
4 charge move=-1,0.1 yaw=261
4 charge move=-1,0.1 yaw=264
4 charge move=-1,0.1 yaw=266
4 charge move=-0.55,0.45 yaw=269
4 charge move=-0.25,0.75 yaw=271
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=272
8 charge move=-0.05,0.95
12 charge move=0,1
1 move=-0.25,0.95
4 charge move=-1,0.1 yaw=280
4 charge move=-0.65,0.35 yaw=283
4 charge move=-0.35,0.65 yaw=285
4 charge move=-0.25,0.75 yaw=286
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=287
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=289
4 charge move=-1,0.1 yaw=292
4 charge move=-1,0.1 yaw=294
4 charge move=-1,0.1 yaw=297
4 charge move=-1,0.1 yaw=299
4 charge move=-1,0.1 yaw=302
4 charge move=-1,0.1 yaw=304
4 charge move=-1,0.1 yaw=306
4 charge move=-1,0.1 yaw=309
4 charge move=-1,0.1 yaw=311
4 charge move=-1,0.1 yaw=314
4 charge move=-1,0.1 yaw=316
4 charge move=-1,0.1 yaw=319
4 charge move=-1,0.1 yaw=321
4 charge move=-1,0.1 yaw=324
4 charge move=-1,0.1 yaw=326
4 charge move=-1,0.1 yaw=329
4 charge move=-1,0.1 yaw=331
4 charge move=-1,0.1 yaw=334
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=339
4 charge move=-1,0.1 yaw=341
4 charge move=-1,0.1 yaw=343
4 charge move=-1,0.1 yaw=346
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=351
4 charge move=-0.8,0.2 yaw=353
4 charge move=-0.5,0.5 yaw=355
4 charge move=-0.3,0.7 yaw=356
4 charge move=-0.2,0.8 yaw=357
4 charge move=-0.1,0.9 yaw=358
8 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
7 charge move=0,1
1 move=0.35,0.95
4 charge move=-0.95,0.35 yaw=342
4 charge move=-1,0.1 yaw=328
4 charge move=-1,0.1 yaw=330
4 charge move=-1,0.1 yaw=332
4 charge move=-1,0.1 yaw=334
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=338
4 charge move=-1,0.1 yaw=340
4 charge move=-1,0.1 yaw=342
4 charge move=-1,0.1 yaw=344
4 charge move=-1,0.1 yaw=346
4 charge move=-0.9,0.1 yaw=348
4 charge move=-0.6,0.4 yaw=350
4 charge move=-0.45,0.55 yaw=351
4 charge move=-0.3,0.7 yaw=352
4 charge move=-0.2,0.8
4 charge move=-0.15,0.85 yaw=353
4 charge move=-0.1,0.9
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95 yaw=354
8 charge move=0,0.95
12 charge move=0,1
8 charge move=0,0.95
4 charge move=-0.9,0.1
4 charge move=-0.6,0.4 yaw=355
4 charge move=-0.4,0.6 yaw=357
4 charge move=-0.25,0.75
4 charge move=-0.2,0.8 yaw=358
4 charge move=-0.15,0.85
4 charge move=-0.05,0.9 yaw=359
12 charge move=-0.05,0.95
12 charge move=0,1
1 move=-0.1,1
4 charge move=-0.3,0.7 yaw=2
4 charge move=-0.15,0.85 yaw=3
4 charge move=-0.1,0.9
12 charge move=-0.05,0.95
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
36 charge move=0,1 yaw=4
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
7 charge move=0,1 yaw=3
1 move=0.25,0.95
16 charge move=0,1 yaw=356
4 charge move=0.05,0.95
32 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-0.55,0.45
4 charge move=-0.35,0.65 yaw=357
4 charge move=-0.25,0.75 yaw=358
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9
12 charge move=-0.05,0.95 yaw=359
72 charge move=0,1
1 move=-0.05,1
4 move=0,1 yaw=0
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
16 move=0,1
4 move=-0.05,1
28 move=0,1 yaw=1
4 move=0.05,1
17 move=0,1
3 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1 yaw=0
4 charge move=-0.05,1
4 charge move=0,1
1 move=-0.1,1
4 move=0.15,0.85 yaw=3
4 move=0.1,0.9
8 move=0.05,0.95 yaw=2
136 move=0,1
8 move=-0.05,0.95
1 stomp move=-0.35,0.65
3 move=-0.35,0.65
11 move=-0.05,1
52 charge move=-0.05,1
1 move=0.15,1
4 charge move=0.05,0.95 yaw=353
8 charge move=0,1
4 charge move=-0.35,0.65
4 charge move=-0.25,0.75 yaw=354
4 charge move=-0.15,0.85 yaw=355
8 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=356
8 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=-0.1,0.9
4 charge move=0,-1
4 charge move=-0.1,-1
4 charge move=0.05,-1 yaw=340
4 charge move=0.1,-1 yaw=324
4 charge move=0.1,-1 yaw=308
4 charge move=-0.25,-0.95 yaw=292
4 charge move=-0.75,-0.65 yaw=276
4 charge move=-0.9,-0.4 yaw=260
4 charge move=-0.9,-0.45 yaw=244
4 charge move=-0.95,-0.3
4 charge move=-1,-0.15
4 charge move=-1,-0.05
4 charge move=-0.95,0.35 yaw=260
4 charge move=-0.7,0.7 yaw=276
4 charge move=-0.2,1 yaw=292
4 charge move=0.7,0.75 yaw=308
4 charge move=1,0.1 yaw=292
4 charge move=1,-0.15 yaw=276
4 charge move=0.75,-0.65 yaw=260
4 charge move=0.45,-0.9 yaw=244
4 charge move=0.4,-0.9 yaw=228
4 charge move=0.2,-1
4 charge move=0,-1
4 charge move=-0.2,-1
4 charge move=-0.25,-0.95 yaw=212
3 charge move=-0.4,-0.9 yaw=196
1 move=0.35,-0.95 yaw=180
4 move=-0.3,-0.7 yaw=164
4 move=0.35,-0.65 yaw=148
4 move=0.7,-0.45 yaw=132
4 move=0.85,-0.2 yaw=116
4 move=0.9,0.05 yaw=100
4 move=0.85,0.35 yaw=84
4 move=0.75,0.65 yaw=68
4 move=0.55,0.8 yaw=52
4 move=-0.95,0.35 yaw=36
4 move=-1,0.1 yaw=22
4 move=-1,0.1 yaw=25
4 move=-1,0.1 yaw=27
4 move=-1,0.1 yaw=30
4 move=-1,0.1 yaw=32
4 move=-1,0.1 yaw=34
4 move=-1,0.1 yaw=37
4 move=-1,0.1 yaw=39
4 move=-1,0.1 yaw=42
4 move=-1,0.1 yaw=44
4 move=-1,0.1 yaw=47
4 move=-1,0.1 yaw=49
4 move=-1,0.1 yaw=51
4 move=-1,0.1 yaw=54
4 move=-1,0.1 yaw=56
4 move=-1,0.1 yaw=59
4 move=-1,0.1 yaw=61
4 move=-0.95,0.1 yaw=64
4 move=-0.6,0.4 yaw=66
4 move=-0.35,0.65 yaw=67
4 move=-0.2,0.8 yaw=68
4 move=-0.15,0.85 yaw=69
12 move=-0.05,0.95
4 move=0,1
4 move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
6 charge move=0,1
1 move=-0.5,0.85
4 move=-0.7,0.3 yaw=84
4 move=-0.3,0.7 yaw=87
4 move=-0.15,0.85 yaw=88
4 move=-0.1,0.9
8 move=-0.05,0.95
42 move=0,1 yaw=89
18 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
8 charge move=-0.1,0.9
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=0.05,1
8 move=0.05,0.95 yaw=88
32 move=0,1 yaw=87
4 move=-0.05,1
12 move=0,1
4 move=-0.05,1
4 move=0,1
4 move=-0.05,0.95
4 move=0.85,0.1 yaw=88
4 move=0.5,0.5 yaw=85
3 move=0.3,0.7 yaw=84
1 charge move=0.3,0.7
4 charge move=0.2,0.8 yaw=83
4 charge move=0.1,0.9
8 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=82
60 charge move=0,1
2 charge move=-0.05,1
1 move=-0.2,0.95
4 charge move=-0.75,0.25 yaw=88
4 charge move=-0.35,0.65 yaw=90
4 charge move=-0.2,0.8 yaw=91
4 charge move=-0.1,0.9 yaw=92
8 charge move=-0.05,0.95
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=93
4 charge move=1,0.1
4 charge move=1,0.1 yaw=90
2 charge move=0.65,0.35 yaw=88
1 move=0.05,1
56 move=0,1 yaw=86
4 move=0.7,0.3
4 move=0.4,0.6 yaw=84
4 move=0.25,0.75 yaw=83
4 move=0.15,0.85
4 move=0.1,0.9 yaw=82
12 move=0.05,0.95
24 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
12 move=0,1
4 move=0.05,1
4 move=0,1
2 move=0.05,1
1 move=-0.2,-1 yaw=90
8 move=-0.3,-0.95 yaw=96
4 move=-0.35,-0.95
4 move=-0.4,-0.9
4 move=-0.25,-0.4
4 move=-0.15,-0.1
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
2 move=-0.05,-0.05
2 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
2 charge move=0,-0.05
2 charge
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=95
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0.05,1
1 move=0.05,1
4 move=-0.15,-0.9
4 move=-0.1,-0.05
52 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05
24 charge move=0,0.05
16 charge move=0,0.05 yaw=96
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=91
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=90
7 charge move=0,0.05
2 charge move=0.1,1
1 move=-0.2,1 yaw=95
4 move=-0.15,0.85 yaw=102
4 move=-0.1,0.9
4 move=-0.05,0.95
12 move=0,0.95 yaw=103
4 move=-0.05,0.95
4 move=0,1
4 move=0,0.95
4 move=1,0.1
4 move=1,0.1 yaw=100
4 move=1,0.1 yaw=97
4 move=1,0.1 yaw=94
4 move=1,0.1 yaw=91
4 move=0.6,0.4 yaw=88
4 move=0.3,0.7 yaw=86
4 move=0.15,0.85 yaw=85
4 move=0.1,0.9
4 move=0.05,0.95
8 move=0,1
4 move=0.05,1
10 move=0,1 yaw=84
6 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1 yaw=85
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
15 charge move=0,1 yaw=84
1 move=0.1,1
4 move=0.2,0.8 yaw=81
8 move=0.05,0.95 yaw=80
100 move=0,1
6 move=0.05,0.95
1 stomp move=0.05,0.95
1 move=0.05,0.95
4 move=0.05,1
48 charge move=0.05,1
1 move=-0.8,-0.6
4 move=-0.85,-0.4 yaw=96
4 move=-1,-0.1 yaw=112
4 move=-0.95,0.15 yaw=128
4 move=-0.9,0.45 yaw=144
4 move=-0.75,0.7 yaw=160
4 move=-0.5,0.85 yaw=176
4 move=-0.25,0.95 yaw=192
12 move=0,1 yaw=207
4 move=-0.05,0.95
4 move=-1,0.2
4 move=-0.9,-0.45 yaw=210
4 move=-0.65,-0.75 yaw=213
4 move=-0.5,-0.85 yaw=215
4 move=-0.4,-0.9 yaw=216
4 move=-0.35,-0.95 yaw=218
4 move=-0.35,-0.95 yaw=219
4 move=-0.35,-0.95 yaw=221
3 move=-0.3,-0.95 yaw=222
1 charge move=-0.3,-0.95
4 charge move=-0.3,-0.95 yaw=224
4 charge move=-0.35,-0.95 yaw=226
4 charge move=-0.35,-0.95 yaw=229
4 charge move=-0.4,-0.9 yaw=233
4 charge move=-0.5,-0.85 yaw=238
4 charge move=-0.65,-0.75 yaw=249
4 charge move=-0.65,-0.8
8 charge move=-0.6,-0.8
4 charge move=-0.8,-0.6 yaw=265
4 charge move=-0.95,-0.35 yaw=281
4 charge move=-1,-0.1 yaw=297
4 charge move=-1,0.2 yaw=313
1 charge move=-0.9,0.45 yaw=329
1 move=-1,-0.2
4 charge move=0.95,-0.3 yaw=345
4 charge move=0.85,-0.55 yaw=1
4 charge move=0.65,-0.75 yaw=17
4 charge move=0.4,-0.9 yaw=33
4 charge move=0.15,-1 yaw=49
1 charge move=-0.05,-1 yaw=60
1 charge stomp move=-0.05,-1
2 charge move=-0.05,-1
41 charge move=-1,-0.15
1 charge move=-0.9,0.45 yaw=96.67 pitch=-39.45
1 charge grab move=-0.9,0.45 pitch=-37.42
1 charge move=-0.9,0.45
4 charge move=-0.9,0.45 yaw=97 pitch=-21
1 charge move=-0.9,0.45 pitch=-5
1 move=0.35,0.95
4 move=-0.45,0.55 yaw=81 pitch=0
4 move=-0.2,0.8 yaw=78
8 move=-0.1,0.9 yaw=79
4 move=-0.05,0.95
4 move=-0.05,1
24 move=0,1 yaw=80
4 move=0.05,1
20 move=0,1
4 move=0.05,1
16 move=0,1
4 move=0.05,1
18 move=0,1 yaw=79
1 throw move=0,-1 yaw=261.37 pitch=65.45
1 move=0,-1
4 move=-0.3,-0.95 yaw=277 pitch=49
4 move=-0.55,-0.85 yaw=293 pitch=33
4 move=-0.75,-0.65 yaw=309 pitch=17
4 move=-0.85,-0.45 yaw=325 pitch=1
4 move=1,0.15 yaw=341 pitch=0
3 move=1,-0.15 yaw=357
1 move=1,-0.2 yaw=353 pitch=4
1 move=0.95,-0.05 yaw=349 pitch=8
1 move=0.95,0.05 yaw=345 pitch=12
1 move=0.95,0.1 yaw=341 pitch=16
1 move=0.95,0.15 yaw=337 pitch=20
1 move=-0.25,-0.2 yaw=333 pitch=24
1 move=-0.25,-0.2 yaw=329 pitch=28
1 move=-0.2,-0.2 yaw=325 pitch=32
1 move=-0.2,-0.25 yaw=321 pitch=36
1 move=-0.1,-0.1 yaw=317 pitch=40
1 grab move=-0.1,-0.15 yaw=313 pitch=44
1 move=-0.1,-0.15 yaw=309 pitch=40
1 move=-0.05,-0.15 yaw=305 pitch=36
1 move=-0.05,-0.1 yaw=301 pitch=32
1 move=-0.05,-0.1 yaw=297 pitch=28
1 move=0,-0.1 yaw=293 pitch=24
1 move=0,-0.1 yaw=289 pitch=20
1 move=0,-0.05 yaw=285 pitch=16
1 move=0,-0.05 yaw=281 pitch=12
1 move=0,-0.05 yaw=277 pitch=11
1 throw move=0,-0.05
4 move=0,-0.05 yaw=285 pitch=3
4 move=0,-0.05 yaw=293 pitch=0
4 move=-0.05,-0.05 yaw=301
4 move=0.05,0.05 yaw=309
4 move=-0.05,-0.05 yaw=317
4 move=-0.05,-0.05 yaw=325
4 move=0.05,0.05 yaw=333
4 move=-0.05,0 yaw=341
4 move=0.05,0 yaw=349
4 move=-0.05,0 yaw=357
4 move=-0.05,0 yaw=5
2 move=0.1,0 yaw=13
2
4 move=-0.1,0.05 yaw=21
4 move=-0.05,0.05 yaw=29
4 move=-0.05,0.05 yaw=37
4 move=0,-0.05 yaw=45
4 move=-0.05,0.05 yaw=53
4 move=0,-0.05 yaw=61
4 move=0,0.05 yaw=69
4 move=0,-0.05 yaw=77
4 move=0,0.05 yaw=85
3 move=-0.05,-0.05 yaw=93
1 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=101
4 charge move=0,0.05 yaw=108
4 charge move=0,-0.1 yaw=109
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=-0.15,1
1 move=-0.15,0.95
4 move=0.1,0.1 yaw=110
4 move=0.05,0.1
16 move=0,0.1
20 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
16 move=0,0.2
12 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0.1,0.4 yaw=118
4 move=0.15,0.45 yaw=126
4 move=0.2,0.5 yaw=134
4 move=0.35,0.55 yaw=142
4 move=0.45,0.55 yaw=150
4 move=0.55,0.45 yaw=158
4 move=0.6,0.4 yaw=166
3 move=-0.95,0.35 yaw=174
4 move=-0.55,-0.8 yaw=178
4 move=-0.7,-0.75 yaw=179
4 move=-0.5,-0.35
4 move=-0.25,-0.05 yaw=180
4 move=-0.15,-0.05
4 move=-0.1,0
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.5
1 move=0,0.45
4 move=0,-0.4
40 move=0,0.05
4 move=0,-0.05
34 move=0,0.05
30 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
20 charge move=0,0.05 yaw=174
4 charge move=0,0.05 yaw=173
10 charge move=0.05,-0.05
2 charge move=0.05,1
1 move=0.05,1
8 move=0.05,-1
4 move=0.05,-0.8
4 move=0,-0.2
44 move=0,0.05
4 move=0,-0.05
19 move=0,0.05
37 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,0.05 yaw=180
4 charge move=0,0.05 yaw=188
4 charge move=0,0.05 yaw=191
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=192
8 charge move=0.1,0
3 charge move=0.1,0 yaw=193
2 charge move=-0.25,0.15
1 move=-0.25,0.15
4 move=0.15,-0.5
4 move=0.1,-0.05
76 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,0.05
20 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05 yaw=185
4 charge move=0,0.05 yaw=177
4 charge move=-0.05,0.1 yaw=170
4 charge move=-0.05,0.1 yaw=169
4 charge move=-0.05,0.15
8 charge move=-0.05,0.15 yaw=168
2 charge move=0.3,0.95 yaw=167
1 move=0.3,0.95
12 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.6
4 move=-0.05,-0.15
20 move=0,0.05
4 move=-0.05,-0.05
36 move=0,0.05
52 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=175
4 charge move=0,0.05 yaw=183
4 charge move=0,0.05 yaw=184
4 charge move=0,0.05 yaw=185
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=186
2 charge move=-0.2,0.95
1 move=-0.2,0.9
12 move=0,-1 yaw=187
4 move=-0.05,-1
4 move=0,-0.45
4 move=0,-0.1
60 move=0,0.05
44 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=0.05,-0.85
44 move=0,0.05 yaw=186
4 move=0,-0.05
33 move=0,0.05
31 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=178
4 charge move=0,0.05 yaw=171
12 charge move=0,0.05 yaw=170
8 charge move=0.05,0 yaw=169
2 charge move=0.2,0.95
1 move=0.2,0.8
12 move=0,-1 yaw=168
4 move=-0.05,-0.95
4 move=0,-0.25
4 move=0,-0.05
36 move=0,0.05
16 move=0,0.05 yaw=169
4 move=-0.05,-0.05
4 move=0,0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=177
4 charge move=0,0.05 yaw=183
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=184
4 charge move=0,-0.05
3 charge move=0,-0.05 yaw=185
2 charge move=-0.2,0.7
1 move=-0.2,0.8
12 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.45
4 move=0.05,-0.1
99 move=0,0.05
5 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
20 charge move=0,0.05 yaw=181
9 charge move=0,-0.05 yaw=180
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-1
4 move=0.05,-0.95
4 move=0,-0.2
4 move=0,-0.05
32 move=0,0.05
4 move=0.05,-0.05
48 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
11 move=0.05,-0.05
1 stomp move=0.05,-0.05
8 move=0.05,-0.05
14
2 move=0,-0.05
1 move=-0.95,0.3
4 move=-0.85,0.55 yaw=196
4 move=-0.65,0.75 yaw=212
4 move=-0.4,0.9 yaw=228
4 move=-0.15,1 yaw=244
42 move=0,1 yaw=253
14 charge move=0,1
4 charge move=-0.25,0.95 yaw=237
4 charge move=-0.5,0.85 yaw=221
4 charge move=-0.75,0.7 yaw=205
4 charge move=-0.9,0.45 yaw=189
3 charge move=-0.95,0.3 yaw=180
1 move=-0.05,1
4 move=-0.15,0.85 yaw=182
8 move=-0.55,0.45 yaw=180
4 move=-0.6,0.4
8 move=-0.65,0.35
4 move=-0.5,0.5 yaw=181
4 move=-0.2,0.8 yaw=183
8 move=-0.05,0.95 yaw=184
16 move=0,1
4 move=-1,0.1
2 move=-1,0.1 yaw=188
2 charge move=-1,0.1
4 charge move=-1,0.1 yaw=192
4 charge move=-1,0.1 yaw=196
4 charge move=-1,0.1 yaw=200
4 charge move=-1,0.1 yaw=204
2 charge move=-0.1,1 yaw=220
1 move=0.8,-0.6
4 charge move=0.95,-0.35 yaw=204
4 charge move=-0.15,0.2 yaw=188
4 charge move=-0.05,0.15 yaw=172
4 charge move=-0.1,0.15 yaw=156
4 charge move=-0.15,0.15 yaw=140
4 charge move=-0.15,0.1 yaw=124
4 charge move=-0.2,0.05 yaw=108
4 charge move=-0.2,0.05 yaw=92
12 charge move=-0.25,0 yaw=90
8 charge move=-0.3,0
8 charge move=-0.35,0
8 charge move=-0.4,0
4 charge move=-0.45,0
4 charge move=-0.55,0
4 charge move=-0.6,0
4 charge move=0.15,-1
4 charge move=0.2,-1 yaw=89
4 charge move=0.2,-1 yaw=87
4 charge move=0.25,-0.95 yaw=85
7 charge move=0.3,-0.95 yaw=80
1 move=-0.85,-0.5
4 move=-0.85,-0.1 yaw=96
4 move=-1,0.05 yaw=112
4 move=-0.95,0.35 yaw=128
4 move=-0.8,0.6 yaw=144
4 move=-0.6,0.8 yaw=160
4 move=-0.35,0.95 yaw=176
4 move=-0.05,1 yaw=192
4 move=0.2,1 yaw=208
4 move=0.5,0.85 yaw=224
4 move=0.7,0.7 yaw=240
4 move=0.9,0.45 yaw=256
16 move=1,0.2 yaw=270
12 move=1,0.15
16 move=1,0.1
14 move=1,0.05
2 charge move=1,0.05
8 charge move=1,0
4 charge move=1,0.05 yaw=267
4 charge move=1,0.15 yaw=261
4 charge move=0.9,0.4 yaw=245
4 charge move=0.8,0.65 yaw=229
4 charge move=0.6,0.8 yaw=213
4 charge move=0.35,0.95 yaw=197
4 charge move=0.05,1 yaw=181
27 charge move=0,1 yaw=178
1 move=-0.1,1
4 move=-0.4,-0.15 yaw=182
4 move=-0.1,0 yaw=184
16 move=0,0.05
4 move=-0.05,0
19 move=0,0.05
17 charge move=0,0.05
4 charge move=-0.05,0.05
20 charge move=0,0.05
4 charge move=-0.05,0.05
8 charge move=0,0.05
4 charge move=-0.05,0.05
8 charge move=0,0.05
12 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,0.2
4 charge move=-0.05,0.95
3 charge move=-1,0.1 yaw=185
1 move=-0.1,1
4 charge move=-0.6,0 yaw=189
4 charge move=-0.25,0 yaw=191
4 charge move=-0.1,0
4 charge move=-0.05,0
20 charge move=0,0.05 yaw=192
4 charge move=-0.05,0
36 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=1,0.1
4 charge move=1,0.1 yaw=190
4 charge move=0.9,0.15 yaw=187
3 charge move=0.7,0.3 yaw=185

entity mover:0 "" kind=breakable
entity mover:1 "" kind=breakable
entity mover:2 "" kind=breakable
entity mover:3 "" kind=breakable
entity mover:4 "" kind=breakable
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 "" kind=breakable
entity mover:8 "" kind=breakable
entity mover:9 "" kind=breakable
entity mover:10 "" kind=breakable
entity mover:11 "" kind=breakable
entity mover:12 "" kind=breakable
entity mover:13 "" kind=breakable
entity mover:14 "" kind=breakable
entity mover:15 first_boulder
entity mover:16 mover1
entity mover:17 "" kind=breakable
entity mover:18 "" kind=breakable
entity mover:19 "" kind=breakable
entity mover:20 "" kind=breakable
entity mover:21 "" kind=breakable
entity mover:22 "" kind=breakable
entity mover:23 "" kind=breakable
entity mover:24 "" kind=breakable
entity mover:25 second_boulder
entity mover:26 mover2
entity mover:27 "" kind=breakable
entity mover:28 "" kind=breakable
entity mover:29 "bricks" kind=breakable
entity mover:30 "" kind=breakable
entity mover:31 "" kind=breakable
entity mover:32 "" kind=breakable
entity mover:33 "" kind=breakable
entity mover:34 "" kind=breakable
entity mover:35 "" kind=breakable
entity mover:36 "" kind=breakable
entity mover:37 "grave" kind=breakable
entity mover:38 third_boulder
entity mover:39 mover3
entity mover:40 gate
entity prop:0 prop1
event 1 bounce default
event 69 bounce power meter=0.25
event 163 bounce power meter=0.9 combo=1
event 331 crack mover:1
event 331 bounce power meter=1 combo=2
event 415 break mover:1
event 517 crack mover:5
event 517 bounce power meter=0.9 combo=3
event 601 break mover:5
event 662 stomp
event 669 break mover:6
event 713 slam
event 713 bounce power meter=0.9 combo=3
event 721 stomp
event 727 slam
event 727 bounce power meter=0.01 combo=3
event 775 appear mover:1
event 806 bounce power meter=0.56 combo=3
event 809 stomp
event 809 break mover:7
event 853 slam
event 853 bounce default
event 857 post_coyote_bounce power meter=0.52 released=4 combo=3
event 961 appear mover:5
event 980 trigger_on trigger:1
event 980 trigger_on trigger:3
event 1002 bounce power meter=0.94 combo=3
event 1014 checkpoint 0
event 1082 trigger_on trigger:0
event 1082 trigger_on trigger:2
event 1083 mover_started mover:15
event 1083 mover_started mover:16
event 1182 bounce power meter=1 combo=3
event 1343 bounce power meter=1 combo=3
event 1531 crack mover:11
event 1531 bounce power meter=1 combo=3
event 1728 crack mover:13
event 1728 bounce power meter=1 combo=3
event 1747 break mover:11
event 1917 bounce power meter=0.91 combo=3
event 1944 break mover:13
event 1989 checkpoint 1
event 2078 stomp
event 2085 break mover:17
event 2145 slam
event 2145 bounce power meter=0.54 combo=3
event 2199 trigger_on trigger:5
event 2199 trigger_on trigger:7
event 2225 trigger_off trigger:5
event 2225 trigger_off trigger:7
event 2258 trigger_on trigger:5
event 2258 trigger_on trigger:7
event 2283 trigger_off trigger:5
event 2283 trigger_off trigger:7
event 2305 bounce power meter=1 combo=3
event 2305 trigger_on trigger:5
event 2305 trigger_on trigger:7
event 2338 checkpoint 2
event 2422 trigger_on trigger:4
event 2422 trigger_on trigger:6
event 2423 mover_started mover:25
event 2423 mover_started mover:26
event 2490 trigger_off trigger:0
event 2490 trigger_off trigger:1
event 2490 trigger_off trigger:2
event 2490 trigger_off trigger:3
event 2491 mover_started mover:15
event 2491 mover_started mover:16
event 2500 crack mover:18
event 2500 bounce power meter=0.52 combo=3
event 2634 crack mover:19
event 2634 bounce power meter=0.7 combo=3
event 2668 break mover:18
event 2797 bounce power meter=0.86 combo=3
event 2802 break mover:19
event 2964 crack mover:21
event 2964 bounce power meter=1 combo=3
event 3132 break mover:21
event 3155 crack mover:23
event 3155 bounce default
event 3223 bounce default
event 3291 bounce power meter=0.89
event 3323 break mover:23
event 3461 crack mover:24
event 3461 bounce power meter=0.89 combo=1
event 3629 break mover:24
event 3633 bounce power meter=0.76 combo=2
event 3675 checkpoint 3
event 3752 stomp
event 3762 break mover:27
event 3806 slam
event 3806 bounce power meter=0.5 combo=3
event 3898 mover_arrived mover:15
event 3898 mover_arrived mover:16
event 3940 bounce power meter=0.56 combo=3
event 3962 stomp
event 3970 break mover:28
event 4007 grab prop:0
event 4014 slam
event 4014 bounce power meter=0.76 combo=3
event 4126 trigger_on trigger:9
event 4126 trigger_on trigger:11
event 4129 throw prop:0
event 4129 break mover:29
event 4154 bounce default
event 4164 grab prop:0
event 4171 checkpoint 4
event 4174 throw prop:0
event 4222 bounce default
event 4290 bounce power meter=0.29
event 4329 trigger_on trigger:8
event 4329 trigger_on trigger:10
event 4330 mover_started mover:38
event 4330 mover_started mover:39
event 4413 bounce default
event 4481 bounce default
event 4549 bounce power meter=0.89
event 4687 trigger_off trigger:4
event 4687 trigger_off trigger:5
event 4687 trigger_off trigger:6
event 4687 trigger_off trigger:7
event 4688 mover_started mover:25
event 4688 mover_started mover:26
event 4718 crack mover:30
event 4718 bounce power meter=0.9 combo=1
event 4874 break mover:30
event 4888 crack mover:31
event 4888 bounce power meter=0.9 combo=2
event 5044 break mover:31
event 5059 crack mover:32
event 5059 bounce power meter=0.9 combo=3
event 5215 break mover:32
event 5230 crack mover:33
event 5230 bounce power meter=0.9 combo=3
event 5386 break mover:33
event 5401 crack mover:34
event 5401 bounce power meter=0.9 combo=3
event 5557 break mover:34
event 5572 crack mover:35
event 5572 bounce power meter=0.89 combo=3
event 5728 break mover:35
event 5742 crack mover:36
event 5742 bounce power meter=0.89 combo=3
event 5898 break mover:36
event 5914 bounce power meter=0.5 combo=3
event 6034 stomp
event 6039 break mover:37
event 6059 slam
event 6059 bounce default
event 6151 bounce power meter=0.34
event 6234 bounce power meter=0.21 combo=1
event 6338 bounce power meter=1 combo=2
event 6448 trigger_on trigger:12
event 6449 mover_started mover:40
event 6496 mover_arrived mover:40
event 6506 bounce power meter=0.68 combo=3
event 6646 bounce power meter=0.96 combo=3
event 6781 finish
pose rider position 0:13,50,91 1:13,50,91 10:12.89,49.64,91.37 21:12.78,49.19,91.67 32:12.7,48.74,91.8 43:12.63,48.29,91.76
pose rider position 54:12.57,47.84,91.55 64:12.53,47.42,91.22 69:12.51,47.21,91 79:12.39,46.64,91.58 90:12.26,46.02,92.06
pose rider position 101:12.13,45.39,92.37 112:11.99,44.76,92.51 123:11.86,44.13,92.48 133:11.74,43.56,92.31 144:11.6,42.93,91.96
pose rider position 155:11.47,42.31,91.44 162:11.38,41.91,91.02 163:11.37,41.85,91 173:11.09,41.1,92.04 184:10.77,40.27,93.02
pose rider position 195:10.46,39.44,93.83 206:10.14,38.61,94.47 216:9.85,37.86,94.91 227:9.53,37.04,95.23 237:9.25,36.28,95.38
pose rider position 248:8.93,35.46,95.38 259:8.61,34.63,95.21 269:8.32,33.88,94.91 279:8.03,33.13,94.47 289:7.74,32.37,93.9
pose rider position 299:7.46,31.62,93.18 309:7.17,30.87,92.33 319:6.88,30.12,91.34 330:6.56,29.29,90.09 331:6.53,29.22,90
pose rider position 341:6.31,28.34,91.11 351:6.1,27.47,92.08 361:5.89,26.59,92.91 370:5.71,25.8,93.54 380:5.5,24.93,94.11
pose rider position 390:5.29,24.05,94.54 401:5.07,23.09,94.85 411:4.86,22.21,94.99 422:4.64,21.25,94.98 433:4.41,20.28,94.8
pose rider position 443:4.21,19.41,94.49 453:4,18.53,94.04 463:3.8,17.65,93.46 473:3.59,16.78,92.73 483:3.39,15.9,91.87
pose rider position 493:3.18,15.03,90.87 504:2.96,14.06,89.61 515:2.73,13.1,88.18 516:2.71,13.01,88.04 517:2.69,12.92,87.94
pose rider position 527:2.67,11.97,88.98 537:2.65,11.02,89.88 547:2.63,10.07,90.63 556:2.61,9.21,91.2 566:2.59,8.26,91.69
pose rider position 576:2.56,7.31,92.05 587:2.54,6.26,92.28 598:2.51,5.21,92.34 608:2.49,4.26,92.25 619:2.47,3.22,91.99
pose rider position 629:2.44,2.27,91.61 640:2.42,1.22,91.03 651:2.39,0.17,90.28 661:2.36,-0.78,89.45 712:2.36,-0.78,80.12
pose rider position 713:2.36,-0.78,80 720:3,-0.6,81.2 726:3,-0.6,80.1 727:3,-0.6,80 737:3.11,-0.11,80.48 747:3.22,0.36,80.82
pose rider position 758:3.34,0.88,81.03 768:3.44,1.35,81.08 779:3.56,1.87,80.97 790:3.67,2.38,80.69 799:3.74,2.69,80.34
pose rider position 806:3.78,2.83,80 808:3.93,2.77,80.17 852:3.93,2.77,72.12 853:3.93,2.77,72 856:3.89,2.65,72.32 867:3.56,1.77,73.77
pose rider position 878:3.24,0.89,75.06 888:2.94,0.09,76.08 898:2.64,-0.71,76.96 908:2.35,-1.51,77.71 909:2.32,-1.59,77.78
pose rider position 915:2.14,-2.07,77.78 925:1.84,-2.87,77.64 934:1.58,-3.6,77.4 945:1.28,-4.49,76.95 956:1.11,-5.41,76.33
pose rider position 966:1.06,-6.26,75.62 976:1.08,-7.12,74.77 986:1.1,-7.97,73.79 996:1.14,-8.83,72.66 1001:1.15,-9.25,72.05
pose rider position 1002:1.16,-9.34,72 1013:1.41,-10.37,73.17 1024:1.7,-11.38,74.16 1034:2.01,-12.29,74.92 1045:2.47,-13.24,75.6
pose rider position 1055:2.98,-14.06,76.06 1065:3.57,-14.82,76.39 1075:4.24,-15.51,76.58 1085:4.98,-16.12,76.63 1094:5.7,-16.6,76.56
pose rider position 1105:6.63,-17.09,76.32 1116:7.62,-17.47,75.91 1126:8.55,-17.71,75.39 1136:9.5,-17.84,74.73 1146:10.46,-17.91,73.94
pose rider position 1157:11.52,-17.95,72.9 1168:12.57,-17.98,71.7 1178:13.53,-18.01,70.45 1181:13.82,-18.02,70.06 1182:13.92,-18.02,70.03
pose rider position 1193:15.06,-18.7,70.92 1204:16.26,-19.26,71.63 1214:17.39,-19.68,72.14 1225:18.68,-20.02,72.53 1234:19.75,-20.21,72.73
pose rider position 1245:21.06,-20.4,72.82 1255:22.26,-20.54,72.75 1265:23.46,-20.67,72.55 1276:24.78,-20.82,72.17 1286:25.98,-20.95,71.67
pose rider position 1297:27.3,-21.08,70.97 1307:28.51,-21.13,70.18 1317:29.71,-21.16,69.25 1327:30.92,-21.19,68.19 1338:32.25,-21.21,66.86
pose rider position 1342:32.73,-21.22,66.33 1343:32.85,-21.22,66.25 1353:34.02,-21.17,67.36 1363:35.19,-21.1,68.33 1373:36.36,-21.03,69.16
pose rider position 1382:37.41,-20.97,69.79 1392:38.58,-20.89,70.36 1402:39.75,-20.82,70.79 1413:41.04,-20.74,71.1 1423:42.21,-20.67,71.24
pose rider position 1434:43.5,-20.59,71.23 1445:44.79,-20.51,71.05 1455:45.96,-20.43,70.74 1465:47.13,-20.36,70.29 1475:48.29,-20.29,69.71
pose rider position 1485:49.46,-20.21,68.98 1495:50.63,-20.14,68.12 1505:51.8,-20.07,67.12 1516:53.09,-19.99,65.86 1527:54.38,-19.91,64.43
pose rider position 1531:54.85,-19.88,63.88 1542:56.1,-19.97,65.09 1552:57.24,-20.05,66.05 1563:58.49,-20.14,66.94 1574:59.75,-20.23,67.66
pose rider position 1585:61,-20.32,68.22 1595:62.14,-20.4,68.58 1606:63.39,-20.49,68.81 1617:64.65,-20.59,68.88 1627:65.79,-20.67,68.79
pose rider position 1638:67.04,-20.72,68.54 1648:68.19,-20.75,68.16 1658:69.33,-20.77,67.64 1668:70.47,-20.79,66.99 1679:71.73,-20.82,66.11
pose rider position 1690:72.98,-20.84,65.06 1700:74.13,-20.86,63.96 1710:75.27,-20.88,62.72 1719:76.3,-20.9,61.49 1727:77.21,-20.92,60.3
pose rider position 1728:77.25,-20.92,60.35 1739:78.48,-20.91,61.56 1749:79.6,-20.9,62.51 1758:80.6,-20.89,63.26 1769:81.83,-20.88,64.01
pose rider position 1780:83.06,-20.87,64.6 1790:84.18,-20.86,64.98 1800:85.3,-20.85,65.23 1810:86.42,-20.84,65.34 1820:87.53,-20.83,65.31
pose rider position 1831:88.76,-20.82,65.12 1842:89.99,-20.81,64.76 1853:91.22,-20.79,64.23 1864:92.45,-20.78,63.53 1874:93.57,-20.77,62.75
pose rider position 1884:94.68,-20.76,61.83 1894:95.8,-20.75,60.77 1904:96.92,-20.75,59.58 1915:98.15,-20.74,58.1 1916:98.26,-20.74,57.96
pose rider position 1917:98.37,-20.73,57.88 1928:99.57,-20.68,59.02 1939:100.77,-20.63,59.99 1949:101.87,-20.59,60.72 1958:102.85,-20.55,61.27
pose rider position 1968:103.94,-20.51,61.74 1973:104.49,-20.49,61.92 1982:105.47,-20.45,61.87 1993:106.67,-20.41,61.65
pose rider position 2004:107.87,-20.36,61.26 2015:109.07,-20.32,60.7 2025:110.17,-20.28,60.05 2036:111.37,-20.23,59.17 2047:112.57,-20.19,58.12
pose rider position 2058:113.77,-20.15,56.91 2068:114.86,-20.11,55.66 2077:115.85,-20.07,54.41 2084:115.85,-20.07,53.13
pose rider position 2085:115.85,-20.07,53.13 2145:115.85,-20.07,42.13 2156:116.79,-20.18,44.49 2167:117.73,-20.27,46.69
pose rider position 2178:118.67,-20.35,48.71 2188:119.53,-20.41,50.41 2191:119.79,-20.43,50.89 2193:119.96,-20.45,50.92
pose rider position 2201:120.65,-20.5,50.87 2212:120.59,-20.55,50.65 2223:120.42,-20.55,50.26 2234:120.27,-20.47,49.7 2244:120.26,-20.41,49.05
pose rider position 2255:120.36,-20.39,48.17 2266:120.52,-20.45,47.12 2277:120.45,-20.57,45.91 2287:120.37,-20.58,44.66
pose rider position 2298:120.36,-20.5,43.12 2304:120.4,-20.44,42.21 2305:120.41,-20.42,42.13 2316:121.4,-20.03,43.34 2326:122.32,-19.69,44.3
pose rider position 2337:123.33,-19.32,45.19 2348:124.31,-18.9,45.91 2359:125.23,-18.36,46.47 2369:126.02,-17.78,46.83 2380:126.8,-17.05,47.06
pose rider position 2391:127.5,-16.23,47.13 2401:128.04,-15.42,47.04 2412:128.54,-14.47,46.79 2422:128.92,-13.57,46.41 2432:129.27,-12.67,45.89
pose rider position 2442:129.61,-11.75,45.24 2453:129.99,-10.75,44.36 2464:130.37,-9.75,43.31 2474:130.71,-8.83,42.21 2484:131.05,-7.92,40.97
pose rider position 2493:131.36,-7.1,39.74 2499:131.57,-6.55,38.85 2500:131.6,-6.46,38.75 2510:131.65,-5.5,39.52 2519:131.68,-4.64,40.1
pose rider position 2530:131.7,-3.59,40.65 2541:131.73,-2.54,41.03 2552:131.76,-1.49,41.24 2563:131.78,-0.43,41.29 2573:131.8,0.52,41.18
pose rider position 2584:131.83,1.58,40.91 2595:131.85,2.63,40.46 2605:131.87,3.58,39.91 2614:131.89,4.45,39.3 2625:131.9,5.5,38.4
pose rider position 2634:131.91,6.36,37.56 2644:131.95,7.31,38.46 2654:132,8.26,39.22 2665:132.04,9.3,39.89 2675:132.09,10.25,40.35
pose rider position 2685:132.13,11.19,40.68 2696:132.18,12.24,40.88 2707:132.23,13.28,40.91 2718:132.35,14.32,40.77 2728:132.47,15.26,40.5
pose rider position 2738:132.6,16.2,40.09 2749:132.74,17.23,39.48 2760:132.88,18.27,38.7 2771:133.02,19.3,37.75 2781:133.15,20.24,36.74
pose rider position 2791:133.27,21.18,35.6 2796:133.34,21.65,34.97 2797:133.35,21.74,34.95 2808:133.34,22.79,36.05 2818:133.31,23.73,36.91
pose rider position 2827:133.27,24.59,37.57 2838:133.23,25.63,38.22 2849:133.19,26.67,38.7 2859:133.15,27.62,38.99 2870:133.11,28.66,39.15
pose rider position 2880:133.07,29.61,39.15 2891:133.03,30.65,38.99 2902:132.99,31.69,38.66 2912:132.95,32.64,38.21 2922:132.91,33.59,37.63
pose rider position 2933:132.87,34.63,36.83 2944:132.82,35.67,35.86 2955:132.78,36.71,34.72 2963:132.8,37.47,33.78 2964:132.8,37.57,33.69
pose rider position 2974:132.87,38.54,34.8 2985:132.95,39.61,35.86 2996:133.02,40.68,36.75 3006:133.09,41.65,37.41 3016:133.16,42.62,37.94
pose rider position 3027:133.26,43.69,38.36 3038:133.39,44.76,38.61 3049:133.54,45.82,38.69 3059:133.68,46.78,38.62 3070:133.84,47.84,38.38
pose rider position 3080:133.98,48.81,38.02 3091:134.13,49.87,37.46 3102:134.29,50.93,36.73 3112:134.43,51.9,35.92 3122:134.57,52.86,34.97
pose rider position 3132:134.71,53.83,33.89 3142:134.85,54.79,32.66 3151:134.98,55.66,31.44 3154:135.02,55.95,31.01 3155:135.04,56.04,30.94
pose rider position 3163:135.06,56.28,31.27 3173:135.06,56.43,31.56 3182:135.04,56.5,31.71 3193:135.01,56.58,31.73 3203:134.99,56.65,31.6
pose rider position 3213:134.96,56.72,31.34 3223:134.94,56.79,30.94 3233:134.91,56.86,31.34 3242:134.89,56.93,31.58 3251:134.86,56.99,31.71
pose rider position 3261:134.84,57.06,31.73 3271:134.81,57.13,31.6 3281:134.78,57.19,31.34 3291:134.75,57.26,30.94 3301:134.7,57.92,31.97
pose rider position 3312:134.63,58.63,32.94 3322:134.58,59.28,33.67 3331:134.53,59.87,34.22 3341:134.47,60.52,34.69 3351:134.41,61.17,35.02
pose rider position 3361:134.36,61.81,35.22 3371:134.3,62.46,35.27 3380:134.25,63.04,35.21 3391:134.18,63.75,34.97 3402:134.12,64.46,34.57
pose rider position 3412:134.06,65.11,34.05 3422:134,65.75,33.4 3432:133.94,66.4,32.61 3443:133.87,67.11,31.58 3454:133.8,67.82,30.38
pose rider position 3460:133.76,68.2,29.65 3461:133.75,68.27,29.56 3470:133.6,68.98,30.5 3481:133.41,69.84,31.48 3491:133.23,70.62,32.23
pose rider position 3500:133.08,71.33,32.79 3511:132.98,72.21,33.32 3522:133,73.09,33.68 3533:133.08,73.97,33.87 3544:133.16,74.85,33.89
pose rider position 3554:133.24,75.65,33.76 3563:133.31,76.37,33.53 3573:133.39,77.17,33.15 3584:133.47,78.05,32.56 3594:133.54,78.85,31.88
pose rider position 3605:133.63,79.73,30.97 3615:133.7,80.53,30 3626:133.79,81.41,28.77 3632:133.84,81.89,28.03 3633:133.84,81.97,28
pose rider position 3643:133.98,82.8,28.94 3653:134.13,83.64,29.74 3662:134.26,84.39,30.34 3671:134.39,85.14,30.83 3681:134.54,85.98,31.25
pose rider position 3692:134.7,86.9,31.54 3702:134.84,87.74,31.66 3712:134.99,88.57,31.64 3722:135.13,89.41,31.48 3732:135.28,90.25,31.19
pose rider position 3743:135.44,91.16,30.7 3751:135.56,91.83,30.24 3761:135.56,91.83,28.41 3766:135.56,91.83,27.52 3805:135.56,91.83,20.37
pose rider position 3806:135.56,91.83,20.25 3816:134.81,91.45,21.87 3826:134.05,91.06,23.35 3836:133.3,90.67,24.7 3847:132.47,90.25,26.01
pose rider position 3849:132.32,90.17,26.05 3860:131.53,89.7,25.95 3870:130.94,89.28,25.71 3880:130.51,88.92,25.34 3890:130.21,88.64,24.82
pose rider position 3900:130.05,88.44,24.17 3910:130,88.34,23.38 3921:130.06,88.31,22.35 3932:130.23,88.35,21.15 3939:130.4,88.41,20.3
pose rider position 3940:130.42,88.42,20.25 3950:130.8,89.06,21.05 3960:131.09,89.56,21.71 3961:131.12,89.6,21.77 3969:131.12,89.6,20.3
pose rider position 3970:131.12,89.6,20.25 4013:131.12,89.6,12.37 4014:131.12,89.6,12.25 4024:131.3,90.5,13.73 4035:131.49,91.49,15.19
pose rider position 4046:131.67,92.49,16.48 4056:131.84,93.39,17.51 4062:131.94,93.94,18.05 4072:132.11,94.84,17.98 4082:132.27,95.74,17.77
pose rider position 4092:132.44,96.65,17.42 4102:132.6,97.55,16.94 4112:132.77,98.46,16.31 4122:132.94,99.36,15.55 4133:133.12,100.36,14.55
pose rider position 4144:133.31,101.35,13.38 4153:133.45,102.12,12.3 4154:133.46,102.19,12.25 4163:133.45,102.44,12.62 4174:133.44,102.75,12.92
pose rider position 4185:133.42,103.06,13.05 4196:133.4,103.37,13.01 4207:133.38,103.68,12.8 4217:133.37,103.97,12.47 4222:133.36,104.11,12.25
pose rider position 4231:133.34,104.36,12.62 4242:133.33,104.67,12.92 4253:133.31,104.98,13.05 4264:133.3,105.28,13.01 4275:133.28,105.59,12.8
pose rider position 4285:133.26,105.87,12.47 4290:133.25,106.01,12.25 4300:133.04,106.57,12.86 4310:132.84,107.13,13.33
pose rider position 4321:132.62,107.75,13.69 4331:132.42,108.31,13.86 4341:132.22,108.87,13.9 4351:132.02,109.44,13.8 4361:131.82,110,13.56
pose rider position 4370:131.64,110.5,13.23 4381:131.42,111.12,12.67 4392:131.2,111.74,11.94 4402:131,112.3,11.13 4412:130.8,112.86,10.18
pose rider position 4413:130.78,112.91,10.13 4422:130.51,112.98,10.5 4433:130.27,113,10.79 4443:130.05,113,10.92 4453:129.83,113,10.9
pose rider position 4463:129.61,113.01,10.75 4474:129.37,113.01,10.42 4481:129.21,113.01,10.13 4491:129,113.01,10.53 4501:128.78,113.01,10.79
pose rider position 4511:128.56,113.01,10.92 4521:128.34,113.01,10.9 4531:128.13,113.01,10.75 4542:127.89,113,10.42 4549:127.74,113,10.13
pose rider position 4560:127.14,113,11.25 4571:126.55,113,12.21 4581:126.01,113,12.93 4591:125.47,113,13.51 4601:124.94,113,13.96
pose rider position 4611:124.4,112.99,14.26 4621:123.87,112.99,14.43 4631:123.33,112.99,14.46 4642:122.75,112.99,14.33 4653:122.16,112.99,14.03
pose rider position 4663:121.62,112.99,13.61 4673:121.09,112.99,13.06 4684:120.51,112.99,12.29 4695:119.93,112.99,11.35
pose rider position 4706:119.34,112.99,10.24 4716:118.82,113,9.09 4717:118.76,113,8.96 4718:118.71,113,8.94 4728:118.02,113.08,9.97
pose rider position 4737:117.49,113.15,10.79 4748:116.84,113.23,11.63 4758:116.26,113.3,12.25 4769:115.62,113.38,12.77 4779:115.03,113.45,13.1
pose rider position 4789:114.45,113.52,13.28 4798:113.93,113.59,13.33 4808:113.35,113.66,13.26 4818:112.77,113.73,13.04
pose rider position 4828:112.19,113.8,12.69 4838:111.6,113.88,12.2 4849:110.97,113.96,11.5 4860:110.33,114.04,10.63 4871:109.7,114.12,9.59
pose rider position 4881:109.12,114.2,8.5 4887:108.78,114.24,7.78 4888:108.72,114.25,7.72 4898:108.1,114.1,8.76 4908:107.49,113.95,9.65
pose rider position 4918:106.88,113.8,10.41 4928:106.26,113.65,11.03 4939:105.59,113.49,11.55 4949:104.97,113.34,11.88 4960:104.3,113.18,12.08
pose rider position 4971:103.62,113.01,12.11 4982:102.95,112.85,11.97 4993:102.27,112.69,11.67 5003:101.66,112.54,11.24
pose rider position 5013:101.05,112.4,10.68 5023:100.43,112.25,9.98 5033:99.82,112.11,9.14 5044:99.14,111.95,8.06 5054:98.53,111.81,6.93
pose rider position 5058:98.28,111.76,6.43 5059:98.22,111.75,6.41 5068:97.47,111.94,7.35 5078:96.8,112.11,8.26 5089:96.13,112.27,9.1
pose rider position 5099:95.53,112.41,9.72 5110:94.87,112.57,10.24 5121:94.21,112.72,10.59 5131:93.61,112.86,10.76 5141:93.01,113.01,10.8
pose rider position 5152:92.36,113.16,10.68 5163:91.7,113.32,10.39 5174:91.04,113.47,9.93 5184:90.44,113.61,9.37 5195:89.78,113.77,8.59
pose rider position 5205:89.18,113.91,7.74 5216:88.53,114.06,6.64 5227:87.88,114.22,5.37 5229:87.76,114.24,5.12 5230:87.7,114.25,5.1
pose rider position 5239:86.94,114.17,6.03 5248:86.31,114.1,6.86 5259:85.61,114.02,7.72 5269:84.98,113.95,8.35 5279:84.36,113.88,8.84
pose rider position 5289:83.73,113.81,9.2 5300:83.04,113.73,9.43 5311:82.35,113.65,9.49 5321:81.72,113.58,9.4 5331:81.09,113.51,9.17
pose rider position 5341:80.46,113.44,8.8 5351:79.84,113.37,8.3 5362:79.15,113.29,7.58 5372:78.52,113.21,6.78 5382:77.9,113.14,5.85
pose rider position 5392:77.27,113.07,4.77 5400:76.78,113.01,3.81 5401:76.72,113,3.75 5411:76.06,112.92,4.79 5422:75.35,112.84,5.77
pose rider position 5433:74.64,112.76,6.58 5444:73.93,112.68,7.22 5454:73.29,112.6,7.66 5465:72.58,112.52,7.98 5475:71.94,112.44,8.13
pose rider position 5486:71.24,112.36,8.13 5497:70.53,112.28,7.96 5507:69.89,112.21,7.66 5517:69.25,112.13,7.22 5527:68.61,112.06,6.65
pose rider position 5537:67.97,111.99,5.93 5547:67.33,111.92,5.08 5557:66.69,111.85,4.09 5568:65.99,111.77,2.84 5571:65.8,111.75,2.47
pose rider position 5572:65.73,111.75,2.38 5581:64.98,111.91,3.31 5591:64.3,112.05,4.21 5601:63.66,112.18,4.98 5612:62.96,112.33,5.66
pose rider position 5623:62.26,112.47,6.17 5633:61.63,112.6,6.49 5644:60.93,112.75,6.68 5654:60.29,112.88,6.71 5665:59.6,113.02,6.58
pose rider position 5676:58.9,113.16,6.28 5686:58.27,113.29,5.86 5696:57.63,113.42,5.31 5707:56.94,113.56,4.54 5718:56.24,113.7,3.6
pose rider position 5729:55.55,113.84,2.49 5739:54.92,113.96,1.34 5741:54.79,113.99,1.09 5742:54.73,114,1 5752:53.89,113.91,2.03
pose rider position 5762:53.21,113.84,2.92 5773:52.52,113.78,3.74 5784:51.83,113.72,4.39 5795:51.14,113.66,4.87 5805:50.52,113.6,5.16
pose rider position 5815:49.89,113.54,5.31 5825:49.26,113.49,5.33 5835:48.63,113.43,5.2 5845:48.01,113.37,4.94 5856:47.32,113.31,4.49
pose rider position 5866:46.69,113.25,3.93 5876:46.06,113.2,3.24 5886:45.44,113.14,2.41 5897:44.75,113.09,1.33 5907:44.13,113.03,0.2
pose rider position 5913:43.76,113,-0.54 5914:43.7,113,-0.56 5923:43.04,112.99,0.13 5934:42.3,112.99,0.81 5944:41.63,112.99,1.29
pose rider position 5954:40.96,112.99,1.63 5964:40.3,112.99,1.83 5975:39.56,112.99,1.89 5986:38.83,112.99,1.78 5996:38.17,112.99,1.53
pose rider position 6005:37.57,112.99,1.2 6016:36.84,113,0.63 6026:36.18,113,-0.03 6033:35.72,113,-0.58 6038:35.72,113,-1.49
pose rider position 6039:35.72,113,-1.62 6058:35.72,113,-5.11 6059:35.72,113,-5.12 6070:35.58,112.56,-4.12 6080:35.46,112.17,-3.36
pose rider position 6090:35.33,111.77,-2.73 6101:35.2,111.33,-2.2 6112:35.06,110.89,-1.84 6123:34.93,110.46,-1.65 6127:34.88,110.3,-1.62
pose rider position 6138:34.72,110.29,-1.66 6148:34.55,110.29,-1.84 6151:34.49,110.29,-1.9 6161:33.88,110.29,-1.25 6171:33.27,110.29,-0.75
pose rider position 6181:32.66,110.27,-0.38 6191:32.05,110.23,-0.15 6202:31.38,110.18,-0.06 6212:30.77,110.12,-0.13 6221:30.24,109.98,-0.3
pose rider position 6230:29.73,109.77,-0.59 6234:29.73,109.66,-0.75 6244:29.73,110.04,-0.2 6254:29.73,110.43,0.2 6265:29.73,110.84,0.49
pose rider position 6275:29.73,111.22,0.6 6285:29.73,111.61,0.57 6295:29.73,111.99,0.41 6306:29.73,112.41,0.07 6317:29.73,112.81,-0.44
pose rider position 6326:29.74,113.04,-0.98 6336:29.76,113.14,-1.72 6338:29.76,113.14,-1.87 6340:29.73,113.07,-1.64 6350:29.73,112.75,-0.56
pose rider position 6360:29.73,112.39,0.38 6370:29.73,112,1.19 6381:29.73,111.55,1.91 6392:29.73,111.09,2.47 6402:29.73,110.67,2.83
pose rider position 6413:29.73,110.21,3.06 6424:29.73,109.76,3.13 6434:29.73,109.34,3.04 6445:29.73,108.88,2.79 6455:29.7,108.47,2.41
pose rider position 6458:29.67,108.35,2.27 6469:29.49,108.35,1.65 6480:29.18,108.36,0.86 6490:28.8,108.37,0 6501:28.34,108.39,-1.11
pose rider position 6505:28.17,108.39,-1.56 6506:28.13,108.39,-1.62 6517:27.16,108.33,-0.66 6527:26.28,108.27,0.07 6538:25.31,108.2,0.71
pose rider position 6549:24.34,108.13,1.18 6559:23.46,108.07,1.46 6569:22.58,108.01,1.61 6580:21.61,107.94,1.61 6591:20.64,107.87,1.44
pose rider position 6602:19.67,107.79,1.1 6612:18.79,107.73,0.65 6623:17.82,107.65,-0.01 6633:16.94,107.58,-0.76 6643:16.06,107.51,-1.64
pose rider position 6645:15.88,107.49,-1.83 6646:15.79,107.48,-1.87 6657:14.75,107.28,-0.69 6668:13.71,107.07,0.32 6678:12.76,106.88,1.09
pose rider position 6688:11.82,106.68,1.73 6699:10.78,106.46,2.27 6710:9.74,106.25,2.64 6721:8.7,106.03,2.84 6731:7.75,105.83,2.88
pose rider position 6742:6.71,105.61,2.76 6752:5.77,105.41,2.5 6761:4.92,105.23,2.16 6772:3.87,105.03,1.58 6781:3.01,104.95,0.98
pose rider meter 0:0 44:0 68:0.25 69:0 78:0.02 162:0.9 163:0 260:1 330:1 331:0 430:0 516:0.9 517:0 626:0 712:0.9 713:0
pose rider meter 725:0 751:0 805:0.56 806:0 856:0.52 857:0 911:0 1001:0.94 1002:0 1099:1 1181:1 1182:0 1279:1 1342:1
pose rider meter 1343:0 1440:1 1530:1 1531:0 1628:1 1727:1 1728:0 1829:0 1916:0.91 1917:0 2092:0 2144:0.54 2145:0 2242:1
pose rider meter 2304:1 2305:0 2449:0 2499:0.52 2500:0 2566:0 2633:0.7 2634:0 2713:0 2796:0.86 2797:0 2894:1 2963:1 2964:0
pose rider meter 3205:0 3290:0.89 3291:0 3375:0 3460:0.89 3461:0 3559:0 3632:0.76 3633:0 3757:0 3805:0.5 3806:0 3885:0
pose rider meter 3939:0.56 3940:0 4013:0.76 4014:0 4261:0 4289:0.29 4290:0 4463:0 4548:0.89 4549:0 4631:0 4717:0.9 4718:0
pose rider meter 4801:0 4887:0.9 4888:0 4972:0 5058:0.9 5059:0 5143:0 5229:0.9 5230:0 5314:0 5400:0.9 5401:0 5486:0 5571:0.89
pose rider meter 5572:0 5656:0 5741:0.89 5742:0 5865:0 5913:0.5 5914:0 6117:0 6150:0.34 6151:0 6213:0 6233:0.21 6234:0
pose rider meter 6331:1 6337:1 6338:0 6440:0 6505:0.68 6506:0 6553:0 6645:0.96 6646:0 6743:1
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0 1082:0,0,0 2490:62,0,-7.75 3898:0,0,0
pose mover:16 offset 0:0,0,0 1082:0,0,0 2490:62,0,-7.75 3898:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose mover:25 offset 0:0,0,0 2422:0,0,0 4687:0,112.52,-14.07 6781:0,8.5,-1.06
pose mover:26 offset 0:0,0,0 2422:0,0,0 4687:0,112.52,-14.07 6781:0,8.5,-1.06
pose mover:27 offset 0:0,0,0
pose mover:28 offset 0:0,0,0
pose mover:29 offset 0:0,0,0
pose mover:30 offset 0:0,0,0
pose mover:31 offset 0:0,0,0
pose mover:32 offset 0:0,0,0
pose mover:33 offset 0:0,0,0
pose mover:34 offset 0:0,0,0
pose mover:35 offset 0:0,0,0
pose mover:36 offset 0:0,0,0
pose mover:37 offset 0:0,0,0
pose mover:38 offset 0:0,0,0 4329:0,0,0 6781:-134.56,0,-16.82
pose mover:39 offset 0:0,0,0 4329:0,0,0 6781:-107.65,0,-13.46
pose mover:40 offset 0:0,0,0
pose trigger:0 on 0:0 1081:0 1082:1 2489:1 2490:0
pose trigger:1 on 0:0 979:0 980:1 2489:1 2490:0
pose trigger:2 on 0:0 1081:0 1082:1 2489:1 2490:0
pose trigger:3 on 0:0 979:0 980:1 2489:1 2490:0
pose trigger:4 on 0:0 2421:0 2422:1 4686:1 4687:0
pose trigger:5 on 0:0 2198:0 2199:1 2224:1 2225:0 2257:0 2258:1 2282:1 2283:0 2304:0 2305:1 4686:1 4687:0
pose trigger:6 on 0:0 2421:0 2422:1 4686:1 4687:0
pose trigger:7 on 0:0 2198:0 2199:1 2224:1 2225:0 2257:0 2258:1 2282:1 2283:0 2304:0 2305:1 4686:1 4687:0
pose trigger:8 on 0:0 4328:0 4329:1
pose trigger:9 on 0:0 4125:0 4126:1
pose trigger:10 on 0:0 4328:0 4329:1
pose trigger:11 on 0:0 4125:0 4126:1
pose trigger:12 on 0:0 6447:0 6448:1
pose prop:0 position 0:130.75,92.75,12.63 4010:130.75,92.75,12.63 4014:130.77,92.71,12.63 4017:130.93,92.85,13.62 4020:131.11,92.9,14.5
pose prop:0 position 4023:131.27,92.87,15.26 4026:131.4,92.87,15.9 4029:131.52,92.93,16.42 4032:131.62,93.05,16.82 4035:131.71,93.2,17.11
pose prop:0 position 4041:131.84,93.6,17.51 4052:132.03,94.52,18.54 4061:132.18,95.33,19.38 4062:132.18,95.35,19.38 4066:132.25,95.54,19.1
pose prop:0 position 4070:132.33,95.91,18.95 4074:132.4,96.37,18.92 4081:132.51,97.1,19.05 4087:132.61,97.66,18.97 4096:132.76,98.49,18.64
pose prop:0 position 4106:132.93,99.39,18.11 4109:132.98,99.66,17.92 4113:133.1,99.72,17.75 4120:133.2,99.84,17.35 4123:133.25,99.95,17.08
pose prop:0 position 4125:133.28,100.04,16.85 4128:133.33,100.07,16.54 4135:133.39,100.32,17.35 4137:133.48,100.32,17.39
pose prop:0 position 4148:133.75,100.33,17.01 4159:134.03,100.33,16.46 4164:134.15,100.35,16.17 4167:134.13,100.42,15.92
pose prop:0 position 4170:134.02,100.51,15.56 4173:133.81,100.67,15.12 4183:133.96,99.65,15.29 4192:134.09,98.73,15.34 4202:134.23,97.71,15.25
pose prop:0 position 4213:134.39,96.59,15 4224:134.55,95.47,14.57 4234:134.69,94.45,14.04 4244:134.83,93.43,13.37 4251:134.93,92.72,12.82
pose prop:0 position 4255:135.03,92.32,12.7 4256:135.03,92.23,12.7 4267:135.14,91.62,13.25 4277:135.25,91.07,13.6 4287:135.35,90.51,13.82
pose prop:0 position 4297:135.45,89.96,13.9 4307:135.55,89.41,13.84 4318:135.66,88.8,13.61 4328:135.76,88.24,13.26 4336:135.85,87.8,12.88
pose prop:0 position 4346:135.89,87.28,12.92 4353:135.92,86.92,12.9 4363:135.95,86.42,12.89 4371:135.98,86.02,12.78 4381:136.13,85.68,12.9
pose prop:0 position 4391:136.27,85.34,12.87 4399:136.39,85.07,12.77 4409:136.47,84.76,12.82 4414:136.51,84.62,12.78 4423:136.49,84.68,12.73
pose prop:0 position 4439:136.38,84.66,12.66 4470:136.39,84.64,12.62
pose prop:1 position 0:136.75,92.75,12.63 6781:136.75,92.75,12.62
pose prop:2 position 0:128.75,92.75,12.63 6781:128.75,92.75,12.62
pose prop:3 position 0:25.25,128.5,-1.12 6781:25.25,128.5,-1.13
pose prop:0 turn 0:0.707,0,0,0.707 4010:0.707,0,0,0.707 4019:0.747,0,0,0.665 4041:0.8,0,0,0.599 4109:0.802,0,0,0.597
pose prop:0 turn 4112:0.747,0.036,0.012,0.664 4116:0.695,0.034,0.004,0.718 4121:0.711,0.06,-0.089,0.695 4127:0.737,0.054,-0.028,0.673
pose prop:0 turn 4135:0.681,0.081,0.075,0.724 4141:0.678,-0.091,-0.099,0.723 4155:0.554,-0.412,-0.411,0.596 4164:0.412,-0.565,-0.556,0.45
pose prop:0 turn 4167:0.454,-0.541,-0.528,0.472 4172:0.649,-0.373,-0.364,0.555 4180:0.842,-0.096,-0.094,0.522 4187:0.883,0.163,0.159,0.412
pose prop:0 turn 4195:0.773,0.427,0.417,0.214 4204:0.478,0.627,0.612,-0.054 4213:0.07,0.679,0.662,-0.309 4222:-0.355,0.569,0.556,-0.491
pose prop:0 turn 4231:-0.696,0.325,0.317,-0.557 4239:-0.862,0.041,0.04,-0.504 4246:-0.875,-0.216,-0.211,-0.379 4251:-0.806,-0.382,-0.373,-0.255
pose prop:0 turn 4255:-0.605,-0.693,-0.318,-0.23 4257:-0.479,-0.79,-0.275,-0.266 4263:-0.153,-0.927,-0.169,-0.298 4269:0.194,-0.936,-0.041,-0.29
pose prop:0 turn 4275:0.514,-0.817,0.094,-0.242 4282:0.796,-0.539,0.233,-0.145 4288:0.921,-0.219,0.319,-0.039 4294:0.92,0.132,0.361,0.072
pose prop:0 turn 4300:0.793,0.464,0.353,0.173 4307:0.51,0.769,0.284,0.26 4313:0.189,0.918,0.182,0.297 4319:-0.158,0.942,0.055,0.293
pose prop:0 turn 4325:-0.483,0.836,-0.08,0.249 4332:-0.776,0.57,-0.222,0.155 4338:-0.907,0.289,-0.3,0.069 4347:-0.938,-0.077,-0.338,-0.016
pose prop:0 turn 4357:-0.823,-0.456,-0.322,-0.103 4369:-0.519,-0.801,-0.236,-0.182 4381:-0.171,-0.965,-0.149,-0.132 4393:0.191,-0.979,-0.049,-0.043
pose prop:0 turn 4404:0.505,-0.861,0.028,0.043 4413:0.725,-0.679,0.064,0.095 4418:0.684,-0.718,0.101,0.08 4437:0.676,-0.736,0.01,-0.022
pose prop:0 turn 4450:0.707,-0.707,-0.003,-0.025 6781:0.707,-0.707,0.011,-0.011
pose prop:1 turn 0:0.707,0,0,0.707
pose prop:2 turn 0:0.707,0,0,0.707
pose prop:3 turn 0:0,0,0,1
pose prop:0 held 0:0 4006:0 4007:1 4128:1 4129:0 4163:0 4164:1 4173:1 4174:0
pose rider stomping 0:0 661:0 662:1 712:1 713:0 720:0 721:1 726:1 727:0 808:0 809:1 852:1 853:0 2077:0 2078:1 2144:1 2145:0
pose rider stomping 3751:0 3752:1 3805:1 3806:0 3961:0 3962:1 4013:1 4014:0 6033:0 6034:1 6058:1 6059:0
pose mover:15 turn 0:1,0,0,0 1082:1,0,0,0 1101:0.9961,0,0.088,0 1120:0.9845,0,0.1752,0 1139:0.9653,0,0.2611,0 1158:0.9386,0,0.345,0
pose mover:15 turn 1178:0.9026,0,0.4304,0 1198:0.8589,0,0.5121,0 1219:0.8051,0,0.5932,0 1241:0.7405,0,0.6721,0 1263:0.6682,0,0.744,0
pose mover:15 turn 1285:0.589,0,0.8081,0 1305:0.5117,0,0.8592,0 1325:0.43,0,0.9028,0 1345:0.3445,0,0.9388,0 1364:0.2606,0,0.9654,0
pose mover:15 turn 1383:0.1747,0,0.9846,0 1402:0.0874,0,0.9962,0 1421:-0.0005,0,1,0 1440:-0.0885,0,0.9961,0 1459:-0.1757,0,0.9844,0
pose mover:15 turn 1478:-0.2616,0,0.9652,0 1497:-0.3455,0,0.9384,0 1517:-0.4309,0,0.9024,0 1537:-0.5126,0,0.8586,0 1557:-0.5899,0,0.8075,0
pose mover:15 turn 1578:-0.6656,0,0.7463,0 1600:-0.7381,0,0.6747,0 1621:-0.8002,0,0.5998,0 1642:-0.8547,0,0.5192,0 1662:-0.8991,0,0.4378,0
pose mover:15 turn 1682:-0.9357,0,0.3527,0 1701:-0.9631,0,0.2691,0 1720:-0.9831,0,0.1833,0 1739:-0.9954,0,0.0961,0 1758:-1,0,0.0082,0
pose mover:15 turn 1777:-0.9968,0,-0.0798,0 1796:-0.9859,0,-0.1671,0 1815:-0.9674,0,-0.2532,0 1834:-0.9414,0,-0.3373,0
pose mover:15 turn 1853:-0.9081,0,-0.4188,0 1873:-0.8654,0,-0.5011,0 1893:-0.8153,0,-0.579,0 1914:-0.7552,0,-0.6555,0 1936:-0.6845,0,-0.729,0
pose mover:15 turn 1958:-0.6068,0,-0.7949,0 1979:-0.5266,0,-0.8501,0 1999:-0.4457,0,-0.8952,0 2019:-0.3609,0,-0.9326,0
pose mover:15 turn 2038:-0.2775,0,-0.9607,0 2057:-0.1919,0,-0.9814,0 2076:-0.1048,0,-0.9945,0 2095:-0.017,0,-0.9999,0 2114:0.071,0,-0.9975,0
pose mover:15 turn 2133:0.1585,0,-0.9874,0 2152:0.2447,0,-0.9696,0 2171:0.3291,0,-0.9443,0 2191:0.4151,0,-0.9098,0 2211:0.4975,0,-0.8675,0
pose mover:15 turn 2232:0.5795,0,-0.815,0 2253:0.6559,0,-0.7548,0 2275:0.7293,0,-0.6841,0 2296:0.7924,0,-0.61,0 2317:0.8479,0,-0.5301,0
pose mover:15 turn 2337:0.8934,0,-0.4494,0 2357:0.9311,0,-0.3647,0 2376:0.9596,0,-0.2814,0 2395:0.9806,0,-0.1959,0 2414:0.994,0,-0.1089,0
pose mover:15 turn 2433:0.9998,0,-0.0211,0 2452:0.9978,0,0.0669,0 2471:0.988,0,0.1544,0 2490:0.9706,0,0.2407,0 2509:0.988,0,0.1544,0
pose mover:15 turn 2528:0.9978,0,0.0669,0 2547:0.9998,0,-0.0211,0 2566:0.994,0,-0.1089,0 2585:0.9806,0,-0.1959,0 2604:0.9596,0,-0.2814,0
pose mover:15 turn 2623:0.9311,0,-0.3647,0 2643:0.8934,0,-0.4494,0 2664:0.8455,0,-0.5341,0 2685:0.7895,0,-0.6137,0 2707:0.723,0,-0.6909,0
pose mover:15 turn 2729:0.6489,0,-0.7609,0 2750:0.5719,0,-0.8203,0 2770:0.4935,0,-0.8698,0 2790:0.4108,0,-0.9117,0 2809:0.3291,0,-0.9443,0
pose mover:15 turn 2828:0.2447,0,-0.9696,0 2847:0.1585,0,-0.9874,0 2866:0.071,0,-0.9975,0 2885:-0.017,0,-0.9999,0 2904:-0.1048,0,-0.9945,0
pose mover:15 turn 2923:-0.1919,0,-0.9814,0 2942:-0.2775,0,-0.9607,0 2961:-0.3609,0,-0.9326,0 2981:-0.4457,0,-0.8952,0
pose mover:15 turn 3001:-0.5266,0,-0.8501,0 3022:-0.6068,0,-0.7949,0 3044:-0.6845,0,-0.729,0 3066:-0.7552,0,-0.6555,0 3087:-0.8153,0,-0.579,0
pose mover:15 turn 3107:-0.8654,0,-0.5011,0 3127:-0.9081,0,-0.4188,0 3146:-0.9414,0,-0.3373,0 3165:-0.9674,0,-0.2532,0
pose mover:15 turn 3184:-0.9859,0,-0.1671,0 3203:-0.9968,0,-0.0798,0 3222:-1,0,0.0082,0 3241:-0.9954,0,0.0961,0 3260:-0.9831,0,0.1833,0
pose mover:15 turn 3279:-0.9631,0,0.2691,0 3298:-0.9357,0,0.3527,0 3318:-0.8991,0,0.4378,0 3338:-0.8547,0,0.5192,0 3359:-0.8002,0,0.5998,0
pose mover:15 turn 3380:-0.7381,0,0.6747,0 3402:-0.6656,0,0.7463,0 3423:-0.5899,0,0.8075,0 3444:-0.5086,0,0.861,0 3464:-0.4267,0,0.9044,0
pose mover:15 turn 3484:-0.3412,0,0.94,0 3503:-0.2572,0,0.9664,0 3522:-0.1712,0,0.9852,0 3541:-0.0839,0,0.9965,0 3560:0.0041,0,1,0
pose mover:15 turn 3579:0.092,0,0.9958,0 3598:0.1793,0,0.9838,0 3617:0.2651,0,0.9642,0 3636:0.3489,0,0.9372,0 3656:0.4341,0,0.9008,0
pose mover:15 turn 3676:0.5157,0,0.8568,0 3697:0.5965,0,0.8026,0 3718:0.6717,0,0.7408,0 3740:0.7436,0,0.6686,0 3761:0.8051,0,0.5932,0
pose mover:15 turn 3782:0.8589,0,0.5121,0 3802:0.9026,0,0.4304,0 3822:0.9386,0,0.345,0 3841:0.9653,0,0.2611,0 3860:0.9845,0,0.1752,0
pose mover:15 turn 3879:0.9961,0,0.088,0 3898:1,0,0,0
pose mover:25 turn 0:1,0,0,0 2422:1,0,0,0 2439:0.9961,-0.0888,0,0 2456:0.9842,-0.1769,0,0 2472:0.966,-0.2585,0,0 2489:0.9392,-0.3432,0,0
pose mover:25 turn 2506:0.9051,-0.4253,0,0 2524:0.8611,-0.5085,0,0 2542:0.8095,-0.5871,0,0 2561:0.7472,-0.6645,0,0 2581:0.6738,-0.7389,0,0
pose mover:25 turn 2600:0.5972,-0.8021,0,0 2618:0.5191,-0.8547,0,0 2636:0.4365,-0.8997,0,0 2653:0.3549,-0.9349,0,0 2670:0.2705,-0.9627,0,0
pose mover:25 turn 2687:0.1839,-0.9829,0,0 2704:0.096,-0.9954,0,0 2721:0.0072,-1,0,0 2738:-0.0816,-0.9967,0,0 2755:-0.1698,-0.9855,0,0
pose mover:25 turn 2772:-0.2566,-0.9665,0,0 2789:-0.3414,-0.9399,0,0 2806:-0.4235,-0.9059,0,0 2824:-0.5068,-0.8621,0,0
pose mover:25 turn 2842:-0.5856,-0.8106,0,0 2861:-0.6631,-0.7486,0,0 2881:-0.7376,-0.6752,0,0 2900:-0.8009,-0.5987,0,0
pose mover:25 turn 2918:-0.8537,-0.5208,0,0 2936:-0.8988,-0.4383,0,0 2953:-0.9342,-0.3567,0,0 2970:-0.9622,-0.2724,0,0
pose mover:25 turn 2987:-0.9826,-0.1859,0,0 3004:-0.9952,-0.0979,0,0 3021:-1,-0.0092,0,0 3038:-0.9968,0.0796,0,0 3055:-0.9858,0.1678,0,0
pose mover:25 turn 3072:-0.967,0.2547,0,0 3089:-0.9406,0.3395,0,0 3106:-0.9067,0.4217,0,0 3124:-0.8631,0.5051,0,0 3142:-0.8118,0.584,0,0
pose mover:25 turn 3161:-0.7499,0.6616,0,0 3181:-0.6767,0.7363,0,0 3200:-0.6003,0.7998,0,0 3219:-0.518,0.8554,0,0 3237:-0.4353,0.9003,0,0
pose mover:25 turn 3254:-0.3537,0.9354,0,0 3271:-0.2692,0.9631,0,0 3288:-0.1827,0.9832,0,0 3305:-0.0947,0.9955,0,0 3322:-0.0059,1,0,0
pose mover:25 turn 3339:0.0829,0.9966,0,0 3356:0.171,0.9853,0,0 3373:0.2578,0.9662,0,0 3390:0.3426,0.9395,0,0 3407:0.4247,0.9054,0,0
pose mover:25 turn 3425:0.5079,0.8614,0,0 3443:0.5866,0.8099,0,0 3462:0.664,0.7477,0,0 3482:0.7385,0.6743,0,0 3501:0.8017,0.5977,0,0
pose mover:25 turn 3519:0.8543,0.5197,0,0 3537:0.8994,0.4371,0,0 3554:0.9347,0.3555,0,0 3571:0.9625,0.2711,0,0 3588:0.9828,0.1846,0,0
pose mover:25 turn 3605:0.9953,0.0966,0,0 3622:1,0.0079,0,0 3639:0.9967,-0.0809,0,0 3656:0.9856,-0.1691,0,0 3673:0.9667,-0.2559,0,0
pose mover:25 turn 3690:0.9402,-0.3408,0,0 3708:0.904,-0.4276,0,0 3726:0.8598,-0.5107,0,0 3745:0.8049,-0.5934,0,0 3764:0.742,-0.6704,0,0
pose mover:25 turn 3784:0.668,-0.7442,0,0 3803:0.5909,-0.8068,0,0 3821:0.5124,-0.8587,0,0 3839:0.4295,-0.9031,0,0 3857:0.3427,-0.9395,0,0
pose mover:25 turn 3874:0.2579,-0.9662,0,0 3891:0.1711,-0.9853,0,0 3908:0.083,-0.9966,0,0 3925:-0.0058,-1,0,0 3942:-0.0946,-0.9955,0,0
pose mover:25 turn 3959:-0.1826,-0.9832,0,0 3976:-0.2692,-0.9631,0,0 3993:-0.3536,-0.9354,0,0 4010:-0.4353,-0.9003,0,0
pose mover:25 turn 4028:-0.518,-0.8554,0,0 4046:-0.5961,-0.8029,0,0 4065:-0.6728,-0.7398,0,0 4085:-0.7463,-0.6656,0,0 4104:-0.8087,-0.5882,0,0
pose mover:25 turn 4122:-0.8604,-0.5096,0,0 4140:-0.9045,-0.4265,0,0 4158:-0.9406,-0.3396,0,0 4175:-0.967,-0.2548,0,0 4192:-0.9858,-0.1679,0,0
pose mover:25 turn 4209:-0.9968,-0.0797,0,0 4226:-1,0.0091,0,0 4243:-0.9952,0.0978,0,0 4260:-0.9826,0.1858,0,0 4277:-0.9622,0.2723,0,0
pose mover:25 turn 4294:-0.9342,0.3567,0,0 4311:-0.8989,0.4382,0,0 4329:-0.8537,0.5207,0,0 4347:-0.801,0.5987,0,0 4366:-0.7376,0.6752,0,0
pose mover:25 turn 4386:-0.6631,0.7485,0,0 4405:-0.5856,0.8106,0,0 4423:-0.5068,0.862,0,0 4441:-0.4236,0.9059,0,0 4459:-0.3365,0.9417,0,0
pose mover:25 turn 4476:-0.2516,0.9678,0,0 4492:-0.1698,0.9855,0,0 4509:-0.0817,0.9967,0,0 4526:0.0071,1,0,0 4543:0.0959,0.9954,0,0
pose mover:25 turn 4560:0.1839,0.9829,0,0 4576:0.2654,0.9641,0,0 4593:0.3499,0.9368,0,0 4610:0.4317,0.902,0,0 4628:0.5146,0.8574,0,0
pose mover:25 turn 4646:0.5929,0.8053,0,0 4665:0.6699,0.7425,0,0 4685:0.7437,0.6685,0,0 4687:0.7507,0.6607,0,0 4707:0.6776,0.7354,0,0
pose mover:25 turn 4726:0.6013,0.799,0,0 4744:0.5235,0.852,0,0 4762:0.4411,0.8974,0,0 4779:0.3597,0.9331,0,0 4796:0.2754,0.9613,0,0
pose mover:25 turn 4813:0.189,0.982,0,0 4830:0.1011,0.9949,0,0 4847:0.0124,0.9999,0,0 4864:-0.0765,0.9971,0,0 4881:-0.1647,0.9863,0,0
pose mover:25 turn 4897:-0.2465,0.9691,0,0 4914:-0.3316,0.9434,0,0 4931:-0.4141,0.9102,0,0 4948:-0.4932,0.8699,0,0 4966:-0.5728,0.8197,0,0
pose mover:25 turn 4985:-0.6513,0.7588,0,0 5005:-0.727,0.6867,0,0 5024:-0.7915,0.6112,0,0 5042:-0.8454,0.5341,0,0 5060:-0.8919,0.4522,0,0
pose mover:25 turn 5078:-0.9305,0.3664,0,0 5095:-0.9593,0.2824,0,0 5112:-0.9806,0.1961,0,0 5129:-0.9941,0.1082,0,0 5146:-0.9998,0.0196,0,0
pose mover:25 turn 5163:-0.9976,-0.0693,0,0 5180:-0.9875,-0.1576,0,0 5197:-0.9696,-0.2446,0,0 5214:-0.9441,-0.3298,0,0
pose mover:25 turn 5231:-0.9111,-0.4123,0,0 5249:-0.8683,-0.4961,0,0 5267:-0.8178,-0.5755,0,0 5286:-0.7567,-0.6538,0,0
pose mover:25 turn 5306:-0.6843,-0.7292,0,0 5325:-0.6086,-0.7935,0,0 5343:-0.5313,-0.8472,0,0 5361:-0.4493,-0.8934,0,0
pose mover:25 turn 5378:-0.3683,-0.9297,0,0 5395:-0.2843,-0.9587,0,0 5412:-0.198,-0.9802,0,0 5429:-0.1102,-0.9939,0,0 5446:-0.0215,-0.9998,0,0
pose mover:25 turn 5463:0.0673,-0.9977,0,0 5479:0.1505,-0.9886,0,0 5496:0.2376,-0.9714,0,0 5513:0.323,-0.9464,0,0 5530:0.4057,-0.914,0,0
pose mover:25 turn 5547:0.4852,-0.8744,0,0 5565:0.5653,-0.8249,0,0 5584:0.6443,-0.7648,0,0 5604:0.7206,-0.6933,0,0 5623:0.7859,-0.6184,0,0
pose mover:25 turn 5642:0.8433,-0.5374,0,0 5660:0.8901,-0.4558,0,0 5677:0.9271,-0.3749,0,0 5694:0.9567,-0.2911,0,0 5711:0.9787,-0.2051,0,0
pose mover:25 turn 5728:0.9931,-0.1174,0,0 5745:0.9996,-0.0287,0,0 5762:0.9982,0.0601,0,0 5779:0.9889,0.1485,0,0 5796:0.9718,0.2357,0,0
pose mover:25 turn 5813:0.9471,0.3211,0,0 5831:0.9127,0.4087,0,0 5849:0.8702,0.4927,0,0 5867:0.8201,0.5723,0,0 5886:0.7593,0.6508,0,0
pose mover:25 turn 5906:0.6872,0.7265,0,0 5925:0.6117,0.7911,0,0 5944:0.5302,0.8479,0,0 5962:0.4482,0.8939,0,0 5979:0.3671,0.9302,0,0
pose mover:25 turn 5996:0.283,0.9591,0,0 6013:0.1967,0.9805,0,0 6030:0.1089,0.9941,0,0 6047:0.0202,0.9998,0,0 6063:-0.0634,0.998,0,0
pose mover:25 turn 6080:-0.1517,0.9884,0,0 6097:-0.2389,0.971,0,0 6114:-0.3242,0.946,0,0 6131:-0.4069,0.9135,0,0 6149:-0.4909,0.8712,0,0
pose mover:25 turn 6167:-0.5706,0.8212,0,0 6186:-0.6493,0.7605,0,0 6205:-0.7215,0.6924,0,0 6224:-0.7867,0.6174,0,0 6243:-0.844,0.5363,0,0
pose mover:25 turn 6261:-0.8907,0.4546,0,0 6279:-0.9295,0.3689,0,0 6296:-0.9586,0.2849,0,0 6313:-0.9801,0.1987,0,0 6330:-0.9938,0.1109,0,0
pose mover:25 turn 6347:-0.9998,0.0222,0,0 6364:-0.9978,-0.0666,0,0 6381:-0.9879,-0.155,0,0 6398:-0.9703,-0.2421,0,0 6415:-0.9449,-0.3273,0,0
pose mover:25 turn 6432:-0.9122,-0.4099,0,0 6450:-0.8696,-0.4938,0,0 6468:-0.8193,-0.5733,0,0 6487:-0.7584,-0.6518,0,0
pose mover:25 turn 6506:-0.69,-0.7238,0,0 6525:-0.6148,-0.7887,0,0 6544:-0.5336,-0.8458,0,0 6562:-0.4517,-0.8922,0,0 6580:-0.3659,-0.9307,0,0
pose mover:25 turn 6597:-0.2818,-0.9595,0,0 6614:-0.1955,-0.9807,0,0 6631:-0.1076,-0.9942,0,0 6648:-0.0189,-0.9998,0,0
pose mover:25 turn 6665:0.0699,-0.9976,0,0 6682:0.1582,-0.9874,0,0 6699:0.2452,-0.9695,0,0 6716:0.3303,-0.9439,0,0 6733:0.4128,-0.9108,0,0
pose mover:25 turn 6751:0.4966,-0.868,0,0 6769:0.576,-0.8175,0,0 6781:0.6261,-0.7797,0,0
pose mover:38 turn 0:1,0,0,0 4329:1,0,0,0 4344:0.9962,0,-0.0865,0 4359:0.985,0,-0.1724,0 4374:0.9664,0,-0.257,0 4390:0.9386,0,-0.3451,0
pose mover:38 turn 4406:0.9027,0,-0.4303,0 4422:0.8591,0,-0.5118,0 4438:0.8082,0,-0.5889,0 4455:0.7466,0,-0.6653,0 4473:0.6735,0,-0.7392,0
pose mover:38 turn 4490:0.5978,0,-0.8016,0 4506:0.5213,0,-0.8534,0 4522:0.4403,0,-0.8979,0 4538:0.3555,0,-0.9347,0 4554:0.2677,0,-0.9635,0
pose mover:38 turn 4569:0.1834,0,-0.983,0 4584:0.0976,0,-0.9952,0 4599:0.0111,0,-0.9999,0 4614:-0.0755,0,-0.9971,0 4629:-0.1615,0,-0.9869,0
pose mover:38 turn 4644:-0.2463,0,-0.9692,0 4659:-0.3292,0,-0.9442,0 4674:-0.4097,0,-0.9122,0 4690:-0.4922,0,-0.8705,0
pose mover:38 turn 4707:-0.5751,0,-0.8181,0 4724:-0.6526,0,-0.7577,0 4742:-0.7277,0,-0.6859,0 4759:-0.7914,0,-0.6113,0
pose mover:38 turn 4776:-0.8476,0,-0.5307,0 4792:-0.8929,0,-0.4502,0 4808:-0.9307,0,-0.3659,0 4824:-0.9605,0,-0.2784,0
pose mover:38 turn 4840:-0.9821,0,-0.1886,0 4855:-0.9947,0,-0.1029,0 4870:-0.9999,0,-0.0164,0 4885:-0.9975,0,0.0702,0 4900:-0.9877,0,0.1562,0
pose mover:38 turn 4915:-0.9705,0,0.2411,0 4930:-0.946,0,0.3242,0 4945:-0.9144,0,0.4048,0 4961:-0.8731,0,0.4875,0 4977:-0.8244,0,0.566,0
pose mover:38 turn 4994:-0.7649,0,0.6441,0 5011:-0.6981,0,0.716,0 5028:-0.6245,0,0.781,0 5045:-0.5449,0,0.8385,0 5061:-0.4652,0,0.8852,0
pose mover:38 turn 5077:-0.3815,0,0.9244,0 5093:-0.2946,0,0.9556,0 5108:-0.2108,0,0.9775,0 5123:-0.1254,0,0.9921,0 5138:-0.0391,0,0.9992,0
pose mover:38 turn 5153:0.0475,0,0.9989,0 5168:0.1338,0,0.991,0 5183:0.2191,0,0.9757,0 5198:0.3027,0,0.9531,0 5214:0.3894,0,0.9211,0
pose mover:38 turn 5230:0.4727,0,0.8812,0 5246:0.552,0,0.8338,0 5263:0.6311,0,0.7757,0 5281:0.7082,0,0.706,0 5299:0.7777,0,0.6287,0
pose mover:38 turn 5316:0.8356,0,0.5494,0 5332:0.8827,0,0.4699,0 5348:0.9223,0,0.3865,0 5363:0.9523,0,0.3052,0 5378:0.9751,0,0.2216,0
pose mover:38 turn 5393:0.9907,0,0.1364,0 5408:0.9987,0,0.0502,0 5423:0.9993,0,-0.0364,0 5438:0.9924,0,-0.1228,0 5453:0.9781,0,-0.2082,0
pose mover:38 turn 5468:0.9564,0,-0.2921,0 5484:0.9254,0,-0.3791,0 5500:0.8864,0,-0.4629,0 5516:0.8399,0,-0.5427,0 5533:0.7827,0,-0.6225,0
pose mover:38 turn 5551:0.7138,0,-0.7003,0 5568:0.6417,0,-0.7669,0 5585:0.5634,0,-0.8262,0 5601:0.4848,0,-0.8746,0 5616:0.4073,0,-0.9133,0
pose mover:38 turn 5631:0.3267,0,-0.9451,0 5646:0.2437,0,-0.9699,0 5661:0.1588,0,-0.9873,0 5676:0.0728,0,-0.9973,0 5691:-0.0138,0,-0.9999,0
pose mover:38 turn 5706:-0.1003,0,-0.995,0 5721:-0.186,0,-0.9825,0 5736:-0.2703,0,-0.9628,0 5752:-0.358,0,-0.9337,0 5768:-0.4427,0,-0.8967,0
pose mover:38 turn 5784:-0.5236,0,-0.852,0 5801:-0.6046,0,-0.7966,0 5818:-0.6798,0,-0.7334,0 5836:-0.7522,0,-0.6589,0 5853:-0.8132,0,-0.582,0
pose mover:38 turn 5869:-0.8634,0,-0.5045,0 5885:-0.9063,0,-0.4226,0 5900:-0.9395,0,-0.3426,0 5915:-0.9656,0,-0.26,0 5930:-0.9845,0,-0.1755,0
pose mover:38 turn 5945:-0.996,0,-0.0896,0 5960:-1,0,-0.0031,0 5975:-0.9965,0,0.0835,0 5990:-0.9855,0,0.1694,0 6005:-0.9672,0,0.254,0
pose mover:38 turn 6020:-0.9416,0,0.3368,0 6036:-0.9065,0,0.4223,0 6052:-0.8636,0,0.5041,0 6068:-0.8134,0,0.5817,0 6085:-0.7525,0,0.6586,0
pose mover:38 turn 6103:-0.68,0,0.7332,0 6120:-0.6049,0,0.7963,0 6137:-0.5239,0,0.8518,0 6153:-0.443,0,0.8965,0 6169:-0.3584,0,0.9336,0
pose mover:38 turn 6185:-0.2707,0,0.9627,0 6200:-0.1864,0,0.9825,0 6215:-0.1007,0,0.9949,0 6230:-0.0142,0,0.9999,0 6245:0.0724,0,0.9974,0
pose mover:38 turn 6260:0.1584,0,0.9874,0 6275:0.2433,0,0.97,0 6291:0.3318,0,0.9434,0 6307:0.4174,0,0.9087,0 6323:0.4995,0,0.8663,0
pose mover:38 turn 6340:0.582,0,0.8132,0 6357:0.659,0,0.7522,0 6375:0.7335,0,0.6797,0 6392:0.7966,0,0.6045,0 6409:0.852,0,0.5235,0
pose mover:38 turn 6425:0.8967,0,0.4426,0 6441:0.9337,0,0.358,0 6456:0.9612,0,0.2758,0 6471:0.9815,0,0.1916,0 6486:0.9944,0,0.106,0
pose mover:38 turn 6501:0.9998,0,0.0195,0 6516:0.9977,0,-0.0671,0 6531:0.9882,0,-0.1532,0 6546:0.9712,0,-0.2381,0 6561:0.947,0,-0.3213,0
pose mover:38 turn 6577:0.9133,0,-0.4073,0 6593:0.8718,0,-0.4899,0 6609:0.8229,0,-0.5682,0 6626:0.7632,0,-0.6462,0 6644:0.692,0,-0.7219,0
pose mover:38 turn 6661:0.6179,0,-0.7863,0 6678:0.5378,0,-0.8431,0 6694:0.4577,0,-0.8891,0 6710:0.3737,0,-0.9275,0 6725:0.292,0,-0.9564,0
pose mover:38 turn 6740:0.2082,0,-0.9781,0 6755:0.1227,0,-0.9924,0 6770:0.0364,0,-0.9993,0 6781:-0.0271,0,-0.9996,0
pose mover:40 turn 0:1,0,0,0 6448:1,0,0,0 6453:0.9967,0,-0.0817,0 6458:0.9866,0,-0.1629,0 6463:0.97,0,-0.243,0 6468:0.9469,0,-0.3214,0
pose mover:40 turn 6473:0.9175,0,-0.3977,0 6478:0.8819,0,-0.4714,0 6483:0.8404,0,-0.5419,0 6489:0.7833,0,-0.6217,0 6495:0.7186,0,-0.6954,0
pose mover:40 turn 6496:0.7071,0,-0.7071,0
pose mover:1 absent 0:0 414:0 415:1 774:1 775:0
pose mover:5 absent 0:0 600:0 601:1 960:1 961:0
pose mover:6 absent 0:0 668:0 669:1
pose mover:7 absent 0:0 808:0 809:1
pose mover:11 absent 0:0 1746:0 1747:1
pose mover:13 absent 0:0 1943:0 1944:1
pose mover:17 absent 0:0 2084:0 2085:1
pose mover:18 absent 0:0 2667:0 2668:1
pose mover:19 absent 0:0 2801:0 2802:1
pose mover:21 absent 0:0 3131:0 3132:1
pose mover:23 absent 0:0 3322:0 3323:1
pose mover:24 absent 0:0 3628:0 3629:1
pose mover:27 absent 0:0 3761:0 3762:1
pose mover:28 absent 0:0 3969:0 3970:1
pose mover:29 absent 0:0 4128:0 4129:1
pose mover:30 absent 0:0 4873:0 4874:1
pose mover:31 absent 0:0 5043:0 5044:1
pose mover:32 absent 0:0 5214:0 5215:1
pose mover:33 absent 0:0 5385:0 5386:1
pose mover:34 absent 0:0 5556:0 5557:1
pose mover:35 absent 0:0 5727:0 5728:1
pose mover:36 absent 0:0 5897:0 5898:1
pose mover:37 absent 0:0 6038:0 6039:1
pose mover:1 fuse 0:0 330:0 331:84 414:1 415:360 775:0
pose mover:5 fuse 0:0 516:0 517:84 600:1 601:360 961:0
pose mover:11 fuse 0:0 1530:0 1531:216 1747:0
pose mover:13 fuse 0:0 1727:0 1728:216 1944:0
pose mover:18 fuse 0:0 2499:0 2500:168 2668:0
pose mover:19 fuse 0:0 2633:0 2634:168 2802:0
pose mover:21 fuse 0:0 2963:0 2964:168 3132:0
pose mover:23 fuse 0:0 3154:0 3155:168 3323:0
pose mover:24 fuse 0:0 3460:0 3461:168 3629:0
pose mover:30 fuse 0:0 4717:0 4718:156 4874:0
pose mover:31 fuse 0:0 4887:0 4888:156 5044:0
pose mover:32 fuse 0:0 5058:0 5059:156 5215:0
pose mover:33 fuse 0:0 5229:0 5230:156 5386:0
pose mover:34 fuse 0:0 5400:0 5401:156 5557:0
pose mover:35 fuse 0:0 5571:0 5572:156 5728:0
pose mover:36 fuse 0:0 5741:0 5742:156 5898:0
pose mover:15 angle 0:0 1082:0 2490:747.9 3898:0
pose mover:25 angle 0:0 2422:0 4687:1357.3 6781:102.5
pose mover:38 angle 0:0 4329:0 6781:1623.1
pose mover:40 angle 0:0 6448:0 6496:90
check all 0 mUIiStLNey;%xvzcK/YE.qCbV$eh$/Vky@o%lyJfWLROVcEGo*D.?VxliOASco;tooWxylBWalHwp!?e*rFLOUs&bRvyRoOEjFubypHfaevzsUbgnFjpIJ;T
check all 40 A.yGTUgVxQ*RVH?vPEpaPzMMSdz.?wJlbvrHIZ*H&a@bO*qSXAQ&H$-kwKtQfxlcfJsWxZg!*.Gmop.Z;@!hYew%afZtMwRToJjn?%kpdsr&IYuR+nylLUXU
check all 80 Vp%*?.GJyzgOLNs.jurn?RNofH!m*RZhAlB/$Gq%BPJXHfhh-LYfrW$@pnoYRdZ;sZ@hCrsgu;/CDFKzv&;OdR+ZPUGjpyFwRHoyfxF+f@vxv.gLFv*EEtSF
check all 120 XYmbpbKvCKAeggFOeyCKM*tuMFKgysOW;WYYW&zw&*!KzDtBfLvzCWE$jkjXcbtML$&Wxs?pTe$OUPcBwc&?D;@IwqhQLCgf$bidl*UWP$A!WXmVwCF+z!eg
check all 160 ZmvbflVJQu/PdpaFnzUh@OsoK+uRyPS*uLDc.C&qmdIU+F$q+JVP*&UWh;MUQVO?aV-RKKpNtEZLAXtt*L*dmxu$XYg+n!X$djlP!jhJD/.alRZVYnWCOfQ!
check all 200 RNjcoalkdJbyIhXP-fDX&WuFnYq%MAVKkaNA!aqiHOjxL$PEICL?ndFlGHJI;r.QA%csWGrhD;!LsNFoPS$WM$-nOOzuDkPFGagoRHo*ILpfXNLH+PAtz%wC
check all 240 Od+*Tq+AAk/*b//-uUr$c%kb@RHE-q.p!xtaMKG&duhuQS&K@;;FWV-SUWVrZhTkBd&AmnK;z+obtN./Otiogx-MvEC$FYp;%r$-btW-RWQdlaf@aUGdqoN+
check all 280 mNYTMs.Vi&J?PUxIE+R$QwtPI/$sWEFvnaiCQeps@Z+b&CuQcLTAyLz+s;QZhOAogYID;bTfAcogHsDn/VCbTlwcB+srcHgsjburb$vTRZDmp%RsWWaKuf!e
check all 320 xN$pFEHkZDPXilukQtbW.e!ZkFnemtNRpPDd.;DOy?mxppLg%tYgM*E/LIk;nkCorSzE*$DHs!wf;F;!XAzEkAhDh*UDbDdIxIViDbV+s*zismUU!.ZJ*lZo
check all 360 op-;yjc-!JeHoynvnm+EY%$l-MSuIOTFRF$RUHk*Ehg-+%%+lZ/B;fdQlSm&b-RlYH;;XHhzn;;EGgzYXz*&b.eNJOdaLAM%OZfUfwVW+j&ofCZdSEi$;WQh
check all 400 .CrMOHbyqtf+@Yy@q+Y$zPHnOXmAB/cX?*ADTjnIG;Zh*vPJBmpATjX+Xd$bP!eQfCYahRlQ.RQtinHcaaLlB%K.;/VSJIUpBwOly$NgxORY&XfJvgdXTSf.
check all 440 rFBtFIgfqGR?hN?L-m$v@ig&ps!tzJxcxah&GWnUSiZgTjrgRk?@wd@WJi/bxbjrx/ODWyesFYXVomG?Ghd%miTFiESugr%+&$EWe;rxyjEHxYj?ptix*UvL
check all 480 *.ankpJ?FHdOrBA@QCxtC%rIPzZvcs.ozuhHXrESMGHN?tCp+ZdwbuN;fTIu.GLwZjagN;xiRTaJbeqchUXDj?mquFTsoIRjNo%?prmo.N@beTPtKtMacsah
check all 520 wy+vWBDAKx/itg-JOfvLQw;$Z.RFXPJV.-kbqN%e!nEGJyR+UEOAcmSo*Bgcor**icsBVtPLhVT/G*zqiyYDyhlb!qZgdhazqdKuCDeocA-vE&/jgGwEH*%V
check all 560 J;Rf/!i.gncSkywp+PSwKLAUVBWl!NDfZU?Os??$qsQ/myMtwTAJt.PDk.zCrN.q-lsNPqUMXR/pwPqKG?t.YhbrapSmc&LqGNdUjXgt%vhZ-lmaL.pLZLxr
check all 600 AUT//fUF/rPbd?BUqyW/&.yi?QnLA?MDNojQ.XTpvMNHslidxfsq/TpwG.QnEO;p!gwGPSS$dsiVfFxLRdYgbN/-nFtNa.smJSEUoeb&LOG+aYJSefECplJ.
check all 640 fW?;wkUlD/xVzFVK%FHVbaUicfQc@ZPgCvg;nGzjTXt!dqXCEG@ZdRIu*gIGMz!KpkVNOBZV/tsrb$XzxM%aR&gPLSapCfNszYmLd-&gAGhGQHQ;eQLUeUZt
check all 680 CJBveDyqysATXwcQEFKxwYEHQtNG%MDysRX!?co%EkemjDl*TljWN;V!eroaF/K?SWVBX*apyEE.Ld+e+OgrssuSRWA%?TimnZ;KWz*D.t?-%oIVbMuzqzrI
check all 720 qy%gCqlFJ+%doz?$fFujvmswH*BpXLgiyKbGjGUZLPZblhnA.LEv?jK@.T!E-ZXmkG@;/eklCYec?Y.NtLo+aDyW??FbC@r;nZJrMkr+Y$LgZbM!@NMwZSs!
check all 760 odKin@G!KP@snIPUJs!/&J*vljGp$zdv&L$s-IJppEH-ITwssGV;CQhmx&SlIL@jq/UzGakumZC+LHyDGDTfheM$oHVuopuroEZJS-OcusPGBdX&!N$tjCKc
check all 800 tJp/*XlCqsTM@h*t!?MPRtcbc&xKoJx%dxghg+OzLqUt/GgkM;TEMZgxEnkvrMFKgAO@hDNBTod*QddY?!nIzQpKE!MMWdPdPLOuG*Ev@G;T$UwY*NLz$/oE
check all 840 T%PCplsBoPrPioLJLZOlMRHVHyv/tEzaaWz&DPrEXGaHCWmnRzy!dZUoeIRzUn@i$*rGoz/hNpl/Om-OLRl/Xk.QnQ@C?sFU&M&JRzeTXfdz?cG?S.w$@PN.
check all 880 %cJn;gyewUbR+YBh/iAPdsqcWgDpbvRb$qu-YzbBf!@pqYgAApZQe@bqiCdqVniQj;-&iye;.JkfX@-de$SuNmAf@DY*QoV!nsUbnTdewWb.RWf!IvgqFyHq
check all 920 wtgjLQsVngRvU.y!YMUxtEnNqyIql%ZH+pc.pfVtUjeJWbkZw$m$Jv.g.UHcjwfJrcWm@iz/e/LVbZiM$?qaNVp-xTPN$NPcyDjtLU*QTFHpK$KotQUGKqeS
check all 960 Q?%+ZHwyaIUrJewami@!DJDwiAC&T?uA@dl.ef?tDS?C!gUIP%b$@gynXN%QHNOIFhlVXyjT!b*F&eNNM@stDd*W.PnIEC*@E@Emt@R+/bCVIOc-!/alRmqw
check all 1000 b;rjLZ@RyuKGUxD.qlBg?ph!b!Issoqcz%?N.!r.ES%xgnqyZNBzte+-$vp*dG+@blcs.d.RFlCpV%H*gxTOabhTs-xYgVPOE%iBxEcyd*djt.qq+VJSVaCW
check all 1040 GHFAXSGnBakSpNInYdS*T-d&KPPj!*oAK@ne-Nqt.yz-CKDFQcXHZR$Vv$BWio$LdV.DocN.-vVpoFfGazfs;F/-&$&uDCn;AX;*-iFCfGDwAS?kC!m-UBwx
check all 1080 Z-SXEWhl@jom*$$jsY%s!.w-mA-wJPrTQ$eebcQ@G*GaMLajbHVYBXYjKNOu!xBhPFVlcQrlMivWtarrgT&gzF%ebjnaiz&S?bx-yZOtVGPRHeQiM;hBI-i$
check all 1120 -rag;rPixw!A@JoTcVK@?KB@kKSY$+VSyo*uFRAPTRpl-h%xzLeDWKG+OmFG$H-HEblA;mcPfd*lCmoU*jR!lpVGPVG?%!Hu.d-UtdgR?hDmleMJTggRBbo/
check all 1160 +&SGaQNQVzr?tJVaz%NYwH?GfZCVc*+scDevNFHaKEm+eec.;TRxJeuKArtMQemSLMPD/WCToIEb*o/k!PYWqfaft?zNqBB$gi+Tk.j$KAwEH&@VnTFmvYB*
check all 1200 fm!TNitbIgzJtO&llPHkV@!GdPlH/y&mXdDLd.mScNH?B.;NsxCe&G!yLVUz!Y;K&mIhTgUNI.+yUH&yUWLP$$Lh;&uJLG;-?zP&!wImZecDTewXDi+XRGCq
check all 1240 CstvrEjadh;LF&a-ypV/nBWAnNdNqHJgIcQlSgmfOPg;So&/ubncK-NyNuHSn/fUqK%mrpKHTNlRIy?f/AgOOf*@OMfYCG.FMqBmnl;klmceLC;XJqjmZD!+
check all 1280 HN.w@.$DM+VqpWiPvYSAK?hZQ@pCcm;$GSbRo.Lj*xZ.Y&v/ffO?FHoGCwkaikb+nC;NhI?ilKbzFDAWHZGFhEhPF@NKdWx.J;GeEDsHPniYE.b.kYSAb%YT
check all 1320 nzKZje@Zt/G!lUdJsfBChJM%@JREFW.rEbPulx@ZrqRu&PJq@EQtVdG&miqlISwNNSianjGoj;*.l@XcSI+OeuxLltYCOKD?LwS+@Fc%LPm+xl!k%!Fb!ctq
check all 1360 C-rIxKe/Xj./JECmIQXBl+r;K.Se+QRvcPe%KxXOlCRotuOZZ+!nFylAJEW/Y-chpfbT$Whw+qcfwMAcUV$AEdoXG?+%Un-rTzHZe/GhE;shjw!.QBU!bYhD
check all 1400 lP%VMqXmh@BwDF$LMC%IHhS&PYiJcmxnsLsMFpjeKwnJtQM%sjfZxO&*AlAYp+RVm?XSJCQtenOPuN;ZOgOVG;AEaBbjfP?vQAC$bnXNWrSX;cS+X!MIZbLz
check all 1440 hFOwPpeF@AY$UsWrb+ObvhFX!x@bzzMU+bE/GKMRiKUqu*zNdppJNIveH@@BbMD%W&$rsOFmriUd;?jWQ@-lT.i*/sMS!cndS.sATXAwxSHKzZSZq!lJ?QOZ
check all 1480 +*oHIc;vcikH+agHZ;Jk;csykaKhC/mmCtA!f@p*rWxxa.fEYnZ*jE*L;B?tv/jwam/QyZt*I&qgXFRDPJR*ZSTT?v?rMQyzjE%DAIbcGZO?mbaID*HLYVHn
check all 1520 OKoTdsCTqVEdHL@itYm-tieg+gs?YTsCB?T%mzp.f@O-ksv@S.ratrxmCJB-xQ+@YQLd-m%WF!/pPYX;mXeANvIbLaecqZzGctLVdLbIo-nwmjfhOvwHDsGZ
check all 1560 J-pQ-@kaX@k@FTEIZ.HNYk/kOP@bzlWrgHWVwkI!M?kEiTNospirrYNx%NHT!K/wtvzIH%s*sut.cyT;&HQIyFJXcdYOxZ%LOdqyn-i/UlGOC$o?!SckNvRZ
check all 1600 FWWsZKha@O@mDVWynp&poElmf@MGVQSVuEAb-QUBOtMl-?XPQWXb+krQ$;KC;nZrJSW&%gyJnRavS%STg/w&DYxcQrZPJX/@mycuUAj+prW*fdFlY&E@tcop
check all 1640 HVHCMRPaLCVvO*bQD%Uw+u$*zM?zoTP!SXaCsHX/NjKZxTCBl+SYa;Beq%yfEwVu%Xt@ELqnfd&BSNZH!pYdkKm;d!z@WfeTskP&OO+lTGmwZyC-$.cvB!qz
check all 1680 &rdfkPP*@d+oly.amsLOz!lUAqiIi!?!$eX+AeMwSH%CGGeCvDZTb%lb*bwBiUAksW-OhtSy!gsvHOgjp?.zvlc.jnkAbjPU-Ix-JUP-ArJQbLE.y&vd.b-R
check all 1720 Q*tjspXlWT*XvyW*-ArE&JcYnTpbP-lSQmTh/WI?YIARY$JGtiz?Du.ZdYVWAfYiGx;XrTBSQNGORUi+xQ-CToeWRV-$JmdaXot%YmyiX-!fuNBcHNgbCaC$
check all 1760 g@lMZrqvq/&i+Ib@M+M+DGLLOCs.iiPmXh-ZLUP&PGkkMt+aLaOm&As+C&kNGvSoB?TGcPMFntTpbllkQNwyUGFDEABHoi?Qb%foKzCvP&pb%@dzo%P&lKjT
check all 1800 %BefjQ+H;cUgk.Y%l/CSd$Em+FvYaG-kLozl*$m!Qyiz&CZVsyVLn!qfa&IbGAwCHBtgjfkPWsQUI@j@wznscM%vd+%N&!flNUSDutg!eyCD%qAQZ+IvvsYD
check all 1840 HjoNpxWAIGftpP;QyNAPpfdY%!nwqBllqgdoQoPgdLvr;xkxwC&lqV%W%d!$oD%LawJHtoEWX?B$kAu+whP*;LcI%;eBbaujuYVut.aJkKWcKQuNzfpG.xat
check all 1880 /Dat+$g.odpRzaBs+cRvga*+Mt+rFG?P;IhhBPs&N&$Z+NFrd.Z/iCAQbdu.dPmTCfM.MFP&gvzBaqNXlSYylmkcLESePCBCe%NepW+sO$FxN?*@%c*uKZsJ
check all 1920 ni!IE@Fuyvm-$%CdJM$cF%aqC*$waTFP@D$daVdXlXe@jJwlEl.%+OvkAm-tBmjIJZNBMca@OpgTSwEdVo+WXKSHSBid*bZQvXW$kN%-bWz.B.Jy;Oh%$oxo
check all 1960 EjGeI!Q$/xVgPYnmSQvs*FnPDPqYGyD@MJfKMAsBeM@hLHCZOPEARUXKPNN-NzlxYK?Xp!g%HbJymkFsDHNMEjQhSKjEN%PWXy!wGyGCdLScYIcrKkiBwlJa
check all 2000 DwDIq%l$etdZpKlFFPESfKq%zoemxejPgjQhJsDCHMFYACTf.iiLTxIl%Ms!CvRgNQliF/!LeQnNRnh$qg.f@IZ*DJhcGNfNYZeRQUh;U!mgLmUpbKTsMtot
check all 2040 pLIj+L@vuwZi!qGDajjpDZ&iRL?qLE@+;cK*vs&MbAcDYTV*$YjrRgAxN%wPUzpAhk%umZl+x?XKs/IAbXuPXJFMm%cjd!ZSpElapNyYRJvWmG$u%Dnm!R*I
check all 2080 .JjwSE+H&.ot/gF/rx*CSvaLlru*h$XcugaCIbU&ZQP/kq!pZfRFNShSfa-a*P/owmgEYK!;nFubngmngr&JlalfqErAfHQGzAzes%Nu&PiIaeGr!x.AEzL.
check all 2120 -TAIH&aD&Yg!opOPXg&rajy-bFjU-m+G.HP!*$oX&+/hzfA@LqwOVS+ohQUnah!W!MG%o!r/b!FAaUlotl@G&uMJfj.Jn!$vsM?k*vNdbbvL%To?CcP?&w$e
check all 2160 LISAvrZnJEJbKr.JcKTTO&$?C+!.iOufnU.grgB%cygwYv?jw-HkAdaGxsKHoIf;t;Hxy-bTxdxTl?%JseyopEIENrkT&aGaivnjBhdV%!KcxZnJzd/LP-/.
check all 2200 NuHbUxsVErwrAqyvPIYyDvq%.vuLq*zO$PW.TYI%QbtlkvuYkbmot@U+NCX/jshYwYnKY*MaCBAQ*jd;JccIPPwOae.@-hOEWCbOK.l?QX;F%prO!%LdBb*G
check all 2240 ZVHlBpW?Tee!mEWHO@m!yPU*fNOnxKRnfdGNes%UL!G-OhOl-;dX&toYDq@nUJhWSi$+dakj+yC+heRMpAIIFrEOd@fuy/c&ppw&!txRvz-IytkJTmsMqgHX
check all 2280 ;vBKjDM+rQ?RQQ+skcanGnBKJKsdZCHbYVDuxCXMQ!MlRJ&ovDTyIcsk;tMWiwJl@HRPp.xgEZaMbnsSdYOdMCDORd.cfVug.MZQRjYI-X%!z;TkV@gPj!D$
check all 2320 -Q?&$ByrmR$f%HbRtjUnZo$SHnvBDBpWqsDPrJEF@JiD$@ZtDJjhBQpM&WZKALkUV!jMg&cRp*Y$wCWQlZRE-beBl/Wige$pbKeWYne$tGy*&e*kSg*eWXUZ
check all 2360 ;xFq?I.AHP.pEP-AF&QaDntvghuSKAcRUixy@OD!LUqQEYetc+xC$amyPoXFJ-W.dZSUaUF.!U+lXi*NuD&QVvwfV/UFycc@WFnG&SgQv.va%ayIBdvHf*t%
check all 2400 BS&-zqAtMvKVlifWlphj@Ii!;MpXZpPVC/Dof*gkg$*lto%UrAdC?Nc%rgxPWVqPdDaRmCOj/m;Aah.XRKnaOFiFgVNSe-KN+V/.rCMPL%vi%KV$Rd%uuKip
check all 2440 Zh&drUv&?IrVVz.F$bY*J-oqej@wcmEOgdRY?bR/oH?FgUhI;Gm*RFdcxae+!FK$wfOMPA*iaqXiXg$%*yJ&?iyK/csDYyDG+fjwXAHqWGvm&?xC/WAeW*V@
check all 2480 ClI@qQiLL.h*;FHBnSYUYKNipBlTRMxe?+B.Vog?RP$WUAGEZ!XHOHtxisnd*SuImZUMrMCdfTkqd$!CeMHpZ;Y;o%i*K$oqtS@tfMLR%pwonC?yZ!MlLCpe
check all 2520 iPxLt/G&oRaI&NfcHipd-A+-jX@QTs+YfqSRTIg@&@Fx*TJEoxhsZo%wGZXcmP.hH?yFDWfXNAMAuJyg&MElC/MxJjgTcBISgW?rJr-D;%EgvVro&Sr$jgAP
check all 2560 cq?;IBtWQKf*pRfz$QtAZovrSKL$xrZHbtTpt*&XUyOKBDPCma*$gK-.RC;VlKrKC&MbYQPOpOTXKWBqq%QPKKo?OM@LQZ/&ZldCN/**RXD@mwdEod;gPjKO
check all 2600 P*X-dayqxsU?KAdiXBWz!$X+eCYBSU%zrSPEl*u$IldoHQDcZNEHEjOnqTBBRD/?nVxH;lDsZmUsVGCQeRmD@YJSCzLcd+IeavrnSpVF%.PXPZW-OiGZjSdO
check all 2640 du;/V?RbcdLdQVWrFKsxw%vUbjRV?-JcAYr&tq/FaKu%P+$TikySmFfMjPR;WxbMzquQgAt+RNpdVkApajQ+EgJDWmg/S$TYLD!AakHN&EEoCwFQ*p*srMbC
check all 2680 P+lMqEinPcxJw?UCyXDCaTOe*M/MW-KTeAzBUfqSiVkOYGFQNBL$+iPiMIvbyjt$W&ezsOpvuqIBn&@u;syFI+-n+N.dPLocv?FPcLg$EVtpK!T!f;bsaaCr
check all 2720 FX;GBTaCQQwb;hWtXVdoSsCuqZ!yvi$LzIoYNRrfutMwcpZq+UA!LZJG;k;NN;PRiUuCw?eli;u@%ZBRdze;.?oUV;l/itoGjxQjleA%I+H/nQm*TyJ/lzj&
check all 2760 rg!KnZxHNI-@pD*qpfxVP*wokgqcUiNDPWB.&nKiNr*PGo$UdjHq;khsAdZZmQBzBmjVgU!lm+NgrjZMzMmsgrG*fu?&jaQqix/Dq.F;.FQc?vA.Ztlnv%lH
check all 2800 !A&%rqdu.TaEgctyRdRerTuCxf+OWjT-aauWFyMuR.YmGqXjQhSF&@bjtriL+rsvr!KdeDbEkcLhgE&TBDVdDF*ZAUSl&$fiuTrLrvopLzvg;vPv$%bqs+A!
check all 2840 @BnKQqAYdqitxfJFCb-xziDbI+nPs;$TnKT.YTFeDsWYeFm;$bPY@DeJGdGPxmOVl%!ZOznAwk!NhL.*aq&;$P;kCGErvsNwC$b*zH%zN-O;tjzE*;.Zw;Qe
check all 2880 Dpm@D%?wOCHx@tqV@F.VPUKbBmWy;;NmRrcmFc;rBcgXb/xbR?l%LtyAn&$xX%uz;BwIdZTSbGdeF.ZH+?GgSF-nMITs.*zoUUiQrm/hQ?bGcBU.hY&lRrVb
check all 2920 cd.Bin*X$cKScIlY!&JyEbi+I*lzcPsHE$?&-vsznu?+-N&fnjMze+DhC+vxPZtX;VIn?UFVoObSvIhdQ%k/p&BxdM!M.I;.?E?fk@ltydYMy.Rwy%lbHzhY
check all 2960 lyvrNv*I/!fuiOCq/m+?AwiDvmqUiwqXeGqq&s@tUqxvAnEZqxGiCLLjYuhrCJ@vpriPkvOG;Z.BQtePDsrHqcmjx$tEQIOfU.hC;yCmTuYhQcFoXxdBvYCh
check all 3000 pj.$CQeAtYL+jEQJHEKNz-+XuUa.*LGbaO/iPQLaBg**NX@$lvApk?z*%xF@$MrwZxEdXwbPtu%RYfBLUFtElpC.C.bwOum!t&fBMV%t?*Df&upna.gxAxiz
check all 3040 CKq?OUY.C*dEHp?.PmmgaggHXB&HSmz?FQPtWP$pf/pPqtPAiRDJpcu..ITMFEFV.xly;PmJNG-Ardht+*q!m-JOHENO@VrXEoZNlg?YMqBCv+$EY*EprIec
check all 3080 nMep$mC$PbKo$BsBx?zc?r?u@I*&+cWmreN&udv;coMdia?XdJFIzwa.**Ks!o@oyIJ-VjG?x$NPOQ+cKry/OBtLJcf-h.?cBrkFyuke?aYysRb;/snmV!vu
check all 3120 MyUQhYQcFR%HHwLBunUQF-o@GNv%+qCgfSOpKZcnjl+@ugje?%BcTaH$@iM$VRawSZ*nyVGZDaBS-mNT?lY?!s/$&yei.zmYadl$HCO%yTGWHXQKiOb%f@b.
check all 3160 KCvfrX!fvKlPWNtDw@RWtegI*MTtoK!**@cPQ.dIXh!doB%OiVK@HCVxirtK!HIzF&RPjSJxC-!gGtDFI.;YTW*HXCCZ@LDLFk@fZPFsGGtiWQWkZRxu@D/U
check all 3200 D@yA-Y$Gt/aFhe?CjZP&wRQ*bkDeUankQWhbqNfx*foZxszz.Pvv.BacpU%eqrNdQluKHiFcUPXw;hh-+dzI@ww+P$hhomGE-V-%aur@CYa;YgUWzOMWxCMz
check all 3240 kJwCeN%jQZx;I%fBmmdoKe@B+TWW*bZe+G$aDMA.b?J@Nd&$BYNaIyCxRwyUiM?hyM-xrRjOMDyG@*DqgIiUJKR$.aYv!FoF.R+T*&N@BoUwEZgojfGpKUiU
check all 3280 VyltcqzHXgkCQPnUIJi-Kepsp?lpjtNFUyERtPyfHalBXiMHQGQgFmkhxAqZ/EfPMV$eCEW/n?iWBQpFpEzjOW+BlYVNtYZo$*AoGmKwuVtDhA+@e?DVQuYX
check all 3320 ..PRSPw?EZGZCT@S&ioyln;+PZfKqw?IdgzF*FmUU*&$bi/xOjTIpxjFx*YxtYIlmxMU/@.UMpDWgQ.RM@?vR$o;eGe+!a;bAa%GDV+AVGTNlPbC%hQQEoRA
check all 3360 aFev/CIy+bxnT$dWhifwMHX-DGsTzUuUJTIPaZERRL.tpVcETDyK.dArgcwLtUi@lIo.wpLjXRrs@NooqnTvuQZZFnS.;e$xogdJkMfZz?+wFbCVKKafo;pr
check all 3400 xMdbniFGFaiXM.&F?FbjAlDUdZeloYibUeYNceUEd!l-j?Beydm-TgUaPZ.ZMIeCQFqnom@Bq*qJ$DgcwEEiVa%.GWILcc-Iv%gDVYzqsEfWPRsS+kL@qklD
check all 3440 kqolIinoOeqJztrjof/vH?hJVzlouQKDh/TDYMVMMHF+;VwZUaBraCQTeXJs/pmwfb;JxYyCNbZ$gNlXPwxmBs$H+qoQmk.wqqKU-V-DM&/vdQghb&WvpFeE
check all 3480 mC/FTLO+SOc?YV-q-*McnYBcQrb+M+ixRlcGRelTtMKLH;XQQF?nM$fmH+HZ.rDeDCMB&JDELdO@I$+D&nr&s.lq?nURiDuNXhXmj!+-B%$;Lua@g@RXEz;K
check all 3520 ObIuBAG;CICMv.R-rz*Fm.zJ&YreDxslkfPzCnLVuZ+VWhKrMrkt+YXKq*iJ@TsVs-OcAhIta*lWjYIajUk?YeFNW?BavRwW&-!GgCAK*h+HUr+t*iNwGvqr
check all 3560 d?fG/nurckzxhg@sIIFFT@Ij;esDara-oh@M&SCFdXju;knWkNQcT%mTSp@YcUgl@&AGKL%Telua%X;J/pJ&LQhq@MFtwb-Suh?!!O!ap+Rvv.kzd!FevD?u
check all 3600 !K&@qIIF/tBtQ@AeER&UEfF%*WVrPQPL-KiuIeNgpFxNbuHm/ZfrUsJ-?$f&Eq*/DpBvurj%VG*VzErm@/HOgXoHE-pXsL/.XkgRgHXXLZZa!nJ/;NOfgBnD
check all 3640 D?l*MLeUyRTKuifA*nkoyuJxgI&uLAWEV%CL*ZhH*qS@XnHaEoyd*n*by&FM+mfnJpO.relhyirqa?BlYA*Rc?uYPdwoxrlV-e/hXXCS.WihRDAZ$WVCSxLx
check all 3680 zD?+ARC&poA@ehDv;g;k-.GDKITO!qnTQNg&!aKYUy@g?DCQ+Nbb-IBm&kpxi!YMlku..$WeSlHvTNuW%@mwgrYA.Hk&?xp!EIGxJUECduZUuVYVfDKk!X@F
check all 3720 u+$Z&LQanHr+jIJ@U$a!qrq;&HhTvmWR;vDrnBbK?lxUteqPYCWEocXtssKCptv!@&WjE*rOsQBN!*G$onZhBkUKUzLfTH?v@++MhlZI@.&PM/Q?WvVUXH?T
check all 3760 tQb@@UOTSTFjr@j+JjKuoqR/G$UYXW+pRdJE/n+ALZ;m;vvLalb-rzuaw-PmYIEB?&uJe.LHP;X*n?AHnuMT.@YW-LcYaUy-SUQlPTwpnJ*tx+UR%Oq!/*LP
check all 3800 lD@GzBkJ!%X%ZN/ylc*eFbQ!fwxu-LcE&PHmNhmjNm/gvEj$qlFtX+hLwsnK-SiHkQRhH&khs@JOEBAbwYrMTXvZgVLStufTKvWquIhrGpKSWwdhOBu/vwkn
check all 3840 DkLfismS&*HJ+r;-??!?YJia/;bbb;BzfJAkAOK*TCi@vnUZ!hkTFhh!GN%;lw/.iMd;hTyeBKijAU!EoS-R@Dpbjq%RPNif%pRKRm%mbSnAajXFNEHlcPaj
check all 3880 aTgVvUrZncK!K*AVLARw/tBZJmXVQjTlLr@Gx&XxKnu@yJHUZzGG?ZJkxf.AZSw/y?nKtzskkudR.;IJWopOPt&.I/.TgyHA*xoJkPaxpVOwVS$FZcFuh.WW
check all 3920 KxKxQuWzLy/xN.TW&ub+Jkpo;hV%/Mh;WHD+pyFVyUz-FDCIHUB*MqGS$s*Gw-JdKYrHJVpDux;NmehKy+KvzVdj&wp&?k&PjzOJMRAWD/mfKF$$B?GHYKxC
check all 3960 SCnOpEUegsa+BAwYRxgKJu.w/CLdfODRaguUNEUQbvk+uXyCRH/%Zqrb%LGRQ.jlSFRaghx$ImDPXu$wrh*?BpYbLtYs*tURIDljRVjbIawQY$BRPN;!%zNS
check all 4000 S-At?i%?%s;JcU?XHTHaq.z+yZuWjSBnPYQDsZ*ozMUmTsGETL.uDbs.x?O.XyWTY.sFHSiVOH.ozFzg&p.sa-N&dgKC$o$Bs+OW@XUwB$JiTqFH!%;IGPA%
check all 4040 -;YGrFFhhkT?BPTXhW!LGB/S.wrJVIuenC&mEnrqh;$xRypOhHvHzV/v+WY+%zlg&;rWe?*Ufi;VVPc?KHaHFDzdejMRwnj@-dFJqIZ$KusirV&BaK@/..;E
check all 4080 KnAtepe/C-Wq.PY$dwTyNhxUnQNJZbKseails?PevnWWxQh!YeRU/@LS.YvDBtNAOakQG%H/sGSBGgAezpfGhz@a/h/.PI.oWWaR.Otf/Bo*+jHVoGv-%OcA
check all 4120 epKRkn*sjawbk*AElNGwWOHkI.g$tWKkYRTWjtxdMY/xLZ-O*yuxUghLX&g*LI+Xy**-Xh/DkdjzEhnH&kCyEOiS%UXZIYSyHDLuQYhVa?VPUCBr/iGoJcpo
check all 4160 uq!*FQEw*CqZCAVTDwRZCN@&u&-vSvf&&oTwg$su%skdwZB$mH+lut?MBq/WOcVWu?g/RpW/plplpj%c&$ADIJ;YskQzAFQYwWY@PpQOU;MIwpiVrHwuz;m+
check all 4200 mnbPZJVvsc?%B+vD;Y*erYhAztgu-TxFC$rfz@REoqMha?hKmi;pTbuDuD/DUGPKY+B*QRPt$PhdRaBLSKBMs?/@.-MssHjEe?IqlXJ/s/WZa&e+lax.X-v;
check all 4240 crHxMjcC&TLlAhYaMb&QAxj%Er@LFOdLDxX.psHx;gzIaD*BvwoUKlJU*eViWu*fOmIXBC.WTI@trQKSMZZDTxk*+SViE-Qja*T+WzMVVKB$SpHzbmkLMNFq
check all 4280 GrTAjfNli/ZsN&!cIqlWZHWe*-DEyhFlbKutu!SO!VUTe;*uZE+Oz@wfVQn-%r/uouvUled@%YQ$gWyxtKEB;xW-gy-FNLEAMSLz-ORdnZw-KI/vjBcFLkLn
check all 4320 EBfDCN*n.SbEcXjXY/+cZsD$Sy-kB+@kRUeFG?mXJM!cYHwh@%xezB+IIB.hLcy-Bu!FEf-B&bodwcEcID!&IiMlSfQItRiVkaTHpAkHszdXOIqiIlpEGVPo
check all 4360 rGJObHz&jizSty-r;&.$$PAwyMbzrfKFfZz$xsmYRwDtkM$hA+F!INaKfUsLN+*$DqB.lxWGdSf&LnoL?AHEYB?Go$KBcPI*J!zX-wCtwIqANn@tIZZ*wH?w
check all 4400 +-p;;.@Ovl*LamfIcaTWSGv;ttTb!jbk&n&Z!UPrw?mlhpuLKUHiPUsSG/d?ruo/rwpTp?gAoXsbIXffyMWj.IF+-nq/Qp/J$VtZy*IvsQVGCHLZKycp&ylm
check all 4440 %bV*OfHg%@iOxDwdTCiXuxSk&Xt.RtyeBxY?mFC$idIkAW@QnaJcjVybZkYiCBjELwOWaF/rkM;nmcQoWnC@Bx$J%k*KlFaeGsunFT-gQqNNEFzmfARbkoyw
check all 4480 yVv.ge.SeG+toryMaugRGr&ortLZGOsDNgQ%R$YU%%fWJ%w+KYeXBeaaiRQLTVvyX/yzeajAJ&QZs@po?%!%q@+pdEtdM&H*pyg$yTlatB&CWmF?HWfyWcPF
check all 4520 .wgzAU@F%M?utQoMkldHPThlwW@JfKuT-$.@d*&NP&bB?P&ZOw!IVS%?ulWTaLRoP;Klu%+&ENIlHB!O$kOn;$TfBLBLYy+-h@--dS-zV@st-tuW&vvRhFtw
check all 4560 ZLS+FuR;Pdp;*!fC?h?XJU-nQYQnKRmPFJQUgpH$Moa@mY+Sk?b?t/cIPaiHvfk!TNJDog&udbFJWckuF-yuyASvsj@/qBYmYH*fbgdwuZs/vbLlKiJuPRey
check all 4600 HLLQRURk+Zj!F!OfFdZQgr%wBttSOCHGiAutMtrebNnpMJebVcOB;.;NFwDxCT@aoBMPCmQt-x/;+PcEj?B;W?IdMNm!Zm;QMlHTY;/sLJsFDlofJ!jy/*.F
check all 4640 zLJjmcIyKylXmEDJ-MXmKkz?ejk.Tm@+eMPz?YQvicsDRUFZ$Q&lP&-nyz/VxpeMq$NbGDk*kInr@gnOiqbmLkYQI%wWK*ivmc!j.HzugLxnaZzpIiiwwU+x
check all 4680 UX!enP?vYiBs@g@iJokeur%WOUG+fdhWvE.y*%lN-qmaU+rJdIc%jQW!f!mVMoKWRPz%SSc%fLigwBokbwqiMWfQV%$SZgvCLCkdx%j@uNbN!KF%e&BVQdTA
check all 4720 g*aN@hiTBn$H+DBT@Q?NMhFuuL/htEOmmzQmibpDQocGli!SeYOYGDB.hQWgzoHXCKWdW*;-s?wJsYflu%;YO*er.-.bPB%!euv.wYfrFDHVewd?b*YdL-VH
check all 4760 FWEUaSyXt*uGhRppyJ;dSj?fqb!qPiwQcXCSNd-llkULFNgd-;.DixFex?v@k;IUFA@RkNaoxLxyrMMHmpox@ijafKjFQzcXgxREg?xr$UDW.!aQIoDG@iu?
check all 4800 ixikthoXC/MNfZI%oqiSzyzCX$hd.OtrDjT%yl+TfbWtcsKe!J/nRvVyUKVPbPMAPSgqb-BPP+CSwEAlXUAmNdNsCIdl+IgaePEVkgGVFY.Yov%$YLATQE+P
check all 4840 ClrY$dslI*!QW*olVuZsDO-@sHnbj*&ahwNqDirRDZegXuH*WLhTggcZPGnbXmfxK%kbqJYE;ejqJEeyacr%b%IKi@wx-ol@AJZ$f/GlgAqmpClXL*SCLB!a
check all 4880 gf;SO+y.TfO@NVJ+y&xaqk;XmfrUQIhmbiWiMmZEarO.E-RKHmnzvrj?GlGKmkybZuc*OGD+dM$CxRdbSzSWMjDstaqywwwiPPsOqThm$zApOMyZLuB!qh/q
check all 4920 vMioVluJhLaxj+uBmt&jTmft-?hj@NRUflWVA*TX!wZH*p@.+VlKQeA*RQYNaia&f.uONpM!npwAXRIEfsMsQ/pJhXYwMw+hVD&yPze.jeZff+TOvkcMZl-E
check all 4960 YgpWCzaxFvvguUn/..oeaO/!wt+dNHVOhvyGaGJP/nE*VoiiX&jrO$tX.g%rWdWF!wANq-LBy+dugCCdVqTB-xX?HlGmqQRMaUaBQ/iv+RlH?-*?ol*yaXdC
check all 5000 !rGuqPQv*aNdMpzO.L!LDFjIAWwILqOoT&pWTk/B?&+PlAtaTMaXtGS$s;*!w*JM;P.JYk;P.dIrYJEYEPhyp&.;+ATlSrpBaKEE$rEj-cIeQvtg-IceW/u*
check all 5040 +/VuOog!w-zfOgMmi;%hIS.SIu/I?q*np%wm;J+IsIFh*Nr/uaQrwfqJtNfxu@?rSqZb?w.xQz?/PJsVj%AsRcwzo@ukxno@dZLYlGdlmzK&wTogLGpYLg*l
check all 5080 k;+?SVaU!Ky!KhkR/EpccA/Mr%ioWervy/D*ci&DNEwMVRTozoUxhJ+sVIER/Hn+RV@I-*lUB?WuQZv!Q-QnBEJ?!gQxbRggAuRDmHbHwFgcZYwx?YszYDs+
check all 5120 Yfht%mojOfM?JRspHFwt*WyMghfdMpiHYx/fAyu/tYleDilSSR*Q/Z$mWr%P*?YjWbLOMRCG@!BoSClIJw@lnfyVC$eMkxf-VnG%AIlwgNLrw$%VCkfI.e&a
check all 5160 *UB&UtnA-yrSvQMiJEjMrJL@mYsOufjugHiXcIjg@PDDioYno/f*L*&c/NSoHjfKlFyT*$JPvH*;RL%l&nsmltu-BtbuW%.EEl.SWTwbJBPvoXc&kgzKw%vu
check all 5200 jx?&.vwr*QKeuThn!MepYf!zsp&PRAZXje%IPtc$.PRQi!Q%vyHdDQnLOjlyv+gjUQN%.UoagDSdCE!IHt@x;q%%ZZPQTuZOBK&dtitFVU;;rUHyiz!OVS$P
check all 5240 Xr*&kczFTWS;RabVtyUkmEbNdbrqHriU?GUW-AYry@&nyAq@-DLIlTcglB&NDeYC;A*fjjgQHkTIqReuBYYN&BYnnK/uEpug?m-Jm$PqRJWr+*+WTjgy!FqM
check all 5280 Sq!.zLDw.RBnyFFUBiky%LOdDVN%gnjL.xY;M!wixoyxG/$uuSnmuJrt/Rrke/MmtZ&HKSvGkTJGUbCTxOavVQ.$CG$hd/lIC!*jqJoPi%GLVAzKDilUPe?M
check all 5320 G&vZPAnEkA.xCR+ru;Oiqn*NeW%%dNlWyLXWjU$bkuhBSf%G*KuvKXrt@SwxH;*SBOEjVG@!AjMcxDfHlPF;-t&?&Yt;DvacbBH$PvtikQYr-aa$Y.&lFiKs
check all 5360 LbjM$m.E.owFrK?KRtBxxJLHONKtMoGAlcE;oZPcieABoXAHvjuqwvznw$W!lC/WEttYvF!$WwXBPLFlANDC!rx@Vz-XU$cfV.inxlCkJ&ynLNS;i.WN!nXG
check all 5400 lXhPeHy$vn$nY@L*NhaxW%+Zdngjs$sBK$$VXrH%Bkg.%lXwMdU*jA*Ot?e%FpMNLNQ;P.NcJpdC$;DLjTBQ*;?hfvGti%auSwPd;sPtxkpPX%Facov*tx+m
check all 5440 !daw?lEB/YgJPMQViO-lVphwa&AzvvzSxKe$bdq*bxP$TiwoisZKBRurjqS;iv%;-@rmzmKPDcOahoEwFtY*XLGMuNaNo$*.;EwODPpj$kX$ETn!I@xDEHSa
check all 5480 vHdQIj-UsFArxOIruSIhXyJ%l;/J%MlHU%uFxydeRUPRkY$hRNqVJYUsKUfgw*LGr+JvX@$/voR;?i!bqZy$fgjIN/VPuen$MfeQfsdxRVm?dxLZW+S.Tz*C
check all 5520 ?-CL.nrOxjK+rnaMhByWl.jj*XfF&uR%APaGhpadsWimgzaH&Kfr?pn%cWWpTfPQUora-waAErewzmRqDoDHjwE*NXAe@qImoxyuj!hK&&kaIXTAgHvNP$PK
check all 5560 RTd$Kmol;C;nPxPOpBKKFhqfykkjxKPQWU*fjDKPXkSB!.byVnHWcNQsbzWQsRAahkqPowJGiGHj$&-nBB&VWq+maP!QHXLZESpMpSlHv+YBCn!ElXdRy&hz
check all 5600 VHZY%rwcXXPzGs*DV$$MT!CjgN$WWSHm@oCf!*Qw!gfqEHSBNWOsRdUmi;$PrgfiDaHnbUGwEiWuyO+w!.tksup&HdFMOMn!S%?QPWb?dgdwfCq?DJNUSE?K
check all 5640 S+MOtQVxY-RjcMRfavdpP*tvK%ardd/SA$bg*Qdw.rqdXicSHHNpSihF&oW+LU&-odgxV*ki-MDvauGPtBBQ@dCk-i.qmUi.dRpf%HRrRLYfGw&cWJuMzBUm
check all 5680 FP&tC.iNqaAs*?Qu/TGMHjLo-uLStMs@dXB-VmgdcbszJ.J.+c&%/NpSCUJWelhvOPrpFMS*zWiKl%yHLJ!Uq*@DBpIxg&;zmjUb*%lacDp*c+Dgug-.yo!S
check all 5720 *dhc?h!EP!PugQ.UuLxxpL/%qgzVSSegDjdL%yi@vAhVhHdU??@EzFHPoZHUhNpSqUPyLjxlF&cPPz@ZVg$%kqKw+!HA*EHYUfm+G$BvSfKYuTIaKsYEkOK?
check all 5760 moYUQSK$-k.P!@XrbciXOoBmCSf&HccJ*sBTPK$gG?tSYIFclj+kvrEq+TDgzCbtP.wUOQn%oVvR/EYBTgWEobqh*eY*l+pm-jDsBF&FcjWdD$oiyHx.NENx
check all 5800 *LmI*;KVvCAAXzfLWtlMfmfC*IrEju;Naz!pkO&tgsgwhntNfGyLBv/+NhTW?GKnr+.%OXpZRuuh%mF?rmeMgRFpzwxOuHC/hf*+Ib+ou@tYUJPX%GRhTSBs
check all 5840 bF!*OZLCcz$IDq.qkmo$.QCdt//ILVgjH.-+O%YH+/+pnnkI/ZfA/ELyvCBxHJcJdwlWSQ*!EvrZ&oBRbG?mpS.JVofVnivmbvWXw-zszFqR@i&dAj&s.Bu;
check all 5880 l;U/DsZzA!dtOCFFNWKPHCO!e&xozGA;UykbK;mWRTKbs&I*ezT+Z?-OLKe!ZWRCjZvkl?Yknqz-IVD/Rw;*CnuUy@GOedZoIrf-/EsBwHOi@E?u*NudhlUJ
check all 5920 /O%DAr&cSLrVoo@ZH!l;s+xmtFCfdM+mb+kwBTR%B/fHv?OaP&;%zbWF&NIURIgdXQ%!mnLHmQfbpvdWAc&zEL;nC$s;t;C%la/piVr;J*Q!FgSzRawRTZgL
check all 5960 d%ZlgiKy%c&kPvkoCagzQ%@UJpzFDKEVMNbVrdgyMbfQ?$-NoPt.ze;r.EpyooAEo?&H$*ci$M$ALR*AKjzLOc$pltmtympAIQMh$cr;EL$VgKNqjN+NcxA-
check all 6000 zndfqkDdjTExKCtJkE!kclI-AebccWw+WLM&Rq@$GBacIMv+BHxw*aswim+SyERbGIJsh/bqj&HdhxK?xcvJ?*/wB/@XI.gQAUwXkCRTuKC&zW/zxEPn*&bh
check all 6040 zrwmauf;yAiyY$q@b@f/Ak&My$q%.zeuNsOlkijjIFW@NsY%ZD?xItxn$sTguUX-m*-fdVK@h/Hf.DmZLt$!ESY&*PoQI&eyiogmajBmh-Zj@UVqekke-@AV
check all 6080 /$ku&wg-?/EE$JT.wU&Z*w/+sApYY*&UTteFnCrjUi-KJwGnovsxNvSETlkMBhYdXmWW!/+fs;GxUlCXC/%Ot%.pBghKt&??SxLVbXF/hvAlTZrSyZe/$fI+
check all 6120 NzNHPnE//wkVXlxtcmYYhpoo//&Ufj%+;/igkQXoKGTJRZQw%Hqi!bYPLsukwEbc*pbXWolCyQixIBiVJTssNZFC!!Cu%zo.biPF.esJ$duvfnLJTk$zF&G?
check all 6160 EEZ-x&h.AKwxYkIErEpkTsHDakQHD-?Yi*y-wWB!DHnIkAbTfiLtgpHNW;!kFO*NUyv*&kjkP?SeAI!AnwXjFpMeckySYuyuU.uO/XOn+AFzPmd/pLWdiCYt
check all 6200 USssbHiVBgPXYdmJuwtjuIXKFs@eKfEO-T&e-ZUsB.DDDf*c.ItFR&;R@..pRLo;CJ+.lM*X?&-MxRf-Ajd-N*F-gN@CskvVfp$?ZlrKOfIL&OCl?K*%%lIW
check all 6240 zhzzsWz.OA;dzFwbTEg/+kOT%IEx&P!iPpkjmOck+yAoUNXXq&JJNFhBl%S$QLktYDGC.hA$YAO%dvJNhZhibgNLCc+A!J/+HaQ;RUYC$ZYynUFy/UzJ$eWc
check all 6280 /QBIRXtB?cAZ*mmaeKyQ+BCUOWVtMYWKNoh$+!bKI+l*Hby!D;aM%hKGUU@!EV*L$yCO$Y-?h*vYOsfeDOZoCjI.cr-q&vB!wd;iBfMqkAvmsoSK&LA+$ZVC
check all 6320 N@@AkK%AHrMV%oF*;tYFbMGtkfCrRqxuAU+;ryZvJ-Il.fYEuimlv-L&-tQyZ$mHBYugXYLW/AGjwqUNVVnVnzfraXPCx.szywvvuhEQ?ZqWwhg%qh-pxdkD
check all 6360 Z.zYU;Q?NUoOBrrq-nbDZT?hNur;jQOQ&ODOOfeaeXmPclCZV/vWnmQACJ+DGcAOb?IGeU;@lcEAXHN-J-/&u!lypBiGgV$?R*LI.eMyJj%L!sWVZoTwAqCg
check all 6400 Sz$%nXTCyAlZN$HlhyxQ;xYWyA$HX?Ho-viVA$sGNQi%aFfPwU%YwpNMWBqwnORFrOBQ-lNFUdEiVGr%Xobv$ESelJLDXxxtme;$XtwnhmeGTmNRAWaw?Bnf
check all 6440 RLOOrUx$p%JG;MzrAivaj!Gqwqq!PU./r$?xd.-uKti%zcb*fpiJgbWVBXwc.ihcgaNcSnhGJDpn%ZbF-OxMHPq..mr?eazVugJbXM!BJYFXDR&%eIz$zmWe
check all 6480 xmN-vMt.ptArbHpfSD!RT!qRlgyw@GtiMMmZ+ODTctGrJb%Uphj?FqtMfNT?wITq+oLtdS!tf-.MZcuEPsj.*YR?Swm!d;MUWSD%i$MsCUKooDGNyZaAt;H/
check all 6520 A%pwa%;oqz/yGhTIFlg?z@voSNqsIOH-SqUDCdQ$unLOHyV+%llBZd;LX$!Gfz+W.x+WiM&KZ;Eb*pgaT.&?Yqd!W!Urs%+B+v/GSaQ+*/J%yK.SGfkxE;/U
check all 6560 *.MPepO%Itian&*HUsr*W.$dU.AFyhqz*csIGdNQqECpF?KCWN-@RvEe%R?wwvA@T&rGra*ju+-vRCyNSFb!ZL.dC/e-IrZbjfyElDqp/%rvH;HIqEAzLYBx
check all 6600 O*fu*apw%h*aHdVPT.b@bpH@o&lOyuh?jldYGHJBKphkXxlGnKJAlakrIzu+s+glqO;Vpt@jrflzB;.Dxe$l/-oSEC;YSGc*DO&%i.nzezpPl%v@EfqL*Z%@
check all 6640 DxrQSwVHamh$xRhAe/qUi&ge?GQYm!PAeyf-CSRCd?wT-QSQZufQpL;C/cG&uFzXaGE&&Ve$HG-ewvzIDidZo*O@%rlgErw;%dnjnfOLq?jVZHHxm;O-c%DB
check all 6680 -ayWubxsXcFY@eYVBEE%HQtmIW;NfdQ!*hF;OJZOKDKVzteKKhJ.uqPvjS*UfpvPn.bPBJVm;Av%csejamEBG$nshEHAwFUh?UNuw*LDPAdfDRdInexPz&U%
check all 6720 U$BJF%qmFIpLHESwuQU+$UU.VJh?xPnjKKzKVS;T-K?/O*M!FLQXfu?WyaOcf;!YFUNlamlCr/xPg?USiXldOoKU*HQWfUAfd;LMQsbJ$pRkSZ%g.ukTlkNF
check all 6760 SlO*rsfo&ygEWONdl.!owyt%OhrqK?uPu;@u*D!GgaI*ZPl+QODSZ?mxAajaTa+jrt
check input 0 uoB3-3W3N3K3$3Z7O3-3W2pq3a7n7Y2Ke3i2Dv3x3*67x3*4Hsg2x3-7D150lN3E3o3j3L3v78tU19J3U47J3U8f*3!7h3t3h23t3h23t3h19t3h8Cv1E3T15*
check input 654 v7Vb2+46Z@3H2&P3IO-3;3$7C3f3EH2z3&15a3&7L11k3L1Q?WYWb41&3k@3A3g3A3D3I3D3w3G3Z3R13zs4Z3s15e3N3d3I3g3/3k3V3%3a3l3;7I11AYt2W
check input 1011 $3q3z3o3k3i3j3X3+3$3I3A3z3*3I3t3F3&3R3j3W3Q3%3w3i3d3p3l3-3e3-3d3Y3h3c3o3s7L7y3L6cGX2!3Z3@3w3i3U3g3w3n3-3W3Y3R3i3-3f3L3o3n
check input 1263 D7P11D7u3D3P3?3P3l3o3&11e11xzk2R3K3;11v3I15v3r35K3r23K3r15K3r19K3r15K3I6o&l14U3l31j3l19U3l3j3l3Q3!3q3l3o3&11e71mz3H3z19H
check input 1761 z15H3R48l!1f3!19f3!15f3Z27K3Z3MD3A3+7*135V7X.2*10m$50WZo2;7Y3y3a3D7p3l7t3p3Q3+7D3Z3j3Z3H3o3S3e3K3p3T3i3L3X3v3n3Y3q3G3L3U
check input 2294 s3V3@2&o3H3j3b3u3X3j3+3z3C3M3w3&3m3B3S3%3!3;3H3B3J3-3M3R3?3/3+3%3o3d3J11o3N3ol14a3l19a3l5LM3?3S3L3?7x41sJ16j3J19K7.3J7r3J
check input 2634 iM7j31p3j11p3j3m3C3s3n2Eq3r3C7B3E59g1;QS2/3m3X3Z7p3V27p3V23p3V19p3V19p3V7p3n7-3H3d1ZU55.3v3V3Y3l3.11w23O3w23O3w19O3w11O3w
check input 3153 O1-%7t3r3q3h3O3H7O3H7O1GS!3s3!3s1l1!7S3!3s3!3s3!3S3!3s3X3a3X3h8j1OC3E3p51n3p19AX22!15R3!11T3z3T3z3W3t6b1JR3s3e3B11a3Y3B3j
check input 3502 z3+3E3.3X3/3w3j3I3E7Q3A9Wi4K3s19h3s19h3i14QW3w7h99w5cwZ3io46Hz3@3y3-3l3R3;3V11X3l3g3R3i3e3-3Y3U3H2Uz3X3s3O3/3n3Q3j7d3i3h
check input 3935 A3v$IO2e3Q3L3a3mPm1L40KQwj3D1s3t3a7S3+3h23Z3h19Z3h15Z3u17QKD3P3Q3T3@3r2x+-IQSJwZxBGiZ*;?KiOVp3s3y3G3X3!3;3+3S3C3G3v1$1J3n
check input 4231 f3z3f3+3-3b3A3V2nT3N3/3B3X8/1Qm3g3.15A19;3A3.15w11U7J3v3j3;3J3o3!3k3j2c3/3J3v3c3.3N11J3N7e1!z@11z1c1t3@11z3@7%3@3S3@3S3@
check input 4534 S3@8%1.?3N39C3N33l@28$3@15Y19u3/9@1P$7t3i3H43n3H18&u35/3u7L3@3c3b3q3G3j7A2F1Yh3D3u75gF14W3F19W3F7W3s3t3e3P3$3X7h1D-11;3t
check input 5080 E3j19B3j35yP50k3B3&3B3s3i3s3b3h1dy11g3G3a3!59uF42e3F23e3F7?1RB3u43+3u32/b29o3b19-3g3P11w7o1tf11i3l3Z3S35X15f3X3Fa54t3&3M
check input 5725 B7g3i2R1Z12&3%3c3!98Ks3U3s7F19S8K1hZ3i3P3C3N31h3N47C3N3h10Yh7B13C1$d3W3*3&3F41vP12s3O3K3O3N2Yq3P7c3?7&3x3r7%15q5+Vo3-3U3+
check input 6232 H1@lc2x3S3f3n3M3.3t3o11q7v7U7V3M3*3j3-3D3*3u6hF3d3p3q3X3c3-3&3@3u3o3Y15-11v15&13/.i7L3y3l3x3k3B3v3/26Yt3X3C15!3C18&B15h3B
check input 6595 h3B7h3B7o11N3q3b3!3&e2L3H3E3G19O3G35O3G23O3G7O7x3V3z
check rider 0 P?ujmdsiNMNFAc?qutRL@CzIL*k@UVH*!/$zTcAxrLdM-YmVQDY;bf/GfTu*q-J1AdSf-dQ$+ip$GWVz&Awz+rihbd?A%upkunMCpaWPo?/JmRfw-RdMaEgo
check rider 120 g/R&1hdwqEBIPtzph1/ytHv?/v1V&K;IMimyP1kDb%Ard/RChe+UE*zMLfe%yCO-+cj-eXGCnBYJR?*VmrqBt*IzK1pJeny1L?JnLW1jRf/Q;Pu@wHj@qxst
check rider 240 b-@%fS@xueMWDd*ZG$N@ITrsXoUv!Qrzj;-tXLs$DmunHElgFDArl%XMnsQyRdHtZD$%+wih-/WixQdDrsr?RCUptkmJiuW+R$/qIY&bSf1Y?mh/zIkwqbG/
check rider 360 ;k/Up/nBu-EgOsZow/c&S.Bb-BW.GZ;km!oPm/vQy!qWr&up&-KLz/X;AYurHgh!awqDZiqgO1AxZaRYazMp.uwoQEhuyLKa*oVlGjpKoMx-dYXbH/vXuPOS
check rider 480 qvWziaLRAIX%gTsORg?nN&fitwAcy!P.QOitH+H+qrT;TP!p1L.-;yMmiwM;AU.qjeJpz%CghS!1.GW?lLOVzOyf$1BozJFCz+GI%sOrLMhxDF-ofHxyJcaj
check rider 600 GP!P*sNaIKVSOJX*bujNuRThmax?f.ufh@bzxg$kgYcotsx*zqhVGy1N;REfMbVh%iErIlIFWHFs/BWGlmw$yGyIaCneyoNZb@X$lPkibT?Gmv?oCjOjbwZJ
check rider 720 -%@lOYqsPrB$P1emYFfsOcuFNyXgngLdChEstUvco%NL*AheODdDXeLi@ID-L!CuiY+?VMTVFXesbVhPHFsze@lNb*dyl%kIW@t*W?jfpD!nA-MOI$jyMgMT
check rider 840 IaN/P/lmk+DJzOugOR/u&!JZJYZl@dBmZFB+dFQXqJZvYfWrn!ec-P*acwTUe?feSvoiqCaOKLv1THloKf@w-D@thLV%.l1DG1FqL!L+T@?;o%G1xuzBXCTB
check rider 960 PhIEW&z1y/WASrwW%ns+zSY+OudF+O&plyKhnORcoXn+O!-$%UsRhpmJ;+jSGDbaExG$Z+@K1V?.Cets!KWY&eoe?@eIQP@VAofSiDzi/WszaelC$s+!*Xzm
check rider 1080 ?DT;RD/Ne?A?rNUSn.LYltNHsFR&aU*+q;+U?@yvwpXhckKYdu%!LWKDZX?dfecgesSsZ1tSoycg+DgDwbFM1fZcZo;Kmh.1CfJ?Ca$yz$n/amM&;&yjpeR+
check rider 1200 Vry1Jj?!twqKcY;PeKNDhn;CZTvzqTaKaOZOKkj+dD1$TEtlwj%Lil&ZWrNusMvEGQoNMfc*+aq+-N;nOG@qXy!;ZoAtUb&qOM&%CSisibkC?U?IYQujHql?
check rider 1320 &s$y.CjETdLtG1v1F/?YKtsHaSJX$bvMivy1/*L;*vVu&H/.W;Ont!$mC?NvrDJbDehVXRCU@tiJP*bAhDpozo@s&zwWGFgM?RfI1/tCkgeT.g+bwzwfFEyh
check rider 1440 uGroudvgASahI&QZN@-qUCA+H!qmUQb1h&tUtkKjezG*1UgAh.gJOl!cILsFK*NTb/TJbatd-1*MiZmDyp.NyhXPF-xFfTDKNn1+IiNFk$z@.wS@*Vv$N$nm
check rider 1560 YFW%@AD%Ms*.fDNsE$lObiTXRt!obfrYPp!iucTDl+/dgbAqKr-;l&Jm;.QrI;Q/eAIYRFs/$AaocaeaYBaqcXWNwAB.&NV!1lujrcrtc-g%NXa.E1Fk?.zw
check rider 1680 FvmhlGxsakc$dDqC%z;omy-EXTv%o-&bEMth@fmGQHGtsUeQY.*pdrMhPcMgukqm%s!lXRg1*mCsWS&+/BCYBkDXa%JU1liz$nFJDzby$ED&QxIte1%bjb;e
check rider 1800 @m*pM!OJ/&UFBH?TpGRiIigmxdGcQ;cM.bqBIdGFE@AFaKDLXk$fb*qxc*dqn+B%gftLKW.@&DisAwi$Vewa$mz*kLu/ZhGwpRd?MKr%*RTpQ*k!x?moDkK$
check rider 1920 Fet+A/OCa+Iy;.ruEWwN%a?poGptpGWIV&D?n&/1@odrV&vQUWpoduF%;sAdSuayfkVyHahv$tkJiqA/QdC*Cbo/1cqdFJh;OPvDSEM-pPR%l+*wQN+uW+sW
check rider 2040 uwklD.fXafD.MEDQXfDTa?lWy/G*Sh*/aKPtZxdld1vXQ/mQXUIZDlboU;p!.LiTtNWIatMDFdMhrhBxUenfL/KOCxty%nGj!*yONyu*c&!qvlJKMENSMiL*
check rider 2160 ftUvKNF.WsID-/ha$VHrCG+$ihJ.JwpiU/jyvF.RJLxbMLrOC/PeKIMdIcCHJHjEvpOKwL&omTm1WjuX+bifRjeOYzLxihyTkTet1&*DsresRnge.qYy.u1!
check rider 2280 F%A%x&owa;p&id/?SzUTOi!sRKU;AiCVqPaTroimBA+&ea-Act-o%MOAEgOZc*e&$bFeYtJBGPNp!umyeK%AJDKSmN/oAeQB/$IvMKI;l!MAfHW/CZ.?!/Mw
check rider 2400 KePsEps@Cosq%tdvCamW@uVF+PoSKmxCSbyqew;t!LdLA?QXfsShPsZ;Jr?J-u@tFPOL%*+Nb!@FcYuiaxogNVQDaf;ozPYJzgob1J&Gqoz+ThPsr%C%pa?x
check rider 2520 Gr!G*mlsaTs;NcYVlH*@oq.hKhO&;bKP%.Rdm1S/INhbzaigMQH&Ijf1dPyhCz@jZYFBkUyL;?CLOHgBUbW/ZPpJCIaTK&YGpSb!AOkN$O1mW/gA/QBsDzCh
check rider 2640 I@rPbXV1fjkO$GRM$&ErQ/Ku$;IqlfVW*rkvsmEhqpcsCWsJVAksJBogEu?Ab&t!wEwUsActu;sNL@WR%UKBOoML;anId/!GuBhouSAalndlX!Y@Q1KfGh.s
check rider 2760 DN;Gag$qLgKo?aKA-S;y+&%pu+vBGbBzavl;vMTkCxW1wNaP@lHUMTBDkCAKgMNy/xiuJ1oh1!Zo!aXQKwLJWv+xNI!@zBE%VaEHu$fxf.OJFJsdvjar.oK!
check rider 2880 NFAQPkvYrPfG-jR-@KjpxF$/MGkJijUnwxq*Iz$MeatncCv.gzQCmam.l-iCvubjeBLt/Av.aHelfuKjMygljwoKc%pDEsop/-nw*HM.egiwVuw%-U/$RbUF
check rider 3000 ZEX;+HOzghnE.%U*u-WLPHZWHUQapr-QPkj$MQ+!NRsqBXDyOr-!?CPGsH?XRUfARZYRbinpNIV*%NqxLK.f;SALGs-nFX-%.vHSKD+k!pW1IWqZxurz%ehf
check rider 3120 sa+gUkKOarthJmBONLh$SC1MABzYcgdHOcutLpAzqNf?WR/nwQdBj&tVnbjVeX+zC?*ZkKX1KhEHtOJjalzw&Whn;zAK+R&buC1xq?xUEU/IkKdVMOqjgDKe
check rider 3240 XeaUHkCAaC*Vj&YxCjT?BhAxPDXdM-+VlfBYMPz?P-$rDZ&odPXi.akcmntWDgfoUdQnv/*lBwz!voJW-nuSHpXDomPsAkBl1RGM?fGKCxCxL$V@qjym*vFR
check rider 3360 KBu;EjsToJpAYImpasLvx?Kpa1Z;/upGlvF-XAF-uOxjeUYlml.t$UDuU.$pSm.*mZgHz$SjvHDctTwtuxLHEVHlVQgy1aCmKXY;zSjWQCJBNZp+AZx!Dfmp
check rider 3480 mFy@x+aYqISoxMpVlWpOHstwr$Xv+fOQXVMafVj%.SU%fMoZAkMfg/YXaFA;X+etyzqzZFEcZr.b-ZsDNDJVs!ZLbUjFHUf!H&q&wbxgpUp$TjCyGFqovdaE
check rider 3600 IJBaJ$yAi%tC@TXzPf.Dxt@uQx.STlzlvpn%bMk&?&-iZxW+/AyRlLbfNAnypa/uRBNG/+w*+-QDl!?!JAhDuO.-@eXk;baWrIlptPi$MaoAC-hPWJfkKh+h
check rider 3720 !xlZwZ+LgkxU$ntUTjGC%&X-v./jNdefP*&WTBftrhTer!@ygcBy+ZiT1lhdAyFiBdoDrgRcHvx%y%1L;oV&g-?hOG&XDgHGT@vo/JBgJUu%h%ceGvfq!thb
check rider 3840 Q1@!VPK+PGn!IvPeZ!gR-e@PXT%rjHQwsSrgYULFPiDJULAZLVT&u/C&WI.*EJSGZusvwpb!tYgjEnOu1KgUMsQ/iCi$WE*$OUSfj1oXSM@imt$ftXearG1T
check rider 3960 hCLjOKPMLBvw$tLzluUDoDH%*lhPqOCMo+zJRw/l?T*CK1cs?iL+@Sb.SdBRjRFU+JAyq.riAWZfwD*1DluV.VtZm-LxZVHewexWvjnUjzQT*1@!tfNMbFP-
check rider 4080 coAL-pe&lPRCtCBPt-l;gnmumuGJdXHU&z?AkrPRoYdLg$&eXoYReICdq%YshcxWaicq;mTE-?%zdIGiB;vgzv.x-v&mk*W&.DL;htKXyw&t+/G+cXBhGZr!
check rider 4200 NZ1wVflms$USxZWTkdcP*RAVW.nINV/DIpYTHGFYGXQgYBShP@.JAJ/dDN1cgKVSbQn1JB1HXy@f@?k+!W@Tj@HlCV1Ru@AeAasYr*P&ghvq?.BPTtesN;IK
check rider 4320 Ag@E+LjH1JNCtiD!Y*?prZVljHupIqPkwkXua!;kom;+t!cTRvwf?VDPfat?YcdlMIgEKDRo+KBIiZ%pbnThEqgJnRs/eg?hf*YMFMKRNy@fq-oFuQnrTU?r
check rider 4440 qdbWxQ$X*jIPvgCL-n!zsLS@E!nuraovQPMJlQ?x+lW&lF.@mKuWLhpLCWRnkGY?T?C+xvkNPoPfCBMW*X$gh?xCwtVm-JQmhRrXoPdRbm@Z/jewds&y$wVD
check rider 4560 /RVRziY;+er1fuM;Op?kihO@*tziAdiy%Md!yvp1!gvsnBEhE/U;/ZXdc!Ml.JE+NCE*nSFIcjWvWD$/BEwKpmg+F?!?e/*ov*XRYQYAzHk+o@e%dM.!r&-/
check rider 4680 uJkAjr1p%m1eiKIO+elJIHbtnJLoLNCT$bhC-mWR!FZ*$s!cUWPNGpHLktWlBjZ@JiDnuw$OECdk.ayha+fwW-FoJLEYEyCKIV$+RsCR;/pVFWqGD?lQus?1p
check rider 4801 EVt%szQgNgwsWxKChW*&JUYhmbihF$/iHBO%B$y%RiB@WuqExhAG;I;-/rygrb?BHARdrt-eErhIwO*say!VQmK%WbhvIOwPA*f+SP-EUJrdsTLeSecBC+OL
check rider 4921 V*nhHNmG$jS@Yavjs-f!ikuteEGrV/NFjcrFzZWNRnOLcJpr?NoUlOCkfQRdPKtuHklbahNd/wCQ$vVbSbXFJ1clOtlxndP@A-hA?bmDASuw%-$y;GTCWm*.
check rider 5041 GdFzOw%rQMUaPfpauKdQMORIR/ZpI;XzjstUyKwUfy!r1XhpB-IhA@lWVKxdgj*WDbqhJ*ibDLGIXqWd&!AyQD-T1?U@ZydA/yvX-BQKz&QfznXiLUuJdEj?
check rider 5161 t;ke?hZ1LTRKvIQIx+PSFeu&THQH@ZDvxYvK?Teueg-cyCt./SVPSr@XLRwqGObCsJ$lMEbH%n@!CpZdicXIUuswfZo;HEBea?XI@$+CQdS?oYZ+Z-jFzHF1d
check rider 5282 MiIMDNY+gRYPXY$zru.1?qWgcpuJglHzXsE1r$XVO/ZWnTBrlyndRlUcVzSUy%UHLXdLfU@?;ClkIKqfRaPRjk.mRsguvtHZKWmYzwS@gOzA@HJuQ/Dr?ykX
check rider 5402 h!WQLg;szeY!iDkF+T?pZh-y-p/eHzG&nGtlCvDJmMp-hn+kWns-Q1Fi!tvJMivh.BtYGNBN.eLypdEGBNiBEUF1&x@n@L!GUlpTOQl!cgsxDu?YvCqmNQ&J
check rider 5522 K+TMdDlTyADQaUuxkeAEX$wbTiHgmvXxz&ajWmqpkWs!LhJPDtRqvYMqXJdCG/*$HahiDaeUY;jRtBoZdMHyL&P/1ECAx-jiyIniY?txlY!XuG!HmoGgmx$r
check rider 5642 FYj*b-bVf@CqHwkADI?T+YI/su.y1UWeCvbg;cwk$ngdxrcwqvkc/fbdp%jDOb;NOd/wdFPGXYHF/%cdDtm*1kNiIqL@RJ.h@b?cFcerAQWeUSRxWrdvYV+l
check rider 5762 NGC/XOFHSr@ktap&enwRdr+QwB/GZPfICAtmu&c+FXG%vmCkxjxHMdqNqziWVrplbuKOHwjFCn*Pu;aEsyp-c$M?GH!grKn/rs/GH$!ubGB@VqvkDRjfrkwd
check rider 5882 -/qj.u?gD*W&PWXFGpnSEbhsnX?JAKl&J?nJyOvhFaOvMokWr&bXV$&XLH.gfNdsl1*ZqJQdnsBHJoP.JbvYDOV%cX!N&Rq1-dSHyz+zFTcMLJblgZ-j*KcX
check rider 6002 pKHWMPXaIGHlYpEPjBZV$.RlpKDJQUYTXOkUGfOhoZNn?lLy%/1$zZBLwgqShCE*YP*J/X@uAPq+Xl&vfD%LHWxyJQLDbqFzOKVJV@wL/XsFXh*MOg%o.Pn;
check rider 6122 E1ivT-eO.VxtsD&zpPuHRSJxyeDrtckQqp;RrLhkht&F@-%IR!1xBzWdFTDEaqDPpWs$XhGcThXvohQw%Tpx-XTxPk$lBJI.MZX@R/ahO!-Rfd1XTUwMbksK
check rider 6242 EIOmOKuEvK;VfUsXFXqOupNIyTGZURJikMsigqm+xusHV@P*JXL&eMXdK/tq*/wz1cqgbu-&rg/xJNwYFM$ImSfKD!gLBQrOeidocFetFfxyRabmRZ-DA1F$
check rider 6363 lNSoSYejdcej%K.?rubAGywalK-/T;iLQZ!IjIpJYFwSg&sl@KlKbgkM;KbvyNrGTNte+DQfERV/j+-LJtbfWSMQagVF&HwE%R*aV;SFx!$uP1LtW&?BrjmG
check rider 6483 M/EXmR.nm!LXJN$E@Quf+tmupTHv;lqRUMRPhqjp!nqYG%-caADsnOSTPQcEscHrqN1HgMc.XBPX!bjwzsmwfCvLg/O&hj!iypWSd/&f-DA!zPOSMS+z-z/n
check rider 6603 VnLhp;cb*eflRqHh;O&SuK!ovHJEbs*jDYeosQy+YPJA@oY;?BjL.!PVTgJIlt+X-JTVAvlrAcLrzk?aP!c/p&vKMCiCgyhfRzfrBCaZuG-+drNuJy$FI;vu
check rider 6723 .jVzFRV$cO!Pp&vYsQnQ%KOs-ws-WEb;FqYVt$aPAC.EoIxJjpO&HdWNpaT
check timing 0 bmYSc?UoCij@bV31.wCLOU!pia/LfAGCGUbra@K.c7/vFm&U1@-$wQzAPTQrq;DTj!RvUASOJGjuRoudJKNM!c;1-&/Bt+HWt.W/we.DqQXELOhwZ-Gduebg
check timing 155 AanKN@zkhoNMArEZaKYZL!jNkXzXcLVbtTMRuyRnZ?M.Ptj%ldNPqc-faf1EYL/VSgvqZ?!&jaFo&oLZNGKtQRrBGmgKwCkCz.RLs@IZz71m99WQyW/QCnQg
check timing 441 O1@cng@&B!&qlc.xUEw-pEN.efl%Un@Ls/PcuCz?1JuOh%s/NbafsAsb.lDFoR@tUnh%oyz*-qAur109jTQS$.gT.DABcI!e?LQ.J?NKeWG%;&t1xJ.X.wAd
check timing 667 .nhnka*+UjDM$u%mv-$y!/eLSE+$@JrcG;U-!AwVrt%uMF13$I24?dALF-cQMHPMFv%qvmhsoPpNn?hiKSbX;BUCX*&KV&%b$W.kthO+A$OvZ+U-dZidwfhx
check timing 821 ;ZO@!h?iDB!YFbEVEI+KNw/qjOpRQzi@BDQT*54HBs-RUrxb@x+n/W&OrGWuly*rW?y-OhJ;+Mnw+TqZUKJRT?XVdwXzJHBnwA*@Nsjhp%IrqNbd!CiJXbWF
check timing 993 j?Rt*A.JhiOJSbmHc+aVxgd/!kTu1hXJe+VjSpHRDUJxrRLhY@soU-v/*@jUzrZ+$uTriK.FlWNDIT1Z-g1FYkZbMP$ogwfkOklJWehusI83R1gOfIa$PU%d
check timing 1194 CedUx+aAvK&J1iBDOXs!rHNnrd.HgfMU%?*;mfsAmUwR;H!daRslVGgeKhpaS.kEDgP-%SikV-NZ!QlYnD*fg64fRZkN*x+fq/1-?Wc&SUW.gOjh$B/WkF*G
check timing 1376 FrSD&yfL/nCtro&pLagoyuZ;Gfa@pVUDCw1YPqjwoC%YanHMdqGQcRKYHA!sTcpZ91OAh!WAyX-mFDWDNQpO;LcY*t/!/QgjAuSTSMxGsZd*&SCznlQvkuNA
check timing 1585 /gKqI/wV?RQo/PIXFkmzSbi-!D%LcGvy+zbKl$FnYGD100-101daM%sVMTCR!-WZtmFUS1Z;wbR-I-X/IxeiZ;Uo&tgiFlDzGlA@r.pCcw+ndwJlU.hgLjB-
check timing 1900 zpZ$%XoM1+aW@UjT+?175SRY;I!f/XYqiSse?dmwO&n%?$suLAnN-ochUQbhaNF%C&GgwfT+OFKVEgSwEvyXD?ASvQT%lKwAotPxLU?NEx!WgWvQwfmujBNU
check timing 2192 AFGTEecUpyX&1;oURo/fZrSqQzC?rt@IQFPg+ey;blIpGE-gwa63c144FwjhBCxsJP@BY/+DUN!@jfsd!iYH*mP+gJDWr!lEI-a$cSeczTg66;bOir-vHPKn
check timing 2578 w*TDGgXZRjMkHo!KYOqYAPpzldx%i;Q&tOz1kARBXpChIYULGwX1C!Hp@79p1SLfsy-kfONn+xrXgLuauoPMAQoewk-tDUBnxvUJjr.atUGdQ%&?qC-@TDqB
check timing 2775 @H-uDIlJAWu.Z%pTj$LtGyirQZAKQXyH.GR@KSQr/D-/1XS$x*;XrxN$-@iva1gd-&tB&S%q-maGW;acl*kLsXmriXfjJOzi.zNqvEHBhAo+NbgEwhZ1&Z!70D
check timing 3155 RUkOeOxsxsDxA38-?BVUkZ.EDy%yEVb+JDE@.pkhGNVGbhxgXufcoyTnGVjxquCYa/mdRGdsS%oyt$ZHJbSbatZtrVFd$nXJfhVAk84%a@UQ;I+jnO@kYJyh
check timing 3393 esJFy&fMr@/SDe-ltl;bUFgWBCN.efefeCFUEVkt?DuWfjvrnQng*nMQ!utjVL;Py.hxS98?iuLasvP$&UAYPEOEgOgk1F$;%Ijn1mD;dxmHf!?tsHhn&*Xb
check timing 3609 l1*DUrt$@q!e1n%Ecf1PJ;a?W124kBt!%b?AFuOIyf*Zls-eNwqJF?o.-rCsLs.dOi.kKEz.KjnKw79Ge?V;cH/Xx/;qLpxBr?ksrblcPzGuFfS@uoVex?yL
check timing 3927 QTcsnwlGymWpWZfI?MFf;l*M/fxWrBl!.hDYbMkR@1gL&O+oeji1SenW?!&!uUz?jUfqiD;qHN%VPdFLUtY.Tc$*139smcI-IzSA!kiM55b&+jstZrlhHA%27R
check timing 4263 FZ?x/E+YtgRFhX@rAiuMsrnOsiOP122Rw1vWsHl;vefo39t;%zrH$o$pYV+bOp+;?eMXwAnzKVHUYyqPW.Yk?.H$QZf?z&-EbSQa*U/PwFkOTE/iR?1ASPv;
check timing 4539 rA?@TwGxOMu83$*nhEToIShbC*CxYHqhMIDdcsCNH1&uNgmK@LWnRXZAdHs.Y$LXr?OEOCGmwpkWjSwI-.nkDCKjRmozFzx$!xF83CrgHnTyJyfzSc/aXSdt
check timing 4821 .fIenC1-KzxODXs@hZjieDr?D;smo/QOXUoiAhnMbkKbK;kqsjYF!SuRIOVa&pwPfiAf84/gQsfXAGpJmZVgrf-zlEAlPVqI$%+UJsnGBTzDNroGQme.ZCiT
check timing 5023 v+xbIsQItdp?b;HnXcZom1QbzTHtNdAfUJ-KV84ohDmd1p*%OedQVaUtLHlPmSh&+$fzkq;ZHTAqcAI%1OIeUulMriaK*v$dGBhMN$+f*;GCSd@t$Bz1NB*r
check timing 5225 yt!txC84drAqm;mq%NTLmphLTfsOXoxbjN?fsWBYuQDhrVyqQam%J.t&!S$vTC-etySrhqG;Wc&1L./bsXobY+ljwH?mMl*85%WB.szgJghBjkN%eL@XsSTe
check timing 5510 MYQISpUetvDG?s%aRuARAj?g$wYl&?POMe.MdiSh$L.T+Xb+lVYiY&Hocl$j%hy84k@fxya?X;JYhb;?nDEI/m?/1L*UvDk;@qBejSvxqel%uEIpIOU/-Bm;
check timing 5712 RX.ObAXBVzkDCDkc-Ey!;XxW-qUTMHf123xyRbM@&mktvjSF!Ie1FCtN@fbdKWB1SLaznAQm+/XFxbI?bC*144LYQJpDdrzyhUn46OqDX*G&upTfCqgog+MC
check timing 6137 tyixGarM$Z.EPCr62Dojg+RMlH1lJdgIdEvWvR1a$jzTXySd1C;Q/y$%ydiTx1bjGZEFmZzoMfYJ/w!SykDoy;MYV%gd-.Y+HSygKBiq!Awnh&nzV!tGmJtf
check timing 6317 ?tL-ZhMsnK-E?S7e102smfcLakQbBpbZcNU1nFTBiqxjEtGzre/pKFCYrCGkDP*d*ijMiuMvo.iIoXdkWEgoP47D/FE?lv;J-ywiziJ$ch@-1.yI@kl1Zktn
check timing 6587 q$jTZWXJIaIWzDvqAYIDHaAXHG+An/u*XCULNdLdu&o1joL-$aAF?KisID+GmNbL-tdKOvLtKV@$!QVGbGx@gzhTO.uxqRUZQScbuvCM1ECB+F/WZG?UVl?q
check timing 6707 A&vcRecb1F!@.ysJgHLt?NLux-FMwaxDGb;
check grabber 0 A4006w1f3v1@yxVQLi.fc-.N$ci@jt?U+UT1Ce?UyipX!pk+dvWstohkYcxZIBI*Ft/TRM%XpcdgjaESmkv$+LYEmphxyRp?!gHC&CMk;WgMp@IBRr%sF!m+
check grabber 4124 NojgaA34pO1XsJs*khA
check race 0 I&67J93K549o13-125p148u11-29M298;573$71u23k131?159T32p32V425X835b41a31$98b207q139b16H50R44X22&122;67z67t1364u144W91L82k103*
check race 6646 u134n
check mover:0 0 F
check mover:1 0 F330V83$359F
check mover:2 0 F
check mover:3 0 F
check mover:4 0 F
check mover:5 0 F516V83$359F
check mover:6 0 F668l
check mover:7 0 F808l
check mover:8 0 F
check mover:9 0 F
check mover:10 0 F
check mover:11 0 F1530V215l
check mover:12 0 F
check mover:13 0 F1727V215l
check mover:14 0 F
check mover:15 0 F1082K1407A1406EF
check mover:16 0 F1082K1407A1406EF
check mover:17 0 F2084l
check mover:18 0 F2499V167l
check mover:19 0 F2633V167l
check mover:20 0 F
check mover:21 0 F2963V167l
check mover:22 0 F
check mover:23 0 F3154V167l
check mover:24 0 F3460V167l
check mover:25 0 F2422K2264A
check mover:26 0 F2422K2264A
check mover:27 0 F3761l
check mover:28 0 F3969l
check mover:29 0 F4128l
check mover:30 0 F4717V155l
check mover:31 0 F4887V155l
check mover:32 0 F5058V155l
check mover:33 0 F5229V155l
check mover:34 0 F5400V155l
check mover:35 0 F5571V155l
check mover:36 0 F5741V155l
check mover:37 0 F6038l
check mover:38 0 F4329K
check mover:39 0 F4329K
check mover:40 0 F6448K46GH
check trigger:0 0 a1081C1407a
check trigger:1 0 a979C1509a
check trigger:2 0 y1081I1407y
check trigger:3 0 y979I1509y
check trigger:4 0 n2421;2264n
check trigger:5 0 n2198;25n32;24n21;2381n
check trigger:6 0 p2421D2264p
check trigger:7 0 p2198D25p32D24p21D2381p
check trigger:8 0 ?4328Z
check trigger:9 0 ?4125Z
check trigger:10 0 Y
check trigger:11 0 Y
check trigger:12 0 Y6447e
check prop:0 0 YIEJPRQV.U&3996@/mw%zemHGzfvHrloh+JqXP1JgLXAQ*VMc$-a&*EXc1PkSdu+;C1!t;tIQ.UTUyWf+EuxVN+qE.Ecufdh&LK%Z.jKvU%UlGZOEr%N+MXU
check prop:0 4112 vWGj$Pvl?-sc+/cWZBge%mPMpiqD1n;K?+!W?rAIrbJtDVt%vzTuoOxjqdpWV1+%on1FRjfWut.OuvSlhgr&gzt!Bmc*c%uVZMkhO@-jA;TJPCwgeRf?;Ose
check prop:0 4232 WZPbx-xMeWPdF@UJ+Jp-jdmzWSjegdC!?-&sfmT&nZJYNzORkPzQ1VfigLBXLZMqTBMKWrRjU&yl%?KUJRs*.B!o$mICBHxkzVnsj/AHqsTKSJKWt;i-lG-$
check prop:0 4352 Zg$alto&1.AfTW!BY1f/CU.FWw%kt/oNE1yvrm1+g;-RiXZ+GQTcCmuqQEzY*ELpvetoJHWbrtI@OMFgHoSe;fCZQJI@mq*vWxuBchNZQVc&ut*R$oF*CE
check prop:1 0 ;Qnum.+Jrqx
check prop:2 0 SZ&hnXfEokK
check prop:3 0 QVy+hE.vrP?
end ed0bf2762803b75b
