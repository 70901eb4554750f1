pogo-replay 2
recording rules=2 ticks=4294 finish=4294 carrots=0 facing=0 marks=autopilot
identity name=dead_weight map=44af6ad27bacc463 tuning=1b33dbbd1ffb509e inputs=fb03d101243be0e0 ode=bb85c73917633a6b seal=ce884de662d9b5ad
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

1 move=0.5,0.8 yaw=352
4 move=-0.1,-0.2 yaw=344
4 move=0,0.05 yaw=336
4 move=0,0.05 yaw=328
16 move=0,0.05 yaw=320
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
1 move=0,0.2
3 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,0.05 yaw=312
4 charge move=0,-0.05 yaw=304
4 charge move=0,0.05 yaw=296
4 charge move=-0.05,0.05 yaw=288
4 charge move=0.05,-0.05 yaw=280
4 charge move=-0.05,0.05 yaw=276
4 charge move=0.05,-0.05 yaw=275
4 charge move=-0.05,0.05 yaw=274
4 charge move=0.1,-0.05
4 charge move=-0.05,0.05 yaw=273
4 charge move=0.05,-0.05 yaw=272
5 charge move=0.05,-0.05 yaw=271
2 charge move=0.45,0.9
1 move=0.4,0.9
4 move=-0.05,-0.6 yaw=270
44 move=0,0.1
7 move=0,0.15
17 charge move=0,0.15
12 charge move=0,0.2
12 charge move=0,0.25
4 charge move=-0.05,0.3
4 charge move=0,0.35
4 charge move=-0.05,0.4 yaw=262
4 charge move=-0.15,0.45 yaw=254
4 charge move=-0.2,0.5 yaw=246
4 charge move=-0.35,0.55 yaw=238
4 charge move=-0.45,0.55 yaw=233
4 charge move=-0.45,0.55 yaw=232
2 charge move=-0.45,0.55 yaw=231
2 charge move=0.55,0.85
1 move=0.5,0.75 yaw=230
4 move=-0.05,-1
4 move=-0.05,-0.45
4 move=0,-0.1
24 move=0,0.05
4 move=0,-0.05
22 move=0,0.05
38 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=222
4 charge move=0,0.05 yaw=214
4 charge move=0,0.05 yaw=208
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=207
5 charge move=0,0.05 yaw=206
2 charge move=0.35,0.95
1 move=-0.2,1
4 charge move=0.05,0.95 yaw=222
32 charge move=0,1
4 charge move=0.05,1
40 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=224
2 charge move=-1,0.1 yaw=227
1 move=-0.95,-0.35 yaw=229
4 move=-0.7,0.6 yaw=245
4 move=-0.5,0.85 yaw=261
4 move=-0.25,0.95 yaw=277
73 move=0,1 yaw=290
44 charge move=0,1
1 move=-1,0.1
4 move=-0.95,-0.35 yaw=306
4 move=-1,-0.15 yaw=322
4 move=-1,0.1 yaw=338
4 move=-0.85,0.15 yaw=341
4 move=-0.5,0.5 yaw=343
4 move=-0.3,0.7 yaw=344
4 move=-0.2,0.8 yaw=345
1 move=-0.15,0.9
3 charge move=-0.15,0.9
12 charge move=-0.05,0.95 yaw=346
12 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=349
4 charge move=-1,0.1 yaw=351
1 move=-0.25,0.95
4 move=-0.65,-0.4 yaw=0
4 move=-0.3,-0.35 yaw=2
4 move=-0.15,-0.05 yaw=3
3 move=-0.1,-0.05
1 charge move=-0.1,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05 yaw=4
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
8 charge move=-0.05,0.05
4 charge move=-0.1,0.05
1 charge move=1,0.1 yaw=5
1 move=0.4,0.9
8 charge move=0.05,0.95 yaw=352
4 charge move=0,0.95 yaw=351
72 charge move=0,1
4 charge move=-0.05,1
32 charge move=0,1
4 charge move=-0.05,1
26 charge move=0,1
1 move=0,1
4 charge move=0.1,-0.4
4 charge move=0.1,0.05
4 charge move=0.5,-0.05
4 charge move=1,-0.15 yaw=349
4 charge move=-0.5,0.1 yaw=347
4 charge move=-0.3,0.1 yaw=348
4 charge move=-0.15,0.1 yaw=349
4 charge move=-0.1,0.1
4 charge move=-0.05,0.1
4 charge move=-0.05,0.15 yaw=350
36 charge move=0,0.15
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
8 charge move=0,1 yaw=351
4 charge move=0.05,1
12 charge move=0,1 yaw=350
4 charge move=0,0.95
8 charge move=0.05,0.95
4 charge move=0,1
24 charge move=0.05,0.95
4 charge move=0.1,0.9 yaw=349
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=352
1 charge move=-1,0.1 yaw=354
1 move=-1,-0.2
4 move=0.55,0.65 yaw=10
4 move=0.15,0.7 yaw=26
4 move=0.2,0.75 yaw=42
4 move=0.15,0.85 yaw=43
4 move=0.1,0.9
4 move=0.05,0.95
4 move=0,1
8 move=-0.05,0.95
32 move=0,1
4 move=-0.05,0.95
20 move=0,1
4 move=-0.05,0.95
12 move=0,1
4 move=-0.05,1
8 move=0,1
4 move=-0.05,1
5 move=0,1
3 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=46
4 charge move=-1,0.1 yaw=48
4 charge move=-1,0.1 yaw=51
4 charge move=-1,0.1 yaw=53
3 charge move=-1,0.1 yaw=56
1 move=-0.45,0.9
4 move=-0.55,0.45 yaw=70
4 move=-0.3,0.7 yaw=71
4 move=-0.15,0.85 yaw=72
4 move=-0.1,0.9
8 move=-0.05,0.95 yaw=73
56 move=0,1
4 move=-0.05,0.95
16 move=0,1
4 move=-0.45,0.55
4 move=-0.3,0.7 yaw=74
1 move=0.4,-0.9 yaw=66
4 move=0.55,-0.8 yaw=58
4 move=0.6,-0.8 yaw=50
4 move=0.7,-0.7 yaw=42
4 move=0.85,-0.55 yaw=34
4 move=0.9,-0.4 yaw=26
4 move=0.95,-0.25 yaw=18
4 move=1,-0.1 yaw=10
4 move=1,0.05 yaw=2
4 move=1,0.2 yaw=354
4 move=0.95,0.35 yaw=346
4 move=0.9,0.45 yaw=338
4 move=0.8,0.6 yaw=330
4 move=0.6,0.6 yaw=322
4 move=0.3,0.4 yaw=314
4 move=0.15,0.25 yaw=306
4 move=0.05,0.1 yaw=298
2 move=0,0.05 yaw=297
1
1 move=0,0.05
4 move=0,-0.1
16 move=0,0.05
4 move=0.05,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=305
4 charge move=0,0.05 yaw=313
4 charge move=0,0.05 yaw=321
4 charge move=0,-0.05 yaw=329
4 charge move=0.05,0.05 yaw=337
4 charge move=-0.05,-0.05 yaw=345
4 charge move=0.05,0.05 yaw=353
4 charge move=-0.05,-0.05 yaw=1
4 charge move=0.05,0 yaw=9
4 charge move=0.05,0 yaw=17
4 charge move=-0.05,0 yaw=25
4 charge move=0.05,0 yaw=33
4 charge move=-0.1,0 yaw=41
4 charge move=-0.1,0 yaw=49
1 charge move=-0.1,0 yaw=57
2 charge move=-0.65,0.75
1 move=-0.65,0.75
4 move=-0.45,0.55 yaw=65
4 move=-0.3,0.65 yaw=73
4 move=-0.15,0.7 yaw=81
4 move=0,0.7 yaw=89
67 move=0,0.7 yaw=90
1 charge move=0,0.7
4 charge move=-0.05,0.7
24 charge move=0,0.7
2 charge move=0,-1
2 charge move=0,1
1 move=0,1
4 move=0.15,1 yaw=98
4 move=0.3,0.95 yaw=106
4 move=0.4,0.9 yaw=114
4 move=0.5,0.8 yaw=122
4 move=0.35,0.4 yaw=130
4 move=0.2,0.2 yaw=138
4 move=0.1,0.1 yaw=146
4 move=0.1,0 yaw=154
4 move=0.05,0 yaw=158
4 move=0.05,0 yaw=159
4 move=0.05,0 yaw=160
4 move=0.05,0 yaw=161
4 move=-0.05,0 yaw=162
4 move=0.05,0 yaw=163
4 move=0.05,0 yaw=165
4 move=-0.05,0.05 yaw=166
4 move=0.05,0 yaw=167
4 move=-0.05,0 yaw=168
4 move=0.05,0 yaw=169
4 move=-0.05,0.05 yaw=170
4 move=0.05,0 yaw=172
4 move=0.05,0 yaw=173
4 move=-0.1,0 yaw=174
4 move=0.05,0 yaw=175
4 move=0.05,0 yaw=176
4 move=-0.05,0 yaw=178
4 move=0.05,0 yaw=179
4 move=-0.05,0.05 yaw=180
4 move=0.05,0 yaw=181
4 move=0.05,0 yaw=182
4 move=-0.1,0 yaw=184
4 move=0.05,0 yaw=185
4 move=0.05,0 yaw=186
2 move=0.05,0 yaw=187
1 stomp move=0.05,0
1 move=0.05,0
8 move=0.05,0 yaw=188
17
3 move=0,0.35
4 move=0.05,-0.2 yaw=180
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=164
4 move=0,-0.05 yaw=156
4 move=-0.05,0.05 yaw=148
4 move=0.05,-0.05 yaw=140
4 move=-0.05,0.05 yaw=132
4 move=0.05,-0.05 yaw=124
4 move=-0.05,0 yaw=116
4 move=-0.05,0 yaw=108
4 move=0.05,0 yaw=102
4 move=-0.05,0 yaw=101
4 move=-0.05,0 yaw=100
4 move=0.1,0
8 move=-0.05,0 yaw=99
4 move=-0.05,0 yaw=98
4 move=0.1,0 yaw=97
4 move=-0.05,0
8 move=-0.05,0 yaw=96
4 move=0.1,0 yaw=95
8 move=-0.05,0 yaw=94
4 move=0.05,0 yaw=93
4 move=-0.05,0
4 move=-0.05,0 yaw=92
4 move=0.1,0.05 yaw=91
4 move=-0.05,0
8 move=-0.05,0 yaw=90
4 plant move=0.1,0 yaw=89
4 plant move=-0.05,0
4 plant move=-0.05,0 yaw=88
4 plant move=0.1,0 yaw=87
4 plant move=0.35,0.05
11 plant move=0.1,0.05 yaw=86
271 plant yaw=85
1 move=0,1
4 move=-0.05,0.7
28 move=0,0.7
4 move=-0.05,0.7
29 move=0,0.7
3 move=0,0.4
4 move=-0.05,0.7
4 move=0.15,0.7
62 move=0,0.7
2 move=0,0.4
1 move=-0.9,0.45
4 move=-0.3,0.95 yaw=101
4 move=0,1 yaw=117
51 charge move=0,1 yaw=118
1 charge stomp move=0,1
1 move=-0.1,1
16 move=0,1 yaw=124
4 move=0.05,0.95
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=120
4 move=1,0.1 yaw=117
4 move=1,0.1 yaw=113
1 move=1,0.1 yaw=109
3 charge move=1,0.1
4 charge move=1,0.1 yaw=106
4 charge move=0.95,0.1 yaw=102
4 charge move=0.4,0.6 yaw=99
4 charge move=0.15,0.85 yaw=97
8 charge move=0.05,0.95
15 charge move=0,1
1 move=-0.95,0.35
4 move=-0.75,0.05 yaw=113
4 move=-0.25,0.85 yaw=129
4 move=-0.05,0.95 yaw=138
64 move=0,1
4 move=0.05,1
1 grab move=-0.2,0.95 yaw=125.62 pitch=-32.52
3 move=-0.2,0.95
4 move=0,1 yaw=138 pitch=-17
4 move=0,1 pitch=-1
4 move=0,1 pitch=0
4 move=1,0.1
4 move=1,0.1 yaw=134
4 move=1,0.1 yaw=131
2 move=1,0.1 yaw=128
2 charge move=1,0.1
1 move=-1,-0.15
4 move=-0.9,-0.45 yaw=144
4 move=-0.95,-0.25 yaw=160
4 move=-1,-0.05 yaw=176
4 move=-1,0.1 yaw=188
4 move=-1,0.1 yaw=192
4 move=-1,0.1 yaw=195
4 move=-1,0.1 yaw=199
2 move=-1,0.1 yaw=202
2 charge move=-1,0.1
4 charge move=-1,0.1 yaw=206
4 charge move=-1,0.1 yaw=209
3 charge move=-0.9,0.45 yaw=213
1 charge stomp move=-0.9,0.45
3 charge move=-1,-0.2
1 move=-0.2,-1
4 charge move=-0.55,-0.6 yaw=229
4 charge move=-0.7,-0.6 yaw=245
4 charge move=-0.85,-0.4 yaw=261
4 charge move=-0.95,-0.15 yaw=277
1 charge move=-0.95,0.1 yaw=293
1 charge stomp move=-0.95,0.1
2 charge move=-0.95,0.1
1 charge move=-1,0.05
1 move=-0.55,-0.85
4 move=-0.55,-0.65 yaw=309
4 charge move=-0.8,-0.45 yaw=325
4 charge move=-0.95,-0.2 yaw=341
4 charge move=-1,0.1 yaw=357
4 charge move=-0.9,0.35 yaw=13
4 charge move=-0.8,0.6 yaw=29
4 charge move=-0.6,0.8 yaw=45
4 charge move=-0.3,0.95 yaw=61
4 charge move=-0.1,1 yaw=77
54 charge move=0,1 yaw=81
1 move=-0.5,0.85
4 charge move=0.15,0.85 yaw=97
12 charge move=0.05,0.95 yaw=98
4 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1 yaw=97
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=100
4 charge move=-1,0.1 yaw=102
4 charge move=-1,0.1 yaw=105
4 charge move=-1,0.1 yaw=107
2 charge move=-1,0.1 yaw=110
1 move=0.95,0.3
4 move=0.95,-0.25 yaw=94
4 move=1,-0.05 yaw=78
4 move=1,0.1 yaw=68
4 move=1,0.1 yaw=66
4 move=1,0.1 yaw=63
4 move=1,0.1 yaw=61
3 move=0.85,0.15 yaw=59
1 charge move=0.85,0.15
4 charge move=0.55,0.45 yaw=56
4 charge move=0.3,0.7 yaw=55
4 charge move=0.2,0.8 yaw=54
8 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=53
24 charge move=0,0.95
4 charge move=0.05,0.95
28 charge move=0,1
6 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
1 charge move=0.05,0.95
1 move=0.7,0.7
4 move=0.35,0.85 yaw=37
4 move=0.15,0.95 yaw=21
4 move=-0.05,0.95 yaw=8
18 move=0,1 yaw=9
30 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=4
4 charge move=1,0.1 yaw=1
4 charge move=1,0.1 yaw=359
4 charge move=1,0.1 yaw=356
4 charge move=1,0.1 yaw=354
4 charge move=0.6,0.4 yaw=351
4 charge move=0.35,0.65 yaw=350
4 charge move=0.2,0.8 yaw=349
4 charge move=0.1,0.9 yaw=348
11 charge move=0.05,0.95
1 move=0.45,0.9
4 move=-0.05,1 yaw=332
4 move=-0.35,0.95 yaw=316
4 move=-0.6,0.8 yaw=300
4 move=-0.8,0.6 yaw=284
4 move=-0.95,0.3 yaw=268
4 move=-0.95,0.2 yaw=264
4 move=-0.95,0.25 yaw=267
4 move=-0.95,0.3 yaw=270
4 move=-0.95,0.3 yaw=273
4 move=-0.95,0.35 yaw=276
4 move=-0.95,0.4 yaw=279
4 move=-0.9,0.4 yaw=282
4 move=-0.9,0.4 yaw=284
4 move=-0.9,0.45 yaw=287
4 move=-0.9,0.5 yaw=290
4 move=-0.85,0.5 yaw=293
4 move=-0.85,0.5 yaw=295
4 move=-0.85,0.55 yaw=298
4 move=-0.8,0.6 yaw=301
4 move=-0.8,0.6 yaw=303
4 move=-0.8,0.6 yaw=306
4 move=-0.8,0.65 yaw=308
4 move=-0.75,0.65 yaw=310
4 move=-0.75,0.65 yaw=313
4 move=-0.75,0.7 yaw=315
4 move=-0.7,0.7 yaw=317
4 move=-1,0.1 yaw=319
4 move=-1,0.1 yaw=323
4 move=-1,0.1 yaw=326
4 move=-1,0.1 yaw=329
4 move=-1,0.1 yaw=332
4 move=-1,0.1 yaw=335
4 move=-1,0.1 yaw=338
4 move=-1,0.1 yaw=341
4 move=-1,0.1 yaw=345
4 move=-1,0.1 yaw=348
4 move=-1,0.1 yaw=351
4 move=-1,0.1 yaw=354
4 move=-1,0.1 yaw=357
4 move=-1,0.1 yaw=0
4 move=-1,0.1 yaw=3
4 move=-1,0.1 yaw=6
4 move=-1,0.1 yaw=10
4 move=-0.85,0.15 yaw=13
4 move=-0.45,0.55 yaw=15
4 move=-0.2,0.8 yaw=17
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=18
20 move=0,1
7 move=0,0.95
1 charge move=0,0.95
4 charge move=-0.05,0.95
1 charge move=0,1
1 move=-0.5,0.85
4 charge move=-0.2,0.8 yaw=33
8 charge move=-0.05,0.95 yaw=34
12 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
18 charge move=0,1
1 move=0.2,1
8 move=-0.05,0.95 yaw=28
24 move=0,1
52 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
3 charge move=-0.05,0.95
1 move=0.7,0.75
4 charge move=-0.1,0.8 yaw=12
4 charge move=-0.1,0.9 yaw=7
8 charge move=-0.05,0.95
48 charge move=0,1
4 charge move=-0.05,1
39 charge move=0,1
1 move=-0.15,1
4 move=-0.35,0.65 yaw=12
4 move=-0.25,0.75 yaw=13
4 move=1,0.1
4 move=1,0.1 yaw=11
4 move=1,0.1 yaw=8
4 move=1,0.1 yaw=6
4 move=1,0.1 yaw=4
4 move=1,0.1 yaw=1
4 move=1,0.1 yaw=359
4 move=1,0.1 yaw=356
4 move=1,0.1 yaw=354
4 move=1,0.1 yaw=351
4 move=1,0.1 yaw=349
4 move=1,0.1 yaw=347
4 move=1,0.1 yaw=344
4 move=1,0.1 yaw=342
4 move=1,0.1 yaw=339
4 move=1,0.1 yaw=337
4 move=1,0.1 yaw=334
4 move=1,0.1 yaw=332
4 charge move=1,0.1 yaw=330
4 charge move=1,0.1 yaw=327
4 charge move=1,0.1 yaw=325
4 charge move=1,0.1 yaw=322
4 charge move=1,0.1 yaw=320
4 charge move=1,0.1 yaw=317
4 charge move=1,0.1 yaw=315
4 charge move=1,0.1 yaw=313
4 charge move=1,0.1 yaw=310
4 charge move=1,0.1 yaw=308
4 charge move=1,0.1 yaw=305
4 charge move=1,0.1 yaw=303
4 charge move=1,0.1 yaw=300
4 charge move=1,0.1 yaw=298
4 charge move=1,0.1 yaw=296
4 charge move=1,0.1 yaw=293
1 move=0.95,0.35
4 move=0.95,-0.25 yaw=277
4 move=1,-0.05 yaw=261
4 move=1,0.1 yaw=251
4 move=1,0.1 yaw=248
4 move=1,0.1 yaw=246
2 move=1,0.1 yaw=243
2 charge move=1,0.1
4 charge move=1,0.1 yaw=241
4 charge move=1,0.1 yaw=238
4 charge move=1,0.1 yaw=236
4 charge move=1,0.1 yaw=233
4 charge move=1,0.1 yaw=231
4 charge move=1,0.1 yaw=228
4 charge move=1,0.1 yaw=226
4 charge move=0.75,0.3 yaw=223
4 charge move=0.45,0.55 yaw=222
4 charge move=0.25,0.75 yaw=221
4 charge move=0.2,0.8 yaw=220
4 charge move=0.1,0.9 yaw=219
8 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=221
4 charge move=-1,0.1 yaw=224
1 charge move=-1,0.1 yaw=226
1 move=-0.05,1
4 charge move=-0.3,0.7 yaw=228
4 charge move=-0.15,0.85 yaw=229
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95 yaw=230
88 charge move=0,1
4 charge move=0.05,0.95
2 charge move=0.1,-1

