pogo-replay 2
recording rules=2 ticks=13521 finish=13521 carrots=0 facing=0 marks=autopilot
identity name=last_gate map=c2a2e719f7a62162 tuning=1b33dbbd1ffb509e inputs=5d03d4bdb15942be ode=bb85c73917633a6b seal=96fe5a192de91419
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
1 move=0.05,-0.05
3 charge move=0.05,-0.05
68 charge move=0,0.05
4 charge move=0,0.05 yaw=3
4 charge move=0,-0.05 yaw=355
4 charge move=0,0.05 yaw=347
4 charge move=-0.05,0.05 yaw=345
4 charge move=-0.05,0.05 yaw=344
4 charge move=0.05,-0.05
7 charge move=0.05,-0.05 yaw=343
2 charge move=0.3,0.7
1 move=0.3,0.75
4 move=0,-1 yaw=342
4 move=-0.05,-1
4 move=-0.05,-0.65
4 move=0,-0.2
65 move=0,0.05
3 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0,0.05 yaw=343
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=351
4 charge move=0,0.05 yaw=359
12 charge move=0,0.05 yaw=5
7 charge move=0,0.05 yaw=6
1 charge move=-0.25,0.2
1 charge move=-0.25,0.2 yaw=7
1 move=-0.25,0.7
8 move=-0.05,-1
4 move=0,-0.9
4 move=0,-0.25
48 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=-0.05,-0.05
15 move=0,0.05
9 charge move=0,0.05
4 charge move=0,0.05 yaw=15
4 charge move=0,0.05 yaw=23
4 charge move=0,0.05 yaw=31
4 charge move=0.05,0.05 yaw=39
4 charge move=-0.05,0.05 yaw=47
4 charge move=-0.05,0.05 yaw=55
3 charge move=-0.05,0.05 yaw=63
1 charge move=-0.85,0.35
1 charge move=-0.8,0.5 yaw=71
1 move=-0.8,0.5
4 move=0.3,-0.95 yaw=77
4 charge move=0.1,0.05
4 charge move=0.05,0.05
8 charge move=0.05,0.1 yaw=76
32 charge move=0,0.1
16 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0.05,0.25 yaw=84
4 charge move=0.05,0.3 yaw=92
4 charge move=0.15,0.3 yaw=100
4 charge move=0.25,0.4 yaw=108
4 charge move=0.35,0.45 yaw=116
4 charge move=0.45,0.4 yaw=124
2 charge move=0.5,0.35 yaw=132
2 charge move=-0.7,0.3
1 move=-0.6,0.35 yaw=140
4 move=0.1,-0.55 yaw=145
48 move=0,0.05
20 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
24 charge move=0,0.05 yaw=144
4 charge move=0.05,0
8 charge move=0,0.05 yaw=150
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0 yaw=151
9 charge move=0.05,0.05
2 charge move=-0.1,0.3
1 move=-0.1,0.95
16 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.55
4 move=0.05,-0.15
24 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=143
4 charge move=0,0.05 yaw=135
4 charge move=0,0.05 yaw=127
4 charge move=-0.05,0.05 yaw=119
4 charge move=0.05,-0.05 yaw=111
4 charge move=-0.05,0.05 yaw=104
4 charge move=-0.05,0.05 yaw=103
1 charge move=-0.05,0.05 yaw=102
2 charge move=0.45,0.3
1 move=0.45,0.3
4 move=-0.2,-0.85 yaw=101
4 move=-0.1,-0.05
44 move=0,0.05
16 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0 yaw=109
4 charge move=0,0.05 yaw=117
4 charge move=0,0.05 yaw=125
4 charge move=0.05,0.05 yaw=133
4 charge move=-0.05,0.05 yaw=141
4 charge move=0.05,0.05 yaw=148
4 charge move=0.05,0.05 yaw=149
1 charge move=0.05,0.05 yaw=150
2 charge move=-0.45,0.25
1 move=-0.45,0.25
4 move=-0.05,-0.55 yaw=151
48 move=0,0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=143
4 charge move=0,0.05 yaw=135
4 charge move=0,0.05 yaw=127
4 charge move=-0.05,-0.05 yaw=119
4 charge move=0,-0.05 yaw=111
4 charge move=-0.05,0.05 yaw=109
4 charge move=-0.05,0.05 yaw=108
1 charge move=-0.05,0.05 yaw=107
2 charge move=0.45,0.15
1 move=0.45,0.15
4 move=-0.3,-0.5 yaw=105
4 move=-0.1,-0.05
4 move=-0.05,0 yaw=106
32 move=0,0.05
4 move=-0.05,0
48 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=90
4 move=-0.05,0 yaw=84
4 move=-0.05,0 yaw=83
4 move=0,0.05 yaw=82
4 move=-0.05,0 yaw=81
8 move=-0.05,0.05 yaw=80
2 move=-0.05,0.05 yaw=79
2 move=0.65,0.45
1 move=0.6,0.6 yaw=77
4 move=-0.15,-0.3
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=-0.05,0.2
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=69
4 move=0,0.05 yaw=61
4 move=0.05,-0.05 yaw=53
4 move=-0.05,0.05 yaw=52
3 move=0.05,-0.05
1 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=51
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=50
4 charge move=-0.05,0.05
5 charge move=-0.05,0.05 yaw=49
2 charge move=0.35,0.95
1 move=0.3,0.75
4 move=-0.05,-0.25
104 move=0,0.05
8 move=0,0.05 yaw=48
12 move=0,0.1
4 move=0,0.1 yaw=40
4 move=-0.05,0.1 yaw=34
4 move=-0.05,0.15 yaw=33
4 move=-0.05,0.15 yaw=32
4 move=-0.05,0.2 yaw=31
4 move=-0.05,0.25 yaw=30
4 move=-0.05,0.25 yaw=29
2 move=-0.1,0.25 yaw=27
2 move=0.55,0.55
1 move=0.5,0.65 yaw=25
1 move=0,0.7 yaw=29 pitch=-4
1 move=0.05,0.7 yaw=33 pitch=-7
1 move=0.1,0.7 yaw=36
1 move=0.1,0.7 pitch=-8
1 move=0.15,0.7
1 move=0.15,0.7 yaw=37 pitch=-9
2 move=0.15,0.7 pitch=-10
2 move=0.15,0.7 pitch=-11
1 move=0.15,0.7 pitch=-12
2 move=0.15,0.7 pitch=-13
2 move=0.15,0.7 yaw=38 pitch=-14
2 move=0.15,0.7 pitch=-15
2 move=0.15,0.7 pitch=-16
1 move=0.15,0.7 pitch=-17
1 grab move=0.2,0.65 yaw=39
3 move=0.2,0.65
4 move=0.05,0.7 yaw=31 pitch=-9
4 move=0,0.7 yaw=23 pitch=-1
1 move=-0.1,0.7 yaw=15 pitch=0
3 charge move=-0.1,0.7
4 charge move=0.95,-0.3 yaw=7
4 charge move=1,-0.15 yaw=359
4 charge move=1,0.05 yaw=351
4 charge move=1,0.2 yaw=343
4 charge move=0.95,0.35 yaw=335
4 charge move=0.85,0.5 yaw=327
6 charge move=0.8,0.55 yaw=322
2 charge move=0.2,0.15
4 charge move=-0.05,-0.1 yaw=321
12 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05 yaw=325
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=-0.05,0.95
1 move=-0.05,0.95
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.5
4 move=0,-0.15
41 move=0,0.05
35 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=317
4 charge move=0,-0.05 yaw=309
4 charge move=0,0.05 yaw=301
4 charge move=-0.05,0.05 yaw=293
4 charge move=-0.05,0.05 yaw=285
4 charge move=0,-0.05 yaw=284
4 charge move=0,-0.05 yaw=283
2 charge move=0,-0.05 yaw=282
2 charge move=0.45,0.3
1 move=0.45,0.35 yaw=281
4 move=-0.05,-0.95
4 move=-0.05,-0.1
44 move=0,0.05
72 charge move=0,0.05
4 charge move=0,0.05 yaw=289
4 charge move=0,0.05 yaw=297
4 charge move=0,0.05 yaw=305
4 charge move=0.05,0.05 yaw=313
4 charge move=0.05,0.05 yaw=321
4 charge move=0.05,0.05 yaw=328
4 charge move=0.05,0.05 yaw=329
1 charge move=0.05,0.05 yaw=330
2 charge move=-0.5,0.25
1 move=-0.5,0.25
4 move=0.1,-0.85 yaw=331
62 move=0,0.05
30 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=323
4 charge move=0,0.05 yaw=315
4 charge move=0,0.05 yaw=307
4 charge move=0,-0.05 yaw=299
4 charge move=-0.05,0.05 yaw=291
4 charge move=0.05,-0.05 yaw=286
4 charge move=-0.05,0.05 yaw=285
3 charge move=-0.05,0.05 yaw=284
2 charge move=0.4,0.25
1 move=0.4,0.25
4 move=0,-0.65 yaw=283
74 move=0,0.05
26 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
12 charge move=0,0.05 yaw=288
4 charge move=0,-0.05
8 charge move=0,0.05
7 charge move=0,-0.05
2 charge move=-0.05,0.8
1 move=-0.05,0.8
12 move=0,-1
8 move=0,-1 yaw=289
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.05
14 move=0,0.05
1 move=0,0.05 yaw=285 pitch=-4
1 move=0,0.05 yaw=281 pitch=-8
1 move=0,0.05 yaw=277 pitch=-12
1 move=0,0.05 yaw=273 pitch=-16
2 move=0,0.05 yaw=272 pitch=-19
1 move=0,0.05 yaw=271
2 move=0,0.05 pitch=-20
3 move=0,0.05 pitch=-21
2 move=0,0.05 pitch=-22
3 move=0,0.05 pitch=-23
1 move=0,0.05 pitch=-24
1 move=-0.05,-0.05
1 move=0,-0.05 yaw=270
2 move=0,-0.05 pitch=-25
1 move=0,0.05
3 move=0,0.05 pitch=-26
3 move=0,0.05 pitch=-27
1 move=0,0.05 yaw=269
3 move=0,0.05 pitch=-28
5 move=0,0.05 pitch=-29
1 move=-0.05,-0.05 pitch=-30
3 move=-0.05,-0.05 yaw=268
1 move=0,0.05
5 move=0,0.05 pitch=-31
2 move=0,0.05 yaw=267 pitch=-32
4 move=-0.05,0
2 move=0,0.05
6 move=0,0.05 yaw=266 pitch=-33
2 move=-0.05,0
2 move=-0.05,0 yaw=265
6 move=0,0.05
2 move=0,0.05 yaw=264
4 move=-0.05,0
1 move=0,0.05
3 move=-0.05,0.05 yaw=263
4 move=-0.05,0.05 pitch=-32
2 move=-0.05,0.05 yaw=262
4 move=-0.05,0.05 pitch=-31
4 move=-0.05,0.05 yaw=261 pitch=-30
2 move=-0.05,0.05 pitch=-29
1 move=-0.05,0.05 pitch=-28
2 move=-0.05,0.05 yaw=260
2 move=-0.05,0.05 pitch=-27
2 move=-0.05,0.05 pitch=-26
2 move=-0.05,0.05 yaw=259 pitch=-25
2 move=-0.05,0.05 pitch=-24
1 move=-0.05,0.05 pitch=-23
2 move=-0.05,0.05 yaw=258 pitch=-22
1 move=-0.05,0.05 pitch=-21
2 move=-0.05,0.05 pitch=-20
1 move=-0.05,0.05 pitch=-19
1 move=-0.05,0.05 yaw=257 pitch=-18
1 move=-0.05,0.05 pitch=-17
1 move=-0.05,0.05 pitch=-16
1 move=-0.05,0.05 pitch=-15
1 move=-0.05,0.05 pitch=-14
1 move=-0.05,0.05 yaw=256 pitch=-13
1 throw move=0,0.05 pitch=-12
3 move=0,0.05
3 move=0,0.05 yaw=264 pitch=-4
1 move=-0.5,0.85
2 move=-0.4,0.9 yaw=272 pitch=0
4 move=0.25,-0.95 yaw=280
4 move=0,0.05 yaw=288
8 move=0,0.05 yaw=292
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
2 move=0,0.05
2
4 move=0,0.15
4 move=0,0.05 yaw=284
4 move=0,0.05 yaw=276
4 move=0,0.05 yaw=268
4 move=-0.05,0.05 yaw=264
4 move=0,-0.1
6 move=-0.05,0.05
2 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=263
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.1,-0.05
4 charge move=-0.05,0.05
9 charge move=0.05,-0.05 yaw=262
2 charge move=0.25,0.85
1 move=0.2,0.9
4 move=0.1,0.5
4 move=0,0.5
4 move=0.05,0.5
59 move=0,0.5
33 charge move=0,0.5
1 charge move=0.05,0.5
2 charge move=0,0.5
1 move=0,0.5
4 move=0.05,0.5
80 move=0,0.5
4 move=0.05,0.5
19 move=0,0.5
4 move=0,-1
4 move=0,-0.85
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=254
4 move=0,-0.1 yaw=253
3 move=0,0.05
7 charge move=0,0.05
2 charge
20 charge move=0,0.05 yaw=252
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05 yaw=251
2 charge move=0.05,1
1 move=0.05,1
4 move=0,-0.75
4 move=0,-0.05
73 move=0,0.05
15 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=248
4 charge move=0,-0.05 yaw=247
12 charge move=0,0.05
7 charge move=0,-0.05
2 charge move=0.05,0.8
1 move=0.05,0.8
4 move=0,-0.4
97 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=239
4 charge move=0,0.05 yaw=231
4 charge move=0.05,0 yaw=223
4 charge move=0,0.05
7 charge move=-0.05,0.05 yaw=222
1 charge move=0.4,0.75
1 charge move=0.4,0.75 yaw=221
1 move=0.35,0.15
4 move=0.05,-0.7
44 move=0,0.05
4 move=0.05,-0.05
22 move=0,0.05
50 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=220
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=228
4 charge move=0.05,0 yaw=236
4 charge move=0.05,0 yaw=237
8 charge move=0,0.05 yaw=238
3 charge move=0,0.05 yaw=239
2 charge move=-0.25,0
1 move=-0.25,0
4 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.55
4 move=0.05,-0.15
76 move=0,0.05
4 move=0.05,-0.05
72 move=0,0.05
4 move=0,0.05 yaw=231
4 move=0,0.05 yaw=223
4 move=0,0.05 yaw=215
4 move=-0.05,0.05 yaw=207
4 move=0.05,-0.05 yaw=199
4 move=-0.05,0.05 yaw=192
4 move=-0.05,0.05 yaw=190
4 move=-0.05,0.05 yaw=189
2 move=-0.05,0.05 yaw=187
2 move=0.95,0.25
1 move=0.9,0.35 yaw=186
4 move=-0.05,-0.3 yaw=185
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0.05,-0.1 yaw=177
4 move=0,0.05 yaw=169
4 move=0,0.05 yaw=161
4 move=0,-0.05 yaw=160
3 move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=159
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=158
4 charge move=0.05,-0.05
5 charge move=0.05,-0.05 yaw=157
2 charge move=0.3,0.75
1 move=0.3,0.7
4 move=-0.1,-1
4 move=-0.05,-0.1
44 move=0,0.05
4 move=0,-0.05
80 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=149
4 move=0,0.05 yaw=143
4 move=0,0.05 yaw=142
4 move=0,0.05 yaw=141
4 move=0,-0.05 yaw=140
4 move=0,0.05 yaw=139
4 move=-0.05,-0.05 yaw=138
4 move=0,0.05 yaw=137
4 move=0,0.05 yaw=136
3 move=0,0.05 yaw=135
1 move=0.5,0.85
1 move=0.45,0.9 yaw=133
1 move=0.45,0.75
1 move=-0.1,0.7 yaw=137 pitch=-4
1 move=-0.05,0.7 yaw=141 pitch=-7
1 move=0,0.7 yaw=144
1 move=0,0.7 pitch=-8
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
4 charge move=0.65,0.35 yaw=72
4 charge move=0.35,0.2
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
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=54
4 charge move=-0.05,-0.1
8 charge move=0,0.05
2 charge move=0.15,0.85
1 move=0.15,0.8
4 move=-0.2,0.5
4 move=-0.1,0.5
4 move=-0.05,0.5
180 move=0,0.5
4 move=-0.05,0.5
40 move=0,0.5
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.5
8 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0,-0.3
8 move=0.05,-0.35 yaw=46
4 move=0.05,-0.3
4 move=0.05,-0.35
4 move=0.05,-0.3
8 move=0.05,-0.35
4 move=0.05,-0.3
4 move=0.05,-0.35
4 move=0,-0.35
20 move=0.05,-0.35
4 move=0.05,-0.4
4 move=0.05,-0.45
4 move=0.1,-0.5
4 move=0.15,-0.9
4 move=0.1,-0.3
4 move=0.05,0
4 move=-0.1,0.5
4 move=-0.05,0.2
4 move=0.05,-0.1
4 move=0.05,-0.3
4 move=0,-0.1
4 move=-0.05,0.3
4 move=0,0.1
4 move=0,-0.25
4 move=0,-0.05
4 move=0,0.2
4 move=0,0.05
4 move=0,-0.25
4
4 move=0,-0.1
4 move=0,0.1
4 move=0,0.05
4 move=0,-0.15
4 move=0.05,0
4 move=-0.05,0.2
4 move=-0.05,0
4 move=0.1,-0.25
4 move=0.05,0
4 move=-0.15,0.25
4 move=0,0.05
4 move=0.1,-0.25
24 move=0,1
4 move=0,0.8
4 move=0,0.45
4 move=0,0.2
4 move=0,0.1
24 move=0,0.05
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
4 move=0.05,-0.05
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
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05 yaw=45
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
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
1 move=0,0.05 yaw=41 pitch=-4
1 move=0,0.05 yaw=37 pitch=-8
1 move=0,0.05 yaw=33 pitch=-12
1 move=0,0.05 yaw=29 pitch=-16
2 move=0,0.05 yaw=26
3 move=0,0.05 yaw=25
4 move=0,-0.1
12 move=0,0.05
1 move=0,-0.1
1 move=0,-0.1 yaw=24
2 move=0,-0.1 pitch=-15
12 move=0,0.05
2 move=0,-0.1
2 move=0,-0.1 yaw=23
12 move=0,0.05
3 move=0,-0.1
1 move=0,-0.1 yaw=22
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05 pitch=-14
6 move=0,0.05 yaw=21
4 move=-0.05,-0.1
3 move=0,0.05
5 move=-0.05,0.05 yaw=20
4 move=0,-0.05
1 move=-0.05,0.05
1 move=-0.05,0.05 pitch=-13
2 move=-0.05,0.05 yaw=19
4 move=0.05,-0.05
5 move=-0.05,0.05
3 move=-0.05,0.05 yaw=18
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=-12
3 move=-0.05,0.05
1 move=-0.05,0.05 yaw=17
4 move=0.05,-0.05
5 move=-0.05,0.05
3 move=-0.05,0.05 yaw=16 pitch=-11
4 move=0.05,-0.05
3 move=-0.05,0.05
1 move=-0.05,0.05 yaw=15
1 move=0.05,-0.05
3 move=0.05,-0.05 pitch=-10
3 move=-0.05,0.05
1 move=-0.05,0.05 yaw=14
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=-9
4 move=-0.05,0.05
1 move=0.05,0 yaw=13
1 throw move=0.05,0
2 move=0.05,0
4 move=-0.4,0.9 yaw=21 pitch=-1
4 move=-0.25,0.95 yaw=29 pitch=0
4 move=-0.15,1 yaw=37
4 move=0,0.7 yaw=41
4 move=-0.05,0.7
8 move=-0.1,0.7
2 move=0.1,0.95
1 move=0.1,1
4 move=-0.05,-0.95 yaw=40
4 move=0,0.35
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
4 move=0,0.05
4 move=0,0.05 yaw=32
4 move=0,0.05 yaw=24
4 move=0,0.05 yaw=16
4 move=0,-0.1 yaw=8
4 move=-0.05,0.05 yaw=0
2 move=-0.05,0.05 yaw=352
2 charge move=-0.05,0.05
4 charge move=0.1,-0.05 yaw=344
8 charge move=-0.05,0.05 yaw=336
4 charge move=0.05,-0.05 yaw=335
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=334
4 charge move=0.05,-0.05
5 charge move=0.05,-0.05 yaw=333
2 charge move=0.5,0.85
1 move=0.45,0.85
20 move=0,0.5 yaw=332
4 move=-0.05,0.5
46 move=0,0.5
35 charge move=0,0.5
2 charge move=0,0.85
1 move=0,0.85
3 move=-0.05,0.1
1 charge move=-0.05,0.1
4 charge move=0,0.15
8 charge move=0.2,1
16 charge move=0.15,1 yaw=331
4 charge move=0.15,1 yaw=330
4 charge move=0.8,0.6
4 charge move=0.45,0.75
4 charge move=0.05,0.7
56 charge move=0,0.7
4 charge move=-0.05,0.7
8 charge move=0.15,0.7
2 charge move=0.2,0.25
1 move=0.15,0.25
4 move=-0.15,0.7 yaw=322
4 move=-0.1,0.7 yaw=318
4 move=-0.05,0.7
68 move=0,0.7
4 move=-0.05,0.7
29 move=0,0.7
19 charge move=0,0.7
4 charge move=-0.05,0.7
22 charge move=0,0.7
2 charge move=0.7,0.55
1 move=0.65,0.7 yaw=310
4 move=-0.9,-0.45 yaw=302
4 move=-0.45,-0.1 yaw=295
4 move=-0.25,0
4 move=-0.15,0
4 move=-0.1,0
32 move=0,0.05
4 move=0,0.05 yaw=296
4 move=-0.05,-0.05
36 move=0,0.05
4 move=-0.05,0
4 move=0,0.05 yaw=291
4 move=-0.05,0
4 move=0,0.05
8 move=-0.05,0
2 move=-0.05,0 yaw=290
2 move=0.2,0.55
1 move=0.2,0.5
4 move=-0.05,-0.8
4 move=-0.1,-0.05
4 move=0.1,0.2
4 move=0,0.1
4 move=-0.05,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.15
4 move=0,0.35
4 move=0.05,0.4
4 move=0,0.2
4 move=0,0.1
23 move=0,0.05
4 move=0,0.25
4 move=0,0.2
4 move=0,0.25
4 move=0,0.1
4 move=0,0.05
4 move=-0.05,-0.4
4 move=0,-0.35
1 move=0.05,-0.05
3 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.75
4 charge move=0,0.25
4 charge move=0.05,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=298
4 charge move=0,0.05 yaw=306
8 charge move=0,0.05 yaw=307
4 charge move=0,0.05 yaw=308
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=309
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05 yaw=310
2 charge move=-0.2,0.95
1 move=-0.2,1
4 move=0.05,-1 yaw=311
4 move=0.1,-0.75
4 move=0.05,-0.2 yaw=310
4 move=0,-0.05
22 move=0,0.05
46 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=302
4 charge move=0,0.05 yaw=294
4 charge move=0,0.05 yaw=286
4 charge move=-0.05,0.05 yaw=278
4 charge move=-0.05,0.05 yaw=270
4 charge move=0.1,0.05 yaw=266
4 charge move=0.1,0.05 yaw=265
2 charge move=0.5,0.35 yaw=264
1 move=0.5,0.3
4 move=-0.1,-0.65 yaw=263
37 move=0,0.05
19 charge move=0,0.05
4 charge move=-0.05,-0.05
44 charge move=0,0.05
8 charge move=0,0.05 yaw=264
4 charge move=0,0.05 yaw=272
4 charge move=0,0.05 yaw=280
4 charge move=-0.05,-0.05 yaw=288
4 charge move=0.05,0.05 yaw=294
8 charge move=0.05,0.05 yaw=295
2 charge move=0.05,0.05 yaw=296
2 charge move=-0.4,0.75
1 move=-0.35,0.7 yaw=297
8 move=-0.05,-1 yaw=298
4 move=0,-1
8 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.55
4 move=0,-0.15
44 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
4 move=0,0.05 yaw=290
4 move=0,0.05 yaw=282
4 move=0,0.05 yaw=274
4 move=0,-0.05 yaw=266
4 move=-0.05,0.05 yaw=258
4 move=-0.05,0.05 yaw=250
4 move=-0.05,0.05 yaw=248
4 move=0.05,-0.05 yaw=247
4 move=-0.05,0.05 yaw=246
4 move=-0.05,0.05 yaw=244
2 move=-0.05,0.05 yaw=243
2 move=0.85,0.5
1 move=0.8,0.4 yaw=242
4 move=-0.2,-0.3 yaw=241
4 move=-0.05,0.1
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05 yaw=233
4 move=0,0.05 yaw=227
4 move=0,-0.1 yaw=226
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=225
4 charge move=0,-0.1
12 charge move=0,0.05
1 charge move=0,0.05 yaw=224
2 charge move=0.2,1
1 move=0.2,0.85
4 move=-0.15,-0.85
4 move=-0.05,0.1
44 move=0,0.1
40 move=0,0.15
20 move=0,0.2
16 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
8 move=0,0.45
4 move=-0.1,0.5 yaw=216
4 move=-0.2,0.6 yaw=208
4 move=-0.3,0.65 yaw=201
4 move=-0.3,0.65 yaw=200
4 move=-0.3,0.65 yaw=199
4 move=-0.3,0.65 yaw=197
4 move=-0.35,0.6 yaw=195
3 move=-0.35,0.6 yaw=193
1 move=0.7,-0.05
1 move=0.7,-0.05 yaw=191
1 move=0.7,0.7
1 move=-0.2,0.75 yaw=195 pitch=-4
1 move=-0.15,0.75 yaw=199 pitch=-6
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
4 move=-0.05,0.7 yaw=187 pitch=-2
3 move=-0.1,0.7 yaw=179 pitch=0
1 charge move=-0.1,0.7
4 charge move=0.95,-0.3 yaw=171
4 charge move=1,-0.1 yaw=163
4 charge move=1,0.1 yaw=155
4 charge move=0.95,0.25 yaw=147
4 charge move=0.9,0.4 yaw=139
4 charge move=0.85,0.5 yaw=131
4 charge move=0.85,0.55 yaw=128
2 charge move=0.85,0.55 yaw=127
2 charge move=0.2,0.15
4 charge move=-0.05,-0.1 yaw=126
16 charge move=0,0.05
4 charge move=-0.05,-0.1 yaw=133
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=134
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=-0.05,1
1 move=-0.05,0.95
4 charge move=-0.05,-1
4 charge move=-0.05,-0.75
4 charge move=0,-0.2
24 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 move=0,0.1
4 move=0,-1
4 move=0,-0.25
4 move=0,-0.05
30 move=0,0.05
30 charge move=0,0.05
4 charge move=-0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=126
4 charge move=0,0.05 yaw=118
4 charge move=0,0.05 yaw=110
4 charge move=0,-0.05 yaw=102
4 charge move=-0.05,0.05 yaw=99
4 charge move=-0.05,0.05 yaw=98
4 charge move=0,-0.1
3 charge move=0,-0.1 yaw=97
2 charge move=0.4,0.9
1 move=0.4,0.9
8 charge move=-0.1,-1
4 charge move=-0.1,-0.85
4 charge move=-0.05,-0.2
4 charge move=-0.05,-0.05
77 charge move=0,0.05
3 move=0,0.05
4 move=-0.05,-0.6
4 move=0,-0.15
16 move=0,0.05
4 move=0,-0.05
25 move=0,0.05
47 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
16 charge move=0,0.05 yaw=94
10 charge move=-0.05,-0.05
2 charge move=0.05,0.55
1 move=0.05,0.55
4 move=-0.15,0.1
4 move=-0.05,0.1
20 move=0,0.1
56 move=0,0.15
4 move=-0.05,0.2
28 move=0,0.2
20 move=0,0.25
12 move=0,0.3
5 move=0,0.35
1 move=-0.05,0.35 yaw=90 pitch=-4
1 move=-0.05,0.35 yaw=86 pitch=-8
1 move=-0.1,0.35 yaw=82 pitch=-12
1 move=-0.1,0.35 yaw=78 pitch=-16
1 move=-0.15,0.35 yaw=74 pitch=-20
1 move=-0.15,0.35 yaw=70 pitch=-24
1 move=-0.15,0.35 yaw=68 pitch=-28
1 move=-0.2,0.35 yaw=67 pitch=-32
1 move=-0.2,0.35 pitch=-36
1 move=-0.2,0.35 pitch=-40
1 move=-0.2,0.35 pitch=-44
1 move=-0.2,0.4 pitch=-48
2 move=-0.2,0.35 yaw=66 pitch=-49
1 move=-0.2,0.35 pitch=-48
2 move=-0.2,0.4
2 move=-0.2,0.4 yaw=65
1 move=-0.25,0.45
2 move=-0.25,0.45 pitch=-47
1 move=-0.25,0.4 yaw=64
2 move=-0.25,0.45
2 move=-0.25,0.45 pitch=-46
1 move=-0.3,0.5
3 move=-0.3,0.5 yaw=63 pitch=-45
2 move=-0.35,0.55 pitch=-44
2 move=-0.35,0.55 yaw=62 pitch=-43
1 move=-0.35,0.6
2 move=-0.35,0.6 pitch=-42
1 move=-0.4,0.6 yaw=61 pitch=-41
2 move=-0.4,0.6 pitch=-40
2 move=-0.4,0.6 pitch=-39
1 move=-0.4,0.6 pitch=-38
1 move=-0.4,0.6 yaw=60 pitch=-37
1 move=-0.4,0.6 pitch=-36
2 move=-0.4,0.6 pitch=-35
1 move=-0.4,0.6 pitch=-34
1 move=-0.4,0.55 yaw=59 pitch=-33
1 move=-0.4,0.55 pitch=-32
1 move=-0.4,0.55 pitch=-31
1 move=-0.4,0.55 pitch=-30
1 move=-0.4,0.55 pitch=-28
1 move=-0.4,0.55 yaw=58 pitch=-27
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
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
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
12 move=0,0.05 yaw=88
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
13 charge move=0,0.05
2 charge move=0.05,0.95
1 move=0.05,1
4 move=0.1,0.5
4 move=0,0.5
4 move=0.05,0.5
58 move=0,0.5
2 charge move=0,0.5
4 charge move=0.05,0.5
29 charge move=0,0.5
2 charge move=0,0.1
1 move=0,0.1
8 move=0,0.5
4 move=0.05,0.5
44 move=0,0.5
4 move=0.05,0.5
36 move=0,0.5
12 move=0,0.5 yaw=87
4 move=0,-1
4 move=0,-0.65
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
8 charge move=0,0.05 yaw=89
2 charge move=0,-0.1
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=0.05,-0.1
2 charge move=0,0.55
1 move=0,0.55
4 move=-0.15,-0.85
4 move=-0.05,-0.05
44 move=0,0.05
64 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
12 charge move=0,0.05 yaw=94
8 charge move=0,0.05 yaw=95
9 charge move=-0.05,0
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
4 move=-0.45,0.35
4 move=-0.3,0.4 yaw=97
4 charge move=-0.25,0.45
4 charge move=-0.2,0.5
4 charge move=-0.15,0.5
4 charge move=-0.2,0.55
4 charge move=-0.15,0.55
8 charge move=-0.2,0.6
16 charge move=-0.2,0.65
4 charge move=-0.2,0.7
8 charge move=-0.2,0.7 yaw=98
4 charge move=-0.15,0.7
8 charge move=-0.2,0.65
4 charge move=-0.15,0.7 yaw=99
4 charge move=-0.2,0.65
4 charge move=-0.25,0.65 yaw=91
4 charge move=-0.35,0.6 yaw=83
4 charge move=-0.45,0.55 yaw=75
4 charge move=-0.5,0.5 yaw=67
4 charge move=-0.6,0.4 yaw=59
4 charge move=-0.65,0.3 yaw=51
1 charge move=-0.65,0.25 yaw=48
2 charge move=0.5,0.3
1 move=0.5,0.3
4 move=-0.65,-0.5 yaw=47
4 move=-0.1,0
4 move=0.15,0
4 move=0.25,0
4 move=0.35,0
4 move=0.4,0
4 move=0.45,0.05
4 move=0.45,0.1
4 move=0.45,0.15
4 move=0.45,0.2
4 move=0.5,0.25
4 move=0.5,0.3 yaw=46
4 move=0.55,0.4
4 charge move=0.55,0.5
8 charge move=0.6,0.55
4 charge move=0.55,0.55 yaw=45
4 charge move=0.6,0.5
4 charge move=0.55,0.5
4 charge move=0.6,0.5
4 charge move=0.4,0.6 yaw=44
8 charge move=0.35,0.6
12 charge move=0.3,0.65 yaw=43
4 charge move=0.25,0.65 yaw=42
4 charge move=0.3,0.65
4 charge move=0.25,0.65 yaw=41
8 charge move=0.25,0.65 yaw=40
4 charge move=0.25,0.65 yaw=39
4 charge move=0.25,0.65 yaw=38
4 charge move=0.2,0.65 yaw=36
4 charge move=0.3,0.65 yaw=44
4 charge move=0.4,0.6 yaw=52
4 charge move=0.45,0.55 yaw=60
4 charge move=0.55,0.45 yaw=68
1 charge move=0.6,0.4 yaw=76
2 charge move=-0.45,0.15
1 move=-0.45,0.15
4 move=0.95,-0.35 yaw=84
4 move=0.3,-0.05 yaw=89
4 move=0,0.05
4 move=-0.25,0
4 move=-0.35,0
4 move=-0.4,0.05
4 move=-0.45,0.05 yaw=90
4 move=-0.45,0.1
4 move=-0.45,0.15
4 move=-0.5,0.2
4 move=-0.5,0.25
4 move=-0.5,0.35
4 move=-0.55,0.4
4 charge move=-0.55,0.5 yaw=91
12 charge move=-0.6,0.55
4 charge move=-0.4,0.6
4 charge move=-0.35,0.6 yaw=92
16 charge move=-0.3,0.65
12 charge move=-0.25,0.65 yaw=93
12 charge move=-0.25,0.65 yaw=94
8 charge move=-0.25,0.65 yaw=95
4 charge move=-0.2,0.65 yaw=96
4 charge move=-0.2,0.65 yaw=97
4 charge move=-0.2,0.65 yaw=98
4 charge move=-0.3,0.65 yaw=90
4 charge move=-0.4,0.6 yaw=82
4 charge move=-0.45,0.55 yaw=74
4 charge move=-0.55,0.45 yaw=66
1 charge move=-0.6,0.4 yaw=58
2 charge move=0.5,0.8
1 move=0.45,0.85
4 move=-0.15,-1 yaw=54
4 move=-0.1,-1
4 move=-0.05,-1
4 move=0.05,-1
4 move=0.15,-1
4 move=0.3,-0.95
4 move=0.5,-0.85
4 move=0.65,-0.55
4 move=0.6,-0.15
4 move=0.5,-0.05
4 move=0.45,0 yaw=53
4 move=0.45,0.1
4 move=0.45,0.15
4 move=0.45,0.25
4 move=0.5,0.35
4 move=0.5,0.4
4 move=0.55,0.5 yaw=52
4 move=0.6,0.5
4 move=0.55,0.5
12 move=0.55,0.5 yaw=51
4 move=0.55,0.5 yaw=50
4 move=0.45,0.55
4 move=0.4,0.6 yaw=49
4 move=0.35,0.6
4 move=0.35,0.6 yaw=48
8 move=0.35,0.6 yaw=47
4 move=0.35,0.6 yaw=46
4 move=0.3,0.65 yaw=45
4 move=0.3,0.65 yaw=44
4 move=0.3,0.65 yaw=42
4 move=0.3,0.65 yaw=41
4 move=0.2,0.7 yaw=33
4 move=0.05,0.7 yaw=25
4 move=0.1,0.7 yaw=24
4 move=0.05,0.7
4 move=0.05,0.7 yaw=23
2 move=0.05,0.7 yaw=22
2 move=0.65,0.75
1 move=0.6,0.8 yaw=21
4 move=0,-1
4 move=0,0.1
24 move=0,0.05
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
4 move=0,0.05 yaw=13
4 move=0,0.05 yaw=5
4 move=0,0.05 yaw=357
4 move=-0.05,0.05 yaw=349
4 move=0.05,-0.05 yaw=341
8 move=-0.05,0.05 yaw=339
4 move=0.05,-0.1 yaw=338
3 move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=337
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=336
4 charge move=0.05,-0.1
8 charge move=-0.05,0.05 yaw=335
1 charge move=-0.05,0.05 yaw=334
2 charge move=0.4,0.55
1 move=0.35,0.85
4 move=0,-1
52 move=0,0.05
24 move=0,0.05 yaw=333
4 move=0.05,0.05
24 move=0,0.05
4 move=0.05,0.05
16 move=0,0.05
16 move=0,0.1
8 move=0,0.1 yaw=331
8 move=0,0.15 yaw=330
4 move=0,0.2
4 move=0,0.25
4 move=-0.05,0.3
7 move=-0.05,0.3 yaw=329
3 move=0.1,0.4
1 move=0,0.7 yaw=333 pitch=-4
1 move=0.05,0.7 yaw=337 pitch=-7
1 move=0.1,0.7 yaw=340
1 move=0.1,0.7 pitch=-8
1 move=0.15,0.7
1 move=0.15,0.7 yaw=341 pitch=-9
2 move=0.15,0.7 pitch=-10
2 move=0.15,0.7 pitch=-11
1 move=0.15,0.7 pitch=-12
2 move=0.15,0.7 pitch=-13
2 move=0.15,0.7 yaw=342 pitch=-14
1 move=0.15,0.7 pitch=-15
1 move=0.2,0.7
2 move=0.2,0.7 pitch=-16
1 move=0.2,0.7 pitch=-17
1 grab move=0.15,0.7 yaw=343
3 move=0.15,0.7
4 move=0.1,0.7 yaw=335 pitch=-9
4 move=0,0.7 yaw=327 pitch=-1
4 move=-0.15,0.7 yaw=319 pitch=0
4 move=0.9,-0.5 yaw=311
4 move=0.95,-0.3 yaw=303
4 move=1,-0.15 yaw=295
4 move=1,0.05 yaw=287
2 move=0.95,0.25 yaw=279
2 charge move=0.95,0.25
4 charge move=0.9,0.4 yaw=271
3 charge move=0.2,0.1 yaw=267
4 charge move=0,-0.45
4 charge move=0,0.25
8 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=260
2 charge move=0,-0.1
2 charge
4 charge move=-0.1,1
4 charge move=-0.05,0.15
4 charge move=0,0.1
16 charge move=0,0.05 yaw=259
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
5 charge move=0,-0.1 yaw=258
2 charge move=0.05,0.9
1 move=0.05,0.9
4 move=0.05,-1
4 move=0,-0.75
4 move=0,-0.2
4 move=0,0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
28 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=250
4 charge move=0,0.05 yaw=245
4 charge move=0,-0.05
8 charge move=0,0.05 yaw=244
8 charge move=-0.05,-0.05 yaw=243
1 charge move=-0.05,-0.05 yaw=242
2 charge move=0.2,0.1
1 move=0.2,0.1
4 move=-0.3,-0.55
8 move=-0.05,0.05
4 move=0,0.05
12 charge move=0,0.05
12 charge move=0,0.1
4 charge move=-0.05,0.1
20 charge move=0,0.1
16 charge move=0,0.15
8 charge move=0,0.2
4 charge move=0,0.2 yaw=239
4 charge move=0,0.25
4 charge move=-0.05,0.3
4 charge move=0,0.35
4 charge move=-0.05,0.45 yaw=238
9 charge move=-0.05,0.6
2 charge move=0.05,1
1 move=0.05,1
8 move=0,-1
8 move=-0.05,-1
4 charge move=-0.05,-1
4 charge move=0,-0.45
4 charge move=0,-0.1
16 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05 yaw=235
12 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05 yaw=234
2 charge move=0.05,0.1
1 move=0.05,0.1
4 move=-0.15,-0.6
1 move=0,0.1
1 move=0,0.1 yaw=235 pitch=4
1 move=0,0.1 pitch=8
1 move=0,0.1 pitch=12
1 move=0,0.1 pitch=16
1 move=0,0.1 pitch=20
1 move=0,0.1 yaw=236 pitch=24
1 move=0,0.1 pitch=28
1 move=0,0.1 pitch=32
1 move=0,0.1 pitch=36
1 move=0,0.1 pitch=40
1 move=0,0.1 pitch=44
1 charge move=0,0.1 yaw=237 pitch=48
1 charge move=0,0.1 pitch=52
1 charge move=0,0.1 pitch=56
1 charge move=0,0.1 yaw=238 pitch=60
1 charge move=0,0.1 pitch=64
1 charge move=0,0.1 yaw=239 pitch=68
1 charge move=0,0.1 yaw=240 pitch=72
1 charge move=0,0.1 yaw=241 pitch=76
1 charge move=0,0.1 yaw=243 pitch=80
1 charge move=0,0.1 yaw=247 pitch=84
1 charge move=0,0.1 yaw=251 pitch=88
1 charge move=0.05,0.1 yaw=255 pitch=89
1 charge move=0.05,0.1 yaw=259
1 charge move=0.05,0.1 yaw=263
1 charge move=0.05,0.1 yaw=267 pitch=88
1 charge move=0.05,0.1 yaw=271
1 charge move=0.05,0.1 yaw=275 pitch=87
1 charge move=0.1,0.1 yaw=279
1 charge move=0.1,0.1 yaw=283 pitch=86
1 charge move=0.1,0.1 yaw=287
1 charge move=0.1,0.05 yaw=291 pitch=85
1 charge move=0.1,0.05 yaw=295
1 charge move=0.1,0.05 yaw=299 pitch=84
1 charge move=0.1,0.05 yaw=303
1 charge move=0.15,0.05 yaw=307
1 charge move=0.15,0.05 yaw=311 pitch=83
1 charge move=0.15,0 yaw=315
1 charge move=0.15,0 yaw=319 pitch=82
1 charge move=0.15,0 yaw=323
1 charge move=0.15,0 yaw=327 pitch=81
1 charge move=0.15,0 yaw=331
1 charge move=0.15,-0.05 yaw=335
1 charge move=0.15,-0.05 yaw=339 pitch=80
1 charge move=0.15,-0.05 yaw=343
1 charge move=0.15,-0.05 yaw=347 pitch=79
1 charge move=0.15,-0.05 yaw=351
1 charge move=0.15,-0.1 yaw=355
1 charge move=0.15,-0.1 yaw=359 pitch=78
1 charge move=0.1,-0.1 yaw=3
1 charge move=0.1,-0.1 yaw=7
1 charge move=0.1,-0.1 yaw=11 pitch=77
1 charge move=0.1,-0.15 yaw=15
1 charge move=0.1,-0.15 yaw=19
1 charge move=0.1,-0.15 yaw=23 pitch=76
1 charge move=0.1,-0.15 yaw=27
1 charge move=0.05,-0.15 yaw=31 pitch=75
1 charge move=0.05,-0.15 yaw=35
1 charge move=0.05,-0.15 yaw=39
1 charge move=0.05,-0.2 yaw=43 pitch=74
1 charge move=0,-0.2 yaw=47
1 charge move=0,-0.2 yaw=51
1 charge move=0,-0.2 yaw=53
3 charge move=0,-0.2 pitch=73
3 charge move=0,-0.2 pitch=72
2 charge move=0,-0.2 pitch=71
1 charge move=0,-0.25
4 charge move=0,-0.25 pitch=70
3 charge move=0,-0.25 pitch=69
4 charge move=0,-0.3 pitch=68
3 charge move=0.05,-0.35 pitch=67
1 charge move=0,-0.35 yaw=54 pitch=66
3 charge move=0,-0.4
1 charge move=0,-0.4 pitch=65
3 charge move=0,-0.45
1 charge move=0,-0.45 pitch=64
3 charge move=0,-0.55
1 charge move=0,-0.55 pitch=63
3 charge move=0,-0.65
1 charge move=0,-0.65 pitch=62
2 charge move=0,-0.7
1 charge throw move=0,-0.7
1 charge move=0,-0.7
4 charge move=-0.1,-0.7 yaw=62 pitch=54
1 charge move=-0.15,-0.7 yaw=70 pitch=46
2 charge move=0,-0.05
1 move=0,-0.05
1 move=0,1 yaw=66 pitch=50
1 move=-0.1,1 yaw=62 pitch=54
1 move=-0.15,1 yaw=58 pitch=58
1 move=-0.25,0.95 yaw=54 pitch=62
1 move=-0.3,0.95 pitch=64
1 move=-0.3,0.95 pitch=63
1 move=-0.3,0.95 pitch=61
1 move=-0.3,0.95 pitch=60
1 move=-0.2,0.4 pitch=59
1 move=-0.2,0.4 pitch=57
1 move=-0.2,0.4 pitch=56
1 move=-0.2,0.4 pitch=54
1 move=-0.1,0.1 pitch=53
1 move=-0.1,0.1 pitch=51
1 move=-0.1,0.1 yaw=53 pitch=50
1 move=-0.1,0.1 pitch=48
1 move=-0.1,0.05 pitch=46
1 move=-0.1,0.05 pitch=44
1 move=-0.1,0.05 pitch=42
1 move=-0.1,0.05 pitch=40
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
1 move=0,-0.05 yaw=51 pitch=-11
1 move=0,-0.05 pitch=-13
1 move=0,-0.05 pitch=-15
1 move=0,-0.05 pitch=-17
1 move=0,-0.05 pitch=-19
1 move=0,-0.05 pitch=-20
1 move=0,-0.05 pitch=-22
1 move=0,-0.05 pitch=-24
1 move=0,-0.05 pitch=-25
1 move=0,-0.05 pitch=-27
1 move=0,-0.05 pitch=-28
1 move=0,-0.05 pitch=-30
1 move=0,-0.05 pitch=-31
1 move=0,-0.05 pitch=-32
1 move=0,-0.05 pitch=-34
1 move=0,-0.05 pitch=-35
1 move=0,-0.05 pitch=-36
1 move=0,-0.05 pitch=-37
1 grab move=0,-0.05 pitch=-38
1 move=0,-0.05 yaw=55 pitch=-34
1 move=-0.15,-0.7 yaw=59 pitch=-30
1 move=-0.2,-0.65 yaw=63 pitch=-26
1 move=-0.25,-0.65 yaw=67 pitch=-22
1 move=-0.3,-0.65 yaw=71 pitch=-18
1 move=-0.35,-0.6 yaw=75 pitch=-14
1 move=-0.35,-0.6 yaw=79 pitch=-10
1 move=-0.4,-0.55 yaw=83 pitch=-6
1 move=-0.45,-0.55 yaw=87 pitch=-2
1 move=-0.45,-0.5 yaw=91 pitch=2
1 move=-0.5,-0.5 yaw=95 pitch=6
1 move=-0.55,-0.45 yaw=99 pitch=10
1 move=-0.55,-0.4 yaw=103 pitch=14
1 move=-0.6,-0.35 yaw=107 pitch=13
1 move=-0.6,-0.35 yaw=111
1 move=-0.65,-0.3 yaw=115 pitch=12
1 move=-0.65,-0.25 yaw=119
1 move=-0.65,-0.2 yaw=123
1 move=-0.7,-0.15 yaw=127 pitch=11
1 move=-0.7,-0.1 yaw=131
1 move=-0.7,-0.05 yaw=135
1 move=-0.7,0 yaw=139 pitch=10
1 move=-0.7,0.05 yaw=143
1 move=-0.7,0.1 yaw=147
1 move=-0.7,0.15 yaw=151 pitch=9
1 move=-0.7,0.15 yaw=155
1 move=-0.65,0.2 yaw=159
1 move=-0.65,0.25 yaw=163
1 move=-0.65,0.3 yaw=167
1 move=-0.6,0.35 yaw=171 pitch=8
1 move=-0.55,0.4 yaw=175
1 move=-0.55,0.45 yaw=179
1 move=-0.5,0.5 yaw=183
1 move=-0.5,0.5 yaw=187
1 move=-0.45,0.55 yaw=191
1 move=-0.4,0.55 yaw=195
1 move=-0.35,0.6 yaw=199
1 move=-0.3,0.6 yaw=203
1 move=-0.25,0.65 yaw=207
1 move=-0.25,0.65 yaw=211
6 move=-0.25,0.65 yaw=210
2 move=-0.25,0.65 pitch=9
2 move=-0.25,0.65 yaw=209
1 move=-0.25,0.65 pitch=10
1 throw move=-0.25,0.65
1 move=-0.25,0.65
4 move=-0.15,0.7 yaw=217 pitch=2
1 move=-0.05,0.7 yaw=225 pitch=0
2 move=-0.5,0.85
1 move=-0.45,0.9
4 move=0,0.7 yaw=233
62 move=0,0.7 yaw=241
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
52 move=0,0.7
2 move=0.1,0.7 yaw=249
2 move=0.05,0.4
4 move=0.25,0.65 yaw=257
4 move=0.3,0.65 yaw=265
4 move=0.35,0.6 yaw=273
4 move=-0.95,0.25 yaw=281
4 move=-0.95,0.35 yaw=289
4 move=-0.85,0.5 yaw=297
4 move=-0.8,0.6 yaw=305
4 move=-0.7,0.7 yaw=313
4 move=-0.6,0.8 yaw=321
4 move=-0.6,0.8 yaw=324
4 move=-0.6,0.8 yaw=325
8 move=-0.6,0.8 yaw=326
4 move=-0.6,0.8 yaw=327
4 move=-0.8,0.6
4 move=-0.8,0.6 yaw=328
2 move=-0.75,0.65
2 move=-0.15,0.4
4 move=0.15,0.7
4 move=-0.05,0.7
36 move=0,0.7
4 move=-0.05,0.7
18 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.05,0.7
16 move=0,0.7
4 move=0.1,0.7 yaw=336
4 move=0.2,0.7 yaw=344
4 move=0.25,0.65 yaw=352
4 move=0.35,0.6 yaw=356
4 move=-0.75,0.65 yaw=357
8 move=-0.8,0.6
4 move=-0.8,0.6 yaw=358
4 move=-0.7,0.7
4 move=-0.4,0.75
2 move=-0.15,0.7
2 move=0,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
57 move=0,0.7
4 move=0,0.7 yaw=0
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
4 move=0.1,0.7
4 move=-0.2,0.7
8 move=-0.05,0.7
50 move=0,0.7
2 move=0,0.4
32 move=0,0.7
4 move=0.05,0.7
30 move=0,0.7
2 move=0,0.4
20 move=0,0.7
4 move=0.05,0.7
42 move=0,0.7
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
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
4 move=-0.05,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0.05,0.15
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
9 charge move=-0.05,-0.05 yaw=344
2 charge move=0.15,0.45
1 move=0.1,0.45
4 move=0.2,-0.95
4 move=0.05,-0.05
16 move=0,0.05
4 move=0.05,0
8 move=0,0.05
11 move=0,0.05 yaw=343
33 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=351
4 charge move=0,0.05 yaw=359
4 charge move=0.05,0 yaw=7
4 charge move=0.05,0 yaw=15
4 charge move=0.05,0.05 yaw=23
4 charge move=0.05,-0.05 yaw=31
4 charge move=0.05,-0.05 yaw=32
2 charge move=-0.55,0.85 yaw=33
1 move=-0.55,0.35
4 move=0.25,-0.95 yaw=34
4 move=0.05,-0.1
20 move=0,0.05
4 move=0.05,0
15 move=0,0.05
21 charge move=0,0.05
8 charge move=0,0.05 yaw=33
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=25
4 charge move=0,0.05 yaw=17
4 charge move=0.05,0 yaw=9
4 charge move=-0.05,0.05 yaw=1
4 charge move=0.05,0.05 yaw=353
4 charge move=0.05,0.05 yaw=345
4 charge move=0,0.05 yaw=337
2 charge move=0.6,0.45 yaw=329
1 move=0.6,0.45
4 move=-0.05,-1 yaw=326
4 move=-0.05,-0.05
39 move=0,0.05
37 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=334
4 charge move=0,0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=-0.05,-0.05 yaw=358
4 charge move=0.05,0.05 yaw=6
4 charge move=0.05,0.05 yaw=14
4 charge move=0.05,0.05 yaw=22
2 charge move=-0.6,0.4 yaw=30
1 move=-0.6,0.4
4 move=0.5,-0.85 yaw=34
4 move=0.2,-0.05
4 move=0.1,0
4 move=0.05,0
31 move=0,0.05
17 charge move=0,0.05
4 charge move=0.05,0 yaw=33
32 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=25
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=9
4 charge move=-0.05,0.05 yaw=1
4 charge move=0,0.1 yaw=353
8 charge move=-0.05,0.1 yaw=348
2 charge move=0.45,0.25 yaw=347
1 move=0.45,0.25
4 move=-0.25,-0.3 yaw=346
4 move=-0.1,-0.05
49 move=0,0.05
19 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0 yaw=347
4 charge move=0,0.05 yaw=355
12 charge move=0,0.05 yaw=359
4 charge move=-0.05,0
9 charge move=-0.05,0 yaw=0
1 charge stomp move=-0.05,0
4 charge move=-0.05,0
2 charge move=0,0.7
1 move=0,0.7
4 move=0,-0.8
48 move=0,0.05
4 move=0,-0.05
108 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
10 move=-0.05,-0.05
3 move=0,1
4 move=0,-0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0,-0.05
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
event 391 bounce power meter=1 combo=1
event 577 bounce power meter=1 combo=2
event 735 checkpoint 0
event 763 bounce power meter=0.4 combo=3
event 872 bounce power meter=1 combo=3
event 1028 crack mover:5
event 1028 bounce power meter=1 combo=3
event 1136 break mover:5
event 1184 crack mover:6
event 1184 bounce power meter=1 combo=3
event 1292 break mover:6
event 1340 crack mover:7
event 1340 bounce power meter=1 combo=3
event 1376 appear mover:5
event 1448 break mover:7
event 1496 crack mover:8
event 1496 bounce power meter=1 combo=3
event 1532 appear mover:6
event 1604 break mover:8
event 1610 checkpoint 1
event 1657 bounce default
event 1688 appear mover:7
event 1725 bounce default
event 1793 bounce power meter=0.29
event 1844 appear mover:8
event 1954 bounce default
event 1975 grab prop:5
event 2022 bounce default
event 2090 bounce power meter=1
event 2093 appear mover:9
event 2251 bounce power meter=1 combo=1
event 2261 appear mover:10
event 2298 fade mover:9
event 2407 bounce power meter=1 combo=2
event 2455 fade mover:10
event 2518 appear mover:11
event 2577 bounce power meter=1 combo=3
event 2624 fade mover:11
event 2716 appear mover:12
event 2759 bounce power meter=1 combo=3
event 2804 fade mover:12
event 2899 respawn_moved 0
event 2928 throw prop:5
event 2937 bounce default
event 2940 trigger_on trigger:25
event 2941 mover_started mover:0
event 2954 trigger_on trigger:0
event 2954 trigger_on trigger:6
event 2955 mover_started mover:29
event 3005 bounce default
event 3048 mover_arrived mover:0
event 3073 bounce default
event 3141 bounce power meter=0.39
event 3249 bounce power meter=0.38 combo=1
event 3356 bounce default
event 3424 bounce default
event 3492 bounce power meter=0.79
event 3650 bounce power meter=0.79 combo=1
event 3828 bounce power meter=0.79 combo=2
event 4006 bounce power meter=1 combo=3
event 4165 checkpoint 2
event 4211 bounce default
event 4279 bounce default
event 4347 bounce power meter=0.29
event 4537 bounce default
event 4557 grab prop:6
event 4612 bounce default
event 4687 bounce power meter=1
event 5945 throw prop:6
event 5952 respawn_moved 0
event 5966 trigger_on trigger:26
event 5967 mover_started mover:1
event 5978 bounce default
event 5980 trigger_on trigger:1
event 5980 trigger_on trigger:8
event 5981 mover_started mover:31
event 6046 bounce default
event 6074 mover_arrived mover:1
event 6114 bounce default
event 6182 bounce power meter=0.39
event 6290 bounce power meter=0.39 combo=1
event 6409 bounce power meter=1 combo=2
event 6570 bounce power meter=0.49 combo=3
event 6695 bounce default
event 6762 bounce default
event 6826 bounce default
event 6894 bounce power meter=0.98
event 7037 bounce power meter=1 combo=1
event 7182 bounce power meter=1 combo=2
event 7288 checkpoint 3
event 7343 bounce default
event 7411 bounce default
event 7479 bounce power meter=0.29
event 7669 bounce default
event 7693 grab prop:7
event 7737 bounce default
event 7805 bounce power meter=1
event 7902 bounce power meter=1 combo=1
event 8051 bounce power meter=1 combo=2
event 8149 bounce power meter=1 combo=3
event 8308 bounce power meter=1 combo=3
event 8515 respawn_moved 0
event 8522 throw prop:7
event 8530 bounce default
event 8534 trigger_on trigger:27
event 8535 mover_started mover:2
event 8548 trigger_on trigger:2
event 8548 trigger_on trigger:9
event 8549 mover_started mover:32
event 8598 bounce default
event 8642 mover_arrived mover:2
event 8666 bounce default
event 8734 bounce power meter=0.39
event 8842 bounce power meter=0.39 combo=1
event 8950 bounce default
event 9018 bounce default
event 9086 bounce power meter=1
event 9242 bounce power meter=1 combo=1
event 9398 bounce power meter=1 combo=2
event 9554 bounce power meter=1 combo=3
event 9710 bounce power meter=1 combo=3
event 9830 checkpoint 4
event 9871 bounce default
event 9939 bounce default
event 10007 bounce default
event 10075 bounce power meter=0.29
event 10257 bounce default
event 10278 grab prop:8
event 10320 bounce default
event 10368 bounce default
event 10416 bounce power meter=1
event 10536 bounce power meter=1 combo=1
event 10656 bounce power meter=1 combo=2
event 10776 bounce power meter=1 combo=3
event 10896 bounce power meter=1 combo=3
event 11007 throw prop:8
event 11016 bounce power meter=1 combo=3
event 11075 grab prop:8
event 11122 respawn_moved 0
event 11127 throw prop:8
event 11136 bounce default
event 11151 trigger_on trigger:28
event 11152 mover_started mover:3
event 11165 trigger_on trigger:3
event 11165 trigger_on trigger:7
event 11166 mover_started mover:4
event 11166 mover_started mover:30
event 11181 trigger_on trigger:10
event 11182 mover_started mover:33
event 11204 bounce default
event 11253 mover_arrived mover:33
event 11254 mover_started mover:33
event 11259 mover_arrived mover:3
event 11270 trigger_on trigger:4
event 11270 trigger_on trigger:5
event 11271 mover_started mover:27
event 11271 mover_started mover:28
event 11272 bounce default
event 11325 mover_arrived mover:33
event 11326 mover_started mover:33
event 11340 bounce default
event 11391 trigger_on trigger:11
event 11391 trigger_on trigger:18
event 11392 mover_started mover:34
event 11392 mover_started mover:41
event 11397 mover_arrived mover:33
event 11398 mover_started mover:33
event 11408 bounce default
event 11469 mover_arrived mover:33
event 11470 mover_started mover:33
event 11476 bounce default
event 11510 mover_arrived mover:27
event 11510 mover_arrived mover:28
event 11511 trigger_on trigger:17
event 11511 trigger_on trigger:20
event 11512 mover_started mover:40
event 11512 mover_started mover:43
event 11541 mover_arrived mover:33
event 11542 mover_started mover:33
event 11544 bounce default
event 11613 mover_arrived mover:33
event 11613 bounce default
event 11614 mover_started mover:33
event 11631 trigger_on trigger:19
event 11631 trigger_on trigger:22
event 11632 mover_started mover:42
event 11632 mover_started mover:45
event 11634 checkpoint 5
event 11681 bounce default
event 11685 mover_arrived mover:33
event 11686 mover_started mover:33
event 11691 mover_arrived mover:34
event 11749 bounce default
event 11751 trigger_on trigger:12
event 11751 trigger_on trigger:21
event 11751 trigger_on trigger:24
event 11752 mover_started mover:35
event 11752 mover_started mover:44
event 11752 mover_started mover:47
event 11757 mover_arrived mover:33
event 11758 mover_started mover:33
event 11817 bounce default
event 11829 mover_arrived mover:33
event 11830 mover_started mover:33
event 11871 trigger_on trigger:13
event 11871 trigger_on trigger:23
event 11872 mover_started mover:36
event 11872 mover_started mover:46
event 11885 bounce default
event 11901 mover_arrived mover:33
event 11902 mover_started mover:33
event 11953 bounce default
event 11973 mover_arrived mover:33
event 11974 mover_started mover:33
event 11991 mover_arrived mover:35
event 11991 trigger_on trigger:14
event 11992 mover_started mover:37
event 12021 bounce default
event 12045 mover_arrived mover:33
event 12046 mover_started mover:33
event 12089 bounce default
event 12111 mover_arrived mover:36
event 12111 trigger_on trigger:15
event 12112 mover_started mover:38
event 12117 mover_arrived mover:33
event 12118 mover_started mover:33
event 12157 bounce default
event 12189 mover_arrived mover:33
event 12190 mover_started mover:33
event 12225 bounce default
event 12231 mover_arrived mover:37
event 12231 mover_arrived mover:40
event 12231 mover_arrived mover:41
event 12261 mover_arrived mover:33
event 12262 mover_started mover:33
event 12293 bounce power meter=1
event 12333 mover_arrived mover:33
event 12334 mover_started mover:33
event 12351 mover_arrived mover:38
event 12351 mover_arrived mover:42
event 12351 mover_arrived mover:43
event 12405 mover_arrived mover:33
event 12406 mover_started mover:33
event 12444 bounce power meter=1 combo=1
event 12471 mover_arrived mover:44
event 12471 mover_arrived mover:45
event 12471 trigger_on trigger:16
event 12472 mover_started mover:39
event 12477 mover_arrived mover:33
event 12478 mover_started mover:33
event 12549 mover_arrived mover:33
event 12550 mover_started mover:33
event 12591 mover_arrived mover:46
event 12591 mover_arrived mover:47
event 12595 bounce power meter=1 combo=2
event 12605 mover_arrived mover:4
event 12621 mover_arrived mover:33
event 12622 mover_started mover:33
event 12693 mover_arrived mover:33
event 12694 mover_started mover:33
event 12746 bounce power meter=1 combo=3
event 12765 mover_arrived mover:33
event 12766 mover_started mover:33
event 12771 mover_arrived mover:39
event 12837 mover_arrived mover:33
event 12838 mover_started mover:33
event 12897 bounce power meter=1 combo=3
event 12909 mover_arrived mover:33
event 12910 mover_started mover:33
event 12981 mover_arrived mover:33
event 12982 mover_started mover:33
event 13053 mover_arrived mover:33
event 13054 mover_started mover:33
event 13059 stomp
event 13066 slam
event 13066 bounce power meter=1 combo=3
event 13125 mover_arrived mover:33
event 13126 mover_started mover:33
event 13197 mover_arrived mover:33
event 13198 mover_started mover:33
event 13269 mover_arrived mover:33
event 13270 mover_started mover:33
event 13295 bounce default
event 13341 mover_arrived mover:33
event 13342 mover_started mover:33
event 13363 bounce default
event 13413 mover_arrived mover:33
event 13414 mover_started mover:33
event 13431 bounce default
event 13485 mover_arrived mover:33
event 13486 mover_started mover:33
event 13499 bounce default
event 13521 finish
pose rider position 0:-51,0,6 1:-51,0,6 10:-50.73,0,6.37 21:-50.4,0,6.67 32:-50.07,0,6.8 43:-49.75,0,6.76 54:-49.42,0,6.55
pose rider position 64:-49.12,0,6.22 69:-48.98,0,6 78:-48.72,0,6.37 89:-48.39,0,6.67 100:-48.07,0,6.8 111:-47.74,0,6.76
pose rider position 122:-47.41,0,6.55 132:-47.12,0,6.22 137:-46.97,0,6 146:-46.71,0,6.37 157:-46.39,0,6.67 168:-46.07,0.01,6.8
pose rider position 179:-45.75,0.01,6.76 190:-45.43,0.01,6.55 200:-45.14,0,6.22 205:-44.99,0,6 214:-44.41,0.13,7.01 225:-43.82,0.25,8.08
pose rider position 235:-43.28,0.36,8.91 244:-42.8,0.45,9.54 254:-42.26,0.56,10.11 264:-41.72,0.67,10.54 275:-41.13,0.79,10.85
pose rider position 285:-40.6,0.9,10.99 296:-40.01,1.01,10.98 307:-39.43,1.13,10.8 317:-38.89,1.23,10.49 327:-38.36,1.34,10.04
pose rider position 337:-37.83,1.44,9.46 347:-37.29,1.55,8.73 357:-36.76,1.65,7.87 367:-36.23,1.76,6.87 378:-35.64,1.87,5.61
pose rider position 389:-35.07,1.99,4.18 390:-35.02,2,4.04 391:-34.97,2,4 400:-34.34,1.8,5.01 411:-33.69,1.59,6.08 421:-33.1,1.4,6.91
pose rider position 430:-32.57,1.23,7.54 440:-31.98,1.04,8.11 450:-31.39,0.86,8.54 461:-30.74,0.65,8.85 471:-30.15,0.46,8.99
pose rider position 482:-29.51,0.25,8.98 493:-28.86,0.05,8.8 503:-28.28,-0.14,8.49 513:-27.69,-0.33,8.04 523:-27.11,-0.52,7.46
pose rider position 533:-26.52,-0.71,6.73 543:-25.94,-0.89,5.87 553:-25.35,-1.08,4.87 564:-24.71,-1.28,3.61 575:-24.07,-1.48,2.18
pose rider position 576:-24.01,-1.49,2.04 577:-23.95,-1.51,2 587:-23.16,-1.42,3.11 597:-22.49,-1.34,4.08 607:-21.82,-1.26,4.91
pose rider position 616:-21.22,-1.19,5.54 626:-20.55,-1.11,6.11 636:-19.88,-1.03,6.54 647:-19.15,-0.94,6.85 657:-18.48,-0.86,6.99
pose rider position 668:-17.75,-0.77,6.98 679:-17.02,-0.68,6.8 689:-16.35,-0.6,6.49 699:-15.69,-0.52,6.04 709:-15.02,-0.44,5.46
pose rider position 719:-14.36,-0.36,4.73 729:-13.7,-0.28,3.87 739:-13.04,-0.2,2.87 750:-12.31,-0.11,1.61 761:-11.58,-0.01,0.18
pose rider position 762:-11.52,0,0.04 763:-11.46,0.01,0 772:-11.33,0.58,0.62 782:-11.19,1.19,1.18 792:-11.04,1.81,1.6 803:-10.87,2.49,1.9
pose rider position 814:-10.71,3.17,2.03 825:-10.55,3.84,1.99 836:-10.39,4.52,1.79 846:-10.24,5.14,1.45 855:-10.1,5.69,1.04
pose rider position 865:-9.96,6.31,0.44 871:-9.87,6.67,0.02 872:-9.86,6.73,0 882:-10.35,7.08,1.11 892:-10.84,7.42,2.08 902:-11.33,7.76,2.91
pose rider position 911:-11.76,8.07,3.54 921:-12.25,8.41,4.11 931:-12.74,8.75,4.54 942:-13.28,9.12,4.85 952:-13.76,9.46,4.99
pose rider position 963:-14.29,9.84,4.98 974:-14.82,10.21,4.8 984:-15.31,10.55,4.49 994:-15.79,10.89,4.04 1004:-16.27,11.24,3.46
pose rider position 1014:-16.75,11.58,2.73 1024:-17.23,11.93,1.87 1028:-17.42,12.06,1.5 1037:-18.12,12.43,2.51 1047:-18.75,12.77,3.49
pose rider position 1057:-19.27,13.06,4.34 1067:-19.78,13.34,5.04 1077:-20.29,13.62,5.61 1087:-20.79,13.9,6.04 1098:-21.35,14.2,6.35
pose rider position 1108:-21.85,14.48,6.49 1119:-22.4,14.79,6.48 1130:-22.96,15.1,6.3 1140:-23.46,15.37,5.99 1150:-23.97,15.65,5.54
pose rider position 1160:-24.47,15.93,4.96 1170:-24.97,16.21,4.23 1180:-25.46,16.48,3.37 1184:-25.66,16.6,3 1194:-25.76,17.2,4.11
pose rider position 1204:-25.87,17.79,5.08 1214:-25.98,18.38,5.91 1223:-26.08,18.92,6.54 1233:-26.19,19.51,7.11 1243:-26.3,20.1,7.54
pose rider position 1254:-26.42,20.75,7.85 1264:-26.53,21.34,7.99 1275:-26.66,21.99,7.98 1286:-26.78,22.64,7.8 1296:-26.89,23.23,7.49
pose rider position 1306:-27.01,23.82,7.04 1316:-27.12,24.41,6.46 1326:-27.24,25,5.73 1336:-27.36,25.59,4.87 1340:-27.41,25.83,4.5
pose rider position 1350:-27.94,26.12,5.61 1360:-28.47,26.41,6.58 1370:-29,26.7,7.41 1379:-29.48,26.97,8.04 1389:-30.01,27.26,8.61
pose rider position 1399:-30.54,27.55,9.04 1410:-31.12,27.87,9.35 1420:-31.65,28.16,9.49 1431:-32.23,28.48,9.48 1442:-32.81,28.8,9.3
pose rider position 1452:-33.34,29.09,8.99 1462:-33.86,29.38,8.54 1472:-34.39,29.67,7.96 1482:-34.92,29.95,7.23 1492:-35.44,30.24,6.37
pose rider position 1496:-35.65,30.35,6 1506:-35.78,30.87,7.11 1516:-35.92,31.39,8.08 1526:-36.06,31.9,8.91 1535:-36.18,32.36,9.54
pose rider position 1545:-36.32,32.87,10.11 1555:-36.46,33.38,10.54 1566:-36.61,33.94,10.85 1576:-36.75,34.45,10.99 1587:-36.91,35.02,10.98
pose rider position 1598:-37.06,35.58,10.8 1608:-37.2,36.09,10.49 1618:-37.34,36.6,10.04 1628:-37.49,37.11,9.46 1638:-37.63,37.62,8.73
pose rider position 1648:-37.78,38.13,7.87 1657:-37.91,38.59,7 1666:-37.83,38.93,7.37 1677:-37.74,39.34,7.67 1688:-37.64,39.77,7.8
pose rider position 1699:-37.54,40.19,7.76 1710:-37.45,40.61,7.55 1720:-37.36,40.99,7.22 1725:-37.31,41.18,7 1734:-37.24,41.52,7.37
pose rider position 1745:-37.15,41.94,7.67 1756:-37.05,42.37,7.8 1767:-36.96,42.79,7.76 1778:-36.87,43.2,7.55 1788:-36.78,43.58,7.22
pose rider position 1793:-36.73,43.78,7 1803:-36.35,44.21,7.61 1813:-35.97,44.64,8.08 1824:-35.56,45.11,8.44 1834:-35.18,45.54,8.61
pose rider position 1844:-34.8,45.96,8.65 1854:-34.42,46.39,8.55 1864:-34.04,46.82,8.31 1873:-33.7,47.21,7.98 1884:-33.28,47.68,7.42
pose rider position 1895:-32.87,48.15,6.69 1905:-32.49,48.58,5.88 1915:-32.11,49,4.93 1925:-31.73,49.43,3.85 1935:-31.35,49.86,2.62
pose rider position 1945:-30.97,50.29,1.26 1953:-30.67,50.63,0.07 1954:-30.63,50.67,0 1963:-30.29,50.83,0.37 1974:-29.87,51.02,0.67
pose rider position 1985:-29.46,51.21,0.8 1996:-29.05,51.38,0.76 2007:-28.69,51.42,0.55 2017:-28.37,51.35,0.22 2022:-28.22,51.28,0
pose rider position 2031:-27.94,51.06,0.37 2042:-27.61,50.78,0.67 2053:-27.27,50.51,0.8 2064:-26.93,50.23,0.76 2075:-26.6,49.96,0.55
pose rider position 2085:-26.3,49.72,0.22 2090:-26.14,49.6,0 2100:-25.61,49.23,1.11 2110:-25.15,48.91,2.08 2120:-24.69,48.6,2.91
pose rider position 2129:-24.28,48.31,3.54 2139:-23.82,48,4.11 2149:-23.36,47.68,4.54 2160:-22.86,47.33,4.85 2170:-22.4,47.02,4.99
pose rider position 2181:-21.89,46.67,4.98 2192:-21.39,46.32,4.8 2202:-20.94,46.01,4.49 2212:-20.48,45.7,4.04 2222:-20.03,45.38,3.46
pose rider position 2232:-19.57,45.07,2.73 2242:-19.12,44.76,1.87 2251:-18.72,44.48,1 2261:-18.61,43.87,2.11 2271:-18.49,43.28,3.08
pose rider position 2281:-18.38,42.69,3.91 2290:-18.28,42.16,4.54 2300:-18.17,41.57,5.11 2310:-18.06,40.98,5.54 2321:-17.93,40.33,5.85
pose rider position 2331:-17.82,39.74,5.99 2342:-17.7,39.09,5.98 2353:-17.58,38.44,5.8 2363:-17.46,37.85,5.49 2373:-17.35,37.26,5.04
pose rider position 2383:-17.24,36.67,4.46 2393:-17.13,36.08,3.73 2403:-17.01,35.49,2.87 2407:-16.96,35.25,2.5 2417:-16.47,34.98,3.61
pose rider position 2427:-15.98,34.72,4.58 2437:-15.5,34.45,5.41 2446:-15.06,34.21,6.04 2456:-14.57,33.95,6.61 2466:-14.08,33.68,7.04
pose rider position 2477:-13.55,33.39,7.35 2487:-13.06,33.12,7.49 2498:-12.53,32.83,7.48 2509:-11.99,32.53,7.3 2519:-11.51,32.27,6.99
pose rider position 2529:-11.03,32,6.54 2539:-10.54,31.74,5.96 2549:-10.06,31.47,5.23 2559:-9.58,31.2,4.37 2569:-9.1,30.94,3.37
pose rider position 2576:-8.77,30.75,2.58 2577:-8.72,30.73,2.5 2587:-8.59,30.16,3.61 2597:-8.47,29.61,4.58 2607:-8.34,29.06,5.41
pose rider position 2616:-8.22,28.56,6.04 2626:-8.09,28,6.61 2636:-7.97,27.45,7.04 2647:-7.82,26.84,7.35 2657:-7.7,26.29,7.49
pose rider position 2668:-7.56,25.68,7.48 2679:-7.41,25.07,7.3 2689:-7.29,24.52,6.99 2699:-7.16,23.97,6.54 2709:-7.03,23.42,5.96
pose rider position 2719:-6.9,22.87,5.23 2729:-6.77,22.32,4.37 2739:-6.64,21.77,3.37 2750:-6.5,21.16,2.11 2758:-6.39,20.73,1.08
pose rider position 2759:-6.38,20.68,1 2769:-6.11,19.85,2.11 2779:-5.89,19.19,3.08 2789:-5.71,18.66,3.91 2798:-5.56,18.21,4.54
pose rider position 2808:-5.39,17.7,5.11 2818:-5.23,17.2,5.54 2829:-5.04,16.64,5.85 2839:-4.88,16.14,5.99 2850:-4.7,15.59,5.98
pose rider position 2861:-4.52,15.04,5.8 2871:-4.35,14.54,5.49 2881:-4.18,14.04,5.04 2891:-4.02,13.54,4.46 2901:-3.85,13.04,3.73
pose rider position 2911:-3.68,12.54,2.87 2921:-3.51,12.04,1.87 2932:-3.31,11.5,0.61 2937:-3.23,11.25,0 2946:-3.12,10.98,0.37
pose rider position 2957:-2.99,10.67,0.67 2968:-2.87,10.35,0.8 2979:-2.74,10.04,0.76 2990:-2.62,9.73,0.55 3000:-2.51,9.45,0.22
pose rider position 3005:-2.45,9.31,0 3014:-2.35,9.06,0.37 3025:-2.23,8.75,0.67 3036:-2.1,8.44,0.8 3047:-1.98,8.12,0.76
pose rider position 3058:-1.85,7.81,0.55 3068:-1.74,7.53,0.22 3073:-1.69,7.39,0 3082:-1.59,7.15,0.37 3093:-1.46,6.84,0.67
pose rider position 3104:-1.33,6.53,0.8 3115:-1.21,6.23,0.76 3126:-1.08,5.92,0.55 3136:-0.97,5.65,0.22 3141:-0.92,5.51,0
pose rider position 3151:-1,4.89,0.68 3162:-1.1,4.21,1.26 3172:-1.19,3.59,1.64 3181:-1.27,3.04,1.87 3192:-1.37,2.36,1.99
pose rider position 3202:-1.46,1.74,1.96 3213:-1.56,1.06,1.76 3223:-1.64,0.44,1.43 3233:-1.73,-0.17,0.97 3244:-1.83,-0.85,0.3
pose rider position 3248:-1.87,-1.1,0.01 3249:-1.87,-1.16,0 3259:-1.97,-1.84,0.67 3269:-2.07,-2.51,1.2 3280:-2.18,-3.25,1.62
pose rider position 3290:-2.28,-3.93,1.85 3299:-2.37,-4.54,1.95 3309:-2.46,-5.21,1.92 3319:-2.56,-5.89,1.76 3330:-2.67,-6.63,1.41
pose rider position 3339:-2.76,-7.24,1.01 3350:-2.87,-7.99,0.36 3355:-2.92,-8.32,0.01 3356:-2.93,-8.39,0 3365:-2.96,-8.65,0.37
pose rider position 3376:-3,-8.9,0.67 3387:-3.04,-9.15,0.8 3398:-3.07,-9.39,0.76 3409:-3.11,-9.64,0.55 3419:-3.14,-9.86,0.22
pose rider position 3424:-3.16,-9.97,0 3433:-3.19,-10.17,0.37 3444:-3.23,-10.41,0.67 3455:-3.26,-10.65,0.8 3466:-3.3,-10.89,0.76
pose rider position 3477:-3.33,-11.13,0.55 3487:-3.37,-11.35,0.22 3492:-3.39,-11.47,0 3501:-3.58,-12.03,0.87 3511:-3.79,-12.64,1.71
pose rider position 3521:-4,-13.26,2.41 3532:-4.23,-13.93,3.02 3542:-4.44,-14.54,3.42 3552:-4.65,-15.15,3.69 3562:-4.86,-15.77,3.82
pose rider position 3573:-5.09,-16.44,3.8 3583:-5.3,-17.05,3.64 3594:-5.53,-17.73,3.3 3605:-5.75,-18.4,2.79 3615:-5.96,-19.01,2.18
pose rider position 3625:-6.17,-19.62,1.43 3635:-6.38,-20.22,0.55 3645:-6.59,-20.83,-0.48 3649:-6.67,-21.07,-0.93 3650:-6.69,-21.13,-1
pose rider position 3660:-6.98,-21.82,0.39 3670:-7.28,-22.51,1.64 3681:-7.6,-23.28,2.86 3692:-7.92,-24.04,3.9 3702:-8.21,-24.73,4.71
pose rider position 3712:-8.5,-25.42,5.37 3721:-8.77,-26.04,5.86 3732:-9.09,-26.8,6.29 3742:-9.38,-27.5,6.54 3753:-9.7,-28.26,6.66
pose rider position 3764:-10.03,-29.02,6.6 3774:-10.32,-29.71,6.41 3784:-10.61,-30.39,6.07 3793:-10.88,-31.01,5.66 3804:-11.2,-31.77,4.99
pose rider position 3814:-11.49,-32.46,4.24 3825:-11.82,-33.21,3.26 3827:-11.88,-33.35,3.06 3828:-11.91,-33.42,3 3838:-12.48,-33.92,4.39
pose rider position 3848:-13.04,-34.41,5.64 3859:-13.67,-34.96,6.86 3870:-14.29,-35.5,7.9 3880:-14.85,-35.99,8.71 3890:-15.42,-36.48,9.37
pose rider position 3899:-15.93,-36.93,9.86 3910:-16.55,-37.47,10.29 3920:-17.11,-37.96,10.54 3931:-17.73,-38.5,10.66 3942:-18.35,-39.04,10.6
pose rider position 3952:-18.92,-39.53,10.41 3962:-19.48,-40.02,10.07 3971:-19.99,-40.46,9.66 3982:-20.61,-40.99,8.99 3992:-21.18,-41.48,8.24
pose rider position 4003:-21.81,-42.01,7.26 4005:-21.92,-42.11,7.06 4006:-21.98,-42.16,7 4015:-22.25,-42.64,8.45 4026:-22.54,-43.13,10.06
pose rider position 4036:-22.79,-43.57,11.38 4047:-23.08,-44.06,12.67 4057:-23.34,-44.5,13.7 4068:-23.62,-44.98,14.67 4079:-23.91,-45.47,15.47
pose rider position 4089:-24.17,-45.91,16.05 4099:-24.42,-46.35,16.5 4109:-24.68,-46.79,16.8 4119:-24.94,-47.22,16.97 4129:-25.2,-47.66,17
pose rider position 4140:-25.49,-48.14,16.87 4151:-25.77,-48.62,16.57 4161:-26.03,-49.06,16.15 4171:-26.29,-49.49,15.6 4181:-26.55,-49.93,14.9
pose rider position 4191:-26.81,-50.37,14.07 4201:-27.07,-50.8,13.1 4211:-27.33,-51.22,12 4220:-27.68,-51.25,12.37 4231:-28.1,-51.29,12.67
pose rider position 4242:-28.54,-51.33,12.8 4253:-28.97,-51.37,12.76 4264:-29.4,-51.41,12.55 4274:-29.79,-51.45,12.22 4279:-29.98,-51.47,12
pose rider position 4288:-30.33,-51.5,12.37 4299:-30.76,-51.54,12.67 4310:-31.19,-51.58,12.8 4321:-31.62,-51.61,12.76 4332:-32.05,-51.65,12.55
pose rider position 4342:-32.43,-51.68,12.22 4347:-32.63,-51.69,12 4357:-33.09,-51.49,12.61 4367:-33.54,-51.3,13.08 4378:-34.03,-51.08,13.44
pose rider position 4388:-34.48,-50.89,13.61 4398:-34.93,-50.69,13.65 4408:-35.38,-50.5,13.55 4418:-35.83,-50.3,13.31 4427:-36.23,-50.13,12.98
pose rider position 4438:-36.72,-49.91,12.42 4449:-37.21,-49.7,11.69 4459:-37.66,-49.51,10.88 4469:-38.11,-49.31,9.93 4479:-38.55,-49.12,8.85
pose rider position 4489:-39,-48.93,7.62 4499:-39.44,-48.73,6.26 4510:-39.93,-48.52,4.6 4521:-40.41,-48.31,2.77 4531:-40.85,-48.12,0.96
pose rider position 4536:-41.07,-48.02,0 4537:-41.11,-48,0 4546:-41.37,-47.72,0.37 4557:-41.68,-47.39,0.67 4568:-41.99,-47.05,0.8
pose rider position 4579:-42.23,-46.72,0.76 4591:-42.33,-46.39,0.53 4605:-42.27,-45.97,0.18 4612:-42.21,-45.76,0 4621:-42.12,-45.48,0.37
pose rider position 4632:-42.01,-45.14,0.67 4643:-41.89,-44.79,0.8 4654:-41.78,-44.45,0.76 4666:-41.65,-44.08,0.53 4687:-41.43,-43.43,0
pose rider position 4697:-40.99,-42.82,1.11 4707:-40.55,-42.22,2.08 4717:-40.1,-41.61,2.91 4726:-39.71,-41.06,3.54 4736:-39.27,-40.46,4.11
pose rider position 4746:-38.82,-39.85,4.54 4757:-38.34,-39.18,4.85 4767:-37.9,-38.58,4.99 4778:-37.41,-37.91,4.98 4789:-36.93,-37.24,4.8
pose rider position 4927:-30.86,-28.88,1.35 4942:-30.33,-28.15,1.1 4956:-29.92,-27.58,1 4971:-29.54,-27.06,1.05 4986:-29.23,-26.64,1.25
pose rider position 5001:-29.01,-26.32,1.61 5015:-28.86,-26.12,2.09 5029:-28.8,-26.03,2.7 5043:-28.81,-26.04,3.45 5058:-28.81,-26.04,4.4
pose rider position 5073:-28.81,-26.04,5.51 5087:-28.81,-26.04,6.69 5101:-28.81,-26.04,8 5115:-28.81,-26.04,9.45 5130:-28.81,-26.04,11.15
pose rider position 5145:-28.79,-26.02,13.01 5155:-28.71,-25.94,14.23 5165:-28.55,-25.78,15.32 5176:-28.33,-25.54,16.35
pose rider position 5186:-28.11,-25.32,17.14 5196:-27.89,-25.09,17.79 5206:-27.66,-24.85,18.31 5217:-27.41,-24.6,18.71 5227:-27.19,-24.37,18.93
pose rider position 5237:-26.96,-24.13,19.02 5248:-26.71,-23.88,18.95 5261:-26.42,-23.58,18.67 5705:-16.41,-13.37,7.57 5940:-11.18,-8.04,1.69
pose rider position 5952:-10.9,-7.76,1.35 5963:-10.59,-7.45,0.87 5974:-10.27,-7.12,0.22 5977:-10.18,-7.03,0.01 5978:-10.15,-7,0
pose rider position 5987:-9.93,-6.81,0.37 5998:-9.65,-6.58,0.67 6009:-9.37,-6.34,0.8 6020:-9.09,-6.09,0.76 6031:-8.8,-5.85,0.55
pose rider position 6041:-8.54,-5.63,0.22 6046:-8.42,-5.52,0 6055:-8.19,-5.33,0.37 6066:-7.91,-5.09,0.67 6077:-7.63,-4.85,0.8
pose rider position 6088:-7.34,-4.61,0.76 6099:-7.06,-4.36,0.55 6109:-6.8,-4.15,0.22 6114:-6.68,-4.04,0 6123:-6.45,-3.85,0.37
pose rider position 6134:-6.17,-3.61,0.67 6145:-5.89,-3.37,0.8 6156:-5.61,-3.13,0.76 6167:-5.33,-2.89,0.55 6177:-5.08,-2.68,0.22
pose rider position 6182:-4.96,-2.58,0 6192:-4.41,-2.88,0.68 6203:-3.8,-3.2,1.26 6213:-3.25,-3.49,1.64 6222:-2.75,-3.75,1.87
pose rider position 6233:-2.14,-4.07,1.99 6243:-1.59,-4.36,1.96 6254:-0.99,-4.68,1.76 6264:-0.44,-4.97,1.43 6274:0.12,-5.26,0.97
pose rider position 6285:0.72,-5.59,0.3 6289:0.94,-5.7,0.01 6290:1,-5.73,0 6295:1.28,-5.87,0.36 6306:1.48,-5.87,1.11 6317:1.78,-5.95,1.69
pose rider position 6328:2.18,-6.1,2.1 6339:2.58,-6.32,2.34 6349:2.94,-6.52,2.41 6359:3.3,-6.73,2.35 6370:3.7,-6.96,2.12
pose rider position 6381:4.1,-7.19,1.72 6392:4.49,-7.42,1.15 6402:4.86,-7.62,0.49 6408:5.07,-7.75,0.02 6409:5.1,-7.78,0
pose rider position 6419:5.59,-8.22,1.11 6429:6.08,-8.66,2.08 6439:6.57,-9.1,2.91 6448:7.02,-9.49,3.54 6458:7.51,-9.93,4.11
pose rider position 6468:8,-10.37,4.54 6479:8.54,-10.86,4.85 6489:9.03,-11.3,4.99 6500:9.57,-11.78,4.98 6511:10.11,-12.26,4.8
pose rider position 6521:10.6,-12.7,4.49 6531:11.09,-13.14,4.04 6541:11.58,-13.58,3.46 6551:12.07,-14.02,2.73 6561:12.57,-14.46,1.87
pose rider position 6570:13.01,-14.86,1 6580:13.31,-15.58,1.75 6590:13.63,-16.29,2.36 6600:13.96,-16.99,2.83 6611:14.32,-17.76,3.19
pose rider position 6622:14.69,-18.53,3.38 6633:15.05,-19.3,3.4 6644:15.41,-20.07,3.25 6654:15.74,-20.76,2.97 6664:16.07,-21.46,2.55
pose rider position 6674:16.4,-22.16,1.99 6684:16.74,-22.85,1.3 6694:17.08,-23.55,0.46 6695:17.11,-23.62,0.43 6704:17.21,-23.91,0.81
pose rider position 6715:17.34,-24.26,1.12 6726:17.47,-24.61,1.26 6737:17.59,-24.93,1.23 6747:17.7,-25.24,1.06 6758:17.83,-25.59,0.71
pose rider position 6761:17.86,-25.69,0.58 6762:17.88,-25.72,0.57 6772:17.99,-26.03,1.01 6783:18.11,-26.36,1.33 6793:18.23,-26.69,1.47
pose rider position 6802:18.34,-26.98,1.49 6812:18.46,-27.3,1.37 6822:18.57,-27.61,1.11 6826:18.62,-27.74,1 6837:18.76,-28.11,1.43
pose rider position 6848:18.9,-28.5,1.7 6859:19.04,-28.9,1.8 6870:19.19,-29.3,1.73 6881:19.33,-29.69,1.49 6891:19.46,-30.05,1.13
pose rider position 6894:19.5,-30.17,1 6904:19.93,-30.66,2.1 6915:20.36,-31.16,3.14 6925:20.75,-31.61,3.94 6935:21.14,-32.06,4.61
pose rider position 6946:21.57,-32.56,5.18 6957:21.99,-33.06,5.58 6967:22.38,-33.51,5.8 6978:22.81,-34.01,5.88 6988:23.19,-34.46,5.81
pose rider position 6999:23.62,-34.96,5.57 7010:24.04,-35.45,5.16 7020:24.42,-35.9,4.64 7029:24.77,-36.31,4.06 7036:25.03,-36.63,3.52
pose rider position 7037:25.07,-36.68,3.5 7047:24.99,-37.3,4.61 7057:24.92,-37.91,5.58 7067:24.84,-38.52,6.41 7076:24.78,-39.07,7.04
pose rider position 7086:24.7,-39.69,7.61 7096:24.63,-40.3,8.04 7107:24.55,-40.97,8.35 7117:24.48,-41.58,8.49 7128:24.4,-42.25,8.48
pose rider position 7139:24.32,-42.92,8.3 7149:24.25,-43.53,7.99 7159:24.18,-44.14,7.54 7169:24.11,-44.75,6.96 7179:24.04,-45.36,6.23
pose rider position 7182:24.02,-45.54,6 7192:24.38,-46.24,7.11 7202:24.67,-46.8,8.08 7212:24.89,-47.22,8.91 7221:25.07,-47.57,9.54
pose rider position 7231:25.27,-47.96,10.11 7241:25.48,-48.34,10.54 7252:25.7,-48.77,10.85 7262:25.9,-49.15,10.99 7273:26.13,-49.58,10.98
pose rider position 7284:26.35,-50,10.8 7294:26.55,-50.38,10.49 7304:26.75,-50.76,10.04 7314:26.95,-51.15,9.46 7324:27.15,-51.53,8.73
pose rider position 7334:27.35,-51.91,7.87 7343:27.52,-52.25,7 7352:27.35,-52.55,7.37 7363:27.14,-52.93,7.67 7374:26.93,-53.3,7.8
pose rider position 7385:26.72,-53.68,7.76 7396:26.51,-54.06,7.55 7406:26.32,-54.41,7.22 7411:26.23,-54.57,7 7420:26.06,-54.88,7.37
pose rider position 7431:25.85,-55.26,7.67 7442:25.65,-55.64,7.8 7453:25.44,-56.01,7.76 7464:25.24,-56.39,7.55 7474:25.05,-56.73,7.22
pose rider position 7479:24.95,-56.9,7 7489:24.57,-57.26,7.61 7499:24.2,-57.62,8.08 7510:23.8,-58.01,8.44 7520:23.43,-58.36,8.61
pose rider position 7530:23.06,-58.72,8.65 7540:22.69,-59.07,8.55 7550:22.32,-59.43,8.31 7559:21.99,-59.75,7.98 7570:21.59,-60.14,7.42
pose rider position 7581:21.18,-60.53,6.69 7591:20.82,-60.88,5.88 7601:20.45,-61.24,4.93 7611:20.08,-61.59,3.85 7621:19.71,-61.95,2.62
pose rider position 7631:19.34,-62.3,1.26 7642:18.94,-62.69,-0.4 7653:18.54,-63.09,-2.23 7663:18.17,-63.44,-4.04 7668:17.99,-63.62,-5
pose rider position 7669:17.95,-63.65,-5 7678:17.58,-63.72,-4.63 7689:17.13,-63.8,-4.33 7700:16.68,-63.88,-4.2 7711:16.24,-63.94,-4.24
pose rider position 7722:15.88,-63.89,-4.45 7732:15.58,-63.74,-4.78 7737:15.45,-63.63,-5 7746:15.24,-63.35,-4.63 7757:14.98,-62.99,-4.33
pose rider position 7768:14.72,-62.64,-4.2 7779:14.46,-62.29,-4.24 7790:14.2,-61.94,-4.45 7800:13.97,-61.62,-4.78 7805:13.85,-61.46,-5
pose rider position 7815:13.4,-60.99,-3.89 7825:12.98,-60.55,-2.92 7835:12.56,-60.12,-2.09 7844:12.19,-59.73,-1.46 7854:11.77,-59.29,-0.89
pose rider position 7864:11.35,-58.86,-0.46 7875:10.9,-58.39,-0.15 7885:10.48,-57.95,-0.01 7896:10.02,-57.48,-0.02 7901:9.81,-57.26,-0.08
pose rider position 7912:9.32,-56.75,1.13 7922:8.91,-56.32,2.08 7931:8.53,-55.93,2.83 7942:8.08,-55.46,3.58 7953:7.63,-54.99,4.17
pose rider position 7963:7.21,-54.56,4.55 7973:6.8,-54.13,4.8 7983:6.39,-53.7,4.91 7993:5.97,-53.28,4.88 8004:5.52,-52.81,4.69
pose rider position 8015:5.07,-52.34,4.33 8026:4.61,-51.87,3.8 8037:4.16,-51.4,3.1 8047:3.75,-50.98,2.32 8050:3.63,-50.86,2.06
pose rider position 8051:3.59,-50.81,2 8061:3.51,-50.03,3.11 8071:3.44,-49.34,4.08 8081:3.36,-48.67,4.91 8090:3.29,-48.07,5.54
pose rider position 8100:3.21,-47.39,6.11 8110:3.13,-46.72,6.54 8121:3.05,-45.98,6.85 8131:2.97,-45.31,6.99 8142:2.88,-44.57,6.98
pose rider position 8148:2.84,-44.17,6.9 8158:2.76,-43.47,8.01 8169:2.67,-42.73,9.07 8180:2.58,-41.99,9.96 8190:2.5,-41.33,10.62
pose rider position 8200:2.42,-40.66,11.15 8211:2.33,-39.93,11.57 8222:2.25,-39.19,11.82 8233:2.16,-38.46,11.9 8243:2.08,-37.79,11.83
pose rider position 8254:1.99,-37.06,11.59 8264:1.91,-36.39,11.23 8275:1.82,-35.66,10.67 8286:1.73,-34.93,9.94 8296:1.65,-34.27,9.13
pose rider position 8306:1.56,-33.61,8.18 8308:1.55,-33.48,8 8318:1.48,-32.5,9.11 8328:1.41,-31.53,10.08 8338:1.35,-30.56,10.91
pose rider position 8347:1.29,-29.68,11.54 8357:1.22,-28.71,12.11 8367:1.15,-27.74,12.54 8378:1.08,-26.67,12.85 8388:1.01,-25.69,12.99
pose rider position 8399:0.93,-24.63,12.98 8410:0.86,-23.56,12.8 8420:0.79,-22.58,12.49 8430:0.72,-21.61,12.04 8440:0.65,-20.64,11.46
pose rider position 8450:0.58,-19.67,10.73 8460:0.51,-18.69,9.87 8470:0.44,-17.72,8.87 8481:0.36,-16.65,7.61 8492:0.28,-15.58,6.18
pose rider position 8503:0.21,-14.51,4.58 8514:0.13,-13.44,2.81 8525:0.05,-12.37,0.88 8529:0.02,-11.99,0.13 8530:0.02,-11.89,0
pose rider position 8539:-0.01,-11.61,0.37 8550:-0.05,-11.27,0.67 8561:-0.09,-10.92,0.8 8572:-0.12,-10.58,0.76 8583:-0.16,-10.23,0.55
pose rider position 8593:-0.19,-9.91,0.22 8598:-0.21,-9.76,0 8607:-0.24,-9.49,0.37 8618:-0.27,-9.14,0.67 8629:-0.31,-8.8,0.8
pose rider position 8640:-0.34,-8.45,0.76 8651:-0.38,-8.11,0.55 8661:-0.41,-7.8,0.22 8666:-0.43,-7.64,0 8675:-0.46,-7.37,0.37
pose rider position 8686:-0.49,-7.03,0.67 8697:-0.53,-6.68,0.8 8708:-0.56,-6.34,0.76 8719:-0.6,-6.01,0.55 8729:-0.63,-5.7,0.22
pose rider position 8734:-0.64,-5.53,0 8744:-0.62,-4.91,0.68 8755:-0.59,-4.23,1.26 8765:-0.56,-3.6,1.64 8774:-0.54,-3.04,1.87
pose rider position 8785:-0.51,-2.36,1.99 8795:-0.49,-1.73,1.96 8806:-0.46,-1.05,1.76 8816:-0.43,-0.43,1.43 8826:-0.41,0.2,0.97
pose rider position 8837:-0.38,0.88,0.3 8841:-0.37,1.13,0.01 8842:-0.37,1.19,0 8852:-0.34,1.88,0.68 8863:-0.31,2.63,1.26
pose rider position 8873:-0.28,3.32,1.64 8882:-0.25,3.94,1.87 8893:-0.22,4.69,1.99 8903:-0.19,5.38,1.96 8914:-0.16,6.13,1.76
pose rider position 8924:-0.13,6.81,1.43 8934:-0.1,7.5,0.97 8945:-0.07,8.25,0.3 8949:-0.06,8.53,0.01 8950:-0.06,8.6,0 8959:-0.05,8.87,0.37
pose rider position 8970:-0.04,9.14,0.67 8981:-0.02,9.41,0.8 8992:-0.01,9.68,0.76 9003:0,9.95,0.55 9013:0.01,10.19,0.22
pose rider position 9018:0.01,10.31,0 9027:0.02,10.53,0.37 9038:0.03,10.79,0.67 9049:0.04,11.06,0.8 9060:0.06,11.33,0.76
pose rider position 9071:0.07,11.59,0.55 9081:0.08,11.83,0.22 9086:0.09,11.94,0 9096:0.1,12.55,1.11 9106:0.12,13.14,2.08
pose rider position 9116:0.13,13.74,2.91 9125:0.14,14.27,3.54 9135:0.15,14.86,4.11 9145:0.16,15.46,4.54 9156:0.18,16.11,4.85
pose rider position 9166:0.19,16.7,4.99 9177:0.2,17.35,4.98 9188:0.21,18.01,4.8 9198:0.23,18.6,4.49 9208:0.24,19.19,4.04
pose rider position 9218:0.25,19.78,3.46 9228:0.26,20.37,2.73 9238:0.26,20.96,1.87 9242:0.26,21.2,1.5 9251:0.23,21.85,2.51
pose rider position 9262:0.21,22.52,3.58 9272:0.19,23.11,4.41 9281:0.17,23.63,5.04 9291:0.14,24.19,5.61 9301:0.1,24.75,6.04
pose rider position 9312:0.04,25.36,6.35 9322:-0.01,25.92,6.49 9333:-0.07,26.53,6.48 9344:-0.13,27.14,6.3 9354:-0.18,27.7,5.99
pose rider position 9364:-0.23,28.25,5.54 9374:-0.29,28.81,4.96 9384:-0.34,29.36,4.23 9394:-0.39,29.92,3.37 9398:-0.41,30.14,3
pose rider position 9408:0.02,30.59,4.11 9418:0.41,31.06,5.08 9428:0.8,31.53,5.91 9437:1.14,31.95,6.54 9447:1.52,32.41,7.11
pose rider position 9457:1.88,32.85,7.54 9468:2.26,33.33,7.85 9478:2.59,33.76,7.99 9489:2.95,34.21,7.98 9500:3.32,34.65,7.8
pose rider position 9510:3.66,35.06,7.49 9520:3.99,35.47,7.04 9530:4.32,35.87,6.46 9540:4.66,36.28,5.73 9550:4.99,36.68,4.87
pose rider position 9554:5.12,36.85,4.5 9564:5.11,37.47,5.61 9574:5.15,38.09,6.58 9584:5.19,38.71,7.41 9593:5.23,39.25,8.04
pose rider position 9603:5.27,39.84,8.61 9613:5.32,40.42,9.04 9624:5.36,41.04,9.35 9634:5.39,41.6,9.49 9645:5.42,42.2,9.48
pose rider position 9656:5.44,42.81,9.3 9666:5.47,43.36,8.99 9676:5.49,43.91,8.54 9686:5.51,44.47,7.96 9696:5.53,45.02,7.23
pose rider position 9706:5.56,45.57,6.37 9710:5.57,45.79,6 9719:6.09,46.45,7.01 9728:6.49,47.03,7.9 9739:6.84,47.61,8.84
pose rider position 9749:7.11,48.06,9.54 9759:7.37,48.48,10.11 9769:7.63,48.89,10.54 9780:7.9,49.33,10.85 9790:8.13,49.72,10.99
pose rider position 9801:8.35,50.14,10.98 9812:8.58,50.54,10.8 9822:8.79,50.91,10.49 9832:9,51.28,10.04 9842:9.21,51.64,9.46
pose rider position 9852:9.42,52.01,8.73 9862:9.63,52.38,7.87 9871:9.82,52.7,7 9880:10.08,52.8,7.37 9891:10.4,52.92,7.67
pose rider position 9902:10.72,53.05,7.8 9913:11.05,53.17,7.76 9924:11.37,53.29,7.55 9934:11.66,53.4,7.22 9939:11.81,53.45,7
pose rider position 9948:12.07,53.55,7.37 9959:12.39,53.67,7.67 9970:12.71,53.79,7.8 9981:13.03,53.91,7.76 9992:13.35,54.03,7.55
pose rider position 10002:13.64,54.14,7.22 10007:13.78,54.2,7 10016:14.04,54.29,7.37 10027:14.36,54.41,7.67 10038:14.68,54.53,7.8
pose rider position 10049:15,54.65,7.76 10060:15.32,54.77,7.55 10070:15.6,54.88,7.22 10075:15.75,54.93,7 10085:16.21,54.71,7.61
pose rider position 10095:16.65,54.49,8.08 10106:17.14,54.25,8.44 10116:17.59,54.03,8.61 10126:18.04,53.81,8.65 10136:18.48,53.59,8.55
pose rider position 10146:18.93,53.37,8.31 10155:19.33,53.18,7.98 10166:19.82,52.93,7.42 10177:20.31,52.69,6.69 10187:20.75,52.47,5.88
pose rider position 10197:21.2,52.25,4.93 10207:21.64,52.02,3.85 10217:22.09,51.8,2.62 10227:22.53,51.58,1.26 10238:23.02,51.33,-0.4
pose rider position 10249:23.5,51.09,-2.23 10256:23.82,50.93,-3.48 10257:23.86,50.91,-3.5 10266:24.18,50.71,-3.13 10277:24.57,50.48,-2.83
pose rider position 10287:24.93,50.26,-2.77 10296:25.24,50.06,-2.82 10306:25.48,49.85,-3.02 10316:25.61,49.61,-3.36 10320:25.64,49.5,-3.5
pose rider position 10330:25.63,49.25,-3.23 10341:25.61,48.96,-3.1 10352:25.6,48.67,-3.14 10362:25.58,48.4,-3.32 10368:25.57,48.25,-3.5
pose rider position 10378:25.55,47.92,-3.23 10389:25.53,47.54,-3.1 10400:25.5,47.15,-3.14 10410:25.48,46.81,-3.32 10416:25.47,46.59,-3.5
pose rider position 10426:25.34,45.97,-2.73 10437:25.21,45.33,-2.05 10448:25.08,44.7,-1.54 10458:24.96,44.13,-1.22 10469:24.83,43.5,-1.03
pose rider position 10479:24.71,42.92,-1 10490:24.58,42.3,-1.13 10501:24.45,41.67,-1.43 10511:24.33,41.1,-1.85 10521:24.2,40.53,-2.4
pose rider position 10531:24.08,39.96,-3.1 10536:24.02,39.68,-3.5 10545:23.89,39.05,-2.8 10556:23.75,38.41,-2.11 10566:23.63,37.85,-1.62
pose rider position 10576:23.51,37.28,-1.28 10585:23.4,36.77,-1.08 10595:23.28,36.2,-1 10605:23.17,35.63,-1.05 10615:23.05,35.07,-1.25
pose rider position 10625:22.93,34.5,-1.58 10635:22.81,33.94,-2.05 10646:22.68,33.32,-2.73 10656:22.56,32.76,-3.5 10666:22.28,32.24,-2.73
pose rider position 10677:21.98,31.68,-2.05 10688:21.67,31.11,-1.54 10698:21.4,30.6,-1.22 10709:21.1,30.03,-1.03 10719:20.82,29.51,-1
pose rider position 10730:20.52,28.95,-1.13 10741:20.22,28.38,-1.43 10751:19.94,27.87,-1.85 10761:19.67,27.35,-2.4 10771:19.4,26.84,-3.1
pose rider position 10776:19.26,26.58,-3.5 10786:18.8,25.86,-2.73 10797:18.41,25.23,-2.05 10808:18.07,24.69,-1.54 10818:17.77,24.21,-1.22
pose rider position 10829:17.43,23.68,-1.03 10839:17.13,23.2,-1 10850:16.8,22.67,-1.13 10861:16.47,22.13,-1.43 10871:16.17,21.65,-1.85
pose rider position 10881:15.87,21.18,-2.4 10891:15.57,20.7,-3.1 10896:15.42,20.46,-3.5 10906:15.07,19.97,-2.73 10917:14.68,19.44,-2.05
pose rider position 10928:14.29,18.91,-1.54 10938:13.94,18.42,-1.22 10949:13.56,17.89,-1.03 10959:13.21,17.4,-1 10970:12.82,16.87,-1.13
pose rider position 10981:12.43,16.34,-1.43 10991:12.08,15.85,-1.85 11001:11.73,15.37,-2.4 11011:11.38,14.88,-3.1 11016:11.21,14.64,-3.5
pose rider position 11026:10.89,14.2,-2.39 11036:10.59,13.83,-1.42 11046:10.3,13.47,-0.59 11055:10.04,13.15,0.04 11065:9.74,12.79,0.61
pose rider position 11074:9.48,12.46,1 11084:9.19,12.1,1.2 11095:8.86,11.71,1.25 11105:8.56,11.35,1.15 11115:8.26,10.99,0.92
pose rider position 11125:7.97,10.64,0.54 11135:7.67,10.28,0.03 11136:7.64,10.24,0 11145:7.46,9.91,0.37 11156:7.24,9.51,0.67
pose rider position 11167:7.01,9.11,0.8 11178:6.79,8.71,0.76 11189:6.56,8.31,0.55 11199:6.36,7.95,0.22 11204:6.26,7.77,0
pose rider position 11213:6.08,7.44,0.37 11224:5.85,7.04,0.67 11235:5.63,6.64,0.8 11246:5.41,6.24,0.76 11257:5.18,5.84,0.55
pose rider position 11267:4.98,5.48,0.22 11272:4.88,5.3,0 11281:4.69,4.97,0.37 11292:4.51,4.58,0.67 11303:4.45,4.19,0.8
pose rider position 11314:4.53,3.81,0.76 11325:4.72,3.43,0.55 11335:5,3.12,0.22 11340:5.16,2.99,0 11349:5.47,2.79,0.37 11360:5.86,2.55,0.67
pose rider position 11371:6.25,2.31,0.8 11382:6.64,2.07,0.76 11393:7.03,1.82,0.55 11403:7.39,1.61,0.22 11408:7.57,1.5,0
pose rider position 11417:7.89,1.3,0.37 11428:8.28,1.06,0.67 11439:8.67,0.82,0.8 11450:9.06,0.58,0.76 11461:9.49,0.42,0.55
pose rider position 11471:9.9,0.36,0.22 11476:10.11,0.35,0 11485:10.48,0.34,0.37 11496:10.94,0.32,0.67 11507:11.4,0.3,0.8
pose rider position 11518:11.85,0.29,0.76 11529:12.31,0.27,0.55 11539:12.73,0.25,0.22 11544:12.94,0.25,0 11553:13.31,0.23,0.37
pose rider position 11564:13.77,0.22,0.67 11575:14.23,0.2,0.8 11586:14.69,0.18,0.76 11597:15.14,0.17,0.55 11607:15.56,0.15,0.22
pose rider position 11612:15.77,0.15,0 11613:15.81,0.14,-0.01 11622:16.18,0.13,0.36 11633:16.64,0.12,0.66 11644:17.1,0.1,0.79
pose rider position 11655:17.56,0.08,0.75 11666:18.02,0.07,0.54 11676:18.43,0.05,0.21 11681:18.64,0.05,-0.01 11690:19.02,0.04,0.36
pose rider position 11701:19.47,0.03,0.66 11712:19.93,0.03,0.79 11723:20.39,0.03,0.75 11734:20.85,0.03,0.54 11744:21.27,0.03,0.21
pose rider position 11749:21.47,0.03,-0.01 11758:21.85,0.03,0.36 11769:22.31,0.03,0.66 11780:22.77,0.03,0.79 11791:23.22,0.03,0.75
pose rider position 11802:23.68,0.02,0.54 11812:24.1,0.02,0.21 11817:24.31,0.02,-0.01 11826:24.68,0.02,0.36 11837:25.14,0.02,0.66
pose rider position 11848:25.6,0.02,0.79 11859:26.06,0.02,0.75 11870:26.52,0.01,0.54 11880:26.93,0.01,0.21 11885:27.14,0.01,-0.01
pose rider position 11894:27.52,0.01,0.36 11905:27.96,0,0.66 11916:28.34,0,0.79 11927:28.71,0,0.75 11938:29.08,0,0.54 11948:29.42,0,0.21
pose rider position 11953:29.59,0,-0.01 11962:29.89,0,0.36 11973:30.26,0,0.66 11984:30.64,0,0.79 11995:31.01,0,0.75 12006:31.38,-0.01,0.54
pose rider position 12016:31.72,-0.01,0.21 12021:31.89,-0.01,0 12030:32.19,-0.01,0.37 12041:32.56,-0.01,0.67 12052:32.94,-0.01,0.8
pose rider position 12063:33.31,-0.01,0.76 12074:33.68,-0.01,0.55 12084:34.02,-0.01,0.22 12089:34.18,-0.01,0 12098:34.48,-0.01,0.37
pose rider position 12109:34.85,-0.02,0.67 12120:35.22,-0.02,0.8 12131:35.6,-0.02,0.76 12142:35.97,-0.02,0.55 12152:36.3,-0.02,0.22
pose rider position 12157:36.47,-0.02,0 12166:36.77,-0.02,0.37 12177:37.14,-0.02,0.67 12188:37.51,-0.01,0.8 12199:37.88,-0.01,0.76
pose rider position 12210:38.25,-0.01,0.55 12220:38.59,0,0.22 12225:38.75,0,0 12234:39.05,0,0.37 12245:39.41,0,0.67 12256:39.78,-0.01,0.8
pose rider position 12267:40.15,-0.01,0.76 12278:40.51,-0.01,0.55 12288:40.84,0,0.22 12293:41.01,0,0 12303:41.58,-0.17,1.11
pose rider position 12313:42.15,-0.33,2.08 12323:42.71,-0.49,2.91 12332:43.22,-0.64,3.54 12342:43.79,-0.8,4.11 12352:44.35,-0.97,4.54
pose rider position 12363:44.97,-1.15,4.85 12373:45.54,-1.31,4.99 12384:46.16,-1.49,4.98 12395:46.78,-1.68,4.8 12405:47.34,-1.84,4.49
pose rider position 12415:47.9,-2.01,4.04 12425:48.46,-2.18,3.46 12435:49.02,-2.35,2.73 12443:49.47,-2.48,2.05 12444:49.52,-2.5,2
pose rider position 12454:50.02,-2.15,3.11 12464:50.52,-1.82,4.08 12474:51.01,-1.48,4.91 12483:51.46,-1.18,5.54 12493:51.95,-0.85,6.11
pose rider position 12503:52.45,-0.52,6.54 12514:52.99,-0.15,6.85 12524:53.49,0.18,6.99 12535:54.03,0.55,6.98 12546:54.58,0.91,6.8
pose rider position 12556:55.07,1.24,6.49 12566:55.57,1.57,6.04 12576:56.07,1.9,5.46 12586:56.57,2.22,4.73 12594:56.97,2.48,4.05
pose rider position 12595:57.02,2.51,4 12605:57.52,2.17,5.11 12615:58.02,1.83,6.08 12625:58.52,1.5,6.91 12634:58.97,1.2,7.54
pose rider position 12644:59.46,0.86,8.11 12654:59.96,0.53,8.54 12665:60.51,0.16,8.85 12675:61,-0.17,8.99 12686:61.55,-0.54,8.98
pose rider position 12697:62.1,-0.9,8.8 12707:62.59,-1.23,8.49 12717:63.09,-1.56,8.04 12727:63.58,-1.89,7.46 12737:64.08,-2.22,6.73
pose rider position 12745:64.47,-2.48,6.05 12746:64.52,-2.51,6 12756:65.02,-2.16,7.11 12766:65.51,-1.82,8.08 12776:66,-1.49,8.91
pose rider position 12785:66.45,-1.19,9.54 12795:66.94,-0.86,10.11 12805:67.44,-0.52,10.54 12816:67.98,-0.16,10.85 12826:68.48,0.18,10.99
pose rider position 12837:69.02,0.54,10.98 12848:69.57,0.91,10.8 12858:70.07,1.24,10.49 12868:70.56,1.57,10.04 12878:71.06,1.89,9.46
pose rider position 12888:71.56,2.22,8.73 12896:71.96,2.48,8.05 12897:72.01,2.51,8 12907:72.64,2.34,9.11 12917:73.26,2.18,10.08
pose rider position 12927:73.88,2.03,10.91 12936:74.44,1.88,11.54 12946:75.06,1.73,12.11 12956:75.68,1.57,12.54 12967:76.36,1.39,12.85
pose rider position 12977:76.98,1.23,12.99 12988:77.66,1.06,12.98 12999:78.34,0.89,12.8 13009:78.96,0.74,12.49 13019:79.58,0.58,12.04
pose rider position 13029:80.21,0.43,11.46 13039:80.83,0.28,10.73 13049:81.45,0.13,9.87 13058:82.01,-0.01,8.98 13065:82.01,-0.01,7.69
pose rider position 13066:82.01,-0.01,7.63 13077:82.69,-0.01,9.79 13087:83.31,-0.01,11.61 13098:83.99,-0.01,13.45 13108:84.6,-0.01,14.98
pose rider position 13118:85.22,-0.01,16.36 13127:85.77,-0.01,17.49 13137:86.38,-0.01,18.62 13148:87.06,-0.01,19.7 13158:87.67,-0.01,20.53
pose rider position 13168:88.28,-0.01,21.22 13178:88.89,-0.01,21.78 13189:89.57,-0.01,22.23 13199:90.18,-0.01,22.49 13209:90.79,-0.01,22.62
pose rider position 13219:91.41,-0.01,22.6 13230:92.08,-0.01,22.43 13241:92.75,-0.01,22.08 13251:93.36,-0.01,21.62 13260:93.91,-0.01,21.09
pose rider position 13270:94.52,-0.01,20.37 13280:95.12,-0.01,19.51 13291:95.78,0,18.4 13294:95.96,0,18.07 13295:96.02,0,18
pose rider position 13304:96.39,0,18.37 13315:96.83,0,18.67 13326:97.28,0.01,18.8 13337:97.73,0.01,18.76 13348:98.17,0.01,18.55
pose rider position 13358:98.58,0.01,18.22 13363:98.78,0.01,18 13372:99.14,0.01,18.37 13383:99.59,0.01,18.67 13394:100.04,0.01,18.8
pose rider position 13405:100.48,0.01,18.76 13416:100.93,0.01,18.55 13426:101.34,0.01,18.22 13431:101.54,0.01,18 13440:101.9,0.01,18.37
pose rider position 13451:102.34,0.01,18.67 13462:102.79,0.01,18.8 13473:103.24,0.01,18.76 13484:103.68,0.01,18.55 13494:104.08,0.01,18.22
pose rider position 13499:104.28,0.01,18 13508:104.64,0.01,18.37 13519:105.09,0.01,18.67 13521:105.17,0.01,18.7
pose rider meter 0:0 101:0 198:1 204:1 205:0 286:0 383:1 390:1 391:0 472:0 569:1 576:1 577:0 724:0 762:0.4 763:0 771:0.04
pose rider meter 864:1 871:1 872:0 924:0 1021:1 1027:1 1028:0 1080:0 1177:1 1183:1 1184:0 1236:0 1333:1 1339:1 1340:0
pose rider meter 1392:0 1489:1 1495:1 1496:0 1764:0 1792:0.29 1793:0 1987:0 2084:1 2089:1 2090:0 2147:0 2244:1 2250:1
pose rider meter 2251:0 2303:0 2400:1 2406:1 2407:0 2473:0 2570:1 2576:1 2577:0 2655:0 2752:1 2758:1 2759:0 3103:0 3140:0.39
pose rider meter 3141:0 3212:0 3248:0.38 3249:0 3415:0 3491:0.79 3492:0 3573:0 3649:0.79 3650:0 3751:0 3827:0.79 3828:0
pose rider meter 3902:0 3999:1 4005:1 4006:0 4318:0 4346:0.29 4347:0 4583:0 4680:1 4686:1 4687:0 6144:0 6181:0.39 6182:0
pose rider meter 6252:0 6289:0.39 6290:0 6299:0.06 6390:1 6408:1 6409:0 6522:0 6569:0.49 6570:0 6799:0 6893:0.98 6894:0
pose rider meter 6932:0 7029:1 7036:1 7037:0 7078:0 7175:1 7181:1 7182:0 7450:0 7478:0.29 7479:0 7704:0 7801:1 7804:1
pose rider meter 7805:0 7901:1 7902:0 7947:0 8044:1 8050:1 8051:0 8148:1 8149:0 8204:0 8301:1 8307:1 8308:0 8696:0 8733:0.39
pose rider meter 8734:0 8804:0 8841:0.39 8842:0 8982:0 9079:1 9085:1 9086:0 9138:0 9235:1 9241:1 9242:0 9294:0 9391:1
pose rider meter 9397:1 9398:0 9450:0 9547:1 9553:1 9554:0 9606:0 9703:1 9709:1 9710:0 10046:0 10074:0.29 10075:0 10311:0
pose rider meter 10408:1 10415:1 10416:0 10432:0 10529:1 10535:1 10536:0 10552:0 10649:1 10655:1 10656:0 10672:0 10769:1
pose rider meter 10775:1 10776:0 10792:0 10889:1 10895:1 10896:0 10912:0 11009:1 11015:1 11016:0 12189:0 12286:1 12292:1
pose rider meter 12293:0 12340:0 12437:1 12443:1 12444:0 12491:0 12588:1 12594:1 12595:0 12642:0 12739:1 12745:1 12746:0
pose rider meter 12793:0 12890:1 12896:1 12897:0 12954:0 13051:1 13065:1 13066:0
pose mover:0 offset 0:0,0,0 2940:0,0,0 3048:0,10.75,0
pose mover:1 offset 0:0,0,0 5966:0,0,0 6074:0,-10.75,0
pose mover:2 offset 0:0,0,0 8534:0,0,0 8642:0,-10.75,0
pose mover:3 offset 0:0,0,0 11151:0,0,0 11259:0,10.75,0
pose mover:4 offset 0:0,0,0 11165:0,0,0 12607:12,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0 1597:0,0,-0.01 6699:0,0,-0.01 6712:0,0,0 6729:0,0.01,-0.03 6791:0,0,-0.02 6814:0,0,-0.02 6868:0,0,-0.02
pose mover:13 offset 6927:0,0,-0.02 6986:0,0,-0.02 7043:0,0,-0.02 7101:0,0,-0.02 7159:0,0,-0.02 7217:0,0,-0.02 7277:0,0,-0.02
pose mover:13 offset 7331:0,0,-0.02 7389:0,0,-0.02 7445:0,0,-0.02 7506:0,0,-0.02 7565:0,0,-0.02 7597:0,0,-0.02 7624:0,0,-0.02
pose mover:13 offset 13521:0,0,-0.01
pose mover:14 offset 0:0,0,0 19:0,0,-0.05 44:0,0,-0.05 91:0,0,-0.05 6698:0,0,-0.03 6709:0,-0.01,0.01 6723:0,0.01,-0.08 6753:0,0,-0.04
pose mover:14 offset 6781:0,0,-0.03 6810:0,0.01,-0.05 6834:0,0,-0.02 6859:0,0.01,-0.06 6896:0,0,-0.03 6927:0,0,-0.04 6960:0,0,-0.04
pose mover:14 offset 6990:0,0,-0.04 7019:0,0,-0.04 7049:0,0,-0.04 7078:0,0,-0.04 7108:0,0,-0.04 7137:0,0,-0.04 7168:0,0,-0.04
pose mover:14 offset 7196:0,0,-0.04 7227:0,0,-0.04 7257:0,0,-0.04 7287:0,0,-0.04 7314:0,0,-0.04 7346:0,0,-0.04 7375:0,0,-0.04
pose mover:14 offset 7403:0,0,-0.04 7427:0,0,-0.04
pose mover:15 offset 0:0,0,0 20:0,0,-0.07 84:0,0,-0.07 6699:0,0,-0.04 6712:0,0,-0.05 6754:0,0,-0.06 6779:0,0,-0.03 6802:0,0.01,-0.09
pose mover:15 offset 6830:0,0,-0.03 6860:0,0.01,-0.08 6892:0,0,-0.04 6921:0,0.01,-0.07 6954:0,0,-0.05 6983:0,0.01,-0.07 7012:0,0,-0.05
pose mover:15 offset 7048:0,0,-0.06 7074:0,0,-0.06 7106:0,0,-0.06 7135:0,0,-0.06 7165:0,0,-0.06 7192:0,0,-0.06 7224:0,0,-0.06
pose mover:15 offset 7254:0,0,-0.06 7284:0,0,-0.06 7311:0,0,-0.06 7330:0,0,-0.06 7371:0,0,-0.06 7383:0,0,-0.06 7398:0,0,-0.06
pose mover:15 offset 7426:0,0,-0.06 7461:0,0,-0.06 7486:0,0,-0.06 7541:0,0,-0.06 7603:0,0,-0.06
pose mover:16 offset 0:0,0,0 25:0,0,-0.1 57:0,0,-0.06 121:0,0,-0.08 159:0,0,-0.08 6701:0,-0.01,-0.08 6712:0,0,-0.08 6726:0,0.01,-0.02
pose mover:16 offset 6746:0,0,-0.11 6772:0,0,-0.03 6798:0,0.01,-0.1 6827:0,0,-0.05 6864:0,0.01,-0.08 6900:0,0,-0.07 6932:0,0,-0.07
pose mover:16 offset 6958:0,0,-0.07 6992:0,0,-0.07 7016:0,0,-0.07 7052:0,0,-0.07 7074:0,0,-0.07 7111:0,0,-0.07 7133:0,0,-0.07
pose mover:16 offset 7172:0,0,-0.07 7192:0,0,-0.07 7250:0,0,-0.07 7308:0,0,-0.07 7366:0,0,-0.07 7425:0,0,-0.07 7482:0,0,-0.07
pose mover:16 offset 7540:0,0,-0.07 7602:0,0,-0.07
pose mover:17 offset 0:0,0,0 28:0,0,-0.12 52:0,0,-0.05 75:0,0,-0.09 106:0,0,-0.08 127:0,0,-0.08 6694:0,0,-0.08 6702:0,0,-0.15
pose mover:17 offset 6724:0,0,0 6736:0,0,-0.07 6747:0,0,-0.12 6771:0,0,-0.04 6797:0,0,-0.1 6824:0,0,-0.07 6895:0,0,-0.07
pose mover:17 offset 6949:0,0,-0.07 7001:0,0,-0.07 13521:0,0,-0.08
pose mover:18 offset 0:0,0,0 27:0,0,-0.12 51:0,0,-0.05 76:0,0,-0.09 105:0,0,-0.08 127:0,0,-0.08 6694:0,0,-0.08 6698:0,0,-0.18
pose mover:18 offset 6708:0,0,-0.12 6724:0,0,0 6750:0,0,-0.11 6773:0,-0.01,-0.06 6793:0,0,-0.09 6816:0,0,-0.07 6844:0,0,-0.08
pose mover:18 offset 6874:0,0,-0.08 6905:0,0,-0.08 6969:0,0,-0.08 7025:0,0,-0.08
pose mover:19 offset 0:0,0,0 25:0,0,-0.1 57:0,0,-0.06 135:0,0,-0.07 150:0,0,-0.07 6694:0,0,-0.07 6702:0,0,-0.15 6724:0,0,-0.03
pose mover:19 offset 6736:0,0,-0.03 6758:0,-0.01,-0.1 6810:0,0,-0.06 6836:0,-0.01,-0.09 6861:0,0,-0.05 6890:0,-0.01,-0.09
pose mover:19 offset 6923:0,0,-0.07 6963:0,0,-0.07 6987:0,0,-0.07 7022:0,0,-0.07 7046:0,0,-0.07 7082:0,0,-0.07 7105:0,0,-0.07
pose mover:19 offset 7143:0,0,-0.07 7163:0,0,-0.07 7220:0,0,-0.07 7280:0,0,-0.07 7337:0,0,-0.07 7394:0,0,-0.07 7452:0,0,-0.07
pose mover:19 offset 7513:0,0,-0.07 7571:0,0,-0.07 7631:0,0,-0.07 13521:0,0,-0.08
pose mover:20 offset 0:0,0,0 20:0,0,-0.07 82:0,0,-0.07 6701:0,0,-0.07 6717:0,-0.01,-0.08 6737:0,0,-0.02 6768:0,-0.01,-0.1
pose mover:20 offset 6800:0,0,-0.04 6834:0,-0.01,-0.07 6865:0,0,-0.04 6890:0,-0.01,-0.08 6922:0,0,-0.05 6954:0,0,-0.07 6983:0,0,-0.05
pose mover:20 offset 7016:0,0,-0.06 7048:0,0,-0.06 7077:0,0,-0.06 7104:0,0,-0.06 7136:0,0,-0.06 7165:0,0,-0.06 7194:0,0,-0.06
pose mover:20 offset 7223:0,0,-0.06 7254:0,0,-0.06 7280:0,0,-0.06 7312:0,0,-0.06 7342:0,0,-0.06 7370:0,0,-0.06 7399:0,0,-0.06
pose mover:20 offset 7429:0,0,-0.06 7452:0,0,-0.06 7487:0,0,-0.06 7518:0,0,-0.06
pose mover:21 offset 0:0,0,0 19:0,0,-0.04 39:0,0,-0.04 60:0,0,-0.04 80:0,0,-0.04 6696:0,0,-0.04 6704:0,0,-0.02 6716:0,-0.01,-0.09
pose mover:21 offset 6735:0,0,-0.01 6757:0,-0.01,-0.06 6771:0,-0.01,-0.08 6793:0,0,-0.02 6837:0,0,-0.05 6868:0,0,-0.03 6896:0,0,-0.05
pose mover:21 offset 6924:0,0,-0.03 6959:0,0,-0.04 6989:0,0,-0.04 7020:0,0,-0.04 7049:0,0,-0.04 7078:0,0,-0.04 7107:0,0,-0.04
pose mover:21 offset 7138:0,0,-0.04 7165:0,0,-0.04 7197:0,0,-0.04 7224:0,0,-0.04 7257:0,0,-0.04 7286:0,0,-0.04 7344:0,0,-0.04
pose mover:21 offset 7375:0,0,-0.04 7400:0,0,-0.04 7457:0,0,-0.04 7582:0,0,-0.04
pose mover:22 offset 0:0,0,0 1956:0,0,-0.01 6698:0,0,-0.01 6710:0,0,-0.02 6724:0,0,-0.02 6758:0,0,-0.02 6780:0,0,-0.02 6839:0,0,-0.02
pose mover:22 offset 6898:0,0,-0.02 6955:0,0,-0.02 7015:0,0,-0.02 7073:0,0,-0.02 7131:0,0,-0.02 7188:0,0,-0.02 7245:0,0,-0.02
pose mover:22 offset 7300:0,0,-0.02 7356:0,0,-0.02 7416:0,0,-0.02 7475:0,0,-0.02 7529:0,0,-0.02 7591:0,0,-0.02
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
pose mover:35 offset 0:0,0,0 11751:0,0,0 11991:0,0,20
pose mover:36 offset 0:0,0,0 11871:0,0,0 12111:0,0,22
pose mover:37 offset 0:0,0,0 11991:0,0,0 12231:0,0,24
pose mover:38 offset 0:0,0,0 12111:0,0,0 12351:0,0,26
pose mover:39 offset 0:0,0,0 12471:0,0,0 12771:0,0,7
pose mover:40 offset 0:0,0,0 11511:0,0,0 12231:0,0,38
pose mover:41 offset 0:0,0,0 11391:0,0,0 12231:0,0,30
pose mover:42 offset 0:0,0,0 11631:0,0,0 12351:0,0,38
pose mover:43 offset 0:0,0,0 11511:0,0,0 12351:0,0,34
pose mover:44 offset 0:0,0,0 11751:0,0,0 12471:0,0,38
pose mover:45 offset 0:0,0,0 11631:0,0,0 12471:0,0,38
pose mover:46 offset 0:0,0,0 11871:0,0,0 12591:0,0,38
pose mover:47 offset 0:0,0,0 11751:0,0,0 12591:0,0,42
pose trigger:0 on 0:0 2953:0 2954:1
pose trigger:1 on 0:0 5979:0 5980:1
pose trigger:2 on 0:0 8547:0 8548:1
pose trigger:3 on 0:0 11164:0 11165:1
pose trigger:4 on 0:0 11269:0 11270:1
pose trigger:5 on 0:0 11269:0 11270:1
pose trigger:6 on 0:0 2953:0 2954:1
pose trigger:7 on 0:0 11164:0 11165:1
pose trigger:8 on 0:0 5979:0 5980:1
pose trigger:9 on 0:0 8547:0 8548:1
pose trigger:10 on 0:0 11180:0 11181:1
pose trigger:11 on 0:0 11390:0 11391:1
pose trigger:12 on 0:0 11750:0 11751:1
pose trigger:13 on 0:0 11870:0 11871:1
pose trigger:14 on 0:0 11990:0 11991:1
pose trigger:15 on 0:0 12110:0 12111:1
pose trigger:16 on 0:0 12470:0 12471:1
pose trigger:17 on 0:0 11510:0 11511:1
pose trigger:18 on 0:0 11390:0 11391:1
pose trigger:19 on 0:0 11630:0 11631:1
pose trigger:20 on 0:0 11510:0 11511:1
pose trigger:21 on 0:0 11750:0 11751:1
pose trigger:22 on 0:0 11630:0 11631:1
pose trigger:23 on 0:0 11870:0 11871:1
pose trigger:24 on 0:0 11750:0 11751:1
pose trigger:25 on 0:0 2939:0 2940:1
pose trigger:26 on 0:0 5965:0 5966:1
pose trigger:27 on 0:0 8533:0 8534:1
pose trigger:28 on 0:0 11150:0 11151:1
pose prop:0 position 0:0,0,-35.94
pose prop:1 position 0:3,0,-35.94
pose prop:2 position 0:6,0,-35.94
pose prop:3 position 0:9,0,-35.94
pose prop:4 position 0:0,-20,-35.94
pose prop:5 position 0:-26.99,53.32,0.94 1974:-26.99,53.32,0.94 1977:-27.06,53.25,0.99 1980:-27.17,53.1,1.11 1984:-27.34,52.81,1.37
pose prop:5 position 1989:-27.42,52.46,1.7 1995:-27.39,52.05,1.92 2001:-27.31,51.64,1.98 2008:-27.2,51.17,1.89 2016:-27.11,50.68,1.65
pose prop:5 position 2022:-27,50.44,1.4 2028:-26.85,50.22,1.66 2038:-26.56,49.94,1.98 2044:-26.36,49.81,2.11 2055:-25.99,49.59,2.21
pose prop:5 position 2066:-25.64,49.32,2.14 2077:-25.31,49.05,1.9 2087:-25.01,48.81,1.54 2090:-24.92,48.74,1.4 2099:-24.42,48.4,2.41
pose prop:5 position 2110:-23.92,48.05,3.49 2121:-23.42,47.71,4.39 2131:-22.96,47.39,5.07 2142:-22.45,47.04,5.66 2152:-21.99,46.73,6.04
pose prop:5 position 2162:-21.54,46.41,6.29 2172:-21.08,46.1,6.4 2182:-20.62,45.78,6.37 2192:-20.16,45.46,6.2 2201:-19.75,45.18,5.93
pose prop:5 position 2211:-19.3,44.87,5.5 2219:-18.94,44.61,5.05 2227:-18.77,44.14,4.52 2238:-18.73,43.51,3.64 2241:-18.7,43.38,3.37
pose prop:5 position 2249:-18.46,43.09,2.59 2251:-18.39,43.01,2.38 2260:-18.32,42.46,3.41 2270:-18.22,41.87,4.39 2280:-18.11,41.28,5.24
pose prop:5 position 2290:-17.99,40.69,5.95 2300:-17.88,40.1,6.51 2309:-17.78,39.57,6.91 2320:-17.66,38.92,7.23 2330:-17.55,38.33,7.38
pose prop:5 position 2339:-17.45,37.79,7.4 2350:-17.32,37.14,7.27 2361:-17.2,36.49,6.97 2372:-17.08,35.84,6.5 2377:-16.99,35.57,6.23
pose prop:5 position 2384:-16.67,35.24,5.8 2393:-16.18,34.94,5.14 2401:-15.83,34.73,4.46 2407:-15.69,34.46,3.89 2415:-15.26,34.3,4.8
pose prop:5 position 2425:-14.77,34.04,5.8 2435:-14.28,33.78,6.66 2446:-13.75,33.48,7.45 2456:-13.26,33.22,8.01 2465:-12.82,32.98,8.41
pose prop:5 position 2476:-12.28,32.69,8.73 2486:-11.8,32.42,8.88 2495:-11.36,32.18,8.9 2506:-10.82,31.89,8.77 2517:-10.29,31.59,8.47
pose prop:5 position 2528:-9.76,31.3,8 2538:-9.28,31.04,7.43 2544:-9,30.86,7.02 2551:-8.8,30.49,6.48 2561:-8.69,29.89,5.59
pose prop:5 position 2569:-8.61,29.53,4.77 2576:-8.37,29.31,3.99 2577:-8.33,29.28,3.87 2585:-8.27,28.81,4.8 2595:-8.15,28.26,5.8
pose prop:5 position 2605:-8.03,27.71,6.66 2616:-7.88,27.1,7.45 2626:-7.76,26.54,8.01 2635:-7.64,26.04,8.41 2646:-7.5,25.43,8.73
pose prop:5 position 2656:-7.37,24.88,8.88 2665:-7.26,24.38,8.9 2676:-7.12,23.77,8.77 2687:-6.97,23.17,8.47 2698:-6.83,22.56,8
pose prop:5 position 2708:-6.7,22.01,7.43 2719:-6.56,21.4,6.64 2726:-6.46,21.03,6.05 2735:-6.25,20.55,5.19 2745:-6.1,20.01,4.11
pose prop:5 position 2756:-5.96,19.41,2.75 2759:-5.92,19.25,2.35 2766:-5.72,18.65,3.18 2774:-5.51,18.07,4.01 2784:-5.31,17.49,4.92
pose prop:5 position 2795:-5.12,16.94,5.75 2805:-4.95,16.43,6.36 2808:-4.97,16.25,6.44 2814:-5.14,15.99,6.41 2821:-5.12,15.66,6.45
pose prop:5 position 2833:-4.97,15.1,6.65 2843:-4.83,14.63,6.69 2853:-4.69,14.15,6.58 2862:-4.57,13.73,6.37 2872:-4.43,13.23,6.04
pose prop:5 position 2883:-4.28,12.69,5.53 2894:-4.14,12.12,4.87 2907:-3.97,11.42,3.93 2927:-3.73,10.33,2.27 2938:-3.89,8.39,1.87
pose prop:5 position 2939:-3.9,8.21,1.82 2940:-4.11,5.66,0.94
pose prop:6 position 0:-44.72,-45.38,0.94 4556:-44.72,-45.38,0.94 4560:-44.61,-45.43,1.02 4563:-44.42,-45.49,1.16 4569:-43.92,-45.49,1.57
pose prop:6 position 4574:-43.53,-45.39,1.82 4580:-43.09,-45.22,1.96 4587:-42.6,-45.02,1.96 4596:-42.04,-44.8,1.79 4600:-41.88,-44.69,1.69
pose prop:6 position 4612:-41.75,-44.33,1.4 4622:-41.65,-44.02,1.81 4629:-41.56,-43.81,2.01 4634:-41.37,-43.72,2.11 4639:-41.16,-43.65,2.17
pose prop:6 position 4649:-40.98,-43.37,2.2 4659:-40.87,-43.07,2.09 4687:-40.55,-42.21,1.4 4696:-40.15,-41.67,2.41 4707:-39.66,-41,3.49
pose prop:6 position 4718:-39.18,-40.34,4.39 4728:-38.74,-39.73,5.07 4739:-38.25,-39.06,5.66 4749:-37.81,-38.46,6.04 4759:-37.37,-37.85,6.29
pose prop:6 position 4769:-36.93,-37.24,6.4 4779:-36.49,-36.64,6.37 4789:-36.05,-36.03,6.2 4928:-29.93,-27.61,2.73 4942:-29.45,-26.94,2.5
pose prop:6 position 4956:-29.02,-26.37,2.4 4963:-28.73,-26.2,2.4 4976:-28.39,-25.82,2.5 4990:-28.12,-25.46,2.73 5005:-27.91,-25.17,3.13
pose prop:6 position 5020:-27.79,-24.99,3.69 5033:-27.76,-24.95,4.3 5046:-27.77,-24.96,5.02 5062:-27.77,-24.96,6.08 5077:-27.77,-24.96,7.23
pose prop:6 position 5092:-27.77,-24.96,8.54 5107:-27.77,-24.96,10 5122:-27.77,-24.96,11.62 5137:-27.76,-24.96,13.4 5150:-27.72,-24.92,15.04
pose prop:6 position 5160:-27.6,-24.79,16.2 5170:-27.42,-24.6,17.21 5181:-27.18,-24.35,18.17 5192:-26.93,-24.1,18.95 5202:-26.71,-23.87,19.52
pose prop:6 position 5212:-26.48,-23.64,19.95 5221:-26.28,-23.43,20.22 5232:-26.03,-23.17,20.4 5242:-25.81,-22.94,20.41 5253:-25.56,-22.68,20.27
pose prop:6 position 5478:-20.46,-17.51,14.64 5787:-13.51,-10.45,6.91 5791:-13.27,-10.5,6.65 5794:-13.12,-10.58,6.47 5799:-13,-10.57,6.26
pose prop:6 position 5814:-12.65,-10.29,5.84 5877:-11.2,-8.97,4.3 5941:-9.72,-7.66,2.82 5944:-9.65,-7.6,2.75 5955:-8,-7.03,2.43
pose prop:6 position 5965:-6.49,-6.51,1.99 5966:-4.11,-5.66,0.94
pose prop:7 position 0:13.65,-65.27,-4.06 7692:13.65,-65.27,-4.06 7695:13.67,-65.21,-4.01 7699:13.77,-64.99,-3.84 7705:14.05,-64.61,-3.44
pose prop:7 position 7709:14.22,-64.34,-3.26 7715:14.37,-63.89,-3.11 7721:14.43,-63.45,-3.11 7729:14.51,-62.89,-3.29 7734:14.53,-62.61,-3.47
pose prop:7 position 7737:14.49,-62.49,-3.61 7746:14.35,-62.14,-3.23 7756:14.12,-61.81,-2.95 7767:13.75,-61.55,-2.8 7778:13.46,-61.22,-2.83
pose prop:7 position 7787:13.23,-60.95,-2.97 7798:12.97,-60.6,-3.3 7805:12.81,-60.38,-3.6 7814:12.4,-59.95,-2.59 7825:11.94,-59.47,-1.51
pose prop:7 position 7836:11.48,-59,-0.61 7846:11.06,-58.56,0.07 7857:10.6,-58.09,0.66 7867:10.19,-57.65,1.04 7877:9.77,-57.22,1.29
pose prop:7 position 7887:9.35,-56.79,1.4 7897:8.94,-56.36,1.37 7902:8.73,-56.14,1.3 7909:8.4,-55.8,2.18 7917:8.07,-55.45,3.02
pose prop:7 position 7927:7.66,-55.03,3.91 7936:7.29,-54.64,4.59 7946:6.87,-54.21,5.22 7956:6.46,-53.78,5.7 7966:6.05,-53.35,6.05
pose prop:7 position 7977:5.59,-52.88,6.27 7988:5.14,-52.41,6.32 7999:4.68,-51.94,6.2 8009:4.27,-51.52,5.95 8018:3.91,-51.12,5.6
pose prop:7 position 8023:3.83,-50.81,5.36 8031:3.82,-50.29,4.9 8036:3.82,-50,4.57 8041:3.73,-49.76,4.21 8051:3.39,-49.33,3.37
pose prop:7 position 8059:3.34,-48.68,4.3 8069:3.27,-47.99,5.3 8079:3.19,-47.32,6.16 8090:3.11,-46.58,6.95 8100:3.03,-45.91,7.51
pose prop:7 position 8109:2.96,-45.3,7.91 8120:2.87,-44.56,8.23 8130:2.8,-43.89,8.38 8139:2.73,-43.28,8.4 8149:2.65,-42.61,8.29
pose prop:7 position 8156:2.59,-42.11,9.16 8165:2.52,-41.51,10.1 8175:2.44,-40.84,10.98 8186:2.35,-40.11,11.78 8196:2.27,-39.44,12.36
pose prop:7 position 8206:2.19,-38.77,12.8 8216:2.11,-38.1,13.11 8227:2.02,-37.37,13.28 8238:1.93,-36.63,13.29 8248:1.86,-35.97,13.14
pose prop:7 position 8257:1.78,-35.37,12.9 8268:1.69,-34.64,12.45 8278:1.61,-33.97,11.89 8288:1.59,-33.3,11.19 8299:1.52,-32.57,10.27
pose prop:7 position 8308:1.44,-31.98,9.38 8317:1.38,-31.1,10.41 8327:1.32,-30.13,11.39 8337:1.25,-29.16,12.24 8347:1.18,-28.19,12.95
pose prop:7 position 8357:1.11,-27.21,13.51 8366:1.05,-26.34,13.91 8377:0.98,-25.27,14.23 8387:0.91,-24.3,14.38 8396:0.85,-23.42,14.4
pose prop:7 position 8407:0.77,-22.35,14.27 8418:0.7,-21.28,13.97 8429:0.62,-20.21,13.5 8439:0.55,-19.24,12.93 8450:0.47,-18.17,12.14
pose prop:7 position 8460:0.4,-17.2,11.28 8463:0.41,-16.92,10.95 8466:0.52,-16.72,10.51 8469:0.69,-16.6,9.95 8472:0.8,-16.51,9.28
pose prop:7 position 8476:0.81,-16.35,8.4 8480:0.79,-16.03,7.64 8484:0.78,-15.57,7 8488:0.76,-15.11,6.49 8492:0.75,-14.67,6.1
pose prop:7 position 8497:0.75,-14.14,5.7 8503:0.76,-13.5,5 8511:0.78,-12.65,3.9 8521:0.84,-11.56,2.46 8531:1.46,-9.53,1.95
pose prop:7 position 8533:1.58,-9.13,1.83 8534:2.39,-6.58,0.94
pose prop:8 position 0:28.08,49.37,-2.56 10277:28.08,49.37,-2.56 10281:27.98,49.44,-2.5 10285:27.71,49.44,-2.32 10290:27.3,49.34,-1.99
pose prop:8 position 10295:26.99,49.16,-1.78 10300:26.73,48.92,-1.68 10306:26.42,48.6,-1.7 10313:26.09,48.28,-1.86 10319:25.8,48.06,-2.09
pose prop:8 position 10320:25.77,48.03,-2.13 10326:25.62,47.86,-1.93 10336:25.55,47.6,-1.74 10346:25.53,47.33,-1.7 10356:25.51,47.07,-1.79
pose prop:8 position 10365:25.36,46.84,-2 10368:25.34,46.77,-2.09 10379:25.29,46.41,-1.81 10389:25.25,46.07,-1.7 10399:25.22,45.72,-1.73
pose prop:8 position 10409:25.19,45.37,-1.89 10416:25.16,45.13,-2.09 10425:25.04,44.55,-1.4 10436:24.91,43.92,-0.7 10447:24.78,43.29,-0.18
pose prop:8 position 10457:24.66,42.72,0.16 10468:24.53,42.09,0.36 10478:24.41,41.51,0.4 10488:24.29,40.94,0.31 10499:24.16,40.32,0.04
pose prop:8 position 10509:24.04,39.74,-0.35 10519:23.92,39.17,-0.88 10529:23.8,38.61,-1.54 10536:23.71,38.21,-2.09 10544:23.59,37.64,-1.47
pose prop:8 position 10555:23.45,37,-0.76 10565:23.33,36.43,-0.26 10576:23.2,35.81,0.13 10586:23.08,35.24,0.34 10597:22.95,34.62,0.41
pose prop:8 position 10608:22.82,34,0.31 10619:22.69,33.37,0.04 10625:22.61,33.04,-0.18 10634:22.27,32.61,-0.6 10642:22.09,32.19,-1.06
pose prop:8 position 10653:21.91,31.6,-1.85 10656:21.87,31.43,-2.09 10667:21.55,30.86,-1.26 10677:21.27,30.35,-0.65 10687:21,29.84,-0.18
pose prop:8 position 10697:20.72,29.32,0.16 10708:20.42,28.76,0.36 10718:20.14,28.24,0.4 10728:19.87,27.73,0.31 10739:19.57,27.16,0.04
pose prop:8 position 10748:19.29,26.72,-0.3 10759:18.96,26.17,-0.88 10769:18.66,25.67,-1.54 10776:18.47,25.31,-2.09 10784:18.09,24.71,-1.47
pose prop:8 position 10795:17.67,24.05,-0.76 10805:17.36,23.56,-0.26 10816:17.03,23.03,0.13 10826:16.73,22.55,0.34 10837:16.4,22.02,0.41
pose prop:8 position 10848:16.07,21.49,0.31 10859:15.73,20.96,0.04 10867:15.47,20.59,-0.26 10877:15.13,20.13,-0.76 10888:14.79,19.62,-1.47
pose prop:8 position 10896:14.54,19.24,-2.09 10903:14.31,18.89,-1.52 10907:14.25,18.78,-1.07 10911:14.24,18.76,-0.5 10917:14.32,18.87,0.5
pose prop:8 position 10920:14.39,18.97,0.88 10923:14.45,19.1,1.14 10927:14.4,19.18,1.33 10931:14.25,19.1,1.47 10935:14.14,18.85,1.59
pose prop:8 position 10941:14,18.28,1.74 10945:13.92,18.04,1.8 10954:13.69,17.74,1.87 10962:13.38,17.56,1.82 10966:13.21,17.42,1.77
pose prop:8 position 10976:12.91,16.98,1.54 10987:12.57,16.5,1.12 10996:12.29,16.12,0.64 11004:12.04,15.78,0.13 11006:11.97,15.68,-0.01
pose prop:8 position 11017:11.78,15.43,0.55 11027:11.62,15.2,0.91 11038:11.43,14.94,1.14 11048:11.27,14.71,1.21 11058:11.1,14.48,1.14
pose prop:8 position 11069:10.92,14.23,0.9 11075:10.81,14.08,0.71 11078:10.66,14.04,0.64 11081:10.43,14.02,0.64 11084:10.09,13.92,0.72
pose prop:8 position 11087:9.67,13.73,0.85 11091:8.98,13.4,1.15 11096:8.2,12.86,1.66 11100:7.69,12.34,2.04 11104:7.31,11.78,2.32
pose prop:8 position 11108:7.07,11.2,2.47 11111:6.99,10.77,2.5 11116:7.02,10.12,2.44 11120:6.94,9.75,2.33 11124:6.75,9.55,2.2
pose prop:8 position 11126:6.68,9.52,2.13 11136:5.81,8.84,2.17 11147:4.85,8.1,2.05 11150:4.59,7.89,1.99 11151:2.39,6.58,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:-0.891,0,0,0.454 1978:-0.891,0,0,0.454 1995:-0.79,0,0,0.613 2019:-0.506,0,0,0.862 2038:-0.421,0,0,0.907
pose prop:5 turn 2221:-0.421,0,0,0.907 2247:-0.14,0,0,0.99 2273:-0.075,0,0,0.997 2378:-0.089,0,0,0.996 2396:-0.314,0,0,0.949
pose prop:5 turn 2410:-0.44,0,0,0.898 2451:-0.484,0,0,0.875 2547:-0.464,0,0,0.886 2574:-0.157,0,0,0.988 2600:-0.092,0,0,0.996
pose prop:5 turn 2726:-0.092,0,0,0.996 2791:-0.138,0,0,0.99 2808:-0.12,0,0,0.993 2823:-0.012,0,0,1 2939:0.154,0,0,0.988
pose prop:5 turn 2940:-0.891,0,0,0.454
pose prop:6 turn 0:0.891,0,0,0.454 4557:0.891,0,0,0.454 4571:0.947,0,0,0.32 4596:0.998,0,0,-0.064 4613:0.988,0,0,-0.155
pose prop:6 turn 4632:0.981,0,0,-0.195 4648:0.956,0,0,-0.294 4768:0.946,0,0,-0.326 4955:0.946,0,0,-0.326 4982:0.922,0,0,-0.387
pose prop:6 turn 5789:0.909,0,0,-0.417 5804:0.852,0,0,-0.524 5965:0.761,0,0,-0.649 5966:0.891,0,0,0.454
pose prop:7 turn 0:0.574,0,0,0.819 7693:0.574,0,0,0.819 7710:0.717,0,0,0.697 7734:0.922,0,0,0.387 7753:0.954,0,0,0.299
pose prop:7 turn 7822:0.937,0,0,0.35 8017:0.937,0,0,0.35 8031:0.977,0,0,0.211 8046:0.997,0,0,0.08 8088:0.999,0,0,0.035
pose prop:7 turn 8279:0.999,0,0,0.035 8426:1,0,0,0.009 8461:1,0,0,0.009 8480:0.982,0,0,-0.187 8533:0.949,0,0,-0.315 8534:0.574,0,0,0.819
pose prop:8 turn 0:-0.574,0,0,0.819 10281:-0.574,0,0,0.819 10296:-0.437,0,0,0.899 10321:-0.057,0,0,0.998 10338:0.034,0,0,0.999
pose prop:8 turn 10363:0.083,0,0,0.997 10453:0.13,0,0,0.991 10627:0.149,0,0,0.989 10650:0.244,0,0,0.97 10859:0.301,0,0,0.954
pose prop:8 turn 10916:0.318,0,0,0.948 10925:0.257,0,0,0.966 10936:-0.001,0,0,1 10948:-0.369,0,0,0.93 10960:-0.706,0,0,0.708
pose prop:8 turn 10969:-0.864,0,0,0.504 10982:-0.923,0,0,0.385 11025:-0.944,0,0,0.329 11078:-0.958,0,0,0.285 11088:-0.996,0,0,0.09
pose prop:8 turn 11101:-0.955,0,0,-0.296 11113:-0.763,0,0,-0.647 11121:-0.61,0,0,-0.792 11150:-0.343,0,0,-0.939 11151:-0.574,0,0,0.819
pose prop:5 held 0:0 1974:0 1975:1 2927:1 2928:0
pose prop:6 held 0:0 4556:0 4557:1 5944:1 5945:0
pose prop:7 held 0:0 7692:0 7693:1 8521:1 8522:0
pose prop:8 held 0:0 10277:0 10278:1 11006:1 11007:0 11074:0 11075:1 11126:1 11127:0
pose prop:5 pinned 0:0 2939:0 2940:1
pose prop:6 pinned 0:0 5965:0 5966:1
pose prop:7 pinned 0:0 8533:0 8534:1
pose prop:8 pinned 0:0 11150:0 11151:1
pose rider stomping 0:0 13058:0 13059:1 13065:1 13066:0
pose rider spent 0:0 7901:0 7902:1 8050:1 8051:0 8148:0 8149:1 8307:1 8308:0
pose mover:13 turn 0:1,0,0,0 5:1,0.007,0.0026,-0.0001 10:0.9999,0.0149,0.0054,-0.0001 14:0.9999,0.016,0.0058,-0.0001 29:1,0.0088,0.0032,-0.0003
pose mover:13 turn 37:0.9999,0.0121,0.0044,-0.0001 45:0.9998,0.018,0.0066,-0.0001 54:0.9999,0.0156,0.0057,-0.0001 64:1,0.0093,0.0034,-0.0001
pose mover:13 turn 72:0.9999,0.0099,0.0036,0 87:0.9998,0.0166,0.0061,-0.0001 106:0.9999,0.0106,0.0039,-0.0002 131:0.9999,0.0147,0.0053,0.0001
pose mover:13 turn 145:0.9999,0.0119,0.0044,-0.0002 164:0.9999,0.0135,0.0049,-0.0002 230:0.9999,0.0136,0.005,0 263:0.9999,0.0131,0.0048,-0.0001
pose mover:13 turn 6695:0.9999,0.0124,0.0046,-0.0003 6699:1,0.0052,0.0019,-0.0001 6704:1,-0.0085,-0.0031,0.0001 6707:0.9999,-0.0128,-0.0046,-0.0001
pose mover:13 turn 6710:1,-0.0076,-0.0028,-0.0001 6714:0.9999,0.0101,0.0037,0 6717:0.9997,0.0231,0.0084,0 6720:0.9994,0.0315,0.0115,0.0001
pose mover:13 turn 6723:0.9993,0.0341,0.0124,0 6729:0.9995,0.0304,0.0111,0 6737:0.9998,0.0171,0.0062,0 6742:1,0.0081,0.0029,0.0001
pose mover:13 turn 6746:1,0.0065,0.0024,-0.0001 6750:1,0.0092,0.0034,-0.0001 6757:0.9999,0.0143,0.0052,0 6763:0.9999,0.0113,0.0041,0
pose mover:13 turn 6769:1,0.005,0.0018,0 6774:1,0.0042,0.0015,0 6800:0.9998,0.0209,0.0076,0.0001 6807:0.9998,0.0206,0.0075,0
pose mover:13 turn 6815:0.9999,0.013,0.0048,0 6824:1,0.0036,0.0013,0 6829:1,0.0027,0.001,0 6836:1,0.0087,0.0032,0 6845:0.9998,0.0181,0.0066,-0.0001
pose mover:13 turn 6852:0.9998,0.0204,0.0074,0 6866:0.9999,0.0157,0.0057,0 6880:1,0.0073,0.0027,0.0002 6890:1,0.0077,0.0028,-0.0001
pose mover:13 turn 6905:0.9999,0.0163,0.0059,-0.0001 6914:0.9998,0.0182,0.0067,-0.0002 6923:0.9999,0.0154,0.0056,-0.0001
pose mover:13 turn 6942:1,0.0076,0.0028,-0.0002 6952:0.9999,0.0097,0.0036,-0.0002 6969:0.9998,0.0176,0.0064,-0.0001 6983:0.9999,0.0149,0.0054,0.0001
pose mover:13 turn 7001:1,0.0078,0.0028,0.0001 7029:0.9998,0.0172,0.0062,-0.0002 7045:0.9999,0.0127,0.0046,0 7057:1,0.0093,0.0034,0.0001
pose mover:13 turn 7071:0.9999,0.0116,0.0042,0 7087:0.9998,0.017,0.0062,-0.0001 7118:1,0.0092,0.0034,0.0001 7146:0.9999,0.0159,0.0058,-0.0001
pose mover:13 turn 7177:0.9999,0.01,0.0036,-0.0001 7190:0.9999,0.0125,0.0046,0 7205:0.9999,0.0159,0.0058,-0.0001 7233:0.9999,0.0106,0.0039,0.0001
pose mover:13 turn 7265:0.9999,0.0152,0.0055,-0.0001 7295:0.9999,0.0106,0.0038,0 7324:0.9999,0.0155,0.0056,0 7351:0.9999,0.0106,0.0039,-0.0001
pose mover:13 turn 7373:0.9999,0.0147,0.0054,0 7388:0.9999,0.0139,0.0051,-0.0001 7408:0.9999,0.0109,0.004,0.0001 7436:0.9999,0.0146,0.0053,0
pose mover:13 turn 7470:0.9999,0.0117,0.0043,0.0001 7495:0.9999,0.0145,0.0053,0 7523:0.9999,0.0115,0.0042,0 7555:0.9999,0.014,0.0051,0
pose mover:13 turn 7587:0.9999,0.0117,0.0043,-0.0002 7610:0.9999,0.0142,0.0052,0 7655:0.9999,0.0114,0.0042,-0.0002
pose mover:14 turn 0:1,0,0,0 6:1,0.0012,0.0004,0 15:0.9999,0.013,0.0047,-0.0002 21:0.9999,0.0144,0.0052,-0.0001 31:0.9999,0.0107,0.0039,-0.0001
pose mover:14 turn 60:1,0.0087,0.0032,-0.0001 76:0.9999,0.0113,0.0041,-0.0001 104:0.9999,0.0096,0.0035,0 131:0.9999,0.0103,0.0037,0
pose mover:14 turn 155:0.9999,0.0103,0.0037,0 206:0.9999,0.0103,0.0037,0 249:0.9999,0.0098,0.0035,0 6697:0.9999,0.0097,0.0036,-0.0002
pose mover:14 turn 6702:1,0.0029,0.0011,-0.0004 6704:1,0.0041,0.0015,-0.0001 6710:0.9999,0.0148,0.0054,-0.0001 6713:0.9999,0.0151,0.0055,-0.0002
pose mover:14 turn 6720:1,0.0059,0.0021,0 6726:1,0.0043,0.0016,-0.0001 6736:0.9999,0.0116,0.0042,0 6742:0.9999,0.0156,0.0057,0.0002
pose mover:14 turn 6751:0.9999,0.0121,0.0044,0 6760:1,0.0058,0.0021,-0.0004 6777:1,0.0041,0.0015,0 6786:0.9999,0.0109,0.004,-0.0001
pose mover:14 turn 6795:0.9998,0.0176,0.0064,0.0001 6804:0.9999,0.014,0.0051,0.0001 6818:1,0.006,0.0022,0.0001 6831:1,0.0068,0.0025,0.0001
pose mover:14 turn 6852:0.9999,0.0149,0.0054,-0.0001 6884:1,0.0066,0.0024,0 6894:1,0.0083,0.0031,0 6912:0.9999,0.0138,0.005,-0.0001
pose mover:14 turn 6943:1,0.0068,0.0025,0.0001 6962:0.9999,0.0117,0.0042,-0.0002 6974:0.9999,0.0127,0.0046,-0.0003 6986:0.9999,0.0103,0.0037,-0.0001
pose mover:14 turn 7000:1,0.0072,0.0026,-0.0001 7014:0.9999,0.0098,0.0036,-0.0001 7032:0.9999,0.0127,0.0046,-0.0003 7059:1,0.0074,0.0027,0
pose mover:14 turn 7088:0.9999,0.0126,0.0046,-0.0001 7122:1,0.0078,0.0029,-0.0001 7142:0.9999,0.0122,0.0045,-0.0002 7161:0.9999,0.0101,0.0037,0
pose mover:14 turn 7181:1,0.0086,0.0031,-0.0001 7207:0.9999,0.012,0.0044,0.0001 7232:1,0.0089,0.0032,0.0001 7262:0.9999,0.0114,0.0042,0
pose mover:14 turn 7297:1,0.0092,0.0033,0 7324:0.9999,0.0116,0.0042,-0.0001 7355:1,0.0089,0.0033,-0.0001 7379:0.9999,0.0118,0.0043,0
pose mover:14 turn 7408:1,0.0091,0.0033,0 7435:0.9999,0.0111,0.004,-0.0001 7475:0.9999,0.0098,0.0036,-0.0001 7501:0.9999,0.0109,0.004,0
pose mover:14 turn 7519:0.9999,0.0097,0.0036,-0.0001 7563:0.9999,0.0105,0.0038,-0.0002 7595:0.9999,0.0103,0.0038,0.0001
pose mover:14 turn 7620:0.9999,0.0109,0.0039,0 7670:1,0.0092,0.0033,0
pose mover:15 turn 0:1,0,0,0 10:1,0.0002,0.0001,-0.0001 22:0.9999,0.0146,0.0053,0 28:0.9999,0.0145,0.0053,-0.0001 37:1,0.0083,0.003,-0.0001
pose mover:15 turn 45:1,0.0008,0.0003,-0.0001 52:1,0.0012,0.0004,-0.0001 65:0.9999,0.0112,0.0041,-0.0001 73:0.9999,0.0111,0.004,-0.0001
pose mover:15 turn 87:1,0.0038,0.0014,-0.0002 100:1,0.0072,0.0026,0 112:0.9999,0.0094,0.0034,0 131:1,0.0058,0.0021,0 157:1,0.0084,0.0031,0
pose mover:15 turn 174:1,0.0068,0.0025,-0.0001 213:1,0.0074,0.0027,0 6695:1,0.0072,0.0027,0 6698:1,0.006,0.0022,0 6700:0.9999,0.0115,0.0043,0
pose mover:15 turn 6704:0.9995,0.0295,0.0108,-0.0002 6706:0.9994,0.0335,0.0122,-0.0002 6708:0.9994,0.0319,0.0116,0 6711:0.9997,0.0213,0.0078,-0.0002
pose mover:15 turn 6716:1,-0.0038,-0.0014,-0.0001 6719:0.9999,-0.014,-0.0051,0 6722:0.9998,-0.0186,-0.0068,0 6726:0.9998,-0.0175,-0.0064,0
pose mover:15 turn 6731:1,-0.0087,-0.0032,-0.0001 6740:0.9999,0.0161,0.0059,0.0001 6743:0.9998,0.0207,0.0075,0.0001 6747:0.9998,0.0193,0.007,0
pose mover:15 turn 6757:1,0.0019,0.0007,-0.0001 6762:1,0.0008,0.0003,-0.0002 6774:1,0.0056,0.002,-0.0001 6782:1,0.0065,0.0023,0
pose mover:15 turn 6793:0.9999,0.0125,0.0046,-0.0001 6800:1,0.0086,0.0032,-0.0001 6809:1,0.0024,0.0008,-0.0002 6817:1,0.0048,0.0018,0.0001
pose mover:15 turn 6827:0.9999,0.0105,0.0039,-0.0001 6837:1,0.0082,0.003,0 6847:1,0.0061,0.0022,0 6880:1,0.0077,0.0028,-0.0001
pose mover:15 turn 6914:1,0.0077,0.0028,-0.0001 6944:1,0.0075,0.0027,0 6997:1,0.0075,0.0027,0 7049:1,0.0075,0.0027,0 7080:1,0.0075,0.0027,0
pose mover:15 turn 7159:1,0.0076,0.0028,0.0001 7493:1,0.0079,0.0029,0 7522:1,0.0077,0.0028,-0.0001 7611:1,0.0077,0.0028,-0.0001
pose mover:15 turn 13521:1,0.0076,0.0027,0
pose mover:16 turn 0:1,0,0,0 15:1,0.0005,0.0002,-0.0003 26:0.9999,0.0145,0.0052,-0.0003 31:0.9999,0.0132,0.0048,-0.0003
pose mover:16 turn 43:1,-0.0026,-0.001,-0.0001 49:1,-0.0037,-0.0013,0 66:0.9999,0.0098,0.0036,-0.0001 74:1,0.0081,0.003,0
pose mover:16 turn 86:1,0.0002,0.0001,0 95:1,0.0021,0.0007,-0.0001 108:1,0.0073,0.0026,0 119:1,0.0048,0.0018,0 131:1,0.0023,0.0008,-0.0001
pose mover:16 turn 152:1,0.0058,0.0021,0 176:1,0.0038,0.0014,0 199:1,0.0049,0.0017,-0.0001 6694:1,0.0044,0.0016,-0.0002
pose mover:16 turn 6695:1,0.0031,0.0012,-0.0001 6696:1,0.005,0.0018,-0.0001 6698:0.9998,0.0183,0.0067,0.0001 6700:0.9994,0.0325,0.0119,-0.0001
pose mover:16 turn 6701:0.9992,0.0369,0.0135,-0.0002 6702:0.9991,0.0391,0.0143,-0.0001 6704:0.9993,0.0362,0.0132,-0.0001
pose mover:16 turn 6709:0.9999,0.0158,0.0058,0 6714:1,-0.0028,-0.001,0 6719:0.9999,-0.0139,-0.0051,-0.0001 6724:0.9998,-0.019,-0.0069,0
pose mover:16 turn 6729:0.9998,-0.0163,-0.0059,-0.0001 6734:1,-0.0063,-0.0023,0 6741:0.9999,0.0106,0.0039,-0.0002 6745:0.9999,0.0139,0.005,-0.0002
pose mover:16 turn 6753:1,0.0089,0.0032,-0.0002 6761:1,0.0018,0.0007,-0.0002 6769:1,0.0025,0.0009,-0.0001 6782:1,0.0089,0.0032,-0.0001
pose mover:16 turn 6790:1,0.0057,0.0021,-0.0002 6804:1,-0.0022,-0.0008,0.0001 6812:1,0.0003,0.0001,-0.0002 6825:0.9999,0.0113,0.0041,0
pose mover:16 turn 6832:0.9999,0.0111,0.0041,0 6847:1,-0.0002,-0.0001,0 6857:1,0,0,0 6882:1,0.0081,0.003,-0.0001 6896:1,0.0053,0.0019,-0.0001
pose mover:16 turn 6912:1,0.0012,0.0004,-0.0002 6946:1,0.0077,0.0028,-0.0002 6971:1,0.0016,0.0006,-0.0001 6987:1,0.0043,0.0016,0.0001
pose mover:16 turn 7003:1,0.0074,0.0027,-0.0002 7031:1,0.0015,0.0005,-0.0002 7059:1,0.0067,0.0024,0 7091:1,0.0025,0.0009,-0.0001
pose mover:16 turn 7121:1,0.0065,0.0023,0 7147:1,0.0027,0.001,0 7179:1,0.0057,0.0021,0 7206:1,0.003,0.0011,-0.0001 7239:1,0.0057,0.002,0
pose mover:16 turn 7268:1,0.0035,0.0013,0 7300:1,0.0055,0.0019,0.0001 7323:1,0.0033,0.0012,-0.0002 7352:1,0.0056,0.002,0.0001
pose mover:16 turn 7384:1,0.0035,0.0013,-0.0002 7414:1,0.0054,0.002,-0.0003 7439:1,0.0037,0.0013,-0.0002 7471:1,0.005,0.0018,-0.0002
pose mover:16 turn 7508:1,0.0044,0.0016,-0.0001 7535:1,0.0047,0.0017,-0.0001 7563:1,0.0039,0.0014,0 7592:1,0.0048,0.0017,-0.0001
pose mover:16 turn 7624:1,0.0043,0.0016,-0.0001 13521:1,0.0051,0.0018,0
pose mover:17 turn 0:1,0,0,0 18:1,0.0004,0.0001,-0.0001 28:1,0.0065,0.0023,-0.0002 37:1,0.0017,0.0006,0 46:1,-0.002,-0.0007,0
pose mover:17 turn 69:1,0.0038,0.0014,0 89:1,-0.0005,-0.0002,-0.0002 112:1,0.0028,0.001,-0.0003 136:1,0.0006,0.0002,0 154:1,0.002,0.0007,-0.0002
pose mover:17 turn 185:1,0.0018,0.0007,0 6694:1,0.0014,0.0005,-0.0001 6695:0.9998,0.0198,0.0072,-0.0002 6696:0.9994,0.0327,0.0119,-0.0003
pose mover:17 turn 6697:0.9991,0.0391,0.0143,-0.0002 6698:0.9991,0.0404,0.0147,0 6699:0.9992,0.0378,0.0138,-0.0002 6704:0.9999,0.0112,0.0041,-0.0001
pose mover:17 turn 6707:1,0.0029,0.001,0 6712:1,-0.0014,-0.0005,0.0002 6735:1,-0.0059,-0.0022,0.0001 6743:1,-0.0039,-0.0014,-0.0002
pose mover:17 turn 6754:1,0.0091,0.0033,-0.0001 6760:1,0.0081,0.0029,-0.0002 6769:1,0.0026,0.001,-0.0001 6780:1,0.0081,0.0029,-0.0001
pose mover:17 turn 6786:1,0.0038,0.0014,-0.0001 6795:1,-0.007,-0.0026,-0.0001 6801:1,-0.0078,-0.0028,-0.0001 6820:1,0.0072,0.0027,-0.0001
pose mover:17 turn 6830:1,0.0087,0.0032,0.0001 6840:1,0.0027,0.0009,-0.0001 6851:1,-0.0061,-0.0022,0 6859:1,-0.0052,-0.0019,-0.0001
pose mover:17 turn 6878:1,0.0063,0.0023,-0.0001 6888:1,0.0069,0.0025,-0.0001 6910:1,-0.0039,-0.0014,0 6921:1,-0.002,-0.0007,-0.0001
pose mover:17 turn 6939:1,0.0063,0.0023,0 6952:1,0.0044,0.0016,-0.0001 6969:1,-0.0031,-0.0011,-0.0002 6981:1,-0.0015,-0.0006,0
pose mover:17 turn 6998:1,0.0061,0.0022,0 7012:1,0.003,0.0011,0.0001 7028:1,-0.0026,-0.001,-0.0001 7042:1,0.0003,0.0001,-0.0001
pose mover:17 turn 7058:1,0.0052,0.0019,0.0001 7080:1,-0.0007,-0.0003,-0.0002 7094:1,-0.0011,-0.0004,0 7118:1,0.0049,0.0018,-0.0002
pose mover:17 turn 7144:1,-0.0012,-0.0004,0 7163:1,0.0019,0.0007,-0.0001 7176:1,0.0043,0.0016,-0.0001 7206:1,-0.0013,-0.0005,0
pose mover:17 turn 7233:1,0.0038,0.0014,-0.0001 7267:1,-0.0006,-0.0002,0 7293:1,0.0035,0.0012,0 7323:1,-0.0005,-0.0002,-0.0001
pose mover:17 turn 7351:1,0.0035,0.0012,0 7379:1,-0.0005,-0.0002,0 7410:1,0.0032,0.0012,0 7439:1,-0.0001,-0.0001,-0.0001
pose mover:17 turn 7467:1,0.0028,0.001,0 7498:1,0.0002,0.0001,-0.0001 7529:1,0.0027,0.001,-0.0001 7556:1,0.0001,0,-0.0002
pose mover:17 turn 7586:1,0.0026,0.001,-0.0001 7616:1,0.0007,0.0002,0.0001 7663:1,0.0026,0.0009,-0.0002
pose mover:18 turn 0:1,0,0,0 18:1,-0.0003,-0.0002,-0.0001 28:1,-0.0067,-0.0025,-0.0002 37:1,-0.0013,-0.0005,0.0001 46:1,0.0027,0.001,0
pose mover:18 turn 68:1,-0.0041,-0.0015,0.0001 90:1,0.0003,0.0001,-0.0002 112:1,-0.0024,-0.0009,-0.0001 135:1,-0.0012,-0.0004,0
pose mover:18 turn 197:1,-0.0012,-0.0004,0 211:1,-0.0012,-0.0004,0 6709:1,-0.0012,-0.0004,0 6716:1,0.0035,0.0012,-0.0001
pose mover:18 turn 6723:0.9999,0.0101,0.0037,-0.0001 6728:1,0.0076,0.0028,-0.0001 6734:1,-0.0046,-0.0017,-0.0001 6739:0.9999,-0.0154,-0.0056,-0.0002
pose mover:18 turn 6742:0.9998,-0.0171,-0.0062,-0.0003 6746:0.9999,-0.0127,-0.0046,-0.0001 6754:1,0.0045,0.0016,-0.0001
pose mover:18 turn 6759:0.9999,0.0097,0.0035,-0.0002 6773:1,0.0075,0.0027,-0.0001 6795:0.9999,-0.0115,-0.0042,-0.0003 6801:1,-0.0093,-0.0034,-0.0002
pose mover:18 turn 6813:1,0.0024,0.0008,-0.0001 6823:1,0.0043,0.0015,-0.0001 6840:1,-0.0002,-0.0001,0 6854:1,-0.0085,-0.0031,-0.0001
pose mover:18 turn 6863:1,-0.0066,-0.0024,-0.0001 6878:1,0.0035,0.0013,0 6889:1,0.0037,0.0013,0 6911:1,-0.0071,-0.0026,0
pose mover:18 turn 6922:1,-0.0049,-0.0018,0 6938:1,0.0036,0.0013,-0.0002 6951:1,0.0014,0.0006,-0.0002 6971:1,-0.0065,-0.0024,-0.0002
pose mover:18 turn 6981:1,-0.004,-0.0015,-0.0001 6998:1,0.003,0.0011,-0.0002 7013:1,-0.0005,-0.0002,0 7030:1,-0.0057,-0.0021,-0.0001
pose mover:18 turn 7044:1,-0.0018,-0.0007,-0.0001 7058:1,0.0024,0.0009,-0.0001 7080:1,-0.0039,-0.0015,-0.0002 7093:1,-0.0042,-0.0015,0
pose mover:18 turn 7117:1,0.002,0.0007,-0.0002 7147:1,-0.0046,-0.0017,0.0001 7177:1,0.0014,0.0005,-0.0002 7205:1,-0.0041,-0.0015,0
pose mover:18 turn 7234:1,0.0009,0.0003,0 7266:1,-0.0037,-0.0013,-0.0001 7293:1,0.0005,0.0002,-0.0002 7324:1,-0.0035,-0.0013,0.0001
pose mover:18 turn 7353:1,0.0004,0.0001,0 7378:1,-0.0034,-0.0012,0 7410:1,0.0002,0.0001,-0.0001 7440:1,-0.0031,-0.0011,0
pose mover:18 turn 7467:1,-0.0001,-0.0001,-0.0001 7496:1,-0.0031,-0.0011,-0.0002 7527:1,-0.0003,-0.0001,-0.0002 7555:1,-0.0028,-0.001,-0.0001
pose mover:18 turn 7586:1,-0.0005,-0.0002,-0.0001 7620:1,-0.0021,-0.0008,0.0001 7653:1,-0.0002,-0.0001,-0.0002
pose mover:19 turn 0:1,0,0,0 14:1,0,0,0.0001 20:1,-0.0068,-0.0025,-0.0002 26:0.9999,-0.0146,-0.0053,-0.0002 30:0.9999,-0.0138,-0.0051,-0.0001
pose mover:19 turn 43:1,0.0027,0.001,0 49:1,0.004,0.0015,-0.0001 59:1,-0.0047,-0.0017,-0.0001 67:0.9999,-0.0102,-0.0037,-0.0001
pose mover:19 turn 74:1,-0.0081,-0.0029,-0.0002 86:1,-0.0004,-0.0001,-0.0001 97:1,-0.0029,-0.0011,-0.0001 109:1,-0.0074,-0.0027,-0.0002
pose mover:19 turn 131:1,-0.0024,-0.0009,-0.0002 150:1,-0.0059,-0.0021,-0.0002 178:1,-0.0039,-0.0014,-0.0002 203:1,-0.0043,-0.0015,-0.0001
pose mover:19 turn 6694:1,-0.0042,-0.0015,-0.0001 6695:0.9997,-0.0228,-0.0083,-0.0001 6696:0.9993,-0.0362,-0.0132,-0.0001
pose mover:19 turn 6697:0.999,-0.0427,-0.0155,0 6698:0.9989,-0.0434,-0.0158,0 6700:0.9993,-0.036,-0.0131,0 6704:0.9999,-0.0137,-0.005,0.0001
pose mover:19 turn 6707:1,-0.0044,-0.0016,0 6718:0.9999,0.0135,0.0049,-0.0001 6722:0.9999,0.0149,0.0054,-0.0001 6727:1,0.0091,0.0033,-0.0001
pose mover:19 turn 6738:0.9999,-0.0135,-0.0049,0 6744:0.9998,-0.0174,-0.0063,-0.0001 6750:0.9999,-0.0123,-0.0045,-0.0001
pose mover:19 turn 6765:0.9999,0.0135,0.0049,-0.0001 6768:0.9999,0.0145,0.0053,-0.0002 6773:1,0.0076,0.0028,-0.0002 6781:1,-0.0072,-0.0026,0
pose mover:19 turn 6787:0.9999,-0.0122,-0.0044,-0.0002 6794:0.9999,-0.0115,-0.0042,-0.0002 6810:1,-0.0018,-0.0007,-0.0002
pose mover:19 turn 6822:1,-0.001,-0.0003,0 6862:1,-0.0082,-0.003,0 6882:1,-0.0006,-0.0003,0 6897:1,-0.0035,-0.0013,-0.0001
pose mover:19 turn 6913:1,-0.0082,-0.003,-0.0001 6925:1,-0.0056,-0.002,-0.0003 6941:1,-0.0008,-0.0003,-0.0003 6972:1,-0.0077,-0.0028,-0.0002
pose mover:19 turn 7000:1,-0.002,-0.0008,0 7034:1,-0.007,-0.0026,-0.0002 7061:1,-0.0021,-0.0008,-0.0001 7089:1,-0.0066,-0.0024,-0.0001
pose mover:19 turn 7118:1,-0.0026,-0.001,0 7151:1,-0.0065,-0.0024,-0.0002 7177:1,-0.0026,-0.001,-0.0003 7205:1,-0.0058,-0.0021,-0.0001
pose mover:19 turn 7238:1,-0.0031,-0.0011,-0.0002 7266:1,-0.0056,-0.0021,0 7297:1,-0.0036,-0.0013,-0.0002 7328:1,-0.0053,-0.0019,-0.0001
pose mover:19 turn 7358:1,-0.0036,-0.0013,-0.0002 7386:1,-0.0054,-0.002,-0.0002 7410:1,-0.0034,-0.0012,0 7444:1,-0.0052,-0.0019,-0.0001
pose mover:19 turn 7474:1,-0.0039,-0.0014,-0.0002 7502:1,-0.005,-0.0018,0.0001 7530:1,-0.0039,-0.0014,-0.0001 7563:1,-0.0048,-0.0017,-0.0001
pose mover:19 turn 7595:1,-0.0043,-0.0016,-0.0001 7626:1,-0.0043,-0.0016,0.0001 13521:1,-0.0038,-0.0014,0
pose mover:20 turn 0:1,0,0,0 11:1,-0.0008,-0.0003,0 20:0.9999,-0.0131,-0.0048,-0.0001 27:0.9999,-0.0145,-0.0053,-0.0002
pose mover:20 turn 34:0.9999,-0.0106,-0.0039,-0.0002 46:1,-0.0008,-0.0003,-0.0001 52:1,-0.0013,-0.0005,0 66:0.9999,-0.0117,-0.0043,-0.0001
pose mover:20 turn 73:0.9999,-0.0114,-0.0042,-0.0002 87:1,-0.0041,-0.0015,-0.0002 99:1,-0.0065,-0.0024,-0.0001 111:0.9999,-0.0099,-0.0037,-0.0001
pose mover:20 turn 132:1,-0.0055,-0.002,-0.0003 153:1,-0.0085,-0.0031,-0.0001 178:1,-0.0069,-0.0025,0 200:1,-0.0076,-0.0028,-0.0001
pose mover:20 turn 228:1,-0.0076,-0.0028,-0.0001 241:1,-0.0076,-0.0028,-0.0001 254:1,-0.0076,-0.0028,-0.0001 6694:1,-0.0074,-0.0027,-0.0001
pose mover:20 turn 6695:1,-0.0057,-0.0021,-0.0001 6696:1,-0.0083,-0.0031,0 6698:0.9997,-0.0217,-0.0079,0.0002 6700:0.9993,-0.0353,-0.0128,0.0003
pose mover:20 turn 6702:0.9991,-0.0403,-0.0147,0.0001 6704:0.9993,-0.0359,-0.0131,-0.0002 6707:0.9997,-0.0215,-0.0079,-0.0002
pose mover:20 turn 6711:1,0.0001,0,0 6714:0.9999,0.0104,0.0038,0 6717:0.9999,0.0135,0.0049,0 6721:1,0.0091,0.0033,-0.0001
pose mover:20 turn 6729:1,-0.003,-0.0011,0.0001 6741:1,-0.0087,-0.0032,-0.0002 6748:0.9999,-0.0159,-0.0058,-0.0001 6753:0.9999,-0.0147,-0.0054,-0.0002
pose mover:20 turn 6761:1,-0.0032,-0.0012,-0.0001 6763:1,0.0035,0.0013,-0.0002 6766:1,0.0065,0.0024,-0.0001 6773:1,0.0007,0.0002,0
pose mover:20 turn 6785:0.9999,-0.0139,-0.0051,-0.0001 6789:0.9999,-0.0139,-0.005,0.0001 6799:1,-0.005,-0.0018,-0.0001
pose mover:20 turn 6809:1,-0.0053,-0.0019,-0.0001 6837:1,-0.0089,-0.0032,-0.0001 6853:1,-0.0057,-0.0021,-0.0001 6875:1,-0.0083,-0.003,-0.0001
pose mover:20 turn 6902:1,-0.0072,-0.0026,-0.0002 6931:1,-0.0072,-0.0026,-0.0002 6943:1,-0.0072,-0.0026,-0.0002 6971:1,-0.0072,-0.0026,-0.0001
pose mover:20 turn 6990:1,-0.0072,-0.0026,-0.0001 7020:1,-0.0072,-0.0026,-0.0001 7059:1,-0.0072,-0.0026,-0.0001 7108:1,-0.0072,-0.0026,-0.0001
pose mover:20 turn 7158:1,-0.0072,-0.0026,-0.0001 7190:1,-0.0072,-0.0026,-0.0001 7210:1,-0.0072,-0.0026,-0.0001 7238:1,-0.0072,-0.0026,-0.0001
pose mover:20 turn 7266:1,-0.0072,-0.0026,-0.0001 7312:1,-0.0072,-0.0026,-0.0001 7328:1,-0.0072,-0.0026,-0.0001 7365:1,-0.0072,-0.0026,-0.0001
pose mover:20 turn 7377:1,-0.0072,-0.0026,-0.0001 7420:1,-0.0072,-0.0026,-0.0001 7437:1,-0.0072,-0.0026,-0.0001 7491:1,-0.0072,-0.0026,-0.0001
pose mover:20 turn 7523:1,-0.0072,-0.0026,-0.0001 7545:1,-0.0072,-0.0026,-0.0001 7600:1,-0.0072,-0.0026,-0.0001 7635:1,-0.0072,-0.0026,-0.0001
pose mover:20 turn 13521:1,-0.0077,-0.0028,-0.0001
pose mover:21 turn 0:1,0,0,0 6:1,-0.0012,-0.0005,0 16:0.9999,-0.0148,-0.0054,0.0002 27:0.9999,-0.0112,-0.0041,0 62:1,-0.0092,-0.0033,0
pose mover:21 turn 82:0.9999,-0.0115,-0.0042,0 99:1,-0.0092,-0.0034,-0.0001 123:0.9999,-0.0109,-0.004,-0.0001 144:0.9999,-0.0099,-0.0036,-0.0002
pose mover:21 turn 168:0.9999,-0.0102,-0.0038,-0.0002 6695:0.9999,-0.0099,-0.0036,-0.0001 6698:1,-0.0073,-0.0027,0 6700:0.9999,-0.011,-0.004,0
pose mover:21 turn 6704:0.9997,-0.0247,-0.009,0 6706:0.9996,-0.0261,-0.0095,-0.0002 6709:0.9998,-0.0208,-0.0076,-0.0002
pose mover:21 turn 6713:0.9999,-0.0102,-0.0037,0 6716:1,-0.0066,-0.0024,0 6726:1,-0.0063,-0.0023,0 6735:1,-0.0012,-0.0005,0
pose mover:21 turn 6742:1,-0.0045,-0.0017,-0.0001 6753:0.9999,-0.0153,-0.0055,-0.0001 6761:0.9998,-0.0168,-0.0061,-0.0001
pose mover:21 turn 6763:0.9997,-0.0217,-0.0079,-0.0001 6766:0.9998,-0.021,-0.0076,-0.0001 6772:0.9999,-0.0114,-0.0041,0
pose mover:21 turn 6778:1,-0.0091,-0.0033,-0.0001 6787:0.9999,-0.0094,-0.0034,-0.0001 6798:1,-0.0057,-0.0021,-0.0002 6808:1,-0.0082,-0.003,-0.0001
pose mover:21 turn 6825:0.9999,-0.0143,-0.0052,-0.0001 6836:0.9999,-0.0125,-0.0046,-0.0001 6856:1,-0.0052,-0.0019,0 6866:1,-0.0083,-0.003,0
pose mover:21 turn 6877:0.9999,-0.0134,-0.0049,-0.0001 6891:0.9999,-0.0131,-0.0048,0.0001 6912:1,-0.0064,-0.0023,0 6928:0.9999,-0.0101,-0.0037,-0.0001
pose mover:21 turn 6944:0.9999,-0.0134,-0.0049,-0.0001 6973:1,-0.007,-0.0026,-0.0001 6999:0.9999,-0.0134,-0.0049,-0.0002
pose mover:21 turn 7017:0.9999,-0.0094,-0.0034,0 7035:1,-0.0077,-0.0028,0 7057:0.9999,-0.0124,-0.0045,-0.0001 7077:1,-0.0093,-0.0034,0
pose mover:21 turn 7093:1,-0.0085,-0.0031,-0.0001 7119:0.9999,-0.0127,-0.0046,0 7144:1,-0.0084,-0.0031,-0.0001 7164:0.9999,-0.0112,-0.0041,-0.0001
pose mover:21 turn 7185:0.9999,-0.0111,-0.004,-0.0001 7206:1,-0.0085,-0.0031,0 7231:0.9999,-0.0117,-0.0042,-0.0001 7266:1,-0.0091,-0.0033,0
pose mover:21 turn 7296:0.9999,-0.0115,-0.0042,-0.0001 7326:1,-0.0088,-0.0032,-0.0001 7343:0.9999,-0.0111,-0.0041,-0.0001
pose mover:21 turn 7363:0.9999,-0.0102,-0.0037,0 7381:0.9999,-0.0094,-0.0034,-0.0001 7415:0.9999,-0.0111,-0.0041,0 7442:1,-0.0093,-0.0033,-0.0002
pose mover:21 turn 7463:0.9999,-0.0115,-0.0042,0.0001 7500:0.9999,-0.0095,-0.0035,-0.0001 7528:0.9999,-0.011,-0.004,0 7556:1,-0.0093,-0.0034,-0.0001
pose mover:21 turn 7592:0.9999,-0.0106,-0.0038,-0.0001 7623:0.9999,-0.0097,-0.0035,0.0001 7647:0.9999,-0.0113,-0.0041,0
pose mover:22 turn 0:1,0,0,0 4:1,-0.0051,-0.0019,0 9:0.9999,-0.0144,-0.0052,0.0001 14:0.9998,-0.0165,-0.006,0.0002 24:0.9999,-0.0095,-0.0035,0.0001
pose mover:22 turn 32:0.9999,-0.0098,-0.0036,-0.0001 48:0.9998,-0.0184,-0.0067,-0.0001 56:0.9999,-0.0149,-0.0054,0 66:1,-0.0079,-0.0029,-0.0002
pose mover:22 turn 72:1,-0.0093,-0.0034,-0.0001 83:0.9999,-0.0158,-0.0058,-0.0001 94:0.9999,-0.015,-0.0055,0 105:0.9999,-0.0112,-0.0041,0.0002
pose mover:22 turn 117:0.9999,-0.012,-0.0044,-0.0002 130:0.9999,-0.0146,-0.0053,0.0001 151:0.9999,-0.0121,-0.0044,0 177:0.9999,-0.0132,-0.0048,0
pose mover:22 turn 194:0.9999,-0.0129,-0.0047,0.0001 244:0.9999,-0.0129,-0.0047,0.0001 253:0.9999,-0.0128,-0.0046,0.0002
pose mover:22 turn 6695:0.9999,-0.0124,-0.0045,0 6697:1,-0.0091,-0.0033,0.0001 6701:1,0.0029,0.0011,0 6703:1,0.0052,0.0019,0
pose mover:22 turn 6706:1,-0.0015,-0.0006,0 6712:0.9995,-0.0299,-0.0109,-0.0002 6714:0.9993,-0.0352,-0.0128,-0.0002 6716:0.9992,-0.0366,-0.0133,0
pose mover:22 turn 6719:0.9995,-0.0305,-0.0111,0 6726:0.9999,-0.0104,-0.0038,0 6731:1,-0.0031,-0.0011,0 6746:1,-0.003,-0.0011,-0.0001
pose mover:22 turn 6753:0.9999,-0.0122,-0.0044,-0.0002 6760:0.9997,-0.0242,-0.0088,-0.0001 6768:0.9995,-0.03,-0.0109,0
pose mover:22 turn 6773:0.9996,-0.0273,-0.0099,-0.0001 6784:1,-0.0058,-0.0021,0.0001 6789:1,-0.0023,-0.0008,0.0001 6806:0.9999,-0.0107,-0.0039,-0.0001
pose mover:22 turn 6823:0.9998,-0.0189,-0.0069,-0.0002 6834:0.9998,-0.0165,-0.006,-0.0001 6856:1,-0.0067,-0.0024,0 6864:1,-0.0081,-0.0029,0
pose mover:22 turn 6883:0.9998,-0.0199,-0.0073,-0.0001 6895:0.9999,-0.0156,-0.0057,0 6912:1,-0.007,-0.0025,0 6920:1,-0.0081,-0.0029,0
pose mover:22 turn 6936:0.9999,-0.0162,-0.0059,-0.0001 6945:0.9998,-0.0183,-0.0066,0 6969:1,-0.0082,-0.003,0.0001 6981:0.9999,-0.01,-0.0037,0.0002
pose mover:22 turn 6994:0.9998,-0.0163,-0.0059,0 7008:0.9998,-0.0164,-0.006,0 7029:1,-0.0085,-0.0031,-0.0002 7042:0.9999,-0.0115,-0.0041,0
pose mover:22 turn 7056:0.9998,-0.0166,-0.006,0.0002 7070:0.9999,-0.0144,-0.0052,-0.0001 7087:1,-0.0092,-0.0033,0 7098:0.9999,-0.0113,-0.0041,0.0001
pose mover:22 turn 7112:0.9999,-0.0158,-0.0058,-0.0001 7130:0.9999,-0.0141,-0.0051,0 7141:0.9999,-0.0104,-0.0038,-0.0001
pose mover:22 turn 7154:0.9999,-0.0109,-0.004,0 7174:0.9999,-0.0155,-0.0056,0 7189:0.9999,-0.013,-0.0047,-0.0002 7205:0.9999,-0.0101,-0.0037,-0.0001
pose mover:22 turn 7226:0.9999,-0.0145,-0.0053,-0.0001 7235:0.9999,-0.0155,-0.0056,0 7262:0.9999,-0.0104,-0.0038,-0.0001
pose mover:22 turn 7292:0.9999,-0.0152,-0.0056,0 7322:0.9999,-0.0111,-0.004,-0.0002 7351:0.9999,-0.0149,-0.0054,-0.0002
pose mover:22 turn 7383:0.9999,-0.0109,-0.004,-0.0001 7404:0.9999,-0.0147,-0.0054,0 7421:0.9999,-0.0127,-0.0046,0.0001
pose mover:22 turn 7440:0.9999,-0.0115,-0.0042,0 7469:0.9999,-0.0151,-0.0055,0 7488:0.9999,-0.0116,-0.0042,0.0001 7511:0.9999,-0.0131,-0.0048,-0.0001
pose mover:22 turn 7520:0.9999,-0.0146,-0.0053,-0.0001 7555:0.9999,-0.0115,-0.0042,-0.0001 7579:0.9999,-0.0139,-0.005,-0.0001
pose mover:22 turn 7620:0.9999,-0.0117,-0.0043,-0.0001 7635:0.9999,-0.0143,-0.0052,0.0001 13521:0.9999,-0.0147,-0.0054,0.0001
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
pose mover:23 turn 13216:-0.5972,0,0,0.8021 13242:-0.5188,0,0,0.8549 13268:-0.4358,0,0,0.9001 13293:-0.3523,0,0,0.9359
pose mover:23 turn 13318:-0.2658,0,0,0.964 13342:-0.1808,0,0,0.9835 13366:-0.0944,0,0,0.9955 13390:-0.0073,0,0,1 13414:0.0799,0,0,0.9968
pose mover:23 turn 13438:0.1665,0,0,0.986 13462:0.2518,0,0,0.9678 13487:0.3386,0,0,0.9409 13512:0.4226,0,0,0.9063 13521:0.452,0,0,0.892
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
pose mover:24 turn 13216:-0.5972,0,0,-0.8021 13242:-0.5188,0,0,-0.8549 13268:-0.4358,0,0,-0.9001 13293:-0.3523,0,0,-0.9359
pose mover:24 turn 13318:-0.2658,0,0,-0.964 13342:-0.1808,0,0,-0.9835 13366:-0.0944,0,0,-0.9955 13390:-0.0073,0,0,-1 13414:0.0799,0,0,-0.9968
pose mover:24 turn 13438:0.1665,0,0,-0.986 13462:0.2518,0,0,-0.9678 13487:0.3386,0,0,-0.9409 13512:0.4226,0,0,-0.9063 13521:0.452,0,0,-0.892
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
pose mover:25 turn 13216:-0.5972,0,0,0.8021 13242:-0.5188,0,0,0.8549 13268:-0.4358,0,0,0.9001 13293:-0.3523,0,0,0.9359
pose mover:25 turn 13318:-0.2658,0,0,0.964 13342:-0.1808,0,0,0.9835 13366:-0.0944,0,0,0.9955 13390:-0.0073,0,0,1 13414:0.0799,0,0,0.9968
pose mover:25 turn 13438:0.1665,0,0,0.986 13462:0.2518,0,0,0.9678 13487:0.3386,0,0,0.9409 13512:0.4226,0,0,0.9063 13521:0.452,0,0,0.892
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
pose mover:26 turn 13216:-0.5972,0,0,-0.8021 13242:-0.5188,0,0,-0.8549 13268:-0.4358,0,0,-0.9001 13293:-0.3523,0,0,-0.9359
pose mover:26 turn 13318:-0.2658,0,0,-0.964 13342:-0.1808,0,0,-0.9835 13366:-0.0944,0,0,-0.9955 13390:-0.0073,0,0,-1 13414:0.0799,0,0,-0.9968
pose mover:26 turn 13438:0.1665,0,0,-0.986 13462:0.2518,0,0,-0.9678 13487:0.3386,0,0,-0.9409 13512:0.4226,0,0,-0.9063 13521:0.452,0,0,-0.892
pose mover:27 turn 0:1,0,0,0 11270:1,0,0,0 11298:0.996,0,0,-0.0895 11326:0.984,0,0,-0.1782 11354:0.9641,0,0,-0.2656 11382:0.9365,0,0,-0.3508
pose mover:27 turn 11411:0.8999,0,0,-0.436 11440:0.8557,0,0,-0.5175 11470:0.8021,0,0,-0.5972 11501:0.739,0,0,-0.6737 11510:0.7193,0,0,-0.6947
pose mover:28 turn 0:1,0,0,0 11270:1,0,0,0 11298:0.996,0,0,0.0895 11326:0.984,0,0,0.1782 11354:0.9641,0,0,0.2656 11382:0.9365,0,0,0.3508
pose mover:28 turn 11411:0.8999,0,0,0.436 11440:0.8557,0,0,0.5175 11470:0.8021,0,0,0.5972 11501:0.739,0,0,0.6737 11510:0.7193,0,0,0.6947
pose mover:29 turn 0:1,0,0,0 2954:1,0,0,0 2971:0.9963,0.0864,0,0 2988:0.9851,0.1722,0,0 3006:0.9652,0.2616,0,0 3024:0.9372,0.3488,0,0
pose mover:29 turn 3042:0.9013,0.4331,0,0 3060:0.8579,0.5138,0,0 3079:0.8043,0.5942,0,0 3098:0.7431,0.6691,0,0 3118:0.6713,0.7412,0,0
pose mover:29 turn 3138:0.5925,0.8056,0,0 3157:0.5119,0.859,0,0 3175:0.4312,0.9023,0,0 3193:0.3468,0.9379,0,0 3210:0.2644,0.9644,0,0
pose mover:29 turn 3227:0.1801,0.9837,0,0 3244:0.0944,0.9955,0,0 3261:0.008,1,0,0 3278:-0.0785,0.9969,0,0 3295:-0.1643,0.9864,0,0
pose mover:29 turn 3312:-0.249,0.9685,0,0 3330:-0.3365,0.9417,0,0 3348:-0.4213,0.9069,0,0 3366:-0.5025,0.8646,0,0 3385:-0.5837,0.812,0,0
pose mover:29 turn 3405:-0.6632,0.7485,0,0 3425:-0.7358,0.6772,0,0 3444:-0.7978,0.603,0,0 3463:-0.8523,0.5231,0,0 3481:-0.8966,0.4429,0,0
pose mover:29 turn 3499:-0.9333,0.359,0,0 3517:-0.9623,0.2721,0,0 3534:-0.9822,0.188,0,0 3551:-0.9947,0.1024,0,0 3568:-0.9999,0.016,0,0
pose mover:29 turn 3585:-0.9975,-0.0705,0,0 3602:-0.9877,-0.1564,0,0 3619:-0.9705,-0.2412,0,0 3636:-0.946,-0.3242,0,0 3654:-0.9124,-0.4094,0,0
pose mover:29 turn 3673:-0.8686,-0.4956,0,0 3692:-0.8166,-0.5771,0,0 3711:-0.7571,-0.6533,0,0 3731:-0.6868,-0.7269,0,0
pose mover:29 turn 3751:-0.6093,-0.7929,0,0 3770:-0.5299,-0.848,0,0 3788:-0.4501,-0.893,0,0 3806:-0.3665,-0.9304,0,0 3823:-0.2847,-0.9586,0,0
pose mover:29 turn 3840:-0.2008,-0.9796,0,0 3857:-0.1154,-0.9933,0,0 3874:-0.0291,-0.9996,0,0 3891:0.0574,-0.9984,0,0 3908:0.1435,-0.9897,0,0
pose mover:29 turn 3926:0.2334,-0.9724,0,0 3943:0.3166,-0.9486,0,0 3961:0.4021,-0.9156,0,0 3979:0.4842,-0.875,0,0 3998:0.5664,-0.8241,0,0
pose mover:29 turn 4017:0.6433,-0.7656,0,0 4037:0.7178,-0.6962,0,0 4057:0.7849,-0.6197,0,0 4076:0.841,-0.541,0,0 4094:0.887,-0.4617,0,0
pose mover:29 turn 4112:0.9255,-0.3786,0,0 4129:0.9548,-0.2972,0,0 4146:0.9769,-0.2136,0,0 4163:0.9917,-0.1284,0,0 4180:0.9991,-0.0422,0,0
pose mover:29 turn 4197:0.999,0.0443,0,0 4214:0.9914,0.1305,0,0 4231:0.9765,0.2157,0,0 4249:0.9526,0.3042,0,0 4267:0.9208,0.3901,0,0
pose mover:29 turn 4285:0.8812,0.4727,0,0 4303:0.8343,0.5513,0,0 4322:0.7771,0.6293,0,0 4342:0.7092,0.705,0,0 4362:0.6338,0.7735,0,0
pose mover:29 turn 4381:0.5562,0.8311,0,0 4400:0.4733,0.8809,0,0 4418:0.3907,0.9205,0,0 4436:0.3049,0.9524,0,0 4453:0.2214,0.9752,0,0
pose mover:29 turn 4470:0.1363,0.9907,0,0 4487:0.0502,0.9987,0,0 4504:-0.0364,0.9993,0,0 4521:-0.1226,0.9925,0,0 4538:-0.2079,0.9781,0,0
pose mover:29 turn 4555:-0.2917,0.9565,0,0 4572:-0.3733,0.9277,0,0 4590:-0.4566,0.8897,0,0 4608:-0.5361,0.8442,0,0 4627:-0.6151,0.7885,0,0
pose mover:29 turn 4647:-0.692,0.7219,0,0 4667:-0.7618,0.6478,0,0 4686:-0.8208,0.5712,0,0 4704:-0.8696,0.4937,0,0 4722:-0.9112,0.412,0,0
pose mover:29 turn 4740:-0.945,0.3269,0,0 4757:-0.9698,0.244,0,0 4774:-0.9872,0.1593,0,0 4791:-0.9973,0.0734,0,0 4808:-0.9999,-0.0131,0,0
pose mover:29 turn 4825:-0.995,-0.0995,0,0 4842:-0.9827,-0.1851,0,0 4859:-0.963,-0.2693,0,0 4877:-0.9344,-0.3563,0,0 4895:-0.8978,-0.4403,0,0
pose mover:29 turn 4913:-0.8538,-0.5206,0,0 4932:-0.7995,-0.6007,0,0 4951:-0.7378,-0.6751,0,0 4971:-0.6653,-0.7465,0,0
pose mover:29 turn 4990:-0.5901,-0.8073,0,0 5009:-0.5094,-0.8605,0,0 5027:-0.4285,-0.9035,0,0 5044:-0.3488,-0.9372,0,0
pose mover:29 turn 5062:-0.2616,-0.9652,0,0 5080:-0.1722,-0.9851,0,0 5097:-0.0864,-0.9963,0,0 5114:0,-1,0,0 5131:0.0864,-0.9963,0,0
pose mover:29 turn 5148:0.1722,-0.9851,0,0 5166:0.2616,-0.9652,0,0 5184:0.3488,-0.9372,0,0 5202:0.4331,-0.9013,0,0 5220:0.5138,-0.8579,0,0
pose mover:29 turn 5239:0.5942,-0.8043,0,0 5258:0.6691,-0.7431,0,0 5278:0.7412,-0.6713,0,0 5298:0.8056,-0.5925,0,0 5317:0.859,-0.5119,0,0
pose mover:29 turn 5335:0.9023,-0.4312,0,0 5353:0.9379,-0.3468,0,0 5370:0.9644,-0.2644,0,0 5387:0.9837,-0.1801,0,0 5404:0.9955,-0.0944,0,0
pose mover:29 turn 5421:1,-0.008,0,0 5438:0.9969,0.0785,0,0 5455:0.9864,0.1643,0,0 5472:0.9685,0.249,0,0 5490:0.9417,0.3365,0,0
pose mover:29 turn 5508:0.9069,0.4213,0,0 5526:0.8646,0.5025,0,0 5545:0.812,0.5837,0,0 5565:0.7485,0.6632,0,0 5585:0.6772,0.7358,0,0
pose mover:29 turn 5604:0.603,0.7978,0,0 5623:0.5231,0.8523,0,0 5641:0.4429,0.8966,0,0 5659:0.359,0.9333,0,0 5677:0.2721,0.9623,0,0
pose mover:29 turn 5694:0.188,0.9822,0,0 5711:0.1024,0.9947,0,0 5728:0.016,0.9999,0,0 5745:-0.0705,0.9975,0,0 5762:-0.1564,0.9877,0,0
pose mover:29 turn 5779:-0.2412,0.9705,0,0 5796:-0.3242,0.946,0,0 5814:-0.4094,0.9124,0,0 5833:-0.4956,0.8686,0,0 5852:-0.5771,0.8166,0,0
pose mover:29 turn 5871:-0.6533,0.7571,0,0 5891:-0.7269,0.6868,0,0 5911:-0.7929,0.6093,0,0 5930:-0.848,0.5299,0,0 5948:-0.893,0.4501,0,0
pose mover:29 turn 5966:-0.9304,0.3665,0,0 5983:-0.9586,0.2847,0,0 6000:-0.9796,0.2008,0,0 6017:-0.9933,0.1154,0,0 6034:-0.9996,0.0291,0,0
pose mover:29 turn 6051:-0.9984,-0.0574,0,0 6068:-0.9897,-0.1435,0,0 6086:-0.9724,-0.2334,0,0 6103:-0.9486,-0.3166,0,0
pose mover:29 turn 6121:-0.9156,-0.4021,0,0 6139:-0.875,-0.4842,0,0 6158:-0.8241,-0.5664,0,0 6177:-0.7656,-0.6433,0,0 6197:-0.6962,-0.7178,0,0
pose mover:29 turn 6217:-0.6197,-0.7849,0,0 6236:-0.541,-0.841,0,0 6254:-0.4617,-0.887,0,0 6272:-0.3786,-0.9255,0,0 6289:-0.2972,-0.9548,0,0
pose mover:29 turn 6306:-0.2136,-0.9769,0,0 6323:-0.1284,-0.9917,0,0 6340:-0.0422,-0.9991,0,0 6357:0.0443,-0.999,0,0 6374:0.1305,-0.9914,0,0
pose mover:29 turn 6391:0.2157,-0.9765,0,0 6409:0.3042,-0.9526,0,0 6427:0.3901,-0.9208,0,0 6445:0.4727,-0.8812,0,0 6463:0.5513,-0.8343,0,0
pose mover:29 turn 6482:0.6293,-0.7771,0,0 6502:0.705,-0.7092,0,0 6522:0.7735,-0.6338,0,0 6541:0.8311,-0.5562,0,0 6560:0.8809,-0.4733,0,0
pose mover:29 turn 6578:0.9205,-0.3907,0,0 6596:0.9524,-0.3049,0,0 6613:0.9752,-0.2214,0,0 6630:0.9907,-0.1363,0,0 6647:0.9987,-0.0502,0,0
pose mover:29 turn 6664:0.9993,0.0364,0,0 6681:0.9925,0.1226,0,0 6698:0.9781,0.2079,0,0 6715:0.9565,0.2917,0,0 6732:0.9277,0.3733,0,0
pose mover:29 turn 6750:0.8897,0.4566,0,0 6768:0.8442,0.5361,0,0 6787:0.7885,0.6151,0,0 6807:0.7219,0.692,0,0 6827:0.6478,0.7618,0,0
pose mover:29 turn 6846:0.5712,0.8208,0,0 6864:0.4937,0.8696,0,0 6882:0.412,0.9112,0,0 6900:0.3269,0.945,0,0 6917:0.244,0.9698,0,0
pose mover:29 turn 6934:0.1593,0.9872,0,0 6951:0.0734,0.9973,0,0 6968:-0.0131,0.9999,0,0 6985:-0.0995,0.995,0,0 7002:-0.1851,0.9827,0,0
pose mover:29 turn 7019:-0.2693,0.963,0,0 7037:-0.3563,0.9344,0,0 7055:-0.4403,0.8978,0,0 7073:-0.5206,0.8538,0,0 7092:-0.6007,0.7995,0,0
pose mover:29 turn 7111:-0.6751,0.7378,0,0 7131:-0.7465,0.6653,0,0 7150:-0.8073,0.5901,0,0 7169:-0.8605,0.5094,0,0 7187:-0.9035,0.4285,0,0
pose mover:29 turn 7204:-0.9372,0.3488,0,0 7222:-0.9652,0.2616,0,0 7240:-0.9851,0.1722,0,0 7257:-0.9963,0.0864,0,0 7274:-1,0,0,0
pose mover:29 turn 7291:-0.9963,-0.0864,0,0 7308:-0.9851,-0.1722,0,0 7326:-0.9652,-0.2616,0,0 7344:-0.9372,-0.3488,0,0
pose mover:29 turn 7362:-0.9013,-0.4331,0,0 7380:-0.8579,-0.5138,0,0 7399:-0.8043,-0.5942,0,0 7418:-0.7431,-0.6691,0,0
pose mover:29 turn 7438:-0.6713,-0.7412,0,0 7458:-0.5925,-0.8056,0,0 7477:-0.5119,-0.859,0,0 7495:-0.4312,-0.9023,0,0 7513:-0.3468,-0.9379,0,0
pose mover:29 turn 7530:-0.2644,-0.9644,0,0 7547:-0.1801,-0.9837,0,0 7564:-0.0944,-0.9955,0,0 7581:-0.008,-1,0,0 7598:0.0785,-0.9969,0,0
pose mover:29 turn 7615:0.1643,-0.9864,0,0 7632:0.249,-0.9685,0,0 7650:0.3365,-0.9417,0,0 7668:0.4213,-0.9069,0,0 7686:0.5025,-0.8646,0,0
pose mover:29 turn 7705:0.5837,-0.812,0,0 7725:0.6632,-0.7485,0,0 7745:0.7358,-0.6772,0,0 7764:0.7978,-0.603,0,0 7783:0.8523,-0.5231,0,0
pose mover:29 turn 7801:0.8966,-0.4429,0,0 7819:0.9333,-0.359,0,0 7837:0.9623,-0.2721,0,0 7854:0.9822,-0.188,0,0 7871:0.9947,-0.1024,0,0
pose mover:29 turn 7888:0.9999,-0.016,0,0 7905:0.9975,0.0705,0,0 7922:0.9877,0.1564,0,0 7939:0.9705,0.2412,0,0 7956:0.946,0.3242,0,0
pose mover:29 turn 7974:0.9124,0.4094,0,0 7993:0.8686,0.4956,0,0 8012:0.8166,0.5771,0,0 8031:0.7571,0.6533,0,0 8051:0.6868,0.7269,0,0
pose mover:29 turn 8071:0.6093,0.7929,0,0 8090:0.5299,0.848,0,0 8108:0.4501,0.893,0,0 8126:0.3665,0.9304,0,0 8143:0.2847,0.9586,0,0
pose mover:29 turn 8160:0.2008,0.9796,0,0 8177:0.1154,0.9933,0,0 8194:0.0291,0.9996,0,0 8211:-0.0574,0.9984,0,0 8228:-0.1435,0.9897,0,0
pose mover:29 turn 8246:-0.2334,0.9724,0,0 8263:-0.3166,0.9486,0,0 8281:-0.4021,0.9156,0,0 8299:-0.4842,0.875,0,0 8318:-0.5664,0.8241,0,0
pose mover:29 turn 8337:-0.6433,0.7656,0,0 8357:-0.7178,0.6962,0,0 8377:-0.7849,0.6197,0,0 8396:-0.841,0.541,0,0 8414:-0.887,0.4617,0,0
pose mover:29 turn 8432:-0.9255,0.3786,0,0 8449:-0.9548,0.2972,0,0 8466:-0.9769,0.2136,0,0 8483:-0.9917,0.1284,0,0 8500:-0.9991,0.0422,0,0
pose mover:29 turn 8517:-0.999,-0.0443,0,0 8534:-0.9914,-0.1305,0,0 8551:-0.9765,-0.2157,0,0 8569:-0.9526,-0.3042,0,0 8587:-0.9208,-0.3901,0,0
pose mover:29 turn 8605:-0.8812,-0.4727,0,0 8623:-0.8343,-0.5513,0,0 8642:-0.7771,-0.6293,0,0 8662:-0.7092,-0.705,0,0 8682:-0.6338,-0.7735,0,0
pose mover:29 turn 8701:-0.5562,-0.8311,0,0 8720:-0.4733,-0.8809,0,0 8738:-0.3907,-0.9205,0,0 8756:-0.3049,-0.9524,0,0
pose mover:29 turn 8773:-0.2214,-0.9752,0,0 8790:-0.1363,-0.9907,0,0 8807:-0.0502,-0.9987,0,0 8824:0.0364,-0.9993,0,0 8841:0.1226,-0.9925,0,0
pose mover:29 turn 8858:0.2079,-0.9781,0,0 8875:0.2917,-0.9565,0,0 8892:0.3733,-0.9277,0,0 8910:0.4566,-0.8897,0,0 8928:0.5361,-0.8442,0,0
pose mover:29 turn 8947:0.6151,-0.7885,0,0 8967:0.692,-0.7219,0,0 8987:0.7618,-0.6478,0,0 9006:0.8208,-0.5712,0,0 9024:0.8696,-0.4937,0,0
pose mover:29 turn 9042:0.9112,-0.412,0,0 9060:0.945,-0.3269,0,0 9077:0.9698,-0.244,0,0 9094:0.9872,-0.1593,0,0 9111:0.9973,-0.0734,0,0
pose mover:29 turn 9128:0.9999,0.0131,0,0 9145:0.995,0.0995,0,0 9162:0.9827,0.1851,0,0 9179:0.963,0.2693,0,0 9197:0.9344,0.3563,0,0
pose mover:29 turn 9215:0.8978,0.4403,0,0 9233:0.8538,0.5206,0,0 9252:0.7995,0.6007,0,0 9271:0.7378,0.6751,0,0 9291:0.6653,0.7465,0,0
pose mover:29 turn 9310:0.5901,0.8073,0,0 9329:0.5094,0.8605,0,0 9347:0.4285,0.9035,0,0 9364:0.3488,0.9372,0,0 9382:0.2616,0.9652,0,0
pose mover:29 turn 9400:0.1722,0.9851,0,0 9417:0.0864,0.9963,0,0 9434:0,1,0,0 9451:-0.0864,0.9963,0,0 9468:-0.1722,0.9851,0,0
pose mover:29 turn 9486:-0.2616,0.9652,0,0 9504:-0.3488,0.9372,0,0 9522:-0.4331,0.9013,0,0 9540:-0.5138,0.8579,0,0 9559:-0.5942,0.8043,0,0
pose mover:29 turn 9578:-0.6691,0.7431,0,0 9598:-0.7412,0.6713,0,0 9618:-0.8056,0.5925,0,0 9637:-0.859,0.5119,0,0 9655:-0.9023,0.4312,0,0
pose mover:29 turn 9673:-0.9379,0.3468,0,0 9690:-0.9644,0.2644,0,0 9707:-0.9837,0.1801,0,0 9724:-0.9955,0.0944,0,0 9741:-1,0.008,0,0
pose mover:29 turn 9758:-0.9969,-0.0785,0,0 9775:-0.9864,-0.1643,0,0 9792:-0.9685,-0.249,0,0 9810:-0.9417,-0.3365,0,0 9828:-0.9069,-0.4213,0,0
pose mover:29 turn 9846:-0.8646,-0.5025,0,0 9865:-0.812,-0.5837,0,0 9885:-0.7485,-0.6632,0,0 9905:-0.6772,-0.7358,0,0 9924:-0.603,-0.7978,0,0
pose mover:29 turn 9943:-0.5231,-0.8523,0,0 9961:-0.4429,-0.8966,0,0 9979:-0.359,-0.9333,0,0 9997:-0.2721,-0.9623,0,0 10014:-0.188,-0.9822,0,0
pose mover:29 turn 10031:-0.1024,-0.9947,0,0 10048:-0.016,-0.9999,0,0 10065:0.0705,-0.9975,0,0 10082:0.1564,-0.9877,0,0
pose mover:29 turn 10099:0.2412,-0.9705,0,0 10116:0.3242,-0.946,0,0 10134:0.4094,-0.9124,0,0 10153:0.4956,-0.8686,0,0 10172:0.5771,-0.8166,0,0
pose mover:29 turn 10191:0.6533,-0.7571,0,0 10211:0.7269,-0.6868,0,0 10231:0.7929,-0.6093,0,0 10250:0.848,-0.5299,0,0 10268:0.893,-0.4501,0,0
pose mover:29 turn 10286:0.9304,-0.3665,0,0 10303:0.9586,-0.2847,0,0 10320:0.9796,-0.2008,0,0 10337:0.9933,-0.1154,0,0
pose mover:29 turn 10354:0.9996,-0.0291,0,0 10371:0.9984,0.0574,0,0 10388:0.9897,0.1435,0,0 10406:0.9724,0.2334,0,0 10423:0.9486,0.3166,0,0
pose mover:29 turn 10441:0.9156,0.4021,0,0 10459:0.875,0.4842,0,0 10478:0.8241,0.5664,0,0 10497:0.7656,0.6433,0,0 10517:0.6962,0.7178,0,0
pose mover:29 turn 10537:0.6197,0.7849,0,0 10556:0.541,0.841,0,0 10574:0.4617,0.887,0,0 10592:0.3786,0.9255,0,0 10609:0.2972,0.9548,0,0
pose mover:29 turn 10626:0.2136,0.9769,0,0 10643:0.1284,0.9917,0,0 10660:0.0422,0.9991,0,0 10677:-0.0443,0.999,0,0 10694:-0.1305,0.9914,0,0
pose mover:29 turn 10711:-0.2157,0.9765,0,0 10729:-0.3042,0.9526,0,0 10747:-0.3901,0.9208,0,0 10765:-0.4727,0.8812,0,0
pose mover:29 turn 10783:-0.5513,0.8343,0,0 10802:-0.6293,0.7771,0,0 10822:-0.705,0.7092,0,0 10842:-0.7735,0.6338,0,0 10861:-0.8311,0.5562,0,0
pose mover:29 turn 10880:-0.8809,0.4733,0,0 10898:-0.9205,0.3907,0,0 10916:-0.9524,0.3049,0,0 10933:-0.9752,0.2214,0,0
pose mover:29 turn 10950:-0.9907,0.1363,0,0 10967:-0.9987,0.0502,0,0 10984:-0.9993,-0.0364,0,0 11001:-0.9925,-0.1226,0,0
pose mover:29 turn 11018:-0.9781,-0.2079,0,0 11035:-0.9565,-0.2917,0,0 11052:-0.9277,-0.3733,0,0 11070:-0.8897,-0.4566,0,0
pose mover:29 turn 11088:-0.8442,-0.5361,0,0 11107:-0.7885,-0.6151,0,0 11127:-0.7219,-0.692,0,0 11147:-0.6478,-0.7618,0,0
pose mover:29 turn 11166:-0.5712,-0.8208,0,0 11184:-0.4937,-0.8696,0,0 11202:-0.412,-0.9112,0,0 11220:-0.3269,-0.945,0,0
pose mover:29 turn 11237:-0.244,-0.9698,0,0 11254:-0.1593,-0.9872,0,0 11271:-0.0734,-0.9973,0,0 11288:0.0131,-0.9999,0,0
pose mover:29 turn 11305:0.0995,-0.995,0,0 11322:0.1851,-0.9827,0,0 11339:0.2693,-0.963,0,0 11357:0.3563,-0.9344,0,0 11375:0.4403,-0.8978,0,0
pose mover:29 turn 11393:0.5206,-0.8538,0,0 11412:0.6007,-0.7995,0,0 11431:0.6751,-0.7378,0,0 11451:0.7465,-0.6653,0,0
pose mover:29 turn 11470:0.8073,-0.5901,0,0 11489:0.8605,-0.5094,0,0 11507:0.9035,-0.4285,0,0 11524:0.9372,-0.3488,0,0
pose mover:29 turn 11542:0.9652,-0.2616,0,0 11560:0.9851,-0.1722,0,0 11577:0.9963,-0.0864,0,0 11594:1,0,0,0 11611:0.9963,0.0864,0,0
pose mover:29 turn 11628:0.9851,0.1722,0,0 11646:0.9652,0.2616,0,0 11664:0.9372,0.3488,0,0 11682:0.9013,0.4331,0,0 11700:0.8579,0.5138,0,0
pose mover:29 turn 11719:0.8043,0.5942,0,0 11738:0.7431,0.6691,0,0 11758:0.6713,0.7412,0,0 11778:0.5925,0.8056,0,0 11797:0.5119,0.859,0,0
pose mover:29 turn 11815:0.4312,0.9023,0,0 11833:0.3468,0.9379,0,0 11850:0.2644,0.9644,0,0 11867:0.1801,0.9837,0,0 11884:0.0944,0.9955,0,0
pose mover:29 turn 11901:0.008,1,0,0 11918:-0.0785,0.9969,0,0 11935:-0.1643,0.9864,0,0 11952:-0.249,0.9685,0,0 11970:-0.3365,0.9417,0,0
pose mover:29 turn 11988:-0.4213,0.9069,0,0 12006:-0.5025,0.8646,0,0 12025:-0.5837,0.812,0,0 12045:-0.6632,0.7485,0,0 12065:-0.7358,0.6772,0,0
pose mover:29 turn 12084:-0.7978,0.603,0,0 12103:-0.8523,0.5231,0,0 12121:-0.8966,0.4429,0,0 12139:-0.9333,0.359,0,0 12157:-0.9623,0.2721,0,0
pose mover:29 turn 12174:-0.9822,0.188,0,0 12191:-0.9947,0.1024,0,0 12208:-0.9999,0.016,0,0 12225:-0.9975,-0.0705,0,0 12242:-0.9877,-0.1564,0,0
pose mover:29 turn 12259:-0.9705,-0.2412,0,0 12276:-0.946,-0.3242,0,0 12294:-0.9124,-0.4094,0,0 12313:-0.8686,-0.4956,0,0
pose mover:29 turn 12332:-0.8166,-0.5771,0,0 12351:-0.7571,-0.6533,0,0 12371:-0.6868,-0.7269,0,0 12391:-0.6093,-0.7929,0,0
pose mover:29 turn 12410:-0.5299,-0.848,0,0 12428:-0.4501,-0.893,0,0 12446:-0.3665,-0.9304,0,0 12463:-0.2847,-0.9586,0,0
pose mover:29 turn 12480:-0.2008,-0.9796,0,0 12497:-0.1154,-0.9933,0,0 12514:-0.0291,-0.9996,0,0 12531:0.0574,-0.9984,0,0
pose mover:29 turn 12548:0.1435,-0.9897,0,0 12566:0.2334,-0.9724,0,0 12583:0.3166,-0.9486,0,0 12601:0.4021,-0.9156,0,0
pose mover:29 turn 12619:0.4842,-0.875,0,0 12638:0.5664,-0.8241,0,0 12657:0.6433,-0.7656,0,0 12677:0.7178,-0.6962,0,0 12697:0.7849,-0.6197,0,0
pose mover:29 turn 12716:0.841,-0.541,0,0 12734:0.887,-0.4617,0,0 12752:0.9255,-0.3786,0,0 12769:0.9548,-0.2972,0,0 12786:0.9769,-0.2136,0,0
pose mover:29 turn 12803:0.9917,-0.1284,0,0 12820:0.9991,-0.0422,0,0 12837:0.999,0.0443,0,0 12854:0.9914,0.1305,0,0 12871:0.9765,0.2157,0,0
pose mover:29 turn 12889:0.9526,0.3042,0,0 12907:0.9208,0.3901,0,0 12925:0.8812,0.4727,0,0 12943:0.8343,0.5513,0,0 12962:0.7771,0.6293,0,0
pose mover:29 turn 12982:0.7092,0.705,0,0 13002:0.6338,0.7735,0,0 13021:0.5562,0.8311,0,0 13040:0.4733,0.8809,0,0 13058:0.3907,0.9205,0,0
pose mover:29 turn 13076:0.3049,0.9524,0,0 13093:0.2214,0.9752,0,0 13110:0.1363,0.9907,0,0 13127:0.0502,0.9987,0,0 13144:-0.0364,0.9993,0,0
pose mover:29 turn 13161:-0.1226,0.9925,0,0 13178:-0.2079,0.9781,0,0 13195:-0.2917,0.9565,0,0 13212:-0.3733,0.9277,0,0
pose mover:29 turn 13230:-0.4566,0.8897,0,0 13248:-0.5361,0.8442,0,0 13267:-0.6151,0.7885,0,0 13287:-0.692,0.7219,0,0 13307:-0.7618,0.6478,0,0
pose mover:29 turn 13326:-0.8208,0.5712,0,0 13344:-0.8696,0.4937,0,0 13362:-0.9112,0.412,0,0 13380:-0.945,0.3269,0,0 13397:-0.9698,0.244,0,0
pose mover:29 turn 13414:-0.9872,0.1593,0,0 13431:-0.9973,0.0734,0,0 13448:-0.9999,-0.0131,0,0 13465:-0.995,-0.0995,0,0
pose mover:29 turn 13482:-0.9827,-0.1851,0,0 13499:-0.963,-0.2693,0,0 13517:-0.9344,-0.3563,0,0 13521:-0.9269,-0.3753,0,0
pose mover:30 turn 0:1,0,0,0 11165:1,0,0,0 11182:0.9963,0.0864,0,0 11199:0.9851,0.1722,0,0 11217:0.9652,0.2616,0,0 11235:0.9372,0.3488,0,0
pose mover:30 turn 11253:0.9013,0.4331,0,0 11271:0.8579,0.5138,0,0 11290:0.8043,0.5942,0,0 11309:0.7431,0.6691,0,0 11329:0.6713,0.7412,0,0
pose mover:30 turn 11349:0.5925,0.8056,0,0 11368:0.5119,0.859,0,0 11386:0.4312,0.9023,0,0 11404:0.3468,0.9379,0,0 11421:0.2644,0.9644,0,0
pose mover:30 turn 11438:0.1801,0.9837,0,0 11455:0.0944,0.9955,0,0 11472:0.008,1,0,0 11489:-0.0785,0.9969,0,0 11506:-0.1643,0.9864,0,0
pose mover:30 turn 11523:-0.249,0.9685,0,0 11541:-0.3365,0.9417,0,0 11559:-0.4213,0.9069,0,0 11577:-0.5025,0.8646,0,0 11596:-0.5837,0.812,0,0
pose mover:30 turn 11616:-0.6632,0.7485,0,0 11636:-0.7358,0.6772,0,0 11655:-0.7978,0.603,0,0 11674:-0.8523,0.5231,0,0 11692:-0.8966,0.4429,0,0
pose mover:30 turn 11710:-0.9333,0.359,0,0 11728:-0.9623,0.2721,0,0 11745:-0.9822,0.188,0,0 11762:-0.9947,0.1024,0,0 11779:-0.9999,0.016,0,0
pose mover:30 turn 11796:-0.9975,-0.0705,0,0 11813:-0.9877,-0.1564,0,0 11830:-0.9705,-0.2412,0,0 11847:-0.946,-0.3242,0,0
pose mover:30 turn 11865:-0.9124,-0.4094,0,0 11884:-0.8686,-0.4956,0,0 11903:-0.8166,-0.5771,0,0 11922:-0.7571,-0.6533,0,0
pose mover:30 turn 11942:-0.6868,-0.7269,0,0 11962:-0.6093,-0.7929,0,0 11981:-0.5299,-0.848,0,0 11999:-0.4501,-0.893,0,0
pose mover:30 turn 12017:-0.3665,-0.9304,0,0 12034:-0.2847,-0.9586,0,0 12051:-0.2008,-0.9796,0,0 12068:-0.1154,-0.9933,0,0
pose mover:30 turn 12085:-0.0291,-0.9996,0,0 12102:0.0574,-0.9984,0,0 12119:0.1435,-0.9897,0,0 12137:0.2334,-0.9724,0,0
pose mover:30 turn 12154:0.3166,-0.9486,0,0 12172:0.4021,-0.9156,0,0 12190:0.4842,-0.875,0,0 12209:0.5664,-0.8241,0,0 12228:0.6433,-0.7656,0,0
pose mover:30 turn 12248:0.7178,-0.6962,0,0 12268:0.7849,-0.6197,0,0 12287:0.841,-0.541,0,0 12305:0.887,-0.4617,0,0 12323:0.9255,-0.3786,0,0
pose mover:30 turn 12340:0.9548,-0.2972,0,0 12357:0.9769,-0.2136,0,0 12374:0.9917,-0.1284,0,0 12391:0.9991,-0.0422,0,0
pose mover:30 turn 12408:0.999,0.0443,0,0 12425:0.9914,0.1305,0,0 12442:0.9765,0.2157,0,0 12460:0.9526,0.3042,0,0 12478:0.9208,0.3901,0,0
pose mover:30 turn 12496:0.8812,0.4727,0,0 12514:0.8343,0.5513,0,0 12533:0.7771,0.6293,0,0 12553:0.7092,0.705,0,0 12573:0.6338,0.7735,0,0
pose mover:30 turn 12592:0.5562,0.8311,0,0 12611:0.4733,0.8809,0,0 12629:0.3907,0.9205,0,0 12647:0.3049,0.9524,0,0 12664:0.2214,0.9752,0,0
pose mover:30 turn 12681:0.1363,0.9907,0,0 12698:0.0502,0.9987,0,0 12715:-0.0364,0.9993,0,0 12732:-0.1226,0.9925,0,0 12749:-0.2079,0.9781,0,0
pose mover:30 turn 12766:-0.2917,0.9565,0,0 12783:-0.3733,0.9277,0,0 12801:-0.4566,0.8897,0,0 12819:-0.5361,0.8442,0,0
pose mover:30 turn 12838:-0.6151,0.7885,0,0 12858:-0.692,0.7219,0,0 12878:-0.7618,0.6478,0,0 12897:-0.8208,0.5712,0,0 12915:-0.8696,0.4937,0,0
pose mover:30 turn 12933:-0.9112,0.412,0,0 12951:-0.945,0.3269,0,0 12968:-0.9698,0.244,0,0 12985:-0.9872,0.1593,0,0 13002:-0.9973,0.0734,0,0
pose mover:30 turn 13019:-0.9999,-0.0131,0,0 13036:-0.995,-0.0995,0,0 13053:-0.9827,-0.1851,0,0 13070:-0.963,-0.2693,0,0
pose mover:30 turn 13088:-0.9344,-0.3563,0,0 13106:-0.8978,-0.4403,0,0 13124:-0.8538,-0.5206,0,0 13143:-0.7995,-0.6007,0,0
pose mover:30 turn 13162:-0.7378,-0.6751,0,0 13182:-0.6653,-0.7465,0,0 13201:-0.5901,-0.8073,0,0 13220:-0.5094,-0.8605,0,0
pose mover:30 turn 13238:-0.4285,-0.9035,0,0 13255:-0.3488,-0.9372,0,0 13273:-0.2616,-0.9652,0,0 13291:-0.1722,-0.9851,0,0
pose mover:30 turn 13308:-0.0864,-0.9963,0,0 13325:0,-1,0,0 13342:0.0864,-0.9963,0,0 13359:0.1722,-0.9851,0,0 13377:0.2616,-0.9652,0,0
pose mover:30 turn 13395:0.3488,-0.9372,0,0 13413:0.4331,-0.9013,0,0 13431:0.5138,-0.8579,0,0 13450:0.5942,-0.8043,0,0
pose mover:30 turn 13469:0.6691,-0.7431,0,0 13489:0.7412,-0.6713,0,0 13509:0.8056,-0.5925,0,0 13521:0.8403,-0.5422,0,0
pose mover:31 turn 0:1,0,0,0 5980:1,0,0,0 5997:0.9963,-0.0864,0,0 6014:0.9851,-0.1722,0,0 6032:0.9652,-0.2616,0,0 6050:0.9372,-0.3488,0,0
pose mover:31 turn 6068:0.9013,-0.4331,0,0 6086:0.8579,-0.5138,0,0 6105:0.8043,-0.5942,0,0 6124:0.7431,-0.6691,0,0 6144:0.6713,-0.7412,0,0
pose mover:31 turn 6164:0.5925,-0.8056,0,0 6183:0.5119,-0.859,0,0 6201:0.4312,-0.9023,0,0 6219:0.3468,-0.9379,0,0 6236:0.2644,-0.9644,0,0
pose mover:31 turn 6253:0.1801,-0.9837,0,0 6270:0.0944,-0.9955,0,0 6287:0.008,-1,0,0 6304:-0.0785,-0.9969,0,0 6321:-0.1643,-0.9864,0,0
pose mover:31 turn 6338:-0.249,-0.9685,0,0 6356:-0.3365,-0.9417,0,0 6374:-0.4213,-0.9069,0,0 6392:-0.5025,-0.8646,0,0 6411:-0.5837,-0.812,0,0
pose mover:31 turn 6431:-0.6632,-0.7485,0,0 6451:-0.7358,-0.6772,0,0 6470:-0.7978,-0.603,0,0 6489:-0.8523,-0.5231,0,0 6507:-0.8966,-0.4429,0,0
pose mover:31 turn 6525:-0.9333,-0.359,0,0 6543:-0.9623,-0.2721,0,0 6560:-0.9822,-0.188,0,0 6577:-0.9947,-0.1024,0,0 6594:-0.9999,-0.016,0,0
pose mover:31 turn 6611:-0.9975,0.0705,0,0 6628:-0.9877,0.1564,0,0 6645:-0.9705,0.2412,0,0 6662:-0.946,0.3242,0,0 6680:-0.9124,0.4094,0,0
pose mover:31 turn 6699:-0.8686,0.4956,0,0 6718:-0.8166,0.5771,0,0 6737:-0.7571,0.6533,0,0 6757:-0.6868,0.7269,0,0 6777:-0.6093,0.7929,0,0
pose mover:31 turn 6796:-0.5299,0.848,0,0 6814:-0.4501,0.893,0,0 6832:-0.3665,0.9304,0,0 6849:-0.2847,0.9586,0,0 6866:-0.2008,0.9796,0,0
pose mover:31 turn 6883:-0.1154,0.9933,0,0 6900:-0.0291,0.9996,0,0 6917:0.0574,0.9984,0,0 6934:0.1435,0.9897,0,0 6952:0.2334,0.9724,0,0
pose mover:31 turn 6969:0.3166,0.9486,0,0 6987:0.4021,0.9156,0,0 7005:0.4842,0.875,0,0 7024:0.5664,0.8241,0,0 7043:0.6433,0.7656,0,0
pose mover:31 turn 7063:0.7178,0.6962,0,0 7083:0.7849,0.6197,0,0 7102:0.841,0.541,0,0 7120:0.887,0.4617,0,0 7138:0.9255,0.3786,0,0
pose mover:31 turn 7155:0.9548,0.2972,0,0 7172:0.9769,0.2136,0,0 7189:0.9917,0.1284,0,0 7206:0.9991,0.0422,0,0 7223:0.999,-0.0443,0,0
pose mover:31 turn 7240:0.9914,-0.1305,0,0 7257:0.9765,-0.2157,0,0 7275:0.9526,-0.3042,0,0 7293:0.9208,-0.3901,0,0 7311:0.8812,-0.4727,0,0
pose mover:31 turn 7329:0.8343,-0.5513,0,0 7348:0.7771,-0.6293,0,0 7368:0.7092,-0.705,0,0 7388:0.6338,-0.7735,0,0 7407:0.5562,-0.8311,0,0
pose mover:31 turn 7426:0.4733,-0.8809,0,0 7444:0.3907,-0.9205,0,0 7462:0.3049,-0.9524,0,0 7479:0.2214,-0.9752,0,0 7496:0.1363,-0.9907,0,0
pose mover:31 turn 7513:0.0502,-0.9987,0,0 7530:-0.0364,-0.9993,0,0 7547:-0.1226,-0.9925,0,0 7564:-0.2079,-0.9781,0,0 7581:-0.2917,-0.9565,0,0
pose mover:31 turn 7598:-0.3733,-0.9277,0,0 7616:-0.4566,-0.8897,0,0 7634:-0.5361,-0.8442,0,0 7653:-0.6151,-0.7885,0,0
pose mover:31 turn 7673:-0.692,-0.7219,0,0 7693:-0.7618,-0.6478,0,0 7712:-0.8208,-0.5712,0,0 7730:-0.8696,-0.4937,0,0 7748:-0.9112,-0.412,0,0
pose mover:31 turn 7766:-0.945,-0.3269,0,0 7783:-0.9698,-0.244,0,0 7800:-0.9872,-0.1593,0,0 7817:-0.9973,-0.0734,0,0 7834:-0.9999,0.0131,0,0
pose mover:31 turn 7851:-0.995,0.0995,0,0 7868:-0.9827,0.1851,0,0 7885:-0.963,0.2693,0,0 7903:-0.9344,0.3563,0,0 7921:-0.8978,0.4403,0,0
pose mover:31 turn 7939:-0.8538,0.5206,0,0 7958:-0.7995,0.6007,0,0 7977:-0.7378,0.6751,0,0 7997:-0.6653,0.7465,0,0 8016:-0.5901,0.8073,0,0
pose mover:31 turn 8035:-0.5094,0.8605,0,0 8053:-0.4285,0.9035,0,0 8070:-0.3488,0.9372,0,0 8088:-0.2616,0.9652,0,0 8106:-0.1722,0.9851,0,0
pose mover:31 turn 8123:-0.0864,0.9963,0,0 8140:0,1,0,0 8157:0.0864,0.9963,0,0 8174:0.1722,0.9851,0,0 8192:0.2616,0.9652,0,0
pose mover:31 turn 8210:0.3488,0.9372,0,0 8228:0.4331,0.9013,0,0 8246:0.5138,0.8579,0,0 8265:0.5942,0.8043,0,0 8284:0.6691,0.7431,0,0
pose mover:31 turn 8304:0.7412,0.6713,0,0 8324:0.8056,0.5925,0,0 8343:0.859,0.5119,0,0 8361:0.9023,0.4312,0,0 8379:0.9379,0.3468,0,0
pose mover:31 turn 8396:0.9644,0.2644,0,0 8413:0.9837,0.1801,0,0 8430:0.9955,0.0944,0,0 8447:1,0.008,0,0 8464:0.9969,-0.0785,0,0
pose mover:31 turn 8481:0.9864,-0.1643,0,0 8498:0.9685,-0.249,0,0 8516:0.9417,-0.3365,0,0 8534:0.9069,-0.4213,0,0 8552:0.8646,-0.5025,0,0
pose mover:31 turn 8571:0.812,-0.5837,0,0 8591:0.7485,-0.6632,0,0 8611:0.6772,-0.7358,0,0 8630:0.603,-0.7978,0,0 8649:0.5231,-0.8523,0,0
pose mover:31 turn 8667:0.4429,-0.8966,0,0 8685:0.359,-0.9333,0,0 8703:0.2721,-0.9623,0,0 8720:0.188,-0.9822,0,0 8737:0.1024,-0.9947,0,0
pose mover:31 turn 8754:0.016,-0.9999,0,0 8771:-0.0705,-0.9975,0,0 8788:-0.1564,-0.9877,0,0 8805:-0.2412,-0.9705,0,0 8822:-0.3242,-0.946,0,0
pose mover:31 turn 8840:-0.4094,-0.9124,0,0 8859:-0.4956,-0.8686,0,0 8878:-0.5771,-0.8166,0,0 8897:-0.6533,-0.7571,0,0
pose mover:31 turn 8917:-0.7269,-0.6868,0,0 8937:-0.7929,-0.6093,0,0 8956:-0.848,-0.5299,0,0 8974:-0.893,-0.4501,0,0 8992:-0.9304,-0.3665,0,0
pose mover:31 turn 9009:-0.9586,-0.2847,0,0 9026:-0.9796,-0.2008,0,0 9043:-0.9933,-0.1154,0,0 9060:-0.9996,-0.0291,0,0
pose mover:31 turn 9077:-0.9984,0.0574,0,0 9094:-0.9897,0.1435,0,0 9112:-0.9724,0.2334,0,0 9129:-0.9486,0.3166,0,0 9147:-0.9156,0.4021,0,0
pose mover:31 turn 9165:-0.875,0.4842,0,0 9184:-0.8241,0.5664,0,0 9203:-0.7656,0.6433,0,0 9223:-0.6962,0.7178,0,0 9243:-0.6197,0.7849,0,0
pose mover:31 turn 9262:-0.541,0.841,0,0 9280:-0.4617,0.887,0,0 9298:-0.3786,0.9255,0,0 9315:-0.2972,0.9548,0,0 9332:-0.2136,0.9769,0,0
pose mover:31 turn 9349:-0.1284,0.9917,0,0 9366:-0.0422,0.9991,0,0 9383:0.0443,0.999,0,0 9400:0.1305,0.9914,0,0 9417:0.2157,0.9765,0,0
pose mover:31 turn 9435:0.3042,0.9526,0,0 9453:0.3901,0.9208,0,0 9471:0.4727,0.8812,0,0 9489:0.5513,0.8343,0,0 9508:0.6293,0.7771,0,0
pose mover:31 turn 9528:0.705,0.7092,0,0 9548:0.7735,0.6338,0,0 9567:0.8311,0.5562,0,0 9586:0.8809,0.4733,0,0 9604:0.9205,0.3907,0,0
pose mover:31 turn 9622:0.9524,0.3049,0,0 9639:0.9752,0.2214,0,0 9656:0.9907,0.1363,0,0 9673:0.9987,0.0502,0,0 9690:0.9993,-0.0364,0,0
pose mover:31 turn 9707:0.9925,-0.1226,0,0 9724:0.9781,-0.2079,0,0 9741:0.9565,-0.2917,0,0 9758:0.9277,-0.3733,0,0 9776:0.8897,-0.4566,0,0
pose mover:31 turn 9794:0.8442,-0.5361,0,0 9813:0.7885,-0.6151,0,0 9833:0.7219,-0.692,0,0 9853:0.6478,-0.7618,0,0 9872:0.5712,-0.8208,0,0
pose mover:31 turn 9890:0.4937,-0.8696,0,0 9908:0.412,-0.9112,0,0 9926:0.3269,-0.945,0,0 9943:0.244,-0.9698,0,0 9960:0.1593,-0.9872,0,0
pose mover:31 turn 9977:0.0734,-0.9973,0,0 9994:-0.0131,-0.9999,0,0 10011:-0.0995,-0.995,0,0 10028:-0.1851,-0.9827,0,0
pose mover:31 turn 10045:-0.2693,-0.963,0,0 10063:-0.3563,-0.9344,0,0 10081:-0.4403,-0.8978,0,0 10099:-0.5206,-0.8538,0,0
pose mover:31 turn 10118:-0.6007,-0.7995,0,0 10137:-0.6751,-0.7378,0,0 10157:-0.7465,-0.6653,0,0 10176:-0.8073,-0.5901,0,0
pose mover:31 turn 10195:-0.8605,-0.5094,0,0 10213:-0.9035,-0.4285,0,0 10230:-0.9372,-0.3488,0,0 10248:-0.9652,-0.2616,0,0
pose mover:31 turn 10266:-0.9851,-0.1722,0,0 10283:-0.9963,-0.0864,0,0 10300:-1,0,0,0 10317:-0.9963,0.0864,0,0 10334:-0.9851,0.1722,0,0
pose mover:31 turn 10352:-0.9652,0.2616,0,0 10370:-0.9372,0.3488,0,0 10388:-0.9013,0.4331,0,0 10406:-0.8579,0.5138,0,0
pose mover:31 turn 10425:-0.8043,0.5942,0,0 10444:-0.7431,0.6691,0,0 10464:-0.6713,0.7412,0,0 10484:-0.5925,0.8056,0,0
pose mover:31 turn 10503:-0.5119,0.859,0,0 10521:-0.4312,0.9023,0,0 10539:-0.3468,0.9379,0,0 10556:-0.2644,0.9644,0,0 10573:-0.1801,0.9837,0,0
pose mover:31 turn 10590:-0.0944,0.9955,0,0 10607:-0.008,1,0,0 10624:0.0785,0.9969,0,0 10641:0.1643,0.9864,0,0 10658:0.249,0.9685,0,0
pose mover:31 turn 10676:0.3365,0.9417,0,0 10694:0.4213,0.9069,0,0 10712:0.5025,0.8646,0,0 10731:0.5837,0.812,0,0 10751:0.6632,0.7485,0,0
pose mover:31 turn 10771:0.7358,0.6772,0,0 10790:0.7978,0.603,0,0 10809:0.8523,0.5231,0,0 10827:0.8966,0.4429,0,0 10845:0.9333,0.359,0,0
pose mover:31 turn 10863:0.9623,0.2721,0,0 10880:0.9822,0.188,0,0 10897:0.9947,0.1024,0,0 10914:0.9999,0.016,0,0 10931:0.9975,-0.0705,0,0
pose mover:31 turn 10948:0.9877,-0.1564,0,0 10965:0.9705,-0.2412,0,0 10982:0.946,-0.3242,0,0 11000:0.9124,-0.4094,0,0 11019:0.8686,-0.4956,0,0
pose mover:31 turn 11038:0.8166,-0.5771,0,0 11057:0.7571,-0.6533,0,0 11077:0.6868,-0.7269,0,0 11097:0.6093,-0.7929,0,0
pose mover:31 turn 11116:0.5299,-0.848,0,0 11134:0.4501,-0.893,0,0 11152:0.3665,-0.9304,0,0 11169:0.2847,-0.9586,0,0 11186:0.2008,-0.9796,0,0
pose mover:31 turn 11203:0.1154,-0.9933,0,0 11220:0.0291,-0.9996,0,0 11237:-0.0574,-0.9984,0,0 11254:-0.1435,-0.9897,0,0
pose mover:31 turn 11272:-0.2334,-0.9724,0,0 11289:-0.3166,-0.9486,0,0 11307:-0.4021,-0.9156,0,0 11325:-0.4842,-0.875,0,0
pose mover:31 turn 11344:-0.5664,-0.8241,0,0 11363:-0.6433,-0.7656,0,0 11383:-0.7178,-0.6962,0,0 11403:-0.7849,-0.6197,0,0
pose mover:31 turn 11422:-0.841,-0.541,0,0 11440:-0.887,-0.4617,0,0 11458:-0.9255,-0.3786,0,0 11475:-0.9548,-0.2972,0,0
pose mover:31 turn 11492:-0.9769,-0.2136,0,0 11509:-0.9917,-0.1284,0,0 11526:-0.9991,-0.0422,0,0 11543:-0.999,0.0443,0,0
pose mover:31 turn 11560:-0.9914,0.1305,0,0 11577:-0.9765,0.2157,0,0 11595:-0.9526,0.3042,0,0 11613:-0.9208,0.3901,0,0
pose mover:31 turn 11631:-0.8812,0.4727,0,0 11649:-0.8343,0.5513,0,0 11668:-0.7771,0.6293,0,0 11688:-0.7092,0.705,0,0 11708:-0.6338,0.7735,0,0
pose mover:31 turn 11727:-0.5562,0.8311,0,0 11746:-0.4733,0.8809,0,0 11764:-0.3907,0.9205,0,0 11782:-0.3049,0.9524,0,0
pose mover:31 turn 11799:-0.2214,0.9752,0,0 11816:-0.1363,0.9907,0,0 11833:-0.0502,0.9987,0,0 11850:0.0364,0.9993,0,0 11867:0.1226,0.9925,0,0
pose mover:31 turn 11884:0.2079,0.9781,0,0 11901:0.2917,0.9565,0,0 11918:0.3733,0.9277,0,0 11936:0.4566,0.8897,0,0 11954:0.5361,0.8442,0,0
pose mover:31 turn 11973:0.6151,0.7885,0,0 11993:0.692,0.7219,0,0 12013:0.7618,0.6478,0,0 12032:0.8208,0.5712,0,0 12050:0.8696,0.4937,0,0
pose mover:31 turn 12068:0.9112,0.412,0,0 12086:0.945,0.3269,0,0 12103:0.9698,0.244,0,0 12120:0.9872,0.1593,0,0 12137:0.9973,0.0734,0,0
pose mover:31 turn 12154:0.9999,-0.0131,0,0 12171:0.995,-0.0995,0,0 12188:0.9827,-0.1851,0,0 12205:0.963,-0.2693,0,0 12223:0.9344,-0.3563,0,0
pose mover:31 turn 12241:0.8978,-0.4403,0,0 12259:0.8538,-0.5206,0,0 12278:0.7995,-0.6007,0,0 12297:0.7378,-0.6751,0,0
pose mover:31 turn 12317:0.6653,-0.7465,0,0 12336:0.5901,-0.8073,0,0 12355:0.5094,-0.8605,0,0 12373:0.4285,-0.9035,0,0
pose mover:31 turn 12390:0.3488,-0.9372,0,0 12408:0.2616,-0.9652,0,0 12426:0.1722,-0.9851,0,0 12443:0.0864,-0.9963,0,0
pose mover:31 turn 12460:0,-1,0,0 12477:-0.0864,-0.9963,0,0 12494:-0.1722,-0.9851,0,0 12512:-0.2616,-0.9652,0,0 12530:-0.3488,-0.9372,0,0
pose mover:31 turn 12548:-0.4331,-0.9013,0,0 12566:-0.5138,-0.8579,0,0 12585:-0.5942,-0.8043,0,0 12604:-0.6691,-0.7431,0,0
pose mover:31 turn 12624:-0.7412,-0.6713,0,0 12644:-0.8056,-0.5925,0,0 12663:-0.859,-0.5119,0,0 12681:-0.9023,-0.4312,0,0
pose mover:31 turn 12699:-0.9379,-0.3468,0,0 12716:-0.9644,-0.2644,0,0 12733:-0.9837,-0.1801,0,0 12750:-0.9955,-0.0944,0,0
pose mover:31 turn 12767:-1,-0.008,0,0 12784:-0.9969,0.0785,0,0 12801:-0.9864,0.1643,0,0 12818:-0.9685,0.249,0,0 12836:-0.9417,0.3365,0,0
pose mover:31 turn 12854:-0.9069,0.4213,0,0 12872:-0.8646,0.5025,0,0 12891:-0.812,0.5837,0,0 12911:-0.7485,0.6632,0,0 12931:-0.6772,0.7358,0,0
pose mover:31 turn 12950:-0.603,0.7978,0,0 12969:-0.5231,0.8523,0,0 12987:-0.4429,0.8966,0,0 13005:-0.359,0.9333,0,0 13023:-0.2721,0.9623,0,0
pose mover:31 turn 13040:-0.188,0.9822,0,0 13057:-0.1024,0.9947,0,0 13074:-0.016,0.9999,0,0 13091:0.0705,0.9975,0,0 13108:0.1564,0.9877,0,0
pose mover:31 turn 13125:0.2412,0.9705,0,0 13142:0.3242,0.946,0,0 13160:0.4094,0.9124,0,0 13179:0.4956,0.8686,0,0 13198:0.5771,0.8166,0,0
pose mover:31 turn 13217:0.6533,0.7571,0,0 13237:0.7269,0.6868,0,0 13257:0.7929,0.6093,0,0 13276:0.848,0.5299,0,0 13294:0.893,0.4501,0,0
pose mover:31 turn 13312:0.9304,0.3665,0,0 13329:0.9586,0.2847,0,0 13346:0.9796,0.2008,0,0 13363:0.9933,0.1154,0,0 13380:0.9996,0.0291,0,0
pose mover:31 turn 13397:0.9984,-0.0574,0,0 13414:0.9897,-0.1435,0,0 13432:0.9724,-0.2334,0,0 13449:0.9486,-0.3166,0,0
pose mover:31 turn 13467:0.9156,-0.4021,0,0 13485:0.875,-0.4842,0,0 13504:0.8241,-0.5664,0,0 13521:0.7721,-0.6355,0,0
pose mover:32 turn 0:1,0,0,0 8548:1,0,0,0 8565:0.9963,-0.0864,0,0 8582:0.9851,-0.1722,0,0 8600:0.9652,-0.2616,0,0 8618:0.9372,-0.3488,0,0
pose mover:32 turn 8636:0.9013,-0.4331,0,0 8654:0.8579,-0.5138,0,0 8673:0.8043,-0.5942,0,0 8692:0.7431,-0.6691,0,0 8712:0.6713,-0.7412,0,0
pose mover:32 turn 8732:0.5925,-0.8056,0,0 8751:0.5119,-0.859,0,0 8769:0.4312,-0.9023,0,0 8787:0.3468,-0.9379,0,0 8804:0.2644,-0.9644,0,0
pose mover:32 turn 8821:0.1801,-0.9837,0,0 8838:0.0944,-0.9955,0,0 8855:0.008,-1,0,0 8872:-0.0785,-0.9969,0,0 8889:-0.1643,-0.9864,0,0
pose mover:32 turn 8906:-0.249,-0.9685,0,0 8924:-0.3365,-0.9417,0,0 8942:-0.4213,-0.9069,0,0 8960:-0.5025,-0.8646,0,0 8979:-0.5837,-0.812,0,0
pose mover:32 turn 8999:-0.6632,-0.7485,0,0 9019:-0.7358,-0.6772,0,0 9038:-0.7978,-0.603,0,0 9057:-0.8523,-0.5231,0,0 9075:-0.8966,-0.4429,0,0
pose mover:32 turn 9093:-0.9333,-0.359,0,0 9111:-0.9623,-0.2721,0,0 9128:-0.9822,-0.188,0,0 9145:-0.9947,-0.1024,0,0 9162:-0.9999,-0.016,0,0
pose mover:32 turn 9179:-0.9975,0.0705,0,0 9196:-0.9877,0.1564,0,0 9213:-0.9705,0.2412,0,0 9230:-0.946,0.3242,0,0 9248:-0.9124,0.4094,0,0
pose mover:32 turn 9267:-0.8686,0.4956,0,0 9286:-0.8166,0.5771,0,0 9305:-0.7571,0.6533,0,0 9325:-0.6868,0.7269,0,0 9345:-0.6093,0.7929,0,0
pose mover:32 turn 9364:-0.5299,0.848,0,0 9382:-0.4501,0.893,0,0 9400:-0.3665,0.9304,0,0 9417:-0.2847,0.9586,0,0 9434:-0.2008,0.9796,0,0
pose mover:32 turn 9451:-0.1154,0.9933,0,0 9468:-0.0291,0.9996,0,0 9485:0.0574,0.9984,0,0 9502:0.1435,0.9897,0,0 9520:0.2334,0.9724,0,0
pose mover:32 turn 9537:0.3166,0.9486,0,0 9555:0.4021,0.9156,0,0 9573:0.4842,0.875,0,0 9592:0.5664,0.8241,0,0 9611:0.6433,0.7656,0,0
pose mover:32 turn 9631:0.7178,0.6962,0,0 9651:0.7849,0.6197,0,0 9670:0.841,0.541,0,0 9688:0.887,0.4617,0,0 9706:0.9255,0.3786,0,0
pose mover:32 turn 9723:0.9548,0.2972,0,0 9740:0.9769,0.2136,0,0 9757:0.9917,0.1284,0,0 9774:0.9991,0.0422,0,0 9791:0.999,-0.0443,0,0
pose mover:32 turn 9808:0.9914,-0.1305,0,0 9825:0.9765,-0.2157,0,0 9843:0.9526,-0.3042,0,0 9861:0.9208,-0.3901,0,0 9879:0.8812,-0.4727,0,0
pose mover:32 turn 9897:0.8343,-0.5513,0,0 9916:0.7771,-0.6293,0,0 9936:0.7092,-0.705,0,0 9956:0.6338,-0.7735,0,0 9975:0.5562,-0.8311,0,0
pose mover:32 turn 9994:0.4733,-0.8809,0,0 10012:0.3907,-0.9205,0,0 10030:0.3049,-0.9524,0,0 10047:0.2214,-0.9752,0,0 10064:0.1363,-0.9907,0,0
pose mover:32 turn 10081:0.0502,-0.9987,0,0 10098:-0.0364,-0.9993,0,0 10115:-0.1226,-0.9925,0,0 10132:-0.2079,-0.9781,0,0
pose mover:32 turn 10149:-0.2917,-0.9565,0,0 10166:-0.3733,-0.9277,0,0 10184:-0.4566,-0.8897,0,0 10202:-0.5361,-0.8442,0,0
pose mover:32 turn 10221:-0.6151,-0.7885,0,0 10241:-0.692,-0.7219,0,0 10261:-0.7618,-0.6478,0,0 10280:-0.8208,-0.5712,0,0
pose mover:32 turn 10298:-0.8696,-0.4937,0,0 10316:-0.9112,-0.412,0,0 10334:-0.945,-0.3269,0,0 10351:-0.9698,-0.244,0,0
pose mover:32 turn 10368:-0.9872,-0.1593,0,0 10385:-0.9973,-0.0734,0,0 10402:-0.9999,0.0131,0,0 10419:-0.995,0.0995,0,0
pose mover:32 turn 10436:-0.9827,0.1851,0,0 10453:-0.963,0.2693,0,0 10471:-0.9344,0.3563,0,0 10489:-0.8978,0.4403,0,0 10507:-0.8538,0.5206,0,0
pose mover:32 turn 10526:-0.7995,0.6007,0,0 10545:-0.7378,0.6751,0,0 10565:-0.6653,0.7465,0,0 10584:-0.5901,0.8073,0,0
pose mover:32 turn 10603:-0.5094,0.8605,0,0 10621:-0.4285,0.9035,0,0 10638:-0.3488,0.9372,0,0 10656:-0.2616,0.9652,0,0
pose mover:32 turn 10674:-0.1722,0.9851,0,0 10691:-0.0864,0.9963,0,0 10708:0,1,0,0 10725:0.0864,0.9963,0,0 10742:0.1722,0.9851,0,0
pose mover:32 turn 10760:0.2616,0.9652,0,0 10778:0.3488,0.9372,0,0 10796:0.4331,0.9013,0,0 10814:0.5138,0.8579,0,0 10833:0.5942,0.8043,0,0
pose mover:32 turn 10852:0.6691,0.7431,0,0 10872:0.7412,0.6713,0,0 10892:0.8056,0.5925,0,0 10911:0.859,0.5119,0,0 10929:0.9023,0.4312,0,0
pose mover:32 turn 10947:0.9379,0.3468,0,0 10964:0.9644,0.2644,0,0 10981:0.9837,0.1801,0,0 10998:0.9955,0.0944,0,0 11015:1,0.008,0,0
pose mover:32 turn 11032:0.9969,-0.0785,0,0 11049:0.9864,-0.1643,0,0 11066:0.9685,-0.249,0,0 11084:0.9417,-0.3365,0,0 11102:0.9069,-0.4213,0,0
pose mover:32 turn 11120:0.8646,-0.5025,0,0 11139:0.812,-0.5837,0,0 11159:0.7485,-0.6632,0,0 11179:0.6772,-0.7358,0,0 11198:0.603,-0.7978,0,0
pose mover:32 turn 11217:0.5231,-0.8523,0,0 11235:0.4429,-0.8966,0,0 11253:0.359,-0.9333,0,0 11271:0.2721,-0.9623,0,0 11288:0.188,-0.9822,0,0
pose mover:32 turn 11305:0.1024,-0.9947,0,0 11322:0.016,-0.9999,0,0 11339:-0.0705,-0.9975,0,0 11356:-0.1564,-0.9877,0,0
pose mover:32 turn 11373:-0.2412,-0.9705,0,0 11390:-0.3242,-0.946,0,0 11408:-0.4094,-0.9124,0,0 11427:-0.4956,-0.8686,0,0
pose mover:32 turn 11446:-0.5771,-0.8166,0,0 11465:-0.6533,-0.7571,0,0 11485:-0.7269,-0.6868,0,0 11505:-0.7929,-0.6093,0,0
pose mover:32 turn 11524:-0.848,-0.5299,0,0 11542:-0.893,-0.4501,0,0 11560:-0.9304,-0.3665,0,0 11577:-0.9586,-0.2847,0,0
pose mover:32 turn 11594:-0.9796,-0.2008,0,0 11611:-0.9933,-0.1154,0,0 11628:-0.9996,-0.0291,0,0 11645:-0.9984,0.0574,0,0
pose mover:32 turn 11662:-0.9897,0.1435,0,0 11680:-0.9724,0.2334,0,0 11697:-0.9486,0.3166,0,0 11715:-0.9156,0.4021,0,0
pose mover:32 turn 11733:-0.875,0.4842,0,0 11752:-0.8241,0.5664,0,0 11771:-0.7656,0.6433,0,0 11791:-0.6962,0.7178,0,0 11811:-0.6197,0.7849,0,0
pose mover:32 turn 11830:-0.541,0.841,0,0 11848:-0.4617,0.887,0,0 11866:-0.3786,0.9255,0,0 11883:-0.2972,0.9548,0,0 11900:-0.2136,0.9769,0,0
pose mover:32 turn 11917:-0.1284,0.9917,0,0 11934:-0.0422,0.9991,0,0 11951:0.0443,0.999,0,0 11968:0.1305,0.9914,0,0 11985:0.2157,0.9765,0,0
pose mover:32 turn 12003:0.3042,0.9526,0,0 12021:0.3901,0.9208,0,0 12039:0.4727,0.8812,0,0 12057:0.5513,0.8343,0,0 12076:0.6293,0.7771,0,0
pose mover:32 turn 12096:0.705,0.7092,0,0 12116:0.7735,0.6338,0,0 12135:0.8311,0.5562,0,0 12154:0.8809,0.4733,0,0 12172:0.9205,0.3907,0,0
pose mover:32 turn 12190:0.9524,0.3049,0,0 12207:0.9752,0.2214,0,0 12224:0.9907,0.1363,0,0 12241:0.9987,0.0502,0,0 12258:0.9993,-0.0364,0,0
pose mover:32 turn 12275:0.9925,-0.1226,0,0 12292:0.9781,-0.2079,0,0 12309:0.9565,-0.2917,0,0 12326:0.9277,-0.3733,0,0
pose mover:32 turn 12344:0.8897,-0.4566,0,0 12362:0.8442,-0.5361,0,0 12381:0.7885,-0.6151,0,0 12401:0.7219,-0.692,0,0 12421:0.6478,-0.7618,0,0
pose mover:32 turn 12440:0.5712,-0.8208,0,0 12458:0.4937,-0.8696,0,0 12476:0.412,-0.9112,0,0 12494:0.3269,-0.945,0,0 12511:0.244,-0.9698,0,0
pose mover:32 turn 12528:0.1593,-0.9872,0,0 12545:0.0734,-0.9973,0,0 12562:-0.0131,-0.9999,0,0 12579:-0.0995,-0.995,0,0
pose mover:32 turn 12596:-0.1851,-0.9827,0,0 12613:-0.2693,-0.963,0,0 12631:-0.3563,-0.9344,0,0 12649:-0.4403,-0.8978,0,0
pose mover:32 turn 12667:-0.5206,-0.8538,0,0 12686:-0.6007,-0.7995,0,0 12705:-0.6751,-0.7378,0,0 12725:-0.7465,-0.6653,0,0
pose mover:32 turn 12744:-0.8073,-0.5901,0,0 12763:-0.8605,-0.5094,0,0 12781:-0.9035,-0.4285,0,0 12798:-0.9372,-0.3488,0,0
pose mover:32 turn 12816:-0.9652,-0.2616,0,0 12834:-0.9851,-0.1722,0,0 12851:-0.9963,-0.0864,0,0 12868:-1,0,0,0 12885:-0.9963,0.0864,0,0
pose mover:32 turn 12902:-0.9851,0.1722,0,0 12920:-0.9652,0.2616,0,0 12938:-0.9372,0.3488,0,0 12956:-0.9013,0.4331,0,0
pose mover:32 turn 12974:-0.8579,0.5138,0,0 12993:-0.8043,0.5942,0,0 13012:-0.7431,0.6691,0,0 13032:-0.6713,0.7412,0,0
pose mover:32 turn 13052:-0.5925,0.8056,0,0 13071:-0.5119,0.859,0,0 13089:-0.4312,0.9023,0,0 13107:-0.3468,0.9379,0,0 13124:-0.2644,0.9644,0,0
pose mover:32 turn 13141:-0.1801,0.9837,0,0 13158:-0.0944,0.9955,0,0 13175:-0.008,1,0,0 13192:0.0785,0.9969,0,0 13209:0.1643,0.9864,0,0
pose mover:32 turn 13226:0.249,0.9685,0,0 13244:0.3365,0.9417,0,0 13262:0.4213,0.9069,0,0 13280:0.5025,0.8646,0,0 13299:0.5837,0.812,0,0
pose mover:32 turn 13319:0.6632,0.7485,0,0 13339:0.7358,0.6772,0,0 13358:0.7978,0.603,0,0 13377:0.8523,0.5231,0,0 13395:0.8966,0.4429,0,0
pose mover:32 turn 13413:0.9333,0.359,0,0 13431:0.9623,0.2721,0,0 13448:0.9822,0.188,0,0 13465:0.9947,0.1024,0,0 13482:0.9999,0.016,0,0
pose mover:32 turn 13499:0.9975,-0.0705,0,0 13516:0.9877,-0.1564,0,0 13521:0.9834,-0.1815,0,0
pose mover:33 turn 0:1,0,0,0 11181:1,0,0,0 11201:0.9964,0.0847,0,0 11222:0.9849,0.1731,0,0 11243:0.9656,0.26,0,0 11253:0.9537,0.3007,0,0
pose mover:33 turn 11274:0.9767,0.2147,0,0 11295:0.9919,0.1269,0,0 11316:0.9993,0.0382,0,0 11325:1,0,0,0 11345:0.9964,0.0847,0,0
pose mover:33 turn 11366:0.9849,0.1731,0,0 11387:0.9656,0.26,0,0 11397:0.9537,0.3007,0,0 11418:0.9767,0.2147,0,0 11439:0.9919,0.1269,0,0
pose mover:33 turn 11460:0.9993,0.0382,0,0 11469:1,0,0,0 11489:0.9964,0.0847,0,0 11510:0.9849,0.1731,0,0 11531:0.9656,0.26,0,0
pose mover:33 turn 11541:0.9537,0.3007,0,0 11562:0.9767,0.2147,0,0 11583:0.9919,0.1269,0,0 11604:0.9993,0.0382,0,0 11613:1,0,0,0
pose mover:33 turn 11633:0.9964,0.0847,0,0 11654:0.9849,0.1731,0,0 11675:0.9656,0.26,0,0 11685:0.9537,0.3007,0,0 11706:0.9767,0.2147,0,0
pose mover:33 turn 11727:0.9919,0.1269,0,0 11748:0.9993,0.0382,0,0 11757:1,0,0,0 11777:0.9964,0.0847,0,0 11798:0.9849,0.1731,0,0
pose mover:33 turn 11819:0.9656,0.26,0,0 11829:0.9537,0.3007,0,0 11850:0.9767,0.2147,0,0 11871:0.9919,0.1269,0,0 11892:0.9993,0.0382,0,0
pose mover:33 turn 11901:1,0,0,0 11921:0.9964,0.0847,0,0 11942:0.9849,0.1731,0,0 11963:0.9656,0.26,0,0 11973:0.9537,0.3007,0,0
pose mover:33 turn 11994:0.9767,0.2147,0,0 12015:0.9919,0.1269,0,0 12036:0.9993,0.0382,0,0 12045:1,0,0,0 12065:0.9964,0.0847,0,0
pose mover:33 turn 12086:0.9849,0.1731,0,0 12107:0.9656,0.26,0,0 12117:0.9537,0.3007,0,0 12138:0.9767,0.2147,0,0 12159:0.9919,0.1269,0,0
pose mover:33 turn 12180:0.9993,0.0382,0,0 12189:1,0,0,0 12209:0.9964,0.0847,0,0 12230:0.9849,0.1731,0,0 12251:0.9656,0.26,0,0
pose mover:33 turn 12261:0.9537,0.3007,0,0 12282:0.9767,0.2147,0,0 12303:0.9919,0.1269,0,0 12324:0.9993,0.0382,0,0 12333:1,0,0,0
pose mover:33 turn 12353:0.9964,0.0847,0,0 12374:0.9849,0.1731,0,0 12395:0.9656,0.26,0,0 12405:0.9537,0.3007,0,0 12426:0.9767,0.2147,0,0
pose mover:33 turn 12447:0.9919,0.1269,0,0 12468:0.9993,0.0382,0,0 12477:1,0,0,0 12497:0.9964,0.0847,0,0 12518:0.9849,0.1731,0,0
pose mover:33 turn 12539:0.9656,0.26,0,0 12549:0.9537,0.3007,0,0 12570:0.9767,0.2147,0,0 12591:0.9919,0.1269,0,0 12612:0.9993,0.0382,0,0
pose mover:33 turn 12621:1,0,0,0 12641:0.9964,0.0847,0,0 12662:0.9849,0.1731,0,0 12683:0.9656,0.26,0,0 12693:0.9537,0.3007,0,0
pose mover:33 turn 12714:0.9767,0.2147,0,0 12735:0.9919,0.1269,0,0 12756:0.9993,0.0382,0,0 12765:1,0,0,0 12785:0.9964,0.0847,0,0
pose mover:33 turn 12806:0.9849,0.1731,0,0 12827:0.9656,0.26,0,0 12837:0.9537,0.3007,0,0 12858:0.9767,0.2147,0,0 12879:0.9919,0.1269,0,0
pose mover:33 turn 12900:0.9993,0.0382,0,0 12909:1,0,0,0 12929:0.9964,0.0847,0,0 12950:0.9849,0.1731,0,0 12971:0.9656,0.26,0,0
pose mover:33 turn 12981:0.9537,0.3007,0,0 13002:0.9767,0.2147,0,0 13023:0.9919,0.1269,0,0 13044:0.9993,0.0382,0,0 13053:1,0,0,0
pose mover:33 turn 13073:0.9964,0.0847,0,0 13094:0.9849,0.1731,0,0 13115:0.9656,0.26,0,0 13125:0.9537,0.3007,0,0 13146:0.9767,0.2147,0,0
pose mover:33 turn 13167:0.9919,0.1269,0,0 13188:0.9993,0.0382,0,0 13197:1,0,0,0 13217:0.9964,0.0847,0,0 13238:0.9849,0.1731,0,0
pose mover:33 turn 13259:0.9656,0.26,0,0 13269:0.9537,0.3007,0,0 13290:0.9767,0.2147,0,0 13311:0.9919,0.1269,0,0 13332:0.9993,0.0382,0,0
pose mover:33 turn 13341:1,0,0,0 13361:0.9964,0.0847,0,0 13382:0.9849,0.1731,0,0 13403:0.9656,0.26,0,0 13413:0.9537,0.3007,0,0
pose mover:33 turn 13434:0.9767,0.2147,0,0 13455:0.9919,0.1269,0,0 13476:0.9993,0.0382,0,0 13485:1,0,0,0 13505:0.9964,0.0847,0,0
pose mover:33 turn 13521:0.9884,0.1521,0,0
pose mover:34 turn 0:1,0,0,0 11391:1,0,0,0 11424:0.9963,0,0.0863,0 11458:0.9847,0,0.1745,0 11493:0.9646,0,0.2639,0 11528:0.9364,0,0.351,0
pose mover:34 turn 11564:0.8992,0,0.4376,0 11600:0.854,0,0.5203,0 11637:0.7997,0,0.6004,0 11675:0.7361,0,0.6769,0 11691:0.7071,0,0.7071,0
pose mover:39 turn 0:1,0,0,0 12471:1,0,0,0 12512:0.996,0,0,0.0893 12552:0.9844,0,0,0.1758 12593:0.9648,0,0,0.263 12635:0.9367,0,0,0.3502
pose mover:39 turn 12677:0.9007,0,0,0.4344 12720:0.856,0,0,0.5169 12765:0.8013,0,0,0.5983 12812:0.7358,0,0,0.6772 12860:0.661,0,0,0.7504
pose mover:39 turn 12905:0.5842,0,0,0.8116 12949:0.5038,0,0,0.8638 12991:0.4226,0,0,0.9063 13033:0.3379,0,0,0.9412 13074:0.2525,0,0,0.9676
pose mover:39 turn 13115:0.165,0,0,0.9863 13156:0.0763,0,0,0.9971 13197:-0.0131,0,0,0.9999 13237:-0.1002,0,0,0.995 13278:-0.1887,0,0,0.982
pose mover:39 turn 13319:-0.2756,0,0,0.9613 13361:-0.3624,0,0,0.932 13404:-0.4481,0,0,0.894 13448:-0.5318,0,0,0.8469 13493:-0.6122,0,0,0.7907
pose mover:39 turn 13521:-0.6593,0,0,0.7518
pose mover:5 absent 0:0 1135:0 1136:1 1375:1 1376:0
pose mover:6 absent 0:0 1291:0 1292:1 1531:1 1532:0
pose mover:7 absent 0:0 1447:0 1448:1 1687:1 1688:0
pose mover:8 absent 0:0 1603:0 1604:1 1843:1 1844:0
pose mover:9 absent 0:1 2092:1 2093:0 2297:0 2298:1
pose mover:10 absent 0:1 2260:1 2261:0 2454:0 2455:1
pose mover:11 absent 0:1 2517:1 2518:0 2623:0 2624:1
pose mover:12 absent 0:1 2715:1 2716:0 2803:0 2804:1
pose mover:5 fuse 0:0 1027:0 1028:108 1135:1 1136:240 1376:0
pose mover:6 fuse 0:0 1183:0 1184:108 1291:1 1292:240 1532:0
pose mover:7 fuse 0:0 1339:0 1340:108 1447:1 1448:240 1688:0
pose mover:8 fuse 0:0 1495:0 1496:108 1603:1 1604:240 1844:0
pose mover:13 angle 0:0 14:2 35:1.3 52:2.1 72:1.2 94:1.8 124:1.7 136:1.7 175:1.7 220:1.7 244:1.7 6697:1.2 6707:-1.6 6713:0.6
pose mover:13 angle 6720:3.8 6731:3.4 6745:0.8 6762:1.5 6775:0.6 6807:2.5 6829:0.3 6853:2.5 6890:0.9 6917:2.2 6951:1.1 6979:2
pose mover:13 angle 7008:1.2 7038:1.9 7071:1.4 7098:1.8 7129:1.4 7160:1.6 7191:1.6 7221:1.6 7249:1.6 7279:1.6 7309:1.6 7335:1.6
pose mover:13 angle 7364:1.6 7391:1.6 7423:1.6 7452:1.6 7484:1.6 7510:1.6 7540:1.6 7568:1.6 7598:1.6 7617:1.6 13521:1.4
pose mover:14 angle 0:0 13:1.3 39:1.3 69:1.3 88:1.3 131:1.3 150:1.3 169:1.3 206:1.3 223:1.3 244:1.3 6699:0.9 6705:0.7 6713:1.8
pose mover:14 angle 6726:0.5 6747:1.8 6775:0.5 6800:2 6828:0.7 6861:1.6 6896:1.1 6925:1.4 6956:1.2 6988:1.2 7014:1.2 7046:1.2
pose mover:14 angle 7074:1.2 7106:1.2 7131:1.2 7163:1.2 7191:1.2 7221:1.2 7247:1.2 7279:1.2 7304:1.2 7334:1.2 7363:1.2 7398:1.2
pose mover:14 angle 7422:1.2 7449:1.2 7465:1.2 7478:1.2 7510:1.2 7537:1.2 7578:1.2 7594:1.2 7639:1.2 13521:1.1
pose mover:15 angle 0:0 15:0.7 28:1.8 51:0.1 72:1.4 95:0.6 124:0.8 138:0.8 174:0.8 217:0.8 6696:0.8 6700:1.4 6706:4.1 6711:2.6
pose mover:15 angle 6719:-1.7 6727:-2 6744:2.6 6761:0.1 6798:1.3 6815:0.4 6835:1.1 13521:0.9
pose mover:16 angle 0:0 14:0 29:1.8 48:-0.5 71:1.2 93:0.1 119:0.6 144:0.6 160:0.6 206:0.6 230:0.6 256:0.6 6696:0.6 6701:4.5
pose mover:16 angle 6705:4 6717:-1.2 6727:-2.2 6745:1.7 6767:0.2 6789:0.8 6810:-0.1 6832:1.4 6855:-0.1 6893:0.8 6927:0.5
pose mover:16 angle 6959:0.5 6987:0.5 7017:0.5 7044:0.5 7077:0.5 7102:0.5 7133:0.5 7160:0.5 7193:0.5 7218:0.5 7254:0.5 7278:0.5
pose mover:16 angle 7311:0.5 7335:0.5 7369:0.5 7390:0.5 7426:0.5 7448:0.5 7497:0.5 7547:0.5 7566:0.5 7607:0.5 7626:0.5 13521:0.6
pose mover:17 angle 0:0 12:0 34:0.5 55:0 86:0 134:0 6694:0.2 6696:4 6698:4.9 6707:0.3 6743:-0.5 6758:1.1 6774:0.6 6786:0.5
pose mover:17 angle 6801:-1 6829:1.1 6858:-0.7 6888:0.8 6918:-0.4 6949:0.7 6979:-0.3 7008:0.6 7039:-0.1 7069:0.4 7102:0.1
pose mover:17 angle 7131:0.2 7163:0.2 7191:0.2 7220:0.2 7249:0.2 7278:0.2 7306:0.2 7336:0.2 7364:0.2 7394:0.2 7422:0.2 7451:0.2
pose mover:17 angle 7480:0.2 7510:0.2 7539:0.2 7570:0.2 7598:0.2 7631:0.2 13521:0.3
pose mover:18 angle 0:0 18:0 32:-0.6 52:0.2 79:-0.2 102:-0.2 120:-0.2 149:-0.2 163:-0.2 196:-0.2 211:-0.2 255:-0.2 6696:-0.2
pose mover:18 angle 6709:-0.2 6727:1.1 6742:-2.1 6760:1.2 6782:0 6799:-1.3 6822:0.5 6862:-0.9 6888:0.5 6919:-0.7 6948:0.3
pose mover:18 angle 6979:-0.6 7008:0.2 7040:-0.5 7068:0.1 7101:-0.3 7132:-0.2 7161:-0.2 7191:-0.2 7219:-0.2 7250:-0.2 7277:-0.2
pose mover:18 angle 7308:-0.2 7335:-0.2 7364:-0.2 7393:-0.2 7423:-0.2 7450:-0.2 7482:-0.2 7507:-0.2 7539:-0.2 7567:-0.2
pose mover:18 angle 7600:-0.2 7627:-0.2 13521:0
pose mover:19 angle 0:0 14:0 29:-1.8 48:0.5 72:-1.2 93:-0.2 119:-0.6 143:-0.6 159:-0.6 199:-0.6 240:-0.6 6694:-0.5 6696:-4.4
pose mover:19 angle 6698:-5.3 6707:-0.5 6722:1.8 6743:-2.1 6757:0 6768:1.8 6787:-1.5 6825:-0.2 6869:-0.7 6897:-0.4 6927:-0.6
pose mover:19 angle 6960:-0.6 6985:-0.6 7019:-0.6 7044:-0.6 7077:-0.6 7102:-0.6 7138:-0.6 7158:-0.6 7193:-0.6 7217:-0.6
pose mover:19 angle 7253:-0.6 7277:-0.6 7314:-0.6 7334:-0.6 7370:-0.6 7392:-0.6 7431:-0.6 7451:-0.6 7486:-0.6 7506:-0.6
pose mover:19 angle 7565:-0.6 7624:-0.6 13521:-0.5
pose mover:20 angle 0:0 15:-0.8 29:-1.7 51:-0.1 73:-1.4 97:-0.7 125:-0.8 140:-0.8 178:-0.8 205:-0.8 6696:-1 6701:-4.7 6705:-3.9
pose mover:20 angle 6714:1.3 6722:0.9 6737:-0.8 6753:-1.8 6767:0.8 6789:-1.7 6806:-0.6 6943:-0.9 6960:-0.9 6996:-0.9 7063:-0.9
pose mover:20 angle 7093:-0.9 7115:-0.9 7129:-0.9 7151:-0.9 7208:-0.9 7231:-0.9 7312:-0.9 7354:-0.9 7381:-0.9 7445:-0.9
pose mover:20 angle 7483:-0.9 7533:-0.9 7605:-0.9
pose mover:21 angle 0:0 14:-1.5 6700:-1.3 6706:-3.2 6717:-0.8 6741:-0.5 6766:-2.6 6778:-1.1 6810:-1.1 6839:-1.4 6865:-0.9
pose mover:21 angle 6892:-1.6 6923:-1 6956:-1.3 6988:-1.3 7014:-1.3 7047:-1.3 7073:-1.3 7106:-1.3 7130:-1.3 7163:-1.3 7188:-1.3
pose mover:21 angle 7223:-1.3 7244:-1.3 7282:-1.3 7305:-1.3 7341:-1.3 7362:-1.3 7400:-1.3 7420:-1.3 7455:-1.3 7475:-1.3
pose mover:21 angle 7506:-1.3 7529:-1.3 7568:-1.3 7594:-1.3 7631:-1.3 13521:-1.4
pose mover:22 angle 0:0 14:-2 33:-1.2 54:-2 72:-1.1 95:-1.8 132:-1.8 6696:-1.3 6703:0.6 6709:-1.9 6715:-4.4 6732:-0.3 6745:-0.3
pose mover:22 angle 6768:-3.7 6779:-1.9 6790:-0.3 6829:-2.2 6864:-1 6889:-2.3 6920:-1 6949:-2.1 6979:-1.1 7009:-2 7038:-1.3
pose mover:22 angle 7070:-1.8 7098:-1.4 7134:-1.5 7159:-1.5 7194:-1.5 7221:-1.5 7251:-1.5 7276:-1.5 7306:-1.5 7334:-1.5
pose mover:22 angle 7370:-1.5 7389:-1.5 7425:-1.5 7446:-1.5 7482:-1.5 7496:-1.5 7509:-1.5 7543:-1.5 7563:-1.5 7607:-1.5
pose mover:22 angle 7624:-1.5 13521:-1.8
pose mover:23 angle 0:0 13521:-5633.7
pose mover:24 angle 0:0 13521:5633.8
pose mover:25 angle 0:0 13521:-5633.7
pose mover:26 angle 0:0 13521:5633.8
pose mover:27 angle 0:0 11270:0 11511:-88
pose mover:28 angle 0:0 11270:0 11511:88
pose mover:29 angle 0:0 2954:0 13521:6164.1
pose mover:30 angle 0:0 11165:0 13521:1374.3
pose mover:31 angle 0:0 5980:0 13521:-4398.9
pose mover:32 angle 0:0 8548:0 13521:-2900.9
pose mover:33 angle 0:0 11181:0 11253:35 11325:0 11397:35 11469:0 11541:35 11613:0 11685:35 11757:0 11829:35 11901:0 11973:35
pose mover:33 angle 12045:0 12117:35 12189:0 12261:35 12333:0 12405:35 12477:0 12549:35 12621:0 12693:35 12765:0 12837:35
pose mover:33 angle 12909:0 12981:35 13053:0 13125:35 13197:0 13269:35 13341:0 13413:35 13485:0 13521:17.5
pose mover:34 angle 0:0 11391:0 11692:90
pose mover:39 angle 0:0 12471:0 13521:262.5
check all 0 NwYXAKvvSnfBP*TQTfJ+tiL+&T/M!$s&JUh**ofiFpoMkE$goiLBXADQ-Js/SjBMy%-TRG&Ujt+VlTGdiNTQ-w.T.NZAG?q-RjEPpVFvF&ErB%XU-X.-Fo/V
check all 40 SSZhIUO@gXabqGD;RQ.aVHRThI?rnIBA;RFJ$Cvq!ZZWYgaDmqq*KN%TO%lsG.q%oBIJqjGBt+PqXbs$BbqIJSvBdqkKNto@URTnXCkc/RXnW!Agp;dcg+cu
check all 80 +AlurskoyjMsRAhkYbccdWp&phbBcxj%gCboMI+LB-sdMPkwWxLg%lK*ADxx/eZxb;bEOEZkbdZTHf*b@lNmfvOUQZ@jAfGdeANsqbAhjcAxyOpV?ALPEUpa
check all 120 e!ubbrlI**bz.l%*ixGGMTKfm%s*pP%@FJ/zkOXgneHxYTLuIPU&undTMHeEfec/HyOE.qfiU%Aob;k*tLf@+KMBxP@tWLaKF@mt&siTG@zxSdOt$PzJzjTq
check all 160 nhszMHTDzpY*KzOg!XetbTsXkORRTAlr*rLg-!VAZ%udAi&SRzw+!/Josdg?MO?Hbn/Qo;u+scJ$Gwu;j$mNR?HLGek!tScNFL+nKvy%Cle!FcIgQcX%@tLI
check all 200 SIaZKeukG!bvXfgBUyMmuFzoRERT;-KxCiDtyEDWWG!PydbVxH$&o-rQRuFP;yIVGOu?tZZf@REUrVC/d/RmkIcPjONg;bGLqTymG$SLNe/EM;mQI*jUY$FD
check all 240 G.XMjqbZN!KozI/gEwTenMy?gCuhqjSt;-g?&nVr*pMneSmLorNlWaRAMekdD/VvykNZKG@u@+&yMzEOW-svhqoMGg.nCPMi@NNrzdzvVAL!qbDGMYfgmRMd
check all 280 uO*sC+itIrdh/?TpxVJ++e*yBMgO*zHImmbvd..+gRFJhro+GUDkEI*P&.KLJEKf&vtGanWhnZabiBpmTro;g*BpibR/;f!p-UfWEgIbzt@&IjWsZGW;!HTq
check all 320 z+.$nsM*LMjTeTw*boUA%ak+PZEhOkVr%/MPWYnqa.*PpAHJPZpHVaWlbc&nv;R&SADrWdEuoOlwY&uMJuFHXxpzhOieL/KkYQEZ.Q;Xa%aOEFz/irk/TUg-
check all 360 hzMV.BdraCeE-Rl&eAxBA*%/fuiKBZTyFbpXeQ&XuzR+iTKjmOV$vQwzJFjN&EDOdowrJjYSQ/+wikp+XzNloPuVopus?t?x/CVghoaw?@%caXLzxufTRggH
check all 400 eRjM+/PXjHhZfJtfghgBr?h-iEctCQPLsF@PGMJ.Eb.?jRm!$TQ;z$XQbSNnP@x!+Dhi.Fn&vNa-sJsWwOXJDM@h$/tLrp*c;.WeXsexYVuebryXt-jNqeNg
check all 440 OgsuD/LfsieBBHk%?H!/;brIhVwYYpbXx..J&uWWy$btwq&FkzCLPFFuS$;@jbb%QF%jhJNv-rx-uhGmsS.baBFVzqc$NnSYi+VDLp+Iuo.vP/WcnMhXmkej
check all 480 GBPBz/CHx&L&Fe@WYaPQPYEropHHlH+tm$;qp-yIq.OnAN/c?/qUPJHJ!ny?Ycw+lEoHdStBfR!$Ek;pFjIrTYAY*EuPVb.yEceZWeoUVjTAK;E+r/f*NZmd
check all 520 ScKV&CjpmPHYifue+JBqclZR!/hfGO!nRiURFen+UWFJ$.nAjLH$IBS$;OpyhrtjF?azz!IfKAji;QUWunYyygQmcanwy?vLPSgU%WBTIAxwDaeY/xRg-t;l
check all 560 -+erjjCNj%$!NKqII@yi/F@?tsuGy*jQ.DQrYjargA@qOVT/w$J@Z&RtWASjO&QltKuG@qKDcd.NtJl-xXpoyhV$owRsGPwFisxbXKIdrTAaCvJpTk-T+vNj
check all 600 .jHbkJB?yy?qAIYLMDcXkvyNrS%rRtbHSIne&u-@YHZE/!wH&!fq?HaUeJ;hmsSUXMtpie;st&*PcnVZ*dkxC?WSht+@e*LlHklQNo&dfT&.$c+v%aQAUtVn
check all 640 cO!/NbcKbnfsxLPfek.FdN&o-rdvth+MSzxPwoWFOZoET;vEWcKqc/Cbvionl.de;MBZNdlxM?dgaFsTPcA/p@dLwy!rAndcgsSheLmTcjxb&.-kDuteuwtg
check all 680 roEaSq.!ykq-&m!/l+zt+$u+uqI/gAvO-dPvPV;H-XJy.-sL.hBRVMQg$vOlX..gpK*OR.XBG-kGEXU%IpoATIyXHsUTouYQ%e@@puG;QLkBIi+cCDxwXr+U
check all 720 dzWuAG!-d+-oJJUH&&kVztBA$uYC.NtTh!;&rg&!INQA.&bwZH&ioRci$kvSLqX-oQBVMToALoHtVmMMFQ%@NVQmHGmhzsIJhv/WtM%qZtskwSI+xaK+xUQG
check all 760 .@-eSuFIoFFb$KIRM?rMBVpuWw+h*H;$AlhNGW@naE$teC%HJu!So?h+XJSNwoEiVriHvWSjAP*G;oPDBmqwFEH*E@p.RA-MWST.aoQi+Yjagn+RwPtmZPgS
check all 800 rQb@hHgPeLirbcOKCDEUWP+s.%HmclnAFzid+qyAK;C/yohWgtWwd;*QDuDnrU&Sunj;WYEAeUxfzVNuUstdGZDhFI-HQOolb;+FQzZCIJUlVRsBufLNNy;K
check all 840 /f-GcbvpgOTIVcgIaPwTvy!Zo.Z+i&wz.GpwyPdH*+OfSH@RRZzP$zij!+OcxfCTslizuGEVIbFcS@vMUBc-A*hcJ?JBUUROD.%b$bjAB?&/LVR@*earS!nA
check all 880 KLAubgY%C?MAAQRYWh/Z@eZLEdLGXCccYympQn.g%npCcwdAeye$C$j*jC.Van?arQ*WvSu@uWaZ%.E;MVf+LEtUN&Saiwl$/Bug?wRjsdrwQK;ExCIYwogF
check all 920 OvdV@FcDw%ksX+/BnDmBDXU/jZO?TElG@XNwzlxCNywZQquuHNScyuThFwaNgTzOP*Am/;Wgr+g??U+@UyblKx&X.oMcrlDhJsJxTZulJLB/YaazoX+xkI@d
check all 960 &u-X$CRoKDAHdaZr*OARQzmubcQLsMBpbSKwZVqiTfY/WhHTNkOW@MWUoRvrhfJ*DhQmMnL&PKvs%va?Izk%QVxs!afEHaVAP*pjdLF%%W*zej$&ZRQtpwAB
check all 1000 w$cN@gWPB&IHWQOwsufm-rvXBeH+IoEHbqDwKQoVod*xA@Cj$p!gpKsfidsmxJZtEwsmm%%YLbYZdy?jkUyAe&?PYLgLPF-o.BcShRzivC*&-AroUtZ+WdDI
check all 1040 FVuhDlCkUoNjTe@QCKtGYU.Tji;jM*-ixdW+kVEdK/z.X-&uwuIqoCfRqg%c.DvSIpG.PIFZC;C/pXiFUIlg/-RrfqjXKDUrCsP*svyf;E?RwNcUnU%qdNHb
check all 1080 uBjKIs?G.ul!pBzDGxi;WrdRF@xw;Fo?dKz$D%&pEwTZ/j@dK?x%fHuxnGNSWAs;EJOcoKAd*WYSO*Bugl+GRKsMXsmyFmG/xRkl*aeaQSl&u-X%uHfVTtik
check all 1120 sjdqwlaaaWzBfy/i*zUmcT&heU.gq*XDjLhNrcb-ksr%M*R@o+JI&HwoxHam;R@NoI.Lc.UdLuSdvmhCU$sBIJDfyDtSouMK-BS@/-q%Tc?T?ZVFcUpqpiv!
check all 1160 lKaaR&YNDvnuxgUXpIWIJjpQmh*!ftpkaagAgiPeaxQHZidNnaFbYUAA!C?mX/oZks&&ypHevd$AjmnSI*u-URhOpMm+&a+EuYrszL/QPlaAonH&$qnrQlRz
check all 1200 .!aUY-iAayHtTgwYXWcwSBuykJzpt*Z/KchSs-SwvlZwkKOzrgnom;$AfhPqP-obdw./Asj?ZXtnpVDl&O%fj?KXUy/T-aGMBf!TZu$kxEsTIwwGz@WFY$yD
check all 1240 ?URFkDtzxCev/cri&XZOsGs$e$QvsQDL%PcCeSuObWPTVLMWbeUEXTUT%oSN!bympnMO-Pxi!..n/CN.?++QpnLbxrFoaq?fnXF;KzOuvyqER.LCz;$hEIQ%
check all 1280 jn&!dZokL?TL&+fuCuInuMW?o.;rJMR;GTM-VrCnbeg@.MnqZZPcsfy@T-ccsEj$Hjqsk?nMIHIxTgwv&bDxF-U/jclkCFuBPWvz%CbnHeLcF-ANTuBxo.&T
check all 1320 CPfG++QK&psuzgX+wCuzLFSVV@dJC&v+y/xyToXJuKiz@/HQyaOejG.A@NTlosyRzqinxpnystsaBYyFZc$Bpkbq-roH!DbfIyMRDn%;eMN;tWgCcm*T@vkG
check all 1360 HXfkioBsVyDPdjNrIdQ*Eo?eq?.RuXBIoGcU$w*VL+M.LnrxdqqrlYpg/mBPmQGan/q@M&sfjSzNfygI&oe@jC*Ec@mxi@pnrzOZvvTB!KgnMPHaPzx&tgXj
check all 1400 KfuHuk%kY/yIqjNhLfXrotpmJDYRDHglunRivq-t;k&dAJBaCyWp!uHIObpITrhJhpPWr;nY@PCAG%gl$bJLyzXyflgTlZoNCHSZ?zrk&g;cO.AaGchEbu!@
check all 1440 AG-nwrej+VJFZMvTRp@Liw@B%!DnMwbPyRbbyAMV@Ab?o*FT&iZIEz-VzP?;g;SjTyBLXEYE;H*BinGHu&hAQHeScQmQ.E+wXzm$C;PK-B!RzfDRAGzT/pCU
check all 1480 *!DeF!LbETYt$hoZKS?PnWkuWBQoOfGXywJII!kOzUlB*!X!yrJO-v/ccuQHjI!xL/BTsClQbd?YlrJ!WjQZWI*CQ-G*bt.xfQRQv;R.jt/CGwEghKnzgQfp
check all 1520 V+mv&CuL.XD!eKHY+@J&uN+HYZR*qAhAl$KK;$cA/krW!eN.+&mtEVPTZHJPGstgYRlGAohHFPEXiL%ZYJw%jOORIXLLjQwidwr&E!ZT*%qR%x.R@-MPR!xA
check all 1560 pszjsHMkrxnW*Iqi-@RRdPftToXNO%ZngR%fmmEsUMHsbC-mYH-EXSkakVEF;PvEaxbXZCIJREj$+%urdh?dKN@N@ii+fBRz-%-bGGAP-%txiVdHz*vx@TkE
check all 1600 hKhFmLYw$Fi/yrteK@QLJ/cgXWo.Nd-&vAC$P+thRSlddKVAUh?j*Lm;R$WPkwD/seuSDEGWcBVyfFcuSCUus./%%wWMyQRDqsRlDU?HDPhmuJmubEL-mpct
check all 1640 LmphFGN.dGVZxZZ-G-WGfITvOr;D+bIONbfmCbtj!GFDeK$$LosBEgAfWW&CnVIQg/ntN*kACcmNZV&xXGh-pI!@wLK?VuB.THVcvtcr/MbSXPV-cEnP&xsx
check all 1680 YPUWpLRNtPi+mUDlnN/u!nx-VrVrUkgH;?wPVC*aXW%e%odN;QZqBXK/@PZieJRUU;N@JGTOl%SDEy+HTOcLyi!dp/!x-mNcUiS;ov!PQBwv!B.UUP$fzJDF
check all 1720 ypWPcVScA@mKXR@AoPWQzdMLmk$unAsihz+H+yozAeIlZWixswmY&LmTAxc%Ez$F%X!ItCPs$r*EqftutvtfMkEeOIDU$vBut$A$%jlddRDMvXCtCMZlJ!Bm
check all 1760 vr!rTrDa.aVYTXuSpmD*u.hbcdCXgEwajAnovRBR&poIO+@s%lA@.!heyApHvGi+rDnmoEOYfclYPqIwKMiRKZiTgaPehuV?cvxQFtodJVAsXOjzA!QXXJor
check all 1800 OKI?m/ccJrJamSxJ@TD!h;?$*?nBfT$BNNp$&M@@eO!vKZbR-h@Le.mRjDG/i.;DG$;H;PxprZEfE%gmPqG@*uJGcv!$EB/guAAfttjHiwr?jxdGP-PQDxun
check all 1840 zdLxFxkNTCznuPDOCs@NZs-+fAPKoOGQgjyow;rd*hL%.JQ&p$qebPbkt*TzdbV?UY*dYKCBZK$lNzWE!dH*cZ-kmg$QI$mT%gKbblx!!pa@oxhpIG$LrJQ$
check all 1880 JKePpcy?vc&fylDlYKxPqFO&Pky.GqXak$Io$CklSehrLvOGfJiMVnBqvV%odBa?iEY!IbJMjV*h*YnQEuacMAlX&UipT+OQagHjLDrfgjrtcvXASYXVE.g-
check all 1920 Rv$R/awfYtOab.iowqKQzXN!/&DQd$?ZVpLlBqVD%O&BaRZIWP@jM/aSAAXRCbXvN-sQA+DRboqaElfDpPVoFUqCD/IwT?tQ$ojZ/s+&yxp-Q!-&In.yw%-R
check all 1960 @@pZV&ysaONSRqzFS/+tD!m&kcvLSJcOgK&JIkR$aGFA%nV.iYVE/SJlVjXR&?dFROOiB?&gA&qNDgz$$KzBwHW&i@ptFNhrZALGucj..cZiPtfcEunZRhpS
check all 2000 XZcfOTirdk?;sVrEOwizvjkqXhHQpjkl/oYfOFotXkHN-KB$&dHMEM+ZOEDOchFkKZoGs$LIF@WZki&kcm?xM%MDpnFssYCq?tt+oTS+at.fin*eQrOqBQ*J
check all 2040 &pw;xhse.AYB&KpevIQ?!h;Mfs$.F%aez$Yw.Ek-MvRMqGQI+gKis@pDWEwtqz?@jT!$DCbGso/z/rRAC!wwQZ.oCzoDsvrejUw!rgYYZZsRBOCmVtr;HW-!
check all 2080 VZr-NyyogPY!vC/JSmgbtjz.Zz/agGldhK/H&BpukUD*qdhAWYqQtsi.LI-pZk-!-ThmBzhso%nmpvHfYhfhpa@aUvS+JuTI$wXdzMt+A%gqYxL/rxpQQmcW
check all 2120 @d;g%.%lGY?vLphjJRgawsF%caDSV%Jsf!Rtko.FDlaaXjVMJI$PTdNW$AnHanrBvlSGZII+HTQMI+?HEM.SsXxV!s%&TLnQfbwAaZomiGZKIpzvts;ICKQq
check all 2160 PESECrdmuHI&idL!omg*VWCzb&prbJfevEm.&h%Xb+/LU/l;re*m&WOI/zyDtCQ/NWzHfQ?nTnNcgTyqk+JujsA&PqCFo+*sjW*WMIxXmJ-ODZp$Lfczb.I/
check all 2200 fgu?cPZ/&BaWIkz.ao-LbKcylnaxpiAgUdIOnq$bjSF-VbKrZKUeiPfiiulGydLYv*nIiKUpPlO&zzNhkTbwh&;xLqWILAIJRVqgB.HY$&WVoE@ueh--/bEg
check all 2240 ?Q&s&LS&XeFx.!alsO-XwcLm@GpUUqqoTgDSUbXk$kT+yCmAlqqhB?@!sbULITwHO@DgY&;H;zicpXbCQjQll@BK$BtHQxiG%BAsKyobdPn&Hzw@VBrvrVVH
check all 2280 qKiFKD-ZF+FkLGgLMSMrsq;hd!qka./mSXSx;ggtG.kpNFXDehlwPmcMGfXmVC?e@F*Ev&x@EA&tRSXxaXIOpfU;--P--YOn@HT?yjaAsjoxh?D&ljFmO&Qg
check all 2320 -uzX-y@ZD;qODlepucFVCTuksVQhYDdBsxRkbB$LUHGhVaVC@C/pXlS@VJqNkHm.%GskxdpyAVEZjIgJZcfpdjtpkSrg@lsy*&hvezi;vOkMZfqJ/pGuWRi;
check all 2360 MCHu.@/Gd*BJ*m*G.!mc!YOrwWY$fT&@QoZVoJ&p%SBcuND@lmBnOv-WqMvvWnlnG/%enkxovs&?b$%oOEDOE?;aQvByF+ENniJEmrud;fsPx%.yFMV-@mJn
check all 2400 aAcDGY*D%px%rWDZDM%ECBz*zjzwf&sHYmt.pb$SYGusapkinqNZJ-qxjtz-Xanio.aHPFGjgMaLMlrU%K@ldG&pdY$@EEoOHQ--v;zj&%NXvjWeqsTVxbHV
check all 2440 GSmNQXpQ;V+%!va/L/KuBW@.H@&e+@ITVpDfq-+cQ$TfwCE+Chs;oiIVWPL$frUrB&LQgUS+XIvhu$jdgr+Qfd@EX$hB&SMMwsoEuB!F-wWjxq&HDawmUro&
check all 2480 jUTIB;fzMVNGcOFboZWnV;vYKQ*tK&?kprUx&amy@t+WnQjbNdkZZlaj;QEd-vT!?brC$cy%l*ZpS+zvMOOf-h-;tnhk&ibMHF/%$QlIVOtjD*BC+QsidVM*
check all 2520 dCR!f&fYxjDLvAs&zWunjIE&hh;$v@tBlwGPooV&HSOuwwp-CC&p.rdnBEhVc@Srx-tJIKT;ur/G*ot-KoFledD%gQAJyikKO%@&SfhraiYz+xB*H*Zr?jUI
check all 2560 -BBwnOq%TKHVzco@%I.K*Y+ayAAhz-cesTeL@t.rzcJ-bp+qMLasNWXcPbQ@JrbULEOL.AKQbpXjXn/%qCuh/!bRNZRAwFqf.SCGsfNftc!mFINuIvxbMfFI
check all 2600 jz%?-KRd.B;%rBPQZByfxY;OPmVjKZe$bs/b$HX$O&-SmzgCXfyR+!PqXvW-DNXUYTB;ECf&&pCrmnW;qS@bK-ty-PWU*IomdX.J+xXj*@m$yKjeBqxx.-ei
check all 2640 nyLirF%SIULgQVpJf/*zy!mNxDp.NztychRyWPGI@gs&zTqav;&lx&$Hs@Vqw.tYwJq;RslxNsPkRJnCAWEe!J-%nIXJEM;nrxpZ@aOkduSDLUhaqs@?BQRu
check all 2680 G%YH.iEBmYopZC+!?.*J+k@UIhFKzS?+jjv?CEDtYFZumakBOiAJ$cx/sEa/jb*tZ/rIm&-S!%y*oQFeRc@%yjnXir!*NP-r@se/UregLWtb-WwYgjlWO/&D
check all 2720 !yoP@bMqB+jn.AWY*cCndmrqFOPVJlQPll.UIoJCLCF$CKAeTkWYFl/+zCm+!JbwggA%jWZXceTZoEC/?ZlpgvO.rgizJzj&XMNASYW.kWx%Ec+-CioAnDZA
check all 2760 Ocio*MdF;WqbpmltKigdPIoPFeOucnJbaz%n$;HkCOgwuuZWiQuZCihnr;bk?-ndgjpj+y/YHpd!ORRi*!&j-fZFNSpcY*BG;/ynnA%L$DEGeob$DhelgaEW
check all 2800 McqXBh/MmyGcGR?fYPE!@CHtELytQ/hNcWb&pU%&n-S-ovNALcdwnUgHO/yyAF-nEqoECKngngeryHu%SdvYpq%?+jYuEHON.+lqGR!BMoukWAeoRQItTIb*
check all 2840 ?D+.!c-&s-@EE;YI!jtkNMRsriPwOTDWneK/Ah&pNpyz!-.S*SgJ!braQa*MpluE%fvNaCXGlntpiS.RrdSjvvoXwZ*XaL?ogT?lYa-RdFEMO?X@fVpP%Dwd
check all 2880 qlP;pKoHoyImILuVpNigxcnz@IFhGLtIqpEZJ&SxNY%AYgtoMzH+pP$-g*FgdFiehxsOodFMpNQIShFRNiknfQOBGsJne!N;cMRt?kcMti*;hLBHAo@!iXEZ
check all 2920 qv;+V*sNRTbUOlA-p+.Z*GRrAK&MtXIi-daJvHoDKwgp-$pcgOBYLSvsPtnlMAIFu-oO..SVLlrQjoTJ%sGUDiFf-CsqHDopQJ!IV.qXe@xtRjad;RgXLEtm
check all 2960 Ba?d%*tE$EMUwn&VWmw;McZRbTqy!SpeImWpKozdDI@@fKJz!Ih;Rri+aHfCBbbOiC+kBcWmApSkrQxDtn$egMYkGNH-HtebBSMhKXo?M-iG@;eMIVGbnkVA
check all 3000 Qi-m&wCUsVosg!kL;lczIAmfRidB&IVVnU;YZUFjbBN;IVhvyyMu/Fz/pLKO;XBIx&k!!qaC$DXp!-/qt*iR&-E/+DskYL*L+WSrGL%mvpx$iFMlbhKdVjB-
check all 3040 WuyHT&NtzkDXs?B;c.y-CkQcvhwd!CoaTeTPrtac-RdlMWrHnQ@E$fUkq*T.uI&kMbz.bx+@W*%uSfiJ!hidRYJCLfizRkJ@oOhXaXjZBcvmPxWR*KX/*qnA
check all 3080 EKCLRu&IFqwOp&nl+iS@Awq%doAvQIPBrf;UtTpzEG-qrRDHQ.R@Sa.hfeNL%.lfBg/&vgLEf*EmT%TUU/LFWohU!NIeFw&jiPKr$JY/ZNe&lVNkzTIno-aZ
check all 3120 dh?-TgtCJHtU!Lt/M!C;gBXSdVtctGeLjmXWgMfJT$!sgF+CCF$laIJKIijqzbGoCK/.lBB-.PyLXZ?Xz&RKHheXPyOcuueLHSdgAodJ*ocvmQZEViNXqtNA
check all 3160 N*JGaogZBfvGGKTJy!RrGqsuCxWKqBB&Y%Mc@jIM-IO.TJfLcUxXnXbgWneMiUa$lZo$DlfAVlAmJuJtISkqiDd?DMGTYpxepkrcW?.NoEZ.CUIo+lcD.dbW
check all 3200 UQHTMAE%iguI?jbigFYH?X.jcQLZRvrMEIb-;Mzeo?Sx?$BqpoCUlXEIGPMKR!VaTsggtr$WyHwgfbKFyBVW.F!juPJkECIFJ.P.VIHGFghNgq/.FvXrzBaT
check all 3240 N&BPki@hNtlTV@Zl$wVvR+uODRFcF;.HxDWcmuKZax%rzpN;x.qepv*MZxO$D&Jr.hRV*r@%fvHBSM./odtwGHFnonxqpV$BWMv.vUoze*l/O.?pjx+RWJn&
check all 3280 p+.NCuG?Nut$a?P$ek;eh.ypZZ%KpKxYC.FHpTpZSXtfG;+y*-kNeUQ*OhvhBtRzb+;@pNjB*ofl.IKxL@B%BllpTBP-HmPyZBn&bdzHWbHKyhba&NaQcI@&
check all 3320 vJnLS;%X$pUtcD@*i-kgjv.i?hWyQRRILhRBC*DibQP;gmbjp-wihmg*dKfyOuX%;UAdSgG!CmLTpprugbv-cY*Rq*A/!;w!v?XwKpoEKUqNh-cnAiebzx..
check all 3360 bZ.DPbZjxvvvKYsZhcv-XFnRBWw!nLTfrt-V%*CqttjvIATQ&I+*kzFTZZ!%vZZsWP.HA;@UjCdgL*Cyfm;UaJ&u?HWzrpMQnul-rKi%/NFNPovbEoSzZffR
check all 3400 KvwD&%?p?w!?dk@iKR.NoXyhuVtqk-oewMG;OiI.m$WFFuMEhh*zF.B+pVrbNk!HWFiakcdX/.rz?DfF%WBnWyEbLlS-$&i/Tle-Uz?LBQ+owgIQEskgV*Eg
check all 3440 vhLMPVGr+zaOuyXqcY@E!bTG&JtW!ZIA--jDgdqHmhfwqnj@/eoJQu*!MOjB%fogc-zQYcD%ZxV-TJ%D;DQAMvJFIixi?lQh!+bOvYCm+foCFI/%dOhXCwFX
check all 3480 DYp*+tZi.$R?gby.HjuvraZo-bhlDQlSezmZATbUJz%clWti/PZg*-Pe/Qd*dvVuJ$gU&%nuAvus@KGvEionp*xtTg;BDH/ECQSWROUYWVVWnlEWIKwp!zb;
check all 3520 $JD-cO?-CSiDEwX!AEpcXQfGlmESZqHpRRZkKJNIkaD+dbIZUpV@+hqnn?DMX;TdtI.F+TNWv%SXHuzMcsK&PgegKTJOssKLIfb*Rolb;QcYg!rBgyZdBh-y
check all 3560 jq-As;*eLlc;dUAA!atxEcHw!JmoBail++jZnnfHGSHU!j*hlQGd+InWbsBWJv$fQSHiCmn?paQvAlvfa!AU@E-ZZWtogEDiPdG+l.!g*@Uak&UsDRsip!oq
check all 3600 lmWI%VxETqLELA?KHaJexbt/Uf$DHKJ$mz!srqndkLaVgCjehwW.b%@BVeqb&/haWYsFU%zkAH/UxQyOs/AV?tRbcnn-j;mefgc%fzbHgRm.JZ.ujXZmhoir
check all 3640 CaDo?OMJnawDMIM+GWRLGD-v/!eOHlw.sqGlVnCjZzBG$w*mHoIFL.kGmnguU-t-WAgM-acbjMWZxYhlhlJs+sECXXNLgl?doL$V@!fqDGBDvNnXaTRe*UJF
check all 3680 jF!@aI/BLAGgjgCnvj+VyqTjp+IjH%*udMc.$et?gBfRQcH&v!ktLO/CxBFfwOZUpUz&M$iTXsd*@tQP&BrkubC.CIuNgcwkxB++U-axwOtPIMr@*b$gJMlt
check all 3720 xknVzyHoRjNz/SvjPBxHcgga/QEtM+eqPejI/!wrq?.vfYM+raaVVS+.Nz@Ole$DbH;VwusQXSecfbIzGlRcVKxz&ePsN.jFoUdLW$f/qW!;i@N;FJD?V*An
check all 3760 .naXcKHkcQzRUd*NfCvalevOIAVgVyl!cRnLhEyi%fYTILnkP+/gYZEP*!ImmqzKKkncBRb-!taqubnPxxaFk;OIIkF%cCE$ShiLoJPf-WluGZDuqK!kh$GB
check all 3800 LGI+kGZbFy;sKI%&MNnu/.wgN+bvS*%$iXrtXdEGe%+PNDLwwSCOc;ytZh.@%UhWXNc/j!WrfQcENNB?YBEGbujtV*?y/nmGAPtevhUVVR//FJGMMC/B%FWU
check all 3840 XUUZkUsHQpFNZWjBQKLenNDbKHd;EmoJuGL/+HRhyEPtA;f%KeMn-xAiPKb.phmaiY&JUyEt$VGpMIPK;CWexzKpUbCno+jbKg/RdrehIAt*fesSHJZfboR?
check all 3880 CtrZBIUgDug&BUGGLH$!x&?Xf-QQ;MrMhBxlOmMW$kbWfY!XVMl+fm;+VckjJ@WKKVeHejiUdbFvOvmpFsA&-rCLuWSMq&FUynGTqkiCHQ-rYq@r/XTnUhYw
check all 3920 GC&tezR%l+UpHqKbADMudFDKFgT;okDA++RPruf;?QEwQtFMu?VYfTOk!efETsrZ.BNCNGoHk@&QfWUblGB-FNnA+*pndd;nEgdC;fojy;ep/lV!RAbGQfbF
check all 3960 USnz$$f!rJB-WPvLqabyASgDqYeLh$@zxyRJ;$K*.$MisivI/!!wYWuFo$znNPb*UYNDHehugR.juvxk$S-q!IvCuj@zAXKUWgp@yUZRYcHsQIfC&x.aeMJp
check all 4000 PY?&j;gMsEMASVYjTwPOF?Ix//dmEJPMckfHD;VlknmkcxRv+pr*MjYIMeRgIzfLsMYGxJGg++Ug!WiKwfBo@$CeAZqAgweagPStRHYMeOInXdpf!pCUDLuW
check all 4040 /DOIsYT/GhtmTw-ICQBkWeCOMc-ZlVioE&UCo&d;PI$xVkvYK$;ZYes*jenVnX-o+?!iRzYpl.RsOmtdhZp/fftEvpFOHSOLNMLrKERyIvyKySvS/gsJkMEa
check all 4080 vN&CVCdqC$!S&jYUCPs@nagPUz!cyrTtH@-xZUqucJUb@zBH-cIAiOaNMWzSDxKplpTN&pYoHLG!Ry$Lo.F+Js@n*m$UyOUlDb&%?YiX.NUTMrczLhX$!Poj
check all 4120 cu%szuJgkJzi&@jZ!utialLpYliwV-$w-C.$xhNBT/hW$ccaCeos*W;fEQkx&a!k@eHYYs+auRu!aVK*qiZLOWtdpKEPloEZwr.PiEwzXJM+dlhjn/hXflfq
check all 4160 &aHFu&BdaT@yLVT@&UamQjs.trkjDaQVP$ZdZ.e-EXYibijET$Lxum!FxKViOAu*-hGsVwaStymp;%Tu;$+/AZVr&VpONdIOcm$k+dk/!YenZYFE*!*&Xp!y
check all 4200 @y?kEvfCiE!y@x&iVwM-%gm**OAfAjOMnu;Q-jQdofYI%SFk@abMP/Y*ZIRX&rJsGojdGywnm&SWPDmGs.jW*Brm@aRAmb$drrusvZHURSMFD&CmQcklDX%i
check all 4240 DLEvPt&L/Q!cBHKZ&ViFVLZv+AGPHwxob;&zzt+Swx@%ys;/ZLKYc@BDgNCxtweBlfXkxV*fdikOjBVYkXrrMhigw-&x&qNwDJD%x.vDhCeGJCDLgjkUBGtj
check all 4280 ?Z+$nLzFSMRFLBejSsuJ@+X?TVQDzGX%SeKfABOCLmiwcih+i?t&J+n/o.PvdWAjPYFpbinUCe+nA*GG;wAOrrmTLgfwpabKP;yE+cueRAnNhlHaKHXtXKdF
check all 4320 iSEPbxo-.?!b!frjs!-wzt$TM.XBwx?sVsO;Wdfzu*xhBmz-?E/b+dt%.lPtr@amcdBN@+Pcrj+OXGqzRw+RZG.*qUvBTLzm/$vhnIBvJzdPga*xnGjiuDb;
check all 4360 BUhDEEcOco+RYoTHcq.%%X/APGCVc@;Fu*!lDiU?&SkOhQ-KqcZXTu+tYDwZHkHcK.w-HQymfKlC&O$TV@FFSbJojhvGeixMp@SpPckMlEYHjtIIowJpLj&A
check all 4400 Ff.biR+vF*mzaQ&sr-yguygWuynm/Dd$PfQmz$L;lW.A.sdvV/FRbd&$wNmzaXrWJiw.jxBu;kkGlejBF*lUvweBIeVJZor!jj?QJEi&ukkh.lrc$fp+c/;D
check all 4440 MVd;EAMDp*nditp*kNloq.IFyFrVtKcabbAILmdOxYAIAGrkqfxzR*VajAFF*q?RQkAb/sWCYxyOSFfpEdJZH!lXUBrx*pkF&QPP-mU?BrdbQdd*SlZ-CEOH
check all 4480 .?UOg/$WtBd$nFhyRr!qm!PyQdODPkH%?YPmyzvqJb-@wY**+sAM$qrXgKIrvrJyC&XRQ$PYCMa-Zl-O!CK!UJ!q!VUJzM/md+yfdrROxSqKzPo-XKw-WouF
check all 4520 jQFdyXCGav!mA/Luq*OHarHZmXCqn%cIk/-jBBjG?LenKSCXe&UajJuHDkmQSwbG$YpdXyW?QgUVW*xvPkCOePptpS!;%Lkr$s-z+zudVwu.oxp/;HAWf$-R
check all 4560 WK%V@@Az*PfEyvs/ERz?/%k&V;EQtJUJ/prw!DSFSQ&imAU.UK-@j$DHGlh.qEb*gtzbVO.oJ;KAzuyNdtBH?&H+GHmRXjqgcyJfgduFLYLOnhMfi&uAJUiT
check all 4600 oUuWKyL++tF;G&jtm-!PeWXsbu.%.v!YwmBnQga;GoI!;uGxeNFdMFHTfsEHIJBgSaq+cMNUX@zFHCtpkqXNsIdgT@SnlVfXjfGywbueaoJeRswatIR$qKkZ
check all 4640 zAG!wmG;?jYMpuOC$MXPMODAo.c*i?MpnexLNZayHuYrV$%iaFPY&?eot/*hyQ/vVqb;rVFF/tWOOUxKP@zMX;pY%*&cRdmVHJNzOWZOhURD@TZu$xzIVaDv
check all 4680 t./FrGMCnFcNVHbV@AgA$i%*TRgd/./wjxw+YEYPH$QkQlaAT!FfU?jg.Mqm@h;-uOgrRWAkmPpEEYH+CWBxVN;RLuFbjvm-Af.HN?&rQ*MD?lgt.Sa/ZCS%
check all 4720 VdImdB!yRbBGeRAhkAJh-G+vIF+dVcn@V;rS$Fzux$zGjs;zPzHvL?VotuL-n*OJWVbgKTocpiAr?OLo&.DOgnkAZOj?D;H;BiJlWmKB%Us*.BHW-@qO.MYq
check all 4760 Iae/-cyJ.MOBJZnBu$-.Dm;T@.;pPbgzwGk!KA.mPUdq;klKjbJ&E@nQ%;t@fjnTyGC%!NM.Opt$+l&BUQxXaep$/JkBhmQSzn.XD@NHdskjh&gFVPiJqlJO
check all 4800 DccvUAs@RfACXDQWv!-TdMINyjQpY?$Dr$Po$MJxBwl!payJv;dhTZ*i-?Ev.gTqYqwN?rOANhmxXJV+BQLH%Q;hpFzy*NX+xVK;DGX+wY@+Yb*MLesiEARZ
check all 4840 yc/N+uBysAoS?HYRuzw!Nk&JZRuV$@HCOOBVIM%luTE$D;LTivgqfH@/FpnqeGpt%whMRrD+dMmEVIxSyEViwBgkgUVhMOJ!bsJwEZBx.HtbOruC/kEBUuhk
check all 4880 hjClBq!W;?MNIgufCIMtFF+&XsMoWBEyyU*erBmvpu%*l*k$!!!XFBu&Fb.ZZEV.JKFPQuGhbm.%hn$leWEBk!yUEpkXKgAlLxZL@GlD?!!Uf/yUQQAOVyEt
check all 4920 @NWxKHEtEwxRjV.wxGxRkfMZQWlb*z+ORd&rOFcbaymIrl!&uatn?*?-@.h;aojAF?v%M?ftMd?nuz-HG-itri/d/&xsmY+TA%r*$RVhJxq.*IN-FdXPqPl.
check all 4960 lbq@kHCtHEuAW/Wz-lflQaZM+AWbiit/SWyo*EVhI@En&W%sS&Y+mKytlGYnMWD.TBmUfxjOWlobfnZehVq;wSYyC/ZNFaOXRACfhkJub*lq?pRRaR+TSOrg
check all 5000 guKK;TObTsU%zVjeZbF?Hj-asU&VV-Ju+ND*IRqjIg!lZqQmVCr-QWNG+WqyhkPuxti!KxNhkZ;ES/YX!AzbUa+$/p.SzaZng+Daf&Z%!U-Spcvcko$NC;-k
check all 5040 vLePoqp*wF-EyI+VMBXbzoGpnHiVOfEQT;KeFmAOiw@E/M&RyZdeKgFZYfBVxHLYJq*P*jgTgB?.Uk?+SEwSGNRIhocEv-KtbSADqMVT!FrBMkDwPFrqsbGF
check all 5080 p@XN+SoSZlNKWDxhY&ljTzwC!$dQ&BmZcwRo?sVbMoShnchEUdU.d@E;KqycPW&A&VMJRl.+ePzHOOU;-eccTpS$-+UcnXLWjWU%*lRIAYvgdDys%CWeAkaw
check all 5120 pemBOg?xqWfK*+F@bKaYcieQFadjzjR!wAH/VsJsDIPlo.cTCy+kiECQpVUcodMPyg&X-WKMnRmMOHhQYHuyej.MYqQQU/INDW.stmj;OBv&l@jrp+B/!gha
check all 5160 SrcyUiCur&R&sERKKex@$joNfTro+iSmBghYmZiZTjh*LpVij/Ialf%BqZA.YdsKAoJEdEQL*C*FP;h@sH.SJLwoq//?$OleI*VOwj;gdWSgjOVH-By@FskA
check all 5200 .GTvNoSu%MR-mq+%Ir+UN;IiG+CLwfjAtXJGRypk+BUS@pBdv*oef&;aDzPuMhlxUcGz$njunj$?UFsMTUDgYM%AXHw+f%bMjSIAwC*rRKpL%*aaRWClvAiZ
check all 5240 rGk*!JCj*gcPuPLiBAgPm@CedhAJhwc&@qDFBfodkxr-oxX%%$UovnXg%CLXGL!n$FVvpYuqkCkq-%$vgMo&j&ILF&hQaB$$hf;vKnyRJAlaEvQB;*zdhqcF
check all 5280 gVz.WdL*&t@bfoK$yhPCuN!jlqYBacwTQFe*?Rvk/SqFrMRKtaXaCySxZN&p;-GWmzJMVmv;EiFL!ou.kB?rXJd;JAdMUV@&peMsTIrjOsOAeGsVA!YdFaBp
check all 5320 &SBEhtaErUMhQmymc-zKVGtEzX.sPxqsc.nCVnfNlIR+lvdTDTVh;DGDecAy.PA!aAsohRfYJY!zezTGLQb*ttiyNvRzOXeH-i.btSzVy;yUnYBa+/s.BpQl
check all 5360 B-QOzpjYuIHc@JlAPf$%K&IP/jS+/rOIfajFU!%EHCrQEBK@KzBVVFVp&Y/Db-UEgJ@?hCiMbWGzQV?HUNTx!FEnxwxDvT?rnbgA$Znd-Dmz!J%fl&&OLzQD
check all 5400 PNeTudCd/yPqNjPtMFHfxhBwpPp@&oiHoSyR!Xfu?+/UOx$yH.HmMezTvCrMWN/j&JYgE?XHvlpQ/IMh-dc@fMD*;&OreRPxG&s%i;%lXyBs+cjqQkUoUrWi
check all 5440 C$sn-wELRGya%$C.J/fZCpdczerMOhJIWnbvp?YjNQhpQ&OCtswlgSZDsGXEwV*@vUJwabRcAO&wIEOGD.DJ?wkCUoxgrYGbjVH$HNmv-hXHKATL!sOD%nF?
check all 5480 *-F.vRTvZhXcxp@y!/WCls@/@&u!pCZlXkI@cKInxzeBwX?lNi%xnZxNWbtuyU!$ip-X@IzfJzHtO.?zCLdfi&OHGcP;C*FY+Hg@Vt$TCiRJIVQLr%b.ctHt
check all 5520 i/;BZcE-z.oi@YPPsXzNCMkMnPE*cuw!nXv*avLrCFZ?eIa!v!YK?!*jiVSfpF$*?pm;n@;hyRiRL@o??;!CZdagCsN+b@!/GopDrZNz./@g?g!-rIOO?OSO
check all 5560 JBxRN+WHYMsLsISyN$a;gK$VYiO;oCI-rtcCrfGZaPqHsQbSFdxH.$y;/eldNvRTnQYy$u;mDhK-tk/uXKcNn%YA&UTlVCBsvo*FRpMkILGCerHpdJhATMJf
check all 5600 jJGQ&Q.TsuETxfxqgY/M*VfFsILi.QKKgDUXAI!MOz-$iCWnOmuVXO?BniAYysAGMJLs+tJ*wvYYzwxctB%mH&SfdAuS!ZwGaQ+?XOmTuP?u-ZRC%hpoghz/
check all 5640 $DouhSpY%+glgkNwqDBba!qE+eWgL/-XB+jEYbthX/L@UubI-IV!$b-P?ePLKbnwkFu&VY**CBz/G;BCvR+XcUij*-lHEc/MEo.blnHX;n!&XorBi+XN@x%L
check all 5680 DuZzrENlApzjSlyWuNRKWs/TQuXueWUFJ$&XFGnpiDPyxUiv;tFZLhu%hwTqP*G!!GFCB/L/GSGOAmHX*Cwja*MLeiRIFBPQoBnEJkS;TitJXwJyTzj%HFol
check all 5720 tdSXB?uPV*MG.TLYzYuM&J+Wwc.zDtwfKdb$MhSG-sxYF@ZyXoCCWtzDTymoqzA&V+k/sZCtYJIIKQ./dkQHgqc.%Xd.xLwt$.dvbDHblsNw*QgrFOBFaq.!
check all 5760 t!.ipv!FXlH&LgGIJFMaitomsIXwk!o&kqZtQZEDX*/@HOn!XLkDEMViyEGD*TJhU$foxAmPRXC%yPY+Qcm@MujtAu.BMKuJeJIxdd-JFWe&ABdfdJbOFL&W
check all 5800 gmvMTGVu+GqFCwoyyTi;OeQf.FzkjjLTfRDGYurg%&ogsaiFdamIMhXSoT?l.WNNUuqe+!$XAwH?Jl..kJm$zeP.uDhS&/ficKclidWtUBWjs%tEOvyrfZTJ
check all 5840 ccvKCnXWgsG/NIKpyfaSeuH-eNGPa&rHonTQxLhfLjIQYt.BH-eIHWBKYHkmCtgdRYIx!oAXV?fZ;@tQoleo!VhOthZ-y;ovxmGdbYHwQWCUyExpBpvvvrgI
check all 5880 NB-Wfoj?JDXYKrxqPPWeXnCDdAkPWdmbXpeUVqyS?-rY?YNDVg%X?Bs/MbxHIDjLc/wPzo/bAazUQwCw&AkaO&WoI;iTzZ+bqIvXSQ;d$Jcy/-f@@uxwgm%Q
check all 5920 SnM%U*w%ONUnsVgyWhBQzmTiuFZE-cp.QIDWvxuvasx&TsZLLbM?dD%D?TUa?eYG%u;C;PO@SI$QAC+vNbGs-UCYgyE!vmTp;vFTU!sxdXNfHznKrttidxjr
check all 5960 Ked;?lHEQR!x/S+S%M*$iV;nV&I$ZtE$DviZlREekJ$wZgXfYj@mLyWd!ycJYPDrPLL?l*XKkQ;@p$XzVXbIvyhwDDaoOJq%rRI*l$JUZCILsZEH.xJmgq.d
check all 6000 poQgN&Jv!saXGpIy@r?$$eIx!L-XiUS*fwSMR?yrM?X-r+fHqau/+vdxROIuNu%KeZJ$%fPaPlAQE%?B-GfuGOuPKs$!ivvMzvGd+dtIYP-z%z?mCkXvslHI
check all 6040 ENzIoxJO-uc+YQWtmDBywnwLN@ULMoF-$.t%t/FdRInX-ij.fZviMfvkHaLOHH*!oWM?SZMEn?Q+LnRZ%pL.XSvsC*zmSV%TYPOQwykPYWETK%OJy/q!tYp-
check all 6080 utH?k$*C.btEE*$$@D*Algrjlc%dKBxbLu+MA+csaALWxxhGBPA;cLhBg$!ReFBoZd!V.CzeLUsI!NzdT+yvPhq;pjGQLaEQuDzLVr.Mvs%jV-cZK.pTJoy*
check all 6120 eRP*QgCSmEKUkRAt$fhleWm+HqqOy.O;$pPqSxAmRxiprNL*g+fYtgtYLDLECtcPa@bWgV;MoIaRzZu*;TtFn@LdyPmeAltmxHq%m@Pcnwpmwz.b&zLkanzM
check all 6160 n@xXcWh*/?f&rIzaw!feyXTJfdTWQjm%@YZougnIi*xcB*Deu$nvaeVO%QK*C.ztfv*$o*qCn@GgaSFRmWgxkQOOvL@MOLqmDAHk.rlrmQWZJ$oPjXy%KTW+
check all 6200 cPu$.YZ&+O&&eBZW/aaK$+bW@!%tXbcS&epPSEn/OUTD!ebdmXjR/jLc$gJ$DbjO&!+XLrnpc.PD%f/WrluzzhqYwNXaALbChF*QO-bLrt%Ys/EIRuo+JZMZ
check all 6240 +&YByLYzUryxFCrNqRagsVcCGIcLtnaGgpuLthBMwTtZ%Q/NmCO*eIezWPUYek!uUYvRFt*&tqm;ibrj%Sht;iTjCAS;+P%-sUR;rwrLo.Ea.ogUlFKqS.mF
check all 6280 ?Ev/kvwJnQTbPUlBs+./nQ-SOdKjtnLh$KeJGC$+wBPxoHM!%@m&-KyJrZ*Kx$WKSQFvDBJf@$DIOrUJ-bzg$YdzV?.smtLRgnzphMIjiIbNkBokJqocawXS
check all 6320 rQpktOiLaCnCgxXebyZPex!htc;&WqpiXMi*UuQYrHicZaMUfv;QnhM/KdFR-NEVfHXPbKw%buZnVLqmquY*!ZqGUsjmGxbtTYwnczV*FE&m-SbPLaF/@bMA
check all 6360 NHZ+c+eqlQEfF+cj?BI+XqSw!bdOMOOAsoISlZ;Ts.iqRC.fDWxHRTr.?QEw@DHu&.+Uh$a*SNFhJs&U;d-AS!;+j%UdpuheCdFK*v@xbqzaQOJ+tr!+l!-?
check all 6400 $h+xhfGR+lmc*oQbZpn-$Ih!rK?KfXfT;!qC-v&fpUiZ-lcLCowPO+ggHemaiC;U/EYDZnSQfOYg/Zc/?ARjRDN$*SdxhfkBCPMb;V*@OivH+!uzQrC%x$Zu
check all 6440 JYgBk&JQB&TDM$rC%YHBoZHtpuEqDYLbYxG-jpB!dqlnBLt-GeYydTFc;wcmxd/OcXvmqiExBsq$+b%X?YPjXmr&cdgYd?rTUJYHX!o+UU-R$Rhz?UGxzJyT
check all 6480 dhhHXJtuekVsGsbhMMjsKJcSnb%&jBmm;UnAxmbBxATQogPemVWUU.bdQayI&dKH$bZN+VmlKSH!!$qf.P*;hNr.CykBhkKWudLmQUIWyXnu;XUhqP/yRzgE
check all 6520 bEsWSX/XVV/G&VinmL+B!gqOf&f*T-WMisvw!h&nIoMzrgDz$!uXMJuiUZqu@NxWcqbbUHkWSGVVsmisOekWtaKXyXUD&?hhIyxje/e-ZcxXEmCccYUWtZdo
check all 6560 ISkm%DPKAIhtQyIFNZ$qr@r/JOo-+&EeCEvFGoLlZgnlJrzsZMs$jfBtmlsfe@XNJJhWTFb%VXsjEW//FLCFD!xczBaa*;Abk!-rO.*tB.&*qPb-ygA*Hr@p
check all 6600 zkvB%Oz@/Y?NlbLHu%wsvfEbtxAibtNNsEU$UQk.RIbr/n!ZXYuFhg&AKvF/j@?OGszL@?Ek$zwEpBAMREDVhVI&WjQVh&NqGKc+c-mOJ$VPDVKzlJchqPS$
check all 6640 C&Y*U@-X-W%J.V*aqzI;@jchGt*Hsir%nezp+o?y*pA-qR&ziKOIi+xXsy!rimucd!aaqB@urVqHXUlhhn@wx&xIUVwIvBvllB?xCiaet/mJeqYj*cKsZpAO
check all 6680 Iyo%BSxwUxOjnnYFWnrBqthAAWLQuMx*a+.PiYCCBjbIAEH!nE-?@mOyZBQheBS@kN+PdOThipc+WCP!%m/+EZ/uT&Alv%kLapZuOGgqUhZfAETPmxrdvMca
check all 6720 vyjTb?BfZu.GuskqHTFw*saWnvHCXbVMKSbjvaSftt$SlU.r+Y/sFa*;EugdI.GkEnHsvyEv%cOGoz$NlbZhi.ANywBnO&ZkZaXtKxpyKgunjevKiYqh.@;d
check all 6760 BAXuxtrwkcTZDXmRPvC@&&dzdsu!QZAX;Let&VsJWKsSOVOZwqMKYw?TTu/-XFZ?!cW!jYT;XC+Vg;rL;h!QOgPl%E%oLwANQH*DZ*YuYnnDHgmbqmKf+iuL
check all 6800 ?mpWSjteVzUpGpkP$satxfsTtNZsUeTFsM;!zM;A@mFdfHWqFHgIy&/qXe&septoyx$e*a?T--&!PAfbuhn?QiqE%OUTcL&hXe%t!Gw@uTOCR%Uoofantikv
check all 6840 Co%Z+joyMQL?QDwA&pAs+InyBw*bVZrXRNrpZlyCvliZfEhU-tgSQiHBCjpoRxZM;PHbAX;eh.rHPPDxpMCcDCVjBCjGLMfi.hcytngDqBFpxxPhU@s&SNNP
check all 6880 !nC@OIhcjzETxwgsYIeBltKggOsFvo-mcoQNlVSF;ku!%UvEowP@Shw/N+ZwGRCIGZt&BqMvfHPIb%JCA-y!%qzN$-OY;gH?wZaXK*.fPrOFLOL;ad$PIMXn
check all 6920 YJUr*ZMYfRefHhvwUasARg;fgypfYLxhYiHrY%BUSz!xP.VwkHLfakygCzbRqgKaFsm@B$M$pf-yo%KunnNuGiKcrem?AwucXmI!zuNxk@Qyl-aAmeP;&fW&
check all 6960 zf$/GOg?pbKoGH/RA-Pnj!TMLUBrUOBvlaD;so%Ysbw@mIWoxBcgyYNPtJU@$jedaq&Xm/NO-cURDos;&IAviOkuT*drOXYQMwGz?U-/*!ou+XyIVEHC/jfm
check all 7000 OuCqCWtUXGI$bz-p.?NIEIBU*c?L/RBhGHBDYD.zaSO-vg+fxPSrE*Azf*obY*OcwT+TCi!*yLPLEYqBRFYXDw+YKZ@IV*&gAkZglqbrkztTyn;dHlADz;du
check all 7040 ?oBjvK$iDwu-q?mhkkMI//ne-;WUIlJswNijinsy?dU--?CH!bvmGwh$%Z*quPeR$Y/&NVOHOIbiowUx@cWL%Y@u.cFscnuVzDywN;i+@S*D%F!dSD?QZjTV
check all 7080 !uWLP%XaKyCHRZ/WspsQuCtfLi-ZOqrZuaOSxsuMIgIrZ$zcwE-nDppkUbIKxbF@xmVO?DfmucXZ!ZhcMdEp?KGCfyjaux$cYHJRQxPx@/od$v&?TQUnaBvk
check all 7120 FOs;Fx-Ja&QOOVRrSfjAxWSLSB%BU/cWGd%ncY$FhYDHcW;TY.Mah$XN%.hzF.MFcNFn-JzKpefRPxWlH&VS+/nTIMgMexJeYdO&PGIRhUeIFw$S.gMxh?t/
check all 7160 tzInFqqlDHFv@v$wA.cr/*HRUEWDWE*vIccjEUZjtmHi/iqTx$aeRPiGMWOnLVsmEWOG%OUpQ/qkIxNr+SQT;/eUFZoAvTfVoJUQ@vuEL-UzEX-y*ZwSEp?+
check all 7200 uJxKMKbIWcdSAIP;TonTnVtw.cSIPAOMWrJVANutGEgCyR-uOpc+EmGatp%USdjpnHsie;/WMWdR&NzQk&kQKD&NPH+/tke/re*Aid$rZruQyuFNQQQ&SD%j
check all 7240 LZ-oaUDGKc?uSiE!!-t/*zZlL+/DIlGLNlwxl%yzv/upyXVNFKwwyoHFCYiolASJXGWNu/k/lKOEeF$VfLt*uZzTYdbrvB!ZvGXeYFhdJhJvte;gAnxmAT&I
check all 7280 nmN/WEdV$JXW%MP/F+fEdx$BFaVF!C?bds+eIdnLY;uU?mrLMOdv/mohkU$me-zKYkuA/$jM$ZzBjhIHY;AOqMDxqKi?fp!MYKiBsA?.mSdQjGpVk@-SFHRX
check all 7320 BwS.MNcLv-MT*$-jgXmFwPf&BYCVeF?H%I&azFa;s$deWbpl;C.vRnm&xAilXerlBkl/xxSqBfH@*GlvG&oUc;?NTVtDrKy%oIDhOZBeqoG+JOIqzxbeWab&
check all 7360 yerRHuPgAOX&X/fTQR/IljP!put/D?cvu@IaRugjufNn-rYwTVeyIFlBkCCCZARNxaIys/z%!U.yrCaa&a+IZQ/@vO&mLMhZLysCJTwJaOoeTPuv&%LDCoUu
check all 7400 Xuy+R*Ms?@!u.aw;YL!eYwRCBGC/tIaG/WFGm;;ZVl+Jkaxi+d+nDD@h%dBhU/cYc+*AdeSxlpf&sMgqKl+ehhzwMtCGdP@/ejNmbsrTL/;.T;Qc.tEbWYy%
check all 7440 h-m;Umb%I/N+&EN+CJrYIEblNokEMhoWAf-Suit?Dun@gFcbtRinmV*qYW&.!MLMxljWYckep@NsWE/X%hAn?&eIUXIsLSIVNfwlPtBaDCAYw$BAMEPf+MbQ
check all 7480 ehuj/vQwESSuE-meK-TB*iHke?C.O/?r*;N-+FCECaxdTx$n/zAYCrqUEK&OiqBRNTsx*VJ$assfUbk@@?zEveRGb!rjLd.r+-KU%U-rKcrcnRtHXtLVj!Eu
check all 7520 U$!&XrxrrOqfOeeWoJ&%KpJTjDBcSS-bHotOPZXeGtfINlZtSv?!TFj/McRMQL-T+fDNWBI?autGN%uBWec&gIsZQOydoepS;te@CPbhTliHD?xpm&BPCqBf
check all 7560 $CmH@Fa*IplaVnrW?&BVf*DO.M!SRwV+rzbPPKK!CYTJvPPK+x;fYNChKODZxSAvEOkYAlDFm.Z&-;?ZIDiw@qmSfqP@FoCfiYWeK*AKske/K%y*-L.fIQPx
check all 7600 IF%XinLkH!Y-pFM&vlDbRigp;I?Lbt&FuFJ--Ko;dff&cTgI;WJQGis?FBnmjgz&xbue$rxR;OqRsqBxtdv-Ihz;b?/PE?PHQ/Ii&rl*ptT$V*ia+bupAxqe
check all 7640 bCMIRXwco!;ZeEsiRUeo?KeNSS+-+tsxiGAOOj$T/ymCNXDkr$pz&@-%ejAX%AcQH@UYJnemgTKT@t;yUBwDlD&Cm/MT.wR-toUAT!jEv+jOIJYT!.SfWRWC
check all 7680 jeGOFmEqeraTg@b@O*VEk;EEIkLCwld.pU&tugfrYDBMh+T.EfGBiT&LhouraXfnFiK/gQN;Zqe%;$-AKT/f?uAelr&iOceq*ED!&wW%$zT+RgWg!?EYeiH%
check all 7720 gDcF.QVhkPVZfZ&a@j%CtHYoCqJaMLry$N!Q*/x;sUu.qFW;UF/$DEh$Df!*iOYTCOEsJKbufSbfEbT&XK@iH@RwgY!S*gtjW-WWAVnyaBAnWJ&QMZvUsHo.
check all 7760 &aQKj-*v&c&zQrur-U%ruLwxj-&F+ydVJuIPqfKwzlTObyc!&QIqXE+YUkLZGk-G-VIGtYo-SqzCJzTUWwhJ-rG.InLy@yX@zFMpZEtt%iBVxeKmEeCXiHHS
check all 7800 Dfnzu?$w$/i%td-EUNDKZtIBkxPBcMyK*lR/D%Vw-h.%rWc.-SJ$fwhBoS?fsGLZaVjMM%RqHWaQiZFQpgiR&wY%hj;&@s++IRggM-ukNARI!tD!NrDLV*SV
check all 7840 +ABjY$dmdVakXisy;YsEJYUP*vM.uQo&JY;GBMzZfLI/ZjSaCdd!mlt*O*jIzYM+BXEyAnoUe%x&qeC!HR&jsh&DLKow.ozQTvaObp-+$rDyGCSqLzakdsLF
check all 7880 t!&f+zyJPR/BJGfILNpcVlhyj;+Hj.UHeTg/sD+JLU;&uS/.@JBMk*-$l%aKZ$PnIL%Fivqe!S;QgJly&yBdCLLFjOZ/ZSPYEHjmqeT;JGeNJqaiN+$@oGgq
check all 7920 Bn*jet/XF!puTWdFfqKYqG/nDEdMD+nMqbWWJYStbMBFBzg-ySZIsA+mwBqiGWoluSh&pWMxJvsDqcPGslB-qqhEGixGEdusGNHbFj/%mf!@binaLf&fYYFt
check all 7960 DpEsMuO%L.J&.qJOsKFNiJ/fTXR.XUVEs/lYBVye@ICg/tppP?tOhM;zjVpkE%zPHee/c+z+?uglG%ilNx$bIw/zQU.rW%CWv?BU+EQhw@/a+$e+jdIrOn-b
check all 8000 A&SyTMgtR?j$TxJctLUDDeBKHNTxmn&DCreqpbQyvRu!S$nxsYLCEseFQKu@z.UWng-fYJ@gbLkKcu.rsc$MqmGMNebIY&YOxvzl@wFWezP$j.OS&kiUGjSo
check all 8040 %IbTq;Km!rGBFcm;CwEp-v$LCMk!SqJUVVIGIC/Z@-qpoBbCA/mQbs!%Lr*ystO+j@nYUKjTpVTekJLc;h-!@@ZwR%f*/%FFOY/L@-&ZRzg@lyhXcjcg;Swb
check all 8080 aoLy/nTZfwRmOMW$*CyWySR!xXNhW*-p;b;VLQmik$f!fnA!tWIOOp;/eM-vJBsPm%QhnfFcY*tdYZ-ppj$k$rIb/RSg/TJ&nwQQ@SDxTb-&-wcY+cXAKhX@
check all 8120 hjwCOwDqUth-mvOR-VnLSUdLE$KW*RAnDv@mU.AjXTaMPpEjUyggMBW-uLMSK%DRS$twRt$FvBahBcQEh@FMKOiSFsGmBKCOC+QEWeeGPz;B&o.YR+Qnm/Ta
check all 8160 bdE?&jOqmLIF.*l!?omqy$;$dMwH?kccGykhdjvSLbRO%UpFj?*HNh&drHwhQ+Yfoei&N;UNjkoKst@cl%nBmy$MI&whjIfNNGVXNJqH?xvyH&TapiryQoPI
check all 8200 VqE/ltQWVlHOBN%S*&X-p+@XDr.IifqqW+aZ+aDIcMJd*WYedSjykmoLX&jlzi?YDSsx/KKLhYuS%XjReSOyOPkFeX.x-Fk&QcQRN+KvGOI;HlF@KWOMVoSg
check all 8240 kKhtHd$LyGuA*;cIxS;uopMfXkbxwSDSW$iX!gLYtKZpuzoGBcf%cWfJLTnvc&gXMh&ICNbYfTqNSKT%QGIqdFuH%adD;fBhy/!gOzhMOPl?NE%rTSrqrEN;
check all 8280 SMt!N%rzAtbiZeuYB$cjrxZEPKqH$j*%X.;KnuuTAZCbowL!Llz+.B/BNGLkQ-A$/&T%u%dXMeYqpRRcuSXOTjy-Voh*E$RPDDTgDN%Jc?xW%BP;X!MbU+Ah
check all 8320 na;AUqPOOfzg$RFx!KOWd&%TEfcu*Jsxx;oAA!S?XoqBxCY*UOD$B@NKkUlHOtW%zhEhFHoAOLknSCWhzql@pjQFDyRvB.?RaZ$bm.imLCTJu+nLGkc&$ume
check all 8360 D-Be%Gu!YJFZtinpD&ElzfviFJaT+!-ckk&OBw*!vOh-rPEBT%wGnE+RevW?TrG?$-;qJz.!GH!!AvOULrbwV!@TrYyACH&CzW+rzbjLIXn+nJPRZVbRgrJ/
check all 8400 WYwtuIPTvK?dfeouB$@d*ychTKPjtkzczWyO.GKsePH.!vqRLYKstpmEOmRVmKhFMBG-A-d$gAKuK;PmGVaePBobRbEAunYQh*VBnOfvr+Ztjmh&xmsj/WsC
check all 8440 CJP.rUXbCc+K/qu;oLjTWqQeAMRT+/rpRx+.?E-.kwnSm%y.AQ;byHyr*xjqb;BLwETLVTPgVJ*qOavB!v*X%!-A;zaC/eUZJz+oLze-KIre$/csAoXVf@Jq
check all 8480 etkvdxaPLSe&?r?SS;*.abrb-t-?Kwj-Mo;osBE!.lVtIL*QpaIvfizk!tiwnTJ*eKwCWm+UgMzA/O$QrI&byRX?qBcZx/*WQRXCEgJ&hscjyXn;rDRJ/RmX
check all 8520 P/koq;XUWfpXwq.aUFYschZJWB.xlVIPyb*uxbcuwXNvdyICZW/ERNPuOiUs%;-%wpIuXDotoKE.j/gfgNQXq.&fk!XqkKgs/nnxl*Sp!uYnt*gikRXuEvNf
check all 8560 IH!ucB!ewalDko;EadZFj?+BNuYB?jb!x*A.eU@AflwjUGLaz+wOxcXFH+t.+J%e*I&sfgltllUP@?h;j*kvqb@kd&gAKHaK%ncMgyHdUtbOut&XiycfanTt
check all 8600 dfmLYOxZE+fdvbXQMmrNEIhBI.QoigcPdIOIsfoVaw$+fgA*Kja.LwmtSymcshijYVcUjXL&CuQgAjhQVfA*;GYviiQ.snyHTL*ocMVcAsAxlscnsinWJPU&
check all 8640 kmHgI?h?kiDtUqNXiP%luC?HU@GRvfUk-uIcfFeNE/syBkZveoq*rDBCSn-LOed;MJJmhrYnK!NDUOW..VkIkwpO/rkMblh?KwVwO+dgJ?PcBLHju$Hd%k?c
check all 8680 fgF.gSbrLzv;gcXH$ZCE&p%LzfEs$/vWDEzZubUusHOqongxsiZ+g@+GOex.!+AxA@alk+V..LfKq+$gpPS/WV/ugyrpoLLNHWSxDYIB;Z;n@eoRf?KB;mmh
check all 8720 qfSyfYnmk%/;/?MTOgQVMpGt&BjqlvsXCw@boAkkqwW$dJYGrxsfkaIHn*cA%T%Kx$yxPlfYBjCsrpgcerSHv-VbW+HLTILYHkWqyvpOpUh!wf+nHdHK?kPe
check all 8760 nsytKePPNKkXKsL;JK.vX!ePSEcC-Tvwgf-t%xmtodHjiBNBxUBjlq?zl..YqjAq;Yjw!!Il.%cAqaDOh-ncVebEzctulfWtI??W*OVHDRm&J-!n%wwp+dYl
check all 8800 YnuVcvQ/hfL@bNHXiiWjGYb?!yLJ%BwoWPqsZWTy$MQwFU@xODHqogflp%tgYIiMq-k-BuZ.DmWJXV%%TSB+OwMYCKL.ITyDW!cv%loUPJqd&G-ZAMX+afzs
check all 8840 .kd@MHAE&FuP%O&gJeRCeIQDdKGdbgnqufmjSq@VzE;.t!UTVablJL?LfdRc!j*ptmMv.R+g&j.+Dz%h&Ce%xIa.smFsiyZtM&i@S?ydKNQawKrStetus;/H
check all 8880 m-QFpUJA+KeoXjQkcxg-fQGJXn.VIRfM+iqVW%jSBLFFtxsgLjpfksI!yXMveKTU@SHw+%!d-S$f.bkQDaKmDRDwm%lTLfH$tTjAlAQlLMmrbTLM;Q/AWDZm
check all 8920 ooPLCT%;&vzI!dQHrUF;L&y%MLqA!ypIpvDhfeLYSebJQJkVkYJGyDTrdxVT@.cyMx*!QTV*.TExBc@KbZCqH+XpQMkBfrJganLKk?vdN?EFeRJLFFv?/SpU
check all 8960 w/@j%bTYqLpG?HVpM@n%eUvdMkBTAfPquus;fthrdpeqjX.kLSsrXjGppEvXm+N;FjbU*h/TZ$nqLzp*$zNPD!fkHzGnh/BKW/RxZNmI+T&JSDSP?q!Ocy%S
check all 9000 k%;%HBfmX-Ukxq.iHXJYsDZkHt?!IbcP?eSgC?-POTUn/GsovxFCQGeewZJ+zqW?msnW%JAxiYbS/*r/IPNXN@;jPRcpGIcdosphaLqidv!q-ye/tEAnwYYt
check all 9040 FNDAlIMsczzPTmJ@AZFsBm?+Qhm/!W+dEWBO.$Hi+.OjxzIKU+ILVUhQXj?x@znxvSFBobLzxxuDXFZ*ZXV?YmpKMm.+NaEs;-l&Qjb!g!kiuLoYaU;LNl/e
check all 9080 TeZaijEAf;nj$PRt?tbtBq*;ld.W$K%BB&H%WuS$RGUAN@Ev$Uf/$oi;%ZtsW.oTe@TGC@w?h!ZVPhdLxle/eRDHx%n-PU!pBi*.EUq!HX!icBzxEVl@Akmq
check all 9120 ?sfv+Zo-Qn/U;oYOufnaGQQSZdg*a;jYTPz+Mhqy&-.jot&VLEvC!@dPYDRmpuEokYMHct*cpiifvpMG+@+?/y;QzJe/swYLCwH-%tAMDkDN$vI&BrWF$;SG
check all 9160 I?!re!d*juiRVqgHVLZ@EU&vR$UJr%sAn%H$SV+TrpAn%aXAVM*pg/GS+jIjjsxkk-HKgjdnNpP!v*HupnxV$YeAHJzpOqERCNJzfBgyU?&@PD?cToGgmvNH
check all 9200 IsqsudbdrxuJthWPlsuwnlag;cFUShZRBi$;.QVM@@%NqwvU%Ap?$Jzadcc?PWRGYdHtQIwfqGAjx+MsX+xq@XlaRBlkvxyF&YtqJlCjaMV%jiSmgCi/@nzm
check all 9240 W&BzQGxGao?O*aFXlFOwM?zYsZQmPBFH&bIPyy;%VMvh+ycvLK%e*YVIKYn.-BkolMY+PhS&Fy*oqrwp-UtXhGUsCJmLF!XR/XeXJwqIJ$zRBpnZZqYh&QWt
check all 9280 WEjUSVRRJQjKHE+@@FA%tOgpLrO%-@db$/*HTCo@yGNpVxjLwWwqJ%UhMAWCG.egSQyVi%GMTjlp?@NiBD/bsHLl!q@;Xb*I;PGKcYn+eZ$$Km&dWzFEB*/S
check all 9320 X/mYdF*jPCiRpCx;;*lXCEYE@ce!WrP&abRmgeB??$e%Td*N%sqYenHZ*;J+d?HiQ!IKAArgqf*!nmJU-+ejFaCVWCz-d.$;Ey!jYArYkZA$K$dnMnfUij/W
check all 9360 WN+TBrvExwdVCWhwXGagxyMTMnY%QXJBVgFCY$XMW&Ho%Emg%&G.LLwSby+p%gww%xfA&rbSkiFFI/$HyhrPa@TQ@gV$Cu;ZcdjS-A%hmwsMNorR%c?LBiTl
check all 9400 xcIE.NFPOsL$b/HejW;lwh-Xzq/ySph-F&I+q?Q*Xo$FRvhS*OnleewUSHlRFYXKrQTO!i-cpx@;jl+$;udYZq/.wGx?okYpRmi/s;!Lsxl?vwPDg?nfJUXn
check all 9440 p@qnSuTxglwN.o!Lb!IF@XGTQ/TFlnjD*YA$bg$QdJjbFwS!yxtiExDzwhrJmZJg%&XtB&Bzu+s/MYTt*xB-Uox.J%*hDu;fb!nBoGgeBx%NV.pInr!grY!!
check all 9480 FXcmy%%JwAzxLhZLzyLz+CA/DuK;etYPUL&AOWQroxbpJJVjnEj&*.tu/lBpvW+-u;*nMdqPZNYDJc!MEXJj+hwo..fZBYimqf;;/VBh;/jQ/zj/RPiHk.rj
check all 9520 UVin-VLi@QoLrcPAxHQLNyY/tIgyqGtMciUeJTECGnPBNdIV.ulx-MEJDazvb;ENzXX@tuXRBDrqPN&UoMD.sOkXyRRpJXvDHfI@GfniMX/Rih/oPiOGbZV@
check all 9560 Fap.%@Bfz.bcpgL%uZMh&/KHzyGaGdNgKNpQdddpNqRVmJ;J&OoVCWEZcH/bEZJUoyly$cazUCMqm+Ym!xyPd%+nKEDPlWxPyYtypOeS!Rcflt-J$eirGu;W
check all 9600 LoQn;VUTG*ssjCxlw/rwNQcf!Hzqo@yeMSbiTXOsojHYw%&vzvldUQGnwBZc@NlBo*O$+f$J+$TqSuSQpaS-f@ofbRK-cGoyEKqWp?oIsv%*qCL$@Cbpv@;B
check all 9640 f/IlqzAhyh.*ekzRcfJj@NqbgczfOGfJyOKo/*ojTlP?$!!kF$WH!fMqrTLOpl?JYlke+.$CpT;HNl*mOag&xtZeq*/ts;A/?fUIxkRlOSbqux-u!YxtHvdV
check all 9680 yM/Hrq%xj.;@dytLIqvbtsDwJGKBw-GuoWKC@MiiYfWdZYIWV.SmUmDnwvh@uBb/QP%&$RC-KlRYeioypflA?+@a+sEBKQsWBVpWbWDEwAkzLG?PA%BiIaSB
check all 9720 $FTAyz+S%UdsAo/dan-xZk-Xejjnpce&O/%QAZ*hgBSEHACsFIagNwNZCah.EVkp?E.$VgjJGtwiDgizEeveWtUyw.F+imkf$tSfvbZHYNQyrTwwSPPeNztI
check all 9760 F@QfEk@kBIT+rX?I?wSx$NrwSKcNoMaMoD!XBmn-.VwAiq+XrYIVgYtTgyXDcz@G@LSDwiGcadIqgOGsSVKjl;j?@?.bY!WnKyB$O%fAGD*Tf$ZvK;wwOBOP
check all 9800 gSuePRmhr.QRGIxTwlc+&sN&T.!fJVmPZWh.!OjMucbLsxiISht.Oi!t;m@i+NStpHlvVOPiWXZOAGn%NdXoGzKNEP;/RhxBFvqNL/dk%WiQqg.buuBt;*ik
check all 9840 ZSz.LlM%ONOGTS@@!IAnkXVdy$Z/BopPVT/m@hKY*ILA&&bA*Dx!Tmk;pIj-?VVTxIJ*heior$DjjsQA$rfC&Bo!VIqJPjq;ENrp$xyj-$a@qrd&xYqZ&EJD
check all 9880 yzuJDsV.RLlE.yDBZhOBYmrQqTzUxV!ROTUcW/cvsEVj.a.U$$&znoeu&&&YLDlHHXhKkhtTNed!nlBQJ&uAhEqT+.unvOR@PsiS%BeUONhcv+nreNjv!E/;
check all 9920 lZ?D@OusNaRP&wFNWzWBVCb.+H;PD.TRNKciiFJkdF;$WW$wVd.fbJjI/pYVslIlNclKo!*h+nKL;PyExFojie&t@G/xc.;nI/MMFLz/wVZL/SOqUTNQDGhT
check all 9960 IPbbEZA@KcZHiAwJQCGAm+$ZQz?PZTRms/;HHRHnoJsW!YOemdkLZVfrTVHzod-zeKqNpOh$Y.Dci&@gF&aJKqFKdgaww$H.dIqbeT*YxLfBJG$-*htyVuHv
check all 10000 wfPjt*A;DLGkUg%bAxj+i$pKrrEiOvoN-$+w$sRhVCTEb.H?hP-IyxO@x&-BEgWD+YhPc@ZXy*!xlq/vpkYC%azx!HPd?ezZ*+SseruN/pAN/jn$+zbeGS&h
check all 10040 lY*?cggXO$OrANbs*SvoSN*z@wMrT+!BkwJJDN&@QvdXqbUHZumR$UUC*h$S?!-axf+xPsW.c%flbpKeILPDGHpEZ*vgjN$NVoflq/rAZWqEQyiTOr/JwmJi
check all 10080 M/BQDYBrtkna%$?GiNgDQpwUTe.%jGeKHbegRUDjslIgGBxEBE-ylrAS-x-%-@GZB*ZdjyQ+$NMK*@Hs+OKnkwNkt*vO&.ylpiHnNgl!j*NeFF!OpPCd?R%B
check all 10120 u.LvTdhOeWs@cWqgtvSPyfdZllyEmkBVe;*@BIEEGzVsFqF*FgA%zTDT;gn/He;&+xaGVlklnFrxSlh%OP.qWUWZHbUnDQ$;OXIbgWFvWjiaCtmB*txVPGZl
check all 10160 WzA!z!Tr!hoVsO/KALcZtC&DkPB%;UDSwjj.SNTcRyPlqo&HJsImmrszvRsfscidtSAHv%QCMN.&nkbnI!niCJUb-&RFYGCgqIAr+FswfyLCo/!voFwMKlJu
check all 10200 .ZGuKSWgvKlG-WffBRWhkurBGmHHfKvhdXEqSGFZ-FMS+h;*-SWhnef-!TKoSlEs?/bDth!tNe*+$!Ql?pcWW%rIeYeC$.VQVO?-B!TfxYw!gV*HVlGsDMiD
check all 10240 kl+MELh$UwzyNi%xomROVMSq/BfjLnOhny!U;oqBiryMZY.!ZMC$wXx*r.-;TmYW?nNR;bMe-QnnZQbqPqHJbFijZc!IS$uObVIwrp!trX&SqpylnA*O!LRB
check all 10280 @?AhVP+WYh@QuMz*DYLaVmDHlQAgzJoQZDyyZwfw!@Wo@a%TF!oECfB!@IOwWZ!!DktDnGD*MMkSI*KB-A.CxCg*-D+aaAl?r+pHkDRtcW%LOPJ-Gb@OwUBq
check all 10320 W;nyKEjKyjI/!WmrWgZy/QHe@M@;hBge-.iVE?tDbE&FYkyQ@YDJwls%oiS.F!ZDfgAjFfLxiw!MMAH?TvoBPBnxZnjR%N!BO.*AMTbCOBgULPg!/c@!/eTZ
check all 10360 bflmY+n&YfPDJRIUGdnsI%KG&wcVgCalZzh*wwvj-mEAb$wxjhgv/VgIec/YJ.Dg;h%YqBj++RCW.ESJi&Quj*nKO;nTzRhItj;uyx%CpRPYkptooghDzi!y
check all 10400 RLY?ZPYKYHbaUwH.e/gTJPAythNKZT%B**/M.Rd-n?fY;AIe@Jgwn+SOUA/f?ACbHbY/.F&UkhLcSeBLNM/dyNsSR/muUY&clZqOGf*f/rY%R;KJOJxhPGFH
check all 10440 tclHBfhNGY?vlwgMbiGFd$!%pqL&MdTZ+tSSJ;ilPcqFmlSLjwIomPWXkHv$vSJxToFO+$*kzDylqRVr!jvKBzVT*l&$fArMwn;IbsTy/pl;Ciysl/+XXYU$
check all 10480 !YRB?Fc-p;Fs-sETcSrmWhPvRxZtvG&Bzag@J@IWAhzR$B;NKlde$$ethbxOHEtBTR.i-OeFGNa&n.yVh/S.TW$d*sIddhPE++!UvCRUXsTv@o/DmbPhCHSr
check all 10520 XBGPqK@G.Q-kxpoi$B;eyhU%VFayP-%M;;LrEQh-;sONc+HCiYw*;*QrRQpyUIS$C.-ZR.mpefGUO%tw!$jlsUqWmxiaMGpW$ND&aR&qPfMO&ROVniZSjcwF
check all 10560 ;j;zJ+jGbxCI!kjRXim?*pBedfSfyUerAnT/RqDtzK%$hyl&fZ*sgc%*mikvVXPea+iUMZOkgwLus!QFOKeQfHVdkOG-QCru?.@HuWzOyKY$FXW+APfE&/&n
check all 10600 aLOoTpsZraknYVp$-WRj/JbpjRWBVsfzn/PduPZFCDqI*-uwSkDVEhY;?CEC*Guc;ugBak.qcgSfetQGfqoSjgEgcyeLXZnB!vwX;$$O+jHiYgQm?lBFipTv
check all 10640 Zu*iJYiEtdPZPEV&bNBCcC*WxhtyDQRXyljNPapGwcVhQ-ymPFHIPMBwex*BslUbNbeifyG$o;eQ.YzN%bh;AGkSDnwS/nBiqMktQpKr*RQReVvWqlIOpgIM
check all 10680 f.dVu?hwm-!-&N&pn@lBBMDnXMzlLZHS$Olf/xUGbo!;@.EIT?xdcKJN+Rl!OL;H!rl$EeYOriVCDPgFNnwhO!Zep-Oah/FbE/%lNDlQ@loollEyZGCK!JmA
check all 10720 wCIuEcOU*/HTO!DSb?Y.w%MntR%k$c&ktrYBiyhU?WgiHekahPw/ukJQMctcIMoD%-wlUftW&d!HOll;iszsCoBezmX-ORI+x.p;UuYIzO+MQTR%-.lJ.Q&v
check all 10760 cos?KEoCeJUXO-kdqdBL/vx%HOEgJP*uMeConJg;wjRuD-/o+whxtCusNwLIlDibtZJZ/Lo;tozGyW/edoVA-!OF*D.CXY-;NGnGenuZgNTwK-OjKmbOBM-k
check all 10800 ZNS$M@&xqZFh.c%pbGWzjcA.co+T;FeQj%XR;SiwxQlEhKmazauXlIJnik*JM!T%!ZByiodf;inZeBYZRApd!MRyvesxQ;DXcoCJmTADP/U&mXnXQbeGkXR*
check all 10840 mD$PnVPv?/wQXm.lhLbi+D;oTnTt-cLpboc!Go&NXeIf&yS/AekgPQQSkywCROXEpdpR-FS$nPXaHNJFgwED&x;.NtMKf%RyuR/..QjzognNOGJEloj@FI?b
check all 10880 AQAQy+OR@ouvuKOCrJsV!wE&OrSqLY/tzOA;VnjtCAJXNL!DnNHdtcMF&MpQoQTFZJl.*mNOybn?YKtnrx*Ui&tnO+&zICsDCaWvv&lLHSSpsB;d?j-Y$XdA
check all 10920 cFROQcVvkiAMnX/dD.rWfQVB.oOZoW?YwXPucjS-!ZZ.Z.D.sa%dPjoAss-/SjjOCplOoB;VufqssMN@?hD*zed$pd?SukpBwBJcfBY!l/hjn!hm/PkBpkGC
check all 10960 yMu$$K$G&BABo@o%GIEurzu&+AU@-ZZd&?fTyIgKJ/lthXzLGEdHQqsaKoLELL+BG&!M+;HV.nBprXD.Vu/uScN$h/cIkHWPSfn;p@ZxsQgcjSIgxuypqeqV
check all 11000 jwMTmlobQS.pHF$Ztase;sIt%tCrECVD!auqAo.kBLK&KUY?E/qTg$.wTm/;iVJsaP!lbMq?wrESQiaikBtc&go@ihoTFd%j!pnJZozeroP&OQpw?GuCzqyr
check all 11040 @ygQdha$@TY*rrklO&@IFq/.@yD/DJOBlCiw+he$D%azze$-HjO/uPXeN!Mw!$QltO/K%y%PUhVsHVWAiRr@qK*sskUre-/xmfEW*?;@aGtZh/pcgokdH&JX
check all 11080 leWgd-utziRMrpJFPWno%&CRipSJ.EoqYPyqoyGNMNlnQFkbIHIMHrvcHtdwj!$LlWah;l%Z%wPzvHzZqL&MgXLYotseOREDue$XpUi%rcLqsLDKVyM-QU+d
check all 11120 vh&SwQ@/ySYOZcX/ZDMvEVsuMhwgGi$WQQjSb;;oQHemRxE?U;wbOuUSLkluGcw*eTAmKEN%u@p;neWGwFXjfodf%suQ*iUaequXei$$uhA?%KYmdX@PryRM
check all 11160 QLoVFs%izSNVpXucU;Bmq?!SUyKhQUR@GUpuMkM/qBoIb&reb+cnZK$+*tKyftZ*dQHalKoLQTlaZTN%KEVxKYzsohVTd&uZlCT&/r@Z@F+*-ar;c!%k;!m$
check all 11200 VwWHplw-AGJl!xLPjaCIXh+OkqSUX!D&b!wtqMhYbrzg@rB+abzKHx%hm/k-aJU@lTEHaamjKaDa-h/BitiUHDS!XWYms*cvX&upzIr;$.kMgyZ;CnNfccPB
check all 11240 Oz&ixxH?TAClpIXZNc.XQ/bWgLIXq;ImuGF?N$mXmcQZ-Jfi@-HSY;&cgrR-nSMvwP*O$htSAe?QZVmrtVvtU.%$uSoxgwc?mREMaODCPPNndh!AQu*%lzy/
check all 11280 hpifUQe&Tjr/tNXTfEkIZng!csiqG&QiI*s$NHSMw&f/@qdjG;+CTKpATb.AJLGzOWgIRFZuACOx+gTdDplZ$vWD+liEDAJsrFY-IFLzDMr$LNSjQYYMkWLK
check all 11320 veSwBdp@hNM&KRH%jbxkzWQKxMFEL*IGNRfxibzyIc!ycnkfGh.XYTJUcrgwMvjCY@hTWHJeJKv$P.KrNbvyiPQel*$vePA/fzG*oKkZDQxsKYMM/C?IbeET
check all 11360 %Yrknc//Fw.h&@FXOleSYCKl/!wn!zXZ*k*oBktU$JLg-cSUQ/foilAFMYZ;e*xlt;fYs@-AJSCGTcjelbdxyTEc;Ma?Q.Am.W%cfJ$zX;yMGZPHkOYPyl&L
check all 11400 uCm$xdG@eloMgK-PFc%@KmLnkHOgtDaTi%U.hWuD/WtcVhjz@;-*gK@BbPKBFGFwrZ-inb;HAIcJpiJCxVfkrvsk-ZZGlZq*WMONeus*JaqRxNBeDtLlGKhK
check all 11440 /EhUs/o.eRHrVyLvXLYPrh%iQlU@*ZQMLIpJUyxI$IW+*oMyrBfPw%zzwWDe@@NOniIFdE/Bt-GUIeP/Nb$G+*Ma&R@D?ZpZU;mDo@gmLSY?Mn;%nQ+CuISU
check all 11480 nJiSRQJb*pgjWmT%SaNYCxHfqqO.Ugqo!J@@GElFAmEG.kzvyaU@@rW&gYN;m/TtjvU.EGdI.OVzpRJxav&.j&x?dc;SDIg+g-E/sVwz$x$kruUWrXTu?pcS
check all 11520 cvZTHgwTYeiy$LPLYmFv.eA;yH&tnqipBcvYP*yCpFjoc*CVoT@OpsbtiXezM*N.BsZYEzX$uE$JZ/vEmGWZi;&rTz$Ryso!OedzykmPW%bssSgw.qSc$z.X
check all 11560 PPlOSVT/qmLiNZARp/bIXjKfuq/a&Kg$YBY*JQl@sgYByHn.K%+nTzP.*XdcaLTwURIkGL?uayXyiodoW&j@tjTIt/rj*LlJXoKNQVp$j%PJQTT!O&&vrWTu
check all 11600 b@Pf.BoIVcNvSKC%g.n*%c-R/TcQYY%pNf-Kuyt%.Qw;SIMAUf*ofbsGuxMWvKAT+BFyxjwTByedssfYJeF;*EtsfnBuPkDA%AlE;jzE*kXmiffJ$KtLEPxz
check all 11640 fHamOFI-jf-Kfota&BckqTpZo-PS;Tolss$nD.zIDao-pdg@*/vEl/VL%afX?gsY;JS+UePEZqL$.ggdMBIekMsRWJomfNkmhYTk*CQ!MRguee-fXqnIWoJD
check all 11680 LcdnkFPEgwqKY*e*?qcMRmoqVeWUOHNhvx-HXSrar$kgfTnC*sPuLHHTu/FZaNJPH@nfl?iWEpSqAAqGpdDCYDdgsOGJ&n@?FVxR@nX@xzLouTFIXPmlBY;%
check all 11720 h;yGZpNheVj?&Ei*X&HWbpckiJn+XXur%TiD.A?doHHgxu?UKoD/YDR$%Lh/$$VfkNrhGBph-hLU*-DWJ.e@zXWbkQJ+s%XT$C.UpBz+fFMuk.FgrubopMlc
check all 11760 CQkrtSlgbZRkGuPxFicmAojFF;sVU@qYdu.G@wddDE;zwkoGh%ELQnfBuXCRlOtGINu/!eMzkZEvD.%P.eCK+NSJzpXPYxdXbZtZdvNObc;G+HfI$Yn?;IYz
check all 11800 ymsnwRiPSSH%&uhqaorNe*W%%&&XRV+MGUKZy&/A!NrZyCdYdU.-o!$.JN.!Q;p*&PWQJsEqEn*cMH.duLJdg$Qr.Y.lh*lxz&&!LybEbOBnly*ZHnQEhIok
check all 11840 DIQNMCWQdEI!AG!TSuL/zWo-qRoBFvZEI@LB;$+lHXskvXPp/LeWsTw!u@%aLO-W+lT;mspyfwIKmZ!uT!jJlorYafRCmQVyng-o%$oumKKhroP@DiAZwjLs
check all 11880 GR*Gq@C$eaKOLPDOzmppev-&dDDfk!nbRYjiVHt.dnPGN.eJHixCaRTTK;Pdkt$jtpQ;gA-cYRffe*VbrK.mPBfLQej*%sZOuBxzy.LFF;kizaTtsMHFfCoV
check all 11920 wEYL;%zvMCKVG@BteG!OZI@qmXOUARpgzPmLf/vJ;Biq!gEx+UoGqwp.QyJvoWkNzA+dpH;MtOs?AlRQATB;%wNRMY!FFegSXC.EihPH-@AShc;A!LZt-eXL
check all 11960 qVxjbZ&vc$EoYoY@yvipwqJAY@hGyHhXst?rNeAB&yBm&IdHIMwaqjXBAygJi+.ojo/ECW..jXfF/LDb&PYs/$FH+nHrHuqaeTMPTnW$QO?LX/UN;xFIW/VI
check all 12000 p$wLSZrsPCjnASzHeYijs$S*WI%HOs&igQXFdqHSpwafNOqGr.Yzv/!F-MHX;.Tif;&QaFClfz&VdPTq+tfqbyalfGZHCSjMnP/NL!%%KSb-h;ysrTFni-nO
check all 12040 Byy@Nj/LbwYxkVqTIIuTVF!OJgeVfT*/Eeih!D?-Sr-IqTaXNvqLvKgUlX*$tDhRhNGqqpzZBAIRBP!ACyWO/JWVVwj?xlkhFfG*IvSjjQyHKgqhKZWDWCLu
check all 12080 gaeYmF.VJzF%$XA+&XsR!ot*m$m?K$!mDIL;;GmJczdlVbcx+oXhXOwkc/KtTXX@fTTWqI*VAjZv&S;ubFd-BtjDhgQ?Ztl!tuT$XfN&V/kgwxZcrcSoJ$uZ
check all 12120 P$%hD-/Yihk&*J&+/WTM?&FnHc@*Qxt.IfbG!&ylNRh+m!hfOIE?%XwVy@rmztqaINs*oM*%C/.nE$KFobNTHzcgTxDxact.n?fWMPXYzWPG!!iMp&&Wl+AH
check all 12160 xjejJ;/ogWpnvlyREvO%Up+t&hyFzwcopnVuFfhHTNpv$EDj+rrwZuWdkMbrAY;Q?LAZQfEN/LB%Zw-aFnU+.MkOgprnTtxuhdWVQGkC/wuTFMGsd@hxlXOJ
check all 12200 EQgKcyRaI?xCF@ncMbzcouluYnFs-kawzkxiFGwGSPyaU%H-nAxL@GuIidNM;MuH!O$!g$Pr/i%TzTD.HiHmkV!j.i%WF*WN;p$s/Angee*QFPAUayqEDQOC
check all 12240 HbZfzHxUGvbT$N+WJP@OyeOga!Hwqfe&kS;g+fGl.i/*XNX-PguWOuvWA.jMVMXqQKsZtxiPSk/gqpeAwX!tBQr$d.Y$Q-N/D%PyH%X/c*f;T.uecVlz@emV
check all 12280 mEGDD%jwWrJGb?a*ADw/oKu/o*kd-Mkc%UXPCr$&a/%oKTMWnEIRa.tvIYzr?XaCa+UAiXHsLCdsxgx+!S@JLRVTJRhB/&hRMM/IKNqyfg?ZiKu.kB*wCxjb
check all 12320 +M!BAKCdlqEF!QbKefOu-fiLx$WT-x%%TY*dxhZx/CkGR!md/JEp!ZR.c@sgYKI.fqRIv&wkrNXLnPM%;h!RNRkXECq?XeyGd&BpSPkN.HCa*KZWFm/fLdU&
check all 12360 bnxLYGAXI-JhQoL$vuZGq$uZiqhVsuvsaiOs;tbRL/Q*TNV+cjFXMuJeIXelF%iaBSR+&tY/KxUJY.MofKBmo%ERpAz*xSMz+.WzrUvAqUEGKR&LH/-iPYGd
check all 12400 DMUAYqMoGBE/MN$.&ySFGW%EiI/nqeRBmGv$RjYXe.pEiVBIPw!NGfjAv+QgCu-U/Ipc!ckBOnTIET%NM@XD&Z/sJEP*IGwKSXW+IkaMYlIJRdCo+aFXoBrS
check all 12440 VkfEL@csKLWxE.qDk?EkgZfyluCH%gix&uZ/M!IG!*esVAXyHzVQOwPvhav&ubJMOvm*mKhDhkswB*uJkCiL.!b@cq+LXxocRKlHVoB?%qEtO?tZFjmQZSM/
check all 12480 bF*J+LfB*O?dia+yDsEnGe;lrLDUTmo+TIU?A-fIJJetlmbMUrAO+uhqguFzKBrx*zg?Ec*HktMHqw*U!SazHSWHbD%?gxFaO;WFYMbBzbbD$WxvyUIF&Utf
check all 12520 m.Hi-bDJmGyLYIlYGwo&AnzNx$I;F./iWLuBd-F!UTG/nOOuNy?TYHDWh--gzkhvE;fX%;R+vM@HvRhOxx%Ixz+MoiT!yto*PzrwwZ?EVDP@%mNrstKvbW.L
check all 12560 mVCZFGNOsaBxY$v!U@vDDORfXXv*-l?-hvDOLeDbK*R*r&oglmKoge&tZGbI?Ov&g.@EqKRtMnZMP%$;nSyiXXzdgP&*oAz.LsAzZrGTxNVs*dLxv-CbnY+l
check all 12600 NRW$zwvUm%;BiH.a!TGr;Xyb+kvcxioeYS!VJlva;ew*VIIBRGfPF@/wTshSa&Fq?W&*czq$ARWaUAboEVd?T+@TClIMhpJy$KlaA+RvXmUZdKBQNWZo%c*%
check all 12640 OP.TaOv?ULUalACh-Jm/HeZ+CTGNvgX@@c+ciSnsgiqTsZytgqy;L%ayzQiB;qPJs!ZQMsiiTsBp?@flsrTjdPpw%ITQR/?FuUYZfmzCEKByMkTfSYN;UvY$
check all 12680 ?ljE;aAn-+rzMdldbvkdTyz+sUrVDeYjYRghAPC+WrAGS*CiT%w;dJ*eHz+M@LuJJBVlSme?xwHWlV?OrbSs.GAHVC&R%nkb?YLPsCbb-qojfgER$!??@RTv
check all 12720 $?$.&VawEzRl$ME;PK;PhDkXbES!G-jVLKXYmscJorMuXheZSKKvF+KSwhYt?h@y!JAJOn*yOMdLRhwOhstpw$ZG$$o/T.Ms?rs!eTfVID;*XtQflz&Xm$*W
check all 12760 @;&gP/LtS%$L.bd*Pa*XlwHvOApZeteOOFsx-CjYG*/WRQoPXbq&U$xsJ;SSrFIjosxOe+F?BawxRV;UrBIjxLulYcMFBpouB&RYWZyhET$deSza?*M.ilYn
check all 12800 xOeze+ADzGf!Y.!@sBq-MpKsXWSblfXIZnDSHL+t!QFAJat;yHUgu$A.-Vn/&h+UzOmz&V+tTV;kqOiEMXMwm;@kpzH&nFr+hKTdUyavdyJfjeMFVHUIVW.n
check all 12840 b;%ksskWsXe;HFrBoI$g!*ZkqbUnfqJyEL$%?DtNrifX&rofX-gpVS;c$eg?nDXTclso@Uv!ok$PEyMHJTTZyOEc+$I@/fyWauCRc@Ys*qABjv$ht?w.snNd
check all 12880 SkFZQ;RbhOpytR.zygWE;ML;TLdI$@TllVjBLIRi!jawSg!zEiC-$IPrknE&H.wOZZHTEFtg&wggS;DH/@k*jM&cr%L;ze&spqUkCJOw+W.X!Xm$!hXu@UvT
check all 12920 wGsXIf!;jlTF*kiomFAOXJ.n?i-ZkBDXTgle!lvOkvb;hldYg!Iy&HYnr$ufgqH@/fSO@Mmo$wV*eXcI/+QnRs-bbfJk@BtXWlLbTYM%*UwiTNVsPDn?HA$v
check all 12960 UcKuLn@mM$woxwSVnWvb@QiniHQ$$aFHzBo%DnPlb%B/WSG/IOso&jVczXXm.?wKw%IfI!$W?A.VswMHcUsvu*FSP/$Yd.nGiXeiqneQjxSHQP-s.@.iZvHr
check all 13000 !L!q/e$HSOcin-iiAAFJkH.o@cA?bUOAUOMGGJqWPZDpomYzRqeqw$MfZr+Bw!xr?+bf*oR+NpeC%/kfINSraizudhAhZWv!cQMqg-*wTm;nPn%VcPOxxIwH
check all 13040 so*YA!nZMDFryDtBqj$uny*FbWeyDmJYBVL&LPPdORM$sXG-opeto%qKYxv&kRPC@r%@@Ra@xgZnqxRYfu%j!RfwcHzipmsdh?qtDi%$XiB/jVtuw+$J@Tz%
check all 13080 fKqUl$jwcvLWvlnSTVTttO@VOFbi?@q!qpOr!qfm$/cQDqbjeZXehdqxVNLMSIzuBzleFcivUNlv;FatHFIzV&PmdrimTbU*yJY.l$+E+++rKc+JmI!C$Vda
check all 13120 XX;/SpH$;NNUzUxVoZxiwN!KzhEFlnqBSUyGf*IZWbsVFGpPRsd!;rC/LWdhfciRUROHVuXFj;XES-gGB%tD$AZq?bSZz$TfTggBvxOFPJNHHF&CIAkW+xDr
check all 13160 CwT-N?$VuC/OLS;qDOIKXMONhyBVbP$k*eYc;YHKipIf$$&GIr@dF;OPI.LOBSLvzAPy.nq&HSGBCTMA/;B;JAwbd;wn%ArZlw?AETUC@XiHYwSXJ+UQUKJK
check all 13200 &GiOUcDBGGbZ$Udpe$PTBt%qZHoQFS?/.Nwlm*JxcbSI!ak?+RSDyAlHFxqPqpsxH%bql+HBXj*MUuocOkuY!!O-dlp$jOn%jce%?ZYTYEkjceBy?CY$;VOP
check all 13240 ums%kauapBmk.ofhcwNpmhV.womz$&BKDetplha?dISXJiWCYBVQdKWSDxhYA--QMI@TsE;LOaMj;f$McIaM%ZEmbSr*L*uji;sXbJ/uGrtxvIDq/AfhZIXx
check all 13280 PLPeAoBAeCsDz&t-Mo-GdmxJ$%BQveAiODa&-;H!Usqim/eOHvWp%asRknGGY%HN$e$W@simF?OIREhKgx-HaCWfespFzcb?aqlepH*mNb?h!coeEjlqV./e
check all 13320 *lj&KgmaZTeACVuKQ$b+qP%JlB!zkFyDK-DQ*Hr;BAD*vb*ygC%a%+RwNhMl*cCyu@+vmrESzBP*PgzXfehKXwS-as+$QTvzaA*FxM.Gg.wsvPpffRuocwjj
check all 13360 %AAwg?u%A%/UnkNj?j!morB*cv*EtxSfYb;xMx?Q/YiKsUaNgai.LSaZZIw%E%Z?vIttNylVtVfmAfKpHsfE@VBGQv;tJNdYpN&;a.g/ahAw%x$tQLAW;rR/
check all 13400 %I;aEsipAF@/GjxZ++WBkjeunVMcFkSaaTd*mhQguVzCtjzkFVZga&y?Md.&pj@r&TZF./.-.Oqa&VCbiEyJ@kueUxPxp&SmM.p$ExL$@eMGrGkkYLS/SwK?
check all 13440 BNTIdPGuFELZ/lYRqVtlwd@pfck-?OZfH$K+qChXAjPls/E!eFR%&C*CkNXmBIdzLdVIrCpsRvJtOBJvXZvsDZ?u.Mego-tRUBiXrnk?*wAHai&QGqcHqML!
check all 13480 hBPefha.Gh/hZMKeZoiWVkvYqNXqrAxVHj.qfvvYsUuxU!wXFPmlWWcxcDVvNBtD+nlrxzcX.UqJJK/$HkaqBV%CLHAjUvkIeGe/A+V/Cj.J.$gAz.&mXsuD
check all 13520 uUyoH.
check input 0 qRK3Y3K7M3K7Y3K11Y3K11Y3K1q5K15Y3K7hG2k3G11k3G9O1y3-11S3-3S3-7a3-3j3r3j12W1BW3&3@3*3;63VSi1j67d3L3w3a3*3p3k6O1gk3K3t3A3I
check input 473 NY1W3Y51h3a3h7D3$3T11l6QJfG7&3r3m47-3m59E3m14dP7@7P3M3H3;3M2jneD3Vu2I3f7G31q15H11C3l3m3q3Q3x3z1&1Yh3W47PG18d3G19z23a3f7H
check input 1009 f3Y3/8l1ov15m3L3a3%23Y&6k3&55k3K3v3x3&3A3%3T3Fn1Us3;3*43BT14I3T31I3T15Q3.3R3g3S3a3D3hZ1ad3%47Y&38O3&27K3v3x3O3*3R3g3mp1&
check input 1497 X3*3s3w31s3w47s3w19s3K3M3C3n3z3m3Y7/1I1-O3v3O19b3O7q3O11q3O5l1.3O11b3-3m3Y3b3T2SE3a3E3f3?3C4z1Xi3;103-7T11b3X3U3s3o3V3%3/
check input 1952 c1dgXFQYCb1C1gH1R1p1S1JrR2I3Z3@lY1/3N3G3X3M3x3m5V1!3B11Q3Z3x3Z3b3Z7n3Z7n8M1*F3U3%3L3N40EZ33x3Z31n3v3x3/3F3V3M3g1k1L%3q3;
check input 2304 if70!3%3P3-3E3x3v3WQ1?+3V61MP28Q3P35D3P3L3a3W3k3F3K2Z1Gq3Z73FA24*3A39P11G3P7G6c1F;11W11S3h3q13lb?pz1*V1Z2E1L2.AhW1c-2m2S
check input 2836 N2@4bK2NO4V1H3V1f5l1m1.5+1u3+-2.3y1X3u5pS1p1G1J1@1UP1Hf1k/SlnuTDv2y2;K1J3s3w7p3w7;3w11;3w11;3w1.1S3w15p3w3p3w7p3w3p3w7W3w
check input 3072 .1S3z3E3C3/3n3/5HAz3I3z3I3h3I3y8Y1Px3g3X3g58%P31ZP1gX3g79X3g18k3g3z3k3f3k7Q3k7f3k3p3G3m2US5U1a19i3a7U3a3i3a3i3y12B1bG3F3C
check input 3574 uy13r3y27D3B3G11B6I1/e3S96kG9u3G35U3S3x3v10+!CW3Q43j3Q21Xc48x3c11$3i3$3U3;3R3h7U2!1uy3x3K3P3S75U3S71X3K3;3v3o3j3Y3e3+1w1/
check input 4212 v3f3!23G3!7J3!7G3!5y1x3!15M3X3L3w3Z2?u3N3u3g3.3f4J1yS3Z3q43U3q79U3q7i3g3W3y3e3F3D3j3A3t2pFaKP$tk+B1KI1q1+1;p;1P!3Z3&3z7-
check input 4582 *1!Hb3+3n3.3d3F3tZQZ3Q11@3f3S7B3S7!3S3!3q3k3q7S1Mq3e3;3r179;3r39*3p3D3N7?3N3?3I7D3I3D3I7D3I3J3I19D3m3K3Z3a3N3l3c3p3D3w3@
check input 5064 j3a3w3k3l3a3o3w3j3l3E3N3c3Y3@3N3B3l3@3K23X3&3k3j3l23w3l3w3l7w3l7w3l11w3l3w3l7Z3l7w3l11w3l11w3l3w3l7w3l7w3l11w3l11w3l7w3l
check input 5408 w3l11w3l11w3l7w3l11w3j11U3j11z3j7U3j11U3j11U3j11z3j3z3j7z3j7U3j11U3j11U3j11z3j7U3j11U3j11U3j11U3j11z3j3z3j7z3j7U3j11U3j11U
check input 5784 j2l;!my1$2l3$11lAY1I11Y1V1h11V2CN7G3o1k5z3k2Z4f3ZDX1T3X4J2Z2vO2m-3m4E2d3E2xN$2!2Gt2+Q3SBS1D3r3p3/3$3G7E1%A3G3!3b3B19f3B7S
check input 6031 B11S1q1!3B15S3B11S3B11S3B7f1q1!3B3W3x3V3+3F3%1jWL3%7O3j3h3F3j4w1zv19G3v45Cd33t1gr2xC3v7t15I3/3v3S3D55M3Y7$1la3M3I3w67I3w
check input 6523 N-17*3-21F1g?3Z3c3s3E3Q31W3S3W35i3Y3-3Y3-7y1O1Ml3/3X3g3P3-3k3-3X3z3V3i3g3-22&3i3&3g3-3X3M3Aqj1G7j3G7S3Q3g3H3G3U3y3L7y3?3y
check input 6871 %3w3v3o8l1%O3Q3a3q3F21%o44Q3o23@3D3b3B3A3C3!3t1YO3?36fD17?3D43Z7S3;3y3Y3$7Y1D1T?7F3?7F3g3i3a43*3a35-3B3S3C3/3-3/3g3c3p3%
check input 7341 j1io3X3T19b3T7F3T11F3T5a1V3T11U3?3z3b3O6jb7/3b11&s1@W3Z3W43M39E19?15x7Q7W3g7/3w3T3.7Q3a3.2fte%hWqWk1HsEP1V1N1iuj1?2No3R3*
check input 7705 %t3l3B3h3S3p3d3U1.1h3w15W3/11D3/3A3l3A3v8T1Xds2U3!3A23v3A55p3J3.3g3!29VA28f3A35w3W3C3?3J3E3@3;2f1s-R6I3K3.3J76$2p3d3$15K
check input 8180 $24yJ45.3J23C15Y9D1UF3o3n19Q55i3K27@19M11Y4xA%ktIiWTbnyt1GQ1I1ox1eP1i1;*2.3ZC1S+1h1*/WU1/*nc1VaExBP%jR1h2dJzM3Q3H23V3H7G
check input 8579 H11G3H1s1Z3H15V3H7G3H7V3H7G3H5s1Z3x11Q3x7;1kG-7d3-3c3-12V1Z$3I3L3I57tuz3u28%1iI7L3I43L3I35h15F3z3v3M3v11QT2z11T3z3I7a1h1C
check input 9023 I11y3I3y3I3a3I7a3I7P8J1oa3&3%43GI62G3I3C11X7x8J1ZD3m3u3X3q3E3M3s3!3V3t3D3g3F;2I3R11Y7C15I3F7r3v7%3g3r3p3w3?3E3m3fL1iH3p3F
check input 9411 ?3v3$3%3w3O3m3Q3X3Z3V;2/7D3$3f3$3y3f7u11f3u3N3?7z3v3J3R3I3.3q3*+1QE3j3%3k3T3u3t3v3a3C3u3O3&3bo2a11z3N3k15N11g11k7u3C3v3.
check input 9695 *3u3T3xi1&c3Z3V3Q3Y3K3A3h3y3G3U3i3m3w3?3E3T3Q3T3P11*3Z3r3Q3l3j7t3/3&3?3g3J3f3-3$3G3$1*1eN3K3-23E3-11E3-11E1c1!3-11&3-7E3-
check input 9984 E3-11E3-1c1!3y3F3A3N3m3v7M3O2$d3V3%3i3j7mc1at3Z51P23;3P23;3P15A15!7v7K3@3W3R6/2vfOPI@%1x1kr1H1;$!1.fI2o3Y3N3P3o3B3s3K1zM
check input 10314 ?3x2Z3y3-7$15D3T7u1I1Z3D3T3k15s3k3v3d4o1+J3m3f3i3tY34z3Y43z3Y12*1ZR7W3i3tY26e3Y39Z3X3q3*7Y7HJ1gr11a3Kr10Z11I3Z19-15h7&3l
check input 10753 v3-3X3x8+1bZ7n8U2a3G3h15u3h39Z3/11w3!8*1Re3QoH+@fFhB;drjnDfOzUfkCXEBv1KhBub;fD/hpOToFS@LAFm2AeoDniKDZaE/OCD2z2B1zb3@2c3F
check input 10988 hK2z$2F?2ym2uz1Yzb3Gi1LYwiPBAEMd1GLwqmRJE?k-Bz.$X+RgAzZF;mMJnYt?T.YqVBEFI$%;EBf1AnM$+qDp-qjNKTY@Vo&DYLzQCewEkqACxaoLlSEm
check input 11114 t%@5t1L1OmOM3VP1lH3r61F1r7R3r51B1+1r3A3C3N3n3L3h3U3o3+3H3T7Q7l3-1c1C3k3i35k3i17t1i3k3i15O3-3E3O3I3h7+3/3P3x1F5e61F1e65F1e
check input 11670 R3!3R1a1l3u3L7R49a1R31!3R29a1R19!3R41a1!3R11*3v3K3M3K7Y3K11Y3K5q5K15M3K7Y3K11M3K3M3K5q5K11M3K7Y3K11Y3K11M3K1q5K15Y3K11Y3K
check input 12142 Y3K9q1W3K11M3K3M3K3hG2e3G3e3G7k3G5O1;3G3$3O7Z3O7m3J3t3J3r3J3K8s1xD3w3&15n3&7H10ah31t3h19k3h11D3$3/3b3n3F3T3J1mL3.3l19h3l
check input 12492 mB19y51g3+3/3T3?3j3l3A1.b3Q3?38Om35w3m31/3Y3E3S3i3%3N3J1/@3!3.3h3l30mB15y55g3+3F3T3E3c7A1wk3Z3h48oO17S3O27S3O15@3d3$11F3R
check input 13059 nR3L1RI3K47M3K107M3K31M3K11;9z2C3K19M3K3M3K7B3K7Y3K5q1A3K15M3K7Y3K11Y3K11Y1q1A3K15Y3K11Y3K11Y3K7M1q1A3K15Y
check rider 0 f!KB!hj!;mY+E*aYrGeu1Ylc/PpEPBGUWw-.pIAwR&ldhBkb$sEq+.kRfklXYA$/?Itd.ZiUyHJeAY*EywojMk$v;dkRntu1@xv?KQWEWM*SIVy1$HW1UDrn
check rider 120 %CBWli;XaEwFLtu$B*k%PqsO1bsq-ezC*@/FWh?oOW.@IAoeVjn&Kb?Wl-$IS*SDaSd!DjHmdGK-NQiUs?dfw*AMHQSs.Flt!fTpnhZcEYF@TgromEcALni@
check rider 240 /$&;GgHNzn-rEIyOJ1au!zBm-qLYRyCKmXZaU?*h*?K&Mu/gjuPg;spAGjeoN.pg@;.J&.pw?qKDb.Sm$&1cDd&GAw$nuO$xp@WGYHY!Fw%sELko&*busEx+
check rider 360 xwMG.nD*CY+s/fBvJE;xBJ/WaC?svfzPIha%x$Vh%UXuGY;Q?XGJteTL-&z1JvQtGMBTOlzsGl@hahSyEgozwpDhbZip.KrPctvgVNFoZjrfPpbuQJoTBYb-
check rider 480 IGZoYAzvdLkbakfJSBCWuVU?WDxhbDkjh%eQJWjaleGtWehImj-Ww/V%&NlmGIn.jFxdTXdAQPs%r+*1qu-ZPjr+J;!wkdoNh$afogAzkaLvOQINWRXEcs-@
check rider 600 ZVNe*1EHoPnaehy.B@k&KzIpE?Opj/dV%EIBZOvGuO+ZDU.VHNW1L?D*-KljHavAyPjqfiTGCpUFq+qTuZFrmon+ZuiuxO?@N;cGhnBC*t+GvKvS1o/gqt?!
check rider 720 lEIVU?iS/SoRcaMjPYIS@JOSILWP.XR&bySrPyNj1XZ*oM&qTHist1ieMQdxUPkzXhLHMiV1plwio!Wcq?OQ&*@ay%Js?B.*Kh-S@-TMbXN%HZ$hldZQO&zg
check rider 840 PAsFXlNRnPju&tsrGhLdnzC?mnInxDuRJ-GMgpczuOF.Us+fl-TfbJkbDdH!1x!TQs.HtASQbX?sPZDgIXMbrAWIDG.Ubup$K.yoyF&uKX+LwlH;/-y%&bcE
check rider 960 rT&rWeq$RKZqwf!-AZk/uWA;d.RifADxrB*YEPds%xFkQbIh%YaMaoq%RwtB/m+a&xANgToWCIFjQti&fFPhxS@MzdsujnXgiFNa;&OPiknUgpcpod1.GERy
check rider 1080 ?*@G$FpHiqlu?UQUM?bMop%qO?s+ZHUCJ.CseIS&mQ;YxCsRjQ@obsY1rGFql+1efb&fcdKEyBgdPocjhvgO.zoxSidiym$nSIDidYamREtY/*%Y.&u@FRFM
check rider 1200 B-fv-Km*jglbe.FgLukG.g.qCLpACzCHqEIjAn!vFkqDXRrMS!/.ndW1wjfvROmC@bo%uVkmMhvUXKloI-Ab/xHcAKnLKrQZL!SCgWJuxfB&ItN1lxqGYqM/
check rider 1320 xKJkILjgc+jhI$vY$!$uNqOtFDHIgVURE!%GfVQZrCqWYKQIUj&@?CUHBQ&psLO!/NUxHLPGwxCcDExY!;c@ItN&VxnkRhM.q$kPc?Rca!YNSzfG-*n+TWfs
check rider 1440 HDvHlj!Fo$@JDKScGxKj1O/t%xW!eBo$Z;eYFM.$IOhTUptbLYq*IFD.Js+vLbwSTJHtiwC@YyJiDIVBIq+z$f*@RqLI-He%PwA%e;Eb-;nPkhVl!r&uX&eb
check rider 1560 GKbCHdoYlFx+LroyOy;dKg@&eEzDZYbapWxA%dQYWJOWmFUMGQZPiIrBhrK%VItoFGCPjxbBjuDRun$QrdekwCD@KGE*zM%oaG&plx/HpKM*l+t!zM;$nAKz
check rider 1680 sBX&JNQRsbjRFkTOynysD&of;?yd!dXxZtqr$dfXUKXi?qs@jqcCltiE-Y@z$V?%lAmF1K&moN-$cv%uQhUpsbXj%EgNq.?Qe$YRNKy+k+QJEgLo&/uIzBmh
check rider 1800 m%q/?-mkscg+Rl-TAkhfSwD$F&NDVAXmflDRIGKiszbG.g!S+XD+RZVlMqy+K;wKfMHThzCm1J$TUp&x*DBza-O@n$pPtSzbz$HFj!I!/H1piW$bdC*tW.?+
check rider 1920 on-+QzQkX;CWQVo$HO+iJndhtXmf*&KqC1z/aBjNq@O.-LgSR;IEGQDcIi.?jhiGMwWJNX1wgTVfLIlWYN*fBK1dCxkAHcobrBXLerEMRnaNxHTKb&.-;nDc
check rider 2040 lD*h@-AHX&.pAZ/$rvtS*dvGQlzI1tU*iO&ruh.WfHgBK&@&KuvTu%tjcbVW/;b%jgyTbLa1z?sfbZlCUu-CWvAtE@x-*LF@aGqGpmQAjDcJfspefeU.MsGV
check rider 2160 thnia+dH&yRCldcOl&NOs+COLnPsgOxT+AsrmtSd!snx%xcbsnh/fbjlWhK@hfMLHu*jO@MXPVwDw?*%gfU!EOtw/Vqp-CbWgqzks.oKP.wzmYDLsPc$;sHg
check rider 2280 tHw%haHf-MQuqTDcWcAPC.AGLTDrHrta-YGL%CaeInu.n@Pgjz@ZPzOUQuHy-$PRVFhjhqvgo-WgwYd*xhJGpX/sU@RK!hafrdDYGum.jmxmIfFuO*MRxNT/
check rider 2400 rkB?dguxfkHC+elg%FXmyzTD%qzaKcW@A%N$rjF/KxcN@wpaAf.rcTXeILO?XdhnP%gCoWcUkIlMnB+/G?iHGDLrK$R*pYuM.l;as1FQAkA?*!.jP?hpLAVH
check rider 2520 Jr?vozCsCI%-kiRsLQxP*VGaDFWCO1ZnqCmy-%GiqQfVRUN&ck/U;@GflPxEaD&VkRkgqnOBI!S?*+DQ@NtoYctU?DRPcXd?r.hJQNLKwLJUjKD&gT?GOW*j
check rider 2640 FnCascSw-R.N?!dMHW!%roRtJTcWnJjnsRSgx*gVlKnfWMtJDMkgJ1!RJ+agp1U-N1d-*UFT!jaDthRbhoBmwnuAymiRODiyFVj!&UhvyelTdSjg.?qmWI/d
check rider 2760 zLDl/gJ!WHMAcI.FsAF!1Wbxiz+&JzVXCwMzBlXDYKcHjR+Ipc+kf1BfStMk*Ts.hqRm/ol.Gq?khrc&1osf+xKDhOp@*G@ECKs*+jWKY.-F.I!E.hU-puRB
check rider 2880 WygA!@XqlUbtNSY!VXh?M&VIu-MCDXFA%MFDsQ@oaNDVkIfx;*xocKuigT?@nIQn/UGk+mKsqrKd?KAS;qV!;JqsVUtS?XkNDhK?HqGNsCeNZOJsV*x!H/E&
check rider 3000 vki+1pjb1/y.SXY-Qj!Vc.W/b!HmMh$&lS*Vfs;IjWDg;oqzG%$Esl-Hl$HzHg+YWDFTegMvFOxe;?cL$tXOkb@iU1c1lcJ/RGUafKMNeCuD$SA?aOEpKdOl
check rider 3120 i@DsDb%TqK&w.1nq;jD?E-CcHzBDaoF-ko!dLA+Qzhi;BpN!pz*UBniUgul-/on*/-HE-!LG&NKOIN1enkD;KV$xMwziLNEtsUeUrtLASxl./GcFW*rtgKey
check rider 3240 %hZpLmc*gsKaf&gaUCIWD&S+UqtYXniqnrQln1N@doQJ+zBaGCS$sR@EraV!hktwvfW*P;&Ju%QP1tqkYxAu@x&k-IFitGDwUhYPo;.VrTr$-CqbPKS1Bzol
check rider 3360 $jbI-&ptbnYTmE-Njv1-MoZUpth/iQ-;+qBeY.Mc@aeEuXSc&hG*w1kSbDwQRGHXgVvy!XSXx!i$ROfKo;tB-svQO.O!;YEIgGbdxm@EbVfDBlivJLKmpdLW
check rider 3480 fR$yPEM*$s!UPqAr1bFtVM+siwEp!vbvKYWAUt;hXUqZMg1vcfgUxQEC*JTmFtPrlyP+IqpnTMN?;WH@*.pE1cUS@iLIGp$D?jYcf?+&vd/X.fzP/Wdm?Gyk
check rider 3600 htCPi%c*XO.KgoNq-oLchdAWzb?sVYyHwR?L;TaVyDPCGDz1g&+LyMJ1/Xi;*/F%$R1-QDcrSxtZmDr;/EAm@zw?&zbYS*rwYga+%Z&@eKvMfuXQ.t;gAdMa
check rider 3720 -N1Cwxnv@V?%JO.-W!Hxt;?!XBkjl.1!IxEe$ExFUG@;JWfD;qUCDu;uMcaJbHZlrNk.dM;$kaxUSKIYKb;JVxYcELyJ/qMkfUQE;SOW@iodvXYdQHjBFTx$
check rider 3840 zViFy/qT*hzW*zaY.!x$DnLXb-MG;cGnbIrkiJ$qTFHql/bvG!kwkq+a@hHJfLtgxP+RDTA.GaH+ebCOY1IidT-DR/ZW.D-1oq+JAVuJQ%jOsSKy!KjdA%GY
check rider 3960 gFBP?/HRokHzcTNoeUcMFxLbJK;nul/K+Ah%hyewRdcuKN-rvAHL/bedC-;.Z/cHCycG.kZEl$imz-BYRli.R-/KwkGqPQdQfJmAs1WJyPkn&gmhRyBa%jVi
check rider 4080 Q*/LxnaVrxOmLmq@RNBflQaB!FVvE*wyD1wUwMRDU/$uP.dP?MPNzo$rPRPBgfwJLw$pbgn@!VkNh%ZT/gMug$U!WEu$%MO-heYv?nmx%+k.VQCVLZ*f&;sZ
check rider 4200 C&LORqM-Lzevl@GHfewcYFuPmnvC*lknwj.iufgIXIf-@ARjiCtgjALALhgmBsp!TWJkau-vElAF$&Eue1KYb$Bhqvfv-*LnYFfKB.aqptcX/lsobTxp/vRo
check rider 4320 JcGK%ZBX;/p!dWQpXoNKTxANed?jFpft/TUWLVexXYQFnFjLSwPLSko@HV!pQSFUS$mYsd+gtMrTo!hP/EjrCQEv;WBElEbvXQr?NH/KvA;eXqbDt/!rnI/k
check rider 4440 @.kP!rnAlY$%UNAPZTz/lKgSNlunSCb%L*JvYmAcFobjN*snO@L$@v-TqINvhQ/BSGwdOvERGoQmH&TKsMR&;yPUqLA;j+DxvtDdLUo@+YWaHuqfID!u!YW?
check rider 4560 V!qfSM.ABP$by.qh?Simv@vHyfZyr-cC;Dxvt$O?FTB1t!KnKnXoUwM&d?!Kkd?Er@;k-+gSNWhUFc;FtxJ&kEgwWH$%dHNpqbNfeG!nJC;R/wFcrtOp@YjX
check rider 4680 WJeOWiRU*QbRC@ZzXkJz;H-%zxlbaCgZn/*QPiVtu-vGbqD%dGAXN&.jah+iJlsQOlZtupZ@&PE1DT?@T*fzxuoSvWLqXNlBRm%/gAkj-UWRvH-mPSe1qu.X
check rider 4800 oz%NGa!*mE@W*vov.x+tyUDxhLzgGLr;QoytSMQklce;rsQbjG.lm?OmSzv!.wENlVoEe?eLjVYjr;I+lFZa&sSk.Hy-/!irXW?/BZ&nS1pRVS?vT*TWQj+W
check rider 4920 +IRuDNU!We@.Pu+RnNsZxXWru1KVg1JgUCpaVywGwWPY*oSAEU-*KgmyJVnKVvs+OsTM1tfhzNOI;TsGhN/%QoK$/gha*cnzSP+?lLrmsLlRjQjiB/*Yhi/N
check rider 5040 UX.1NE%!jBXGLhK$yKVKEN!L@ESIJMbsplH&i;dMVGOnBzKDm?d;lBM$qiwhOMYtjzQay$vL+;UO?ZduPf;cWU?VG$.xpv%1Ysxed-l?HNvHKCAEdb@RnOCc
check rider 5160 YUNvwoWTLKnq!Zl%vqlVYtrcCHkO@fb-p!u/cZi@.TCYThWQ.+v?jQnB.&KBYJbw&avx+UQGU@*VFu.sPkoy!DU;mhX-f+/mSytS;D!sl.vjZmP1NITW1-@!
check rider 5280 -KvECr%EOV&vfYnRLS1pb&zTawAcCqZT/N?bjNl?yThkc1/.ZqPR%u!E$M&C/;H&GZ%vk@vptP%sRNpXDeMVCZ?YT?cAUe*&or*k&@ERkl;xFfhU$@-yOVoz
check rider 5400 D?PUCgqW$BWFtdlwOwXVpEClgSFZhFNHeFmpb$lbtzk&fGBtXxRG1OwD@Ji1dOXonc!CQmsMgc/JZy?m+Q?1a;N-cw+gJDJnXYbTDlG-f.BKnHM?oqHSgOV;
check rider 5520 @mGDFQVpkcK!capH$xveRxUDAnyJ+.ZWxpK;+fPNsv$fRQbS+Xhae?caTX!E*DxR+uT.vzoFGw.VM?WTCe.YlV1eRg-ol!BZ+vFWaeKl-+RgGpa.goxgJSR/
check rider 5640 w-enutd.JBmHq/ZR&LcYEqPCpBU!u?nD!W&e;/tOweNROprSNgcF?X$VRIVc&!gZS@mo@!bN;ZsupobWtoq1uD&F!IrCzmtVeQPLOZDJ!K/KQgEiEq@&bsW*
check rider 5760 vf&F;*IROQl&G-iaojeOJSE-iLCLXovkvxc+szaRacQYs@Hs&Y&T.jXLa*Sx1$MQyQAe-@.l/ho%*f1JRjMY-!PVmxoyI%+B?YZIEXlQrcQ1C&%ngsThoPDO
check rider 5880 QzefdhXCgP!zDEW%+IhEi/-dW/e+i+EyjZPLW+f%uegw/jDvnJl&VMByYJ/jwIT*LfGtTNdKxVrJatw!EXVAo$WYLRZEbfqaD@elNkbAd$Wd@GirI!asbrxJ
check rider 6000 z/VkmBkh!tcuA$exqfRgKDBpeA;G?JfRyrsGX*FULwRKDbTG.EQZyfcqwy-YWDCWXSJl.TDTVLCxpefWoe!m-jUwLXkHpzAPcQ&?OkZBubYK$Tf/AxHW$hKy
check rider 6120 PqJErtlpdKOMEzDZ@$YiLu/Z;-nMJhohY1Q!dcJSAZETDUlf$cxpVCDbHUEwHBTQZ%zcG?AeJ/H?zA-KvwoJ*D1SGx@TE.yMnHf$EWOki+SH@H-vm/gArSI;
check rider 6240 yKmNmu-Rpl$b-sdaJWveMGgqOLYit-qkPsQLVGQPaRsG&$@FyqMSv!goy@l!QPUBicX&qi%RLI?mrVf!ORPm-agP+eBsz-eJCiOdesurgu/$%1ezKbGLzp%f
check rider 6360 @r+%?&.Emw@FIBDfhaFSyNTUwJGg%ysPMif!rfIAct%;pIleQeciF1xuGFm*IpHSB@m.YaT?O@FbRXx+VrMN.wpxK-@mDKYBwxqmevGAEKWjHhkwbilSFOCe
check rider 6480 LoBZrJkJsp2M.+WBXqdPy*jNGYN-b*%HBMbU%N1&yPoS?p*fQfYOrh&bNIWdw-%tWZJDFdAg&T?zXJzMHO%!?EHe-?DAJ1GWhSsVk;VLYDkCisfR1PUNyWfv
check rider 6601 @Llse&RcFAkfXcQGNq!SOpItWAoylpbykmkuKwHPgiy$PtZ%rz@uyr+%Tz&eGsQVaQs$SFwTYokfrBORFLBXq$LJ!;TCxAjb&bYZHByPj%-Q!FOBIU!TChNy
check rider 6721 rOIz%P$AI&vUI?VFkWJCZ-bcX&lgztBkSA/?hBPI;%MrU!MNH-?AlNzYBLSdwuOlq.hb@n!lBOUBtr&BwyEopP1nASAt%TUxSUXGATpci!ncbjehdFEF@gSp
check rider 6841 yQ1jf@$aFIBw&!h%j.sHvWinv1alhl+!/.CeLVYc%./FByqyDICqQ1gt1gBpKSTWDdmz+RGkuYg@hbGIWP@YPnmhHjzNXyvWo/SlhTLDEcvrAzwZh?HuHy/f
check rider 6961 iXeQg&Sy?nuo-yOrGI!kxP/b$*xsJ@PuTJC.vVmO.B+k?D$WPwpzDYeJcr+pM;PebapB;LkCsC%NMwX%He@&-1zT@LVghD%fUdoWTqY-RfIWN*Ab/Dafvs@a
check rider 7081 &r$u@lvnQNa*tQVx-YRhVn1YucbSY1BQhYjrVDz&cP?aSv1+%SDhmKles@$dqjpB+FLVTW&J-N%;A@+N@rSBlitAleo;fnuPgPNfRaTFCo.$/D/pPmRZUpl.
check rider 7201 FWn1JePfB+wqiouef@NPTIV/%-+wFYtGYh1tF&DALnXaXHeOn.IQ;fkKdRBzlx?vAumR1VLngVm*/W?&A*J.OQALfpe.+ic;jYNU%!d!DToJnFmJrLOgHGNd
check rider 7321 oDfhMBKqhVQHqu2K!L%pKuJoZc*OkL&;Qv+w/&Maho$hVxoW@nwyiLvCfZLyprB@nREDHTsaRIbCn1ShPsimy+pmHwAVtY;gbHOhx?UoYzeMc%@-g1pBepqr
check rider 7442 .jBRZ.ORJBomcVy;RFoD@$n%Zeh;$R-;kq-&eqgoR1&bn*QFJSY/DzrqitUCI-QYh&k$UAn$%lBXBsGk?Ib*CgriUk?tZerC;RlA;gdpBj.wS+kDWnbtf/;&
check rider 7562 TCVZmNjRHmeDjEuL!m&lc!$Xa$Adflx?R+yh.-s&?EoDGTVUcVtrHkaEXdft!l/PE?-Gswhj*LBz&i%T+QI.KEVeYu.LZ&N@wagZqbY.%gL1kfiYcNz;bIpr
check rider 7682 @FA1awgGRnZM$mswZvbY$1co/ojskCZJYroAbaJ;rdHq$xFgNnrncwMZ;ip&$EBzcBfVzANoTn1NSsVUzDOticq&C?egI*F!hAWBMnuy%YzQ.XGLgTMkNLYs
check rider 7802 mw-XtBlbvBEHzFkoXFARNeXVY*F;ZPhNRvItNYFjIrQXDEUnKYZdAHlKOz1eLFKGQgOKIOiXC*.Zljs1AMdjPm*%VimM$su.v!XjlYPZBJ!GSZF@GcOF!mLx
check rider 7922 ?j?ftalsuC@iBhP+ibPRMWif$qfNp;UtNe@q!/aDy1HzFRp;zOy&;VySVT$W-*iE.vZG$gTWXZ$b+$Fx$ijaqzjmloKPuCNsqwJufbdniYit%1Q*aQM&q-Ki
check rider 8042 -1qNE;OkTQ@XV$y.tTwCMxjF$HhJrswvJMFTHJcRTlYPUSleKPyZWDqRnfk+-?GLRbUW@LZWHQjoRMpKr*z.I/%DkK%RE-IQI$xl!VPZyQArkX.dwg!%mtJU
check rider 8162 %JjTDH+-ipvAu&jR1vHAfcje!@%E*OvJXekhix?AJ.Ej;uZB+pjZ?ZOW;dzT1KzriKtjrLosBmlBE%@s&h+qQ*%g/ucSh.i-hd/g+1f*RVTCYNbrz;W?Vt%Q
check rider 8282 UG-kDUsNjoldFKlZTcmcmh!G$/tdxSqTgc*oa1KgXdZQ?+czrzc-l-PYOmoIKvV.!ec/H&.$AzQIq.dKwIWmfFvQHmvyojKqYSO?vW-SBS;k%fDF;UOpGlOq
check rider 8402 pGc;1oxPk.f*IUqS;eNAwoJD!rM&e?YqhjWwXTOP.GbHckLQ%r-*tcuek-YxLgbdxWfDHuRTA1ylOEmpqstGil1gXYA%+wSyDpTv@hUbzrqJOJUWzqdIRndC
check rider 8522 PrTrc!G-J;L+TqJ@Gh1*-N.toauji1g%d+hTUCMC1dI&cM1hIK%xsOqkuUVFhSPIZhVgjxurdKRxfn%Uwv1-qgDMTGskL-FezVZ@&f1*;*SIFn.W&1qyzXjM
check rider 8642 &UTPyCL?X-SBCajZ&VqHfQuWKVCbp.dfNlTqPw$blOgN+jw&MhAI.vpLlM*oiNj/vC?yZKOs;MIrZvkdqTUDUHfNWMrz-pl-CVg*tsq.D+?GrDoSIRm*S;G1P
check rider 8763 $jZHG+nJzD%ngh-gJMQ.-A?VgI1qsI/MUX?+emTnt*&bVd/%/.$@Ewlyu.QClD-FGAYmfc+a%/JqBMTzvHvOb$VqO*Zj.mqmK?qaF!Rh1c?ik!plhdoTlqG.
check rider 8883 WkThrCVON1yJmuKYT1-P?nuFlq@&QvaeSYPGAsluyvds%pNKbSVpHGYRw%YZmgKdBom-oHx!Zla+$B!1fXFAC!lx?M/se1SiRkZMROt;WsmE$E;XahHiUTQ@
check rider 9003 tlOmRX&oKPJ*CdvKkdO@dazHkUkziL?%f%DF%rlk1h%?eTZFHghPTzyr/proaMoTZNyxFdstoe.cIYN?lJ+UW-C1I;EICUH!nXgJghtXUr+?b?VfQeGCJt?&
check rider 9123 CXyHkumWr/j/cvr%HEVhCNqyc*MYGqzbl1$JGALnwcFAqHgLWtrprvzvJ.ejcCBYhtrN$xCI%+iwiscpV?HiSjSOXWBIKcEXCopfVQoh+@a1UVADLvNSQB!i
check rider 9243 NhfzBIwa$UyVYcQ/fne/sFkxFD@OmTxQqpRAEfb*tYqPl.ESiqXnt/s-cDTISFAEx-k$f;1YE;G?HB+CWe;QVNGYGYeoqtcPdch?R1ryR/mUOXHvAQpH&?!c
check rider 9363 g$OfuJWHqYpLHr-zPOmnqSGaS;d;yZ%D!Uk1xpfn/xhQuWIpeEJSFir@wUefgs?d*ts*wIGyOGBp%sUSh?YLuZAGyjUM?LzIjRg/!VvZHzfUjrGTU!ylISNF
check rider 9483 MDc1K+bryY1GNH-Ec$rtvml+o-@&!SvWQt-LI-CHahjCHTJ&WhbxkWF?VyOtBHr/be$n!PHYVUtrgZ?Gfyp$xo%-Sjs@V;c$x/p1&s/&QlYaKoGt-aS1bgmE
check rider 9603 LDhD!*+o?a-?ecUHyaGfGL.EZ%Dq@XbsrLv;DOf.;iylCOTXY?KHBLhHs!uI&@J$Z?qbneH$&C%KDH/kskOB;Ik+%Fo-KDN%*Jou1EFI/%EybCeuSgeuPqyR
check rider 9723 Y&a-rvkBMvLW1bTWKaLU-?%n%ougvm;Va!$oD+gdEq1uS-jDCQdG@pjiDUN$PXSj!uR%kL!ANa1L%/oYxrw*wMbGW$SCkgB1awAC%Xjl+XQ;BnThO/@uzh/v
check rider 9843 asqfRspJY$NjFmxlOZX;1tPymnNgVlskFUwmoLRSwKATZRSm!FrhVWt/TlFcYfeBufNuOF.wp/zEDjV.W.Z1Wl1r;O;tH/pebf+LBucAcDfu?eTf+aIJUHx-
check rider 9963 WbHTKSUZeJmSukvVdCIfyl-ECrs&r.YRS;W@&u+MvquSc1M/EXk?MsT-GhxXakjhXuJfsN&ynLZPF/F*OBFgvlTh$hB.vQZEJE1iLgNlDOt/RbGwWyQ%P!Ed
check rider 10083 FQbnm.WdxM/helcuJHrVwyu*+.W?Kg*urfzswLmDXF%Ue%RoAmHrwMoO/pABuHOjdDswiD+nCipH%pnk.q*?TXnJr%doegInbuNJILhSlvFqsQeQupxqH.ZJ
check rider 10203 /H/mjQoyrMI1YKR1mfdi/s!b/GzFiKtsD@1+xUeQdi%/e*seJRxFOrXuWTRNANQTbTPmT-yWIUxIJD%vqSHYHOnvlb*YuS*T1y/-e@BqoPndZfJIXMgqhpOL
check rider 10323 +XEsfo+f-X/ivF$r?r-TjrvwJFPro&/+Yq.h?aRWb;!@%Cg%O?o+1TqS?dC;$KQHAo/Oa%d/+&FiFPjXP&PYznVGdZrhH+Ru+X;hYnvKEco;J.gEDJzi$+oP
check rider 10443 *xHgz-EjCk@dHR!ueHs-iJUR?s&W@MIRv$v*DTQ&bTM-sEuwGyOh!lb;@pBMdhp$/EzeRZbODJ;@a$J-ZewpQ&qpT&V$Lb@G;FiEkKevcsGOCEJv@t%imabK
check rider 10563 IX@t/eaLcpLUE.uN;Ns!kVIDlJuLG+lA+ez;gBPEv?QMSjoImJEDF?fuHXQf?!G+SJK-McLc-cLryRn$eaco1@z1Nm;u;nPzytr!j@YZSi&spmowDrQpmT+V
check rider 10683 Ums/uvR%OgUmAav1i;%/iLD*$sE*&ajnOSYaiJkQgDJuRSTX!pkHyxNhvC&WqdxR.gn$/cM*F;snT-trhsGID!%F&yj.j$&eEmNVoEZBNEMVxqF/HRJyExJs
check rider 10803 PQKBeOSQADLvl+gu@nQTx?yY$ePopLnmUTVhU@EfDz@d!VYNJgEorViLARCJ&PGMRQ?@CHLXhSqZ/JbhR&QdlXSmZRyzZEqsgSZpPcSI?DFi!cUwFuWYilzs
check rider 10923 *;HGCBMBqIJUX;LDeIeA/fZkg%*bNkZXSeb/fOf.bUwr.fi!XYUGDyC1-j1oKtBI*S@Nz$Wmxz1FcPHuvteP$-s?JVJN@sO*bAsm&Q$EqSVjn*IudAc!iC1*
check rider 11043 NFSxDJo1kEaLxihHwXQfk.RGWcf$pDlNuAhBgaqDdeG+%u;UgvP*v*NglwxHrZCo.FLPYKchfznH@rzZH+QlsKy$M*cw*/YkDnqRZPvUpZL;.erB.iAQe%ad
check rider 11163 +W1YGXtNvJ/U!pW!+PIXfgygB$F!W?FdIk+MxfYE@Qx;OcOInl.hi1&EhxWIguISIdrSWETmCXugLtipFyWkV$TjV?xi*I!gWdwvDJclK?Osc$@Yy-$KWMyV
check rider 11283 zIcN!?JXhLygVZazUf.OH%peGtWBUlEnxpFC?/V$Ur?MgUDV$YnEOsdixnxzCUKGhIMGWpNn+BY*UIRuGzcenKsbfwAxturh+yjVpWMPoYbIlX?%vuV&@szP
check rider 11403 dZ?DocbOKHCJB/ZcrizNmKAnOrh1rqr/jDKjZLpIGezoyhtBQ1T$GeGVjZLiXOGnOtUmf1YL/h-DYzorZewKGTn@*q@fOHMOM/S+ohzEjRh+*-XYXM%OSjLK
check rider 11523 NhNCwHIm$WDt/bpH$y;kq?XG$pfiQtY/o.UVCcDwvcbqnYxUyjKBezk/FATct-GHfAWRDYeCADg&dSfhYq$*qYC/urX!&HlqMJXAvfE%pVP.RPI?lxY!cfEb
check rider 11643 MLtBF$oDoMj;.1LbZs%rHX?L+s/dZx?T$pODf-$gdxBHLi$nR?rOfFkEwgKvJvLZNm1JIWXcfJ/kR1WpDBm./DkQjN?GCQAW$-iRFQ*H1UYdG;Jq&Flitc;T
check rider 11763 tqEL+b&W1lo+SpO!-wiLYtoflcgUXm;wRr?$uAiLf!HEPkG&CSPhUX+umtvpMW1*YU*hRWHaMa&hzyFceozIw-E!1JA!zKPrPJqlC-Av+.i;njuegtqQIMl;
check rider 11883 !No.vx;hqwyCFfxlPXApwXZ%j;JaUK&w.NfQJ.jDxX.y-VhcMUpdcRYpnc!$l1fnDtFTuSc;wnRgqo$ShcjbWhAIXZJLblOCoh+$YmJUlToIk&1rMzgmM@&U
check rider 12003 Sxva$&nYZ?jQrQCKmMyNvbtw;PqagZCtkaNGhrvcn!aqETKjtv+SytKrA/QW;J?BZRxL@vh;JOUCN?FeX.cSUjOA1Q!pqdtiy;A.ar*%$w*ZVPTr%&o/itVM
check rider 12123 XQD!nXwE;Ybcm!%aXkSZ1p.fW@nRnUmLzcPWkjnBzBNGYSXzfiwgRn;iwhSGbDUT-@qI!vVv!ncBO@KB+yPN.y;H%pPiWIwqFB/NI-cROeqb;+zl*qFjipqK
check rider 12243 xfsbIoSDTb.PxNAVd+CWkNaVmC.VQ+lRLX;AJBf-%xG$CE;Elbh%PL&FduzWgb;kdTabYm&B/K!fIEP$FMWjERjQz%-g@JPpwIOcYir*JTDiIgs-B$/goJ/A
check rider 12363 keiPQ.mkVSKtCrzdLzdeKExvz?*XFEHAQHGXrW*%/@PqJK%$cE1oXmDQeRy-A+ZsbBdNY+igA.ZDhgR*TzVIfp!?gkX1N1@vbWYpcgZn*p$WRQL+NBNzf.Zk
check rider 12483 OJqLFW&Jo;k*l!zKnFcg&lzEuncKSq/aJP?R%$NjNpOFWCciMI$Gj1nEG+LQi@xJ@bXoNzduF*prCvJtZykE!Ctxc$Vq;hiKGaZzg@Eq%SXxbAmfz&*nSfXZ
check rider 12604 QG;sGyLf1.M%FRD.myNbW%SWX+1maZVfN+hW@&CjQde-XFmwx!vSETC/GIsWdqZhJqG!DnSDoOGRBtoMrY&a*w/-Qxa-u1t.;HnxPvy!ZeBDHp/jbU?pbvk!
check rider 12724 q@S$Jl@VcZgs;WE*ajMrFnp?Qrpm*%/SPGcqlbtX*+;.K%zFHhQr;vamU&Da-%xetcbC/gwjusDk;K+UwTk.Uvz!.vMAMeqAeICUDqYFY?1%;J?MKIE!IbXh
check rider 12844 qna+d;WpTkJsRCihof?@NW?ICvh-FLBJhZCUKnPIsqH$FIxvhorl&xB%y1iH&CWQJGF@*W?nMj*w!ChOCparb&;XQCzTI%kaW;vDWL&SMkWLrux+1oODwFkC
check rider 12964 BlxyMBWvW/VT$dEWCkM%-IoRrRSxPpyZhkRhn&KZSt%cY@ZzacSIRTBydjqN1/Bsg%g1o@+tIFTrfAqVd?*nxyTy1o!se/-1+;*x/wqxqV?F;MY%CuPWnv-X
check rider 13084 kWa!RTQ-FCReVf+imsmCxsQef.pePEmj+.MsdG.D@+-SNHvOoJe@-WXiILo?xeWhDLBR%vA;!WotPq%Nliyl*tmI-1F;nqXMq@bXI@WDspEaC@mPFIFO&cLp
check rider 13204 q?JfZB1YHByBb@c@+IjbIio1q+D?uOsQBGB@lzLT?UmVJYBj@1/slFHeJenvd!hd!-@Z.xQkRBu1gt%vQcB-GIwmtrKBTzVG-n!RAVXyEZdM%t.l2@jL?Ky?
check rider 13325 /?Yw.MQc$Dg%zw;LsoeKM+bQZ-xcxdML?UX-eD;INeu1Y/GtarndgbYoIWN!pw+S1;Hc/DLySx&IAehv.BdI+o?lg;kZfF@;uYO;BKFf;q/U1uTpFm1wj-st
check rider 13445 ?CW!vW*/kL;Y!UE$rjm.r-@;MzMTr;LOp-JFKmq+vskMHy.IN1T&HuEujzs?aYfGtW$VeSxO/.U.J
check timing 0 bzydLq@W.oXSf56C*%ZLn.N/1$Si20dwN!$jU*WNMCDvYAWfNlWFT+HsHEOS.TRBjoG/U/d*;StvupO@miv$vGdlTw!NAk*cWfaTHgKO?$frBqctmVWzrxo.
check timing 192 Fqb.LT7j81cfWfl?*zb;VIyt@kiJehNJiZWUu;AhR?XnydEA&A+-rSedn?IgGoG.yJbHpOQpT;LRJV*p@S$Da@pN%i*Mg-aOkJCbuPCUey8l81RGBA+cVC.e
check timing 483 hRQMXsz?vwNLo@Mdqfkv&ZTwVOeJ;aIPdfuWRSc.QC&wp!;neQgj+IcEgsqNLpAX/esTaBsxwT*DQyXQUXdN$J8?147mr@iBi%mwXd%bqN?wS1/xirzOc;+q
check timing 754 Xd;m!BpQBg4hAjLd!IRpjeOz/cgsOs!UEx&gDbZ?-q1tmsMhOgR-pQMyxjCo;AcDcFdOPybY&u1A!*hSj$YEnBn1JW-s@UB1/%z/OoUl!/z8B52HYDgJKU?C
check timing 934 ;rhvUYhvbt-%BNtCUcYEf&sBwtStWZzDtkW%WsDm@oEqc&ECPhHyMAQ$mD-UaUno?wY@nB@nlOReJz?dJAut&gC7S52L&ezbk!tvRUX+OC$rTLkuOsWjWAhw
check timing 1110 H%w?sW!Fqu&IPtpSKBjzPGgUe!iS/Svbvhu@FCKbB%xF-aR.g/JBb*D;zGRLkuLxqri7W52xYkG.y!qzSgn%rsrD.T-L;Mau.auq$d.e*KJ&-OoQEuTgY$yR
check timing 1286 qrAF*BECnIzOrw%n-qF$Ce*&Fl!?iZCEz&T.qLBYU?bzFkh7s52ubH$zbWdHqB-1$OZ&cL/!nm.zDCcbKfcY+PyiNFiH&gXsP1w-Fpf%i%?jYtqOsuc@NTye
check timing 1462 UG&+Vz@uYFxm@x!KJSDI&YhAzmM7H160TLlSO1t/+MC%g55%MJlwBOI%lvwo27Pq%XJKf@DdWvAHl1AnX1ziBc/QwIz160.OhbFVBqcEpTs21K.&fAIlZg.u
check timing 1999 HGhkt-&sRH+-bhnkUCZpbWeBQ;Q@ex-MLivzZkuTNiqFkNrVJ+!dlaRQrI+qYhvqvrG-rI+t/-y&DMSyRvLlE6b57nuFIVozi$tLvTs+pMFvjan-Fcpdgt1b
check timing 2179 vL1sgRdLUra$!Jne.OQM?dvzWPHk?G@HbxEWJ%CNJa1iLS*-J.-Fz.J;LVDnVz+Qr7a52U&X.mKh@dqM-FgAYmVviSV@ZV%D/;OUDMXtTNfPhENve?IciUZy
check timing 2355 j/HZ;MhzKcEo+PrFo!$ekQiWhkH$*yVx?ElGKEbVoitZp7?66kfDvbWiN*GzhBcW?G!N!ZMJ?OxI/hZViwn+IVQYzYuL%+FW/nX&kv+/P!foLBuy$ZbERQLn
check timing 2545 PiqmBSwnWvsnPgloyUpOtF;Ld7v78rj1f+qfFvR&%*&ZiaEWxjp-Hl.WHKujRpbO$ySsv!HhrPqGdPlkXWaslct*GpCS!ZO;lp1cIBh&LXE%QWplm-hju-mb
check timing 2747 fCjQ?7u177tT@l$eFpkzgJY55L/eaGPmZXqPfe55pkroDlkWNt+I&18Ggr/VZlhf?gXiRGi*$SNygZivnmwb;gOu&A!HR71GfbTiz%c%eVIMk@?gBl%WBSsN
check timing 3238 anD/TyHewEcf106tG!W@EA?YoGWc47WbcBykCYgLVrK?qG-%+1yKksnsfDW@!;anJb+.D+g/DI1cs$bSF+Rn/VMOy-TmExpdVYOImNBPRA!81gbISI%U1V&J
check timing 3585 kEY%FV!-FK*R?GEi!;hJiOyE?-&QDCmA.!t%njUT&$xYjY-!nEmw?x*UiAY*gSTmjd101KkpFKAyePpJgb.Rcrhu?f%xSQZHlOq-$F+cEcQUShtathI-%wyH
check timing 3803 ajDku;wMYG&VicNwkINc/%q%QH74Zc+H+PR!IRoZpvnqV!SVF+dyTaOSimJHsESM!vsatQBVJcGYCFZm1SWz%cArvMbxkgB1-cABTKk!Avsa?FvG.-WIRysa
check timing 3995 iNRO7q204MAQvc.Y/BHcEM55bimWbPc.d?DA@27$JgWyPdzIKLTVtiCfYveVbDbdrz*U189b@NWKzg&JjV$q34l;!FzSFIp%tMbrOyAY!g.bQNqtJUPTWnBj
check timing 4618 Ofutaxw%e-BSTEGm%@Fa&Iz&.;Yo@dsB@KarXj.vOEwYCkzH1WjPjliAMURqsH7X1291R+h;uUgnaKqv55Nqw1KQbMvkcM&55t?.CavtXY;wP;18YGie;ftP
check timing 6153 &tlZguIA*g!&pKWlQNnqKpqru&RMYq70Px%VUuG@uE$xF%$rYFDpqOcq?IEkIucaNlJy+T3x.MQJPCHsZ&pRJgDg;x/;D/GhPp@QLWD$@XVjtNj;SfcYThN%
check timing 6343 haWwAHeY-KptwEpKoZKXkZDLRKlLP-MSchV+IiINPbKLsJn19q113hlUqprbfpYkjGsB?iFs!%fSdzEH?bY1aLf-gekeGykNrKsDY124bvxSUZ.ZfzaIm54i
check timing 6763 gAPstH?oLlZj25UHLf+N&PrID&1-dFvc+Pcx%awpag1HEMnOxFoaHMbNgf!HeseFh%vJmZVpw*1BPk&H/DIzK;JDxsKx1/zoavHhClIZ1BD&N38PeXRze+KT
check timing 6942 NtGMeiLeA.kd+.JuDkUJNGwLYoMfatISuMmBD!lo@qf$XPCDFdZU+K+F.!P?m;bmj@vF&.COXMocD-cj+iONUr;8-41lGLzb-JkgZ/u!dugVMC%?cxHQMFWY
check timing 7108 ScveNcYJQmDWYAfDxL;OTvMfGp1YniTScuzsWNuBsTdFITbGTIbj%qyUG@e1sfJnaf.7U160IZS1CnmC+1$SG55pahQfQ@LsAk1-27;DOy-y/!ACWD@X.+Ys
check timing 7469 y1c;DimcnuC189ynGAEXv.aUGRI23/DAgtn/usf?/J@lCLFvVB?XpmLx-QRAoN1F-/UgNTy&KVt*i!q1Ml*LPX;GyofJeTknsdAgNc/VdyYgxOZY?P-zW@fk
check timing 7796 B.EjP4NhVOjIfxr-vTbV%+vWJ;%cO;hqNgVzfCovnm@RZ@nZRqnEUaPr$;uKGDd-YMwekr?qH+sDA$UGwo-RNIfr!zYjL+Snbp!MTHIa45kJh;wnsV+z?$k/
check timing 7962 -YAIyQ!Y%HQybaUVBl?Nv*R-hMdWFWvnLhTF.hPI!E&/R%d!$VKr!TRB.dwvG-&%yxwWBATRG.kHuZN?WV7HaVY&gk@iB&+z.yrp@zt;RVRK&ldpaEozX-rq
check timing 8088 KCM1OgGMVhtrCa%kzWATHp-MJdo!;/?HfDd@%stYyBaEPb*tBYmeHPyM&WzE1V55$.at/QvqR!SBjfcfTjiHQjUGnKDbVlELQmXqOEYL+TN?OhD*V-GUOsvC
check timing 8261 TGpS;kdmaARW*+vAaqURkgXmRGnLgZAtr$aZhAyv7j221CwvMrz@%SCflX55Hb.KY-C%pf;St55/%WaDt+*v1ESq18hW/J@uKourx*RPAbhA-q@FcnAh%bEf
check timing 8727 mqt%@Q*y70;-uQB!UG+R$VgGh.hxCclXpBvnQmokWRpoQMHu107XtjcSnTCoTqsH20;PJLYHhVjH+HhX/.hy-JDduOgj/O*WpU-!waI-aBtpQqEia-;yhAqR
check timing 9037 z-ZqgdF;-p;mByn*OVCyIU*ejcPLNQ-VHMeLSKG@WV7S52NyZoyXe+FUfyUpx+gzFJ@saF!xeImkFURfrQxH*Oimjt%XKJ;h$DZUt/N.L/drvDvrt.vlra1R
check timing 9213 yQ*ACTmfIGdAginDUYKPtX7l52-zomJ@ZgSIY!na/mFpjwf.ZFDhosOaU-mnGP-W?AXWZ;eB$BfLJ!XaxYvsweaz+TcJApq&kvEDuR/LgD@dVbNxKJDoXOyP
check timing 9389 hK7B52mRDeLeMwiC*S@%-UQ&InA@ZeGU%XO&*xJCcmucnvRdfG&*d*.b1V.&zjlYovdXdhyPg;d;T$XhT@nj+PON!JTd1R%EtLDVuh7G52YMLSy-.YT&MX!q
check timing 9621 kG/?k-M%OU;QlROiuLPFSNm$phzVSgM+KD@RVa;d?oxKLR$kdw%epyJTtv$BNW/;an/VBxq!dgEtmExhPR7q160binhvckJGONlx55tjpWieh/.!Fm&55Cjd
check timing 10010 GYEpNzG1O?27tk+PEx/tHTg%Hb+qJ1+XsDIMJCqlU181wA@n%!et/SRSC42uchFoflJG-fs$oCzsadEfhqi;j/fUfeZf!OQv1AhRIs@kCyAEXCoUezP1f*av
check timing 10373 V!PsyzfDt1bQV@QZm*Uamt%u/?RGLHWRcL$8;16rPh-oxcNyf&cVL*z/o&t@lJmHR*doNoEfIZthPr?QEWqTYpr&@SQJrO+aBFN$LKB*U@k2Vj+ljWCc*T?f
check timing 10515 LGPl*YU/si$I1e7$16BCryZ!&eyR!E1v@rnlpYpVgmcl$ORJdcP1ALiV!vC.puZHAHnRczrxZSVRjhMB!r;r+*i/MPxtzFJuKFM-VOamIOWu%n!eaZ7O16Xr
check timing 10675 IxAQZHEB&xNIVnCIDZQLuLNO;zpxnc+LskTxoH+SbjYNZnda&bti?s$Bn&FXlCIO?XJdGCN;VsnQeSBvze1fqTDzN?/n1@7M16ipRlxAkWy?aL*wXGeO!?YL
check timing 10815 U/E?Lz+guZmvnYr1mB%PlUQzZvSeZpbgESg-zrjbF!VFYNsK?d@?D.!w/?KVwzasX*1%TJLiTZ7G16UE1-YcKJn1&@l/fWauCwPVJdpkPh!ZRWxin;ktCKqv
check timing 10955 kqNG/MX%r;eJHgR$SpQwsqNqnVnLzKWbrj%-LgHBKWpE1lkLjPeN+K7S119&1MBoawe+AwY-55Xsb&i%L?&tNEN55?*zY1?MRd1D./55FOr?UQ;KbIli%55d
check timing 11409 eIqpJp!U/Y+Y55%g!t+buzj$rXU55OM;rxZGLCsqDF56ImlaHpkyvqTvr55qnAg+*IgMk&sl55!nb%xk@Lj.&UA55Hd@z*!PBHaQ&@55MzWjXlSNGbgt+55l
check timing 11954 g-Zzy+f$CpvU55;@&tLlJUPz+aQ55WbuD+G?%Pn$%a55SondCl;fpS$Om20LpQv/;Yvp@i&yDzywb@rp&GSzjfiUjs@TvldP/tSKwp/Wkqtrc+POhxGtjCAV
check timing 12251 .uCeECKrtmP;JaEfSfPsZD&sTGcoORc?zDN7;47-pz1?p+czSkP!v!WJxvXVKJsR;aJ!$rS.t/-qUhiOBpIR$YbOemrvjirumn%jsP&%pS1iakSo+qWcSQv$
check timing 12422 ZS1byiu%spx+NyH7M47TgmShUu$JWJBqLsxEAkznxwgR$Lq+S%.EHBSHucZFWuUnE-AcGVBUG&mePmva;QpB+v!qrVSUEkmIzu&amILqdV%qzwita-S7p48%
check timing 12645 zIRhn/LWB-VGgxIwFkV-Z/B@*INuDYLkvUYZpea&.$OCUYRB%hH-gS1%cI!QBawEdjhTWPGQuOzg@R$wtwtbN*T.B*dHKt7;47!Qc&E1h-N!Cy%SXdszJBbY
check timing 12816 +aZW?RNxAYeEChW@Ckof%SD/SLSvJGQoDLIp%P+PaDb/Wx%Q%E@dm!v$HTcEHX&iSJAvHfIJdf7P57?1LznH./q@.B*PVSXhWTjQRj-lUxDo!eQr1Buk!vDv
check timing 12997 IT@jMTB&UgxmKz+N-DM+OBirqsDlVt@gFt-cMCDmFfrs-vYGbKo/GR15Z228-YauCDIKMo*rn55&cQlAhWk+pyve55Pxai$snMj-v.i55Lga!hm-YtT*T$
check grabber 0 A1974lRfue?h/ypkACAIbI?WNgC&afU?cQdYVAoJWV.IkSOuiPRU.CLNzFC1wdIcj1fxDmHdkCiwZePwfPvQ;MLJrp?BdcBCxMnS@e+L$L/xC@vZc-kElTAN
check grabber 2090 y$zBK*r./cNkVKfKagqs$zM-gstUKB*PUIt*yC%/U$gy%OMApLPKx/r!J+lpUvQfblJKgt!n-SVWq+?HTNWqzjYdWbnKTCImGmThXt@SiVX.@!pNt&sTbs-G
check grabber 2210 SF;t.ajXHSBWDbhi+ZMtZFKAFOsVcCKk$NgsLeHQ&fhIhyqj&rf-pY$Olaz%wFZtHSQlG-P!Q;j-$T!?d+$ivjcT&$dEIAMN%u@.ufJSFWcLNTMvVhZWre/1F
check grabber 2331 Znlc*gpl;lTmLRmRh?gXHqTJfnGBPm$IGFjMCsKDtAr&YseK/!PuDfKRdWV$a?OoNRe-eQDjbgeDlRn$fSO.A&GoPnctJx;zd%Zr.foJ;Llc@TSRJk;NEa;A
check grabber 2451 VxTM&fDFOBgMdtRWbOAWtoHLmy&+P?yZIGemKmX;yozY/-hT.w+*mU*ela%@d.fqTJHyBJd/+zEl1+/.mn;*OzSDo%IzFTm!JdyKx.y-LsQlPkCaTXLIlek1Y
check grabber 2572 D!n.n+aOWEP/&yhclWPxW-JaILz-hBWKBxivswit;xjfo@aZJDxbWKnCB@;owC-Q$pYKWUISe-Yfy$G$.m;mLbCom!DcDdOxglBIqtquOD&qb.PXMvEWLQKi
check grabber 2692 bMCo*hNKgNoBCJmNmMKgupfhao-@C*zLw+$*Bj-BKGZ?GPM?SjuxEzR+tMT/+@AG!z+NSn;*FwTvquYIJVH$GTn@-BrGNdFB1fXa;QgWISkhVW;xdPXsZ-Jv
check grabber 2812 RClNAiR-lgkpu@teyJ.j&+dpoZc&JLlY$i&Lqb-bNV;fR%ER%S+d+tGhpDUpf1whcQvbIy/gxnkDAkGU+Zw.qcqWdan1srjWNYd.HrlYS%*dp1EG*iz?A1628@
check grabber 4558 %gWMY&qZgb?/H1YvUYliHWH+hl/!ckvruYwjlxfcwCVjLtkVlpo.Ef+lsPjXu&sbmRbrVuW!gNuv/R+DGHdDndPMHl?bM/1?W/.?;IHeo!Vv!EnHyEzxBL/j
check grabber 4678 *O!?luXjbhJ@*-L&Q.nlXNzdU+mnLq-kgB*.tBCs1$+PYziS%Z$SJoQFcpkJov$rD%*Yyv$Eflyof;p@dXIKvUKdFJcbgNbD-jLN*lgr1I?TXjyQvJtQo$rC
check grabber 4798 NuDXwq1J!AhApgt%bUpbzXHez*!zHnOH.OSnuG$Ac.T%DjoN-l&FakFPWoRM+MSvk1Ccga+dpbRomGpwHRiKXH+Pd-IWDgQNQibzh/lNvmg@bSlMIYAMPlDb
check grabber 4918 Rt*U?anaJM+WpBX!oTW+GogkHmP&J$FQsHuxpb+xXP;YpHVFqEtbdHa/mhc$YXuwIQ?RtqACzQoVb1jYtAkCi%PUPeX!Xp&/1MbZ/MFVyDZNYQDT!NaSwO1h
check grabber 5038 UBOM&s&gTPA&LNlv@RqsV;ib+D%EfIb?Oygqhu-sfHMhmfwBS/LlyJc-iYaITQxKuAlj@w.dUD/xlJ-EJTD;tQj$l%tJLB&@%b-WsOEYRec1Ks@mWC.-yPwK
check grabber 5158 DNry!bvVjldv*re@;nEv@Rbavwx1Fl*qBRehE?Q+k$L?nH&EYeXAY!yzk$@$GoiYx$Q/gwTCgvgXzoNmKOzlG@p!u.iYkAtSQlfyA?UulU*ImqtozS*?ryMR
check grabber 5278 kjNaybeOFkh+.EFMf;Jn&b;OelxbAZusXW&abAFx%QEwIEtKZYbo/R?$DgjG/f%HzRFAl%uq.Wkq!U/Ej-FQ+Ae%MrEU@PsON!HfW%DODTaywqeV%FWymNSq
check grabber 5398 -wsipH/MPt*ILDl!Bn?C/OfkWyglTeo-oWB/kPB;yvNCeEvg?eYtRzbnj@wJ/?-vNjn.MCnF&iwQvCKfR*rf+NSDvWu-+FPM?ubigxyHI!LCRn%pkpy!bA$Z
check grabber 5518 $!c$AnY&BeGAghC&q?J1DTeNEzPZpMJ!HDf.C?CGeV?$IVvR$y!StbTP1XLQx.HoUy%KJgs1@O!hYyIblvIDbT&GA@Cm!HcGZ+y+XKOz+BxMh%.Gtbn@bfhg
check grabber 5638 oNUM&a+sn@lPsC.&S.AKxbvTMCO+L*dj.BXw.P;T/ryTYyCSUlIyAKBpOzveH1kdb%oCl*KuwqpPvFi1*.V@mC+/Jv;mA&jIk-Pfxw-KbvVcSleXpoAq&%&f
check grabber 5758 Yk1nY@PG+.oRNdZQCtDyIDXziL&hWX@1bvrSIsAub+lGqSa$XZbHwoghC+/vlDdkZraNhgt.Prd$triI&vZFDBys1PUXRyJa/JsJZcb*OkeMGgdD+?NqvihE
check grabber 5878 @1wR*1%xvAf?MZPA*Pi$kqFZDT!e/xTfO+F@RZodJVXuF!q@ockuQtR@JxJEwNUwf@MA1747bEpDAJPsE&My@;+K;WU/zX/?wfhZRf&!bjL1BK/W*DRB?VHL
check grabber 7741 OxUbI1vOrW+/coRb*%-DGiWAbYhL;uSCaOghkL$kMnhyg.iEl1t?wO$*wrRynAPi$-Eo-hfSOpiglREJy?o;$BI%FtcxDKf-ueGEYR@!c-unMoSNUrFOKuVc
check grabber 7861 nOPJG@wUs@!A/qgFbOQipyn@bpZ@uhSe?TC;&T;fOhU&FIZtQGa.OV-IDhK?ckjuJFwB1*OpSASQO1;-+;qpWAShA*nNAjzgYEaYSmhKZKncH?SGjGUnHYeY
check grabber 7981 UiUuv;oRtM;1NOxCnfNn+*B&bZedxD!CsWUnZJ1OiQ@JnSKM?VUGnO.RTbNWpdfGDtsBEfhSY$-ixw+yJ.@QLhye$YuF$rDQyR&CAfT.;VtUhJzTvbGPAxRx
check grabber 8101 nBJZq?fUsHX/LS.AHYJhL!@sHrCKdsp/zjKsWYC;/kUmJP;g!vGg.ne-RFWTimezZG&G1jk?Hei$+FS;AC@1px?S;jOWwIiw*tcbADgJhLsEdZnHMavumaMQ
check grabber 8221 aeDNPbHDgwP!wg?aC&dW!MOftMXF-QwJAdyjbm1cy&q?ElLktduSZgW&IFT.qeRxHQXnho;LtaV/Wknbd!ox?/s%dbTP;!VPH+n/bmbY!Bf@pA;sVU*1QpZJ
check grabber 8341 !wiUBYeXp@bQWsXan!bQfQDLeP/AgUnTL;IgG!&l1gVG@zhOcJ1GCsOZMfSYgvpX$XHe&TYniBvkvjz?mqTC?j-my.VdDaUMNkSh!MphlHpF&ork-c$@NxtP
check grabber 8461 zuLJU$rTVn%qpqRZ!CypToNgyVMb/Ddna1cnPmkAhw!blQNG%Q?;Og;jZ1b%MA1755fiGN*fp-IitiqlZeCIDi/G1o;?m%Ytx@Mv&Ga%w*1XVpkveyH-&igx
check grabber 10332 .zk/VZDzCSWzXsT2;BbRAsu;UntotuF&GE;Vr*NUcMd%hsc1AKtmQ%qiAGwuCHrOgMGHnYBf?q1QK/dalBN?KtJkQioGysqMU%D?tvJqxAbZfhoGO%W!1?Ax
check grabber 10453 vgPmlj!ZKgFOix-P!KfH!VRUB*lC!jbiFVn/b;uB@Zed;cw!x/cHE!lX$N?J&;DUaO%f/Y!wRDTqSa&OsFAh?mudEfL@jyDFAwEz+UwuWCAokDOoPsaFVRvr
check grabber 10573 FVUf*L*.UysaOTFOMh@LzPkStgVjps/OjKuW-&xbJMR%SPLexpKC+fncvdfzwQEjPFOmdSIN?UNdUNmxqEXE;/HK!*&cQu.SV%s$UfDBDwTgRIW$ypMATlPj
check grabber 10693 !SR-oq-;gmgUxIPBxM.cj*GSTxEvmrLVyZG;r;SKFj&1va/pwROpU+Qsjh%KOupwT+1-&cT&Cm/P/AhZhOX%APNqrH&Ee.hICc/kv&tOC-p/!j%glFBNn;rc
check grabber 10813 !OBAGxakqUTH-EvrzPy@s*a@eVSXy%GBva1A.chM.1r.AtZfm+VwA$GdpgMoLHKINIWqChfkX&B-vLGnWD+FDv?*Zu;g&!./UmYAVb-xzpLkOdZUz.pcxjAI
check grabber 10933 nBA*YyaH;VRrAfdmqV1qH+/gSvwgryMRHt$K$plDG&razXmiDz?kV%YpFBR/vOkCGwqJyd+VluA67XzCbSLxFvP!%qjrqwufsbyY+indjWJhJUtUamZ%YKtl
check grabber 11118 aS&1x*HueA
check race 0 Ds67T67M67G185K185z157X27+108K24s712%46M67b67k32f127?67T67x808L37l67d67O67z107O106x67j67z26f130M177X177O158H45e67n67J38Y
check race 4537 v74g74C1264.25/67E67G67l226B64u95X255Z67?142a144o105+54F67q67r38N150P67o67;245o463j14k67G135?107S107$67%67b23p719f40t67F
check race 10007 &67N36M144/62%47V47/119Z119v119M119s119C105y13f67$67.67P67o67a67z9d58e20-46G17U49X67j67Z67E1112b228u67K67$67K21G
check mover:0 0 F2940K106GH
check mover:1 0 F5966K106GH
check mover:2 0 F8534K106GH
check mover:3 0 F11151K106GH
check mover:4 0 F11165K1438GH
check mover:5 0 F1027V107$239F
check mover:6 0 F1183V107$239F
check mover:7 0 F1339V107$239F
check mover:8 0 F1495V107$239F
check mover:9 0 l2092F204l
check mover:10 0 l2260F193l
check mover:11 0 l2517F105l
check mover:12 0 l2715F87l
check mover:13 0 TUBDHcqc!gow$pUx+Hof;fTxP;NOpIJ.CmqLBL.ZW?Ebo*BN@vf&$zFm;nh;jY-+;TYl*cnG?-svUQ&RleiFkPV$C@lf-DquO;+Fd@i/;Et@UWgZgUPCetNg
check mover:13 120 %hoXdS1Vm?mXmBT-s+QTg%qQ/yVhCOmnvmLFsJWzqr+cJgA!LrM$DBjfPqMG*U%lIMaeXT%tq-R!Z$HEUEbpk@L;ns%JN+OXO.Btxy@IFeZIURXVpyevXtCf
check mover:13 240 EpWHFx;X+LG$;qp&lK&Z?+vxoHF6428nf;KuJBmQYeUFnW;TVxDGCBL;yJVOEuc-QB%LbtzZ.qsgKx.H&XDGuCRWj-S1-W.DTlKjD$HfHC%j1+PW%@$TAhe&
check mover:13 6784 UazLUZ/I%FKCdjfF/uqnvQqETwnHQNTXfmCs1kR1KOeyZXqyhYHyYBrDxcoQMXjYjUJS;em;cPoSO&SFy.a.$SHa/gdw.aCoxXY$fx!.wiCHVLTSR%QZ%W&U
check mover:13 6904 jdPaCAo$%bk*yKivBHpdTLa+P*oN-wj/pi;S;S/H$NE%*vTlkgC?Ls*VCrptvOxWkKYadY?!LRuvlslZ&mOVCB$IBlJXsijO+rxoaIgjMriSm&A%Gc1yn&qt
check mover:13 7024 uMujD*ghJ%-+1q/bJFH/NPM%aiz!XpD*hypjmQsBPXueYsqbtPWdH&xEbPirjWGbV1ev?$@IaKn/eJRb*yhTsHwMhYbj;ry?x1Q-A?&Uw@I%PHO!CQL@qn/$
check mover:13 7144 oJaU@oGrzqF@o*diM$Y!@sRXi%irpEmh*cWK+1jGKEW*N;E%*QCsN@JyUDRERjVFnMvgGtUtVUAmSAKxynznlHY;y-Ff?+.ltWc-POLqpYRvh@yDZYpgBosS
check mover:13 7264 ;Z@KStrGBvaVh;YZAh/?BXENnZ.ihvq;EgKQ1B?zStgNGXFJrCQ/YW-Txd-JPlvkF&MWM.tPbKvFu?Hp1vdPTaQOgic@-lmzVKPKyzZQClFsm&hNLnQUBW*g
check mover:13 7384 eV1$SC+-TKNw?O1-kMurMw;HFL?GMJFH1sNtW;BV-LCjTGAmXTI/?bW&mWZsKqbBfM;ovTSXBlrxhgUO&+x.egCr-pcsaO1Cl%cicgPGgx.WpE-pByE?JdaG
check mover:13 7504 qeHRHWQy+Qr%lpleCGR/ArJWQeBk.HOajAXNjZlm!YmpvYJ;+B*?iOXK*nWEm?TC-BRa.ZD/-Fr+Q1xeDu?UmRjY.;Za&/Qy?!uNu!a$Cbavpw%UcnJTNC-b
check mover:13 7624 RYClzqtnGKuI%qdqYF
check mover:14 0 hU-W;czQnATLiOz;WiPkDjywc1bVsZJ1?PoGu?f*pbY!.cmIMaFCHCEWcI.jyO&N?ZpSz/+%etJ%Xa&q?f&-nbuAMD!QGBp$w.GkAsVvy?skcnWdXB@Bb/dD
check mover:14 120 cS?CGfrBhg*.;/xBgYVzYtmwZlWgWLpMjV1Wyv/YlVKk1%vDEbT*;SVI&A!mE!.@bPZLtFCYQBWA?Iu1BEfykM$n!p!z?/UzUGlBrXzXbrOEoH.N!fAkjfIr
check mover:14 240 ZxRyOnY?EJ1DfVUm*peo@CACsrF6428%jlaFXh&!h$tn.ZYFLxt;N&TOgihqt&VF@n;HJ%JAcAdM+Kn?cVTGOyJHMW?YwklTVKd@yGJkVCPNyZY+mkdF+tNP
check mover:14 6784 a-rDL!JjP-NAXG&1Shv&?@r*GQjc.h.+jmFHexWicbLwLpf;FvzQT-wvNm/;L*dA;r@yba/WrV-CivJjgJfYB?RoZ;fxsYoOJyb$?l/!qoMYXP-YnSGX!ad&
check mover:14 6904 /eEyZDPgzULm%rhmSkdCqTEANk$Dv+Fkuio!qr-gKXHZc&JQO;$IUdR?vOJ+PUI@yhsRIkM?.WhP/HoB.mYMWoRZ%b+uo*nX$wBWzQSqu?@pRbP+%q-ZGjVE
check mover:14 7024 KsdL@x&eMfI1B/k;OE$QXNnsCWG;%LnV!ty%tn1DSFSh%PoEIUFKj?V?AU-ECiv?m1QI*/ZhtgRYXSjZwmX!-XekbwgH.gtK+;H@mPCbtbmJjO$nxouIrWFt
check mover:14 7144 AezD1sHLhMVDHMPzfb*VxW/p$raCpWqt1!YQlr?u1aj+y-Uo@ayHNV*p-m&1h$xPYdHPvcbi/BeM*kRnEa$&bjJWqJ&gD$&I%LUIUcpl$*;r1PeV/PVKRXuZ
check mover:14 7264 N+aXaDX1wKNriSjL@whJGqTL!q&sN&-mrY@NOxZJ;%PlAJbTyo%vc*T+sNsjZfceJIu.ISMchUcRhlUdi+p?pU-wvtAoW!rlCVQeZ@yw;RdCOXp+sFWE+kbi
check mover:14 7384 fCN&fqDW*N%KrU-BIjx?-%n-wiz/YvlJjqKsopY1n%XHitaSyL&TlBj*Wcb.R&-n$OqA!P1mg;VHN-IZDoEljWkBohisBzxASkjc1JiMJFkVtdlCyiDa@GAg
check mover:14 7504 XAU+ATcdyUxg+SJeCpVtBQKWkso-JMOq!JVEx*uVb?Pzk+Tt?UWGhIdh.UFj1HlEzqglOpj;pjnmKi!qN!CyZzcbfGeOGgQSjagI.U+LXc-fUxGtho?;TeWw
check mover:14 7624 /EXdAur-Wvdkcz$WRF
check mover:15 0 zm/Jp@CnsdpWrMFoUJ?@E1GEWLW@sIfxD%1Txw+SdUCWQWkuliKqW?OMNhnkxJLdOQj!h$QchF./e1TzYdp.YmOd;MXKgBduYl$TaZ/iQHOUHR-RQSduiDKN
check mover:15 120 %J?hUPKAFwu-e/MTIGJPVQAOKUgA@/MIc%-LKuzsWgBvS/W&c;MV+@ZwrPA$wDdKtBJF%MwId!UMXUHhb+aMW$eozo+pYP+n!*?E*DraQXM&aebULao+BAjC
check mover:15 240 b.cIuCuLbdXUCt-B$-Uq&%PxHiF6428cnQUOs@T-!EP/UQWb*YUM!l!+pCeBydsIP.iVqNKLuT-&!CktBPy+gDT/+!lzc*uYWd@Stj$1f$FRznm@QO@X$.zJ
check mover:15 6784 i%f&oZ!-1ANh/voKZR-bgC+bjpLBby$oT;RA/BzkdHcJ@enYq.gUl!G/;GQfVW.jrGxyst!WsHnSTc/eZfEz1wf&xCMmn!AD?*VFimKnGo1-TPUWdUufacaw
check mover:15 6904 ;NVkOjxEIRTfdKDi+hu%m%m?YAL&tbNRE/mGC&YniJjvCZ*vH%ekWvZREg1VZpqmv1ENDlExQ@&@CgEeJ+lA+iLzVyzcTkf%hqcm!ul.UNIVm-T!RlW$NMP;
check mover:15 7024 gduY+QAbFqKe$/?XRfgVG&lmT*rpeu.AujFI1ibcS;EQiPINQ1NTtLn@$NyAiGfvYyjTuITkFoIpo;zmChVd+jtYnUIzNqtMQHM?%ah@MgqvNqhYzHPYyN+M
check mover:15 7144 ;QJLlW1GhjSVpONF@NSW.tpIcTJCvSzHex-nZI@Vb*EAkgDw!xtndL1El&ekURYGfnCwe!fA%TQyVUC$sScWmP?wqY?UD;ZNg%KhmGnD%dcEhqCMvixWs+-d
check mover:15 7264 KoQOKuGj/zfIVGuej%THc.Z1x$NSX-?HhDohLE-tXRyTCPv?z&MGKQs/uxqQVaTbxG*&DTaPkl&nfgS-nicix?xpX.-GsIcOeijdiO*eUWoa.BQ;pBbLmPhJ
check mover:15 7384 .;-L@qr@Ccq+sQlM%ZEB?V%zFQTgPkYZY/jeA!IDCyOk*+lLktPLMcZLEfoSVktEnpi%WEDXHb?;sgpbvgxM@TjwloHk+TEGNmXcyaK;TdRr?YyU*Vgn%N!+
check mover:15 7504 gIvx?nMEO1pOqB!zlSwkKZP%iz%AX@KkOYbmJKa/MXfUAsp?G@ZjoLrThnifF&t?!Sa!VyxMWERpHOtpa;VDkXNSILRjCnurD?qPKXxgDnemL@bBVBVIxv-d
check mover:15 7625 ehs;gL/pHiIUcMDPF
check mover:16 0 kQYsUmBR&LnD-aK$HDAWG$L*S!e!SE/Wt1YJcF.kozNpia;wkM*Dm!gj@&pj*!i!+Qw+RTF$K?XJp1kXO+-@haR&ndbRMl1yQN%K-1*SkmIHF.mubVj&L+WS
check mover:16 120 Daj%R%AOM.U%ZkgUF.JM1FkNmp?1QYUzuiksScCEUGrtrLYQk$HS*IiTi.IoX;uyDa+EkzB-SmuFCwPAFd/aes%hNouPoCHJbRBpi%?WsDXiSUsXz.hdvf?j
check mover:16 240 ZPl@OQjGjSAPa.?x!ZV@sN?Z*$F6428h&nrOjZgiXvVtNPj.d!CKI+yYIgx*DabPs?fI$LgFMWpgC1M@yxhod-MBY;c;x-1r*z&-j/+$X-sXN!sFOGu+Bel%
check mover:16 6784 /A1gplwosk/$Q*NKaAH!/1G?$tCAXiaZQ$.%x;$+;Rx%msJl*iZeQ-ptF?gLHr./ao*@Wct+@B+/lX;LgUcLrZlBAgOZdDm&VIe-sZ?nfzf;H?z/YrcKkL-Q
check mover:16 6904 Ib/SMt@VMWCKOynu&A?%kuSrRIt*h*OqBLRcM*SCO*?%KrBh?OgwoGE-o/IJM+RkeyVu$@nPqUHFXRdK&MRP&azstU?.e1xaTLgYTNt$DJ%y.&VcW!mVt&tO
check mover:16 7024 GedKD!-/dz-C@HPxYAytCRtbw*ieGvALrJ;EmZa.XNUc!RCZmi/yQ!iJUGzjpKInN.ASHjJROEi@ruTjaEaDNijqfUQHwligANYjA?!TU?q!MsdsDuV%sKsO
check mover:16 7144 NMs-yfX$j$LFJWEj%EtnDoyaPqgctny*TvDGVAlTUmp$;R@XGQlKbOeJsM$qYN;?z$QxsfT*EVzl%RK?acqZ%Zkvdl!&lTgV&j;ig@*+ebfoV.f+1W/n.NCc
check mover:16 7264 i.iZsNDrI*GMSBUMwn?Y!oMmdt-qf+T?Z1mha*Iqgfx%BLc!tP!cO&AUc&OuzIA;C-IDAbolKDF/;*$mEyshQ!ocOqZQ/utD;O&QWpwSFALORhZbu.R.%zL;
check mover:16 7384 ub1wcdbWSvkuWGXTP;Z*jFinTw+sCRxPQ-qd!WLt&-&tehXs;+uJfGMyRWMq/b-yHaDzWn-U.aqbNUoZG!S+f!D%hHpwd@&jgO.iWyDpQidDHKJUEZIy?a/h
check mover:16 7504 IBPOq/pHUdNo%PO/mP%FlFQ@-FS1uVnkCQl!FUspVbygnwP1xry;FGrH+Lk%WZuFxhebd1HI*CIJFKSdqDnFSwhXl$1iZUZzjQOLGSxaspLKcLX%VHSHD?1h
check mover:16 7624 P2Mci!xFA?v*OzWYF
check mover:17 0 j1xNCAHUJKdyEnkgR-kT+yDtzehrHus?Y+%?GlBPrcwFjmsCvmu+iY&q1F-&@f1oEOBdc$k*qH.xLQCwpfFqfKsD-vtqNsYSN?cJFB*ZUVawCiAoUxat&Zio
check mover:17 120 Ekpijev@DLviwbhw?POKOUK1hSjbfG/-alXSKGXIKPI@wcIuW/cFkZCiLC/ju-wdUlh%GJ?*ATutWeZfSMJw;FyN?Y;SiSUV@Ift!AyOMVvwoeG/u+eJ.a%v
check mover:17 240 a;$yE.fkhzqgxeauOFE*A-%SwzF6428SDwmY.NdDx.UL%*JkzDcAyaIm@!L!kpsGa?Q+A@/IOh;SZFa?Fqsl-*?WCfslJOurfxc1G/1b$Jy;n&Bo@mfVfC;u
check mover:17 6784 %FxmA@c&QFoHmky*&B*blf?$BcJ;fjH?zKCvwQeQwgMNYAX&d*nqyupIUG!cRf.&e.cpMZY+M!juRPwtlWdmf-exi1-uXP;@&*cUyX@gSEXaOS*EedoK%es!
check mover:17 6904 QHNYfYxEcoe?w1%JxLX;EDzjxzNKmfIq$yiYqRcGTXRDjBHG&B*F1P%&UmuBkbM*WzRasOXTYHRGtES/j.YFpnyJp!nxg;AYV&MBVdNpLltqJCtWQsehbnhL
check mover:17 7024 krhMyTyhQCmuL?lO-QyNyTblZao!wM$v-*WCa+V;rtsTMxf%jgst@ntBmX+LCHT/PJY?T/EOA&gQJrOey-1!/iyUDPHaR1?LGVg.DhlPzlJ&cCZOMe?!bVir
check mover:17 7144 $ZfNwbEQjLvLys@qa?;HUoNq+sAKpBCc;P-kH?Tcs;XoMznD!$Nnl&!dhqNV+WL1-SkgcDKzxc@FmM/gUTyRFAaSdI+mzRnmUTV&%hVglkiHID-f&MVgo@oi
check mover:17 7264 %*?xGF*a&AT$z?wdUsgQyq?UcbZWwyqXqweaCtFd!HTbZ@mgFqYHKrBdkfkI*/NbDz+&eQ+z&cfHS-1mDav-t$jH?VZgTtBslR+/MDeSr+!jtwkVuVOQHGaS
check mover:17 7384 n+K?ZIc;&Ry1GUJLkefa1NxDmPBSb1SVxtCBk&qnNSygyZULl*d+ME%SE*ctRW;pVzl%iLHOxWT*UNnwtgiX%!wesyShD!Tt!LWg&T/nz;rBILVeG;.z%Ex?
check mover:17 7504 snXverb&r+kTW*QCs&XD;pA/y/Txkf!PG$vxFI1%lB&xAtY;.YvDMw1Fm1PtOUiY@Ua!f-;GvE!1XDtcyTXRwNecBh?y-%Q!2fdON-YZkSHGobkCK-N!Ps&K
check mover:17 7625 @aMfxzk/RIhH+UFvF
check mover:18 0 O*.-UbJT*UMN?%T?/fE$RDwrPnUX%zUCfPChnVA.YOeQfusrsEY;KlygK.HI!yFAuipX;Q&s!nc%THdmz+YDXKQC%J+G%oK@&a$XZ-etDxQW@XrhfC$irkot
check mover:18 120 ?!oJW+UfIW?BNiW%u1/Z/bwWpVQ%NxMsFWkx1cDwxWbfQSjv$LZ.JGU%KuOqYB!@NOhC+QUpojnHUAS?W%fzYe?WmAqFk/mVvlPp%Vl+u/WmAlT/tFMckb$w
check mover:18 240 itUwclAmjaFpMAKN%hJZq&+EzWF6428x1ZtsiObJtv/uUD%iRvTISuTEojY-bLSiYcTqrgLIraGio%mhPq/rtNeZUr.YXHh.a%qDNMoWAWfaTqgtIQRw;&GH
check mover:18 6784 bm-AHfPL$kxqXzDLmL%uchAVMeGZhr%@KFEkb;*AX;DV-BT;$rOP+?EClo&p&uAPGWUa@*LorsdZdFBCF+rBYm1PpXMpKYHR&BYcsiWSc%lf1DVTun1A&tZT
check mover:18 6904 ewHD-.ck/rnX&ElurJbNYHWy*cdwA+yGhK$BQxNjY@JLYlBqpDeXPBbuOf*&WZezr+ZbTGM.;rYcEb/Uw?*k%$F@1novTc/CKzIHjE1pxA/-LPrg;cJnHASr
check mover:18 7024 W%tNL-&rSrK!-GNvFmbCHQMiQxE*MfDwE@vJGfUOm.%ifMrTxUErl$n/fgUoNOjSxDQdDPqPV%t-NF?c?e$b&vTtAQOWLaJp@n/td@E?Q!.aCbtyMA%fC+jx
check mover:18 7144 ZnH&@UfRtrhQsFa1F.hoswGU.rgPjbxPfcJhCRpuWv2NGBxqQJUBwT!EBgjoPgdrkGkw+rTpJT?v?TQ%K/aSMFkKYIBl;uWj*VA-BTeVAO*CSTw*fhpW$kFC
check mover:18 7265 BLxiyOaKqc;mQog-!BuaE!Or2jdy@.%1lBUnvROKeroXJqk!ow&SbljRBUwZ+qg!BZFoZ-v/tkHo?;INP*dYmuX;JqlrzFw@M!+vFMdFThPgkp-LsAQRhJKt
check mover:18 7386 JjS*bH+$Hiole!MnTw?gpJy+eqU$JUJPphRqZoSlslNDO$H*p$Ho!vuD.uHkd1MqzveiNbJn+woZtMU+eS*ZfcDrIpGn&qAkIPOq.stW@Z@UaftroCAC&*pZ
check mover:18 7506 rqsxfQO$ic.lrbo?JCWybfGxr?tpoy/uC&@RJE@A@C%MCf1*QPhyHt%xUZ!bkyjtJbmahg!eVemrLtD$vW1&Zuf?C+TmxUNg&mjUi*wjyozSUujaGRdxmgYw
check mover:18 7626 rCQbD1XE1JDfNj/F
check mover:19 0 ctJeDizM@E;ZackSWJOTzSn;fwSDgXWXOjZPEu@iCeFCxglCyhR!CZ1PaKE/-c1ygM@As+kU%WUG-/M&@Gx&Q%JGulxsdakr.Pytlrlz@LyujkleQXqwAMqL
check mover:19 120 EfjcM-FHjyMUDeihyzO;/1y*BJQoax-V@ene1qtvnokNE!AOpxPxE1N1$ksRHVMKlr$D/YRwbcAY!-jRQXRUojlbKwYjip/M!tft%xE;joDacoCRCo@CB1DE
check mover:19 240 KCyc1ZCaGdew-adRLI$YXf$TfJF6428$bBLcVHQt?enVc@YrKn%pwJghKiY;YIwctXiA@VEbDashuAGOBkbI-M-jHfQBi;$Q?wBZf.+f+IUyIkOV@zGgpd-V
check mover:19 6784 ?JzeT&idTgok*FpZUNqDsBsHB;yP%+IGRa1@Aj&DJ%*ZRcqIdjJ.r+$TRS+1-pVmhQ1l;SO%MkqFYxk1.K/huJnz.Ix&Jb+-yS/qzMZi.WRidtjRAQis+L!&
check mover:19 6904 g1*nCOu?UvJvcr/%eOe!JRL.LMX+lz*IE/bsjPSEfm?AlWz-eoeBaRC$it?qP&GFBnlhNM.sPyk-%pnrQk1?C1*PZLWuRJkJdt.ylfqHmSAlicaoW+SMBCtJ
check mover:19 7024 E;?%z%qPiNxCO?e*OSVIiXHbWCg%;e%?&dYrbVT?MxDqbG*rDs%sIDRYfMkUoahHT!B1xkWsfsVd1ySKZY%POIp@%laXH!zxtWTN/;gc!ZPMIJsm+wJvapgu
check mover:19 7144 Qy$?Z@aysYDCtbdMT$WOU.Duv%-/TtSIwebxqfDmWdGX.BzZKyaF$aqRPDe&VuJ;IQX/lcLn+&iam&*LkJTCGAiTxn!AkHExqUdox$HNlwKjznke1YsQxsTv
check mover:19 7264 !+fY@v*$lR%N$F*o!iGZLQygUafWqgOnDk1IlfjhvMf/zY1oX.b?bFo@&zI-rAzYJfZpx$F;TO@*t/.BMHzf?wVLOKNINb!@!v%+n&QmZmLJZ%oi$!Ipo%mQ
check mover:19 7384 iF.s%C-SkSJgynIs1LO-$toZhEhRwBSo/E/kIJa%z&TA?UMOFIWqolICEiZ@qyLUjRdj1IXH$mBHfsHEmIqDbD$pMY*sRHSWD/i.ujL?@AimGp1CUswigPnC
check mover:19 7504 vXayTcFdjT;Y!oDLZminkMXFstjDJVzFepPUyJUyIPqQTJ?ydKmxJ&F*kZ&?Fe.&gkqP1LGIrKUPWTouMToD.PA&MwucR$kryKFK;ExoNh%&eXGhflgbB/@L
check mover:19 7624 O?y.FdL&Ue;O!OdqQF
check mover:20 0 xdc&lfsFKsS%uqNFq!WANnQnv$/-.XT+1OCQP$gxjN.$IPbC?-QEvScDg&zdCTDHbno.*DR;lzQk1OsqTQUxBCZU/x+*K+AYdTPImIqPx/YRBneE/IuHkJNB
check mover:20 120 XR$C1xzgIzhOspgJGD@aeJaV/&QKhH*VUfB!kCnA%DbX?NF1QdMOM-oI$IDx+TP$Uwk@Wixb/R+IAP1O;?vJB!bYHGzPkJ@WpqkriMC-h+?UjDWdiXUGtcz1D
check mover:20 241 Y1fJG$uZjXlsGakdD@Sf/eXGPF6428SF?R!oKeZ!EJ$hXj%q.OnQ-vc/O*YF@NSxAYgC@cpAuldmYfUlHtDa&FnoKI;zOpDhMEwdvc-uwKB/OaMQJbJSDAmS
check mover:20 6785 s/ot$dEzwhM+YAabCXZfcCxOkYEtpA-&o/zoYmPXNoMDFV*rQB$*oiXsXg1ypRA&dTD%!e*J@EKinpkjvMCmvlxQZvopTAUNWblX/lE.Zjn;xiUkQRcGnT-Y
check mover:20 6905 JrIizav-qU?lOytEZt+v-nb.tfpe-Qk@+OKFzDowjIS?qOVdlBINP!hHLFAWL?tQONIuvyi%$wbxsqlzJrdQyafRIj/rbBRh%+A&.BiFCJto*Y;gIkv-XfYJ
check mover:20 7025 .IsX+BwrOC%oLDV&ka-TMrh!dm*geGckF+ycMmA$+fqGJQ*m!gvgO@VUE$aPCgxyrxfYhuA?T.gVJLtLJpG!M$?am+B$.BaKRyPBuoso&iYR;ek1sEnzw?nG
check mover:20 7145 xJD?sPFem;$MQy.uRe/*fpOsQxsfgMNF*YuWRXqvEyfwPHzQg!X$iBGVrsRKtUItbwEZ?gZOuj&LfL!kSn-CE$+gcbihWzPCrlxhmGe?l*CnY-IiLFG;Pj@T
check mover:20 7265 ZUTL!nP+YvrdyWEWBxnWrprqhBPkWUFlJ+TgEnvp$FZHe?gMTzs1Sd@-zm&@YIVX1I$FN$ID?AcrPq1HzN/F+ptmydNtFHEC*M?OsuPKsdRQ%/LmoM.V.Yly
check mover:20 7385 DwS@jfgMALHDBSqCY%pr&$pmFEsZ&vFM?@/B-dzYi*sq*$Q;Lburu%gn+*.oG;jdF1ZI@a*UfsLUz+RS&;y.LFaehg*sgHMN;VQZgS&HL.d*Dz.!N$*M?yHP
check mover:20 7505 $/q%yhtl/jMymB?XYWOf1uU%oG1BESAId%LhrGfNBFaYZXBDXgh@VDlKIZfn1N?cbdACYPWQBHiV?x$CYUx%Jo-lJosyumMJl$uKrMS$tXUleGvZUP%CrF1V
check mover:20 7625 iUh@U!vxviDdOv$tF
check mover:21 0 JQ-p&-g!pzHo@HWsN1dTSF@Ofblgd@u%?AI/v1iowGLu-%L$.vVzkD-MIDRFN.NcRPMFwfEgpVB-dHuE1lxTidaD1R$K%sCv;EcDgx$ZW?RO1y.vW.kPUbqc
check mover:21 120 nRGdRI?*LjpmFw*sWxOXxKx@twUjfOVtY.rk-1Cm/uzGwN;Qx$L-uLf+nBX@U/GRTfSU-bxtYk1dIvHtyFIS-kzsQyVE%OPwk.JgFLYw1XFoBV!uM1bf/OPg
check mover:21 240 lVWym1dpY-?GupO@hMuDjWGs*RF6428@qTOBzr&mFfDbeiCcL1lfzvWBD!SNZ$BGlCKTFgaTm.j+t?X&wROckX@A@mhr-iFrp.Au&.YwVTHb1E?@*op?FoEb
check mover:21 6784 *GiuxJAkdPoMV%ePt&-Eq&Q+joQ&.q;1kwV$*sKqr&yxSiuv/lS!DcPvm@AfNW;J+PumRyvpviq+AjNYz+/?DvIL!d/?shOWjA%O+MEqdwaXcqMl/;-+!&iO
check mover:21 6904 TzyWYKxw$Ma?P;qmOBjgDmhGcQZn/nJt1*1oas-Zhkq1u+M%hMWGtqXIBG*U&;idJ!%zx+H!PHxRZtJzgUEOjNR$aG%t!k1sE$G*DY!T@1Yc?+LXNQbavGdk
check mover:21 7024 DVLxbzK&LTEiu1YkoIfwqIVTPM;$Tk!fEsxPyJjwkFlPq-/*GlTBe&YrQ.fuOHWvnvsOX&.Tc$dh&JctLTvuPH%grY;bjbsylRlWtZUVp/IbWSLkoAwnbxuA
check mover:21 7144 aohAx?A!Ikt+GeMh?N.csgOkTL?FXKiqpHOz*NKXpKpEHySZDdkSM+&cdLrOVOwGRVIBVBcHMm$sKJGcXYhfSCSRY%*cNCT;mSJ&/ykIg-%GPgrF;Tai$%$n
check mover:21 7264 ;+UQwg;B*EVDe.fdB!yTzmqQxfo&VE.%Whbko;-%a+oUmCkdnJh&bHbX1!*xGI!cGYU.&ydx/hW@ZJeY%p!%e+zUgfQ+aCyQNQ@POyH@OXthgH@&?;S-d%uw
check mover:21 7384 WS.FYAhF-VipmZs&eR!ZrE.DPbzUFbw!HR.A.tLFURnwGmhyhUzPQ/jA*SEWPASbaOJsMwbOxFevdw%;qnqWzu@*+1xyweqSfaOVXP?dSTe;Kl@KCDduNTD1e
check mover:21 7505 QMExc-Gq@?w1deYcSnEy&YiaDqFEwM.EHl.@%C.w1?Mdq@IDdp%DrmMSfCShYbEmoXQ+wzDzYxqFj.Gr%ND1HOMR/CJ$Wf%P?Sn$%qJHNpq*g/RfDCGC@gtP
check mover:21 7625 bkZa&lK+E$sKQoimF
check mover:22 0 C.edBlkKT?K!c-OHlP*;XLmB@WDbhbz*ATaty?$gjC&aCtS/@q$O+KDxK-Xf&ucmHitGjF%qol+Uz@W1to.t1SpXp&PyH$hs!p@o%hP*WN+h-UpQRUTlHeRd
check mover:22 120 vUHR;%af+*J$KpVzewKzUgsy&HVeYCRctEg&p%j.KhszSe?1usl?$jrikq-UvotQeScTgH-msSQsR$NrakcAvDTVEkdi@!Cxa@xcW%mPHopV%I@n+r?b%!ma
check mover:22 240 L!r/;bEbP@jFueBHP?MZmQE$qAF6428.f$%BZdJzU/$Nt&$HUIqdvITH/MIZ/Vap/OoH*$ebvgNvSCv@!A@a*gh-Jn+yarY&H%Y.@taXJ1fuoUMaU.H.tQwL
check mover:22 6784 NQN/LeiUpdcY!KL&xLIF-LZdmhG1vbLYRj$oztfsOXn!QJHq!ce!PNgl&xHoba;bQkKn/@VfzgXbBaXtVxWt@/v-pEA+qJxIYlYsYo+Fs1JtrQi;xF%c*tAT
check mover:22 6904 $f/faczeQ%gfYpEj+NFOcf*kAYPYDjxHGBwqHpz.&unHPo@nGlg-JdWnMOD%/pD.O+eSeo-vLpYrHQaF!eBkw?JXUnluyKDqcasagKTZb?*%&YXxKqW-TxSz
check mover:22 7024 Rsktlm!IqIBrsotKm!ICpv!rbdnkOa*%1@y!IXU1Wfr&Xi1yr;fIfoTSn+gXigLdti!zWdVYGMe1Ya1REC.s-eFzCXqGtS%Tu-;Hxp*lSqpyzgTjc+qluC*Q
check mover:22 7144 R1NC-lyXZhUNFhVeOkZfQx!xE;nvrGUXxdRN!XjLyl/efsEd1VRutRD$vpC?+hdJgfrcFGVzq+veQ%W;+ki*Fmqx*GzFoVbfTmWKr@RCqTvP!kLCFjhQqQFH
check mover:22 7264 YloFd&FBg%SuXiD;%.RMWN+SWFO&jnYJnReMl$IU/qFkdAest@GlpcR?LV%X;Zywkendh!DQa%TZXh?uRfm.uFCJgPRGzc+Zfi/VOR;MPjxSzr1AJpTotV&w
check mover:22 7384 hDMV/kcgC!neRVl;kz&WXpt@oQoOyBZ;+?K%u1izsnkoQsVO.HR%nYw%GCFtm.$cenUnQDxkyzA?mczXyJ*DmgkTjWQoGisqf$R*vKJeAgmCaTl$-Q?Hqi-b
check mover:22 7504 NIDijVaIuGxphUjhoPBfOINwaHTKGKIjikbVqdFhw?y$%U*N$qF.v$zhW+Lvu&nhNDpNoxkKVsLV.LnfugYrSGLku!hOvpf.SOX%+UKF%$BrBhe*aH;Qsfsx
check mover:22 7624 pPfne1*QH%VBdILo/F
check mover:23 0 FK
check mover:24 0 FK
check mover:25 0 FK
check mover:26 0 FK
check mover:27 0 F11270K238GH
check mover:28 0 F11270K238GH
check mover:29 0 F2954K
check mover:30 0 F11165K
check mover:31 0 F5980K
check mover:32 0 F8548K
check mover:33 0 F11181K70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70G
check mover:33 13270 C70GK70GC70GK
check mover:34 0 F11391K298GH
check mover:35 0 F11751K238GH
check mover:36 0 F11871K238GH
check mover:37 0 F11991K238GH
check mover:38 0 F12111K238GH
check mover:39 0 F12471K298G
check mover:40 0 F11511K718GH
check mover:41 0 F11391K838GH
check mover:42 0 F11631K718GH
check mover:43 0 F11511K838GH
check mover:44 0 F11751K718GH
check mover:45 0 F11631K838GH
check mover:46 0 F11871K718GH
check mover:47 0 F11751K838GH
check trigger:0 0 w2953N
check trigger:1 0 w5979N
check trigger:2 0 w8547N
check trigger:3 0 w11164N
check trigger:4 0 F11269f
check trigger:5 0 D11269V
check trigger:6 0 y2953R
check trigger:7 0 o11164E
check trigger:8 0 I5979E
check trigger:9 0 A8547.
check trigger:10 0 w11180R
check trigger:11 0 J11390+
check trigger:12 0 f11750o
check trigger:13 0 m11870t
check trigger:14 0 -11990Y
check trigger:15 0 ?12110Z
check trigger:16 0 Y
check trigger:17 0 Y11510e
check trigger:18 0 &11390/
check trigger:19 0 m11630!
check trigger:20 0 .11510o
check trigger:21 0 I11750*
check trigger:22 0 /11630w
check trigger:23 0 V11870g
check trigger:24 0 w11750l
check trigger:25 0 u2939X
check trigger:26 0 $5965J
check trigger:27 0 f8533c
check trigger:28 0 k11150x
check prop:0 0 E*Nhp%RM;Rv11155FZ;rVLTD$RYXDB$-M*igeV@rwsgp1ciuMPydl%csWmw%&WhX.GCmDwvWSvq;+aptgM1Bnz;Tk?imwV%suj.IfL.tftxQug@anr1+Q$e?
check prop:0 11270 E+NQhk%!ReTJNY*ecVIe?CVKqyEteCJX;q+hpMybSp*HX%TAi$xVA@;dscvpa%odXQhbJBfqx*JwVe*IbRgEkJmbmf%R*qYBSM!yq;sDycfqFe/jNVCMeO&m
check prop:0 11390 HSXEZkLMu/*?P?QxGJoewlkDGuEtKPRVO*-!lWSD1.y@BF+h!NeXutwURd@F?kVbEnI/-XOf/&dhuWQBmbKcm+H?sOgzbv@gdWXloECdcUkC-MPlG@-taWNt
check prop:0 11510 sxsjZGdxfyh.TMyoeOogrHplmjAC;p%;QqSiyU;tFAq?NFbCcmY.KBvkVF1VmTOPzsJsTlv?R!-vzX$doyolWntMl&oT%!ogoT%a-ftmcf+zQIj@A/jJcszN
check prop:0 11630 q+%Jodcm@GN-@Ea+l-FA&OT&DtFEqHr-$*UaNhmiL/t%A!JVQ%Pm1aCt1HRjRyicY&!hFpmlqQC&xhUX&1xCnXBQoOT$-p.T@*?tAzwrygmDKNIWvTGsnxhv
check prop:0 11750 CKSh@rJ-NZD/Kpmdj;mK/EjvAOXZe*X&X!mupWn$C1?rGH/LJrPwhnuR/ukQxA@skqjBGVBzsfQCYCc*cR?&nc%Qq;DH/c/U.$hduoXUgBjqbRxCXQiBTCMv
check prop:0 11872 xWpLrOTsxnRBI.Gyuk.knC!-rxEmKSWImw%GtEopoZvzLq&NXgIaBD$*A$mitd/c/Z;QyW!CPVo;airYO@uNauEfxXCEfkgD$GzIoQCdLaOjbt+j?&xWRGAJ
check prop:0 11992 hR;aj&n$VDAQuNxoNxia&1QtHLU&ybX&MOuY+tAFliK1Il1/GL!pTRGTqSc!EF;Yxbo+PgH.1jRcZIZ/cvG.-kjK@DPifoMBT;FbVsPFj@.dLykwrpnZRSiK
check prop:0 12112 oUgvZSE+*1DOqD%Q+DQNpd$ys+JRq$RZA-?z*AzjzqfYwV!-vciIbZpzVfsrOLc$;zCqeU@QkUlIjQ1ojQZIjMVXZrHPNRlWywZ+obhUjdBneoTUc1;CAf;F
check prop:0 12232 +lVW/EgOtMJWzch%&sgjUxLegykAm*qVLsisqjxKftICfLSxZA-?Dej;gOaESsdILkyG*/pdOfvuU!Mhj$nfqw@CAKk;N?UZVoYzH?rF?zlduZnTJhtaIi&q
check prop:0 12352 ogHQSMrGxZKCEZKOFr/$DOqVLT1U.AgzMIU+hEwv/1EeVxLiSmPk-Fpn*JUVdf$D1P?j$%GE*OrOWiCQh*toMxOGupHY1GigFn/KrHBkGQ/&%UpufJZ-XPV?
check prop:0 12472 I;ojx1%VT/YK;zxGguxC?zSA+DmQUM@ujWgl$Ybv1TIu.jg.EwLOUNSVZOzrmy/XGJuJWiS&JbMe%dG!gl+eqYspa%vLojl+No!xrfOIy%+j$b.qL%m&!Kou
check prop:0 12592 sEJ@q*ek1TbmrkuI.qPak&wkSrA-trNd;-A%w?f+WuKdG/%u*VPpg$m/lvS.+%?lKE$atKg.ox@pPc*IQtRiewWa.eo@V*B.PZevQMjAoSH!SCLhaI
check prop:1 0 -p%@LM%mBZh11260gpf;aEyd?up+eSoRGcKR.Lp.cBR-d/pSnkDWAmVg!huLIvenuy@J!?wezZf/FrfsG+qWqcnml/YnxeZL/HsRlw$NOrwBcaNAsYyKo?qC
check prop:1 11375 QtbpGC*+nmPXOAD/!K*1zR&Enel-Ta-wl+JKJcHtrAC?Kra-SKEUD&OizinmcBn$/jvhAILhp&cS*SGfaXu@jtcUSg@OMxzLuiOdP!@lpG/*Zjhwz?UdJKTk
check prop:1 11495 ep-!Zpf$RPhJvp!mhdc&S%LkORf&rIhQBaVA+darxtlG-X.rWVbCg*j-AxGFpovrNaXo@T*mi%dghrf.-If*p-Ij;VkU1Mb.hZ.Lb;s;WcYQ$&zbPISaB%&b
check prop:1 11615 GhqmSUbYPEteV;EqNrPugvscSl/NON%PRhbMGNW+ZxJ.!A&AnYarQLjZc?$r.RNzSHINV?oO%@QlVEq-xHAIcVB!M-;hPsLPL?RgmLSu&kyUPiuJu!v$C%lV
check prop:1 11735 zrma;yfQ1$.e/PA+F/VdHhwO;MSy/h.+eskiZcdY&L*QA+fLbThOIVx!-LNKSkErbFpP*$qOFkj?vM?xM&HtEMUk.*AtwCdzU&rYenhp!r@ELCxzJXTmrV;k
check prop:1 11855 DO1YT.-bwAEXWQzEs.lNpRF@FlnoimHZwuYvXERYs@ckK$SUDEja!PxSc.Y;XAswtWcLOFZU+ZraLNRsN.%wVdUbxw$xbLCk@iR/i?AgdQMvLIUH!oSrwgmZ
check prop:1 11975 A?JFteKpWhJhSkJE&Ef%hZ*jBiHWNx&$k*BVkCwyd*RJ-pFfPjhSv+InF-AyxgFqiOZ-UfaHbMkF.E?ihQkfZ@As@%gvrDXjmtm/OjsmTKHl!*fhGq/XELA;
check prop:1 12095 bqIjLEWR@AGFxr!yzw?Au&iHMvXtoOMiIKv;FhYjeiugcl+EAa&.dZrYE.rRCRE$sYWM?CeG/ZibgVvbo%.A&FuWBy-+Ok%gdje&GSRc!UH!a@MJUohFn?k?
check prop:1 12215 tyKX+tw&Ei-Zf%CfHevHvVxNye!Nxac$IZ+NcfkAkn;1*MzQBZSQlK&mXsBkW$TsxOPT+?D1Zj1UZUD/mubShXvMVptrOgKHDvbxrJkNfmNUg-Q.hEWoM!GI
check prop:1 12335 VYEkHWgVWz/Zyf-p@+Ec*gkMdJ+cvQXzBuYHgRbBIK%dWvTY&L.oSewf@nhoXt!KcUla.G*XyEjkMN+Z@NOSdP@tChjlUhMkq-BaB;ZCoChCbtaWIC@;a;df
check prop:1 12455 Ww@FAaKF@ZzXDhfjES%jTP.pteFKt-/KvpeA&yZd1Df/xpv.&/qbBNnIyzbkUxqEDzi+RUtL-XSvVXBN-I+$EJHpcOvmRvkl-EWBL1tV!VcGR@uIFGwM-meC
check prop:1 12575 rzdzxTARUQZ;p.%kipF1UaO$-cwr.xOgcPgrXluEprxbXrxz.CYMGIGUL+PEqJ+HwP?RF.!oQqm@Dr+hCYpR&qKxU+IimENO@fd$ctiQ!jLIEZXUSFu1auW&
check prop:1 12695 !iTNqvbvSC.jdFky
check prop:2 0 ;lF?UJ@&k%N11260QMOM1wziMkFGbj?Svr-c%S$w1iRvL?*l!X?*zI&+gL@/aWpHyGj?H@mKusI%1cZCmYIOdD&dByhUlgdFR;kq@Ta@+&Eoxy!j!UTqE$Tv
check prop:2 11375 /GMVZ@V.qEw-pyloCjVn/y+bAXVNjlVORV+JjGKbgKOHgr*dnra$mQbvr?%HdS?uPqC$OoJsr+;yZ.h1sb@rGsrPGilRBNsiuoH*PnCe;adz.?qcC-XDVWEs
check prop:2 11495 wHF;PD+niJ?BJZLTR/XnClVgcgb*t+IzYahOB-tyOTfykE*DNBc;L+LDrN;?tm!;CeNanYDd1tqMHh@lDaef@DmckMhVQ?l.-Cg!FCbP.a!HNAYzfQ$%lSKi
check prop:2 11615 +aLk1D$mvQBmGNgBRro?;&j*QTn.u&WQ/&nJDjK/KxGmAyPsJPIyBTuBiOhdTVgQ!pyDe+SF%q$!+ak&Tc;q$dKcTPTHZNSHQlW$O+QikpDo%1rduGv&u*2F
check prop:2 11736 +xCqVs%FTUmCGcQi!+Ut*ILtbezEOCn$%Sfxh+kA?CZYu-$QuQycyor.QF$pT.MeZqo/1KPFeHel1SCtpBW!%pxXDkn$e1yhVrqZOvd*GC1ZKvFfoaFMuEwh
check prop:2 11856 ujEj$TjrR@1-YwTozuVW?Rlm!oStgd&LMqrOtq+QoKc.GkCpkHXNyR&;KMo$fSdcSH-@W/l-d/;pSJ!+FugBeSWc$LpVzsDIL!gmJsq/kX;D1%Jc@-isVI*n
check prop:2 11976 vI%PNFT$v$Ega@W&CliyYoTUtS&E;1werJ-$?g&GioR*L.wL1qlBo$;fMiPymMb&irT1khjtYyebZdUf&;&*fNdjSHBKuqrcibAkf$-ZDJTE/EpU%LipLCvg
check prop:2 12096 yQxDczRuTCGJyaDE%YwLJxyzH$dJ&Z;kur./pdeyFOP?QxuVj?Py%PEAbx+fpoadx!.;u-z.uaZA-nTVq*%cgFDQYzP/flfPLdErBD!vWADj&?kT!1e?lgfl
check prop:2 12216 sKUq1HgSx@1f;*EuaE;VJ?LZ&BD%sFRNad!&E*nuy!qNj/?L?r.eRKUxNiqZIv@CXnAeEj.WTqA.IvCX!CWZmvbaZ@QmxGu&eKD1uhE*-Nu$ISw+@Nyzoyfb
check prop:2 12336 T1bT.gbfNfHFVU/FkZ+krnpUM1B-$arNfRlm?K?BQ1D*M?PjZQH/OUYNKcA-/Rn/QzmpJ;AvuOTFZk;EYt&G@FZydYyQLjPg/;T1;b&sbB1xNnqyZ/UBTl;o
check prop:2 12456 +FsvwRluCqKm1-pSGqztcuvengegp*SIt*C;jRQYRBtOb/pIf!?Hi?-OuRKNv!-zvUlJtPt&RdMpVCpkpxnWSmfHQq?&Kr.WGp@t+r1;yCecGoHoi%smLeaB
check prop:2 12576 da$r;E!LKoTzuYUikEUcrUAkxpsC@ztB/sNXIsuCnwg&qD?q/q;awINS?DEVTEvZymJa-qCn+J1/wlceiDc!v!.i+vuhskFEDK*vgvVKog*wRwYkWQ&HdU@;
check prop:2 12696 db1LfhOXMIugsWut*vld
check prop:3 0 vWIGYKVINy@11260Ldjhn$WGaBaiquR$lJ.b@qT-yd;e&$a1teLr+QoNEaKxDiGP/o&W@-M%gs&qK1?SeiTACIkC/iLif/.MZQ@lVx*So.jO1;%kPdzDeZzA
check prop:3 11375 JmeJoUAoZ@ka-nZGVlR/K-RB$+kfeESvwGXN@N;vPhz1J&jKc;+BOVOr.N?aVvTrIWZd$/lo-jPvMHpG?nscmPME&?bqs&GDmx&Gd@hLE/.bTRIn!%LBTonb
check prop:3 11496 %1A%rudQSPwcaeDnXsrhamEJd%eW*Fg+gTPUTpdiPI!PHu+xl@T%zwXGiBE?jR+Q?$hVnCgV1wv.-u-z%!JmX-+T%nyE$kOWdNAP@QN?e@oXntkY$FciPq.;
check prop:3 11616 X@Pz1RW;jEOD@sAo.*/m&J.VkE+C%+YwrMrUzZMIMPOzfNtY?NQcwoZ?Y+vdl@m1R.f.HXv+1Gx?juf%.N;UYIKD*iINgAWMA$LPMLMtkogYfQKfpdWOyWTb
check prop:3 11736 %Xc&fMfqrl;xZDK%IcgJCm*uLHQcOCsx1osl*TjJkYduMyFufTVMiq-lQ@*nN*-WXjT+F$y1OlSerHc$ujmDx%Qs+l!wItOk$wtn$dv%d.MzFRmRILdM!Cjy
check prop:3 11856 Fu;*kSvyaR%1xXetK/ZApZzJeOVB1$cx@KDQdYFCBd.twlh&JZaJDnq1TLnu*NLmtRTU*;CAEDoviBwqu;E!FP+b!FcekokuSW+c/&vX1D!EmwheWxw/IGNQ
check prop:3 11976 IGQJ;jgsdKqiE*.+Qhjbp$GfLBVwG+FhyXHo%.xe@Y-$P/ygVySLqXvbRXlA1jZHg%iQy;YZewGasFt&ZOcpRCTtxhexQ-IU/.ifG-eO/V@iqdxjTqpOfF1y
check prop:3 12096 TKU&.OivaC*gXSt!RWfLPE&XCokfLD1*MO;v$oP@qP/Wfcz+;/IMkeDOWBPGPwOHfAQisNDa+NrprTNupDpAaUbJpxgWFfs%XZY&ft&tfqr$NS&IcSh;nfz*
check prop:3 12216 WS1gvzIQcSnmYmorCbcfZATDHBN.ZqOl*PrO1v/M?+LHTxOL*DoBKfTLedngEpAtYJtx.?X+YJX+$suzkuhJLX/G!VFeUs&?%Fu%OUQykBaiFXWkdvubYhq+
check prop:3 12336 TeZfBx$KrOcJW&o/?q.;OhtYPy!vpoKh;MWY1VFJ;TYMFBfcB%rb@e@CVLdXwdPorVvATfnRvG+B&!Xr&iNP+gqejUeNJMTlPTK;YuD!uy?bpS;r.AKgtK*h
check prop:3 12456 Dpeq/R@*d*hugoPlTitedlWfOKjVxmJEOjfgY%t;*GnZtCgqL+toUbXhZCZauO$x@CKWa.qpZEK?;XJ?*pR./JDHiprbJlB-RN$&stS/!un!*MLRerU!WZwS
check prop:3 12576 J-sVthp!W-1vJv@LlnPYipFhV.mXLfWIHohqDmCovJtMs+%xhxubGKstd@a-W+zv?gQ.gciAqXLkBSAEnBQgtGmUpVWMkhrsmN%T&a*qW*Q-DL&ZNpkz;WtF
check prop:3 12696 +f@EgKGrUZ@yqy@&dN+cZ1pKl
check prop:4 0 hHOt/iN%Qzp11155uoT%owzVgs./c%jAaAqLf1IOJ+UhMiJcprv&lVR$!XrA+uIX@zhX$j-BnP%IaPszIl&WBtLUKU/VYiHw./vmf@E!H/jLZY-EbCFkDTEX
check prop:4 11270 qXv%LuFvj/TcuFoNgEXqWzV/FG%/CPKhrHVBWdbaJaXNbNuykSODnGmlwDtGISphdXfh1P;cIs?HnaHmdW1Vh!ATGT1qiBk/NcIDcOJicW@RphexvM;jiEx1a
check prop:4 11391 %PGWHzdGzRAcbyREdEawKzGeG$PdZkhwtDaLm?fTXzx+w.!+xgF&-hFPF$%b&NeMzbrT@GMON?BdVE!rhiN/pql!1qbxPg;W!%GLZRjpkyh!TXpj;y.tHudu
check prop:4 11511 ;dVdnCIa@E%I*?EwDSmI/wI-re/XrIp&tz-/1qHG$J-*SqLZM!$mYBWZqc?TbF-E?kLVeQG-i+yE&o$Kl@k?DnWuAfz1b+FQ!JKE&L*CiKOwz.Kg%rZjmajb
check prop:4 11631 @%yl@VbpBeKBG?Z*v&USJZ/EB$;bX1AfT?xWxUBkVW-hPl?qjma&kdugXvP+%-*O$wc/gLGd@I/EZVXKzyCcCJapN;1pI%XNet+Wg-A/rmkEARgiLeKPbGsP
check prop:4 11751 b*%*M.fZEna!ymJx-%I/U-fi!KwqWxsZz;RKkZm&+DJpfvbo;CP/yQqYDOkTM.gjynP?Bux@*?RAj.hA+EpzQJia*bO&pLyxfWxlnpc+%nlOekBT?SyBzdI1-
check prop:4 11872 bWnB+zEGbYOULb?F+!mBS@io;lgZKbvkHnAcYwUJ-MG@$BzhHF!UrnXFL;igmPnkptqIwOsf&OxIB@hA@&KrAYl-DWVNHZAH&bqgyOBLFbtMte?yCQ%bL&BJ
check prop:4 11992 CFXT.Iuc-nLB-1DEC@$Dy-U%C*.S1VpNhBneQSQxTUunEDaS*D&HqOAGExJ%ZDTlBCvwpyX+z@YCYtIskve.zRkG*Zn!D&HGkLiI;FrUSei?ZyLnJtQvUweG
check prop:4 12112 Aqb+FRv1rsiUxvC%bGh@/*Jm$Hg.XNYJH?;@KiDQvb$TxRmLMhNBf?ubITfkw@g.Nhe/ykK.kLAjkEBf1BWJqo+r1ZxNKTc@YMpodceGCv&XmIFUt*gTbfLF
check prop:4 12232 ax/vZfGnGYzYqF%*%SNtJ%bHksDfvDFmgl.vjzryIGMb*HL+zR!b+CNyibwtdXkR@qlgt+ktSYuRWwD%fma%IbHdcEWUNRE-mstq.tXrurezqLyJs/DqmoML
check prop:4 12352 sLqYt@-qnm%RSXDYdtzdcNDUSnOtgJasZYrUzHBA1H?dBhJusmElX%FrnlcJeW!YF;uUhqyvHLfSzg*!dKZUiLDuFWhtV*SxIX.irOWKBmOsxp;+/LeHeq+t
check prop:4 12472 @!gFAsz!Wk@bFpzAV@xiHQLZcz-yvN&prgUvRAEPVJFAYD+!wXU/DuEbjNK.OC$t&+rNZP.kC/iAjcSaXBck.kSv%CS.Egd+brVrkrAlA$Uvtm?z&%qxOfEp
check prop:4 12592 uty$XSHrw/v*@DVNHaTEUx+PbMWGH@fBv1e?sZULCMxYivpgKdcGZIhXM-no!wsoCafWRaKMguFH&xQHwCOngBYP$-i!h!JLy+S*h1&altIlj-+o.m
check prop:5 0 WPRBXWq$kt?1964BNdE$ZRzyLGSrkU/Ti+&;.MqyCY@bP.XBTZM-jQcsDPMwfF+y/zwTQXWzFHPGAV&sN1RLXCg1M1uUjp/vNK+VObS*sbF*RUjUfNuPbiq+
check prop:5 2080 J-GbQ-oUNC&XCgs1mF&ZSy-WvPX!tsUR;*KOupPoJwHMK%.uT@aCdLFoTcBSmz-*D/RsxRTw;puj;eiuJ;jbIB&x1nmMxvTzamPg@-ZtcgKQPZexoB1NwJFO
check prop:5 2200 ozqb1jQ?rBV.U!vThJATrgGdpwlfDqhLo-V1R&h1f;bfs+cvlocTJ!LRhd?j!NRL$Sx+jd*zuBRTLE-WpyV.gQ?mzOYGPMyHADUp&uFZLbkqpQ%sH-jIdH.-
check prop:5 2320 !/iYXsBLYtECsKvYIXPqEhBR1fHfRYAw1uowYAnwf/NVRc;.d/vwuwKLVH&@eWvWxp/ENobx&DIy&?GJkzE?wRVkr&Cj+A-XyctH?Fbx@S%zMu/DXWI@%FBT
check prop:5 2440 &Os/inYt;tlLTYkP.H.na!B-oDFmON-UkomirZla*GdaXj&eyor+&gR&@mTg!Ky!/Hm!Y1d%zHVrJMvUZP1?1KBpSwchr&t&RoIu@AvVZxZQHvN/%RQmJxFc
check prop:5 2560 qSUCde@e&MFBdg%mPLYWsAaDfDF?GMXZ/C$gitpQ@Bmexovu!EXhGZ.&gI!lTfTWdjNmiHqA$gX@Psw;W?D/*TMCdlOKJVlsR/@$YpL@%yE?-ige&i.DHIm-
check prop:5 2680 iLXIJ?JkymbXZ-HT/X.fw%GpBgVTIflZSbKw;1k$LKOr;AC!u$f/DfGbeKmFZ.jWHNSAsr.X!%ebQ%KQcSkitx&skKgfZ%y%VQbiI&@ZojtupoUeOCQPuyGw
check prop:5 2800 pw+*/AU;CnY!zIXNf1.EaLxSG%RWrlsiVFDBJUDjHaTS/LRt?!$L+ar*L?XzIK/ljG?g.YM+FRgu;ejYDNpSE/D%.fFo-r.iJBKTwfmdFn@jkjAmYJbd!ofL
check prop:5 2920 IROdqKIMCp-*.xSe!&bO*
check prop:6 0 vLV&@UEDwzy4546$aIYNCtcv&JL*cQazVGjceG.n;-Yx1uY?y*LdyXg/KOUY?uTgUpVfWMr*PDx-Jde!MzHrcXVKPmwy!KCSlKZq*JMqEQpwJ?KkvKNnJUBe
check prop:6 4662 kzFL$QNv;NE1h+DFAEJejHtDE?tl?L1XGojoRpUN!gdwxhaYov+tQlu!NihIBL%ldTvWkP?1DR;mNew1$udRcw*wmjqTEsltv$OnOaMN$OWYZaBoqX-Obdwd
check prop:6 4782 ZAwn@f+Sv/bLnmu?MtzLi*rsSEWGKktahZ&nKV!PfxP%m+DGM%CkQyhGDugnDPKkFohlMbA1*XD-NAdw1zmRZW.SAmNjVhIus&UblZagr*fe@$!GTj.1iaAy
check prop:6 4902 &pSv1pTA;QGsB?IZtCWH?JTq.dGlj-kJVtc;L1A!nARay!mjwBrIaRltbCD@a/s*oi&rhDsPe1Ee/$+&?FgkMYWMK.jpC!BC?B%XIiyVS!upFUsj/VTsZvsh
check prop:6 5022 Bz@GSoCVl%WuRIOnVSzKRnZlVUPO@-Mb/oL!gquK%yVWijfNq;casHtW@b;kI!vzCHE;@!owNCgGFvP%Gu$%$;ZAuaQblJ&YrTuVNwZSnav.wgr;pzro.&eV
check prop:6 5142 dq2Z;tVXobMSDMBgkV?BMvUV.xG;b!dlIid-+ryrzD$!r!hAZDMS;NXj1XP.-Mg$?LbyIH@tAdUW*AMnas;!LJzqPQA%.QkZavPyMUv1+PSC*kPGjiyAjvYJ
check prop:6 5263 LOcCUwIChtjmTHD/-ZBD/ZplcRdF1fbKJy*dc;dLar$STSXigeK/?ZwLQT&kTzsc&Gc1O?1tE.;vbSsFCljNGVw.ZWJ!h+&hvQbouFpa&HhA-Erb-PbvPVuS
check prop:6 5383 Q;Qt*XK/l+%W.&ArGmwLjm.xHiVH-rcMpCf-LJbQijOfSGNAuaFwjzHV*1nFCXxEtu+SwjL+fu;yLwAXy*S$RYPlKAaCfVgmfHrMaD/oQC@z-OiwXa*e$RQv
check prop:6 5503 LT%RPzkV/qAEU;MF%mgS%gOizmD@?-AkB!+ds!Hxcly&iewgzKf!JdS.FlE$/fa+U$JDUiEmU-*IR/&GwMw*C-z!zkw$H?sQoagDI@?1b;n1&O;O-Xx.AZg/
check prop:6 5623 hRNlTvacW+MKFBgmVFV$jevfm%KfhZUBIvJEOCfqFVidtUjiKw@fC*uDQ@Q.U.QtUGLRl@BPoulofxK?IeEtOgS*xN.pAXad+P$ZonNV1rZ-.CLo-UNTIcJp
check prop:6 5743 cbDsIxI$XN-fmU!EwxdIRfhRX!HRKF?MSECKeOyecdzAgLe!ZJZ/nWjcLT1f+EZF.1bMu1fcrP%GFir&fomyQs-bat*Hwv/iAkpX!COLfw;xhS.nMQzPztSp
check prop:6 5863 Mzd/W$sd$nzFbw;l?Eg1+;mRqdU!dnlZaTrgy!lJzynwqZrQkirRT+j1qtNh/FGLJ-d1/EW!xTWXzq.dgPlKJXZWoeTg$e*gMGK%DM&r
check prop:7 0 oZxYfxbToCS7682w;SJeEUGmsk%?!@CPBGJ&PXtgE$+T!qGofznADEo1Yz+obRvwp&MhtSx;pWQlc/Xoh*;u%.?X?B$nPNkbHYkM%Tfxw1&-@y1/l@&$;Vy@
check prop:7 7799 ?l@Fd.y+dBMX+WVKpznk@sqK;rvbhv-k!?zwqPf?wO%$BamL%EI.VXt$EOc!ROsV$*xESq*bT&vJWme@YKLNyw$ficCwlzITImBgaZ?azHMWn*?FBKxORv1j
check prop:7 7919 LUVG*Fi*@wvCryPjEs.Ig@!An;Ei?ZWc;&ZgTmGu/!?m@.b+fPE.OFuEDbLfncKytq*;$ViVF?B.*VkyFKDRQXjHy&!c*tJ+igMy;HihJ*MdZNfvmXVB/v*L
check prop:7 8039 MsV.noPT.xml+-Q!y1h*r!Gx!tdxs&.1yu.nHxzytuLRW&bz?IBpZ-DpLFnikA?oKPCsmX.jOqa?pegGs/!uxMJLk$uoICkN.&Cjtv;NX%urGnM1NFL/hbYt
check prop:7 8159 zEoJcY?bOxQ;Z%qknT-YopNTkzjn@YAJH+Q-lGgGie$iJj+cgfPrVhx!Pz-k;hAerXkbYQu/zbUMAW?WbNSARFtjAQ1m+g$-GOThMvW?Kl.NsIMq$hzFw$Ns
check prop:7 8279 VrVMf*iwEqaK+TV;VSVa%fFuB@bStxvg;oam+A+ehX?HmBXkovXiFfHuBoqrEkMhiN;LUhJugDeHFprJ1/r;ruX*wNxGPCHyGozT.WvKCGIat-TeA$LXLbKF
check prop:7 8399 pPZYjFZLWfiBlZUo$cCOSXKeW+u+xwdj%be@Ku?SxwisYde@g?mvyEXFv!-1MDHhUuS?k$X%Mdr*uWX.L!nlbcmDV.K.Ady/QIed@GlT+$/j?SO!m$D$AsR%
check prop:7 8519 O%LwDxe&GSo!StnX
check prop:8 0 O/JMfX/LMTb10267Fs$ETws*tlxE+!kUkJXb&*?S.cvF1.ynCZw!TM?rdVQd.Uhf%MDrANZ1SOmAhi.YBtgliSN!/IWkDFpoNHocWSzP.zVhgM/OIdB@DakA
check prop:8 10382 xkQ@fHuBun*dsKXEs%rPXfMZ;$kFQBGkvtfaoeTDENlAi&r$bkjg&jxHoK&+U!SQrYynq!NPYRkxS$NVjVEAD$;*kxlieE;KP+hEdpH1fxdOSD!/ZkTvJGVO
check prop:8 10502 cNp/lYbKvoGHr*HNpmzEF-DkEkWQ!Xv$x/zc@RbNJc-kPp;qXuK&yEcvDR*Y;dPqt.SfO/%H@oc&!Li?uOJ$u?nFXaX+o!EfBZM&zYerP%kduq-ujB%lTwOS
check prop:8 10622 RzBRnNGkKe@yKEbPm!@zWYQZR@fSH/vCmL+CcxU@MfrCV+%ktepAwth;DWzw;MzVrS.Zd@;fkwA/szx.HZy-.l!KngL.mB?I$hd;Yr&fRN/d+SwSmhq/XARI
check prop:8 10742 iSjWucrE?xeW$NXEzF%bcE%*KW;fGAE!m&1*j@lR$dNkaPnyZnrM-YDnygYueqZdwkQik$+tMtm%ydpZA;DXW!kEd*u%GKn/T-*ljzX/dx!V?vmDikiCyrDg
check prop:8 10862 TBRaJLkFz%n;Ux&/q*Dog*?nNRy@eKsVxBFntou;mI@AZxG@+ktZO1$GvlQIJqoHBizuNXeRObMrfd?NPk$N!AaULpzSiQUjYPKvAC$@cfRJhmLcrB-kuzqQ
check prop:8 10982 Je%sj.Joi%X!VZ-Nku+1uVyv?O.Mer%PGACc-!SlqsobY*P!-Ji1DetdMlZ!1eFoQ-dBVJ&rJZVvjyFAxHeCq?-/%xsG$do.hUn$iCPmlb;XJQb@1AMBmhxR
check prop:8 11102 Vz@pUtz%PKl?cue%rR;%PQhrbd/$iT*CsICpe?mOZNuecdUMaQ
end 7a2dfb9a82c59a1d
