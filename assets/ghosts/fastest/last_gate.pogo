pogo-replay 2
recording rules=2 ticks=11222 finish=11222 carrots=0 facing=0 marks=autopilot
identity name=last_gate map=c2a2e719f7a62162 tuning=1b33dbbd1ffb509e inputs=95f1d0f2e19e193f ode=bb85c73917633a6b seal=387eeee862b1456e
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
24 move=0,0.05
4 move=0,0.05 yaw=15
4 move=0,0.05 yaw=23
4 move=0,0.05 yaw=31
4 move=0.05,0.05 yaw=39
4 move=-0.05,0.05 yaw=43
4 move=-0.05,0.05 yaw=45
3 move=-0.05,0.05 yaw=46
1 move=-1,0
1 move=-1,0 yaw=48
1 move=-0.95,-0.05
4 move=0.15,0.7
48 move=0,0.7
4 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=-0.05,0.7
12 move=0,0.7
4 move=0.1,0.7 yaw=56
4 move=0.2,0.7 yaw=64
4 move=0.25,0.65 yaw=72
4 move=0.4,0.6 yaw=80
4 move=0.45,0.55 yaw=88
4 move=-1,-0.2 yaw=96
4 move=-1,0 yaw=104
4 move=-1,0.2 yaw=112
4 move=-0.95,0.35 yaw=120
2 move=-0.85,0.5 yaw=125
1 move=-0.4,0.25
1 move=-0.35,0.2
4 move=-0.05,0.1 yaw=126
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=125
4 charge move=0,0.05 yaw=133
4 charge move=0,0.05 yaw=141
4 charge move=0,-0.05 yaw=142
2 charge move=0,0.05
2 charge
4 charge move=0.05,0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=143
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=144
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=145
2 charge move=-0.1,0.85
1 move=-0.1,0.9
4 move=0,-1
4 move=0.05,-0.9
4 move=0,-0.2
8 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
48 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
16 charge move=0,0.05 yaw=150
4 charge move=0,-0.05 yaw=151
9 charge move=0,0.05
2 charge move=-0.1,0.5
1 move=-0.1,0.95
4 move=0.05,-1
4 move=0.1,-1
4 move=0.1,-0.9
4 move=0.05,-0.25
4 move=0,-0.05
32 move=0,0.05
48 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=143
4 charge move=0,0.05 yaw=135
4 charge move=0,0.05 yaw=127
4 charge move=-0.05,0.05 yaw=119
4 charge move=0.05,-0.05 yaw=111
4 charge move=-0.05,0.05 yaw=104
4 charge move=-0.05,0.05 yaw=103
1 charge move=-0.05,0.05 yaw=102
2 charge move=0.5,0.3
1 move=0.5,0.3
4 move=-0.2,-0.75 yaw=101
4 move=-0.1,-0.05
44 move=0,0.05
16 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=109
4 charge move=0,0.05 yaw=117
4 charge move=0,0.1 yaw=125
4 charge move=0.05,0.1 yaw=133
4 charge move=0.05,0.1 yaw=141
4 charge move=0.1,0.1 yaw=148
4 charge move=0.1,0.1 yaw=149
1 charge move=0.1,0.1 yaw=150
2 charge move=-0.45,0.25
1 move=-0.45,0.25
4 move=0,-0.55 yaw=151
68 move=0,0.05
20 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=143
4 charge move=0,0.05 yaw=135
4 charge move=-0.05,-0.05 yaw=127
4 charge move=-0.05,0.05 yaw=119
4 charge move=-0.05,0.05 yaw=111
4 charge move=-0.05,0.05 yaw=109
4 charge move=-0.05,0.05 yaw=108
1 charge move=-0.05,0.05 yaw=107
2 charge move=0.45,0.15
1 move=0.95,0.35
4 move=-0.6,0.5 yaw=91
4 move=-0.3,0.7 yaw=76
4 move=-0.2,0.8 yaw=77
4 move=-0.1,0.9
4 move=-0.05,0.95
4 move=-0.05,0.95 yaw=78
112 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
16 move=0,1
4 move=0.05,1
2 move=0,1
1 charge move=0,1
1 move=0.7,0.75
4 move=0.2,-1 yaw=62
4 move=0.35,-0.95 yaw=55
4 move=0.4,-0.9 yaw=54
4 move=0.45,-0.9 yaw=53
4 move=0.6,-0.8 yaw=51
4 move=0.55,-0.5 yaw=48
4 move=0.35,-0.1 yaw=46
4 move=0.2,-0.05 yaw=44
4 move=0.1,0 yaw=43
4 move=0.05,0
4 move=0,0.05 yaw=42
4 move=0.05,0
4 move=1,0.1
4 move=1,0.1 yaw=37
1 move=1,0.1 yaw=32
1 move=1,-0.15 yaw=47.99 pitch=-13.3
1 move=1,-0.2 yaw=48.22 pitch=-13.01
1 move=1,-0.2 yaw=48.46 pitch=-12.68
1 move=0.95,-0.25 yaw=48.72 pitch=-12.33
1 grab move=0.95,-0.25 yaw=49.01 pitch=-11.95
2 move=0.95,-0.25
3 move=1,-0.1 yaw=33 pitch=0
1 charge move=1,-0.1
1 move=0.85,0.55
4 move=0.95,-0.3 yaw=17
4 move=1,-0.15 yaw=1
4 move=0.65,0.35 yaw=345
4 move=0.2,0.8 yaw=340
8 move=0.05,0.95 yaw=339
5 move=0,1
27 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=335
4 charge move=1,0.1 yaw=331
1 move=0.1,1 yaw=326
4 move=0.05,-0.1 yaw=323
32 move=0,0.05 yaw=322
32 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=1,0.1
4 charge move=1,0.1 yaw=320
4 charge move=1,0.1 yaw=317
4 charge move=1,0.1 yaw=314
4 charge move=1,0.1 yaw=311
1 charge move=1,0.1 yaw=308
1 move=0.45,0.9
4 move=-0.05,0.95 yaw=293
92 move=0,1 yaw=294
4 move=0.05,1
8 move=0,1
1 move=-0.05,-1 yaw=302
4 move=-0.15,-1 yaw=310
4 move=-0.25,-0.95 yaw=318
8 move=-0.35,-0.95 yaw=326
4 move=-0.3,-0.95 yaw=327
4 move=-0.25,-0.95
4 move=-0.15,-1
4 move=-0.1,-0.85 yaw=328
4 charge move=-0.05,-0.45
4 charge move=-0.05,-0.25
4 charge move=0,-0.15
4 charge move=0,-0.1
4 charge move=0.05,-0.05
8 charge move=0,-0.05 yaw=329
4 charge move=-0.05,0.05
2 charge move=0,-0.05
2 charge
16 charge move=0,-0.05
4 charge move=0,0.05 yaw=330
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0.05,0.05
8 charge move=0,-0.05
4 charge move=0,0.1
4 charge move=0,-0.05 yaw=331
4 charge move=0.05,0.05
9 charge move=0,-0.05
2 charge move=-0.05,1
1 move=-0.05,0.9
4 move=0,-0.8
4 move=0,-0.05
58 move=0,0.05
10 charge move=0,0.05
4 charge move=0.05,-0.05
56 charge move=0,0.05
4 charge move=0,0.05 yaw=323
4 charge move=0,0.05 yaw=315
4 charge move=0,0.05 yaw=307
4 charge move=-0.05,0.05 yaw=299
4 charge move=0.05,-0.05 yaw=291
4 charge move=-0.05,0.05 yaw=286
4 charge move=-0.05,0.05 yaw=285
3 charge move=-0.05,0.05 yaw=284
2 charge move=0.5,0.3
1 move=0.5,0.85
8 move=-0.05,-1 yaw=283
4 move=-0.1,-1
4 move=-0.05,-0.6
4 move=-0.05,-0.15
58 move=0,0.05
10 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
24 charge move=0,0.05 yaw=284
4 charge move=-0.05,0 yaw=288
12 charge move=0,0.05
8 charge move=-0.05,0
7 charge move=0,0.05
2 charge move=-0.05,0.8
1 move=0.35,0.95
4 move=0.45,0.55 yaw=274
4 move=0.2,0.8 yaw=272
8 move=0.1,0.9
4 move=0.05,0.95 yaw=271
8 move=0,1
1 throw move=0.3,0.95 yaw=288.3 pitch=-18.6
3 move=0.3,0.95
4 move=0,1 yaw=272 pitch=-3
49 move=0,1 yaw=271 pitch=0
63 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=273
4 charge move=-1,0.1 yaw=276
4 charge move=-1,0.1 yaw=279
1 charge move=-1,0.1 yaw=281
1 move=0.25,0.95
4 move=0.05,-0.05 yaw=274
76 move=0,0.05
4 move=0.05,0
28 move=0,0.05
4 move=0.05,0
12 move=0,0.05 yaw=273
4 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
8 charge move=0.05,0
8 charge move=0.05,0.05
1 charge move=1,0.1
1 move=0.35,0.95
4 move=-0.15,-0.75 yaw=262
4 move=-0.05,0.1 yaw=263
12 move=0,0.1
28 move=0,0.15
8 move=0,0.2
6 move=0,1
2 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=261
3 charge move=0.85,0.15 yaw=258
1 move=0.2,1
12 move=0,1 yaw=251
4 move=-0.05,1
32 move=0,1
4 move=-0.05,1
24 move=0,1
4 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=249
4 charge move=1,0.1 yaw=246
1 move=0.75,0.7 yaw=243
4 move=0.05,0.9 yaw=227
8 move=-0.05,0.95 yaw=219
4 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
20 move=0,1 yaw=220
1 move=0.05,1
3 charge move=0.05,1
24 charge move=0,1 yaw=219
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=220
4 charge move=1,0.1
4 charge move=1,0.1 yaw=217
4 charge move=1,0.1 yaw=214
4 charge move=1,0.1 yaw=212
4 charge move=1,0.1 yaw=209
4 charge move=1,0.1 yaw=206
4 charge move=0.8,0.2 yaw=204
2 charge move=0.45,0.55 yaw=202
1 move=0.2,0.95
4 move=0.15,0.85 yaw=195
12 move=0.05,0.95
4 move=0,1
4 move=0.05,1
28 move=0,1 yaw=194
4 move=-0.05,1
24 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
16 move=0,1
4 move=-0.05,1
20 move=0,1 yaw=195
4 move=0.05,1
16 move=0,1
4 move=0.05,1
12 move=0,1 yaw=194
1 stomp move=0.1,0.85
3 move=0.1,0.85
18 move=0,1
1 move=-0.85,0.55 yaw=137.86 pitch=-49.42
1 grab move=-0.85,0.55 pitch=-47.65
4 move=-0.85,0.55 yaw=138 pitch=-32
4 move=-0.85,0.55 pitch=-16
3 move=-0.85,0.55 pitch=0
1 move=0.55,0.3 yaw=130
4 move=-0.8,-0.6 yaw=122
4 move=-0.75,-0.7 yaw=114
4 move=-0.15,-0.2 yaw=106
4 move=-0.05,-0.05 yaw=98
4 move=0,0.05 yaw=90
4 move=0,0.05 yaw=82
4 move=0,-0.05 yaw=74
8 move=0,0.05 yaw=70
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
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05 yaw=62
8 move=0,0.05 yaw=55
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=54
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0.05,1
1 move=0.05,0.95
4 move=-0.15,0.5
8 move=-0.05,0.5
160 move=0,0.5
4 move=-0.05,0.5
60 move=0,0.5
4 move=0,-1
4 move=0,-0.9
4 move=0,-0.5
12 move=0,-0.35
4 move=0,-0.3
4 move=0,-0.35
4 move=0.05,-0.3 yaw=46
4 move=0.05,-0.35
4 move=0.05,-0.3
4 move=0.05,-0.35
4 move=0,-0.35
4 move=0.05,-0.3
8 move=0.05,-0.35
4 move=0.05,-0.3
20 move=0.05,-0.35
12 move=0.05,-0.4
4 move=0.05,-0.5
4 move=0.15,-0.9
4 move=0.05,-0.3
4 move=-0.05,0
4 move=-0.15,0.55
4 move=-0.05,0.2
4 move=0.1,-0.1
4 move=0.1,-0.35
4 move=0,-0.1
4 move=-0.1,0.3
4 move=-0.05,0.15
4 move=0.1,-0.2
4 move=0.05,-0.1
4 move=-0.1,0.1
4 move=0,0.1
4 move=0.1,-0.1
4 move=-0.05,-0.05
4 move=-0.1,0.1
4 move=0.1,0.05
4 move=0.05,-0.1
4 move=-0.1,-0.1
4 move=-0.05,0.15
4 move=0.1,0.05
4 move=0.05,-0.1
4 move=-0.05,-0.1
4 move=-0.1,0.1
4 move=0,0.1
4 move=0.15,-0.1
4 move=0,-0.05
24 move=0,1
4 move=0,0.8
4 move=0,0.4
4 move=0,0.25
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
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=45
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
4 move=0.05,-0.1
12 move=0,0.05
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
3 move=0,-0.1
1 move=0,-0.1 yaw=41 pitch=-4
1 move=0,0.05 yaw=37 pitch=-8
1 move=0,0.05 yaw=33 pitch=-12
1 move=0,0.05 yaw=29 pitch=-16
3 move=0,0.05 yaw=26
6 move=0,0.05 yaw=25
4 move=0,-0.1
10 move=0,0.05
2 move=0,0.05 yaw=24
2 move=0,-0.1
2 move=0,-0.1 pitch=-15
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=23
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=22
4 move=-0.05,-0.05
5 move=0,0.05
1 move=0,0.05 pitch=-14
2 move=0,0.05 yaw=21
4 move=0,-0.1
8 move=0,0.05
4 move=-0.05,-0.05 yaw=20
6 move=-0.05,0.05
2 move=-0.05,0.05 yaw=19 pitch=-13
4 move=0.05,-0.1
5 move=-0.05,0.05
3 move=-0.05,0.05 yaw=18
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=-12
4 move=-0.05,0.05
4 move=0.05,-0.05 yaw=17
5 move=-0.05,0.05
3 move=-0.05,0.05 yaw=16 pitch=-11
4 move=0.05,-0.05
3 move=-0.05,0.05
1 move=-0.05,0.05 yaw=15
1 move=0.05,-0.05
3 move=0.05,-0.05 pitch=-10
3 move=-0.05,0.05
1 move=-0.05,0.05 yaw=14
3 move=0.05,0
1 move=0.05,0 pitch=-9
4 move=-0.05,0.05
1 move=0.05,-0.05 yaw=13
1 throw move=0.05,-0.05
2 move=0.05,-0.05
4 move=-0.4,0.9 yaw=21 pitch=-1
4 move=-0.25,0.95 yaw=29 pitch=0
4 move=-0.15,1 yaw=37
4 move=0,0.7 yaw=41
12 move=-0.05,0.7
2 move=0.1,0.95
1 move=0.1,0.85
4 move=-0.1,0.7 yaw=40
40 move=0,0.7
4 move=-0.05,0.7
16 move=0,0.7
2 move=0,0.7 yaw=41
2 move=0,0.4
4 move=0,0.7
36 move=0,0.7 yaw=40
8 move=0,0.7 yaw=41
4 move=-0.1,0.7 yaw=33
4 move=-0.2,0.65 yaw=25
4 move=-0.25,0.65 yaw=17
4 move=-0.4,0.6 yaw=9
2 move=-0.45,0.55 yaw=1
1 move=-0.25,0.3
1 move=0.25,0.95
3 move=0.15,1 yaw=13
1 charge move=0.15,1
8 charge move=0.1,1 yaw=11
8 charge move=0.1,1 yaw=10
8 charge move=0.1,1 yaw=9
4 charge move=0.65,0.8 yaw=8
4 charge move=0.6,0.8 yaw=5
4 charge move=0.55,0.85 yaw=1
4 charge move=0.5,0.85 yaw=358
4 charge move=0.5,0.9 yaw=356
4 charge move=0.45,0.9 yaw=353
4 charge move=0.4,0.9 yaw=351
4 charge move=0.35,0.95 yaw=348
4 charge move=0.35,0.95 yaw=347
3 charge move=0.3,0.95 yaw=345
1 move=0.5,0.85
4 move=0.2,0.9 yaw=329
42 move=0,1 yaw=324
6 charge move=0,1
4 charge move=-0.05,1
48 charge move=0,1
4 charge move=-0.05,1
27 charge move=0,1
1 move=0.15,1
4 charge move=0.1,0.9 yaw=319
4 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,1
44 charge move=0,1
4 charge move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=316
4 charge move=1,0.1 yaw=313
4 charge move=1,0.1 yaw=310
1 move=0.25,0.95
4 charge move=0.2,0.8 yaw=301
4 charge move=0.1,0.9 yaw=300
4 charge move=0.05,0.95
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
9 charge move=0,1
1 move=0.65,0.75
4 move=0.5,0.5 yaw=284
4 move=0.25,0.75 yaw=277
4 move=0.15,0.85 yaw=276
12 move=0.05,0.95
4 move=0.05,1
28 move=0,1 yaw=275
4 move=-0.05,1
20 move=0,1
4 move=-0.05,1
11 move=0,1
5 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1 yaw=276
4 charge move=1,0.1
4 charge move=1,0.1 yaw=273
4 charge move=1,0.1 yaw=271
4 charge move=1,0.1 yaw=268
4 charge move=1,0.1 yaw=266
4 charge move=1,0.1 yaw=263
4 charge move=-1,0.1 yaw=247
4 charge move=-0.85,0.15 yaw=250
4 charge move=-0.5,0.5 yaw=252
1 charge move=-0.3,0.7 yaw=253
1 move=-0.1,1
8 move=0.05,0.95 yaw=256
16 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,1
24 move=0,1
4 move=0.05,1
16 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=253
4 move=1,0.1 yaw=251
4 move=1,0.1 yaw=248
4 move=1,0.1 yaw=246
4 move=1,0.1 yaw=243
1 move=1,0.1 yaw=241
3 charge move=1,0.1
4 charge move=1,0.1 yaw=238
4 charge move=1,0.1 yaw=236
4 charge move=1,0.1 yaw=233
2 charge move=1,0.1 yaw=231
1 charge move=0.9,0.45 yaw=210.45 pitch=-19.91
1 charge grab move=0.9,0.45 yaw=209.99 pitch=-18.15
3 charge move=1,0.15 yaw=226 pitch=-2
1 move=0,-1
8 move=1,0 pitch=0
4 move=0.95,0.25 yaw=210
4 move=0.85,0.5 yaw=194
4 move=0.7,0.7 yaw=178
4 move=0.45,0.9 yaw=162
4 move=0.2,1 yaw=146
4 move=0.1,1 yaw=139
8 move=0.05,1 yaw=138
4 move=0.1,1
7 move=0.05,1 yaw=137
5 charge move=0.05,1
16 charge move=0.05,1 yaw=136
4 charge move=0.35,0.95 yaw=135
4 charge move=0.3,0.95 yaw=133
4 charge move=0.3,0.95 yaw=132
4 charge move=0.25,0.95 yaw=130
3 charge move=0.25,0.95 yaw=129
1 move=0.1,1
20 charge move=0,-1 yaw=125
4 charge move=0,-1 yaw=124
4 charge move=0,-1 yaw=125
4 charge move=0,-1 yaw=124
4 charge move=0,-1 yaw=125
4 charge move=0.05,-1 yaw=124
4 charge move=0,-1
4 charge move=0.05,-0.55
4 charge move=0,-0.15
4 charge move=0,-0.05
4 charge move=0.05,0
4 charge move=0,-0.05
4 charge
4 charge move=0.05,0.05
4 charge move=0.05,0
4 charge
4 charge move=0.05,0.05
4 charge move=0.05,0
4 charge
4 charge move=0.1,0.05
4 charge move=0.05,0.05
8 charge move=0.1,1
2 charge move=-0.05,1 yaw=115
1 move=-0.35,0.95
4 charge move=0.05,0.95 yaw=131
4 charge move=0.05,0.95 yaw=133
40 charge move=0,1
4 charge move=0.05,1
6 charge move=0,1
2 move=0,1
8 move=0,-1
4 move=0,-0.35
4 move=0,-0.1
20 move=0,0.05
4 move=0.05,-0.05
32 move=0,0.05
4 move=1,0.1
4 move=1,0.1 yaw=130
4 move=1,0.1 yaw=127
2 move=1,0.1 yaw=124
1 plant move=0.5,0.85
3 plant move=0.35,0.95
96 charge plant move=0.35,0.95
1 move=0.35,0.95
4 charge move=-0.15,0.85 yaw=108
4 charge move=-0.1,0.95 yaw=104
148 charge move=0,1 yaw=105
1 move=0,1
3 charge move=0,1
8 charge move=0,-1
4 charge move=0,-0.55
4 charge move=0,-0.15
32 charge move=0,0.05
4 charge move=0.3,0.95 yaw=121
4 charge move=0.6,0.8 yaw=137
4 charge move=0.8,0.6 yaw=153
4 charge move=0.8,0.65 yaw=149
4 charge move=0.75,0.65 yaw=145
4 charge move=0.75,0.7 yaw=141
4 charge move=0.7,0.7 yaw=137
4 charge move=0.7,0.7 yaw=133
4 charge move=0.65,0.75 yaw=129
4 charge move=0.65,0.75 yaw=126
4 charge move=0.65,0.75 yaw=122
4 charge move=0.6,0.8 yaw=119
4 charge move=0.6,0.8 yaw=115
4 charge move=0.6,0.8 yaw=112
4 charge move=0.4,0.9 yaw=109
1 charge move=0.4,0.9 yaw=107
1 move=0.45,0.9
4 move=0.15,0.9 yaw=91
8 move=0.05,0.95 yaw=88
16 move=0,1
4 move=0.05,1
24 move=0,1
1 throw move=-0.15,0.95 yaw=76.91 pitch=-23.75
3 move=-0.15,0.95
4 move=0,1 yaw=88 pitch=-8
20 move=0,1 pitch=0
4 move=0.05,1
24 move=0,1
4 move=0.05,1
24 move=0,1
1 move=0.05,1
3 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1 yaw=87
1 charge move=-1,0.1
1 move=0.2,1
4 move=-0.15,0.85 yaw=82
12 move=-0.05,0.95
16 move=0,0.95 yaw=83
4 move=-0.05,0.95
8 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=85
4 move=-0.85,0.15 yaw=88
4 move=-0.5,0.5 yaw=90
4 move=-0.3,0.7 yaw=91
4 move=-0.2,0.8 yaw=92
4 move=-0.1,0.9
4 move=-0.05,0.9 yaw=93
7 move=-0.05,0.95
1 charge move=-0.05,0.95
20 charge move=0,1
4 charge move=-0.05,0.95
24 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
1 move=0.2,1
8 move=0.05,0.95 yaw=87
121 move=0,1
12 charge move=0,1
1 move=-0.05,-1
12 move=0.85,-0.55
4 charge move=0.95,-0.3 yaw=71
4 charge move=1,-0.05 yaw=55
4 charge move=0.95,0.25 yaw=39
4 charge move=0.85,0.5 yaw=23
4 charge move=0.7,0.7 yaw=7
4 charge move=0.45,0.9 yaw=351
4 charge move=0.2,1 yaw=335
8 charge move=0,1 yaw=324
4 charge move=-0.75,-0.65
4 charge move=-0.8,-0.6 yaw=328
4 charge move=-0.85,-0.55 yaw=334
4 charge move=-0.9,-0.45 yaw=340
4 charge move=-0.95,-0.35 yaw=348
4 charge move=-1,-0.2 yaw=357
4 charge move=-1,-0.05 yaw=6
4 charge move=-1,0.15 yaw=16
1 move=-1,-0.05
4 charge move=0.25,-0.95 yaw=32
4 charge move=-0.25,-0.65 yaw=48
4 charge move=-0.3,-0.25 yaw=64
4 charge move=-0.15,-0.05 yaw=80
4 charge move=-0.1,0 yaw=96
4 charge move=-0.05,0 yaw=100
12 charge move=0,0.05 yaw=101
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
8 charge move=-0.05,0
2 charge move=1,0.1
1 move=0.5,0.9 yaw=99
4 charge move=0.3,0.7 yaw=86
4 charge move=0.1,0.9 yaw=85
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=-0.05,0.95
12 charge move=-0.1,0.9
16 charge move=-0.1,0.9 yaw=86
8 charge move=-0.1,0.9 yaw=87
4 charge move=-0.15,0.85
4 charge move=-0.15,0.9
4 charge move=-0.1,0.9 yaw=88
4 charge move=-0.15,0.85
4 charge move=-0.15,0.9
4 charge move=-0.1,0.9 yaw=89
4 charge move=-0.15,0.85
4 charge move=-0.15,0.9
4 charge move=-0.1,0.9 yaw=90
8 charge move=-0.15,0.85
4 charge move=-0.15,0.85 yaw=91
4 charge move=0.75,0.7
4 charge move=0.7,0.7 yaw=89
4 charge move=1,0.1 yaw=88
4 charge move=1,0.1 yaw=85
4 charge move=1,0.1 yaw=83
4 charge move=1,0.1 yaw=80
4 charge move=1,0.1 yaw=78
3 charge move=1,0.1 yaw=75
1 move=0.65,0.75 yaw=74
4 move=0.7,0.2 yaw=58
4 move=0.35,0.7 yaw=42
4 move=0.2,0.8 yaw=39
4 move=0.15,0.85 yaw=38
4 move=0.1,0.9
8 move=0.05,0.95
4 move=0.05,1
8 move=0,1
4 move=0,0.95
12 move=-0.05,0.95
8 move=-0.1,0.9
4 move=-0.15,0.85
4 move=-0.1,0.85 yaw=39
8 move=-0.15,0.85
12 move=-0.15,0.85 yaw=40
8 move=-0.15,0.85 yaw=41
4 move=-0.2,0.8
4 move=-0.15,0.85 yaw=42
4 move=-0.2,0.8
8 move=-0.2,0.8 yaw=43
4 move=-0.15,0.85 yaw=44
8 move=-0.2,0.8
8 move=-0.2,0.8 yaw=45
4 move=-0.2,0.8 yaw=46
4 move=-0.25,0.75
4 move=-0.2,0.8 yaw=47
4 move=-0.25,0.75
4 move=-0.25,0.75 yaw=48
8 move=-0.25,0.75 yaw=49
4 move=-0.25,0.75 yaw=50
4 move=-0.3,0.7
4 move=-0.25,0.75 yaw=51
8 move=-0.3,0.7 yaw=52
4 move=-0.3,0.7 yaw=53
8 move=-0.35,0.65 yaw=54
2 move=-0.35,0.65 yaw=55
2 charge move=-0.35,0.65
4 charge move=-0.4,0.6 yaw=56
4 charge move=-0.4,0.6 yaw=57
4 charge move=-0.4,0.6 yaw=58
4 charge move=-0.45,0.55 yaw=59
1 charge move=1,0.1 yaw=60
1 move=0.8,-0.6
4 charge move=-0.85,0.5 yaw=44
4 charge move=-0.95,0.25 yaw=28
4 charge move=-1,0.05 yaw=12
4 charge move=-1,-0.2 yaw=356
4 charge move=-1,-0.1 yaw=359
4 charge move=-0.7,0 yaw=3
4 charge move=-0.4,0 yaw=5
4 charge move=-0.25,0.05 yaw=6
4 charge move=-0.15,0.05 yaw=7
8 charge move=-0.05,0.05 yaw=8
8 charge move=0,0.05
3 charge move=-0.05,0.05
1 charge move=0,0.05 yaw=54.38 pitch=-28.06
1 charge move=0.05,0.05 yaw=55.22 pitch=-28.25
1 charge grab move=0.05,0.05 yaw=56.08 pitch=-28.43
2 charge move=0.05,0.05
4 charge move=0,0.05 yaw=40 pitch=-12
4 charge move=0,0.05 yaw=24 pitch=0
12 charge move=0,0.1 yaw=8
4 charge move=0,0.15
8 charge move=0,1
1 charge move=0.5,-0.85 yaw=24
1 move=0.45,-0.9 yaw=40
4 move=0.25,-0.75 yaw=24
4 move=0.8,-0.6 yaw=8
4 move=0.95,-0.35 yaw=352
4 move=1,-0.05 yaw=336
4 move=0.95,0.25 yaw=320
4 move=0.85,0.5 yaw=304
4 move=0.7,0.7 yaw=288
4 move=0.5,0.85 yaw=272
4 move=0.25,0.95 yaw=256
25 move=0,1 yaw=243
7 charge move=0,1
4 charge move=-0.05,0.95
28 charge move=0,1
4 charge move=-0.75,0.25
4 charge move=-0.3,0.7 yaw=246
4 charge move=-0.1,0.9 yaw=247
5 charge move=-0.05,0.95
1 move=-0.3,0.95
4 move=0.1,0.9 yaw=257
8 move=0.05,0.95
8 move=0,1
4 move=0.05,1
16 move=0,1 yaw=256
4 move=-0.05,1
4 move=1,0.1 yaw=257
4 move=1,0.1 yaw=254
3 move=1,0.1 yaw=251
1 charge move=1,0.1
4 charge move=1,0.1 yaw=248
4 charge move=1,0.1 yaw=246
4 charge move=0.95,0.1 yaw=243
4 charge move=0.5,0.5 yaw=240
4 charge move=0.3,0.7 yaw=239
4 charge move=0.15,0.85 yaw=238
4 charge move=0.1,0.9
4 charge move=0.05,0.95
1 charge move=0,0.95 yaw=237
1 move=0.1,1
4 charge move=-0.05,-0.95 yaw=234
4 charge move=0,0.1 yaw=235
20 charge move=0,0.15
4 charge move=0,0.2
32 charge move=0,1
4 charge move=-0.5,0.5
4 charge move=-0.25,0.75 yaw=236
1 charge move=-0.1,0.9 yaw=237
1 move=-0.15,1
4 move=0.1,0.9 yaw=242
8 move=0.05,0.95 yaw=241
8 move=0,1
4 move=0.45,0.55
4 move=0.25,0.75 yaw=240
4 move=0.1,0.85 yaw=239
4 move=0.1,0.9
4 move=0.05,0.95
4 move=0.05,1
24 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
6 move=0,1
1 charge move=-0.05,-1
12 charge move=-0.1,-1
8 charge move=-0.15,-1
4 charge move=-0.2,-1
8 charge move=-0.25,-0.95
14 charge move=-0.2,-1 yaw=238
2 charge move=-0.05,-0.2
4 charge move=0,-0.05 yaw=237
4 charge move=0.05,0.1
4 charge move=0,-0.05
4 charge move=0,-0.05 yaw=236
4 charge move=0,0.1
8 charge move=0,-0.05
4 charge move=0,0.05 yaw=235
4 charge move=0,-0.05
8 charge move=0,0.1
1 charge move=0,0.1 yaw=234
2 charge move=0.05,1
1 move=0.05,1
4 move=0.2,0.6
1 move=0.05,0.6
1 move=0.05,0.6 pitch=4
1 move=0.05,0.6 pitch=8
1 move=0.05,0.6 pitch=12
1 move=0.05,0.65 pitch=16
1 move=0.05,0.65 pitch=20
1 move=0.05,0.65 pitch=24
1 move=0.05,0.65 pitch=28
1 move=0,0.65 yaw=235 pitch=32
1 move=0,0.65 pitch=36
1 move=0,0.65 pitch=40
1 move=0,0.65 pitch=44
1 charge move=0.05,0.7 pitch=48
1 charge move=0.05,0.7 pitch=52
1 charge move=0.05,0.7 pitch=56
1 charge move=0.05,0.7 pitch=60
1 charge move=0,0.7 yaw=236 pitch=64
1 charge move=0,0.7 pitch=68
1 charge move=0,0.7 pitch=72
1 charge move=0,0.7 pitch=76
1 charge move=0.05,0.7 pitch=80
1 charge move=0.05,0.7 pitch=84
1 charge move=0.05,0.7 pitch=85
1 charge move=0.05,0.7 yaw=237 pitch=86
1 charge move=0.05,0.7 yaw=238
1 charge move=0.05,0.7 pitch=87
1 charge move=0.05,0.7 yaw=239
1 charge move=0.05,0.7 yaw=240 pitch=88
1 charge move=0.1,0.7 yaw=242 pitch=89
1 charge move=0.15,0.7 yaw=246
1 charge move=0.2,0.65 yaw=250
1 charge move=0.25,0.65 yaw=254
1 charge move=0.3,0.65 yaw=258
1 charge move=0.35,0.6 yaw=262
1 charge move=0.35,0.6 yaw=266
1 charge move=0.4,0.55 yaw=270 pitch=88
1 charge move=0.45,0.55 yaw=274
1 charge move=0.5,0.5 yaw=278 pitch=87
1 charge move=0.5,0.45 yaw=282
1 charge move=0.55,0.45 yaw=286
1 charge move=0.6,0.4 yaw=290 pitch=86
1 charge move=0.6,0.35 yaw=294
1 charge move=0.65,0.3 yaw=298 pitch=85
1 charge move=0.65,0.25 yaw=302
1 charge move=0.65,0.2 yaw=306
1 charge move=0.7,0.15 yaw=310 pitch=84
1 charge move=0.7,0.15 yaw=314
1 charge move=0.7,0.1 yaw=318 pitch=83
1 charge move=0.7,0.05 yaw=322
1 charge move=0.7,0 yaw=326
1 charge move=0.7,-0.05 yaw=330 pitch=82
1 charge move=0.7,-0.1 yaw=334
1 charge move=0.7,-0.2 yaw=338
1 charge move=0.65,-0.25 yaw=342 pitch=81
1 charge move=0.65,-0.25 yaw=346
1 charge move=0.65,-0.3 yaw=350
1 charge move=0.6,-0.35 yaw=354 pitch=80
1 charge move=0.6,-0.4 yaw=358
1 charge move=0.55,-0.45 yaw=2
1 charge move=0.5,-0.45 yaw=6
1 charge move=0.5,-0.5 yaw=10 pitch=79
1 charge move=0.45,-0.55 yaw=14
1 charge move=0.4,-0.55 yaw=18
1 charge move=0.35,-0.6 yaw=22 pitch=78
1 charge move=0.35,-0.6 yaw=26
1 charge move=0.3,-0.65 yaw=30
1 charge move=0.25,-0.65 yaw=34 pitch=77
1 charge move=0.2,-0.65 yaw=38
1 charge move=0.15,-0.7 yaw=42
1 charge move=0.1,-0.7 yaw=46
1 charge move=0.05,-0.7 yaw=50 pitch=76
3 charge move=0,-0.7 yaw=53
3 charge move=0,-0.7 pitch=75
4 charge move=0,-0.7 pitch=74
3 charge move=0,-0.7 pitch=73
1 charge move=0.05,-0.7
3 charge move=0.05,-0.7 pitch=72
2 charge move=0,-0.7
4 charge move=0,-0.7 pitch=71
5 charge move=0,-0.7 pitch=70
1 charge move=0,-0.7 pitch=69
4 charge move=0.05,-0.7
1 charge move=0,-0.7
1 charge move=0,-0.7 pitch=68
1 charge throw move=0,-0.7
1 charge move=0,-0.7
4 charge move=-0.1,-0.7 yaw=61 pitch=60
1 charge move=-0.2,-0.65 yaw=69 pitch=52
2 charge move=0,-0.05
1 move=0,-0.05
1 move=-0.25,0.95 yaw=65 pitch=56
1 move=-0.3,0.95 yaw=61 pitch=60
1 move=-0.35,0.95 yaw=57 pitch=64
1 move=-0.45,0.9 yaw=53 pitch=68
1 move=-0.15,0.05 pitch=70
1 move=-0.15,0.05 pitch=69
1 move=-0.15,0.05 yaw=52 pitch=68
1 move=-0.15,0.05 pitch=67
1 move=-0.1,0.05 pitch=65
1 move=-0.1,0.05 pitch=64
1 move=-0.1,0.05 pitch=63
1 move=-0.1,0.05 pitch=62
1 move=-0.05,0 pitch=60
1 move=-0.05,0 pitch=59
1 move=-0.05,0 pitch=57
1 move=-0.05,0 pitch=56
1 move=0,-0.05 yaw=51 pitch=54
1 move=0,-0.05 pitch=52
1 move=0,-0.05 pitch=50
1 move=0,-0.05 pitch=48
1 move=0,-0.05 pitch=46
1 move=0,-0.05 pitch=44
1 move=0,-0.05 pitch=42
1 move=0,-0.05 pitch=40
1 move=0,-0.05 pitch=37
1 move=0,-0.05 pitch=35
1 move=0,-0.05 pitch=33
1 move=0,-0.05 pitch=30
1 move=0,-0.05 pitch=27
1 move=0,-0.05 yaw=50 pitch=25
1 move=0,-0.05 pitch=22
1 move=0,-0.05 pitch=19
1 move=0,-0.05 pitch=17
1 move=0,-0.05 pitch=14
1 move=0,-0.05 pitch=11
1 move=0,-0.05 pitch=8
1 move=0,-0.05 pitch=6
1 move=0,-0.05 pitch=3
1 move=0,-0.05 pitch=1
1 move=0,-0.05 pitch=-2
1 move=0,-0.05 pitch=-4
1 move=0,-0.05 pitch=-7
1 move=0,-0.05 pitch=-9
1 move=0,-0.05 pitch=-11
1 move=0,-0.05 pitch=-13
1 move=0,-0.05 pitch=-15
1 move=0,-0.05 pitch=-17
1 move=0,-0.05 pitch=-19
1 move=0,-0.05 pitch=-21
1 move=0,-0.05 yaw=49 pitch=-23
1 move=0,-0.05 pitch=-24
1 move=0,-0.05 pitch=-26
1 move=0,-0.05 pitch=-27
1 move=0,-0.05 pitch=-29
1 move=0,-0.05 pitch=-30
1 move=0,-0.05 pitch=-31
1 move=0,-0.05 pitch=-32
1 move=0,-0.05 pitch=-34
1 move=0,-0.05 pitch=-35
1 move=0,-0.05 pitch=-36
1 move=0,-0.05 pitch=-37
1 move=0,-0.05 pitch=-38
1 move=0,-0.05 pitch=-39
1 grab move=0,-0.05
1 move=-0.1,-0.7 yaw=53 pitch=-35
1 move=-0.15,-0.7 yaw=57 pitch=-31
1 move=-0.2,-0.7 yaw=61 pitch=-27
1 move=-0.25,-0.65 yaw=65 pitch=-23
1 move=-0.25,-0.65 yaw=69 pitch=-19
1 move=-0.3,-0.65 yaw=73 pitch=-15
1 move=-0.35,-0.6 yaw=77 pitch=-11
1 move=-0.4,-0.6 yaw=81 pitch=-7
1 move=-0.4,-0.55 yaw=85 pitch=-3
1 move=-0.45,-0.55 yaw=89 pitch=1
1 move=-0.5,-0.5 yaw=93 pitch=5
1 move=-0.5,-0.5 yaw=97 pitch=9
1 move=-0.55,-0.45 yaw=101 pitch=10
1 move=-0.55,-0.4 yaw=105
1 move=-0.6,-0.35 yaw=109
1 move=-0.6,-0.3 yaw=113 pitch=9
1 move=-0.65,-0.3 yaw=117
1 move=-0.65,-0.25 yaw=121
1 move=-0.65,-0.2 yaw=125 pitch=8
1 move=-0.7,-0.15 yaw=129
1 move=-0.7,-0.1 yaw=133
1 move=-0.7,-0.05 yaw=137
1 move=-0.7,0 yaw=141 pitch=7
1 move=-0.7,0.05 yaw=145
1 move=-0.7,0.1 yaw=149
1 move=-0.7,0.15 yaw=153
1 move=-0.65,0.2 yaw=157 pitch=6
1 move=-0.65,0.25 yaw=161
1 move=-0.65,0.3 yaw=165
1 move=-0.6,0.35 yaw=169
1 move=-0.6,0.4 yaw=173
1 move=-0.55,0.4 yaw=177
1 move=-0.55,0.45 yaw=181
1 move=-0.5,0.5 yaw=185
1 move=-0.45,0.5 yaw=189
1 move=-0.45,0.55 yaw=193
1 move=-0.4,0.6 yaw=197
1 move=-0.35,0.6 yaw=201
1 move=-0.3,0.65 yaw=205
1 move=-0.25,0.65 yaw=209
1 move=-0.25,0.65 yaw=210
2 move=-0.25,0.65 yaw=209
4 move=-0.25,0.65 pitch=7
1 move=-0.25,0.65 pitch=8
1 move=-0.3,0.65 yaw=208
1 throw move=-0.3,0.65
2 move=-0.3,0.65
4 move=-0.2,0.7 yaw=216 pitch=0
2 move=-0.5,0.85 yaw=224
1 move=0,-1 yaw=232
1 move=-1,0
3 charge move=-1,0
4 charge move=-0.95,0.25 yaw=248
4 charge move=-0.85,0.5 yaw=264
4 charge move=-0.7,0.7 yaw=280
4 charge move=-0.5,0.85 yaw=296
4 charge move=-0.3,0.95 yaw=309
4 charge move=-0.25,0.95 yaw=312
4 charge move=-0.25,0.95 yaw=314
4 charge move=-0.25,0.95 yaw=315
4 charge move=-0.2,0.95 yaw=317
4 charge move=-0.25,0.95 yaw=318
4 charge move=-0.25,0.95 yaw=319
4 charge move=-0.25,0.95 yaw=321
4 charge move=-0.25,0.95 yaw=322
4 charge move=-0.25,0.95 yaw=323
4 charge move=-0.25,0.95 yaw=325
3 charge move=-0.3,0.95 yaw=326
1 move=0,1 yaw=328
8 move=-0.05,0.95
36 move=0,1
4 move=-0.05,1
12 move=0,1
24 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
17 charge move=0,1
1 move=-0.25,0.95
4 move=-0.6,0.4 yaw=336
4 move=-0.2,0.8 yaw=338
4 move=-0.1,0.9 yaw=339
8 move=-0.05,0.95
4 move=-0.05,1
20 move=0,1 yaw=340
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
16 move=0,1
4 move=0.05,1
12 move=0,1 yaw=339
4 move=-0.05,1
4 move=0,1 yaw=340
4 move=-1,0.1
1 move=-1,0.1 yaw=343
3 charge move=-1,0.1
4 charge move=-1,0.1 yaw=346
1 charge move=-1,0.1 yaw=349
1 move=-0.3,0.95
12 move=0,-1 yaw=358
8 move=-0.05,-1
4 move=-0.05,-0.7 yaw=359
4 move=0,-0.25
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.15
2 move=0,-0.05
2 charge move=0,-0.05
4 charge move=-0.05,-0.1
8 charge move=0,-0.1
4 charge move=0,-0.2
2 charge move=0.1,1
1 move=-0.3,-0.95
1 move=-0.65,-0.75 yaw=15
3 charge move=-0.65,-0.75
4 charge move=-0.8,-0.55 yaw=31
4 charge move=-0.9,-0.35 yaw=47
4 charge move=-0.95,-0.05 yaw=63
4 charge move=-0.9,0.15 yaw=79
4 charge move=-0.85,0.4 yaw=95
4 charge move=-0.7,0.65 yaw=111
4 charge move=-0.5,0.75 yaw=127
4 charge move=-0.3,0.85 yaw=143
4 charge move=-0.15,0.85 yaw=156
4 charge move=-0.15,0.85 yaw=157
4 charge move=-0.2,0.8 yaw=158
4 charge move=-0.3,0.7
1 charge stomp move=-0.8,0.2 yaw=160
1 charge move=-0.8,0.2
1 move=0.15,-1
4 move=0.15,-0.8 yaw=144
4 move=0.55,-0.75 yaw=128
4 move=0.75,-0.6 yaw=112
4 move=0.95,-0.3 yaw=96
4 move=1,-0.05 yaw=80
4 move=0.95,0.2 yaw=64
4 move=0.85,0.5 yaw=48
4 move=0.7,0.7 yaw=32
4 move=0.5,0.85 yaw=16
4 move=0.2,0.95 yaw=0
4 move=-0.4,0.6 yaw=347
4 move=-0.2,0.8 yaw=348
4 move=-0.15,0.85 yaw=349
8 move=-0.05,0.95
24 move=0,1 yaw=350
39 charge move=0,1
1 move=0,-1
8 move=-0.1,-1
4 move=-0.35,-0.95 yaw=6
4 move=0.1,0.05 yaw=22
4 move=-0.05,-0.05 yaw=38
4 move=0.1,0 yaw=54
4 move=-0.05,0 yaw=70
4 move=-0.05,0 yaw=86
4 move=-0.05,0.05 yaw=102
4 move=0.05,-0.1 yaw=118
4 move=-0.05,0.05 yaw=134
4 move=0,0.05 yaw=150
4 move=0,-0.1 yaw=165
12 move=0,0.05
4 move=0.4,-0.9
1 move=0.55,-0.8 yaw=155
11 charge move=0.55,-0.8
4 charge move=0.55,-0.85
4 charge move=0.75,-0.65 yaw=139
4 charge move=0.9,-0.4 yaw=123
4 charge move=1,-0.15 yaw=107
4 charge move=1,0.15 yaw=91
4 charge move=0.9,0.4 yaw=75
4 charge move=0.75,0.65 yaw=59
1 charge move=0.55,0.85 yaw=43
1 move=0.75,0.65 yaw=27
4 move=0.5,0.6 yaw=11
4 move=0.2,0.9 yaw=355
4 move=0.05,0.95 yaw=348
12 move=0,1
4 move=0.05,1
16 move=0,1
4 move=0.05,0.95
4 move=0,1 yaw=347
4 move=-0.45,0.55
4 move=-0.25,0.75 yaw=349
4 move=-0.1,0.9
4 move=-0.05,0.9 yaw=350
8 move=-0.05,0.95
16 move=0,1
4 move=-0.05,0.95
12 move=0,1
4 move=-0.05,0.95
3 move=-0.2,0.8
1 move=-0.15,-1 yaw=358
4 move=-0.3,-0.95 yaw=6
4 move=-0.45,-0.9 yaw=14
4 move=-0.55,-0.8 yaw=22
4 move=-0.7,-0.7 yaw=30
4 move=-0.45,-0.35 yaw=32
4 move=-0.2,-0.05
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05 yaw=33
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05 yaw=34
2 charge move=-0.05,0.8
1 move=0,0.75
4 move=-0.2,-0.65
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
23 move=0,0.05
21 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
4 charge move=-0.05,0 yaw=26
4 charge move=0,0.05 yaw=18
4 charge move=-0.05,0 yaw=10
4 charge move=-0.05,0.05 yaw=2
4 charge move=-0.05,0.05 yaw=354
4 charge move=-0.05,-0.05 yaw=346
4 charge move=-0.05,-0.05 yaw=338
2 charge move=0.7,0.5 yaw=330
1 move=0.65,0.45
4 move=0.1,-0.5 yaw=326
40 move=0,0.05
3 move=0.05,-0.05
1 charge move=0.05,-0.05
72 charge move=0,0.05
4 charge move=0,0.05 yaw=334
4 charge move=0,-0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0.05,-0.05 yaw=358
4 charge move=0.05,0.05 yaw=6
4 charge move=0.05,0.05 yaw=14
4 charge move=0.05,0.05 yaw=22
2 charge move=-0.65,0.45 yaw=30
1 move=-0.65,0.45
4 move=0.45,-0.9 yaw=34
4 move=0.2,-0.15
4 move=0.1,-0.05
4 move=0.05,0
20 move=0,0.05
4 move=0.05,0
7 move=0,0.05
13 charge move=0,0.05
24 charge move=0,0.05 yaw=33
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05 yaw=25
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=9
4 charge move=-0.05,0.05 yaw=1
4 charge move=-0.05,0.1 yaw=353
8 charge move=-0.1,0.1 yaw=348
2 charge move=0.45,0.25 yaw=347
1 move=0.45,0.25
4 move=-0.2,-0.8 yaw=346
4 move=-0.1,-0.05
32 move=0,0.05
4 move=-0.05,0
25 move=0,0.05
27 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=355
4 charge move=0,0.05 yaw=359
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0.05
6 charge move=-0.05,0.05 yaw=0
2 charge move=-0.15,0.95
1 move=-0.15,1
20 move=0.05,-1
4 move=0.05,-0.35
4 move=0,-0.05
76 move=0,0.05
4 move=0,-0.05
68 move=0,0.05
4 move=0.05,-0.05
32 move=0,0.05
4 move=0.05,-0.05
10 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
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
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
6 move=0,0.05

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
event 763 bounce default
event 831 bounce default
event 899 bounce default
event 967 bounce default
event 1035 bounce power meter=1
event 1191 crack mover:5
event 1191 bounce power meter=1 combo=1
event 1299 break mover:5
event 1347 crack mover:6
event 1347 bounce power meter=1 combo=2
event 1455 break mover:6
event 1503 crack mover:7
event 1503 bounce power meter=1 combo=3
event 1539 appear mover:5
event 1611 break mover:7
event 1659 crack mover:8
event 1659 bounce power meter=0.86 combo=3
event 1695 appear mover:6
event 1767 break mover:8
event 1851 appear mover:7
event 1859 bounce power meter=0.01 combo=3
event 1921 grab prop:5
event 1928 bounce power meter=0.01 combo=3
event 1987 appear mover:9
event 1997 bounce power meter=0.41 combo=3
event 2007 appear mover:8
event 2091 bounce power meter=0.59 combo=3
event 2099 appear mover:10
event 2143 fade mover:9
event 2200 bounce default
event 2201 appear mover:11
event 2268 bounce default
event 2278 fade mover:11
event 2336 bounce power meter=1
event 2384 fade mover:10
event 2447 appear mover:11
event 2506 bounce power meter=1 combo=1
event 2553 fade mover:11
event 2645 appear mover:12
event 2688 bounce power meter=1 combo=2
event 2717 throw prop:5
event 2728 fade mover:12
event 2757 trigger_on trigger:25
event 2758 mover_started mover:0
event 2771 trigger_on trigger:0
event 2771 trigger_on trigger:6
event 2772 mover_started mover:29
event 2865 mover_arrived mover:0
event 2866 bounce power meter=0.96 combo=3
event 3032 bounce power meter=0.39 combo=3
event 3152 bounce power meter=0.59 combo=3
event 3293 bounce power meter=0.67 combo=3
event 3448 bounce power meter=0.93 combo=3
event 3681 stomp
event 3704 grab prop:6
event 3716 slam
event 3716 bounce default
event 4156 bounce power meter=1
event 5414 throw prop:6
event 5435 trigger_on trigger:26
event 5436 mover_started mover:1
event 5447 bounce default
event 5449 trigger_on trigger:1
event 5449 trigger_on trigger:8
event 5450 mover_started mover:31
event 5515 bounce default
event 5543 mover_arrived mover:1
event 5583 bounce default
event 5651 bounce power meter=0.67
event 5787 bounce power meter=0.93 combo=1
event 5940 bounce power meter=1 combo=2
event 6110 bounce power meter=1 combo=3
event 6280 bounce power meter=0.77 combo=3
event 6468 grab prop:7
event 6472 bounce power meter=0.23 combo=3
event 6564 bounce power meter=0.42 combo=3
event 6675 bounce power meter=1 combo=3
event 6734 bounce power meter=0.6 combo=3
event 6822 plant
event 6922 bounce power meter=1
event 7079 bounce power meter=1 combo=1
event 7192 bounce power meter=1 combo=2
event 7249 throw prop:7
event 7342 trigger_on trigger:27
event 7343 mover_started mover:2
event 7356 trigger_on trigger:2
event 7356 trigger_on trigger:9
event 7357 mover_started mover:32
event 7414 bounce power meter=0.83 combo=3
event 7450 mover_arrived mover:2
event 7567 bounce power meter=0.72 combo=3
event 7709 bounce power meter=0.13 combo=3
event 7790 bounce power meter=0.71 combo=3
event 7913 bounce power meter=1 combo=3
event 8053 bounce power meter=1 combo=3
event 8275 bounce power meter=0.2 combo=3
event 8333 grab prop:8
event 8369 bounce power meter=0.97 combo=3
event 8487 bounce power meter=0.58 combo=3
event 8577 bounce power meter=0.35 combo=3
event 8651 bounce power meter=0.76 combo=3
event 8754 bounce default
event 8802 bounce default
event 8850 bounce power meter=1
event 8961 throw prop:8
event 8970 bounce power meter=1 combo=1
event 9034 grab prop:8
event 9084 throw prop:8
event 9093 bounce default
event 9106 trigger_on trigger:28
event 9107 mover_started mover:3
event 9120 trigger_on trigger:3
event 9120 trigger_on trigger:7
event 9121 mover_started mover:4
event 9121 mover_started mover:30
event 9136 trigger_on trigger:10
event 9137 mover_started mover:33
event 9161 bounce power meter=0.69
event 9208 mover_arrived mover:33
event 9209 mover_started mover:33
event 9214 mover_arrived mover:3
event 9226 trigger_on trigger:4
event 9226 trigger_on trigger:5
event 9227 mover_started mover:27
event 9227 mover_started mover:28
event 9280 mover_arrived mover:33
event 9281 mover_started mover:33
event 9289 checkpoint 5
event 9299 bounce power meter=0.8 combo=1
event 9346 trigger_on trigger:11
event 9346 trigger_on trigger:18
event 9347 mover_started mover:34
event 9347 mover_started mover:41
event 9352 mover_arrived mover:33
event 9353 mover_started mover:33
event 9424 mover_arrived mover:33
event 9425 mover_started mover:33
event 9449 bounce power meter=0.08 combo=2
event 9466 mover_arrived mover:27
event 9466 mover_arrived mover:28
event 9466 trigger_on trigger:17
event 9466 trigger_on trigger:20
event 9467 mover_started mover:40
event 9467 mover_started mover:43
event 9496 mover_arrived mover:33
event 9497 mover_started mover:33
event 9512 bounce power meter=0.21 combo=3
event 9565 stomp
event 9567 slam
event 9567 bounce power meter=0.55 combo=3
event 9568 mover_arrived mover:33
event 9569 mover_started mover:33
event 9586 trigger_on trigger:19
event 9586 trigger_on trigger:22
event 9587 mover_started mover:42
event 9587 mover_started mover:45
event 9640 mover_arrived mover:33
event 9641 mover_started mover:33
event 9646 mover_arrived mover:34
event 9691 bounce power meter=0.41 combo=3
event 9706 trigger_on trigger:12
event 9706 trigger_on trigger:21
event 9706 trigger_on trigger:24
event 9707 mover_started mover:35
event 9707 mover_started mover:44
event 9707 mover_started mover:47
event 9712 mover_arrived mover:33
event 9713 mover_started mover:33
event 9784 mover_arrived mover:33
event 9785 mover_started mover:33
event 9801 bounce power meter=0.42 combo=3
event 9826 trigger_on trigger:13
event 9826 trigger_on trigger:23
event 9827 mover_started mover:36
event 9827 mover_started mover:46
event 9856 mover_arrived mover:33
event 9857 mover_started mover:33
event 9917 bounce default
event 9928 mover_arrived mover:33
event 9929 mover_started mover:33
event 9946 mover_arrived mover:35
event 9946 trigger_on trigger:14
event 9947 mover_started mover:37
event 10000 mover_arrived mover:33
event 10001 mover_started mover:33
event 10066 mover_arrived mover:36
event 10066 trigger_on trigger:15
event 10067 mover_started mover:38
event 10072 mover_arrived mover:33
event 10073 mover_started mover:33
event 10085 bounce power meter=1
event 10144 mover_arrived mover:33
event 10145 mover_started mover:33
event 10186 mover_arrived mover:37
event 10186 mover_arrived mover:40
event 10186 mover_arrived mover:41
event 10216 mover_arrived mover:33
event 10217 mover_started mover:33
event 10236 bounce power meter=1 combo=1
event 10288 mover_arrived mover:33
event 10289 mover_started mover:33
event 10306 mover_arrived mover:38
event 10306 mover_arrived mover:42
event 10306 mover_arrived mover:43
event 10360 mover_arrived mover:33
event 10361 mover_started mover:33
event 10387 bounce power meter=1 combo=2
event 10426 mover_arrived mover:44
event 10426 mover_arrived mover:45
event 10426 trigger_on trigger:16
event 10427 mover_started mover:39
event 10432 mover_arrived mover:33
event 10433 mover_started mover:33
event 10504 mover_arrived mover:33
event 10505 mover_started mover:33
event 10538 bounce power meter=1 combo=3
event 10546 mover_arrived mover:46
event 10546 mover_arrived mover:47
event 10560 mover_arrived mover:4
event 10576 mover_arrived mover:33
event 10577 mover_started mover:33
event 10648 mover_arrived mover:33
event 10649 mover_started mover:33
event 10711 bounce power meter=1 combo=3
event 10720 mover_arrived mover:33
event 10721 mover_started mover:33
event 10726 mover_arrived mover:39
event 10792 mover_arrived mover:33
event 10793 mover_started mover:33
event 10864 mover_arrived mover:33
event 10865 mover_started mover:33
event 10936 mover_arrived mover:33
event 10937 mover_started mover:33
event 10940 bounce default
event 11008 mover_arrived mover:33
event 11008 bounce default
event 11009 mover_started mover:33
event 11076 bounce default
event 11080 mover_arrived mover:33
event 11081 mover_started mover:33
event 11144 bounce default
event 11152 mover_arrived mover:33
event 11153 mover_started mover:33
event 11212 bounce default
event 11222 finish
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
pose rider position 762:-11.52,0,0.04 763:-11.46,0.01,0 772:-11.21,0.29,0.37 783:-10.9,0.63,0.67 794:-10.6,0.97,0.8 805:-10.29,1.32,0.76
pose rider position 816:-9.99,1.66,0.55 826:-9.71,1.97,0.22 831:-9.57,2.12,0 840:-9.32,2.4,0.37 851:-9.02,2.75,0.67 862:-8.71,3.09,0.8
pose rider position 873:-8.41,3.43,0.76 884:-8.12,3.76,0.55 894:-7.98,4.01,0.22 899:-7.96,4.11,0 908:-8.08,4.29,0.37 919:-8.24,4.5,0.67
pose rider position 930:-8.4,4.72,0.8 941:-8.55,4.93,0.76 952:-8.71,5.15,0.55 962:-8.85,5.34,0.22 967:-8.92,5.44,0 976:-9.04,5.61,0.37
pose rider position 987:-9.19,5.83,0.67 998:-9.35,6.04,0.8 1009:-9.5,6.26,0.76 1020:-9.65,6.47,0.55 1030:-9.79,6.66,0.22
pose rider position 1035:-9.87,6.76,0 1045:-10.4,7.13,1.11 1055:-10.88,7.47,2.08 1065:-11.37,7.81,2.91 1074:-11.8,8.11,3.54
pose rider position 1084:-12.29,8.45,4.11 1094:-12.77,8.79,4.54 1105:-13.3,9.16,4.85 1115:-13.78,9.5,4.99 1126:-14.31,9.87,4.98
pose rider position 1137:-14.85,10.25,4.8 1147:-15.33,10.59,4.49 1157:-15.8,10.92,4.04 1167:-16.28,11.26,3.46 1177:-16.76,11.6,2.73
pose rider position 1187:-17.24,11.94,1.87 1191:-17.43,12.07,1.5 1200:-18.01,12.38,2.51 1211:-18.6,12.7,3.58 1221:-19.12,12.98,4.41
pose rider position 1230:-19.59,13.24,5.04 1240:-20.11,13.53,5.61 1250:-20.63,13.82,6.04 1261:-21.2,14.13,6.35 1271:-21.72,14.42,6.49
pose rider position 1282:-22.3,14.73,6.48 1293:-22.87,15.05,6.3 1303:-23.39,15.34,5.99 1313:-23.91,15.62,5.54 1323:-24.42,15.91,4.96
pose rider position 1333:-24.94,16.2,4.23 1343:-25.45,16.48,3.37 1347:-25.66,16.6,3 1357:-25.76,17.2,4.11 1367:-25.87,17.79,5.08
pose rider position 1377:-25.98,18.38,5.91 1386:-26.08,18.91,6.54 1396:-26.19,19.5,7.11 1406:-26.3,20.09,7.54 1417:-26.42,20.74,7.85
pose rider position 1427:-26.53,21.33,7.99 1438:-26.66,21.98,7.98 1449:-26.78,22.63,7.8 1459:-26.89,23.22,7.49 1469:-27.01,23.81,7.04
pose rider position 1479:-27.13,24.4,6.46 1489:-27.24,24.99,5.73 1499:-27.36,25.58,4.87 1503:-27.41,25.81,4.5 1513:-27.95,26.1,5.61
pose rider position 1523:-28.48,26.4,6.58 1533:-29,26.69,7.41 1542:-29.48,26.95,8.04 1552:-30.01,27.25,8.61 1562:-30.54,27.54,9.04
pose rider position 1573:-31.12,27.86,9.35 1583:-31.65,28.15,9.49 1594:-32.23,28.48,9.48 1605:-32.81,28.8,9.3 1615:-33.33,29.09,8.99
pose rider position 1625:-33.86,29.38,8.54 1635:-34.39,29.66,7.96 1645:-34.91,29.95,7.23 1655:-35.44,30.24,6.37 1659:-35.64,30.35,6
pose rider position 1669:-35.42,31.24,7.02 1680:-35.21,32.21,7.97 1691:-34.99,33.19,8.76 1701:-34.8,34.08,9.32 1710:-34.63,34.88,9.72
pose rider position 1721:-34.42,35.86,10.05 1732:-34.21,36.83,10.21 1743:-34,37.81,10.2 1754:-33.78,38.79,10.02 1763:-33.61,39.59,9.75
pose rider position 1773:-33.42,40.48,9.32 1784:-33.21,41.46,8.69 1794:-33.02,42.35,7.96 1804:-32.83,43.24,7.1 1814:-32.64,44.12,6.1
pose rider position 1824:-32.45,45.01,4.96 1834:-32.26,45.9,3.68 1844:-32.06,46.79,2.27 1855:-31.85,47.77,0.55 1858:-31.79,48.03,0.05
pose rider position 1859:-31.78,48.12,-0.01 1868:-31.39,48.67,0.37 1878:-31.01,49.15,0.65 1888:-30.66,49.51,0.8 1899:-30.27,49.88,0.8
pose rider position 1910:-29.86,50.23,0.63 1920:-29.45,50.49,0.33 1928:-29.08,50.63,0 1938:-28.52,50.48,0.41 1948:-27.97,50.28,0.68
pose rider position 1958:-27.42,50.07,0.81 1968:-26.87,49.86,0.81 1979:-26.27,49.63,0.64 1989:-25.73,49.4,0.34 1997:-25.33,49.16,0
pose rider position 2007:-24.69,48.67,0.69 2017:-24.05,48.18,1.24 2027:-23.41,47.68,1.65 2037:-22.77,47.19,1.93 2047:-22.13,46.69,2.06
pose rider position 2058:-21.43,46.15,2.05 2068:-20.79,45.66,1.89 2078:-20.18,45.13,1.59 2088:-19.64,44.53,1.16 2091:-19.49,44.33,1
pose rider position 2100:-19.18,43.61,1.75 2111:-18.79,42.73,2.51 2122:-18.4,41.85,3.1 2133:-18.02,40.97,3.52 2143:-17.66,40.17,3.76
pose rider position 2153:-17.31,39.36,3.86 2164:-16.92,38.48,3.81 2175:-16.53,37.6,3.59 2185:-16.18,36.8,3.24 2195:-15.83,36,2.76
pose rider position 2200:-15.65,35.6,2.49 2209:-15.57,35.32,2.86 2220:-15.55,35.14,3.16 2231:-15.61,35.09,3.29 2242:-15.74,35.09,3.25
pose rider position 2253:-15.88,35.11,3.04 2263:-16.01,35.12,2.71 2268:-16.08,35.13,2.5 2277:-16.2,35.15,2.87 2288:-16.34,35.17,3.17
pose rider position 2299:-16.49,35.2,3.3 2310:-16.63,35.22,3.26 2321:-16.78,35.24,3.05 2331:-16.91,35.26,2.72 2336:-16.96,35.26,2.5
pose rider position 2346:-16.46,34.99,3.61 2356:-15.98,34.73,4.58 2366:-15.49,34.46,5.41 2375:-15.05,34.22,6.04 2385:-14.56,33.95,6.61
pose rider position 2395:-14.08,33.69,7.04 2406:-13.54,33.4,7.35 2416:-13.06,33.13,7.49 2427:-12.52,32.84,7.48 2438:-11.99,32.54,7.3
pose rider position 2448:-11.51,32.28,6.99 2458:-11.03,32.01,6.54 2468:-10.54,31.74,5.96 2478:-10.06,31.48,5.23 2488:-9.58,31.21,4.37
pose rider position 2498:-9.1,30.94,3.37 2505:-8.77,30.76,2.58 2506:-8.72,30.73,2.5 2515:-8.58,30.09,3.51 2526:-8.44,29.46,4.58
pose rider position 2536:-8.32,28.91,5.41 2545:-8.2,28.42,6.04 2555:-8.08,27.88,6.61 2565:-7.95,27.34,7.04 2576:-7.81,26.74,7.35
pose rider position 2586:-7.69,26.19,7.49 2597:-7.55,25.59,7.48 2608:-7.41,25,7.3 2618:-7.29,24.46,6.99 2628:-7.16,23.92,6.54
pose rider position 2638:-7.03,23.38,5.96 2648:-6.91,22.84,5.23 2658:-6.78,22.3,4.37 2668:-6.65,21.76,3.37 2679:-6.51,21.16,2.11
pose rider position 2687:-6.4,20.73,1.08 2688:-6.39,20.68,1 2698:-6.35,19.78,2.11 2708:-6.33,18.88,3.08 2718:-6.31,17.98,3.91
pose rider position 2727:-6.3,17.17,4.54 2737:-6.28,16.27,5.11 2747:-6.26,15.37,5.54 2758:-6.24,14.38,5.85 2768:-6.22,13.48,5.99
pose rider position 2779:-6.2,12.49,5.98 2790:-6.18,11.5,5.8 2800:-6.17,10.6,5.49 2810:-6.15,9.7,5.04 2820:-6.13,8.8,4.46
pose rider position 2830:-6.12,7.9,3.73 2840:-6.1,7,2.87 2850:-6.09,6.1,1.87 2861:-5.98,5.12,0.61 2866:-5.89,4.68,0 2876:-5.83,3.72,1.08
pose rider position 2886:-5.77,2.76,2.02 2895:-5.72,1.89,2.75 2906:-5.65,0.84,3.49 2917:-5.58,-0.22,4.06 2928:-5.51,-1.27,4.46
pose rider position 2939:-5.44,-2.33,4.69 2949:-5.38,-3.29,4.76 2960:-5.32,-4.35,4.67 2971:-5.25,-5.4,4.41 2982:-5.19,-6.46,3.99
pose rider position 2992:-5.13,-7.42,3.46 3003:-5.07,-8.47,2.71 3014:-5,-9.52,1.8 3025:-4.95,-10.58,0.72 3031:-4.92,-11.15,0.06
pose rider position 3032:-4.92,-11.25,0 3042:-5.02,-12.11,0.68 3053:-5.14,-13.05,1.26 3063:-5.24,-13.91,1.64 3072:-5.33,-14.68,1.87
pose rider position 3083:-5.44,-15.62,1.99 3093:-5.55,-16.47,1.96 3104:-5.66,-17.41,1.76 3114:-5.76,-18.27,1.43 3124:-5.86,-19.12,0.97
pose rider position 3135:-5.97,-20.07,0.3 3146:-6.1,-21,-0.54 3151:-6.2,-21.42,-0.98 3152:-6.22,-21.51,-1 3162:-6.5,-22.34,0.19
pose rider position 3172:-6.78,-23.16,1.25 3183:-7.09,-24.08,2.24 3193:-7.37,-24.91,3 3202:-7.63,-25.65,3.57 3213:-7.94,-26.56,4.11
pose rider position 3224:-8.25,-27.48,4.48 3235:-8.56,-28.39,4.68 3245:-8.84,-29.22,4.72 3256:-9.14,-30.13,4.6 3266:-9.42,-30.96,4.35
pose rider position 3277:-9.73,-31.87,3.91 3288:-10.07,-32.77,3.3 3292:-10.22,-33.09,3.04 3293:-10.26,-33.17,3 3303:-10.96,-33.73,4.27
pose rider position 3314:-11.72,-34.36,5.5 3325:-12.48,-34.98,6.56 3335:-13.17,-35.55,7.38 3346:-13.93,-36.18,8.12 3356:-14.62,-36.75,8.65
pose rider position 3367:-15.38,-37.38,9.07 3378:-16.14,-38,9.32 3388:-16.83,-38.57,9.4 3398:-17.53,-39.14,9.35 3408:-18.22,-39.71,9.15
pose rider position 3418:-18.91,-40.28,8.82 3428:-19.64,-40.79,8.35 3439:-20.51,-41.26,7.67 3448:-21.25,-41.57,7 3458:-22.18,-41.81,8.53
pose rider position 3468:-23.11,-42.05,9.91 3479:-24.13,-42.32,11.28 3490:-25.15,-42.58,12.47 3500:-26.08,-42.82,13.41 3509:-26.91,-43.03,14.14
pose rider position 3520:-27.94,-43.29,14.88 3531:-28.96,-43.56,15.45 3542:-29.98,-43.82,15.85 3553:-31,-44.08,16.08 3564:-32.02,-44.34,16.15
pose rider position 3575:-33.04,-44.61,16.04 3585:-33.97,-44.84,15.8 3594:-34.81,-45.06,15.47 3605:-35.83,-45.32,14.91 3616:-36.85,-45.59,14.18
pose rider position 3627:-37.87,-45.85,13.28 3637:-38.8,-46.09,12.32 3648:-39.82,-46.36,11.1 3658:-40.75,-46.6,9.85 3669:-41.77,-46.86,8.31
pose rider position 3680:-42.79,-47.12,6.6 3716:-42.79,-47.12,0 3727:-42.73,-46.97,1.57 3738:-42.7,-46.87,2.96 3749:-42.66,-46.78,4.19
pose rider position 3760:-42.63,-46.68,5.25 3771:-42.59,-46.59,6.14 3782:-42.56,-46.5,6.86 3792:-42.53,-46.41,7.37 3802:-42.5,-46.33,7.74
pose rider position 3812:-42.47,-46.24,7.98 3822:-42.44,-46.15,8.07 3833:-42.4,-46.06,8.02 3845:-42.37,-45.96,7.77 4058:-41.71,-44.19,2.44
pose rider position 4156:-41.43,-43.42,0 4166:-40.98,-42.82,1.11 4176:-40.54,-42.21,2.08 4186:-40.1,-41.6,2.91 4195:-39.7,-41.06,3.54
pose rider position 4205:-39.26,-40.45,4.11 4215:-38.82,-39.84,4.54 4226:-38.34,-39.18,4.85 4236:-37.89,-38.57,4.99 4247:-37.41,-37.9,4.98
pose rider position 4258:-36.92,-37.24,4.8 4397:-30.81,-28.82,1.33 4412:-30.3,-28.1,1.09 4426:-29.88,-27.54,1 4440:-29.53,-27.05,1.05
pose rider position 4455:-29.23,-26.63,1.25 4470:-29.01,-26.32,1.61 4484:-28.86,-26.12,2.09 4498:-28.8,-26.03,2.7 4512:-28.81,-26.05,3.45
pose rider position 4527:-28.81,-26.04,4.4 4542:-28.81,-26.04,5.51 4556:-28.81,-26.04,6.69 4570:-28.81,-26.04,8 4584:-28.81,-26.04,9.45
pose rider position 4599:-28.81,-26.04,11.15 4614:-28.79,-26.03,13.01 4624:-28.71,-25.94,14.23 4634:-28.55,-25.78,15.32
pose rider position 4645:-28.33,-25.55,16.35 4655:-28.11,-25.32,17.14 4665:-27.88,-25.09,17.79 4675:-27.66,-24.86,18.31
pose rider position 4686:-27.41,-24.6,18.71 4696:-27.18,-24.37,18.93 4706:-26.96,-24.14,19.02 4717:-26.71,-23.88,18.95 4730:-26.42,-23.58,18.67
pose rider position 5047:-19.28,-16.27,10.74 5318:-13.19,-10.11,3.97 5418:-10.98,-7.84,1.45 5428:-10.71,-7.57,1.06 5438:-10.42,-7.27,0.53
pose rider position 5446:-10.18,-7.03,0.01 5447:-10.15,-7.01,0 5456:-9.87,-6.76,0.37 5467:-9.52,-6.46,0.67 5478:-9.17,-6.17,0.8
pose rider position 5489:-8.82,-5.87,0.76 5500:-8.47,-5.57,0.55 5510:-8.15,-5.3,0.22 5515:-8,-5.17,0 5524:-7.71,-4.92,0.37
pose rider position 5535:-7.36,-4.63,0.67 5546:-7.01,-4.33,0.8 5557:-6.67,-4.03,0.76 5568:-6.32,-3.73,0.55 5578:-6,-3.46,0.22
pose rider position 5583:-5.84,-3.33,0 5592:-5.47,-3.26,0.37 5603:-5.02,-3.18,0.67 5614:-4.57,-3.12,0.8 5625:-4.11,-3.11,0.76
pose rider position 5636:-3.65,-3.16,0.55 5646:-3.25,-3.26,0.22 5651:-3.05,-3.31,0 5662:-2.43,-3.76,0.96 5673:-1.82,-4.2,1.74
pose rider position 5684:-1.21,-4.64,2.36 5695:-0.59,-5.09,2.81 5706:0.02,-5.53,3.09 5717:0.64,-5.98,3.2 5727:1.2,-6.38,3.16
pose rider position 5738:1.81,-6.82,2.95 5748:2.37,-7.23,2.61 5758:2.93,-7.63,2.14 5769:3.54,-8.07,1.46 5780:4.16,-8.51,0.61
pose rider position 5787:4.55,-8.8,0 5797:5.16,-9.33,1.06 5807:5.77,-9.86,1.98 5818:6.44,-10.45,2.83 5828:7.05,-10.98,3.46
pose rider position 5838:7.66,-11.52,3.94 5847:8.21,-12,4.26 5857:8.82,-12.53,4.49 5867:9.44,-13.07,4.57 5877:10.05,-13.6,4.52
pose rider position 5887:10.66,-14.14,4.33 5897:11.27,-14.67,4 5908:11.94,-15.26,3.47 5918:12.55,-15.8,2.85 5928:13.15,-16.34,2.09
pose rider position 5940:13.78,-17.08,1 5950:14.23,-17.86,2.11 5960:14.67,-18.64,3.08 5970:15.12,-19.43,3.91 5979:15.52,-20.13,4.54
pose rider position 5989:15.97,-20.91,5.11 5999:16.41,-21.69,5.54 6010:16.9,-22.55,5.85 6020:17.35,-23.34,5.99 6031:17.84,-24.2,5.98
pose rider position 6042:18.33,-25.06,5.8 6052:18.77,-25.84,5.49 6062:19.22,-26.62,5.04 6072:19.66,-27.4,4.46 6082:20.11,-28.19,3.73
pose rider position 6092:20.55,-28.97,2.87 6102:21,-29.75,1.87 6109:21.31,-30.3,1.08 6110:21.35,-30.38,1 6120:21.46,-31.35,2.11
pose rider position 6130:21.56,-32.32,3.08 6140:21.65,-33.29,3.91 6149:21.74,-34.16,4.54 6159:21.83,-35.13,5.11 6169:21.92,-36.1,5.54
pose rider position 6180:22.02,-37.17,5.85 6190:22.11,-38.14,5.99 6201:22.21,-39.21,5.98 6212:22.31,-40.28,5.8 6222:22.41,-41.25,5.49
pose rider position 6232:22.5,-42.22,5.04 6242:22.59,-43.19,4.46 6252:22.63,-44.16,3.73 6262:22.57,-45.13,2.87 6267:22.42,-45.58,2.39
pose rider position 6277:22.11,-46.48,1.32 6279:22.05,-46.66,1.08 6280:22.03,-46.75,1 6290:21.8,-47.67,1.95 6300:21.57,-48.58,2.76
pose rider position 6311:21.31,-49.59,3.49 6322:21.05,-50.59,4.05 6333:20.8,-51.6,4.44 6343:20.57,-52.51,4.65 6353:20.33,-53.42,4.72
pose rider position 6362:20.12,-54.25,4.67 6373:19.87,-55.25,4.45 6383:19.64,-56.17,4.1 6393:19.4,-57.08,3.62 6403:19.17,-57.99,3
pose rider position 6413:18.94,-58.91,2.24 6424:18.68,-59.91,1.24 6434:18.39,-60.81,0.19 6445:17.97,-61.76,-1.13 6455:17.48,-62.56,-2.48
pose rider position 6465:16.91,-63.31,-3.96 6471:16.53,-63.73,-4.92 6472:16.47,-63.8,-5 6482:16.4,-63.76,-4.43 6493:16.24,-63.64,-3.97
pose rider position 6504:15.99,-63.43,-3.68 6514:15.69,-63.16,-3.56 6525:15.36,-62.85,-3.59 6535:15.06,-62.56,-3.76 6546:14.73,-62.24,-4.11
pose rider position 6557:14.42,-61.9,-4.63 6563:14.27,-61.7,-4.98 6564:14.24,-61.67,-5 6574:13.85,-61.09,-4.3 6584:13.55,-60.66,-3.74
pose rider position 6593:13.36,-60.38,-3.36 6603:13.24,-60.21,-3.07 6613:13.21,-60.16,-2.91 6624:13.2,-60.15,-2.9 6634:13.2,-60.15,-3.04
pose rider position 6644:13.2,-60.14,-3.31 6654:13.2,-60.14,-3.73 6664:13.21,-60.14,-4.28 6674:13.18,-60.08,-4.97 6675:13.18,-60.07,-5
pose rider position 6685:12.51,-59.36,-3.89 6695:11.85,-58.64,-2.92 6705:11.18,-57.93,-2.09 6714:10.59,-57.29,-1.46 6724:9.92,-56.57,-0.89
pose rider position 6733:9.33,-55.93,-0.5 6743:8.71,-55.27,0.33 6753:8.16,-54.68,1.02 6763:7.62,-54.1,1.57 6772:7.13,-53.57,1.95
pose rider position 6783:6.54,-52.93,2.26 6794:5.95,-52.29,2.4 6804:5.41,-51.71,2.38 6814:4.89,-51.1,2.22 6822:4.54,-50.58,2
pose rider position 6921:4.54,-50.58,2 6931:4.35,-49.85,3.11 6941:4.16,-49.12,4.08 6951:3.97,-48.4,4.91 6960:3.8,-47.75,5.54
pose rider position 6970:3.61,-47.02,6.11 6980:3.41,-46.3,6.54 6991:3.2,-45.5,6.85 7001:3.01,-44.77,6.99 7012:2.8,-43.98,6.98
pose rider position 7023:2.59,-43.18,6.8 7033:2.39,-42.45,6.49 7043:2.2,-41.73,6.04 7053:2.01,-41.01,5.46 7063:1.81,-40.28,4.73
pose rider position 7073:1.62,-39.56,3.87 7078:1.52,-39.19,3.39 7089:1.3,-38.36,4.6 7099:1.13,-37.72,5.56 7110:0.94,-37.04,6.45
pose rider position 7120:0.78,-36.42,7.11 7127:0.66,-35.98,7.49 7129:0.61,-35.93,7.59 7139:0.28,-35.8,7.99 7148:-0.03,-35.6,8.23
pose rider position 7158:-0.34,-35.32,8.37 7168:-0.6,-34.99,8.37 7179:-0.81,-34.59,8.21 7190:-0.97,-34.16,7.88 7192:-0.99,-34.08,7.83
pose rider position 7201:-0.96,-33.27,8.84 7211:-0.93,-32.37,9.82 7221:-0.89,-31.47,10.67 7232:-0.85,-30.48,11.44 7243:-0.81,-29.49,12.04
pose rider position 7253:-0.77,-28.59,12.44 7263:-0.74,-27.69,12.7 7272:-0.7,-26.88,12.82 7283:-0.66,-25.89,12.81 7293:-0.63,-24.99,12.65
pose rider position 7303:-0.59,-24.09,12.36 7314:-0.55,-23.1,11.88 7325:-0.51,-22.11,11.23 7336:-0.47,-21.13,10.41 7347:-0.43,-20.14,9.42
pose rider position 7357:-0.39,-19.24,8.37 7366:-0.36,-18.43,7.32 7377:-0.31,-17.44,5.87 7388:-0.27,-16.45,4.26 7398:-0.23,-15.55,2.64
pose rider position 7408:-0.2,-14.65,0.89 7413:-0.18,-14.2,-0.04 7414:-0.17,-14.14,-0.02 7424:-0.05,-13.21,0.97 7434:0.08,-12.28,1.83
pose rider position 7445:0.21,-11.26,2.6 7455:0.33,-10.33,3.16 7464:0.41,-9.49,3.55 7475:0.42,-8.46,3.87 7486:0.38,-7.43,4.02
pose rider position 7496:0.33,-6.49,4.01 7506:0.28,-5.55,3.86 7516:0.23,-4.62,3.58 7527:0.17,-3.59,3.1 7538:0.12,-2.56,2.46
pose rider position 7548:0.07,-1.62,1.72 7558:0.01,-0.69,0.86 7566:-0.03,0.06,0.06 7567:-0.04,0.15,0 7578:0.02,1.18,1 7589:0.07,2.2,1.82
pose rider position 7599:0.12,3.14,2.43 7610:0.17,4.16,2.93 7621:0.22,5.19,3.27 7632:0.28,6.21,3.44 7643:0.33,7.24,3.44
pose rider position 7654:0.38,8.26,3.27 7664:0.43,9.19,2.97 7674:0.48,10.12,2.53 7684:0.53,11.06,1.96 7694:0.58,11.99,1.24
pose rider position 7704:0.62,12.92,0.39 7708:0.64,13.29,0.01 7709:0.65,13.38,0 7719:0.69,13.36,0.49 7728:0.79,13.28,0.81
pose rider position 7737:0.97,13.15,1.02 7747:1.24,12.95,1.13 7758:1.61,12.68,1.08 7768:1.92,12.51,0.89 7779:2.21,12.46,0.52
pose rider position 7790:2.48,12.54,0 7799:2.39,13.29,0.82 7809:2.24,14.1,1.6 7819:2.09,14.91,2.24 7830:1.93,15.8,2.78 7840:1.77,16.61,3.13
pose rider position 7851:1.61,17.5,3.35 7861:1.45,18.31,3.4 7870:1.31,19.04,3.34 7881:1.14,19.93,3.1 7891:0.99,20.74,2.74
pose rider position 7901:0.83,21.54,2.24 7912:0.65,22.43,1.53 7913:0.64,22.51,1.5 7923:0.85,23.44,2.61 7933:1.13,24.36,3.58
pose rider position 7943:1.45,25.27,4.41 7952:1.73,26.08,5.04 7962:2.03,26.99,5.61 7972:2.33,27.9,6.04 7983:2.63,28.9,6.35
pose rider position 7993:2.9,29.8,6.49 8004:3.17,30.8,6.48 8015:3.43,31.8,6.3 8025:3.66,32.71,5.99 8035:3.96,33.62,5.54
pose rider position 8045:4.36,34.51,4.96 8052:4.69,35.13,4.47 8053:4.75,35.21,4.42 8062:5.33,35.86,5.43 8072:6.05,36.51,6.41
pose rider position 8082:6.81,37.1,7.26 8093:7.71,37.68,8.03 8104:8.64,38.19,8.63 8114:9.52,38.59,9.03 8124:10.41,38.97,9.29
pose rider position 8133:11.2,39.32,9.41 8144:12.15,39.75,9.4 8154:13.01,40.16,9.24 8164:13.86,40.59,8.95 8175:14.78,41.07,8.47
pose rider position 8185:15.6,41.52,7.88 8196:16.49,42.03,7.08 8206:17.27,42.51,6.2 8216:18.05,43.01,5.18 8226:18.8,43.53,4.03
pose rider position 8237:19.6,44.12,2.6 8248:20.37,44.73,1 8258:21.04,45.3,-0.6 8268:21.69,45.9,-2.34 8275:22.11,46.32,-3.62
pose rider position 8286:22.93,46.2,-2.98 8296:23.64,46.19,-2.54 8306:24.34,46.26,-2.23 8317:25.11,46.36,-2.06 8327:25.81,46.46,-2.05
pose rider position 8337:26.5,46.56,-2.18 8347:27.2,46.66,-2.44 8357:27.9,46.76,-2.85 8366:28.52,46.86,-3.33 8369:28.55,46.95,-3.5
pose rider position 8379:28.25,46.34,-2.75 8389:27.94,45.73,-2.14 8399:27.63,45.13,-1.67 8410:27.29,44.46,-1.31 8421:26.95,43.79,-1.12
pose rider position 8432:26.61,43.13,-1.1 8443:26.28,42.46,-1.25 8454:25.94,41.79,-1.56 8465:25.6,41.12,-2.05 8475:25.31,40.51,-2.63
pose rider position 8485:25.04,39.89,-3.36 8487:24.99,39.76,-3.5 8498:24.77,38.83,-2.89 8509:24.54,37.89,-2.46 8519:24.34,37.04,-2.21
pose rider position 8530:24.12,36.11,-2.09 8541:23.84,35.19,-2.15 8551:23.48,34.4,-2.34 8561:23.05,33.64,-2.68 8570:22.63,32.97,-3.09
pose rider position 8577:22.3,32.46,-3.5 8587:21.85,31.83,-3.06 8597:21.41,31.2,-2.75 8608:20.92,30.51,-2.58 8619:20.43,29.83,-2.58
pose rider position 8630:19.94,29.14,-2.74 8640:19.5,28.51,-3.04 8651:19.03,27.81,-3.5 8661:18.59,27,-2.85 8671:18.15,26.2,-2.35
pose rider position 8681:17.68,25.4,-1.98 8692:17.16,24.54,-1.74 8702:16.68,23.75,-1.67 8711:16.25,23.04,-1.72 8720:15.82,22.34,-1.88
pose rider position 8731:15.3,21.47,-2.23 8741:14.82,20.69,-2.7 8751:14.34,19.9,-3.31 8754:14.2,19.67,-3.5 8764:14.06,19.41,-3.23
pose rider position 8775:14.02,19.28,-3.1 8786:14.06,19.29,-3.14 8796:14.18,19.37,-3.32 8802:14.28,19.45,-3.5 8812:14.52,19.66,-3.23
pose rider position 8823:14.79,19.9,-3.1 8834:15.05,20.13,-3.14 8844:15.29,20.33,-3.32 8850:15.41,20.44,-3.5 8860:15.09,19.99,-2.73
pose rider position 8871:14.74,19.5,-2.05 8882:14.38,19.01,-1.54 8892:14.05,18.56,-1.22 8903:13.7,18.07,-1.03 8913:13.37,17.62,-1
pose rider position 8924:13.02,17.13,-1.13 8935:12.66,16.64,-1.43 8945:12.34,16.19,-1.85 8955:12.01,15.75,-2.4 8965:11.69,15.3,-3.1
pose rider position 8970:11.53,15.08,-3.5 8980:11.21,14.66,-2.39 8990:10.89,14.26,-1.42 9000:10.57,13.86,-0.59 9009:10.28,13.5,0.04
pose rider position 9019:9.97,13.1,0.61 9029:9.65,12.71,1.04 9035:9.46,12.47,1.21 9045:9.13,12.07,1.33 9056:8.78,11.64,1.3
pose rider position 9067:8.42,11.2,1.1 9078:8.07,10.77,0.73 9088:7.74,10.38,0.25 9092:7.62,10.22,0.02 9093:7.59,10.18,0
pose rider position 9102:7.61,10.09,0.37 9113:7.73,9.92,0.67 9124:7.96,9.67,0.8 9135:8.29,9.37,0.76 9146:8.64,9.08,0.55
pose rider position 9156:8.98,8.84,0.22 9161:9.15,8.72,0 9171:9.74,8.36,0.89 9182:10.39,7.96,1.71 9193:11.04,7.56,2.36 9204:11.69,7.15,2.84
pose rider position 9215:12.33,6.75,3.15 9225:12.92,6.39,3.29 9236:13.57,5.99,3.28 9246:14.16,5.62,3.12 9256:14.75,5.26,2.83
pose rider position 9266:15.34,4.89,2.4 9277:15.99,4.49,1.77 9288:16.64,4.09,0.96 9298:17.23,3.73,0.09 9299:17.29,3.69,-0.01
pose rider position 9309:18.02,3.4,0.96 9320:18.83,3.1,1.87 9330:19.57,2.82,2.54 9339:20.23,2.58,3.04 9350:21.04,2.28,3.48
pose rider position 9359:21.7,2.03,3.72 9369:22.44,1.76,3.86 9380:23.25,1.45,3.85 9391:24.06,1.15,3.67 9401:24.8,0.88,3.36
pose rider position 9411:25.54,0.6,2.91 9421:26.28,0.33,2.33 9432:27.09,0.02,1.52 9442:27.83,-0.22,0.64 9448:28.29,-0.33,0.05
pose rider position 9449:28.37,-0.34,-0.01 9458:28.95,-0.36,0.41 9467:29.4,-0.37,0.72 9478:29.79,-0.38,0.95 9488:30.12,-0.39,1
pose rider position 9497:30.4,-0.39,0.94 9507:30.69,-0.4,0.73 9512:30.83,-0.4,0.6 9522:30.39,-0.17,0.85 9532:29.97,0.06,0.96
pose rider position 9542:29.54,0.28,0.93 9553:29.05,0.51,0.74 9564:28.55,0.73,0.38 9566:28.55,0.73,0.01 9567:28.55,0.73,-0.01
pose rider position 9576:29.31,0.56,0.71 9586:30.15,0.37,1.38 9596:31,0.19,1.91 9607:31.92,-0.02,2.33 9617:32.77,-0.19,2.56
pose rider position 9626:33.53,-0.34,2.66 9636:34.38,-0.49,2.63 9646:35.23,-0.65,2.47 9656:36.08,-0.8,2.16 9667:37.02,-0.97,1.67
pose rider position 9678:37.95,-1.14,1 9688:38.8,-1.29,0.25 9691:39.05,-1.34,0 9701:38.98,-1.31,0.69 9711:38.84,-1.27,1.24
pose rider position 9721:38.7,-1.24,1.65 9731:38.57,-1.2,1.93 9741:38.43,-1.16,2.06 9752:38.28,-1.13,2.05 9762:38.19,-1.09,1.89
pose rider position 9772:38.21,-1.05,1.59 9782:38.34,-1,1.16 9793:38.59,-0.92,0.52 9800:38.82,-0.86,0.02 9801:38.86,-0.85,0
pose rider position 9811:39.66,-1.03,0.7 9821:40.47,-1.2,1.26 9832:41.35,-1.4,1.71 9842:42.15,-1.57,1.98 9853:43.03,-1.77,2.11
pose rider position 9863:43.84,-1.93,2.08 9873:44.65,-2.07,1.92 9884:45.54,-2.23,1.58 9895:46.43,-2.38,1.07 9906:47.32,-2.53,0.39
pose rider position 9916:48.13,-2.67,-0.37 9917:48.21,-2.68,-0.42 9918:48.23,-2.69,-0.21 9927:48.47,-2.72,0.9 9937:48.6,-2.72,2
pose rider position 9948:48.67,-2.71,3.04 9958:48.73,-2.7,3.85 9969:48.8,-2.68,4.57 9980:48.87,-2.66,5.13 9991:48.94,-2.64,5.52
pose rider position 10002:49.01,-2.62,5.74 10013:49.08,-2.6,5.79 10023:49.14,-2.59,5.69 10032:49.19,-2.57,5.48 10041:49.25,-2.56,5.16
pose rider position 10051:49.31,-2.54,4.68 10061:49.37,-2.53,4.05 10071:49.42,-2.51,3.29 10082:49.49,-2.5,2.29 10085:49.51,-2.49,2
pose rider position 10095:50.02,-2.16,3.11 10105:50.52,-1.83,4.08 10115:51.02,-1.5,4.91 10124:51.47,-1.2,5.54 10134:51.97,-0.87,6.11
pose rider position 10144:52.47,-0.54,6.54 10155:53.02,-0.18,6.85 10165:53.51,0.15,6.99 10176:54.06,0.52,6.98 10187:54.6,0.88,6.8
pose rider position 10197:55.1,1.21,6.49 10207:55.59,1.54,6.04 10217:56.09,1.87,5.46 10227:56.58,2.21,4.73 10235:56.97,2.47,4.05
pose rider position 10236:57.02,2.5,4 10246:57.52,2.17,5.11 10256:58.02,1.84,6.08 10266:58.52,1.51,6.91 10275:58.97,1.21,7.54
pose rider position 10285:59.47,0.87,8.11 10295:59.97,0.54,8.54 10306:60.52,0.18,8.85 10316:61.01,-0.15,8.99 10327:61.56,-0.52,8.98
pose rider position 10338:62.1,-0.89,8.8 10348:62.6,-1.22,8.49 10358:63.1,-1.55,8.04 10368:63.59,-1.88,7.46 10378:64.08,-2.21,6.73
pose rider position 10386:64.47,-2.47,6.05 10387:64.52,-2.5,6 10397:65.02,-2.15,7.11 10407:65.52,-1.81,8.08 10417:66.01,-1.48,8.91
pose rider position 10426:66.45,-1.18,9.54 10436:66.95,-0.85,10.11 10446:67.44,-0.52,10.54 10457:67.99,-0.15,10.85 10467:68.48,0.18,10.99
pose rider position 10478:69.02,0.54,10.98 10489:69.57,0.91,10.8 10499:70.07,1.24,10.49 10509:70.56,1.56,10.04 10519:71.06,1.89,9.46
pose rider position 10529:71.56,2.22,8.73 10537:71.96,2.47,8.05 10538:72.01,2.5,8 10548:72.59,2.35,9.11 10558:73.17,2.2,10.08
pose rider position 10568:73.75,2.05,10.91 10577:74.27,1.92,11.54 10587:74.84,1.77,12.11 10597:75.42,1.63,12.54 10608:76.05,1.46,12.85
pose rider position 10618:76.63,1.32,12.99 10629:77.27,1.16,12.98 10640:77.9,1,12.8 10650:78.48,0.85,12.49 10660:79.06,0.71,12.04
pose rider position 10670:79.63,0.57,11.46 10680:80.21,0.42,10.73 10690:80.79,0.28,9.87 10700:81.37,0.14,8.87 10711:82.01,0,7.63
pose rider position 10721:82.87,0.01,9.6 10730:83.51,0.01,11.25 10739:84.06,0.01,12.8 10749:84.65,0.01,14.38 10758:85.19,0.02,15.69
pose rider position 10769:85.85,0.02,17.13 10780:86.51,0.02,18.41 10790:87.11,0.02,19.42 10800:87.71,0.02,20.29 10810:88.31,0.02,21.03
pose rider position 10821:88.96,0.02,21.68 10832:89.62,0.02,22.16 10842:90.21,0.02,22.45 10852:90.81,0.02,22.6 10862:91.4,0.02,22.62
pose rider position 10873:92.06,0.02,22.47 10884:92.71,0.02,22.16 10894:93.31,0.02,21.73 10905:93.96,0.01,21.09 10915:94.55,0.01,20.37
pose rider position 10925:95.14,0.01,19.51 10936:95.79,0.01,18.4 10939:95.97,0,18.07 10940:96.02,0,18 10949:96.31,0,18.37
pose rider position 10960:96.66,0,18.67 10971:97.02,0,18.8 10982:97.38,0,18.76 10993:97.74,0,18.55 11003:98.07,0,18.22 11008:98.23,-0.01,18
pose rider position 11017:98.52,-0.01,18.37 11028:98.88,-0.01,18.67 11039:99.24,-0.01,18.8 11050:99.6,-0.01,18.76 11061:99.95,-0.01,18.55
pose rider position 11071:100.28,-0.01,18.22 11076:100.44,-0.01,18 11085:100.72,-0.02,18.37 11096:101.08,-0.02,18.67 11107:101.44,-0.02,18.8
pose rider position 11118:101.8,-0.02,18.76 11129:102.16,-0.02,18.55 11139:102.48,-0.02,18.22 11144:102.64,-0.01,18 11153:102.93,-0.01,18.37
pose rider position 11164:103.29,-0.01,18.67 11175:103.64,-0.01,18.8 11186:104,-0.01,18.76 11197:104.36,-0.01,18.55 11207:104.68,-0.01,18.22
pose rider position 11212:104.84,-0.01,18 11221:105.12,-0.01,18.37 11222:105.15,-0.01,18.4
pose rider meter 0:0 101:0 198:1 204:1 205:0 286:0 383:1 390:1 391:0 472:0 569:1 576:1 577:0 931:0 1028:1 1034:1 1035:0
pose rider meter 1087:0 1184:1 1190:1 1191:0 1243:0 1340:1 1346:1 1347:0 1399:0 1496:1 1502:1 1503:0 1575:0 1658:0.86
pose rider meter 1659:0 1857:0 1926:0 1957:0 1996:0.41 1997:0 2033:0 2090:0.59 2091:0 2232:0 2329:1 2335:1 2336:0 2402:0
pose rider meter 2499:1 2505:1 2506:0 2584:0 2681:1 2687:1 2688:0 2773:0 2865:0.96 2866:0 2994:0 3031:0.39 3032:0 3094:0
pose rider meter 3151:0.59 3152:0 3228:0 3292:0.67 3293:0 3358:0 3447:0.93 3448:0 4052:0 4149:1 4155:1 4156:0 5586:0
pose rider meter 5650:0.67 5651:0 5697:0 5786:0.93 5787:0 5884:1 5939:1 5940:0 6037:1 6109:1 6110:0 6205:0 6279:0.77
pose rider meter 6280:0 6449:0 6471:0.23 6472:0 6523:0 6563:0.42 6564:0 6661:1 6674:1 6675:0 6733:0.6 6734:0 6825:0 6921:1
pose rider meter 6922:0 7019:1 7078:1 7079:0 7176:1 7191:1 7192:0 7333:0 7413:0.83 7414:0 7497:0 7566:0.72 7567:0 7696:0
pose rider meter 7708:0.13 7709:0 7721:0 7789:0.71 7790:0 7887:1 7912:1 7913:0 8010:1 8052:1 8053:0 8255:0 8274:0.2 8275:0
pose rider meter 8368:0.97 8369:0 8430:0 8486:0.58 8487:0 8542:0 8576:0.35 8577:0 8650:0.76 8651:0 8753:0 8849:1 8850:0
pose rider meter 8866:0 8963:1 8969:1 8970:0 9094:0 9160:0.69 9161:0 9221:0 9298:0.8 9299:0 9440:0 9448:0.08 9449:0 9491:0
pose rider meter 9511:0.21 9512:0 9566:0.55 9567:0 9651:0 9690:0.41 9691:0 9760:0 9800:0.42 9801:0 9981:0 10078:1 10084:1
pose rider meter 10085:0 10132:0 10229:1 10235:1 10236:0 10283:0 10380:1 10386:1 10387:0 10434:0 10531:1 10537:1 10538:0
pose rider meter 10607:0 10704:1 10710:1 10711:0
pose rider standing 0:0 6821:0 6822:1 6921:1 6922:0
pose mover:0 offset 0:0,0,0 2757:0,0,0 2865:0,10.75,0
pose mover:1 offset 0:0,0,0 5435:0,0,0 5543:0,-10.75,0
pose mover:2 offset 0:0,0,0 7342:0,0,0 7450:0,-10.75,0
pose mover:3 offset 0:0,0,0 9106:0,0,0 9214:0,10.75,0
pose mover:4 offset 0:0,0,0 9120:0,0,0 10562:12,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0 1597:0,0,-0.01
pose mover:14 offset 0:0,0,0 19:0,0,-0.05 44:0,0,-0.05 91:0,0,-0.05 11222:0,0,-0.04
pose mover:15 offset 0:0,0,0 20:0,0,-0.07 84:0,0,-0.07 11222:0,0,-0.06
pose mover:16 offset 0:0,0,0 25:0,0,-0.1 57:0,0,-0.06 121:0,0,-0.08 159:0,0,-0.08 11222:0,0,-0.07
pose mover:17 offset 0:0,0,0 28:0,0,-0.12 52:0,0,-0.05 75:0,0,-0.09 106:0,0,-0.08 127:0,0,-0.08
pose mover:18 offset 0:0,0,0 27:0,0,-0.12 51:0,0,-0.05 76:0,0,-0.09 105:0,0,-0.08 127:0,0,-0.08
pose mover:19 offset 0:0,0,0 25:0,0,-0.1 57:0,0,-0.06 135:0,0,-0.07 150:0,0,-0.07
pose mover:20 offset 0:0,0,0 20:0,0,-0.07 82:0,0,-0.07 11222:0,0,-0.06
pose mover:21 offset 0:0,0,0 19:0,0,-0.04 39:0,0,-0.04 60:0,0,-0.04 80:0,0,-0.04
pose mover:22 offset 0:0,0,0 1956:0,0,-0.01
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
pose mover:35 offset 0:0,0,0 9706:0,0,0 9946:0,0,20
pose mover:36 offset 0:0,0,0 9826:0,0,0 10066:0,0,22
pose mover:37 offset 0:0,0,0 9946:0,0,0 10186:0,0,24
pose mover:38 offset 0:0,0,0 10066:0,0,0 10306:0,0,26
pose mover:39 offset 0:0,0,0 10426:0,0,0 10726:0,0,7
pose mover:40 offset 0:0,0,0 9466:0,0,0 10186:0,0,38
pose mover:41 offset 0:0,0,0 9346:0,0,0 10186:0,0,30
pose mover:42 offset 0:0,0,0 9586:0,0,0 10306:0,0,38
pose mover:43 offset 0:0,0,0 9466:0,0,0 10306:0,0,34
pose mover:44 offset 0:0,0,0 9706:0,0,0 10426:0,0,38
pose mover:45 offset 0:0,0,0 9586:0,0,0 10426:0,0,38
pose mover:46 offset 0:0,0,0 9826:0,0,0 10546:0,0,38
pose mover:47 offset 0:0,0,0 9706:0,0,0 10546:0,0,42
pose trigger:0 on 0:0 2770:0 2771:1
pose trigger:1 on 0:0 5448:0 5449:1
pose trigger:2 on 0:0 7355:0 7356:1
pose trigger:3 on 0:0 9119:0 9120:1
pose trigger:4 on 0:0 9225:0 9226:1
pose trigger:5 on 0:0 9225:0 9226:1
pose trigger:6 on 0:0 2770:0 2771:1
pose trigger:7 on 0:0 9119:0 9120:1
pose trigger:8 on 0:0 5448:0 5449:1
pose trigger:9 on 0:0 7355:0 7356:1
pose trigger:10 on 0:0 9135:0 9136:1
pose trigger:11 on 0:0 9345:0 9346:1
pose trigger:12 on 0:0 9705:0 9706:1
pose trigger:13 on 0:0 9825:0 9826:1
pose trigger:14 on 0:0 9945:0 9946:1
pose trigger:15 on 0:0 10065:0 10066:1
pose trigger:16 on 0:0 10425:0 10426:1
pose trigger:17 on 0:0 9465:0 9466:1
pose trigger:18 on 0:0 9345:0 9346:1
pose trigger:19 on 0:0 9585:0 9586:1
pose trigger:20 on 0:0 9465:0 9466:1
pose trigger:21 on 0:0 9705:0 9706:1
pose trigger:22 on 0:0 9585:0 9586:1
pose trigger:23 on 0:0 9825:0 9826:1
pose trigger:24 on 0:0 9705:0 9706:1
pose trigger:25 on 0:0 2756:0 2757:1
pose trigger:26 on 0:0 5434:0 5435:1
pose trigger:27 on 0:0 7341:0 7342:1
pose trigger:28 on 0:0 9105:0 9106:1
pose prop:0 position 0:0,0,-35.94
pose prop:1 position 0:3,0,-35.94
pose prop:2 position 0:6,0,-35.94
pose prop:3 position 0:9,0,-35.94
pose prop:4 position 0:0,-20,-35.94
pose prop:5 position 0:-26.99,53.32,0.94 1920:-26.99,53.32,0.94 1924:-26.98,53.3,0.95 1928:-27.02,53.14,0.93 1931:-26.98,52.88,1.17
pose prop:5 position 1934:-26.89,52.51,1.37 1942:-26.65,51.28,1.79 1947:-26.48,50.6,1.97 1952:-26.28,50.09,2.11 1956:-26.09,49.78,2.18
pose prop:5 position 1962:-25.79,49.52,2.22 1972:-25.25,49.25,2.17 1983:-24.65,49.01,1.94 1989:-24.34,48.86,1.74 1996:-24.03,48.55,1.45
pose prop:5 position 1997:-24,48.49,1.4 2004:-23.66,47.96,1.9 2014:-23.05,47.41,2.5 2025:-22.35,46.86,2.99 2036:-21.65,46.31,3.31
pose prop:5 position 2046:-21.01,45.82,3.46 2057:-20.31,45.28,3.46 2067:-19.67,44.78,3.31 2075:-19.18,44.36,3.1 2084:-18.75,43.75,2.75
pose prop:5 position 2091:-18.49,43.22,2.4 2098:-18.51,42.48,2.99 2107:-18.3,41.7,3.65 2116:-18,40.96,4.2 2126:-17.65,40.16,4.67
pose prop:5 position 2135:-17.34,39.44,4.98 2144:-17.02,38.71,5.18 2155:-16.63,37.83,5.27 2165:-16.28,37.03,5.2 2175:-15.92,36.23,4.99
pose prop:5 position 2185:-15.57,35.43,4.65 2196:-15.18,34.55,4.11 2200:-15.03,34.24,3.87 2205:-14.79,34.2,4.1 2211:-14.49,34.25,4.33
pose prop:5 position 2218:-14.33,34.28,4.52 2229:-14.33,34.27,4.68 2239:-14.43,34.29,4.68 2250:-14.57,34.31,4.52 2261:-14.7,34.34,4.19
pose prop:5 position 2268:-14.79,34.36,3.89 2278:-14.92,34.38,4.31 2289:-15.06,34.42,4.59 2299:-15.19,34.45,4.7 2309:-15.32,34.47,4.67
pose prop:5 position 2318:-15.43,34.5,4.53 2329:-15.57,34.53,4.2 2336:-15.65,34.54,3.9 2345:-15.2,34.29,4.91 2356:-14.66,34,5.99
pose prop:5 position 2367:-14.13,33.71,6.89 2377:-13.64,33.44,7.57 2388:-13.11,33.15,8.16 2398:-12.62,32.88,8.54 2408:-12.13,32.62,8.79
pose prop:5 position 2418:-11.65,32.35,8.9 2428:-11.16,32.08,8.87 2438:-10.68,31.82,8.7 2447:-10.25,31.58,8.43 2457:-9.76,31.31,8
pose prop:5 position 2467:-9.28,31.04,7.43 2473:-9,30.87,7.02 2479:-8.83,30.55,6.56 2488:-8.69,30.02,5.78 2495:-8.65,29.66,5.09
pose prop:5 position 2500:-8.55,29.47,4.56 2506:-8.33,29.28,3.87 2514:-8.25,28.69,4.8 2524:-8.13,28.1,5.8 2534:-8,27.56,6.66
pose prop:5 position 2545:-7.87,26.96,7.45 2555:-7.74,26.42,8.01 2564:-7.63,25.93,8.41 2575:-7.49,25.33,8.73 2585:-7.36,24.79,8.88
pose prop:5 position 2594:-7.25,24.3,8.9 2605:-7.11,23.7,8.77 2616:-6.97,23.11,8.47 2627:-6.83,22.51,8 2637:-6.69,21.98,7.43
pose prop:5 position 2648:-6.54,21.38,6.64 2656:-6.42,20.96,5.96 2666:-6.22,20.44,4.98 2675:-6.1,19.95,3.99 2685:-5.96,19.41,2.75
pose prop:5 position 2688:-5.92,19.25,2.35 2691:-5.97,18.95,2.72 2697:-6.18,18.38,3.4 2706:-6.27,17.56,4.3 2716:-6.28,16.66,5.16
pose prop:5 position 2726:-5.87,14.56,4.66 2737:-5.41,12.25,3.95 2748:-4.96,9.94,3.07 2756:-4.62,8.26,2.32 2757:-4.11,5.66,0.94
pose prop:6 position 0:-44.72,-45.38,0.94 3703:-44.72,-45.38,0.94 3712:-44.7,-45.4,0.93 3716:-44.57,-45.51,0.93 3719:-44.36,-45.5,1.86
pose prop:6 position 3722:-44.08,-45.52,2.67 3725:-43.83,-45.52,3.36 3728:-43.63,-45.5,3.94 3731:-43.43,-45.46,4.39 3734:-43.25,-45.42,4.73
pose prop:6 position 3737:-43.07,-45.4,4.94 3743:-42.68,-45.37,5.27 3748:-42.38,-45.36,5.63 3754:-42.21,-45.32,6.14 3767:-42.1,-45.21,7.24
pose prop:6 position 3777:-42.06,-45.13,7.96 3788:-42.03,-45.03,8.59 3798:-42,-44.95,9.02 3809:-41.97,-44.86,9.33 3820:-41.93,-44.76,9.47
pose prop:6 position 3830:-41.9,-44.68,9.45 3840:-41.87,-44.59,9.3 3925:-41.6,-43.88,7.17 3935:-41.31,-43.93,6.92 3948:-41.2,-43.86,6.59
pose prop:6 position 4089:-40.74,-42.73,3.07 4156:-40.55,-42.21,1.39 4165:-40.15,-41.66,2.41 4176:-39.66,-41,3.49 4187:-39.18,-40.33,4.39
pose prop:6 position 4197:-38.73,-39.72,5.07 4208:-38.25,-39.06,5.66 4218:-37.81,-38.45,6.04 4228:-37.37,-37.84,6.29 4238:-36.92,-37.24,6.4
pose prop:6 position 4248:-36.48,-36.63,6.37 4258:-36.04,-36.02,6.2 4397:-29.93,-27.6,2.73 4411:-29.44,-26.93,2.5 4425:-29.02,-26.37,2.4
pose prop:6 position 4432:-28.73,-26.2,2.4 4444:-28.41,-25.85,2.49 4458:-28.14,-25.48,2.71 4472:-27.94,-25.2,3.07 4486:-27.8,-25.02,3.56
pose prop:6 position 4500:-27.75,-24.94,4.2 4515:-27.77,-24.96,5.02 4531:-27.77,-24.97,6.08 4546:-27.77,-24.96,7.23 4561:-27.77,-24.96,8.54
pose prop:6 position 4576:-27.77,-24.96,10 4591:-27.77,-24.96,11.62 4606:-27.77,-24.96,13.4 4620:-27.71,-24.91,15.16 4629:-27.6,-24.8,16.2
pose prop:6 position 4639:-27.42,-24.6,17.21 4650:-27.18,-24.36,18.17 4661:-26.93,-24.11,18.95 4671:-26.71,-23.87,19.52 4681:-26.48,-23.64,19.95
pose prop:6 position 4690:-26.28,-23.43,20.22 4701:-26.03,-23.18,20.4 4711:-25.8,-22.94,20.41 4722:-25.56,-22.69,20.27 5088:-17.29,-14.27,11.12
pose prop:6 position 5256:-13.5,-10.45,6.91 5259:-13.34,-10.48,6.72 5262:-13.16,-10.54,6.53 5265:-13.06,-10.59,6.38 5275:-12.84,-10.45,6.04
pose prop:6 position 5355:-10.98,-8.79,4.09 5410:-9.72,-7.66,2.82 5413:-9.65,-7.61,2.75 5424:-8,-7.03,2.43 5434:-6.49,-6.51,1.99
pose prop:6 position 5435:-4.11,-5.66,0.94
pose prop:7 position 0:13.65,-65.27,-4.06 6468:13.65,-65.27,-4.06 6472:13.74,-65.35,-4.07 6475:14.07,-65.25,-3.46 6478:14.38,-65.15,-2.97
pose prop:7 position 6481:14.63,-65.04,-2.59 6484:14.78,-64.87,-2.34 6487:14.84,-64.65,-2.2 6490:14.8,-64.39,-2.18 6496:14.72,-63.79,-2.23
pose prop:7 position 6504:14.71,-62.92,-2.19 6508:14.69,-62.55,-2.17 6514:14.55,-62.23,-2.14 6523:14.31,-61.9,-2.17 6533:14.03,-61.58,-2.31
pose prop:7 position 6544:13.71,-61.26,-2.63 6555:13.46,-60.86,-3.12 6564:13.28,-60.52,-3.64 6569:13.13,-60.16,-3.25 6578:12.84,-59.67,-2.66
pose prop:7 position 6588:12.6,-59.27,-2.16 6597:12.44,-59.05,-1.82 6607:12.37,-58.92,-1.58 6618:12.36,-58.91,-1.48 6628:12.36,-58.9,-1.54
pose prop:7 position 6637:12.36,-58.9,-1.7 6647:12.37,-58.9,-2.02 6657:12.37,-58.9,-2.48 6667:12.37,-58.89,-3.07 6673:12.36,-58.84,-3.49
pose prop:7 position 6675:12.4,-58.79,-3.65 6678:12.22,-58.59,-3.28 6683:11.76,-58.34,-2.71 6691:11.12,-57.82,-1.89 6701:10.43,-57.12,-1
pose prop:7 position 6712:9.7,-56.33,-0.18 6722:9.03,-55.62,0.41 6733:8.3,-54.83,0.91 6734:8.24,-54.76,0.94 6742:7.74,-54.23,1.65
pose prop:7 position 6752:7.19,-53.64,2.36 6763:6.6,-53,2.98 6773:6.06,-52.42,3.39 6783:5.52,-51.83,3.66 6793:4.98,-51.25,3.8
pose prop:7 position 6803:4.44,-50.67,3.79 6812:3.97,-50.12,3.67 6821:3.66,-49.46,3.44 6822:3.63,-49.38,3.4 6834:3.69,-49.34,3.4
pose prop:7 position 6921:3.7,-49.33,3.4 6924:3.68,-49.08,3.75 6930:3.82,-48.52,4.41 6937:3.81,-47.98,5.11 6947:3.65,-47.24,6
pose prop:7 position 6958:3.45,-46.44,6.82 6968:3.26,-45.72,7.41 6979:3.05,-44.92,7.91 6990:2.83,-44.12,8.23 7000:2.64,-43.4,8.38
pose prop:7 position 7009:2.47,-42.75,8.4 7020:2.26,-41.95,8.27 7031:2.04,-41.15,7.97 7042:1.83,-40.35,7.5 7052:1.64,-39.63,6.93
pose prop:7 position 7063:1.42,-38.83,6.14 7073:1.23,-38.11,5.28 7079:1.11,-37.67,4.69 7087:0.95,-37.05,5.73 7095:0.81,-36.52,6.58
pose prop:7 position 7104:0.66,-35.96,7.38 7111:0.45,-35.83,7.71 7115:0.36,-35.81,7.92 7117:0.36,-35.81,8.01 7125:0.28,-35.77,8.26
pose prop:7 position 7128:0.24,-35.71,8.41 7132:0.08,-35.76,8.7 7136:-0.2,-35.71,9 7140:-0.56,-35.57,9.24 7144:-0.91,-35.29,9.44
pose prop:7 position 7148:-1.17,-34.98,9.59 7153:-1.36,-34.67,9.7 7162:-1.53,-34.18,9.79 7173:-1.59,-33.6,9.72 7183:-1.57,-33.1,9.51
pose prop:7 position 7192:-1.51,-32.66,9.2 7195:-1.39,-32.36,9.56 7199:-1.15,-31.97,10.02 7205:-0.97,-31.42,10.65 7215:-0.87,-30.51,11.58
pose prop:7 position 7225:-0.83,-29.61,12.37 7235:-0.79,-28.71,13.02 7244:-0.75,-27.9,13.49 7248:-0.74,-27.54,13.66 7258:-0.43,-25.45,13.05
pose prop:7 position 7268:-0.12,-23.36,12.3 7279:0.23,-21.07,11.31 7289:0.54,-18.98,10.26 7299:0.85,-16.89,9.08 7309:1.16,-14.8,7.76
pose prop:7 position 7319:1.48,-12.72,6.3 7329:1.79,-10.63,4.7 7340:2.13,-8.33,2.78 7341:2.16,-8.12,2.6 7342:2.39,-6.58,0.94
pose prop:8 position 0:28.08,49.37,-2.56 8332:28.08,49.37,-2.56 8335:28.07,49.31,-2.51 8338:28.13,49.15,-2.39 8341:28.28,48.91,-2.21
pose prop:8 position 8345:28.53,48.48,-1.97 8348:28.66,48.22,-1.88 8353:28.8,47.83,-1.91 8357:28.82,47.66,-1.87 8362:28.84,47.57,-1.89
pose prop:8 position 8366:28.87,47.58,-2.02 8369:28.77,47.72,-2.17 8373:28.53,47.55,-1.81 8376:28.4,47.37,-1.58 8380:28.28,46.97,-1.29
pose prop:8 position 8382:28.27,46.73,-1.16 8386:28.17,46.43,-1.04 8390:28.15,45.96,-0.81 8393:28.18,45.5,-0.63 8397:28.13,44.81,-0.41
pose prop:8 position 8400:27.98,44.3,-0.27 8403:27.75,43.9,-0.15 8406:27.44,43.57,-0.04 8411:26.92,43.16,0.11 8415:26.62,42.86,0.19
pose prop:8 position 8422:26.29,42.41,0.29 8432:25.94,41.79,0.3 8441:25.66,41.24,0.19 8450:25.38,40.7,-0.03 8460:25.07,40.09,-0.4
pose prop:8 position 8470:24.76,39.48,-0.92 8477:24.6,39.03,-1.36 8487:24.39,38.38,-2.11 8496:24.41,37.55,-1.59 8507:24.24,36.6,-1.12
pose prop:8 position 8518:24,35.67,-0.82 8529:23.77,34.74,-0.69 8536:23.63,34.15,-0.7 8544:23.29,33.53,-0.79 8555:22.7,32.73,-1.05
pose prop:8 position 8565:22.1,32.06,-1.44 8576:21.55,31.27,-2.03 8577:21.5,31.2,-2.09 8583:21.18,30.83,-1.81 8593:20.72,30.22,-1.45
pose prop:8 position 8604:20.23,29.53,-1.22 8614:19.79,28.91,-1.16 8624:19.35,28.29,-1.23 8634:18.9,27.66,-1.44 8645:18.42,26.97,-1.83
pose prop:8 position 8651:18.2,26.56,-2.12 8659:17.93,25.87,-1.57 8669:17.5,25.05,-1.04 8679:17.04,24.26,-0.64 8689:16.54,23.49,-0.39
pose prop:8 position 8698:16.1,22.78,-0.27 8709:15.58,21.92,-0.29 8719:15.1,21.13,-0.45 8730:14.57,20.27,-0.79 8740:14.09,19.48,-1.24
pose prop:8 position 8751:13.57,18.62,-1.9 8754:13.42,18.38,-2.11 8763:13.29,18.14,-1.85 8773:13.24,18,-1.71 8783:13.26,17.99,-1.71
pose prop:8 position 8794:13.35,18.07,-1.87 8802:13.48,18.18,-2.09 8813:13.73,18.43,-1.81 8823:13.95,18.65,-1.7 8833:14.17,18.87,-1.73
pose prop:8 position 8843:14.4,19.09,-1.89 8850:14.54,19.23,-2.09 8857:14.32,18.92,-1.52 8861:14.26,18.84,-1.07 8865:14.26,18.81,-0.5
pose prop:8 position 8871:14.36,18.95,0.5 8874:14.43,19.06,0.88 8877:14.5,19.17,1.14 8880:14.48,19.2,1.29 8883:14.39,19.14,1.41
pose prop:8 position 8886:14.28,18.99,1.51 8894:14.02,18.43,1.73 8901:13.87,18.04,1.84 8908:13.74,17.77,1.88 8917:13.5,17.53,1.84
pose prop:8 position 8923:13.29,17.4,1.75 8927:13.13,17.29,1.66 8936:12.88,16.93,1.37 8945:12.62,16.57,0.97 8953:12.38,16.24,0.53
pose prop:8 position 8960:12.18,15.96,0.06 8970:12.01,15.71,0.6 8980:11.83,15.46,1.01 8991:11.64,15.19,1.29 9001:11.47,14.94,1.4
pose prop:8 position 9011:11.3,14.7,1.37 9020:11.14,14.47,1.23 9031:10.95,14.2,0.9 9035:10.85,14.09,0.76 9038:10.67,14.07,0.71
pose prop:8 position 9041:10.4,14.04,0.73 9044:10.03,13.91,0.82 9047:9.57,13.7,0.97 9051:8.86,13.34,1.29 9055:8.22,12.9,1.69
pose prop:8 position 9059:7.69,12.38,2.04 9063:7.28,11.8,2.29 9067:7.01,11.2,2.43 9071:6.91,10.62,2.43 9075:6.91,10.09,2.35
pose prop:8 position 9078:6.85,9.78,2.27 9081:6.72,9.57,2.16 9083:6.63,9.48,2.09 9094:5.64,8.7,2.1 9104:4.73,8,1.96 9105:4.64,7.93,1.94
pose prop:8 position 9106:2.39,6.58,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0
pose prop:4 turn 0:1,0,0,0
pose prop:5 turn 0:-0.891,0,0,0.454 1923:-0.891,0,0,0.454 1933:-0.807,0,0,0.591 1945:-0.606,0,0,0.796 1960:-0.499,0,0,0.867
pose prop:5 turn 1996:-0.442,0,0,0.897 2015:-0.35,0,0,0.937 2082:-0.311,0,0,0.95 2093:-0.234,0,0,0.972 2107:-0.127,0,0,0.992
pose prop:5 turn 2190:-0.096,0,0,0.995 2201:-0.116,0,0,0.993 2219:-0.318,0,0,0.948 2251:-0.38,0,0,0.925 2473:-0.4,0,0,0.916
pose prop:5 turn 2488:-0.246,0,0,0.969 2502:-0.077,0,0,0.997 2526:-0.006,0,0,1 2643:-0.006,0,0,1 2689:-0.03,0,0,1 2706:0.075,0,0,0.997
pose prop:5 turn 2756:0.14,0,0,0.99 2757:-0.891,0,0,0.454
pose prop:6 turn 0:0.891,0,0,0.454 3711:0.891,0,0,0.454 3719:0.909,0,0,0.416 3744:0.999,0,0,0.044 3756:0.997,0,0,-0.074
pose prop:6 turn 3796:0.993,0,0,-0.12 3810:0.993,0,0,-0.12 3927:0.99,0,0,-0.139 3945:0.973,0,0,-0.232 4427:0.961,0,0,-0.276
pose prop:6 turn 4465:0.946,0,0,-0.324 4812:0.946,0,0,-0.324 5258:0.936,0,0,-0.351 5273:0.887,0,0,-0.462 5434:0.805,0,0,-0.594
pose prop:6 turn 5435:0.891,0,0,0.454
pose prop:7 turn 0:0.574,0,0,0.819 6468:0.574,0,0,0.819 6480:0.489,0,0,0.872 6489:0.599,0,0,0.801 6504:0.861,0,0,0.509
pose prop:7 turn 6516:0.925,0,0,0.379 6591:0.976,0,0,0.218 6677:0.979,0,0,0.202 6700:0.961,0,0,0.277 6814:0.961,0,0,0.277
pose prop:7 turn 6846:0.977,0,0,0.211 6923:0.981,0,0,0.194 6937:0.997,0,0,0.079 7000:0.999,0,0,0.044 7104:0.999,0,0,0.044
pose prop:7 turn 7108:0.996,0.003,0.024,-0.085 7112:0.989,0.004,0.014,-0.146 7117:0.99,0.001,0.019,-0.137 7121:0.99,-0.003,0.048,-0.135
pose prop:7 turn 7125:0.988,-0.037,0.031,-0.145 7129:0.994,-0.055,0.017,-0.092 7139:0.988,-0.02,0.006,0.15 7146:0.955,-0.01,0.003,0.296
pose prop:7 turn 7158:0.944,-0.003,0.001,0.329 7193:0.995,0,0,0.099 7205:0.999,0,0,-0.044 7234:0.995,0,0,-0.102 7341:0.994,0,0,-0.11
pose prop:7 turn 7342:0.574,0,0,0.819
pose prop:8 turn 0:-0.574,0,0,0.819 8335:-0.574,0,0,0.819 8344:-0.439,0,0,0.898 8354:-0.28,0,0,0.96 8368:-0.224,0,0,0.974
pose prop:8 turn 8374:-0.266,0,0,0.964 8381:-0.18,0,0,0.984 8382:-0.154,0,0,0.988 8385:-0.267,0.021,0.062,0.962 8387:-0.244,0.014,0.053,0.968
pose prop:8 turn 8396:0.144,0.006,0.022,0.989 8406:0.504,0.002,0.008,0.864 8414:0.673,0.001,0.004,0.74 8430:0.764,0,0.001,0.645
pose prop:8 turn 8486:0.767,0,0,0.641 8512:0.707,0,0,0.707 8529:0.707,0,0,0.707 8557:0.766,0,0,0.643 8600:0.823,0,0,0.568
pose prop:8 turn 8649:0.823,0,0,0.568 8687:0.801,0,0,0.598 8882:0.816,0,0,0.578 8892:0.72,0,0,0.694 8904:0.447,0,0,0.895
pose prop:8 turn 8916:0.068,0,0,0.998 8928:-0.326,0,0,0.945 8937:-0.467,0,0,0.884 8957:-0.541,0,0,0.841 9037:-0.617,0,0,0.787
pose prop:8 turn 9048:-0.778,0,0,0.629 9062:-0.969,0,0,0.247 9073:-0.993,0,0,-0.121 9080:-0.955,0,0,-0.298 9105:-0.809,0,0,-0.588
pose prop:8 turn 9106:-0.574,0,0,0.819
pose prop:5 held 0:0 1920:0 1921:1 2716:1 2717:0
pose prop:6 held 0:0 3703:0 3704:1 5413:1 5414:0
pose prop:7 held 0:0 6467:0 6468:1 7248:1 7249:0
pose prop:8 held 0:0 8332:0 8333:1 8960:1 8961:0 9033:0 9034:1 9083:1 9084:0
pose prop:5 pinned 0:0 2756:0 2757:1
pose prop:6 pinned 0:0 5434:0 5435:1
pose prop:7 pinned 0:0 7341:0 7342:1
pose prop:8 pinned 0:0 9105:0 9106:1
pose rider stomping 0:0 3680:0 3681:1 3715:1 3716:0 9564:0 9565:1 9566:1 9567:0
pose rider spent 0:0 6733:0 6734:1 6821:1 6822:0 7078:0 7079:1 7191:1 7192:0
pose mover:13 turn 0:1,0,0,0 5:1,0.007,0.0026,-0.0001 10:0.9999,0.0149,0.0054,-0.0001 14:0.9999,0.016,0.0058,-0.0001 29:1,0.0088,0.0032,-0.0003
pose mover:13 turn 37:0.9999,0.0121,0.0044,-0.0001 45:0.9998,0.018,0.0066,-0.0001 54:0.9999,0.0156,0.0057,-0.0001 64:1,0.0093,0.0034,-0.0001
pose mover:13 turn 72:0.9999,0.0099,0.0036,0 87:0.9998,0.0166,0.0061,-0.0001 106:0.9999,0.0106,0.0039,-0.0002 131:0.9999,0.0147,0.0053,0.0001
pose mover:13 turn 145:0.9999,0.0119,0.0044,-0.0002 164:0.9999,0.0135,0.0049,-0.0002 230:0.9999,0.0136,0.005,0 263:0.9999,0.0131,0.0048,-0.0001
pose mover:13 turn 11222:0.9999,0.0127,0.0047,-0.0002
pose mover:14 turn 0:1,0,0,0 6:1,0.0012,0.0004,0 15:0.9999,0.013,0.0047,-0.0002 21:0.9999,0.0144,0.0052,-0.0001 31:0.9999,0.0107,0.0039,-0.0001
pose mover:14 turn 60:1,0.0087,0.0032,-0.0001 76:0.9999,0.0113,0.0041,-0.0001 104:0.9999,0.0096,0.0035,0 131:0.9999,0.0103,0.0037,0
pose mover:14 turn 155:0.9999,0.0103,0.0037,0 206:0.9999,0.0103,0.0037,0 249:0.9999,0.0098,0.0035,0 11222:0.9999,0.0101,0.0037,0
pose mover:15 turn 0:1,0,0,0 10:1,0.0002,0.0001,-0.0001 22:0.9999,0.0146,0.0053,0 28:0.9999,0.0145,0.0053,-0.0001 37:1,0.0083,0.003,-0.0001
pose mover:15 turn 45:1,0.0008,0.0003,-0.0001 52:1,0.0012,0.0004,-0.0001 65:0.9999,0.0112,0.0041,-0.0001 73:0.9999,0.0111,0.004,-0.0001
pose mover:15 turn 87:1,0.0038,0.0014,-0.0002 100:1,0.0072,0.0026,0 112:0.9999,0.0094,0.0034,0 131:1,0.0058,0.0021,0 157:1,0.0084,0.0031,0
pose mover:15 turn 174:1,0.0068,0.0025,-0.0001 213:1,0.0074,0.0027,0 11222:1,0.0074,0.0027,-0.0001
pose mover:16 turn 0:1,0,0,0 15:1,0.0005,0.0002,-0.0003 26:0.9999,0.0145,0.0052,-0.0003 31:0.9999,0.0132,0.0048,-0.0003
pose mover:16 turn 43:1,-0.0026,-0.001,-0.0001 49:1,-0.0037,-0.0013,0 66:0.9999,0.0098,0.0036,-0.0001 74:1,0.0081,0.003,0
pose mover:16 turn 86:1,0.0002,0.0001,0 95:1,0.0021,0.0007,-0.0001 108:1,0.0073,0.0026,0 119:1,0.0048,0.0018,0 131:1,0.0023,0.0008,-0.0001
pose mover:16 turn 152:1,0.0058,0.0021,0 176:1,0.0038,0.0014,0 199:1,0.0049,0.0017,-0.0001 11222:1,0.0044,0.0016,-0.0002
pose mover:17 turn 0:1,0,0,0 18:1,0.0004,0.0001,-0.0001 28:1,0.0065,0.0023,-0.0002 37:1,0.0017,0.0006,0 46:1,-0.002,-0.0007,0
pose mover:17 turn 69:1,0.0038,0.0014,0 89:1,-0.0005,-0.0002,-0.0002 112:1,0.0028,0.001,-0.0003 136:1,0.0006,0.0002,0 154:1,0.002,0.0007,-0.0002
pose mover:17 turn 185:1,0.0018,0.0007,0 11222:1,0.0014,0.0005,-0.0001
pose mover:18 turn 0:1,0,0,0 18:1,-0.0003,-0.0002,-0.0001 28:1,-0.0067,-0.0025,-0.0002 37:1,-0.0013,-0.0005,0.0001 46:1,0.0027,0.001,0
pose mover:18 turn 68:1,-0.0041,-0.0015,0.0001 90:1,0.0003,0.0001,-0.0002 112:1,-0.0024,-0.0009,-0.0001 135:1,-0.0012,-0.0004,0
pose mover:18 turn 197:1,-0.0012,-0.0004,0 211:1,-0.0012,-0.0004,0 11222:1,-0.0016,-0.0006,-0.0001
pose mover:19 turn 0:1,0,0,0 14:1,0,0,0.0001 20:1,-0.0068,-0.0025,-0.0002 26:0.9999,-0.0146,-0.0053,-0.0002 30:0.9999,-0.0138,-0.0051,-0.0001
pose mover:19 turn 43:1,0.0027,0.001,0 49:1,0.004,0.0015,-0.0001 59:1,-0.0047,-0.0017,-0.0001 67:0.9999,-0.0102,-0.0037,-0.0001
pose mover:19 turn 74:1,-0.0081,-0.0029,-0.0002 86:1,-0.0004,-0.0001,-0.0001 97:1,-0.0029,-0.0011,-0.0001 109:1,-0.0074,-0.0027,-0.0002
pose mover:19 turn 131:1,-0.0024,-0.0009,-0.0002 150:1,-0.0059,-0.0021,-0.0002 178:1,-0.0039,-0.0014,-0.0002 203:1,-0.0043,-0.0015,-0.0001
pose mover:19 turn 11222:1,-0.0042,-0.0015,-0.0001
pose mover:20 turn 0:1,0,0,0 11:1,-0.0008,-0.0003,0 20:0.9999,-0.0131,-0.0048,-0.0001 27:0.9999,-0.0145,-0.0053,-0.0002
pose mover:20 turn 34:0.9999,-0.0106,-0.0039,-0.0002 46:1,-0.0008,-0.0003,-0.0001 52:1,-0.0013,-0.0005,0 66:0.9999,-0.0117,-0.0043,-0.0001
pose mover:20 turn 73:0.9999,-0.0114,-0.0042,-0.0002 87:1,-0.0041,-0.0015,-0.0002 99:1,-0.0065,-0.0024,-0.0001 111:0.9999,-0.0099,-0.0037,-0.0001
pose mover:20 turn 132:1,-0.0055,-0.002,-0.0003 153:1,-0.0085,-0.0031,-0.0001 178:1,-0.0069,-0.0025,0 200:1,-0.0076,-0.0028,-0.0001
pose mover:20 turn 228:1,-0.0076,-0.0028,-0.0001 241:1,-0.0076,-0.0028,-0.0001 254:1,-0.0076,-0.0028,-0.0001 11222:1,-0.0074,-0.0027,-0.0001
pose mover:21 turn 0:1,0,0,0 6:1,-0.0012,-0.0005,0 16:0.9999,-0.0148,-0.0054,0.0002 27:0.9999,-0.0112,-0.0041,0 62:1,-0.0092,-0.0033,0
pose mover:21 turn 82:0.9999,-0.0115,-0.0042,0 99:1,-0.0092,-0.0034,-0.0001 123:0.9999,-0.0109,-0.004,-0.0001 144:0.9999,-0.0099,-0.0036,-0.0002
pose mover:21 turn 168:0.9999,-0.0102,-0.0038,-0.0002 11222:0.9999,-0.0105,-0.0038,0
pose mover:22 turn 0:1,0,0,0 4:1,-0.0051,-0.0019,0 9:0.9999,-0.0144,-0.0052,0.0001 14:0.9998,-0.0165,-0.006,0.0002 24:0.9999,-0.0095,-0.0035,0.0001
pose mover:22 turn 32:0.9999,-0.0098,-0.0036,-0.0001 48:0.9998,-0.0184,-0.0067,-0.0001 56:0.9999,-0.0149,-0.0054,0 66:1,-0.0079,-0.0029,-0.0002
pose mover:22 turn 72:1,-0.0093,-0.0034,-0.0001 83:0.9999,-0.0158,-0.0058,-0.0001 94:0.9999,-0.015,-0.0055,0 105:0.9999,-0.0112,-0.0041,0.0002
pose mover:22 turn 117:0.9999,-0.012,-0.0044,-0.0002 130:0.9999,-0.0146,-0.0053,0.0001 151:0.9999,-0.0121,-0.0044,0 177:0.9999,-0.0132,-0.0048,0
pose mover:22 turn 194:0.9999,-0.0129,-0.0047,0.0001 244:0.9999,-0.0129,-0.0047,0.0001 253:0.9999,-0.0128,-0.0046,0.0002
pose mover:22 turn 11222:0.9999,-0.0132,-0.0048,0.0001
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
pose mover:23 turn 11158:-0.964,0,0,-0.2658 11182:-0.9835,0,0,-0.1808 11206:-0.9955,0,0,-0.0944 11222:-0.9993,0,0,-0.0364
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
pose mover:24 turn 11222:-0.9993,0,0,0.0364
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
pose mover:25 turn 11158:-0.964,0,0,-0.2658 11182:-0.9835,0,0,-0.1808 11206:-0.9955,0,0,-0.0944 11222:-0.9993,0,0,-0.0364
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
pose mover:26 turn 11222:-0.9993,0,0,0.0364
pose mover:27 turn 0:1,0,0,0 9226:1,0,0,0 9254:0.996,0,0,-0.0895 9282:0.984,0,0,-0.1782 9310:0.9641,0,0,-0.2656 9338:0.9365,0,0,-0.3508
pose mover:27 turn 9367:0.8999,0,0,-0.436 9396:0.8557,0,0,-0.5175 9426:0.8021,0,0,-0.5972 9457:0.739,0,0,-0.6737 9466:0.7193,0,0,-0.6947
pose mover:28 turn 0:1,0,0,0 9226:1,0,0,0 9254:0.996,0,0,0.0895 9282:0.984,0,0,0.1782 9310:0.9641,0,0,0.2656 9338:0.9365,0,0,0.3508
pose mover:28 turn 9367:0.8999,0,0,0.436 9396:0.8557,0,0,0.5175 9426:0.8021,0,0,0.5972 9457:0.739,0,0,0.6737 9466:0.7193,0,0,0.6947
pose mover:29 turn 0:1,0,0,0 2771:1,0,0,0 2788:0.9963,0.0864,0,0 2805:0.9851,0.1722,0,0 2823:0.9652,0.2616,0,0 2841:0.9372,0.3488,0,0
pose mover:29 turn 2859:0.9013,0.4331,0,0 2877:0.8579,0.5138,0,0 2896:0.8043,0.5942,0,0 2915:0.7431,0.6691,0,0 2935:0.6713,0.7412,0,0
pose mover:29 turn 2955:0.5925,0.8056,0,0 2974:0.5119,0.859,0,0 2992:0.4312,0.9023,0,0 3010:0.3468,0.9379,0,0 3027:0.2644,0.9644,0,0
pose mover:29 turn 3044:0.1801,0.9837,0,0 3061:0.0944,0.9955,0,0 3078:0.008,1,0,0 3095:-0.0785,0.9969,0,0 3112:-0.1643,0.9864,0,0
pose mover:29 turn 3129:-0.249,0.9685,0,0 3147:-0.3365,0.9417,0,0 3165:-0.4213,0.9069,0,0 3183:-0.5025,0.8646,0,0 3202:-0.5837,0.812,0,0
pose mover:29 turn 3222:-0.6632,0.7485,0,0 3242:-0.7358,0.6772,0,0 3261:-0.7978,0.603,0,0 3280:-0.8523,0.5231,0,0 3298:-0.8966,0.4429,0,0
pose mover:29 turn 3316:-0.9333,0.359,0,0 3334:-0.9623,0.2721,0,0 3351:-0.9822,0.188,0,0 3368:-0.9947,0.1024,0,0 3385:-0.9999,0.016,0,0
pose mover:29 turn 3402:-0.9975,-0.0705,0,0 3419:-0.9877,-0.1564,0,0 3436:-0.9705,-0.2412,0,0 3453:-0.946,-0.3242,0,0 3471:-0.9124,-0.4094,0,0
pose mover:29 turn 3490:-0.8686,-0.4956,0,0 3509:-0.8166,-0.5771,0,0 3528:-0.7571,-0.6533,0,0 3548:-0.6868,-0.7269,0,0
pose mover:29 turn 3568:-0.6093,-0.7929,0,0 3587:-0.5299,-0.848,0,0 3605:-0.4501,-0.893,0,0 3623:-0.3665,-0.9304,0,0 3640:-0.2847,-0.9586,0,0
pose mover:29 turn 3657:-0.2008,-0.9796,0,0 3674:-0.1154,-0.9933,0,0 3691:-0.0291,-0.9996,0,0 3708:0.0574,-0.9984,0,0 3725:0.1435,-0.9897,0,0
pose mover:29 turn 3743:0.2334,-0.9724,0,0 3760:0.3166,-0.9486,0,0 3778:0.4021,-0.9156,0,0 3796:0.4842,-0.875,0,0 3815:0.5664,-0.8241,0,0
pose mover:29 turn 3834:0.6433,-0.7656,0,0 3854:0.7178,-0.6962,0,0 3874:0.7849,-0.6197,0,0 3893:0.841,-0.541,0,0 3911:0.887,-0.4617,0,0
pose mover:29 turn 3929:0.9255,-0.3786,0,0 3946:0.9548,-0.2972,0,0 3963:0.9769,-0.2136,0,0 3980:0.9917,-0.1284,0,0 3997:0.9991,-0.0422,0,0
pose mover:29 turn 4014:0.999,0.0443,0,0 4031:0.9914,0.1305,0,0 4048:0.9765,0.2157,0,0 4066:0.9526,0.3042,0,0 4084:0.9208,0.3901,0,0
pose mover:29 turn 4102:0.8812,0.4727,0,0 4120:0.8343,0.5513,0,0 4139:0.7771,0.6293,0,0 4159:0.7092,0.705,0,0 4179:0.6338,0.7735,0,0
pose mover:29 turn 4198:0.5562,0.8311,0,0 4217:0.4733,0.8809,0,0 4235:0.3907,0.9205,0,0 4253:0.3049,0.9524,0,0 4270:0.2214,0.9752,0,0
pose mover:29 turn 4287:0.1363,0.9907,0,0 4304:0.0502,0.9987,0,0 4321:-0.0364,0.9993,0,0 4338:-0.1226,0.9925,0,0 4355:-0.2079,0.9781,0,0
pose mover:29 turn 4372:-0.2917,0.9565,0,0 4389:-0.3733,0.9277,0,0 4407:-0.4566,0.8897,0,0 4425:-0.5361,0.8442,0,0 4444:-0.6151,0.7885,0,0
pose mover:29 turn 4464:-0.692,0.7219,0,0 4484:-0.7618,0.6478,0,0 4503:-0.8208,0.5712,0,0 4521:-0.8696,0.4937,0,0 4539:-0.9112,0.412,0,0
pose mover:29 turn 4557:-0.945,0.3269,0,0 4574:-0.9698,0.244,0,0 4591:-0.9872,0.1593,0,0 4608:-0.9973,0.0734,0,0 4625:-0.9999,-0.0131,0,0
pose mover:29 turn 4642:-0.995,-0.0995,0,0 4659:-0.9827,-0.1851,0,0 4676:-0.963,-0.2693,0,0 4694:-0.9344,-0.3563,0,0 4712:-0.8978,-0.4403,0,0
pose mover:29 turn 4730:-0.8538,-0.5206,0,0 4749:-0.7995,-0.6007,0,0 4768:-0.7378,-0.6751,0,0 4788:-0.6653,-0.7465,0,0
pose mover:29 turn 4807:-0.5901,-0.8073,0,0 4826:-0.5094,-0.8605,0,0 4844:-0.4285,-0.9035,0,0 4861:-0.3488,-0.9372,0,0
pose mover:29 turn 4879:-0.2616,-0.9652,0,0 4897:-0.1722,-0.9851,0,0 4914:-0.0864,-0.9963,0,0 4931:0,-1,0,0 4948:0.0864,-0.9963,0,0
pose mover:29 turn 4965:0.1722,-0.9851,0,0 4983:0.2616,-0.9652,0,0 5001:0.3488,-0.9372,0,0 5019:0.4331,-0.9013,0,0 5037:0.5138,-0.8579,0,0
pose mover:29 turn 5056:0.5942,-0.8043,0,0 5075:0.6691,-0.7431,0,0 5095:0.7412,-0.6713,0,0 5115:0.8056,-0.5925,0,0 5134:0.859,-0.5119,0,0
pose mover:29 turn 5152:0.9023,-0.4312,0,0 5170:0.9379,-0.3468,0,0 5187:0.9644,-0.2644,0,0 5204:0.9837,-0.1801,0,0 5221:0.9955,-0.0944,0,0
pose mover:29 turn 5238:1,-0.008,0,0 5255:0.9969,0.0785,0,0 5272:0.9864,0.1643,0,0 5289:0.9685,0.249,0,0 5307:0.9417,0.3365,0,0
pose mover:29 turn 5325:0.9069,0.4213,0,0 5343:0.8646,0.5025,0,0 5362:0.812,0.5837,0,0 5382:0.7485,0.6632,0,0 5402:0.6772,0.7358,0,0
pose mover:29 turn 5421:0.603,0.7978,0,0 5440:0.5231,0.8523,0,0 5458:0.4429,0.8966,0,0 5476:0.359,0.9333,0,0 5494:0.2721,0.9623,0,0
pose mover:29 turn 5511:0.188,0.9822,0,0 5528:0.1024,0.9947,0,0 5545:0.016,0.9999,0,0 5562:-0.0705,0.9975,0,0 5579:-0.1564,0.9877,0,0
pose mover:29 turn 5596:-0.2412,0.9705,0,0 5613:-0.3242,0.946,0,0 5631:-0.4094,0.9124,0,0 5650:-0.4956,0.8686,0,0 5669:-0.5771,0.8166,0,0
pose mover:29 turn 5688:-0.6533,0.7571,0,0 5708:-0.7269,0.6868,0,0 5728:-0.7929,0.6093,0,0 5747:-0.848,0.5299,0,0 5765:-0.893,0.4501,0,0
pose mover:29 turn 5783:-0.9304,0.3665,0,0 5800:-0.9586,0.2847,0,0 5817:-0.9796,0.2008,0,0 5834:-0.9933,0.1154,0,0 5851:-0.9996,0.0291,0,0
pose mover:29 turn 5868:-0.9984,-0.0574,0,0 5885:-0.9897,-0.1435,0,0 5903:-0.9724,-0.2334,0,0 5920:-0.9486,-0.3166,0,0
pose mover:29 turn 5938:-0.9156,-0.4021,0,0 5956:-0.875,-0.4842,0,0 5975:-0.8241,-0.5664,0,0 5994:-0.7656,-0.6433,0,0 6014:-0.6962,-0.7178,0,0
pose mover:29 turn 6034:-0.6197,-0.7849,0,0 6053:-0.541,-0.841,0,0 6071:-0.4617,-0.887,0,0 6089:-0.3786,-0.9255,0,0 6106:-0.2972,-0.9548,0,0
pose mover:29 turn 6123:-0.2136,-0.9769,0,0 6140:-0.1284,-0.9917,0,0 6157:-0.0422,-0.9991,0,0 6174:0.0443,-0.999,0,0 6191:0.1305,-0.9914,0,0
pose mover:29 turn 6208:0.2157,-0.9765,0,0 6226:0.3042,-0.9526,0,0 6244:0.3901,-0.9208,0,0 6262:0.4727,-0.8812,0,0 6280:0.5513,-0.8343,0,0
pose mover:29 turn 6299:0.6293,-0.7771,0,0 6319:0.705,-0.7092,0,0 6339:0.7735,-0.6338,0,0 6358:0.8311,-0.5562,0,0 6377:0.8809,-0.4733,0,0
pose mover:29 turn 6395:0.9205,-0.3907,0,0 6413:0.9524,-0.3049,0,0 6430:0.9752,-0.2214,0,0 6447:0.9907,-0.1363,0,0 6464:0.9987,-0.0502,0,0
pose mover:29 turn 6481:0.9993,0.0364,0,0 6498:0.9925,0.1226,0,0 6515:0.9781,0.2079,0,0 6532:0.9565,0.2917,0,0 6549:0.9277,0.3733,0,0
pose mover:29 turn 6567:0.8897,0.4566,0,0 6585:0.8442,0.5361,0,0 6604:0.7885,0.6151,0,0 6624:0.7219,0.692,0,0 6644:0.6478,0.7618,0,0
pose mover:29 turn 6663:0.5712,0.8208,0,0 6681:0.4937,0.8696,0,0 6699:0.412,0.9112,0,0 6717:0.3269,0.945,0,0 6734:0.244,0.9698,0,0
pose mover:29 turn 6751:0.1593,0.9872,0,0 6768:0.0734,0.9973,0,0 6785:-0.0131,0.9999,0,0 6802:-0.0995,0.995,0,0 6819:-0.1851,0.9827,0,0
pose mover:29 turn 6836:-0.2693,0.963,0,0 6854:-0.3563,0.9344,0,0 6872:-0.4403,0.8978,0,0 6890:-0.5206,0.8538,0,0 6909:-0.6007,0.7995,0,0
pose mover:29 turn 6928:-0.6751,0.7378,0,0 6948:-0.7465,0.6653,0,0 6967:-0.8073,0.5901,0,0 6986:-0.8605,0.5094,0,0 7004:-0.9035,0.4285,0,0
pose mover:29 turn 7021:-0.9372,0.3488,0,0 7039:-0.9652,0.2616,0,0 7057:-0.9851,0.1722,0,0 7074:-0.9963,0.0864,0,0 7091:-1,0,0,0
pose mover:29 turn 7108:-0.9963,-0.0864,0,0 7125:-0.9851,-0.1722,0,0 7143:-0.9652,-0.2616,0,0 7161:-0.9372,-0.3488,0,0
pose mover:29 turn 7179:-0.9013,-0.4331,0,0 7197:-0.8579,-0.5138,0,0 7216:-0.8043,-0.5942,0,0 7235:-0.7431,-0.6691,0,0
pose mover:29 turn 7255:-0.6713,-0.7412,0,0 7275:-0.5925,-0.8056,0,0 7294:-0.5119,-0.859,0,0 7312:-0.4312,-0.9023,0,0 7330:-0.3468,-0.9379,0,0
pose mover:29 turn 7347:-0.2644,-0.9644,0,0 7364:-0.1801,-0.9837,0,0 7381:-0.0944,-0.9955,0,0 7398:-0.008,-1,0,0 7415:0.0785,-0.9969,0,0
pose mover:29 turn 7432:0.1643,-0.9864,0,0 7449:0.249,-0.9685,0,0 7467:0.3365,-0.9417,0,0 7485:0.4213,-0.9069,0,0 7503:0.5025,-0.8646,0,0
pose mover:29 turn 7522:0.5837,-0.812,0,0 7542:0.6632,-0.7485,0,0 7562:0.7358,-0.6772,0,0 7581:0.7978,-0.603,0,0 7600:0.8523,-0.5231,0,0
pose mover:29 turn 7618:0.8966,-0.4429,0,0 7636:0.9333,-0.359,0,0 7654:0.9623,-0.2721,0,0 7671:0.9822,-0.188,0,0 7688:0.9947,-0.1024,0,0
pose mover:29 turn 7705:0.9999,-0.016,0,0 7722:0.9975,0.0705,0,0 7739:0.9877,0.1564,0,0 7756:0.9705,0.2412,0,0 7773:0.946,0.3242,0,0
pose mover:29 turn 7791:0.9124,0.4094,0,0 7810:0.8686,0.4956,0,0 7829:0.8166,0.5771,0,0 7848:0.7571,0.6533,0,0 7868:0.6868,0.7269,0,0
pose mover:29 turn 7888:0.6093,0.7929,0,0 7907:0.5299,0.848,0,0 7925:0.4501,0.893,0,0 7943:0.3665,0.9304,0,0 7960:0.2847,0.9586,0,0
pose mover:29 turn 7977:0.2008,0.9796,0,0 7994:0.1154,0.9933,0,0 8011:0.0291,0.9996,0,0 8028:-0.0574,0.9984,0,0 8045:-0.1435,0.9897,0,0
pose mover:29 turn 8063:-0.2334,0.9724,0,0 8080:-0.3166,0.9486,0,0 8098:-0.4021,0.9156,0,0 8116:-0.4842,0.875,0,0 8135:-0.5664,0.8241,0,0
pose mover:29 turn 8154:-0.6433,0.7656,0,0 8174:-0.7178,0.6962,0,0 8194:-0.7849,0.6197,0,0 8213:-0.841,0.541,0,0 8231:-0.887,0.4617,0,0
pose mover:29 turn 8249:-0.9255,0.3786,0,0 8266:-0.9548,0.2972,0,0 8283:-0.9769,0.2136,0,0 8300:-0.9917,0.1284,0,0 8317:-0.9991,0.0422,0,0
pose mover:29 turn 8334:-0.999,-0.0443,0,0 8351:-0.9914,-0.1305,0,0 8368:-0.9765,-0.2157,0,0 8386:-0.9526,-0.3042,0,0 8404:-0.9208,-0.3901,0,0
pose mover:29 turn 8422:-0.8812,-0.4727,0,0 8440:-0.8343,-0.5513,0,0 8459:-0.7771,-0.6293,0,0 8479:-0.7092,-0.705,0,0 8499:-0.6338,-0.7735,0,0
pose mover:29 turn 8518:-0.5562,-0.8311,0,0 8537:-0.4733,-0.8809,0,0 8555:-0.3907,-0.9205,0,0 8573:-0.3049,-0.9524,0,0
pose mover:29 turn 8590:-0.2214,-0.9752,0,0 8607:-0.1363,-0.9907,0,0 8624:-0.0502,-0.9987,0,0 8641:0.0364,-0.9993,0,0 8658:0.1226,-0.9925,0,0
pose mover:29 turn 8675:0.2079,-0.9781,0,0 8692:0.2917,-0.9565,0,0 8709:0.3733,-0.9277,0,0 8727:0.4566,-0.8897,0,0 8745:0.5361,-0.8442,0,0
pose mover:29 turn 8764:0.6151,-0.7885,0,0 8784:0.692,-0.7219,0,0 8804:0.7618,-0.6478,0,0 8823:0.8208,-0.5712,0,0 8841:0.8696,-0.4937,0,0
pose mover:29 turn 8859:0.9112,-0.412,0,0 8877:0.945,-0.3269,0,0 8894:0.9698,-0.244,0,0 8911:0.9872,-0.1593,0,0 8928:0.9973,-0.0734,0,0
pose mover:29 turn 8945:0.9999,0.0131,0,0 8962:0.995,0.0995,0,0 8979:0.9827,0.1851,0,0 8996:0.963,0.2693,0,0 9014:0.9344,0.3563,0,0
pose mover:29 turn 9032:0.8978,0.4403,0,0 9050:0.8538,0.5206,0,0 9069:0.7995,0.6007,0,0 9088:0.7378,0.6751,0,0 9108:0.6653,0.7465,0,0
pose mover:29 turn 9127:0.5901,0.8073,0,0 9146:0.5094,0.8605,0,0 9164:0.4285,0.9035,0,0 9181:0.3488,0.9372,0,0 9199:0.2616,0.9652,0,0
pose mover:29 turn 9217:0.1722,0.9851,0,0 9234:0.0864,0.9963,0,0 9251:0,1,0,0 9268:-0.0864,0.9963,0,0 9285:-0.1722,0.9851,0,0
pose mover:29 turn 9303:-0.2616,0.9652,0,0 9321:-0.3488,0.9372,0,0 9339:-0.4331,0.9013,0,0 9357:-0.5138,0.8579,0,0 9376:-0.5942,0.8043,0,0
pose mover:29 turn 9395:-0.6691,0.7431,0,0 9415:-0.7412,0.6713,0,0 9435:-0.8056,0.5925,0,0 9454:-0.859,0.5119,0,0 9472:-0.9023,0.4312,0,0
pose mover:29 turn 9490:-0.9379,0.3468,0,0 9507:-0.9644,0.2644,0,0 9524:-0.9837,0.1801,0,0 9541:-0.9955,0.0944,0,0 9558:-1,0.008,0,0
pose mover:29 turn 9575:-0.9969,-0.0785,0,0 9592:-0.9864,-0.1643,0,0 9609:-0.9685,-0.249,0,0 9627:-0.9417,-0.3365,0,0 9645:-0.9069,-0.4213,0,0
pose mover:29 turn 9663:-0.8646,-0.5025,0,0 9682:-0.812,-0.5837,0,0 9702:-0.7485,-0.6632,0,0 9722:-0.6772,-0.7358,0,0 9741:-0.603,-0.7978,0,0
pose mover:29 turn 9760:-0.5231,-0.8523,0,0 9778:-0.4429,-0.8966,0,0 9796:-0.359,-0.9333,0,0 9814:-0.2721,-0.9623,0,0 9831:-0.188,-0.9822,0,0
pose mover:29 turn 9848:-0.1024,-0.9947,0,0 9865:-0.016,-0.9999,0,0 9882:0.0705,-0.9975,0,0 9899:0.1564,-0.9877,0,0 9916:0.2412,-0.9705,0,0
pose mover:29 turn 9933:0.3242,-0.946,0,0 9951:0.4094,-0.9124,0,0 9970:0.4956,-0.8686,0,0 9989:0.5771,-0.8166,0,0 10008:0.6533,-0.7571,0,0
pose mover:29 turn 10028:0.7269,-0.6868,0,0 10048:0.7929,-0.6093,0,0 10067:0.848,-0.5299,0,0 10085:0.893,-0.4501,0,0 10103:0.9304,-0.3665,0,0
pose mover:29 turn 10120:0.9586,-0.2847,0,0 10137:0.9796,-0.2008,0,0 10154:0.9933,-0.1154,0,0 10171:0.9996,-0.0291,0,0
pose mover:29 turn 10188:0.9984,0.0574,0,0 10205:0.9897,0.1435,0,0 10223:0.9724,0.2334,0,0 10240:0.9486,0.3166,0,0 10258:0.9156,0.4021,0,0
pose mover:29 turn 10276:0.875,0.4842,0,0 10295:0.8241,0.5664,0,0 10314:0.7656,0.6433,0,0 10334:0.6962,0.7178,0,0 10354:0.6197,0.7849,0,0
pose mover:29 turn 10373:0.541,0.841,0,0 10391:0.4617,0.887,0,0 10409:0.3786,0.9255,0,0 10426:0.2972,0.9548,0,0 10443:0.2136,0.9769,0,0
pose mover:29 turn 10460:0.1284,0.9917,0,0 10477:0.0422,0.9991,0,0 10494:-0.0443,0.999,0,0 10511:-0.1305,0.9914,0,0 10528:-0.2157,0.9765,0,0
pose mover:29 turn 10546:-0.3042,0.9526,0,0 10564:-0.3901,0.9208,0,0 10582:-0.4727,0.8812,0,0 10600:-0.5513,0.8343,0,0
pose mover:29 turn 10619:-0.6293,0.7771,0,0 10639:-0.705,0.7092,0,0 10659:-0.7735,0.6338,0,0 10678:-0.8311,0.5562,0,0 10697:-0.8809,0.4733,0,0
pose mover:29 turn 10715:-0.9205,0.3907,0,0 10733:-0.9524,0.3049,0,0 10750:-0.9752,0.2214,0,0 10767:-0.9907,0.1363,0,0
pose mover:29 turn 10784:-0.9987,0.0502,0,0 10801:-0.9993,-0.0364,0,0 10818:-0.9925,-0.1226,0,0 10835:-0.9781,-0.2079,0,0
pose mover:29 turn 10852:-0.9565,-0.2917,0,0 10869:-0.9277,-0.3733,0,0 10887:-0.8897,-0.4566,0,0 10905:-0.8442,-0.5361,0,0
pose mover:29 turn 10924:-0.7885,-0.6151,0,0 10944:-0.7219,-0.692,0,0 10964:-0.6478,-0.7618,0,0 10983:-0.5712,-0.8208,0,0
pose mover:29 turn 11001:-0.4937,-0.8696,0,0 11019:-0.412,-0.9112,0,0 11037:-0.3269,-0.945,0,0 11054:-0.244,-0.9698,0,0
pose mover:29 turn 11071:-0.1593,-0.9872,0,0 11088:-0.0734,-0.9973,0,0 11105:0.0131,-0.9999,0,0 11122:0.0995,-0.995,0,0
pose mover:29 turn 11139:0.1851,-0.9827,0,0 11156:0.2693,-0.963,0,0 11174:0.3563,-0.9344,0,0 11192:0.4403,-0.8978,0,0 11210:0.5206,-0.8538,0,0
pose mover:29 turn 11222:0.5718,-0.8204,0,0
pose mover:30 turn 0:1,0,0,0 9120:1,0,0,0 9137:0.9963,0.0864,0,0 9154:0.9851,0.1722,0,0 9172:0.9652,0.2616,0,0 9190:0.9372,0.3488,0,0
pose mover:30 turn 9208:0.9013,0.4331,0,0 9226:0.8579,0.5138,0,0 9245:0.8043,0.5942,0,0 9264:0.7431,0.6691,0,0 9284:0.6713,0.7412,0,0
pose mover:30 turn 9304:0.5925,0.8056,0,0 9323:0.5119,0.859,0,0 9341:0.4312,0.9023,0,0 9359:0.3468,0.9379,0,0 9376:0.2644,0.9644,0,0
pose mover:30 turn 9393:0.1801,0.9837,0,0 9410:0.0944,0.9955,0,0 9427:0.008,1,0,0 9444:-0.0785,0.9969,0,0 9461:-0.1643,0.9864,0,0
pose mover:30 turn 9478:-0.249,0.9685,0,0 9496:-0.3365,0.9417,0,0 9514:-0.4213,0.9069,0,0 9532:-0.5025,0.8646,0,0 9551:-0.5837,0.812,0,0
pose mover:30 turn 9571:-0.6632,0.7485,0,0 9591:-0.7358,0.6772,0,0 9610:-0.7978,0.603,0,0 9629:-0.8523,0.5231,0,0 9647:-0.8966,0.4429,0,0
pose mover:30 turn 9665:-0.9333,0.359,0,0 9683:-0.9623,0.2721,0,0 9700:-0.9822,0.188,0,0 9717:-0.9947,0.1024,0,0 9734:-0.9999,0.016,0,0
pose mover:30 turn 9751:-0.9975,-0.0705,0,0 9768:-0.9877,-0.1564,0,0 9785:-0.9705,-0.2412,0,0 9802:-0.946,-0.3242,0,0 9820:-0.9124,-0.4094,0,0
pose mover:30 turn 9839:-0.8686,-0.4956,0,0 9858:-0.8166,-0.5771,0,0 9877:-0.7571,-0.6533,0,0 9897:-0.6868,-0.7269,0,0
pose mover:30 turn 9917:-0.6093,-0.7929,0,0 9936:-0.5299,-0.848,0,0 9954:-0.4501,-0.893,0,0 9972:-0.3665,-0.9304,0,0 9989:-0.2847,-0.9586,0,0
pose mover:30 turn 10006:-0.2008,-0.9796,0,0 10023:-0.1154,-0.9933,0,0 10040:-0.0291,-0.9996,0,0 10057:0.0574,-0.9984,0,0
pose mover:30 turn 10074:0.1435,-0.9897,0,0 10092:0.2334,-0.9724,0,0 10109:0.3166,-0.9486,0,0 10127:0.4021,-0.9156,0,0
pose mover:30 turn 10145:0.4842,-0.875,0,0 10164:0.5664,-0.8241,0,0 10183:0.6433,-0.7656,0,0 10203:0.7178,-0.6962,0,0 10223:0.7849,-0.6197,0,0
pose mover:30 turn 10242:0.841,-0.541,0,0 10260:0.887,-0.4617,0,0 10278:0.9255,-0.3786,0,0 10295:0.9548,-0.2972,0,0 10312:0.9769,-0.2136,0,0
pose mover:30 turn 10329:0.9917,-0.1284,0,0 10346:0.9991,-0.0422,0,0 10363:0.999,0.0443,0,0 10380:0.9914,0.1305,0,0 10397:0.9765,0.2157,0,0
pose mover:30 turn 10415:0.9526,0.3042,0,0 10433:0.9208,0.3901,0,0 10451:0.8812,0.4727,0,0 10469:0.8343,0.5513,0,0 10488:0.7771,0.6293,0,0
pose mover:30 turn 10508:0.7092,0.705,0,0 10528:0.6338,0.7735,0,0 10547:0.5562,0.8311,0,0 10566:0.4733,0.8809,0,0 10584:0.3907,0.9205,0,0
pose mover:30 turn 10602:0.3049,0.9524,0,0 10619:0.2214,0.9752,0,0 10636:0.1363,0.9907,0,0 10653:0.0502,0.9987,0,0 10670:-0.0364,0.9993,0,0
pose mover:30 turn 10687:-0.1226,0.9925,0,0 10704:-0.2079,0.9781,0,0 10721:-0.2917,0.9565,0,0 10738:-0.3733,0.9277,0,0
pose mover:30 turn 10756:-0.4566,0.8897,0,0 10774:-0.5361,0.8442,0,0 10793:-0.6151,0.7885,0,0 10813:-0.692,0.7219,0,0 10833:-0.7618,0.6478,0,0
pose mover:30 turn 10852:-0.8208,0.5712,0,0 10870:-0.8696,0.4937,0,0 10888:-0.9112,0.412,0,0 10906:-0.945,0.3269,0,0 10923:-0.9698,0.244,0,0
pose mover:30 turn 10940:-0.9872,0.1593,0,0 10957:-0.9973,0.0734,0,0 10974:-0.9999,-0.0131,0,0 10991:-0.995,-0.0995,0,0
pose mover:30 turn 11008:-0.9827,-0.1851,0,0 11025:-0.963,-0.2693,0,0 11043:-0.9344,-0.3563,0,0 11061:-0.8978,-0.4403,0,0
pose mover:30 turn 11079:-0.8538,-0.5206,0,0 11098:-0.7995,-0.6007,0,0 11117:-0.7378,-0.6751,0,0 11137:-0.6653,-0.7465,0,0
pose mover:30 turn 11156:-0.5901,-0.8073,0,0 11175:-0.5094,-0.8605,0,0 11193:-0.4285,-0.9035,0,0 11210:-0.3488,-0.9372,0,0
pose mover:30 turn 11222:-0.291,-0.9567,0,0
pose mover:31 turn 0:1,0,0,0 5449:1,0,0,0 5466:0.9963,-0.0864,0,0 5483:0.9851,-0.1722,0,0 5501:0.9652,-0.2616,0,0 5519:0.9372,-0.3488,0,0
pose mover:31 turn 5537:0.9013,-0.4331,0,0 5555:0.8579,-0.5138,0,0 5574:0.8043,-0.5942,0,0 5593:0.7431,-0.6691,0,0 5613:0.6713,-0.7412,0,0
pose mover:31 turn 5633:0.5925,-0.8056,0,0 5652:0.5119,-0.859,0,0 5670:0.4312,-0.9023,0,0 5688:0.3468,-0.9379,0,0 5705:0.2644,-0.9644,0,0
pose mover:31 turn 5722:0.1801,-0.9837,0,0 5739:0.0944,-0.9955,0,0 5756:0.008,-1,0,0 5773:-0.0785,-0.9969,0,0 5790:-0.1643,-0.9864,0,0
pose mover:31 turn 5807:-0.249,-0.9685,0,0 5825:-0.3365,-0.9417,0,0 5843:-0.4213,-0.9069,0,0 5861:-0.5025,-0.8646,0,0 5880:-0.5837,-0.812,0,0
pose mover:31 turn 5900:-0.6632,-0.7485,0,0 5920:-0.7358,-0.6772,0,0 5939:-0.7978,-0.603,0,0 5958:-0.8523,-0.5231,0,0 5976:-0.8966,-0.4429,0,0
pose mover:31 turn 5994:-0.9333,-0.359,0,0 6012:-0.9623,-0.2721,0,0 6029:-0.9822,-0.188,0,0 6046:-0.9947,-0.1024,0,0 6063:-0.9999,-0.016,0,0
pose mover:31 turn 6080:-0.9975,0.0705,0,0 6097:-0.9877,0.1564,0,0 6114:-0.9705,0.2412,0,0 6131:-0.946,0.3242,0,0 6149:-0.9124,0.4094,0,0
pose mover:31 turn 6168:-0.8686,0.4956,0,0 6187:-0.8166,0.5771,0,0 6206:-0.7571,0.6533,0,0 6226:-0.6868,0.7269,0,0 6246:-0.6093,0.7929,0,0
pose mover:31 turn 6265:-0.5299,0.848,0,0 6283:-0.4501,0.893,0,0 6301:-0.3665,0.9304,0,0 6318:-0.2847,0.9586,0,0 6335:-0.2008,0.9796,0,0
pose mover:31 turn 6352:-0.1154,0.9933,0,0 6369:-0.0291,0.9996,0,0 6386:0.0574,0.9984,0,0 6403:0.1435,0.9897,0,0 6421:0.2334,0.9724,0,0
pose mover:31 turn 6438:0.3166,0.9486,0,0 6456:0.4021,0.9156,0,0 6474:0.4842,0.875,0,0 6493:0.5664,0.8241,0,0 6512:0.6433,0.7656,0,0
pose mover:31 turn 6532:0.7178,0.6962,0,0 6552:0.7849,0.6197,0,0 6571:0.841,0.541,0,0 6589:0.887,0.4617,0,0 6607:0.9255,0.3786,0,0
pose mover:31 turn 6624:0.9548,0.2972,0,0 6641:0.9769,0.2136,0,0 6658:0.9917,0.1284,0,0 6675:0.9991,0.0422,0,0 6692:0.999,-0.0443,0,0
pose mover:31 turn 6709:0.9914,-0.1305,0,0 6726:0.9765,-0.2157,0,0 6744:0.9526,-0.3042,0,0 6762:0.9208,-0.3901,0,0 6780:0.8812,-0.4727,0,0
pose mover:31 turn 6798:0.8343,-0.5513,0,0 6817:0.7771,-0.6293,0,0 6837:0.7092,-0.705,0,0 6857:0.6338,-0.7735,0,0 6876:0.5562,-0.8311,0,0
pose mover:31 turn 6895:0.4733,-0.8809,0,0 6913:0.3907,-0.9205,0,0 6931:0.3049,-0.9524,0,0 6948:0.2214,-0.9752,0,0 6965:0.1363,-0.9907,0,0
pose mover:31 turn 6982:0.0502,-0.9987,0,0 6999:-0.0364,-0.9993,0,0 7016:-0.1226,-0.9925,0,0 7033:-0.2079,-0.9781,0,0 7050:-0.2917,-0.9565,0,0
pose mover:31 turn 7067:-0.3733,-0.9277,0,0 7085:-0.4566,-0.8897,0,0 7103:-0.5361,-0.8442,0,0 7122:-0.6151,-0.7885,0,0
pose mover:31 turn 7142:-0.692,-0.7219,0,0 7162:-0.7618,-0.6478,0,0 7181:-0.8208,-0.5712,0,0 7199:-0.8696,-0.4937,0,0 7217:-0.9112,-0.412,0,0
pose mover:31 turn 7235:-0.945,-0.3269,0,0 7252:-0.9698,-0.244,0,0 7269:-0.9872,-0.1593,0,0 7286:-0.9973,-0.0734,0,0 7303:-0.9999,0.0131,0,0
pose mover:31 turn 7320:-0.995,0.0995,0,0 7337:-0.9827,0.1851,0,0 7354:-0.963,0.2693,0,0 7372:-0.9344,0.3563,0,0 7390:-0.8978,0.4403,0,0
pose mover:31 turn 7408:-0.8538,0.5206,0,0 7427:-0.7995,0.6007,0,0 7446:-0.7378,0.6751,0,0 7466:-0.6653,0.7465,0,0 7485:-0.5901,0.8073,0,0
pose mover:31 turn 7504:-0.5094,0.8605,0,0 7522:-0.4285,0.9035,0,0 7539:-0.3488,0.9372,0,0 7557:-0.2616,0.9652,0,0 7575:-0.1722,0.9851,0,0
pose mover:31 turn 7592:-0.0864,0.9963,0,0 7609:0,1,0,0 7626:0.0864,0.9963,0,0 7643:0.1722,0.9851,0,0 7661:0.2616,0.9652,0,0
pose mover:31 turn 7679:0.3488,0.9372,0,0 7697:0.4331,0.9013,0,0 7715:0.5138,0.8579,0,0 7734:0.5942,0.8043,0,0 7753:0.6691,0.7431,0,0
pose mover:31 turn 7773:0.7412,0.6713,0,0 7793:0.8056,0.5925,0,0 7812:0.859,0.5119,0,0 7830:0.9023,0.4312,0,0 7848:0.9379,0.3468,0,0
pose mover:31 turn 7865:0.9644,0.2644,0,0 7882:0.9837,0.1801,0,0 7899:0.9955,0.0944,0,0 7916:1,0.008,0,0 7933:0.9969,-0.0785,0,0
pose mover:31 turn 7950:0.9864,-0.1643,0,0 7967:0.9685,-0.249,0,0 7985:0.9417,-0.3365,0,0 8003:0.9069,-0.4213,0,0 8021:0.8646,-0.5025,0,0
pose mover:31 turn 8040:0.812,-0.5837,0,0 8060:0.7485,-0.6632,0,0 8080:0.6772,-0.7358,0,0 8099:0.603,-0.7978,0,0 8118:0.5231,-0.8523,0,0
pose mover:31 turn 8136:0.4429,-0.8966,0,0 8154:0.359,-0.9333,0,0 8172:0.2721,-0.9623,0,0 8189:0.188,-0.9822,0,0 8206:0.1024,-0.9947,0,0
pose mover:31 turn 8223:0.016,-0.9999,0,0 8240:-0.0705,-0.9975,0,0 8257:-0.1564,-0.9877,0,0 8274:-0.2412,-0.9705,0,0 8291:-0.3242,-0.946,0,0
pose mover:31 turn 8309:-0.4094,-0.9124,0,0 8328:-0.4956,-0.8686,0,0 8347:-0.5771,-0.8166,0,0 8366:-0.6533,-0.7571,0,0
pose mover:31 turn 8386:-0.7269,-0.6868,0,0 8406:-0.7929,-0.6093,0,0 8425:-0.848,-0.5299,0,0 8443:-0.893,-0.4501,0,0 8461:-0.9304,-0.3665,0,0
pose mover:31 turn 8478:-0.9586,-0.2847,0,0 8495:-0.9796,-0.2008,0,0 8512:-0.9933,-0.1154,0,0 8529:-0.9996,-0.0291,0,0
pose mover:31 turn 8546:-0.9984,0.0574,0,0 8563:-0.9897,0.1435,0,0 8581:-0.9724,0.2334,0,0 8598:-0.9486,0.3166,0,0 8616:-0.9156,0.4021,0,0
pose mover:31 turn 8634:-0.875,0.4842,0,0 8653:-0.8241,0.5664,0,0 8672:-0.7656,0.6433,0,0 8692:-0.6962,0.7178,0,0 8712:-0.6197,0.7849,0,0
pose mover:31 turn 8731:-0.541,0.841,0,0 8749:-0.4617,0.887,0,0 8767:-0.3786,0.9255,0,0 8784:-0.2972,0.9548,0,0 8801:-0.2136,0.9769,0,0
pose mover:31 turn 8818:-0.1284,0.9917,0,0 8835:-0.0422,0.9991,0,0 8852:0.0443,0.999,0,0 8869:0.1305,0.9914,0,0 8886:0.2157,0.9765,0,0
pose mover:31 turn 8904:0.3042,0.9526,0,0 8922:0.3901,0.9208,0,0 8940:0.4727,0.8812,0,0 8958:0.5513,0.8343,0,0 8977:0.6293,0.7771,0,0
pose mover:31 turn 8997:0.705,0.7092,0,0 9017:0.7735,0.6338,0,0 9036:0.8311,0.5562,0,0 9055:0.8809,0.4733,0,0 9073:0.9205,0.3907,0,0
pose mover:31 turn 9091:0.9524,0.3049,0,0 9108:0.9752,0.2214,0,0 9125:0.9907,0.1363,0,0 9142:0.9987,0.0502,0,0 9159:0.9993,-0.0364,0,0
pose mover:31 turn 9176:0.9925,-0.1226,0,0 9193:0.9781,-0.2079,0,0 9210:0.9565,-0.2917,0,0 9227:0.9277,-0.3733,0,0 9245:0.8897,-0.4566,0,0
pose mover:31 turn 9263:0.8442,-0.5361,0,0 9282:0.7885,-0.6151,0,0 9302:0.7219,-0.692,0,0 9322:0.6478,-0.7618,0,0 9341:0.5712,-0.8208,0,0
pose mover:31 turn 9359:0.4937,-0.8696,0,0 9377:0.412,-0.9112,0,0 9395:0.3269,-0.945,0,0 9412:0.244,-0.9698,0,0 9429:0.1593,-0.9872,0,0
pose mover:31 turn 9446:0.0734,-0.9973,0,0 9463:-0.0131,-0.9999,0,0 9480:-0.0995,-0.995,0,0 9497:-0.1851,-0.9827,0,0 9514:-0.2693,-0.963,0,0
pose mover:31 turn 9532:-0.3563,-0.9344,0,0 9550:-0.4403,-0.8978,0,0 9568:-0.5206,-0.8538,0,0 9587:-0.6007,-0.7995,0,0
pose mover:31 turn 9606:-0.6751,-0.7378,0,0 9626:-0.7465,-0.6653,0,0 9645:-0.8073,-0.5901,0,0 9664:-0.8605,-0.5094,0,0
pose mover:31 turn 9682:-0.9035,-0.4285,0,0 9699:-0.9372,-0.3488,0,0 9717:-0.9652,-0.2616,0,0 9735:-0.9851,-0.1722,0,0
pose mover:31 turn 9752:-0.9963,-0.0864,0,0 9769:-1,0,0,0 9786:-0.9963,0.0864,0,0 9803:-0.9851,0.1722,0,0 9821:-0.9652,0.2616,0,0
pose mover:31 turn 9839:-0.9372,0.3488,0,0 9857:-0.9013,0.4331,0,0 9875:-0.8579,0.5138,0,0 9894:-0.8043,0.5942,0,0 9913:-0.7431,0.6691,0,0
pose mover:31 turn 9933:-0.6713,0.7412,0,0 9953:-0.5925,0.8056,0,0 9972:-0.5119,0.859,0,0 9990:-0.4312,0.9023,0,0 10008:-0.3468,0.9379,0,0
pose mover:31 turn 10025:-0.2644,0.9644,0,0 10042:-0.1801,0.9837,0,0 10059:-0.0944,0.9955,0,0 10076:-0.008,1,0,0 10093:0.0785,0.9969,0,0
pose mover:31 turn 10110:0.1643,0.9864,0,0 10127:0.249,0.9685,0,0 10145:0.3365,0.9417,0,0 10163:0.4213,0.9069,0,0 10181:0.5025,0.8646,0,0
pose mover:31 turn 10200:0.5837,0.812,0,0 10220:0.6632,0.7485,0,0 10240:0.7358,0.6772,0,0 10259:0.7978,0.603,0,0 10278:0.8523,0.5231,0,0
pose mover:31 turn 10296:0.8966,0.4429,0,0 10314:0.9333,0.359,0,0 10332:0.9623,0.2721,0,0 10349:0.9822,0.188,0,0 10366:0.9947,0.1024,0,0
pose mover:31 turn 10383:0.9999,0.016,0,0 10400:0.9975,-0.0705,0,0 10417:0.9877,-0.1564,0,0 10434:0.9705,-0.2412,0,0 10451:0.946,-0.3242,0,0
pose mover:31 turn 10469:0.9124,-0.4094,0,0 10488:0.8686,-0.4956,0,0 10507:0.8166,-0.5771,0,0 10526:0.7571,-0.6533,0,0
pose mover:31 turn 10546:0.6868,-0.7269,0,0 10566:0.6093,-0.7929,0,0 10585:0.5299,-0.848,0,0 10603:0.4501,-0.893,0,0 10621:0.3665,-0.9304,0,0
pose mover:31 turn 10638:0.2847,-0.9586,0,0 10655:0.2008,-0.9796,0,0 10672:0.1154,-0.9933,0,0 10689:0.0291,-0.9996,0,0
pose mover:31 turn 10706:-0.0574,-0.9984,0,0 10723:-0.1435,-0.9897,0,0 10741:-0.2334,-0.9724,0,0 10758:-0.3166,-0.9486,0,0
pose mover:31 turn 10776:-0.4021,-0.9156,0,0 10794:-0.4842,-0.875,0,0 10813:-0.5664,-0.8241,0,0 10832:-0.6433,-0.7656,0,0
pose mover:31 turn 10852:-0.7178,-0.6962,0,0 10872:-0.7849,-0.6197,0,0 10891:-0.841,-0.541,0,0 10909:-0.887,-0.4617,0,0
pose mover:31 turn 10927:-0.9255,-0.3786,0,0 10944:-0.9548,-0.2972,0,0 10961:-0.9769,-0.2136,0,0 10978:-0.9917,-0.1284,0,0
pose mover:31 turn 10995:-0.9991,-0.0422,0,0 11012:-0.999,0.0443,0,0 11029:-0.9914,0.1305,0,0 11046:-0.9765,0.2157,0,0
pose mover:31 turn 11064:-0.9526,0.3042,0,0 11082:-0.9208,0.3901,0,0 11100:-0.8812,0.4727,0,0 11118:-0.8343,0.5513,0,0
pose mover:31 turn 11137:-0.7771,0.6293,0,0 11157:-0.7092,0.705,0,0 11177:-0.6338,0.7735,0,0 11196:-0.5562,0.8311,0,0 11215:-0.4733,0.8809,0,0
pose mover:31 turn 11222:-0.4416,0.8972,0,0
pose mover:32 turn 0:1,0,0,0 7356:1,0,0,0 7373:0.9963,-0.0864,0,0 7390:0.9851,-0.1722,0,0 7408:0.9652,-0.2616,0,0 7426:0.9372,-0.3488,0,0
pose mover:32 turn 7444:0.9013,-0.4331,0,0 7462:0.8579,-0.5138,0,0 7481:0.8043,-0.5942,0,0 7500:0.7431,-0.6691,0,0 7520:0.6713,-0.7412,0,0
pose mover:32 turn 7540:0.5925,-0.8056,0,0 7559:0.5119,-0.859,0,0 7577:0.4312,-0.9023,0,0 7595:0.3468,-0.9379,0,0 7612:0.2644,-0.9644,0,0
pose mover:32 turn 7629:0.1801,-0.9837,0,0 7646:0.0944,-0.9955,0,0 7663:0.008,-1,0,0 7680:-0.0785,-0.9969,0,0 7697:-0.1643,-0.9864,0,0
pose mover:32 turn 7714:-0.249,-0.9685,0,0 7732:-0.3365,-0.9417,0,0 7750:-0.4213,-0.9069,0,0 7768:-0.5025,-0.8646,0,0 7787:-0.5837,-0.812,0,0
pose mover:32 turn 7807:-0.6632,-0.7485,0,0 7827:-0.7358,-0.6772,0,0 7846:-0.7978,-0.603,0,0 7865:-0.8523,-0.5231,0,0 7883:-0.8966,-0.4429,0,0
pose mover:32 turn 7901:-0.9333,-0.359,0,0 7919:-0.9623,-0.2721,0,0 7936:-0.9822,-0.188,0,0 7953:-0.9947,-0.1024,0,0 7970:-0.9999,-0.016,0,0
pose mover:32 turn 7987:-0.9975,0.0705,0,0 8004:-0.9877,0.1564,0,0 8021:-0.9705,0.2412,0,0 8038:-0.946,0.3242,0,0 8056:-0.9124,0.4094,0,0
pose mover:32 turn 8075:-0.8686,0.4956,0,0 8094:-0.8166,0.5771,0,0 8113:-0.7571,0.6533,0,0 8133:-0.6868,0.7269,0,0 8153:-0.6093,0.7929,0,0
pose mover:32 turn 8172:-0.5299,0.848,0,0 8190:-0.4501,0.893,0,0 8208:-0.3665,0.9304,0,0 8225:-0.2847,0.9586,0,0 8242:-0.2008,0.9796,0,0
pose mover:32 turn 8259:-0.1154,0.9933,0,0 8276:-0.0291,0.9996,0,0 8293:0.0574,0.9984,0,0 8310:0.1435,0.9897,0,0 8328:0.2334,0.9724,0,0
pose mover:32 turn 8345:0.3166,0.9486,0,0 8363:0.4021,0.9156,0,0 8381:0.4842,0.875,0,0 8400:0.5664,0.8241,0,0 8419:0.6433,0.7656,0,0
pose mover:32 turn 8439:0.7178,0.6962,0,0 8459:0.7849,0.6197,0,0 8478:0.841,0.541,0,0 8496:0.887,0.4617,0,0 8514:0.9255,0.3786,0,0
pose mover:32 turn 8531:0.9548,0.2972,0,0 8548:0.9769,0.2136,0,0 8565:0.9917,0.1284,0,0 8582:0.9991,0.0422,0,0 8599:0.999,-0.0443,0,0
pose mover:32 turn 8616:0.9914,-0.1305,0,0 8633:0.9765,-0.2157,0,0 8651:0.9526,-0.3042,0,0 8669:0.9208,-0.3901,0,0 8687:0.8812,-0.4727,0,0
pose mover:32 turn 8705:0.8343,-0.5513,0,0 8724:0.7771,-0.6293,0,0 8744:0.7092,-0.705,0,0 8764:0.6338,-0.7735,0,0 8783:0.5562,-0.8311,0,0
pose mover:32 turn 8802:0.4733,-0.8809,0,0 8820:0.3907,-0.9205,0,0 8838:0.3049,-0.9524,0,0 8855:0.2214,-0.9752,0,0 8872:0.1363,-0.9907,0,0
pose mover:32 turn 8889:0.0502,-0.9987,0,0 8906:-0.0364,-0.9993,0,0 8923:-0.1226,-0.9925,0,0 8940:-0.2079,-0.9781,0,0 8957:-0.2917,-0.9565,0,0
pose mover:32 turn 8974:-0.3733,-0.9277,0,0 8992:-0.4566,-0.8897,0,0 9010:-0.5361,-0.8442,0,0 9029:-0.6151,-0.7885,0,0
pose mover:32 turn 9049:-0.692,-0.7219,0,0 9069:-0.7618,-0.6478,0,0 9088:-0.8208,-0.5712,0,0 9106:-0.8696,-0.4937,0,0 9124:-0.9112,-0.412,0,0
pose mover:32 turn 9142:-0.945,-0.3269,0,0 9159:-0.9698,-0.244,0,0 9176:-0.9872,-0.1593,0,0 9193:-0.9973,-0.0734,0,0 9210:-0.9999,0.0131,0,0
pose mover:32 turn 9227:-0.995,0.0995,0,0 9244:-0.9827,0.1851,0,0 9261:-0.963,0.2693,0,0 9279:-0.9344,0.3563,0,0 9297:-0.8978,0.4403,0,0
pose mover:32 turn 9315:-0.8538,0.5206,0,0 9334:-0.7995,0.6007,0,0 9353:-0.7378,0.6751,0,0 9373:-0.6653,0.7465,0,0 9392:-0.5901,0.8073,0,0
pose mover:32 turn 9411:-0.5094,0.8605,0,0 9429:-0.4285,0.9035,0,0 9446:-0.3488,0.9372,0,0 9464:-0.2616,0.9652,0,0 9482:-0.1722,0.9851,0,0
pose mover:32 turn 9499:-0.0864,0.9963,0,0 9516:0,1,0,0 9533:0.0864,0.9963,0,0 9550:0.1722,0.9851,0,0 9568:0.2616,0.9652,0,0
pose mover:32 turn 9586:0.3488,0.9372,0,0 9604:0.4331,0.9013,0,0 9622:0.5138,0.8579,0,0 9641:0.5942,0.8043,0,0 9660:0.6691,0.7431,0,0
pose mover:32 turn 9680:0.7412,0.6713,0,0 9700:0.8056,0.5925,0,0 9719:0.859,0.5119,0,0 9737:0.9023,0.4312,0,0 9755:0.9379,0.3468,0,0
pose mover:32 turn 9772:0.9644,0.2644,0,0 9789:0.9837,0.1801,0,0 9806:0.9955,0.0944,0,0 9823:1,0.008,0,0 9840:0.9969,-0.0785,0,0
pose mover:32 turn 9857:0.9864,-0.1643,0,0 9874:0.9685,-0.249,0,0 9892:0.9417,-0.3365,0,0 9910:0.9069,-0.4213,0,0 9928:0.8646,-0.5025,0,0
pose mover:32 turn 9947:0.812,-0.5837,0,0 9967:0.7485,-0.6632,0,0 9987:0.6772,-0.7358,0,0 10006:0.603,-0.7978,0,0 10025:0.5231,-0.8523,0,0
pose mover:32 turn 10043:0.4429,-0.8966,0,0 10061:0.359,-0.9333,0,0 10079:0.2721,-0.9623,0,0 10096:0.188,-0.9822,0,0 10113:0.1024,-0.9947,0,0
pose mover:32 turn 10130:0.016,-0.9999,0,0 10147:-0.0705,-0.9975,0,0 10164:-0.1564,-0.9877,0,0 10181:-0.2412,-0.9705,0,0
pose mover:32 turn 10198:-0.3242,-0.946,0,0 10216:-0.4094,-0.9124,0,0 10235:-0.4956,-0.8686,0,0 10254:-0.5771,-0.8166,0,0
pose mover:32 turn 10273:-0.6533,-0.7571,0,0 10293:-0.7269,-0.6868,0,0 10313:-0.7929,-0.6093,0,0 10332:-0.848,-0.5299,0,0
pose mover:32 turn 10350:-0.893,-0.4501,0,0 10368:-0.9304,-0.3665,0,0 10385:-0.9586,-0.2847,0,0 10402:-0.9796,-0.2008,0,0
pose mover:32 turn 10419:-0.9933,-0.1154,0,0 10436:-0.9996,-0.0291,0,0 10453:-0.9984,0.0574,0,0 10470:-0.9897,0.1435,0,0
pose mover:32 turn 10488:-0.9724,0.2334,0,0 10505:-0.9486,0.3166,0,0 10523:-0.9156,0.4021,0,0 10541:-0.875,0.4842,0,0 10560:-0.8241,0.5664,0,0
pose mover:32 turn 10579:-0.7656,0.6433,0,0 10599:-0.6962,0.7178,0,0 10619:-0.6197,0.7849,0,0 10638:-0.541,0.841,0,0 10656:-0.4617,0.887,0,0
pose mover:32 turn 10674:-0.3786,0.9255,0,0 10691:-0.2972,0.9548,0,0 10708:-0.2136,0.9769,0,0 10725:-0.1284,0.9917,0,0
pose mover:32 turn 10742:-0.0422,0.9991,0,0 10759:0.0443,0.999,0,0 10776:0.1305,0.9914,0,0 10793:0.2157,0.9765,0,0 10811:0.3042,0.9526,0,0
pose mover:32 turn 10829:0.3901,0.9208,0,0 10847:0.4727,0.8812,0,0 10865:0.5513,0.8343,0,0 10884:0.6293,0.7771,0,0 10904:0.705,0.7092,0,0
pose mover:32 turn 10924:0.7735,0.6338,0,0 10943:0.8311,0.5562,0,0 10962:0.8809,0.4733,0,0 10980:0.9205,0.3907,0,0 10998:0.9524,0.3049,0,0
pose mover:32 turn 11015:0.9752,0.2214,0,0 11032:0.9907,0.1363,0,0 11049:0.9987,0.0502,0,0 11066:0.9993,-0.0364,0,0 11083:0.9925,-0.1226,0,0
pose mover:32 turn 11100:0.9781,-0.2079,0,0 11117:0.9565,-0.2917,0,0 11134:0.9277,-0.3733,0,0 11152:0.8897,-0.4566,0,0
pose mover:32 turn 11170:0.8442,-0.5361,0,0 11189:0.7885,-0.6151,0,0 11209:0.7219,-0.692,0,0 11222:0.6745,-0.7383,0,0
pose mover:33 turn 0:1,0,0,0 9136:1,0,0,0 9156:0.9964,0.0847,0,0 9177:0.9849,0.1731,0,0 9198:0.9656,0.26,0,0 9208:0.9537,0.3007,0,0
pose mover:33 turn 9229:0.9767,0.2147,0,0 9250:0.9919,0.1269,0,0 9271:0.9993,0.0382,0,0 9280:1,0,0,0 9300:0.9964,0.0847,0,0
pose mover:33 turn 9321:0.9849,0.1731,0,0 9342:0.9656,0.26,0,0 9352:0.9537,0.3007,0,0 9373:0.9767,0.2147,0,0 9394:0.9919,0.1269,0,0
pose mover:33 turn 9415:0.9993,0.0382,0,0 9424:1,0,0,0 9444:0.9964,0.0847,0,0 9465:0.9849,0.1731,0,0 9486:0.9656,0.26,0,0
pose mover:33 turn 9496:0.9537,0.3007,0,0 9517:0.9767,0.2147,0,0 9538:0.9919,0.1269,0,0 9559:0.9993,0.0382,0,0 9568:1,0,0,0
pose mover:33 turn 9588:0.9964,0.0847,0,0 9609:0.9849,0.1731,0,0 9630:0.9656,0.26,0,0 9640:0.9537,0.3007,0,0 9661:0.9767,0.2147,0,0
pose mover:33 turn 9682:0.9919,0.1269,0,0 9703:0.9993,0.0382,0,0 9712:1,0,0,0 9732:0.9964,0.0847,0,0 9753:0.9849,0.1731,0,0
pose mover:33 turn 9774:0.9656,0.26,0,0 9784:0.9537,0.3007,0,0 9805:0.9767,0.2147,0,0 9826:0.9919,0.1269,0,0 9847:0.9993,0.0382,0,0
pose mover:33 turn 9856:1,0,0,0 9876:0.9964,0.0847,0,0 9897:0.9849,0.1731,0,0 9918:0.9656,0.26,0,0 9928:0.9537,0.3007,0,0
pose mover:33 turn 9949:0.9767,0.2147,0,0 9970:0.9919,0.1269,0,0 9991:0.9993,0.0382,0,0 10000:1,0,0,0 10020:0.9964,0.0847,0,0
pose mover:33 turn 10041:0.9849,0.1731,0,0 10062:0.9656,0.26,0,0 10072:0.9537,0.3007,0,0 10093:0.9767,0.2147,0,0 10114:0.9919,0.1269,0,0
pose mover:33 turn 10135:0.9993,0.0382,0,0 10144:1,0,0,0 10164:0.9964,0.0847,0,0 10185:0.9849,0.1731,0,0 10206:0.9656,0.26,0,0
pose mover:33 turn 10216:0.9537,0.3007,0,0 10237:0.9767,0.2147,0,0 10258:0.9919,0.1269,0,0 10279:0.9993,0.0382,0,0 10288:1,0,0,0
pose mover:33 turn 10308:0.9964,0.0847,0,0 10329:0.9849,0.1731,0,0 10350:0.9656,0.26,0,0 10360:0.9537,0.3007,0,0 10381:0.9767,0.2147,0,0
pose mover:33 turn 10402:0.9919,0.1269,0,0 10423:0.9993,0.0382,0,0 10432:1,0,0,0 10452:0.9964,0.0847,0,0 10473:0.9849,0.1731,0,0
pose mover:33 turn 10494:0.9656,0.26,0,0 10504:0.9537,0.3007,0,0 10525:0.9767,0.2147,0,0 10546:0.9919,0.1269,0,0 10567:0.9993,0.0382,0,0
pose mover:33 turn 10576:1,0,0,0 10596:0.9964,0.0847,0,0 10617:0.9849,0.1731,0,0 10638:0.9656,0.26,0,0 10648:0.9537,0.3007,0,0
pose mover:33 turn 10669:0.9767,0.2147,0,0 10690:0.9919,0.1269,0,0 10711:0.9993,0.0382,0,0 10720:1,0,0,0 10740:0.9964,0.0847,0,0
pose mover:33 turn 10761:0.9849,0.1731,0,0 10782:0.9656,0.26,0,0 10792:0.9537,0.3007,0,0 10813:0.9767,0.2147,0,0 10834:0.9919,0.1269,0,0
pose mover:33 turn 10855:0.9993,0.0382,0,0 10864:1,0,0,0 10884:0.9964,0.0847,0,0 10905:0.9849,0.1731,0,0 10926:0.9656,0.26,0,0
pose mover:33 turn 10936:0.9537,0.3007,0,0 10957:0.9767,0.2147,0,0 10978:0.9919,0.1269,0,0 10999:0.9993,0.0382,0,0 11008:1,0,0,0
pose mover:33 turn 11028:0.9964,0.0847,0,0 11049:0.9849,0.1731,0,0 11070:0.9656,0.26,0,0 11080:0.9537,0.3007,0,0 11101:0.9767,0.2147,0,0
pose mover:33 turn 11122:0.9919,0.1269,0,0 11143:0.9993,0.0382,0,0 11152:1,0,0,0 11172:0.9964,0.0847,0,0 11193:0.9849,0.1731,0,0
pose mover:33 turn 11214:0.9656,0.26,0,0 11222:0.9562,0.2926,0,0
pose mover:34 turn 0:1,0,0,0 9346:1,0,0,0 9379:0.9963,0,0.0863,0 9413:0.9847,0,0.1745,0 9448:0.9646,0,0.2639,0 9483:0.9364,0,0.351,0
pose mover:34 turn 9519:0.8992,0,0.4376,0 9555:0.854,0,0.5203,0 9592:0.7997,0,0.6004,0 9630:0.7361,0,0.6769,0 9646:0.7071,0,0.7071,0
pose mover:39 turn 0:1,0,0,0 10426:1,0,0,0 10467:0.996,0,0,0.0893 10507:0.9844,0,0,0.1758 10548:0.9648,0,0,0.263 10590:0.9367,0,0,0.3502
pose mover:39 turn 10632:0.9007,0,0,0.4344 10675:0.856,0,0,0.5169 10720:0.8013,0,0,0.5983 10767:0.7358,0,0,0.6772 10815:0.661,0,0,0.7504
pose mover:39 turn 10860:0.5842,0,0,0.8116 10904:0.5038,0,0,0.8638 10946:0.4226,0,0,0.9063 10988:0.3379,0,0,0.9412 11029:0.2525,0,0,0.9676
pose mover:39 turn 11070:0.165,0,0,0.9863 11111:0.0763,0,0,0.9971 11152:-0.0131,0,0,0.9999 11192:-0.1002,0,0,0.995 11222:-0.165,0,0,0.9863
pose mover:5 absent 0:0 1298:0 1299:1 1538:1 1539:0
pose mover:6 absent 0:0 1454:0 1455:1 1694:1 1695:0
pose mover:7 absent 0:0 1610:0 1611:1 1850:1 1851:0
pose mover:8 absent 0:0 1766:0 1767:1 2006:1 2007:0
pose mover:9 absent 0:1 1986:1 1987:0 2142:0 2143:1
pose mover:10 absent 0:1 2098:1 2099:0 2383:0 2384:1
pose mover:11 absent 0:1 2200:1 2201:0 2277:0 2278:1 2446:1 2447:0 2552:0 2553:1
pose mover:12 absent 0:1 2644:1 2645:0 2727:0 2728:1
pose mover:5 fuse 0:0 1190:0 1191:108 1298:1 1299:240 1539:0
pose mover:6 fuse 0:0 1346:0 1347:108 1454:1 1455:240 1695:0
pose mover:7 fuse 0:0 1502:0 1503:108 1610:1 1611:240 1851:0
pose mover:8 fuse 0:0 1658:0 1659:108 1766:1 1767:240 2007:0
pose mover:13 angle 0:0 14:2 35:1.3 52:2.1 72:1.2 94:1.8 124:1.7 136:1.7 175:1.7 220:1.7 244:1.7 11222:1.6
pose mover:14 angle 0:0 13:1.3 39:1.3 69:1.3 88:1.3 131:1.3 150:1.3 169:1.3 206:1.3 223:1.3 244:1.3 11222:1.2
pose mover:15 angle 0:0 15:0.7 28:1.8 51:0.1 72:1.4 95:0.6 124:0.8 138:0.8 174:0.8 217:0.8 11222:0.9
pose mover:16 angle 0:0 14:0 29:1.8 48:-0.5 71:1.2 93:0.1 119:0.6 144:0.6 160:0.6 206:0.6 230:0.6 256:0.6 11222:0.5
pose mover:17 angle 0:0 12:0 34:0.5 55:0 86:0 134:0 11222:0.2
pose mover:18 angle 0:0 18:0 32:-0.6 52:0.2 79:-0.2 102:-0.2 120:-0.2 149:-0.2 163:-0.2 196:-0.2 211:-0.2 255:-0.2
pose mover:19 angle 0:0 14:0 29:-1.8 48:0.5 72:-1.2 93:-0.2 119:-0.6 143:-0.6 159:-0.6 199:-0.6 240:-0.6 11222:-0.5
pose mover:20 angle 0:0 15:-0.8 29:-1.7 51:-0.1 73:-1.4 97:-0.7 125:-0.8 140:-0.8 178:-0.8 205:-0.8 11222:-0.9
pose mover:21 angle 0:0 14:-1.5 11222:-1.3
pose mover:22 angle 0:0 14:-2 33:-1.2 54:-2 72:-1.1 95:-1.8 132:-1.8 11222:-1.6
pose mover:23 angle 0:0 11222:-4675.8
pose mover:24 angle 0:0 11222:4675.8
pose mover:25 angle 0:0 11222:-4675.8
pose mover:26 angle 0:0 11222:4675.8
pose mover:27 angle 0:0 9226:0 9467:-88
pose mover:28 angle 0:0 9226:0 9467:88
pose mover:29 angle 0:0 2771:0 11222:4929.8
pose mover:30 angle 0:0 9120:0 11222:1226.2
pose mover:31 angle 0:0 5449:0 11222:-3367.6
pose mover:32 angle 0:0 7356:0 11222:-2255.2
pose mover:33 angle 0:0 9136:0 9208:35 9280:0 9352:35 9424:0 9496:35 9568:0 9640:35 9712:0 9784:35 9856:0 9928:35 10000:0
pose mover:33 angle 10072:35 10144:0 10216:35 10288:0 10360:35 10432:0 10504:35 10576:0 10648:35 10720:0 10792:35 10864:0
pose mover:33 angle 10936:35 11008:0 11080:35 11152:0 11222:34
pose mover:34 angle 0:0 9346:0 9647:90
pose mover:39 angle 0:0 10426:0 11222:199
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
check all 720 dzWuAG!-d+-oJJUXb;@eGVqfII+FRgmEpjwz?IgVRlLFkffMDPC.BBW/veRptrVIwRZK%ox&nLEh/Ct+sfXeWOfSC+/PCvlBvW-xEnZYDCHVFLRMMYQTMT@w
check all 760 WBzBrg/;v/Crpld*wklYPrSf?!FRg*dOd.qpnHz*zILW+yfkYTV+A!Ryg*rgCqbnn&Q;&YhOJNW@FGKppOrQeubAP!E$Zzce+MKYuNRAuKahSRBbYXNQtTMG
check all 800 oPL-oNHs!p&z!JZ&&g+/HYLeQND$U&cxx/?McjS@dkPPyucCgDYCTT%W%;iaK!H.nMtYaCq$ROPFV/HnIY@?Jv+gbvhfJZmknMPuQZ&Zn@J*%jCeKoGHQZkp
check all 840 nt%D@QNPCSczgTWNpndIWKF**A@tUbjeehqXuQ@CbNxB;MlmXklSu&NTDRBt-;Ohd!NaOtdYO!Us+G%d*iLMXb@VNGYEwSbICZDu&wBdp?b!Z?ocdHYHMx!y
check all 880 Tzz!g!aYrXd?KBPH!ggWkAlSrMtCUM$n@qAHWKwIoltJdK/MnkCVot-Awqjhki-qrp;aP-OxxW$gnaNmWTlnqQIT?YgeTol*hSUwYeJZ%nfcs*!HfunmkOih
check all 920 PkA%i.HArSe+zu.dPOSw&FMf;unnujxDKillFCqEouGncPPZVxRsHf/aKEh%OnSY@.Trc/*sbanFF!ee;miTU*EJNCYcXh++hqx%tNpOBADLVhcktNO@IYk;
check all 960 xpAVfUvCSYA.UkM;idnG-HzrQQi-vHzb!imo%KhisawXspdH-*th.xry$vj?g&iYdGn-.@E.kzbIjJw!ydNfA@XbuJAc-ENfpCKSB;FCbtr+EFdAM**DuuNM
check all 1000 ?FearPM?-qmdf/zrGneoSO!..J&F*SizLwX?pYN%ColkWm@&seFU@VUf&Q!TpyQNT;SlNzN$iU@lyBF*G%J%QMtuJtqA;vFtSP;&kJXh@@zT$RKtyL%+USIT
check all 1040 ixN&nAaiYKwPu-%UL/bAF-UdnDgNYcfc$WDqRGjVXj;kw%U+A?o.bI-wHdWgWjlxTq&YGviMBZUAmtcW?IS%gTi+LFJh!JiJlsIj$DFDJmWHVSafHbpDcJ*l
check all 1080 $N?e!n&?PYhbHgF%x&pNknQgPazQlN??*iO.sGbgkBOEYegQvvvhkJGRm?dAUVpU/INNlmFJSk/ahjU;i$ok.$mhog+%me??$&htPQmBwKehvIBe$gornWLw
check all 1120 oW*JazGV/vyglyEsC$.iTllkIAa;PxZEyuljl;xtLpk!J&x/DhMvuLv%dXcXowVZUd.xpXjjeT%KzMMTucvhaLrGTTfrk/QUXnVAKr+GUN@dY&jdjHm/EdMb
check all 1160 *HfNmIE*mrqqRbDRqBukgfVXmvd$hA&zzipBJYF+VJq&%pOdWH;hpTkUH%&Yqe-uTkIEZDrNAMfmv%SRMdFdKRvKNdZy!cMBTmtSYGXss%FKEfnvT&Rjvnby
check all 1200 !IuY*R.PKHiehiPcAczONqMCGIK%pFP?oQQ%XUsCA??cfIDbarfovubI/TFNHvdJsVwvoXQ@hLCjTsKuB$uTnFVSVr.J-DNkz$qXdOUiZOoPm;&X?mRl-%r-
check all 1240 U*-cxidbq-IZGS!&m&%ea;UZKloH@cDGdYPnLoYHBEGtyTNV@RNQvGT?!tI;MTNncfZhtJFnzAtYEtJ!KrmNmSAF?!%HKJgi@-KwlEKLjatrDhHLRN;qozpR
check all 1280 CZ?tqbnd*/be@iilc!SxCAYE.Zn!sJ*WqtQbHy&gX.CveURnGE$mvXTuSvxmDPKnmZFsyeGZvvMaynvfqYjlcrnOgV/rmrwe;nu/Z@!T%WwcHciVLczvQdCn
check all 1320 %XO-$ow+V!*uFOBgdrDtP&Am-wcx;tWLUxkqco@z*atoK$CQ$+OqnGgyKSqlvN@UlPgBTwbEz-fVIkSr*PiZZiDhyT.rIvpvrmVA*/?md*-P$Wz/o+RXq-cM
check all 1360 .a*RSRlJGvD*.lGM%&wGpNPdsKFFvJDsR!SOWnQ+VXQtulqb&hkIkn-gWpulVnE?IZuvAaVkE%BaXrHd/JgRCSeR?VdVGBWuf**LJoD*ao!W*qyZhhnGhqD%
check all 1400 A!CvDLTYitpH!VL%gi.iqzsA&ul$oFV+gr+PZlQE@oXQUQ!gmDZWjJprqO/qOjEVH-u!KfhfgrAnONRj+T.U@&%dAOH//hQK;gN%sVRCl?lfh!WL?AKwTmJ@
check all 1440 BsAqqhTRah@xjMeYoXchuDJtjLVEG@PEQ/uoIvUUItoFYx;w+/ROhSWTn--B$BR/CE%$?s*WeUSfE*K-xQplZ$@qyuOSxO!IEJRNDP.YeB/C!/vAubizYLlH
check all 1480 wYxKyBLk?yrMeoRbZ@Ohsoh;c&DKXhagncRmLGiWtNk@XZe@./X/O/HeoAm&gJXxiN/lqe!WvdPvWnaKuOCsZWUwB@Fb*tg*Lw+f!TFoo?+Msi/eSSLjM$%U
check all 1520 Ic*zZR;b;&rAewZRbX++xuL?&U%e/H?wyB?tXhRca/LT.FW$%%QSs&A!@$vIZCHbH%dtd$KUgEsy?l?VD*@K-L;vwn@j%U-tLDnaTgz-u$et$xJcxPKusc!-
check all 1560 xaDVbXoPaO/v+/QfKsCvUVZ!./UCwAJoj/&i%$ORwp$A*uv-QETELQRqecleFgS++$XjAXPWK*BWAblFV/%@fgxT*daPkfJTJaTc.JXMsVdOQQePKjrvJcVs
check all 1600 L;ETsnaEtdRAxEJIp.R/djLOhr$usMs+cbXAw%PHTOgj/wj!cTaMZMgL&z.FcvgJkh-joVyKcaAqsLcGtjv/FcGmqS*dDvU;GdM$GDpMSfAj+ivFEIWoiFby
check all 1640 M+lLcxIw$*q+K+/zzJCGaHIN&d%r;QfBW-x*fyu*;XJfnoyzAPgz%fOaiBMJC.tQe/PMbWtUaNP@zSpwn?*+!rjxVDXgCXYHtyfuL.&@fya%+FoMAiaqwy!J
check all 1680 lhdz@Qt/LvJSzsnQvBVubiIh&Y$i@rJ%vpQaCupP*jIOLZX@&lcG;q@y.gNGEqhQ*UpdoO.VIxZFD?lghCRl!oauxD?mVlMgAbSnmJn$hJ/ls.B?Ny?-WRtR
check all 1720 +;*LB.wlKcGxAB.cEIXkTPo&/ps!U&mUHKRVi.!$H/hsnKZgWdqvRcibjeeJnXTRKNJg/PpzrQYu.i;q!ZyiBcOBigooivkTjEt+sgUyR*@xK;ZwouWLy-*-
check all 1760 @KbCr-Y/tlnu!LORLmY&zNOq;n+yp!E;Gmd%O*zKmqyOlxRk?*aBf%v%SuHO@wjl.UMB%iPvGpKnn?k.Lr.wXuIu?D;Zwk!i/FpkRLKeCb$p+ktASRUh!oTQ
check all 1800 G*b%k&svbcgtv+FM-jOUduPbfjGHF+Nn&qJfKFswr*RaxexQY&UkVCGBWHaMTItGZMwuLZYBN?kl%V%WwXtLte?goXd*.hrWwqV&pXyFJ%JVPXEUhSzll;*W
check all 1840 MkN?rK&fJVBimHwhQrlkPPAtUBPQ%WC&$iyH@DAQycISF-P@q@DDUNEI@IB?!FuGeZufBSrN;WXUEelI/kEjZHNCLA$yOq.!s.vs+NePwIE&R@d!MDSJiJGa
check all 1880 v-SV!YjVSP.rpmOGUMi??/GZc&o!n**UgJtvPmfTxTMAK;Slvmtzt;$;zY$OYGC-+wwasRN@qKqTmXLCmzO$cHDi-NLx-YthpAJi?b+cRNszJCcfEft$Mqiv
check all 1920 OK++GTW*TZlga$S%Nx?Rc%KpvspGZwf.zpL;.xEnVAWH/dMcyHcGakLrUVOnyixPONWchSqV%aKigVVqFSqEdRLOLPLGCxJ?K&URK?yjCBWQRyCGSGhT!zjQ
check all 1960 WDLkqffF?RLHj@OOsH??;Y+xIKBKS.DdHwC.!&a.wdGKeGUZeRoBah@iMuJS&qiXnqd@uTcqxsUGH*pUrREhvpve&HSVIHajiWhmd-MJGM/IWMtxSNb%sP/V
check all 2000 CuokUBpBRPgLxJtoZF&HUa%VF@W+ZClMLw;M/U&+PtXkbYncsdpcylRcvog$*fB%XDYT.fB.OHnts./VKWMwcbgPJomeqREVjhHnLZL$$ZyRCssPtCdTcnhr
check all 2040 ZBGmQmghGPazK;Lf-sFD$b&+WYktDzze@PTxhLJiLyToY/nMZQdgoccRb%Dtf?N-AI;kq*$UfnnnOeKTiw*I%dVOkRA?/CalEXTpFWaF$q++X-v*GX/jCCaW
check all 2080 WNHUs$fbHoqJNxBnQ*pnD.?Aong!QJZNZEu%K;eJJThTxa@EtfFvznkCSJ&I.L?rjSNbXgzEcUlPERWSgj;h%IK$pD/K&b$aPBZGq;CJVz*%xVkbH@UZVT-s
check all 2120 K-jbNfNBAYy$H&vm-GgFK+V@eXnFY*l-tNGufMZXjhoEkdoETSqzQvBLTGWKX/Gqbd?qW+qr&B/!;NgW;SJBg&oloFUzwDAI++!wmawvyeWkO.ZCGhDfpwxR
check all 2160 ZTZbXhqfXgcz?HDkhpFiT!Trv/Pg?JAJQ+q@HoCMDWdGO!Rtg$t.$BTP!nNPoOosKqlWvVh@kyaniHeCQ/PhRm+aPl-U&dbTT&*E?LsCyGeDzCAnDEuQBxkI
check all 2200 lnkTAnXKF*lp&Jd%&E!ZiUyTT&uDaPgoyhs&EnpIl.PTVJ&dh%EC-P%FhqZO%vmjddyE/kWK@G@ljktB@mEqS;BXyXmtWgtWB&gz.d;;tPKDbNiGHeGIYLaW
check all 2240 Ap*d%YfoV;HRLc!to+cjJtEaYcd-P?oMByZQuNyGZjKQrNF@&i$OZJX@+;rJik!kv$W/CYtDaVwcWsNK.ditN;A;MATtwtTMNbM*MlM%fNm!@bd;rMzn-zj?
check all 2280 rTNLn&X$*T%r$FvqzKvTFJan&YWt.U!RXG-DHx/&/-AXN&EdjHi%jST&bCXpEmujABmgUoe!YbT@L/TZthtSgHiJVjPjkjzskc$Qn/HipQDhdWiebRmw?+yf
check all 2320 KLHun;Yn?rtkMAi!SyPl@epQuDGpnu!kvkoqKqN?zOQi?R-Qltx@CRQVmYb.A&H+XIStpNrYBWhdN;j@YpT;dI?qb?yhy*&BRQGh?&$C?rQMZ?anh/jMFhHy
check all 2360 R!AHG*PRJ*N.YB+!*PFaoWAQDoXGcerQsdQ/mWRUbTfI@ku@*lBchgoz-T!bq-mrRcrnuvhDQNXWQoQJEF*F?mCNgrbjfLRmUIxvgmLfXVjdkaR!eUoH.OSX
check all 2400 CW%tSfplKeDPbYWifdXnnx-SR-l@xrogUSTyK-eeEP?MIESZgv&rm./AXK@cWslCNRSxLpvOGQyIQwE&TXQp.*l&ZpwJJtRpfos;@REWeeIeqjG*s*Dr+BXY
check all 2440 A&i;;tv@UJPbahPao?tqJmVevmP!SQar.xZrzqZk&qJXV-wcAlcS$KpgX*mmjrW.PbOpOSDaLfKgcLJYCniCEaq?A!*pqfaWqFbq&ID*dLQaxs;LzgoTVEYl
check all 2480 +$&@QOeLxSepsZ&b%zsNH@XprNJPY/%UNX%k%GoLm&zWLMFSEal@kJF*xinTxQH$VdCekZlChSlREhGxqc-cI@!oIJFMSzrau%ie..FGFdOSMbRmoqHG&WJE
check all 2520 GAW/DNVfU+MT$oRGWZ&WduhcWDc/gzRjjYoyhyKxh-fO-U-;ZJpRubgi;fCWsVpxGOiuiBjjZtBq$R+LkVfE%YMtCXI$&JcxXIfhib%JXfN!vHG;zeh-X$QP
check all 2560 Lve-mtkYMO;/dSyh+$v@LCKrpiqnFbl-dKaJSklcWm!RAo@OrcvscUMpPhfHhebRASbgigSYIJidcK/i*NX@kruf&bVTpFS/qQKPHP%q$F;/ArO+.pkNN*rV
check all 2600 /PgF/&S@L;oXeTr*$MvxHcVB@wbAguPd.%YgjaHCQMEYebxb;Dd%RYif@s;b;iAeuBjoqEO!X+W?-/ZNhzpoebGphftxsmS+z+smQOYnMugX+ufGuXQc?wrO
check all 2640 O?@&Guc@wDZAM$@TWsOtE$Krr&ohFHKe/uzE!Iry$hdVCYYJxX?ZrBZXSyafR;-t@cTbIgPvyP?KCwQDQ+NQ&QYhTU+qTCtX!;Cgismn;DTfI%U%oC@v/&*U
check all 2680 ydGOEUy.gFMHZlCWNvgWmf!yjJK@CD!-Jy/poA&jDRtUidwvieV+yFiXVpsfelLkUx%.-MsXQcCT;jEx+c.K??rU!Lu%DuVM*nH*KjdkNpwXrLRvsXyhHQDb
check all 2720 hg!tCgP;mdLMicahxhyFnZgadM.WS+pd.vTGZ@tl-GhpKy!ON!JddaMcAi;!FipMo+tfaQ$lTgGonD$eJJ@$.!BrDEvLHZYv.MSqS.oSrmWdWGrUyUNqc!pK
check all 2760 ;MONdvERG$.@/UaURK%CwbyM!lqf-+fZGj@ed/TfGm!OT;KKeN$LKB/PJ*ujpE&PXXUAabETh-bitZnpMirtty;h/nlqXyVaEbgJwvwBFVm??aIiJbsApA.t
check all 2800 wssOI+jcOIKCQGuEuLSfGyY&VLC;k/y.+dqKMqp-HEZthAalntr$?aivn?RIXJu+TMhzCdOy!hUFZyjyP;/Q!cg.P+Kpg&-wJJ%PU$J+?SlBuSLrE!?z?fxA
check all 2840 MBofksmZmHJjZOICL;x.z&@CORcmKR!sRh!;DvTPKqMIEFigorIQ?S$LvguxKQ*bTsOGEpWKamKT/ijDf?j&ySFYwQxugGERm+nwSe%pE/qPw+RTudflyoyo
check all 2880 gbVdxfYl@AC/Mwahsuw+?dW-Q;uTRtt-&xxI;+lPDwdkztuMgOC??kN@@Yzl&hJV!mwtMSl/oHoOtlJkp/EDQ*gshivBkVWYgJLltBq.DjHH@;?ESLEBwJcM
check all 2920 AJSyiIaU*m%;tGpqgqg-UfyfVP/nP+V&b;OBxWtSRBl.-eaom+FtxepunD/mHQzRrwuquAmvTzD@sjRSyaDJ$yZdlfLLVUxc$maMsXZ%PMmdS!mg&rxbFZH@
check all 2960 f%cLdt%e-x+cQ-/bX@.*Y?*SPBx@bR%ELtdEd&BSa%%ry.fo+?WWHz?wSczBFP&X$pSvn?k*TZ;lcf+Wt%gLjomPHhDNq@KaWxYkXt$S&pbV//HFSbnVtrTc
check all 3000 wFyp/nEMxKFBZHz+uB+KkhX&Uwi!WupLXxxQYd%GoWfua&qDYB?h!FjqS!jn$Qudinpb%*;*cyoDWpu-VGEJN?$CJu-OCewa*GxcP$@pBC?HQdh;O/v**$fE
check all 3040 $O.u!/$OzSceZgkNxOUK!.bLZlbs-/uCLPolj%ktJ;*oOy$Y-HWoQOC+xUhIvGlYffa@NdWqIRHZ%kya@CQ*.UWArKLC.H;nP%J-nB@MR?tAozT%Hmt?DrgP
check all 3080 sO$i.&%iTxTy&w/KPTRiZOeK*qi$Axi;JIolUvMViefE/epfDvCeseSACVXTqaLDtO$mHqF*FcYrUdeXIMGZ-$a;GX;tbGeDWMpXh@JzCBLo!qVCyxuHw$vQ
check all 3120 HpL+bMndDHYthnuWF!VvpjXPsG+nq@E?jWIrX.UIWuE/@Misa+ENZHjvKGfYzun.+$MsV%?eXqU&e-Ac*bnyXs$TrcbhEQkxy+zPB!oGFMeZTKBKZKflvx+*
check all 3160 yWkf$tCrMHzfa;r$WZqt?VMERiCb!!pjKat&M;PeY!Xswbv%/DgvJGYSMWfI?mt%zR*VHmdkzljIwaGjdF*rEdKd%LvYYnlB*BS?cvkCam?qPT%KPGTqUkfB
check all 3200 E-tkdqJP?AweKA@ko*rZApbT/odKxpxWDaoYUxmzVxQ@wrqLTCeY;mKppYYCynFhYPskL;xreYX+gMN@bUkulimAkdik+kWTl&;GF-sqlXn!sIVg-QKVyCs;
check all 3240 bBhK*pJ.xyQDfjRZ%vp.cq&xYkyrGPsCQKBgrT;I+JjhFHVW.lYG&!TVEcGUDAiDx%&KbhJlgOah+HQmWdqD;VJjOPcayO-gv/EicrWIFbUkIaqBPAH@w@wP
check all 3280 l.&.$+N$pQew-AQsOXMCRqZSOsm?GIkTZCCEiTpDLeKN/pmjeQaOPOEP+so!t!CBTlz*.NGCL&qF+mPhnbi%Skwc?DBWI$eFBsgPc@/b!fi?-t@$*iIvao!&
check all 3320 nwkjVFA!AryABa!shBCMrwlYJIq&&qZsdC*HlOHkVue@bikhfoSMhYrnYy@kIZaOQ+K+zAoXGTjFrwMJy-/sLBKJnH?;$nrMHN-%?W&&@xWI%V%yYYAS%dOd
check all 3360 DoMuiHoOW/$Mqoxpu/vpR.x@&N*rFJmc/PBdFgK$mqexHc-NLQFxbYrb+v+@JZuX+wIgnpPJ&%%LGlyxbV$ckT-tBtoTCnnNsM-&$LAyLFeuAr%BhuJ?%jrC
check all 3400 h-%XVAEYzzwl+yoVMfuFoqw$utP-VskCGmLvRsov&segH*DYf!FPkv+;aF-tHZZMwnkV%b-SrDB/aGPMMe/TKfMcz*uEJ.unXq%Fk&RRoZxbhYeASrA.ybWR
check all 3440 sfxXtN!YQw.ECqDNCMZxFTVTaW.@yLF%TXUie!yyEXaI-FFK.yeXBwKM?vwJDQc.&&+GcmcJQxfeXBdywQXqGcKqbt-ldUo&;UidXRxlabccjuDflf@R;Uj!
check all 3480 m%XErq/ugxLAANUzYeRokUfthSpJ$b%XkkDau&/DGfzbBIFaf?KcYEnF;@Be;PiEbB.QzMRc&?V;Tp$WyP!*E+*ItS$oo$dBMMHsRkudPpeuNponwKOChkpg
check all 3520 EupzwL?vmTwixdGuEZcKo!/-SgqrZ!PIJ%t+NMIsHPWW-pLfNf/&D!tIh*GCy%mW!wOs--rOMqajcjCMdZWp&V&/;U&+.CQ%iWo%UhG%*UgCF?hN*ms!?cTo
check all 3560 getkfvtKZxpj!E./;ZgsENLbKdUYQg?-sNaYX@I@Flfly/DMxHFFRyKBFUhcHlT;S&geRwM-ir*B?qQ+IReYGnYPEyEAzgIldnqZ&a%nw$ODT!UgvAQcmL/V
check all 3600 de/aqUZS.qjCjiItW%bGSK&CNWJnVe*EAvMlVq$H%jDG;cRzyoUy;UdQq%&-!pi/z;nDhwKNHdGsduhmtuYDIOunSa&NlnqtyrA/UGWkXLAOw-;*OwGc;?cT
check all 3640 JqEAag+wrlQ.+u+va%nwKbbv-a$+GWVu&*HDynDffevxoUSJH!ojSGDJAu.kM$h$uwele-tvLBu!FdkEEVw$*!@!Pgtl@TKRZy@iFV?sWtpBUEo/;u?EiRUR
check all 3680 Jiz;MeN%TpcaLtN;/FQDMJ$;dYuahk;vqLYFf-ZgvN$mj%R@$yEUwjLidAlRoqCsKsNnODv*j*Hptb$jRdnUZJpFvtwYQFt?tVw;lr&Vw-*lqmNiZKBp*Psf
check all 3720 $$fFKFjYBIfjVaPmQlurutUHJvJhWBYos!owwmDOLzM%NqhDsoOTvqsYhhRH.v-PyxL$mSZbww!o%pJurIQEsUZbvLVqje@K?BauF;Y-Vb.JdJphWs.+fWtx
check all 3760 BN@P%GO%rG%vPn$rbuF%!EKU++u.F;.YMta&M@BccxxIuSIYb+/pz!alTyC%-Xi-pjq-ZP!!deNCmcAxFtVRuEPHCF!LfinfZD?G-MNVv?fWHkITTZrpgEHg
check all 3800 hjddiha%tNLT%bpPUlMFNX!TccXlO@NUkujc.PzRkwf$WefhL&@yvbSqHHoKi+Z-QVcxVbshs+YEEua&.rZQRiKCXCUCwlWMnoMw&WDaPJBw!%op;@XcoDEe
check all 3840 dsXJuyRRI$hOQPDSKRCcBVdEQt*pSssOkrDY.Ioj%lq;gF/qdCVj%qxvQ?bqPXxu%MZCHfwjTfj!siWLg?molT+QVUx+qbPaSuIWJeZZJaNCbIq%D!oTbd/;
check all 3880 YtNgWmvO$KhRryGnXU&azasQmLURpVacWWhtNUKSdlrIEWwBl+HE*mXxcPCjpdk!Cl;&loHigya.yMqabjHZNcgo*NUaOP;cvE;BUiMnd/UTOEUcuW$NgcM;
check all 3920 m?hqXA?&odi%irXUYMl?NFQpKkQjs@KdH$WjRZjXEwSlrshaw;Nixc++dEGmnTyAiZS.w!DQWQrD;&PVvtl$EfQmtgo*TRS@jVbyc%iKwWYWMnmRtvMD@JW;
check all 3960 zMSfxtSns*ObF;VBTuJEfQ&CUifP+*JEElf%V!N.Nh+COkYz&zxaIDHk%iP;mH%p*pVpdOqiTaPUJxKQeVZCK%D*khRXM!wKghorpCRDHpdIKI/hpbIFVqqN
check all 4000 abQgv-U;To$!eBftnakW@FIMra%vEvuB;GYjBpcbe-v&tonuBJ%XEC-$wvTw@KDHkg.N!+FJu&A+tRO?Bl&zGHj%Zm?clHx/xae-KkyI;uk.m;fUgpVoDrUH
check all 4040 zchIdAyl-gIJYJxwBr*!.rWPH+V+difKZEFcldUpIrILW!@lGTVBxeuU+tRQSnLeKhFFIn@Tyj!IZLt-SBVJtJuS&?l+*VhBNrbmoU.rBg*KfsARxLG%$HTw
check all 4080 NdqbdRH!;alYBHfbLpjX@n%V-nhT%&XnhKT-zOynuzgytr&uWTafLRQHqezEcmHd&aQJdj.jHMtJlclwl%q+?K!&!+o+wh.ArxvD?NaVHD%qR!$ktzc*f*/j
check all 4120 X?YinT-d?KRXM$xDVrfcCFwprS/sfz+$+lwSTfqDJyG*tzJKMGbjaAln-A+cTTc$o*lWqssM@RbjfdduRgyLYk-K+sCrEyfqe$KC/.lxMOZVMSbbJaSgq;!P
check all 4160 iEyo+z?CR+glAzd-Kax-P*ree/-+YkOdb;E*C*?W!Tve?Lk@XcIu!ZqXUB.qe-eY?xdWYyIixxzAgCDNiMdCxsrYmn-ZWyo.jAzcXbu%FZqSZwK&z.gj%ADj
check all 4200 %GVUeRmNK-KWqJJVLD.xJh!mbKYT&!$/;AJZH*uPX?S-VorW.utIWxNnROGvHYECrzctrH/bdvxvfBXYNIB?O?K&FR/MCoGqLfobVLvELHbhFPtJ%Ab.+X+i
check all 4240 ZorazlJ*pHh!eSYnjpir?FBdMNwsrJfHWJbTUj-@vR+TksZpl&DuGehSGTLqLwuAnK!-+jolwGRKbUDDmxJFDBkEtJxRWwRgKCXNIGzwaXbmY*BFyyn-suS$
check all 4280 wDiDfrHG;jy*RlDF+vsABWsEapMqIBZ*qYO*DYHsorrFQEXpbb/uI-WJAjy*LUZbHCNdm%%!Z?wl?DtixwK$-oshCBMZ!d?%LCg;he;v@S-&FxhhUX-kg;Ha
check all 4320 PmFSUOYuGpFe?LN&.yHAvGSeFO@HKkrsa!HMf&HdZN;t*r/sBNxT?HaYgzQKFUZ*$nZGlbh?yDV/EKxdI!.-JJSmaIM?eXAFVEs@*OkB/XdMjZApWx/D?xFN
check all 4360 vKQJ$&O**+obhCW%P!hWodRaodIaWOiKW+QXdIEcvd*SUogtZGb.UysWcwEKekHXDaKA-NUWSQc$nX;wkXEobvTfTNMQn*MZKrgaTAyu@ePWZi?Uhm*h+-mM
check all 4400 gqQPK/.&RtoGD!UbFzCnzl%zXwSNgGhQ$vboNrF/.&f;ZylDf*xiisLBSk%N;zNSSlOkZe*lIApHyVESEPLYbCX/-nBofBvPMl$MVqNEG@$k/VLSpkTQF!i&
check all 4440 ;wJdBnKu&WoAdyfQQyRUAAXpsIm@c&HZyJfyFM;l*ifz.mlryJDbiZ!C$$!avqVm;/?AQzu&uLXtMvauC.RbQ?Ytr-pRANh-FaW;fDrpB-aYlG.mYdg@PMu.
check all 4480 ;Q.oRHuo?tJkvLPDIvcGNbcKZ/X-R%iOkjB++Wtm@GoB$kgTYS!@jnQxuhcJMZQnk%IoBrYd;PWoJzxtYJxb&r?u&nFU/-mE.DU-BfVrbHS+@FnTnw+yu/!!
check all 4520 PQfsZHkYogWMNUgjj@a/BV?XDuFsI$RZz&ltc@Bwmqz?yNBqnUNedM/C.hQ-Oh$c@ew@yeL!cWSN.;XF-*BH.@&*.!MBneRyMnf;NL$oCJVVU.e!AIQB.eK;
check all 4560 L.fpMGZgtpgu@lbd*.wgnPt$iAVnAohooTnR@efdQdUE$ekuEiAHdFTGm;%.UReO;peG*;hNsab./hkXd-s+mO/Dspo/??hRCauDCspXdYrXy.bNAsyXwtzn
check all 4600 ou!WtupJdONoteoeu@HyhP/+$&HIB+pZR-oYy!%Jiv!IvxIvCiCPe&GUEy-j;fMCJE@GjCGi!RuLAwUvG&wHgurPG+RTck/Fa%ijUHlxTP%rsH!pat+%%LdC
check all 4640 vnCoIQb$vC/!R;zVl;xMF@r/-wv$tJM;XkPSBFi&pva%IzCNLcupDL.rN+yaEkLOuTKCJYhdTzV+DHnu*nrV?xY%t*-WJzcEfY$jfCFrW/bwNdi;OmR;KupP
check all 4680 JzGDdRWG/zpnKK-!.jVCQwXhduW+kQoHNLY.+JVYZWvf+IpZo&diNp.IqwmjnyPtp%GrQJuX!eyGvDV+%CBbi&SSQ@KbPSMYmT@ZXpBvSzvoX;FrZ$NKAcO!
check all 4720 -zwRH-GbYg++eqymHw*xjHjF$gfVOMXd&S+qX?FvI*EkLO*r$t*!@-CkE!eU!-?fGWOiPX-Qr;ZSVZcG/W!wMGsL+R-KenUp$RG$An.b*?;kEUd%Amgz%z?k
check all 4760 pcuaoCz-PjzsTSmyLCTY&cCpcfDSibGqjxKt*WpCPdGgVFHR-KMZ%NVWh;;@/.ybXwOWRfOplsVxOaopRQaB&tiCKLir-.iuYH.DiVlBT?TzhG+W?so!VNFh
check all 4800 J;J/&uEnOfh.r;JJY;?cI.k&ZkECk$/UOdW.$%ja+Zll@CDutV+gUxTA;A$TnMgjxjELNETOmpKx&?PDW@J%mm@lb$@aXtIIsuE%x$OgBMEs!hqNcpe/W$bK
check all 4840 L*Q*LPPlLtvYX!IlrtuwYdbIhy%b;!uo&ZQEk%s*xbGuf-%CP%Dk&npW.Z.!.!+eDi!UO%*RvbCneOw.jpaxtzpM&yPFG?qEIjdhaX?%U-lD-L@tLOc+vEDI
check all 4880 -RwPzyiFykyJ*D+vFm-cL+-gRxbUesiudtz.&-QVHUOCtMgVF?ae-jEYj@O$IgMz*oZOpSzp-tlpEc/vwCzDbWbIB*HcIPAk?k@e+YjA+vDm?!x.Y*X!oiiS
check all 4920 IG$msUo%E-AnvRoakwik&;oDiLkYVOIdCoWR-InXyn$?P+/YV$VmlrStdPEIUfavkJ&@xA%gd&claIS.TOmhCyfa%yHH?gmkD@GLGa+cEGrkyiSPhw@RvIeH
check all 4960 Re@$&PtZ&XJLIkMo%MR-.zNwwMgIIdpcxgnfoV-pFPVo@/EIbkTz/TQLw/-xcEca/pVR-VeBCW?fqCCqGDpS+gLveDMUl!Pptlw;pYzJWH@?GxF.@NTLVD/N
check all 5000 sQdT@CBszXVi!HrS-KLUi;;DFD/JaGvHqxlbVkAeGdDXWgAQfXgO$bmtvK!OX&Q$Mx/RDvzwYQftrHpWIdrlSZPErlQ+t+?cSV-ONrRWXRm*Wh*hWCp.Ge$!
check all 5040 qUzJZ+!aWrSfFkPI/?wonKMBVpagONdedMZrjhRaqRtumO%PjSz@a@YCrwQZjUtHJPuL@nJnd.+JexvOvKFcte!@pAwBV/IP+wSuN+zxez&XnuN?pW/yTM@h
check all 5080 Kxy%ZTaIlNXzIey$vMV.xXDiRceTQJ&qxeyRu@nU;aGHGiv;L+P$NTLv!GAK?cIG@bzbcwdup-g/gPoyiXnMrZp!cMAyeHZjjUDXzZoZ$PbjnqJbNTeAwFnf
check all 5120 @DwrI/wrZIidkJtLcweo&JLGa%oqbRen.;uSpI/@U.WvT+TTfkt+VJ+yRD+WVlvT;@NK&dPy;*fCxVlBXDar%i@ZyL!j;u?-qrOQViHqEDbU;cSVJ.RbnUOj
check all 5160 c*fXfETM+ls+Yq$tqALvoFO;MfF$ecCAZHnJhA@Qz;LXNAqsDBT!mAWsCpMMQgTnTOimLhHdQn.gMfTDsgAo;JQZOUkmCIAct.QLcbxWWCO-SEx%UwBSgH-i
check all 5200 M-k&nVvSEwa;.&iKGSR%;IK$pKGdlmkwWp?G!mtcpqJGJ*i!YB./V&b%SRbvBH%iDaOEx.RkouXCxo/wlCG-QELekSAxFlf$G$-VKV!auFIRaSj.cH!p%@wV
check all 5240 kXDa+DUqb+eHkkxKZvwaQ$voiq-ElS@LYKVv&IGFzq+-eihk?eY!MFsUWhOL@XQCESuBYIQ!OMTOkCa@.v*IH?Me-zo@Yig&lA$;Fqw;BBUZr!Be$BhoD+LQ
check all 5280 PepdY-.GRWzuAmNSqI?c?JXisH$@OEMQ&YdVUfIzuxrYvTXT@oRX;!$DCqQP&cAlG.B;WAg%-.*TCc%.E.;VLIEl;pgC@Acir+oN.OjPrH*jq+pMy%!KMxVk
check all 5320 ;@xOGd;g$DgeZh?js?CyItF/gw!svfdxEJvCoY$L?aNAuK-;hCecVbUsAmvtcj-RKYP%yiUZI%HjnXZ?VjrmT?nTPLR&*Qp+GaTVh*?rc;+NfOugnOtaqXvx
check all 5360 atWo.%gKfee+a$TdDo$?pKrpslQLyJ-;A/SQdE$AWxSQYN@PQGjTsGLkRfuI&w-bdhPoAhJriIjWVRkRROOklGfp@Hr$BRcGS*!m.-!PBDu$boX.LRPUCkic
check all 5400 zBue;bpIQzRw?lw+kqBb%hStAanSPEi%VXVUW@ZDtmGKzS%HnPQE+vx%udclgR-qa$*Uf%kNQMJFZoRq--QRC;;Vxm$Jid@qWxWHDm+.!&pVGFHJn*;kUg*F
check all 5440 -+/c&WK+jWFUMHQzb;v.MIHzvM*mBdHuHlmWKdIwd-VwHUyHf&$uUHMz.tvepfAdmpkvrSmSBnom+RW;HnC$pbMGopA-Z%gQP@O@q-@$+RBqSUGgZjstwojQ
check all 5480 fWIbAdPIPSDSECGBS%Bx+RSAoNl/!?Taoc@bzS.ab/!?c;BYVZQw;V+RnpwCKvwHbuGiEIdKNTRT&KHiggm?hGBlomaqVFyoljwnySOeiUVrhtZR/BrwwvC?
check all 5520 aBpiyTo$YlvErQL$tu$hjLxxQbG;bPzaM*CW@e.ZX.@rXVgTrUDP$ydoD-KiHObVgH./r!fddNZ/ShaU@*GLwwULUBVh!&B!;cVXqZniTtKXltPLiMUGs!xU
check all 5560 JPnmOiAcNtbVJfBKsF;sVimaBkIlzmvsrl;IqWccoASyWWJF@ZXqGWilGOUnNBy?iASBXxvAYgE/m@jTaULGwkD$czPrOIhYy-HE%zKenNa?TkFCZ%d!c?hu
check all 5600 TtegY%!IZTcy$tjrgcC/wYLGqz%b-hGZFmwKC.ZfHiSQ/UxXYFhsqRWkLKZBIu;$SnyOlF*@W!dDFZATXoeTJ-YrMQMZdn+EzvNON?BmC;iAiIQHXV;g**N?
check all 5640 celcHmPPK.SCLoKf;UlJHK@f@gAJ$LegiHW!CXNYqLBiYAl&rirUYM@!PgACvRQ-paEs&KXm-M+$TJyXA.wn$eDeMfNlx+dyvwymRzLAmpwn?BpJmRMnqheZ
check all 5680 /TeYoOdfCyTWCOsKHRw?r%iNDbELeqDqU/AJf&/AyPRC.;gdpeeVTRc%kfG+!o%ZVqbR?Msft?Ql;WSR-/*nNBcjKZpUKbdd*mneEN.Yh%IwalzHk/ftUx+g
check all 5720 RCABzhd;RSYwAyXck!MzqXibfFZ;JSpOYRG;@.xU!VM;;I%GULc%XWCgDa+;wF@DRPsT+ATXRyUsQ;DMEbkveHjwgvbgXujQhlxOtWGfi-?Eu$uXK?klhhkU
check all 5760 q++&wXMNQb/XcB-dioEyG$nQrnph%sbcmcAXLGCd*tcS@kACt.ufOGmJ.IQsumqPZFyQEX+V/J-FWsTVo%mwmoIM%LH%ILbv%gdIDI-x+/THXaULiMVOcVvD
check all 5800 tFuaP.$MnhWycKMC*XaSa*STcrwYg*ItksgVWNcD!*O*J;twKc/Hq-cR!plwUynW/dd+emp!*U$w-iA*ZP*;LxFmvbMKxJizKVMwqEBrIIW-hbdg+GjgXHUn
check all 5840 d+tumNO$yyQRWmjvCyTsXTuZqc@f.Rk!XP*JZyZX%YJwHmgbqCT&H;%JV.ESPTMhz;&j*UpUYKGF$kjTa-*tX*jDG-dIEQ.PfV@LxoW&@**uN+z;xmAbNp%-
check all 5880 U$S;;-TDFsP%eJbaLelhD/MPnm$zoccvtoNHpRq-Ao%@PnMP!z/yDPWko&kB?jPt.J+!!PWmmYHPtzpv*d;LktVwEmy-%rGTYefa*Av.;VI!yhu*Us&GemRw
check all 5920 ?H/jwTsBMCaea-YzH;Ma!ddYKWDBapJzX/U;gZw.F$N;&aT*ypPCsYkGnpiik@MWz/UOaavWLlUCybXrBuODKiZU+ucF;+xmebKsiu.ZnjJ*y;rFDT!DHZ.h
check all 5960 y/kAdvMYu%rbz+gNtyOjNJrWipHdyqSIzYR+IEqwBICgrRsYWnBy%kLlCw/X%Cf%GcPD-bCA/+@Qhxym!O*VMdQuaNLG.HpgmAWVkZqZSYbEKFqV%RxHZeLC
check all 6000 DcmDtHSprJI*-cs@DbD;+DcBXc@PaN;blswkUPVZa-MNj$Ed;y/*kM@ggPFz*fhT.rOiyP@BKokC;M-Fbcha.rVn/aH!Fga*FoR+TPew!;XGwtIFTtQjj/KJ
check all 6040 chMqIHeYwJjuO;J!A.Ovp/m!-CgekOCcI;kEceqHOQLdU+qQ+GtFVIBy$mY.$B+DwBQLe$z?!-sKAk?+.apD.F*dMBPxYyt*iJNr?yHa+N!MWyM*QJhsfWUl
check all 6080 *CLP-THMSjdOoVaOu;mXETXOiDDbuQ?UShERPB*SjxRQGh%iyrpTa*QbAY!LyytwPA@*VpG%ErTYxVedO$dBplCrsITBuTgzrVE%VAquPOUbEjesHRt*kprg
check all 6120 FQ$dDjlFlaOhCqpzOFjb@nJaT/B;we;AxgtGWaDq!P%t!QWb*maXFsoqABEfkWmr*MLZCu.%.C-*epD/K/JATLBc.@dQyTp.rBsNq!rBMsmTihOyvH?YYBpi
check all 6160 Xbts$RvMNzslJv.p*RmrfJckveqXLMQEyrT&sT?KdGhYPOAoIzT-zWstbORYMfNlCfxncUkUdcda%JmEGB%ZA/JnDHUakSe-?kBgGHLuAnJGcThblLznuvRF
check all 6200 ZJJmAldts%/OFW-NJ%C/;EqZ.rE%Ts@oiLg/xcC.GYVugi&dFHfnnmLIKQkHEajRcMraJ.h/-gKsuRuHuOCsftVF-/*L+W.@i%JkxMuMJPhz%/U+nPgB;!Xc
check all 6240 k;sqPDVZB$FNmyxpZsBQ/XnATy/olxR.NiPLjXJ!N;NfRmQ*rCxbIzJ?Ovt%WaXB.KiruEahEGpmxGYaPDNycFDcYaxWYT;LVMIX.k!z.sgvaVH-xDNGqMuE
check all 6280 $xBFh?LSAUP;gS?HocuHinHCzIP;gLIHE.W.vRryJTIckQxMIdX*PHaSWD$UGTh/de/WeHyGP@FaqNfHPAOkAQ%fNvVpyyD%W*u&j/pfdEPmfa?aLwAa$DJ$
check all 6320 w?UElAb&QWxndZLe!FiHHe!zcz&Sfd*YDYUCl$VNksfQ+k*;-dXAuaJ-+@BBBqeVMsycPOnIGrCPrJjS/ngUYQoHF?RLZjyqVdyOIY$/Px-CUTkTPjV;ZAy&
check all 6360 nBM/JvuuyQvR/o$CgVrqd!OcTcwaHtt*$EFsG%kxRxJXRYEmZ&dhDNTamsBPnzX%uUbgWVnbRrn%fN+ht/FQUu@sBFlWQ@Wh*/ORAGTbHC!nmS?Dt@HtGeHT
check all 6400 fUZPLSjxZgEDp*ngX%qxCrZL*-opwfqTr%*.uqSEurN.vsf@ee$WIxYg%+UXqFFG@bHHsUeiIa*cMU+qekn?TiYtOSUp.l+fo?AL!KkL?WEJ+-VBbdCHq%jC
check all 6440 %KTWbOG.X.AFdEigMGpR$naedn/KeL-bXyBwBfPUYcOyS..$z&E?FlKLM*U-piftqEINqRyJnA/s@lrdOplK!tDmiB@BUvnk/WYmiU%%WFF!S&t-Fsby+vPX
check all 6480 %bn?LKu?EMdLIDKn/$SsG+TajrAFX*A&dCHv;D*H;hbv*SdvFQvG@dxInDGE;CvjtVlfC+UHR-ZmBiaGaMZlf@SwlFcNTNJlgGH&lrBOhj?gdnYaLwDJf;G;
check all 6520 @cZNcjRi!&vP-pBVbzyhxSvvB.*+/gpXFFErD;tObeJ&QjllZx/buhd/mFWybNVLjL-Fxg.hCBmMHSYnhQL%OTQBAmtzKJfAlvNN-qtuAje+beIkUHcBmVDe
check all 6560 xzfhDdSqH;*R;b//gswrDzwGMoHvkGknnnouCcRXUZdTATUlE*GWkMUBhyiJpmoE/!d.i$?szB!X?Sds@-IFGWvEVXcmejDwNKrTGGHuYRJisO$*hkSWOPEC
check all 6600 GeRC*H/mZam!hxCehRXTD-XmID*.WxIFEjHGHmMzXhjtY?@W$qt?Q&jk.w%GsHRXqNLRiCUYFHuS*V.pxGOfFlDDiGjZHah&vIsMdS.BuKXh$%HVoQelaEVg
check all 6640 df%t$/ZT&UJZbebbm@xHauUFPr@+kK;Rm;%m;z.mm!yf?/X!dC+G;$mGjOF+Y?P+ngbkZ-LZh$lt+UmwsdV;rIvK/kQQIaOCUdl?AUjFarwGSx&mAiComZHv
check all 6680 HWPIZhnUrO;fetxlFbsqFTmaJdIj%QH!$CtPTGK!Sf*CqAjyhKrQH*nCamfvoCGqBNVtgPn?Ymi-@zukR-oAc*sT*bqlcRh@lFonEiWNc-X?oQO-xNE+EZWZ
check all 6720 O;fch@xnncPEjV@-h%PXPwfhZVQZf&z+MlMcNbu?Q?rJ%N.h%&sWGL$HP&PBN.GwndXN$w;f&Ggg!nd@OQ?bZ$Hf-CBmVmcli@nzRnbeXJb*!OGWV;bBg?Ft
check all 6760 UFpyvg++pNK?V.;lspPz/qoZY/M.t?Zjep%x&;aWN?bmH/cFG+a&EwkTdWihZL%W-yYQG/XcVcbDuJbJiBlpo;bihZ@LN!t@F*+D@qlM?/ReYYDDab?vpMdn
check all 6800 OVvTH*;ENIPlerpLcjsxs;T/ZwiJ-SnDkVBN+ng;qzQoq-LKWQGBto!GXC@oaUqLba.G+BqKEks&cG%YRtHBRSN!Nq-CBjJOBZalHEL&qY!QO$ho*p*OcadY
check all 6840 IdhMm;;HN/YLBk?xC?Ek$p/UoGHwKl-Q+.nlFQZov!r/EtuYSHOssCK.yEOrdwJ&YzbqFJ.waY@oN/pGRID?ZW%Vc;%cj;wX;;K&l/xNutUTIwZSJoVp;LRN
check all 6880 sK-eqYRZf*oWlldLjcHR&BSYMbkjiTzw%@KS!pF;+FybrKB&@qGUuyGo@tDa$UmpaYkDBEDqiSTkpfOjB/r?mt/EcTMQctdVFUnswiHzLI-;&qsVYDg-zDFK
check all 6920 ezK!uSL*-pr%&zrgCyC?vOfY@tcXscE++ignbrIg$RCxbDyuNA-x;Zu-%LLzBPmeLM$uy&HiOHn$wH+vzShn$!vkkFg!+r/zmxLI+RuhTsT.NSloF&vY@MhG
check all 6960 HEQAVg&TOddQJET/taakAyaGpPnrqyZbYC/RUg*q&;Qz@AA;NKURxmbtSmLGg**QKXTOAAeQJ$!Q*P-BAMhs!ssTbEFIhZy%mv;eEZiESRcwRq@kAnSH!okL
check all 7000 WkBdgjuldSDZ?DR/eh*;AOyPVpUJhTJ+guSu/OpplldfCokgSEPj$+Qi;cYf.srMYTd%J*dcJ/mNYPac/SaGIDOW&eHzaoF?gfoKGQSyKQtA.hhOtRf.?Uqd
check all 7040 zouRtG++qK@bZU.DDYBVBQHTDIiBLDM-DDTb-hK@WHuQ%h%GCKGk*jsPgPsRK@b?/iXCynKIj/L.!nuhjX&nEm.*lU*LCqKFvrV;DWS.k?dSgnbBjYGiS;mi
check all 7080 +ejxAL!AUb/%y/WzUTcyVK%K*S.GSAxLoH!E;yDt&+ImQvQetLiDAm*Bs.cI$D!CimWNO.fXIPEyFR/BfcRWJU!MpwqltKvqqUQdy*h&xPXIe&hGISOg?Om!
check all 7120 MHSUbLPlm@w/neUODv&txz&H.gDbpp-IAnpob$yb;e$N-%HPdfA+CQHXVZeuvJNAqz/vdMV&h&qCpO*OnPMMRe/FXGGaMYovyRrk$*ZpfdS%eZnIdALhILGP
check all 7160 Tz*Qu+v+.r&vJV+Vc/tVtNXI-hlXaGgPiuWDEmrRFmSo%ihwr+dZVQ?Ihfe$h;cqTLK?$*mLoBO@ffXTEyNciJe+GuDmUGjjS;PmujcnHyeNYZqvi?F%@rfL
check all 7200 QPdiBPwYiUfvA;SVPzu*i!ui$G&n/+g?x%jx-*ltY%TwGKdXxj/ThFPU+laK%!I@eF!f.BXYP/-eR$cKr?@eddo%$nUXJJKkYw?UdK%hDvcIg;IIgbKL%;NM
check all 7240 KV.YObQKWy/AaKohHy@erIXqogsS%F/tpNuUyxj/QvS$uauz&@fu&WU-IPHAuc?F*JekL!zleNIZztp%mhNdKheSnvkGH.%FweSxgizJWyQ@EJ-lRD?f$HT-
check all 7280 W/L!ajzWXl-A%j*CBhFEWtYiA+zwYqz*qQ.Q/NPi/o%SxIqxVXbw-?pobcZThGPg-KupkNh/Q/;gSUk*aYeE%R;cNG;$KMOxHf+$kVRNRuQ!/@;fFCyilRXf
check all 7320 BmKP?IdO!H%RjCFfWEq*xcIcBXdW$fq/akwko&UXt!-XJY&luGNpntsPkh*qKHs*dBe@HVadvWJ-xmnKZ&k-StvkcgWeQ/rGCiq/EPby.%Lu+q+@Ab-vt.SC
check all 7360 Sjze$vMJyYpecASWUX@pPxOdHzHf%ThZK%rtHmg?VnYs%YbJKvV---E?fK-uoYdhi/GINaQJ?fFCgr/uSPeDKN;NUPKOUUV@o!vAIV?EOpvMpjxVvWyMnkGU
check all 7400 PLiE;fmMkCgREJ@/..$A&SiRe*oPqswC!NIsuG@@N;A!?qZxIQMZqka?u-aSHuYUo.aYc%t%iY?/&ow.wgEUVFwhT&i;?B@*Jz;Ak/bo@MwZlDaCA-;m;U&A
check all 7440 zvXLrbdPPTZnEBeqCgmOeF-aGuAjYEJeCC!uSna-aEz/GzjQKtPoyj.P;-P.H?/R+FN-tXX?kuKULxtHqAJxDeZ.$*md$ydETi*+W/nb*xDAPsgfCNOYHoWS
check all 7480 uQlIFrrJuAWofolpI$zQZKrXRzNZYZ@MX@GiUdGTc/HcsotsnETjQtdvi;PXqweQoD?nps&VmH;XKf$pi&.LlB%%XayGwCh&OsAYwxHlm;X&P.GxVSiJo-!O
check all 7520 +UWojytE&L%xK!zcADXMLfHchlTIE.!PNYslZfcmfRwGQO%WZaTMTngUGxBEI@.loAy&PYleaSn?PqWa*umNo;-*J%h/kzSiKF;rkuPYX*PYAXvFK;dTnrOL
check all 7560 Qu/xlsbS/.?B+rS*l$FXjrOfGkOLlzY$fjQxWrlkqtZkQFxEJwseekjLBga%rTTqgj@a-!LbvW$IeRcKDPoAHKN.KP/uYtHPIegEDjNmIjt*-b?Y*CqgTGyv
check all 7600 ;LN/ZcZr!m@Jlc-i-g&Qxh*cOHGOqD/mP/vMp.Y?TVGT%PFV$QRJCZhPvq?VCyobc;kKkP*bJYpbJhA;XP?N-EWTpX?wm--ZfYjkxUnqV-mZOFGzbc?YSXs;
check all 7640 i.zK.n&BeaqjmFP*iOtb+w+n.EAt!fhshJqpVJutWBWnKSzs.WFjPLeqrpocJ+FF%UDu$@!tBrPTSuCNCsIfEf*ij&aDkS&ekMjBpeKudG!@CF%OsQXwmcz!
check all 7680 yDUeSLO%eC;E%dE.;USG-M.OpA?VTu!vF$EaI.e+TAv!Myng&%ZFM-FZjVcOVQcrMFKUGupHc-sAnZKXhmJIljbfTH-U!mcssdBqVaYwiaL+UsNHbY;*siS!
check all 7720 nXNQa-eklCs.;VbKL-JlIiSifZSpchQBtlGU@.;quHvVaMxhS&vFbcjnimIEl!DQBRVJ-?hJ.Vait*D$REhFiRmtnkln%B?bz?OIJBNVFhzRb*flSCFvnlw;
check all 7760 MR&rMXFEEqYZNyYgMqG/M+$GIrwJ&c$Dk*gxfRuWrB*WTP/Lr&FkSiZBNlU/hWl%NPpJrjNoAbY%*@VqduN.y%/K?TPNe+PZh.N*nld$%cQF@UtD%pMdLNb-
check all 7800 XGFRZ$.SJaJhai.xQC?ybRGIsvqmnsQE-t/XmXVqX-DxJWXvH-jcaDosFjzRA-pyiylmFvUwuPj?TPO&QBSu!IXnVWaXj$X*$/wkEnpS+zgu*HAmKsMobf@@
check all 7840 @TfebOurT&pZje-kuEyPfJ+XYqA+jMZ%kmX;P?hqcGM?b$bjROjMkOiaGE%s.V*x%QKowJeLXmpj-raTlB/TxtC*Boc$I*VFyHrOeB@tm/LRGKQDo+-AePsv
check all 7880 v%yaKUQIF!wN$auEUJFJCGoA-g?;DBMdEPsS$Bfvk$k%kT*a%*KTjxRscovIIV@XvG*n!koabqudEhAXq.FXweY.QA.azZh$rDMVVy.ZeMWDnDcaH-Z&QX?r
check all 7920 ZUpr?updPn+vToBH/roEkgNQ/Tr&EuXRHfHzg!Z-*vg$NkcF.@u+ASDV*@HMJoXAY.&aLzbDZAc%vnzNCtA/btd+SndNQsoLVBlcJSHuhww@DdTUsy+DwBzh
check all 7960 HNt@EYcYZZUpBIx!jAQ-d;jl;/cJccm-$GWpDxgGwpFPgwj?Ok.syISIJ/tZrrTXQPID+I-d*UOpdGsnVsSfzA&xZgjs&I%nT/SMo./FPzMkXNMgyJdN*+F;
check all 8000 MkSNm$WYv@$%?sozkktPkh?T;;ArLtgSW+gEs?zSx;UjpBsjVBd+L*gaGKtptnjhAj%vcPuU?/kDN+j+z/E!yZkUKE.HFsmQgP/CK*V%@RtJVPkCRCq@ncfo
check all 8040 Xr$!B-.mCjt;nhdzOmATxM/$gZ!GD%z%J%xW+D.g;yYCidT;?XN!+TYq?YUfX@%ElZwrUVB/GVprNp&HItgQJEt$IrpOWN@Jutvvxeav+%zIioG;ayk%/nCI
check all 8080 w&gh+EH+eup?S;PD@/.YKVyYaKwAcfcDfx?cG*Kd$uMsY.n*hJNuPOy.XpN@TDK.o$vHMikPq?A%rfODRHnzyiWPZqWLTIW!VcPqQyvhR*USYClXsfYbfjEP
check all 8120 mTkqHGQKXGAuXPGFg.OBy!rgCLqrq/INz*szalWoQtgIP&yRFplkAeEWJIPHNiYPOD%TJF@Z/JCahQTsAExcAmPsgVw.uALrGoBr.uLJoZ.pvajNds@%JydN
check all 8160 NRXh@zCGetx%rtWxPV%x*WyJyE+!TMJkyLKAgUvS/TerHhbYkZVLIPDlHF*gMDkY%KD@K%WKGQYiEqPG-@WtipKudIpdvk!*WkbMKIEaq;rXvMTyy.b%akDQ
check all 8200 UsBqW@zLe!*TwAlKU?fDOqFyY!fOsaaAaolfuE&NkprRztn!cpIXF*PQfOXImebszdrzL/lV$Z*adr?Mcz!tzbBPrTqUWp%-EDL?W?y%orRbRe$?FU.vYjri
check all 8240 %?yA;!B$bC%zU-niTi?byEFS$hwtb!dsUKFszppAed/IKHtBcvl.f.aqsQ-EKMZzyNHOpdvxr-II!xYrMCfZjPRhf&sBs!JEKXx!tl%LHDvzaC@NebXYWArP
check all 8280 NPn/DWMAqA&aQrM;!QOvAMqsgkZ*aseHtRlFj%SblJOa!+jl.gbRLKVSLi.mapp+QKWcEGKQmTlhJYTR+V*$ND.Psfxs?/hwpyTtTzl%Z!ok;BB!ed&IpVow
check all 8320 D&pjf-hAdc;qpTLrsRv%zog?XO+mXvnVjLMEybIk+gSZcrzGochdIejSNL+ozBEN&apfK*.%IG+NsrsGv/sRsDaOJRXP;jun.@/y@gC!GBlXww&uhR;RZHih
check all 8360 rS;RB@eHR+IKCrXKp-%ok-Lvqmw*PFqH-Goo?tAfOT&cUXKUnsijwQJnp/LMmJGMCc$$-Qhuw.Lns-lWp!OKtsGjxTxox+gp/ywveZrHRJHAlhsBMANxLcdy
check all 8400 D$B!a.ftcLtqcL-p.dXra!GWIwnJQXwv--Lw-TcvlYMKEdrUaO-hr/K%/.UTRbxMsNtCMHeaFta.Mn!N$KhjFv%EhXTaKxOH*uSqY+Z+YGILoONwXZujk-ml
check all 8440 sOWZeinCYZi@@+c!zn&s+cyouI-HC$j-qOPzuRQRcvOx$QD%-uzNxMZTB;dfZvTLRYtd;pOPkn@+.z/igBWrI*lYbMHKGEFXO@ZXdneFya;zn-m-QhzQ.cpK
check all 8480 %EISDRAooTjPPPgGx-WGmInhQl.pCUslx/K@Frwmkp*vo%!LHiEPkdrqbSU?sEWHLcyzgw!qJWRIkHKcMoiKL.TDxv?jJ.?LRSgMLbeeES%/kjZ;PWKV-VLE
check all 8520 fiQZWj-.?MgPSTSShOOxqhxwZsu;BHkSsvfAEodqcw*&u-oXU.GJDl?V*E+dZ+gLbmlqjvyPPH$Dp+%uELDMTT+vtzthRnNQd/*N!cEY$yfbSpa;!DyPxtlL
check all 8560 Ibq%yQwDh?yW*GpozRY%rg+XhT+G&WrVfg!o%TSgooxmKj?aCU$*g+RiZyzelb@XQorv$wLr+/OCTrKj++NLjC*tnlpILw?Vxrdsp%DrHnG@jgmYD*P;JIew
check all 8600 dGZPbZpLCiH?.CpPwqtru-B*Bbtbpq*QFqiGd/YkqliECLTqUz?u.BFUgxM&ZbMdpaAnrWm!nqmN.$UUHM-ff?lC&oXVYEs%eCbTjhOX!cv.rph;wctpxtDi
check all 8640 eOCUzgzcgmgx&JYgUh!OiUQXg&BaM-jukaLivn/%U%pW;dPhoUyIb&iC.@AIAzTIYnXisq$NkDijFNMSilHYbXo-LAsCTERY.kjY$tZox/JoY!!VuYGDFEi.
check all 8680 Zj+D+yGoG$pUJfXBzlzZmk+yxPtTXcUaixM?hLvFWM&xhs%G!R!?kaAXIOIv*%Y;/IPhWllnxJ*-e.WpB/lXIpNWSoLjjZY-fd%iQA-RVF%hvcECH*bhYXL+
check all 8720 QQ%TBdtfwuMuD%vDL*/WzW.hfEpg;CvxjZwGL&K+ZUfPjelZPfgoV%m$kwMVQEAtl%mDaZ.BAmNRvW-pv%oGxouT/$x;xq%&dSDWqFf*lNFgz$F%RMNtF&z@
check all 8760 A$aXYVEHVH%$MdCocqM$VL-fMXpZxK.RWjJ$IXffRe+n*zNvtrM!O.zBwxYIQno//z&tKjaJBYWmQ;JJAAXgsp+EpvZ@ns;wW$U$nYY*qSIEHQ!kosrPxCCQ
check all 8800 B/PXl!%xIELtbe$hxYgAbnaUGjlVzXa;PrawOZLXrwPRy+wOWTLsiFaqWYXKu@j$EzYtDQdn*ni!z?J?b?B;aIiHYzLod*Tk.Vx;lIV/W%jt;XAc+qnjxc;/
check all 8840 gZijmPU$Kr?.RNC?E?&WbA!S+Nmt;+*gHR?FIVgFDp!naY@K;%ePmtw.V.kITtCZGKCPACn-f!XSJiBfJCEc$L+t!tEfZjQ/G;&OZUZyPc;CetMYIE!NvLcf
check all 8880 Iua*J+NI$Nrxez&$Lbts@ZVJFqS?M/iW?JPcdK-SnlWPxtH@lA**fkaSl*Ijt@+eeUOxIPkQeUVyWzMTlGX.Pn*!*MLaKWOybceHXU+B-Z/FJ.rRd?xBlFLr
check all 8920 LHqVTL?HVm$HkO*ATPwBSu/enU*Oxd?xaq*E;o%xyqokopMpMpXk;CNW@LzEy*u.j@s.P%YYkOq/U$bZF+t*EYQ*kDogHKmMtMhSQ-ewon*MIJXks;jpTRlU
check all 8960 aWarGSXRyg;+DGWdVby/rFyrDK&hDdXesH$uGN@?yQ@VKXacZRSFTfA$&M.uOpDadlKMfJq*h?i?z.hGP&zoTKk-GxQKuwQeZIGqbHHKuE*b%NE%fZ/FcvJH
check all 9000 szG?SMdG;F$@!$.SoAaLKstxI&AP!NucY%FnZhYM.vJBkXPue&aAkAEQOuvR%RTRpCVq/;Jzdy?qnN-*xm*+VieZyhJ/@wQlRLrELPvxDiHjVb?wgQpkftjX
check all 9040 NyqNdi*g&FxRbWXEXWKb$.Es+GMuucNFky%zCptzFRCBFJOjYvxcpdAHlMbH!gm@snvoI*UAEw?vf.Y?l?lb?hiRGZVlLj.H;wTbX$AIeGuQbncydH?s*F/R
check all 9080 pwETyC$iuIwozCELAxUM$MSDRMA;uuv/+HA@zFo/H&Gs?E;CymQeYMmDyT+jmkoNtfwAjHvvZQscTqyZ@nhiF+bff;JtFhLwLqh.fiDWM$CV+!JwLvwoZ?TT
check all 9120 B;&$+pXqMmwe?BOYbhwFr-jmAiMyBpzhyGYQPpVlD&QDAQ;wEabpW&wB!RW-rToZXCMuHs$KHe?eDn$.BYjT/Kj;GfxUgN$.AHR+BaKoBmMa*LqQs@*dwGjc
check all 9160 @!pymMTz*C!teIan;VD?TNAYzZ*pAtxtfdPHl+Yuplod.o!mtsk-BLIHEgimoRc&UX.imKaWiLSlWhOe%Q*.u-Q$$v/fUCMaCukJ&XuMGPX/mNdvyz%CdOHG
check all 9200 yGODogjnzyZr&y?Yj.QeOo+uE;q%kM!jYR;OdHvjQhUaI.*nbCgjXNm$SUDoaes.f@UqJ;@dEXI*-acOPZdb&;pNo?mLyLNvFek!.x?Cun$qfB**SuQIxNYr
check all 9240 yVqvYqlt-pphYUZxHiUiDerFA%;djmRINTIE&Kv?Q@Rmd;vpwRSWe/n.sFRfLBw$@rgl&zqhHbAz*K&@sb%cSxi;UH.-UowBQgWgm-jbAlEISeYC%jGI?UJs
check all 9280 rW.Z!vZs;!I.Mmri-Hl@IhAIEVlDgX&t.tKHwVC.Dgd&i/ZC$YGtYXBr+%nUxwgtQW+olyV;-WxTkP*j+IG%sjljWGr&b*lL&;U/i!M@K$zImuJL?G-qYJR@
check all 9320 Z-/v*RJvbwPxJtLP;MbZA.UcGDxOkgSONrcBan?!.T@&I;-gh%EGyT?l@wlO+mv@U%NOGN%*EvoqHF$LcUO/SsPZspf+j*DNAZD.w$OVzU$at?z;%RIcW&wB
check all 9360 OzPXbjaCOSPEoUu/aIaPRT?aLV%/WDv?JwBpsMGl*n%wayIzJIwO?NUFYCX?sG;rHorRpA+mnELeZcFnT+.naFyTH;ABXPP$NwXJb@jwKKFIJFiiwB*aMp*f
check all 9400 aP/bvJB?QHmaqoGRIGmHlaX&jY!w&gsRmtIEZlRUhLMjyzRQPb$krXEvNd+*J?E!anRDbt*dbIVMSAfRBG-&&QSzxsBe-oLs-?bZ!.v*.BoDyrmAHpGeS/pt
check all 9440 .wYYPwW!ihCqecqwVdwDr-xQamlAE.HASutG.%faRRcRNmUOQOmgQj$&oGkMqIZciG*RDErzbxM%OtRcbD*.@-GXVxjT-?lWKKx@n?n*vjmcHfJw+Xr+UfJu
check all 9480 iv/o.dToe*zVbxCry/$Adme@FY%LNf.OIStMJKYiQkPNhU-nqlDgBPlA&@mDR*g*rRrVEp!rhAs+Y!dF/BWZNo+z&&/qDHyNR/M%holGo!EdUsbKWXUTBWiY
check all 9520 @?i*gzF?fOqn$qOdNCI-gQNw?RdAbwlCG;;qJtml??P*fHn*UnWGLDYbSo&nFyLexMyts?;yCBwVK;HxeyEyBn;JlHkjSBVm@RGiIV.&echVW%JZ/!nAo-/F
check all 9560 GU%-ZIgKpH%ju@!TZsSfIt-/L*nepciUUZUiOZIRziQcdEpBswGHDWBtLN%VoOe@!Io/db@KknOnPLov?yKkc%$e*YWk-MUHQgrAfyvqZNd&msx;nbdHMNom
check all 9600 GZix$ifNvd@FKeiir;GHRUJbGwihYo-QtwKVT*i.KMh$.OexgzpEYGgraStiuq.-;Kf/-ElSRJXjqpruQhQIp!dyyD&ZG&msDhdcnOVf!t&!.acvEhyQVGHC
check all 9640 lHHkxPxR@zt$&pODVrKeiHBkjhIbmyClnCcPPc-d/&D!Dqlvua&ne%yTwEGX$k+ZaUQCRARIgtopIrCtEo&UJW!D!BCt*iz%scDtDQWXWM+ExSMnQiYSwnob
check all 9680 HASvHlqb-z&TxGImRaIjccO?fDhuNjGgPjcEo@k?yIL+%W/irpEhFdLdFf*JMEoJUpJuZH!TqA.ZOSdvWwwSsaBMoM$aaVA*BJslfsd+Fuax@mnBisrz.+ge
check all 9720 $mEfiqnUgprWCefQiRP.EUsmIeeRGg;+q.D?kpwY%OUhwzWZAb@rajzRlZSsZE$gXSxszoI!GNIQLitAQRhZJQfcLro!ntloYzID./IG+wiC;GHQGCgbNan*
check all 9760 WkAWTnl&-TOYHqfyiGV-eemsRBbwZi+-UkbiazdE.?oG/-SusZ%WKJobO.Q.D!FXKR$fUSrpNAfA;*@+vEqJFW%S.eS+T!HPghqViQtR$BZ$dTOOp;+kxhgA
check all 9800 PM%jRYYVo-TeYROIzCi$$%LgoDKd&O&X?SuUoF.OIY+/v%MaAUK;gDSqaLUXDFXbbvlOLH!ghApceSLiODGyMFmKg$IuKzINH$oRCjpGWEB&JYX*l!B%th/B
check all 9840 bwvLBwpIVhGNqkXIVqrLAEyKXUEkmLX*KLAgTGohGOthtLicWYBgW%EFERiJj;krpb%%tgE&T.y&jyDvluctR**?$-qMNaf;vs?LM@H%dgd;xIhxn&VH.KME
check all 9880 LI!crycXTJj/&I+yBbBCh/xcdbRY&L*Www.cgKJVxzdFPWSlYhigZSqwlNQxMTrbLEcflegG/VAbTwJYyFpGePKsVujYIWV*ialG!gXeMaMB!N/RaWLR$Y!f
check all 9920 WL+KKxW@U/t;hylxSmWOZTVl&bgoJbXz*fmexyMr@e&fh@*DbUqAAYdn.i./duBgncM;eDWtX-lXC?&.evDuuaXMjn!f@nNO/NcrLaW!C&N%peIYhxvxR.Yh
check all 9960 nY+p&@/EEkywKUhId?*KBGrfWoeQqYXr$&p&ZgxPi&JHDJ+WtB.OVmPjhtK?Edrg//*r/fANiBIEnN$n?Yf-P.th*gzFa!@?xn?Jtwb+UNdFDA.&w+Je!?GO
check all 10000 cxWBtHoeLKRhbEIM@J$PsAvzwPnKckpSd*X@Up*tUNNwJybJ+h$ia-vjJPT!/bh@@V*RvlzHKrsIdUgGd$@@bJPyW.OkedzkOXEQ?.JI+W%nAHTNVUxetfAS
check all 10040 RRrUB-VlgdjKmqj++ZiP+Mt;oAhFkbGALlacvXkBuWu$dCyz$JE.NAeFlMjk+TuyF$jaItl?NPc/EDFFe!PGWk;sydXpXk!V$QPxFB&sn&OvsAR*-MJm-vvT
check all 10080 wFhWi!L%Uci&sUffG@ONydJrIQlc%+$cA%q.kIK--osU*mixh@;XQzQTrL;*Er%TJRL!bDDtYGUnfzqBhsMuCu$gk-QFMFR%vnpDhV$F/j+hNsgz-cjqoMca
check all 10120 ;+k&-AX!dONxbda+%rlemPsS!WkiJCHB&qygpaPX-bgsboHFzrnOQwr-GNHqT*fI.HbU.eezQNjWO$uQw?IijjxiaGSE/hOiho-zcUOeUfGIPAE*fd&TaBOI
check all 10160 SLyuOvSpxFpklB$r?ehu*GRj.UuMqm%co+vkU?M!jf/-pLts@zcOPOr.$ypNLwptfPx+o+&xHpwlNfVu&GGK@pkDiBdsig?MtRpPOTg.yVD;qd$qXA$?ElOu
check all 10200 LjPvd$n/wIr;sdqLpk;w/z;GIeoF-DmttdYJWHfyjvm;tjOHfoE-nAh+*kMkF*pxqNw-GSDdmBRdLewTq%?jdfpjyDIsh%&W;@oOF/DwEaPuEyh-+zZhW+Ze
check all 10240 Vb+NhDtO*kk/YHAn?Mt!@*%hoOkhXSs@%Oll!.KFTiH+N?pL/$qfi!.%VqIMIxqSSQgStxtWqXQEosoZd*uGMIo%bBNdW@uB.dsqYD*relAhX+TQ/XrfKb;-
check all 10280 $JDEAhlP@hwaPb@n?qgl/YI*/zs!z@l/p@aYhQvzJd&mXG%NHI;hsav.+pddPQsyWdmhxlmILf+ZGhRq&vcmW/pSrnrt-OPPqvRbLdLe-*%h@HOpV+?TXB.d
check all 10320 ku*pIAG+S@Lz&YHOayx/iU-!D;@DMlHa&s;eqxihkar/mhlA!w+AP*uJqgYlBUmV@iJ!g!aUf+bNJgvDMdF/qkJB?BzfrV.mtwAtYuFbf.R@iJbsBfmZOKmX
check all 10360 +GZdMWP&t.pFJB&u/eAs;Zyt+B;fa%pBqWqR@Af.?GW+m*ngAv/lLEUPu?rXK&!FPqBYi&NuXF@WFwIDbv%qGF*r@%Gs;qIMQ%wFOMKwc*&/sIr/QZotEci%
check all 10400 KVgYYxXCET?cI&&-ttccW;$!KDwjdS!kZrLjMFCghOCcQU$-%&$MGJXfCU%PtQgrkjZ@yRqNI;S@bcZoA-$$jkn@VA?*olcKCewy!BmnG@nAjIUHGt-rsjUm
check all 10440 -vyZ&/kgupXQMH@GvW+qeVD+rVbacVvMbJUEBVs$T-Kqjk@YsRcf;NdPFPIi$PlKR%liHGSuyqrGJBGcZr*HApIfBv&DU-ALgq?%cIriiN;IRFtMfD;Ei/UH
check all 10480 N?sxjdhZjSl*Ef%wRCOBPiLewGPdmcJCshYGZ/Ffh.@p+ilsodAtDpKD$*JM?&$Od@xs--rfAm?rFjh&jle%$GjuwY&I$atmru%;KMsIip*zS*/r$wSyBKH?
check all 10520 *w@hu*;ZTHIyLgPqC!Ol?is!Kh!XG@Xk$YcXP$AeCe%ONg!D-O;.AxsNafiWG%IKCxjdRvZIiXePMdbqccRKFDipgFrEigC/gWqzj$BR$edjmX%MBVexjfHh
check all 10560 JduI/e.&spw%-Q+!POUbZFqbyVtg;J.$N%m.trud?RKhMij$jmQYvcrp%.qDtTO!fu&SCx!vn%@/xL/behLnXWqffAOekZKm?+*BPMZn$..VDUMOZei@ZDPc
check all 10600 QaO?PNc+@gMnDtjaUmIWxVHWnrNNFU%Ut!yliUW!CFTbgPMG&SB%Bfvg*uRa-MbDPDUVJjscPS@Y*hPaD&GPJDzhFxeZEM?uqL+y+W+zFjVLuykQ%QoanoTa
check all 10640 Qyl$MehfRXYRyByuPdMNEzrY%+qxOxdaav?aesDu?q;.LdChhd@Hon;quGKeP$gqS$tla&pnAece;zMc/lQQROBYZydWAbI?xHjXqSj+C$TfptUgNJkif&+Z
check all 10680 k&*&Ti?ZlxvETMV@xzaQKRx&rhHO/rKPFnPQR*WieqsxIgMLSULcLlmZgNfXa@?x+%s;aSqLNTQbXpIoLm-XciN.;T;CW?ISoShuwS+@FpFrp$t/xzpC?mJk
check all 10720 AQ@H-/+eWHlo+gJbQ*QXKgNNGn%Rw/iqXzrRH*QWfm@t?vpLWUXYbYif%izycHcCYVySAUeQ$eb.o?lv*&hlBywXkVfeZc/jKyJyo+sgyCq!xbPiizuxSHQX
check all 10760 RriUAnO+J@BOeyArANH+TsaIl?.T?/;bGcrXXST$yrjR@Q/!OlpD;IACnjAtiLRtKTwLAmrmu;QJa/jcj$zrN.n%PG/-g@OIcU%.xsXz;pcjm.vX$FDK$COc
check all 10800 ?GfaktdAD@zIGt%TiA+RqeCfwATX!AnqR%URCF*@LXHFvpgq%k+@$wZnhPzK*ZMEXlS@h.!$OvcVckC+RxY*a;$cvjopkQbIMzWLcdWDoHFtm/LPwLyRNWyI
check all 10840 KGEbLDQbOdTLnmjdnEKPjGNPNpSg/akWZkI$uISWwry/.n;b.XpasvOq$PahkCUMYBEa!xKLVWAypjrKO-UdrdHZw*$&@hziO*opCropJ&u?Lcj+PHbMzdB/
check all 10880 Xa?lwqHyV+XtnHu?KZvizzIgI?cnZ@xzqY$g@GO;GGhXPxUZ$F&GEDfMQXJL*Fy-$VVKcO.ud@sDsyhfKT-vSaSj/HODe?tljWgriWXhJBI/xC;*JxGmbEL-
check all 10920 ?rEZZ@NQHhCaoxykHKiQl/xvuJvgTrhCr*;sJz%*pusf&LpH-tRaQHLNAa@hGir%pBv/YZwj;JPuT;fBKxMnGgTPdozliQpHQd!*iwDIe@J%E&--VKc@OOno
check all 10960 t?tbDcgMPDwLlPhVaEjKwY?O!@b.uL.p;p*RyOzRN&fMFokDdHr%TvChmOyjdUt&ZJm;oPw.@?lh%.kFrMyUQ.UytXrU$KXKYDsYJVANZ@usgIgI;oKJY;dI
check all 11000 nW?n$FTce@ibUgzIeICt&C*O/R%?tpJ.FQdp/YcIFTv!JIs&ftswcVVs%ogEIIYGaPeJtj@P+Z*fkufgcSeRQk$!?Dqg!gglMq!XYJ+bKRIgHqg$eHamXAAS
check all 11040 MfVfww;*WsJKTtVDq;TZAPJYj*QBza&nnxZORzOQd!@ivrwtvmH?ixorTznBom$noU+VB*SFcwZJdKc/GaG$pMJpXKGAzOoO.QjO%.i%dOLlq$-;Po&kyFoH
check all 11080 Gs?RmlXTsH?vz?yYCQF+rEpX.YZFF!H%$nPYcjtjsJ!?IB$b+uun+Bfrb-zc%suBxxZxHQrgNgrI/EBaf&r?VYwrAQs@v+gysp!*WA%S@&MeUpf&nfRpWNIE
check all 11120 bBoR@G.AiltaqWMuzXAlB+UTMyHp%MkzK++x/GZtBVm%tthIOw@+N%QxE?rILWtFEQg+.jAMq?g!?BshW.PBDNsSfe%!&d.YGtWx.!PLWAI?Vr/cf/cFVq*o
check all 11160 qseyGXJYXPA+MziN.mvxSWsDGV.*;FFSvVMFpjb+tBLa?k-gDRwpiIK+hfGhQxsga@FDFXj@JB.b!fIpBhmXjHSOhEIxJ.YStdj?ufS;wMo+EH?O;eckbZ!S
check all 11200 YIsKNL-!PmNtYANb/Ier@xvfH&FVD+MnwIiacK*F/&bNkWiOc.avJX&jBDYZPwDlnvr?y
check input 0 qRK3Y3K7M3K7Y3K11Y3K11Y3K1q5K15Y3K7hG2k3G11k3G9O1y3-11S3-3S3-7a3-3j3r3j12W1BW3&3@3*3;63VSi1j67d3L3w3a3*3p3k6O1gk3K3t3A3I
check input 473 NY1W3Y51h3a3h7D3$3T11l6QJfG7&3r3m47-3m59E3m23k3%3n3z3Y3d3e2E!Km3H61o1H27@3U3X3k3f3u3m3L3b3u1?yh3v11h3v3h3v3lw2M3w7K3/3W3+
check input 964 p1D1Z3p7K3T3K7T3K3T3z3p3z3p3z3G4?1Y-3M3A3W7g3W27PG46d3G19f15k3&8.1ov3m3%3s3n3%31Y&46r3&19K3v3x3&3A3%3T3F;1ZE3;3*43BT14I3T
check input 1448 K3T11K3T3B3.3R3X3L3T3m3HZ1a&3%67Y&18O3&27K3v3m3&3G3R3g3mp1/A3E3N3@3T3p3+111c3+31c3+15c3+1APL3j3w3d7R3l3J3P3!3Y3S3N3L3rdK
check input 1919 OTWD1R2r+i3n3U3R3p7L4gO25X3b3I3Te3$31TC30h3C3x3&3n3$3jTA3%91d3%7ux3H3s7J3e3F3w3TC2j3W3P3C11z3C1S1C15R3u3R3u3W3u7%3Z3a3Z8L
check input 2337 h3B3V57MP8Q3P55D3P3L3E3M3K3F3K2A1uS7O3c3U3Z57FA8*3A31w23b3P11b7P6c1?s3r3/7Y3a7Qo2v3a48Fk61i3k3a3h3v3y3a3Xm$3S75e3S27e3.11e
check input 2996 d2v3d11G7i7piK3j3f11R27a7c5E*L3*23L3*11h3p3i2Hr11/3r31/3r23KV2W3V19*3V11*3V3m3n3W3Qu3r7a3t3a19t3P19R?q1B23+3B15+3I7Q3H3f
check input 3430 ;3v3Q3W3K1NG3M11F3X3Y27v3Y23v3Y19v3Y19v3Y19v3Y15v3F19X3F15X3Y11l!2Y17PMC7p3d3$3a3G3M3z3g3;7e3;11e3;11e3;11C3;3C3;7C3;7e3;
check input 3849 e3;11e3;11e3;11C3;3C3;7C3;3A3x7e3x7!3x11!3x11!3x7e3x7e3x3e3x7!3x7o3x7e3US2!3S7B3S7i3q7e3q7U3q3i3q7e3q3i3q3U3q8%1LH3;7r159;
check input 4333 r59*3p3D3N11?3N3D3I3D3I3J3D3I7D3I19D11M3Z3D3Y3Q3c3l3%3w3y3G3A3p3L3j3l3C3L3M3p3G7M3p3t3L3j3H3w3K23X3o3m3j3l23w3l3w3l7w3l7w
check input 4709 l11w3l11w3l3w3l7w3l7w3l11w3l11w3l3w3j7z3j7U3j11U3j11z3j3z3j7z3j7U3j11J3j11z3j7U3j11U3j11z3j3z3j7z3j7U3j11U3j11U3j11z3j7U
check input 5069 j11U3j11U3j11U3j11z3j7U3j11U3j11U3j11U3j11z3j3z3j7z3j7U3j11U2e;!my2$5l3$9B1A1Y1I7q3h7V3h3N3a3N4ok1l3k7W3Z5X1R3X4J2Z2vO3-
check input 5381 m4E2d3E2xN$2!2Gq2FQ3K3D3r3p3/3$11E1qY3b39!3b15/7b35/11K3o3C3q1%IC2gE7d7b7R3I3u3v3%3o3l3A3;3I2gK3g41%+4F3+47F3+26VS$2u3?27l
check input 5828 ?43l3?35l3?7R3M3k3F3Qbz2e3M3b3s23b3s27b3s23b3s23b3s23b3s8hA3D3Q3D11Y3W27m3W19m3W10pm3.3m15.3b7Y3p3k3g3.3h3q3K3w3iSr7n15*
check input 6309 n31*3n31*3n23*3n15z3p3e3O3%3/3NpW1m3;3S3N1@ao2np7P3i3w3m3@3q3n7l3;6+m3v15U3f3B3x3*2W;Q18G3Q3G3Q3y3G3k3Y3a3K3a3d3M3K3d3M3K
check input 6653 d3;3M3m7L1KAs2%3j39r3j5L1-7j3z3v19A3v31s3J3%3w1jT2Fi94bm-2w3%147ji%1&7?7p31i3I3%3x3Q3/3!3i3x3r3L3h3E3N3x3MYv3M7R15Z3R23J
check input 7250 F2I3R19Z3R23Z3R23ZuA1U19A3U19A3U15A3a7Rfx3s11g15H3d7n3%3P3d3Y3A3O3e3z6+n19&3n23X3n7X3n3ig7j120ea10SA11uZ2S3t3O3Q3N3M3+7Z
check input 7762 K3H3@3+3h3D3O3/Pj2f3k3-3R3n3T11I3T31I3T11I3T7k3T7I7p1oro2Y3Q3s7Q3K11-15Q7!7;3J3j3K3u3m3X3a7g3i3p3C3B3O3.3N3*2v.3n3V3L3e3O
check input 8082 f3V7S3W11R7j3B3X7r11l7E3Q3S3s7V3?7H7q3j3B3*7d7w3m3e3K7H3U7h1lo.3n3s3?3gfU$2I3-3f3d3&3?3y3l3B7X7B2Hk.W1/3I3y11X3J7uzT3C3z
check input 8382 %3R3f3M3I3V3z24Uz5i3z27!3N3S3%4!M3a7v7h3n15a3G3q3e2Jv3W3Z3Q3H7/3h3nQ!f2s3I19r3u31%3d3BDn3U7*7G3J3c3t3y3@3c23@3c19@3c5@K11X
check input 8775 /3k7G13!1q3D3q7C3q7/3Z3s7ra1PF3MBUa&HCl-TmO%eLMWL;DbGPW$HneOX&wha&Q;i+vkv;qKB*.@MwDoeucVXy$O?S!PHK%;GOA2y2G3l2oy2/1S3P4t
check input 8955 &3tHDH+3*@1Ip.z-lmRdxy-jZxDaz+w/gDgQfZDvo%ByEIvs+yAqHykniarkb?c&xh*jinF;+dWGUV%U/R?f1dAmuKzO;jk*jWekMyUZVKM-FrEfe1YNLN1/
check input 9082 FBwB1;3X1KzBE1Z3-3q3a3!3m3G3+3c3g3o3z3A3H3o3v2yY7y35O3y11jp22+3p27+3p16cX3?3v3d7F3-19t3-19t3-19t3-15t3L11F3-3K3+ul1-3bMp
check input 9462 s7g3N3B3h7F1%Eq3w7Y3%1&.bc1o7w3j3W3t3d3w3F3z3S3u3Nzt*3d3%3M3!3&3Y3D3b3u3s3?3.3S7u23.g37!r7f3W3b3M3W3d3C3j3/3Z3n3c11.3;Cl
check input 9772 y3s3!3w3%3n3S3eYl3B3b3@11B3@15b3s3o3x3E3B3S7u15S3u11S3*2$a3K3j11%3g3W7r3W7Z3W3Z3W3lN2k3y11w3y7+3y7w3y7+3y3f3y3+3y3f3y3+3B
check input 10083 C1j!3M3l11M3l22mB19p3B47w3m3?3%3n3m3k3y1R&3?39O2wm71/3W3E3t3i3%3N3O1Ym3Q3l3h3l19h3l6mB11y47+3y7b3+3F3T3J3y7A1wm3Z3h31!3h
check input 10608 oO25S3O23S3w11d3$3F3$7b3%5!1TQ19a3M3K75M3K67B3K31B3K9z2j3f3q3O3K15M3K7Y3K11M3K1q5K11M3K7Y3K11Y3K11Y3K1q5K19M3K3;3K7M3K3M
check input 11133 K7M1q5K11M3K7Y3K7M3K7Y3K9q1O3K
check rider 0 f!KB!hj!;mY+E*aYrGeu1Ylc/PpEPBGUWw-.pIAwR&ldhBkb$sEq+.kRfklXYA$/?Itd.ZiUyHJeAY*EywojMk$v;dkRntu1@xv?KQWEWM*SIVy1$HW1UDrn
check rider 120 %CBWli;XaEwFLtu$B*k%PqsO1bsq-ezC*@/FWh?oOW.@IAoeVjn&Kb?Wl-$IS*SDaSd!DjHmdGK-NQiUs?dfw*AMHQSs.Flt!fTpnhZcEYF@TgromEcALni@
check rider 240 /$&;GgHNzn-rEIyOJ1au!zBm-qLYRyCKmXZaU?*h*?K&Mu/gjuPg;spAGjeoN.pg@;.J&.pw?qKDb.Sm$&1cDd&GAw$nuO$xp@WGYHY!Fw%sELko&*busEx+
check rider 360 xwMG.nD*CY+s/fBvJE;xBJ/WaC?svfzPIha%x$Vh%UXuGY;Q?XGJteTL-&z1JvQtGMBTOlzsGl@hahSyEgozwpDhbZip.KrPctvgVNFoZjrfPpbuQJoTBYb-
check rider 480 IGZoYAzvdLkbakfJSBCWuVU?WDxhbDkjh%eQJWjaleGtWehImj-Ww/V%&NlmGIn.jFxdTXdAQPs%r+*1qu-ZPjr+J;!wkdoNh$afogAzkaLvOQINWRXEcs-@
check rider 600 ZVNe*1EHoPnaehy.B@k&KzIpE?Opj/dV%EIBZOvGuO+ZDU.VHNW1L?D*-KljHavAyPjqfiTGCpUFq+qTuZFrmon+ZuiuxO?@N;cGhnBC*t+GvKvS1o/gqt?!
check rider 720 lEIVU?iS/SoRcaMjPYIS@JOSILWP.XiHipaVEIpiPIFJF?ZeOoYz+YSvC1pZ*kLpeWHqIMTSFfpR!?*heWc%fMsB%C+ixtYn+gwiMa!BpgmhwxDx&*yq?UD@
check rider 840 *c/T/.VRHtFxEbN+JfJ1YBNJrqQyvHWAJV$zHxGWAGPAQg.&CvP/wGskh+WgqexG1+D/YnjLVByk?xojGZt1.cT$;-BJNoeZFRxf/!ec-g+/EbjLcHXO1Tni
check rider 960 y*@vPwqJOiqyYufWp&IdgVc%!iM*SEiSE$%m?n%t!jquntr?.?GmdN1?wTR!R%F@$m1jQIxLU+JY+ltAdLEwHtBQE/oTUk1Q*uCk*r;pkzhPdM!MIthA-/Hz
check rider 1080 DWDVP!PFO-WqD$iK-URPHXo@awnJTWUZgVs%iaQoDEoFMmgNjbyhim-WRf-%jyz-SsYso*KUV@R$UyFMYQnWfHyU.lLuCbPLxQc!FZHBeDSnPjrwx?;/rH/*
check rider 1200 ox$BAMjsfL@s!ey1QSHMPeP?@DvdLB@SumCX.y+VdXsAtXAoQyAruDZrIK&BX/v-ijYg-/n.UaLjO&.*nRHEBI.1DJFU;$OdtCJwUbo%$MkgbJDHfk$;n+PD
check rider 1320 pqx!UBdEjK&MxGiMcVDqXxruUkJExyxCsXu%gvElFBcIeGyz1.jmBx1?NcuKDYTMNtaBlzya+LJsDxYXPH+I%*%!SItyXoyEB-jQzvALjIKeZhVARwdyZ@/q
check rider 1440 kNp.KAxZeT!*tCeZ?GrcxpIDRTq$Q1ltS*UMKAliwx?Iw&wTNV&TlIM-FJhkZiSr-i!COzqP!A%a&lZ$u/vPJkb+KRInr+oHNKo@STiBRZjIJQl&LXjdRLw!
check rider 1560 BUjGyH&nQHmf!k+Xmg%YrKND&e*Ky+ODZSlZy?SuCKrNWYEYeuYveICHwzjvh/GSOTbxV;d1EG&sT/CR$O-wCiQznjqg?xiTojUlJd$ASj@nubxSsTh!Y?dL
check rider 1680 mY/EZ;K;rQ!UdiR/y*xBQ!XjYSDCnzhd$.AmXtgcTuQynkVTauh?NhuwOgrVJyB/yayM@kYuDfhBCGsK;bXkZzvCQRbAwio%eWZ-NV%eOIRb-Uy;.bYarywV
check rider 1800 wijeQbyiJ$SU/iy@WJaRb$Vr*MaV/XhItOZN@Q$XHxoZW!+u$WX/rQB%nNcpdR.mXLYWL!lIqMgLk+%&MW/PlsOMESJucy?zswlf.aC$OZdKHg.d&i@lEBrM
check rider 1920 jrS-JLOnX%VC.?+DkjPw!%XdhPwCxj+UQKEAN;DIfgowa*-tkvswP1CzH+-HZf/LZxG%w+GC!eNeGnqn?SNj?yZly$LNwDib$YTDg.pamKnw;oOYdROgxqVm
check rider 2040 bmqnTECVub*lCrzj&oseluhqvf@Jk;u$MWn?IseEu%ctpaeZzFNd!UOTf&GpXpYkoPY+YP&*%AFeu&R.UrLb-hUyQi.&jzsCZjy.MrcfyGx&kG&Rs-jOY%@!
check rider 2160 g+Gi!S.PjZwjqZBHmWzjfmgAYKPGEXGtJykAXz.fEfj1FETdv1FO.ktLdYKpy+aGg$YIb@LVGoR@W?rtpNOPUhVcD%V&WM&dSNE;RiI1N$/PC$Uwt+ri.H1e
check rider 2280 fT-zvTOiNt.jXqC+lOM+cCaobYxAuGdu&fLJidSLOCpmNP+/&HdA%sz%AQ?Z/vgJq.*Etd;qjG*bH&ipvC!UiSojZOwE2buVoOY$x/qsFHQ.;srQEp1aweLI
check rider 2401 QONk.Q;B$FbCaw+?$b%DRzj!p/-$zOeH@tV.jV?hM$v$YnkIGtv%&lha.-vbnGye!w?E;MbnvIbdIAxwWwHcCKrvLvxYTvoIxbZMReFOgwH./!;/uS%.Sp!G
check rider 2521 hMwP%BNyaYhQIzJkbRvj/xlorNdhYZbSIxqo.B$ALmyRv/nJC/.ODiApnx-mqYiG$%bAkT+Zz+gm1%E!%reaqolmNB%mf%W1b.L.Q$Yzj;MRYo.GHr*fHBrw
check rider 2641 vRWXFTUhb.;tZ@k.RCzWx1@sWsIlpqW?Ju+CFQzHCvk*1Rv%sD?Vs@IWQBPZCG$kCzgpSoM%oEt&!@aWebUlp!E?OuSIY/tVE.Pu&eizH;ZfjLQl;eiBT*@m
check rider 2761 A.cMg@htcCy/tYli%!tSvYpufKiCOiyNdIERlc!Ewyc?@%jpIoQ*K&Ilih.gMLoj;t1BhIRGFgT!-J+*YrDm.ayBjMJsSZSBzSTFMIHNghomHNFwFyhWTozn
check rider 2881 cYi*IWAX%dpZho-RDxR-%yFHGUevXMP/spMBaX+s.O.Uu1MDBjbVevxt;a-x1NJPQOhASWkJ!hsW;fS;sga1sACejtYhX1J@VL&$SmHVGbPAUKaDI;/cl!S;
check rider 3001 yI&OvD;*lbNY&QcuGDxMaKvtZHbmc@VXhnRus@x!xVbWcfI&xuEA?XBRAvjJkfrmywoTK%nHYRe.XEd1fmD%v-ZzB*dkTZViC*SYrwGY?e$%dlVJ-X-&sgO+
check rider 3121 A1vybSTlv%iZGWQ1ncqCnqH$Zd/y%jnPZ@ViobJnzfDS.+Z;o/l;/Ef$mlerEPmC&zeJ$LnYUB&/eH-o!pMfHXujTAVRgGFmEq-Xun/I+GTHqwyk*iyUkMr!
check rider 3241 aso;W/fRy1NBAQVfyGkxRrqTWO-y/+ekB/1I!q*l2ME-ylMyFbxiOzoqe!YmpqhiDZtsftBb*@sOQiptpthetY@u+gLVlbfvlAB/U/AkMoxF;ypdEDzEGIMz
check rider 3362 cXEkflQefxqlJRfKMUkGX%xpsLrvXoHcCBp1;wW$I1FYNjaSfoV*OQmcdPLjUyYeSBk!I%EN+r!ie-DIeWmnNKm/!?;st@ubiwDsHQZ$bJGPt;QNwdhUg1uF
check rider 3482 ljPrGkPE*hgSkSl-a%$yGfy-S+1w+EsZUfE%wuEn;qtAfnRBA1nhnWiy?XS!%@u.kVjsoCkSUBGTyoSwxhWTnHO$sB/MAlG1ZP1n?Rx+mErq%HPe@GvygZhg
check rider 3602 b?r1mleWSo@G$qzFy*ZBVBujAJDZ;LE?fepFTfW1x@YsZrPl&itJQ+ZhcvYbKkbmUO/oxJfF?.%.*sfyKblVoZdl$C@i.&Ux@GpAdWJN+o*e@HCITrykc&tX
check rider 3722 GyJmUmHAavMNp1AO%/pu@gpPq-M+ZYuDu%B%cASrYgq?jovhNl!OJPjCKAho&X@Ndx;?AY2irm*PU%RMQYhdo$TGCdBxtPuvTvLZRcmT1.U$vaKvzP/@cZt+
check rider 3843 wHhCeVCFLC@S@SH/$h1&BG;y&@bVlRQhHVXrWDC.Ppo-/EsWKikUqflj+P-AP%-T?OT1YW@In1DYrzlnUSQJIl+?OcEU?yktSAoECF!l;YbqQLvS%gqZcX%s
check rider 3963 SbnviRcXpjs!AWhVWbcrGO?W*qrwki.wn1fO.@NLUOersyYnLGf@ZNwg$S%H!E;nYx?oEk?LsXIr-lo-Kr!IgXT-/BR.SKw?yUP.SP$KHPzsz/Dwu$xer;pa
check rider 4083 BcKtRzxIP.jl?fHA@vnVyfo$nwXWN!sUHMU%i*+;L;q1nNsNj*uGRDePNXDpy&Xb@CWt@McY?Epwoboiy?r/pyt&RioRI1jA?@jWuc/UcmPtp+ixkAQuBgsN
check rider 4203 yhkKIZDHluCuLSgZvfdImFszMA1eVaVB1itT&jX?1.OYAI&!MrBMFTMYb;J*tb@mp@;!QDB;ze?ZSs-LpjnxJb+Xzyrt*1NMWQW1DElvozy@WSIgVUZMuh.C
check rider 4323 GgMLt$PHvi!kHmOrv!JnDqWcQ/@OjAZkQdCMFjYyV*ueAyuQRp?&NH;Myx1DuL.xqzWXPNj.@YSp%bj/zSXm$oXTBVwmFo$*CiJK&Z;kp.-Jp&IV$ALVK;to
check rider 4443 aMFIetLhQPAdgtVEju-jEkvOGHfswUt!JyqjIh/vc@dKDnLEiAlqigIP-zi.-?s?$wIUiAifn$-s+$?-YKUBrLs*EP+sHukomZk-erscP$HoCjI!Aatie%U%
check rider 4563 YDFo.CtbB@GAheY+DmNFw+UOGlYagk?mKuaVLa*ixVbj-pmbxZivWInU%/NsqI$FOtH/pcxaM*GB1H.pokfH$BmYzCKplISvQ*rgV+A$bOc&.erL;hT!qhPJ
check rider 4683 KXKwI*ca?*%y*ldY@NXPhMOq;C!ZS*Ta*qmwLBx-A?lhSrGgXfKJd1C.MWzkJHgj$k+1&gdvtCL;1-cR+.qchoB&Z@laukaxpsimq&psfm;/V-dEjC@HkMpf
check rider 4803 Tu?UdOGcQIXU*rz&THnh/BjUz+CEDup*YXtwK.VAyv%*ns@mPW-/mtVU?dhPDIJo-K&gX@s!fScEgjrTf1.M+SA.kqnEMO%;*jIsGVlcAZjHLtwhmbNhkjrR
check rider 4923 !HEZuRa+.MkP$?1fs1AL&aOtd*P+1RDK?-%w;iH$ie@HEsgDA%.gJ.wxpjsI&a-Aj@ctospAoVgstyEv.Nz$dwzsP;&UZKCx@i.mEAMIyDvQzPYW@tzCb%V*
check rider 5043 xbCN?&JA?oXlTyjtk+dEW$c/UNBq-LNR;gLpxTqVYGISJWPe+yZ.YngAZj1?PLWyrq?XfCQEz$LaJDoeywDM1-TLhsCO%$H@;/!QgZhLymhGSdoL;EzhrjPz
check rider 5163 wbh@VB?rGgcN!YQodVcbvn*@qBj&t;Z+X@n1vIU&DgKmpYtbfh+w*f%axDgmxfd+pJBXAWDgAwN$BScOpyfVQ?bYhKczcO-zxhpvUwBtxrWpFSiDedSR!TCT
check rider 5283 dgGBdqEWiKFzFCgGxlCpgZD$@1l$aAvQz@AEG/hSW$IeE$WQ/;fylB.y%VRm$bpbLc?YekJvb?W!kAiPZHi.sCVFezSkhd!-m-&NneuS%1iyolcW/*s@VAvW
check rider 5403 Rb;KXcrsp?&OPBiRjo$NmR*s1$SnuKnPVsm1JuvaILCacaorsX/dufpa-au/YutdQOd/RkeUBS&b!xJ.&qurVL@eBg/r*mH@aNBHDUqXYRf%nuAMQh@QKOhm
check rider 5523 F?&VmLRcoZ!SY;AD?BeDdisP$DlB$KzmFGv/lAxyJ.CJI*g-Jsyokp&XFRVwg!aPA;&1*$A+ohyCF@wif$nT&bQOHA1vG*JcItfBE*db*kTuFV&rR$.On-+P
check rider 5643 g%uEFyi@u1JQj+olM&wVP?tGUqISiPJLNL$k?w.S-%pXixFzPYVpW.J&z+HqKr+L&JTe?kUuMvAChqu?b%pfB*BumDBoWlpstpLV?ZUTUlZpfTjRgIyM!Q.m
check rider 5763 iEaPKXlewYQWTt$PC$hsgYD1oTokchNojG.Mblyl+1VklhgiJsKGj@XalzRdMDcAjHGDcdDRwgVYVmGeGSY@FbX;!hociAWC&!NpSISHrCU%BGxnhW%GZLPU
check rider 5883 VtcsKZOtv-ISbdZDC.ue.q1EUlUN;qh+vwJxkM-.NrpTEqzeEkJQm&QihcrwPGjkL@I+mks;FGUb!TjhL+%Dl.!BjJV&fNQ%KlRoklSufFO/!DGqGqA/fHWi
check rider 6003 $npbTsL!/c%syI$!.?K+dWzaFfKfaI@OJKYPfJmNdv/bZs@q1e$xe!*G!?BunG@K&rQE!cUsm&Th-D/Fs&k+Vzj/pbvK-HeikzNaxQ$J!I;+!xnEONMtJ;G%
check rider 6123 rEBlo!SzLJnU@ZRJ.BaXJLshuqlPpPBiuZ%sDTBj%SZOMeVFBxjwBoBF/O-lhuT1%uXr!e1kB*Cp;-+nXZ.ZwhRC@uAv;e.gvbdK/IyHfVdQKAdIVzZ;XsAI
check rider 6243 cu?+loxaHp!ZfU1+d-wBkbEYdW$%IJq$;x$oKhWnJKmKR&IMkvcmt&!-uetkphPpRO.oxM+NyZXT@RKXcmrPIY$GbiZHFQjI+kpKZuezaQyTZkMTVBVC?.Li
check rider 6363 %x-YvnIzaOB@mX.yaU&HaJAoOPTIauU-cF.n!+DZrlOwhkyTQUfdvu*mLXOC1S+e%g%+FQtoX!uJt+yclhV*D&ui&@&%iDX-?tNG!mlosRYR%CbGhURD?w+N
check rider 6483 yZ$ysenfFwij?;-a@*SCZ+xfeCcwuXO1M;$SeVkc/*Mwj%;WeCuMmWVrm?-1b?!RtXO!BH1ZEHdayxwThRgZ1H@yGz/rgKqTe/z/h!jbxd$wLZD%e-P&lP!+
check rider 6603 GCxtVFhxHcOiRi.mg/?xdxpkzVTbRCBhDbPhEB*VUkMzWdADQlzS$jwEkh+E?IvDXMFTY&It%f*U.nJC1*@wMkmrlUWDauF/sdP&-QAG.?Weogufp$%AGd-O
check rider 6723 *&d!yETw.&oFWL!W&;u1pY;P$lnVZIEGbfMvWVi+upus-Emc*eFJcf1GPAO%M&@VM%moSDZkVBJsoH*gY$RuJBfOZsIDYLpBRejF99BRXPp-hUsInw.UKLYV
check rider 6940 EQODKClqV$DJbg$%g/UDbDsoQicg!l?Rfewpz%/KUd&KgJoAq+ez1qoxj-VjfvlkfQRMT!vzB@zDhF+NrStVr!sV%sSqaJbi+BmM1txET-O+LiE;%1tNRxdJ
check rider 7060 iW$EM?jhlHsk+lD%tMEOgiaYFQzW;o1TKPt$m@e/prlnmAO.YO&X/I?pL&JcTRFjEIW@dFKi!sB%j.JF1OC1l*rZDBaOtgo%?@tKk&!hyxy1+Z*x+?Cagos&
check rider 7180 BpiLRcKQnc?iuNkpMw?B.xhszhJ-V&ihHdeQy1tzqSmKM&StvkK-.ifVlgYRVchjK*iF!b;AB$e/acuocS.BfzlJTBpAynX/pAs&RQlJukSDn&aVgDpS/JCz
check rider 7300 QL$-nxkCOY?anF+Q%NnrY1bprpbZUop!$QmjUEQ;flI;NmSZ$ZvGhFUi$pLUarycr/RscPhouwFjOofdFxCiOXwopXsdVWpEtiSupNamDL%k?@kLCc;lP@LR
check rider 7420 dkGRr/@$YH%.YoG*/%xXUM$%.B&rO?LH-kpXpDzaNiuJjdwBQmMayFRg-f+Fj&qyrLPu.BNwAc-CkXY;JZO&uD$CMzsfp.J?n1Fr1UJGki?v@nHYRxhzg.Lm
check rider 7540 ChbrGbRfne*+yhz%EeyPmH&eWwFqlvjcI&wmXYZ/JZvXkAKy.FJfpkTeJjClEJGKFKVmKyzR&@yogwdNibQzB?mZ.SAuWwqE*$AYqZ*lJbM?wRuq$Ow%UYNV
check rider 7660 odQi*Fm?P!vI%HO$+?QgROnXjv!EpRjSWya1!LmrBrTdhMzg?BPFjL!F$Do.vkB;cem*hfH$jpzm-@+?%Y.oiBSHFb1a@!sUzJjWsMOajoqo/JTj;jnAeEUJ
check rider 7780 +;t$@ETUS;AzhcJgQyLf*TQXau+cdxM@ixoncYGayBsyGSIe*.*ZwJ-!?DpfR$fzft$mQobe;ocIc?KeHBNHBXJlfjtUZ!GY.yeoTNigxQpw%G*;N%ebPhEo
check rider 7900 zquX@s1&ZlUO1ipAuZUV.;S/gB.omFtFzHy$FsAHvdLYypa+YCB!1*CRjQFtvzGou@KBIjGx*PbJbe!O&k$NGCgwyYvSuP-bTkRklOyMQMpE?rKErDsoeAE?
check rider 8020 %oLXPzHtRwPX!OYaqAk.rsrN!pCtaR@!lwIey;RdEsAJnhL+hwQfAH;fsy1tHfxAz-z@.dGuGKGB;Ln/!z/DgLGFCA!tf&+Y%1Ds%TE-&EuAiaV?C!I-Qqvd
check rider 8140 fB?N1@IYzm@ZW$+K+psciVpNhJPRAaRb%ozNMZ%T!i%Xx%1gQ;.IdZ$&v@kWdMcW-w+kKd*DjEAwN.&YADvJkpA$&KBVtFhc!/&d!LPHAH&viEObTszP&ijX
check rider 8260 Kg$zwUcBYonLk%EijYBfSa?TVe@TXVUgsJ*UQAGdw@Dj.WCSuNpbaY+omvBPmy-fTxPcBKI?TyMi$!ORKfz;ynozVCocKvij%scLqu$GZk!FK$PEqLfWHE/a
check rider 8380 KrLG!1ZTmeo.@;Ff@Rqw1o$+*vOLJ;QKT!kL$%+CHJMA@GqoUz@Z;AkSctdaUzi!%ruO.QMpGVFnxfx!$HGF%V1dwTfytZCFiCe+cBucBGFLqmjA%KU*NJXv
check rider 8500 Ed;JUoy%C&xzIAlCvuJYW+vKndJXdabh-rWBX-o@s/HKz$NCf1dDhpiL+W!+rZ@QRPTWTvN.vqxrDWmQCDH.Kd.fLBV+FS!Mc@OLJhaemD$SvCFJ-yPUhMgq
check rider 8620 Tx?CbDGFt+/GfL-moU!SDZbAi*W@st+rbtxK*y1MC&wrUacrorAVZibrcCZ;Cr*1Az?+!k$UIVv!fvP/GcRxSVFvbzuTxVnibTm%TQJ;epQ;NcSn.pzLx.Cz
check rider 8740 rUlX&+ydYT@M?Lyf/ZaNbP%LAnq!g!FBeTXWD@Tj!NL/BLgJ?k.Zcoj.Cjl+qk1RSkg?Ou%C1uW*FQ*v!gMZDG.kWjL&/+cwEvXMhY@k1pucF!JM/bg-j!pQ
check rider 8860 bB+&twhHc&yr/OU&1mMhe*1xmgVhLYO&z-te&/?FSu&/DB$HSe!Z-GuN.$%-pvjcQDVyLVHXyibd1ZiWvq+LZWa%WeCGDMZGbiVam?xFRiSB;hvSa/s;gYB.
check rider 8980 eQ!/ZdSujVgYnIN%ApJzQoAMlSIh*Ce1aHNlGbGQ.VkjX+VYblvTHu1psLY/T%FmfacnrkCFUAo!&/pTxJ*biWBhXh+cW&;LzcAbo.J?;qSJdMnW+Xu/K1?K
check rider 9100 *!dpTXJp.N.aOeRF*D!z&etgdkO*A.HtG+EX!juRWfCmEzEd+aCR-tj1BJGRERz/MGSbtBSjweL;?NrF&MJwgitIwFOQZvbv-d?;RPbo&ASiO/HjYxAYc/&E
check rider 9220 @wARZac/zBHZHOkiVye1M!w&soRSBRqh@BM*GENx/Jr&?w+;cHasDJphuhmH-DHLuKudBEeB$/IY.&T+LJ*?cMB?wHrwSWoSo;%*?Bh/AimtiIBXINERGol?
check rider 9340 yKnZ*pdrRtzY.%uS+yTSWLyswTawJ?xH-Jb&lB+Jk.-?Ywgj&iKWs?/VPRPitoIiOTx/@fGzIOq;MZkBzcs%+dbqT+$-q!tL?BGRfy$IDCa1dMR$XAS*W@1W
check rider 9460 Jnh$.lzWyizjGmZMCetv*ngP$zmkBuCWavjkws!Bdz-igrHXHjFWT+SwWT?%eha%O;onhdpb;k%&ShWUzZM+kI%XMwr@YZ&A$c1EsYBNs*fSTc@IjfUY*1BC
check rider 9580 HyIrZBeJC/U1nd/ewygX%xExAchTj.xoD?Oi@JOiXA/nhuv$!cgI1KdO?niE-x!$1x*bNVcTXfEqMyZ-hmqUN-jueojOahMbv@e-hOP+XaBCXdhAv+K&F%BG
check rider 9700 Hz1Ps+XFukg.rlFsx+;cXDEkxhPcB&!I$ZyONz-rEK.T+O1hSAfjt/IBF/1knSJRDh@IkCAIHyFya?dcuDlNnYDHeUrWb1?;WpXuLVlVjsaiRTMkZXcyXqEa
check rider 9820 Nq-.fx-inmfNAlLTaSydV;+SqdgVPdDwOTRBXESMhpgpC!FdK@%FYhaIlcth;i.rmqryTayNuPhJ&kNCDJL/gc?NEwNaz&RjIE%YEQaCdHEuHU$-OwhlTVr1W
check rider 9941 EjIfF*lMIwCrsVEeMy*1yJIipeTIxKT/.JOh$os*yujxzYcr?qhXjHjvL/oQ&w&.P$zKiNny@rjEUSaWsj.FMIE?Ndzc!nxq&jX$Cude1Af*v*.+pZ!V/m%b
check rider 10061 ANmzKD-;BgZiPKGkxAOh!tlBrOhY*BUMPEqbNo/y?rpdG1kfH-RD?J*.1HEe+a+hpFJr!VT?OslmHkp%TS/dQF*jJMdjxq-1pTe1yrF%AzAhqGHmKyuY.1Lp
check rider 10181 AE$+wBhw.nof.&IOQCei1!-RY.xEwlIlUa-!+MIjHM*Qi%?YelZFw/$Nk&NwUgew%mhOrsENUSVTtqVczbZmWnc+Qq1F?xKP$%;UZPsJ*sE+$Me.w+/IkB;g
check rider 10301 N/SO$?to*1%eDHWnc-kYqUiolJsC-fhBRxobYyLbYrmphR+ft.ZvXGsRiI+u*fZXZ!VCLyltxPkFdVQlUPRB1CGriV;Th1Xt1EOrc-tCdNv*niJx%&vHjCmz
check rider 10421 EyW?ps-S!qiXP@u.RjLfG+wswGZOndtPRGC-Umnfszf.BC-uD+vj.wrA+a$Q?BuZy.nkVGtqLraqrwDVutL?xb;nMizXkeK/Z-Mry;EJPo;hVmQISlI-hGuU
check rider 10541 sNb;z?$Ifl!rozdl@xOLJ!GF+LQXRKPZw@!lHPbVJcBqMjk-oxA1MzoUw;RXYgrT$/oSYLZ!.;m%?izq+nW%Gmos%bKTAdYep!dLPgkhF*G.SwEXdJ$Yd@vy
check rider 10661 jDCBtn/S?VeJ-Zp-PzuBmdGtPaiBlh/Psof+dU1TATMlidgsKpkwd/M.pGLe$%+hdNrIUYBNtVHXtv/CvDC+ODBXTqTy%YfBgEBYE-ebafFZuHDs1ab@L%qR
check rider 10781 !O*DbwtW+.mBCIOXNbnWP;oPr&MbH!.sRmHAZSfCWrT?sG+F1JSx!GvNRu&Id/AsaPkpfVgMNXaRipJ@rl$LNKF!CILn1tuFQOTbHFkQxq?dPjdTwr&-/tk;
check rider 10901 wUru.1!HJeiaX@vVnh$v@V&PTdLFkTX$JQJe/.MPUJufG/Uof/lIXGnFGrIWweoiO/C-1*DYUfIjgmwy?%!iuB%FGX+xQa&?tCQWT?QnkRiq%o;lASfBrh!a
check rider 11021 v.hmv@u$OkG-NJApZPgtXCLYky-U%t/@Obma*!oOkGufrJoS&/1ajcYWPJjJ*+h*KCRnYZN&W$vwExWkfVeDedEO-viPGt@b@yqZCTB%rJ*F!v&/-t;BNzZj
check rider 11141 vEl/bTY&VCsEkUkMRxEt/ASMyLRQGWpmSl-RP&Bt@Ud.AW@xP-b%suMWHdO/VnOt*$cTG-rFdva.e!j%Us
check timing 0 bzydLq@W.oXSf56C*%ZLn.N/1$Si20dwN!$jU*WNMCDvYAWfNlWFT+HsHEOS.TRBjoG/U/d*;StvupO@miv$vGdlTw!NAk*cWfaTHgKO?$frBqctmVWzrxo.
check timing 192 Fqb.LT7j81cfWfl?*zb;VIyt@kiJehNJiZWUu;AhR?XnydEA&A+-rSedn?IgGoG.yJbHpOQpT;LRJV*p@S$Da@pN%i*Mg-aOkJCbuPCUey8l81RGBA+cVC.e
check timing 483 hRQMXsz?vwNLo@Mdqfkv&ZTwVOeJ;aIPdfuWRSc.QC&wp!;neQgj+IcEgsqNLpAX/esTaBsxwT*DQyXQUXdN$J8?186qTH!Kp.G&ulT55SLPL;zslYl&Gm55j
check timing 900 KTKDogR.Id!d20un1iWshHqHc1dv-y@fn$*bEiUVYEI$.nTYF@h/A&bPHN1D+pyt%@RwZoeAmqMW/DXY!O1.C%S;ZNVOiZoJh@KAtqgPFKkAt/7$52wtDg@A
check timing 1094 vwYWclIrMwj+&wYFr&Vk%yz@C+mcXnMDFqiEt!AM&YrZJLhjMrcRzjQ$Kla&HgY+bwbG/KFtsrEBPlIoBeWwX%!tjA7?52ASJCIQcvX+IuILCkRg-fbHuUK+
check timing 1270 mtf+Yj!?!UvYezxTH1YGbivlwtmtbxiGuMLXM*Y?HmygNOgojyhFXgBV+N.vCUcFDL!taN7x52E!FvMecxHEHvVKQc.Og*fLHT*IowPAM?!%.SoK1lP?m.Oj
check timing 1446 %evaIk?WsD+XQb.1ny!EuPSJus?dT.fPHwGWgW%B!mfMarxXBw7L72&lO.VOy2xFH*VaufSmSwTFjLPTNG*UO*hd.&ivYU+O*S%*pAOMA1oVl/T@IC!.B!y!
check timing 1643 wAScTInbnTJF1GzC199VO67nj29QhZN?uZXGYFluG1$%F1N.hyM/HJgUhPgeqwWzkVx36YjcTR$*kNV;*-etTuZl.eS.WNwkqwTdeiD;Wc+ymZuRQmwS&a1q
check timing 2085 .obZTy-108Xng;FS+NhBvub20XYp&LRmCtRIyGiMpJlsazMLi.WnOMw?@HATBY$Z$RhAZEZrNYQl&Y@kyQ!SFP!kiSLAFDs/$;z@vnRjiFz-zn-&L%WzbG-D
check timing 2328 h7a66%ruUPV@d1NPYEf%YONi+o!c+dVMXqAFCFen?f!QAsa?avMD-r.ZoIvxFYdwMEqAYzgr?uhxygOmW1?MAFR@teRiOUZ/nqFQF7&78UlaeLOcjq*Zsh;D
check timing 2600 J%X-w@cU%/ezq/bWir/ezuWRXbG?kMQKzU.HIDs@ur.rCR@Xw.SChevT.ASYyV?.Gp$%bETwWnbQ*L-Ys7J85xCI!&FTu@oEl./Ac+R-ck&tA?UxkLz1lbDs
check timing 2809 Jm/hRCr1zgJPYJYTSepzC/kbzlqSsPJuaOBS&BxisFQWyFAesu/ctCJ!Oz128hj$-xS$WjvYCYOk-XSm;a!*I.x/DT1q-?KDPl*62MXtI/JNP1%+xEnB1umR
check timing 3114 UtskdrF&?mW?A@kyiKdvnF-m%P./d%;hIDhjvHy76/X;Fl;gkjzek-;VzJDqldDR@SjB+stAWYasQDMAgns*Qhc?iMz;CS1PYU*JdiUPQA65IUGqmknL!H!j
check timing 3371 X&Lcz!/&bG-fVU!h/*aK!NSmLUv;OKnxs1?Brdt&Jgrkug%@xX@bk@OGHAQhiV?K$tgcDhAtnT1vZj267ki$W?AHTjqvpi324FkDU1nUWcvnWX&pQzbGEtvM
check timing 4076 vWdVlg*RXLl1Np;BWviDoSu!NmKsQVPgYd@KnIc;o*smF&bdoHNRoMSqlbXGj@-suq*VMqwV*7v1290PajlSaY*$qcig55*$sn!EqsVnIfY55dnK$nHrJb$t
check timing 5594 HINOiwkxVg$%XuYL*%*t/l1u%HksGrpB$-n;$eVBjmDbEM&jCmegveE*LM46puU+CAb&sGDonNPAjHYNd;y?nHacQaFS$Dg@zFTwac*WQNQm-o/!PNp&Eyoj
check timing 5758 wlyJ&!OuZ&sbQNKRiZlNwd&Ory?GgGlb*ahfjnAFl.?NJQLhF%kNVu+/?QOh&bDZipsoHJEmPj!CfBgkxrJhC%B@BuxaoLcnU@D-WGH!SVgrOWabr1cwZv1s
check timing 5878 l.!$tS56jsezPk&yY%;lDu$OMBSMpJMsAVxJzsRJxF/arRZz+@apLN1.%YuRBuPV@G&ALThQs+gji!OFIz-yxs+ekZM?;ZcLekDFjfFri73Q95Cd*zV.TwBZ
check timing 6216 +qeWuxpu&DjDhjZcKqcxbPfUyqi+rSHOeN;hyjUbMl;STKFosUbE*dYrKPE-?PeMY169$eBjmhfIXkKeRaU*MpGUcA;51$?AXVxmzusi!idRjoU@CcOewMLP
check timing 6551 *T!ZFquaVP.yKDVJYdRjSh&e@cpG!Mg!DHgSPr+dVw*V-sCcI*1Fpzw*zJLw+.Duh+$eDBYHzepKxbU@Nv&bQe+*hXJ*xX-@C;pKPE1%O?l+Jg14PegEfPFQ
check timing 6683 %yR/xjxed*kpw&.T?fscmdETNZKTNqK!BGb*q/+!hyIrnPVq?RvM87*3mGr1pm;J+$dBseaGEsUJilEfz+fA+*wEU%TiX@FZC?;wvYv1lm.+%kGdtwevNcKq
check timing 6890 -EtBJ*e&+1-?K/FW@Y@!YrcFERcw!.2lbIF$phwSUKJkpnFzXVLDFsbGAsuIMqke?*+!Vs$lafgW%cdfuLopCxpV*yNM1PXQC/$nuDX+pcm!wxiLO;QF!Gfh
check timing 7011 cOKg!zXi60$DQP1QqzOuh1%+WqbBPivibO%UFEHoJe.FBtkEK-ZV*/TqCXq.ZKQUCIKOAOlMEVoA?EBCzEm.&?amLqnsUACHrahxRXMopBP16j141zEJzi+$
check timing 7341 ctFX/%!XWns&PDuiwBGOxfKvInDK!c-AFD@X!tOdaErqyAP-YX!QJniupQ.@XMyZ.zSAo*I&MQ83fcLMP?@JLG+lIL1GAfQ!vpzNKvmwZ?*bjCvOgjgA$!?S
check timing 7542 PSKUsJNd.qgNImw*cbfDAj!rel129S!CH-NX;Icm@a12j%uDQ$OxvJmOBkcSNXqVu%cTtcLpEbcr@Kjt?;WB&uMKAXQO.iWLWFmUndVXA&K&W?F$DO&.1NiT
check timing 7798 dp+sRzGdvSlPfRnoOxQ.FilQn/%cl.vjSHW+UgevOsIhJBX/*?&dbxcDmGof!ONgis-BlcSoWSmnMyjfE?vLcZGuK26cGyhPFo;mbdlv;!k;gvJqm@TKemty
check timing 7942 tStkr?.M+MBFYQmN%Ww$OTwLKldID.;WOeC%O1v@ZbDY!zkU%iN/LwMU;KPoz-koZdFm43T202;a/jRUuoO?bMuaxZGg@ti!ZhSI?vIW&%CJS!zmVEVYFwLJ
check timing 8302 M-xd%aq+siv*$ai/sLl./&!nxcdKnvKZ+cs/fOIA$aIDcgTcs/IFUmJMtefEWBaEFcyN61yREHRE%ac%?pUG?aQ%NeByfunXY?&1jXcXoIlL?cFgc+VCogt$
check timing 8481 jFdifTK55HDzxP1eT.MR!;HpW!ts;PjOI*vaqFswKu.@!ZxW.V%IWsu!KwaNfJIRZ+l+oHIW.BqcuYdukOSr@ykL*YDzjCutLgb+WyctobcU?qjb@XgRwm102k
check timing 8755 I*cpOD!UoldRuS$tP;OqEJ$dJeF%iIugYLwdALl?xhw1fuAsiNVGLwNChJmyPSCriGmF.puAFolubc*LPMuguzXrkVLeVLXg16otu%wXlQgAVwvpUxPdYaof
check timing 8889 Mj$xN%di!RHYhLhM*RyJ%xw/I-jR%&LxwWseTVPYIP$c+&ngA$nI;!ywKe-LqrtsetPry.a%1c7K122&IKTrKsNtJiKaiGw1hALgKCyLmlfCf%$W.$SGJLbK
check timing 9134 LMdsMw-jsGcPTx1hCVvJL.MlrcKo60SosZa;lz?v$Q&iWQsnrY$tGvt?$@1le/B@Q%R.?ACGxS.y1iUvemXfU%xjS-Nr;Pk+vHu-AqjgEpAa141GW&ylpxSp
check timing 9492 Ig!YgdEUqp&t!vuQNrK&j1NTZgQuFG;LeE*T%@chT/.t?qPSHdS?$ENckijcM+g%TuTlU;yULBRW84vfUI1v.fP!UHTbyoAjgluHZWyDmF1CplF1oWIVyW69O
check timing 9762 VbQOWTCdjHqwcXqgJjflAGsbcyDL$ODvUxLCko1&115cQgo*uZiovXKe52xU?NWlvB.ixyoR!giAPejtS$-Qu%.w*KBq.AJbSQSGpMjZ1xSkWVzRsmJj*bte
check timing 10044 ZyRif;Z%Qvxcr*m!*?bRrgpcdKCgpJUSba7v47Dbj$iyVrDqsib?qiREioZmMG;ZGd&Z?W@ioL%uJk.UpT/ADUuga$AcEHtD.Zi!1tSeVukJ%o.s@HK/Gv!Z
check timing 10215 h@Bstv+XMaSFZn7x47VZiJ/-U!K@*1G1-Q$sIidN&ykTNKP-$e%TeTor;DP1/;NLPfLiLJLpfnCrDrhg&tbFNBjdN/rubBEed;jCSUB;WEPEr$nV?j7X47pg
check timing 10437 Wf*t;.rJ+Wn@wS.SQuWK*-Yil1th*Ssm1U%g+qibm%$walgs$A-xuk!WESF;nzXS!SR&l$nIXlh$qgLa+WHsi.%Exm$/A$7i69OW$Uwn*iDfs$vDWwI.+gph
check timing 10630 ;uai*b;bMX&.VwGlH.B$hko-rax1qIzANWS*thXq-hAw*?fKCnjp*oPb@fuMf1LMmEhz&ty!;y7n228f1K-&OTfuvnTg55FaKE!fsk-BPJI55NKMtrYm&+PN
check timing 11087 /D55TAO1PA+LkoEpb55z-%Zpt-/LpK
check grabber 0 A1920NsPZ;yB@BA&foAUiATRBLHfJcAeoUqpeF.rdpMc;!hSa+j+z@1p;JCSyrTeQt%VxOnWbqOZYXdvgPn@hnL!ag$WDTBVQ1a;ryrl/r*KfO@xHALBsEp-
check grabber 2036 Lmo/D*1GmFgXcekVhtJ@D*CxerabTRO$Xn-v%ALh@VtWGTSbeh/GVJXqZVMvR/xOkSeNkiwA$@P;GE&%VU+vpPpZRUA-idP+;FJeVY@w%T@Gu!YjUb.F+NRi
check grabber 2156 z$@sa+LC-!nHuDRXvxiC?npFJyQXCPG+oDdVY+SqlWSeRoV-Dim/$r!A&yRan/&B%WNXiIys*G!NsLvzwYNG@$SO;z.IJxT1DscKHxSVEhWR/zNW?*EJqtB1x
check grabber 2277 fLYwGBjBCxCZTHxWODhim/XxIZqkvf!Q&krMedh*ku-FI1islY.UNaIcgblC%!Tvui&ySntIuk-mJkZOvKPzZwK*VIoP*x;Be-Q-EMPMub&l+IoiPrXknlQy
check grabber 2397 u$1RVzdSHEjB/rGOa+R%!kchise%S&1-p.kJFkngf@d.C&Any-HWfF$cn-THx;?-yUcZrhQb?d@FuQOZHe%pVLDShVXyP?pMoTMScKDIxmUyBURtCJI&a/iA
check grabber 2517 *s&zO;XTsBcvPeJtbRtv!hR+/O&w-&+?.g1@wKZ.SXTGeLgJ*uoQ*TBdDHLzht$RqyZ;yEcnAcj*?i+O-!LVxgc1$;hBEhefzwC@;uEcSxiGHJHLTvpxOJ$@
check grabber 2637 v.%Po-hIWaULEwWnpcB-FCMOCoI;?P*tqZcjcIdBJklidlK1OehyCn+URFBg%!BVPLZclbnzjYBTaRNLA986ML1*L@jzjTv1eh.$%PkqzDXjZf?T@-/vgplb
check grabber 3740 LIOT*Q*hEAZmZdsYEi$gMIArU!ieY-JpctgXBqv-HrgL+QLsn*Cb/scCN$kS*-ALhYiP?$x?%?QR*DaR;audDRTNPX@Z!noq?uB@JmGwGT?esKs&zkKj@/@;
check grabber 3860 -my?aBgdHeB/g1noc!Ybuo/$KyJtzeM+dH.LWoWKqGCSOzNxHdzft*rxT@TLT-Y?yWzKM%ydr!wrDPbtWxtIwCbhJ;hc-!Llw@m&gaGTW$F%*&yxvJDxHcCc
check grabber 3980 Ulfu*LWEPVbp*1LaW.CKdBnt?pzYytGX*Tm/C$CRsxF;Z-z-OpF@IS?f+l%Bm%?D&/BC-Uzvqh&Q-/yfVXCqKnPGjr$B/Lr.WD$z+YQDKYyvG+Lixnvfamr/
check grabber 4100 *X?voFvzsXGVDe1&t%E/vJHXEGlOm!c.&SOw&*F;EyqhBOFe?vrNKtR@izw$;z*NapKg&x$yzGNtERHhvp!wE?JqZ+LXLaPYz@DrleP.xY%vyagfFduGjRCM
check grabber 4220 HRmH1Rd%M?RIMuUar/1$Yqck+&fNV@/UIU.-Zkjo1mSNDeqw*AN+-WF+QrV-MsCd!RqoZJVq-Q&pveRDWlSqG@h@Ja;KXi/N@cea$@QOv;!$YkP*Xw&UwG&A
check grabber 4340 w/y%qKiueApyJbj/$wiwNWtFGqNpIF?n?OmtznRMLQmyvBEPn+yCXe1BI@Y-BDQ-IA$HD@gG!WSuqIMJ-EqUacikecR1z!;Wfh&cjlVvGTeLpkKslC*QYLkl
check grabber 4460 bpmQ.;o/QTuO+@f*HZePSBow*vNqSaWJ&Hyo&zLXbKnUOSLe*bOLBwRqOhpHsXC?LJsLecZVPGHbSvFBPxQ&TRYO.RthSfs*/CMg*uqOoUXfTpheRLmoQ1iK
check grabber 4580 &KvSYbGmGA1MBi&MYuVv-C*CY&;BSfgikgowIdMJhG*N*yjqnHfdB/UmSqmrcwZbH;jN/FXJ-$BPS;ifgxvEozKZi/K*gqeymXp+wu$G1uClOT@JG%t1Osdu
check grabber 4700 %A$Il@RLnNyC&iBAX%+AbjNihAxq*%i*A/eV!Fdiu1VX*juvRFoN&jgqyMuGJZCkdm@KuhQ;@Nd.Bv.%PWcsmZiv.$YxAts;%u%mZef+L;oCwzc?Gy?StUcZ
check grabber 4820 MB+YrUeGw&W!nDkWAWLn$.PA-yNeJgKNlvO;@rGng&wGPFRbP*!/pgJRoq$jxImW;CogY&w;mG&?ozrN1MaUOqy/FoU/-eJehv&r*YnYlBHc@AtKcTQz/XfK
check grabber 4940 B/DjYj%Ur/K%j%kLkl1/gT*&UzYeah-oq;+TGztXd$v?t?-GptRWi%pndlQY.IRq&-*C*EbouaYIOftJ+c.@LJsoR;H;s%prxv1sGQdApzJwqjAFZ$JtmSqC
check grabber 5060 ML.avBV%Yoql!?LDS1Y1kh$w@ha/BlDtRn;O+l&JRzw@Z;-PdTZ-cf;+bFEy$*RfBzMfpE/UiUoe@ZYVG&$GC;hYNLI;GIUIJm.eAEbva?!ZLh&!NMxFI;Xv
check grabber 5180 Yqt@NxKoS.N1dVkpUQvVgDfJPk*nls$mkNke*LyYAw&-l/*Dw@qAykPTFD.!w*BMUEIXWegL1*t-CJONpJsJwERD;ebaRjn*uIsoAV-gks;VITBbpegPy@dy
check grabber 5300 o!Ibkp&fZrZrVwntX.+zRZR%SYWBEi+/w%KYGCLwaCOJUoUvZ@%WfVx-PK/QLQGtj1IL-hV-qELwurWuyNdjnQFmLJGA&FNDP$McKv/ZTlODW?RGbkA1053H
check grabber 6469 %MRIhibFkwySFGvs;r?AmDV-VQ&ibFVtEvyI*nQx/A$TUTxqt*iK?GxnXYP-HAxVuzCjDYhNyv+s$Xa!JCSN*VB!+Oa@Uh$b+NOCHCdSH1aNX*z!bAhzPGUQ
check grabber 6589 @!zja*xCPVfWV+wEi@qPWbXFP%u1Hn?T!uFgIaJhJUFKUaH;xGh-BhiOSUP&IuJigoErxhAo@*rUaXnRmFjXk;L@+gb.OW.YvYTst1AY@1+?FhK&Uv!Tcuti
check grabber 6709 $oirvk/Tt@cojOx$uZ+s;.fUeQsfPaAv&.S!u?VpyOCPl?+FMmu+D?wgD?ajxPtXKdhPYJKB-$fpDo1J-!X?ZLbx$clBSK*fPysm.wKi.mPtK.QjZId98XYc
check grabber 6925 xfx!*WDMeT/+!.JIvZT;*XqBSfbpO*+uSDBfsQsQg1-qRyHpZJBIyIEVA@lIu*wP+fDuiGwB+swbUnW+;ryVoKHKmK1.%Dh$Z?wjwXZRWeLx*j;cjUJgKs;D
check grabber 7045 KiWNx.X+wbZlLNkQZayd-xZ%1SC?WhFdlk/cWDzZGXhOB.!/LqKdGLYm+jPwhWA-m-!kOUTtPZCUsVhUhiW;WGErGAWUO/MXlTWtmt+P+-JYz!LMzUSl;fN1z
check grabber 7166 jlLMUpEmgKVYKa+D&o&xgSwG1axakY1roNY@Q@!$l1;kWVf-SrOVjP$J?mOXHZJg*YP/AUN;/TahaXEbrewA1083ga.giGPhPyHCIO&qTXzVJa@GIwgeCl&+
check grabber 8365 CD@GXq%ljkyP$z;dcmJZ$KTIkda/CSicXeNX/+YBXHn?N.nLwoJ?UG$ucmwKHcGY%kyYE@ahiSv!ILy$dxBzoILzIfpuZVwSfKVxk;@&YENSUY?hv%zXqFzr
check grabber 8485 NbE/*zHGkL%kJe%kWxeGmpTbrWFI*+pKiE$vVhjSP/!?RL?yv!Apd;QfsU%MVC%WpZH1cTR$E?SBtlihdWvW1hA1nHbsSlOQ%ePWUOItGxD@O%tdP-z&DTCZ
check grabber 8605 vBF+w.xEcKxKyB?jLgKUT!XFj?XE1DVsQqI-ixs%vheUcWPMVQwPrO&*%SWJFlQK*B/+JS@?ICPtU!qW/aUL-EKvK;Eu;?-REuP%PIxhSwJnOwM-AQ&azjQv
check grabber 8725 fcQSIxiotGwpA/-ckunSBiy1v1mHbzjoT$cRo/-u!Zka@wxEsr@FwquIlSaBQ!EoqKT&v$lbFmkKRIkVPXgMk;RPmQuoJg$I/G/WX;pJD;aMUXMJ.HWHMHKm
check grabber 8845 sjgKXOuJagcgVq/dtocZhcM;Znma1eE1vRw-fl/yLOzyUG&ZTJZ-Qp?nycAKwFcWwsbRgkvK?yK;izI.c1brOpX.ilYVJQ+Uf$OsfrGRnM-GFWs*leHdA72.
check grabber 9035 AFTV$tUoVoT/fbVfBcswh*fRxY1+g+z*A/%mobDO.c&m*flq?A
check race 0 Ds67T67M67G185K185z157X27w67s67T67I67v23l799.68s68W789L78B165u14i104R295T267H439f1264t25*67R67Q67w135u45?106;169F169L191V
check race 6564 c110?146b591O8$143s141M10F69.9;474I93*117j89L73H102m47p47$119i108?13;67?32Z94s9c28o120L117I1143g228x67d135E67?9X
check mover:0 0 F2757K106GH
check mover:1 0 F5435K106GH
check mover:2 0 F7342K106GH
check mover:3 0 F9106K106GH
check mover:4 0 F9120K1438GH
check mover:5 0 F1190V107$239F
check mover:6 0 F1346V107$239F
check mover:7 0 F1502V107$239F
check mover:8 0 F1658V107$239F
check mover:9 0 l1986F155l
check mover:10 0 l2098F284l
check mover:11 0 l2200F76l168F105l
check mover:12 0 l2644F82l
check mover:13 0 TUBDHcqc!gow$pUx+Hof;fTxP;NOpIJ.CmqLBL.ZW?Ebo*BN@vf&$zFm;nh;jY-+;TYl*cnG?-svUQ&RleiFkPV$C@lf-DquO;+Fd@i/;Et@UWgZgUPCetNg
check mover:13 120 %hoXdS1Vm?mXmBT-s+QTg%qQ/yVhCOmnvmLFsJWzqr+cJgA!LrM$DBjfPqMG*U%lIMaeXT%tq-R!Z$HEUEbpk@L;ns%JN+OXO.Btxy@IFeZIURXVpyevXtCf
check mover:13 240 EpWHFx;X+LG$;qp&lK&Z?+vxoHF
check mover:14 0 hU-W;czQnATLiOz;WiPkDjywc1bVsZJ1?PoGu?f*pbY!.cmIMaFCHCEWcI.jyO&N?ZpSz/+%etJ%Xa&q?f&-nbuAMD!QGBp$w.GkAsVvy?skcnWdXB@Bb/dD
check mover:14 120 cS?CGfrBhg*.;/xBgYVzYtmwZlWgWLpMjV1Wyv/YlVKk1%vDEbT*;SVI&A!mE!.@bPZLtFCYQBWA?Iu1BEfykM$n!p!z?/UzUGlBrXzXbrOEoH.N!fAkjfIr
check mover:14 240 ZxRyOnY?EJ1DfVUm*peo@CACsrF
check mover:15 0 zm/Jp@CnsdpWrMFoUJ?@E1GEWLW@sIfxD%1Txw+SdUCWQWkuliKqW?OMNhnkxJLdOQj!h$QchF./e1TzYdp.YmOd;MXKgBduYl$TaZ/iQHOUHR-RQSduiDKN
check mover:15 120 %J?hUPKAFwu-e/MTIGJPVQAOKUgA@/MIc%-LKuzsWgBvS/W&c;MV+@ZwrPA$wDdKtBJF%MwId!UMXUHhb+aMW$eozo+pYP+n!*?E*DraQXM&aebULao+BAjC
check mover:15 240 b.cIuCuLbdXUCt-B$-Uq&%PxHiF
check mover:16 0 kQYsUmBR&LnD-aK$HDAWG$L*S!e!SE/Wt1YJcF.kozNpia;wkM*Dm!gj@&pj*!i!+Qw+RTF$K?XJp1kXO+-@haR&ndbRMl1yQN%K-1*SkmIHF.mubVj&L+WS
check mover:16 120 Daj%R%AOM.U%ZkgUF.JM1FkNmp?1QYUzuiksScCEUGrtrLYQk$HS*IiTi.IoX;uyDa+EkzB-SmuFCwPAFd/aes%hNouPoCHJbRBpi%?WsDXiSUsXz.hdvf?j
check mover:16 240 ZPl@OQjGjSAPa.?x!ZV@sN?Z*$F
check mover:17 0 j1xNCAHUJKdyEnkgR-kT+yDtzehrHus?Y+%?GlBPrcwFjmsCvmu+iY&q1F-&@f1oEOBdc$k*qH.xLQCwpfFqfKsD-vtqNsYSN?cJFB*ZUVawCiAoUxat&Zio
check mover:17 120 Ekpijev@DLviwbhw?POKOUK1hSjbfG/-alXSKGXIKPI@wcIuW/cFkZCiLC/ju-wdUlh%GJ?*ATutWeZfSMJw;FyN?Y;SiSUV@Ift!AyOMVvwoeG/u+eJ.a%v
check mover:17 240 a;$yE.fkhzqgxeauOFE*A-%SwzF
check mover:18 0 O*.-UbJT*UMN?%T?/fE$RDwrPnUX%zUCfPChnVA.YOeQfusrsEY;KlygK.HI!yFAuipX;Q&s!nc%THdmz+YDXKQC%J+G%oK@&a$XZ-etDxQW@XrhfC$irkot
check mover:18 120 ?!oJW+UfIW?BNiW%u1/Z/bwWpVQ%NxMsFWkx1cDwxWbfQSjv$LZ.JGU%KuOqYB!@NOhC+QUpojnHUAS?W%fzYe?WmAqFk/mVvlPp%Vl+u/WmAlT/tFMckb$w
check mover:18 240 itUwclAmjaFpMAKN%hJZq&+EzWF
check mover:19 0 ctJeDizM@E;ZackSWJOTzSn;fwSDgXWXOjZPEu@iCeFCxglCyhR!CZ1PaKE/-c1ygM@As+kU%WUG-/M&@Gx&Q%JGulxsdakr.Pytlrlz@LyujkleQXqwAMqL
check mover:19 120 EfjcM-FHjyMUDeihyzO;/1y*BJQoax-V@ene1qtvnokNE!AOpxPxE1N1$ksRHVMKlr$D/YRwbcAY!-jRQXRUojlbKwYjip/M!tft%xE;joDacoCRCo@CB1DE
check mover:19 240 KCyc1ZCaGdew-adRLI$YXf$TfJF
check mover:20 0 xdc&lfsFKsS%uqNFq!WANnQnv$/-.XT+1OCQP$gxjN.$IPbC?-QEvScDg&zdCTDHbno.*DR;lzQk1OsqTQUxBCZU/x+*K+AYdTPImIqPx/YRBneE/IuHkJNB
check mover:20 120 XR$C1xzgIzhOspgJGD@aeJaV/&QKhH*VUfB!kCnA%DbX?NF1QdMOM-oI$IDx+TP$Uwk@Wixb/R+IAP1O;?vJB!bYHGzPkJ@WpqkriMC-h+?UjDWdiXUGtcz1D
check mover:20 241 Y1fJG$uZjXlsGakdD@Sf/eXGPF
check mover:21 0 JQ-p&-g!pzHo@HWsN1dTSF@Ofblgd@u%?AI/v1iowGLu-%L$.vVzkD-MIDRFN.NcRPMFwfEgpVB-dHuE1lxTidaD1R$K%sCv;EcDgx$ZW?RO1y.vW.kPUbqc
check mover:21 120 nRGdRI?*LjpmFw*sWxOXxKx@twUjfOVtY.rk-1Cm/uzGwN;Qx$L-uLf+nBX@U/GRTfSU-bxtYk1dIvHtyFIS-kzsQyVE%OPwk.JgFLYw1XFoBV!uM1bf/OPg
check mover:21 240 lVWym1dpY-?GupO@hMuDjWGs*RF
check mover:22 0 C.edBlkKT?K!c-OHlP*;XLmB@WDbhbz*ATaty?$gjC&aCtS/@q$O+KDxK-Xf&ucmHitGjF%qol+Uz@W1to.t1SpXp&PyH$hs!p@o%hP*WN+h-UpQRUTlHeRd
check mover:22 120 vUHR;%af+*J$KpVzewKzUgsy&HVeYCRctEg&p%j.KhszSe?1usl?$jrikq-UvotQeScTgH-msSQsR$NrakcAvDTVEkdi@!Cxa@xcW%mPHopV%I@n+r?b%!ma
check mover:22 240 L!r/;bEbP@jFueBHP?MZmQE$qAF
check mover:23 0 FK
check mover:24 0 FK
check mover:25 0 FK
check mover:26 0 FK
check mover:27 0 F9226K238GH
check mover:28 0 F9226K238GH
check mover:29 0 F2771K
check mover:30 0 F9120K
check mover:31 0 F5449K
check mover:32 0 F7356K
check mover:33 0 F9136K70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK70GC70GK
check mover:34 0 F9346K298GH
check mover:35 0 F9706K238GH
check mover:36 0 F9826K238GH
check mover:37 0 F9946K238GH
check mover:38 0 F10066K238GH
check mover:39 0 F10426K298G
check mover:40 0 F9466K718GH
check mover:41 0 F9346K838GH
check mover:42 0 F9586K718GH
check mover:43 0 F9466K838GH
check mover:44 0 F9706K718GH
check mover:45 0 F9586K838GH
check mover:46 0 F9826K718GH
check mover:47 0 F9706K838GH
check trigger:0 0 w2770N
check trigger:1 0 w5448N
check trigger:2 0 w7355N
check trigger:3 0 w9119N
check trigger:4 0 F9225f
check trigger:5 0 D9225V
check trigger:6 0 y2770R
check trigger:7 0 o9119E
check trigger:8 0 I5448E
check trigger:9 0 A7355.
check trigger:10 0 w9135R
check trigger:11 0 J9345+
check trigger:12 0 f9705o
check trigger:13 0 m9825t
check trigger:14 0 -9945Y
check trigger:15 0 ?10065Z
check trigger:16 0 Y
check trigger:17 0 Y9465e
check trigger:18 0 &9345/
check trigger:19 0 m9585!
check trigger:20 0 .9465o
check trigger:21 0 I9705*
check trigger:22 0 /9585w
check trigger:23 0 V9825g
check trigger:24 0 w9705l
check trigger:25 0 u2756X
check trigger:26 0 $5434J
check trigger:27 0 f7341c
check trigger:28 0 k9105x
check prop:0 0 E*Nhp%RM;Rv9110xq-xPkFagGf;DabwgMvFYXIyGO;MgbqvfAt$%vXco@Zl/O?f@OMsUqIFqFIQRBgkoaNzZ;YrjNiLdu%Y/kiandVIVp+LDOG?lb1Mht*HM
check prop:0 9226 uEe1BCxO/SoWicYV&Y+xoZhzj%FRpwvNdX@vROyifja.Cy$Z-OD*@hZ%YN+HcaG&NedoTH*RBZRCIqovIZPfp.UzqiavN;iYkO!G$PLX.eCzFyiNiR.vmRBb
check prop:0 9346 sHS;IdW;GjmMBR&BSeOJcmGMFPzsQBpS;u/twk.-RDf-hJiwC.z/+zUk?dlLVw!?FXKkI@;EuedYQh;p&+lcaCicuQH%M!HnGO$QMUM@INDjpEZCWV!p@NYx
check prop:0 9466 /l;TRy.u;!Me;cgfgTFnlyRiMPB.pEfpQyLS;mb%vE/hWw?cvrJ/ab?eTUs;w+MO&dtc?neEKjCfpXkVjNr!.y*qPC1bTtYVBY*XzTOrdUH-&vS.mWUSqJiC
check prop:0 9586 mwdpks*ZA+FhV?t%ryukQLJjgXZ@1;hseGF/a*.OcEqzi1Z$&Gb?hGSRwH+-rBxvPQcqrqbAVCShv/k@CbOoWF$eZqZYiq-EY;Cs1-hwdYhb.s.*fPFpY.nj
check prop:0 9706 BrZB/VNG;G-QXR1K&MrP.l&FfT/FVJw1?qbFET/uwGdfZdsiyXBbXAyP/EgIG/oTmdbv?fEz1k+psOQ!RAaKFf$+-%nVhv-p?;flC+eVZ?C$LENQoj*SJ*jV
check prop:0 9826 vU?xrPQwIUAVcSNcRaNf/kXlCEDfL+-zvlx1NmMZcOYvdRGtU-p*jOo$&oq&JzKGplo*f?qKs@BIHFxIF%D.Y.!Jg?clLiSlF!Y+OWoc%M+CRw+1QVYBriQN
check prop:0 9946 R/kSzGXw-KeTQxIev*@I.YRsEQu?mdcjG*hpKJUFMw1nmS1uCDEhuyM-IFgOAWgOh+Gy&aHu@%vpqsT-;rcoDL&yFWGxLzcLPt+LdfhQ;@LtN$MRf;@Agn$w
check prop:0 10066 EjRTtfSy?fMGoAf+IxE&r1+G-hOcZN;Y!kDF!MEYXisrqgzqKcU&ksI&nWINYEcXHboiSaSQINUh*TkfR+iQatKHjD1?ZGVGWTxEyvZ?oz@UhltjSOMt;BO+
check prop:0 10186 pcpSEYbVnUl%y@rdbx!fZ-k1SFsAdrV+AOlBYv$%sNpawjy%!i%uxwqlgVi%q/UdHeOyNZWtIA;$YWuYcLis&FbgjAXb$p1QIGW1/YlynY$BYO@RxLkJUkOz
check prop:0 10306 HD-C@rkP+;Zml-sLrsvO.oEUaA/GgzVgNLA/@Y*mR1tOCDGa!@.KFrnWhjlUz%&.Dd;&qAbt1;MAawIj-@XK?BsmZQy$hwh@TheJBfFmiVTmUVWROnwGqC/e
check prop:0 10426 VfU&$zfKdZuoja/q!qP!$Uzh$VKizcQNgjgd-D-WRHVEzUjUZjuB!XHg&e-+HFkbVzkUdG-w?&Fe+Nl*$ANMX?cg-nQUL/-w*WTNrbdKgj/c*yXtZ@;PGVvi
check prop:0 10546 tc?oTJ%gxbNoiy$HPBNDlmZxRPV?S@F-Wf!G;CSGr$&LOWqr1KHxcp/@eDN+dneab1ga%XtcJUvlkCBAdqWG;k!n-UYQsdR/ELAfdW.PMEAWDd+YrqC
check prop:1 0 -p%@LM%mBZh9216tw;.gQbPxI%CTrvYSy%bEGEguWcxRPwcoWaILwOHwhRVuc$VFsCdodE*LfOJ&M-nripHQKqda%J@gSYujbtEvJkYrKxbWTV$lsrHaf&OB
check prop:1 9332 GkYx/sYsapusYmCYPiTnRkXFTv;sB-fefbgY/H?;HpO;aVmeaOFU1hOXZswGZE*bme+AdJPcxsvDvy-EVQIkn@-au!%IvI+y;EDAPmn1hXjJ*b-u1KeZa%WL
check prop:1 9452 mab1omM%NsyUXciTNltfucSGesANMuNY%jh/%kcG/darAOIRHPlGcAtVTENQ?XGN$eYNJtEogIpYfqxI&PReMT&+JQN&aejofbTrPt;$*XEH*bcdzZydkr@Y
check prop:1 9572 fNkJ/1Je*nTbU+JGS&v.yjVn?&rlGAdBD%gm&%NTekR$Id1efo&T+PkEyRiOjN*MS%rapAeWaH/AzYZ1Dyb$L$PdHXQfB!W1/FQp.p@JODS+BCWe%1u*rd?w
check prop:1 9692 %GZGueNw?c&xSpL%GwaR1dqt-Rtvms;xjGb+XKc@AjZ+%+*@Q!+zEVgGSYcvrcXZ1pAQI1mPdsY$d!wGO1zlsOHoIR%dA!ygo/AWbrWcf*aDqfMBs?kHNa*l
check prop:1 9812 RyFZfzSYfaJMNOZpXhnf&GtwKvAIlU*1$pIdO%Gm@CohOVOJACGCfxLIm+$bkZe?n;zCgP;HGH$uyidMBaIH1eEx/A?nDqrQGanFilJsyWOj/vbsVXez-sUh
check prop:1 9932 *-LvLtDOyxELZOmEJe$h.Zx1X/ZVDiqipF!cLuZ*1KpU*F.$FPTFEfi*Ts!-jNDei1AGAR$l@aFPkwrkYijEhK&CM-uZ%+bEBymb-mti%/$t&C?tCfPoEYJ%
check prop:1 10052 CZM*&biTYGkIVtHNitKv1uvR!1B$?W.dc;ceZO!SjpswI;&dRbk!?.iLgw+g!kRgpjYVRUl$x;dK*&!;1/pBFn1!Xsv&bEnZS1erqKwSqjKG$Ag&cKNcDQv%
check prop:1 10172 D@YMqXw$dUoY?oOguJ1ylsw-ejftdvbwhgNvQDfV*xWJp$uyjnGJi1VHWiqG?$NIbvh.HsJn.w$+VaAKN?XFB/LrRP@.v?P/-;YpdpPE*%cGxHQCe;tVn!pR
check prop:1 10292 DzPJqgFSM/$JSq@iol*jTNUPnd!/f.;1pEYHXCtkIGDqaKbxXZyOW?maRSePSbew?1E!sh*1eTG$h-ds&ycH%.ogU1Rk/QfqTV.o.dPrLUmqCOEs$GID1.jK
check prop:1 10412 MuXl.;+pXz-pz.$lXOMzP/ofSr%h$ye?kpk*ehpU;f.ziZIFusI-;atES!z+@YZHg+nk!Wftg/n-gZJ.wEur*FPu-.WFVdtYFO*pRTP%HDTGxBTEq+AvDPuB
check prop:1 10532 eLi!kt%r1Lfh@K!l$AwqaCcmsbm@;diqWxp;X%Ck+JfCLebzo1YoMPpG!tQtRHuX;whMwECQMKsyNOQ1rYrqIcjFYk.JAFNRie!JsKbZUB?!xNpGEG;Ltcjx
check prop:1 10652 G&$cFUX;.FGcSm
check prop:2 0 ;lF?UJ@&k%N9216j?XxwsEFoZnTi!UeKsWX;+!cWpNlprOUrK?tP?AzgAyIPrPTLtl.WAWhiSd%p?boxugqILjnKY*Bl&d1Cjq@tpsyGc@+jNfb+.1SOgdY1c
check prop:2 9333 us%.spbNVhLFKNV+%ZqSJcOAvNKLo$T?yNxGZRQTb.py&H.JVSZ!hYw%K-WhOhXickzYCjVShSYOupEUDs?S+GUYC!LlxfKi-vERVfQ?x?H@fC1eMDN-?v.Z
check prop:2 9453 cFSI@KFkdfNTBZ?/Pgm@vDljW/MK.%y/r!.fCiPqGMJaSltGziBptxVLVo&nGFd$l?s?AQt@GYqoSqXhJE-uxnIEWnUpE.1z+uc.XmqupNhRtHBWR%E%1dol
check prop:2 9573 r?VeoTRNUpwDVdV*bE$vIPdtvRgPRzvWl;i&@JVwXn*G@.abwQpah!myfBCJWKDY1%xN1UQIK.wlMnqN1%QTb+XANDO-$YHnKuf?kyK.sv;Eg+cEMvtuWPy;
check prop:2 9693 kaNyiqA1Mk1fG.O?H@&.wQxbMgkcmMB.tgYcgvNRIBrqznXSwvGqp%GE&fDPJ-qb*!mdEUf-xXyoRuJ1n/tT-.ZGo?SmNi$XVnBpg*SQ!D.ZlvTkI/YRFPJH
check prop:2 9813 xNcn+?eqdJ&-QOy?M.UMDe-d/!meth-UXFLReIobkpgSGOfN-zbRZuiwNBoxm.H.lFrCUlgGlwkj@ZAn%$rPzj!BDnw!zaoRd+e.aGDIOL1/W/?pkagQHfln
check prop:2 9933 $.L*mxh.MbVIxJFDP.sLwsyqC@U/T.YLHAbaT-?La*REASm+OKP&edfWAaUx/C$I.*TMaSVkTdGYUt;Q&CuMeNs!ubFf/1LHCk&X!xEW!y?QSm%FtQxEdfl@
check prop:2 10053 PFATwMtHArnaxXlg&G&ZYnEcksyQ&vfybPKEZkvFvRucVcTG/!ga-I/PiCKgiUlA1EeMOuB1!$xrhphSTPF&mzWUji?jYdAFlLkdwizvKDrW&zVUKu@qDbOc
check prop:2 10173 ylgFdKGKf$VTwiu@u1V$*q$zMzu1JxJUaM/rje*ui%yx&Dc&k.PrARwXWzeNicZrV1@BuA!$VRjh+XzSjAbEl/.&FxE*lglUCY1yaRqmdExaSgRwqgh*/WKS
check prop:2 10293 KC!jdH@.AsAjBU;gdcjw/e/NpER%XVDtOW$I?Z;xH+xEs/TKQIFH%x*xJg1$cd$Ydsk;@q.XDxDh!uB+!WyCEl&DJexjdmFZxmkgSWmoesbZfTO;LIJMSW-/
check prop:2 10413 UDtAsN!zuqa/vbRL*C!sGlLRWZgmAvcGtwJXKxtXg.mB!POXB+d@q1AaxthC*vyMP*N-XwVPFMTiyHL?$j;zBZlGIC$+eia+OEnQ;Vz1R%AOY+h%E+eXF$Dw
check prop:2 10533 N.*@;UVtyRCTfBiYkBUvckHjVJoi&pOpyFHxZ*W-xSenVFlme/AD@xR?1Lypjf$CBI;%gJurKNb.!qADsgT&jMGwqabl1gETSjmtLPnIp*rsel$JYau+D%Qw
check prop:2 10653 lBrj+&a!kpzpkxdJQI
check prop:3 0 vWIGYKVINy@9216na+?y-tn&VGi?VhB%C%iAt$Dgxu!lqTEmPC-YF-vBoe%KH$uoN.Ro&SMVfEj.FAKUx&GTDWZwTSe1h;1umMBzgJFj/VnqPQv$rQ!P*zkI
check prop:3 9332 lDVTtgjK&eC/%!PAVbZuedIUipE!cUdKmF1WwXW?c$xFIScMLgZQiM$dBVsBTbwj%kgL+F?ktxk.cb1v;glkf./isLRpBfSpDJ*PapQzc;moka&nPD1s-yU$
check prop:3 9452 lexSvkv.*nmMmdKzZ1.TWxsE/M&N@CA%ic!$iZezsusY&$WaxpuWS@gdnrQFgI?ObVvfNvCbrpt$EbamNWu?1-y1TPl*/t@*Bm%UAUOgOteGMjJkvmy%uSn.
check prop:3 9572 nHykQVb%Qb;/zRd;aApZfGRonPyR?fNru$1cM@l.$gZojNHyQufGAJTI&KydFTOmvBPHPAB@O%/d-VjaoF.btZqJmj;%LjaT%VnAehPCJWEzg;XI-1eVhn?-
check prop:3 9692 UeDqlBAa?CaSOtpkr?sPge@mayHkPtCshIviOHQaT!QhDg?Ns%$F;jikf$XcJNl/ysxyvPoU/aUu/?hpwDblPiT+lB1Vnge@wfKewlL.wuboZ%yA?hw/VBJn
check prop:3 9812 pNEqybDeaXRcvXOL@L.iE%AN@O+fIAjgGi!FHKokeiDvVwQr&WQgW%WmGAJXHwFGitdW&kmP;EU%H;X+H1+xowuNJRvhL/+zIi1UfCmTjO$@v$lD1&cdV%&.
check prop:3 9932 vk-woVxLl?vUj&1XncsROvYwsP%yxqjnsDIFrPM1lmQWNwcCYu&+OLIOKUea+;uTDSkWo!qaiKod1ncN;rtCRDKPFM!pKfZTw@*-p?!+bBQZ-Ze;k?dHDZvF
check prop:3 10052 -G-c1gKk;o.qi&PcqdEiTjs*KatGHMmtpHUJ?1dr!VTI$esEtfEvGRp!Rp?ZEBhRnBmsBLgOcI@T@X?aFxUavdaS.grRhgEMHNp@FUwG*ZGC@?xFtCdPWLAH
check prop:3 10172 dXyS?KHW+Z/@Q-x;HKi&.JCsfhXZXT-eBlXejS%hn-y!lnBwJP&-z$-RIrb/a;x$C.tgxKL-qeuv.wiHQuPfyH-VgtQITXMht+;mGNbRMAtx.CfX+Jsb?Wzl
check prop:3 10292 bw$tvrmJP*uQJvnaDTwjVuXjiEM&D*.bg?Q.RMaO+FL.gwiR&T.ShT*EiIrgjSNfb!g-1@ytB%vyF*%sicVnwgBF@F*ioN-N-AKxbk%rEhIhC+rD-b$aymcb
check prop:3 10412 cCkaFkfZDI?ZVac1.em?HEAv*oA%F@-Y/TCWkZ%AbEzo1xYV@usH-yWIwmYG&PUJPaPi*n!ilIAmWTivth?M+1wSmc@$xh$F;DC?TbfdVJV.+-ied%PId;P@
check prop:3 10532 tJe%ZUIrN/D+oqd%JF-dgZcAGL1o@!rIVDoyisgHhRI-!MjRx-thK/;JQSbHh!2PcEvg&?uMwnYuB*iTH%pgPFv!IaI+lk%fMNXD.ISA*pfHBx-PZKHlWkbf
check prop:3 10653 CPKOjyncIBoumdpRCAUlge?
check prop:4 0 hHOt/iN%Qzp9110zNR+uN+?VIwRxZ-pQdq!LYZ!-YZ/UazspS1gOeXSTN*sjfjmCVb*&oZxA-d;1tGuCwIoYJiGicuVkUZXm-pKWAMuSyF&-$&yD&j&guyqY
check prop:4 9226 eHfDTsELEyw/zdXEDt;RQAjzt/glj&FECAOeEbNTrjWN/B%LISp@QS/BphrqsoCR$@aI.yVeimN@IdSdpfFlhzbWc*meKbeTO.ZEnb+yBbNnZ!1KMLOrx%Rz
check prop:4 9346 rhjdPdvTnvSdCof$oct!iRwSh@NI%.jiToSbKYVNreQCHXnLl%nMeFYp-;anpNZRgYDx+zapdYyJTLtXxoDw?aBOpdi.L1ryqSdJ+.varjPltAsya1Jae?o&
check prop:4 9466 vhlJ+WMpy*CBmHVNjotoxMfiTMqWwM%fdXYonlDVkWIOFTysh+FBTXFXDqwgdhYLn*tlnpD/DgR%h.l+geB$Th@JogOETmOhYcw;kDf%xUNmiTDrCxySe.sD
check prop:4 9586 ku?KnpyTP*jGZYJWvEoW1&jRy@rs*@?!UN/jrmUPJQbVwbPSb*@yx1EQIfeTlRs?CEkOfmND?GzKujx+JH?&KTU$&gyVG;pkOtBHYdTr;U?BWQYqpIrPI$X@
check prop:4 9706 B-IeyHjvgSpJaM*vLtRN*QHMBvXEGZyp+%VQeHm?pwkqjR/QsdAvo.@%NBaGzi.hb*uP!SOFNUxT+fcJ+k*P.t%R+EoZYS*/+N?oercHS!fFRIt/&KCpWUaz
check prop:4 9826 TdYLrEHZBgbP+JtsfZpR@pglMETuI?AHF;ziNENdaGgj/Xq;aqOWHirB1R;mSMoWyKOhFpBqHvW@k+xOUCyY+dMrcZ!V%$Ke/N;%z!Ov@xWuBdrKEi;ykthb
check prop:4 9946 WzHv&-Xi1o@ghPMTXgIo+qQEAcNOdMFaVBtKpdUvMgVjTSRrZ;XrL/LDJuN*?yORce$-/J1RkhlfGnY+!rPEipyms!R?verqYovqZbhIELXbx&rop!z*ZP;F
check prop:4 10066 pKUsn1aLEFCxMIgDnTds*WXzXAPNBc-GRzqOR%ugXrGCTet.AJGuhy;AFASuFBPD-G%uYtgcpYiexH!@yVTsbdeZfxVkx/!yup+i;SkerzYX$nE-%X%XSx*S
check prop:4 10186 DPIRyDEyT;q-ILXjyrHogDW;dWIC-&Wa1lMfrEBckCVQGjN1?U1TxIRVmcIL@BrItB*N1XVvh;krkW+o1;rlBntz@jqn*$mMnVJ1bBrMxNEWUogCWJtQwW@E
check prop:4 10306 qNGU@lPuAGKZhGK-Vg$GlSdVGj/T?FI+FXRsk&w&zwnlGek+HCGZIGz@kQCK*r.;tkn1e-+%alRN!IlBi!LIAae.VFGv&xB!*M%UJOqLCdVh-onid$.QYceT
check prop:4 10426 wygXRJ+DzZ1G/mFqUDqH!;&.EYZEuGpohNF-MRTHbt1KxyrSjdJYJ!HUCoMTK%X&1NkVh1AcdEpl$.tb;@rPtyMRlyL;F$ibxwnD*j;DPasTwlUV&O/wUQgS
check prop:4 10546 j@jbgnUwunYHVW/!aET.@*VLlewzTPkb!Eze;lNBMzsCyQqfs%kiIG/dkSaQJHukGJue$C!O;uIAMcyH%q.pTWMP.tsvaw;Dp$s/d-*OHnQR$1DWkdJ
check prop:5 0 WPRBXWq$kt?1910CQIBsr;%XZx&PHBHp/;LMykzZ;GLtj!U-ztdKIksCb$XJACTYJv1kuRHTy@m$zvDnSNfkxJSb+1nXjnEFpiVYg@Gf@o%ZrfJAbtSeEekV
check prop:5 2026 ziMtpUOGlXIfz?NYV*SivsNqutNQG/hmbB$Wg%isYJG$gB%TR!%BVvyzSlnQBfxOdL;FoYyn1FlTekysgBKr!uNsRu+!@J+clOuVS!nVLpxT+gAkvaMFngDc
check prop:5 2146 LOq;S;G-buBa!mqu1dGaw?tHc$gy*m$qWjf/vBtihXN+o*gMTYxNwUjumjh.AqDykWvVyVsL1VwrRAb/KQ+S?EDHuM1ZnXb/qrGxglAgBqwo*IRvrJbwguE@
check prop:5 2266 nhgzrdu1ThPgtYE.DWNCTy$NTC-ZzIaiRo.zg&iQIFZ.cuh%rgAad@VCY.bTFgPW@ngPxMBNfxvYyJuCvZ?aNcsJfn@a&j*-q*ChqFhC;Cq$kVYDl/ToUtUM
check prop:5 2386 YSRSQ%$/PXnJqE.KXUqQWxKeXjSKtxpvBJewPDc$aZpgboInQW/zC!YBRfdiFo1dzmxa-$H%1$!bFVsTdt;fplysiQPA/d!%mJV!mulW+oAZmCAIpua@dwks
check prop:5 2506 k$xG/f!aTMKc%xWdl1q@%RT!HfBuKPwN@Wgnw$F+yreO*FhxcxBJEJv%-1yw$H+J*QgKy@pMWkTLj/fdtjxaqIOIzqg&ykPS;mHar@;K-.za1fjWKIc-*zc/
check prop:5 2626 R;MkKnTzhTshzVCJCN@mBTmlCyYmNqFPQmZJQzSan*AxiKoJbtdfgtHdJAamV$-PBkei@-I2WpWywc/GehmiziDiVw.mSn%ylANrYLzhKilie%PmQumsC/eH
check prop:5 2747 LrpPAnBX&Dv
check prop:6 0 vLV&@UEDwzy3693q&c+J.dIwAsK-A%A!U!czPOXvQyinhRI&Sj$gYH?TvTlyaBuyADB&TuhjGF;kzQOos-dbkWi@+LYA?@u+-lWp+RpLIv-cR./EomeMbWFC
check prop:6 3809 sK$QvZ-Izu.UjhLs.hT!uTmeghgJbLJsqfLYZAlpuOZ?l?&@Axbze@cCNMkwEHXsBKHMGmYTex;D+ibDgoUGZ&yF!p!ZNEQWU*VEvWfLqEFziGT?txIn*xJB
check prop:6 3929 GT-RF?Vn@NoNXBhDK!h.-K$wF*TLiymfpcOUzed!xRfQBY$cW@LW$Z&nI@j1HxcicYM%FZctSTBoLY&UhzasuM1a@$J?WPOLo+v!$mLfP%r?sN?c/ZCL&HeN
check prop:6 4049 VuVYZr!gMAk$?VzQLsvlNKvDjWP?*&k+ThiT%wUriM*$DEMBQycZTmrd+SPsReIP+MEGN.iZ*ncOHgN/YXW.dSQNk!zfLUpmb$z;EH/NJN*exk*-1.v-PQ1v
check prop:6 4169 G;HF*yWyHAqKk;LyJO1QjoyV/OwbhqdbkzkxDX?cKkTRQE!Yr+WDaFE!IE;IunvEOblCern!$Q&pBOhxqpIPLMk!p!mWgP-oJIKzZArfM!DeyhwhRVi&vrfA
check prop:6 4289 KOH/MCpEo;dYnHOaUDd+SmwZ.nj/$;yME$C!K;+FtgrPIo!ovi@2x.YMrdbPymiSvb*rwPjyMDPlhDLnRl!ZQqwj%*VWRQpdx.QUu!sGnY.WPeoMxBzMiz;I
check prop:6 4410 uFB-H$/*iPE!xfUzWrcuz$iFD1frkwVSbikTX.?a/D?SxG.f.q!wkLBZf-IE+zlG/q&HUdJ1/GcA!jZLtIK?CgFXvH!&YWilPUxb/UNx.AQFsNjR/nNGXuZv
check prop:6 4530 fvOtoJ+SjRtHTxAkRaS%lXekY;l@.WykTYfzHd/tGMucs-FtUzuUpX@WYDxC@t@+ICNjU*tjcIrLRkWolk*&XERjvmtInhcXPIErRAaIg/TaWJfWIcFktR@i
check prop:6 4650 mC1-XYXKAbnwz.JkMAwENSH1cAnSJdr%1JPfgjWBbFfeTHJWLK@Yx&1-i@XYXsEjbkhSvF*N1Ew/UtBFDPvcabT!rDsAzUTe/UaJNKQXFkm$wVcyW$+;FI$Q
check prop:6 4770 ZaXH.-$.X;hf@aLPvF@c+u1OEMKvhJ&kxLTf1et.aC%AadIEFVjKDIuJkY$MY1aZV.rCuycZnr$DqRiQu-ViF&bQ!/wfc+SXk$P;Fg%cstiPql-QlM%mxQ%K
check prop:6 4890 ?SuNrKkhgz1QR.HOXg*AeS@pujSu/N;k!BT;uVkKsWrjaFz!FZlbftjhTO;?v$glYkyilZ@pCea%TaXtrHS&VdXIfKlMWus$mPeTe/Sne+N?fmDtdsqHEqwq
check prop:6 5010 e/yxtYHQKrHEq@zXVXwVJORf/$+GrTZ1HPtOaqtNWnNEiejP$LpdZUb&?OeVh.vpuv.PzBHEAFlW$mnALuxn.;Ft+aNQO&mYC$htsuOxS%?sucCA!PpEwr/v
check prop:6 5130 ;yrvy1rqG@duWPbtCb/pkbPcUL;H%kEdDQG.&$1N@TbZNLEI$jlKW&WPRscr-FZzB.Hjn/O&gcKYcJROxa$UH@Elk&+Ik;CiLxGqIjPcm*WN$*EWKBP%XV?f
check prop:6 5250 CLlvEkpuLxUIzNg?&gp*.gG+Z%UDalEj1Mml1qNTkjcFTH-Jf*flI;q.+Mu;iTL&HotUxscz%Liu$y+Tc&rA1NG+rwSe$V*o%MNZeo+dfB-ETiI+XIxMa.Jl
check prop:6 5370 ;tv-T1$dRSgIcBeFn&n$jHEIe1.V$hjMV;ndUSaLyhPhtYyj1R$O?SDIsyCy;%lnGj
check prop:7 0 oZxYfxbToCS6457qPsNpbeZYwN-gpRmtSpTo+pcsiflv@sIgDSrxzKlKiCw/fnfAKJQSyI$zNi$.GySZlPfNVsawqtU.+/qJ.UadS1clSTC?+ie%yeiVO+DB
check prop:7 6573 ZvqA?nUJbCJhoVZ?BxPky%H/c/xFbtC1zlSNrUhzRMLDkBv-W+XGvum.rMX%HFHBRHy/qGUZ.TjR*!O!.CH%ftxkO&aX%BXfZ.@HSrlVwUrP;kPWKJhqnJ/1*
check prop:7 6694 sJOvk*pSa?LVyQ!1iODWEhGHG+YLpJHjodf&dYN*DuatsgLS@Yi!&jQ.beliuZ1x+PMIEB.zAGaWR+RF*?GUlI!e/o@fqdDK*-o+hMCpwkE!e!f;OlMTScTz
check prop:7 6814 Ya*ZS$tp1q-oDLTg%r1TeTgZiRh!Msc$tTWzyKpVOlnt.uvsmlO%r.dKe1tuflcW@z?wKcqyG&vC&sZKcPw-IHfY*e&%-wu!iXo@eouPcA.LyXH1?@+ofIpx
check prop:7 6934 sTEb@fy$i.sWTGPZUhBHDBheiKclnZ;jvD&G?AmayivcDJk.aPd%vXywFqhN?DFZjdJo!kG.&R;RM$lwIwlBmysZs%.s!$ONdvApo@cZa?KV1A/!F?qNb$c1w
check prop:7 7055 f*q$R-BRjHp?WQRsXCugX/O1toB;Awx*PrHFrHf$?iRBu-khmgGihcSoX!l-aKd&acTkxAXuBYxjQbP*1M1gF@tRzeX?r-ajkOMID@IXAkJ.lh+asBFgx/ld
check prop:7 7175 h$uZKmVPC;Pr+Te%$+dGVSi.lSupicJgbusCRmOyChcfKMcLJ1?Qpje.mjqpjzBN+rDaTK*y$&MWnSqiRjuqW+-m+wtdom!VZ!Ndh/mKOiGFaJbipEgc?$NH
check prop:7 7295 wlrZoWd!SWOoJc*g$NuiuTtgKip?sWV.s%EjOqKehYGqb;QB
check prop:8 0 O/JMfX/LMTb8322KXAUkeBzGFJmGUcPChjDqMt?vMtQCXo?Ps!Jw*dnuHVkK!G*GgdzChqO/RwlyF$;PrA;zINsgaMpR;e1wELTaqyuOuQoh!fDp$B&v!KyH
check prop:8 8438 DWIn&YthXHa&1xltwZS&pWfWXlsvqAFYmn&CSHevCyZTeZ-Tqe/FLdRs-acTEK.WqzFP*-1rcDqXgs/LN+amcspAo!1HDBrUVsAKNY1zxRU%pFfLUQehDidq
check prop:8 8558 WyVW&cGIJXor*BmYEniVWo%*jOrB-C/nFiBE.tr;RL.RbjVHJ?AXAKYTR1IjYJaNr.kF+y;!jZaDIEcJWQM!omjKju1BsGd@LZPolznYT1Pp+B1dc$J/JceW
check prop:8 8678 xMg%lqlCU$;F?y*dQDegf%QrtoctAOo!;beu!ie!oI;gXCbsbPzS&HDY@J%i%kY@;NHnLFf?bHYGCeuwaQBy!GTC/Tfbd.d.DG1-qED$Mfod1VdWzfUPYis1?
check prop:8 8799 pI;I&b@HU!A@-w-E;DGA&F&YBp@!+$qfsiN-sdHQZUpaW1Nr$Qlwv@uoE;&pjYDwUXjP?!MxFWPpOsRHkuzE%D@+n%l@k&;OpOH$E*Ti/HF.kq%aQsW&Yakr
check prop:8 8919 QCMUN@lgTpKUo/EpL+DkLTkjvXw!s!H.gxq&FMBRs$-.keJqzQ&AsQGRp!jcK.YNaoDh.;PI-gCZdq/;D1NKBhKdWFTOqYnTOjHTKA+VCqs.;&tqectSmngw
check prop:8 9039 $OHMiFRusichblUjkKnbI.xbvMJwUEdKj;ePHjAmU;@1RKsOQbmlfvX?mxZIJj@WAJWw
end a97230139b78d003
