pogo-replay 2
recording rules=2 ticks=13264 finish=13264 carrots=0 facing=0 marks=autopilot
identity name=last_gate map=c2a2e719f7a62162 tuning=1b33dbbd1ffb509e inputs=9ab584fc43bb0778 ode=bb85c73917633a6b seal=cec368b8c874ff8e
rules 2
level last_gate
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

1 move=0,0.7
4 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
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
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.1 yaw=8
12 charge move=0,0.05 yaw=10
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=11
4 charge move=0.05,-0.1
13 charge move=0,0.05
2 charge move=-0.05,0.4
1 move=-0.1,0.9
4 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.65
4 move=0.05,-0.15
64 move=0,0.05
4 move=0.05,-0.05
68 move=0,0.05
4 move=0,0.05 yaw=3
4 move=0,-0.05 yaw=355
4 move=0,0.05 yaw=347
4 move=-0.05,0.05 yaw=345
4 move=-0.05,0.05 yaw=344
4 charge move=0.05,-0.05
7 charge move=0.05,-0.05 yaw=343
2 charge move=0.3,0.7
1 charge move=0.7,-0.7
4 charge move=-0.05,-1 yaw=327
12 charge move=-0.1,-1
4 charge move=-0.35,-0.95 yaw=343
4 charge move=-0.6,-0.8 yaw=359
4 charge move=-0.8,-0.6 yaw=15
4 charge move=-0.95,-0.35 yaw=31
4 charge move=-1,-0.1 yaw=47
4 charge move=-1,0.2 yaw=63
4 charge move=0.2,1 yaw=79
4 charge move=0.45,0.9 yaw=95
4 charge move=0.7,0.75 yaw=111
4 charge move=0.85,0.55 yaw=125
4 charge move=0.8,0.6 yaw=120
4 charge move=0.75,0.65 yaw=115
3 charge move=0.7,0.7 yaw=111
1 charge move=-0.05,-1
8 charge move=-1,-0.2
4 charge move=-1,0.05 yaw=127
4 charge move=-0.95,0.35 yaw=143
4 charge move=-0.8,0.6 yaw=159
4 charge move=-0.6,0.8 yaw=175
4 charge move=-0.35,0.95 yaw=191
4 charge move=-0.05,1 yaw=207
8 charge move=0.1,1 yaw=217
4 charge move=0.1,1 yaw=216
4 charge move=0.15,1
4 charge move=0.15,1 yaw=215
4 charge move=0.15,1 yaw=214
4 charge move=0.15,1 yaw=213
4 charge move=0.15,1 yaw=212
3 charge move=0.2,1
1 move=0.35,-0.95
4 charge move=-0.85,0.55 yaw=196
4 charge move=-0.95,0.3 yaw=180
4 charge move=-1,0 yaw=164
4 charge move=-0.7,-0.2 yaw=148
4 charge move=-0.15,-0.1 yaw=132
4 charge move=0,-0.05 yaw=116
4 charge move=0.05,0.05 yaw=100
4 charge move=0,-0.05 yaw=84
8 charge move=0,0.05 yaw=71
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.1,1
4 charge move=0.1,1 yaw=70
2 charge move=0.1,1 yaw=69
1 move=0.3,0.95
4 move=0.4,0.6 yaw=55
4 move=0.15,0.85 yaw=54
8 move=0.05,0.95 yaw=53
128 move=0,1
32 charge move=0,1
2 charge move=-1,0.1
1 move=-0.65,0.75 yaw=54
4 move=0.2,1 yaw=70
4 move=0.55,0.85 yaw=86
4 move=0.8,0.65 yaw=102
4 move=0.95,0.35 yaw=118
4 move=1,0.1 yaw=128
4 move=1,0.1 yaw=125
4 move=1,0.1 yaw=122
4 move=1,0.1 yaw=119
4 move=1,0.1 yaw=116
4 move=1,0.1 yaw=112
4 move=1,0.1 yaw=109
4 move=1,0.1 yaw=106
4 move=1,0.1 yaw=103
4 move=1,0.1 yaw=100
4 move=1,0.1 yaw=96
4 move=1,0.1 yaw=93
4 charge move=1,0.1 yaw=90
4 charge move=1,0.1 yaw=87
4 charge move=1,0.1 yaw=84
4 charge move=1,0.1 yaw=80
4 charge move=1,0.1 yaw=77
4 charge move=0.8,0.2 yaw=74
4 charge move=0.4,0.6 yaw=71
4 charge move=0.2,0.8 yaw=70
4 charge move=0.15,0.9
4 charge move=0.05,0.95 yaw=69
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
3 charge move=-1,0.1
1 move=-0.95,-0.3 yaw=71
4 charge move=0.35,-0.95 yaw=87
4 charge move=0,-1 yaw=103
4 charge move=-0.35,-0.7 yaw=119
4 charge move=-0.3,-0.15 yaw=135
4 charge move=-0.2,-0.05 yaw=138
4 charge move=-0.1,0
24 charge move=0,0.05 yaw=139
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=1,0.1
4 charge move=1,0.1 yaw=136
4 charge move=1,0.1 yaw=132
4 charge move=1,0.1 yaw=129
4 charge move=1,0.1 yaw=125
4 charge move=1,0.1 yaw=122
1 move=0.75,0.7
4 move=1,-0.15 yaw=106
4 move=0.85,0.15 yaw=90
4 move=0.5,0.5 yaw=87
4 move=0.3,0.7 yaw=86
4 move=0.2,0.8 yaw=85
4 move=0.1,0.9
8 move=0.05,0.95
12 move=0,0.95 yaw=84
108 move=0,1
4 move=-0.05,1
24 move=0,1
4 move=-0.05,0.95
12 move=0,1
4 move=-0.05,0.95
4 move=-0.05,1
1 move=-0.05,0.95
1 stomp move=-0.05,0.95
1 move=-0.05,0.95
1 charge move=-0.05,0.95
2 charge move=-0.05,1
1 move=0.75,0.65
4 move=-0.55,-0.85 yaw=68
4 move=-0.3,-0.95 yaw=52
4 move=0,-1 yaw=36
16 move=0,-1 yaw=35
4 move=0,-0.3
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05 yaw=36
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
1 move=0,0.05 yaw=40.46 pitch=-33.2
1 grab move=0,0.05 yaw=40.48 pitch=-31.41
2 move=0,0.05
4 move=-0.05,-0.1 yaw=36 pitch=-15
2 move=0.95,0.35 yaw=37 pitch=0
1 move=0.5,0.1 yaw=29
4 move=0,0.1 yaw=21
4 move=0.05,0.05 yaw=13
4 move=0.05,0.05 yaw=5
4 move=0,0.05 yaw=357
4 move=0,-0.05 yaw=349
4 move=0,0.05 yaw=341
4 move=0,0.05 yaw=334
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
2 charge move=0,0.05 yaw=327
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=-0.05,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=326
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0.05,0.45
1 move=0.05,0.45
4 move=0.05,-0.75 yaw=325
4 move=0,-0.05
49 move=0,0.05
39 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=317
4 charge move=0,0.05 yaw=309
4 charge move=0,0.05 yaw=301
4 charge move=0,-0.05 yaw=293
4 charge move=-0.05,0.05 yaw=285
4 charge move=-0.05,0.05 yaw=284
4 charge move=-0.05,0.05 yaw=283
2 charge move=-0.05,0.05 yaw=282
2 charge move=0.5,0.3
1 move=0.45,0.3 yaw=281
4 move=-0.05,-0.6
36 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
56 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=289
4 charge move=0,0.05 yaw=297
4 charge move=0.05,-0.05 yaw=305
4 charge move=0.05,0.05 yaw=313
4 charge move=0.05,0.05 yaw=321
4 charge move=0.05,0.05 yaw=328
4 charge move=0.05,0.05 yaw=329
1 charge move=0.05,0.05 yaw=330
2 charge move=-0.5,0.25
1 move=-0.5,0.25
4 move=0.1,-0.75 yaw=331
4 move=0.05,-0.05
58 move=0,0.05
22 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=323
4 charge move=0,0.05 yaw=315
4 charge move=0,0.05 yaw=307
4 charge move=-0.05,0.05 yaw=299
4 charge move=-0.05,0.05 yaw=291
4 charge move=-0.05,0.05 yaw=286
4 charge move=-0.05,0.05 yaw=285
3 charge move=-0.05,0.05 yaw=284
2 charge move=0.45,0.25
1 move=0.4,0.25
4 move=0,-0.65 yaw=283
24 move=0,0.05
4 move=0,-0.05
46 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
12 charge move=0,0.05 yaw=288
4 charge move=0,-0.05
8 charge move=0,0.05
7 charge move=0.05,-0.05
2 charge move=-0.05,0.8
1 move=-0.05,0.8
12 move=0,-1
8 move=-0.05,-1 yaw=289
4 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
14 move=0,0.05
1 move=0,0.05 yaw=285 pitch=-4
1 move=0,0.05 yaw=281 pitch=-8
1 move=0,0.05 yaw=277 pitch=-12
1 move=0,0.05 yaw=273 pitch=-16
3 move=0,0.05 yaw=272 pitch=-19
2 move=0,0.05 yaw=271 pitch=-20
3 move=0,0.05 pitch=-21
2 move=0,0.05 pitch=-22
3 move=-0.05,-0.05 pitch=-23
1 move=-0.05,-0.05 pitch=-24
2 move=0,0.05 yaw=270
3 move=0,0.05 pitch=-25
3 move=0,0.05 pitch=-26
3 move=0,0.05 pitch=-27
1 move=0,0.05 yaw=269
3 move=0,0.05 pitch=-28
4 move=0,0.05 pitch=-29
1 move=0,0.05 pitch=-30
1 move=-0.05,-0.05
3 move=-0.05,-0.05 yaw=268
6 move=0,0.05 pitch=-31
6 move=0,0.05 yaw=267 pitch=-32
1 move=-0.05,-0.05
1 move=-0.05,-0.05 pitch=-33
2 move=-0.05,-0.05 yaw=266
6 move=0,0.05
2 move=0,0.05 yaw=265
4 move=-0.05,0
2 move=0,0.05
6 move=0,0.05 yaw=264
1 move=-0.05,0
3 move=-0.05,0 yaw=263
4 move=-0.05,0.05 pitch=-32
2 move=-0.05,0.05 yaw=262
4 move=-0.05,0.05 pitch=-31
3 move=-0.05,0.05 yaw=261 pitch=-30
3 move=-0.05,0.05 pitch=-29
1 move=-0.05,0.05 pitch=-28
2 move=-0.05,0.05 yaw=260
2 move=-0.05,0.05 pitch=-27
2 move=-0.05,0.05 pitch=-26
2 move=-0.05,0.05 yaw=259 pitch=-25
2 move=-0.05,0.05 pitch=-24
1 move=-0.05,0.05 pitch=-23
1 move=-0.05,0.05 pitch=-22
1 move=-0.05,0.05 yaw=258
1 move=-0.05,0.05 pitch=-21
1 move=-0.05,0.05 pitch=-20
2 move=-0.05,0.05 pitch=-19
1 move=-0.05,0.05 yaw=257 pitch=-18
1 move=-0.05,0.05 pitch=-17
1 move=-0.05,0.1 pitch=-16
1 move=-0.05,0.1 pitch=-15
1 move=-0.05,0.1 pitch=-14
1 move=-0.05,0.1 yaw=256 pitch=-13
1 throw move=-0.05,0.15 pitch=-12
3 move=-0.05,0.15
3 move=-0.05,0.15 yaw=264 pitch=-4
1 move=-0.45,0.7
1 move=-0.35,0.75 yaw=272 pitch=0
1 move=-0.4,0.9
4 move=0.75,-0.65 yaw=264
4 move=0.85,-0.5 yaw=260
4 move=0.9,-0.4
4 move=0.95,-0.3
4 move=0.65,-0.1 yaw=259
4 move=0.4,0
4 move=0.25,0 yaw=260
4 move=0.15,0
4 move=0.05,0
4 move=0,0.05
4 plant move=0.05,-0.05
4 plant move=0,0.05 yaw=261
4 plant move=0.05,-0.05
4 plant move=0,0.05
4 plant move=0.05,-0.05
8 plant move=0.05,-0.05 yaw=262
1 plant
1 move=-0.45,0.8 yaw=270
4 move=0.05,-0.2 yaw=278
4 move=0,0.05 yaw=286
4 move=0,0.05 yaw=294
4 move=0,0.05 yaw=300
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
1 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,0.05 yaw=292
4 move=0,-0.05 yaw=284
4 move=0,0.05 yaw=276
2 move=-0.05,0.05 yaw=268
2 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=264
8 charge move=-0.05,0.05
4 charge move=0.05,-0.1
4 charge move=-0.05,0.05 yaw=263
4 charge move=0.1,-0.05
4 charge move=-0.05,0.05
5 charge move=-0.05,0.05 yaw=262
2 charge move=0.4,0.9
1 move=0.35,0.95
4 move=0.05,0.5
52 move=0,0.5
4 move=0.05,0.5
12 move=0,0.5
35 charge move=0,0.5
1 move=0,0.5
4 move=0.05,0.5
84 move=0,0.5
4 move=0.05,0.5
13 move=0,0.5
4 move=0,-1
4 move=0,-0.7
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=254
2 move=0,0.05 yaw=253
2 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.1
12 charge move=0,0.05 yaw=252
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=251
9 charge move=0,0.05
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-0.85
60 move=0,0.05
4 move=0.05,-0.05
14 move=0,0.05
46 charge move=0,0.05
4 charge move=0,0.05 yaw=248
4 charge move=0,-0.05 yaw=247
12 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0.05,0.8
1 move=0.05,0.8
4 move=0,-0.4
97 move=0,0.05
23 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=239
4 charge move=0,0.05 yaw=231
4 charge move=0.05,-0.05 yaw=223
4 charge move=0,0.05
7 charge move=-0.05,0.05 yaw=222
1 charge move=0.4,0.75
1 charge move=0.4,0.75 yaw=221
1 move=0.35,0.15
4 move=0.05,-0.65
44 move=0,0.05
4 move=0.05,-0.05
22 move=0,0.05
66 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=229
4 charge move=0,0.05 yaw=237
4 charge move=0.05,-0.05
8 charge move=0,0.05 yaw=238
3 charge move=0,0.05 yaw=239
2 charge move=-0.25,0
1 move=-0.25,0
4 move=0.1,-1
4 move=0.15,-1
4 move=0.1,-0.55
4 move=0.05,-0.15
140 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=231
4 move=0,0.05 yaw=223
4 move=0,0.05 yaw=215
4 move=-0.05,0.05 yaw=207
4 move=-0.05,0.05 yaw=199
4 move=-0.05,0.05 yaw=192
4 move=-0.05,0.05 yaw=190
4 move=-0.05,0.05 yaw=189
2 move=-0.05,0.05 yaw=187
2 move=0.95,0.25
1 move=0.9,0.3 yaw=186
4 move=0,-0.3 yaw=185
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
6 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1 yaw=177
4 move=0,0.05 yaw=169
4 move=0,0.05 yaw=161
4 move=0,-0.05 yaw=160
3 move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=159
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=158
4 charge move=0.05,-0.1
5 charge move=0.05,-0.1 yaw=157
2 charge move=0.3,0.75
1 move=0.3,0.75
4 move=-0.1,-1
4 move=0,-0.1
36 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=149
4 move=0,0.05 yaw=143
4 move=0,0.05 yaw=142
4 move=-0.05,-0.05 yaw=141
4 move=0,0.05
4 move=0,0.05 yaw=140
4 move=-0.1,0 yaw=139
4 move=0,0.05 yaw=138
4 move=0,0.05 yaw=136
3 move=0,0.05 yaw=135
1 move=0.5,0.75
1 move=0.5,0.8 yaw=133
1 move=0.45,0.9
1 move=-0.05,0.7 yaw=137 pitch=-4
1 move=0,0.7 yaw=141 pitch=-7
1 move=0.05,0.7 yaw=144
1 move=0.05,0.7 pitch=-8
1 move=0.15,0.7 pitch=-9
1 move=0.15,0.7 yaw=145
2 move=0.15,0.7 pitch=-10
1 move=0.15,0.7 pitch=-11
2 move=0.15,0.7 pitch=-12
2 move=0.15,0.7 pitch=-13
2 move=0.2,0.7 yaw=146 pitch=-14
1 move=0.2,0.7 pitch=-15
1 move=0.15,0.7
2 move=0.15,0.7 pitch=-16
1 grab move=0.15,0.7 pitch=-17
4 move=0.1,0.7 yaw=138 pitch=-9
4 move=-0.05,0.7 yaw=130 pitch=-1
4 move=-0.1,0.7 yaw=122 pitch=0
4 move=0.9,-0.4 yaw=114
4 move=0.95,-0.25 yaw=106
4 move=1,-0.05 yaw=98
2 move=1,0.1 yaw=90
2 charge move=1,0.1
4 charge move=0.95,0.3 yaw=82
4 charge move=0.9,0.45 yaw=74
4 charge move=0.9,0.45 yaw=73
4 charge move=0.65,0.35
4 charge move=0.35,0.2 yaw=72
4 charge move=0.2,0.1
1 charge move=0.1,0.05
1 charge
1 charge move=0,0.05
4 charge move=0.1,-0.1
12 charge move=0,0.05
4 charge move=0,0.05 yaw=64
4 charge move=0.05,-0.05 yaw=56
8 charge move=0,0.05 yaw=55
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=54
4 charge move=0,0.05
8 charge move=0,-0.1
2 charge move=0.15,0.85
1 move=0.1,0.8
4 move=0.15,0.5
4 move=0.05,0.5
184 move=0,0.5
4 move=0.05,0.5
40 move=0,0.5
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.5
8 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
4 move=0.05,-0.35 yaw=46
4 move=0.05,-0.3
8 move=0.05,-0.35
4 move=0.05,-0.3
4 move=0.05,-0.35
4 move=0.05,-0.3
16 move=0.05,-0.35
4 move=0,-0.35
12 move=0.05,-0.35
8 move=0.05,-0.4
4 move=0.05,-0.5
4 move=0.15,-0.95
4 move=0.05,-0.25
4 move=-0.05,0
4 move=-0.1,0.5
4 move=0,0.2
4
4 move=0,0.15
4 move=-0.05,-0.05
4 move=0.05,-0.2
4 move=0.05,0
4 move=-0.1,0.25
4 move=0,0.05
4 move=0.1,-0.3
4 move=0,-0.05
4 move=-0.1,0.25
4 move=0,0.1
4 move=0.05,-0.25
4 move=0,-0.1
4 move=-0.05,0.25
4 move=0,0.1
4 move=0.05,-0.25
4 move=0,-0.1
4 move=-0.05,0.25
4 move=0,0.05
4 move=0.05,-0.2
4 move=0,-0.1
4 move=-0.05,0.25
4 move=0,0.05
20 move=0,1
4 move=0.05,1
4 move=0,0.7
4 move=0,0.4
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=45
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
7 move=0,0.05
1 move=0,0.05 yaw=41 pitch=-4
1 move=0,-0.05 yaw=37 pitch=-8
1 move=0,-0.05 yaw=33 pitch=-12
1 move=0,-0.05 yaw=29 pitch=-16
1 move=0,-0.05 yaw=26
1 move=0,0.05
3 move=0,0.05 yaw=25
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=24
1 move=0,-0.05
3 move=0,-0.05 pitch=-15
8 move=0,0.05
2 move=0,-0.1
2 move=0,-0.1 yaw=23
12 move=0,0.05
2 move=0,-0.1
2 move=0,-0.1 yaw=22
8 move=0,0.05
4 move=0,-0.05
1 move=0,0.05 pitch=-14
7 move=0,0.05 yaw=21
4 move=0,-0.05
3 move=0,0.05
1 move=-0.05,0.05 yaw=20
4 move=0,-0.05
6 move=-0.05,0.05
2 move=-0.05,0.05 yaw=19 pitch=-13
4 move=0,-0.1
5 move=-0.05,0.05
3 move=-0.05,0.05 yaw=18
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=-12
3 move=-0.05,0.05
1 move=-0.05,0.05 yaw=17
4 move=0.05,-0.05
5 move=-0.05,0.05
1 move=-0.05,0.05 yaw=16
2 move=-0.05,0.05 pitch=-11
4 move=0.1,-0.05
3 move=-0.05,0.05
3 move=-0.05,0.05 yaw=15
2 move=-0.05,0.05 pitch=-10
4 move=0.05,-0.05
4 move=-0.05,0.05 yaw=14
4 move=0.05,-0.05 pitch=-9
1 move=-0.05,0.05 yaw=13
1 throw move=-0.05,0.05
2 move=-0.05,0.05
4 move=-0.4,0.9 yaw=21 pitch=-1
4 move=-0.25,0.95 yaw=29 pitch=0
4 move=-0.15,1 yaw=37
4 move=0,0.7 yaw=41
12 move=-0.05,0.7
2 move=0.1,0.95
1 move=0.1,0.85
4 move=-0.05,-0.95 yaw=40
4 move=0,0.35
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05 yaw=41
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
4 move=0,0.05
4 move=0,0.05 yaw=33
4 move=0,0.05 yaw=25
4 move=0,0.05 yaw=17
4 move=0,-0.05 yaw=9
4 move=-0.05,0.05 yaw=1
2 move=0.05,-0.05 yaw=353
2 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=345
4 charge move=0.05,-0.05 yaw=337
4 charge move=-0.05,0.05 yaw=336
4 charge move=0.05,-0.05 yaw=335
4 charge move=-0.05,0
4 charge move=0.05,0 yaw=334
4 charge move=-0.05,0
5 charge move=-0.05,0 yaw=333
2 charge move=0.5,0.85
1 move=0.5,0.8
4 move=-0.25,0.5 yaw=332
8 move=-0.05,0.5
60 move=0,0.5
8 charge move=0,0.5
4 charge move=-0.05,0.5
21 charge move=0,0.5
2 charge move=0,0.85
1 move=0,0.85
8 move=0,0.5
8 move=0.2,1
8 move=0.2,1 yaw=331
12 move=0.25,0.95
4 move=0.2,0.95 yaw=330
4 move=0.45,0.75
4 move=0.2,0.7
4 move=0.05,0.7
63 move=0,0.7
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.2
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=322
4 charge move=0,0.05 yaw=317
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
8 charge move=0,0.05
12 charge move=0,0.05 yaw=316
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=315
4 charge move=0,0.05
4 charge move=-0.05,-0.1
9 charge move=0,0.05
2 charge move=0.1,0.6
1 move=0.05,0.55
4 move=0.25,-0.65
4 move=0.1,-0.05
24 move=0,0.05
40 move=0,0.05 yaw=314
4 move=0.05,0
28 move=0,0.05
4 move=0.05,0.05
5 move=0,0.05
7 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=306
4 charge move=0,0.05 yaw=298
4 charge move=0,0.1 yaw=294
8 charge move=-0.05,0.1 yaw=293
4 charge move=-0.05,0.15 yaw=292
6 charge move=-0.05,0.15 yaw=291
2 charge move=0.35,0.95
1 move=0.3,0.9 yaw=290
4 move=0,-0.8
36 move=0,0.1
24 move=0,0.15
12 move=0,0.2
4 move=0.05,0.2
8 move=0,0.25
4 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.55
4 move=0,0.65
10 move=0,0.7
3 move=0,1
4 move=0,-0.75
4 move=0.05,-0.05
4 move=0,0.05
4 move=-0.05,0.1
4 move=0,0.05
4 move=-0.05,-0.15
4 move=0,0.05
4 move=0.05,0.1
4 move=0,0.2
4 move=0,0.35
4 move=-0.05,0.25
4 move=0,0.1
19 move=0,0.05
4 move=0,-0.05
4 move=0,-0.1
12 move=0,0.25
4 move=0.05,0.1
4 move=0,0.05
4 move=0,-0.3
4 move=-0.05,-0.3
1 move=-0.05,-0.15
3 charge move=-0.05,-0.15
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,0.4
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0.05,0.1
4 charge move=0,0.05
4 charge move=0,-0.2 yaw=298
4 charge move=-0.05,-0.1 yaw=306
4 charge move=0.05,0.15 yaw=307
4 charge move=0.1,0.15
4 charge move=0.05,0.1 yaw=308
4 charge move=0.05,0.05
8 charge move=0,0.05
12 charge move=0,0.05 yaw=309
4 charge move=0.05,-0.1
8 charge move=0,0.05 yaw=310
2 charge move=-0.15,0.45
1 move=-0.15,0.45
4 move=-0.05,-1 yaw=311
4 move=0,-0.15
33 move=0,0.05
47 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=303
4 charge move=0,0.05 yaw=295
4 charge move=0,-0.05 yaw=287
4 charge move=-0.05,0.05 yaw=279
4 charge move=-0.05,0.05 yaw=271
4 charge move=-0.05,0.05 yaw=267
4 charge move=-0.05,0.05 yaw=266
2 charge move=-0.05,0.05 yaw=265
2 charge move=0.5,0.35
1 move=0.5,0.35 yaw=264
4 move=-0.05,-0.95 yaw=263
4 move=0,-0.05
33 move=0,0.05
27 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
32 charge move=0,0.05 yaw=264
4 charge move=0,0.05 yaw=272
4 charge move=0,0.05 yaw=280
4 charge move=0,-0.05 yaw=288
4 charge move=0.05,0.05 yaw=294
8 charge move=0.05,0.05 yaw=295
2 charge move=0.05,0.05 yaw=296
2 charge move=-0.4,0.75
1 move=-0.35,0.7 yaw=297
12 move=-0.05,-1 yaw=298
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.55
4 move=0,-0.15
28 move=0,0.05
4 move=0,-0.05
52 move=0,0.05
4 move=0,0.05 yaw=290
4 move=0,-0.05 yaw=282
4 move=0,0.05 yaw=274
4 move=-0.05,0.05 yaw=266
4 move=-0.05,0.05 yaw=258
4 move=-0.05,0.05 yaw=250
4 move=0,-0.05 yaw=249
4 move=-0.05,0.05 yaw=247
4 move=0,-0.05 yaw=246
4 move=0,-0.05 yaw=244
2 move=0,-0.05 yaw=243
2 move=0.85,0.45
1 move=0.8,0.5 yaw=242
4 move=-0.15,-0.3 yaw=241
4 move=-0.05,0.1
20 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=233
4 move=0,0.05 yaw=227
4 move=0,-0.1 yaw=226
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=225
4 charge move=-0.05,-0.1
8 charge move=0,0.05
1 charge move=0,0.05 yaw=224
2 charge move=0.2,0.95
1 move=0.2,0.85
4 move=-0.15,-0.85
44 move=0,0.1
32 move=0,0.15
4 move=-0.05,0.15
4 move=0,0.15
24 move=0,0.2
16 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=-0.1,0.55 yaw=216
4 move=-0.15,0.6 yaw=208
4 move=-0.3,0.65 yaw=201
4 move=-0.3,0.65 yaw=200
4 move=-0.3,0.65 yaw=199
4 move=-0.3,0.6 yaw=197
4 move=-0.35,0.6 yaw=195
3 move=-0.35,0.6 yaw=193
1 move=0.7,-0.05
1 move=0.7,-0.05 yaw=191
1 move=0.7,0.65
1 move=-0.25,0.75 yaw=195 pitch=-4
1 move=-0.2,0.75 yaw=199 pitch=-6
1 move=-0.15,0.75 yaw=201 pitch=-7
1 move=-0.15,0.75 pitch=-8
1 move=0.15,0.7
2 move=0.15,0.7 pitch=-9
1 move=0.15,0.7 pitch=-10
1 move=0.15,0.7 pitch=-11
1 move=0.15,0.7 yaw=202
2 move=0.15,0.7 pitch=-12
2 move=0.15,0.7 pitch=-13
2 move=0.15,0.7 pitch=-14
1 move=0.15,0.7 pitch=-15
1 move=0.15,0.7 yaw=203
2 move=0.15,0.7 pitch=-16
3 move=0.15,0.7 pitch=-17
1 grab move=0.15,0.7 pitch=-18
4 move=0.05,0.7 yaw=195 pitch=-10
4 move=0,0.7 yaw=187 pitch=-2
3 move=-0.15,0.7 yaw=179 pitch=0
1 charge move=-0.15,0.7
4 charge move=0.95,-0.25 yaw=171
4 charge move=1,-0.1 yaw=163
4 charge move=1,0.05 yaw=155
4 charge move=0.95,0.25 yaw=147
4 charge move=0.9,0.4 yaw=139
4 charge move=0.85,0.5 yaw=131
4 charge move=0.85,0.55 yaw=128
2 charge move=0.8,0.55 yaw=127
2 charge move=0.2,0.15
4 charge move=-0.05,-0.1 yaw=126
16 charge move=0,0.05
4 charge move=0,0.05 yaw=133
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=134
9 charge move=0.05,-0.1
2 charge move=-0.05,1
1 move=-0.05,1
4 charge move=-0.05,-1
4 charge move=-0.05,-0.75
4 charge move=-0.05,-0.2
20 charge move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 move=0,0.1
4 move=-0.05,-1
4 move=0,-0.25
4 move=0,-0.05
30 move=0,0.05
46 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=126
4 charge move=0,0.05 yaw=118
4 charge move=0,-0.05 yaw=110
4 charge move=-0.05,0.05 yaw=102
4 charge move=-0.05,0.05 yaw=99
4 charge move=0,-0.05 yaw=98
4 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 yaw=97
2 charge move=0.4,0.6
1 move=0.4,0.9
4 charge move=-0.05,-1
4 charge move=-0.1,-1
4 charge move=-0.1,-0.85
4 charge move=-0.05,-0.2
68 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
3 move=0,0.05
4 move=0,-0.65
4 move=0,-0.15
45 move=0,0.05
35 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05 yaw=94
22 charge move=0,0.05
2 charge move=0.05,0.45
1 move=0.05,0.45
4 move=-0.2,0.1
4 move=-0.1,0.1
4 move=-0.05,0.1
24 move=0,0.1
52 move=0,0.15
4 move=-0.05,0.2
28 move=0,0.2
20 move=0,0.25
12 move=0,0.3
1 move=0,0.35
1 move=-0.05,0.35 yaw=90 pitch=-4
1 move=-0.05,0.35 yaw=86 pitch=-8
1 move=-0.1,0.35 yaw=82 pitch=-12
1 move=-0.1,0.35 yaw=78 pitch=-16
1 move=-0.1,0.35 yaw=74 pitch=-20
1 move=-0.15,0.35 yaw=70 pitch=-24
1 move=-0.15,0.3 yaw=68 pitch=-28
1 move=-0.2,0.35 yaw=67 pitch=-32
1 move=-0.2,0.35 pitch=-36
1 move=-0.2,0.35 pitch=-40
1 move=-0.2,0.35 pitch=-44
1 move=-0.2,0.35 pitch=-48
2 move=-0.2,0.35 yaw=66 pitch=-49
1 move=-0.2,0.35 pitch=-48
2 move=-0.2,0.4
2 move=-0.2,0.4 yaw=65
1 move=-0.25,0.4
2 move=-0.25,0.4 pitch=-47
1 move=-0.25,0.4 yaw=64
2 move=-0.25,0.45
2 move=-0.25,0.45 pitch=-46
1 move=-0.3,0.5 yaw=63
3 move=-0.3,0.5 pitch=-45
2 move=-0.3,0.55 pitch=-44
2 move=-0.3,0.55 yaw=62 pitch=-43
1 move=-0.4,0.6
2 move=-0.4,0.6 pitch=-42
1 move=-0.4,0.6 yaw=61 pitch=-41
2 move=-0.4,0.6 pitch=-40
2 move=-0.4,0.6 pitch=-39
1 move=-0.4,0.6 yaw=60 pitch=-38
1 move=-0.4,0.6 pitch=-37
2 move=-0.4,0.6 pitch=-36
1 move=-0.4,0.6 pitch=-35
1 move=-0.4,0.6 pitch=-34
1 move=-0.4,0.6 yaw=59 pitch=-33
1 move=-0.4,0.6 pitch=-32
1 move=-0.4,0.55 pitch=-31
1 move=-0.4,0.55 pitch=-30
1 move=-0.4,0.55 yaw=58 pitch=-28
1 move=-0.4,0.55 pitch=-27
1 move=-0.4,0.55 pitch=-26
1 move=-0.4,0.55 pitch=-25
1 move=-0.4,0.55 pitch=-23
1 move=-0.4,0.55 yaw=57 pitch=-22
1 move=-0.4,0.55 pitch=-20
1 throw move=-0.4,0.55 pitch=-19
2 move=-0.4,0.55
3 move=-0.35,0.6 yaw=65 pitch=-11
1 move=0.3,-0.65
1 move=0.2,-0.7 yaw=73 pitch=-3
1 move=0.2,-0.65
4 move=0.25,-0.95 yaw=81 pitch=0
4 move=0,0.1 yaw=89
24 move=0,0.05 yaw=96
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05 yaw=88
4 move=0,-0.1
6 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0.1,1
1 move=0.05,1
4 move=0.1,0.5
4 move=0,0.5
4 move=0.05,0.5
59 move=0,0.5
1 charge move=0,0.5
4 charge move=0.05,0.5
29 charge move=0,0.5
2 charge move=0,0.1
1 move=0,0.1
8 move=0,0.5
4 move=0.05,0.5
48 move=0,0.5
4 move=0.05,0.5
36 move=0,0.5
7 move=0,0.5 yaw=87
4 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=89
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,0.55
1 move=0,0.5
4 move=-0.1,-0.65
20 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
12 charge move=0,0.05 yaw=94
8 charge move=0,0.05 yaw=95
9 charge move=-0.05,-0.05
2 charge move=-0.1,0.85
1 move=-0.05,0.75
4 move=-0.05,-1
4 move=-0.15,-1
4 move=-0.45,-0.9
4 move=-0.45,-0.25
4 move=-0.45,-0.05 yaw=96
4 move=-0.45,0
4 move=-0.45,0.05
4 move=-0.45,0.1
4 move=-0.45,0.15
4 move=-0.5,0.2
4 move=-0.5,0.25
4 move=-0.5,0.35
4 move=-0.5,0.45 yaw=97
4 charge move=-0.5,0.5
4 charge move=-0.4,0.6
8 charge move=-0.3,0.65
12 charge move=-0.25,0.65
4 charge move=-0.2,0.65 yaw=98
4 charge move=-0.25,0.65
8 charge move=-0.2,0.65
4 charge move=-0.25,0.65
4 charge move=-0.2,0.65
12 charge move=-0.2,0.65 yaw=99
4 charge move=-0.25,0.65
8 charge move=-0.2,0.65 yaw=100
4 charge move=-0.15,0.7 yaw=101
4 charge move=-0.3,0.65 yaw=93
4 charge move=-0.35,0.6 yaw=85
4 charge move=-0.45,0.55 yaw=77
4 charge move=-0.55,0.45 yaw=69
4 charge move=-0.6,0.35 yaw=61
1 charge move=-0.65,0.3 yaw=53
2 charge move=0.5,0.3
1 move=0.5,0.25
4 move=-0.65,-0.35 yaw=48
4 move=-0.1,0
4 move=0.15,0
4 move=0.3,0
4 move=0.35,0.05
4 move=0.4,0.05
4 move=0.4,0.1
4 move=0.45,0.1
4 move=0.45,0.15
4 move=0.5,0.2
4 move=0.5,0.3 yaw=47
4 move=0.5,0.35
4 move=0.55,0.45
4 charge move=0.55,0.5
4 charge move=0.6,0.55
4 charge move=0.55,0.55
8 charge move=0.6,0.55 yaw=46
4 charge move=0.55,0.5
12 charge move=0.55,0.5 yaw=45
4 charge move=0.45,0.55 yaw=44
4 charge move=0.4,0.6
4 charge move=0.35,0.6 yaw=43
4 charge move=0.3,0.65
8 charge move=0.3,0.65 yaw=42
4 charge move=0.3,0.65 yaw=41
4 charge move=0.25,0.65 yaw=40
4 charge move=0.25,0.65 yaw=39
4 charge move=0.25,0.65 yaw=38
4 charge move=0.25,0.65 yaw=37
4 charge move=0.25,0.65 yaw=35
4 charge move=0.2,0.7 yaw=34
4 charge move=0.3,0.65 yaw=42
4 charge move=0.35,0.6 yaw=50
4 charge move=0.45,0.55 yaw=58
1 charge move=0.5,0.45 yaw=66
2 charge move=-0.45,0.1
1 move=-0.45,0.1
4 move=0.95,-0.3 yaw=74
4 move=0.45,-0.15 yaw=82
4 move=0.05,-0.05 yaw=88
4 move=-0.2,-0.05
4 move=-0.3,0
4 move=-0.4,0.05
4 move=-0.45,0.05
4 move=-0.45,0.1
4 move=-0.45,0.15 yaw=89
4 move=-0.45,0.2
4 move=-0.5,0.25
4 move=-0.5,0.35
4 move=-0.55,0.4
4 charge move=-0.55,0.5
4 charge move=-0.6,0.55
4 charge move=-0.6,0.55 yaw=90
4 charge move=-0.5,0.55
4 charge move=-0.4,0.6
4 charge move=-0.35,0.6
4 charge move=-0.3,0.65
4 charge move=-0.25,0.65 yaw=91
4 charge move=-0.3,0.65
8 charge move=-0.25,0.65
12 charge move=-0.25,0.65 yaw=92
12 charge move=-0.25,0.65 yaw=93
4 charge move=-0.25,0.65 yaw=94
8 charge move=-0.2,0.65 yaw=95
4 charge move=-0.2,0.65 yaw=96
4 charge move=-0.3,0.65 yaw=88
4 charge move=-0.4,0.6 yaw=80
4 charge move=-0.45,0.5 yaw=72
4 charge move=-0.55,0.45 yaw=64
1 charge move=-0.6,0.35 yaw=56
2 charge move=0.45,0.9
1 move=0.45,0.9
4 move=-0.2,-1 yaw=54
4 move=-0.15,-1
4 move=-0.1,-1
4 move=0,-1
4 move=0.1,-1
4 move=0.25,-0.95
4 move=0.45,-0.9
4 move=0.6,-0.5
4 move=0.55,-0.15
4 move=0.5,-0.05
4 move=0.45,0.05 yaw=53
4 move=0.45,0.1
4 move=0.45,0.2
4 move=0.45,0.25
4 move=0.5,0.35
4 move=0.55,0.45
12 move=0.55,0.5 yaw=52
4 move=0.5,0.5 yaw=51
4 move=0.45,0.55
8 move=0.35,0.6
8 move=0.35,0.6 yaw=50
4 move=0.35,0.6 yaw=49
4 move=0.3,0.6
4 move=0.3,0.65 yaw=48
4 move=0.35,0.6
8 move=0.3,0.65 yaw=47
4 move=0.3,0.65 yaw=46
4 move=0.3,0.65 yaw=45
4 move=0.2,0.7 yaw=37
4 move=0.1,0.7 yaw=29
4 move=0.05,0.7 yaw=26
4 move=0.05,0.7 yaw=25
4 move=0,0.7 yaw=24
4 move=0,0.7 yaw=23
2 move=0,0.7 yaw=22
2 move=0.65,0.75
1 move=0.6,0.8 yaw=21
4 move=-0.05,-1
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
4 move=0,0.05 yaw=13
4 move=0,0.05 yaw=5
4 move=0,0.05 yaw=357
4 move=0,-0.1 yaw=349
4 move=-0.05,0.05 yaw=341
4 move=-0.05,0.05 yaw=339
4 move=0,-0.1
7 move=-0.05,0.05 yaw=338
1 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=337
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=336
4 charge move=-0.05,0.05
8 charge move=0.1,-0.05 yaw=335
1 charge move=0.1,-0.05 yaw=334
2 charge move=0.35,0.8
1 move=0.35,0.9
4 move=-0.15,-1
68 move=0,0.05
4 move=-0.05,0.05
32 move=0,0.05
4 move=-0.05,0.05
16 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05
4 move=0,0.1
12 move=0,0.1 yaw=331
4 move=0,0.15
4 move=-0.05,0.15 yaw=330
4 move=0,0.2
8 move=-0.05,0.25
3 move=-0.05,0.25 yaw=329
2 move=0.15,0.5
1 move=0.1,0.45
1 move=0.1,0.7 yaw=333 pitch=-4
1 move=0.15,0.7 yaw=337 pitch=-7
1 move=0.15,0.7 yaw=340
2 move=0.15,0.7 pitch=-8
1 move=0.15,0.7 yaw=341 pitch=-9
2 move=0.15,0.7 pitch=-10
2 move=0.15,0.7 pitch=-11
1 move=0.15,0.7 pitch=-12
2 move=0.15,0.7 pitch=-13
2 move=0.15,0.7 yaw=342 pitch=-14
2 move=0.15,0.7 pitch=-15
2 move=0.15,0.7 pitch=-16
1 move=0.15,0.7 pitch=-17
1 grab move=0.2,0.65 yaw=343
3 move=0.2,0.65
4 move=0.05,0.7 yaw=335 pitch=-9
4 move=0,0.7 yaw=327 pitch=-1
4 move=0.8,-0.6 yaw=319 pitch=0
4 move=0.9,-0.45 yaw=311
4 move=0.95,-0.25 yaw=303
4 move=1,-0.05 yaw=295
4 move=1,0.1 yaw=287
2 move=0.95,0.25 yaw=279
2 charge move=0.95,0.25
4 charge move=0.9,0.4 yaw=271
3 charge move=0.1,0.05 yaw=269
4 charge move=0,-0.5
4 charge move=0,0.3
4 charge move=0,0.15
24 charge move=0,0.05
4 charge move=0,-0.05 yaw=261
4 charge move=0,0.05 yaw=260
2 charge move=0,-0.05
2 charge
4 charge move=-0.15,1
4 charge move=-0.05,0.1
4 charge move=0,0.1
8 charge move=0,0.05
8 charge move=0,0.05 yaw=259
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,-0.1
1 charge move=0,-0.1 yaw=258
2 charge move=0.1,0.85
1 move=0.1,0.85
4 move=-0.1,-1
4 move=-0.1,-0.75
4 move=-0.05,-0.2
4 move=0,0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
28 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=250
4 charge move=0,0.05 yaw=245
12 charge move=0,0.05 yaw=244
8 charge move=0,0.05 yaw=243
1 charge move=0,0.05 yaw=242
2 charge move=0.2,0.1
1 move=0.15,0.1
4 move=0.15,-0.65
8 move=0.05,0.1
4 move=0,0.1
20 charge move=0,0.1
24 charge move=0,0.15
12 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0,0.35 yaw=239
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=-0.05,0.55 yaw=238
13 charge move=-0.05,0.7
2 charge move=0.05,1
1 move=0.05,0.95
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-1
4 move=0,-1
4 charge move=-0.05,-1
4 charge move=0,-0.4
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
8 charge move=0,0.05 yaw=235
4 charge move=0,-0.05
8 charge move=0,0.05
9 charge move=0,0.05 yaw=234
2 charge move=0.05,0.1
1 move=0.05,0.1
4 move=-0.15,-0.65
1 move=-0.05,0.05
1 move=-0.05,0.05 yaw=235 pitch=4
1 move=-0.05,0.05 pitch=8
1 move=-0.05,0.05 pitch=12
1 move=0,0.05 pitch=16
1 move=0,0.05 pitch=20
1 move=0,0.05 pitch=24
1 move=0,0.05 pitch=28
1 move=0,0.05 yaw=236 pitch=32
1 move=0,0.05 pitch=36
1 move=0,0.05 pitch=40
1 move=0,0.05 pitch=44
1 charge move=0,0.1 pitch=48
1 charge move=0,0.1 pitch=52
1 charge move=0,0.1 yaw=237 pitch=56
1 charge move=0,0.1 pitch=60
1 charge move=0,0.1 yaw=238 pitch=64
1 charge move=0,0.1 pitch=68
1 charge move=0,0.1 yaw=239 pitch=72
1 charge move=0,0.1 yaw=240 pitch=76
1 charge move=0,0.1 yaw=242 pitch=80
1 charge move=0,0.1 yaw=246 pitch=84
1 charge move=0,0.1 yaw=250 pitch=88
1 charge move=0.05,0.1 yaw=254 pitch=89
1 charge move=0.05,0.1 yaw=258
1 charge move=0.05,0.1 yaw=262
1 charge move=0.05,0.05 yaw=266 pitch=88
1 charge move=0.05,0.05 yaw=270
1 charge move=0.05,0.05 yaw=274 pitch=87
1 charge move=0.05,0.05 yaw=278
1 charge move=0.05,0.05 yaw=282 pitch=86
1 charge move=0.05,0.05 yaw=286
1 charge move=0.1,0.05 yaw=290 pitch=85
1 charge move=0.1,0.05 yaw=294
1 charge move=0.1,0.05 yaw=298 pitch=84
1 charge move=0.1,0.05 yaw=302
1 charge move=0.1,0.05 yaw=306 pitch=83
1 charge move=0.1,0.05 yaw=310
1 charge move=0.1,0 yaw=314 pitch=82
1 charge move=0.1,0 yaw=318
1 charge move=0.1,0 yaw=322
1 charge move=0.1,0 yaw=326 pitch=81
1 charge move=0.1,0 yaw=330
1 charge move=0.1,0 yaw=334 pitch=80
1 charge move=0.1,-0.05 yaw=338
1 charge move=0.1,-0.05 yaw=342
1 charge move=0.1,-0.05 yaw=346 pitch=79
1 charge move=0.1,-0.05 yaw=350
1 charge move=0.1,-0.05 yaw=354
1 charge move=0.1,-0.05 yaw=358 pitch=78
1 charge move=0.1,-0.05 yaw=2
1 charge move=0.1,-0.1 yaw=6 pitch=77
1 charge move=0.1,-0.1 yaw=10
1 charge move=0.1,-0.1 yaw=14
1 charge move=0.05,-0.1 yaw=18 pitch=76
1 charge move=0.05,-0.1 yaw=22
1 charge move=0.05,-0.1 yaw=26
1 charge move=0.05,-0.1 yaw=30 pitch=75
1 charge move=0.05,-0.1 yaw=34
1 charge move=0.05,-0.15 yaw=38
1 charge move=0.05,-0.15 yaw=42 pitch=74
1 charge move=0,-0.15 yaw=46
1 charge move=0,-0.15 yaw=50
3 charge move=0,-0.15 yaw=53 pitch=73
3 charge move=0,-0.15 pitch=72
3 charge move=0,-0.15 pitch=71
1 charge move=0,-0.2
3 charge move=0,-0.2 pitch=70
3 charge move=0,-0.2 pitch=69
4 charge move=0,-0.2 pitch=68
1 charge move=0,-0.2 pitch=67
2 charge move=0,-0.25
2 charge move=0,-0.25 pitch=66
2 charge move=0,-0.3
2 charge move=0,-0.3 pitch=65
2 charge move=0.05,-0.35
1 charge move=0.05,-0.35 pitch=64
1 charge move=0,-0.35 yaw=54
2 charge move=0,-0.4
2 charge move=0,-0.4 pitch=63
2 charge move=0,-0.5
2 charge move=0,-0.5 pitch=62
2 charge move=0,-0.65
1 charge throw move=0,-0.65
1 charge move=0,-0.65
4 charge move=-0.1,-0.65 yaw=62 pitch=54
1 charge move=-0.15,-0.65 yaw=70 pitch=46
2 charge move=0,-0.05
1 move=0,-0.05
1 move=0,1 yaw=66 pitch=50
1 move=-0.1,1 yaw=62 pitch=54
1 move=-0.15,1 yaw=58 pitch=58
1 move=-0.2,0.95 yaw=54 pitch=62
1 move=-0.3,0.95 pitch=64
1 move=-0.3,0.95 pitch=63
1 move=-0.3,0.95 pitch=61
1 move=-0.3,0.95 pitch=60
1 move=-0.2,0.45 pitch=59
1 move=-0.2,0.45 pitch=57
1 move=-0.2,0.45 pitch=56
1 move=-0.2,0.45 pitch=54
1 move=-0.1,0.1 pitch=53
1 move=-0.1,0.1 pitch=51
1 move=-0.15,0.1 yaw=53 pitch=50
1 move=-0.15,0.1 pitch=48
1 move=-0.05,0.05 pitch=46
1 move=-0.05,0.05 pitch=44
1 move=-0.05,0.05 pitch=42
1 move=-0.05,0.05 pitch=40
1 move=0,-0.05 pitch=38
1 move=0,-0.05 pitch=36
1 move=0,-0.05 pitch=34
1 move=0,-0.05 pitch=31
1 move=0,-0.05 pitch=29
1 move=0,-0.05 yaw=52 pitch=26
1 move=0,-0.05 pitch=24
1 move=0,-0.05 pitch=21
1 move=0,-0.05 pitch=19
1 move=0,-0.05 pitch=16
1 move=0,-0.05 pitch=14
1 move=0,-0.05 pitch=11
1 move=0,-0.05 pitch=8
1 move=0,-0.05 pitch=6
1 move=0,-0.05 pitch=3
1 move=0,-0.05 pitch=1
1 move=0,-0.05 pitch=-2
1 move=0,-0.05 pitch=-4
1 move=0,-0.05 pitch=-6
1 move=0,-0.05 pitch=-9
1 move=-0.05,0 pitch=-11
1 move=-0.05,0 yaw=51 pitch=-13
1 move=-0.05,0 pitch=-15
1 move=-0.05,0 pitch=-17
1 move=0,-0.05 pitch=-19
1 move=0,-0.05 pitch=-21
1 move=0,-0.05 pitch=-22
1 move=0,-0.05 pitch=-24
1 move=0,-0.05 pitch=-26
1 move=0,-0.05 pitch=-27
1 move=0,-0.05 pitch=-29
1 move=0,-0.05 pitch=-30
1 move=0,-0.05 pitch=-31
1 move=0,-0.05 pitch=-33
1 move=0,-0.05 pitch=-34
1 move=0,-0.05 pitch=-35
1 move=0,-0.05 pitch=-36
1 move=0,-0.05 pitch=-37
1 move=0,-0.05 pitch=-38
1 grab move=0,-0.05 pitch=-39
1 move=-0.1,-0.7 yaw=55 pitch=-35
1 move=-0.15,-0.7 yaw=59 pitch=-31
1 move=-0.2,-0.65 yaw=63 pitch=-27
1 move=-0.25,-0.65 yaw=67 pitch=-23
1 move=-0.25,-0.65 yaw=71 pitch=-19
1 move=-0.3,-0.6 yaw=75 pitch=-15
1 move=-0.35,-0.6 yaw=79 pitch=-11
1 move=-0.4,-0.55 yaw=83 pitch=-7
1 move=-0.45,-0.55 yaw=87 pitch=-3
1 move=-0.45,-0.5 yaw=91 pitch=1
1 move=-0.5,-0.5 yaw=95 pitch=5
1 move=-0.55,-0.45 yaw=99 pitch=9
1 move=-0.55,-0.4 yaw=103 pitch=13
1 move=-0.6,-0.4 yaw=107
1 move=-0.6,-0.35 yaw=111 pitch=12
1 move=-0.65,-0.3 yaw=115
1 move=-0.65,-0.25 yaw=119 pitch=11
1 move=-0.65,-0.2 yaw=123
1 move=-0.7,-0.15 yaw=127
1 move=-0.7,-0.1 yaw=131 pitch=10
1 move=-0.7,-0.05 yaw=135
1 move=-0.7,0 yaw=139
1 move=-0.7,0.05 yaw=143 pitch=9
1 move=-0.7,0.1 yaw=147
1 move=-0.7,0.15 yaw=151
1 move=-0.7,0.2 yaw=155
1 move=-0.65,0.2 yaw=159
1 move=-0.65,0.25 yaw=163 pitch=8
1 move=-0.65,0.3 yaw=167
1 move=-0.6,0.35 yaw=171
1 move=-0.6,0.4 yaw=175
1 move=-0.55,0.45 yaw=179
1 move=-0.5,0.5 yaw=183
1 move=-0.5,0.5 yaw=187
1 move=-0.45,0.55 yaw=191
1 move=-0.4,0.55 yaw=195
1 move=-0.35,0.6 yaw=199
1 move=-0.3,0.65 yaw=203
1 move=-0.25,0.65 yaw=207
8 move=-0.25,0.65 yaw=210
3 move=-0.25,0.65 yaw=209 pitch=9
1 move=-0.25,0.65 pitch=10
1 throw move=-0.25,0.65
4 move=-0.15,0.7 yaw=217 pitch=2
2 move=-0.05,0.7 yaw=225 pitch=0
2 move=-0.5,0.85
1 move=-0.35,0.9 yaw=233
4 move=0.2,0.7 yaw=241
62 move=0,0.7
2 move=0,0.4
44 move=0,0.7
4 move=0.05,0.7
12 move=0,0.7
4 move=0.1,0.7 yaw=249
2 move=0.2,0.65 yaw=257
2 move=0.1,0.4
4 move=0.35,0.6 yaw=265
4 move=0.35,0.6 yaw=273
4 move=0.45,0.55 yaw=281
4 move=-0.95,0.35 yaw=289
4 move=-0.85,0.5 yaw=297
4 move=-0.8,0.6 yaw=305
4 move=-0.7,0.7 yaw=313
4 move=-0.6,0.8 yaw=321
8 move=-0.6,0.8 yaw=324
4 move=-0.6,0.8 yaw=325
4 move=-0.6,0.8 yaw=326
8 move=-0.6,0.8 yaw=327
8 move=-0.8,0.6 yaw=328
2 move=-0.75,0.65
2 move=-0.15,0.4
4 move=0.15,0.7 yaw=329
62 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
20 move=0,0.7
4 move=0.1,0.7 yaw=337
4 move=0.2,0.7 yaw=345
4 move=0.25,0.65 yaw=353
4 move=0.35,0.6 yaw=356
4 move=-0.75,0.65 yaw=357
8 move=-0.8,0.6
4 move=-0.8,0.6 yaw=358
4 move=-0.7,0.7
4 move=-0.35,0.75
2 move=-0.15,0.7
2 move=0,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
57 move=0,0.7
8 move=0,0.7 yaw=0
2 move=0.05,0.7
2 move=0,0.4
4 move=0.1,0.7
4 move=-0.2,0.7
8 move=-0.05,0.7
50 move=0,0.7
2 move=0,0.4
24 move=0,0.7
4 move=0.05,0.7
38 move=0,0.7
2 move=0,0.4
16 move=0,0.7
4 move=0.05,0.7
46 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
12 move=0,0.7
4 move=-0.05,-0.9
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=-0.05,-0.05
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
4 charge move=0,0.05 yaw=352
8 charge move=0,0.05 yaw=346
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=345
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=0,0.05 yaw=344
2 charge move=0.1,0.45
1 move=0.1,0.4
4 move=0.2,-0.65
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0
4 move=0,0.05
7 move=0,0.05 yaw=343
29 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
4 charge move=0.05,0 yaw=351
4 charge move=0,0.05 yaw=359
4 charge move=0.05,0 yaw=7
4 charge move=0.05,0.05 yaw=15
4 charge move=0.05,0.05 yaw=23
4 charge move=0.05,-0.05 yaw=31
4 charge move=0.05,-0.05 yaw=32
2 charge move=-0.55,0.85 yaw=33
1 move=-0.55,0.35
4 move=0.2,-0.95 yaw=34
4 move=0.1,-0.1
8 move=0,0.05
4 move=0.05,0
27 move=0,0.05
17 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05 yaw=33
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=25
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=9
4 charge move=0.05,0.05 yaw=1
4 charge move=-0.05,0.05 yaw=353
4 charge move=0,0.05 yaw=345
4 charge move=0,0.05 yaw=337
2 charge move=0.6,0.45 yaw=329
1 move=0.6,0.45
4 move=-0.05,-0.95 yaw=326
4 move=-0.05,-0.1
39 move=0,0.05
61 charge move=0,0.05
8 charge move=0,0.05 yaw=327
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=335
4 charge move=0,0.05 yaw=343
4 charge move=0,0.05 yaw=351
4 charge move=0.05,0.05 yaw=359
4 charge move=-0.05,0.05 yaw=7
4 charge move=0.05,0.05 yaw=15
4 charge move=0.05,0.05 yaw=23
2 charge move=-0.6,0.4 yaw=31
1 move=-0.55,0.4
4 move=-0.05,-0.75 yaw=34
43 move=0,0.05
13 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=26
4 charge move=0,0.05 yaw=18
4 charge move=0,0.05 yaw=10
4 charge move=0,-0.05 yaw=2
4 charge move=-0.05,0.05 yaw=354
8 charge move=-0.05,0.05 yaw=348
2 charge move=0.45,0.25 yaw=347
1 move=0.45,0.25
4 move=-0.2,-0.2 yaw=346
4 move=-0.05,0
32 move=0,0.05
4 move=-0.05,0
13 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=355
4 charge move=-0.05,0.05 yaw=359
8 charge move=0,0.05
8 charge move=-0.05,0.05
5 charge move=-0.05,0.05 yaw=0
1 charge stomp move=-0.05,0.05
4 charge move=-0.05,0.05
2 charge move=0,0.7
1 move=0,0.7
4 move=0,-0.8
52 move=0,0.05
4 move=0,-0.05
108 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
3 move=0,0.5
4 move=0,-0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
2 move=0,-0.1

entity mover:0 heart_bolt
entity mover:1 moon_bolt
entity mover:2 star_bolt
entity mover:3 sun_bolt
entity mover:4 finale
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 "" kind=breakable
entity mover:8 "" kind=breakable
entity mover:9 "" kind=phantom
entity mover:10 "" kind=phantom
entity mover:11 "" kind=phantom
entity mover:12 "" kind=phantom
entity mover:13 "body1" kind=body
entity mover:14 "body2" kind=body
entity mover:15 "body3" kind=body
entity mover:16 "body4" kind=body
entity mover:17 "body5" kind=body
entity mover:18 "body6" kind=body
entity mover:19 "body7" kind=body
entity mover:20 "body8" kind=body
entity mover:21 "body9" kind=body
entity mover:22 "body10" kind=body
entity mover:23 mover1
entity mover:24 mover2
entity mover:25 mover3
entity mover:26 mover4
entity mover:27 mover5
entity mover:28 mover6
entity mover:29 mover7
entity mover:30 mover8
entity mover:31 mover9
entity mover:32 mover10
entity mover:33 mover11
entity mover:34 bridge
entity mover:35 mover12
entity mover:36 mover13
entity mover:37 mover14
entity mover:38 mover15
entity mover:39 canopy
entity mover:40 mover16
entity mover:41 mover17
entity mover:42 mover18
entity mover:43 mover19
entity mover:44 mover20
entity mover:45 mover21
entity mover:46 mover22
entity mover:47 mover23
entity trigger:25 heart_socket
entity trigger:26 moon_socket
entity trigger:27 star_socket
entity trigger:28 sun_socket
entity prop:0 heart_bolt_weight
entity prop:1 moon_bolt_weight
entity prop:2 star_bolt_weight
entity prop:3 sun_bolt_weight
entity prop:4 finale_weight
entity prop:5 heart
entity prop:6 moon
entity prop:7 star
entity prop:8 sun
event 1 mover_started mover:23
event 1 mover_started mover:24
event 1 mover_started mover:25
event 1 mover_started mover:26
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce power meter=1
event 391 bounce default
event 459 bounce default
event 527 bounce power meter=1
event 698 bounce power meter=1 combo=1
event 877 crack mover:6
event 877 bounce power meter=0.35 combo=2
event 985 break mover:6
event 997 crack mover:7
event 997 bounce power meter=0.57 combo=3
event 1102 crack mover:8
event 1102 bounce power meter=1 combo=3
event 1105 break mover:7
event 1210 break mover:8
event 1225 appear mover:6
event 1308 stomp
event 1313 slam
event 1313 bounce power meter=0.03 combo=3
event 1345 appear mover:7
event 1450 appear mover:8
event 1543 grab prop:5
event 1552 bounce default
event 1620 bounce default
event 1688 bounce power meter=1
event 1692 appear mover:9
event 1849 bounce power meter=1 combo=1
event 1859 appear mover:10
event 1895 fade mover:9
event 2005 bounce power meter=1 combo=2
event 2053 fade mover:10
event 2116 appear mover:11
event 2175 bounce power meter=1 combo=3
event 2222 fade mover:11
event 2314 appear mover:12
event 2357 bounce power meter=1 combo=3
event 2402 fade mover:12
event 2497 checkpoint 0
event 2526 throw prop:5
event 2535 bounce default
event 2538 trigger_on trigger:25
event 2539 mover_started mover:0
event 2552 trigger_on trigger:0
event 2552 trigger_on trigger:6
event 2553 mover_started mover:29
event 2603 plant
event 2605 bounce default
event 2646 mover_arrived mover:0
event 2672 bounce default
event 2740 bounce power meter=0.39
event 2848 bounce power meter=0.36 combo=1
event 2953 bounce default
event 3021 bounce default
event 3089 bounce power meter=0.8
event 3248 bounce power meter=0.79 combo=1
event 3426 bounce power meter=0.79 combo=2
event 3604 bounce power meter=1 combo=3
event 3763 checkpoint 2
event 3809 bounce default
event 3877 bounce default
event 3945 bounce power meter=0.29
event 4135 bounce default
event 4155 grab prop:6
event 4210 bounce default
event 4285 bounce power meter=1
event 5543 throw prop:6
event 5550 respawn_moved 0
event 5564 trigger_on trigger:26
event 5565 mover_started mover:1
event 5576 bounce default
event 5578 trigger_on trigger:1
event 5578 trigger_on trigger:8
event 5579 mover_started mover:31
event 5644 bounce default
event 5672 mover_arrived mover:1
event 5712 bounce default
event 5780 bounce power meter=0.39
event 5888 bounce power meter=0.36 combo=1
event 6003 bounce default
event 6071 bounce default
event 6139 bounce power meter=1
event 6300 bounce power meter=0.49 combo=1
event 6425 bounce default
event 6492 bounce default
event 6556 bounce default
event 6635 bounce power meter=1
event 6780 bounce power meter=1 combo=1
event 6925 bounce power meter=1 combo=2
event 7031 checkpoint 3
event 7086 bounce default
event 7154 bounce default
event 7222 bounce power meter=0.29
event 7412 bounce default
event 7436 grab prop:7
event 7480 bounce default
event 7548 bounce power meter=1
event 7645 bounce power meter=1 combo=1
event 7794 bounce power meter=1 combo=2
event 7892 bounce power meter=1 combo=3
event 8051 bounce power meter=1 combo=3
event 8258 respawn_moved 0
event 8265 throw prop:7
event 8273 bounce default
event 8277 trigger_on trigger:27
event 8278 mover_started mover:2
event 8291 trigger_on trigger:2
event 8291 trigger_on trigger:9
event 8292 mover_started mover:32
event 8341 bounce default
event 8385 mover_arrived mover:2
event 8409 bounce default
event 8477 bounce power meter=0.39
event 8585 bounce power meter=0.38 combo=1
event 8692 bounce default
event 8760 bounce default
event 8828 bounce power meter=1
event 8984 bounce power meter=1 combo=1
event 9140 bounce power meter=1 combo=2
event 9296 bounce power meter=1 combo=3
event 9452 bounce power meter=1 combo=3
event 9571 checkpoint 4
event 9613 bounce default
event 9681 bounce default
event 9749 bounce default
event 9817 bounce power meter=0.29
event 9999 bounce default
event 10020 grab prop:8
event 10062 bounce default
event 10110 bounce default
event 10158 bounce power meter=1
event 10278 bounce power meter=1 combo=1
event 10398 bounce power meter=1 combo=2
event 10518 bounce power meter=1 combo=3
event 10638 bounce power meter=1 combo=3
event 10749 throw prop:8
event 10758 bounce power meter=1 combo=3
event 10818 grab prop:8
event 10864 respawn_moved 0
event 10870 throw prop:8
event 10879 bounce default
event 10893 trigger_on trigger:28
event 10894 mover_started mover:3
event 10907 trigger_on trigger:3
event 10907 trigger_on trigger:7
event 10908 mover_started mover:4
event 10908 mover_started mover:30
event 10922 trigger_on trigger:10
event 10923 mover_started mover:33
event 10947 bounce default
event 10994 mover_arrived mover:33
event 10995 mover_started mover:33
event 11001 mover_arrived mover:3
event 11012 trigger_on trigger:4
event 11012 trigger_on trigger:5
event 11013 mover_started mover:27
event 11013 mover_started mover:28
event 11015 bounce default
event 11066 mover_arrived mover:33
event 11067 mover_started mover:33
event 11083 bounce default
event 11133 trigger_on trigger:11
event 11133 trigger_on trigger:18
event 11134 mover_started mover:34
event 11134 mover_started mover:41
event 11138 mover_arrived mover:33
event 11139 mover_started mover:33
event 11151 bounce default
event 11210 mover_arrived mover:33
event 11211 mover_started mover:33
event 11219 bounce default
event 11252 mover_arrived mover:27
event 11252 mover_arrived mover:28
event 11253 trigger_on trigger:17
event 11253 trigger_on trigger:20
event 11254 mover_started mover:40
event 11254 mover_started mover:43
event 11282 mover_arrived mover:33
event 11283 mover_started mover:33
event 11287 bounce default
event 11354 mover_arrived mover:33
event 11355 mover_started mover:33
event 11356 bounce default
event 11373 trigger_on trigger:19
event 11373 trigger_on trigger:22
event 11374 mover_started mover:42
event 11374 mover_started mover:45
event 11377 checkpoint 5
event 11424 bounce default
event 11426 mover_arrived mover:33
event 11427 mover_started mover:33
event 11433 mover_arrived mover:34
event 11492 bounce default
event 11493 trigger_on trigger:12
event 11493 trigger_on trigger:21
event 11493 trigger_on trigger:24
event 11494 mover_started mover:35
event 11494 mover_started mover:44
event 11494 mover_started mover:47
event 11498 mover_arrived mover:33
event 11499 mover_started mover:33
event 11560 bounce default
event 11570 mover_arrived mover:33
event 11571 mover_started mover:33
event 11613 trigger_on trigger:13
event 11613 trigger_on trigger:23
event 11614 mover_started mover:36
event 11614 mover_started mover:46
event 11628 bounce default
event 11642 mover_arrived mover:33
event 11643 mover_started mover:33
event 11696 bounce default
event 11714 mover_arrived mover:33
event 11715 mover_started mover:33
event 11733 mover_arrived mover:35
event 11733 trigger_on trigger:14
event 11734 mover_started mover:37
event 11764 bounce default
event 11786 mover_arrived mover:33
event 11787 mover_started mover:33
event 11832 bounce default
event 11853 mover_arrived mover:36
event 11853 trigger_on trigger:15
event 11854 mover_started mover:38
event 11858 mover_arrived mover:33
event 11859 mover_started mover:33
event 11900 bounce default
event 11930 mover_arrived mover:33
event 11931 mover_started mover:33
event 11968 bounce default
event 11973 mover_arrived mover:37
event 11973 mover_arrived mover:40
event 11973 mover_arrived mover:41
event 12002 mover_arrived mover:33
event 12003 mover_started mover:33
event 12036 bounce power meter=1
event 12074 mover_arrived mover:33
event 12075 mover_started mover:33
event 12093 mover_arrived mover:38
event 12093 mover_arrived mover:42
event 12093 mover_arrived mover:43
event 12146 mover_arrived mover:33
event 12147 mover_started mover:33
event 12187 bounce power meter=1 combo=1
event 12213 mover_arrived mover:44
event 12213 mover_arrived mover:45
event 12213 trigger_on trigger:16
event 12214 mover_started mover:39
event 12218 mover_arrived mover:33
event 12219 mover_started mover:33
event 12290 mover_arrived mover:33
event 12291 mover_started mover:33
event 12333 mover_arrived mover:46
event 12333 mover_arrived mover:47
event 12338 bounce power meter=1 combo=2
event 12347 mover_arrived mover:4
event 12362 mover_arrived mover:33
event 12363 mover_started mover:33
event 12434 mover_arrived mover:33
event 12435 mover_started mover:33
event 12489 bounce power meter=1 combo=3
event 12506 mover_arrived mover:33
event 12507 mover_started mover:33
event 12513 mover_arrived mover:39
event 12578 mover_arrived mover:33
event 12579 mover_started mover:33
event 12640 bounce power meter=1 combo=3
event 12650 mover_arrived mover:33
event 12651 mover_started mover:33
event 12722 mover_arrived mover:33
event 12723 mover_started mover:33
event 12794 mover_arrived mover:33
event 12795 mover_started mover:33
event 12802 stomp
event 12809 slam
event 12809 bounce power meter=1 combo=3
event 12866 mover_arrived mover:33
event 12867 mover_started mover:33
event 12938 mover_arrived mover:33
event 12939 mover_started mover:33
event 13010 mover_arrived mover:33
event 13011 mover_started mover:33
event 13038 bounce default
event 13082 mover_arrived mover:33
event 13083 mover_started mover:33
event 13106 bounce default
event 13154 mover_arrived mover:33
event 13155 mover_started mover:33
event 13174 bounce default
event 13226 mover_arrived mover:33
event 13227 mover_started mover:33
event 13242 bounce default
event 13264 finish
pose rider position 0:-51,0,6 1:-51,0,6 10:-50.73,0,6.37 21:-50.4,0,6.67 32:-50.07,0,6.8 43:-49.75,0,6.76 54:-49.42,0,6.55
pose rider position 64:-49.12,0,6.22 69:-48.98,0,6 78:-48.72,0,6.37 89:-48.39,0,6.67 100:-48.07,0,6.8 111:-47.74,0,6.76
pose rider position 122:-47.41,0,6.55 132:-47.12,0,6.22 137:-46.97,0,6 146:-46.71,0,6.37 157:-46.39,0,6.67 168:-46.07,0.01,6.8
pose rider position 179:-45.75,0.01,6.76 190:-45.43,0.01,6.55 200:-45.14,0,6.22 205:-44.99,0,6 214:-44.41,0.13,7.01 225:-43.82,0.25,8.08
pose rider position 235:-43.28,0.36,8.91 244:-42.8,0.45,9.54 254:-42.26,0.56,10.11 264:-41.72,0.67,10.54 275:-41.13,0.79,10.85
pose rider position 285:-40.6,0.9,10.99 296:-40.01,1.01,10.98 307:-39.43,1.13,10.8 317:-38.89,1.23,10.49 327:-38.36,1.34,10.04
pose rider position 337:-37.83,1.44,9.46 347:-37.29,1.55,8.73 357:-36.76,1.65,7.87 367:-36.23,1.76,6.87 378:-35.64,1.87,5.61
pose rider position 389:-35.07,1.99,4.18 390:-35.02,2,4.04 391:-34.97,2,4 400:-34.94,1.97,4.37 411:-35.01,2.02,4.67 422:-35.18,2.15,4.8
pose rider position 433:-35.45,2.36,4.76 444:-35.71,2.68,4.55 454:-35.9,3.04,4.22 459:-35.97,3.24,4 468:-36.01,3.17,4.37
pose rider position 479:-36.17,3.03,4.67 490:-36.43,2.82,4.8 501:-36.79,2.55,4.76 512:-37.17,2.29,4.55 522:-37.52,2.06,4.22
pose rider position 527:-37.69,1.96,4 537:-37.6,2.26,5.11 547:-37.55,2.42,6.08 557:-37.5,2.56,6.91 566:-37.46,2.68,7.54
pose rider position 576:-37.42,2.82,8.11 586:-37.37,2.95,8.54 597:-37.32,3.1,8.85 607:-37.28,3.23,8.99 618:-37.23,3.38,8.98
pose rider position 629:-37.18,3.53,8.8 639:-37.13,3.66,8.49 649:-37.09,3.79,8.04 659:-37.04,3.93,7.46 669:-37,4.06,6.73
pose rider position 679:-36.95,4.19,5.87 689:-36.91,4.32,4.87 697:-36.85,4.47,3.97 698:-36.84,4.49,3.94 709:-36.31,5.23,5.15
pose rider position 719:-35.81,5.89,6.11 730:-35.27,6.61,7 740:-34.77,7.27,7.66 750:-34.27,7.93,8.19 761:-33.73,8.66,8.61
pose rider position 772:-33.18,9.38,8.86 783:-32.64,10.11,8.94 793:-32.14,10.76,8.87 804:-31.6,11.49,8.63 815:-31.05,12.21,8.22
pose rider position 825:-30.55,12.87,7.7 835:-30.06,13.53,7.05 846:-29.51,14.26,6.17 857:-28.96,14.98,5.12 867:-28.47,15.64,4.02
pose rider position 877:-27.99,16.3,2.81 887:-28.53,16.8,3.71 898:-29.03,17.44,4.54 909:-29.43,18.14,5.2 920:-29.72,18.9,5.69
pose rider position 931:-29.89,19.69,6.01 941:-29.94,20.43,6.16 952:-29.87,21.24,6.16 962:-29.7,21.96,6.01 971:-29.48,22.59,5.77
pose rider position 982:-29.2,23.34,5.31 993:-28.9,24.1,4.69 997:-28.81,24.38,4.42 1007:-29.34,24.94,5.23 1018:-29.9,25.46,5.96
pose rider position 1028:-30.42,25.91,6.47 1038:-30.93,26.36,6.85 1048:-31.45,26.82,7.08 1057:-31.91,27.22,7.18 1067:-32.43,27.67,7.15
pose rider position 1077:-32.94,28.12,6.99 1088:-33.46,28.66,6.65 1099:-33.88,29.28,6.14 1101:-33.95,29.4,6.03 1102:-33.98,29.46,6
pose rider position 1112:-33.96,30.44,7.11 1122:-33.88,31.41,8.08 1132:-33.79,32.38,8.91 1141:-33.71,33.26,9.54 1151:-33.61,34.23,10.11
pose rider position 1161:-33.51,35.2,10.54 1172:-33.41,36.26,10.85 1182:-33.31,37.23,10.99 1193:-33.2,38.3,10.98 1204:-33.09,39.37,10.8
pose rider position 1214:-33,40.34,10.49 1224:-32.9,41.31,10.04 1234:-32.8,42.28,9.46 1244:-32.7,43.25,8.73 1254:-32.6,44.22,7.87
pose rider position 1264:-32.5,45.19,6.87 1275:-32.39,46.25,5.61 1286:-32.28,47.32,4.18 1297:-32.18,48.39,2.58 1307:-32.08,49.36,0.98
pose rider position 1312:-32.08,49.36,0.06 1313:-32.08,49.36,0 1323:-31.67,49.65,1.59 1332:-31.41,49.83,2.9 1342:-31.25,49.93,4.23
pose rider position 1352:-31.16,50,5.41 1362:-31.07,50.06,6.46 1372:-30.98,50.12,7.37 1383:-30.88,50.19,8.21 1394:-30.79,50.26,8.88
pose rider position 1404:-30.7,50.32,9.34 1414:-30.61,50.38,9.67 1424:-30.52,50.44,9.85 1434:-30.43,50.51,9.9 1444:-30.34,50.57,9.81
pose rider position 1455:-30.25,50.64,9.55 1466:-30.15,50.71,9.12 1476:-30.07,50.77,8.58 1486:-29.98,50.83,7.91 1496:-29.9,50.89,7.09
pose rider position 1506:-29.81,50.95,6.14 1516:-29.73,51.01,5.05 1527:-29.63,51.08,3.69 1538:-29.55,51.14,2.16 1548:-29.47,51.2,0.62
pose rider position 1551:-29.44,51.22,0.13 1552:-29.43,51.22,0 1561:-29.22,51.11,0.37 1572:-28.95,50.98,0.67 1583:-28.68,50.85,0.8
pose rider position 1594:-28.41,50.71,0.76 1605:-28.14,50.58,0.55 1615:-27.9,50.46,0.22 1620:-27.78,50.4,0 1629:-27.56,50.29,0.37
pose rider position 1640:-27.3,50.16,0.67 1651:-27.03,50.03,0.8 1662:-26.77,49.9,0.76 1673:-26.5,49.77,0.55 1683:-26.26,49.65,0.22
pose rider position 1688:-26.14,49.59,0 1698:-25.67,49.27,1.11 1708:-25.21,48.95,2.08 1718:-24.74,48.64,2.91 1727:-24.33,48.35,3.54
pose rider position 1737:-23.86,48.03,4.11 1747:-23.4,47.72,4.54 1758:-22.89,47.37,4.85 1768:-22.43,47.05,4.99 1779:-21.92,46.7,4.98
pose rider position 1790:-21.41,46.35,4.8 1800:-20.95,46.03,4.49 1810:-20.49,45.72,4.04 1820:-20.04,45.4,3.46 1830:-19.58,45.08,2.73
pose rider position 1840:-19.12,44.76,1.87 1849:-18.71,44.48,1 1859:-18.6,43.88,2.11 1869:-18.49,43.28,3.08 1879:-18.37,42.69,3.91
pose rider position 1888:-18.27,42.15,4.54 1898:-18.16,41.56,5.11 1908:-18.05,40.97,5.54 1919:-17.92,40.32,5.85 1929:-17.81,39.73,5.99
pose rider position 1940:-17.69,39.08,5.98 1951:-17.56,38.43,5.8 1961:-17.45,37.84,5.49 1971:-17.34,37.25,5.04 1981:-17.22,36.66,4.46
pose rider position 1991:-17.11,36.07,3.73 2001:-17,35.48,2.87 2005:-16.96,35.25,2.5 2015:-16.46,34.98,3.61 2025:-15.98,34.72,4.58
pose rider position 2035:-15.49,34.45,5.41 2044:-15.05,34.21,6.04 2054:-14.56,33.94,6.61 2064:-14.08,33.68,7.04 2075:-13.54,33.39,7.35
pose rider position 2085:-13.06,33.12,7.49 2096:-12.52,32.83,7.48 2107:-11.99,32.53,7.3 2117:-11.51,32.27,6.99 2127:-11.02,32,6.54
pose rider position 2137:-10.54,31.74,5.96 2147:-10.06,31.47,5.23 2157:-9.58,31.21,4.37 2167:-9.1,30.94,3.37 2174:-8.77,30.76,2.58
pose rider position 2175:-8.72,30.73,2.5 2185:-8.59,30.17,3.61 2195:-8.46,29.61,4.58 2205:-8.33,29.05,5.41 2214:-8.21,28.56,6.04
pose rider position 2224:-8.08,28,6.61 2234:-7.96,27.45,7.04 2245:-7.81,26.84,7.35 2255:-7.69,26.29,7.49 2266:-7.54,25.68,7.48
pose rider position 2277:-7.4,25.07,7.3 2287:-7.27,24.52,6.99 2297:-7.14,23.97,6.54 2307:-7.02,23.42,5.96 2317:-6.89,22.87,5.23
pose rider position 2327:-6.76,22.32,4.37 2337:-6.63,21.77,3.37 2348:-6.49,21.17,2.11 2356:-6.39,20.73,1.08 2357:-6.38,20.68,1
pose rider position 2367:-6.11,19.85,2.11 2377:-5.89,19.19,3.08 2387:-5.71,18.66,3.91 2396:-5.56,18.21,4.54 2406:-5.39,17.7,5.11
pose rider position 2416:-5.23,17.2,5.54 2427:-5.04,16.64,5.85 2437:-4.88,16.14,5.99 2448:-4.7,15.59,5.98 2459:-4.52,15.04,5.8
pose rider position 2469:-4.35,14.54,5.49 2479:-4.18,14.04,5.04 2489:-4.02,13.54,4.46 2499:-3.85,13.04,3.73 2509:-3.68,12.54,2.87
pose rider position 2519:-3.51,12.05,1.87 2530:-3.32,11.5,0.61 2535:-3.23,11.25,0 2544:-3.15,10.99,0.37 2555:-3.16,10.78,0.67
pose rider position 2566:-3.23,10.61,0.8 2577:-3.31,10.43,0.76 2588:-3.4,10.26,0.55 2598:-3.48,10.1,0.22 2603:-3.52,10.03,0
pose rider position 2604:-3.52,10.03,0 2613:-3.35,9.72,0.37 2624:-3.14,9.35,0.67 2635:-2.93,8.98,0.8 2646:-2.72,8.62,0.76
pose rider position 2657:-2.51,8.25,0.55 2667:-2.31,7.91,0.22 2672:-2.22,7.75,0 2681:-2.05,7.46,0.37 2692:-1.83,7.09,0.67
pose rider position 2703:-1.62,6.73,0.8 2714:-1.41,6.36,0.76 2725:-1.2,6,0.55 2735:-1.01,5.67,0.22 2740:-0.91,5.5,0 2750:-1,4.88,0.68
pose rider position 2761:-1.1,4.2,1.26 2771:-1.19,3.59,1.64 2780:-1.27,3.03,1.87 2791:-1.36,2.35,1.99 2801:-1.45,1.73,1.96
pose rider position 2812:-1.55,1.06,1.76 2822:-1.64,0.44,1.43 2832:-1.73,-0.18,0.97 2843:-1.83,-0.86,0.3 2847:-1.86,-1.1,0.01
pose rider position 2848:-1.87,-1.17,0 2858:-1.97,-1.84,0.66 2868:-2.07,-2.51,1.18 2877:-2.16,-3.12,1.53 2887:-2.26,-3.79,1.79
pose rider position 2897:-2.36,-4.46,1.91 2908:-2.46,-5.2,1.88 2919:-2.57,-5.94,1.68 2929:-2.67,-6.61,1.35 2939:-2.76,-7.29,0.89
pose rider position 2949:-2.86,-7.96,0.28 2953:-2.9,-8.23,0 2962:-2.94,-8.49,0.37 2973:-2.98,-8.76,0.67 2984:-3.02,-9.02,0.8
pose rider position 2995:-3.06,-9.28,0.76 3006:-3.09,-9.54,0.55 3016:-3.13,-9.78,0.22 3021:-3.15,-9.89,0 3030:-3.18,-10.1,0.37
pose rider position 3041:-3.22,-10.36,0.67 3052:-3.26,-10.61,0.8 3063:-3.29,-10.87,0.76 3074:-3.33,-11.12,0.55 3084:-3.36,-11.34,0.22
pose rider position 3089:-3.38,-11.47,0 3099:-3.59,-12.08,0.97 3110:-3.82,-12.76,1.88 3120:-4.03,-13.37,2.55 3129:-4.22,-13.92,3.05
pose rider position 3140:-4.44,-14.59,3.49 3149:-4.63,-15.14,3.73 3159:-4.84,-15.74,3.87 3170:-5.07,-16.41,3.86 3181:-5.3,-17.08,3.68
pose rider position 3191:-5.5,-17.68,3.37 3201:-5.71,-18.29,2.92 3211:-5.92,-18.9,2.34 3222:-6.15,-19.56,1.53 3232:-6.36,-20.17,0.65
pose rider position 3242:-6.56,-20.77,-0.36 3247:-6.67,-21.07,-0.92 3248:-6.69,-21.13,-1 3258:-6.98,-21.82,0.39 3268:-7.28,-22.51,1.64
pose rider position 3279:-7.6,-23.27,2.86 3290:-7.92,-24.04,3.9 3300:-8.21,-24.73,4.71 3310:-8.51,-25.42,5.37 3319:-8.77,-26.04,5.86
pose rider position 3330:-9.09,-26.8,6.29 3340:-9.39,-27.49,6.54 3351:-9.71,-28.26,6.66 3362:-10.03,-29.02,6.6 3372:-10.32,-29.71,6.41
pose rider position 3382:-10.62,-30.4,6.07 3391:-10.88,-31.02,5.66 3402:-11.2,-31.77,4.99 3412:-11.5,-32.46,4.24 3423:-11.82,-33.21,3.26
pose rider position 3425:-11.88,-33.35,3.06 3426:-11.91,-33.41,3 3436:-12.48,-33.91,4.39 3446:-13.05,-34.41,5.64 3457:-13.68,-34.95,6.86
pose rider position 3468:-14.3,-35.5,7.9 3478:-14.87,-35.99,8.71 3488:-15.43,-36.48,9.37 3497:-15.94,-36.92,9.86 3508:-16.56,-37.46,10.29
pose rider position 3518:-17.13,-37.95,10.54 3529:-17.75,-38.49,10.66 3540:-18.37,-39.03,10.6 3550:-18.94,-39.52,10.41 3560:-19.51,-40.02,10.07
pose rider position 3569:-20.02,-40.46,9.66 3580:-20.63,-41,8.99 3590:-21.2,-41.48,8.24 3601:-21.82,-42.02,7.26 3603:-21.93,-42.12,7.06
pose rider position 3604:-21.98,-42.17,7 3614:-22.28,-42.69,8.6 3625:-22.56,-43.18,10.2 3635:-22.82,-43.61,11.5 3645:-23.08,-44.05,12.67
pose rider position 3655:-23.34,-44.49,13.7 3666:-23.62,-44.98,14.67 3677:-23.91,-45.46,15.47 3687:-24.17,-45.9,16.05 3697:-24.43,-46.34,16.5
pose rider position 3707:-24.68,-46.78,16.8 3717:-24.94,-47.21,16.97 3727:-25.2,-47.65,17 3738:-25.49,-48.14,16.87 3749:-25.77,-48.62,16.57
pose rider position 3759:-26.03,-49.06,16.15 3769:-26.29,-49.49,15.6 3779:-26.55,-49.93,14.9 3789:-26.81,-50.36,14.07 3799:-27.07,-50.8,13.1
pose rider position 3809:-27.33,-51.22,12 3818:-27.68,-51.25,12.37 3829:-28.1,-51.29,12.67 3840:-28.54,-51.33,12.8 3851:-28.97,-51.37,12.76
pose rider position 3862:-29.4,-51.4,12.55 3872:-29.79,-51.44,12.22 3877:-29.98,-51.46,12 3886:-30.33,-51.49,12.37 3897:-30.76,-51.53,12.67
pose rider position 3908:-31.19,-51.57,12.8 3919:-31.62,-51.61,12.76 3930:-32.05,-51.65,12.55 3940:-32.43,-51.68,12.22 3945:-32.62,-51.69,12
pose rider position 3955:-33.09,-51.49,12.61 3965:-33.54,-51.29,13.08 3976:-34.03,-51.08,13.44 3986:-34.48,-50.88,13.61
pose rider position 3996:-34.93,-50.69,13.65 4006:-35.37,-50.49,13.55 4016:-35.82,-50.3,13.31 4025:-36.22,-50.12,12.98 4036:-36.71,-49.91,12.42
pose rider position 4047:-37.2,-49.69,11.69 4057:-37.65,-49.5,10.88 4067:-38.1,-49.3,9.93 4077:-38.54,-49.11,8.85 4087:-38.99,-48.92,7.62
pose rider position 4097:-39.43,-48.73,6.26 4108:-39.92,-48.51,4.6 4119:-40.4,-48.31,2.77 4129:-40.85,-48.12,0.96 4134:-41.07,-48.02,0
pose rider position 4135:-41.11,-48,0 4144:-41.37,-47.72,0.37 4155:-41.68,-47.39,0.67 4166:-41.99,-47.05,0.8 4177:-42.22,-46.73,0.76
pose rider position 4187:-42.32,-46.45,0.58 4199:-42.3,-46.09,0.28 4210:-42.21,-45.76,0 4219:-42.12,-45.48,0.37 4230:-42.01,-45.13,0.67
pose rider position 4241:-41.89,-44.79,0.8 4252:-41.78,-44.45,0.76 4264:-41.65,-44.08,0.53 4285:-41.44,-43.43,0 4295:-41,-42.82,1.11
pose rider position 4305:-40.56,-42.21,2.08 4315:-40.12,-41.6,2.91 4324:-39.72,-41.06,3.54 4334:-39.28,-40.45,4.11 4344:-38.84,-39.84,4.54
pose rider position 4355:-38.36,-39.17,4.85 4365:-37.92,-38.57,4.99 4376:-37.44,-37.9,4.98 4387:-36.95,-37.23,4.8 4525:-30.88,-28.87,1.35
pose rider position 4540:-30.35,-28.15,1.1 4554:-29.93,-27.57,1 4569:-29.55,-27.05,1.05 4584:-29.24,-26.63,1.25 4599:-29.01,-26.32,1.61
pose rider position 4613:-28.87,-26.12,2.09 4627:-28.8,-26.03,2.7 4641:-28.81,-26.05,3.45 4656:-28.81,-26.04,4.4 4671:-28.81,-26.04,5.51
pose rider position 4685:-28.81,-26.04,6.69 4699:-28.81,-26.04,8 4713:-28.81,-26.04,9.45 4728:-28.81,-26.04,11.15 4743:-28.79,-26.02,13.01
pose rider position 4753:-28.7,-25.93,14.23 4763:-28.54,-25.76,15.32 4774:-28.31,-25.53,16.35 4784:-28.09,-25.3,17.14 4794:-27.87,-25.07,17.79
pose rider position 4804:-27.64,-24.83,18.31 4815:-27.39,-24.58,18.71 4825:-27.17,-24.35,18.93 4835:-26.94,-24.12,19.02
pose rider position 4846:-26.69,-23.86,18.95 4859:-26.4,-23.56,18.67 5180:-19.18,-16.16,10.64 5470:-12.67,-9.58,3.39 5547:-10.97,-7.84,1.45
pose rider position 5557:-10.7,-7.56,1.06 5567:-10.41,-7.26,0.53 5575:-10.17,-7.03,0.01 5576:-10.14,-7,0 5585:-9.92,-6.81,0.37
pose rider position 5596:-9.64,-6.57,0.67 5607:-9.36,-6.34,0.8 5618:-9.07,-6.09,0.76 5629:-8.79,-5.85,0.55 5639:-8.53,-5.63,0.22
pose rider position 5644:-8.41,-5.52,0 5653:-8.18,-5.33,0.37 5664:-7.9,-5.09,0.67 5675:-7.62,-4.85,0.8 5686:-7.33,-4.61,0.76
pose rider position 5697:-7.05,-4.37,0.55 5707:-6.8,-4.15,0.22 5712:-6.67,-4.04,0 5721:-6.45,-3.85,0.37 5732:-6.17,-3.61,0.67
pose rider position 5743:-5.89,-3.37,0.8 5754:-5.61,-3.13,0.76 5765:-5.33,-2.89,0.55 5775:-5.08,-2.68,0.22 5780:-4.95,-2.58,0
pose rider position 5790:-4.4,-2.87,0.68 5801:-3.79,-3.19,1.26 5811:-3.24,-3.48,1.64 5820:-2.75,-3.75,1.87 5831:-2.14,-4.07,1.99
pose rider position 5841:-1.59,-4.36,1.96 5852:-0.98,-4.68,1.76 5862:-0.43,-4.97,1.43 5872:0.12,-5.26,0.97 5883:0.73,-5.58,0.3
pose rider position 5887:0.95,-5.7,0.01 5888:1,-5.73,0 5893:1.28,-5.87,0.35 5902:1.44,-5.86,0.95 5911:1.65,-5.9,1.44 5921:1.97,-6.01,1.86
pose rider position 5932:2.38,-6.2,2.15 5942:2.74,-6.41,2.27 5952:3.11,-6.61,2.25 5962:3.47,-6.82,2.09 5972:3.83,-7.03,1.8
pose rider position 5983:4.23,-7.25,1.31 5993:4.59,-7.46,0.72 6003:4.95,-7.67,0 6012:5.18,-7.8,0.37 6023:5.39,-7.93,0.67
pose rider position 6034:5.61,-8.05,0.8 6045:5.82,-8.17,0.76 6056:6.03,-8.29,0.55 6066:6.23,-8.41,0.22 6071:6.32,-8.46,0
pose rider position 6080:6.49,-8.56,0.37 6091:6.7,-8.68,0.67 6102:6.91,-8.81,0.8 6113:7.12,-8.93,0.76 6124:7.33,-9.05,0.55
pose rider position 6134:7.51,-9.16,0.22 6139:7.61,-9.21,0 6149:8.04,-9.64,1.11 6159:8.46,-10.06,2.08 6169:8.88,-10.49,2.91
pose rider position 6178:9.26,-10.87,3.54 6188:9.68,-11.29,4.11 6198:10.1,-11.71,4.54 6209:10.56,-12.18,4.85 6219:10.98,-12.6,4.99
pose rider position 6230:11.44,-13.07,4.98 6241:11.9,-13.53,4.8 6251:12.32,-13.96,4.49 6261:12.74,-14.39,4.04 6271:13.15,-14.81,3.46
pose rider position 6281:13.57,-15.24,2.73 6291:13.98,-15.67,1.87 6300:14.35,-16.06,1 6310:14.57,-16.66,1.75 6320:14.79,-17.26,2.36
pose rider position 6330:15.01,-17.86,2.83 6341:15.25,-18.51,3.19 6352:15.49,-19.17,3.38 6363:15.73,-19.82,3.4 6374:15.97,-20.48,3.25
pose rider position 6384:16.19,-21.08,2.97 6394:16.4,-21.67,2.55 6404:16.62,-22.27,1.99 6414:16.84,-22.87,1.3 6424:17.05,-23.46,0.46
pose rider position 6425:17.08,-23.52,0.43 6436:17.21,-23.88,0.88 6446:17.32,-24.21,1.13 6455:17.43,-24.5,1.25 6466:17.55,-24.83,1.24
pose rider position 6476:17.66,-25.15,1.08 6486:17.78,-25.47,0.78 6492:17.85,-25.67,0.56 6501:17.96,-25.95,0.97 6512:18.08,-26.28,1.31
pose rider position 6523:18.21,-26.65,1.48 6534:18.34,-27.01,1.48 6544:18.45,-27.33,1.34 6556:18.59,-27.71,0.99 6566:18.71,-28.02,1.46
pose rider position 6576:18.83,-28.33,1.8 6586:18.94,-28.64,2 6597:19.06,-28.97,2.06 6607:19.18,-29.29,1.96 6617:19.29,-29.61,1.73
pose rider position 6627:19.41,-29.92,1.36 6634:19.49,-30.15,1.01 6635:19.51,-30.18,1 6645:19.9,-30.64,2.11 6655:20.28,-31.09,3.08
pose rider position 6665:20.66,-31.54,3.91 6674:21.01,-31.94,4.54 6684:21.39,-32.38,5.11 6694:21.78,-32.83,5.54 6705:22.2,-33.32,5.85
pose rider position 6715:22.58,-33.77,5.99 6726:23,-34.26,5.98 6737:23.42,-34.75,5.8 6747:23.8,-35.19,5.49 6757:24.18,-35.64,5.04
pose rider position 6767:24.56,-36.08,4.46 6777:24.94,-36.52,3.73 6780:25.05,-36.66,3.5 6790:24.97,-37.28,4.61 6800:24.9,-37.9,5.58
pose rider position 6810:24.83,-38.51,6.41 6819:24.77,-39.06,7.04 6829:24.69,-39.68,7.61 6839:24.62,-40.29,8.04 6850:24.54,-40.97,8.35
pose rider position 6860:24.47,-41.58,8.49 6871:24.39,-42.25,8.48 6882:24.32,-42.92,8.3 6892:24.25,-43.53,7.99 6902:24.18,-44.14,7.54
pose rider position 6912:24.11,-44.75,6.96 6922:24.04,-45.36,6.23 6925:24.02,-45.54,6 6935:24.38,-46.25,7.11 6945:24.67,-46.8,8.08
pose rider position 6955:24.89,-47.23,8.91 6964:25.07,-47.57,9.54 6974:25.28,-47.96,10.11 6984:25.48,-48.35,10.54 6995:25.7,-48.77,10.85
pose rider position 7005:25.9,-49.16,10.99 7016:26.12,-49.58,10.98 7027:26.34,-50,10.8 7037:26.54,-50.39,10.49 7047:26.75,-50.77,10.04
pose rider position 7057:26.94,-51.15,9.46 7067:27.14,-51.53,8.73 7077:27.35,-51.91,7.87 7086:27.52,-52.24,7 7095:27.35,-52.55,7.37
pose rider position 7106:27.14,-52.92,7.67 7117:26.93,-53.3,7.8 7128:26.72,-53.68,7.76 7139:26.51,-54.06,7.55 7149:26.32,-54.4,7.22
pose rider position 7154:26.23,-54.57,7 7163:26.06,-54.88,7.37 7174:25.85,-55.26,7.67 7185:25.65,-55.64,7.8 7196:25.44,-56.01,7.76
pose rider position 7207:25.23,-56.39,7.55 7217:25.05,-56.73,7.22 7222:24.95,-56.9,7 7232:24.57,-57.26,7.61 7242:24.2,-57.61,8.08
pose rider position 7253:23.8,-58,8.44 7263:23.43,-58.36,8.61 7273:23.06,-58.71,8.65 7283:22.69,-59.07,8.55 7293:22.32,-59.42,8.31
pose rider position 7302:21.99,-59.74,7.98 7313:21.59,-60.13,7.42 7324:21.18,-60.52,6.69 7334:20.81,-60.88,5.88 7344:20.45,-61.24,4.93
pose rider position 7354:20.08,-61.59,3.85 7364:19.71,-61.95,2.62 7374:19.34,-62.3,1.26 7385:18.94,-62.69,-0.4 7396:18.54,-63.09,-2.23
pose rider position 7406:18.17,-63.44,-4.04 7411:17.99,-63.62,-5 7412:17.95,-63.65,-5 7421:17.58,-63.72,-4.63 7432:17.13,-63.8,-4.33
pose rider position 7443:16.68,-63.88,-4.2 7454:16.24,-63.94,-4.24 7465:15.88,-63.89,-4.45 7475:15.58,-63.75,-4.78 7480:15.45,-63.64,-5
pose rider position 7489:15.24,-63.35,-4.63 7500:14.98,-63,-4.33 7511:14.72,-62.65,-4.2 7522:14.46,-62.29,-4.24 7533:14.2,-61.94,-4.45
pose rider position 7543:13.97,-61.62,-4.78 7548:13.85,-61.46,-5 7558:13.4,-60.99,-3.89 7568:12.98,-60.55,-2.92 7578:12.57,-60.12,-2.09
pose rider position 7587:12.19,-59.73,-1.46 7597:11.78,-59.3,-0.89 7607:11.36,-58.86,-0.46 7618:10.9,-58.39,-0.15 7628:10.49,-57.95,-0.01
pose rider position 7639:10.03,-57.48,-0.02 7644:9.82,-57.26,-0.08 7655:9.33,-56.75,1.13 7665:8.92,-56.32,2.08 7674:8.54,-55.93,2.83
pose rider position 7685:8.09,-55.46,3.58 7696:7.63,-54.99,4.17 7706:7.22,-54.56,4.55 7716:6.8,-54.13,4.8 7726:6.39,-53.7,4.91
pose rider position 7736:5.98,-53.28,4.88 7747:5.52,-52.81,4.69 7758:5.07,-52.34,4.33 7769:4.62,-51.87,3.8 7780:4.17,-51.4,3.1
pose rider position 7790:3.76,-50.98,2.32 7793:3.63,-50.86,2.06 7794:3.59,-50.81,2 7803:3.52,-50.1,3.01 7814:3.43,-49.34,4.08
pose rider position 7824:3.35,-48.67,4.91 7833:3.28,-48.06,5.54 7843:3.2,-47.38,6.11 7853:3.13,-46.71,6.54 7864:3.04,-45.97,6.85
pose rider position 7874:2.96,-45.29,6.99 7885:2.87,-44.55,6.98 7891:2.82,-44.15,6.9 7901:2.74,-43.45,8.01 7912:2.65,-42.72,9.07
pose rider position 7923:2.57,-41.98,9.96 7933:2.49,-41.31,10.62 7943:2.41,-40.65,11.15 7954:2.32,-39.91,11.57 7965:2.23,-39.18,11.82
pose rider position 7976:2.14,-38.44,11.9 7986:2.06,-37.78,11.83 7997:1.97,-37.05,11.59 8007:1.89,-36.38,11.23 8018:1.81,-35.65,10.67
pose rider position 8029:1.72,-34.92,9.94 8039:1.64,-34.26,9.13 8049:1.56,-33.6,8.18 8051:1.55,-33.47,8 8061:1.48,-32.5,9.11
pose rider position 8071:1.42,-31.52,10.08 8081:1.35,-30.55,10.91 8090:1.29,-29.68,11.54 8100:1.22,-28.7,12.11 8110:1.15,-27.73,12.54
pose rider position 8121:1.08,-26.66,12.85 8131:1.01,-25.69,12.99 8142:0.93,-24.62,12.98 8153:0.86,-23.55,12.8 8163:0.79,-22.58,12.49
pose rider position 8173:0.72,-21.6,12.04 8183:0.65,-20.63,11.46 8193:0.58,-19.66,10.73 8203:0.51,-18.69,9.87 8213:0.44,-17.71,8.87
pose rider position 8224:0.36,-16.64,7.61 8235:0.28,-15.57,6.18 8246:0.2,-14.5,4.58 8257:0.13,-13.44,2.81 8268:0.05,-12.37,0.88
pose rider position 8272:0.02,-11.98,0.13 8273:0.02,-11.89,0 8282:-0.01,-11.6,0.37 8293:-0.05,-11.26,0.67 8304:-0.08,-10.92,0.8
pose rider position 8315:-0.12,-10.57,0.76 8326:-0.16,-10.22,0.55 8336:-0.19,-9.91,0.22 8341:-0.21,-9.76,0 8350:-0.23,-9.48,0.37
pose rider position 8361:-0.27,-9.14,0.67 8372:-0.31,-8.79,0.8 8383:-0.34,-8.45,0.76 8394:-0.38,-8.11,0.55 8404:-0.41,-7.79,0.22
pose rider position 8409:-0.42,-7.64,0 8418:-0.45,-7.37,0.37 8429:-0.49,-7.02,0.67 8440:-0.52,-6.68,0.8 8451:-0.56,-6.34,0.76
pose rider position 8462:-0.59,-6,0.55 8472:-0.62,-5.7,0.22 8477:-0.64,-5.53,0 8487:-0.61,-4.91,0.68 8498:-0.58,-4.23,1.26
pose rider position 8508:-0.56,-3.6,1.64 8517:-0.54,-3.04,1.87 8528:-0.51,-2.36,1.99 8538:-0.48,-1.73,1.96 8549:-0.46,-1.05,1.76
pose rider position 8559:-0.43,-0.42,1.43 8569:-0.41,0.2,0.97 8580:-0.38,0.88,0.3 8584:-0.37,1.13,0.01 8585:-0.36,1.2,0
pose rider position 8595:-0.34,1.88,0.67 8605:-0.31,2.56,1.2 8616:-0.28,3.31,1.62 8626:-0.25,3.99,1.85 8635:-0.22,4.61,1.95
pose rider position 8645:-0.2,5.29,1.92 8655:-0.17,5.97,1.76 8666:-0.14,6.72,1.41 8675:-0.11,7.34,1.01 8686:-0.08,8.09,0.36
pose rider position 8691:-0.07,8.43,0.01 8692:-0.06,8.5,0 8701:-0.05,8.77,0.37 8712:-0.04,9.05,0.67 8723:-0.03,9.33,0.8
pose rider position 8734:-0.02,9.6,0.76 8745:0,9.88,0.55 8755:0.01,10.13,0.22 8760:0.01,10.26,0 8769:0.02,10.48,0.37 8780:0.03,10.75,0.67
pose rider position 8791:0.04,11.03,0.8 8802:0.05,11.3,0.76 8813:0.07,11.58,0.55 8823:0.08,11.82,0.22 8828:0.09,11.95,0
pose rider position 8838:0.1,12.55,1.11 8848:0.11,13.15,2.08 8858:0.12,13.75,2.91 8867:0.14,14.28,3.54 8877:0.15,14.87,4.11
pose rider position 8887:0.16,15.47,4.54 8898:0.17,16.12,4.85 8908:0.19,16.71,4.99 8919:0.2,17.36,4.98 8930:0.21,18.02,4.8
pose rider position 8940:0.22,18.61,4.49 8950:0.23,19.2,4.04 8960:0.24,19.79,3.46 8970:0.25,20.38,2.73 8980:0.26,20.96,1.87
pose rider position 8984:0.26,21.19,1.5 8993:0.23,21.85,2.51 9004:0.21,22.52,3.58 9014:0.19,23.1,4.41 9023:0.17,23.62,5.04
pose rider position 9033:0.15,24.19,5.61 9043:0.12,24.74,6.04 9054:0.07,25.35,6.35 9064:0.03,25.89,6.49 9075:-0.02,26.49,6.48
pose rider position 9086:-0.07,27.09,6.3 9096:-0.12,27.63,5.99 9106:-0.17,28.17,5.54 9116:-0.21,28.72,4.96 9126:-0.26,29.26,4.23
pose rider position 9136:-0.31,29.81,3.37 9140:-0.32,30.02,3 9150:0.09,30.48,4.11 9160:0.48,30.95,5.08 9170:0.86,31.43,5.91
pose rider position 9179:1.2,31.85,6.54 9189:1.56,32.31,7.11 9199:1.92,32.76,7.54 9210:2.29,33.25,7.85 9220:2.61,33.69,7.99
pose rider position 9231:2.94,34.15,7.98 9242:3.28,34.6,7.8 9252:3.59,35.01,7.49 9262:3.89,35.42,7.04 9272:4.2,35.83,6.46
pose rider position 9282:4.5,36.24,5.73 9292:4.81,36.65,4.87 9296:4.93,36.82,4.5 9306:4.92,37.46,5.61 9316:4.97,38.08,6.58
pose rider position 9326:5.02,38.69,7.41 9335:5.07,39.24,8.04 9345:5.13,39.83,8.61 9355:5.18,40.41,9.04 9366:5.24,41.03,9.35
pose rider position 9376:5.28,41.59,9.49 9387:5.31,42.2,9.48 9398:5.35,42.81,9.3 9408:5.39,43.37,8.99 9418:5.42,43.92,8.54
pose rider position 9428:5.45,44.48,7.96 9438:5.49,45.03,7.23 9448:5.52,45.59,6.37 9452:5.54,45.82,6 9461:6.07,46.46,7.01
pose rider position 9471:6.51,47.09,7.99 9481:6.83,47.61,8.84 9491:7.1,48.05,9.54 9501:7.37,48.47,10.11 9511:7.62,48.88,10.54
pose rider position 9522:7.89,49.32,10.85 9532:8.12,49.71,10.99 9543:8.38,50.12,10.98 9554:8.64,50.53,10.8 9564:8.88,50.9,10.49
pose rider position 9574:9.11,51.27,10.04 9584:9.35,51.65,9.46 9594:9.58,52.02,8.73 9604:9.82,52.39,7.87 9613:10.03,52.72,7
pose rider position 9622:10.3,52.82,7.37 9633:10.61,52.94,7.67 9644:10.92,53.06,7.8 9655:11.23,53.18,7.76 9666:11.55,53.3,7.55
pose rider position 9676:11.83,53.41,7.22 9681:11.97,53.46,7 9690:12.21,53.56,7.37 9701:12.52,53.68,7.67 9712:12.83,53.8,7.8
pose rider position 9723:13.14,53.92,7.76 9734:13.45,54.03,7.55 9744:13.73,54.14,7.22 9749:13.87,54.19,7 9758:14.11,54.29,7.37
pose rider position 9769:14.42,54.41,7.67 9780:14.73,54.53,7.8 9791:15.03,54.65,7.76 9802:15.33,54.77,7.55 9812:15.6,54.88,7.22
pose rider position 9817:15.74,54.92,7 9827:16.19,54.7,7.61 9837:16.64,54.47,8.08 9848:17.13,54.23,8.44 9858:17.57,54,8.61
pose rider position 9868:18.02,53.78,8.65 9878:18.46,53.56,8.55 9888:18.91,53.33,8.31 9897:19.31,53.13,7.98 9908:19.8,52.89,7.42
pose rider position 9919:20.29,52.65,6.69 9929:20.73,52.43,5.88 9939:21.18,52.21,4.93 9949:21.63,51.99,3.85 9959:22.08,51.77,2.62
pose rider position 9969:22.52,51.56,1.26 9980:23.02,51.32,-0.4 9991:23.51,51.08,-2.23 9998:23.82,50.93,-3.48 9999:23.87,50.91,-3.5
pose rider position 10008:24.19,50.71,-3.13 10019:24.58,50.47,-2.83 10029:24.93,50.26,-2.77 10038:25.22,50.06,-2.82 10048:25.41,49.84,-3.02
pose rider position 10058:25.51,49.58,-3.36 10062:25.52,49.47,-3.5 10072:25.52,49.22,-3.23 10083:25.51,48.94,-3.1 10094:25.51,48.65,-3.14
pose rider position 10104:25.5,48.39,-3.32 10110:25.5,48.23,-3.5 10120:25.5,47.91,-3.23 10131:25.49,47.53,-3.1 10142:25.48,47.15,-3.14
pose rider position 10152:25.48,46.8,-3.32 10158:25.47,46.59,-3.5 10168:25.33,45.97,-2.73 10179:25.2,45.34,-2.05 10190:25.06,44.71,-1.54
pose rider position 10200:24.94,44.13,-1.22 10211:24.81,43.5,-1.03 10221:24.69,42.93,-1 10232:24.56,42.3,-1.13 10243:24.43,41.67,-1.43
pose rider position 10253:24.31,41.1,-1.85 10263:24.19,40.53,-2.4 10273:24.08,39.96,-3.1 10278:24.02,39.68,-3.5 10287:23.89,39.05,-2.8
pose rider position 10298:23.75,38.41,-2.11 10308:23.63,37.84,-1.62 10318:23.52,37.27,-1.28 10327:23.41,36.76,-1.08 10337:23.29,36.2,-1
pose rider position 10347:23.17,35.63,-1.05 10357:23.05,35.06,-1.25 10367:22.94,34.5,-1.58 10377:22.82,33.93,-2.05 10388:22.68,33.32,-2.73
pose rider position 10398:22.56,32.76,-3.5 10408:22.29,32.24,-2.73 10419:21.99,31.67,-2.05 10430:21.69,31.11,-1.54 10440:21.41,30.6,-1.22
pose rider position 10451:21.11,30.03,-1.03 10461:20.84,29.52,-1 10472:20.54,28.96,-1.13 10483:20.24,28.4,-1.43 10493:19.96,27.89,-1.85
pose rider position 10503:19.69,27.37,-2.4 10513:19.41,26.86,-3.1 10518:19.28,26.61,-3.5 10528:18.82,25.89,-2.73 10538:18.45,25.31,-2.11
pose rider position 10548:18.14,24.82,-1.62 10558:17.84,24.33,-1.28 10567:17.57,23.89,-1.08 10577:17.26,23.41,-1 10587:16.96,22.92,-1.05
pose rider position 10597:16.66,22.44,-1.25 10607:16.36,21.95,-1.58 10617:16.05,21.47,-2.05 10628:15.72,20.94,-2.73 10638:15.42,20.46,-3.5
pose rider position 10648:15.06,19.97,-2.73 10659:14.68,19.43,-2.05 10670:14.29,18.9,-1.54 10680:13.94,18.41,-1.22 10691:13.55,17.88,-1.03
pose rider position 10701:13.2,17.39,-1 10712:12.81,16.86,-1.13 10723:12.43,16.32,-1.43 10733:12.07,15.84,-1.85 10743:11.72,15.35,-2.4
pose rider position 10753:11.37,14.87,-3.1 10758:11.19,14.62,-3.5 10768:10.87,14.18,-2.39 10778:10.58,13.82,-1.42 10788:10.29,13.46,-0.59
pose rider position 10797:10.03,13.13,0.04 10807:9.74,12.77,0.61 10817:9.44,12.41,1.04 10827:9.15,12.06,1.22 10837:8.85,11.7,1.27
pose rider position 10848:8.53,11.31,1.16 10859:8.2,10.92,0.88 10869:7.9,10.56,0.48 10878:7.64,10.24,0 10879:7.61,10.2,0
pose rider position 10888:7.43,9.87,0.37 10899:7.2,9.48,0.67 10910:6.98,9.08,0.8 10921:6.76,8.68,0.76 10932:6.53,8.28,0.55
pose rider position 10942:6.33,7.91,0.22 10947:6.23,7.73,0 10956:6.05,7.4,0.37 10967:5.82,7,0.67 10978:5.6,6.6,0.8 10989:5.38,6.2,0.76
pose rider position 11000:5.15,5.8,0.55 11010:4.95,5.44,0.22 11015:4.85,5.25,0 11024:4.67,4.93,0.37 11035:4.49,4.53,0.67
pose rider position 11046:4.43,4.15,0.8 11057:4.51,3.77,0.76 11068:4.7,3.4,0.55 11078:4.98,3.09,0.22 11083:5.14,2.95,0 11092:5.46,2.76,0.37
pose rider position 11103:5.85,2.52,0.67 11114:6.24,2.28,0.8 11125:6.64,2.04,0.76 11136:7.03,1.81,0.55 11146:7.38,1.59,0.22
pose rider position 11151:7.56,1.48,0 11160:7.88,1.29,0.37 11171:8.27,1.05,0.67 11182:8.66,0.81,0.8 11193:9.06,0.57,0.76
pose rider position 11204:9.49,0.41,0.55 11214:9.9,0.36,0.22 11219:10.11,0.35,0 11228:10.48,0.33,0.37 11239:10.94,0.32,0.67
pose rider position 11250:11.4,0.3,0.8 11261:11.86,0.28,0.76 11272:12.31,0.27,0.55 11282:12.73,0.25,0.22 11287:12.94,0.24,0
pose rider position 11296:13.31,0.23,0.37 11307:13.77,0.21,0.67 11318:14.23,0.2,0.8 11329:14.69,0.18,0.76 11340:15.14,0.17,0.55
pose rider position 11350:15.56,0.15,0.22 11355:15.77,0.14,0 11356:15.81,0.14,-0.01 11365:16.19,0.13,0.36 11376:16.64,0.11,0.66
pose rider position 11387:17.1,0.1,0.79 11398:17.56,0.08,0.75 11409:18.02,0.06,0.54 11419:18.43,0.05,0.21 11424:18.64,0.04,-0.01
pose rider position 11433:19.02,0.04,0.36 11444:19.48,0.03,0.66 11455:19.93,0.03,0.79 11466:20.39,0.03,0.75 11477:20.85,0.03,0.54
pose rider position 11487:21.27,0.03,0.21 11492:21.48,0.03,-0.01 11501:21.85,0.03,0.36 11512:22.31,0.03,0.66 11523:22.77,0.03,0.79
pose rider position 11534:23.23,0.02,0.75 11545:23.68,0.02,0.54 11555:24.1,0.02,0.21 11560:24.31,0.02,-0.01 11569:24.68,0.02,0.36
pose rider position 11580:25.14,0.02,0.66 11591:25.6,0.02,0.79 11602:26.06,0.01,0.75 11613:26.52,0.01,0.54 11623:26.93,0.01,0.21
pose rider position 11628:27.14,0.01,-0.01 11637:27.52,0.01,0.36 11648:27.96,0,0.66 11659:28.34,0,0.79 11670:28.71,0,0.75
pose rider position 11681:29.09,0,0.54 11691:29.42,0,0.21 11696:29.59,0,-0.01 11705:29.89,0,0.36 11716:30.26,0,0.66 11727:30.64,0,0.79
pose rider position 11738:31.01,0,0.75 11749:31.38,-0.01,0.54 11759:31.72,-0.01,0.21 11764:31.89,-0.01,0 11773:32.19,-0.01,0.37
pose rider position 11784:32.56,-0.01,0.67 11795:32.93,-0.01,0.8 11806:33.31,-0.01,0.76 11817:33.68,-0.01,0.55 11827:34.02,-0.01,0.22
pose rider position 11832:34.18,-0.01,0 11841:34.48,-0.01,0.37 11852:34.86,-0.01,0.67 11863:35.23,-0.02,0.8 11874:35.6,-0.02,0.76
pose rider position 11885:35.97,-0.02,0.55 11895:36.31,-0.02,0.22 11900:36.47,-0.02,0 11909:36.77,-0.02,0.37 11920:37.14,-0.02,0.67
pose rider position 11931:37.51,-0.02,0.8 11942:37.88,-0.02,0.76 11953:38.25,-0.02,0.55 11963:38.59,-0.02,0.22 11968:38.75,-0.01,0
pose rider position 11977:39.05,-0.01,0.37 11988:39.41,-0.01,0.67 11999:39.78,-0.01,0.8 12010:40.15,-0.01,0.76 12021:40.51,-0.01,0.55
pose rider position 12031:40.84,-0.01,0.22 12036:41.01,-0.01,0 12046:41.59,-0.17,1.11 12056:42.15,-0.33,2.08 12066:42.72,-0.49,2.91
pose rider position 12075:43.23,-0.64,3.54 12085:43.79,-0.8,4.11 12095:44.36,-0.97,4.54 12106:44.98,-1.15,4.85 12116:45.54,-1.31,4.99
pose rider position 12127:46.16,-1.5,4.98 12138:46.78,-1.68,4.8 12148:47.34,-1.84,4.49 12158:47.9,-2.01,4.04 12168:48.46,-2.18,3.46
pose rider position 12178:49.02,-2.35,2.73 12186:49.47,-2.48,2.05 12187:49.52,-2.5,2 12197:50.03,-2.15,3.11 12207:50.52,-1.82,4.08
pose rider position 12217:51.02,-1.48,4.91 12226:51.46,-1.18,5.54 12236:51.96,-0.85,6.11 12246:52.45,-0.51,6.54 12257:53,-0.15,6.85
pose rider position 12267:53.49,0.18,6.99 12278:54.04,0.55,6.98 12289:54.59,0.91,6.8 12299:55.08,1.24,6.49 12309:55.57,1.57,6.04
pose rider position 12319:56.07,1.9,5.46 12329:56.57,2.22,4.73 12337:56.97,2.48,4.05 12338:57.02,2.51,4 12348:57.52,2.17,5.11
pose rider position 12358:58.02,1.83,6.08 12368:58.51,1.5,6.91 12377:58.96,1.2,7.54 12387:59.45,0.87,8.11 12397:59.95,0.53,8.54
pose rider position 12408:60.5,0.17,8.85 12418:60.99,-0.17,8.99 12429:61.54,-0.53,8.98 12440:62.08,-0.9,8.8 12450:62.58,-1.23,8.49
pose rider position 12460:63.07,-1.56,8.04 12470:63.57,-1.89,7.46 12480:64.07,-2.22,6.73 12488:64.47,-2.48,6.05 12489:64.52,-2.51,6
pose rider position 12499:65.02,-2.17,7.11 12509:65.52,-1.84,8.08 12519:66.02,-1.51,8.91 12528:66.47,-1.2,9.54 12538:66.97,-0.87,10.11
pose rider position 12548:67.47,-0.54,10.54 12559:68.02,-0.17,10.85 12569:68.51,0.16,10.99 12580:69.06,0.53,10.98 12591:69.6,0.89,10.8
pose rider position 12601:70.1,1.23,10.49 12611:70.6,1.56,10.04 12621:71.09,1.89,9.46 12631:71.58,2.22,8.73 12639:71.98,2.48,8.05
pose rider position 12640:72.02,2.51,8 12650:72.65,2.35,9.11 12660:73.27,2.19,10.08 12670:73.89,2.03,10.91 12679:74.44,1.88,11.54
pose rider position 12689:75.06,1.72,12.11 12699:75.68,1.57,12.54 12710:76.37,1.39,12.85 12720:76.99,1.24,12.99 12731:77.67,1.06,12.98
pose rider position 12742:78.35,0.89,12.8 12752:78.97,0.74,12.49 12762:79.59,0.58,12.04 12772:80.21,0.43,11.46 12782:80.83,0.28,10.73
pose rider position 12792:81.45,0.13,9.87 12801:82.01,0,8.98 12808:82.01,0,7.69 12809:82.01,0,7.63 12820:82.69,0,9.79 12830:83.31,0,11.61
pose rider position 12841:83.98,0,13.45 12851:84.6,0,14.98 12861:85.22,0,16.36 12870:85.77,0,17.49 12880:86.38,0,18.62 12891:87.05,0,19.7
pose rider position 12901:87.67,0,20.53 12911:88.28,0,21.22 12921:88.89,0,21.78 12932:89.57,0,22.23 12942:90.18,0,22.49
pose rider position 12952:90.79,0,22.62 12962:91.4,0,22.6 12973:92.08,0,22.43 12984:92.75,0,22.08 12994:93.36,0,21.62 13003:93.91,0,21.09
pose rider position 13013:94.52,0,20.37 13023:95.12,0,19.51 13034:95.79,0,18.4 13037:95.97,0,18.07 13038:96.03,0,18 13047:96.39,0,18.37
pose rider position 13058:96.84,0,18.67 13069:97.29,0,18.8 13080:97.74,0,18.76 13091:98.18,0,18.55 13101:98.59,0,18.22 13106:98.79,0,18
pose rider position 13115:99.15,0,18.37 13126:99.59,0,18.67 13137:100.04,0,18.8 13148:100.49,0,18.76 13159:100.93,0,18.55
pose rider position 13169:101.34,0,18.22 13174:101.54,0,18 13183:101.9,0,18.37 13194:102.34,0,18.67 13205:102.79,0,18.8
pose rider position 13216:103.24,0,18.76 13227:103.68,0,18.55 13237:104.09,0,18.22 13242:104.28,0,18 13251:104.64,0,18.37
pose rider position 13262:105.09,0,18.67 13264:105.17,0,18.7
pose rider meter 0:0 101:0 198:1 204:1 205:0 377:0 474:1 526:1 527:0 624:1 697:1 698:0 842:0 876:0.35 877:0 941:0 996:0.57
pose rider meter 997:0 1094:1 1101:1 1102:0 1309:0 1312:0.03 1315:0 1584:0 1681:1 1687:1 1688:0 1745:0 1842:1 1848:1
pose rider meter 1849:0 1901:0 1998:1 2004:1 2005:0 2071:0 2168:1 2174:1 2175:0 2253:0 2350:1 2356:1 2357:0 2702:0 2739:0.39
pose rider meter 2740:0 2812:0 2847:0.36 2848:0 3011:0 3088:0.8 3089:0 3171:0 3247:0.79 3248:0 3349:0 3425:0.79 3426:0
pose rider meter 3500:0 3597:1 3603:1 3604:0 3916:0 3944:0.29 3945:0 4181:0 4278:1 4284:1 4285:0 5742:0 5779:0.39 5780:0
pose rider meter 5852:0 5887:0.36 5888:0 6035:0 6132:1 6138:1 6139:0 6252:0 6299:0.49 6300:0 6529:0 6626:1 6634:1 6635:0
pose rider meter 6676:0 6773:1 6779:1 6780:0 6821:0 6918:1 6924:1 6925:0 7193:0 7221:0.29 7222:0 7447:0 7544:1 7547:1
pose rider meter 7548:0 7644:1 7645:0 7690:0 7787:1 7793:1 7794:0 7891:1 7892:0 7947:0 8044:1 8050:1 8051:0 8439:0 8476:0.39
pose rider meter 8477:0 8548:0 8584:0.38 8585:0 8724:0 8821:1 8827:1 8828:0 8880:0 8977:1 8983:1 8984:0 9036:0 9133:1
pose rider meter 9139:1 9140:0 9192:0 9289:1 9295:1 9296:0 9348:0 9445:1 9451:1 9452:0 9788:0 9816:0.29 9817:0 10053:0
pose rider meter 10150:1 10157:1 10158:0 10174:0 10271:1 10277:1 10278:0 10294:0 10391:1 10397:1 10398:0 10414:0 10511:1
pose rider meter 10517:1 10518:0 10534:0 10631:1 10637:1 10638:0 10654:0 10751:1 10757:1 10758:0 11932:0 12029:1 12035:1
pose rider meter 12036:0 12083:0 12180:1 12186:1 12187:0 12234:0 12331:1 12337:1 12338:0 12385:0 12482:1 12488:1 12489:0
pose rider meter 12536:0 12633:1 12639:1 12640:0 12697:0 12794:1 12808:1 12809:0
pose rider standing 0:0 2602:0 2603:1 2604:1 2605:0
pose mover:0 offset 0:0,0,0 2538:0,0,0 2646:0,10.75,0
pose mover:1 offset 0:0,0,0 5564:0,0,0 5672:0,-10.75,0
pose mover:2 offset 0:0,0,0 8277:0,0,0 8385:0,-10.75,0
pose mover:3 offset 0:0,0,0 10893:0,0,0 11001:0,10.75,0
pose mover:4 offset 0:0,0,0 10907:0,0,0 12349:12,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0 1597:0,0,-0.01 6429:0,0,-0.01 6442:0,0,0 6458:0,0.01,-0.03 6519:0,0,-0.01 6554:0,0,-0.01 6570:0,0,-0.01
pose mover:13 offset 6630:0,0,-0.01 6689:0,0,-0.01 6746:0,0,-0.01 6806:0,0,-0.01 6864:0,0,-0.01 6923:0,0,-0.01 6981:0,0,-0.01
pose mover:13 offset 7040:0,0,-0.01 7097:0,0,-0.01 7155:0,0,-0.01
pose mover:14 offset 0:0,0,0 19:0,0,-0.05 44:0,0,-0.05 91:0,0,-0.05 6428:0,0,-0.03 6438:0,-0.01,0.01 6452:0,0.01,-0.08 6481:0,0,-0.04
pose mover:14 offset 6514:0,0,-0.03 6538:0,0.01,-0.06 6564:0,0,-0.02 6590:0,0,-0.05 6632:0,0,-0.04 6663:0,0,-0.04 6691:0,0,-0.04
pose mover:14 offset 6720:0,0,-0.04 6748:0,0,-0.04 6779:0,0,-0.04 6809:0,0,-0.04 6839:0,0,-0.04 6866:0,0,-0.04 6899:0,0,-0.04
pose mover:14 offset 6927:0,0,-0.04 6957:0,0,-0.04 6985:0,0,-0.04 7017:0,0,-0.04 7045:0,0,-0.04 7078:0,0,-0.04 7112:0,0,-0.04
pose mover:14 offset 7163:0,0,-0.04
pose mover:15 offset 0:0,0,0 20:0,0,-0.07 84:0,0,-0.07 6429:0,0,-0.04 6485:0,0,-0.06 6512:0,0,-0.04 6532:0,0.01,-0.09 6560:0,0,-0.04
pose mover:15 offset 6591:0,0.01,-0.07 6627:0,0,-0.05 6655:0,0.01,-0.07 6685:0,0,-0.05 6714:0,0,-0.06 6748:0,0,-0.06 6778:0,0,-0.06
pose mover:15 offset 6808:0,0,-0.06 6837:0,0,-0.06 6866:0,0,-0.06 6896:0,0,-0.06 6924:0,0,-0.06 6955:0,0,-0.06 6982:0,0,-0.06
pose mover:15 offset 6999:0,0,-0.06 7014:0,0,-0.06 7036:0,0,-0.06 7074:0,0,-0.06 7105:0,0,-0.06 7136:0,0,-0.06 7162:0,0,-0.06
pose mover:15 offset 7174:0,0,-0.06
pose mover:16 offset 0:0,0,0 25:0,0,-0.1 57:0,0,-0.06 121:0,0,-0.08 159:0,0,-0.08 6430:0,-0.01,-0.08 6440:0,0,-0.09 6456:0,0.01,-0.02
pose mover:16 offset 6475:0,0,-0.11 6501:0,0,-0.04 6530:0,0.01,-0.1 6557:0,0,-0.06 6599:0,0,-0.08 6631:0,0,-0.07 6664:0,0,-0.07
pose mover:16 offset 6688:0,0,-0.07 6723:0,0,-0.07 6747:0,0,-0.07 6782:0,0,-0.07 6806:0,0,-0.07 6843:0,0,-0.07 6865:0,0,-0.07
pose mover:16 offset 6904:0,0,-0.07 6923:0,0,-0.07 6980:0,0,-0.07 7038:0,0,-0.07 7098:0,0,-0.07 7155:0,0,-0.07
pose mover:17 offset 0:0,0,0 28:0,0,-0.12 52:0,0,-0.05 75:0,0,-0.09 106:0,0,-0.08 127:0,0,-0.08 6424:0,0,-0.08 6431:0,0,-0.16
pose mover:17 offset 6454:0,0,0 6466:0,0,-0.07 6478:0,0,-0.12 6501:0,0,-0.04 6526:0,0,-0.1 6552:0,0,-0.07 6626:0,0,-0.07
pose mover:17 offset 6677:0,0,-0.07 6735:0,0,-0.07 13264:0,0,-0.08
pose mover:18 offset 0:0,0,0 27:0,0,-0.12 51:0,0,-0.05 76:0,0,-0.09 105:0,0,-0.08 127:0,0,-0.08 6424:0,0,-0.08 6428:0,0,-0.17
pose mover:18 offset 6435:0,0,-0.15 6453:0,0,0 6471:0,0,-0.09 6486:0,0,-0.1 6502:0,-0.01,-0.06 6524:0,0,-0.09 6546:0,0,-0.07
pose mover:18 offset 6574:0,0,-0.08 6603:0,0,-0.08 6640:0,0,-0.08 6698:0,0,-0.08
pose mover:19 offset 0:0,0,0 25:0,0,-0.1 57:0,0,-0.06 135:0,0,-0.07 150:0,0,-0.07 6424:0,0,-0.07 6433:0,0,-0.14 6457:0,0,-0.02
pose mover:19 offset 6488:0,-0.01,-0.1 6541:0,0,-0.06 6567:0,0,-0.08 6596:0,0,-0.06 6627:0,0,-0.08 6659:0,0,-0.07 6694:0,0,-0.07
pose mover:19 offset 6718:0,0,-0.07 6752:0,0,-0.07 6776:0,0,-0.07 6813:0,0,-0.07 6835:0,0,-0.07 6873:0,0,-0.07 6893:0,0,-0.07
pose mover:19 offset 6952:0,0,-0.07 7010:0,0,-0.07 7068:0,0,-0.07 7127:0,0,-0.07 7186:0,0,-0.07 13264:0,0,-0.08
pose mover:20 offset 0:0,0,0 20:0,0,-0.07 82:0,0,-0.07 6433:0,0,-0.07 6449:0,-0.01,-0.07 6468:0,0,-0.02 6498:0,-0.01,-0.1
pose mover:20 offset 6531:0,0,-0.04 6570:0,0,-0.07 6594:0,0,-0.04 6621:0,-0.01,-0.07 6656:0,0,-0.05 6684:0,0,-0.07 6714:0,0,-0.05
pose mover:20 offset 6749:0,0,-0.06 6778:0,0,-0.06 6807:0,0,-0.06 6837:0,0,-0.06 6867:0,0,-0.06 6896:0,0,-0.06 6926:0,0,-0.06
pose mover:20 offset 6955:0,0,-0.06 6984:0,0,-0.06 7013:0,0,-0.06 7031:0,0,-0.06 7043:0,0,-0.06 7071:0,0,-0.06 7103:0,0,-0.06
pose mover:20 offset 7132:0,0,-0.06 7163:0,0,-0.06
pose mover:21 offset 0:0,0,0 19:0,0,-0.04 39:0,0,-0.04 60:0,0,-0.04 80:0,0,-0.04 6426:0,0,-0.04 6435:0,0,-0.02 6447:0,-0.01,-0.08
pose mover:21 offset 6468:0,0,-0.01 6501:0,-0.01,-0.08 6524:0,0,-0.02 6568:0,0,-0.05 6599:0,0,-0.03 6626:0,0,-0.05 6658:0,0,-0.04
pose mover:21 offset 6691:0,0,-0.04 6720:0,0,-0.04 6750:0,0,-0.04 6778:0,0,-0.04 6809:0,0,-0.04 6838:0,0,-0.04 6869:0,0,-0.04
pose mover:21 offset 6897:0,0,-0.04 6929:0,0,-0.04 6956:0,0,-0.04 6988:0,0,-0.04 7014:0,0,-0.04 7045:0,0,-0.04 7073:0,0,-0.04
pose mover:22 offset 0:0,0,0 1956:0,0,-0.01 6428:0,0,-0.01 6441:0,0,-0.02 6455:0,0,-0.02 6489:0,0,-0.02 6509:0,0,-0.02 6570:0,0,-0.02
pose mover:22 offset 6629:0,0,-0.02 6686:0,0,-0.02 6744:0,0,-0.02 6803:0,0,-0.02 6862:0,0,-0.02 6919:0,0,-0.02 6975:0,0,-0.02
pose mover:22 offset 7034:0,0,-0.02 7090:0,0,-0.02 7148:0,0,-0.02
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose mover:25 offset 0:0,0,0
pose mover:26 offset 0:0,0,0
pose mover:27 offset 0:0,0,0
pose mover:28 offset 0:0,0,0
pose mover:29 offset 0:0,0,0
pose mover:30 offset 0:0,0,0
pose mover:31 offset 0:0,0,0
pose mover:32 offset 0:0,0,0
pose mover:33 offset 0:0,0,0
pose mover:34 offset 0:0,0,0
pose mover:35 offset 0:0,0,0 11493:0,0,0 11733:0,0,20
pose mover:36 offset 0:0,0,0 11613:0,0,0 11853:0,0,22
pose mover:37 offset 0:0,0,0 11733:0,0,0 11973:0,0,24
pose mover:38 offset 0:0,0,0 11853:0,0,0 12093:0,0,26
pose mover:39 offset 0:0,0,0 12213:0,0,0 12513:0,0,7
pose mover:40 offset 0:0,0,0 11253:0,0,0 11973:0,0,38
pose mover:41 offset 0:0,0,0 11133:0,0,0 11973:0,0,30
pose mover:42 offset 0:0,0,0 11373:0,0,0 12093:0,0,38
pose mover:43 offset 0:0,0,0 11253:0,0,0 12093:0,0,34
pose mover:44 offset 0:0,0,0 11493:0,0,0 12213:0,0,38
pose mover:45 offset 0:0,0,0 11373:0,0,0 12213:0,0,38
pose mover:46 offset 0:0,0,0 11613:0,0,0 12333:0,0,38
pose mover:47 offset 0:0,0,0 11493:0,0,0 12333:0,0,42
pose trigger:0 on 0:0 2551:0 2552:1
pose trigger:1 on 0:0 5577:0 5578:1
pose trigger:2 on 0:0 8290:0 8291:1
pose trigger:3 on 0:0 10906:0 10907:1
pose trigger:4 on 0:0 11011:0 11012:1
pose trigger:5 on 0:0 11011:0 11012:1
pose trigger:6 on 0:0 2551:0 2552:1
pose trigger:7 on 0:0 10906:0 10907:1
pose trigger:8 on 0:0 5577:0 5578:1
pose trigger:9 on 0:0 8290:0 8291:1
pose trigger:10 on 0:0 10921:0 10922:1
pose trigger:11 on 0:0 11132:0 11133:1
pose trigger:12 on 0:0 11492:0 11493:1
pose trigger:13 on 0:0 11612:0 11613:1
pose trigger:14 on 0:0 11732:0 11733:1
pose trigger:15 on 0:0 11852:0 11853:1
pose trigger:16 on 0:0 12212:0 12213:1
pose trigger:17 on 0:0 11252:0 11253:1
pose trigger:18 on 0:0 11132:0 11133:1
pose trigger:19 on 0:0 11372:0 11373:1
pose trigger:20 on 0:0 11252:0 11253:1
pose trigger:21 on 0:0 11492:0 11493:1
pose trigger:22 on 0:0 11372:0 11373:1
pose trigger:23 on 0:0 11612:0 11613:1
pose trigger:24 on 0:0 11492:0 11493:1
pose trigger:25 on 0:0 2537:0 2538:1
pose trigger:26 on 0:0 5563:0 5564:1
pose trigger:27 on 0:0 8276:0 8277:1
pose trigger:28 on 0:0 10892:0 10893:1
pose prop:0 position 0:0,0,-35.94
pose prop:1 position 0:3,0,-35.94
pose prop:2 position 0:6,0,-35.94
pose prop:3 position 0:9,0,-35.94
pose prop:4 position 0:0,-20,-35.94
pose prop:5 position 0:-26.99,53.32,0.94 1542:-26.99,53.32,0.94 1547:-26.99,53.28,0.94 1552:-27.07,53.11,0.94 1555:-27.04,52.87,1.5
pose prop:5 position 1558:-27.07,52.56,1.94 1561:-27.16,52.24,2.26 1564:-27.23,51.95,2.47 1567:-27.26,51.66,2.56 1570:-27.3,51.39,2.52
pose prop:5 position 1578:-27.3,50.71,2.33 1582:-27.28,50.43,2.28 1588:-27.18,50.2,2.23 1599:-26.93,50,2.09 1609:-26.69,49.88,1.84
pose prop:5 position 1617:-26.51,49.77,1.54 1620:-26.47,49.67,1.4 1630:-26.27,49.48,1.81 1641:-26.01,49.33,2.09 1651:-25.79,49.19,2.2
pose prop:5 position 1661:-25.55,49.07,2.17 1670:-25.33,48.97,2.03 1681:-25.07,48.84,1.7 1688:-24.9,48.76,1.4 1697:-24.48,48.44,2.41
pose prop:5 position 1708:-23.98,48.09,3.49 1719:-23.47,47.74,4.39 1729:-23,47.43,5.07 1740:-22.5,47.08,5.66 1750:-22.03,46.76,6.04
pose prop:5 position 1760:-21.57,46.44,6.29 1770:-21.11,46.13,6.4 1780:-20.64,45.81,6.37 1790:-20.18,45.49,6.2 1799:-19.77,45.2,5.93
pose prop:5 position 1809:-19.31,44.89,5.5 1817:-18.96,44.62,5.05 1822:-18.83,44.34,4.73 1832:-18.73,43.74,3.98 1838:-18.72,43.43,3.46
pose prop:5 position 1845:-18.53,43.15,2.79 1849:-18.39,43.01,2.38 1858:-18.32,42.46,3.41 1868:-18.21,41.87,4.39 1878:-18.1,41.27,5.24
pose prop:5 position 1888:-17.99,40.68,5.95 1898:-17.87,40.09,6.51 1907:-17.77,39.56,6.91 1918:-17.65,38.9,7.23 1928:-17.53,38.31,7.38
pose prop:5 position 1937:-17.43,37.78,7.4 1948:-17.31,37.13,7.27 1959:-17.18,36.48,6.97 1970:-17.06,35.83,6.5 1974:-17.01,35.61,6.29
pose prop:5 position 1980:-16.75,35.32,5.93 1989:-16.28,34.98,5.29 1998:-15.86,34.76,4.55 2004:-15.7,34.52,3.99 2005:-15.69,34.47,3.89
pose prop:5 position 2011:-15.35,34.35,4.58 2020:-14.91,34.12,5.52 2031:-14.37,33.83,6.5 2042:-13.84,33.54,7.32 2052:-13.35,33.27,7.91
pose prop:5 position 2063:-12.81,32.98,8.41 2074:-12.28,32.68,8.73 2084:-11.79,32.42,8.88 2093:-11.36,32.18,8.9 2104:-10.82,31.89,8.77
pose prop:5 position 2115:-10.29,31.59,8.47 2126:-9.76,31.3,8 2136:-9.28,31.04,7.43 2142:-9,30.87,7.02 2149:-8.8,30.49,6.48
pose prop:5 position 2158:-8.69,29.96,5.68 2166:-8.63,29.57,4.88 2173:-8.41,29.34,4.11 2175:-8.33,29.28,3.87 2183:-8.27,28.82,4.8
pose prop:5 position 2193:-8.15,28.26,5.8 2203:-8.02,27.7,6.66 2214:-7.88,27.09,7.45 2224:-7.75,26.54,8.01 2233:-7.63,26.04,8.41
pose prop:5 position 2244:-7.49,25.44,8.73 2254:-7.36,24.88,8.88 2263:-7.24,24.39,8.9 2274:-7.1,23.78,8.77 2285:-6.96,23.17,8.47
pose prop:5 position 2296:-6.82,22.56,8 2306:-6.69,22.01,7.43 2317:-6.55,21.41,6.64 2324:-6.45,21.03,6.05 2334:-6.22,20.5,5.09
pose prop:5 position 2344:-6.08,19.96,3.99 2354:-5.95,19.41,2.75 2357:-5.91,19.25,2.35 2364:-5.72,18.65,3.18 2372:-5.51,18.07,4.01
pose prop:5 position 2382:-5.31,17.49,4.92 2393:-5.12,16.94,5.75 2403:-4.96,16.43,6.36 2406:-4.97,16.25,6.44 2413:-5.15,15.95,6.41
pose prop:5 position 2419:-5.12,15.66,6.45 2431:-4.97,15.1,6.65 2440:-4.85,14.68,6.69 2451:-4.69,14.15,6.58 2460:-4.57,13.73,6.37
pose prop:5 position 2471:-4.42,13.18,6 2481:-4.28,12.69,5.53 2492:-4.14,12.12,4.87 2503:-4,11.54,4.08 2524:-3.74,10.38,2.36
pose prop:5 position 2525:-3.73,10.33,2.27 2536:-3.89,8.39,1.87 2537:-3.9,8.22,1.83 2538:-4.11,5.66,0.94
pose prop:6 position 0:-44.72,-45.38,0.94 4154:-44.72,-45.38,0.94 4158:-44.61,-45.43,1.02 4161:-44.42,-45.49,1.16 4167:-43.92,-45.49,1.57
pose prop:6 position 4172:-43.53,-45.39,1.82 4178:-43.09,-45.22,1.96 4185:-42.6,-45.02,1.96 4194:-42.03,-44.8,1.79 4198:-41.92,-44.69,1.69
pose prop:6 position 4210:-41.75,-44.33,1.4 4220:-41.65,-44.02,1.81 4227:-41.56,-43.81,2.01 4231:-41.42,-43.73,2.09 4236:-41.19,-43.67,2.16
pose prop:6 position 4244:-41.02,-43.46,2.21 4255:-40.89,-43.13,2.12 4268:-40.74,-42.74,1.83 4285:-40.56,-42.22,1.4 4294:-40.16,-41.67,2.41
pose prop:6 position 4305:-39.68,-41,3.49 4316:-39.19,-40.33,4.39 4326:-38.75,-39.72,5.07 4337:-38.27,-39.05,5.66 4347:-37.83,-38.45,6.04
pose prop:6 position 4357:-37.39,-37.84,6.29 4367:-36.95,-37.23,6.4 4377:-36.51,-36.63,6.37 4387:-36.07,-36.02,6.2 4526:-29.95,-27.6,2.73
pose prop:6 position 4540:-29.46,-26.93,2.5 4554:-29.03,-26.37,2.4 4562:-28.71,-26.17,2.41 4575:-28.38,-25.79,2.51 4590:-28.1,-25.41,2.77
pose prop:6 position 4606:-27.89,-25.13,3.23 4620:-27.78,-24.98,3.77 4633:-27.76,-24.95,4.4 4648:-27.77,-24.96,5.27 4663:-27.77,-24.96,6.3
pose prop:6 position 4677:-27.76,-24.96,7.4 4692:-27.76,-24.96,8.72 4708:-27.76,-24.96,10.31 4723:-27.76,-24.96,11.96 4738:-27.77,-24.96,13.77
pose prop:6 position 4751:-27.69,-24.88,15.4 4760:-27.56,-24.74,16.41 4771:-27.34,-24.52,17.49 4782:-27.09,-24.27,18.4 4793:-26.85,-24.01,19.14
pose prop:6 position 4804:-26.6,-23.76,19.71 4815:-26.35,-23.5,20.12 4826:-26.1,-23.25,20.35 4836:-25.88,-23.01,20.42 4846:-25.65,-22.78,20.35
pose prop:6 position 4857:-25.41,-22.53,20.12 5225:-17.1,-14.07,10.92 5385:-13.5,-10.44,6.91 5388:-13.34,-10.47,6.72 5392:-13.11,-10.57,6.47
pose prop:6 position 5396:-13.02,-10.57,6.3 5410:-12.7,-10.32,5.88 5483:-11.01,-8.79,4.1 5542:-9.64,-7.6,2.75 5553:-7.99,-7.03,2.43
pose prop:6 position 5563:-6.49,-6.51,1.99 5564:-4.11,-5.66,0.94
pose prop:7 position 0:13.65,-65.27,-4.06 7435:13.65,-65.27,-4.06 7438:13.67,-65.21,-4.01 7442:13.77,-64.99,-3.84 7448:14.05,-64.61,-3.44
pose prop:7 position 7452:14.22,-64.34,-3.26 7458:14.36,-63.9,-3.11 7464:14.43,-63.46,-3.11 7472:14.51,-62.9,-3.29 7475:14.53,-62.71,-3.39
pose prop:7 position 7480:14.49,-62.5,-3.61 7486:14.41,-62.25,-3.34 7496:14.19,-61.92,-3.02 7502:14.02,-61.75,-2.89 7510:13.74,-61.56,-2.8
pose prop:7 position 7521:13.46,-61.22,-2.83 7530:13.24,-60.95,-2.97 7541:12.97,-60.61,-3.3 7548:12.81,-60.39,-3.6 7557:12.4,-59.95,-2.59
pose prop:7 position 7568:11.94,-59.47,-1.51 7579:11.48,-59,-0.61 7589:11.07,-58.56,0.07 7600:10.61,-58.09,0.66 7610:10.19,-57.65,1.04
pose prop:7 position 7620:9.78,-57.22,1.29 7630:9.36,-56.79,1.4 7640:8.95,-56.35,1.37 7645:8.74,-56.14,1.3 7652:8.41,-55.8,2.18
pose prop:7 position 7660:8.08,-55.45,3.02 7670:7.67,-55.03,3.91 7679:7.29,-54.64,4.59 7689:6.88,-54.21,5.22 7699:6.47,-53.78,5.7
pose prop:7 position 7709:6.05,-53.35,6.05 7720:5.6,-52.88,6.27 7731:5.14,-52.41,6.32 7742:4.69,-51.94,6.2 7752:4.27,-51.51,5.95
pose prop:7 position 7761:3.91,-51.12,5.6 7768:3.81,-50.68,5.26 7778:3.83,-50.05,4.64 7783:3.76,-49.81,4.28 7792:3.47,-49.41,3.55
pose prop:7 position 7794:3.39,-49.33,3.37 7802:3.34,-48.67,4.3 7812:3.26,-47.99,5.3 7822:3.19,-47.31,6.16 7833:3.1,-46.57,6.95
pose prop:7 position 7843:3.02,-45.9,7.51 7852:2.95,-45.29,7.91 7863:2.86,-44.54,8.23 7873:2.79,-43.87,8.38 7882:2.71,-43.26,8.4
pose prop:7 position 7892:2.63,-42.59,8.29 7899:2.57,-42.09,9.16 7908:2.5,-41.49,10.1 7918:2.42,-40.83,10.98 7929:2.33,-40.09,11.78
pose prop:7 position 7939:2.25,-39.43,12.36 7949:2.17,-38.76,12.8 7959:2.09,-38.09,13.11 7970:2.01,-37.36,13.28 7981:1.92,-36.62,13.29
pose prop:7 position 7991:1.84,-35.96,13.14 8000:1.77,-35.36,12.9 8011:1.68,-34.63,12.45 8021:1.6,-33.96,11.89 8031:1.58,-33.3,11.19
pose prop:7 position 8042:1.51,-32.57,10.27 8051:1.44,-31.97,9.38 8060:1.39,-31.1,10.41 8070:1.32,-30.13,11.39 8080:1.25,-29.15,12.24
pose prop:7 position 8090:1.18,-28.18,12.95 8100:1.11,-27.21,13.51 8109:1.05,-26.33,13.91 8120:0.98,-25.26,14.23 8130:0.91,-24.29,14.38
pose prop:7 position 8139:0.85,-23.41,14.4 8150:0.77,-22.34,14.27 8161:0.7,-21.27,13.97 8172:0.62,-20.2,13.5 8182:0.55,-19.23,12.93
pose prop:7 position 8193:0.47,-18.16,12.14 8203:0.4,-17.19,11.28 8206:0.41,-16.91,10.95 8209:0.52,-16.71,10.51 8212:0.69,-16.6,9.95
pose prop:7 position 8215:0.8,-16.5,9.28 8218:0.81,-16.4,8.61 8222:0.8,-16.12,7.82 8226:0.78,-15.67,7.15 8230:0.77,-15.21,6.61
pose prop:7 position 8234:0.76,-14.78,6.19 8240:0.75,-14.14,5.7 8246:0.76,-13.49,5 8256:0.79,-12.43,3.61 8264:0.84,-11.56,2.46
pose prop:7 position 8274:1.45,-9.53,1.95 8276:1.58,-9.13,1.83 8277:2.39,-6.58,0.94
pose prop:8 position 0:28.08,49.37,-2.56 10019:28.08,49.37,-2.56 10023:27.98,49.44,-2.5 10026:27.79,49.45,-2.37 10031:27.38,49.37,-2.06
pose prop:8 position 10034:27.17,49.28,-1.89 10040:26.79,49.02,-1.7 10046:26.46,48.7,-1.68 10053:26.09,48.34,-1.8 10060:25.73,48.06,-2.04
pose prop:8 position 10062:25.65,47.99,-2.13 10069:25.53,47.8,-1.9 10079:25.5,47.54,-1.73 10089:25.49,47.28,-1.7 10099:25.47,47.03,-1.81
pose prop:8 position 10106:25.3,46.85,-1.97 10110:25.27,46.75,-2.09 10121:25.24,46.4,-1.81 10131:25.22,46.06,-1.7 10141:25.2,45.71,-1.73
pose prop:8 position 10151:25.19,45.37,-1.89 10158:25.17,45.13,-2.09 10166:25.05,44.61,-1.47 10177:24.91,43.98,-0.76 10187:24.79,43.41,-0.26
pose prop:8 position 10198:24.66,42.78,0.13 10208:24.53,42.21,0.34 10219:24.4,41.58,0.41 10230:24.27,40.95,0.31 10241:24.14,40.32,0.04
pose prop:8 position 10251:24.02,39.75,-0.35 10261:23.9,39.18,-0.88 10271:23.79,38.61,-1.54 10278:23.71,38.21,-2.09 10287:23.57,37.57,-1.4
pose prop:8 position 10298:23.44,36.94,-0.7 10309:23.31,36.32,-0.18 10319:23.19,35.75,0.16 10330:23.06,35.12,0.36 10340:22.94,34.56,0.4
pose prop:8 position 10350:22.83,33.99,0.31 10361:22.7,33.37,0.04 10367:22.61,33.04,-0.18 10377:22.23,32.57,-0.65 10387:22.04,32.03,-1.26
pose prop:8 position 10398:21.87,31.43,-2.09 10409:21.56,30.86,-1.26 10419:21.28,30.35,-0.65 10429:21.01,29.84,-0.18 10439:20.74,29.32,0.16
pose prop:8 position 10450:20.44,28.76,0.36 10460:20.16,28.25,0.4 10470:19.89,27.74,0.31 10481:19.59,27.17,0.04 10490:19.31,26.74,-0.3
pose prop:8 position 10501:18.96,26.2,-0.88 10511:18.68,25.69,-1.54 10518:18.48,25.34,-2.09 10526:18.1,24.74,-1.47 10537:17.69,24.08,-0.76
pose prop:8 position 10547:17.38,23.59,-0.26 10558:17.04,23.06,0.13 10568:16.74,22.57,0.34 10579:16.41,22.04,0.41 10590:16.08,21.51,0.31
pose prop:8 position 10601:15.74,20.97,0.04 10608:15.51,20.65,-0.22 10618:15.17,20.19,-0.7 10629:14.82,19.67,-1.4 10638:14.54,19.24,-2.09
pose prop:8 position 10645:14.3,18.89,-1.52 10649:14.24,18.79,-1.07 10653:14.23,18.76,-0.5 10659:14.32,18.87,0.5 10662:14.38,18.97,0.88
pose prop:8 position 10665:14.45,19.09,1.14 10669:14.4,19.17,1.33 10672:14.28,19.12,1.44 10676:14.16,18.91,1.57 10683:14,18.26,1.74
pose prop:8 position 10687:13.92,18.02,1.8 10696:13.69,17.72,1.87 10704:13.37,17.54,1.82 10708:13.2,17.42,1.77 10718:12.9,16.97,1.54
pose prop:8 position 10728:12.6,16.54,1.16 10737:12.32,16.15,0.7 10747:11.99,15.72,0.06 10748:11.96,15.67,-0.01 10758:11.79,15.44,0.5
pose prop:8 position 10768:11.62,15.2,0.88 10779:11.44,14.95,1.13 10790:11.25,14.69,1.21 10800:11.09,14.46,1.14 10810:10.92,14.23,0.93
pose prop:8 position 10818:10.77,14.03,0.67 10821:10.63,13.99,0.6 10824:10.39,13.97,0.6 10827:10.06,13.88,0.67 10830:9.63,13.69,0.81
pose prop:8 position 10834:8.95,13.36,1.09 10839:8.17,12.82,1.59 10843:7.66,12.3,1.98 10846:7.36,11.88,2.2 10850:7.09,11.3,2.41
pose prop:8 position 10853:6.98,10.87,2.48 10858:6.97,10.2,2.45 10861:6.91,9.9,2.38 10864:6.8,9.69,2.28 10868:6.65,9.56,2.14
pose prop:8 position 10869:6.63,9.56,2.11 10880:5.67,8.81,2.15 10890:4.8,8.14,2.03 10892:4.62,8.01,1.99 10893:2.39,6.58,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:-0.891,0,0,0.454 1545:-0.891,0,0,0.454 1555:-0.86,0,0,0.51 1577:-0.637,0,0,0.771 1592:-0.527,0,0,0.85
pose prop:5 turn 1658:-0.437,0,0,0.899 1819:-0.41,0,0,0.912 1845:-0.127,0,0,0.992 1871:-0.062,0,0,0.998 1976:-0.076,0,0,0.997
pose prop:5 turn 1994:-0.302,0,0,0.953 2008:-0.429,0,0,0.903 2050:-0.473,0,0,0.881 2141:-0.473,0,0,0.881 2155:-0.341,0,0,0.94
pose prop:5 turn 2171:-0.15,0,0,0.989 2196:-0.08,0,0,0.997 2328:-0.092,0,0,0.996 2405:-0.116,0,0,0.993 2421:0.001,0,0,1
pose prop:5 turn 2537:0.167,0,0,0.986 2538:-0.891,0,0,0.454
pose prop:6 turn 0:0.891,0,0,0.454 4155:0.891,0,0,0.454 4169:0.947,0,0,0.32 4194:0.998,0,0,-0.064 4212:0.988,0,0,-0.156
pose prop:6 turn 4230:0.981,0,0,-0.195 4246:0.956,0,0,-0.294 4366:0.946,0,0,-0.326 4553:0.946,0,0,-0.326 4580:0.922,0,0,-0.387
pose prop:6 turn 5387:0.909,0,0,-0.417 5402:0.852,0,0,-0.524 5563:0.76,0,0,-0.65 5564:0.891,0,0,0.454
pose prop:7 turn 0:0.574,0,0,0.819 7436:0.574,0,0,0.819 7453:0.717,0,0,0.697 7477:0.922,0,0,0.387 7496:0.954,0,0,0.299
pose prop:7 turn 7566:0.937,0,0,0.35 7760:0.937,0,0,0.35 7774:0.977,0,0,0.211 7789:0.997,0,0,0.08 7831:0.999,0,0,0.035
pose prop:7 turn 8022:0.999,0,0,0.035 8169:1,0,0,0.009 8204:1,0,0,0.009 8223:0.982,0,0,-0.187 8276:0.949,0,0,-0.315 8277:0.574,0,0,0.819
pose prop:8 turn 0:-0.574,0,0,0.819 10023:-0.574,0,0,0.819 10038:-0.437,0,0,0.899 10063:-0.063,0,0,0.998 10081:0.02,0,0,1
pose prop:8 turn 10102:0.057,0,0,0.998 10136:0.116,0,0,0.993 10369:0.149,0,0,0.989 10391:0.243,0,0,0.97 10595:0.301,0,0,0.954
pose prop:8 turn 10660:0.317,0,0,0.948 10668:0.247,0,0,0.969 10680:-0.052,0,0,0.999 10692:-0.422,0,0,0.907 10704:-0.747,0,0,0.665
pose prop:8 turn 10713:-0.878,0,0,0.478 10728:-0.929,0,0,0.371 10821:-0.962,0,0,0.274 10831:-0.997,0,0,0.079 10844:-0.952,0,0,-0.307
pose prop:8 turn 10856:-0.755,0,0,-0.655 10864:-0.601,0,0,-0.799 10892:-0.34,0,0,-0.94 10893:-0.574,0,0,0.819
pose prop:5 held 0:0 1542:0 1543:1 2525:1 2526:0
pose prop:6 held 0:0 4154:0 4155:1 5542:1 5543:0
pose prop:7 held 0:0 7435:0 7436:1 8264:1 8265:0
pose prop:8 held 0:0 10019:0 10020:1 10748:1 10749:0 10817:0 10818:1 10869:1 10870:0
pose prop:5 pinned 0:0 2537:0 2538:1
pose prop:6 pinned 0:0 5563:0 5564:1
pose prop:7 pinned 0:0 8276:0 8277:1
pose prop:8 pinned 0:0 10892:0 10893:1
pose rider stomping 0:0 1307:0 1308:1 1312:1 1313:0 12801:0 12802:1 12808:1 12809:0
pose rider spent 0:0 7644:0 7645:1 7793:1 7794:0 7891:0 7892:1 8050:1 8051:0
pose mover:13 turn 0:1,0,0,0 5:1,0.007,0.0026,-0.0001 10:0.9999,0.0149,0.0054,-0.0001 14:0.9999,0.016,0.0058,-0.0001 29:1,0.0088,0.0032,-0.0003
pose mover:13 turn 37:0.9999,0.0121,0.0044,-0.0001 45:0.9998,0.018,0.0066,-0.0001 54:0.9999,0.0156,0.0057,-0.0001 64:1,0.0093,0.0034,-0.0001
pose mover:13 turn 72:0.9999,0.0099,0.0036,0 87:0.9998,0.0166,0.0061,-0.0001 106:0.9999,0.0106,0.0039,-0.0002 131:0.9999,0.0147,0.0053,0.0001
pose mover:13 turn 145:0.9999,0.0119,0.0044,-0.0002 164:0.9999,0.0135,0.0049,-0.0002 230:0.9999,0.0136,0.005,0 263:0.9999,0.0131,0.0048,-0.0001
pose mover:13 turn 6425:0.9999,0.0126,0.0046,-0.0002 6429:1,0.0055,0.002,-0.0001 6434:1,-0.0092,-0.0033,-0.0001 6437:0.9999,-0.0119,-0.0043,-0.0001
pose mover:13 turn 6440:1,-0.0056,-0.002,0 6447:0.9996,0.0253,0.0092,-0.0001 6450:0.9994,0.0322,0.0117,0 6454:0.9994,0.0329,0.012,0
pose mover:13 turn 6461:0.9996,0.0259,0.0094,0 6472:1,0.0078,0.0029,-0.0001 6476:1,0.0058,0.0021,0 6482:0.9999,0.0109,0.0039,-0.0001
pose mover:13 turn 6487:0.9999,0.0138,0.005,-0.0002 6492:0.9999,0.0125,0.0045,-0.0002 6501:1,0.006,0.0022,0 6510:1,0.008,0.0029,0
pose mover:13 turn 6533:0.9997,0.0214,0.0078,-0.0002 6539:0.9998,0.0192,0.007,-0.0001 6553:1,0.0046,0.0017,-0.0002 6561:1,0.004,0.0015,-0.0002
pose mover:13 turn 6574:0.9998,0.017,0.0062,0.0001 6581:0.9998,0.0195,0.0071,0.0001 6591:0.9998,0.0171,0.0062,-0.0001 6612:1,0.0076,0.0028,-0.0001
pose mover:13 turn 6623:1,0.0089,0.0032,-0.0001 6640:0.9998,0.0172,0.0062,-0.0001 6654:0.9999,0.0158,0.0058,0 6671:1,0.0076,0.0028,-0.0001
pose mover:13 turn 6683:0.9999,0.0105,0.0038,0.0001 6700:0.9998,0.0175,0.0064,0 6712:0.9999,0.0155,0.0056,-0.0001 6730:1,0.0087,0.0032,0
pose mover:13 turn 6740:0.9999,0.01,0.0036,-0.0001 6755:0.9998,0.0167,0.0061,-0.0001 6764:0.9998,0.017,0.0062,-0.0001 6786:0.9999,0.0099,0.0036,-0.0002
pose mover:13 turn 6797:0.9999,0.0101,0.0037,0.0001 6816:0.9999,0.0161,0.0059,0 6828:0.9999,0.0153,0.0056,-0.0001 6846:0.9999,0.0097,0.0035,0
pose mover:13 turn 6860:0.9999,0.0122,0.0044,-0.0001 6874:0.9999,0.0158,0.0058,-0.0001 6887:0.9999,0.0145,0.0053,0 6898:0.9999,0.0115,0.0042,0
pose mover:13 turn 6913:0.9999,0.0109,0.004,0 6935:0.9999,0.0155,0.0057,-0.0001 6953:0.9999,0.0123,0.0045,-0.0002 6966:0.9999,0.0103,0.0038,-0.0002
pose mover:13 turn 6991:0.9999,0.0155,0.0057,0 7024:0.9999,0.0109,0.004,-0.0001 7054:0.9999,0.0149,0.0054,-0.0001 7080:0.9999,0.0113,0.0041,-0.0002
pose mover:13 turn 7110:0.9999,0.0149,0.0054,0.0002 7141:0.9999,0.0113,0.0042,-0.0001 7173:0.9999,0.0144,0.0053,-0.0002
pose mover:13 turn 7191:0.9999,0.0117,0.0043,0
pose mover:14 turn 0:1,0,0,0 6:1,0.0012,0.0004,0 15:0.9999,0.013,0.0047,-0.0002 21:0.9999,0.0144,0.0052,-0.0001 31:0.9999,0.0107,0.0039,-0.0001
pose mover:14 turn 60:1,0.0087,0.0032,-0.0001 76:0.9999,0.0113,0.0041,-0.0001 104:0.9999,0.0096,0.0035,0 131:0.9999,0.0103,0.0037,0
pose mover:14 turn 155:0.9999,0.0103,0.0037,0 206:0.9999,0.0103,0.0037,0 249:0.9999,0.0098,0.0035,0 6427:0.9999,0.0095,0.0035,0.0001
pose mover:14 turn 6432:1,0.0039,0.0013,-0.0001 6434:1,0.0057,0.002,-0.0001 6439:0.9999,0.0152,0.0055,0 6442:0.9999,0.0158,0.0058,-0.0002
pose mover:14 turn 6450:1,0.0056,0.002,-0.0002 6456:1,0.0042,0.0015,0 6468:0.9999,0.0126,0.0046,0.0001 6473:0.9999,0.0145,0.0053,0
pose mover:14 turn 6481:0.9999,0.0119,0.0043,0 6491:1,0.0063,0.0023,-0.0001 6507:1,0.0049,0.0018,-0.0001 6515:0.9999,0.0095,0.0034,0
pose mover:14 turn 6524:0.9998,0.0163,0.006,0 6530:0.9999,0.0158,0.0057,-0.0001 6549:1,0.0063,0.0023,-0.0002 6561:1,0.0069,0.0025,-0.0001
pose mover:14 turn 6581:0.9999,0.0137,0.005,0.0001 6599:0.9999,0.0106,0.0038,0 6618:1,0.0066,0.0024,0 6644:0.9999,0.0136,0.0049,-0.0001
pose mover:14 turn 6660:1,0.0093,0.0034,0 6675:1,0.007,0.0026,-0.0001 6701:0.9999,0.0133,0.0049,-0.0002 6732:1,0.0074,0.0027,0
pose mover:14 turn 6757:0.9999,0.0125,0.0046,-0.0002 6772:0.9999,0.0111,0.004,-0.0001 6792:1,0.0079,0.0029,0 6815:0.9999,0.0121,0.0044,0.0001
pose mover:14 turn 6827:0.9999,0.0117,0.0043,0 6848:1,0.0084,0.003,-0.0001 6876:0.9999,0.0119,0.0043,0.0001 6909:1,0.0085,0.0031,0
pose mover:14 turn 6938:0.9999,0.0119,0.0043,-0.0001 6966:1,0.0087,0.0032,-0.0002 6989:0.9999,0.0114,0.0041,-0.0001 7028:1,0.0088,0.0032,-0.0002
pose mover:14 turn 7051:0.9999,0.0114,0.0042,-0.0001 7082:1,0.0092,0.0033,-0.0002 7114:0.9999,0.0111,0.004,0.0001 7148:1,0.0091,0.0033,-0.0002
pose mover:14 turn 7162:0.9999,0.0108,0.004,-0.0002 7216:1,0.0091,0.0033,-0.0002
pose mover:15 turn 0:1,0,0,0 10:1,0.0002,0.0001,-0.0001 22:0.9999,0.0146,0.0053,0 28:0.9999,0.0145,0.0053,-0.0001 37:1,0.0083,0.003,-0.0001
pose mover:15 turn 45:1,0.0008,0.0003,-0.0001 52:1,0.0012,0.0004,-0.0001 65:0.9999,0.0112,0.0041,-0.0001 73:0.9999,0.0111,0.004,-0.0001
pose mover:15 turn 87:1,0.0038,0.0014,-0.0002 100:1,0.0072,0.0026,0 112:0.9999,0.0094,0.0034,0 131:1,0.0058,0.0021,0 157:1,0.0084,0.0031,0
pose mover:15 turn 174:1,0.0068,0.0025,-0.0001 213:1,0.0074,0.0027,0 6425:1,0.0072,0.0026,0 6428:1,0.0059,0.0021,-0.0002
pose mover:15 turn 6430:0.9999,0.0123,0.0045,-0.0001 6433:0.9996,0.0276,0.01,-0.0001 6435:0.9994,0.0338,0.0123,0.0001 6437:0.9994,0.0336,0.0122,-0.0001
pose mover:15 turn 6439:0.9995,0.0283,0.0102,-0.0001 6442:0.9999,0.0147,0.0053,-0.0003 6446:1,-0.005,-0.0018,-0.0003 6449:0.9999,-0.0141,-0.0052,-0.0001
pose mover:15 turn 6452:0.9998,-0.0177,-0.0065,-0.0001 6456:0.9998,-0.0165,-0.006,-0.0001 6461:1,-0.0078,-0.0029,0 6470:0.9999,0.0161,0.0059,0.0001
pose mover:15 turn 6475:0.9998,0.0204,0.0074,0 6479:0.9999,0.016,0.0058,-0.0001 6486:1,0.0037,0.0013,-0.0002 6491:1,0.0008,0.0003,-0.0001
pose mover:15 turn 6513:1,0.0079,0.0028,0 6522:0.9999,0.0124,0.0045,-0.0001 6532:1,0.006,0.0021,-0.0001 6540:1,0.0022,0.0008,0.0001
pose mover:15 turn 6550:1,0.0071,0.0026,0 6559:0.9999,0.0107,0.0039,-0.0001 6575:1,0.0059,0.0022,0 6608:1,0.0077,0.0028,-0.0001
pose mover:15 turn 6637:1,0.0074,0.0027,0.0001 6651:1,0.0074,0.0027,-0.0002 6732:1,0.0074,0.0027,-0.0002 6763:1,0.0074,0.0027,-0.0002
pose mover:15 turn 6840:1,0.0074,0.0027,-0.0002 6910:1,0.0069,0.0025,-0.0001 7027:1,0.007,0.0025,-0.0002 7062:1,0.007,0.0025,-0.0002
pose mover:15 turn 7159:1,0.0077,0.0028,0.0001 13264:1,0.007,0.0026,-0.0001
pose mover:16 turn 0:1,0,0,0 15:1,0.0005,0.0002,-0.0003 26:0.9999,0.0145,0.0052,-0.0003 31:0.9999,0.0132,0.0048,-0.0003
pose mover:16 turn 43:1,-0.0026,-0.001,-0.0001 49:1,-0.0037,-0.0013,0 66:0.9999,0.0098,0.0036,-0.0001 74:1,0.0081,0.003,0
pose mover:16 turn 86:1,0.0002,0.0001,0 95:1,0.0021,0.0007,-0.0001 108:1,0.0073,0.0026,0 119:1,0.0048,0.0018,0 131:1,0.0023,0.0008,-0.0001
pose mover:16 turn 152:1,0.0058,0.0021,0 176:1,0.0038,0.0014,0 199:1,0.0049,0.0017,-0.0001 6424:1,0.0044,0.0016,-0.0002
pose mover:16 turn 6425:1,0.0029,0.0011,-0.0002 6426:1,0.0057,0.0021,0 6429:0.9995,0.0287,0.0104,-0.0002 6430:0.9993,0.0348,0.0126,0
pose mover:16 turn 6431:0.9992,0.0383,0.0139,0 6432:0.9991,0.0391,0.0142,0 6434:0.9993,0.0346,0.0125,0 6441:1,0.0059,0.0021,-0.0002
pose mover:16 turn 6446:1,-0.0081,-0.0029,-0.0001 6452:0.9998,-0.0173,-0.0063,0 6457:0.9998,-0.0175,-0.0064,0 6462:0.9999,-0.0101,-0.0037,-0.0001
pose mover:16 turn 6471:0.9999,0.0111,0.0041,-0.0001 6475:0.9999,0.0146,0.0053,-0.0002 6480:0.9999,0.0118,0.0043,-0.0001
pose mover:16 turn 6489:1,0.0025,0.0009,-0.0001 6497:1,0.0012,0.0004,0 6514:0.9999,0.0095,0.0034,0 6533:1,-0.0021,-0.0008,0
pose mover:16 turn 6540:1,-0.0016,-0.0006,0.0001 6555:0.9999,0.0113,0.0041,0 6562:0.9999,0.0106,0.0039,-0.0001 6577:1,-0.0001,0,0
pose mover:16 turn 6589:1,0.0009,0.0003,-0.0001 6609:1,0.0073,0.0027,0.0001 6627:1,0.0048,0.0018,-0.0001 6646:1,0.0018,0.0006,-0.0001
pose mover:16 turn 6677:1,0.0074,0.0027,0 6702:1,0.0018,0.0006,0 6724:1,0.0063,0.0023,0 6736:1,0.007,0.0025,0 6759:1,0.002,0.0007,-0.0002
pose mover:16 turn 6790:1,0.0067,0.0024,-0.0002 6823:1,0.0024,0.0009,0 6851:1,0.0066,0.0024,0 6876:1,0.0023,0.0008,-0.0001
pose mover:16 turn 6909:1,0.0059,0.0022,0 6941:1,0.0031,0.0012,0 6969:1,0.006,0.0022,-0.0002 6993:1,0.003,0.0011,-0.0002
pose mover:16 turn 7028:1,0.0054,0.0019,-0.0002 7059:1,0.0036,0.0013,0 7088:1,0.0054,0.002,-0.0002 7118:1,0.0037,0.0014,-0.0002
pose mover:16 turn 7148:1,0.0049,0.0018,0 7181:1,0.0041,0.0015,0 7217:1,0.0051,0.0019,-0.0001
pose mover:17 turn 0:1,0,0,0 18:1,0.0004,0.0001,-0.0001 28:1,0.0065,0.0023,-0.0002 37:1,0.0017,0.0006,0 46:1,-0.002,-0.0007,0
pose mover:17 turn 69:1,0.0038,0.0014,0 89:1,-0.0005,-0.0002,-0.0002 112:1,0.0028,0.001,-0.0003 136:1,0.0006,0.0002,0 154:1,0.002,0.0007,-0.0002
pose mover:17 turn 185:1,0.0018,0.0007,0 6424:1,0.0014,0.0005,-0.0001 6425:0.9997,0.0228,0.0083,-0.0001 6426:0.9992,0.0367,0.0133,-0.0001
pose mover:17 turn 6427:0.999,0.0424,0.0154,-0.0002 6428:0.999,0.0417,0.0152,-0.0003 6430:0.9995,0.031,0.0113,-0.0001 6433:0.9999,0.013,0.0047,-0.0001
pose mover:17 turn 6435:1,0.0057,0.0021,0 6439:1,-0.0003,-0.0001,-0.0001 6458:1,-0.0051,-0.0019,0 6471:1,-0.0034,-0.0012,-0.0002
pose mover:17 turn 6484:1,0.0083,0.003,-0.0001 6491:1,0.0062,0.0023,0 6499:1,0.0022,0.0008,-0.0001 6510:1,0.0078,0.0028,-0.0001
pose mover:17 turn 6516:1,0.0038,0.0014,0 6526:1,-0.0066,-0.0024,-0.0001 6533:1,-0.0066,-0.0024,0 6552:1,0.0077,0.0028,-0.0001
pose mover:17 turn 6562:1,0.0078,0.0028,-0.0001 6581:1,-0.0052,-0.0019,-0.0001 6590:1,-0.0039,-0.0014,-0.0002 6609:1,0.0059,0.0022,0
pose mover:17 turn 6621:1,0.0056,0.0021,0 6642:1,-0.0038,-0.0014,-0.0001 6655:1,-0.0004,-0.0002,0 6672:1,0.0061,0.0022,-0.0001
pose mover:17 turn 6684:1,0.0036,0.0013,-0.0001 6700:1,-0.003,-0.0011,-0.0001 6714:1,0.0002,0.0001,0 6731:1,0.006,0.0022,0
pose mover:17 turn 6744:1,0.0023,0.0008,-0.0001 6758:1,-0.0022,-0.0008,-0.0001 6771:1,-0.0003,-0.0001,-0.0002 6787:1,0.0054,0.0019,-0.0002
pose mover:17 turn 6803:1,0.002,0.0007,0 6820:1,-0.0021,-0.0007,-0.0001 6847:1,0.0048,0.0017,0.0001 6868:1,-0.0002,-0.0001,-0.0001
pose mover:17 turn 6881:1,-0.0011,-0.0004,-0.0002 6907:1,0.0043,0.0015,-0.0001 6936:1,-0.0008,-0.0003,-0.0001 6953:1,0.0024,0.0009,0
pose mover:17 turn 6969:1,0.0038,0.0014,-0.0002 6989:1,-0.0005,-0.0002,0 7026:1,0.0034,0.0012,0 7052:1,-0.0004,-0.0001,0
pose mover:17 turn 7084:1,0.0033,0.0012,-0.0003 7111:1,-0.0002,-0.0001,-0.0002 7146:1,0.0028,0.001,0 7167:1,0,0,0 7204:1,0.0028,0.001,-0.0003
pose mover:18 turn 0:1,0,0,0 18:1,-0.0003,-0.0002,-0.0001 28:1,-0.0067,-0.0025,-0.0002 37:1,-0.0013,-0.0005,0.0001 46:1,0.0027,0.001,0
pose mover:18 turn 68:1,-0.0041,-0.0015,0.0001 90:1,0.0003,0.0001,-0.0002 112:1,-0.0024,-0.0009,-0.0001 135:1,-0.0012,-0.0004,0
pose mover:18 turn 197:1,-0.0012,-0.0004,0 211:1,-0.0012,-0.0004,0 6424:1,-0.0016,-0.0006,-0.0001 6425:1,-0.0082,-0.003,-0.0001
pose mover:18 turn 6426:0.9999,-0.0114,-0.0042,0 6427:0.9999,-0.0117,-0.0042,-0.0001 6432:1,-0.0016,-0.0006,0.0001 6443:1,0,0,-0.0001
pose mover:18 turn 6453:0.9999,0.0094,0.0034,-0.0001 6458:1,0.0075,0.0027,0 6464:1,-0.0034,-0.0013,0 6469:0.9999,-0.0136,-0.0049,-0.0002
pose mover:18 turn 6473:0.9999,-0.015,-0.0055,0 6478:1,-0.0076,-0.0028,-0.0001 6485:1,0.0056,0.0021,-0.0001 6490:1,0.0091,0.0033,-0.0001
pose mover:18 turn 6504:1,0.0067,0.0025,0 6522:1,-0.0091,-0.0033,-0.0002 6529:0.9999,-0.01,-0.0036,0 6544:1,0.0021,0.0008,-0.0001
pose mover:18 turn 6559:1,0.0029,0.001,-0.0001 6573:1,-0.0017,-0.0006,-0.0003 6586:1,-0.0079,-0.0028,0 6597:1,-0.0038,-0.0014,-0.0001
pose mover:18 turn 6613:1,0.0041,0.0015,-0.0001 6624:1,0.002,0.0007,0.0001 6641:1,-0.0067,-0.0025,-0.0001 6651:1,-0.0054,-0.002,-0.0001
pose mover:18 turn 6670:1,0.0033,0.0012,-0.0002 6685:1,-0.0001,-0.0001,-0.0002 6700:1,-0.0058,-0.0021,-0.0001 6713:1,-0.0032,-0.0012,0.0002
pose mover:18 turn 6730:1,0.0026,0.0009,-0.0001 6743:1,-0.0001,-0.0001,-0.0002 6760:1,-0.0057,-0.0021,-0.0001 6777:1,-0.0006,-0.0002,-0.0001
pose mover:18 turn 6790:1,0.0025,0.0009,-0.0002 6818:1,-0.005,-0.0018,-0.0001 6836:1,-0.0005,-0.0002,0 6849:1,0.0015,0.0005,0
pose mover:18 turn 6880:1,-0.0044,-0.0016,-0.0002 6908:1,0.0015,0.0005,0.0001 6934:1,-0.0039,-0.0014,0 6955:1,-0.0001,0,0
pose mover:18 turn 6968:1,0.0006,0.0002,-0.0001 6994:1,-0.0036,-0.0013,-0.0002 7025:1,0.0006,0.0002,-0.0001 7052:1,-0.0035,-0.0013,-0.0001
pose mover:18 turn 7083:1,0.0001,0.0001,-0.0003 7111:1,-0.0031,-0.0011,-0.0001 7142:1,-0.0001,0,-0.0001 7170:1,-0.0029,-0.0011,-0.0001
pose mover:18 turn 7204:1,-0.0003,-0.0001,-0.0003
pose mover:19 turn 0:1,0,0,0 14:1,0,0,0.0001 20:1,-0.0068,-0.0025,-0.0002 26:0.9999,-0.0146,-0.0053,-0.0002 30:0.9999,-0.0138,-0.0051,-0.0001
pose mover:19 turn 43:1,0.0027,0.001,0 49:1,0.004,0.0015,-0.0001 59:1,-0.0047,-0.0017,-0.0001 67:0.9999,-0.0102,-0.0037,-0.0001
pose mover:19 turn 74:1,-0.0081,-0.0029,-0.0002 86:1,-0.0004,-0.0001,-0.0001 97:1,-0.0029,-0.0011,-0.0001 109:1,-0.0074,-0.0027,-0.0002
pose mover:19 turn 131:1,-0.0024,-0.0009,-0.0002 150:1,-0.0059,-0.0021,-0.0002 178:1,-0.0039,-0.0014,-0.0002 203:1,-0.0043,-0.0015,-0.0001
pose mover:19 turn 6424:1,-0.0042,-0.0015,-0.0001 6425:0.9998,-0.0189,-0.0069,-0.0002 6426:0.9995,-0.0305,-0.0111,-0.0001
pose mover:19 turn 6427:0.9992,-0.0377,-0.0137,-0.0002 6428:0.999,-0.041,-0.0149,-0.0001 6429:0.999,-0.0411,-0.0149,0 6430:0.9992,-0.0384,-0.0139,0
pose mover:19 turn 6435:0.9999,-0.013,-0.0047,0 6438:1,-0.0031,-0.0011,-0.0001 6446:0.9999,0.0106,0.0039,0 6451:0.9999,0.0144,0.0052,0
pose mover:19 turn 6456:0.9999,0.0107,0.0039,0.0001 6469:0.9999,-0.0136,-0.0049,-0.0002 6474:0.9998,-0.0168,-0.0061,0 6479:0.9999,-0.0132,-0.0048,-0.0002
pose mover:19 turn 6495:0.9999,0.0131,0.0048,-0.0001 6498:0.9999,0.0139,0.005,-0.0001 6503:1,0.0068,0.0025,-0.0002 6511:1,-0.0073,-0.0027,-0.0002
pose mover:19 turn 6517:0.9999,-0.0121,-0.0044,-0.0001 6525:0.9999,-0.0108,-0.0039,0 6538:1,-0.0024,-0.0009,-0.0001 6550:1,-0.0015,-0.0005,-0.0001
pose mover:19 turn 6583:1,-0.0063,-0.0023,0 6595:1,-0.0078,-0.0028,-0.0001 6615:1,-0.0002,-0.0001,-0.0001 6629:1,-0.004,-0.0014,-0.0001
pose mover:19 turn 6644:1,-0.008,-0.0029,-0.0001 6660:1,-0.0038,-0.0014,-0.0001 6673:1,-0.0013,-0.0005,0 6704:1,-0.007,-0.0025,0.0001
pose mover:19 turn 6731:1,-0.0019,-0.0007,0 6762:1,-0.0071,-0.0026,-0.0001 6791:1,-0.002,-0.0007,0 6817:1,-0.0065,-0.0024,-0.0001
pose mover:19 turn 6851:1,-0.0028,-0.001,-0.0001 6885:1,-0.0062,-0.0023,0 6908:1,-0.0027,-0.001,-0.0001 6939:1,-0.0059,-0.0022,-0.0002
pose mover:19 turn 6964:1,-0.0033,-0.0012,0 7001:1,-0.0057,-0.0021,0 7027:1,-0.0033,-0.0012,0 7057:1,-0.0057,-0.002,-0.0002
pose mover:19 turn 7084:1,-0.0035,-0.0013,0 7118:1,-0.0052,-0.0019,0 7141:1,-0.0035,-0.0013,-0.0001 7176:1,-0.0049,-0.0018,-0.0003
pose mover:19 turn 7288:1,-0.0037,-0.0014,-0.0001
pose mover:20 turn 0:1,0,0,0 11:1,-0.0008,-0.0003,0 20:0.9999,-0.0131,-0.0048,-0.0001 27:0.9999,-0.0145,-0.0053,-0.0002
pose mover:20 turn 34:0.9999,-0.0106,-0.0039,-0.0002 46:1,-0.0008,-0.0003,-0.0001 52:1,-0.0013,-0.0005,0 66:0.9999,-0.0117,-0.0043,-0.0001
pose mover:20 turn 73:0.9999,-0.0114,-0.0042,-0.0002 87:1,-0.0041,-0.0015,-0.0002 99:1,-0.0065,-0.0024,-0.0001 111:0.9999,-0.0099,-0.0037,-0.0001
pose mover:20 turn 132:1,-0.0055,-0.002,-0.0003 153:1,-0.0085,-0.0031,-0.0001 178:1,-0.0069,-0.0025,0 200:1,-0.0076,-0.0028,-0.0001
pose mover:20 turn 228:1,-0.0076,-0.0028,-0.0001 241:1,-0.0076,-0.0028,-0.0001 254:1,-0.0076,-0.0028,-0.0001 6424:1,-0.0074,-0.0027,-0.0001
pose mover:20 turn 6425:1,-0.0063,-0.0023,-0.0001 6426:1,-0.0077,-0.0029,-0.0002 6428:0.9998,-0.0185,-0.0067,-0.0003 6430:0.9994,-0.0318,-0.0116,-0.0004
pose mover:20 turn 6431:0.9992,-0.0364,-0.0132,-0.0003 6433:0.9991,-0.0395,-0.0143,-0.0001 6434:0.9992,-0.0379,-0.0138,-0.0001
pose mover:20 turn 6437:0.9997,-0.0247,-0.009,-0.0001 6442:1,0.0026,0.0009,0 6445:0.9999,0.012,0.0044,0 6448:0.9999,0.0133,0.0048,-0.0001
pose mover:20 turn 6460:1,-0.0032,-0.0012,0 6471:1,-0.009,-0.0033,-0.0001 6478:0.9999,-0.0154,-0.0056,-0.0002 6483:0.9999,-0.0141,-0.0051,-0.0001
pose mover:20 turn 6491:1,-0.0031,-0.0011,-0.0001 6494:1,0.005,0.0018,0 6498:1,0.0048,0.0017,0 6515:0.9999,-0.0136,-0.005,-0.0001
pose mover:20 turn 6520:0.9999,-0.0131,-0.0048,0 6531:1,-0.0043,-0.0016,0.0001 6547:1,-0.0068,-0.0025,0 6567:1,-0.0088,-0.0032,-0.0001
pose mover:20 turn 6584:1,-0.0055,-0.002,0.0001 6602:1,-0.0086,-0.0031,-0.0002 6624:1,-0.0067,-0.0024,-0.0001 6671:1,-0.0071,-0.0026,-0.0001
pose mover:20 turn 6749:1,-0.0071,-0.0026,-0.0001 6795:1,-0.0069,-0.0025,-0.0002 6925:1,-0.007,-0.0025,-0.0003 6963:1,-0.0082,-0.003,0.0001
pose mover:20 turn 6993:1,-0.0075,-0.0027,-0.0001 7021:1,-0.0075,-0.0027,-0.0001 7044:1,-0.0075,-0.0027,-0.0001 7072:1,-0.0075,-0.0027,-0.0001
pose mover:20 turn 7090:1,-0.0075,-0.0027,-0.0001 13264:1,-0.0072,-0.0026,0
pose mover:21 turn 0:1,0,0,0 6:1,-0.0012,-0.0005,0 16:0.9999,-0.0148,-0.0054,0.0002 27:0.9999,-0.0112,-0.0041,0 62:1,-0.0092,-0.0033,0
pose mover:21 turn 82:0.9999,-0.0115,-0.0042,0 99:1,-0.0092,-0.0034,-0.0001 123:0.9999,-0.0109,-0.004,-0.0001 144:0.9999,-0.0099,-0.0036,-0.0002
pose mover:21 turn 168:0.9999,-0.0102,-0.0038,-0.0002 6426:0.9999,-0.0095,-0.0035,0 6429:1,-0.0083,-0.003,0 6432:0.9999,-0.0155,-0.0056,-0.0003
pose mover:21 turn 6434:0.9997,-0.0221,-0.0081,-0.0003 6436:0.9997,-0.0244,-0.0089,-0.0002 6439:0.9997,-0.0213,-0.0078,-0.0001
pose mover:21 turn 6445:1,-0.0082,-0.003,-0.0001 6466:1,-0.0026,-0.001,0 6473:1,-0.0063,-0.0023,0 6484:0.9999,-0.0157,-0.0057,-0.0001
pose mover:21 turn 6490:0.9999,-0.0161,-0.0058,-0.0002 6491:0.9999,-0.0155,-0.0056,-0.0002 6493:0.9998,-0.0209,-0.0076,0
pose mover:21 turn 6496:0.9998,-0.0207,-0.0075,0 6503:0.9999,-0.0103,-0.0038,-0.0001 6512:0.9999,-0.0097,-0.0035,0 6522:1,-0.0082,-0.003,-0.0001
pose mover:21 turn 6531:1,-0.0061,-0.0023,-0.0001 6555:0.9999,-0.0138,-0.0051,-0.0001 6570:0.9999,-0.0113,-0.0041,-0.0001
pose mover:21 turn 6582:1,-0.0066,-0.0024,-0.0001 6590:1,-0.0063,-0.0023,0 6612:0.9999,-0.0138,-0.005,-0.0001 6629:0.9999,-0.0102,-0.0037,0.0001
pose mover:21 turn 6646:1,-0.0069,-0.0025,-0.0002 6670:0.9999,-0.0132,-0.0048,-0.0001 6689:0.9999,-0.0098,-0.0036,-0.0001
pose mover:21 turn 6704:1,-0.0076,-0.0028,0 6720:0.9999,-0.011,-0.004,0.0001 6730:0.9999,-0.0129,-0.0047,0 6751:1,-0.009,-0.0032,0
pose mover:21 turn 6765:1,-0.0081,-0.003,-0.0001 6790:0.9999,-0.0125,-0.0046,0 6819:1,-0.008,-0.0029,-0.0002 6850:0.9999,-0.0125,-0.0045,0
pose mover:21 turn 6881:1,-0.0083,-0.0031,-0.0001 6904:0.9999,-0.0121,-0.0044,-0.0001 6939:1,-0.0086,-0.0032,-0.0002 6966:0.9999,-0.0119,-0.0044,0.0001
pose mover:21 turn 6995:1,-0.0087,-0.0032,-0.0002 7025:0.9999,-0.0119,-0.0043,0 7055:1,-0.0091,-0.0033,-0.0001 7081:0.9999,-0.0111,-0.0041,-0.0001
pose mover:21 turn 7114:1,-0.0092,-0.0034,-0.0001 7146:0.9999,-0.011,-0.004,0 7177:0.9999,-0.0096,-0.0035,0.0001 7225:0.9999,-0.0108,-0.0039,0.0001
pose mover:22 turn 0:1,0,0,0 4:1,-0.0051,-0.0019,0 9:0.9999,-0.0144,-0.0052,0.0001 14:0.9998,-0.0165,-0.006,0.0002 24:0.9999,-0.0095,-0.0035,0.0001
pose mover:22 turn 32:0.9999,-0.0098,-0.0036,-0.0001 48:0.9998,-0.0184,-0.0067,-0.0001 56:0.9999,-0.0149,-0.0054,0 66:1,-0.0079,-0.0029,-0.0002
pose mover:22 turn 72:1,-0.0093,-0.0034,-0.0001 83:0.9999,-0.0158,-0.0058,-0.0001 94:0.9999,-0.015,-0.0055,0 105:0.9999,-0.0112,-0.0041,0.0002
pose mover:22 turn 117:0.9999,-0.012,-0.0044,-0.0002 130:0.9999,-0.0146,-0.0053,0.0001 151:0.9999,-0.0121,-0.0044,0 177:0.9999,-0.0132,-0.0048,0
pose mover:22 turn 194:0.9999,-0.0129,-0.0047,0.0001 244:0.9999,-0.0129,-0.0047,0.0001 253:0.9999,-0.0128,-0.0046,0.0002
pose mover:22 turn 6425:0.9999,-0.0129,-0.0046,0.0001 6428:1,-0.0074,-0.0027,0.0002 6432:1,0.0045,0.0017,0 6434:1,0.0055,0.002,0
pose mover:22 turn 6436:1,0.0011,0.0004,0.0001 6439:0.9999,-0.0118,-0.0043,0 6442:0.9996,-0.0272,-0.0099,0.0001 6445:0.9993,-0.0353,-0.0129,0
pose mover:22 turn 6447:0.9993,-0.035,-0.0128,0 6451:0.9996,-0.0256,-0.0093,0 6457:0.9999,-0.0097,-0.0035,0 6463:1,-0.0038,-0.0014,0
pose mover:22 turn 6476:1,-0.0036,-0.0013,0.0002 6481:1,-0.0089,-0.0033,0 6489:0.9997,-0.0221,-0.008,-0.0001 6498:0.9995,-0.0285,-0.0104,-0.0001
pose mover:22 turn 6503:0.9996,-0.026,-0.0095,-0.0002 6510:0.9999,-0.0138,-0.005,0 6515:1,-0.0059,-0.0021,0 6520:1,-0.0032,-0.0012,0
pose mover:22 turn 6537:0.9999,-0.0118,-0.0043,-0.0001 6551:0.9998,-0.0172,-0.0063,-0.0002 6561:0.9998,-0.0182,-0.0066,0
pose mover:22 turn 6570:0.9999,-0.0135,-0.0049,0.0001 6591:1,-0.007,-0.0026,-0.0001 6604:0.9999,-0.0135,-0.0049,-0.0001
pose mover:22 turn 6612:0.9998,-0.0186,-0.0068,-0.0001 6623:0.9998,-0.0171,-0.0062,0 6641:1,-0.0074,-0.0027,0 6654:0.9999,-0.0101,-0.0037,-0.0002
pose mover:22 turn 6670:0.9998,-0.0177,-0.0064,0.0001 6677:0.9998,-0.0173,-0.0063,-0.0001 6702:1,-0.0083,-0.003,0 6714:0.9999,-0.0111,-0.004,-0.0002
pose mover:22 turn 6726:0.9998,-0.0168,-0.0061,-0.0001 6739:0.9999,-0.0161,-0.0059,-0.0001 6761:1,-0.0084,-0.0031,-0.0001
pose mover:22 turn 6790:0.9998,-0.0167,-0.006,0.0002 6803:0.9999,-0.0135,-0.0049,0.0001 6817:0.9999,-0.0094,-0.0034,0 6836:0.9999,-0.0139,-0.0051,-0.0001
pose mover:22 turn 6850:0.9999,-0.0161,-0.0059,0 6879:0.9999,-0.0099,-0.0036,0 6893:0.9999,-0.013,-0.0047,-0.0001 6907:0.9999,-0.0162,-0.0059,0
pose mover:22 turn 6937:0.9999,-0.0096,-0.0035,-0.0002 6961:0.9999,-0.0152,-0.0055,0 6976:0.9999,-0.0137,-0.005,0.0001
pose mover:22 turn 6990:0.9999,-0.0113,-0.0041,0 7004:0.9999,-0.0118,-0.0043,0 7017:0.9999,-0.0147,-0.0054,-0.0002 7030:0.9999,-0.0141,-0.0051,-0.0001
pose mover:22 turn 7053:0.9999,-0.0106,-0.0039,0.0001 7083:0.9999,-0.0153,-0.0056,0 7108:0.9999,-0.0118,-0.0043,0 7120:0.9999,-0.0117,-0.0042,-0.0001
pose mover:22 turn 7132:0.9999,-0.014,-0.0051,0 7151:0.9999,-0.013,-0.0048,-0.0001 7176:0.9999,-0.0117,-0.0042,0 7200:0.9999,-0.0137,-0.005,-0.0001
pose mover:23 turn 0:1,0,0,0 24:0.9962,0,0,-0.0872 48:0.9848,0,0,-0.1736 72:0.9659,0,0,-0.2588 96:0.9397,0,0,-0.342 121:0.9048,0,0,-0.4259
pose mover:23 turn 147:0.8605,0,0,-0.5094 173:0.8086,0,0,-0.5884 200:0.747,0,0,-0.6648 228:0.6756,0,0,-0.7373 256:0.5972,0,0,-0.8021
pose mover:23 turn 282:0.5188,0,0,-0.8549 308:0.4358,0,0,-0.9001 333:0.3523,0,0,-0.9359 358:0.2658,0,0,-0.964 382:0.1808,0,0,-0.9835
pose mover:23 turn 406:0.0944,0,0,-0.9955 430:0.0073,0,0,-1 454:-0.0799,0,0,-0.9968 478:-0.1665,0,0,-0.986 502:-0.2518,0,0,-0.9678
pose mover:23 turn 527:-0.3386,0,0,-0.9409 552:-0.4226,0,0,-0.9063 578:-0.5063,0,0,-0.8624 605:-0.5884,0,0,-0.8086 632:-0.6648,0,0,-0.747
pose mover:23 turn 660:-0.7373,0,0,-0.6756 688:-0.8021,0,0,-0.5972 714:-0.8549,0,0,-0.5188 740:-0.9001,0,0,-0.4358 765:-0.9359,0,0,-0.3523
pose mover:23 turn 790:-0.964,0,0,-0.2658 814:-0.9835,0,0,-0.1808 838:-0.9955,0,0,-0.0944 862:-1,0,0,-0.0073 886:-0.9968,0,0,0.0799
pose mover:23 turn 910:-0.986,0,0,0.1665 934:-0.9678,0,0,0.2518 959:-0.9409,0,0,0.3386 984:-0.9063,0,0,0.4226 1010:-0.8624,0,0,0.5063
pose mover:23 turn 1037:-0.8086,0,0,0.5884 1064:-0.747,0,0,0.6648 1092:-0.6756,0,0,0.7373 1120:-0.5972,0,0,0.8021 1146:-0.5188,0,0,0.8549
pose mover:23 turn 1172:-0.4358,0,0,0.9001 1197:-0.3523,0,0,0.9359 1222:-0.2658,0,0,0.964 1246:-0.1808,0,0,0.9835 1270:-0.0944,0,0,0.9955
pose mover:23 turn 1294:-0.0073,0,0,1 1318:0.0799,0,0,0.9968 1342:0.1665,0,0,0.986 1366:0.2518,0,0,0.9678 1391:0.3386,0,0,0.9409
pose mover:23 turn 1416:0.4226,0,0,0.9063 1442:0.5063,0,0,0.8624 1469:0.5884,0,0,0.8086 1496:0.6648,0,0,0.747 1524:0.7373,0,0,0.6756
pose mover:23 turn 1552:0.8021,0,0,0.5972 1578:0.8549,0,0,0.5188 1604:0.9001,0,0,0.4358 1629:0.9359,0,0,0.3523 1654:0.964,0,0,0.2658
pose mover:23 turn 1678:0.9835,0,0,0.1808 1702:0.9955,0,0,0.0944 1726:1,0,0,0.0073 1750:0.9968,0,0,-0.0799 1774:0.986,0,0,-0.1665
pose mover:23 turn 1798:0.9678,0,0,-0.2518 1823:0.9409,0,0,-0.3386 1848:0.9063,0,0,-0.4226 1874:0.8624,0,0,-0.5063 1901:0.8086,0,0,-0.5884
pose mover:23 turn 1928:0.747,0,0,-0.6648 1956:0.6756,0,0,-0.7373 1984:0.5972,0,0,-0.8021 2010:0.5188,0,0,-0.8549 2036:0.4358,0,0,-0.9001
pose mover:23 turn 2061:0.3523,0,0,-0.9359 2086:0.2658,0,0,-0.964 2110:0.1808,0,0,-0.9835 2134:0.0944,0,0,-0.9955 2158:0.0073,0,0,-1
pose mover:23 turn 2182:-0.0799,0,0,-0.9968 2206:-0.1665,0,0,-0.986 2230:-0.2518,0,0,-0.9678 2255:-0.3386,0,0,-0.9409 2280:-0.4226,0,0,-0.9063
pose mover:23 turn 2306:-0.5063,0,0,-0.8624 2333:-0.5884,0,0,-0.8086 2360:-0.6648,0,0,-0.747 2388:-0.7373,0,0,-0.6756 2416:-0.8021,0,0,-0.5972
pose mover:23 turn 2442:-0.8549,0,0,-0.5188 2468:-0.9001,0,0,-0.4358 2493:-0.9359,0,0,-0.3523 2518:-0.964,0,0,-0.2658 2542:-0.9835,0,0,-0.1808
pose mover:23 turn 2566:-0.9955,0,0,-0.0944 2590:-1,0,0,-0.0073 2614:-0.9968,0,0,0.0799 2638:-0.986,0,0,0.1665 2662:-0.9678,0,0,0.2518
pose mover:23 turn 2687:-0.9409,0,0,0.3386 2712:-0.9063,0,0,0.4226 2738:-0.8624,0,0,0.5063 2765:-0.8086,0,0,0.5884 2792:-0.747,0,0,0.6648
pose mover:23 turn 2820:-0.6756,0,0,0.7373 2848:-0.5972,0,0,0.8021 2874:-0.5188,0,0,0.8549 2900:-0.4358,0,0,0.9001 2925:-0.3523,0,0,0.9359
pose mover:23 turn 2950:-0.2658,0,0,0.964 2974:-0.1808,0,0,0.9835 2998:-0.0944,0,0,0.9955 3022:-0.0073,0,0,1 3046:0.0799,0,0,0.9968
pose mover:23 turn 3070:0.1665,0,0,0.986 3094:0.2518,0,0,0.9678 3119:0.3386,0,0,0.9409 3144:0.4226,0,0,0.9063 3170:0.5063,0,0,0.8624
pose mover:23 turn 3197:0.5884,0,0,0.8086 3224:0.6648,0,0,0.747 3252:0.7373,0,0,0.6756 3280:0.8021,0,0,0.5972 3306:0.8549,0,0,0.5188
pose mover:23 turn 3332:0.9001,0,0,0.4358 3357:0.9359,0,0,0.3523 3382:0.964,0,0,0.2658 3406:0.9835,0,0,0.1808 3430:0.9955,0,0,0.0944
pose mover:23 turn 3454:1,0,0,0.0073 3478:0.9968,0,0,-0.0799 3502:0.986,0,0,-0.1665 3526:0.9678,0,0,-0.2518 3551:0.9409,0,0,-0.3386
pose mover:23 turn 3576:0.9063,0,0,-0.4226 3602:0.8624,0,0,-0.5063 3629:0.8086,0,0,-0.5884 3656:0.747,0,0,-0.6648 3684:0.6756,0,0,-0.7373
pose mover:23 turn 3712:0.5972,0,0,-0.8021 3738:0.5188,0,0,-0.8549 3764:0.4358,0,0,-0.9001 3789:0.3523,0,0,-0.9359 3814:0.2658,0,0,-0.964
pose mover:23 turn 3838:0.1808,0,0,-0.9835 3862:0.0944,0,0,-0.9955 3886:0.0073,0,0,-1 3910:-0.0799,0,0,-0.9968 3934:-0.1665,0,0,-0.986
pose mover:23 turn 3958:-0.2518,0,0,-0.9678 3983:-0.3386,0,0,-0.9409 4008:-0.4226,0,0,-0.9063 4034:-0.5063,0,0,-0.8624
pose mover:23 turn 4061:-0.5884,0,0,-0.8086 4088:-0.6648,0,0,-0.747 4116:-0.7373,0,0,-0.6756 4144:-0.8021,0,0,-0.5972 4170:-0.8549,0,0,-0.5188
pose mover:23 turn 4196:-0.9001,0,0,-0.4358 4221:-0.9359,0,0,-0.3523 4246:-0.964,0,0,-0.2658 4270:-0.9835,0,0,-0.1808 4294:-0.9955,0,0,-0.0944
pose mover:23 turn 4318:-1,0,0,-0.0073 4342:-0.9968,0,0,0.0799 4366:-0.986,0,0,0.1665 4390:-0.9678,0,0,0.2518 4415:-0.9409,0,0,0.3386
pose mover:23 turn 4440:-0.9063,0,0,0.4226 4466:-0.8624,0,0,0.5063 4493:-0.8086,0,0,0.5884 4520:-0.747,0,0,0.6648 4548:-0.6756,0,0,0.7373
pose mover:23 turn 4576:-0.5972,0,0,0.8021 4602:-0.5188,0,0,0.8549 4628:-0.4358,0,0,0.9001 4653:-0.3523,0,0,0.9359 4678:-0.2658,0,0,0.964
pose mover:23 turn 4702:-0.1808,0,0,0.9835 4726:-0.0944,0,0,0.9955 4750:-0.0073,0,0,1 4774:0.0799,0,0,0.9968 4798:0.1665,0,0,0.986
pose mover:23 turn 4822:0.2518,0,0,0.9678 4847:0.3386,0,0,0.9409 4872:0.4226,0,0,0.9063 4898:0.5063,0,0,0.8624 4925:0.5884,0,0,0.8086
pose mover:23 turn 4952:0.6648,0,0,0.747 4980:0.7373,0,0,0.6756 5008:0.8021,0,0,0.5972 5034:0.8549,0,0,0.5188 5060:0.9001,0,0,0.4358
pose mover:23 turn 5085:0.9359,0,0,0.3523 5110:0.964,0,0,0.2658 5134:0.9835,0,0,0.1808 5158:0.9955,0,0,0.0944 5182:1,0,0,0.0073
pose mover:23 turn 5206:0.9968,0,0,-0.0799 5230:0.986,0,0,-0.1665 5254:0.9678,0,0,-0.2518 5279:0.9409,0,0,-0.3386 5304:0.9063,0,0,-0.4226
pose mover:23 turn 5330:0.8624,0,0,-0.5063 5357:0.8086,0,0,-0.5884 5384:0.747,0,0,-0.6648 5412:0.6756,0,0,-0.7373 5440:0.5972,0,0,-0.8021
pose mover:23 turn 5466:0.5188,0,0,-0.8549 5492:0.4358,0,0,-0.9001 5517:0.3523,0,0,-0.9359 5542:0.2658,0,0,-0.964 5566:0.1808,0,0,-0.9835
pose mover:23 turn 5590:0.0944,0,0,-0.9955 5614:0.0073,0,0,-1 5638:-0.0799,0,0,-0.9968 5662:-0.1665,0,0,-0.986 5686:-0.2518,0,0,-0.9678
pose mover:23 turn 5711:-0.3386,0,0,-0.9409 5736:-0.4226,0,0,-0.9063 5762:-0.5063,0,0,-0.8624 5789:-0.5884,0,0,-0.8086
pose mover:23 turn 5816:-0.6648,0,0,-0.747 5844:-0.7373,0,0,-0.6756 5872:-0.8021,0,0,-0.5972 5898:-0.8549,0,0,-0.5188 5924:-0.9001,0,0,-0.4358
pose mover:23 turn 5949:-0.9359,0,0,-0.3523 5974:-0.964,0,0,-0.2658 5998:-0.9835,0,0,-0.1808 6022:-0.9955,0,0,-0.0944 6046:-1,0,0,-0.0073
pose mover:23 turn 6070:-0.9968,0,0,0.0799 6094:-0.986,0,0,0.1665 6118:-0.9678,0,0,0.2518 6143:-0.9409,0,0,0.3386 6168:-0.9063,0,0,0.4226
pose mover:23 turn 6194:-0.8624,0,0,0.5063 6221:-0.8086,0,0,0.5884 6248:-0.747,0,0,0.6648 6276:-0.6756,0,0,0.7373 6304:-0.5972,0,0,0.8021
pose mover:23 turn 6330:-0.5188,0,0,0.8549 6356:-0.4358,0,0,0.9001 6381:-0.3523,0,0,0.9359 6406:-0.2658,0,0,0.964 6430:-0.1808,0,0,0.9835
pose mover:23 turn 6454:-0.0944,0,0,0.9955 6478:-0.0073,0,0,1 6502:0.0799,0,0,0.9968 6526:0.1665,0,0,0.986 6550:0.2518,0,0,0.9678
pose mover:23 turn 6575:0.3386,0,0,0.9409 6600:0.4226,0,0,0.9063 6626:0.5063,0,0,0.8624 6653:0.5884,0,0,0.8086 6680:0.6648,0,0,0.747
pose mover:23 turn 6708:0.7373,0,0,0.6756 6736:0.8021,0,0,0.5972 6762:0.8549,0,0,0.5188 6788:0.9001,0,0,0.4358 6813:0.9359,0,0,0.3523
pose mover:23 turn 6838:0.964,0,0,0.2658 6862:0.9835,0,0,0.1808 6886:0.9955,0,0,0.0944 6910:1,0,0,0.0073 6934:0.9968,0,0,-0.0799
pose mover:23 turn 6958:0.986,0,0,-0.1665 6982:0.9678,0,0,-0.2518 7007:0.9409,0,0,-0.3386 7032:0.9063,0,0,-0.4226 7058:0.8624,0,0,-0.5063
pose mover:23 turn 7085:0.8086,0,0,-0.5884 7112:0.747,0,0,-0.6648 7140:0.6756,0,0,-0.7373 7168:0.5972,0,0,-0.8021 7194:0.5188,0,0,-0.8549
pose mover:23 turn 7220:0.4358,0,0,-0.9001 7245:0.3523,0,0,-0.9359 7270:0.2658,0,0,-0.964 7294:0.1808,0,0,-0.9835 7318:0.0944,0,0,-0.9955
pose mover:23 turn 7342:0.0073,0,0,-1 7366:-0.0799,0,0,-0.9968 7390:-0.1665,0,0,-0.986 7414:-0.2518,0,0,-0.9678 7439:-0.3386,0,0,-0.9409
pose mover:23 turn 7464:-0.4226,0,0,-0.9063 7490:-0.5063,0,0,-0.8624 7517:-0.5884,0,0,-0.8086 7544:-0.6648,0,0,-0.747 7572:-0.7373,0,0,-0.6756
pose mover:23 turn 7600:-0.8021,0,0,-0.5972 7626:-0.8549,0,0,-0.5188 7652:-0.9001,0,0,-0.4358 7677:-0.9359,0,0,-0.3523
pose mover:23 turn 7702:-0.964,0,0,-0.2658 7726:-0.9835,0,0,-0.1808 7750:-0.9955,0,0,-0.0944 7774:-1,0,0,-0.0073 7798:-0.9968,0,0,0.0799
pose mover:23 turn 7822:-0.986,0,0,0.1665 7846:-0.9678,0,0,0.2518 7871:-0.9409,0,0,0.3386 7896:-0.9063,0,0,0.4226 7922:-0.8624,0,0,0.5063
pose mover:23 turn 7949:-0.8086,0,0,0.5884 7976:-0.747,0,0,0.6648 8004:-0.6756,0,0,0.7373 8032:-0.5972,0,0,0.8021 8058:-0.5188,0,0,0.8549
pose mover:23 turn 8084:-0.4358,0,0,0.9001 8109:-0.3523,0,0,0.9359 8134:-0.2658,0,0,0.964 8158:-0.1808,0,0,0.9835 8182:-0.0944,0,0,0.9955
pose mover:23 turn 8206:-0.0073,0,0,1 8230:0.0799,0,0,0.9968 8254:0.1665,0,0,0.986 8278:0.2518,0,0,0.9678 8303:0.3386,0,0,0.9409
pose mover:23 turn 8328:0.4226,0,0,0.9063 8354:0.5063,0,0,0.8624 8381:0.5884,0,0,0.8086 8408:0.6648,0,0,0.747 8436:0.7373,0,0,0.6756
pose mover:23 turn 8464:0.8021,0,0,0.5972 8490:0.8549,0,0,0.5188 8516:0.9001,0,0,0.4358 8541:0.9359,0,0,0.3523 8566:0.964,0,0,0.2658
pose mover:23 turn 8590:0.9835,0,0,0.1808 8614:0.9955,0,0,0.0944 8638:1,0,0,0.0073 8662:0.9968,0,0,-0.0799 8686:0.986,0,0,-0.1665
pose mover:23 turn 8710:0.9678,0,0,-0.2518 8735:0.9409,0,0,-0.3386 8760:0.9063,0,0,-0.4226 8786:0.8624,0,0,-0.5063 8813:0.8086,0,0,-0.5884
pose mover:23 turn 8840:0.747,0,0,-0.6648 8868:0.6756,0,0,-0.7373 8896:0.5972,0,0,-0.8021 8922:0.5188,0,0,-0.8549 8948:0.4358,0,0,-0.9001
pose mover:23 turn 8973:0.3523,0,0,-0.9359 8998:0.2658,0,0,-0.964 9022:0.1808,0,0,-0.9835 9046:0.0944,0,0,-0.9955 9070:0.0073,0,0,-1
pose mover:23 turn 9094:-0.0799,0,0,-0.9968 9118:-0.1665,0,0,-0.986 9142:-0.2518,0,0,-0.9678 9167:-0.3386,0,0,-0.9409 9192:-0.4226,0,0,-0.9063
pose mover:23 turn 9218:-0.5063,0,0,-0.8624 9245:-0.5884,0,0,-0.8086 9272:-0.6648,0,0,-0.747 9300:-0.7373,0,0,-0.6756 9328:-0.8021,0,0,-0.5972
pose mover:23 turn 9354:-0.8549,0,0,-0.5188 9380:-0.9001,0,0,-0.4358 9405:-0.9359,0,0,-0.3523 9430:-0.964,0,0,-0.2658 9454:-0.9835,0,0,-0.1808
pose mover:23 turn 9478:-0.9955,0,0,-0.0944 9502:-1,0,0,-0.0073 9526:-0.9968,0,0,0.0799 9550:-0.986,0,0,0.1665 9574:-0.9678,0,0,0.2518
pose mover:23 turn 9599:-0.9409,0,0,0.3386 9624:-0.9063,0,0,0.4226 9650:-0.8624,0,0,0.5063 9677:-0.8086,0,0,0.5884 9704:-0.747,0,0,0.6648
pose mover:23 turn 9732:-0.6756,0,0,0.7373 9760:-0.5972,0,0,0.8021 9786:-0.5188,0,0,0.8549 9812:-0.4358,0,0,0.9001 9837:-0.3523,0,0,0.9359
pose mover:23 turn 9862:-0.2658,0,0,0.964 9886:-0.1808,0,0,0.9835 9910:-0.0944,0,0,0.9955 9934:-0.0073,0,0,1 9958:0.0799,0,0,0.9968
pose mover:23 turn 9982:0.1665,0,0,0.986 10006:0.2518,0,0,0.9678 10031:0.3386,0,0,0.9409 10056:0.4226,0,0,0.9063 10082:0.5063,0,0,0.8624
pose mover:23 turn 10109:0.5884,0,0,0.8086 10136:0.6648,0,0,0.747 10164:0.7373,0,0,0.6756 10192:0.8021,0,0,0.5972 10218:0.8549,0,0,0.5188
pose mover:23 turn 10244:0.9001,0,0,0.4358 10269:0.9359,0,0,0.3523 10294:0.964,0,0,0.2658 10318:0.9835,0,0,0.1808 10342:0.9955,0,0,0.0944
pose mover:23 turn 10366:1,0,0,0.0073 10390:0.9968,0,0,-0.0799 10414:0.986,0,0,-0.1665 10438:0.9678,0,0,-0.2518 10463:0.9409,0,0,-0.3386
pose mover:23 turn 10488:0.9063,0,0,-0.4226 10514:0.8624,0,0,-0.5063 10541:0.8086,0,0,-0.5884 10568:0.747,0,0,-0.6648 10596:0.6756,0,0,-0.7373
pose mover:23 turn 10624:0.5972,0,0,-0.8021 10650:0.5188,0,0,-0.8549 10676:0.4358,0,0,-0.9001 10701:0.3523,0,0,-0.9359
pose mover:23 turn 10726:0.2658,0,0,-0.964 10750:0.1808,0,0,-0.9835 10774:0.0944,0,0,-0.9955 10798:0.0073,0,0,-1 10822:-0.0799,0,0,-0.9968
pose mover:23 turn 10846:-0.1665,0,0,-0.986 10870:-0.2518,0,0,-0.9678 10895:-0.3386,0,0,-0.9409 10920:-0.4226,0,0,-0.9063
pose mover:23 turn 10946:-0.5063,0,0,-0.8624 10973:-0.5884,0,0,-0.8086 11000:-0.6648,0,0,-0.747 11028:-0.7373,0,0,-0.6756
pose mover:23 turn 11056:-0.8021,0,0,-0.5972 11082:-0.8549,0,0,-0.5188 11108:-0.9001,0,0,-0.4358 11133:-0.9359,0,0,-0.3523
pose mover:23 turn 11158:-0.964,0,0,-0.2658 11182:-0.9835,0,0,-0.1808 11206:-0.9955,0,0,-0.0944 11230:-1,0,0,-0.0073 11254:-0.9968,0,0,0.0799
pose mover:23 turn 11278:-0.986,0,0,0.1665 11302:-0.9678,0,0,0.2518 11327:-0.9409,0,0,0.3386 11352:-0.9063,0,0,0.4226 11378:-0.8624,0,0,0.5063
pose mover:23 turn 11405:-0.8086,0,0,0.5884 11432:-0.747,0,0,0.6648 11460:-0.6756,0,0,0.7373 11488:-0.5972,0,0,0.8021 11514:-0.5188,0,0,0.8549
pose mover:23 turn 11540:-0.4358,0,0,0.9001 11565:-0.3523,0,0,0.9359 11590:-0.2658,0,0,0.964 11614:-0.1808,0,0,0.9835 11638:-0.0944,0,0,0.9955
pose mover:23 turn 11662:-0.0073,0,0,1 11686:0.0799,0,0,0.9968 11710:0.1665,0,0,0.986 11734:0.2518,0,0,0.9678 11759:0.3386,0,0,0.9409
pose mover:23 turn 11784:0.4226,0,0,0.9063 11810:0.5063,0,0,0.8624 11837:0.5884,0,0,0.8086 11864:0.6648,0,0,0.747 11892:0.7373,0,0,0.6756
pose mover:23 turn 11920:0.8021,0,0,0.5972 11946:0.8549,0,0,0.5188 11972:0.9001,0,0,0.4358 11997:0.9359,0,0,0.3523 12022:0.964,0,0,0.2658
pose mover:23 turn 12046:0.9835,0,0,0.1808 12070:0.9955,0,0,0.0944 12094:1,0,0,0.0073 12118:0.9968,0,0,-0.0799 12142:0.986,0,0,-0.1665
pose mover:23 turn 12166:0.9678,0,0,-0.2518 12191:0.9409,0,0,-0.3386 12216:0.9063,0,0,-0.4226 12242:0.8624,0,0,-0.5063
pose mover:23 turn 12269:0.8086,0,0,-0.5884 12296:0.747,0,0,-0.6648 12324:0.6756,0,0,-0.7373 12352:0.5972,0,0,-0.8021 12378:0.5188,0,0,-0.8549
pose mover:23 turn 12404:0.4358,0,0,-0.9001 12429:0.3523,0,0,-0.9359 12454:0.2658,0,0,-0.964 12478:0.1808,0,0,-0.9835 12502:0.0944,0,0,-0.9955
pose mover:23 turn 12526:0.0073,0,0,-1 12550:-0.0799,0,0,-0.9968 12574:-0.1665,0,0,-0.986 12598:-0.2518,0,0,-0.9678 12623:-0.3386,0,0,-0.9409
pose mover:23 turn 12648:-0.4226,0,0,-0.9063 12674:-0.5063,0,0,-0.8624 12701:-0.5884,0,0,-0.8086 12728:-0.6648,0,0,-0.747
pose mover:23 turn 12756:-0.7373,0,0,-0.6756 12784:-0.8021,0,0,-0.5972 12810:-0.8549,0,0,-0.5188 12836:-0.9001,0,0,-0.4358
pose mover:23 turn 12861:-0.9359,0,0,-0.3523 12886:-0.964,0,0,-0.2658 12910:-0.9835,0,0,-0.1808 12934:-0.9955,0,0,-0.0944
pose mover:23 turn 12958:-1,0,0,-0.0073 12982:-0.9968,0,0,0.0799 13006:-0.986,0,0,0.1665 13030:-0.9678,0,0,0.2518 13055:-0.9409,0,0,0.3386
pose mover:23 turn 13080:-0.9063,0,0,0.4226 13106:-0.8624,0,0,0.5063 13133:-0.8086,0,0,0.5884 13160:-0.747,0,0,0.6648 13188:-0.6756,0,0,0.7373
pose mover:23 turn 13216:-0.5972,0,0,0.8021 13242:-0.5188,0,0,0.8549 13264:-0.4488,0,0,0.8936
pose mover:24 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:24 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:24 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:24 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:24 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:24 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:24 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:24 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:24 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:24 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:24 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:24 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:24 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:24 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:24 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:24 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:24 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:24 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:24 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:24 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:24 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:24 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:24 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:24 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:24 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:24 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:24 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:24 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:24 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:24 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:24 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:24 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:24 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:24 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:24 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:24 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:24 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:24 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:24 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:24 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:24 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:24 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:24 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:24 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:24 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:24 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:24 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:24 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:24 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:24 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:24 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:24 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:24 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:24 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:24 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:24 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:24 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:24 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:24 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:24 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:24 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:24 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:24 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:24 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:24 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8134:-0.2658,0,0,-0.964 8158:-0.1808,0,0,-0.9835 8182:-0.0944,0,0,-0.9955
pose mover:24 turn 8206:-0.0073,0,0,-1 8230:0.0799,0,0,-0.9968 8254:0.1665,0,0,-0.986 8278:0.2518,0,0,-0.9678 8303:0.3386,0,0,-0.9409
pose mover:24 turn 8328:0.4226,0,0,-0.9063 8354:0.5063,0,0,-0.8624 8381:0.5884,0,0,-0.8086 8408:0.6648,0,0,-0.747 8436:0.7373,0,0,-0.6756
pose mover:24 turn 8464:0.8021,0,0,-0.5972 8490:0.8549,0,0,-0.5188 8516:0.9001,0,0,-0.4358 8541:0.9359,0,0,-0.3523 8566:0.964,0,0,-0.2658
pose mover:24 turn 8590:0.9835,0,0,-0.1808 8614:0.9955,0,0,-0.0944 8638:1,0,0,-0.0073 8662:0.9968,0,0,0.0799 8686:0.986,0,0,0.1665
pose mover:24 turn 8710:0.9678,0,0,0.2518 8735:0.9409,0,0,0.3386 8760:0.9063,0,0,0.4226 8786:0.8624,0,0,0.5063 8813:0.8086,0,0,0.5884
pose mover:24 turn 8840:0.747,0,0,0.6648 8868:0.6756,0,0,0.7373 8896:0.5972,0,0,0.8021 8922:0.5188,0,0,0.8549 8948:0.4358,0,0,0.9001
pose mover:24 turn 8973:0.3523,0,0,0.9359 8998:0.2658,0,0,0.964 9022:0.1808,0,0,0.9835 9046:0.0944,0,0,0.9955 9070:0.0073,0,0,1
pose mover:24 turn 9094:-0.0799,0,0,0.9968 9118:-0.1665,0,0,0.986 9142:-0.2518,0,0,0.9678 9167:-0.3386,0,0,0.9409 9192:-0.4226,0,0,0.9063
pose mover:24 turn 9218:-0.5063,0,0,0.8624 9245:-0.5884,0,0,0.8086 9272:-0.6648,0,0,0.747 9300:-0.7373,0,0,0.6756 9328:-0.8021,0,0,0.5972
pose mover:24 turn 9354:-0.8549,0,0,0.5188 9380:-0.9001,0,0,0.4358 9405:-0.9359,0,0,0.3523 9430:-0.964,0,0,0.2658 9454:-0.9835,0,0,0.1808
pose mover:24 turn 9478:-0.9955,0,0,0.0944 9502:-1,0,0,0.0073 9526:-0.9968,0,0,-0.0799 9550:-0.986,0,0,-0.1665 9574:-0.9678,0,0,-0.2518
pose mover:24 turn 9599:-0.9409,0,0,-0.3386 9624:-0.9063,0,0,-0.4226 9650:-0.8624,0,0,-0.5063 9677:-0.8086,0,0,-0.5884
pose mover:24 turn 9704:-0.747,0,0,-0.6648 9732:-0.6756,0,0,-0.7373 9760:-0.5972,0,0,-0.8021 9786:-0.5188,0,0,-0.8549 9812:-0.4358,0,0,-0.9001
pose mover:24 turn 9837:-0.3523,0,0,-0.9359 9862:-0.2658,0,0,-0.964 9886:-0.1808,0,0,-0.9835 9910:-0.0944,0,0,-0.9955 9934:-0.0073,0,0,-1
pose mover:24 turn 9958:0.0799,0,0,-0.9968 9982:0.1665,0,0,-0.986 10006:0.2518,0,0,-0.9678 10031:0.3386,0,0,-0.9409 10056:0.4226,0,0,-0.9063
pose mover:24 turn 10082:0.5063,0,0,-0.8624 10109:0.5884,0,0,-0.8086 10136:0.6648,0,0,-0.747 10164:0.7373,0,0,-0.6756 10192:0.8021,0,0,-0.5972
pose mover:24 turn 10218:0.8549,0,0,-0.5188 10244:0.9001,0,0,-0.4358 10269:0.9359,0,0,-0.3523 10294:0.964,0,0,-0.2658 10318:0.9835,0,0,-0.1808
pose mover:24 turn 10342:0.9955,0,0,-0.0944 10366:1,0,0,-0.0073 10390:0.9968,0,0,0.0799 10414:0.986,0,0,0.1665 10438:0.9678,0,0,0.2518
pose mover:24 turn 10463:0.9409,0,0,0.3386 10488:0.9063,0,0,0.4226 10514:0.8624,0,0,0.5063 10541:0.8086,0,0,0.5884 10568:0.747,0,0,0.6648
pose mover:24 turn 10596:0.6756,0,0,0.7373 10624:0.5972,0,0,0.8021 10650:0.5188,0,0,0.8549 10676:0.4358,0,0,0.9001 10701:0.3523,0,0,0.9359
pose mover:24 turn 10726:0.2658,0,0,0.964 10750:0.1808,0,0,0.9835 10774:0.0944,0,0,0.9955 10798:0.0073,0,0,1 10822:-0.0799,0,0,0.9968
pose mover:24 turn 10846:-0.1665,0,0,0.986 10870:-0.2518,0,0,0.9678 10895:-0.3386,0,0,0.9409 10920:-0.4226,0,0,0.9063 10946:-0.5063,0,0,0.8624
pose mover:24 turn 10973:-0.5884,0,0,0.8086 11000:-0.6648,0,0,0.747 11028:-0.7373,0,0,0.6756 11056:-0.8021,0,0,0.5972 11082:-0.8549,0,0,0.5188
pose mover:24 turn 11108:-0.9001,0,0,0.4358 11133:-0.9359,0,0,0.3523 11158:-0.964,0,0,0.2658 11182:-0.9835,0,0,0.1808 11206:-0.9955,0,0,0.0944
pose mover:24 turn 11230:-1,0,0,0.0073 11254:-0.9968,0,0,-0.0799 11278:-0.986,0,0,-0.1665 11302:-0.9678,0,0,-0.2518 11327:-0.9409,0,0,-0.3386
pose mover:24 turn 11352:-0.9063,0,0,-0.4226 11378:-0.8624,0,0,-0.5063 11405:-0.8086,0,0,-0.5884 11432:-0.747,0,0,-0.6648
pose mover:24 turn 11460:-0.6756,0,0,-0.7373 11488:-0.5972,0,0,-0.8021 11514:-0.5188,0,0,-0.8549 11540:-0.4358,0,0,-0.9001
pose mover:24 turn 11565:-0.3523,0,0,-0.9359 11590:-0.2658,0,0,-0.964 11614:-0.1808,0,0,-0.9835 11638:-0.0944,0,0,-0.9955
pose mover:24 turn 11662:-0.0073,0,0,-1 11686:0.0799,0,0,-0.9968 11710:0.1665,0,0,-0.986 11734:0.2518,0,0,-0.9678 11759:0.3386,0,0,-0.9409
pose mover:24 turn 11784:0.4226,0,0,-0.9063 11810:0.5063,0,0,-0.8624 11837:0.5884,0,0,-0.8086 11864:0.6648,0,0,-0.747 11892:0.7373,0,0,-0.6756
pose mover:24 turn 11920:0.8021,0,0,-0.5972 11946:0.8549,0,0,-0.5188 11972:0.9001,0,0,-0.4358 11997:0.9359,0,0,-0.3523
pose mover:24 turn 12022:0.964,0,0,-0.2658 12046:0.9835,0,0,-0.1808 12070:0.9955,0,0,-0.0944 12094:1,0,0,-0.0073 12118:0.9968,0,0,0.0799
pose mover:24 turn 12142:0.986,0,0,0.1665 12166:0.9678,0,0,0.2518 12191:0.9409,0,0,0.3386 12216:0.9063,0,0,0.4226 12242:0.8624,0,0,0.5063
pose mover:24 turn 12269:0.8086,0,0,0.5884 12296:0.747,0,0,0.6648 12324:0.6756,0,0,0.7373 12352:0.5972,0,0,0.8021 12378:0.5188,0,0,0.8549
pose mover:24 turn 12404:0.4358,0,0,0.9001 12429:0.3523,0,0,0.9359 12454:0.2658,0,0,0.964 12478:0.1808,0,0,0.9835 12502:0.0944,0,0,0.9955
pose mover:24 turn 12526:0.0073,0,0,1 12550:-0.0799,0,0,0.9968 12574:-0.1665,0,0,0.986 12598:-0.2518,0,0,0.9678 12623:-0.3386,0,0,0.9409
pose mover:24 turn 12648:-0.4226,0,0,0.9063 12674:-0.5063,0,0,0.8624 12701:-0.5884,0,0,0.8086 12728:-0.6648,0,0,0.747 12756:-0.7373,0,0,0.6756
pose mover:24 turn 12784:-0.8021,0,0,0.5972 12810:-0.8549,0,0,0.5188 12836:-0.9001,0,0,0.4358 12861:-0.9359,0,0,0.3523
pose mover:24 turn 12886:-0.964,0,0,0.2658 12910:-0.9835,0,0,0.1808 12934:-0.9955,0,0,0.0944 12958:-1,0,0,0.0073 12982:-0.9968,0,0,-0.0799
pose mover:24 turn 13006:-0.986,0,0,-0.1665 13030:-0.9678,0,0,-0.2518 13055:-0.9409,0,0,-0.3386 13080:-0.9063,0,0,-0.4226
pose mover:24 turn 13106:-0.8624,0,0,-0.5063 13133:-0.8086,0,0,-0.5884 13160:-0.747,0,0,-0.6648 13188:-0.6756,0,0,-0.7373
pose mover:24 turn 13216:-0.5972,0,0,-0.8021 13242:-0.5188,0,0,-0.8549 13264:-0.4488,0,0,-0.8936
pose mover:25 turn 0:1,0,0,0 24:0.9962,0,0,-0.0872 48:0.9848,0,0,-0.1736 72:0.9659,0,0,-0.2588 96:0.9397,0,0,-0.342 121:0.9048,0,0,-0.4259
pose mover:25 turn 147:0.8605,0,0,-0.5094 173:0.8086,0,0,-0.5884 200:0.747,0,0,-0.6648 228:0.6756,0,0,-0.7373 256:0.5972,0,0,-0.8021
pose mover:25 turn 282:0.5188,0,0,-0.8549 308:0.4358,0,0,-0.9001 333:0.3523,0,0,-0.9359 358:0.2658,0,0,-0.964 382:0.1808,0,0,-0.9835
pose mover:25 turn 406:0.0944,0,0,-0.9955 430:0.0073,0,0,-1 454:-0.0799,0,0,-0.9968 478:-0.1665,0,0,-0.986 502:-0.2518,0,0,-0.9678
pose mover:25 turn 527:-0.3386,0,0,-0.9409 552:-0.4226,0,0,-0.9063 578:-0.5063,0,0,-0.8624 605:-0.5884,0,0,-0.8086 632:-0.6648,0,0,-0.747
pose mover:25 turn 660:-0.7373,0,0,-0.6756 688:-0.8021,0,0,-0.5972 714:-0.8549,0,0,-0.5188 740:-0.9001,0,0,-0.4358 765:-0.9359,0,0,-0.3523
pose mover:25 turn 790:-0.964,0,0,-0.2658 814:-0.9835,0,0,-0.1808 838:-0.9955,0,0,-0.0944 862:-1,0,0,-0.0073 886:-0.9968,0,0,0.0799
pose mover:25 turn 910:-0.986,0,0,0.1665 934:-0.9678,0,0,0.2518 959:-0.9409,0,0,0.3386 984:-0.9063,0,0,0.4226 1010:-0.8624,0,0,0.5063
pose mover:25 turn 1037:-0.8086,0,0,0.5884 1064:-0.747,0,0,0.6648 1092:-0.6756,0,0,0.7373 1120:-0.5972,0,0,0.8021 1146:-0.5188,0,0,0.8549
pose mover:25 turn 1172:-0.4358,0,0,0.9001 1197:-0.3523,0,0,0.9359 1222:-0.2658,0,0,0.964 1246:-0.1808,0,0,0.9835 1270:-0.0944,0,0,0.9955
pose mover:25 turn 1294:-0.0073,0,0,1 1318:0.0799,0,0,0.9968 1342:0.1665,0,0,0.986 1366:0.2518,0,0,0.9678 1391:0.3386,0,0,0.9409
pose mover:25 turn 1416:0.4226,0,0,0.9063 1442:0.5063,0,0,0.8624 1469:0.5884,0,0,0.8086 1496:0.6648,0,0,0.747 1524:0.7373,0,0,0.6756
pose mover:25 turn 1552:0.8021,0,0,0.5972 1578:0.8549,0,0,0.5188 1604:0.9001,0,0,0.4358 1629:0.9359,0,0,0.3523 1654:0.964,0,0,0.2658
pose mover:25 turn 1678:0.9835,0,0,0.1808 1702:0.9955,0,0,0.0944 1726:1,0,0,0.0073 1750:0.9968,0,0,-0.0799 1774:0.986,0,0,-0.1665
pose mover:25 turn 1798:0.9678,0,0,-0.2518 1823:0.9409,0,0,-0.3386 1848:0.9063,0,0,-0.4226 1874:0.8624,0,0,-0.5063 1901:0.8086,0,0,-0.5884
pose mover:25 turn 1928:0.747,0,0,-0.6648 1956:0.6756,0,0,-0.7373 1984:0.5972,0,0,-0.8021 2010:0.5188,0,0,-0.8549 2036:0.4358,0,0,-0.9001
pose mover:25 turn 2061:0.3523,0,0,-0.9359 2086:0.2658,0,0,-0.964 2110:0.1808,0,0,-0.9835 2134:0.0944,0,0,-0.9955 2158:0.0073,0,0,-1
pose mover:25 turn 2182:-0.0799,0,0,-0.9968 2206:-0.1665,0,0,-0.986 2230:-0.2518,0,0,-0.9678 2255:-0.3386,0,0,-0.9409 2280:-0.4226,0,0,-0.9063
pose mover:25 turn 2306:-0.5063,0,0,-0.8624 2333:-0.5884,0,0,-0.8086 2360:-0.6648,0,0,-0.747 2388:-0.7373,0,0,-0.6756 2416:-0.8021,0,0,-0.5972
pose mover:25 turn 2442:-0.8549,0,0,-0.5188 2468:-0.9001,0,0,-0.4358 2493:-0.9359,0,0,-0.3523 2518:-0.964,0,0,-0.2658 2542:-0.9835,0,0,-0.1808
pose mover:25 turn 2566:-0.9955,0,0,-0.0944 2590:-1,0,0,-0.0073 2614:-0.9968,0,0,0.0799 2638:-0.986,0,0,0.1665 2662:-0.9678,0,0,0.2518
pose mover:25 turn 2687:-0.9409,0,0,0.3386 2712:-0.9063,0,0,0.4226 2738:-0.8624,0,0,0.5063 2765:-0.8086,0,0,0.5884 2792:-0.747,0,0,0.6648
pose mover:25 turn 2820:-0.6756,0,0,0.7373 2848:-0.5972,0,0,0.8021 2874:-0.5188,0,0,0.8549 2900:-0.4358,0,0,0.9001 2925:-0.3523,0,0,0.9359
pose mover:25 turn 2950:-0.2658,0,0,0.964 2974:-0.1808,0,0,0.9835 2998:-0.0944,0,0,0.9955 3022:-0.0073,0,0,1 3046:0.0799,0,0,0.9968
pose mover:25 turn 3070:0.1665,0,0,0.986 3094:0.2518,0,0,0.9678 3119:0.3386,0,0,0.9409 3144:0.4226,0,0,0.9063 3170:0.5063,0,0,0.8624
pose mover:25 turn 3197:0.5884,0,0,0.8086 3224:0.6648,0,0,0.747 3252:0.7373,0,0,0.6756 3280:0.8021,0,0,0.5972 3306:0.8549,0,0,0.5188
pose mover:25 turn 3332:0.9001,0,0,0.4358 3357:0.9359,0,0,0.3523 3382:0.964,0,0,0.2658 3406:0.9835,0,0,0.1808 3430:0.9955,0,0,0.0944
pose mover:25 turn 3454:1,0,0,0.0073 3478:0.9968,0,0,-0.0799 3502:0.986,0,0,-0.1665 3526:0.9678,0,0,-0.2518 3551:0.9409,0,0,-0.3386
pose mover:25 turn 3576:0.9063,0,0,-0.4226 3602:0.8624,0,0,-0.5063 3629:0.8086,0,0,-0.5884 3656:0.747,0,0,-0.6648 3684:0.6756,0,0,-0.7373
pose mover:25 turn 3712:0.5972,0,0,-0.8021 3738:0.5188,0,0,-0.8549 3764:0.4358,0,0,-0.9001 3789:0.3523,0,0,-0.9359 3814:0.2658,0,0,-0.964
pose mover:25 turn 3838:0.1808,0,0,-0.9835 3862:0.0944,0,0,-0.9955 3886:0.0073,0,0,-1 3910:-0.0799,0,0,-0.9968 3934:-0.1665,0,0,-0.986
pose mover:25 turn 3958:-0.2518,0,0,-0.9678 3983:-0.3386,0,0,-0.9409 4008:-0.4226,0,0,-0.9063 4034:-0.5063,0,0,-0.8624
pose mover:25 turn 4061:-0.5884,0,0,-0.8086 4088:-0.6648,0,0,-0.747 4116:-0.7373,0,0,-0.6756 4144:-0.8021,0,0,-0.5972 4170:-0.8549,0,0,-0.5188
pose mover:25 turn 4196:-0.9001,0,0,-0.4358 4221:-0.9359,0,0,-0.3523 4246:-0.964,0,0,-0.2658 4270:-0.9835,0,0,-0.1808 4294:-0.9955,0,0,-0.0944
pose mover:25 turn 4318:-1,0,0,-0.0073 4342:-0.9968,0,0,0.0799 4366:-0.986,0,0,0.1665 4390:-0.9678,0,0,0.2518 4415:-0.9409,0,0,0.3386
pose mover:25 turn 4440:-0.9063,0,0,0.4226 4466:-0.8624,0,0,0.5063 4493:-0.8086,0,0,0.5884 4520:-0.747,0,0,0.6648 4548:-0.6756,0,0,0.7373
pose mover:25 turn 4576:-0.5972,0,0,0.8021 4602:-0.5188,0,0,0.8549 4628:-0.4358,0,0,0.9001 4653:-0.3523,0,0,0.9359 4678:-0.2658,0,0,0.964
pose mover:25 turn 4702:-0.1808,0,0,0.9835 4726:-0.0944,0,0,0.9955 4750:-0.0073,0,0,1 4774:0.0799,0,0,0.9968 4798:0.1665,0,0,0.986
pose mover:25 turn 4822:0.2518,0,0,0.9678 4847:0.3386,0,0,0.9409 4872:0.4226,0,0,0.9063 4898:0.5063,0,0,0.8624 4925:0.5884,0,0,0.8086
pose mover:25 turn 4952:0.6648,0,0,0.747 4980:0.7373,0,0,0.6756 5008:0.8021,0,0,0.5972 5034:0.8549,0,0,0.5188 5060:0.9001,0,0,0.4358
pose mover:25 turn 5085:0.9359,0,0,0.3523 5110:0.964,0,0,0.2658 5134:0.9835,0,0,0.1808 5158:0.9955,0,0,0.0944 5182:1,0,0,0.0073
pose mover:25 turn 5206:0.9968,0,0,-0.0799 5230:0.986,0,0,-0.1665 5254:0.9678,0,0,-0.2518 5279:0.9409,0,0,-0.3386 5304:0.9063,0,0,-0.4226
pose mover:25 turn 5330:0.8624,0,0,-0.5063 5357:0.8086,0,0,-0.5884 5384:0.747,0,0,-0.6648 5412:0.6756,0,0,-0.7373 5440:0.5972,0,0,-0.8021
pose mover:25 turn 5466:0.5188,0,0,-0.8549 5492:0.4358,0,0,-0.9001 5517:0.3523,0,0,-0.9359 5542:0.2658,0,0,-0.964 5566:0.1808,0,0,-0.9835
pose mover:25 turn 5590:0.0944,0,0,-0.9955 5614:0.0073,0,0,-1 5638:-0.0799,0,0,-0.9968 5662:-0.1665,0,0,-0.986 5686:-0.2518,0,0,-0.9678
pose mover:25 turn 5711:-0.3386,0,0,-0.9409 5736:-0.4226,0,0,-0.9063 5762:-0.5063,0,0,-0.8624 5789:-0.5884,0,0,-0.8086
pose mover:25 turn 5816:-0.6648,0,0,-0.747 5844:-0.7373,0,0,-0.6756 5872:-0.8021,0,0,-0.5972 5898:-0.8549,0,0,-0.5188 5924:-0.9001,0,0,-0.4358
pose mover:25 turn 5949:-0.9359,0,0,-0.3523 5974:-0.964,0,0,-0.2658 5998:-0.9835,0,0,-0.1808 6022:-0.9955,0,0,-0.0944 6046:-1,0,0,-0.0073
pose mover:25 turn 6070:-0.9968,0,0,0.0799 6094:-0.986,0,0,0.1665 6118:-0.9678,0,0,0.2518 6143:-0.9409,0,0,0.3386 6168:-0.9063,0,0,0.4226
pose mover:25 turn 6194:-0.8624,0,0,0.5063 6221:-0.8086,0,0,0.5884 6248:-0.747,0,0,0.6648 6276:-0.6756,0,0,0.7373 6304:-0.5972,0,0,0.8021
pose mover:25 turn 6330:-0.5188,0,0,0.8549 6356:-0.4358,0,0,0.9001 6381:-0.3523,0,0,0.9359 6406:-0.2658,0,0,0.964 6430:-0.1808,0,0,0.9835
pose mover:25 turn 6454:-0.0944,0,0,0.9955 6478:-0.0073,0,0,1 6502:0.0799,0,0,0.9968 6526:0.1665,0,0,0.986 6550:0.2518,0,0,0.9678
pose mover:25 turn 6575:0.3386,0,0,0.9409 6600:0.4226,0,0,0.9063 6626:0.5063,0,0,0.8624 6653:0.5884,0,0,0.8086 6680:0.6648,0,0,0.747
pose mover:25 turn 6708:0.7373,0,0,0.6756 6736:0.8021,0,0,0.5972 6762:0.8549,0,0,0.5188 6788:0.9001,0,0,0.4358 6813:0.9359,0,0,0.3523
pose mover:25 turn 6838:0.964,0,0,0.2658 6862:0.9835,0,0,0.1808 6886:0.9955,0,0,0.0944 6910:1,0,0,0.0073 6934:0.9968,0,0,-0.0799
pose mover:25 turn 6958:0.986,0,0,-0.1665 6982:0.9678,0,0,-0.2518 7007:0.9409,0,0,-0.3386 7032:0.9063,0,0,-0.4226 7058:0.8624,0,0,-0.5063
pose mover:25 turn 7085:0.8086,0,0,-0.5884 7112:0.747,0,0,-0.6648 7140:0.6756,0,0,-0.7373 7168:0.5972,0,0,-0.8021 7194:0.5188,0,0,-0.8549
pose mover:25 turn 7220:0.4358,0,0,-0.9001 7245:0.3523,0,0,-0.9359 7270:0.2658,0,0,-0.964 7294:0.1808,0,0,-0.9835 7318:0.0944,0,0,-0.9955
pose mover:25 turn 7342:0.0073,0,0,-1 7366:-0.0799,0,0,-0.9968 7390:-0.1665,0,0,-0.986 7414:-0.2518,0,0,-0.9678 7439:-0.3386,0,0,-0.9409
pose mover:25 turn 7464:-0.4226,0,0,-0.9063 7490:-0.5063,0,0,-0.8624 7517:-0.5884,0,0,-0.8086 7544:-0.6648,0,0,-0.747 7572:-0.7373,0,0,-0.6756
pose mover:25 turn 7600:-0.8021,0,0,-0.5972 7626:-0.8549,0,0,-0.5188 7652:-0.9001,0,0,-0.4358 7677:-0.9359,0,0,-0.3523
pose mover:25 turn 7702:-0.964,0,0,-0.2658 7726:-0.9835,0,0,-0.1808 7750:-0.9955,0,0,-0.0944 7774:-1,0,0,-0.0073 7798:-0.9968,0,0,0.0799
pose mover:25 turn 7822:-0.986,0,0,0.1665 7846:-0.9678,0,0,0.2518 7871:-0.9409,0,0,0.3386 7896:-0.9063,0,0,0.4226 7922:-0.8624,0,0,0.5063
pose mover:25 turn 7949:-0.8086,0,0,0.5884 7976:-0.747,0,0,0.6648 8004:-0.6756,0,0,0.7373 8032:-0.5972,0,0,0.8021 8058:-0.5188,0,0,0.8549
pose mover:25 turn 8084:-0.4358,0,0,0.9001 8109:-0.3523,0,0,0.9359 8134:-0.2658,0,0,0.964 8158:-0.1808,0,0,0.9835 8182:-0.0944,0,0,0.9955
pose mover:25 turn 8206:-0.0073,0,0,1 8230:0.0799,0,0,0.9968 8254:0.1665,0,0,0.986 8278:0.2518,0,0,0.9678 8303:0.3386,0,0,0.9409
pose mover:25 turn 8328:0.4226,0,0,0.9063 8354:0.5063,0,0,0.8624 8381:0.5884,0,0,0.8086 8408:0.6648,0,0,0.747 8436:0.7373,0,0,0.6756
pose mover:25 turn 8464:0.8021,0,0,0.5972 8490:0.8549,0,0,0.5188 8516:0.9001,0,0,0.4358 8541:0.9359,0,0,0.3523 8566:0.964,0,0,0.2658
pose mover:25 turn 8590:0.9835,0,0,0.1808 8614:0.9955,0,0,0.0944 8638:1,0,0,0.0073 8662:0.9968,0,0,-0.0799 8686:0.986,0,0,-0.1665
pose mover:25 turn 8710:0.9678,0,0,-0.2518 8735:0.9409,0,0,-0.3386 8760:0.9063,0,0,-0.4226 8786:0.8624,0,0,-0.5063 8813:0.8086,0,0,-0.5884
pose mover:25 turn 8840:0.747,0,0,-0.6648 8868:0.6756,0,0,-0.7373 8896:0.5972,0,0,-0.8021 8922:0.5188,0,0,-0.8549 8948:0.4358,0,0,-0.9001
pose mover:25 turn 8973:0.3523,0,0,-0.9359 8998:0.2658,0,0,-0.964 9022:0.1808,0,0,-0.9835 9046:0.0944,0,0,-0.9955 9070:0.0073,0,0,-1
pose mover:25 turn 9094:-0.0799,0,0,-0.9968 9118:-0.1665,0,0,-0.986 9142:-0.2518,0,0,-0.9678 9167:-0.3386,0,0,-0.9409 9192:-0.4226,0,0,-0.9063
pose mover:25 turn 9218:-0.5063,0,0,-0.8624 9245:-0.5884,0,0,-0.8086 9272:-0.6648,0,0,-0.747 9300:-0.7373,0,0,-0.6756 9328:-0.8021,0,0,-0.5972
pose mover:25 turn 9354:-0.8549,0,0,-0.5188 9380:-0.9001,0,0,-0.4358 9405:-0.9359,0,0,-0.3523 9430:-0.964,0,0,-0.2658 9454:-0.9835,0,0,-0.1808
pose mover:25 turn 9478:-0.9955,0,0,-0.0944 9502:-1,0,0,-0.0073 9526:-0.9968,0,0,0.0799 9550:-0.986,0,0,0.1665 9574:-0.9678,0,0,0.2518
pose mover:25 turn 9599:-0.9409,0,0,0.3386 9624:-0.9063,0,0,0.4226 9650:-0.8624,0,0,0.5063 9677:-0.8086,0,0,0.5884 9704:-0.747,0,0,0.6648
pose mover:25 turn 9732:-0.6756,0,0,0.7373 9760:-0.5972,0,0,0.8021 9786:-0.5188,0,0,0.8549 9812:-0.4358,0,0,0.9001 9837:-0.3523,0,0,0.9359
pose mover:25 turn 9862:-0.2658,0,0,0.964 9886:-0.1808,0,0,0.9835 9910:-0.0944,0,0,0.9955 9934:-0.0073,0,0,1 9958:0.0799,0,0,0.9968
pose mover:25 turn 9982:0.1665,0,0,0.986 10006:0.2518,0,0,0.9678 10031:0.3386,0,0,0.9409 10056:0.4226,0,0,0.9063 10082:0.5063,0,0,0.8624
pose mover:25 turn 10109:0.5884,0,0,0.8086 10136:0.6648,0,0,0.747 10164:0.7373,0,0,0.6756 10192:0.8021,0,0,0.5972 10218:0.8549,0,0,0.5188
pose mover:25 turn 10244:0.9001,0,0,0.4358 10269:0.9359,0,0,0.3523 10294:0.964,0,0,0.2658 10318:0.9835,0,0,0.1808 10342:0.9955,0,0,0.0944
pose mover:25 turn 10366:1,0,0,0.0073 10390:0.9968,0,0,-0.0799 10414:0.986,0,0,-0.1665 10438:0.9678,0,0,-0.2518 10463:0.9409,0,0,-0.3386
pose mover:25 turn 10488:0.9063,0,0,-0.4226 10514:0.8624,0,0,-0.5063 10541:0.8086,0,0,-0.5884 10568:0.747,0,0,-0.6648 10596:0.6756,0,0,-0.7373
pose mover:25 turn 10624:0.5972,0,0,-0.8021 10650:0.5188,0,0,-0.8549 10676:0.4358,0,0,-0.9001 10701:0.3523,0,0,-0.9359
pose mover:25 turn 10726:0.2658,0,0,-0.964 10750:0.1808,0,0,-0.9835 10774:0.0944,0,0,-0.9955 10798:0.0073,0,0,-1 10822:-0.0799,0,0,-0.9968
pose mover:25 turn 10846:-0.1665,0,0,-0.986 10870:-0.2518,0,0,-0.9678 10895:-0.3386,0,0,-0.9409 10920:-0.4226,0,0,-0.9063
pose mover:25 turn 10946:-0.5063,0,0,-0.8624 10973:-0.5884,0,0,-0.8086 11000:-0.6648,0,0,-0.747 11028:-0.7373,0,0,-0.6756
pose mover:25 turn 11056:-0.8021,0,0,-0.5972 11082:-0.8549,0,0,-0.5188 11108:-0.9001,0,0,-0.4358 11133:-0.9359,0,0,-0.3523
pose mover:25 turn 11158:-0.964,0,0,-0.2658 11182:-0.9835,0,0,-0.1808 11206:-0.9955,0,0,-0.0944 11230:-1,0,0,-0.0073 11254:-0.9968,0,0,0.0799
pose mover:25 turn 11278:-0.986,0,0,0.1665 11302:-0.9678,0,0,0.2518 11327:-0.9409,0,0,0.3386 11352:-0.9063,0,0,0.4226 11378:-0.8624,0,0,0.5063
pose mover:25 turn 11405:-0.8086,0,0,0.5884 11432:-0.747,0,0,0.6648 11460:-0.6756,0,0,0.7373 11488:-0.5972,0,0,0.8021 11514:-0.5188,0,0,0.8549
pose mover:25 turn 11540:-0.4358,0,0,0.9001 11565:-0.3523,0,0,0.9359 11590:-0.2658,0,0,0.964 11614:-0.1808,0,0,0.9835 11638:-0.0944,0,0,0.9955
pose mover:25 turn 11662:-0.0073,0,0,1 11686:0.0799,0,0,0.9968 11710:0.1665,0,0,0.986 11734:0.2518,0,0,0.9678 11759:0.3386,0,0,0.9409
pose mover:25 turn 11784:0.4226,0,0,0.9063 11810:0.5063,0,0,0.8624 11837:0.5884,0,0,0.8086 11864:0.6648,0,0,0.747 11892:0.7373,0,0,0.6756
pose mover:25 turn 11920:0.8021,0,0,0.5972 11946:0.8549,0,0,0.5188 11972:0.9001,0,0,0.4358 11997:0.9359,0,0,0.3523 12022:0.964,0,0,0.2658
pose mover:25 turn 12046:0.9835,0,0,0.1808 12070:0.9955,0,0,0.0944 12094:1,0,0,0.0073 12118:0.9968,0,0,-0.0799 12142:0.986,0,0,-0.1665
pose mover:25 turn 12166:0.9678,0,0,-0.2518 12191:0.9409,0,0,-0.3386 12216:0.9063,0,0,-0.4226 12242:0.8624,0,0,-0.5063
pose mover:25 turn 12269:0.8086,0,0,-0.5884 12296:0.747,0,0,-0.6648 12324:0.6756,0,0,-0.7373 12352:0.5972,0,0,-0.8021 12378:0.5188,0,0,-0.8549
pose mover:25 turn 12404:0.4358,0,0,-0.9001 12429:0.3523,0,0,-0.9359 12454:0.2658,0,0,-0.964 12478:0.1808,0,0,-0.9835 12502:0.0944,0,0,-0.9955
pose mover:25 turn 12526:0.0073,0,0,-1 12550:-0.0799,0,0,-0.9968 12574:-0.1665,0,0,-0.986 12598:-0.2518,0,0,-0.9678 12623:-0.3386,0,0,-0.9409
pose mover:25 turn 12648:-0.4226,0,0,-0.9063 12674:-0.5063,0,0,-0.8624 12701:-0.5884,0,0,-0.8086 12728:-0.6648,0,0,-0.747
pose mover:25 turn 12756:-0.7373,0,0,-0.6756 12784:-0.8021,0,0,-0.5972 12810:-0.8549,0,0,-0.5188 12836:-0.9001,0,0,-0.4358
pose mover:25 turn 12861:-0.9359,0,0,-0.3523 12886:-0.964,0,0,-0.2658 12910:-0.9835,0,0,-0.1808 12934:-0.9955,0,0,-0.0944
pose mover:25 turn 12958:-1,0,0,-0.0073 12982:-0.9968,0,0,0.0799 13006:-0.986,0,0,0.1665 13030:-0.9678,0,0,0.2518 13055:-0.9409,0,0,0.3386
pose mover:25 turn 13080:-0.9063,0,0,0.4226 13106:-0.8624,0,0,0.5063 13133:-0.8086,0,0,0.5884 13160:-0.747,0,0,0.6648 13188:-0.6756,0,0,0.7373
pose mover:25 turn 13216:-0.5972,0,0,0.8021 13242:-0.5188,0,0,0.8549 13264:-0.4488,0,0,0.8936
pose mover:26 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:26 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:26 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:26 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:26 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:26 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:26 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:26 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:26 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:26 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:26 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:26 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:26 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:26 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:26 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:26 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:26 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:26 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:26 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:26 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:26 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:26 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:26 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:26 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:26 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:26 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:26 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:26 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:26 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:26 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:26 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:26 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:26 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:26 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:26 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:26 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:26 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:26 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:26 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:26 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:26 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:26 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:26 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:26 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:26 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:26 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:26 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:26 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:26 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:26 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:26 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:26 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:26 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:26 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:26 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:26 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:26 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:26 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:26 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:26 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:26 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:26 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:26 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:26 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:26 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8134:-0.2658,0,0,-0.964 8158:-0.1808,0,0,-0.9835 8182:-0.0944,0,0,-0.9955
pose mover:26 turn 8206:-0.0073,0,0,-1 8230:0.0799,0,0,-0.9968 8254:0.1665,0,0,-0.986 8278:0.2518,0,0,-0.9678 8303:0.3386,0,0,-0.9409
pose mover:26 turn 8328:0.4226,0,0,-0.9063 8354:0.5063,0,0,-0.8624 8381:0.5884,0,0,-0.8086 8408:0.6648,0,0,-0.747 8436:0.7373,0,0,-0.6756
pose mover:26 turn 8464:0.8021,0,0,-0.5972 8490:0.8549,0,0,-0.5188 8516:0.9001,0,0,-0.4358 8541:0.9359,0,0,-0.3523 8566:0.964,0,0,-0.2658
pose mover:26 turn 8590:0.9835,0,0,-0.1808 8614:0.9955,0,0,-0.0944 8638:1,0,0,-0.0073 8662:0.9968,0,0,0.0799 8686:0.986,0,0,0.1665
pose mover:26 turn 8710:0.9678,0,0,0.2518 8735:0.9409,0,0,0.3386 8760:0.9063,0,0,0.4226 8786:0.8624,0,0,0.5063 8813:0.8086,0,0,0.5884
pose mover:26 turn 8840:0.747,0,0,0.6648 8868:0.6756,0,0,0.7373 8896:0.5972,0,0,0.8021 8922:0.5188,0,0,0.8549 8948:0.4358,0,0,0.9001
pose mover:26 turn 8973:0.3523,0,0,0.9359 8998:0.2658,0,0,0.964 9022:0.1808,0,0,0.9835 9046:0.0944,0,0,0.9955 9070:0.0073,0,0,1
pose mover:26 turn 9094:-0.0799,0,0,0.9968 9118:-0.1665,0,0,0.986 9142:-0.2518,0,0,0.9678 9167:-0.3386,0,0,0.9409 9192:-0.4226,0,0,0.9063
pose mover:26 turn 9218:-0.5063,0,0,0.8624 9245:-0.5884,0,0,0.8086 9272:-0.6648,0,0,0.747 9300:-0.7373,0,0,0.6756 9328:-0.8021,0,0,0.5972
pose mover:26 turn 9354:-0.8549,0,0,0.5188 9380:-0.9001,0,0,0.4358 9405:-0.9359,0,0,0.3523 9430:-0.964,0,0,0.2658 9454:-0.9835,0,0,0.1808
pose mover:26 turn 9478:-0.9955,0,0,0.0944 9502:-1,0,0,0.0073 9526:-0.9968,0,0,-0.0799 9550:-0.986,0,0,-0.1665 9574:-0.9678,0,0,-0.2518
pose mover:26 turn 9599:-0.9409,0,0,-0.3386 9624:-0.9063,0,0,-0.4226 9650:-0.8624,0,0,-0.5063 9677:-0.8086,0,0,-0.5884
pose mover:26 turn 9704:-0.747,0,0,-0.6648 9732:-0.6756,0,0,-0.7373 9760:-0.5972,0,0,-0.8021 9786:-0.5188,0,0,-0.8549 9812:-0.4358,0,0,-0.9001
pose mover:26 turn 9837:-0.3523,0,0,-0.9359 9862:-0.2658,0,0,-0.964 9886:-0.1808,0,0,-0.9835 9910:-0.0944,0,0,-0.9955 9934:-0.0073,0,0,-1
pose mover:26 turn 9958:0.0799,0,0,-0.9968 9982:0.1665,0,0,-0.986 10006:0.2518,0,0,-0.9678 10031:0.3386,0,0,-0.9409 10056:0.4226,0,0,-0.9063
pose mover:26 turn 10082:0.5063,0,0,-0.8624 10109:0.5884,0,0,-0.8086 10136:0.6648,0,0,-0.747 10164:0.7373,0,0,-0.6756 10192:0.8021,0,0,-0.5972
pose mover:26 turn 10218:0.8549,0,0,-0.5188 10244:0.9001,0,0,-0.4358 10269:0.9359,0,0,-0.3523 10294:0.964,0,0,-0.2658 10318:0.9835,0,0,-0.1808
pose mover:26 turn 10342:0.9955,0,0,-0.0944 10366:1,0,0,-0.0073 10390:0.9968,0,0,0.0799 10414:0.986,0,0,0.1665 10438:0.9678,0,0,0.2518
pose mover:26 turn 10463:0.9409,0,0,0.3386 10488:0.9063,0,0,0.4226 10514:0.8624,0,0,0.5063 10541:0.8086,0,0,0.5884 10568:0.747,0,0,0.6648
pose mover:26 turn 10596:0.6756,0,0,0.7373 10624:0.5972,0,0,0.8021 10650:0.5188,0,0,0.8549 10676:0.4358,0,0,0.9001 10701:0.3523,0,0,0.9359
pose mover:26 turn 10726:0.2658,0,0,0.964 10750:0.1808,0,0,0.9835 10774:0.0944,0,0,0.9955 10798:0.0073,0,0,1 10822:-0.0799,0,0,0.9968
pose mover:26 turn 10846:-0.1665,0,0,0.986 10870:-0.2518,0,0,0.9678 10895:-0.3386,0,0,0.9409 10920:-0.4226,0,0,0.9063 10946:-0.5063,0,0,0.8624
pose mover:26 turn 10973:-0.5884,0,0,0.8086 11000:-0.6648,0,0,0.747 11028:-0.7373,0,0,0.6756 11056:-0.8021,0,0,0.5972 11082:-0.8549,0,0,0.5188
pose mover:26 turn 11108:-0.9001,0,0,0.4358 11133:-0.9359,0,0,0.3523 11158:-0.964,0,0,0.2658 11182:-0.9835,0,0,0.1808 11206:-0.9955,0,0,0.0944
pose mover:26 turn 11230:-1,0,0,0.0073 11254:-0.9968,0,0,-0.0799 11278:-0.986,0,0,-0.1665 11302:-0.9678,0,0,-0.2518 11327:-0.9409,0,0,-0.3386
pose mover:26 turn 11352:-0.9063,0,0,-0.4226 11378:-0.8624,0,0,-0.5063 11405:-0.8086,0,0,-0.5884 11432:-0.747,0,0,-0.6648
pose mover:26 turn 11460:-0.6756,0,0,-0.7373 11488:-0.5972,0,0,-0.8021 11514:-0.5188,0,0,-0.8549 11540:-0.4358,0,0,-0.9001
pose mover:26 turn 11565:-0.3523,0,0,-0.9359 11590:-0.2658,0,0,-0.964 11614:-0.1808,0,0,-0.9835 11638:-0.0944,0,0,-0.9955
pose mover:26 turn 11662:-0.0073,0,0,-1 11686:0.0799,0,0,-0.9968 11710:0.1665,0,0,-0.986 11734:0.2518,0,0,-0.9678 11759:0.3386,0,0,-0.9409
pose mover:26 turn 11784:0.4226,0,0,-0.9063 11810:0.5063,0,0,-0.8624 11837:0.5884,0,0,-0.8086 11864:0.6648,0,0,-0.747 11892:0.7373,0,0,-0.6756
pose mover:26 turn 11920:0.8021,0,0,-0.5972 11946:0.8549,0,0,-0.5188 11972:0.9001,0,0,-0.4358 11997:0.9359,0,0,-0.3523
pose mover:26 turn 12022:0.964,0,0,-0.2658 12046:0.9835,0,0,-0.1808 12070:0.9955,0,0,-0.0944 12094:1,0,0,-0.0073 12118:0.9968,0,0,0.0799
pose mover:26 turn 12142:0.986,0,0,0.1665 12166:0.9678,0,0,0.2518 12191:0.9409,0,0,0.3386 12216:0.9063,0,0,0.4226 12242:0.8624,0,0,0.5063
pose mover:26 turn 12269:0.8086,0,0,0.5884 12296:0.747,0,0,0.6648 12324:0.6756,0,0,0.7373 12352:0.5972,0,0,0.8021 12378:0.5188,0,0,0.8549
pose mover:26 turn 12404:0.4358,0,0,0.9001 12429:0.3523,0,0,0.9359 12454:0.2658,0,0,0.964 12478:0.1808,0,0,0.9835 12502:0.0944,0,0,0.9955
pose mover:26 turn 12526:0.0073,0,0,1 12550:-0.0799,0,0,0.9968 12574:-0.1665,0,0,0.986 12598:-0.2518,0,0,0.9678 12623:-0.3386,0,0,0.9409
pose mover:26 turn 12648:-0.4226,0,0,0.9063 12674:-0.5063,0,0,0.8624 12701:-0.5884,0,0,0.8086 12728:-0.6648,0,0,0.747 12756:-0.7373,0,0,0.6756
pose mover:26 turn 12784:-0.8021,0,0,0.5972 12810:-0.8549,0,0,0.5188 12836:-0.9001,0,0,0.4358 12861:-0.9359,0,0,0.3523
pose mover:26 turn 12886:-0.964,0,0,0.2658 12910:-0.9835,0,0,0.1808 12934:-0.9955,0,0,0.0944 12958:-1,0,0,0.0073 12982:-0.9968,0,0,-0.0799
pose mover:26 turn 13006:-0.986,0,0,-0.1665 13030:-0.9678,0,0,-0.2518 13055:-0.9409,0,0,-0.3386 13080:-0.9063,0,0,-0.4226
pose mover:26 turn 13106:-0.8624,0,0,-0.5063 13133:-0.8086,0,0,-0.5884 13160:-0.747,0,0,-0.6648 13188:-0.6756,0,0,-0.7373
pose mover:26 turn 13216:-0.5972,0,0,-0.8021 13242:-0.5188,0,0,-0.8549 13264:-0.4488,0,0,-0.8936
pose mover:27 turn 0:1,0,0,0 11012:1,0,0,0 11040:0.996,0,0,-0.0895 11068:0.984,0,0,-0.1782 11096:0.9641,0,0,-0.2656 11124:0.9365,0,0,-0.3508
pose mover:27 turn 11153:0.8999,0,0,-0.436 11182:0.8557,0,0,-0.5175 11212:0.8021,0,0,-0.5972 11243:0.739,0,0,-0.6737 11252:0.7193,0,0,-0.6947
pose mover:28 turn 0:1,0,0,0 11012:1,0,0,0 11040:0.996,0,0,0.0895 11068:0.984,0,0,0.1782 11096:0.9641,0,0,0.2656 11124:0.9365,0,0,0.3508
pose mover:28 turn 11153:0.8999,0,0,0.436 11182:0.8557,0,0,0.5175 11212:0.8021,0,0,0.5972 11243:0.739,0,0,0.6737 11252:0.7193,0,0,0.6947
pose mover:29 turn 0:1,0,0,0 2552:1,0,0,0 2569:0.9963,0.0864,0,0 2586:0.9851,0.1722,0,0 2604:0.9652,0.2616,0,0 2622:0.9372,0.3488,0,0
pose mover:29 turn 2640:0.9013,0.4331,0,0 2658:0.8579,0.5138,0,0 2677:0.8043,0.5942,0,0 2696:0.7431,0.6691,0,0 2716:0.6713,0.7412,0,0
pose mover:29 turn 2736:0.5925,0.8056,0,0 2755:0.5119,0.859,0,0 2773:0.4312,0.9023,0,0 2791:0.3468,0.9379,0,0 2808:0.2644,0.9644,0,0
pose mover:29 turn 2825:0.1801,0.9837,0,0 2842:0.0944,0.9955,0,0 2859:0.008,1,0,0 2876:-0.0785,0.9969,0,0 2893:-0.1643,0.9864,0,0
pose mover:29 turn 2910:-0.249,0.9685,0,0 2928:-0.3365,0.9417,0,0 2946:-0.4213,0.9069,0,0 2964:-0.5025,0.8646,0,0 2983:-0.5837,0.812,0,0
pose mover:29 turn 3003:-0.6632,0.7485,0,0 3023:-0.7358,0.6772,0,0 3042:-0.7978,0.603,0,0 3061:-0.8523,0.5231,0,0 3079:-0.8966,0.4429,0,0
pose mover:29 turn 3097:-0.9333,0.359,0,0 3115:-0.9623,0.2721,0,0 3132:-0.9822,0.188,0,0 3149:-0.9947,0.1024,0,0 3166:-0.9999,0.016,0,0
pose mover:29 turn 3183:-0.9975,-0.0705,0,0 3200:-0.9877,-0.1564,0,0 3217:-0.9705,-0.2412,0,0 3234:-0.946,-0.3242,0,0 3252:-0.9124,-0.4094,0,0
pose mover:29 turn 3271:-0.8686,-0.4956,0,0 3290:-0.8166,-0.5771,0,0 3309:-0.7571,-0.6533,0,0 3329:-0.6868,-0.7269,0,0
pose mover:29 turn 3349:-0.6093,-0.7929,0,0 3368:-0.5299,-0.848,0,0 3386:-0.4501,-0.893,0,0 3404:-0.3665,-0.9304,0,0 3421:-0.2847,-0.9586,0,0
pose mover:29 turn 3438:-0.2008,-0.9796,0,0 3455:-0.1154,-0.9933,0,0 3472:-0.0291,-0.9996,0,0 3489:0.0574,-0.9984,0,0 3506:0.1435,-0.9897,0,0
pose mover:29 turn 3524:0.2334,-0.9724,0,0 3541:0.3166,-0.9486,0,0 3559:0.4021,-0.9156,0,0 3577:0.4842,-0.875,0,0 3596:0.5664,-0.8241,0,0
pose mover:29 turn 3615:0.6433,-0.7656,0,0 3635:0.7178,-0.6962,0,0 3655:0.7849,-0.6197,0,0 3674:0.841,-0.541,0,0 3692:0.887,-0.4617,0,0
pose mover:29 turn 3710:0.9255,-0.3786,0,0 3727:0.9548,-0.2972,0,0 3744:0.9769,-0.2136,0,0 3761:0.9917,-0.1284,0,0 3778:0.9991,-0.0422,0,0
pose mover:29 turn 3795:0.999,0.0443,0,0 3812:0.9914,0.1305,0,0 3829:0.9765,0.2157,0,0 3847:0.9526,0.3042,0,0 3865:0.9208,0.3901,0,0
pose mover:29 turn 3883:0.8812,0.4727,0,0 3901:0.8343,0.5513,0,0 3920:0.7771,0.6293,0,0 3940:0.7092,0.705,0,0 3960:0.6338,0.7735,0,0
pose mover:29 turn 3979:0.5562,0.8311,0,0 3998:0.4733,0.8809,0,0 4016:0.3907,0.9205,0,0 4034:0.3049,0.9524,0,0 4051:0.2214,0.9752,0,0
pose mover:29 turn 4068:0.1363,0.9907,0,0 4085:0.0502,0.9987,0,0 4102:-0.0364,0.9993,0,0 4119:-0.1226,0.9925,0,0 4136:-0.2079,0.9781,0,0
pose mover:29 turn 4153:-0.2917,0.9565,0,0 4170:-0.3733,0.9277,0,0 4188:-0.4566,0.8897,0,0 4206:-0.5361,0.8442,0,0 4225:-0.6151,0.7885,0,0
pose mover:29 turn 4245:-0.692,0.7219,0,0 4265:-0.7618,0.6478,0,0 4284:-0.8208,0.5712,0,0 4302:-0.8696,0.4937,0,0 4320:-0.9112,0.412,0,0
pose mover:29 turn 4338:-0.945,0.3269,0,0 4355:-0.9698,0.244,0,0 4372:-0.9872,0.1593,0,0 4389:-0.9973,0.0734,0,0 4406:-0.9999,-0.0131,0,0
pose mover:29 turn 4423:-0.995,-0.0995,0,0 4440:-0.9827,-0.1851,0,0 4457:-0.963,-0.2693,0,0 4475:-0.9344,-0.3563,0,0 4493:-0.8978,-0.4403,0,0
pose mover:29 turn 4511:-0.8538,-0.5206,0,0 4530:-0.7995,-0.6007,0,0 4549:-0.7378,-0.6751,0,0 4569:-0.6653,-0.7465,0,0
pose mover:29 turn 4588:-0.5901,-0.8073,0,0 4607:-0.5094,-0.8605,0,0 4625:-0.4285,-0.9035,0,0 4642:-0.3488,-0.9372,0,0
pose mover:29 turn 4660:-0.2616,-0.9652,0,0 4678:-0.1722,-0.9851,0,0 4695:-0.0864,-0.9963,0,0 4712:0,-1,0,0 4729:0.0864,-0.9963,0,0
pose mover:29 turn 4746:0.1722,-0.9851,0,0 4764:0.2616,-0.9652,0,0 4782:0.3488,-0.9372,0,0 4800:0.4331,-0.9013,0,0 4818:0.5138,-0.8579,0,0
pose mover:29 turn 4837:0.5942,-0.8043,0,0 4856:0.6691,-0.7431,0,0 4876:0.7412,-0.6713,0,0 4896:0.8056,-0.5925,0,0 4915:0.859,-0.5119,0,0
pose mover:29 turn 4933:0.9023,-0.4312,0,0 4951:0.9379,-0.3468,0,0 4968:0.9644,-0.2644,0,0 4985:0.9837,-0.1801,0,0 5002:0.9955,-0.0944,0,0
pose mover:29 turn 5019:1,-0.008,0,0 5036:0.9969,0.0785,0,0 5053:0.9864,0.1643,0,0 5070:0.9685,0.249,0,0 5088:0.9417,0.3365,0,0
pose mover:29 turn 5106:0.9069,0.4213,0,0 5124:0.8646,0.5025,0,0 5143:0.812,0.5837,0,0 5163:0.7485,0.6632,0,0 5183:0.6772,0.7358,0,0
pose mover:29 turn 5202:0.603,0.7978,0,0 5221:0.5231,0.8523,0,0 5239:0.4429,0.8966,0,0 5257:0.359,0.9333,0,0 5275:0.2721,0.9623,0,0
pose mover:29 turn 5292:0.188,0.9822,0,0 5309:0.1024,0.9947,0,0 5326:0.016,0.9999,0,0 5343:-0.0705,0.9975,0,0 5360:-0.1564,0.9877,0,0
pose mover:29 turn 5377:-0.2412,0.9705,0,0 5394:-0.3242,0.946,0,0 5412:-0.4094,0.9124,0,0 5431:-0.4956,0.8686,0,0 5450:-0.5771,0.8166,0,0
pose mover:29 turn 5469:-0.6533,0.7571,0,0 5489:-0.7269,0.6868,0,0 5509:-0.7929,0.6093,0,0 5528:-0.848,0.5299,0,0 5546:-0.893,0.4501,0,0
pose mover:29 turn 5564:-0.9304,0.3665,0,0 5581:-0.9586,0.2847,0,0 5598:-0.9796,0.2008,0,0 5615:-0.9933,0.1154,0,0 5632:-0.9996,0.0291,0,0
pose mover:29 turn 5649:-0.9984,-0.0574,0,0 5666:-0.9897,-0.1435,0,0 5684:-0.9724,-0.2334,0,0 5701:-0.9486,-0.3166,0,0
pose mover:29 turn 5719:-0.9156,-0.4021,0,0 5737:-0.875,-0.4842,0,0 5756:-0.8241,-0.5664,0,0 5775:-0.7656,-0.6433,0,0 5795:-0.6962,-0.7178,0,0
pose mover:29 turn 5815:-0.6197,-0.7849,0,0 5834:-0.541,-0.841,0,0 5852:-0.4617,-0.887,0,0 5870:-0.3786,-0.9255,0,0 5887:-0.2972,-0.9548,0,0
pose mover:29 turn 5904:-0.2136,-0.9769,0,0 5921:-0.1284,-0.9917,0,0 5938:-0.0422,-0.9991,0,0 5955:0.0443,-0.999,0,0 5972:0.1305,-0.9914,0,0
pose mover:29 turn 5989:0.2157,-0.9765,0,0 6007:0.3042,-0.9526,0,0 6025:0.3901,-0.9208,0,0 6043:0.4727,-0.8812,0,0 6061:0.5513,-0.8343,0,0
pose mover:29 turn 6080:0.6293,-0.7771,0,0 6100:0.705,-0.7092,0,0 6120:0.7735,-0.6338,0,0 6139:0.8311,-0.5562,0,0 6158:0.8809,-0.4733,0,0
pose mover:29 turn 6176:0.9205,-0.3907,0,0 6194:0.9524,-0.3049,0,0 6211:0.9752,-0.2214,0,0 6228:0.9907,-0.1363,0,0 6245:0.9987,-0.0502,0,0
pose mover:29 turn 6262:0.9993,0.0364,0,0 6279:0.9925,0.1226,0,0 6296:0.9781,0.2079,0,0 6313:0.9565,0.2917,0,0 6330:0.9277,0.3733,0,0
pose mover:29 turn 6348:0.8897,0.4566,0,0 6366:0.8442,0.5361,0,0 6385:0.7885,0.6151,0,0 6405:0.7219,0.692,0,0 6425:0.6478,0.7618,0,0
pose mover:29 turn 6444:0.5712,0.8208,0,0 6462:0.4937,0.8696,0,0 6480:0.412,0.9112,0,0 6498:0.3269,0.945,0,0 6515:0.244,0.9698,0,0
pose mover:29 turn 6532:0.1593,0.9872,0,0 6549:0.0734,0.9973,0,0 6566:-0.0131,0.9999,0,0 6583:-0.0995,0.995,0,0 6600:-0.1851,0.9827,0,0
pose mover:29 turn 6617:-0.2693,0.963,0,0 6635:-0.3563,0.9344,0,0 6653:-0.4403,0.8978,0,0 6671:-0.5206,0.8538,0,0 6690:-0.6007,0.7995,0,0
pose mover:29 turn 6709:-0.6751,0.7378,0,0 6729:-0.7465,0.6653,0,0 6748:-0.8073,0.5901,0,0 6767:-0.8605,0.5094,0,0 6785:-0.9035,0.4285,0,0
pose mover:29 turn 6802:-0.9372,0.3488,0,0 6820:-0.9652,0.2616,0,0 6838:-0.9851,0.1722,0,0 6855:-0.9963,0.0864,0,0 6872:-1,0,0,0
pose mover:29 turn 6889:-0.9963,-0.0864,0,0 6906:-0.9851,-0.1722,0,0 6924:-0.9652,-0.2616,0,0 6942:-0.9372,-0.3488,0,0
pose mover:29 turn 6960:-0.9013,-0.4331,0,0 6978:-0.8579,-0.5138,0,0 6997:-0.8043,-0.5942,0,0 7016:-0.7431,-0.6691,0,0
pose mover:29 turn 7036:-0.6713,-0.7412,0,0 7056:-0.5925,-0.8056,0,0 7075:-0.5119,-0.859,0,0 7093:-0.4312,-0.9023,0,0 7111:-0.3468,-0.9379,0,0
pose mover:29 turn 7128:-0.2644,-0.9644,0,0 7145:-0.1801,-0.9837,0,0 7162:-0.0944,-0.9955,0,0 7179:-0.008,-1,0,0 7196:0.0785,-0.9969,0,0
pose mover:29 turn 7213:0.1643,-0.9864,0,0 7230:0.249,-0.9685,0,0 7248:0.3365,-0.9417,0,0 7266:0.4213,-0.9069,0,0 7284:0.5025,-0.8646,0,0
pose mover:29 turn 7303:0.5837,-0.812,0,0 7323:0.6632,-0.7485,0,0 7343:0.7358,-0.6772,0,0 7362:0.7978,-0.603,0,0 7381:0.8523,-0.5231,0,0
pose mover:29 turn 7399:0.8966,-0.4429,0,0 7417:0.9333,-0.359,0,0 7435:0.9623,-0.2721,0,0 7452:0.9822,-0.188,0,0 7469:0.9947,-0.1024,0,0
pose mover:29 turn 7486:0.9999,-0.016,0,0 7503:0.9975,0.0705,0,0 7520:0.9877,0.1564,0,0 7537:0.9705,0.2412,0,0 7554:0.946,0.3242,0,0
pose mover:29 turn 7572:0.9124,0.4094,0,0 7591:0.8686,0.4956,0,0 7610:0.8166,0.5771,0,0 7629:0.7571,0.6533,0,0 7649:0.6868,0.7269,0,0
pose mover:29 turn 7669:0.6093,0.7929,0,0 7688:0.5299,0.848,0,0 7706:0.4501,0.893,0,0 7724:0.3665,0.9304,0,0 7741:0.2847,0.9586,0,0
pose mover:29 turn 7758:0.2008,0.9796,0,0 7775:0.1154,0.9933,0,0 7792:0.0291,0.9996,0,0 7809:-0.0574,0.9984,0,0 7826:-0.1435,0.9897,0,0
pose mover:29 turn 7844:-0.2334,0.9724,0,0 7861:-0.3166,0.9486,0,0 7879:-0.4021,0.9156,0,0 7897:-0.4842,0.875,0,0 7916:-0.5664,0.8241,0,0
pose mover:29 turn 7935:-0.6433,0.7656,0,0 7955:-0.7178,0.6962,0,0 7975:-0.7849,0.6197,0,0 7994:-0.841,0.541,0,0 8012:-0.887,0.4617,0,0
pose mover:29 turn 8030:-0.9255,0.3786,0,0 8047:-0.9548,0.2972,0,0 8064:-0.9769,0.2136,0,0 8081:-0.9917,0.1284,0,0 8098:-0.9991,0.0422,0,0
pose mover:29 turn 8115:-0.999,-0.0443,0,0 8132:-0.9914,-0.1305,0,0 8149:-0.9765,-0.2157,0,0 8167:-0.9526,-0.3042,0,0 8185:-0.9208,-0.3901,0,0
pose mover:29 turn 8203:-0.8812,-0.4727,0,0 8221:-0.8343,-0.5513,0,0 8240:-0.7771,-0.6293,0,0 8260:-0.7092,-0.705,0,0 8280:-0.6338,-0.7735,0,0
pose mover:29 turn 8299:-0.5562,-0.8311,0,0 8318:-0.4733,-0.8809,0,0 8336:-0.3907,-0.9205,0,0 8354:-0.3049,-0.9524,0,0
pose mover:29 turn 8371:-0.2214,-0.9752,0,0 8388:-0.1363,-0.9907,0,0 8405:-0.0502,-0.9987,0,0 8422:0.0364,-0.9993,0,0 8439:0.1226,-0.9925,0,0
pose mover:29 turn 8456:0.2079,-0.9781,0,0 8473:0.2917,-0.9565,0,0 8490:0.3733,-0.9277,0,0 8508:0.4566,-0.8897,0,0 8526:0.5361,-0.8442,0,0
pose mover:29 turn 8545:0.6151,-0.7885,0,0 8565:0.692,-0.7219,0,0 8585:0.7618,-0.6478,0,0 8604:0.8208,-0.5712,0,0 8622:0.8696,-0.4937,0,0
pose mover:29 turn 8640:0.9112,-0.412,0,0 8658:0.945,-0.3269,0,0 8675:0.9698,-0.244,0,0 8692:0.9872,-0.1593,0,0 8709:0.9973,-0.0734,0,0
pose mover:29 turn 8726:0.9999,0.0131,0,0 8743:0.995,0.0995,0,0 8760:0.9827,0.1851,0,0 8777:0.963,0.2693,0,0 8795:0.9344,0.3563,0,0
pose mover:29 turn 8813:0.8978,0.4403,0,0 8831:0.8538,0.5206,0,0 8850:0.7995,0.6007,0,0 8869:0.7378,0.6751,0,0 8889:0.6653,0.7465,0,0
pose mover:29 turn 8908:0.5901,0.8073,0,0 8927:0.5094,0.8605,0,0 8945:0.4285,0.9035,0,0 8962:0.3488,0.9372,0,0 8980:0.2616,0.9652,0,0
pose mover:29 turn 8998:0.1722,0.9851,0,0 9015:0.0864,0.9963,0,0 9032:0,1,0,0 9049:-0.0864,0.9963,0,0 9066:-0.1722,0.9851,0,0
pose mover:29 turn 9084:-0.2616,0.9652,0,0 9102:-0.3488,0.9372,0,0 9120:-0.4331,0.9013,0,0 9138:-0.5138,0.8579,0,0 9157:-0.5942,0.8043,0,0
pose mover:29 turn 9176:-0.6691,0.7431,0,0 9196:-0.7412,0.6713,0,0 9216:-0.8056,0.5925,0,0 9235:-0.859,0.5119,0,0 9253:-0.9023,0.4312,0,0
pose mover:29 turn 9271:-0.9379,0.3468,0,0 9288:-0.9644,0.2644,0,0 9305:-0.9837,0.1801,0,0 9322:-0.9955,0.0944,0,0 9339:-1,0.008,0,0
pose mover:29 turn 9356:-0.9969,-0.0785,0,0 9373:-0.9864,-0.1643,0,0 9390:-0.9685,-0.249,0,0 9408:-0.9417,-0.3365,0,0 9426:-0.9069,-0.4213,0,0
pose mover:29 turn 9444:-0.8646,-0.5025,0,0 9463:-0.812,-0.5837,0,0 9483:-0.7485,-0.6632,0,0 9503:-0.6772,-0.7358,0,0 9522:-0.603,-0.7978,0,0
pose mover:29 turn 9541:-0.5231,-0.8523,0,0 9559:-0.4429,-0.8966,0,0 9577:-0.359,-0.9333,0,0 9595:-0.2721,-0.9623,0,0 9612:-0.188,-0.9822,0,0
pose mover:29 turn 9629:-0.1024,-0.9947,0,0 9646:-0.016,-0.9999,0,0 9663:0.0705,-0.9975,0,0 9680:0.1564,-0.9877,0,0 9697:0.2412,-0.9705,0,0
pose mover:29 turn 9714:0.3242,-0.946,0,0 9732:0.4094,-0.9124,0,0 9751:0.4956,-0.8686,0,0 9770:0.5771,-0.8166,0,0 9789:0.6533,-0.7571,0,0
pose mover:29 turn 9809:0.7269,-0.6868,0,0 9829:0.7929,-0.6093,0,0 9848:0.848,-0.5299,0,0 9866:0.893,-0.4501,0,0 9884:0.9304,-0.3665,0,0
pose mover:29 turn 9901:0.9586,-0.2847,0,0 9918:0.9796,-0.2008,0,0 9935:0.9933,-0.1154,0,0 9952:0.9996,-0.0291,0,0 9969:0.9984,0.0574,0,0
pose mover:29 turn 9986:0.9897,0.1435,0,0 10004:0.9724,0.2334,0,0 10021:0.9486,0.3166,0,0 10039:0.9156,0.4021,0,0 10057:0.875,0.4842,0,0
pose mover:29 turn 10076:0.8241,0.5664,0,0 10095:0.7656,0.6433,0,0 10115:0.6962,0.7178,0,0 10135:0.6197,0.7849,0,0 10154:0.541,0.841,0,0
pose mover:29 turn 10172:0.4617,0.887,0,0 10190:0.3786,0.9255,0,0 10207:0.2972,0.9548,0,0 10224:0.2136,0.9769,0,0 10241:0.1284,0.9917,0,0
pose mover:29 turn 10258:0.0422,0.9991,0,0 10275:-0.0443,0.999,0,0 10292:-0.1305,0.9914,0,0 10309:-0.2157,0.9765,0,0 10327:-0.3042,0.9526,0,0
pose mover:29 turn 10345:-0.3901,0.9208,0,0 10363:-0.4727,0.8812,0,0 10381:-0.5513,0.8343,0,0 10400:-0.6293,0.7771,0,0
pose mover:29 turn 10420:-0.705,0.7092,0,0 10440:-0.7735,0.6338,0,0 10459:-0.8311,0.5562,0,0 10478:-0.8809,0.4733,0,0 10496:-0.9205,0.3907,0,0
pose mover:29 turn 10514:-0.9524,0.3049,0,0 10531:-0.9752,0.2214,0,0 10548:-0.9907,0.1363,0,0 10565:-0.9987,0.0502,0,0
pose mover:29 turn 10582:-0.9993,-0.0364,0,0 10599:-0.9925,-0.1226,0,0 10616:-0.9781,-0.2079,0,0 10633:-0.9565,-0.2917,0,0
pose mover:29 turn 10650:-0.9277,-0.3733,0,0 10668:-0.8897,-0.4566,0,0 10686:-0.8442,-0.5361,0,0 10705:-0.7885,-0.6151,0,0
pose mover:29 turn 10725:-0.7219,-0.692,0,0 10745:-0.6478,-0.7618,0,0 10764:-0.5712,-0.8208,0,0 10782:-0.4937,-0.8696,0,0
pose mover:29 turn 10800:-0.412,-0.9112,0,0 10818:-0.3269,-0.945,0,0 10835:-0.244,-0.9698,0,0 10852:-0.1593,-0.9872,0,0
pose mover:29 turn 10869:-0.0734,-0.9973,0,0 10886:0.0131,-0.9999,0,0 10903:0.0995,-0.995,0,0 10920:0.1851,-0.9827,0,0
pose mover:29 turn 10937:0.2693,-0.963,0,0 10955:0.3563,-0.9344,0,0 10973:0.4403,-0.8978,0,0 10991:0.5206,-0.8538,0,0 11010:0.6007,-0.7995,0,0
pose mover:29 turn 11029:0.6751,-0.7378,0,0 11049:0.7465,-0.6653,0,0 11068:0.8073,-0.5901,0,0 11087:0.8605,-0.5094,0,0
pose mover:29 turn 11105:0.9035,-0.4285,0,0 11122:0.9372,-0.3488,0,0 11140:0.9652,-0.2616,0,0 11158:0.9851,-0.1722,0,0
pose mover:29 turn 11175:0.9963,-0.0864,0,0 11192:1,0,0,0 11209:0.9963,0.0864,0,0 11226:0.9851,0.1722,0,0 11244:0.9652,0.2616,0,0
pose mover:29 turn 11262:0.9372,0.3488,0,0 11280:0.9013,0.4331,0,0 11298:0.8579,0.5138,0,0 11317:0.8043,0.5942,0,0 11336:0.7431,0.6691,0,0
pose mover:29 turn 11356:0.6713,0.7412,0,0 11376:0.5925,0.8056,0,0 11395:0.5119,0.859,0,0 11413:0.4312,0.9023,0,0 11431:0.3468,0.9379,0,0
pose mover:29 turn 11448:0.2644,0.9644,0,0 11465:0.1801,0.9837,0,0 11482:0.0944,0.9955,0,0 11499:0.008,1,0,0 11516:-0.0785,0.9969,0,0
pose mover:29 turn 11533:-0.1643,0.9864,0,0 11550:-0.249,0.9685,0,0 11568:-0.3365,0.9417,0,0 11586:-0.4213,0.9069,0,0 11604:-0.5025,0.8646,0,0
pose mover:29 turn 11623:-0.5837,0.812,0,0 11643:-0.6632,0.7485,0,0 11663:-0.7358,0.6772,0,0 11682:-0.7978,0.603,0,0 11701:-0.8523,0.5231,0,0
pose mover:29 turn 11719:-0.8966,0.4429,0,0 11737:-0.9333,0.359,0,0 11755:-0.9623,0.2721,0,0 11772:-0.9822,0.188,0,0 11789:-0.9947,0.1024,0,0
pose mover:29 turn 11806:-0.9999,0.016,0,0 11823:-0.9975,-0.0705,0,0 11840:-0.9877,-0.1564,0,0 11857:-0.9705,-0.2412,0,0
pose mover:29 turn 11874:-0.946,-0.3242,0,0 11892:-0.9124,-0.4094,0,0 11911:-0.8686,-0.4956,0,0 11930:-0.8166,-0.5771,0,0
pose mover:29 turn 11949:-0.7571,-0.6533,0,0 11969:-0.6868,-0.7269,0,0 11989:-0.6093,-0.7929,0,0 12008:-0.5299,-0.848,0,0
pose mover:29 turn 12026:-0.4501,-0.893,0,0 12044:-0.3665,-0.9304,0,0 12061:-0.2847,-0.9586,0,0 12078:-0.2008,-0.9796,0,0
pose mover:29 turn 12095:-0.1154,-0.9933,0,0 12112:-0.0291,-0.9996,0,0 12129:0.0574,-0.9984,0,0 12146:0.1435,-0.9897,0,0
pose mover:29 turn 12164:0.2334,-0.9724,0,0 12181:0.3166,-0.9486,0,0 12199:0.4021,-0.9156,0,0 12217:0.4842,-0.875,0,0 12236:0.5664,-0.8241,0,0
pose mover:29 turn 12255:0.6433,-0.7656,0,0 12275:0.7178,-0.6962,0,0 12295:0.7849,-0.6197,0,0 12314:0.841,-0.541,0,0 12332:0.887,-0.4617,0,0
pose mover:29 turn 12350:0.9255,-0.3786,0,0 12367:0.9548,-0.2972,0,0 12384:0.9769,-0.2136,0,0 12401:0.9917,-0.1284,0,0
pose mover:29 turn 12418:0.9991,-0.0422,0,0 12435:0.999,0.0443,0,0 12452:0.9914,0.1305,0,0 12469:0.9765,0.2157,0,0 12487:0.9526,0.3042,0,0
pose mover:29 turn 12505:0.9208,0.3901,0,0 12523:0.8812,0.4727,0,0 12541:0.8343,0.5513,0,0 12560:0.7771,0.6293,0,0 12580:0.7092,0.705,0,0
pose mover:29 turn 12600:0.6338,0.7735,0,0 12619:0.5562,0.8311,0,0 12638:0.4733,0.8809,0,0 12656:0.3907,0.9205,0,0 12674:0.3049,0.9524,0,0
pose mover:29 turn 12691:0.2214,0.9752,0,0 12708:0.1363,0.9907,0,0 12725:0.0502,0.9987,0,0 12742:-0.0364,0.9993,0,0 12759:-0.1226,0.9925,0,0
pose mover:29 turn 12776:-0.2079,0.9781,0,0 12793:-0.2917,0.9565,0,0 12810:-0.3733,0.9277,0,0 12828:-0.4566,0.8897,0,0
pose mover:29 turn 12846:-0.5361,0.8442,0,0 12865:-0.6151,0.7885,0,0 12885:-0.692,0.7219,0,0 12905:-0.7618,0.6478,0,0 12924:-0.8208,0.5712,0,0
pose mover:29 turn 12942:-0.8696,0.4937,0,0 12960:-0.9112,0.412,0,0 12978:-0.945,0.3269,0,0 12995:-0.9698,0.244,0,0 13012:-0.9872,0.1593,0,0
pose mover:29 turn 13029:-0.9973,0.0734,0,0 13046:-0.9999,-0.0131,0,0 13063:-0.995,-0.0995,0,0 13080:-0.9827,-0.1851,0,0
pose mover:29 turn 13097:-0.963,-0.2693,0,0 13115:-0.9344,-0.3563,0,0 13133:-0.8978,-0.4403,0,0 13151:-0.8538,-0.5206,0,0
pose mover:29 turn 13170:-0.7995,-0.6007,0,0 13189:-0.7378,-0.6751,0,0 13209:-0.6653,-0.7465,0,0 13228:-0.5901,-0.8073,0,0
pose mover:29 turn 13247:-0.5094,-0.8605,0,0 13264:-0.4331,-0.9013,0,0
pose mover:30 turn 0:1,0,0,0 10907:1,0,0,0 10924:0.9963,0.0864,0,0 10941:0.9851,0.1722,0,0 10959:0.9652,0.2616,0,0 10977:0.9372,0.3488,0,0
pose mover:30 turn 10995:0.9013,0.4331,0,0 11013:0.8579,0.5138,0,0 11032:0.8043,0.5942,0,0 11051:0.7431,0.6691,0,0 11071:0.6713,0.7412,0,0
pose mover:30 turn 11091:0.5925,0.8056,0,0 11110:0.5119,0.859,0,0 11128:0.4312,0.9023,0,0 11146:0.3468,0.9379,0,0 11163:0.2644,0.9644,0,0
pose mover:30 turn 11180:0.1801,0.9837,0,0 11197:0.0944,0.9955,0,0 11214:0.008,1,0,0 11231:-0.0785,0.9969,0,0 11248:-0.1643,0.9864,0,0
pose mover:30 turn 11265:-0.249,0.9685,0,0 11283:-0.3365,0.9417,0,0 11301:-0.4213,0.9069,0,0 11319:-0.5025,0.8646,0,0 11338:-0.5837,0.812,0,0
pose mover:30 turn 11358:-0.6632,0.7485,0,0 11378:-0.7358,0.6772,0,0 11397:-0.7978,0.603,0,0 11416:-0.8523,0.5231,0,0 11434:-0.8966,0.4429,0,0
pose mover:30 turn 11452:-0.9333,0.359,0,0 11470:-0.9623,0.2721,0,0 11487:-0.9822,0.188,0,0 11504:-0.9947,0.1024,0,0 11521:-0.9999,0.016,0,0
pose mover:30 turn 11538:-0.9975,-0.0705,0,0 11555:-0.9877,-0.1564,0,0 11572:-0.9705,-0.2412,0,0 11589:-0.946,-0.3242,0,0
pose mover:30 turn 11607:-0.9124,-0.4094,0,0 11626:-0.8686,-0.4956,0,0 11645:-0.8166,-0.5771,0,0 11664:-0.7571,-0.6533,0,0
pose mover:30 turn 11684:-0.6868,-0.7269,0,0 11704:-0.6093,-0.7929,0,0 11723:-0.5299,-0.848,0,0 11741:-0.4501,-0.893,0,0
pose mover:30 turn 11759:-0.3665,-0.9304,0,0 11776:-0.2847,-0.9586,0,0 11793:-0.2008,-0.9796,0,0 11810:-0.1154,-0.9933,0,0
pose mover:30 turn 11827:-0.0291,-0.9996,0,0 11844:0.0574,-0.9984,0,0 11861:0.1435,-0.9897,0,0 11879:0.2334,-0.9724,0,0
pose mover:30 turn 11896:0.3166,-0.9486,0,0 11914:0.4021,-0.9156,0,0 11932:0.4842,-0.875,0,0 11951:0.5664,-0.8241,0,0 11970:0.6433,-0.7656,0,0
pose mover:30 turn 11990:0.7178,-0.6962,0,0 12010:0.7849,-0.6197,0,0 12029:0.841,-0.541,0,0 12047:0.887,-0.4617,0,0 12065:0.9255,-0.3786,0,0
pose mover:30 turn 12082:0.9548,-0.2972,0,0 12099:0.9769,-0.2136,0,0 12116:0.9917,-0.1284,0,0 12133:0.9991,-0.0422,0,0
pose mover:30 turn 12150:0.999,0.0443,0,0 12167:0.9914,0.1305,0,0 12184:0.9765,0.2157,0,0 12202:0.9526,0.3042,0,0 12220:0.9208,0.3901,0,0
pose mover:30 turn 12238:0.8812,0.4727,0,0 12256:0.8343,0.5513,0,0 12275:0.7771,0.6293,0,0 12295:0.7092,0.705,0,0 12315:0.6338,0.7735,0,0
pose mover:30 turn 12334:0.5562,0.8311,0,0 12353:0.4733,0.8809,0,0 12371:0.3907,0.9205,0,0 12389:0.3049,0.9524,0,0 12406:0.2214,0.9752,0,0
pose mover:30 turn 12423:0.1363,0.9907,0,0 12440:0.0502,0.9987,0,0 12457:-0.0364,0.9993,0,0 12474:-0.1226,0.9925,0,0 12491:-0.2079,0.9781,0,0
pose mover:30 turn 12508:-0.2917,0.9565,0,0 12525:-0.3733,0.9277,0,0 12543:-0.4566,0.8897,0,0 12561:-0.5361,0.8442,0,0
pose mover:30 turn 12580:-0.6151,0.7885,0,0 12600:-0.692,0.7219,0,0 12620:-0.7618,0.6478,0,0 12639:-0.8208,0.5712,0,0 12657:-0.8696,0.4937,0,0
pose mover:30 turn 12675:-0.9112,0.412,0,0 12693:-0.945,0.3269,0,0 12710:-0.9698,0.244,0,0 12727:-0.9872,0.1593,0,0 12744:-0.9973,0.0734,0,0
pose mover:30 turn 12761:-0.9999,-0.0131,0,0 12778:-0.995,-0.0995,0,0 12795:-0.9827,-0.1851,0,0 12812:-0.963,-0.2693,0,0
pose mover:30 turn 12830:-0.9344,-0.3563,0,0 12848:-0.8978,-0.4403,0,0 12866:-0.8538,-0.5206,0,0 12885:-0.7995,-0.6007,0,0
pose mover:30 turn 12904:-0.7378,-0.6751,0,0 12924:-0.6653,-0.7465,0,0 12943:-0.5901,-0.8073,0,0 12962:-0.5094,-0.8605,0,0
pose mover:30 turn 12980:-0.4285,-0.9035,0,0 12997:-0.3488,-0.9372,0,0 13015:-0.2616,-0.9652,0,0 13033:-0.1722,-0.9851,0,0
pose mover:30 turn 13050:-0.0864,-0.9963,0,0 13067:0,-1,0,0 13084:0.0864,-0.9963,0,0 13101:0.1722,-0.9851,0,0 13119:0.2616,-0.9652,0,0
pose mover:30 turn 13137:0.3488,-0.9372,0,0 13155:0.4331,-0.9013,0,0 13173:0.5138,-0.8579,0,0 13192:0.5942,-0.8043,0,0
pose mover:30 turn 13211:0.6691,-0.7431,0,0 13231:0.7412,-0.6713,0,0 13251:0.8056,-0.5925,0,0 13264:0.843,-0.5379,0,0
pose mover:31 turn 0:1,0,0,0 5578:1,0,0,0 5595:0.9963,-0.0864,0,0 5612:0.9851,-0.1722,0,0 5630:0.9652,-0.2616,0,0 5648:0.9372,-0.3488,0,0
pose mover:31 turn 5666:0.9013,-0.4331,0,0 5684:0.8579,-0.5138,0,0 5703:0.8043,-0.5942,0,0 5722:0.7431,-0.6691,0,0 5742:0.6713,-0.7412,0,0
pose mover:31 turn 5762:0.5925,-0.8056,0,0 5781:0.5119,-0.859,0,0 5799:0.4312,-0.9023,0,0 5817:0.3468,-0.9379,0,0 5834:0.2644,-0.9644,0,0
pose mover:31 turn 5851:0.1801,-0.9837,0,0 5868:0.0944,-0.9955,0,0 5885:0.008,-1,0,0 5902:-0.0785,-0.9969,0,0 5919:-0.1643,-0.9864,0,0
pose mover:31 turn 5936:-0.249,-0.9685,0,0 5954:-0.3365,-0.9417,0,0 5972:-0.4213,-0.9069,0,0 5990:-0.5025,-0.8646,0,0 6009:-0.5837,-0.812,0,0
pose mover:31 turn 6029:-0.6632,-0.7485,0,0 6049:-0.7358,-0.6772,0,0 6068:-0.7978,-0.603,0,0 6087:-0.8523,-0.5231,0,0 6105:-0.8966,-0.4429,0,0
pose mover:31 turn 6123:-0.9333,-0.359,0,0 6141:-0.9623,-0.2721,0,0 6158:-0.9822,-0.188,0,0 6175:-0.9947,-0.1024,0,0 6192:-0.9999,-0.016,0,0
pose mover:31 turn 6209:-0.9975,0.0705,0,0 6226:-0.9877,0.1564,0,0 6243:-0.9705,0.2412,0,0 6260:-0.946,0.3242,0,0 6278:-0.9124,0.4094,0,0
pose mover:31 turn 6297:-0.8686,0.4956,0,0 6316:-0.8166,0.5771,0,0 6335:-0.7571,0.6533,0,0 6355:-0.6868,0.7269,0,0 6375:-0.6093,0.7929,0,0
pose mover:31 turn 6394:-0.5299,0.848,0,0 6412:-0.4501,0.893,0,0 6430:-0.3665,0.9304,0,0 6447:-0.2847,0.9586,0,0 6464:-0.2008,0.9796,0,0
pose mover:31 turn 6481:-0.1154,0.9933,0,0 6498:-0.0291,0.9996,0,0 6515:0.0574,0.9984,0,0 6532:0.1435,0.9897,0,0 6550:0.2334,0.9724,0,0
pose mover:31 turn 6567:0.3166,0.9486,0,0 6585:0.4021,0.9156,0,0 6603:0.4842,0.875,0,0 6622:0.5664,0.8241,0,0 6641:0.6433,0.7656,0,0
pose mover:31 turn 6661:0.7178,0.6962,0,0 6681:0.7849,0.6197,0,0 6700:0.841,0.541,0,0 6718:0.887,0.4617,0,0 6736:0.9255,0.3786,0,0
pose mover:31 turn 6753:0.9548,0.2972,0,0 6770:0.9769,0.2136,0,0 6787:0.9917,0.1284,0,0 6804:0.9991,0.0422,0,0 6821:0.999,-0.0443,0,0
pose mover:31 turn 6838:0.9914,-0.1305,0,0 6855:0.9765,-0.2157,0,0 6873:0.9526,-0.3042,0,0 6891:0.9208,-0.3901,0,0 6909:0.8812,-0.4727,0,0
pose mover:31 turn 6927:0.8343,-0.5513,0,0 6946:0.7771,-0.6293,0,0 6966:0.7092,-0.705,0,0 6986:0.6338,-0.7735,0,0 7005:0.5562,-0.8311,0,0
pose mover:31 turn 7024:0.4733,-0.8809,0,0 7042:0.3907,-0.9205,0,0 7060:0.3049,-0.9524,0,0 7077:0.2214,-0.9752,0,0 7094:0.1363,-0.9907,0,0
pose mover:31 turn 7111:0.0502,-0.9987,0,0 7128:-0.0364,-0.9993,0,0 7145:-0.1226,-0.9925,0,0 7162:-0.2079,-0.9781,0,0 7179:-0.2917,-0.9565,0,0
pose mover:31 turn 7196:-0.3733,-0.9277,0,0 7214:-0.4566,-0.8897,0,0 7232:-0.5361,-0.8442,0,0 7251:-0.6151,-0.7885,0,0
pose mover:31 turn 7271:-0.692,-0.7219,0,0 7291:-0.7618,-0.6478,0,0 7310:-0.8208,-0.5712,0,0 7328:-0.8696,-0.4937,0,0 7346:-0.9112,-0.412,0,0
pose mover:31 turn 7364:-0.945,-0.3269,0,0 7381:-0.9698,-0.244,0,0 7398:-0.9872,-0.1593,0,0 7415:-0.9973,-0.0734,0,0 7432:-0.9999,0.0131,0,0
pose mover:31 turn 7449:-0.995,0.0995,0,0 7466:-0.9827,0.1851,0,0 7483:-0.963,0.2693,0,0 7501:-0.9344,0.3563,0,0 7519:-0.8978,0.4403,0,0
pose mover:31 turn 7537:-0.8538,0.5206,0,0 7556:-0.7995,0.6007,0,0 7575:-0.7378,0.6751,0,0 7595:-0.6653,0.7465,0,0 7614:-0.5901,0.8073,0,0
pose mover:31 turn 7633:-0.5094,0.8605,0,0 7651:-0.4285,0.9035,0,0 7668:-0.3488,0.9372,0,0 7686:-0.2616,0.9652,0,0 7704:-0.1722,0.9851,0,0
pose mover:31 turn 7721:-0.0864,0.9963,0,0 7738:0,1,0,0 7755:0.0864,0.9963,0,0 7772:0.1722,0.9851,0,0 7790:0.2616,0.9652,0,0
pose mover:31 turn 7808:0.3488,0.9372,0,0 7826:0.4331,0.9013,0,0 7844:0.5138,0.8579,0,0 7863:0.5942,0.8043,0,0 7882:0.6691,0.7431,0,0
pose mover:31 turn 7902:0.7412,0.6713,0,0 7922:0.8056,0.5925,0,0 7941:0.859,0.5119,0,0 7959:0.9023,0.4312,0,0 7977:0.9379,0.3468,0,0
pose mover:31 turn 7994:0.9644,0.2644,0,0 8011:0.9837,0.1801,0,0 8028:0.9955,0.0944,0,0 8045:1,0.008,0,0 8062:0.9969,-0.0785,0,0
pose mover:31 turn 8079:0.9864,-0.1643,0,0 8096:0.9685,-0.249,0,0 8114:0.9417,-0.3365,0,0 8132:0.9069,-0.4213,0,0 8150:0.8646,-0.5025,0,0
pose mover:31 turn 8169:0.812,-0.5837,0,0 8189:0.7485,-0.6632,0,0 8209:0.6772,-0.7358,0,0 8228:0.603,-0.7978,0,0 8247:0.5231,-0.8523,0,0
pose mover:31 turn 8265:0.4429,-0.8966,0,0 8283:0.359,-0.9333,0,0 8301:0.2721,-0.9623,0,0 8318:0.188,-0.9822,0,0 8335:0.1024,-0.9947,0,0
pose mover:31 turn 8352:0.016,-0.9999,0,0 8369:-0.0705,-0.9975,0,0 8386:-0.1564,-0.9877,0,0 8403:-0.2412,-0.9705,0,0 8420:-0.3242,-0.946,0,0
pose mover:31 turn 8438:-0.4094,-0.9124,0,0 8457:-0.4956,-0.8686,0,0 8476:-0.5771,-0.8166,0,0 8495:-0.6533,-0.7571,0,0
pose mover:31 turn 8515:-0.7269,-0.6868,0,0 8535:-0.7929,-0.6093,0,0 8554:-0.848,-0.5299,0,0 8572:-0.893,-0.4501,0,0 8590:-0.9304,-0.3665,0,0
pose mover:31 turn 8607:-0.9586,-0.2847,0,0 8624:-0.9796,-0.2008,0,0 8641:-0.9933,-0.1154,0,0 8658:-0.9996,-0.0291,0,0
pose mover:31 turn 8675:-0.9984,0.0574,0,0 8692:-0.9897,0.1435,0,0 8710:-0.9724,0.2334,0,0 8727:-0.9486,0.3166,0,0 8745:-0.9156,0.4021,0,0
pose mover:31 turn 8763:-0.875,0.4842,0,0 8782:-0.8241,0.5664,0,0 8801:-0.7656,0.6433,0,0 8821:-0.6962,0.7178,0,0 8841:-0.6197,0.7849,0,0
pose mover:31 turn 8860:-0.541,0.841,0,0 8878:-0.4617,0.887,0,0 8896:-0.3786,0.9255,0,0 8913:-0.2972,0.9548,0,0 8930:-0.2136,0.9769,0,0
pose mover:31 turn 8947:-0.1284,0.9917,0,0 8964:-0.0422,0.9991,0,0 8981:0.0443,0.999,0,0 8998:0.1305,0.9914,0,0 9015:0.2157,0.9765,0,0
pose mover:31 turn 9033:0.3042,0.9526,0,0 9051:0.3901,0.9208,0,0 9069:0.4727,0.8812,0,0 9087:0.5513,0.8343,0,0 9106:0.6293,0.7771,0,0
pose mover:31 turn 9126:0.705,0.7092,0,0 9146:0.7735,0.6338,0,0 9165:0.8311,0.5562,0,0 9184:0.8809,0.4733,0,0 9202:0.9205,0.3907,0,0
pose mover:31 turn 9220:0.9524,0.3049,0,0 9237:0.9752,0.2214,0,0 9254:0.9907,0.1363,0,0 9271:0.9987,0.0502,0,0 9288:0.9993,-0.0364,0,0
pose mover:31 turn 9305:0.9925,-0.1226,0,0 9322:0.9781,-0.2079,0,0 9339:0.9565,-0.2917,0,0 9356:0.9277,-0.3733,0,0 9374:0.8897,-0.4566,0,0
pose mover:31 turn 9392:0.8442,-0.5361,0,0 9411:0.7885,-0.6151,0,0 9431:0.7219,-0.692,0,0 9451:0.6478,-0.7618,0,0 9470:0.5712,-0.8208,0,0
pose mover:31 turn 9488:0.4937,-0.8696,0,0 9506:0.412,-0.9112,0,0 9524:0.3269,-0.945,0,0 9541:0.244,-0.9698,0,0 9558:0.1593,-0.9872,0,0
pose mover:31 turn 9575:0.0734,-0.9973,0,0 9592:-0.0131,-0.9999,0,0 9609:-0.0995,-0.995,0,0 9626:-0.1851,-0.9827,0,0 9643:-0.2693,-0.963,0,0
pose mover:31 turn 9661:-0.3563,-0.9344,0,0 9679:-0.4403,-0.8978,0,0 9697:-0.5206,-0.8538,0,0 9716:-0.6007,-0.7995,0,0
pose mover:31 turn 9735:-0.6751,-0.7378,0,0 9755:-0.7465,-0.6653,0,0 9774:-0.8073,-0.5901,0,0 9793:-0.8605,-0.5094,0,0
pose mover:31 turn 9811:-0.9035,-0.4285,0,0 9828:-0.9372,-0.3488,0,0 9846:-0.9652,-0.2616,0,0 9864:-0.9851,-0.1722,0,0
pose mover:31 turn 9881:-0.9963,-0.0864,0,0 9898:-1,0,0,0 9915:-0.9963,0.0864,0,0 9932:-0.9851,0.1722,0,0 9950:-0.9652,0.2616,0,0
pose mover:31 turn 9968:-0.9372,0.3488,0,0 9986:-0.9013,0.4331,0,0 10004:-0.8579,0.5138,0,0 10023:-0.8043,0.5942,0,0 10042:-0.7431,0.6691,0,0
pose mover:31 turn 10062:-0.6713,0.7412,0,0 10082:-0.5925,0.8056,0,0 10101:-0.5119,0.859,0,0 10119:-0.4312,0.9023,0,0 10137:-0.3468,0.9379,0,0
pose mover:31 turn 10154:-0.2644,0.9644,0,0 10171:-0.1801,0.9837,0,0 10188:-0.0944,0.9955,0,0 10205:-0.008,1,0,0 10222:0.0785,0.9969,0,0
pose mover:31 turn 10239:0.1643,0.9864,0,0 10256:0.249,0.9685,0,0 10274:0.3365,0.9417,0,0 10292:0.4213,0.9069,0,0 10310:0.5025,0.8646,0,0
pose mover:31 turn 10329:0.5837,0.812,0,0 10349:0.6632,0.7485,0,0 10369:0.7358,0.6772,0,0 10388:0.7978,0.603,0,0 10407:0.8523,0.5231,0,0
pose mover:31 turn 10425:0.8966,0.4429,0,0 10443:0.9333,0.359,0,0 10461:0.9623,0.2721,0,0 10478:0.9822,0.188,0,0 10495:0.9947,0.1024,0,0
pose mover:31 turn 10512:0.9999,0.016,0,0 10529:0.9975,-0.0705,0,0 10546:0.9877,-0.1564,0,0 10563:0.9705,-0.2412,0,0 10580:0.946,-0.3242,0,0
pose mover:31 turn 10598:0.9124,-0.4094,0,0 10617:0.8686,-0.4956,0,0 10636:0.8166,-0.5771,0,0 10655:0.7571,-0.6533,0,0
pose mover:31 turn 10675:0.6868,-0.7269,0,0 10695:0.6093,-0.7929,0,0 10714:0.5299,-0.848,0,0 10732:0.4501,-0.893,0,0 10750:0.3665,-0.9304,0,0
pose mover:31 turn 10767:0.2847,-0.9586,0,0 10784:0.2008,-0.9796,0,0 10801:0.1154,-0.9933,0,0 10818:0.0291,-0.9996,0,0
pose mover:31 turn 10835:-0.0574,-0.9984,0,0 10852:-0.1435,-0.9897,0,0 10870:-0.2334,-0.9724,0,0 10887:-0.3166,-0.9486,0,0
pose mover:31 turn 10905:-0.4021,-0.9156,0,0 10923:-0.4842,-0.875,0,0 10942:-0.5664,-0.8241,0,0 10961:-0.6433,-0.7656,0,0
pose mover:31 turn 10981:-0.7178,-0.6962,0,0 11001:-0.7849,-0.6197,0,0 11020:-0.841,-0.541,0,0 11038:-0.887,-0.4617,0,0
pose mover:31 turn 11056:-0.9255,-0.3786,0,0 11073:-0.9548,-0.2972,0,0 11090:-0.9769,-0.2136,0,0 11107:-0.9917,-0.1284,0,0
pose mover:31 turn 11124:-0.9991,-0.0422,0,0 11141:-0.999,0.0443,0,0 11158:-0.9914,0.1305,0,0 11175:-0.9765,0.2157,0,0
pose mover:31 turn 11193:-0.9526,0.3042,0,0 11211:-0.9208,0.3901,0,0 11229:-0.8812,0.4727,0,0 11247:-0.8343,0.5513,0,0
pose mover:31 turn 11266:-0.7771,0.6293,0,0 11286:-0.7092,0.705,0,0 11306:-0.6338,0.7735,0,0 11325:-0.5562,0.8311,0,0 11344:-0.4733,0.8809,0,0
pose mover:31 turn 11362:-0.3907,0.9205,0,0 11380:-0.3049,0.9524,0,0 11397:-0.2214,0.9752,0,0 11414:-0.1363,0.9907,0,0
pose mover:31 turn 11431:-0.0502,0.9987,0,0 11448:0.0364,0.9993,0,0 11465:0.1226,0.9925,0,0 11482:0.2079,0.9781,0,0 11499:0.2917,0.9565,0,0
pose mover:31 turn 11516:0.3733,0.9277,0,0 11534:0.4566,0.8897,0,0 11552:0.5361,0.8442,0,0 11571:0.6151,0.7885,0,0 11591:0.692,0.7219,0,0
pose mover:31 turn 11611:0.7618,0.6478,0,0 11630:0.8208,0.5712,0,0 11648:0.8696,0.4937,0,0 11666:0.9112,0.412,0,0 11684:0.945,0.3269,0,0
pose mover:31 turn 11701:0.9698,0.244,0,0 11718:0.9872,0.1593,0,0 11735:0.9973,0.0734,0,0 11752:0.9999,-0.0131,0,0 11769:0.995,-0.0995,0,0
pose mover:31 turn 11786:0.9827,-0.1851,0,0 11803:0.963,-0.2693,0,0 11821:0.9344,-0.3563,0,0 11839:0.8978,-0.4403,0,0 11857:0.8538,-0.5206,0,0
pose mover:31 turn 11876:0.7995,-0.6007,0,0 11895:0.7378,-0.6751,0,0 11915:0.6653,-0.7465,0,0 11934:0.5901,-0.8073,0,0
pose mover:31 turn 11953:0.5094,-0.8605,0,0 11971:0.4285,-0.9035,0,0 11988:0.3488,-0.9372,0,0 12006:0.2616,-0.9652,0,0
pose mover:31 turn 12024:0.1722,-0.9851,0,0 12041:0.0864,-0.9963,0,0 12058:0,-1,0,0 12075:-0.0864,-0.9963,0,0 12092:-0.1722,-0.9851,0,0
pose mover:31 turn 12110:-0.2616,-0.9652,0,0 12128:-0.3488,-0.9372,0,0 12146:-0.4331,-0.9013,0,0 12164:-0.5138,-0.8579,0,0
pose mover:31 turn 12183:-0.5942,-0.8043,0,0 12202:-0.6691,-0.7431,0,0 12222:-0.7412,-0.6713,0,0 12242:-0.8056,-0.5925,0,0
pose mover:31 turn 12261:-0.859,-0.5119,0,0 12279:-0.9023,-0.4312,0,0 12297:-0.9379,-0.3468,0,0 12314:-0.9644,-0.2644,0,0
pose mover:31 turn 12331:-0.9837,-0.1801,0,0 12348:-0.9955,-0.0944,0,0 12365:-1,-0.008,0,0 12382:-0.9969,0.0785,0,0 12399:-0.9864,0.1643,0,0
pose mover:31 turn 12416:-0.9685,0.249,0,0 12434:-0.9417,0.3365,0,0 12452:-0.9069,0.4213,0,0 12470:-0.8646,0.5025,0,0 12489:-0.812,0.5837,0,0
pose mover:31 turn 12509:-0.7485,0.6632,0,0 12529:-0.6772,0.7358,0,0 12548:-0.603,0.7978,0,0 12567:-0.5231,0.8523,0,0 12585:-0.4429,0.8966,0,0
pose mover:31 turn 12603:-0.359,0.9333,0,0 12621:-0.2721,0.9623,0,0 12638:-0.188,0.9822,0,0 12655:-0.1024,0.9947,0,0 12672:-0.016,0.9999,0,0
pose mover:31 turn 12689:0.0705,0.9975,0,0 12706:0.1564,0.9877,0,0 12723:0.2412,0.9705,0,0 12740:0.3242,0.946,0,0 12758:0.4094,0.9124,0,0
pose mover:31 turn 12777:0.4956,0.8686,0,0 12796:0.5771,0.8166,0,0 12815:0.6533,0.7571,0,0 12835:0.7269,0.6868,0,0 12855:0.7929,0.6093,0,0
pose mover:31 turn 12874:0.848,0.5299,0,0 12892:0.893,0.4501,0,0 12910:0.9304,0.3665,0,0 12927:0.9586,0.2847,0,0 12944:0.9796,0.2008,0,0
pose mover:31 turn 12961:0.9933,0.1154,0,0 12978:0.9996,0.0291,0,0 12995:0.9984,-0.0574,0,0 13012:0.9897,-0.1435,0,0 13030:0.9724,-0.2334,0,0
pose mover:31 turn 13047:0.9486,-0.3166,0,0 13065:0.9156,-0.4021,0,0 13083:0.875,-0.4842,0,0 13102:0.8241,-0.5664,0,0 13121:0.7656,-0.6433,0,0
pose mover:31 turn 13141:0.6962,-0.7178,0,0 13161:0.6197,-0.7849,0,0 13180:0.541,-0.841,0,0 13198:0.4617,-0.887,0,0 13216:0.3786,-0.9255,0,0
pose mover:31 turn 13233:0.2972,-0.9548,0,0 13250:0.2136,-0.9769,0,0 13264:0.1435,-0.9897,0,0
pose mover:32 turn 0:1,0,0,0 8291:1,0,0,0 8308:0.9963,-0.0864,0,0 8325:0.9851,-0.1722,0,0 8343:0.9652,-0.2616,0,0 8361:0.9372,-0.3488,0,0
pose mover:32 turn 8379:0.9013,-0.4331,0,0 8397:0.8579,-0.5138,0,0 8416:0.8043,-0.5942,0,0 8435:0.7431,-0.6691,0,0 8455:0.6713,-0.7412,0,0
pose mover:32 turn 8475:0.5925,-0.8056,0,0 8494:0.5119,-0.859,0,0 8512:0.4312,-0.9023,0,0 8530:0.3468,-0.9379,0,0 8547:0.2644,-0.9644,0,0
pose mover:32 turn 8564:0.1801,-0.9837,0,0 8581:0.0944,-0.9955,0,0 8598:0.008,-1,0,0 8615:-0.0785,-0.9969,0,0 8632:-0.1643,-0.9864,0,0
pose mover:32 turn 8649:-0.249,-0.9685,0,0 8667:-0.3365,-0.9417,0,0 8685:-0.4213,-0.9069,0,0 8703:-0.5025,-0.8646,0,0 8722:-0.5837,-0.812,0,0
pose mover:32 turn 8742:-0.6632,-0.7485,0,0 8762:-0.7358,-0.6772,0,0 8781:-0.7978,-0.603,0,0 8800:-0.8523,-0.5231,0,0 8818:-0.8966,-0.4429,0,0
pose mover:32 turn 8836:-0.9333,-0.359,0,0 8854:-0.9623,-0.2721,0,0 8871:-0.9822,-0.188,0,0 8888:-0.9947,-0.1024,0,0 8905:-0.9999,-0.016,0,0
pose mover:32 turn 8922:-0.9975,0.0705,0,0 8939:-0.9877,0.1564,0,0 8956:-0.9705,0.2412,0,0 8973:-0.946,0.3242,0,0 8991:-0.9124,0.4094,0,0
pose mover:32 turn 9010:-0.8686,0.4956,0,0 9029:-0.8166,0.5771,0,0 9048:-0.7571,0.6533,0,0 9068:-0.6868,0.7269,0,0 9088:-0.6093,0.7929,0,0
pose mover:32 turn 9107:-0.5299,0.848,0,0 9125:-0.4501,0.893,0,0 9143:-0.3665,0.9304,0,0 9160:-0.2847,0.9586,0,0 9177:-0.2008,0.9796,0,0
pose mover:32 turn 9194:-0.1154,0.9933,0,0 9211:-0.0291,0.9996,0,0 9228:0.0574,0.9984,0,0 9245:0.1435,0.9897,0,0 9263:0.2334,0.9724,0,0
pose mover:32 turn 9280:0.3166,0.9486,0,0 9298:0.4021,0.9156,0,0 9316:0.4842,0.875,0,0 9335:0.5664,0.8241,0,0 9354:0.6433,0.7656,0,0
pose mover:32 turn 9374:0.7178,0.6962,0,0 9394:0.7849,0.6197,0,0 9413:0.841,0.541,0,0 9431:0.887,0.4617,0,0 9449:0.9255,0.3786,0,0
pose mover:32 turn 9466:0.9548,0.2972,0,0 9483:0.9769,0.2136,0,0 9500:0.9917,0.1284,0,0 9517:0.9991,0.0422,0,0 9534:0.999,-0.0443,0,0
pose mover:32 turn 9551:0.9914,-0.1305,0,0 9568:0.9765,-0.2157,0,0 9586:0.9526,-0.3042,0,0 9604:0.9208,-0.3901,0,0 9622:0.8812,-0.4727,0,0
pose mover:32 turn 9640:0.8343,-0.5513,0,0 9659:0.7771,-0.6293,0,0 9679:0.7092,-0.705,0,0 9699:0.6338,-0.7735,0,0 9718:0.5562,-0.8311,0,0
pose mover:32 turn 9737:0.4733,-0.8809,0,0 9755:0.3907,-0.9205,0,0 9773:0.3049,-0.9524,0,0 9790:0.2214,-0.9752,0,0 9807:0.1363,-0.9907,0,0
pose mover:32 turn 9824:0.0502,-0.9987,0,0 9841:-0.0364,-0.9993,0,0 9858:-0.1226,-0.9925,0,0 9875:-0.2079,-0.9781,0,0 9892:-0.2917,-0.9565,0,0
pose mover:32 turn 9909:-0.3733,-0.9277,0,0 9927:-0.4566,-0.8897,0,0 9945:-0.5361,-0.8442,0,0 9964:-0.6151,-0.7885,0,0
pose mover:32 turn 9984:-0.692,-0.7219,0,0 10004:-0.7618,-0.6478,0,0 10023:-0.8208,-0.5712,0,0 10041:-0.8696,-0.4937,0,0
pose mover:32 turn 10059:-0.9112,-0.412,0,0 10077:-0.945,-0.3269,0,0 10094:-0.9698,-0.244,0,0 10111:-0.9872,-0.1593,0,0
pose mover:32 turn 10128:-0.9973,-0.0734,0,0 10145:-0.9999,0.0131,0,0 10162:-0.995,0.0995,0,0 10179:-0.9827,0.1851,0,0
pose mover:32 turn 10196:-0.963,0.2693,0,0 10214:-0.9344,0.3563,0,0 10232:-0.8978,0.4403,0,0 10250:-0.8538,0.5206,0,0 10269:-0.7995,0.6007,0,0
pose mover:32 turn 10288:-0.7378,0.6751,0,0 10308:-0.6653,0.7465,0,0 10327:-0.5901,0.8073,0,0 10346:-0.5094,0.8605,0,0
pose mover:32 turn 10364:-0.4285,0.9035,0,0 10381:-0.3488,0.9372,0,0 10399:-0.2616,0.9652,0,0 10417:-0.1722,0.9851,0,0
pose mover:32 turn 10434:-0.0864,0.9963,0,0 10451:0,1,0,0 10468:0.0864,0.9963,0,0 10485:0.1722,0.9851,0,0 10503:0.2616,0.9652,0,0
pose mover:32 turn 10521:0.3488,0.9372,0,0 10539:0.4331,0.9013,0,0 10557:0.5138,0.8579,0,0 10576:0.5942,0.8043,0,0 10595:0.6691,0.7431,0,0
pose mover:32 turn 10615:0.7412,0.6713,0,0 10635:0.8056,0.5925,0,0 10654:0.859,0.5119,0,0 10672:0.9023,0.4312,0,0 10690:0.9379,0.3468,0,0
pose mover:32 turn 10707:0.9644,0.2644,0,0 10724:0.9837,0.1801,0,0 10741:0.9955,0.0944,0,0 10758:1,0.008,0,0 10775:0.9969,-0.0785,0,0
pose mover:32 turn 10792:0.9864,-0.1643,0,0 10809:0.9685,-0.249,0,0 10827:0.9417,-0.3365,0,0 10845:0.9069,-0.4213,0,0 10863:0.8646,-0.5025,0,0
pose mover:32 turn 10882:0.812,-0.5837,0,0 10902:0.7485,-0.6632,0,0 10922:0.6772,-0.7358,0,0 10941:0.603,-0.7978,0,0 10960:0.5231,-0.8523,0,0
pose mover:32 turn 10978:0.4429,-0.8966,0,0 10996:0.359,-0.9333,0,0 11014:0.2721,-0.9623,0,0 11031:0.188,-0.9822,0,0 11048:0.1024,-0.9947,0,0
pose mover:32 turn 11065:0.016,-0.9999,0,0 11082:-0.0705,-0.9975,0,0 11099:-0.1564,-0.9877,0,0 11116:-0.2412,-0.9705,0,0
pose mover:32 turn 11133:-0.3242,-0.946,0,0 11151:-0.4094,-0.9124,0,0 11170:-0.4956,-0.8686,0,0 11189:-0.5771,-0.8166,0,0
pose mover:32 turn 11208:-0.6533,-0.7571,0,0 11228:-0.7269,-0.6868,0,0 11248:-0.7929,-0.6093,0,0 11267:-0.848,-0.5299,0,0
pose mover:32 turn 11285:-0.893,-0.4501,0,0 11303:-0.9304,-0.3665,0,0 11320:-0.9586,-0.2847,0,0 11337:-0.9796,-0.2008,0,0
pose mover:32 turn 11354:-0.9933,-0.1154,0,0 11371:-0.9996,-0.0291,0,0 11388:-0.9984,0.0574,0,0 11405:-0.9897,0.1435,0,0
pose mover:32 turn 11423:-0.9724,0.2334,0,0 11440:-0.9486,0.3166,0,0 11458:-0.9156,0.4021,0,0 11476:-0.875,0.4842,0,0 11495:-0.8241,0.5664,0,0
pose mover:32 turn 11514:-0.7656,0.6433,0,0 11534:-0.6962,0.7178,0,0 11554:-0.6197,0.7849,0,0 11573:-0.541,0.841,0,0 11591:-0.4617,0.887,0,0
pose mover:32 turn 11609:-0.3786,0.9255,0,0 11626:-0.2972,0.9548,0,0 11643:-0.2136,0.9769,0,0 11660:-0.1284,0.9917,0,0
pose mover:32 turn 11677:-0.0422,0.9991,0,0 11694:0.0443,0.999,0,0 11711:0.1305,0.9914,0,0 11728:0.2157,0.9765,0,0 11746:0.3042,0.9526,0,0
pose mover:32 turn 11764:0.3901,0.9208,0,0 11782:0.4727,0.8812,0,0 11800:0.5513,0.8343,0,0 11819:0.6293,0.7771,0,0 11839:0.705,0.7092,0,0
pose mover:32 turn 11859:0.7735,0.6338,0,0 11878:0.8311,0.5562,0,0 11897:0.8809,0.4733,0,0 11915:0.9205,0.3907,0,0 11933:0.9524,0.3049,0,0
pose mover:32 turn 11950:0.9752,0.2214,0,0 11967:0.9907,0.1363,0,0 11984:0.9987,0.0502,0,0 12001:0.9993,-0.0364,0,0 12018:0.9925,-0.1226,0,0
pose mover:32 turn 12035:0.9781,-0.2079,0,0 12052:0.9565,-0.2917,0,0 12069:0.9277,-0.3733,0,0 12087:0.8897,-0.4566,0,0
pose mover:32 turn 12105:0.8442,-0.5361,0,0 12124:0.7885,-0.6151,0,0 12144:0.7219,-0.692,0,0 12164:0.6478,-0.7618,0,0 12183:0.5712,-0.8208,0,0
pose mover:32 turn 12201:0.4937,-0.8696,0,0 12219:0.412,-0.9112,0,0 12237:0.3269,-0.945,0,0 12254:0.244,-0.9698,0,0 12271:0.1593,-0.9872,0,0
pose mover:32 turn 12288:0.0734,-0.9973,0,0 12305:-0.0131,-0.9999,0,0 12322:-0.0995,-0.995,0,0 12339:-0.1851,-0.9827,0,0
pose mover:32 turn 12356:-0.2693,-0.963,0,0 12374:-0.3563,-0.9344,0,0 12392:-0.4403,-0.8978,0,0 12410:-0.5206,-0.8538,0,0
pose mover:32 turn 12429:-0.6007,-0.7995,0,0 12448:-0.6751,-0.7378,0,0 12468:-0.7465,-0.6653,0,0 12487:-0.8073,-0.5901,0,0
pose mover:32 turn 12506:-0.8605,-0.5094,0,0 12524:-0.9035,-0.4285,0,0 12541:-0.9372,-0.3488,0,0 12559:-0.9652,-0.2616,0,0
pose mover:32 turn 12577:-0.9851,-0.1722,0,0 12594:-0.9963,-0.0864,0,0 12611:-1,0,0,0 12628:-0.9963,0.0864,0,0 12645:-0.9851,0.1722,0,0
pose mover:32 turn 12663:-0.9652,0.2616,0,0 12681:-0.9372,0.3488,0,0 12699:-0.9013,0.4331,0,0 12717:-0.8579,0.5138,0,0
pose mover:32 turn 12736:-0.8043,0.5942,0,0 12755:-0.7431,0.6691,0,0 12775:-0.6713,0.7412,0,0 12795:-0.5925,0.8056,0,0
pose mover:32 turn 12814:-0.5119,0.859,0,0 12832:-0.4312,0.9023,0,0 12850:-0.3468,0.9379,0,0 12867:-0.2644,0.9644,0,0 12884:-0.1801,0.9837,0,0
pose mover:32 turn 12901:-0.0944,0.9955,0,0 12918:-0.008,1,0,0 12935:0.0785,0.9969,0,0 12952:0.1643,0.9864,0,0 12969:0.249,0.9685,0,0
pose mover:32 turn 12987:0.3365,0.9417,0,0 13005:0.4213,0.9069,0,0 13023:0.5025,0.8646,0,0 13042:0.5837,0.812,0,0 13062:0.6632,0.7485,0,0
pose mover:32 turn 13082:0.7358,0.6772,0,0 13101:0.7978,0.603,0,0 13120:0.8523,0.5231,0,0 13138:0.8966,0.4429,0,0 13156:0.9333,0.359,0,0
pose mover:32 turn 13174:0.9623,0.2721,0,0 13191:0.9822,0.188,0,0 13208:0.9947,0.1024,0,0 13225:0.9999,0.016,0,0 13242:0.9975,-0.0705,0,0
pose mover:32 turn 13259:0.9877,-0.1564,0,0 13264:0.9834,-0.1815,0,0
pose mover:33 turn 0:1,0,0,0 10922:1,0,0,0 10942:0.9964,0.0847,0,0 10963:0.9849,0.1731,0,0 10984:0.9656,0.26,0,0 10994:0.9537,0.3007,0,0
pose mover:33 turn 11015:0.9767,0.2147,0,0 11036:0.9919,0.1269,0,0 11057:0.9993,0.0382,0,0 11066:1,0,0,0 11086:0.9964,0.0847,0,0
pose mover:33 turn 11107:0.9849,0.1731,0,0 11128:0.9656,0.26,0,0 11138:0.9537,0.3007,0,0 11159:0.9767,0.2147,0,0 11180:0.9919,0.1269,0,0
pose mover:33 turn 11201:0.9993,0.0382,0,0 11210:1,0,0,0 11230:0.9964,0.0847,0,0 11251:0.9849,0.1731,0,0 11272:0.9656,0.26,0,0
pose mover:33 turn 11282:0.9537,0.3007,0,0 11303:0.9767,0.2147,0,0 11324:0.9919,0.1269,0,0 11345:0.9993,0.0382,0,0 11354:1,0,0,0
pose mover:33 turn 11374:0.9964,0.0847,0,0 11395:0.9849,0.1731,0,0 11416:0.9656,0.26,0,0 11426:0.9537,0.3007,0,0 11447:0.9767,0.2147,0,0
pose mover:33 turn 11468:0.9919,0.1269,0,0 11489:0.9993,0.0382,0,0 11498:1,0,0,0 11518:0.9964,0.0847,0,0 11539:0.9849,0.1731,0,0
pose mover:33 turn 11560:0.9656,0.26,0,0 11570:0.9537,0.3007,0,0 11591:0.9767,0.2147,0,0 11612:0.9919,0.1269,0,0 11633:0.9993,0.0382,0,0
pose mover:33 turn 11642:1,0,0,0 11662:0.9964,0.0847,0,0 11683:0.9849,0.1731,0,0 11704:0.9656,0.26,0,0 11714:0.9537,0.3007,0,0
pose mover:33 turn 11735:0.9767,0.2147,0,0 11756:0.9919,0.1269,0,0 11777:0.9993,0.0382,0,0 11786:1,0,0,0 11806:0.9964,0.0847,0,0
pose mover:33 turn 11827:0.9849,0.1731,0,0 11848:0.9656,0.26,0,0 11858:0.9537,0.3007,0,0 11879:0.9767,0.2147,0,0 11900:0.9919,0.1269,0,0
pose mover:33 turn 11921:0.9993,0.0382,0,0 11930:1,0,0,0 11950:0.9964,0.0847,0,0 11971:0.9849,0.1731,0,0 11992:0.9656,0.26,0,0
pose mover:33 turn 12002:0.9537,0.3007,0,0 12023:0.9767,0.2147,0,0 12044:0.9919,0.1269,0,0 12065:0.9993,0.0382,0,0 12074:1,0,0,0
pose mover:33 turn 12094:0.9964,0.0847,0,0 12115:0.9849,0.1731,0,0 12136:0.9656,0.26,0,0 12146:0.9537,0.3007,0,0 12167:0.9767,0.2147,0,0
pose mover:33 turn 12188:0.9919,0.1269,0,0 12209:0.9993,0.0382,0,0 12218:1,0,0,0 12238:0.9964,0.0847,0,0 12259:0.9849,0.1731,0,0
pose mover:33 turn 12280:0.9656,0.26,0,0 12290:0.9537,0.3007,0,0 12311:0.9767,0.2147,0,0 12332:0.9919,0.1269,0,0 12353:0.9993,0.0382,0,0
pose mover:33 turn 12362:1,0,0,0 12382:0.9964,0.0847,0,0 12403:0.9849,0.1731,0,0 12424:0.9656,0.26,0,0 12434:0.9537,0.3007,0,0
pose mover:33 turn 12455:0.9767,0.2147,0,0 12476:0.9919,0.1269,0,0 12497:0.9993,0.0382,0,0 12506:1,0,0,0 12526:0.9964,0.0847,0,0
pose mover:33 turn 12547:0.9849,0.1731,0,0 12568:0.9656,0.26,0,0 12578:0.9537,0.3007,0,0 12599:0.9767,0.2147,0,0 12620:0.9919,0.1269,0,0
pose mover:33 turn 12641:0.9993,0.0382,0,0 12650:1,0,0,0 12670:0.9964,0.0847,0,0 12691:0.9849,0.1731,0,0 12712:0.9656,0.26,0,0
pose mover:33 turn 12722:0.9537,0.3007,0,0 12743:0.9767,0.2147,0,0 12764:0.9919,0.1269,0,0 12785:0.9993,0.0382,0,0 12794:1,0,0,0
pose mover:33 turn 12814:0.9964,0.0847,0,0 12835:0.9849,0.1731,0,0 12856:0.9656,0.26,0,0 12866:0.9537,0.3007,0,0 12887:0.9767,0.2147,0,0
pose mover:33 turn 12908:0.9919,0.1269,0,0 12929:0.9993,0.0382,0,0 12938:1,0,0,0 12958:0.9964,0.0847,0,0 12979:0.9849,0.1731,0,0
pose mover:33 turn 13000:0.9656,0.26,0,0 13010:0.9537,0.3007,0,0 13031:0.9767,0.2147,0,0 13052:0.9919,0.1269,0,0 13073:0.9993,0.0382,0,0
pose mover:33 turn 13082:1,0,0,0 13102:0.9964,0.0847,0,0 13123:0.9849,0.1731,0,0 13144:0.9656,0.26,0,0 13154:0.9537,0.3007,0,0
pose mover:33 turn 13175:0.9767,0.2147,0,0 13196:0.9919,0.1269,0,0 13217:0.9993,0.0382,0,0 13226:1,0,0,0 13246:0.9964,0.0847,0,0
pose mover:33 turn 13264:0.987,0.1605,0,0
pose mover:34 turn 0:1,0,0,0 11133:1,0,0,0 11166:0.9963,0,0.0863,0 11200:0.9847,0,0.1745,0 11235:0.9646,0,0.2639,0 11270:0.9364,0,0.351,0
pose mover:34 turn 11306:0.8992,0,0.4376,0 11342:0.854,0,0.5203,0 11379:0.7997,0,0.6004,0 11417:0.7361,0,0.6769,0 11433:0.7071,0,0.7071,0
pose mover:39 turn 0:1,0,0,0 12213:1,0,0,0 12254:0.996,0,0,0.0893 12294:0.9844,0,0,0.1758 12335:0.9648,0,0,0.263 12377:0.9367,0,0,0.3502
pose mover:39 turn 12419:0.9007,0,0,0.4344 12462:0.856,0,0,0.5169 12507:0.8013,0,0,0.5983 12554:0.7358,0,0,0.6772 12602:0.661,0,0,0.7504
pose mover:39 turn 12647:0.5842,0,0,0.8116 12691:0.5038,0,0,0.8638 12733:0.4226,0,0,0.9063 12775:0.3379,0,0,0.9412 12816:0.2525,0,0,0.9676
pose mover:39 turn 12857:0.165,0,0,0.9863 12898:0.0763,0,0,0.9971 12939:-0.0131,0,0,0.9999 12979:-0.1002,0,0,0.995 13020:-0.1887,0,0,0.982
pose mover:39 turn 13061:-0.2756,0,0,0.9613 13103:-0.3624,0,0,0.932 13146:-0.4481,0,0,0.894 13190:-0.5318,0,0,0.8469 13235:-0.6122,0,0,0.7907
pose mover:39 turn 13264:-0.661,0,0,0.7504
pose mover:6 absent 0:0 984:0 985:1 1224:1 1225:0
pose mover:7 absent 0:0 1104:0 1105:1 1344:1 1345:0
pose mover:8 absent 0:0 1209:0 1210:1 1449:1 1450:0
pose mover:9 absent 0:1 1691:1 1692:0 1894:0 1895:1
pose mover:10 absent 0:1 1858:1 1859:0 2052:0 2053:1
pose mover:11 absent 0:1 2115:1 2116:0 2221:0 2222:1
pose mover:12 absent 0:1 2313:1 2314:0 2401:0 2402:1
pose mover:6 fuse 0:0 876:0 877:108 984:1 985:240 1225:0
pose mover:7 fuse 0:0 996:0 997:108 1104:1 1105:240 1345:0
pose mover:8 fuse 0:0 1101:0 1102:108 1209:1 1210:240 1450:0
pose mover:13 angle 0:0 14:2 35:1.3 52:2.1 72:1.2 94:1.8 124:1.7 136:1.7 175:1.7 220:1.7 244:1.7 6427:1.2 6437:-1.4 6443:0.9
pose mover:13 angle 6450:3.9 6463:2.8 6476:0.7 6492:1.5 6509:0.9 6538:2.5 6559:0.4 6583:2.3 6622:1 6651:2.1 6679:1.1 6710:2
pose mover:13 angle 6740:1.2 6769:1.9 6801:1.4 6832:1.7 6863:1.6 6891:1.6 6925:1.6 6950:1.6 6980:1.6 7009:1.6 7039:1.6 7066:1.6
pose mover:13 angle 7099:1.6 7124:1.6 7157:1.6 7181:1.6 13264:1.4
pose mover:14 angle 0:0 13:1.3 39:1.3 69:1.3 88:1.3 131:1.3 150:1.3 169:1.3 206:1.3 223:1.3 244:1.3 6429:0.8 6435:0.9 6442:1.9
pose mover:14 angle 6456:0.5 6478:1.7 6508:0.6 6530:1.9 6561:0.8 6593:1.5 6630:1.2 6659:1.2 6687:1.2 6721:1.2 6745:1.2 6777:1.2
pose mover:14 angle 6802:1.2 6836:1.2 6863:1.2 6897:1.2 6922:1.2 6954:1.2 6977:1.2 7012:1.2 7036:1.2 7071:1.2 7094:1.2 7131:1.2
pose mover:14 angle 7153:1.2 7185:1.2 13264:1.1
pose mover:15 angle 0:0 15:0.7 28:1.8 51:0.1 72:1.4 95:0.6 124:0.8 138:0.8 174:0.8 217:0.8 6426:0.8 6430:1.5 6435:4.1 6440:3
pose mover:15 angle 6449:-1.7 6458:-1.7 6473:2.4 6483:1 6495:0.2 6527:1.2 6545:0.5 6565:1.1 13264:0.9
pose mover:16 angle 0:0 14:0 29:1.8 48:-0.5 71:1.2 93:0.1 119:0.6 144:0.6 160:0.6 206:0.6 230:0.6 256:0.6 6426:0.7 6431:4.7
pose mover:16 angle 6436:3.2 6446:-1 6456:-2.2 6475:1.8 6497:0.1 6519:0.9 6540:-0.2 6561:1.4 6585:0 6625:0.7 6662:0.6 6688:0.6
pose mover:16 angle 6720:0.6 6745:0.6 6777:0.6 6804:0.6 6837:0.6 6862:0.6 6895:0.6 6921:0.6 6955:0.6 6976:0.6 7015:0.6 7033:0.6
pose mover:16 angle 7073:0.6 7093:0.6 7136:0.6 7151:0.6
pose mover:17 angle 0:0 12:0 34:0.5 55:0 86:0 134:0 6424:0.2 6426:4.5 6428:5.1 6435:0.7 6455:-0.6 6467:-0.6 6489:0.9 6504:0.6
pose mover:17 angle 6517:0.3 6533:-0.8 6560:1 6588:-0.6 6620:0.7 6651:-0.3 6681:0.6 6710:-0.2 6740:0.5 6771:0 6802:0.3 6834:0.2
pose mover:17 angle 6863:0.2 6893:0.2 6921:0.2 6951:0.2 6977:0.2 7010:0.2 7036:0.2 7069:0.2 7096:0.2 7127:0.2 7153:0.2 7186:0.2
pose mover:17 angle 13264:0.3
pose mover:18 angle 0:0 18:0 32:-0.6 52:0.2 79:-0.2 102:-0.2 120:-0.2 149:-0.2 163:-0.2 196:-0.2 211:-0.2 255:-0.2 6424:-0.2
pose mover:18 angle 6427:-1.4 6436:-0.1 6458:0.9 6472:-1.9 6490:1.1 6511:0 6530:-1.2 6552:0.4 6594:-0.7 6621:0.4 6650:-0.7
pose mover:18 angle 6679:0.3 6711:-0.5 6741:0.1 6771:-0.4 6800:0 6831:-0.3 6863:-0.2 6893:-0.2 6922:-0.2 6950:-0.2 6980:-0.2
pose mover:18 angle 7009:-0.2 7037:-0.2 7066:-0.2 7098:-0.2 7125:-0.2 7156:-0.2 7184:-0.2 13264:0
pose mover:19 angle 0:0 14:0 29:-1.8 48:0.5 72:-1.2 93:-0.2 119:-0.6 143:-0.6 159:-0.6 199:-0.6 240:-0.6 6424:-0.5 6427:-4.6
pose mover:19 angle 6430:-4.7 6438:-0.4 6452:1.7 6474:-2 6498:1.7 6517:-1.5 6552:-0.2 6602:-0.6 6627:-0.4 6658:-0.6 6690:-0.6
pose mover:19 angle 6716:-0.6 6750:-0.6 6774:-0.6 6806:-0.6 6831:-0.6 6870:-0.6 6892:-0.6 6926:-0.6 6948:-0.6 6985:-0.6
pose mover:19 angle 7006:-0.6 7043:-0.6 7062:-0.6 7103:-0.6 7125:-0.6 7166:-0.6 7180:-0.6 13264:-0.5
pose mover:20 angle 0:0 15:-0.8 29:-1.7 51:-0.1 73:-1.4 97:-0.7 125:-0.8 140:-0.8 178:-0.8 205:-0.8 6425:-0.8 6429:-3.1
pose mover:20 angle 6433:-4.8 6440:-0.9 6446:1.6 6478:-1.9 6491:-0.4 6496:0.7 6519:-1.7 6538:-0.6 6580:-0.7 13264:-0.9
pose mover:21 angle 0:0 14:-1.5 6430:-1.2 6437:-3 6448:-0.8 6473:-0.8 6497:-2.4 6509:-1.1 6540:-1.1 6572:-1.3 6597:-1 6624:-1.5
pose mover:21 angle 6657:-1.1 6689:-1.2 6716:-1.2 6748:-1.2 6774:-1.2 6805:-1.2 6832:-1.2 6866:-1.2 6889:-1.2 6923:-1.2
pose mover:21 angle 6951:-1.2 6983:-1.2 7007:-1.2 7035:-1.2 7065:-1.2 7102:-1.2 7124:-1.2 7151:-1.2 7169:-1.2 7181:-1.2
pose mover:21 angle 13264:-1.3
pose mover:22 angle 0:0 14:-2 33:-1.2 54:-2 72:-1.1 95:-1.8 132:-1.8 6427:-1.2 6434:0.7 6445:-4.3 6453:-2.4 6463:-0.5 6477:-0.5
pose mover:22 angle 6498:-3.5 6511:-1.4 6522:-0.5 6562:-2.2 6597:-1.1 6621:-2.2 6650:-1 6679:-2 6712:-1.2 6739:-2 6770:-1.3
pose mover:22 angle 6803:-1.7 6831:-1.5 6867:-1.5 6891:-1.5 6921:-1.6 6950:-1.6 6978:-1.6 7008:-1.6 7039:-1.6 7068:-1.6
pose mover:22 angle 7094:-1.6 7126:-1.6 7155:-1.6 7187:-1.6 13264:-1.7
pose mover:23 angle 0:0 13264:-5526.7
pose mover:24 angle 0:0 13264:5526.7
pose mover:25 angle 0:0 13264:-5526.7
pose mover:26 angle 0:0 13264:5526.7
pose mover:27 angle 0:0 11012:0 11253:-88
pose mover:28 angle 0:0 11012:0 11253:88
pose mover:29 angle 0:0 2552:0 13264:6248.7
pose mover:30 angle 0:0 10907:0 13264:1374.9
pose mover:31 angle 0:0 5578:0 13264:-4483.5
pose mover:32 angle 0:0 8291:0 13264:-2900.9
pose mover:33 angle 0:0 10922:0 10994:35 11066:0 11138:35 11210:0 11282:35 11354:0 11426:35 11498:0 11570:35 11642:0 11714:35
pose mover:33 angle 11786:0 11858:35 11930:0 12002:35 12074:0 12146:35 12218:0 12290:35 12362:0 12434:35 12506:0 12578:35
pose mover:33 angle 12650:0 12722:35 12794:0 12866:35 12938:0 13010:35 13082:0 13154:35 13226:0 13264:18.5
pose mover:34 angle 0:0 11133:0 11434:90
pose mover:39 angle 0:0 12213:0 13264:262.8
check all 0 NwYXAKvvSnfBP*TQTfJ+tiL+&T/M!$s&JUh**ofiFpoMkE$goiLBXADQ-Js/SjBMy%-TRG&Ujt+VlTGdiNTQ-w.T.NZAG?q-RjEPpVFvF&ErB%XU-X.-Fo/V
check all 40 SSZhIUO@gXabqGD;RQ.aVHRThI?rnIBA;RFJ$Cvq!ZZWYgaDmqq*KN%TO%lsG.q%oBIJqjGBt+PqXbs$BbqIJSvBdqkKNto@URTnXCkc/RXnW!Agp;dcg+cu
check all 80 +AlurskoyjMsRAhkYbccdWp&phbBcxj%gCboMI+LB-sdMPkwWxLg%lK*ADxx/eZxb;bEOEZkbdZTHf*b@lNmfvOUQZ@jAfGdeANsqbAhjcAxyOpV?ALPEUpa
check all 120 e!ubbrlI**bz.l%*ixGGMTKfm%s*pP%@FJ/zkOXgneHxYTLuIPU&undTMHeEfec/HyOE.qfiU%Aob;k*tLf@+KMBxP@tWLaKF@mt&siTG@zxSdOt$PzJzjTq
check all 160 nhszMHTDzpY*KzOg!XetbTsXkORRTAlr*rLg-!VAZ%udAi&SRzw+!/Josdg?MO?Hbn/Qo;u+scJ$Gwu;j$mNR?HLGek!tScNFL+nKvy%Cle!FcIgQcX%@tLI
check all 200 SIaZKeukG!bvXfgBUyMmuFzoRERT;-KxCiDtyEDWWG!PydbVxH$&o-rQRuFP;yIVGOu?tZZf@REUrVC/d/RmkIcPjONg;bGLqTymG$SLNe/EM;mQI*jUY$FD
check all 240 G.XMjqbZN!KozI/gEwTenMy?gCuhqjSt;-g?&nVr*pMneSmLorNlWaRAMekdD/VvykNZKG@u@+&yMzEOW-svhqoMGg.nCPMi@NNrzdzvVAL!qbDGMYfgmRMd
check all 280 uO*sC+itIrdh/?TpxVJ++ML**t!JNUtveMx-FGK?DkwBdllFDp+%myDZkNmLmyzSUrWI/;pjCo+Zj/Cd&jaNhK?vmRN+YcpEA$BHFoNvyhsnC/tNz?@tN/ML
check all 320 RFPoGjw-II-SufbdyMBnp%s$V?fO&aVjRAGV%+I%MBd?BRuGAmxFx@ZRd+/Q*.q%aJRzNTV@*v?wjYO!fKhyt?@?UeTGj-L$&&IrdBnZbmsoJ.usgzcCg?Cp
check all 360 .wBZdVyuArNz@TqsL;TqXlMVFudyYpDFjS.cnM&iILD&koShZ*-W*u@qsMeTgqEBKBW+W;AFQbwKOF!Lo&kK!qWnTZAUsjMi;YLFF@N-+qh&bilV%WvIYKKV
check all 400 v*ky*h!@+@a.nZlgc;czxLTWd!mIatuyKt%skwPdi?q??*R$vmM.&lYAi/ERnSBjrocUVEUMrQpZEMu$l;.;PmsQx$MUINLMSD@nHDvRuXNN.HHheFPQfHK+
check all 440 gcgbsowPZ/?u.fFktaiEytJ-o%kBa$YneG&EeLnaJQdUrtRx%l&AnHM.ID!?$y%ugbVZzo.IT+.jWNu%/Ta-DOY!Iy/e?WRGkX-LXWoYKuXYvh?.JbXCzQle
check all 480 cSrfFuRzKryYaofpy*g.&feDPEBbjxhyPBl-/@ZK.mnJOiPK@P%PZlAGfaUlDdzpEYs!umy.a.kdzdZRVPciexqgkUG$h*aKm$%jWh&NkUqGCVKsDnZYJy%i
check all 520 wGKJQg*xJwubu+TkARiItqw*$%glCpnE?K;+NFv&fLfMCXjUXGoz-Y@eZHyv-&*e?nZRqiknYhteid*hHUlV;QLAASL?w!BsnIZk!VOCdujtSUuLHT&@a!gS
check all 560 @Y$lb;N?QdXnAFkdlWxTMCjwi+*WXT@vzBH%jla!DErfM&s$MOJOhxRfG%L%quJhpXOztxbsxV;yJHH+tmPpdTCSu&wP$PIaTR$jkiTNcwbEGnQ+EOI?wWkK
check all 600 dzDCPr%s+VvbiiYvgjXJ.hb%tzW!XekzXVEsCURWUSEDoCTQcn?BHsOtnk/?arI*X@Dt@uYK;XwQIRoOiQ/E$yEBGPdhf&nN-ukjV++A%XA+J@dglKW+yb@m
check all 640 l*&lMizRuLAadzXwjXsigPRcOuwHTFtMnEHJUSJyNN&P!Vle$%!LWziV@*pdbXtRqilv-o?oWowpHYWuljDCrobnJW%WECT%hB+zFtGQ*O*vdMKbet%a!uqS
check all 680 t%eY;C-VcDHIRlUNNWG&AiP/pBpYffZK.ziJu%xTHM-dJbGPpOu$?i+V;uuIzhjwoIBWfsxM+?.gizgimfkcD?kTQxO-zO*YgqFUbRS@qwDsi*vL%&vq?+Y*
check all 720 RZXChZ%/aKCkAA*mXDPiZ!lmYer*hWD$FVcliuqaCWu/XtDGV+nyxAzHfHPKInfsi*dnokxTw!/trY-KEzGteVkd;LbhF/OEwkAhl?@r&yz.Jt/CAjm;tPEc
check all 760 kAwk!H;&NkpzWskrspwi&p/elXKf%*ZYHcJ/%eYct+YRWSji$tM-lmozAUH;@Dyv?P&vI$J;MawQfeHog;eMi-oiAHctIQjPr!GZeDTl%d%?PWePkexA!Ayl
check all 800 cGW@-RAwPeEAvV.?MfQ!/ZJVj*cpkFShtz*MZwGKliwKsZPg?CDgusAq*TyuBRFuWEvpTLVOyne!@EiTTnEQjv+?RZUCtBrnqGj%%nkygL!$e$ZZFIGzR&qp
check all 840 /j?jfAhbXxKY?PdEl&?Mgsu/LVr.Eez$;K*s%/q!sZbsOV/Gyedyek;do*pD/I?VJJL*T@n-*GCCPBMqpFrLY-@bkQ-BoeVGvH-ai+iw!fNo.s-xG*FH?Dg*
check all 880 duo;pTQJLMsvRVFGDZN/ECtpPIdqpsiN*LYIXaPrT?.MIf--LTehnGq-a%ULm-ZimqwbvTXrX*CfeYmg/bxYb?$DWqKSzS.jZjkIVKSCs%S$/wuZHOaGgV.C
check all 920 kLMrlbli?i*PdYyR?ml+AT.HOuX@LTJdqiHxG%xZvYDEcJHwC$CdZ$AG;rE.lJr+B-kCcxTNN!DuCcacWaxRlvqmXu&JgHbpB$/Hd+QFBcrvCqTP$nGAIObQ
check all 960 zBAlQYNa%qdWsf&oOFPu?EfVOSPvLSMrZmuqYtbQxiyQekR!IAsg+ofceyLCOSX%axM@EcXISRrlTVmMjRPLHFP;ugKNRAwjEEPA!LHuIFtME+kJuK@GDIrt
check all 1000 LXsFkODimWFO%B;iMpU&zrsLqXArLUtZo!VuKGGb-g&;eosLsOuqMZLU!nhEkPpQ&;XyPIiYL!+gG$fn&ik&mKFNHlaAKyehpJnk&+-hdXM$?i-G&WHrLzPn
check all 1040 %SrvxLvr;Rcxoj*JMQ.CRNzuKzTfp$AltKmoZAYuIcDzoEe+@c%N*KIORtfCoEWQJqsZIHXw-qVJv?t/fHXawSIJPhb%HekTP+y-.*m%mtzEvVsnm+rtEIRU
check all 1080 h.IA@KT*%zNDREdhcuWaTA-BcEz;rKADPtuLI@c&qvlVERtk/j@/zuljsGE+!/qou*@%kb&?O+EVMIaJNgYZVMdrxLW$aNfN&fZmg-.+l@TkaigIbjx-O&;p
check all 1120 bIEsfcCjWxf/sXFjCpfzAkIEZkiWp.UDY@POIJGjkvbQLpixY/agn+Pw/QolCT*m@S&H?MHSZOODu%Nydh*WK.ULy;hVMqKQ?i/qim!rS$F!.uBNU/CQ.%Ki
check all 1160 X.Mego!@z$rTS@cKVyhzbdY%wSvJCEy!iXHRZilhMRYk-?CKg;p$+FqdUjIW?SlF$@GmNLlshgOAfkHGz+tu*xYA%?ENf&tYReOOrOCjy;QIWso/SdkFw@fG
check all 1200 QfIG@nipBMi+a&VpfD%nK?&dLglZbrpOm!?rQMfovUYUyRVrJXE*vD?jIgrAwxLnk&lmKb%qtJnyKeG;SszwU%vODHCju+KBa%rJRaugqb-;mzIoeVydgSab
check all 1240 Komd+x@@%xlJQIjK@WHJAlCQTB-+H@+dzkJyApDvyHtTD/+a@JaabDRW%qLDePWLqYQCf.cjXeaylXfVrq!!UkRkZBtaOeh$cAPZAW$iSRkZTeXWH?.jibD?
check all 1280 &NwYM&lPyxBgn!@ioAUmvtGCxErQ&QW&gprM-oCWVfTMKPNm-T%lkxmoF@XwD.XieZhuR.tWoEN!uqq/Grl?NEBpZizvwG.JEE$Ke/!HHdvMmVjDavc!$I;D
check all 1320 CKFAJwCf.@;NocT&qlnVvQZWImWZ?bCwNax*!EBaS$GyvxzovbZ*!WHnI?qaxEnbalbElra$pmkF*MDwvuOXL*;sDvn!IDZpUY!Vae.+?FmHR%JdtXe.wMEX
check all 1360 xHmdte!Xh%wRae-mfwGD!E@zbfN&joz!ypW&LBXqgBgSRzplewIxitC?c@/XByqnx-kCKj;B/FX+$*cbAVJMC/HDyBRMtYTduNuazRIEoyi;S+NWpQy!R+KD
check all 1400 B/?N!Sb&Bj/WEGo+CjpS+f!ksWnuyfoGbDfiSm.UrUdEca%qA;mP@.!If&h%fRDAX;%HGfteTT@Lza-&xpA&?WUO-ro.rLLGullD$?LmE!/YOSFLwhGWF$@h
check all 1440 RhMSeU/kp-faFf;!TZMOPfuaOYKtzAkhKfrkSASouCR.iu%rHbreC+?D?tV/hp$qzP;IgLpUcFA;;ngpDWucBRpWkTnjGIpz+lxGpgwlIWrcN**b$VIS%Jgu
check all 1480 %ij@m!NvCb-ZqrKJnmd?PnjEOZqxe-n/IpzjuPI@mAhroEgh!.TkqMFbntoCHAAaSHCDIXEt-EkvTSChgeCLqzbKsjUnxEfO;SqXrDM$fF-Tubobc$GIPAFc
check all 1520 baWAsEFojIC$Ur.JH$-FRyqZHZSOhuGvvLHRnU-O&XQg%KG$eSo*GCv-$**t&@+dBlJu?yNuCYBaJQdpTJdjW/LPZPpiua*A%ZYX*fI%IFs/DWH!RaLEEuVS
check all 1560 !hSa-jk*eodvUq*MxJIle?rkoO*+gB%jwR&ahYDTQX?/rhE%Wl/gT/OwXjUgLT;pHjjeA--qkQWMA!EEWOpue.+WT-xU.!+B$$gsgTyk/zyPItdvQmqegf-o
check all 1600 %rfTeHbMOCI&!%&wi.Ubp$IEDAPuS&hi.TDXd?jIVGLajnPYSKSK!x.DJo$YTiOZJwhb;f.@H@tq&MWjIkmI.j$t-T$$tR&IHGHS;mJ/j+MRHkcTyB;bnKh-
check all 1640 LAttJ&mf%?CtWWRaoOjmDOHansmzG@CoXzjdo.%!eBvPxt.tgYZkzQraFDFi-bmTM?RKJk*jZGdXt.EwTZg$Op-yQKBeHqpSV+uFsbwmKJAm@ZClz+k.&&Z;
check all 1680 Y&Iu.ACnFcHifXeLzN!UPkKX?.*gQvjEViCRNDkNxvnsfovq+QDcDdEio.Qc!jwgT/;Zl!@j&;.IFam-+?NHyXpWfKEp?U$kqek.i?VQfTBax$mSZLjx-MYn
check all 1720 PuY+bmarFF!PqArpSXm/Rl+bmfRjuok//EjvBFTCDsD.DyxwzhPXR&P&sVTHrfmnSBzXU%qP+*!Gtb@ZcUH.&+ZS@ELFkPJ%OXI*Qv-GS&/XOZzbMJ*xp@KY
check all 1760 MoeglZftOC+kmkHD*o-I@LgM?GhAeZXFFcYKv%wfFwdKMS.tyqIxWxmQOpfgz&Eop+EtCF&gKU!GWb@ayoODVhfoh&rV$/HmDAuWKcZkbxu%/w@Iol.-yc.H
check all 1800 E&LBK&.!@Xaz@%EVrVBSvmTP%gMWRNYlykdAWYVqZ?QwGKrjbLXwxjkV@lUwUkPCjzjFdfYCiewQZ/$dpUS$ZicAGNJvVPyw/.&ujfPy&YDABdybazI/uZyV
check all 1840 D;fZ!F!MZc%j*solvtjO?doLJEewXk/ZPwzIZzSB-Mj!UD$*+HPktMrI/ucKOtfVbFoTxYPEeXR@u*VqjeYkPFFCBEVPBtQDVdpzhV;BQTxP@VK%msIyTbOX
check all 1880 tkZDidPlWMEktBMUyEeHtlj*gRMUDDbH.!U@mtf!e?N&Tz+kVYx/%;+XwLF$i/MUDPIYZ*tljyI.cn@PrHtFI%aA&xIj*ZYDUcY-JqW/kC$DX.hAW+dAb@Ky
check all 1920 meEiwVCcBazV+UqH@rofxXZcGoV&JtjrNxjtnDMjr&oP&fAwj*w@xfMZSvC-Qko+RVrdVhbkRqOLPnGhwxbhc?hTioQBSGtJBx;?cqEIcQ;ZSS+mEX/ybLjC
check all 1960 !?N+Ujo$ERAYgwgVL-;puUfFO.*b&zFpK@&G+PX&BJjk/Eq-Tb$Z!OvhtYVBmor/xd;ePwpVycUdVGYphZU.xkyoX-HR.!CgQCjO;l$*iun&Fmw+ot?LAHk*
check all 2000 sTWqzfnmra-/YfJWs-XK.xfBTpugC+NeHSfwOX$l?WCXtPgVkofsDw+SBnIjEPyJyExleGrjSX??+VNveRACtoTCKE;kvujF!%ma/LeBbwfsgS?ldZqmhInb
check all 2040 fuj!qj;ntXg*!QY/?TzobN$XJjxw?e+aScvyUTX*V&lUsOpYShkAkR&AgRXomDExjJHRHvg!P&O*HTiXEmT@j+qXtvS+f;@sxVNAwLFwKGXfh$NvpvBZKbmS
check all 2080 zVXzgcN@@sHXjiOW-sdhHr!RpGxC$+spI-&S!?%ea+HM/CsCGCipnA+gsEjEWkOUD$EtahfAz.oWfV-kZI?bnME&h?VOrZxMjNimFYJDAIir%bQN/i;YqI!@
check all 2120 $ZrHkAW+jz!rPUBeDiGHZQ.NJkoJoStV$Dd$Tyrjnpt.@JRHmmfsvXx&ugqLsb$GOPtmHrsZhHHBI+vYGvqpgxiQjo*dQW!vq%nTXs@JRZ&AgcjdL*xjWn;A
check all 2160 j%W!gYpZSDebnTW&;psgmoSnxrkg..!TJ@B&w.gafNd@DVa;EVwxcl@NgD*wK*uRw%ZStIrxH*w!T%*LS!Wqi$YMOx%MqD?dX;cqUtMsbxIQJor!kbBuj!j/
check all 2200 sP$aw?dQ%br%Grsiq+pZ*VML.SJnoGu+vtMjCf%HPwHt!y-SZKW&UDN!MJXB-;RCOeAaRP+XXqDTa/pErXgbebJkG!+@bUBB-II*UbKQFMwyPEWW!o$FIvNq
check all 2240 @CQ&xP/gWnArMh;mGJbMGzP/aBG*PxE*qMf.DJxNuy-lCuWy.c+%l-MCTuGpFockDVQADVXKEdGUsgZig$eBnGM-QWnYC?dL+GZYnmWvh-PAcojnpL@peUMl
check all 2280 *sRVwd+KwcGZX&aOvnCJa-Raj/Fi&jzCMMeRaB*jTZsFfjyWqSTpTnK+@iNi/WkTyjYRSA!qMrxr-$aMePGehGDiVKaBazXexwuj;xJfUyKSI;*kohP$TPU&
check all 2320 FZvFCJDFUOyBKvb!RqVItWn?O-r+VmOM*%jpsFfvn*kJxpeuZLkv+$v/.qyNvs/ntxc-NTsYVd+Z@QT-uiDPRKLFFGEh.PG@.sbst/-ukMFuIT/fcBYt-cd@
check all 2360 dtz!AGEnAP!/H!U+PR*!Sb@GJRmdwORW*KGMw%.rDITFlldzNBxmevOiuB-dcLIQ?Cx/gcBrlc;;c;XJXtsfX?P;PUcfq$E@M!!$xkRNQidQi*A*!.dsGhVA
check all 2400 vmsG$QfdQZN.XV;UD+dg$NTMKe%EqKjDMC&pqJjRSrBgH;z+mWTEAQoXq.L/JHNqdK.-$aKtn&cmc.?Z.s?ApTz@neZ+nh%FWIROZo+HcOoopeJt%YMR-X%&
check all 2440 lAKyP*gupjW-?XUQ&ThVwkX@$jXVt;J!D*Ri!fMmBauwROnqIjXNkygescVelEq$pvTVMmh.qdtrMtdI*U?&Kw-B-OIJ+FV$?@T?rxJxrsk@ljpbcfWNWy*U
check all 2480 Uxh?Y$-HE!QVBjqbZmZqAZs+K;E+Ch@f-kZuryHZPUgOzaBEmAwTLCFFdT*nK%SJcoPbpcMLWHwQAGN.$An*;SIiwM.//P*l%Z+JupqF/*YmNhTXq!?$oiXr
check all 2520 ;n%eejyIgepfZWS&dH?+kHf&MJdg@;gdRU/SM?yY-*kAeuwv*Vb@eDwOE$ROkRt/?rt-S-hvoubqR$B-fg&RGjDTyazaYFsyq&vVmte!YCsfGmi&bg.WLi.Y
check all 2560 JI*&IfZQ*noHMhmpPhD.si;FsxCTU!kZrWEfIRcqC$CCvK/*GaTHdUAms-ozImm@hYa%O@ELjeh!IBxgvRsAUlBKpCgbwUkvnMU.-Nwr/*%q$WEkiOG*NyjY
check all 2600 mVzQyJl.-BNFeNfQxtEiLJRbkbFJaF$AiwJIJQ/T!Ujbi*qrTdOp?!ytqnD%N?aCIo*Jwi-wZd*xS@WVjYM!TC*/cDH@VH$*.YEUqduWChPgdiwCrOIbhyQi
check all 2640 SAJMKd?!AxUyOXXlUFGkDQZ&p;HfWJtUs?FS%J@ZjFqhNVPSsr!b@FraRTFPSUzMVutdcG!BV?i%k/&IkYOCdS?JJCzlwqSNH$AhEhqIy%@NyPi@KoGP*/Oo
check all 2680 pv/ajRWjmUD@zJW/DU;.ycJkp&z-KQWWEiCAwW.?XZqItpggGJQhCvitoHItSVGf*%*tFJe$Nu&C%RI&qdxwfRfJujvDS!sV@LOwMlTFyAiOvdXPA%ppYjVF
check all 2720 KCRMjvnFDMihGHlmCRn.+BjAEAI&UkvRatRSCiBr@VhUjUB/%UPUT.%SQj$Sdo;v;Ccjcz-B;fjdEpZpe$kBc$..vaZBBOgKudgIk+mtLwapCX;RJdyXIx%x
check all 2760 ;.zAzIfzORO@;hLfx%LFQmxKdgh.jyn!qgHMaW;JZ$fXaKA/MOELT!Etf%fFuQTgUjJ?NwBSUFueXFSQnT;RXuyGmHWt@ot+/nNFMBMezU+mrG@hqG+$vE-p
check all 2800 Fub-yGDG&.oqvJiXSUF%RA??$BRpQ*l?qZPthbvN.nKiHie$HTLWZ*hB-UPgc!RGojBDfeeRoDnyjjr-+omFmsIbY-IepgksX-n?%Dr@vJjvMCqyOhcVOmk&
check all 2840 jg;IRd@$cN&Xmx&g+wblAL@-wllPE/pH.vnHVh.omJtvoyEZHVoR*?qZTbnYR;Twvnxup*vaIyw-ma%%%zCKIHV-LfT-%Dze%GjjJJm&xdJyr%hrU&D%phJU
check all 2880 klG?*qvJ@PDFGn@?lVy!emLEepmRtYCBywNez+PQgwBqbj*CluKOX+f*YwUrYzJKRKOy.nUf%**%VT/p$pS@tPgtbxTZ*V?+VYPtqALxHLf-HrE@dwqKutha
check all 2920 Wx+qxEHXTem&CIYcPAE@hxsLdn+OzitvB!-UwqLthq;oT!ifh&YinZDHAqkixpPWIQFZn+Tf@kcsH+*oD?XhvGw$yZ-@pp&N;i?IEav$bP+!YLn*%uJGxOeT
check all 2960 axNoCmPXDaxRE$u%Vmn$KwG;NwZeWMJ@YEV!LYHT?uXoQKa+SpoFxzpLjHt@vXTEzRsrkZLqqh&tr&+-Oh!kOgZcsCg+b/WT!-nI%BgEtsCbMRLhsOf;rBPV
check all 3000 *ncmnq@HHvXCK/RN%nrT%Gu@HSFEfobA-cXllsqRmY@NWhbW?cSB/!pj%ax?ZRigS@cLMLNKjPsQrn&Tb!AyF*UG-Lt.;WeeBhsfH!eY!*e$KmCE.Nc&pOFi
check all 3040 bBdbsdbfaQDBs++GPqMI.vK/XnF/?sTBKQb*e?jfAHLMq$Tu?BFvuKuBvMzVOZ.Dop;n?i+BjO/oOmfyIqOUJQJpAP*?Ao+Ixm%Gdj+DClgkH@OHz$OiZg$I
check all 3080 Zs+!h!K/QoJVh+i@vm*QMwMJ+@AKXHXK*QzwJeb-!k&BfxQoEBUb/&Sc!eK.AE$FgvOsjNGdqT!;$&*IfRi**qBjHfe$p&QtdRmemN*tT@pDg&/Szw.$c-Ym
check all 3120 MQKAYEsDpB;EmCWWyVlmMZ*!iiAnURJa?$EeFnO!tPlQw/EAl&PZ;;SzeiiDPVeNpmxQFJOZXXighsc%NlT.rgDBxiiil?CaNjOyoKvaOYtERo+Q.XuikxLr
check all 3160 qPzLuOyPvD$/*PQWGypgw.?B%JOl*fo&dVSCXJeR/pZgBHw@Cju?NaN;e?JuVcajX+U$vCuNkioo;GsbeWky+nzBTPtWbhd.m.CxFuEowSmoCSuMRVeMObSq
check all 3200 k+rBOrGcUM;LwVwYks-ROHG&BuCIsdnWGY@gs.OJkAh&J%MM-ZYB.RyKbFFDVF*JQSo/JRD-v?Zhg!QaGG%Vf+-p.UDQ%svRfnRnnxq?LFN&fOextC$YeXBB
check all 3240 XKYe;xlq*GX&!kW%Q%z@lRJnf-qD!KFgv&NYMllECBIPdpswbY-z-&h-Gia+NVKe!eca.Bk;Hlb&Jkbpdm@GVwMNN.brT?rWMpk*z%URRj@U/@eQasgv.S$@
check all 3280 a%dL.W%ACPs+oQ&WatiXb&iPVWbfAKsFeV%+HBDd;yFHxicCXoJZa!p%iZPOihbURHe@ULHLoNMlRao@lkKA*wpgwMcvGu;EbvGC*JikR$mA$+qdL@wyWEpC
check all 3320 M%Qcgy.RFhtg%.kp.JqL%BN@wFYl%zik?n$F.xis;m/VL.P&kaWFMHQdTecbNYMSSa.rfXbuRMmeaiALuqzOFk-rDSy.XQqDsTtgbI**wIYUBgZLboqEcZgh
check all 3360 huXGZATFdSYez*iLYZxhsvhA?MLT.iKuRfBXuchwQAMhGCElvloOMJdIDw.CDmEHZYNqZgD!kV/SxiARFs++tcpzqWYKFXdUIGrLX&-u!xPsSaq!hlF*&Bki
check all 3400 -oGOFfJeIZG/ooHyYjXHdnaPj.PfhUxKUba@;.H+JzCgslC.mUUSNDDWMOrokdZYu@*PgLcz+ryMSzZ.kRbUeEKrUXxu?K+YMqNZDw*REl%mOUSReBwhmB!R
check all 3440 iQfisE-$tZ+raudi.yjl$r!HxCCGGsVTe!+NXgJRwlQ?!ClBpRQwVQQMrJzyrPFoMuW$Kvl/w@$v;jgRThOxKebmFDFoLm*UgCAhs+-sdQ$N$TFRBHf/szGT
check all 3480 SeVgW*kCqtE!aRy;EKI%T$OzZgKVp.nz@GR@dhxpPmYEqR!eqCeN&pw;L;C*LJvMSnu%Rk!qxE?xMoOYCtAnAiDLZQw;Pe-!jXONSJdEfkKcPkOQfP?w+*!l
check all 3520 jMejGtu@qUfaytcotvjat;NO.yPxacfbKFZV-iaS/GVH$TxyN.ffF$*Y/kGYk;o/wclU!zdeXxwyyywesAAVnM%oUD*YA%B+Vl&pT*FYMxqALnHotROh**ie
check all 3560 qG$BTLkL%bH&d/bDbjS%lZn?wlTqyVbq+fSvd!SUH?Qbo&r.gp*hvVyMTVrK*D%bGRnnNZ&@/ypGtAu/pytuZUoMYOlBL&PPa&mqFsnikeuonIendEnGrsOg
check all 3600 xeXelFFd&INPRGkJTicTXg!%k%AKaMoPhqdEgg@PglvvR*f/oJg-R?Tf;DDLzTV*%czlvNmulieCb!RQ$V!EpDvOUxyFwMemp?ZBvSTeYDq$vbZmMpZOuTJV
check all 3640 zKmgGetvKJ?HMHUQde;c?Vz%Grq%E@Jy+&lwPIzdKiOzc&PqC?hemmkQxf+E@!KkLdDrPLZeEvYIFPzNvb*LEB/.D!uhKOl&ahzlLQ@bsAmDNh*OR&+GomaO
check all 3680 Yy+ANQH$F/dSdt@kSx$vvpDavW&;G*rJffAof@myWxOvtPaes&TT.wkioLO.bdEhmRYreAT/pXpI&&fGUDoP?IR$r;Fp+Elmi.$qGbk*rEBjIKYfUJ-AHsZM
check all 3720 hWsDsooMswh+b@*bsjiOD.CtrPrOrPGVneV*ne?mbX!Q-Ud;YQm%t-mxAi.DPos@Eu?/QsvaZY$mac**zaEOir&plHCqtMvwvHDvmtc-NlphUbuPZE%Qz!hp
check all 3760 cbO!S-C$o&lcwF?sXBq.NIc!CLW$MW!OPVY;OY.WQlR@C?/V@S-tnJUj!!.j/obBb%NjoPUVUY!EabhFfdT/WBZroWHhll%FJ+%utOABrb!V$!zYlPU/uphA
check all 3800 T%+bDKI+AE@cRXxt;oeJ-T%;G/Mz-lL.HBMUGH+I-zA!ggLk$Nv%Zgk?oF?O&GFljo@/rlZ*KnaxWF%n+@esn.!/o/kZnIsWtDRhRsBbsKn;!/+W.C$WwWNc
check all 3840 *rFim$HjElgOgwHId!qhNtOG&SJQOGNY.pE*pJaZGmAxmfZnSoAO*P!-D;;MhyluXRT@$I.KEUU$wEqq-%j%V+hduCvHkwj.QJDROROnGiW/QacttYO@EJ..
check all 3880 v?+l*jlI/EN-?aiAoIN@HDREUzx/-v@vVlNLj@rFQpjF+GLkAnFvQ@G/KiY!GQxLXpdOd&aD?JsQrsAhoFQPdsumVrhdKBXa*xfDZ!lHZcVVt.f@VhtdOQ!i
check all 3920 AkoDy.INGkwfEpI$D@%o.eQjx-jrjq@RB;LuxVMRKsyTcwhmYF.Ic&ngmUVBHLlQdfAl$MvrWpmf/ZKjbkxrDX/qNy?QXj/@l?X@FfeJ&rwawWSdG-me!vhM
check all 3960 fI..Ac-nTvxu+bEvr;&xe-MKldRa.MXTUKe;lBDE+T$.lC!jx+LsGYQwdG$jtWdxVtFF$dUlkFyi$yUWQc.U$cgX.$Hf&;/tRdVTlS+Y.CdbdAzU%mId+uuL
check all 4000 cNz?Eq&am-O;vLAUgyl+utqq/dj$LUC+Q&/DhpxKAjOriJrA@ILsV.fV-.JJFsz+IVUuIo&o+*gousdQz*lIAaPWg-&lKxasJc&nKlsworMMjjTWvtXiaeFi
check all 4040 JnSwDUb!ZyQ;jo+igrANR!IfIuZRERwswXc;CMPIiXXMosdcFQ-lHyoEy-YrRIc%uZ/FolVRZ.Vbu@DyazFYgnpgZCryQq&KRa$a?VDOiKbLEYSmxKlzFPiI
check all 4080 -l;HOf&uruWG;c-It$?aPMCU&qyRyBVR!WR.euzf!b!rjiGY!XCRO+TvK/$lxSxS%uRnsxikUgfJ!L@GVLv+X!p!fpH&b?TuL?utDSJxDR;!Hs%Fbj-$!LLi
check all 4120 HUOa&y$CqWz$trKFY*vs;XB/IwlIlHAXxMJA/AAaxaFbFVjRyuDbw!!TR.*wZQF.sOTz-QiCXNeiO+T/Lc$WTjYTkkz.vXY+akupYPswBFizcPg;g?SBNDqE
check all 4160 YHDXdqy?vckziWiciZboXnqR@@-bjVeIysJV.neFWfK*UQ!anEJi/yakwRVoPkFXXuiW!*G@HirI&dBmKw%uqj@ZexNyTNxsmvUQ?-Nka/q.l$Ovm$?vB*oR
check all 4200 ZpRfuBInQC%/yHh%MTsBcIPJQA*qoPd%gLW!CcPFq/Ra-INp*spkV&P*OZKiNyFVzVM*N%J+JOfK$?/PVG.Z@Zt;oIo?aOEfSTZtZZAlqW;V$oZEN/*./+.F
check all 4240 AoykB/ZuRAIun/ZthBlk*BO;x/wPEajV!Kmb&vOD+Tgh.FDUcfGr+i%Y*KmWZDSmVPeWAbeiKtaIYdsItf%diCHbRTLgpS$XJWhMBdMws+tRGUYH&Wi@-xD.
check all 4280 OwQm$W*kITlXBNO*ga?E@;RrcERd+nRdwGJn$!&;Q%RT@;+RTIZMKm$*!$MY!UJaHSYXtaOFCACOPQ?fGnwW+Lh/?CivWJYzaczrH!opPHUkkwEYn/xsiWY-
check all 4320 KPZb;KjlbA;XapgvhWnsHPk$RbgsanlPjo-ZIa/GntbVckuluRH+NeRKFft.H.aTjZVLv?GWC!nmaM&WbTuYTvcwowa@aoC%PswW?@ZLZysdYaaHdAwiKzSc
check all 4360 hnwYca@ahDCpXkcW;WRZ%Qwad?%wr;-XdK&rV.PQzz+%t;SOXgy$PZeQmCCujdAvg$/B-HafJsEk.FvnEURSQ&HBRs!qc?NI!vzTXA.KhBUZ@sKYnAR%I/$A
check all 4400 Y/spc@xxwhai+Yp%UuFKjzCXtFiGoay-?fR;qKbXDwmhv..?-&TlIvzHhz%YSSR*sZmqNam%xLGv+NsCUd+gLxuVEBq;$tc!Gh%IJBuzLC-yzkqHvyTq/plR
check all 4440 FFXPr@j@BvW@Knb+d$t.c%l&fWqLlpkSQ!epjDEGNwTGRnWoSa.CTYiei@jgRCq$qo/UaHOVlOtPfOM%bORqmsHMrhfzBrLZNDIacL!XMpXZin*x;x&;W/Qc
check all 4480 %UK%HRrPaFk+xLj;tiMmMHMGMnhWp!aGGUrLzWLJbu&L&xNmEe*TLgKQfRRLqa@uIWN/pCbsMwUv$VKf;FOUuetIaC;ezJ?nOlFCd.I?nZF@!$cTteYMD%mR
check all 4520 qHBFmoUCUWB/zjFtYF@FJ%R&rrs&WmEz?tB.xejdpa/UwFLECHh-ivM?%aeZtv%H$%%l;bKg!nO-VoGdBX%UpUkfe%gQDJbzuHMHZfQY-!E/NmFOadj+*EaS
check all 4560 PSkCdX$mQkf;UBaaqeJJw@C.RoU!tUStpx-*xVrhAT@vRn$kSnvFMDiSF!DBesE/wEBhg;B/qzTZ;NEtgmuWJplnGgB;QIpab*uJMNZ.;h-@-k!SVHjHFkDg
check all 4600 b%lpMe-iYa@K?W?uO%JF!H*VpvSUaxQkUgYDeEB!AdYxeKahISGa%d$nyEACTrqRa%+I@Wm@-bR?!i!yOpsVVnQHgQ!*up@lMVDAqPKDgvsFcwPPqAJ%t*?E
check all 4640 M/fd;@NbJY%-Hm?O?Zrg&XJbUaDMj$x@@I&!AVmqtMXZq%&YLYdrNh!aQbwxvisrSIQoB;VjjyGGl@K$OqvF!zuQOsbUh+umRjpaMknVjGNvfDvoy/c%rKkJ
check all 4680 KgGOlw@&kJhNHn?skrmE.;OX*EXYci!mca&&nfBZSeivj?qguZHAvqjKevc?heBt.zFobFlyOTWwMqKEGyglE&qzDqmEtxbAk@tgPmuFjlpY-F.pF-nmphJQ
check all 4720 WeYxeP*O;I&PpIIi!ARPBwO;*shoXJAcvPr.;.&TSCLHPhH+WJsXehoDTdaMgSTu!FWWbVy*GsxRDMf-pLptAVz@XqyDlJLWlqM-!w;l@&-.&OW;e$xS.OWD
check all 4760 Ck&T%GPIp?Z;kI@TI!MUO.CVJ$zTP@/+qJwtRAYuNu*@CvbeTlKyIba;-RWfmmX/QJmH-ROF?%x&-FrlX/WuYE?nuht-?BIaQ;J%ceDsOFTG%$jXE%-qN--t
check all 4800 zrLZhCA%dhiAZ@jiQ@QaDvHQLeqHUq@cQuQJBMWvSuqqM?!tjnMWTxLVevOKu/n-xwcwV*IJf$bOxrB-kZRWmd;/jOqi%Niwt?ZSPst$*WDCNXSWm*;PfmKh
check all 4840 xuCY%vw*XRr.Gd?E;oNwDq-z$.h@OyuIhDso$y/.tsx-aDWJ.MFXQF&quvfXAzBIqsjEPTyCuMt%d/s%N;IufhBVWEp$DJCZ*yISGG@;ZyG?wcBxU&HUm-gj
check all 4880 tN-LrkfBM%vT.Ga$ASgogG*wBVo@&O!GuFpFFq-ZcxBvGlfzNhA/aibQu!?t/o*rcpt?ihIA;g$Kih!DSlBjBeRJa.FxeMigzIqCvxddSENj*zVUcRb%ww@e
check all 4920 VaV%XhU+!%efA%+jStlcFG?G%Wq@qqopz.AFy;!kVktZlZueGewwxk!!B$D;/lYsLGgYzzZ$@yvhuboGrAaf@+$+xeILEzkG%cresYoajZdBPILrROY/?*SL
check all 4960 C@mY@P$hSyF?bE/FZrx.GjJ!eIm&@tSC!v!BTzSWMOLrBIb@czDAaePnmmrwUITH*IzbmYuAo*JoROMwCQb&wrqyNdImJwRG.PF$kFnOhAl;?j!BUOhTwjBl
check all 5000 vL@WV!oOifi.zU&gZIetnQoT%kc@uXyo?y$PRE;o;YSKh@Rl?.$cbuB*EfLBlK.FmPu/;C!LM*ZDVejAaPHuthvdbMORYLSzHt.n;hny$yN@pytYuGnyo!gH
check all 5040 xTfv+sKFs?jd!TinI$%eg.kqBNhJpqdX@ehIlVby+oAJ.?%nTD&YcMPtIsWyO&NpHHgtUTrRmE%KuJUamKMtTcQJL;TTfMqp!d;dnToj;R@yu.hgsSpel$RJ
check all 5080 BfYXQXMRe$CPgo;MKvotelXUsOC.*hHtGGBsq$AkS-T%tNezA--OlSpE@xTvV?ow.*dAGAarVcZn+$FLsiG/cELtjBRhpThMklXuxPr.DRgPbaltKcjh+gWf
check all 5120 /y*irlnjG?KeJ!wp!/gxSeWHnZuXmcsn+OPCcgje@;-tLEjspWryBWZRqqUhcx&ec-QkdA;OVKZrmp-ddmSggVbtlTOP%eO?FvV;WJUkSl@QFw/AvX@gXy-Z
check all 5160 CRGVwqnVSgMRDLsSYKAWGLoZeFMXMUGrzgRhPa/mFcZzdPbAMWAeGrv/*htporJciwpAjspW?KRhtSjaQhFXUBUaqohTRQyYRTjBeu@$;DndbDNzpqrLc/*r
check all 5200 r@+vaGYxiV;xiPuelJDXVqGhGE*F+N$?EcH-@m@AoaXN/hlhrLSxN;JpRyA!BNiWvbPOLqvMsIQoYS$Uo&BxuYZxrMPmw*+@mORY-WFRfwH.PVkD&nO@Ah*V
check all 5240 o;ucnby*aty%c+CEYfRXEorQ%*JwsNEnJHQAEtN/cWrrwCpz*IFB;T?uh;tw@a?Z?AiKd.FxXLbCHg%cepxKblhPj!EaQ;QlObZQ*keqkNcmSmrAahxgennJ
check all 5280 b@EgH@z&yskUbcK/h!CokMqQjIDQZrmXUx&-Ai-?;eUwatNy?hLAUMhAqKNJf@qcyiQHo-*P!/vwGd/Qj.E%Ne.b/XjikJaRJsvhK.F.UijjYKIM&%Fym-ec
check all 5320 xhp*Ez%r@FQHjB!qiSU*KbmHdQWkiOpT..$eKR%YONPDisj/P*G&AFt*%Cys?xxlRkLWaCFJfaZYMjwZaxBh$OobyUnxazarJT?lVWlVvkEMe@o$z!hfXUxv
check all 5360 qCIwoHziPF?&+IK/TQep!%ELXghXbVS&&lCn?nuRMfa.W/Ik&V-Lzfi!!@Ff+x.qQUQZ@+MQHWyOtSpFXRvxfutMX+yF*NbbV-hb-BkTqqcgbVCkFb+iPdJk
check all 5400 nWL/!Fdm--XYIHSRLyH&DaNxTNLQP;Wp;m*%;!ECSCAdc?AqCm?m.akUgOsIkpHIHvVnoALL.XumtezWgYZ@ZTNOeUCVBITNa/d?ClWGuckmLZ?ZC+YWXoRZ
check all 5440 t;enI@yJ?+byieNXUqP?%cIINamMFiM*pJcsutPylCs;G.CIbugAQEBlu%HFJNH*LZ$GKlT%Gr@xjDIFLuvfhGJJ;XoZcumv*@W!zryti?vtMTa!LiqL*Dsq
check all 5480 xAVXCPKEwfQqmStJcoEhB?wcrBKanD+&Q+jpCW!jX?N;Zgh@okHMny++mAalMSoiysogmurhqwunCvZ;RVDcaupfpSwwTJ&!rh.GFfNQxZeKx+mYd/%B@JAn
check all 5520 oAsbkMMm-SgUb&cTcUILpbITtnZ$ui&Yv@uR/LvhLLI/fVoCM?OMM@K$o!eeudMvPHODOnFrFA/rngAwMZW!z@AVPM+rQ;lbQQE-Bdd@?*RpDa**zNUgGOsL
check all 5560 %xGYF%wczZOjZcTKsBvL*wVZoaWmgp&o$JI.SJ-sAFWMT*aA/W?prgN.NPg@WJf;YP!GoCrDF@.HZc*hk&L/PTgGLbBs@wtHjxalYSyja@fLUwjtfe-&Pqan
check all 5600 ?&W+D-QwkZIZn+-oncsvvKAr?VJ.VFFwag%GadKamLecuinG*izvzygd?bmAAgyq@yjEkEZkVBS!ZcXucQr?lleG%Ay/lFbhH@O/vSrlWLg@!jK.h+uaIJV?
check all 5640 KwsnyRksH?sj!fNrMcA%GFpmhQXPv+SQHvs!?zHNl?yj%jNrLstGoVN&PeqW%thIgC**Sr-pDbfP*MEo%HnflHjhgSXDyuAVoRNnrnYeJlHxhHuQPpy*KPiK
check all 5680 gXmmBPEdBn!CL?QSXBEaov@BFOIJ/?iMyX@hcmtWckvve$euPfgnk*UEKL;Y/aYlC+bJeuAmj&e;ghGJezC*qumrbfoLV$IvBOJlRPIjGLc&ONiuofajNQ++
check all 5720 /;KafdIKS*@?yZoyWlhGTLA$EhKOZbT+YboiHyPWWzGHwtO-Flv/A&xgjYE;KUtg@wngPg%WmsQQ.xzKMIxnUzYyJeSycfKZhFPko-AYF&rMb*vIgVHp*eZL
check all 5760 r%!nLpx.MAK+cdDFRFWDUcKyGdYVwR%dGjpHP-+%tB&lDlnkvu&S?PACxUvVr!wKna!?Ed%Utf*pFxwSBCmqWS%zkXRA@ej$extJOwZp!DaLVHWS&ojFkdSW
check all 5800 bRlx@FRKoo;VZveb%bi%X/-S./UQD&D@SNJP@TVsB$YmXt?VtMMaqmM./n/mg*qzCMRQ!oUM&s;pmIQHT.Bsuev%a+xwTpAuyesjc%la+rw!uNEA;nYw*KI!
check all 5840 Nmi-F$TNsPblDnNC*DbO%rfaA-nO?D?jtkI@P/LAVjpiUWqqpDGIl?Rl.fg?KVPf%D/Jrcz??Wm.yRUuhAtVXR*ItJNTs/DV+;XxFoeYIG-Y.FrmnNaBjsrS
check all 5880 YWbUfqAVx%DIWDQqGh?JuImcL*.TXsIBtfnP;AejElmFG;czp@rGmab$!QtJqL@Lyk?vt%?G!OBLvMW;sVzhd%p!m.Op;t&/SSiKrsvH*C*nIU+AixrcPuEe
check all 5920 ePb&zIX-AlrU%c*jYGKoOAMRKBMwNeLFsGHN+&dp%jxPVlaEA/VwWnJhl/MOroGftR.hiC*XTwqNHi+gF&AIAxal.wY+fdvYfXKqdxg/H/;*DZlw;RhoANrS
check all 5960 f.Udoniw*PyOdSoEFI@VPp@ZEHKznY?gkZdXXleDoA/rqmpXdr!MozXy/hr-ug/FrMCQ$vE+$xy$kSmQDU.SsTBe&QtASXUCgAsqgaVD?WOisZGtgTT%J%%P
check all 6000 .EBIGjs&xvIQkuxq@iIUWAm!b?@fJbSUT$MZPQStqGjmtdspTkNyU?NvGzPQXUtKrFsPim?oeJczJbbNSr%CMh*R$FvAfyiXyCQOax@gIw;LCeTWMG$rizcd
check all 6040 **/mduzlNE&J;qkbeAW!+A/CArPHiFlarfwUhhES-xArdK+HH;FvUsQFbWV.w;Tfcpoot;gXgxP.+UOmRLOIGZ*PHxxudmrf/Hd!zQ-R@wbBw?VMLDmRq//W
check all 6080 /nejtME%lOxhFtRmLu$kBSrBkPVTcxMIsyTddI@.+?STEbAI?pkTxaiD.qjnitW+QOxcA%u+LlfaHPKMhXvnG$rpUP.?/TF%pIYIRzp!JgW;mMO&WZwOtwHN
check all 6120 RoNzXaukk?k!Rko-EfWiYtFrV;IkL+ortVaiwr+ny+;;*;&;kG-@fPzaTaY*E*CVDjjBdmZ.OxqpN;A&kZJ&%gp;Xpb@GCQ/R*E%Q!S-HjEn+HpIt*QSc%-d
check all 6160 jySeJo%i%qg&ueX&iEG.BtvHaptGGHcSh;yutF&uZkoNqESCdDeizuZlD@;HCE;t$wClHfcCph;&zW-M%pMpelJ-z.w/JP/$l%hL;%bhulmIfFqjfo*J/cjo
check all 6200 Gw$cKCs&qkYiOEB%*-f&cN/ON@xmsKsF;H@BVTTmgkcP?RT$@BZ;UdCwf+DdwV&WrVmhu&$@coIODowzDKj;-jPIsxmiVkzghmB+LLrem.qCJI.vGiHYLWpQ
check all 6240 I;ZcipPoXOCrJasc@Qh*TaC?GZaZLDwna@UrxoPFnrFvG&Qjuu@$RE!.;UrRoIPfhJdCMxAbPtVqj$u+*Prh!sGM%T-.flnLM;v+D+xzboavZy+rqUtJa%;j
check all 6280 KCzGg+gmhpz-bZ-NpxH;NeIm/CemBdWGgVqW$dBM@-+ds?dnkfNzpiLj.fcgeItpSoIhUI?%@seE/EOP-;K&$BfiaZMZIt+vPx.oLZ?V@+VavAu@YLVAxelD
check all 6320 pvTXkW;nXAkIUlnbLlZgkFYOHuOaau!H@S*WvUf+xCMtf$bfBhhME%RNTuUYzCmgQ?%IYaOF?McXJwNI&Jmj$DulGIyk!YTv$gGGnX$m/E;AKm$.i.mk-FQ/
check all 6360 mPULiC*ih@i/c.chZW+/bSs@UU$;dHLIA/DYdscih/+K$ulBnsgDQz;tBDdYJYou!MqWlCc!DLIA&y!dmWAq-r%hvo-SDNhsSeNS@e&MaTnYUhuOGZcWkr/s
check all 6400 RrKreBpZurSs/oBEJMXrf+hiaL&EVMiyA$uGEm&LrDklC*yaWsXgsEYV/EmgjiU@MCNNoi$av;&!ZzH;P%Dvwrq*uXHgpLRFLT-pdJGhNFWiFkhHNRScrexm
check all 6440 gAmYAe?SKJv$JDIWOyrfRMg+FBoE%O-o.s*jVFEa$.MRIcG*Cpo$*dj%lJAra!RyAtEEVFiCagPwiqtWln;HUpjpt-QMsg+xW.PHy%EaqCROvxHL!fLB&c/v
check all 6480 IADXBzbxQotJ?at!aOQPW%nbj/umm$Gz?Dwan%yDQ;i%vuWmLfwuzSIlRdmKe!pMg-E/%&njxBqj&UfCtums-SSldREyiJQi//dtp%owjm@arjRoMW.IR-+y
check all 6520 ?qCwwAb?kuUP@@lXWS!%&kHp?MJ!?y//fjhRKn%Q+BvVyDPg;Xr.-j%QbL@uzrhpeq*ya%OhaopMd.y*zRiPaUbpyTZPifMtTEwU+Oi?SdeAVVo+@zfLD/PA
check all 6560 h/tOWlaJbDg.S&VRdLetusDDZEEMwhLuR.QtVpaoU?j&tpceyO+*u?cVUQofDqLc+$SyAfav;WIi!utJK!tjdglTfFfQ?fntp!$IN&qeoLybhDvL;zAmtpw!
check all 6600 *zRgPp&vHMXYm;pAYQ;bz&qaowt%ZMYyG*TenR?VIeoybWchLyyE-yoDZ&FS!TOr!JFpP/y@*inOOeRsoCwdu+SSO%ACSe;gXd&hVLzVxaXdaY!ltM.oiZzl
check all 6640 cNEOKJYODDXCFYRjgZZOP.-NrIcAn/vVCoMhGy!AY*yooVpe+RQglckgTCn$t?o.pPNS*dlukCM+?AtpnVDQ!s+wErNEz@cE$aQQXhl-.K*Qey-UXhx+MsT+
check all 6680 $s;.DOaWb*Y$G$xwNW!ggVNuRhOceQp*.NT*pjo%/OI;+X&XYzMMYQUoF.DH*fvX+LpNo;c+$IiPFQqb/yus@?/XGygoq.b%eq;Drw*KhCOwe?cfH+aw-Kse
check all 6720 +aArVMEKuZ$a..hl?+zBRnn;eDxTlLyfkSfak-ifM@YK-oFJIqNe!jGqEqacaKpvwDLD/F;H-XPln.eTpksJIP.rSooPBz?v/Qos/gZW.rssAf@;PNorvxBp
check all 6760 $thFRWKWQ?Gr$-Bei*$!o?!tTVLJp*vbnbDubnPb!.jtW*!N/THWM@kTsaxk/eWppXYbFzLMx-AJow.DEV*mFDr&OLoAC;apAK&qThN$pAT.&bRvHI?!TBJM
check all 6800 ?+&zw+xMYt@%Qaz/AJk+cSo+ajn+RaS?y&mUn@/tmXyfGqfmZOoGVlkZfwSK!BS-uWeSTY+EqIwCEQZZgCpiFg$pqIdWxx?YA*&t*.AnTL-omFkmTXHbJNv?
check all 6840 x&!WUEE.lqHA$*%/&T*+lQP&NIg@dbrha+AB@xkYJhAnxAaqUb*YF;qhwHV@/AzCk+k-GsGupHNfEeXwkhXiPdfhiCaHBo?RtuCWvQrTkvt$aefFU*HTfWpe
check all 6880 WWzat%MtVn!ilXfLF+XB!dsupxWigoFB-eNhG/rg/xPIumkbF.Pi/wNGDY;jZHKQraRYGDvxaj;afybL-qg@iLLuZ$aj/HeaCrpPgP-p?&YjUWfTAKvg;Z;$
check all 6920 -YdncP$fHoMSy+@U+S!DmWdajm?pHRebtgUv-zLd!yueJQ*EU-ac&wIXsaRWVhtKTI-Kf$a*+yeCUEQwfn!!Sf$PF!sKc/-S/Oyoog*Fn?kt-kucPCDoR&kw
check all 6960 mGjBwZTZSubiXmrL;$X.-fSnbLw*;zb-zaU*&GDwCExEGlA&ngvvBSqWdEBz@GG%h;-fYgYkhp$WXHO;EcloMsEcsxwGgpE;@WQhS@BEG/NUBbLccUkLW-?W
check all 7000 v%R+u$QWHJ!GI;JdoRMTUNUvI!Ksj&sBqRQ;nD!FhlW-yIblMCtPN?CJtqMVoxlVc-su&rBRWESVhWLGxlZ?oI.qIdCgZj@FI&czYceCyoFpE%$kb??ZAYOg
check all 7040 Huafp+&Rq&oDiyjDhptCjB*&eBGuCTYKwli/%IaXfD?K;p-FF!!*u%JIIFJNAwW;qsfc@Yye/dDEN.tO+AQvXaQsIFntkA!*UembvhNSdYvjjz-IzXx&+RoD
check all 7080 *uNNnc?oPDBY*Wk%*WcErVkQE@BidvsPRltuIvJ@mD%rrC+cwAKzYnCw/FhbELcPMzX!rHRRJzIculDMFZaTFcSbFWCJ-weN@Mf%iq.I%VbOXyYKUk!+zna-
check all 7120 v$Ov-JznHEc$SxRLwcUCsUPyv?i%jSsU@IishWENDdjbUsLYtHe!gh?kDBndhPQImOBNJr;gtOfTGlksaIvJqJmCVVNAMdcGnrqumBUM%JGtM-dEn;ddDeA&
check all 7160 cY%DKRpO%ieW/bjUA?!lsPXEUM+ilYkx*@GClF+yFKf$ka!RimY/lV.pHJy$TWE+k!j-RgBIBprH.!TDUGhe&TWkmDoF-kFOB&TPqAeVFzNvur+/CLPeYpwx
check all 7200 BBxiEyvTCql.wOie;nfavWHVMh!A!r;ke/sQ?.UuRFNxIjH+rNR!eXZ!apkhqLbqNbM?vLC$jeU@hphutDoFrhAni+fmHwmNfTfCoOFtP+ZCxbguMygROMy$
check all 7240 +nfSQ+-IpV$$hCZE$MXwUbqA&.sjyLUsNYpR%KvN%m*;ldEUXCWiWys-seGB+RCG;*JV%u!N!DiQ?AD;WVB/UvLRoReweMuV.GDlLsYQrwzb/ACRfNWPDiwa
check all 7280 euxFG$oaTDMx+iaJDtxhZ*GWlsWHTVnowFJuOqixzT-QcdQ;LtEJt$vnPyqxwAji@L+ybP;xRM*A&.-EiJAzmAMsaA@iUOGj$;ZXFRBRAejpsGeijPrq?+ap
check all 7320 Jfg-QpiNPnaqLoJHCqTEP/DQyCE*%UNGYOJdoQziGlLmoiBA;w;Yld@ikzhLRBt?FNzDKJjwxVdjGaJCaAyjdWTsPc@jSKQ;ceTchXx*m;?wuj!;mA&V.-KO
check all 7360 n$nOKf.?Y%?zJ*yrglixdl&NVl$UXzrW@!wlBf/FehrbQHibzZUziWZ%Cnzzft.qhi&lbRdKhovfzlYdzuHRTxTTcjnCGrICkP@QCEXBfOLypUgHes!Z.eAq
check all 7400 b+/xwj?Jm!lqw-RnX-Bd$i.h%qf+oSUQsCs.nMRoYp&$shVFwaGTUeGET+/zfsIDfVwKsoIme;YDjp+yuvnQ*y*P&*/@pjR!BQ/d@CJlrMnq-RsuXd&fBj/W
check all 7440 S@zFdvCRAilYHdlbSBwvrjYnoFBU+gKmu/iOztg!pWCov.@U*sJiMMSp;U$G-lRjxJH!+mawiNlS+HAEnTXV+mGCtlAZsnt@XdpbvP@H@UC?QoZjQua$J&Hh
check all 7480 UddLIQDrpC+K+NROvk-QGhvwo+S;@OFlmAz$nvyiR+!nrdJKh++u$uH+aNX+fyLNyrfRmc;?I!nhPkoeXpt!F+EEr;JAQGk$ax.zTQkhb/UVx@htASylVxXx
check all 7520 nzqM*SQRfJY.Qv-OlKEWATQvul/lVMuUsDoyiTWwj!ITmax!pBrobQz-dFx@w&j!CiayxRHc&gFICTadx.LhkPIITKh.KP-toG?ZGzh%zJwq@KBFWhdlWlCI
check all 7560 -U!Q$AXCaVd$NtO?KChFYXnSer;gKL$@EFNIVv$&pTYSPB-KMG.qyPZaQXeBiPqeOa.zvD;AmEzpqa+bA/veCWx.cmMlieNID*cujUlIVnJIm?ilE%tT$OS!
check all 7600 ;Z/rLukCsdrrFjlm!RGdSx&R/LT-+&mZv!UpS!yfbQZ--MFsRHi-/oEdPVvkFFRWe-HrdcA-ax!y$rsVIF/w+t!yQ+q$s*W&GaLGYR.qEyz?sQPMvG;gbyav
check all 7640 aX!Mo-y.NfmXLYnMpWkYo+zoEnphLb?QBOKQ;xct+etXzCnWNnwi%yktMBj@nNja$CSO+ecQK?hkOoquvKsCdQBY/SFUygjbt?aZZ&UbFJwOs?GqWD-mYd/d
check all 7680 At@fp-Mvq&Juo&OTdAeSaMjLUoT@bG*nUJxcO-s&zZG?fYp&q!!?J*L.Uy?YIQQ;mZUX%mb%/NmBNdeAyXlsr+iySGtDriquCPdYoxN?xZv&+XMGHYAhNXoO
check all 7720 J?a@sRnU+nBzuRKgohx*aKR*.ksxAqzNaF?ohAbRYa%?wVyLNu*Jz.dcKuRMRY$Ya%VqVoeMljZ%NIHrLXYQFKyZNLbxeYb?uTvzUz?jobh+.J&qa@xn-qL*
check all 7760 .c&Gxy*pREFHSl%VO!%*-DkudNWfNyW/jwhZccxx+-Us!BSoMB+*CnbjExqZY@X;.PcY$nqgH.wVWtptufNeXjdKyZ*u*Jm*.-MDJL&Xx-sTs?vnkqhkG;id
check all 7800 PfewbypMtFLX$pdR.cDxqN?DTxae!*BWIx!qV/Iu-bMdIMJkADh*RgS+NPguEpIYkiiAGdBwujL-wCN%iaqd@FDKW/$$-;&;iEHrgUFaKmh&x/v&KRYUHog-
check all 7840 zyd?jZpZVUICF;AkSWFejKVjPvzKnFKW.lzt@vuES&eW/z;gXHJuKsXwCGZOTPAnl;zjy;+iHzIexKjGS&drqBow?ID!-DJRRossqBvlBhySI%B/vLhyjiVP
check all 7880 l*AZZC.$s-alDhROB;SSCara?YvZ.!ZmQPG;x.IQUmprjAGZ%h;NDyLGdGw$/wUiP*y!mQAc/TcgaNzYUeJos?Ny!IUvgV.Rb!DotOL.&saVxpEzdllNSRnQ
check all 7920 ;YKsjxBtztW%avaSmMMk.Fi$dXyiwe.DOCTToIj!hf!?kfmGo?ak?sRqxhxjrGFw%Vtt;JSiKI;UPA.hKOvgidfMbjB?kWyCSUgRJIRY;rbU&$H@TDTpiFDC
check all 7960 **%iHko-r;bNrNl*rje+UeGz$OHBKlRMkbdpqleKO&b.wOe.h!Jx.R.ePq?JUlkVI?laF?NyAHuDXCIwUS%wktnsWpHxpZrGmvvpfYNM;;$LXDFUlAdQR/Kk
check all 8000 bjAcCG/kIXad%je&XHxaoJPgQ/cu!aWZ-qHTqwwFs!.dyr@hgVqvwejat&JGiiad%CEKrMmjNzBwF&i!fMy&-tBOwhUGkRsyc*WMrSeV?Lum;pQYLcW-m%-j
check all 8040 VQrK&ajxq.GsShrIhOaJA!s!b&cgiHAQiUXHB!*i;I&p?SFdE-%+RtNfNorQ/rd!J.Q/zhYhRuCiahElMqqYXgYgJWmfJtMAUVqBY&PweBr&/TPb-hR%XLKp
check all 8080 GbyO!QAx+wgSsW?cQerZtGxDKoGlKYEzcA.$GW?dYR+zR.lX/On/jRspQ;nPNZhZtqqnyi.*UmjjCzcKUmyExx.vu&/a*cowJgkessemTSrle$vTrS&By&pl
check all 8120 CmVPdw/WTWhSl?+CpfkWll!zCSGqdT@Q.CjcoBJ!rnuR+$GzbXx;dWnZVoFqqzsH%XRqlJ?%cs$&q+.+XksEkxnfNIjcpP@&jeFR+@.fvLz&Kve+&lABM;Z*
check all 8160 G$xZctIwAFM*.OrCFQbjirJzyDhjl?OY%ihkafk@+LvHEuEDadzfL%S/MPg/mG&zT;ErNcfAl@i%t-Q@??tCrSDV$%gR%Bu@@niXLvDYpTFffxZ..%.*%zhX
check all 8200 xInQWz/bFCtzfEYZY@Ox//HL$raJS@N.xmq%cL?LJ-Epzqt@OW@As/oYEwxzF$pWQl-lA*mwBDsy$lM&xc-WMoubr@*UK/$mhdJccFSw;HD;kTMcUaeJYCBO
check all 8240 RVkTDyS.SkUzVc?-IFweB-whhOkxPFjNpym&zWhtW%MFPBeH;apzlifwPBlRAJ.DNKmZwYxwvRLTRDXF-tSS;vwE%lCJ/EkPmC%tapVfNG*MzZtKJqh%POFc
check all 8280 tRQ&lEAeMm?HMlhYA!V@-pJc;;CaFpo%@AG@yo@X&?xwMQgj/KSsXKSpxs$XmF%%lmCyt;WsdKBLfffYIl@oh;CYnROygbjXXFtDP%$b-o!ExRFEViDGM*cE
check all 8320 q?ezrVmCiAE?Fnj//-OXCpupvKJ?+NiGUnYfHYFO%LDOnXaQLygcSI?-s!FSWzuoNYmUufSzj!!w%w!@?BUlWlQyazUAjt!BTHqvR.J!S!cBA?&ij.cbs*JV
check all 8360 sSuKrUzjjBI!Y@Bi%eUYCNSDscyDWOh&j/uY+G;idDXCOD!wNxVaKMpOtpZWMbBElGzxCO?lPptoBZimxMMrZ;NvxNdNqKtQJlAQ!SSE!vKelqotpj!HP*ju
check all 8400 *?W@$A.CAXvTPZoQ;dMpMNWE@TciCkZdQz$*q@/VGSRynLzQRAm;eYfbgISmf*Jb!/;CAhcnO.OmMPXxbWe&IEAbW?iZNy*tf?jHdlGiK?ADVq?FHtDKbGeH
check all 8440 Gf$YMazDWA!z*FEz+NL*rTBOlHoar!V?oGR!+&NTT/wKhmBcqJ$qzFfDKl.GIgpKf-LIMNAKh.@Lxfgkvs%TGeLEReQFTlfZOWGTa+wXNYCGplLjtDMwcPze
check all 8480 mr;gAIEy!LV&yNsz!L;uCbcMQFjw@&IptLoth;Rq?dDBUC+ikEutls.y+MNC.rQIalRviK.fp&egEw*iIb&hSL/k+IQE/nGf-pp;HUSqqTKXusSzFP&fQeY?
check all 8520 ALwJgeARXZGo.;ACnoZormG!NN;VJGNTpIJpaztwoUlXyZJNREasUa+rgHBpDJ;pjX?+JYrFspoFSy@%+ATgHSCmHQ*SRtKPqphXMmj+g/npxYUyjB*EN-bo
check all 8560 zH+J!PWASyvO$tG?tLxny/;OkOSbBaIN%&Fpa@rFR*Nt*jHR!n-KJ&LSMJ*/VFQORbMUDg%YcMdk?DcoSZu;femVBRJvqOUPbJz-i;&jhys$gpWIrO$%iGe.
check all 8600 F&+aBZP;OU$qAQugUMf$mOFV!pQG&%GxBeetYjzHdcIFL.Bcu@NuXSGEBeAaxXNFlJNuHsZDH%eBnFI;fMWcEeK;+O*xifjN%!KpwHpGzQwAptowV;wFVmF;
check all 8640 ?OHDhlTd?-hgoVIuA+UuZmt-HXzGBaH-nrHETxZuByiLJenOeAqoJtuZ%tG/-@y;OSoizqikSbmzqcM!Z!ViuJbAcaLd-wm-!pT-qSfsCV;CfMqViylcRYbF
check all 8680 LBYNmI$U!OqK/&qP?GZ!PNmkQplhboprA$$NdW/xgaVdQWm!xTZfEywRTDKiOVc.vSMWxjj%et/!m%vs$%?fvFMAQ+sunXH;A-Qg!a%RMGX/RM/M;AeVREoR
check all 8720 FyRrmn&%LSmRSw+DnJ/ftBo.tQBpDK.UJay/+BCz.ZACGBPfbH@zqkrgXxUf*NKKoDGIsvp!OSfbYEDk%jFFeIh*n%N-v-xACHFwCG+KTnOZNrhod?pC$egR
check all 8760 fbGPPNZK@.urixuwcGgdmS*BPAQhOdjcAEFD?S@xb%a;l?*eiirlAPYiYrEqlqoocFWYSBY+;RmPydrKX$E%?rF%q/Ht/wQOWCIOfss.iayl--mf?PAeEez&
check all 8800 K;-CJXgu/Q?YkllOkjPWDuRoIi%RS*@oLWTM-BLE+;-uEnGi.DACFhXp$GLdrUexPii-B;z;KbTqOW@HfFzfdCzM!f.BPS+$w@oZ%?AIm@+/TdeMKHdrGIwk
check all 8840 qdScUjQQi.UrbwDRCN/LJq@yDIDsj$bdreh/SavPsGVqTIprVyHKHWLswD@LjBd?qOrHadi&goT@bTksFzOt+UyX;hxBPzo?lhSGRW.&Bb%bSIqekriA--%B
check all 8880 jo&$qzX;mVakVRTiIoNHzoRaNbHbfUFzvgdIC;EdFuXjfiPsO/gTw*&oo$&pPc?sotEl&zdvTonbcB@%J&zBa&%oe*QZ;pScOrab;uVyLlze%JQSGJrja?pX
check all 8920 MeGQiDDtu!u@W;krfYapFu+KKot;qx%ZLF@d@/ekg/XzCwM?;&WbOFA.?+!kJ+Tpo/NFFktn*s$;tXODD.?mC;o@DUX;rHbCnkn?ehh;H!&Sk*&K*sgDU?Ki
check all 8960 -OzfdXu.LkgdGkubt%DV/boTrGj.S.jOzvHW-HzRy/e.tsXUToBk!RdaoWJapdhiwXvuenFM@ZYrvZD&&zTr!y!tlIKeqJgUow&-NE-G?rwXXfc;JC.yaBTV
check all 9000 Ni$QhCyg!qC$NXEVGetxnvRd*Ya%jkIf*eLUGYkdY%M;I$GCXaRUijiNTZICEtSG%OYQiVCuPKtKebckHbgJoUEj;+t@Ow%Ri@*aCYC%YFd+chPdfYRWR*Y;
check all 9040 +VnvvIWcf+V;FzMEnwPBmneb+iSVUl*E*/qa*iU?CoYUB@SGPvVY;+aLYSzU$KrZKc$vVuLaHyJP%ChCj/NhK%k%pSgSUn*Y*KPmTfLWpftWjKaq/tnTrJVG
check all 9080 NTOeYyuRzGkcwEL@uxmwijjHtRjJAX-HaHYMu?.!kNLDwIO@noPD+.TNr-DL&P&-TZyQw?FbNhJxwBCt?sVVvBp/@p&aZZehCAsGOThEy+y.XZVK%NlUOumA
check all 9120 Dnw?KLLA@h*K$Qh/quWqojpdOBYE+h-sTsgKLQqjvHucH.ucmY!R-JgeYol&CNbh&.;YwncdVyrbskSuDFZhdVQXnsFkTfowJ*-UkQMJ*doxBq%Y-MrpA?@S
check all 9160 /L/cu+IHs&QK$xtbLMujxIFc;hhCpd&lVnrh;njtUrCvAwr$ZIw/mLxx!kFTHTZXZ/gt$LdeBJ.;iuTjtlD*NOc%SkEN?fmYAoUk/cclNbYI&nZ$MpEmPMU.
check all 9200 ?af/KTspRQA-uto@UG+URcm;Yt;?&rRdfM!BUx+SKWAvCyDES-aMIk;jE/%@KPs+B@JyX$!$DQF.LSDtnSyiaPW&Gt&nBSYNMslCgo+@Z*tqR%GERoWAX;JG
check all 9240 DW?Qb+nX-gpHIvyt/@bYQgZqjv?ASdRWsAMsU*!L/KJwWutOqfFw@tynX!!!F*E?PoTt%d&*lAsoxlZvV.LJjTThJPZN?KxwOrgOKYeHbAk;HtzKAXl$?r&V
check all 9280 SD@/exB;NpuHvconz&*f!-KmoPeRMOqYIGWvcp*!$vZ.-Pl.ysaiW+cQE+kZhfyraUPpl/oZ?uaELeWRaxlJv/lrtb%?u%bSJW?GcMki%.KYcVXCFrrtEDYG
check all 9320 i!U+S;JvP?GluLrlmSYM*PBPiRHTrOCJd-hOZzyD$DsqR;Rq-?v%atHwleWFnKf$nBEQfGMuld%haKBDJlDFNMUkJomw-&;oz&eCSPhBXkEFt$GCDjngw@fv
check all 9360 lnt./$;yLypVCGHwLVt$GFYyRp+GtRLabzhfzCPmnJcLxAWSl!nCVIl$xgkjVHZ&ivvZGKWEZUwo&lwc.wIIL-AAnaqjFkx+-H/.mQeIL!-BRCMD&bwXk?BT
check all 9400 GTC@KEDEbpvyhsLw!fbTPpFBLA*RDazvZOQjsOedYGpulI!V!Gz&PanoFoFKlrQd?bYhfjxUnIFFp;JU+arlZcRHz%BjKyV%@fqZqqUUndTOjkk%.OaGAoiU
check all 9440 g$QyLE%RaMvIP;+dBIDSDsmLqtMnLD?bQp/&ssKQFUKXKH;$x?Rm%Jf;jyFp.TronVc@tmObXFMXg&SSaWp*fq+.+kmvdwDdaN@cHqgrysmPGVQLWtvSGflV
check all 9480 !qpdPGKzWHObRyiJsUQ+WxwJMxiH&I&gkMnhXUtegZUa+O?c$uGYgFNK/Cucr$@UjfiRhc%TC$JEBmXSiD-.lEhDrfktZrU;jfQjgDSFb/v/+RZuR+uEp/f-
check all 9520 bTX-Ud.d&t&CoF@Ya&UtoRKdlFmOdl*GgodCYaPdaGwPBrbURPjfhdNKyaU$w*Johs/@Ti;ffI/NGZ%/-mxsocNkFv@@QT;JZLJYDY;Y%bQYmY+NCJbHU;;.
check all 9560 RtInijqUOHNzY+v?B!Rz+-aHoymdHXK*e*kw.Y;nT/B;$iDX&..cWslqZAqTmeAcgvbI;uiGvwEenpVhWm;C+wvgaFwCXVNVwCvz$!+?H!budbB+QRDy%&b!
check all 9600 nZZAce*hxcNLAuuHp+x$eatwbexIpJFQ.XsAui.LNME?@shSZ*YhuZ*ov+aZSFaNCqTMwCeymMYyb&rZk;S/Ml$QYXDvvdSSInJEd$YstKQ$FCopFcyIRNQV
check all 9640 l@vAvyT&fhWijOb-M!bLF$.toCbebCEVou?Ajyoj!F&DRT%z+gfq!NvRZjKZpoatueJ%fV!Vu!mbLimtoc/O*!!CIbb+OgjhjfWYqU+@aLKncPtzXcgRJyYV
check all 9680 tmHyTnTpsoyJ-bwx/R?lx&zIponUGFHiCuleEcrmZazj!fL;-blcHcMVQ&sFSN;Gi.;hUiG%hUgSBP%fImZP*N!xM!A$$V!WZyiGQHEgvSaZ!Wmw.ftTFeZv
check all 9720 @odw&SP-u/Zh?ooxqEajD;+vdyEDJg*WpiMH!yj%+zqTN&gG$EnEVVp+iUlxUBzAB/IPEDVxvCgtKf/&zjczRMQdohhv?$.zIGe;rFeuIBWU*qUnJfdiv;ou
check all 9760 +?+KbB+a+/+HHtVG@x@%Ps-vkaOYtXo/NO&ssqKxhT@/yLEW$hD$OTOhTQUzogekkczebe$d/FzAR!;e&APqH$kGBiRGvrbnVRxEo;a$ZsWJTki@ckTMV/Ny
check all 9800 HkqBK*TwgMT.Xkqz-ljDXNcXmtopM$AbRlHwiSfGygImAQul;wQl;busB!?@uOhhDg+k-z-X%CCQq;EkM-+rN@lC%ULaxLnCsfLjD&AhfLrOC.AHirXEaf%x
check all 9840 BC*OlT!YtpgdEass+Wh/mx@TChroKS+vrBbiZPqaAplE%%Rs/NDEABBGtde+tbBa*?EOoVwSzDmyai$RSbjL;JDcCTbQuJV-TZgul/rKohaJa.&-uipFfG@L
check all 9880 SGpfoPeuFVdA/+PKjZdhykFloH/iEcFIcNvV/MBf+YvXkPRcbdKK.j!WZs%*J*W+Wz*tSRZ$-QvX+iIeAzTiAhpsKyPgmx?KJzOuwS*vVA@L!!bGE$mZ$;RX
check all 9920 mGkSh&!/+-TgKvbk&vsFULV.lT-TcPHC%IW$RrCWFMfIJFPe%pl$KoDhFtwRaaCcBxAstmA?xFMARFdkQgGY+V?PDFtjqOElD?rJJ%ESRoMBOP%!SQFEnScs
check all 9960 ;yaWzJurIocx-Zi%kqwhA/Q+ObI$p+x-+!*e$-KeMBv$omEwA@Sy!obafEbhk+Ck*Dwo/aT@wJ-qMhEQIVxn@yIqpL?czMCLCmk&S/aV!MhqSKok@xb*NT.q
check all 10000 KeP%qqwhYe-fMJ/+gPLj%kt*qOpqMPdqheYL;k/?IVq+ZV;IrFc-hYnd@k%&e@QkIDM%!tBpEoVr+%B;.-tpFKD&sLHzPtL%;p;kUKjPLGTzmag&coEpTVaq
check all 10040 CSGHUjjEZCoP.JkePoI.l/gi*MZvxS!%j/JsS!inQx-YxITLVNDfkzV&$.dmhAB&%WPv;PGJSYtQkuF-BomaQA@?CGac.nZ$qQwWcsqTGz/R*GqR&HnXul/s
check all 10080 hd;!*qwYRTee//T$!b%IDL!QWSlr*ROzpbNNcOJDPOePqmBsVP/VYq/QL-HRrNXxfpXUkc$;qdnRp&/RcYhzBj@pFeN.leMnHeIq;jnAp-MA+BRpELIwc@xk
check all 10120 l-W;ZneoVruQWGbSlOVVF-n@vogEXMBggnUSuJB+E/fjpLqlePvj;md*p;c!f;l.F-k/ZjLXvE*HfCsdO%hR!&bGNtUbFRxL/Qs/wbPSBCwEfMNpLXvE%nhP
check all 10160 dZVZHrBo??iUO-MwMLMKYHUefz+%ic!aj%iYspSkqNxRUiDFN@@zzvucgnG?SIduwWQhqrgKxU.IsZRjmXBmBRdTTW?v%LU%.kguR*tfmRg@Y?!-IdEYPqh%
check all 10200 jPSObOvbLpZqBQUBjrWX%mM-ZYOmS&Pt?@bh;uVZw%VmNq+zl/*TnxZzd&;.iUxWTUCKLpSDbP$jsQiYZza+-mNla&u.KEHlMJdL+Gue*Q%vo/qrIKO*gNXQ
check all 10240 H$wp?*!cmSlEd!UfzeKiA%TS?YxvFvC$NsXs&r$FfWEfFkdWOTHyt*hTQJ/?*NtpUwu?g!p!s/vg?AizXlH+ozIoNPm&C/mczlZlFBqL&V%Qaku-RYLskNyX
check all 10280 xtM/bF&vYUWyFq?JyIoSehY&PDf/Kwr$NROmKuLHhlsjxroxzzzniqF+YP&oKcP%g&JuX?$I/!CB-pFGxnGUXKw-?$;.HBUyAeJCdvzTOxsnyF+OeLuVkKU@
check all 10320 iGkeXsg@!TniBNJTkbSadjIVCP+y+nCJtMd/hA%S&$YqGU.TuvpOP%Czf-uzEu.jJsRB!z*-CRpAvZosNWYlQ.geFh?riZNQKp!viu%IWO.AeGyS?+s--+v?
check all 10360 k!WptaW/iwTmfM*-C;a?Vv;d*+z&Vy$gf+zMbtqBxVLf-!Yf&tulerKwadOoAeTz?&d*w!JSUm%%kmGPcs!DdZ&Nt;ikhMy-TBEPTMEktkN*C*%hveItLNfp
check all 10400 kQmLZ+gYXRK*drz+WecdHVCmuzUaxHtjl$lav*paO+oRq$rTeey@he!Oxu&nh$lqFmIbmN!qRM/s?AAOKczhHusbpf%BxpBeNrE?ll??&vJ/rsBQpkCBKIWV
check all 10440 !Bc.NIZ%uUeWWuWwxaMR!txxiCWynYBMcIcAvszWr!DxXxMb!m!zzo&TUq/ikCU?+NxcLq?kuXSWBeJrkzRGQoPJ?qwy$VZsVCMDl!?$CcHUvcb@KdfsSYwj
check all 10480 .FEAqttNAYGjnPXDH/m?KXGVAbA+fBjczAZAWdVGGJkJVXmr.JLmJom!gm-oQJB$KYfEJebj@kVhoGhjp-Vc!XmCf/fRCwxX*K&Ct/SFdfFWXXROJ*iQ*C;r
check all 10520 ndUpSjyB/j@$mebeweQMFxrNgCbpJqS?$FrlygAOWOP+ve.yHLELB&sz-RZw/udFfz/!hkM$;KVM$g;YvF&IMy@ArGL%@zIWGLW.FXU+sPI+EN;-w&.TcMWo
check all 10560 EtGGBdqQosKNZ+ecqnvoQXG@N.cUNNDrJJvQKBS&Mkw@UvF*;Q@-vanHPr?StelmCXUyFOaGFieRbTEcv%glWsD;aCe+k+B;OXBJLA-*D.Fxj;ADr@xBVEbQ
check all 10600 rdyJCnujieeLw+Sy?gb!XZfJhLFbkJFEIQVx@r/%KSuyyjAkfGnjffKvw*OjK&OhJKaiDhDXVA%bi;DCZ*@&deJfERfnUyppTFMSkX;V*zMN*D%PhNyOQWV.
check all 10640 NSPYVnYdlAEHVONj?Nxup?XsV?TEqyaGnco$uc-fGvDt%pBzuqtYdI+LgevIFF.KrnzQJeKDXL-IA?kxoS$uaLSFch@cRgdSMtXYx$KVo..mTrWYNGnXs-V&
check all 10680 YWoWt+mn/.c!R;ATDmA&zXhsKaSp+xwEjcc-OrajfFdBR?plofBLyi?!!rayIddMbxq&ya?fXR*CWdh*NMu@AB@NCjP&GuCnWzh.Dnfz+eM.!sNguXexIHOO
check all 10720 OJxLTt-xRloaBDO%&DCRgFVGDrMYstGrG.eAUJgTS-cWcG.i;Dx;y/JmwBwwcD+zRg&cAt-AaL-PqitqpQBLZovtoUwkStgrWSlf??ocutLY%?KFFSxYjviR
check all 10760 z$cXN!baegURlas*wnq@t@&YoEcbpwzKUUhh*%g;YBk@/dd@hZNlDnZCLQI+mVVIqJpJ@vygNGzF?*hRXUAh*r*lffw*X%dXDJe.YEcGRz+Dg-IDmDw+FTQl
check all 10800 f!h?$+;IBXJFLcOKXScRFiXRxhh%hdTDK?Q!h&tO$zr$PqJDdzqP*znqVLjunl+TdhLdk-qKuWfqf*w$NA%wu!oz?BXzhMmlo.BLyxlY+M$sa;BH*vEbpYyQ
check all 10840 gxFDJde;fGoAvosUAChKdRTZ?TQ.q+.FfWHEGUe!%nL.Ssytvx.VeGocn@VcGnQemV&g/fNPc++DAVcibxNKpQ$mCeyYNqQxUF@xJZES*ZoJlumvqv;f/Ev@
check all 10880 *pXFOe;BfM+Aat%xaBZJl$*D+EDkvzpMKvn?H%oOZHuFfuDvIrfn;qAAXhgeyox/+!a+AkNo%LhPP-TCxXQ%A%g/PcgFRB&$zsbmzLodkdn&y/FmF$e;wSUc
check all 10920 Kis*q$;wcJ/LgyNtr%V%Jd+ZGuXPmumt/XMedy*@ya.iMbhRqv-edohDm-FjHGzfDFR&aO@r-JjOecoAn;DQ+O$!V--NcjakPkHWX@@clhZPUumDKOTwPgWN
check all 10960 hxU$VdDcvwv!$x;I+zPhkvUOGVy*tNEakkNgKzPug%bIpFCuSloPm+yP&ebbaQ/r&Gac.Xhhngchs$agYUHR$bJ?zWWs/-AQz/WVuOdwZZrAh&oTOrx*tGUp
check all 11000 HbW%GLcrS.sOsQu..cUhJARjCH-R.Sfsgm&%JAq%yRs-oFReHWInm%@mC%Zpmci+iwemBAMyhp$EWMhlqcXqRxRkV%d&iPHFbPx*dgAXhy$;KBPdBmhaLc.U
check all 11040 FibnRJKAHfIWZDe;pKMmmZylhvqtH?B@MKN-DpTFylxMGF/eh.aQF+PulFIXFQMi*MSJ$;mNdcCfYKv;DrhkWXVtzEAKr?GeuPycgCUWVdLx/Z.lhsbQwpLX
check all 11080 Vbp!ybAt/+KYF@amuitzNijfHAxECw-aJ&&LV&BgXTwB/Tym*Y%JcMfNnlvNoc-/WEu?JnKq%.H.@t.kJVJY!byKqiJFPFQLBxVAMyZlhhewatrMJiz/Dx*;
check all 11120 Jr@zcq+QA%prmkELEDPA%?%xTxozZ@@d*uF?LSOwtXRsJTB&a$mSP+!lKIEaQWSaTiq$FPvcgFBN*d$o%UrEMIOwk%Z/d@JrgTxwdKnI@.mpfARisntqKuPy
check all 11160 gixC!$dfh%dApb+vuxxXfhxHtT.GJpX%tnSJMpI!qBUf;lB@-OCZ&eYad&shjWXj%z/GVw!KPn%iSbap.rubm+-.LqRk&Ll?oP@TXfyfByH!WTR?$*e@XqZ;
check all 11200 nGyCkEosV&MUqOVvVMcUW!qX*EebSFqzZAqP?&TzrcRE?.o/VBK+mgGFshYt&EwbMa!*RIdOH?bbKAMhV*qf*@eCcrOQU@DhkxkjleeiA$@TYVAbWbq%PuEv
check all 11240 g$vbkDivbbVH%XiIbETtwlPTNFdd.*HWiZAq/jySIY**uYRGThR$jGya@mfWsf.A.XQ%/jSsY*gnHcdns&Kr*%EktDapyUfmfQIdKU?SH@fGyO.gq+B@y/XB
check all 11280 kmtpyyiLE!XUEulg@gHf/GXO/s@LBLrnJLLWeQbcy.QhUqul?e/LPYPwlfkZ!?hHpv&X?t*cGRx.XluN@D+ZxLHElNwM&Qt?MMI;!CunpSU/E$Vt+CQPGhKL
check all 11320 !PyFME-chh.OEYDMTdDBGUPSeHVbiKiZ$KijY?Cv/&*VwmgiwsKnXf;-+KeU$-qRf@RT?uHMJAfnYJmR;eiM?HvRpxsmm@hB%ioEuKivuOaSalJfKzpkl?Yj
check all 11360 &FH!AajANM/%rLSVrDvSojSh@-WrqBVA?sDIycbDxsFGjTZ%GfZdBttYfNr/qg**Elj++sIUC!Xv!dU+@@vQUNzXGEBb!TdxJI;jR-eISJ.VZVH--yCP+@/J
check all 11400 USS?+OUD$k?B!uqNcEKq**%PNfaVCQdDLVcf+xp@.!DySeMfKTcerTjl;FXmeZiJznBtgAxyXpIm?ab/EtdI/Vf*xBqlSsVYCbptB/!?M&B!tyDXYNL.vE&q
check all 11440 jUb.JroQdT$zGOEpTRTbe/pWWSQZPp.-/.Qek*yJYdBnsEVwkJ-TCronoXzxmyBuyU-!NhxCqKnvYGI%AeGrNK?o*c+w$KK&Zrdex%TvS+LlFLbk*Wh;aj;/
check all 11480 DpcIDSbT&yc@aXV;EL+kGxmTUAS-wS/zyKU/?OJZkie/&x$w+LzC?YWZTx.DiMns-vG-CjiQhnFKW!d/EUXnOb&R$QcNBS@nd%LRdCJIehDtWaD.kZbGqUNG
check all 11520 mszD&tpNU@dZWQ-wNTU/uFUpCqVLNFkhFpr*CSsfD*KU+-RGI@AgOffI&uRjPpUl+ac-sIWouoFh.JpSQ%JP;fFNiMzKmI+BQnheZZ+UCNiEM@hHpJh/V!fP
check all 11560 WheWRCub$sCEek.zixqmdLTyandbXg@+Hy/+QWim@*AstAROXwKGgFy+*Z-RyLsugg@nRm*mPHDyvz*kTeWMi;YbiRm!VxABfbunUusTToMorsB!Tp;NvE;f
check all 11600 nABRYhamSzjIKyPqCIPTgvOa%u*fnCm.WCbSStqfq&RYs&W@u-fyeBcwB+ywDILMCEXqBOOa?c/;N$EOGQTRJLatQmWkUuuSXAoSeHkUySuSWpUd?ycc&GMQ
check all 11640 WVLbp+xInvGAz%LqULRpDOIu%YihMUDft?Tm.h.HJujNzKzXFddnraKmTgB!SEnSmLQ&NSNu*dGTJlbCa$C&EWX!xQrdu;FkHkaVfjUNCImy%cchwEdZdm;V
check all 11680 haU+VAmKCKcoJvbjMaTgnwku;AwWHJkfiZP$j;pz%-c?t%@leh/mZXKetj+$JfiraRgr/x*BqtNeX%B?uvNDw*$IDr&*;zW@dhh&qB?E.Shf-Ti-LSR$+pS*
check all 11720 r-;&jBidrmBNE?E&IIvBGGzQrQNibn&x*$JK@tXbx?iTLWPGNyZ-?AlvYeHXCxpp?Zc+!Hl;VwnBq%ndSbE/F$&KNCmfD!gmav%@XWpHM?may.J!V*M!VH/B
check all 11760 nwst;Cljh?ltgu+.bB&cByxpxLu;jZvdHpMSYOHS;nHiAkPHuYtozcdTMQ-LO;qDu;KPTuzfkQcaSQZKRcyRGSGzzwiAGPnvkbpEhyxsyOvWUufkUCIgas.J
check all 11800 rTQ&W?CTypvd;Wt!CIA?poQ?EEfS;s!E/ClmkTDC!Uwyk$UyaG.kyECEU?CV%wbPpiMqi?GozvDA*P?*WbnAWY-DHcB+Ih+WxRQR%r%!PUyqnpwKXVCZi@WU
check all 11840 VkJYahUSWyi+vnXZO+RU@VoE+*?%.!mm?CaIdCgvdWoNE/-sI&Nc@Xmu;Amfno%MiE%dNa;jI.EbZR;;iJPYBD%ugR/jEaDqw*pwByj-HK%?xVZI@Aexk/ix
check all 11880 .y&sJE+JpuqIaB+d+bEWQmjVKQcMuacMrUnZz&hjZ$PtuD;bCXRM*hPyu-;rlXhpMH$d-DrtMdlPq-OfWATlpuivRvrbzHli%sxNjJ!eM$aaWM+zK&iAjivL
check all 11920 bH+++@UGWSX.yfKKomaK;?NcjEI@mHACTcCI.!k%BiZfshwqnTD/QasiUo*hbtxn@ciVfeOKhDbhGZfN&;t/AFTnl%KBTaYGmD&.dtaij;vtUeVHqa$jVFt-
check all 11960 ?SebkVqjkVaX/Oblc$X$wifJZatnxS;odlDbkbl?x*xnwxIBk;gxUBnhKF+Kc.aye&z*GhZ@cLR/fF*.Yqs+PpKfW@NrPzxgDX.I?$L%kLhtDWJ-yGI/bsuw
check all 12000 a*TlJxiXA;yrwiKJb%xc@uXbU/mj@bD;RS-exrN%y/s-DEusUGyFWZ+C?*NCMTtBBAlDC/ZAB+pELra$Peu+IjgInys-uUB@MVnNZd!Bv@MEpNyedQ;PGYfQ
check all 12040 USJOolbHYu&vpZIQsL@Y+k-Rzkmp@*F&Gk.FTttoWZVKWVHCNbMRklYW?CwrigiKccbyAH??GK$%tXge?.$MMJ!Jf@i+TNMBLFloGJwj*gFAuJL-mQlFw%Gv
check all 12080 %K+yrjneXRp!XsAWzZpbD&jLJQdE?GmYJqQAP/gyVEnxMVnr&DbZH+SDtsec/twioEOjsm&aiuiBFZgJzZ*ZHMXxZtBxxB;&+zYJFgH?kDOVERiTug?!LyU*
check all 12120 mvqLSUaviVMwWkk/%LybbleGajwcdWOYmcp/*lD?C$khM-.lu%lUEXvPmp*Pj$P%-nfFH-rTi;NrXWr!Y?uw&eqshtREFLGmCoOS?wJDWGej+iusOW!Gurk%
check all 12160 xBb!tpQWyIzOI*d?LMo?BIWipytJazU*x/FSDnZzT?Y/CXwB+pW@bQUzHs.HEo.DlBgZ$J/KlWKE&ddHLJ$W/XDc*$LDQ!H%R@SKDNGNxU/kEHMcIPuPS%Ze
check all 12200 jnrmOiHnO@UlOLUPHnqM*!.gUIBfi*m%UuANPc&@?.LSKgP@.BTwf$oK?%xjdRrn&ZqzVeyu%AnFL%!QSw/DL@cM&rGxG*tDR$GrpN@PIV;LUqxTPbrZXxcB
check all 12240 tWXIRYksgSDbLVAMYfBh$aW%ASjCwBrl-EkcfTIKqo.xFDgQ?e-spGIGZ&RZN?eNl+!z;!$-EmnNVzWFdnOLUotTgOm/e!eIwUkPW%.iKbyMmXCNPZ%Oph@B
check all 12280 uNUDjMmchlZtsT;FJiHicoyiC-Jt-+fRUPN.%HeJCd+OCrvh@Aaj+gj/Jn?oMiWsVehZR@JDSS!!&pmZMRMj/%S*-cqUfgiY+LcUUbGRPVvu&w--;n-gDkXx
check all 12320 m@ndvkUQ?!b@xnb+QTJ/CtkH;n+?sa*lp-l*gSuAHGVbL;gjMJe%VeYJbKwNHKhmMpwc/-%vvtYvQbhr*sdHEOSH;hUDiTFvVONQNx;i?IOFVJ.V.I*c@y*.
check all 12360 Ysq@X!bRxfVpgrcEGkbgVgMWmTmhJ/CZcgujWMtalAu$sVnNfrQKqBAN*O/kh?@ZDS&UrASFmGJko@Dxpz%xveHgSXriUkk?iWMOErT-n+urVGB/NqGP&M!@
check all 12400 ODyO*%wkkrLGTOzHysl.Wni-+kZ@N+gmwsAye?qZgxL+oqB&ETwzFD&;Dxh?tJICBFR!Dulp!k.w?Drp%yI!ReSwioaRXWshbQ-PHt%;SUO*ftoFsyXhhO@!
check all 12440 +eF%;UVkBXp.PuPs;FP%hgC?&-LnvhXp;cDwRIpTTEuBdnVaiU+d*NHiAbplqLmxOZridqFEwnChyJKEeg@WMfyMO@ZYAVJxRg/%/$;cCyAtCuCRc.veidBw
check all 12480 x;/lUQvjDCeXLDCG?-;CgVOjt$-KWhe;&IP*;QIkudbyjIKpDO&t;Urq;E@z%beime;hCkQC+XPkbdK+!XPeX%.lUXsYOf*lzIZsGUPj*MadRwbph@&!.VhX
check all 12520 KvAtzoRwZF@Eou?oUhOZKJqdDMK&F/XvGpRqtG&moohrmwDZpsh-k!jqEvOhTc*.MKqN&lr.FuOljz$j$lkIPyHLpO?mHUjUI&D@or@V@AG&oljmeTA$J&CX
check all 12560 aRd@bRBHXes+JhVfxhCoZ?+TSZ*w-wRBY%/wJRWa/SkbMfglv&VgEn$gdTrA*jwWji?IsrP%WFUnc.H+Ukz@FsQzmL*CsYYPnYBVhOtJjc?wmR$wlnR%/ey$
check all 12600 vMWrY%jDakpiVDYjJFk$e@Ko?uqejydQ@qn@Yl-/Yh+o/%tQr-zZt-BoicTQ$.Q&suaGoVY$?rPGwyEmFwgNyPdIMqV?aZzow!/G%hC$R+KP%V.iZsIIJ@U;
check all 12640 OfIBe-?aA&HD;z%jvcMMWeAw?A@kUzPEx*CfdgtzTKJKOrBBWgKvsBhuljLGLVePtzKKbmpZxf$kOoz*QvdOHLVW;RWinWQXyjTlBHg$pztOj.R&%BiuLhxP
check all 12680 iM?lEapkOZ?vvVdxBagZcuv@wVfXLsR&v+gKBN*zsJoByui*MFipxQ.+FH%Nq@HrjghL?fakNU/SHl?KTWle&AuK*hGbqw&BkHp@XOCJhHPH;.Gn%Rr&F*ko
check all 12720 +INRpQuX+vxFvUgW.?EgTIZCwgNFTJN%dlyaAvjNarB+lnUGJVD+NJQ&YzNlHSFxPdQ+eqJ@yghYmSV/VT!+ZdkyRmgBEWvAwlh@fLJ.iTEeOE$bsLoICkof
check all 12760 +JMku!gK%hR/c!fChTwbNFQuXDyid*+suSnBfQ!pbeUt/Bm*Byj!?LsisLmbmZ-/zN$DKHzACvakxNIWIyxxF.Sc!aGNN&UmCBrrkNIiqzsOn;e?ReP*$cIW
check all 12800 XKkBUc;U.?jDZsORfq&!cwpu.FqRFZYhxwVOwyiY?vG/Dr&UlPhs/Kq;eqsgN!;@s$ZcjbZ&tvtLewI%Upek/yNMIQiG+vlgyaE!/!&UoN;?Y%sAXhmb$+YX
check all 12840 bkriE+tQlIow/ScpjsXJEP@o;ILC%uSxUo@YhWWdl@bS/+EZuMuoqh%ZpoJVYSW+djvm&-WLI&Tl-aRxKwpHKN@*vnMGA!BQ?DoCCJ*UugvezdqqSh$H?luz
check all 12880 mFn+coJI&Pi+CkPVhywdOQXl.iCJNq-BvtiwsqrQG!HUEXqpfvKCHMKegP;EJ%!sR!PUQmBqQqWy-M%KmGCgNWAqcot+fNK@-NjZiWE@c;;+vRWlWaXRoIrY
check all 12920 zPXc&n*/WMfb!E$XQ$m-f*gUlKvAYRpRYrKpuaQZtXfAHJnkAdOTXg@S;!*NiReIR%bLEYjdsKYjsadJ*oTyvFMDE$DD!gMLHN&RqTwRpkLpFk/*fNC$/x*P
check all 12960 mPUx%vnzg-iRauT&tiYwkfMHw-&xkorOVbmaNSyuqUwoCDDRXCrmRzUpgSgR.&upjv&R$X$Z$;otS%fqw!F$/QOwb$STHPO!kHfXWh+aIIZBGOTC?WuDV!Go
check all 13000 vLS;odnbBr-.MmYIpzUdyr$SpZzbTlZPwvgft!BAXPLX?-QDIG&aIpx$anW&LP?Cod%J.%xRBx?riumpg?sLFgPCDHKegWjUUz@S%eJ&u@dIXmGCu?omEt$&
check all 13040 %P.CLKXXsomAgUBIXA$M!uhR*yvn!sEX-dqpkcnh@A!m-snB@-foqZUpONbCnWNODeQrKmycdhRKZgoVdOO&.Int%UVN+fyckztR/TwPLhavZ+xdzF*;ZeBs
check all 13080 r-aiSEFHGXNKOJbbPbYKl-bnyIXFkyR&sY-mZv$IvjRnjuVhXQK@&ox$zNNQjKqvQPr.vVqUOTM?rlStYHQGwcvL&LCi.sPQ$cs+Dci-EwbGOzVBLzwhhOJ*
check all 13120 GgnZunTgKeC.ijpb&wgwXSiWkOo/AdkBGsedX!QDbtJEorVNHf-qyM&E!wcfZSb;-jnG-L@*-cZYlWiJHwN*WZfdvfhTqPdjj*SXSN+BtTgqSMZaWXpp-$-b
check all 13160 %AZEdZEmAM$/hNonIwyPlVBrvdCCSyFv!A-EKVbsgj/bLKAJKMdevPtTehiY&nSUOp?U.XE$jtJL%RTbtPOq&GbOlGS.&!d+yKPOE!APxz-lUz/bJOhiV$Ze
check all 13200 XRISNAUTL?EoFourh.m?FW$q&?nRmj.DbFWNvsBKtYpJRaFColoXQE?+ATpkfEmE%!%sD&hRkz?!sdM@SDhJ?mU/BMr?rGkznCe!x&c//fwExl@C@G&$-/;P
check all 13240 EwW.Um/NlJFVywtmQ/OI.GVgxq/.J%MgwNeBt?X-uPOu$EpXRkuzxtd*nGlkuETkzIfbWyo.vK$
check input 0 qRK3Y3K7M3K7Y3K11Y3K11Y3K1q5K15Y3K7hG2k3G11k3G9O1y3-11S3-3S3-7a3-3j3r3j12W1BW3&3@3*3;63V3;67/3I3d3V3&3zp2k6O1cY3v11u3M3q
check input 420 L3/3F3D3R3%3h3c3h3P2vP7o3H3i3+3t3;3v7Y3/3%3.3$3!3c2JX/2N3M3R3U3n3T3h3c7&3c11&3c11&3c11&3c11&3c7S3c7&3c7S3c3&3c7K3e5+o3z3S
check input 715 k127vG30&1J&3K3X3W3?3M3C3Z3L3n3e3V3j3z3W3R3!H2W3o3.3x3u3Q3&3+7l3+3l3K2nly2@3I3V3K3F3t23o3t15%3t7$3W3x3R3b3X3jG3O3Q3/3l3j
check input 1127 I7M11A107T3A23&3A11&3T3&p&SK1kJ3Y3l3K15-7R3-11R3-11R3-11R3-11C3-3L3Z7+3Z11+3Z11+3Z11+3Z7B3Z7+3Z7B3Z3B3Z3+3Z3xhz1c3P1DK3$
check input 1561 b3A3q3l3Z3R3H/10c3/7A3/3I1g1p3I11*3I3m3J3m3J3m3w3m3J3m8G1yw3U3N48EZ37*3Z27n3w3x3k3F3K3j3%1Q1gf3;35f3;7if54@3f11!3%3A3-3E
check input 1994 x3v3WQ1?e3D3V57MP20Z3P43;3P3L3E3W3K3F3K2$1Gq3Z23g3Z45FA44M3A19P11G3P7S6c1F;11W11S3h3q13lb?pz2V1Z2E1$2AE1c2-2m2SN2@3AbK2O
check input 2452 V5Yvx1f5.1m3.1+5uq2.3y1X3u5pS1p1G1J1@1UQPHfk1/SODa?UC2s2d.KG3p3U3g3o3?3.3f3Y3i3pS2R3q3R3q3u7%&r3/3S3v3P3v7x3v7P3v3x3v7?3v
check input 2671 &1S3v11w3d3E3!1vEN3A7N3I3h3I3P4.1BX3g51X3g11%P33gX3g83X3g12k3Y3?3k7Q3k11Q3k7f3p3m1USb3S1U1?3a11i3a7U3a3i3a3i3a3Y3y8B1bH3C
check input 3154 j3C13uy44D3B3G11B7I1/e3S96kG21u3G23U3S3l3v10+!C$3Q43j3Q21Xc64O3c7r3o3v3h7U2!1ux3f3F3P3S139U3S7X3K3;3v3N3j3Y3e3+1w1sI3f3!
check input 3838 J3!7G3!11A3!5y1x3!15u3X3L3w3Z2?u3N3u3g3l3n4J1S4-3q35U3q79z3q15i3g3W3-3y3R7*3A3t2?BFjVhbk+B1KI1q1+1;p;1P!3Z3&3z7-3*1!Hb3+
check input 4192 n3P3d3F3tZQZ3Q11@3f3S7B3S7B3S7i3q3e7S1IU3M3r183M3r39*3p3D3N7?3N3?3I3D3I7D3I3D3I15J3I11D7M3G3v3Y3l3k3o3U3C3.3N3L3l3a3w3L3j
check input 4690 v3w3C3j3v3w3C3l3.3w3C3l3K19z3I3o3k3j3l19w3l3w3l7w3l7w3l11w3l11w3l3w3l7w3l7w3l11w3l3w3j7z3j3z3j7z3j7U3j11z3j3z3j7z3j3z3j7z
check input 5022 j7U3j11z3j3z3j7z3j3z3j7t3j7U3j11U3j11z3j7U3j11U3j11U3j11z3j3z3j7z3j7U3j11U3j11U3j11z3j3z3j7z3j7U3j11U3j11U3j11U3j11z3j3z
check input 5378 j6la&Uoy$2z3$7z3B3oq2I7Y1V1h11V1C1N7G3ok6W3k2Zf3Z5X1H3X4J2Z2vO2m-3m4jE1M3E2x2!1$3G3+3@K@1D3r3p3/3$11E1qA3G3!3b3x19D3x7!3x
check input 5637 g3x1c1w3x15g3x3g3x7!3x11!3x5c1w3x3B3$3g3M3n3i1Sqa3d3%3O3a3g3@3t4w1eF3G7v59Cd6P3d20t1gv7j7Q7%11.3Q3.3t3c62T3w3.3/3u7H3u3K
check input 6037 R6&3R3C3n3g3n5+1n7h11X3h3*3h3X3h3%3P3D3P8J1EC3w3@23q39z3q27d3q4/m5;3m3y3U3g3;7C3-5p1jx3g35X23i11m3&7T3z3u3h3;3J3p9%2.3A3-
check input 6438 O3-3L3-3l3i3z3a3g3-18k3a3&11l3-3U3N3L%Z1G7i3G11d3f3G3*3G3E3i3X3c3-3.3y7w11%3o7M1Ye3k3+32VL45-3L19e3h3;3v3X3m3o3z1J1?U3t3?
check input 6822 fD25?3D11Z31S3;3G3Y3$7Y1D1T?11F3?7K3i3a27*3a51-3R3S3n3/3-3F3m3S3Y3l1-1zW3X3T19U3T7F3T11F3T5a1V3T11b3?3z3b3O6jc3b7W3b7&S1@
check input 7223 W47M31t3M3E23?15x7Q7W3g3F3y3m3T3.7r3a3.2ftbQKWqWk1HsEP1V1N1iuj1?2No3*3Y2CZ3l3G3h3S3p3d3!1.1h3w15/3D3/7?3/3D3A7t8T1Ads2U3+
check input 7561 A19v3A59p3h3.3g3!29VA44v3A19w3W3f3F3J3D3-3.2+1sLH2R3I3K3J67.3J8$2@3d3$44yJ33@3J35f3C21q1SQ3m3o3n23Q51i3K27@19M11YxA%kvIm
check input 8212 WTbnZt1GQ1I1eE1eP1i1Q*2B1t1iI1S+1h1-/W1U/dxc1.aExBP%jR1h2dJzM3Q3H23V3H3V3H7G3H9s1h3H15V3H7G3H7V3H7G3H5s1Z3x15;3x5u-G3-7d
check input 8458 -3d3-8A1Z$3I3L3I58tz3u28%1iI7L3I47L3I35h10N3z3v3Q3v7M3gz10T3z7I3a3I1h1C3I15y3I7P3I7y3I3a3I8J1Zh3%19-3%23GI46G3I19C11X7v8J
check input 8984 ZD3m3u3X3q3E3M3s3!3V3t3y3C3R%2f3a7g11v3$3v7$3v3g11I3;7E3W3X7H3x3qd1wq3&3W3h3b3@3u3Z3q3p3z3C3e3+O2k3h3/7;3f11?3y3W3u11J3?
check input 9261 z3v3l3;3+3u3-3x3Wq1PI3H3k3Q3V3J3c3j3e3l3;3L3J3+;2*3B3P3g3%3.3r3b3r7s11N11g3.7u3z3h3$3+3VE1.q3c3Z3*3G3V3Z3x3K3G3C3i3U3w3?
check input 9513 C3T11Y3.3r7F7Q3R3p3l11F3/3X3L3V3f3P3U3*3ek3-7g3-7&3-3&3-7&3-3&3-7&1c1K3-15&3-7E3-11E3-7&3-1c1!3y3F3A3O3-3v3a3O6$H3V3;3%3o
check input 9814 Sy1MP3Z67t3Z31t3Z15t3Z7A3!15m3K3i10r1X?vaI1@%1x1kr1H1;1@1oiT2j3Y3P3R3m3F3D3K1zM?3H2%3B3r3o23p3T3i1I1m3O3T11k7s3k3v7du1*e
check input 10163 !3p3i3tY34e3Y47e3Y8*1ZR7W3i3tY26x3Y39F3X3*11/7rJ1Ws3x7+3eZ18-23h11G11P3-3d3L3u3-12+1Pn3Z3n3Z3nU6G3h7u3h47/7Z3/7!8*1Ro3H1h
check input 10646 X?&V-BNVoNmDJOr?lDaQ-MNmzeydRuZKWMZ.;BHPZ-1pTodOcIsQMd!TXs&k;5O2Bj2m2t3vQ1m1$1B1K1.-c1R1N1P1u1oul3Ji1LYwi$BAEMRdOgwqK/di
check input 10777 Pl-Bz.$X+RgAzZF;mMJnYtvfjmqVBEiI+%;tBf1AJH-aAZRNhvi;I.Ek?o.JY$kQBCwk1@sCUaoLlSEUt@7L2OmM3V1P1QN3r61F1r43R3r11B3P1l1N3C3j
check input 11028 n3L3h3U3o3+7H3T3Q7l7-1c1!3.61C1;3.19?3w3W3O3I3h7+3/7x1F5e61F1e65F1e56R7!1a1l3u3L7R49a1R23!3R37a1R15!3R45a1!3R11*3v3K3M3K
check input 11669 Y3K11Y3K5q5K15M3K7Y3K11Y3K11M1q5K15Y3K11Y3K11Y3K9q5K11M3K3M3K7M3K3M3K7M3K3M1q5K15;3K3M3hG6k3G11k3G5O1a3G3$3O7Z3O7m3J3t3J
check input 12017 r3J3i8C1/D3n3&23n3&3H6ah27k3h39Q3$3/3&3n3F3T3J1ml3n3l7h3l26mB15I3y31f3y15g3+3F3f3x3J3l3A1.i3E3?38Om59I7@3-3h3D3?3P3&3n3Z
check input 12489 UI3l42mB11p3B51p3z3m3-3*3n3d7A1w?3!3h31!3h12oO29S3O23m3O7w3d3b3$7b7%4q%3L1RI3K51M3K107M3K31M3K17f2C3K19M3K7Y3K11Y3K9q5K19Y
check input 13135 K11Y3K11Y3K5q1A3K15M3K3M3K7Y3K11Y3K5q1A3K15Y
check rider 0 f!KB!hj!;mY+E*aYrGeu1Ylc/PpEPBGUWw-.pIAwR&ldhBkb$sEq+.kRfklXYA$/?Itd.ZiUyHJeAY*EywojMk$v;dkRntu1@xv?KQWEWM*SIVy1$HW1UDrn
check rider 120 %CBWli;XaEwFLtu$B*k%PqsO1bsq-ezC*@/FWh?oOW.@IAoeVjn&Kb?Wl-$IS*SDaSd!DjHmdGK-NQiUs?dfw*AMHQSs.Flt!fTpnhZcEYF@TgromEcALni@
check rider 240 /$&;GgHNzn-rEIyOJ1au!zBm-qLYRyCKmXZaU?*h*?K&Mu/gjuPg;spAGjeoN.pg@;.J&.pw?qKDb.Sm$&1cDd&GAw$nuO$xp@WGYHY!Fw%sELko&*busEx+
check rider 360 xwMG.nD*CY+s/fBvJE;xBJ/WaC?svfzmS&BuIzqL-ldeAq/c!qnHF1NwdbxrCvMVb+BoQ-U+SzTz?SqmFTeBmtqUpdnJOoT/Z;?1V;MS-*+1e%iqRYbBEPKT
check rider 480 @VdjMJsvPUPm.PXcvqIb.-fiFxSctbCLfMch!Jq!ZUtJzO1bOQP&bf*w-&masC/.ka;tJoBPhpQhjfBPIzk;OVrP$F1UIEKsodMjOdmzl/JShnzl;mtJxe$f
check rider 600 nQj$@*&NGUVvzcf/!$*Tjexjv%MUJTF*/eOlSxY/ANwB;j1WOb%jSpWHRARigM+xvJtIpJK;+.ZnminIV$gIiePBYEbK@IEsocs@m*jew-oz*MQC+f$klP?M
check rider 720 crDA;r1h+OnaryRG?WYPmlj1ZG$d1+n1t?cE$OsrunRJKvbRGArjHAM.n-fUlE1qFX?1*pa.sCqMXTMLkRuWCE1Iw@AjxBL-yWBT@wARBr@RBo?*lcrAVgGL
check rider 840 WnR1Q@Kxih$!hLptLctmD-*?lRuShFhy.Mr&u&EZPG-eou-twHkCxHbr1ldnwgR%LSjp.PvpCfDul.;My1UZjc$a$ROVzeyLj@T;qAJOwcwdUTV%pfV&@QNJ
check rider 960 m-aQ?;VwW.XS/qWw%HBhgizoK&jGPx/G?IAIyu*sItqIKxHL%Q+PzECEXN!@VkIUGOIESawnWPqPE.j!DL!uxaTGxeNq.sN+S1Xw1Rjhp&LPBEuULocMBry&
check rider 1080 ceIi.xofpquVEVtMtEZkWoYWQaWfBGpCljZLgji;?@&ZdV?-pILQOg*-c.o.GbHhpjWdsEvAQy@kXjwKdLnG+!S*.AwgzPYfC;Pdatw%/PT1Whn!g1Rkvm-w
check rider 1200 XyQeN&Nsxj-vpDkvBOwe*BtPceWtaKdktSA;gKkSrIAHBODydQNSvJih*gel/MHXexvEMrH1LNEz&uzAtSulsIePsJ%*YDcmWzLVXtVSh?ZaK@eJl?;I$rK*
check rider 1320 KiMGLJY*ZpUHn.B+nOocNZYWndP;+-wgNjRdUcnsfRdXEvyqgq/*;/oDvS%en?O+a*uWsLJKRAp;ZwMpG?K?jtvucMpr!$ePjneLqQDBAiMTnQJ/*;hxX@iB
check rider 1440 MeBdM?&z!rH/px+CThGg&CYZRDn&PtUMxQjxiGWO?FuC/oOK!FSusxlmAyIV$Ph$/McUkib/oZQ1*Ju*Xx%a*+RJaI+w$YCz$LGweFvBUjHtzXPQubsSzHv*
check rider 1560 JFgKVJ?S.kRmws&@Ci&iX;c/wQ$NTE@V1I%x*ZJjnmyTmIc%XG@SEaEnEhtZmM$DCNawWpJ1@oyrm$d?.GXRlXUpTfnPDX&VpsC@mk!DN&+HZWJqXzHMn;S&
check rider 1680 M.aCOCSLvigQYyaD@ymqLmjdi!1x1wFYb.&l%pxj/Vdyjp/be*Mc/&wT1HLUExH+BQUjucDJ/S?PcebSaX&$N$sm*YH%YEDfxdJr@SKWJTi@Mv!ALzO*mfC!
check rider 1800 bPeG/sNjV-IOv-gibm@XeXoSmBj@gzXZOlb$&pUY;-ClOQ-FLn-XYA?oBG$NnDGsApPk.wBZRZe$rqKCGe@pvJ@%BnEJBy.Yq+qfIJ+P*%iIPoKTQJvMvKP1B
check rider 1921 i-Q;/%O%slgfUrU?OvHU-vwWJXaZBmWCKT*GUKH$sDV%mEN&P$OtaL;Wjuc+NyrAvgbwkPcOMmKtJsJDWmHQcImnw&ERvsvpJCMuDu/NAEjCeYtzb&WFJ1CP
check rider 2041 GjUHi/V?d-aEIht!.KnsvNydRQFCRbg$JIwGQHNn@SfGDpc?XS-hXLoTOgVvoumJ*?yNo*bN;UtfiP1m&On*?jThEDk*zl%Ea/1gYTXpfo/Eaj!Sh+eTHSLc
check rider 2161 YkJ1wUQZaGN@xdBjYIK%icrfco?J!q%c@z%.l/k&KfAnXdGOiN;aljfViAB1ldmY+id-PEAOgK%lzQ+*Ok%BanYHAHWNmhxLrwVWSGEDsgPFjrZ@HZ%MFtQU
check rider 2281 MIX-nVWoZDBEUV&lovtW%ZYCBeqUheiOINcV.s&$JL?kbHkxgFJykzeGoxa-AKqxcYM!Z1kHWsdXi+J&VqWIswr1WQhLib1JPZ%ABv-kOcS;Qjox-XN+jbmk
check rider 2402 xdxF1OzTv+wLYahsNSJFrTdChKzRNI-nqrLjBH@YIMaEjfyAM!KEsi*trZfdOw$j%eBm%1VQt+hs?e1gYeSJaRksE$?-&FCxbRIvl!gLxnzt-t&JqWohUYBD
check rider 2522 gAaAiWleyXPjiXkvG@Etzd@fTjPlpwNcXNZ-@x/mRhRXhIONxb/mlZ;O.r!+ObcOxTV1C+ZEGUHMXshi-f1F.l%vwFmtTB@HTsKswmo%+kf$BZl;Utp?Fl%h
check rider 2642 !a/fe;-gMzlQmvYvGNOvy@hxyo&htDRt@l-srDnXmU@J&NTP$qTf/$!YViU+xY!urSf$&YrLOfPXO1;1Nzd.oLAS1at@WJOYb1TdfSnCag/saLQEaoBSUikp
check rider 2762 A.jRG@mGsgFxp.BW*xhBmjhZVWDgK*TNbZdDBIoUfdjiHE/YK%GgF@T?fI@V$@O!CatOcRWGdlswYWvhKys?SB1O&QkXFHZ$FN%CqzK$FLSp*y-yQn&pZxhL
check rider 2882 OEClHOKrtoNLRlRX+Vk&kl*cyXUJLnw/U$X.FvRIKQgMR!CElhkjrBo.XstN-jiuYew&*!ij%fjx&!HFeqJ1lFhrftNmdyLWdkBbNm1w*OIdCBFXZlc&ex*k
check rider 3002 VD!wqEMNaRhJjkjmoRv%jh$TN$Ra@qJE/i!hKs$g/emEwmWN*lEZb&HDlSr;KO/KgouIXMe&1U$rlR-$;@KYQ$-DNZtQ-WpgmiFHZobxLJ$?x%Qx1cObktbu
check rider 3122 +lPz@sNW!xy&tu$yZQjAUsyvrkHwexmBc!gtSJpzWgM@mWcYi%TqSDquWYa+lU!H&%aOH?yOc;m+M;koDR/vAGX&ExAczAc$1hI/mhixQIK&*C-%w+zfhO;a
check rider 3242 !zHFkwH.K?bIYDRXKQcyWJWuvbBXR%TChQtYxMJ%-ziPqf&ocFMuZasBQkoaq.yNTRv%h-lnWk-ekOKwYhKT$WcQcrPV!ZFYE/HGmokUpHNFkEW!u&.@tYVH
check rider 3362 ckb.gniTzAJnvlvItC?b%RiAl?xHfzHrxW$exnyt%ZnAC/%kHSzAxGvqtkg;KJ;xuYjXM@wVcBNWZR1Of-gcVp!nj&@USKyclSMODe@RWehB.ChFbfseGwec
check rider 3482 .niVpX*Xr1M/yxuGKh&vYpNTb+keWpZ?ikOSAQdxC%tbUwh;aK&%xZFlrhEu!z-f$R&IBlPX$.GXK%N@1QmW%XdjOj1GZrM/uqBPSwfpEQHuI$NzU+xqTNus
check rider 3602 k+lyRoqKN+JmcxtyqHsa?freqtW+@+dTHa$I@QOZGb/UuTmr?IcZgvjOYJFZCR%OAU;AqwkPdiJH?WDMqc+VyIWqL$/QPcJuYsPRtDNkKG+DdIlCSC%VqrzI
check rider 3722 *!IcM?QGSw1xQGqf+ebg$XZK;OkJGr-p!%bAMt$*cs+z@LxPC?wrX!cg-njHawvI?nrDczwI$bTKESMRS%1Sqvd.?!Ux1vpwelcK?+JX;$/FB-*a-YrFj?Uw
check rider 3842 PTwLN&+aNx%JtcHOM1HNAEoRYdqE;QSY-YRudQaYBjy-NbTL/1bsB/LD.y;L&1UgxsKBAmDveNKrwWIMiAeMbYy-m+cmLdYWXfBNJFhMOGuWRvTD$fU@buUD
check rider 3962 xiZEB*PcDPQ@hc-!rSO;DgG/fu1ANrXiKOIo-ZvaUpIFKPj.GBfQf&-UxjXsAifD1RSl/uYkgLTM/fW;jbQtQ$JAV;DAiUPsPe*$th;zReV!ioMxXB%I&*q@
check rider 4082 O.Qa-nopLX1uyJyI+stFrW;y-;PqFIfH%Pl&iZFwYS.;JY%x?quGHOQixmsGTlb+!cV?n+aclHGrnNh.CnxkRSsQv%A+Zxd.Fn&GzGLAaAvgzDVwr!QOYQUW
check rider 4202 CZNzuxVzjTyF!XWk-j-mNjyImBPK-Bang-e&;q1F!m@&X&c+BVsre/CYNjpyhEqZwAN1uq;OFVcoSiecP/%gCtWgc&OVUueIHuJQtraU@MR!ojI@CuTuHJeU
check rider 4322 /e$-sTfDg.wfeNKaYFwdR*eoH/BeVIC+jUIKnEx.QHLg+blwUSkL+RlbXhHzZ?FpwSbLcSdraTuYTNnANWof/fAr%JHWbVyUF?;rXbH$hs%iBXK$1Q!vzlmI
check rider 4442 rgmwB-sT$CBJDWxokbVPovqY;vs&sATcQz!+vXTIVZPyvQSiDvRM+?@!x%dWhwx@NVFW/e%n$aQlUtQkpkIqsxKWedeJDEgk.dSy-EoV@ri-u?otdtPXGFxE
check rider 4562 OfFZeqba;RI-@fkWKxNTyFri%Y;C@ZHuxhpAflInwH.vPQycHXzxdywSbFYscXqiSsl+CugetmkTeH;R-wKFVGFXwQqcrYRWoCVrECWb@e@sQ?+BSh;Rtc@1*
check rider 4683 @vI!D@Wx&DHJVh-MGTve+fgamhTEjv%hrDX&?HCWS?C/xO!$v;Xyjt+l*poL+.AWZDby!;@o*u?R?CRjyHn?ogo&-f&CK!n+p1N&zfYjzTJOMTKzX&LCZTbH
check rider 4803 C*UKyclpbeR&zxva+gwZhsTxwZnpipPKMjs*qFp!@c.ZMJ&cypqJcre+z-d/sjY-kGCvXcWu%z*QR%azr.E%IYhsgf*xJq%qElX-cAuz%bI/A.%byX-NI$po
check rider 4923 GTJxiCO?EvH-ZUW-zUDM$@oV$XrS-%YTvDPk@PGNziBNAG1vyCs?WB1GIicy!cAuypXmWOdNPrszBChD-fPagJbBM-fjR$g&.ZYA.i/ALHu*gsN-CYG1PE!h
check rider 5043 Z@&mEq!x$/Ed!YSG+%GvCvF.ZDlGQp!RGBx@zXmr&XQV*YdiKEs;B$wLhFAikZho1WlZncG.wvwNYTt1ijlB;eo&vOITuevapPtfxaX.jz1yTnIFzrNlv.WX
check rider 5163 k%i!JBXqRniEzbgOvHsQzv!JV+@KlwKw;PKq%$1ND;waIo-cSjIckAiE&HyCB%?dDAfGCDxwKAB/xPBlI/mqNweZdVhQ-uAJ&wlPipTiX@YN/DE&WMf?ci@q
check rider 5283 FcTkX/twIsIjgoizD1dHScQHd@ienvSN*&NhDywAV-pn@$sFm*.bedlsJd*U.J!%DYfTQANc+VWPIfE/-LuFZGgydvR.!.nVvV&$1nBC;G&TXfurl&zExUrJ
check rider 5403 WmFtgPX&FtKamJlyPuznKVjsjXi*!oIWS*@p@RTpZDPhLcJ&Ko1j-?DixqCvplK.MKbyltAgZFiw/&W*W%-h1Hl?jYMzNMPoe&1t+1N!DcoMfrCAlKCiqHi%
check rider 5523 C?xmSBDhen!gQuczdAziP1SJ+aR+wEk1tvKg%1Cd;NlGSJqJ.@ijFyJsWz&.M@*ZFBTNbJ.$F@DpqWjuSuHDGqCuoFp&gFWSD%&VnGL;OsnOfAC!i%EFXMlv
check rider 5643 %vlLhVkrWSpbRNJTPzAWegPQP&pMNIM*kpelT?OuAJ%k@Co./XUNTnyx/YE&1NzUYoK;GK;Pw$-U%+&ZgUo1nba;vUaMN1RPjSR/P*qQxlZbRVKA&R1Et.OU
check rider 5763 nMBN1q!sN1vCHhcPFn&ChcG@NuqLy@LocWOZkE?e-ukFosFYzyVUCa/j-Scx?xCpxp!nQ$&!GC!dkDiOZmwhr@F!ck%SOUtI@*r;U!f?gw;wt/indMEHW!lg
check rider 5883 Rh.GzBsXp+GLiTl@X?aOBdSRcn1mIa.nB/d;LZHg1/tOzUcAwWJAjc1k*gr?Hjw%knU!GT+dFNlwuPDL$Xuqr1Xfw$xwfVPI/oSkP$ocX/wdDtXeAEpVWPqg
check rider 6003 B&ageoE!HsOGqYudzAgrhcNnpa@WGw*EqQX.VnTEFaHSpQFrGJNsW%mkS?Yxsg!@LQv;NbEf$zBfvTipiAz-;bsbPbIJBlIk@DC;bqfQ1FQZ&qDlnNmeMT+f
check rider 6123 LZM@a;nig*@KBUP/vYjtDg$Ya.d-OkPLDcjWtY?BUHdhw*IWPF+EsIh&Ur.d?dwxLxo1w.Gy!vBXOzF+@ZVRKRETDAPKIu$l!visCpO*+BVDraNz/lvpc$O&
check rider 6243 vsBagxgSQYBwOc%-V$zMSKSLMHlKVXtReLVQW;PHViVr?Gd;JSpxkVx&XDHpBvngWXKvzo$-erk?cOsymk*+eRk&*wXNvkzth*YoDYtDZvsJLhK-mKPHv;A/
check rider 6363 QBV;o!kz@W$-/LoF$m@WibeJ/NKYSxGW;PVUSfGRLMiylHugLHQV?H-;Zzmk+hbHlpTRMtng&aAtugObcwyVwr+yScIGiTPivkM*vkJuDkYBrilnKtB@r?sW
check rider 6483 xj?arFyF;U@rQ!SchwbtlyRov%kXaO&dwWLfPX%?+c!-DeKPGE/IulQjfCsvKO@?P1hO$VXKwMEiZP?SuqZ!;pa%h%TuRZ$NAHW@QMge@ltGm*QohqX!.*Qo
check rider 6603 $XwPq;.%JVMpbt$@&P@J/-r!$Zyw.%+lre-.sYFst@itp*UY%dzaQ%mXgebW!/uMWkvnjMAFOpLTcE/wehSktjy+fo$*fnjnCLsujZs;kQW$AGPG*VDq!RBV
check rider 6723 SX!r+xpY/rWJAeZjopHEvlzWf%&GOkR*W&%sxVAtOK@m-ghY!1+t?gJLsqyk1QI!cCpyYp/gdgqaUSzJpdz/!sT.tn&BjAdjrNbJw1HvwZNVZyuwiReDPbWc
check rider 6843 D%TwHvAqO+xrhn&oeVghr&zQEkDe*k?tjufB/ehTpPLeCdpMIwULyY$KAy;mvaPRq@aBteZk/z$ID%lxZqx$?zY*RNowTco+SGUI.&EVZFN$?*1W?wutKuW+
check rider 6963 vnk/DXHk/uEi&%jWBpujRaxk/lC+UqiE;lUWtx?%W/ljZXpr/cvOuJZ.PO&+1gB?n@eU;OZ!opzUQlfN%/FrBMW.bd?IeDWw*VEC%$.YbPUneaQENJtHmdax
check rider 7084 R.DvmSQ@lrwhruWmWvFl&OW/Yu;L;JVbh$+zJSEBwmkg%BUr@aQNQacFtYOq;W+gWD?lLBceBVF+%*IQ?Py;.Ne&@sbO%dgeGpyfzdrKwgLMEpDlzN.qYIgd
check rider 7204 B;$stBDjg&Y&VwDOiS/qMD.GYpfBsOcj@VNj;JQ.@aO?kQL/LtracOvRbcQLOALZPe@I@aVJ/kUIz&;FfsOK;&;ApE&mYhU;mWFApJsy?&RwxnqAeQdpbUGm
check rider 7324 +-v@kpwksw-NZhvNf1&BbYfCY$AFcP@?zmQGzFPDmAUg-;ZDUjJIumu;VC/MLDL!ZioaoOQogtNXvIlqN*bdjkJZ;HdY/bm!Py%K$;/zW*hNQ@fvocbczeLK
check rider 7444 -%JIGYcCOmvkDG-?BmprnqzGWNsFOrTju*xVF-HuswuGytFtfsh&Zr@wx@pVHhgXnpQYdfwQXwudtQPYu/GSy/Q-N/ua&tOy%A-tajxhDYSw1Nng@PqXfk*@
check rider 7564 O$KiYhWFwjKZBVnHne;*Q&m!s+1g-th-BEf$alKU/dWIiQRULRULtPjNWXu/KFsi1LKvNmfYwf@mpwRaJgt!uskMZ$sbsv?gmzLsXotQ!TWcaEPi+bLHZS%i
check rider 7684 ;OiHlXjc%jdNOpgAhfARK@gnEbYE1Y@DuDNeuoQOxPUyZCpWqxW+@VBL$ZTr&ZrX1HOJ1;jE1&A!.$q1L1vcT!TqM$xp.r!CwDAINPfnR+qtGFo/TROpALe%
check rider 7804 tSEvmhIdcmGOzLsmBI%klvVlk/mJbi?-H*jzy!E?GhRUcnF*rVt;bvIlN/DNajXY+?ce*HDQ;WXYevROzu%qQ?@EZjI%fViQTKYUdmRpzyzW$IrdRs!slRi*
check rider 7924 NejIC*jlSwfJsM/lPFc!qOrJ.sV$PEy-yEdaNkfbEqePm;sb/l-sNxi-KgPGHMjUgZDn.pU*xAGcXIKW;oJCRI&/YyF;y;keRcreOM&isMnfZosxFhC.FNvo
check rider 8044 hvXoVlIeUTcraj1w*;rc$EwLRwPFnxdMaWmZXMqRdZF;IieQjXY+MqFQaXm&wVt/.WqrQSXK/R+ukXLCuOkCt$+pZcxAEP+dPmT+M&qjcTsmxKNGvtnbXc+c
check rider 8164 rWjW;PRkWwcG+w%?UPMrPTI.m*;oUtGFuWUsMDh?b?Uu-Vuiq-X.vX/IodbcNUFuqfXhQ1/.Gd@El?zIoqcXk;D1Q.hFPEt!ZheU*CbKcf&@KPmSQ;JfMA.C
check rider 8284 R!oKa?*LtwjapOaheaQU%GHsinbwMtTAY!jmi$ek2UAu/iX/;Jl@nPlN*IeyYxb!rcZQPdAn/F;NUK$uF/FN&iF%QGyPdxXc$jhyUGAKbrtu*B-AqamJPDvi
check rider 8405 b&iHeFKRQasb*umhKeFelzx&M&AuCzPOTjRUIi+mQ!dsPOK*lH!Ma1C*zf1;!cWuQo@.kZIjMjCO$t+-nI-Et&OvMdbxrtvdUEHmBts1DXEKycR/JbWoDR@q
check rider 8525 Es*kVzLYBX-kuYWETiXt1oBkcGWTRgzMoaebtJIqr+d@.qNBwi&YUzak.1?Fd&yeDQkc!gUYGDhK/Ge?vinxP?Jwd!NjLfmBj$-zT@kKi.oR+XG/%s@1RIoO
check rider 8645 !jiNSu.gUadPZYswytXp?ejSK.*i/ukgLhWAeCNS@in-DPCIBQEAt&IJ-sAPRgn!%Pd/;qwIJdU?jmC!ABbjxH$p-bfkambXu1ZdT;uA;nMAC.!MP!GMaLX1g
check rider 8766 $TFTRJfGP?&s@gO?I@u/Sfi&s&*TEUnVSc$&I$%/gfHmPk$vXh*?&RBfP$OWfaYxdVUyxcwsZI$rm1RDToROkvZnc/*P&Y/evkOVKIDSevNWZGdEVqGhblV&
check rider 8886 tY/feDRrZ-NMLdILrorB@HV$eumR%LmZUQ+MzZgkxGcO1V.ia-wK@RNqWHF&QO!?rxuOeZ*J;nhC.fLHw?lg.eJyxU@-oJORkxuO/Sz-W?@Xx;G%hpE/krRh
check rider 9006 QUNGuvjh+vC@%M!vOHgajemkubo!UGNzCfMR;jc$1y.LVouBPaDYaQ-GUZO/YtfKG&YwAz!@XMcK1%X.BubBXQDbNJocyELs$.neXyKYBnUIU;!KGec;XpJD
check rider 9126 &E!&aTGinHPzS!wxRMzPBQSEWNxf$J!tb/qlvlJbo-B+.as1ZbeigQ&NqNO!OsEHg;hgaumv-?V.Nt.ndsI.e*r?Qa!r+HSGQCDu*bBinB-vf*+xlHJ+@+1H
check rider 9246 UesPvKrdGIpzYbNRMRsaQ-qTtv$Iolex!KSbg&fQ&wq&1wtOGXkwvaOMsICDAmhJ*1dbsm@M;Pb*U;-FMWVtioXLDtMd$IW/w/yzKEF$MBpIYKCMGxN.IOeI
check rider 9366 XqLEclwPpKLHGuiaSMcdiEx?Z%JlzUBNOBWqRB+oMu+ZTkbSD&1uz$BYGtmGUpzCYr+dlPM?U%g&GIEd/NhYRUWpndn$?&Pin*ODhU@MOcs+qsLuKQ1jizj;
check rider 9486 TjWq@R?iKoMC-NhXWc+hN;dvphIqJLGS@$AfTpRUFzwatH$ixBihToemC?h/HdlSQlU?mpaBIOCpOd1y*tGn$RlYHM;ORV%;MQ@Tf;%sEWohi+F!q-wtTQl;
check rider 9606 XulXlFx&1ApHh$UI-oufkvY!CO?GgX.rVAYu@zJFH;wgMiGnyf*xg$R/miY.tb*s.?!lzUizDUhwrurzaOrRGD?O!g?uwGxJvLbYGEi/I;&Lk.x+*jL;?XKD
check rider 9726 mLAWphM?qaBPVOVQF/zuQZeMWzIA%bmqt+fm/rTLMKe%C&EgEsMcwD.sopkhl*VkwNyhgVZrseKlwU&RHNBrXquhdK1vG.CiTk@;mtjO!qZ%iB!DElen$gCu
check rider 9846 YlSNfgPmJL@f/v+jL/m1!ryacdyUuWeHeyGx%ASoWrKtiS.%TuaR-IvPc-$@lXMYGqRzsVdLc-ahTJuhyzhm%yYmLEPu!f%;J&oxGoCjy;gu?A?JqnbkNlep
check rider 9966 m!pjpb?JGBfx/@peghQzRp*.qpmVPTWxUa/1KbP@BU;Z;$%/y&fgtbBGz/JYeV@XN!Z*aSyMfPg$LYyQ&?rx-1Dp1y1HyOf;*Dw&sE&KPbEOAWgbRUydpCwS
check rider 10086 oin@yOKhoStgS;W;OK/sY&SLmxRyonp&imeWmjP.ARcVFDEbpoKGLNzEbm-GOSTGPF/cDGXlc+G-uqL;XZcJtEBLz&hbTF@kvac?GNSiTI*+;A%/LiXHwCjK
check rider 10206 Dn%DLaxq-OkUCHNr@$BThUmuOfHDzO!WU/Uf.VUPL/DEJCesBv$mAGUXHL*@PuhkO!%PRws?YKio*WEldazVqpxAadTy1JIuq-k;YEpix%SWcvpktZEzmgnm
check rider 10326 CeM$YZwpsk@RFszbniMh?Z%DiR+VjRJmfXgHOb%bduE%Ck%F!/Niroz%LMXlWYblOVsYbNmHV-olPlyO*lW1vA-A+/*gEUgp%tYBIcPT;F/QXG.D%r%ZteuF
check rider 10446 z&AUMw&rEMSr1yOxTpr%rNalGRqhyV!qmiq*bYIfmYI*U@mjsj&e$f-*k&u@axIC-*lz&!ayg!h@p/BJPkr*-Eb@E;P.v+!VvApILEaT.gatTzx?uj1xFGki
check rider 10566 JyGo*Cykb-CKI-uqu@QIgEYRX/phCQHQ1*rp;CDSWK%mlHO1jzgM?d1-VHX-toKRe+INQhSIqKtfyRsiPa.UAt-hok1zwQiQ!QRU*xWO-yY?M.PNYX!kxaYP
check rider 10686 VKHy&Rmkl.PJyiPH!VkJ+nwZQzwHeZErlh!ElD*EYqkfQVp&P;/&qd*yNyJGFqP;nlpnW+zcrnye+bJUZW*oZwoZgG/DT&UnkqCAh%+c*bKzTrfLy1w@M%q?
check rider 10806 oMixTt&u$@DzJakfR.Ezd1ThLUQqvgjbyHi&dWkXWxwrAzxpSaOFhXB;%DrYqiP!t&$D?E%?Uoy1NcltjDlAayV@LCEoCUFcKZayZfLSXu$ldI?qs+hWql1&
check rider 10926 !JBGEIqDoIlQZl%zosYC@VT1oqd?ZUwHP$!UpH%gl-WZkJAQ;$wQD.Fb$%a*M*DvZHNJ/W%1ynqUNLvI+!YA!nXn/Hx!jrYPGtTHiym1VGL!oBolXZn&RGjY
check rider 11046 QH!G&qZY?kd&EQ+&mNbjHBZUW&wa-Y*;eCQl!mC$TqYr*cln!;yL&f-1$+fOikxR%bgTjlS2KfSbySRZS&nq&QTlwMY@fhXQaj1al?+ZAGzC@*d$!.&VcXVa
check rider 11167 OVG+ZtmKRV/eEZzeFv-TZeyTsOrNY!ntyxlqSXjbOGi1LymkqSz-EBIPiMk.*TVOtdvaW&TQeHlU;chKYsdv.ebveq!%aIf-w$NRMow@wp*zC?RUOpjiZ&!L
check rider 11287 AanPiQ!$ECGn.Sv&espxgfm!RezyHgUot/NI!L1VtGj1&*vK@!QkZtCzG*t.!/;!D?-GEUI*1W/TCePxY/QnrZ+Db$g+Jo1BJ!lKR;bgRcBlT/JaSLdwS/PN
check rider 11407 -GODms*RjqfVxvGYo1WFlJQrszrWNXLs%LAQ&G&iyBFle-M1iCaS%znFI/AxlNGn?dbaNUYRiqHWMFMJIxNP-+E;/mdyKa-H%igOcN;TAQ?E$IjR-i*GqwSO
check rider 11527 ;YBSn%BHWsS/sOoN?T-eWLOTH?skdr!.%nHA@P;MT@$MRu+&PeG%.P$hYRjc;&toDK%IORnowbnpdgxpE?q.;?gcJ*@Nh1wvcaJUncRPIvHvtLy%HZvEB@N/
check rider 11647 @jblT$nTgGDJF.b;bkbq.eNolFwqgwGWZl;erzedSedNhfjY$;Re%CrLu!BIsn@u*;z/Oph;RVkVe@PT;WXkbEfrKSxSXewk$-oat/OfzWVK.W*A-fZ.+rAJ
check rider 11767 skNoZjtC.WiXkWGVOpGUs%EqzXsnmwFAgqD%mIr-x.-tjXxWRp+x?kHgETG;!dZNDc1Exo*cY/R.LPqwqyjWKf-qPL$C.ZYkLcx&YM*A?WEPn;HI%cqPrJVU
check rider 11887 ZzJE-vgblxCg-MFGjviyxkbILfNq%FitkrF?GSA$QEk@qsklIb!axt!sYNxmvUntF@T%!cBvlxZTt?jD@h$FBrEvOFUu-k$U-suZwYPSCuQb@aWycrcFwmtP
check rider 12007 JioE-EdzUEZG.1Fa!HGybH!1ZAKE+wK.LYCVAj&?%-wSKoqAhAW*SHAalBMTDTnTtvkl%RO;P!x&AkFJT$f;dlZAjzma&h$brgT-nqG;vS+.*ALsmY$;FOao
check rider 12128 wfW/D%BXCTKk1q%aFWG.$Sn-vcCNyEwT1EY&vNgUiXUiU1nb$eacbruHsBkCfSCKDEBGNchQ+s-LTcLl+WU@$z-+b1i!XSWJawlZltVtSaY+RuVzc1+1yO$K
check rider 12248 FtAwb;Uq%MsxlR$Hoh;YSXBHnlfQWD1.E/hHoBKyiMSVZ&VIyWkn?UCYtxzKOpN1V?Vxh@cYOZbRP?hfyr*ZvbdWOm!GYnQpawhVdiVPCfImLusw*t*k1?KJ
check rider 12368 &cC/KZJaAbIb&nsczE.Cc$tBmvWoe+Vtml!iRHkN?b+FSAuy1/d1FlDpW?%lbNs.YhbIg@jVxgP&JAdr%D.$IXO!ivHKYyRI@;BgVg@h$hnSTa$BemZqa$AK
check rider 12488 /IrVqVCzsWHCm+k?Vv;lghatuELfaGD1GfAn*OHhgBoC*.p?wdfaPbk1.rpc%Co*Hh*r%Yj@RzX;lpibuI*c/FhfcADIAmi@U;qux&EfIk?FMmVHYe@%G/*K
check rider 12608 nT!agI%Z.?.!Eh;!XB-sOJXaXnkxP@JW;C!Xlan1fZwAIq$e&HovWp$o-$Ax%gTEeI1yvojn$gJYgzGjsxueCinvHlrKDSsdm@sEdMU1FQZE&OZfgakPIOzX
check rider 12728 h/UXcal/aOY1+JUGDQvRAXciIalHZA;acijIQJR1puZFC$oLi.klGW?.f.f*SNlONGH$uoiG!PD+SGxkdxTs*lCrncYukGfdRvX!QM/XvMEm@*k&!YnZj!dG
check rider 12848 fK$sljkz?IC;uOoW1PBjQUcPlu$alz@ECBqFpq$s?NCp!Db%tcUO@bYOEaJQtOzJ?PGRexuNiaxS.JCopkU1VtN&ATrpnb&slmR.!k*lkGbHo$pA1tOLs/Sg
check rider 12968 &Mrwac-Twg%RSChakdCIv?YXDXOvyqWnP@oTIMYAetznQfbmQWgMoQj+;cpJl$J-DmISl!*;?BROSIL%Mh1wmGtbqDTC;gxD@%uSuRz?tEVgdGgQw@;RdT!P
check rider 13088 QLNARNS-h;.TsLXVMuOwSRzb!vXkE$u*pmrQOJj+.B.YGNZuLPkKFhFzideNm;TQAR;CP*yU!FvVf-HmMXinkFZJPMWvrh%f@tY;zA?eluT&FslN$pwmkCX?
check rider 13208 EOMlKy&.@vh1c.WedyFKWpIklJE*hezeva-cQ@RHDFchsdu!TEc1Sb+ag
check timing 0 bzydLq@W.oXSf56C*%ZLn.N/1$Si20dwN!$jU*WNMCDvYAWfNlWFT+HsHEOS.TRBjoG/U/d*;StvupO@miv$vGdlTw!NAk*cWfaTHgKO?$frBqctmVWzrxo.
check timing 192 Fqb.LT7j172cfWfl?*zb;VIyHLSkQHAF.jaXU.dnM$dXdi?SpfCEGUPg.n+@Ar*rWRrE@Hi$NhtBI/yJSU-z/!D;OrGO@w/eP?AIT&wzo&o53%p;ZlU&WgU!
check timing 538 s!BL/X@!nREAu%N!%H&R-K;-zMKymT?.gJYUIydlQKLPHSQdVuI$tZ&Qzmw&cq.NJXJogUxf&*XmcXns+FAbR!74U144f@msrOPgU?vBFQdPry!MaB$IapWk
check timing 871 $clftRU64D1&HVBDhrabMEoku1.%oek*I+X@WMUBm%aFbqHWfaYqwViujKNQFpnctLkGM*trj;zUQo;Cr%vM.n1ig1LqxBkKs;DAB+F%ZlRr/hJGFLaBWwP1i
check timing 1054 GeMUqBxJutTqxFZNz@$*%Q?XkGJtc+jtELQkJYCi8B207YGKT238SdXEQehF@HL+h20CME/VSbX!ZUXsRm1aRQG1PRZyq$+nRqS1Iz-cVtvCxkWCt/W-jYNm
check timing 1638 qQl/vOk-$tRxA$wmYQewIBVrMx%n-?.l+pe%xqnxV*B7m57EwjvIFDteJAZ-Xx$wewh!hc1u@A!pW*SD$2qT?ALt!RXYs$OatzjYn1!/HVZ*IEdvo$NHT&Ad
check timing 1820 VAv$d-?!%YEqEJi.RhnblA7+52ExWwsaufi/LIR*-srxYPnsITnu-W$F;XvlnPXj.dRECK.kukasW@FMAjTQ?LiVor&?Wet%NTViR+p@YLgjn&Gyhr@$?OmQ
check timing 1996 mI7a66-K-cmIwH&WaLXVDjBdIh;oB!y*zrX!brLEtPZysTo%CU.Eqg?;hR.nsWXDhD@Rp@sa1uEClp!PU/nb%NKIlPN-!t1s;XLcgh7I78Gs*u+1a?PxaDM?
check timing 2268 vLPSepqR?VjD!hBHw!punJ;k!BkS@a.fJaMk!FRyCj1lM/gsSm*NbYiYuCEC-cOUiQZ.Lp;B?kJX.k-$BU7M177LRKWR?LV-r&JE55e1khK?rXenmOdBi54q
check timing 2673 nize$uEKz&e%18tPSNVnOscWR.z-OieN!K-IEGY%s$swQSixVDLz72%ERTH*FrnL$obscXtD@bvTP!k;sT-NrZ;p.r104nAp$cJSVh.TVp46kgt%?xpaWUW@
check timing 3024 A1LN?y$ksgf?rIPRY%mj%RJElc-sxT$Wr$wZW&YjU!dGAPesgVA*KPYr/L-Yl-LNze82dla!VPh$yqcimgO+ec$jCXQHAzFMaj.iVUDiDfXVQK!.ynRbjUK;
check timing 3224 y1p1sxCvZUMrgqPLSKyUxsFVi101Fbjc1DHEI&MmTOR1YfBeFJjrTRC-.?p;bjX!Yj+Nh;+jtevb1aM;*hwP-joZaXj-X.GKjGjGQiCW%74$uc+EYUDL/tUk
check timing 3514 ErMIJfyLqFa1plm$hRIWjnmCr./@;fA%CAH?z-e%vNLGx@YG$AYfzLVhLryCmr-rwKAhsrJdE/xSTcGCB*t7s204FdmURSk%SWMOG55b-KjlbyDFd*P@27&r
check timing 3919 ZDfHXplFNIuIY/sW;bSKvinU%mj189VmrUtO/+/p;xL34/DzOn$l/-Eck&TGwDzfQ+BsdpGOuyxyszOZBc.@tuYLRQxqOLuZ!HipeERlMRxXTAJkdjso%q?g
check timing 4257 pYkvY1MKO$c/x;k?J!Hkp7h1290zex-pAJNFi?Wr55YAuPKPJWiVw!*55NrBAaJuwT@-nt18%yd1zdboLueoSU!z+SYGsleGEn%DgaqDsNL1fM72Sml*Vq*;
check timing 5861 whQnqJf%mSXz$wfklXEsD1mBZVOY114sSAlxiz-lJONz20KGmby%Q1ocpb?FLBcViD!uvXgJ!MwaB?aMT/r-c.-y?@S/NaF/vRm&!Gxo%L+JorDefPqIVjQ@
check timing 6110 sGMBaNwEPOLt&k!eIQDKn-7k113WZ.nKmzQriD*L-JMzY-1ikXZhpm/lsaPzC.YVzbn-XYVQm$x124qY&f.DOE@&o@w54@/.;oCAYT%CKA25UY$I*$HYRCFr
check timing 6542 Q$hYSf1Q/SYOlWmEIxefvb%ZfQSR1N.qYkKXzAWvaEIUeD!;R&C/BCXsN%/JSL%UuYPxR@P/tiufrcyOw+sB9t41r-lLEgRqW%u?GgeY1LFXindFjLRxrS&?
check timing 6709 vLzCKb.gdxfJwbUml?IG-LVxXJCQBx$%+K-c?-Zt&Rg@BsrREhcQy+SthocyAKSs7K41iG-!atzvni/;yfrunps*@%hF/PrhQVUzqH?$PSWRDqXPuw@bhGI;
check timing 6874 fxg@mPrLAIrm$VcDrzKF?rD.DiMYq*rKBVciDLeM%+.o7E160@!NV;SIzCaHIn55xQ!l!.XLbYIk28Hrlf1nfrjOaUzO-SifWIAjo;phOd$189;GyU%x/%.J
check timing 7422 ;!e23pt+N1c-@UFGYlqUBQqYc?ECF/Lk@S;gD%HhKI;avyaFnZO&1yJyEG&paHZ;uy&r/A!znyr!FMAOyJjUlUX+Y%hDU-Yfr*BTW4P-vkujKc?RxgQZI1Jm
check timing 7566 lkWaXy%wrp&%CexTYaIstcQ*IDdO1pTk.BUA@HmNfyR?I%KD+bM&.HR1CPs-+BWVhX1Kwp1cVBCF%MZf45bUg/T*lc*NtSAqBUYyoJDOYHi.+VqGW-!GFrc@
check timing 7729 pSGRADEZpdFsdunWCSnIN+Rld1&qC$sdPW.b!ER-!uLqjc%dhUiDiLkrDO7y@VloGN.j!q+DWMKNnl?A&b/onZKdCuqpoEgxsxwT.&cFTlAoPQokzywXTXPq
check timing 7855 IcN-Mc+z!PLQOuYmOrloWUlXMsuYSZNlIShm1G55vIv/e%1JBJ/MzX@+NCaszi$kvf1rbOu2zn&z1mEeI%LeMP-IyUJ/1RWdakXhzu$pNb?@yAIfhuQgdsqD
check timing 8029 WrZnSvf?Wxz+zG?7Y221DxSTw1hItRcFr55R-YrNszwMJv*s55&*KQfr;&%hOBd18Fef@z?dK?awAVTr?Jk!C%AUDgM%JKDVNocXMIv71Trqav.joLpEzFNF
check timing 8564 c%uFrsdzbHrOVWjIvisMHh106?rIlnO/cPODB%20ks&/UYvIwHLc&xR*a;dluTlUJAT!JMNEMolxib&xTXU&nl-Bf+l@lgROxciHILW!LJur-j-mAlA!xX?y
check timing 8805 ;rNu1@Q+BWe+j!lX7u52dyAaycDeT-XGDU-arMI.reUiyjpE+SARfbwJvStejX%L?$pBl;!cuCz*xs/JLqXcE&rS*cnTtyn&jpFwWvRplkL+z@BSZzNq7E52.
check timing 9038 $tgDtAxVrRTFl.RbRsZAjvNY/N$o?wefoHDeozogyd/DFgjOMjVfvwhsvURLKUuNH$Dkonym?@+l&rzSkn!@v.FlZahMI@o7O52MKCxPmE@LJCurVXfn;&@Y
check timing 9214 WTp1Ht%+x$jaNBhbsCkLqgJoMw?jxzskaF1PVrzESgZkILRak&SaC/JCqwB$Ya@1uhf+qXAJnBJ7h52ectYdD?EoipJX1LAdJ+OJdbilNmKkJW+geGmNUw%T
check timing 9390 JuAcp;GQcoY+?hQsuCF&Y+Jgux&tu!fWHKy.ZgNaMs1/&@xKCHmvoWd7-160C!hCDv@+&/BkA55&ZpG?OSN-VtWI55dLqyOYCt.T-dX27JdLMiHs!mRmr@Oj
check timing 9804 FfG.fUHkZMxJyA181HBj*I?dNHzFo&42?-CHC&G.OcO/siPvcaBosB&vq?JDuelY.QdU+v%.Vm?GUtfzbHSc?IwbkJFZP1eiX&vBnd!.J%.?utH+sW.%f&.d
check timing 10142 sXm@ro%Q8n16GnaI*qDUHZSqpkie*D;DMkMHSYu&JmGUcxQLGqOJz+rzsOURy&/WZEl-F1uBowjh$le1Tdt!LI$NOxgbYg*QtE1ClyiCABaz7f16mdDkC@1D
check timing 10303 bAgZ@;PQ-OCVRmpJSW.Iaik+i/HETZ%Wo?xrP+Do1j+q*FSvLvCkI!YVNFcuyI@mhc!BvR.GRZTUwIEaTkVm/1Cp7R16jI+qCOMs-GUR@aD+RlJOR?Nr&sbS
check timing 10443 @iCYsNT;EexQWX;b!-v*!VOR%lxYwAojQ!OxP*ufNvaDa%LfEytX+fG@DK1gcdih$-CB7H16TSED%tr*K!c;YITtndwdpnLIJIPm/%g+%*.Y?AaAqvlIrBaC
check timing 10583 %oMUmw!;$it!md.f1N@*1%u&wvLRsfrWDfJb+RARlIBuJyNn7.16dSOqh!XqXKg+*U1xSfIBG?M$xdiCITtjz$fo*J%BFyLV.CbxW@aDFu.Sj!zZBl/F&/a!
check timing 10723 hGNcRV@C&*BakpqBtHVEeARCrayC7M120aqAWzXUkNuESP55L@GNG*/vriLFZ55+O;!JU&*b?M&g55pgb;ywuMEMjvp55*Ie+w*;oVmaj.55*B&TKEl;zG&n
check timing 11231 Q55JmD;bsC-PlCdU56P-lQlPJZxb*Bm55kM!jryE*rVBMh55DdOe*.epHoOqo55kglYVizbtdN%K55&efz!NuEr1sCV55vhHRFnRCgT$yF55q;&HgokMUw-!
check timing 11776 g55l-Go@OftS+x%o55iolcp1Ym;eK!s20vQBefuNIKQeER+wVa&s.ZoVotkVSkJAlF%lyKB;+.FDKvQgVfABt&kqWzWw@Slzb%jRxyTZ?BIJhIhqQ%AOJ.bi
check timing 12020 xXNC/&peL7n47aT;MSLCo1;&rSPJcDU1kQYhI*T+Nx!oeciIipR@obeSiJzMlegHw&dUK@ati.tKbhHSW.HDl1oGjNau&ZdfrajpNqji1-ENL7M47vSGPvO/
check timing 12242 !h@kJC1bticWkvAsNFOStugGuLjvD/xkA?zwzGeDRrsUnOpMLPKiLT+gtlYmNlr/KIoi*$GJQoVhXq$P/@KePZSke7$47ygR$GT-!jeV%;DJgZgtwkU;@fRh
check timing 12413 jglH!NrUC%.CJUqVrS@B+R@P*S/oSX!Dl1.YJ&gS;%cjzWbgjWU*E*/iyhNBWVorR1yXS7z47Xbla;QXH$mPQUx*aW&Rm.!cDp?VXu%AxuLzG*OaMnz.cKN1U
check timing 12585 -nOrgzsZaQO$WHRbx&vAls%@BR*OYi/UAtW&LZlNskoU!ZtX7/57WOnsh;YSh!JRkGxkuwMmBOwswc1GojO$Tyg-z;FlUB$XY+BW&Twm;rkYiZgjOoX&GoKY
check timing 12766 mgG?/zr$qnTzoN1ZY@nxFIzOy+Vt15u228M?D-ZVS/c*vDp55YhbzaZiFO+fBI55/zP!Ib;V;cEf+55!plgMK+dC%QTp
check grabber 0 A1542CEdlOY1?&%KJhpUlehS*e$fMi*;b*?WIncLx-IhJR!V%lbvqiaJ?X;FvpqlCP&/R+NS!WO!kHqGvh/f+%mWBibRZQ;xX.OCTZt!O.O$TwR?HhaZpBLN
check grabber 1658 G1Unyrl;-cOI!;I?Yc1BOUB&S@zKQFCDHFD?HM$1POt+MP*I.c?kD@%HO!$OBgHSEDHUPn1Kcv&+%@i@TwuS&riopOUDpWSeMVWPgJu@enX;PQNL+x;V&uDy
check grabber 1778 mF.KLd@f$AyXVOpXWlqxNyZA?cy1SBC/Z-aHoHpzc@+tOe+pv-X?1A/qtmn!Y2J+QrVfU@cwMXcSbiS*taHwFf@xkOd-I-w.O*?/dknMnZn&sfb+D;xLwNSV
check grabber 1899 GbUKw1fuMmViwVq/@*EcTFdlcZf-RGYquCTPVLo-Qr?LpjDW/KGSmsRGFOqSOVRpjALMrqG;&gIG%*zPgdky-g+XEMIGXAziTnGKIs!@wPB@WAj1GZFaHS$;
check grabber 2019 lfF$sMLuLGo;ha+TlDCBOEHISuTD?ywmjbNhFvkjX1obGYJnKVNOFpBtVFphHkGyHTtcOwbFvOsMXima/Fwuq/C?JafuXZ-m/!.y/i$pHnXPJ*r!J?is1k/A
check grabber 2139 LfFNCEpwh;.IJm!iVHZbv;!/UJD%QlMU/q@Ac.!N;H!hFfaZSFmrNRIChOAzuIFyG%1sUrMUj$rMWIzsLTYMylJoEHf!EcNYeDwOVA!ci-OiHRgihiBw$Fzd
check grabber 2259 aGxVFcwBLEBNgwvPE!o.kUj%pT$&tAuzX&Xjg%Vjwpeh%!rbtWq$IvauvtGWKg/iuij-hS1j&SKUon?zDWTIKAYLKro-LRWiQh+ie;@geK@?m-hWz-U1DlZF
check grabber 2379 X-Sn@BVn+LPuaIDHE-LPIHurQ1nC/xarF1-ynVTSYlTpHpoQlWYkbXHL@xsN$?YORESrhFKGsBqw1Bvi@PNei/ZYGoA.ReQo.Q+*$Z.g+.*gPt@tKrx!nCjV
check grabber 2499 da%CyMzsOQx+AlrXpTMeE&nP*JeA1628epNedQhLms@h+X%hRQR*/y?YaY!/fTyfaiUThO-MXDaP?hfBfztiG/U@sigsDXoMWyHcDvsuFNgfWf;bMGlwU.*S
check grabber 4243 k?ocqVJ+1tR*Wk.bYoLY*GwnIcjGSbvnQhixq?vkWRVdkWZG;xrkMuvtmrP.oSB$NwFUMlgKa@MWePhpJEa&oPDFWElKRNbFNKL@O1VY&YlyLqZOMJBsBd-t
check grabber 4363 JKPmNaCGIG@duMfw?qdzMAbtH.ts&+Qz$HREwcrkSHyxeO!QmFJOz@!eA;Zk!.aXGCVEmx-fsKTFQxOVbOA+xr1qT@wUbd/LMfURAv@nXyw.$iuYq%bQLpd*
check grabber 4483 +?$aO!W;nkJpAUS*XiFUxe-Rt/J-FwLw%YIFX$&BueIjAWCbw*FIw?NfO&/CQhGWgpEix/bWoVMG@Ab&Zxi.yUlUzR-$Rd1iRAu*Q-s@HfAxWSmLbByf.?x/
check grabber 4603 +nb.!by%gHr-VjBKZhJXfvlyBrHhk*R.tBLJMn;1CWm%frCOB*SgpY1cjGDh!ZJwIVUgWQZjifLqdDmTmgpTF;auJLb1sCRmvRqV;o$pznRSv$*;mOMTysoi
check grabber 4723 SKQBK;aIkCEauO-.hN%Kgk&YSU$HoFUW.dhBUiFk/@hjSIYct;AR1Q+$1YRMSQd$*n1@TV1upiV?QTKC;eCNGw%ZvrG*btY!K!/LcnO@kFmZCdTROiDzOKPc
check grabber 4843 ZnM/PFOA1@GqBa-Io%UyD.$zyzUR&p.cefmHWsfyb?igzBLxT%XzbrGZPKDP&RqCusnexG;KYo/L.cZm1zksVEZ+lngYjGSQvo-cZ1*oFjHukpLPG$L;iBmZ
check grabber 4963 fbTFE$%!?JgP.M*CjqDd1JcvfzLfgWieGEr?+yn/aV/?etWK*1?dBSETHRX*UD*%coZvZayP!t*lZUQP%;qRL?sctYjiu?t$tbAksn-!*KGUjPWz.rfHbEqx
check grabber 5083 yGJgbpylK&sRGwCuGrMWFKisRI-USt&1CybpKWLixZjLTcPAxI*gRXi!Hgezk&xW/NcL1sjLM;e%L$vduzizot/$sWv$zBxGXKOK&IgO?SuNz.!%dJ/%YCxb
check grabber 5203 pr;-iE!m!1GeItmAK-blecVqB@CXmhonwt;VgGrTUTeQcL.1eoukDTKsM&y-AC?y;+xaJK;!qtJxZn-nFxO?%rymR*!vO-z;Bpe/fNsg&f/VAtrMl@xCeZyk
check grabber 5323 XUvX&+Rx&sfKjzk&czNZtzVc;fg&OQtsBlau+YGBs!ilPaAL!%Usthpvz$KrdI@Ci+xfdqCjhB+wsDN/bt/&ILCPtXEF%znVYimNph&jRy1bXS;eHOy/Tjvy
check grabber 5443 -aK;YzAfnoZ/.JnR$KVgdejSCyvBn/kDvjDqRNmYa1T@hEP1hrTVPQEASJygHLu&CNACkvO?cH&L&uQ&tgNfA?W!jRP.SnayTCtFA1892QKH1.X;jweB/o$r
check grabber 7451 VBWTw.kIsZfxBpJ%bkL.gVCweZ+H%atr+TKCcNQehSvRN?PCXa/TFTZon!OuaLWzGz+Ubvbkdlehc%PlWmsDZ*gAbEWFN%sD-q/d+pOKn;M%&qGPgJ&1eFcG
check grabber 7571 ksEUmOHtwV!+c$FtwQh+.RIys&.tOhR/ncl%CX+IGm@1&eghI*wCQcORgryS-hcX!SFdBimp$v.Bmah/up&i1mkJNxAgohHjJomlM/nK!Oum*/yMPls.mhfe
check grabber 7691 Gs%n-AFtWrsS/vXanUJyCmN-1PZrM%o+fli*.@QqcT!KzshcXS;Zo+fkd$rt/uDIF1JvBil1X*M!QOA*AE!wBQF-&wOj;z?M1-KjsnSOVW&he+fPfWgs-.LO
check grabber 7811 %DxIilN.SPEyJqZxyjSvO*+h&aLB?Q.Orq?mIiCXOlkZkojYnzhqzypHRhXIONs*rtduwNYE%ijEFDVAqo-UflkRcErzfQeXlbCi@*Z?;wZja$GYlVuCjKEV
check grabber 7931 Jf!;aS@RMQLMShg$n+a?Ps.i;MqYzhRHRcpcMiSvDR;K$cAYOVyzENQNfCF@?YPgZ.%@n.HLgphxBcz?uPNx%VZXIGrC*p;/aGCXuCKfPi@!MzuquR.g*wDC
check grabber 8051 mkvre;uROnvwZ@KzGEbi%SBOCo!uqHsFsYqGe?&rDqwThLRQ1bdv%zZ1ri?TiBf?mCFuizivJLzQIZ+k/c*&VgSpa+IUTxYnzqGAvFHZzuW@rZhNmJejGx*u
check grabber 8171 xBPdDJRnb1MG1qjbKOhDrimbutmyjbyKToJjSmvAGgEH?hEOloHST@XdnkBvqIBjOAGC.Aqm-bKPL*$/LaqTd$ZYDHNOSA1755mCEz%Yr?Xi*%xe%PUOkuPU
check grabber 10042 z!ICb$yPR!Kg1w*EnfM*ATPVpRxXt/hjceKiDrhr&GUpz%bsAa1LkwnsrlUbRIAEdzuxj!m&YkIxJ&HFcZvBF-rI%oGe+mukcVW+Yf/Uilr/odyfYGmPkTG%
check grabber 10162 L@;ZAt?loqeX/Q?&?hIoj+vUSK-m.UWa%FaPohzV&uI*HbfOSNcIV.%tdvKHFVJ?N;p$ktAhwUiGfXI+c.?sVJcZQWE!J*TVYqu@VFYLQPXlxA1hmLO.SrWT
check grabber 10282 ACcqrMgsr%drGEYwaV;HcwZKEPBnr/x1pyt1?e*GoLaNofVGm;zt*PCQ$@n%EPJadLiXlj1mazBw.@wxp%?i&YAzPqdD@sYa-WRKVF+;SULuzcqcHcK;PfPR
check grabber 10402 cyZBRAYf+NgLfMrROMAj/duCk%OWMDwchuLjPbUbhX+OiFh+f/EFhTGcMn.sXBfuW!EAgJcK+awUFmdoucXIg/aX?V;vAwQJlP*O$D@w1XE/%EcWXlQRGqcJ
check grabber 10522 UolKJ@BGEzO!ciU?ASqNV-&j2EckHgFOnPY@ic?HQY1OY&@qXc*x-YgIb1O$y-qwrZkJEiI1uFY%@TAyrSEsDexPS?WcXN!k?imALUGMJEWBiVEM-chSz.Jd
check grabber 10643 *-1q&nA;GnFheWle+NpnfFU$/$&NDrs+NLK@bX*lxsfPZu@ERZs%@yu%SCaLGePUw%b@*S/ksFyMoVN@Pj%CmSZ-&E1vuc*VtMJQ/y.a1.A68TrLwWmATxNf
check grabber 10829 yzO/RTDe1SnCd1%!C;bDdVvjk;&;OzPhMKB?LxuRcA
check race 0 Ds67T67M67G185E67h67Y170z614X238z67m67$808*37o67O68%67e107I104Z67Y67f27c130d177m177d158B45;67B67v38j150V74Q74x1264Y25n67X
check race 5712 o67c107m114q67o67+27C132F334x144E144s105N54J67@67v38Q150$67;67X245z256U206s14&67!67L67J214G67i67k23%718*41Z67b67e67w37o143c
check race 10062 $47p47o119q119*119r119d119U105F14+67G67*67T67Q67W67E9N58V20+46O16W50Q67?67F67j1112?228U67z67%67-21R
check mover:0 0 F2538K106GH
check mover:1 0 F5564K106GH
check mover:2 0 F8277K106GH
check mover:3 0 F10893K106GH
check mover:4 0 F10907K1438GH
check mover:5 0 F
check mover:6 0 F876V107$239F
check mover:7 0 F996V107$239F
check mover:8 0 F1101V107$239F
check mover:9 0 l1691F202l
check mover:10 0 l1858F193l
check mover:11 0 l2115F105l
check mover:12 0 l2313F87l
check mover:13 0 TUBDHcqc!gow$pUx+Hof;fTxP;NOpIJ.CmqLBL.ZW?Ebo*BN@vf&$zFm;nh;jY-+;TYl*cnG?-svUQ&RleiFkPV$C@lf-DquO;+Fd@i/;Et@UWgZgUPCetNg
check mover:13 120 %hoXdS1Vm?mXmBT-s+QTg%qQ/yVhCOmnvmLFsJWzqr+cJgA!LrM$DBjfPqMG*U%lIMaeXT%tq-R!Z$HEUEbpk@L;ns%JN+OXO.Btxy@IFeZIURXVpyevXtCf
check mover:13 240 EpWHFx;X+LG$;qp&lK&Z?+vxoHF6158GONrodQtOJjPLWfJD&ZzoJeteJt!e!$JGTfAjvGIxoSsXlg&%abeqz+&KirxBcUdwrU$ZG%vMiX*yl-xIWO?yE@$K
check mover:13 6514 @EdNMsY+$QFWB+Xeq.cRghZ&Gun1.n.R/FP+US.xmUqdYw/.nZl%*LsxNK@nc*Q$E%ziJ&DLTSwYB-ghrGCk%vovMrFDuWmV%Cqjf1i$bPOlGCGh/ka*xpuU
check mover:13 6634 ?K*quIprl%ITINlhbL@ZV.YmgB@cM.VDXj/ONXAX$Ir*LEWa/r.GRNSNdAdRdfj-yrUYwT1?wCbngEDH@k/A+WN/a+$teO!EQD?ZtsMjOIU&W+fea+JHgI*p
check mover:13 6755 PRoAlBv&mW-mA-zc.NTGLz%LnA.o@c!-weRcXGyKmRCtGRoRVCXY$!u1%ouDWwZJQ-/CRdU/tBShJWtZ-&WQjoikHvIPJILs+cTy?l;.cvfXyG.1DWTj&odE
check mover:13 6875 F+PFNuyfJoIbOkzoc@ubWblUuPABudpSyR/YA$a+Rh.vq-CuX.gLork.VsLFjvsY;LtwzSiAwL!XTXUNx?WTU-dDrfeg?YjxkP$usfn@md*aDxMsyOAWDxc&
check mover:13 6995 /S&z?%RysrXQMQticVCJlLfIE/cmc1YFix1&?FRTvQsWGvO.F@KkBS?gp@rpOx&YqpwK@PInNOtoGu&XoRmtF?xibfiGfOQON-m-RuAfXxo&+1gJK*B/BSni
check mover:13 7115 XxlBoihdcO@$yk*RaXTRtiYM$MjR%A-cbERCHpSGSI;NcTt@;zYuEgdq?*?iu-dfsuUWG@QMx$uXF
check mover:14 0 hU-W;czQnATLiOz;WiPkDjywc1bVsZJ1?PoGu?f*pbY!.cmIMaFCHCEWcI.jyO&N?ZpSz/+%etJ%Xa&q?f&-nbuAMD!QGBp$w.GkAsVvy?skcnWdXB@Bb/dD
check mover:14 120 cS?CGfrBhg*.;/xBgYVzYtmwZlWgWLpMjV1Wyv/YlVKk1%vDEbT*;SVI&A!mE!.@bPZLtFCYQBWA?Iu1BEfykM$n!p!z?/UzUGlBrXzXbrOEoH.N!fAkjfIr
check mover:14 240 ZxRyOnY?EJ1DfVUm*peo@CACsrF6158$lmPdhz.tOBENDoD%gNSp.SdbC+$vojsz-G&/ULU1sKFxDNLyDAsT%PsVHeVg@lMJqWHlWvU-kVd@HEuMGd-naoHC
check mover:14 6514 cWAENm*!@wTb1Tld/dvMNBH$Oe1;MPg*bzSPG%sUHpNUWbjcZwxsQDbVZVMQ@RZT%tq;fsiKp;dmDoTauVqwjhfZCQZq.L-bpPLAb+yXwvZOCa1go+EF;h-C
check mover:14 6634 aYRSjY?;%WLMN/cpCNZA&@+RPLZPmsnzjtnElum$tob;!r/O@Vgo!?Z&T-uGgVgn&Cq-G!AdvFc*cMi&e@rzpPVLFZpOzXT@HC.BUQ$Hbd.vZ;GqOUuLGhoG
check mover:14 6754 *@eMoYaHjnq$/IUMory/eKTQPX1rM+*MGIQ?EOhQAi1hLYb@qXRFyTRQlFN/i%df-U?iM-$MeUVsXn-Ix+TwiG&/wBpI+uZQEHqmyv/XSHi/GK/ukguV$eWv
check mover:14 6874 BIVq+uF!u%*hNj-DI/vC*kLrREHSal?rFKP;hBVTxMqhGxflYnvBgIpPbRv@uFyirJx*LicHjTwKQLBoZkMGOXE?MtE*IDmCoYRqxhvd%UDKBMgNfONHfF;T
check mover:14 6994 uM&Tcu$MX.YOFz%LWKYo1f%?kDSLhNbSuV;Lzi$gimjNQHtM1xySr/HASFBesDr/QmCrEpHk*JhM.y;?HkUBXDa?vWKAYon+wX+$KYRQg1HUHrAlzXY;f*Ge
check mover:14 7114 W&iH-bl-$Nvc+rwqDIK.h/-%V$qPojwF!X;funkm?nferNyaWTgNmI?bzPS$O@iULIAmOa?;kFCfF
check mover:15 0 zm/Jp@CnsdpWrMFoUJ?@E1GEWLW@sIfxD%1Txw+SdUCWQWkuliKqW?OMNhnkxJLdOQj!h$QchF./e1TzYdp.YmOd;MXKgBduYl$TaZ/iQHOUHR-RQSduiDKN
check mover:15 120 %J?hUPKAFwu-e/MTIGJPVQAOKUgA@/MIc%-LKuzsWgBvS/W&c;MV+@ZwrPA$wDdKtBJF%MwId!UMXUHhb+aMW$eozo+pYP+n!*?E*DraQXM&aebULao+BAjC
check mover:15 240 b.cIuCuLbdXUCt-B$-Uq&%PxHiF6158&uTvsT;i+1lBdwxWvmO!oI+NmMqiQX;U1!.v1eTzG@Oe$pI$O.H1wYgAZYJy1MP/w+abG%1qgsR-WO1U!X?/b+w-V
check mover:15 6514 +uWd?tp+Oe.z&bNK+C1RUj!NO!*DgB!@cg*hYIu.r+GM!Yfjpsw%YCurJ?pkFHLRy&gNjdYa$UzKgdsRMC+ipXdhB-UxngIUG/mHaKSDIvPgMCBy&!bWlP-D
check mover:15 6634 IostZj&tAINIfXi!u$v@ynjfqMmN/Rw/DJF.&vzWtL&M.B$yQut-Cu!CIa;ifatiuYrpBkDaI!*XcAJsP.;VPADYBZ*wjzUsqLYDxXuH&IW$Qr?!MstfZWYy
check mover:15 6754 ONQKO.sSumQ/svF?/trW?ZsSdgctDu;pyfbGWlnoiwo/!NsCm2XOAW@ekjEm+CQx@v1pAVKguR/$PBkKL!*SQE*BKvNdAJ?r!Ofloj!rWZnH?juzOYlvVZ?.
check mover:15 6876 +bUBA1WAFguQ?NWtK!i;DJVIhzDl+UZbo/e-;Cju.nMeudlOdWeBA1FhwVrOGp1L+vYmA/vceMxkpExaw@/MZipD?q!?tBLT?!BrstmVz-GZYpRfFiTk?REJ
check mover:15 6996 %QslSzGM*Av!$nZo&AeSlkKzdY@VnSz$.YKkjv&VFXLyYKoDIrXTjHKvUhw?krKcHBqwzVNJ1Hjo*.xUBdF$+vndM/meYFcWTw?g$fxsFZYFPiq?QD?Q$/?j
check mover:15 7116 $ACEALBKEfLVDqG-!fZMdIQ-SLvEeS*&dUcPKoTOhDRVeRXV$HE1J$shYUhU$BNRgfrnJPGXmKyF
check mover:16 0 kQYsUmBR&LnD-aK$HDAWG$L*S!e!SE/Wt1YJcF.kozNpia;wkM*Dm!gj@&pj*!i!+Qw+RTF$K?XJp1kXO+-@haR&ndbRMl1yQN%K-1*SkmIHF.mubVj&L+WS
check mover:16 120 Daj%R%AOM.U%ZkgUF.JM1FkNmp?1QYUzuiksScCEUGrtrLYQk$HS*IiTi.IoX;uyDa+EkzB-SmuFCwPAFd/aes%hNouPoCHJbRBpi%?WsDXiSUsXz.hdvf?j
check mover:16 240 ZPl@OQjGjSAPa.?x!ZV@sN?Z*$F6158Wlg?p@/M!EHRTFZFPaIBMCxQpwRZyr+xyNnhxSau*q-qwylTVfPXp1jJ@+BRpJfSFHbPpjVOsC$u!XGEm?%gjhfQ*
check mover:16 6514 oI&sAT1ZfvSZB?*CYrGiJ@WdEbRr*Kw%PMsr1yN+$zDM;CqShHXKiJey&qzjRIHtsbhqvzUxSKjhkeJOIUgKUBhRJHCBQaGwojJqBW*wNFJUZGkm%Ycav$Xp
check mover:16 6634 KI/lsEaYlhLd-AvqskILKg!%/ohOvm$/Wkg;BehpaeDCaL%hJKTLX@prwCb?lUSTj+it-&GlTd1EbKY@L/z-HJOQ?FqkRcDoIlmVCcU1@MlJ.Sz+AxMu@yMH
check mover:16 6754 fXuD$*pmneOeB+/v@+U?KeirpyrIn&FlwJ%t/q&N.kMjSkDd&hFLdg@X1YrkOUrnO/VTYt@%;P.;lcayhS.y%PRXvEQmDi&t1%Gr&LOjfJHM;gdthmWXuA?p
check mover:16 6874 %hor-1ZFJOE!eOJGat&Zbwjnf+XyqT$vtHGRsvHxmH&hWM@wv@WfDt$UOFXIm/yOg@BpHSLtX&gudYN-aPNEQC%.ecgWtrNEWj/A/?.!$LTfvmtmft/YdhRt
check mover:16 6994 cNeYzDnpbdxwhumAFVlxOItS.zlI;rCOo1dnfMOyxOHZSW/PL%dU+xaLtHPijv;zKqIr$JbcwgCEsxYF1SxUZgEFgCspR?Spj&hMJGZX1y1JE1UwWgG-RJHF
check mover:16 7114 .hGVl*qAgcrbUia&.ETL+$rPEVbR;wtZjZXkRPO+/%Aqs&RBDEkl@Lja;eMaDYEF!YJtKUzPmpdMgF
check mover:17 0 j1xNCAHUJKdyEnkgR-kT+yDtzehrHus?Y+%?GlBPrcwFjmsCvmu+iY&q1F-&@f1oEOBdc$k*qH.xLQCwpfFqfKsD-vtqNsYSN?cJFB*ZUVawCiAoUxat&Zio
check mover:17 120 Ekpijev@DLviwbhw?POKOUK1hSjbfG/-alXSKGXIKPI@wcIuW/cFkZCiLC/ju-wdUlh%GJ?*ATutWeZfSMJw;FyN?Y;SiSUV@Ift!AyOMVvwoeG/u+eJ.a%v
check mover:17 240 a;$yE.fkhzqgxeauOFE*A-%SwzF6158HueThxBNvMUPlzbOTwJ.tGE;JwMKq*!rvwA+nUmdtpFZpcKBEL!pDzk+P&WE*w!&LwLDKAXQiAI1!DhiakzCAsHO-
check mover:17 6514 C+h!DsB@dWCDnl;xTnqS&-YhTH;SB!y1fK?/BXmTUmY&nozSQ.gFG%/u%Qt$fnOv@!NhEz$dxmpKC+ZVR@*MjH%MDNVgbGFhTQpRbiJt$muiPI&Po/.Avu-x
check mover:17 6634 /xnm@O1oVLTOpb@YgCE/Dg&A?%AMHuhwhQNTuoF!IWnpmE%VNTlT$;$lTqv%nt+PuOMdJp@cd/&oFAmZLjwmNw!zMyTigGwc@EX*+Qx$/lmA$BaOV?PSuSiO
check mover:17 6754 tGOnO@eS&@A&zE*&@OufX;nOpkrLr$jMcymGkJhAF!%zGpcfOulATK@Ka%xan1/uN!;fPWEhD.FpF$&-UqstEOGPkp-HhdSQuID?Tfi1c-jCLTdX+%pEnvbo
check mover:17 6874 YvMg*UrkvskHIKXhLPsHEQ*+FkNhjR-m1aAIYlkT!j&kbT/ut%U.?*CUZxW.O1.lsU!g&r%IHvh1s@+knA+ywPySOROoCWERgUz1%-AYjOUScDbCWX-Fx.?S
check mover:17 6994 B/?Zz/cfUjp&*dr-coGwPp/@J1@%Jp;&%GHpeWxbCDTlV?MH$nM+rKPXpezIg$FS.*OJvXKH!L+-&dJjGoWqJU@;bLgyjLl+Z1bMLtvj$hHAejgVPYihOq1S
check mover:17 7114 !TcFTbDtwz1B%skKZ@vR/odBlpdRSoQ.hAJI$ENWqagFcDuW;oHqzx&Xd%1/.gYg@K/YzBeyWTdjAF
check mover:18 0 O*.-UbJT*UMN?%T?/fE$RDwrPnUX%zUCfPChnVA.YOeQfusrsEY;KlygK.HI!yFAuipX;Q&s!nc%THdmz+YDXKQC%J+G%oK@&a$XZ-etDxQW@XrhfC$irkot
check mover:18 120 ?!oJW+UfIW?BNiW%u1/Z/bwWpVQ%NxMsFWkx1cDwxWbfQSjv$LZ.JGU%KuOqYB!@NOhC+QUpojnHUAS?W%fzYe?WmAqFk/mVvlPp%Vl+u/WmAlT/tFMckb$w
check mover:18 240 itUwclAmjaFpMAKN%hJZq&+EzWF6158!BN&nel?*Qz/k*HpCV;?-H.xAwNsMn+WQxsYZfRxQpGzX+dr-/.RxSQI*gDsGX+V-znHQgjKXv?eVtF*Bq-EHAyfy
check mover:18 6514 +wKkUbORB/OwoV;QqfqgkhDn+mKSJXyp*iVskdW!y-.TV.I1zVwsBn-iHu-x/osZ+rcRdAOBpPfRLTU?vB-smApadnhvTjXDXuw@cLXgIQUYile/U&ERfbt!
check mover:18 6634 uLQKLEIYmQT1VDE$cJPr1hfGofVQjOm!Ci+gdz%.nzSzZIwb!+BflomoSalGQ.HChdOvtBTDLOEPZRXYx!joqtAF@VC?.Pg1kyIaw?Y1*JD+Am/FJjVtfPtD
check mover:18 6754 @t+HcTkPGSbnVtyD?$gVRK.Hu$NgSFGDB.v&LXGrGQua.y-/%k1*Lu?kXaxvHGoTLE;xSOURCiJ*-;?+CUQ/Ynp.y&JosfhIOFd%/k/ERg?;DVoJMjnzGeEW
check mover:18 6874 uAsK?patvjXqUVZeKaCkViHRVFVgAIp+ZuUYHDnXYig*!HX/smvBtN1owXLTAiFZ$fLJiQIukT+Goecnk@mASu@dLaw;PIRmGIDEKwUHyYJ!Q&t;Ge*cUpal
check mover:18 6994 -X+lKthPI&$*T?h?/XviOM+us1@M$qxz@L/JTJfFO@1tRgB.VBQ&Mur?GnGIvizZb*Fqi*YJC*EkMzlDI!bE$cDBgm.bteVOVO1Zx/bx1Mnw*SCv+GhQEpyJ
check mover:18 7114 HYX.d*JUhCo?/pm/;HiK+&TG%o!.r.S/mRmQgLYuv-$JmURX*xVXv?@1o+fVSOhrMR+fUGOcAGPTsF
check mover:19 0 ctJeDizM@E;ZackSWJOTzSn;fwSDgXWXOjZPEu@iCeFCxglCyhR!CZ1PaKE/-c1ygM@As+kU%WUG-/M&@Gx&Q%JGulxsdakr.Pytlrlz@LyujkleQXqwAMqL
check mover:19 120 EfjcM-FHjyMUDeihyzO;/1y*BJQoax-V@ene1qtvnokNE!AOpxPxE1N1$ksRHVMKlr$D/YRwbcAY!-jRQXRUojlbKwYjip/M!tft%xE;joDacoCRCo@CB1DE
check mover:19 240 KCyc1ZCaGdew-adRLI$YXf$TfJF6158!Ycdg$Cn%Pq!-yFpT/WIy$POHr;NhpdnyTDNrjap!-.vj+MsMGbIbeuhoTgv$XymrbrUxSP%h1FqSktumgsxNP/Ig
check mover:19 6514 cLPsY%eOhmjOb-f;kEL1Sdy$QWlE%dVEpMf&L/Hx%*wWyLnKYRfPFh!BC?FMkZfUo$KM@/cSoQIDQaOzn/1QoWmo.GphzKTo$Nd*HXSZdbTbJbE$GXfNdHZf
check mover:19 6634 zwdGYrTRBej1d?H1Xzmb1D$Bou1jObrkHdxXYHSMS@Mi!1nI;EelQOM%BHOWKr;CoXeHQboy/Z*!qLIaUhAN*fvgpoaeL.?Oy?/!-cbkVFYs?TqFu$msw$M;
check mover:19 6754 !ADK+Z-iu+@MOUV-NxS/QWfFpCJx1dX&akWIdjXweL-Ocak?fmwQ!T@JsQ$Va%JAsmknNSed.m@x/I;/$vEj.-xwFvtL&LyqUQra.FevkOc?uLAXLmPMgqEr
check mover:19 6874 Q@eP&KA;YSXnrkzfYcI/GdvJDM!L.GuJSVD.iySzphZXb*DfSX@Ji/%!oCPDiTgxopVWfNKCMPKN1yrCIEPfGbYPtf1ZvZ%qe/wxuvsEPwOJcgKuUJr@rUv!
check mover:19 6994 @G-lfKHsb?B%e*tSMfUpjK/tblBlaiyruVq1.PQHzFYWnvb?k$SiF%GdN?IriUSr1q-zfISM;dSlIPlcRlWQVbL!&XGOinuUO*M*&fsLqYwd&dnrFm%FSTz;
check mover:19 7114 ?vL/y*sT?CELq;%d@dhCEeFChzkAoK!qxVIDtAL$YxS!SmkmdELaTMl$Lh?o-QIQ$SHrZjmk1J@g@F
check mover:20 0 xdc&lfsFKsS%uqNFq!WANnQnv$/-.XT+1OCQP$gxjN.$IPbC?-QEvScDg&zdCTDHbno.*DR;lzQk1OsqTQUxBCZU/x+*K+AYdTPImIqPx/YRBneE/IuHkJNB
check mover:20 120 XR$C1xzgIzhOspgJGD@aeJaV/&QKhH*VUfB!kCnA%DbX?NF1QdMOM-oI$IDx+TP$Uwk@Wixb/R+IAP1O;?vJB!bYHGzPkJ@WpqkriMC-h+?UjDWdiXUGtcz1D
check mover:20 241 Y1fJG$uZjXlsGakdD@Sf/eXGPF6158;GhD*qRSPwBuLAEckcVjeG*S-UKJ@V*!MruEvOQmMS/mgSDOFNVnI1xEW%VnKt?lGMcpOQeSFYrmWkVtsUs@1TSu@&
check mover:20 6515 *m*p+uPo.U@GtQsiajDu+M&wUsg!futH@EPeonQR$zQK+!aWqC@;aUlCiWYDcrhNF*oWR@.NWRhaVxLs&1H$cP1H/$hLbYoLDvl@NF&dFVv&en+uvr*!BsKb
check mover:20 6635 tg;HmuPkNogrBo/GroU+TBJiwmz@.!MEiMUurmtv;YnR%&@PgK-N/rtv+hkdBv?JCT;ij1ITvfOgFBDuNSHR&?rW%;so$zI@Cazo*l&e@V@xZVIca*zNsvF/
check mover:20 6755 xLiKac-/sEjkx!.Th@E-iDqdhkSJwNJH.ubeYHrDzMdubvd%K$OIC.nsWmFaofDIk*TwcNCG@A?-I.rB;SWKx&Zq!B&XIAFtD;c?DW!bYtg%R.L!tmP+e1q1E
check mover:20 6876 WucY+.ixn%/!*QJBScnTZP-hPNS!I!bu$obGlkdlxkCLEj1/y&X/+otfwejK.r?/TdqOn-guLrJw1HuKwjmTWLckRhSKuHaV1WD1VIJ!deqowhTlpLnbiCqU
check mover:20 6996 CNkaDs@$KVN$fJQs?&FC;Ea.;RLfn?/pEpA1BYv1hYHgux%jztvIo1?sQE1GLd!mT$cH%&Gr@oPRyp?$f?Gdi?&A?DoDN+ICnJ@pkSPSLxk$q?;*xk+oisKx
check mover:20 7116 b&.ctWHfaHq1;iWrb+/@A!dIphaJkDEAus*RMJNLAYd%xSfMnouGAE.gjp@HbtOv&OmltBfkeM-F
check mover:21 0 JQ-p&-g!pzHo@HWsN1dTSF@Ofblgd@u%?AI/v1iowGLu-%L$.vVzkD-MIDRFN.NcRPMFwfEgpVB-dHuE1lxTidaD1R$K%sCv;EcDgx$ZW?RO1y.vW.kPUbqc
check mover:21 120 nRGdRI?*LjpmFw*sWxOXxKx@twUjfOVtY.rk-1Cm/uzGwN;Qx$L-uLf+nBX@U/GRTfSU-bxtYk1dIvHtyFIS-kzsQyVE%OPwk.JgFLYw1XFoBV!uM1bf/OPg
check mover:21 240 lVWym1dpY-?GupO@hMuDjWGs*RF6158?csLTa%QI!e*coJIMmEYoUiV!Kdzh&r%EMorYO*KgZUiNs.ZSRU;aoBE!LMIR$kn+UXZcPxyIdXVWucxnWAdg&VeR
check mover:21 6514 %F$SxGjgv?uxJW?bfSijCdK/zJONJBraN-lo?qxOyZ%tb*1lQTqNCeyNLqedLeo/Df*.PIvaguXF1gl.M*VaftVqTw!IwUDdw1$XoS?RIlLhTx&GZYK&eone
check mover:21 6634 yomqhuMTydK!+cMtSubaVQikP&TRpkhDO/$GURFVoYbfxUMZxUTh-b?pNSPNYVrWsQqmxquTZxeLkV.VCaK+a&vqU?yzpPxvy%MLzdD/D%GMuZNJsgeH-Cl?
check mover:21 6754 *gawW-JlDT?vHfcMnopBNJ*ktjIyOWiqGalWm!zRtO+kEHqTFRYjQYliZBRORz?Ucm&i*!snMVyj%JfmlwCb-mRSqKDVLi/C-dmaE;YUQ+.!@Kyhp&1bLUzi
check mover:21 6874 E$RVoEizSIeGcPgMXrJx/VDaIBkKpJHl*MNvuDxFxz?JyUZOYC!pokE!i@C?UNROY*ztiCU*S@&g+CX.&CU$LRmPZj?v&svxfbz+NeqvdYixQqw;fkXP*tgK
check mover:21 6994 HWHRQt?AQdYw1Zsf/Vq&gX@cklT!TqPSu/X.l?-vAZja1jkid?UjswHvInc@y+GlJ@BzwyfEbJ&T+fJis*V&UC&BvEVpHwk/IhMcI-P!yESj?nf-H+vwJO%A
check mover:21 7114 .V1Mvk/oYQmpGfTb*AZcjSxJNBZ$v.s%!CZRXzp;e?esiKfdrR.yHFidC?l.KlRDRXE&?vaRimvqsF
check mover:22 0 C.edBlkKT?K!c-OHlP*;XLmB@WDbhbz*ATaty?$gjC&aCtS/@q$O+KDxK-Xf&ucmHitGjF%qol+Uz@W1to.t1SpXp&PyH$hs!p@o%hP*WN+h-UpQRUTlHeRd
check mover:22 120 vUHR;%af+*J$KpVzewKzUgsy&HVeYCRctEg&p%j.KhszSe?1usl?$jrikq-UvotQeScTgH-msSQsR$NrakcAvDTVEkdi@!Cxa@xcW%mPHopV%I@n+r?b%!ma
check mover:22 240 L!r/;bEbP@jFueBHP?MZmQE$qAF6158YusGfm%iDiEi;AXuRtIKZd!mP*?-xu!BcM%wI$pMNP$roLmzX%QAGzhAJKcd@ngemcVUnpq!zSGQ?-u$BP/!/X!EF
check mover:22 6514 eL/YZsUvXO@dKAF!GqKdF&!cmbHP$o+IGsV$+%JRJIctFdNSgjXudSg.j&H-pKTgvfA*;FEGAuROTw;kJKCpFg1+*vV1-ToLbzrxIShT-E1%Lx*%cyubWKqm
check mover:22 6634 ;Hx*Kf;Wmab+ptDWC%jsv-;YeYfT?ihLeA*H$ElUcV%Ey/KBqayljWw1Hif+jnzZzPRam.p1B$1jOWrbNbDfge!mpD@w/UzyzFHAOYD1pa.-lCDlt?FMKH1*
check mover:22 6754 orUxXsCika%WLl!nOIU!dKoXrqih-PsJ.ECMCTGoQM-a.iFzKiRD&XOykuKpL*/vcZdPROqORSbCPTxJanjdMBw-GZ@ybsAPb$N?FkN-SMvzcYE1.*lD1;K&
check mover:22 6874 !+GRq.OqI1*pGdtxzf?KLx!m?njoJAGQ!&LZw*UShoUtxfqx$-FpxlogJ@mnwKqMvK@PrwnavxBjdNbmN@jIOEN@JRJC/ugo?/NlTCawx-G%fnMXUzOx1pLs
check mover:22 6994 uDKewZ/uMIBH?EMu*nFpN@$hZyvlkZ$eb+MrkYd-gGZt?GSUxmdC?UuoKpb!exY.YzqK?T$O+LPrpmVt%EzZhPvOZBsoDKRi.VnxjnuMXD!cOdBJeU-qPYrg
check mover:22 7114 fB.MhN/GkxsjPx!cqetsTqGhbBMJpfaBnHpFsW1o@MsekCb$;LeLcvAxRFOVHznhGb1uDIEClySFOF
check mover:23 0 FK
check mover:24 0 FK
check mover:25 0 FK
check mover:26 0 FK
check mover:27 0 F11012K238GH
check mover:28 0 F11012K238GH
check mover:29 0 F2552K
check mover:30 0 F10907K
check mover:31 0 F5578K
check mover:32 0 F8291K
check mover:33 0 F10922K70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70G
check mover:33 13011 C70GK70GC70GK
check mover:34 0 F11133K298GH
check mover:35 0 F11493K238GH
check mover:36 0 F11613K238GH
check mover:37 0 F11733K238GH
check mover:38 0 F11853K238GH
check mover:39 0 F12213K298G
check mover:40 0 F11253K718GH
check mover:41 0 F11133K838GH
check mover:42 0 F11373K718GH
check mover:43 0 F11253K838GH
check mover:44 0 F11493K718GH
check mover:45 0 F11373K838GH
check mover:46 0 F11613K718GH
check mover:47 0 F11493K838GH
check trigger:0 0 w2551N
check trigger:1 0 w5577N
check trigger:2 0 w8290N
check trigger:3 0 w10906N
check trigger:4 0 F11011f
check trigger:5 0 D11011V
check trigger:6 0 y2551R
check trigger:7 0 o10906E
check trigger:8 0 I5577E
check trigger:9 0 A8290.
check trigger:10 0 w10921R
check trigger:11 0 J11132+
check trigger:12 0 f11492o
check trigger:13 0 m11612t
check trigger:14 0 -11732Y
check trigger:15 0 ?11852Z
check trigger:16 0 Y
check trigger:17 0 Y11252e
check trigger:18 0 &11132/
check trigger:19 0 m11372!
check trigger:20 0 .11252o
check trigger:21 0 I11492*
check trigger:22 0 /11372w
check trigger:23 0 V11612g
check trigger:24 0 w11492l
check trigger:25 0 u2537X
check trigger:26 0 $5563J
check trigger:27 0 f8276c
check trigger:28 0 k10892x
check prop:0 0 E*Nhp%RM;Rv10897@/CbADm;k+nJfGgxHE!lmTyZE/T;ar-afOQsEMz.dzsgJLkHPUZrWjn$WLbc@gZrXupmzSv?U.D?AwQ*@fyfF/G%SKEAQGfEb$nYH1x1s
check prop:0 11013 a@i/1IJ&/cq%$pMAL!PwMFCwucuiIhW;wpHxj+N!mctZ;%vowgQ+Cs!$HrHSo1CwleY?kACyJDT;s-Qt&k*kx.bMuLX$%Z/biFHB%wRxFz1GLD.zWC*ytSoU
check prop:0 11133 tEeYbwN+Nz%*Eq1HNn-pAkTEO+wSLRQ+.rdg;k.nTHlUOZt;@.%AwOS+ORdMNH$Bxo+XV;rXdvS*lYVFdozbGi!PSEaMd%tSctAbcpCE+kLWi;pSNrObD$vh
check prop:0 11253 /M&QzOG&orbadq.M@JYevy1EX/Nna*t$zSze+$As?hvHdF$djw1eOCqu;YPrdmEXIl/A-mUnwglzjFps?TJMg&ARG*PhxGmh%jwscB;ia?erFWCXuXjQfHL&
check prop:0 11373 mcmqHiOXF1WKlF;mijmFJ/s!yZUqEJhsrgAr+iWe/aucPgdJy;&?jLByYXHNusjdV@.&v*n%DuiFklR;Uh@YJVxI1PnqJGlgKwPUlPKnSDGM%nVxSk+gznWN
check prop:0 11493 H?@DYZnSK@i1pVWi.MawMOstYzZ&T!OaSV/Dps;/VBsifWlTZz%GfieQS*vb!CiZhS-xbHjRw%omeQnhzlbgLsW*p/ZFHpeinyx@FhcGqsLt!N*nVyWIpONz
check prop:0 11613 Ngjr;xdkVGQ-iAM/Mb+-.ThyUavX&NZ&N-;VWJbMCB@YdcNUfgxb;saFHdN/$MuHo@?RjOXk.lZnSq-V;Dh.Qfm*gWfbBpk@G@ivdVfkpXIicSQzpjqjR.-i
check prop:0 11733 viuRUoW-Gm*XHW?leE;VrMo*PaxukyQ.Q%MUoXAKuFJB-!SPm1;cBatR$YdfLy+RN%By$jXIwpvxWRnwEZOcn*JmwlVZgJqR@sIfYFIsTpwxGEt-MCBWPJ-B
check prop:0 11853 wICerByl-&r!UHh*;$Bv?-EScOkTDxaYW1gIqjSB&S&qTkuL$*zl%?Mw&Tg%xdcXCP?pW*efqYnEMRJOMcaNm%sjb%thNRbxfLI1YOjxw!KcPU+J/Re1cHpe
check prop:0 11973 Ygf?bRifk+.i1gW/l%F?BT;jcxvMp*ZKbZOG?J-AIbK1+Y/d!qUFArOckE+Ai/NYfLrbt*Nb@1EPnoWEGsNFKkx/wWkIwHKYslvoswMT-1qi@+M.knTvUqNR
check prop:0 12093 QLVfDKdcWg%LwF?h.gU%nkZF&bkrh?UFzV@GLCyvafZXlTFwFuS-YOt*-V;JclUW.PuAP/d?A;Vsr*P%@UG!UHgJI;R*!MLWtFdEfkXF+lgR@KLnQlVcnxQF
check prop:0 12213 N;PpOaSR$dPCg!aXOrBbMmRwWPBTxjRFEqKgr-$&p1vO&+gTblJhRK%MpYxY-1Nrijf1*LeZGHU@hnrg%IQiMlHc-&uYu+-f-xQs&N;%$QNQkQnskukjqtvK
check prop:0 12333 NzqMKJnXh+Dn./dhSGWaLWsEd!BwrhtEvmp$.RyJ%@yXKc/fbTNn-fjzCbptejtUR*L-oRYKeozQTgGvNtsTViXOzvgz.jW$h.l%gwF1z&*vBt.a1RS
check prop:1 0 -p%@LM%mBZh11002M!wzOSQpsCEWj1ewecPqLjCcbRFlptTmlTgsfAvLTnHwdeFxmwq@i@RjPtPAR.iWr1RV1gjbYhLN*lt$zEV&SMmi+TD$/uhg;tFnkLar
check prop:1 11117 pbFjmYcMYLk1?NKgklIins?oJR?mTHbzVRnSoAtqn$j!@Iu$h*rAuj&Nx&Lij-?h.?-Qv*j@go%RpnXKFJasGHsUOvcV?cw+NzH$PVX@MXRW1IeZmzdD;kdn
check prop:1 11237 UsStLdoZneRegfw@McLvsEio!W%qaIGbgWj%KtiqXiTEjbMeMqCQjIrkIcBQFUcg%JIf$ZMLboNWwFxRmrNbR1T?clEeHo/?SV.GhPFUsw&RTXvQtl1GCntE
check prop:1 11357 mPmXsjq/LT&PnNSsz!URrRK$lRtkjKPiAfRP%OgM;RBm%WMePE*S+!NmO&hGaTrbNOpXM?/iRVG/Ee$%q;LUrqoymkMnOz/ZkoFMX.aPb@S*FzwUoml&$hcK
check prop:1 11477 anr.WIhi&IjMSV*SIJxGkEg&y@qPMIEw.Cqg/E@iHJIQKCkjBCNC+az$nU%TP$G.O*k.yYUkloK.Uw;!MHWcCnej$!Cpcp@MsM.ZETA$F$dmc;/+xkcvAXUw
check prop:1 11597 jMtbRvtyLMO;E@!$FyM*DjoaImZTWab@TA&!P.%nz1!LvyWqfPiwxobU*xrSDHQsgSUGy;nom/YunpJnMn$fIxYJ?iQGWmeGCs+dzyhZ&DLqLRV*rGTLri.J
check prop:1 11717 FEKuFfJc!bCvgXoueOqctlKqj-UYvbFNM?mopxiTWnLzBkWI.hNpvMQzRfUbc%AiUY;?YAXlnqtkTCdYTcKPBKDrISh.;LxaMLp.jNf$&ldvTEdMv%yx/ULU
check prop:1 11837 WcHTPnITKmsj1%bt+nuf$RrtM?j1.o@eIrDZVbpN.s*qrtXSTw-sbPzWGObBR*/SWVgiIwWDIxeg%JL!%w.EwL&Ghcn-tqanqr@ybE&jarK?R@SL-PUprg$a
check prop:1 11957 I?BuA;aLpw&vSr$d;AHJN;PvX;VY*@OijL!bd*eian/CJ;FjoiJZsASWFGy&@$1jHchQ?jiuxCOsG.fy*sKAmZPXoZlLHLx*h?suqluDfdwGT-cVMjSMDSCs
check prop:1 12077 @CTzI%mLhX+k/*pLSQUDMJmKibmMBE@%m+g@ZFcQMwdDuFdGdWXEVfnWixHGQDiTUyOxMXn!uyLztfC/-;HrGCSI;Fi?Pe!$kVeCAaZbiSP@.wVGuv;kOkiu
check prop:1 12197 +pV/Gn@UqwLoiVSxO/tC1yLS-DRsBEauneqc-UDw?QolCjmYLqRodKYOriQ!oN$Scpqo&mO;leLsXReWNTZnBu$tP-nXoI1$PoBa+f/FG-BplrRN!T&zAJWN
check prop:1 12317 M-mes!mRN.%$lgv%teGyQuIHq1y&VtJnEl$F?wqTznmNJOuQ!TBTUyosO;1*j!qizUgHvHslMnk&Q.CZnovnvnUXMADOq/&?g;aRSo+oV?Up+lxYxw%;ibYG
check prop:1 12437 fWMNk&zcYLsresgp
check prop:2 0 ;lF?UJ@&k%N11002myq&DWIwDf%l*TYkSnYbg/vDUK/.dj?thJ$iGRGmFiPBokwx-f*!uDLF&PDKhZp1u-lB*/Kyz@QYgHBP*&M;&r+&IapGlOLTOtHSCHq@
check prop:2 11117 KLeLnT$OxXI.U/fb-cuUVh$tpAvyFDqJeDHqvo;f@tF+Q%zalyHbo.@IQ/YluHQh-hS*F!edasLNHEvBWT;s-qp;B.Jrobvh$.FJkSvVEGMhQpzEWFcmadP%
check prop:2 11237 Isk*mYV$%b+ocbwHkIV*uq&IqeCe/yULkKa/CWhjYGNDw-;ikwpSMeWZ-UimtZ@!dY%mcY.N%1hC!f%Cpwqe1wNLTUr?/@/kh1&;X+hOhDCOLDJuNq!?cQJO
check prop:2 11357 xW@QF@wIuN%Bi*.z$+jS/SfdOGo!L;BhFD$GqGURvyJYz-Ga.QHmqfY.TS!douVpWMBoO.L/;QpghXqLotuBw$r*LTjg?MOmvZjl@gEnWm-IEwirTav;vNCs
check prop:2 11477 NbvGTW&Mx*JG*;LzrvsBiAYJnZRpGk%XbR?o&bCp1rtelqwASBI;Sfgh%KQ%e.t&HV;wp+mQKJCpAax+v.HbBOSrHPAgAfONLyBDs?Qr/CvKnKZs;RYtisY$
check prop:2 11597 ErNA.@Qh*1hoBQG-ZXDlBAj$eNkoXO.aySEuzuvusRl%eJVAl.nwcmdOkSmijTMQcnD?VstAHcZSA@!MRpZ*/iD$aUlEWGd/bK*Kt$R@uTzypdEfpsTZDMoE
check prop:2 11717 !-ZTvytI$PXbrWEiQAvBFKidoFNGKXLh/UXUE+?AXSQhStYSjTWKvO1uLhCnHl+zWJGOnT!AX?NVvpvAofHEykb*TgH-jyw;D*flZJ&L%EecjfiRYfBTi?!a
check prop:2 11837 GExSUA1o1+nN-i%HZ%FJ.SYhr1ApErD?Cf&+R$vH+KTP/BGEeWgf;xEOMzx%vi%v*edXRsC-$n%g/AURVCreGTVfcjNd1!/IuprhVL/.!+JSmjtzHy!/.OGa
check prop:2 11957 nE$JKfmlrhRuisd%EuvCi%bH$qKc-.&oBrRIwYF+l;?mrqpYicyOidYlpM*ubyE.jP.fjsjIofxCyNuyMsJ%TsjzL/t-?/YQB+AyeZXpwBmI&eLUFD@*HrX1E
check prop:2 12078 !g+FM%+BnqoMwT;a!T?%IJfT-chpy1HtT!bQ%mZP.uzAJTflucCnwXxH*$UQvUX?H%pX+Udu1qv%-BDKYTDjNrUcZJQXV&jIJGk-pMm.r+q.DgX+Q.Qh+GRg
check prop:2 12198 rDWjBQ!o+/;oicnSX.rD+SF1WvVHLw!uFBYg+aSGp$rc?pNDxDgm-$O;$yPI1bK!eA&;Ana@/UhZBIvpaZa/1JAbuKR/RD$a%Zm/ISjMSxyvakiprLj@&v@b
check prop:2 12318 Wja*TP+XFOdZTrOjlKhClyfw.g*!U;ldpcHjg+$.hG!zVQiXbI+x@$QsLOLuZxqYIVtyP/EhPV?Fw!&sDsyAWKQsz/mTltT$V+ya-BqLJDa$ylJzwlsR.@pI
check prop:2 12438 $;Uyhy.dRQfPcIc$*g&.
check prop:3 0 vWIGYKVINy@11002XDYQGpcO1rJ?$-T+lot+/!rnpvMQWw-kSHP.r;XrTOYDNy!TMk%k?W*hz&Q%Mx.GJICzAZtX%Bnkigzui.1xZUI%kSHIomrt+O&Tfeyv
check prop:3 11117 mngm$Lae?ptkOUKPhzBUnqTtXzU*Gf+&RQnVFeZIWJuDx?ovfkHRN$x@X$sGPbAw&WBrv*eRpWpmPwWLWKoxHBPCIuwmUHKAoSp;Ast1PBDP%HsO?a%Hhbwb
check prop:3 11237 netI*/JDFXfQkW?i%WL%.GwBhJILHq%+b;SmkGFRGeHTJdkjC?q&@AkIhrB@WNX!nMtS+aL.XS%OkNmQYVs;cY.GDtlBN.wJej.gdPr@rcGqAbP;ymHrtoke
check prop:3 11357 DOZPZr.edXJ+$wNfubujqPC-Q%shz$OZf-NL%I!%./wnpTF*qiY%EWjnJ*iD@DnR.OfG*m-$pm*-L.fsags+H+z+.Qs!BCJ!MB&ZiILHDip/V.qrAOm*xlwT
check prop:3 11477 ?1nLafEtZ;lvYgzit1bi%DKe?L+AFSoq/aecX*1?/zhjL1*.peFe?NdYAWwKaGsgLMqiKD.kU1q;SJto/l1aGSLxewRYxi&FqTQC1o*LayY.-kpWk!twUtp$
check prop:3 11597 !wrNxTpaVxSQgx?wH/pio+xBSeLA$W.mq?KLFNrTGiNxlgSkpbecdkAB!NieY%yGehlc-/m/bCmG-&VhDNTsG.cvsvpea;OhS+d@lZw!C%zJCbM+m!f&VY$J
check prop:3 11717 ;vqFlm/opJ$SgTH!h@BP&Elaeqcd!peY*LCBJC@VNB%&Rv?JFhNDO&*uBuWv/Y-Ctfnmrcpfus1zIkJIsP$suH*W/GrWsVT1?skaynYSsgnDpi&ICsZq+y1x
check prop:3 11837 &KEZyJXzxmlzhAWrToetukQclMIGByFyDqPlH-xCpWCR?ibhtrxsBQObhoVpAdu;KkKWgRGFG.BUDv&$LrFvBnyQ%Zmr@IGVvbAwY-fsEAUtaXRB%BXucIFh
check prop:3 11957 */juRGPw+HiyoqSuXyQutJm!yZ*gdYsJiEa1xSDFNCU@%HQ&NlWMe.%SDipFWpTF?kNiHqQ!DxpM/gnZWJCqkhl-+sfd&nhEXeVh+ufJf$l$I-FHokpRzJyl
check prop:3 12077 Ak-;K;QE?aZ&+%*Xk&K.+tb!vNV/C@mflkVa1Im1G/M/YImGYCZOGi%rhZPkMg+ldSR1cEUqJw!-Ei%vaQkYq%oAvUb/s%keSfQRDVnlO+B-1D/VqdstQgY$
check prop:3 12197 SvZ;Qg&mP&Zz;&1@wqWtewG?hxQw?*KJDfgz*dY-V+%MKrOvyFNKZ1oemZKuQsXKFyrwZaIkgenGnRhmC*vXomGNXMyCbpB&X;UkMJwHVk?SzbK.Aypj@eOp
check prop:3 12317 LObDs%sqyDqZO$/fEUCYp@kHrwISHwWGQLOX?lNwn%ZHWOc@ONPEjdtNq!oK.c+Cvdncsk?+x$S.gCyelyAcOQMLdPbPEhkITvRXG&ka?IugaZx+Z@iIWZtG
check prop:3 12437 SX@m@k;-Gx-.ASbVxcANe$q-$E
check prop:4 0 hHOt/iN%Qzp10897Q1LNVw$bCci%dWxm%$EwKOQpbUFzFDpTUbCemTAhjdM?cHnjH.AJvIn@vbLCA1ykvJPOPaDat?aH@KzFvTe-sErTCj.M-PBMPAWLs&v?
check prop:4 11012 kHPHA+nLZ?NYbTQp-f-pWKAL+rabPf@tAomD-1F-B;h*fjVE%ncnHiEFnRrDJklS.RuOq;-lC*r&/q*hKWgunju?C*wE!XvUM@PwoiQXPOFEDjAO/sgeF;TB
check prop:4 11132 M@urnBiZuG$Vx.FPfSdHaP@/hG-GvJ;nMyW;mplVqaRbTWh?WN.z&pKwzSjGgFEKlKtWa?Tmi.LSkTElDuYQpCzV.m2KPbzFcpI%RQctCoaDgB%mgVJUEaG+
check prop:4 11253 OJ?wtcv*!MPS.bvWHrygJDyZYOVC+x;+XihsFVodZrVxAUrR-H@*lx&AHp!JO-jvhZEeh@lyd.wePF.&WrW-zNcznLX+In/EG?C@bJIUpHVWm!ko;-?LFlXp
check prop:4 11373 ILW@Fb*%;YQThxPKYqXK+oUlpSuvtqnqh%nytzI1.V$1-pb;cWaC!SP/@n%1ZIDw?hM&ZlZBWEqTAaKEelrov;+@Fn.XdgXFDaDfNVBKv&AxXuAZ.xWkKW$s
check prop:4 11493 RomaWsAdRMYMTe;rI+hXAm1v/EzfzOa+WwLGTWMvMfuiYj1%Yg&N?!PGU-hySDlEeh@wFBjc;Gy/Al$&g%ao1+vHwOoahlqQxzMspvS$tXczk?/iVnxt&MZb
check prop:4 11613 HBX%OsUYEVH;ptvVH;CofvgDoyb/jlWS;KbB/%r?aZCnzSHZvBHkfh+YV-NvRo!W%$LApJe.%/CBxjblAzVJFzLiv/XGsRZn;piX&Q&Cdo$XOQ-xKQfpsFO-
check prop:4 11735 peNfCXchbSp/$z!Pn.uEnS!N;FVipGpEzMHzTBquFEQx%e.uK+QrPhMPQ*WOHygOuzIO$tTRTu&A*nDkR%EVJoq@K?GdR@T!Vjb$%MtPAbe?nDq/zFboiZx$
check prop:4 11855 HEqaViSHVSEGzs*D1wELlpfd+Dz$*NO.I!WzLBraLbLeOSCQ?;TgJIipi;1@EfPzwSsckyEAQ&jXOCYQngA+NWfJUXJFGouMaC-BqNDH$+a$rGm$DjJIjpnt
check prop:4 11975 eC*xKTqX?fRV;@bpMO!?XSB.QZalI@1ER.n@+XU%p&wuI&rT$KzHZTx!kjCXWJlqv1PfmjvspHcK$ZXwEFq/iVUQ%j.&IncbYvL%sYV?XfPvyBg2wMF$Yfu;
check prop:4 12096 %*+cFHFHZ1-zj1Zzx/zu!J/hQWRY&XrRkfcCmYGrj-BI1igsi&q-tYJmPcRCBFj&*.+YzwoKDbnfb1!.oYbw*O*bucTrBXGq*pCiXtXEXpkPmJt%dDACN-1m
check prop:4 12216 PBriZORdkiPl1-Vu+OCafYyY+*-mWfR.D/w$xLZEGTco;vy.moTh.VR-V-araxH;hfOXMUxMVfxIqo-E%aq1RudXjB-Andt$Z&@HFELeRk+bndP*F@GxfXxW
check prop:4 12336 ;-@W-dhpzP!Onv?r$WkDbsgR@K@ahVS+HvaBqRIyaS-sMnjAK!xXt;YiNKgfWiUPL;oHpUvHF%lHvRnJ?uTy%;.QrXLvt!vTix@G$ShAOYif*MJb
check prop:5 0 WPRBXWq$kt?1532.Mso/sKE/VkU/!xzdn1Gf@mcP1iEzF*%E&sqUaz1B.aH*LClfT*eGeg+ultWEo%v/K@+RrX@hJIbf!ofLpeOs.mYwvtOKAvZ;ALc&%JeR
check prop:5 1648 lZ*aSjbxzUmeZQq@zleAjb$.qz-WwSLaOwRGfS1W.hvMHTojdgKWyqTbpKUa%e*+ViNU*iKG/vygi+@ks&V@ftUSONl-@Znuzc@TxRkeIfrcIEc&Os.IJGvx
check prop:5 1768 z$*XIwbXKYoxLyVXTa+!.BkSktUQJCfTY*gb/SlR+MyDazerfV*ajd-&yMc-.re?/XOkRo&ZnbYeFK%laJCFRNPW!jypt%Pi*WaqZH!WZ!CEeWjIERZm+D@&
check prop:5 1888 dAvFtKwY/MVNCQZOqDFSkSb1NoxEzTVWXANFYEwC/aPO*heUkwXVZ*abX;KBZh%PCTI+b/QTlbx.jLRGIBXx&hyL;Iqlexsgs$vt*qwAmYHoPqi$UfbVaJ&A
check prop:5 2008 uvrYtpyaMhlSDe!@/!IBwmeStrn%vsZkvA*eBn;N;cL*wBrdYqORXTdthAeG$rZ*LPt.ZjwDwrdDZuinJSk%Yy?LV.@ke$wUbcsfztOIYA!?XR&WSjbYnlBV
check prop:5 2128 ;cQfpWLcSnTR+-tghKixj;Mnl@NhQDiUKzfdGv%wvQU1Z+*gzbw;HjXoLfeCpZSkq;NbV%ZQGnuYTBTuW&f!&uvgNkyaBkxTyiGdK1Qe&Tk*HgrivMPb@$w&
check prop:5 2248 F.mbCG%SsaWeJx?*@?wH&rSa-Y*ArG&knBLImf?bHW%b1vQqpP;?prqPo@f.Q?T-uxZ-PlztP1X+j&AryqSiq@FP/fZIkxYTlAbAqL*?/Dw/1gMzYgw@sg;w
check prop:5 2368 iywTRO%dOGdHJstU+PbWnwmRZhxliJgvxJck/v?YD.;oSiRtL$RcQHK@K&ixmM1hjyusaoc1CBWSdtVkrcyQ;cekWf-ptMnqdGcwSTtAHRh.1*1iYgLSNfs+
check prop:5 2488 YvAkBUS-xYLgKmNS%lZHPMAMNqDAa?dkY*SptAmDoptiA?aFx/V
check prop:6 0 vLV&@UEDwzy4144$suz;uSxZcxniHql!yZrIC$LCuZ*J+fmyFH?!CiDoCNwyGuW+EG.X$f-zdb1TlOX&uJWXUBUdbYRFy/DW1CXIp!k/qHusUz%*M;gbGP1J
check prop:6 4260 lL1n$k%id1n;/lsbQhlI!%v+$dfHultmD+LweZ1moFRXjuPqxdR&%BguNFVN?VkXm$Yr$hdTlIvBL$%o!uEdKRhxLxHyF-RoXjTZ1V?EjC@KBirp/*Ey-nex
check prop:6 4380 Tufwv*rjP.YWASvwqjyxPcrL+i&MqIktfX-c.ukI1o$TX@/OpgRmUBb?G.zJ$LBW$!1&*.I@c?LfcTcyf;ArsuLr/iKf$mSPVJd1JSPjT+bu1wl@FcZuTFJz
check prop:6 4500 uOowFJWSviQnAGziV.I@hlFQVeB@Embn!C$R-1o+FR!e$W*kjqkVCdKaykQayh/!EGmC@BV?fRSHeDyzjzKup%gBWsGSa;lXpz&Y?l$;ZdgoS?BKWP-m$?OA
check prop:6 4620 j/ixN!u%KIzFbwm1H$i/yz*FY*nDfDRaEenDRB!tDwrCHxymUIO/TReX-@&j-V@jLGED$R.VGq-oFEDarZX&?tKDJP?mOCbcEinHGFVieBpwkJPry-%pW/tj
check prop:6 4740 VjgDZft&!wa.%/1wDnQnldg?iowdteLoEhvuqWOl/*b+%Z?XpAyJoVq*QCzQIKmhYraNBuSaVf.uOKInf&E@+hRAsGMAtg?sAzBUsjCKTm.j%U-lN/TPUIG!
check prop:6 4860 o&UCV@j-qc;TC$Sc.rCeNrOftlzHMANJGQcSahA1Bftxo/WirKPuFV+*maDi+cMexHVRdWwfenKyIXFO*!DGjKB1yVdx!C1?OzX-QXrqRZkmFoiWFnk&MXt%
check prop:6 4980 C-IHinbEKg@Qr/oy+bV?ElC.ztYZWsUReqaQWkpXtIR+AOpGOnVN?DA;!D!O$*tzxhiGoPRSoR;qPdH$xygYBacGq1V-teMaQRE.Kw-LaQ?hO-ybLGW?HkoB
check prop:6 5100 ynYhYt@L@lJil;?aTdZFRJL?x*WBaHeSJ/QNSgc@m?KsHs*eHkOyMZOkJyg%X*Die?TDaDhVqHISsS*dhzMYXK1dBM!HGC1q%gPl1D*PFyUfxmA?eDIMGjHf
check prop:6 5220 LnuNUat;b&+vqPzk+hgI%WXoOSfgBcD?ebYHL@IqaQHI*JAUezqegQ1pA+@a@s$XWHM*GIXRxCu/;wJ;bQE%wi/d-Cj-O%V&1;RsonuB/hBhRfKAVfeGliTg
check prop:6 5340 LRnkzS@FYMibvNV/qayLgD$.l&qmISGCLGDQ%-U$mEx!nFLPfv;gifSaVFReLwzgtKI?HTh!WCP;Z%!ObEQ*H?lOdUK/%omldi;M;YV?1Hmyi@nFvyu+*w-@
check prop:6 5460 .EAKlDle$HBz/ngz%pciVRKLvML/?KmqOUPYcXR/+n.-WpndzvstF-%K+.@wbAvi%NlUQXxZhn+fRagyqTexgisno?nln-;&ldNA@MB?v
check prop:7 0 oZxYfxbToCS7425wjlZt./%KYELzQi?jFCpr.NlG-;UTdvUXl1ecp.RzSHtC@NaAmVtFn1OdoknwcRvcNlNVpo/lMtdCN/IGvy*M!PQ$aFcUjgzifl&LUmxY
check prop:7 7541 %nkd+XfgvG-pM$EPBakrSAuY*Rdm@tX*OEw+yVgwUDh-;%i1;y?oJtjozpMXis.puVOsZvlYiEdh+c1$O+1iVLTQg%*$rJSfmKuOeKDWtUBjyZAil/Huydrk
check prop:7 7661 ;RhiRvi$M%QHmunZah%FI;z&%fsGYFwxCBnp;lxj&H-k-/dWH1eUB1InS+v&Fhw@Q&i?HzB&oGmYC&PYdEdHGghMBgEqjQcGWobcsmtHq!jC!ESywxhIk/KW
check prop:7 7781 gAmgaZemuSa;oysSa.tyJZCEYkeGpVxy@Vb-gP!Km*1Z-XThClMVdTX*?!KHUtFMs&@$sv%J-1cXBw-nO1?teomEtaRChtanJtEcokXC@mD;TK*HR*-.%rv.
check prop:7 7901 &%.OSjra%V1igXgNz&yhO&O?OWoYvqvekE+!Ow!OyRX!L!vIAefi;yMviYef*xC-vdNdmi-sJ%GyRUEMVSCmZ$Rt%C/MaCa!LI$KkSfZHMaKQ%FyKFbR*E/r
check prop:7 8021 hxA?!gAGkUd.T;$A+hVXIHlMIfr+Hdgs-F&FiEp1a@g/AY1fvdULHebRp+OrRcDpXPHY$n@TFmI;c1*Y+%Pf?VivKCUEOZng*iEl;DmrQHixdBG&Ryig.HKU
check prop:7 8141 A/JsJiU+SRuAxwdXCW%M@&uVHZA?aR+u+KPLUuZVC?dvIDiyeBy!AhMCNvAU&D*oQlnH1!NF;v1PxbhFlmRTzJ?mVBdgCPSn%JKC*J.udpOxmT*rkW.LeoEc
check prop:7 8261 NZTp?cP+ZQmuh.wYo
check prop:8 0 O/JMfX/LMTb10009F%l*dUy+z*/PeQmUpX-rsk@!TeYT+sIZxc;tqWdHIqAcWbVE-YbpsPSZvNq-rRK;&DhHXIoueoRNbr@Gi.IToqDIwL&qW%syVBThc?/U
check prop:8 10124 aSGCkpH$;qnP-XjyPgRBvnqBibZeRCtS?!hCHoxM$goHiXPZMOAu%$PJW&CwI?JiNn/!tBFHyomN%DBjAClJeo?Ep/NO*fvtpY+FtNZmQG$d!j!fut1frJTz
check prop:8 10245 !AzXLF?mByXRqKqQwQAOCJUvp1welq/PwJDscDJ+ATyaBMTVyDoxz;ANMyhiCxw$La*X1CeuWYWvbSO*Wbs.LIVj$oRgW!jStmVjezdDtwBJiqVYC@bORqJb
check prop:8 10365 eNPiMKd-M*aymFgSMqsvU*GgNIa$IUEeNEFH.tU%W&YF;j+nhoCxl1rl%z!fi1w@w@/%LNdVIEBJfZP/+VGZmlna*!a%$zSBSFRH;k+ZX$EH?clvO*HRqwBU
check prop:8 10485 IyShsPquG;egavPRoBElvEdw@bWxe&GxUR&BQWkjUJgnQWm@?ywoTGvtgxqdTju+tlwr@c!cALd1@$Gk+gFGBmk*iYCZO1H-THNStertFaDM1Cil?/Pr1+eh
check prop:8 10605 lYRkq.FJEpEtzHiB&;cYOqgWzOi-oS+ejejajcM;Qv!1iFSWPgjElXvT?!a&Hd%zsJYOMaTYGHyRSeSIkwM*XzjDVquPUD*SYaE&IZA@OfEKr?$sDTOTwINI
check prop:8 10725 QC%;orbT*xfeSdzjWMubtTSdgwgu%ORK-HVqUTeao+&pDzy-iP!/r*NmtvtHCznApdjQ@YGaRWfJb/qa;oCKhFau;KbDYh&UO+BVCnSuDnLwCgwZ1bGQop&I
check prop:8 10845 AoH-;XVMB/H.ZOd@vdmAWujtbxmvqcHoMtqIPtcvwPk%J.JYS
end b4844a623359cf52
