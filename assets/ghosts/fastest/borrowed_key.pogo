pogo-replay 2
recording rules=2 ticks=5008 finish=5008 carrots=0 facing=0 marks=autopilot
identity name=borrowed_key map=c34bcd8f938e765f tuning=1b33dbbd1ffb509e inputs=cda995a53c40c062 ode=bb85c73917633a6b seal=ccc4de3ad4d1e4c0
rules 2
level borrowed_key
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

1 move=-0.35,0.95
4 move=-0.1,1 yaw=16
2 move=0,1 yaw=20
18 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1 yaw=21
8 charge move=-0.05,1
4 charge move=-0.1,1
4 charge move=0.45,0.9 yaw=22
4 charge move=0.4,0.9 yaw=19
4 charge move=0.4,0.9 yaw=17
3 charge move=0.35,0.95 yaw=15
1 move=0.45,0.9 yaw=13
4 move=0.35,0.65 yaw=357
4 move=0.05,0.95 yaw=354
35 move=0,1
21 charge move=0,1
4 charge move=0,0.95
4 charge move=0.05,0.95
32 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=350
4 charge move=0.6,0.4 yaw=347
4 charge move=0.25,0.75 yaw=345
4 charge move=0.1,0.9 yaw=344
8 charge move=0.05,0.95
1 move=-0.1,1
4 move=0.1,0.9 yaw=347
4 move=0.05,0.95
4 move=0.05,0.95 yaw=346
52 move=0,1
4 move=-0.05,1
32 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,0.95
12 move=0,1
4 move=-0.05,0.95
4 move=-1,0.1
4 charge move=-1,0.1 yaw=349
4 charge move=-1,0.1 yaw=352
2 charge move=-1,0.1 yaw=355
1 move=0.4,0.9 yaw=357
4 move=0.2,0.8 yaw=345
16 move=0.05,0.95 yaw=344
4 move=0,1 yaw=343
4 move=-1,0.1
4 move=-1,0.1 yaw=346
4 move=-1,0.1 yaw=349
4 move=-1,0.1 yaw=352
4 move=-1,0.1 yaw=355
4 move=-1,0.1 yaw=358
4 move=-1,0.1 yaw=2
4 move=-1,0.1 yaw=5
4 move=-1,0.1 yaw=8
4 move=-1,0.1 yaw=11
4 move=-1,0.1 yaw=14
4 move=-1,0.1 yaw=17
4 move=-1,0.1 yaw=20
1 move=-1,0.1 yaw=23
1 charge move=-1,0.1
1 move=-0.3,0.95
4 move=-0.2,-1 yaw=33
4 move=-0.2,-0.95 yaw=34
4 move=-0.25,-0.95 yaw=35
4 move=-0.35,-0.95 yaw=36
4 move=-0.4,-0.75 yaw=38
4 move=-0.25,-0.2 yaw=40
4 move=-0.15,-0.05 yaw=42
4 move=-0.1,0
4 move=0,0.05 yaw=43
4 move=-0.05,-0.05
4 move=0,0.05
4 move=-0.15,1
4 move=-0.1,1 yaw=44
1 move=-0.1,1 yaw=45
7 charge move=-0.1,1
8 charge move=-0.1,1 yaw=46
1 move=-0.9,0.45 yaw=47
4 move=0.4,-0.9 yaw=63
4 move=0.1,-1 yaw=79
4 move=-0.1,-1 yaw=89
4 move=-0.1,-0.8 yaw=90
4 move=-0.1,-0.2
4 move=-0.05,-0.05 yaw=91
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
3 move=0,-0.05
1 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.1
3 charge move=0.25,-0.95 yaw=92
1 move=-0.4,-0.9 yaw=90
4 charge move=-0.4,-0.65 yaw=106
4 charge move=-0.9,-0.3 yaw=122
4 charge move=-1,-0.05 yaw=138
1 charge move=-0.95,0.2 yaw=154
1 charge stomp move=-0.95,0.2
2 charge move=-0.95,0.2
1 charge move=-1,0.2
1 move=0.5,0.85
4 move=0.35,0.8 yaw=138
4 move=0.05,0.95 yaw=123
16 move=0,1
4 move=0.1,-1
3 move=0.1,-1 yaw=122
9 charge move=0.1,-1
4 charge move=0.4,-0.9 yaw=106
4 charge move=0.6,-0.8 yaw=90
4 charge move=0.8,-0.6 yaw=74
4 charge move=0.95,-0.35 yaw=58
4 charge move=1,-0.1 yaw=42
4 charge move=1,0.2 yaw=26
4 charge move=0.9,0.45 yaw=10
4 charge move=0.75,0.65 yaw=355
4 charge move=0.65,0.75 yaw=349
4 charge move=0.6,0.8 yaw=345
4 charge move=0.55,0.8 yaw=341
1 charge grab move=-0.35,-0.95 yaw=145.13 pitch=-17.38
1 move=-0.5,-0.85 yaw=129 pitch=-1
4 move=-0.9,0.4 yaw=145 pitch=0
4 move=-0.65,0.6 yaw=161
4 move=-0.65,0.3 yaw=177
4 move=-0.75,0.2 yaw=193
4 move=-0.8,0.35 yaw=209
4 move=-0.75,0.5 yaw=225
4 move=-0.65,0.7 yaw=241
4 move=-0.45,0.85 yaw=257
4 move=-0.2,0.95 yaw=273
16 charge move=0,1 yaw=286
4 charge move=-0.05,1
16 charge move=0,1 yaw=287
4 charge move=0.05,1
16 charge move=0,1 yaw=286
4 charge move=-0.05,0.95
8 charge move=0,1 yaw=287
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=289
4 charge move=-1,0.1 yaw=292
4 charge move=-1,0.1 yaw=295
4 charge move=-1,0.1 yaw=297
1 charge move=-1,0.1 yaw=300
1 move=-0.8,0.6
4 charge move=-0.3,0.85 yaw=316
8 charge move=-0.05,0.95 yaw=329
12 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1 yaw=330
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1 yaw=329
1 charge stomp move=-0.1,0.9
3 charge move=-0.1,0.9
5 charge move=0,1
1 move=-1,0.05
4 charge move=-0.75,0.45 yaw=345
4 charge move=-0.7,0.6 yaw=1
4 charge move=-0.55,0.8 yaw=17
4 charge move=-0.35,0.9 yaw=33
4 charge move=-0.1,1 yaw=49
108 charge move=0,1 yaw=55
4 charge move=-0.05,0.95
8 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=58
1 charge move=-1,0.1 yaw=60
1 move=-0.85,0.55
4 move=-1,-0.15 yaw=76
4 move=-1,0.1 yaw=92
4 move=-1,0.1 yaw=95
4 move=-1,0.1 yaw=97
4 move=-1,0.1 yaw=100
4 move=-1,0.1 yaw=102
4 move=-1,0.1 yaw=105
4 move=-1,0.1 yaw=107
4 move=-1,0.1 yaw=109
4 move=-1,0.1 yaw=112
4 move=-1,0.1 yaw=114
4 move=-1,0.1 yaw=117
4 move=-1,0.1 yaw=119
4 move=-1,0.1 yaw=122
4 charge move=-1,0.1 yaw=124
4 charge move=-1,0.1 yaw=126
4 charge move=-1,0.1 yaw=129
4 charge move=-1,0.1 yaw=131
4 charge move=-1,0.1 yaw=134
4 charge move=1,0.1 yaw=136
4 charge move=1,0.1 yaw=134
4 charge move=1,0.1 yaw=131
4 charge move=1,0.1 yaw=129
4 charge move=1,0.1 yaw=126
4 charge move=1,0.1 yaw=124
4 charge move=1,0.1 yaw=122
4 charge move=1,0.1 yaw=119
4 charge move=1,0.1 yaw=117
4 charge move=1,0.1 yaw=114
4 charge move=0.85,0.15 yaw=112
4 charge move=0.5,0.5 yaw=110
4 charge move=0.3,0.7 yaw=109
4 charge move=0.15,0.85 yaw=108
4 charge move=0.1,0.9
8 charge move=0.05,0.95 yaw=107
2 charge move=0,1
1 move=-0.05,1
4 move=-0.4,0.6 yaw=108
4 move=-0.2,0.8 yaw=110
4 move=-0.15,0.9
8 move=-0.05,0.95 yaw=111
49 move=0,1
83 charge move=0,1
4 charge move=0.75,0.65
4 charge move=0.75,0.65 yaw=109
3 charge move=0.75,0.65 yaw=107
1 move=1,0
4 move=0.9,-0.4 yaw=91
4 move=0.8,0 yaw=75
4 move=0.5,0.55 yaw=59
4 move=0.25,0.75 yaw=55
4 move=0.15,0.85 yaw=54
4 move=0.1,0.9
8 move=0.05,0.95
39 move=0,1 yaw=53
37 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,0.95
1 charge stomp move=-0.2,0.8
1 charge move=-0.2,0.8
1 move=-0.95,0.25
4 move=0.25,-0.15 yaw=69
4 move=-0.05,0.05 yaw=85
4 move=-0.05,0.05 yaw=101
4 move=0,0.05 yaw=117
69 move=0,0.05 yaw=128
55 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.1
4 charge move=0.05,0.15
4 charge move=0,1
1 move=1,-0.2
4 move=-0.9,-0.15 yaw=112
4 move=-0.3,0.05 yaw=96
4 move=-0.15,0 yaw=80
4 move=-0.1,0 yaw=79
36 move=0,0.05 yaw=80
4 move=-0.05,0
36 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=1,0.1
4 move=1,0.1 yaw=77
4 move=1,0.1 yaw=75
3 move=1,0.1 yaw=72
1 move=-0.9,-0.4 yaw=76 pitch=4
1 move=-0.9,0.4 yaw=80 pitch=8
1 move=-0.9,0.45 yaw=84 pitch=12
1 move=-0.85,0.55 yaw=88 pitch=16
1 move=-0.8,0.6 yaw=92
1 move=-0.15,0.7
3 move=-0.15,0.7 pitch=15
4 move=-0.15,0.7 pitch=14
3 move=-0.15,0.7 pitch=13
1 move=-0.15,0.7 pitch=12
1 throw move=-0.15,0.7
3 move=-0.15,0.7
4 move=-0.25,0.65 yaw=84 pitch=4
4 move=-0.35,0.6 yaw=76 pitch=0
4 move=-0.45,0.55 yaw=68
4 move=-0.5,0.5 yaw=60
4 move=0.95,0.3 yaw=52
4 move=0.9,-0.5 yaw=60
4 move=0.6,-0.35 yaw=68
4 move=0.25,-0.05 yaw=76
4 move=0.15,-0.05 yaw=84
4 move=0.1,0 yaw=92
6 move=0,0.05 yaw=93
2
4 move=0.05,0.1
16 move=0,0.05 yaw=94
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05
12 plant move=0,-0.1
1 plant
1 move=1,0 yaw=86
4 move=0.7,0.05 yaw=78
4 move=0.65,0.2 yaw=70
4 move=0.65,0.3 yaw=62
4 move=0.6,0.35 yaw=54
4 move=0.55,0.45 yaw=46
4 move=0.45,0.5 yaw=38
4 move=0.4,0.6 yaw=30
4 move=0.3,0.65 yaw=22
4 move=0.25,0.65 yaw=14
4 move=0.1,0.7 yaw=6
4 move=0.05,0.7 yaw=358
21 move=0,0.7 yaw=356
2 move=0,0.4
24 move=0,0.7
4 move=0.05,0.7
38 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
12 move=0,0.7
4 move=0.1,0.7 yaw=4
4 move=0.2,0.7 yaw=12
4 move=0.25,0.65 yaw=20
4 move=0.4,0.6 yaw=28
4 move=0.45,0.55 yaw=36
4 move=-0.9,0.4 yaw=44
4 move=-0.85,0.5 yaw=52
4 move=-0.8,0.6 yaw=60
4 move=-0.7,0.7 yaw=68
4 move=-0.6,0.8 yaw=76
4 move=-0.6,0.8 yaw=79
4 move=-0.6,0.8 yaw=80
2 move=-0.6,0.8 yaw=82
2 move=-0.55,0.7
4 move=0.2,0.7 yaw=83
4 move=-0.05,0.7
48 move=0,0.7
4 move=0.05,0.7
4 move=0,0.7
2 move=0.1,0.7 yaw=91
2 move=0.05,0.4
4 move=0.25,0.65 yaw=99
8 move=0.25,0.65 yaw=104
4 move=0.25,0.65 yaw=105
4 move=-0.8,0.6
8 move=-0.8,0.6 yaw=106
4 move=-0.7,0.7
4 move=-0.4,0.75 yaw=107
4 move=-0.15,0.7
4 move=-0.05,0.7
22 move=0,0.7
1 move=0,0.4
1 move=-0.75,0.65
4 move=-0.15,1 yaw=123
24 move=0,1 yaw=132
8 move=-0.05,1
8 move=0,1 yaw=133
10 move=-0.05,1
2 charge move=-0.05,1
4 charge move=-0.1,1
4 charge move=1,0.05 yaw=134
3 charge move=1,0.15 yaw=128
1 move=-0.25,0.95
4 move=-0.65,-0.1 yaw=134
4 move=-0.3,0 yaw=138
4 move=-0.15,0 yaw=139
4 move=-0.1,0 yaw=140
12 move=0,0.05
4 move=-0.05,0
16 move=0,0.05 yaw=141
4 move=-0.05,0
7 move=0,0.05
1 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0.7,-0.7
4 charge move=1,0.1 yaw=138
4 charge move=1,0.1 yaw=133
4 charge move=1,0.1 yaw=128
1 charge move=1,0.1 yaw=123
1 move=-0.95,0.35 yaw=121
4 move=0.4,-0.9 yaw=137
4 move=0.15,-1 yaw=153
16 move=0,-1 yaw=162
2 move=-0.05,-1
2 charge move=-0.05,-1
4 charge move=-0.05,-1 yaw=163
15 charge move=-0.1,-1
1 charge grab move=-0.75,-0.7 yaw=204.52 pitch=-31.21
4 charge move=-0.9,-0.45 yaw=221 pitch=-15
4 charge move=0.1,0 yaw=237 pitch=0
4 charge move=-0.05,0 yaw=253
4 charge move=-0.05,0 yaw=269
4 charge move=0.05,-0.05 yaw=285
4 charge move=-0.05,0.05 yaw=301
4 charge move=0,-0.1 yaw=317
4 charge move=0,0.05 yaw=333
4 charge move=0,-0.05 yaw=338
4 charge move=0,0.05
3 charge move=-0.45,0.9
1 move=-0.45,0.9 yaw=344
4 move=-0.1,1 yaw=0
4 move=0.05,1 yaw=6
20 move=0,1
4 move=0.05,1
14 move=0,1
2 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1 yaw=5
4 charge move=-0.05,1
12 charge move=0,1 yaw=6
4 charge move=0.3,0.7
4 charge move=0.15,0.85 yaw=5
4 charge move=0.1,0.9 yaw=4
4 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
1 move=0.1,1
40 move=0,1 yaw=1
4 move=0.05,1
28 move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=0.05,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=356
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=351
4 charge move=1,0.1 yaw=348
4 charge move=0.85,0.15 yaw=346
4 charge move=0.5,0.5 yaw=344
4 charge move=0.3,0.7 yaw=342
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=341
8 charge move=0.05,0.95
6 charge move=0,1
1 move=0.1,1
4 move=-0.05,0.95 yaw=338
24 move=0,1
4 move=-0.05,1
40 move=0,1
4 move=-0.05,1
36 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
5 move=0,1
15 charge move=0,1
1 move=1,0.1
4 charge move=0.05,0.75 yaw=322
4 charge move=0,0.9 yaw=306
8 charge move=-0.05,0.95 yaw=298
8 charge move=0,1
4 charge move=-0.05,0.95
24 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=296
4 charge move=1,0.1 yaw=293
4 charge move=1,0.1 yaw=291
4 charge move=1,0.1 yaw=288
4 charge move=1,0.1 yaw=286
1 move=0.85,0.55
4 charge move=-0.2,0.7 yaw=270
4 charge move=-0.15,0.85 yaw=256
4 charge move=-0.1,0.9 yaw=257
8 charge move=-0.05,0.95
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-0.05,1
2 charge move=0,1 yaw=258
1 charge stomp move=0,1
8 charge move=0,1
1 move=-0.4,0.9
4 move=0.7,0.75 yaw=274
4 move=0.9,0.5 yaw=290
4 move=1,0.2 yaw=306
4 move=1,0.1 yaw=309
4 move=1,0.1 yaw=307
4 move=1,0.1 yaw=305
4 move=1,0.1 yaw=304
4 move=1,0.1 yaw=302
4 move=1,0.1 yaw=300
4 move=1,0.1 yaw=298
4 move=1,0.1 yaw=296
4 move=1,0.1 yaw=295
4 move=1,0.1 yaw=293
4 move=1,0.1 yaw=291
4 move=1,0.1 yaw=289
4 move=1,0.1 yaw=288
4 move=1,0.1 yaw=286
4 move=1,0.1 yaw=284
2 move=1,0.1 yaw=282
2 charge move=1,0.1
4 charge move=1,0.1 yaw=280
4 charge move=1,0.1 yaw=279
4 charge move=1,0.1 yaw=277
4 charge move=1,0.1 yaw=275
4 charge move=1,0.1 yaw=273
4 charge move=1,0.1 yaw=271
4 charge move=1,0.1 yaw=270
4 charge move=1,0.1 yaw=268
4 charge move=1,0.1 yaw=266
4 charge move=1,0.1 yaw=264
3 charge move=-0.2,0.8 yaw=262
1 move=-0.35,0.95
4 move=0.1,1 yaw=278
4 move=0.35,0.95 yaw=294
4 move=0.6,0.8 yaw=310
4 move=0.75,0.7 yaw=318
4 move=0.6,0.8 yaw=308
4 move=0.55,0.85 yaw=301
4 move=0.45,0.9 yaw=295
4 move=0.4,0.9 yaw=291
4 move=0.35,0.95 yaw=288
4 move=0.35,0.95 yaw=286
4 move=0.35,0.95 yaw=284
4 move=0.35,0.95 yaw=282
4 move=0.35,0.95 yaw=280
4 move=0.35,0.95 yaw=278
4 move=0.35,0.95 yaw=276
4 move=0.35,0.95 yaw=274
4 charge move=0.4,0.95 yaw=272
4 charge move=0.4,0.9 yaw=270
4 charge move=0.45,0.9 yaw=268
4 charge move=0.5,0.85 yaw=266
4 charge move=0.6,0.8 yaw=263
4 charge move=0.8,0.65 yaw=260
3 charge move=0.95,0.3 yaw=255
1 charge stomp move=0.95,0.3
37 charge move=1,-0.15
1 move=-0.1,1
4 charge move=-0.15,0.85 yaw=261
12 charge move=-0.05,0.95
36 charge move=0,1 yaw=262
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.25,0.75
4 charge move=0.15,0.85 yaw=261
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=260
26 charge move=0,1
1 move=-0.25,0.95
4 move=-0.3,0.7 yaw=268
4 move=-0.15,0.85 yaw=269
4 move=-0.1,0.9
4 move=-0.05,0.95
4 move=-0.05,1
28 move=0,1 yaw=270
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
8 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=267
4 move=1,0.1 yaw=265
4 move=1,0.1 yaw=262
4 move=1,0.1 yaw=260
4 move=1,0.1 yaw=257
4 move=1,0.1 yaw=255
4 move=1,0.1 yaw=253
4 move=1,0.1 yaw=250
4 move=1,0.1 yaw=248
4 move=1,0.1 yaw=245
4 move=1,0.1 yaw=243
4 move=1,0.1 yaw=240
4 move=1,0.1 yaw=238
4 move=1,0.1 yaw=236
2 move=1,0.1 yaw=233
1 move=0.2,1
4 move=0.05,1 yaw=229
24 move=0,1 yaw=228
12 move=0.05,1
1 move=0,1 yaw=227
3 charge move=0,1
12 charge move=0.05,1
4 charge move=0.1,1
4 charge move=0.5,0.85 yaw=226
4 charge move=0.45,0.9 yaw=223
4 charge move=0.45,0.9 yaw=221
4 charge move=0.4,0.9 yaw=218
4 charge move=0.35,0.95 yaw=216
4 charge move=0.35,0.95 yaw=214
4 charge move=0.3,0.95 yaw=212
4 charge move=0.3,0.95 yaw=211
4 charge move=0.25,0.95 yaw=209
4 charge move=0.25,0.95 yaw=208
4 charge move=0.2,1 yaw=207
4 charge move=0.2,1 yaw=205
4 charge move=0.15,1 yaw=204
4 charge move=0.2,1
4 charge move=0.15,1 yaw=203
1 charge move=0.15,1 yaw=202
1 move=-0.05,1
8 move=0.05,0.95 yaw=204
36 move=0,1 yaw=203
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
3 move=0,1
17 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,0.95
2 charge move=0,1 yaw=204
1 charge stomp move=0,1
14 charge move=0,1
1 move=0.35,0.95
4 move=-0.15,-0.25 yaw=188
13 move=0,0.05 yaw=184
1 throw move=0,0.05 yaw=185.16 pitch=6.31
2 move=0,0.05
12 move=0,0.05 yaw=184 pitch=0
4 move=-0.05,0
40 move=0,0.05
4 move=-0.05,0
20 move=0,0.05 yaw=185
4 move=-0.05,0.05
12 move=0,0.05
8 move=-0.05,0.05
8 move=0,0.05
4 move=0,0.1
4 move=-0.05,0.15
3 move=-0.05,1
1 charge move=-0.05,1
3 move=0,-1
6 charge move=0,-1
4 charge move=-0.25,-0.95 yaw=201
4 charge move=-0.5,-0.85 yaw=217
4 charge move=-0.75,-0.7 yaw=233
4 charge move=-0.9,-0.45 yaw=249
4 charge move=-1,-0.2 yaw=265
4 charge move=-1,0.1 yaw=281
4 charge move=-0.95,0.35 yaw=297
4 charge move=-0.6,0.8 yaw=313
4 charge move=-0.4,0.95 yaw=329
4 charge move=-0.1,1 yaw=345
8 charge move=0.15,1 yaw=1
4 charge move=0.15,1 yaw=0
4 charge move=0.15,1 yaw=359
4 charge move=0.15,1 yaw=358
1 move=0.1,1 yaw=357
4 move=0.2,0.8 yaw=353
4 move=0.05,0.95 yaw=352
115 move=0,1
1 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=-0.5,0.5
1 charge move=-0.3,0.7 yaw=353
1 move=-0.2,1
4 move=-0.4,0.6 yaw=359
4 move=-0.2,0.8 yaw=0
8 move=-0.1,0.9 yaw=1
4 move=-0.05,0.95
4 move=-0.05,1
16 move=0,1
4 move=-0.05,1
16 move=0,1 yaw=2
3 move=1,0.1
1 charge move=1,0.1
4 charge move=0.65,0.35 yaw=359
4 charge move=0.35,0.65 yaw=357
4 charge move=0.2,0.8 yaw=356
4 charge move=0.1,0.9
2 charge move=0.1,0.9 yaw=355
1 move=0,1
4 charge move=0.15,0.85
4 charge move=0.1,0.9
4 charge move=0.05,0.95 yaw=354
4 charge move=-0.85,0.15
4 charge move=-0.45,0.55 yaw=357
4 charge move=-0.25,0.75 yaw=358
4 charge move=-0.1,0.85 yaw=359
4 charge move=-0.05,0.9
8 charge move=-0.05,0.95
44 charge move=0,1
4 charge move=-0.05,1
1 move=-0.75,0.7
4 charge move=0.95,0.25 yaw=15
4 charge move=1,0.1 yaw=21
4 charge move=1,0.1 yaw=19
4 charge move=1,0.1 yaw=17
4 charge move=1,0.1 yaw=14
4 charge move=1,0.1 yaw=12
4 charge move=1,0.1 yaw=9
4 charge move=1,0.1 yaw=6
4 charge move=1,0.1 yaw=4
4 charge move=0.95,0.1 yaw=1
4 charge move=0.6,0.4 yaw=359
4 charge move=0.35,0.65 yaw=358
4 charge move=0.25,0.75 yaw=357
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=356
8 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,0.95
46 charge move=0,1
1 move=-0.05,1
4 charge move=-0.9,0.45 yaw=340
4 charge move=-1,0.15 yaw=324
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=326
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
4 charge move=-1,0.1 yaw=348
4 charge move=-1,0.1 yaw=350
4 charge move=-1,0.1 yaw=352
4 charge move=-1,0.1 yaw=354
4 charge move=-1,0.1 yaw=356
4 charge move=-1,0.1 yaw=358
4 charge move=-1,0.1 yaw=0
4 charge move=-1,0.1 yaw=1
4 charge move=-1,0.1 yaw=3
4 charge move=-0.75,0.25 yaw=5
4 charge move=-0.5,0.5 yaw=7
4 charge move=-0.35,0.65 yaw=8
4 charge move=-0.25,0.75 yaw=9
4 charge move=-0.2,0.8
4 charge move=-0.15,0.9
4 charge move=-0.05,0.9 yaw=10
12 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=1,0.1
4 charge move=1,0.1 yaw=8
3 charge move=0.75,0.25 yaw=6
1 move=0.25,0.95
4 charge move=-0.1,0.95 yaw=358
4 charge move=-0.05,0.95 yaw=359
2 charge move=0,0.95

