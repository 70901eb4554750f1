pogo-replay 2
recording rules=2 ticks=8061 finish=8061 carrots=0 facing=0 marks=autopilot
identity name=orrery map=34785a9950981e1d tuning=1b33dbbd1ffb509e inputs=b50d6a86594ad0cf ode=bb85c73917633a6b seal=2e3649f80e3eecab
rules 2
level orrery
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

1 move=0,0.9
4 move=0,-0.2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.05 yaw=19
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=18
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=17
2 charge move=0.25,0.1
1 move=0.3,0.1
4 move=-0.65,-0.35
4 move=-0.1,0
4 move=-0.05,0.05
16 move=0.05,0.05
4 move=0.05,0.05 yaw=18
4 move=-0.05,0.05
24 move=0.05,0.05
4 move=-0.05,0.05
20 move=0.05,0.05 yaw=19
4 move=-0.05,0.05
20 move=0.05,0.05
4 move=0.05,0.05 yaw=20
4 move=-0.05,0.05
20 move=0.05,0.05
4 move=-0.05,0.05
2 move=0.05,0.05
6 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=12
4 charge move=0,0.05 yaw=4
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=348
4 charge move=0,0.05 yaw=340
4 charge move=-0.05,0 yaw=339
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=340
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=341
2 charge move=-0.55,0.55 yaw=342
1 move=-0.2,1
4 charge move=1,0.2 yaw=358
4 charge move=1,0.1
4 charge move=0.35,0.65 yaw=355
4 charge move=0.1,0.9 yaw=354
4 charge move=0,1 yaw=353
4 charge move=-0.1,0.9
12 charge move=-0.1,0.9 yaw=354
4 charge move=-0.15,0.9
8 charge move=-0.1,0.9 yaw=355
4 charge move=-0.05,0.95 yaw=356
4 charge move=-0.05,0.9
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.15,0.85
4 charge move=0.15,0.85 yaw=355
4 charge move=0.25,0.75
4 charge move=0.3,0.7 yaw=354
4 charge move=-1,0.1 yaw=353
4 charge move=-1,0.1 yaw=356
4 charge move=-1,0.1 yaw=0
4 charge move=-1,0.1 yaw=3
4 charge move=-1,0.1 yaw=6
3 charge move=-1,0.1 yaw=9
1 move=-0.1,1
4 charge move=-0.9,0.1 yaw=13
4 charge move=-0.4,0.6 yaw=16
4 charge move=-0.15,0.85 yaw=17
4 charge move=0,0.95 yaw=18
4 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.1,0.85 yaw=17
4 charge move=0.15,0.85
4 charge move=0.2,0.8
4 charge move=0.2,0.8 yaw=16
4 charge move=0.25,0.75
4 charge move=0.25,0.75 yaw=15
8 charge move=0.3,0.7 yaw=14
4 charge move=0.3,0.7 yaw=13
4 charge move=0.3,0.7 yaw=12
4 charge move=0.35,0.65 yaw=11
4 charge move=0.35,0.65 yaw=10
4 charge move=0.35,0.65 yaw=9
4 charge move=0.4,0.65
4 charge move=0.4,0.6 yaw=7
4 charge move=0.4,0.6 yaw=6
4 charge move=0.45,0.55 yaw=5
4 charge move=0.45,0.55 yaw=4
4 charge move=0.5,0.5 yaw=3
4 charge move=0.55,0.45 yaw=2
4 charge move=0.6,0.4 yaw=0
4 charge move=0.65,0.35 yaw=359
4 charge move=0.65,0.35 yaw=357
4 charge move=1,-0.05 yaw=355
4 charge move=0.65,0.35 yaw=353
4 charge move=0.8,0.2 yaw=351
4 charge move=0.9,0.1 yaw=349
4 charge move=1,0.1 yaw=346
4 charge move=1,0.1 yaw=344
4 charge move=1,0.1 yaw=341
4 charge move=1,0.1 yaw=339
4 charge move=1,0.1 yaw=336
4 charge move=1,0.1 yaw=333
4 charge move=1,0.1 yaw=331
4 charge move=1,0.1 yaw=328
4 charge move=1,0.1 yaw=325
1 charge move=1,0.1 yaw=323
1 move=-0.35,0.95
4 move=0.5,-0.85 yaw=336
4 move=0.55,-0.85 yaw=334
4 move=0.55,-0.85 yaw=333
4 move=0.6,-0.8 yaw=331
4 move=0.6,-0.8 yaw=329
4 move=0.65,-0.8 yaw=327
4 move=0.65,-0.75 yaw=325
4 move=0.7,-0.7 yaw=322
4 move=0.75,-0.65 yaw=319
4 move=0.65,-0.45 yaw=315
4 move=0.3,-0.1 yaw=312
4 move=0.05,-0.1 yaw=311
4 move=0,0.05 yaw=310
4 charge move=-0.1,-0.1
4 charge move=-0.15,-0.05 yaw=311
4 charge move=-0.15,-0.05 yaw=312
4 charge move=-0.2,0
4 charge move=-0.15,-0.05 yaw=313
4 charge move=-0.2,-0.05 yaw=314
4 charge move=-0.2,-0.05 yaw=315
4 charge move=-0.2,0 yaw=316
4 charge move=-0.2,-0.05 yaw=318
4 charge move=-0.2,0 yaw=319
4 charge move=-0.2,-0.05 yaw=320
4 charge move=-0.2,0 yaw=321
4 charge move=-0.2,-0.05 yaw=322
4 charge move=-0.2,0 yaw=323
4 charge move=-0.2,0 yaw=324
4 charge move=-0.2,-0.05 yaw=325
4 charge move=-0.2,0 yaw=326
4 charge move=-0.25,0 yaw=328
4 charge move=-0.25,-0.05 yaw=329
4 charge move=-0.3,0 yaw=330
4 charge move=-0.3,0 yaw=332
4 charge move=-0.35,0 yaw=334
4 charge move=-0.5,0.05 yaw=336
1 move=-0.8,0.55
4 move=-0.65,0.35 yaw=352
4 move=-0.35,0.75 yaw=8
4 move=-0.15,0.85 yaw=18
4 move=-0.1,0.9 yaw=19
8 move=-0.05,0.95
8 move=-0.1,0.9
8 move=-0.1,0.9 yaw=20
8 move=-0.15,0.85
8 move=-0.2,0.8 yaw=21
4 move=-0.25,0.75 yaw=22
4 move=-0.3,0.7
4 move=-0.35,0.65 yaw=23
4 move=-0.35,0.65 yaw=24
4 move=-0.4,0.6 yaw=25
4 move=-0.45,0.55 yaw=26
4 move=-0.5,0.5 yaw=27
4 move=-0.55,0.45 yaw=28
4 move=-0.65,0.35 yaw=29
4 move=-0.7,0.3 yaw=31
4 move=-1,0.1 yaw=33
4 move=-1,0.1 yaw=35
4 move=-1,0.1 yaw=38
4 move=-1,0.1 yaw=40
4 move=-1,0.1 yaw=43
4 move=-1,0.1 yaw=45
4 move=-0.65,0.35 yaw=47
4 move=-0.45,0.55 yaw=49
4 move=-0.3,0.7 yaw=50
4 move=-0.2,0.8 yaw=51
4 move=-0.15,0.85
16 move=-0.1,0.9 yaw=52
3 move=-0.1,0.9 yaw=53
9 charge move=-0.1,0.9
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95 yaw=54
8 charge move=-0.1,0.9
1 move=0,1
4 charge move=-1,0.1 yaw=43
4 charge move=-1,0.1 yaw=48
4 charge move=-0.7,0.3 yaw=51
4 charge move=-0.35,0.65 yaw=53
4 charge move=-0.15,0.85 yaw=54
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95 yaw=55
60 charge move=0,1
4 charge move=-0.05,0.95
2 charge move=0,1
1 move=-0.55,0.85
4 move=0.05,0.9 yaw=71
4 move=0.05,0.95 yaw=74
16 move=0,0.95 yaw=73
33 move=0,1
51 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
2 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
1 move=-0.35,0.95
4 move=0.1,-0.05 yaw=89
4 move=0.2,-0.05 yaw=93
4 move=0.3,0 yaw=92
8 move=0.35,0.05 yaw=91
4 move=0.4,0.05 yaw=90
4 move=0.4,0.1 yaw=89
4 move=0.4,0.15 yaw=88
4 move=0.4,0.15 yaw=87
4 move=0.4,0.2 yaw=86
4 move=0.4,0.25 yaw=85
4 move=0.4,0.3 yaw=84
4 move=0.4,0.35 yaw=83
4 move=0.4,0.4 yaw=82
4 move=0.4,0.45 yaw=81
4 move=0.4,0.55 yaw=80
4 move=0.35,0.6 yaw=79
4 move=0.4,0.7 yaw=78
4 move=0.35,0.7 yaw=77
4 move=0.35,0.7 yaw=76
4 move=0.35,0.7 yaw=75
4 move=0.35,0.7 yaw=74
4 move=-1,0.1 yaw=73
4 move=-1,0.1 yaw=76
4 move=-1,0.1 yaw=78
4 move=-1,0.1 yaw=81
4 move=-0.9,0.1 yaw=83
4 move=-0.3,0.7 yaw=86
4 move=0.1,0.9
4 move=0.3,0.7
4 move=0.5,0.5 yaw=85
4 move=0.6,0.4 yaw=84
4 move=0.7,0.3 yaw=83
4 move=0.75,0.25 yaw=81
4 move=0.8,0.2 yaw=79
4 move=0.9,0.1 yaw=77
4 move=0.95,0.1 yaw=75
4 move=1,0.1 yaw=72
4 move=1,0.1 yaw=70
4 move=1,0.1 yaw=67
4 move=1,0.1 yaw=65
4 move=1,0.1 yaw=62
4 move=1,0.1 yaw=60
2 move=-1,0.1 yaw=57
1 charge move=-1,0.1
1 move=0.25,0.95
4 move=0.2,-1 yaw=63
4 move=0.25,-0.95 yaw=62
4 move=0.3,-0.95 yaw=61
4 move=0.3,-0.95 yaw=60
4 move=0.4,-0.9 yaw=58
4 move=0.5,-0.85 yaw=56
4 move=0.55,-0.55 yaw=52
4 move=0.35,-0.1 yaw=47
4 move=0.2,-0.05 yaw=44
4 move=0.1,0 yaw=42
4 move=0.1,0 yaw=41
4 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=40
1 move=-0.85,-0.5
1 move=-1,-0.15 yaw=60.34 pitch=-13.48
1 move=-1,-0.15 yaw=60.44 pitch=-13.11
1 move=-1,-0.15 yaw=60.53 pitch=-12.72
1 grab move=-1,-0.15 yaw=60.6 pitch=-12.3
3 move=-1,-0.15
4 charge move=-1,-0.2 yaw=59 pitch=0
1 move=-1,-0.15
4 move=-0.25,-0.95 yaw=75
4 move=-0.55,-0.85 yaw=91
4 move=-0.7,-0.55 yaw=107
4 move=-0.5,-0.15 yaw=123
4 move=-0.3,0.05 yaw=139
4 move=-0.15,0.15 yaw=155
4 move=-0.1,0.15 yaw=157
4 move=-0.05,0.15 yaw=158
4 move=-0.05,0.2
16 move=0,1
1 move=-0.05,1
3 charge move=-0.05,1
16 charge move=0,1
1 move=-0.8,0.6
4 charge move=-1,-0.15 yaw=174
4 charge move=-1,0.05 yaw=190
4 charge move=-1,0.1 yaw=196
4 charge move=-1,0.1 yaw=199
4 charge move=-1,0.1 yaw=202
4 charge move=-1,0.1 yaw=206
4 charge move=-0.8,0.2 yaw=209
4 charge move=-0.25,0.75 yaw=211
4 charge move=0,1 yaw=212
4 charge move=0.1,0.9
4 charge move=0.15,0.85
8 charge move=0.2,0.8 yaw=211
4 charge move=0.25,0.75 yaw=210
4 charge move=0.25,0.75 yaw=209
8 charge move=0.25,0.75 yaw=208
4 charge move=0.25,0.75 yaw=207
1 charge move=0.25,0.75 yaw=206
1 move=0.45,0.9
2 charge move=0.45,0.9
4 charge move=-1,0.1 yaw=191
4 charge move=-1,0.1 yaw=193
4 charge move=-1,0.1 yaw=196
4 charge move=-0.75,0.25 yaw=199
4 charge move=-0.25,0.75 yaw=200
4 charge move=0,1 yaw=201
4 charge move=0.2,0.8
4 charge move=0.35,0.65
4 charge move=0.4,0.6 yaw=200
4 charge move=0.5,0.5 yaw=199
4 charge move=0.5,0.5 yaw=197
4 charge move=0.55,0.45 yaw=196
4 charge move=0.65,0.35 yaw=195
4 charge move=0.65,0.35 yaw=193
4 charge move=0.7,0.3 yaw=191
4 charge move=0.7,0.25 yaw=190
4 charge move=0.8,0.2 yaw=188
4 charge move=0.85,0.15 yaw=186
4 charge move=0.9,0.1 yaw=183
4 charge move=1,0.1 yaw=181
4 charge move=1,0.1 yaw=179
4 charge move=1,0.1 yaw=176
4 charge move=1,0.1 yaw=173
4 charge move=1,0.1 yaw=171
4 charge move=1,0.1 yaw=168
3 charge move=1,0.1 yaw=166
1 move=-0.85,-0.55 yaw=164
4 charge move=-0.5,-0.9 yaw=180
4 charge move=-0.65,-0.75 yaw=196
4 charge move=-0.8,-0.6 yaw=212
4 charge move=-0.9,-0.4 yaw=228
4 charge move=-1,-0.15 yaw=244
4 charge move=-1,0.05 yaw=260
4 charge move=-1,0.1 yaw=265
4 charge move=-0.95,0.1 yaw=267
4 charge move=-0.6,0.4 yaw=270
4 charge move=-0.35,0.65 yaw=271
4 charge move=-0.25,0.75 yaw=272
8 charge move=-0.15,0.85 yaw=273
4 charge move=-0.1,0.9
12 charge move=-0.05,0.95 yaw=274
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=277
4 charge move=-1,0.1 yaw=279
4 charge move=-1,0.1 yaw=282
4 charge move=-1,0.1 yaw=284
4 charge move=-0.95,0.1 yaw=287
4 charge move=-0.55,0.45 yaw=289
4 charge move=-0.3,0.7 yaw=290
4 charge move=-0.1,0.9 yaw=291
4 charge move=-0.05,0.95
4 charge move=0,1
8 charge move=0.05,0.95
8 charge move=0.1,0.9
4 charge move=0.15,0.85
12 charge move=0.15,0.85 yaw=290
7 charge move=0.15,0.85 yaw=289
1 move=0.8,0.6
4 move=1,-0.2 yaw=273
4 move=1,0.1 yaw=259
4 move=1,0.15 yaw=257
4 move=1,0.15 yaw=254
4 move=1,0.15 yaw=252
4 move=1,0.15 yaw=249
4 move=1,0.15 yaw=247
4 move=1,0.2 yaw=245
4 move=1,0.2 yaw=242
4 move=0.95,0.25 yaw=240
4 move=0.95,0.3 yaw=237
4 move=0.95,0.35 yaw=235
4 move=0.9,0.45 yaw=233
4 move=0.8,0.6 yaw=231
4 move=0.55,0.7 yaw=229
4 move=0.2,0.7 yaw=227
4 move=0.1,0.7
4 move=-1,0.1
4 move=-0.55,0.45 yaw=229
4 move=-0.2,0.8 yaw=231
4 move=0.05,0.95
4 move=-1,0.1
4 move=-1,0.1 yaw=233
4 move=-1,0.1 yaw=236
4 move=-1,0.1 yaw=238
4 move=-1,0.1 yaw=241
4 move=-1,0.1 yaw=243
1 move=0.3,-0.95 yaw=251
4 move=0.5,-0.9 yaw=259
4 move=0.2,-0.2 yaw=267
4 move=0.1,-0.05 yaw=275
4 move=0.05,-0.05 yaw=283
4 move=0.05,0.05 yaw=291
4 move=0.05,0.05 yaw=299
4 move=0,-0.05 yaw=304
4 move=0.05,0.05
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=305
4 charge move=-0.05,-0.1
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
2 charge move=-0.05,-0.05
2 charge
4 charge move=0.05,0.05
4 charge move=0,-0.1
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=306
4 charge move=-0.05,-0.1
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.1
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=307
9 charge move=0.05,0.05
2 charge move=-0.1,1
1 move=-0.1,0.9
4 charge move=0.15,-1
4 charge move=0.15,-0.65
4 charge move=0.05,-0.2
64 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 move=0,0.5
8 move=0,-1
4 move=0.05,-1
4 move=0,-0.4
4 move=0,-0.1
76 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=299
4 move=0,0.05 yaw=291
4 move=0,0.05 yaw=285
4 move=0,0.05 yaw=284
4 move=0.05,-0.05 yaw=283
4 move=-0.05,0.05 yaw=281
4 move=-0.05,0.05 yaw=280
3 move=-0.05,0.05 yaw=278
1 move=0.75,0.35
1 move=0.75,0.35 yaw=276
1 move=0.7,-0.1
1 move=-0.15,0.7 yaw=280 pitch=4
1 move=-0.1,0.75 yaw=284 pitch=8
1 move=-0.05,0.75 yaw=288 pitch=12
1 move=0,0.75 yaw=292 pitch=16
1 move=0.3,0.65 yaw=296 pitch=20
1 move=0.35,0.6 yaw=300 pitch=24
1 move=0.35,0.6 yaw=304 pitch=28
1 move=0.4,0.55 yaw=308 pitch=32
1 move=0.45,0.55 yaw=312 pitch=36
1 move=0.45,0.5 yaw=316 pitch=40
1 move=0.5,0.5 yaw=320 pitch=44
1 move=0.55,0.45 yaw=324 pitch=48
1 move=0.55,0.4 yaw=328 pitch=52
1 move=0.6,0.35 yaw=332 pitch=56
1 move=0.6,0.35 yaw=336 pitch=60
1 move=0.65,0.3 yaw=340 pitch=64
1 move=0.65,0.25 yaw=344 pitch=68
1 move=0.65,0.2 yaw=348 pitch=72
1 move=0.7,0.15 yaw=352 pitch=76
1 move=0.7,0.1 yaw=356 pitch=80
1 move=0.7,0.05 yaw=0 pitch=84
1 move=0.7,0 yaw=4 pitch=87
1 move=0.7,-0.05 yaw=8
1 move=0.7,-0.1 yaw=12
1 move=0.7,-0.15 yaw=16
1 move=0.65,-0.2 yaw=20
1 move=0.65,-0.25 yaw=24
1 move=0.65,-0.3 yaw=28
1 move=0.6,-0.3 yaw=32
1 move=0.6,-0.35 yaw=36
1 move=0.55,-0.4 yaw=40
1 move=0.55,-0.4 yaw=42
1 move=0.55,-0.45 yaw=44
1 throw move=0.55,-0.45
10 move=0.55,-0.45
1 move=-0.3,0.95 yaw=40 pitch=83
1 move=-0.4,0.9 yaw=36 pitch=79
1 move=-0.45,0.9 yaw=32 pitch=75
1 move=-0.5,0.85 yaw=28 pitch=71
1 move=-0.55,0.85 yaw=24 pitch=67
1 move=-0.55,0.85 pitch=63
1 move=-0.55,0.85 yaw=25 pitch=59
1 move=-0.55,0.85 pitch=55
1 move=-0.5,0.9 yaw=26 pitch=51
1 move=-0.45,0.9 yaw=27 pitch=47
1 move=-0.45,0.9 pitch=43
1 move=-0.45,0.9 yaw=28 pitch=39
1 move=-0.4,0.9 yaw=29 pitch=35
1 move=-0.4,0.9 pitch=31
1 move=-0.4,0.9 yaw=30 pitch=27
1 move=-0.4,0.9 pitch=23
1 move=-0.4,0.9 yaw=31 pitch=19
1 move=-0.4,0.9 pitch=15
1 move=-0.35,0.95 yaw=32 pitch=11
1 move=-0.35,0.95 pitch=7
1 grab move=-0.95,0.25 yaw=33 pitch=3
3 move=-0.95,0.25
1 move=-1,-0.15 yaw=25 pitch=0
1 move=-0.15,0
1 move=0.4,0.9
4 move=-0.3,-0.95 yaw=9
4 move=-0.05,-1 yaw=353
4 move=-0.05,-1 yaw=354
4 move=-0.1,-0.7
4 move=-0.05,-0.15 yaw=356
2 move=-0.05,-0.05 yaw=357
2 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=1,0.2
4 charge move=0.9,0.45 yaw=342
4 charge move=0.75,0.7 yaw=326
4 charge move=0.6,0.8 yaw=315
4 charge move=0.5,0.85 yaw=308
4 charge move=0.4,0.9 yaw=303
2 charge move=0.35,0.95 yaw=300
1 move=0.3,0.95
4 move=0.55,0.45 yaw=287
8 move=0.05,0.95 yaw=284
76 move=0,1
4 move=0.05,0.95
8 move=0,1
4 move=1,0.1
4 move=0.55,0.45 yaw=280
4 move=0.2,0.8 yaw=278
4 move=0.1,0.9
4 move=0.05,0.95 yaw=277
260 move=0,1
4 move=-0.05,0.95
100 move=0,1
4 move=-0.05,0.95
64 move=0,1
4 move=-0.05,1
48 move=0,1
4 move=-0.05,1
32 move=0,1
4 move=-0.05,1
12 move=0,1
4 move=-0.05,1
12 move=0,-1
4 move=0,-1 yaw=278
4 move=0,-1 yaw=277
4 move=0,-1 yaw=278
4 move=0,-1 yaw=277
4 move=0,-1 yaw=278
16 move=0,-1 yaw=277
4 move=-0.25,-0.95 yaw=293
4 move=-0.5,-0.85 yaw=309
4 move=-0.75,-0.7 yaw=325
4 move=-0.9,-0.45 yaw=341
4 move=-1,-0.2 yaw=357
4 move=-1,0.1 yaw=13
3 move=-0.95,0.35 yaw=29
1 move=1,-0.15 yaw=21
4 move=1,-0.05 yaw=13
4 move=1,0.1 yaw=5
4 move=0.95,0.25 yaw=357
4 move=0.95,0.4 yaw=349
4 move=0.85,0.5 yaw=341
4 move=0.8,0.6 yaw=333
4 move=0.7,0.7 yaw=325
4 move=0.6,0.8 yaw=317
4 move=0.4,0.6 yaw=309
4 move=0.25,0.65 yaw=301
4 move=0.15,0.7 yaw=293
4 move=0,0.7 yaw=285
24 move=0,0.7 yaw=284
1 move=0.05,0.7
2 move=0,0.4
12 move=0,0.7
4 move=-0.05,0.7 yaw=277
12 move=-0.1,0.7 yaw=276
4 move=0.4,-0.9 yaw=275
4 move=0.2,-1
4 move=0.2,-1 yaw=274
4 move=0.25,-0.95
4 move=0.15,-0.55
4 move=0.05,-0.15
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
1 move=0,0.05
2
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=282
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
1 move=0,-0.05
2
8 move=0,0.05
4 move=0,-0.05 yaw=283
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
5 charge move=0,0.05
2 charge
8 charge move=0,0.05 yaw=284
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
2 charge move=0.15,0.9
1 move=0.15,0.8
4 move=-0.05,0.05
24 move=0,0.05
20 move=0,0.05 yaw=285
4 move=0.05,0.05
8 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05
4 move=0,0.05 yaw=286
4 move=0.05,0.05
12 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05
4 move=0.05,0.05
8 move=0,0.1
4 move=0.05,0.1 yaw=287
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0.05,0.1 yaw=288
4 move=0,0.1
4 move=0.05,0.1
2 move=0,0.15
2 charge move=0,0.15
16 charge move=0.05,0.15
4 charge move=0,0.15
8 charge move=0.05,0.15
16 charge move=0.05,0.2
4 charge move=0.05,0.25
4 charge move=0.05,0.25 yaw=289
4 charge move=0.1,0.25
4 charge move=0.05,0.3
4 charge move=0.1,0.3
4 charge move=0.1,0.35
4 charge move=0.1,0.4
4 charge move=0.1,0.45
4 charge move=0.15,0.5
4 charge move=0.1,0.6 yaw=281
4 charge move=0,0.7 yaw=273
4 charge move=-0.1,0.7 yaw=265
4 charge move=-0.2,0.65 yaw=257
3 charge move=-0.3,0.65 yaw=249
1 charge move=0.55,-0.3
1 charge move=0.6,-0.25 yaw=241
1 move=0.6,-0.2
4 move=-0.5,-0.45 yaw=233
4 move=-0.15,-0.15 yaw=225
4 move=0,-0.1 yaw=217
4 move=-0.05,0.05 yaw=209
4 move=0.15,0 yaw=201
4 move=0.1,0.05 yaw=198
4 move=0.05,0.1
4 move=0.1,0.05
4 move=0.1,0.1
12 move=0.1,0.1 yaw=197
4 move=0.1,0.05
16 move=0.1,0.1 yaw=196
4 move=0.1,0.05
20 move=0.1,0.1 yaw=195
4 move=0.1,0.05 yaw=194
20 move=0.1,0.1
4 move=0.1,0.05 yaw=193
8 move=0.1,0.1
4 move=0.15,0.1
8 move=0.1,0.1
4 move=0.15,0.05 yaw=192
16 move=0.1,0.1
4 move=0.15,0.1
4 move=0.1,0.1
4 move=0.15,0.05
12 move=0.1,0.1 yaw=191
4 move=0.15,0.1
2 move=0.1,0.1
6 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.05
4 charge move=0.15,0.1
8 charge move=0.1,0.1 yaw=190
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.15,0.05 yaw=198
4 charge move=0.15,0.05 yaw=206
4 charge move=0.15,0.05 yaw=214
4 charge move=0.15,0 yaw=222
4 charge move=0.15,0 yaw=230
4 charge move=0.15,-0.05 yaw=238
4 charge move=0.2,-0.05 yaw=246
4 charge move=0.15,-0.05 yaw=254
4 charge move=0.15,-0.1 yaw=262
4 charge move=0.15,-0.15 yaw=270
4 charge move=0.15,-0.15 yaw=278
4 charge move=0.1,-0.2 yaw=283
7 charge move=0.15,-0.25
1 charge move=-0.4,0.9
1 charge move=-0.35,0.95 yaw=284
1 move=-0.35,0.95
4 move=-0.1,0.5
4 move=0.1,0.5
4 move=0.25,0.5
4 move=0.3,0.5
4 move=0.35,0.5
8 move=0.4,0.45
4 move=0.45,0.45
4 move=0.4,0.45
16 move=0.45,0.45
4 move=0.5,0.45
16 move=0.5,0.5 yaw=283
12 move=0.55,0.5
12 move=0.6,0.5
4 move=0.55,0.5
4 move=0.45,0.5
4 move=0.35,0.45
8 move=0.3,0.45
8 move=0.25,0.45
4 move=0.2,0.45
4 move=0.25,0.45
4 move=0.2,0.45
4 move=0.25,0.45
4 move=0.2,0.45
4 move=0.25,0.5 yaw=282
4 move=0.2,0.5
52 move=0.25,0.5
8 move=0.25,0.45
8 move=0.25,0.5 yaw=281
16 move=0.3,0.5
8 move=0.3,0.45
4 move=0.3,0.5 yaw=280
4 move=0.3,0.5 yaw=277
4 move=0.35,0.5 yaw=276
4 move=0.35,0.5 yaw=275
4 move=0.5,0.5 yaw=274
4 move=0.35,-0.95 yaw=266
4 move=0.5,-0.85 yaw=258
4 move=0.65,-0.75 yaw=250
4 move=0.75,-0.65 yaw=244
4 move=0.8,-0.6 yaw=241
4 move=0.8,-0.6 yaw=239
3 move=0.85,-0.55 yaw=237
1 move=0.8,0.55
1 move=0.8,0.6 yaw=234
1 move=0.7,0.75
1 move=0.8,0.6 yaw=238 pitch=2
1 move=0.85,0.55 yaw=242
1 move=0.85,0.5 yaw=246 pitch=1
1 move=0.9,0.4 yaw=250
1 move=0.45,0.6 yaw=254
1 move=0.45,0.55 yaw=258 pitch=0
1 move=0.5,0.55 yaw=262
1 move=0.55,0.5 yaw=266 pitch=-1
1 move=0.5,0.5 yaw=270
1 move=0.5,0.5 yaw=274
1 move=0.55,0.45 yaw=278 pitch=-2
1 move=0.6,0.4 yaw=282
1 move=0.6,0.4 yaw=286
1 move=0.6,0.35 yaw=290 pitch=-3
1 move=0.65,0.3 yaw=294
1 move=0.65,0.25 yaw=298
1 move=0.65,0.25 yaw=302
1 move=0.65,0.2 yaw=306 pitch=-4
1 move=0.7,0.15 yaw=310
1 move=0.7,0.1 yaw=314
1 move=0.7,0.05 yaw=318
1 move=0.7,0 yaw=322
1 move=0.7,-0.05 yaw=326
1 move=0.7,-0.1 yaw=330 pitch=-5
1 move=0.7,-0.15 yaw=334
1 throw move=0.7,-0.15 yaw=335
2 move=0.7,-0.15
4 move=0.7,-0.05 yaw=327 pitch=0
4 move=0.7,0.05 yaw=319
4 move=0.7,0.15 yaw=311
4 move=0.65,0.25 yaw=303
4 move=0.6,0.3 yaw=295
4 move=0.55,0.4 yaw=287
4 move=0.55,0.45 yaw=282
4 move=0.55,0.45 yaw=283
4 move=0.55,0.45 yaw=285
2 move=0.55,0.4 yaw=287
1 move=0.3,0.25
1 move=-0.75,0.65 yaw=283 pitch=-4
1 move=-0.55,0.7
2 move=-0.55,0.7 pitch=-5
1 move=-0.55,0.7 pitch=-6
1 move=-0.05,0.7 yaw=282
2 move=-0.05,0.7 pitch=-7
1 move=-0.05,0.7 pitch=-8
2 move=-0.1,0.7
2 move=-0.1,0.7 pitch=-9
3 move=-0.05,0.7 pitch=-10
1 move=-0.05,0.7 pitch=-11
2 move=-0.1,0.7
3 move=-0.1,0.7 pitch=-12
2 move=-0.1,0.7 pitch=-13
2 move=-0.1,0.7 yaw=281
5 move=-0.1,0.7 pitch=-14
2 move=-0.1,0.7 pitch=-15
4 move=-0.05,0.7
1 move=-0.1,0.7
1 move=-0.1,0.7 pitch=-16
11 move=-0.1,0.7 yaw=280
1 move=-0.1,0.7 pitch=-15
4 move=-0.15,0.7 yaw=279
2 move=-0.15,0.7 pitch=-14
1 grab move=-0.1,0.7
3 move=-0.1,0.7
4 move=0,0.7 yaw=287 pitch=-6
2 move=0.05,0.7 yaw=295 pitch=0
2 move=0.05,0.4
4 move=0.15,0.7 yaw=303
4 move=-0.55,-0.85 yaw=311
4 move=-0.65,-0.75 yaw=319
4 move=-0.75,-0.65 yaw=327
4 move=-0.85,-0.55 yaw=335
4 move=-0.9,-0.4 yaw=343
4 move=-0.95,-0.25 yaw=351
4 move=-1,-0.1 yaw=359
4 move=-1,0.05 yaw=7
4 move=-1,0.2 yaw=15
4 move=-0.95,0.3 yaw=23
2 move=-0.9,0.45 yaw=31
1 move=-0.45,0.2
1 move=-0.4,0.2
4 move=-0.05,0.05 yaw=39
4 move=0.1,-0.05 yaw=47
4 move=-0.05,0.05 yaw=55
4 move=-0.05,0.05 yaw=63
4 move=0.05,-0.1 yaw=71
4 move=0,0.05 yaw=79
4 move=0,0.05 yaw=87
4 move=0,0.05 yaw=89
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05 yaw=90
2 charge
4 charge move=0,0.2
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,0.35
1 move=0,1
4 move=0,-1
4 move=-0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
56 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
4 move=-0.05,-0.05
17 move=0,0.05
3 move=0,1
4 move=0,-0.25
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0.05,0.15 yaw=98
4 charge move=0,0.05 yaw=106
4 charge move=0,0.05 yaw=114
8 charge move=0.05,0.05 yaw=120
4 charge move=-0.05,-0.05 yaw=121
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=-0.05,-0.05 yaw=122
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=123
2 charge move=-0.15,0.35
1 move=-0.15,0.35
4 move=-0.1,-0.8
4 move=0,0.1 yaw=124
4 move=0.05,0.1
4 move=0,0.1
4 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
4 charge move=0,0.15 yaw=125
8 charge move=0.05,0.15
4 charge move=0,0.15
8 charge move=0.05,0.15
4 charge move=0,0.2
12 charge move=0.05,0.2
8 charge move=0.05,0.25 yaw=126
4 charge move=0.05,0.3
4 charge move=0.05,0.35
4 charge move=0.1,0.35
4 charge move=0,0.45 yaw=118
4 charge move=-0.05,0.55 yaw=110
4 charge move=-0.15,0.65 yaw=102
4 charge move=-0.2,0.65 yaw=94
4 charge move=-0.3,0.65 yaw=86
1 charge move=-0.4,0.6 yaw=78
2 charge move=1,0
1 move=1,0
4 move=1,0 yaw=70
4 move=0.7,0.35 yaw=62
4 move=0.55,0.45 yaw=54
4 move=0.4,0.55 yaw=46
4 charge move=0.3,0.6 yaw=38
4 charge move=0.25,0.6 yaw=30
4 charge move=0.15,0.65 yaw=22
4 charge move=0.05,0.65 yaw=14
12 charge move=0,0.7 yaw=7
8 charge move=0,0.75
4 charge move=0.05,0.75
12 charge move=0.05,0.75 yaw=6
16 charge move=0.1,0.75
12 charge move=0.15,0.75
4 charge move=0.25,0.7 yaw=14
4 charge move=0.4,0.65 yaw=22
4 charge move=0.45,0.6 yaw=30
4 charge move=0.55,0.5 yaw=38
4 charge move=0.6,0.4 yaw=46
1 charge move=0.7,0.3 yaw=54
2 charge move=-1,-0.05
1 move=-1,-0.05
4 move=0,-0.25 yaw=62
4 move=-0.05,0.05 yaw=70
4 move=0.15,0.1 yaw=78
4 move=0.2,0.05 yaw=86
4 charge move=0.25,0.1 yaw=87
4 charge move=0.25,0.1 yaw=86
4 charge move=0.25,0.05
12 charge move=0.25,0.1
4 charge move=0.3,0.1 yaw=85
4 charge move=0.25,0.05
8 charge move=0.3,0.1
4 charge move=0.25,0.1 yaw=84
4 charge move=0.3,0.1
4 charge move=0.25,0.1
4 charge move=0.3,0.1
4 charge move=0.3,0.1 yaw=83
4 charge move=0.3,0.15
4 charge move=0.25,0.15
4 charge move=0.3,0.2
4 charge move=0.3,0.25 yaw=82
4 charge move=0.3,0.25 yaw=90
4 charge move=0.4,0.25 yaw=98
4 charge move=0.45,0.25 yaw=106
4 charge move=0.55,0.3 yaw=114
4 charge move=0.7,0.4 yaw=115
5 charge move=0.7,0.4 yaw=116
2 charge move=-0.1,1
1 move=-0.1,1
4 move=-0.1,-1 yaw=117
4 move=-0.05,-1
4 move=0,-1
4 move=0.1,-1
4 charge move=0.2,-1
4 charge move=0.35,-0.95 yaw=116
4 charge move=0.55,-0.8
4 charge move=0.5,-0.35
4 charge move=0.45,-0.1
4 charge move=0.35,-0.05
4 charge move=0.35,0.05
4 charge move=0.35,0.1
4 charge move=0.35,0.2 yaw=115
4 charge move=0.35,0.25
4 charge move=0.4,0.3
4 charge move=0.45,0.4
4 charge move=0.5,0.45
4 charge move=0.5,0.5 yaw=114
4 charge move=0.55,0.5
4 charge move=0.5,0.5
4 charge move=0.5,0.5 yaw=113
8 charge move=0.5,0.5 yaw=112
4 charge move=0.5,0.5 yaw=111
4 charge move=0.45,0.55 yaw=103
4 charge move=0.35,0.6 yaw=95
4 charge move=0.25,0.65 yaw=88
4 charge move=0.3,0.65 yaw=87
4 charge move=0.25,0.65 yaw=86
1 charge move=0.25,0.65 yaw=85
2 charge move=0.35,0.3
1 move=0.4,0.3
4 move=-0.35,-0.4 yaw=84
4 move=-0.1,0.05
4 move=-0.05,0.05
4 move=0,0.05
16 charge move=0,0.05
36 charge move=0,0.1
16 charge move=0,0.15
4 charge move=0,0.2
4 charge move=-0.05,0.2
4 charge move=0,0.25
4 charge move=-0.05,0.3 yaw=77
4 charge move=-0.05,0.35
4 charge move=-0.05,0.4
8 charge move=-0.05,0.55
1 charge move=-0.1,0.55 yaw=76
2 charge move=0.1,0.95
1 move=0.1,1
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.75
4 move=0,-0.2
20 move=0,0.05
4 move=-0.05,-0.05
48 move=0,0.05
4 move=0,0.05 yaw=84
4 move=-0.05,-0.05 yaw=92
4 move=0,0.05 yaw=100
4 move=0.05,0.05 yaw=103
4 move=0.05,0.05 yaw=104
5 move=0.05,0.05 yaw=105
2 move=-0.8,0.55
1 move=-0.8,0.65
4 move=0.1,-0.85 yaw=106
4 move=0,0.45
4 move=0,0.25
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=98
2 charge move=0,0.05 yaw=90
2 charge
4 charge move=-0.1,0.1 yaw=83
12 charge move=0,0.05 yaw=84
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=85
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=86
4 charge move=0,-0.1
5 charge move=0,-0.1 yaw=87
2 charge move=-0.35,0.75
1 move=-0.35,0.75
4 move=0.4,-0.95 yaw=88
4 move=0.1,-0.3
4 move=0.05,-0.1
4 move=0,0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0 yaw=96
4 charge move=-0.05,0.05 yaw=104
4 charge move=0,0.05 yaw=112
4 charge move=-0.05,0.05 yaw=120
8 charge move=0,0.05 yaw=127
9 charge move=0,0.1 yaw=128
2 charge move=0.3,0.95
1 move=0.3,0.95
4 move=-0.35,-0.95
4 move=-0.4,-0.9
4 move=-0.35,-0.5 yaw=129
4 move=-0.2,-0.05
8 charge move=-0.25,0.05
4 charge move=-0.25,0.1 yaw=130
4 charge move=-0.25,0.05
8 charge move=-0.25,0.1
4 charge move=-0.3,0.1
4 charge move=-0.25,0.05 yaw=131
8 charge move=-0.3,0.1
4 charge move=-0.25,0.1
4 charge move=-0.3,0.1 yaw=132
4 charge move=-0.25,0.1
8 charge move=-0.3,0.1
4 charge move=-0.3,0.15 yaw=133
4 charge move=-0.25,0.15
4 charge move=-0.3,0.15
4 charge move=-0.3,0.15 yaw=125
4 charge move=-0.35,0.15 yaw=117
4 charge move=-0.4,0.15 yaw=109
4 charge move=-0.5,0.15 yaw=101
4 charge move=-0.6,0.15 yaw=93
4 charge move=-0.75,0.2 yaw=85
4 charge move=-0.8,0.05 yaw=77
1 charge move=-0.8,-0.05 yaw=69
2 charge move=1,0.2
1 move=1,0.2
4 move=0.95,-0.35 yaw=61
4 move=0.35,0.15 yaw=53
4 move=0.15,0.3 yaw=45
4 move=0,0.35
4 charge move=-0.05,0.35
4 charge move=-0.1,0.35
8 charge move=-0.1,0.35 yaw=46
16 charge move=-0.15,0.35
4 charge move=-0.15,0.35 yaw=47
4 charge move=-0.15,0.4
4 charge move=-0.2,0.4
4 charge move=-0.15,0.4
4 charge move=-0.2,0.45
4 charge move=-0.15,0.45 yaw=48
4 charge move=-0.2,0.5
4 charge move=-0.15,0.55
4 charge move=-0.2,0.65
4 charge move=-0.15,0.7
4 charge move=-0.2,0.75 yaw=49
4 charge move=-0.1,0.75 yaw=57
4 charge move=0,0.75 yaw=65
4 charge move=0.1,0.75 yaw=73
4 charge move=0.15,0.75 yaw=81
4 charge move=0.25,0.75 yaw=89
4 charge move=0.3,0.7 yaw=95
1 charge move=0.35,0.7 yaw=97
2 charge move=-0.7,0.3
1 move=-0.7,0.3
4 move=0.25,0.5 yaw=99
4 move=-0.1,0.5
4 move=-0.2,0.45
4 move=-0.3,0.45
4 move=-0.35,0.5 yaw=100
8 move=-0.4,0.5
4 move=-0.45,0.5
8 move=-0.45,0.45
4 move=-0.45,0.5 yaw=101
4 move=-0.5,0.5
8 move=-0.5,0.45
4 move=-0.5,0.5 yaw=102
4 move=-0.55,0.45
4 move=-0.5,0.5 yaw=103
4 move=-0.55,0.5
4 move=-0.6,0.5 yaw=104
4 move=-0.65,0.4 yaw=99
4 move=-0.6,0.4
8 move=-0.55,0.45
4 move=-0.55,0.45 yaw=98
4 move=0.4,0.9 yaw=90
4 move=0.25,0.95 yaw=82
4 move=0.1,1 yaw=74
4 move=-0.05,1 yaw=66
4 move=-0.2,1 yaw=58
1 move=-0.3,0.95 yaw=51
2 move=1,-0.1
1 move=0.95,0.25
4 move=-0.35,-0.95 yaw=48
4 move=-0.15,0.1
4 move=-0.1,0.05
16 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15 yaw=47
12 move=0,0.05
4 move=0,-0.1
1 move=0,0.05
7 plant move=0,0.05
4 plant move=-0.05,-0.1
12 plant move=0,0.05 yaw=46
4 plant move=0,0.05 yaw=45
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-0.05,1 yaw=53 pitch=-5
4 move=-0.05,0.7 yaw=56 pitch=0
8 move=0.15,1
16 move=0.15,1 yaw=55
16 move=0.15,1 yaw=54
4 move=0.2,1
1 move=0.65,0.75 yaw=52
4 move=-0.25,0.7
4 move=0.6,0.8 yaw=51
4 move=0.6,0.8 yaw=50
4 move=0.6,0.8 yaw=48
4 move=0.65,0.8 yaw=47
4 move=0.8,0.65 yaw=46
4 move=0.8,0.6 yaw=45
4 move=0.8,0.6 yaw=44
4 move=0.8,0.65
4 move=0.65,0.75 yaw=43
4 move=0.3,0.7
4 move=0.15,0.7
4 move=0.05,0.7
8 move=0,0.7
4 move=0.05,0.7
2 move=-0.1,0.7 yaw=35
2 move=-0.05,0.4
4 move=-0.1,0.7 yaw=34
4 move=-0.15,0.7 yaw=33
4 move=-0.1,0.7
4 move=-0.2,0.7
4 move=0.85,-0.3
4 move=0.45,0 yaw=32
4 move=0.25,0
4 move=0.15,0
4 move=0.05,0
8 move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=25
4 charge move=0,0.05 yaw=24
4 charge move=0,-0.05 yaw=23
4 charge move=0,0.05 yaw=22
4 charge move=0,-0.05 yaw=21
4 charge move=0,0.05 yaw=20
4 charge move=0,-0.05 yaw=19
4 charge move=0,0.05 yaw=17
4 charge move=0,-0.1 yaw=16
4 charge move=0,0.05 yaw=15
4 charge move=0,0.05 yaw=13
4 charge move=0,0.05 yaw=12
1 charge move=0,0.05 yaw=10
2 charge move=0.45,0.9
1 move=0.45,0.9
4 move=-0.35,-0.7 yaw=9
4 move=-0.1,-0.05 yaw=8
4 move=0,0.05 yaw=7
4 move=0,0.05 yaw=5
4 move=0,0.05 yaw=4
4 move=0,0.05 yaw=3
3 move=0,0.05 yaw=2
1 charge move=0,0.05
48 charge move=0,0.05 yaw=0
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
8 charge move=-0.05,0
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0.05,-0.7
4 move=0,-0.2
15 move=0,0.05
13 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0.05,-0.05
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.85
4 move=0,-0.25
11 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=0,-0.05
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
52 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
4 move=-0.05,-0.05
17 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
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
4 move=0,0.05
1 move=0,-0.05

