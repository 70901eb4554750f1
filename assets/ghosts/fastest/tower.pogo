pogo-replay 2
recording rules=2 ticks=5850 finish=5850 carrots=0 facing=0 marks=autopilot
identity name=tower map=685fd219fdd1a737 tuning=1b33dbbd1ffb509e inputs=30bc4d7de6106307 ode=bb85c73917633a6b seal=bfc8b23809e3c758
rules 2
level tower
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

1 plant move=0.1,1
11 charge plant move=0.1,1
1 move=0.1,1
4 charge move=0,0.95 yaw=354
56 charge move=0,1
4 charge move=-1,0.1
4 charge move=-0.2,0.8 yaw=359
4 charge move=-0.1,0.95
6 charge move=0,1 yaw=0
1 move=0.1,1
28 charge move=0,1 yaw=356
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=357
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=0
4 charge move=-1,0.1 yaw=3
4 charge move=-0.7,0.3 yaw=6
4 charge move=-0.35,0.65 yaw=8
4 charge move=-0.15,0.85 yaw=9
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
8 charge move=0,0.95 yaw=10
2 charge move=0,1
1 move=0.4,0.9
4 charge move=-0.15,0.85 yaw=357
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=358
24 charge move=0,1
8 charge move=0,0.95
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.85,0.15
4 charge move=-0.45,0.55 yaw=0
4 charge move=-0.25,0.75 yaw=1
4 charge move=-0.15,0.85 yaw=2
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=3
89 charge move=0,1
1 move=0.45,0.9
4 charge move=1,0.1 yaw=349
4 charge move=1,0.1 yaw=346
4 charge move=0.75,0.25 yaw=343
4 charge move=0.5,0.5 yaw=342
4 charge move=0.3,0.7 yaw=340
4 charge move=1,0.1
4 charge move=1,0.1 yaw=337
4 charge move=1,0.1 yaw=335
4 charge move=1,0.1 yaw=332
4 charge move=1,0.1 yaw=330
4 charge move=0.9,0.1 yaw=327
4 charge move=0.55,0.45 yaw=325
4 charge move=0.35,0.65 yaw=324
4 charge move=0.2,0.8 yaw=323
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=322
101 charge move=0,1
1 move=0.35,0.95
4 move=0.9,0.1 yaw=312
4 move=0.45,0.55 yaw=309
4 move=0.25,0.75 yaw=308
4 move=0.15,0.85 yaw=307
4 move=0.1,0.9
8 move=0.05,0.95
2 move=0.05,0.95 yaw=306
2 charge move=0.05,0.95
48 charge move=0,1
4 charge move=-0.9,0.1 yaw=302
4 charge move=-0.4,0.6 yaw=306
4 charge move=-0.5,0.5 yaw=307
1 charge stomp move=-1,0.1 yaw=308
1 move=-0.3,0.95
4 move=-0.15,0.9 yaw=324
4 move=-0.05,0.95 yaw=326
24 move=0,1
4 move=-0.05,1
10 move=0,1
18 charge move=0,1
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=329
1 charge move=-1,0.1 yaw=332
1 move=0.25,0.95
4 move=-0.15,0.85 yaw=325
12 charge move=-0.05,0.95 yaw=326
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=329
4 charge move=-1,0.1 yaw=331
4 charge move=-0.7,0.3 yaw=334
4 charge move=-0.35,0.65 yaw=336
4 charge move=-0.2,0.8 yaw=337
4 charge move=-0.15,0.85
8 charge move=-0.05,0.95 yaw=338
12 charge move=0,1
4 charge move=-0.05,1
17 charge move=0,1
1 move=-0.75,0.65
4 move=0.1,0.8 yaw=354
4 move=0.1,0.9 yaw=3
4 move=0.1,0.95
4 move=0.05,0.95
4 move=0,1
3 move=0.05,1
1 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1 yaw=2
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,0.95
2 charge move=-0.05,0.95 yaw=3
1 charge stomp move=-0.05,0.95
1 charge move=-0.05,0.95
2 charge move=-0.15,1
1 move=0.25,0.95
4 move=-0.15,0.85 yaw=348
4 move=-0.05,0.95 yaw=349
13 move=0,1
3 charge move=0,1
4 charge move=-0.05,0.95
36 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
3 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
1 move=-0.5,0.85
4 move=-0.15,0.9 yaw=5
4 move=0,0.95 yaw=19
4 move=0.05,0.95
13 move=0,1
55 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
2 charge move=0.05,0.95
1 move=-0.75,0.65
4 move=0.05,0.8 yaw=35
4 move=0.1,0.9 yaw=43
4 move=0.05,0.95
32 move=0,1
3 move=0.05,0.95
1 charge move=0.05,0.95
36 charge move=0,1
4 charge move=0.05,1
13 charge move=0,1
1 move=-0.35,0.95
4 charge move=-0.3,0.7 yaw=53
4 charge move=-0.1,0.9 yaw=54
8 charge move=-0.05,0.95 yaw=55
64 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=58
2 charge move=-1,0.1 yaw=60
1 charge move=-0.75,0.65 yaw=62
1 charge move=-0.5,0.85
2 charge move=-0.5,0.9
4 charge move=-0.2,1 yaw=78
1 charge move=-0.15,1 yaw=80
1 move=-0.15,1
4 charge move=-1,0.1 yaw=77
4 charge move=-1,0.1 yaw=79
4 charge move=-1,0.1 yaw=81
4 charge move=-0.65,0.35 yaw=84
4 charge move=-0.4,0.6 yaw=85
4 charge move=-0.25,0.75 yaw=86
4 charge move=-0.15,0.85 yaw=87
8 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=88
28 charge move=0,1
4 charge move=-1,0.1 yaw=81
4 charge move=-0.8,0.2 yaw=84
4 charge move=-0.5,0.5 yaw=86
4 charge move=-0.3,0.7 yaw=87
4 charge move=-0.2,0.8 yaw=88
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=89
8 charge move=0,0.95
4 charge move=-0.05,0.95
24 charge move=0,1
4 charge move=-1,0.1
2 charge move=-1,0.1 yaw=91
1 move=-0.7,0.7 yaw=93
4 charge move=0.2,0.75 yaw=109
4 charge move=0.15,0.85 yaw=115
4 charge move=0.05,0.9 yaw=114
8 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
20 charge move=-1,0.1 yaw=105
4 charge move=-0.4,-0.9
4 charge move=-0.4,-0.9 yaw=106
4 charge move=-0.4,-0.9 yaw=107
4 charge move=-0.4,-0.9 yaw=108
4 charge move=-0.4,-0.9 yaw=110
4 charge move=-0.4,-0.9 yaw=111
4 charge move=-0.45,-0.9 yaw=113
4 charge move=-0.45,-0.9 yaw=115
4 charge move=-0.5,-0.9 yaw=117
4 charge move=-0.5,-0.85 yaw=119
4 charge move=-0.55,-0.85 yaw=123
4 charge move=-0.6,-0.8 yaw=127
4 charge move=-0.65,-0.75 yaw=132
4 charge move=-0.75,-0.65 yaw=139
4 charge move=-0.85,-0.55 yaw=148
4 charge move=-0.95,-0.35 yaw=162
4 charge move=-1,-0.05 yaw=178
4 charge move=-1,0.2 yaw=194
4 charge move=-0.9,0.45 yaw=210
8 charge move=-0.75,0.65 yaw=224
4 charge move=-0.55,0.85 yaw=240
1 move=0.5,0.9
4 move=-0.1,0.85 yaw=224
4 move=0.35,0.95 yaw=240
4 move=0.6,0.8 yaw=256
4 move=0.8,0.55 yaw=272
4 move=0.95,0.3 yaw=288
8 move=1,0.05 yaw=300
4 move=1,0.05 yaw=297
4 move=1,0.2 yaw=286
4 move=0.95,0.35 yaw=275
4 move=1,0.05 yaw=291
4 move=0.95,-0.2 yaw=307
4 move=1,-0.1 yaw=299
8 move=1,0 yaw=292
12 move=1,-0.05
4 move=1,-0.1
3 move=1,0.05 yaw=285
1 charge move=1,0.05
1 move=0.45,0.9
4 charge move=0.95,0.35 yaw=301
4 charge move=1,0.1 yaw=312
4 charge move=1,0.1 yaw=309
4 charge move=1,0.1 yaw=305
4 charge move=1,0.1 yaw=301
4 charge move=1,0.1 yaw=298
4 charge move=1,0.1 yaw=294
4 charge move=1,0.1 yaw=290
4 charge move=1,0.1 yaw=286
4 charge move=1,0.1 yaw=283
4 charge move=1,0.1 yaw=279
4 charge move=1,0.1 yaw=275
4 charge move=1,0.1 yaw=272
4 charge move=1,0.1 yaw=268
4 charge move=1,0.1 yaw=264
1 charge move=1,0.1 yaw=260
1 move=-0.05,1
8 move=0,1 yaw=261
4 move=-0.05,1
4 move=0,1 yaw=262
4 move=0.35,0.65
4 move=0.2,0.8 yaw=261
4 move=0.1,0.9 yaw=260
4 move=0.05,0.95
4 move=0.05,1
11 move=0,1
13 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
2 charge move=0,1
1 move=0.05,1
4 move=0,-0.15 yaw=258
27 move=0,0.05
29 charge move=0,0.05
8 charge move=0.05,0.05
4 charge move=0.05,0.1
1 charge move=1,0.1
1 move=0.4,0.95
4 charge move=0.85,0.15 yaw=246
4 charge move=0.3,0.7 yaw=242
4 charge move=0.15,0.85 yaw=241
4 charge move=0.1,0.9
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=240
8 charge move=0,0.95
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,0.95
4 charge move=1,0.1
4 charge move=1,0.1 yaw=237
4 charge move=1,0.1 yaw=234
4 charge move=1,0.1 yaw=232
1 charge move=1,0.1 yaw=229
1 move=0.25,0.95
4 move=-0.1,0.9 yaw=221
4 move=-0.05,0.95
28 move=0,0.95 yaw=222
4 move=-0.05,0.95
8 move=0,1
4 move=1,0.1
4 charge move=0.8,0.2 yaw=219
4 charge move=0.45,0.55 yaw=217
4 charge move=0.3,0.75 yaw=216
4 charge move=0.15,0.85 yaw=215
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=214
23 charge move=0,1
1 move=0.45,0.9
4 move=1,0.1 yaw=201
2 move=0.35,0.65 yaw=197
2 charge move=0.35,0.65
4 charge move=0.2,0.8 yaw=196
4 charge move=0.15,0.85 yaw=195
4 charge move=0.1,0.95
4 charge move=0.05,0.95
12 charge move=0,1 yaw=194
4 charge move=0.75,0.25
4 charge move=0.4,0.6 yaw=192
4 charge move=0.25,0.75 yaw=191
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=190
12 charge move=0,0.95
1 charge move=0,1
1 move=0.35,0.95
4 move=0.35,0.65 yaw=180
4 move=0.1,0.9 yaw=178
4 move=0.05,0.95
4 move=1,0.1 yaw=194
4 move=1,0.1 yaw=193
4 move=1,0.1 yaw=190
4 move=1,0.1 yaw=187
4 move=1,0.1 yaw=185
4 move=1,0.1 yaw=182
4 move=0.7,0.3 yaw=179
4 move=0.4,0.6 yaw=177
4 move=0.25,0.75 yaw=176
4 move=0.1,0.9
6 move=0.05,0.95 yaw=175
6 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.9,0.1 yaw=180
4 charge move=0.65,0.35 yaw=178
4 charge move=0.35,0.65 yaw=176
4 charge move=0.2,0.8 yaw=175
4 charge move=0.1,0.9
4 charge move=0.1,0.95
13 charge move=0,0.95 yaw=174
1 move=0.6,0.8
4 move=0.45,-0.15 yaw=158
8 move=0.1,0 yaw=153
22 move=0,0.05
10 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=152
4 charge move=0,0.1
4 charge move=0,0.15
2 charge move=1,0.1
1 move=0.15,1
4 charge move=-0.1,0.9 yaw=146
32 charge move=0,0.95 yaw=147
4 charge move=-0.05,0.95
22 charge move=0,1
1 move=0.95,0.35
4 move=0.5,0.65 yaw=131
4 move=0.15,0.9 yaw=115
12 move=0.05,0.95 yaw=110
26 move=0,1 yaw=109
2 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=107
4 charge move=1,0.1 yaw=104
4 charge move=1,0.1 yaw=101
1 charge move=1,0.1 yaw=99
1 move=0.1,1
4 move=0.2,0.8 yaw=95
4 move=0.1,0.9
4 move=0.05,0.95 yaw=94
33 move=0,1
45 charge move=0,1
1 move=0.95,0.3
4 move=0.2,0.85 yaw=78
4 move=0,0.95 yaw=62
4 move=0,1 yaw=58
4 move=-0.05,1
3 move=0,1
17 charge move=0,1
4 charge move=1,0.1 yaw=74
12 charge move=1,0.1 yaw=75
4 charge move=1,0.1 yaw=73
4 charge move=1,0.1 yaw=70
4 charge move=1,0.1 yaw=67
3 charge move=1,0.1 yaw=64
1 move=0.25,0.95
4 move=0.7,0.3 yaw=55
4 move=0.2,0.8 yaw=52
4 move=0.1,0.9 yaw=51
8 move=0.05,0.95
2 move=1,0.1 yaw=60
22 charge move=1,0.1
4 charge move=1,0.1 yaw=59
4 charge move=1,0.1 yaw=56
4 charge move=1,0.1 yaw=53
4 charge move=0.75,0.25 yaw=50
4 charge move=0.4,0.6 yaw=48
4 charge move=0.25,0.75 yaw=47
4 charge move=0.15,0.85 yaw=46
4 charge move=0.1,0.95
4 charge move=0,0.95 yaw=45
1 move=0.05,1
4 move=0.15,0.85 yaw=44
12 move=0.05,0.95 yaw=43
4 move=0,1
40 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
8 charge move=0.05,-1
15 charge move=0.05,-1 yaw=42
1 move=0.95,-0.3
4 move=-0.5,-0.85 yaw=26
4 move=-0.25,-0.95 yaw=10
4 move=0.1,-1 yaw=354
4 move=0.4,-0.9 yaw=338
2 move=0.65,-0.75 yaw=322
2 charge move=0.65,-0.75
4 charge move=0.75,-0.65 yaw=316
4 charge move=0.8,-0.6 yaw=313
4 charge move=0.7,0.7 yaw=329
4 charge move=0.9,0.45 yaw=345
4 charge move=1,0.2 yaw=1
4 charge move=1,0 yaw=9
4 charge move=1,0.2 yaw=358
4 charge move=0.95,0.3 yaw=348
4 charge move=0.9,0.45 yaw=338
4 charge move=0.85,0.55 yaw=330
4 charge move=0.75,0.65 yaw=323
4 charge move=0.75,0.7 yaw=318
4 charge move=0.7,0.7 yaw=313
4 charge move=0.65,0.75 yaw=308
4 charge move=0.6,0.8 yaw=304
4 charge move=0.6,0.8 yaw=301
4 charge move=0.8,0.6 yaw=298
4 charge move=0.75,0.7 yaw=293
4 charge move=0.7,0.75 yaw=289
1 move=0.8,-0.6 yaw=284
4 move=-1,-0.05 yaw=268
4 move=-0.95,-0.3 yaw=252
4 move=-0.85,-0.55 yaw=236
4 charge move=-0.65,-0.75 yaw=220
4 charge move=-0.4,-0.9 yaw=204
4 charge move=-0.15,-1 yaw=188
4 charge move=-0.05,-1 yaw=183
4 charge move=-0.1,-1 yaw=184
4 charge move=-0.1,-1 yaw=185
12 charge move=-0.15,1
12 charge move=-0.2,1
12 charge move=0,1 yaw=196
4 charge move=0.05,-0.15
4 charge move=0.1,-0.05
2 charge move=-0.25,0.95 yaw=194
1 move=-0.8,0.6
4 move=0.15,0.05 yaw=210
4 move=0.05,0 yaw=226
24 move=0,0.05 yaw=237
4 move=0.05,0
28 move=0,0.05
4 move=0.05,0
7 move=0,0.05
9 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=239
4 charge move=-1,0.1 yaw=242
4 charge move=-1,0.1 yaw=244
4 charge move=-1,0.1 yaw=247
4 charge move=-1,0.1 yaw=250
3 charge move=-1,0.1 yaw=252
1 move=0.7,0.75
4 move=1,0.1 yaw=236
4 move=1,0.1 yaw=231
3 move=0.6,0.4 yaw=228
1 charge move=0.6,0.4
4 charge move=0.25,0.75 yaw=226
4 charge move=0,1 yaw=225
4 charge move=-0.15,0.85
4 charge move=-0.3,0.7 yaw=226
4 charge move=-0.45,0.55 yaw=227
4 charge move=-0.55,0.45 yaw=228
4 charge move=-0.65,0.35 yaw=229
4 charge move=-0.8,0.2 yaw=231
4 charge move=-0.9,0.1 yaw=234
4 charge move=-1,0.1 yaw=236
4 charge move=-1,0.1 yaw=239
4 charge move=-1,0.1 yaw=242
4 charge move=-1,0.1 yaw=245
4 charge move=-1,0.1 yaw=247
2 charge move=-1,0.1 yaw=250
1 move=-0.95,0.35
4 move=-1,-0.05 yaw=266
4 move=-1,0.1 yaw=277
4 move=-1,0.1 yaw=280
4 move=-1,0.1 yaw=283
4 move=-0.95,0.1 yaw=285
4 move=-0.55,0.45 yaw=288
4 move=-0.35,0.65 yaw=289
4 move=-0.2,0.8 yaw=290
4 move=-0.15,0.85 yaw=291
2 move=-0.1,0.9
2 charge move=-0.1,0.9
8 charge move=-0.05,0.95
8 charge move=0,0.95 yaw=292
8 charge move=-0.05,0.95
4 charge move=0.25,0.75
4 charge move=0.15,0.85 yaw=291
4 charge move=0.1,0.9
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=290
4 charge move=0,1
1 move=-0.35,0.95
4 charge move=-1,0.1 yaw=300
4 charge move=-0.55,0.45 yaw=304
4 charge move=-0.3,0.7 yaw=306
4 charge move=-0.15,0.85 yaw=307
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
36 charge move=0,1 yaw=308
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=310
1 charge move=-1,0.1 yaw=313
1 move=-0.15,1
4 move=-0.05,0.95 yaw=318
41 move=0,1
31 charge move=0,1
4 charge move=-0.05,0.95
20 charge move=0,1
1 charge move=-1,0.1
1 move=-0.85,0.5
4 move=-1,-0.2 yaw=334
4 move=-1,0.05 yaw=350
4 move=-1,0.1 yaw=356
4 move=-1,0.1 yaw=359
4 move=-1,0.1 yaw=1
4 move=-1,0.1 yaw=4
2 move=-1,0.1 yaw=7
2 charge move=-1,0.1
4 charge move=-0.6,0.4 yaw=9
4 charge move=-0.25,0.75 yaw=11
4 charge move=0,1
4 charge move=0.1,0.85
4 charge move=0.2,0.8
30 charge move=-1,0.1 yaw=0
1 move=-0.2,1
4 move=-1,0.1 yaw=358
4 move=-1,0.1 yaw=1
4 move=-1,0.1 yaw=4
4 move=-0.85,0.15 yaw=7
4 move=-0.5,0.5 yaw=9
4 move=-0.35,0.65 yaw=11
4 move=-0.3,0.7 yaw=12
4 charge move=-0.35,0.65
4 charge move=-0.45,0.55 yaw=13
4 charge move=-0.6,0.4 yaw=15
4 charge move=-0.75,0.25 yaw=16
4 charge move=-0.95,0.1 yaw=18
4 charge move=-1,0.1 yaw=21
4 charge move=-1,0.1 yaw=24
4 charge move=-1,0.1 yaw=26
4 charge move=-1,0.1 yaw=29
4 charge move=-1,0.1 yaw=32
4 charge move=-1,0.1 yaw=35
4 charge move=-1,0.1 yaw=37
4 charge move=-1,0.1 yaw=40
2 charge move=-1,0.1 yaw=43
1 move=-0.7,0.7
4 move=-1,0.1 yaw=50
4 move=-1,0.1 yaw=54
4 move=-1,0.1 yaw=57
4 move=-1,0.1 yaw=60
4 move=-1,0.1 yaw=62
1 move=-0.85,0.15 yaw=65
3 charge move=-0.85,0.15
4 charge move=-0.45,0.55 yaw=67
4 charge move=-0.3,0.7 yaw=68
4 charge move=-0.15,0.85 yaw=69
4 charge move=-0.1,0.9 yaw=70
12 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.1,0.9
1 move=0.15,1
4 move=-0.1,0.9 yaw=66
4 move=-0.05,0.95
10 move=0,1 yaw=67
30 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
2 charge move=-0.55,-0.8 yaw=66
1 move=-0.9,0.4
4 move=0.1,0.75 yaw=82
4 move=0.1,0.85 yaw=98
4 move=0.1,0.9 yaw=101
8 move=0.05,0.95 yaw=100
14 move=0,1
62 charge move=0,1
1 charge move=-0.05,0.95
1 move=-0.75,0.65
4 move=-0.75,0.65 yaw=101
4 move=-0.15,-1 yaw=117
4 move=-0.05,-1 yaw=124
4 move=-1,0.1
4 move=-1,0.1 yaw=127
4 move=-0.7,0.3 yaw=130
4 move=-0.1,0.9 yaw=133
4 move=0.3,0.7
4 move=0.55,0.45 yaw=132
4 move=0.75,0.25 yaw=130
4 move=0.9,0.1 yaw=128
4 move=1,0.1 yaw=125
1 move=1,0.1 yaw=122
3 charge move=1,0.1
4 charge move=1,0.1 yaw=118
4 charge move=1,0.1 yaw=115
4 charge move=1,0.1 yaw=112
4 charge move=1,0.1 yaw=109
4 charge move=1,0.1 yaw=105
4 charge move=1,0.1 yaw=102
4 charge move=1,0.1 yaw=99
4 charge move=1,0.1 yaw=96
4 charge move=0.9,0.45 yaw=112
4 charge move=1,0.1 yaw=128
3 charge move=1,0.1 yaw=124
1 move=-0.85,0.55
4 move=-0.85,0 yaw=140
4 move=-0.2,0.8 yaw=156
4 move=-0.15,0.85 yaw=158
4 move=-0.15,0.85 yaw=159
4 move=-0.25,0.75
4 move=-0.35,0.65 yaw=160
4 move=-0.55,0.45 yaw=161
4 move=-0.75,0.25 yaw=163
4 move=-0.95,0.1 yaw=165
4 move=-1,0.1 yaw=168
4 move=-1,0.1 yaw=171
4 move=-1,0.1 yaw=174
4 move=-1,0.1 yaw=177
4 move=-1,0.1 yaw=179
4 move=-1,0.1 yaw=182
4 move=-1,0.1 yaw=185
4 move=-1,0.1 yaw=188
2 move=0.3,0.7 yaw=194
1 charge move=0.3,0.7
1 move=0.05,-1
4 move=-0.85,-0.55 yaw=178
4 move=-0.65,-0.75 yaw=162
4 move=-0.35,-0.95 yaw=146
4 move=-0.05,-1 yaw=130
4 move=0.3,-0.95 yaw=114
4 move=0.55,-0.8 yaw=98
4 move=0.9,0.45 yaw=82
2 move=0.85,-0.55 yaw=66
2 charge move=0.85,-0.55
4 charge move=0.65,0.75 yaw=50
4 charge move=-0.4,-0.9 yaw=42
4 charge move=-0.45,-0.9 yaw=46
4 charge move=-0.55,-0.85 yaw=52
16 charge move=-0.7,-0.75 yaw=62
4 charge move=-0.85,-0.5 yaw=78
1 move=-0.85,-0.55 yaw=94
4 move=1,0.2 yaw=110
4 move=1,-0.1 yaw=126
4 move=0.95,-0.35 yaw=142
4 move=0.8,-0.6 yaw=158
4 move=0.6,-0.8 yaw=174
4 move=0.35,-0.95 yaw=190
4 move=0.05,-1 yaw=206
12 move=0,-1 yaw=210
16 move=0,-1 yaw=211
4 move=0.25,-0.95 yaw=195
4 move=0.5,-0.85 yaw=179
4 move=0.75,-0.7 yaw=163
4 move=0.9,-0.45 yaw=147
4 move=-0.95,0.4 yaw=131
2 move=-1,0.1 yaw=115
2 charge move=-1,0.1
20 charge move=-1,-0.2 yaw=99
4 charge move=-1,0.1 yaw=115
4 charge move=-0.95,0.35 yaw=131
1 move=1,0.15
4 move=-0.8,-0.6 yaw=115
4 move=-0.6,-0.8 yaw=99
4 move=-0.35,-0.95 yaw=83
4 move=-0.1,-1 yaw=67
4 move=0.05,-1 yaw=59
4 move=0.1,-1 yaw=58
4 move=0.1,-1 yaw=57
4 move=0.15,-1 yaw=56
4 move=0.2,-0.85
4 move=0.15,-0.25
4 move=0.1,-0.1
4 move=0.05,-0.05
4 move=0.05,0
4 move=0,-0.05
4 move=0.05,0
4
12 move=-0.55,-0.85
4 move=-0.75,-0.65 yaw=72
4 move=-0.9,-0.4 yaw=88
4 move=-1,-0.15 yaw=104
4 move=-1,0.15 yaw=120
4 move=-0.9,0.4 yaw=136
3 move=-0.75,0.65 yaw=152
1 plant move=-0.75,0.65
75 charge plant move=-0.75,0.65
1 move=-0.75,0.65
4 move=-0.55,0.75 yaw=168
4 move=-0.3,0.95 yaw=184
4 move=-0.05,1 yaw=200
20 move=0,1 yaw=201
4 move=-0.05,1
28 move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
19 charge move=0,1
1 move=0,1
8 move=0.05,-1
2 move=0.05,-0.55
2 charge move=0.05,-0.55
4 charge move=0.05,-0.15 yaw=200
20 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=205
4 charge move=-1,0.1 yaw=209
4 charge move=-1,0.1 yaw=214
3 charge move=-1,0.1 yaw=219
1 move=-0.7,-0.7
4 move=-0.5,-0.5 yaw=235
4 move=-0.85,0.2 yaw=251
4 move=-0.8,0.55 yaw=267
4 charge move=-0.6,0.8 yaw=283
4 charge move=-0.35,0.95 yaw=299
4 charge move=-0.1,1 yaw=315
20 charge move=0,1 yaw=320
4 charge move=0.05,1
4 charge move=0.3,0.95 yaw=336
4 charge move=0.55,0.85 yaw=351
4 charge move=0.45,0.9 yaw=343
4 charge move=0.35,0.95 yaw=337
4 charge move=0.3,0.95 yaw=334
4 charge move=0.25,0.95 yaw=331
2 charge move=0.2,1 yaw=329
1 move=0.1,1 yaw=327
3 move=0.2,0.8 yaw=323
1 charge move=0.2,0.8
4 charge move=0.1,0.9 yaw=322
4 charge move=0.05,0.95
4 charge move=-0.7,0.75 yaw=306
4 charge move=-0.9,0.45 yaw=290
4 charge move=-1,0.15 yaw=274
4 charge move=-1,0.1 yaw=275
4 charge move=-1,0.1 yaw=279
4 charge move=-1,0.1 yaw=282
4 charge move=-1,0.1 yaw=286
4 charge move=-1,0.1 yaw=289
4 charge move=-1,0.1 yaw=293
4 charge move=-1,0.1 yaw=296
4 charge move=-1,0.1 yaw=300
4 charge move=-1,0.1 yaw=304
4 charge move=-1,0.1 yaw=307
4 charge move=-1,0.1 yaw=311
1 charge move=-1,0.1 yaw=314
1 move=-0.65,-0.75
4 charge move=0.9,-0.4 yaw=330
4 charge move=0.75,-0.65 yaw=346
4 charge move=0.55,-0.85 yaw=2
4 charge move=0.25,-0.95 yaw=18
4 charge move=-0.05,-1 yaw=34
4 charge move=-0.35,-0.95 yaw=50
4 charge move=-0.6,-0.8 yaw=62
4 charge move=-0.75,-0.65 yaw=70
4 charge move=-0.8,-0.25 yaw=83
8 charge move=-0.55,0.85
4 charge move=-0.25,0.95 yaw=99
4 charge move=0.6,0.15 yaw=115
4 charge move=0.35,0.05 yaw=125
4 charge move=0.15,0 yaw=118
4 charge move=0.1,0.05 yaw=116
4 charge move=0,0.05 yaw=114
4 charge move=0.05,0
4 charge move=0,0.05 yaw=113
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=112
1 charge move=0.05,-0.05
1 move=1,-0.2
4 move=0.8,0.35 yaw=96
3 move=0.75,0.5 yaw=80
1 charge move=0.75,0.5
4 charge move=0.6,0.7 yaw=64
4 charge move=0.45,0.85 yaw=48
4 charge move=0.15,0.95 yaw=32
44 charge move=0,1 yaw=20
4 charge move=0,0.95
4 charge move=-0.05,0.95
1 charge move=-0.1,0.9
1 charge stomp move=-0.1,0.9
2 charge move=-0.1,0.9
5 charge move=0,1
1 move=0.7,0.7
4 move=0.55,0.6 yaw=4
4 move=0.3,0.85 yaw=348
8 move=0.05,0.95 yaw=334
5 move=0,1
3 charge move=0,1
4 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,0.95
12 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
3 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
2 charge move=0.05,1
1 move=0.7,0.75
4 move=0.4,0.9 yaw=318
4 move=0.2,1 yaw=302
18 move=0,1 yaw=291
30 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=289
4 charge move=1,0.1 yaw=286
4 charge move=1,0.1 yaw=283
3 charge move=1,0.1 yaw=281
1 move=-0.65,0.75
4 move=-0.4,-0.35 yaw=297
4 move=-0.1,0.05 yaw=301
12 move=-0.05,0.05 yaw=302
8 move=0,0.05
2 move=0,0.1
26 charge move=0,0.1
12 charge move=0,0.15
4 charge move=1,-0.15
4 charge move=1,-0.1 yaw=299
4 charge move=1,-0.1 yaw=297
4 charge move=1,-0.05 yaw=294
4 charge move=1,0 yaw=291
4 charge move=1,0 yaw=288
2 charge move=1,0.05 yaw=285
1 move=1,0.05 yaw=282
4 move=0.9,-0.4 yaw=266
4 move=1,-0.2 yaw=250
4 move=1,0.05 yaw=234
4 move=1,0.1 yaw=227
4 move=1,0.1 yaw=225
2 move=1,0.1 yaw=222
2 charge move=1,0.1
4 charge move=1,0.1 yaw=219
4 charge move=1,0.1 yaw=217
4 charge move=1,0.1 yaw=214
4 charge move=1,0.1 yaw=211
4 charge move=1,0.1 yaw=209
4 charge move=1,0.1 yaw=206
4 charge move=0.95,0.1 yaw=203
4 charge move=0.55,0.45 yaw=201
4 charge move=1,0.1 yaw=199
4 charge move=1,0.1 yaw=197
4 charge move=1,0.1 yaw=194
4 charge move=1,0.1 yaw=191
4 charge move=1,0.1 yaw=189
4 charge move=1,0.1 yaw=186
4 charge move=1,0.1 yaw=184
1 move=-0.15,1
4 move=-0.05,-0.15 yaw=186
6 move=0,0.05
54 charge move=0,0.05
12 charge move=-0.05,0
2 charge move=1,0.1
1 move=0.6,0.8 yaw=184
4 move=0.05,1 yaw=168
1 move=0,1 yaw=165
47 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
1 charge stomp move=0.1,0.9
1 move=0.65,0.75
4 move=-0.1,-0.5 yaw=149
4 move=0,0.05 yaw=133
7 move=0,0.05 yaw=124
21 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05 yaw=123
4 charge move=0.05,0
4 charge move=0.8,0.6
4 charge move=0.8,0.6 yaw=121
4 charge move=0.8,0.6 yaw=119
4 charge move=0.8,0.6 yaw=117
1 move=0.95,-0.25
4 charge move=-0.4,0.7 yaw=101
4 charge move=-0.1,0.75 yaw=85
4 charge move=-0.15,0.8 yaw=69
4 charge move=-0.1,0.9 yaw=63
4 charge move=-0.1,0.9 yaw=64
4 charge move=-0.05,0.95
40 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
11 charge move=0,1
1 charge move=1,-0.1
1 charge move=0.65,0.8 yaw=48
2 charge move=0.65,0.75
1 move=0.65,0.75
4 move=0.7,0.7 yaw=32
4 move=0.45,0.9 yaw=16
4 move=0.2,1 yaw=0
4 move=-0.1,1 yaw=344
4 move=-0.4,0.9 yaw=328
4 move=-0.65,0.75 yaw=312
4 move=-0.85,0.55 yaw=296
4 move=-0.95,0.3 yaw=280
4 move=-1,0 yaw=264
4 move=-0.95,-0.3 yaw=248
23 move=-0.9,-0.45 yaw=240
17 charge move=-0.9,-0.45
4 charge move=-1,-0.2 yaw=256
4 charge move=-1,0.05 yaw=272
4 charge move=-0.95,0.35 yaw=288
4 charge move=-0.8,0.6 yaw=304
4 charge move=-0.6,0.8 yaw=320
4 charge move=-0.35,0.95 yaw=336
4 charge move=-0.1,1 yaw=352
4 charge move=-0.1,1 yaw=353
1 move=0.5,0.85 yaw=354
4 charge move=0.05,0.95 yaw=338
4 charge move=-0.05,0.95 yaw=333
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=336
4 charge move=-1,0.1 yaw=339
4 charge move=-1,0.1 yaw=342
4 charge move=-1,0.1 yaw=344
4 charge move=-0.55,0.4 yaw=347
4 charge move=-0.3,0.65 yaw=349
4 charge move=-0.2,0.8 yaw=350
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=351
17 charge move=0,1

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
entity mover:12 mover1
entity mover:15 mover2
entity mover:18 mover3
event 1 mover_started mover:10
event 1 mover_started mover:11
event 1 mover_started mover:12
event 1 mover_started mover:13
event 1 mover_started mover:14
event 1 mover_started mover:15
event 1 mover_started mover:16
event 1 mover_started mover:17
event 1 mover_started mover:18
event 1 plant
event 13 bounce power meter=0.11
event 92 bounce power meter=0.81 combo=1
event 150 mover_arrived mover:12
event 150 mover_arrived mover:15
event 150 mover_arrived mover:18
event 243 bounce power meter=1 combo=2
event 331 mover_started mover:18
event 391 mover_started mover:15
event 413 bounce power meter=1 combo=3
event 451 mover_started mover:12
event 480 mover_arrived mover:18
event 540 mover_arrived mover:15
event 583 bounce power meter=1 combo=3
event 600 mover_arrived mover:12
event 661 mover_started mover:18
event 676 stomp
event 677 slam
event 677 bounce power meter=0.66 combo=3
event 775 bounce power meter=0.53 combo=3
event 781 mover_started mover:15
event 810 mover_arrived mover:18
event 865 bounce power meter=0.89 combo=3
event 901 mover_started mover:12
event 930 mover_arrived mover:15
event 944 stomp
event 948 slam
event 948 bounce power meter=0.61 combo=3
event 991 mover_started mover:18
event 1028 stomp
event 1029 slam
event 1029 bounce power meter=0.61 combo=3
event 1050 mover_arrived mover:12
event 1120 bounce power meter=0.68 combo=3
event 1140 mover_arrived mover:18
event 1171 mover_started mover:15
event 1222 bounce power meter=0.56 combo=3
event 1317 bounce default
event 1320 mover_arrived mover:15
event 1321 mover_started mover:18
event 1326 post_coyote_bounce power meter=1 released=9 combo=3
event 1351 mover_started mover:12
event 1469 bounce power meter=1 combo=3
event 1470 mover_arrived mover:18
event 1500 mover_arrived mover:12
event 1561 mover_started mover:15
event 1614 bounce power meter=1 combo=3
event 1651 mover_started mover:18
event 1695 crack mover:0
event 1695 bounce power meter=0.01 combo=3
event 1710 mover_arrived mover:15
event 1757 bounce power meter=0.64 combo=3
event 1800 mover_arrived mover:18
event 1801 mover_started mover:12
event 1803 break mover:0
event 1852 bounce power meter=0.49 combo=3
event 1926 crack mover:1
event 1926 bounce power meter=0.44 combo=3
event 1950 mover_arrived mover:12
event 1951 mover_started mover:15
event 1981 mover_started mover:18
event 1992 crack mover:2
event 1992 bounce power meter=0.68 combo=3
event 2034 break mover:1
event 2092 bounce power meter=0.49 combo=3
event 2100 mover_arrived mover:15
event 2100 break mover:2
event 2130 mover_arrived mover:18
event 2163 appear mover:0
event 2166 crack mover:3
event 2166 bounce power meter=0.7 combo=3
event 2251 mover_started mover:12
event 2274 break mover:3
event 2276 crack mover:4
event 2276 bounce power meter=0.53 combo=3
event 2311 mover_started mover:18
event 2341 mover_started mover:15
event 2359 crack mover:5
event 2359 bounce power meter=0.5 combo=3
event 2384 break mover:4
event 2394 appear mover:1
event 2400 mover_arrived mover:12
event 2422 bounce power meter=0.65 combo=3
event 2460 mover_arrived mover:18
event 2460 appear mover:2
event 2467 break mover:5
event 2490 mover_arrived mover:15
event 2524 crack mover:6
event 2524 bounce power meter=0.57 combo=3
event 2615 crack mover:7
event 2615 bounce power meter=0.47 combo=3
event 2632 break mover:6
event 2634 appear mover:3
event 2641 mover_started mover:18
event 2683 crack mover:8
event 2683 bounce power meter=0.5 combo=3
event 2701 mover_started mover:12
event 2723 break mover:7
event 2731 mover_started mover:15
event 2744 appear mover:4
event 2764 crack mover:9
event 2764 bounce power meter=0.6 combo=3
event 2790 mover_arrived mover:18
event 2791 break mover:8
event 2827 appear mover:5
event 2850 mover_arrived mover:12
event 2856 bounce power meter=0.74 combo=3
event 2872 break mover:9
event 2880 mover_arrived mover:15
event 2953 bounce power meter=0.81 combo=3
event 2971 mover_started mover:18
event 2992 appear mover:6
event 3036 bounce power meter=0.73 combo=3
event 3083 appear mover:7
event 3120 mover_arrived mover:18
event 3121 mover_started mover:15
event 3151 mover_started mover:12
event 3151 appear mover:8
event 3156 bounce power meter=0.46 combo=3
event 3227 bounce power meter=0.61 combo=3
event 3232 appear mover:9
event 3270 mover_arrived mover:15
event 3300 mover_arrived mover:12
event 3301 mover_started mover:18
event 3316 bounce power meter=0.52 combo=3
event 3390 bounce power meter=0.76 combo=3
event 3450 mover_arrived mover:18
event 3492 bounce power meter=0.58 combo=3
event 3511 mover_started mover:15
event 3571 bounce power meter=0.54 combo=3
event 3601 mover_started mover:12
event 3631 mover_started mover:18
event 3654 bounce power meter=0.56 combo=3
event 3660 mover_arrived mover:15
event 3735 bounce power meter=0.61 combo=3
event 3750 mover_arrived mover:12
event 3780 mover_arrived mover:18
event 3826 bounce power meter=0.75 combo=3
event 3901 mover_started mover:15
event 3928 bounce power meter=0.66 released=-4 combo=3
event 3961 mover_started mover:18
event 4020 bounce power meter=0.48 combo=3
event 4050 mover_arrived mover:15
event 4051 mover_started mover:12
event 4092 bounce power meter=0.01 combo=3
event 4110 mover_arrived mover:18
event 4161 bounce power meter=0.4 combo=3
event 4200 mover_arrived mover:12
event 4270 bounce power meter=0.31 combo=3
event 4291 mover_started mover:15
event 4291 mover_started mover:18
event 4370 plant
event 4440 mover_arrived mover:15
event 4440 mover_arrived mover:18
event 4446 bounce power meter=0.78
event 4501 mover_started mover:12
event 4562 bounce power meter=0.53 combo=1
event 4621 mover_started mover:18
event 4634 bounce power meter=0.64 combo=2
event 4650 mover_arrived mover:12
event 4681 mover_started mover:15
event 4709 bounce power meter=0.65 combo=3
event 4770 mover_arrived mover:18
event 4779 bounce power meter=0.69 combo=3
event 4830 mover_arrived mover:15
event 4869 bounce power meter=0.93 combo=3
event 4943 stomp
event 4951 mover_started mover:12
event 4951 mover_started mover:18
event 4951 slam
event 4951 bounce power meter=0.77 combo=3
event 5035 stomp
event 5038 slam
event 5038 bounce power meter=0.68 combo=3
event 5071 mover_started mover:15
event 5100 mover_arrived mover:12
event 5100 mover_arrived mover:18
event 5126 bounce power meter=0.64 combo=3
event 5220 mover_arrived mover:15
event 5221 bounce power meter=0.67 combo=3
event 5281 mover_started mover:18
event 5306 bounce power meter=0.65 combo=3
event 5385 bounce power meter=0.71 combo=3
event 5401 mover_started mover:12
event 5430 mover_arrived mover:18
event 5461 mover_started mover:15
event 5466 stomp
event 5467 slam
event 5467 bounce power meter=0.79 combo=3
event 5550 mover_arrived mover:12
event 5576 bounce power meter=0.97 combo=3
event 5610 mover_arrived mover:15
event 5611 mover_started mover:18
event 5660 bounce default
event 5664 post_coyote_bounce power meter=0.91 released=4 combo=3
event 5760 mover_arrived mover:18
event 5777 bounce power meter=0.51 combo=3
event 5850 finish
pose rider position 0:-74,0,0 12:-74,0,0 21:-73.52,-0.05,0.44 31:-73,-0.1,0.8 41:-72.47,-0.15,1.02 51:-71.94,-0.21,1.1 61:-71.42,-0.26,1.04
pose rider position 70:-70.94,-0.31,0.87 81:-70.36,-0.34,0.51 92:-69.78,-0.35,0 102:-68.99,-0.39,0.98 112:-68.21,-0.44,1.82
pose rider position 123:-67.34,-0.5,2.58 134:-66.47,-0.55,3.17 144:-65.69,-0.61,3.56 154:-64.9,-0.65,3.82 165:-64.03,-0.71,3.94
pose rider position 176:-63.17,-0.76,3.89 186:-62.38,-0.81,3.7 197:-61.51,-0.87,3.33 207:-60.73,-0.88,2.85 218:-59.86,-0.8,2.16
pose rider position 229:-59.01,-0.66,1.3 240:-58.15,-0.51,0.27 242:-57.99,-0.49,0.07 243:-57.92,-0.47,0 253:-57.02,-0.52,1.11
pose rider position 263:-56.12,-0.55,2.08 273:-55.22,-0.59,2.91 282:-54.41,-0.62,3.54 292:-53.51,-0.65,4.11 302:-52.61,-0.68,4.54
pose rider position 313:-51.62,-0.65,4.85 323:-50.72,-0.61,4.99 334:-49.73,-0.56,4.98 345:-48.74,-0.51,4.8 355:-47.85,-0.47,4.49
pose rider position 365:-46.95,-0.42,4.04 375:-46.05,-0.38,3.46 385:-45.15,-0.33,2.73 395:-44.25,-0.29,1.87 405:-43.35,-0.24,0.87
pose rider position 412:-42.72,-0.21,0.08 413:-42.63,-0.21,0 423:-41.69,-0.46,1.11 433:-40.77,-0.78,2.08 443:-39.88,-1.17,2.91
pose rider position 452:-39.11,-1.61,3.54 462:-38.31,-2.16,4.11 472:-37.54,-2.75,4.54 483:-36.69,-3.41,4.85 493:-35.92,-4,4.99
pose rider position 504:-35.07,-4.66,4.98 515:-34.22,-5.32,4.8 525:-33.46,-5.92,4.49 535:-32.69,-6.52,4.04 545:-31.92,-7.12,3.46
pose rider position 555:-31.15,-7.72,2.73 565:-30.38,-8.32,1.87 575:-29.61,-8.92,0.87 582:-29.07,-9.34,0.08 583:-29,-9.4,0
pose rider position 593:-28.39,-10.16,1.11 603:-27.8,-10.94,2.08 613:-27.22,-11.72,2.91 622:-26.7,-12.43,3.54 632:-26.12,-13.21,4.11
pose rider position 642:-25.54,-14,4.54 653:-24.91,-14.86,4.85 663:-24.36,-15.65,5.03 673:-23.81,-16.4,5.19 675:-23.7,-16.54,5.21
pose rider position 676:-23.7,-16.54,5.03 677:-23.7,-16.54,5 687:-22.96,-17.04,5.87 697:-22.22,-17.54,6.6 707:-21.49,-18.03,7.18
pose rider position 716:-20.82,-18.48,7.59 726:-20.08,-18.97,7.92 736:-19.34,-19.47,8.1 746:-18.6,-19.96,8.15 756:-17.86,-20.45,8.06
pose rider position 767:-17.05,-20.99,7.8 775:-16.43,-21.34,7.5 785:-15.7,-21.84,8.28 795:-14.96,-22.34,8.92 805:-14.2,-22.78,9.42
pose rider position 816:-13.31,-23.18,9.81 827:-12.41,-23.55,10.03 837:-11.59,-23.88,10.08 847:-10.77,-24.21,10 857:-9.95,-24.54,9.78
pose rider position 865:-9.29,-24.81,9.5 874:-8.44,-24.76,10.84 884:-7.49,-24.71,12.2 894:-6.54,-24.67,13.42 905:-5.5,-24.63,14.6
pose rider position 915:-4.55,-24.59,15.53 926:-3.51,-24.54,16.39 937:-2.47,-24.5,17.08 943:-1.9,-24.47,17.38 947:-1.9,-24.47,16.65
pose rider position 948:-1.9,-24.47,16.5 958:-1.05,-24.64,17.34 969:-0.11,-24.82,18.1 979:0.74,-24.99,18.64 989:1.59,-25.15,19.05
pose rider position 1000:2.52,-25.33,19.34 1010:3.37,-25.49,19.45 1020:4.22,-25.66,19.43 1027:4.82,-25.77,19.33 1028:4.82,-25.77,19.14
pose rider position 1029:4.82,-25.77,19 1039:5.64,-25.48,19.84 1050:6.54,-25.17,20.6 1060:7.37,-24.89,21.14 1070:8.19,-24.61,21.55
pose rider position 1081:9.09,-24.3,21.84 1091:9.91,-24.01,21.95 1101:10.73,-23.73,21.93 1112:11.64,-23.42,21.74 1120:12.3,-23.19,21.5
pose rider position 1130:12.95,-22.58,22.38 1139:13.54,-22.03,23.06 1150:14.27,-21.35,23.73 1161:14.99,-20.68,24.23 1172:15.71,-20.01,24.57
pose rider position 1183:16.44,-19.34,24.73 1193:17.09,-18.72,24.74 1203:17.75,-18.11,24.6 1212:18.35,-17.56,24.37 1221:18.94,-17.01,24.01
pose rider position 1222:19,-16.95,24 1232:19.53,-16.23,24.8 1242:20.04,-15.5,25.46 1251:20.5,-14.84,25.94 1262:21.07,-14.03,26.37
pose rider position 1273:21.63,-13.23,26.63 1283:22.14,-12.5,26.72 1293:22.66,-11.77,26.67 1303:23.17,-11.04,26.49 1314:23.7,-10.21,26.12
pose rider position 1317:23.83,-9.97,26 1325:23.89,-9.64,26.49 1335:24.07,-8.69,28.05 1346:24.16,-7.62,29.6 1356:24.21,-6.64,30.86
pose rider position 1366:24.25,-5.67,31.99 1377:24.29,-4.6,33.07 1387:24.33,-3.62,33.9 1395:24.4,-2.85,34.47 1406:24.5,-1.79,35.1
pose rider position 1417:24.54,-0.73,35.57 1428:24.56,0.34,35.87 1439:24.58,1.4,36 1450:24.6,2.47,35.96 1460:24.62,3.44,35.78
pose rider position 1469:24.61,4.31,35.5 1479:24.2,5.19,36.61 1489:23.8,6.09,37.58 1499:23.41,6.98,38.41 1504:23.22,7.43,38.78
pose rider position 1514:22.97,8.36,39.4 1524:22.72,9.29,39.88 1534:22.47,10.15,40.23 1544:22.23,10.85,40.43 1553:22.02,11.35,40.5
pose rider position 1562:21.82,11.73,40.46 1572:21.63,12,40.27 1581:21.49,12.13,39.99 1591:21.35,12.16,39.54 1601:21.22,12.09,38.96
pose rider position 1606:21.18,12.03,38.61 1614:21.23,11.94,38 1624:21.32,11.78,39.11 1634:21.42,11.61,40.08 1644:21.51,11.43,40.91
pose rider position 1653:21.54,11.23,41.54 1663:21.62,11.12,42.11 1673:21.66,11.01,42.54 1684:21.71,10.89,42.85 1694:21.74,10.79,42.99
pose rider position 1695:21.74,10.78,42.99 1704:22.12,10.35,43.36 1714:22.47,9.82,43.63 1724:22.72,9.23,43.77 1735:22.88,8.56,43.76
pose rider position 1746:22.93,7.86,43.58 1757:22.85,7.16,43.24 1768:22.7,6.2,44.17 1779:22.55,5.23,44.93 1789:22.4,4.36,45.47
pose rider position 1798:22.25,3.57,45.85 1809:22.08,2.61,46.15 1819:21.92,1.74,46.28 1830:21.74,0.78,46.26 1840:21.58,-0.09,46.1
pose rider position 1851:21.41,-1.05,45.76 1852:21.39,-1.14,45.75 1862:21.22,-1.99,46.5 1872:21.04,-2.84,47.11 1882:20.87,-3.68,47.58
pose rider position 1893:20.68,-4.62,47.94 1904:20.48,-5.55,48.13 1915:20.29,-6.48,48.15 1926:20.09,-7.41,48 1935:19.73,-8.1,48.65
pose rider position 1946:19.26,-8.92,49.29 1957:18.8,-9.74,49.76 1968:18.32,-10.57,50.06 1979:17.84,-11.38,50.19 1989:17.32,-12.06,50.16
pose rider position 1991:17.21,-12.19,50.14 1992:17.17,-12.23,50.18 2003:16.43,-12.88,51.14 2013:15.76,-13.48,51.87 2024:15.02,-14.13,52.51
pose rider position 2035:14.28,-14.79,52.98 2045:13.61,-15.38,53.26 2055:12.88,-15.91,53.41 2066:12.07,-16.47,53.41 2077:11.25,-17.03,53.24
pose rider position 2088:10.44,-17.59,52.9 2092:10.14,-17.79,52.75 2102:9.29,-18.04,53.5 2112:8.43,-18.27,54.11 2122:7.57,-18.49,54.58
pose rider position 2133:6.61,-18.73,54.94 2144:5.65,-18.91,55.13 2155:4.69,-19.09,55.15 2166:3.72,-19.26,55 2175:2.92,-19.25,55.81
pose rider position 2184:2.16,-19.44,56.51 2194:1.31,-19.56,57.16 2205:0.36,-19.57,57.71 2215:-0.51,-19.51,58.06 2225:-1.37,-19.44,58.28
pose rider position 2235:-2.23,-19.36,58.35 2245:-3.09,-19.33,58.29 2255:-3.95,-19.27,58.09 2266:-4.89,-19.17,57.71 2275:-5.66,-19.1,57.27
pose rider position 2276:-5.74,-19.09,57.25 2286:-6.5,-18.71,58.03 2296:-7.26,-18.32,58.67 2306:-8.01,-17.93,59.17 2317:-8.84,-17.51,59.56
pose rider position 2328:-9.67,-17.08,59.78 2338:-10.42,-16.69,59.83 2348:-11.17,-16.3,59.75 2358:-11.92,-15.9,59.53 2359:-12,-15.85,59.5
pose rider position 2370:-12.78,-15.34,60.33 2381:-13.56,-14.83,60.98 2391:-14.27,-14.37,61.43 2402:-15.05,-13.86,61.77
pose rider position 2413:-15.83,-13.35,61.93 2421:-16.4,-12.98,61.95 2422:-16.45,-12.94,61.98 2432:-16.76,-12.11,62.83 2441:-17.03,-11.35,63.49
pose rider position 2452:-17.35,-10.43,64.14 2462:-17.65,-9.59,64.58 2472:-17.95,-8.75,64.88 2482:-18.24,-7.91,65.04 2492:-18.54,-7.07,65.07
pose rider position 2503:-18.86,-6.15,64.94 2514:-19.15,-5.22,64.64 2523:-19.3,-4.43,64.27 2524:-19.31,-4.34,64.25 2534:-19.38,-3.46,65.06
pose rider position 2545:-19.45,-2.48,65.79 2556:-19.52,-1.51,66.35 2567:-19.59,-0.54,66.74 2578:-19.66,0.44,66.96 2589:-19.73,1.41,67.02
pose rider position 2599:-19.8,2.29,66.92 2609:-19.86,3.18,66.69 2615:-19.89,3.71,66.5 2625:-19.43,4.45,67.24 2636:-18.92,5.28,67.88
pose rider position 2646:-18.45,6.02,68.32 2653:-18.27,6.58,68.55 2663:-18.05,7.4,68.76 2674:-17.76,8.27,68.82 2683:-17.43,8.95,68.75
pose rider position 2694:-16.85,9.68,69.58 2702:-16.44,10.22,70.07 2712:-16.02,10.95,70.56 2722:-15.61,11.67,70.91 2732:-15.16,12.38,71.13
pose rider position 2742:-14.64,13.03,71.2 2752:-14.07,13.64,71.14 2763:-13.43,14.3,70.91 2764:-13.4,14.34,70.95 2775:-12.69,15,71.85
pose rider position 2786:-11.99,15.65,72.59 2796:-11.34,16.25,73.11 2807:-10.63,16.91,73.53 2817:-9.99,17.51,73.76 2827:-9.35,18.11,73.85
pose rider position 2837:-8.72,18.68,73.8 2847:-8.2,19.16,73.62 2855:-7.87,19.46,73.37 2856:-7.85,19.47,73.38 2866:-7.2,18.99,74.31
pose rider position 2876:-6.68,18.54,75.1 2881:-6.48,18.32,75.44 2891:-6.26,18.36,76.01 2900:-6.07,18.39,76.41 2910:-5.85,18.32,76.73
pose rider position 2920:-5.62,18.15,76.9 2930:-5.38,17.88,76.94 2940:-5.17,17.53,76.84 2950:-5.01,17.14,76.6 2953:-4.98,17.02,76.5
pose rider position 2962:-5.6,17,77.39 2972:-6.12,16.98,78.24 2982:-6.48,16.96,78.95 2988:-6.61,16.95,79.31 2998:-6.61,16.95,79.8
pose rider position 3007:-6.61,16.96,80.13 3018:-6.7,16.93,80.37 3029:-6.9,16.87,80.44 3036:-7.04,16.83,80.4 3046:-7.53,16.07,81.32
pose rider position 3057:-8.08,15.23,82.17 3068:-8.62,14.39,82.85 3078:-9.12,13.63,83.32 3088:-9.62,12.87,83.66 3098:-10.11,12.11,83.85
pose rider position 3108:-10.61,11.35,83.91 3118:-11.11,10.59,83.83 3128:-11.61,9.83,83.6 3137:-12.02,9.12,83.29 3148:-12.42,8.21,82.75
pose rider position 3156:-12.64,7.51,82.25 3166:-13.38,6.8,82.98 3177:-14.33,6.16,83.62 3188:-15.32,5.61,84.09 3199:-16.28,5.04,84.39
pose rider position 3209:-17.09,4.47,84.52 3220:-17.87,3.79,84.5 3227:-18.31,3.33,84.41 3237:-18.18,2.45,85.25 3247:-17.95,1.58,85.95
pose rider position 3258:-17.62,0.66,86.56 3268:-17.3,-0.17,86.96 3278:-16.98,-1.01,87.23 3288:-16.65,-1.84,87.36 3299:-16.29,-2.75,87.34
pose rider position 3310:-15.95,-3.67,87.15 3316:-15.76,-4.17,87 3326:-15.26,-4.9,87.77 3335:-14.78,-5.54,88.35 3346:-14.18,-6.31,88.9
pose rider position 3357:-13.59,-7.09,89.28 3368:-12.99,-7.86,89.49 3379:-12.39,-8.63,89.54 3390:-11.75,-9.36,89.43 3399:-11.14,-9.91,90.28
pose rider position 3409:-10.46,-10.53,91.1 3420:-9.71,-11.21,91.84 3430:-9.02,-11.82,92.36 3440:-8.34,-12.44,92.74 3450:-7.66,-13.05,92.99
pose rider position 3461:-6.91,-13.73,93.1 3472:-6.15,-14.41,93.04 3482:-5.47,-15.02,92.84 3492:-4.78,-15.63,92.5 3500:-4.07,-15.7,93.16
pose rider position 3508:-3.36,-15.62,93.74 3516:-2.66,-15.39,94.22 3524:-2.01,-15.03,94.62 3535:-1.14,-14.44,95.02 3537:-0.99,-14.35,95.07
pose rider position 3546:-0.28,-14.35,95.25 3556:0.5,-14.35,95.31 3566:1.29,-14.35,95.24 3570:1.6,-14.35,95.17 3571:1.66,-14.35,95.19
pose rider position 3574:2,-14.33,95.44 3585:3.23,-14.14,96.25 3596:4.48,-14.04,96.89 3606:5.61,-14.08,97.33 3617:6.82,-14.23,97.65
pose rider position 3628:7.99,-14.31,97.8 3638:9,-14.3,97.79 3648:9.95,-14.2,97.65 3654:10.48,-14.09,97.5 3664:10.99,-13.37,98.3
pose rider position 3674:11.41,-12.59,98.96 3683:11.71,-11.85,99.44 3694:12.05,-10.94,99.87 3705:12.39,-10.03,100.13 3715:12.68,-9.2,100.22
pose rider position 3725:12.98,-8.36,100.17 3735:13.28,-7.53,100 3745:13.63,-6.72,100.84 3756:14.02,-5.83,101.6 3766:14.37,-5.02,102.14
pose rider position 3776:14.72,-4.21,102.55 3787:15.1,-3.31,102.84 3797:15.45,-2.5,102.95 3807:15.8,-1.69,102.93 3818:16.19,-0.8,102.74
pose rider position 3826:16.46,-0.16,102.5 3835:16.3,0.65,103.35 3846:16.12,1.64,104.23 3857:15.95,2.64,104.94 3867:15.78,3.54,105.44
pose rider position 3876:15.64,4.35,105.77 3885:15.5,5.16,105.99 3895:15.33,6.07,106.11 3905:15.17,6.97,106.08 3915:15.01,7.87,105.92
pose rider position 3925:14.85,8.78,105.61 3928:14.79,9.04,105.5 3934:14.4,9.47,106.04 3943:13.76,9.96,106.75 3953:12.91,10.32,107.41
pose rider position 3964:11.94,10.55,107.97 3974:11.09,10.67,108.34 3985:10.27,10.84,108.58 3995:9.62,11.03,108.65 4005:9.07,11.24,108.59
pose rider position 4016:8.72,11.65,108.36 4020:8.63,11.82,108.25 4030:7.56,12.27,108.99 4039:6.68,12.81,109.54 4049:5.79,13.53,110.02
pose rider position 4059:4.89,14.19,110.36 4070:3.89,14.81,110.57 4081:2.88,15.3,110.61 4092:1.9,15.65,110.5 4101:1.9,16.06,110.88
pose rider position 4111:1.97,16.38,111.16 4121:2.09,16.62,111.31 4132:2.3,16.83,111.31 4143:2.39,16.96,111.14 4153:2.36,17.02,110.84
pose rider position 4161:2.26,17.04,110.5 4170:1.71,16.73,111.12 4180:1.25,16.45,111.68 4189:0.95,16.28,112.06 4198:0.77,16.18,112.33
pose rider position 4208:0.71,16.14,112.5 4218:0.76,16.17,112.53 4229:0.92,16.26,112.4 4239:1.11,16.38,112.14 4249:1.16,16.43,111.74
pose rider position 4259:1.11,16.43,111.2 4269:0.95,16.39,110.52 4270:0.94,16.39,110.5 4279:1.18,16.8,111.07 4289:1.37,17.12,111.57
pose rider position 4299:1.48,17.29,111.93 4310:1.52,17.33,112.16 4321:1.55,17.32,112.23 4332:1.57,17.31,112.13 4343:1.55,17.28,111.86
pose rider position 4354:1.41,17.2,111.42 4364:1.18,17.09,110.87 4370:1,17.01,110.5 4445:1,17.01,110.5 4455:0.34,16.75,111.46
pose rider position 4466:-0.38,16.47,112.35 4477:-1.1,16.19,113.07 4488:-1.83,15.91,113.62 4499:-2.55,15.62,114.01 4509:-3.21,15.37,114.21
pose rider position 4519:-3.87,15.11,114.28 4530:-4.59,14.83,114.19 4541:-5.31,14.55,113.93 4552:-6.04,14.26,113.51 4562:-6.69,14,113
pose rider position 4572:-7.26,13.79,113.78 4582:-7.74,13.61,114.42 4592:-8.22,13.43,114.92 4603:-8.75,13.24,115.31 4614:-9.28,13.05,115.53
pose rider position 4624:-9.73,12.82,115.58 4634:-10.13,12.51,115.5 4644:-9.67,12.1,116.35 4653:-9.25,11.74,117 4661:-8.88,11.42,117.48
pose rider position 4672:-8.83,11.47,118 4682:-8.77,11.5,118.32 4693:-8.61,11.46,118.52 4703:-8.39,11.35,118.55 4709:-8.22,11.24,118.5
pose rider position 4719:-7.51,10.69,119.36 4720:-7.44,10.64,119.44 4729:-7.45,10.05,119.61 4738:-7.39,9.45,119.66 4747:-7.25,8.88,119.6
pose rider position 4757:-6.99,8.26,119.41 4768:-6.61,7.65,119.03 4779:-6.13,7.11,118.5 4789:-5.8,7.49,119.39 4799:-5.59,7.77,120.14
pose rider position 4809:-5.51,7.95,120.75 4816:-5.51,8.01,121.09 4826:-5.58,8.05,121.47 4837:-5.67,8.18,121.72 4847:-5.73,8.3,121.8
pose rider position 4857:-5.78,8.43,121.75 4867:-5.84,8.56,121.55 4869:-5.84,8.59,121.5 4879:-4.94,8.91,122.56 4889:-4.04,9.23,123.48
pose rider position 4900:-3.04,9.59,124.33 4910:-2.14,9.92,124.96 4920:-1.24,10.24,125.44 4929:-0.43,10.54,125.76 4939:0.47,10.86,125.99
pose rider position 4942:0.74,10.96,126.03 4950:0.74,10.96,124.56 4951:0.74,10.96,124.5 4961:1.56,10.57,125.45 4972:2.47,10.13,126.33
pose rider position 4982:3.29,9.72,126.98 4992:4.11,9.32,127.5 5002:4.92,8.92,127.88 5012:5.74,8.51,128.12 5023:6.64,8.07,128.22
pose rider position 5033:7.46,7.66,128.17 5034:7.54,7.62,128.15 5037:7.54,7.62,127.6 5038:7.54,7.62,127.5 5048:7.87,6.79,128.38
pose rider position 5057:8.16,6.03,129.06 5068:8.52,5.11,129.73 5079:8.87,4.19,130.23 5090:9.23,3.27,130.57 5101:9.58,2.35,130.73
pose rider position 5111:9.89,1.5,130.74 5121:10.12,0.63,130.6 5126:10.18,0.19,130.5 5136:10.63,-0.55,131.35 5146:11.09,-1.29,132.07
pose rider position 5157:11.59,-2.09,132.69 5167:12.05,-2.82,133.11 5177:12.51,-3.56,133.39 5186:12.92,-4.21,133.53 5197:13.42,-5.02,133.54
pose rider position 5207:13.8,-5.78,133.4 5217:14.07,-6.58,133.13 5221:14.15,-6.91,133 5232:13.53,-7.68,133.96 5243:12.82,-8.36,134.74
pose rider position 5254:12.03,-8.95,135.36 5265:11.17,-9.43,135.81 5276:10.26,-9.8,136.09 5287:9.32,-10.07,136.2 5297:8.43,-10.22,136.16
pose rider position 5306:7.63,-10.25,136 5316:6.75,-10.34,136.86 5326:5.88,-10.43,137.58 5336:5,-10.53,138.16 5346:4.13,-10.62,138.6
pose rider position 5356:3.25,-10.71,138.91 5367:2.29,-10.82,139.08 5377:1.42,-10.91,139.09 5385:0.72,-10.98,139 5394:-0.07,-10.77,139.82
pose rider position 5404:-0.95,-10.53,140.6 5414:-1.82,-10.29,141.24 5425:-2.78,-10.03,141.78 5435:-3.66,-9.79,142.13 5446:-4.62,-9.53,142.35
pose rider position 5456:-5.49,-9.3,142.4 5465:-6.28,-9.08,142.34 5467:-6.28,-9.08,142 5476:-6.72,-8.42,142.87 5486:-7.21,-7.69,143.71
pose rider position 5496:-7.7,-6.96,144.41 5507:-8.23,-6.15,145.02 5517:-8.72,-5.42,145.42 5527:-9.2,-4.69,145.69 5537:-9.69,-3.96,145.82
pose rider position 5548:-10.22,-3.16,145.8 5558:-10.7,-2.43,145.64 5569:-11.19,-1.6,145.3 5576:-11.46,-1.05,145 5586:-11,-0.19,146.09
pose rider position 5596:-10.57,0.67,147.04 5607:-10.1,1.63,147.92 5617:-9.67,2.5,148.58 5628:-9.21,3.46,149.14 5638:-8.78,4.33,149.5
pose rider position 5648:-8.36,5.2,149.73 5656:-8.02,5.89,149.81 5660:-7.81,5.93,149.83 5663:-7.75,5.81,149.98 5667:-7.62,5.51,150.52
pose rider position 5678:-7.87,5.07,151.87 5688:-8.07,4.73,152.96 5699:-8.25,4.42,153.99 5710:-8.39,4.18,154.86 5720:-8.47,4.03,155.5
pose rider position 5730:-8.52,3.94,156 5740:-8.52,3.91,156.36 5750:-8.42,3.87,156.59 5760:-8.21,3.83,156.67 5770:-7.9,3.79,156.62
pose rider position 5777:-7.62,3.76,156.5 5786:-6.93,3.41,157.19 5795:-6.24,3.09,157.78 5806:-5.35,2.79,158.33 5816:-4.52,2.62,158.69
pose rider position 5826:-3.68,2.47,158.91 5836:-2.84,2.33,159 5847:-1.92,2.18,158.93 5850:-1.67,2.14,158.88
pose rider meter 0:0 12:0.11 13:0 91:0.81 92:0 189:1 242:1 243:0 340:1 412:1 413:0 510:1 582:1 583:0 613:0 676:0.66 677:0
pose rider meter 723:0 774:0.53 775:0 783:0.04 864:0.89 865:0 888:0 947:0.61 948:0 969:0 1028:0.61 1029:0 1054:0 1119:0.68
pose rider meter 1120:0 1167:0 1221:0.56 1222:0 1319:1 1325:1 1326:0 1423:1 1468:1 1469:0 1566:1 1613:1 1614:0 1693:0
pose rider meter 1754:0.61 1756:0.64 1757:0 1804:0 1851:0.49 1852:0 1883:0 1925:0.44 1926:0 1991:0.68 1992:0 2044:0 2091:0.49
pose rider meter 2092:0 2101:0.03 2165:0.7 2166:0 2224:0 2275:0.53 2276:0 2310:0 2358:0.5 2359:0 2421:0.65 2422:0 2468:0
pose rider meter 2523:0.57 2524:0 2569:0 2614:0.47 2615:0 2634:0 2682:0.5 2683:0 2705:0 2763:0.6 2764:0 2784:0 2855:0.74
pose rider meter 2856:0 2874:0 2952:0.81 2953:0 2965:0 3035:0.73 3036:0 3111:0 3155:0.46 3156:0 3169:0.02 3226:0.61 3227:0
pose rider meter 3265:0 3315:0.52 3316:0 3389:0.76 3390:0 3435:0 3491:0.58 3492:0 3518:0 3570:0.54 3571:0 3599:0 3653:0.56
pose rider meter 3654:0 3675:0 3734:0.61 3735:0 3753:0 3825:0.75 3826:0 3860:0 3923:0.66 3924:0 3973:0 4019:0.48 4020:0
pose rider meter 4090:0 4122:0 4160:0.4 4161:0 4239:0 4269:0.31 4270:0 4370:0 4445:0.78 4446:0 4510:0 4561:0.53 4562:0
pose rider meter 4574:0.02 4633:0.64 4634:0 4646:0 4708:0.65 4709:0 4718:0.06 4778:0.69 4779:0 4868:0.93 4869:0 4878:0.02
pose rider meter 4950:0.77 4951:0 4972:0 5037:0.68 5038:0 5064:0 5125:0.64 5126:0 5156:0 5220:0.67 5221:0 5243:0 5305:0.65
pose rider meter 5306:0 5318:0.02 5384:0.71 5385:0 5393:0.03 5466:0.79 5467:0 5482:0 5575:0.97 5576:0 5663:0.91 5664:0
pose rider meter 5727:0 5776:0.51 5777:0 5850:0.76
pose rider standing 0:0 1:1 12:1 13:0 4369:0 4370:1 4445:1 4446:0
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
pose mover:12 offset 0:0,0,0 150:4.93,1.8,0 450:4.93,1.8,0 600:0,0,0 900:0,0,0 1050:4.93,1.8,0 1350:4.93,1.8,0 1500:0,0,0
pose mover:12 offset 1800:0,0,0 1950:4.93,1.8,0 2250:4.93,1.8,0 2400:0,0,0 2700:0,0,0 2850:4.93,1.8,0 3150:4.93,1.8,0 3300:0,0,0
pose mover:12 offset 3600:0,0,0 3750:4.93,1.8,0 4050:4.93,1.8,0 4200:0,0,0 4500:0,0,0 4650:4.93,1.8,0 4950:4.93,1.8,0 5100:0,0,0
pose mover:12 offset 5400:0,0,0 5550:4.93,1.8,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0 150:-4.78,2.18,0 390:-4.78,2.18,0 540:0,0,0 780:0,0,0 930:-4.78,2.18,0 1170:-4.78,2.18,0 1320:0,0,0
pose mover:15 offset 1560:0,0,0 1710:-4.78,2.18,0 1950:-4.78,2.18,0 2100:0,0,0 2340:0,0,0 2490:-4.78,2.18,0 2730:-4.78,2.18,0
pose mover:15 offset 2880:0,0,0 3120:0,0,0 3270:-4.78,2.18,0 3510:-4.78,2.18,0 3660:0,0,0 3900:0,0,0 4050:-4.78,2.18,0 4290:-4.78,2.18,0
pose mover:15 offset 4440:0,0,0 4680:0,0,0 4830:-4.78,2.18,0 5070:-4.78,2.18,0 5220:0,0,0 5460:0,0,0 5610:-4.78,2.18,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0 150:1.87,-4.91,0 330:1.87,-4.91,0 480:0,0,0 660:0,0,0 810:1.87,-4.91,0 990:1.87,-4.91,0 1140:0,0,0
pose mover:18 offset 1320:0,0,0 1470:1.87,-4.91,0 1650:1.87,-4.91,0 1800:0,0,0 1980:0,0,0 2130:1.87,-4.91,0 2310:1.87,-4.91,0
pose mover:18 offset 2460:0,0,0 2640:0,0,0 2790:1.87,-4.91,0 2970:1.87,-4.91,0 3120:0,0,0 3300:0,0,0 3450:1.87,-4.91,0 3630:1.87,-4.91,0
pose mover:18 offset 3780:0,0,0 3960:0,0,0 4110:1.87,-4.91,0 4290:1.87,-4.91,0 4440:0,0,0 4620:0,0,0 4770:1.87,-4.91,0 4950:1.87,-4.91,0
pose mover:18 offset 5100:0,0,0 5280:0,0,0 5430:1.87,-4.91,0 5610:1.87,-4.91,0 5760:0,0,0
pose rider stomping 0:0 675:0 676:1 677:0 943:0 944:1 947:1 948:0 1027:0 1028:1 1029:0 4942:0 4943:1 4950:1 4951:0 5034:0
pose rider stomping 5035:1 5037:1 5038:0 5465:0 5466:1 5467:0
pose mover:10 turn 0:1,0,0,0 17:0.9963,0,0,0.0864 34:0.9851,0,0,0.1722 52:0.9652,0,0,0.2616 70:0.9372,0,0,0.3488 88:0.9013,0,0,0.4331
pose mover:10 turn 106:0.8579,0,0,0.5138 125:0.8043,0,0,0.5942 144:0.7431,0,0,0.6691 164:0.6713,0,0,0.7412 184:0.5925,0,0,0.8056
pose mover:10 turn 203:0.5119,0,0,0.859 221:0.4312,0,0,0.9023 239:0.3468,0,0,0.9379 256:0.2644,0,0,0.9644 273:0.1801,0,0,0.9837
pose mover:10 turn 290:0.0944,0,0,0.9955 307:0.008,0,0,1 324:-0.0785,0,0,0.9969 341:-0.1643,0,0,0.9864 358:-0.249,0,0,0.9685
pose mover:10 turn 376:-0.3365,0,0,0.9417 394:-0.4213,0,0,0.9069 412:-0.5025,0,0,0.8646 431:-0.5837,0,0,0.812 451:-0.6632,0,0,0.7485
pose mover:10 turn 471:-0.7358,0,0,0.6772 490:-0.7978,0,0,0.603 509:-0.8523,0,0,0.5231 527:-0.8966,0,0,0.4429 545:-0.9333,0,0,0.359
pose mover:10 turn 563:-0.9623,0,0,0.2721 580:-0.9822,0,0,0.188 597:-0.9947,0,0,0.1024 614:-0.9999,0,0,0.016 631:-0.9975,0,0,-0.0705
pose mover:10 turn 648:-0.9877,0,0,-0.1564 665:-0.9705,0,0,-0.2412 682:-0.946,0,0,-0.3242 700:-0.9124,0,0,-0.4094 719:-0.8686,0,0,-0.4956
pose mover:10 turn 738:-0.8166,0,0,-0.5771 757:-0.7571,0,0,-0.6533 777:-0.6868,0,0,-0.7269 797:-0.6093,0,0,-0.7929 816:-0.5299,0,0,-0.848
pose mover:10 turn 834:-0.4501,0,0,-0.893 852:-0.3665,0,0,-0.9304 869:-0.2847,0,0,-0.9586 886:-0.2008,0,0,-0.9796 903:-0.1154,0,0,-0.9933
pose mover:10 turn 920:-0.0291,0,0,-0.9996 937:0.0574,0,0,-0.9984 954:0.1435,0,0,-0.9897 972:0.2334,0,0,-0.9724 989:0.3166,0,0,-0.9486
pose mover:10 turn 1007:0.4021,0,0,-0.9156 1025:0.4842,0,0,-0.875 1044:0.5664,0,0,-0.8241 1063:0.6433,0,0,-0.7656 1083:0.7178,0,0,-0.6962
pose mover:10 turn 1103:0.7849,0,0,-0.6197 1122:0.841,0,0,-0.541 1140:0.887,0,0,-0.4617 1158:0.9255,0,0,-0.3786 1175:0.9548,0,0,-0.2972
pose mover:10 turn 1192:0.9769,0,0,-0.2136 1209:0.9917,0,0,-0.1284 1226:0.9991,0,0,-0.0422 1243:0.999,0,0,0.0443 1260:0.9914,0,0,0.1305
pose mover:10 turn 1277:0.9765,0,0,0.2157 1295:0.9526,0,0,0.3042 1313:0.9208,0,0,0.3901 1331:0.8812,0,0,0.4727 1349:0.8343,0,0,0.5513
pose mover:10 turn 1368:0.7771,0,0,0.6293 1388:0.7092,0,0,0.705 1408:0.6338,0,0,0.7735 1427:0.5562,0,0,0.8311 1446:0.4733,0,0,0.8809
pose mover:10 turn 1464:0.3907,0,0,0.9205 1482:0.3049,0,0,0.9524 1499:0.2214,0,0,0.9752 1516:0.1363,0,0,0.9907 1533:0.0502,0,0,0.9987
pose mover:10 turn 1550:-0.0364,0,0,0.9993 1567:-0.1226,0,0,0.9925 1584:-0.2079,0,0,0.9781 1601:-0.2917,0,0,0.9565 1618:-0.3733,0,0,0.9277
pose mover:10 turn 1636:-0.4566,0,0,0.8897 1654:-0.5361,0,0,0.8442 1673:-0.6151,0,0,0.7885 1693:-0.692,0,0,0.7219 1713:-0.7618,0,0,0.6478
pose mover:10 turn 1732:-0.8208,0,0,0.5712 1750:-0.8696,0,0,0.4937 1768:-0.9112,0,0,0.412 1786:-0.945,0,0,0.3269 1803:-0.9698,0,0,0.244
pose mover:10 turn 1820:-0.9872,0,0,0.1593 1837:-0.9973,0,0,0.0734 1854:-0.9999,0,0,-0.0131 1871:-0.995,0,0,-0.0995 1888:-0.9827,0,0,-0.1851
pose mover:10 turn 1905:-0.963,0,0,-0.2693 1923:-0.9344,0,0,-0.3563 1941:-0.8978,0,0,-0.4403 1959:-0.8538,0,0,-0.5206 1978:-0.7995,0,0,-0.6007
pose mover:10 turn 1997:-0.7378,0,0,-0.6751 2017:-0.6653,0,0,-0.7465 2036:-0.5901,0,0,-0.8073 2055:-0.5094,0,0,-0.8605
pose mover:10 turn 2073:-0.4285,0,0,-0.9035 2090:-0.3488,0,0,-0.9372 2108:-0.2616,0,0,-0.9652 2126:-0.1722,0,0,-0.9851
pose mover:10 turn 2143:-0.0864,0,0,-0.9963 2160:0,0,0,-1 2177:0.0864,0,0,-0.9963 2194:0.1722,0,0,-0.9851 2212:0.2616,0,0,-0.9652
pose mover:10 turn 2230:0.3488,0,0,-0.9372 2248:0.4331,0,0,-0.9013 2266:0.5138,0,0,-0.8579 2285:0.5942,0,0,-0.8043 2304:0.6691,0,0,-0.7431
pose mover:10 turn 2324:0.7412,0,0,-0.6713 2344:0.8056,0,0,-0.5925 2363:0.859,0,0,-0.5119 2381:0.9023,0,0,-0.4312 2399:0.9379,0,0,-0.3468
pose mover:10 turn 2416:0.9644,0,0,-0.2644 2433:0.9837,0,0,-0.1801 2450:0.9955,0,0,-0.0944 2467:1,0,0,-0.008 2484:0.9969,0,0,0.0785
pose mover:10 turn 2501:0.9864,0,0,0.1643 2518:0.9685,0,0,0.249 2536:0.9417,0,0,0.3365 2554:0.9069,0,0,0.4213 2572:0.8646,0,0,0.5025
pose mover:10 turn 2591:0.812,0,0,0.5837 2611:0.7485,0,0,0.6632 2631:0.6772,0,0,0.7358 2650:0.603,0,0,0.7978 2669:0.5231,0,0,0.8523
pose mover:10 turn 2687:0.4429,0,0,0.8966 2705:0.359,0,0,0.9333 2723:0.2721,0,0,0.9623 2740:0.188,0,0,0.9822 2757:0.1024,0,0,0.9947
pose mover:10 turn 2774:0.016,0,0,0.9999 2791:-0.0705,0,0,0.9975 2808:-0.1564,0,0,0.9877 2825:-0.2412,0,0,0.9705 2842:-0.3242,0,0,0.946
pose mover:10 turn 2860:-0.4094,0,0,0.9124 2879:-0.4956,0,0,0.8686 2898:-0.5771,0,0,0.8166 2917:-0.6533,0,0,0.7571 2937:-0.7269,0,0,0.6868
pose mover:10 turn 2957:-0.7929,0,0,0.6093 2976:-0.848,0,0,0.5299 2994:-0.893,0,0,0.4501 3012:-0.9304,0,0,0.3665 3029:-0.9586,0,0,0.2847
pose mover:10 turn 3046:-0.9796,0,0,0.2008 3063:-0.9933,0,0,0.1154 3080:-0.9996,0,0,0.0291 3097:-0.9984,0,0,-0.0574 3114:-0.9897,0,0,-0.1435
pose mover:10 turn 3132:-0.9724,0,0,-0.2334 3149:-0.9486,0,0,-0.3166 3167:-0.9156,0,0,-0.4021 3185:-0.875,0,0,-0.4842 3204:-0.8241,0,0,-0.5664
pose mover:10 turn 3223:-0.7656,0,0,-0.6433 3243:-0.6962,0,0,-0.7178 3263:-0.6197,0,0,-0.7849 3282:-0.541,0,0,-0.841 3300:-0.4617,0,0,-0.887
pose mover:10 turn 3318:-0.3786,0,0,-0.9255 3335:-0.2972,0,0,-0.9548 3352:-0.2136,0,0,-0.9769 3369:-0.1284,0,0,-0.9917
pose mover:10 turn 3386:-0.0422,0,0,-0.9991 3403:0.0443,0,0,-0.999 3420:0.1305,0,0,-0.9914 3437:0.2157,0,0,-0.9765 3455:0.3042,0,0,-0.9526
pose mover:10 turn 3473:0.3901,0,0,-0.9208 3491:0.4727,0,0,-0.8812 3509:0.5513,0,0,-0.8343 3528:0.6293,0,0,-0.7771 3548:0.705,0,0,-0.7092
pose mover:10 turn 3568:0.7735,0,0,-0.6338 3587:0.8311,0,0,-0.5562 3606:0.8809,0,0,-0.4733 3624:0.9205,0,0,-0.3907 3642:0.9524,0,0,-0.3049
pose mover:10 turn 3659:0.9752,0,0,-0.2214 3676:0.9907,0,0,-0.1363 3693:0.9987,0,0,-0.0502 3710:0.9993,0,0,0.0364 3727:0.9925,0,0,0.1226
pose mover:10 turn 3744:0.9781,0,0,0.2079 3761:0.9565,0,0,0.2917 3778:0.9277,0,0,0.3733 3796:0.8897,0,0,0.4566 3814:0.8442,0,0,0.5361
pose mover:10 turn 3833:0.7885,0,0,0.6151 3853:0.7219,0,0,0.692 3873:0.6478,0,0,0.7618 3892:0.5712,0,0,0.8208 3910:0.4937,0,0,0.8696
pose mover:10 turn 3928:0.412,0,0,0.9112 3946:0.3269,0,0,0.945 3963:0.244,0,0,0.9698 3980:0.1593,0,0,0.9872 3997:0.0734,0,0,0.9973
pose mover:10 turn 4014:-0.0131,0,0,0.9999 4031:-0.0995,0,0,0.995 4048:-0.1851,0,0,0.9827 4065:-0.2693,0,0,0.963 4083:-0.3563,0,0,0.9344
pose mover:10 turn 4101:-0.4403,0,0,0.8978 4119:-0.5206,0,0,0.8538 4138:-0.6007,0,0,0.7995 4157:-0.6751,0,0,0.7378 4177:-0.7465,0,0,0.6653
pose mover:10 turn 4196:-0.8073,0,0,0.5901 4215:-0.8605,0,0,0.5094 4233:-0.9035,0,0,0.4285 4250:-0.9372,0,0,0.3488 4268:-0.9652,0,0,0.2616
pose mover:10 turn 4286:-0.9851,0,0,0.1722 4303:-0.9963,0,0,0.0864 4320:-1,0,0,0 4337:-0.9963,0,0,-0.0864 4354:-0.9851,0,0,-0.1722
pose mover:10 turn 4372:-0.9652,0,0,-0.2616 4390:-0.9372,0,0,-0.3488 4408:-0.9013,0,0,-0.4331 4426:-0.8579,0,0,-0.5138
pose mover:10 turn 4445:-0.8043,0,0,-0.5942 4464:-0.7431,0,0,-0.6691 4484:-0.6713,0,0,-0.7412 4504:-0.5925,0,0,-0.8056
pose mover:10 turn 4523:-0.5119,0,0,-0.859 4541:-0.4312,0,0,-0.9023 4559:-0.3468,0,0,-0.9379 4576:-0.2644,0,0,-0.9644 4593:-0.1801,0,0,-0.9837
pose mover:10 turn 4610:-0.0944,0,0,-0.9955 4627:-0.008,0,0,-1 4644:0.0785,0,0,-0.9969 4661:0.1643,0,0,-0.9864 4678:0.249,0,0,-0.9685
pose mover:10 turn 4696:0.3365,0,0,-0.9417 4714:0.4213,0,0,-0.9069 4732:0.5025,0,0,-0.8646 4751:0.5837,0,0,-0.812 4771:0.6632,0,0,-0.7485
pose mover:10 turn 4791:0.7358,0,0,-0.6772 4810:0.7978,0,0,-0.603 4829:0.8523,0,0,-0.5231 4847:0.8966,0,0,-0.4429 4865:0.9333,0,0,-0.359
pose mover:10 turn 4883:0.9623,0,0,-0.2721 4900:0.9822,0,0,-0.188 4917:0.9947,0,0,-0.1024 4934:0.9999,0,0,-0.016 4951:0.9975,0,0,0.0705
pose mover:10 turn 4968:0.9877,0,0,0.1564 4985:0.9705,0,0,0.2412 5002:0.946,0,0,0.3242 5020:0.9124,0,0,0.4094 5039:0.8686,0,0,0.4956
pose mover:10 turn 5058:0.8166,0,0,0.5771 5077:0.7571,0,0,0.6533 5097:0.6868,0,0,0.7269 5117:0.6093,0,0,0.7929 5136:0.5299,0,0,0.848
pose mover:10 turn 5154:0.4501,0,0,0.893 5172:0.3665,0,0,0.9304 5189:0.2847,0,0,0.9586 5206:0.2008,0,0,0.9796 5223:0.1154,0,0,0.9933
pose mover:10 turn 5240:0.0291,0,0,0.9996 5257:-0.0574,0,0,0.9984 5274:-0.1435,0,0,0.9897 5292:-0.2334,0,0,0.9724 5309:-0.3166,0,0,0.9486
pose mover:10 turn 5327:-0.4021,0,0,0.9156 5345:-0.4842,0,0,0.875 5364:-0.5664,0,0,0.8241 5383:-0.6433,0,0,0.7656 5403:-0.7178,0,0,0.6962
pose mover:10 turn 5423:-0.7849,0,0,0.6197 5442:-0.841,0,0,0.541 5460:-0.887,0,0,0.4617 5478:-0.9255,0,0,0.3786 5495:-0.9548,0,0,0.2972
pose mover:10 turn 5512:-0.9769,0,0,0.2136 5529:-0.9917,0,0,0.1284 5546:-0.9991,0,0,0.0422 5563:-0.999,0,0,-0.0443 5580:-0.9914,0,0,-0.1305
pose mover:10 turn 5597:-0.9765,0,0,-0.2157 5615:-0.9526,0,0,-0.3042 5633:-0.9208,0,0,-0.3901 5651:-0.8812,0,0,-0.4727
pose mover:10 turn 5669:-0.8343,0,0,-0.5513 5688:-0.7771,0,0,-0.6293 5708:-0.7092,0,0,-0.705 5728:-0.6338,0,0,-0.7735 5747:-0.5562,0,0,-0.8311
pose mover:10 turn 5766:-0.4733,0,0,-0.8809 5784:-0.3907,0,0,-0.9205 5802:-0.3049,0,0,-0.9524 5819:-0.2214,0,0,-0.9752
pose mover:10 turn 5836:-0.1363,0,0,-0.9907 5850:-0.0654,0,0,-0.9979
pose mover:11 turn 0:1,0,0,0 17:0.9963,0,0,-0.0864 34:0.9851,0,0,-0.1722 52:0.9652,0,0,-0.2616 70:0.9372,0,0,-0.3488 88:0.9013,0,0,-0.4331
pose mover:11 turn 106:0.8579,0,0,-0.5138 125:0.8043,0,0,-0.5942 144:0.7431,0,0,-0.6691 164:0.6713,0,0,-0.7412 184:0.5925,0,0,-0.8056
pose mover:11 turn 203:0.5119,0,0,-0.859 221:0.4312,0,0,-0.9023 239:0.3468,0,0,-0.9379 256:0.2644,0,0,-0.9644 273:0.1801,0,0,-0.9837
pose mover:11 turn 290:0.0944,0,0,-0.9955 307:0.008,0,0,-1 324:-0.0785,0,0,-0.9969 341:-0.1643,0,0,-0.9864 358:-0.249,0,0,-0.9685
pose mover:11 turn 376:-0.3365,0,0,-0.9417 394:-0.4213,0,0,-0.9069 412:-0.5025,0,0,-0.8646 431:-0.5837,0,0,-0.812 451:-0.6632,0,0,-0.7485
pose mover:11 turn 471:-0.7358,0,0,-0.6772 490:-0.7978,0,0,-0.603 509:-0.8523,0,0,-0.5231 527:-0.8966,0,0,-0.4429 545:-0.9333,0,0,-0.359
pose mover:11 turn 563:-0.9623,0,0,-0.2721 580:-0.9822,0,0,-0.188 597:-0.9947,0,0,-0.1024 614:-0.9999,0,0,-0.016 631:-0.9975,0,0,0.0705
pose mover:11 turn 648:-0.9877,0,0,0.1564 665:-0.9705,0,0,0.2412 682:-0.946,0,0,0.3242 700:-0.9124,0,0,0.4094 719:-0.8686,0,0,0.4956
pose mover:11 turn 738:-0.8166,0,0,0.5771 757:-0.7571,0,0,0.6533 777:-0.6868,0,0,0.7269 797:-0.6093,0,0,0.7929 816:-0.5299,0,0,0.848
pose mover:11 turn 834:-0.4501,0,0,0.893 852:-0.3665,0,0,0.9304 869:-0.2847,0,0,0.9586 886:-0.2008,0,0,0.9796 903:-0.1154,0,0,0.9933
pose mover:11 turn 920:-0.0291,0,0,0.9996 937:0.0574,0,0,0.9984 954:0.1435,0,0,0.9897 972:0.2334,0,0,0.9724 989:0.3166,0,0,0.9486
pose mover:11 turn 1007:0.4021,0,0,0.9156 1025:0.4842,0,0,0.875 1044:0.5664,0,0,0.8241 1063:0.6433,0,0,0.7656 1083:0.7178,0,0,0.6962
pose mover:11 turn 1103:0.7849,0,0,0.6197 1122:0.841,0,0,0.541 1140:0.887,0,0,0.4617 1158:0.9255,0,0,0.3786 1175:0.9548,0,0,0.2972
pose mover:11 turn 1192:0.9769,0,0,0.2136 1209:0.9917,0,0,0.1284 1226:0.9991,0,0,0.0422 1243:0.999,0,0,-0.0443 1260:0.9914,0,0,-0.1305
pose mover:11 turn 1277:0.9765,0,0,-0.2157 1295:0.9526,0,0,-0.3042 1313:0.9208,0,0,-0.3901 1331:0.8812,0,0,-0.4727 1349:0.8343,0,0,-0.5513
pose mover:11 turn 1368:0.7771,0,0,-0.6293 1388:0.7092,0,0,-0.705 1408:0.6338,0,0,-0.7735 1427:0.5562,0,0,-0.8311 1446:0.4733,0,0,-0.8809
pose mover:11 turn 1464:0.3907,0,0,-0.9205 1482:0.3049,0,0,-0.9524 1499:0.2214,0,0,-0.9752 1516:0.1363,0,0,-0.9907 1533:0.0502,0,0,-0.9987
pose mover:11 turn 1550:-0.0364,0,0,-0.9993 1567:-0.1226,0,0,-0.9925 1584:-0.2079,0,0,-0.9781 1601:-0.2917,0,0,-0.9565
pose mover:11 turn 1618:-0.3733,0,0,-0.9277 1636:-0.4566,0,0,-0.8897 1654:-0.5361,0,0,-0.8442 1673:-0.6151,0,0,-0.7885
pose mover:11 turn 1693:-0.692,0,0,-0.7219 1713:-0.7618,0,0,-0.6478 1732:-0.8208,0,0,-0.5712 1750:-0.8696,0,0,-0.4937 1768:-0.9112,0,0,-0.412
pose mover:11 turn 1786:-0.945,0,0,-0.3269 1803:-0.9698,0,0,-0.244 1820:-0.9872,0,0,-0.1593 1837:-0.9973,0,0,-0.0734 1854:-0.9999,0,0,0.0131
pose mover:11 turn 1871:-0.995,0,0,0.0995 1888:-0.9827,0,0,0.1851 1905:-0.963,0,0,0.2693 1923:-0.9344,0,0,0.3563 1941:-0.8978,0,0,0.4403
pose mover:11 turn 1959:-0.8538,0,0,0.5206 1978:-0.7995,0,0,0.6007 1997:-0.7378,0,0,0.6751 2017:-0.6653,0,0,0.7465 2036:-0.5901,0,0,0.8073
pose mover:11 turn 2055:-0.5094,0,0,0.8605 2073:-0.4285,0,0,0.9035 2090:-0.3488,0,0,0.9372 2108:-0.2616,0,0,0.9652 2126:-0.1722,0,0,0.9851
pose mover:11 turn 2143:-0.0864,0,0,0.9963 2160:0,0,0,1 2177:0.0864,0,0,0.9963 2194:0.1722,0,0,0.9851 2212:0.2616,0,0,0.9652
pose mover:11 turn 2230:0.3488,0,0,0.9372 2248:0.4331,0,0,0.9013 2266:0.5138,0,0,0.8579 2285:0.5942,0,0,0.8043 2304:0.6691,0,0,0.7431
pose mover:11 turn 2324:0.7412,0,0,0.6713 2344:0.8056,0,0,0.5925 2363:0.859,0,0,0.5119 2381:0.9023,0,0,0.4312 2399:0.9379,0,0,0.3468
pose mover:11 turn 2416:0.9644,0,0,0.2644 2433:0.9837,0,0,0.1801 2450:0.9955,0,0,0.0944 2467:1,0,0,0.008 2484:0.9969,0,0,-0.0785
pose mover:11 turn 2501:0.9864,0,0,-0.1643 2518:0.9685,0,0,-0.249 2536:0.9417,0,0,-0.3365 2554:0.9069,0,0,-0.4213 2572:0.8646,0,0,-0.5025
pose mover:11 turn 2591:0.812,0,0,-0.5837 2611:0.7485,0,0,-0.6632 2631:0.6772,0,0,-0.7358 2650:0.603,0,0,-0.7978 2669:0.5231,0,0,-0.8523
pose mover:11 turn 2687:0.4429,0,0,-0.8966 2705:0.359,0,0,-0.9333 2723:0.2721,0,0,-0.9623 2740:0.188,0,0,-0.9822 2757:0.1024,0,0,-0.9947
pose mover:11 turn 2774:0.016,0,0,-0.9999 2791:-0.0705,0,0,-0.9975 2808:-0.1564,0,0,-0.9877 2825:-0.2412,0,0,-0.9705 2842:-0.3242,0,0,-0.946
pose mover:11 turn 2860:-0.4094,0,0,-0.9124 2879:-0.4956,0,0,-0.8686 2898:-0.5771,0,0,-0.8166 2917:-0.6533,0,0,-0.7571
pose mover:11 turn 2937:-0.7269,0,0,-0.6868 2957:-0.7929,0,0,-0.6093 2976:-0.848,0,0,-0.5299 2994:-0.893,0,0,-0.4501 3012:-0.9304,0,0,-0.3665
pose mover:11 turn 3029:-0.9586,0,0,-0.2847 3046:-0.9796,0,0,-0.2008 3063:-0.9933,0,0,-0.1154 3080:-0.9996,0,0,-0.0291
pose mover:11 turn 3097:-0.9984,0,0,0.0574 3114:-0.9897,0,0,0.1435 3132:-0.9724,0,0,0.2334 3149:-0.9486,0,0,0.3166 3167:-0.9156,0,0,0.4021
pose mover:11 turn 3185:-0.875,0,0,0.4842 3204:-0.8241,0,0,0.5664 3223:-0.7656,0,0,0.6433 3243:-0.6962,0,0,0.7178 3263:-0.6197,0,0,0.7849
pose mover:11 turn 3282:-0.541,0,0,0.841 3300:-0.4617,0,0,0.887 3318:-0.3786,0,0,0.9255 3335:-0.2972,0,0,0.9548 3352:-0.2136,0,0,0.9769
pose mover:11 turn 3369:-0.1284,0,0,0.9917 3386:-0.0422,0,0,0.9991 3403:0.0443,0,0,0.999 3420:0.1305,0,0,0.9914 3437:0.2157,0,0,0.9765
pose mover:11 turn 3455:0.3042,0,0,0.9526 3473:0.3901,0,0,0.9208 3491:0.4727,0,0,0.8812 3509:0.5513,0,0,0.8343 3528:0.6293,0,0,0.7771
pose mover:11 turn 3548:0.705,0,0,0.7092 3568:0.7735,0,0,0.6338 3587:0.8311,0,0,0.5562 3606:0.8809,0,0,0.4733 3624:0.9205,0,0,0.3907
pose mover:11 turn 3642:0.9524,0,0,0.3049 3659:0.9752,0,0,0.2214 3676:0.9907,0,0,0.1363 3693:0.9987,0,0,0.0502 3710:0.9993,0,0,-0.0364
pose mover:11 turn 3727:0.9925,0,0,-0.1226 3744:0.9781,0,0,-0.2079 3761:0.9565,0,0,-0.2917 3778:0.9277,0,0,-0.3733 3796:0.8897,0,0,-0.4566
pose mover:11 turn 3814:0.8442,0,0,-0.5361 3833:0.7885,0,0,-0.6151 3853:0.7219,0,0,-0.692 3873:0.6478,0,0,-0.7618 3892:0.5712,0,0,-0.8208
pose mover:11 turn 3910:0.4937,0,0,-0.8696 3928:0.412,0,0,-0.9112 3946:0.3269,0,0,-0.945 3963:0.244,0,0,-0.9698 3980:0.1593,0,0,-0.9872
pose mover:11 turn 3997:0.0734,0,0,-0.9973 4014:-0.0131,0,0,-0.9999 4031:-0.0995,0,0,-0.995 4048:-0.1851,0,0,-0.9827 4065:-0.2693,0,0,-0.963
pose mover:11 turn 4083:-0.3563,0,0,-0.9344 4101:-0.4403,0,0,-0.8978 4119:-0.5206,0,0,-0.8538 4138:-0.6007,0,0,-0.7995
pose mover:11 turn 4157:-0.6751,0,0,-0.7378 4177:-0.7465,0,0,-0.6653 4196:-0.8073,0,0,-0.5901 4215:-0.8605,0,0,-0.5094
pose mover:11 turn 4233:-0.9035,0,0,-0.4285 4250:-0.9372,0,0,-0.3488 4268:-0.9652,0,0,-0.2616 4286:-0.9851,0,0,-0.1722
pose mover:11 turn 4303:-0.9963,0,0,-0.0864 4320:-1,0,0,0 4337:-0.9963,0,0,0.0864 4354:-0.9851,0,0,0.1722 4372:-0.9652,0,0,0.2616
pose mover:11 turn 4390:-0.9372,0,0,0.3488 4408:-0.9013,0,0,0.4331 4426:-0.8579,0,0,0.5138 4445:-0.8043,0,0,0.5942 4464:-0.7431,0,0,0.6691
pose mover:11 turn 4484:-0.6713,0,0,0.7412 4504:-0.5925,0,0,0.8056 4523:-0.5119,0,0,0.859 4541:-0.4312,0,0,0.9023 4559:-0.3468,0,0,0.9379
pose mover:11 turn 4576:-0.2644,0,0,0.9644 4593:-0.1801,0,0,0.9837 4610:-0.0944,0,0,0.9955 4627:-0.008,0,0,1 4644:0.0785,0,0,0.9969
pose mover:11 turn 4661:0.1643,0,0,0.9864 4678:0.249,0,0,0.9685 4696:0.3365,0,0,0.9417 4714:0.4213,0,0,0.9069 4732:0.5025,0,0,0.8646
pose mover:11 turn 4751:0.5837,0,0,0.812 4771:0.6632,0,0,0.7485 4791:0.7358,0,0,0.6772 4810:0.7978,0,0,0.603 4829:0.8523,0,0,0.5231
pose mover:11 turn 4847:0.8966,0,0,0.4429 4865:0.9333,0,0,0.359 4883:0.9623,0,0,0.2721 4900:0.9822,0,0,0.188 4917:0.9947,0,0,0.1024
pose mover:11 turn 4934:0.9999,0,0,0.016 4951:0.9975,0,0,-0.0705 4968:0.9877,0,0,-0.1564 4985:0.9705,0,0,-0.2412 5002:0.946,0,0,-0.3242
pose mover:11 turn 5020:0.9124,0,0,-0.4094 5039:0.8686,0,0,-0.4956 5058:0.8166,0,0,-0.5771 5077:0.7571,0,0,-0.6533 5097:0.6868,0,0,-0.7269
pose mover:11 turn 5117:0.6093,0,0,-0.7929 5136:0.5299,0,0,-0.848 5154:0.4501,0,0,-0.893 5172:0.3665,0,0,-0.9304 5189:0.2847,0,0,-0.9586
pose mover:11 turn 5206:0.2008,0,0,-0.9796 5223:0.1154,0,0,-0.9933 5240:0.0291,0,0,-0.9996 5257:-0.0574,0,0,-0.9984 5274:-0.1435,0,0,-0.9897
pose mover:11 turn 5292:-0.2334,0,0,-0.9724 5309:-0.3166,0,0,-0.9486 5327:-0.4021,0,0,-0.9156 5345:-0.4842,0,0,-0.875 5364:-0.5664,0,0,-0.8241
pose mover:11 turn 5383:-0.6433,0,0,-0.7656 5403:-0.7178,0,0,-0.6962 5423:-0.7849,0,0,-0.6197 5442:-0.841,0,0,-0.541 5460:-0.887,0,0,-0.4617
pose mover:11 turn 5478:-0.9255,0,0,-0.3786 5495:-0.9548,0,0,-0.2972 5512:-0.9769,0,0,-0.2136 5529:-0.9917,0,0,-0.1284
pose mover:11 turn 5546:-0.9991,0,0,-0.0422 5563:-0.999,0,0,0.0443 5580:-0.9914,0,0,0.1305 5597:-0.9765,0,0,0.2157 5615:-0.9526,0,0,0.3042
pose mover:11 turn 5633:-0.9208,0,0,0.3901 5651:-0.8812,0,0,0.4727 5669:-0.8343,0,0,0.5513 5688:-0.7771,0,0,0.6293 5708:-0.7092,0,0,0.705
pose mover:11 turn 5728:-0.6338,0,0,0.7735 5747:-0.5562,0,0,0.8311 5766:-0.4733,0,0,0.8809 5784:-0.3907,0,0,0.9205 5802:-0.3049,0,0,0.9524
pose mover:11 turn 5819:-0.2214,0,0,0.9752 5836:-0.1363,0,0,0.9907 5850:-0.0654,0,0,0.9979
pose mover:13 turn 0:1,0,0,0 13:0.996,0,0,0.0897 26:0.9839,0,0,0.1787 39:0.9639,0,0,0.2662 52:0.9362,0,0,0.3516 65:0.9009,0,0,0.4341
pose mover:13 turn 78:0.8583,0,0,0.5132 92:0.8047,0,0,0.5937 106:0.7436,0,0,0.6686 121:0.6705,0,0,0.7419 135:0.5957,0,0,0.8032
pose mover:13 turn 149:0.5153,0,0,0.857 162:0.4364,0,0,0.8997 175:0.354,0,0,0.9353 188:0.2686,0,0,0.9632 201:0.1812,0,0,0.9835
pose mover:13 turn 214:0.0922,0,0,0.9957 226:0.0095,0,0,1 239:-0.0803,0,0,0.9968 252:-0.1693,0,0,0.9856 265:-0.2571,0,0,0.9664
pose mover:13 turn 278:-0.3427,0,0,0.9394 291:-0.4256,0,0,0.9049 304:-0.505,0,0,0.8631 318:-0.586,0,0,0.8103 332:-0.6615,0,0,0.7499
pose mover:13 turn 347:-0.7356,0,0,0.6775 361:-0.7975,0,0,0.6033 375:-0.8521,0,0,0.5234 388:-0.8956,0,0,0.4449 401:-0.9319,0,0,0.3628
pose mover:13 turn 414:-0.9607,0,0,0.2777 427:-0.9817,0,0,0.1905 439:-0.9941,0,0,0.1085 451:-0.9997,0,0,0.0258 464:-0.998,0,0,-0.064
pose mover:13 turn 477:-0.9882,0,0,-0.1532 490:-0.9705,0,0,-0.2412 503:-0.9449,0,0,-0.3273 516:-0.9118,0,0,-0.4107 529:-0.8712,0,0,-0.4908
pose mover:13 turn 542:-0.8237,0,0,-0.567 556:-0.7651,0,0,-0.6439 571:-0.6944,0,0,-0.7196 586:-0.6162,0,0,-0.7876 600:-0.5373,0,0,-0.8434
pose mover:13 turn 613:-0.4595,0,0,-0.8882 626:-0.378,0,0,-0.9258 639:-0.2934,0,0,-0.956 652:-0.2065,0,0,-0.9784 664:-0.1248,0,0,-0.9922
pose mover:13 turn 677:-0.0353,0,0,-0.9994 690:0.0545,0,0,-0.9985 702:0.137,0,0,-0.9906 715:0.2253,0,0,-0.9743 728:0.3118,0,0,-0.9502
pose mover:13 turn 741:0.3957,0,0,-0.9184 754:0.4765,0,0,-0.8792 767:0.5535,0,0,-0.8329 781:0.6313,0,0,-0.7755 795:0.7032,0,0,-0.711
pose mover:13 turn 809:0.7686,0,0,-0.6397 823:0.8268,0,0,-0.5625 837:0.8773,0,0,-0.48 850:0.9168,0,0,-0.3994 863:0.9489,0,0,-0.3156
pose mover:13 turn 876:0.9734,0,0,-0.2292 889:0.99,0,0,-0.141 902:0.9987,0,0,-0.0516 915:0.9993,0,0,0.0382 928:0.9918,0,0,0.1276
pose mover:13 turn 941:0.9764,0,0,0.2161 954:0.9531,0,0,0.3028 967:0.9221,0,0,0.387 980:0.8836,0,0,0.4682 993:0.8381,0,0,0.5456
pose mover:13 turn 1007:0.7815,0,0,0.6239 1021:0.7176,0,0,0.6965 1036:0.6417,0,0,0.767 1050:0.5646,0,0,0.8254 1064:0.4823,0,0,0.876
pose mover:13 turn 1077:0.4017,0,0,0.9158 1090:0.318,0,0,0.9481 1103:0.2317,0,0,0.9728 1116:0.1435,0,0,0.9897 1129:0.0542,0,0,0.9985
pose mover:13 turn 1141:-0.0287,0,0,0.9996 1154:-0.1183,0,0,0.993 1167:-0.2068,0,0,0.9784 1180:-0.2938,0,0,0.9559 1193:-0.3783,0,0,0.9257
pose mover:13 turn 1206:-0.4598,0,0,0.888 1220:-0.5434,0,0,0.8395 1234:-0.6219,0,0,0.7831 1249:-0.6996,0,0,0.7145 1264:-0.7698,0,0,0.6383
pose mover:13 turn 1278:-0.8278,0,0,0.561 1291:-0.8748,0,0,0.4845 1304:-0.9147,0,0,0.4041 1317:-0.9473,0,0,0.3204 1330:-0.9722,0,0,0.2342
pose mover:13 turn 1343:-0.9893,0,0,0.146 1356:-0.9984,0,0,0.0567 1369:-0.9995,0,0,-0.0331 1382:-0.9925,0,0,-0.1226 1395:-0.9775,0,0,-0.2111
pose mover:13 turn 1408:-0.9546,0,0,-0.2979 1421:-0.924,0,0,-0.3823 1434:-0.886,0,0,-0.4637 1447:-0.8408,0,0,-0.5413 1461:-0.7846,0,0,-0.62
pose mover:13 turn 1475:-0.7211,0,0,-0.6928 1490:-0.6456,0,0,-0.7637 1504:-0.5688,0,0,-0.8225 1518:-0.4867,0,0,-0.8736
pose mover:13 turn 1531:-0.4064,0,0,-0.9137 1544:-0.3228,0,0,-0.9465 1557:-0.2366,0,0,-0.9716 1570:-0.1485,0,0,-0.9889
pose mover:13 turn 1582:-0.0661,0,0,-0.9978 1594:0.0167,0,0,-0.9999 1607:0.1063,0,0,-0.9943 1619:0.1883,0,0,-0.9821 1632:0.2756,0,0,-0.9613
pose mover:13 turn 1645:0.3607,0,0,-0.9327 1658:0.4429,0,0,-0.8966 1672:0.5275,0,0,-0.8496 1686:0.607,0,0,-0.7947 1700:0.6809,0,0,-0.7323
pose mover:13 turn 1715:0.753,0,0,-0.658 1729:0.8131,0,0,-0.5822 1743:0.8655,0,0,-0.5009 1756:0.9069,0,0,-0.4213 1769:0.9411,0,0,-0.3383
pose mover:13 turn 1782:0.9676,0,0,-0.2525 1794:0.9852,0,0,-0.1715 1807:0.9966,0,0,-0.0824 1820:1,0,0,0.0073 1833:0.9953,0,0,0.0969
pose mover:13 turn 1846:0.9826,0,0,0.1858 1859:0.962,0,0,0.2732 1872:0.9336,0,0,0.3584 1885:0.8977,0,0,0.4407 1898:0.8545,0,0,0.5194
pose mover:13 turn 1912:0.8004,0,0,0.5995 1926:0.7387,0,0,0.674 1941:0.6651,0,0,0.7468 1955:0.5898,0,0,0.8075 1969:0.5091,0,0,0.8607
pose mover:13 turn 1982:0.4299,0,0,0.9029 1995:0.3471,0,0,0.9378 2008:0.2616,0,0,0.9652 2021:0.174,0,0,0.9847 2033:0.0919,0,0,0.9958
pose mover:13 turn 2046:0.0022,0,0,1 2059:-0.0875,0,0,0.9962 2072:-0.1765,0,0,0.9843 2085:-0.2641,0,0,0.9645 2098:-0.3495,0,0,0.9369
pose mover:13 turn 2111:-0.4322,0,0,0.9018 2124:-0.5113,0,0,0.8594 2138:-0.5919,0,0,0.806 2152:-0.667,0,0,0.7451 2167:-0.7405,0,0,0.6721
pose mover:13 turn 2181:-0.8019,0,0,0.5975 2195:-0.8559,0,0,0.5172 2208:-0.8988,0,0,0.4384 2221:-0.9345,0,0,0.356 2234:-0.9627,0,0,0.2707
pose mover:13 turn 2247:-0.9831,0,0,0.1833 2260:-0.9955,0,0,0.0944 2272:-0.9999,0,0,0.0116 2284:-0.9975,0,0,-0.0712 2297:-0.9871,0,0,-0.1604
pose mover:13 turn 2310:-0.9687,0,0,-0.2483 2323:-0.9425,0,0,-0.3341 2336:-0.9088,0,0,-0.4173 2349:-0.8677,0,0,-0.4972
pose mover:13 turn 2363:-0.8156,0,0,-0.5786 2377:-0.7559,0,0,-0.6547 2392:-0.6841,0,0,-0.7294 2406:-0.6105,0,0,-0.792 2420:-0.5312,0,0,-0.8473
pose mover:13 turn 2433:-0.453,0,0,-0.8915 2446:-0.3712,0,0,-0.9285 2459:-0.2865,0,0,-0.9581 2472:-0.1994,0,0,-0.9799 2485:-0.1107,0,0,-0.9939
pose mover:13 turn 2498:-0.0211,0,0,-0.9998 2510:0.0618,0,0,-0.9981 2522:0.1442,0,0,-0.9895 2534:0.2257,0,0,-0.9742 2547:0.3121,0,0,-0.95
pose mover:13 turn 2560:0.3961,0,0,-0.9182 2573:0.4768,0,0,-0.879 2586:0.5538,0,0,-0.8327 2600:0.6316,0,0,-0.7753 2614:0.7035,0,0,-0.7107
pose mover:13 turn 2628:0.7688,0,0,-0.6394 2642:0.827,0,0,-0.5622 2655:0.8741,0,0,-0.4858 2668:0.9141,0,0,-0.4054 2681:0.9468,0,0,-0.3218
pose mover:13 turn 2694:0.9719,0,0,-0.2356 2707:0.9891,0,0,-0.1474 2720:0.9983,0,0,-0.0581 2732:0.9997,0,0,0.0247 2744:0.9942,0,0,0.1074
pose mover:13 turn 2757:0.9806,0,0,0.1962 2770:0.959,0,0,0.2833 2783:0.9297,0,0,0.3682 2796:0.893,0,0,0.4501 2809:0.849,0,0,0.5284
pose mover:13 turn 2823:0.794,0,0,0.6079 2837:0.7316,0,0,0.6817 2852:0.6572,0,0,0.7538 2866:0.5813,0,0,0.8137 2880:0.5,0,0,0.866
pose mover:13 turn 2893:0.4203,0,0,0.9074 2906:0.3372,0,0,0.9414 2919:0.2514,0,0,0.9679 2932:0.1636,0,0,0.9865 2944:0.0814,0,0,0.9967
pose mover:13 turn 2957:-0.0084,0,0,1 2970:-0.098,0,0,0.9952 2983:-0.1869,0,0,0.9824 2996:-0.2742,0,0,0.9617 3009:-0.3594,0,0,0.9332
pose mover:13 turn 3022:-0.4416,0,0,0.8972 3036:-0.5262,0,0,0.8504 3050:-0.6059,0,0,0.7956 3064:-0.6799,0,0,0.7333 3079:-0.7521,0,0,0.6591
pose mover:13 turn 3093:-0.8122,0,0,0.5834 3106:-0.8613,0,0,0.5082 3119:-0.9034,0,0,0.4289 3132:-0.9382,0,0,0.3461 3145:-0.9655,0,0,0.2606
pose mover:13 turn 3158:-0.9849,0,0,0.1729 3170:-0.9959,0,0,0.0908 3183:-1,0,0,0.0011 3196:-0.9961,0,0,-0.0886 3209:-0.9841,0,0,-0.1776
pose mover:13 turn 3222:-0.9642,0,0,-0.2651 3235:-0.9365,0,0,-0.3505 3248:-0.9013,0,0,-0.4331 3261:-0.8588,0,0,-0.5122
pose mover:13 turn 3275:-0.8054,0,0,-0.5928 3289:-0.7444,0,0,-0.6678 3304:-0.6713,0,0,-0.7412 3318:-0.5966,0,0,-0.8026
pose mover:13 turn 3332:-0.5163,0,0,-0.8564 3345:-0.4374,0,0,-0.8993 3358:-0.355,0,0,-0.9349 3371:-0.2697,0,0,-0.9629 3384:-0.1822,0,0,-0.9833
pose mover:13 turn 3397:-0.0933,0,0,-0.9956 3409:-0.0105,0,0,-0.9999 3421:0.0723,0,0,-0.9974 3434:0.1615,0,0,-0.9869 3447:0.2493,0,0,-0.9684
pose mover:13 turn 3460:0.3352,0,0,-0.9422 3473:0.4183,0,0,-0.9083 3486:0.4981,0,0,-0.8671 3500:0.5795,0,0,-0.815 3514:0.6555,0,0,-0.7552
pose mover:13 turn 3529:0.7301,0,0,-0.6833 3543:0.7927,0,0,-0.6096 3557:0.8479,0,0,-0.5302 3571:0.8951,0,0,-0.4459 3584:0.9315,0,0,-0.3638
pose mover:13 turn 3597:0.9604,0,0,-0.2788 3610:0.9815,0,0,-0.1915 3623:0.9947,0,0,-0.1027 3635:0.9998,0,0,-0.02 3648:0.9976,0,0,0.0698
pose mover:13 turn 3661:0.9873,0,0,0.1589 3674:0.9691,0,0,0.2469 3687:0.943,0,0,0.3328 3700:0.9094,0,0,0.416 3713:0.8684,0,0,0.4959
pose mover:13 turn 3727:0.8164,0,0,0.5774 3741:0.7569,0,0,0.6536 3756:0.6852,0,0,0.7284 3770:0.6116,0,0,0.7911 3784:0.5324,0,0,0.8465
pose mover:13 turn 3798:0.4481,0,0,0.894 3811:0.3662,0,0,0.9306 3824:0.2812,0,0,0.9596 3837:0.194,0,0,0.981 3849:0.1121,0,0,0.9937
pose mover:13 turn 3861:0.0294,0,0,0.9996 3874:-0.0603,0,0,0.9982 3886:-0.1428,0,0,0.9898 3899:-0.231,0,0,0.973 3912:-0.3173,0,0,0.9483
pose mover:13 turn 3925:-0.4011,0,0,0.916 3938:-0.4816,0,0,0.8764 3952:-0.564,0,0,0.8258 3966:-0.6411,0,0,0.7674 3980:-0.7122,0,0,0.7019
pose mover:13 turn 3994:-0.7767,0,0,0.6299 4008:-0.8339,0,0,0.5519 4022:-0.8833,0,0,0.4688 4035:-0.9218,0,0,0.3877 4048:-0.9528,0,0,0.3035
pose mover:13 turn 4061:-0.9762,0,0,0.2168 4073:-0.9908,0,0,0.1352 4086:-0.999,0,0,0.0458 4099:-0.999,0,0,-0.044 4112:-0.9911,0,0,-0.1334
pose mover:13 turn 4125:-0.9751,0,0,-0.2218 4138:-0.9513,0,0,-0.3083 4151:-0.9198,0,0,-0.3924 4164:-0.8809,0,0,-0.4733
pose mover:13 turn 4178:-0.8311,0,0,-0.5562 4192:-0.7735,0,0,-0.6338 4207:-0.7038,0,0,-0.7104 4221:-0.6319,0,0,-0.7751
pose mover:13 turn 4235:-0.5541,0,0,-0.8325 4249:-0.4711,0,0,-0.8821 4262:-0.3901,0,0,-0.9208 4275:-0.3059,0,0,-0.9521
pose mover:13 turn 4288:-0.2193,0,0,-0.9757 4301:-0.1309,0,0,-0.9914 4313:-0.0483,0,0,-0.9988 4325:0.0345,0,0,-0.9994 4338:0.124,0,0,-0.9923
pose mover:13 turn 4351:0.2125,0,0,-0.9772 4364:0.2993,0,0,-0.9542 4377:0.3837,0,0,-0.9235 4390:0.465,0,0,-0.8853 4403:0.5425,0,0,-0.8401
pose mover:13 turn 4417:0.6211,0,0,-0.7837 4431:0.6939,0,0,-0.7201 4446:0.7646,0,0,-0.6445 4460:0.8233,0,0,-0.5676 4474:0.8743,0,0,-0.4854
pose mover:13 turn 4487:0.9143,0,0,-0.4051 4500:0.9469,0,0,-0.3214 4512:0.9703,0,0,-0.2419 4525:0.9881,0,0,-0.1539 4538:0.9979,0,0,-0.0647
pose mover:13 turn 4551:0.9997,0,0,0.0251 4564:0.9934,0,0,0.1146 4576:0.9805,0,0,0.1965 4589:0.9589,0,0,0.2837 4602:0.9296,0,0,0.3685
pose mover:13 turn 4615:0.8928,0,0,0.4504 4628:0.8488,0,0,0.5287 4642:0.7938,0,0,0.6082 4656:0.7314,0,0,0.682 4671:0.6569,0,0,0.754
pose mover:13 turn 4685:0.581,0,0,0.8139 4699:0.4997,0,0,0.8662 4712:0.42,0,0,0.9075 4725:0.3369,0,0,0.9415 4738:0.2511,0,0,0.968
pose mover:13 turn 4751:0.1633,0,0,0.9866 4764:0.0741,0,0,0.9973 4777:-0.0156,0,0,0.9999 4789:-0.0984,0,0,0.9951 4801:-0.1804,0,0,0.9836
pose mover:13 turn 4814:-0.2679,0,0,0.9634 4827:-0.3533,0,0,0.9355 4840:-0.4358,0,0,0.9001 4854:-0.5206,0,0,0.8538 4868:-0.6007,0,0,0.7995
pose mover:13 turn 4882:-0.6751,0,0,0.7378 4897:-0.7477,0,0,0.664 4911:-0.8084,0,0,0.5887 4925:-0.8614,0,0,0.5079 4938:-0.9035,0,0,0.4285
pose mover:13 turn 4951:-0.9383,0,0,0.3458 4964:-0.9655,0,0,0.2602 4976:-0.9838,0,0,0.1794 4989:-0.9959,0,0,0.0904 5001:-1,0,0,0.0076
pose mover:13 turn 5013:-0.9972,0,0,-0.0752 5026:-0.9864,0,0,-0.1643 5039:-0.9677,0,0,-0.2521 5052:-0.9412,0,0,-0.3379
pose mover:13 turn 5065:-0.9071,0,0,-0.421 5078:-0.8657,0,0,-0.5006 5092:-0.8133,0,0,-0.5819 5106:-0.7533,0,0,-0.6577 5121:-0.6812,0,0,-0.7321
pose mover:13 turn 5135:-0.6073,0,0,-0.7945 5149:-0.5278,0,0,-0.8494 5162:-0.4494,0,0,-0.8933 5175:-0.3675,0,0,-0.93 5188:-0.2826,0,0,-0.9592
pose mover:13 turn 5201:-0.1954,0,0,-0.9807 5214:-0.1067,0,0,-0.9943 5227:-0.0171,0,0,-0.9999 5240:0.0727,0,0,-0.9974 5253:0.1618,0,0,-0.9868
pose mover:13 turn 5265:0.243,0,0,-0.97 5278:0.329,0,0,-0.9443 5291:0.4124,0,0,-0.911 5304:0.4924,0,0,-0.8704 5318:0.5742,0,0,-0.8187
pose mover:13 turn 5332:0.6506,0,0,-0.7595 5347:0.7256,0,0,-0.6881 5361:0.7887,0,0,-0.6148 5375:0.8444,0,0,-0.5358 5389:0.8922,0,0,-0.4517
pose mover:13 turn 5402:0.9291,0,0,-0.3699 5415:0.9585,0,0,-0.2851 5428:0.9802,0,0,-0.1979 5440:0.9932,0,0,-0.1161 5452:0.9994,0,0,-0.0334
pose mover:13 turn 5464:0.9988,0,0,0.0494 5477:0.9903,0,0,0.1388 5490:0.9739,0,0,0.2271 5503:0.9496,0,0,0.3135 5516:0.9176,0,0,0.3974
pose mover:13 turn 5529:0.8783,0,0,0.4781 5542:0.8319,0,0,0.555 5556:0.7744,0,0,0.6327 5571:0.7048,0,0,0.7094 5585:0.633,0,0,0.7742
pose mover:13 turn 5599:0.5553,0,0,0.8317 5613:0.4724,0,0,0.8814 5626:0.3914,0,0,0.9202 5639:0.3073,0,0,0.9516 5652:0.2207,0,0,0.9753
pose mover:13 turn 5664:0.1392,0,0,0.9903 5677:0.0498,0,0,0.9988 5690:-0.04,0,0,0.9992 5703:-0.1294,0,0,0.9916 5716:-0.2179,0,0,0.976
pose mover:13 turn 5729:-0.3045,0,0,0.9525 5742:-0.3887,0,0,0.9214 5755:-0.4698,0,0,0.8828 5769:-0.5528,0,0,0.8333 5783:-0.6307,0,0,0.776
pose mover:13 turn 5798:-0.7076,0,0,0.7066 5812:-0.7725,0,0,0.635 5826:-0.8303,0,0,0.5574 5840:-0.8802,0,0,0.4746 5850:-0.9109,0,0,0.4127
pose mover:14 turn 0:1,0,0,0 13:0.996,0,0,-0.0897 26:0.9839,0,0,-0.1787 39:0.9639,0,0,-0.2662 52:0.9362,0,0,-0.3516 65:0.9009,0,0,-0.4341
pose mover:14 turn 78:0.8583,0,0,-0.5132 92:0.8047,0,0,-0.5937 106:0.7436,0,0,-0.6686 121:0.6705,0,0,-0.7419 135:0.5957,0,0,-0.8032
pose mover:14 turn 149:0.5153,0,0,-0.857 162:0.4364,0,0,-0.8997 175:0.354,0,0,-0.9353 188:0.2686,0,0,-0.9632 201:0.1812,0,0,-0.9835
pose mover:14 turn 214:0.0922,0,0,-0.9957 226:0.0095,0,0,-1 239:-0.0803,0,0,-0.9968 252:-0.1693,0,0,-0.9856 265:-0.2571,0,0,-0.9664
pose mover:14 turn 278:-0.3427,0,0,-0.9394 291:-0.4256,0,0,-0.9049 304:-0.505,0,0,-0.8631 318:-0.586,0,0,-0.8103 332:-0.6615,0,0,-0.7499
pose mover:14 turn 347:-0.7356,0,0,-0.6775 361:-0.7975,0,0,-0.6033 375:-0.8521,0,0,-0.5234 388:-0.8956,0,0,-0.4449 401:-0.9319,0,0,-0.3628
pose mover:14 turn 414:-0.9607,0,0,-0.2777 427:-0.9817,0,0,-0.1905 439:-0.9941,0,0,-0.1085 451:-0.9997,0,0,-0.0258 464:-0.998,0,0,0.064
pose mover:14 turn 477:-0.9882,0,0,0.1532 490:-0.9705,0,0,0.2412 503:-0.9449,0,0,0.3273 516:-0.9118,0,0,0.4107 529:-0.8712,0,0,0.4908
pose mover:14 turn 542:-0.8237,0,0,0.567 556:-0.7651,0,0,0.6439 571:-0.6944,0,0,0.7196 586:-0.6162,0,0,0.7876 600:-0.5373,0,0,0.8434
pose mover:14 turn 613:-0.4595,0,0,0.8882 626:-0.378,0,0,0.9258 639:-0.2934,0,0,0.956 652:-0.2065,0,0,0.9784 664:-0.1248,0,0,0.9922
pose mover:14 turn 677:-0.0353,0,0,0.9994 690:0.0545,0,0,0.9985 702:0.137,0,0,0.9906 715:0.2253,0,0,0.9743 728:0.3118,0,0,0.9502
pose mover:14 turn 741:0.3957,0,0,0.9184 754:0.4765,0,0,0.8792 767:0.5535,0,0,0.8329 781:0.6313,0,0,0.7755 795:0.7032,0,0,0.711
pose mover:14 turn 809:0.7686,0,0,0.6397 823:0.8268,0,0,0.5625 837:0.8773,0,0,0.48 850:0.9168,0,0,0.3994 863:0.9489,0,0,0.3156
pose mover:14 turn 876:0.9734,0,0,0.2292 889:0.99,0,0,0.141 902:0.9987,0,0,0.0516 915:0.9993,0,0,-0.0382 928:0.9918,0,0,-0.1276
pose mover:14 turn 941:0.9764,0,0,-0.2161 954:0.9531,0,0,-0.3028 967:0.9221,0,0,-0.387 980:0.8836,0,0,-0.4682 993:0.8381,0,0,-0.5456
pose mover:14 turn 1007:0.7815,0,0,-0.6239 1021:0.7176,0,0,-0.6965 1036:0.6417,0,0,-0.767 1050:0.5646,0,0,-0.8254 1064:0.4823,0,0,-0.876
pose mover:14 turn 1077:0.4017,0,0,-0.9158 1090:0.318,0,0,-0.9481 1103:0.2317,0,0,-0.9728 1116:0.1435,0,0,-0.9897 1129:0.0542,0,0,-0.9985
pose mover:14 turn 1141:-0.0287,0,0,-0.9996 1154:-0.1183,0,0,-0.993 1167:-0.2068,0,0,-0.9784 1180:-0.2938,0,0,-0.9559 1193:-0.3783,0,0,-0.9257
pose mover:14 turn 1206:-0.4598,0,0,-0.888 1220:-0.5434,0,0,-0.8395 1234:-0.6219,0,0,-0.7831 1249:-0.6996,0,0,-0.7145 1264:-0.7698,0,0,-0.6383
pose mover:14 turn 1278:-0.8278,0,0,-0.561 1291:-0.8748,0,0,-0.4845 1304:-0.9147,0,0,-0.4041 1317:-0.9473,0,0,-0.3204 1330:-0.9722,0,0,-0.2342
pose mover:14 turn 1343:-0.9893,0,0,-0.146 1356:-0.9984,0,0,-0.0567 1369:-0.9995,0,0,0.0331 1382:-0.9925,0,0,0.1226 1395:-0.9775,0,0,0.2111
pose mover:14 turn 1408:-0.9546,0,0,0.2979 1421:-0.924,0,0,0.3823 1434:-0.886,0,0,0.4637 1447:-0.8408,0,0,0.5413 1461:-0.7846,0,0,0.62
pose mover:14 turn 1475:-0.7211,0,0,0.6928 1490:-0.6456,0,0,0.7637 1504:-0.5688,0,0,0.8225 1518:-0.4867,0,0,0.8736 1531:-0.4064,0,0,0.9137
pose mover:14 turn 1544:-0.3228,0,0,0.9465 1557:-0.2366,0,0,0.9716 1570:-0.1485,0,0,0.9889 1582:-0.0661,0,0,0.9978 1594:0.0167,0,0,0.9999
pose mover:14 turn 1607:0.1063,0,0,0.9943 1619:0.1883,0,0,0.9821 1632:0.2756,0,0,0.9613 1645:0.3607,0,0,0.9327 1658:0.4429,0,0,0.8966
pose mover:14 turn 1672:0.5275,0,0,0.8496 1686:0.607,0,0,0.7947 1700:0.6809,0,0,0.7323 1715:0.753,0,0,0.658 1729:0.8131,0,0,0.5822
pose mover:14 turn 1743:0.8655,0,0,0.5009 1756:0.9069,0,0,0.4213 1769:0.9411,0,0,0.3383 1782:0.9676,0,0,0.2525 1794:0.9852,0,0,0.1715
pose mover:14 turn 1807:0.9966,0,0,0.0824 1820:1,0,0,-0.0073 1833:0.9953,0,0,-0.0969 1846:0.9826,0,0,-0.1858 1859:0.962,0,0,-0.2732
pose mover:14 turn 1872:0.9336,0,0,-0.3584 1885:0.8977,0,0,-0.4407 1898:0.8545,0,0,-0.5194 1912:0.8004,0,0,-0.5995 1926:0.7387,0,0,-0.674
pose mover:14 turn 1941:0.6651,0,0,-0.7468 1955:0.5898,0,0,-0.8075 1969:0.5091,0,0,-0.8607 1982:0.4299,0,0,-0.9029 1995:0.3471,0,0,-0.9378
pose mover:14 turn 2008:0.2616,0,0,-0.9652 2021:0.174,0,0,-0.9847 2033:0.0919,0,0,-0.9958 2046:0.0022,0,0,-1 2059:-0.0875,0,0,-0.9962
pose mover:14 turn 2072:-0.1765,0,0,-0.9843 2085:-0.2641,0,0,-0.9645 2098:-0.3495,0,0,-0.9369 2111:-0.4322,0,0,-0.9018
pose mover:14 turn 2124:-0.5113,0,0,-0.8594 2138:-0.5919,0,0,-0.806 2152:-0.667,0,0,-0.7451 2167:-0.7405,0,0,-0.6721 2181:-0.8019,0,0,-0.5975
pose mover:14 turn 2195:-0.8559,0,0,-0.5172 2208:-0.8988,0,0,-0.4384 2221:-0.9345,0,0,-0.356 2234:-0.9627,0,0,-0.2707 2247:-0.9831,0,0,-0.1833
pose mover:14 turn 2260:-0.9955,0,0,-0.0944 2272:-0.9999,0,0,-0.0116 2284:-0.9975,0,0,0.0712 2297:-0.9871,0,0,0.1604 2310:-0.9687,0,0,0.2483
pose mover:14 turn 2323:-0.9425,0,0,0.3341 2336:-0.9088,0,0,0.4173 2349:-0.8677,0,0,0.4972 2363:-0.8156,0,0,0.5786 2377:-0.7559,0,0,0.6547
pose mover:14 turn 2392:-0.6841,0,0,0.7294 2406:-0.6105,0,0,0.792 2420:-0.5312,0,0,0.8473 2433:-0.453,0,0,0.8915 2446:-0.3712,0,0,0.9285
pose mover:14 turn 2459:-0.2865,0,0,0.9581 2472:-0.1994,0,0,0.9799 2485:-0.1107,0,0,0.9939 2498:-0.0211,0,0,0.9998 2510:0.0618,0,0,0.9981
pose mover:14 turn 2522:0.1442,0,0,0.9895 2534:0.2257,0,0,0.9742 2547:0.3121,0,0,0.95 2560:0.3961,0,0,0.9182 2573:0.4768,0,0,0.879
pose mover:14 turn 2586:0.5538,0,0,0.8327 2600:0.6316,0,0,0.7753 2614:0.7035,0,0,0.7107 2628:0.7688,0,0,0.6394 2642:0.827,0,0,0.5622
pose mover:14 turn 2655:0.8741,0,0,0.4858 2668:0.9141,0,0,0.4054 2681:0.9468,0,0,0.3218 2694:0.9719,0,0,0.2356 2707:0.9891,0,0,0.1474
pose mover:14 turn 2720:0.9983,0,0,0.0581 2732:0.9997,0,0,-0.0247 2744:0.9942,0,0,-0.1074 2757:0.9806,0,0,-0.1962 2770:0.959,0,0,-0.2833
pose mover:14 turn 2783:0.9297,0,0,-0.3682 2796:0.893,0,0,-0.4501 2809:0.849,0,0,-0.5284 2823:0.794,0,0,-0.6079 2837:0.7316,0,0,-0.6817
pose mover:14 turn 2852:0.6572,0,0,-0.7538 2866:0.5813,0,0,-0.8137 2880:0.5,0,0,-0.866 2893:0.4203,0,0,-0.9074 2906:0.3372,0,0,-0.9414
pose mover:14 turn 2919:0.2514,0,0,-0.9679 2932:0.1636,0,0,-0.9865 2944:0.0814,0,0,-0.9967 2957:-0.0084,0,0,-1 2970:-0.098,0,0,-0.9952
pose mover:14 turn 2983:-0.1869,0,0,-0.9824 2996:-0.2742,0,0,-0.9617 3009:-0.3594,0,0,-0.9332 3022:-0.4416,0,0,-0.8972
pose mover:14 turn 3036:-0.5262,0,0,-0.8504 3050:-0.6059,0,0,-0.7956 3064:-0.6799,0,0,-0.7333 3079:-0.7521,0,0,-0.6591
pose mover:14 turn 3093:-0.8122,0,0,-0.5834 3106:-0.8613,0,0,-0.5082 3119:-0.9034,0,0,-0.4289 3132:-0.9382,0,0,-0.3461
pose mover:14 turn 3145:-0.9655,0,0,-0.2606 3158:-0.9849,0,0,-0.1729 3170:-0.9959,0,0,-0.0908 3183:-1,0,0,-0.0011 3196:-0.9961,0,0,0.0886
pose mover:14 turn 3209:-0.9841,0,0,0.1776 3222:-0.9642,0,0,0.2651 3235:-0.9365,0,0,0.3505 3248:-0.9013,0,0,0.4331 3261:-0.8588,0,0,0.5122
pose mover:14 turn 3275:-0.8054,0,0,0.5928 3289:-0.7444,0,0,0.6678 3304:-0.6713,0,0,0.7412 3318:-0.5966,0,0,0.8026 3332:-0.5163,0,0,0.8564
pose mover:14 turn 3345:-0.4374,0,0,0.8993 3358:-0.355,0,0,0.9349 3371:-0.2697,0,0,0.9629 3384:-0.1822,0,0,0.9833 3397:-0.0933,0,0,0.9956
pose mover:14 turn 3409:-0.0105,0,0,0.9999 3421:0.0723,0,0,0.9974 3434:0.1615,0,0,0.9869 3447:0.2493,0,0,0.9684 3460:0.3352,0,0,0.9422
pose mover:14 turn 3473:0.4183,0,0,0.9083 3486:0.4981,0,0,0.8671 3500:0.5795,0,0,0.815 3514:0.6555,0,0,0.7552 3529:0.7301,0,0,0.6833
pose mover:14 turn 3543:0.7927,0,0,0.6096 3557:0.8479,0,0,0.5302 3571:0.8951,0,0,0.4459 3584:0.9315,0,0,0.3638 3597:0.9604,0,0,0.2788
pose mover:14 turn 3610:0.9815,0,0,0.1915 3623:0.9947,0,0,0.1027 3635:0.9998,0,0,0.02 3648:0.9976,0,0,-0.0698 3661:0.9873,0,0,-0.1589
pose mover:14 turn 3674:0.9691,0,0,-0.2469 3687:0.943,0,0,-0.3328 3700:0.9094,0,0,-0.416 3713:0.8684,0,0,-0.4959 3727:0.8164,0,0,-0.5774
pose mover:14 turn 3741:0.7569,0,0,-0.6536 3756:0.6852,0,0,-0.7284 3770:0.6116,0,0,-0.7911 3784:0.5324,0,0,-0.8465 3798:0.4481,0,0,-0.894
pose mover:14 turn 3811:0.3662,0,0,-0.9306 3824:0.2812,0,0,-0.9596 3837:0.194,0,0,-0.981 3849:0.1121,0,0,-0.9937 3861:0.0294,0,0,-0.9996
pose mover:14 turn 3874:-0.0603,0,0,-0.9982 3886:-0.1428,0,0,-0.9898 3899:-0.231,0,0,-0.973 3912:-0.3173,0,0,-0.9483 3925:-0.4011,0,0,-0.916
pose mover:14 turn 3938:-0.4816,0,0,-0.8764 3952:-0.564,0,0,-0.8258 3966:-0.6411,0,0,-0.7674 3980:-0.7122,0,0,-0.7019 3994:-0.7767,0,0,-0.6299
pose mover:14 turn 4008:-0.8339,0,0,-0.5519 4022:-0.8833,0,0,-0.4688 4035:-0.9218,0,0,-0.3877 4048:-0.9528,0,0,-0.3035
pose mover:14 turn 4061:-0.9762,0,0,-0.2168 4073:-0.9908,0,0,-0.1352 4086:-0.999,0,0,-0.0458 4099:-0.999,0,0,0.044 4112:-0.9911,0,0,0.1334
pose mover:14 turn 4125:-0.9751,0,0,0.2218 4138:-0.9513,0,0,0.3083 4151:-0.9198,0,0,0.3924 4164:-0.8809,0,0,0.4733 4178:-0.8311,0,0,0.5562
pose mover:14 turn 4192:-0.7735,0,0,0.6338 4207:-0.7038,0,0,0.7104 4221:-0.6319,0,0,0.7751 4235:-0.5541,0,0,0.8325 4249:-0.4711,0,0,0.8821
pose mover:14 turn 4262:-0.3901,0,0,0.9208 4275:-0.3059,0,0,0.9521 4288:-0.2193,0,0,0.9757 4301:-0.1309,0,0,0.9914 4313:-0.0483,0,0,0.9988
pose mover:14 turn 4325:0.0345,0,0,0.9994 4338:0.124,0,0,0.9923 4351:0.2125,0,0,0.9772 4364:0.2993,0,0,0.9542 4377:0.3837,0,0,0.9235
pose mover:14 turn 4390:0.465,0,0,0.8853 4403:0.5425,0,0,0.8401 4417:0.6211,0,0,0.7837 4431:0.6939,0,0,0.7201 4446:0.7646,0,0,0.6445
pose mover:14 turn 4460:0.8233,0,0,0.5676 4474:0.8743,0,0,0.4854 4487:0.9143,0,0,0.4051 4500:0.9469,0,0,0.3214 4512:0.9703,0,0,0.2419
pose mover:14 turn 4525:0.9881,0,0,0.1539 4538:0.9979,0,0,0.0647 4551:0.9997,0,0,-0.0251 4564:0.9934,0,0,-0.1146 4576:0.9805,0,0,-0.1965
pose mover:14 turn 4589:0.9589,0,0,-0.2837 4602:0.9296,0,0,-0.3685 4615:0.8928,0,0,-0.4504 4628:0.8488,0,0,-0.5287 4642:0.7938,0,0,-0.6082
pose mover:14 turn 4656:0.7314,0,0,-0.682 4671:0.6569,0,0,-0.754 4685:0.581,0,0,-0.8139 4699:0.4997,0,0,-0.8662 4712:0.42,0,0,-0.9075
pose mover:14 turn 4725:0.3369,0,0,-0.9415 4738:0.2511,0,0,-0.968 4751:0.1633,0,0,-0.9866 4764:0.0741,0,0,-0.9973 4777:-0.0156,0,0,-0.9999
pose mover:14 turn 4789:-0.0984,0,0,-0.9951 4801:-0.1804,0,0,-0.9836 4814:-0.2679,0,0,-0.9634 4827:-0.3533,0,0,-0.9355
pose mover:14 turn 4840:-0.4358,0,0,-0.9001 4854:-0.5206,0,0,-0.8538 4868:-0.6007,0,0,-0.7995 4882:-0.6751,0,0,-0.7378
pose mover:14 turn 4897:-0.7477,0,0,-0.664 4911:-0.8084,0,0,-0.5887 4925:-0.8614,0,0,-0.5079 4938:-0.9035,0,0,-0.4285 4951:-0.9383,0,0,-0.3458
pose mover:14 turn 4964:-0.9655,0,0,-0.2602 4976:-0.9838,0,0,-0.1794 4989:-0.9959,0,0,-0.0904 5001:-1,0,0,-0.0076 5013:-0.9972,0,0,0.0752
pose mover:14 turn 5026:-0.9864,0,0,0.1643 5039:-0.9677,0,0,0.2521 5052:-0.9412,0,0,0.3379 5065:-0.9071,0,0,0.421 5078:-0.8657,0,0,0.5006
pose mover:14 turn 5092:-0.8133,0,0,0.5819 5106:-0.7533,0,0,0.6577 5121:-0.6812,0,0,0.7321 5135:-0.6073,0,0,0.7945 5149:-0.5278,0,0,0.8494
pose mover:14 turn 5162:-0.4494,0,0,0.8933 5175:-0.3675,0,0,0.93 5188:-0.2826,0,0,0.9592 5201:-0.1954,0,0,0.9807 5214:-0.1067,0,0,0.9943
pose mover:14 turn 5227:-0.0171,0,0,0.9999 5240:0.0727,0,0,0.9974 5253:0.1618,0,0,0.9868 5265:0.243,0,0,0.97 5278:0.329,0,0,0.9443
pose mover:14 turn 5291:0.4124,0,0,0.911 5304:0.4924,0,0,0.8704 5318:0.5742,0,0,0.8187 5332:0.6506,0,0,0.7595 5347:0.7256,0,0,0.6881
pose mover:14 turn 5361:0.7887,0,0,0.6148 5375:0.8444,0,0,0.5358 5389:0.8922,0,0,0.4517 5402:0.9291,0,0,0.3699 5415:0.9585,0,0,0.2851
pose mover:14 turn 5428:0.9802,0,0,0.1979 5440:0.9932,0,0,0.1161 5452:0.9994,0,0,0.0334 5464:0.9988,0,0,-0.0494 5477:0.9903,0,0,-0.1388
pose mover:14 turn 5490:0.9739,0,0,-0.2271 5503:0.9496,0,0,-0.3135 5516:0.9176,0,0,-0.3974 5529:0.8783,0,0,-0.4781 5542:0.8319,0,0,-0.555
pose mover:14 turn 5556:0.7744,0,0,-0.6327 5571:0.7048,0,0,-0.7094 5585:0.633,0,0,-0.7742 5599:0.5553,0,0,-0.8317 5613:0.4724,0,0,-0.8814
pose mover:14 turn 5626:0.3914,0,0,-0.9202 5639:0.3073,0,0,-0.9516 5652:0.2207,0,0,-0.9753 5664:0.1392,0,0,-0.9903 5677:0.0498,0,0,-0.9988
pose mover:14 turn 5690:-0.04,0,0,-0.9992 5703:-0.1294,0,0,-0.9916 5716:-0.2179,0,0,-0.976 5729:-0.3045,0,0,-0.9525 5742:-0.3887,0,0,-0.9214
pose mover:14 turn 5755:-0.4698,0,0,-0.8828 5769:-0.5528,0,0,-0.8333 5783:-0.6307,0,0,-0.776 5798:-0.7076,0,0,-0.7066 5812:-0.7725,0,0,-0.635
pose mover:14 turn 5826:-0.8303,0,0,-0.5574 5840:-0.8802,0,0,-0.4746 5850:-0.9109,0,0,-0.4127
pose mover:16 turn 0:1,0,0,0 10:0.9962,0,0,0.0872 20:0.9848,0,0,0.1736 30:0.9659,0,0,0.2588 40:0.9397,0,0,0.342 50:0.9063,0,0,0.4226
pose mover:16 turn 60:0.866,0,0,0.5 71:0.8141,0,0,0.5807 82:0.7547,0,0,0.6561 94:0.682,0,0,0.7314 105:0.6088,0,0,0.7934
pose mover:16 turn 116:0.5299,0,0,0.848 126:0.454,0,0,0.891 136:0.3746,0,0,0.9272 146:0.2924,0,0,0.9563 156:0.2079,0,0,0.9781
pose mover:16 turn 166:0.1219,0,0,0.9925 176:0.0349,0,0,0.9994 186:-0.0523,0,0,0.9986 196:-0.1392,0,0,0.9903 206:-0.225,0,0,0.9744
pose mover:16 turn 216:-0.309,0,0,0.9511 226:-0.3907,0,0,0.9205 236:-0.4695,0,0,0.8829 246:-0.5446,0,0,0.8387 257:-0.6225,0,0,0.7826
pose mover:16 turn 268:-0.6947,0,0,0.7193 279:-0.7604,0,0,0.6494 290:-0.8192,0,0,0.5736 301:-0.8704,0,0,0.4924 311:-0.91,0,0,0.4147
pose mover:16 turn 321:-0.9426,0,0,0.3338 331:-0.9681,0,0,0.2504 341:-0.9863,0,0,0.165 351:-0.9969,0,0,0.0785 361:-1,0,0,-0.0087
pose mover:16 turn 371:-0.9954,0,0,-0.0958 381:-0.9833,0,0,-0.1822 391:-0.9636,0,0,-0.2672 401:-0.9367,0,0,-0.3502 411:-0.9026,0,0,-0.4305
pose mover:16 turn 422:-0.8572,0,0,-0.515 433:-0.8039,0,0,-0.5948 444:-0.7431,0,0,-0.6691 455:-0.6756,0,0,-0.7373 466:-0.6018,0,0,-0.7986
pose mover:16 turn 477:-0.5225,0,0,-0.8526 487:-0.4462,0,0,-0.8949 497:-0.3665,0,0,-0.9304 507:-0.284,0,0,-0.9588 517:-0.1994,0,0,-0.9799
pose mover:16 turn 527:-0.1132,0,0,-0.9936 537:-0.0262,0,0,-0.9997 547:0.061,0,0,-0.9981 557:0.1478,0,0,-0.989 567:0.2334,0,0,-0.9724
pose mover:16 turn 577:0.3173,0,0,-0.9483 587:0.3987,0,0,-0.9171 597:0.4772,0,0,-0.8788 607:0.5519,0,0,-0.8339 618:0.6293,0,0,-0.7771
pose mover:16 turn 629:0.7009,0,0,-0.7133 640:0.766,0,0,-0.6428 651:0.8241,0,0,-0.5664 662:0.8746,0,0,-0.4848 672:0.9135,0,0,-0.4067
pose mover:16 turn 682:0.9455,0,0,-0.3256 692:0.9703,0,0,-0.2419 702:0.9877,0,0,-0.1564 712:0.9976,0,0,-0.0698 722:0.9998,0,0,0.0175
pose mover:16 turn 732:0.9945,0,0,0.1045 742:0.9816,0,0,0.1908 752:0.9613,0,0,0.2756 762:0.9336,0,0,0.3584 772:0.8988,0,0,0.4384
pose mover:16 turn 782:0.8572,0,0,0.515 793:0.8039,0,0,0.5948 804:0.7431,0,0,0.6691 815:0.6756,0,0,0.7373 826:0.6018,0,0,0.7986
pose mover:16 turn 837:0.5225,0,0,0.8526 847:0.4462,0,0,0.8949 857:0.3665,0,0,0.9304 867:0.284,0,0,0.9588 877:0.1994,0,0,0.9799
pose mover:16 turn 887:0.1132,0,0,0.9936 897:0.0262,0,0,0.9997 907:-0.061,0,0,0.9981 917:-0.1478,0,0,0.989 927:-0.2334,0,0,0.9724
pose mover:16 turn 937:-0.3173,0,0,0.9483 947:-0.3987,0,0,0.9171 957:-0.4772,0,0,0.8788 967:-0.5519,0,0,0.8339 978:-0.6293,0,0,0.7771
pose mover:16 turn 989:-0.7009,0,0,0.7133 1000:-0.766,0,0,0.6428 1011:-0.8241,0,0,0.5664 1022:-0.8746,0,0,0.4848 1032:-0.9135,0,0,0.4067
pose mover:16 turn 1042:-0.9455,0,0,0.3256 1052:-0.9703,0,0,0.2419 1062:-0.9877,0,0,0.1564 1072:-0.9976,0,0,0.0698 1082:-0.9998,0,0,-0.0175
pose mover:16 turn 1092:-0.9945,0,0,-0.1045 1102:-0.9816,0,0,-0.1908 1112:-0.9613,0,0,-0.2756 1122:-0.9336,0,0,-0.3584
pose mover:16 turn 1132:-0.8988,0,0,-0.4384 1142:-0.8572,0,0,-0.515 1153:-0.8039,0,0,-0.5948 1164:-0.7431,0,0,-0.6691 1175:-0.6756,0,0,-0.7373
pose mover:16 turn 1186:-0.6018,0,0,-0.7986 1197:-0.5225,0,0,-0.8526 1207:-0.4462,0,0,-0.8949 1217:-0.3665,0,0,-0.9304
pose mover:16 turn 1227:-0.284,0,0,-0.9588 1237:-0.1994,0,0,-0.9799 1247:-0.1132,0,0,-0.9936 1257:-0.0262,0,0,-0.9997 1267:0.061,0,0,-0.9981
pose mover:16 turn 1277:0.1478,0,0,-0.989 1287:0.2334,0,0,-0.9724 1297:0.3173,0,0,-0.9483 1307:0.3987,0,0,-0.9171 1317:0.4772,0,0,-0.8788
pose mover:16 turn 1327:0.5519,0,0,-0.8339 1338:0.6293,0,0,-0.7771 1349:0.7009,0,0,-0.7133 1360:0.766,0,0,-0.6428 1371:0.8241,0,0,-0.5664
pose mover:16 turn 1382:0.8746,0,0,-0.4848 1392:0.9135,0,0,-0.4067 1402:0.9455,0,0,-0.3256 1412:0.9703,0,0,-0.2419 1422:0.9877,0,0,-0.1564
pose mover:16 turn 1432:0.9976,0,0,-0.0698 1442:0.9998,0,0,0.0175 1452:0.9945,0,0,0.1045 1462:0.9816,0,0,0.1908 1472:0.9613,0,0,0.2756
pose mover:16 turn 1482:0.9336,0,0,0.3584 1492:0.8988,0,0,0.4384 1502:0.8572,0,0,0.515 1513:0.8039,0,0,0.5948 1524:0.7431,0,0,0.6691
pose mover:16 turn 1535:0.6756,0,0,0.7373 1546:0.6018,0,0,0.7986 1557:0.5225,0,0,0.8526 1567:0.4462,0,0,0.8949 1577:0.3665,0,0,0.9304
pose mover:16 turn 1587:0.284,0,0,0.9588 1597:0.1994,0,0,0.9799 1607:0.1132,0,0,0.9936 1617:0.0262,0,0,0.9997 1627:-0.061,0,0,0.9981
pose mover:16 turn 1637:-0.1478,0,0,0.989 1647:-0.2334,0,0,0.9724 1657:-0.3173,0,0,0.9483 1667:-0.3987,0,0,0.9171 1677:-0.4772,0,0,0.8788
pose mover:16 turn 1687:-0.5519,0,0,0.8339 1698:-0.6293,0,0,0.7771 1709:-0.7009,0,0,0.7133 1720:-0.766,0,0,0.6428 1731:-0.8241,0,0,0.5664
pose mover:16 turn 1742:-0.8746,0,0,0.4848 1752:-0.9135,0,0,0.4067 1762:-0.9455,0,0,0.3256 1772:-0.9703,0,0,0.2419 1782:-0.9877,0,0,0.1564
pose mover:16 turn 1792:-0.9976,0,0,0.0698 1802:-0.9998,0,0,-0.0175 1812:-0.9945,0,0,-0.1045 1822:-0.9816,0,0,-0.1908 1832:-0.9613,0,0,-0.2756
pose mover:16 turn 1842:-0.9336,0,0,-0.3584 1852:-0.8988,0,0,-0.4384 1862:-0.8572,0,0,-0.515 1873:-0.8039,0,0,-0.5948 1884:-0.7431,0,0,-0.6691
pose mover:16 turn 1895:-0.6756,0,0,-0.7373 1906:-0.6018,0,0,-0.7986 1917:-0.5225,0,0,-0.8526 1927:-0.4462,0,0,-0.8949
pose mover:16 turn 1937:-0.3665,0,0,-0.9304 1947:-0.284,0,0,-0.9588 1957:-0.1994,0,0,-0.9799 1967:-0.1132,0,0,-0.9936 1977:-0.0262,0,0,-0.9997
pose mover:16 turn 1987:0.061,0,0,-0.9981 1997:0.1478,0,0,-0.989 2007:0.2334,0,0,-0.9724 2017:0.3173,0,0,-0.9483 2027:0.3987,0,0,-0.9171
pose mover:16 turn 2037:0.4772,0,0,-0.8788 2047:0.5519,0,0,-0.8339 2058:0.6293,0,0,-0.7771 2069:0.7009,0,0,-0.7133 2080:0.766,0,0,-0.6428
pose mover:16 turn 2091:0.8241,0,0,-0.5664 2102:0.8746,0,0,-0.4848 2112:0.9135,0,0,-0.4067 2122:0.9455,0,0,-0.3256 2132:0.9703,0,0,-0.2419
pose mover:16 turn 2142:0.9877,0,0,-0.1564 2152:0.9976,0,0,-0.0698 2162:0.9998,0,0,0.0175 2172:0.9945,0,0,0.1045 2182:0.9816,0,0,0.1908
pose mover:16 turn 2192:0.9613,0,0,0.2756 2202:0.9336,0,0,0.3584 2212:0.8988,0,0,0.4384 2222:0.8572,0,0,0.515 2233:0.8039,0,0,0.5948
pose mover:16 turn 2244:0.7431,0,0,0.6691 2255:0.6756,0,0,0.7373 2266:0.6018,0,0,0.7986 2277:0.5225,0,0,0.8526 2287:0.4462,0,0,0.8949
pose mover:16 turn 2297:0.3665,0,0,0.9304 2307:0.284,0,0,0.9588 2317:0.1994,0,0,0.9799 2327:0.1132,0,0,0.9936 2337:0.0262,0,0,0.9997
pose mover:16 turn 2347:-0.061,0,0,0.9981 2357:-0.1478,0,0,0.989 2367:-0.2334,0,0,0.9724 2377:-0.3173,0,0,0.9483 2387:-0.3987,0,0,0.9171
pose mover:16 turn 2397:-0.4772,0,0,0.8788 2407:-0.5519,0,0,0.8339 2418:-0.6293,0,0,0.7771 2429:-0.7009,0,0,0.7133 2440:-0.766,0,0,0.6428
pose mover:16 turn 2451:-0.8241,0,0,0.5664 2462:-0.8746,0,0,0.4848 2472:-0.9135,0,0,0.4067 2482:-0.9455,0,0,0.3256 2492:-0.9703,0,0,0.2419
pose mover:16 turn 2502:-0.9877,0,0,0.1564 2512:-0.9976,0,0,0.0698 2522:-0.9998,0,0,-0.0175 2532:-0.9945,0,0,-0.1045 2542:-0.9816,0,0,-0.1908
pose mover:16 turn 2552:-0.9613,0,0,-0.2756 2562:-0.9336,0,0,-0.3584 2572:-0.8988,0,0,-0.4384 2582:-0.8572,0,0,-0.515 2593:-0.8039,0,0,-0.5948
pose mover:16 turn 2604:-0.7431,0,0,-0.6691 2615:-0.6756,0,0,-0.7373 2626:-0.6018,0,0,-0.7986 2637:-0.5225,0,0,-0.8526
pose mover:16 turn 2647:-0.4462,0,0,-0.8949 2657:-0.3665,0,0,-0.9304 2667:-0.284,0,0,-0.9588 2677:-0.1994,0,0,-0.9799 2687:-0.1132,0,0,-0.9936
pose mover:16 turn 2697:-0.0262,0,0,-0.9997 2707:0.061,0,0,-0.9981 2717:0.1478,0,0,-0.989 2727:0.2334,0,0,-0.9724 2737:0.3173,0,0,-0.9483
pose mover:16 turn 2747:0.3987,0,0,-0.9171 2757:0.4772,0,0,-0.8788 2767:0.5519,0,0,-0.8339 2778:0.6293,0,0,-0.7771 2789:0.7009,0,0,-0.7133
pose mover:16 turn 2800:0.766,0,0,-0.6428 2811:0.8241,0,0,-0.5664 2822:0.8746,0,0,-0.4848 2832:0.9135,0,0,-0.4067 2842:0.9455,0,0,-0.3256
pose mover:16 turn 2852:0.9703,0,0,-0.2419 2862:0.9877,0,0,-0.1564 2872:0.9976,0,0,-0.0698 2882:0.9998,0,0,0.0175 2892:0.9945,0,0,0.1045
pose mover:16 turn 2902:0.9816,0,0,0.1908 2912:0.9613,0,0,0.2756 2922:0.9336,0,0,0.3584 2932:0.8988,0,0,0.4384 2942:0.8572,0,0,0.515
pose mover:16 turn 2953:0.8039,0,0,0.5948 2964:0.7431,0,0,0.6691 2975:0.6756,0,0,0.7373 2986:0.6018,0,0,0.7986 2997:0.5225,0,0,0.8526
pose mover:16 turn 3007:0.4462,0,0,0.8949 3017:0.3665,0,0,0.9304 3027:0.284,0,0,0.9588 3037:0.1994,0,0,0.9799 3047:0.1132,0,0,0.9936
pose mover:16 turn 3057:0.0262,0,0,0.9997 3067:-0.061,0,0,0.9981 3077:-0.1478,0,0,0.989 3087:-0.2334,0,0,0.9724 3097:-0.3173,0,0,0.9483
pose mover:16 turn 3107:-0.3987,0,0,0.9171 3117:-0.4772,0,0,0.8788 3127:-0.5519,0,0,0.8339 3138:-0.6293,0,0,0.7771 3149:-0.7009,0,0,0.7133
pose mover:16 turn 3160:-0.766,0,0,0.6428 3171:-0.8241,0,0,0.5664 3182:-0.8746,0,0,0.4848 3192:-0.9135,0,0,0.4067 3202:-0.9455,0,0,0.3256
pose mover:16 turn 3212:-0.9703,0,0,0.2419 3222:-0.9877,0,0,0.1564 3232:-0.9976,0,0,0.0698 3242:-0.9998,0,0,-0.0175 3252:-0.9945,0,0,-0.1045
pose mover:16 turn 3262:-0.9816,0,0,-0.1908 3272:-0.9613,0,0,-0.2756 3282:-0.9336,0,0,-0.3584 3292:-0.8988,0,0,-0.4384
pose mover:16 turn 3302:-0.8572,0,0,-0.515 3313:-0.8039,0,0,-0.5948 3324:-0.7431,0,0,-0.6691 3335:-0.6756,0,0,-0.7373 3346:-0.6018,0,0,-0.7986
pose mover:16 turn 3357:-0.5225,0,0,-0.8526 3367:-0.4462,0,0,-0.8949 3377:-0.3665,0,0,-0.9304 3387:-0.284,0,0,-0.9588 3397:-0.1994,0,0,-0.9799
pose mover:16 turn 3407:-0.1132,0,0,-0.9936 3417:-0.0262,0,0,-0.9997 3427:0.061,0,0,-0.9981 3437:0.1478,0,0,-0.989 3447:0.2334,0,0,-0.9724
pose mover:16 turn 3457:0.3173,0,0,-0.9483 3467:0.3987,0,0,-0.9171 3477:0.4772,0,0,-0.8788 3487:0.5519,0,0,-0.8339 3498:0.6293,0,0,-0.7771
pose mover:16 turn 3509:0.7009,0,0,-0.7133 3520:0.766,0,0,-0.6428 3531:0.8241,0,0,-0.5664 3542:0.8746,0,0,-0.4848 3552:0.9135,0,0,-0.4067
pose mover:16 turn 3562:0.9455,0,0,-0.3256 3572:0.9703,0,0,-0.2419 3582:0.9877,0,0,-0.1564 3592:0.9976,0,0,-0.0698 3602:0.9998,0,0,0.0175
pose mover:16 turn 3612:0.9945,0,0,0.1045 3622:0.9816,0,0,0.1908 3632:0.9613,0,0,0.2756 3642:0.9336,0,0,0.3584 3652:0.8988,0,0,0.4384
pose mover:16 turn 3662:0.8572,0,0,0.515 3673:0.8039,0,0,0.5948 3684:0.7431,0,0,0.6691 3695:0.6756,0,0,0.7373 3706:0.6018,0,0,0.7986
pose mover:16 turn 3717:0.5225,0,0,0.8526 3727:0.4462,0,0,0.8949 3737:0.3665,0,0,0.9304 3747:0.284,0,0,0.9588 3757:0.1994,0,0,0.9799
pose mover:16 turn 3767:0.1132,0,0,0.9936 3777:0.0262,0,0,0.9997 3787:-0.061,0,0,0.9981 3797:-0.1478,0,0,0.989 3807:-0.2334,0,0,0.9724
pose mover:16 turn 3817:-0.3173,0,0,0.9483 3827:-0.3987,0,0,0.9171 3837:-0.4772,0,0,0.8788 3847:-0.5519,0,0,0.8339 3858:-0.6293,0,0,0.7771
pose mover:16 turn 3869:-0.7009,0,0,0.7133 3880:-0.766,0,0,0.6428 3891:-0.8241,0,0,0.5664 3902:-0.8746,0,0,0.4848 3912:-0.9135,0,0,0.4067
pose mover:16 turn 3922:-0.9455,0,0,0.3256 3932:-0.9703,0,0,0.2419 3942:-0.9877,0,0,0.1564 3952:-0.9976,0,0,0.0698 3962:-0.9998,0,0,-0.0175
pose mover:16 turn 3972:-0.9945,0,0,-0.1045 3982:-0.9816,0,0,-0.1908 3992:-0.9613,0,0,-0.2756 4002:-0.9336,0,0,-0.3584
pose mover:16 turn 4012:-0.8988,0,0,-0.4384 4022:-0.8572,0,0,-0.515 4033:-0.8039,0,0,-0.5948 4044:-0.7431,0,0,-0.6691 4055:-0.6756,0,0,-0.7373
pose mover:16 turn 4066:-0.6018,0,0,-0.7986 4077:-0.5225,0,0,-0.8526 4087:-0.4462,0,0,-0.8949 4097:-0.3665,0,0,-0.9304
pose mover:16 turn 4107:-0.284,0,0,-0.9588 4117:-0.1994,0,0,-0.9799 4127:-0.1132,0,0,-0.9936 4137:-0.0262,0,0,-0.9997 4147:0.061,0,0,-0.9981
pose mover:16 turn 4157:0.1478,0,0,-0.989 4167:0.2334,0,0,-0.9724 4177:0.3173,0,0,-0.9483 4187:0.3987,0,0,-0.9171 4197:0.4772,0,0,-0.8788
pose mover:16 turn 4207:0.5519,0,0,-0.8339 4218:0.6293,0,0,-0.7771 4229:0.7009,0,0,-0.7133 4240:0.766,0,0,-0.6428 4251:0.8241,0,0,-0.5664
pose mover:16 turn 4262:0.8746,0,0,-0.4848 4272:0.9135,0,0,-0.4067 4282:0.9455,0,0,-0.3256 4292:0.9703,0,0,-0.2419 4302:0.9877,0,0,-0.1564
pose mover:16 turn 4312:0.9976,0,0,-0.0698 4322:0.9998,0,0,0.0175 4332:0.9945,0,0,0.1045 4342:0.9816,0,0,0.1908 4352:0.9613,0,0,0.2756
pose mover:16 turn 4362:0.9336,0,0,0.3584 4372:0.8988,0,0,0.4384 4382:0.8572,0,0,0.515 4393:0.8039,0,0,0.5948 4404:0.7431,0,0,0.6691
pose mover:16 turn 4415:0.6756,0,0,0.7373 4426:0.6018,0,0,0.7986 4437:0.5225,0,0,0.8526 4447:0.4462,0,0,0.8949 4457:0.3665,0,0,0.9304
pose mover:16 turn 4467:0.284,0,0,0.9588 4477:0.1994,0,0,0.9799 4487:0.1132,0,0,0.9936 4497:0.0262,0,0,0.9997 4507:-0.061,0,0,0.9981
pose mover:16 turn 4517:-0.1478,0,0,0.989 4527:-0.2334,0,0,0.9724 4537:-0.3173,0,0,0.9483 4547:-0.3987,0,0,0.9171 4557:-0.4772,0,0,0.8788
pose mover:16 turn 4567:-0.5519,0,0,0.8339 4578:-0.6293,0,0,0.7771 4589:-0.7009,0,0,0.7133 4600:-0.766,0,0,0.6428 4611:-0.8241,0,0,0.5664
pose mover:16 turn 4622:-0.8746,0,0,0.4848 4632:-0.9135,0,0,0.4067 4642:-0.9455,0,0,0.3256 4652:-0.9703,0,0,0.2419 4662:-0.9877,0,0,0.1564
pose mover:16 turn 4672:-0.9976,0,0,0.0698 4682:-0.9998,0,0,-0.0175 4692:-0.9945,0,0,-0.1045 4702:-0.9816,0,0,-0.1908 4712:-0.9613,0,0,-0.2756
pose mover:16 turn 4722:-0.9336,0,0,-0.3584 4732:-0.8988,0,0,-0.4384 4742:-0.8572,0,0,-0.515 4753:-0.8039,0,0,-0.5948 4764:-0.7431,0,0,-0.6691
pose mover:16 turn 4775:-0.6756,0,0,-0.7373 4786:-0.6018,0,0,-0.7986 4797:-0.5225,0,0,-0.8526 4807:-0.4462,0,0,-0.8949
pose mover:16 turn 4817:-0.3665,0,0,-0.9304 4827:-0.284,0,0,-0.9588 4837:-0.1994,0,0,-0.9799 4847:-0.1132,0,0,-0.9936 4857:-0.0262,0,0,-0.9997
pose mover:16 turn 4867:0.061,0,0,-0.9981 4877:0.1478,0,0,-0.989 4887:0.2334,0,0,-0.9724 4897:0.3173,0,0,-0.9483 4907:0.3987,0,0,-0.9171
pose mover:16 turn 4917:0.4772,0,0,-0.8788 4927:0.5519,0,0,-0.8339 4938:0.6293,0,0,-0.7771 4949:0.7009,0,0,-0.7133 4960:0.766,0,0,-0.6428
pose mover:16 turn 4971:0.8241,0,0,-0.5664 4982:0.8746,0,0,-0.4848 4992:0.9135,0,0,-0.4067 5002:0.9455,0,0,-0.3256 5012:0.9703,0,0,-0.2419
pose mover:16 turn 5022:0.9877,0,0,-0.1564 5032:0.9976,0,0,-0.0698 5042:0.9998,0,0,0.0175 5052:0.9945,0,0,0.1045 5062:0.9816,0,0,0.1908
pose mover:16 turn 5072:0.9613,0,0,0.2756 5082:0.9336,0,0,0.3584 5092:0.8988,0,0,0.4384 5102:0.8572,0,0,0.515 5113:0.8039,0,0,0.5948
pose mover:16 turn 5124:0.7431,0,0,0.6691 5135:0.6756,0,0,0.7373 5146:0.6018,0,0,0.7986 5157:0.5225,0,0,0.8526 5167:0.4462,0,0,0.8949
pose mover:16 turn 5177:0.3665,0,0,0.9304 5187:0.284,0,0,0.9588 5197:0.1994,0,0,0.9799 5207:0.1132,0,0,0.9936 5217:0.0262,0,0,0.9997
pose mover:16 turn 5227:-0.061,0,0,0.9981 5237:-0.1478,0,0,0.989 5247:-0.2334,0,0,0.9724 5257:-0.3173,0,0,0.9483 5267:-0.3987,0,0,0.9171
pose mover:16 turn 5277:-0.4772,0,0,0.8788 5287:-0.5519,0,0,0.8339 5298:-0.6293,0,0,0.7771 5309:-0.7009,0,0,0.7133 5320:-0.766,0,0,0.6428
pose mover:16 turn 5331:-0.8241,0,0,0.5664 5342:-0.8746,0,0,0.4848 5352:-0.9135,0,0,0.4067 5362:-0.9455,0,0,0.3256 5372:-0.9703,0,0,0.2419
pose mover:16 turn 5382:-0.9877,0,0,0.1564 5392:-0.9976,0,0,0.0698 5402:-0.9998,0,0,-0.0175 5412:-0.9945,0,0,-0.1045 5422:-0.9816,0,0,-0.1908
pose mover:16 turn 5432:-0.9613,0,0,-0.2756 5442:-0.9336,0,0,-0.3584 5452:-0.8988,0,0,-0.4384 5462:-0.8572,0,0,-0.515 5473:-0.8039,0,0,-0.5948
pose mover:16 turn 5484:-0.7431,0,0,-0.6691 5495:-0.6756,0,0,-0.7373 5506:-0.6018,0,0,-0.7986 5517:-0.5225,0,0,-0.8526
pose mover:16 turn 5527:-0.4462,0,0,-0.8949 5537:-0.3665,0,0,-0.9304 5547:-0.284,0,0,-0.9588 5557:-0.1994,0,0,-0.9799 5567:-0.1132,0,0,-0.9936
pose mover:16 turn 5577:-0.0262,0,0,-0.9997 5587:0.061,0,0,-0.9981 5597:0.1478,0,0,-0.989 5607:0.2334,0,0,-0.9724 5617:0.3173,0,0,-0.9483
pose mover:16 turn 5627:0.3987,0,0,-0.9171 5637:0.4772,0,0,-0.8788 5647:0.5519,0,0,-0.8339 5658:0.6293,0,0,-0.7771 5669:0.7009,0,0,-0.7133
pose mover:16 turn 5680:0.766,0,0,-0.6428 5691:0.8241,0,0,-0.5664 5702:0.8746,0,0,-0.4848 5712:0.9135,0,0,-0.4067 5722:0.9455,0,0,-0.3256
pose mover:16 turn 5732:0.9703,0,0,-0.2419 5742:0.9877,0,0,-0.1564 5752:0.9976,0,0,-0.0698 5762:0.9998,0,0,0.0175 5772:0.9945,0,0,0.1045
pose mover:16 turn 5782:0.9816,0,0,0.1908 5792:0.9613,0,0,0.2756 5802:0.9336,0,0,0.3584 5812:0.8988,0,0,0.4384 5822:0.8572,0,0,0.515
pose mover:16 turn 5833:0.8039,0,0,0.5948 5844:0.7431,0,0,0.6691 5850:0.7071,0,0,0.7071
pose mover:17 turn 0:1,0,0,0 10:0.9962,0,0,-0.0872 20:0.9848,0,0,-0.1736 30:0.9659,0,0,-0.2588 40:0.9397,0,0,-0.342 50:0.9063,0,0,-0.4226
pose mover:17 turn 60:0.866,0,0,-0.5 71:0.8141,0,0,-0.5807 82:0.7547,0,0,-0.6561 94:0.682,0,0,-0.7314 105:0.6088,0,0,-0.7934
pose mover:17 turn 116:0.5299,0,0,-0.848 126:0.454,0,0,-0.891 136:0.3746,0,0,-0.9272 146:0.2924,0,0,-0.9563 156:0.2079,0,0,-0.9781
pose mover:17 turn 166:0.1219,0,0,-0.9925 176:0.0349,0,0,-0.9994 186:-0.0523,0,0,-0.9986 196:-0.1392,0,0,-0.9903 206:-0.225,0,0,-0.9744
pose mover:17 turn 216:-0.309,0,0,-0.9511 226:-0.3907,0,0,-0.9205 236:-0.4695,0,0,-0.8829 246:-0.5446,0,0,-0.8387 257:-0.6225,0,0,-0.7826
pose mover:17 turn 268:-0.6947,0,0,-0.7193 279:-0.7604,0,0,-0.6494 290:-0.8192,0,0,-0.5736 301:-0.8704,0,0,-0.4924 311:-0.91,0,0,-0.4147
pose mover:17 turn 321:-0.9426,0,0,-0.3338 331:-0.9681,0,0,-0.2504 341:-0.9863,0,0,-0.165 351:-0.9969,0,0,-0.0785 361:-1,0,0,0.0087
pose mover:17 turn 371:-0.9954,0,0,0.0958 381:-0.9833,0,0,0.1822 391:-0.9636,0,0,0.2672 401:-0.9367,0,0,0.3502 411:-0.9026,0,0,0.4305
pose mover:17 turn 422:-0.8572,0,0,0.515 433:-0.8039,0,0,0.5948 444:-0.7431,0,0,0.6691 455:-0.6756,0,0,0.7373 466:-0.6018,0,0,0.7986
pose mover:17 turn 477:-0.5225,0,0,0.8526 487:-0.4462,0,0,0.8949 497:-0.3665,0,0,0.9304 507:-0.284,0,0,0.9588 517:-0.1994,0,0,0.9799
pose mover:17 turn 527:-0.1132,0,0,0.9936 537:-0.0262,0,0,0.9997 547:0.061,0,0,0.9981 557:0.1478,0,0,0.989 567:0.2334,0,0,0.9724
pose mover:17 turn 577:0.3173,0,0,0.9483 587:0.3987,0,0,0.9171 597:0.4772,0,0,0.8788 607:0.5519,0,0,0.8339 618:0.6293,0,0,0.7771
pose mover:17 turn 629:0.7009,0,0,0.7133 640:0.766,0,0,0.6428 651:0.8241,0,0,0.5664 662:0.8746,0,0,0.4848 672:0.9135,0,0,0.4067
pose mover:17 turn 682:0.9455,0,0,0.3256 692:0.9703,0,0,0.2419 702:0.9877,0,0,0.1564 712:0.9976,0,0,0.0698 722:0.9998,0,0,-0.0175
pose mover:17 turn 732:0.9945,0,0,-0.1045 742:0.9816,0,0,-0.1908 752:0.9613,0,0,-0.2756 762:0.9336,0,0,-0.3584 772:0.8988,0,0,-0.4384
pose mover:17 turn 782:0.8572,0,0,-0.515 793:0.8039,0,0,-0.5948 804:0.7431,0,0,-0.6691 815:0.6756,0,0,-0.7373 826:0.6018,0,0,-0.7986
pose mover:17 turn 837:0.5225,0,0,-0.8526 847:0.4462,0,0,-0.8949 857:0.3665,0,0,-0.9304 867:0.284,0,0,-0.9588 877:0.1994,0,0,-0.9799
pose mover:17 turn 887:0.1132,0,0,-0.9936 897:0.0262,0,0,-0.9997 907:-0.061,0,0,-0.9981 917:-0.1478,0,0,-0.989 927:-0.2334,0,0,-0.9724
pose mover:17 turn 937:-0.3173,0,0,-0.9483 947:-0.3987,0,0,-0.9171 957:-0.4772,0,0,-0.8788 967:-0.5519,0,0,-0.8339 978:-0.6293,0,0,-0.7771
pose mover:17 turn 989:-0.7009,0,0,-0.7133 1000:-0.766,0,0,-0.6428 1011:-0.8241,0,0,-0.5664 1022:-0.8746,0,0,-0.4848 1032:-0.9135,0,0,-0.4067
pose mover:17 turn 1042:-0.9455,0,0,-0.3256 1052:-0.9703,0,0,-0.2419 1062:-0.9877,0,0,-0.1564 1072:-0.9976,0,0,-0.0698
pose mover:17 turn 1082:-0.9998,0,0,0.0175 1092:-0.9945,0,0,0.1045 1102:-0.9816,0,0,0.1908 1112:-0.9613,0,0,0.2756 1122:-0.9336,0,0,0.3584
pose mover:17 turn 1132:-0.8988,0,0,0.4384 1142:-0.8572,0,0,0.515 1153:-0.8039,0,0,0.5948 1164:-0.7431,0,0,0.6691 1175:-0.6756,0,0,0.7373
pose mover:17 turn 1186:-0.6018,0,0,0.7986 1197:-0.5225,0,0,0.8526 1207:-0.4462,0,0,0.8949 1217:-0.3665,0,0,0.9304 1227:-0.284,0,0,0.9588
pose mover:17 turn 1237:-0.1994,0,0,0.9799 1247:-0.1132,0,0,0.9936 1257:-0.0262,0,0,0.9997 1267:0.061,0,0,0.9981 1277:0.1478,0,0,0.989
pose mover:17 turn 1287:0.2334,0,0,0.9724 1297:0.3173,0,0,0.9483 1307:0.3987,0,0,0.9171 1317:0.4772,0,0,0.8788 1327:0.5519,0,0,0.8339
pose mover:17 turn 1338:0.6293,0,0,0.7771 1349:0.7009,0,0,0.7133 1360:0.766,0,0,0.6428 1371:0.8241,0,0,0.5664 1382:0.8746,0,0,0.4848
pose mover:17 turn 1392:0.9135,0,0,0.4067 1402:0.9455,0,0,0.3256 1412:0.9703,0,0,0.2419 1422:0.9877,0,0,0.1564 1432:0.9976,0,0,0.0698
pose mover:17 turn 1442:0.9998,0,0,-0.0175 1452:0.9945,0,0,-0.1045 1462:0.9816,0,0,-0.1908 1472:0.9613,0,0,-0.2756 1482:0.9336,0,0,-0.3584
pose mover:17 turn 1492:0.8988,0,0,-0.4384 1502:0.8572,0,0,-0.515 1513:0.8039,0,0,-0.5948 1524:0.7431,0,0,-0.6691 1535:0.6756,0,0,-0.7373
pose mover:17 turn 1546:0.6018,0,0,-0.7986 1557:0.5225,0,0,-0.8526 1567:0.4462,0,0,-0.8949 1577:0.3665,0,0,-0.9304 1587:0.284,0,0,-0.9588
pose mover:17 turn 1597:0.1994,0,0,-0.9799 1607:0.1132,0,0,-0.9936 1617:0.0262,0,0,-0.9997 1627:-0.061,0,0,-0.9981 1637:-0.1478,0,0,-0.989
pose mover:17 turn 1647:-0.2334,0,0,-0.9724 1657:-0.3173,0,0,-0.9483 1667:-0.3987,0,0,-0.9171 1677:-0.4772,0,0,-0.8788
pose mover:17 turn 1687:-0.5519,0,0,-0.8339 1698:-0.6293,0,0,-0.7771 1709:-0.7009,0,0,-0.7133 1720:-0.766,0,0,-0.6428 1731:-0.8241,0,0,-0.5664
pose mover:17 turn 1742:-0.8746,0,0,-0.4848 1752:-0.9135,0,0,-0.4067 1762:-0.9455,0,0,-0.3256 1772:-0.9703,0,0,-0.2419
pose mover:17 turn 1782:-0.9877,0,0,-0.1564 1792:-0.9976,0,0,-0.0698 1802:-0.9998,0,0,0.0175 1812:-0.9945,0,0,0.1045 1822:-0.9816,0,0,0.1908
pose mover:17 turn 1832:-0.9613,0,0,0.2756 1842:-0.9336,0,0,0.3584 1852:-0.8988,0,0,0.4384 1862:-0.8572,0,0,0.515 1873:-0.8039,0,0,0.5948
pose mover:17 turn 1884:-0.7431,0,0,0.6691 1895:-0.6756,0,0,0.7373 1906:-0.6018,0,0,0.7986 1917:-0.5225,0,0,0.8526 1927:-0.4462,0,0,0.8949
pose mover:17 turn 1937:-0.3665,0,0,0.9304 1947:-0.284,0,0,0.9588 1957:-0.1994,0,0,0.9799 1967:-0.1132,0,0,0.9936 1977:-0.0262,0,0,0.9997
pose mover:17 turn 1987:0.061,0,0,0.9981 1997:0.1478,0,0,0.989 2007:0.2334,0,0,0.9724 2017:0.3173,0,0,0.9483 2027:0.3987,0,0,0.9171
pose mover:17 turn 2037:0.4772,0,0,0.8788 2047:0.5519,0,0,0.8339 2058:0.6293,0,0,0.7771 2069:0.7009,0,0,0.7133 2080:0.766,0,0,0.6428
pose mover:17 turn 2091:0.8241,0,0,0.5664 2102:0.8746,0,0,0.4848 2112:0.9135,0,0,0.4067 2122:0.9455,0,0,0.3256 2132:0.9703,0,0,0.2419
pose mover:17 turn 2142:0.9877,0,0,0.1564 2152:0.9976,0,0,0.0698 2162:0.9998,0,0,-0.0175 2172:0.9945,0,0,-0.1045 2182:0.9816,0,0,-0.1908
pose mover:17 turn 2192:0.9613,0,0,-0.2756 2202:0.9336,0,0,-0.3584 2212:0.8988,0,0,-0.4384 2222:0.8572,0,0,-0.515 2233:0.8039,0,0,-0.5948
pose mover:17 turn 2244:0.7431,0,0,-0.6691 2255:0.6756,0,0,-0.7373 2266:0.6018,0,0,-0.7986 2277:0.5225,0,0,-0.8526 2287:0.4462,0,0,-0.8949
pose mover:17 turn 2297:0.3665,0,0,-0.9304 2307:0.284,0,0,-0.9588 2317:0.1994,0,0,-0.9799 2327:0.1132,0,0,-0.9936 2337:0.0262,0,0,-0.9997
pose mover:17 turn 2347:-0.061,0,0,-0.9981 2357:-0.1478,0,0,-0.989 2367:-0.2334,0,0,-0.9724 2377:-0.3173,0,0,-0.9483 2387:-0.3987,0,0,-0.9171
pose mover:17 turn 2397:-0.4772,0,0,-0.8788 2407:-0.5519,0,0,-0.8339 2418:-0.6293,0,0,-0.7771 2429:-0.7009,0,0,-0.7133
pose mover:17 turn 2440:-0.766,0,0,-0.6428 2451:-0.8241,0,0,-0.5664 2462:-0.8746,0,0,-0.4848 2472:-0.9135,0,0,-0.4067 2482:-0.9455,0,0,-0.3256
pose mover:17 turn 2492:-0.9703,0,0,-0.2419 2502:-0.9877,0,0,-0.1564 2512:-0.9976,0,0,-0.0698 2522:-0.9998,0,0,0.0175 2532:-0.9945,0,0,0.1045
pose mover:17 turn 2542:-0.9816,0,0,0.1908 2552:-0.9613,0,0,0.2756 2562:-0.9336,0,0,0.3584 2572:-0.8988,0,0,0.4384 2582:-0.8572,0,0,0.515
pose mover:17 turn 2593:-0.8039,0,0,0.5948 2604:-0.7431,0,0,0.6691 2615:-0.6756,0,0,0.7373 2626:-0.6018,0,0,0.7986 2637:-0.5225,0,0,0.8526
pose mover:17 turn 2647:-0.4462,0,0,0.8949 2657:-0.3665,0,0,0.9304 2667:-0.284,0,0,0.9588 2677:-0.1994,0,0,0.9799 2687:-0.1132,0,0,0.9936
pose mover:17 turn 2697:-0.0262,0,0,0.9997 2707:0.061,0,0,0.9981 2717:0.1478,0,0,0.989 2727:0.2334,0,0,0.9724 2737:0.3173,0,0,0.9483
pose mover:17 turn 2747:0.3987,0,0,0.9171 2757:0.4772,0,0,0.8788 2767:0.5519,0,0,0.8339 2778:0.6293,0,0,0.7771 2789:0.7009,0,0,0.7133
pose mover:17 turn 2800:0.766,0,0,0.6428 2811:0.8241,0,0,0.5664 2822:0.8746,0,0,0.4848 2832:0.9135,0,0,0.4067 2842:0.9455,0,0,0.3256
pose mover:17 turn 2852:0.9703,0,0,0.2419 2862:0.9877,0,0,0.1564 2872:0.9976,0,0,0.0698 2882:0.9998,0,0,-0.0175 2892:0.9945,0,0,-0.1045
pose mover:17 turn 2902:0.9816,0,0,-0.1908 2912:0.9613,0,0,-0.2756 2922:0.9336,0,0,-0.3584 2932:0.8988,0,0,-0.4384 2942:0.8572,0,0,-0.515
pose mover:17 turn 2953:0.8039,0,0,-0.5948 2964:0.7431,0,0,-0.6691 2975:0.6756,0,0,-0.7373 2986:0.6018,0,0,-0.7986 2997:0.5225,0,0,-0.8526
pose mover:17 turn 3007:0.4462,0,0,-0.8949 3017:0.3665,0,0,-0.9304 3027:0.284,0,0,-0.9588 3037:0.1994,0,0,-0.9799 3047:0.1132,0,0,-0.9936
pose mover:17 turn 3057:0.0262,0,0,-0.9997 3067:-0.061,0,0,-0.9981 3077:-0.1478,0,0,-0.989 3087:-0.2334,0,0,-0.9724 3097:-0.3173,0,0,-0.9483
pose mover:17 turn 3107:-0.3987,0,0,-0.9171 3117:-0.4772,0,0,-0.8788 3127:-0.5519,0,0,-0.8339 3138:-0.6293,0,0,-0.7771
pose mover:17 turn 3149:-0.7009,0,0,-0.7133 3160:-0.766,0,0,-0.6428 3171:-0.8241,0,0,-0.5664 3182:-0.8746,0,0,-0.4848 3192:-0.9135,0,0,-0.4067
pose mover:17 turn 3202:-0.9455,0,0,-0.3256 3212:-0.9703,0,0,-0.2419 3222:-0.9877,0,0,-0.1564 3232:-0.9976,0,0,-0.0698
pose mover:17 turn 3242:-0.9998,0,0,0.0175 3252:-0.9945,0,0,0.1045 3262:-0.9816,0,0,0.1908 3272:-0.9613,0,0,0.2756 3282:-0.9336,0,0,0.3584
pose mover:17 turn 3292:-0.8988,0,0,0.4384 3302:-0.8572,0,0,0.515 3313:-0.8039,0,0,0.5948 3324:-0.7431,0,0,0.6691 3335:-0.6756,0,0,0.7373
pose mover:17 turn 3346:-0.6018,0,0,0.7986 3357:-0.5225,0,0,0.8526 3367:-0.4462,0,0,0.8949 3377:-0.3665,0,0,0.9304 3387:-0.284,0,0,0.9588
pose mover:17 turn 3397:-0.1994,0,0,0.9799 3407:-0.1132,0,0,0.9936 3417:-0.0262,0,0,0.9997 3427:0.061,0,0,0.9981 3437:0.1478,0,0,0.989
pose mover:17 turn 3447:0.2334,0,0,0.9724 3457:0.3173,0,0,0.9483 3467:0.3987,0,0,0.9171 3477:0.4772,0,0,0.8788 3487:0.5519,0,0,0.8339
pose mover:17 turn 3498:0.6293,0,0,0.7771 3509:0.7009,0,0,0.7133 3520:0.766,0,0,0.6428 3531:0.8241,0,0,0.5664 3542:0.8746,0,0,0.4848
pose mover:17 turn 3552:0.9135,0,0,0.4067 3562:0.9455,0,0,0.3256 3572:0.9703,0,0,0.2419 3582:0.9877,0,0,0.1564 3592:0.9976,0,0,0.0698
pose mover:17 turn 3602:0.9998,0,0,-0.0175 3612:0.9945,0,0,-0.1045 3622:0.9816,0,0,-0.1908 3632:0.9613,0,0,-0.2756 3642:0.9336,0,0,-0.3584
pose mover:17 turn 3652:0.8988,0,0,-0.4384 3662:0.8572,0,0,-0.515 3673:0.8039,0,0,-0.5948 3684:0.7431,0,0,-0.6691 3695:0.6756,0,0,-0.7373
pose mover:17 turn 3706:0.6018,0,0,-0.7986 3717:0.5225,0,0,-0.8526 3727:0.4462,0,0,-0.8949 3737:0.3665,0,0,-0.9304 3747:0.284,0,0,-0.9588
pose mover:17 turn 3757:0.1994,0,0,-0.9799 3767:0.1132,0,0,-0.9936 3777:0.0262,0,0,-0.9997 3787:-0.061,0,0,-0.9981 3797:-0.1478,0,0,-0.989
pose mover:17 turn 3807:-0.2334,0,0,-0.9724 3817:-0.3173,0,0,-0.9483 3827:-0.3987,0,0,-0.9171 3837:-0.4772,0,0,-0.8788
pose mover:17 turn 3847:-0.5519,0,0,-0.8339 3858:-0.6293,0,0,-0.7771 3869:-0.7009,0,0,-0.7133 3880:-0.766,0,0,-0.6428 3891:-0.8241,0,0,-0.5664
pose mover:17 turn 3902:-0.8746,0,0,-0.4848 3912:-0.9135,0,0,-0.4067 3922:-0.9455,0,0,-0.3256 3932:-0.9703,0,0,-0.2419
pose mover:17 turn 3942:-0.9877,0,0,-0.1564 3952:-0.9976,0,0,-0.0698 3962:-0.9998,0,0,0.0175 3972:-0.9945,0,0,0.1045 3982:-0.9816,0,0,0.1908
pose mover:17 turn 3992:-0.9613,0,0,0.2756 4002:-0.9336,0,0,0.3584 4012:-0.8988,0,0,0.4384 4022:-0.8572,0,0,0.515 4033:-0.8039,0,0,0.5948
pose mover:17 turn 4044:-0.7431,0,0,0.6691 4055:-0.6756,0,0,0.7373 4066:-0.6018,0,0,0.7986 4077:-0.5225,0,0,0.8526 4087:-0.4462,0,0,0.8949
pose mover:17 turn 4097:-0.3665,0,0,0.9304 4107:-0.284,0,0,0.9588 4117:-0.1994,0,0,0.9799 4127:-0.1132,0,0,0.9936 4137:-0.0262,0,0,0.9997
pose mover:17 turn 4147:0.061,0,0,0.9981 4157:0.1478,0,0,0.989 4167:0.2334,0,0,0.9724 4177:0.3173,0,0,0.9483 4187:0.3987,0,0,0.9171
pose mover:17 turn 4197:0.4772,0,0,0.8788 4207:0.5519,0,0,0.8339 4218:0.6293,0,0,0.7771 4229:0.7009,0,0,0.7133 4240:0.766,0,0,0.6428
pose mover:17 turn 4251:0.8241,0,0,0.5664 4262:0.8746,0,0,0.4848 4272:0.9135,0,0,0.4067 4282:0.9455,0,0,0.3256 4292:0.9703,0,0,0.2419
pose mover:17 turn 4302:0.9877,0,0,0.1564 4312:0.9976,0,0,0.0698 4322:0.9998,0,0,-0.0175 4332:0.9945,0,0,-0.1045 4342:0.9816,0,0,-0.1908
pose mover:17 turn 4352:0.9613,0,0,-0.2756 4362:0.9336,0,0,-0.3584 4372:0.8988,0,0,-0.4384 4382:0.8572,0,0,-0.515 4393:0.8039,0,0,-0.5948
pose mover:17 turn 4404:0.7431,0,0,-0.6691 4415:0.6756,0,0,-0.7373 4426:0.6018,0,0,-0.7986 4437:0.5225,0,0,-0.8526 4447:0.4462,0,0,-0.8949
pose mover:17 turn 4457:0.3665,0,0,-0.9304 4467:0.284,0,0,-0.9588 4477:0.1994,0,0,-0.9799 4487:0.1132,0,0,-0.9936 4497:0.0262,0,0,-0.9997
pose mover:17 turn 4507:-0.061,0,0,-0.9981 4517:-0.1478,0,0,-0.989 4527:-0.2334,0,0,-0.9724 4537:-0.3173,0,0,-0.9483 4547:-0.3987,0,0,-0.9171
pose mover:17 turn 4557:-0.4772,0,0,-0.8788 4567:-0.5519,0,0,-0.8339 4578:-0.6293,0,0,-0.7771 4589:-0.7009,0,0,-0.7133
pose mover:17 turn 4600:-0.766,0,0,-0.6428 4611:-0.8241,0,0,-0.5664 4622:-0.8746,0,0,-0.4848 4632:-0.9135,0,0,-0.4067 4642:-0.9455,0,0,-0.3256
pose mover:17 turn 4652:-0.9703,0,0,-0.2419 4662:-0.9877,0,0,-0.1564 4672:-0.9976,0,0,-0.0698 4682:-0.9998,0,0,0.0175 4692:-0.9945,0,0,0.1045
pose mover:17 turn 4702:-0.9816,0,0,0.1908 4712:-0.9613,0,0,0.2756 4722:-0.9336,0,0,0.3584 4732:-0.8988,0,0,0.4384 4742:-0.8572,0,0,0.515
pose mover:17 turn 4753:-0.8039,0,0,0.5948 4764:-0.7431,0,0,0.6691 4775:-0.6756,0,0,0.7373 4786:-0.6018,0,0,0.7986 4797:-0.5225,0,0,0.8526
pose mover:17 turn 4807:-0.4462,0,0,0.8949 4817:-0.3665,0,0,0.9304 4827:-0.284,0,0,0.9588 4837:-0.1994,0,0,0.9799 4847:-0.1132,0,0,0.9936
pose mover:17 turn 4857:-0.0262,0,0,0.9997 4867:0.061,0,0,0.9981 4877:0.1478,0,0,0.989 4887:0.2334,0,0,0.9724 4897:0.3173,0,0,0.9483
pose mover:17 turn 4907:0.3987,0,0,0.9171 4917:0.4772,0,0,0.8788 4927:0.5519,0,0,0.8339 4938:0.6293,0,0,0.7771 4949:0.7009,0,0,0.7133
pose mover:17 turn 4960:0.766,0,0,0.6428 4971:0.8241,0,0,0.5664 4982:0.8746,0,0,0.4848 4992:0.9135,0,0,0.4067 5002:0.9455,0,0,0.3256
pose mover:17 turn 5012:0.9703,0,0,0.2419 5022:0.9877,0,0,0.1564 5032:0.9976,0,0,0.0698 5042:0.9998,0,0,-0.0175 5052:0.9945,0,0,-0.1045
pose mover:17 turn 5062:0.9816,0,0,-0.1908 5072:0.9613,0,0,-0.2756 5082:0.9336,0,0,-0.3584 5092:0.8988,0,0,-0.4384 5102:0.8572,0,0,-0.515
pose mover:17 turn 5113:0.8039,0,0,-0.5948 5124:0.7431,0,0,-0.6691 5135:0.6756,0,0,-0.7373 5146:0.6018,0,0,-0.7986 5157:0.5225,0,0,-0.8526
pose mover:17 turn 5167:0.4462,0,0,-0.8949 5177:0.3665,0,0,-0.9304 5187:0.284,0,0,-0.9588 5197:0.1994,0,0,-0.9799 5207:0.1132,0,0,-0.9936
pose mover:17 turn 5217:0.0262,0,0,-0.9997 5227:-0.061,0,0,-0.9981 5237:-0.1478,0,0,-0.989 5247:-0.2334,0,0,-0.9724 5257:-0.3173,0,0,-0.9483
pose mover:17 turn 5267:-0.3987,0,0,-0.9171 5277:-0.4772,0,0,-0.8788 5287:-0.5519,0,0,-0.8339 5298:-0.6293,0,0,-0.7771
pose mover:17 turn 5309:-0.7009,0,0,-0.7133 5320:-0.766,0,0,-0.6428 5331:-0.8241,0,0,-0.5664 5342:-0.8746,0,0,-0.4848 5352:-0.9135,0,0,-0.4067
pose mover:17 turn 5362:-0.9455,0,0,-0.3256 5372:-0.9703,0,0,-0.2419 5382:-0.9877,0,0,-0.1564 5392:-0.9976,0,0,-0.0698
pose mover:17 turn 5402:-0.9998,0,0,0.0175 5412:-0.9945,0,0,0.1045 5422:-0.9816,0,0,0.1908 5432:-0.9613,0,0,0.2756 5442:-0.9336,0,0,0.3584
pose mover:17 turn 5452:-0.8988,0,0,0.4384 5462:-0.8572,0,0,0.515 5473:-0.8039,0,0,0.5948 5484:-0.7431,0,0,0.6691 5495:-0.6756,0,0,0.7373
pose mover:17 turn 5506:-0.6018,0,0,0.7986 5517:-0.5225,0,0,0.8526 5527:-0.4462,0,0,0.8949 5537:-0.3665,0,0,0.9304 5547:-0.284,0,0,0.9588
pose mover:17 turn 5557:-0.1994,0,0,0.9799 5567:-0.1132,0,0,0.9936 5577:-0.0262,0,0,0.9997 5587:0.061,0,0,0.9981 5597:0.1478,0,0,0.989
pose mover:17 turn 5607:0.2334,0,0,0.9724 5617:0.3173,0,0,0.9483 5627:0.3987,0,0,0.9171 5637:0.4772,0,0,0.8788 5647:0.5519,0,0,0.8339
pose mover:17 turn 5658:0.6293,0,0,0.7771 5669:0.7009,0,0,0.7133 5680:0.766,0,0,0.6428 5691:0.8241,0,0,0.5664 5702:0.8746,0,0,0.4848
pose mover:17 turn 5712:0.9135,0,0,0.4067 5722:0.9455,0,0,0.3256 5732:0.9703,0,0,0.2419 5742:0.9877,0,0,0.1564 5752:0.9976,0,0,0.0698
pose mover:17 turn 5762:0.9998,0,0,-0.0175 5772:0.9945,0,0,-0.1045 5782:0.9816,0,0,-0.1908 5792:0.9613,0,0,-0.2756 5802:0.9336,0,0,-0.3584
pose mover:17 turn 5812:0.8988,0,0,-0.4384 5822:0.8572,0,0,-0.515 5833:0.8039,0,0,-0.5948 5844:0.7431,0,0,-0.6691 5850:0.7071,0,0,-0.7071
pose mover:0 absent 0:0 1802:0 1803:1 2162:1 2163:0
pose mover:1 absent 0:0 2033:0 2034:1 2393:1 2394:0
pose mover:2 absent 0:0 2099:0 2100:1 2459:1 2460:0
pose mover:3 absent 0:0 2273:0 2274:1 2633:1 2634:0
pose mover:4 absent 0:0 2383:0 2384:1 2743:1 2744:0
pose mover:5 absent 0:0 2466:0 2467:1 2826:1 2827:0
pose mover:6 absent 0:0 2631:0 2632:1 2991:1 2992:0
pose mover:7 absent 0:0 2722:0 2723:1 3082:1 3083:0
pose mover:8 absent 0:0 2790:0 2791:1 3150:1 3151:0
pose mover:9 absent 0:0 2871:0 2872:1 3231:1 3232:0
pose mover:0 fuse 0:0 1694:0 1695:108 1802:1 1803:360 2163:0
pose mover:1 fuse 0:0 1925:0 1926:108 2033:1 2034:360 2394:0
pose mover:2 fuse 0:0 1991:0 1992:108 2099:1 2100:360 2460:0
pose mover:3 fuse 0:0 2165:0 2166:108 2273:1 2274:360 2634:0
pose mover:4 fuse 0:0 2275:0 2276:108 2383:1 2384:360 2744:0
pose mover:5 fuse 0:0 2358:0 2359:108 2466:1 2467:360 2827:0
pose mover:6 fuse 0:0 2523:0 2524:108 2631:1 2632:360 2992:0
pose mover:7 fuse 0:0 2614:0 2615:108 2722:1 2723:360 3083:0
pose mover:8 fuse 0:0 2682:0 2683:108 2790:1 2791:360 3151:0
pose mover:9 fuse 0:0 2763:0 2764:108 2871:1 2872:360 3232:0
pose mover:10 angle 0:0 5850:3412.5
pose mover:11 angle 0:0 5850:-3412.5
pose mover:13 angle 0:0 5850:4631.3
pose mover:14 angle 0:0 5850:-4631.2
pose mover:16 angle 0:0 5850:5850
pose mover:17 angle 0:0 5850:-5850
check all 0 rVYJc%hnq%xq@SUCNOnYRpqwx;QpAUGh@Fj.;WZYRC*zAEY&ZpHkkcU+gJPxpD?mzxsdmmlUJqsLY!CHrM%VE?%M.&boXH&;D!cNajMlcD@Ff%Aiz&d$NdWr
check all 40 q%$VrJWaRd%&HbvqnkQ$djETbMaoXYTOSteiw?&UsBVgp.q;GBWnQbPDzr&T?&ClTlVNT$xzrvFCwd/NGMZam*+XQaQNFPW*iiTr-;FHwHSMlkyZ++sw&rSg
check all 80 C%/IzozNWN&NVSSF*NBGOW+xNcJW+efpAlKO;.%khpn-aisoIww-F&babNM-FJnc/zDHBRatVPnc!nEeTzpFhQI;&uXV;*KITlCTqkkAJc&nK*FibIUyfeMr
check all 120 wDBL?+YeBZptLT@rVX;CjcGYw!i$C&MsCjj;uNghmEXAvI@aV@raJSq!-VmmevEy;Vm!le@*Or%XM-PcA&lyeiT@$a-RIfYpsErEjaGJ@IRVEvhqNyjHy;y!
check all 160 +XJpjx*oOpa!B-Pp!$cfVFtEp/LfpwtOXc?LuRTLbXWW$Niw@MtwEHw@NBqdiOFEv@%p%IBGYq+oihyfVZjfe%&AIxLx?$mumug$T@ET%%?SBwoQscj$S!wy
check all 200 MUeu;C+*/SpNRy$MSIbwZEpzh.yqDBmBuwB?w&iXXsiqMDuPaE@NuiTpVBafGFc!D@k+$Vbxn*nsemraMjiWDbi@mAz!KJ-hUA!bodwPVMMJg$BkvzeV&LP*
check all 240 &s&!-l$onPowMrvHF-XkQqPjEk$.ETz?NnALxNuywxC%/aeC&MsfmeqkvbdQ%!AgK!uEnuGPr&vkuZzHiLhNSyY&?WVdAcHQcoZ&zmgjOlMkTqaZj%?Rp?+o
check all 280 %wLYXIfRWidJ$bpkKW/DHjv@i!vjQ!qRdtaIRo@?@CAkTgREhIufRVwI%wJ$!vLLLDuih*ncvbwNCrAsQ%D.rcuyhbbi/pwv*LLNUaEtAM%tyiY.uZ;VGuEA
check all 320 jw*wsjyrCFFQTNMyYH@WyvR+GIX$JXfFQb@iaEI-dyTmg@hNplV;ZvK/DMBkKmH*Kl%V*+;zP/IEgCpYZ/+-luNRZGCg-fHayhM@SCk@tqeYgG+*q&-rryks
check all 360 W+NM$huXbdgxGmNfM/+yi&KSjJln*Rl-GBZLOGqBgfrIJKh?DIH&GSM!Q.YD-wzrAAl.jMqJrTdVTY*Hj*kbxm%Xho*QtKbXtOHrIggQuUY$KCFE+CwXiOHG
check all 400 jDTkQ-SK/QcUJU+ocIb?wVeunWHlp%oYZV@gqRU@.zZjqklcVTbcem/@jt;@JssC?bo*FecWBcpVUvv@pC-YA$RHaW/sv?ZyRgzxgujugmRQmKH$vawrNjcW
check all 440 ZqmMYBNOkEZhorsvdQ?-ADe/%xS*Tfk;UT?Zznam-vVPdCko?/B;!hUMN;GfRrSuaR@.mG!sYXjO/c+pSnygzx!mvnPCpQlEs;F.LK+pSx;k@hI%MM;a!-mS
check all 480 $J@FPR!H+mjRuW-HJwH.Q&e*HhPbRiLsg/;iVezR?hnRWNj$ARj.OMNm/;EG?lu&OK-e?;xW$QE.$-dF/qYz!JzddLQ!iBXXCNSGHjYYl%;DaSH%.+Pl*!S?
check all 520 j+&e?RbMCBm?r.+??-%QMVrb$UMRF!rXrBwyXDvkDeFQnq/MGqccwCBWfCga-OgYRNLIrYYgSgNYdBOWFHIpLk-H?Rp;-L!DhGFuRZZMQvPVp.ZEfhv&-XQk
check all 560 vXPLuc%@ubI-WFioYS+MQkjmzFR-C%ilkg/jC-K&f;PciWVc$NdIxoJlT@FxPA!fXi++y%YVVrfGaKOLfPNhY;/R%$xnL?$!&NUBo?GbclVZkNVv+G@Qtvzo
check all 600 tvX*uNtNSbI$E@xNFD!ge&y@?+VPgVdFq$qYP-Acgq*Mh-h@eC*R!hNssaokF@+MIJsTm?TnLo*fYzdgDqheFmcdX-koc/&Se/hIIGQLbBttrOeriZsVpziP
check all 640 ODYiNnoT?rxUVDRfLJrvkqSKVhoLkRLoIM%!zP?y.Xry$PqsprBK?M/$YX-L%j.%r.s.$mAmEoTRxDT+Gx&xC%hTTMfQxlVKXpDevg+kwgfHQkUQedWfXPGE
check all 680 Pc;Nrn/B$Y$&@;%&tjyRottSH%%u.$!OBxTt?Jvf&@FCzf-L/N?IIMSDqDLO$Xwy;y&q$qbCuwZsGRvA*bQ+skWEt*feLPx/VJ$ogpuuR?WhbxohhGM%wipr
check all 720 iWIaqMEw-!NdnhQib+L!E-X;XAwGEQesIbKXG!yAgiS%R&Tk.XZebNCPen-@Z%FCjGkRn?./coJWf%-/@zNFHW;?SqaCgGXHE%mqB?gdnxjod?KC;g.LQjzg
check all 760 kvGt@f*kAyXz.K!URSQzuAy/l.;GVQpTeZC;dge-Iepdo?QfWPmfXIlfMOmSQkonjHf*OWiDjyFfh&Riic.%xr$/.*-NSOFdD&Q.h+TZBw$S@HGFF;YYgmJ@
check all 800 YyxyH-?-WYo-ovvxkeja;JIiO&u?nSGAgP+EsgED;%WnFxbSkhXnH&*V&%miS-ZVY;XjDpKuzfkKiO/pL+%?nUP;nX@SpR-QuJxLzo%YYm&DYImWxjGV&MBC
check all 840 *Jy+rO@AJ&@DpVQr?.mEgUx!Z.vWr-pFVX.Hac&W&QSc%GKLFlgPOzw&ODGN-Vjn;Cio+nqHZjnIYlIkt*.u!GwIQib&WoTkIt$Ce+RkOZVqVq/iwaZ;nt?q
check all 880 Rla&wTj/TiJUmSUZG&Pwq;O/McakygnahQlqZxAtCQxDKBDRdG&KGgu*LkAIFwNzjyN!rWafx%e*crJevNlYZzs-&wg%yCoxEFrymodE%D%veRmpNKtmMGay
check all 920 ibvKmx-hbD;qZ.JfSx@-XOv%;GUlCYKTSGA@ovpPETCgO*-qpBJ&vZQeNDVB%d%/&*U+*Fr@HMpa;!cG-tzQkhTxUNf.uU-U.aPHJLAsA*%;qDz+tjr/QSE-
check all 960 e*yKSh!vFCbmHNOThUZOFXVG-OrZhz&;XQjwAvieW?uMm.sybOM;g%tHAQKsP/reBi*Bex;mdM+oS&X;JBS/iL-g!HvWWXOroh%hoSu@@YvYLnFt!%X//SO.
check all 1000 Nn/JH/Wi!mV.tjKk-sB-Y-HLcupxJt*gRcilj-Mo!W-A!xJHfLfN?gAGypdYWmb%SQ!TPeaSXpF!!CJ&b?xEVkpPoO!MDD@Etuy+Eqgz-Kx+Lxg@*c*Lyfri
check all 1040 UXTfm/?t.ZlRUYo;dvHHwdD@FAN-KU%Ju;%dlTtXzDbVm!tdVz;Epuc@;z?HtxXcS!?EAjLySwwZRVkWmJBbeGwccjR/puky-*Q+*jt/abmLUIy!oSJ!KUT;
check all 1080 tniIivWyOQz@$OeBonDIJ;fQVtXoAOSKGlQPZakmNl!ARz?hvLzo;$xCgho%Z&$naizxumnVcZGQDb+FNYCVZGtIyGWY/HCOl!JM!RZg$tFFry@yLJGezUCg
check all 1120 mxIA@h*ncdml/Rtx--gmT!tqgYM&OEXZVIe@WZT-NnfuGbHtI-+.ToAW?eO?bUR-J;ToAONqeDnilaEaxU;HggM;YsJ*rieOAX$EBDC-SRAsxlbbWn@LZtik
check all 1160 ;VtT*&NoZrddbzmXOY?cdrwYaKXYMBz!s@!X*wLix*BxMncJe.y*AqzcNYjBDQZHV+/qHQzGI?&@Tmv%nBf-vVRufVXA&O.yUKOihdNsc+?Q?trZPcihxkm$
check all 1200 Nw&y@Sb*paazn&oxCV&%Q$piUYt-MFzEFoK;PQFWN.wjAClf&heD?d%GfBBkWLh-gUA%Ppsl%pkRuuBmNpaZwUROfMaafAj;QpkF+ZVw;;&YSX?;!ME.Gj.N
check all 1240 DYfXcEcsEu@tj+T;oT/decoznEMozEZ.RyFfxnlzuNKaIZA&*zKPst+p.R;Y*gTdbn!-PGOMMYU@X?IIwh+FuIlzg&&JhASI+AvEYRtSzSrSORVJHTNeRfqD
check all 1280 Zu.cvek*P+mYaqkrCfDqh-U$$Cp@mfU+Y!yhtZu%wH.MsIj&m.OuJuTvNbr-uSBU*E*efB/gkNkDENf;IIMGVelHIBl!QVyUa*Tng!xsnOH-dX?zILGlS$cu
check all 1320 GtHaoIC+fwo*.%xCPuKB!Aoq/WGXIe/Y.uljVY/?-li!JPHU&QViZYYgEXVraEMKCPXJEGGRl@GKsmuyDeI.C;co&xe&O%kHzeLbkGsJUgevUwWrdF$qLRZ/
check all 1360 VueR$+%ORsM$!tY%;-;KGy%Od%kmAP%NjU*nfrOlZMTQJysqPxDT&oBWMgHOI;vSZ;w!p&?N.htrGW@hJXxG?A?fIxcEEYCjovAaem*?spusLAT;mznhk/mN
check all 1400 P!IbiG+r+gXxMolFczrlqfLOrP+k.;QWskGMee!$Vu@E$OWZO%?Dyn-TrkKgteOEkmtKdXcfB;iWjPWbmecwSNKHFSXX!?jQnG%+Z/AF$Kwv?JZJWDFNZPz-
check all 1440 NE;.kcyzzupNdMDcxV!?re*yLR/&gGKM-KmJje**h!vxCNbwPIPPyaPFwmCGbD?BZLtu!@z+XGj%/GYkZcWoBDWa;ndlpLJmBMaMphTLIEoBTPK$pQ@dEP$k
check all 1480 AqWxKGb*!XjMJcMSCSE+FcdQkIFEFtbHLXu;XjBpSYJbunOP@EwseOU-XrN@pBHnEe-&nWH@EuxBWE+pV@;A@@gbbjPPpiabpKobDxiLPetmt.!pkd$RlqFS
check all 1520 ;.lUmwO+x&bu$lwLyoN.;M*MtPFGOLr%tngcjK**qaTGLaywQ@;ruG-QuTl;l?YenxL%&xpNxiDlW*Q$dUcKN+eyHwbp?*eVjeFt-TY*NOzeSEBezIKOqPrz
check all 1560 NXGfkDXHT$V@hDCpEPI+XveOnwuwTHrAPOFBtHpYeRGomDYaHdGSM%$./nqGkEe?urKWvuF!!BHinszi.kx.p&pfcV;*!h$!IxXwun!QIxXGLIpQfmd*yKop
check all 1600 To!BSQkF$eVt*fsdeRze;RkwqJMkCEC?TVWF@KN@eK!SOswRK*b$.CtEO/s+/JxvfspFfQ!Jb$+pMJGnLi+NzPhLxB@Nt*sWG@w@hxqcGSqGQ%FSMAdWn+x%
check all 1640 C&L&SzrHnz&%LIh*btV+mWoCvYakLQEfvPPMOv??v!ds/mP-qJaYdm%iB.k!Rli@MVTMPXn%Ph$?!Uuq*qHxBZmG*Tqi@QVfRKE+%WZ&xBE&WXjywKRBK!Hv
check all 1680 -qz/jFVwuG$lsr!Ls??JsZccWAP*wOrDDlwR@Aw?!pcELeM$?XgQx+rqLIjk/pz-bqmkJondq/azTP/./fgJGiX&nEStMsjRGr%e?&?YF??WZZnOlAT.O/w$
check all 1720 UKqYU-N?t;?oBu&uXNQbiLQK*muDffJe*%*TayvTdTJkAspA+v/uW;Tj/pWYd;LXJuG%uq$SX?Azx&ActfrAI-FZmEQnBe$+MDWO;Z;wP/Bd!cnWGh;!RJI$
check all 1760 UDDBG%@H/$CJHmow&vIEA%HDtJvcfs*VhDVXqyBg%ojVcA$Vpea$+gmd@sLOmYwmxAMV+plwgQxPdal.pUw*!qfLk?QLUopvvGCKk/Qoqxiay..QJ&crLioI
check all 1800 rwhUpdU@bW;UNXEKRV?D;Eg&+DpFB/!t*OGaojDDi!oR@aaaMFQLyCqXSdQErydXlpHgd@L!pvDKY+f$E;X-GQetgPVPLi&qPmBqsZPftKQfmN-+dzDb?KaS
check all 1840 @oMu.HCrbr$*oMGy!Q?E$q-B/tN*UxCKflpkAOiRl-*.JunHqbeGbMQqXu;zuHeeLJvRg-Qykw%Y*mtN@OBWzBmAJFub%AWjwQyeTP-y*FePTTRbtCAem/HM
check all 1880 iXN&/ZQ-jwPEZmk.EucEwA+Nrp&gEani&VqEXMwO&uJBM-yecV;YgYb-?qfi-+%ERjyQAGyPRg+E?eYHVXks*LTk!*KRzWxn&i*//rdovZKCRcj/zCXXZFeu
check all 1920 mupdHOIYlJPS;eeHVlYc%qiFhNcNBHXuJMAlOiK.TuYj%p!vLBWkBpM+vZ-kF;-;@wWBWyXl*ZqiSD&nUALp@RR+xwCkk;UQquoclMlZIDo.xRakExIFZPOQ
check all 1960 rBO@ncRrOEOzNTSsMqnC@LdlkK@D&XuWZvjaEHLJBJEcw?UZ$wIRkK@y/eh.LcyL*&h.DbyBr@lCA;lrIqrkDABqdQYbaj!aDG.QHi+eY%r/l@wxP.SeX.Ux
check all 2000 eQgviA!EgzlayWWwDNO+XSo!jOfuIsSp?*k-sYcFnZu&TeFvy*Uqro.fp+.lE&NY-TwQZlqDtSj?TenQcTvNZbJuhOMw!cv?p!IGOOqQJye%Mtn-gRIEMgFO
check all 2040 KFWkAYpiZRk*riazd.x&FT+IS*yjfv*XOSgJoQDk*dobFxLCSltz;rIvbuobBBhhaCfwjqloXG*h*wDG;@oOai+okXLhxLa?AxBo-QLwvQPRdomqcKb!?ScU
check all 2080 %?HCXNKphCsVqn.to!ZLSUONpQaOCP-Qg.*SF@zGFBu+//naeG?&aT$lX@?z.wpr@KafWt/&MuZn%HHW-+SJglHbIhpwbJ$zvGt*$QqQMULybXmDOmCt$ELr
check all 2120 dR!o-mUAsXGIRkSgAKjb&MpX!%SYxN.r!pUSi*lJiuFrz%HjQQpIBql*YoKtcbAo+*@X.yXWj!xTfOhvkPVejoXJ%yqK$yzX*%JOIq!*bcWMAZd/YUKnHw%F
check all 2160 *PNl/LfGn*b-vg&t$OvqVtcmeV..ZO;L!@VBic%Bb$lc.DbWJe.$VOPK*EPqGlnvtB!ZKcIJlJ;KZ@qhPJTTRTLB;f/%ZSAKD?hvGCcRgwZcd/oYgBFXm.iQ
check all 2200 $mouUzR-&zW!LZhfJQvEtowmax/O/$xj%iTDHPdXSX.v!;S?M/$EvEgQVUbWzy/-wCdEGYzRBV.UKmTukZLUOOx;HtrItVK;FPbay/+gY@n$cGdzEtf.-Ohu
check all 2240 DgJj*d.UEWQ*ODGW%mq*!*yn%@YvkuRtBxXcNpM*c/*npHFa.udfcfD*x&IzYWPxQ;*HXRMn+@pidM/JYFovOu?%ClXr-!OSkIfMkGrdEmlhxeyOrpBwv?;q
check all 2280 xmkUCHE!LKbWHdxC;p&/SahJgTXJiRktXoKb.FufJaB+RuBRfDmWww?Dn?tSHG$jqr&D;?ZIEbEOJ+VS$ZdJzSXMxy&oY/pMzFzhSa@RKXkEgwTa-DLysYlk
check all 2320 qxNFEJo+mkqZZiiq?bcG./BQO/DLc.AkMU-Bgm-Bjczg!RPRc-/DeWXcG*Xzbsc;CtfEEtn!u@XJ.W$TRBYfzBRH*LKPq%r!l!%qtscmmCAxDedxC?nm*Vm+
check all 2360 SG/DPMeQg;pQYlOWtB%VTDyPiPNwyc.UavCfF!YqvS&.mNHeEY?cpGwN&GSqAhFIUAO!+&Kwo-!RWMlu$?msskVVqSXpjzSreVDcAjDSsbwTquFIG!kf?.sR
check all 2400 $cvFc;hIcQQ.p+SQ%H+*Qsva;%CphtQc%bUkdkpKhS!tHpbDRACT+%dw$Z/f%A!$*L%p&cCwaocqBEj*HZHuj-jDhRYJmRgA&;hmSZ&gY?Xf@bEaledbPTK+
check all 2440 jQHWwZPxpIbS;PAr%YS/RtbbK;Ky&TAZV$WwFML&cOrrIfK*gBxPENUd;PaFKgl;;YmUcMS@t%?FPPnDp+k&CkEcBcUlBuxAib&OsKTbKvZE;MWU&AWw+-Wm
check all 2480 *wN!SgOqQOieNShcjoj.asYy!H-csbOeq$LxPMmCjU.v&G+aZBUfmpesDcSW&SAd%Eua/lWv%TILb.rcgFGYuRLaF*KnLLze*gZpwU&;.zeBxfqKFQVXkD%%
check all 2520 d@+uU+%id.wB-/QngtRYsidUDcSBpzUyG@XL-!i?Js!OOkF%kAHdGtLRPxBJi/KND-bAMsrDHoR.P-QBnEid/@CLlri!lQeNLBWfz!SCnGqUoVupGJ;eQwP$
check all 2560 KptSWWU&cXxHxCppIKKkPx$z@o$n!;Pu+/BYoGOzb?DG$ZbggsqlUy;Fg!K!-kEDd/MHao@+xDY/YZFFW&&Faj.%.PqdrYsKgapxcVOtRNP?PeefmgcOmvpU
check all 2600 iYKfLZw!zO?xvSW/bABpR$dVN%os.PkID*C.RasYAAFuRQLyvNFckZWGrPKacZhaLGmu/OEguDL$N.-%BkNHZEY;WiygBpeeommK%O&$/$S?g.*$Ljwcc&sb
check all 2640 Cyq!.x/-+CiSxEySUGY!VWnSsbB%hWQZ*OQxD*kWpV$zr;rnKEUa!N?oXsAoM!UNlqvala@dg@oM%dBBgaS%;cjI&Q$IVpn;fuMq.deEDW?u&cGO+rxG!*Ka
check all 2680 jlPSkEdb+?Ex@/LJglapI/fn-?EpZ*qcAdeHzJb-perKmh/DhfMKTUenJH?x!oiem;R;y?v.fF-cg@v@ce@syAA.%y!ctt%$Dz&hMqhPKUSVS;dkQoXGa&q+
check all 2720 Ct/+-ztRngZdqc?A+IptMWrdjrgsbZTwoHFf-WfNmrnMhNgvodDGxE+PKPi%&u.S@&mlkdktdkOxYuXenp+!/cI&CRW*QvxjdDhLZvrIpoACoG?C!/UbFf-j
check all 2760 COqu$mkmJRCqDSX$Bm@gqSURrNFEs&rea?AhzxDEwtqQf/PZ!SjPoHhnerfN.XsUr.-fpfg%KduGcbh!uJCcauT%Vcm*$qhFyoUSxDoAi?/w%o%lmJAVbdNO
check all 2800 /YZbzKhwhhAy@GLBQz!?/b+bJH*jmuUCQ$HGgfErA%eZ+FWKt%vcVGdbbguMC.RPOOrL@PXSV%KaXQB-pWO;NvIBmwTTOHGGKzi$GuFEu!-bZm&jObD*MDt-
check all 2840 kCVuFVbZX%KRL!aWO@bh!dZ!-Rk-xFNg%/*r&C&aSGo-bm!+%JHZPks+xjJBZHLcuVAu%W@KambTuGPpWXCsQHKUN.n@?tKYj.cFvUerx@RDJDrWzDPdch&l
check all 2880 COJvUp?BtT?&LSXuBO+qwa%&/$N;QM/iWJT&bdz*fUAyLPvf@-YfCvzhEk-Zh@@pjKG!$xqe!QjQtyMSAFREb*$cA;FFu%f%yHuWA!wC@reoJu//./s%Z;*%
check all 2920 e$vRbn/HlHWc%L$gzb-nVaklZ&l&.WnHETi&iG+!GlUrGdlXspjGJO.&f-cBBqOhylnbWBwYfq?Gohfblnpzu.ThnR@spI$noN!sRAZqOJV.wEAZFIqqfb/l
check all 2960 GpUiPTQ/h&;ApcNfyRibdKQzvjDcW;-bd&/!YYsTO%nXvk/$H@zpcOvgU&;ErPQSTF$KxVjQdrSRL-ssh+HwiqfI;RFwircSYj;N-bCukhYGum*&MaVtUVa!
check all 3000 .CaOgh%MeuZtdODgt?nRgXAacmu$%Xw.p.F$eKEtAx@AUaoCMrIMRdYsRerGUelsv&BbctFUYmcTWXM.cV@%fgYOakkO;rPFGMljBHkCrV%&ZrZ/VpuXth+L
check all 3040 g/oVcM;KXp.da+voeN.WBANKi+X;KEaJXhaCmVKpiQG%*py?GIlanNrNx@*iY;&LrjOvJrv?Ii.S/LukVBQDDDvE!i/UINDcPG.wpQvn.eQlXPR.GUsBJClE
check all 3080 ?&QhCrPDCzhC.OR-d*e/iBqkOVYLmWgETjtqOqKT?MIMjcRuooaA&R%D!zKYabJQQKtRc@kPxXF+CVmzOjPYDkV!gj;suBrfuot*HcNnham*TtCXFDoUODRi
check all 3120 -zlixIf;Dgh@hHTt@YVPeMtI@tcXO%;MqIUxbFs$HueRFdWHqOAg.yC;bUzS&&RMHPTMqoIDi*abHyZUV?hj;nszRnJ!DmeR!qrfGPeYRqYE;k.f.jvefIch
check all 3160 oqiqHbODzLTGAmk/bsfjMXeNxrouv@UrKkzAT$Pe!g?AJMXh+Y@xGwoNBgbGnrfupq-XMDV-;EmYmT@oTqZAUlYnDvDA&ydPgDd&OLvrDq-Z&c.jMk/dKRiS
check all 3200 nwVPWvWI.mM&Nwl$NLkrjKoyQ.tZVJBhosMhztdT.X;Gg@LjHQ!-v?QWGkNDidy!SDYo+x-FDjDsrvYUSzK%Jew!iVwQfMPHzN!QS.CIYpBfuUCouJCqWA*u
check all 3240 N&tWEYlemdIoH!ax!SfsLT!Y@J+OR.TA/hjK@npCGz$RWHz/Ekwkj*JvSPFdn-ISsTXjgmPPZvYN/*Ue*TYgoiF*F.Vk@$m;Oiseq*NrTnehESqZEEqLjy/g
check all 3280 urEDf?oS%SxnKSRS?-ZqxjrM;PEpAxcE&tRW$.TLxV$hG.SnqZmX?stNHeZXQgl$iEdq-/.LfZjgEfluwN*q/-JOyjsqSYFw*QE.PNPv-uVnpkyqzQ?e;.QO
check all 3320 uxRwa!&Ey/EuypRiAxDLms;W/%W/OaqR/Em@qynMdXUjVedYC.GPcOATb&eYhgv-GGPX!n$yu;uRKWoBo/UjTjeXPeyOgKmd!$;lxRsu$%h/$slP.l?YqqHg
check all 3360 .JszMh!@Fxu+RHLqwHsRcvfwrYAzQZJZPbcZIX+hJ*xH/JGvyJmWtTHk$Oq?$YyarqDs.resF?SlbfgSNEr$UMzra$X@J+SW!Frcfl*$qNbc@MGo;TbPBOhe
check all 3400 -QErppt;Z?mUZbAwMTXJzxvtYzIcz+OpfOErmGXoCfgzkAkknu*iUzDxOg/POwt%FXBCiTxJ*xDRs+Z%RZ.uk*Lr.VQ?ozpsnFI%j!emkVHkAqhPyWaLuh@&
check all 3440 Vc-XDlV!VmaTP@tP;Q$QnCwOB;VHOh*%snLwDfmdfnnjqEWJfH%-JbrYeo!wqTOPJQNwjgke;Iyt*ihHN$d-M&dtLfecLOUAYtebAj+xFEemXIRLxB@KxkD.
check all 3480 WUMwEApT$o+sAs!JKAvvRg/XwnR.dVxzzno;oG@ocflOSIR&aXdh/bJRenDMeiOPZVTawfkkvUHo.uJz;$nX?&TypF!qHpPBweb+G*lZ*Ku%oAGrAz$LsCwD
check all 3520 muLiH*dDfrW;uFFn/GC+X!irZbx!JBXjRmHgv$%Ua*vnOA+&%yNogDRAiobO@;&e$%I-XyYJH%uoj?nkyxSqvMUiBndM&$*vrcB/WeUsZ.zOiJ/S!mzfk.iO
check all 3560 trf-Dl+xfvJolnSHlNaH?tbXQK-oIirbRxBBY@iAEPA-%mru&KfJA?zDcj?Azs;&JrkNojXO!iaWbuW.$uZPjl-Ymr;zE-X--S%O%FjgHmBRIhPTG+PO?-m?
check all 3600 ;.NYZ?&aQqnTAaRSv@WMYcktCex@lm-uu$yMKU.ppHU;US$FRknHG/IhoOPES@sQqnvKkeMnOhAl*&Z!AeWQRCFIMq*eIEgzQgVetZBCLPeDcRkyPyq/hYDo
check all 3640 hmOzxxXcmZQcQhSgF.rVEzIkhzR-EzYA-lLlXVR/+@!uapwgCvndxlT!kPT-+rvWuqa?--?*M+g%tjlg;.N$l%GHa@kWlj!PowW?hT;nWydGNOaGh!Hlvv;W
check all 3680 l$A&K%@nUGkA+I$jXa&ejWyDHdqI!c/?RxOoqtzxgWYDKBgbU!.ZC+yHdaOlDmohRnkQ%YKYjOXQPAl.ihcydJJYXKlveHTQnCW?AEffL?PKMQYBmkMQh&iW
check all 3720 HCnqWEQVk!+QxJOUHMt.vU+tmMxgP%uh%!i.emWGkiAvh*V-!asb?$dtpjgARa-VmsHFgkSe;$ud*Wea*PEmrAY!zs*ixRPDA/;$ANVvZH+uBql!AZMWmL*v
check all 3760 J-LEypbaGT@AH-VzW$&MORhyC.!mPnhXOnGm@R$$MDCuqAoP@sEI.?xD/$&T-FzUAFFi!YhVVPO?wRQ*azzWSjTDEVdpTAf?Br&rnARimppzF+Psgv+Qd.FD
check all 3800 Y.m-npHUySUQfjTOoAMLLULMSccvqPqGyfWTgyTGIqvLjFn?CvCH*ttzBTZoShjIp;/zUHTIU$q%*qbw;?CDAwVTM;p/DD?aI/qpj*IhndlkOXEijTXGI!/u
check all 3840 y..P!kZJL-Wa&pFEgUci$yZ@IkiinwwnEK.DfgMS-Ek;E@KIK$&%ZmU--kF%Yin!YA/kKkBm*DDpxBBfoPS!ko+Cf?!AOKg?&mjBQWznKEcq%PLIQQtCuAbT
check all 3880 hWtu!xIsu?pulSty!scDaWKObZMWgEsAPxaTZQqfPjisGBqjxkUJfpranHvo-ItuCOh;bXA-KiNMNRMpC/pZRRE;+inNC+FnUJRGFIJdcDSNuZvcBwNqjpWj
check all 3920 &U-/yQnbAWZYQ++kDi-*gqIggl-RSMh!?%In.cGOARZbF+de?ce+%f%AQRu-M&w-dMTJ&?kZr/Hjq@RLRpHzSvgi;f&SkKKTWHXuRyoKEpu*MD-JGNWHGfMf
check all 3960 LJK.%Wjz;@sIPhzNVIWpbf@ii?Wkn.%NHG;*g&ycOB;E$odAaAnTzOKRYAUbxgjdByj*QL*B&z?eQ&OdQgA*cj*$.JlQ&iprj&?V-Jv!pS-BrV+KydtVVAej
check all 4000 mQ@;&PVuV/-mE%H%DhAI$uKBu%Tp?PMjzHzepCsSnUbS;XuAnUlJZyUvj$.%s$@HrfUiv&WK%hQc@cKiIji$vC.X;knWqEoiYnGdXDrZUYWk&VQ+fdGT;*JD
check all 4040 tBCYUmafVR+&m&S@rGHmT;oervYvMbruIYSLZ*o@TwJezvpjH&sEsI!dFpWnUCvEzQgtRvMUW&cEGFQUzawClU!xGmmfkv&.FzqPuW?ws!HhkRVxgFN%mVhF
check all 4080 UyW&qVRQyC*XtJ@mBO;-s&ZUMaU%qiSejNV-$O/EStEVnJRgWQdwQEE/MRqwTns;.FmabrLoswgr.qO$TYRKSNeEXRq.%+OscSJGG?sMUTIPY/WuNHYnj*Qh
check all 4120 hr;VEf.zt!ha%wsa?&wvWfjQyCkX;V&*TU%ATdKdBVSofKEwVCOZ@IlR$JxNdOmID.rcYUg!UxkP%?FroHgnYVn!mhtJphYjiSFQjwATpLWz$%qtplsez+$B
check all 4160 D;M-mryZ/@uqAHR$Vonj*A;fOn@aG$$AlQrehH?xCXjAofRPNvtPhiwDLv/XH.%qVNDHYX!.kPNIHXNl$WptZ;+?nIeMC!%cYegUAajhQIj%oBCxsnUlRKh;
check all 4200 Gew/IOQJSreglJFk-MXBWH;oNGru?XV-aQqJJfky/B+UIEoztryCG;hHzID?uWM*$PphsQerH$$qWJpLBD;$PBOtsowONIdRxHjfDl?NRcJHftXBJvoPO.hY
check all 4240 hNT-+f&s.ABRgSKCwsLjpXC;GC+oetC/xAcXmUw!Q$G?j*GQ+/@f$tzhnjlHPXQcyE;-LYjP+FofSqYHlYsQs$Wfc-UBkvbMpucep%PiU%&dmE$qY.ZbvOZd
check all 4280 F@ZOzDky.-zY++hK;MQ$;swR$yf@XBJnIHHg@VO/nIdtBaLG-M-GI*IgVEOOALKilO%p/jwr-UXlbiNmAuRMrnUDnSXUrBfr+pgJWa+VljKie!nSIZCrNms-
check all 4320 COULByrS!srTYlwB!;cc/bWHGAX@u?Jxd%Pyj*u-YE?pFdPAngIrMJPj%GnlAWyezWYjsGRsC+&y-isACYwxhzDm@pWSfkqbzgq*-enjaeBOQDdG;mXFB.SQ
check all 4360 DVaqJZBNNcQ%/RwIZknVioeM$+W-bjdGRU?kTovweqPA*/+jk+!g%-UIffLj;quuWMFnvS$*HSjIE;re/KV?GntYAMNeU$nOKVpVStwwf.adB-&+qTUoikjA
check all 4400 ;BEX&ubjn?nhGLTUDqibqV?OeKI?tsRWjORZsTYHOWmo@bofwrPJrn%ybp+KNv$jm;QN;gJ&iYabK%;YNc-Cia+oDBYATunQ%s@d+v$WyDXhpme-*+KKQ&iN
check all 4440 RPBy+?Y+XrMN.gw/tlZ!Tasykfm;BIHVYGhF.exeAPrwGdoMwgEq%b?LDnuVqgeUNrii+WbLlUKm/QU!CDrWoM.ILBScJIVw$pmoAUVTQF;iC!Wit*sxqDZL
check all 4480 @WrIa.tFCuJmnhBvSqm%uYPVuOeUcpE-bJiblyz$ydISLl$sbSHUbivD@ClBtPeXuuQ-WxHNAsg%LxH?oTuvWmuJKFv%kDgQsJNcekcQqGaZC+COZIG;P+FR
check all 4520 EDf;FzNAAZMuvNxQaO.hT/sLs&CnVMXp@YW*X%?KM!dXSNEGh?SOqH?$G&wkVkxYM?bofkEZaysAOD%JyLPFH!/BlyAKodTLf$r./Sw?dTDIjfKjLH/-OFof
check all 4560 Eofhxu/lsqkq&REk+jm!CInnR@.F$SBH-y!NbND&AW+nqsFzGewBiGAyX-VE*oQRCwPkxF;eURuruE%UnEuvfzMuoz*IxZttBM+wHP-GDTNfCRqk*IKmdo;i
check all 4600 CTO!Nbs%gSgTzLjVrEvyxZnzzTeYPyo/iCA*GJxaHRq-MNVCS%XcANlkGVOKWfjVOKOS&+xZmVLuMf%!NgQwT*-pvkKaefNvh.gq&wQEDbI@pGbGVe%g/&V*
check all 4640 ItDL?&?gsBFRKidFT!wU&pAIWj%!AVbbFd+x!MQqSxOopw;X;JVqAUlQKXgIMj?w$i&yVVC.y!JUv/%.cK;AMyt/@TjyngdRXDi.Ei@fZUhhTi%owRKE*oLj
check all 4680 %g!NS/wXSjNszP+RBnwUGjDWKULE;dm-!HJxnZGGvjq&TXEG+ffnKlX*&ub@Utyondy+GDoCmaip;GIF+nVblvZwrbYmUR%%YCZE!UHIlpc&J!nXC&siPZi+
check all 4720 ia;/@U%eN/$QQllpOIy&u/meC-PmEsbtEHN-/W!vZcf!fTHA+oBerAeciiRs.EoO&.;sG;-K&mvWpMUqJ$iCfV;@Iy.JWIZ*MsXsWNI$;BDF;&MR@dIjIhbC
check all 4760 eARBu+iKcQdNloWhPio%ax!APf%dzxA;JNxuPvdgNK*AqFlaqm@LBcO*oX?$I&AbHCFO%-mwIB?JFYTUE;ZYKajuHUml*ZubZAw?Wza@ikcM$qDi?N$NU-/N
check all 4800 XlNI&*TURWqB%AKBKXVFBlv?JF&qHnJVxvHd/;XWOqHRdFR$&oZ?Xjl;-Agmhm./*DxWPN?QlJ*SvCA!%puNFVPX.q?HDlsssbJvphnvLBU@GiS&E+yi*cry
check all 4840 Wg+-@/O;OQPFJo?yp!dErgEImrggmSMDk-nyiFzYCPLxf..l?./CRUw%j.CsySko.zn+ih?HBtJI+pbh*NS?FNvc!ps?v!@eYvV?P*GUZccyxIXBNXInpcRi
check all 4880 pXSeSaSFm!llV;q+H+zMDWENSo+VzS%+sr?SoLaOmU/EEwlxbF;erUJK.HhOubt*dLF;Xp*NPlyjFPBkoR+mMmIl%VPo%pLyJflnlJIjWS@pGdQFni*QSBOG
check all 4920 vfBr+/l+ZF!&CNgF.T/rBPu+@C@NyyHU&@swmH-mQLfgsh/j;J;VGZO+TL!QdUMODLb%hubOMWLsUKqTSc&CD?Yy;c&TzpiLiZ+qzHde*lZnfTHG.Qma;BQc
check all 4960 Ov@HpT*&GCkervzjQ?xjsV$Hz.mmAkxY@F$TPLXWgFDco/se?gAiyYpinZ@csxjHg&sNoWt!GeEIuHtdptctqC.&gGcwXIC?fjvOA*?CqeBswSFpmXwldmEd
check all 5000 YfaO*NJriy@EhRp?GpMs!eSu&@Uv-Y;pZFjuIV-cNjcr%FHOlpOzE/-BAOZm/m?$znDW%N;GvmHB!@iVTJNCWlkFBGKMA&P*wR;EypTYC-fCtj&Oz-CYRpBm
check all 5040 VGvx+SUEY/POb!cAbIbQvUJENHChQ@/+NolmcLn&bwkZNnxQQWW+TZ@QePksFokYyvHHwwd@VD&%U/KHy.dY@r@EEs!b$*jpdO!%IZ?oAtsd-bP&gcNEQjX@
check all 5080 O%jUZs$rY-dZo.ZFhCeUvKEdxnaDiKFLjipQfr%-Kaxf!PFhQgaovGsSRpnKCfJcW*i&zXW!OfmZPg/?Yu;Wbin/qaaeOkcerNyLZI+nAMPU+BwgeRKKbO;E
check all 5120 ?g@;%ZuPEprY&A.$;&U.OKGfR*z&ZcTZP-e*dO!vINLVzJ/mphB$&YtMcxCcULqvH/!NLQSnEqrTN*AdPXuh;NX&ptcWga/xeq-yeO%ekYG!pfM-rVZuOy$f
check all 5160 tdHPLw@g@K!dXPqkP*H+Y+Jt&jlpqwqBvjkN%H?YDVx%*Kl.+RaxMakt@vK.Ic$KZCg?zXWphQ$NiOLyniV+XLIR+MmWuaKwRgxcW!%tu-BlWsmLX.jDYG&k
check all 5200 U$nWCmdscaVbggfrx?vsSJMG@PxuGhR!h$PFe%;Q$df/HlNYy.TBsOdzAPUQ?fWuMWYIuHoxZ-IH@&;PMTeFK$fPr&UocZnkJdLsZfvVgu?lohDbeRWw/*gT
check all 5240 +@@T!/O.bAfNgr!usio$PpfX*/rP-/ZnjUFc/tSEctM@taWkNoxAcMB-Fs&rPD%qOxB$-OLmUCsUK?KtqjscjJVsyQ.%hYpwL&/uoXPTHEQn?--flbK-dlbu
check all 5280 phC.VpU&UT+JbwqbRBS;ZVEqM;MlU+ldtmC/*%Cmra+&g%E@Oz?M+zpThJillvyZu;rEvlq&FX@*tmDgpSnSl$*oMWDwds%@Q&aP*OByUlv$z@f+N&h.w%Ru
check all 5320 fILAvqfj/qBJTckVqXx;lruFzsIGlfDTaimZTjlVAIctSeEUXP.r-nNaA;.OEVOIMTvREdnVTGihbTPt.IKTRlUC$u*YzjKySRFBtZ%MioFplF$rjIRmmNej
check all 5360 ;U@EVkY!Mys.l/SNzvnXQzUm%lbQeBBWVY@yBI/.VkycXiZTt;n?&DGlWHgswAMWEuvLpl;cZXLE!*mvq!%C-@+d@ybXhQll.H.D!kqz@$iViUkI/g.YESAR
check all 5400 fI/jhp-kQ&bRu$*;QZ!guRSyA+yxvsw*dBGNvaFMsd+&Uz.QZZE+cZu/;@.+fHyT/+Z!yWxVV.g&+Y-/NjkHgLhIrD;dQAZGM;TYg.Z*nnLIUC&..h&GJanZ
check all 5440 ljRgdiKxfY?i;YUXUgN+s%g;QSbcU/uVmZbDBkYptZxiGr-auNujp-UTh??GqjYYDsIP.ukWrg%?;+aqQrxiWtQn?VM$X?Hmiby./NVPQ*WrooP%OFQPq&Na
check all 5480 LkVktpLuTaKwx/C-xcFuDiS?MdAjha?LyiwRbPHTy@HSZl+Fb@wBas-d&!/Kd/dwFgxb*LaeYOR.-euBni/O$QnttJ!ZkK*hsx-mu?u+OD%bljP!EHELRmgk
check all 5520 W;ixCakbkF%buwMZji?yNliivOzTlqLKcahS%wvxHipXTFXiT.Y*!VatqGzqon@S+RB/goOvdzM@%RRL&FtIh.MmTO;WVuvj;jZtmhzk%ihj;k;ulGsYMK&t
check all 5560 ;yhRBnOqz?wi-mTLJe$l?GXTpZbpzupGeKtF%I!EYcfJ!kzX*Fm@@H!*oZhNNFrQ@jzqzzEg?GJSDuo?&uXX@khb/;lsfEr&%wI@w@r-QSfxXD!smrIluG+w
check all 5600 P%pU-jIr@qkQ.Jt%/PDouQ%z$d@yrMcCDxNsHVVNaid@lPnRU?@!$i@/hBK$wyPas@lTkEUTu--QXp/oAYU/gag/ma&pK-EKH-jRk!DWQAXaIcDs&mpu@Rrk
check all 5640 J+NoBFExQqfCXdU$sdOUf&rOA*KbMtWt.MqYZFCeO*upmZovUl.nd--@@VcLUY.rGwUglCKupXUnDh.wxt*zopPBjnslW@aeSRJ!*?xRrUjGFZbOro%&uuOW
check all 5680 +lHXq&CqlDWVQIokBoMwnjh-Uzc$N/nXs-Qr/V$$@&zkI/rinWPpZedhpiLwxPg;ugdRj$iEjt+qfQi;izrnl+ph/w%&nZzW+LCb@H%o%OuphwYK@UhxxcIn
check all 5720 ?A%NLJCcQPv+Ch/ADe/.QFfuZkuk!wL/QIpXJXPaYIXyqezE&yIqO$CYTa!iuK!.KyUw-wvKtFrUuxanPOJ-VhuzgjNRagbJwrpaPVlOG!cCx+MZ-esbZJyE
check all 5760 Q?SDwFNVtK-PPuncQwAVRVKf@k!i+oY&eAtdGTpjbQe-l?EyONchmChrjUkIYKcA%mSNYhtJVblF%sd;ol%epi%TWgEAbkDRH/akBj//wakUgVOUpH+G-c/O
check all 5800 bx*kKhsx.hDQEsB%PknelcTCf-xHvJ!Jwzmv.dhrrRfnD@gwIC?m@BC/ycx!L*X-cBh-AVlQuTNiDuQXTAzX@iWZkdv-*U;uZ%PQC?v%Hhm*vR%ktyrMrTuk
check all 5840 P*UyIVSgwiHFJESjXsC@yTdDgZ.iV/O*b
check input 0 qBDJ9StD2P55r3z3r3Z5S&l26!3l19!3l19!3l15!3j7r3o3+3X3.3P3L3f3A7s1tcR2x3s3L23N7s3L7A3L3S3d3V3;3I88EMi2h3p7%3x3*3b3q3J3W3S3c
check input 466 I3x3K7e100yg3%3@3-3D3r7V1S.@47i3*3W3c%L3h3V23y3V9zW16Q3W11;3W7Q3@?K3;Q10W7Q3%3.3a3d3b3B7b11-3b16yR3A3?3K3C3@2HI11U3k19$3k
check input 938 @3;1u;m1oM3S3t12OM1w3M35w3M7w2V/N3i3I3B12$w53V3w3V1iS3r3L3e31L2SJ35&3J12k$i6J7+63J3t3-3I1gR!1z3BkN3X3s3l3a3Q3!3q7Z3U27s3P
check input 1403 w3A3v3J3;3.3V7.3J23w3f1bWj2?3.3?7*7N3*3a19A3o3q3l3m3w3D3c3e3%3-3K3Z3v3p3R3Z3O3%3f7w3?!3s3u3U3.3D7?3W3!3B3&3k3E7O11n3D2ux
check input 1696 yd2?3E3f3V3F3g3v3*3p3F3L3k3g3W3s*U7F3.3&3G3X3g3o3j10/G11S3G23S3G1og3i26tY27l7%3Yn-U2b3v3j3N3G3s7G3.7G3c3@3L3H3d&X3t3+27P
check input 2033 i7U3xO2x3O3x3P3+3-22mK3l1!Sy3p3L3.3y11%3/3n3h3r7h11dKd3c3J3t3n3h3z7G3i3$3K3f3a5VB4v7M3/3X3d3/3*3t12y!3t7D21Q&8j3&7j3&3j3N
check input 2349 J3!3l1OAn2T31+3I21Cj3a3Q11V25lLY3L19Y3L7.3d3.3p3CHM3i3X3H32+U43y$3a3d3*3d2GB15n3*11Y3Q3!3k2Jz3m3p3Y7+1bg20p3K3a3s3-3o3l3A
check input 2760 u3vR3L11e3hJ38&3J3y7%14O;3Z3z3$3?1qEu3r3k3l3U3O3l3a3j3P3j3Q3M3c3T3X3p3m3z3pF3B3M3Ow2q3v3F3P3K3f11T11o11C3*3$1Kc3-27@3-27@
check input 3105 -6eo7R3o3u3Q3K3J3q3e3N2/M3;3u2!Z3V3g3%3t3L3d3p3s3C3Q3K3l3q3e1?r3n3.3F3u3E3-3?3w3v1fR.7Y7r7S3t3A7$3r3sMB2+3*3s3m3C7J35G3s
check input 3389 Kf-3c40Rs29b3s19-Gj3D3m3J3p3K3a1Z@J3j3y3Q3Y3o29wj3p3K3q3-3K3j3iO2f3e3u3f3*3P3U3F3E3r3%7p1ZC3-3R3z3.3d*v1z3!3/3G3j11n7W3n
check input 3731 G3b+3U3V9NT28X3T15X3T11X3?1t$3v3w3g7*13HZ60xG+3G3y3N3G3j3u3q3/3*3g3M3CGX1F3t3a3.3/3W3C3H3Z3K6km3w3;7p3z3%3W3i7p3k3i3r3p3d
check input 4085 q3C1OX!7w3u3L3j3H3a1ULU3G3F3l3B15f3Fh3y3Z3t3z3.3j3s11i15E3Y3V3n3.3x1ol*19l3D3Rx3T3v3h3@3E3A3i3e3D3X3n3.3j3.3/3&11U3W3i3V
check input 4363 a3K2oMk73KF3+3O3y19l3y27.%2B23%3B18yF7b1NuS3D19i3D11U3n3t3z3x2cI3F3j3Z&2y3m3Y19L3e3p3w3X3T3R3C1WH2UZ3K3;3e3S3V3a3d3j3i3z
check input 4758 ?3B3A3!3I3tPgZ2*3A3S3B3n3u3?3y3d7S3s3O3E3!3o3D3O3p3K7r*T3d2kV3G3E3J43F3q3I-I1J4VH3m3p7T4Ww1H3w27H3w11+3w3H2&+1Mr3q3l17+v
check input 5095 .3v11/3*3p3P2ps3M3I11a7s1jW24y11;3M3z3U3f3H3R1FE3Q3t3G3i3U1NBY3H3f3-3v3Q3k3G3%3R3X3J3*3f3W3dR3u5/b52Q11f1@e3ADK45x3K15W3K
check input 5466 *qa3v3;6/d19?3d31K3I11J3D3A3p3s3Rqs2z3;3!3B3z3E39H3z3E10s&v1!D3C3E3p3h3t3c3D3T3F3@22iM15L3%3f3t3@3w3F3I3Ej$2A3V3O3i3d3w3n
check input 5810 C3k3m3t3E3?3P
check rider 0 !t11PeFKzcDAljG/!t.z!Q!csPB-XobnVuyh!M/rp*xZ*BrgjZPiw*dRUFlpGq/wzw*@S;AdAac1HdSuXeIePZ!+$mAG@kwE/HlQ/W$1spr.LYLgbKy$XvyD
check rider 129 oxtIYV1rKoMRSVhOSNU-tjuZbZTRi@XS1lxw?rAsfV1g@ZDfHae?dnKIhyg-e.Dm1YrHWk*;VpuMNwr%?Buvab!Rzp$1eW.YEVG;f?QkuY.?ibf+Cj?fJn@&
check rider 249 CzpFfZyj?SvydqrCc*nw.SY+oJoniQ-?Fo%jyxIkUG/F-ifOE-qwDYzPz-pXhmOZmKisTZKVvcMV+YCAEd%JY1cx$uNvCeULD+w%nUu$r?yac1Z;jZ/wpetW
check rider 369 /BGm&Po&eD!El-oRPdFlp?lU?jGktAFCu/aXV%/zvlECJs/jJC;dyOjmomgraudRwd@&gMqBm.yLpo-QtpdsKWUI%Q.-?-vtHJIQbi-ip*HxWCFYTsqjAr@p
check rider 489 PeJ?t+%xDe!UeZ?XGW/g1ufERQvWa$Kj?gfVs/lauhFcQVeZWwWLqu+CYbmdsL$AJAJQVWT.;M-y-bMYdnmHvpZqlc?nkXw%wRd?-XUyLEuG?lozpNwqYIA%
check rider 609 upgKekmPRndmGS-k@.majo1tObgHcYoXIoxCAf!BIc$fwPklX$m%qRI.1N-tbrIRLCxhpLrIACfUm*zph%jBRqxb%rp&PVMUARfs;UcEfT&U*DkK&TeaBaxZ
check rider 729 FwGq@ielfbxeCzDHsLHTHx*Wj$iOM%SPQFye;qdqWC.bfz!aJB$&$ZcNPvA&+aTVUF%YztaHOXn&hbYNeyAp$!pmk&YQLyhUP?ZKmRkwW;!;GV%E+ds;%i$N
check rider 849 L*Eo-PBE-MUgvXDhKiWr*Sv;KiQMSgnC+1mXaYE&gS.YmdkEfFKfv/PXVvdugK/vYo;M?$;kHRQwngCig?MtMc!M?g$ra+pEx%DpHLZG+Oe!dATnbQ@d!NTF
check rider 969 pA$*@&GiGeO+tEtR&E*HjE/VydhNFDF-.*FIai/K1mkLTgFXg/1GJVQJpKoJDMUctFdImaxz!;$FtDMJZNsQVH;ToLJEHqmJ-Rf?wszXZxWlrBlKfkNw-WLJ
check rider 1089 ze+o%OLwd$jX-rvxd!zpcQ/xtcmru/XuadjMY;Lptl+uzguG&n;JsXYaiocipoTe.bgY.KodazJPrhG?wSBXE+Ada&;?IvdsNPHXRMjkVXbzI+SjWelRMSiO
check rider 1209 c*rkgckDbURMXt.xu!OTLmKVJ&?kCZwziCdeqA*?tgyO-tkHDLd%ajdrC;xqoznIri@iWwfTF?Ee+gur.dVavRUIHf-rxZWahPzgkNqDV?yRP!f?h/LxjSvQ
check rider 1329 %vOXfaGK$WN;pt-wG;fQelgrOw%*!ckYdDm?GrjoaOPm@pOapd.j&YLrgJz@QhI+k$mW-Mdi%$aTb!Owusu.vhY%dVtjR/X1ERDj%ukTqI&%yMo.a!h$-ILn
check rider 1449 Peoy?vr.M.izTsLaCW.Q.TLIuvp@oVBI!&xntNnR.?Y1e+k%XbU*Y!ZeQanjIfeSq!+AxgyUVNud;Ez1aYT/+UlVyz;rKuk%&Rc.irbO?K%An-moy%m/QS&Z
check rider 1569 gJb1P;yt$GpOwNJWzO-D@PEr&?lY!Y;ilPRyv$+HgoJl!QWCJ@%OzE+Ne.mc?qmUzxvJOF%NwCf%I/$y1UiDrle1gRt.fXPnx/;xR+DHRU?JF?INaSDVS-?+
check rider 1689 -Mcd-GVC*FlkgaCARBqIgnPJ$y*j@E!NMUh!qldxbP+?MJx+UHXi$itPd?Wqc$u*EbMNLIUxM.XWDR&bsBoW!MaXEZwFcBHQRySJ-Yot/Hv1AqWRBrGlcBs%
check rider 1809 *%GBUpqedcH1t?D%V.mCM+c+Anc.!alc&XQ+gyZTsjStcye-v/Ixzs@&GzbYtrE2vW%KVzxtg.BSnMSMk?oGafAyAsz&tez%fmE;hMGRKvljaoBaMjmtz$Rs
check rider 1930 o$;kB%x*ZaB@aRa.A!cOx%nqK$JSYLnbgOBAYCf/unLulgGbW@YrZWm@GS*M.pZs$+F;$sR1Vd;nX1vjYla@D%Iiaq+CiQTRh;TLRF-j%eDWLgrXK;ZaUHn1L
check rider 2051 ?zXz@u@HPKX+&fiWY$&El$PiwI1tKa?rn&KGbU!iRCG&aQlLOny;IDWMn?B?nGJCX/nju;h!pl.RxPCVHNIPLgSCUSfMyZROJRbMRO%zYifdzKV.CrPc*?iZ
check rider 2171 -r/CKEkseYs/T&$t*QKm$drNAeEOqApQro!e&SKcUdmJI?&y%RZ@OtB;Mpdpi+aIaUPOjrX1DkganI1&-ReM/HM%&-Fga!pnfo?VdYMklTryMQgXbBKzUY?C
check rider 2291 grNJkBS.DRJvZyqX/MI@pt-kvUKjxPglA-Zz;+hWuCfxmf+EzpB@MVo&bXxOhxlwXCN1sFNhK!X-FLWNmxq&itoUEJYQ?HV1-HQmadeL?QXcwmjiH$E1R+$+
check rider 2411 /?TL+HGl?;aVkRNd?cg@CamN/*sFEDJ?coVMB/ZrqKx@!TwWiCeyblmEGCKdaiaoSDc!$RUY1qUbBG!Osw./%fHxb@lMNyt&Bs;vmYhTupAMrcoftfgDpVTX
check rider 2531 A$EsDxXtC;MHiNbfyH1Vw.iFvtul+bAUCsX?SCYZPjH$g-/Gtw+O1UMSCysTb!wtxIf;KIVEt*LYx?L-W&zrUPhNBCJKoJlkDvtHWC.VsVGVx!+iVLeO@exI
check rider 2651 JQactRiWJAcSDRNIHBep-cyusmXVBbMLTKR!AGA?mIwoDcRBe$cyDYdNDBsb1KGBd;-vONUE+&kEU&DeT+-iFbNWuc.wTCLIfMmGVFvHhQiAmbNbvgR$-kft
check rider 2771 xsUvg*+/XESZf@TtyOSw.O?aA!BUzy.PQxTZwoO.kCBgnCVgipgdAWbH1.qKmUHmPG@JAn$KFaxHSAT+K?*rLPa1sGOudghf?RZ!P.W%HtIuhOPlovAk+poP
check rider 2891 plcL$Gts1@dzulsN%g?.lQ.@*;Z?/UmGmWRbfpWXl$HfDxHywOwndkFe!M.!@s!Sr;ZGlf$?hnBVqZe?pdbhosfF!I2hRFn*PJrHV;MDrFyMbwm/.QF+XQP+
check rider 3012 OjLmTPpSVzbtnLiqOumDTEJwGWAC!Fza?PdbXRCLUEqwIqNjQoT+$pkPl+tr?PpMd;L/oMj@;wWo&;AB&EDrAVoVIpktbl$qw-*%pLpJ!XMlpYMVyqEc*Qk;
check rider 3132 j@EuhRSAIFoxqagJx.BF!jHEdso*y.bHFtzvr%*sNWYwGSN%?DT-LqckKqSZYTy1+cXERaChYqtmQ&rF?lolOZewgJ1LZw!KTM%wsaD-+p1PmjWdQAa1cl+H
check rider 3252 jVpG*YH/GXOrcnx-Oc1$neagyGOXyUBebLY.VjXMKpeo!*l;Z%/GYpyJLSTrKCjN1hVCP!efnf.h1guzrf/SLafunb;-SkW%R;CXq-cuNEnjtc@fo;*FzdrP
check rider 3372 U-snSO%vVQqcu?eOKeQ-*WAZHP;u?nomlp/lxMOZE%*NBFRByxygKzHMjM1/;uJ&QF&cQdiQ1jMJg+dm?;+JwKB$s*WhlIYHTSreOWQc!%TfS1U.1/NZUe?M
check rider 3492 uHpQi%p!LczY%!bIjXADo%-TBpmRP@thzLRic$w!-.Y.eBJ1/QIHcqjb@qJGuBIAy@%N.QLJhErE!fO!bFjqrjD+;y!Y+x;-st?JfA&vBdI%L-bxwqVGipoz
check rider 3612 GVK$zwpuijdDrdjoWrunmKSJZRUxYgkOoD?SLQPlCMa!%ZMQ$!pu!y@drDWviFOXag.jdEbAIyd@BHwJZI-gU/o.*@AZLGlYR.bXIdUeEmhvm@OQik-+cDmO
check rider 3732 +@?qtcaf@sPJOmRO?KWYj/+MwMmeacDrwgplf@M/KeImvNYkHG%wmL/Y@M&WewjHvVZxfRUj@EtgIEpt.J$hqT-+lFa.nfc-vnAE&1P1HmT&xMe*i1LKXhJ@
check rider 3852 /;@q$CHtYM1JXUMQpXGenafI1fTD1LA!ONIjDCRTOeDcyrI@cRMTUXYBKUcCpC@FuoSHSvSf-1Ij$WAYa&;?g*!gE%d!Oo-q!*rV$!jHJGnuNW1qgIsyE?%n
check rider 3972 @ZLKbytXu/AZWQ?D@m+f1gOlAUyPKm+uaqzy1NEa+;n.MT-GEhBPWfep*JNIPvNfUCmqXyB;GZ*eyJCfGBzQpmwXufinc@EtH.%wOj@ULHbHb%@rP$oLpNec
check rider 4092 %i1G!&wKUMQi@AVCzSCBFIWHUk-Q/NVJBWsnseowXvlPMDlRJ!YNQvRF&e.*xQN$rTOrwUrhiJVaxM!Bhpcb@/Jr!SHztuQo-O*XF$HQb&hgYoQCLmFeS-Y&
check rider 4212 AKHE1!vghct$dxpS*+B+-SE+gM&ozwhI&kC%YMOIz1hMGAUXHDHID.*kbo$gwEyHvxyhX%a&KLG*vCHusl-!+BXt$AodBVi%FL@yQIZJ*cIWHqgZSfwgGsal
check rider 4332 KljsU@YD$PF.gSb*d%*O&hOTqVXC1P/AY/lWmc!75wRrUC!gxPFdP-OFWtGh.Xo?hnmorCuKj/RJi%vOQXLNJ-$bjnaCrRTqON*MA!wPW$flIPNHRzkblUos
check rider 4525 WJBYV/foREi-lHnCE+AnL;1QC;BgAP1D?E%RhtW*EywFwxl@A!1NglpYaqYUk*WX!H&X$mwO*cDs1!hC-adC*@NpWwsEhReGkUnL%XiocX&$zRUmq?yDirHt
check rider 4645 GonI-HcFnMBa1$hmEbYn$RtLzRBqsWhe.yInm+AJIlZOb?Z+t?EN%I$VbkMkuXyE1CgUiG@K;i/aN+O/kxORjWAUwTOoKDH$KTCt/lQ@yVFnQealAOmK-pb@
check rider 4765 Eg+*FJBE$%?$C$-/mnaA1wtDWAV!wjCeZClxwDQ.MncM.miqL%gTD&ObO-ICRLOK&Qp;UD@?x1XY+VMIfuHMNMyaRAJuwGgvzJCnYAmVX1N!dRN/GQI1BJNl
check rider 4885 %HL1*MC1T@&-bxlwxzpIyZ@uBDpfyDfZgh+.Mo.OvfBN%UlhB!P$o+wNIv@gyT$tCcnXtYRD;slOEaOSRqlBUdixC&qwJ1.AXtTJDtfyKBjGkJU/cz!Llqfr
check rider 5005 -jaC1V$ay@.B!xR&bZR.i*!CfDnX1EM/+@*@l1$cMWOLFTxSQmayIaykp+?s.Nzhkrc@Y+%Zsy$eWr+ZuphjGKejzlmARkZ-nbWH+wHd$-?xKzmNLc!dBZdS
check rider 5125 /$larx1XFzYUu-jzW1UnFwHqH-k.ETgSZ!dWyHCGz-bTuKW*Hxd$?&Tx%$W*RtuPuK.hvTXyDlD/akGyDxJSpyQ%iRJsIx-bezAYJybKSfOTCLjHMty@NMDn
check rider 5245 WLb.fGhyDQDKQx?C$J$EzQEw*@wX-JUlm%eX$bjgxMGOCsJAHjs;buUVmCOrFjGugZ&XqEvGkhV;FmrJ.rInSaDsd!Tmfyn-NkntUHkV.f/Nb-+mbUmIDywe
check rider 5365 i@p@PeCVkulHrpBzT*?JTytTCYlFgaHSgt+GTeB.CX$Sf+RfAO;@pi$ecSKzkD&gFGbkP1u?Cikn%&ZOz+TMA@XgDjAhGpJgN-cXhP%;vLST-1AWXJlkyAMz
check rider 5485 NFR-vGt?qV;PIUVOk/BTBOE%1RCEksnxdGp&p!%J&acwkO@1kg$.;MXVw1cxs.nCj1G*K.UHVunac/EJg@/u;-A1@bGfxHV.l1o*VTISNuVACYmJ*b!X!DMr
check rider 5605 dP@$KHvx@pSX%uWg!WEAK;$S;fANG1lq@aH;oqNypA-yL+mYRV%D!?xEIohYEjvDSRF!TAOW$Mf*X*vhOYX;aP/iJZiljVNAd&SXNsq%L/UbHMc@lc*ErMo%
check rider 5725 MFlpSed!WYnMqkIdYTL$vw/*xSJoIx@hGZn*tu1!utxShb?EO$*UEd!yfcZ1eMhNfT&;&Uxwja!blkzfqxvNnD!CPoIchYUwgMGoS&Qt-D/&M-soJrW!&nGZ
check rider 5845 uOXFgx
check timing 0 bYDbxiV$onr1Px$IHMNXr;VqRQBt&XU/q*L1@psY$!rwUmf;QETtAsijoZgl$gNIsiVJkgjCqn1Gys-eVIfxyV*-$N.$peTAYVMw1TbV1lS!Pf;DpQ*auioH
check timing 120 ;MclZV+dsQETn@V%*dR$DUn.?HqZ?NA/uthJfGONTlTrEZyTwYSqXzKoG-*F!nun?pdJD54*!a?GaVx/hVJmKUks1dm.PsLxaC-q+J;niMkDCcY&cYhBb&KT
check timing 292 gGxPUFrQKV.?LQmfZv?/VruvB@rw+TfKfJo$GpQquKSv1$sD73oREn/-in1empcEg!uQ.La;dbEOBlmkwyzctnfI*UK1&Zz.Btn@1uWvNec.kctMpk+RNL&Q
check timing 483 zDh?g@ZPsOsFZ?+E@h-BxwOUmJ%73Y30qJ+d*CEARhSPkEx%/bvdtfaM/M%*aDQKdk.dYvbDAxwXL;P!KMFqwkYA2elstSw46oieG@rbdgBPa*zK&snTV;v/
check timing 747 $l?hFlTWfpK!gcz;ztibT-*mp*m&D4TSZ;S/+&N+;dhXcSPpUcmvPsEULekAZYb+nbeZ+AY*jTaLM1Rq%/MXAE&CByV*.CvM?URKBT%sEStx.eC/Y%*P23iG
check timing 891 gOzLM;r*-oHk@KQuK1b!o&sZe@?;$qbwQaILC!vnExny+A+EQGxA$GhK?R21xS/HgKEFa*gmJwY@f;eJ.QHeTiRLi1SwI?P;f.JWXnJxnoshNWFT1uBfg1xB
check timing 1055 -Vvj;xzOhijOQFTx;dzcBUHeOUF-RwdatNCREJRsomER/@WMEvO!zbK$!L-QlnzkMX47;ld!%fiTsG.MkxyIRCbrY/YXt&PTmfjSQjcfhZpu-CXIoEjMRM1k
check timing 1220 ywfwYOS%*C/ZgsEaPZKhvT@MVB-dJrUYSzmcw%Mp&YlqTu@HwhsODv.ZCPp1PnE;*kOpEU%Jo?+OEDkc?+a1nIswrqwHQhvXflcS-D/Mflr%rj+Ja;nN@QZe
check timing 1340 IBD+WLUyuT!zrn!MZDXE+h.t!E-n%GsSAhYzSVbQ$DI1wvnoYU*TrBXlCU!ntoI/hp-dAS&M;CpsYp.cfzy46vfJK@WHVw?vCEzki+.lLwahWUGF+fG&GDJr
check timing 1504 e?RpjlCVe;LZfVRc-Zlsqw.LEd@Ytmziwg&;xzfJA?nj/bgajwHghD!DrOMnbx48w79sjchf&NjK@QBbpSiKWNUQ!GPRZeqiX*HEYoYQFNYMQiS?ldR!d-Sf
check timing 1747 oBEROPGQphQ47hlbx.t-GaxshymiuIweqQbzcs$j;Mj@YN@v-qerHhmdLI@!u31Pr.eHoOM;!c+&nwy.gWcRVl+RIdvts1u+yI?tbwPZCX+Kv1Phxuw*WeU&
check timing 1941 @+uAu$avhOWqwyzk?SaD@b?U*pQTUcFUID$Pe@mNvrhy.DrmE$&C52-WiRbIbCP.lQUkUzgHd+nYrmIqLUi?wGD/XQRxBcw!QUx%*j6Xl1atX@*NJY&Z&X+B
check timing 2116 /AP&!kKrXvhQcMeHP!Xdt&@F*hqyhMryWtWoHgW;wUkpw$J+tdv58M+%vg-*AUQxkZNYwU-tofGAiH+qDhtUkSq$eD@ekPFV+FNsWX&G*34.QDLUzMcQl@fp
check timing 2324 dTf$.hdgM*ynbYgqakA/PLTILgaOHdl?LegSdTFej?aflduMgnwbV%mvOz$q@iPB*u1b%USm$/GqaFaBLi*G%xU&uJOjcimcPI/46QtSBoJAGtDL1PRks@Vj
check timing 2488 CWRsAIq!GiqzeS!XK/muQqxLKYmL?tCYZ!ZI?45!TD-hovntdQb.AHp/lah-TBYBeQAYEdXOiF%saQaiq;KHN19oMYEzQ*qmI@/YsgFzB?WSvbnfBXa*f!ZU
check timing 2668 iuNdSe+ZD1AC;mbe22L;q&ltIOI$TvTomvXPF.FJoVjSgRs;TyxCFIhUs1ZkoqrIyvthk&TAz*hFy20&tv/@Da?vM@&HtLXnkOiNHl1.VF!ETcRZg/*A.i1v
check timing 2826 J.Aa-OQc;l1VwStaQwc%a&aPpoKW%qz18WcwaCRA@czehOyxTXYbqfLqvmL&IWdRkfwh&?EyC/Mi-.izTkan;WSy-r/zItcns.uJaQhf$bkauKdo12PYv?Pm
check timing 2972 c@Fl%JoLaSOSrLrSAD@$1TK&Jo&OueGnyvgmkBnsOxwH1GFL.ui+!xV*MTHzetJx/75E@Kco/?K-Nc/UJfkgkQxf1CMo;p1uRidCdoOqNLjSDnPF11HVIU/L
check timing 3174 W&Gz*.S%+Tj.ukWzL+GyxZ.LcCLgvz.@wGpn!aNedEf%dPGErGfjZ-38iGtFjwAn.jSxJhRObQGlfNCuE%n;IE/EApIAm/uajHdAr?YkXaiX.hLDHwp+.K1C
check timing 3330 DIwmM*MY!bCGK/yI;maWBA;dXhOT&EaebU@cP1oQTD$eXaWmAr&pBNq&cgxek45HFim+viaBNYra?%W.XC%qOWvXO%eHeVtJCiedNHK$guX?IjNTeVQ$/feW
check timing 3519 FtFznZW;$l%&K/uztPkSirc?-VXotDoroLAvFan;t!K+kcuA;ERNp28WG!%AT$n;kQ-1vshRU*@C-b*AqyU.lKE;JVZbBwxHrIPJIzUegxfG1S22Z@%u1TrU
check timing 3685 IlZyn!qb*olmjQhTvLRy*WwuWJ-cd/.rEJ1IH-wJoi@yhP1DIiC18.tQ1aptnM-&WvL-.C.fNSqrIVkG!fdeHaECoyio$@-i!jbktrQ;IsPLvTMpIwyNFDNV
check timing 3821 uRXFSO34-dmIuqW$ao$jOGAzned.d&?Zdl1jLMxPNogB*SaWKgQbYOS$c?DbeBxXAzd;oL;lFy!y46bEU@/XhPnKpQYM&?$QJjuAv$pKvVjN1%!MAda!&o?s
check timing 4017 M&Su70LS30hotSYvKd&znDz/aIwmFzeGaptc?aiZNXsYOQSAz78Z.nSvg1xc!*xMoCAs*rRi?PZDBS1f1A99DL-T@YqATixGr+Q;$yhomfPicxgnW/Qi%C?N
check timing 4406 ;.hvN!1lm%&WFmxqZW$rB*%1XzFXn?pYo*&BSAxpa64-A!$Ue1-*2mwfAdrlNEuXnm!mfQ;F&oJuC*K%.Y;vHiyuH?;hyC10MbIVLKAg*LAWa/+.rxCIousd
check timing 4597 IOixty.mSh&glWv&%Ex&u*plb+NrXLAcvGkIjJ12zugzE1Tr%zqab?Ati.htpBodqcI@nQ$c+hrNgasNLZ$VmQZ%ngpXpKEGbp+lQPm3fFE!-Pfa/QIy1fRi
check timing 4729 @$*OQceCjHZQoOrkAHFjeQmenhnBfD1WUhTm-Y1;khRiPmVbzLYt*VQb.tJR/OiDB?mQMzaHFbd;LypoFodrHuYdirw&NJkaUqxEXQ@TvftkS+DMGPd$BLMm
check timing 4849 %UbNuZEFZ?Tfp/czaxPSc8v1ezC+JWh1.W-&@;@!1c-sSlaIlcMKwG$CQ1LWxXsMdR@zBOZI!OFNu?Cy?IfZWuLJ%UON;eQa21nx+g.!%ujdXUa@J.&VCuNs
check timing 4995 TlDkwmhr!.Jr@.*KbK&NkpAhx!Ld.goPhI@wCnAWmX.+26ApadMUtqm.wi+J$SMKD/urUGcJplVMTu-mGo!fwZkSBCN@BT*aH%aNeahldXlc30o1g!&hQZrY
check timing 5167 cC!+BOdh+1aGP?+CKYx?IBF$nM+imrVNj%myX1NXq?*qoZyz%Mr;KqF22?EFM+YBbc*fntFIzABVtUwnBVW1i/1yowM;1k+dCZ%g%mO$Q;hTIQJ-F%bKsHiJ
check timing 5317 u%ICd1$wC?kfKGXqtpx$%;w%UV$aeOApgP@oQNXbhVJkWP-?%xdVlU/jxQf$Xk*MofqjW5UnaVQgyUJhMlFNSU$fZwIGbFqtSu1.rWTREuhxoY&1Fad1RISd
check timing 5441 ;FSuwQLzdIs$rYAn1U-!@Xx.DCT15tdxyEOLg&$EYdYjpEPni%WfwZeUeGKoxDVyzZEt&cpOzUdFMiJWxqD&Bexyd@nv;acxCv.%R/WlcvDS?/A?b.Q;SKW*
check timing 5574 RLzSY;YkM%yJuM.J*bne&RrjfChOaeOMRO$/us/.+cCLRiyezTasbuSe$dWP$sHd*tPYDXClfBxdCw1.oTy/cGkjmzt63XRiW+DSvPuWZW&ow%AzaYkJXZw@
check timing 5755 s*RTIZiz.*oyOkACmhcRAWYzADPFQaMDGVflaOF$Lt+*QjBrNnOyPLyDbcu1pygAH%y&MxHkiGXbxEXjmh@1td&OpQxdfUnG
check grabber 0 A
check race 0 vt90D150+169!169j93m97f89e82n80P90Z101B94G151d144E237?239!329a433Q96F82m190c162n263v171d265b68K108X99Z263i74/69d89v81f86w
check race 5126 e94T84.78i81Y108@200Q72R
check mover:0 0 F1694V107$359F
check mover:1 0 F1925V107$359F
check mover:2 0 F1991V107$359F
check mover:3 0 F2165V107$359F
check mover:4 0 F2275V107$359F
check mover:5 0 F2358V107$359F
check mover:6 0 F2523V107$359F
check mover:7 0 F2614V107$359F
check mover:8 0 F2682V107$359F
check mover:9 0 F2763V107$359F
check mover:10 0 FK
check mover:11 0 FK
check mover:12 0 FK148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH299C148GH299K148GH
check mover:13 0 FK
check mover:14 0 FK
check mover:15 0 FK148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148GH239K148GH239C148G
check mover:15 5221 H239K148GH
check mover:16 0 FK
check mover:17 0 FK
check mover:18 0 FK148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148GH179K148GH179C148G
check mover:18 4441 H179K148GH179C148GH179K148GH179C148GH
end 3dea2484a6c28132
