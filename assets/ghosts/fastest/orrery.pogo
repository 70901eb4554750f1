pogo-replay 2
recording rules=2 ticks=6230 finish=6230 carrots=0 facing=0 marks=autopilot
identity name=orrery map=d3a51d7d91f6870d tuning=1b33dbbd1ffb509e inputs=ad8591d9e18b2447 ode=bb85c73917633a6b seal=e20170dd0cc8b435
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

1 move=0.5,0.85
4 move=0.25,0.95 yaw=344
4 move=-0.05,1 yaw=329
27 move=0,1 yaw=330
1 charge move=0,1
8 charge move=-0.05,1
4 charge move=-0.75,0.65
4 charge move=-0.7,0.7 yaw=334
4 charge move=-0.65,0.75 yaw=338
4 charge move=-0.6,0.8 yaw=342
4 charge move=-0.6,0.8 yaw=345
3 charge move=-0.55,0.85 yaw=348
1 move=-0.35,0.95 yaw=351
4 move=-0.8,0.2 yaw=4
80 move=0,1 yaw=8
4 move=-0.05,0.95
4 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=12
1 charge move=-1,0.1 yaw=16
1 move=-0.35,0.95
3 move=-0.05,-1 yaw=27
1 charge move=-0.05,-1
4 charge move=-0.1,-1
4 charge move=-0.1,-1 yaw=28
4 charge move=-0.15,-1
4 charge move=-0.1,-0.25 yaw=30
4 charge move=-0.1,-0.1 yaw=31
4 charge move=0,0.05 yaw=32
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
8 charge move=0.1,1
4 charge move=0.05,1 yaw=31
4 charge move=0.1,1
4 charge move=0.05,1 yaw=30
1 move=0.3,0.95
4 move=0.3,-0.95 yaw=18
4 move=0.4,-0.9 yaw=17
4 move=0.5,-0.85 yaw=15
4 move=0.55,-0.7 yaw=13
4 move=0.3,-0.15 yaw=11
4 move=0.15,-0.05 yaw=10
4 move=0.1,0 yaw=9
12 move=0,0.05
4 move=0.05,0
48 move=0,0.05 yaw=8
4 move=0.05,0
3 move=0,0.05
21 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0.05,0.95
2 charge move=-1,0.1 yaw=7
1 move=0.95,0.3
4 move=-1,-0.1 yaw=351
4 move=1,0.1 yaw=341
4 move=1,0.1 yaw=339
4 move=1,0.1 yaw=336
4 move=1,0.1 yaw=333
4 move=0.8,0.2 yaw=331
4 move=0.4,0.6 yaw=329
4 move=0.1,0.9 yaw=327
4 move=-0.9,-0.45
4 move=0.35,0.65 yaw=330
4 move=0.1,0.9 yaw=329
4 move=0,1 yaw=328
4 move=-0.1,0.95
8 move=-0.1,0.9 yaw=329
4 move=-0.65,-0.75
4 move=0.15,0.85 yaw=331
4 move=0.05,0.95
18 move=0,1
2 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.45,-0.9
4 charge move=-0.1,0.9 yaw=329
4 charge move=0.05,0.95
4 charge move=0.15,0.85
4 charge move=0.3,0.7
4 charge move=0.4,0.6 yaw=328
4 charge move=0.85,-0.5 yaw=327
4 charge move=0.65,0.35 yaw=324
4 charge move=0.95,-0.3 yaw=322
4 charge move=1,-0.2 yaw=318
4 charge move=1,0.1 yaw=315
3 charge move=1,0.1 yaw=312
1 move=-0.95,0.25
4 move=-0.95,-0.35 yaw=328
4 move=-1,-0.15 yaw=344
4 move=-1,0.1 yaw=0
4 move=-1,0.1 yaw=3
4 move=-1,0.1 yaw=6
4 move=-1,0.1 yaw=9
4 move=-1,0.1 yaw=11
4 move=-1,0.1 yaw=14
4 move=-1,0.1 yaw=17
4 move=-1,0.1 yaw=20
4 move=-1,0.1 yaw=22
4 move=-0.45,0.55 yaw=25
4 move=-0.1,0.9 yaw=26
4 move=0.1,0.9 yaw=27
4 move=0.2,0.8 yaw=26
4 move=0.3,0.7
4 move=0.4,0.6 yaw=25
4 move=0.5,0.5 yaw=24
4 move=0.6,0.4 yaw=23
4 move=0.65,0.35 yaw=21
4 move=0.8,0.2 yaw=19
4 move=0.9,0.1 yaw=17
4 move=1,0.1 yaw=14
4 move=1,0.1 yaw=12
4 move=1,0.1 yaw=9
2 move=1,0.1 yaw=6
2 charge move=1,0.1
4 charge move=1,0.1 yaw=3
4 charge move=1,0.1 yaw=1
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=355
4 charge move=1,0.1 yaw=353
1 move=-0.4,0.9
4 move=0.95,0.3 yaw=9
4 move=1,0.1 yaw=16
4 move=1,0.1 yaw=13
4 move=1,0.1 yaw=11
4 move=1,0.1 yaw=8
4 move=0.75,0.25 yaw=5
4 move=0.45,0.55 yaw=4
4 move=0.25,0.75 yaw=2
4 move=0.15,0.85
4 move=0.05,0.9 yaw=1
3 move=0.05,0.95
5 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,0.95
3 charge move=1,0.1
1 move=0.7,0.7
4 charge move=-0.9,0.4 yaw=345
4 charge move=-0.1,0.9 yaw=332
4 charge move=0.1,0.9
4 charge move=0.25,0.75
4 charge move=0.3,0.7 yaw=331
4 charge move=0.35,0.65
4 charge move=0.4,0.6 yaw=330
4 charge move=0.45,0.55 yaw=329
4 charge move=0.4,0.6 yaw=327
4 charge move=0.45,0.55 yaw=326
4 charge move=0.45,0.55 yaw=325
4 charge move=0.5,0.5 yaw=324
4 charge move=0.5,0.5 yaw=322
4 charge move=0.55,0.45 yaw=321
4 charge move=0.6,0.4 yaw=319
2 charge move=0.65,0.35 yaw=318
1 move=-1,0.15
4 move=-0.95,-0.35 yaw=334
4 move=-1,-0.15 yaw=350
4 move=-1,0.1 yaw=6
4 move=-1,0.1 yaw=8
4 move=-0.8,0.2 yaw=11
4 move=-0.45,0.55 yaw=13
4 move=-0.25,0.75 yaw=14
8 move=-0.15,0.85 yaw=15
12 move=-0.1,0.9 yaw=16
12 move=-0.1,0.9 yaw=17
4 move=-0.15,0.85
8 move=-0.15,0.85 yaw=18
4 move=-0.15,0.85 yaw=19
8 move=-0.2,0.8
4 move=-0.25,0.75 yaw=20
8 move=-0.25,0.75 yaw=21
4 move=-0.3,0.7 yaw=22
1 move=-0.3,0.7 yaw=23
3 charge move=-0.3,0.7
8 charge move=-0.35,0.65 yaw=24
4 charge move=-0.4,0.6 yaw=25
4 charge move=-0.4,0.6 yaw=26
4 charge move=-0.45,0.55 yaw=27
4 charge move=-0.45,0.55 yaw=29
4 charge move=-0.5,0.5 yaw=30
4 charge move=-0.5,0.5 yaw=31
4 charge move=-0.55,0.45 yaw=32
4 charge move=-0.6,0.4 yaw=34
4 charge move=-1,0.1 yaw=36
4 charge move=-1,0.1 yaw=38
4 charge move=-1,0.1 yaw=41
1 move=-0.4,0.9
4 move=-1,0.1 yaw=39
4 move=-1,0.1 yaw=43
4 move=-1,0.1 yaw=46
4 move=-1,0.1 yaw=49
4 move=-1,0.1 yaw=51
4 move=-1,0.1 yaw=54
4 move=-0.8,0.2 yaw=57
4 move=-0.45,0.55 yaw=59
4 move=-0.25,0.75 yaw=60
4 move=-0.15,0.85 yaw=61
4 move=-0.1,0.9
4 move=1,0.1 yaw=62
4 move=0.55,0.45 yaw=59
4 move=0.3,0.7 yaw=57
4 move=0.15,0.8 yaw=56
4 move=0.1,0.9
8 move=0.05,0.95
4 move=0.05,1
21 move=0,1 yaw=55
3 charge move=0,1
4 charge move=-0.05,1
22 charge move=0,1
1 move=-0.25,0.95
4 move=-0.5,0.5 yaw=63
4 move=-0.2,0.8 yaw=65
4 move=-0.1,0.9
4 move=-0.05,0.95
4 move=-0.05,0.95 yaw=66
12 move=0,1
28 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=69
4 charge move=-1,0.1 yaw=71
4 charge move=-0.9,0.1 yaw=74
4 charge move=-0.45,0.55 yaw=77
4 charge move=-0.25,0.75 yaw=78
4 charge move=-0.15,0.85 yaw=79
8 charge move=-0.05,0.95
2 charge move=0,1
1 move=0.1,1
4 move=1,0.1 yaw=84
4 charge move=0.85,0.15 yaw=80
4 charge move=0.35,0.65 yaw=78
4 charge move=0.05,0.95 yaw=77
4 charge move=-0.15,0.85
4 charge move=-0.25,0.75
4 charge move=-0.3,0.7 yaw=78
4 charge move=-0.35,0.65 yaw=79
4 charge move=-0.35,0.65 yaw=80
4 charge move=-0.35,0.65 yaw=81
4 charge move=-0.4,0.6 yaw=82
4 charge move=-0.4,0.6 yaw=83
4 charge move=-0.4,0.6 yaw=84
4 charge move=-0.45,0.55 yaw=85
4 charge move=-0.45,0.55 yaw=86
4 charge move=-0.5,0.5 yaw=87
4 charge move=-0.55,0.45 yaw=88
1 charge move=-1,0.1 yaw=90
1 charge stomp move=-1,0.1
2 charge move=-1,0.1
1 charge move=1,0
1 move=0.05,1
4 move=0,-0.35 yaw=87
4 move=0.2,-0.05
4 move=0.25,0
4 move=0.35,0.05 yaw=86
4 move=0.35,0.05 yaw=85
4 move=0.35,0.1 yaw=84
4 move=0.4,0.1 yaw=83
4 move=0.4,0.15 yaw=82
4 move=0.4,0.2 yaw=81
4 move=0.35,0.25 yaw=80
4 move=0.4,0.3 yaw=79
4 move=0.35,0.35 yaw=78
4 move=0.4,0.4 yaw=77
4 move=-1,0.1 yaw=76
4 move=-1,0.1 yaw=78
4 move=-1,0.1 yaw=81
4 move=-0.5,0.5 yaw=84
4 move=-0.15,0.85 yaw=85
4 move=0.1,0.9 yaw=86
4 move=0.2,0.8 yaw=85
4 move=0.3,0.75
4 move=0.35,0.65 yaw=84
4 move=0.4,0.6 yaw=83
4 move=0.4,0.6 yaw=82
4 move=0.5,0.5 yaw=81
4 move=0.55,0.45 yaw=80
4 move=0.6,0.4 yaw=78
4 move=0.6,0.35 yaw=77
4 move=0.7,0.3 yaw=75
4 move=0.7,0.3 yaw=73
4 move=0.75,0.25 yaw=71
4 move=0.8,0.2 yaw=69
4 move=0.85,0.15 yaw=67
4 move=0.85,0.15 yaw=65
4 move=0.9,0.1 yaw=62
2 move=1,0.1 yaw=60
2 charge move=1,0.1
4 charge move=1,0.1 yaw=57
4 charge move=-1,0.1 yaw=54
4 charge move=-1,0.1 yaw=57
4 charge move=-1,0.1 yaw=60
2 charge move=-1,0.1 yaw=63
1 move=-0.5,0.85
4 charge move=0.8,0.35 yaw=79
4 charge move=0.2,0.8 yaw=89
4 charge move=0.1,0.9 yaw=88
8 charge move=0.05,0.95
4 charge move=-0.95,0.4
4 charge move=-0.9,0.4 yaw=91
4 charge move=-0.9,0.45 yaw=94
4 charge move=-0.9,0.45 yaw=96
4 charge move=-0.9,0.5 yaw=99
4 charge move=-0.85,0.5 yaw=102
4 charge move=-0.85,0.5 yaw=104
3 charge move=-0.85,0.55 yaw=107
1 charge grab move=-0.9,-0.45 yaw=47.66 pitch=-26.79
4 charge move=-1,-0.2 yaw=64 pitch=-11
4 charge move=-1,0.05 yaw=80 pitch=0
4 charge move=-0.95,0.3 yaw=96
4 charge move=-0.85,0.55 yaw=112
4 charge move=-0.75,0.65 yaw=120
4 charge move=-0.75,0.65 yaw=122
4 charge move=-0.75,0.65 yaw=124
4 charge move=-0.7,0.7 yaw=127
4 charge move=-0.7,0.7 yaw=129
1 charge move=-1,0.1 yaw=131
1 charge move=-0.95,-0.3 yaw=133
3 charge move=-1,0
1 move=-1,0.05
4 charge move=-0.85,-0.5 yaw=149
4 charge move=-0.95,-0.3 yaw=165
4 charge move=-1,-0.05 yaw=181
4 charge move=-1,0.1 yaw=192
4 charge move=-1,0.1 yaw=194
4 charge move=-1,0.1 yaw=197
4 charge move=-1,0.1 yaw=199
4 charge move=-1,0.1 yaw=202
4 charge move=-1,0.1 yaw=204
4 charge move=-1,0.1 yaw=206
4 charge move=-1,0.1 yaw=209
4 charge move=-1,0.1 yaw=211
4 charge move=-1,0.1 yaw=214
4 charge move=-1,0.1 yaw=216
4 charge move=-1,0.1 yaw=219
4 charge move=-1,0.1 yaw=221
4 charge move=-1,0.1 yaw=224
4 charge move=-0.75,0.25 yaw=226
4 charge move=-0.35,0.65 yaw=228
4 charge move=-0.05,0.95 yaw=229
4 charge move=0.1,0.9
4 charge move=0.25,0.75
2 charge move=0.35,0.65 yaw=228
1 move=0.9,0.45
1 charge move=0.9,0.45
4 charge move=-0.05,-1 yaw=212
4 charge move=0.2,-1 yaw=196
4 charge move=0.25,-0.95 yaw=194
8 charge move=0.3,-0.95 yaw=193
4 charge move=0.4,-0.9 yaw=191
4 charge move=0.45,-0.9 yaw=190
4 charge move=0.55,-0.85 yaw=188
4 charge move=0.65,-0.7 yaw=185
4 charge move=0.4,-0.15 yaw=182
4 charge move=0.2,-0.05 yaw=179
4 charge move=0.1,0 yaw=178
4 charge move=0.05,0
16 charge move=0,0.05 yaw=177
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=176
4 charge move=-0.95,0.3
4 charge move=-0.9,0.4 yaw=182
4 charge move=-0.9,0.45 yaw=187
4 charge move=-0.85,0.55 yaw=192
4 charge move=-0.8,0.6 yaw=196
2 charge move=-0.75,0.65 yaw=201
1 move=-0.95,0.3
4 charge move=0.55,0.85 yaw=217
4 charge move=0.65,0.6 yaw=233
4 charge move=0.3,0.65 yaw=249
4 charge move=0.2,0.8 yaw=261
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=-0.05,0.9
12 charge move=-0.1,0.9
8 charge move=-0.1,0.9 yaw=262
8 charge move=-0.05,0.95
1 charge move=-0.1,0.95
1 move=0,1
2 charge move=0,1
4 charge move=-0.75,0.35
4 charge move=-0.25,0.4 yaw=264
4 charge move=0.05,0.4 yaw=265
4 charge move=0.2,0.4
4 charge move=0.3,0.4 yaw=264
4 charge move=0.3,0.4 yaw=263
4 charge move=0.35,0.45
4 charge move=0.35,0.45 yaw=262
4 charge move=0.35,0.5 yaw=261
4 charge move=0.35,0.55 yaw=260
4 charge move=0.35,0.55 yaw=259
4 charge move=0.35,0.6 yaw=258
4 charge move=0.35,0.65 yaw=257
4 charge move=0.35,0.7
4 charge move=0.35,0.7 yaw=256
4 charge move=0.35,0.7 yaw=255
4 charge move=0.35,0.7 yaw=254
4 charge move=0.35,0.7 yaw=253
4 charge move=0.35,0.7 yaw=252
8 charge move=0.35,0.7 yaw=251
4 charge move=0.3,0.7 yaw=250
4 charge move=0.35,0.7 yaw=249
4 charge move=0.3,0.7 yaw=248
4 charge move=0.3,0.7 yaw=247
4 charge move=0.35,0.7
4 charge move=0.3,0.7 yaw=246
4 charge move=0.3,0.7 yaw=245
4 charge move=0.3,0.7 yaw=244
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=246
4 charge move=-1,0.1 yaw=249
4 charge move=-0.95,0.1 yaw=251
4 charge move=-0.25,0.75 yaw=253
4 charge move=0.3,0.7 yaw=254
4 charge move=-1,0.1 yaw=253
4 charge move=-1,0.1 yaw=256
4 charge move=-1,0.1 yaw=258
4 charge move=-1,0.1 yaw=261
4 charge move=-1,0.1 yaw=263
4 charge move=-1,0.1 yaw=266
4 charge move=-1,0.1 yaw=268
1 move=-0.95,0.25 yaw=271
4 charge move=0.75,0.65 yaw=287
4 charge move=0.95,0.4 yaw=303
4 charge move=1,0.1 yaw=318
4 charge move=1,0.1 yaw=315
4 charge move=1,0.1 yaw=313
4 charge move=0.95,0.1 yaw=311
4 charge move=0.6,0.4 yaw=308
4 charge move=0.35,0.65 yaw=307
4 charge move=0.2,0.8 yaw=306
4 charge move=0.15,0.85
12 charge move=0.05,0.95 yaw=305
36 charge move=0,1
3 charge move=0.05,1
1 move=0,1
20 move=0,-1
4 move=0,-0.85
4 move=0,-0.2
4 move=0,-0.05
44 move=0,0.05
4 move=0.05,-0.05
44 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05 yaw=304
4 move=0,-0.05
3 move=1,0.1
1 move=0.95,-0.35 yaw=300 pitch=4
1 move=0.85,0.1 yaw=304 pitch=8
1 move=0.85,0.05 yaw=308 pitch=12
1 move=0.85,0 yaw=312 pitch=16
1 move=0.85,-0.1 yaw=316 pitch=20
1 move=0.65,0.3 yaw=320 pitch=24
1 move=0.65,0.25 yaw=324 pitch=28
1 move=0.7,0.2 yaw=328 pitch=32
1 move=0.7,0.15 yaw=332 pitch=36
1 move=0.7,0.05 yaw=336 pitch=40
1 move=0.7,0 yaw=340 pitch=44
1 move=0.7,-0.05 yaw=344 pitch=48
1 move=0.7,-0.05 yaw=348 pitch=52
1 move=0.7,-0.1 yaw=352 pitch=56
1 move=0.7,-0.15 yaw=356 pitch=60
1 move=0.65,-0.2 yaw=0 pitch=64
1 move=0.65,-0.25 yaw=4 pitch=68
1 move=0.65,-0.3 yaw=8 pitch=72
1 move=0.6,-0.35 yaw=11 pitch=76
1 move=0.6,-0.35 yaw=12 pitch=80
1 move=0.6,-0.35 pitch=82
1 throw move=0.6,-0.35
2 move=0.6,-0.35
1 move=0.6,-0.4 yaw=16 pitch=78
1 move=-0.75,0.7 yaw=20 pitch=74
1 move=-0.7,0.75 yaw=24 pitch=70
1 move=-0.65,0.75 yaw=27 pitch=66
1 move=-0.6,0.8 yaw=28 pitch=62
1 move=-0.6,0.8 yaw=29 pitch=58
1 move=-0.6,0.8 pitch=54
1 move=-0.6,0.8 yaw=30 pitch=50
1 move=-0.6,0.8 pitch=46
1 move=-0.55,0.8 yaw=31 pitch=42
1 move=-0.55,0.8 pitch=38
1 move=-0.55,0.85 yaw=32 pitch=34
1 move=-0.55,0.85 pitch=30
1 move=-0.55,0.85 pitch=26
1 move=-0.55,0.85 yaw=33 pitch=22
1 move=-0.55,0.85 pitch=18
1 move=-0.55,0.85 pitch=14
1 move=-0.5,0.85 pitch=10
1 move=-0.5,0.85 yaw=34 pitch=6
1 move=-0.5,0.85 pitch=2
1 move=-0.5,0.85 pitch=-2
1 move=-0.5,0.9 pitch=-6
1 grab move=-0.5,0.9 pitch=-10
2 charge move=-0.5,0.9
4 charge move=0.25,0.4 yaw=26 pitch=-2
4 charge move=0.1,0.25 yaw=18 pitch=0
4 charge move=0.05,0.15 yaw=10
4 charge move=0,0.1 yaw=2
4 charge move=0.05,0.05 yaw=354
4 charge move=0,0.05 yaw=346
1 charge move=0,0.05 yaw=338
2 charge
4 charge move=0,0.05 yaw=330
4 charge move=0,0.05 yaw=322
4 charge move=0,0.05 yaw=314
4 charge move=0,-0.1 yaw=306
4 charge move=-0.05,0.05 yaw=298
4 charge move=-0.05,0.05 yaw=290
4 charge move=0.05,-0.05 yaw=282
8 charge move=-0.05,0.05 yaw=280
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=279
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1
8 charge move=-0.05,0.05
2 charge move=0.05,0.8
1 move=0.05,0.75
4 move=0.05,-0.85
152 move=0,0.05
4 move=0.05,-0.05
516 move=0,0.05
4 move=0,-0.05
92 move=0,0.05
4 move=0,0.05 yaw=280
4 move=-0.05,-0.05
40 move=0,0.05
4 move=0,0.05 yaw=275
8 move=0,0.05 yaw=274
4 move=-0.05,-0.05
8 move=0,0.05 yaw=273
7 move=-0.1,-0.05 yaw=272
1 move=0.3,0.95
2 move=0.25,0.95 yaw=271
4 move=-0.2,-1 yaw=279
4 move=-0.2,-1 yaw=280
4 move=-0.2,-1 yaw=281
4 move=-0.25,-0.95
4 move=-0.05,-0.25
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05 yaw=282
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
1 move=0,0.05
2
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=283
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
5 charge move=0,0.05
2 charge
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=284
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0.15,0.95
1 move=0.15,0.85
4 move=-0.1,0.1
4 move=-0.05,0.1
16 move=0,0.1
4 move=0.05,0.1
8 move=0,0.1 yaw=285
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
8 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0,0.1 yaw=286
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.1
4 move=0.05,0.1
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0.05,0.15 yaw=287
4 move=0,0.15
8 move=0.05,0.15
4 move=0,0.15
12 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
12 move=0.05,0.2
16 move=0.05,0.2 yaw=288
12 move=0.05,0.25
12 charge move=0.05,0.25
4 charge move=0.05,0.3
8 charge move=0.1,0.3
4 charge move=0.05,0.35
4 charge move=0.1,0.35
8 charge move=0.1,0.4
4 charge move=0.1,0.45 yaw=289
4 charge move=0.15,0.45
4 charge move=0.1,0.5
4 charge move=0.15,0.55
4 charge move=0.15,0.6
4 charge move=0.15,0.7 yaw=288
4 charge move=0.2,0.7
8 charge move=0.15,0.7
4 charge move=0.1,0.7 yaw=280
4 charge move=0,0.7 yaw=272
4 charge move=-0.15,0.7 yaw=264
3 charge move=-0.25,0.65 yaw=256
1 charge move=0.55,-0.4
1 charge move=0.6,-0.3 yaw=248
1 move=0.6,0.8
4 charge move=-0.3,-0.95 yaw=250
4 charge move=-0.3,-0.95 yaw=251
4 charge move=-0.3,-0.95 yaw=252
4 charge move=-0.3,-0.95 yaw=253
4 charge move=-0.35,-0.95 yaw=255
4 charge move=-0.35,-0.95 yaw=256
4 charge move=-0.25,-0.6 yaw=258
4 charge move=0.45,0.9 yaw=260
4 charge move=-0.2,-0.55 yaw=257
4 charge move=0.45,0.9 yaw=259
4 charge move=-0.15,-0.6 yaw=256
4 charge move=0.4,0.9 yaw=257
4 charge move=-0.1,-0.65 yaw=255
4 charge move=0.35,0.95
4 charge move=-0.05,-0.7 yaw=253
4 charge move=0.35,0.95 yaw=254
4 charge move=0.3,0.95 yaw=252
4 charge move=-0.1,-0.85 yaw=250
4 charge move=0.3,0.95 yaw=251
4 charge move=0.25,0.95 yaw=249
4 charge move=-0.05,-0.95 yaw=248
4 charge move=0.25,0.95
4 charge move=0.2,0.95 yaw=246
4 charge move=0.05,-1 yaw=245
4 charge move=0.2,1
4 charge move=0.2,1 yaw=244
4 charge move=0.1,-1 yaw=243
4 charge move=0.15,1 yaw=242
4 charge move=0.15,1 yaw=241
4 charge move=0.15,-1 yaw=240
4 charge move=0.1,1 yaw=239
4 charge move=0.25,-0.95
4 charge move=0.1,1 yaw=237
4 charge move=0.05,1 yaw=236
4 charge move=0.25,-0.95
4 charge move=0.05,1 yaw=234
4 charge move=0.35,-0.95
8 charge move=0,1 yaw=231
4 charge move=0.35,-0.95
4 charge move=-0.05,1 yaw=229
4 charge move=0.45,-0.9
4 charge move=-0.1,1 yaw=226
4 charge move=0.55,-0.85 yaw=227
4 charge move=-0.15,1 yaw=223
4 charge move=-0.1,1 yaw=224
4 charge move=0.5,-0.85
4 charge move=-0.15,1 yaw=221
4 charge move=0.6,-0.8 yaw=222
4 charge move=-0.2,1 yaw=218
4 charge move=0.65,-0.75 yaw=219
4 charge move=-0.25,0.95 yaw=214
4 charge move=0.7,-0.7 yaw=216
4 charge move=-0.3,0.95 yaw=211
4 charge move=0.75,-0.65 yaw=213
4 charge move=-0.35,0.95 yaw=207
4 charge move=0.75,-0.6 yaw=210
4 charge move=-0.35,0.95 yaw=204
4 charge move=0.75,-0.55 yaw=206
4 charge move=0.55,-0.1 yaw=201
4 charge move=0.35,0 yaw=197
4 charge move=0.25,0.05 yaw=194
4 charge move=0.2,0.1 yaw=193
4 charge move=0.2,0.1 yaw=191
4 charge move=0.15,0.05 yaw=190
4 charge move=0.15,0.1 yaw=189
4 charge move=0.15,0.1 yaw=188
4 charge move=0.15,0.1 yaw=187
4 charge move=0.15,0.1 yaw=186
4 charge move=0.15,0.15 yaw=184
3 charge move=0.25,0.25 yaw=183
1 move=-0.85,-0.55
1 move=-0.85,-0.5 yaw=184
4 move=-0.8,0.3 yaw=200
4 move=-0.85,0.45 yaw=216
4 move=-0.7,0.65 yaw=232
4 move=-0.5,0.8 yaw=248
4 move=-0.2,0.9 yaw=264
4 move=0.05,0.95 yaw=280
12 move=0.05,0.95 yaw=281
4 move=0.05,0.95 yaw=280
4 move=0.05,0.9
8 move=0.1,0.9
16 move=0.1,0.9 yaw=279
4 move=0.1,0.9 yaw=278
8 move=0.15,0.85
8 move=0.15,0.85 yaw=277
4 move=0.15,0.8 yaw=276
4 move=0.2,0.8
8 move=0.2,0.8 yaw=275
4 move=0.2,0.8 yaw=274
8 move=0.25,0.75 yaw=273
4 move=0.25,0.75 yaw=272
8 move=0.25,0.75 yaw=271
4 move=0.25,0.75 yaw=270
4 move=0.25,0.75 yaw=269
4 move=0.25,0.7 yaw=268
4 move=0.3,0.7
4 move=0.3,0.7 yaw=267
4 move=0.3,0.7 yaw=266
4 move=0.3,0.7 yaw=265
4 move=0.35,0.65 yaw=264
4 move=0.3,0.7 yaw=263
4 move=0.35,0.65 yaw=262
4 move=0.35,0.65 yaw=261
4 move=0.35,0.65 yaw=260
4 move=0.35,0.65 yaw=259
4 move=0.4,0.6 yaw=258
4 move=0.4,0.6 yaw=257
4 move=0.4,0.6 yaw=256
4 move=0.4,0.6 yaw=254
4 move=0.4,0.6 yaw=253
4 move=0.45,0.55 yaw=252
4 move=0.45,0.55 yaw=251
4 move=0.45,0.55 yaw=249
4 move=0.5,0.5 yaw=248
4 move=0.5,0.5 yaw=247
4 move=0.5,0.5 yaw=245
4 move=0.5,0.5 yaw=244
4 move=0.55,0.45 yaw=242
4 move=0.55,0.45 yaw=241
4 move=0.55,0.45 yaw=239
4 move=0.6,0.4 yaw=237
4 move=0.6,0.4 yaw=236
4 move=0.6,0.4 yaw=234
4 move=0.65,0.35 yaw=232
4 move=0.65,0.35 yaw=230
4 move=0.65,0.35 yaw=228
4 move=0.7,0.3 yaw=226
4 move=0.7,0.3 yaw=224
4 move=0.7,0.3 yaw=222
4 move=0.7,0.3 yaw=220
4 move=0.7,0.3 yaw=218
4 move=-0.75,0.65 yaw=216
3 move=-0.75,0.7 yaw=218
1 charge move=-0.75,0.7
1 charge move=-1,0.1 yaw=221
1 move=0,1
4 move=0.25,-0.95 yaw=237
4 move=0.3,-0.95 yaw=238
4 move=0.35,-0.95 yaw=236
4 move=0.45,-0.9 yaw=234
4 move=0.55,-0.85 yaw=231
4 charge move=0.65,-0.5 yaw=225
4 charge move=0.35,-0.1 yaw=219
1 charge move=0.25,-0.05 yaw=215
1 charge throw move=-0.05,-0.2 yaw=312.49 pitch=7.21
2 charge move=-0.05,-0.2
4 charge move=1,0.05 yaw=296 pitch=0
4 charge move=0.1,-0.1 yaw=280
4 charge move=0.1,-0.05 yaw=264
4 charge move=0.05,-0.05 yaw=248
4 charge move=0.05,0 yaw=232
4 charge move=0,0.05 yaw=216
4 charge move=-0.8,0.6 yaw=209
4 charge move=-0.8,0.65 yaw=215
4 charge move=-0.75,0.65 yaw=221
1 charge move=-0.7,0.7 yaw=226
1 move=-0.45,0.9 yaw=229
4 move=-1,0.05 yaw=245
4 move=-0.75,0.25 yaw=252
4 move=-0.45,0.55 yaw=254
4 move=-0.25,0.75 yaw=255
4 move=-0.15,0.85 yaw=256
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=257
36 move=0,1
8 move=0.1,-1
8 charge move=0.1,-1 yaw=256
8 charge move=0.15,-1 yaw=255
4 charge move=0.15,-1 yaw=254
4 charge move=0.15,-1 yaw=253
1 charge move=-0.55,-0.85 yaw=294.3 pitch=-30.69
1 charge grab move=-0.55,-0.85 yaw=294.64 pitch=-30.22
2 charge move=-0.55,-0.85
4 charge move=-0.3,-0.95 yaw=279 pitch=-14
4 charge move=0,-1 yaw=263 pitch=0
11 charge move=0.25,-0.95 yaw=247
1 move=0.1,-1
4 move=0.4,-0.9 yaw=231
4 charge move=0.65,-0.75 yaw=215
4 charge move=0.8,-0.55 yaw=199
4 charge move=0.95,-0.3 yaw=183
4 charge move=1,-0.05 yaw=167
4 charge move=0.95,0.25 yaw=151
4 charge move=0.85,0.5 yaw=135
4 charge move=0.7,0.7 yaw=119
4 charge move=0.5,0.85 yaw=103
4 charge move=0.2,0.95 yaw=87
12 charge move=0,1 yaw=74
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=77
4 charge move=-1,0.1 yaw=80
4 charge move=-1,0.1 yaw=83
4 charge move=-1,0.1 yaw=86
4 charge move=-0.8,0.2 yaw=88
4 charge move=-0.4,0.6 yaw=91
3 charge move=-0.25,0.75 yaw=92
1 move=0,1
4 move=0.15,0.85
8 move=0.05,0.95
2 move=0.05,0.95 yaw=91
2 charge move=0.05,0.95
68 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-1,0.1
3 charge move=-1,0.1 yaw=94
1 move=0.6,0.8 yaw=96
4 charge move=-0.15,-0.25 yaw=80
4 charge move=0,0.05 yaw=78
4 charge move=-0.05,0.05
28 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
24 charge move=0,0.1
12 charge move=0,0.15
4 charge move=0,0.2
20 charge move=0,1
1 charge move=0.05,0.95
1 move=-0.3,0.95
4 charge move=1,0.15 yaw=94
4 charge move=0.55,0.45 yaw=92
4 charge move=0.1,0.9 yaw=91
4 charge move=-0.15,0.85
4 charge move=-0.35,0.65
4 charge move=-0.45,0.55 yaw=92
4 charge move=-0.6,0.4 yaw=93
4 charge move=-0.7,0.3 yaw=94
4 charge move=-0.85,0.15 yaw=96
4 charge move=-1,0.1 yaw=98
4 charge move=-1,0.1 yaw=101
4 charge move=-1,0.1 yaw=103
4 charge move=1,0.1 yaw=106
4 charge move=1,0.1 yaw=103
4 charge move=1,0.1 yaw=101
4 charge move=1,0.1 yaw=98
4 charge move=0.8,0.2 yaw=96
4 charge move=0.45,0.55 yaw=94
4 charge move=0.25,0.75 yaw=93
4 charge move=0.15,0.85 yaw=92
4 charge move=0.1,0.9
4 charge move=0.05,0.95
4 charge move=0.05,0.95 yaw=91
4 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
1 move=-0.05,1
4 move=0,1 yaw=92
2 move=0.05,0.95
2 charge move=0.05,0.95
4 charge move=0.15,0.85
4 charge move=0.2,0.8
4 charge move=0.25,0.75 yaw=91
4 charge move=0.3,0.7
4 charge move=0.35,0.65 yaw=90
4 charge move=0.4,0.6 yaw=89
4 charge move=0.5,0.5 yaw=88
4 charge move=0.6,0.4 yaw=87
4 charge move=0.65,0.35 yaw=86
4 charge move=0.8,0.2 yaw=84
4 charge move=0.9,0.1 yaw=82
4 charge move=1,0.1 yaw=80
4 charge move=1,0.1 yaw=77
4 charge move=1,0.1 yaw=75
4 charge move=1,0.1 yaw=73
4 charge move=1,0.1 yaw=70
4 charge move=1,0.1 yaw=68
4 charge move=1,0.1 yaw=65
3 charge move=0.85,0.55 yaw=63
1 charge stomp move=0.85,0.55
4 charge move=0.95,0.3
6 charge move=0.95,0.35
1 move=-0.35,0.95
4 charge move=0.8,0.6 yaw=79
4 charge move=0.95,0.3 yaw=95
4 charge move=1,0.1 yaw=103
4 charge move=1,0.1 yaw=100
4 charge move=1,0.1 yaw=98
4 charge move=1,0.1 yaw=95
4 charge move=1,0.1 yaw=93
4 charge move=1,0.1 yaw=91
4 charge move=1,0.1 yaw=88
4 charge move=1,0.1 yaw=86
4 charge move=1,0.1 yaw=83
4 charge move=1,0.1 yaw=81
4 charge move=1,0.1 yaw=78
4 charge move=1,0.1 yaw=76
4 charge move=1,0.1 yaw=73
4 charge move=1,0.1 yaw=71
4 charge move=-1,0.1 yaw=68
4 charge move=-1,0.1 yaw=71
4 charge move=-1,0.1 yaw=73
4 charge move=-1,0.1 yaw=76
4 charge move=-1,0.1 yaw=78
4 charge move=-1,0.1 yaw=81
4 charge move=-1,0.1 yaw=83
4 charge move=-1,0.1 yaw=86
4 charge move=-1,0.1 yaw=88
4 charge move=-1,0.1 yaw=91
4 charge move=-1,0.1 yaw=93
4 charge move=-1,0.1 yaw=96
1 charge move=-1,0.1 yaw=98
1 move=-0.05,1 yaw=99
72 move=0,1 yaw=100
4 move=-0.05,0.95
20 move=0,1
4 move=-0.05,1
3 move=0,1
9 charge move=0,1
4 charge move=-0.05,0.95
3 charge move=-1,0.1
1 move=0.7,0.75 yaw=102
4 charge move=1,0 yaw=86
4 charge move=-0.25,0.75 yaw=76
4 charge move=-0.15,0.85 yaw=77
4 charge move=-0.1,0.95
4 charge move=-0.05,0.95
39 charge move=0,1 yaw=78
1 move=-1,0
4 move=0.7,-0.45 yaw=94
4 move=0.1,0.15 yaw=110
4 move=0.05,0.1 yaw=121
4 charge move=0,0.1
16 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
4 charge move=0,0.2
24 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=118
4 charge move=1,0.1 yaw=115
4 charge move=1,0.1 yaw=113
4 charge move=1,0.1 yaw=110
4 charge move=1,0.1 yaw=107
1 move=0.65,0.8
4 move=-0.8,0.35 yaw=91
4 move=-0.25,0.75 yaw=81
4 move=-0.1,0.9
4 move=0,1 yaw=82
4 move=0.05,1
4 move=0.05,0.95
32 move=0.05,0.95 yaw=81
12 move=0,1 yaw=80
4 move=-0.05,0.95
4 move=0,0.95 yaw=81
8 move=-0.05,0.95
2 move=-0.1,0.9
6 charge move=-0.1,0.9
4 charge move=-0.15,0.85
4 charge move=-0.15,0.85 yaw=82
4 charge move=-0.2,0.8
4 charge move=-0.2,0.8 yaw=83
2 charge move=-0.25,0.75
1 move=0.35,0.95
1 move=0.95,-0.35 yaw=99
3 charge move=0.95,-0.35
4 charge move=1,0.1 yaw=109
4 charge move=1,0.1 yaw=106
4 charge move=1,0.1 yaw=103
4 charge move=1,0.1 yaw=101
4 charge move=1,0.1 yaw=98
3 charge move=1,0.1 yaw=95
1 charge throw move=0.1,1 yaw=15 pitch=29.01
4 charge move=0.4,0.9 yaw=31 pitch=13
4 charge move=0.65,0.75 yaw=47 pitch=0
4 charge move=0.9,0.5 yaw=63
4 charge move=1,0.2 yaw=79
4 charge move=1,0.1 yaw=81
4 charge move=-0.05,-1 yaw=78
4 charge move=1,0.1
4 charge move=1,0.1 yaw=75
4 charge move=-0.6,-0.8 yaw=72
4 charge move=1,0.1 yaw=74
4 charge move=-0.85,-0.55 yaw=71
4 charge move=-0.9,-0.45 yaw=73
4 charge move=-0.95,-0.35 yaw=77
4 charge move=1,0.1 yaw=80
3 charge move=1,0.1 yaw=77
1 move=0.35,0.95 yaw=73
4 move=-0.95,0.25 yaw=57
4 move=-0.85,0.2 yaw=51
4 move=-0.5,0.5 yaw=53
4 move=-0.3,0.7 yaw=54
4 move=-0.15,0.85 yaw=55
4 move=-0.1,0.9
9 move=-0.05,0.95
3 charge move=-0.05,0.95
56 charge move=0,1 yaw=56
9 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
2 charge move=0.05,0.95
19 charge move=0,1
1 move=0.5,0.85
4 move=0.25,0.05 yaw=40
4 move=0.1,0.1 yaw=25
4 move=0.05,0.1
4 move=0.05,0.1 yaw=24
20 move=0,0.15
4 move=0.05,0.15
8 move=0,0.15
1 move=0,0.2
3 charge move=0,0.2
52 charge move=0,1
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-1,0.1
2 charge move=-1,0.1 yaw=27
1 move=0.7,0.7
4 move=1,0.1 yaw=16
4 move=1,0.1 yaw=14
4 move=1,0.1 yaw=12
4 move=1,0.1 yaw=10
2 move=1,0.1 yaw=8
2 charge move=1,0.1
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=4
4 charge move=1,0.1 yaw=1
4 charge move=1,0.1 yaw=359
4 charge move=1,0.1 yaw=357
4 charge move=0.65,0.35 yaw=355
4 charge move=0.1,0.9 yaw=354
4 charge move=-0.35,0.65
4 charge move=-0.7,0.3
4 charge move=-1,0.1 yaw=356
4 charge move=-1,0.1 yaw=358
4 charge move=-1,0.1 yaw=0
4 charge move=-1,0.1 yaw=2
4 charge move=-1,0.1 yaw=4
4 charge move=-1,0.1 yaw=6
4 charge move=-0.95,0.1 yaw=8
4 charge move=-0.8,0.2 yaw=11
1 move=0.2,1 yaw=14
4 charge move=-0.85,-0.55 yaw=358
4 charge move=-0.85,-0.55 yaw=356
4 charge move=-0.9,-0.45 yaw=358
4 charge move=-0.9,-0.4 yaw=0
4 charge move=-0.95,-0.3 yaw=2
4 charge move=-0.95,-0.25 yaw=5
4 charge move=-1,-0.15 yaw=7
4 charge move=-1,-0.1 yaw=9
4 charge move=-0.75,0 yaw=12
4 charge move=-0.45,0 yaw=14
4 charge move=-0.3,0.05 yaw=15
4 charge move=-0.2,0.05 yaw=16
4 charge move=-0.1,0.05
4 charge move=-0.05,0.05
4 charge move=1,0.1 yaw=17
4 charge move=0.8,0.2 yaw=14
4 charge move=0.45,0.55 yaw=12
4 charge move=0.25,0.75 yaw=11
2 charge move=0.1,0.9 yaw=10
1 move=0.1,1
4 move=0.1,0.9 yaw=7
4 move=0.05,0.95
8 move=0,1
4 move=0.05,1
24 move=0,1 yaw=6
4 move=-0.05,1
8 move=0,1
8 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
6 charge move=0,1 yaw=7
1 move=0.4,0.9
4 charge move=-0.15,0.85 yaw=355
4 charge move=-0.1,0.95
36 charge move=0,0.95 yaw=356
4 charge move=-0.05,0.95
24 charge move=0,1
3 charge move=-0.05,0.95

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
event 69 bounce power meter=0.33
event 171 bounce power meter=0.01 combo=1
event 240 bounce power meter=0.68 combo=2
event 411 bounce power meter=0.74 combo=3
event 555 bounce power meter=0.55 combo=3
event 680 bounce power meter=0.23 combo=3
event 772 bounce power meter=0.5 combo=3
event 835 bounce power meter=0.65 combo=3
event 977 checkpoint 0
event 992 bounce power meter=0.57 combo=3
event 1119 bounce power meter=0.3 combo=3
event 1218 bounce power meter=0.69 combo=3
event 1288 stomp
event 1292 slam
event 1292 bounce power meter=0.72 combo=3
event 1431 checkpoint 1
event 1455 bounce power meter=0.21 combo=3
event 1507 grab prop:3
event 1545 bounce default
event 1549 post_coyote_bounce power meter=0.97 released=4 combo=3
event 1640 bounce power meter=0.94 combo=3
event 1780 bounce power meter=1 combo=3
event 1842 bounce power meter=0.64 combo=3
event 2013 bounce power meter=1 combo=3
event 2105 bounce power meter=0.95 combo=3
event 2249 bounce default
event 2270 throw prop:3
event 2295 grab prop:4
event 2324 bounce default
event 2399 bounce power meter=1
event 2539 trigger_on trigger:9
event 2540 mover_started mover:0
event 2552 trigger_on trigger:0
event 2552 trigger_on trigger:7
event 2552 trigger_on trigger:8
event 2553 mover_started mover:10
event 2553 mover_started mover:17
event 2659 mover_arrived mover:0
event 2852 mover_arrived mover:10
event 2852 mover_arrived mover:17
event 3167 checkpoint 2
event 3253 bounce default
event 3328 bounce default
event 3403 bounce default
event 3478 bounce power meter=1
event 3772 bounce power meter=0.97 combo=1
event 4057 bounce power meter=1 released=-1 combo=2
event 4351 bounce power meter=0.02 combo=3
event 4381 throw prop:4
event 4418 trigger_on trigger:11
event 4419 mover_started mover:1
event 4421 bounce power meter=0.51 combo=3
event 4431 trigger_on trigger:1
event 4431 trigger_on trigger:2
event 4431 trigger_on trigger:5
event 4431 trigger_on trigger:6
event 4432 mover_started mover:11
event 4432 mover_started mover:12
event 4432 mover_started mover:16
event 4519 grab prop:5
event 4538 mover_arrived mover:1
event 4541 bounce power meter=0.49 combo=3
event 4625 bounce power meter=0.82 combo=3
event 4671 mover_arrived mover:11
event 4671 mover_arrived mover:12
event 4731 mover_arrived mover:16
event 4733 bounce power meter=0.97 combo=3
event 4851 bounce power meter=1 combo=3
event 4972 bounce power meter=1 combo=3
event 5056 stomp
event 5067 slam
event 5067 bounce power meter=0.92 combo=3
event 5181 bounce power meter=1 combo=3
event 5301 bounce power meter=0.17 combo=3
event 5337 checkpoint 3
event 5361 bounce power meter=0.61 combo=3
event 5454 bounce power meter=0.83 combo=3
event 5565 bounce power meter=0.25 combo=3
event 5593 throw prop:5
event 5651 trigger_on trigger:10
event 5652 mover_started mover:2
event 5653 bounce power meter=0.9 combo=3
event 5664 trigger_on trigger:3
event 5664 trigger_on trigger:4
event 5665 mover_started mover:14
event 5665 mover_started mover:15
event 5716 checkpoint 4
event 5755 stomp
event 5771 mover_arrived mover:2
event 5777 slam
event 5777 bounce power meter=0.94 combo=3
event 5900 bounce power meter=0.76 combo=3
event 5964 mover_arrived mover:15
event 5989 bounce power meter=0.73 combo=3
event 6024 mover_arrived mover:14
event 6064 bounce power meter=0.77 combo=3
event 6155 bounce power meter=0.35 combo=3
event 6230 finish
pose rider position 0:-80,0,4 1:-80,0,4 10:-79.68,-0.19,4.37 21:-79.28,-0.42,4.67 32:-78.88,-0.65,4.8 43:-78.49,-0.88,4.76
pose rider position 54:-78.07,-1.08,4.55 64:-77.67,-1.19,4.22 69:-77.47,-1.23,4 79:-76.86,-1.15,4.64 89:-76.26,-1.06,5.14
pose rider position 100:-75.6,-0.97,5.53 111:-74.94,-0.87,5.75 122:-74.27,-0.78,5.8 132:-73.67,-0.69,5.7 142:-73.07,-0.61,5.46
pose rider position 152:-72.46,-0.52,5.09 162:-71.86,-0.44,4.57 171:-71.33,-0.3,4 179:-70.99,-0.13,4.34 189:-70.71,0.03,4.64
pose rider position 200:-70.47,0.17,4.81 211:-70.23,0.32,4.81 222:-69.99,0.47,4.64 232:-69.69,0.65,4.34 240:-69.41,0.81,4
pose rider position 249:-68.78,1,4.8 259:-68.2,1.12,5.56 270:-67.59,1.22,6.23 281:-66.98,1.31,6.73 292:-66.37,1.4,7.07 303:-65.76,1.49,7.23
pose rider position 313:-65.21,1.57,7.24 323:-64.66,1.65,7.1 332:-64.16,1.73,6.87 343:-63.55,1.81,6.42 353:-62.99,1.89,5.87
pose rider position 363:-62.44,1.97,5.18 373:-61.89,2.05,4.36 383:-61.33,2.13,3.39 394:-60.72,2.21,2.17 404:-60.17,2.28,0.91
pose rider position 410:-59.84,2.33,0.09 411:-59.78,2.34,0 421:-59.03,1.7,0.93 431:-58.3,1.01,1.71 441:-57.57,0.28,2.36
pose rider position 451:-56.82,-0.4,2.87 462:-55.98,-1.11,3.27 473:-55.1,-1.76,3.5 484:-54.22,-2.33,3.56 494:-53.4,-2.81,3.47
pose rider position 504:-52.57,-3.25,3.24 514:-51.74,-3.65,2.88 524:-50.93,-4.01,2.37 534:-50.12,-4.36,1.73 545:-49.3,-4.74,0.86
pose rider position 554:-48.69,-5.08,0.02 555:-48.62,-5.12,0 564:-47.64,-5,0.72 574:-46.57,-4.71,1.39 584:-45.53,-4.28,1.92
pose rider position 594:-44.54,-3.7,2.31 604:-43.6,-2.99,2.56 614:-42.72,-2.22,2.67 624:-41.85,-1.44,2.64 634:-41,-0.66,2.48
pose rider position 644:-40.16,0.08,2.17 655:-39.23,0.8,1.68 666:-38.28,1.4,1.01 676:-37.42,1.84,0.26 679:-37.17,1.95,0.01
pose rider position 680:-37.08,1.98,0 690:-36.22,2.22,0.57 701:-35.24,2.36,1.03 712:-34.26,2.41,1.32 722:-33.36,2.43,1.44
pose rider position 733:-32.38,2.44,1.41 743:-31.48,2.45,1.24 754:-30.5,2.47,0.89 765:-29.51,2.48,0.37 771:-28.98,2.48,0.02
pose rider position 772:-28.89,2.48,0 783:-27.95,2.28,0.83 794:-27.03,2.02,1.48 804:-26.22,1.72,1.93 815:-25.38,1.3,2.27
pose rider position 826:-24.59,0.8,2.43 834:-24.06,0.38,2.45 835:-24.02,0.33,2.48 845:-23.11,0.4,3.33 854:-22.31,0.51,3.99
pose rider position 865:-21.33,0.68,4.64 875:-20.44,0.81,5.08 885:-19.55,0.91,5.38 894:-18.75,0.97,5.53 903:-17.95,1.01,5.58
pose rider position 913:-17.06,1.04,5.49 924:-16.09,1.04,5.24 934:-15.22,1.03,4.86 944:-14.36,1.01,4.34 954:-13.52,0.99,3.69
pose rider position 965:-12.62,0.96,2.81 976:-11.75,0.95,1.76 987:-10.93,0.96,0.54 991:-10.65,0.98,0.05 992:-10.58,0.99,0
pose rider position 1002:-9.96,1.59,0.81 1013:-9.36,2.34,1.54 1024:-8.85,3.15,2.1 1035:-8.39,3.99,2.49 1046:-7.89,4.81,2.71
pose rider position 1057:-7.36,5.6,2.77 1067:-6.87,6.32,2.67 1077:-6.38,7.04,2.44 1088:-5.83,7.82,2.02 1099:-5.29,8.61,1.43
pose rider position 1110:-4.75,9.4,0.68 1118:-4.35,9.97,0.02 1119:-4.3,10.04,0 1129:-3.94,10.82,0.62 1139:-3.58,11.6,1.09
pose rider position 1148:-3.27,12.3,1.4 1158:-2.91,13.08,1.62 1168:-2.56,13.86,1.69 1178:-2.21,14.64,1.63 1188:-1.91,15.44,1.42
pose rider position 1198:-1.69,16.27,1.08 1208:-1.52,17.11,0.6 1218:-1.36,17.95,0 1228:-0.97,18.79,0.89 1239:-0.55,19.72,1.71
pose rider position 1250:-0.19,20.67,2.36 1261:0.08,21.65,2.84 1272:0.25,22.65,3.15 1282:0.31,23.56,3.29 1287:0.31,24.02,3.3
pose rider position 1291:0.3,24.03,2.57 1292:0.3,24.03,2.48 1303:0.31,25.01,3.47 1313:0.3,25.9,4.23 1324:0.3,26.87,4.9 1334:0.29,27.74,5.36
pose rider position 1343:0.29,28.52,5.67 1353:0.23,29.39,5.87 1364:0.01,30.36,5.93 1374:-0.23,31.23,5.84 1384:-0.48,32.08,5.61
pose rider position 1394:-0.72,32.92,5.24 1404:-0.94,33.74,4.74 1415:-1.1,34.62,4.02 1425:-1.17,35.38,3.22 1435:-1.16,36.11,2.28
pose rider position 1445:-1.09,36.81,1.21 1455:-1.09,37.54,0 1465:-1.08,38.3,0.55 1476:-1.05,39.13,1 1487:-1.09,39.95,1.27
pose rider position 1497:-1.23,40.69,1.38 1508:-1.47,41.49,1.33 1519:-1.81,42.24,1.12 1530:-2.24,42.95,0.74 1541:-2.74,43.61,0.19
pose rider position 1544:-2.89,43.78,0.01 1545:-2.94,43.84,0 1548:-3.06,43.85,0.14 1559:-4.12,43.72,1.31 1570:-5.15,43.45,2.31
pose rider position 1580:-6.05,43.11,3.07 1590:-6.92,42.68,3.7 1600:-7.73,42.15,4.19 1610:-8.48,41.54,4.54 1621:-9.23,40.79,4.76
pose rider position 1631:-9.87,40.06,4.82 1639:-10.39,39.48,4.76 1649:-11.27,39.25,5.83 1659:-12,39.08,6.75 1669:-12.58,38.97,7.54
pose rider position 1679:-13.04,38.94,8.19 1690:-13.5,38.96,8.74 1700:-13.92,38.98,9.1 1711:-14.37,39,9.33 1721:-14.79,39.02,9.39
pose rider position 1731:-15.21,39.04,9.32 1742:-15.66,39.07,9.08 1753:-16.12,39.09,8.67 1764:-16.58,39.1,8.09 1774:-16.98,39.01,7.42
pose rider position 1779:-17.18,38.93,7.03 1780:-17.21,38.92,7 1790:-17.56,38.15,8.11 1800:-17.92,37.37,9.08 1810:-18.26,36.58,9.91
pose rider position 1819:-18.52,35.85,10.54 1829:-18.77,35.04,11.11 1839:-18.97,34.21,11.54 1841:-19.01,34.04,11.61 1852:-19.16,33.13,12.54
pose rider position 1863:-19.25,32.21,13.3 1874:-19.33,31.29,13.89 1884:-19.41,30.46,14.28 1894:-19.48,29.63,14.54 1905:-19.56,28.73,14.66
pose rider position 1916:-19.64,27.83,14.61 1927:-19.71,26.94,14.39 1937:-19.78,26.14,14.05 1948:-19.85,25.27,13.51 1958:-19.9,24.5,12.87
pose rider position 1968:-19.91,23.71,12.1 1979:-19.77,22.81,11.09 1990:-19.55,21.9,9.91 2000:-19.23,21.06,8.69 2010:-18.81,20.21,7.33
pose rider position 2012:-18.72,20.03,7.04 2013:-18.66,19.95,7 2023:-17.91,19.3,8.11 2033:-17.24,18.58,9.08 2043:-16.63,17.8,9.91
pose rider position 2052:-16.1,17.08,10.54 2062:-15.53,16.27,11.11 2072:-14.97,15.46,11.54 2083:-14.34,14.56,11.85 2093:-13.78,13.75,11.99
pose rider position 2104:-13.15,12.86,11.98 2113:-12.68,12.18,12.95 2123:-12.24,11.55,13.89 2132:-11.93,11.1,14.63 2142:-11.59,10.62,15.31
pose rider position 2152:-11.26,10.14,15.86 2162:-10.93,9.67,16.26 2172:-10.6,9.19,16.53 2182:-10.27,8.72,16.66 2193:-9.9,8.2,16.64
pose rider position 2204:-9.54,7.67,16.45 2214:-9.22,7.2,16.13 2224:-8.89,6.73,15.68 2234:-8.56,6.25,15.08 2244:-8.24,5.78,14.35
pose rider position 2248:-8.11,5.59,14.02 2249:-8.08,5.54,14 2258:-8.2,5.18,14.37 2269:-8.34,4.75,14.67 2280:-8.47,4.35,14.8
pose rider position 2290:-8.52,4.15,14.77 2301:-8.52,4.09,14.58 2324:-8.41,4.01,14 2333:-8.36,3.97,14.37 2344:-8.3,3.93,14.67
pose rider position 2355:-8.24,3.89,14.8 2366:-8.17,3.85,14.76 2378:-8.11,3.81,14.53 2399:-7.99,3.73,14 2409:-7.89,3.15,15.11
pose rider position 2419:-7.8,2.58,16.08 2429:-7.7,2,16.91 2438:-7.61,1.49,17.54 2448:-7.52,0.91,18.11 2458:-7.42,0.34,18.54
pose rider position 2469:-7.31,-0.29,18.85 2479:-7.22,-0.87,18.99 2490:-7.11,-1.5,18.98 2501:-7,-2.13,18.8 3129:-1.16,-38,3.1
pose rider position 3253:-0.01,-45,0 3261:-0.01,-45.24,0.33 3271:-0.01,-45.39,0.63 3282:-0.01,-45.48,0.79 3293:-0.01,-45.57,0.78
pose rider position 3304:-0.01,-45.66,0.6 3328:-0.01,-45.85,0 3337:-0.01,-45.92,0.37 3348:0,-46.01,0.67 3359:0,-46.1,0.8
pose rider position 3370:0,-46.19,0.76 3382:0,-46.28,0.53 3403:0.01,-46.44,0 3412:0.01,-46.51,0.37 3423:0.01,-46.6,0.67
pose rider position 3434:0.01,-46.68,0.8 3445:0.01,-46.76,0.76 3457:0.01,-46.85,0.53 3478:0.01,-47.02,0 3488:0.06,-47.76,1.11
pose rider position 3498:0.12,-48.51,2.08 3508:0.17,-49.26,2.91 3517:0.23,-49.93,3.54 3527:0.28,-50.68,4.11 3537:0.34,-51.43,4.54
pose rider position 3548:0.4,-52.25,4.85 3558:0.46,-53,4.99 3569:0.52,-53.82,4.98 3580:0.59,-54.64,4.8 3772:1.67,-68.99,0
pose rider position 3782:1.21,-69.62,1.09 3792:0.85,-70.13,2.04 3803:0.54,-70.55,2.92 3813:0.27,-70.93,3.58 3824:-0.03,-71.34,4.14
pose rider position 3834:-0.29,-71.72,4.5 3844:-0.57,-72.11,4.73 3855:-0.87,-72.54,4.82 3866:-1.17,-72.97,4.74 3881:-1.57,-73.56,4.4
pose rider position 3947:-3.29,-76.09,2.75 3982:-4.16,-77.35,1.87 4011:-4.85,-78.25,1.15 4055:-5.89,-79.29,0.05 4057:-5.94,-79.34,0
pose rider position 4067:-5.65,-80.32,1.11 4077:-5.33,-81.29,2.08 4087:-4.98,-82.24,2.91 4096:-4.64,-83.1,3.54 4106:-4.24,-84.03,4.11
pose rider position 4116:-3.82,-84.96,4.54 4127:-3.33,-85.96,4.85 4137:-2.86,-86.85,4.99 4148:-2.33,-87.82,4.98 4159:-1.78,-88.76,4.8
pose rider position 4185:-0.52,-90.96,4.15 4209:0.49,-92.99,3.55 4230:1.23,-94.76,3.02 4250:1.79,-96.41,2.52 4269:2.17,-97.94,2.05
pose rider position 4288:2.39,-99.4,1.57 4305:2.44,-100.62,1.15 4324:2.32,-101.86,0.67 4340:2.08,-102.76,0.27 4351:1.91,-103.37,0
pose rider position 4361:1.65,-103.77,0.42 4371:1.45,-104.01,0.7 4381:1.27,-104.15,0.84 4392:1.05,-104.29,0.83 4402:0.82,-104.42,0.68
pose rider position 4413:0.56,-104.58,0.35 4421:0.37,-104.77,0 4431:0.11,-105.58,0.77 4441:-0.1,-106.41,1.39 4452:-0.31,-107.32,1.92
pose rider position 4462:-0.51,-108.15,2.25 4472:-0.7,-108.98,2.44 4482:-0.9,-109.81,2.5 4492:-1.08,-110.59,2.41 4501:-1.23,-111.16,2.22
pose rider position 4511:-1.36,-111.64,1.87 4521:-1.46,-111.95,1.38 4530:-1.52,-112.1,0.82 4539:-1.55,-112.12,0.15 4541:-1.55,-112.12,0
pose rider position 4551:-1.32,-111.3,0.51 4561:-1.1,-110.49,0.88 4572:-0.85,-109.59,1.13 4583:-0.6,-108.7,1.21 4594:-0.35,-107.8,1.12
pose rider position 4605:-0.17,-106.89,0.86 4615:-0.12,-106.05,0.48 4624:-0.14,-105.29,0.02 4625:-0.14,-105.2,0 4635:-0.17,-104.27,0.68
pose rider position 4646:-0.19,-103.24,1.26 4656:-0.22,-102.31,1.64 4666:-0.23,-101.37,1.89 4677:-0.26,-100.34,2 4688:-0.28,-99.32,1.94
pose rider position 4698:-0.3,-98.38,1.74 4709:-0.32,-97.35,1.36 4719:-0.34,-96.42,0.87 4730:-0.37,-95.39,0.17 4732:-0.39,-95.2,0.02
pose rider position 4733:-0.4,-95.11,0 4743:-0.2,-94.19,0.75 4753:0.01,-93.27,1.36 4763:0.21,-92.35,1.83 4774:0.43,-91.33,2.19
pose rider position 4785:0.65,-90.32,2.38 4796:0.87,-89.31,2.4 4807:1.09,-88.3,2.25 4818:1.31,-87.28,1.94 4829:1.53,-86.27,1.45
pose rider position 4839:1.73,-85.35,0.87 4849:1.92,-84.43,0.14 4851:1.96,-84.24,0 4861:2.2,-83.19,0.77 4872:2.43,-82.03,1.45
pose rider position 4883:2.56,-80.87,1.96 4893:2.56,-79.82,2.28 4904:2.43,-78.68,2.47 4914:2.35,-77.63,2.5 4925:2.32,-76.47,2.37
pose rider position 4936:2.29,-75.31,2.07 4946:2.22,-74.26,1.65 4956:2.12,-73.21,1.1 4966:1.99,-72.16,0.4 4971:1.91,-71.64,0
pose rider position 4972:1.9,-71.54,0.01 4982:1.68,-70.5,0.78 4993:1.43,-69.37,1.46 5004:1.16,-68.25,1.97 5014:0.94,-67.24,2.29
pose rider position 5025:0.73,-66.15,2.48 5035:0.61,-65.18,2.51 5046:0.55,-64.15,2.38 5055:0.56,-63.35,2.15 5066:0.07,-63.34,0.13
pose rider position 5067:0.03,-63.34,0 5076:-0.19,-62.51,0.66 5087:-0.35,-61.47,1.31 5098:-0.38,-60.41,1.79 5108:-0.3,-59.46,2.08
pose rider position 5118:-0.12,-58.52,2.23 5128:0.16,-57.61,2.25 5138:0.48,-56.71,2.12 5148:0.71,-55.78,1.86 5159:0.85,-54.74,1.41
pose rider position 5170:0.86,-53.69,0.79 5180:0.77,-52.74,0.08 5181:0.75,-52.64,0 5191:0.58,-51.68,0.77 5202:0.39,-50.63,1.45
pose rider position 5213:0.2,-49.57,1.96 5223:0.02,-48.61,2.28 5234:-0.16,-47.56,2.47 5244:-0.34,-46.6,2.5 5255:-0.53,-45.54,2.37
pose rider position 5266:-0.72,-44.49,2.07 5276:-0.89,-43.53,1.65 5286:-1.06,-42.57,1.1 5296:-1.24,-41.61,0.4 5301:-1.33,-41.13,0
pose rider position 5311:-1.12,-40.22,0.35 5321:-0.92,-39.3,0.56 5332:-0.7,-38.3,0.63 5343:-0.48,-37.29,0.53 5354:-0.26,-36.28,0.26
pose rider position 5361:-0.12,-35.64,0 5371:-0.57,-34.91,0.57 5381:-1.01,-34.18,1.01 5392:-1.5,-33.37,1.32 5402:-1.94,-32.64,1.46
pose rider position 5413:-2.43,-31.83,1.46 5424:-2.91,-31.02,1.28 5434:-3.34,-30.28,0.98 5444:-3.68,-29.5,0.54 5453:-3.91,-28.77,0.02
pose rider position 5454:-3.93,-28.68,0 5464:-3.94,-27.62,0.68 5473:-3.93,-26.66,1.18 5484:-3.88,-25.49,1.63 5495:-3.78,-24.32,1.91
pose rider position 5505:-3.64,-23.27,2.02 5515:-3.46,-22.22,1.99 5525:-3.24,-21.18,1.83 5535:-2.99,-20.15,1.52 5545:-2.71,-19.12,1.08
pose rider position 5556:-2.38,-18,0.43 5564:-2.12,-17.19,-0.15 5565:-2.11,-17.1,-0.16 5575:-2.14,-16.23,0.39 5585:-2.02,-15.34,0.8
pose rider position 5594:-1.81,-14.53,1.06 5604:-1.45,-13.64,1.21 5613:-1,-12.86,1.23 5624:-0.38,-12,1.1 5635:0.32,-11.24,0.8
pose rider position 5645:0.92,-10.62,0.38 5652:1.33,-10.22,0.01 5653:1.4,-10.16,0 5663:1.99,-9.42,1.04 5674:2.6,-8.57,2.02
pose rider position 5685:3.2,-7.7,2.83 5696:3.79,-6.84,3.47 5706:4.32,-6.06,3.91 5717:4.91,-5.19,4.23 5727:5.45,-4.4,4.38
pose rider position 5738:6.04,-3.54,4.38 5749:6.63,-2.67,4.21 5754:6.9,-2.28,4.08 5776:6.9,-2.28,0.04 5777:6.9,-2.28,0 5788:7.84,-1.84,1.17
pose rider position 5799:8.79,-1.41,2.16 5809:9.66,-1.02,2.92 5820:10.61,-0.6,3.6 5830:11.47,-0.21,4.06 5840:12.34,0.18,4.39
pose rider position 5850:13.2,0.57,4.58 5860:14.07,0.96,4.63 5869:14.85,1.3,4.56 5880:15.8,1.73,4.32 5891:16.75,2.16,3.91
pose rider position 5899:17.43,2.49,3.5 5900:17.52,2.53,3.5 5910:18.7,2.32,4.44 5920:19.89,1.97,5.24 5929:20.96,1.55,5.84
pose rider position 5938:22.02,1.01,6.33 5948:23.19,0.33,6.75 5959:24.48,-0.39,7.04 5969:25.65,-0.96,7.16 5979:26.82,-1.42,7.14
pose rider position 5989:27.98,-1.76,7 5999:29.05,-1.82,7.92 6010:30.16,-1.78,8.77 6021:31.2,-1.61,9.45 6031:32.13,-1.38,9.92
pose rider position 6041:33.04,-1.12,10.26 6051:33.96,-0.87,10.45 6061:34.9,-0.69,10.51 6064:35.18,-0.64,10.5 6074:36.12,-0.53,11.45
pose rider position 6084:37.06,-0.42,12.26 6095:38.1,-0.3,12.99 6106:39.14,-0.19,13.55 6117:40.17,-0.07,13.94 6127:41.12,0.03,14.15
pose rider position 6137:42.06,0.14,14.22 6146:42.91,0.24,14.17 6155:43.76,0.33,14 6164:44.59,0.26,14.6 6175:45.6,0.19,15.17
pose rider position 6185:46.53,0.12,15.54 6195:47.45,0.05,15.78 6206:48.47,-0.03,15.88 6217:49.48,-0.1,15.81 6227:50.41,-0.17,15.6
pose rider position 6230:50.68,-0.19,15.51
pose rider meter 0:0 36:0 68:0.33 69:0 169:0 177:0.03 239:0.68 240:0 339:0 410:0.74 411:0 501:0 554:0.55 555:0 657:0
pose rider meter 679:0.23 680:0 723:0 771:0.5 772:0 834:0.65 835:0 936:0 991:0.57 992:0 1089:0 1118:0.3 1119:0 1151:0
pose rider meter 1217:0.69 1218:0 1226:0.04 1291:0.72 1292:0 1434:0 1454:0.21 1455:0 1548:0.97 1549:0 1639:0.94 1640:0
pose rider meter 1737:1 1779:1 1780:0 1841:0.64 1842:0 1939:1 2012:1 2013:0 2104:0.95 2105:0 2295:0 2392:1 2398:1 2399:0
pose rider meter 3374:0 3471:1 3477:1 3478:0 3678:0 3771:0.97 3772:0 3869:1 4055:1 4056:0 4348:0 4350:0.02 4373:0.02
pose rider meter 4420:0.51 4421:0 4493:0 4540:0.49 4541:0 4549:0.04 4624:0.82 4625:0 4639:0 4732:0.97 4733:0 4830:1 4850:1
pose rider meter 4851:0 4948:1 4971:1 4972:0 4981:0.03 5066:0.92 5067:0 5164:1 5180:1 5181:0 5284:0 5300:0.17 5301:0
pose rider meter 5360:0.61 5361:0 5373:0 5453:0.83 5454:0 5540:0 5564:0.25 5565:0 5652:0.9 5653:0 5686:0 5776:0.94 5777:0
pose rider meter 5826:0 5899:0.76 5900:0 5918:0 5988:0.73 5989:0 6063:0.77 6064:0 6120:0 6154:0.35 6155:0 6230:0.78
pose mover:0 offset 0:0,0,0 2539:0,0,0 2659:0,0,-7
pose mover:1 offset 0:0,0,0 4418:0,0,0 4538:0,0,6.5
pose mover:2 offset 0:0,0,0 5651:0,0,0 5771:0,0,-7
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 2552:0,0,0 2852:0,0,8
pose mover:11 offset 0:0,0,0 4431:0,0,0 4671:0,0,8
pose mover:12 offset 0:0,0,0 4431:0,0,0 4671:0,0,8
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0 5664:0,0,0 6025:0,0,5.75
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose trigger:0 on 0:0 2551:0 2552:1
pose trigger:1 on 0:0 4430:0 4431:1
pose trigger:2 on 0:0 4430:0 4431:1
pose trigger:3 on 0:0 5663:0 5664:1
pose trigger:4 on 0:0 5663:0 5664:1
pose trigger:5 on 0:0 4430:0 4431:1
pose trigger:6 on 0:0 4430:0 4431:1
pose trigger:7 on 0:0 2551:0 2552:1
pose trigger:8 on 0:0 2551:0 2552:1
pose trigger:9 on 0:0 2538:0 2539:1
pose trigger:10 on 0:0 5650:0 5651:1
pose trigger:11 on 0:0 4417:0 4418:1
pose prop:0 position 0:10,0,-24.94
pose prop:1 position 0:10,3,-24.94
pose prop:2 position 0:10,6,-24.94
pose prop:3 position 0:1,44,0.94 1506:1,44,0.94 1509:0.94,43.99,0.99 1512:0.77,44,1.11 1515:0.5,44.07,1.29 1518:0.14,44.17,1.46
pose prop:3 position 1521:-0.33,44.26,1.58 1527:-1.37,44.45,1.7 1532:-2.17,44.59,1.7 1538:-2.98,44.8,1.58 1542:-3.45,44.93,1.44
pose prop:3 position 1545:-3.78,45.02,1.3 1548:-4.05,45,1.48 1551:-4.44,44.92,1.84 1555:-4.96,44.67,2.29 1561:-5.7,44.12,2.9
pose prop:3 position 1568:-6.39,43.42,3.54 1573:-6.86,43.04,3.96 1580:-7.46,42.63,4.48 1591:-8.35,41.99,5.16 1601:-9.08,41.31,5.63
pose prop:3 position 1611:-9.73,40.56,5.97 1622:-10.36,39.66,6.18 1632:-10.93,38.87,6.22 1640:-11.45,38.29,6.15 1643:-11.78,38.27,6.52
pose prop:3 position 1646:-12.16,38.34,6.88 1652:-12.86,38.6,7.5 1656:-13.21,38.7,7.88 1664:-13.78,38.68,8.56 1673:-14.27,38.7,9.22
pose prop:3 position 1683:-14.71,38.87,9.81 1691:-15.04,38.98,10.19 1702:-15.5,39.05,10.56 1713:-15.96,39.08,10.76 1724:-16.41,39.1,10.79
pose prop:3 position 1734:-16.83,39.13,10.67 1744:-17.24,39.15,10.42 1755:-17.7,39.19,9.98 1762:-17.99,39.2,9.61 1769:-18.27,38.99,9.18
pose prop:3 position 1779:-18.61,38.57,8.43 1780:-18.65,38.52,8.35 1784:-18.68,38.01,8.84 1790:-18.6,37.17,9.5 1795:-18.45,36.53,10.01
pose prop:3 position 1799:-18.36,36.1,10.39 1805:-18.41,35.54,10.92 1816:-18.68,34.62,11.75 1826:-18.92,33.8,12.36 1837:-19.15,32.89,12.87
pose prop:3 position 1842:-19.24,32.47,13.04 1849:-19.33,31.89,13.69 1859:-19.36,31.05,14.44 1868:-19.46,30.3,14.99 1879:-19.59,29.39,15.51
pose prop:3 position 1890:-19.74,28.49,15.86 1901:-19.87,27.6,16.04 1912:-20.01,26.71,16.05 1922:-20.15,25.92,15.91 1932:-20.25,25.13,15.64
pose prop:3 position 1943:-20.39,24.28,15.18 1954:-20.5,23.45,14.55 1964:-20.58,22.68,13.83 1971:-20.49,22.09,13.24 1981:-20.2,21.21,12.29
pose prop:3 position 1989:-20.01,20.54,11.43 1999:-19.58,19.67,10.22 2009:-19.01,18.79,8.88 2013:-18.76,18.45,8.3 2017:-18.25,18.23,8.81
pose prop:3 position 2023:-17.35,18,9.49 2027:-16.83,17.84,9.91 2031:-16.43,17.6,10.3 2037:-16.01,17.15,10.83 2047:-15.49,16.28,11.61
pose prop:3 position 2057:-14.95,15.45,12.25 2068:-14.33,14.55,12.79 2079:-13.71,13.66,13.16 2089:-13.14,12.85,13.35 2099:-12.58,12.03,13.41
pose prop:3 position 2105:-12.24,11.55,13.37 2112:-11.86,11.01,14.21 2120:-11.5,10.49,15.02 2130:-11.13,9.96,15.88 2140:-10.8,9.48,16.59
pose prop:3 position 2150:-10.47,9.01,17.16 2160:-10.14,8.53,17.6 2171:-9.77,8.01,17.91 2180:-9.47,7.58,18.05 2191:-9.11,7.06,18.06
pose prop:3 position 2202:-8.75,6.54,17.9 2212:-8.42,6.07,17.61 2222:-8.09,5.59,17.18 2232:-7.76,5.12,16.62 2243:-7.43,4.58,15.83
pose prop:3 position 2249:-7.25,4.29,15.34 2252:-7.25,4.2,15.56 2255:-7.18,4.2,15.84 2258:-7.18,4.3,16.2 2261:-7.26,4.5,16.62
pose prop:3 position 2264:-7.44,4.72,17.03 2267:-7.71,4.85,17.33 2269:-7.93,4.88,17.46 2279:-7.88,4.53,18.71 2290:-7.82,4.13,19.92
pose prop:3 position 2301:-7.76,3.74,20.96 2312:-7.7,3.35,21.83 2322:-7.65,2.99,22.47 2331:-7.61,2.67,22.94 2341:-7.55,2.31,23.32
pose prop:3 position 2351:-7.5,1.95,23.56 2361:-7.45,1.6,23.67 2371:-7.4,1.24,23.64 2382:-7.34,0.85,23.44 2392:-7.29,0.49,23.11
pose prop:3 position 2402:-7.24,0.13,22.65 2413:-7.18,-0.26,21.98 2424:-7.12,-0.66,21.14 2435:-7.06,-1.05,20.13 2445:-7.01,-1.41,19.07
pose prop:3 position 2455:-6.96,-1.76,17.87 2466:-6.9,-2.16,16.39 2477:-6.85,-2.55,14.74 2487:-6.79,-2.91,13.09 2497:-6.74,-3.26,11.31
pose prop:3 position 2508:-6.69,-3.66,9.19 2519:-6.63,-4.05,6.9 2530:-6.57,-4.44,4.44 2538:-6.53,-4.73,2.54 2539:-6.5,-5,0.94
pose prop:4 position 0:-6.5,5.5,14.94 2294:-6.5,5.5,14.94 2297:-6.56,5.44,14.99 2300:-6.65,5.3,15.11 2305:-6.83,4.99,15.36
pose prop:4 position 2311:-6.9,4.57,15.5 2317:-6.93,4.16,15.49 2324:-6.97,3.72,15.38 2331:-7.08,3.3,15.69 2340:-7.3,2.89,15.98
pose prop:4 position 2349:-7.62,2.58,16.15 2355:-7.85,2.46,16.2 2364:-7.9,2.39,16.18 2374:-7.88,2.35,16.03 2399:-7.76,2.26,15.4
pose prop:4 position 2408:-7.67,1.73,16.41 2419:-7.56,1.1,17.49 2430:-7.46,0.47,18.39 2440:-7.36,-0.11,19.07 2451:-7.25,-0.74,19.66
pose prop:4 position 2461:-7.16,-1.31,20.04 2471:-7.06,-1.89,20.29 2481:-6.96,-2.46,20.4 2491:-6.87,-3.04,20.37 2501:-6.77,-3.61,20.2
pose prop:4 position 3094:-1.24,-37.49,5.37 3174:-0.5,-42.03,3.37 3220:-0.07,-44.64,2.22 3228:-0.1,-45.1,2.02 3253:0.04,-46.5,1.4
pose prop:4 position 3258:0.14,-46.66,1.62 3266:0.25,-46.82,1.9 3276:0.27,-46.91,2.12 3286:0.27,-46.98,2.21 3297:0.28,-47.07,2.14
pose prop:4 position 3309:0.3,-47.17,1.88 3328:0.3,-47.32,1.4 3338:0.31,-47.4,1.81 3349:0.32,-47.48,2.09 3359:0.33,-47.56,2.2
pose prop:4 position 3369:0.34,-47.64,2.17 3378:0.34,-47.71,2.03 3403:0.34,-47.91,1.4 3413:0.36,-47.98,1.81 3424:0.37,-48.06,2.09
pose prop:4 position 3434:0.37,-48.14,2.2 3444:0.37,-48.21,2.17 3453:0.37,-48.28,2.03 3478:0.37,-48.47,1.4 3487:0.42,-49.14,2.41
pose prop:4 position 3498:0.48,-49.97,3.49 3509:0.56,-50.78,4.39 3519:0.62,-51.53,5.07 3530:0.69,-52.35,5.66 3540:0.75,-53.1,6.04
pose prop:4 position 3550:0.8,-53.85,6.29 3560:0.88,-54.59,6.4 3570:0.94,-55.34,6.37 3580:1,-56.09,6.2 3723:1.88,-66.76,2.62
pose prop:4 position 3755:2.04,-69.17,1.82 3760:1.91,-69.58,1.7 3768:1.59,-70.18,1.5 3772:1.41,-70.44,1.4 3775:1.14,-70.63,1.74
pose prop:4 position 3780:0.85,-70.94,2.29 3787:0.57,-71.34,2.98 3796:0.34,-71.75,3.78 3805:0.18,-72.1,4.47 3815:-0.11,-72.47,5.09
pose prop:4 position 3824:-0.39,-72.8,5.54 3835:-0.73,-73.2,5.94 3846:-1.1,-73.61,6.16 3856:-1.44,-73.98,6.22 3865:-1.74,-74.3,6.15
pose prop:4 position 3876:-2.08,-74.71,5.93 3898:-2.79,-75.52,5.37 3908:-3.11,-75.86,5.12 3922:-3.54,-76.34,4.77 3941:-4.13,-77,4.3
pose prop:4 position 3949:-4.36,-77.25,4.1 3956:-4.58,-77.47,3.92 3970:-4.99,-77.92,3.57 3978:-5.24,-78.14,3.37 3987:-5.51,-78.36,3.15
pose prop:4 position 3994:-5.72,-78.53,2.97 3998:-5.83,-78.62,2.87 4009:-6.16,-78.86,2.6 4023:-6.58,-78.94,2.25 4041:-7.04,-79.19,1.8
pose prop:4 position 4057:-7.44,-79.44,1.4 4061:-7.28,-79.96,1.86 4067:-6.93,-80.96,2.51 4073:-6.42,-81.93,3.11 4077:-5.99,-82.52,3.49
pose prop:4 position 4084:-5.16,-83.34,4.08 4088:-4.83,-83.77,4.39 4094:-4.5,-84.37,4.82 4104:-4.07,-85.32,5.41 4115:-3.62,-86.35,5.91
pose prop:4 position 4126:-3.15,-87.35,6.23 4136:-2.7,-88.25,6.38 4145:-2.29,-89.04,6.4 4156:-1.79,-90,6.27 4177:-0.83,-91.79,5.75
pose prop:4 position 4193:-0.18,-93.14,5.35 4209:0.4,-94.49,4.95 4229:0.98,-96.15,4.45 4249:1.42,-97.78,3.95 4269:1.66,-99.34,3.45
pose prop:4 position 4282:1.72,-100.3,3.12 4297:1.69,-101.35,2.75 4313:1.52,-102.36,2.35 4326:1.27,-103.07,2.02 4338:0.98,-103.64,1.72
pose prop:4 position 4346:0.79,-104,1.52 4351:0.74,-104.31,1.4 4354:0.73,-104.54,1.54 4358:0.81,-104.85,1.71 4363:0.75,-105.05,1.89
pose prop:4 position 4369:0.59,-105.18,2.06 4375:0.4,-105.21,2.17 4380:0.19,-105.15,2.23 4390:0.9,-106.25,2.32 4399:1.55,-107.23,2.29
pose prop:4 position 4410:2.33,-108.44,2.09 4417:2.83,-109.21,1.87 4418:4,-111,0.94
pose prop:5 position 0:0,-115,0.94 4518:0,-115,0.94 4522:-0.1,-114.91,1.01 4525:-0.28,-114.76,1.1 4530:-0.74,-114.44,1.22
pose prop:5 position 4536:-1.31,-114.09,1.19 4541:-1.67,-113.84,1.05 4547:-1.98,-113.03,1.56 4553:-2.25,-112.14,1.92 4557:-2.38,-111.49,2.1
pose prop:5 position 4562:-2.38,-110.62,2.29 4567:-2.24,-109.74,2.43 4571:-2.02,-109.06,2.51 4575:-1.72,-108.42,2.57 4580:-1.23,-107.72,2.6
pose prop:5 position 4586:-0.59,-107.11,2.6 4590:-0.26,-106.73,2.57 4595:-0.01,-106.3,2.5 4599:0.1,-105.95,2.42 4606:0.13,-105.33,2.23
pose prop:5 position 4616:0,-104.47,1.84 4625:-0.16,-103.7,1.36 4633:-0.21,-102.96,1.95 4643:-0.22,-102.02,2.52 4653:-0.24,-101.09,2.95
pose prop:5 position 4663:-0.26,-100.15,3.23 4673:-0.27,-99.22,3.38 4683:-0.29,-98.28,3.39 4693:-0.31,-97.35,3.26 4704:-0.33,-96.32,2.96
pose prop:5 position 4714:-0.35,-95.39,2.53 4723:-0.37,-94.54,2.04 4730:-0.41,-93.89,1.57 4733:-0.48,-93.62,1.35 4737:-0.37,-93.26,1.69
pose prop:5 position 4743:-0.02,-92.72,2.15 4751:0.24,-91.99,2.65 4761:0.47,-91.06,3.15 4771:0.68,-90.14,3.51 4782:0.9,-89.13,3.75
pose prop:5 position 4792:1.1,-88.21,3.81 4801:1.28,-87.38,3.76 4812:1.5,-86.37,3.53 4822:1.7,-85.45,3.18 4832:1.9,-84.52,2.7
pose prop:5 position 4843:2.12,-83.51,2 4851:2.28,-82.77,1.39 4860:2.24,-81.81,2.1 4870:2.39,-80.75,2.74 4880:2.47,-79.69,3.24
pose prop:5 position 4887:2.46,-78.95,3.51 4894:2.34,-78.24,3.71 4904:2.08,-77.22,3.87 4911:2.05,-76.48,3.91 4921:2.16,-75.4,3.84
pose prop:5 position 4932:2.23,-74.23,3.6 4943:2.21,-73.07,3.2 4954:2.12,-71.92,2.62 4964:1.99,-70.87,1.96 4972:1.87,-70.04,1.32
pose prop:5 position 4980:1.68,-69.21,2.02 4990:1.46,-68.18,2.69 5000:1.25,-67.15,3.21 5011:1.06,-66.04,3.61 5021:0.94,-65.05,3.83
pose prop:5 position 5031:0.91,-64.09,3.92 5042:0.99,-63.09,3.85 5052:1.12,-62.23,3.64 5056:1.19,-61.91,3.52 5064:0.84,-61.98,1.94
pose prop:5 position 5067:0.71,-61.99,1.37 5071:0.49,-61.57,1.69 5075:0.13,-61.14,1.99 5079:-0.24,-60.77,2.25 5082:-0.42,-60.47,2.43
pose prop:5 position 5086:-0.52,-60.08,2.66 5092:-0.53,-59.49,2.95 5101:-0.41,-58.63,3.29 5111:-0.15,-57.69,3.55 5122:0.27,-56.7,3.66
pose prop:5 position 5133:0.8,-55.75,3.61 5137:0.96,-55.39,3.55 5144:1.09,-54.72,3.38 5154:1.12,-53.74,3.04 5163:1.04,-52.86,2.61
pose prop:5 position 5174:0.83,-51.81,1.93 5180:0.66,-51.25,1.48 5181:0.61,-51.16,1.41 5184:0.46,-50.88,1.65 5195:0.25,-49.82,2.44
pose prop:5 position 5206:0.06,-48.77,3.06 5217:-0.13,-47.71,3.51 5228:-0.32,-46.66,3.79 5238:-0.49,-45.7,3.9 5248:-0.67,-44.74,3.87
pose prop:5 position 5258:-0.84,-43.78,3.71 5269:-1.03,-42.72,3.36 5279:-1.2,-41.76,2.9 5289:-1.38,-40.8,2.31 5300:-1.57,-39.75,1.49
pose prop:5 position 5301:-1.6,-39.66,1.41 5304:-1.52,-39.38,1.52 5308:-1.25,-39.02,1.66 5311:-1.01,-38.75,1.75 5317:-0.74,-38.2,1.9
pose prop:5 position 5325:-0.53,-37.47,2.01 5335:-0.33,-36.55,2.02 5345:-0.12,-35.64,1.9 5356:0.1,-34.63,1.6 5361:0.2,-34.18,1.41
pose prop:5 position 5365:-0.1,-33.86,1.65 5369:-0.54,-33.6,1.87 5374:-1.14,-33.32,2.12 5378:-1.49,-33.07,2.29 5385:-1.92,-32.59,2.54
pose prop:5 position 5395:-2.4,-31.86,2.78 5405:-2.84,-31.13,2.88 5415:-3.29,-30.4,2.84 5426:-3.77,-29.59,2.64 5434:-4.1,-28.99,2.38
pose prop:5 position 5441:-4.28,-28.4,2.09 5452:-4.41,-27.44,1.49 5454:-4.42,-27.26,1.36 5457:-4.33,-26.91,1.6 5463:-3.96,-26.26,2.01
pose prop:5 position 5468:-3.82,-25.71,2.32 5479:-3.71,-24.54,2.85 5490:-3.6,-23.37,3.21 5501:-3.47,-22.21,3.4 5512:-3.27,-21.06,3.42
pose prop:5 position 5522:-3.05,-20.01,3.3 5533:-2.81,-18.87,3 5543:-2.54,-17.84,2.58 5552:-2.28,-16.92,2.09 5563:-1.96,-15.81,1.33
pose prop:5 position 5565:-1.9,-15.6,1.17 5569:-2.04,-15.27,1.44 5574:-2.35,-14.86,1.73 5577:-2.44,-14.6,1.88 5582:-2.4,-14.14,2.1
pose prop:5 position 5589:-2.21,-13.49,2.34 5592:-2.08,-13.21,2.42 5603:-1.17,-12.06,2.68 5612:-0.42,-11.11,2.77 5622:0.4,-10.06,2.74
pose prop:5 position 5633:1.31,-8.91,2.55 5643:2.14,-7.86,2.22 5650:2.72,-7.12,1.92 5651:4,-5.5,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 1507:1,0,0,0 1515:0.992,0,0,0.128 1529:0.887,0,0,0.462 1546:0.784,0,0,0.62 1556:0.676,0,0,0.737
pose prop:3 turn 1568:0.438,0,0,0.899 1586:0.255,0,0,0.967 1634:0.006,0,0,1 1642:0.014,0,0,1 1657:0.222,0,0,0.975 1698:0.411,0,0,0.912
pose prop:3 turn 1765:0.417,0,0,0.909 1781:0.285,0,0,0.959 1792:0.029,0,0,1 1800:-0.152,0,0,0.988 1814:-0.256,0,0,0.967
pose prop:3 turn 1875:-0.304,0,0,0.953 1970:-0.16,0,0,0.987 2013:-0.315,0,0,0.949 2028:-0.591,0,0,0.806 2042:-0.642,0,0,0.767
pose prop:3 turn 2253:-0.632,0,0,0.775 2264:-0.79,0,0,0.613 2279:-0.958,0,0,0.286 2296:-0.994,0,0,-0.112 2313:-0.871,0,0,-0.492
pose prop:3 turn 2332:-0.571,0,0,-0.821 2349:-0.204,0,0,-0.979 2366:0.196,0,0,-0.981 2383:0.564,0,0,-0.826 2402:0.867,0,0,-0.499
pose prop:3 turn 2419:0.993,0,0,-0.12 2436:0.961,0,0,0.278 2454:0.76,0,0,0.65 2473:0.402,0,0,0.916 2490:0.012,0,0,1 2507:-0.38,0,0,0.925
pose prop:3 turn 2525:-0.728,0,0,0.685 2538:-0.902,0,0,0.433 2539:1,0,0,0
pose prop:4 turn 0:1,0,0,0 2297:1,0,0,0 2311:0.99,0,0,-0.145 2332:0.882,0,0,-0.472 2354:0.644,0,0,-0.765 2374:0.554,0,0,-0.833
pose prop:4 turn 3225:0.526,0,0,-0.851 3257:0.505,0,0,-0.863 3298:0.551,0,0,-0.834 3756:0.592,0,0,-0.806 3772:0.428,0,0,-0.904
pose prop:4 turn 3786:0.347,0,0,-0.938 3828:0.358,0,0,-0.934 3978:0.046,0,0,-0.999 4017:-0.107,0,0,-0.994 4057:-0.248,0,0,-0.969
pose prop:4 turn 4065:-0.129,0,0,-0.992 4078:0.235,0,0,-0.972 4086:0.419,0,0,-0.908 4099:0.516,0,0,-0.857 4155:0.518,0,0,-0.856
pose prop:4 turn 4257:0.353,0,0,-0.936 4330:0.115,0,0,-0.993 4351:0.048,0,0,-0.999 4363:0.156,0,0,-0.988 4376:0.127,0,0,-0.992
pose prop:4 turn 4417:-0.256,0,0,-0.967 4418:1,0,0,0
pose prop:5 turn 0:-0.707,0,0,0.707 4521:-0.707,0,0,0.707 4530:-0.59,0,0,0.807 4546:-0.341,0,0,0.94 4558:-0.01,0,0,1
pose prop:5 turn 4569:0.339,0,0,0.941 4581:0.686,0,0,0.727 4589:0.826,0,0,0.563 4601:0.884,0,0,0.468 4645:0.837,0,0,0.547
pose prop:5 turn 4729:0.837,0,0,0.547 4736:0.847,0,0,0.532 4758:0.889,0,0,0.458 4852:0.887,0,0,0.461 4867:0.846,0,0,0.533
pose prop:5 turn 4912:0.784,0,0,0.62 4960:0.836,0,0,0.549 4974:0.836,0,0,0.549 4997:0.836,0,0,0.549 5036:0.89,0,0,0.457
pose prop:5 turn 5067:0.94,0,0,0.34 5083:0.836,0,0,0.549 5102:0.835,0,0,0.551 5141:0.914,0,0,0.405 5198:0.798,0,0,0.603
pose prop:5 turn 5302:0.798,0,0,0.603 5318:0.879,0,0,0.476 5362:0.887,0,0,0.462 5378:0.736,0,0,0.677 5403:0.672,0,0,0.741
pose prop:5 turn 5443:0.691,0,0,0.723 5456:0.75,0,0,0.661 5470:0.851,0,0,0.525 5509:0.881,0,0,0.473 5552:0.881,0,0,0.473
pose prop:5 turn 5567:0.862,0,0,0.506 5578:0.795,0,0,0.607 5607:0.829,0,0,0.56 5650:0.9,0,0,0.437 5651:-0.707,0,0,0.707
pose prop:3 held 0:0 1506:0 1507:1 2269:1 2270:0
pose prop:4 held 0:0 2294:0 2295:1 4380:1 4381:0
pose prop:5 held 0:0 4518:0 4519:1 5592:1 5593:0
pose prop:3 pinned 0:0 2538:0 2539:1
pose prop:4 pinned 0:0 4417:0 4418:1
pose prop:5 pinned 0:0 5650:0 5651:1
pose rider stomping 0:0 1287:0 1288:1 1291:1 1292:0 5055:0 5056:1 5066:1 5067:0 5754:0 5755:1 5776:1 5777:0
pose rider spent 0:0 1639:0 1640:1 1779:1 1780:0 1841:0 1842:1 2012:1 2013:0 2104:0 2105:1 2248:1 2249:0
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
pose mover:3 turn 6218:0.541,0,0,0.841 6230:0.5188,0,0,0.8549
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
pose mover:4 turn 6173:0.6208,0,0,-0.784 6218:0.541,0,0,-0.841 6230:0.5188,0,0,-0.8549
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
pose mover:5 turn 6014:0.9872,0,0,-0.1596 6103:0.9976,0,0,-0.0696 6191:0.9998,0,0,0.0199 6230:0.9982,0,0,0.0596
pose mover:6 turn 0:1,0,0,0 135:0.9961,0,0,-0.0882 273:0.9841,0,0,-0.1777 410:0.9642,0,0,-0.2651 548:0.9364,0,0,-0.351
pose mover:6 turn 692:0.8992,0,0,-0.4376 837:0.8537,0,0,-0.5208 988:0.7981,0,0,-0.6025 1143:0.733,0,0,-0.6802 1302:0.6584,0,0,-0.7527
pose mover:6 turn 1454:0.5803,0,0,-0.8144 1603:0.4983,0,0,-0.867 1747:0.4145,0,0,-0.9101 1890:0.3276,0,0,-0.9448 2029:0.2404,0,0,-0.9707
pose mover:6 turn 2168:0.1513,0,0,-0.9885 2305:0.0621,0,0,-0.9981 2442:-0.0275,0,0,-0.9996 2577:-0.1156,0,0,-0.9933 2714:-0.2041,0,0,-0.979
pose mover:6 turn 2854:-0.2928,0,0,-0.9562 2994:-0.3791,0,0,-0.9254 3138:-0.4645,0,0,-0.8856 3283:-0.5463,0,0,-0.8376
pose mover:6 turn 3434:-0.6263,0,0,-0.7796 3591:-0.7029,0,0,-0.7113 3749:-0.7726,0,0,-0.6349 3900:-0.8315,0,0,-0.5556
pose mover:6 turn 4048:-0.8813,0,0,-0.4726 4192:-0.9219,0,0,-0.3875 4333:-0.9537,0,0,-0.3009 4473:-0.9772,0,0,-0.2124
pose mover:6 turn 4611:-0.9924,0,0,-0.1234 4748:-0.9994,0,0,-0.034 4885:-0.9985,0,0,0.0556 5024:-0.9893,0,0,0.1461 5162:-0.9721,0,0,0.2347
pose mover:6 turn 5302:-0.9465,0,0,0.3227 5442:-0.913,0,0,0.4079 5586:-0.8706,0,0,0.492 5734:-0.8189,0,0,0.5739 5885:-0.7583,0,0,0.6519
pose mover:6 turn 6046:-0.6855,0,0,0.7281 6201:-0.6082,0,0,0.7938 6230:-0.5931,0,0,0.8052
pose mover:7 turn 0:1,0,0,0 203:0.9961,0,0,0.0885 409:0.9841,0,0,0.1775 615:0.9642,0,0,0.2651 824:0.9361,0,0,0.3518 1040:0.8988,0,0,0.4384
pose mover:7 turn 1259:0.8529,0,0,0.5221 1486:0.7971,0,0,0.6039 1725:0.7299,0,0,0.6836 1964:0.6547,0,0,0.7559 2195:0.5754,0,0,0.8179
pose mover:7 turn 2417:0.4936,0,0,0.8697 2635:0.4087,0,0,0.9127 2847:0.3227,0,0,0.9465 3057:0.2347,0,0,0.9721 3264:0.1461,0,0,0.9893
pose mover:7 turn 3470:0.0567,0,0,0.9984 3676:-0.0332,0,0,0.9995 3881:-0.1223,0,0,0.9925 4087:-0.2109,0,0,0.9775 4295:-0.2986,0,0,0.9544
pose mover:7 turn 4507:-0.3855,0,0,0.9227 4719:-0.4691,0,0,0.8832 4940:-0.5519,0,0,0.8339 5167:-0.6317,0,0,0.7752 5406:-0.709,0,0,0.7053
pose mover:7 turn 5643:-0.778,0,0,0.6283 5872:-0.8368,0,0,0.5476 6094:-0.8858,0,0,0.4641 6230:-0.9118,0,0,0.4107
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
pose mover:8 turn 6218:0.541,0,0,0.841 6230:0.5188,0,0,0.8549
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
pose mover:9 turn 6218:0.541,0,0,0.841 6230:0.5188,0,0,0.8549
pose mover:10 turn 0:1,0,0,0 2552:1,0,0,0 2602:0.9962,0,0,0.0872 2653:0.9845,0,0,0.1754 2705:0.9646,0,0,0.2639 2758:0.9361,0,0,0.3518
pose mover:10 turn 2812:0.8988,0,0,0.4384 2866:0.8536,0,0,0.521 2923:0.7976,0,0,0.6032 2982:0.7314,0,0,0.682 3043:0.6547,0,0,0.7559
pose mover:10 turn 3100:0.5764,0,0,0.8171 3154:0.497,0,0,0.8678 3208:0.4131,0,0,0.9107 3260:0.3289,0,0,0.9444 3312:0.2419,0,0,0.9703
pose mover:10 turn 3363:0.1547,0,0,0.988 3414:0.0663,0,0,0.9978 3464:-0.0209,0,0,0.9998 3515:-0.1097,0,0,0.994 3566:-0.1977,0,0,0.9803
pose mover:10 turn 3618:-0.2857,0,0,0.9583 3670:-0.3714,0,0,0.9285 3723:-0.4555,0,0,0.8902 3778:-0.5388,0,0,0.8425 3835:-0.6198,0,0,0.7848
pose mover:10 turn 3894:-0.6972,0,0,0.7169 3954:-0.7683,0,0,0.6401 4011:-0.8281,0,0,0.5606 4066:-0.878,0,0,0.4787 4119:-0.9184,0,0,0.3955
pose mover:10 turn 4171:-0.9505,0,0,0.3107 4223:-0.9748,0,0,0.2233 4275:-0.991,0,0,0.134 4326:-0.999,0,0,0.0454 4378:-0.999,0,0,-0.0454
pose mover:10 turn 4429:-0.991,0,0,-0.134 4481:-0.9748,0,0,-0.2233 4534:-0.95,0,0,-0.3123 4587:-0.9171,0,0,-0.3987 4641:-0.8755,0,0,-0.4833
pose mover:10 turn 4696:-0.8251,0,0,-0.565 4752:-0.766,0,0,-0.6428 4811:-0.6959,0,0,-0.7181 4870:-0.6184,0,0,-0.7859 4927:-0.5373,0,0,-0.8434
pose mover:10 turn 4982:-0.454,0,0,-0.891 5035:-0.3697,0,0,-0.9291 5087:-0.284,0,0,-0.9588 5138:-0.1977,0,0,-0.9803 5190:-0.108,0,0,-0.9942
pose mover:10 turn 5241:-0.0192,0,0,-0.9998 5292:0.0698,0,0,-0.9976 5343:0.1582,0,0,-0.9874 5394:0.2453,0,0,-0.9694 5445:0.3305,0,0,-0.9438
pose mover:10 turn 5497:0.4147,0,0,-0.91 5551:0.4985,0,0,-0.8669 5606:0.5793,0,0,-0.8151 5663:0.6574,0,0,-0.7536 5723:0.7325,0,0,-0.6807
pose mover:10 turn 5781:0.7976,0,0,-0.6032 5838:0.8536,0,0,-0.521 5893:0.8996,0,0,-0.4368 5947:0.9367,0,0,-0.3502 5999:0.9646,0,0,-0.2639
pose mover:10 turn 6051:0.9845,0,0,-0.1754 6102:0.9962,0,0,-0.0872 6153:1,0,0,0.0017 6204:0.9959,0,0,0.0906 6230:0.9907,0,0,0.1357
pose mover:11 turn 0:1,0,0,0 4431:1,0,0,0 4458:0.9961,0,0,0.0882 4485:0.9844,0,0,0.1758 4512:0.9651,0,0,0.262 4540:0.9371,0,0,0.3492
pose mover:11 turn 4568:0.9012,0,0,0.4335 4597:0.856,0,0,0.5169 4627:0.8013,0,0,0.5983 4658:0.7365,0,0,0.6764 4671:0.7071,0,0,0.7071
pose mover:12 turn 0:1,0,0,0 4431:1,0,0,0 4458:0.9961,0,0,0.0882 4485:0.9844,0,0,0.1758 4512:0.9651,0,0,0.262 4540:0.9371,0,0,0.3492
pose mover:12 turn 4568:0.9012,0,0,0.4335 4597:0.856,0,0,0.5169 4627:0.8013,0,0,0.5983 4658:0.7365,0,0,0.6764 4671:0.7071,0,0,0.7071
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
pose mover:13 turn 6030:-0.454,0,0,0.891 6083:-0.3697,0,0,0.9291 6135:-0.284,0,0,0.9588 6186:-0.1977,0,0,0.9803 6230:-0.1219,0,0,0.9925
pose mover:15 turn 0:1,0,0,0 5664:1,0,0,0 5731:0.9962,0,0,-0.0876 5801:0.984,0,0,-0.1784 5870:0.9639,0,0,-0.2664 5939:0.9359,0,0,-0.3523
pose mover:15 turn 5964:0.9239,0,0,-0.3827
pose mover:16 turn 0:1,0,0,0 4431:1,0,0,0 4503:0.9961,0,0,0.0879 4575:0.9846,0,0,0.175 4649:0.9647,0,0,0.2632 4722:0.9375,0,0,0.3481
pose mover:16 turn 4732:0.9336,0,0,0.3584
pose mover:17 turn 0:1,0,0,0 2552:1,0,0,0 2633:0.996,0,0,-0.0894 2714:0.984,0,0,-0.1781 2794:0.9644,0,0,-0.2643 2852:0.9455,0,0,-0.3256
pose mover:3 angle 0:0 6230:1557.5
pose mover:4 angle 0:0 6230:-1557.5
pose mover:5 angle 0:0 6230:726.8
pose mover:6 angle 0:0 6230:-467.2
pose mover:7 angle 0:0 6230:311.5
pose mover:8 angle 0:0 6230:1557.5
pose mover:9 angle 0:0 6230:1557.5
pose mover:10 angle 0:0 2552:0 6230:735.6
pose mover:11 angle 0:0 4431:0 4672:90
pose mover:12 angle 0:0 4431:0 4672:90
pose mover:13 angle 0:0 6230:-1246
pose mover:15 angle 0:0 5664:0 5967:-45
pose mover:16 angle 0:0 4431:0 4734:42
pose mover:17 angle 0:0 2552:0 2856:-38
check all 0 IRUsfRpgof$-cp@XF*D.lxYVIpe!Pb;JOA/j-BRi&ZiyMChWGZAtHHYSIwtcPfYHcelqOplgHhrgwwMeqJy;QVkmHdordEknmaYsMvjYUFHNHk!VWvxvaK.@
check all 40 ECLIwrcGluiamL+ViYPXlskel?xpS;pV-$/Bs-yXTeIEKE?oDMUZXcUeOWB;*TnQA%PcUW/od$yPmV@KhU&d&jJiwVa;SNM?BJlP$V.m@KoNYO&y+YYVnFQk
check all 80 DbCh/e/vA@hjI/@REV;.A?aE/HIa&dG-udmEo;a?MbhFd%gJmKbtGeX%W%ByJYEZ&D/BEEA!KTcgF?hL-HdSkeN@d.U*upj*K+TI;wZzbvZrl+XNO.b$u%KQ
check all 120 zPsRilc/Au;zDq/iWIeb%+OHvINkbzIrxiRHtBJX+vZkfUaojAoVaXL+MtaFyhUiKDxubW;mGVYkW&whfAXG/knu$Y?CAqNgGl*UXpxSP+MaaGzveElS/Vf+
check all 160 eCngCnpnjAY%XI!-gl/y.rI;C;!GLqTw@MJ*UzMFgCTAigIamwGqRauRDHroTpYCHQsp%AwLiozmKzaoIuKYtCqgYZchfluictEMkmrZThAwOQqXcP&ySU&d
check all 200 KcdYhlqLDKHx?pptqPSCIH*%ziULPM!YD!T-CstLfEyucnPmAcE$N/sDo&-aM.OYR?U-lYls+$ho/KUqpc!fSDLUdaHlMPRLESlm!Ip*rcwnefWQHLkUrU!F
check all 240 *GGOLevUYuxEFHkqM&wqRvlNbFrEA?Lcp-wMqj!cepW*DC/-tiubKHj;Ai*aJNH?p?%Yv.BXeu*ytpFdxJ.GmiqEsGQcMfPM%QoKpoOsaAxa$PTDfiPiDuN@
check all 280 tR$Hhz.rOgt.!QNFaFiAhOSIUu?aZ$Rg!yjKwkrbzd%J.gyRSbamR+sGtd-cvXuL$nQ@kCjW;AYNQJtbV;O?mYVHiSIy&HkIWl++NeDWOmRtV-Rda;YvD-KS
check all 320 ru%?AQURkspJpQgGpTTM@dhpdGlhWsojAmshkvfkMztXdS$;vHS!!%$YYzq-WMeQCc&StnQ&Rb&cZL?qZ&PHw/A+cz$CwgDJPp*vcV-*C&YghMysdpdnGfCT
check all 360 P/c?ju!T$V.A/x.lvn.yjFrqHlNpuYoaIYG.BymVHCzyRY+egTdA@AqXLKJvIS!-LoN.K//UdklJF-XpLPyIHv*/ELeagOaqKMNn/sxeGl*DRU%XvnFKxlrL
check all 400 -?Djm/tEwE&-MlvG@ABWyWdWV?&/.ZkG@xkAhG*yD/a;bRyjofDlaD-rqBDy*EuYbb-Znx/krb@OFFiSlMkN++qDQmMB$lAclYvuoFrziHqpTiAbExyNxpDM
check all 440 q&!ybsJef;IVVMMqxrxeAlcdzutsvqy%$sdJQhTTy&+;+xvDDUtoQLIicYAoveqCQ*MvJDnuG-dJI@-?@PA-yYiGaJ;-KlUmnI*/dchLhey&.DVMwQM.q-;-
check all 480 wnYPSyX-UT-In@And.wvnsikTa!BalfxB-J$dbLAAtqONMSUShNxoqnQf$W!fhHUrIssdz-DGQZpRGv.rx?ozwm-WXHbTo*xOdTA.px+PiN?$BU?AYg@b/IC
check all 520 vDA-p/VqQkIRaBMdPJD;;%c!;A;fxAwUxPQ@ucAkYXKuXpm?@tdEMNusMKcqme!@W*XOeFICzd-?PaA%zBD/zdUVdQVLKsxGwnIxYXQ?JCwSHtb%BOtUG%he
check all 560 bunf%FCyPkfjjqvfG*%/yCPJUvgFxaKT-TrmqNnqLuyicNoMaPC&IEY!C-rtLOYTgUazr;jhVGab%dg*VSR-NRNDy.SMNeIjddbdzhgxglJ!qkHLHg!xcS-.
check all 600 W&IyzfxYEMWn;bYBUq$wqwwasPMyNbgYquvUlEroMFSbYbXlELyVTC+QoqTNMspZduPo/io.bmvQvP&!T/l!m+@GiNCNjcniZH*%x-VUzsvAM?kJEM-aUtvi
check all 640 V@acsoBzHuMzVNNFBu/XMTl///hb?@ag@+sSaHPwWJbZ!fWDxWzQUDcmR!iJyh+?HA@A.JLAekEPBeES!l;Mlng$kFWpR$eFdwCv!-omrIG/yMrNsoy&EtmS
check all 680 fRHEYzVAU.;.O-SVXkS?KJ+NUNYy!pbePQsSdv-slAYa*/zhsXL/vsM&IfTsbdAOomDo$rwCHIJ.YSKmjHWR/niGCkFHdDtH/DhVL$$pLwZDgcQnLnWT*FbV
check all 720 fxAzKt%/cd$IIJlxU.IZr-ONvhF+dH%?+jN&fDiMzrWznHfQRnRS&Z$b%xBvSJbOkFZPG/lSWAXJHIeFwLf+S@UsfL*+PJGSTcE-Ctf+I-L-$;g;NccieU;j
check all 760 !u$;navtubzg!pelXo!$mXxC$VkBXKRegRvzygfIbTqKUHrtbX@ie!MQpZixqAIwgPXwH/Zel$yGo-eCiNWW$@&NXcTSeVdYXQl?HrFoAxe$Jm$ebrTRCFow
check all 800 kRpJ;.z@KhIGLVERKlRFShbmtOQtc?AGSDxcewcp/hvHid*tfK.SEBZbUKAnka-NAb*WATZWzhI-lBJmusVqKRsgtrAX.N@RJhh&gyj%ayQXmBP.WjSI+w%j
check all 840 zxwEpc&YtKTfYP-mTaZk&ieHj+igbbZm?$P.uhQ-y&DpbSfDBinmReMaiWzmx@XgB%MmGbc@RJKAHkgnCYU!JblOhskXsoUevWEBjZyiwjzu.?aW&MF+v&&k
check all 880 @Oq**n/!.@iwNKJGRRwMKAVTzZgYauQFpGnlg%IqROXWzTuSZ$ZK%TKydtGflTwVIIlV/Ji!!RsuQ%%iuRcDhn;%N+thBlubX-QOeu/;-zb/Gho$.v?xDv*h
check all 920 jhkH@coo$AZMZOusEhpBB*VQ&*mktrtu&C%ntu$EVpBR*xrePLkprNfXZdQLlP@KrcbH?u-WxzpQ-AcYORCgorwucA?-&bgwRuq!UxOmAEW.qcZEgfmWRRUZ
check all 960 WFlkEcQI@UEORuFXwL@wGvpJafCcdANmT!dY@kOZk*VcOBbqF&.fkExx&mHHoh!NtXQRyLBcogGkPasYJ*&SoPIspijwCIA&JOdmYAC.frhjlu.wQa%U/v%O
check all 1000 SgJSyFO.vnYihS*+wDqvoZY?i-*meBtPJU.VbI-TMDnIsNEMS*qcKVasPqo@NJRnz-Tm.XhXf%.pDznQ&ELnmcLXo%lNBUpigzjB%sfrjTZ-Zz$VCgMeel$e
check all 1040 go/&yPCZRSnXnyFp!GrcUHX?rL?OWPUXbRN.@D&kZNXZ.xrmFgHo&GMNjmNkj!?nfouhb!lLZe/zSIXPfGu+k!?MLckcu@yPKdSaGyfOyQsUi&CJZg?HCJU%
check all 1080 $LZJOHUl@gNrxNk-qyo*NDPXowfuprGgWZvyl$u$XSjXXbhbJWSDCtCdEE?clQYSnVwyJ;SokXlVPVlLF&avJaswFogUhkboI%-nO%G-OlBVMf.?rwwaXt@z
check all 1120 umaXFxowlJrG@Kgkhjoz-wK*&j+JLjpfZ-XmOY;fVPCOJFuvSllz;qZJze$wPzwst*ER$+Q$-fvzPPsQYKlNUygTaO-;wMCLGlYSs?;-gDvs+&T$gZV&LzVY
check all 1160 F-dGfUsFpe!LAELIXo!LOz%T-G-bywjjE+QdM%iW;aitRQ/o-n-%CCzIPFtbd!EVo&DR*gjwI%BF?TnV*t@qEcscZu$UsSmsHn;bWPmU.GrUquC%;EIcYzzv
check all 1200 $pQLnCV%NNM;MZ%UEtK*Hoa!&MaCs%hQv/da@jMfloAmqXdxaRZd!zcyMyCpwqYgplw*MWxxgSxMeMBnox&SnmmSPI$yrCbcJOHoHi;ZFzKHczBr;v;pP-CW
check all 1240 xJAeLlYFqybEvNSB/PI+RbsvEcdzkLO$UmyAry?LtJuPb;NwEfVWDRcg+JYwVd.nSaHvQFKPDVqCjrj-v/hrik@%WaKNpaFrwmRf$.uCQpuiInykEWW!mQcq
check all 1280 utTMcn&JYaygAQ+rNkq+vYNo%HZUYoVTEZ+DowdB?%Zu/NX;GN.TO?r.MQKoTJVMSI?++j*bsbSTn!gm$/bIhxoP-!XCDZJz%YcPhW;OOJ/Cj@Q%!@?KHyS-
check all 1320 Hp?UZEBfPbv+ozuKatubrNHAMWdsbUjsCGshl+HduHqP@rHV.mh;kjGYjMFwFyaZIBaEXDzCEKuXUDo!vJl*&EVh-Vn%kw.s?ywGM$xUaAEY?PDEbjak?%hX
check all 1360 s*J/CbVgzYLJsV*K&%!C;mAaecwF.isZ.mZqrx?m-PoKCH;n!kXy/$H.mO*YZKtAg@h&!kn-zGkQXj-onuWs%NKPRXJ!Xl.K;iCIIDcVELX%adEMjikwMark
check all 1400 $J-GIl!U@dI;%k&vqqRGUuNO$gtJSA/WLAviTqn!.uGYpIGuii$CtKTwaEmP-w?kxIzoyingdc.A$lhyXTVV%IogaiF%w@/zoezqduouicx+LSWtechqGRGS
check all 1440 cYz/rdztSNycXC;GvEd*KvOphyjCbDzFoGX%/;e&CgPVxRo@aVg-?wYJWSjGWhupwBobjg.eeZA;yZTRWvU!XcuEwf$BtQ%tDl?+g@ScTdnW*Gz*ZQRJoVMr
check all 1480 J!-!aT.PtbAWEHyQFSJsMhi$+DP.AUgnI/bIBo;toOCE!WkdLY//jvvmV$DkUeymjtY?o*FHqQdPfQDE!aC%IAYNlSMYQwoL%iup%m+u$Q$N/MgCV/LMBKMa
check all 1520 FmyvqNjYL;krXIxwprk;!cEr-cb*LZzeePbkaWLydOqlmWuprG/EOUGh/UiRfTRs?ySBzQmxav.wpqGXbMp@zjillGVW%fG*Pw+KejQmPcu&W/JDt@RpYMYL
check all 1560 I?%;ApfDCXwm.vXeQXDH-zW@e+HRaAtSNIU!?/AwqhP;PtuvCPK$RK?ot@ebbH*BC-RjjWnTmLS-;Jk+X*PGy%o.XCoMSiYQ@MZFiZDg%QhZBwvUxpkmL?jX
check all 1600 wGgl!QVtYVioBIV+WV-cKU@O.ki!.JvOq?$NubgYGIAhl.FB!rfA?clQkrq?gb?kImVAsTkCyOhU$jo;ebG*UGDqzWQj.UoQhqJrV$.IprVC%/NBIuHI$FOp
check all 1640 EFzdttIbk@wkwN@aJgLQns+ZHB%$xP/VB;t/ItMUTj&/eFr&$@QD.*XZCV@JgkeoGLyHFT@ERjVhwHZki-xv&Zo!e%-QldmBAIT&tflKHM%c/Jonkp&?@lJj
check all 1680 tpM?$HLbncx;jnmd/Bp/GP/MV?tUcKZiKUvgKlaKNP!M.+Y!ItLa*T!/N!OXfkAkqJkyKKfnBqx%RIKfV&;yToVXmac?KkRYd;lIqg.pNhkroN*iXTySPs&Y
check all 1720 LKGw;HpnK+q.iri;H&wDynLvy!hBjIzyhyBlPLw%NiP&lK;msfS+yJ/JqcM.LWHwfXcFxN?tyvI.X@w&qGc&m!fWS@*Vaeswl$babtTzhq$g$Q%fxD@BbjIg
check all 1760 iSo@RvbtcQl.V+/kTlA;Ld%urlUIYQwZidSSZgrhvWJYwsebuATH&/wOXL..ok.%K@QU-TQA@RcieCVq-Sqjalfnzm$r.JVHTKxkBoQ?&ZZrY!ewcflcCdTa
check all 1800 rnlQx-rnngAvD*grsTfoW?JxNymnqU%H*QlwWm%w&gJAxLKCKpcMacnQbjX+qZbbfovG?Vwn*joYFhlLjKgZUqEq$uOZhJOpwTN&bpweiQi.fPA&a$DfiESB
check all 1840 fgt?VMHVwTLQ-X!QNHMsjrGUVA&LxZDXTUFKdbdAHrylNRSBqIzaloLnA%vQD-;WkfjkReADSPP*?lE&BClQI/I;D@WNXwVfvUDQ&TINNVE-mufGGek?&lSx
check all 1880 sFvNEBOuQTPhpanW.Fy$o?NHAKXQBnk?RITeYO-.spf&hYo.rYxQgvjsRhU.aUt&yFYKZwESq%E;?qGy/t?sb@buHsyh+xEkPaaLDr-CxkBDoDNE+IEo!-uB
check all 1920 SrS;i/cxr!vPHEJtaPBWk%-?JHmdiX%qQD&@Yv$qJ.z%QV-Zp*+%cVPskuaSKfmBn-eYjkaSeZ..lbpY-oWprOQLlnl;tVYW.f/mvSj!*fr*INRQhlZntfHn
check all 1960 Z+CcZbmfApy-PX$f/GI?SD+MpqboIzFsznHZJfyM;K@I%EJ!akqw*gCFEiEB&G+iYG@d$e&zRQDXlgMsUBDdpYByCQAmoGki.buW;?IGYv&aoO*YYp-HLrch
check all 2000 ?$mqePYsE?fYygQyhs%nDDJjsnMuhQdTg%xbgC/WetgP$O-i;kRpnwtlkvrOhuRXeGnU;dWrVH-%xrmjjgo@xtyFa*xTWa*kgCZKuQ%%Gy!DbpQEDEP&gvoi
check all 2040 gTOnkL?hsvwo!vQyr-trtxzH!?U*Pdop?vwcUTctVVhfbHn+gef-a$rOyqkppoqZc*jmH;-!yDIXgpR;&ZwYOemqlZw&pQxIME.SmmDHIthSoQdNCWiMC%$P
check all 2080 Nus!%srNn/?yeItjDAex+gAZf@*USX/TPY$;MBIFrHCYeWfxqyaNvmHo*mW+zVsTvCMc/fjE?iYqQ*K@lf&YEvqTXClrYZs&@rOHcUurq-iOfu!vcpvPB!YL
check all 2120 ACNilkre+Z@m-GyPdVSdzwT&OIts.NRZ!$?inDF*ItDZ&VcoepRpk*&&/RNjYm$X!KAwHmqTgaiWX.mh%sKfU+KBH.SZTRDRtJXcMsYBmgdz*$?Wdw&uLrWh
check all 2160 mfRN&F!zJJlhYFdIrTpl&s-TYyt/QrjfIewC!f+;iG.fKNnyNTN%rNppqX@aMfiSLs?KM&zLshfMoi+BAgKIrHiOEYl.cEyO&pcdMiq$dsm?PolUm&xkrDao
check all 2200 rA/hTxJr%uak.MZtLs!rY@$tMOwFH+fpNmW$qyMZ?IgWgSLauzy*nNwPLQ;WSPLSyIKtduALJ-s-QE$qC.-eJZNpPkUnCfX-hBF?oMksdVhzQZQptpbe.aCE
check all 2240 tCtPHOIipJ*N@%S.ybIa/OjRq&j@RBs.WWJ*dgyk;xZ/lMGM.oJMHaN.khQze.OBidsgoDI?xNhM*v!fHOIKFG!XE//ADZZKQxBxSjWdMc-fJt$GTJrqFIpk
check all 2280 jxHOdZWx*OogFcy--hH?eG+nz/GEL%NY/nb-Pf*BJVCcuyGdHohPlPCye@S%pjqibv*URl-?pJyyyNwF-e.kjepxXh*kC-!Xuz$N.TX?aO$bStFgbvqVuBwe
check all 2320 diaSzo!U-eBZMJaOWAP/Qc.@mNNWLPW@+DDnQzejAyAR%?N%&tc*wAbmunRSLFL-RqARH%q*;h-htBvJBJ/Mi+-?vTP-GaXPDZae.tiknEfJbiJL+IP*coE*
check all 2360 LYGjL?%sitlD;okbMSupeS$LqiqvRH%*+njllMqBlj!&+.Ec.cZPhH+UUcRKWALav/nBfU$HnQsG&uh*QvImOLtHXRwZ%-Z+C$AeQ.ZRc-GpmfUJiFlOzBpP
check all 2400 ?A+n+?*NVI?jJJxZOKiL+T!Y-wO/mfo%qzwcUZ*tZbIFBJFbycFKCoVQiaMAmvASl?rlI!JBXplW?O+ZIIwlVp$LQemI+/*fJQBSNBigNLZhAufUCJ&KT-rl
check all 2440 i$kG-IsRfY/-@KxDanPGog/O&jekdAKknqPlIKcroSl/%MSWN-ZyU-aCd;%SjSvd+jVAtkvcjLwOEqVzAYz*!?cFlO&RY?&*&TCkqrEZA++oPgHZ?NxTvkMB
check all 2480 TAl-B&QM@rU%VUOlxJgJgSdoHhUBhqQXcYHqKCQrZ/IB?Ux-sAvzys/?xrbeyrA&FJ%cMU$-nDiqSE$phDoq!Ye;LnOPYJKDLB%jXeMOT&UOCqksUJzGBqWm
check all 2520 CLP!jAdYIjrqgVpYcXeZmhBtgk*.vaxWlZC%WWeAiligq+ouiTfzxTga@NjVH$gCp;!-VHu?;uc+i*vZhoW?AuIQEV!R%@l@QeK.zVnMruLmDvV+Q?Y&!cuM
check all 2560 zc%g;k!qVn$SYsDqCx.aLVdVW+!n/Kc@k;TtnSm?.?q*U.wkNaIv$MLrkWG/aFkgBnCDPHcrUCodsHPOsja?c.EwO%OyFKEdqJiwibX*GJPmU.d-RNLITB*v
check all 2600 !B*FV.Wi--b@aCp-DnLhJu+WFFMLkZ;SNaWAvr?/FxXvyvyVahGgj$Xt!x?T.Cm$iekpoFvjlBMzzXAqnDC$uhVUjoLk;JP;sFh%DlFf;CkgcVdsga%hvKsb
check all 2640 /PxQ;zsWNBCOCom;mNoQ+Ew+-.Og.zg@Zs.@nhlTT!etcWFJ-EQTIyTOU.gJynnO@JB/PpPx-RCRay@JrMHY@J!HUSnhcq+bC%i%HUQGzEFw+UqBMuGR@nQz
check all 2680 cYcKWxKhHoonKhnjWFs@eTtzm!Ua*oigmndoDtMdoj;Ucd+xi*so/R;vUUmjY.sMWv.oFX/DIdDoNMwRDaUMLt+x/HRBXRFxfUdn&Hk*unY@WJpzgnzkYvUX
check all 2720 E?uKz?DhUluRXkEp/y/aLkTcliOVYgMvcZO@uTufLi!@a.NCESmXerSyMyeSrpD?$e;ivQWXb;s@hqzMruel&XCLXfYkm++VZ*yf;ZDqOJyJ!Pvv/y/$jTJR
check all 2760 dnjMuLciicbLSk%f+lnK;cA/Iiu*-d-;QS;wZGCui.xhZhSc!Ae&aObTrxffCICoh@X/CveJUt!oPm+Ax*;bw;fEbGGqaHC+iM*kjoCkTNeaCY/I?%semTEQ
check all 2800 !XtCxCWiPNp;o/DGRLDRF&-SfGCfxFTgJUPSJyd?kMG+ot&@q*iZbXso!!C?vKJn!P$ls-L+&xTtf?cQowRBre%CZLAF!DM*tNd%wm-lMQFk.;W.pKSmmHS$
check all 2840 qIDSr-KCeNksL*?P;ce-UWcMjSPZNg+kVCpvMUC@Zfrx/jfjam&qXCqCr.z*yTddQXER!PLRGfw?J+fnaMnRk*xJwXHwHEEfXLB?c?azb/JfGo$zXFRgkwGG
check all 2880 Q!pYjFSm@cmegRYd*LOM.oQDE+P!ciibzEKn;dGs-MiZhsG;A$BZMHJ%R$*RJx@Emp;*WHCnWB*coj!BpKqGgFC.yVBxWj*po++Kn$z@XvzkEuS%Vrhvq%Y+
check all 2920 pLNPbbrqolY*rvrGjYmYe$UHJ%p/&P/txtnVVPDy%R?FWK!sroFR/s+joryHU$Z+a.NlQgiJihWuwc+sLzvWcRES$DT!El.O&wFUCIVXQj!BKkZPacT-Fmfp
check all 2960 R;BNXrOZLZUx?%O?g$aaL%pQDR&vk-QEf&cfUgzCd%bqH&hQ&avSv?bntuPc/oG!MAMkAk?EgjVFTpQeUiBZzd$VZB&-QK@NORnbgpMLvUKkl&fnfZC%&vjS
check all 3000 .rtWQUV!KbICYSKQLywnrirUZ%.H/aeseEA?kk;Sn/OjrY-gI%BwsxukwwJ-CPhxGT.LmRdSL/qzJyMHeoVW+Rm+?QSmpDAP.JT@Oc&I+SY?iCB!Ro;jl?$B
check all 3040 &%-vkEHBdQe.d-BmVe/YpeveIn+ES.;g;LcyTTNey?sVnfHpry!hzgsRaAc/HX*iKTAPOCkokdtNmEWAZ-m$b*SobnFM&$DEEAndRdbJXb!dYeKtIkOWi/cR
check all 3080 fhbX!dUHIfRgMy;vAgeHsml?YxpgcgFA-jq!wgjH%!YrDgtYQGwcDo;yM&.bth@OmN-HLJUmzVe.dK!JZyhIZPADLRUcW@+BIOMCJudEvUH/O;DHiclMrW/E
check all 3120 YI!jza*J.i/RqIX@wdkXjvH@nJngjvxs?CUpXpVkmQy?o-wvXMRsdB%Gacl-bNUA&/&hQohuTOaL?/ryLXYtLfUYAj$yH;-&FTmyxLZED/xEpSW$qwf.Wty+
check all 3160 WxHyV!ajTbYfAl-/K$BwbVgqomZ+;vpwUZYy%mrejXhO-.w%YrBOG;jGGk&mydkiXLtWpOjBfxaYfFlYqIIkVCP!&QgPTmkDXvunazxsLn?wLfFKF%KFFo&N
check all 3200 *p/mELks@BwEXToGtr+kgwKOYDwkwYDuG&gyBVaJYOMrvz;URzfwwKzMX&/oChy?+MCb@/ZDDaBFx.BTRzDKoxRwUq@a+ZjD$EHggs/mZlpaVQjrLyso-hr?
check all 3240 kQluoBuSpheBZMk&NVHwZqEqrQJpAGWLpOPKvbyEcaDgFisyV;IqfNGXFRdihCzXqhLwd%wYrmy.P!WvRpK*LiThLaCkbp!OqmBY!cd@;oqi&rTqvvbsQDmK
check all 3280 RFgacOeFJHBjsJOf.danqESOMecGUgyqAtogDCXN$VEZc*eTvxjgkz.hppeuXqMfBfSKE!pegPdgOPh@qnQU-PeViEAIJTTjtQw@ZBQlH-bxMJLLfxNmXr%I
check all 3320 PSPuRl$-EpbpACwziZOpcbP&JMlgkn?n-ftM-Crelmx$Q-tNq/C?rhVAfqLjFj.uuY*VGXgNOI;u$*aGSOFV$rr@j.sB*BE--NBBTtQ?iTfs&t-kPR!LlzPd
check all 3360 *LRxr%fFc?qZLvWlIfoLFWOBdqAbcXgv?oRQs;HAZ?&/tZVXN;Z?Ucs/Zk--Edy?;hor$zDSoN&KWyV?--lxoGFksUwaTwxGLmPH&BZ*CtiMzv*PtkRXj*&?
check all 3400 .@i*kw;kElZFumOciU+ck/bhdrMhXt$@mJ+Ux-TuxjV?NHf@cGvtsGj*c+UXB*Kj*SpM!OjIE;FCCuoOKNHGTG&/t+?a/tS&Vgy$eie&biwz;PK?LZXqaCJG
check all 3440 x.Pmilv$$JV?jnS-X;ohXo*essiu&q.g-CrVGbhSinB.fcBB%aBje$oj!CYXs!zxv/etTasFK&G&Ghkc%Z;$aiIgiQZbjMwwJZamaEP!H/OjEpvR/ZXx-N!H
check all 3480 U-aoZIpqg!AXOBNSSz$uiKkbJQoflVgeih/+o*Uq;J!M*MbBl.DGEbEq$jOY*SGDzA-HGXIqpaOAJARd$Jn+zuqJ/?/CqA+rOkPb/MQBmu.RmnVQ/AcOhJfY
check all 3520 /XRY?wKFfmFnkre%OJtgQ;maAtEC?KxIYrSGujHbg%JazB&&!pZqeffku??I*jw/XzPCGxn-MjvByOnXbJ&H?KuNqNtTOwbnyjrYiMsK.f?blMZDj;xzf*oH
check all 3560 cjb&IfRUsMGLDsrOY&b+aHiB*r;?cWqYY.AZshjXXlE&Sgpxx;&Swo+$ZvGGzMRuDtzRXjIP!-t%o.wZ@BQ;@zcPPp&cGjbyuGeaCYjXPoaCMq-jfEfxpPQ+
check all 3600 LfEHh;bxsGIvWc*ZSERUhkeZ.nmXI-I$dneCjv*TqXu$-XWtM%%!lAWfTdTv+Zc-LxeS%w%qpDKOyncbUWUmYX.vMccUz%H*$Sd!vV!/AAE/GkUBNSgCWPDH
check all 3640 %UubfVStRHuRtebphhaOkpSUqO;pDpXYN&N-PJiTu&p--SnpiVAyWjPK$Oh%@JSrHFgRG*Z?UnjsSbBqO&y.+f!PzNdIYAJL!$smq*sY.wYdkhNI$mzPBJWJ
check all 3680 iwShQk*tE+h+/OZyiYSheqX+ShTmMhFfiJwr?zdLub@VXh+QYr!EfK;kHJ%.PXy;sPWbmKuSeGs@K.ZPAUwNRpR!LwblQE.qQ!vQ.ekjPWiQLiizDe*&Xswj
check all 3720 SGi!MpdrAFbB%FXBXfvbJ./qdl*Hp%NpBd-yW?k*@P-@nex.ADUR?xEGeOcFEIsUxzOXiLd+VDCsWTE*mDvBcpLhFuwfrTQ$Xge*tbfCr&OSCWd?dqpv+IUn
check all 3760 W%?RREgKpbCFkBVPOpIOsFTks&XmOVAmRWZ*HfBTm+kmQt+tmyOz?MgH@rCT+Jy*uew+QfDNVvclv-aIPGH$CRzO%OyvLAzzAZwM%OhZcX@nideBsdiJ;D?.
check all 3800 a*Upc@+-dWlZ.XoBUiG--/XFcWXHBYq!H*FrERZvSQpI$UB@UdCguSyovGwPDiA+y!l*MnK%UaymND?/YWjdDQLSQwdc-PW-XzL-qFeZMgZSisXlXjmRLrdq
check all 3840 *HQorJ+L%sViJoLMUCZ?w%pnSTXWKRMkVbPYB+L$H.SRyXGEdESdu$VcwDOHGcp;lUHW%*YYEAUKGM%I*B/qnReYrJYv./!ou+ErY-qR;V?-wURpFphQ&Tqq
check all 3880 ln//D&yVKSTw+DBF-%ysK.?gELjiO!mR/;hlGoqeFJqiGXawSSORt?QgkYiGXnCJXH%OAhBG@;aHDqcyw.d*ot-CQ@UzhvUt%+CX$;bCVmkqWvzp%VCT+Yg&
check all 3920 D&/rNLJW!Ov.Slhmla-vGRBhPjMUjxb@tBRTpub?;mIyy$us$w-Wc+iPBae.QIzza&KWHkkCOYdacmzyeTHmgfBNjugzNKaXYwLqOOknsuj%k/EXwDHttZbC
check all 3960 +PrWHPPy;PjWm.DG%QS+RbN$%DjsDCC;XPQ-$irKBauNKnZoyNs/mFhSHiwH?I/.srPXZzkosgPJpy$B-EvQzB-hoVkoJ.mtI+lEMbp@pVg?OXT/Clr!au*M
check all 4000 !RofwIuLWiwFqRz@Rq.W?h?nBJJGHZd&uGwG.NqzSTxwkkqbzqEffKs?vhHIWoBd?o!SiDQvdzERxtRKrzDSKgNVMWBraei.qXYVUQF;wu-I+awG?du/lirb
check all 4040 fBiJz&qvP.L-ZYk?.oqZfSI!a.B@Jo&MdNNgvNSb$w+!tppeu*;.Mjj$dk/m;BSepAJUbWnHpGGFppNfUYDdzhVHK*ibOxV.YwGL?-VMjb;?iG/CNedTv@v;
check all 4080 Cc+Zr$NlxcsgkaDkyyZdZtpuGDzmYFAOvCWpHhUcB+EZVgz/vKMzSGyMMZFSHgynn!Q.PC@uFapIsNq!VKB*G-EpEjQbnDuLlDDAz-YTqMtAtp/es$;hJKk;
check all 4120 rnq?ZK*nRsaPTwp+jHX/stpyvyXzr.fAmnZAjsAYDDCwMUGgaxi-cLMdPGD!cl.g/zPTzdOxoTFNnPQkv.Fod/ZvNibWae+RpFUNZpWvfifRcDXlW$M.y+dp
check all 4160 xDMvX-gOVmO%WMGcSQT/;sd%.ZvzgU$YgzwH?dNKq-Pf*$aQqkyfBtAeW+cX!*JGPk+mb;$*ya!UpHrkW-c!NnIxSFKts!XjiHIww&h.VJfIrJE*bkBtUQKP
check all 4200 bw?CDgGXf;*%dLUEUkZ%&HNUgR*ITt&UJfRvJooU;pMGi&.wAc$SdTlJ+np@gOWRv+npC*+NTwcpNlqqoztcBU.Tyo;PD*oV%RsEoyqN$FsdlQwBX!r-;kTE
check all 4240 J%qF$*hIckBTF+ybTZj/-IeB&q+fPTCZEuvbKalfDYcuvUcbs.jyw&Z$ygyOaA&DiN@?FdAqvTXXQPPnbAhFk%PGEYW!ff&puJJZAK!EhjQFlLHf@bMFqDUk
check all 4280 %uPVDoKTdW-CgX@ow+SQlZzQOn?$pBgGFmTjCN$h;V*fAuuky*QkgLv@+Gw!tEQtcqlitE?MYKcMLlP..OHgXl++pvkCpwqRnRazolUu%?Q.goxKLVKyCJNa
check all 4320 *$DumSrGRKns!L+/$*giemrheRhKnbhxT+nVURkVZ;prSlH!XCR.zZ&JPn-rt+$LNPauyiwgPrCnw&L/IjDizdkrbS-PycoKOa+?fwXZyjTZ+J.%e@mag!@R
check all 4360 OFxIidpS.bAeOBjBHDQ&Je%BbAfy?Cl+d$HW@RoJRzzcm/aE@UBCwfIs-j-xtyapXnW?pZeseVWFDDStlVE!ja@ZsOM*ujY&NS%+DbNUt@*qQgFHJSmElP-s
check all 4400 oV.@gpEZEiu?dPFXeWKXMNEN!ChP&TWEa%oOV@XEZdkFVDpNJZVYLQmeNIcGkyWND/%*IM/LzHrAnT$ARn%lA;t*&tWEVa/Ra;vQbfr$BVqJeyqLxcocqhfT
check all 4440 DPLrRQji/bOOAgu;Crr$RNpI?dqIXsJ%CW-fYejbX.gYY$J$Tf$UGqiJ@ejEOSkObtEEFLgdi?rqTh-*focHJbDuByYJNpdWDneuTukMw.KQZ;e;WN&PCn+a
check all 4480 IUbhDdWA;Yiu%wdMYIPKygVzhnLU$mXi-MW?OPeRmI.JZF!?NsHavDqy%.DXrYVqoXLSTrZrCDv@Jd@J++LAEvuuZAJEBjLLyTX$@GTlAD;!lnehIXJSBlvn
check all 4520 D*eYnBlj.cgD?Z*AABwPoDimfcMXco!nVwEc/@ut*G&ESQhLhBwkTx/eHaE$EdMLQ;XPESiMy@IYyc.nzWmQnqVdtrb-@V!cFRi&ppnfbA*xX.TzwUQHayyV
check all 4560 xFqJ$MUOiIFbIc%dT+AXeM/u-UOhPCSuUMfV&dD&xCbH@WWU-agJnv$mXmkvv!qZKdw/XTq@Q-RNHnXt!/VMuyKvJiWq.CIVXv;m&ZgK-wO/Ici;kJsMxvvh
check all 4600 RYfTnG?q%X/X-fLWTi.SmLboixQAOE&lOjZt.!ge;fTLxpO$kkP&SFtbkKALOKQDaFzTutDMOsP$;VXXBJqkPCnqsZJdQTvYbISRim%L+NqzaCQUoDFm!c/k
check all 4640 tg&O+GFF!vagAJhrGcur$@n@;wZeGCNMKh-&jEhPun!zsT$HDF&uGXlnxI;XlToStRz!xf$++LmPkIuzUmV!p;gjOmDhaamHfjuH@BhZHi$P%/GCGAllaIHa
check all 4680 UzRUPdjyA$suQOZM@xOj@Hk-.lRTdTqAUZB&KuvVhXvziRdx;-ChSSrvCok?/HlmwAMJfba!LjTnywBySGE&Dd!+vONJRiTG.o/TFBhFFE?y@%.AZdNE$TSR
check all 4720 ?hE+iUCK.ppYJjBuIbCZmG+*qVD%?igWFKkwTR!ho;eDj$XfQssYfM$cFIhQzW*xnJWwqPwzfojFiF$wI*kHrqtE@bNUifj&AzO&.fEBEvD?kzTRH*.Jhirg
check all 4760 buIppW*dM&sc//njvTPw$$.wDBAYwUqNYgvL-?FDWU@mFrhuc/TWS*qu+kDwOb$iQYqMLehr;WwOB*CbO.UHOsSNSQv;bY$Ft@wAk?ZOgd*efTL*rPC$!@yF
check all 4800 hPAcr;%hW-FIjhHl%jr?nK-!KfAow%dLmAhksIjW$LsVLHyk/XPD.pI?TigI%xrUlvtzWseCa@xKpJibaz%!M.%HimPp-&hIAODSOS/a&.QogSclxyeFErk/
check all 4840 PusnIFgtz/VO+*mC?@m.pI@?NWFFTSkvzChJDaeG/tXij/ElEPCfFuwY&YJrSxLVAgSfyq/+AsniTI;%gLza;+c/d+@;EwqsOOiq&*HYnEoFLrPqearIFLwn
check all 4880 KwuQ%tQkZ;B.o%C$lb/NdQHy.edR@DRrpd%Hc!/+%/IcJ&;R/+trFM?kg;eNpt*;jN-C+o?GoG+BQoHm%vH+C@*%f$!oJc+fjiFB%@joBt;rQVh/v+X&Hg@w
check all 4920 fH*cXN&YFGsv;tU?jkEfuqnNFt-ZlcGXBoOtKoUB;N!tnhcBZT&O.GbghEjWdcF$nhDaTLS*oe-b+%CFltH!RTwkpeBmytQhce*qrZFTyoA?oWzsAhPyGtfx
check all 4960 uIaR%odqqzERFO@khd-AUZdI*?&?DGzYqxzTbl*ZePjfHkNnwveroIEmTTdGM*Hks/UVQiQlIXXU?tatqxPzafRy?lEpBMK?A?TyPHE;*B/LRSyJAEJfiit&
check all 5000 XnoyfvVNcmb$/XN?GZrmza-RfhwQ+;WQQtXGeQopabilpW/MjrrWCff!LiJjGBumQCfGybGuLUI+Yx;ZlZ/xYJvWSePDg+Gt+La!RgShIxUpeQ?tK!!+W%db
check all 5040 fU$NfYWCuASORXKAW%/-+-c--.auukNywmfi$Hxv&aVP@EJICfhxNSKt$!rqk-v+ZexHcCbd@z-AcpQCStkvT@n/CSUiiQZzgMIP;yBV%HoeQEdN%$&lJxN?
check all 5080 dvVaYyWFvLC.nsMChbq$MgONBsHNtQYj-Hsz?yF;NptVQWT!r//sLQ?KZwzEBKu+zPAugIAxuCAiUD@F.mdGyQGFj/zE/bhMdDD.NebNjxZzSNe&-g$kvqBH
check all 5120 Ko/DkITu/+w%EQNzvowk-dPf$HjZVcNNB+iLlir*Naf;$cheMo.BuFs.$UjXJm%rLROipBvFkm?S-pWgPbVOwMw/HdoH.PahLc&MWeO?BpVb;jBFkWDuugl.
check all 5160 orqS;NN&IvZxrBxOaDueK?bWjPIeS!Sf*cXAMsj&.XLl.QSR;*URXlb%GGmiyLhUFfn@!+eIXMaGBD?kqk+;nSFSdfWINv!Rm!L-snweM;zBnZ+ngXjgc/@b
check all 5200 agTJV?MGnudyKoPiC/yQveCpV!wCFJGKjUQ;$?v-*?P/yoxUWS+vjhCtFFRFPuJ+-tWRvJ%CFuoL-fZCDZHA-NqOVvXVtHGCIGQdkhZiStLeqDr@YScnCS$P
check all 5240 .xtB%OdsFKoQrVbkFIBOJ-gmpQyBozqNen.-yMZfzYUSD;czbdcPlXTXS?TYvDyRoAduNObWB;YzpjbEIJNZol-C?$x@a.CECqkk/AAKiSjU/$nWINnyGFZq
check all 5280 qMtlkbBcdTNKsDLU$z!pfcxarzz.;!SjJA;*ZpKIZbHdFGvwVSjwU!-Bw!OmBeuMDtwt%zNHTctaQQUZ-?YQApNq/aGwNx!vV$.wG.S+JdzyrAyzYXU?kmIh
check all 5320 aG.iBuXWFMwjEC?kUFxpd&Vxyqzw&cF/iaBP$+SP+LlDled&pn;RnGJjt%zUaMrozgDtntjaWQyK+EVN@ll+@XTstTUH&h/FoTEtr@cCaD@;EzFRwkM%IY.O
check all 5360 smcpisbM@SJT;xy%WhZZVFzhK$hO-V;MyeP@pCX.QF.!SwjoklcuM@K.mtq!%jtQv*nnPsm-MtcBokalqV!Os!b!RcXGtCfjiO$VuiAi-niAQKLXqP;Xyr-a
check all 5400 oY*Vt!KeFElE/&JYukd%QKVrD*rcjD;CMdCLbgBtKc+OWMw!ETp?;wGxWv$nAMsU!M-CN@V/wlawsWuT%guzfRHdkJvKIT$+lIPy!SR.eCF/ftUYIh/fwXjP
check all 5440 +cabY.@aV%eOw;&PRWUzecqJERan%H+PiYfKsWxB!xbFw/bLliErRGqeuX/+XmjuFtT.;fsJCMIlLc!.%bN;MM%OUl%CYHG?tOK%o%wGEUsU?dpcSBBpJAp;
check all 5480 L*ge.?vcRpdP$ftlJB.@VLPeeSlyqfQ?VN?YdrOc-kv;RGUNfyvzJX@WAXzXnO&yAG@WNG%k?-ZE/RwQHwtmTLWgNneQdCUfuhhwOdRoEuOO/f;E*!isUFB-
check all 5520 n%SVinvZhm!NnKYf&wzbgEC$wrTF@%q%AkiYckAOu/I?QIcyKzk!?Ae%jf!JCtvZYIFnU@IK&k$bl&UMRkiUtm&hcFQxDe&xzCgzeRaKBm@-Ojc?CaPI.g$v
check all 5560 N.zzRnpEMwmi@?m&o$N?yrdoRcgZ&jeYdE&Pf-LauKLLfzLr/%fA;$$mDfQUUUoihJr.FmFjoWIHzby?*HjLKxw/.*EnY$VFwvmAWb%;xLI/flheET%@;U-s
check all 5600 VZPwSniXjX$xwTbytKkrlX%*vZVN+ly/&abl%PUtW&jp*lsW.AgciQ*Je-KnGCLWbe*Otce?A+WOBz&LOMyffaVTk;%S$UTGascx$qjjUj/Wy;JwTYv;elD$
check all 5640 HO!P@ZseKccSWs?p@mmQVzUuUDys.DzlUIa+Y&&AX;;ZqE!blmNZsn@%t/w$vaPv;qOnEgimIqyYrG&jCgRFEdBmAq?@z.ibn@rsyd%dmSaPPiIdFdJXSC?Q
check all 5680 efU;XoAdDqLzluE&xVReKUJH@WQY$eGv?.w.pdSC%OdsjwZuf%Bo;uZb$.Noh%FLJ+FWS*tNikZjY-iYaUTM&NltZv$uaGA%?gBew*fgoZ;.vafoj-t.&+Ic
check all 5720 h!juj;HSNMQX&wBITEeJzGd.Zhfuc?p$bMAMjtNcgl?rSXtaLy?!SfxBm*TzBKZS?G.;RXCdUwY@AfDiiGXJ;DUNRQtEKSaJN$/!YTiLWU!iqwR%jRZNfC%T
check all 5760 q%zLXcweU+p/J.fcHGyhnQM;VL*$U???nEiq*aPiAJv@ItZl%ibVzu;IOuVEeSocW$&URB?sG+nE.aYPByw*VJZZQecHz&jZH@ZD@&jCNyLw&fBc%x%TXNB?
check all 5800 mzJhYxexPW!.SBiV+f.MMg!ooAQg&Trdj-AdrsifywAH.DAMWH!pXsTkokoNkCeAsxwSnWia@N.udeYrOhe*CBNmdUElSjzh?iP-fXjcZFUBwF;TuWQaRih!
check all 5840 qraXdbnqK;ULuj@QpyGxQWkL;qlsrP!jNweDSZoiBlqWUkyf%iGSpk/zBJKzM!JRKEt/vSY?oOqCw*&M;cdwJx%HcKC.wccaSLaCw$jXp/@YEmEH.qWNoRRS
check all 5880 NYcoPvLLqo!@I*WfYvzFf!SssU.efxfoUWDxlnQN/m%QYLQD%ZJAoRZs?s/sgHMig*XDnlGgcA?VIw?oyTFj@-lqjxzDW-SUaFscEHu/maGFyx*eju.NeE;Q
check all 5920 HhzdZ!s-m/Wgv*-h&fOAPCfMEEvJQJa+X!PnL!jlWZGv*+.VB/*P*aE!r?KcrgrttawWALkoJe/*Tg$w*RS%vlrSydjLleNbi+uMH!$.HDjd!oUTpUwairhv
check all 5960 HUol&uikx+pmyqxSW;mn/tsvFBcYMTgc+*VHfec.Wwu-$PqbC@+&H$bkPzdMibcOsR?LxLqAoJLJTofXxlX++Z+s@SFSZwE-D%oEYHXO.Xu@@hu;ML/EU%vM
check all 6000 hy!;kzASymom+i.fk.--Nlug?fOp%DhjDX+$PCss;/ADMSuPjDUHnM%Uf!RrEJBnst%BoKCMnyd%.;AhEmc*SG?Mca*E?ZNiAtZcrNhO$vAUrb!QWd.j$vTN
check all 6040 dk*;vl*L@uMBAHrKDqRdUEFY-$gZN?*maGAy+WFymlmtsNvWolYOF/KYZ*q+/ON.sdVxGIF%lXkg+y%CPmtDdPNbYZK&&dX+Jralh*YxRxyg@MfLg&T&zCFF
check all 6080 gDyza?y@InsJZdW&AgmTel*slhxHrUxnh-dTZnFu@ch*sQrg+AZp-v.kZnfDVoiqHp*wQgY?FDefkhA-VY@B?TtIX?mNgL&FJKltUN*qgZkaqRWz+PFHpEel
check all 6120 pNQCcuGcwS;H!czeTVwbt$RISM/.RnpvXwwZY*jY/@.NVg;f+x+N;YjYbnzb+?s%sVCKKb.EDUXpACk!jUunE&aZUKfOoZu+YabjZYdY%cjQj?ueVSjQ+&@I
check all 6160 ..NqsOJMKck/jgCmzyTyvSbLPyuJs?J-%CVkq?bkvjyMbGUMv&sc&aFmf@F$?$ws$pVaE/$or@Maf;y.zIJj$cJjpyLxBDzklzO*AFFtxT@-Cy$DzjihCJSS
check all 6200 m!tMbrxtHDG;RLy*eDveViREGtS%O/rF;VML;MHqM*-Y%gFplKS$XVlMDjF@t.Uclq@PnIW.J.aEEsYppBJJ@llq-WZji
check input 0 qo;3N3I26@J7t3s3&3I3e3f2bm3P79K3P3F3;3NGY2$Y3g3L3!3?3N3Z3N7Z3N3K7V3M3&3Ax3@3N3/3w3R3L3u11V3p47Q3p2?X19/3X11/3X3/3y11X3;3@
check input 411 Xm3i3A3S3Y3M3C3A3c3U3E3y3G3n7O3w3!3+17TP+3C3B3.3*3t3S3W3c3u3M3x3?2iK7m3c3!3f3+3A3g3.3C3O3E3/3G3Y3O3q3h3n3/3S3&3t3s3i1&dP
check input 664 t3n3$3t3*F3c3?3H3t3m3!3t3v3o3z2.z3!7f3!23z3t2L&R2A3C3V3L3M3o3B3O3i3h3&3u3$3C3q1.p3E3!3F3t3M3H3Z7k11v11I3!7v3x7D3k7Y3Meb1p
check input 948 I3a3E3q3h3z3n3q3f3W3b3p%3+3u3B3J3-3F3P3F3f3i3p3R3a3d3x3e7@3H20B+1v3+21KV3u3I3U7z11SM26C3K3Q3n3X3v3z3$7-1Cz3VK2n3z3H3h3n3E
check input 1251 F3W3*3R3O3c3t3y3f3!e!1fGa3J3B3j3g3f3/3c3C3a3g3A3e3a3!3y3-3n3!3l3K3-3Y3N3O3A3E3h3Q3!3n3W3y3u3G3+1bg/3x3L3I3S1IMS2;3r3V7A3x
check input 1484 E3V3%3h3z3C2fj3m7H3J3X3$3l3q3DBi3vq2S3h3o3D3V3Q3T3+3y3t3F3z3L3x3j3d3*3+3d3a3g3v1WDA3@3&3s7A3T3!3@3I3o3r3X3t15p3t23G3t7G3M
check input 1758 U3$3g3K3W3e1i*N2J7@3z3E3y3Q3P11N7v7?.XAP3@3;3w3c3q3*3J3?3W3q3Z3x3S3O3T7q7A7M3q3s3T3l3r3H3s3J3O3o3p3s3M3T3-3I3g3n3k3E3WHY
check input 2018 u3$3x3k3Y3O3-3*3r3u11!35;2U20a3p3z3v43b3v43b3!7f3D2McjDyrGaKmylBRI*upScQYQ1PgDKiDXkTXcyQ1gyMgrIcrRy%j3w3-3a3Y3O3DK1R3C3m
check input 2337 x3h3G3W3P7&3P3r3v3r3v3h3v7F1d4v151l3v515M3v91;3N3;39a3S7n3.7%6n2T3f3P3G3c3f3;3f3;7f3;3R3B7R3B3R3BR1B7R3B11Z11B3Z5FA4a3A7F
check input 3397 A4H1A3M3w3g3w7k3w7V3w3g3w3V3w3k3w7;2Y3+3Q15g3Z7G3Z3G3Z7G3Z3G3Z3A3@3A3@3A3@3A3@3x3w3x3w3j3P3j7P3j11P3j3L11.15*11;Q10G3+7Z
check input 3707 ;3Y7Z3F3q3c3R3U3N3U7q3a3v3l2gnink2d3i3;3j3d3.3k3t3D3L3f3l3f3p3u3j3k3/3n3G3X3j3h3Y3e3O3m3L3;3O3n3*3n3a7Z3U7s3x3f3s3O3K3Y3H
check input 3961 D3s3p3b3;3K3z3q3i3.3p3s3g3e3%3Z3L3V3G3b3y3B3j3h2rqM3X3p3?3f3j3k11j3G3j7g15T3x7C7i3m3g7;11$3e7m3h3T3p3g3/3r3&3C3&3@3Y3i3&
check input 4242 n3X3Q3I3*3P3Y3P3R3$3p3u3m3y3C3o3?3!3@3*3G3H3y3l3I3t3x2Fj1;3P3i3V3@3tg2W3oG@1v3z3+3F3%3i3O3j3G3CFC3e3i3E3o3;3L3v35J7Rr6c7?
check input 4514 D3CxU1Q3m3L10Nw3on2k3Y3B3g3K3k3p3s3t11U3N3%3E3Y3N3z3&2l!3t7.1UvU67a3U11f3G2j/W2X3m3X27m3X11*23;11n3B19dW$N2f3Z3g3w3j3k3c
check input 4884 x3+3f3F3n3Z3p3z3J3F3.3V3H3i3v3U3z3v3U3v3U3v3Yl3t1riV3s3.3l3q3@3B3F3.3I3J3.3x3*3Y3Q3-3@3g2fI3e5Cnz2l3Z3.3z3R3-3z3C3u3O3g3N
check input 5120 d3Y3K3?3Q3d3F3f3s3E3Y3X3f3/3;3+z*71h3*19P3*2HZ7x3$2RKB2d3H3b3a3B38nu3H3v3TN2d15G3d7V23;3F3t3@3q3d3KZ3O3/3w3O3.3v31h11p3?
check input 5531 g7/1VO4w3T3x3R3M1k-Dd1.3n3Z3p3z3R3v3?3P3.3g3f3N3*3+3n3p3L3b3.3x2!o3J3D3E3v3%3S8$J1V55z8Hz1V18OB3Y3y3T3*31x+D1R51v3R7P3*1x
check input 5901 c3&3t3x3t1XMd3y3t3h3P3/3a3E3L3e3L3o3A3D3/3z3.3M*F2i3j3%3s3i3-7T3v3I3H3J3H3x3N3E3u3H1SY3R3m7N3v23O3v7jq6M3q11M3H5q*a2v3t35p
check input 6204 l23p
check rider 0 NTSUhnVva!SuIRuPhQ!S&nE.CdvVxHRb@1tKZV.THNFrFyKeGmWNz/kMLkEnufsMZXyL$FhAEj!YOivIZIUnud%y+xpcL@zJE@jNEXaOn+eIDmxOwK%NKgi+
check rider 120 HAf@qM&IZ-VQdhix/IPpuxtIsf;iMOQ+qGHf?/MNyfOLf-ZcacvMxdgGTaO%JwA;w*gthE;eCiTgLX;&xQXqDg*kJw-IqxfNFAjYkrZdVIQGcKSXVIhf/Wak
check rider 240 ;lomRatn@rsBqUea@B+Y+euYJVwbv$OSgpOXfFyX1;jJuK%cAEncX$D$*tV;RU-ni*T*rLW?TVezYm?QfubXCoBJR&+n!gn&sEJlUptuEWL!gvzWKIRCFITZ
check rider 360 /mfQaoJ%;c1kgIWMC&gGvqhfJiXtqkrpRBOh@FPJ1s;LvfoEHXGAr;Skt%$?UnslhCRvSZscSzLgKFyWnu+pxDpaDYPMDRD-WpB@DrTi+d+*USw*AqFP;eiZ
check rider 480 !$hNybRBDbLMtdfOyLKPGY!kqDevxvov!/HfSGw;oha;@fkhPW!XL&eGSqU/Wn-YdY-pcI@OrH*?cvM$+Wvax?Eg*y!eSZk$PRgR.YM?WGOiM.Gy1JDtsC@x
check rider 600 YANV@+AGX&NDmzbyYbgQ@-N-@SNm.EAQKT+!xXjI!.H;Nyb+ARQbaDc@FgykbH1kAKaPu1YePGIiQ/TqW+MzJpZRudWT;%WzaBSy.TP+e/gcD*Bfm+khHhbg
check rider 720 jGtYNkBKgV!v@mGul1fEx$oKeARj$B?YDdwvde?MqL.DToIZtv%bLijV$gSj*A+UB%aD1neGWYgj*mcbMon.LwdMbrt%xeqEv+gGNhJIzB?PhY@?tnGDagDv
check rider 840 N+!WTbmrcJ!zEYroPlaETCSUDAqGm+pItHm*vBiDJ/nMEmaPtJOlElRKgwVGhV/tpDfe?LlrAsNP1t!oRMxBfrZsdASVhg-khX@bRLpnxN$a@ULE+MyMjBhI
check rider 960 iz&ALIqAoKPQCgfNPQfdUqcCLJVS*s+IUsWfsBPKVIN-F-eXD!EUENi@QWganCgE&yeDC%nHPTy1a1pK/Vq.ole.SFZXugPD;hmWBq$KEvLXeFR+WRgZQekd
check rider 1080 aeD%Wr+ciAHEQpiaENSBvoiEftIyrOdKIGtrci%JPuowLWioceZrYno!.FO$Tjf!XqevrM+RirwlRLUFYAciqw-XmI$Pr@P.-N$1dPbGJ%PQfNlS!lREsmEG
check rider 1200 h*;r%foQ+d$/nkgo+qY&Umi?MzseuXZwqxp1Kgo-SbORfsYHVsNvc;mnl$nUI/m&YfN&cFN&Lk/OfT!bU?QOEQpxF&On+EXa/U+cn1kO%@%cGqJBAS/nijyD
check rider 1320 TdmAT/VLr!*wa%!KtQDSW;Km.D$TP;sc+HIrlc1uHRyjAGAnesauU-eHIufVlq*H$uISJ!WhWL+fLU.ROBiK%infNu1IiMGrmE/V/nfV.%DmerV?f&XxWDW&
check rider 1440 *;OSMs!X&e%t;HFNhPs@Wm1eQFcKG@kLXrTFPmwRdYf+UTzY.P!*uAcjcvz+H?wsqsMgqsjQT1cI%MNaJpLNTGjpB*FQb!/GeQwrNCbajiWU-WJ;rQCbfAEt
check rider 1560 x!-;?tsc*y!;-JHwgM%&esDgBs-zl1bBLYlq?Ss/RoXxzYjw/BiedtaomJYoRT-O&DnGqn@LGRUAhB!Vz-DNcI%KvdMiGFtHbZUAOTGy-N!XrHb.E%hugmhk
check rider 1680 ncFo/;nv!rWVpihWkx?V?pYR+FkzekHYgyPiLmsABq$iRbNWg*ipHX.QyKlPyS$!hydPgtw&xFDZeoV!W%c.tV+osNefOUwM-xHE.%OLZ%DngcqgnLR/oOQ%
check rider 1800 mHJYqkN%BnZMkNGz*UBSX@?wej/pUmGLfdRGgH&rEaoSINPGe*GtsQWK1hORiQDR&FNT;WiAnOT$D.d%P?bfXFPRxp/GNARsPTiqeRfXqoChxLsaW-UKJk-y
check rider 1920 XK;avPJVJGh1Txo+NF$ZALE-XIq@-byrs/vRpaweWJARKnm%1Ft.lncpZE-yi/!W-rQsfQoROVXpChkziladbZBjqfwhiPxM-kn-ZWIwJtXtdRyl&uV1zurT
check rider 2040 %1s$y;$*+wefH?Vwlf?WRGDF%JNruOZw+IVz-@kGfKuwPL*CAogemb-Al+DYh%GASlivge.v%yvKHny+p$t$usCRIVYSO@i%lW$F;Tf;MON-%?;&ztGxMQsB
check rider 2160 dBjdosa$irQz&T;oPsnaTXt!ixW.WT%fSYcB$CF!/XQpAMS/yUX;ygj/bB*.qdQjXQpLtEf*azWlRIMiHRKbCzX&$uOQNijJI1@BtIiPBGFOKe/xO;%bpZ&D
check rider 2280 aHpmZ!@Dx-inSUh%mcQ-I&RtcI+AXLe+sRsuQ&WqTSqk$?qwiHFQLjFAxQgdtTULMjYTJLdT&EpwY1*d!.H.fOwxpGtstHL2RwYMCwineImRtYN.!+N*msQr
check rider 2401 O1mXRdhbB&;DcmgUAlUcGR;W?rWx$.iYyQ.b+IeDefsDpHWb@qZeagSYwjlVSe-%wNaDxwtODyuvKVw;Dj$KS*SO.yX%BST$UJpb/?AcstTAW!vBxWwm!/vV
check rider 2521 i!ZejKE@Y@yH+z.SCInYEU?LjrwHTDqvsrtDryCT*bRWop@evJxMabAb.PSgFNBTASsvfT;@QYgePLN/rtm1FWvdbO!CTLZLA&$NDEUE+PYLFQEdotaWUuaA
check rider 2641 JDCtK1ZXsbtr?&epyYL+Cod-D-*UuL/Ls?L-A*&L.I?h;lNvnymVRnb*dzGyRqOUouCaLJp-trwDjMc$%h+MBhW.RE&@zfnz+yv@K;EQty?smAEuzLV?SmzS
check rider 2761 zaZrEqlQ-vaOn&v?WUQ?-ZjCYNlrxaOy?cmbUu$.c1IRIDIoIPH?xu1O&jh1Unw@dJtdM1cOZk+o?*x%kqkUP1?+Co/m$w@WIWY-WyGBdeRVPsnJ+gWET%v?
check rider 2881 D1hwO/o1qtW&$wv%H!OAsCqyPyXJGDpoVU%xhMa!jOqr*CqH1zH;EZ+gpZx%KGwhCenMqpWgzkxfbq.uWc&WMbBQH!tXKcp/WD%UXN!NkgzWU@$cBO*RDAdI
check rider 3001 PUXwFvJbMx.hbOb1xH$AQOuKSw$PN@apQRzlM!-gE?/GB%Q!aQipBfohUcYL*IGYLwVPGPR!YsTEDGJAXAoHd1C.l?ufZEgVnGvcKHzeVsPNiF.eKfIcpPSA
check rider 3121 pCZIgsNJda1Ix$RKo?-KJSgXOCn?!DjZOpIr?x.FTgQ!dTvhM&hR@v%;j.N&JHy?fRvL*QlqosBa$iZ?hk$L&A+T;MTYcqQaYahdwhrJ*RXj/DRnOowBkcs!
check rider 3241 UjU-FACkLruYRfPHtSZL1ArQ1;!wZg.cD-ANp;lSPYwUSnlKrGlf.tA;xGRdZ;t@MP*QIhDQ1BqsleEAbrfw*xDl$inXH$PTcatlT@IamphOyZyT@y@bivJO
check rider 3361 zCWxhgk&WQK/i.SnbrI-XUZDPFjk$?RTBNYkAkIPM;P./iOGVxW?HN/Svwg*+wFx?F.FNFYB-;f&-UDvFAuMvNw1LNvswmFuQeb+&MPVPWonFc-1GZu$hglz
check rider 3481 &l%m+VEp$zTV.wXpsIwzTk;ufxE@O%khDWQzQsqI*iqzO!CIixX!DqfyJ/&-d*BON.jykek&QgKlzPCfHxFLagnec2ClHyTjKpGfBxRS*hI-bdRmhXUnlrbg
check rider 3602 xixjkjUvlETgwzV*YKQWqaF-1%lfATIy!blWTuweTi-m!yxAkOHwrXF.!DHCpwBn$BQS&eXyIbvekeKGrUMic?lVAtZ$ylzQ@T;zHlRpo*yCEVGMSAs-eZsJ
check rider 3722 zb1dyBDMBoQeYViT;CrjW&NibM.+KEcQKNPim-gNMd+$zbWtoRW?ZhctjBzLR$AB+j@j+a.Yvi?hzCSKd%ue?-&jTZYafVQesgx?o?vH&NHlGp@Wveub.OSE
check rider 3842 LSVx1cCpcmiKx%-mGkdkSkxiqHYKtBMDGEaZvay&qMrxq+scF;NMbIm+D/ewo$QVmIha-Mt-GBTi.CnTXd/UkRDiFVmvsFVqaK./*EB;-sXR/D%eZug.*PBL
check rider 3962 +hP1.fIQIPMV@yig&TSdBamtsnP-tLb/SqgZr!+LxO%hw/PDVowFm@zgsfCT$u@q+nihdgFV+KsZpOTJPa?nwR1n.jUYqBaLW%StGxl$fWUHMe?.FDR*K%zC
check rider 4082 aY%h$zket@lQ!LRfYMhTukIUGt+L&$pPVUbl!eZmIqVlhDhnLQGK%N*S$WQCgO@LyVu!oT-DtChvMrqC.PTJNODe%TWZanMYc1!HEYi?ozR!PafjLthgQwsY
check rider 4202 Gx/Hkx$Q-QftX&/dRqO&mygqpFESM!&x;b%@O&n&tP-h?ID;a@tYfHhvYdq!uPw&!nvXaXJFl1JdUQj.?uldfNe;xzuTkHo?hL!bD?;$Q-nqXgAqf%?mcAy+
check rider 4322 ONqaoSuIaf?ckx+ojnxN$wVnCnUYbhjowKD$H;&ClK+.tqMthpQ!sKBqxZ-C1;xLJLZ;JKeLxYMTZrTpToC$CiXmBid+1RCtEdfsJ.Y%E;TEIOroDj*FzJ@u
check rider 4442 Qxh!FxvDuZ!%.w$j/vhjgqYJBc1rU.FDkzQ*tN.*yOFmQtamfjmPirJQeckxEPRPV&DJkyO-sxbv$jlgsxUYDJ1a.X!In+bCUj%f!H+v!%c+q.hnOFLGjgB;
check rider 4562 lfMa%EP/OX.KL1oxsZnLdjdYjQkKTxkOpzDQNxOWAjrZ*vOa-anygqUcY&VOuUwJfZuFH.-1*NtKiPHXx&juCsqXn.jZH!/y!xMD.jlRYw@.X.fMzY.oMJ&G
check rider 4682 lIma./fuea&N.C+-ZT&nBE!i%L.zEJviUJWCyZ*q!QB&DLVKEBuTa*aJS$Vb!NJ-G/oqjGDudFfA$ndNievpdJlfh?K!f.y-eyi.kVmkZA$!XY%@Ql.qVMTX
check rider 4802 pmDNkxLWdj.b/Bm;bebuZ@ybk.GpN.gA%vXHxrYhwYHTLagUJ!P$ZjhpQhg&/KN$cCRBWuq!ZVlnzKTY?SIyRYatjzU/fEP?oGf.%iRg;Di/QWSELY?KumUr
check rider 4922 %oGJ!fzqifqc*?pQTXuEhFjqrSnQ/D.*%EmFDtm+Q&AslS1q@zZv1QkF1jsykLW?@&HPaWY-EB-eLF&XSVYjWtwHzkgi*ZAlv@y*pfO@tQcvd&ZmH!OwO?d;
check rider 5042 mxdsjlRNBFXNc%p?1gy/uCe.l?g;?G.DrUE/VvD&igTctyqUi1VFrU$;r$z1?iKUxrKCGUwkFjpyUVMCKCZn/?x%Qk*Y!pZXx*CZ+FhyCIX;PBAqyqIXwDzB
check rider 5162 uhON-pS1MZCKTu.tvguj1ZadSacJLf%XGM1svJtT.gTtLx/k+VeRAPQsm?tTRIgdH%W?!.J%tkDgO-.H&VzKUIyQ%ucluW!-g%qHoYt-.*bg1QC%-dvcfTGx
check rider 5282 -CNKlAcxJrt/C1zQKC%zceqOn-KtF/NuTCNpopRTAuti$aupklI%H-*R%n.sp.?gldQ&ejpTaZ-qkOdl?NO@sc$QFTXWEq?txrmrHrV$-PrEOzKcgn&gSmv1A
check rider 5403 wZBsl?jnCxKBlgNZA+sHA@KmOLbKu1ckE1NkycLIQl-$JOaYdswtluINUMQOB&dkr!fm+e&HN$T+ok*XtIPERkp;Pjb?R1wlaHwo!D@AhnWBl+Dn?bs$uF$x
check rider 5523 XdB-yrF1Mwq-GMRPC*lFKvzOlm$h@OJxb?DXeY;y$we.B.LYwx;GbQBktze;iWxCWlr$rsHDHjyBOZeo$aBd*gUPuELA-1y.NMQOwaC@trjY&*CmJMQ%HAtz
check rider 5643 h@MuO1fkgfKvxkmwz%ftxrHh/fNIsCio1dmzujy;mM/%t;+LTf+uexRkzsE!e@KQLXboIsIr?peENXL.aIXUypnQ*LpW/F1+Y-OFlYX&/UjTxoZn.;LsxyDO
check rider 5763 k-Iw&FpfGsDNp@&eZnBNniGngZEDjZ-jgoFentLsA1WTRijhVMcptQorwPlqaERudvIS1*%*xXQ%VSQo.&1GjHrPwbeZQrbA@ADlUgTJKt.V/Bde-b/ZoSrN
check rider 5883 cDpqIvPg1CRp*lF%;!zO?;jMxFk$Aq&/myzS+&Po$iqJrAs!F+s$gkveHtqWpMZfvn+U.hXYyaw&bdFWx?XpjUiGxET1qRZbu$CXeTaPcuPtaid.mU?o1Lf!
check rider 6003 txF%+Cz-M!eNPKJa%N.;R?gxDXEbO&Cron.pC@+Dt;vorwbrEZlPu%WlNk$;+-VJpNBueI-EnhfcgrB;cILzI+GjHqZ.ajEJ$P1KYwm%&tWg*tmt;%HKnP1$
check rider 6123 BH?RJcVW!+wMmqVCr%pvy+YRyJwAr/ucnFb+H$*hqQE/*BDPLAmJMwIjPwnhJA*ezVIpmC?HKBnjfN%nzWfXF.dKZtEDsGcioNq&oJS@yJYh
check timing 0 bg1bTl!Qw%jnwP23/IBAD%n+SJ&pvr*T;CyLp?hsWm%.uobh&100jZ3UG*dW1MpZH2x*!y&HTOv*&RYQ!lAuPSZYkb&i!auMEdXVkU?M/CctdV?kEqNir.WK
check timing 340 wyQqWHsY/BOT!UA?iN;lS!BNGDkcxl1wCOiLA/$LhSb+I!uI$/uEdDbxJAehqzq$+f@+W$wR90*PDRQ%X@CFkSKY*T*Zs;sMQey+1wp-Y!@N&dhqmM@-C$kF
check timing 548 IHO/n$tE102jkOP/PhwIJ+edSloQha;rDe43h.$N%;yWkUh;CAiTM/YVf@1GVK*Z/sfa$N!RjC1jky!-ucqK;zKmzxtN!WOXixSat*yIDB!vmx.X-RBIE/oi
check timing 808 $kvQl.k+y%oKLEBqFV.A+1rVHTBJ101QtV1$O@KID+mlnUAlqe@JKtTxNptuNR1cM$a1/NZCQky*-dCS1DhEKU+97xOBKSVUy?hPgzvp*MNjVqHBupvRBmt32f
check timing 1153 ?hamjtF&RaCV$WEXldPhuMnsSh*HX%KyuSt?JcWpcvS*wZbYuGCOYvwBMOAXBaFwCv4ZUQpvouyxtnUX;GkHcYfU.vBERAKCx!+*FDB*e1q@cOE?WF+gRoCz
check timing 1276 CoDZs$JibW-bBwSrc142N@xheMYeS*xS.DBW%U1vskh1YxVDShHwym1buN?UwAGFJcMTIZ%RkZ%uESjTxMC.i%eNcPVkQPIgbpJ*y%RBb.IQ/!tF@$CKv.gn
check timing 1535 R.lbgNOwtZz!&Q+IcjDtrbQ&bNgM+stMqcZMgOf.!ApWtKbR*rXRDVCuVSIrLGgaTsD.jAIxC*Qud!?qDfVWOVz%uODItVKH?JxJuLjbasjvIkQMVLiGMHOt
check timing 1655 dnUq%;l/WCJFpGTWOK$GAHex/Jev;uqEvEjiYo@%QD.r1t&w/FX$hwPKZsDREPcnQ$FijkL*yi!IwWsYVs43&UwxXwobpSnmnK&?1!iMlqZ?iC/uoqmjIc&-
check timing 1816 cn+/zmsnVbpHYBoIRk?SyOwNj/tCQ;qTMuDsJvxYQS;Wj@E&kqs-AYs$*1$C;Rx%?+TUOguNCzimjAnCrC*HJEUFRFG;-?Bd!PDNar-M-tzQutUAPakPkD!@
check timing 1936 -RF74pHsPlDTFb+dTiBqUrkQscBRkHfMRtxTflIsHAW%$W.W-Ed;Pxr?St.UC;zNZObGl!M/&e*XIa?!tlcMKJZ$c/kpujlZ-T143xybD@ot?NECzS34$iZO
check timing 2300 PVDjkzsYRXFN!k?Ijc@uJreTFwse.aTplt*kYbIVYfDnJ.kckKnZkwBl-jsA;yV1@a+x.FB+euPqITsEjl@mxuTlzJ$D7+853xDTVmp+FMRkmA62Rm@i&Kup
check timing 3336 vdv&B34IghnXsfxCq?WEUqE-UgOagqOGpXMfjcoVtbIy*!got*Lk+/yN&dfR-VFxOBhnHwps&c-*YB$s.VTIhcEPIayM&/VkTNIhA-G7T200;YsLCQuS1j*1n
check timing 3692 Ryp%Tjai/F;zkFfr@xKDLBdnf&Gql?aet?n.f?Kso+yKAmp-1puPayc+BR-1@%B!YaEojLs;Gj&EWz!V&YjK1G+%;gLqoKERjwBKRE@+LkNbO/rF/obz?tRy
check timing 3812 wmYmOUxHLpPG*IEZJ@Fm*JLs1$hToza?kKVe/?;P/i1nu@;RZg+ztg1El187Eo291TU!20zEk@Psvzp&ukPG%iNHLFEnukZFqOYDr!iu%JLE*mLvM-knSB.V
check timing 4494 R1ijpz!UzG%?AadOEuw&1$T&E?TWy1LS/garn1E/gzsoPkfP4Eli*ZSujNkY&WBAnAdlLXoJ.Yh1@V.pFPxu?HToDiqOvT?w.a%+OsuUr@U;ZeqJWb!ZHTkZ
check timing 4617 X/gr?fWBw14n-Y+nZlzUmoprMHOR;lXFbMqHbmbZnqm1-qvDGI%wCnTPljvOaZQRJzGPU;mRHyTgTdm$sHk+UAziEv?kfRUvtY+JcD;/SciUmWAOVZVaFVy@
check timing 4749 Bbh$q1RABON1sJAWTyN&v!NK1P/eV-zWgqiJRTOxOx@Pc?qR/gERU*SCJmPxYG/CtQwVqbirVnwi!pQ1p21PUyDVsSMh-1Eo%izU+AL@n*ehX&p$bJI%p!bm
check timing 4888 VRUODoDSfaN-+g/Im?j-Q+wA?OdOynItRubHQ!Xm.luF+cJZ+vn*AVRkbVqf24+6/?I1iX!myDQ!iu%!fbicjiL&HkCPAqf-de;yJLj!lAYC!*!a%kSXkduX
check timing 5035 L?wxUqlHA1V*rbl*ge;MZX?Zcj?$m;yVXAbHugUvXiEwcPJ-r?aUgP.IBbh-fExIr!lsbDkfj;IqZvkRCGDRSvprXxnAs&Nw1RHRJL/dTywCFisyagNU+oFH
check timing 5155 BLnTdCTyY17o103jbilv1UN/RQVeGcoeZVbVMvuPOxUCjFn;ehT1+RV+xmK!wWqoZEpPID@/$vZX@auq.suHo?wZeCFm12NVXK/pc!FvIjIxhvoV;$Wfc!dO
check timing 5400 nQh%P&mMqIODY!pLYwzkIbU-UJyLBsBwsbLKrlw@GPIoaRx-dNWTnph86g1Zx?@%HiNi.QaVeUiRZy&oe%1iTkU-E!GVCAaTMkMyGJk;nsQkqclROxZb@j-V
check timing 5604 TEoasjcmBm+DhbFhWNX*yzGRYc$yS&A-Rtir!&JPDzRwzRPWLy33bo1FGPzmkEJdxZhRozbn$TjYjug;pcjvlMhCmZCskfWzqjylBukX*xSn$QpZ$KXiALQI
check timing 5756 ?nQ;E?vU@+WsoPcmSXJ%ox49MGrLdAO*/1PT%LM/%ZW*$JCvA-Ft-lS@jxlyt1Rj$zot$fQ!jxT+Pfc@NpEYjnk*X$Jz%r?VBC18BQ@vijp*@tlrn-bwjhOA
check timing 5939 BuNKF@%UWl?rOhv;?dLsh.tMw$Ngpv;OdN./oR*cA1cIpPH1/@VMXx*oSm$H$Oj+uFgGjwCkcSt@KM%idQaCugl-/*jkgpn+aRJtkox?!hIlBUqfenPqkW/G
check timing 6059 KIT&Fm56eOax&wba/;dhLXAGVvrFHvrTUJ!XWEKV-NXR/rv%pLk/N$krozt$.G@*PLhBxoTSvTRVWnmIjXESy.uA+oQBr%y.FIGUsNIo&T%C?Dlj$uplZG
check grabber 0 A1506oUqctO?nJjy+*x!GMjSspmGj?cEZ+yfCynhOikjCK*IbjqmLEzCeMuTpli*kFLHew&reVkyDxi1gUluohSvdtghBN.rDXn$ZR@kfhxtzXyrG1yRIR!K
check grabber 1622 F?+IJLqO!Z@zJMFv!fDyakYNRIoywogskeBz%Ye%s%ChDG.Mm&oe/1iI$-XL-Cd&O?.saOQMNxoD;M/alMwu&xEFQ$INpce*IqLix1kcvSsJth;nuwyWLgI-
check grabber 1742 jczDqFfIWSa!?.rhZ@ldsutrfUfhZDLEiyhziBz-dw$?zjsyOION$o;?$YuxFVmpdvQ+1PRT!uvFrjZLZYT1YKWV1c;Pb@DU*N!V.@JkRvOb-YXcG$;/-Pnx
check grabber 1862 aJuNXWReKHZ-w+DLkUYjJj!XGvI&;I!-OtlOhnbdTURaXfAZtk;$TcUc1xhk+THN.sDMYs$AX$pxqoa&Ft%YRBATeIZeaGheu*yWrTN%axCsa-OoTuEr?GT+
check grabber 1982 lNq1.aYQkEpgYt?-kKs/RKOQE;JlpsBVxodlyzdz$J/?o+NjlnAdD!;N!lMO*T!YGTefHKCpjDQp$Vk%$aLJ@RpKgqwbY!izwgTXqABkKp&R%kYof.Rwv$rB
check grabber 2102 gfK;n&?u%sxi!JUA1c?yAhFXobvHbjMvrPvUy%f@odUJ1gPtpFsu*IhSzs+IN&xZfUTKV*WMProzST$!JFY%xj/aLRjJaKJZ%/.WlGEP&ahiFwbRQCqA;AsF
check grabber 2222 zgleFr;F/HvfHuIS?Vuq$L*KNwH/+QpeRFDP&tezBt@?rKiWA24lTiFpsJ%buwsZL$uc*WORfIj*UvuzxGuZ.N@uRdjXpWqY%gsd*ufFxJFub-;lDUGmtULR
check grabber 2364 SJrHz;qorqV1qGXDKLAM!NiSD%BABMPMiP;W/GL;IucTc*dtcwyzpREy-l.o-n*gyqlp/P1@K*f%FZBT+VfwFktrhZAUxKG-rB.lh.IFMLGdfsAQV&EkfGiA
check grabber 2484 lu@FQm1n1qXa@HGMek;&eiO./kFZ!g;vPIq%$?@su;ikBLWZibd%ZVgFo$ZzEWbLp@X1.itNxG?R@Ts@U-h;uyRke-Jzs?GnuZdKJoYp*r1WGlKYoWgO&Vqz
check grabber 2605 Z.QBzfB/jx-vY?RCKmWxphsSWisu?1bdqfBkwSA@UcH;Svh;bD@RHb1.CU1NruPbhQ.$HiP@qHZsw?Qd!%+kIx.TWS1t*UCv1cw!BkFATRYwk;TnqwGnRr&A
check grabber 2725 ET*l;lrgcaQ;$GlKcQzUsYvbrGaQrIg@U.F?y$rF!lkpN/jRQ-oG?tKA!Pin.yAFihStC*mqOFBHPNJnsQXoImYjRWRiTfpY%1C%JpESxJiovTGevt-cwoC*
check grabber 2845 SHB!RJ;y@dmZhgzf;ixuNnoUA*QxgAMzdXjC;FRuPQ!vzGzw*vL;q&eKM1!;*qbwLB/FJ-KIblB$sbmMf/;NUXuD?*$ZRLBYv.VcI@dyu$DxUbMa%@$T&C/J
check grabber 2965 HgoheMeLoI.+a-Uic1iPkcwsClpoWIEWzs/DVXCaLajQYVX;JoaUptf$FplotRcoaYSdW1A*kKIXyTLvorU!qmSX*R;&un+iZtN&hd+A+SFMSNkUpc.btVRx
check grabber 3085 JxYVAHAB.xcw-rhzsD+;!*CXJT$@-DhtzG$wK;dyWh1y?O.I?/W?KOxFkse*FjUprkqzqIK@g&jOFB/Fi%xeWkWcDOBQ+*UXvY/fI!AgjoP%o$+EpH/ihbeh
check grabber 3205 zuP+XNPfjMi-1GwYD&rWaYc$Om&p+oRL*FsCHUXISwqRwtrEr!%wSwKb+WJLORgQri.F+xdhJyn-OHGRh/j;$gH&-Mxg$bxGLTg@PeTn?YOdXVDPmF-dIwAU
check grabber 3325 Ec+KH.?mZBKUgdBdlq-Zph.rCSt?Af@fXReTKC*ALh+qC?;peygHgdUYDqFR-tL;-oFk.KBMa$PjPJiAv%qdUr.;UkHRD&jtxcBudKe!xkrl%hOMUsJxO-1C
check grabber 3445 NIhaMcYgOBGJMpG%QcLc*btyMOCG;dhtTZ@olLuGwieMuBz;F@wiPLKVzFeYIZgzMLO?B.J1rW/h?XyItla&DtNoHfOGDAXgrt@zaOsVrRYdf/s.Jlm!?bi+
check grabber 3565 !tjobnCzi%.fFTGP&re!@duefEjCNAOk$XMAdJU+hE1Ky+.dX1?K/AqMsGnE-Q%uUFQwZR-goIdzv;pKvu.UX;TKtlMsm+fGcwrf/M$;ofI?OW!gT%Kp/.zP
check grabber 3685 +Ifr*bp+SfvS&sB*;HpA$XpY%GIvzcqmKCtLKV-&sE?DivzwovRZCUn-r@NIjc;SYpXx+TEsE$DEwbtsb@voq&jkqZTW*TCRyowqP+VtNa$T-jsVhoQlEfdZ
check grabber 3805 vT*jHkCmv1PwxFJq?R*CrFct@$Ay1LfRz@sCp.;.VUx*lFcurZz?TrDZ?&KyDvWsABAabyE1MGmek-CzP?lGEuvK!A-nLtgbAaS-$Kp%RYBHc&Y?PZt/CaWX
check grabber 3925 uiqLEcbE+UqG.lYPoaK/.F.&Df%RQ!.$d/kBsFrRs;x+*fcKDzc1ZDI!d%HfSamPKFfHJLfWDzoNa%bzhqC1G&IMo@zdOR&%UC+-1JP.FKJZKyFEItgogb!Y
check grabber 4045 z;e$?*?zEIRarhJpJM.eI/fbhFl%mlC;mOgr?m$kA1nIV!.EriSOXCyQ@xTJYTlil;UpYwb;Jt-+sOFmhPxfO*wsg@sat&YuLRa;a;1%OKCTfqaWUjnA&wX/
check grabber 4165 iL?If%andqM!mlx$%mORujpuI+IOQxX@QkyHNPj?djLOvzH/J!DXVmWrX;bqXRqDzRrJ@UQKCzZDPWxp@p?pqhQfu1FD&O*x*S/$LQe1iGloPfuv$YCFVj&d
check grabber 4285 oZ*p1;*D$*&VxDmT*o%a?o/mZLaX*jWwFh.;lRyi+EuVxvm;Uktcw?ZsapqHVbiI+EW/;xheNXeQRAMdDPJ+V*%@nsHipOt/A137eZcUnx.wt*q$jhZ.yPeT
check grabber 4539 WHN/rkZ/d*Nu%Kc$jAh&o-&dHbSfoLmEwhlBdevF&BOVf%/1lKyPBtWulBIN*O@AMPw-nI/itLWqUE;Tmib$IzqPxUHvM.iyVeRBvQ/Pd-*TjIasFMm-xMIR
check grabber 4659 /F!G1&FykUgFD@wAM$+/UrjKpPVnwxhjFXjXLdbMJLn!nBoxj@jy-%vFf@*Hz;.QP@KTkaUMKdhMUlm$JPX/RBQEx!Ag.wevw/HpmZ*PNJV%!oDyXhYSEl?k
check grabber 4779 /k+C-!@mUcMzbBM@W/%znUC.QXY%&JIyHGK&?GYI;1K?JIjTFMcZbOKOpfOx?Txh?Abyg+&Lyr$mujchltgL&wqlxz.ApIb-ZH$eJhUAc@jX@arzm!seM*bq
check grabber 4899 aLtH&uLhc@wYwWD.KVq&HWChaS+cF@Zd+IoJE?1;JugZNxVyIe.EBnC$rf%1mhCoqZ?CwZud&HV-f1SNf+O/iY@?SxGt@TCLm*kjQHG+sEidruKE+MwRpdcD
check grabber 5019 BjzD+o$WwswYW1chRuHyjD@eYmlP&sp*O/PKnH&-I*wughxB%PDJajlJtsfcNrNSVCBLSgJmjZTGuiHMUJbwTnAose;WoqNxnEYzvA$KVYm+z!thH.;tGlCc
check grabber 5139 pDMLq*&pjcDYKwL/E.H/l?k1HZQdBPHyxDbA!fcFPhU+CkcZ@X$jJ&zPWOZNxzcrSVDVy.wZbHYVfBZqZ%x?LXU/naJD.VSUMZ!C&RL-m?jUqeTpeK?/vULo
check grabber 5259 FUyPxM;SdUz.a%aFQrbAK/LZSjJlyaQv?d@qvk@Z!/!@FsxcFUgO/pFAR@Oy/*UVvtNH*bGJI/VM@EX&SGUuxsfrbD+&S.pC;vGAl1%O@YZ.?Vxy;*ajfbcJ
check grabber 5379 jUpo$SxYhD/bd1HTvUl?+W?cn/YVS!oLPN@IjAV/ly!L@&IVUhIAtgR$KZyhUlIDpYJaZP!X*JZLowEPeyvb1xdUf%rKHjRsX/dF-SnZlkzb/gvFpcBVqLXK
check grabber 5499 LMYaE1Q!EPzMiAGxb;KH&xqO$y@olq;@QYbgB-td*i@UJzfQELikK1@TSb.dtS@HOnJfYrEAXdXcmr-+e%x;lagi&wdmPkA
check race 0 *J67Z101p68V439?296V14G126J24y286?23j89X37B429v235%74X74l767N85f74;74c74b24P847x69B119g83h595y79;10Y24G23Y6$284E62&60G51t
check race 6155 a74?
check mover:0 0 F2539K118GH
check mover:1 0 F4418K118GH
check mover:2 0 F5651K118GH
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
check mover:9 0 FK
check mover:10 0 F2552K298G
check mover:11 0 F4431K238GH
check mover:12 0 F4431K238GH
check mover:13 0 FK
check mover:14 0 F5664K358GH
check mover:15 0 F5664K298GH
check mover:16 0 F4431K298GH
check mover:17 0 F2552K298GH
check trigger:0 0 ?2551v
check trigger:1 0 p4430/
check trigger:2 0 A4430q
check trigger:3 0 a5663C
check trigger:4 0 U5663m
check trigger:5 0 y4430I
check trigger:6 0 U4430m
check trigger:7 0 h2551G
check trigger:8 0 U2551m
check trigger:9 0 u2538h
check trigger:10 0 f5650E
check trigger:11 0 $4417u
check prop:0 0 PcIrjJvlr$j2542SgvM@-ykUj@1;iQTxK-V?tjupqVblCpTjJlNw!ROIjKikK-JQN;nvAIcUYNDVtDMDI?b%mPKi!UPW/St.U!OoKdFvEBXEKevNfyWBvixd
check prop:0 2658 /QwGsDq/pGXG&NCT!KINuHvAO1cmami&PwLbF.W&CTXnOlX*peEjWAqGYMI+oQLTZnmOmKrf1Hpmy-E?m;GnYl.&XGUM+CvTJQBp;!pGDaB&y/fKSa.ALXog
check prop:0 2778 r!ljfd;bqJqT@cbNRACEmEFrHzbu.QGSmVpmVbUfZeCvZcow;1fxvJ$luiBC$YAxIkGNgGrKLQKoJLhebpif1059GbKwTGvj+IlwvfVft?IQ.kDxizmQ/vCg
check prop:0 3953 rcvTx.Y$QVqyAZGbKeSJsYrNCP.CbpgNvH?P?&tUKQKPzDWMaKXPdWg%d;VeSVhzWOCu?YL*IYU1WDTFn!-/ZxIN;Qxwa%lF.zsE@iKqjSbZUcKhf+/haQ@X
check prop:0 4073 VaDqj;$icuVD*K@?cyH-1wGukgn.shFJUkzfIM+TqrbkSxQL@mGrkna@Q;hgp@&%gO+ue@rS*jfc%EgjT/N&$Wv?$tElu.bg$ozmlm1MWe/EePsnXYMOy-Jj
check prop:0 4193 ugqfIWd%$n;UxEpUOGvMR!$ARL1p%mxuSfWTzpVHG.SKCH*W;MUxb?ehreb.Dia!I!cvoOAEHNBoZD@ZoNnGb?-@sZLUHojMOBzvYdhPiInWspxTWJ?y.+!U
check prop:0 4313 SL1?FWFB.XAPynSM;o!lJHmEg&iI/nZQ%bTqiEoq-Cakz+*4HF1%ROTHeTr.yEy+X;!jpnA1gClsUHZvDBRU+hkTOsA%1*IXdbhzUkrBxfPS?nKBM*?xwf%f
check prop:0 4436 Fp+FEep&OZek@PTuWZDgPL$KY$JwrmWt/mjftdHA*V*gP&C-sxOxlM+RPRKmFZvl?mneisS+jTk*vid%lErFm-dwx%fuDubpmhbBKlaVE.+BG&y*bsPUBMUQ
check prop:0 4556 -f;sCjA?VNnirAfBgfJiQ?Y.hp@%Wz?xTC/QYU$-OoUivEPChOw?;phyGUv$NRfubSZygQaLchgd@RADe-gUSvq%;DFf1TrvW/@sVSdVQYEQLCJ?TwPGyxNm
check prop:0 4676 xGtC-K.gNTpEJmK*bBFXJ*F!gG$ev@pMVNFgaSOeyx/yO;zS&eJn@RXDg-pE/MBfM924T&K1wm;LCG;FVavX?.-;lLmUuygNc+vYw&uLU@jihH!JCPqA/H+x
check prop:0 5717 qWTmWkR;hFN+-etGlh.vnsLjX1PNF%;&H!ywAWzsCK1i?f/p+UQv;-mi*;eycO@.PW?CPuwbEFvGPXEoCodTsbrntht;gmB-$Cs.Dus2cGSR*RS%&JO*ufS/
check prop:0 5838 y*Fr@-BpA;HkVc!E-Lxrw+T$fPp.pz&FGhFax@!mXx?@N-TWBRPY?tPmr;f-IrOLZ!eyrZ-JZn/U@eBRKJ*VZWcpMk+*EzdiNLuC?wAvt&-DxXHARH@MbweJ
check prop:0 5958 ArgESeUvN$Rq+Xje1V@jOZsuJtncYM1YcpoUR%ATnq!STP&RQeRhwbWO%saOfw!yfer/KtqoD1fEM?JqsM!AK.*Wyc;UIFG.sMf1Og*z%LFIXm&gJQ.EWF!/
check prop:0 6078 VjA/1VlPdxfabtVBtzwdSmlzTnuf+H+uGm&FQixgQO@Z%tR+-BiZ?HlNA+BDqtdONwMxdAcm%$MOFrvOMi4q@HqmRo%;QZamVZSArjYfozu@RhYj.k@-W&OH
check prop:0 6201 V?@PBsIE$Xw!IpFSw@I*sorD*1b@$T
check prop:1 0 LkDw;-cQC*j2542*mXHWNLgU!QEMwD1/s1TJSP.$;IHD@s&lDKYgXEX+w-GzlpTALfQhq%al?u1MglSEl*V1igOBM+sEnGiRH&TgogebFaTHgWlCSDYf@M&u
check prop:1 2659 cZkFM&Loys@PnC-.%xubNf%!O/qN;IBOqc*%bSbTVX?/e!ch!u!+dkmzETV&oePOEnDCQgP.;ITkrB1WXLJ;RzuXsCI&j%Yg-FdLOZfIXVj@/rGb;yes+l1G
check prop:1 2779 QXfGpUv$wtCxBak&SH%EzCnpwXsHTIUTb/!;loXlPq-mCdpyLt-yQ@?Lqp@-%fk.NAehGwMIk1ze&Aq?si%1070XV/Og@GWopjAI/lhudbcp-zRKx*+OW?PK
check prop:1 3965 Xc$H1f$y&EYOVuVAuLjmVyF&bGFu$@qMzV?kIJhWana%CVgLIZB*NUaxrdQIVXMv?D?1WTYlms!pS;&1.m/BFdvUv.;L?HZjRG?Iq/zPq1SYlNcPtU-h+g.M
check prop:1 4085 fowm.;TDIBZQK.HWYEVj*a-gfAX@-o1pyBg@zliOqaWhz-IviMeb!+nramLO/wN$EMjQ&.Jcbv.@?yzWjPioeGAh1WmKXPyDFDlsN%v@cr1$WApK?xKryEmO
check prop:1 4205 fgiMFaJvIU+dbKZK!/Iho/UK-&QK&lIr!i1Iiupt;ug*PHBqJDeygyA@hIE!fnAmrSoaCFX1JfFjO/c/dWrsVTMVbqwu&yRQptpsR;zy;xuay1nXIKug.cjd
check prop:1 4325 uzMrykZ/;ZsZTpWw/;E1eguiSHL1j*QzaU/4Wf-GTSKOgUpCnF@r/RX&sdCTkLckS?%*RlK$-w.KPS1vfkVuhyItCYFybkLR/RHOeCV%FI+kqfqhZc.OEbQx
check prop:1 4448 fglGJ*MKEJOVU.+-X@uLhD!MvMjlI@1qJB@-vW?%rZIuGoK+Kp%UEDOvAnviQ$+1MgtJZYFpmf.Gg!TpTZr?J%EQ/@NMwT1GEZ;fPSr!@FQuBiO/RtoIG!Za
check prop:1 4568 qCoI&%&h@mFWR&Gv&AZ1/xSuECqnGa!pkernbpQ.1f@dIDM%rdIyldh/o!VXmcrZBbOo%+xgcWDI$vbn$CqG-?1BY/tPaiFige.FiJOpDv&*x+dOd+QMhnaA
check prop:1 4688 *cQx!;DQesJD@f-UJQ;eujRTeUjo1Ocna/ZMym+nz-%!.cVvlW?q@924/-x$eDOWij+QX-Xf*wXQDfJOMpS%tgdBOtCVyL-eqDU%wO%qiu&1cHQrNZI%JTK+
check prop:1 5729 @Ws/diSr+UBMl-rTsAhf-OIQ%/GCkaAn%btGHJa-LKzhQV@flIhI/an+JeDYn.z!vVj;AN1u/&uiAZA$A@OzHJo;AxDa$NIqfTwqvhLdqPkGc-UBXbR*fm!I
check prop:1 5849 +Jt+@jJGCvA;?RQDx*wHh%ZKnpCos&gsOTwaEGD;y;gS$n1iSRWC;mLUS?P/r+p/nYWhZv-EA&Q$YzSctd-Ut!EC@NX@Xe1H-QhtKxdSCGt1PCD%O%@&KBJT
check prop:1 5969 %+MDdW*YfcN*wruICkP!l@IFqV!BjnSh*A!ifXTCYW!tD1WU@oSo/jGdEcnNA1qyIpjBNgNMPO;e$byz%qCDtf?Ltd/eWE;@FL@nDhGu$voD1aRGsODGpYV;
check prop:1 6089 ptSwNeGA*+Lif%ajGulgV.b?lydAOhEF?TIqV+FHuHMwfiLF?!%m@tuBFlm-Z/KszCOG@zb4xzG+uyGBjFbW.XbrPFhdMaFl*/WOSVDEzolDJ+bmjAhCxi@d
check prop:1 6212 O1jer+Z1ISUgm?YFb*d
check prop:2 0 thYlER/BIap2542UL/JTtMyYDMRru?.ywTe@*gI;VJm/lSejYf*?HWNAuap.INC*h?.QGZ@DGQrNXKkH/g1j1mNU%xeNpF$MQD&KItaD.NXAHGnJhOxineF%
check prop:2 2658 UmeyUSdDLeRnSdXKIaAtB?sVa;$DuiuqM;Xr%.1rUyhsx.D/xJIxB/EwE@yzA-PE!B1XY.l%/LENXABiactSGSw*ohNPv-zirPYOR/K1OIyObuIKW/CETVN!
check prop:2 2778 YtZY/wQ;!AB@H%ztBlqusfnZoVrXao?PJdCOjey+xH1xO+aoJCl-XJMNIeMiJHNvkf1dVtnE!TesZXMPGZav1081@zvKMfiLGI1e&eswO+HqUcxALBelrAjJ
check prop:2 3975 RbcWSWa@iePZnwnc1&kweBDP.zYVoVN;UIMr&Ui%loPhIkTfO/&VPNBmMfGw;Ac+?f@O.yAnU$qIOCrqSIDm/eKiTapXkl.HUZ%KLpnek!P&powjRk;vj*mH
check prop:2 4095 lD/yVOx/MrFxe*nMyKL-J/H;/AK*V@kbLH?ZUE+WvOw&gyI!JTsmNtoF*TR.zQclbK&C%STN+gkeR%MtjO.OCpev%LtX$;p.p&mpLxf%CkCZTSlgi!pYl$cw
check prop:2 4215 XQ&ugQuqIHC+WZPBDODTOHqlbRD.wIhl?GmkfW!S;E-oqjBs-i!kvjN?BbLcehBKoMrKN&Y$.1q%nBXJFf-s/%ykRr!UE;ORKUwh+uElw*Yd.qy!aPTYAIT/
check prop:2 4335 *F/@p*rYLREX;csURZ*bjyEga4?pURGc&sis/-HtCUMz?/FWDqDAM-$etDcUw+?mHFLIR%nM-!X!G&F$mkX+ktne!xDCY&vYTF!+MZVzVHdj-hMBv!nI-q?/
check prop:2 4458 a+-dWDjhYCI+UAtsQDI&eSM;*GA1DChpP/tYkvD+VZdFnBQz/u+RGcDib?;Ei.WEUSZe?xJ-WxrXUfjeATSlf1-JpumlKBvMk&yVtk&kJqOZk;L$x/HPnWv*
check prop:2 4578 %x@PpzE-X1s?SLB%CqhfatV!P1uSRhuNKc@rnjvNXeuySfnzqTfVbTAKxTx-CyEamYSCpc.DQoUbGU@CvrwJzAMkfiOoM@uZLIg*vdTjc$C%YO&U$Br&kqV$
check prop:2 4698 HZ*EdDqL$./sA!D/Fcw*SUq*t;Zh?HYGT!TZqxIzXi%924PKp+H1rMb+qIUYAQAcJTrlWnvHtySn+JhGyD$NFf?x*XGJE/N1RJqobI/IhwFcye*OM@*Xrn$H
check prop:2 5739 Uzml%Vh/hIhxfupsP$XkF-!ZumxLv*KLUi+JdDtsLXCGH.TZ@rBacV!zy.Y$Un*yxo$D%QHW1LfSVUke1UlDOjT*iSm*bqGWP+WzkA@O-GSWYEOaeZP1sZBL
check prop:2 5859 -JHNkETymeNoNGFqGa-JR!/nZgX*beQO;/W/V@PU*t!xKJe/ciDqrFTuaHaSz+ZS&FjfdRPX.viXUfURlL-ubhdhEGuSceUKq.peUqIuL?+SWVrPEamsVKBf
check prop:2 5979 UpcLZUzN*g1iauHqcQxrZPaEpNj$z@EkPIkega+dpt%TClgTFCDqYMoLVJMQFd%zW?EdSuZz.r%v$nHxbZVbOLuk&PvljwE/lGjkvZsxedm-uUiR&EBSsMrp
check prop:2 6099 KqRJuzFNBD/IfavFvy!;o%wKRt/njHJg;.?@YFY?K$ol!uO1vDEgMjYNDdIne4-NIZiOPDFKO%GWfdPBR?f$%X*S!Hj+Om;UD%1+cW!eVdc?fe?emVUzS!$K
check prop:2 6222 -IE&YfqoT
check prop:3 0 ;pn;Y!jyoGu1496?gl%c$pCvbrOwUduPN;AL&FECdpaEYzOLdLwINVH*y;Z/yPvFCuQmVq-dWC;gX+PSam$ejbi-HZFi*u/xOT@q.wlB$%c1RTn!IvoeaD?o
check prop:3 1612 ljm%NMUSNr/vGCrR*OYPMaOMyi.KiGfmwRF1IZIvi@mWIFoa@tM@tsKYeOyIdWXC?UrJdXlKCikEpC$aZDc;MHc$Zlc*M1Poyuo@!T;hGl+qSLhwsJ%fv%Af
check prop:3 1732 jy%KfVGB!IAdnE1kXbdeK$tfBJYxbZRJPxT!d;$ucsx1loAhZoqRjRU&$T%hgkurGdRMieTm!HdGonzDAZjsXQ*O@+SBS$Qljq1yoFs/SuxLip&nvjhW/tht
check prop:3 1852 rT*jcXcvy!AnRGYfDNneq;fznMaBsx$zZk&SsA!&c!c1oNf@mh%;BqCBDGWuwXGLIcWhJBsnwPB&JRvVLik&-HxN;QDAwHva;?sYFB.;HrBGO/MP1oC1/IhJ
check prop:3 1972 rpwnsOWz/Sufp-OqHIOw@jN&tlAWxbicJ!qJCyBZJh$!PNR@kij-/I%b-x1pKhE!iq.?yc?lL;vEWfxsi@p$bxtH!%cdAJgh@Xcp/Jg@f/e-NyKB-agLcbS;
check prop:3 2092 /yChIeDgGjyqor.oNZN?NQiALYzqAL-eaIPpoAOz&ZqxmzCKtT;Tkgc!yZ-fbG1/vZyrKAaB@&B+sTKEJET;i%$HIRIAQcRFRCQBgtj-$pcx1du%ez%DqxNO
check prop:3 2212 ANYtuEyAx$AkQ1yBN@oF*qs$E$myPgrpAP@PUgbqAT*EP+!L@-SlhNlKBEPpLRLqdNV.YNlcFbVyQpo&f-FY$hvNPGo1LS/+cV+.aFqEXsCXcbGUXKbAWMBj
check prop:3 2332 +uStVd+kcqQfGhKaHYymCj!qVe$nhMXKQxHZydKQk/nrXsqFVJBKlDghOv;pioVS!hcWmA+YUB$TBd+l+1ig*?V/M@I1Us!pIMsSE-iaPdvUMr&.+X;b.+CS
check prop:3 2452 FwPkT%Ze-Ky+W1i&uDKi./k+SW*e/l;l$NnWihsQb/As1j$IRGt+-Uvyx1bXSwoSiQYw&LEJY;f-SmLGPAjkVBfd
check prop:4 0 OROnB?kvsLj2284w/pnxB$afE&tWdTO;DSfRBfcDdvkTwE*d!l@C*OAKEY1iseI;vx/FYKCZ/h?kT*raRezPkVo-yt1;tA*v!RXJCVOQMZze$%ShHw$TNu*k
check prop:4 2400 xdHpASU$ai&EeWpmeESmMI;fgeaF/bC1o/I@uU1n*v.&kJvVlWJGDJEr;gEwSFYZc&hjshVRhlmgKtzI&HXmnJLt@+HCKiyIdhughrU$W;CtRHUcRcaL.$pr
check prop:4 2520 DorZIpU1gCjlm;EBlu$ZDA/v;JrEPlsmbZEc;Nj$@jSr@&VYJdwk-1syUa%KT+SyEuKeoDAlnmsvgTn1HiBhIlDJke$?RNyEgpqO*ujijK.$uE$rdpoNTBa!
check prop:4 2640 &?Y@bKNv&VhWg-zZ/CJnjGjTLOxQOQNlgV1.tqtyKtQa+-drV1HgZ?%z&xVFJudFUkBlM;sWmyPm.mjVDTp@.oeBMHToxSNjJYb!Atzpz!RZX&Ird%?VuaPo
check prop:4 2760 L+pPyMek.Bju%zqRvRuGJaQ!zPXFvrgCuesncj!ClaBfR!zRWQbKgKVgTEr+%OPDsw&xmk!NR/PHrs%NcvzvJSwXqXUVzXUW!w.fHRhBqQmQvgu*rNfqCLeL
check prop:4 2880 RMHUS&s;IFibDImCBZTjlUgrCoa*ZXG?QD$m-nbPf&nZpFeubNwFaUyPYn$l?FnUGk;XUSpVXCkdJfCijP+uxUDaOBI$kgMAPL/LF*UpLBz*hLDf%;%s1YLq
check prop:4 3000 uAHYBKiQq;t&XWkv.KcgKsJRc&@JzAvnYkKNabB2Ix$wNa1+?jDBLFaFSgJAnPFD*b+x%dUqXskbntKWfNMDhN$t?Kc@yF@U!SvVHrZqmbej.OhTEIvJFH;N
check prop:4 3121 hkLosHyls?$.m%!DcanCTmHjpTJOeFXyUhFVBFY?hX$COrn/!yi!pdYsWkNMY*@b$Pf+WHx@AIfT-$vxYu.-qfjUkuDGKfwfuTvR;Mv/S1eDyGkmnRY&TL-.
check prop:4 3241 k$EvTOl.@JiUzXhyMjmC+LzSpux%pjOMNDfzZ*GbEC!JzngoAZb&nyaDmtr/JiKmUMWXdohRb&gI%N?oA+TRHMHX$1Ectzk!*jazZ1CwyIil@jomn-msljZI
check prop:4 3361 QY$FGnwrMfxIMV&DQBxhVlbVZC?g;%SuKxvzd-dOibOythKWa$JP;cDI-Yc$?xi%.YWH;lW/HlAd1DXVrwXDuioLnVrk!MRVr1-lqwQyrcAXC/gw$Z?tkA*t
check prop:4 3481 WSDLA$&V1WskA!FxTobzb-mMvuUJDzuEQWmTiE-DfXsP%?crg-g*DTtkgcJBXcwto$ep!BZfJ&;yFTYI?EWCV@ALiIvwbt.%1m;ilqWXlVYLsJvotmdsKtM1z
check prop:4 3602 MZEZxI1&yYcVvOIS$otOaqDAlNMLqLrka;X&S&.+SBo/lL%Ilm!;%?UsIiFPsaAM1f&t+?FlmMVNeRDHCkJfZzDobAwY$TU&W-Ru1*y&OLtzN1dSbg$/RAGo
check prop:4 3722 .ZBYIsZqCDk?A?bWgLh.UjLNByQYiP;nL?VL@WP@+KOVOu&Fyj*uE-hEw1/KUm*+o%PotwIT.IbrRYvKVhqaJ@$SI-zXkYKVABMCaNykjVkxnhYTIApGLKgm
check prop:4 3842 %arMV-mbQn$!fAV.iurDQDKZHc+LQOzI;SuZ;FaN$%b.$1!SULs;QIgDe.V*kR;iS?;%vgzL/J@*ki*YZJNlTDbFYm+*dIXY;okChltR@eZyFVORKm1Kbfrm
check prop:4 3962 HUMQ$if;NZtoBI@?rCMTsHdexi%TNA.OT;es?XlPzygH?WXq*l1+;-hFxQS*Ri@+bk*STe!s1qANZKbiBFkNSOf.LrYlWdCouzyHJKfvgNDusrj?KLSOs/dQ
check prop:4 4082 PT$PqHLJRrsyK.ucMIu@Q+Bd.SeMjcgT?L?FsIcz.cX+YVewiKEr&sm;$FjlrBzJRzuUT%pV-%g@ps$i@uN@foxqiSifwIagPoQDwmJuoOYVWQvzoQKkOcwQ
check prop:4 4202 xbvGgHNw*!1*mFu+vg-tidHEd+UR1ph*%B!$TlSGMIjS!OvqkzkVMU/I$IV.wAS%OAYyp1wRK!?NLJOFanyVeB%pFe*AvLw@Pt;OFKS1P*pjPTyzCSptmvnc
check prop:4 4322 -*na*Xtp$?jmZfn-z/XwjQ%ELNvdft!E+rM*OURbdTWNhLgf$OjYNkA.W-&Hh.;Ih+hROcg?!1Z@klRSNoSRLrcNKvMelhoZr
check prop:5 0 eBF$OYehQlY2757I$KMnGgHL*&/1TW@A;it/GNQduD;L&%B@R;VS;tg+/a+Au?PE+b-%jia$xfyC/mDfngRyw&tKfMsgbvHy1FVqcNXPA@LrmlkimlchtwLj
check prop:5 2873 oUw@TPb-.RqMrcmNhRxvaUfgJtSfyCB.qbUkC?hRrvGEwlLZsQirOxRYBAu+PgUOemn;lYJpKPnv*q@WeXvpkoatnMGhGlCPy.f&%IQ/./Tqv?@y!MaxSzn.
check prop:5 2993 zhOk?Xb.$evJG!J%OJ/PEIewrnVpPF-Mj?W/pUkuIJfXHLfblgw1+rtdVtL1$QuwG@dMNyGB@SKuGD/JnYAN;-Ruw&+kRFS$?%rjUXbU1RI%l%?RDkMVqXMj
check prop:5 3113 UpepIS/@VI-TciPqKhGzs/G-f/DBXk$gizG1!BXBwa+XWa/wYd.LRpWy*JpNRA;kNahf2WnLMPfUfO$xfIqz*KNx$@u;@Hf1u/./VmifBRoRaU1Kr&kuKHx*
check prop:5 3234 AvAoW?gCaNOAnPC%RsFyxus%UjXqjSg;CSaIO+pNiC!ye%1wljklN-uEcJ@+c&tw*mdJdHamHXODea?fQNYh@pOc%NuW;@oN-iorTzCNsewO@h.LPzLw.RYf
check prop:5 3354 ?b1NtymXD!.FZDvy/o$Fw*hAjDcSb;Q/qpP+zUo.ajuhV*O!tlZj@xAkQYoZ+dC@-guYm$R+HYRGenT@udoxpFKuIDqGtweLOZ-OYmaVEQLomSC*;*TAC?vS
check prop:5 3474 Y1Tx!YkWDVmFuyNryHnzqpVb?loBIgCObpH-YbkdDjJi@T-Vhmuj%*xgMaWDNv&*b$*MDQemCaLn&xbd.;?/qAS-B?eQUsTQC*sRBb-rbp-qtayXU;jBq;Ah
check prop:5 3595 b-%SwUyBwv$FNrEoLzTRoPYTrJ!JOQ/MZyN+iPpLYI%xGIkl%kIL/HFDQI;yOgflk-$L@QzZmqjEek;VbV/+?AQWs+DH%GxrYekblAilbzip/dm%f1KSiNbs
check prop:5 3715 Mmr@%qdLE$@nTnhekXm/*ZM;lyfNo;%L-OvR!KrfWqRyK&lAeJ!hMWGviUTvIwsPw?-WnXZMJRwKOA.*iZ!XElHOqU%YgPz*608Aa?&fCi&YUCSz1&bOzdsv
check prop:5 4440 f/EmRQcYGrG&28CNAyxjYK!sTk-%kYZlWpejo%RWB!X$u%?YwuZ&Bm*OBANUp-CL*zpVtPhOv.kuerIbt1xsL.ks.sj.!OAxJOp/WlWRWqt.VdOvSaoq!FPK
check prop:5 4586 j@IUJbXmH-aQWpyZ;jV$s%o&ehB*mh*aFGj;@.n+s/UFu@zU*b;nHA+&MjfcEk@S@q;bV1-tcVl!TA.tvmGvWd*P%RofrTaPlspOBTF-cyY-kncxDvr&uTES
check prop:5 4706 ?1RpHYL.+chiacGJ*B@oc+vcrjO$gO$?iBJtmrIRCz?%.g?p$+Oya1KEPbLjmi/wJa.*%SnkQZyJuONksF/RHAbZdAIPjcWLDxc$.WkDCD&Kor$YKr/O*yvk
check prop:5 4826 q!yWN/uCD-uYmJCJuoWntR/cJvUELev?@IL-HIWrLWb.an-kDNacZI$nwQmwaxiVfwIeM?a@KLGg@czTrQkesz%vtv1RbxvonqgHrfaA;/TXtJBN-aULGx+m
check prop:5 4946 LxXTN&DCr@V@coEpCeaFjS@RFiw*.bWJrdNOh-ZkRjXKNtus1jL.HTWZxualQv%iA?GsCt&VcBdCXiE@l$+r+AJ/L-%Kem+So/u*DmD?p+.asb+/LvEJDzQ!
check prop:5 5066 xuVbilMfSeH$naJ?duvwu%?SZ?JAlY*-WrlHAUNgK1i&/Cg@qeAVBh-rXV$OmeAh&Pu-uDNmuYVju&PGr!/%!Q&wuIju$&1BtDZMgkpGNZXQzQ-RC;QjK$G+
check prop:5 5186 aAOc/wp$rHlXhmKpzBanNKZsFgWMshBRbqoqeYIY1$cOI/pRrlzKfOEhK!h!B+rgLqbBMlxW+Bu@ysMXdVfbx.%R$zN.Ela?h/?NdkrbUi-%EGeZvqepq.-/
check prop:5 5306 K/Rh+!yVuhngf?@AkNpt1uJDsbQm!LIxeBt.tTCPRGQlHBC%NmFj.HNKJmDH1tN.JdWk.rI-zHWiCuU/OMzPfXSGCV?ByNFsLX-m!+B$wiaRpOTEVGuafS?H
check prop:5 5426 ubSLAxRvnfNtQlTC&x.myL;iXKuA$jsljIiJ$uMBNFzwHCVKH@BeT;$+dG1VOeGRiq%T!tahJlJDHE*htYMODd.ApyxPS%UGtAcwYFaI/yEKTBJDqETyKqtb
check prop:5 5546 Qhx.kInFeCmrolqibsCkuwdQPSA.&Po-K?w1*x;T!kBFmHj&h%oALHXcH1$&jK1nTUx%-.Jn@elF1e?fecNmAlaC?QC%qBO$!EsrOTubAg
end a23fc5b5586989d9