entity mover:0 first_door
entity mover:1 second_door
entity mover:2 wicket
entity mover:3 "raft1" kind=body
entity mover:4 "raft2" kind=body
entity mover:5 "raft3" kind=body
entity mover:6 third_door
entity trigger:0 first_lock
entity trigger:1 third_lock
entity trigger:2 second_lock
entity trigger:3 plate1
entity prop:0 key
event 1 bounce default
event 1 trigger_on trigger:0
event 1 trigger_on trigger:3
event 2 mover_started mover:0
event 61 mover_arrived mover:0
event 69 bounce power meter=0.64
event 202 bounce power meter=0.93 combo=1
event 365 bounce power meter=0.1 combo=2
event 444 bounce power meter=0.01 combo=3
event 513 bounce power meter=0.16 combo=3
event 597 bounce power meter=0.38 combo=3
event 611 stomp
event 615 slam
event 615 bounce power meter=0.18 combo=3
event 700 grab prop:0
event 700 trigger_off trigger:0
event 701 mover_started mover:0
event 701 bounce power meter=0.56 combo=3
event 713 trigger_off trigger:3
event 760 mover_arrived mover:0
event 805 checkpoint 0
event 806 trigger_on trigger:3
event 827 bounce power meter=0.93 combo=3
event 842 trigger_off trigger:3
event 944 stomp
event 953 slam
event 953 bounce power meter=1 combo=3
event 1103 bounce power meter=1 combo=3
event 1250 bounce power meter=0.94 combo=3
event 1414 bounce power meter=0.98 combo=3
event 1579 stomp
event 1581 slam
event 1581 bounce power meter=0.99 combo=3
event 1750 bounce power meter=0.86 combo=3
event 1892 checkpoint 2
event 1906 bounce default
event 1923 throw prop:0
event 1974 bounce default
event 1977 trigger_on trigger:2
event 1978 mover_started mover:1
event 2037 mover_arrived mover:1
event 2042 plant
event 2044 bounce default
event 2111 bounce default
event 2179 bounce default
event 2247 bounce default
event 2312 checkpoint 3
event 2313 rewired trigger:3
event 2315 bounce default
event 2383 bounce default
event 2451 bounce power meter=0.14
event 2533 bounce power meter=0.23 combo=1
event 2581 grab prop:0
event 2581 trigger_off trigger:2
event 2582 mover_started mover:1
event 2625 bounce power meter=0.68 combo=2
event 2641 mover_arrived mover:1
event 2762 bounce power meter=0.94 combo=3
event 2929 bounce power meter=0.98 combo=3
event 3084 checkpoint 4
event 3094 bounce power meter=0.16 combo=3
event 3179 bounce power meter=0.88 combo=3
event 3314 stomp
event 3323 slam
event 3323 bounce power meter=1 combo=3
event 3443 bounce power meter=0.47 combo=3
event 3535 stomp
event 3573 slam
event 3573 bounce power meter=0.68 combo=3
event 3716 bounce power meter=1 combo=3
event 3887 bounce default
event 4009 bounce power meter=0.83
event 4128 stomp
event 4143 slam
event 4143 bounce power meter=0.56 combo=1
event 4161 throw prop:0
event 4256 trigger_on trigger:1
event 4256 checkpoint 5
event 4257 mover_started mover:6
event 4288 bounce power meter=0.01 combo=2
event 4357 bounce power meter=0.69 combo=3
event 4495 bounce power meter=0.15 combo=3
event 4496 mover_arrived mover:6
event 4578 bounce power meter=0.2 combo=3
event 4667 bounce power meter=0.92 combo=3
event 4810 bounce power meter=1 combo=3
event 4998 bounce power meter=1 combo=3
event 5008 finish
pose rider position 0:-47,0,0 1:-47,0,0 10:-46.65,0.13,0.37 21:-46.22,0.29,0.67 32:-45.79,0.45,0.8 43:-45.36,0.61,0.76 54:-44.93,0.78,0.55
pose rider position 64:-44.54,0.91,0.22 69:-44.33,0.96,0 79:-43.65,0.89,0.85 89:-42.98,0.82,1.57 100:-42.23,0.74,2.19 110:-41.55,0.67,2.61
pose rider position 120:-40.87,0.6,2.89 129:-40.26,0.54,3.03 140:-39.51,0.46,3.04 150:-38.84,0.39,2.9 160:-38.16,0.31,2.63
pose rider position 171:-37.41,0.24,2.17 182:-36.67,0.11,1.54 192:-36.01,-0.07,0.82 201:-35.42,-0.24,0.06 202:-35.36,-0.26,0
pose rider position 212:-34.57,-0.45,1.06 222:-33.78,-0.65,1.98 233:-32.91,-0.86,2.83 243:-32.13,-1.05,3.46 253:-31.34,-1.24,3.94
pose rider position 262:-30.63,-1.42,4.26 272:-29.84,-1.61,4.49 282:-29.05,-1.8,4.57 292:-28.27,-2,4.52 302:-27.48,-2.19,4.33
pose rider position 312:-26.69,-2.38,4 323:-25.82,-2.6,3.47 333:-25.03,-2.79,2.85 343:-24.25,-2.98,2.09 354:-23.38,-3.18,1.09
pose rider position 364:-22.57,-3.27,0.03 365:-22.49,-3.28,0 375:-21.74,-3.49,0.48 386:-20.91,-3.74,0.84 397:-20.07,-3.95,1.04
pose rider position 408:-19.22,-4.04,1.06 418:-18.43,-4.01,0.94 429:-17.58,-3.87,0.65 439:-16.84,-3.63,0.23 444:-16.48,-3.47,0
pose rider position 454:-15.96,-3.12,0.41 464:-15.6,-2.84,0.68 474:-15.31,-2.58,0.81 484:-15.03,-2.32,0.81 495:-14.71,-2.01,0.64
pose rider position 505:-14.41,-1.71,0.34 513:-14.19,-1.47,0 522:-14.18,-0.93,0.47 533:-14.18,-0.43,0.89 544:-14.19,0.02,1.14
pose rider position 554:-14.19,0.43,1.22 564:-14.2,0.84,1.16 574:-14.21,1.25,0.97 584:-14.22,1.66,0.63 594:-14.23,2.07,0.16
pose rider position 597:-14.23,2.17,0 607:-14.55,1.76,0.67 610:-14.65,1.64,0.84 614:-14.65,1.64,0.11 615:-14.65,1.64,0 625:-15.04,2.24,0.53
pose rider position 636:-15.46,2.9,0.95 646:-15.82,3.46,1.18 655:-16.06,3.85,1.28 666:-15.9,4.03,1.24 676:-15.7,4.1,1.06
pose rider position 687:-15.4,4.08,0.7 698:-15.03,3.97,0.17 701:-14.92,3.92,0 711:-14.6,3.11,0.8 721:-14.34,2.28,1.46 730:-14.12,1.54,1.94
pose rider position 741:-13.85,0.62,2.37 752:-13.58,-0.29,2.63 762:-13.33,-1.12,2.72 772:-13.08,-1.95,2.67 782:-12.84,-2.78,2.49
pose rider position 793:-12.57,-3.7,2.12 804:-12.3,-4.61,1.59 815:-11.97,-5.51,0.89 826:-11.53,-6.35,0.02 827:-11.48,-6.43,0
pose rider position 837:-10.66,-6.92,1.06 847:-9.83,-7.4,1.98 858:-8.93,-7.94,2.83 868:-8.1,-8.43,3.46 878:-7.27,-8.91,3.94
pose rider position 887:-6.53,-9.35,4.26 897:-5.7,-9.83,4.49 907:-4.87,-10.32,4.57 917:-4.05,-10.8,4.52 927:-3.22,-11.29,4.33
pose rider position 937:-2.4,-11.78,4 943:-1.9,-12.07,3.73 952:-1.9,-12.07,2.08 953:-1.9,-12.07,2 963:-1.35,-11.27,3.11
pose rider position 973:-0.79,-10.47,4.08 983:-0.24,-9.67,4.91 992:0.27,-8.95,5.54 1002:0.82,-8.15,6.11 1012:1.38,-7.35,6.54
pose rider position 1023:1.99,-6.47,6.85 1033:2.55,-5.67,6.99 1044:3.17,-4.79,6.98 1055:3.78,-3.91,6.8 1065:4.34,-3.11,6.49
pose rider position 1075:4.9,-2.31,6.04 1085:5.45,-1.51,5.46 1095:6.01,-0.71,4.73 1102:6.36,-0.13,4.14 1103:6.41,-0.04,4.13
pose rider position 1114:6.34,1.03,5.34 1124:6.17,1.99,6.3 1135:5.87,3.02,7.19 1146:5.45,4,7.91 1157:4.92,4.94,8.47 1167:4.34,5.72,8.83
pose rider position 1178:3.62,6.51,9.06 1189:2.89,7.3,9.13 1199:2.31,8.08,9.04 1210:1.76,9,8.79 1220:1.37,9.89,8.41 1230:1.05,10.81,7.89
pose rider position 1240:0.75,11.74,7.24 1249:0.5,12.58,6.53 1250:0.47,12.68,6.5 1261:0.11,13.68,7.67 1272:-0.27,14.68,8.66
pose rider position 1282:-0.62,15.59,9.42 1293:-1,16.59,10.1 1303:-1.34,17.5,10.56 1313:-1.69,18.41,10.89 1323:-2.04,19.32,11.08
pose rider position 1333:-2.38,20.23,11.13 1342:-2.7,21.05,11.06 1353:-3.08,22.05,10.82 1364:-3.46,23.05,10.41 1374:-3.81,23.96,9.89
pose rider position 1384:-4.16,24.87,9.23 1394:-4.5,25.77,8.44 1405:-4.88,26.78,7.4 1413:-5.12,27.52,6.54 1414:-5.14,27.61,6.5
pose rider position 1424:-4.62,28.43,7.6 1435:-3.99,29.3,8.64 1445:-3.42,30.08,9.44 1455:-2.84,30.86,10.11 1466:-2.2,31.72,10.68
pose rider position 1477:-1.56,32.58,11.08 1487:-0.98,33.36,11.3 1498:-0.34,34.22,11.38 1508:0.24,35,11.31 1519:0.88,35.85,11.07
pose rider position 1530:1.52,36.71,10.66 1540:2.1,37.49,10.14 1549:2.63,38.19,9.56 1560:3.27,39.05,8.69 1571:3.9,39.91,7.66
pose rider position 1578:4.31,40.46,6.91 1580:4.31,40.46,6.54 1581:4.31,40.46,6.5 1590:3.79,41.12,7.5 1601:3.15,41.92,8.57
pose rider position 1612:2.52,42.73,9.47 1623:1.88,43.53,10.2 1634:1.25,44.33,10.76 1644:0.67,45.06,11.12 1654:0.1,45.8,11.35
pose rider position 1664:-0.48,46.53,11.44 1674:-1.06,47.26,11.39 1684:-1.64,47.99,11.2 1695:-2.27,48.79,10.83 1705:-2.85,49.52,10.35
pose rider position 1716:-3.48,50.33,9.66 1727:-4.12,51.13,8.8 1737:-4.69,51.87,7.87 1747:-5.26,52.6,6.81 1749:-5.38,52.75,6.58
pose rider position 1750:-5.43,52.82,6.5 1760:-5.25,53.7,7.52 1771:-5.07,54.66,8.47 1782:-4.89,55.62,9.26 1792:-4.73,56.49,9.82
pose rider position 1801:-4.59,57.28,10.22 1812:-4.41,58.24,10.55 1823:-4.24,59.2,10.71 1834:-4.06,60.16,10.7 1845:-3.89,61.12,10.52
pose rider position 1854:-3.75,61.91,10.25 1864:-3.59,62.79,9.82 1875:-3.42,63.75,9.19 1885:-3.26,64.62,8.46 1895:-3.1,65.49,7.6
pose rider position 1906:-2.81,66.43,6.5 1915:-2.9,66.79,6.87 1926:-3.02,67.23,7.17 1937:-3.14,67.67,7.3 1948:-3.24,68.1,7.26
pose rider position 1959:-3.27,68.42,7.05 1969:-3.27,68.68,6.72 1974:-3.28,68.82,6.5 1983:-3.27,69.05,6.87 1994:-3.27,69.35,7.17
pose rider position 2005:-3.27,69.64,7.3 2016:-3.27,69.94,7.26 2027:-3.27,70.23,7.05 2037:-3.27,70.49,6.72 2042:-3.27,70.62,6.5
pose rider position 2043:-3.27,70.62,6.5 2052:-2.9,70.59,6.87 2063:-2.44,70.56,7.17 2074:-1.99,70.52,7.3 2085:-1.53,70.49,7.26
pose rider position 2096:-1.07,70.45,7.05 2106:-0.66,70.42,6.72 2111:-0.45,70.41,6.5 2120:-0.07,70.38,6.87 2131:0.38,70.35,7.17
pose rider position 2142:0.84,70.31,7.3 2153:1.3,70.28,7.26 2164:1.75,70.25,7.05 2174:2.17,70.21,6.72 2179:2.38,70.2,6.5
pose rider position 2188:2.75,70.17,6.87 2199:3.21,70.13,7.17 2210:3.66,70.1,7.3 2221:4.11,70.09,7.26 2232:4.49,70.18,7.05
pose rider position 2242:4.79,70.36,6.72 2247:4.92,70.49,6.5 2256:4.97,70.86,6.87 2267:5.03,71.31,7.17 2278:5.09,71.77,7.3
pose rider position 2289:5.14,72.22,7.26 2300:5.2,72.68,7.05 2310:5.25,73.09,6.72 2315:5.28,73.3,6.5 2324:5.33,73.67,6.87
pose rider position 2335:5.38,74.13,7.17 2346:5.33,74.58,7.3 2357:5.21,75.02,7.26 2368:5.08,75.46,7.05 2378:4.96,75.86,6.72
pose rider position 2383:4.9,76.06,6.5 2392:4.65,76.34,6.87 2403:4.34,76.68,7.17 2414:4.03,77.02,7.3 2425:3.72,77.36,7.26
pose rider position 2436:3.41,77.69,7.05 2446:3.13,78,6.72 2451:3.01,78.17,6.5 2461:2.61,78.52,7 2472:2.16,78.9,7.39 2483:1.71,79.27,7.61
pose rider position 2494:1.25,79.64,7.66 2505:0.8,80.01,7.54 2515:0.39,80.35,7.29 2526:0,80.73,6.85 2533:-0.19,81.01,6.5
pose rider position 2542:-0.64,81.15,7.02 2553:-1.01,81.27,7.49 2563:-1.17,81.33,7.78 2573:-1.19,81.33,7.92 2582:-1.11,81.3,7.94
pose rider position 2592:-0.97,81.23,7.82 2602:-0.82,81.17,7.57 2613:-0.66,81.11,7.13 2624:-0.49,81.04,6.52 2625:-0.47,81.04,6.5
pose rider position 2635:0.36,81.12,7.38 2644:1.1,81.19,8.06 2655:2.01,81.28,8.73 2666:2.91,81.37,9.23 2677:3.82,81.46,9.57
pose rider position 2688:4.73,81.55,9.73 2698:5.55,81.63,9.74 2708:6.38,81.71,9.6 2717:7.12,81.77,9.37 2728:8.03,81.83,8.92
pose rider position 2738:8.86,81.89,8.37 2748:9.69,81.95,7.68 2758:10.52,82,6.86 2762:10.85,82.02,6.5 2773:11.9,82.04,7.67
pose rider position 2784:12.96,82.05,8.66 2794:13.92,82.07,9.42 2805:14.98,82.08,10.1 2815:15.94,82.1,10.56 2825:16.9,82.11,10.89
pose rider position 2835:17.86,82.12,11.08 2845:18.82,82.13,11.13 2854:19.69,82.14,11.06 2865:20.75,82.16,10.82 2876:21.8,82.15,10.41
pose rider position 2886:22.76,82.04,9.89 2896:23.69,81.83,9.23 2906:24.61,81.54,8.44 2917:25.61,81.2,7.4 2928:26.61,80.86,6.2
pose rider position 2929:26.7,80.82,6.14 2939:27.6,80.46,7.23 2950:28.6,80.07,8.28 2961:29.59,79.67,9.15 2971:30.49,79.31,9.8
pose rider position 2982:31.48,78.91,10.36 2993:32.47,78.52,10.74 3003:33.37,78.15,10.95 3013:34.27,77.79,11.01 3023:35.17,77.43,10.94
pose rider position 3033:36.07,77.07,10.73 3044:37.07,76.68,10.34 3055:38.06,76.28,9.78 3066:39.05,75.89,9.05 3077:40.04,75.49,8.15
pose rider position 3088:41.03,75.1,7.09 3093:41.48,74.92,6.55 3094:41.57,74.88,6.5 3103:41.96,74.14,6.97 3114:42.44,73.23,7.39
pose rider position 3125:42.92,72.33,7.64 3135:43.36,71.51,7.72 3145:43.8,70.68,7.66 3155:44.24,69.86,7.47 3165:44.62,69.01,7.13
pose rider position 3175:44.91,68.13,6.66 3178:44.97,67.85,6.49 3179:44.99,67.76,6.49 3188:44.79,66.93,7.42 3199:44.56,65.92,8.4
pose rider position 3210:44.33,64.9,9.21 3221:44.1,63.89,9.85 3231:43.89,62.96,10.28 3240:43.7,62.13,10.56 3250:43.49,61.21,10.73
pose rider position 3260:43.28,60.28,10.77 3271:43.06,59.27,10.65 3281:42.85,58.34,10.39 3291:42.64,57.42,9.99 3301:42.44,56.49,9.46
pose rider position 3312:42.21,55.48,8.71 3313:42.19,55.39,8.63 3322:42.19,55.39,6.98 3323:42.19,55.39,6.94 3333:43.07,54.4,7.6
pose rider position 3343:43.88,53.35,8.13 3353:44.6,52.24,8.52 3363:45.23,51.07,8.76 3372:45.72,49.99,8.87 3382:46.17,48.74,8.85
pose rider position 3392:46.52,47.47,8.7 3403:46.79,46.04,8.37 3414:46.94,44.59,7.87 3425:46.97,43.14,7.2 3436:46.87,41.68,6.37
pose rider position 3442:46.77,40.89,5.84 3443:46.75,40.81,5.81 3453:46.85,40.79,7.33 3463:46.95,40.67,8.71 3474:47.06,40.41,10.07
pose rider position 3485:47.16,40.02,11.26 3496:47.24,39.57,12.28 3506:47.28,39.16,13.06 3516:47.28,38.74,13.71 3527:47.23,38.29,14.26
pose rider position 3534:47.15,38,14.52 3572:47.15,38,7.55 3573:47.15,38,7.5 3583:47.02,37.12,8.78 3594:46.87,36.14,10.02
pose rider position 3604:46.74,35.25,11 3614:46.61,34.36,11.84 3624:46.48,33.47,12.55 3634:46.35,32.58,13.11 3643:46.23,31.78,13.51
pose rider position 3654:46.09,30.81,13.83 3665:45.94,29.83,13.99 3676:45.8,28.85,13.98 3687:45.64,27.88,13.8 3698:45.47,26.9,13.45
pose rider position 3708:45.31,26.02,12.99 3715:45.21,25.4,12.58 3716:45.19,25.31,12.56 3725:45.17,24.43,13.57 3735:45.16,23.46,14.55
pose rider position 3745:45.16,22.48,15.4 3756:45.15,21.41,16.17 3767:45.14,20.34,16.77 3777:45.14,19.36,17.17 3787:45.13,18.39,17.43
pose rider position 3796:45.12,17.51,17.55 3807:45.12,16.44,17.54 3817:45.11,15.46,17.38 3827:45.09,14.49,17.09 3837:45,13.52,16.66
pose rider position 3848:44.78,12.47,16.02 3859:44.43,11.45,15.22 3869:44.02,10.57,14.34 3879:43.52,9.74,13.32 3886:43.12,9.19,12.53
pose rider position 3887:43.06,9.12,12.48 3897:42.78,8.8,12.89 3908:42.47,8.46,13.17 3918:42.2,8.15,13.28 3929:41.89,7.81,13.24
pose rider position 3939:41.61,7.51,13.06 3950:41.29,7.18,12.7 3961:40.94,6.88,12.17 3971:40.59,6.64,11.54 3981:40.23,6.43,10.78
pose rider position 3992:39.82,6.23,9.78 4003:39.41,6.05,8.61 4008:39.21,5.97,8.02 4009:39.17,5.95,8 4019:38.51,5.66,8.99
pose rider position 4029:37.85,5.38,9.85 4039:37.19,5.09,10.56 4049:36.53,4.81,11.13 4059:35.86,4.52,11.57 4070:35.14,4.21,11.89
pose rider position 4081:34.41,3.9,12.04 4091:33.75,3.61,12.03 4101:33.08,3.32,11.88 4111:32.42,3.04,11.6 4122:31.69,2.72,11.12
pose rider position 4127:31.36,2.58,10.85 4142:31.36,2.58,8.1 4143:31.36,2.58,8 4153:30.65,2.53,8.94 4164:29.87,2.47,9.81
pose rider position 4174:29.16,2.41,10.45 4184:28.45,2.36,10.96 4195:27.67,2.3,11.36 4205:26.96,2.24,11.57 4216:26.18,2.18,11.65
pose rider position 4226:25.47,2.12,11.57 4236:24.76,2.07,11.35 4246:24.05,2.01,11 4257:23.27,1.94,10.45 4268:22.49,1.87,9.73
pose rider position 4278:21.78,1.81,8.93 4288:21.08,1.74,8 4298:21.16,1.75,8.41 4308:21.34,1.76,8.68 4318:21.62,1.79,8.81
pose rider position 4328:22.01,1.82,8.81 4339:22.47,1.84,8.64 4349:22.88,1.84,8.34 4357:23.22,1.83,8 4367:24.11,1.71,8.89
pose rider position 4378:25.09,1.58,9.71 4389:26.07,1.44,10.36 4400:27.05,1.31,10.84 4411:28.04,1.17,11.15 4421:28.93,1.05,11.29
pose rider position 4432:29.91,0.91,11.28 4442:30.8,0.79,11.12 4452:31.7,0.66,10.83 4462:32.59,0.54,10.4 4473:33.57,0.4,9.77
pose rider position 4484:34.55,0.26,8.96 4494:35.44,0.15,8.09 4495:35.53,0.13,8.06 4505:36.41,0.14,8.57 4515:37.28,0.16,8.94
pose rider position 4526:38.24,0.18,9.18 4536:39.11,0.2,9.25 4546:39.98,0.23,9.19 4557:40.94,0.25,8.96 4568:41.9,0.21,8.56
pose rider position 4578:42.76,0.14,8.06 4588:43.61,0.06,8.61 4598:44.46,0,9.01 4608:45.31,-0.02,9.27 4618:46.16,-0.03,9.4
pose rider position 4629:47.1,-0.05,9.38 4640:48.04,-0.06,9.19 4651:48.97,-0.07,8.83 4662:49.91,-0.09,8.3 4666:50.25,-0.09,8.07
pose rider position 4667:50.33,-0.09,8.06 4676:51.14,0.21,9.02 4687:52.16,0.48,10.03 4694:52.82,0.59,10.57 4703:53.79,0.65,10.83
pose rider position 4714:54.98,0.63,11 4725:56.17,0.56,10.99 4735:57.26,0.49,10.84 4744:58.23,0.42,10.59 4755:59.42,0.33,10.13
pose rider position 4766:60.61,0.25,9.5 4777:61.8,0.17,8.7 4788:62.99,0.08,7.73 4799:64.18,0,6.6 4810:65.36,-0.09,5.32 4820:66.32,-0.82,6.35
pose rider position 4830:67.33,-1.46,7.23 4840:68.4,-2.01,7.98 4850:69.51,-2.47,8.59 4861:70.77,-2.86,9.1 4872:72.06,-3.14,9.44
pose rider position 4882:73.25,-3.27,9.6 4892:74.45,-3.31,9.63 4903:75.77,-3.23,9.5 4914:77.08,-3.06,9.2 4925:78.38,-2.85,8.73
pose rider position 4936:79.68,-2.62,8.09 4947:80.98,-2.39,7.29 4957:82.16,-2.18,6.41 4967:83.34,-1.96,5.39 4977:84.53,-1.75,4.24
pose rider position 4988:85.83,-1.52,2.81 4997:86.9,-1.39,1.51 4998:87.02,-1.38,1.5 5008:88.18,-1.41,2.61
pose rider meter 0:0 9:0.02 68:0.64 69:0 112:0 201:0.93 202:0 354:0 364:0.1 365:0 442:0 497:0 512:0.16 513:0 560:0 596:0.38
pose rider meter 597:0 614:0.18 615:0 646:0 700:0.56 701:0 737:0 826:0.93 827:0 924:1 952:1 953:0 1050:1 1102:1 1103:0
pose rider meter 1159:0 1249:0.94 1250:0 1319:0 1413:0.98 1414:0 1485:0 1580:0.99 1581:0 1666:0 1749:0.86 1750:0 2437:0
pose rider meter 2450:0.14 2451:0 2510:0 2532:0.23 2533:0 2559:0 2624:0.68 2625:0 2671:0 2761:0.94 2762:0 2834:0 2928:0.98
pose rider meter 2929:0 3078:0 3093:0.16 3094:0 3178:0.88 3179:0 3276:1 3322:1 3323:0 3397:0 3442:0.47 3443:0 3507:0
pose rider meter 3572:0.68 3573:0 3670:1 3715:1 3716:0 3928:0 4008:0.83 4009:0 4088:0 4142:0.56 4143:0 4286:0 4294:0.04
pose rider meter 4356:0.69 4357:0 4480:0 4494:0.15 4495:0 4558:0 4577:0.2 4578:0 4666:0.92 4667:0 4764:1 4809:1 4810:0
pose rider meter 4907:1 4997:1 4998:0 5008:0.1
pose rider standing 0:0 2041:0 2042:1 2043:1 2044:0
pose mover:0 offset 0:0,0,0 1:0,0,0 61:0,0,4.25 700:0,0,4.25 760:0,0,0
pose mover:1 offset 0:0,0,0 1977:0,0,0 2037:0,0,4.25 2581:0,0,4.25 2641:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 32:0,0,-0.11
pose mover:4 offset 0:0,0,0 32:0,0,-0.11 2928:0,0,-0.11 2932:0,0,-0.24 2939:0,0,-0.29 2968:0,0,-0.12 5008:0,0,-0.11
pose mover:5 offset 0:0,0,0 32:0,0,-0.11
pose mover:6 offset 0:0,0,0 4256:0,0,0 4497:0,0,4.25
pose trigger:0 on 0:0 1:1 699:1 700:0
pose trigger:1 on 0:0 4255:0 4256:1
pose trigger:2 on 0:0 1976:0 1977:1 2580:1 2581:0
pose trigger:3 on 0:0 1:1 712:1 713:0 805:0 806:1 841:1 842:0
pose prop:0 position 0:-16.5,5,0.94 699:-16.5,5,0.94 701:-16.47,4.99,0.93 704:-16.43,4.73,1.36 706:-16.36,4.55,1.6 708:-16.3,4.56,1.81
pose prop:0 position 709:-16.29,4.56,1.91 710:-16.29,4.56,1.96 722:-16.25,4.55,1.94 727:-16.13,4.49,1.94 731:-15.92,4.39,1.97
pose prop:0 position 735:-15.56,4.17,2.1 738:-15.26,3.89,2.28 742:-14.86,3.37,2.61 746:-14.5,2.69,2.93 750:-14.18,1.84,3.21
pose prop:0 position 757:-13.67,0.11,3.58 763:-13.28,-1.2,3.8 768:-13,-2.16,3.91 773:-12.76,-2.99,3.96 778:-12.56,-3.69,3.94
pose prop:0 position 784:-12.39,-4.33,3.82 793:-12.16,-5.13,3.52 803:-11.89,-5.96,3.05 811:-11.65,-6.61,2.56 818:-11.33,-7.13,2.07
pose prop:0 position 827:-10.82,-7.76,1.33 831:-10.33,-7.84,1.81 836:-9.66,-7.85,2.35 842:-9.03,-8,2.93 851:-8.23,-8.38,3.71
pose prop:0 position 861:-7.38,-8.84,4.43 871:-6.55,-9.32,5.02 881:-5.72,-9.81,5.47 892:-4.82,-10.34,5.8 903:-3.91,-10.87,5.96
pose prop:0 position 913:-3.08,-11.36,5.96 922:-2.34,-11.8,5.84 931:-1.6,-12.26,5.62 942:-0.7,-12.8,5.18 944:-0.53,-12.89,5.09
pose prop:0 position 952:-0.59,-12.86,3.52 953:-0.6,-12.85,3.33 956:-0.39,-12.54,3.7 959:-0.16,-12.14,4.06 966:0.24,-11.01,4.81
pose prop:0 position 971:0.4,-10.18,5.3 976:0.48,-9.4,5.75 980:0.58,-8.88,6.08 986:0.83,-8.26,6.54 997:1.41,-7.33,7.25 1008:2.02,-6.44,7.79
pose prop:0 position 1019:2.63,-5.56,8.16 1029:3.19,-4.76,8.35 1039:3.75,-3.96,8.41 1049:4.3,-3.16,8.32 1060:4.92,-2.28,8.07
pose prop:0 position 1070:5.48,-1.48,7.69 1080:6.04,-0.68,7.17 1090:6.59,0.12,6.52 1098:7.02,0.77,5.89 1103:7.21,1.23,5.46
pose prop:0 position 1106:7.12,1.59,5.83 1110:6.83,2.06,6.3 1114:6.51,2.48,6.73 1118:6.25,2.89,7.14 1129:5.76,3.92,8.13 1140:5.24,4.89,8.94
pose prop:0 position 1150:4.66,5.71,9.54 1160:4,6.46,9.99 1170:3.27,7.15,10.31 1179:2.56,7.7,10.48 1184:2.17,8.01,10.52 1191:1.75,8.55,10.52
pose prop:0 position 1200:1.34,9.35,10.43 1210:0.97,10.28,10.19 1219:0.73,11.15,9.86 1230:0.52,12.22,9.3 1241:0.27,13.27,8.57
pose prop:0 position 1250:0.03,14.11,7.85 1258:-0.28,14.82,8.76 1268:-0.66,15.72,9.72 1278:-1.02,16.63,10.54 1288:-1.36,17.54,11.21
pose prop:0 position 1298:-1.71,18.45,11.75 1308:-2.06,19.36,12.15 1319:-2.44,20.36,12.43 1330:-2.82,21.36,12.54 1341:-3.2,22.36,12.48
pose prop:0 position 1351:-3.55,23.27,12.28 1362:-3.93,24.27,11.9 1372:-4.28,25.18,11.41 1383:-4.66,26.18,10.71 1393:-5.01,27.08,9.93
pose prop:0 position 1404:-5.39,28.08,8.91 1414:-5.62,29.04,7.83 1417:-5.39,29.32,8.2 1420:-5.05,29.57,8.55 1425:-4.37,29.92,9.09
pose prop:0 position 1430:-3.72,30.22,9.58 1434:-3.27,30.47,9.95 1440:-2.85,30.92,10.46 1450:-2.23,31.68,11.2 1461:-1.59,32.53,11.84
pose prop:0 position 1470:-1.06,33.23,12.25 1481:-0.42,34.09,12.59 1492:0.21,34.95,12.76 1502:0.8,35.73,12.77 1512:1.38,36.51,12.64
pose prop:0 position 1521:1.9,37.21,12.41 1532:2.54,38.07,11.97 1542:3.12,38.85,11.42 1551:3.65,39.55,10.82 1562:4.29,40.41,9.92
pose prop:0 position 1572:4.86,41.19,8.96 1579:5.27,41.73,8.2 1581:5.25,41.71,7.81 1584:4.99,41.96,8.18 1589:4.38,42.44,8.77
pose prop:0 position 1594:3.68,42.83,9.3 1600:2.82,43.18,9.87 1604:2.33,43.4,10.23 1609:1.88,43.72,10.64 1618:1.27,44.35,11.29
pose prop:0 position 1629:0.62,45.15,11.93 1640:-0.02,45.95,12.4 1650:-0.6,46.69,12.68 1660:-1.17,47.42,12.82 1670:-1.75,48.15,12.83
pose prop:0 position 1680:-2.33,48.88,12.69 1690:-2.9,49.61,12.42 1700:-3.48,50.34,12.01 1710:-4.06,51.07,11.46 1720:-4.64,51.8,10.77
pose prop:0 position 1731:-5.27,52.61,9.85 1741:-5.84,53.34,8.87 1750:-6.36,54,7.86 1754:-6.17,54.45,8.31 1759:-5.75,54.99,8.82
pose prop:0 position 1765:-5.17,55.57,9.37 1769:-4.94,55.94,9.71 1779:-4.7,56.83,10.46 1789:-4.52,57.71,11.07 1798:-4.37,58.49,11.5
pose prop:0 position 1808:-4.21,59.37,11.85 1818:-4.06,60.24,12.06 1829:-3.88,61.2,12.13 1840:-3.71,62.16,12.03 1851:-3.53,63.13,11.76
pose prop:0 position 1861:-3.38,64,11.37 1872:-3.2,64.96,10.78 1882:-3.05,65.84,10.1 1893:-2.88,66.8,9.19 1901:-2.62,67.46,8.42
pose prop:0 position 1906:-2.41,67.87,7.91 1909:-2.49,68,8.12 1913:-2.71,68.16,8.43 1918:-2.9,68.37,8.68 1922:-2.99,68.54,8.79
pose prop:0 position 1931:-3.13,70.07,8.98 1942:-3.29,71.95,9.06 1952:-3.45,73.66,8.98 1962:-3.6,75.36,8.76 1972:-3.76,77.07,8.41
pose prop:0 position 1976:-3.82,77.75,8.23 1977:-4,80,7.44 2580:-4,80,7.44 2583:-3.93,80.02,7.49 2586:-3.77,80.05,7.61 2589:-3.5,80.03,7.8
pose prop:0 position 2592:-3.15,79.97,8.02 2597:-2.44,79.86,8.29 2603:-1.58,79.81,8.43 2607:-1.02,79.84,8.43 2611:-0.5,79.94,8.37
pose prop:0 position 2616:0.07,80.14,8.23 2622:0.57,80.33,7.98 2625:0.76,80.4,7.82 2628:1.16,80.58,8.13 2631:1.47,80.83,8.42
pose prop:0 position 2635:1.83,81.07,8.77 2641:2.34,81.26,9.24 2651:3.17,81.4,9.91 2662:4.08,81.49,10.47 2672:4.9,81.58,10.84
pose prop:0 position 2682:5.73,81.64,11.07 2693:6.64,81.72,11.16 2704:7.54,81.82,11.08 2714:8.37,81.9,10.86 2724:9.2,81.92,10.51
pose prop:0 position 2735:10.11,81.98,9.96 2746:11.02,82.04,9.24 2757:11.93,82.1,8.35 2762:12.34,82.13,7.89 2772:13.31,82.08,8.97
pose prop:0 position 2782:14.27,82.08,9.9 2793:15.33,82.09,10.76 2804:16.38,82.11,11.45 2815:17.44,82.12,11.97 2825:18.4,82.13,12.3
pose prop:0 position 2836:19.46,82.15,12.5 2847:20.52,82.16,12.53 2856:21.38,82.17,12.43 2866:22.34,82.18,12.19 2875:23.21,82.17,11.86
pose prop:0 position 2884:24.06,81.98,11.41 2894:24.98,81.63,10.78 2905:25.95,81.17,9.93 2916:26.94,80.76,8.91 2927:27.94,80.4,7.72
pose prop:0 position 2929:28.12,80.34,7.48 2936:28.73,80.03,8.31 2946:29.63,79.65,9.32 2957:30.62,79.25,10.26 2967:31.52,78.89,10.96
pose prop:0 position 2977:32.42,78.53,11.53 2987:33.32,78.17,11.96 2998:34.31,77.77,12.27 3009:35.3,77.38,12.41 3019:36.2,77.02,12.39
pose prop:0 position 3029:37.1,76.66,12.24 3039:38.01,76.3,11.94 3050:39,75.9,11.46 3060:39.9,75.54,10.87 3070:40.8,75.18,10.14
pose prop:0 position 3079:41.61,74.86,9.37 3088:42.42,74.54,8.49 3094:42.96,74.32,7.84 3097:43.03,74.01,8.03 3102:43.05,73.32,8.31
pose prop:0 position 3107:43.03,72.66,8.54 3113:43.16,72.05,8.76 3124:43.59,71.09,9.03 3134:44.02,70.26,9.12 3144:44.46,69.44,9.08
pose prop:0 position 3154:44.9,68.62,8.9 3161:45.17,68.02,8.69 3170:45.36,67.19,8.32 3179:45.45,66.33,7.83 3182:45.29,66.03,8.18
pose prop:0 position 3186:44.94,65.66,8.61 3190:44.63,65.29,9 3196:44.35,64.73,9.55 3207:44.06,63.72,10.41 3217:43.85,62.79,11.04
pose prop:0 position 3227:43.63,61.87,11.53 3237:43.43,60.95,11.88 3247:43.22,60.02,12.1 3258:42.99,59.01,12.18 3268:42.78,58.08,12.1
pose prop:0 position 3278:42.57,57.16,11.88 3288:42.37,56.23,11.53 3298:42.16,55.31,11.04 3308:41.95,54.39,10.4 3314:41.85,53.83,9.96
pose prop:0 position 3323:41.87,53.9,8.22 3327:42.35,53.51,8.55 3331:42.97,53.15,8.85 3337:43.96,52.68,9.22 3341:44.48,52.32,9.43
pose prop:0 position 3346:44.93,51.79,9.66 3353:45.42,50.99,9.92 3363:45.97,49.77,10.17 3373:46.41,48.5,10.28 3383:46.74,47.21,10.25
pose prop:0 position 3393:46.98,45.89,10.08 3403:47.1,44.56,9.77 3412:47.13,43.36,9.37 3421:47.07,42.17,8.87 3431:46.92,40.84,8.17
pose prop:0 position 3436:46.79,40.19,7.77 3441:46.61,40.13,7.72 3443:46.57,40.15,7.72 3446:46.65,40.52,8.39 3449:46.81,40.77,8.94
pose prop:0 position 3452:46.99,40.95,9.37 3455:47.19,41.06,9.68 3458:47.4,41.1,9.96 3461:47.55,41.03,10.25 3464:47.64,40.87,10.56
pose prop:0 position 3467:47.69,40.6,10.87 3475:47.7,39.59,11.69 3479:47.66,39.15,12.09 3483:47.62,38.79,12.49 3490:47.57,38.38,13.15
pose prop:0 position 3499:47.51,37.97,13.93 3508:47.41,37.58,14.61 3519:47.27,37.12,15.28 3530:47.02,36.69,15.78 3535:46.85,36.5,15.95
pose prop:0 position 3544:46.78,36.55,14.13 3566:46.76,36.56,10.05 3573:46.76,36.56,8.77 3580:46.77,35.91,9.77 3589:46.69,35.1,10.87
pose prop:0 position 3599:46.59,34.21,11.93 3610:46.45,33.23,12.93 3621:46.31,32.25,13.76 3632:46.17,31.28,14.42 3643:46.02,30.3,14.91
pose prop:0 position 3653:45.89,29.41,15.21 3662:45.77,28.61,15.36 3671:45.66,27.81,15.41 3681:45.5,26.93,15.32 3691:45.32,26.05,15.09
pose prop:0 position 3701:45.16,25.16,14.73 3712:44.99,24.19,14.17 3716:44.93,23.83,13.92 3724:45.09,23.03,14.86 3735:45.13,21.96,15.96
pose prop:0 position 3746:45.15,20.89,16.88 3756:45.15,19.91,17.57 3766:45.14,18.94,18.13 3776:45.14,17.96,18.54 3787:45.13,16.89,18.84
pose prop:0 position 3797:45.12,15.91,18.96 3807:45.12,14.94,18.94 3817:45.11,13.96,18.79 3828:45.09,12.89,18.46 3836:44.93,12.12,18.11
pose prop:0 position 3846:44.59,11.19,17.55 3856:44.15,10.29,16.86 3866:43.61,9.45,16.02 3876:42.99,8.66,15.05 3886:42.29,7.94,13.93
pose prop:0 position 3887:42.22,7.87,13.81 3894:41.9,7.75,14.16 3903:41.62,7.5,14.46 3912:41.36,7.22,14.63 3922:41.08,6.91,14.69
pose prop:0 position 3933:40.76,6.59,14.59 3944:40.44,6.26,14.32 3953:40.14,6.03,13.97 3963:39.73,5.86,13.46 3973:39.28,5.75,12.81
pose prop:0 position 3984:38.81,5.63,11.93 3995:38.36,5.51,10.88 4005:37.95,5.41,9.78 4009:37.78,5.37,9.3 4016:37.34,5.15,10.08
pose prop:0 position 4024:36.8,4.93,10.83 4033:36.2,4.68,11.55 4043:35.54,4.39,12.21 4053:34.88,4.11,12.73 4064:34.15,3.79,13.14
pose prop:0 position 4074:33.49,3.51,13.37 4085:32.76,3.2,13.46 4096:32.03,2.88,13.38 4106:31.37,2.59,13.16 4116:30.71,2.31,12.8
pose prop:0 position 4126:30.06,2.01,12.31 4128:29.93,1.95,12.19 4138:29.98,1.97,10.25 4143:29.99,1.97,9.32 4146:29.73,2.02,9.65
pose prop:0 position 4152:29.25,2.26,10.24 4159:28.74,2.34,10.83 4160:28.66,2.34,10.91 4170:26.63,2.17,10.98 4179:24.81,2.02,10.93
pose prop:0 position 4190:22.57,1.83,10.71 4201:20.34,1.64,10.32 4212:18.11,1.45,9.76 4223:15.88,1.26,9.04 4234:13.64,1.07,8.14
pose prop:0 position 4243:11.82,0.91,7.29 4254:9.59,0.72,6.09 4255:9.38,0.7,5.97 4256:7,0.5,4.44
pose prop:0 turn 0:1,0,0,0 700:1,0,0,0 719:1,-0.001,-0.004,-0.008 728:0.983,0.004,-0.012,-0.185 732:0.983,-0.002,-0.018,-0.185
pose prop:0 turn 734:0.996,-0.003,-0.017,-0.084 738:0.966,-0.003,-0.014,0.258 742:0.847,-0.002,-0.01,0.531 747:0.68,-0.001,-0.007,0.733
pose prop:0 turn 755:0.496,-0.001,-0.003,0.868 768:0.372,0,-0.001,0.928 821:0.293,0,0,0.956 829:0.23,0,0,0.973 841:0.049,0,0,0.999
pose prop:0 turn 865:-0.033,0,0,0.999 954:-0.048,0,0,0.999 962:-0.189,0,0,0.982 976:-0.542,0,0,0.841 988:-0.663,0,0,0.749
pose prop:0 turn 1032:-0.706,0,0,0.708 1097:-0.706,0,0,0.708 1106:-0.748,0,0,0.664 1121:-0.882,0,0,0.472 1175:-0.987,0,0,0.162
pose prop:0 turn 1191:-0.993,0,0,0.115 1245:-0.949,0,0,0.314 1257:-0.949,0,0,0.314 1414:-0.951,0,0,0.309 1424:-0.874,0,0,0.486
pose prop:0 turn 1434:-0.772,0,0,0.636 1457:-0.703,0,0,0.712 1583:-0.713,0,0,0.702 1593:-0.838,0,0,0.546 1604:-0.955,0,0,0.297
pose prop:0 turn 1618:-0.983,0,0,0.183 1686:-0.989,0,0,0.149 1750:-0.989,0,0,0.149 1758:-0.962,0,0,0.273 1767:-0.897,0,0,0.441
pose prop:0 turn 1785:-0.852,0,0,0.524 1903:-0.829,0,0,0.56 1911:-0.847,0,0,0.532 1968:-0.943,0,0,0.332 1976:-0.952,0,0,0.307
pose prop:0 turn 1977:1,0,0,0 2581:1,0,0,0 2589:0.992,0,0,0.129 2601:0.894,0,0,0.448 2614:0.631,0,0,0.776 2629:0.384,0,0,0.923
pose prop:0 turn 2639:0.241,0,0,0.971 2661:0.169,0,0,0.986 2697:0.169,0,0,0.986 2721:0.169,0,0,0.986 2882:0.224,0,0,0.975
pose prop:0 turn 2919:0.359,0,0,0.933 3005:0.395,0,0,0.919 3094:0.395,0,0,0.919 3111:0.62,0,0,0.785 3137:0.681,0,0,0.732
pose prop:0 turn 3174:0.722,0,0,0.692 3183:0.775,0,0,0.632 3194:0.864,0,0,0.504 3223:0.895,0,0,0.445 3316:0.895,0,0,0.445
pose prop:0 turn 3325:0.882,0,0,0.472 3341:0.703,0,0,0.711 3359:0.666,0,0,0.746 3436:0.846,0,0,0.533 3442:0.735,-0.058,-0.083,0.671
pose prop:0 turn 3452:0.724,-0.023,-0.032,0.689 3462:0.639,-0.008,-0.011,0.769 3523:0.842,0,0,0.54 3550:0.899,0,0,0.437
pose prop:0 turn 3579:0.894,0,0,0.449 3672:0.877,0,0,0.481 3719:0.876,0,0,0.482 3759:0.842,0,0,0.539 3837:0.855,0,0,0.519
pose prop:0 turn 3905:0.976,0,0,0.217 3959:0.986,0,0,0.169 4010:1,0,0,-0.003 4144:1,0,0,-0.02 4159:0.99,0,0,-0.143 4255:0.885,0,0,-0.466
pose prop:0 turn 4256:1,0,0,0
pose prop:0 held 0:0 699:0 700:1 1922:1 1923:0 2580:0 2581:1 4160:1 4161:0
pose prop:0 pinned 0:0 1:1 699:1 700:0 1976:0 1977:1 2580:1 2581:0 4255:0 4256:1
pose rider stomping 0:0 610:0 611:1 614:1 615:0 943:0 944:1 952:1 953:0 1578:0 1579:1 1580:1 1581:0 3313:0 3314:1 3322:1
pose rider stomping 3323:0 3534:0 3535:1 3572:1 3573:0 4127:0 4128:1 4142:1 4143:0
pose mover:3 turn 0:1,0,0,0
pose mover:4 turn 0:1,0,0,0
pose mover:5 turn 0:1,0,0,0
check all 0 ZESrjVclD;t-I&KGh*HxVQUORqmKUpyO$GC!QnbVrOuHxom.&mkJly@yZ+SD!;V$AL.p?JCi+tyHGsM$nAqDs.ZZM@eylEyXMdwPkpdTtd;AgmFzf*KwM@pK
check all 40 ?cy-RhNasb%P;@yi-uaabMJ%uV/XXcwarNWKmMIqv$qYG/&U*UG@xHlVJsSUfNcBc!rdDFp?Su.VKWxtf/cnQna/OEQlWfElUqXb!kMNbUvM/syIRSbzgiGb
check all 80 RXKr/Q.VWBjgfZ.xagolglxpF!xaGT*;le/JbWhGjbk%lwPZyJk-p@+Lyx!nc!;r.vIB?q$UiyIicCJTyu@aPRSg$fOLWGEQDSParGnGXEh.zMRdKCfoiigV
check all 120 S@skULJ%J*vVy&eHHiM.ACI;I%wdcXRGoKXY&ogAcufAZuCZLeFFh*gfiTahKYElXppRleLULLMhS%nf/U*slxTnsvwVfiAzeo?JEYqptXT/$hg!XJYSl?L&
check all 160 uO*mcggUpmj!tk?ELnbmE*ZDpVMlPoj*En$rpoikQCfufigloJxbfUnqiLDjkdwO--MAd!%aLWr;wiGyGAyI*a+JFknDhdYcbQWqWtEb+$.IRZ&-?dpor*%e
check all 200 Yifo+K&+@lW+i@AUy.q&jX-.ILDX!NJpjaaN+gspE%JNqaIB&kb.ScYQnS@G!JUrcyQcqX&*rAK;tBOjZQ.@TUMrQfatYbz.xApLFuD;kIlxiavDsNYMmlT%
check all 240 ooHklHgsSg;+EwUMulGySEub-tmfwSBm*h/DzS.nLbH-KcvrRFUuqXiCfLmn+W!YeYn?yhTVDGUEX.?JPghgXv.GTod*x%FaZ;wvHiXhdAFDoYuaHrjcAxoJ
check all 280 lOTNsuMoD.-oL*+t;Ptpz*lFjHCrLkL+KaEVJWLCXaey$IcKkeQSsM.DSCLIZubJKBAOEppOH?vUZXIL?o;pHD&HCDxLEuqlAmJGYWR?/GSRNZpX$pDUi/Y;
check all 320 UUbyg?j.@TT;.eTpG??bSF**%a&EBHMGFBYVz/Y.?y/I?DjICo-ybEafml?;Yut@Xadsqz+AghQmLcC!RqMal-iDi-@+ObKmWZz+P.zgo@?+jOt?V&Ua%v.d
check all 360 %CyaL/K!Awq&fzP@pXkxspYCvBi.cYfFI@cABFKoqKtmGWxAFG%vrWKieROENokjuCYF;OrokjZ%enfY?KcvhfnDqyrFZnDpk-pZ.%L$KTeos+&zBEhekOd$
check all 400 +krpHCEvGqxl/WlV.fNILg%bzkDKYMuBZ$GF.J@Nu@B/pKiinWRxW%AWWvl&k*qskja$d;+omcg!kxdKfterXoeMxo/Sy%zDEBIhJFLHZA;N*L.IIgHSx;ij
check all 440 YodcsgUofU-BScqm*%JknW@SX&D-@%FINiEUoUSw%Co$XuwEfa!;D*-fg%+uppGDEYD$kK-!EfaO/UiXvyBUXRDVOAZ!Q!kEgCT;WNi$WXLTjCXCS%r+vz@q
check all 480 +tGR@*TUCoc%zrlJlc;ZceF$BXARvy%B/@dSGqqhssP-cYAyKD;jiIi@pTLs-oNSNE$Ww$%u?vzD+WTjElw%cwgKyKOToiwX;xWWewA!IMxxYjrMTU.UrD-C
check all 520 &LtL-!S;nvhbS%WwmUnA*bWiXKNlotjxmSVUOx.zRAkgcE-z!REwOTcReaffNSt.wy.IszyfgbVo/$bG&dDA/i/sGZXfl.LSMBQoxWQ?SB%FcFZjwP&gAT$q
check all 560 SoOHvNptvnntfCSTyK%bwHNoLQFzUb*RH!-&CE*diQhARAmP*/pLvimY+oSDU?&**%/YTiLssBM%PPDS@ZaRWmAQCk.jLjbSpVAA/leoeJdp!GufxImdZkq*
check all 600 i.js-@La$lKAo.X+-M!W$m@YPQ@&dUVY.lFFta@aaevD*qRLqK*re%QPNG@Os+tcMVNbKDHZQCI.Fr/%ua+DMQFZkp@gtOiKZJZHIAePahId!NhOrLKzIf&L
check all 640 ApcIfAZRur;YD/hpKX.V!;XsuzTan.KQU*Aodu*ypmdkwQIDFHWj-EfD-kXEEPomla%Av$%?BGjv+Y/F@dcsZiy%LtliXqGpvRw;M@p/Y*nY@!i&gkvqXmZy
check all 680 nBiTyOohidZszGHyGi%ePxYDotJM!LMEQPfLyLgLMKI*p$nYPDEDm/-D%MHb;TQXOZBoSuPI$ZvWEi/Fh?Yls!n.MJvsJ*v*R+.QPcWH@KqS%K$a+!$ZI&ve
check all 720 asQ*mjpXDDZSYAd/Yuwx+zp+?Da/F.JncB%FhD?tScO/?/iXEpepjqrezqYs/JD/MhtLIpsDFs/XFQY!DtiCHAswCQRHouMBLmw%-wQmnxQ&F&%+tC$KxwlB
check all 760 WtFF&BkiwiY?/RJCXtbSurBfldm*JDqpcSo!hoJKu@iaxobDrf?VHoEs@n&ttqM?YXA+brmBImSSXnL;ZV;ZS$A-.D%tKkq/!P*x;G!.SFwi@fA?seNtXxsG
check all 800 xBSK?Wx@RZnx$afmWgj+BVVvb&YWgSo!Pem-&&/vQveVtQ/kOM;!O.HXUzQ*yszKMSPspRSvNHKgcTdNLkEvpC$AoLXrG-D!lcnVrUdd$QB@qkrnImlv.!B?
check all 840 fDvp?-nrc@R-qjGhmUrgVM?VMmj+H.IbsY%idql@DWyNPPM/rnO?sO.KlrYqLromWq;$@.dv@Wp-vSD-N&Eks-sFXaAQHqKzUPHGPPUwKMDz+JwIs*vMEcI&
check all 880 vcbNNLG&Rb-aCL!neUVXpQ$J%DuIheVuNAY%Mp@kcyxstVQ;nw$aBGf%VwIbDGt@euLznB%O%NHgMN!y&kqOe@lHiPvjGD$LbaF!yAR!wbpH+JXrffxLbsFv
check all 920 tS-%r!a&h.HhvRoqTvhVvyG*+TqGHZ%MojF*HdQEiaWQISqu-TDqFxKp-ms!cz%y/$eWkD;/e-@YEGLHkEldj/+eU?EW$XmUpcLvQZdhbTymMOMVTAaWgtoo
check all 960 EUCg&V@uvXkjtI+LKAtipystjshBkLsUROQH.H.ZI$y$V!xOjxB&oBKInNKvYoXGK%WeD%uI$JXUClprd&ICAUFuHWsuxNSzfiJ/;OeWec;piO/BDQP!uLi/
check all 1000 fcpAGlak+q!y$!hO+QEl+xOAYU.BhCA.M/BoyXrEXp+lHa;WjRf$PMtO;Ct+hIixC!U?ojsCdEGm?PRyGCAwfAnioNABwF+EPCItrWd&iuOewIQ!NpWnKQ*R
check all 1040 -n+K$PPHuAm!Ni-Dl*uAKkJyRKmawigetT/dB+GqrSkAL!hlo&gC*-L;QzHOzNbWParo@!lojiESH!lBNtHwA@LM!vnTK$?.$d!FKRKPX@QWMIS@tfUJU%xD
check all 1080 .RxKRJw%TGn+sYYg-Immbw$HhgIHphW/ZRXBIOfKmG*E@MrYtzkcgA/UYRJd?XON!j-/zDt-&/!pGLTjElPKFN?@ZuuzYHxGVRbS+qOkif!roK&XQGeLesZQ
check all 1120 gNT@A!XycVkZ!mQ/NjdF$o@dUh+*Nv&!/cfKqF*qUauhjmxB!ud$IYBoacsjPL@jR;bKcXtuhXhgTxwzskqklNPzkzyxh@;rTQwPxv;iyw+i/gwciOVNytWt
check all 1160 %q%F?sAhdOtGGHAmOT-Zk?xTgBx/lng?So.ArM.zt@g&YG.&SOGWPeNg+YmcEfosJjOOh-NeuGiphr@bhAInG.JfcLOxoCZ/zsWzoP?seIOPtWS+u+fesw@*
check all 1200 p/CYQrkrFJAm.cj+n*ueLeB?yQ;$DmvzJGWznNClAxQaYJnhYag*fC;.h+aKK+q%gqgGUevAhmlbKLNiTAGdyUOTiITZD&-BT+TBB;de?kPYxdSQLXYseFWQ
check all 1240 CX/%IIkGQfpGzTkiw%bOlmzDxh@PT-o@uEgpSkCkMeNOWga-*Uw*w*D.lvtJHO@Xl.+Q%jwu/TQmzF-aHrmltxkXPtlHuT!AUbPNsdbIgcfMq*-hKojx$qdw
check all 1280 /fIH-+vpBE+nG-tmXUhQWPhcRTMBbFRXRO*n*YDTVjb@;NCnUNR@;@+VdUJp&!/M?&RhABi%KYXryrwEC!*x?l&s%IG-RStUtAMlpDZ%UG!*kwKQSopLBg&z
check all 1320 irueU.Si-AN!w$$JjnLj./$WyfyIH;IQ*GQiCZNKaBmiNcltz%SzdWSuQQoWrxHsIeW?ZSVf%iPbB;*e&nySIzOYgBvnsNMMDUbT-sy/ytgEndb.JGOhCHZv
check all 1360 *ILzRPaJJkUWoQkhnFI&Mdo!@gXggVHnpFH/v%WiHD!$qe-d$u/jTyKJrh%pwSHcfMA?RgS;kXB;NnflT?pZmdaemECWlMEEg%+@UiLqVyH!!uhiDC;qEj+x
check all 1400 vCUwZOLtEhQmz$KC&TKSVwHHqYtIl!CpRWOs.?&$a/PNBVcfKEiMgMSsTU%X+UtkUhZ%A@oMT;kTFLTfyxSHQFFJ;jOnWdTtnlKg@jUBkzKbKyrxfWS*FUuO
check all 1440 A@To$hwcH-yivRSjEZfLIRtHiFY*tmLswPdqKL;CvqB$NC-g;tBloIUuum+hBTBFMo/ORlOFeyZfE+DUk/EXDuqewDDcr?bkpW;vsDJXpddwStHq&hvlhGlO
check all 1480 k!cxaqFW&r-RwNJQ@UrnX*$dblBiedydnOj@RiYyAO-ZSkcqrB!yLAYwg&&o-CSL!f&PNOirwwkXm@SKN!Jrk&Dnz?r+sio?IvSqF**md;cxULT%UvOpUEfZ
check all 1520 @APUbk$XJjyIc;V/ri@ugCV$%anEh!vKpL;DSMhKhxXbHeH+&reJKK@vPOQTLuqAfiO.GLx$/-bikBtfcmdmdRXPu!?qIiTicQW;nTyVPKZ;OmPob+rXbWv+
check all 1560 HFVgEPvTEuv&J-LygMvCTkhh*@uuNuIlZSgDywr.Irqek!YD%W.wcoGMKx/FLwCncjko$gQbjxuLygfdh/m.ID@S$xXRRNlGd%E%&--/X!+;h*unGzTdeFjl
check all 1600 ;!EiU$-rhuMyHJ%bX&j@/.eAmNeg+VyATfpvzkSG?S/*ca!jQ$!wbuzF?ZDmAJE?RftplPYtSY*c@.!UD-LYOD!o$@lFSOrt%GQpMgP@kJgTMa?Uwfr+Vbs@
check all 1640 aEnoq/@oJBT!$b%%fGIXNFf!&Se$XTvXqSTFSXU%L*bdL+U@GsWZ.tyxPwh$POWO.SqEgU!j?dCRBJY$xkvhuX@nnxRAU/-sRfeg&+zmphy.sM*smnZV@*LL
check all 1680 Jx?KInH+ihPWcko*GF?XmPQmTXzR@Mx+fpjj+Sd-+iAQTKIMjslwQCauDA-RbQCVddqkJTtG*Wqoxr$AtQ+vyWDfH?z!LZbf&qAMKwBdqinSG*KGzN!Ppwyx
check all 1720 .Hx@buiFupH+!TLS?IKwrHzL@BZ+cJnAZMWgerp+AGX;;vxK?+cb;Bm;zpHk!SMOqX*uDmdIGylprgPkPral;Fy%yEQ;s?rbErgTL$XqkmdTH@Vk/odiqG@Z
check all 1760 wX!UopMUtqEtk*emsTaMYgHze.msVc;ROFmNRmaQb@%IG&I*tqKtnJFPte+BDp.-KLwMnDVXgWBubpp;lwPPvXrIaQhMmkS+NBvSWcuWgKSAm/uyHuGlbAca
check all 1800 cRhSzNuYLzGR+Nqr@GrxTsCMV*jK?zrFuO!D;FhyQWF-AK/LYY$HmUROzeEMF;-&QTG/MEyoWf-&+UzSegTK?!fMDcHKcAd$&FVtM%PxEGtvngb.qHJwpPkE
check all 1840 -fdDcAV/RVeAdw$DIhgWrmfL@upIUC+aPsDpcy$%eNHC;T&uQExiC;;/pxeXTKxVw$vy;QhC;$FAO$.@;UdAZ?b?aH*GgOJLkU$!*KE*&DHyQ&M$oL*u%xc*
check all 1880 CzwzNOEojEBOU?bIlHdrLZL/%hv?SukPXQDE*jC+C.lkjdLwcEEXkYnxYabgC;GL+?txTUIS/$ao?ZvMlN.-fffqwKG*./ZlIgGOd+tjF;udQDnx%nENdSKJ
check all 1920 WG*eqSCeXyFXQ+MnlsrkI/@Xb@suzrK/dPWNNrw*pTAlKNTsCt-BzSQliBJs+Bbf$U!PRT?RW%joBelX!XyWbuwoE&VZjYsKxRcvflT$TJmNIG*Nt/S/tV;x
check all 1960 +urjG%SDSVgw&&SkDXBRggg+&wDqWNA&tjXBvaHpA@A;PzNovEyw;L?ow+*Eop%/MVK%oOB%%IRDtPgi&MaFNLsJnA!bGJ%tx;k*/wiIAHHoeSiFizzyqgOg
check all 2000 qNFrjIrp.*!qA/usGBePK;oBtZ@LB/n$XGlVmVBXSkHVA%;VXzoD$LvKdGryToTNXLYuWeMSsBkfMtj*MqMXwmg/ekBsy&H/LUtpd-bU/bTFgobhmLi.-*gq
check all 2040 jpkYbKjva&PTG*;tAIWRMquT?&qy-!B%tKSjq$&anjEjpi?NUtaNTHT+F.XvtHxROlbn&p$VGr&oa@uuYHFu?suUiftzP-ZM/XFRbzKJBR-a&!I@?lLIYmo%
check all 2080 ACHIYOHjuhLQxthfwmZnIdMJsRcFwmjpAFkmjOcmwCj;bCH%XcUQ&UNOzmjcnD/Anx-z-sWpRXbPDLezYvUJSrsDyuf+wK%p-$hZJ$JuyJ+roHRinzhmx-uO
check all 2120 C%rN+WEBpfwNXh*pD;&xnXd?PuDec;LBDaT*+n;ciR$?xdOLI+pQ*?OS?TBwA?eKBz$RwS;FFKvJE?mSKalUjJB@;imph?pl%RVUoM*hdblB?$Yh$htR&HSW
check all 2160 fi&ri;ODJDeqwdbXKRn+Xa+pPw?+uyepSqLtJ*tKrdWN!h?C*isndFlMAEY@$@Qns+%!Bo-qoqy-M?t?UUK%h*K+GBRm@LGe@spyLTEeocfFWGfpCTOJcB!W
check all 2200 k%!ABKt@VequjSUr+sIenSDygSFJQ?.W%DKXn?TzhaqkTC!/HDqrY!xJuBNqQ%%*fo?hEpYoYhas@K;zRk-hHVc%PRCCOTZ&PLuQnHyfKMxR/!T.DlY?z;Ah
check all 2240 GcHPDMbY;E?nbte@S?UJVasuQL*zh&.cffnsTRZmQotm%qF-QfJXlrrexgQg%IBzthybyEienJnONFRVSYISqAI$V!XGoCNoq/VBq$N$!rs%QJVLrxndFsMz
check all 2280 $Zhs%vu&VjK/CWewDagrdMp+nYSDj@S$*fwBEFqoZn.T%qKOl;Mgi$-yqjx$DOjHV;$fIwRcUYLhmQ@ePcWhFNZqE%K*Y;vmCUVZAosF@Cmw/l-UWfqvx.$*
check all 2320 u+$vMehHJ&%vL$fx;XWwXNXbwYBezrWK%JbO@aofkaUX.s.FTm/GIiY.UqHg/dJoVTPlsUcwWgFxeIhsHne?nR&iIvxrmhnjna/MJav&Ii?aKE@.?qD*yLwV
check all 2360 Vt$gvtGTAj!pQGQ?NKts&lJxnBc$R+-tyRXSJ+PZa.QNvXs@zWBHvpXrsU-y*t$zgt.u.MSbICCauq+L&H-WJN@KBipRYM+iLlrHzPJNrLPqv%.%KD@tXDMo
check all 2400 XN?/hEH;D;KI*etvWLjoddvFA?oo;K@Jkh.A&GRydEJWYP@MR!K/MALmdCvvNVJQzt%&wX.zpD-HEGjfxvA?JB&!kAZx$+&Sddet/GC/Uokpkne!nndUENJ@
check all 2440 AzOIkFCPX&QkePmwOGlZRBVj+u?Wr/$e;ZFd*;uZgOnkPWWXh;kt.iYXcgTG;OXwZvq?SNp.mgoRZuUngD;/Hz*$JxiQh$ObcRQ+LCZPppX.MKJ.sKrLWB%E
check all 2480 *!@&%%i@KAJGcSfAeo&@Z*Blra*fB;hOqrcVkNLee%PKD%Mwi.tfJEHkaWXNgIa?UB*HSB?PW;IDe.FXCXQu/+Wi.VlodBhmjX.Y@*p@rwCXPv?-DcULJlrT
check all 2520 qi+TOoW/w-w*gmXYwXw&QabTTLPKiB!-KOgCfHqXaYLmm;KNjzTaOrh-SeRthYXvffyWZy/EHAM.*pBImmIkhIeWBoSoHRcSTT*BAZHD;fqI@La?+@tfyOtg
check all 2560 &QBq+pAazLIolAunXR@MLyWSb.@UMrGUqxaG;EWpsNSWGqW!FqxDWELG%cOM!em;kHjydRsGrwi;AQYsqe!.$SdYpgStF*.bUaexSXdiKnHGRr+nlDwSrzl&
check all 2600 +feQHTO%ndPBx?mJ%TMkcackgeLpesGrt.Kl&KrFP&gqQ&UtDzxaWsmgDuVFLgIeBP?Y.FF.LBaX;KPm+@lLnCha?thGYppJHOzQpsm@A?uwLfv$$O@E/Wc*
check all 2640 QoRSPWsUJPjkvd-/Uwt%r%ber-U!JlhHdEZ*SyGFgPsdkQu!QgG&UH$wCEWcCc@/IbdXumKXoDae;zygYCJUZijVc&!x-S?!tRdgdHXgY@.%+zVkYjFQ+Atm
check all 2680 zk;*ev*sEGPYoQLgA-fNMePiPWJpp.Y/hlmn$LcbcsAUSBc$waOGsWYnXVCZ@ohGycU$sPpP.$agIJ-mFkY;lWXznRy!kLWHWG&yyfBeNd$fTQbAjm+vmE&I
check all 2720 PtqMZN?vRxxDEsAmHQO&UfGaUqFJXbdLbJVHtirWcLGmgfW-B;qOlQK+QPPvHpjygODfPL-cM.!USGSWhKRal@sepBf$fxv%gG/k;CoUKZkARgpT!HDdM@yB
check all 2760 -fgMbCqm+q&kSOy&ZuwO-nRNDKV;Qby!p?Ufi?/+P/UUMZtJslZ*oh;@PqQ/*lMiW!nS.gRHImV;Apc?@SfMfluqFL$SskqtXInhv-OkNULnkHTK-VXryT--
check all 2800 abuWtMghVkiv!WNsQrZ&N$%K+Ml?oFok@EjlpZlZzEF?A++xUlHVPMdYczZ&Ysczyy+rHvGD;IvYYKWxiaxlv/v+XLZSfT$lTq&FbHVsuw&C.XqOOnHDo-BI
check all 2840 gNwASOd*h?k+kW.JhuudVfnnY!P%!!-kQPMw/$@rDxQ%e@RmTnwT%Pp;yP&;qI%+lN/RXq+Bwtal+&kQQWDSsq*JXKx/xho+AQ*hvnX..HOk/!E-k@Ce!rW@
check all 2880 TI+.*JrMLdgJRLG+E;yDJjnAawelzhdTdOmZX$fnpNIVS%ltiNAr+GhHpqgu!jnJsSRNi/SDp*iXRaXcTggYKeWS?EqxOmVCaCBW/??wwCv+XvPOhPvi*jGa
check all 2920 JbMZO&oLOc?*L%uqRAW$Iu-PocA*bgl$MrhWPG;/T+*-NvDTxONlBBTONBQUzZBKSg.N/$aCgC/Tk$ehYXHutNjjFiw;wpAOXMPrnWAbDuoP+NSBn?E@eXNu
check all 2960 yArDkEtm&D?IqU*O&PGmrMRa$CToUFz;YJRasFZg@*?YDs.?MlWrGK+Gg/BslkoWx;bKSF/DFX?KUg@DtvYOMOcIboqi*sqLOIdj@c+rrAEqbqHTYMfYj@Yc
check all 3000 +UCGGyiqQvXjMXpcgXHZxTpNmehxYSkjnWjqEFMC!ZXwgz-xeF@mlvrW+b*+qWIrzicFS!q%XkqHIAkUgnnPXefM+$YMX.kKFtufqDrl/kewEN-FnLTyOHfw
check all 3040 Rz%T/@rMmUDEb+zp&.Ze$xl&bLvCo!dFhVCs*v/@y+imD@KTDe-M-Hj;HBv&HVKp%;UahoCo-@Gr*XYuKz*SjkC@hNp!QvSD-WWk+Ybdin;b.!UN.iaoTCC$
check all 3080 KCZe@VoudxzEf%kBte!RO&uMWSwKteQYEDMTmn?VqQKnjkJDuaKqQ-rDIAzno/cOM*MuTHCxep%brIj*SFH?uxX%FEcKi?RvClqtgsH&$leCni/IB!nuHeSb
check all 3120 /X%ZHtQd*G@THVfGmOv?+?Qi&NZREQSBmxhTWRQZzLs*g?pLaZTC-XO.KgboeFlSRVeWWxxmvt$ImmwEdZ$qe+PRkJ$vuyXd;U/+dODnpbFRULXvxdXn@+FI
check all 3160 jDsCSrSch.N!@HWmTlVIQ.-pwB&PNCXv+R@SvvcjgmLeSL?T.RfG/FJvEQI$vMYah-DP+XywrLH+JNCp%p.orVKdHaZ!pp!E$MrfTeSUz@c;&vP-@*s!P-BH
check all 3200 wgVVbXwilAJzeWVkWKHldTm!aXxb?BK&UAfL@bCKfYY?DsD+ZYLreYHbhSaDOAeJV-lf.!eum%IhIzv$G.qPDfUzR-yxw+uI@$yFJsToyCGF?Zve+Ggm.PRd
check all 3240 cLKnQ%PWnC/JKQe!dvDYlFCeS!fBkSYG.E-yI@*ppqo;bb.?kFkjQJrThMW*;Tesvl+Ve@MLC.-$/MmtqTcHtvzEEr&lV-SJt/zWCijcnrsncq$QncrQJig.
check all 3280 b$+q&@qE/Qeo*bOUSYt&Z*?aWTDQ&tOWJA@FGZgwIYPd-MbRdYFG&*qCJ.X%ZL/OmwDzhDF+VkSr!FLR?oqgdtpjWe/MXYTOOESOfbaSX?qzLMaT$m@wTxb/
check all 3320 ?FuTFcSaUFxBxGW;*fxLjyCfGbN$+rhDzRUgflIRLdIgRLI.eHYLC%+kwemKzZ*IyHs/n!cLeBqTO.fMjE/WMZo@ubjnRoyJVQ$JNc?pqUMoTCEQTbthUNy@
check all 3360 ;uNnstwH!@sbaN/QwolFPDieHb*xhklNdTCvehaU+-Kz/qnKmoxgW$T.La+n$vvk!w$E@DGGbDqxE-mkifH?@mZfXsu@eRyi!nbGpnA;pNE;?wefNfwtBL$z
check all 3400 /OvesO&qQYUNtDv&rDdSxTT?jCoUO@vWDHvF;/.O&J*vIwPF%k$.DpmLp!gPE@iGttZwUagCyE@$Q.u.l+UdMqtfjNzQL*k%!Wi$cNEf$!lQZRLtT+Gf+FXj
check all 3440 ejrxUxEMCrdOUgyKB!+nCMKg&E@hz%Ephw+fjTq-@/jpzKPVoOcvsMXmdxFu*zdnMcQXrbYV@ANY!!PDzrtjbbqmCjyHfjAY?*DDr%/viTjVRF+sNx@q-jRj
check all 3480 wMFdt$@VKEFNwGcHjW!J.q;.IN@+RH&b@h&;PDj.BUqUn&ltcAWN-byMm%RCswc@tCuUK;$azfy?zPWSEBi!ehscncXIR%vJvScOxhWwHDjTkL?JAx-/Jt@o
check all 3520 @Q;Sn;bEw;UrSE&puAqBInLC!l!egrp&C*Hc@ZkeEFCKHFwR?LFwgfCp/gFA.AvCkOjp*-&;y+S.k%Cwgn%ObGvdOM-iYe!LSUeOHVmfTQkTXpD*@Lfnb/Px
check all 3560 &i/cC@!r+ySTpb*HfC&UMj%;mVpNptBrUGYfywtY;R/AKoDMbDX&PLX&UiCQ!q%Q%K&phPIg!a%tP&W/$KP;WvAqJIoji?gesDqi+g$lQN*?mYx-*cHPY@Yf
check all 3600 Paw--hWI.cJmkotAO@TJuEnLGkj?eld$XaIwu@yPfS*/*zZjkQY@m;kaO&YwPD&.FUn&&mwaxbGTt/&ZLlS@i!Vgcwue*$*R@N-%rYhMCETsrrNbWUp+!tNy
check all 3640 pthPCpHy!zHbxurQJD-bNRxnxYCiGX$JefK@QbLvfUkrki%tc%Jd+YaGgLTlXya-jy.RI;vXmahELu&GEvScilef.wTOnegov;jNxqtmPqHzB&zlrfYielB*
check all 3680 cuFl$q*DQwtFeAqBDrU;*F.rV@gGEFThjQJyTq?i?XD+ZOV&%NhcdE;Y+OZ%uXOKI$yGxL?iyTAARXlJJUryq&pJ+Mm/wSFI;GQP&p!kNuG+@TP/@SzRJNb%
check all 3720 NbEIxWwJ%JxI$+qqY$jv!g*XogZCgKYVT$PCz$IOh;itEK.Rlw%mFLDeU$/pG.kPShN?y!&w?pM&K%Of.-VTO;aBCtMbdSb$gwPlBYyZ@dYtO%!egJHgpZ&i
check all 3760 PKihI.*XPmBXpr+ZtkPP?nj.T/qV%isKw+OcTBYegAzZcklyXZ;d%b&tStpTOWzFRAXSbYeSc-kyLnC/aQwiEWq@k-kWVnXd;EL?CcJFTbw;Y?myxpeuhHQ/
check all 3800 trVX&tVujd@;RrP*-PD%gHkCAM!&;uOe/mzs.IhAaJ&Z&E;XN;Zv.bJOEDgaw*fEmA&o?@.F$VdAeCpWMJaSXSdO%LCJ&LJQqixOA/sJOwCR%uYI.QKWdPby
check all 3840 $paNj%BsfXTXRRqe@PI.pqx!ZoxykiF-WH%Ll$Wxv-TyVrW$QwrdJNP@/ONsvNwK&YmL!koOWMlRFw.z&.iDQ-A!tEZlOpU$AXLChgfQ@K.Ks-L!oOsaw$QS
check all 3880 Xli;NZIltHxq@/FGq+zhveHDML$jgCylp/Q*&NptnGKD.La?%W.OXSZxGrMseIKILQ&nRzY+UwLOj.jdoHnOqDOwLWWRB..PxCW.jL%dt/gK.$pXxU@/bBgX
check all 3920 YR!tnyJ.hmwBYB.vgBoZtiHk%.vsXUr%p..bG-*YeH$vWAr!-vVVjy@w;@eD&OX%DWddTQBfCly%H-%L-p&t$Q/H$Zuy.EJyL-k/Ee%u-lyGc??+T-e?mEVs
check all 3960 wdUECONL?qYeBnRL+JTRbd*BWzLKXGfQeb?@EcPKhZZdT*cOEJn;SQN%KNpR.NoeEdSMu@spkROxoJ@$XBN!%xnqoYgH%%yne-F!n?*hEZAIrtHif&+mMAg.
check all 4000 !odgflRasejjyoZjNxM?ISm$gP*D!MWInSBR&fVmFXjlQoKGqUgu?JN%A!W+!ZjZnnbm&VvQmcqOp&dX*zHmC.WMprUghpKcJI;RMgB+*TuexupkCF;/vLsV
check all 4040 yE&b@ijbYLrntAHCGRCTcmpy/$fmzz+Za-Ocg;JXA.IW*xc*pbkHojrOoBo-y@&-NgkV%Jur&DYW!oHY?Ij?qEJ&Vo%zuCdgsv;Y&NHBtjJDQP?KfVwSN-?X
check all 4080 LwYLaPxBlcvxpSuJhkvr;L?fJXaaxncSSvTMwLnTj.xsYylUfqIePkIStyCXbUDkhzx&FoAcqXLy%rlB$NYGxu.&KHqcYKcs+Xxfa+M.bzTCqUbDwyK@.&RB
check all 4120 ztxEq;$-&fY.VhE?usywOZFja-w;@zrxzrwNnttjoxy.%?gDxQkzkJIoBX@ibYc-CPrpvnKg/Y-ROSnIcfbr*GFVj-rD;$bcgwdV;mYnmNPPmCOcxpuWo@HF
check all 4160 *RI?L/Rmknqv?EBzhUoCEjXySA$Pixb%HzpfucffN!w+!eiVxjqUNdr+lttbO?ObOoO/W/YFt!AtVLJObziWfahrckZwkYOxTXPYsv!cwrqfUaKoJy;Fj@uo
check all 4200 upUstwR%QIbqed;pnJwoweWB?W!ogIPvRpjZyrzfzqEIZvFx+!$TzzyrkHe&bzsJ-m!xLLo/@USyZtfuSbmvIvelaPVHXrOv+Ad*OMf@rn;QegZxcZ*$Lb-+
check all 4240 LSfK.meU%WZjDhiV-iZu*vMKPzQmsBlxlvY$UzSbk%mLiU-DghgHPh+*;AUN@x@mI/vqZw!+dOUZUQz$/fjhB%dlQ&wx!!!K$RRuJa;;kRo&&iMfoH?qceIz
check all 4280 QrdqcCI%C%zDBFS;xr/&KpcHux;ERfFFZ%is?ylT-v;vB*GN*ADwnQLMomu*f$hUTwI&%oDUpSCzJKK*@IBjT%BJv@VskrCtRF+FNoSK;HiD;psXGPHgGebt
check all 4320 besrTtcBci;Yjl@RTobh.x%ldlGofHA-v?Kffr%eji%@GytsYXbbQnT@@k*K*II+nORfDHkBlO*H/OVQ!M++tsbjtCcaBNkayLRHBCpVI$eKK.R?GyLnbca/
check all 4360 GS;+zNS.oCUzJaG@XeftwRocRa?mT&d!qunwAn;pAWO;xbkdzOUKDicJFf;c%+SBCBwiOCCPi$uF..idi-aw;*WkB-QzcUvD/Tf.pINPgGs;YdNhTJyxuvag
check all 4400 EXKvt*;Da@t.fCFuvdBAArOl/-TBVfAeWwWgPTNSQuEFcRJ?GaR?em@PqrDHejLQ-SdtVUk;gEgUskJc+wjvRzaQFSWV/%Huw-%ZlOVeQ?RYMtf/!ZCnRQMN
check all 4440 U%?eY$.opHnv/Tr/!KWk+dpFMwO&DTTvg/suOvq$xMcuaKolZpSl!kCY/eJfWzI@T-AskFkt$DPdAnW.TMbgQS?u+ULV-s+NcfszkTW.o&r&-CBzJ/LwU!LU
check all 4480 ZsB%uDLYMXFx+%gq!RBf-KawXnETCHaeRswFp%oQ%nhcZCkzJXijmBRM$nD@+h.FtTQljb&eMv?qpMv$fLassZ/wu?Th%F%kYFZDaZJllNcWrj-p$run$+*q
check all 4520 paFTIRviTKVbEdJNCmV@c?*/yi-ZampWFsgaTgMIv;RzvTfHacm.K%qX!ZMmEVtPsA*K*OpC&.QihVQk?&FR;IRWbI-I$USV!AyukWfJrf%eiKZPH@EtNeLR
check all 4560 U&DlUTWXUrcYsfaTFP?FWvuMpCSeNsDUvEiMUWPF;dwBsEDhZx;UHNdsCTlATTP*/QDVILya%v/YI@.LJ/hpjuPWGkRsCIWM/psVp&yTVESwBOcByNStbFTa
check all 4600 +L@E@UFykZhDZ@*skBDeztSuieTeIG@xOBFWH+Gezw$.imQU%.tPO!@YCvTOznrzApZ&M-tCAuj!WTgI-r**WkaiYfzUlQaGk-P&vXygk&wQshF.qa.ENWJt
check all 4640 vx?bbKLWBupmCJ&Ih%?&cFZZKf!WTKW-hS$ulOGaMfOQzItaTMO&zXEkJtHAaRXTX&d@A.qTh$!QhmM*WiLZ!A%Rdu-bwIvihkTeCeaXKZvcenvyS@SNJb+R
check all 4680 /HotL/h!SETRJCLJn!BCLzo&f?$ek?Mvj@y;by-KQsU+-mK$TT@nSsINZouWFF!gWyKuxsF;*U*cdzh;tjkbvprJaiHGuwXzN.TVVK/nafeEgloEFBsLzBAg
check all 4720 fipllrGiXGNHQprcYfTe.FF$N$cKNhDkGhwAL?g%gxmQdJViOMBQhJEwYVW-Duzc/%EVFdomCsgWxUwOhcW/siy+ZejYB&/S!XIdG*nXdeGf%C%--.HypSCy
check all 4760 /pcZzZLoNYVb.*RPNl-WCAf&jp!el!Pd/Dfoh+Pmf+PS!S%xDlWbbYJzzoZhxSBM*NDGIwUijMbk-fR*szO?j*;lxusq-D+&q?vA-aQ+qxetJmm&$dhejB*?
check all 4800 t!FugdUzpg;nl;?QSQuhbOioxzW//Aodnm!da?XF@gjEdFFS%FkeTUURCPIHsoiCQfzucTPuhD*u/jqyZHuXlvz?iBRZuOwqxoEgySGQKpdfGSq&+ZPVQr;G
check all 4840 ;EO.vmy$nX.sqSTtF@H+PeYces@vhATqAPphs-ohUxISI%b@roT;XPHx?Bf/bqvoFCe*VRipYqeVI@.qPVaMl%gSCtQnGS&Wx.%VIAYH-ypwOz$Hr*CTNwLs
check all 4880 WaBAMkwnsY/keTzin*PJNYJNal-QI+BYI;ES?&ngaAg;tS!%DIorfhaYJ!s/xJ@BmssCItueOZO/$!PFrdRUNzRO*$+nByIVNMHrMenW*fvwun?Bm.iWtfjp
check all 4920 MNpu%.NRP@QBBFnV/XRw/vDq.?X?sq*IrkMUfpEZMEYPtGG..M!/D%gcjfGUQ%GVzRR-Npd@EevBBKdsPflHNzhKH@vPM/PxehtkSL.b/PMlbGEHZzq@ptxm
check all 4960 vTf!A&UtoyF-mKSLzwnIGUQxuxnjb.dT@mAJlSLaM+VCfaPPYZvEf?H;Yv&jLogEVm!aFDy!JKUAP%qmqFENXiXU%L.dIu/kN$f?h+IaLtEwHPNR$cHOyOlt
check all 5000 VPSFVRhA+*LvBXehOUHsb?gztJ/
check input 0 qP@3h1aJ16t3s11+7E3%3.3J3V2Ky3u3R34&P19D3p3P31d3j3%3E3Z3i7p/3R3J3r51.3r31.3r23L3r11L3P3tb2$3u1i$3A15G3+3P3T3P3S3j3C3Y3F3+
check input 430 A3g3.3WBDh3s3&3H3D3p3m3Y3J3x3J3B3!3/EQ5K7Is3&3m3i3e3M3Y7p3Y7I2JT3G3T3G3T3s3T3o3l2PUe2N3*3d;d1tRx3f3n15E3c2zu7o3W3l3E3j3M
check input 680 k3T3J3w3Z3e&E3G3e3O3-3N3O3F3a3pd14.3m15f3d15R3m7k3i3j3U3+3BiWg2W7d11u3f27E3f15E3f11E3d19sB2d4M.&2J3%3e3.3+107J3+7t3-3IBA
check input 1108 O3y3J3e3T3F3Z3R3w3C3J3o3m3$B2s3Q3D3e3W3a3*3R3f3K3X3.3Y3p3i3@3H3/3F3$7;1be3*3.3R7I48Hg81i3w3;2ZC3R3;3@3z3x3L7k38vG35J3G19J
check input 1551 G11J3G7Y3iQ%g3-3F3E3v68*S53N3S3N3S3B3.3J3Kr3b3m3a3c35s3c35s3c19s3c11s3c3Y3@3+3B2?f/+bHJ2E3v2C/C2L3&3o3/3n3X3w3l3h3N3u5D1x
check input 1979 t15f3t7*3t3D?2o3?7o11Zef3?3&3P3c3w3C3p3%3N3d3H20%1H23k3H37%1k3H11k7m3!3G3v3d3W3S3Y3M3R3c1Z1b3Y3-47F3-3F1P1k3l7u3U3h7.3L3&
check input 2356 *3/21yHo3P23Y7L7b9Eye3H3f2rK3X3K3D3R11U3y15D3y6*E3J3r3Q3K3*L+3Q3v15G1wgJ3f14O4!3g3W3q3M3g3i3h3D3u2ZM3x3v19x3v13jqE3S15t3q
check input 2710 X3v3o3M3r15K3r15xR71yf2!15f3!7f3t3n3.3t3l3d3n3M3P3*3E3N7y5N4Y23q3Y39q3Y35q3Y23q3Y4!b13AFR2j3I7D7I3D23i3D3F3&3*3v3S3*3wYq
check input 3184 J3A3;7F3U27F3U23F3U19F3U11F3U3F3*1x*7Vf3+3&3d3X3n3D3N3E3B3b3p3l3C3e3x3C3.3t1ovp3F3J3L3p3k3F3g3.3W3t2R4P3N3!3w3%3U3J3?3&3S
check input 3488 T3n3f3p3$3*i2s3n3.3$3P3X2Bi36yKx2y11A35e3A23e3A15&3f3d3-3G25Ky3J3F3b3W3V27&3V19&3V19&3V7v3!3C3t3Z3G3@3p3e3O3c3/3%3v3M3+1g
check input 3888 -3.23n11fMB1d11.3z3w3!3;3U3d3S3j3a3T3h3L3n3k3h3FUg7z35+3z23+3z2MT15I3T11P3Q1PQ13Pb3C12jM1C11!3C39!23Z3!11Z7!7f3k3X2KN2uc
check input 4297 !3B3u3H3F3X3y3R3e3$3P7S3.3b3el3E3u114x.3+3R3hXg3/3F7Z3H3R15H3*15A2vs3C3Y3V3a1tfa6p3D3Z3q3X3o3&7e43&3fWT2?3@3x3T3-3y3d3y3?
check input 4708 j3f3x3Q3V3U7l23U3l45z!M2T3j3W3!3Z3@3w3i3U3g3w3n3-3e3z3$3r3e3L3o3Z3+3-3?3.3h3@3t3p3Q11s15y3s19Q3%3M3g2a?C2&3u
check rider 0 lZJ?gmofKVTFGgW$GdCHj1qWMRWkf;Y?gJXoQk$CWiV1o1uaXNaHG@gb/Y%lSFJucu%eO%TRTDtKH@c-VHJjtFyXAyfnb$v*hqkQxWRbgwuFE.E!/j/f;anV
check rider 120 /PW@Uy?BZvTCKyf@$dSCcKL1ajA+;$+UPE/wC!XW*ZaRZz/tMX/NweV&LP*OHjuX!pliTQ&B*vo1xlw%FtzSiHEGZMey+JBEVIvqtmIR@pnecCmCZ@P!$CM-
check rider 240 JeS.niYtXPbg1AWzM+WRSIcW-cQ*I@Bd/fkWI@-sld%lMRbeNtjJPWc$ozaET/?gFD!QdMVBX1ALPpnrQp&YCgDZa/hS+uViDWpV*gSfGTDYiKRntf?Sq/rh
check rider 360 oQkW-/qPdYqU;d.!-/v.CeZ/HJar%BoVYIsMjnKfLj*&l!Xil?+ihuM;vGqb!;XEUnlUXtohBU$HLYyzcHhDb+Bo&AV-qfx1Wuouo$urv.k/!.l@bFxSzTnb
check rider 480 xcaw+PvVmfn+-SzUfiNgAEAj+?Lk;dNLwJipMBTWefm/tsJ!c1JuqZELM-LETGuLGHyoOtEXaGxd$MxwIzHvm&EG$oeyf%g$!1atu?X+sgLRFd@S-iUEytXE
check rider 600 e?@eVJc?NTneKR%TaQl*.Z.?LMzVGwCeJwIKVNA%NS+LR!B/.xbXjTLoM!1mgZ;&uBhDloGCwzTUBh.aG+R-jFlw$coa%JzyrVsDR&vapEn*H&x1tAT-BjYF
check rider 721 n$MmhF*@HZ?Z1*i&tm.h-nFeAo+T&wF*di+DJhwafl%QuVPZmd*QZra;WSrxTQK@jbo*JZENoY;kEhBxT-JY?wHEbqPd/R+NO%q-yjkD%VgmYy-uCF$o1*s+
check rider 841 deHaKXaLVG%cm/uP.cCxJZCJs.ljGjC-hPFkr/NFVmp@JcSoY!zEU/sUYBGqtFwHacdUh.iHMTjKyb.K!;SdM-kzhHtQVe?@YRfPFktJa?-*.%a%.c$&-NRx
check rider 961 HzVJvGxDQ1PvwPiIOqzDVmeFR;EfmFylmOeTeFNgyn@StYPC.BGz!eBEDG$jt?a$W%Vem@sqn1xHP;P*AzARpD*Y!lzRNZ$nDaUL@vcYwHAtFC;neYr!Gxew
check rider 1081 JHBlymoiLpCNTEKZQqIFbuO+XkurQjw&u&K/MrkwrshzlVj$k1aedAu+XHwv%lIcZ/nMO1?aB;ew@;eALYBYWMxZcp1cSxBlq%J-fNe/UXYQ1wpNzFINOTgk
check rider 1201 ilxLAQwLb@p.d+OmHf-do1VNS.FK/HQw&LKhaD?ag$y&v$G;bOGd/EZVriImlTluLHDYN/s;niyA%HE.$NVZ@CvsSqYjOXi.D*IWtPJaQq?zH&$FPaDbotC-
check rider 1321 ypcT-lmjbcbJ;?RvUcZWxMyfgkvNl$SB?Y/CGoAes?CzgK/I$QmwPzBnPCLjqc-1hcr/Mvq%TLd&jasd+*x$*laUuQIG/jn$Po?Xolo*G$B?AgX?PUre%zcR
check rider 1441 hboYegO.xH*s/SMdpaq$JKFOuLV?IEwikWAVX&$NBDV!G!uMSK+g;lTn!eLfChr%$pKPyjdmy@pfj?wpGd1AMILa@CWye/yDz.%1?-CnPoPbcWOdEG%PnfC$
check rider 1561 adl.ixpMgT?INf@Wphg&PhBmR-gde;hlcwSQch*n+@ncglVsxmdWK;hrMybJyHgvnpAbkVRp-Ik+FP;QWeBLS1-$ckbHv-SyKvN%T;PjvRowKBAr;/bQ$ye.
check rider 1681 ENZ%$HNLFS;p+Xhj+mYc+LtZxSf*NYu&oKb;Y/IPl?!?eNvt.kJKwAqR*H-$+qE&1n+Z*HjL!KuAGpi-*bxodWA*yi%FYTrUscdVIUdy.qMUNMaMcUmV@.rq
check rider 1801 !ySsPBbkMXl&bzsTvmde;qHoKw?%gDRbKWRzC1.cKDR1s+%ued?oUHW$mEhAehAlmlqs&na?CwjI-Mh;QtLSaBevMB-ZhZblqx*bEmp*-xa!mNPYIJG$*1Fy
check rider 1921 sVPho%UHc1B!@VyA!i@*KxXsaWC$jXQ/sXsckRlak*.anW-$Z%I!+wrBcbrIViZnfvzKSyKY%1rKSyC+yPZVM1ydeECF/L*Ax/Ay?RNA?rXDslWDBexs@Teg
check rider 2041 ns1Hg%k@xkNEsyZYw*/EC+xSpC1tiI&Bp/prb;umkhKGq%Xh+V?.wO@B-PoF%CX%F+QqE%+;.*Sw?rqzyIeGS;Ll@Q?*+diBiLYZ1+ts1IoshAmHfpsP-Iro
check rider 2161 %Cyma!EdP?BpolV!wOflf*aroFgxqjY&hQsQt1dvq+wpOUjIFCpqbVN*WtE+nFZh;Iv*RTmY-YRsvLvzsHCTE?wTwmp$*1y!qEHqFE&exg!krZLrKH$ER1Xh
check rider 2281 aTFTXNGUoabUIURkGrHFo@.uSyMRC@MG$!xIfswenu;zjuNJXmBE$jPrD+$b&mXtkZRdLi$.v&b-Ku.edSMhrNlEFlCFiOZNQXoBC;tYdDBuGaFzZQEWeV+b
check rider 2401 OzHWQ;E%yVEZ%$Eh@sjR*DbFNjwY@w-wHNo*Ekx&jtcijDQ&g+SbenZnHiW*lJPA*@URL&Hvla!peJUgkPsHv1lBHrXOXmFGJdpy%KucnZigBitptVKvwLhZ
check rider 2521 Twcf1FBi@TjWT@GlWX@NskHSygpD@hoLVC*uG*jQkJ?TbRkYObX@bRj$;B/$blEN%qk+-PusFJvQ@GFgqx1mJrkfcQAViwk;V%m-TKjnDvHNRC/VIq/pN%$T
check rider 2641 tcoklzLJ1K.X+NAmnpXGjvX?bhAIDeXfq%YmQ-h*ONJe@nvJzFITWew!.lWqcLIfOWaJqXTVNDreM?ZKtl?jzdX!rZDTmH;p+mI!WXd;JQgMOpJ&Nx.Z+z/H
check rider 2761 DED+ovOteOAY*!p;Ja%L/TfwW!zSMob1JKi1GwB+1yQm%ZdWka$xMXBfOmN.zUciEZRrtPIgEqGowrgpmg;c.sTgE1&qbVAqnNo+vpXMR-IFtCz-S;cDJgNY
check rider 2881 wED+yWjijCkWaQ%I@FUCINP1$FpkL-C-M?*gCau;kApOoJKav@faJ@wUL&*TRfFUpOCIC!OGx&1v-JUroEmXx&lRUZOfCdrYrtraF-!rdO%mqd-ZnPU@QNtS
check rider 3001 CROU-M;XKEsW&Z/*si+NmwGMn*ixj-%vApb/?;@+eprQsUCa-zE+GwyevJ*umNbyFoQov.Sr&x@TjZuwDvUsQyDShve$yEScTtX!xjBLkASyrCMvFRMOhVRd
check rider 3121 !Z@.?v-dIuM;!Wjih.Jvs+OQ*I@?LQn1fdufKW*W;BroIWT1IiPUoVAFu&EO-FIhx-d.LA?@/wISIw/pPrvWyrFb-sLInUkc!nE.EZW$T+!yM.w!vHJiSC-T
check rider 3241 Byg!&yadtW$AJ;?rUT*BR@?CnSuLTJc+XAv?qj-@QL/Fdb%&CRHEn@XNjkv!dseHP%/Vg;e?wt?Je@w%eITSuNs+jVwFnSdsmxnwKokhoRBcZ/CbBTUlbYWc
check rider 3361 WlfI/jnQ@dFV-n%cXCbtCqEBOHsB.+GLVTuPap+nmvPeHqgWcj&enXImv?UpSGCeR;T!xyDuLoHCDXptEwR;fTFBQ;wSVRqeigl*RFZOlPuhyJxdYFor+JXY
check rider 3481 o$pMPlpdfdoveEesvwOWJqCNalfzkYf&N?KaoyTDR;jVpglMH+.W%+VWe+IdPeMxUZkJXsGEgQ?%@rRs&NnQtc@Zhtp!VK1STO/cTz+G/lUeMeFzEXM*.zcZ
check rider 3601 jQUzcAklyd&Kf@QTNymw&?Xi-t.F*YnLAcQc$;ZheMjxOxU!yhzb/V%eUcundaQn;!*sl!*HGCltJoA@oNbWSVlx@ETQVEg@w*UmnF&aSwh@wiKt-WjHf!ub
check rider 3721 Wx.FAQNIsOKTBO@qUqm?MxcW*pTB/XIA!@RBu&JDEd$spy*IDZaiSQqanQLhF*d+Bli&qDI$TXrB@gGnzXdjqUWe!oEALPEzNUWamXDsQyzivt-!%CUb1e.w
check rider 3841 tqiNMgMn-TKIyDEFA;oYf.I+wXvN1IJPqK!aOSjJwHdnW;SD!AqFzOcauZlB!cv;yCMFS$sJHkPsjy%XN+hJtYQOmWhthbULFBI&IEQWY1*@PI$cL!vG@%Bu
check rider 3961 /uM&-BQw1qKyD*OHUby/OQIXWA;bwm;eOnca/EUY?PoWg.$/MHJuNxcABjlYrgrkNWoKBGlXDs.uFs-fYH1?P&kqPM$trSQbx?$Nj;Y.dF*S-EF/i$@Wfjdv
check rider 4081 Sx!eyH?OSU;!nuTzRaNGc&-HEP1!v!qSYyh&vwC?gir@jNa/*t.R$nHvIXbZgdS;Vqp$ivRdBEUm%?w@rF1PcnapbPvI&gwVmZuXVceNtgJdxtCFdojFNn+B
check rider 4201 Eg%XGOM.KDSla.-hfDK?jRq&cX%$wa1WLt?IYXyUtAuBieltaoKDu1rkrlteFblgJkBbH.HkRqhxHjwu$UHFXeKczeVDzEILE$?-ksKOSMkuK1i1rWikN-tY
check rider 4321 bvs/Zxrl$bC$%VUXeIqRouAMdJ;DB%y/nvU+VAG.b$TIfgBkAVXU;ArXf.O.+ae-NYO$GT&!vr-xugbjK!kCDKLbVISAJW@!lXVEPNqXWfouAOHdf;ATf$CO
check rider 4441 %HxAaepAZ%.lEjgiEDSjWhi$M$TsVUfY+-qk!CiQkv!Hqp-mtdb1N1P!afZlkJr.lKgCI+?.T*apH$bmF1jSEKAf&RaPSDtrlp@pKfrcrCVTZrm*ab;?nfES
check rider 4561 dkrRsptCidQuEdtEiSgKTLDq*PEk&Ea?oOCtPRKl*OQnea+/*&MPQHXzHC1!*WHR!BfZlzV+z?@/FsfaYuhdx*@cXwYW%FRX1ENVnapN*i;h@j+NVWeFsA?f
check rider 4681 ME+tcOLh@zuSF;&-SXVsPtxWuvGMFZs+Gv*@SDGkDO*fmho1fjGhQYTob%.nrIOC+hBg?a+CSZ;iTAK@OZdPAK?T-MRVk$DNe?A!GrLEOE-phgLozcL;rW%n
check rider 4801 jrvaA?lSClVW1gKwuD%/X%sulfZhq/maUDF@cyV@/%;pHl?Se;ZI?REfuSqA+?q!FVOBK&ZMBfMqdOkjsQRrzcNb/&xDX-B!jx$vFYQg&?QeAmqwMdMK.RYQ
check rider 4921 mwGr/v-InNmesiGclOCUZYTB%-.OVtfDsAJVQI!MJhg1WGnmCznJB*jt%rZKJu1pXIiHDnBA@aum$tWtYk?csdfU
check timing 0 bqUzTxJht/trCStnrQ?WujS@lCoAU;gYsaqhZGTbHA!pOEgx%vcpwrJeA;o$Aa%/.YxfMi43NH!grGcJxeL$N?.GLInlglDT/gQlSXjaWM!$ONUpir!JkqpP
check timing 161 VgBkI+iB;gTDYDQKZ1aisHTW1TY@Lym$dyO-jBPcND152H&OueTc*r@+77qO53+gxw?cNjLWfUa+vk47vxEfVP*qSZyT%/;YBOQYqsBms/bE&q!ZJRZwauIB
check timing 601 H&Tl&?/%z!gr*Au31%lu?K%rKYU?/!tST;DijJHXL+yRrS/fTS?zwH%Qp.EHt*Wd/xcnBUd?36sA&?KjiL?doghPebgl.d1tkxezve%CqwuXa+pnvbM&n?MA
check timing 784 $WNanY.@cVLTBHfQyJGP;EMrLV+QPJSp;?L$WySTeE+uOrlSNGDe!SjAoN;UNlYT@rbHJz-HyWBQAJBnvoSndTECV?yCZh?tY*RQc&IP%/fU?kZD$bpxjGAM
check timing 904 LiocBnSPZR@&OJrIPQvd29Lmph/AOvPzA1jMK-pKH;/IkHwdT&SMc*Nc?KHPof$&tQ1n&zJxWaeDju1P.fVwmGnzBsIOfypfJ/*@mj$MWodQqA-hR@lBDmy53u
check timing 1160 cZTK;eNRZhgIBdhwEn;bwdxI&CKy&mR.FPlAqnLfHiyoycOHsir-L@!?EMWqCMmJ-ibscV?rOLf;a/BdQ-*zYTxQcPG69hCm.d/!RHThAj!-cuKAobiZoKib
check timing 1347 PMPsN-VAU/aFIDh&@$CH+lRrKg&%fwydoa%aPZmiN$ChNptvN&CcEIJjVMLDsxu&*Q*B71y+XIYaINq&hMQFt&/kiNzsn&dpO*?GNzTDscO1*bdSEt&+;+yd
check timing 1536 A;lOuMd%RVNVDYVh$dk%JFxe@M?PZaYyKy@JrC%iVRm%p$85yqMm%?+&*w%qGoLnRoxYrhEFZjusItvH@o.!kb!RD@fmuY.MhMEgXScoaflSKjTIuBiXBNtI
check timing 1739 bOUOwp!;G*f&155e.djWn1+zA%ra55RUBvpMsTu+egL55k1xuWyvuxjopMHT54JDOz%YdIH@+&Y55@!Hnexdjg%VDE55xokcimzN%vH&j55/BK@1*A+ORwx%
check timing 2383 +UmjpTF*Dl!&*42/tnvqrPMjh1.h!59qv!G1vI.HGbFVrvNRO%Jrg27riPwM+SFfZWu!Y+UG$g1EZ1eJ.vLA%Owc;dfLnFnq$OABb;1q&1+dL*NoFrI?F/Rd
check timing 2625 k46az;X+PiW1@1NfPVvhcG.QhB;CxFl&aYU@oJwXhuI/zDjZ?CEs/yhFa.Z/1-@PiTU!NBV*ezOMNGvRxnixCmMI1eNaTH72!.qSVa-PWNFDFEOzlu*Mvwd-
check timing 2859 IUPB$WrgLGXvEm.H$TLTZ+@uN1%B-uPRfeVUMqg?eCpPI!&GAkcUxusfwvBlNeEaoinkKTX149ysMQso/R!o?!+gTpoeoh1BcR1ikc+z+FyrpN$KqOwdviQ-
check timing 3125 *CY?aEtvXV@AYL?vjrn&pQR*Zg$o1TlemlUviuFr&;GABhV$bXIO/qiHj1/eTWTvck-LrxBste!L!Fpq;xKqGMzugxd%F1X%Ai;SRsHPBnC*ZdEf.aVcyI?h
check timing 3245 WP*PtKRZGrVaYA-iyk!eCFRL%YJo+JD47V74OyX*&LtRvAPQWPky-YmcIWCdpuiSD-a!zgWfce*bkwI*xn64QT-y?DAYmRb-Tv.JvJoG-qlS1ZEBSIHm&E+y
check timing 3544 nUF!VPNqKWQ!eCOazua.@X1PE+CUhLHQhgykMXewN-;ZKuRQpKL/OZenHG*/Adn$ioCJ&iMDT!cTdPg.Y+wmYRYH$HWo&.w/%1P/@!+xCSPrVyoX&+iEe*Lz
check timing 3664 Hus@fj46$170aCSjw@Q/Df@jB29VJo&!WudGsPq?icCeUuSiz+qXnqy/ad*YU%MtDWZyjh!MWHMBbUVTFqV1y1*sPAuDTYlMT*mwliB/ChuP79vKhfbaDXO*
check timing 4099 +hCJjopMJ-V1HYm&?X&smMBgpGw@.TCPt@x&%SRPBN$zs143d@2xkmiwRbI;mEPU1wmeFnbu;vm1JgQX!;E$mQ&H!Snt*GEhAMiD+l%?/ClaJXPV.PdBVO123F
check timing 4482 qQPvzQBcDLVyfC63&VSXZWOz&hxvNDfdEJI&KcRXZTWDlkRIM1ABZn/XV*tnDtn%EsJ!LnPxDAQVTHRT@JHO;e/daGcnMiu1.pZEVlyCaJ$vtK&X.+hTOd;w
check timing 4663 ?XrVYqfYeAfg%s%vOpTpEHA$s1BrJDmxoxlBjnovJqmBpHN&ECV!PRLqB1@O$AnR;zkl%+wmM;+%-t+*lbSFcv$eoR?b!f-2kuMR46xWBZpP+MNtRzQmBmWP
check timing 4828 RA1w@Tz%QcimjpuhnbN$1%p/YrCpsXYp@kgekTAUoIMLhgXlfTYM!JvAPo1tpgBr;R.CMP!1gBrUOLi91;mvADkl-QpA
check grabber 0 A699Hx$uDFMEe$iwrL@pBt@HvNdvpbT+dERI+ud&EBE%bSoaYB/MpRWbVhuWcRILVGmuWyqTZ%C-qmZozqv;?+.%NzG-V*ejnGwX/q%e*FAxcHW+OqYm?SBa
check grabber 816 BULmO&sAVA;Gyn%gAxGrS%MYNJFQuv+XjZsbzS+mI1ukP1vQEIbcVoLAE!.SY!GNyNwVAvAd;K&F?DlgqTh;HJtRH1FqCWqHQ?APrFKfgOib&?PFu1FJWgNv
check grabber 936 ZjEVETLx-SiSrSiS2-dHBI;UTE;l1SuN.LgIml-!gdXKQKDO1sSJIZO?YwR;jn/oiQuD-tQWM-lrx?Xc/JTgwQnVSw.T;&Mt?Cd$q?V*d&e%WQuz/UC-o%mz
check grabber 1057 L&.O%BtWG1UMJvJNnXR$&vMKugjGvfW!kznwcUhQd@wifFMIM/%J1yBKIaWp;Rr;eA%&UcdAk?WmMgXjq!KXkeSsY;-skwxh?&ln%pX$1HAaXBGTMCQtr-Y*
check grabber 1177 M.?%O/ZLPhqXiIP1$.F/MdvjftIabclWsN?V;DqoDmw$Dzx*s$AHrZK?+orYy@Vi1&ER*y!E$*KcHNRVF1XiPo1w+NgMHK$wTCXvoi@B%nmNtqs*zKLeivdi
check grabber 1297 ;qJL-FaU.!GTye&LYtaleXft*-MwqLnNEfX@bpadmvRUF;aJW*XnD.WXlE!a$h$CpLn$SCIFrUi.viO!r.J@A!WJifBVERP/;Fuweqx1%efLWHM.zjG/q1Kj
check grabber 1417 Ly*Tl+.E?OAwp!h+R%wuyJFRsVMcrcVHthU&QRSxrUybwSwLuQ;NglRzyQafOGDrQT/I*@yx!Nc$yIS.AU;miNQB@RU*g!qIAkmwbRV*zIeO%/Z$n$aTmxPr
check grabber 1537 kFO;bJxJQuC*BOoOaSrg/Y?jcHGxOCgo;V?t/!;RG@JA1CfLeVe%.uVxbg+TLqKUPGX;u@s.&jL?vOfzS@XHqbmXtnGuG*%W;vd*@viKgVJje1B!*q;NsK&@
check grabber 1657 Fv1wvDPIwZSu*CVU;.q.eyl-UbnZQF&knfNtDw/ATKs&-bUvgeZ?&$NshTV$rwMAMvahIRf!V@bZznB-PHBXL$bYHjdJ!HqJjutg.MarLcZr@RqVLhG?Ul%f
check grabber 1777 aW*AV&vVMGn*nQquz+zJuJxTk/myqz$mv*RtOy$TJfwgPk;mvNeuB$pwmTpj@.T!zB;eDBzuBVlwmWH;AdsdOKctwSgu.ULrvVt-oMIkOzItreRJoGE!JbMJ
check grabber 1897 aO@?siJxrd+Yc!Zg$;A;J%z-sYA657Dkm;zYmvfrgJhn/.emn*HM*-BdNU;YuoE;KBkd;tJZfOUrFmc1zTAPzbLhFmtbiyZAx*fNFAYo-?d-1*ozKReLvhNB
check grabber 2671 wRmYrZY$Qm/hBthRWDuzD%&r;sf%yrgJe/mvZYEubPIBbVv;IFdLygWklkCmG*LUCw&HNqEoNOUEZOYZ@syral!?d$bym+di!RAi?VGkgSoG.LuO;lvHI&-p
check grabber 2791 !+ydg;qpvzSA;@vhDzaAMRzI-.fUISZ+Nhk%!Cr&1vjgr$yCGJTtkm?GskOgAEJp?;qrvndVntIcFl%m1oRloAYbS*moLiyD&DagOuM?cyPC1NxHwObrB1G&
check grabber 2911 .1IQqxCkd.ARSjqdMJtnJ%mQgE/y.DiGb?YgCArT&HRNvZw@H!sVUGehqGUdv*kj-1Klxdag+R&UpAHtj?yqcV!ysP.TAGSust!LMjsSF%rQcwRlziBygqdN
check grabber 3031 /;$.D*jsJTj$pVeTO%EldMaDzRYiOLKv-ZYAhjTedvl.jzWwjgMWJHTJv+oH.*$!Swj!rdEvXPfXyWk1CMpweqgYTuPKc*.O@D;dfk&e@TsnVUP;*@MbDTxw
check grabber 3151 oyC1@X%?Y/UWHZnZ1SglJIxTu%*JwlV$YFAnjQA%w/uzk;/&@klb@VE?vx&DMmPJsjmvRFeiGBqNl.Q;xC?ZJ%*iSu$dHgskuNMV+R%FlUQSiWut*yM?zi?Q
check grabber 3271 MKhV%ae%Tt!+qp!eT1EnroqI?COVTFid/XyKftGU%DY$N8EvAw!Hr.xyQzJ.n?hwIeQgnslR.aYCS$HBr+XDnyG/zoL?oq@n1Vmg?adEpNVY*pvwPGz@SX$-
check grabber 3398 XLSr/pPx!1SunC.kHIzhvGLyq/-kzizyoOpe*osd$D?sojBIiJ!MYWZxcIgKltxjSBblciX&c/YpdafFjieheRWZtYdBvIQS$mvpGh$PREzjtJgjqMsuGETu
check grabber 3518 -UhBRsmc+kD$fJcrhgY37tPU/xmKV1X+U.jwvDOJHQzTfDC/uRDVoUMaJB%S!Q-xlw&*-kQwszaJ$qsM&iTMt@GH?u@eAcHTp?MjiOXInSTOIdR@L;rSxM?p
check grabber 3673 $a-bBH$%uHnpk%JO?M*%xu-DBW&%Clv-+&DzVswLyGDlPvyOvnEQ&urEj/Ujl?uAgmtsxJnSbex.IgiPF;$TSm*uzH%L-oLUidtyTyrq!xVv!Vnd.WKRyOt;
check grabber 3793 XT$X@OCk;J!NbLRet@AL$XmaXETSEQEWfo&XJjSz!vSsT.1*zOLmTtUW%Rk%DJ.hYu*$Stkj*PMlSBCtY*/GX/O;OCOPbXsLzGojw@VB%nvhyzXtLRT/j;c/
check grabber 3913 ?JUpNDGqAIpF/lJDb&OJxf/ISUCmoJlbaz;pBh!NtQr&@&GcrC*kYSg&FRBg;l1Wh.1/k-QS+yZih&vAMFiq.T+!gH1+!eh*GrMrV;Z;Dmn%LREMC*blBElb
check grabber 4033 /XHUA%$WpR&jAsGyzhY-hvWOtThLab@GSoaTyLSeUpe;kC?PRgnicI&$fkstFrbUaW!Ku/zmyxpmuQUZXfQ@fipJiTX&JIwmx14eKUEFByKCoPpelKcbA
check race 0 dO67y132F162t78H68y83b17g85w103H21+10W114a149G146!163o166W168u141b13o35V31&67B68M67n132K2Z67!62o4n81J91z43c92Eb320;9a14P
check race 3179 k393r142P170e121y133x112y31K68+1E218B88r330*9b
check mover:0 0 F1K58GH638A58EF
check mover:1 0 F1977K58GH543A58EF
check mover:2 0 F
check mover:3 0 rIQvPXN.fzq&uVtEGD%y.fmoaGDYJUJqt;kESNsW;lkw%lSkfyAYnPnxU?X!@SE!pLIa%XaFR-rAfoE.VFzlBNBlGJus;rPY&chDcWHXvPgkKE+bym+1j$FQ
check mover:3 120 k@ykSkDIpC/bB-DZrH?z*lA/$@W;F
check mover:4 0 Am!seY1oKcshx@ICGiQuDMc1!SEv@IQ%+cW.qcdNpHNqfBMbfPAHnMRCYcjJrPyqGNTz*!Bim.;?wQR-*WYLoWbDUxuX&kZ*%!Si%o.&JGtHfHdN.ys.;ipk
check mover:4 120 *JlU-kWpCWi!N$gLvBpSFc1%kOfnF2780OBhn@*-Sdm;f/-Y.NHMCPWsz-eSM*@U!IL&mD*HVogeoz*yRGUa!M1HdEBzKe?DHhRjauEHR1vK+zSitkrI+ygn
check mover:4 3016 SyK?jbQ;tVPZ1XsNhJCZr/tBhMPxDCaVIgTSUTWNL$CG-/%Q%HTBRkded%TwX-eGCvJVoTMpICO%;vF
check mover:5 0 +WNLMsua?u&L-Nlq;PVL/ecP/pOyHoChzteL/;h*KAFLETnv+lwEuPS*tUNicF.dzF&fr*rJ!j.IQZdxsa/%OyK?/D?yH?tZu!l.Qp?unp.%Bw&KSyo@W?U1H
check mover:5 121 mvfE+iZiIqBb+ALap&L;v.*bGJqF
check mover:6 0 F4256K238GH
check trigger:0 0 uy698$
check trigger:1 0 b4255I
check trigger:2 0 $1976h603z
check trigger:3 0 r&711r92&35r1470f
check prop:0 0 ut698spX!E?J!WhxkXOnBNDRv$KAq;wCBQOaCUMqelxeu;s/CWbGdx!PG&MPndTs1V-1VWfTt.lpYUe!CV$SnmfRDHvBEtjTCIltA%erJdaYLnqur2BgMnVA
check prop:0 816 kT1BexEVsoEI-*IBCR@C+PbqT1/AlkAUg$y?RvE1ojzahnXxfMEX-Ynkmn%JMPTsnFEtmhMKnfZ?Y1ElHwWnULl+i/d/iIEbR+y&ri!kHzKaw%/Xms$xRtbx
check prop:0 936 W%.IzptC?.INdcZu1@yjecfa1McwVISfsL-%t1T&gT+zi!uaWLbhDYcLBINum+BX+*mp@dO.-CBYtLMZ*edXVUcuW@rxRxjs.DT;KTzVrf+I-N-;vdywDU!m
check prop:0 1056 ioZh$vgZNxdZdxavx!jzuTbQdTjRIE/%-qS$I/qM!1Dvsvm/;/Pje%cIuWk-AI;M1rSv&FHcBmdShas.rDIgKqEYFgVoFvK*?rM-CLxcjJNSRWC&GmP1AURr
check prop:0 1176 bsHXQUxKxNkfLkRC/k-MEFLDR.Xtd/uha%UToyYr.T&wTDET/ST;l-;fJj?y/bMDiNVtgirTd?V/&nADnbT&pIYc&$RkeUlbGCywORfPMX-p/zUswLRfcWa.
check prop:0 1296 SFRGNRG1HanoxA-lJRc/O%kG?Q;qkZBn;vO*&?DQ+z*MpOj+NQ&H+WfoNnJfoOWsCfdYN@$t.pEkxvckPXG;vqTyV?GO+Ty.PpJmab.tx;v&Uwdp@SF@Npfh
check prop:0 1416 cYLTFP%Qr*g$cEQfu@+GqX!qW;sHqWt$aKMmkc%!DldBpbeX1GXWPLrIG/jofqOHVwX*@O%m-UF;RMQZq.QnGwSw;eSAbF;eAvUphS?QATMOwYmMhjt+in/i
check prop:0 1536 fQ!R?DOow.G-iNtvjNMgVq!kgQCgQEg1HSAn-iw1Y$+eQHV.YadztxrTMQ1JQ;DTHDomN+HDQYlv+IM!E-ObW?IOwtghdmsHoe!FSvBTEghd*nEfe%rOcHpD
check prop:0 1656 U&dBniVOclaYIZcQTHVeZQxXZN;DXEyGB*AW$btCYyPnLkjFOzmy@NGXEloxopfEWDJtjlc+qXkzqTu@lREhj@.SCu&+R1&SBQaHnAWcsI$AX1tNSspO.Mfi
check prop:0 1776 k.+Ot%Oe;ib.UAUK.zOPAVJj1XRiEikHXMAhgKkKtS-@-AMqomzF.DWFsex-QRed&?NSbULROknC$mCm@M*!o%QY&Ue;SEwRjb+*oN/B;OPz1fpb?P&$&Z%+
check prop:0 1896 vL?a%fw@MjaUhbLKfih-?Ce$Z+s!$m?@yCI*lFtWypAU.fgUO1d*Tkzpbt$k1Ni1VCTrtXG$nW+GIfxiLK603GW&C*&G-WE.BkH+DseAGPVpVhjrbhpSXqRc
check prop:0 2616 &1NXtXlH!CXVN%k%tWfOFJQeGSjbodFw&XxXkJoD+*KaREpv+Uy1HK-CqAaDSnz1kS@s@%nkgTe/B&cs*R?uoOr&%xPzDSNxIhEP&jXKHd.bVUeklpVl;QGM
check prop:0 2737 SYcfhefEbTLuom?PLBpPnCdbGhMs!@JMxTzQqVaiKutYngxBNcNbzLqPGu%2-Vi/@gEGayG&rgzZ?WAPa$Ggf+AcdMmEK-RyugJactEnDI;H-xWA1jTSN@e&
check prop:0 2858 L%X$n$h?dcnNW@$s?umePCA$jX-Fb;+qUYSWpd/oCQY?h!NbWXfS-dlAKYPieRv&Y-V.Ide@v;/B-&czHfFR+tlTDqDMEbK&naxzbrJoABdbStqPe@%aHAcO
check prop:0 2978 PlbX1$?jbr/&TwJ/phVFycKvLd-@Akd*?BrmC;rgPac*1HqvN+DoEY;rjuU-b!x?A+KkQqBJO*l&phuNOmP-qFcltsLGm!q$mMnL@;z.RF-K-Z%dZwlnODau
check prop:0 3098 .?z*MK/qk;Z*HGWDNSrjUiEgHBM.QZJ/y.bhToLsZdCFNmBfzpUcj1KsnIfkb@%P!gRFU-UO%-xbOTjxW!CUOyA-qXRV/rApa!z!BiDcMWi+quYU/M$-pMJQ
check prop:0 3218 ;?NFuVpKy@czM%;RbgIZ;b+Xd-BnDpBJgrsgOlXTwBmNDFlzoFDEvae1TtCaGY1*spW%@vZkTZgkzm/SJgNiwCRvbVRXd/PDMncasy;Xe$/!XKjNHT@I*QN$
check prop:0 3338 E?swNFYkIRyLurJ;1@&h!v&NKmrZ!VHBdgaAMv$@lty-WR/PupSyuPOlpC@ytHw/DrobuvLhv1M$pD-XMYOV-JeiMbsZMjzN-og*&gjpqy$cXpK/f;EBHGBZ
check prop:0 3458 GkNDIUCEIhQTQ@T1zJvbV!zX;YF?&co&jUuj%wGc&WzUm@vDfJW;Zst+YGAUkuSrAOEQ%&cLcabw*KYGtKzSkmaW!O-?KwOuyo*tCjHYxzLD?!b+rQRbpY@W
check prop:0 3578 !L?L.!aE.wAb$bTg+w+*QpUEI.KOnNZHCXpDBo$lF/oZ/zuwNUyY-q$t.bYF-SaEUVoXjiIDLqWIUMHblRe;AZMyTHAqMctDtMhslS?z@tIuNPtVMjTLw*mX
check prop:0 3698 z?cm&@l$jRgJcsZFJA;mG&!.%tI1iItqg*$B1dRK+/@psM*@a+yt.XuV$SXUkS/A?nY;mwaKnNuD?tTGctw?LGra1sYz/wQxuDYVCz!WjOWBsWo?Jr*1@&IX
check prop:0 3818 q%alEKCrciUH$Pj?nwixa*cf/&J1WjBxF;l@s+ue$Pr?U&g$MIpSl$pMaEDA&2ahfumzsK&fDqJBXSOP*UFNLOqPnypPlAT+X?mSRqEutA/SoM;RLa@lDhl/
check prop:0 3939 $tY%pwsSeD-cC@qJjSAFkJdeJxDvTd/ouB?;%T@DMN$kQnyXzeb@Wfo$kjTY!FOs+s/hCkGpJS/Jv+?DZjVxWSuQF?wJDZf/EM*;mitM@FxJkQ-DK@mXnuwP
check prop:0 4059 BDv+ByK%P.Gu/&uC&AVGFj!@BMX*pQSoyjheJ&B;m&yoj-@nWHINs;TaEc?DOqFqc-k/UscGU-j/fiXwhaf;Bb;mK@wZfLwSRM.xrdIgRFZ-@fUV&DFW;yzt
check prop:0 4179 K/W1nBT;w/ChS/e@Ejq/vZjAktn$-OGNPdlZfZb!tWTzUpxM!ZU;ahokvAPpbZ-;$/E/p/RA.@fn1O
end 40d08ba9aa8efc8d