entity mover:0 step_sinks
entity mover:1 step_rises
entity mover:2 step
entity mover:3 "beam1" kind=body
entity mover:4 "body1" kind=body
entity mover:5 "body2" kind=body
entity mover:6 "beam2" kind=body
entity mover:7 "body3" kind=body
entity mover:8 "body4" kind=body
entity mover:9 plug_sinks
entity mover:10 plug_rises
entity mover:11 plug
entity mover:12 "shelf" kind=breakable
entity mover:13 great_sinks
entity mover:14 great_rises
entity mover:15 great
entity mover:16 outward_sinks
entity mover:17 outward_rises
entity mover:18 outward
entity mover:19 homeward_sinks
entity mover:20 homeward_rises
entity mover:21 homeward
entity mover:22 "high_beam1" kind=body
entity mover:23 "body5" kind=body
entity mover:24 "body6" kind=body
entity mover:25 "high_beam2" kind=body
entity mover:26 "body7" kind=body
entity mover:27 "body8" kind=body
entity prop:0 chest_box
entity prop:1 near_weight
entity prop:2 far_weight
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce power meter=0.69
event 338 bounce power meter=0.8 combo=1
event 478 bounce power meter=0.8 combo=2
event 641 bounce power meter=1 combo=3
event 764 trigger_on trigger:0
event 764 trigger_on trigger:1
event 764 trigger_on trigger:2
event 765 mover_started mover:0
event 765 mover_started mover:1
event 765 mover_started mover:2
event 771 bounce power meter=0.46 combo=3
event 868 bounce power meter=0.7 combo=3
event 917 mover_arrived mover:0
event 917 mover_arrived mover:1
event 917 mover_arrived mover:2
event 962 bounce power meter=0.81 combo=3
event 989 checkpoint 1
event 1090 trigger_off trigger:0
event 1090 trigger_off trigger:1
event 1090 trigger_off trigger:2
event 1091 mover_started mover:0
event 1091 mover_started mover:1
event 1091 mover_started mover:2
event 1113 bounce power meter=1 combo=3
event 1243 mover_arrived mover:0
event 1243 mover_arrived mover:1
event 1243 mover_arrived mover:2
event 1283 bounce power meter=1 combo=3
event 1451 bounce power meter=0.4 combo=3
event 1560 bounce default
event 1628 bounce default
event 1696 bounce default
event 1764 bounce power meter=1
event 1881 bounce power meter=0.34 combo=1
event 2016 stomp
event 2021 break mover:12
event 2045 slam
event 2045 bounce default
event 2082 trigger_on trigger:6
event 2184 trigger_on trigger:3
event 2184 trigger_on trigger:4
event 2184 trigger_on trigger:5
event 2185 mover_started mover:9
event 2185 mover_started mover:10
event 2185 mover_started mover:11
event 2200 plant
event 2451 mover_arrived mover:9
event 2451 mover_arrived mover:10
event 2451 mover_arrived mover:11
event 2472 bounce default
event 2544 bounce default
event 2613 bounce default
event 2673 stomp
event 2674 slam
event 2674 bounce power meter=0.54
event 2703 checkpoint 3
event 2721 trigger_off trigger:3
event 2721 trigger_off trigger:4
event 2721 trigger_off trigger:5
event 2722 mover_started mover:9
event 2722 mover_started mover:10
event 2722 mover_started mover:11
event 2798 bounce power meter=0.44 combo=1
event 2879 grab prop:1
event 2911 bounce power meter=0.02 combo=2
event 2955 stomp
event 2959 slam
event 2959 bounce power meter=0.18 combo=3
event 2977 stomp
event 2981 slam
event 2981 bounce power meter=0.22 combo=3
event 2988 mover_arrived mover:9
event 2988 mover_arrived mover:10
event 2988 mover_arrived mover:11
event 3072 bounce power meter=0.9 combo=3
event 3167 bounce power meter=0.98 combo=3
event 3282 stomp
event 3284 slam
event 3284 bounce power meter=0.93 combo=3
event 3408 bounce power meter=0.97 combo=3
event 3634 bounce power meter=0.06 combo=3
event 3709 bounce power meter=0.77 combo=3
event 3821 bounce power meter=0.82 combo=3
event 3929 bounce power meter=1 combo=3
event 4074 bounce power meter=0.67 combo=3
event 4184 bounce power meter=0.91 combo=3
event 4294 finish
pose rider position 0:20,0,0 1:20,0,0 10:20.26,-0.22,0.37 21:20.59,-0.49,0.67 32:20.92,-0.76,0.8 43:21.24,-1.04,0.76 54:21.57,-1.31,0.55
pose rider position 64:21.87,-1.55,0.22 69:22.01,-1.68,0 78:22.27,-1.89,0.37 89:22.6,-2.16,0.67 100:22.92,-2.44,0.8 111:23.25,-2.71,0.76
pose rider position 122:23.57,-2.98,0.55 132:23.87,-3.22,0.22 137:24.02,-3.34,0 146:24.28,-3.56,0.37 157:24.6,-3.83,0.67
pose rider position 168:24.92,-4.1,0.8 179:25.25,-4.37,0.76 190:25.57,-4.64,0.55 200:25.86,-4.88,0.22 205:26,-5.01,0 215:26,-5.65,0.89
pose rider position 226:26,-6.35,1.71 237:26,-7.04,2.36 248:26,-7.74,2.84 259:25.99,-8.44,3.15 269:25.99,-9.07,3.29 280:25.99,-9.77,3.28
pose rider position 290:25.99,-10.4,3.12 300:25.99,-11.03,2.83 310:25.99,-11.66,2.4 321:26,-12.36,1.77 332:26,-13.06,0.96
pose rider position 337:26,-13.37,0.54 338:25.99,-13.44,0.5 348:25.54,-13.97,1.47 359:25.06,-14.53,2.38 369:24.63,-15.04,3.05
pose rider position 378:24.24,-15.49,3.55 389:23.77,-16.05,3.99 398:23.38,-16.5,4.23 408:22.95,-17.01,4.37 419:22.48,-17.56,4.36
pose rider position 430:22.01,-18.12,4.18 440:21.58,-18.63,3.87 450:21.15,-19.13,3.42 460:20.73,-19.63,2.84 471:20.26,-20.19,2.03
pose rider position 477:20,-20.49,1.52 478:19.96,-20.53,1.5 488:19.32,-21.11,2.47 499:18.62,-21.74,3.38 509:17.98,-22.31,4.05
pose rider position 518:17.4,-22.82,4.55 529:16.7,-23.45,4.99 538:16.12,-23.97,5.23 548:15.48,-24.54,5.37 559:14.78,-25.17,5.36
pose rider position 570:14.07,-25.8,5.18 580:13.43,-26.37,4.87 590:12.79,-26.94,4.42 600:12.15,-27.51,3.84 611:11.45,-28.14,3.03
pose rider position 621:10.81,-28.71,2.15 631:10.16,-29.28,1.14 641:9.57,-29.9,-0.01 652:9.94,-30.91,1.2 662:10.27,-31.82,2.16
pose rider position 673:10.64,-32.83,3.05 684:11.01,-33.84,3.77 695:11.37,-34.85,4.33 705:11.71,-35.76,4.69 716:12.07,-36.77,4.92
pose rider position 727:12.44,-37.78,4.99 737:12.78,-38.69,4.9 748:13.14,-39.7,4.65 758:13.48,-40.62,4.27 768:13.81,-41.53,3.75
pose rider position 771:13.91,-41.81,3.59 781:14.79,-42.18,4.09 791:15.7,-42.47,4.45 802:16.71,-42.74,4.68 813:17.73,-42.99,4.75
pose rider position 823:18.66,-43.22,4.66 833:19.58,-43.45,4.43 843:20.51,-43.67,4.07 853:21.44,-43.9,3.57 863:22.37,-44.09,2.92
pose rider position 867:22.75,-44.14,2.63 868:22.85,-44.15,2.63 871:23.12,-44.14,3.01 881:24.02,-44.1,4.09 891:24.9,-44.05,5.04
pose rider position 901:25.78,-44,5.84 911:26.66,-43.94,6.51 922:27.63,-43.88,7.08 932:28.52,-43.82,7.45 942:29.4,-43.77,7.69
pose rider position 952:30.28,-43.71,7.79 962:31.16,-43.65,7.75 972:32.08,-43.78,8.73 982:33.01,-43.92,9.57 993:34.02,-44.08,10.33
pose rider position 1004:35.03,-44.23,10.92 1014:35.96,-44.37,11.31 1024:36.88,-44.51,11.57 1035:37.89,-44.67,11.69 1046:38.9,-44.83,11.64
pose rider position 1056:39.83,-44.97,11.45 1067:40.84,-45.12,11.08 1077:41.76,-45.26,10.6 1088:42.77,-45.42,9.91 1099:43.79,-45.57,9.05
pose rider position 1110:44.8,-45.73,8.02 1112:44.99,-45.76,7.82 1113:45.08,-45.77,7.75 1123:46.02,-45.9,8.86 1130:46.67,-45.99,9.55
pose rider position 1140:47.58,-46.16,10.43 1151:48.59,-46.34,11.23 1162:49.6,-46.51,11.86 1172:50.52,-46.66,12.29 1183:51.53,-46.83,12.6
pose rider position 1193:52.45,-46.98,12.74 1204:53.46,-47.13,12.73 1215:54.48,-47.29,12.55 1225:55.4,-47.43,12.24 1235:56.32,-47.57,11.79
pose rider position 1245:57.24,-47.72,11.21 1255:58.16,-47.86,10.48 1265:59.07,-48.02,9.62 1275:59.99,-48.17,8.62 1282:60.64,-48.24,7.83
pose rider position 1283:60.73,-48.25,7.75 1293:61.39,-47.59,8.86 1301:61.98,-47.04,9.65 1308:62.64,-46.51,10.26 1313:63.2,-46.08,10.66
pose rider position 1322:63.86,-45.48,11.29 1332:64.59,-44.81,11.86 1342:65.31,-44.14,12.29 1353:66.11,-43.41,12.6 1363:66.83,-42.74,12.74
pose rider position 1374:67.63,-42,12.73 1385:68.43,-41.26,12.55 1395:69.15,-40.59,12.24 1405:69.87,-39.91,11.79 1415:70.59,-39.24,11.21
pose rider position 1425:71.32,-38.57,10.48 1435:72.01,-37.86,9.62 1445:72.63,-37.1,8.62 1450:72.91,-36.69,8.07 1451:72.96,-36.61,8
pose rider position 1461:73.26,-35.7,8.68 1470:73.52,-34.87,9.18 1481:73.83,-33.86,9.63 1491:74.11,-32.94,9.89 1501:74.39,-32.03,10.02
pose rider position 1511:74.67,-31.11,10.01 1521:74.96,-30.19,9.86 1532:75.26,-29.18,9.53 1542:75.54,-28.26,9.09 1553:75.85,-27.25,8.44
pose rider position 1559:76,-26.7,8.01 1560:76.03,-26.61,8 1569:76.18,-26.35,8.37 1579:76.32,-26.2,8.65 1589:76.44,-26.18,8.78
pose rider position 1598:76.55,-26.24,8.79 1608:76.69,-26.41,8.66 1618:76.83,-26.67,8.4 1628:76.98,-26.96,8 1638:77.13,-27.26,8.4
pose rider position 1647:77.27,-27.53,8.64 1656:77.4,-27.8,8.78 1667:77.57,-28.13,8.78 1677:77.72,-28.43,8.64 1686:77.85,-28.7,8.4
pose rider position 1696:78,-28.99,8 1705:78.13,-29.26,8.37 1716:78.3,-29.58,8.67 1727:78.46,-29.91,8.8 1738:78.62,-30.24,8.76
pose rider position 1749:78.79,-30.56,8.55 1759:78.93,-30.86,8.22 1764:79,-30.99,8 1774:79,-30.46,9.11 1784:79,-29.93,10.08
pose rider position 1794:79,-29.4,10.91 1803:79,-28.92,11.54 1813:79,-28.4,12.11 1823:79,-27.87,12.54 1834:79,-27.28,12.85
pose rider position 1844:79.01,-26.76,12.99 1855:79,-26.17,12.98 1866:79,-25.59,12.8 1876:79,-25.06,12.49 1881:79,-24.82,12.29
pose rider position 1890:79,-24.91,13.16 1900:79,-24.88,14 1910:79,-24.79,14.69 1921:79,-24.69,15.3 1932:79,-24.58,15.73
pose rider position 1942:79.01,-24.47,15.98 1953:79.01,-24.36,16.1 1963:79.01,-24.26,16.05 1972:79.01,-24.17,15.9 1982:79.01,-24.07,15.59
pose rider position 1992:79.01,-23.97,15.15 2003:79,-23.86,14.5 2013:79,-23.76,13.76 2015:79,-23.74,13.6 2044:79,-23.74,8.29
pose rider position 2045:79,-23.74,8.13 2056:78.86,-23.76,9.2 2067:78.71,-23.78,10.11 2077:78.59,-23.8,10.78 2087:78.46,-23.81,11.32
pose rider position 2097:78.33,-23.83,11.72 2107:78.21,-23.85,11.98 2117:78.08,-23.87,12.1 2127:77.95,-23.89,12.09 2138:77.81,-23.91,11.91
pose rider position 2149:77.68,-23.93,11.56 2159:77.55,-23.94,11.1 2170:77.42,-23.96,10.43 2180:77.29,-23.98,9.68 2191:77.17,-23.99,8.69
pose rider position 2200:77.1,-24,7.76 2450:77.1,-24,2.03 2471:77.1,-24,2.03 2482:77.14,-23.54,2.46 2493:77.17,-23.09,2.73
pose rider position 2504:77.21,-22.63,2.83 2515:77.25,-22.17,2.76 2526:77.28,-21.71,2.52 2536:77.32,-21.3,2.16 2544:77.34,-20.97,1.77
pose rider position 2555:77.38,-20.51,2.21 2566:77.41,-20.05,2.47 2576:77.45,-19.64,2.57 2586:77.48,-19.22,2.53 2597:77.52,-18.77,2.32
pose rider position 2607:77.55,-18.35,1.98 2612:77.57,-18.14,1.77 2613:77.57,-18.1,1.75 2622:77.39,-17.77,2.12 2633:77.18,-17.37,2.42
pose rider position 2644:76.96,-16.96,2.55 2655:76.75,-16.56,2.51 2666:76.53,-16.15,2.3 2672:76.42,-15.93,2.12 2674:76.42,-15.93,1.75
pose rider position 2684:76.05,-15.38,2.54 2695:75.64,-14.78,3.24 2706:75.24,-14.17,3.78 2717:74.84,-13.56,4.14 2727:74.47,-13.01,4.33
pose rider position 2738:74.07,-12.41,4.38 2748:73.75,-11.83,4.27 2758:73.52,-11.2,4.03 2768:73.4,-10.55,3.65 2779:73.31,-9.83,3.07
pose rider position 2790:73.22,-9.11,2.32 2797:73.17,-8.65,1.76 2798:73.16,-8.58,1.75 2807:72.7,-8.15,2.4 2818:72.13,-7.63,3.04
pose rider position 2829:71.56,-7.11,3.51 2840:70.99,-6.6,3.81 2851:70.42,-6.08,3.94 2861:69.9,-5.61,3.91 2870:69.43,-5.19,3.77
pose rider position 2879:68.96,-4.76,3.52 2890:68.39,-4.24,3.06 2901:67.84,-3.7,2.43 2910:67.46,-3.21,1.79 2911:67.41,-3.15,1.75
pose rider position 2921:66.74,-3.18,2.17 2932:66.02,-3.33,2.47 2943:65.33,-3.6,2.6 2954:64.69,-3.98,2.56 2958:64.69,-3.98,1.83
pose rider position 2959:64.69,-3.98,1.75 2969:65.37,-3.73,2.28 2976:65.85,-3.55,2.57 2980:65.85,-3.55,1.83 2981:65.85,-3.55,1.75
pose rider position 2991:65.97,-2.82,2.31 3001:66.08,-2.08,2.73 3012:66.21,-1.27,3.03 3023:66.34,-0.46,3.16 3034:66.47,0.34,3.12
pose rider position 3044:66.58,1.08,2.94 3054:66.7,1.82,2.62 3063:66.8,2.48,2.22 3071:66.89,3.07,1.76 3072:66.9,3.14,1.75
pose rider position 3082:66.77,4.08,2.79 3093:66.64,5.12,3.77 3104:66.5,6.16,4.58 3115:66.37,7.2,5.22 3125:66.24,8.14,5.66
pose rider position 3136:66.11,9.18,5.98 3146:65.98,10.12,6.13 3157:65.76,11.14,6.13 3167:65.45,12.03,6 3176:65.75,12.85,6.99
pose rider position 3186:66.17,13.73,7.96 3197:66.73,14.63,8.87 3207:67.29,15.42,9.54 3216:67.81,16.13,10.04 3226:68.39,16.9,10.45
pose rider position 3236:68.97,17.68,10.72 3246:69.55,18.46,10.86 3256:70.14,19.24,10.86 3266:70.72,20.01,10.72 3277:71.36,20.86,10.4
pose rider position 3281:71.6,21.17,10.24 3283:71.6,21.17,9.88 3284:71.6,21.17,9.76 3294:72.54,21.31,10.82 3305:73.57,21.47,11.82
pose rider position 3315:74.51,21.61,12.58 3324:75.35,21.74,13.16 3335:76.38,21.9,13.7 3346:77.42,22.06,14.08 3356:78.35,22.19,14.27
pose rider position 3366:79.3,22.23,14.33 3376:80.25,22.18,14.25 3387:81.28,22.01,14 3397:82.21,21.82,13.63 3407:83.14,21.62,13.11
pose rider position 3408:83.2,21.6,13.1 3419:82.95,20.8,14.76 3430:82.83,19.98,16.25 3440:82.83,19.23,17.46 3451:82.93,18.4,18.63
pose rider position 3462:83.15,17.6,19.63 3472:83.43,16.9,20.39 3482:83.8,16.24,21.02 3493:84.28,15.57,21.55 3504:84.84,14.95,21.91
pose rider position 3515:85.46,14.4,22.1 3525:86.09,13.98,22.13 3536:86.83,13.62,22 3546:87.55,13.4,21.74 3557:88.37,13.26,21.29
pose rider position 3568:89.2,13.26,20.67 3578:89.95,13.36,19.96 3588:90.68,13.55,19.11 3598:91.4,13.78,18.13 3608:92.12,14.01,17
pose rider position 3617:92.77,14.22,15.87 3627:93.48,14.45,14.49 3633:93.92,14.59,13.59 3634:93.99,14.61,13.5 3644:94.6,15.03,13.95
pose rider position 3654:95.21,15.44,14.26 3664:95.82,15.86,14.42 3673:96.37,16.24,14.46 3683:96.98,16.65,14.36 3693:97.59,17.07,14.13
pose rider position 3704:98.26,17.53,13.71 3708:98.5,17.7,13.52 3709:98.56,17.74,13.5 3719:99.38,18.17,14.45 3729:100.19,18.61,15.26
pose rider position 3740:101.09,19.08,15.99 3751:101.98,19.56,16.55 3762:102.88,20.04,16.94 3772:103.69,20.47,17.15 3782:104.51,20.9,17.22
pose rider position 3791:105.24,21.29,17.17 3802:106.13,21.77,16.95 3812:106.95,22.2,16.6 3820:107.6,22.55,16.23 3821:107.67,22.59,16.23
pose rider position 3832:108.7,22.72,17.3 3842:109.63,22.84,18.13 3851:110.47,22.95,18.76 3861:111.4,23.07,19.33 3871:112.33,23.19,19.76
pose rider position 3882:113.35,23.32,20.07 3893:114.37,23.45,20.21 3903:115.3,23.57,20.19 3913:116.23,23.69,20.04 3924:117.26,23.82,19.71
pose rider position 3929:117.72,23.88,19.5 3939:118.67,24.09,20.61 3949:119.64,24.24,21.58 3959:120.61,24.29,22.41 3969:121.58,24.23,23.11
pose rider position 3980:122.64,24.05,23.71 3991:123.67,23.75,24.14 4001:124.56,23.37,24.39 4012:125.5,22.85,24.5 4022:126.29,22.28,24.46
pose rider position 4033:127.09,21.56,24.25 4043:127.74,20.84,23.91 4053:128.3,20.04,23.44 4064:128.82,19.11,22.76 4074:129.2,18.21,22
pose rider position 4085:128.87,17.21,22.96 4096:128.42,16.25,23.74 4107:127.87,15.35,24.36 4118:127.21,14.52,24.81 4129:126.46,13.77,25.09
pose rider position 4140:125.65,13.09,25.2 4150:124.91,12.48,25.16 4161:124.09,11.81,24.95 4171:123.34,11.21,24.61 4181:122.63,10.55,24.14
pose rider position 4184:122.43,10.34,24 4193:121.87,9.69,24.95 4204:121.18,8.88,25.95 4214:120.56,8.15,26.71 4224:119.94,7.41,27.34
pose rider position 4235:119.26,6.61,27.87 4246:118.58,5.8,28.23 4256:117.96,5.06,28.41 4266:117.34,4.33,28.45 4276:116.72,3.59,28.36
pose rider position 4287:116.04,2.78,28.09 4294:115.61,2.27,27.83
pose rider meter 0:0 138:0 204:0.69 205:0 260:0 337:0.8 338:0 400:0 477:0.8 478:0 575:1 640:1 641:0 726:0 770:0.46 771:0
pose rider meter 800:0 867:0.7 868:0 883:0 961:0.81 962:0 1059:1 1112:1 1113:0 1210:1 1282:1 1283:0 1412:0 1450:0.4 1451:0
pose rider meter 1660:0 1757:1 1763:1 1764:0 1847:0 1880:0.34 1881:0 2621:0 2673:0.54 2674:0 2755:0 2797:0.44 2798:0
pose rider meter 2908:0 2910:0.02 2943:0.02 2958:0.18 2959:0 2980:0.22 2981:0 2989:0.04 3071:0.9 3072:0 3166:0.98 3167:0
pose rider meter 3194:0 3283:0.93 3284:0 3314:0 3407:0.97 3408:0 3627:0 3633:0.06 3634:0 3708:0.77 3709:0 3741:0 3820:0.82
pose rider meter 3821:0 3918:1 3928:1 3929:0 4009:0 4073:0.67 4074:0 4096:0 4183:0.91 4184:0 4281:1
pose rider standing 0:0 2199:0 2200:1 2471:1 2472:0
pose mover:0 offset 0:0,0,0 764:0,0,0 917:0,0,-3.49 1090:0,0,-3.49 1243:0,0,0
pose mover:1 offset 0:0,0,0 764:0,0,0 917:0,0,3.49 1090:0,0,3.49 1243:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1113:0,0,0 1177:-0.06,0.02,0 1215:-0.06,0.02,0 1469:0,0,0
pose mover:4 offset 0:0,0,0 1112:0,0,0 1138:0.01,0.07,-0.22 1171:0.02,0.12,-0.31 1184:0.02,0.12,-0.31 1260:0.02,0.1,-0.19
pose mover:4 offset 1356:0.01,0.03,-0.04 1537:0,-0.01,0.01 4294:0,-0.01,0
pose mover:5 offset 0:0,0,0 1112:0,0,0 1126:0,0,0.14 1156:0,0,0.29 1197:0,0,0.31 1344:-0.01,0,0.05 1506:0,0,-0.01 1540:0,0,-0.01
pose mover:5 offset 4294:0,0,0
pose mover:6 offset 0:0,0,0 1283:0,0,0 1310:-0.04,-0.02,0 1430:-0.04,-0.02,0 1729:0,0,0
pose mover:7 offset 0:0,0,0 1282:0,0,0 1298:0.07,0.02,-0.06 1315:0.13,0.04,-0.24 1352:0.19,0.06,-0.31 1447:0.14,0.05,-0.15
pose mover:7 offset 1554:0.03,0.01,-0.02 1806:-0.01,0,0
pose mover:8 offset 0:0,0,0 1282:0,0,0 1295:0,0,0.2 1309:0,0,0.23 1353:0,0,0.31 1527:0,0,0.04 1704:0,0,-0.01 4294:0,0,0
pose mover:9 offset 0:0,0,0 2184:0,0,0 2451:0,0,-6.1 2721:0,0,-6.1 2988:0,0,0
pose mover:10 offset 0:0,0,0 2184:0,0,0 2451:0,0,6.1 2721:0,0,6.1 2988:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0 3832:0,0,0
pose mover:23 offset 0:0,0,0 3822:0,0,0 3888:0,0,0.06 3917:0,0,0.06 4179:0,0,0
pose mover:24 offset 0:0,0,0 3822:0,0,0 3888:0.03,0.03,-0.06 3916:0.03,0.03,-0.06 4181:0,0,0
pose mover:25 offset 0:0,0,0 3952:0,0,0
pose mover:26 offset 0:0,0,0 3931:0,0,0 4026:0,0.01,-0.03 4060:0,0.01,-0.03 4294:0,0,0
pose mover:27 offset 0:0,0,0 3931:0,0,0 4026:0,0,0.03 4060:0,0,0.03 4294:0,0,0
pose trigger:0 on 0:0 763:0 764:1 1089:1 1090:0
pose trigger:1 on 0:0 763:0 764:1 1089:1 1090:0
pose trigger:2 on 0:0 763:0 764:1 1089:1 1090:0
pose trigger:3 on 0:0 2183:0 2184:1 2720:1 2721:0
pose trigger:4 on 0:0 2183:0 2184:1 2720:1 2721:0
pose trigger:5 on 0:0 2183:0 2184:1 2720:1 2721:0
pose trigger:6 on 0:0 2081:0 2082:1
pose prop:0 position 0:79,-22.25,12.94 2022:79,-22.25,12.94 2033:79,-22.25,12.83 2043:79,-22.25,12.59 2054:79,-22.25,12.16
pose prop:0 position 2064:79,-22.25,11.62 2074:79,-22.25,10.95 2081:79,-22.25,10.4 2082:79,-22.75,8.56 2184:79,-22.75,8.56
pose prop:0 position 2451:79,-22.75,2.46 2721:79,-22.75,2.46 2987:79,-22.75,8.56
pose prop:1 position 0:67,-2,2.75 2878:67,-2,2.75 2882:67.07,-2.1,2.83 2886:67.06,-2.31,3.03 2892:66.91,-2.47,3.38 2897:66.76,-2.51,3.51
pose prop:1 position 2902:66.64,-2.44,3.5 2906:66.55,-2.26,3.36 2911:66.43,-1.97,3.06 2914:66.2,-2.02,3.24 2918:65.78,-2.24,3.43
pose prop:1 position 2923:65.27,-2.64,3.63 2930:64.73,-3.27,3.83 2936:64.33,-3.69,3.94 2947:63.72,-4.29,4.01 2955:63.34,-4.75,3.95
pose prop:1 position 2959:63.39,-4.78,3.14 2962:63.68,-4.77,3.31 2967:64.28,-4.88,3.58 2972:64.99,-4.96,3.81 2976:65.6,-4.93,3.97
pose prop:1 position 2977:65.76,-4.91,4 2981:66.05,-4.92,3.19 2986:66.5,-4.45,3.46 2991:66.91,-3.84,3.72 2996:67.24,-3.11,3.94
pose prop:1 position 3001:67.42,-2.33,4.13 3006:67.46,-1.5,4.29 3010:67.4,-0.85,4.39 3015:67.19,-0.1,4.48 3020:66.91,0.55,4.54
pose prop:1 position 3024:66.77,0.97,4.57 3029:66.72,1.41,4.56 3039:66.77,2.19,4.45 3049:66.88,2.93,4.2 3058:66.98,3.59,3.86
pose prop:1 position 3069:67.11,4.4,3.29 3072:67.14,4.62,3.1 3075:67.04,4.91,3.45 3080:66.76,5.38,3.98 3086:66.57,5.94,4.56
pose prop:1 position 3096:66.4,6.89,5.41 3106:66.29,7.84,6.11 3116:66.17,8.78,6.67 3126:66.05,9.72,7.1 3136:65.93,10.67,7.38
pose prop:1 position 3146:65.8,11.61,7.53 3152:65.66,12.16,7.55 3161:65.3,12.95,7.49 3167:65.01,13.47,7.38 3170:65.11,13.77,7.74
pose prop:1 position 3174:65.41,14.14,8.18 3182:66.32,14.79,8.99 3186:66.71,15.1,9.36 3190:67.02,15.4,9.71 3200:67.7,16.13,10.49
pose prop:1 position 3210:68.33,16.88,11.12 3219:68.88,17.56,11.58 3229:69.47,18.34,11.95 3239:70.05,19.11,12.18 3249:70.63,19.89,12.28
pose prop:1 position 3259:71.21,20.67,12.23 3269:71.8,21.44,12.05 3279:72.38,22.22,11.73 3282:72.56,22.45,11.6 3284:72.54,22.43,11.2
pose prop:1 position 3287:72.86,22.37,11.51 3292:73.53,22.16,12.03 3296:74.05,21.93,12.42 3301:74.61,21.79,12.88 3309:75.41,21.79,13.55
pose prop:1 position 3320:76.45,21.92,14.32 3331:77.49,22.08,14.93 3341:78.43,22.22,15.33 3352:79.46,22.38,15.62 3358:80.04,22.42,15.7
pose prop:1 position 3367:80.9,22.34,15.73 3377:81.84,22.11,15.64 3387:82.76,21.79,15.4 3397:83.68,21.52,15.03 3407:84.61,21.31,14.52
pose prop:1 position 3408:84.7,21.29,14.46 3412:84.52,20.9,15.1 3419:84.08,19.94,16.16 3426:83.5,19.03,17.13 3431:83.07,18.53,17.78
pose prop:1 position 3434:82.9,18.25,18.15 3437:82.83,17.99,18.51 3442:82.86,17.59,19.09 3450:83.05,17,19.93 3459:83.37,16.36,20.78
pose prop:1 position 3469:83.8,15.7,21.58 3479:84.31,15.09,22.25 3489:84.88,14.54,22.78 3499:85.49,14.04,23.17 3510:86.22,13.57,23.44
pose prop:1 position 3519:86.84,13.25,23.53 3528:87.53,13.04,23.51 3538:88.33,12.91,23.36 3546:88.97,12.88,23.14 3556:89.77,12.96,22.74
pose prop:1 position 3567:90.63,13.16,22.14 3577:91.36,13.44,21.44 3587:92.06,13.84,20.61 3597:92.76,14.18,19.64 3608:93.55,14.47,18.41
pose prop:1 position 3618:94.26,14.7,17.15 3629:95.05,14.96,15.6 3634:95.41,15.07,14.84 3638:95.59,15.34,15.07 3642:95.76,15.66,15.26
pose prop:1 position 3651:96.28,16.13,15.58 3662:96.94,16.61,15.81 3672:97.55,17.03,15.86 3681:98.1,17.41,15.8 3691:98.71,17.83,15.59
pose prop:1 position 3701:99.32,18.25,15.24 3709:99.81,18.58,14.87 3718:100.61,18.86,15.76 3728:101.43,19.27,16.59 3739:102.33,19.74,17.33
pose prop:1 position 3750:103.23,20.22,17.91 3760:104.04,20.65,18.28 3769:104.77,21.04,18.5 3779:105.59,21.48,18.62 3789:106.4,21.91,18.59
pose prop:1 position 3799:107.21,22.34,18.43 3810:108.11,22.82,18.09 3821:109,23.3,17.58 3824:109.33,23.27,17.91 3830:109.97,23.05,18.51
pose prop:1 position 3838:110.74,23.01,19.22 3849:111.77,23.11,20.04 3859:112.7,23.23,20.63 3869:113.63,23.35,21.09 3880:114.65,23.48,21.43
pose prop:1 position 3890:115.58,23.6,21.59 3900:116.51,23.72,21.62 3911:117.54,23.85,21.49 3922:118.56,23.98,21.19 3929:119.21,24.06,20.91
pose prop:1 position 3939:120.14,24.41,22.02 3946:120.83,24.5,22.71 3956:121.81,24.45,23.58 3966:122.79,24.27,24.32 3976:123.74,23.98,24.91
pose prop:1 position 3987:124.75,23.55,25.41 3997:125.62,23.06,25.71 4007:126.43,22.47,25.87 4017:127.19,21.81,25.9 4028:127.92,20.99,25.77
pose prop:1 position 4039:128.56,20.09,25.47 4050:129.09,19.12,25 4060:129.46,18.2,24.43 4070:129.75,17.23,23.72 4074:129.84,16.85,23.39
pose prop:1 position 4077:129.67,16.52,23.68 4080:129.4,16.22,23.94 4089:128.43,15.44,24.66 4093:128.07,15.11,24.95 4101:127.52,14.49,25.45
pose prop:1 position 4112:126.76,13.72,25.99 4122:125.99,13.08,26.33 4132:125.16,12.54,26.54 4143:124.28,11.94,26.61 4153:123.52,11.35,26.52
pose prop:1 position 4164:122.7,10.69,26.27 4174:121.95,10.08,25.89 4182:121.45,9.48,25.49 4184:121.35,9.31,25.37 4192:120.92,8.65,26.24
pose prop:1 position 4201:120.4,7.96,27.09 4210:119.85,7.29,27.83 4220:119.23,6.56,28.51 4230:118.61,5.82,29.05 4240:117.99,5.09,29.46
pose prop:1 position 4251:117.31,4.28,29.74 4262:116.63,3.47,29.86 4272:116.01,2.74,29.82 4283:115.33,1.93,29.61 4293:114.71,1.19,29.28
pose prop:1 position 4294:114.65,1.12,29.24
pose prop:2 position 0:81,46.5,4
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 2882:1,0,0,0 2898:0.996,0,0,0.088 2912:0.998,0,0,0.061 2919:0.987,0,0,0.16 2932:0.901,0,0,0.434
pose prop:1 turn 2954:0.773,0,0,0.635 2963:0.71,0,0,0.704 2975:0.46,0,0,0.888 2989:0.07,0,0,0.998 3001:-0.319,0,0,0.948
pose prop:1 turn 3013:-0.671,0,0,0.741 3021:-0.83,0,0,0.558 3033:-0.902,0,0,0.432 3068:-0.925,0,0,0.381 3074:-0.935,0,0,0.356
pose prop:1 turn 3091:-0.966,0,0,0.259 3156:-0.974,0,0,0.227 3168:-0.982,0,0,0.188 3176:-0.954,0,0,0.299 3190:-0.884,0,0,0.468
pose prop:1 turn 3214:-0.82,0,0,0.572 3286:-0.79,0,0,0.613 3301:-0.606,0,0,0.795 3323:-0.534,0,0,0.846 3366:-0.499,0,0,0.866
pose prop:1 turn 3405:-0.37,0,0,0.929 3412:-0.321,0,0,0.947 3424:-0.032,0,0,0.999 3432:0.182,0,0,0.983 3442:0.263,0,0,0.965
pose prop:1 turn 3465:0.193,0,0,0.981 3536:-0.206,0,0,0.979 3595:-0.558,0,0,0.83 3636:-0.61,0,0,0.792 3656:-0.687,0,0,0.727
pose prop:1 turn 3712:-0.687,0,0,0.727 3823:-0.638,0,0,0.77 3841:-0.532,0,0,0.847 3934:-0.526,0,0,0.85 3954:-0.519,0,0,0.855
pose prop:1 turn 4039:-0.11,0,0,0.994 4075:0.09,0,0,0.996 4092:0.392,0,0,0.92 4117:0.566,0,0,0.824 4151:0.677,0,0,0.736
pose prop:1 turn 4186:0.659,0,0,0.753 4235:0.613,0,0,0.79
pose prop:2 turn 0:1,0,0,0
pose prop:1 held 0:0 2878:0 2879:1
pose prop:0 pinned 0:0 2081:0 2082:1
pose rider stomping 0:0 2015:0 2016:1 2044:1 2045:0 2672:0 2673:1 2674:0 2954:0 2955:1 2958:1 2959:0 2976:0 2977:1 2980:1
pose rider stomping 2981:0 3281:0 3282:1 3283:1 3284:0
pose mover:2 turn 0:1,0,0,0 764:1,0,0,0 800:0.9963,0,-0.0864,0 837:0.9847,0,-0.1745,0 874:0.9653,0,-0.2613,0 912:0.9374,0,-0.3482,0
pose mover:2 turn 917:0.9336,0,-0.3584,0 1090:0.9336,0,-0.3584,0 1128:0.9624,0,-0.2717,0 1165:0.9827,0,-0.1852,0 1202:0.9953,0,-0.0972,0
pose mover:2 turn 1239:1,0,-0.0085,0 1243:1,0,0,0
pose mover:3 turn 0:1,0,0,0 1112:1,0,0,0 1120:0.9999,-0.0041,-0.0114,0 1143:0.9995,-0.0104,-0.0285,0 1164:0.9993,-0.013,-0.0358,0
pose mover:3 turn 1192:0.9992,-0.0133,-0.0365,0 1244:0.9996,-0.0094,-0.0259,0 1319:1,-0.0034,-0.0093,0 1394:1,-0.0005,-0.0014,0
pose mover:3 turn 1535:1,0.0002,0.0006,0 1547:1,0.0002,0.0006,0 4294:1,0.0001,0.0004,0
pose mover:4 turn 0:1,0,0,0 1112:1,0,0,0 1115:1,0.009,-0.0032,0 1118:0.9999,0.0128,-0.0044,0 1121:0.9999,0.0114,-0.0037,0
pose mover:4 turn 1125:1,0.0025,-0.0003,0 1180:1,0.0074,-0.0007,0 1293:1,0.0043,-0.0011,0 1472:1,-0.0002,-0.0001,0 4294:1,-0.0003,0.0001,0
pose mover:5 turn 0:1,0,0,0 1119:1,0,0,0 1255:1,0,0,0
pose mover:6 turn 0:1,0,0,0 1282:1,0,0,0 1290:0.9998,0.0074,-0.0159,0 1298:0.9996,0.0115,-0.0246,0 1307:0.9996,0.0126,-0.027,0
pose mover:6 turn 1313:0.9996,0.0123,-0.0263,0 1335:0.9993,0.0157,-0.0336,0 1365:0.9993,0.0159,-0.034,0 1426:0.9997,0.0102,-0.0218,0
pose mover:6 turn 1500:1,0.0035,-0.0075,0 1581:1,0.0003,-0.0007,0 1809:1,-0.0001,0.0002,0
pose mover:7 turn 0:1,0,0,0 1282:1,0,0,0 1285:0.9997,0.011,-0.0239,0 1288:0.9989,0.0193,-0.042,0 1291:0.9982,0.0251,-0.0545,0
pose mover:7 turn 1294:0.9977,0.0284,-0.0618,0 1297:0.9975,0.0293,-0.064,0 1300:0.9977,0.0279,-0.0612,0 1303:0.9983,0.0243,-0.0537,0
pose mover:7 turn 1307:0.9992,0.0162,-0.0366,-0.0001 1311:0.9999,0.0046,-0.0118,-0.0001 1312:1,0.0023,-0.0069,-0.0001
pose mover:7 turn 1369:0.9999,0.0035,-0.0107,-0.0001 1381:0.9999,0.0035,-0.0107,-0.0001 1610:1,0.0001,-0.0003,-0.0003
pose mover:7 turn 4294:1,-0.0001,0.0004,-0.0005
pose mover:8 turn 0:1,0,0,0 1287:1,0,0,0 1425:1,0,0,0
pose mover:11 turn 0:1,0,0,0 2184:1,0,0,0 2241:0.996,0,-0.0895,0 2298:0.984,0,-0.1784,0 2355:0.964,0,-0.2658,0 2412:0.9364,0,-0.351,0
pose mover:11 turn 2450:0.9137,0,-0.4063,0 2721:0.9135,0,-0.4067,0 2779:0.9468,0,-0.3218,0 2837:0.9722,0,-0.2342,0 2894:0.9893,0,-0.1462,0
pose mover:11 turn 2952:0.9985,0,-0.0555,0 2987:1,0,-0.0004,0 4294:1,0,0,0
pose mover:15 turn 0:1,0,0,0
pose mover:18 turn 0:1,0,0,0
pose mover:21 turn 0:1,0,0,0
pose mover:22 turn 0:1,0,0,0 3820:1,0,0,0 3859:1,0,0.0065,0 3925:1,0,0.0066,0 4095:1,0,0.0004,0 4294:1,0,-0.0001,0
pose mover:23 turn 0:1,0,0,0
pose mover:24 turn 0:1,0,0,0 3820:1,0,0,0 3971:1,0.0013,-0.0013,0 4294:1,-0.0001,0.0001,0
pose mover:25 turn 0:1,0,0,0 3928:1,0,0,0 3982:1,0,-0.0044,0 4012:1,0,-0.0044,0 4251:1,0,0,0 4269:1,0,0,0 4294:1,0,0.0001,0
pose mover:26 turn 0:1,0,0,0 3932:1,0,0,0
pose mover:27 turn 0:1,0,0,0
pose mover:12 absent 0:0 2020:0 2021:1
pose trigger:0 hold 0:0 789:0 790:300 1090:0
pose trigger:1 hold 0:0 789:0 790:300 1090:0
pose trigger:2 hold 0:0 789:0 790:300 1090:0
pose trigger:3 hold 0:0 2540:0 2541:180 2721:0
pose trigger:4 hold 0:0 2540:0 2541:180 2721:0
pose trigger:5 hold 0:0 2540:0 2541:180 2721:0
pose mover:2 angle 0:0 764:0 918:-42 1090:-42 1244:0
pose mover:3 angle 0:0 1112:0 1143:-3.5 1193:-4.4 1379:-0.3 4294:0
pose mover:6 angle 0:0 1282:0 1298:-3.1 1366:-4.3 1551:-0.3 4294:0
pose mover:11 angle 0:0 2184:0 2453:-48 2721:-48 2990:0
pose mover:22 angle 0:0 3821:0 3926:0.7 3943:0.7 4294:0
pose mover:25 angle 0:0 3930:0 4181:-0.1 4294:0
check all 0 WqrKmupxWNfHMCmrkxKM!tswBHHE@MxnSEGrvCgRX@LOgOY?LW$$EkVtRFI+wWMVVAOBu?ji%Q/Mm&Vx*iKDWcxaLMGxoq/Efim.agq+TaVXFrlwKvgt@KOe
check all 40 $szoV*T;-GU-U+uzCjoW%c$SOaNFqRPBaWksiaMi/WRvul!keHwCqMA!KDxJVaTnVDD-zdRHony?e@mFwF!WXiZaig&XvpxN.fGyws!%&J;P@E$;jfxbAQsC
check all 80 fQhzIq!&oghd$gZp$QZ+DrSYvUWpnwqofUWJwiNAe!rbZirrwj*dHe-iea%OXKDbbbxxbCK*D*i?CLucRiCrnyYn-IttRdIbO&YTZQ&ZDG!AMfL$Me.wkr?F
check all 120 !uFSs-eKfWaWF/mXElPQyZJfS/BTbrvxUTI?UsKi$aM?&%kNbpoc&C@dktkBnOsc$WhksRkPjrAgaoznAtSelpONLMocUvWGtz/vPglsklp;pYunDsGWfpha
check all 160 LCe%kKRdcb%t?v+DIjmxoW.KldMfcgEtGaqm;DqwnudRxf/!Tts@p+%QKT&vLTITDNLspIrYF+tES-FoFpXzkI/ebGynuGTOq//ObJ&MMjuqVyBELrSCER;/
check all 200 ./qjV%-JUDagIN$ovaHxtFpPZDvNu@KT&oPOK$yqtt;hkEe$tLhGkdz&H&OYG/yZcX/aN@PJTDqBfDruvNkmwZRMzDtkFRCctxuo-BccBOFoFp*zQUw/Xfda
check all 240 iHx!EZrlf+xO+!bERHL@jqFl&snUu-aL?%&hiR+-djPico@tOofj&FWkwuCso-Bm$&!GFobnez..$rgJaRtERkHLNAuGwQuSn$@pJWlkARGFapO-CGTvQicc
check all 280 &NaYxdM&Zyi!vziAU!YRh?MdFK/Vd@.DbwLJ;kenaig+xpjoHvHvrKajhqCBRL*GkOOxJF&r@k-aZujGMaWK*G$mhospeccqHVUFvhD@OAbVT-MB+ONKRRKj
check all 320 IJPpPNFWnkdXYp$LO%-c%L*;WXv&kx@xo?-WpWWXkrzq%%/Be+npIRRcb+-haNDETpfr&jQ*yT*nKrgr*IgIMkLOGaBqZAIetI!@ZUpPBmU&OcUGWfoPwhWQ
check all 360 BQb/RBS%BYOuj*zjFIBVbFOLxFLss;HU+JTogBEoPjkl&..e!.iUYfS?vHpUrSOoCfgWriB$Q.fbzuj.uj@!hiqe*TILi-C*s;ayYD&aFiveNyiCeZKKOe/N
check all 400 WbzpP/PZWuFUYAPEyOzxLT@SH%%za*uv&G&O.Hea/a.sZygoMaxQRZN?uquOkOYwen.tvIynGly.m&wYjjcU%/E.cGhww/S%XuGk;uyjjMBJHckcwU&H$XYw
check all 440 LjDzHLjB*bd&R;;QLxK&P$kPbZANc+yr$ke?qTljWrqyedo*+JW;Bwm%UQmH+$yQVmlh?*Cz*-Pf.WAOSQMBHmEYHOSdQ-azW@!LOl.RRJ@FiQdBiYISYA&N
check all 480 bc$VJFHhNIulXp.X+c&bBs*i@iPTUfniHrkAmof*mqGR;rrHr+SpLy%YSI/i$tcAmtOFqxEXGfZCBkb*QPVGN$C&*@EgI?UKBAFMT?ejmD+sQK@rex+pXSD$
check all 520 %a@HshkIk$A.aM*+o;&?Pq&RoSEkfOE.*DUC@l?tOxhUbzkwsF;+AfbPgTZkEnQTkZwZo*uz&aEf&@-WEjuThC%!Z@p?$CBlaZfK/+P$$N*aAMHLEpqT%s/$
check all 560 vFLasaDbuFBLD/zttVj//DwD+Xlluwe-+DD?nl;C@osSo/AgAypnCaT;rkHuTaOFiBtmvxPrQRocInA.JRKshUWMz;KOct!kcpa@J+;!ve/Bx?hEvLoA;iKy
check all 600 zmqsuI*cDOubXazn.+pMkpBwUzKpN*HSVgTLXETfLwEDz&zq-b-XN-Eip;kP*JwMtDXXcm?b/JXA;N$OjomzpYPVlZYVQBMHWjQv-cVg%KSbczFMsFNy%tNW
check all 640 SWsY?f!djagMiHY$IFFFV@/Vya-@hftMcFdPt.QtN+PLWOMEF/YI+K@I;D/bVNN/ume/gy;;Fd;cMXiaKGpPrvoBJT$!xVvGlz!mBoB@zXFhIZ&CqwIILZ%F
check all 680 FeJtSs?+mAtyHnFEGOtE%j-uedWQkuZAY%-sXwp+vLvrh&Yk+DqZCSFQJhBGVVuBtqUyRMyRXUG&+geh&TUK&DWtm/$SJ*PevOaGcHcPf%MMhSwtR?wT!ZYI
check all 720 e.JgLoQ$EdRscnfB&c%mzc*JZNrY*E.RnRS-;K*Roq;ZJIV/efJy%ako+xs.?CZoVx%$R?S@UxKoK-.UOuJEUDSBHLUL;uEKJRVfSG?CU@siJUmhcMGVk@uj
check all 760 %LFGcaBBn&$efTDANUJypeK$HhqsOZjFinzf.jrrvhJCII/HtbcsVzP%T/YcSrvz.Q-P%MrWoIHpc&Tt*Rf+g-A-N&S+jcFU;DabCFdGZz-BVWKWP?obkTE@
check all 800 czqCT+llSRRaDDL*Bodno%?y%AdRoZU$+?kd$XVL/t+xSLIfep-JrYeqsaOwpe$QJlovdbWRcKnsHRsCHgEwvQOFq*$CEPYImHjeIXUJhlNLXiY&wDtlke&I
check all 840 q+wLTBBw!FJsKm+el+uXt.jtKmJ+bmJh./Sgdr&euXuefqhjN.bgDpdmuPNySEewOIgElopn?dGKc$cH;JLjm-/t@ZQlJJ;nkBdDKl%!HQwhSpv;*IQe.FT+
check all 880 y/X&/Mu-lUb*fAcz@QbTT/q*phLhE%v-jQzDzOThfGyD@BY!iDhTWydV-vYkmEgyjRw@kOv-qqj$ccyyGYDSsnY%?swwJt%YnZesPGLn;?-CX/Kg%FWcqqF-
check all 920 oDa-PbAcqheIUcU@hzMLGlAeaGPDLC/r%%YKPotOl*sfGHmImPGdV!%+AX@.SvOLeVdWVQ.tm?/g.+D@A@sheOEJV!JaY&aw-ZxKvcjf?@WeywJOiD/Mgxh$
check all 960 q&cbhsbnDvEu%a-mtg!WnGnb/%vk-ehn/gfZXjLObMPdfE*&&oBWHP!VX@yyiAtQnOYL/twupZB!MmVxlOMx!djvAkeJMfg/+!LsHsxUtNYJ$mjULWI/%P$$
check all 1000 eTfLBh-nwztvBfCYk*KZ@D%@olH-Js.KdCURIPSN%oJ/bewTNpZp!&uQ&ErIWBg+lYNAbHU;gvmruzDmtpiIYuhKEvhtdLD//ViG%%fHznOhFy-;U-NWF%;B
check all 1040 hvov.X/MeJcwnMAXbWSgql@MdX/cG*.wnwrGGl+R@M+o%MYhkDfJU+;GHU&Z$sVNdJk!&sVdwY.O.Gu%ODMYJJxRtYNYPWQwhlGX./e*hCrkY-!!@nQWXsHD
check all 1080 ZKb!okLDSlho$cOB?Nol?fX%bhbyTe%.%$?-EFkh$oCeVP*HH!Hzf-oNVAZ!mNu+uTx?vBZyp%!?AKYnBdkteszqxQazGwMbwQdjmc/wM%GXVHqfIoV/Zntw
check all 1120 GByisppkFtQ%*FkJ*TN!fP&pvobPa;gmVGRaw*QYKWrs%dr.acYlS&toEtpKDlXCD-ph$AzWqbc-Ff/ptfR!KXxdzG*fYcBLlNTPOgZ-BNCdW/*?*qXiHgeG
check all 1160 Yh$$GMdKRVMRcbjNQMVK!R*%KlenU;hRRSjiHYLLA?+uDZX@QZWTw;Sns!ErHdcQqI.OOA?VI@a&L%vTSUHv*xKikQJnJ%Y?Lx&gU.Deo%$LnH$+.lX@IWxr
check all 1200 j!hQAfewB+aFclC;.YkqKUbLSbgMyTFkHUKkVMIQP++iUWE?GOpmTBjMGXgbeaJ$MBq@FZrVN@BsF!*w;CWF-Qqmor/PMQdV*eouylH+zKDyOqidjPTyVHnL
check all 1240 qr@+IYZFsQQ+bso+?;q$vCfNs%a.w*rsJTQcUsk&NpDQMAl@xR&wbPTHMGcRbV-ripPRAhhp$ZjtHckaNzFWEVHeT/m.ew.OYCydvmr!xFo?VxGggk;$fFAo
check all 1280 naXm*O$eFMV?GTAlSGNwGajwDIugukWFwxPYIvTinFyKJKmVHIfDa+qzrpXH@DI*NRlpIWhJy@qN&@FG!YpmmAEsFSdPb$Fz+ooiak-Bl&Hvc?snEf@vkrVU
check all 1320 g/UolFZO!EfTCLw.TRmtqqBMS%Av@FurdfA*mk;gP+-;yaKTrKywqi%XnrtaCXsGmg-q;-fSWPygI@c-A-RPwz/sTx@q;YghWl*+Gu*g*fas-Zm-HP?NXJxw
check all 1360 &CD!OZPthF@IWQuUFcbAUqNfHYTXwitceehThlVYSLe@T%LLuxUQAwnteIzmIzbEX!UaNLdegzECedItYkSlICaipcJoeTMdJcsXBCZRpbAUiqZ*OhNNYSsf
check all 1400 G@Tpp*doYZkxXPjbSAPp*tGzuXnPEbp%EQOqXzC%LLA$S;CtbfzC!%wrZKgTFr%$sqEMFag.XKafLksSGHJ!T%cabb&%mdEnLTR&Y/ZlabLRTBme&RkZiJKA
check all 1440 /ZraxYhDU/DzWxXDPWmOa;d-%M/+GL%?ELWSfcA*-iChGv!q@/WySs.uzubKCAEwZaVEXFZ+bRyPMCWw?m+qNCS&u?CaLUaGiiVBYV$zuQO-%XOk/?yupPe&
check all 1480 YO-;fxsnAteOk+$gUxh+?OL;lStkbMqmBSzpPWk!XN/jwYjfNrInrboQ$VTtzA%GwhCjmAZlz;DDseMuNwQlwD?pz-EOezldY@gAvBT+WmNR.CQAWt/swNUq
check all 1520 NtR/uUnv$kZmQwEwee*KFu;XSS-y$c?kT*WwzfDrPqug@FeLfIbPhRRgkt-O$sj?/guy%IpbSewEEAW@kfGRzVl*WOCguDLkeOziPlbaPRMT;Nuyef;jwKhj
check all 1560 D;&C-qgYUCZnq&REoqxb@UqgkwSASIU+T-BgKwnVl%KxhKmpkG/N&%DgmIkBHeP!tPDOItEW@XbvuQnY.?vl$Sxu.HKKGpaPhisDMys!?;&Lb?yERsP!DvBx
check all 1600 CZK*xEpF&SHLWRto*y/?%rBM+i+L-Cu+JTjowJkJ;*RTLcmeqY!OKaKYrjpnnP?a+Akm.C$@viP@mcc-!-DTooY@&ffxKOl*R/iF&u/X&LXFmMaUAJw*Oc-.
check all 1640 THktPMlGAurp%rsbBnTyvGMH$/YhFW-Sni+%o-IXgmGOgI&VvATf-lFtxXd%amWmsjJTlEcp?cUcGyfr%G@$grdkgOxY%RIbuvjFgPWekpDTZHGwrmQAoCiw
check all 1680 m;oSExDeUjeVUsSOwKhq?FxU!/RXMTFbUJaPJMPMFZ;!DwWhkLLfsP/NjzjN?DpqDgUmF%;zNuustGYiB@anDefgpxQkSRC*Ny$BMoLQFSxI?$&dzzkAR+hy
check all 1720 WFnlvfzbA&N*XLmNP;LAaZKemBz;iWJPeXQi!UYzDsxm.+ArI%%HfgDgaIz;z@Tt+KTxwh$hyijxBqwpQom$knTnkSvVoIvcwvxpBZ-v$rzMX@OBHJXZrXd/
check all 1760 CUedpo+rNIeZvcg-TR+!NVlkgjdmzm.cnl!y?x$sVAt;xvJLWgYIkUOBSgJDUIBDyLtGwUILYi%XT!KZJWc*ydzEnqYnGsvXWueXPw!+y%aKOInguQax!oCR
check all 1800 NwyMFsbQkqdmzj-!PgcublBuEhSfLsUqZteHtrVy%BHvMHtPBp*Xu&/yb!eVk+ozEx!$vnAnNzlC*WNbNRvWtbUgFiNd%wDiAbC?PZp-IXf$NDFgBnUcaoRz
check all 1840 @$DzPdC&xrN.POb.U-zls!xLRqm*?WLS-Pxi/aPE&+L!VJGvyGdH$?Z%%;NqswaWuMuYxWR-YegfH;eIjO@//!xasnxKNS!xPv.DCWNEw&Ix%;XXiz;t;XSV
check all 1880 Ok+-KnAVBYvZkAAzzpYEv&pyL+;+Qj!dgkdyPKFjzQl!EV*S/uQM.A.WvZrSRy-n?YnU*MGZCdy$FGUjicDO;?g!;TY*%MBNEG*&xzeaTqLKaUgv$vD-fGkM
check all 1920 qkiFX?K!rD-Whb?UmDgdeHgb%OFIPDMdBfTXalRDBnnFfPIT+/uyTd@hsHkmhR;IuCc&JuyAgKStdrt/suBa*pKD*X&YpDb%t*@eY?UmpchvtG+TGSkW/BjJ
check all 1960 qTxXPdy*ZDDn+jvyH$FlHSUgWQ+hx.wblRFB@;lx!RvcvMVEaJBtiE+Txb$Exw;%bQ&C?;gpQILVs?O&-IAXFS;CGa%kqRS?addycH-n?H+Kkwns@GMXvDBO
check all 2000 $eWlzo!uBG@Td!bl$RO+VIhHSNTgDNEhaWqgX+B$JFUZhyB$Ony?a?A-snS$wKUpC&iWxK/%Xt-&H%qzAS+RxE*sQmpPooRR+KYjixePMsedkixvISX+;TFo
check all 2040 AgbGJ-q/sC.qmILnLFLidJZu&RH/Qqg.yVpaPXIaganG$/eGvL/khbmY/CaoPTb+L&ib&zBcjs-YSqtJjxYTH@;CjQ;-kK/zKwZ!%fWNkAH/v*XPV!ykb!@I
check all 2080 J?h.wA%bMGWdkKBCc$ddS?ryFC.-%kQi?vkR/JWIzyTbuCgHTdSmlteQWFu-SHmkhyzZjyNKoLKS.JBzdHSBqb.jsdtojaQDwfpF.POJwQpp;T$lFSUMUwSp
check all 2120 QX&PPnN!SgUOeJ+-EFWV$hndXngzYx&AKtbWEtrgegnsCzC!eS!;RVRbPxWmXL++oneZFRZ@;sW+R-zhyQ!alv?iCfbnSKaVz&wy@!tfTgJEqCOBP!mBhwou
check all 2160 qMd$lv@vRuVSipJa$@RojVtz&HoLD&OV%clqOxqZwVLM+X-yIAnjNNkaRRBhrY/RoXLxc@J@w.OvZkyA;RPlHqpG+CcEGphjoopaOUC!%@xONktCA&huiYHI
check all 2200 u/mTdXEqmi/uQpwl/e&@d&yo..IJ?PKt/sZ+VBvuqLuE!bNAXiE+-/%jQA%okB&j+AFvc;GMzLIgr.pypi;E@O+dt-kJpfQLoWZLqIzbiROYe/j@nsfp!Vmt
check all 2240 f$$di.yy+akXQk%EvqgiYZ;yNMFnXmY!tq*VLLVX.rn%u$nVFRB%WVla-..Sp.m*rscY@RARyrXoMy-@$.D-StDJgAIARnPdoYlIqYKDRKT-bt@+hmTZbhx@
check all 2280 JTrPJFGwyO$R&PKUePY/W$NDNMeyObVbjIAn&eGYGOtMs$mByQ@kQ.ihitBvUYbhMzHmxX;DnJ&dgFJKO+yqFYyKgOJhS*-bbLK*$CXhg&hxBIAZlPBz/qyl
check all 2320 iUkxO;oeMCFa*!trJSyaiox;BvtuD%L&PMLJIclVAKANWcyV!j;!gHWXghfhNDcB.Br+Hc@CGK;JAjuQhkaKkZ@FJ&UmiE$JVG%r&.-aBtvFPRJPssBuR!$;
check all 2360 vYOYwZJMTUeLJKQ@gOuUsT*oc.Iwj.cSzDqzR-D?+$T.IEgHsdCnlfuNYg/Qm/?Sy/RdjatI.KmSaaNNwD&FV*hzF!COayWkPthnVlFdDWzd!Z/M*NNHsY;r
check all 2400 PGQcIxmGlIeZo%oV+D.tvgiOrqLWM.UJ-phqVOUzv!PjCBSpF/f..JBdMN*ma.cU@LA/H$Jm-OYDhXIcOKqVQw&Yf+yfpe@w%wmG*PNFHSfjsuC*zT**nDdc
check all 2440 ;vNBdhuCMv?QNhbui%kggqiGX/uPRlkXu??FzAEM*jZ/zoM@/@tNlqEAfXyGQTvA@cMBw;.zrDR%cNdLBqLqooiXr+YUcwjBNWiJTarKIh$P;rqm@*JZfN@.
check all 2480 xHNL-x;HOGXUeDif&oQ--%CTwsd--rSxF&nnlmU?UUlHKHWVcV.NFWocTpb$HFMx%l$h.KRJuT*uzQJZPt;oCwWuTEAFr?%M?X!RBHmRqfKb?fIB*ZT!zjgq
check all 2520 pLg?nk+wk;wwUYg/MhRqbXPQ-v$Kb$BPLqr?Dkeh$dq@p*zAJLmo+pngEoZh.nTZ;$KVJtNP%HX$cznKtlwHrVhd.fRFRkWbOsqTF*HMGZej%@xo?+oBKMq?
check all 2560 oeXZcTrnruvp*VQOuhY?tfe&!u+FR!mK/s%ZgpHZWQ$WWjbK*p*;sdZEYDvHe;qYn&@fWVYKANZSju.yLDkm*cyqqdcBr-oJldY-pgvL-lLXJCuE@@.XdNGs
check all 2600 gIqnckjzfSEJGA@rnTxlewG;UowdUxMlT&dxkZFGXT%g$QRbo-Mlnyo?/pkiy@gqBtxSDiY*pPm*vOkFnUQd+JajPorBpxq+mPr%+sgF/m/SffbXDTn!Hf;Z
check all 2640 ibzkWplXP;Vz*uCN$IhKghMRaU%eARYUiBCJHChjFCpeTRwSGnlWxzrl%KU!ySgpH/RAwM?/EMrcT@;eycPomMHFrJftnCIkQsCTyHAyVwCRvcxoJrTvkyXb
check all 2680 QQ&WcvFQ/m-ZAdNPzA$c?IFPV$kG$RjgSagVQAYdP$Amh;-LrFwS+WtkNQPWJRdNmYmXziRCm+bb-CRCYm!sXRRCLpzhvfGuovwAIEQVgDasGXY;n-dEJOG!
check all 2720 q+LdTUPiYghavnOC&Z!qmo%fQa@ESLddhvicEyacN+*diMzX/wACGBPP%jnQuU&kFbrwRQNIQucSo@Vs*vdOcj*!cYHMu/ZaWajclaOLuY*KjsIHXCgWUKvZ
check all 2760 j;knMzwdnXoM+j*-+dgN*Tjl@Qqp.uo/!IApbv%.IYMNXZk?$;zyYElK+j.BkBfmtNWjkwykccUlnC?oTINYvp&Dp!iM.$lBA?&&&&OTTx%yP!ANvtcIEUa@
check all 2800 tk/spJ$xaAi+.T?HIt@.*Pl!lkFkJ*xtSTKnXlx/pQmilmDgVKlF+Jma$%FnXPI$*KdPfw&rFeL!Cvu&gqSNuP*j*Hj?nSGlr+GLG.OahtONwF*tWMvWH$uY
check all 2840 AYMCLIfBFksOY%uOr@/SLTxgIuEjpcRd%F*pfZ@pSOalMc+DWn;cPhopa*INeHqVuOXH.uP@DgQgn+IctuqcvBC!bHV!mHw?-?.V.bCR.@?EkWEBtqIeDEgo
check all 2880 xCmttuS&KO%*oWgGQotOzQK+..XhQSjdGdXV!+tKb.%JjMtzD!FEC%%np@buDoDu*ecxFvwjFMf.vii+tPPkYDavn.Bxw/r?Rqr*Q!nEgNGe*QUq/JzUUkU&
check all 2920 CJHo/%?GdcEPD%UeFx.aWKqmmb;Qm!E;Wvc?ASvt$vn*;l?TUSpoKslv;bYhOkMuROoN@ojVbCyrcOszFHToWuKbRBONmw&%O/fmqMahBCl*NEB!gUA!/ba@
check all 2960 -Ut$ZxB&.h;gMyb?FBChqRzMsoTsn@O&%G;HPNTl;b;XF!S$ap@nhUaCNeutaIn+giffzKc*/mO!?w/%d;rKz-$zGr.pRyMNjZiiVQwEsZ/o/jvS@?Z$DTYq
check all 3000 @HcQZRn;oT.XGBo.lA+e!KFl&WtNL.JLZGO!!octbpXQuOamSLQmMvLAsg?HkN*UYM%d@C&@JD&@kwMKxD!bnJConZQi;!hpWSq?@?HZMx@W-F-lmxbcd$JU
check all 3040 zFs@jjDXIwIzvW@pBl%cZ%SGondAHMd.YsuepRbNWw//-qEJaTiYb%Xv$FMsW$/AHFc.M!DuPzaGjA/CfC*VmczVEhc@OMr%xh!fj?RQf+axjaSm%IYSdj!j
check all 3080 G/mHF&&fb+TlYT&fQTXEUIPUq-OMaADUgDKwtWniySbv/HyGiji*CH@FieXnGZpkhlbpFrRshNrCZVod$hHoPhCpElVB&dYgO*VkhkC;U-jcmxHL%o*Kb&dj
check all 3120 XxTlyEcMTn$b;j.bIbtE&zgKLFpuc%CnV@C@Kcfgk%BJyQ%T%HpiCDCpZyan.$NzRNg*G*-o?H%SPRaXQ&!S$QbVX&cPVQk?PnPVNV.qcP-%SW/jJ/O.Dov-
check all 3160 rkZnpRVsbnIpGWVKDxKqtFJJBGnWhsMTNFrwLCdu.S%PeQjk*h&morSSsPBPNtZXq&Ns!lkzXUqAVs.dl!PF.a.;p$R$Rd+htrCFrDzlD&dL?QRSSA+wjxl+
check all 3200 ZM-cKMX?Nf!v*$&vickAvPNVTkYXsBejuc%-R.BL%OBX+!fJ!DHfDGxNW!kblqYn$RJ+Z*Xnb?ZEUZ/jkoLq.fHFxrf@Viv&Yj.rKVCnR@GUrV+w%PAFBZwd
check all 3240 hX@IXDugodUN@Nd/N*/W;NQvrFnudh+$BjWrHiHOpapnGU?jEnKwo$k.VKgc&tef.Te;su/zynjgiw/I!VL?poDrpJUrLV&WbKNhEdLssCbjAsm+hvAKhdk.
check all 3280 bAA/CPR&?HtilPlMaOgmEO!l+KLwf.TBenWWBxCu;iqaS&ocS;UC$/FmTU!&;aOY$DpIdni*A/MvAdbX@B-B@IHE/;T?bjwZKDFDtGorRVS%EKQniCdQB!kA
check all 3320 *ML!RlAd-nVAvf/ee!*!q!IP*?xMzlKBpsFbdmKCjrpE+tUhmzqRWJWtPMCDg+.ADJLEjoA!xT%VvAtuRt/fDOHrCUHaoPWKDkBRk&UyPeWh+oq*%Gs+ArMy
check all 3360 kr@D.oCuW.aQaWRBpLr$SRrv@*lvXzuigtyLKzkZH%PpX&Q!DBeYUFBRAaDkmjLMNNZhWPlDs$dm.kq&F*-o+SujiE%lGLckXe$oiAm-YH&YGnFlxXSa@Hv?
check all 3400 DwjfzWyFWygxGHgPdW;WvXfEh&WmS!-HAbY.d-rC!J+jWRMeGThIs+CifQf.&XWnGz;birMa&Gcqrkr/KONaOg?z&xufl-%LmJnCYTHRoyWU@?@IE&na%ySP
check all 3440 yLEd&mMkxBa-JlbLW?zJfYCc-ghIaeopiFSrBpF%;inbJiMmeavSvsa;J;*R&HZQ&.&TTJP%+M&rAqrTwS?Ehu-;Hb!Qfng-X.HofPo;gA!kaWpsPPyF.ufB
check all 3480 R@+g-XrKoHjamqZ;BWgKgdeIr%v;WAfUhZ..G;okugr$EOITRR.K.nG+BhLyL;*sX*jYfoqeqW;*bl-KUKy!yFOWNhbCcVUFEyeW+leX@OpPAIY/KQ-qXYJr
check all 3520 WeWRpoh&dFbvL+XeHX&aDeJGey;iFEVRvZXNtPtQdiMLed$IVf@zVePnYd@SY!LQcNkjfMrdXPwc%qFTUI.-UJQdSdSLzNc+VXBY/VjqWq%+@c/xv&%S&eJn
check all 3560 izbdLnvE*mMJWOEKJt?rtAK.E&tEvLwXe*dabINfhM/yC@csj%sF/?FL*bAJV@HCAuXepRuiP$SsrtMU;t%+xd/Dc%p!H?oZugXTDRe+fQwqWiH;xyrK/dJG
check all 3600 $sah-;C/j;ORnIzCvZE%B%@mjNUqvYZYR/YoM-&RmckNhyaDbFAid%ClaqYvlNezuJn/ld+@I/pGTUL%!xlSFM+!o%cf!eqsqr;TovHW//FNJuxymkHluXuY
check all 3640 qbwa$sZjFEZH?jxL!KaR+DuIF&r.o+gZKl?@ZUbUwuv?ynEW.QlWTldI??GD&URm!@z&X$anPzjQie$rBN!UO$YJU$OCWBOx-rIX$fVcWjiObH/W&eN?Ng&W
check all 3680 c;&UKZPi&wmHodWnxaRg@BgMTw;-&;R$O@PCUDE%WtMm*wFtExRolIAK-;cgQeB?fqU+hvWGIDyH@@/F;-+WkcDYIsBiONGXMiw?-/$MSxqQGNsK@ZzTM*dD
check all 3720 p.HhAaTKS&WJZqGlgDTlY*yja.M*mubd?vkhNJt+M@LVfTZ-SVknCMCjuR-MmUk;sAYls&L/fQJwxsfSKz&xrWdNnIOAOhbvKP%dvBtHs?%ponntlvcIU%zL
check all 3760 YHAaCs/hBeDzi!joE!JqbIbb+cK.tIMahwQjZ/*TovjmW-XU-S/Olx&ZwZGiMi-miHEpa%djTtDy-./cfj;BXwjZ/WO?MB./exGcbKQ+OjjyzCFotLAciH*K
check all 3800 E&l*Mni*ISsJstV+cxdl*JhsjbRFSAa&Cyg@hAv+TUVIlgaQcTUDlMF@Nto$BWaTobRb?VG+sD&vAZOn+UfpAE$bsXy?F&ZjlDqSenO.Y.wJ*TR/w*j&LgFx
check all 3840 CwLBHIS-/+wlp;ggg;tNWmb&ATgfCBveTk!cbYTs&i*O/P*g$BBLVZeaSQ@dXVbTjEq&wk%d@;+vkqR-!CwEnP;t?FMmvh*!!WdzFgW;$WWaUiTDAFSE-/bY
check all 3880 W?*UagWIVc/+LiiWdp;gb$AW/BjnQo$!ly+piXKt&iqW@dCeoQDsBctp@XGZJbgTfyM.bHOyUCxZXsx!CqiYGvJ%@X.OV-q-arUrTCCUOmxRzh;jvHb+aHq;
check all 3920 @aa/!!OW;LZ@XD*!c+@hlp&np$WuvMnKO!q.KrjgjH?w@sc@Ozh&$tpOG&KTETop&!z.AshpYvReDfI?BlsVn&pL/wLPgJHE;NaX@N*SINeICaDBEzgQOu-h
check all 3960 D*FtacRVnrU!tjGpmDUtbzAeFaGrTssM!VfAAms;FxhoM!OM?.EhMP!PjW$JtO$jrycq!yfTqGY!.X!P-as;YZd.MDhf;qIEjXWrR-e$rfyDFhmElH@Yo%@N
check all 4000 j*y%cz&?VTfcmC!xFmZFNZ?;RS/HIwwQIT-mloX.Lmu**/fFRRyZgEEO/Fq;eu*ET+xpXMtDlWh+VXkJJtiag-dUtU@vPZI?hl%jiOSfyanqEK*TvDfdNo+r
check all 4040 vTtmB.nnrTLcNZoyIEaGUU@nZ!wj&WOKWdyDTp$pSQ&RVtb%rCddpyJzQElfKevX%q!i?msX/jHnxhmMP+feFFsRWe$$anZOv;S*Hzcn@GoVRlVNBRA!FrSY
check all 4080 i?QtFzGYMiU!@f&W!dk-@PMMScJpJ@wHqqbD!x&Pb+lFG.*eTqVTuKDh?ZiuaZ@jDqs@x!Ai!dbECcPIEOxHKi@F?!niim%uvUsHjRk/dzaH/ZKu?!h+l!Tp
check all 4120 GAmWNV*hiRBE-VWFDQoqCFTMFcdzjBAFnebmVDxxreSNHBXCrOFTy!n&Qbw-zFmU%leM%xb*nBRNEIjrTbjbtD%zUZug+.QgMlUahudyDiTCbG!l&RN;GAUM
check all 4160 tetHQ!seRKA*uQs&$!.%jMlNCMBCYNVOCoc?S--C/ne/HHOh!ZwvYJujVm;/eIcpUDrBHM-Pdtvy.rhZQBnp.DcL!PMhBrFcWRyR--EP?yNQwzDdGI+Valn@
check all 4200 xW*nijE.Jut?pe!sEtdIJdZv!Qn*VwnPF;cNiLHUP+egjE@Faqxcrs*&-PVHZIxFp%s*Lfj$BIOrTt@ULIptlbkxIzM*c$;AUjZ;GrN;YJ;H!$jYD%*%sgw%
check all 4240 ss*qJEBYwrpShBuMVOfrKUzpU?vW@dBZGC!w&crbHuo?v*ezrwYhC/ynvA&sBMC?&qWd%aSelsWYbpE/Cbm%;xaXNV?K&XTD.OVyutCAzdkqMI+&dlE!wWPR
check all 4280 UimPdquYyXtRzuDPkpoCAcXo!&Px?&dHSgJkC+RTprAg;
check input 0 qhd3-3e3p15N3p7G3p11G3p5.5p19N3p3N3p7G3p11G3p1.1Cx?1t11f3u3A3P3&3U3&3u3I3.3u3O4H1hI3@43b6Ky15d11Z11I3?3B3Y3c3M3T3?3A1&1s
check input 339 D3s3p3V23p3V21h!36;3!7Y3!3t3y3&3P4Z1h&D2N31m3N39m3N27m3N27m3N3?3d3h1YB3+3@3%72Or42uP3w3h3!3I3&3Z3qPa1M11D31M3D3-3b3-3kb3P
check input 877 ;3o2Xd7N3j23E3j11E3j7f7D3gaN.6B3P71a3P31a3P25N?u2S3M3N3s3E3;3X3-3W3y35+3t3E7P7W3g11c3g35v3b3$3rjJ3b3j3q3r3L3e3h7e31h3e19h
check input 1380 e11u3e7u3e4hJ1a3J7p3%3n3o3&3S2u.3l3x3.3x7E55x3E15g3N3yH3y3J3%3k3b3F3x3I3/3w3u3;3C3@3c3;1j;V3;15&3;7p%2F3%11F3%9K1I3%3P3*
check input 1713 B3C3Q3@3?3!3/3w3P3y3G3h3!?1l+3I3s3f3U66!V3%23G1d2f3s3v3/3L3!3c3n3V3L3F3C3q3F3K3r3C3n3V3o3l3-3G3I3H3m3@3%3$3+3X3L3K3O1?OQ
check input 2026 i16x2!3O3M3m3?3B3E3Q3q3/3D3d3l3W3*7H3w3J3s7m3w7q3Q3%3s3q3?7M+2;3l3k3u3j10a270Ep3w27p3w28d2p3m3w61d1pD3%3/$49BoP15;3P19j3P
check input 2739 w3u3i3m3eY.1n3*3c3B3.7w14js3g3r3E63n3fz2F3s3E3z3n3i3?1+KDN3+3t3q3w3K3k3t1kTy3t3g2WB2W&P2D3U3%3pap1@.c3oN2?3r3W3E3g3s3q3c
check input 3072 d!B2u11M3Y3w23p3w15p3I3$3g3a3d3k1UC3R3D3Y3D3h3P2rs3;3+3o7N3r23N3G27N5SNba3g3K3j17$v28I3v3y3d3y3t3h3.3d3;3H3c3d3K10jm3L3p
check input 3421 V3c3U3c3N3-3E3C3.3r3J3f3h3a3?3l3/3N3&3C3S3B3-3%3@3b3k3p3n3h3L3@3o3c3G3j3m3c3!3?3;3Z3j3v3V3i19c6Ta3Py&E2s7!11e3!23e3!17XS
check input 3718 R23Um50B3m19N2ef?2p3r7H47.3H38Dn3m3?3H3t3i3Z3o3r3T3d3P3N3%3O3Q3A3r3Q3+3WJ2P3E3C3x3&3x3k3F3j3f3h3x3F3&3*3hR3G3e3O3%3/1p@W
check input 4103 m3;3S3N3a3-3S3V3L3B3p3s7B3s3B7x3j3d3Bx-m2V3f3T3I87&3T
check rider 0 aeGq*fc&iYUfdBfyE1IrlMPIW+kX/c1PJI%Z?OJbnsKzwzgVAsHSs1bWgq?S+rHe/lUQlYc1A@/TfR.fX$t?&TOMFXkre*MlA-o-QHb$umxfbkWyz;UudVbr
check rider 120 $iDGJA?FndsEo;aSK;/YMETMhlKcyUibGh!QTHavWDqdu?bHJl?sL;Ub$-QgBE!CdVQF!%cXQIjpc&r%Q.Xo@RdQ?OVmwfPrg?SwcDAZScGzrYdRmqvVFzte
check rider 240 b/o+gS/OHhm-&UekxT.mqzI?WvSRm%HYFiW!lKDkcx@?CfEemiM+%ma.ClVbmfV+A1oyKmUlNEY-jJEl1EJ-oUOoDV&dW@buaBvov*QTG;jz&SEhiAboI$SY
check rider 360 aGQhlhHtLvjgfp!w.OmseH+BQcmfwIQAIsFXVH.zl&km&QnRNuCIFJerdwa1YMNksVJPVC$LNiSFsqOSqnlGpgV/?UQTqc+jb;FpyCkcIFGL+cWO&@SENX@q
check rider 480 ?ZCo?Jr%DAWsZ+T&JVOTVTkK/YPEcEN-$VOJa@HEhSix&?oALhEYf+zUbJA%fJKSxY.ylv%iR$xdnpfH?*lL/UpZ*+JGocsK;/@OVkBTKk1WeDMcS;GPcEQB
check rider 600 aIyArjae*DZhyrRlBG;PABr!VkgVdCoZof@W+ntXsLh;*;OfV+W$h*;qmsk?RdG!PRXC*jX.a.Nk*;nMuypLa@xFc/eQ@TMreQ$!jK$NfOxMz.GtAV@qRVBp
check rider 720 Rz@APLzc1v.gltQ.*YgrqRrbwMGakXdaetseVkOQJLYZtnBWDuX*nERiEVQi%q/oK1Isy1puHuNdNLy!lRKupZm/-jepIdoXBiAr+XsMFmDUsoqpGevGlGUD
check rider 840 oTIZh$oxPZoexfEstbnRfm&O+tLK;Qvkoy?sLQSv!%flxXwT&qe/XqLi!zdB%RFk%ncmM%+ELlzjB-E@avmhE;u+sea?AOAEbJNQowRhCBVPtRiQPKyZJczy
check rider 961 &ZGFwtoRZxJXEmQ*m?pH1!G.kTz@IQfy!OlV!NxAFoncefxP@hAQcIukW!f.fj$nfBdqFrsB&ipS?&tK!bnwGMS/GM&zQxWXPS+k$*biHiIpH$ETaS?MmEGW
check rider 1081 tjJn%*WDWANui%+dQkNaFdY@ph1K+d%pTaX$-M-@AckCr.ZbQd/LaT?-iHUIsEY!C;nuvJ/KjdVSoMqoZ$@VS+DLgtXUgI1nbcR!KsEUqun.1aWTA.!k*%b1$
check rider 1202 @XRe%;&L;BEunCQG!&m;z&yQxCjLDsiWTJeNB-I1+*ohJqt@HrQkN/J*NqcSm1S*WGTw?$aDdVrHTEDaZzJ1Y&Q1C;Fe!CNi@p%pvnWoNkfpjs/gJuO!rY.m
check rider 1322 bT.GD$TUtf.yZSae!IguoHBZNjDK;Hw*JBOZrW-VU-YU&r;CdemK.;Lw@prRH&.YNGHw@Yz-!J+Cpx-sPf*-LXS&bX$q&e&IY-rKu%LkLUlROqyi*GfNuHa*
check rider 1442 RekOP%lIOb?f;p$zN*nDIQaK*D+hWNM;I+o-dQyUlHgRMhuCk*/odU1Ys!e%N$vUSkF%yAXi$ZF.KobKAMFO?VylXbDh%RKJ$MevQ/tT&jGBpfUglDI;RG+q
check rider 1562 IaY+Boki*WY@GTyoV;xNU&vlPur%io.lRKhHqAMKoaz1QlJx!DUQsRe!LuYbhE.VcFz1%-.$Q$MYzu!eUf.!Zzm$EGP+mF-kY-V/lo$ujlaUda?Ua!GC@s1w
check rider 1682 UqgQKD-1K1w+w-hpx*jkC1TNp+uaxFjXa?!KhF$VTi.PK-/YkA*YAD+1IQCGQRIifpPgHCmpoIod!tB!VaENPyul/NfM*oiGEO;kN+YsFDgsHmJWLfHh*cvX
check rider 1802 vAy*IYEYN@s@Bsur%/TVBRMXAm1&xqSIK;%sCbIsP;j*JOfYQ$AQa+IDiAmoftToO;-tPk1e+PNblfnbSDoFG.YQWGpxvmTcLY1nbN?1XExNM/OLHsQMXxPj
check rider 1922 mqVF-L?xNSo+TM&$Dj%dfxWF1odP/BW!lUYs1avxTVjM%goT&Utj1&$tS!fqVaD1+JxyNn!RZnN&j-pGNtFnGpHyLAORywIup/Bnx/pKHdoBjFzAuMfRnQMj
check rider 2042 RSxptfdDtCJMz@rlsNsSLj/DwifkmzXyAaDEDJM-&DfM$r+bAkPlA@I?jxHs&%*sQRCT$&%z-@&U&Q*Xy$hTtfAVZky!wz;bK-DEomIJtWJEGmSKaqzM$EFL
check rider 2162 Cl!Bkt!n.BDvs?*!DyHJKjrpuVik!$?dawoTqhahvd+Em.gAU@%gJMrFf!t!dtaPpw?jsqxQAhwir!HsJZKiGEvfTBIxbQIP1GLzsK.sucNYLoFm&GBKJVT!
check rider 2282 XdF+xexW1XolEza%$ApiSnEvblWAXtxMECKyn$QFkzB+TUK-ir.FRdvIW;RU@Ia+hwpNLZzrF@AYXc!HtD?tlI%cAwGtAbdX$aCwE$ZGpcxEgWc&%v1u.nKZ
check rider 2402 /exIWAcpromstn+-dG%PDH;tOGfsHCLwzokzApiKYE*ur%*A?Ly19hGVO-;oYh*XJLebAu-mctK/ShyfpGbMkpir-qp1x1XEcLGvPAY@wisAHjYIpvftDrag
check rider 2539 yBKA?ZAsVRIPyM?jDTIN;iQJvAKkJNJCSsDQ?A.KcTYazriuv@ODd;q.g@Hjf*rwKu@Towgy*-?IM+z@/in@bR?bpnH-wX.C*Gb*+LvuXTB&M1fNEQ!DhmP1h
check rider 2660 Lo./F&WeFmtjck!+R*gtkgJqYvpf-%Gl/.gVFGOjkC!HxLaeUVhoRIYdaQlPvlP1qYilzcOVgUY$MQAU.evFufoDqnZ&dVKxQkWvZz/yOdoilNBhegXkqEqs
check rider 2780 yd%Hho&XHtf!G@IBx+1mO@v+;GReQitC$YLnRLCjanJyeGZu-I.w@lK*&FrZNvh!%FRTDX&k+ecTvXWrtoVfF;U-/%*WGihMP.ge1K1a/XO-WjcfiLb;cZUR
check rider 2900 I;Ski/SaE&hNdR/l-Oz*me1NVzlJLsozrekK@DCtBbK+qVWoBD+jdfJYkjIi/.M?*ucLPwrNb/bIVtb/PgiORVngDt&GOb/mhPWHOUKFkjq+eR+/o!VKnQ%J
check rider 3020 em@WKzSjtJKtQAt+sPNBuwFAh;MEa*cDVnWmGfBtBgXNwSP%qVLCbYT&.FdRXRk@!?/VBfUEq-ZOXK@u-cbw-%cZvpAHwKcEZYJ;CUIUmO1pfH!SnGUoLo1*
check rider 3140 E!Nn+jFlbN-I+E*DfZwaW%?1OG$Urc@EWTVpGkUFVOLrhCtNhkPHZpGSJqQYazAQ;NVJWnx/NRW$tuAtlQW&x1KFMbAxQSqj+tG$T.*GCr1Pj$J/rXp.*QIo
check rider 3260 iyOAYxu+hA/jol+WTQyb?MrzseZqa+oIpKiMa-mxI.iCjKET$T/IHKf;BCDY1Ow/TGsUG-r/iXi-SfFqV.vskNy*An1*-SxAF@cKgmgD$@hSqDj*A/X$Tqb!
check rider 3380 gy&qb@L!xwdWScFb%OjqGTecM+Y%V-yx@NEHkBzv%TpEyi/w@!Y$jLBe1Y*dNHJws-CqGsGbBgbX+n?gYi@Tyv&tEQnDc@-kERBUvTtpS;L.D/aDFHg/IUVE
check rider 3500 $MYwxozxK%mzw@x&/iw+qcYeapixQvcpi1bT-z*NLm!R@R.W.nEihkIBU&wWpUd@z;SdGe1+MhsaJKmP-alZuGzx&WGCmdT*FNu+BMXA;YvhD+-&ZaTYTsN.
check rider 3620 %zncxvBmFPA%bZTyfYlaQIjCh+b/!Xn!ETNtrbAd/F&$TfFn.n!cPDGwj$w&ocrOxLPzuwIaMKy1lBpSUY-XvXC!/z.Py-Iy+/vTsrYRQXByqXRJ%cFMDudR
check rider 3740 ?AOijegS/bpy!JLCcufmlQi/Yj;-;CN!i?pCu;K@x&TRMLBM*Mbz*X@+uNMND1Cd!Y!HSqj?hr!jK.UD?*G&EMTqd.YQXHYkFBYi1CkEvSWlAcGD@Ynr+FVS
check rider 3860 YtvwJiDtntLEPrWSCfgK@oqGuzXJwF@F!w@LORHZKparZ*eC%yolAnwJXbdDYjmOD.lgYDpkgSc/cGFAKXAhu$w*FxgCtJ+.f*ml&FkrB/nuAkQaEy*iIgzK
check rider 3980 Zc@jwt!K+@K/@1+DhS!K!Dt$m?w1QG1.QzYug%ZtHZoMDSJipOq?QoRK-nQawKlsMlgtZHoaghc-VyfRAsOM@RfUB!Ity$iw;KFPn-KRoJ.xIMtAjqSV*!%n
check rider 4100 U;mLh@x$Yd?@pIYTGv/Vy-xaFnRS&BTAUxhRCQeKCPyUu1DZqQB?!HIZe;IbYmBlwJoD-f@AtmlY+x!&%GNVv!-P%bCrFtP@n./W;BbIoXvHqtpRd./FLCfL
check rider 4220 RWP;wQ@yaCuw/DGxSmnTtE+@CWz+GQvLaoxdQDynalGXS$w+HI-IYegSUoeABuxhbVobAX%?UZf
check timing 0 b%ioS&vY$BN%PI55%e-&+antmUjX&55pr+dUNEuazuilJPU$jPedFy/VgCv+vCElHifE1-1KA!sDrA*WPXbtL%Nep&?!TzB+SEaZ55P;*1EMktlLY;Gaux&L
check timing 280 ZqzsT?fiHUBM!yrunJNner/s*wd?HMCxPiFd.p&YUZgwPsbyZwM-eLl?Zri62gXh+.d-BrsIDXSlFsRrG&G$yxg?;OHyK-pn-?d&iX*yuhGoIU.1-kSZwJX-
check timing 460 aDmqKRSxmPKVQ/OuadZEZx/wXUbk$EJpySF*&YizJhIp*pVTBnenGahgp&SYCRE;+y&fDYAJ;Pd/&mhigaIT+t/d%TLGyCO@IMYWGEsQICecPyfpBC?66I85U
check timing 728 R/-@YEtiJiu!&ODIqdcokf%warhbHi.reyul1ONDvQV;29sgCez.F%a!-?!bwEXoROUMBdBqCGurCrw!pX/rtf%MzUzRIgcmkweHxRSGEG*b;rFhAa15ZguB
check timing 888 ig&@$qhNSFzdPNnkUq/PpWj;tE/mJH.q1k@&zMbehXeR$STZPTdUNTc@NztagkL-DSN-GxhN*WLJ1$a;b+.KvcDyCJ%yBnXUwhOTBrN&F.kTQ/QsIwTxbo@w
check timing 1008 lVA/R!M.JK/OA/sVoBuPsuy$WuTec%$a+!GBi&@yuaikhlgKFb%54AWYXQYJojGBA*?bSV-OnzXbPxj@tA/paql1PE.ZsG&lPC&kPWBQjPGuqgb*!DByzD.z
check timing 1180 uaF.%e/rVmqnj1axfO@Uxf?rOi!fOc73?129siNsk?cbI-QgmMDfuX&OyKnzBpQHszFhd*/KcIt108+/fjzqDiXdbd/55hFRZREN-!LDXa20OXsMlj+W+fkI
check timing 1673 DogehdJvHuy%DVGb%Q@jGEX!d&bPDVdovFl+k&vqpevHOtbgNWglwiutCagScabHCtTE*!c1uf$pZAyNy-iX7F83ycHArNiSQkq*tqRuiuiLCYuAgNrRt.QS
check timing 1880 T&163HSrNsVw;K$KJN142k$wnLofN/UInD;KfhlGy&*OkO$Ek!/A%qbPCPi@DIylx?Pr+iKNXVzMzS&mYA@f.fITQkcZh?bK1I*BHKb+bPesPstrs+QeGI.G
check timing 2299 !Ux&ik;-+e+wBtkwyPTxW@1fUpRKNUHCA+G@xj%*!WNcPrzrutHIngYzElJK@O1y1@ZHwHO.oXa$LeTt&xm.+QdGOhEUfyedx-eN$QhMpLvLfW1@CHh*vWEG
check timing 2419 n%FpC/dVYEDR!aUAYwTglvdCu$RMHW$I!?19Q;EGnNRSwWZGN59cNi.!mN!%bmDU56yk+QoBKVuCxCI*NOQnVW&jz%YpB%TSnHZBRY;A&P1eog;xcrdFJTiZ
check timing 2667 *xzKhwga81%FoeMAkIqxwv@B.DNb-PBF;$1waim%zOikyn;STmSqF110tJr30KzH$-HFfJW1+u$J*/UYhDhDiPtGOKw1aIoy1OTld4CwqZe$oCfafi+/FQo%
check timing 3004 ?okzGJF&LbNDSjDYvj;W*/Gmk.PxXZOeLb@hRODFSfrwYjQ?MnDBfY$ZBxKs!-CgF%Uqdf$xuvn*Fp!$c/XEUvnTQJ1RIO.*zFjzWKT;pZj-B?Xbtav!DoxJ
check timing 3124 *;G;*oYpAS./PKxuUozR1Co$o/;U@aXrJu/VSDudW/1b27-zbFk.ik@wijKjzAuQ%bs*;OntMJHaVlnzLS!-EZOV@KYwugR%WsUL%bCzfvPMR*VLDj;motkV
check timing 3269 xcRGPq%lTBxAME&k30mG?%@Acm%aBX$vwe1jGUf*yRCsOpcFj-WdKUxJna-F-la@!&hAzXN1Q&HXWXPNG.jo/lvOLcoYvHa?!fr/PeQ?xAidbfv*219bEMsI
check timing 3633 p*Oac1.IYRu+SH&dsvgQGI.bhBxFVtqFqT/Bg-Mr.l+DNBxKWLsFCSH$Xt1QMAVUAFYCVk%fSuIv$32fy%QdyR$P;wFScCINFsmWN1x1zDfMFBhBYCjU+TXA
check timing 3783 uwkFHBSJRfqCIwvNOdYqa@vEBMuO;a-Sj?dOvMtlsFvbD@mnNGAmdGxgWo-tnbQ@dv+EQPAI@RekDE-eN!JOL;Ft@TVmM$S%zeZ%zJy/qdPBojmrTIOVpt.-
check timing 3903 tBdTx*uxTut$h/W11e80ihP1.N/l@/CpWapq.LXl!m$g+V@ArZiN1G/lUPwJBU1j@iWzyfL@*i1pRCpQGwTv?22b*AhTgdFyi@y1V&O1GBxWh+B+wJwDlXgd
check timing 4130 WJfrZD;XnVWGPq1eT/z$tZY.bki.lq;lO+hR@M%to+pf?nCJCdyKeHOJhxThVjslSPlsH?mOoBELJzEOst;ikc$cIKmWgYP;kpOsly@vAxqveKmyF&sAM;LS
check timing 4250 jtiRukd$.Q/prWnGlKsYSzGcmdoplu
check grabber 0 A2878Tiwm%wF!UekLarGUzpWoFawXaOwxH/sGSXNlqaLbrgUfkwkFhPn!-OLG*evl$J1YD?%UiV.S%-EKtm2sc&cVmPyR$s;ofUFo*/Q2TubFKcu*KewsgRo
check grabber 2996 q%XLHdIv1.R?iwfoM!1IV;T+I?XzHjwcnbEgRou.L&jN.jPCVRq+*imw;XS!?T1S?qPUxaPNMBSZuSvRYTsORkHN?SKCebmpw$dqCYKktlxtKHGlX1TBwEBn
check grabber 3116 DI&;/hqbDSXNGDgvZ+obsbcelhkdUJuq?T1+VOA1VC!WfSgOaqKxhNQHwnuN-1dy*PvlYKqx@ZMPudtWEieT%NAydPGoRn!YQ/ild.d/fpJfZe$F$&Xd&OKd
check grabber 3236 %wV-jCnYNDXJABlwpSjoKxW1LEPS&CqHPBe*z@cQkPpO1f+t1FrQm!Yjua$c*Jwrb?AcCBGi$QjURhp$/LObXw-@sOKVLqQM%tkt&cKoTFBQU.akBNEy!eCv
check grabber 3356 +KV*RdV.BOlj;ZYJr?OBWXk+sphyw.P.?LiTRgtvkHjvZ$euAsEvTYqUBs$SH&gBIw%cBxAbKHMJk;!V/;$?idR@KaCZ1mtp;xZa!eDG@&wug&1Jg1EjI?vy
check grabber 3476 jhqCKsd?OphBJkuNuYd.dLQKrX!cuZgADNRq1o?sPjzkIMeCunOhutnaIbRIvJeOiEzwp1&dI.rBcbSlX&n/FJCDKkAi%S!jmAiEqVjpVPmpVTwIkGpBq$W$
check grabber 3596 cFS*WNK@LZFV1ZFi%ntvqpr&!$pO$j@nmaQ&vuTVRbPiWIR$NVgS@bTkhd!xRGR.sUOGQm1oMqBeU.evreDsXWayeCw;UrOt$BhD%jav$csBdt&FRz&XnsL$
check grabber 3716 gm!?IUoOhOxjbI-F/DNvRQfELPq!xW;RGYNpEmHXu+c?i!Dqm!Sp%hGlyYpurvrhby!KwDXBAaxiwGuezNrqDKNz!/DHzh;M!bDFWih+Uoy1NPZ;eBgokn/w
check grabber 3836 ONyDBl$E*v1r1tGIqfUP%yJAQ%BQiEowuA$o!gtbByr@QCbn1U*C-R;1%*BZq@Te!o-F*HxcW!dgWJEe&j!momQmuM-+lzqCO!-o!R!ONLOlhVX1zev?UPOx
check grabber 3956 m-@$yKneu.aeR/NtS?K1;?Sp?qRYrA-aYIDmwBtbpZtu@QvXSvRlhf?+/RusnWuizTH@Ra$T$d&XFJytZc?UDNf$PtbGKf.nfGrlTkMSB1fnIEt%sSMudGjW
check grabber 4076 o&@o.teJEWv/eJvfs.Gz-!mvzrOxPOGbj?PqLtUJSukHlyCtRgEi.rNlcdDICoe$EOAwYJ/-E*%$C-TSFI%ZgcX*TsumVYjqaRcVkoAZ1DhdJp%St?j+PNi;
check grabber 4196 kvYRXL?IyxIj&/Qq@tGcs%obCv@DkQgw!TJV-OLtmfyjKAjxkLIn%J1+hGz!tzDYcQe;X?eStuaMys@vwz+D&;pwTAylKZi-Ku%
check race 0 Oq67U67.67N132Y139N162b320h26o29m431t108f67a67j67g848D60b28G19q74/112%69R90G94u466.74Q364w109&109G
check mover:0 0 F764K151GH172A151EF
check mover:1 0 F764K151GH172A151EF
check mover:2 0 F764K151GH172A151EF
check mover:3 0 *xvlSHt@gs.K.sP.1p-*giASBf/rY?y/z!NC;EkZ!D?LExlEXfBUSr!-L.l@UIu-RV!sHoriAUw-W/pE1lJ@PIgz;uwSByfYnZF%!Tw/UBK;QNIykrMulhMD
check mover:3 120 F992@-Al@ksdZL1nIibFjLbI.WX-k*A@CpEnOrQ&HarCyK1O@$DboSjv1n+TQZ1uP/@.uErZsh1bQhvt&HcrYopf+MLCwpUMk%@QASMFBZbKfvnA1NLryqM!
check mover:3 1229 m$R+D+LRVrxfFmw-wXZGDCWrC%$QLsjxj!WzqDqRjTl!x?KsJ&ja-yugfk@/B@Fk%&/nFd-PjEi@NZ1.FS!/.lMTZt+sHnFqZSpTkVbJNbjveAK-QMTXv%;G
check mover:3 1349 gWFB&k*tyY+LbL.nWZC@JWUYmoU-/yowjLQhejQADdYRk$%Eb;*v/G/MSRwrYe-JqL@?%t%LRHhtDF+RQiMPGasU@%XlKx%pVvPQHZQxW-wpVTViQhoJWpHO
check mover:3 1469 WBP!J&/O/lUzlCNDJbMERCmLeIXxpE$zLxUQm;pvZYl+m$/;WQ@*VQ.pw*mCr.NPDvJvZmketZj1dgG?$tbeRsVRhSYGaU$ctPnCOAb%rbqjxBCAY&DPRvSp
check mover:3 1589 cRF
check mover:4 0 J.IG!%CoO+w/nu%yXRUIG!d&1Reu@RPyaevTN*xFCBI?WO/VpC@kSZry/1UbwJDFcF&kxRvrQbexvk/yA@ovKQrRh!HgJCyMI&ABm?/MLsMOJfnJaJ;I$?xl
check mover:4 120 F992pb@ihOE?TNtDKwQ*HgcQtRkXIajpyaYkPCuPaKJ*vY-UIDnvuqKiIFGcdkI1@UcbV*uT+AZzDbCZOU@ApE$SeJyuY-ZtmTxWwTDl+CEHj/M$NpEpVRfe
check mover:4 1229 mPlRcgpoixbmsYgBbrfUZeRxEahWzPOrASQ-iKgbn1Ocpy/!.cM?*Wrsd$AantqfEs*UDpdFSxg%n%1ZLSWp1CtTcjH.;PDbT.FztDqI/TqmWVA.eOErkweK
check mover:4 1349 B+c;cxFkq;rt-G1JYHzVTpm$qJZo/GdphSGpIM*-*VWysz;fin!WodLyC*nsK1szqzh%Lr*1jiV*@tZtAnZqY/FcxOxyvP;EdCFI?hjVxg.dKab+fbR%SHwB
check mover:4 1469 b1/xTtxHS&?/mYsOTnX@LIxFTS+bIYvicIa@-WlsQugiHj.OI@b%/-lET-+!q;$h!$/arPlrIx*P;mYklO/K/eOEmvWB.ZiotK@Eu+oxysnMugI;CosBt;Sh
check mover:4 1590 tF
check mover:5 0 .1c?;1u&CF/BGm?LpxSvTEr%T/Cc!%?kLVIuab!iBXNjWR*xj;U?o.Dey@-vT&-!MvutJKkxaIABW+.t$S1+qC&VGsnc1HfAH-LE1fUCP*d@BO-qrXLKrqiT
check mover:5 120 F992&x*gfuPFeHuGO1*T+Gc!rknY;x;eVe%MuxviGdzhknQt%o@%dOpGRf+ateuXmIF?oCKOBFdNr!ZuU*.ovROY%t$x$oZ-;EW/NJoGnJVBza$E+XdoVbou
check mover:5 1229 Hc+GjWoN+LBhf/dPRAMWD.er-A/xsg/+L%krdQCu1qBqXsr&fY%$BDAqDnufb1AF%iwxXOr1KHDf/GR$!oWrR.j*j?bXfXalL$CI@Bg1t$vhQsYV!XIQKEjG
check mover:5 1349 o?1hOdzaGxdLkVjdATkLxgzEzrLZn&WN!IXu!.W%kc/nHSU$G;NSrxtATx!.%$ETG%XPUe1zURy/kKYEbUS*Z/K?;g@MactnIz/SzI&XikQJPHI!N/*t*RPG
check mover:5 1469 WA@n&GQX+qXWmgAEnyES@bSWfnvrMF!LtWlEk1EgFG!KfclxikwV*coEUoWPr/v*g?R-JyTNqvbPxsPHQMHuYx%GSif;k1UatxRMGtZnefOGpaWpZ;%*VYdo
check mover:5 1589 Z*F
check mover:6 0 G!E$Lg+ezeZg;G+1@PbQcQWOfUcrpP-z?$AhMtGDBnHiPQ?vNkjGbC/%ldguhG*rYVyFY-/GFGWKOx.SoA?dJufTu*OH%gtUZNvqKeLxUG*jYG*JNcjB&MDR
check mover:6 120 F1162UmLoZwHUMdtBy.rPVfvWa-ULZrsd.CAvGz.*AM.Wx/efG*msm$VUAWp+t.BGrCbkZ/fFDYi;tNG-ROyTQXTiLu%p?q@+Zzb-UBy@eqDXkYldtT;i$tc
check mover:6 1398 /YG?;ZB%GdTQTJA&kFkTlV.LvQ/qDOjtW%;VfPoMBmqrCXHTs$;EaJoc@FCxBwv$WNoNQp-NVdxza!Lh-@icybZnAB.?c?;mXFtEyPJ?BDq&gupUnf*/lboc
check mover:6 1518 PfLKmhs/.vKHRVOwHz1m@A.uDIRU-@RKi$PVLP-T@SjI&!.sKQYFjDOH&DvYWil-BFxRSAe.LY?wTmrk?e!iYuqvH&hkKSDonAthZwh*1XvxlcNz?nRCRg!k
check mover:6 1638 /RhquX$ZV/nbP*/1jOWHbVlSlSP.HbF-xE&P;@!K&.kZ?rBk$;zJa!haF1vnKm@FPHhUOFLDOqgiO+Vf$mCXx1fC.?gSuzTd+tRxZB;rF;FjSh$zeEkYd+eW
check mover:6 1758 T%PR%XfhAyP$vFZvShJuA!CU;x$F
check mover:7 0 qKn-HFXUQ+.LoZFW!SOv1Y$-neTmI&1OzBi*hOYeQtep*x&ou$!jIv/cJlShYwOdzVUdsvqkq.iMEWLoLCfNynwa!SoRxyMNlHbLRiqECu@;BN@CyRTenZwt
check mover:7 120 F1162vg?Jbpnd/BLxT!L*xspZBszLkUHENm%t&+W+EPXSThGUuF1WmioHTb.P.Bb/Ha?FwKMzow-pClGqEQd.ng@UKteZqo.h&w?uf/l-XDB1cJQTgDRon$P
check mover:7 1398 b+mQ/s&mPqOqGe1oteqZbt?BtX$YB$AogV$G.;xJMJY.Z$/YIctcecToVecS@mwV*PZXlCE?-zD*h*GtpzHo&X/&DSEvuJZXdnmB;*wpEiUpnhmoDQfwF?SR
check mover:7 1518 .UvkP.b$Ap.MfaI1AvUkGrlLdnjJpu%!kaTm/JgxWg-re%PyfAT;j/*u1$EvdY$wc1&XBXnigL;ZwoTDaiFIn*yoy1Bd!J;gFCWyIwG$afqbninmODpEhKTt
check mover:7 1638 ;Ql+2RrUFwgB?xpXbNFM*d-w%PTFX+rPgWquAcZMa*zNDzb&ZazetpOKxQZ&a/nKoK%oOV/.Y1qtp1UTy@pSBt@iMT%*eY&a;VnuYbpQIhTZbjQ;+OEH+C.v
check mover:7 1759 Xzgna;G*eHUbytQxSbCQWTc-&EhF
check mover:8 0 JUc;Zx-Lw-URAlHplDv$arzn/Ux!%iGWj!sXTGxYmRD/PJydTxZmBFkFrCrL-&ljsRE-RZISDe%Gv@YVlDxdA%;2@QXFpdzxgyUfjP/hyirz%-bk-VJMjV&F
check mover:8 1283 C&WmIVBXSnExFMJrkosgI;BYw*/GmPwxErgQJlFjiP+BCya1Fo?oW1AK%G$dpud*+QeJKyEMutZJS+gz1O!qlJcoHixegiy!aySWqyn%tkxdEHov;vd&Yj1f
check mover:8 1403 Hz!ps*dzsdJsnSam+!*qDZJ1R%$xA&X-nYd/o@K/Emxcec$wfTY!XgH$E;VifxkAunkJkVNGkGLNkoVYcFAn$RMyBCXJX*McBou;+SaAj&HVOd$YjUE-dF*U
check mover:8 1523 xHAIsNiVws@R&slYFwWKW/o-xNpmkMOe?IEa@IvBEJknTUO?Q?r!;vkPXYgTWbOyb&@EFyInyVOzAm+/DvGftuQBIe!dsxbfOLxLeKCtVMn@1USZTai*frBH
check mover:8 1643 xz&oH+mFpgG@U;DTtinV-ZsOGVFZWn-ax.;hS1PVyhl$R.kcONz+&1NyN&XAPabMLJzXhExelT@AcpUdWOczuS&mvrkDls&ZKOKwvqnArO;WUTn-Bpr%qpvR
check mover:8 1763 &e;UpnVx*NPLW$NbCV.YTtGF
check mover:9 0 F2184K265GH269A265EF
check mover:10 0 F2184K265GH269A265EF
check mover:11 0 F2184K265GH269A265EF
check mover:12 0 F2020l
check mover:13 0 F
check mover:14 0 F
check mover:15 0 F
check mover:16 0 F
check mover:17 0 F
check mover:18 0 F
check mover:19 0 F
check mover:20 0 F
check mover:21 0 F
check mover:22 0 Ez+!ra/IyplyW%gd$sPo%nZOjmbVcazsCgV1+TBU-mVTDGVf*c-.saJ@p/mqw&Fr!JLdaZEswLjs!xqBtneazhVcmaqh?vsYzhvwHir*?-pN/MIf$nlF&KDv
check mover:22 120 F3700yqgWbM/Crn!@ZBmXinBJDYZWt!.Ak-gtAO%akOM.v+RdsUE.+AM@mvIXvjpDgfzbGiRaKdr!iBAvhK1G@-Wql.GwqmefVYJH;!oXMxHPKCeFqTMyHcU
check mover:22 3936 Mn$xs+krGiY!IawWbOGxf1SBfuIPJ1K%VlWJuX+rjWRFpuPFVsLfPJuvFOIk@Achr-c1K@&/sMeI!vOrAfaw!uHhS;VtqgN!oEN1yqunPl/n;u;C+iD%Ipl-
check mover:22 4056 UATmJcwC-VqhNy&oPkOCoef/d.TDzQ*YEz*/Ld$of@yce-zNiCVIXzbDM!;rat&OY$zi?j/u&$DnRGyj.xSoQSOgQgcWlbDiaKbcAt!txAckxJvs*?zQ@a.?
check mover:22 4176 TjewJ-X!XvY.Qq.OLvdTIk.cxuoDOME!smTd!UowWrdW?Hj-JgwNOfzB$&oSlj!eBDW$;PdnufDyjNGzejo%zS;c*JhAF
check mover:23 0 ftv;Cb@KQsG.Y/xohv1Y1WMwfCY!Fn&FlTi?aOufGvEbpdaeis.tPyemukGTuj%!Esz/y&vkPC&NpwIhZ*ukX.seUNi$mQ?S%d%TPa?OLdFRPqPJwkQ/Awub
check mover:23 120 F3700JRanRi1!LzTgzKkfaWbtg?wR?FbD+qMb+LygJhA.-V%$AHSBmHAkxWwhGL%QVF;cG$XdxgGn-lJIFZIkAPuN-CQPdSsbuWPUupRdgscavFkZsukFqfB
check mover:23 3936 O!Szgj;LmxneTwcV!*V!zNtxnTDISAiNY!A/!QXU;tZV@zjVoc;qo?BTH.rGB!lqKS;ceWER1ARgdQCcI%VEAIe+iaBT@DCkau&Q$t?jLcnKNq@wk&JLwZuZ
check mover:23 4056 O&;cxMOZ1mjxjU%.jv.T$zp/a&ZPuGc%1mK*caFfslTHJ*.MAGtM*woNmgrGQF%1&VgyDueZ.B*/1htFOiOx;RBuDGdX+.NJaxTygWnBspRLp?YAXWsh.+Qb
check mover:23 4176 eGAFGev$N1s1G?$TxhAe-S!xSZHTGMo1OsjA$m1$j+nV-?$q/fZEYbpGeWgTmklivMZkfoudb&*LpheBqOeKEBv-*iarF
check mover:24 0 ex?1QifJwS@vx&HE%kTA-ZychMEx*sfcAhYM@rF.QpX$xyS1ypY$?/GshVrmkxtJQmrKPGf.1I?VMr-LbgLkcHtj$lUApoPZpTpGZY$SeB@P!ZNQJ-rtRJhI
check mover:24 120 F3700kjq.XU%CquJl!bwE@S&NXgt&Eb+%fUCIghqKDhPCDhJLDR*;*gucZ$VqLBF-G.!YZqnD.XH1awagDqfwx!QdMaQSJ1F!O/zB+zvP&DzDJ/+wiA.kyAK
check mover:24 3936 TenXrGJH$1o1Hum&ClDgJb%RspRxE/@jdGja&Tq/vHzW/NZnOMQMXI-;+UQHLRDkE%dKYrV1uYn%HJFf@mK?Lt?UvP*LHj;V%cBpaLzbzY&DQi&$R!t&CYsF
check mover:24 4056 kOsrEgpwVx@A&jfo!lWOu;/aG;LFYxTC@1XEiKeP.JM*mIS-/uD&wySfaNHV?JAazX/HFW@thJw&AZ?HUSOr.gioF*LKgfJOZK$EOkC%tgRe.wAJO/L+hn&K
check mover:24 4176 oukNXVo@nS+UOHZL%BFVk$kScs/XgbeWgdhS+*W@J?GRxHqpiPGNepT/BwFYTMyQGg!tGjYACvkVUSVl&UhdwKDGbXWjF
check mover:25 0 ?vBf*DkIsRXbmnstsPJoeBpa!HO1z?SWezSJ%$Y$oCO-FbHpC!faA@rzbOngF.PEwo@SDX/C$mglavB1PL%/r/+XT/ePR&$BFl;uvuP?nxf1mP;yOhBVG/hS
check mover:25 120 F3808iYjW$!Qhf%O*NGVGEzZqRxpIjPbJ/hUPESVuSilAyTb;qblZDPNqoCohl%ArNLkJ1.MHG-l;rOK/z?SuIr&xsgItF@KPgAcQ1-o&?imGLbyd%EmpBCZ
check mover:25 4044 %pZTE%lth*&o@ESX!-JoixCQvHqJVwm$EGyYXAkr-?/wiMBD+FRVz@WV*&$g%HKskDyb/?u1HbE%w$QH&SVg./Miu.-Gesu/f+bVbkxNRftCF*ts?*%f?ZWG
check mover:25 4164 ZCWe+wrPhSX%;rV.Y&wTrOf.uzBrFDwlY?wRYWHIstoUIg*KIqZ;TK$ixcFi1QNlyoc@D$bXjVSa+.ygsZomWXT&KzJDUMcAJumd@xNbKJVvNYBklItu+F%1Z
check mover:25 4285 @z*eFaB+GS
check mover:26 0 PW!UR!@ATX*FuoRINa$;Ux@P;gK+RNL$snEauz%*QWRDCOhI+TEf-A+N/$g@GKz;G/NuvrLeFukJhFymz1HQpAf*/fIqsokdoqUxh+$q$lGpBc-LpaQw@lJY
check mover:26 120 F3808LfxlFCYBGJUbcyi@m$GPtJBw%-fA@h+zsUPwc?XgpNYPK1O.dNRmu!O/gZGm$zgoRJTxLjsRtviwxipdPwXv!hRplRf*LIWqsCEH-s.jq/?rR$-ZU?Z
check mover:26 4044 lVTzVxsXpZRYK%BgWFhdhRmLhw-af1LhWwQ-EJBkHRKmCen;qjwD;1OGJfEm+n?gmbvVvlJg%Er!*k?P+/Y-ct-e&pvpAMVvPHy?s%JrxD!G+sfqEdqQBo.T
check mover:26 4164 %IzwLnRYKT/Y!?EijNJ@ozIdfOXEbog!bGK/tahdG;qgN$RlTxBnTm&*joYUBnkrJRNEnKTgzJ&!?!;DugHcnJzuInLpZwYA&f?BOVqTHR&Kz&+-N!kTQexS
check mover:26 4284 XqM.BHYx;qJ
check mover:27 0 ;haNr&%ne!oFLG/RwH-%woBABgU&JtMAVOwbizQ%K@HtxDrojJv1&t?&Jksom&/Bw.NcCYmGYP!Ocj+1k/Q;DvQJHAVpd%Pkoxd+emC$-%SwTvpxi/1J-Drg
check mover:27 120 F3808sKLxKnFGD@FzZkRGsJCI$hSpIUAfojPoBNyoIz-l+oRtczFriuNmUYKMcGxpQ;bWCDSBj;+S;qSnBR1jo@WCQh-n1r?g!VrtkTUSayzmbXbu$foWHTC
check mover:27 4044 ToWNwFvyGYWrCNfWgiogQh;fYZiIsqITjykgbYGcP!CgWEGtj*K.zwpgZnwIYIPtJA*JvEvfsNc*L?wuAj-&/bvIKPHgZln&tvVS1YhnuhGXraL*FYUkiZg%
check mover:27 4164 UjYsAP/D$x;he*bfabAtsKMaEdpv?/yhIbHo!%/wiXzenity/*zy*/HkHrMt*UvUlqPDxa!cKC+z/F;Sgv.*?RtNE1lWy+?/rELSaVIV&dDEtfnXvITDaDSp
check mover:27 4285 TScuGElfO*
check trigger:0 0 f763b25QB&b?QhW%YHsRsbXk-AohRWSvpXGN?%YNkPO-;z?m1Ro$mHtJU@jycWqzySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R
check trigger:0 903 ?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqOrEWfe$r1uzGZueXNb1n-u-ZTLmCltxFI.aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%D
check trigger:0 1023 X.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hfOftAg/TY?p*hF1&IHknKfxuvbdxFA&axOhOpf
check trigger:1 0 u763S25G!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*xboP/inGDeZq-!rIUJHXn!BuJmiGqxaxO/ge;&%Ug$pn.NvhP@?dIXe;ArwQ
check trigger:1 903 B$;FIrOfjlUF-lE*psoJ*H&okI/MnJ!rxjPWRb;j$duBJmC!j.X-Dw$&*-lTRyogOdA.lW-W1/qYkUkG@iwSmwc&pGly&Zb1Y.maElYTXq&!fjUSts*e@Hg1p
check trigger:1 1024 rTimQTmASGQ!&J1?rvch+bJomEWuH*i%QokZ$&tyX!txMWg.R1VavmBThXRCeonWRcu
check trigger:2 0 $763w25eUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-n.nAtraOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%
check trigger:2 903 wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*U-+etkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@v
check trigger:2 1023 h;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$krVTCyq$
check trigger:3 0 p2183/356z/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqX
check trigger:3 2652 V*k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:4 0 Z2183V356Dgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBfnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!
check trigger:4 2652 Ybn+jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il&vOzm+yZ
check trigger:5 0 ?2183v356tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW
check trigger:5 2652 %FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:6 0 r2081j
check trigger:7 0 a
check trigger:8 0 @
check trigger:9 0 U
check trigger:10 0 r
check trigger:11 0 r
check trigger:12 0 *
check trigger:13 0 y
check trigger:14 0 h
check trigger:15 0 x
check trigger:16 0 J
check trigger:17 0 N
check prop:0 0 MObSXYIoN!b2010A/wBdu@fuSHr?TmZJkiutIClESGvStBxh$eMJxnzyAvjqvqno.Gk?ahSOE.vVm102qLk.rvjHCoLZh&RD;%?L*t?w$rBevgNDC!aeqIeA
check prop:0 2225 xF1AacQtKLRWYl;f;+M/sL/jaENTVONxA&gC+Wd1%.EQMujIu!WjtsjPwv+TazQO/AxfAqgG-pXpo/QgmpTLByHbsgXjshEjXPuJhlh/F.sn1CoynNjQDU;i
check prop:0 2345 bwACnoEkJkbtZ+IRVMy&ltf*QsDnv-xqbM/dlj*GVECqtsLwpOx!u&ARrAeQXW&fz&F%Vn*X-!ODCSTINfGrW$sg%SYPX-zPFdYbkepNC-UW269!hejVHP*P
check prop:0 2731 qeHrqxUn+W%xQfli&SCUmjXGgQrG?UQqXyU.DbS@?Ljcn%1k1U-z$FMGsA%Bs$+Xz/LlFluFohEuS/UeV!JEByG$zPJ@!bi-eInESCoLEKn%w;FVnr$MXeAq
check prop:0 2851 A@&@V&yV;ceZG1!Ypq-NAv&uCv@sYuDzGrVR!+rn*rA.U/+q&FY@*Dnvt/mfyRmXxh1OqvaEn&hGlqD1bZGC*cXbNPCv!gV$QvNpPWf-o;Q/KjTyvYtdq?Rp
check prop:0 2971 RkXTY/LVhdg*AR/iqFm
check prop:1 0 RbydwfUv.vd2868Rk&HS%I%*ziMtM?$q$mBo$xwBxozlw@Hp/r-+u;tDYLsq*zbz-RSyaUwlYxegoVChk%XvEWx%YUfZmka1+vSzv+AgAVOW.-KuLiT-NJf%
check prop:1 2984 RjuA*jk&oCqNZJCIdhq1fAvdvzdgt+QOSW;Ebdzqrv%zRl%UFWuBCihOWoIuIH.V-frCBGWIrNlR+FGD&iTP$YGD-g+M1kJEsRfmjhFAKN&r@;?+nWxoUlL*
check prop:1 3104 vWxADYtQJw@kqKhF%nWAy1L;?RzjcTSLpkop%BwKBgPF-GqMg*BdmTtnoBtJj-KPU?+E+vFP$NyYBHIdzG@!Z1JjySqFNtUEvPvOENmFyoAWYqkVXB1z&1R$
check prop:1 3224 .aA1cGZ-UK$!lAne+GCLrdnAsTZamT@roX/AT+iqMAt*CTajVu%IzvyrHadChAYSzYn-;lWnoOTyu*c$ndeEeSg*cpE&$eO$P*niTm%DFyB@q.gpZIbD-rfj
check prop:1 3344 $wdbw+v1ZihvUQEpY.sT/eknaKCw-.kJ-IXMpg*Mw-+NQgqZFIaCYrmJytOu1fFLObi.D*GPg+qtv/IabPvWRWZT!FXFGHWM&XhshsMFJg1?lC-.bxCvAWCV
check prop:1 3464 L?wVTE*wqVhL;/GMCJAgplDw?ij*EBvoqzErRu-DyIk/$sQ1BDOM1BHOmYldTAr;-B+lqKE1&IGJY1w&!aQc$Vk-UbuKafwUT&HYuCph/EPONeXcXWOUWkZn
check prop:1 3584 tkO@T.VrSRUHkXxsdSGvPJrNIOynOkX1H$liCd$pEMVUdFa!AbiTjFNrReU+z*v/WJiw/VaACEthF&JCeR*x1-hQr?WdfCzZCEXLjXS*cIerTkjeHAzjb-qz
check prop:1 3704 ZT?pFsMRcDdejK1dUfTQgOU?YECc-yFWRmDSgsOeFKLmgEHgxPCawt*;smBskPYvYUhgFwRpSQG*ebuFaG+GYPsjeVYb&x1H$Eeynrou+AzX-ZFdBou;vn.Q
check prop:1 3824 zDP?JOrXMHzYDHndZ-$YtHSAseYDc-HOQBtjdNZ%P&Ic;ngDkTvmYLI-WiKu+dUc&hZTWI/SHP$ui%X%-trsxnkv$uszAF?kEj.KDHyQTPbx/RCsI!1hTMs@
check prop:1 3944 ?CqmcFkFJEg$KxTh;h1S%Tg-*fsO%lteJjUPzj-uk.oHNrVHWKV%RsHKoMa$dyKS$kneSl!RqT!XkYwragwRilJ.eX+-AN$e&U.B+dgFzhI/Byrb@JAxU.@C
check prop:1 4064 lmG%Dnfk&t;@W-zXyc/U1MUxpDGF-WShzZflAcRPBKdAr/XC!NLJZ/!qRalBQXzYqldT.NPV-OnM$-*1C!P+sDrPRQHtF&RU!qB&Igh*j+J/QfM$kmrzh!BI
check prop:1 4184 Zbd;?*ng!+Spfk%s.ijMJRnjXrTyDQ/VRSZ&LfDhYmHavrK?TJELGsKQF!sQM?KSNxPugsJsds%bzTtOAon!iXyIbG!FE$RgVFpWOiUuCxo&KJ?
check prop:2 0 prG@Wd/oepW
end a08e685c613c4bbf