entity mover:0 star_sign
entity mover:1 moon_sign
entity mover:2 sun_sign
entity mover:3 mover1
entity mover:4 mover2
entity mover:8 mover3
entity mover:9 mover4
entity mover:10 mover5
entity mover:11 mover6
entity mover:12 mover7
entity mover:13 mover8
entity mover:14 dome
entity mover:15 sun_arm
entity mover:16 moon_arm
entity mover:17 star_arm
entity trigger:9 star_socket
entity trigger:10 sun_socket
entity trigger:11 moon_socket
entity prop:0 star_sign_weight
entity prop:1 moon_sign_weight
entity prop:2 sun_sign_weight
entity prop:3 star
entity prop:4 moon
entity prop:5 sun
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:13
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce power meter=1
event 540 bounce power meter=0.58 combo=1
event 668 bounce power meter=1 combo=2
event 838 bounce power meter=1 combo=3
event 983 bounce power meter=0.96 combo=3
event 1103 checkpoint 0
event 1168 bounce power meter=0.26 combo=3
event 1263 bounce power meter=0.98 combo=3
event 1402 stomp
event 1403 slam
event 1403 bounce power meter=0.85 combo=3
event 1541 checkpoint 1
event 1579 bounce power meter=0.01 combo=3
event 1640 grab prop:3
event 1648 bounce power meter=0.04 combo=3
event 1721 bounce power meter=0.2 combo=3
event 1795 bounce power meter=0.76 combo=3
event 1901 bounce power meter=1 combo=3
event 2065 bounce power meter=1 combo=3
event 2174 bounce default
event 2242 bounce default
event 2310 bounce power meter=1
event 2407 bounce power meter=1 combo=1
event 2556 bounce default
event 2590 throw prop:3
event 2621 grab prop:4
event 2627 bounce default
event 2702 bounce power meter=0.54
event 2861 trigger_on trigger:9
event 2862 mover_started mover:0
event 2874 trigger_on trigger:0
event 2874 trigger_on trigger:7
event 2874 trigger_on trigger:8
event 2875 mover_started mover:10
event 2875 mover_started mover:17
event 2981 mover_arrived mover:0
event 3174 mover_arrived mover:10
event 3174 mover_arrived mover:17
event 3371 checkpoint 2
event 3438 bounce default
event 3513 bounce default
event 3588 bounce default
event 3663 bounce default
event 3738 bounce default
event 3813 bounce power meter=1
event 4107 bounce power meter=1 combo=1
event 4401 bounce power meter=1 combo=2
event 4695 bounce default
event 4721 throw prop:4
event 4736 trigger_on trigger:11
event 4737 mover_started mover:1
event 4749 trigger_on trigger:1
event 4749 trigger_on trigger:2
event 4749 trigger_on trigger:5
event 4749 trigger_on trigger:6
event 4750 mover_started mover:11
event 4750 mover_started mover:12
event 4750 mover_started mover:16
event 4763 bounce default
event 4820 grab prop:5
event 4831 bounce default
event 4856 mover_arrived mover:1
event 4879 bounce default
event 4927 bounce default
event 4975 bounce default
event 4989 mover_arrived mover:11
event 4989 mover_arrived mover:12
event 5023 bounce default
event 5049 mover_arrived mover:16
event 5071 bounce power meter=1
event 5191 bounce default
event 5239 bounce default
event 5287 bounce default
event 5335 bounce default
event 5383 bounce default
event 5431 bounce power meter=1
event 5551 bounce power meter=1 combo=1
event 5671 bounce power meter=1 combo=2
event 5791 bounce power meter=1 combo=3
event 5911 bounce power meter=1 combo=3
event 6031 bounce power meter=1 combo=3
event 6151 bounce default
event 6199 bounce default
event 6247 bounce default
event 6295 bounce default
event 6343 bounce default
event 6391 bounce default
event 6413 checkpoint 3
event 6439 bounce power meter=1
event 6559 bounce power meter=1 combo=1
event 6679 bounce power meter=1 combo=2
event 6799 bounce power meter=1 combo=3
event 6919 bounce default
event 6967 bounce default
event 7015 bounce default
event 7063 plant
event 7087 release prop:5
event 7087 trigger_on trigger:10
event 7088 mover_started mover:2
event 7100 trigger_on trigger:3
event 7100 trigger_on trigger:4
event 7101 mover_started mover:14
event 7101 mover_started mover:15
event 7107 bounce default
event 7156 bounce default
event 7207 mover_arrived mover:2
event 7222 checkpoint 4
event 7225 respawn_moved 0
event 7236 bounce default
event 7304 bounce default
event 7372 bounce power meter=1
event 7400 mover_arrived mover:15
event 7460 mover_arrived mover:14
event 7504 bounce power meter=1 combo=1
event 7636 bounce power meter=1 combo=2
event 7768 bounce power meter=1 combo=3
event 7900 bounce default
event 7968 bounce default
event 8036 bounce default
event 8061 finish
pose rider position 0:-80,0,4 1:-80,0,4 10:-79.67,0,4.37 21:-79.26,0,4.67 32:-78.85,0,4.8 43:-78.44,0,4.76 54:-78.04,0,4.55
pose rider position 64:-77.66,0,4.22 69:-77.48,0,4 78:-77.15,0,4.37 89:-76.75,0,4.67 100:-76.34,0,4.8 111:-75.93,0,4.76
pose rider position 122:-75.52,0,4.55 132:-75.15,0,4.22 137:-74.97,0,4 146:-74.64,0,4.37 157:-74.24,0,4.67 168:-73.83,0,4.8
pose rider position 179:-73.42,0,4.76 190:-73.01,0,4.55 200:-72.64,0,4.22 205:-72.46,0,4 214:-72.14,0,4.37 225:-71.73,0,4.67
pose rider position 236:-71.33,0,4.8 247:-70.92,0,4.76 258:-70.52,0,4.55 268:-70.15,0,4.22 273:-69.97,0,4 282:-69.65,0,4.37
pose rider position 293:-69.24,0,4.67 304:-68.84,0,4.8 315:-68.44,0,4.76 326:-68.04,0,4.55 336:-67.67,0,4.22 341:-67.49,0,4
pose rider position 351:-67.02,-0.17,5.11 361:-66.55,-0.33,6.08 371:-66.09,-0.5,6.91 380:-65.67,-0.64,7.54 390:-65.21,-0.8,8.11
pose rider position 400:-64.74,-0.97,8.54 411:-64.23,-1.14,8.85 421:-63.77,-1.3,8.99 432:-63.26,-1.48,8.98 443:-62.74,-1.66,8.8
pose rider position 453:-62.28,-1.82,8.49 463:-61.81,-1.98,8.04 473:-61.35,-2.14,7.46 483:-60.88,-2.3,6.73 493:-60.42,-2.45,5.87
pose rider position 503:-59.95,-2.61,4.87 514:-59.44,-2.78,3.61 525:-58.93,-2.95,2.18 536:-58.41,-3.12,0.58 539:-58.28,-3.16,0.11
pose rider position 540:-58.23,-3.18,0 550:-57.35,-3.47,0.82 560:-56.46,-3.77,1.49 570:-55.55,-4.03,2.03 581:-54.54,-4.26,2.46
pose rider position 591:-53.62,-4.41,2.7 601:-52.69,-4.51,2.81 612:-51.66,-4.57,2.77 622:-50.72,-4.58,2.58 633:-49.69,-4.56,2.22
pose rider position 643:-48.76,-4.51,1.74 653:-47.83,-4.39,1.12 663:-46.91,-4.13,0.37 667:-46.55,-3.98,0.03 668:-46.46,-3.94,0
pose rider position 678:-45.43,-3.43,1.11 688:-44.44,-2.85,2.08 698:-43.47,-2.23,2.91 707:-42.61,-1.65,3.54 717:-41.66,-1.02,4.11
pose rider position 727:-40.71,-0.42,4.54 738:-39.65,0.21,4.85 748:-38.68,0.74,4.99 759:-37.6,1.28,4.98 770:-36.53,1.76,4.8
pose rider position 780:-35.55,2.14,4.49 790:-34.58,2.45,4.04 800:-33.61,2.67,3.46 810:-32.68,2.8,2.73 820:-31.78,2.84,1.87
pose rider position 830:-30.92,2.78,0.87 837:-30.36,2.69,0.08 838:-30.28,2.68,0 848:-29.37,2.56,1.11 858:-28.62,2.42,2.08
pose rider position 868:-28.02,2.26,2.91 877:-27.6,2.11,3.54 887:-27.2,1.93,4.11 897:-26.83,1.74,4.54 908:-26.41,1.53,4.85
pose rider position 918:-26.04,1.34,4.99 929:-25.62,1.13,4.98 940:-25.2,0.93,4.8 950:-24.82,0.74,4.49 960:-24.43,0.56,4.04
pose rider position 970:-24.05,0.38,3.46 980:-23.65,0.22,2.73 983:-23.53,0.18,2.5 993:-22.6,0.46,3.58 1003:-21.66,0.71,4.52
pose rider position 1012:-20.81,0.91,5.25 1023:-19.76,1.11,5.99 1034:-18.71,1.29,6.56 1045:-17.66,1.43,6.96 1056:-16.62,1.56,7.19
pose rider position 1066:-15.68,1.67,7.26 1077:-14.68,1.8,7.17 1088:-13.73,1.99,6.91 1099:-12.85,2.28,6.49 1109:-12.13,2.61,5.96
pose rider position 1120:-11.37,3.01,5.21 1131:-10.63,3.42,4.3 1142:-9.89,3.84,3.22 1153:-9.17,4.26,1.97 1164:-8.46,4.7,0.55
pose rider position 1168:-8.2,4.86,0 1178:-7.7,5.43,0.59 1188:-7.25,6.04,1.04 1199:-6.76,6.73,1.37 1210:-6.28,7.41,1.53
pose rider position 1221:-5.8,8.1,1.53 1231:-5.36,8.73,1.38 1242:-4.87,9.41,1.05 1253:-4.39,10.1,0.56 1262:-4,10.66,0.03
pose rider position 1263:-3.96,10.72,0 1273:-3.68,11.66,1.1 1284:-3.38,12.68,2.14 1294:-3.1,13.61,2.94 1304:-2.82,14.54,3.61
pose rider position 1315:-2.52,15.56,4.18 1326:-2.21,16.58,4.58 1336:-1.93,17.51,4.8 1347:-1.62,18.53,4.88 1357:-1.34,19.46,4.81
pose rider position 1368:-1.03,20.49,4.57 1379:-0.73,21.51,4.16 1389:-0.45,22.44,3.64 1398:-0.2,23.27,3.06 1401:-0.11,23.55,2.84
pose rider position 1403:-0.11,23.55,2.5 1413:-0.17,24.48,3.51 1423:-0.25,25.41,4.38 1434:-0.33,26.42,5.17 1444:-0.4,27.34,5.74
pose rider position 1454:-0.47,28.24,6.18 1464:-0.54,29.14,6.48 1474:-0.61,30.03,6.64 1485:-0.69,30.99,6.65 1496:-0.79,31.95,6.5
pose rider position 1506:-1.02,32.83,6.21 1517:-1.38,33.8,5.74 1527:-1.7,34.69,5.16 1537:-1.98,35.57,4.44 1547:-2.17,36.44,3.59
pose rider position 1558:-2.28,37.36,2.49 1569:-2.27,38.23,1.22 1578:-2.19,38.91,0.05 1579:-2.19,38.99,0 1589:-1.9,39.52,0.41
pose rider position 1599:-1.67,39.89,0.68 1609:-1.48,40.12,0.81 1619:-1.28,40.31,0.81 1630:-1.06,40.5,0.64 1640:-0.87,40.67,0.34
pose rider position 1648:-0.79,40.83,0 1657:-1.26,41.13,0.4 1668:-1.87,41.42,0.73 1679:-2.49,41.68,0.89 1690:-3.12,41.93,0.88
pose rider position 1701:-3.75,42.18,0.71 1711:-4.32,42.41,0.4 1720:-4.83,42.62,0.01 1721:-4.89,42.64,0 1730:-5.53,42.49,0.5
pose rider position 1741:-6.28,42.19,0.95 1752:-6.98,41.79,1.23 1762:-7.61,41.4,1.34 1772:-8.24,41.02,1.31 1782:-8.88,40.66,1.15
pose rider position 1792:-9.53,40.33,0.84 1794:-9.66,40.27,0.76 1803:-10.47,40.09,1.62 1813:-11.34,39.8,2.43 1824:-12.29,39.44,3.17
pose rider position 1834:-13.16,39.14,3.69 1844:-14.04,38.87,4.07 1854:-14.93,38.67,4.32 1865:-15.94,38.53,4.43 1876:-16.95,38.49,4.37
pose rider position 1886:-17.86,38.56,4.17 1896:-18.76,38.73,3.83 1901:-19.21,38.85,3.62 1907:-19.53,38.42,4.29 1917:-19.97,37.59,5.19
pose rider position 1927:-20.26,36.74,5.96 1938:-20.43,35.78,6.64 1949:-20.5,34.81,7.15 1959:-20.51,33.93,7.47 1970:-20.46,32.96,7.66
pose rider position 1980:-20.38,32.09,7.69 1991:-20.18,31.14,7.56 2001:-19.86,30.3,7.29 2011:-19.42,29.51,6.89 2022:-18.85,28.68,6.29
pose rider position 2033:-18.25,27.87,5.52 2044:-17.62,27.09,4.58 2055:-16.97,26.34,3.47 2064:-16.42,25.74,2.44 2075:-16.27,24.96,3.65
pose rider position 2085:-16.21,24.29,4.61 2096:-16.22,23.59,5.5 2107:-16.35,22.95,6.22 2118:-16.57,22.37,6.78 2128:-16.84,21.9,7.13
pose rider position 2137:-17.08,21.48,7.34 2148:-17.34,20.93,7.44 2159:-17.55,20.34,7.37 2170:-17.65,19.69,7.13 2174:-17.66,19.44,7
pose rider position 2183:-17.66,19.35,7.37 2194:-17.69,19.28,7.67 2205:-17.71,19.2,7.8 2216:-17.74,19.12,7.76 2227:-17.77,19.05,7.55
pose rider position 2237:-17.8,18.97,7.22 2242:-17.81,18.94,7 2251:-17.83,18.88,7.37 2262:-17.86,18.8,7.67 2273:-17.9,18.73,7.8
pose rider position 2284:-17.93,18.66,7.76 2295:-17.96,18.59,7.55 2305:-17.98,18.52,7.22 2310:-17.99,18.48,7 2320:-17.59,17.96,8.11
pose rider position 2330:-17.22,17.48,9.08 2340:-16.85,16.99,9.91 2349:-16.52,16.55,10.54 2359:-16.15,16.07,11.11 2369:-15.79,15.58,11.54
pose rider position 2380:-15.38,15.04,11.85 2390:-15.01,14.56,11.99 2401:-14.61,14.02,11.98 2406:-14.43,13.78,11.92 2417:-13.91,13.09,13.13
pose rider position 2427:-13.53,12.59,14.08 2436:-13.21,12.16,14.83 2447:-12.82,11.64,15.58 2458:-12.44,11.12,16.17 2468:-12.08,10.64,16.55
pose rider position 2478:-11.73,10.17,16.8 2488:-11.37,9.69,16.91 2498:-11.02,9.22,16.88 2509:-10.63,8.7,16.69 2520:-10.24,8.18,16.33
pose rider position 2531:-9.86,7.66,15.8 2542:-9.47,7.14,15.1 2552:-9.12,6.67,14.32 2555:-9.02,6.53,14.06 2556:-8.99,6.48,14
pose rider position 2565:-8.96,6.11,14.37 2576:-8.92,5.65,14.67 2587:-8.89,5.2,14.8 2598:-8.85,4.74,14.76 2609:-8.79,4.34,14.55
pose rider position 2619:-8.69,4.11,14.22 2627:-8.6,4.02,14 2636:-8.34,3.99,14.37 2647:-8.19,3.98,14.67 2658:-8.07,3.97,14.8
pose rider position 2669:-7.95,3.97,14.76 2681:-7.82,3.94,14.53 2693:-7.67,3.79,14.23 2702:-7.54,3.57,14 2712:-7.37,2.92,14.79
pose rider position 2723:-7.2,2.22,15.49 2734:-7.02,1.51,16.03 2745:-6.84,0.81,16.39 2755:-6.68,0.16,16.58 2766:-6.51,-0.54,16.63
pose rider position 2776:-6.35,-1.19,16.52 2808:-5.86,-3.25,15.74 3366:-1.29,-39.89,1.79 3375:-1.23,-40.34,1.57 3384:-1.19,-40.67,1.34
pose rider position 3394:-1.16,-40.87,1.09 3404:-1.16,-40.91,0.84 3417:-1.17,-40.78,0.52 3429:-1.21,-40.51,0.22 3438:-1.25,-40.2,0
pose rider position 3447:-1.2,-40.31,0.37 3458:-1.12,-40.56,0.67 3469:-1.01,-40.94,0.8 3480:-0.89,-41.38,0.76 3492:-0.77,-41.87,0.53
pose rider position 3513:-0.56,-42.72,0 3522:-0.47,-43.08,0.37 3533:-0.36,-43.52,0.67 3544:-0.26,-43.96,0.8 3553:-0.2,-44.21,0.78
pose rider position 3564:-0.18,-44.37,0.6 3588:-0.16,-44.63,0 3597:-0.15,-44.73,0.37 3608:-0.14,-44.85,0.67 3619:-0.13,-44.97,0.8
pose rider position 3630:-0.12,-45.09,0.76 3642:-0.11,-45.22,0.53 3663:-0.09,-45.44,0 3672:-0.08,-45.54,0.37 3683:-0.07,-45.66,0.67
pose rider position 3694:-0.07,-45.77,0.8 3705:-0.06,-45.89,0.76 3717:-0.05,-46.02,0.53 3738:-0.03,-46.24,0 3747:-0.03,-46.33,0.37
pose rider position 3758:-0.02,-46.45,0.67 3769:-0.01,-46.56,0.8 3780:-0.01,-46.67,0.76 3792:0,-46.8,0.53 3813:0.01,-47.02,0
pose rider position 3823:0.05,-47.76,1.11 3833:0.1,-48.51,2.08 3843:0.14,-49.26,2.91 3852:0.18,-49.94,3.54 3862:0.23,-50.68,4.11
pose rider position 3872:0.28,-51.43,4.54 3883:0.33,-52.26,4.85 3893:0.38,-53,4.99 3904:0.43,-53.83,4.98 3915:0.48,-54.65,4.8
pose rider position 4107:1.37,-69.01,0 4117:1.08,-69.32,1.11 4127:0.81,-69.64,2.08 4137:0.54,-69.95,2.91 4146:0.31,-70.24,3.54
pose rider position 4156:0.04,-70.55,4.11 4166:-0.22,-70.86,4.54 4177:-0.52,-71.21,4.85 4187:-0.78,-71.52,4.99 4198:-1.08,-71.86,4.98
pose rider position 4209:-1.37,-72.2,4.8 4344:-5.04,-76.41,1.42 4401:-6.66,-78.11,0 4411:-6.38,-79.19,1.11 4421:-6.09,-80.25,2.08
pose rider position 4431:-5.79,-81.32,2.91 4440:-5.52,-82.27,3.54 4450:-5.23,-83.32,4.11 4460:-4.93,-84.36,4.54 4471:-4.61,-85.5,4.85
pose rider position 4481:-4.32,-86.52,4.99 4492:-4.01,-87.62,4.98 4503:-3.71,-88.71,4.8 4582:-1.82,-96.48,2.82 4642:-0.49,-102.36,1.32
pose rider position 4670:0.04,-105.06,0.62 4680:0.2,-105.87,0.37 4690:0.33,-106.55,0.12 4695:0.38,-106.84,0 4704:0.17,-107.15,0.37
pose rider position 4715:-0.11,-107.51,0.67 4726:-0.39,-107.88,0.8 4737:-0.66,-108.24,0.76 4748:-0.94,-108.61,0.55 4758:-1.19,-108.94,0.22
pose rider position 4763:-1.32,-109.11,0 4772:-1.2,-109.46,0.37 4783:-1.05,-109.9,0.67 4794:-0.9,-110.33,0.8 4805:-0.76,-110.76,0.76
pose rider position 4816:-0.61,-111.2,0.55 4826:-0.48,-111.59,0.22 4831:-0.41,-111.79,0 4841:-0.28,-112.15,0.27 4850:-0.2,-112.35,0.38
pose rider position 4859:-0.15,-112.42,0.39 4870:-0.11,-112.38,0.25 4879:-0.09,-112.25,0 4889:-0.09,-111.86,0.27 4900:-0.09,-111.44,0.4
pose rider position 4911:-0.08,-111.02,0.36 4921:-0.08,-110.65,0.18 4927:-0.07,-110.42,0 4937:-0.07,-110.04,0.27 4948:-0.06,-109.63,0.4
pose rider position 4959:-0.06,-109.21,0.36 4969:-0.05,-108.83,0.18 4975:-0.05,-108.6,0 4985:-0.04,-108.23,0.27 4996:-0.04,-107.82,0.4
pose rider position 5007:-0.03,-107.4,0.36 5017:-0.03,-107.02,0.18 5023:-0.02,-106.8,0 5033:-0.02,-106.42,0.27 5044:-0.01,-106.01,0.4
pose rider position 5055:-0.01,-105.59,0.36 5065:0,-105.22,0.18 5071:0,-104.99,0 5081:0,-104.36,0.77 5092:0,-103.72,1.45
pose rider position 5103:0,-103.08,1.96 5113:0,-102.5,2.28 5124:0,-101.86,2.47 5134:0.01,-101.28,2.5 5145:0.01,-100.65,2.37
pose rider position 5156:0.01,-100.01,2.07 5166:0.01,-99.43,1.65 5176:0.01,-98.86,1.1 5186:0.01,-98.29,0.4 5191:0,-98,0
pose rider position 5201:0,-97.61,0.27 5212:0,-97.18,0.4 5223:0,-96.74,0.36 5233:0,-96.34,0.18 5239:0,-96.1,0 5249:0,-95.71,0.27
pose rider position 5260:0,-95.27,0.4 5271:0,-94.83,0.36 5281:0,-94.43,0.18 5287:0,-94.19,0 5297:0,-93.8,0.27 5308:0,-93.36,0.4
pose rider position 5319:0,-92.92,0.36 5329:0,-92.52,0.18 5335:0,-92.28,0 5345:0,-91.89,0.27 5356:0,-91.45,0.4 5367:0,-91.02,0.36
pose rider position 5377:0,-90.62,0.18 5383:0,-90.39,0 5393:0,-90,0.27 5404:0,-89.56,0.4 5415:0,-89.12,0.36 5425:0,-88.73,0.18
pose rider position 5431:0,-88.49,0 5441:-0.23,-87.99,0.77 5452:-0.47,-87.45,1.45 5463:-0.71,-86.9,1.96 5473:-0.93,-86.41,2.28
pose rider position 5484:-1.17,-85.86,2.47 5494:-1.39,-85.37,2.5 5505:-1.64,-84.82,2.37 5516:-1.88,-84.28,2.07 5526:-2.1,-83.79,1.65
pose rider position 5536:-2.32,-83.29,1.1 5546:-2.54,-82.8,0.4 5551:-2.64,-82.55,0 5561:-1.97,-82.29,0.77 5572:-1.22,-82,1.45
pose rider position 5583:-0.46,-81.72,1.96 5593:0.23,-81.45,2.28 5604:1,-81.17,2.47 5614:1.69,-80.9,2.5 5625:2.46,-80.61,2.37
pose rider position 5636:3.23,-80.32,2.07 5646:3.92,-80.06,1.65 5656:4.61,-79.8,1.1 5666:5.3,-79.54,0.4 5671:5.63,-79.4,0
pose rider position 5681:5.49,-78.64,0.77 5692:5.32,-77.81,1.45 5703:5.14,-76.97,1.96 5713:4.99,-76.21,2.28 5724:4.82,-75.37,2.47
pose rider position 5734:4.67,-74.61,2.5 5745:4.51,-73.78,2.37 5756:4.36,-72.94,2.07 5766:4.23,-72.18,1.65 5776:4.1,-71.43,1.1
pose rider position 5786:3.99,-70.69,0.4 5791:3.93,-70.32,0 5800:3.51,-69.46,0.7 5810:3.08,-68.67,1.33 5819:2.74,-68.08,1.79
pose rider position 5830:2.37,-67.42,2.2 5840:2.06,-66.83,2.42 5850:1.75,-66.26,2.5 5860:1.44,-65.69,2.45 5870:1.14,-65.14,2.25
pose rider position 5880:0.83,-64.6,1.92 5890:0.52,-64.08,1.45 5901:0.18,-63.52,0.77 5911:-0.14,-63.03,0 5921:-0.06,-62.32,0.77
pose rider position 5932:0.02,-61.54,1.45 5943:0.1,-60.77,1.96 5953:0.18,-60.06,2.28 5964:0.26,-59.29,2.47 5974:0.33,-58.58,2.5
pose rider position 5985:0.41,-57.81,2.37 5996:0.49,-57.03,2.07 6006:0.57,-56.32,1.65 6016:0.64,-55.62,1.1 6026:0.71,-54.91,0.4
pose rider position 6031:0.75,-54.56,0 6040:0.94,-53.81,0.7 6051:1.13,-53.05,1.39 6061:1.29,-52.39,1.88 6071:1.46,-51.73,2.22
pose rider position 6080:1.6,-51.14,2.42 6090:1.77,-50.49,2.5 6100:1.93,-49.83,2.45 6110:2.09,-49.18,2.25 6120:2.25,-48.52,1.92
pose rider position 6130:2.41,-47.87,1.45 6141:2.59,-47.15,0.77 6151:2.74,-46.5,0 6161:2.65,-46.18,0.27 6172:2.55,-45.82,0.4
pose rider position 6183:2.44,-45.46,0.36 6193:2.35,-45.13,0.18 6199:2.29,-44.93,0 6209:2.2,-44.6,0.27 6220:2.09,-44.23,0.4
pose rider position 6231:1.99,-43.87,0.36 6241:1.89,-43.53,0.18 6247:1.83,-43.33,0 6257:1.74,-43,0.27 6268:1.63,-42.64,0.4
pose rider position 6279:1.53,-42.27,0.36 6289:1.43,-41.94,0.18 6295:1.37,-41.74,0 6305:1.28,-41.41,0.27 6316:1.17,-41.05,0.4
pose rider position 6327:1.07,-40.68,0.36 6337:0.97,-40.35,0.18 6343:0.92,-40.15,0 6353:0.82,-39.82,0.27 6364:0.72,-39.46,0.4
pose rider position 6375:0.61,-39.09,0.36 6385:0.52,-38.76,0.18 6391:0.46,-38.57,0 6401:0.36,-38.24,0.27 6412:0.26,-37.88,0.4
pose rider position 6423:0.15,-37.52,0.36 6433:0.06,-37.19,0.18 6439:0,-36.99,0 6449:-0.23,-36.38,0.77 6460:-0.47,-35.74,1.45
pose rider position 6471:-0.7,-35.1,1.96 6481:-0.91,-34.52,2.28 6492:-1.15,-33.88,2.47 6502:-1.36,-33.3,2.5 6513:-1.6,-32.66,2.37
pose rider position 6524:-1.83,-32.03,2.07 6534:-2.05,-31.45,1.65 6544:-2.27,-30.87,1.1 6554:-2.49,-30.3,0.4 6559:-2.6,-30.01,0
pose rider position 6568:-2.93,-29.3,0.7 6579:-3.29,-28.52,1.39 6589:-3.61,-27.82,1.88 6599:-3.94,-27.12,2.22 6608:-4.23,-26.49,2.42
pose rider position 6618:-4.56,-25.79,2.5 6628:-4.9,-25.09,2.45 6638:-5.24,-24.4,2.25 6648:-5.58,-23.71,1.92 6658:-5.92,-23.03,1.45
pose rider position 6669:-6.31,-22.29,0.77 6679:-6.65,-21.63,0 6689:-6.03,-21.21,0.77 6700:-5.33,-20.77,1.45 6711:-4.62,-20.34,1.96
pose rider position 6721:-3.97,-19.94,2.28 6732:-3.25,-19.51,2.47 6742:-2.6,-19.11,2.5 6753:-1.89,-18.66,2.37 6764:-1.18,-18.22,2.07
pose rider position 6774:-0.53,-17.81,1.65 6784:0.1,-17.41,1.1 6794:0.73,-17,0.4 6799:1.03,-16.8,0 6809:0.94,-16.18,0.77
pose rider position 6820:0.86,-15.49,1.45 6831:0.78,-14.82,1.96 6841:0.71,-14.21,2.28 6852:0.63,-13.56,2.47 6862:0.55,-12.99,2.5
pose rider position 6873:0.46,-12.37,2.37 6884:0.36,-11.78,2.07 6894:0.25,-11.25,1.65 6904:0.16,-10.71,1.1 6914:0.14,-10.12,0.4
pose rider position 6919:0.16,-9.81,0 6929:0.37,-9.59,0.27 6940:0.59,-9.34,0.4 6951:0.8,-9.09,0.36 6961:1,-8.86,0.18 6967:1.12,-8.72,0
pose rider position 6977:1.31,-8.5,0.27 6988:1.53,-8.24,0.4 6999:1.74,-7.99,0.36 7009:1.94,-7.76,0.18 7015:2.05,-7.62,0
pose rider position 7025:2.24,-7.4,0.27 7036:2.46,-7.14,0.4 7047:2.67,-6.89,0.36 7057:2.86,-6.67,0.18 7063:2.97,-6.53,0
pose rider position 7106:2.97,-6.53,0 7109:3.04,-6.42,0.14 7120:3,-6.33,0.53 7131:3.04,-6.16,0.75 7142:3.16,-5.9,0.8 7152:3.34,-5.58,0.7
pose rider position 7156:3.34,-5.42,0.63 7166:3.34,-5.07,1.03 7176:3.43,-4.68,1.29 7186:3.61,-4.31,1.42 7196:3.87,-3.99,1.4
pose rider position 7206:4.17,-3.7,1.25 7217:4.51,-3.38,0.92 7227:4.81,-3.1,0.47 7235:5.06,-2.87,0.02 7236:5.09,-2.85,0
pose rider position 7245:5.36,-2.61,0.37 7256:5.71,-2.37,0.67 7267:6.07,-2.14,0.8 7278:6.43,-1.91,0.76 7289:6.8,-1.68,0.55
pose rider position 7299:7.13,-1.48,0.22 7304:7.29,-1.38,0 7313:7.58,-1.2,0.37 7324:7.94,-0.97,0.67 7335:8.3,-0.75,0.8 7346:8.66,-0.52,0.76
pose rider position 7357:9.02,-0.3,0.55 7367:9.35,-0.1,0.22 7372:9.52,0,0 7382:10.21,0,1.11 7392:10.89,-0.01,2.08 7402:11.58,-0.01,2.91
pose rider position 7411:12.19,-0.01,3.54 7421:12.88,-0.01,4.11 7431:13.56,-0.02,4.54 7442:14.31,-0.02,4.85 7452:14.99,-0.02,4.99
pose rider position 7463:15.75,-0.02,4.98 7474:16.5,-0.02,4.8 7484:17.18,-0.02,4.49 7494:17.86,-0.01,4.04 7503:18.48,-0.01,3.52
pose rider position 7504:18.55,0,3.5 7514:19.28,0,4.61 7524:19.96,0,5.58 7534:20.64,0,6.41 7543:21.25,0,7.04 7553:21.93,0,7.61
pose rider position 7563:22.61,0,8.04 7574:23.36,0,8.35 7584:24.03,0,8.49 7595:24.78,0,8.48 7606:25.53,0,8.3 7616:26.2,0.01,7.99
pose rider position 7626:26.87,0,7.54 7635:27.48,0,7.02 7636:27.54,0,7 7644:28.19,0,7.9 7654:28.89,0,8.9 7665:29.63,0,9.84
pose rider position 7675:30.3,0,10.54 7685:30.98,0,11.11 7695:31.65,0,11.54 7706:32.39,0,11.85 7716:33.06,0,11.99 7727:33.8,0,11.98
pose rider position 7738:34.54,0,11.8 7748:35.21,0,11.49 7758:35.88,0,11.04 7767:36.48,0,10.52 7768:36.55,0,10.5 7777:37.33,0,11.51
pose rider position 7787:38.06,0,12.49 7797:38.72,0,13.34 7807:39.39,-0.01,14.04 7817:40.05,-0.01,14.61 7827:40.72,-0.01,15.04
pose rider position 7838:41.45,-0.01,15.35 7848:42.11,-0.01,15.49 7859:42.84,-0.01,15.48 7870:43.57,-0.01,15.3 7880:44.23,-0.01,14.99
pose rider position 7890:44.89,0,14.54 7899:45.48,0,14.02 7900:45.55,0,14 7909:45.83,0,14.37 7920:46.18,0,14.67 7931:46.53,0,14.8
pose rider position 7942:46.88,0,14.76 7953:47.24,0,14.55 7963:47.55,0,14.22 7968:47.71,0,14 7977:47.99,0,14.37 7988:48.34,0,14.67
pose rider position 7999:48.7,0,14.8 8010:49.04,0,14.76 8021:49.39,0,14.55 8031:49.71,0,14.22 8036:49.87,0,14 8045:50.15,0.01,14.37
pose rider position 8056:50.5,0.01,14.67 8061:50.66,0.01,14.75
pose rider meter 0:0 237:0 334:1 340:1 341:0 483:0 539:0.58 540:0 637:1 667:1 668:0 765:1 837:1 838:0 890:0 982:0.96
pose rider meter 983:0 1142:0 1167:0.26 1168:0 1262:0.98 1263:0 1320:0 1402:0.85 1403:0 1577:0 1643:0 1647:0.04 1649:0
pose rider meter 1701:0 1720:0.2 1721:0 1794:0.76 1795:0 1892:1 1900:1 1901:0 1998:1 2064:1 2065:0 2206:0 2303:1 2309:1
pose rider meter 2310:0 2406:1 2407:0 2649:0 2701:0.54 2702:0 3709:0 3806:1 3812:1 3813:0 4003:0 4100:1 4106:1 4107:0
pose rider meter 4297:0 4394:1 4400:1 4401:0 4967:0 5064:1 5070:1 5071:0 5327:0 5424:1 5430:1 5431:0 5447:0 5544:1 5550:1
pose rider meter 5551:0 5567:0 5664:1 5670:1 5671:0 5687:0 5784:1 5790:1 5791:0 5807:0 5904:1 5910:1 5911:0 5927:0 6024:1
pose rider meter 6030:1 6031:0 6335:0 6432:1 6438:1 6439:0 6455:0 6552:1 6558:1 6559:0 6575:0 6672:1 6678:1 6679:0 6695:0
pose rider meter 6792:1 6798:1 6799:0 7268:0 7365:1 7371:1 7372:0 7399:0 7496:1 7503:1 7504:0 7531:0 7628:1 7635:1 7636:0
pose rider meter 7663:0 7760:1 7767:1 7768:0
pose rider standing 0:0 7062:0 7063:1 7106:1 7107:0
pose mover:0 offset 0:0,0,0 2861:0,0,0 2981:0,0,-7
pose mover:1 offset 0:0,0,0 4736:0,0,0 4856:0,0,6.5
pose mover:2 offset 0:0,0,0 7087:0,0,0 7207:0,0,-7
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 2874:0,0,0 3174:0,0,8
pose mover:11 offset 0:0,0,0 4749:0,0,0 4989:0,0,8
pose mover:12 offset 0:0,0,0 4749:0,0,0 4989:0,0,8
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0 7100:0,0,0 7461:0,0,5.75
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose trigger:0 on 0:0 2873:0 2874:1
pose trigger:1 on 0:0 4748:0 4749:1
pose trigger:2 on 0:0 4748:0 4749:1
pose trigger:3 on 0:0 7099:0 7100:1
pose trigger:4 on 0:0 7099:0 7100:1
pose trigger:5 on 0:0 4748:0 4749:1
pose trigger:6 on 0:0 4748:0 4749:1
pose trigger:7 on 0:0 2873:0 2874:1
pose trigger:8 on 0:0 2873:0 2874:1
pose trigger:9 on 0:0 2860:0 2861:1
pose trigger:10 on 0:0 7086:0 7087:1
pose trigger:11 on 0:0 4735:0 4736:1
pose prop:0 position 0:10,0,-24.94
pose prop:1 position 0:10,3,-24.94
pose prop:2 position 0:10,6,-24.94
pose prop:3 position 0:1,44,0.94 1641:1,44,0.94 1645:0.96,43.97,0.95 1648:0.84,43.86,0.94 1651:0.5,43.82,1.18 1655:-0.07,43.65,1.45
pose prop:3 position 1659:-0.68,43.42,1.68 1666:-1.79,43.12,1.98 1673:-2.83,42.77,2.18 1678:-3.46,42.56,2.26 1683:-3.96,42.48,2.3
pose prop:3 position 1690:-4.47,42.53,2.28 1699:-5.02,42.71,2.15 1709:-5.59,42.93,1.88 1719:-6.16,43.16,1.46 1721:-6.28,43.2,1.36
pose prop:3 position 1724:-6.53,43.1,1.56 1727:-6.76,42.9,1.73 1736:-7.38,42.07,2.16 1740:-7.63,41.78,2.32 1751:-8.24,41.14,2.62
pose prop:3 position 1760:-8.76,40.7,2.73 1769:-9.33,40.36,2.74 1780:-10.06,39.99,2.6 1790:-10.73,39.69,2.32 1795:-11.07,39.56,2.13
pose prop:3 position 1799:-11.48,39.54,2.58 1804:-11.98,39.6,3.08 1808:-12.34,39.54,3.43 1818:-13.18,39.14,4.19 1829:-14.12,38.75,4.85
pose prop:3 position 1839:-15.02,38.52,5.3 1849:-15.93,38.35,5.62 1859:-16.86,38.29,5.79 1866:-17.11,38.28,5.72 1870:-17.4,38.23,5.66
pose prop:3 position 1874:-17.79,38.19,5.6 1878:-18.1,38.2,5.48 1885:-18.84,38.27,5.22 1889:-19.2,38.35,5.03 1892:-19.55,38.5,4.89
pose prop:3 position 1897:-20.16,38.86,4.82 1901:-20.58,39.1,4.83 1904:-20.8,38.95,5.26 1906:-20.93,38.8,5.52 1910:-21.11,38.32,5.93
pose prop:3 position 1913:-21.2,37.85,6.22 1918:-21.23,36.97,6.66 1922:-21.14,36.31,6.99 1928:-20.86,35.43,7.43 1933:-20.66,34.83,7.75
pose prop:3 position 1939:-20.52,34.23,8.09 1948:-20.46,33.41,8.51 1958:-20.43,32.52,8.85 1968:-20.37,31.64,9.04 1978:-20.29,30.77,9.1
pose prop:3 position 1986:-20.18,30.08,9.04 1994:-19.9,29.41,8.9 2004:-19.38,28.62,8.59 2014:-18.77,27.88,8.15 2025:-18.16,27.05,7.5
pose prop:3 position 2036:-17.55,26.26,6.68 2046:-16.98,25.54,5.79 2056:-16.39,24.86,4.76 2065:-15.87,24.26,3.72 2068:-15.88,24.01,4.12
pose prop:3 position 2071:-16,23.79,4.52 2076:-16.31,23.44,5.1 2080:-16.49,23.18,5.52 2084:-16.59,22.92,5.91 2093:-16.74,22.38,6.67
pose prop:3 position 2102:-16.67,22.38,6.9 2110:-16.64,22.36,6.93 2141:-16.58,22.28,6.92 2174:-16.62,22.34,6.93 2177:-16.58,22.39,7.24
pose prop:3 position 2180:-16.61,22.38,7.54 2183:-16.69,22.27,7.8 2186:-16.8,22.07,8.03 2189:-16.88,21.78,8.24 2193:-16.95,21.25,8.47
pose prop:3 position 2201:-16.96,19.96,8.83 2206:-16.94,19.26,8.98 2211:-16.92,18.7,9.06 2216:-16.91,18.28,9.09 2220:-16.9,18.05,9.07
pose prop:3 position 2226:-16.91,17.89,8.97 2236:-16.93,17.76,8.66 2242:-16.95,17.71,8.4 2252:-16.98,17.64,8.81 2263:-16.99,17.58,9.09
pose prop:3 position 2273:-17.01,17.51,9.2 2283:-17.04,17.45,9.17 2292:-17.07,17.39,9.03 2303:-17.08,17.34,8.7 2310:-17.09,17.29,8.4
pose prop:3 position 2319:-16.72,16.81,9.41 2330:-16.32,16.28,10.49 2341:-15.91,15.74,11.39 2351:-15.55,15.26,12.07 2362:-15.14,14.72,12.66
pose prop:3 position 2372:-14.77,14.23,13.04 2382:-14.4,13.75,13.29 2392:-14.04,13.26,13.4 2402:-13.67,12.78,13.37 2407:-13.49,12.53,13.3
pose prop:3 position 2414:-13.14,12.07,14.18 2422:-12.81,11.62,15.02 2432:-12.45,11.15,15.91 2441:-12.13,10.72,16.59 2451:-11.78,10.25,17.22
pose prop:3 position 2461:-11.43,9.78,17.7 2471:-11.07,9.3,18.05 2482:-10.68,8.78,18.27 2493:-10.29,8.26,18.32 2504:-9.9,7.74,18.2
pose prop:3 position 2514:-9.55,7.26,17.95 2523:-9.24,6.83,17.6 2528:-9.2,6.51,17.36 2537:-9.2,5.95,16.84 2547:-8.99,5.43,16.13
pose prop:3 position 2556:-8.77,4.99,15.37 2559:-8.74,4.93,15.56 2562:-8.61,4.96,15.82 2565:-8.4,5.08,16.15 2568:-8.25,5.3,16.54
pose prop:3 position 2571:-8.19,5.5,16.98 2574:-8.23,5.61,17.32 2577:-8.36,5.63,17.55 2580:-8.55,5.56,17.65 2585:-8.71,5.34,17.69
pose prop:3 position 2589:-8.77,5.18,17.71 2600:-8.68,4.77,19.08 2610:-8.59,4.41,20.18 2620:-8.51,4.04,21.15 2630:-8.43,3.67,21.97
pose prop:3 position 2641:-8.33,3.27,22.72 2651:-8.25,2.9,23.25 2662:-8.16,2.5,23.68 2672:-8.08,2.13,23.92 2683:-7.98,1.73,24.02
pose prop:3 position 2693:-7.9,1.36,23.97 2703:-7.82,1,23.78 2713:-7.73,0.63,23.45 2723:-7.65,0.26,22.99 2733:-7.57,-0.11,22.38
pose prop:3 position 2743:-7.48,-0.47,21.64 2754:-7.39,-0.88,20.66 2765:-7.3,-1.28,19.51 2775:-7.22,-1.65,18.32 2786:-7.13,-2.05,16.85
pose prop:3 position 2796:-7.04,-2.42,15.37 2807:-6.95,-2.82,13.58 2817:-6.87,-3.19,11.81 2828:-6.78,-3.59,9.7 2839:-6.69,-3.99,7.42
pose prop:3 position 2849:-6.6,-4.36,5.2 2859:-6.52,-4.73,2.84 2860:-6.51,-4.76,2.6 2861:-6.5,-5,0.94
pose prop:4 position 0:-6.5,5.5,14.94 2620:-6.5,5.5,14.94 2623:-6.56,5.44,15.01 2627:-6.74,5.24,15.09 2631:-6.75,4.91,15.38
pose prop:4 position 2636:-6.71,4.44,15.66 2641:-6.7,4.09,15.88 2645:-6.68,3.96,16.01 2654:-6.61,3.92,16.17 2664:-6.5,3.92,16.2
pose prop:4 position 2675:-6.39,3.92,16.07 2680:-6.34,3.89,15.95 2683:-6.33,3.78,15.88 2687:-6.37,3.48,15.78 2694:-6.53,2.89,15.6
pose prop:4 position 2698:-6.62,2.6,15.5 2702:-6.68,2.37,15.4 2706:-6.79,2,15.73 2710:-6.9,1.66,16.04 2718:-6.88,1.1,16.6
pose prop:4 position 2729:-6.73,0.38,17.21 2740:-6.56,-0.33,17.65 2751:-6.39,-1.04,17.93 2761:-6.23,-1.68,18.03 2771:-6.07,-2.32,18
pose prop:4 position 2782:-5.89,-3.03,17.8 2807:-5.51,-4.65,17.17 2821:-5.54,-5.59,16.82 3239:-2.16,-33.05,6.37 3367:-1.1,-41.44,3.17
pose prop:4 position 3376:-1.03,-41.88,2.94 3385:-0.98,-42.19,2.72 3393:-0.96,-42.35,2.52 3402:-0.97,-42.41,2.29 3411:-0.97,-42.34,2.07
pose prop:4 position 3414:-0.88,-42.27,1.99 3419:-0.56,-42.04,1.87 3424:-0.23,-41.68,1.74 3429:0.01,-41.19,1.62 3435:0.11,-40.48,1.47
pose prop:4 position 3438:0.09,-40.1,1.39 3441:0.15,-39.94,1.53 3444:0.22,-39.89,1.66 3447:0.26,-39.94,1.77 3450:0.3,-40.1,1.87
pose prop:4 position 3460:0.31,-40.97,2.11 3470:0.21,-41.81,2.2 3479:-0.02,-42.53,2.17 3487:-0.29,-43.05,2.05 3491:-0.35,-43.25,1.95
pose prop:4 position 3504:-0.28,-43.8,1.63 3513:-0.2,-44.17,1.4 3523:-0.1,-44.58,1.81 3527:-0.09,-44.75,1.93 3533:-0.15,-45.01,2.07
pose prop:4 position 3543:-0.11,-45.42,2.2 3553:-0.08,-45.72,2.18 3563:-0.07,-45.86,2.03 3588:-0.05,-46.13,1.4 3598:-0.04,-46.23,1.81
pose prop:4 position 3609:-0.03,-46.36,2.09 3619:-0.02,-46.46,2.2 3625:-0.01,-46.52,2.2 3632:0.14,-46.58,2.14 3644:0.2,-46.71,1.88
pose prop:4 position 3663:0.22,-46.91,1.4 3673:0.24,-47.01,1.81 3684:0.26,-47.13,2.09 3694:0.27,-47.23,2.2 3704:0.28,-47.34,2.17
pose prop:4 position 3713:0.29,-47.44,2.03 3738:0.3,-47.7,1.4 3748:0.33,-47.8,1.81 3759:0.34,-47.91,2.09 3769:0.35,-48.02,2.2
pose prop:4 position 3779:0.36,-48.12,2.17 3788:0.36,-48.21,2.03 3813:0.37,-48.47,1.4 3822:0.41,-49.14,2.41 3833:0.46,-49.97,3.49
pose prop:4 position 3844:0.52,-50.79,4.39 3854:0.58,-51.53,5.07 3865:0.64,-52.36,5.66 3875:0.68,-53.11,6.04 3885:0.73,-53.85,6.29
pose prop:4 position 3895:0.8,-54.6,6.4 3905:0.85,-55.34,6.37 3915:0.9,-56.09,6.2 4047:1.56,-65.96,2.9 4086:1.76,-68.88,1.92
pose prop:4 position 4091:1.63,-69.29,1.8 4101:1.22,-70.04,1.55 4107:0.93,-70.42,1.4 4113:0.41,-70.44,2.09 4121:-0.15,-70.41,2.92
pose prop:4 position 4130:-0.63,-70.34,3.75 4138:-0.89,-70.48,4.39 4148:-1.18,-70.75,5.07 4159:-1.47,-71.08,5.66 4169:-1.75,-71.37,6.04
pose prop:4 position 4179:-2.01,-71.68,6.29 4189:-2.28,-71.97,6.4 4199:-2.55,-72.28,6.37 4209:-2.83,-72.57,6.2 4339:-6.38,-76.52,2.95
pose prop:4 position 4344:-6.51,-76.68,2.82 4349:-6.6,-76.98,2.7 4357:-6.67,-77.56,2.5 4365:-6.64,-78.12,2.3 4375:-6.51,-78.7,2.05
pose prop:4 position 4383:-6.35,-79.06,1.85 4390:-6.2,-79.25,1.67 4396:-6.25,-79.43,1.52 4401:-6.34,-79.57,1.4 4411:-6.03,-80.64,2.51
pose prop:4 position 4421:-5.73,-81.71,3.49 4432:-5.4,-82.88,4.39 4442:-5.1,-83.94,5.07 4453:-4.78,-85.09,5.66 4463:-4.5,-86.14,6.04
pose prop:4 position 4473:-4.22,-87.17,6.29 4483:-3.93,-88.18,6.4 4493:-3.64,-89.18,6.37 4503:-3.37,-90.17,6.2 4549:-2.27,-94.71,5.05
pose prop:4 position 4616:-0.75,-101.29,3.37 4648:-0.09,-104.42,2.57 4666:0.09,-106.19,2.12 4673:-0.04,-106.8,1.95 4681:-0.28,-107.34,1.75
pose prop:4 position 4688:-0.38,-107.75,1.57 4695:-0.42,-108.1,1.4 4699:-0.47,-108.31,1.59 4703:-0.36,-108.57,1.73 4707:-0.09,-108.69,1.84
pose prop:4 position 4711:0.35,-108.69,1.92 4715:0.78,-108.58,1.98 4719:1.04,-108.39,2.03 4720:1.08,-108.33,2.04 4731:2.13,-109.31,1.82
pose prop:4 position 4735:2.51,-109.67,1.7 4736:4,-111,0.94
pose prop:5 position 0:0,-115,0.94 4819:0,-115,0.94 4823:-0.03,-114.9,0.95 4827:0,-114.63,0.95 4831:0.1,-114.3,0.96 4836:0.3,-113.97,1.29
pose prop:5 position 4843:0.64,-113.63,1.6 4850:0.98,-113.32,1.75 4858:1.25,-112.93,1.79 4863:1.33,-112.67,1.76 4872:1.34,-112.13,1.6
pose prop:5 position 4879:1.26,-111.68,1.41 4889:0.98,-110.85,1.67 4899:0.58,-110.16,1.8 4907:0.2,-109.72,1.8 4910:0.08,-109.59,1.77
pose prop:5 position 4918:-0.02,-109.27,1.65 4927:-0.04,-108.92,1.41 4938:-0.04,-108.51,1.69 4948:-0.04,-108.13,1.8 4958:-0.03,-107.74,1.77
pose prop:5 position 4968:-0.03,-107.37,1.61 4975:-0.02,-107.1,1.41 4986:-0.02,-106.69,1.69 4996:-0.01,-106.32,1.8 5006:-0.01,-105.94,1.77
pose prop:5 position 5016:0,-105.56,1.61 5023:-0.01,-105.29,1.41 5034:-0.02,-104.89,1.69 5044:-0.01,-104.51,1.8 5054:-0.01,-104.13,1.77
pose prop:5 position 5064:0,-103.76,1.61 5071:0,-103.5,1.41 5079:0,-102.97,2.03 5090:0,-102.33,2.74 5100:0,-101.75,3.24 5111:0,-101.12,3.63
pose prop:5 position 5121:0,-100.54,3.84 5132:0,-99.9,3.91 5143:0.01,-99.26,3.81 5154:0.01,-98.63,3.54 5164:0.01,-98.05,3.15
pose prop:5 position 5174:0.01,-97.47,2.62 5184:0.01,-96.9,1.96 5191:0,-96.5,1.41 5202:0,-96.07,1.69 5212:0,-95.68,1.8 5222:0,-95.28,1.77
pose prop:5 position 5232:0,-94.88,1.61 5239:0,-94.6,1.41 5250:0,-94.17,1.69 5260:0,-93.77,1.8 5270:0,-93.37,1.77 5280:0,-92.97,1.61
pose prop:5 position 5287:0,-92.69,1.41 5298:0,-92.26,1.69 5308:0,-91.86,1.8 5318:0,-91.46,1.77 5328:0,-91.06,1.61 5335:0,-90.78,1.41
pose prop:5 position 5346:0,-90.35,1.69 5356:0,-89.95,1.8 5366:0,-89.56,1.77 5376:0,-89.16,1.61 5383:0,-88.88,1.41 5388:-0.12,-88.72,1.56
pose prop:5 position 5396:-0.47,-88.48,1.72 5400:-0.62,-88.37,1.77 5408:-0.74,-88.1,1.81 5419:-0.78,-87.69,1.71 5430:-0.81,-87.28,1.44
pose prop:5 position 5431:-0.81,-87.23,1.41 5442:-1.08,-86.69,2.24 5452:-1.31,-86.2,2.85 5462:-1.53,-85.71,3.32 5472:-1.76,-85.23,3.66
pose prop:5 position 5483:-2.01,-84.68,3.86 5493:-2.23,-84.19,3.9 5503:-2.45,-83.69,3.81 5514:-2.71,-83.16,3.54 5524:-2.94,-82.67,3.15
pose prop:5 position 5529:-3.02,-82.4,2.9 5536:-2.95,-81.93,2.5 5544:-2.75,-81.43,1.96 5551:-2.54,-81.08,1.41 5559:-1.61,-80.95,2.03
pose prop:5 position 5569:-0.47,-80.96,2.68 5579:0.54,-81.08,3.2 5586:1.17,-81.23,3.47 5591:1.56,-81.23,3.63 5601:2.27,-81.05,3.84
pose prop:5 position 5612:3.05,-80.79,3.91 5623:3.81,-80.51,3.81 5634:4.58,-80.22,3.54 5644:5.28,-79.96,3.15 5649:5.61,-79.79,2.9
pose prop:5 position 5655:5.97,-79.43,2.56 5664:6.41,-78.8,1.96 5671:6.66,-78.34,1.41 5680:6.15,-77.38,2.1 5687:5.7,-76.73,2.56
pose prop:5 position 5690:5.53,-76.49,2.74 5700:5.31,-75.71,3.24 5711:5.12,-74.87,3.63 5721:4.99,-74.11,3.84 5732:4.85,-73.27,3.91
pose prop:5 position 5743:4.7,-72.44,3.81 5754:4.57,-71.6,3.54 5764:4.44,-70.84,3.15 5769:4.23,-70.47,2.9 5779:3.65,-69.79,2.31
pose prop:5 position 5783:3.47,-69.53,2.03 5788:3.34,-69.18,1.65 5791:3.3,-68.97,1.41 5800:2.83,-68.12,2.1 5808:2.48,-67.47,2.62
pose prop:5 position 5816:2.18,-66.91,3.06 5827:1.81,-66.25,3.51 5838:1.46,-65.6,3.79 5848:1.17,-65.01,3.9 5858:0.87,-64.45,3.87
pose prop:5 position 5868:0.58,-63.88,3.71 5879:0.29,-63.27,3.36 5888:0.04,-62.77,2.96 5893:0.05,-62.47,2.68 5901:0.13,-62.03,2.17
pose prop:5 position 5908:0.03,-61.68,1.65 5911:-0.04,-61.53,1.41 5920:0.08,-60.9,2.1 5931:0.17,-60.12,2.8 5942:0.25,-59.35,3.32
pose prop:5 position 5952:0.33,-58.64,3.66 5963:0.41,-57.86,3.86 5973:0.48,-57.16,3.9 5983:0.55,-56.45,3.81 5994:0.64,-55.68,3.54
pose prop:5 position 6004:0.71,-54.97,3.15 6008:0.75,-54.7,2.96 6016:0.93,-54.15,2.5 6026:1.04,-53.45,1.81 6031:1.1,-53.11,1.41
pose prop:5 position 6039:1.28,-52.42,2.03 6050:1.47,-51.65,2.74 6060:1.64,-51,3.24 6071:1.82,-50.28,3.63 6081:1.98,-49.62,3.84
pose prop:5 position 6092:2.16,-48.9,3.91 6103:2.34,-48.18,3.81 6114:2.52,-47.46,3.54 6124:2.67,-46.79,3.15 6129:2.6,-46.44,2.9
pose prop:5 position 6138:2.36,-45.88,2.37 6143:2.32,-45.56,2.03 6151:2.38,-45.05,1.41 6162:2.23,-44.71,1.69 6172:2.14,-44.38,1.8
pose prop:5 position 6182:2.04,-44.05,1.77 6192:1.94,-43.72,1.61 6199:1.88,-43.49,1.41 6210:1.77,-43.13,1.69 6220:1.68,-42.79,1.8
pose prop:5 position 6230:1.58,-42.46,1.77 6240:1.49,-42.12,1.61 6247:1.42,-41.89,1.41 6258:1.31,-41.53,1.69 6268:1.22,-41.19,1.8
pose prop:5 position 6278:1.12,-40.86,1.77 6288:1.03,-40.53,1.61 6295:0.96,-40.3,1.41 6306:0.86,-39.94,1.69 6316:0.76,-39.6,1.8
pose prop:5 position 6326:0.66,-39.27,1.77 6336:0.57,-38.94,1.61 6343:0.5,-38.71,1.41 6354:0.4,-38.35,1.69 6364:0.3,-38.02,1.8
pose prop:5 position 6374:0.21,-37.68,1.77 6384:0.12,-37.34,1.61 6389:0.23,-37.15,1.47 6391:0.29,-37.08,1.41 6396:0.44,-36.92,1.56
pose prop:5 position 6404:0.46,-36.65,1.72 6414:0.38,-36.32,1.81 6425:0.24,-35.96,1.74 6436:0.11,-35.6,1.5 6439:0.08,-35.5,1.41
pose prop:5 position 6450:-0.2,-34.82,2.24 6460:-0.41,-34.24,2.85 6470:-0.63,-33.66,3.32 6480:-0.84,-33.08,3.66 6491:-1.08,-32.44,3.86
pose prop:5 position 6501:-1.29,-31.86,3.9 6511:-1.5,-31.28,3.81 6522:-1.74,-30.64,3.54 6525:-1.83,-30.48,3.44 6531:-2.17,-30.15,3.2
pose prop:5 position 6541:-2.86,-29.73,2.68 6546:-3.11,-29.51,2.37 6552:-3.33,-29.21,1.96 6559:-3.51,-28.82,1.41 6567:-3.82,-28.18,2.03
pose prop:5 position 6578:-4.2,-27.42,2.74 6588:-4.54,-26.74,3.24 6599:-4.9,-25.97,3.63 6609:-5.25,-25.28,3.84 6620:-5.63,-24.53,3.91
pose prop:5 position 6631:-6,-23.77,3.81 6642:-6.39,-23.02,3.54 6648:-6.59,-22.6,3.32 6653:-6.63,-22.16,3.1 6660:-6.6,-21.53,2.74
pose prop:5 position 6668:-6.5,-20.89,2.24 6676:-6.37,-20.37,1.65 6679:-6.32,-20.2,1.41 6686:-5.54,-20.02,1.96 6692:-4.92,-19.93,2.37
pose prop:5 position 6700:-4.3,-19.69,2.85 6710:-3.64,-19.3,3.32 6720:-2.99,-18.9,3.66 6731:-2.29,-18.45,3.86 6741:-1.64,-18.05,3.9
pose prop:5 position 6751:-1.01,-17.63,3.81 6762:-0.3,-17.19,3.54 6772:0.32,-16.76,3.15 6778:0.53,-16.39,2.85 6785:0.68,-15.97,2.44
pose prop:5 position 6792:0.78,-15.61,1.96 6798:0.92,-15.36,1.49 6799:0.96,-15.32,1.41 6803:0.83,-15.07,1.73 6813:0.68,-14.45,2.44
pose prop:5 position 6824:0.57,-13.77,3.06 6835:0.49,-13.1,3.51 6846:0.39,-12.44,3.79 6856:0.3,-11.86,3.9 6866:0.19,-11.3,3.87
pose prop:5 position 6876:0.09,-10.74,3.71 6884:0.1,-10.3,3.47 6894:0.03,-9.77,3.06 6897:0.03,-9.6,2.9 6901:0.13,-9.4,2.68
pose prop:5 position 6909:0.46,-8.99,2.17 6919:0.93,-8.56,1.41 6922:1.12,-8.54,1.5 6930:1.37,-8.43,1.69 6940:1.59,-8.22,1.8
pose prop:5 position 6950:1.79,-7.99,1.77 6960:1.99,-7.76,1.61 6967:2.12,-7.6,1.41 6978:2.33,-7.36,1.69 6988:2.53,-7.13,1.8
pose prop:5 position 6998:2.73,-6.9,1.77 7008:2.92,-6.67,1.61 7015:3.06,-6.51,1.41 7026:3.28,-6.28,1.69 7036:3.48,-6.05,1.8
pose prop:5 position 7046:3.67,-5.82,1.77 7056:3.88,-5.61,1.61 7064:4.03,-5.46,1.39 7067:4.02,-5.48,1.29 7071:4.01,-5.49,1.06
pose prop:5 position 7074:4.01,-5.49,0.97 7078:4.01,-5.49,0.98 7086:4.01,-5.49,1.04 7087:4,-5.5,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 1643:1,0,0,0 1650:1,0,0,0.019 1660:0.977,0,0,0.213 1674:0.811,0,0,0.585 1685:0.712,0,0,0.702
pose prop:3 turn 1720:0.661,0,0,0.75 1729:0.56,0,0,0.828 1748:0.346,0,0,0.938 1768:0.262,0,0,0.965 1798:0.299,0,0,0.954
pose prop:3 turn 1809:0.365,0,0,0.931 1843:0.361,0,0,0.933 1860:0.424,0.014,0.014,0.906 1865:0.479,0.039,0.021,0.877
pose prop:3 turn 1874:0.478,0.015,0.008,0.878 1877:0.481,0.08,0.043,0.872 1899:0.568,0.008,0.004,0.823 1906:0.536,0.004,0.002,0.844
pose prop:3 turn 1917:0.313,0.001,0.001,0.95 1930:-0.044,0,0,0.999 1943:-0.204,0,0,0.979 1970:-0.281,0,0,0.96 1997:-0.323,0,0,0.946
pose prop:3 turn 2028:-0.419,0,0,0.908 2058:-0.419,0,0,0.908 2067:-0.389,0,0,0.921 2084:-0.174,0,0,0.985 2118:0.033,0,-0.009,0.999
pose prop:3 turn 2141:0.103,0,-0.001,0.995 2169:0.033,0,0,0.999 2178:-0.053,0,0,0.999 2204:-0.444,0,0,0.896 2226:-0.524,0,0,0.852
pose prop:3 turn 2524:-0.536,0,0,0.844 2549:-0.371,0,0,0.928 2559:-0.351,0,0,0.936 2569:-0.512,0,0,0.859 2581:-0.777,0,0,0.63
pose prop:3 turn 2593:-0.955,0,0,0.297 2606:-0.996,0,0,-0.093 2619:-0.883,0,0,-0.469 2634:-0.587,0,0,-0.81 2647:-0.23,0,0,-0.973
pose prop:3 turn 2660:0.162,0,0,-0.987 2673:0.529,0,0,-0.849 2688:0.848,0,0,-0.529 2701:0.987,0,0,-0.162 2714:0.973,0,0,0.23
pose prop:3 turn 2727:0.81,0,0,0.587 2742:0.469,0,0,0.883 2755:0.093,0,0,0.996 2768:-0.297,0,0,0.955 2782:-0.664,0,0,0.747
pose prop:3 turn 2796:-0.914,0,0,0.407 2809:-1,0,0,0.024 2822:-0.932,0,0,-0.362 2836:-0.699,0,0,-0.715 2850:-0.342,0,0,-0.94
pose prop:3 turn 2860:-0.046,0,0,-0.999 2861:1,0,0,0
pose prop:4 turn 0:1,0,0,0 2624:1,0,0,0 2631:0.996,0,0,-0.084 2639:0.973,0,0,-0.229 2653:0.956,0,0,-0.294 2680:0.95,0,0,-0.314
pose prop:4 turn 2701:0.772,0,0,-0.635 2714:0.64,0,0,-0.768 2744:0.583,0,0,-0.812 2814:0.559,0,0,-0.829 2922:0.53,0,0,-0.848
pose prop:4 turn 3374:0.53,0,0,-0.848 3411:0.542,0,0,-0.84 3422:0.707,0,0,-0.707 3434:0.912,0,0,-0.411 3439:0.959,0,0,-0.283
pose prop:4 turn 3447:0.967,0,0,-0.255 3462:0.915,0,0,-0.404 3489:0.661,0,0,-0.75 3512:0.588,0,0,-0.809 3577:0.508,0,0,-0.861
pose prop:4 turn 3589:0.508,0,0,-0.861 3628:0.528,0,0,-0.849 3691:0.573,0,0,-0.82 4089:0.596,0,0,-0.803 4107:0.386,0,0,-0.923
pose prop:4 turn 4128:0.015,0,0,-1 4142:-0.097,0,0,-0.995 4207:-0.161,0,0,-0.987 4346:-0.18,0,0,-0.984 4363:0.031,0,0,-1
pose prop:4 turn 4386:0.408,0,0,-0.913 4399:0.532,0,0,-0.847 4436:0.58,0,0,-0.815 4458:0.58,0,0,-0.815 4658:0.537,0,0,-0.844
pose prop:4 turn 4671:0.476,0,0,-0.88 4694:0.253,0,0,-0.967 4701:0.277,0,0,-0.961 4714:0.549,0,0,-0.836 4728:0.851,0,0,-0.525
pose prop:4 turn 4735:0.946,0,0,-0.325 4736:1,0,0,0
pose prop:5 turn 0:-0.707,0,0,0.707 4823:-0.707,0,0,0.707 4839:-0.817,0,0,0.577 4865:-0.984,0,0,0.18 4888:-0.976,0,0,-0.216
pose prop:5 turn 4910:-0.832,0,0,-0.554 4929:-0.776,0,0,-0.631 5387:-0.745,0,0,-0.668 5408:-0.594,0,0,-0.804 5469:-0.536,0,0,-0.844
pose prop:5 turn 5531:-0.543,0,0,-0.839 5551:-0.748,0,0,-0.663 5576:-0.956,0,0,-0.292 5591:-0.998,0,0,-0.067 5614:-1,0,0,0.015
pose prop:5 turn 5650:-1,0,0,0.007 5668:-0.975,0,0,-0.222 5691:-0.832,0,0,-0.555 5715:-0.789,0,0,-0.615 5728:-0.789,0,0,-0.615
pose prop:5 turn 5767:-0.787,0,0,-0.618 5788:-0.634,0,0,-0.773 5825:-0.594,0,0,-0.804 5890:-0.638,0,0,-0.77 5911:-0.764,0,0,-0.645
pose prop:5 turn 5971:-0.793,0,0,-0.609 6007:-0.793,0,0,-0.609 6049:-0.833,0,0,-0.553 6127:-0.82,0,0,-0.572 6147:-0.701,0,0,-0.713
pose prop:5 turn 6204:-0.663,0,0,-0.749 6383:-0.663,0,0,-0.749 6406:-0.778,0,0,-0.629 6442:-0.778,0,0,-0.629 6527:-0.756,0,0,-0.654
pose prop:5 turn 6550:-0.558,0,0,-0.83 6597:-0.495,0,0,-0.869 6650:-0.488,0,0,-0.873 6669:-0.686,0,0,-0.728 6693:-0.912,0,0,-0.409
pose prop:5 turn 6710:-0.944,0,0,-0.33 6756:-0.944,0,0,-0.33 6775:-0.933,0,0,-0.361 6801:-0.763,0,0,-0.646 6832:-0.704,0,0,-0.71
pose prop:5 turn 6890:-0.702,0,0,-0.712 6904:-0.763,0,0,-0.646 6926:-0.917,0,0,-0.398 6954:-0.941,0,0,-0.337 7086:-0.951,0,0,-0.31
pose prop:5 turn 7087:-0.707,0,0,0.707
pose prop:3 held 0:0 1639:0 1640:1 2589:1 2590:0
pose prop:4 held 0:0 2620:0 2621:1 4720:1 4721:0
pose prop:5 held 0:0 4819:0 4820:1 7086:1 7087:0
pose prop:3 pinned 0:0 2860:0 2861:1
pose prop:4 pinned 0:0 4735:0 4736:1
pose prop:5 pinned 0:0 7086:0 7087:1
pose rider stomping 0:0 1401:0 1402:1 1403:0
pose rider spent 0:0 1794:0 1795:1 1900:1 1901:0 2064:0 2065:1 2173:1 2174:0 2406:0 2407:1 2555:1 2556:0
pose mover:3 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:3 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:3 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:3 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:3 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:3 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:3 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:3 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:3 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1845:-0.6344,0,0,-0.773 1890:-0.5556,0,0,-0.8315 1934:-0.4733,0,0,-0.8809
pose mover:3 turn 1977:-0.3887,0,0,-0.9214 2019:-0.3028,0,0,-0.9531 2061:-0.2143,0,0,-0.9768 2102:-0.1262,0,0,-0.992 2142:-0.0393,0,0,-0.9992
pose mover:3 turn 2182:0.048,0,0,-0.9988 2222:0.1349,0,0,-0.9909 2263:0.2228,0,0,-0.9749 2305:0.3111,0,0,-0.9504 2348:0.3987,0,0,-0.9171
pose mover:3 turn 2391:0.4829,0,0,-0.8757 2435:0.5646,0,0,-0.8254 2480:0.6428,0,0,-0.766 2527:0.7178,0,0,-0.6962 2573:0.784,0,0,-0.6208
pose mover:3 turn 2618:0.841,0,0,-0.541 2661:0.888,0,0,-0.4598 2704:0.9272,0,0,-0.3746 2746:0.9576,0,0,-0.2882 2787:0.9795,0,0,-0.2015
pose mover:3 turn 2828:0.9936,0,0,-0.1132 2869:0.9997,0,0,-0.024 2910:0.9979,0,0,0.0654 2951:0.988,0,0,0.1543 2992:0.9703,0,0,0.2419
pose mover:3 turn 3034:0.9441,0,0,0.3297 3077:0.9091,0,0,0.4167 3120:0.866,0,0,0.5 3164:0.8141,0,0,0.5807 3209:0.7533,0,0,0.6577
pose mover:3 turn 3257:0.6804,0,0,0.7328 3303:0.6036,0,0,0.7973 3347:0.5244,0,0,0.8515 3390:0.4423,0,0,0.8969 3433:0.3563,0,0,0.9344
pose mover:3 turn 3475:0.2693,0,0,0.963 3516:0.1822,0,0,0.9833 3557:0.0937,0,0,0.9956 3598:0.0044,0,0,1 3639:-0.085,0,0,0.9964
pose mover:3 turn 3680:-0.1736,0,0,0.9848 3721:-0.2609,0,0,0.9654 3763:-0.3482,0,0,0.9374 3804:-0.4305,0,0,0.9026 3848:-0.515,0,0,0.8572
pose mover:3 turn 3893:-0.5966,0,0,0.8026 3940:-0.6756,0,0,0.7373 3988:-0.749,0,0,0.6626 4034:-0.8116,0,0,0.5842 4078:-0.8638,0,0,0.5038
pose mover:3 turn 4120:-0.9063,0,0,0.4226 4162:-0.9412,0,0,0.3379 4203:-0.9676,0,0,0.2525 4244:-0.9863,0,0,0.165 4285:-0.9971,0,0,0.0763
pose mover:3 turn 4326:-0.9999,0,0,-0.0131 4366:-0.995,0,0,-0.1002 4407:-0.982,0,0,-0.1887 4448:-0.9613,0,0,-0.2756 4490:-0.932,0,0,-0.3624
pose mover:3 turn 4533:-0.894,0,0,-0.4481 4577:-0.8469,0,0,-0.5318 4622:-0.7907,0,0,-0.6122 4669:-0.7239,0,0,-0.6899 4716:-0.6494,0,0,-0.7604
pose mover:3 turn 4761:-0.5718,0,0,-0.8204 4805:-0.4905,0,0,-0.8714 4847:-0.4087,0,0,-0.9127 4889:-0.3235,0,0,-0.9462
pose mover:3 turn 4931:-0.2356,0,0,-0.9719 4972:-0.1478,0,0,-0.989 5013:-0.0589,0,0,-0.9983 5054:0.0305,0,0,-0.9995 5094:0.1175,0,0,-0.9931
pose mover:3 turn 5135:0.2058,0,0,-0.9786 5177:0.2945,0,0,-0.9557 5219:0.3807,0,0,-0.9247 5262:0.4656,0,0,-0.885 5306:0.5483,0,0,-0.8363
pose mover:3 turn 5351:0.6276,0,0,-0.7785 5398:0.704,0,0,-0.7102 5445:0.773,0,0,-0.6344 5490:0.8315,0,0,-0.5556 5534:0.8809,0,0,-0.4733
pose mover:3 turn 5577:0.9214,0,0,-0.3887 5619:0.9531,0,0,-0.3028 5661:0.9768,0,0,-0.2143 5702:0.992,0,0,-0.1262 5742:0.9992,0,0,-0.0393
pose mover:3 turn 5782:0.9988,0,0,0.048 5822:0.9909,0,0,0.1349 5863:0.9749,0,0,0.2228 5905:0.9504,0,0,0.3111 5948:0.9171,0,0,0.3987
pose mover:3 turn 5991:0.8757,0,0,0.4829 6035:0.8254,0,0,0.5646 6080:0.766,0,0,0.6428 6127:0.6962,0,0,0.7178 6173:0.6208,0,0,0.784
pose mover:3 turn 6218:0.541,0,0,0.841 6261:0.4598,0,0,0.888 6304:0.3746,0,0,0.9272 6346:0.2882,0,0,0.9576 6387:0.2015,0,0,0.9795
pose mover:3 turn 6428:0.1132,0,0,0.9936 6469:0.024,0,0,0.9997 6510:-0.0654,0,0,0.9979 6551:-0.1543,0,0,0.988 6592:-0.2419,0,0,0.9703
pose mover:3 turn 6634:-0.3297,0,0,0.9441 6677:-0.4167,0,0,0.9091 6720:-0.5,0,0,0.866 6764:-0.5807,0,0,0.8141 6809:-0.6577,0,0,0.7533
pose mover:3 turn 6857:-0.7328,0,0,0.6804 6903:-0.7973,0,0,0.6036 6947:-0.8515,0,0,0.5244 6990:-0.8969,0,0,0.4423 7033:-0.9344,0,0,0.3563
pose mover:3 turn 7075:-0.963,0,0,0.2693 7116:-0.9833,0,0,0.1822 7157:-0.9956,0,0,0.0937 7198:-1,0,0,0.0044 7239:-0.9964,0,0,-0.085
pose mover:3 turn 7280:-0.9848,0,0,-0.1736 7321:-0.9654,0,0,-0.2609 7363:-0.9374,0,0,-0.3482 7404:-0.9026,0,0,-0.4305
pose mover:3 turn 7448:-0.8572,0,0,-0.515 7493:-0.8026,0,0,-0.5966 7540:-0.7373,0,0,-0.6756 7588:-0.6626,0,0,-0.749 7634:-0.5842,0,0,-0.8116
pose mover:3 turn 7678:-0.5038,0,0,-0.8638 7720:-0.4226,0,0,-0.9063 7762:-0.3379,0,0,-0.9412 7803:-0.2525,0,0,-0.9676
pose mover:3 turn 7844:-0.165,0,0,-0.9863 7885:-0.0763,0,0,-0.9971 7926:0.0131,0,0,-0.9999 7966:0.1002,0,0,-0.995 8007:0.1887,0,0,-0.982
pose mover:3 turn 8048:0.2756,0,0,-0.9613 8061:0.3028,0,0,-0.9531
pose mover:4 turn 0:1,0,0,0 41:0.996,0,0,-0.0893 81:0.9844,0,0,-0.1758 122:0.9648,0,0,-0.263 164:0.9367,0,0,-0.3502 206:0.9007,0,0,-0.4344
pose mover:4 turn 249:0.856,0,0,-0.5169 294:0.8013,0,0,-0.5983 341:0.7358,0,0,-0.6772 389:0.661,0,0,-0.7504 434:0.5842,0,0,-0.8116
pose mover:4 turn 478:0.5038,0,0,-0.8638 520:0.4226,0,0,-0.9063 562:0.3379,0,0,-0.9412 603:0.2525,0,0,-0.9676 644:0.165,0,0,-0.9863
pose mover:4 turn 685:0.0763,0,0,-0.9971 726:-0.0131,0,0,-0.9999 766:-0.1002,0,0,-0.995 807:-0.1887,0,0,-0.982 848:-0.2756,0,0,-0.9613
pose mover:4 turn 890:-0.3624,0,0,-0.932 933:-0.4481,0,0,-0.894 977:-0.5318,0,0,-0.8469 1022:-0.6122,0,0,-0.7907 1069:-0.6899,0,0,-0.7239
pose mover:4 turn 1116:-0.7604,0,0,-0.6494 1161:-0.8204,0,0,-0.5718 1205:-0.8714,0,0,-0.4905 1247:-0.9127,0,0,-0.4087
pose mover:4 turn 1289:-0.9462,0,0,-0.3235 1331:-0.9719,0,0,-0.2356 1372:-0.989,0,0,-0.1478 1413:-0.9983,0,0,-0.0589 1454:-0.9995,0,0,0.0305
pose mover:4 turn 1494:-0.9931,0,0,0.1175 1535:-0.9786,0,0,0.2058 1577:-0.9557,0,0,0.2945 1619:-0.9247,0,0,0.3807 1662:-0.885,0,0,0.4656
pose mover:4 turn 1706:-0.8363,0,0,0.5483 1751:-0.7785,0,0,0.6276 1798:-0.7102,0,0,0.704 1845:-0.6344,0,0,0.773 1890:-0.5556,0,0,0.8315
pose mover:4 turn 1934:-0.4733,0,0,0.8809 1977:-0.3887,0,0,0.9214 2019:-0.3028,0,0,0.9531 2061:-0.2143,0,0,0.9768 2102:-0.1262,0,0,0.992
pose mover:4 turn 2142:-0.0393,0,0,0.9992 2182:0.048,0,0,0.9988 2222:0.1349,0,0,0.9909 2263:0.2228,0,0,0.9749 2305:0.3111,0,0,0.9504
pose mover:4 turn 2348:0.3987,0,0,0.9171 2391:0.4829,0,0,0.8757 2435:0.5646,0,0,0.8254 2480:0.6428,0,0,0.766 2527:0.7178,0,0,0.6962
pose mover:4 turn 2573:0.784,0,0,0.6208 2618:0.841,0,0,0.541 2661:0.888,0,0,0.4598 2704:0.9272,0,0,0.3746 2746:0.9576,0,0,0.2882
pose mover:4 turn 2787:0.9795,0,0,0.2015 2828:0.9936,0,0,0.1132 2869:0.9997,0,0,0.024 2910:0.9979,0,0,-0.0654 2951:0.988,0,0,-0.1543
pose mover:4 turn 2992:0.9703,0,0,-0.2419 3034:0.9441,0,0,-0.3297 3077:0.9091,0,0,-0.4167 3120:0.866,0,0,-0.5 3164:0.8141,0,0,-0.5807
pose mover:4 turn 3209:0.7533,0,0,-0.6577 3257:0.6804,0,0,-0.7328 3303:0.6036,0,0,-0.7973 3347:0.5244,0,0,-0.8515 3390:0.4423,0,0,-0.8969
pose mover:4 turn 3433:0.3563,0,0,-0.9344 3475:0.2693,0,0,-0.963 3516:0.1822,0,0,-0.9833 3557:0.0937,0,0,-0.9956 3598:0.0044,0,0,-1
pose mover:4 turn 3639:-0.085,0,0,-0.9964 3680:-0.1736,0,0,-0.9848 3721:-0.2609,0,0,-0.9654 3763:-0.3482,0,0,-0.9374 3804:-0.4305,0,0,-0.9026
pose mover:4 turn 3848:-0.515,0,0,-0.8572 3893:-0.5966,0,0,-0.8026 3940:-0.6756,0,0,-0.7373 3988:-0.749,0,0,-0.6626 4034:-0.8116,0,0,-0.5842
pose mover:4 turn 4078:-0.8638,0,0,-0.5038 4120:-0.9063,0,0,-0.4226 4162:-0.9412,0,0,-0.3379 4203:-0.9676,0,0,-0.2525
pose mover:4 turn 4244:-0.9863,0,0,-0.165 4285:-0.9971,0,0,-0.0763 4326:-0.9999,0,0,0.0131 4366:-0.995,0,0,0.1002 4407:-0.982,0,0,0.1887
pose mover:4 turn 4448:-0.9613,0,0,0.2756 4490:-0.932,0,0,0.3624 4533:-0.894,0,0,0.4481 4577:-0.8469,0,0,0.5318 4622:-0.7907,0,0,0.6122
pose mover:4 turn 4669:-0.7239,0,0,0.6899 4716:-0.6494,0,0,0.7604 4761:-0.5718,0,0,0.8204 4805:-0.4905,0,0,0.8714 4847:-0.4087,0,0,0.9127
pose mover:4 turn 4889:-0.3235,0,0,0.9462 4931:-0.2356,0,0,0.9719 4972:-0.1478,0,0,0.989 5013:-0.0589,0,0,0.9983 5054:0.0305,0,0,0.9995
pose mover:4 turn 5094:0.1175,0,0,0.9931 5135:0.2058,0,0,0.9786 5177:0.2945,0,0,0.9557 5219:0.3807,0,0,0.9247 5262:0.4656,0,0,0.885
pose mover:4 turn 5306:0.5483,0,0,0.8363 5351:0.6276,0,0,0.7785 5398:0.704,0,0,0.7102 5445:0.773,0,0,0.6344 5490:0.8315,0,0,0.5556
pose mover:4 turn 5534:0.8809,0,0,0.4733 5577:0.9214,0,0,0.3887 5619:0.9531,0,0,0.3028 5661:0.9768,0,0,0.2143 5702:0.992,0,0,0.1262
pose mover:4 turn 5742:0.9992,0,0,0.0393 5782:0.9988,0,0,-0.048 5822:0.9909,0,0,-0.1349 5863:0.9749,0,0,-0.2228 5905:0.9504,0,0,-0.3111
pose mover:4 turn 5948:0.9171,0,0,-0.3987 5991:0.8757,0,0,-0.4829 6035:0.8254,0,0,-0.5646 6080:0.766,0,0,-0.6428 6127:0.6962,0,0,-0.7178
pose mover:4 turn 6173:0.6208,0,0,-0.784 6218:0.541,0,0,-0.841 6261:0.4598,0,0,-0.888 6304:0.3746,0,0,-0.9272 6346:0.2882,0,0,-0.9576
pose mover:4 turn 6387:0.2015,0,0,-0.9795 6428:0.1132,0,0,-0.9936 6469:0.024,0,0,-0.9997 6510:-0.0654,0,0,-0.9979 6551:-0.1543,0,0,-0.988
pose mover:4 turn 6592:-0.2419,0,0,-0.9703 6634:-0.3297,0,0,-0.9441 6677:-0.4167,0,0,-0.9091 6720:-0.5,0,0,-0.866 6764:-0.5807,0,0,-0.8141
pose mover:4 turn 6809:-0.6577,0,0,-0.7533 6857:-0.7328,0,0,-0.6804 6903:-0.7973,0,0,-0.6036 6947:-0.8515,0,0,-0.5244
pose mover:4 turn 6990:-0.8969,0,0,-0.4423 7033:-0.9344,0,0,-0.3563 7075:-0.963,0,0,-0.2693 7116:-0.9833,0,0,-0.1822 7157:-0.9956,0,0,-0.0937
pose mover:4 turn 7198:-1,0,0,-0.0044 7239:-0.9964,0,0,0.085 7280:-0.9848,0,0,0.1736 7321:-0.9654,0,0,0.2609 7363:-0.9374,0,0,0.3482
pose mover:4 turn 7404:-0.9026,0,0,0.4305 7448:-0.8572,0,0,0.515 7493:-0.8026,0,0,0.5966 7540:-0.7373,0,0,0.6756 7588:-0.6626,0,0,0.749
pose mover:4 turn 7634:-0.5842,0,0,0.8116 7678:-0.5038,0,0,0.8638 7720:-0.4226,0,0,0.9063 7762:-0.3379,0,0,0.9412 7803:-0.2525,0,0,0.9676
pose mover:4 turn 7844:-0.165,0,0,0.9863 7885:-0.0763,0,0,0.9971 7926:0.0131,0,0,0.9999 7966:0.1002,0,0,0.995 8007:0.1887,0,0,0.982
pose mover:4 turn 8048:0.2756,0,0,0.9613 8061:0.3028,0,0,0.9531
pose mover:5 turn 0:1,0,0,0 88:0.996,0,0,0.0895 176:0.984,0,0,0.1782 264:0.9641,0,0,0.2656 354:0.9358,0,0,0.3527 446:0.8987,0,0,0.4386
pose mover:5 turn 539:0.8532,0,0,0.5216 637:0.797,0,0,0.604 739:0.7301,0,0,0.6834 841:0.6553,0,0,0.7554 941:0.5751,0,0,0.8181
pose mover:5 turn 1037:0.4926,0,0,0.8703 1131:0.4071,0,0,0.9134 1222:0.3209,0,0,0.9471 1311:0.2339,0,0,0.9723 1399:0.1459,0,0,0.9893
pose mover:5 turn 1487:0.0568,0,0,0.9984 1575:-0.0327,0,0,0.9995 1663:-0.122,0,0,0.9925 1749:-0.2083,0,0,0.9781 1839:-0.297,0,0,0.9549
pose mover:5 turn 1929:-0.3831,0,0,0.9237 2020:-0.4669,0,0,0.8843 2113:-0.5484,0,0,0.8362 2210:-0.6282,0,0,0.7781 2312:-0.7055,0,0,0.7088
pose mover:5 turn 2415:-0.7758,0,0,0.631 2513:-0.8348,0,0,0.5506 2607:-0.8836,0,0,0.4683 2700:-0.9239,0,0,0.3827 2790:-0.955,0,0,0.2965
pose mover:5 turn 2878:-0.9777,0,0,0.2099 2966:-0.9926,0,0,0.1216 3054:-0.9995,0,0,0.0323 3142:-0.9984,0,0,-0.0573 3231:-0.9891,0,0,-0.1474
pose mover:5 turn 3320:-0.9717,0,0,-0.2363 3410:-0.946,0,0,-0.3242 3500:-0.9124,0,0,-0.4094 3594:-0.8691,0,0,-0.4947 3689:-0.8172,0,0,-0.5763
pose mover:5 turn 3787:-0.7558,0,0,-0.6549 3892:-0.6816,0,0,-0.7318 3992:-0.6037,0,0,-0.7972 4087:-0.5239,0,0,-0.8518
pose mover:5 turn 4181:-0.4401,0,0,-0.898 4273:-0.3542,0,0,-0.9352 4363:-0.2671,0,0,-0.9637 4453:-0.1778,0,0,-0.9841 4541:-0.089,0,0,-0.996
pose mover:5 turn 4628:-0.0006,0,0,-1 4715:0.0879,0,0,-0.9961 4803:0.1767,0,0,-0.9843 4891:0.264,0,0,-0.9645 4980:0.3502,0,0,-0.9367
pose mover:5 turn 5073:0.4372,0,0,-0.8994 5167:0.5211,0,0,-0.8535 5263:0.6019,0,0,-0.7985 5361:0.6785,0,0,-0.7346 5464:0.7516,0,0,-0.6596
pose mover:5 turn 5561:0.813,0,0,-0.5822 5655:0.8649,0,0,-0.5019 5747:0.9081,0,0,-0.4188 5837:0.9426,0,0,-0.3339 5925:0.9687,0,0,-0.2483
pose mover:5 turn 6014:0.9872,0,0,-0.1596 6103:0.9976,0,0,-0.0696 6191:0.9998,0,0,0.0199 6278:0.9941,0,0,0.1083 6364:0.9808,0,0,0.1948
pose mover:5 turn 6452:0.9595,0,0,0.2818 6542:0.9297,0,0,0.3684 6633:0.8916,0,0,0.4528 6726:0.8448,0,0,0.5351 6822:0.7885,0,0,0.615
pose mover:5 turn 6922:0.722,0,0,0.6919 7023:0.6471,0,0,0.7624 7121:0.568,0,0,0.8231 7216:0.4858,0,0,0.8741 7310:0.4001,0,0,0.9165
pose mover:5 turn 7401:0.3136,0,0,0.9496 7491:0.2254,0,0,0.9743 7580:0.1363,0,0,0.9907 7668:0.0471,0,0,0.9989 7757:-0.0435,0,0,0.9991
pose mover:5 turn 7845:-0.1327,0,0,0.9912 7935:-0.2228,0,0,0.9749 8026:-0.3121,0,0,0.9501 8061:-0.3457,0,0,0.9383
pose mover:6 turn 0:1,0,0,0 135:0.9961,0,0,-0.0882 273:0.9841,0,0,-0.1777 410:0.9642,0,0,-0.2651 548:0.9364,0,0,-0.351
pose mover:6 turn 692:0.8992,0,0,-0.4376 837:0.8537,0,0,-0.5208 988:0.7981,0,0,-0.6025 1143:0.733,0,0,-0.6802 1302:0.6584,0,0,-0.7527
pose mover:6 turn 1454:0.5803,0,0,-0.8144 1603:0.4983,0,0,-0.867 1747:0.4145,0,0,-0.9101 1890:0.3276,0,0,-0.9448 2029:0.2404,0,0,-0.9707
pose mover:6 turn 2168:0.1513,0,0,-0.9885 2305:0.0621,0,0,-0.9981 2442:-0.0275,0,0,-0.9996 2577:-0.1156,0,0,-0.9933 2714:-0.2041,0,0,-0.979
pose mover:6 turn 2854:-0.2928,0,0,-0.9562 2994:-0.3791,0,0,-0.9254 3138:-0.4645,0,0,-0.8856 3283:-0.5463,0,0,-0.8376
pose mover:6 turn 3434:-0.6263,0,0,-0.7796 3591:-0.7029,0,0,-0.7113 3749:-0.7726,0,0,-0.6349 3900:-0.8315,0,0,-0.5556
pose mover:6 turn 4048:-0.8813,0,0,-0.4726 4192:-0.9219,0,0,-0.3875 4333:-0.9537,0,0,-0.3009 4473:-0.9772,0,0,-0.2124
pose mover:6 turn 4611:-0.9924,0,0,-0.1234 4748:-0.9994,0,0,-0.034 4885:-0.9985,0,0,0.0556 5024:-0.9893,0,0,0.1461 5162:-0.9721,0,0,0.2347
pose mover:6 turn 5302:-0.9465,0,0,0.3227 5442:-0.913,0,0,0.4079 5586:-0.8706,0,0,0.492 5734:-0.8189,0,0,0.5739 5885:-0.7583,0,0,0.6519
pose mover:6 turn 6046:-0.6855,0,0,0.7281 6201:-0.6082,0,0,0.7938 6352:-0.527,0,0,0.8499 6499:-0.4429,0,0,0.8966 6641:-0.3578,0,0,0.9338
pose mover:6 turn 6780:-0.2714,0,0,0.9625 6918:-0.1835,0,0,0.983 7053:-0.0961,0,0,0.9954 7191:-0.0059,0,0,1 7326:0.0824,0,0,0.9966
pose mover:6 turn 7462:0.1706,0,0,0.9853 7599:0.2582,0,0,0.9661 7737:0.3443,0,0,0.9389 7880:0.4305,0,0,0.9026 8027:0.5152,0,0,0.8571
pose mover:6 turn 8061:0.5342,0,0,0.8454
pose mover:7 turn 0:1,0,0,0 203:0.9961,0,0,0.0885 409:0.9841,0,0,0.1775 615:0.9642,0,0,0.2651 824:0.9361,0,0,0.3518 1040:0.8988,0,0,0.4384
pose mover:7 turn 1259:0.8529,0,0,0.5221 1486:0.7971,0,0,0.6039 1725:0.7299,0,0,0.6836 1964:0.6547,0,0,0.7559 2195:0.5754,0,0,0.8179
pose mover:7 turn 2417:0.4936,0,0,0.8697 2635:0.4087,0,0,0.9127 2847:0.3227,0,0,0.9465 3057:0.2347,0,0,0.9721 3264:0.1461,0,0,0.9893
pose mover:7 turn 3470:0.0567,0,0,0.9984 3676:-0.0332,0,0,0.9995 3881:-0.1223,0,0,0.9925 4087:-0.2109,0,0,0.9775 4295:-0.2986,0,0,0.9544
pose mover:7 turn 4507:-0.3855,0,0,0.9227 4719:-0.4691,0,0,0.8832 4940:-0.5519,0,0,0.8339 5167:-0.6317,0,0,0.7752 5406:-0.709,0,0,0.7053
pose mover:7 turn 5643:-0.778,0,0,0.6283 5872:-0.8368,0,0,0.5476 6094:-0.8858,0,0,0.4641 6306:-0.9249,0,0,0.3803 6517:-0.9559,0,0,0.2936
pose mover:7 turn 6723:-0.9784,0,0,0.2066 6928:-0.993,0,0,0.1184 7135:-0.9996,0,0,0.0284 7339:-0.9982,0,0,-0.0606 7545:-0.9887,0,0,-0.15
pose mover:7 turn 7750:-0.9713,0,0,-0.2377 7956:-0.9461,0,0,-0.3239 8061:-0.9303,0,0,-0.3669
pose mover:8 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:8 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:8 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:8 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:8 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:8 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:8 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:8 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:8 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1845:-0.6344,0,0,-0.773 1890:-0.5556,0,0,-0.8315 1934:-0.4733,0,0,-0.8809
pose mover:8 turn 1977:-0.3887,0,0,-0.9214 2019:-0.3028,0,0,-0.9531 2061:-0.2143,0,0,-0.9768 2102:-0.1262,0,0,-0.992 2142:-0.0393,0,0,-0.9992
pose mover:8 turn 2182:0.048,0,0,-0.9988 2222:0.1349,0,0,-0.9909 2263:0.2228,0,0,-0.9749 2305:0.3111,0,0,-0.9504 2348:0.3987,0,0,-0.9171
pose mover:8 turn 2391:0.4829,0,0,-0.8757 2435:0.5646,0,0,-0.8254 2480:0.6428,0,0,-0.766 2527:0.7178,0,0,-0.6962 2573:0.784,0,0,-0.6208
pose mover:8 turn 2618:0.841,0,0,-0.541 2661:0.888,0,0,-0.4598 2704:0.9272,0,0,-0.3746 2746:0.9576,0,0,-0.2882 2787:0.9795,0,0,-0.2015
pose mover:8 turn 2828:0.9936,0,0,-0.1132 2869:0.9997,0,0,-0.024 2910:0.9979,0,0,0.0654 2951:0.988,0,0,0.1543 2992:0.9703,0,0,0.2419
pose mover:8 turn 3034:0.9441,0,0,0.3297 3077:0.9091,0,0,0.4167 3120:0.866,0,0,0.5 3164:0.8141,0,0,0.5807 3209:0.7533,0,0,0.6577
pose mover:8 turn 3257:0.6804,0,0,0.7328 3303:0.6036,0,0,0.7973 3347:0.5244,0,0,0.8515 3390:0.4423,0,0,0.8969 3433:0.3563,0,0,0.9344
pose mover:8 turn 3475:0.2693,0,0,0.963 3516:0.1822,0,0,0.9833 3557:0.0937,0,0,0.9956 3598:0.0044,0,0,1 3639:-0.085,0,0,0.9964
pose mover:8 turn 3680:-0.1736,0,0,0.9848 3721:-0.2609,0,0,0.9654 3763:-0.3482,0,0,0.9374 3804:-0.4305,0,0,0.9026 3848:-0.515,0,0,0.8572
pose mover:8 turn 3893:-0.5966,0,0,0.8026 3940:-0.6756,0,0,0.7373 3988:-0.749,0,0,0.6626 4034:-0.8116,0,0,0.5842 4078:-0.8638,0,0,0.5038
pose mover:8 turn 4120:-0.9063,0,0,0.4226 4162:-0.9412,0,0,0.3379 4203:-0.9676,0,0,0.2525 4244:-0.9863,0,0,0.165 4285:-0.9971,0,0,0.0763
pose mover:8 turn 4326:-0.9999,0,0,-0.0131 4366:-0.995,0,0,-0.1002 4407:-0.982,0,0,-0.1887 4448:-0.9613,0,0,-0.2756 4490:-0.932,0,0,-0.3624
pose mover:8 turn 4533:-0.894,0,0,-0.4481 4577:-0.8469,0,0,-0.5318 4622:-0.7907,0,0,-0.6122 4669:-0.7239,0,0,-0.6899 4716:-0.6494,0,0,-0.7604
pose mover:8 turn 4761:-0.5718,0,0,-0.8204 4805:-0.4905,0,0,-0.8714 4847:-0.4087,0,0,-0.9127 4889:-0.3235,0,0,-0.9462
pose mover:8 turn 4931:-0.2356,0,0,-0.9719 4972:-0.1478,0,0,-0.989 5013:-0.0589,0,0,-0.9983 5054:0.0305,0,0,-0.9995 5094:0.1175,0,0,-0.9931
pose mover:8 turn 5135:0.2058,0,0,-0.9786 5177:0.2945,0,0,-0.9557 5219:0.3807,0,0,-0.9247 5262:0.4656,0,0,-0.885 5306:0.5483,0,0,-0.8363
pose mover:8 turn 5351:0.6276,0,0,-0.7785 5398:0.704,0,0,-0.7102 5445:0.773,0,0,-0.6344 5490:0.8315,0,0,-0.5556 5534:0.8809,0,0,-0.4733
pose mover:8 turn 5577:0.9214,0,0,-0.3887 5619:0.9531,0,0,-0.3028 5661:0.9768,0,0,-0.2143 5702:0.992,0,0,-0.1262 5742:0.9992,0,0,-0.0393
pose mover:8 turn 5782:0.9988,0,0,0.048 5822:0.9909,0,0,0.1349 5863:0.9749,0,0,0.2228 5905:0.9504,0,0,0.3111 5948:0.9171,0,0,0.3987
pose mover:8 turn 5991:0.8757,0,0,0.4829 6035:0.8254,0,0,0.5646 6080:0.766,0,0,0.6428 6127:0.6962,0,0,0.7178 6173:0.6208,0,0,0.784
pose mover:8 turn 6218:0.541,0,0,0.841 6261:0.4598,0,0,0.888 6304:0.3746,0,0,0.9272 6346:0.2882,0,0,0.9576 6387:0.2015,0,0,0.9795
pose mover:8 turn 6428:0.1132,0,0,0.9936 6469:0.024,0,0,0.9997 6510:-0.0654,0,0,0.9979 6551:-0.1543,0,0,0.988 6592:-0.2419,0,0,0.9703
pose mover:8 turn 6634:-0.3297,0,0,0.9441 6677:-0.4167,0,0,0.9091 6720:-0.5,0,0,0.866 6764:-0.5807,0,0,0.8141 6809:-0.6577,0,0,0.7533
pose mover:8 turn 6857:-0.7328,0,0,0.6804 6903:-0.7973,0,0,0.6036 6947:-0.8515,0,0,0.5244 6990:-0.8969,0,0,0.4423 7033:-0.9344,0,0,0.3563
pose mover:8 turn 7075:-0.963,0,0,0.2693 7116:-0.9833,0,0,0.1822 7157:-0.9956,0,0,0.0937 7198:-1,0,0,0.0044 7239:-0.9964,0,0,-0.085
pose mover:8 turn 7280:-0.9848,0,0,-0.1736 7321:-0.9654,0,0,-0.2609 7363:-0.9374,0,0,-0.3482 7404:-0.9026,0,0,-0.4305
pose mover:8 turn 7448:-0.8572,0,0,-0.515 7493:-0.8026,0,0,-0.5966 7540:-0.7373,0,0,-0.6756 7588:-0.6626,0,0,-0.749 7634:-0.5842,0,0,-0.8116
pose mover:8 turn 7678:-0.5038,0,0,-0.8638 7720:-0.4226,0,0,-0.9063 7762:-0.3379,0,0,-0.9412 7803:-0.2525,0,0,-0.9676
pose mover:8 turn 7844:-0.165,0,0,-0.9863 7885:-0.0763,0,0,-0.9971 7926:0.0131,0,0,-0.9999 7966:0.1002,0,0,-0.995 8007:0.1887,0,0,-0.982
pose mover:8 turn 8048:0.2756,0,0,-0.9613 8061:0.3028,0,0,-0.9531
pose mover:9 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:9 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:9 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:9 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:9 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:9 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:9 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:9 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:9 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1845:-0.6344,0,0,-0.773 1890:-0.5556,0,0,-0.8315 1934:-0.4733,0,0,-0.8809
pose mover:9 turn 1977:-0.3887,0,0,-0.9214 2019:-0.3028,0,0,-0.9531 2061:-0.2143,0,0,-0.9768 2102:-0.1262,0,0,-0.992 2142:-0.0393,0,0,-0.9992
pose mover:9 turn 2182:0.048,0,0,-0.9988 2222:0.1349,0,0,-0.9909 2263:0.2228,0,0,-0.9749 2305:0.3111,0,0,-0.9504 2348:0.3987,0,0,-0.9171
pose mover:9 turn 2391:0.4829,0,0,-0.8757 2435:0.5646,0,0,-0.8254 2480:0.6428,0,0,-0.766 2527:0.7178,0,0,-0.6962 2573:0.784,0,0,-0.6208
pose mover:9 turn 2618:0.841,0,0,-0.541 2661:0.888,0,0,-0.4598 2704:0.9272,0,0,-0.3746 2746:0.9576,0,0,-0.2882 2787:0.9795,0,0,-0.2015
pose mover:9 turn 2828:0.9936,0,0,-0.1132 2869:0.9997,0,0,-0.024 2910:0.9979,0,0,0.0654 2951:0.988,0,0,0.1543 2992:0.9703,0,0,0.2419
pose mover:9 turn 3034:0.9441,0,0,0.3297 3077:0.9091,0,0,0.4167 3120:0.866,0,0,0.5 3164:0.8141,0,0,0.5807 3209:0.7533,0,0,0.6577
pose mover:9 turn 3257:0.6804,0,0,0.7328 3303:0.6036,0,0,0.7973 3347:0.5244,0,0,0.8515 3390:0.4423,0,0,0.8969 3433:0.3563,0,0,0.9344
pose mover:9 turn 3475:0.2693,0,0,0.963 3516:0.1822,0,0,0.9833 3557:0.0937,0,0,0.9956 3598:0.0044,0,0,1 3639:-0.085,0,0,0.9964
pose mover:9 turn 3680:-0.1736,0,0,0.9848 3721:-0.2609,0,0,0.9654 3763:-0.3482,0,0,0.9374 3804:-0.4305,0,0,0.9026 3848:-0.515,0,0,0.8572
pose mover:9 turn 3893:-0.5966,0,0,0.8026 3940:-0.6756,0,0,0.7373 3988:-0.749,0,0,0.6626 4034:-0.8116,0,0,0.5842 4078:-0.8638,0,0,0.5038
pose mover:9 turn 4120:-0.9063,0,0,0.4226 4162:-0.9412,0,0,0.3379 4203:-0.9676,0,0,0.2525 4244:-0.9863,0,0,0.165 4285:-0.9971,0,0,0.0763
pose mover:9 turn 4326:-0.9999,0,0,-0.0131 4366:-0.995,0,0,-0.1002 4407:-0.982,0,0,-0.1887 4448:-0.9613,0,0,-0.2756 4490:-0.932,0,0,-0.3624
pose mover:9 turn 4533:-0.894,0,0,-0.4481 4577:-0.8469,0,0,-0.5318 4622:-0.7907,0,0,-0.6122 4669:-0.7239,0,0,-0.6899 4716:-0.6494,0,0,-0.7604
pose mover:9 turn 4761:-0.5718,0,0,-0.8204 4805:-0.4905,0,0,-0.8714 4847:-0.4087,0,0,-0.9127 4889:-0.3235,0,0,-0.9462
pose mover:9 turn 4931:-0.2356,0,0,-0.9719 4972:-0.1478,0,0,-0.989 5013:-0.0589,0,0,-0.9983 5054:0.0305,0,0,-0.9995 5094:0.1175,0,0,-0.9931
pose mover:9 turn 5135:0.2058,0,0,-0.9786 5177:0.2945,0,0,-0.9557 5219:0.3807,0,0,-0.9247 5262:0.4656,0,0,-0.885 5306:0.5483,0,0,-0.8363
pose mover:9 turn 5351:0.6276,0,0,-0.7785 5398:0.704,0,0,-0.7102 5445:0.773,0,0,-0.6344 5490:0.8315,0,0,-0.5556 5534:0.8809,0,0,-0.4733
pose mover:9 turn 5577:0.9214,0,0,-0.3887 5619:0.9531,0,0,-0.3028 5661:0.9768,0,0,-0.2143 5702:0.992,0,0,-0.1262 5742:0.9992,0,0,-0.0393
pose mover:9 turn 5782:0.9988,0,0,0.048 5822:0.9909,0,0,0.1349 5863:0.9749,0,0,0.2228 5905:0.9504,0,0,0.3111 5948:0.9171,0,0,0.3987
pose mover:9 turn 5991:0.8757,0,0,0.4829 6035:0.8254,0,0,0.5646 6080:0.766,0,0,0.6428 6127:0.6962,0,0,0.7178 6173:0.6208,0,0,0.784
pose mover:9 turn 6218:0.541,0,0,0.841 6261:0.4598,0,0,0.888 6304:0.3746,0,0,0.9272 6346:0.2882,0,0,0.9576 6387:0.2015,0,0,0.9795
pose mover:9 turn 6428:0.1132,0,0,0.9936 6469:0.024,0,0,0.9997 6510:-0.0654,0,0,0.9979 6551:-0.1543,0,0,0.988 6592:-0.2419,0,0,0.9703
pose mover:9 turn 6634:-0.3297,0,0,0.9441 6677:-0.4167,0,0,0.9091 6720:-0.5,0,0,0.866 6764:-0.5807,0,0,0.8141 6809:-0.6577,0,0,0.7533
pose mover:9 turn 6857:-0.7328,0,0,0.6804 6903:-0.7973,0,0,0.6036 6947:-0.8515,0,0,0.5244 6990:-0.8969,0,0,0.4423 7033:-0.9344,0,0,0.3563
pose mover:9 turn 7075:-0.963,0,0,0.2693 7116:-0.9833,0,0,0.1822 7157:-0.9956,0,0,0.0937 7198:-1,0,0,0.0044 7239:-0.9964,0,0,-0.085
pose mover:9 turn 7280:-0.9848,0,0,-0.1736 7321:-0.9654,0,0,-0.2609 7363:-0.9374,0,0,-0.3482 7404:-0.9026,0,0,-0.4305
pose mover:9 turn 7448:-0.8572,0,0,-0.515 7493:-0.8026,0,0,-0.5966 7540:-0.7373,0,0,-0.6756 7588:-0.6626,0,0,-0.749 7634:-0.5842,0,0,-0.8116
pose mover:9 turn 7678:-0.5038,0,0,-0.8638 7720:-0.4226,0,0,-0.9063 7762:-0.3379,0,0,-0.9412 7803:-0.2525,0,0,-0.9676
pose mover:9 turn 7844:-0.165,0,0,-0.9863 7885:-0.0763,0,0,-0.9971 7926:0.0131,0,0,-0.9999 7966:0.1002,0,0,-0.995 8007:0.1887,0,0,-0.982
pose mover:9 turn 8048:0.2756,0,0,-0.9613 8061:0.3028,0,0,-0.9531
pose mover:10 turn 0:1,0,0,0 2874:1,0,0,0 2924:0.9962,0,0,0.0872 2975:0.9845,0,0,0.1754 3027:0.9646,0,0,0.2639 3080:0.9361,0,0,0.3518
pose mover:10 turn 3134:0.8988,0,0,0.4384 3188:0.8536,0,0,0.521 3245:0.7976,0,0,0.6032 3304:0.7314,0,0,0.682 3365:0.6547,0,0,0.7559
pose mover:10 turn 3422:0.5764,0,0,0.8171 3476:0.497,0,0,0.8678 3530:0.4131,0,0,0.9107 3582:0.3289,0,0,0.9444 3634:0.2419,0,0,0.9703
pose mover:10 turn 3685:0.1547,0,0,0.988 3736:0.0663,0,0,0.9978 3786:-0.0209,0,0,0.9998 3837:-0.1097,0,0,0.994 3888:-0.1977,0,0,0.9803
pose mover:10 turn 3940:-0.2857,0,0,0.9583 3992:-0.3714,0,0,0.9285 4045:-0.4555,0,0,0.8902 4100:-0.5388,0,0,0.8425 4157:-0.6198,0,0,0.7848
pose mover:10 turn 4216:-0.6972,0,0,0.7169 4276:-0.7683,0,0,0.6401 4333:-0.8281,0,0,0.5606 4388:-0.878,0,0,0.4787 4441:-0.9184,0,0,0.3955
pose mover:10 turn 4493:-0.9505,0,0,0.3107 4545:-0.9748,0,0,0.2233 4597:-0.991,0,0,0.134 4648:-0.999,0,0,0.0454 4700:-0.999,0,0,-0.0454
pose mover:10 turn 4751:-0.991,0,0,-0.134 4803:-0.9748,0,0,-0.2233 4856:-0.95,0,0,-0.3123 4909:-0.9171,0,0,-0.3987 4963:-0.8755,0,0,-0.4833
pose mover:10 turn 5018:-0.8251,0,0,-0.565 5074:-0.766,0,0,-0.6428 5133:-0.6959,0,0,-0.7181 5192:-0.6184,0,0,-0.7859 5249:-0.5373,0,0,-0.8434
pose mover:10 turn 5304:-0.454,0,0,-0.891 5357:-0.3697,0,0,-0.9291 5409:-0.284,0,0,-0.9588 5460:-0.1977,0,0,-0.9803 5512:-0.108,0,0,-0.9942
pose mover:10 turn 5563:-0.0192,0,0,-0.9998 5614:0.0698,0,0,-0.9976 5665:0.1582,0,0,-0.9874 5716:0.2453,0,0,-0.9694 5767:0.3305,0,0,-0.9438
pose mover:10 turn 5819:0.4147,0,0,-0.91 5873:0.4985,0,0,-0.8669 5928:0.5793,0,0,-0.8151 5985:0.6574,0,0,-0.7536 6045:0.7325,0,0,-0.6807
pose mover:10 turn 6103:0.7976,0,0,-0.6032 6160:0.8536,0,0,-0.521 6215:0.8996,0,0,-0.4368 6269:0.9367,0,0,-0.3502 6321:0.9646,0,0,-0.2639
pose mover:10 turn 6373:0.9845,0,0,-0.1754 6424:0.9962,0,0,-0.0872 6475:1,0,0,0.0017 6526:0.9959,0,0,0.0906 6578:0.9836,0,0,0.1805
pose mover:10 turn 6630:0.9632,0,0,0.2689 6683:0.9342,0,0,0.3567 6736:0.8973,0,0,0.4415 6791:0.8508,0,0,0.5255 6847:0.7955,0,0,0.606
pose mover:10 turn 6906:0.729,0,0,0.6845 6965:0.6547,0,0,0.7559 7022:0.5764,0,0,0.8171 7076:0.497,0,0,0.8678 7130:0.4131,0,0,0.9107
pose mover:10 turn 7182:0.3289,0,0,0.9444 7234:0.2419,0,0,0.9703 7285:0.1547,0,0,0.988 7336:0.0663,0,0,0.9978 7386:-0.0209,0,0,0.9998
pose mover:10 turn 7437:-0.1097,0,0,0.994 7488:-0.1977,0,0,0.9803 7540:-0.2857,0,0,0.9583 7592:-0.3714,0,0,0.9285 7645:-0.4555,0,0,0.8902
pose mover:10 turn 7700:-0.5388,0,0,0.8425 7757:-0.6198,0,0,0.7848 7816:-0.6972,0,0,0.7169 7876:-0.7683,0,0,0.6401 7933:-0.8281,0,0,0.5606
pose mover:10 turn 7988:-0.878,0,0,0.4787 8041:-0.9184,0,0,0.3955 8061:-0.9317,0,0,0.3633
pose mover:11 turn 0:1,0,0,0 4749:1,0,0,0 4776:0.9961,0,0,0.0882 4803:0.9844,0,0,0.1758 4830:0.9651,0,0,0.262 4858:0.9371,0,0,0.3492
pose mover:11 turn 4886:0.9012,0,0,0.4335 4915:0.856,0,0,0.5169 4945:0.8013,0,0,0.5983 4976:0.7365,0,0,0.6764 4989:0.7071,0,0,0.7071
pose mover:12 turn 0:1,0,0,0 4749:1,0,0,0 4776:0.9961,0,0,0.0882 4803:0.9844,0,0,0.1758 4830:0.9651,0,0,0.262 4858:0.9371,0,0,0.3492
pose mover:12 turn 4886:0.9012,0,0,0.4335 4915:0.856,0,0,0.5169 4945:0.8013,0,0,0.5983 4976:0.7365,0,0,0.6764 4989:0.7071,0,0,0.7071
pose mover:13 turn 0:1,0,0,0 50:0.9962,0,0,-0.0872 101:0.9845,0,0,-0.1754 153:0.9646,0,0,-0.2639 206:0.9361,0,0,-0.3518
pose mover:13 turn 260:0.8988,0,0,-0.4384 314:0.8536,0,0,-0.521 371:0.7976,0,0,-0.6032 430:0.7314,0,0,-0.682 491:0.6547,0,0,-0.7559
pose mover:13 turn 548:0.5764,0,0,-0.8171 602:0.497,0,0,-0.8678 656:0.4131,0,0,-0.9107 708:0.3289,0,0,-0.9444 760:0.2419,0,0,-0.9703
pose mover:13 turn 811:0.1547,0,0,-0.988 862:0.0663,0,0,-0.9978 912:-0.0209,0,0,-0.9998 963:-0.1097,0,0,-0.994 1014:-0.1977,0,0,-0.9803
pose mover:13 turn 1066:-0.2857,0,0,-0.9583 1118:-0.3714,0,0,-0.9285 1171:-0.4555,0,0,-0.8902 1226:-0.5388,0,0,-0.8425
pose mover:13 turn 1283:-0.6198,0,0,-0.7848 1342:-0.6972,0,0,-0.7169 1402:-0.7683,0,0,-0.6401 1459:-0.8281,0,0,-0.5606
pose mover:13 turn 1514:-0.878,0,0,-0.4787 1567:-0.9184,0,0,-0.3955 1619:-0.9505,0,0,-0.3107 1671:-0.9748,0,0,-0.2233 1723:-0.991,0,0,-0.134
pose mover:13 turn 1774:-0.999,0,0,-0.0454 1826:-0.999,0,0,0.0454 1877:-0.991,0,0,0.134 1929:-0.9748,0,0,0.2233 1982:-0.95,0,0,0.3123
pose mover:13 turn 2035:-0.9171,0,0,0.3987 2089:-0.8755,0,0,0.4833 2144:-0.8251,0,0,0.565 2200:-0.766,0,0,0.6428 2259:-0.6959,0,0,0.7181
pose mover:13 turn 2318:-0.6184,0,0,0.7859 2375:-0.5373,0,0,0.8434 2430:-0.454,0,0,0.891 2483:-0.3697,0,0,0.9291 2535:-0.284,0,0,0.9588
pose mover:13 turn 2586:-0.1977,0,0,0.9803 2638:-0.108,0,0,0.9942 2689:-0.0192,0,0,0.9998 2740:0.0698,0,0,0.9976 2791:0.1582,0,0,0.9874
pose mover:13 turn 2842:0.2453,0,0,0.9694 2893:0.3305,0,0,0.9438 2945:0.4147,0,0,0.91 2999:0.4985,0,0,0.8669 3054:0.5793,0,0,0.8151
pose mover:13 turn 3111:0.6574,0,0,0.7536 3171:0.7325,0,0,0.6807 3229:0.7976,0,0,0.6032 3286:0.8536,0,0,0.521 3341:0.8996,0,0,0.4368
pose mover:13 turn 3395:0.9367,0,0,0.3502 3447:0.9646,0,0,0.2639 3499:0.9845,0,0,0.1754 3550:0.9962,0,0,0.0872 3601:1,0,0,-0.0017
pose mover:13 turn 3652:0.9959,0,0,-0.0906 3704:0.9836,0,0,-0.1805 3756:0.9632,0,0,-0.2689 3809:0.9342,0,0,-0.3567 3862:0.8973,0,0,-0.4415
pose mover:13 turn 3917:0.8508,0,0,-0.5255 3973:0.7955,0,0,-0.606 4032:0.729,0,0,-0.6845 4091:0.6547,0,0,-0.7559 4148:0.5764,0,0,-0.8171
pose mover:13 turn 4202:0.497,0,0,-0.8678 4256:0.4131,0,0,-0.9107 4308:0.3289,0,0,-0.9444 4360:0.2419,0,0,-0.9703 4411:0.1547,0,0,-0.988
pose mover:13 turn 4462:0.0663,0,0,-0.9978 4512:-0.0209,0,0,-0.9998 4563:-0.1097,0,0,-0.994 4614:-0.1977,0,0,-0.9803 4666:-0.2857,0,0,-0.9583
pose mover:13 turn 4718:-0.3714,0,0,-0.9285 4771:-0.4555,0,0,-0.8902 4826:-0.5388,0,0,-0.8425 4883:-0.6198,0,0,-0.7848
pose mover:13 turn 4942:-0.6972,0,0,-0.7169 5002:-0.7683,0,0,-0.6401 5059:-0.8281,0,0,-0.5606 5114:-0.878,0,0,-0.4787 5167:-0.9184,0,0,-0.3955
pose mover:13 turn 5219:-0.9505,0,0,-0.3107 5271:-0.9748,0,0,-0.2233 5323:-0.991,0,0,-0.134 5374:-0.999,0,0,-0.0454 5426:-0.999,0,0,0.0454
pose mover:13 turn 5477:-0.991,0,0,0.134 5529:-0.9748,0,0,0.2233 5582:-0.95,0,0,0.3123 5635:-0.9171,0,0,0.3987 5689:-0.8755,0,0,0.4833
pose mover:13 turn 5744:-0.8251,0,0,0.565 5800:-0.766,0,0,0.6428 5859:-0.6959,0,0,0.7181 5918:-0.6184,0,0,0.7859 5975:-0.5373,0,0,0.8434
pose mover:13 turn 6030:-0.454,0,0,0.891 6083:-0.3697,0,0,0.9291 6135:-0.284,0,0,0.9588 6186:-0.1977,0,0,0.9803 6238:-0.108,0,0,0.9942
pose mover:13 turn 6289:-0.0192,0,0,0.9998 6340:0.0698,0,0,0.9976 6391:0.1582,0,0,0.9874 6442:0.2453,0,0,0.9694 6493:0.3305,0,0,0.9438
pose mover:13 turn 6545:0.4147,0,0,0.91 6599:0.4985,0,0,0.8669 6654:0.5793,0,0,0.8151 6711:0.6574,0,0,0.7536 6771:0.7325,0,0,0.6807
pose mover:13 turn 6829:0.7976,0,0,0.6032 6886:0.8536,0,0,0.521 6941:0.8996,0,0,0.4368 6995:0.9367,0,0,0.3502 7047:0.9646,0,0,0.2639
pose mover:13 turn 7099:0.9845,0,0,0.1754 7150:0.9962,0,0,0.0872 7201:1,0,0,-0.0017 7252:0.9959,0,0,-0.0906 7304:0.9836,0,0,-0.1805
pose mover:13 turn 7356:0.9632,0,0,-0.2689 7409:0.9342,0,0,-0.3567 7462:0.8973,0,0,-0.4415 7517:0.8508,0,0,-0.5255 7573:0.7955,0,0,-0.606
pose mover:13 turn 7632:0.729,0,0,-0.6845 7691:0.6547,0,0,-0.7559 7748:0.5764,0,0,-0.8171 7802:0.497,0,0,-0.8678 7856:0.4131,0,0,-0.9107
pose mover:13 turn 7908:0.3289,0,0,-0.9444 7960:0.2419,0,0,-0.9703 8011:0.1547,0,0,-0.988 8061:0.068,0,0,-0.9977
pose mover:15 turn 0:1,0,0,0 7100:1,0,0,0 7167:0.9962,0,0,-0.0876 7237:0.984,0,0,-0.1784 7306:0.9639,0,0,-0.2664 7375:0.9359,0,0,-0.3523
pose mover:15 turn 7400:0.9239,0,0,-0.3827
pose mover:16 turn 0:1,0,0,0 4749:1,0,0,0 4821:0.9961,0,0,0.0879 4893:0.9846,0,0,0.175 4967:0.9647,0,0,0.2632 5040:0.9375,0,0,0.3481
pose mover:16 turn 5050:0.9336,0,0,0.3584
pose mover:17 turn 0:1,0,0,0 2874:1,0,0,0 2955:0.996,0,0,-0.0894 3036:0.984,0,0,-0.1781 3116:0.9644,0,0,-0.2643 3174:0.9455,0,0,-0.3256
pose mover:3 angle 0:0 8061:2015.3
pose mover:4 angle 0:0 8061:-2015.2
pose mover:5 angle 0:0 8061:940.5
pose mover:6 angle 0:0 8061:-604.6
pose mover:7 angle 0:0 8061:403.1
pose mover:8 angle 0:0 8061:2015.3
pose mover:9 angle 0:0 8061:2015.3
pose mover:10 angle 0:0 2874:0 8061:1037.4
pose mover:11 angle 0:0 4749:0 4990:90
pose mover:12 angle 0:0 4749:0 4990:90
pose mover:13 angle 0:0 8061:-1612.2
pose mover:15 angle 0:0 7100:0 7403:-45
pose mover:16 angle 0:0 4749:0 5052:42
pose mover:17 angle 0:0 2874:0 3178:-38
check all 0 IRUU$URhi@sBQRX+@IXjRWNWv*dCg@Vu-sUQ?ls?!SklzN%&zlDCtAkk.q;xOuQz;+%MhmCW??oUwOJuI$nb+kTN&-+JOCAx?j*Ho$$WgKr@c%tzXak/pUeF
check all 40 +RI&fIQMRZeJ&&%Qh$ZMiLPQktxY+$g*eanmisaaQDQjz*eak%FpIy-AsvsYJXGqkbQ-byPm*U/--wq+$t/sas$@jgYFtw@X;n-M+IxyB-H+tWmM+ySxwGdU
check all 80 al&cjJ!x%B@tHclk$iQkSw$Td-FBj?*$$TWS%NBe@RVK;tldye&sKsEZA@GBbHM+Upj*NjGJ.nLgWIxXKvxjbcmgfIfi*GGadxKR-?R-Z-$GzIlB-+g-GmNA
check all 120 pUNgI@VRXJWiwHkK@urOCz!mi?wH!%pY*R&LKlGT%ojf%iSIcxqhMgpKkYnFBtsC!JzPXMtoFBG%b$Bmu/DydK?QOjK*jA*I+-bBHU;jW;hSj?ECkjDzthCm
check all 160 AY?Jrt;*G@pk.RvD?TbLJioOrqAW?E;%ZKp-TqbL&Co!LnEkDpZDrvYakjObaWcVUpOXMg?u;XAzI-v&x;zTgVk?R?ZzoywW?vlOSYYUoxUUgDxcX!ZBIswr
check all 200 WLUFVfBVqqA$alpYESap%FhbqA%!BaqaMeCgrQnEOXxVTSFx+CMLmvfeb-x%FCxiXtM;VFum.?QJpTE@ZiDhwOu?YM!aVxVvT+VJ%;eO?fL.AkRAAY!JqFPt
check all 240 Jn!Skx!-yw;CCtkS/fZxz;Yo&$damIFC@QpN@*VBioiaDDi?@SgE+Y?!.yc@p&Xi@Z?RtmVisMIPLFuE@KwRGOeZfv/.nkJD@;ygrsoWmL@/.mlWrrbHHBV$
check all 280 TwMZ;%yhfylIE$ctLQxcSvrwocESCtigNwxC++CfNZj@xUOol+MCzYWt;l?fiz%MPLJXN%umtu/VyfW;JT!?zl/CPmdHxMZ/hWSGlAjuV;g+bdniHcfFfr!v
check all 320 T?pYLoPZERQJmaHNmv/YyTVaDeApplmPLsp-vFBaQefbInsB*DrI-hFny;EKoOQgSQriUw$MzTfKUyNkf$Z//RDLziEg%j+&zUhfb$y&pdjz**/nd-GXUk+A
check all 360 MhggjU.WGH*!%IBDV-pId+GfP.fkoysH?MXKTpBNUHOZ?y@A!xhShpiqhU+*JL@d-ZoGab@Sfu@DrRBRqxzSnkFCHRrxaB+gZggRJItOZaUmEJIWIflosyRA
check all 400 p;PIQjUgPyAEKbZaz-/lccFtC@IfE-jRaC;KznINXosUsLira;pR!NDV$YIL-;Vw+!*nH.dyhohjJEU@K.%xzqoW-k&Qcv+%YFLXLaAaRHQ!+a&AyaT-y/!.
check all 440 LqbeUYUbkKSkJRYk.MwZx+;GEpzjPZaKmeXMBKkSinDt@xaZSc;Ov@rbib!.qqGC$ijW@+ONKcGJdOasyD%A.XytPwVxU$f!LGy?bi*P/rwb&liOtRI@u.ZZ
check all 480 $VQMBqnWN.wlUJZQj!IzSNsExczhZg$A++vRGbFMlWt+TVdfTmM?zHv/R/fPff.bqhu?GfEV&QoU;hAOyNXp*lGgUekMjsQyRidsIROpDlEPntHK!EqN?;EX
check all 520 baMglGSSZw$gsXJjLiIG.YyxqIbs@XpPkPfHS*W.jRnN&HJryyX%JqlBM$/*X&ZJgoRAvHfDdQZidwvwPKT$ehWwIoRZcnnl;lAYgHX&hk&AYT.Jxf.feEeU
check all 560 K%zfF-AqxhHexZFx$zP?N$bDzeyy!ibRRZ!Vo;hONxWpjACQ*!JdT.ou+jvNHW$ngLKGMp/KzRlcyxRkt.GXcppbQ.?AAmLz%Ue;OUnjTuYPyquZXnjluxxK
check all 600 qZAkI;IRSjQEhLyrupNe/IdPuughWI;DPNFqADiAMnWNfslWMKHCQC%CEcrv;mqD%zN?S;;aRQ@YFO**qO?a&xfIQaimPxVg.+hR;*mNNBB$!O.OfM;OGNIn
check all 640 wm@?;l+o%ZZkiKejp/kVpiMiF-pqfuKCpZGx&QqIUjk;JioDZ!ZGUTGadnfnJnLUCfzZUtLMggX!Vz+BH*v;%xsxZvHgfcEf.ntHYzg*m?TNw%VlSOeMitH%
check all 680 ?ULfJpge@*ZDg&%%VQU.uohYk;peGbvSteNAliUZJAwJ%%a.JwMvp%HoBN&.kgJRIw.&/WDdXFtW$GKNe@uggXapBawD@%e-gcpb%!P&rLU%SPhCMC?dRvsZ
check all 720 BKOfVsIT&-o%IWGbbW++n-w*O+XXYOLJcdKOvVpnIJ&WTjZqCXF;tXb;lkGjQ&wGA?ozG?fbnmBAWwGK.ba;Di@lg@iXSqi+%Hl/Fxiz&OWMsZx/GjdacL$a
check all 760 Iz/;NbaJojepfZFJGNTZKmAldbA$v;GXVGoYGx!YTdc%FdXYBv&aDlnJcKDaYw@b;J+&ED.nUrinwWXgtZl&MhO/pjW?-?oTv.?tkZDXAG&!b;ZtvCcD?oUD
check all 800 $vwScpMS?ut!ipjDAdXlNuCOdomUZ@JOJbt-inxOEan%gFvC?mdQoJ+PRSZe?+.MuZRWpV@KIDSqIONiZIzuyF@XTACHnoOcB+-/lcGYQKsFuRM!uPEGYOqY
check all 840 uPcg/YoNYNZvC!$dBK.uP!eFQqze%EfTHChnNrwI;YzG!KzKxanZqUaSiskQhRYd$?OvYSO$gjA%YEF%LjHiiFH%LnaLD!qQFD*bq?LyQAqkI@oS?yEI/jYq
check all 880 yJm&OfQKREY@DBMaPHTTONBmryW@L?WJeZEVMVBohA!pJfGCABJvhWehhB@oNCPwvH%harg;iSqy*wY$I%g*AdxgibVC;aUEjitvLciaeXamLnWXMR@pyJ!K
check all 920 i.xUzcVPvC!vXtGg@x?Rf!AzaBM*-zdmFkSXTD?/FiP&KVyN;T%VseaaBwwlwEzSK@qTfG&hvzHn?A?nSVwiJzJZs$q+Dk@wQzOODgid+UMIuh$Qo;Sxm*UG
check all 960 eD%.PaUsXOXDT-iWaEQn&hhrvlxSmyei!o?.qyksNYnHWFWj*hW?spnUOuowZXuxn;S%h!fNzyrXztvLpb@wmhjOlQlV.yplgX?CwJXaOxOHhl;CmRZwW.Mu
check all 1000 fTOLU-.*pBsU/K$*Cgagd-g.PVW$cNlyvgQTSZlLL?efWVSaRG$.vhT!QDoiXXoSHNpX-!SCuVBUjddv*RcVgiozMuzPK@?gOEmhXXsTR$tkoK@Mr/gRir/W
check all 1040 dPqZ;n/yNYc%d$bbsNODQ;%.jr/rVKHOqRjaXw!kh!iD!oVXl!gvzfOOdVGCae!RPe;!BN!YKFt@-fghJ%nURAtagRBOm?uudQN@.ZqpGkSi%EPWcT&oOsZV
check all 1080 !VN@lVlgdVgHwnYY&ccosYDG+RuGSc@MPaR?BBwAaBgLzRUZdBMAQaa!VvPPw*ePDfodT@Y.X.mtlrzha%NZeX&U%grvTEtF.SpVpV.yAsAmbX*In+Yqkoh?
check all 1120 SvJajG+SekQtFnrJt.Wqvy-aQ/;pwl?PwvOyU$yzkJ%+bPH$mDgUBSZKGzkLia/HUotK*Qz.CSWM$bMybB.YW.VVEK.fUZB@Lotm;pmOuZQSJkHe$MhHcn.?
check all 1160 D+%XvTNSpXg&hGrQz;pOdHJwlv??BNUTMSc?guZ-OD/-%YxMbDceJEJx$TdLcSAVthet/RUJJOyU*RaBsDs*CNxLCbjMP$@u??h?zbHUw-PJGljK.&St-UBg
check all 1200 x+p?Q.OQ-T*wSou!%UKc.+V;-efJGQSXB!etv&Ld@GcdSBJl$ruSmvhEF&BJW??.$zzHacYiIi-pR?BRifWdqmLpgKdJ!p&V@epGwqzPySmfT;SA.MGybe-&
check all 1240 rpTs;LczgcSwgxCsJHUl?$wfZvPgV@pW!uvJjCzEwbuzUCCWf.emxRvCMwYwpY?e+X;rnsuTtmmyvQU&wiYzlXSGUbb/xQ?/mX/DNTCd$kGJ+sEwuErGwPm;
check all 1280 ll-$g;DS@!izwiE@NmlzivzEX$hjh%TQX-wlsu%SxqrGiJYSKYKF.wSaxuMTvwEnSTSesCYlBQq+zCAYZchL++GudvIYqKEn*tUg-tpRJ$Gx+h!AR;DtmsFK
check all 1320 au%DpHwnfXw;LcF!nL%Mgd+iABWyv/*HuinkO%L;W?aNqq@ia%VGjigxBM%!O%z!e@c+ukbeNIvKbfPYafl+!AA;qOopLEIo@FpdUKdKMNV+C@DvdwjJZOuP
check all 1360 JCFAlEUv&FfL?uZb&!tcSPbzK&FFpQBQZ;hScNAnj&QCZ;QSYp++QkvW+!QRFQE@fl.xVExGe?&sttZzPKoc+*%kRzGCYdOrGzoDLJczmCI+Okdn?lpCwIMi
check all 1400 Yxa@ngr@ZWSojmpSwsn%oymqEn??wsMZ%WhlkRkgTJj-P&gTJUQ&IVlhd.ATLUJPQcyHQDaMC+x%/Ccl!bh@CjfhJIHWEqxAWUFZ$?B!v/dy;j$JWOLYhK$p
check all 1440 WZ!?ruYo@YInVYkV&VRkbUGT.yd@nWc&At+SCW&GpYbsCzYnN;F?j!sDLzhTFCKJr;XWOCZFWenuD&!Qr-jaN+*DelhEpnAUz$b*WMfNaH+MNSbObmmq;C;Q
check all 1480 u;M;njhqHo?I?E%E+Ctu!&npo.TepOplLphnG$KCLxCKD!V.nwYAIZCpqkU&gCkliVziPDTTcSl.L-?cN!-K?gyT$Ld;ypezcP$?d$AIzP-SzyfSxQio@h@Q
check all 1520 %E!zp.bfI-+NWsvhzsnDF&PNDyHkeCc+DI&BD-vC?sJ!Qt-&?Sy.x?HpRw!A?pNs.nok/;UQnbnqHi/@l.*rB-.qaOmQ/e&Yeri%IocUn/KbWbFxkEm?IdAz
check all 1560 peoutVzKT%WTs$Cq.v!Hp-;tyrTsOHNx&%?gxm;sm?rixcQQ?ACgZiTMfUWZAkBe$QUKxr.N*kaRCc$R/mieiRGtinbh;SRqlk&Vt!.!D;XtcsxEP+*E*Z/h
check all 1600 k@n;sUyqbUH;L!GkMB$WVdUx;g?$!Fo+VqNMdOdDhWalcLw@h;cDOCl*!X+XyEBp?fwmofp*il.Zvd?PoqP@RM+ZT*oaVeDsep-ehRvlrEgahgf/FdPj$.yG
check all 1640 .BfFfLsoNLa?BQaVRYZAK$HIMGnc$niny%PymbwDb+Jy-XQZAYZ$cNCcq%zCzlH-oXF!McmuuerS/SPlWM$DFBrQydO%CdBLQVG/Q!yjdmOfeMtgnYVRQrj&
check all 1680 KpfJ/?sYRx;jZ-Puqe!F+UNpqiw.yCxubDvqhEHf;ND@Ywq;mb+igTmK$z.vhUyEEanvgVROIcF-?vILnWkLgRP.OKgjVFlYongCO&c%yBL;Ig!poJd?Uf!k
check all 1720 %nTdsQazPx*kaE?*Tux-XPHIO@bKhCHtX?@TCEmhc$z-kasGynYLZjQe$kXVBWKNfnXVXw/fHq/ox/giU$PvuhENpvxSfQZiDKkXTjkwvLZPhieqTPjITcIK
check all 1760 qG$$&BwhCX;gt;mIn/c$iYvIml$@N.m*HAW;iN.WMigpT/;@diGEZadEH%Niw;Ox.E-bhgo-ANrTvSurmYC*%QBj*MYOzs?eRG$fkH@;G-QrJfzTZ%*S-Eef
check all 1800 NDo$NZaquZdBjya/njFhgqnrqZhMuVmnT/yaxIeVdzMg@S+%.@GGVsjnFt@ROrM;T/JdBz!%Q!IJkhKLuxwVTNRTosKsRKL/ZPyLW-LTvXw;qVMQaQI/NZ$%
check all 1840 eQf/+FB@c*-slfyKnoAIbZAz+B?SwcDCQGSrb?Pg!WNEYdMhWhH*-N/G?oHR-//UHciuTvL*gD.tOSBTfuQIld*$sX;cTeIoiyTUoKXrRgBwqt.CcvN!xTIs
check all 1880 *hNKoEPubuUmzNgQz+TK+JkLmfS&LsnSLft-R@fc?kwJOSCfnOwUSl@TAJUmdAATJ?HAg.;?*bBhzSomeLKm%QREzSen/.hOlqmVSerLDQlXvLSiExaRaiH+
check all 1920 IBVARNSimAO.+YcTgbE;FZmR.rbvffQVxdoegfbs?%e!!Rk$qLsjkKJUFeoh$R;ynC.xixO%+In@Le%zXI@nuC;BiuirDSro-nDfFg?DQUh@RReVNkXkbQDD
check all 1960 wWtwYQgTlK&QQZJSBYwW$WIcTUYW+@fcL;K/-Auid*AihtxSp!;XdIeCGtPGzkamxZcvDXSLtxcs%!NRWvRXmxA&q%J$VWrZ;eZhDAlSgTuXPkLQ%lkbEu!x
check all 2000 xvkfORZuZJlaY$%zyHb+xSFWt*Ob;ZouejYPknETWFPqteyRHNaLVnTdsImHVVV-@ZFr/oNYJTRgeyjUG@wHgK!r!Qv.UtwflycIlR?mfshpK+By$smO/DfG
check all 2040 jClmFIRfXT-cfyeb$USvk.iq-lVtPIYYzz-qarzvAJpHCQPj?KuK;RCaP*.Ce-LBYvzva%P;AxgZrL*AoOzgFem&J*M;uVAELl%-mWjEZeSw.$vPbH+pmZkI
check all 2080 zrYj+tq?qJKXAJnps%Is@YGapYcNXoiqv/IAOFr!yyet*osBWSZIL*nWDuMX%&qSfQSlnCYw+mwmT.KPARGW;HzOq@&DWdpmNc$az@SxhYzX+bu@hrs%wsln
check all 2120 aTTS+UlqmYN%exHGXCNAmLZaNzc-F&RdjBoJts;ZLkZeMB$VStaXQz.rQN+bqc/BVEtcOgwsVi/pLvytLyjwdsxzuWYhs.IIQ!gUV+TwSkmigdLShXNTOv/r
check all 2160 DBTS?OVAaKJcHNX!uHL-Pr.QfV.;/mSqkxrKqcaNhX@WlzdRNqhuWKrRwFsdu-$pAkEdlrpPoZNcfwR!qKdSnm.!/e&lITbEwzG+UUsWJQ$YsEvZHkct;vws
check all 2200 wCl%.r!nAx@Lns%KD%uCdiNTanRHsvCo&xpHmvnKJa$CNNJ.yQ.BK$pMaDWbHzSO*?eTJENNidwhMT+n?!YyKDU?Y*jYkR.dUXH/MdDkbuZ/foiCYWr%GsS.
check all 2240 KOXY%IQmREUdQWEqqWx-yhUv/duHL/@ARWTcWcnRuO!W$TSnu;-.nW*RMEGz@Xp+psMwkAWdz/bTDyNVv%u.m;U-vixgWFbRuOe&pgYSQu.IyLmaOq!RUkCz
check all 2280 /?RdI.!zCNns&QyL&+Y&dzzCbhtI+cx+URu.PfeO%uksvemYX!wytrks-qKidL&IS+UtB.sdyyRnRPdNYwPqLb.EEGHU*JFzPG;@blzFSZtb!E@aAcSZQ$VR
check all 2320 OIcQG%Rc?vXC;/@hLtSETVEBO@YSUXFPeR?rT.@Leo/&@%d*%GcUbXkmcTwp+psS?ms!%cs%goRauSqNGBcOpEiOt&D-$kdm?WTbY/FSCDfPZjkU;S-Fj-QC
check all 2360 *Y.cepCAQaWWE+dBjjzosrPGSPSJDPvzNlZ.B+jPUSyMK;IqPoZ;yXLoFo.Z;?UGrmF$QXwnnE;XN?!L&z?IE.xa.%V%Z*&Jvn?P;.Rymwb$jvBqj%lq$inD
check all 2400 HYnq*j;Zz-%fZmQc;*CbUPeYXXyOYNiu.J.oLXkFLXDVnjH&p-kgtH/Ygf.R+ODwWsTBe@taU*%d%hMbRmmnkUNF%qi!qRwWKtfcgMHCf$lXfaGsYDLfiSmT
check all 2440 OfWhrHLsRZT&crCujdFeuJUYhOLMCRBXlA@Svxd%clCfLIMMISEUWzg;gVtVEu*wF$GdBfYjaIbHAKkPMeGgOP&m?;zFE&+hZ+cIFTwt@$wwI-bNt&wF&sNP
check all 2480 Gu;zvw/Bbua+.Ll&VW.@JgN-O!HLzq-fqkpZuBKJQbVJNBeLrr&m*?@tc/Cw/L?iCtIeJ+AWDfOVQNtJe?OSLNWlQFCBmCjAH/STQfJGMK+NjAfc;dvUxKRp
check all 2520 o-t.dGlvGG?VGRVv;VFM*p?iIkpWEAvKOXMvlcbq%uKJ/suQvu/-haFBPbAio@qBcjfcDTx*AZ;nZZEMQslwj+vYzlEQrdT*fx-cHCptBT!B+@dtPOOrb.Sq
check all 2560 Tcdz!.%C@MipqYUwevQfmb?Lng.bsYd.%C.EKFpRwKc/K*hb%eUl!oE*KIm%svDhjsM%%ZNE//h$NOvjrFQiPGQyOcCw!&r!QlTlTDipgG/rM$soEz;U/Bmt
check all 2600 v*MBzgOqiTnKPy!O*BNwUxt*?TuM@xxkDd/FD++-fYYQteLPA;;x?h&A!kabfPgmrX;%LHCX$ywDNYixYToZVxQXBFTCfVMECiusKiTvDjDaNtx!A&mTF-$%
check all 2640 z+nhQ.+k/FZt/EDHtBc-V@zmxzTFkbg/JFRKpgOOhxkPg;?$eOu?X*U+Yvvi&+!&g&I+swtx$%$IN*f+eB;yU/drDFWuy?HwNT.MRAqg.yCXKD?;-Ffx?AZt
check all 2680 ffTXx;hI@$?Bg$+BBst;ZkObKywTCSyklMlsHUPv@WcDzqDBP%RvzKOEwtm-I-ZVkcYtHwXYJANGGCAD;DB@Hytfzhw/;fUSER$fPvVqbyQueeL@Mmznu.&g
check all 2720 ZzUW;weTiKza;dNB-*+?ZuLvE.yVmFgcehbBlyKWjgKjH-xbaLJ;vI@rOl&xXEt$VaHwVfh*+WLrYPxt;&awjTOD&k%UnsS;fmUQAQdyAvDR*-WC?vUf$%Su
check all 2760 SE$U%WcoJBCrhu.GMgqKpbpLguVTbsRN.Dprv%QIi$IniGqHagKvN?*TYuGZdg*zkD?oLVra@+ulrsJSGRejQ/A%gZKzOJOr@WOpPOUrIWRU!zA-a!ibnI/B
check all 2800 RmxsXbc.xG.MFlVfuUwcrjHBMDRpLoszx%SF**glYLwJ-UgMVdYXlO!qTruChqxUec!L&CL*;GMWCAuaVWaJgx*NEnd?dL%Nb%VkExeHs;oeyK;*jlM/NgRL
check all 2840 jMVGXo$DmoarU*rvV-/Wup/sxIpDyE!aboOtUmfO*-COmrHvzvw!ivlfnqRifVYD.Sbntv@rEaBLPXfECb/QdzpFB.AbfQK$$BiaHZhuwY&QqqFWyVX+GlTk
check all 2880 tJVj%Hd&TVPi*r*tzVF+sReNGIixF.@lRLo!/NDQJhDBysGH+Q@Hyqv.YIy+Z?oDnsJi/nx/JmfxQB+NCq$e/GsMnKN;yf!uX;t;%sxX$Bheig?q-+kBXqw?
check all 2920 hC$Fyo+E&s@Gn;VxR+aI&%WJVLBHN+SM%DDzsIDubhEWOpyZUnz!UpG/KOM.*RskppCpTkolrmqLJQv&IAjQr.YB/YtAc$RdJkSeNvhOk;RVbSTYxnujEuoe
check all 2960 M.cZAfpKppCUdEnHSGRZ*-TC;USI@*&MgU.SvxsTJxYR/pcbzYBo&fwEMLE!RJtgZ!sR-cBtUAQAvpBSxg*YMECuIhSqa%*z!.oOGfr$MsrMwmXIMHJwPESe
check all 3000 s@AbgeAabo@VyqyUTLloynqQ.NWAKq/@PqGmqX+O*-?YW+gMY@KUhKLfF*xX.OEQrKzzxkMjNkMXaQK@bn!mbA.gbJM?C/x/YrdBmLR?NOda&RDoi!AYLpTG
check all 3040 fq&&IXk.%mKjLDJGG@ovKIjHPtu*GW;Da%N/rA;-FrgFkmX*xmfuPBzz-DzlyXFWykZG*qMqneu$pNvxLoK$OAWqWOFWxHEp;qa.txxTl+.IPFSO-eSgH.vn
check all 3080 vPgAGDYdMcLQYYh?Ns-nony@bLAguA&nHHRweb&S%St&gvUm?$lC*FflExagVe&P;;!-tMAROuxH*pBp*GHy?YHo$%v*ffprbcNlRRHq;s?N/&mhLQTr//mS
check all 3120 ZYYry?uRmYkR/s+Wrto*R/m-o$gitNjjkQS&QkfRHpa?rkbWRqAgFHqCQfMRwKelC+s.EzQFI!MiZYE%?/pqR/@!+OT?qJ+lbn%W++dVz&mnKn/-kZTzK+E.
check all 3160 UPrupOfFk*pDCSA+;Ks&NkfY&!gdf&h.ehf+lbS.fS@$u*MZsOUMXk/!Vc/C?.sK&axsWWo;QCE;RYM*KCk/CpnsL%CikevnJl%z;lNC+K&i.KX!zJBTyO?&
check all 3200 pHjP$AZnZHnpUH&JaXxidhDMmcVAffXcofnaYVNKAdken;$ReuaqmbpcI;CbeMDZQ@EyqyT+.T$/Fvtaa/LznhHaBv.VG?!jVksmM&PScfwm!f@@n?AkGQcT
check all 3240 pmuLX.uV;NCqfKzBZLYNa+f?KlO/zPrEUnec-.ZKgqFz/!j/mGUO?NVsvyGP%teBYM%ZoJsYni-Z;Dvznofb+sguwbrwSkaeSXI&LdDeVxiFz!reP*Fc*&iJ
check all 3280 D-Mygdcme;yP?vTSqBnZwu;KK!&xsrGW$zN.AKtnPt/I&VKlc%xJMdv.%f/UN-f!?ktYnOMIUkUpvmwmgkcvTUnkrfdr+upAO@mHJEkBp*xTmQv/P%%rnb*.
check all 3320 m@IpvhVmq-@WPsWc@uupR;ao+X&NDh@%Q$nDGrwtyGSTRKEjMPoJsQ?W*qkxrXCQyDLG?S@Omo?Yy?O&M?@TR.hjVf$ks&Z.?jBxE&m$F@ykCY?FLNas@ZST
check all 3360 v&nvxnmkCdWQgZksO?BESwugFP;s@G$?CIodY$*%&SVA.eTQsfdXSyK@wA+T;cgB&IHBM-&ZOKyxxcKp*C%w-U!zuKdOZPrYBmjMB?o!d*jxAxsoiCQBZMOn
check all 3400 ksrA@nsLNni+ujB-l&Aw.BbX&Mq$D.Ay&Yg-D-$uLUQ+FJwum+pIID&.xKj!-$wHXyhPGFvSQ+HoZOGai-UcC?FQaZDWYBO$$tzkH!U;TgmZIB?r?Lo/QwZW
check all 3440 WgPQAOhkVmiQSVROri*WSy$gW$&OqQ;JD!hTOoQNaHDpbC-uN!QjQLA/$D;navsvs*j@E-rONBVsHUzi/WRhYPk;OSmcmElURUxSrDkkq$!tqRcag+TS.sQ%
check all 3480 .zDGG*ulwn+hRWwOwBvWM@X/!*?w%Q%qc%!*-eu%mIljM;/$bYtgi.DfgcVSgdG+EM@hWzePb+tfUlHycESTY&$IdFd*UDdlb*gmi@/k@fPZPGKI!QXz!-MY
check all 3520 AmuiaHpeymo&gLnHGW%Veke!dTA@Ykqf/v+VlHdR.SQSBAY@rQDNuMNdK/Qu;@EAlLluKax?UOxGgrS&aGWMzgORhJoIwsyG/zH*QriaLjbxtqHbivIHPlOb
check all 3560 P?lsiLYtTefHhWfoapaZOz;l/INsDRL&IKX$lq@JpmlQg*YKnnhI.ZWjwK@Ta$yXV%edHljztJ&BBb@kD!.YAuck+KDWF@z@rlRv*TUNHhw.IMDxZvdQTYCp
check all 3600 K@zclQACvlZyXI&rx+Sx?C-Vjs?;F;pJaUcuT$ExLTiBJRxEde/h*g+PQhCBj&$PB.BnskiuzE!rCrgfJ$ZLMf$dW-ewYs?c&WNyjt+a?/UWBHya/$@jNpqz
check all 3640 ttzlDels!bAYlhf-ugEkRlAYuG?POosVRC+ynEnv@WJeXx%.%evL%dMb%XtgpNQcJbFsnr&bjT!n%KuU+rsJeBUz@!DCImsKB*kBnk&g&iO!v*jrVa&$tT&I
check all 3680 *+vdgrY*/;bFYqbMkcnfIX-nPL@?!Poe@E$ZgtPwuREMge$xcAu?DiB%wvV%bbK!.*iFUYxSBz-yPWdIkndIa?kYgQwfoKOdcU*tTRIjrb$KKjJbEJjCaaiY
check all 3720 zmwwUctFqjMnZ&@tMnkU&.U-D.KuVWxxaw%asuVOuRbRJQb@Ag?h?x/x*uuzvW/;-f?ClgcS!pz;*Sb*CpeqKTACAIEtLcDxk%Fz%nRyIYHsXD$xL;mE@DON
check all 3760 fN&Lukkghe.vaKQex&.iN$JDdsc!HWMEC.!&pEFulbv-cbveidcvqSPB+j?!HpPyeH+vFmJQ*%xlHo$zzEnfWpFFcirn?@!NzJwIHf!;p/U--PNtYpnymbjx
check all 3800 QxADIKKbASUhzp*Rc/HuZwTRpjmB&aLlMY-U&YgjucGk$qZkAUlobVdYBoZdRG$dQn-lEgdmsK!@b*M@Bh.*Wn?%vOmsA;aCIKoytOvAi*OpvrBEw/G.RwLA
check all 3840 bxAeBOu+UU&mE%.LVKQ-dTJ%?SDStXGGrTT?VdLrt%l/R!Z.ozk.iob?u%KKIgFEMytZajbWahfqYNReasHax@AWJMRfjjZhtCuNJOkRr$jGdnQl@-?AA+yj
check all 3880 ZGPyUqzPqU%PPQxwXC&Kugp/*QogeenkostRdDw*REtSQh!Od+-uQAm-zDza!qH*g$piU*NDEKvbarD+FMfSJGCmlmqxFRMgYgTDLplleidHv-VBdlzUchpX
check all 3920 WL*GGx@EFwfIxOYhN.brC*lxOtf-OX.wQno;RNC$kfNLFcrYebuHb;P$@!zmkbIZ$@K?fsEhul-jIw@zPP*q@i+Bd.ecFb;-yOLHM*TXSLwTBhmlaAKunw&i
check all 3960 KDiuo&N$iw*rNCjtG!.fbK+a*ZMkaYckmlv$JbG%bmvJVs%yQP-Cv?LqUfncrwOyOP*!sRyy+smKOxKlA@J@YU$hApNbshBVMh$wlBcjkVjfpDoW*aOXH+Rq
check all 4000 @!Iar+s*XJl@AtRjYICzh;LVp/&Sjt?FPObGZhEYO%aNYsw@qzbZvHQ&.PEA!$Tvw++BrqzHugbzmQ/JLZZGC$CwL+f/xbKxvv?D&DG.DmVb$NkPWbI!VQBl
check all 4040 TbodYPZ%@k?twkox*cG.sbGPqKGLyaT@FBlZ/iOHtwrZultFj+nVbAN&jt%%eUrYhWayHg*fj*!deIcg!%imf?YVLIlVcCyHBqonp--PpkA;UWwp$aUCXHEz
check all 4080 Rd%!cQa&SbE&Dw!T?M%BNhQGCqqQQnvv%KjIAnSrn&YuBiRNar?rKoZ;BLsbNdOZl&Jsb;ZJOyuh$AsHjrnCjtoODLoeNrGAke%!D%@aShWqlfVUxBN@WPO;
check all 4120 oq-HvV@N?MHcBNHHt!VT+CkGDdKdWHb&NKMLeM-npMdHp-eXQIT/ZJSgbkJRCnZf@-kMtpjVrQdpT/-hQkysxTIgtZ$U%LKvkGzqfsV-lwLUSCCn&%vfet@n
check all 4160 .YtB-.vSEHz?zf*+ZxfdeVnQe@todn@N%hOklDf@AowU?QUwpeR!$DHXWLn%wxnsbwxEZcjjKc-PASUu+pjc%jY?hNc/HSQnck%WsDGs-%oEjnkvRQga.EG$
check all 4200 sPy%+ygWlfQP-RK@lV-QFEvV*/vF/mwzxCt+na@+N-%VCxQ*l?HL++ZFUjWMBwuu@FwqFwDDL/UJMtpuxeDM!JynagdEnFyDgC$%i/qWBPQj!aWKW?ZcjcyH
check all 4240 F/hF;IOIQM-nGz.PP&XeraJwSZwP?wA?j$nK;xRYkQxDKlYVeLVoBfX*r?vQt;OT*/ZQcoK/VusWAvN-CXo+B$kqBFRrbPoM-bWaVOQtQZ+qZbI&VtdkFDbo
check all 4280 G;JI&MxmY@sGcDhgz*acMfsEmIj;UG.In;MQ;cggGdIJ%S%zyOvXtP+/IlRdpGzFJQ.K?pEGDiGQMAUWjDxtaKftZA%b!-;HnFFPH.%mniA*jrFnrplTRExj
check all 4320 nYYZisEPuzeRqa&ACOjAHtakrJJshKnU.z@;IWc;YlTUsJAPcDIKXkZ?VjpEh*gOGhck/qWj.-%VOBhEIyk$qCFeV/rjP*WQGYNmJDV!$*wWJIG;n?u;Fz?q
check all 4360 jexzzocRT@BGd?%BtYOGnN&FujdqBjcyris/TDxKD*BW!zMlp-.EhxIhlsKJwpMvKpklZxx&B;tHvCS@@wSDQA?nFi!PdY-mHEbyphpKLhMn*ON-QcC;rP?m
check all 4400 k.K+uBxDP$DDnRhkFDdi&;jl/MpkKWRvLZgtXcGmKkkxzPeVleASJ!/I/ONDrqcXC%hIindR-cRJNrcQPOT+dJTiPjeViyMhXa?Y@H!Xxpbj?dHom*-U!rQB
check all 4440 U;.Xs&w?CYJ.k$@Hyfs&QK.JGl/YiTEWw&-y?pRytEDby*CnmHAC?r-Hu;TuQlK??GO$QC-.M%Iv$j@whX-l/HZ.hIcd;$jxR$W%uXSuto;LhweM/EuJjEn.
check all 4480 lWMTORssl?!&eRIe.yUvVptlMShh/mUOUDp-twhlW-LXFDnxzgfI*hkq*QKXVD%Y%OdWX;/t/D/iHdVcHzFbPh;cn?kSLze@gTkHp*yd&iBB!hP&MWaByLcz
check all 4520 f!h@TIoGAnb?FD;b&-LZNR+bcGrC+sgmkdJVRvxKGoKtx?SI&mJojCgyNljEjJNldDukuZRsJrFHH?zVnEvk.aSrnq!bN&bW?D*FhZjxaV.@GHVXs!qXYtnL
check all 4560 H%X/f+!l+TnQkGlvTT-+rDQjMIWnnMcrdeym/CaDmi+xvza*$lz;i%U-MlHPCKOinuCpR*UrVDD.fOnxpbLQehQmay/jJynuc/NczITbKVaFgiphm$aBf+CG
check all 4600 vbkI&faopn@Vo*z+XKs%+-?NF@?$/fUKnysRiFQ@t/CV*FdtsJkOubCOjDXxtdRPuCmm/lOu*IQG/rGIoxqcdU+qVjDrY*bMJz!x.aTSjArpFvjILzogglmO
check all 4640 jJnxL%wGHSnI-sPedL!SXmlym%jcfQKWey%Hk--c+SfM&xS&S@mrUsFJMlcObSWhYjm&F!+.krcWKfoAoLmZPvw@$i/rwezTsOIIV@QdIVAF%cqZDjxk-zDr
check all 4680 vawV;PB!*dUS$gAT%*y/VZe%*mDaxo&%ioJAsK&vuQCmanyYyNen*h@F*APe&/AzIYJfKSdLDkf?hoZrE;k?vPzicpdEZe*.TbH*SiacCTonsy.POl*jqYcN
check all 4720 hmU%zOFd+$MMKAEL-FyGoAYUDzXUogRfK!DShs/MyFhLr@P+UanlO%yd/RzYOpzl&LkoPvivvnwEhtB-xI/VHjzW?GbJ-$NNqkTGDOMWe%frMsV%NklfVvgk
check all 4760 H&RF+Ofpvp-Ce+YMR*uye@TsdqsPuqfbYKbFqfPbbx+RIWT&J!yBCIyQifGJpmk-Hd@lGTfcLDT.n?bQpdfJflObMbbcUsz/u-t/hIVOwUHT;K@UanlpDjKt
check all 4800 ym$qrn&BHHpMkjrI&%pQry?HVGIzUcMEv!Jdj%ADCG@iKbv/du;jR%MlJOdkO!?Yx.RPC*QvuxUmlKu!a%dJSd?rMxtz@Lc&VaCBZoFt*itdjoPNbd$L.Bjq
check all 4840 rNM.o+%OQW-h+t$qrp/OFUpJmimQCQODjWlS$+*RaTF/Azprr%RARFILYxVXd&cBw.zXccqliejMHzfLLTZn@ODfr+tiaA%Dk@@oIKPpBcRvPGAKUhh-vI?R
check all 4880 xAZEFTfKVA%$IG&KOqv%gyn!lIxOLp+fK%dGWYFGxTxpG?lgg;QYnNUb!cK*KYOEl-TCPzZ&ANXhTLLxu-eLQ$CuyIwUSSpqDFWZAbZWGHUhIUhOzKo*LMfD
check all 4920 d!LOOQNjzM*Z&qUCBqkA.g*AR/.JrayYKFKzdAAU&dMovlE%NV!gGl!YE/BB;OtnRoye-uCisMAqjBTGyVOjpMcBKTQWfyRBVtVBmRd%lLf+OuPwF.GbZEFC
check all 4960 ueh+djTc-QahrnAebrnMlUtjHaUqyhnfVgtgButvvNcvXgdtJiaGKOI%Lxdf/!!HNk/Mz;If+yLTSMCB!syhZQWBS.W;EEdwAy*YK+V+sF?LThE/LKE$HfDg
check all 5000 i!$ORuat%I%kq@B$FIWm*IfqtqCfv+o%UnmLGAeszW@VniXobk%uhxIJsBTQilIaxBSZhwUBSth;WiYV&PRmZgTRiWhChRI;rItSolrOd!iDD;zmwPXGjMLf
check all 5040 Q!O/SRNKdVMfop@-+g!JIsf&*ePewdfTTFC&TBia/@CEYpdqQUg&KC+alr;;YU&xvWm+HvJ;Uq$pEinkDFmNsFPtvbshTpQLt?nV/tfsMsKco.eJT%CLo+YZ
check all 5080 vUFgIR;p+%@tQtMIzDj?gmD!TXJqucuYcLdpVmrADn!w$V;Gj$DwfZ+Crm+TpENmivfDGyfZLIAfGyk;BBwxH;H-HdcjOMdDb@NPs!?zhjIhgytS$jfdKMQ+
check all 5120 g!o%OraaDQiqY!SpSYvosVdbcKWn!RJn$PFentrli%rC/;NC*WC@Q/oOTfdGD$G+lPpbU.A.V!?D?cU.Up%SRuirfhfJB&pe$$WTCiijeZVI-F/madttlP*n
check all 5160 rvcIm@qJKU!ehbReRUSgB-uEKbZUtQMVhUF@tqQfHegGXqjIZ.xI@!WCmh+Hg%?FAiYINroXa!HIbafIxercqBAzEu/UXXx@wRTtc/!sxHDmaFTvPOVURjWH
check all 5200 gvfQICGFkC%?bJS+DsSzVQi+&.AIFUahqqbHMRMBS%cOdJKIUCd/TZkNVCqBsMN?ad/%RpTRwkOXg$+m&-%RzYcbkbmoD?oJTqpxXjJyB.VDvNKg$dpYaeLy
check all 5240 ;!m+PidUWB?w-LVmcHoqaNChCnzbY.@?*NkOrw*-j-S.s+JPQ&qJjNZ/bJxFlpt/yATG@yKYe$grZr&nj+S%OgMvS?edTx@fOcSrbI%KLeI-qVvXmS;SVY&u
check all 5280 UlDRba&nxSE?W&UBLFpqx%A;ObdHCk?XTSv&Q%GWo*wS.o/qc;Ia$R$Cm.?xsQ&yaazYgW%Wtk;TIrUygtN&-faOfGwjmghdz*cxrUxQmRSZFd@?MiIWQe+E
check all 5320 Le-?HLe-nGBZQjtj$CTh-Rmqx@M?xHA.bEoPUd.zCosuh!;xtCN!j;W$ASNjPlCXmOYToIZ//GPFNET$OssWiNM$EAB;F%evjo-bQkElWN&kd@aqJgzPSbh?
check all 5360 m;$w-p?mzgtBd*LalFfhWfzIM?-GVxg/nx/&Te;bU%r$XKUJ*pVueDSOF&Qb.SHiVgyJLljkj-ozS-KiAXeg-uaiLh?b*-*nTMnZjQ+RsH$**IClEtH/ro$+
check all 5400 AKlOHDuFTLcc?OjmuzRVSlJTRboAwU.+SSBnJIilmo$ecz$$NDJdKhHTVtxGpHvVmXEwZNvEJO+JMVD*?pPFSWLZaHK-ou*nSYF;?/%?/uS.WagZ/;Gds$.b
check all 5440 iVUo/NciQ/slVRrMEkGbCWmRzcV$xCmB;%HH;YULbaMYB*mF/t+URwXymcy/yRsy$py-e.vbBZBmg+Rbe.mARQhR?zmlYpdgng+fzmLNp;&UweD+PYQB?bLd
check all 5480 YQVNpUbIcz*&vRFDnjz?/u+pzXNsqUWSfcnbfqbAxn!jMmM&yVdx%Yelz/&lVeZoegI@GK;&vLt&EsBq?UEddKMFgpZnBxyV/AxV+yMlyVfqb!?DMCa!IDUy
check all 5520 RpbOum/A?Wdax&A+q+U!w&KLIglEi?*HK@LoLLKLZSrVonRJ&pnyqBauQlPp?Cg$@I+IiZ?fdfYjIUbpkXK.AgpkS*VGr.emgGqNFdO!ogp&v*TQliwYvLTX
check all 5560 %ES+a%+bQSbIvKe%VAoMDGVn!H?nwYyeEo/veT-L*Ts@UTBUG.zFACm;$+K-+XA?dBiE%qizgBkYgnq!m@*Ez*XRsh?GT;P&nu+grFhiA+E!ruEJGqVlDuUI
check all 5600 ;uPmkjmwcz&F+T*rtr$-LUJwubLqN@$!Z-WXpks*Jq!M?*QN*l@Kb.rGpNlVvQ%EYZCVmLKRFW@UB*;wmaPrCQRGRuAI-sQdOcRhmtTVfvVkYJ.YAAUHUAuZ
check all 5640 do;RU!q!?F!TR%pL-v+yYMW/zhkc+BHFDlQSX;CvbsUhKQ!RNVCHucP*ev!sWbaicgUPJPLAxaatgYBjSGdXN!MEA!X@+?XQbj*sF;gqwOitrhWyHee.zrOP
check all 5680 J.Jd;A-H?-PAMSYX?DQS+PE*w?*HQEWn@uRzuM*QxoYjazilZ+TOkWtUG.kTfJPN+;iu&@OUNKAody.-ptWfZrRr.sh/GfxSs-kor/*Kg?rHX!/+TxZN!!Uv
check all 5720 LDeYVwURmzGK%n*Dn?vhDn+TKRUz/Z&bov+ylhPROW@MLrvE@ZH*rSGjAj!EPbslQXHJgOeONmdL$yx+EXIV?K*@!;uVnuHa@bUNJ-/gxLoOh.CPbsBRuwa!
check all 5760 JbMn*CaFa+g-rmYjq/@Eivk?ND$l$kOwH%kkyGIBJOTgRxiGqHNWElVwoUOBxPTi$LL$%rNo%q+OgxZs*j-@O&&sfg.xX!ii!pSG%XdACqv+EVdUGufIYd.a
check all 5800 .KqTXBThFNSGMATrI@crKYJDqDxgVvZltkTJkr-O/wqmPDRCmdRZw.MwEq%yekjtwadXsT.lYgfpBt*%uQpw&cLAZyL-%;kbL%iG.paL;SFhGeA*s@?!B-v%
check all 5840 Y*NM%?B;XLyVRzku;Q.gEoSRt&meefNviGOgBmL/xJr.zV!lr/SrAE$;wUNoE*JNBbd+XpZRZeBMIeWXgiopt&eWuseyPlRFZLVsVLkUQ$cZotDMQjjd+/FN
check all 5880 R!SlJ;LMEIm*UXF-MxfRvnjeoPXPinDYkgFCA/?BThglrf+JHayS/aEfgawSwlp@QCJprfv*frNILQFMRH$EkLuVNss.WdUBT%HcYkVUD*/R%Hb%DNHvVaMt
check all 5920 S??h/qqQNcm@N&iWfXhwZ@TM!pZ-FXnXRTtcr;OlWFsf!nDCZI;nKKqmL;DB/fw*nnas%svlyUtx*O&$C@OTG/umTKEw&Bx-ZHBuLo%vRai@THLfIQxFwYId
check all 5960 A;uUz/fahP!vid+o?Fd*WnBDjSYcy*NVjd&mNSxedE.c$gebLe+kZAwHrXASE;ruHpP*&tUMjgjy-hJh!!a!lmPJoc/eP?FnGH$!$gzxlqYnqhii/MQ?@!S;
check all 6000 q!oZrFypnuhDMhPBWfw!SGZ?hId.PygmqpPaSGSn.+IlY*J@gWJ&hD!V;hx?nNI*eh+sO@?qlKyjjmkf.@rXESmqEG*ziKrI*HHjcWQG&UUVr$IF*QHAh/Y/
check all 6040 iaaNIqu;-QX@KM!dvkCOgNj.ee%Ayv*;wkPjiZeWelYkgyUA/GileAgqiedWJs+*yQ.h?zh!Cf/GxcMluNQCpF.Ml/q+?m;FyWI?a+YZYLzJFPp/uTqt/xTx
check all 6080 BrSBI&spQTyXMZlWvWf+o/kgT?ZfmR?dOC?KzbiEf!xrWLLz$!-fMibIhyWHFVed@.wdiErII@xHAwX?iPdhq&U.akExci;XhoTZLvi$*k;rww%bnvw*Vwhs
check all 6120 RGjrCpkTytFU.*eLv-$TGdwMYW+e*loQj&&h&&.+STLvA;UEvhQi&YfOkmGEUz!NMBxetbKu$F;uNKTUSGl.-$&KsrwVXAiib-aa;T/W?dzX!Jd&D%AeYE.d
check all 6160 l+SxWP@QrjCkHDV?gaa&$fFbdvfyDKzbJwlfE+fBrzbKlySunAfG*Zl+P+EDi?itYf@xyVg&j+w.;R/?ZrMz+HfCjuDwe$jvwB*ttHyzzY&j!ySExpQcPTyD
check all 6200 X$P;Ak/dpI+QGjg$eSkeiyG&xLyAZ!cEmXJL-Od/LfU&St..NFpooIX%DY;hwmRC?ji&ci.PhTadviVmFJprbBp?EKHF!$GdDfNH*Z$*YL?gn?c-/zqpHeHb
check all 6240 ipG.leB!R++Aef?v@XCLhaCJ--N%f!wr-KY-J+xcfVSIE+FIS*&U?XBG-@MXblzwm@WmDh@IzLUkixLprMbMGhpiQwF$sk+hxc;fKU!b$karq$JXsN$gHxso
check all 6280 kTivelm-U/nVVmawxUOBqUJJVIHHnAXUPmyO?CdlxAxwaM+hVgVpUcVoyBl%si*VLL+x!Ub/tedg&rR@MjeTtVLaADDv!NvA;pWqnd%i/q%SyZ;hlMEslumQ
check all 6320 KJosv-!nw&Au*PuNIpA+Sxc.-EqHhdAFVmvJzhBpjf/okbSXQgmlqHHUBF;LI+scA;JvraamJGSqy!!I??jh;kRJUp*+jUXuDtmaMUBQHoSMSo;wSl?U&sli
check all 6360 fZ/cilSXGV-t@/fRXBOI@Ifqb/S*MsiA*@yWFzMtAaRfHbWUC?!Pvb-nKt/KhLzEvonYR;BkZFF-nLQcz&p*dS/droI%AxWSdeN!zk*CPazyC@p?m$n&uyor
check all 6400 &L@kLLBwZTDFiopDCqZz$sjAI$HZC@HJLg$pQeN%UXqebxYQu;;Tx-$EdD/WM-F&fITM?u-+wKYxgMahW;*Qf*zt?PwcD+f;%p+ZKRjXhU+auViJzVZ/SwDN
check all 6440 gdztumv;@Odn!hVbDafiTQCdsfh;eTnrfzOer?UY+SakclxtNaAEeFCgLOyW%tlhpt&FPaMA+nmNkcghcETJQzzynaR-lATfKIlbYd*Tx.xOJNW@n!K-J@!E
check all 6480 NpLCO;$obUWEIKgHINeyuKLTqUNyNETi*N?ljYugo/HJkc;wK+CdZEU+LTGpdrmMyCSkWhd%ZC?vH&xt!PW!!*BeR+yC$vdQ*X&TayH.AoagxTqatoO$GKqZ
check all 6520 myXDFp%qkGt@s&XSTkAm;HWMWYVKgzQtTgyOtOw$HNQ!Dtm&a*nfyXfh+i!VbUXTcPmhibSJDNXQRntVRQ;&P%-yOCFDbfc-XaCHOUQnUT.tmKw*gNGZVQYj
check all 6560 EP.cZQM%*&@$JrxMoiStFNUN.pVuzQWv?mpelyKjZdAX*ZxmAKUO%bZMyaU+PMSl/fgo.jhnAa?$vxALnH-gzIn$lwEPBmeWciyrN;.CLUxsMieyg.C;lqpn
check all 6600 %GAPqPM*eV$dUJmzaym*-?Ktkc@yIaZrrY/H@MpWZ.QE/ZUw%;lLWj$IbE$B.aF+e@l-yIFGftfdhpfHYCtQG.nbU!zZhu$aCdIQEhYG*m.TkLvVi&VoHqbs
check all 6640 nPwMmOhiPI;alib$TFYd@pgI!DntedAr;T&ZVoc.lDI$PfMkOzH$LuDmlMo;cVpUm/U!wbZ*RRTppMBb?!b$tbQhna?$MeG+V?Y*uYyCaVtZ.W/XRkSVMywO
check all 6680 Fu!*;xzj;rzwFy$fHnp.JxDIIljlvp+IIy*jDTi$BdIFGh*PJtZcPvMQjO?JEPU+soQGCOk$JuwCU&X!q.VuQZzDz!Hy*G-lEX/P;p/*AN%RiSW$sbc&vysp
check all 6720 T&siI&CFyqol&TImsjfbEWpdm$KFIkG%ICOOvj/xhsw&mXGg/Dftnjf-@MuFgTBqm!&+VsljcQp*NtB*%%P/WCRyQe*t&EZlV/&zadclYk$H@/?!lGCuJaUG
check all 6760 CjZzdqdPgBQffjALTKBNO*psoc!dXiGJVolhNqsFJe+Crln-HC&M%JaJVvy$-MxE*FgrqWkbRKo%c&iPc$Gz%AoKKNt/Ej.esPSIrmXIZPbd$-iEO-fMaTu@
check all 6800 oFLcqxuGMqkLRWZpms%V*YbZUIg@KH/sXTky&FXBbYXPKzrb?WIF+Sf@r!EPnhjst!uvB/VO-enGXQZE%%TWV%oh/O/piU/S!N+LqEkdOCKztATd+ePRy/VZ
check all 6840 rfw!CV&NgxW/%K@.?;JGao/wfr+s/aInZrvCGj?dh.jLYv&q;ePd/jxD*mlTPoBxOXy@+eDGnitDFAIELACHbD*K.K!qioIDz!kABRfKme*IfHViZ&UXfaBO
check all 6880 IyHje-OzxUvkMIVU.ibrBFH-B%sjtXKgxRtVcafChj*vhL?S-bS+DolK/?uwsubXYjHnjwyW.cw@Ibn$gamCaW!pd$fj*@I%$ucK+@c%cHvIJEgWA?@I;?Vf
check all 6920 $%*QmVR@?QPI;t.?ExZdO*A-xIERC-UGwaMMUwTiKMVHRimQBhdSqLjMoiftw*G+Mk+MCpAv-PXoTA@ap;hMQPjoGHBnNUMnhFj.TWfX-X+!tlb.WvzHVKu%
check all 6960 !?j&lFmMGSHStuPO!QEyZpbDja+ERnk;m*Vkjc/P?FTm-XcNts/nRobWrgC+WyNKh@kzQ&inHQZF;vxiJj-yBM$$Kk;s?FdZ*UMg&vOUxWTaHalS;qDxiNED
check all 7000 %xZ;+Py$Yr%Vvjs-WH@%g.ZB@PRL@B-ZhxE.IkBP$gcphH*!YaxaNXf?hAcWqA;fG;ZLL?rnLHBxlx/PZW&Mnjc-+CroO@/XZIrse/k&EX?OoyawGBLogxFm
check all 7040 sDgXZzcaQUDRhTU&mvLRyvNZaN-bvuAhkenjUJMDN.IleZP$zzTYgdPxCSMzsP?LK+xj;!Qy+.Wlu?F!wXDynId/LsPvWsZ+;;;sU@UOsmz$kIrwYeu+?mhs
check all 7080 oOrFvGsmBzw&KaFzlvAxs$FYLRLk%ypLJ!d$-CQzY*UKm?WeL;TyL-squpo!VZOLjR*HQlpRtDGHwL+wUGjAXamF%NIN/HKAf+eU-uTGGwTokA@QsIU--/V-
check all 7120 QxiTq?pyjblcfSAIFznBSqXYP&SUKmal+VKVdPPiS$VujbIwPVEYVInyZkO+lL/MnWa%*AczqB@&+@e&t*%TWleJtxvna@$b;z+;pFUgDPqLywL.&nL-A$*%
check all 7160 t!@UqxXooHSl/BOydIoYpPstvH!!HyKqTQDKkFnbCyfQ@m&WnghmwtLfvS--Bw*WmHvRbJ.bxL@YG-!oiuTi.CMTmEIiqK;BhPdzHhyVLyzgFFV?EU.w@-bR
check all 7200 o?yFl+YS?!!LBeGZg-H@cl+S+Id$VZldpH&+;jO?VUAYx%EE!n$SfWhoMycCPMSl;ZcZttcofoZbQ@E*YNMnIbIB%YD$oaRyfqm$kYTLqSorOmKe$%egOCWz
check all 7240 ArFhqr-UM;RUgUtuBG/FULAkyGbOAlIEn-wWhR$y@Tl?wvarBnSX/dFhDPkMQMurRMSn&lGxuxtoIBuyL-m&RAzzkdCX&&j.*dO?Tr+%f*kqRw*SksNRcQM+
check all 7280 jeOaUhkI;ranxElBB$-.oeEKb+O++NnOIzoh%ptqNPcd?jg*RnuOxoaKGxDUwGhE+cH;gm+RGVx;BIdKOlS.DblAJFq@I/ndXfERMxRgc;tTbZY?is/iNFeP
check all 7320 &OW;IJxrQDdMutinOSm$J@PrfUORM@ZGYGIMiGYxtvF*;gMbl+%JgS+XtCmwZ;g;mqaz$/$hKXdHCtSQLHSlXQXlvKnPVXyR@Tid-C/NzmYre?;oizSQkomF
check all 7360 y-TmbZawTs.nyKsM*pBvMBiXbCjBaiIv.xdQ-.tFLQ+ZIAbS*$UY-!HZtyM?p!XctAuVJ%nNAfdOIuBy!P;Jbt-QZVq?IalWCxeIDsWmvYi/z!svZaFcYCRz
check all 7400 rV;arhJGhMIjkqXsWVvaGrJJ&bqwKS!VNHDkarGEPEpV*h!BLaPkzsphQUsrmNfa&DHDZLbNXPAzB!O!GiWVhZabDDiLK@zx/bs/gmuOQM+v+KOJtC?+C-bl
check all 7440 %KXRc!lN;btbAkZQqhFkcxZ.WO/loARZiY$IPziXqQWdnFdDHPlO@g+*gaQSJD%XUDIlELsCj/;$q!G.ItmKuEQnPV+xregDMMQoPCe?uucLV-$XllMX!UPJ
check all 7480 Vi;hspCWDuA!rCaCKWaqw!g$XnN@*qYJf+t-qOfbhMFL*&UZD&lmIM.DASOOAiGDi-aWaHezc&TJKX%ixi/BU$MT;rSWLhS!jg/D$AHo&hsFK!%MFL;lSpSS
check all 7520 !lLiv-ER!nybO%Ew&ZgZNh*lrkYNDgEFlgBq;SN$x;FcGlYI+nwbpl&T.HglEssnE.$RcCWwe@!Ip*OrzzN??*AS.-d.x?rdjmgoHW$CmTKvidtPXZSkCBFR
check all 7560 ?PeLW@MOc-aYSJGzQUE/VuansLiG!AAXgT&@/;bysYRjQ&zN?oMy$slwFcFOqR$GKVyB.scn-ZgBW?Bj%e!SccpPHxo!FkwwDq@?@dOTPuGxk@!oMR*$XQB&
check all 7600 chopqciqrRB?D-hv@HmHkrzG/FNrpodyskkK%QzYPk?rJhgrPJeRe%!o$HSYo%t$KsQFWYswg$HL-oozVVESMvtVnwpZjFZ/;+VUp&v@my?ERGL@S;lXPr-O
check all 7640 QNqxbR-gH;-XY&?lu.OiBR.i!mYuwsxaGx.Dr+W.S.hyRV-LRyUcHmE%hkNz?G-&v/&/kiKDQT?yGsgB$bCZXZQ.TwUm!tar-uXpcIqu?m;ne.uCrRAlMhbR
check all 7680 WM-pSfAJsStPD;hajyi-jHDJdKKj$ZzraiNcFOj$RDE+xGslOF$wjt/m.cHOvl/&WTuQ&fBUpuwpAb.+eVIcC-SvUWhOBEHWWcM%+pihVwMP;q;QtqMkhvAM
check all 7720 mRe@ZDOFS?zCm@L;KBWTwcoMvsTpVKroubKltJW!FW$XpjP$UEw%Ay$LnruIzuZcGI?hyaRXR*o;HujBDlqHilMK?S.?%fvMK@svLjc$LxNt;urVxLoPFfaP
check all 7760 HP$huLVJoa;Koq*tsszhQOxcvHQdF&@i+xT$Cl.qVeH&HhuibYqfSbC%XceNQj;n;-&Ys-osSkAvjCgHZ?ZwQhBgiVc;tUlk/C-PhhvQwC&&b&m/&OG*.T@V
check all 7800 L@-e.mGQAr-NcL*it!fP@PVsXg+ClOPM&yZSqFbzIhUm;qsa/E/W-!AdxFMEKR+dtv/D/&sta.NQoN-OExIkEkBk+m.oT%&cm%Fjkrf!sJQ?Nw%raUrdBY?J
check all 7840 Gtv@hsw*zsvcRjIfZJ-tW?YkbLZtjxOcP?R+iXKKbuVt;SORBjsBuCBziZJ!TgQfQLCixvUGKssQ+@+K$M@Njcvrgt-GDgIyVsXtXVE$JqKPLA@eAXAOiWru
check all 7880 qJsHY%+!@/&QHL.pZVXdTuIabRxIGIZLdaXcgGxKh&xMxJsuW-M&wopRTGvz-Nz;!rH@;nx-laur./aCbM.eT?-;o+!YEHkEv-Z$B$@-jBcg%*Xn%NIlcFKN
check all 7920 myUassJV/kRy.SKP@twdI+qk?yWJQ+eVR@Fpt;EiIdUNa%P-uBb!WkGGPbE&bu%&qKcVboTL%;Tt..O!%zjlLvubzMTiqTFDG;yq!ImRPFLTOnO.SfTItXsR
check all 7960 !ZGrUSl/XoVPD?QNA+fkQLAxcvagSzgjERnTriKY?hK+p$TLRfVVyXZkXFctdDDGBrPNWTw?RdcABFhM%WmQWEY+ZBTR;%%qt$dP.AFkyLGQ;MzMvD-xPEfh
check all 8000 KZO-?Rm&fNaA?nIyjAz%T-rUgKxsgiBfE?x!PnrhoVFPdSDh;GYqhw;g&SPOrrBD&b!*ILFoCWYPzTuqpX.xWDdw%h+vqAN?NYvb+gBDkioL-+KAbcLRiU&Z
check all 8040 l-yT+c$p@VB+Pm;%URYaIMgbtw/.rlt*!PimOnTxoejEV*MQj!nEDlc&?uqkE/?wCy
check input 0 qFo3O3K15M3K7M3K7Y3K11Y1q5K15M3K7M3K7Y3K11Y3K1q1A3K15M3K3M3K7M3K3M3K7Y3K1q1A3K15M3K7wk2G11k3G7e3G1O1a3G11X3p3i3Q3i3Q3N3m
check input 326 x3m3+4x1*U3R3a3y15L3Y3L23Y3o19c3o19v3s3v19s3v2K4;3j3Q3G3p3+3-3+3p3K3n7T1w&l2n3t3a3;3L3P11e3t7p3B3Q3p7l7t3U3V3F3a3f3H3k3e
check input 653 o3+3/3!2BjH2e3y3o3O3a3%3c3l7S3z3o7F3Z3p3F3H3w3U3B3b3D3E3w3s7m3U3L3/3j3h3$3o3X3K3&3I3C3E3Mj&3D3;3@3I3V3K3Z3E3o3j3U3F3i@2G
check input 899 v3n3f3F3W3Y3G3m3b3m3k3z3T3k3A3Q3*3S3@3k3+3Z/3q3!3P3C7P7x7e7k7U3Y3u3c3g3$3K3a3b3G3*3%3E3v3+3q3$3h3m3.3*3v15e2ti7$3O3i7dWp
check input 1173 n3C3i3O3i3J3+59J3+1?Z3Q3k15E32-M49t3M11t3M7%1RPa3g3A3Z7M3l3q3m3k3J3@3t3m3t3*3A3E3n3V3R3b3t3a3!3y3N3F3!3/3s3O3@3C3r3A3K3B
check input 1556 y3C3N3p3+3R1odX3.3D3W3v3R3s3G3J3v3S3x3i3B3v-NvBs2Yo2rA3d3k7O3/3m7v3K15PZ/1A15tV;2-7Q3T3y3J3P3M3%3e3d7K3E3D7V3vbMvw3t3-3!
check input 1814 n3B3a3l3d3R3o3q3g3B3Q3!3q3*3;3V3s3z3E3G3H3F2NrZ2t3b3-3K3A3x3i3O3v3d3H7N3R23d3J3a3d3%3p3F3O3R3.3v3A15t3N11T6ZM3k7p3*3+3i3Y
check input 2098 s3X3C3T3r3&3Y3y3@3m3v3H3f3p3w3U3K3@3j3gA3k3K3t3S3*3f3c3vM2I7k3I7V3I3V1b1I3X3I3c3i3c7l3c3i3c3l3c3Y3X8f1y@i2R3v3L63h3L15Y3-
check input 2419 u3T3q3D75w3D11p3Y3Z3z3t3E3+3A2LJbFe-ZF&Zw*uvt?nf!fG?tu&JeZANzhMOw/g/9ROQGrHuHR.%yZwNQRwEOpj2qXns3Q3b3s3+3?1dZy3.3y7*3y3l
check input 2680 O3U3a3?3+3r1.a3L7T75L3T7.3O3?3T3%3Y259!3Y99!3Y63h3Y47h3Y31h3Y11h3@11/3@3/3@3/3@15b3S3L3$3T3F3P2Nb3A3l3w3O3X3k3j3Z3k3d3h3p
check input 3511 ;B1p11?3V11@3X3J3V3@3;3S3$3S7w3Sm1S11w3S3w3S7w3B3R3B7R3B3N3B7R2B7g3Z7B3Z11S3Z5FA4a3A7M3A4H1w7j3w7V3w7k3w7g3w3V3w3j3w7.1l
check input 3814 !3z23Z19M3Z7M3Z11/3D3/11D3/11D3A7t3h3t3h3t3h3t3h3t3h3t3h3t3Y3a3Y3W1PGx15G3x7/15Q3X3n3m3a3v3l3Z3!3c3K3!3O3t2n&iC3t3;3D3R3@
check input 4132 L3@3d3v11r3D15Q3e19z3c19d3v7J3v7X3U15?3U3X3A11g3A1VB4s3J3s3S7b3S3b3S3b3A3g3N3b3n3f3d3y3p3y3P3w3h6PuXS3V3S3.3T3x7d3x3d15g
check input 4458 N15q11l11q3s3U3I7;7r3;3r3;3r3b3D3b51V7w7C15*7X3$3O3i3V3+3x3D3+3s3C3M2I/?sp&1UE.PKvBNTjglBGu%PpdsfTH5O3m3M3e3m3U3v3%3m1yx
check input 4764 JA1QX?1uH1a1W2lf1k2q1d1L4l1h3lRf10Zk3z1bQ2!3N1k1Z3G3D3!3E3O3i3&3.3R3$3;1kxa3J3v3-3W3e3v3%3j3%9G1t3%11-3%7j3%7.y2I1h1s3I15y
check input 5000 I7a3I7W1z1R3t7W3t3W3t3W3t3W8O1do3h3M3x3M55x3M19?3M16d2w3g3M23x3M7&1T1L3M11x3M7&3M11x1T1L3M11&3M11&3M3Kt2W1z1R3t11W3t3W3t
check input 5372 .3t5z1%3O3o3+7*3A3*3g3C3a4?1R$3d3z3d3AB2x3B3x3B3G3R7G3R7F3J11$7i3S3g3e3H3a3x3.3TE1+N3U3l3N3+q2M3b3k3v11/7l3c11&15d11&3!3V
check input 5660 N3X3Mi1LI3Y3X3z3!%2Z3;3Z11K3@3K7g3e3g3e3H3j3&3-3R3L3Y3K3O3&3b4m1Tf7t3W3&K6Y3-3J3a3v3%3p3L3d3o3X3z3C3z3c3N7/3V3h3p3P3A3t/
check input 5911 Ki3I3&3E3rJ14+35Q15w7U3m3v3?3e7j+1Py7N3J3M3*19V3*47E3Z3r3s3k3l4M1ax3g3c3w27f3w1n1w19t3w7f3w9n1w11t3w7f3w11f3w1n1!3w7t3w7f
check input 6324 w11rx2O1E1;3O7m3O7x3O7m3K3t1z1N3J11h3W3a3w7&3T4y1n&3Q3j3x3u-14j3-11j3-11j3-3V3-7R3%3K3L3x7B8s1MY3P3p3y3wK6v3I3v7f3b3e7E3J
check input 6624 ?3J7/3V3/3*3q3;3A3.3/3j3mH1s-3J3Y3M3e&2e3Y7m15a3y3J3y3a3c3R3/3;3a3u3o3*3.3f3G3Q3D-1Vl3b3-3I3t3K7d3W7R3K3G7i3w3k3p3I3%3A3D
check input 6892 p3?3T3c3L3X3BW1Bz3?3C3-15L3-7y3-1O1T3-15L3-3y3-7x3-1O1q3f11D3flv5h3W11f3.fKU&;E16pE18Xs3n7g15S15*3dP3.3D3T3q3;3A3v3X3x3m
check input 7201 T3c3.7c3j1u1Q3n3/3c3l3t3/7L3W7sT2N7T3N7k3N5/1&3N11g3I3x3k3g3B3i3+3X3@3f3k3-J1%R3f3m3F3d3/3q2IG47R3G15R3G11R7G8Z1zj3F3o3K
check input 7532 hG11e3G51e3G11y3G12Z1zj7r3v3K10he3G59e3G15e3G12Z1zj15E3M3K51M3K27;3K16z2j3A3O3K19Y3K11M3K3M3K5q1O3K15M3K7Y3K11Y3K11Y1q5K
check input 8053 M3K3M
check rider 0 N/RA.kPixfup!*eQmy?EowbN.u$D@PgYznhOrqFeluNLUw*EIh%XOUEhdgaji/jhXj!V&gyKf-Ao*SY&mXE-qtEpUPaLj;oT$dYO$GxhA.tcpWi.NSGgzyox
check rider 120 PXyTYwdRc%ja*BtxqZIlptWj1ObLgo&fThSAPKFf@KTaEA1@eW.dvnRvM+&tveaLG%CD@m%$mHvp-z%ZTdoMEvpBtrSYCl;U;CrSYM?aTwOZLxoTkAblydRW
check rider 240 VkZASPi/LzfxBxV+ZQJzkH/*SL;kl1%+oXC1s.&gfM*RnL%RI.;Vp?&b1au1pzbihPuPR/DNAWjHV!-uRjT+fSndcoYZbjOSb1JWjVA1Yq?XuFqLvJpIw+i-
check rider 360 gRyxNBwFr?By@?g&JiFQGWoto+&vFHLZhaiTrvoLTCdTgO/&%Cra-YOWbwMY*Kb;BNfS1PKJfVG%oQOAq@iZbPKDb%.GO$q%.Pef*ftBnzP-M+Xu+MIamChu
check rider 480 vnrYAN&MTdzZRuwAcTbJiZfzZUNIlhzxC?Dxm$*VME+BIXIiq+vy+@u@VMZgeQGEu-h&qv$YtLw@cqkp?CywadWqyTie/lN+xohqSWqyBgPOIh!vXZLlGxgQ
check rider 600 OcXMNU!/$zehWmCjG*KgH?TbXcq1RC*!-!QM-x+ecrf$yS&ZysXIwzVWNR1&kbvLvDaNdyO.EidkodnvxTxIFKFUE-jrV-w%EVgYRn/VpmC1DnpDVW;lAzwo
check rider 720 Gop?CNIi*jnH1.EiOh+?jEkjsbY1rXmzVywRm$+QPqxYmBTsbUvF!Rps?nT%?XJmwmNLWJKZPh%tveTas@.qD/OVUWisdsoeJOsewNJoavubhRdiSQAihn%y
check rider 840 itUchrMSQYyQXc*GnumOUiqZ/rDCpPZV$kFxm;tFCYdWdR?iGx!?cVrxHCjbwaj*f@KZc1.XlmCYD/MYAO-BWrhoM*vYVmSCa%xoN-uegR.AjTV?y+&Ha.FE
check rider 960 HkP.DBkXUBcLZ&MPrbwQuLxqntK&CemJKDoOoImlvxy!eY%VWrOPVik;ve!IWHuylvfGXuhVWh/@Hqf%DXa!cICypK?zK!XU;@FJ*&1Cjc%t?UHcjsLk+arw
check rider 1080 */.SAJ*Bed;OnAyQjcl+I-k?d1e.jtLoiHRip%mGAnEyfIMOSukKhUB$+efYen/bW?wQUQY&hjAanbVelpZBomioDCwhuor1LUKWLxko*-grgdk%$NI?G@JM
check rider 1200 IO1yuJqzJDwkHkRydLAS-+taTW@*vU.r!&m-O/$GIuV!f-$KUXA.$fN$I+W.D+UqnIC@vXIgprhwmMx;@!;dN.;krXn&N-+V;sL/dBTk-;jNVTtZ%-a&;mXI
check rider 1320 @x1ekn-dwPj@L+@h%U&gbg?x*yQjI;OcrtEcz1tmOlINRARrmSJnjzdUluKUFXcPy-iIB&rEMhEAVnLSZFDY.hT?Hk*yvevWJLSK-jdtkv%yD?bWdE+qYuGM
check rider 1440 YTwc-jV@w/HqnG+OZyU;+btfm@C!@Z1fhK.*O.iRaXdB&H$lXU$/BYKjndIOHXx!s/.HXIkz&dcJiLRZ.WRdNq/piYP.lg&!?Vm;wiZfEuwT&%+dPJIWbuAy
check rider 1560 /w$CoRo+ZwGyghVM&S;qw$G%IysiaOqF.bsaFU%gMtToPnt/tFH*dc/b;yhF!O!dvq1wPBLT&l.oQ1K-mimLH!w&uaPTKISRB/pvO?R$tm!VUAQZ?VMfiUDV
check rider 1680 Z/El&xn-N1Yo*i1EaHcZPTNKSiDp+news+1T@?y!vpQGg*K/*SAPq?ER.dU&+RT$.MnpB/rX$@Vjz;fz/PJj%aUz/LP-IVSUAMCodvubXFn.z1HEXL*sjhux
check rider 1800 XcOXYuWS&SW;yz!%FvW.Uqljm*u/%v%F*EVs1pOvnJsZoTBvIZktejs&gNSOe!?p%SDF;V+b@L-Cs?+DXKAC.Yc+RkmcyGXgj.dysZ$!&?Md1jNdfpP/JBk-
check rider 1920 ;MRJmeTZ?fr.XUyuN@dxajqcyWGy.JqSvW&;CD;yGwqpJikCwqbsORqPTjQxR&u$AuqKkHw!@.JPR%S.jlkojXNTgu-DWA.ItsDWX&WV$lc!PCuXrEg;ehA+
check rider 2040 .Qyl-Kn?dY!p1PzvjsTgRxYEV%US$+lqglNJ-uEvapM;AY1FdwM@LDSwymVUzMKiLF-*wRyt+BCgvTF@BYHMgaCrkpkyR!WKBX@dGtrPlBcXLAlLtPz/jUma
check rider 2160 &hyTUYUZTQ%sHtOKDgkP1AH;+rALhEqB;kX.i*LHg;/Vh%QGI/MkGhvP+V.$Jc/+-U*dUXF?XSqQx@?P@M%*M$sigOfy/KYJuh&tHjJTgf;FjQSHafgTM@mW
check rider 2280 SjVh?%wxzbO*c?%TCyp$alkSdTK$c&wjQtfQz?n/W;RnbvxSvVyhjn+.gc?$NVyG?Pigz*lPXp!AIz?BFzBVc;M;&dDfYOgRiS%+wiTzKMULElwNrh.Cbcsg
check rider 2400 QofjyXFS/.+COuVgQ!iD/iF+M?fYS/uxIom-NyBYOxI$sbolioLEerW%/NHW&@aTlLuoLsFeicq&NwTj+$asuPa-!H&ZDCMHVEv-f%$UcbHGLB?e&+FLCWOr
check rider 2520 nshJ@b/Y@-1ZS&rM%jcqwYi/BCavc1slUdwAKzv!Oi&yfT+is$bAIBMcBbfsE!-VjA&iYC?.OGlM-&Tn;gxCcegRLY;KECnwJV1kOex+%CoI.BswTlpjXrZh
check rider 2640 .bdeMYsmz-GJikj-;MBVQtwFiXD2ciIpNpP.qHrdLJ;.Md-%WD@pH%HlnFCAScB-hm;.Usk!PbTSqUKJn*N.aZBWqYqQOfgUL-mxjqYQJKXyG;?M/A%vAyPn
check rider 2761 YIUXshYgncGeJf@1*sKNWcgQ!TFP&sS;n@FPdYSvyqAOHFRuRMkpS+w$LTm*uBf?tjl*hfnfKpRnKe?DNfs/f!hsO*wYWfJA;/Sl.t;AO-;AuAFrzfdQhuYE
check rider 2881 mlp?kwiUhnCBFByQSkuHebBsJ&eR!N;*&*?pzACoh;N$i-pIOKPHXvkE/cw-xBOHnm;Q%p$YS?%/cU1;tSY.xoyvjtEQ+Wx;e@FG@cmC1I+$AB@d$BpwuENu
check rider 3001 %&kX*iLy;xwvLWY$nXQ/QwgY1-.GaxqRJ&q/VhwyMtiuvyiad+1At1pFRSQlumtv@G*TgEQN?.DMPVsY.AqG$kP1O-seXPStCQiOSvY/ZU&Neoreqw&Kghug
check rider 3121 /cBg?zwda;SnsCyswaVFvVfarT?vwWjrFZeSd;T@GER*LOdc?HqxDHwg!hlfLQrSYdvknu%EC1k&SiQL$p1sw+lamozOpIxhvZ;&uD/uWiZdbCFdIFtIfWhU
check rider 3241 @f;eS-ujyEwJ1zu!@RuID-W1MmtsN1S;GnyRf.EG;Q$O@zSX&*a-BOanY+Fl;@+.K?TzH$TglSOnRFc-if@R+ru@uUjJTa1V&VIqu/y!DI-.CLFLSF!Nw!rX
check rider 3361 -oq&YR+u@MBmd1W*vsj1@bIF.@ivuQoO$;FifOQI-xnDWD@TQPgK&*lRwH1-exuIjgswxiYJ1I1hQPsVGl*QCuKW.VyKGamZuVRBxbdHICcM%LKyJ@*YZJi*
check rider 3481 ULBbWOaAoCs?UseynAqEHoJAsHTGvEmXGuFBOWov&RVhMG$!y!/rc@eDlWYpShVjymTzRjyuMlmf.+@f1se/U&LtS?A+lkx&WyjnSQsErEDT.$@jZ+&QHNZ;
check rider 3601 lA.kRVcjZsIfJ?pPk/iPK.cCWRCEUq1khT&aw.Dl;ESdh?%mkYkJZhTW1.ZsPZLGr@TNCE.CkFba?a%FDBSnPf*F+qBKYX?/Hug@OGAv?$QcoW?Paejh*I*h
check rider 3721 r1jT&r!CS;rO/NjRLQ!RhK!.FYbYh.udIPlpD/W*;jfC!MiO%*.ZscxXCh+EunF;LNfqS?mHpZKO&JTWo-E$mci?Mo?x@FKWr.lktq%*sIYc.GYLV@WCYh?Y
check rider 3841 !E.g;Hwjbal$iHNLJCKu?fdUgJQHp@OcvdxvNbE@dcVDnbY$&DxJRbwReQrBTuoTM/M!g-aHEn$yTC1UjuNtWDtmA;LOybMzyI/$FMKmicU/Cu-WMouGX;ZB
check rider 3961 I*zJrdeVrLPtQ*z!-@&Ph@FQkUF?hEWEmTSW&tbIGRsb*Vfp-bvY*QVfvTscibYKZj.sFaq?CPHxy!KN&NuM&OeR&J&+g1-vDeYpx.SVDrR-as;gs/RbpW/i
check rider 4081 w@xZb$E@oExCGMyz&z!;fFGMxhB+U.boudTvAsr.FulgjLJZV?mXH*dUzZxRBl*XB/JjxD/BlbX?Grly$W%IYrLOM*?DbGFkQ-pGu+f$iFVEgYOzLfqJno*x
check rider 4201 NiHIbZa.+D%cu.oA+eJj?%goXCIbTEamCSA&@KXPqLdbksMNJegCufEO-yiFuMaGmrl$D&drc$dk?kRGfN;Q@LC1bDY/cdmpkq;-KgNjrDdpFKQZpuO/NwgF
check rider 4321 v$WCZJ+&SQf&fGmW-ChuqjdIVR@Gd1%LzxGpXhkdyhZ$b1FadTaCfa+dHjy/BODqkc.RcS-QrKNKnM!rABLxhkBx;KZMIxpdqT+oY$wOcHCtd!OsUE$IXgB-
check rider 4441 $FjoxqGple+fR-hLypPiDYw%L%Pby@jKQaMCAaDZAU*dM-R-*fd-fbaQlcbsb@yo!o/&rTD;*FCMbj!I1tWYmRHBFCPRdpFifnWxs@CGpOI@FaFCxKT$dWPr
check rider 4561 yV!;EAP&BZROXLqfbE+Ae!Ty&sb*+es?/lp/Wtrgrht/uGW!rNuGURO$rcn*pyVQMjUSV%xI/$L+YnZtlhkxvF;WlTshKEgbN%mc!c$L?Bv.@1%nvi$ohTlW
check rider 4681 GVy-Tykg*ONtdVhKYG-Ltjr@DLFqXd&oIemrLJuro/i@CusyWI!E/v/XD%BFGj-frLE/fE@/TpjPTge!HtPAZORtBiJfwLto-fZFq&rLs/-tpNucjlPnD/;C
check rider 4801 ch@oESqWjwBM!wFrZU@JQ&TyR%MEUdxegfxXnyHn!ac;wSEvhazsAt%ML@Vi1Y1@w!-!&C;u-/nqBSd$eqN!wZFCmoPsFpRVEaxl*lClP;nplpfpJ%QO/Egi
check rider 4921 -GWUhzNXJY$nW@k-+ZIAkex$uDcF1ItxgAWx!aKszBrRy.uxwx+csdqDXaQdwTh&Z/Tsyrlm/.?OEzdoJ*r.BM1t-IO+JiWV-FnrByaP@*kJgdQibEMvuzIL
check rider 5041 zi+Jq*zu1avKOKdZOl;XI&rRIdY1cqzOykcY.Tj1Z*rXDoSgj@mPWkHqgyRYEJ+Qy/E;fehWFvfm.oZ.Uj$@N-/S.GMQVRCgoS-EB;%wNcm&;X.xyulZ?$PU
check rider 5161 vIiyVeh$@INSQIyQpD/ahB@cNdfrKu*dMnJe*sZDRt@n./fZl$rDLAVH/z/oD+-eZ-kTSXT;UzATCQhtK;FOiGPqlyjZuz?$*@TYnv*s-WUHgZ$QRzruP;Jw
check rider 5281 YH;jLm/CYM%;WSQgkTs;GyoeP?E*mJCE?NZBS-.hjlfGxGPrRtodnBIPKqN.QFOvJ?R;g.lLn+vPgP1lSYhukFAPJXm/iESNk@I+BNwCvcR%bAxEGDoGyMWv
check rider 5401 Qx$rwl*X+dlPIj;m-USYu-ga&hzuC1wmgvLRrbFqBR1NwT@yzXvmyNq!uj1UrPMowW!KZKwcq.FgDJXU.?e$t+!SHd*RAtcHX$*z/fW1BN-pITioXAo1IUse
check rider 5521 YQLzcnTs*ht$!GKgzeEY?XhMnZJfRe$O%mxCNneMm+irQhXAC$BAsAqkFb*nZCTxLGBwTC%.HSydPDGT*U$VHiy;xQSjKgJpKPhB;ytFa*J1?a?D1uTPyBUp
check rider 5641 ?rzDktbKuDdSoh-Wy!IpsjleZ1n+ecbKda/Txigr1VP-L$OTQLVikibo*Q?iuWxrcvDVjUYDBYrR%;mS$rq-VHAaGRNicxJp.jBkA1$g?s-ZYXjz+yauYtIM
check rider 5761 KItYXYkHA-YNqmK-kGC-VaLIWywmBCjNT&rUHODj&BqKZIBcCqPkf+q&mk!zW@1yKhax@/bd$BbeByWXLsDiq@lXL-?xG$alCMmXeR1S*ay-zQlxZbymKw&U
check rider 5881 IiorbW1sVNpQRxCs!f-fiI&WxE$qbgkL-MVZjzyc.fpevbio$d;gfBq&pGexQiaMSHPBJbfWpFNgcmMqsMcfp%s/xjsFip$XfROzp1lDQHtn+A;YSD@dwbas
check rider 6001 AC?uHLrK&;wyL?VaRktC%LV-1ebUDIw@yjfM;xSpaNSWPRufYzJg-fqd&;nKjwOWl@OpmUyQFiLx?$S1VHqD;yuIgdLe?/ZANvbXf.equvbutx-vkQWAhJGH
check rider 6121 V/+UNsNp&MPUobnJLG*-@CX@J?!$.;-QHc@/F*sB.K!?aZiEo!H%;FeCkqSlfe*!RizZht$YaZyYz1ZSF?m-TAHuIx&t;CvnSWqM@YM@k.sETdlbAqRxIpcU
check rider 6241 gAOJKnMyMi/YehiNOHh@1CX&+sUn+mQCJ+dC1kbFBI+h+rS$vIaN$guR/BHtl1mlvR$NqQ/lvAhYGIP&iM?Wq/oOBz!Y$gTnubIbvBxc;tnjaxcZ.j-tfCq@
check rider 6361 &K1JSc/bl/q-!-aZCLAnHFE%-rT@WyLDyQIWLKqlW$Fr?fd*&oOmegLj/1nyUv+/bHK%rg@LJU+z1EqQKFdmxqM$UJ-FK-z%&-;jAiVHc@Xjd-lBkdWkbMhU
check rider 6481 syprnUgUPtzHogM?R@;F@%znspXnwaV1oS*;-+BEcwhfKef+AcbVe+eXOFQWnPoMyr!OFd;DZuA;SpFrUyqahPGBpYShEDOLUf1ObwejbSpebQq+-tHW+DP%
check rider 6601 ?PlfJE+QSyor%IdPBjkNUzUGv./B.xV.dWH!eCd+jocOsMJK1WqrkW/PfPFTvWJ+lB?TWyGYAKdGgNCXLlLDXog!xYxjukfjhJXR$WtmKSrIct+u?GjmqheR
check rider 6721 ;cfndmf1V.*gU!TLgCZspqv.kJqXdCejqlaYuGTAamCLVID%oMgWTdKJEbLXRG!VGQFL;NyMthPJnRgCwW$SdbVR/qkj;+RdRw&j-*JyfioSx+MKOr*h&ZX;
check rider 6841 n;giZG.g+b*DdfwAZnAiryxwIZ1vROiFo&vxJhmntMGYCUzKNkXKZ*dwXxfLan!WzSfSqhZ-Ka;g;DujvxN;ICvL-SY/;i;VMkjm$?GAWShx+wh1u-Ztixbv
check rider 6961 U;/!UycvYnbv/Ss$ClI!aDKWXRr.mGJvxNRGH;jFOFbt/Oaxi@YCO!UICh*E/&glUNsTd.JKRaKICDC&s.NeW;zNsvGH@WFrExJ1U-r23*19FDc*;s@U%*Aw
check rider 7119 ;bNCX$b@ufyF!XOgXmwTU+cziM%KpwuRWUHndDZjL;ozZXrsGELzda+JlIPBM&!yl%+rLsaQLsFPqycN*hNxUiojZxSq$OaMv%*VrcYcYG.QD@%T;fl%Aq$-
check rider 7239 blT*pyS+JsSK*eZqQhvjSWOQFaqiTsmQf1IqEqw!M.bC1FC-?d!AmGC*Qe@mh&wLt1H&Yx?IEMPubJsTV*fYwDSJ@xJ%wI;+zqxzXrWOg1AsZ1GX1l-Y@Isu
check rider 7359 IfiCwunV?gXO?R-$obOm-&jvnd-pmVLQ*xzB+rJUXAR/lLbeNOrMEKl$UTYuDVXGDy%wx1jPnYvMTjs@CcDQTJVvweoVR$lGZbygVTo-!$-SDrjNza?FyixN
check rider 7479 qgjuz*z;ysSkI-V-?vwrWutUhsO*Rwc.h!eAJjUGaDS!1UXB/%yHE-?!beKMb/wBKhe%pxG1ICc-QAuSzhidUPwclB1WoxSrzcDL$SUarMPoiLu/iQz1F/Ig
check rider 7599 *xdi/rv@QlEIT1fd*t&cE%nIOA$GpTJdxXU!WIcMoLFWl;NO*WxMNezy/Tg@yc@JQ1Tsc/a+cBu/CETfeIdez%vYTl.Doy&AuPt$a+?m%zFWrc$H%qAz1Zts
check rider 7719 /nG*Pw/boxG+ebHtuQTN.rfhYuv-ZIqdamT&hj$Tt.F?XHpzmxKG!qrg?OzLGT.vSUjOWgnk$/PKM&BGV;Mczb/;sBgITF.cRkyUauq!fk+FPnUi;a.I1gIx
check rider 7839 FarA-w;Ei/plFtEvrMQxg%QCthRgeM@-hLHBigXs&DVdG@%o*dfNqR*!cK*pr&%e%Lel?ltvNaTwQtl$wNLbA@aIk.L-Ay.VodOW$Xhv!e*Gb!tHMGiCkJYg
check rider 7959 vMBl-BDwipxAxinAVZ/K%E/$cS;?yGMqv@A-eraFYVp?RB;SUndp%agRajHFO$xV&i!LtfeqKkf+ywZaWM%WB!vZVmdIyRuIvNhIt!o
check timing 0 bCaYgXg.&IxmXJ55TFqQuvtXSIKAi55xfGiWhblrfDA;55P!e+LFvfM+OKt20GXwteG?kH.vqA?;jp!lJc/nevXcHEIEi-NLoZBQcoZ?.lqry$rmwogW1P.y
check timing 297 au/xWuaXbkgkUviWAkJf;1uta$SErmGmgVk@W7;142YgivF1CeqzCY?P!PkUbYE-!&/jv?!fCBZXuqiNBrl&kqr?;NG1XTsktW;za%HjLT%pmhE-lavQOYfi
check timing 562 HGJ;LDi.GALjWmnfIQCxdTVJ;-MmO1x!+U&o&YGZx1N!vRhNTh1ersCHNeioSDC.rY/WgDzdYWN31fpZx-Kdwb1h;OfEvpSaZtFMmrLaHraM&XeDOdJgbwNx
check timing 711 Lx1Q@t.!%j-zhT+1H%b$A;T1l?fYjT&y!tb%.FDajmpLKPK?C&KXm*73V52IXvOTyNZGXv$B?&reRSxCK/pDVxZN1xs*vRVukgRIsR?*N*Vnk+zoUnMg?&U&
check timing 952 .!JQ*1ytlcHfn*udJGy%EWZdW$yCp;yP159lDCPSYnTfo$jJNoWqlzVkTsURey&UOeLqyqMEgGnsn1QzO*EgPTlIP/zEmYlSFlN/BS.aH;OYMu-1kfBbPDpE
check timing 1228 cUxFk-ZcVwd&*Je+jJaI-HyLk&lLhTgyxyey57A;IsKiANHvEWTWveCvNFqw;MGV.auG@ACoqyoRpP*;OdX%YgECz-.@lkxDbncwi;&Vw&!*s+McKCdrZsMt
check timing 1403 j174eT64vN1kc53XsLVYDumxN-iNo+vz$sxBjnDeNqijPhu!GlwmuNFhjb@hrLpe+!fwARP@NetatMTmvQd!xNFPIXz@jSnrJ.1*-fJkdjSPMCLkMqEpXwu-
check timing 1807 yGo-ebecEOYUhJ&f@!AbyMYwcKe$KG;lDmhpRrkb1R.Wd!BepGgj;oT@BtAkheUVCyOuAmZ-k?DazxiGIV1vU9PTrMmsqzKxeXrtM%!G/vi.lBCHbZs$Xbnv
check timing 1935 U@R%*Yeh!Bpo/ych;!b1EtWvpRhSY/ImUoVYlj%odJzXS%vI1S$o&W1!BQfJ-lt67S108ZfBOtZH?&MLY21UB?hJX.mWDCzG.-KfSHSBCVLkLY-hVnYtS.rx
check timing 2244 Xpi;EoFC$EJw@;yBYjidsJIhy&zTfTSO&RtPuQi*HfSuzX*xYiNJqij@/-x7esdpnk$;wIc*cIwYf@wWcOxwgbIwYa@yf1QKAsDBGx-QdKIBCyeljSWmv!CX
check timing 2370 l-LJGWEIg*GFr-It$Zrtf*rg-H1hiXrzso/DsT148!EOkmVF@FD!gf58;koGrnRgdtdSX10OewOBxgyUyskENo-wdk;+Xn+tqVwqc*eMW?sYb&Jj?HCaKvhq
check timing 2699 FIwL735rFI?!wDTDufxB62FJeGm*h-1.j&T63ekeEoz?&t@-L62DBLFyBMk?F*g-34UkCeCymsQGUkNWY?r1uRQ.BAYpVavNc-+i%R+SQPb?Z;taTfP.?McS
check timing 3764 ;obxRgC@VReLMWtfsViwU;z&Eqhv$ZVwFhogcLwcOM7%191h;l.BNu/JyJclKh*&*J&oQCGAe?fBXTlT*KhRx@qu$hozYdYZbHiohQ%bMm!xm@zxIl1kurbD
check timing 4078 YMH-NU%y;ZNSyuGjxBx@;O7S190QH%DQ;?BfU$eG&vPUxo-F;S!UjMEw*vpgx;HFqbyUE+QSi!MBtIuPKQTBIGT1&@qTY?RehZYE%reLk&*aA%QgTiEeMVUZ
check timing 4391 M;l7m293-J-j.YnvOiBl.55xKJrpXNFaBEHo55ufua$BpCWtC%@35glXR1PemSuyxs35/f@HEysTNYRvq28l*ipYh-YZ$g!;YqZ$*uvyLX/HYurmIiSYpNeB
check timing 5005 LZT.yw1?OBdilrthyX*wzrlod;vbEcPRbm*dm+huDiFkfZhYNy-xYOtGH?k7r119$wconF&BnW.FJ35PuRY1GODBpP&W35oQ/Uq-APMtmAl28-;gStRdUPSb
check timing 5339 hgkqbuJbRec$N+$A/nSAa.M$YIXS-*uU-V.S@zP;xaI1PRlPnGBfhlxpxszcLI*B?oEkojrdTY@RbRVNLuvej7%16cq@YhJxmDBFX!ycZBDE-OMWAMa;G+Yw
check timing 5479 @Wy@Dd?oEtQC*UrvA?e+zF%Wz*rWpGPR*ajHJUHhg$eFs+CH-P!uT!gYbxs!VGRQo7K16Sz-Cv$UR/lfY&QVnoKhHJ.nVylve-eNbW.-$IRk!P*oYkoFr1i;
check timing 5619 wbEo.P%Vjs;.!HVBdQkRlv$u$tlhBjWVwU!j.qoMpvXir7S16srWmIh*Hj?Vt+R.Z*!AeL@pNOuQIbgQfUkJn*@UwrzGXxP&%wXB&KjB&bquhqJoG/OjNnFY
check timing 5759 &h$x1l.X$e1LHMmQKe%Jsjcpe7a16-x-rSw?Xpa@sF*s!R;JhIzwdM.EI@*uYRngZiVvcK&LNsxRPHcphjoB.t1R%UdrB*ubli*cK-X*HFxGopGnZIhdhG?y
check timing 5900 aUhD7m16ijQEHuNrZMG%malpsYNR+XMaVzyElEwfWiKB.qwVOlYuAkz$;E@/Tj/$!Y/cS&EBknDN?YA$dBcTP$mxZ.o$Fk$WSVCVwUaB7t119/EKsiYJ+hKt
check timing 6162 $g35SQ/@ci$YqZQ$L35OM!t*qbYHCwzh36-/fKyl?VwNGR28ywVMmE!+FChICpgHSF@phUhPMkFCX@.ilIklRGuvRjCdua%KomvK@pG&?LxgrgwrwsaC@UlE
check timing 6408 Lz+.DGYG%Tvz.xqU-k-WIvue7k16VkiRcAvM@tft!k$FIOb1V*/VMtW!Xg%mHkOVL-BFd1/aDLvRZ@!IkDSlzYgLtfdBpi@Z!V?E$a?1.Ry.?$kjLa%UCQND
check timing 6548 .Ye@7F16yvZYF/JVRkMK-UpgvZjMUWFvWHYrVZFjr!*l%VY?gV/BZRPkoUFqUx/Z;W*KLqLSOFbpNHyAHsRrlJhMzdof;FY$bpLQ+j&D7r16*h;AF+%J+-bN
check timing 6708 ME-NRwCzjCpi?q-u1I@MGY$n@JAkskGOPxcz&H%@&poOnFh/kGOmVumigUGYSu.GfxSONXU-T*N$FPkUQUL%7y119/fzfJx$.MDBi*35P;Dm!eqftKHjM35Q
check timing 7016 m@trMlTRiSMo35j43F1RJKywGDA1Oi36lojQcJphXUGhg67yGhXGxlL%YPLs20JwDJt/ER$yB.W1Y.yXoVKITW-WGZ-NtgNKXBMAvF%mEO.DgWFbMbGH-JzF
check timing 7327 %yNs/enAcexf%o-$QebwUHEFmIETmTSTJD;JtJ7P27VtpO/+m*pXZHa%FXpGlYvCJlNjb1eIdXJl%bTJecUblaQyGVE.UVrqpYcR?osgRymzQj*EQ@mUeDQ&
check timing 7478 Ud$phE*klvhX?t$o&H8&28VSEaNJ@hqMfV*mOYAxBIihQnwdPM+jlt.ZqdL;!$@y.iClrRSF&%y*ciOJ!ZXyv.kmUT.@&chF.dXwcyUR@;aLBMgVMF?xS8g27$
check timing 7665 nEUd;IKYGxaNYmlfZOkXBdV-zt;GhdkRwFE%D+wLP&s;h!RhUe!QXVqQ$DB@bQlRXpjR*mF&.i-T!*/S$rXFHe-XZKeq*p-8M131*wU@t1dKFMbVx55+%XSh
check timing 7973 sDIF!OCt55IiHi$gztc/jgc
check grabber 0 A1639nJe1/gl/ZxFEyUyvQlR;CnRvoJ@;iTl-jWaVQUGk.V;dkMESUgzWMKQ.m!sifpznpMHxuGqUoRKoXijRgOI1uscVDWv/DPNwT*+niJ*h1/G+;sA@i?S
check grabber 1755 h?v*vQH!%BVk$Cy1?u+WgrvMfTZdxWK/Rr*&s-frXcuwsmxt?N-zlwMB!paxyzohcdKLVUkiNaEvgmsKwve/s.l1@Z/md;UT1zpOgKMaV$WDfkLaeYk?CN.E
check grabber 1875 lwKb!-.mgw%EGO%yptXgH!AutytnCif$vIihntNmX@bKza1&1EAM&YV;y;eRBDTy-KXuXv+Zp+kUm.@df;cd1c$t;dnAnCBd?ncaVPt!+?oqOt$EyYmrIoL-
check grabber 1995 HPWkyQw;lAYNKCNYAuio*pNdKSzmioQJ;E&vZpEjlIG%adn+vPGpEBAblWwAdxKiRnZzdC-jLzmHYSfR$&KPuf!OLIx;yRmRvqHivZTOC-MpFphl*Ic;j%oT
check grabber 2115 %IzJKzBij.@/YuTmCuoCnjhm+yd%CVXa%B%jfK%FjeSIDEX&ab+eE$BKZPCJKL@xSkgP;e!iFoSsG&Ojo&bN!YkuP?Ukfq+LaeCZGmC/P.ChtNWj.HJ;eIHs
check grabber 2235 UfVSJiz;qsZoE@cwD$@fWjfYUIucM!*xoAz?ZN+EWMkKEdY?h%aRG/?XvbSNV!KC;MtehAPZc!e-FiRUQNkAHglMP-W@Upu%eC-$VTqozK1i%Kbu-VX$@!mK
check grabber 2355 .eslDHN@Ykgb;lcOjy-JA%fSgx1gG@?z.$Cx;m;DtmkWmnJ%qZkx-v?VBRCaQiIE+WqxPwXMivVacB+QLytsK;DSc*$Yj!mYCT$EP$+sE;WKJoQMLez@/ZPN
check grabber 2475 OkXDaQlp-C.cT.UzCehNbxJGnpJN.Ng$Ka.GCrufMrFaGzbHwMg%fzDZBZb%WFghf+xrmF?dVXhCdp&HzG!uwbuYuvuoAuW&ZaMiGoAm+!OgKiIVndEA30.X
check grabber 2623 MSLJwkPrnKMGfELkEjR.o$w1TLPCT-%a-HyvdO@y@Pt@qCQKTki1V.TRD-U&esrvp$YXScFJ*-pvm.AYE.CEYj&dRW/EP.ZaFVpxiYDgw%*FxcAjOEwJmKjd
check grabber 2743 /bTz;bAV+ZHg!?xS!.&r1CDe-lr/iJ;%dDRnyjIG1uQvkWKrZxSgIeY&%fJNXs?XNX!*1-ZQMXSvVRXNeksjtLHjqS%$SIqPhA!CbmDbUGs;Ctv!ctcF*jCM
check grabber 2863 n!w&es/mG;fJ%a-hvm1FBxLIvSUT;HZJCerp;ntiqbWS/W-ioFUFfk&ScCyMH&EpsMe%lzZHqAQSxp+I;FwKYzNZNFqWiAz@qGtbMDwIWBWEat;XtOlbrGxs
check grabber 2983 psXEJIZiSrtwFfwW-.+eNrAXIY/.Gc+m%g-IT-?c;ZVC&hmjrhBWJoZBAk?/tZNcesu;ZMl&;1WLR*E%+slLs/EOEfHiCdtnLsGqIiHg@igokAZ;PT+SmiNm
check grabber 3104 WwGgRP./AOI!o;w*iKJqZR/MOQGhncC?rUD-$XCHa+gVxge/tHj+iFzKE@d1vNZhMUButSWioahcN$+lBqMq.tJb;-eGQIY&pb?uoZlHyrZlAx.&fZfpw?-M
check grabber 3224 eO1RWEI.Dvz+xpTkjIKDE%CPOK*gACyK-lHBIMVpd+XvV?ni1Da*J@YPZ!GFWe&FW@HcyE*YLiyIrs$zr?lDeszRzOkYvSRwa@f1mTvgA1Y;OJ/umg1ChsM-
check grabber 3344 %?Ila/YowstUhfw-%czHqPn%Viq/BDqypF-A*J%&vXwbGwhdw;$@UWEQdjpEF.W.jArKBpYaoRZi&xwxV?JMbFUpbyRhVAQBnhwPokIYt/epiGXoQAGCPBZU
check grabber 3464 bn;!UTr.mYXHlXS-%J&zP&a+o-NGPsJtrNPeAfJuV+/!OHs.y?hykCahyKRPu!%SjojxiTK;znU/?pdjH+SqfJzNHou+e*+$N.FvusouT%g!cPdgRPn1tuHa
check grabber 3584 wpVgsPdVBeW+k@EUYsNzZd*FW+eB$AVe.wnQS$&I@v1DpZkSCprgkvMzV+-h?X!zZjO/u%z*oxDZ.qNaGVueNF.KydNk*-rw!dV?WU/UpxBLMD&cMtoJgxif
check grabber 3704 ;a;XUuWVShuGVravGuNMdOJUBasroqRnc1F&luyQLoWj&Rm$uxP1*U@SejCWThtspApNA@GUQzJxSj$XkYJ;xuRNfySBf$njqBMGSr%*aeXhCRqmMwIrNhzy
check grabber 3824 b+Yw!iIJAtb%M$ycawRUn!%geOxtPZaqLzcubFwr;zEzgagmUhcYNqDAnTEWc.-ASFNwPh/1&CeS$K1qDxvbUMyDgvb&aJU?o&@Cxpb/h1tIN?JLjZt;&skY
check grabber 3944 DWXbCDjZPQ@adhF/+NEM/yvjMgcVsb1!Pw1d$aqmd*PMrqTkubCExpWJtO%+-dABzo?;F-LK*-WRhduOA+lDJIi1rixGL?JAk?!vBvyI!GkOalEVKeANOZ@l
check grabber 4064 zktln&D*+uM+xmE-CR&kM@ep*ov@VeodZuVWt!NlSeWjXh?shM.fl@Flera!soYpQIOCkc.nNPOSUZ/pJpsIEJtdup?vf@dp;dB.1OLK+uPbSIUn%zDKv%HL
check grabber 4184 Ixdhs;MvQRshk&o?jbg1%j;rat-uhs/TXtUPG-/Bznsumyt*eoH.IZIKEXHMqYPWrKMCyEjQ-F%/soYWhrIUQbyv.%RPjIMbkjDKMO+!hsx$q.AZgRK-HKze
check grabber 4304 EMdhkY.ln+iK*wykESZ&u!CqsPuL.YjafBEYPdhtVtXRBAQU$jQv1.aSN-MwvFKwZTq&WyEeT*JGU%znmaNtswd!%;kD@fwZ?tMsQfizc$?xB;mKdY1*e*rX
check grabber 4424 !-MyLlwPM$AxjvzQlJH/lW&F@YeIp%D*;zg&YOcBDV&jt*XEQ@vrmOnx+XI!jZCp*zd?s!xHp!NA%$PFAC;iKhtUfNB$YqnGxhBmAWAJHeYQ.iWGfafCk%bk
check grabber 4544 @KTqigXuIQA@Sr./qJIsLTeY.eWAQ*G.O*RHgIv;@O$tSUa!1WHOCM&URh1%bFwmF$J?+FshHGo$nspyA;GnHSo+?Tw@T-jWi@RNoM-$shg/+*kwATA$?N&w
check grabber 4664 k1fPEbIoaG?mEumcG&yZykFRpscWKnxagQLAFg?cNSg@dmj-e+1WU&lbdA98-Ygexc@qrjeW.R/TFQX*I?n@WY&eMPhqR;Ma@iucPaNue+z.QOVwMQdw1N?u
check grabber 4880 $HzHahDc$rjmLEeuAhQY*qYHTLqk1dqkg-Lv1uHhRoyAwzlfXG/upChQvaU&S.ixUAKGSX+rD1QvxG.zQCq-*?APHm%w?!-sokti&.SF1j/F%pOR%1AbXNzB
check grabber 5000 iwp!%yhcGlaLaXuft?AHr!&*pO.DuFEz@n/s%+LKuWMdhnr/MFK1tUHLgNsvRfzwL&LGP?lLFEP1kuW$Iu/Q&oFJ&?@K.Z1K;EShrSGPCTQ.KCQupFseBTRS
check grabber 5120 gdc&yY1wyZVjlV+HNjERrgpIbokiqf.HxcKCDr/UVksF$JmHcSQ%sGaTXDaszLbOvy*QAg1ZjUjKTt1yZjGQn*G1!roYF1sEdmtzdkE$IdHcUSUdGaDo.?f;
check grabber 5240 ibu-hAzuTKwbXtut/CrJ%j.SzJditJhXhITHG&JxIC*FuYEFt!pTeQ!EhaqatgKbuWYkLAInpLPikmO!HAVPfBwX1xDkm&ydp&ia;ncvAvxq-pVh&$XnQOxG
check grabber 5360 EagwdOUQe1tHhNG/PpIlrtB/zLrUQpeBs.C-bLEADsOT&b*BaCG+BEbxOzVfT-FEDn1$usSHOhEmeJIClmLBVsW%nkDXRTe&UqCoEsEXIU!Ru1xW;TmhLoYk
check grabber 5480 eyaS&szu.Ovg@OtHGkh%tQf$z1.1!;UgFQvArACGRvEqB?rXEbKgKWGyVyL%vGQ@JN*jz!linzFfRnPfnyCNWcBvLTzbA?YtM@J1cdfBFLY-Oq!%m!A.jtLl
check grabber 5600 RHKJGjhazAnJ.I;VGsxbFzTLvcxKnWyc!Pw?jzDPhPMWPgGtnzTUgVRxBCr?o?CTMpRjzZ!nDtW&1j$fNEZTlLRueQCWUO/rUgbFYVlXSuK@JKzipaEBtLc@
check grabber 5720 bOy%AGN-GMk?CEw-AEm?q?o-.LjCdvrKOxCPyFpckuXOMFQVS+ZqEK1pFwahzM-xIOVBvObTyhk@/;y$bIUQmHzrYlTHVgAyfY*PmBsF$bvn@wBZvYoQ?*mj
check grabber 5840 E-Bj&YqfVomRrQVLRATmUmN@BzMoqBsJDcKYoG+;lEiDhag+/gmEyBobNhB?BNn&Fj?L@PBORZ&UdBsgWg&lINGSPYFZdgB-qSiQpqJ!zUgrLmvmu@dJTwAs
check grabber 5960 Ccb%T1nQKZwKdhObZG+s/cgqj*PsC.AxiwImoRe+*P!rXQzkFd-dInA?vu$Nd*BR1LBtz!GHMn.aQ$kJQJT.s&J@np$qD/+plB@Mj!t/vWlesrQ2hNSozc$/
check grabber 6081 kxC.BI1EzOrM*W.PlFTrgqjR*takBbMF$FUd.&VYITL$oBlcV%B1Pl@jfnz@%hGlzr.NSjXWZGbQaJWKft?m&I.$fkuJdLghn@KqEOZq%Ec*mfDKi1rIrzOV
check grabber 6201 q-!k/oiv!R&eZUfA+dpGXl.rq*FnUci&dAvcONqzhs@bCyKjhpjOMDdOBnHjp?!?YI&@QwcNSE?lUlhBPfX!&m.VXweRnhTuVuokbuRAfCY-tfMQwfJcY$;.
check grabber 6321 kavIr!hL*cpOTi/QxdiSDPkZaqpkxCjVPiuSXTsXD$yX!sMhfTk$.Cm/e@v?fK?qL+iKyP*K;z+z?-M$?/pDszA;D?$Mbv&gkYbVSYZAGLA1nOYv@CFNWfLC
check grabber 6441 zVOVTzxIEqPkKLup.uJFnQP-1*tuv;/Bmp!ZAvH!ubGaJht@PKYIaOD@cVUA$+*ZYhAa+v1S!WsOvxz%rhyWj-pjOD1fRqPV.vH1Wj-w*%SNpjWdHoJvsSd$
check grabber 6561 xDfysjq$xfleBpq+hGZw-HPUZBmatLW-LCZiPd%1R$Q@H$eDZtl-.AxjsLcQHdix1;YrV-CrhbDFBg.dTyk1eaTkzakmdxdz%ZPX/Lflg+xReg$lF/ASPkjg
check grabber 6681 izdgc$bAHGp+*N&wKMQZEF*O?w/izWp-;1r@ws*I+yOm1JKBjkv$kRIfHtI1?GeQnXiwBmJ@BwkjrH.;rilcrm.DEW?Wt!YZ*-cVPrxZJY!OR&!G1%B*.zhK
check grabber 6801 wONqBvDvjrA$;gwF1wiUniWHj1DzVlGiYemDJMtZr-i+HnIPYzCqeA@$r%hlRUc@LO&rULJhFfmiCc@zFrif-a1oSAJKU1ZTi.JEUM*l!txLVTiD.NXZsKFi
check grabber 6921 /@VGdu!WN&lDnrQ!Fd+t/r&MlItXNzeEuHz?ai@y;isYEV?/d;TBpKBSnNfoXqZV.ystH@bq;VIearGn&1RAzYN;1Sm1rVEyvKjTR?FD1MfJpQFwAtwtDw.A
check grabber 7041 pXtmAUnoA$+szcbTJ%YBWKEczTQlT.16A
check race 0 *s67j67s67N67*67t761D64z94p15M261/37I68l72N22W429.67G67X245t70u74.668c66a74U74;74+74%74J24m856N67E67/47Z47Y47p47A47$1043W
check race 6151 z47!47W47.47UM46Q21F25Z29F449*47?47B47z92m65E2n9Kc67X67t26@500;67L67l24o
check mover:0 0 F2861K118GH
check mover:1 0 F4736K118GH
check mover:2 0 F7087K118GH
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
check mover:9 0 FK
check mover:10 0 F2874K298G
check mover:11 0 F4749K238GH
check mover:12 0 F4749K238GH
check mover:13 0 FK
check mover:14 0 F7100K358GH
check mover:15 0 F7100K298GH
check mover:16 0 F4749K298GH
check mover:17 0 F2874K298GH
check trigger:0 0 ?2873v
check trigger:1 0 p4748/
check trigger:2 0 A4748q
check trigger:3 0 a7099C
check trigger:4 0 U7099m
check trigger:5 0 y4748I
check trigger:6 0 U4748m
check trigger:7 0 h2873G
check trigger:8 0 U2873m
check trigger:9 0 u2860h
check trigger:10 0 f7086E
check trigger:11 0 $4735u
check prop:0 0 PcIrjJvlr$j2864aPm+iA!rQwVd1el?$BUHNxLN$uljrmsd&ZtFNTX@e$L/D*n@fapzVHLR*M$twNofF/%P&kCstpVZkr.drfArmDC!lUcK?olelm&pmJ.zK
check prop:0 2980 iAMxq*%qb1ZjEHxHT&bG@hX?SPq?%@ruLBZwva!%bdRxc&*i;JgpM%hvCWLetHcsI?lhGW.NGuq+iW@yt;fslRV1JZhktxUp;LSXWF@vTJb!d$z.PFYUQuxg
check prop:0 3100 ;VK-R&Xcun&/z/ae&-jmrYUnKHQRm+wsOIf!@lwDLapqjN-crW+%wqCWB@&zjpIes@CpGeIKV&jNlKiZRi/p1059xsYbmUbAeyMNA+er+zW1kXbRv$EU!tV&
check prop:0 4275 $YfwgJPQ.tomfM!R-FV/@?QZA*XtQTZ?eCzj.NILeho.abMLaJRB1P$KJqYo$MnZ$ur;i;EF?CkithKvlqfqgVkf@;BRpzB?wt+JMBs%wXlB-jwnAso$U.Nt
check prop:0 4395 Vk*JurB.+Pvj?yclaj$d1w%Om*i@ApbabltXitTZnHtSi@DsQdG;dBjFJSDrE?t;aQAKQ/;vzxNawjkoUVBuOhbvuxBAL;.JjlAL@TOG+P*EQGQNg$kVfQu@
check prop:0 4515 BWOq@QkVNSwGghm&vL.V;f!YthlipvS&BoZvLVOHzthz.@EBJDaQbQLdlBp?Sz1SThoXr*cT?p@s%IGBRY;GmMb1WV%t/gTh1$l?NYbZUJFnJQXJch;RyiuW
check prop:0 4635 !Mj%wFMUW@OPutf!Udz!K&T%kbGTJzH1@FXughzj1h.wa37XYzxDoYyrlok+CgATUo$DYu/%wLNU-+yNkahDgLNhxGozHCptKTF.@X$CdYfEzxVF$1hiSJ/K
check prop:0 4790 tQOUzr?G%/1Qx*$sDtKdbyWlyk-rfU!iRAGotxMhJYLn;u!nR-/R$UKU1m@E!&dN%fX&VQdVhBGp.Zlq+ZEk.!Bjbpar?NVOtKLMly.uB%rnkwb$;FXtKz$t
check prop:0 4910 GQDbOIMr1DoBpzFZFmj@cWlz+e@+gwhfup+ATZ-NT.fW.nMhCMJqpEim+pDMmpQ-bLoeCQfFCv-NYEXEn!Y%xltDiDErGSR;*.jPj.viIg+ia@Zzcq&!pxZn
check prop:0 5030 vmKtT&ek%UtQ.YrOd.ETKrLwrBD?d984Q;q1oZu*RnEBW;O*.q-+xn1WMId-WeEdExSGlC?XPylqljOb.bKtU*fNJZUfSPqOfEuaV&qErNxSCtQ%P/vy?enT
check prop:0 6131 MBSFstNAf!wSo1k.sD$@TslM%qalAw$xkQ!fX$QLf+vWk*/V+qNSMb$ImqpsvUj!M*nHKLyNqY%hT+KVCbxpqaKphj&X1Nus$i*ujG@PmRGMzHChMenfxlkI
check prop:0 6251 uUC?*fQLQykwV%.pWymCe&YspAXTk$@fkZbXQF&Wy@tqR$YOD%VayK%gnFcom?&wAb@IhKQ&nmC-A/Wr$ir+BOKp.D$HkJGYvsNvoRBQ+tQaD;SzEAdodRel
check prop:0 6371 f&?Rjo+aFNTEGVjWKW?RFkQ1THbHYAHs+HBhtCGJrvsA1k@gIj*%!LRGa-?YO/!B*ti!iqaIy@1.L;Whsw.-TCYiueb+*;anzM-o%zTtr.YjM37CxzY&S?Lu
check prop:0 6527 Q$tN$f&Hn;$@pcwJhEb%U/MCuwgiWM1LZ&vKCX&qzt.k*SUPR?ipBmOl@/@k-g;ucepHojV$OvSDU/G.!pcp;YSwBMZ?GXNJv+AL%w!AmjysZohzEcSboaqX
check prop:0 6647 UJQRaNm/mW444BGrCGCQD&WIM@O!s*!*CNOm+dpnlGunlcLY!/AVHsGAjTDcjFXS-JjI@ti.VCViGg?JGnOi$X*abA!C-iCvlf%.pBhUP1FDs@nqBi@SDU;W
check prop:0 7208 VT;V1%uqn/UelnpRDtF-;eT@RgT-In.bLyK!b!MGDrbsGzLPj/I-%PXv!ZXfgqB$qZJvQ-dYHv.q1mYiOjYTCiv.1%1v-b%OFH@&mJFbH-h!A%mdxmfLKDTC
check prop:0 7328 dVsA!B/Ipud$;b$SRa&wpmhdi;.oIMXRCKzhOH.CYOsQYPLGs?JBmGx/$Bbw/ZUgHk%N1;SX$jN-Jv./hS*/GlsqaF+aqMyA-ZI/RS&R+xuN;DqecMoTedCZ
check prop:0 7448 UfYE/z/xiYzp.F*kXrzwyc373g@c1RqWn;$@+VT%+vfGngvnCbZg?tnYE;bQs?hbunKemW.Aua-hejPxlJ!kP@M;Dd+xbjrd+sMNTXpvglpcOXgDvZMRZkry
check prop:0 7938 L;mDly-nAsCrdeLRvagNXInQqJGrT;UDlEsghWcN&sNwrmGoMT-szof;OS.OhTB%WCkEVBvKCfgJ-w.gMNcHPg*Ew/a%/VRu$hJ1ynEBicTW/ukKcwl!Ytmk
check prop:0 8058 MLVy
check prop:1 0 LkDw;-cQC*j2864rYub/DrKW%vic1W*L1ojA+VG?Du&cSE&VHaJLfzVjlBd&.btwSsQMPE.yKq*F/eOdSlVC%/qsXUHGnIr!1HUPoqnNcKN@LtLyeT%cH*Z-
check prop:1 2980 pFI+CcN1g.hfq%gDRXgaOG-yaMhGDFjlQCcC1k1WI?tQ&+cPG-N!.@pfYArJNtPGq%QAB*Hd+qzwNeOoSJVb1gDpwYSug$qUNj&QTLi1uZrKbDuUoKUD?Hsl
check prop:1 3100 YCG&uByQg1xyD-.KiGrPZkHu1rmOzyeyfqYFuXh!CXIcJQcYZsr&BRDJ-esxdbMDWMyjRO%QK-kJOLuEb;Qd1070hegQo$%p?*?bdSWyDW&KXUxRcbFGLGp?
check prop:1 4286 MA.IHLakgHiPTQksgM/$kIlMakijqIWnUM.QCdcYxZkZ&Tjzi@dX@io@yZ&A;cXEQg-AB.-z-nMxBJoGJW1VaWGBDi&uCayAdg1Lt!vQNmP.iF@*jQFJ-nuF
check prop:1 4406 W@?cnNw1A/drxmObaTgpJL$Eb*r@skBvSlV%kdtXphZJXIxmdFd/FH?kZWL$GTfFYrRv@1/VtU*sV.N1?f+KdXwNc?B$hR/Aokc/ZhPvrgIgySzox1BZbl@K
check prop:1 4526 t/e+ewOU1WZ1pvoGn$KlV%BTpGqGq@EsD@X.@puT!R$CYyx+;wknzDbInAb&n1uItrIOIpDMsuA+f+OD-sXk+Ub$xbWOMHopwsMgjXvjiyc-fINDGOmKibVg
check prop:1 4646 KZa@W/Tm@BQ%jM*lWxfFD@r.X;JprfhRIY37%NMuHlL@.WkICnM$VB-yLYD?XLAxtop*CRYL?auSOlSk&LVCg-u$GS*avanRy?N*mvyaZCvJnx&dqeiuFCDJ
check prop:1 4801 R*C.RDzGa$wqyt+wWowqic+OLWgclzWSBMGrc.ydD1Gy%.LwS!/mYwAkOWlVyoEApcJi1B-r/rjC@xBpyC%Ly;bdPM!EdHkvh1$arV/UfRJEJ+beAve;s-TI
check prop:1 4921 Hr?jrElU+@r/dq-OmKwlXlr@pm.BdqkSlsEW1ib;A;IJdk?1zq1mISA+*wXHpKUa?s!VBXeb?mSwtf+uQt%?;-lT*%?SA$Ukw.xz$L%jnP/xXWiec!TSBt-e
check prop:1 5041 CsrHrK*YHe!1LtL;gS995psExdvog%pkKlYhxtAcMjoC*@d?bKCZqC%YbwdJu.uhiVLcfd1NneCZXDiNqTIZjd+.wPG.N/mAd&Oy.EZUjskribdMGP&gngyK
check prop:1 6153 p?opxSEtrPUVHylf1Bavmvk@d+GAyHbEXBQHpi$M-OulmBmT;@!Y+is!&?1pRBFHQKicCdAKz%PqYVjge/nrR!.l/mZFPCV&N.Ze-$CurqJcgILimJitIXcz
check prop:1 6273 hBC1A!+UvDCYUsiTL*q?r.ODCdCaJby!Jv-ICa.akOxJrI+BlzPiraqrpSV$q-weW-FqijKAnD;+ifsZgx.NCU$PNq1OCQEOkYW;sUt/@qQUHyNmuEWvANUW
check prop:1 6393 pfvCn!;t1Yfsebq?ZpX@ZABSLf?1LJWauvCZnYHXA-frvwiOAPe$KF1WjDs+xkX*GlkNsAMNRt@OMiOaphmJ/oP37Qgobj?bumo/H*Vt?.ykTaumyr%Yb/%J
check prop:1 6548 WwByHS-yc;B*enPMzrmrsaieEZzbxu%XkL%bNT/gxlzpDYz!WNr*%&vDlIXcberhH/nZHnVG&qTUL1dtLGR1GN@466+IQCOzI;zJ;%fgJHgW%zqCY/yxYU.V
check prop:1 7131 oa+JMJ1fuf+RksbJFe&aBVEXUoYDATLXOfB+;GydahcPB;GaGg2rZ!@p?zNUrLK?QtpUPX$lZ-umJ;PcWqdQ/Nc;aqpw@O!@yQv-*PlLJU+zfGo$?Legqv*+
check prop:1 7252 ?ZvRcv;U@qutct?hHbCm?GWewywRN+ZLipfZJHsBPgPF*@u?rOD&CGYeDstA-LGChUR;Qd;H+%kTvWLP%ya%CWA-.GZ+K!Iaf*Jq.QNsStodLSOygfSF-PHG
check prop:1 7372 ruKcgln1sfyHEDti*V@a%Hxp$Ff@qKmCRhx&qDmfXTVn.KkSUi-daGXiy%bDkrYp-oFsLqw+soCR1VokokK/ZKn?e!wKklikE+384Y@AdNk;RNgfrh$PR?Ym
check prop:1 7873 yfFOTy;*M!OgD-LcKvlH$CFtsafo!Ohc$ieL*WCUe$gIp/kSc;Y+F*tQWzM1BMVw$hGnHg$X?/;L*pM*ZqHuAM-wZm-LXglehkyBMQuhCIZjCVfeL;Dlxocx
check prop:1 7993 @Y?PVbkiBD1iSnH%yhIFYUMBM?tgUzBO/oE1CGaZTvtzkSRBad.-BDvHEV&oN*sKZvAVn
check prop:2 0 thYlER/BIap2864OU1@mdITNaAcOzoWBoTE;VFav;xu.Pp.XsXtXWofTv.U-B-CJ+oPlR/ih&msvQ-X*d%XazOZfOoc/UF@$HoD+a+HdH.kR?/Xmg!R&viL!
check prop:2 2980 pfbTr.n%z+iB;G%PWpgouABDqATPvGYeKA&MGgVK?Fd1rBA!REb*pyGqMxKLGQq1fG-ciZDjfRr/D;Gz/FtZ@1SUdYPemB%*ItRvafJTAVOMpv.KWagQtxWw
check prop:2 3100 KxEBdx!Fr&DA@QqQj%KrxT/@rkwZyW&-fDb&+gpEYUOE!o%r*wXBfi.ioHBl*xCetf&E%k.drsWTLoit@s&Q1081%VbRxd;L%ae*SJuD%!OWAt*!%roxNHeu
check prop:2 4297 RMfvlSXnlh?bFmsz;DbmAi@BglOhFWvebmkeDsTQi+tI.ydsvRawIuR$Dxwdv%GhvOi&1d&CvLH-%cfUL-eZ;RsoiJQ1fdSlgbFrpAFPIuMS*.!pGQy1!+xr
check prop:2 4417 GE?p%-HykrkP/ymvxIKkmKFnLmuijNU.o/ceJaDcUw&AJS%SXftwCa!O.oaQG.OXnFmWb1WS%@Alx$Z&orj/wT.zacDgTXCr*AFzoHmz+x-I+nzATN+FUPw&
check prop:2 4537 dYjAtqh@eb/h$RifDgpIpAo?UvDWMvk;jdzjQhVQWR!AZIlRp%f+AEJsxeAc;qACEwcIZ@*k+VKylTRZOmZtApUXmCHAyuCWm*f*hT1SlZLbHpApMc@IO1@i
check prop:2 4657 QtBNQM?%-Hqm*S!?1Zpt.pS37naAIo*erpol$esGw%ypLjH1Z-sf*RcT/Y?Y+ZwQE/dQ.*DBxICFJSDfN?1gVW@vafjptaF&z%pyvga;byM$H%@jseHpI.dW
check prop:2 4812 SK?HT@bq.HJycVd$tBE?zeJgj1*DPqvxw1?KkZ&H.OVsOCjmbHw!NUBXLYg@wiUced.yFmhJ?JtuAmRvfAIEM?/jzijRnfsUG*hDEez!IQH!VRNDuFOUPE.;
check prop:2 4932 R.H&qoOerl*1cU-ThcTnw+V$F!b$WzQgH?hT/GhAvNJofnIRFsOZok%cZAJTLoI@yEoKkWH%NuejB?DvkI1&sQ+QJf+ni+?HwOV.TGVKdOEIycnZIfOXioDC
check prop:2 5052 ULd%YCU1006/jfzWrbK!ZFt$q;VTg%t*HRoWigVQ%Sj@yXdNJzrokMXzwYVJ@LzIG;rSd1H&!JuBE$.v!PNpEfhUEsOYw*RKMJ+%hfReFu-qhmZ@Ya*MLk$A
check prop:2 6174 RPnF@nq%aQDmZnCUnLk@W/RtxPhXauLr1MuNThc*%AtjKtXSV$utHm&IQNwPxsH?gP@L@!U/KERMEKxTNMiCOWsxMgfIGO?1ps1.jmKQCriM*IyOwQyx;-?s
check prop:2 6294 mVyoJLPITaL/DAIedMfpU!1@t-Yt!;IcV$!*la%?pP?n;@tzRci;A@hctLMyn?MtdxjpjhbvfKYQdJTf-mZh.ErOGZikFQlMKeKo$UrFaQ1SKicDtcyn?RYR
check prop:2 6414 OcGkqrcbkrg/E1VcouL@*O$NaKRX*noUFIj+dHZJADUYkeQy/XgNc%/Db-wIwekNxm37zhYyXm-l@gtwS$?wuczFczLd-X%/P!x@+-mcLPRrmkZoUmGI?EbL
check prop:2 6570 y@DV%egmSe;crSrdJsvUdX&vDyEdzS;R$%&JhW493F+Uo!PcMCETk-xOrTzviMnOdO%*j/?kuDvnaHhMtPxb!orLZMsa1w;EovS?Uzuo*xDl+!$ExBrl;Cac
check prop:2 7180 N$OFjzWSLkq%VUSb&q1IqHd%!-PrziZ1ptQZCIW@IQWORyi*Nfh*l*vN@O.yC1FOUpFy*ruHQndloAq+k-1miIpoJDcKmvbesRVtnBr;GctQLOG!gZcutMA1.
check prop:2 7301 !SWAYKSTizRQ.mBZl&wCjWkWYmQye+EZY-hrx-&X-*Q$g@psiTn;.Hbq*@-w-ZTlF1;YzRijdDbHCjH/aVC@ZxU?OxQeD@$.t!Soz?.CtQeMoUGwG%Q;wZAS
check prop:2 7421 g;&pyNS/qWqrxJ-RbhHSr/yGhMHy.ykTmia&At;v@O.R1BQfa395P*UxX;Hhpvpl*bNZUB&nOGo;%Xjq-CW;NBXWFojugOU&gUf?X.kohx$sBw/NvEPILaPl
check prop:2 7933 &Z$CAQUJfvxOZvUabcaC*hQsuKd@Kz%$CrmsTWQdXNbVvIjUlVI$+vrSPUlSpqQF/w-i@AmKeasTzmhRYFefHbyw?PnwIDVpBc&/pkFqPdOQyIoehuetsgjQ
check prop:2 8053 $JIF&BYNd
check prop:3 0 ;pn;Y!jyoGu1629HaoBECDVICnKNTjxVtMyrAFoLbuGBLrz+K&HYR%VQDxqpEoFbxw?VJPlGl*jLB/iKL@Y$+TluqcAxVcyZxnefaNlSUZo/.nx.mciBJlku
check prop:3 1745 tUtEtPBTjzS1Xsu.Ea$h?b1k+abWXoeLat+Db;QufFMTIljbt%q&zoQCdUexoZ+Knv$GRn+OCGHAfjMVFt-T%xGpbQb$oxqQ;OeDRxKWZADIu?iMkREPJqH-
check prop:3 1865 *yME1CSwyXaKz/k/AbXv.j*LFWzxZbm+ZSOznzmdSGUYSaRh*k*AmuqagTBoxg.y;YN!PR%XwBUc%jY/1&!Mqa-oAq.-cHFlWbsgXyS@nu@RAVnZG;kZSp*M
check prop:3 1985 Afo-UbYTpE$%nXvFRY?JEFlT$ldPBJNYt$1e*y;t!eEew&dOZAYkiVSTBc*E%ViVG?ax-sKMLyWYHn-VC-DS;K/srkYXTSw$*VtyxK1;txukutj?MGVPgdul
check prop:3 2105 BAr$rHf*c+mn;Q%HK@bRlKL;F!PdtNfVYDFx&Pj!ypiYbLKIwRw.Uf.-@ZG1ao.Zapo!@dsaMrxlasjREBAdPGpDYhNAD&*JAxRBRP;xpU1KhJD?stbH;MQy
check prop:3 2225 X-$Zjl&h@C%T;rgziRjoBTrD!*X&aKT-Aj@*;Egmuj1q@gGEMzUA?EL*VSA.tgK1zGWZP/*IzHrYuSfrdSd;&LuHOYsRkre%+Gxwma?PBquF&$ERj$HLQuPh
check prop:3 2345 sJiLK?.ulnZcJ@l@aE/Hg+ET;QJQlHtymWPn.rDFR*JlMHr*N-XUC*Z;*ahfxLAaJYwkd!&n!zdC&CnL?JI?q1EFVEXAWMRqJplTek%Y$eFqJu;Yc!?uFejT
check prop:3 2465 *B&/vdFw$xBYHnq;i1oHLFDZ%g?eA.S*GYP%o&qM$dG!xXkAN?MhlkTFbDrW!LKInpcxW.uzx+mE1$VC?na/N?CzOR@ThZe+MigZiZ.xsJt.Tu.;gPyoJt-D
check prop:3 2585 W1mTgmo@W!eUYkeXzVAL-xRk$rd1!$FHFlnsSWx;%aeMU&VmlPSqGZ$xQtw1%bRo@+kpCSA-rHeXVWzFVrPuAVJSCnVFn+/iu%FYCIF?%uvOFlm1gOQBcI$y
check prop:3 2705 ;qclHwmnRHt;kQVe!/jcFwNGUxK*Hu!$@F?dmV!qVxe1k.@;xdjNYbPAocQdfJDHzGLpiL.Q?XOrF@sWx%DYEFY1ERJY$PmV&VzRTWmVBrsWmRzRefKlk1?$
check prop:3 2825 +Dy+klc;?@maiMLV%KgXDeOdpF/n!fGn/NRwv
check prop:4 0 OROnB?kvsLj2610ifOmDe*fBMjX?R@twCYSZJ.SJzEvxL&e+cyB!SXz-z-;-qmOQ&@-gClKOjWKRx&NaRoNhd/elDEPqoUJ?nI1jhwzPihPbzT%-lacMrwiC
check prop:4 2726 lkdqX.Xga@kV/xJsL?eTh$@jpXgLsR!Q!AL-/!gQGikSUbZmlbGsV/S%$peX?MmT&nCTEtf.bJkY1mImQEuaihZc$j/Z$K$I%tirKPH+xHmHM-v@ERv@IX.t
check prop:4 2846 vQwx+Ga@J/h$ZSlgDj.sKTyCQeiG&AYkFeT!hJnz!v&ui;Y/eOS+wLlxSoXB%XdpyLcApj%J%UI@sT@*bTqXperqYZoJTNjxJwb$.FZli*Hs/THW;?Lku@hT
check prop:4 2966 kCNMU;DQhclScXV$*?Y*cPQVXRDzF/y%lChW%ZF;lvmvHQp!smnbQs.sxPkTUjk@/JT.feWkC-CTjEQZXyUI.+H;MmTbP;yWL$Ep!/hNI*-u;vUtx-HZHnBW
check prop:4 3086 !EdHlSWJMJl+/hw?g+uPlZ*/AauMr*R!wfqlDIACmEPLwsiy@mO@GZjLeXLuGOHSMUOLftg;nvhUTRwhbuyCTVnOAgToI@GNM%vboaEhfx/jtMGe1/oyjsEh
check prop:4 3206 BhkJ/BK-HPl1cSsidrmc@1n+MHrWLkPnRnu*hiCxkcmg;cMhb!x%BpK+pWlfkhezwyLWRs-U;u/zapZN?;YdJOGCPi+1&nLxTourQup%JRi.RSfsdIDEs/U*
check prop:4 3326 Aa!C!k+pYV/GFdw?agiSEivl&mLgj/j*?Nge-ynD@yclf%/dj-lBR;r*XYK@jO*sjPO@/DPT.hyvc?O.Si.-U$dwgKoc&Ioic!O1CPgTG/zwiY&DLVy-qrq-
check prop:4 3446 pSBcMqormN1tie?zjFZiXgy&ArM&I+KrsGvQPouUzcbuqEC&eZ-iqI.TvwOBt?&Q@PfP*tBoUTn.sqCh$/gya?@&kZX&SBjARlk*KoJiO%k/wUWNL/YGb;ZJ
check prop:4 3566 frY?r@oWPekZyIhM1+ByG-sZC/cXI&KAkMfBtrPyJz&EvC!mJu.E%qbdB?jbjwNbcGfhfxc+q!lKYk!@zFO;a.khZKA?PB%EsQThbxyFOQk;B/xcFhwYFrhR
check prop:4 3686 /;YUxLKOmuDRiUHTH?/kszTsp!bTulPFc&ge?QCjtjLXMhni.JZfE!eTra*S@?TkSG@QUYqwoG@MeWQLOW&;UT/iKEdIoiFGfxuOZawOvm!TfsS;Rsgjro%l
check prop:4 3806 Hvsm%gA;/L1;FB1eEh@Fmijk1ryBiWFW!woYLri%RzOPjeloPYKwRJj+*/fx!km&Qxl@;!o./KBURp.jpeT/AVE*iaMP&viIYhAIEKP/j&@DjoP+G&y.v@+m
check prop:4 3926 g.cPp+mTcE/.fy+ObV@2nB!mUM?;u.d+A%krmw+p1ZfNIEpwURHeWh-C*J-APjRDkqM;iw$ytlZFpzyhbt*qi!QfE1i?ez$glyXet$CEa-@ntz.n*qm+/HCN
check prop:4 4047 iOyxXg;rqZJZ.bTiLtNXVWtViGxpDwuoExmRDFPyo1yn.?dfJfh+EOQIym%-J%sM@MDuVusPJMl%j1gI%!GXbwAhF;kCHjcoeK1z?dFIav!RX-W$sa@+?&W/
check prop:4 4167 n$at1o*Lp$rfiQY.?-tdG*x-%rUy&Z?PKwXUKyONBbCJRvunxRBzUt&iU-PgFHxn.D;Sf$i$x%AgVi+VEajTd?DjzewzClXHFalzhNj1a-hyDZ*OMvhzDgNd
check prop:4 4287 BT+BECY;iy$Nw?oiIgGdBH@?kLvDdmB;nSAnPfqznqH$&eHpJTyKgAd+tLJOcn1FR$RkA-b@jNzOXYK;h+tErfYJE.RLEDfel;@bj+o*hBT-JtQp+O*NqIcz
check prop:4 4407 fFUOZj$&Mapde?ZzRBMki/EimLhIHbSEuZtCMPwem;C@GIA*Wyfhc/GynB.Dh*VeapT%&lI;r;fG1l;zT?xmrQ;b-.i+ceYytrOnl1jnxQML1TKLaQWI+fpO
check prop:4 4527 DaP/BPnDB@WVtxZ/gknsjDbaQshYG*YPfoACAlihSTm!UoSgBzt%$v1zLUSk&XtE&kNBY%./n+snCNw&yTmfveDv.aFpWaQCQVW@+NgBm%xv!JD;qaBAEYni
check prop:4 4647 C/S-DSpdmH!UR?x$ThQvWYHmBl/Y$R!EJ/-s$;yV-ex*/zWHUvy$BJt%xrOAWc1i;fkuoLv/PmMPWP$1coPI@DSXjd
check prop:5 0 eBF$OYehQlY3078fvRv&bU-Dj$yB+FL$%LNq%-alSFXEsSHLfwr&ewe/g$zAev*MIi;Yjmfo?iM+/UxWJvASi?1xk!ZRA1.A*eGrWrqfHF@UzZ@aLxyLOXsd
check prop:5 3194 @IiDw*mFReNFcMRgcAro!A!gxcB-RN1wlpLonpW1R%@/ruMOURq/vEnY!BnAIRHl?aYE-hTh;mhmGKJEeCPpk@ur@xAQm-@Z%W!mzjT-c1di&.bF&*SJ?XOz
check prop:5 3314 ixoDkqHdZOX$t1HOS/EAOFE1xJQOM%Pi-G.tV!J-qFuREcvHqeUn*H.xetkJ!IhMKr?.H!DZjaVL@NbotdtKX;Ds+;cAT;kN!il-VQyhk;bvrWp1?XB*UIlc
check prop:5 3434 gEQvEkP1oZLh-xeTJ$ZYtVIBmx.F&U1ZBGh@o$aRQKm*c&oaxyaItEQmrGR1bKOtV*zHD/wv;b/.dOyHv@hONKuosWhuBe&dF&xK1cYBgJRqSrp.w?f?QpGs
check prop:5 3554 -JwV*buRldASRHvmTIXIp?q&I1TVgMwH.*jgzjONOuQh/ci$Y&OmMe-/x@U?aHMzuwUe&p&oMC&@JvpckIZv?*1v;zB?CunfPzk-qc/ODrITk/tHij$ZNVMf
check prop:5 3674 Es;*DOWOgP$/c/a.bcT&FjH%CkzM+e$YVh*-eTI?YMAv.cy;q!jflYkn;yWpKwqsfxRLUwPUPX?;AtZH$d.OLVAJ;svWxWbe*kyXvziVgMPoUKbsmG%+PbyO
check prop:5 3794 WtS;WzY!RrPfid1.?evYZpBTN+@qZjtiDX$-*eGSuItIfNBbEw*tpbQ@EFGJcvSlfF*nsga/IVi%Wn;br-JFdYKzypYw*ms@1GYSPgr%pd.SVsFiBQiuQ+sQ
check prop:5 3914 DoiSz+KLGXQqHaLCEDsqnDgn!NyUpu-C@nlm1%qQotgsf/&E.-ThT@1Vd1jvTr+;S*TeDiH@hwsI1H-s%;M;?FigV;LBbE!A$&pCBLQ?n&oI+yPQeP.1&P+*
check prop:5 4034 ;a1VJg-pU-G*MHOAyq;v?@eUonP-sj?L?GAk*nbTQ-H.S-Cz;NCJSRJ.KXsQywt?@Tcw%gEh*QvCPLkMI;!ntF%FUaP!EaXJ607;Hy/RDKNOuqjOa@DAYvYL
check prop:5 4758 ;W%HFz?@uvXN35qcwuO%kNnDcOlCSx!R&w*?Y/YS@IQeroptRtIT.yCqhgWFXT!zbsSkZVBHgNDy%UVnRlgOkx+lu%aMPq$+Wz&dAzdTm!YioVOiWVn/xVRl
check prop:5 4911 nMFS!hxtzOPh@WC?qw$NPgky$VGd%BGh$R-Dld$MG@LIVUIDBJf-fsRVSyZ*E+ULImokrjq$dsi.uZa@ZOPCMQfWgZ?loz-R.MHX?vi+huOCH-wUJkq-ygj;
check prop:5 5031 Jr*B;DIoinaUO!1rHaxBWyvJsdswgoqQ-B?K@EoPlT&rh1KDCl.Rv*wRSMfhUhu$e!ex.gpDx%rkGCWAP%omrVJgcX/R-%q?dinY@no*kZE$Fh*%i.UzyT%F
check prop:5 5151 JP1Qc%v&$WUgrGjGlzFA*VNl%ejOENZ!sWr1$kli.P&;tNdoIJmMP!AuKhtDPR*OuFogsYmxHa/ZNXdQ+jc+OhX/XzcZ%@ZeKIUJNcav;%MpthWHpJfcEClU
check prop:5 5271 jxWdg&FReW*C@vdeCXfRGiAyfIm/1?xEBlhTO/nLXI-;eJ&;rALtpjJk1YvFRYTITaUr?@kKfx-&KsS;?ebLuJoBs%MbPv-BPSwEJ.hJCfByw2FdIFLj/iE*
check prop:5 5392 VUrwQvqh&cSWYz+LEts!xkec.N+z/sKf$zG*a@ZSJ.-nYL?O&jglvwV!vE?@zlz+-@mc$+enxcLfVkG&un!CNwrbYLsY!qD;dzp@DOUYaAYlj$RzMEo;k1Yx
check prop:5 5512 JpKp+MU.@EOZs*CMZNUYrYeh/yi!hEgoiNa$RGDMncevUgxrZgLd?y/bNYT;sMN%&kQXiLo%mqArufAZ!tFpOTig!MuY/Eb&V?I$jyRKoioYV-&;fq*L;+&;
check prop:5 5632 vT$kKVOqKP;S@xUijLSV;IEpXsoqnqCvRsYX/bH+KN-fl/mFG.u$skKzc?$iw*MD$sR&fR!OZ*lH@TMOd*tvXuaFABGr;o;/$fq&AOIQzgqcoTXRCpasyFvG
check prop:5 5752 MqZSO;M.z1DUDCDGMlI-PdnCDjA$!aVpIZ*+Y?!?ly/bwvx@fHGT1ayjBqNf$*IwMDVPQFr!KGgJLQGxb;$MxqQO$LZyK1i&Kybs?ipBAZEdin.EnwaifnX%
check prop:5 5872 jKT$+aduzpBqovSzKDUm-ru@ywc/y%GuAwgzYzhmKvYb/QZ$F@fvnKkEpJFvHnlPK&F!XeIZK?OBwa/AB-JnH&+.pzxjstNouj*plrku?E;?dqY-fZY%DO$1v
check prop:5 5993 PyiCqzSzX+TdgvFiNAJPvqFM/iK$Im.hSN%EskiR?l%IfIeIAEzZQtsJNnSpyp;g2!K1sRr;1LgjQ.h@1axvM+MDq$1k@UFkq.J;uG+%1AcCYq*/laCAIciR
check prop:5 6114 QgrHnu%Pxp&B!jb;Co%dSVO!;kvGaDC*vxvqtIZ;ptN$g!PfN@VPHiynq/@qLZjzRuf/PI;gKNA@J&yVb?e?C-fOKBTg!E1zSLD+m;jHKiAZ@fJoE$;Mk@ew
check prop:5 6234 $dfOjYcWUoByDVpb@?ou1H!UDBuMiIc/HerurWhPZYf.g&QVBUPpFx-z+Q;s@V!GIDqrYIQlqhCjbeqPtfVKLFEstSqVK.rqAM%ifUBXd*D$OWK!-jm@zuOI
check prop:5 6354 N&a;T*;@vUjZr;HW/-?zTXRDY%lfk&cNWbg$nqTo*.vC*lyfiIhuiEhmC/&NDhI-*QXDMl1*/$g;tecvWQ!F$EV-WrI@CF/nvRDO;HVb?n1D?YEqKJ&DRDvd
check prop:5 6474 XjsvSqjFwfao/p!aFPAHP%q&gQ+agwMkLnEt-M;ZpXDqSHyEGivUn-QNLtcqa.hW*xJ1fjT%JQa.D@cdiv1Fq%d?-QcSfn.xMyv*!YINq!yjOu+K;JyA&sLw
check prop:5 6594 fdwiR;!uAFsf1qV1cGg%SFbuLF$zW+A&pg&otNAf.fV$jrHeCqh$MnBx@jvqIZKsKW?.D/IrV@+sQN/WN&KbjCxHAPpNPmOzpLZXz/?mxKmHEGs/pzkg&uUP
check prop:5 6714 E%qOmpTAWqIGHz&*YreGu@lHpSoCPbfXeQqtO-Uy+$r%p-RWwJnCryeh-FIdDZUgLx.*CAMPamag&byLvkv@;Lt-Ltk/@KkWVlNhuGIHX+eUmpzfPdY*sjn&
check prop:5 6834 hKI%-uBaptJe+g+jmMxRQj*OTE1ITBH$?*GrEXIkZKqV?HXLtLDScDBiHfd.SCknPBIz%gD*@XYcvydjOdkyUcJILP@hHpkAK?siTspLG;R%a./+V/%TdDSW
check prop:5 6954 G1XnQRfP?S@DmBuYolRKpJh!mChTjHp!VXHYvQfl-aL?Mp!prKnacmMm+.!mZQ1;LOKz+ZyWxCkE&ILyL@dRQXnumao1Y%&1uVZE$aRWsO?umHou!cVGIxiN
check prop:5 7074 J-KNDbVjq$P1R*
end 18f22bda8d2b0a60
