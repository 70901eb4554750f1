pogo-replay 2
recording rules=2 ticks=5177 finish=5177 carrots=0 facing=0 marks=autopilot
identity name=dead_weight map=3f91c1dff094972e tuning=1b33dbbd1ffb509e inputs=839bafd6e3d7332a ode=bb85c73917633a6b seal=00b798ee658d14fa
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
1 move=0.3,0.8
12 move=0,-1 yaw=205
4 move=0,-0.75
4 move=0,-0.2
62 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=213
4 charge move=0.05,-0.05 yaw=221
4 charge move=0,0.05 yaw=229
8 charge move=0.05,0.05 yaw=234
4 charge move=0.05,-0.05 yaw=235
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=236
2 charge move=-0.35,0.25 yaw=237
1 move=-0.3,0.25
4 move=-0.2,-0.7
4 move=-0.05,-0.05
28 move=0,0.05
4 move=-0.05,-0.05
56 move=0,0.05
4 move=-0.05,0
16 move=0,0.05 yaw=238
4 move=-0.05,0.05
4 move=0,0.05
4 move=0,0.05 yaw=246
4 move=-0.05,0.05 yaw=254
4 move=0,0.05 yaw=262
4 move=0,0.05 yaw=270
4 move=0.05,0.05 yaw=278
4 move=0.05,0.05 yaw=284
3 move=0.05,0.05 yaw=286
1 move=-1,0.15
1 move=-1,0.15 yaw=287
1 move=-1,0.1
4 move=-0.25,-0.95 yaw=288
4 move=-0.1,0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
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
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=296
4 charge move=0,0.05 yaw=304
4 charge move=0,0.05 yaw=312
4 charge move=0,-0.05 yaw=320
4 charge move=0.05,0.05 yaw=326
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=327
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=328
4 charge move=0,-0.05
4 charge move=0.05,0.05 yaw=329
4 charge move=-0.05,-0.05 yaw=330
4 charge move=0.05,0.05
4 charge move=-0.05,-0.1 yaw=331
4 charge move=-0.05,-0.1 yaw=332
1 charge move=-0.05,-0.1 yaw=333
2 charge move=-0.3,0.5
1 move=-0.25,0.5
4 move=-0.1,-0.9
36 move=0,0.05
4 move=-0.05,-0.05
32 move=0,0.05
8 move=0,-1
4 move=0,-0.45
4 move=0,-0.15
4 move=0,0.05
4 move=0,0.05 yaw=341
4 move=-0.05,-0.1 yaw=343
8 move=0,0.05 yaw=344
4 move=0,-0.1 yaw=345
4 move=0,0.05 yaw=346
4 move=0,-0.05
4 move=0,0.05 yaw=347
4 move=0,-0.1 yaw=348
4 move=0,0.05 yaw=350
4 move=0,-0.1 yaw=351
4 move=0,-0.05 yaw=353
4 move=0,-0.05 yaw=355
1 move=0,-0.05 yaw=358
2 move=-0.35,-0.35
1 move=-0.55,0.85
4 charge move=-0.1,1 yaw=8
8 charge move=-0.1,1 yaw=9
4 charge move=-0.1,1 yaw=10
4 charge move=-0.1,1 yaw=11
4 charge move=-0.15,1
4 charge move=-0.2,0.95 yaw=12
4 charge move=0.15,1 yaw=13
4 charge move=0.15,1 yaw=12
8 charge move=0.15,1 yaw=11
4 charge move=0.1,1 yaw=10
8 charge move=0.1,1 yaw=9
8 charge move=0.1,1 yaw=8
8 charge move=0.05,1 yaw=7
1 move=0.6,0.8
4 move=0.25,0.85 yaw=351
8 move=0.05,0.95 yaw=342
4 move=-1,0.1
4 move=-1,0.1 yaw=345
4 move=-1,0.1 yaw=349
4 move=-1,0.1 yaw=352
4 move=-1,0.1 yaw=355
4 move=-0.4,0.6 yaw=359
4 move=-0.2,0.8 yaw=0
8 move=-0.05,0.95 yaw=1
14 move=0,1
1 charge move=0,1
1 move=0.25,0.95
2 move=-0.05,1 yaw=345
2 charge move=-0.05,1
4 charge move=-0.35,0.95 yaw=329
4 charge move=-0.6,0.8 yaw=313
4 charge move=-0.8,0.55 yaw=297
4 charge move=-0.75,0.65 yaw=303
4 charge move=-0.65,0.75 yaw=313
4 charge move=-0.6,0.8 yaw=321
4 charge move=-0.55,0.85 yaw=327
4 charge move=-0.5,0.85 yaw=332
4 charge move=-0.5,0.9 yaw=335
4 charge move=-0.45,0.9 yaw=339
4 charge move=-0.45,0.9 yaw=342
4 charge move=-0.5,0.85 yaw=344
4 charge move=-0.55,0.8 yaw=347
4 charge move=-0.65,0.75 yaw=350
4 charge move=-0.25,0.95 yaw=353
4 charge move=-0.2,1 yaw=355
4 charge move=-0.2,1 yaw=356
4 charge move=-0.15,1 yaw=357
8 charge move=-0.15,1 yaw=358
4 charge move=-0.15,1 yaw=359
3 charge move=-0.1,1 yaw=0
1 move=-0.15,1
4 charge move=-0.15,0.85 yaw=6
12 charge move=-0.05,0.95 yaw=7
56 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
1 charge stomp move=-0.2,0.85
2 charge move=-0.2,0.85
1 move=0.2,1
4 charge move=-0.2,0.8 yaw=356
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=357
100 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
1 move=0.1,1
4 move=0.15,0.85 yaw=354
4 move=0.05,0.9 yaw=353
8 move=0.05,0.95
59 move=0,1
41 charge move=0,1
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-0.05,1
4 charge move=-0.75,0.65
4 charge move=-0.75,0.65 yaw=355
4 charge move=-0.75,0.65 yaw=357
1 charge move=-0.7,0.7 yaw=359
1 move=-1,-0.05
4 move=0.65,0.55 yaw=15
4 move=0.25,0.65 yaw=31
4 move=0.25,0.75 yaw=43
4 move=0.1,0.85 yaw=42
4 move=0.05,0.95
20 move=0,1
8 move=-0.05,0.95
4 move=-0.05,1
4 move=0,1
8 move=-0.05,0.95
4 move=-0.05,0.95 yaw=43
4 move=0,0.95
16 move=-0.05,0.95
4 move=-1,0.1
4 move=-1,0.1 yaw=46
4 move=-1,0.1 yaw=48
4 move=-1,0.1 yaw=51
4 move=-1,0.1 yaw=53
4 move=-0.75,0.25 yaw=55
4 move=-0.45,0.55 yaw=57
4 move=-0.3,0.7 yaw=58
4 move=-0.15,0.85 yaw=59
4 move=-0.1,0.9
4 move=-0.05,0.9 yaw=60
8 move=-0.05,0.95
2 move=0,1
2 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-0.05,0.95
6 charge move=0,1
1 move=0.05,1
4 charge move=0.35,0.65 yaw=58
4 charge move=0.15,0.85 yaw=57
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=56
32 charge move=0,1
8 charge move=0,0.95
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=59
4 charge move=-1,0.1 yaw=61
4 charge move=-1,0.1 yaw=64
4 charge move=-1,0.1 yaw=66
4 charge move=-1,0.1 yaw=69
1 move=0.25,0.95
7 move=0,1 yaw=63
21 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.45,0.9 yaw=47
4 charge move=-1,0.15 yaw=31
4 charge move=-0.85,-0.55 yaw=15
4 charge move=-0.5,-0.85 yaw=0
4 charge move=-0.4,-0.9
4 charge move=-0.35,-0.95
4 charge move=-0.35,-0.95 yaw=2
4 charge move=-0.45,-0.9 yaw=9
1 charge stomp move=-0.4,-0.9
23 charge move=-0.4,-0.9
1 move=-0.3,-0.95
4 move=-0.55,-0.75 yaw=25
4 move=-0.75,-0.6 yaw=41
4 move=-0.9,-0.35 yaw=57
4 move=-0.95,-0.1 yaw=73
4 move=0.05,1 yaw=89
4 move=0.35,0.95 yaw=105
4 move=0.65,0.8 yaw=121
4 move=-0.05,1 yaw=105
4 move=-0.35,0.95 yaw=89
4 move=-0.6,0.8 yaw=73
4 move=-0.55,0.8 yaw=74
4 move=-0.5,0.9 yaw=80
4 move=-0.4,0.9 yaw=85
4 move=-0.35,0.95 yaw=88
4 move=-0.3,0.95 yaw=91
4 move=-0.3,0.95 yaw=93
1 move=-0.25,0.95 yaw=95
3 charge move=-0.25,0.95
4 charge move=-0.25,0.95 yaw=96
4 charge move=-0.2,1 yaw=97
4 charge move=-0.2,1 yaw=98
4 charge move=-0.2,1 yaw=99
4 charge move=-0.15,1 yaw=100
4 charge move=-0.15,1 yaw=101
4 charge move=-0.15,1 yaw=102
8 charge move=-0.1,1 yaw=103
1 move=-0.1,-1 yaw=104
4 move=-0.4,-0.9 yaw=120
4 move=-0.65,-0.75 yaw=136
4 move=-0.85,-0.55 yaw=152
4 move=-0.95,-0.3 yaw=168
4 move=-1,-0.05 yaw=184
4 move=0.3,0.95 yaw=200
4 move=1,0 yaw=216
4 move=0.85,-0.55 yaw=232
4 move=0.55,-0.85 yaw=248
4 move=0.35,-0.95 yaw=258
4 move=0.35,-0.95 yaw=254
8 move=0.4,-0.9 yaw=248
4 move=0.4,-0.95
4 move=0.35,-0.95
4 charge move=0.6,-0.8 yaw=232
4 charge move=0.8,-0.65 yaw=216
4 charge move=0.9,-0.4 yaw=200
4 charge move=1,-0.15 yaw=184
4 charge move=1,0.05 yaw=168
4 charge move=0.95,0.3 yaw=152
4 charge move=0.9,0.4 yaw=136
4 charge move=1,0.15 yaw=120
4 charge move=0.3,-0.95 yaw=104
4 charge move=0.2,-1 yaw=88
4 charge move=0.25,-0.95 yaw=77
4 charge move=0.25,-0.95 yaw=74
1 charge move=0.25,-0.95 yaw=71
1 move=-1,-0.2
4 charge move=-0.95,0.15 yaw=87
4 charge move=-0.85,0.45 yaw=103
114 charge move=-0.95,0.25 yaw=90
1 move=-0.35,0.95
4 move=-0.2,0.85 yaw=106
27 move=-1,0.1 yaw=90
29 charge move=-1,0.1
4 charge move=-1,0.1 yaw=93
4 charge move=-1,0.1 yaw=95
4 charge move=-1,0.1 yaw=98
4 charge move=-1,0.1 yaw=100
4 charge move=-1,0.1 yaw=103
4 charge move=-1,0.1 yaw=105
4 charge move=-1,0.1 yaw=108
4 charge move=-1,0.1 yaw=111
4 charge move=-1,0.1 yaw=113
4 charge move=-1,0.1 yaw=116
4 charge move=-1,0.1 yaw=118
4 charge move=-1,0.1 yaw=121
2 charge move=-1,0.1 yaw=123
1 move=-0.05,1 yaw=125
36 move=0,1 yaw=126
4 move=-0.05,1
28 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
10 move=0,1
1 move=0.4,0.9 yaw=151.08 pitch=-61.17
1 move=0.45,0.9 yaw=152.26 pitch=-61.9
1 grab move=0.45,0.9 yaw=153.56 pitch=-62.63
3 move=0.45,0.9
4 move=0.2,0.95 yaw=138 pitch=-47
4 move=0,1 yaw=126 pitch=-31
4 move=0,1 pitch=-15
4 move=0,1 pitch=0
4 move=0.65,-0.75
4 move=0.65,-0.75 yaw=125
4 move=0.65,-0.75 yaw=123
2 move=0.7,-0.75 yaw=121
2 charge move=0.7,-0.75
3 charge move=0.7,-0.75 yaw=119
1 move=0.25,-0.95 yaw=117
4 move=0.75,-0.7 yaw=101
4 move=0.9,-0.45 yaw=85
4 move=0.95,-0.25 yaw=69
4 move=1,0.05 yaw=53
4 move=0.95,0.3 yaw=37
4 move=0.85,0.5 yaw=21
4 move=0.7,0.7 yaw=5
4 move=0.5,0.85 yaw=350
4 move=0.5,0.85 yaw=348
4 move=0.5,0.85 yaw=345
4 move=0.45,0.9 yaw=342
4 move=0.45,0.9 yaw=340
4 move=0.45,0.9 yaw=337
4 move=0.45,0.9 yaw=335
4 move=0.45,0.9 yaw=333
2 move=0.4,0.9 yaw=330
2 charge move=0.4,0.9
4 charge move=0.45,0.9 yaw=328
4 charge move=0.45,0.9 yaw=326
1 charge move=0.45,0.9 yaw=323
1 move=-0.35,0.95
4 charge move=-0.5,0.5 yaw=336
8 charge move=-0.05,0.95 yaw=338
4 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1 yaw=339
4 charge move=0.05,1
12 charge move=0,1 yaw=338
4 charge move=-0.05,1
4 charge move=0,1 yaw=339
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=342
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=349
4 charge move=-1,0.1 yaw=352
3 charge move=-1,0.1 yaw=356
1 move=0.15,1
4 move=0.6,0.4 yaw=352
4 move=0.3,0.7 yaw=350
4 move=0.2,0.8
4 move=0.15,0.85 yaw=349
4 move=0.1,0.9
4 move=0.05,0.95
4 move=0.05,0.95 yaw=348
12 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=351
4 move=-1,0.1 yaw=353
4 move=-1,0.1 yaw=356
4 move=-1,0.1 yaw=358
4 move=-1,0.1 yaw=1
1 move=-1,0.1 yaw=3
1 throw move=0.8,-0.6 yaw=212.82 pitch=58.45
2 move=0.8,-0.6
4 move=0.65,-0.75 yaw=229 pitch=42
4 move=0.45,-0.9 yaw=245 pitch=26
4 move=0.25,-0.95 yaw=261 pitch=10
4 move=0,-1 yaw=277 pitch=0
4 move=-0.2,-1 yaw=293
4 move=-0.45,-0.9 yaw=309
4 move=-0.65,-0.75 yaw=325
4 move=-0.8,-0.6 yaw=341
4 move=-0.9,-0.4 yaw=357
4 move=-1,-0.15 yaw=13
4 move=-1,0.05 yaw=29
4 move=-1,0.1 yaw=34
4 move=-1,0.1 yaw=36
4 move=-1,0.1 yaw=39
4 move=-1,0.1 yaw=41
4 move=-1,0.1 yaw=44
4 move=-1,0.1 yaw=46
4 move=-1,0.1 yaw=49
4 move=-1,0.1 yaw=51
1 move=-1,0.1 yaw=54
3 charge move=-1,0.1
3 charge move=-1,0.1 yaw=56
1 move=-1,0.1
4 charge move=-0.45,0.9 yaw=72
4 charge move=-0.2,0.95 yaw=88
16 charge move=0,1 yaw=99
4 charge move=0.3,0.7 yaw=101
4 charge move=0.15,0.85 yaw=100
8 charge move=0.05,0.95 yaw=99
3 charge move=0,1
1 move=-0.2,1
4 move=-0.1,0.9 yaw=105
8 move=0,1
4 move=-0.05,1
20 move=0,1 yaw=106
3 move=0.05,0.95
1 charge move=0.05,0.95
4 charge move=0,1
1 charge move=0.05,1
1 move=0.2,1 yaw=105
4 move=0.9,0.1 yaw=100
4 move=0.2,0.8 yaw=96
4 move=0.1,0.9 yaw=95
8 move=0.05,0.95
32 move=0,1 yaw=94
4 move=-0.05,1
5 move=0,1
13 charge move=0,1
1 move=0.15,1
4 move=0.35,0.65 yaw=90
4 move=0.15,0.85 yaw=89
4 move=0.1,0.9 yaw=88
4 move=0.05,0.95
8 charge move=0.05,0.95
4 charge move=-0.9,0.1 yaw=87
4 charge move=-0.45,0.55 yaw=90
4 charge move=-0.25,0.75 yaw=92
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95 yaw=93
36 charge move=0,1
1 move=-0.1,1
4 move=-0.25,0.75 yaw=96
4 move=-0.1,0.9 yaw=97
8 move=-0.05,0.95
4 move=-0.8,0.2 yaw=98
4 move=-0.45,0.55 yaw=100
4 move=-0.25,0.75 yaw=101
4 move=-0.15,0.85
4 move=-0.1,0.9 yaw=102
4 move=-0.05,0.95
20 move=0,1
1 move=-0.05,1
3 charge move=-0.05,1
40 charge move=0,1
4 charge move=-0.05,1
10 charge move=0,1
1 move=0.25,0.95
4 move=0,-0.5 yaw=95
32 move=0,0.05
4 move=0,-0.05
56 move=0,0.05
4 move=0.05,-0.05
24 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05 yaw=94
1 move=0,0.05 yaw=100.86 pitch=-11.34
1 move=0,0.05 yaw=101 pitch=-10.61
1 move=-1,0.2 yaw=101.14 pitch=-9.83
1 grab move=-1,0.2 yaw=101.27 pitch=-8.99
1 charge move=-1,0.2
1 move=-0.8,-0.65
2 move=-0.15,-1 yaw=117 pitch=0
2 charge move=-0.15,-1
4 charge move=-0.9,-0.45 yaw=133
4 charge move=-0.95,-0.3 yaw=149
4 charge move=-1,-0.05 yaw=165
4 charge move=-1,0.1 yaw=179
4 charge move=-1,0.1 yaw=183
4 charge move=-1,0.1 yaw=187
4 charge move=-1,0.1 yaw=191
4 charge move=-1,0.1 yaw=195
4 charge move=-1,0.1 yaw=199
4 charge move=-1,0.1 yaw=203
4 charge move=-1,0.1 yaw=207
4 charge move=-1,0.1 yaw=211
4 charge move=-1,0.1 yaw=215
4 charge move=-1,0.1 yaw=219
4 charge move=-1,0.1 yaw=223
4 charge move=-1,0.1 yaw=227
1 move=-0.15,1 yaw=232
4 move=-0.05,0.95 yaw=237
68 move=0,1 yaw=238
4 move=0.05,1
28 move=0,1
4 move=0.05,1
8 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=240
4 move=-1,0.1 yaw=243
4 move=-1,0.1 yaw=246
4 move=-1,0.1 yaw=248
4 charge move=-1,0.1 yaw=251
4 charge move=-1,0.1 yaw=253
4 charge move=-1,0.1 yaw=256
2 charge move=-1,0.1 yaw=259
1 move=-0.3,0.95
4 move=-0.8,0.2 yaw=268
4 move=-0.25,0.7 yaw=272
4 move=-0.2,0.8
8 move=-0.1,0.9 yaw=273
2 move=-0.05,0.95
6 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=274
4 charge move=-1,0.1
4 charge move=-0.8,0.2 yaw=276
4 charge move=-0.45,0.55 yaw=279
4 charge move=-0.25,0.75 yaw=280
4 charge move=-0.15,0.85
8 charge move=-0.05,0.95 yaw=281
16 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
1 move=-0.85,0.5
4 charge move=-0.25,0.95 yaw=297
4 charge move=-0.05,1 yaw=311
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1 yaw=312
4 charge move=0.05,1
16 charge move=0,1 yaw=311
4 charge move=-0.05,1
6 charge move=0,1 yaw=312
1 move=-1,0.05
4 move=0.4,0.6 yaw=328
4 move=0.2,0.7 yaw=344
4 move=0.25,0.75 yaw=356
4 move=0.15,0.85 yaw=355
4 move=0.1,0.9
4 move=0.05,0.95 yaw=354
10 move=0,0.95
10 charge move=0,0.95
4 charge move=0.05,0.95
16 charge move=0,1
6 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
1 charge move=0.05,0.95
24 charge move=0,1
1 move=1,0
4 move=0.8,0.35 yaw=338
4 move=0.75,0.55 yaw=322
4 move=0.6,0.75 yaw=306
4 move=0.4,0.9 yaw=290
1 move=0.15,1 yaw=274
3 charge move=0.15,1
27 charge move=0,1 yaw=265
1 charge throw move=0.1,1 yaw=268.82 pitch=18.69
4 charge move=0,1 yaw=265 pitch=3
16 charge move=0,1 pitch=0
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
7 charge move=0,1
1 charge stomp move=0,1
1 charge move=0,1
1 move=-0.95,0.25
4 charge move=0.85,-0.5 yaw=281
4 charge move=0.7,-0.7 yaw=297
4 charge move=0.45,-0.9 yaw=313
4 charge move=0.2,-1 yaw=329
4 charge move=-0.05,-1 yaw=345
4 charge move=-0.1,-1 yaw=346
8 charge move=-0.1,-1 yaw=347
4 charge move=-0.15,-1 yaw=348
4 charge move=-0.15,-1 yaw=349
4 charge move=-0.2,-0.95 yaw=351
4 charge move=-0.3,-0.95 yaw=353
4 charge move=-0.4,-0.9 yaw=359
8 charge move=-0.1,-1
4 charge move=-0.15,-1
4 charge move=-0.8,0.25 yaw=15
4 charge move=-0.4,0.25 yaw=31
4 charge move=-0.15,0.15 yaw=47
4 charge move=-0.1,0.1 yaw=63
4 charge move=0,0.1 yaw=79
4 charge move=-0.05,0.05 yaw=95
4 charge move=0,0.05 yaw=111
4 charge move=0,0.05 yaw=127
12 charge move=0,0.05 yaw=132
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=133
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=-0.05,0.1 yaw=134
4 charge move=0,0.1 yaw=135
4 charge move=0,0.15
4 charge move=-0.05,0.2
4 charge move=1,-0.15 yaw=136
4 charge move=1,0.1 yaw=121
1 charge move=0.95,0.3 yaw=108
1 move=0.95,0.35 yaw=105
4 charge move=0.4,0.7 yaw=89
4 charge move=0.25,0.8 yaw=73
4 charge move=0.05,0.9 yaw=57
8 charge move=-0.05,0.95 yaw=46
20 charge move=0,0.95
4 charge move=-0.05,0.95
36 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=48
4 charge move=-0.7,0.3 yaw=51
4 charge move=-0.4,0.6 yaw=53
4 charge move=-0.25,0.75
4 charge move=-0.15,0.85 yaw=54
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=55
51 charge move=0,1
1 move=0.25,0.95
4 move=0.4,0.6 yaw=47
4 move=0.2,0.8 yaw=46
4 move=0.15,0.85
4 move=0.1,0.9 yaw=45
4 move=0.05,0.95
24 move=0,1
4 move=0,0.95
4 move=0.05,0.95
17 move=0,1
3 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=43
4 charge move=1,0.1 yaw=40
4 charge move=1,0.1 yaw=38
4 charge move=1,0.1 yaw=35
4 charge move=1,0.1 yaw=33
4 charge move=1,0.1 yaw=30
4 charge move=1,0.1 yaw=28
4 charge move=1,0.1 yaw=26
4 charge move=1,0.1 yaw=23
4 charge move=1,0.1 yaw=21
4 charge move=1,0.1 yaw=18
4 charge move=1,0.1 yaw=16
4 charge move=0.95,0.1 yaw=13
4 charge move=0.55,0.45 yaw=11
4 charge move=0.35,0.65 yaw=10
4 charge move=0.25,0.75 yaw=9
2 charge move=0.15,0.85 yaw=8
1 move=0.05,1
4 move=0.3,0.7 yaw=7
4 move=0.15,0.85 yaw=6
6 move=0.1,0.9 yaw=5
6 charge move=0.1,0.9
4 charge move=0.15,0.85
8 charge move=0.2,0.8 yaw=4
4 charge move=0.2,0.8 yaw=3
4 charge move=0.25,0.75
4 charge move=0.25,0.75 yaw=2
4 charge move=0.3,0.7
4 charge move=0.3,0.7 yaw=1
4 charge move=0.35,0.65 yaw=0
4 charge move=0.4,0.6 yaw=359
4 charge move=0.4,0.55 yaw=358
4 charge move=0.5,0.5 yaw=357
4 charge move=0.6,0.4 yaw=356
4 charge move=0.75,0.25 yaw=355
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=350
4 charge move=1,0.1 yaw=348
3 charge move=1,0.1 yaw=345
1 move=0.45,0.9
4 move=0.4,0.9 yaw=343
1 move=0.4,0.9 yaw=342
4 move=0.25,-0.95 yaw=334
4 move=0.4,-0.9 yaw=333
4 move=0.2,-0.2 yaw=332
4 move=0.1,-0.1 yaw=331
4 move=0.05,0
20 move=0,0.05 yaw=330
4 move=0.05,0
18 move=0,0.05
10 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0
4 charge move=1,0.1
4 charge move=1,0.1 yaw=327
4 charge move=1,0.1 yaw=324
4 charge move=1,0.1 yaw=321
4 charge move=1,0.1 yaw=318
4 charge move=1,0.1 yaw=315
3 charge move=1,0.1 yaw=312
1 move=0.95,-0.25 yaw=309
4 charge move=0.8,-0.6 yaw=293
4 charge move=0.95,-0.4 yaw=277
4 charge move=1,-0.15 yaw=261
4 charge move=1,0.05 yaw=245
4 charge move=1,0.1 yaw=241
4 charge move=1,0.1 yaw=238
4 charge move=0.7,0.3 yaw=235
4 charge move=0.35,0.65 yaw=233
4 charge move=0.2,0.75 yaw=232
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=231
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=1,0.1
4 charge move=0.6,0.4 yaw=228
4 charge move=0.35,0.65 yaw=227
4 charge move=0.2,0.85 yaw=226
4 charge move=0.1,0.9 yaw=225
2 charge move=0.05,0.95
1 move=-0.1,1
4 charge move=-0.05,0.95 yaw=228
40 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=231
4 charge move=-1,0.1 yaw=233
4 charge move=-1,0.1 yaw=235
4 charge move=-1,0.1 yaw=238
4 charge move=-1,0.1 yaw=240
4 charge move=-1,0.1 yaw=243
4 charge move=-1,0.1 yaw=245
4 charge move=-0.7,0.3 yaw=248
4 charge move=-0.5,0.5 yaw=249
4 charge move=-0.35,0.65 yaw=251
4 charge move=-0.3,0.7
4 charge move=-0.25,0.75 yaw=252
4 charge move=-0.3,0.7 yaw=253
1 charge move=-0.8,0.2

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
event 637 bounce power meter=0.79 combo=3
event 791 bounce default
event 819 checkpoint 0
event 859 bounce default
event 927 bounce default
event 995 bounce default
event 1063 bounce power meter=1
event 1135 trigger_on trigger:0
event 1135 trigger_on trigger:1
event 1135 trigger_on trigger:2
event 1136 mover_started mover:0
event 1136 mover_started mover:1
event 1136 mover_started mover:2
event 1215 bounce default
event 1288 mover_arrived mover:0
event 1288 mover_arrived mover:1
event 1288 mover_arrived mover:2
event 1288 bounce power meter=0.75
event 1352 bounce power meter=0.01 combo=1
event 1444 bounce power meter=0.93 combo=2
event 1529 stomp
event 1532 slam
event 1532 bounce power meter=0.91 combo=3
event 1563 checkpoint 1
event 1584 trigger_off trigger:0
event 1584 trigger_off trigger:1
event 1584 trigger_off trigger:2
event 1585 mover_started mover:0
event 1585 mover_started mover:1
event 1585 mover_started mover:2
event 1693 bounce power meter=1 combo=3
event 1737 mover_arrived mover:0
event 1737 mover_arrived mover:1
event 1737 mover_arrived mover:2
event 1863 bounce power meter=0.98 combo=3
event 2030 bounce power meter=0.25 combo=3
event 2123 bounce power meter=0.96 combo=3
event 2188 stomp
event 2189 break mover:12
event 2212 slam
event 2212 bounce power meter=0.84 combo=3
event 2250 trigger_on trigger:6
event 2293 trigger_on trigger:3
event 2293 trigger_on trigger:4
event 2293 trigger_on trigger:5
event 2294 mover_started mover:9
event 2294 mover_started mover:10
event 2294 mover_started mover:11
event 2317 bounce power meter=0.41 combo=3
event 2427 bounce power meter=0.51 combo=3
event 2550 bounce power meter=1 combo=3
event 2560 mover_arrived mover:9
event 2560 mover_arrived mover:10
event 2560 mover_arrived mover:11
event 2613 trigger_off trigger:3
event 2613 trigger_off trigger:4
event 2613 trigger_off trigger:5
event 2614 mover_started mover:9
event 2614 mover_started mover:10
event 2614 mover_started mover:11
event 2624 checkpoint 3
event 2661 bounce power meter=0.82 combo=3
event 2774 grab prop:1
event 2813 bounce power meter=0.05 combo=3
event 2880 mover_arrived mover:9
event 2880 mover_arrived mover:10
event 2880 mover_arrived mover:11
event 2887 bounce power meter=0.11 combo=3
event 2967 bounce power meter=0.82 combo=3
event 3033 throw prop:1
event 3119 bounce power meter=0.06 combo=3
event 3163 bounce power meter=0.45 combo=3
event 3186 trigger_on trigger:10
event 3209 bounce power meter=0.06 combo=3
event 3284 bounce power meter=0.14 combo=3
event 3349 trigger_on trigger:12
event 3349 trigger_on trigger:13
event 3349 trigger_on trigger:14
event 3350 mover_started mover:16
event 3350 mover_started mover:17
event 3350 mover_started mover:18
event 3369 bounce power meter=0.71 combo=3
event 3488 bounce power meter=0.59 combo=3
event 3502 mover_arrived mover:16
event 3502 mover_arrived mover:17
event 3502 mover_arrived mover:18
event 3622 grab prop:2
event 3624 bounce power meter=0.01 combo=3
event 3666 checkpoint 4
event 3684 trigger_off trigger:12
event 3684 trigger_off trigger:13
event 3684 trigger_off trigger:14
event 3685 mover_started mover:16
event 3685 mover_started mover:17
event 3685 mover_started mover:18
event 3693 bounce power meter=0.69 combo=3
event 3829 trigger_on trigger:15
event 3829 trigger_on trigger:16
event 3829 trigger_on trigger:17
event 3830 mover_started mover:19
event 3830 mover_started mover:20
event 3830 mover_started mover:21
event 3837 mover_arrived mover:16
event 3837 mover_arrived mover:17
event 3837 mover_arrived mover:18
event 3844 bounce power meter=0.15 combo=3
event 3929 bounce power meter=0.65 combo=3
event 3982 mover_arrived mover:19
event 3982 mover_arrived mover:20
event 3982 mover_arrived mover:21
event 4076 bounce power meter=1 combo=3
event 4147 stomp
event 4165 trigger_off trigger:15
event 4165 trigger_off trigger:16
event 4165 trigger_off trigger:17
event 4166 mover_started mover:19
event 4166 mover_started mover:20
event 4166 mover_started mover:21
event 4173 slam
event 4173 bounce power meter=0.65 combo=3
event 4221 throw prop:2
event 4275 trigger_on trigger:7
event 4275 trigger_on trigger:8
event 4275 trigger_on trigger:9
event 4276 mover_started mover:13
event 4276 mover_started mover:14
event 4276 mover_started mover:15
event 4277 stomp
event 4278 trigger_on trigger:11
event 4279 slam
event 4279 bounce power meter=0.92 combo=3
event 4318 mover_arrived mover:19
event 4318 mover_arrived mover:20
event 4318 mover_arrived mover:21
event 4441 bounce power meter=1 combo=3
event 4450 mover_arrived mover:13
event 4450 mover_arrived mover:14
event 4450 mover_arrived mover:15
event 4605 bounce power meter=1 combo=3
event 4748 bounce power meter=0.76 combo=3
event 4845 bounce power meter=0.8 released=-5 combo=3
event 4965 bounce power meter=0.59 combo=3
event 5064 bounce power meter=1 combo=3
event 5177 finish
pose rider position 0:20,0,0 1:20,0,0 10:20.26,-0.22,0.37 21:20.59,-0.49,0.67 32:20.92,-0.76,0.8 43:21.24,-1.04,0.76 54:21.57,-1.31,0.55
pose rider position 64:21.87,-1.55,0.22 69:22.01,-1.68,0 78:22.27,-1.89,0.37 89:22.6,-2.16,0.67 100:22.92,-2.44,0.8 111:23.25,-2.71,0.76
pose rider position 122:23.57,-2.98,0.55 132:23.87,-3.22,0.22 137:24.02,-3.34,0 146:24.28,-3.56,0.37 157:24.6,-3.83,0.67
pose rider position 168:24.92,-4.1,0.8 179:25.25,-4.37,0.76 190:25.57,-4.64,0.55 200:25.86,-4.88,0.22 205:26,-5.01,0 215:26,-5.65,0.89
pose rider position 226:26,-6.35,1.71 237:26,-7.04,2.36 248:26,-7.74,2.84 259:25.99,-8.44,3.15 269:25.99,-9.07,3.29 280:25.99,-9.77,3.28
pose rider position 290:25.99,-10.4,3.12 300:25.99,-11.03,2.83 310:25.99,-11.66,2.4 321:26,-12.36,1.77 332:26,-13.06,0.96
pose rider position 337:26,-13.37,0.54 338:25.99,-13.44,0.5 348:25.54,-13.97,1.47 359:25.06,-14.53,2.38 369:24.63,-15.04,3.05
pose rider position 378:24.24,-15.49,3.55 389:23.77,-16.05,3.99 398:23.38,-16.5,4.23 408:22.95,-17.01,4.37 419:22.48,-17.56,4.36
pose rider position 430:22.01,-18.12,4.18 440:21.58,-18.63,3.87 450:21.15,-19.13,3.42 460:20.73,-19.63,2.84 471:20.26,-20.19,2.03
pose rider position 477:20,-20.49,1.52 478:19.96,-20.53,1.5 487:19.34,-20.82,2.38 497:18.78,-21.09,3.22 507:18.26,-21.33,3.93
pose rider position 518:17.68,-21.6,4.55 529:17.11,-21.88,4.99 538:16.64,-22.1,5.23 548:16.11,-22.34,5.37 559:15.54,-22.61,5.36
pose rider position 570:14.96,-22.89,5.18 580:14.44,-23.13,4.87 590:13.92,-23.38,4.42 600:13.4,-23.62,3.84 611:12.83,-23.89,3.03
pose rider position 621:12.31,-24.13,2.15 631:11.79,-24.37,1.14 636:11.53,-24.49,0.58 637:11.48,-24.51,0.5 646:11.15,-25.02,1.37
pose rider position 656:10.79,-25.57,2.21 666:10.43,-26.12,2.91 677:10.03,-26.73,3.52 687:9.67,-27.28,3.92 697:9.31,-27.84,4.19
pose rider position 707:8.96,-28.39,4.32 718:8.56,-28.99,4.3 728:8.21,-29.54,4.14 739:7.81,-30.15,3.8 750:7.42,-30.76,3.29
pose rider position 760:7.07,-31.31,2.68 770:6.71,-31.87,1.93 780:6.36,-32.42,1.05 790:6.02,-32.98,0.02 791:5.99,-33.03,0
pose rider position 800:6.06,-33.31,0.37 811:6.16,-33.63,0.67 822:6.26,-33.96,0.8 833:6.36,-34.29,0.76 844:6.47,-34.61,0.55
pose rider position 854:6.56,-34.91,0.22 859:6.61,-35.05,0 868:6.69,-35.31,0.37 879:6.79,-35.64,0.67 890:6.9,-35.96,0.8
pose rider position 901:7,-36.29,0.76 912:7.1,-36.61,0.55 922:7.2,-36.91,0.22 927:7.24,-37.05,0 936:7.32,-37.31,0.37 947:7.43,-37.63,0.67
pose rider position 958:7.53,-37.95,0.8 969:7.63,-38.28,0.76 980:7.74,-38.6,0.55 990:7.83,-38.89,0.22 995:7.88,-39.04,0
pose rider position 1004:7.96,-39.3,0.37 1015:8.06,-39.62,0.67 1026:8.17,-39.94,0.8 1037:8.27,-40.26,0.76 1048:8.37,-40.58,0.55
pose rider position 1058:8.46,-40.86,0.22 1063:8.5,-41,0 1073:8.98,-41.24,1.11 1083:9.45,-41.48,2.08 1093:9.92,-41.72,2.91
pose rider position 1102:10.34,-41.93,3.54 1112:10.8,-42.17,4.11 1122:11.27,-42.41,4.54 1133:11.78,-42.66,4.85 1143:12.23,-42.89,4.99
pose rider position 1154:12.61,-43.08,4.98 1165:12.95,-43.25,4.8 1175:13.27,-43.41,4.49 1185:13.58,-43.56,4.04 1195:13.88,-43.71,3.46
pose rider position 1205:14.18,-43.87,2.73 1214:14.44,-44,1.96 1215:14.47,-44.01,1.92 1225:14.88,-43.94,2.09 1235:15.29,-43.87,2.13
pose rider position 1245:15.7,-43.78,2.02 1256:16.15,-43.69,1.75 1267:16.6,-43.61,1.3 1277:17.01,-43.56,0.75 1286:17.39,-43.51,0.14
pose rider position 1288:17.47,-43.5,0 1297:18.07,-43.69,0.85 1308:18.82,-43.9,1.73 1319:19.59,-43.98,2.44 1329:20.3,-43.98,2.94
pose rider position 1335:20.7,-43.97,3.18 1346:20.71,-43.96,3.48 1352:20.74,-43.95,3.57 1362:20.71,-44.05,4.15 1372:20.79,-44.17,4.6
pose rider position 1382:20.96,-44.3,4.91 1392:21.24,-44.43,5.08 1403:21.66,-44.56,5.1 1413:22.07,-44.63,4.98 1423:22.48,-44.66,4.72
pose rider position 1434:22.94,-44.68,4.27 1443:23.31,-44.68,3.78 1444:23.36,-44.68,3.75 1455:24.32,-44.57,4.9 1465:25.2,-44.46,5.81
pose rider position 1476:26.17,-44.34,6.64 1485:26.96,-44.24,7.2 1496:27.93,-44.12,7.73 1507:28.89,-44.01,8.09 1517:29.77,-43.9,8.27
pose rider position 1527:30.65,-43.79,8.32 1528:30.74,-43.78,8.31 1531:30.74,-43.78,7.76 1532:30.74,-43.78,7.75 1541:31.59,-43.83,8.7
pose rider position 1552:32.64,-43.89,9.7 1562:33.59,-43.95,10.46 1572:34.55,-44,11.09 1583:35.59,-44.06,11.62 1594:36.64,-44.12,11.98
pose rider position 1604:37.59,-44.17,12.16 1614:38.55,-44.22,12.2 1624:39.5,-44.27,12.11 1635:40.55,-44.33,11.84 1646:41.6,-44.39,11.41
pose rider position 1656:42.55,-44.44,10.87 1667:43.6,-44.5,10.11 1677:44.55,-44.55,9.28 1687:45.5,-44.61,8.31 1692:45.98,-44.63,7.77
pose rider position 1693:46.07,-44.64,7.75 1703:47.02,-44.75,8.86 1713:47.97,-44.87,9.83 1723:48.92,-44.99,10.66 1732:49.78,-45.09,11.29
pose rider position 1742:50.73,-45.21,11.86 1752:51.69,-45.33,12.29 1763:52.73,-45.46,12.6 1773:53.69,-45.58,12.74 1784:54.73,-45.71,12.73
pose rider position 1795:55.78,-45.84,12.55 1805:56.73,-45.95,12.24 1815:57.68,-46.07,11.79 1825:58.64,-46.19,11.21 1835:59.59,-46.3,10.48
pose rider position 1845:60.54,-46.42,9.62 1855:61.5,-46.51,8.62 1862:62.17,-46.54,7.83 1863:62.26,-46.54,7.75 1873:62.96,-45.89,8.85
pose rider position 1881:63.56,-45.43,9.62 1891:64.29,-44.81,10.47 1901:65.01,-44.18,11.17 1911:65.73,-43.56,11.74 1921:66.45,-42.93,12.17
pose rider position 1932:67.24,-42.23,12.48 1943:68.03,-41.53,12.62 1953:68.74,-40.89,12.6 1963:69.4,-40.19,12.45 1973:69.97,-39.44,12.15
pose rider position 1984:70.54,-38.55,11.67 1994:71.04,-37.74,11.08 2004:71.53,-36.93,10.36 2015:72.06,-36.03,9.4 2026:72.6,-35.13,8.27
pose rider position 2029:72.75,-34.88,7.93 2030:72.78,-34.8,7.92 2039:73.23,-34.1,8.45 2048:73.69,-33.41,8.87 2059:74.25,-32.57,9.22
pose rider position 2070:74.81,-31.72,9.41 2080:75.33,-30.96,9.43 2090:75.84,-30.19,9.31 2100:76.35,-29.42,9.06 2111:76.84,-28.54,8.62
pose rider position 2122:77.22,-27.59,8.01 2123:77.25,-27.51,8 2133:77.69,-26.65,9.08 2143:78.13,-25.79,10.02 2152:78.53,-25.01,10.75
pose rider position 2154:78.62,-24.85,10.9 2164:79.05,-24.85,11.55 2175:79.4,-24.85,12.1 2185:79.56,-24.84,12.46 2187:79.57,-24.84,12.51
pose rider position 2188:79.57,-24.84,12.33 2189:79.57,-24.84,12.26 2211:79.57,-24.84,8.22 2212:79.57,-24.84,8.13 2223:78.55,-24.68,9.22
pose rider position 2233:77.63,-24.52,10.06 2239:77.09,-24.38,10.5 2240:77.06,-24.37,10.54 2250:77.13,-24.26,10.61 2260:77.17,-24.06,10.55
pose rider position 2270:77.17,-23.76,10.34 2280:77.14,-23.37,10 2291:77.08,-22.92,9.46 2301:77,-22.51,8.82 2311:76.91,-22.1,8.05
pose rider position 2316:76.86,-21.9,7.61 2317:76.85,-21.86,7.57 2326:76.87,-22.24,8 2337:76.9,-22.7,8.36 2348:76.88,-23.13,8.55
pose rider position 2358:76.83,-23.36,8.58 2368:76.79,-23.44,8.47 2379:76.76,-23.38,8.19 2389:76.73,-23.23,7.79 2400:76.71,-22.93,7.19
pose rider position 2411:76.74,-22.53,6.42 2421:76.8,-22.25,5.57 2426:76.82,-22.17,5.1 2427:76.82,-22.16,5.06 2433:76.35,-22.02,5.39
pose rider position 2442:76.35,-21.81,5.81 2453:76.35,-21.52,6.16 2459:76.35,-21.35,6.28 2470:76.35,-21.35,6.37 2481:76.35,-21.35,6.29
pose rider position 2491:76.35,-21.35,6.07 2501:76.35,-21.35,5.72 2512:76.35,-21.35,5.17 2523:76.35,-21.34,4.45 2534:76.35,-21.29,3.56
pose rider position 2545:76.35,-21.21,2.51 2550:76.35,-21.17,1.99 2561:76.35,-20.15,2.95 2571:76.35,-19.22,3.68 2582:76.35,-18.21,4.32
pose rider position 2593:76.35,-17.19,4.79 2602:76.35,-16.36,4.75 2611:76.34,-15.53,4.6 2621:76.23,-14.62,4.29 2632:75.99,-13.63,3.8
pose rider position 2643:75.64,-12.68,3.13 2653:75.21,-11.86,2.38 2660:74.86,-11.32,1.77 2661:74.81,-11.24,1.75 2671:74.26,-10.49,2.74
pose rider position 2682:73.65,-9.66,3.66 2692:73.1,-8.91,4.35 2702:72.55,-8.15,4.9 2712:71.99,-7.4,5.32 2722:71.44,-6.65,5.59
pose rider position 2732:70.89,-5.89,5.73 2742:70.33,-5.14,5.73 2752:69.78,-4.39,5.59 2763:69.17,-3.56,5.27 2774:68.56,-2.73,4.79
pose rider position 2785:67.95,-1.9,4.14 2796:67.35,-1.08,3.32 2806:66.9,-0.38,2.42 2812:66.7,0.01,1.82 2813:66.67,0.07,1.75
pose rider position 2823:66.87,0.14,2.19 2833:67.16,0.16,2.49 2843:67.53,0.11,2.65 2852:67.89,0.01,2.68 2863:68.32,-0.15,2.56
pose rider position 2874:68.73,-0.36,2.27 2884:69.08,-0.59,1.86 2886:69.14,-0.64,1.76 2887:69.17,-0.67,1.75 2896:69.75,-0.9,2.19
pose rider position 2906:70.39,-1.15,2.55 2916:71.03,-1.4,2.77 2926:71.67,-1.65,2.85 2936:72.31,-1.91,2.79 2945:72.89,-2.13,2.62
pose rider position 2956:73.62,-2.32,2.26 2967:74.37,-2.39,1.75 2977:75.29,-2.55,2.74 2988:76.3,-2.75,3.66 2998:77.22,-2.93,4.35
pose rider position 3008:78.13,-3.12,4.9 3018:79.06,-3.25,5.32 3028:79.99,-3.27,5.59 3038:80.92,-3.19,5.73 3048:81.84,-3,5.73
pose rider position 3058:82.73,-2.72,5.59 3069:83.67,-2.3,5.27 3080:84.55,-1.77,4.79 3091:85.36,-1.13,4.14 3102:86.08,-0.41,3.32
pose rider position 3113:86.71,0.4,2.33 3118:86.97,0.8,1.82 3119:87.01,0.88,1.75 3130:86.86,1.85,2.24 3141:86.71,2.82,2.55
pose rider position 3143:86.68,2.98,2.54 3154:86.55,3.78,2.17 3163:86.44,4.45,1.75 3173:86.22,5.25,2.47 3174:86.2,5.33,2.53
pose rider position 3180:86.07,5.81,2.53 3190:85.84,6.61,2.39 3199:85.64,7.33,2.15 3209:85.42,8.13,1.75 3220:85.33,9.01,2.24
pose rider position 3231:85.26,9.89,2.55 3242:85.19,10.78,2.7 3253:85.13,11.66,2.68 3264:85.06,12.54,2.49 3275:84.99,13.42,2.13
pose rider position 3284:84.94,14.15,1.73 3294:84.96,14.93,2.23 3304:84.99,15.72,2.59 3314:85,16.51,2.81 3324:84.97,17.3,2.89
pose rider position 3334:84.94,18.09,2.83 3344:84.9,18.87,2.64 3355:84.85,19.74,2.26 3365:84.81,20.53,1.77 3369:84.8,20.84,1.54
pose rider position 3379:84.68,21.74,2.22 3390:84.54,22.73,2.8 3400:84.37,23.62,3.18 3410:84.18,24.51,3.42 3420:83.99,25.39,3.53
pose rider position 3430:83.8,26.28,3.49 3440:83.6,27.16,3.32 3451:83.39,28.14,2.97 3462:83.18,29.11,2.45 3472:82.99,30,1.83
pose rider position 3481:82.82,30.8,1.16 3488:82.68,31.42,0.56 3491:82.66,31.68,0.91 3500:82.6,32.45,1.83 3510:82.52,33.31,2.71
pose rider position 3520:82.45,34.16,3.46 3531:82.37,35.1,4.12 3542:82.3,36.04,4.61 3552:82.23,36.9,4.91 3562:82.15,37.75,5.07
pose rider position 3572:82.08,38.61,5.1 3583:82,39.54,4.96 3594:81.93,40.48,4.66 3605:81.85,41.42,4.19 3616:81.78,42.35,3.55
pose rider position 3624:81.71,43.03,3 3634:81.14,43.15,3.41 3644:80.55,43.17,3.68 3654:79.98,43.08,3.81 3664:79.43,42.89,3.81
pose rider position 3675:78.87,42.58,3.64 3685:78.42,42.21,3.34 3693:78.12,41.86,3 3703:77.63,41.1,3.89 3714:77.1,40.26,4.71
pose rider position 3725:76.57,39.42,5.36 3736:76.05,38.58,5.84 3747:75.52,37.74,6.15 3757:75.04,36.98,6.29 3768:74.51,36.14,6.28
pose rider position 3778:74.03,35.38,6.12 3788:73.55,34.62,5.83 3798:73.07,33.86,5.4 3809:72.54,33.02,4.77 3820:72.07,32.15,3.96
pose rider position 3830:71.74,31.31,3.09 3840:71.51,30.44,2.07 3843:71.46,30.17,1.74 3844:71.44,30.08,1.66 3854:71.47,29.21,1.93
pose rider position 3863:71.51,28.43,2.06 3873:71.56,27.56,2.08 3884:71.66,26.61,1.93 3894:71.81,25.75,1.65 3904:71.97,24.89,1.23
pose rider position 3914:72.14,24.04,0.67 3924:72.31,23.18,-0.02 3928:72.38,22.84,-0.34 3929:72.4,22.75,-0.33 3934:72.69,22.42,0.25
pose rider position 3944:73.28,21.75,1.27 3954:73.87,21.08,2.15 3965:74.51,20.35,2.96 3976:75.16,19.61,3.6 3987:75.81,18.88,4.07
pose rider position 3998:76.46,18.15,4.37 4008:77.04,17.48,4.5 4018:77.63,16.81,4.49 4029:78.28,16.08,4.32 4040:78.93,15.35,3.98
pose rider position 4050:79.52,14.68,3.53 4061:80.17,13.95,2.87 4072:80.82,13.21,2.04 4075:80.99,13.01,1.78 4076:81.05,12.95,1.75
pose rider position 4086:82.03,12.88,2.86 4096:83,12.8,3.83 4106:83.97,12.7,4.66 4115:84.84,12.61,5.29 4125:85.81,12.51,5.86
pose rider position 4135:86.78,12.42,6.29 4146:87.85,12.3,6.6 4172:87.85,12.3,1.83 4173:87.85,12.3,1.75 4182:87.77,11.51,2.69
pose rider position 4193:87.68,10.53,3.68 4204:87.59,9.56,4.5 4215:87.5,8.58,5.15 4226:87.41,7.61,5.64 4236:87.33,6.72,5.93
pose rider position 4246:87.25,5.84,6.09 4257:87.16,4.86,6.1 4267:87.08,3.97,5.96 4276:87.01,3.18,5.72 4278:87.01,3.18,5.36
pose rider position 4279:87.01,3.18,5.34 4281:87.18,3.12,5.63 4291:87.93,2.84,6.89 4301:88.52,2.62,8 4310:88.92,2.45,8.88
pose rider position 4320:89.21,2.32,9.73 4329:89.34,2.24,10.37 4339:89.34,2.17,10.96 4349:89.27,2.13,11.41 4360:89.17,2.14,11.74
pose rider position 4371:89.07,2.16,11.9 4381:88.98,2.18,11.9 4391:88.89,2.21,11.76 4401:88.79,2.23,11.49 4412:88.69,2.26,11.02
pose rider position 4422:88.58,2.28,10.45 4432:88.47,2.32,9.75 4440:88.41,2.38,9.08 4441:88.41,2.39,9.06 4447:88.82,2.75,9.9
pose rider position 4457:89.51,3.42,11.15 4467:90.19,4.12,12.27 4478:90.94,4.89,13.34 4489:91.68,5.66,14.24 4500:92.43,6.43,14.97
pose rider position 4510:93.1,7.13,15.49 4521:93.85,7.91,15.9 4532:94.55,8.72,16.14 4542:95.13,9.5,16.21 4552:95.69,10.3,16.15
pose rider position 4563:96.31,11.17,15.92 4574:96.93,12.05,15.52 4584:97.49,12.85,15.01 4595:98.11,13.73,14.29 4605:98.67,14.52,13.5
pose rider position 4615:99.34,15.23,14.61 4625:100.03,15.92,15.58 4635:100.72,16.61,16.41 4644:101.34,17.23,17.04 4654:102.03,17.92,17.61
pose rider position 4664:102.72,18.61,18.04 4675:103.48,19.37,18.35 4685:104.19,20.03,18.49 4696:105.06,20.66,18.48 4707:105.99,21.2,18.3
pose rider position 4717:106.88,21.58,17.99 4727:107.81,21.87,17.54 4737:108.77,22.07,16.96 4747:109.73,22.21,16.23 4748:109.83,22.23,16.21
pose rider position 4758:110.78,22.34,17.15 4769:111.83,22.56,18.02 4779:112.79,22.75,18.67 4790:113.84,22.94,19.22 4800:114.8,23.08,19.58
pose rider position 4811:115.86,23.2,19.81 4821:116.81,23.26,19.87 4831:117.76,23.24,19.8 4842:118.78,23.11,19.56 4845:119.05,23.06,19.49
pose rider position 4855:119.79,22.67,20.46 4866:120.53,22.26,21.36 4876:121.2,21.88,22.04 4886:121.87,21.5,22.58 4897:122.6,21.09,23.01
pose rider position 4907:123.27,20.71,23.26 4918:124,20.29,23.37 4929:124.74,19.87,23.31 4940:125.47,19.45,23.09 4950:126.09,18.99,22.74
pose rider position 4961:126.69,18.4,22.19 4964:126.83,18.22,22.01 4965:126.88,18.16,21.98 4975:126.55,17.35,22.8 4985:126.12,16.59,23.49
pose rider position 4996:125.56,15.8,24.08 5007:124.96,15.05,24.5 5017:124.41,14.37,24.74 5028:123.81,13.62,24.84 5038:123.25,12.94,24.79
pose rider position 5049:122.62,12.21,24.57 5059:122.01,11.59,24.22 5064:121.7,11.28,24 5074:121.05,10.56,25.11 5084:120.39,9.83,26.08
pose rider position 5094:119.74,9.11,26.91 5103:119.16,8.45,27.54 5113:118.5,7.73,28.11 5123:117.86,7,28.54 5134:117.22,6.13,28.85
pose rider position 5144:116.74,5.29,28.99 5155:116.31,4.31,28.98 5166:115.95,3.3,28.8 5176:115.66,2.37,28.49 5177:115.63,2.27,28.45
pose rider meter 0:0 138:0 204:0.69 205:0 260:0 337:0.8 338:0 400:0 477:0.8 478:0 560:0 636:0.79 637:0 959:0 1056:1 1062:1
pose rider meter 1063:0 1215:0 1287:0.75 1288:0 1350:0 1358:0.04 1443:0.93 1444:0 1531:0.91 1532:0 1629:1 1692:1 1693:0
pose rider meter 1768:0 1862:0.98 1863:0 2005:0 2029:0.25 2030:0 2122:0.96 2123:0 2132:0.02 2211:0.84 2212:0 2277:0 2316:0.41
pose rider meter 2317:0 2377:0 2426:0.51 2427:0 2524:1 2549:1 2550:0 2581:0 2660:0.82 2661:0 2807:0 2812:0.05 2813:0
pose rider meter 2875:0 2886:0.11 2887:0 2966:0.82 2967:0 3112:0 3118:0.06 3119:0 3162:0.45 3163:0 3202:0 3208:0.06 3209:0
pose rider meter 3270:0 3283:0.14 3284:0 3300:0 3368:0.71 3369:0 3430:0 3487:0.59 3488:0 3622:0 3630:0.04 3692:0.69 3693:0
pose rider meter 3829:0 3843:0.15 3844:0 3866:0 3928:0.65 3929:0 4026:1 4075:1 4076:0 4110:0 4172:0.65 4173:0 4190:0
pose rider meter 4278:0.92 4279:0 4376:1 4440:1 4441:0 4538:1 4604:1 4605:0 4674:0 4747:0.76 4748:0 4762:0 4839:0.8 4840:0
pose rider meter 4907:0 4964:0.59 4965:0 5062:1 5063:1 5064:0 5161:1
pose mover:0 offset 0:0,0,0 1135:0,0,0 1288:0,0,-3.49 1584:0,0,-3.49 1737:0,0,0
pose mover:1 offset 0:0,0,0 1135:0,0,0 1288:0,0,3.49 1584:0,0,3.49 1737:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1693:0,0,0 1750:-0.07,0.03,0 1783:-0.07,0.03,0 2035:0,0,0
pose mover:4 offset 0:0,0,0 1692:0,0,0 1714:-0.05,0,-0.23 1745:-0.09,0,-0.36 1789:-0.09,0,-0.34 1914:-0.03,0,-0.07 2029:0,0,0
pose mover:5 offset 0:0,0,0 1692:0,0,0 1714:0,0,0.23 1742:0,0,0.35 1784:0,0,0.35 1914:-0.01,0,0.07 2028:0,0,0
pose mover:6 offset 0:0,0,0 1863:0,0,0 1920:-0.07,-0.03,0 1963:-0.07,-0.03,0 2195:0,0,0
pose mover:7 offset 0:0,0,0 1862:0,0,0 1887:0.01,-0.09,-0.26 1916:0.02,-0.14,-0.37 1960:0.02,-0.15,-0.35 2080:0.02,-0.05,-0.08
pose mover:7 offset 2190:0,0,0 2207:0,0,0 5177:0,0.01,0
pose mover:8 offset 0:0,0,0 1862:0,0,0 1873:0,0,0.15 1903:0,0,0.34 1940:0,0,0.38 2088:-0.01,0,0.07 2197:0,0,0 5177:0,0,-0.01
pose mover:9 offset 0:0,0,0 2293:0,0,0 2560:0,0,-6.1 2613:0,0,-6.1 2880:0,0,0
pose mover:10 offset 0:0,0,0 2293:0,0,0 2560:0,0,6.1 2613:0,0,6.1 2880:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0 4275:0,0,0 4450:0,1.38,-4
pose mover:14 offset 0:0,0,0 4275:0,0,0 4450:0,-1.38,4
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0 3349:0,0,0 3502:0,0,-3.49 3684:0,0,-3.49 3837:0,0,0
pose mover:17 offset 0:0,0,0 3349:0,0,0 3502:0,0,3.49 3684:0,0,3.49 3837:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0 3829:0,0,0 3982:0,0,-3.49 4165:0,0,-3.49 4318:0,0,0
pose mover:20 offset 0:0,0,0 3829:0,0,0 3982:0,0,3.49 4165:0,0,3.49 4318:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0 4749:0,0,0 4849:0.03,0,0 4879:0.03,0,0 5177:0,0,0
pose mover:23 offset 0:0,0,0 4747:0,0,0 4762:0,0,0.08 4807:0,0,0.17 4830:0,0,0.17 5002:0,0,0.02 5177:0,0,0
pose mover:24 offset 0:0,0,0 4748:0,0,0 4779:-0.03,0.07,-0.13 4829:-0.04,0.1,-0.17 5014:-0.01,0.02,-0.01 5177:0,-0.01,0
pose mover:25 offset 0:0,0,0 4884:0,0,0
pose mover:26 offset 0:0,0,0 4849:0,0,0 4996:-0.01,0.01,-0.02 5177:0,0,0
pose mover:27 offset 0:0,0,0 4849:0,0,0 4996:0,0,0.02 5177:0,0,0
pose trigger:0 on 0:0 1134:0 1135:1 1583:1 1584:0
pose trigger:1 on 0:0 1134:0 1135:1 1583:1 1584:0
pose trigger:2 on 0:0 1134:0 1135:1 1583:1 1584:0
pose trigger:3 on 0:0 2292:0 2293:1 2612:1 2613:0
pose trigger:4 on 0:0 2292:0 2293:1 2612:1 2613:0
pose trigger:5 on 0:0 2292:0 2293:1 2612:1 2613:0
pose trigger:6 on 0:0 2249:0 2250:1
pose trigger:7 on 0:0 4274:0 4275:1
pose trigger:8 on 0:0 4274:0 4275:1
pose trigger:9 on 0:0 4274:0 4275:1
pose trigger:10 on 0:0 3185:0 3186:1
pose trigger:11 on 0:0 4277:0 4278:1
pose trigger:12 on 0:0 3348:0 3349:1 3683:1 3684:0
pose trigger:13 on 0:0 3348:0 3349:1 3683:1 3684:0
pose trigger:14 on 0:0 3348:0 3349:1 3683:1 3684:0
pose trigger:15 on 0:0 3828:0 3829:1 4164:1 4165:0
pose trigger:16 on 0:0 3828:0 3829:1 4164:1 4165:0
pose trigger:17 on 0:0 3828:0 3829:1 4164:1 4165:0
pose prop:0 position 0:79,-22.25,12.94 2190:79,-22.25,12.94 2201:79,-22.25,12.83 2211:79,-22.25,12.59 2222:79,-22.25,12.16
pose prop:0 position 2232:79,-22.25,11.62 2242:79,-22.25,10.95 2249:79,-22.25,10.4 2250:79,-22.75,8.56 2293:79,-22.75,8.56
pose prop:0 position 2560:79,-22.75,2.46 2613:79,-22.75,2.46 2879:79,-22.75,8.56
pose prop:1 position 0:67,-2,2.75 2773:67,-2,2.75 2777:67.02,-1.9,2.83 2781:66.96,-1.63,3.04 2786:66.83,-1.1,3.37 2793:66.52,-0.35,3.74
pose prop:1 position 2798:66.31,0.14,3.84 2803:66.14,0.59,3.77 2807:66.03,0.93,3.57 2813:65.9,1.37,3.07 2817:66.15,1.5,3.3
pose prop:1 position 2822:66.64,1.59,3.54 2827:67.19,1.55,3.72 2831:67.63,1.43,3.84 2835:68.07,1.23,3.94 2839:68.47,0.95,4.01
pose prop:1 position 2844:68.84,0.5,4.06 2848:69.09,0.14,4.08 2852:69.29,-0.16,4.08 2858:69.54,-0.46,4.04 2868:69.88,-0.81,3.85
pose prop:1 position 2879:70.21,-1.2,3.49 2887:70.42,-1.5,3.11 2891:70.72,-1.56,3.35 2897:71.17,-1.56,3.63 2906:71.77,-1.73,3.95
pose prop:1 position 2915:72.36,-1.92,4.16 2925:73,-2.18,4.25 2935:73.64,-2.44,4.21 2946:74.35,-2.7,4 2952:74.78,-2.75,3.81
pose prop:1 position 2958:75.21,-2.73,3.58 2967:75.87,-2.59,3.13 2973:76.4,-2.69,3.75 2982:77.23,-2.9,4.58 2993:78.23,-3.14,5.43
pose prop:1 position 3003:79.14,-3.34,6.05 3012:79.98,-3.49,6.49 3021:80.84,-3.46,6.82 3031:81.77,-3.3,7.05 3032:81.87,-3.27,7.07
pose prop:1 position 3043:82.25,-3.61,8.23 3054:82.63,-3.95,9.22 3065:83.01,-4.3,10.04 3075:83.35,-4.61,10.64 3085:83.7,-4.92,11.1
pose prop:1 position 3095:84.05,-5.23,11.43 3105:84.39,-5.54,11.61 3115:84.74,-5.86,11.66 3126:85.12,-6.2,11.55 3137:85.5,-6.54,11.27
pose prop:1 position 3147:85.85,-6.85,10.87 3156:86.16,-7.13,10.39 3165:86.47,-7.41,9.8 3175:86.81,-7.73,9.02 3185:87.16,-8.04,8.09
pose prop:1 position 3186:87.63,-8.5,6.25 4275:87.63,-8.5,6.25 4450:87.63,-7.12,2.25
pose prop:2 position 0:81,46.5,4 3624:81,46.5,4 3627:80.82,46.24,4.36 3630:80.63,45.88,4.6 3636:80.1,45.17,4.84 3644:79.33,44.25,5.07
pose prop:2 position 3650:78.86,43.6,5.17 3658:78.33,42.91,5.23 3666:77.91,42.43,5.19 3676:77.49,41.88,5.02 3687:77.17,41.2,4.67
pose prop:2 position 3693:77.05,40.81,4.4 3700:76.91,40.11,5.04 3710:76.49,39.3,5.83 3720:76.02,38.53,6.49 3731:75.49,37.69,7.04
pose prop:2 position 3741:75.01,36.93,7.4 3750:74.58,36.24,7.61 3761:74.05,35.4,7.71 3772:73.52,34.57,7.64 3783:72.99,33.73,7.4
pose prop:2 position 3793:72.51,32.97,7.04 3804:71.98,32.13,6.48 3814:71.52,31.35,5.83 3822:71.28,30.65,5.2 3832:71.12,29.74,4.3
pose prop:2 position 3841:71.06,28.91,3.37 3844:71.07,28.62,3.03 3853:71.4,27.81,3.31 3861:71.54,27.11,3.45 3872:71.63,26.15,3.49
pose prop:2 position 3882:71.74,25.29,3.37 3892:72,24.44,3.12 3902:72.21,23.59,2.73 3912:72.39,22.73,2.2 3923:72.58,21.79,1.46
pose prop:2 position 3929:72.68,21.28,0.98 3932:72.92,21.13,1.36 3936:73.38,20.96,1.83 3941:73.92,20.74,2.37 3949:74.52,20.27,3.13
pose prop:2 position 3959:75.14,19.61,3.94 3969:75.73,18.95,4.61 3978:76.26,18.35,5.1 3989:76.91,17.61,5.54 3999:77.5,16.95,5.79
pose prop:2 position 4009:78.09,16.28,5.91 4019:78.68,15.61,5.88 4028:79.21,15.01,5.74 4038:79.81,14.36,5.46 4048:80.41,13.7,5.03
pose prop:2 position 4058:80.98,13.02,4.47 4068:81.57,12.35,3.76 4076:82.05,11.83,3.1 4079:82.41,11.88,3.47 4084:83.08,12.14,4.04
pose prop:2 position 4088:83.6,12.39,4.46 4092:84.04,12.53,4.86 4097:84.56,12.58,5.32 4106:85.46,12.53,6.07 4117:86.53,12.44,6.82
pose prop:2 position 4128:87.59,12.33,7.41 4138:88.56,12.23,7.79 4147:89.44,12.14,8.02 4156:89.36,12.15,6.21 4173:89.34,12.15,3.05
pose prop:2 position 4177:89.26,11.69,3.53 4182:89.07,10.91,4.07 4187:88.77,10.13,4.55 4192:88.38,9.41,4.99 4198:87.88,8.72,5.47
pose prop:2 position 4202:87.65,8.3,5.76 4209:87.47,7.64,6.22 4220:87.34,6.65,6.8 4230:87.23,4.5,7.15 4240:87.13,2.35,7.36
pose prop:2 position 4250:87.02,0.2,7.43 4260:86.91,-1.95,7.37 4270:86.81,-4.1,7.16 4277:86.73,-5.6,6.94 4278:86.38,-8.48,6.18
pose prop:2 position 4450:86.38,-7.12,2.25
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0 2777:1,0,0,0 2792:0.984,0,0,-0.178 2814:0.958,0,0,-0.286 2826:0.844,0,0,-0.536 2837:0.619,0,0,-0.785
pose prop:1 turn 2847:0.343,0,0,-0.939 2860:0.147,0,0,-0.989 2887:-0.038,0,0,-0.999 2915:0.039,0,0,-0.999 2955:0.07,0,0,-0.998
pose prop:1 turn 2972:0.148,0,0,-0.989 3018:0.145,0,0,-0.989 3089:0.501,0,0,-0.866 3174:0.841,0,0,-0.542 3185:0.872,0,0,-0.489
pose prop:1 turn 3186:1,0,0,0
pose prop:2 turn 0:1,0,0,0 3624:1,0,0,0 3632:0.992,0,0,0.125 3647:0.866,0,0,0.5 3663:0.727,0,0,0.687 3705:0.41,0,0,0.912
pose prop:2 turn 3753:0.369,0,0,0.929 3822:0.346,0,0,0.938 3847:0.208,0,0,0.978 3864:0.098,0,0,0.995 3920:0.004,0,0,1
pose prop:2 turn 3930:-0.011,0,0,1 3944:-0.191,0,0,0.982 3971:-0.253,0,0,0.968 4077:-0.275,0,0,0.961 4093:-0.521,0,0,0.854
pose prop:2 turn 4116:-0.587,0,0,0.81 4174:-0.582,0,0,0.813 4183:-0.438,0,0,0.899 4197:-0.066,0,0,0.998 4207:0.069,0,0,0.998
pose prop:2 turn 4246:0.176,0,0,0.984 4277:0.239,0,0,0.971 4278:1,0,0,0
pose prop:1 held 0:0 2773:0 2774:1 3032:1 3033:0
pose prop:2 held 0:0 3621:0 3622:1 4220:1 4221:0
pose prop:0 pinned 0:0 2249:0 2250:1
pose prop:1 pinned 0:0 3185:0 3186:1
pose prop:2 pinned 0:0 4277:0 4278:1
pose rider stomping 0:0 1528:0 1529:1 1531:1 1532:0 2187:0 2188:1 2211:1 2212:0 4146:0 4147:1 4172:1 4173:0 4276:0 4277:1
pose rider stomping 4278:1 4279:0
pose mover:2 turn 0:1,0,0,0 1135:1,0,0,0 1171:0.9963,0,-0.0864,0 1208:0.9847,0,-0.1745,0 1245:0.9653,0,-0.2613,0 1283:0.9374,0,-0.3482,0
pose mover:2 turn 1288:0.9336,0,-0.3584,0 1584:0.9336,0,-0.3584,0 1622:0.9624,0,-0.2717,0 1659:0.9827,0,-0.1852,0 1696:0.9953,0,-0.0972,0
pose mover:2 turn 1733:1,0,-0.0085,0 1737:1,0,0,0
pose mover:3 turn 0:1,0,0,0 1692:1,0,0,0 1707:0.9998,-0.0073,-0.02,0 1724:0.9993,-0.0124,-0.034,0 1744:0.999,-0.0152,-0.0419,0
pose mover:3 turn 1769:0.999,-0.0156,-0.0429,0 1810:0.9993,-0.0124,-0.0342,0 1891:0.9999,-0.0045,-0.0123,0 1957:1,-0.0011,-0.0029,0
pose mover:3 turn 2056:1,0.0003,0.0008,0 2105:1,0.0003,0.0008,0 5177:1,0.0002,0.0005,0
pose mover:4 turn 0:1,0,0,0 1692:1,0,0,0 1750:1,0.0003,0.0061,0 1855:1,-0.0001,0.0037,0 2045:1,-0.0001,-0.0003,0 5177:1,0,-0.0003,0
pose mover:5 turn 0:1,0,0,0 1699:1,0,0,0 1834:1,0,0,0
pose mover:6 turn 0:1,0,0,0 1862:1,0,0,0 1870:0.9999,0.0063,-0.0135,0 1892:0.9993,0.0153,-0.0327,0 1911:0.999,0.0192,-0.0412,0
pose mover:6 turn 1936:0.9989,0.0202,-0.0432,0 1974:0.9992,0.0168,-0.0359,0 2060:0.9999,0.0059,-0.0126,0 2126:1,0.0014,-0.003,0
pose mover:6 turn 2223:1,-0.0003,0.0007,0 2296:1,-0.0003,0.0007,0 5177:1,-0.0003,0.0006,0
pose mover:7 turn 0:1,0,0,0 1862:1,0,0,0 1865:0.9999,-0.0104,-0.0046,0 1868:0.9999,-0.0155,-0.0067,0 1871:0.9999,-0.0155,-0.0064,0
pose mover:7 turn 1874:0.9999,-0.0107,-0.0039,0 1876:1,-0.0048,-0.001,0 1878:1,-0.0037,-0.0002,0 1928:1,-0.0092,-0.0002,0
pose mover:7 turn 2016:1,-0.0067,-0.0011,0 2178:1,-0.0002,-0.0003,0 5177:1,0.0005,0,-0.0001
pose mover:8 turn 0:1,0,0,0 1868:1,0,0,0 2004:1,0,0,0
pose mover:11 turn 0:1,0,0,0 2293:1,0,0,0 2350:0.996,0,-0.0895,0 2407:0.984,0,-0.1784,0 2464:0.964,0,-0.2658,0 2521:0.9364,0,-0.351,0
pose mover:11 turn 2559:0.9137,0,-0.4063,0 2613:0.9135,0,-0.4067,0 2671:0.9468,0,-0.3218,0 2729:0.9722,0,-0.2342,0 2786:0.9893,0,-0.1462,0
pose mover:11 turn 2844:0.9985,0,-0.0555,0 2879:1,0,-0.0004,0 5177:1,0,0,0
pose mover:15 turn 0:1,0,0,0 4275:1,0,0,0 4321:0.9962,0.0873,0,0 4367:0.9848,0.1738,0,0 4415:0.9649,0.2628,0,0 4450:0.9455,0.3256,0,0
pose mover:18 turn 0:1,0,0,0 3349:1,0,0,0 3385:0.9963,0.0864,0,0 3422:0.9847,0.1745,0,0 3459:0.9653,0.2613,0,0 3497:0.9374,0.3482,0,0
pose mover:18 turn 3502:0.9336,0.3584,0,0 3684:0.9336,0.3584,0,0 3722:0.9624,0.2717,0,0 3759:0.9827,0.1852,0,0 3796:0.9953,0.0972,0,0
pose mover:18 turn 3833:1,0.0085,0,0 3837:1,0,0,0
pose mover:21 turn 0:1,0,0,0 3829:1,0,0,0 3865:0.9963,-0.0864,0,0 3902:0.9847,-0.1745,0,0 3939:0.9653,-0.2613,0,0 3977:0.9374,-0.3482,0,0
pose mover:21 turn 3982:0.9336,-0.3584,0,0 4165:0.9336,-0.3584,0,0 4203:0.9624,-0.2717,0,0 4240:0.9827,-0.1852,0,0 4277:0.9953,-0.0972,0,0
pose mover:21 turn 4314:1,-0.0085,0,0 4318:1,0,0,0
pose mover:22 turn 0:1,0,0,0 4747:1,0,0,0 4755:1,0,0.0077,0 4789:0.9998,0,0.019,0 4823:0.9998,0,0.0211,0 4916:1,0,0.0097,0
pose mover:22 turn 5007:1,0,0.0017,0 5176:1,0,-0.0003,0
pose mover:23 turn 0:1,0,0,0 4764:1,0,0,0 4904:1,0,0,0
pose mover:24 turn 0:1,0,0,0 4747:1,0,0,0 4750:0.9999,0.0109,0.0002,0 4753:0.9999,0.0162,0.0004,0 4756:0.9999,0.0162,0.0005,0
pose mover:24 turn 4759:0.9999,0.011,0.0007,0 4762:1,0.0021,0.0008,0 4830:1,0.0058,0.0022,0 5121:1,-0.0002,-0.0001,0.0001
pose mover:24 turn 5137:1,-0.0002,-0.0001,0.0001 5177:1,-0.0003,-0.0001,0.0001
pose mover:25 turn 0:1,0,0,0 4844:1,0,0,0 4910:1,0,-0.0034,0 5177:1,0,0,0
pose mover:26 turn 0:1,0,0,0 4846:1,0,0,0
pose mover:27 turn 0:1,0,0,0
pose mover:12 absent 0:0 2188:0 2189:1
pose trigger:0 hold 0:0 1137:0 1138:300 1190:248 1191:0 1283:0 1284:300 1584:0
pose trigger:1 hold 0:0 1137:0 1138:300 1190:248 1191:0 1283:0 1284:300 1584:0
pose trigger:2 hold 0:0 1137:0 1138:300 1190:248 1191:0 1283:0 1284:300 1584:0
pose trigger:3 hold 0:0 2337:0 2338:180 2406:112 2407:0 2432:0 2433:180 2613:0
pose trigger:4 hold 0:0 2337:0 2338:180 2406:112 2407:0 2432:0 2433:180 2613:0
pose trigger:5 hold 0:0 2337:0 2338:180 2406:112 2407:0 2432:0 2433:180 2613:0
pose trigger:12 hold 0:0 3383:0 3384:300 3684:0
pose trigger:13 hold 0:0 3383:0 3384:300 3684:0
pose trigger:14 hold 0:0 3383:0 3384:300 3684:0
pose trigger:15 hold 0:0 3864:0 3865:300 4165:0
pose trigger:16 hold 0:0 3864:0 3865:300 4165:0
pose trigger:17 hold 0:0 3864:0 3865:300 4165:0
pose mover:2 angle 0:0 1135:0 1289:-42 1584:-42 1738:0
pose mover:3 angle 0:0 1692:0 1723:-4.1 1768:-5.2 1952:-0.4 5177:0.1
pose mover:6 angle 0:0 1862:0 1885:-3.5 1926:-5.5 2126:-0.4 5177:0.1
pose mover:11 angle 0:0 2293:0 2562:-48 2613:-48 2882:0
pose mover:15 angle 0:0 4275:0 4451:-38
pose mover:18 angle 0:0 3349:0 3503:-42 3684:-42 3838:0
pose mover:21 angle 0:0 3829:0 3983:-42 4165:-42 4319:0
pose mover:22 angle 0:0 4747:0 4791:2.2 4850:2.2 5061:0
pose mover:25 angle 0:0 4847:0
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
check all 440 LjDzHLjB*bd&R;;QLxK&P$kPbZANc+yr$ke?qTljWrqyedo*+JW;Bwm%UQmH+$yQVmlh?*Cz*-Pf.WAOSQMBHmEYHOSdQ-azW@!LOl.RRJ@FiQdBiY.f;YS/
check all 480 epvZRAxs;XXWDUVTUY!r.DDim!qTx/BHPF!WQT.H@CdqS@&LozuZe/@lt.$**Hrj.e+rpMzLRrTBoCfDm.HKbcdraKrIS-WXc-y/es%GX!aOG%.RDivIwL&H
check all 520 v/o/AYOeFliM/taRTzdBz?%xsQVU/mgBdyLfXDWCCfb+!VrKmrcR.vsrY$PcZ!HueESeiguP;k!tz/brwxicXafytJSBvMO!luRhBQcf@dI%.jW%T@lN@zuW
check all 560 sZTtxyD-s;hLu/Fiii*oowP@PccsKogAmIPOye*luPwLLcNww+zX.*a?aLvOvcELj$litpGr;WdoQ;PVGoYj%%RvPG-AkIFF&lPp$CUJ+aB?PFwe-wDCr@g-
check all 600 JlbjrMYk$wgVFxU?*ZORIBrq.!T+@Jr@ohntoPxfp-Sv;zXt&PXK*+%PUbFF-DXCoBDaXRvUDZ!YupB+L$-zYYy-gSSosVNvlyyoSQrmhhyvF!Cym!+Q;Xhm
check all 640 %vkJdlxJ-furZI;du/ij+CFqQvasa!FtyLLUE*W;&&DVfgossxMVRaSF-BskDz@!DVWMaH/GGKjDpVuPEobcHjDAD!jBZ!O?iYgJ;KsZ%&Iq&$VvWMDyfX/&
check all 680 epSodMvXP?BUgXfaA@z%LtRW$MzoMfu/Rwt/tmTttpOthupPNQKocmJplHX/ckyvoAQIBtWiLg$FPbV@JmA!ThY+Mthag+-Uyg!XW@yhAb*rCBe/SjkwLM$x
check all 720 H@OdXaugbTlo.mr?Vimzh.-Bc-ZwNhjpYRRhhsna.HmUFumzn&wxPsXKxIovgQS-JAZ&GZKG-$DHhT?jBPQCrC/vtAsv+&G-QSScsIDnS?/KTwcMe%wBA%NQ
check all 760 %wbtdW;DSPRYxVLVevnVyTc+xUctLkG.RuTzOSiXjTL.%L/TKc/es+r!UMhuHuDyITUUNk*r.hXsd?;D$A%w.;dv@rJXjRUTsaLZd$Cg+%?M+CLJzM.zbipg
check all 800 %PXyXyFzEs.WR?.RDtN*zjUy/AdJ!UTw%*ZEncPKiXGkLQ.yI?PoZ;.jN%PF&Cm@vu%fEd-dSEi-K$+Ek.XfL/&$-$hqmi@ac!G$!qEqVkYS+Q;PvL./nQXR
check all 840 SKHJ/XBksOkmGuyBR!OBvZljy;wR*?ZHwBt@F?QuA$Pwua$e@OC!m;W%i;&RkpiQ-ZjlbdjdL*D.iE/vXmnlMlI.f$i$H+UlUyAA*ettrHarU!pv@qQxLhgE
check all 880 QyCDtT-MTdnDXk*.pu!jgVTLOqBhd%I&it+;oHxriSeH/Lm.;cF;rapfOEOgW!KApBHAFI-w&$&iBo+XcFI.$VFoDisf/m;zBKMkSFWRVHL&KuyvQSyk-Hja
check all 920 MMWLarkiVpReSoNg!xWU&L?iSEojXKCz%-hkgR-ATD$SdLUAnMWOcO?+YD%CWOlVV*pLZhixJSd!;LuchFaNGBnq*/.lkAy@JpUeRodi.GhGtZgNEnMFLpKY
check all 960 onUIDvUsAXHNX@/?pFOdrWQL/@QLk-IJHTfnD?Sj/L@ERWiQHXxNrFAt/UwBI./ots@ZYyBZ?EApU;BoTzzDcZGpqcFYbSmpSbehSoW+U@wqVAFTt@EiBImi
check all 1000 NS+NSuxZ@dYOrTnOjX%%-kTa!GQJ%MAKzsR$MTUK*h/BpHzyZ*I@%J%HJBqfao?tuUc+V$n-aVcSmsQsWiYIJ?M*oXL$ScQefN?btk;yKLFthpbrNdtIoui&
check all 1040 bjXovAVmNfGSbcjmYlqO&bwCKW$uXVDoLNS$sZP&P?CFdF$dKEdeJeovnlfuRmtm$.bPreicgfd.sNsaEEk++MUwBfK;*MNwiei$ZxXUVhMJtaNKNmF/@fvS
check all 1080 tVYmFQZHNCwp.HMtETQelyjezStexRarPAuIXUMYFai$UXKqvjoiIFZT$!FRTz.eFJy.rmm&d$ZZpVrCf*jKweogdQIdQ.XJMeSxVz?CjrCrzKpviyGSWgI+
check all 1120 q*sZLrJAnoiAiVhrMvgfEBpStTkoxgf!n%$mXy!lBfDCMaX@$VcKWijp%lbr@TOH!?+v?dBdkHmp%@SYGInD&mTH%x-Pbljour*Z*dxbFtyp;NqDz/XRVgDC
check all 1160 xtAvJj?mY@+?@RH*cSgCMqBxFDNODMjYgQt$bReaFYNDoqBd%fM@Hn?L?In@GXgICXxAIFbJ+yjH/njML.cis.qryrWjbZFddGIJBPTl+NIHEWLqF@r/stuw
check all 1200 xxe$YLDsr.ze!u;IPiF%TVHINPKKkYArrATPzp%NRlQsqIaqS?joq*LLG;MN*QcBUc+BzXR.ymJ;yf*R/*sMcXXpBbwgEby/n.qDMhpMuJZUKsiC?xAdQlMq
check all 1240 NBQXJiA%M-qBnQnFMqvhpsxW.QxjJfwJjTOip.eZTotFE&VMoelYYMLuFRYw%ibGAI$;w/Y!@ZPeb$-FRIqDSNRuByFle!CnTWwwcthUlL+H@BPtoueY*-fH
check all 1280 ItNIrgpK.@G?evhKqsIZbLOtKeVmIm%LRH*LhyTjgiIDSKfD$NmlTeIZVUcjxFRnXNPtmH$rvmGM/XdKMwq!gw?MGFcY%PgCN/wcTuP+M;AIQrjdI%llp-EN
check all 1320 auYtR%vnXujsIFy;Ko-OGvVr/qAYF.-jgd%fNDznPCTZbr@ORmBQPo!oBRVIXe%ZEOGkMhzSRrmAILQszj@BxNdVejhdA@$ypwS$rpr!m.kMR/+;RetYnsF+
check all 1360 SyjUbzOXC@ORku@REAvcacACDjriWMlkQc-rH/C!p;LcboF-ufxGltpbX$H!y?lsrwEiUbtGAidZfrOPRo$wAu/?sN?IMPBIzcLLUAaGQgsqGqYMR$C?jWM/
check all 1400 H!+ysd-iEI/GsyUYldu;d!KKQiZUE%+HgwS@.ByfWfkS+wRoY&pRZpY-rkn%pmaRSAf$XqBuJOoKv$kmwikoZnyQwFP-BAnekrVB?MCBLCIPNUXFe&fawjDt
check all 1440 j*MiObliyxsn/vZ%mX+AR+-ZDL*&jbV;iOMrWruDrkl;Mpgt-ur;CDxSMzMetX*scgWj&GhxLY?XussCieb?KBnUn+/KJG+gNJ-pKqwIn-w?+tHUM-QtSCNi
check all 1480 qfEGmvlny$A+OWeMRyjzsnee-r.rYf$$dfxn&oTnnscnz;pmzDGAjvE$dlcWxpLUewtz&KaddLM%NWdjt+ZyZbbLUhdzfyE$BZS/rzEWfG$IQJ@ptzoWg$Om
check all 1520 ZSMz%nyRzVCLEPh-i.$vacuML/KiFoFXLExQFtw%GIKvcuPpMZSCFZOTOxOHdt@CprPBaaWiRyJuypd&YfHEz?TTXlYBR!YP/RD.FaUjYqq!TrVlQCopVsu&
check all 1560 JgaaYpeUoRQcd@FWh/PH%S;sDOXrPTpj%uUb$/wqofNdRfDda$I;EM$Cm+./+SX-voVEBeO$eyYhw$fpdbXxh-SF/+U?/yKuzgSJbSjfea;Pmmv!pjlkQBdR
check all 1600 H/rwOaHKhV&NuZVKZ-+BAgA-FHVZQANct%-ykGG%.DOD-;@./BQeXieoDffg*ioq/MX/-g!CmiSBZuc;%XU$upIT+Bat%D*yRxzXkyHeFh*Qk@*V-MTulIPP
check all 1640 OLfuZ.NELSVxGOKyUswCfRZDgmYU&MssZaKVp?.knBkhKfBbMZJN%wMcZ;De.*qUw-ybKc?nDMStM%NSuSEl;vMm-;+A@bpdiTtmKFGpY-VSQNAMIl$x.juK
check all 1680 !zNqy$lRtDDRpNF&%tBo//yROnqpBJFw-+G$Z?IwGMvYm*w.;C%bguHBs$kIWnYzWjNdbFpU!$FO*sofGZoYob&L%.usT!N.@*!Pn+KSmqPPkSpr.-l@$fUl
check all 1720 cILN$$lyTiNun-m%hLHFwEFJ$mMeVzKGcYT*KTN%*sKDgz$;pFL@/yzurvVwq-&jfL&vIxfjp*fVpIVC&/N?M@s+NFLHdxyIsNeIrywnTneWXGlRh-Tc&tf*
check all 1760 dm&dXwZN?JKtGrsV&sPSv&SErIJWAzMOfNEumrouZfA%e@$XRtNcEFhMGygH!-aDFHngybZ.s?acSdLPpHnBbCeDBTK$xfn-%-wl?;rdOFHll@a&pmx@cxAU
check all 1800 *X?BTRYFMGtgDwr/+EoJSHL@qe;Fa?BXDllUWRLJnGmmBx/u@OLr$ZNjU.?VznVWcMEcVOeOLOV?weT&luBENv+XKTsRya!li;qNf*?wQP+?rRjUbTJRuSjX
check all 1840 h@zDcIZ@FnyAvAvbjUKmMPU-WThsjSF%LykKSjoDftFXIpuBDnZ+JI!vNuuJ+i&DCUiwT/SofK-YmulWOSEBAkDyGV&cZzdA?HNYM%xKnWcUe!HPbLWOyVb?
check all 1880 -us+!*N%shE@&IF&ISZ;yy@@jhdqEU?DQUqF$zxVj$P.!dwXXsEu*PAnqp@dCY$jDoWmWju*fD+nKBPx-l!WsLgO%ZOwGeXSwecuAgCg%EVyruZleOMqcC&w
check all 1920 BY.JXfmLguV*Gb*%xoyvApYM!TAyeLNUfREUkOwlyI-tqn&?PuDd$zsNhccYxHUgvz-fzb!Ymi;PYhdHYRhp+FgLNbX?ybLcKdERYocOHigMjI?-a-&nkgrV
check all 1960 J/CfmhP.qNcMHvYWh*xXvWhg;Oa@VdV;NWfnMG+k.tjvtMpdVcLNaUAqx!XKo*nnwTFy&w;HSTR$DHE+cxw!/aHsgLFOa@%GUxPknqgSbwDdboXPUmGCeGdZ
check all 2000 u/X.Z*mlktksyUajwaxWDeuoicb$pDDTHL%/oxu.QRHANZ@ABCngHWeN&BwtgaLIcucD&lxXM+gcdJVwSYonj*YTVU/AVknYEgR?adOzioOiClvImLs$mw&v
check all 2040 Q*$YPcw@-?Ogpvg$xaAMeEHt;C@k?+L@TKTPZ&uqFaKsF+/kEnrzkjYjgFWvVxUiIcQEGyOhe*B*Le/FDszAvDJPNLm/y?zJ;!RxME$mbIt?qgZUlSrIWADo
check all 2080 J-wUWysbVukDRn/Sp-fcUYFSfMXTYySze-s/w*tgPVfwLKf*L!m?M!bg;DH-BQJdkoeB.vQZ+HkBXS@auVx$sdfqQgnHGmXahMCOiQ*xJjayLKTL+lC.kykl
check all 2120 m?Pgi@Nd$T!tinyfh??LP!EE/qoMZuO/MeubV.X@LEPgdEK.*z;pjt-$QfQWqlUd$!t@fQ-;CRTkBQGAVr!+CWbwfDTwrQKuzw&xpg.oF*Izl%mWghILOcHf
check all 2160 ?mbV;%g!VwxNjG&HFKOCd@DCE;Rr+K?@Pg.*C!JMByQJnbTQgPWA%IVYHOrU.l@ak+;MUP+-zi++iKReV-EP-g.mRFk@j-nXT?!-gcm/*/sEl+MB/C@wipZs
check all 2200 F+MccGJ/ANBZGfwWRjLl%FfF&IdDjMVG?iN*!j%JAm$?xcKzsmB&&hmEdkrfxJaGRWOOYkTSqmTPW&.%OG;%iMVdp;iY!JYqFnAE@a/!dJGh+%SCF&I;r-S%
check all 2240 c.OU*T/hImZtCl*r%iMXO;g/?T/qrijK*yc;nzzBmISv*@kA&Fy?j.ffhOX.iF&.rPVlU%TJjUMpr/rLAdK+US@ytulGptwpwc/!@+dGHkvjGJX?Xo@hOTO/
check all 2280 DcGd!$Rrw%l!aehWI*PajyBTlACkRtvh%JwhNchlscxh+*Z/p%&DcyzI-M!yDHWOZq/RTMZdXeW+yEMhm@UbxA;$U&pULQzDnnIgr&xy&.eljEkj/WcWTSEe
check all 2320 SjU.&qwvxWWYjOIgRaM;Jk*d-LstVktPfgnPzlO$txHhGLRr&UkqsxMo&wgsCJaus&YN&nBY&g;ewTwEgxmooLcuogLYcsOzN&zajha*$xA-PizD+M-$?/VZ
check all 2360 CGNSAe!WAzevEJgfOrkJEbwuHHJhwl;EHkJeHcCOriTRhGD@ZT&UkB.kiaGW@YltDIoxEmQoOfvWFM!QHoT**Qvqmz-jEZOKv+/GtuC&OVi.SAOz@HKgINOo
check all 2400 AZMsG+%;SlL+NQ%sharI?ARoA*dRMvp&&rHxWVDbXisohltyFd$QC@u?tr!-TBiuSpVb;?*fSO.iBF@vm%oQJRRNIIfFVYsuBZTOT+rXwp%w&ssMn%L/bkSB
check all 2440 !KFgi%;dDwhBFXNGmAr@NypC$SnCB?sYZGeQFTOPemmgC@SSMtiIkOGgzvEZ/@%eKnukBhP-fN&Se%.xmgd;PyPFQRa-Ugm-%OMzUmLgxY$jndkAIUgPyDeC
check all 2480 nrDuD!naY-fQLFqwm.BrvD/Iy!dYHUJZnHJ-v;m@PBxmzCnTY$NV-V+/T%zIvISDKNEmou@aylt+EMPEMwUsJ$*d+zTteFOSQivgGho!wIcQ+FRgYM?erPqh
check all 2520 nYDsR-$oWuVc+&$*Vm*DgK/-OcC%x/vQv??lsfqVaPHY$c;cbNi.+RVLIudcrpKBBmX?y!hwLQaKfPDwzjiwe;uNx&BFB@!**cawMqwZ*a.A&+XrULaaK&*i
check all 2560 /;.y@ZIg/VnuHpZVRjmCbu.QWwxjCD;IlIa&mcveMUXV$xC-QMayrgVR+MKA@V.YP+tRxSsy;o/noKOuEYgraKRP%KHHh@liMExnw/.NR+gNlkTqnUvyyhj&
check all 2600 xKnLdB+b!SOBXPpwaum-ubbjTCjdqrY;jCfHGHcDNrrt!hvG*Gv.rKYSTQFBVK$emFForJEnfZuf@j.F%JnWZGZb!yNbuyhZ-ehMisCSKgVI*VKdF+VYZK$;
check all 2640 H$%MPAiGS%b@NP!$rICuVmno%ySrkIc%/hUuZuLRFw%CtbZa.QPTvPiVqeoTX;Ybv?+Ehhh%GNVImiF;?;E/XUwT*oohbI/SfdaJkmlQc@TmezJts-&EIc&Y
check all 2680 %eoVWCEBTw&P!-xAzNqODFWQ?ujtzzzD!OVj!j&/dwMLNKP!loRE;iAkJpUTxLMZMFXzRvOQoDoaaurftOO%SD!$FhPIkdp;Hs!RX%bRlx@BaV*rvrUK@RKr
check all 2720 Paub/L?inatlyf&DVRLa@nFWMSpzXlPYuurj+TZvxB&XdyDuEB!yd&ZiiDak$q?iiein%IZSv!*M.;HlpCu.CwumdH;oAx%qQbMsVEHv-SOHgvyNh?*RR*Ar
check all 2760 /zUCHTOI@Hf$zjK+%oC+Jc-VHRPsoNgaXbxzb*.vCylRggtnLOBisDtXybSAyVyBfmEBKdrCA%EKjwxsC!Znj$VteT/Nwsm&kKOg;XVcieLs*VzYXz$CaPgo
check all 2800 ;EP&Aa/RVOLtwGBzoNMhnL-zjQbD?bfVfFbDKkJ;CMEjEfxgP/zv&Su?MuKsgR;XLtya;rX$bK!?WrWgEDSt/?VFBsEU;ngrfDk&-+rGpvIqdulDf/HY!Kmz
check all 2840 oPZ%sbQGboiOGV*KnUSLfNPMsN?!wb+Z+OPpFywP!aN**h+$nf;NXRHgTrPApdtbjRUGfL@fJ+WyQyaGIqMpIczrHlQR+@-KE!+fHol!P%T/ydHO%%p/oGd$
check all 2880 yfsZwEq%%zzIRi.LvzUXtHqXCEWIqjCK!%dWYovy*rRYJKDKDjB@!cjuRiYH$VW;j$CfEMV;D.?oMRyUUBGIZCWi?T+FdW+T/qL-Wokwlzv.AOxI+-w$owXx
check all 2920 jXa*SZwg*FUnlkkRvvJrPxkffztcewpgA/.SaMWK%!THYkaRBAJCBGIfvCg!iDbFCy@P+iBoMmniWB%U*C-&GDbSPVrL.&zSDVgQXW+FDbOJsOJOTv;sHBdL
check all 2960 CuUSze@rVx/GkEG!nV.MVjo%BJmFYswRLsAPqlfjE;eBnfxVoyKzZQsv/sT;.AnLPEiXBrb/Re+iAKn%J%h.usA*s$rN?GYrnfOm-Dfduxk;NQPo@tzpgo;;
check all 3000 nxIVI!WSnewUTU@nTXoCGw%mMqjTS/iOFYHsrIFpPP%aqHEHF%tndSYR%pVMgUZ@$by*mKp%iMkYja&WEKQN$VjWRy?rwVVYdIzJPQHwTWGhzv-CvSH.e!%w
check all 3040 &?QoU$XBjtHheRVcxwAYTCc;jsPMM.IzngP@zIAcnIP!EMlIvHmeoxOvuqbz+vW!rsA$e&xNfW..CtS.e+&q&ukLAfICIOQkzdvhlA!K-?RKguBx!BKfgsIV
check all 3080 vY*YcT+AHiN!EYAANk*BYNxAWK.-k@/pfgxyYp+lN&!yRN.Z.ZTFZ!Y!gp*n;ZWzW!NL.DMxZ/m!;s$JLhlc?rD*ora+T+y!qNbbypwCR.jea?Ud/..ztIIn
check all 3120 QxxN!HGRMkESD-Eqx.V!Rt;ATjPk&zlUZwRDMRKDV$PnaRqmLmDl-RhUcsGRsNswmkq+Mb;otDpu+$q?jedf++nd?Si@ILXXDwIZORfhgI-Pa!R?q%XZq!rg
check all 3160 N;egZDiurRCmQS$XF%%mdg@p.QjIacogrS@rijSpxCdfVc+ePEmBVcH*Ce.Oks?S*vid+-eD+pOefw&oAv$jLNvk&/oV-ajcXCtLA@MAS+QUJks&Uwj!bVFA
check all 3200 KdTDZlHcltCnFdm&J%khQjbJsslpY/lf.BLXgCJyOAENlrRzanfBlr;$nzJ&dYE&CT$+i$U*!Beg$m%/tY@-o+Ybzk@S&POJOAtwmbLHWuyI$jronmKJXC@.
check all 3240 $iaezDHdT@iGRPtmfCI$-dBFH%o-lJhuK-LG!TllIpXke$--QbRElnjzKlbCWrBFjtrrDhKWUE@HcXu?!cBB$$ZWG;k@eWhBfTFWkjuyxIms$sKTxPmF$FDh
check all 3280 yXnTz-dv?tNoGRWWkX!JtRDch;AG+fdz!K&n+VRAk*%XkpDBaBlMhAJdFWBcnAvwb;NjcQr*pxshtKRG!O?NGo-@FYdVtIpBr?@&m+U;ILiDQ?LdpJzMPImj
check all 3320 s.NTjG;rGvqAZbJ!.aTa*g.h&ZzeRMvikS*r+GT/lLaQaCCGtYfjFDwb.IgbkvU.cWu?vnNufi;ps/fxoWjFmH.SnKNcR!nmm.A?Phmjp/ut.P!rkiKlndGy
check all 3360 zAcvz/eWHlb%dmr.*jHs+fbEu!OrfCH;GropYAgZp&oG*sG;$vuXXwFVXVPCVFshZLbts&dpUDiZQMFui/?XEnBxYU/@+YPxtLP*ZK&OhqB.eHXLngAeG!!v
check all 3400 s&kSUY@?xhPijL&p*UbSLbB+r*f$&/oQoQfMDy.Um@$sU%J;i$jhdfciHBdL+WIFTGmjbqyGrp@As@nOvdT$wOSDl?hxNdeEh?PgWJhQ;zmdCoIJzFUgjjua
check all 3440 K?aQYt$qDolcprV%PdGRprMDTMQROpCp*sfSAkyxghBJHJoS;YuBm?ROq+&QOQmrNb?lhy.If.SDZT-*SOkza$%D&FW*zUp$G?ag.$&yH!gBMtKaI**luhJu
check all 3480 S+i-QjIkWEEOc@/POvWLoplm;WlShfajczAmiU/maSkSBYTbrMqXalr;LNO+*-xu&bLm+RnrA-*OYE?S;-$cXHsBXQL-tH!IM;fz?i$Ts!X;LTQHX$C-Z;H*
check all 3520 Lzf*iI;zgbmi@JN@?Kj!RTOGJX.Zecwb@@&%K/xBTLpXpHkZyCdXi+zlIV;UlxZUcD;fSfPROettf*HAFY.IcGVwcJUbuASB*l-CvwvyWi&dMyUIxgCnwqXs
check all 3560 zn;Y*N$m!GVbLTnqA?aPjRceoCXkXX/jrMwecBWEyc/TYP&IlewFiD%RdTloPLhqADJI@kVl+kp+iwJgQsiRk/YBeNWWS.mHKitLrK-EsC+GX&TWnnAz!gUX
check all 3600 NbauiZ;xL&UbzDMk&oDnuftH+jPlsBwYlspMTJoQFbeCq-tx!aYg*PBmzOv/Qr?uvSqglqKe%A%iwz@BsBrMlFLBmdt;Xh.nc?WTaHnyQ!YfTpRg?pHSo;s/
check all 3640 ?rrq$XaGMdLUzwtks&BooKZy%PGiQNanxq*itYRb@!XruDlIVt$MZCzEhkuGLZnxxIjg-UbVAzGRxrJshUHFFONgOzkoLNerP&+ipHmc;ea$DstdNhBZDg!n
check all 3680 XF.wGlSKs+uIlbvgNSxol%LmafjTCcBySEfnBGiOEhd!.u&A%P-&yZS$kju$mcsAFgiAhjQ!gx.;@J-q/Ro?Mpi*a@n!?prwWxq+Sty%k-pbO+xzgzieP$Ii
check all 3720 b&+lm.SjVb!RWYVzck*z?eI/JzaPt-FSJOHiqdiyWE*cDY!-Dts?QVqzCHCSvFNKnJ.dP+dHHoZyWX@jVcs*o;sL;Aw/Mwve?mg$$Zt?KxZJKOUcNgB&qZum
check all 3760 kjiP+q@jz-kkyIP+$*RvedzdbGnEkJlJzuIjQBI&.Ii!SEKUXF/%H!VhVHnZUicgH$P-fO/+RsiHl$+@LL!X%;j;hI%ij/FdP*QmyltLo?f?gANJs?NOn/N.
check all 3800 .t!obm;e?$+CxdrJCsAGjPMiN;hKB!irk.x$@?z*s@S%UzH%b-&Oi;u/SqkBHElFHIXvB.kZvmE*O?R!QLI;I&Ibz*xTo;N!/daaZ;XQbVZckCUFVV+evUaS
check all 3840 oksDCZZc/qTEcwOWWqKoAY;JiU-%eLauzDF$%tnPbq-Mks?TCx!vYeqqbYDw@oEUwxh*;-OVYtKyeHFl+tTgJMYZHQU$QlQRwEkHqK&KcllN*HvH!XS/zdeF
check all 3880 JpgDYPXPg-Tqqw@f!;$G?kwCBjPcOC%NFKLGganJcUAFrJRmWxNpS;Ocywg;UenFfGOWu*TzLdkfIjtXETTpCJYQQNa.uGhVQAMnNajjvVePwig%ZuS-?QB%
check all 3920 UmcURpKW%FLgGNYIDu-EU-cbGqHWLqHl?N/Z$z/it;v%CsSJO-$SO$z$tjJt&sAVrlFhdRH&yFVCiNqAAoHtKRmWkSM@rPIeIxToghw/iUPPLJl&u;CbJiHL
check all 3960 ?k&rCLI*Fw/!NepppsHi-?/NPgN$EvUqt&USw?+vfyp@ZRb+q%ArArWZDgCiNW/DxzlUpf+V?LhXk+AnYrMbe.*u.YMlEiOfknfzC+gMrExpXSdMmUh@WerJ
check all 4000 .mvlurtiPw*EtpPmgmhcarXbCY$vnn@uLsL;z+Ziefr/B&CY*ZdJcNObh!RjT$Luk!NXRurJuUqHTk+pioDtX&$qCgZjt&IyUiElEPM-ebwZGwSQxyA@fCFA
check all 4040 hxgqq@-zhC;NmhfSkGvRWr!gNDMLP+WTBJhPiJf&L?N*$y@qdU!TPMvlHX;WFbTZ*Wo$virRlYUbNb@kaXBbPKfxbfThXDMPg$NdjRjmY/RA-iGschPhHVqn
check all 4080 D+qa&iFzZ/GK!@XubLXEliZQG-wMGf/CJA;CcqplBaDw+LuY*g;AdOlh+@!q@XZamICc?T*LbiKrUCDZkBlTpRNLObmQy-TC-oL.PcxnByqjqbJmyWjAJ@zI
check all 4120 liVuUnel!%LB&lqhjSe-&mC@WpOiXboyPPg*uSF&PeOVEjVwmYX.+%Czbjpq*jPWgFYGxNUCJsgCKBNZO+!zDfY$XHM-mU;n.Gg-nCTWpzvu-KPLhcohqBwZ
check all 4160 TcrlRDP-g?eyjbHBTqJDCGwxZ.FkSMRX!yIAOYePcZmCMkYaplHhke!VNuvn$MTI*.CBdI?YOjb%WQEyMyngyvL$H/+eYlz!+.aoxM+H-Hel&u@dt-uc&FON
check all 4200 ySwE;%mRSmD*qP%UYrf$OdQhXIuIzId%$gBHAAJMwzKF*u&hnJR//MlXrLHP/jRl!+;@gLFTx$nE*GdV.F+drNAu/RlAgPZesiZ-IjWSdiA!L$h%gmFAy;yc
check all 4240 KC$Ub!Vpnlod/lPyqTksSH+SD;MV?RRIKBdXbNZxfsw+!W-qMaJJN%dOgWUUzYyl?!*UvZJFf+RDWXOAlriocqS+u-JBlH@kI??YUr+A@qOcIKyxU;Uh;o&l
check all 4280 V;RiFGW.R+aRQVGTByNrFPE*.McqHPpJbsd%iGEuM%r/pnVGHlK$kokkoQGUU*.ET;&nTJgPCzSo!SdX!p&fava?%KEp*yMD**aBzZGsr;%pCibIZ/J$iWBd
check all 4320 hXBfx?g&gvNDztRfSjmTvRKGhSVKOJ@gSiug-Ra?XIaqZ+V;HkJPw+GY$/RjPEy.JDW+$osgPOW?*%Ub.rqeSEgp.Oyb@j&nKfNtuVLw!c$n+vNtLCZOQ!OM
check all 4360 A+UePJCThxZ@GPpRm.gpulq;ZAS$S?d.GtObnpuZFnNAV/j.vTKYu?YmHpmKrvJlPxwXwUT/xpz$cl?PsvxAbOIZlfmxEV!eUu?u+u%YoYZe;Y??@JUKTazB
check all 4400 be&SAp.x.oo+BAVwyqk/YxkkSAz*U&MmB+fDtBcSxnO.rhLoSz$r@tyakeax+GSduNbLHESpgb.;iEkw-Qrz+@OhloF$epwhHwnHqNnGc+hCSd!kn&CoBz*.
check all 4440 @uSFqYK*dZkaKrgyxC&PcAwQoc@$qAp?FtziiJFqvLls!UxxBhpu@FE;+kk-XNioZWj%WZIAQnyWcuOmxMk%tnaRGUY-hBTZckozNCOXqcAmnv@OdlZaLOon
check all 4480 hpCJoFLFgwZ?l-@Ud%wRgO+Ni+Gtjy!aFar+E%MMjLx;FpqZSPQfIUFSvTVILPgMUq-hLjAurJWbd-kSkbCHBw;sI&+OKbaZbAJSmggizp&OKJzT?hXqPLtg
check all 4520 qY/e@gepDPFEqUogjLFYyaz&+v;.SqKEf+QBxU;ccFMDNMaN@sStEoMXIvQDMGUHqz.oWO?/SEqxgKNsPlRm;@wn?GvR/AKFVynbYanKL?&C?+OT+gOsLJl@
check all 4560 qiBSgGdl!LJxqYMFT?v&VNw-nrsiK&GMiFNJ*e!?GUZMwzmRYiPq.-HHqWoVh%NNvU$AaQsCO-TukbZalEEtqcS?lTp$kcQBZq-rkbLh*gpsSYbGqwWynaZH
check all 4600 IiAoYNfBgPbuVc&!?;q;PuTqD+%Ic;fsVhDxLBg!a?uNghZbrvZmDVFB-wkiwZeQgIT-j+$*ukNNIVUxl?ygbigY+-DG-o%fAIGwCtvSxJ*cpuk!FqInXi*Y
check all 4640 NpgXJ+Az+SGbwGNyiOqdDFCLf!rIcSCDG-FataNKYBViHQBSm?w/ZAbFw+lP!BJxYvNlJShvFUN%KZMwktZTXICJDEcaYyNjUPjt.FalEiZuzVZjVGu&PHJr
check all 4680 BI;fyhz&pFDJRZkspkomYxEIR!&NKkKLvcemWjnuglswAFl?UvwYEYNvWEhEilIYl+h&c*%W&DeDsS*+bynKmaqVvkhO!/&LhqsE+Z@+jThlvS.cLQcqpPm?
check all 4720 pATI!gSdeSXDNk?zKYiU&O-hq&buICtw$*hqN.&xaQZi.;J&IQ$!zKGGWhab*sJHkRuDeU$KZU?uYmuYstKBZoyBIbPzFNQCf$MiTXy&lMTWvgEjuI+jlKjr
check all 4760 CTm/aKJgTdfyRNf-WOHRaF/n-Z@k/c@QuN@sBQig?MsyxB$BeV;+-xzd+kQTLEnkQfJnO$$xpwUYmwS.mBIFpdHAGjv/k*@xJwTV$k-+%P*?/ZekZJoohYAX
check all 4800 oUVeJf@wLoh-MokZT.cc-Orhk.vnSTF&hfUNzrXzfN!oUoOTunwfqStLXHFrfP$CRPtozZzPKQ@ZfFDkGG!uQG?niMuAiKYWhs%?zpngKUYKuIZDtl!KkT/j
check all 4840 KfHWwBpdddJM-xWscktZXCaC$JENHlmjSxSTOhry@oP/@WYTX-Bx$!mr!oxuEAyvRikUc-pdua-BVHjGi-BDWQPTx.o-oVA+rzjvL/FXHvzPoV$tXs!+VVY+
check all 4880 Y*UZFrk;khVadbzZxBn!o!qDjt+rXENc!cP+rLk.?G@TC/t*u@GFQACuIYqQrOc&NeGEMLV/UWX?vZY&SUrjhNmfh$!/Xu%wy;liw;A/SotKsDms+HRHQqXz
check all 4920 u*FUHP$QvKpHDOSomlsjkLfZT*q*XsLTOOoLgDJYNhuOQseSot.vaXnAKuHZXG-JZ@jZ.D!/W%NnAq--BHx$?vXxsN%CaPoA-VqXTFTMZrPUorKYxtflVBHC
check all 4960 v+ErDnAe%BROqNfYSl&eerhMZCGUHeTErnY/pOJgrcURkfOWe+YSG*fSeFODT/aowsQC$XVXbLF&hoy/FX;SAnG*hfRMQavoGGs/.X!Jrn%uNPQHH*;Q*cFx
check all 5000 LbZH*eBL$;InTSjR&HFFehhEG+*ObDVWCbp-HGS?EV.-VbLDhC&kDIIoKjtIoVfyCEek/OGVWw!KgOjkNi.HtbuunYZrG&l!O&P$xcaMiFZavCqHyuFMgbbZ
check all 5040 baff@o;tS+t.;ZuYWRLtuOlfYhvNW*jK%ua@%PsbCL*Vfns;qHDGC@g!o?ZNXLcuLIlBRDzCQQ&BuHcgNnqBT*IUMVhOo*oX!SrJiKv-fe;Gn*BQYURYcav+
check all 5080 EEcBlbRYRKb-QvrFoooUzOGTbUsFS$ZqEC/Q!;uu.N@DUtf$FZe;Qe;wD+pPnOxHdO?Qn+xrd%M!B/EV;sr!oD-?%llrvhkHtXqRj@moKRaEeTR$Oy?ft+Fm
check all 5120 TVhGyaPZkzxLtRqZUl.&Wjtn.sd/YxMe?qHpxrufyTpLjEyYe!SJcsAjrK.Mt*RAl?iYvlmxzFNdio%vsHVIq$Jl@PhABXfP&xcQ?riJTBhKJTZbBntPXLen
check all 5160 EFMwlnWCJ*F&&n$$VUXpn&CmP+$yB!rlJcI@mLBk*hmtFeQDjOBQy&
check input 0 qhd3-3e3p15N3p7G3p11G3p5.5p19N3p3N3p7G3p11G3p1.1Cx?1t11f3u3A3P3&3U3&3u3I3.3u3O4H1hI3@43b6Ky15d11Z11I3?3B3Y3c3M3T3?3A1&1s
check input 339 D3s3p3V23p3V21h!36;3!7Y3!3t3y3&3P4Z1Vs11S3%3C61+?8-3?27z3J3r3a7D3k3I3V1Yr3s3-27s3-55+3S15g3S3z3V3k3n3;3k3D2K?Cz3@3n3s7A3s
check input 828 %3s3A3s7%3s3%1g1W3s11%3s7a3s11a3s11a3s1g1W3s19a3s3.P6c3P7G3P7c1?1G3A3b3f3B3X3w3A3W3x3L3v3u3W3d3I3r*1j-3P35y3P31+7/3!3P3l
check input 1164 P3&7?3h3w3d3Q3I3$3Q3I3cr1am.2;7m3v3b3!3u3G3j7d3b15J7Mf3u7n3@3T3P3S3g3/3Z7R13lIB1IF@3R3r3d3V7G3e3o3m3a3w3E3T3@3Q3X3/3j7x3-
check input 1444 Tlk2r11H55r3H3r3jk1!Bk2Q3M3j99V3j31V3j7ex3A3+7z58f;39J3;11%3;7%3;3%3H3n3f3%+C3f3w3+3t3p19l7N3p3l7h3z3h15+3u3m3J3M7h3e3?3H
check input 1992 s3X7u1A.a3.7a3.5d.z2X7z3V31+7z3V3z3S3D3s3c3C3K3!r6$H19M3p3t3l3z3D3R3s3I3K23sQ7+3a3i3u3%3l3D3*3F3n3C3q7T3UDi1x3C3K3i3K3N7Z
check input 2317 ;f3P3i3C3K3S3;3&3n3G3Q11A3$3;V2D3j3r3G3.3W3f3q3f3B3x3dcMY2P3r113Yk3W26q!27/3P3+3$3F3a3g3T3l3+3T3f3N1EQ35W3Q27W3Q23W3Q9TL
check input 2774 j@2-3Z3o3Q3O3l3.3x1e&o2zf3R3.3$3e3P3X3W3s3g3j3I3K3m3Y3D1B&u3r3Djzo2B7b3-3O11r3b11-3O3d3w3t3b3$3e2fx3L3*3C3r3l3b3@11o3c3G
check input 3020 m3j3p3ct+1L3K3k3@3E3M3/3R3b3-3f3B3S3%7;3u3B3J3-Ox1S2MCj2&3F15N3V3B7F2CF3j7l3D19e2;w3Jkw3M3i3e7H31?3H4+U11Pz3P3p3M3mV6h3D
check input 3317 &3X3&7n35dK3c3l7q3K3&3j3s3e3w19OQd1K39d3K9$V3p31t3p55z3p23z3t1xE?;jgG1MSR3?3n3z3w3j3w3b3Q3@3S3F3l3x3S3h3%C3U67b3U27b3U7K
check input 3814 i3j3X3Z3%!2T3-3N1cA3L3y3p7X1WZ4R3d3r3X3h3Y3n7P15H3P3w%j2a3o19a3o19a3o19a3o15a3W15U3o15a3W5iE3-3o3D3b3u3Y9tD8p3P15p5ypP23K
check input 4174 M3W3l3u3HFK1v26b?3v15B3v19B3v6/vNvY2Q3A3V3J3H3j7E3@3H3m3x3l7N3H3P7H3!3M3I3x3L11N3/7f3/7J3Y3m3D3w3k3;3P;b+2H3n3d7u19d3t35%
check input 4526 n3C3i3*3O3i3J3+50$G3&3d3k3J3X23O3J3X16Z$1W3R3D3&3;3W3x3?3y3/3?3f3y3o3G3F3V3G1Cu3y3i5n@4v3-7i3m3%3s3F3w3x3I3d3G3s3t3j3d3p
check input 4840 @X3iv3a3x3C3F3u19P3u17KR8F3R11F3J3P3&3Y3$3x3?2DoW2@3C3h3W3m3?3n3O3@3s3l3U15l3U7N3z3*3a3P3K1!bn2z39m3z7u3P3U3K3v3H3A3l3&3+
check input 5161 @3r3n3i3S
check rider 0 aeGq*fc&iYUfdBfyE1IrlMPIW+kX/c1PJI%Z?OJbnsKzwzgVAsHSs1bWgq?S+rHe/lUQlYc1A@/TfR.fX$t?&TOMFXkre*MlA-o-QHb$umxfbkWyz;UudVbr
check rider 120 $iDGJA?FndsEo;aSK;/YMETMhlKcyUibGh!QTHavWDqdu?bHJl?sL;Ub$-QgBE!CdVQF!%cXQIjpc&r%Q.Xo@RdQ?OVmwfPrg?SwcDAZScGzrYdRmqvVFzte
check rider 240 b/o+gS/OHhm-&UekxT.mqzI?WvSRm%HYFiW!lKDkcx@?CfEemiM+%ma.ClVbmfV+A1oyKmUlNEY-jJEl1EJ-oUOoDV&dW@buaBvov*QTG;jz&SEhiAboI$SY
check rider 360 aGQhlhHtLvjgfp!w.OmseH+BQcmfwIQAIsFXVH.zl&km&QnRNuCIFJerdwa1YMNksVJPVC$LNiSFsqOSqnlGpgV/?UQTqc+jb;FpyCkcIFGL+cWO&@SENXiK
check rider 480 F%Jc@q*oRJuAKyPcCksxBpo@%s@SxGTMRdCkJlu%oryLTxPv!-WGPn*$vmK;Hmg+@pOXhKANLlraOJePHzvwD-ywnKLGmNu%WEMGM@/LZ$sriH1LsOniTx-T
check rider 600 ftQFASdFJFOoNDxsKCJ%Sb$U%XBsh%$rxluhKL+pcOjUfQHK1HtUWQd$KRcR@mcGXedJpts$/!V.@;Zanzey&LyXdAQjghZCjdexQsoHU%GAnDADCTwpmZiC
check rider 720 jDN%Y&rWhHR&-hmfZxmN-*fKSitLcA.rJHJyF;b.ld$ESApsC$!Rw$HWpt?Bj*F&?dcsMB!eXcHC*K-1adF1XiA@rpOqtE&Xnohq+QzCeMCOXP/jcOQ1VOYr
check rider 840 a@U!OSl*ycGLmE;d$a!Cy&BlRh?$1CIn;.I?imJg1LhdhLlVlE?NgEXsALScV+s$%I*eJS*IPK@py?YLFgYtvhwGwPjSzeACf@QXgXn@ZtyJoqT+%NLZBKEz
check rider 960 /jaqdA1c*+B;tCOq+yqiVuhv!z$Yu!VMPA%+&Is+&l@LIkdxM-FmdN%sAy$*eP+OP@okpVvs*!tocM-AEOao-GBqksv+/n@gGpUX@rCFc-fEokhBY$z+-wIy
check rider 1080 OhvJKrH%XQqhoQrAWGxYn@rHJld;+wcpiGfL@$eoytN%NrvAwipLEeFW?RXZJ/V!a!WcgZ%v!IS@QZtlxa.iIUOCwgqXYXLCu1y.mh@JkxSubf!M@CV+IKfq
check rider 1200 Wl1k@zI*JsFvXHfENrnsp;Lrb!WBGdFBUtlL%kL-fciZM/BUAqACpH$FmRL$CWPc+DXRpUxZE1K!$tYfI!zBkaSOM+YTFGNaO-+AeLv&HDRJYWN.EGT;/uMr
check rider 1320 Eb*HfuRUkHXxiFrljaCcHX?TVHtVf+d+kHvAi.jgpogdgp.aPIGLfsioTGbialqZcv!nYD%*WKg&CSgimIrZBQcNbUHxJ%dMmxK*JH/Dm+P;BxAON*?UPd@g
check rider 1440 &*zXgKywvSdKUtJzw1aUoGFa/GfEgzSI1.-z&DbdRWEYoFgsnafXNuaPHSDwVQsDzhGwITqtB+!+.RvlwrJ%1$bD.rMT?e$ILtCMc+dt!YeSROFGRC!lBFd+
check rider 1560 ERZDjSUguHmr@q+r$TScP1GKNLY1M%@B;pfrmZ-CXApEKfK-?tHAGX!hLwja%?oBVR+P;-IiS&ntm%aeWi$TXEekCFKpJvPG1qrtOkOHaEPbSiIfWAbLA-Ui
check rider 1680 l;skpNM@vbJzPtmEyzKJWwYBdf1oC%H+Dzko;PTHwRUYhjwT-g/Wg.YhAOl%i$z%AwEUKBfoEIk@DpBwjH1V;O*!GzDdx-BkgAsjE+PAstpGmBz+Mf!AC/mS
check rider 1800 /xRm!lp&YaEK*rfwD1sOsH$?+$V%YtuHtNzmN.&cUpm%?@IVy%jY%iLuGDGZG.-D-HZ/dhShA!EO?%!F&Ntu.W-zkBn@;AzjsPB&cUMlFJUoGu.d-PF1kAbe
check rider 1920 sjeJIjKeZmhes/.jvO;lXOnAHY/G*.QhUwIotp$1EvYavbkp-Pl.eRN%QR$@/+LoMAb+G;LW+.bSEe;n1ZsvNLIrd&n!;$fuKwW?V+wVAHsP*WRGO*ZDjrKZ
check rider 2040 Q/Ht&dfdTy$1MkM./n$q?V&-zlMCVz&.@eFpLinJ@kT%P@m$TP?swZyaBarFqUXxz&*A%wDKd*-T*IKpKlnDEpstXd&uEneoZxm&mGei@Q!Aj&bfcjA+Zzo!
check rider 2160 nkh?VKA!1k1bEtn@/&bq+YEa.N;zPb.MczT$viWYHZpBVxgEHDmH&VGrLkEl?HAH&ZqvJ?Q/cf!.ji;&B+T$VaqWy&ydfAfatCNPvblMhpU$-Uu%*EWi;A!a
check rider 2280 MmxzIe.jvK.Gig;X-Bq&/NS@&.;dAOPBLls1R/tKwgVciI&?aj/LiA-kTw*OuML!azcTzSG-R?Xylew;dwXW&SY%fqPLoUN1%jJlTvoLULU&xHlEWKcKFVsj
check rider 2400 z1CIi.zfNVbO*LRisk1Gjmi@j+eWOgwcI$g/Fu;@fnaJnUQC.*.UnyVcFQu!DlcaIV/%/VUbEwe@-Jm+px@R$MDvP.n$SwGyIPkY%$wO@V!LcHcsZfaF$sPq
check rider 2520 ;H&z$*eXh*;/vzimr&M+lc/fT+do!uK*WVD/Sa*/gLIEoCqnpSqHiJzehaz!BsWRSk?&bLzF/Pd+&T1W1PZiC.yVgupyE?i?n*BvAm?iuGAMLqxm$ZB1I?Uw
check rider 2640 H;k%$i+fKdEOaFBLQnuT$iJ@E?zS&XCGo*$YTNKsDuJedl.Z!a$r/MdD/1;EhXs&qlqnXh1lAdy@AV-p.j+PH%SsyMQ.XbL*bZHGJ1jfMoJ/zSX$yfWCPLJH
check rider 2760 RYFiITsjNzOu!Exa!SrknizNM!$C-xoxikuq/SAR$*YOJCT!DBZc?WATDqVdGflhrE&XLfuR1dLp-?fPhpH/tIjQGxR/r!kNE1R.NXR-/jBKCmQ*yUMWsDNZ
check rider 2880 OIx1bz/Ov-QIMqp!vjxvSAPza$;amaA@Z%IzB;KS-sUv-Bk?QouDry+Ib/uhCGLR.x%@&jGYRov/KnEK1zdRdEH*gM/UFiC$DWh+hmwIYD/qWc-O/xZIAIqS
check rider 3000 ZQhxkNbOhjUXf%CKZk*&?eQuhzXxFkSC@iH$E?d1+DVOpnV!TULUZCs;Sd@cy$&a$S*;YXIwdR.DkXMR%dOCqASuTWKA-K+jnijvFP*G.JyE@vFUc-1aPrR1d
check rider 3121 JkhDY@O/S-ajehBsRph;TWZqsMN?ULxRE?k/.sYzjqyzQoljU!Gc;WJD&awXhbTu1sM;RkuwEUdEDnmpwyXfGm.e-lhbzY-/yQUz1W!ep?/EZyu&wVi-Z&pC
check rider 3241 Hs!Naef1OFGLgcCDiZEBaDQ1v&AERw.b;D/ZOAlGXWKqQ;nxNHZ%TztH?+Jq&+iUce-zQtwkWJbLlG.Ho;/YmfaGxsTSdFc;hcVQqu%K*pyXyksl$hY%-KGg
check rider 3361 y1ASuTPGrR!mlDJye&%Ro@RJTc;C/NTi%wZAy&CenuIuAUFZdsb$mpWIB&orLx$1l@?/sbKYz*noiZyMtOEthqeqbH*akM-WeJQ&WdiZCXKNu!cO/.Pmhlt1x
check rider 3482 iPV!.sThHxD%*1QliROq$*X$SJBoMUM@efNYmg-SvUH$U$DqP?VrMOaTaoS?CMt;+nF2fx1+/svxhT*NdFpZ1hDBIj/YTUPnd;rKo!mGBN;KqPGxeHzdcy;y
check rider 3603 KYfoYTZ?TUGdvj&uSUF!s!uNCdTUuOxyJd.EmuqN1y;a!yaJB.&tMfPhnjqLGi+dVTPm&PgcsQtqNWoweC.zIws.RVt%ek+olZhedWXjfEvJLYyXG&/c?f-s
check rider 3723 h1Tr+vxFmb%m&J@OQP%atlT.wMg+bSg-%$YMfvqwhfzPoYrvizKz+Wi!VPdZDdlxLcmJALMoqS-eBc-PWqiUZLTJhS?eEdInCZXL!;*V1pAfz$+nA%.NubsG
check rider 3843 pWyHghtHh@Ew!*Nh;bmKrijMHxrCPz%DkqgOlUDeZ-%NUlZMrpgw?Aht$?ep/FXFY@HqmgOJqXpmLjY@XTprFBg!nr@BMydTsRIwdKXihZhT?xJgedtGzomB
check rider 3963 txiEBJ!%T1w?GK?&VNM;ZRZpXZNJuxo1L@T&u/AhwqUiLH!iCxn?MUN?zmMPs&Ohez1+?dCua-vEzvfNFuABfFRaGNzcdoGaNJXF@aGwTwSr*LKUdSsIJdna
check rider 4083 lKFXBkeupN.VURpacpesjuRP%dn?ZPs.e/qJHapDBW;iao!zOu-WJx*b/Y!kpXGnlbC-$RVAEPzF!VTk+;aSRMIV-mK@vyr;TlmK?xr*%VGdE/r.&y1Uc$B@
check rider 4203 b%K$ygXE?%Z@Mn$pQ!RynzZGt.tQ-K;D-Yz-cL?hsUhDb.i1B/x$TEkn;wpWUQvrTGte$R*AlyiKX!/BAcEPT*WSEJQq$.?TiE?raQnw?-nM&Ik1DStdpLil
check rider 4323 q*z.Spqeag@/KSjxzlDp+mhnGC1g?Peo&@U@vjh$TBOSLabY1xie.hg.RjNj+IRdR@;$BxUVM@dFP-nuUdbrPU%DFasEAg*zjSmCN.M*T;KDH-WgXs@YwtWm
check rider 4443 @*MlD!$*WmnViVGqT/wm1fgeJWrfYJ1M!BwIP1TI-HNBsD/upM.qjNWGM1n/Ky%i.&U&DXqw-fkLdS;w@W1q$eFkcybjacwd/BnZT%R@*ZrP.QL%knFroODB
check rider 4563 YnxNzD1YBtmRP.S?M%wNgI;SRXvFrQyKJS;cd%@Jnv1qGHLipg%Zc+xnPKjHol+.1GPvJU/uDvoLdQVtl.caxuf%EsliW@hrQ-oVWlTV*jsjEpR$vOCvkMNR
check rider 4683 !@GKzfVq/koDZTRbMi1q!$sql?bEqgfi&xBbAuD-KNDi$e1vsuGWYE*WGc@EkyZmGWurJFOn@RtsfiDWm!kPR*&VycqRBlQTploIBUKDdvU$xiGZlWVLSr$R
check rider 4803 aJoR-jubMKI-h?kK$MB-cbPyIm*?F%DUFVXk1nmOxD@t&+gYs+pHUB.IvKs@ZSRhy@cyKef@$QglP$WhbtDhKjXlIj$+aA1zix@!XzOt?+Dqt*;xV;il&YUA
check rider 4923 %wclP1WIV1bX?bQkDqmfLvd.jTeEiRghQ+Yp!&yTf*lsQf/q$nU+bmTNIEguws-IpfXpybtxvpf?tY@n$YoTgti/.@sJhRD-SHBclCl1atG;lypqU+Dz&noh
check rider 5043 M-ymYOPu+$xKnokUNgTPc&ABzEQodjkJGxp?C*lzGjv+sd%CbQ&X?jo!Sc%!pt+/AyYo*JqnDxKi$LTOZJW&WZOWwkQcirnlwOWV!1iP&1ltjsfkUNm-.Rmj
check rider 5163 NwTRjQjrAglQPDP
check timing 0 b%ioS&vY$BN%PI55%e-&+antmUjX&55pr+dUNEuazuilJPU$jPedFy/VgCv+vCElHifE1-1KA!sDrA*WPXbtL%Nep&?!TzB+SEaZ55P;*1EMktlLY;Gaux&L
check timing 280 ZqzsT?fiHUBM!yrunJNner/s*wd?HMCxPiFd.p&YUZgwPsbyZwM-eLl?Zri62gXh+.d-BrsIDXSlFsRrG&G$yxg?;OHyK-pn-?d&iX*yuhGoIU.1-kSZwJX-
check timing 460 aDmqKRSxmPKVQ/OuadO82pArx;+JSk/bvi+NtWH@QDuaDtpOYdJ%gl.*uB.$-dIACqrq&chmczX+a;/i%bDCQxW?WUXMNUY.oN153*Z&Y*BZ;iUedM55$T?N
check timing 863 CN$WjOjWT55IZjcoABEKG.uR20ZaSq-JH!yOPD/C*On*B/frSe+&E$Q*kesvz1egQ$;PiFr?/cTtmUPi-&bkXm$WKOx.z/ogX/-WpuEv/nOEH;RgXlpzU1zx
check timing 1054 Zf7t151G.QMHAe?@rLyl-JXz/Om;mQgVB?GxzLaKhu@CInvDF/nt%&?@JYTRGdHT?FKDG.bFDJhb1zvkE62BA2SYkcLOVftTVTkn-QHMGR;lb.T$LfxXCAOj
check timing 1389 TNctyhZxlqTDEf$@YB-fzqsi&Kpip%mBnicdnSXTVN$vrvc;hX@m1QwnGiG@abSeMA-iAXpQKFHqYR.tpEjt1DFUjijyrqfRkRcdxiLFku?urTPSohKIbS&!
check timing 1509 .-$.jF%jYt@-z+H*gn!QCvQR&k@bJFAMkt%rB@eyVx&TkTt$-qLFvsfwc.*iUzWRQC?LdK%xykv@h@oPnNTnU%bPc!u&UTsdjBpyEDID@%H$VQH.wzy+wqhp
check timing 1693 G76/uv.jICTYt*VzFhny%v1@?WvSp+Sa+efrZsoc?/f&B*WtFe$%!jLaNJCAcwGS!vKfkEAkWF+.OMEa*!C$A.@%GyuQdQw&t142LMnCq1-tCUF?DbBD/tw-
check timing 2026 tyWK1-ckwGUagCMy.pBey+zIdHT-Ln*zIl?wvbNSnc*w*JSH@wEFi.VM$+LU%FUMLlrlva$TSqJSvSgCoz-Ufw$.!yYG@H*U*$7?TE*MDXZhNshGuXUQbAqC
check timing 2152 /FxV$drzTSnT!wCdQTK;S!DMvkseKeltN.zmOIZmr+OQP!TSPzKLw.FdZjXeV65ax/Y1PRfCPYKFV%MW%QuyMdSf.WuqIWUHejoR*Fl60!enym&*YL%;vhxP
check timing 2393 rfQ;&ywoCx@.bHO.ObSzFLdiDnEevjGxd.z1Xd*dnEpWiXtN*-esfV$-kdSlLH;Ga&Wz1lRzeWi$dtR&UCPFtRQdRuHJIRJa1ARagCJx1e*y.CRkoRBO*iDh
check timing 2513 qShUfiEkgWi26s31ZTkdJABod1e*Q*hetuAFOUkMyYOu/IeNSDYvKJu*UhlpjAueRecRVm;h-/QexRhPbt1J;wsEVT+KYt@x146sE2CA62xpzB.BtNsG;m&L
check timing 2890 WMT@-*RcCZm1v!-SqQJNklGdMvMi?ktXedwqhygNEyn%pxZxYmO;lD+GWgPBMSevFjHQnhfEQ1;EPL145RK.OIAbIOJEueERVAn.S$QDCyRU?U!+ABcZqNBe
check timing 3152 bxqo;CP-ecuP39dEjCfQM61ZT+BVHi.Om$Fs-16Grexi@AdO?O*!rjhZWJBg@XvS.QtE&r&lpmE$YDMpPtecuTmcbHJ!;K@F@-LYo1RnIADW61;YbKPSL+;v
check timing 3441 !baB;s$x+ykAmJ@k$ESqyDAUe?swxhxTYepd-pYHWFShdOZ$134zT2ilRjAWf;gEW1JtB/cEwtga;mE&sZN?w+Q*LIMDjXS!kIgDE;FaN*bJHCgPGYbsF?+w
check timing 3693 C136psGT?tJb*D-+g!F22dgR-BiaOsSKhFq+OTb.?*MCzTPjuaDv%Qaj&$F$h&t?V1eOl!agNOQpStyqiS;qORpQ+zZ@F;LRSaYLzTn?CY!V*$.J%oGxg/iB
check timing 3966 C*hJHsUQgT*BEgDTMERdz;Eo?CW&ziNlrJKd+SmnGy*uOeRQVFUps&Tu/%!V50a34?E!gJ!+A?ex1bRIH+stK&-rE%icwd;HEI@we%cQlG@RXQ-kx$SAcN1J
check timing 4166 tWolXLsH17?ny;bAzUB-!JjbK/cLcpsm$KOv$FenAY;%@kwRkPjb!zgJeDGoC.q%bfRv-QRlWuU!hrOIN@JlH%e-KpmjsUD$Im1sU!W/BWQtla/pkC$jIFbS
check timing 4301 B;tdE+&pJoGCG$lKpDcznDsiMWuPo*V&JCxF+.!$VSq-JFoaSPrPkSxHPqDn+/yCsoIweby+MkE65VLErc$-xDbOzGRzpC$/oPOE/Z!/EZ%ghvPiHqRlJMjB
check timing 4484 +zH@!-vwW+X?F/gvq%lx%XVH;iOywN!%r&gvWb1@PgYWx;$psz&bgR67f69k1pt;?;VIu*D&p+v*uPFYjwgWrhLT1Y+Edu.BDxko1mQLMOg+*ow%@ld/LQa@
check timing 4736 l$uMNCs*MQvlR14StnBfrjBh@uWSzKFiah;W!M1zUKOeLphMuBNrxUO!EBXyNX-H/aQqEG@rRqX;KASYOStaNIDycOJbYqmLPX62mDzmE/&K$OGBYsGYHqCn
check timing 4928 FXN-MxhJlRxnSKFWA%SCKnhnZGO$npojBkOIBhBtkNqvt$F*rjVDHKkALHq/xjZWm+?+I%/w&brtanKaWUfAVRNj@!bwk/jEkPOEt-Hx$DF?IvoD/h-akmYC
check timing 5049 sgvYCxKC?Wled2g+Yxiu!w.uQBZSrk&xZ$j+&tP$G*hkxCSc-NMso@KS@fE%mw/uPYzaWEPmvWzf1/?nafHw1ZvMtRo1fw%XM.fsEtxsTW+Z;mE
check grabber 0 A2773/uDBd$yw!MoH;mY$xT1hDmE%@lnJbGQF%wkrS+wgPhKY%/GiuVghFUvqwnPfVShdx/vUZv/UFS+KLhdCcx+&CfwhKGknQD$&CXsjruqxr&G/Y.XxRf&
check grabber 2889 LOJqfn1SOg$+Eo&SzLq@1iwfOHN-TDuc;xAjALqyh*!fWgk;.DLR*E?U&ofvcZYZER?-lmZeyqSe!wVUsfXA.JWnLDRqXiMUOc@MJ.rRsrjAQGWIy@J@cUW&
check grabber 3009 kUy*GYpb%ejwB&@F$sSX$lktA588F!wMc!pe@OxiFo$u*f?iDcJqwCcsxh/gGNcmcFBI?hXHxYCb-!hDNozvp-k1Ojwxeq.OSNpfHGSr&K!*wjL!K&ep!LmT
check grabber 3714 bOyx&;XhvgxJLWJNj?A&LD*etclmElvTEZRLoli%.BKuJlGLDlJmzbSt@/Fzx;qTj1?S.mSkLUTK1iH+&N&%sNmiENTC!KQ;OCGn+Gbq@C?iuoDAl@+AHK+K
check grabber 3834 $WAN+vxDp*SBc&p.+?fi*Ks+t1b/@eVWS&jtHejyQ!B?r.f?iQNxEWUspleWu&ReleFiaGi@LFfWue!mo*wToIElvCVF!wsN/n*/$BnDLltygWkm%MT.wXQk
check grabber 3954 iCP+h1;%lCVoUFvmVWCLtXIxQleps-fBxQ!LJxsTtDcT.Uu1.GXWnScPkUIilR/CiLgiWRhPO@UnslsuYULHVnShrqET$;ahZxLC1fkQto!XR%&RB*?d@f.r
check grabber 4074 AQZ@x/@hDRYvR@btsPwB@WSV%$SUC1%oRTSZwxP*U+IjgWnVLGMSvA!txFmtyUngqj.-qf@&gGF13yiyFyiy4xY$P*FcfQPc!oAfb@DR-TVgRXeXBtWn@gTY
check grabber 4208 hpD.AR?!YPOp?A
check race 0 Oq67U67.67N132Y139S158J153Y27g39Z58M8J67p67a224r243n30E27B438T92c500O31e4V151l73B79G151x43s45n74E339-41A26Q30z351d96E431a
check race 4965 -98h112e
check mover:0 0 F1135K151GH295A151EF
check mover:1 0 F1135K151GH295A151EF
check mover:2 0 F1135K151GH295A151EF
check mover:3 0 *xvlSHt@gs.K.sP.1p-*giASBf/rY?y/z!NC;EkZ!D?LExlEXfBUSr!-L.l@UIu-RV!sHoriAUw-W/pE1lJ@PIgz;uwSByfYnZF%!Tw/UBK;QNIykrMulhMD
check mover:3 120 F1572.CWA$&ICcwUOAwDv%eVROGprJSk?HSyMbrJtosWafXzEnc;ktpWv!jN/dMr;sqQAHza1?S$*LmeyvOyB1YlGI/hjUlzL@LnSXcFzK$BfH.WxOcdXZ;&
check mover:3 1808 HYylXkD-S/LTDV-D/@tnC+s&qJ-l/eZ$cTRxBokmpTIBGKStKcICEDh%nSd/Bv@kVd!SDLoco%NV?S!GjlskV%ta?BszoFKOUXvFyesWa*/$FAcl-B!UKH!U
check mover:3 1928 LrGST&dYtg1Fi1&Q$HvS/zhAJSIXwUXweWRtIjzfwEUYXHKH&xKN.cgkDlSmn/mM!gCloKg!lwbCFCNtWMptEaH%$xKM!+@SERT;CICGDGeQXFMgaMG-BKa$
check mover:3 2048 hTB@V%rl+BWPMIRT&A-zxDzH.O-?D%FixRiekdoc?tXe?yO1ZACs-hgng-IvGRQkw1DelpSmrdUfvdPq-t!wDrEiFJrG.jBy$HWeywF
check mover:4 0 J.IG!%CoO+w/nu%yXRUIG!d&1Reu@RPyaevTN*xFCBI?WO/VpC@kSZry/1UbwJDFcF&kxRvrQbexvk/yA@ovKQrRh!HgJCyMI&ABm?/MLsMOJfnJaJ;I$?xl
check mover:4 120 F1573JgzNQNSDyNQ&I!;GSdi*nWyWpPhI/?*lalF/XJtW;!hQ*ml.ez@rOhNS-@OuExJVCO%yRl.ukr;Xcwl+il/XT.FtNmHPv*Ct*MxvGEbBSGYP&XsenXH
check mover:4 1809 A*bRrfH+t?Wce*R+PikjsiNsKULFinimDAOn.Esy%*QqXxrc.o1MpjS+LnksUwSmBzYqOJutp*uqOlUpgWE!j$J1IhSIrf?-.KV?D+EZ&keqeGfATEC;vcNh
check mover:4 1929 kRPkbEg+ejCK+mWdvi*F%eCOGznjf-QqfsEIjzJS;iLEynrW*TuHdm-j+ShmYlN?whVmLdsvAUFpU+g;*URIFKwdBDStSgfZQgcbxZGUw!wBD/%IhBhj;tTN
check mover:4 2049 q&PnUjWBD.e@.!Ps%1F@ynkrCJfXfZxhWYLblcb;Fpg*yisRqieNVNoVJnkJCtKuf@yhX-jx+e!PGih1MR;DIRXAXPyXYoDaKZmkUF
check mover:5 0 .1c?;1u&CF/BGm?LpxSvTEr%T/Cc!%?kLVIuab!iBXNjWR*xj;U?o.Dey@-vT&-!MvutJKkxaIABW+.t$S1+qC&VGsnc1HfAH-LE1fUCP*d@BO-qrXLKrqiT
check mover:5 120 F1572beYWVvXMZcZU1v?OQKBYG%GaYrCJj$nH$DMLew*/ZJCdskLQX+F/Z.gqbLN.mNYIu1N-T%S@hguR/Bks!v&PTD!-.Ynrz%lnTw$pBPKweRbclXZRZ!&
check mover:5 1808 i;I+?lMASsYvCb!KE?eGAutF?T&?1GQ.Ry;/tgdP.p@*lu*ASI*BC;SfX;goi?.YPV!*RslCUdD$fWnAbihu?*NEWeJsjoymoxuIin1c+w%*lXokpyYVySOq
check mover:5 1928 wdSDPGZRC$kLeWyJOG+K!uk!V%f!fhly*fjf1lVb!OV;?VAl.&PBJpkafK$JHdGWGbPdIEKRGRH?du!b-jo?fOmoNaWPJUA?JC-lp*?VrnLQy.R!sbE1ATKN
check mover:5 2048 sp*yq&PhkXothvi1y@Link;hyrcKXstDoXrAeLeonhrL!o$VdY$tNwodtBp.xVD1r&bWkyYZGWgAQ-f1RD.Gjcr/rR/$RJXYUJfcLPF
check mover:6 0 G!E$Lg+ezeZg;G+1@PbQcQWOfUcrpP-z?$AhMtGDBnHiPQ?vNkjGbC/%ldguhG*rYVyFY-/GFGWKOx.SoA?dJufTu*OH%gtUZNvqKeLxUG*jYG*JNcjB&MDR
check mover:6 120 F1742rhZeZjOwetEVPBd@$@xptNpuk*w?tUIwSr*TOxsaqoEF.gwui!OecxXELzFnyjoa!acHR&aNocy.QPfqIfi!IGOwjaKjHi?SF.rcIRT!hdZi?@PeWTh
check mover:6 1978 ud-L$GWjzg@AXnqn/%c?aC$Irnuz?uWGDK;bj;.N*dwBfVGj;lgo%sif1H.?&TormS/+a@&WOQwDuNLTGK/GtEQpVgPhP*rpVrZX%*ekr@a1LJ/IUBO$/wmr
check mover:6 2098 yVd@.giegWy*-RK*DWLE1-!vbprE@/1xcBulZkqh.yEFVyVlzlwhCfNohTWP+eNuP%kPf&lP%!gyBX$gzbC+;P@E/euNKBUYcytIX/FWBMROjbp*$R;bei;m
check mover:6 2218 bl.&k&i;QJdrlZvUf.qPfp?ei.vQu*ug&$ovDojlnSN-tXdRFZRifrqrB/bm-*LYjUp.d$GXu;b+OMbOkH?G$lP@yAetVTF
check mover:7 0 qKn-HFXUQ+.LoZFW!SOv1Y$-neTmI&1OzBi*hOYeQtep*x&ou$!jIv/cJlShYwOdzVUdsvqkq.iMEWLoLCfNynwa!SoRxyMNlHbLRiqECu@;BN@CyRTenZwt
check mover:7 120 F1742D&ClOF@uDW?Hs*NYMiFaL/O!zHFgDPOHQT$yYvaD%Rp*DKR*OckO!pt!RJnPhpj!ClTw@1J+lWzY1ZdrTy*QJyvI?RpZISYJv/eXfLOcFyxsu!LHeFW
check mover:7 1978 wj?p@;*ocOG*ALuLkYkp?jios.$Er&Sn.%YJpf$G*CzogI&uXYM*IfoCiZXoem1lEu-LZhGknb/iSkdbV!-lRYOvz/FJAUOx!.ABIw+E@ALqPVugMi-RQf&w
check mover:7 2098 iD@ZtRONW@m/sk/cACXgAatF;/W-+RTzmF1ob?mQt.cXtJDrZr?hHBEl-ab$J$qGOG&kH.azgoflR!hG*jBeBjpt;av*YsM+S!C@%X!qtzODzQVPefPa@l!Q
check mover:7 2218 DydOmvxaM+%G?p;RMpFYuQSLwteQ1tBhNg*D-M-MTXQ-uEMHy!AoMUOjUq.XUCfwEPDfeUB*yXUuEH;WSFpY?DawpnVl1hF
check mover:8 0 JUc;Zx-Lw-URAlHplDv$arzn/Ux!%iGWj!sXTGxYmRD/PJydTxZmBFkFrCrL-&ljsRE-RZISDe%Gv@YVlDxdA%;2@QXFpdzxgyUfjP/hyirz%-bk-VJMjV&F
check mover:8 1863 YqwqUmSK@PsEUfV*$uH%!CSQenaJbSu/Iwn!MYA-H1M@*Ft/*%*H1ocZ?iWkB@eBGCO?dWUFl1ko?*TPYGq$-E+/SGMWIn$Fd1fQNXx1Vzvwyvbas;hFoEr+
check mover:8 1983 wl1&IYwGN/mGyoHcRF;D.XIN-Z$*ShPtiIMHoJNtmBUak-@g&j?U-TA$eKPR;?QKacsqznJgP%/mQfVmSALybrRcK%;1XEKi%S*Dx$mw@ESElI!%P+GcZaQ/
check mover:8 2103 pJjAstRmiQINchFVYrSFyzvICo.WZ&DOEWxLv@YzvJ-G&b?s@eHrG+Sjt/wWtZ%khz-eLfWa1?YtkCtNbBq*dLKW+layDJkx/W$HTHpYyMKN%.GNMImMzKUa
check mover:8 2223 gZGwn*K;ZbUOYVd$%wnOQJ?ca@?SRW;v@mqPHoqcQ+dGDyurNWD&nzdpLBGKpa@Z1.KcO&B@+p.%tYfO.S.d?U&f@F
check mover:9 0 F2293K265GH52A265EF
check mover:10 0 F2293K265GH52A265EF
check mover:11 0 F2293K265GH52A265EF
check mover:12 0 F2188l
check mover:13 0 F4275K173GH
check mover:14 0 F4275K173GH
check mover:15 0 F4275K173GH
check mover:16 0 F3349K151GH181A151EF
check mover:17 0 F3349K151GH181A151EF
check mover:18 0 F3349K151GH181A151EF
check mover:19 0 F3829K151GH182A151EF
check mover:20 0 F3829K151GH182A151EF
check mover:21 0 F3829K151GH182A151EF
check mover:22 0 Ez+!ra/IyplyW%gd$sPo%nZOjmbVcazsCgV1+TBU-mVTDGVf*c-.saJ@p/mqw&Fr!JLdaZEswLjs!xqBtneazhVcmaqh?vsYzhvwHir*?-pN/MIf$nlF&KDv
check mover:22 120 F4627G!Ei%JkCmTx$@ow%iXJ&b.-NQTRKmKAPgaF&claf.x&SRChWryc2/.k.d1LsdE/+X@aQeUsNuKi?yURDSka&*vGyhAVnz*x*sDF+Etq.o1H!?x/A&c1h
check mover:22 4865 DK!jS%x-Uh%NSouXB!E%AjIyAZSM.lFjDCzfqVhuKA.;IZSM&B*aIYEQYRbqyT%rIAV+y$R$Z$z/CoeMcO$HvNHXj.F*u!MvUq!UpYtIkXSif?*rKO/bHCuM
check mover:22 4985 kdKUEt.ZhMSAdiMJfwmB*1UfAIhqmYOTMQeEFfvb*Ct1UwWyrfMXPSD/JOEA.pP1?pI!Oxy&T&Fuow*?ATzXe&NEwbBHu+!oO%Y.Numg-mxTVqUHNE;PemD@
check mover:22 5105 UK!RS@?pYiq;wRBEgiQdTtRvfaQFPcioDmaYeu1fmkPI*EmGFoRfpFXJdFHZsokreNGz@o;FO
check mover:23 0 ftv;Cb@KQsG.Y/xohv1Y1WMwfCY!Fn&FlTi?aOufGvEbpdaeis.tPyemukGTuj%!Esz/y&vkPC&NpwIhZ*ukX.seUNi$mQ?S%d%TPa?OLdFRPqPJwkQ/Awub
check mover:23 120 F4627jMvoz/PQI;$wAWGRlmGBbIXNIOKHkTK-*?y&wplnxtmsSHbeH+*SCtnqaWbqa!To-ihHoNdOD.Sn@igjXzSM@afG.jt@a-iA&R.!Mf.$*?PsnX&?!.g
check mover:23 4863 Zou%yEI+mIecezXA1hFreuMn@!PFB-&MB?gFjmz+jlOFm*Kd+GmOLf&qwLP$*Tf;xbE-@dCsZnSpAPQ?Rp&XoycZay%!PtBxB*zV?G?HFg1!MUGH+rp%+rf&
check mover:23 4983 B2oqmpDLo+pv./.tWiLptrLq%zHyXNGWM-U1crRJoZKhiIytRlzM%ghFeD&Ll1PwOrqftojQX+aNkzUZvnKgZ@qc!ihYZXYFvEt+moRN-JtMgbIxAbaux-uk
check mover:23 5104 OxGeJP?*mpBh+MqEzc$W.!;OmCf1SagszYt?CoWCh/DSGabR/JUDb&;gKQE$o*1KBanyvUd/OR
check mover:24 0 ex?1QifJwS@vx&HE%kTA-ZychMEx*sfcAhYM@rF.QpX$xyS1ypY$?/GshVrmkxtJQmrKPGf.1I?VMr-LbgLkcHtj$lUApoPZpTpGZY$SeB@P!ZNQJ-rtRJhI
check mover:24 120 F4627mD;!gtnEVmUWwxgh%aAqWR.twW+sk*W*xUlAEt+wOM&pDGiW-zr?XJ*bDcdkyN-%ECVaF1;TSKJub/KlEvU&.t1.CO+XhsnIMw;irUQvC@jWFmGrjHx
check mover:24 4863 XDJBzwdVBsLpE+v!M&PZ;OmgfgDYK!AehJ/CuO?eR!RPD.H;e1FjrGFq*?IkU+HVJex!ef?T/wo+zQlsf@1lvANBhA1$TXWqVbL*?-WlpZr!xzYZTtComPdO
check mover:24 4983 &HJejN/u*D$/?hTD;!+E+EfaqCnZfVvS1!IkQ&IJyRNrMAYKNTA$GiFCX?iQV1oWanwfAZVFksnPCjsRqCLZ&qbfJnZx$Ke-Rw;QX.JKEFDCP%bMZRPkrKRE
check mover:24 5103 ?Z?GN;bNnUH?SwCfxALgG*lN1BuP/TW*yJmvt*T;Wdf&jngd&X*jYRqOJvEQ@;HEmLzWQ&GHt/-
check mover:25 0 ?vBf*DkIsRXbmnstsPJoeBpa!HO1z?SWezSJ%$Y$oCO-FbHpC!faA@rzbOngF.PEwo@SDX/C$mglavB1PL%/r/+XT/ePR&$BFl;uvuP?nxf1mP;yOhBVG/hS
check mover:25 120 F4724ityhyY/BjglxUXw%fEGgfnfcY1pLP@dr.wTNcHauefX@iy?oJajS@f&;WVtOc1XkAHibh%/S-+vBdM!lknyiZtoP!FzAfX*&vFhVdKNnpUEDK*RZp%l
check mover:25 4960 oIoS*KC/dersdnBdGqRf&cPqZjTeX!lXJYsBatOo&GaXAXwsbEMVM1Ln*fG1EbCcXtu&s?n@RnrZAdbsM$H.XC.YdQJmxJsmUg.mqF/@EUPDQJhZ.*r!TjzN
check mover:25 5080 rxk@*%TYTRmx%Bk%y%KIYDBt+FDblN/e;NHjcOYorX@DNQTzh*gqeUV/QDy.@CsJz.XHd&Xn.;pgpE.&LHOW+MXv/j?x?KJqEj
check mover:26 0 PW!UR!@ATX*FuoRINa$;Ux@P;gK+RNL$snEauz%*QWRDCOhI+TEf-A+N/$g@GKz;G/NuvrLeFukJhFymz1HQpAf*/fIqsokdoqUxh+$q$lGpBc-LpaQw@lJY
check mover:26 120 F4724dC+onMw+aRruEro+DGzrULaPVmg!*f.FO*up&OnefqIy+&o-VDVsdxqkS1pICbQIfX*Ssa!1OU&Jr+X+XvFhKVlO/aw+x/VzmWeMa*VRa*T.Jny?@LU
check mover:26 4960 YeKurq-1XLat@rCM.N/LV;A+xc%p!-XO&A&MteXAwdCBVsgheWro1cIXbL$iIjd!aLrPH!IsnePoVvQsnUBodfklN;qGWRo@XtqOUxYjYtysT$tZIWrYtiU;
check mover:26 5080 GJNz.&j1r+FJ%YNndLRFjO*x%Jj*!W;&qHSGMR*avlrS&uvfLZCmgEJ;DPZ%vlQDA?-QoTHI%-m/FOwmR1$uB;ekJqjWdAfXhs
check mover:27 0 ;haNr&%ne!oFLG/RwH-%woBABgU&JtMAVOwbizQ%K@HtxDrojJv1&t?&Jksom&/Bw.NcCYmGYP!Ocj+1k/Q;DvQJHAVpd%Pkoxd+emC$-%SwTvpxi/1J-Drg
check mover:27 120 F4724bzws1ybckCNf?!RTGUsxUd%P/Gs/VSEqyZUIc+a%x/R/NtBh;+c&KVjaRNsjt/AM+dEtQTNPS/h-n!O-wv1?iygc%TqUeXgNZiTCkX-Sjl.@NoCkOrC
check mover:27 4960 bsSUMNdh@+xd;?uoJe1IOWfYIC$uZjKHZeKLWBNVToshS@;E/qQMYOo%q%mat!wlG*aAUt-SiczOBn$kpYxod-GzQ*szv?kMOMOINM.ImIUHyH1?Ua./*J*l
check mover:27 5080 po$Xx1*Rr$j1T&qbo%ZaNQ.yLmw;gthWDvm;/Fu%;c+.tW$cu!?vhBLdbnHYgDHrMTcOyA/@vpO2;uWKEYCcgKR?s%&av/kJS
check trigger:0 0 f1134b2QB&b?QhW%YHsRsbXk-AohRWSvpXGN?%YNkPO-;z?m1Ro$mHtJU@jyb92QB&b?QhW%YHsRsbXk-AohRWSvpXGN?%YNkPO-;z?m1Ro$mHtJU@jycWqz
check trigger:0 1341 ySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqOrEWfe$r1uzGZueXNb1n-u-ZTLmCltxFI.
check trigger:0 1461 aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%DX.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hfOftAg/TY?p*hF1&IHknKfxuvbdxFA&axO
check trigger:0 1581 hOpf
check trigger:1 0 u1134S2G!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*S92G!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*xboP
check trigger:1 1341 /inGDeZq-!rIUJHXn!BuJmiGqxaxO/ge;&%Ug$pn.NvhP@?dIXe;ArwQB$;FIrOfjlUF-lE*psoJ*H&okI/MnJ!rxjPWRb;j$duBJmC!j.X-Dw$&*-lTRyog
check trigger:1 1461 OdA.lW-W1/qYkUkG@iwSmwc&pGly&Zb1Y.maElYTXq&!fjUSts*e@Hg1prTimQTmASGQ!&J1?rvch+bJomEWuH*i%QokZ$&tyX!txMWg.R1VavmBThXRCeon
check trigger:1 1581 WRcu
check trigger:2 0 $1134w2eUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-w92eUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-n.nA
check trigger:2 1341 traOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*U-+e
check trigger:2 1461 tkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@vh;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$krVT
check trigger:2 1581 Cyq$
check trigger:3 0 p2292/44z/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%/25z/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMg
check trigger:3 2473 Vs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqXV*k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX
check trigger:3 2593 +I?pNROtv@BE?r/w*mZjp
check trigger:4 0 Z2292V44Dgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBfnrCXjIqpY1BJBI$iV25Dgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$of
check trigger:4 2473 V@ziqTVODFEBfnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhS
check trigger:4 2593 DaF/bHvOCL-il&vOzm+yZ
check trigger:5 0 ?2292v44tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+L&v25tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubh
check trigger:5 2473 b-mWkaC-pAizk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW%FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?r
check trigger:5 2593 WZgD/%swz+bYO&+S$jpV?
check trigger:6 0 r2249j
check trigger:7 0 a4274C
check trigger:8 0 @4274*
check trigger:9 0 U4274m
check trigger:10 0 r3185$
check trigger:11 0 r4277F
check trigger:12 0 *3348P34IlTVwlaek/Z%uWV;ks!/F!/Mpw@HrRU1JGyq$o%Y*I-XJ-lrF/!NrflHcjF@fI%EvWDje?eHMOtpHnzGebJn%MVLn.iqEFILyG;?sKyeA%bW&x%w
check trigger:12 3496 yfcuvlORdeUPk?j-gtp1?KCc@wAEnXwG$SHASd1FRm/;hWZFHyWstLvXsqBgT/ihlEMfNtSBlY;ZXTOzGXBY@Q?KU+WcIuD@!S/hxesG&WfRgyTovwc;FnFd
check trigger:12 3616 wD&1oyJhJ;rjL!;wEym;VFnHBhuOF%iQgXrfT/d&jx%vn-AzdURskjGQPxHFMFaoRsBg*
check trigger:13 0 y3348I34qtQHvQabKwyUfp&p?EKiFgaIu$fTcfK1niMORCqCnGrn+MjzXBt*-H!j./bF-IX.Ch$-Cv*$qn*SuyrMjS/f$qlrmbphp*AZN%bxr/dKN@jgI1BW
check trigger:13 3496 xZ$cH@asCL-LKRh/.ZLirZ+qk1%oWDI/%+o?No$b+K-$kYSWVW-fNsMcJsKlULKgLAf+FPScJz*sSJwvLUQyZSVSjVj?Jzf&aGE;kPIgu$@.htEI&R$u1c%h
check trigger:13 3616 TZpTDY;zwLyaxNhqODBOuLJ?FurPisRP%TcuncZq?L&ThHZWCfqaPO?awMwzX@KkzsA&y
check trigger:14 0 h3348G34;Rfo!rb;wNUQ?hHC-qOrE/-JDArTS?oK?LtiFU%ZzT;Tkuq&PfO?!dbPHPTnJiHjePz*GR?E+GIdiscTMxKc;bsqaHRiTmbA@CGKBCLMQ$mI*AO+
check trigger:14 3496 OcOplB.Zm!lDuqfyBtkLS/RaquCcr!PLXWxmhSKu?yHTWoRFx%eoYaF$MpXm+R*nJ!%?q+q&ec&i;wR?TSd@%lb.ne*/kxeG/IJqAV@z&nUjtpsJBvU/P.Jc
check trigger:14 3616 ktMEDxl?IDk1-Lw/;K@hlZCu&IZ.n1ms$&oW/-pgCuaVe*AY.eRa%fhBJkAJNM1t*Hxkh
check trigger:15 0 x3828A35+tTchwUwSo!i?Cx-UL/t+L1YceUjvt-LiL*gJ$hJCuy*Vi@Z@-evdizoPmIAd-Lj$ps!P-pPWhvViUITPaAWNKSbnJ;SLGna;lxK%hLYMh1%kA+V
check trigger:15 3977 uAWGyhVU;JHJZKPj?xY/wjSf$lb+Oo&CzitM?/uNDFq;@JTDWJ!*YamVU$hgIOjHWcktmi?QgjD+Q$tgJGs.N/zot$nuv.BMwLAYoUT!pqKHbOZGJlym$xNu
check trigger:15 4097 mjzSQGC-/qP1qEl@hnS%EjuLv$;!fkJlk&kmNO!lZvpuBC1UquRiW.hKwl%UOjiWbvVOx
check trigger:16 0 J3828&35OM;gUIKNG1AJ-D.EBmUxANGvyfLSqH?TiWeqsARJIRt?C.?lWpWUpkzlyYgdGO&VRALv?Qsv@&wABiFifzYn.cHW+us-/F+;mt;HR*dxLy*gsZ.E
check trigger:16 3977 dGv@!yIhGUENSpEqCln?jNR1@%i/pc!DeC%ZPgo;DZ.fDvdtQ+?BatamD%Vvzdz1XmHT?c&LWAznL1J*/ANjcwfhAx?FjmqzlmN?cTDCcnGfnGFU.Tz/-$Op
check trigger:16 4097 /BAxeCgnbxnTOT?ijvGEyPSb1zjuq!RbQmHzP$@P&/NFfjYP/BUGruWvzcIka&VvJcrFJ
check trigger:17 0 N3828l35URKZcgb!dQEIYKJtVfUNj!-xFuDjswfPxLapNOtEu&VfU/GzTOofphPW!&cN?-.nA?g@YBjq-SZ*nW&TvBixtByecNr;-fL@Tm/;yBc&elUYIdjr
check trigger:17 3977 QJWtya1RPzpQj$BcZVdkPTyFU/*L&v.s*ae%jSsqvfcuf/IfFZHm!-cr$QTwq+IrqBnmOR@LDUoBFAHs!Pit!ELUs@Yklv.KRqYx1upiUvb.IuNSfyEYjdBD
check trigger:17 4097 kDaSb;anodZSl+qe?BDNjUEFU&hX$wd?cWHMvz/oC+s/To+cmEJ&bush;$l?$FLQ@HL-N
check prop:0 0 MObSXYIoN!b2178AvwBdu@fuSHr?TmZJkiutIClESGvStBxh$eMJxnzyAvjqvqno.Gk?ahSOE.vVm43qLk.rvjHCoLZh&RD;%?L*t?w$rBevgNDC!aeqIeAx
check prop:0 2335 F1AacQtKLRWYl;f;+M/sL/jaENTVONxA&gC+Wd1%.EQMujIu!WjtsjPwv+TazQO/AxfAqgG-pXpo/QgmpTLByHbsgXjshEjXPuJhlh/F.sn1CoynNjQDU;ib
check prop:0 2455 wACnoEkJkbtZ+IRVMy&ltf*QsDnv-xqbM/dlj*GVECqtsLwpOx!u&ARrAeQXW&fz&F%Vn*X-!ODCSTINfGrW$sg%SYPX-zPFdYbkepNC-UW52!hejVHP*Pqe
check prop:0 2625 HrqxUn+W%xQfli&SCUmjXGgQrG?UQqXyU.DbS@?Ljcn%1k1U-z$FMGsA%Bs$+Xz/LlFluFohEuS/UeV!JEByG$zPJ@!bi-eInESCoLEKn%w;FVnr$MXeAqA@
check prop:0 2745 &@V&yV;ceZG1!Ypq-NAv&uCv@sYuDzGrVR!+rn*rA.U/+q&FY@*Dnvt/mfyRmXxh1OqvaEn&hGlqD1bZGC*cXbNPCv!gV$QvNpPWf-o;Q/KjTyvYtdq?RpRk
check prop:0 2865 XTY/LVhdg*AR/iqFm
check prop:1 0 RbydwfUv.vd2763.IR!xy@to@cLaLrD&-rg@iA.OPGI+.HzSyUIzPAzyqC$luJuHC?l/&o@ZI;OWb@ipr?$/jT1FE/!xspvRMNvN$f!kIswW*d!jycwWEoaO
check prop:1 2879 QUezYeQw&FnPEjVciAeOTWHfrdUXYFePjkPkhynDTHafHu@vMaXGkx-@1UfbAoQASw%hvBG$fa*mLAW1gUlzlrDF$T;oKYSw/zCK-yJ.A@.@I+*rXLyKdWb%
check prop:1 2999 $sJ1%eEZKZPlOpO!y!/.NsXd-Fm/c;?Z*vnqZuh?!zJGAB$mrTLKQAGyF.ApsBDgX?IRf1VvzPHlR$gxt@%!N*zXz?$fXQ@mlBpef1;aywEZNBZaHrjhV!kc
check prop:1 3119 ;mojBtOFz+G.omzJKWMK&DB$tBCt$BHdGFKu%!ElQV;FHS&g!cpIZYGKG-xk1IhJ/;vT1089sZxWqJDkSvlLc;CbYOl@;dw+B!bl1/g*MhnJIT*/BclB?SH?
check prop:1 4324 JxXQyYungXy!p+X!pwmM/zLw1pBdRo*G%Zf$m+P$QMqNR*dSiGu/-wE-uUadxeP+d.fdp+aUwVw$eAI/!ke1-dmoi@o@.+lqMDsHIFH$RFXjiUFnv-JMt;uJ
check prop:1 4444 VN*aPcm
check prop:2 0 prG@Wd/oepW3611!WPwhX*mAoCY$w-!ycLw-D!2emMi?CB1lUt1L&-WgIzRMFJhLgTZb$qY@Fe.mMl*%j+kJYFiqSv?dmvuIoAtanWtgHiIyl%slO-w$IZrR
check prop:2 3728 AKolmEpcZK!yHFe1+aBSNVYTS-?W?SnaR+z1XI?JnRHYu;H*WamSdijPwqMAqkestH.E$VY.Y&!L;R!?aWDMNUTeNCLZFA1CzA?T;x@.PS?bu?m$ZT!Olfnq
check prop:2 3848 /esiV%P-A%kr/txAqlVjqngwc$PsHxiD?mPy-Eejkw?YXIuixeP!d!CbkbDujMzy.WQjD*RmpmFJHr&.w!mGZ$m$MduyLcnm1WN.ZekW;qFAITu+-LK@zwp.
check prop:2 3968 zmEwf@QzHuVjPC%!cfUu-tvY1X$&aSCZS@dt?Y@/UABf*tY.1BDtUN?k.+KUGP*/A%UvDjpqkYVXPUYKLYMn-rE!;UOxZ!&@m&!?EKeoyIA$MbYCLXRULKA*
check prop:2 4088 &dTE!A/fSDFISUb;Ji+zVHQox?K!wFSt;?DqHQJgoGwAfQGaF@sgauIS;LaSl%esVO!DvFzYBzvzua/Q?bTKTnSjKWJ;sGOAQAFJRgNMlFLVXh!d!rDi*lGY
check prop:2 4208 NF-.PxcJG@lMGUoJsSe$I?NdBaLw!KCuJX!j;f%qzklwYeSiNxg$*.IL!tj%zqSLliUvzTZdhb$tfAngLU!v&+oJPgUTk1*Y&KlYOqXMVP&hJ$V*?vXOWFhb
check prop:2 4328 ?*1KyeGEAvaLCr&RsmqHQ%gP1$mhoCP%*ZGkrQdq@PsPYs.WK;A*ySQfQAVrFxaybn/rdx?tOWTs/!LmtoCRi@.+dAp+z;pJvoN!uv%sklCz-IFa!JegSEjE
check prop:2 4448 Z%k%
end e2f97eb19cbe8a03
