pogo-replay 2
recording rules=2 ticks=8231 finish=8231 carrots=0 facing=14 marks=autopilot
identity name=furnace map=beb5f7513bd3afac tuning=1b33dbbd1ffb509e inputs=2a6bd69660db6b2f ode=bb85c73917633a6b seal=26d00b9d5dc45f28
rules 2
level furnace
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

1 move=0.1,0.9 yaw=6
4 move=-0.05,-0.2 yaw=0
8 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
3 move=0,-0.1
1 charge move=0,-0.1
6 charge move=0,0.05
2 charge
16 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.3
4 move=0,-0.1
12 move=0,0.05
12 move=1,0
4 move=1,0.1 yaw=359
4 move=0.9,0.1
1 move=0.5,0.1
3 charge move=0.5,0.1
4 charge move=0.3,0.1 yaw=358
4 charge move=0.15,0.1
12 charge move=0.05,0.1
20 charge move=0,0.1
16 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0.05,0.25 yaw=5
4 charge move=0,0.3
4 charge move=0.05,0.4
4 charge move=0.05,0.45
10 charge move=0.1,0.6
2 charge move=-0.1,0.95
1 move=-0.1,1 yaw=6
12 move=0.05,-1
4 move=0,-0.25
4 move=0,-0.05
60 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
40 move=0,0.05 yaw=5
4 move=0,0.05 yaw=357
12 move=0,0.05 yaw=356
4 move=0.05,-0.05
14 move=0,0.05 yaw=355
4 move=0.15,-1
4 move=0.2,-1
4 move=0.15,-1
8 move=0.2,-1 yaw=354
4 move=0.15,-0.75
4 move=0.05,-0.25
4 move=0.05,-0.15
4 charge move=0,-0.1
4 charge move=0,-0.05
4 charge
8 charge move=0,-0.05
4 charge
8 charge move=0,-0.05 yaw=355
2 charge move=0.05,0
2 charge
4 charge move=0,-0.05
4 charge
4 charge move=0.05,-0.05
4 charge
8 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge move=0.05,-0.05
4 charge move=0,-0.05
4 charge
8 charge move=0,-0.05
4 charge
9 charge move=0.05,-0.1
2 charge move=0,1
1 move=0,0.95
4 move=-0.05,-0.95
4 move=0,-0.05
40 move=0,0.05
4 move=-1,-0.1
4 move=-1,-0.05
4 move=-0.75,0
4 move=-0.4,0 yaw=356
2 move=-0.2,0.05
2 charge move=-0.2,0.05
4 charge move=-0.15,0.05
4 charge move=-0.05,0.05
28 charge move=0,0.05
4 charge move=-0.05,0.05
16 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.1 yaw=351
4 charge move=0,0.1
4 charge move=0,0.1 yaw=350
4 charge move=-0.05,0.15
4 charge move=0,0.2
7 charge move=-0.05,0.25
2 charge move=0.1,0.95
1 move=0.1,0.95
8 move=-0.05,-1
4 move=-0.05,-0.25
48 move=0,0.05
4 move=-0.05,-0.05
76 move=0,0.05
4 move=0,-0.05 yaw=358
8 move=0,0.05 yaw=3
4 move=0,0.05 yaw=4
4 move=0,-0.05
4 move=0,0.05
6 move=0,0.05 yaw=5
8 move=-0.25,-0.95
12 move=-0.25,-0.95 yaw=6
4 move=-0.2,-0.7
4 move=-0.05,-0.15
4 move=0,-0.1
8 move=0,-0.05
4
4 move=-0.05,-0.05
4
4 move=0,-0.05
4
4 move=0,-0.05
4
4 move=-0.05,-0.05
8
4 move=0,-0.05
4
8 move=0,-0.05
4
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05 yaw=5
4 charge
2 charge move=-0.05,-0.05
2 charge
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge
4 charge move=0,-0.05
4 charge
8 charge move=0,-0.05
4 charge move=-0.05,0
4 charge
8 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,0.95
4 move=0,-1
4 move=0,-0.2
58 move=0,0.05
26 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
7 charge move=0,-0.1
2 charge move=0,0.05
1 move=0,0.05
4 move=0,-0.6
24 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
52 move=0,0.05 yaw=6
4 move=-0.05,-0.05
24 move=0,0.05
16 move=0,0.05 yaw=8
4 move=-0.05,-0.05
7 move=0,0.05
2 move=-0.1,1
1 move=-0.05,0.95
4 move=-0.05,0.7
35 move=0,0.7
1 move=-0.05,0.7 yaw=4 pitch=-4
1 move=-0.1,0.7 yaw=0 pitch=-8
6 move=-0.15,0.7 yaw=358 pitch=-10
4 move=-0.15,0.7 yaw=357
6 move=-0.15,0.7 pitch=-9
3 move=-0.15,0.7 pitch=-8
1 move=-0.15,0.7 yaw=356
3 move=-0.15,0.7 pitch=-7
2 move=-0.15,0.7 pitch=-6
2 move=-0.1,0.4 pitch=-5
2 move=-0.1,0.7
2 move=-0.1,0.7 pitch=-6
2 move=-0.15,0.7 yaw=355 pitch=-7
3 move=-0.15,0.7 pitch=-8
2 move=-0.15,0.7 pitch=-9
1 move=-0.15,0.7 pitch=-10
1 move=-0.2,0.7
3 move=-0.2,0.65 yaw=354 pitch=-11
3 move=-0.15,0.7 pitch=-12
1 move=-0.15,0.7 pitch=-13
2 move=-0.2,0.65
2 move=-0.2,0.65 yaw=353 pitch=-14
2 move=-0.2,0.7
3 move=-0.2,0.7 pitch=-15
1 move=-0.2,0.65 yaw=352
6 move=-0.2,0.65 pitch=-16
5 move=-0.2,0.65 yaw=351 pitch=-17
6 move=-0.2,0.65 yaw=350
3 move=-0.25,0.65 yaw=349
1 grab move=-0.25,0.65 pitch=-16
1 move=-0.25,0.65
4 move=-0.15,0.7 yaw=357 pitch=-8
4 move=0,0.7 yaw=5 pitch=0
4 move=0.05,0.7 yaw=13
2 move=0.15,0.7 yaw=21
1 move=0.1,0.4
1 move=-0.55,-0.2
4 move=0.2,0.1 yaw=29
4 move=0,0.05 yaw=37
4 move=0,0.05 yaw=44
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=52
2 charge move=0,0.05 yaw=54
2 charge
4 charge move=0,0.15
16 charge move=0,0.05 yaw=55
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=56
9 charge move=0.05,-0.05
2 charge move=-0.1,0.75
1 move=-0.1,0.8
16 move=0,0.05
80 charge move=0,0.05
4 charge move=0,0.05 yaw=61
17 charge move=0,0.05 yaw=62
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0,-1
4 move=0.05,-0.95
4 move=0,-0.25
4 move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=70
8 charge move=0,0.05 yaw=74
5 charge move=0,0.05 yaw=75
2 charge move=-0.3,0.8
1 move=-0.25,0.75
4 move=0.05,-1
4 move=0,-1
4 move=-0.05,-0.8
4 move=-0.05,-0.2
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
12 charge move=0,0.05 yaw=76
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=84
4 charge move=-0.05,0.05 yaw=92
4 charge move=-0.05,0.05 yaw=95
4 charge move=-0.05,0.05 yaw=96
1 charge move=-0.05,0.05 yaw=97
2 charge move=-0.6,0.55
1 move=-0.65,0.7
4 move=0.3,-0.95 yaw=98
8 move=0.3,-0.95 yaw=97
4 move=0.2,-0.75
4 charge move=0.05,-0.2
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0.05 yaw=89
4 charge move=-0.05,0.05 yaw=86
12 charge move=-0.05,0.05 yaw=85
9 charge move=-0.05,0.05 yaw=84
2 charge move=0.3,0.7
1 move=0.3,0.7
8 move=-0.25,-0.95 yaw=83
4 move=-0.15,-0.6 yaw=84
4 move=-0.05,-0.15
16 charge move=0,0.05
4 charge move=0,0.05 yaw=83
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=89
8 charge move=0.05,0
4 charge move=0,0.05
9 charge move=0.05,0.05 yaw=90
2 charge move=-0.1,0.45
1 move=-0.1,0.45
4 move=0.25,-0.95
4 move=0.1,-0.05
8 move=0,0.05
28 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=98
4 charge move=0.05,0.1 yaw=106
4 charge move=0.05,0.1 yaw=111
1 charge move=0.05,0.1 yaw=112
2 charge move=-0.45,0.8
1 move=-0.4,0.75
16 move=0,-1 yaw=113
4 charge move=0.05,-1
4 charge move=0.05,-0.75
4 charge move=0,-0.2
20 charge move=0,0.05
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=121
4 charge move=0,-0.05 yaw=129
8 charge move=0,0.05 yaw=135
4 charge move=0,0.05 yaw=136
4 charge move=0,-0.1
5 charge move=0,-0.1 yaw=137
2 charge move=-0.25,0.9
1 move=-0.25,0.65
4 move=0.1,-0.9 yaw=138
20 move=0,0.1
4 move=0,0.15
4 move=0.05,0.15
2 move=0,0.15
18 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0.05,0.6 yaw=139
4 charge move=0.05,0.7
9 charge move=0,0.7
2 charge move=-0.05,0.5
1 move=0,0.5
8 move=-0.1,-1
4 move=-0.1,-0.6
4 move=-0.05,-0.15
4 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
12 move=0,0.05 yaw=140
4 move=-0.05,-0.05
8 move=0,0.05
12 move=0,0.05 yaw=148
8 move=0,-0.05 yaw=149
1 move=0,-0.05 yaw=150
2 move=-0.3,0.8
1 move=-0.3,0.95
4 move=0.05,-1
4 move=0,0.3
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=142
4 charge move=0,0.05 yaw=134
4 charge move=0,0.05 yaw=126
2 charge move=0.05,-0.05 yaw=118
2 charge
4 charge move=-0.1,0.1 yaw=110
4 charge move=-0.05,0.05 yaw=102
4 charge move=-0.05,0.05 yaw=94
4 charge move=0.05,-0.05 yaw=92
4 charge move=-0.05,0.05 yaw=91
4 charge move=0.05,-0.05 yaw=90
4 charge move=-0.05,0.05 yaw=89
4 charge move=-0.05,0.05 yaw=88
4 charge move=0.1,-0.1 yaw=87
4 charge move=-0.05,0.05 yaw=86
4 charge move=-0.05,0.05 yaw=85
1 charge move=-0.05,0 yaw=84
2 charge move=0.4,0.75
1 move=0.35,0.7
4 charge move=0.1,-1 yaw=83
24 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0.1,0.45 yaw=91
4 charge move=0.15,0.5 yaw=99
4 charge move=0.25,0.55 yaw=107
4 charge move=0.35,0.6 yaw=111
4 charge move=0.35,0.6 yaw=112
4 charge move=0.35,0.6 yaw=113
4 charge move=0.35,0.6 yaw=114
2 charge move=-0.4,0.7 yaw=115
1 move=-0.4,0.65
8 charge move=0.1,-1 yaw=116
4 charge move=0.1,-0.75
4 charge move=0.05,-0.2
4 charge move=0.05,-0.05
24 charge move=0,0.05
20 charge move=0,0.05 yaw=115
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=123
4 charge move=0,0.05 yaw=131
4 charge move=0.05,0 yaw=139
4 charge move=0.05,0 yaw=147
4 charge move=0.05,0 yaw=149
4 charge move=0.05,0 yaw=150
4 charge move=0.05,0 yaw=152
2 charge move=-0.4,0.75 yaw=153
1 move=-0.4,0.6
12 charge move=0.05,-1 yaw=154
4 charge move=0,-1
4 charge move=0.05,-0.35
4 charge move=0,-0.1
44 charge move=0,0.05
4 charge move=0,-0.05 yaw=162
4 charge move=0,0.05 yaw=170
4 charge move=0,0.05 yaw=178
4 charge move=0.05,0.05 yaw=185
4 charge move=0.05,0.05 yaw=186
4 charge move=0,-0.05 yaw=187
4 charge move=0.05,0.05 yaw=188
4 charge move=0.05,0.05 yaw=189
2 charge move=-0.35,0.2 yaw=190
1 move=-0.35,0.2
4 charge move=0.1,-0.75 yaw=191
4 charge move=0.05,0.1
12 charge move=0,0.1
24 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0.05,0.35 yaw=199
4 charge move=0.1,0.4 yaw=207
4 charge move=0.2,0.4 yaw=215
4 charge move=0.3,0.5 yaw=223
4 charge move=0.4,0.6 yaw=224
4 charge move=0.4,0.6 yaw=225
4 charge move=0.4,0.6 yaw=226
2 charge move=-0.35,0.2 yaw=227
1 move=-0.35,0.2
4 charge move=0.05,-0.9 yaw=228
28 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0.05,0.4 yaw=236
4 charge move=0.15,0.45 yaw=244
4 charge move=0.2,0.5 yaw=252
4 charge move=0.35,0.55 yaw=260
4 charge move=0.4,0.6 yaw=261
4 charge move=0.4,0.6 yaw=262
4 charge move=0.4,0.55 yaw=264
2 charge move=-0.35,0.2 yaw=265
1 move=-0.4,0.8
12 charge move=0.1,-1 yaw=266
8 charge move=0.15,-1 yaw=265
4 charge move=0.1,-0.55
4 charge move=0.05,-0.15
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,0.05 yaw=273
4 charge move=0.05,0 yaw=281
4 charge move=0,0.05 yaw=289
4 charge move=0.05,-0.05 yaw=297
4 charge move=0.05,0.05 yaw=298
4 charge move=0.05,0.05 yaw=299
4 charge move=0.05,0 yaw=301
4 charge move=0.05,0 yaw=302
2 charge move=-0.35,0.75 yaw=303
1 move=-0.35,0.95
20 charge move=0,-1 yaw=304
4 charge move=0,-0.65
4 charge move=0,-0.2
40 charge move=0,0.05
4 charge move=0,-0.05 yaw=312
4 charge move=0,0.05 yaw=320
4 charge move=0,0.05 yaw=328
4 charge move=0.05,0.05 yaw=335
4 charge move=0,-0.05 yaw=336
4 charge move=0.05,0.05 yaw=337
4 charge move=0.05,0.05 yaw=338
4 charge move=0.05,0.05 yaw=339
2 charge move=-0.35,0.25 yaw=340
1 move=-0.35,0.2
4 charge move=0.25,-0.6 yaw=341
4 charge move=0.05,0.05
4 charge move=0.05,0.1
36 charge move=0,0.1
12 charge move=0,0.15
4 charge move=0.05,0.15
8 charge move=0,0.2
4 charge move=-0.05,0.25 yaw=333
4 charge move=-0.05,0.25 yaw=325
4 charge move=-0.15,0.3 yaw=317
4 charge move=-0.2,0.35 yaw=309
4 charge move=-0.3,0.4 yaw=301
4 charge move=-0.55,0.45 yaw=293
4 charge move=-0.6,0.4 yaw=285
2 charge move=0.65,0.3 yaw=277
1 move=0.65,0.3
4 move=-0.45,-0.65 yaw=269
4 move=-0.1,0.1 yaw=265
4 move=-0.05,0.1
4 move=-0.05,0.15
24 move=0,0.15
4 move=-0.05,0.2
12 move=0,0.2
8 move=0,0.25
8 move=0,0.3
4 move=-0.05,0.35 yaw=257
4 move=-0.1,0.4 yaw=249
4 move=-0.2,0.4 yaw=241
4 move=-0.25,0.45 yaw=237
4 move=-0.35,0.55
8 move=-0.35,0.6 yaw=236
4 move=-0.35,0.6 yaw=235
2 move=0.65,0.75 yaw=234
1 move=0.6,0.5
4 move=-0.2,0.7
4 move=0.05,0.7
38 move=0,0.7
2 move=0,0.4
10 move=0,0.7
1 move=0.05,0.7 yaw=238 pitch=4
1 move=0.05,0.7 pitch=8
1 move=0.05,0.7 pitch=12
1 move=0.05,0.7 pitch=16
1 move=0.05,0.7 pitch=20
1 move=0.05,0.7 pitch=24
1 move=0.05,0.7 pitch=28
1 move=0.05,0.7 pitch=32
1 move=0.05,0.7 pitch=36
1 move=0.05,0.7 pitch=40
6 move=0.05,0.7 pitch=44
2 move=0.05,0.7 pitch=45
4 move=0.05,0.7 pitch=42
4 move=0.05,0.7 pitch=43
4 move=0.05,0.7 pitch=44
3 move=0.05,0.7 pitch=45
3 move=0.05,0.7 pitch=46
1 move=0.05,0.4
1 move=0,0.4 pitch=44
4 move=0.15,0.7
6 move=0.05,0.7 yaw=239
7 move=0.05,0.7 pitch=45
3 move=0.05,0.7 pitch=46
1 move=0.05,0.7 pitch=42
1 move=0.05,0.7 pitch=40
1 move=0.05,0.7 pitch=39
1 move=0.05,0.7 pitch=38
1 move=0.1,0.7 pitch=37
1 move=0.1,0.7 pitch=36
2 move=0.1,0.7 pitch=35
1 move=0.05,0.7 pitch=34
2 move=0.05,0.7 pitch=33
3 move=0.05,0.7 pitch=32
4 move=0.05,0.7 pitch=31
6 move=0.05,0.7 pitch=30
2 move=0.1,0.7
2 move=0.05,0.4
1 move=0,0.7
1 move=0,0.7 pitch=29
1 move=0,0.7 pitch=28
1 move=0,0.7 pitch=27
2 move=0.05,0.7 pitch=26
1 move=0.05,0.7 pitch=25
1 move=0.05,0.7 pitch=24
2 move=0.05,0.7 pitch=23
1 move=0.05,0.7 pitch=22
1 move=0.05,0.7 pitch=21
1 move=0.1,0.7
2 move=0.1,0.7 pitch=20
1 move=0.1,0.7 pitch=19
1 move=0.05,0.7
2 move=0.05,0.7 pitch=18
2 move=0.05,0.7 pitch=17
3 move=0.05,0.7 pitch=16
4 move=0.05,0.7 pitch=15
4 move=0.1,0.7 yaw=240 pitch=14
1 move=0.05,0.7
1 throw move=0.05,0.7 pitch=13
2 move=0.05,0.7
4 move=0.2,0.7 yaw=248 pitch=5
4 move=0.25,0.65 yaw=256 pitch=0
2 move=0.35,0.6 yaw=264
2 move=0.2,0.35
4 move=0.45,0.55 yaw=272
4 move=-1,-0.15 yaw=280
4 move=-1,0.05 yaw=288
4 move=-1,0.2 yaw=296
4 move=-0.95,0.35 yaw=304
4 move=-0.85,0.5 yaw=312
4 move=-0.75,0.65 yaw=320
4 move=-0.65,0.75 yaw=328
4 move=-0.6,0.8 yaw=329
4 move=-0.6,0.8 yaw=330
4 move=-0.6,0.8 yaw=331
4 move=-0.6,0.8 yaw=332
4 move=-0.55,0.75
4 move=-0.3,0.4
4 move=-0.15,0.2
4 move=-0.1,0.15
2 move=-0.05,0.05
1
1 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,0.05 yaw=324
4 move=0,-0.05 yaw=316
4 move=0,0.05 yaw=308
4 move=0.05,-0.05 yaw=300
4 move=-0.05,0.05 yaw=292
3 move=-0.05,0.05 yaw=288
1 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=287
4 charge move=-0.05,0.05 yaw=286
4 charge move=0.05,-0.05 yaw=285
4 charge move=-0.05,0.05 yaw=283
4 charge move=0.05,-0.05 yaw=282
4 charge move=0.05,-0.05 yaw=280
1 charge move=0.05,-0.05 yaw=279
2 charge move=0.5,0.75
1 move=0.5,0.9
4 move=-0.1,0.5 yaw=277
16 move=0,0.5
4 move=-0.05,0.5
4 move=0,-0.9
4 move=0,-0.45
4 move=0,-0.35
4 move=0.05,-0.35 yaw=269
4 move=0.1,-0.35 yaw=264
4 move=0.05,-0.3
4 move=0.1,-0.35
4 move=0.05,-0.3 yaw=263
4 move=0.1,-0.35
4 move=0.1,-0.3
4 move=0.05,-0.35
4 move=0.1,-0.3 yaw=262
8 move=0.1,-0.35
4 move=0.1,-0.3
12 move=0.1,-0.35 yaw=261
8 move=0.1,-0.4
4 move=0.1,-0.45
4 move=0.25,-0.9
4 move=0.05,-0.3
4 move=0.05,-0.05
4 move=-0.1,0.45
4 move=-0.05,0.2
4 move=0.05,-0.1
4 move=0.1,-0.3
20 move=0,1
4 move=0,0.95
4 move=0,0.5
4 move=0,0.3
4 move=0,0.15
20 move=0,0.05
4 move=0,0.05 yaw=260
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1 yaw=252
4 move=0,0.05 yaw=244
4 move=0,0.05 yaw=236
4 move=0.05,-0.05 yaw=228
4 move=-0.05,0.05 yaw=220
4 move=-0.05,0.05 yaw=212
4 move=0.05,-0.05 yaw=204
4 move=-0.05,0.05 yaw=196
4 move=0.05,-0.05 yaw=188
4 move=-0.05,0 yaw=180
4 move=0.05,0 yaw=178
4 move=-0.05,0 yaw=176
4 move=0.05,0 yaw=175
4 move=-0.05,0 yaw=174
4 move=0.1,0 yaw=172
4 move=0.1,0 yaw=171
2 move=0.1,0 yaw=170
2 move=0.35,0.95
1 move=0.35,0.95 yaw=169
1 move=0.75,0.65 yaw=165 pitch=-4
1 move=0.7,0.7 yaw=161 pitch=-5
1 move=0.65,0.75 yaw=157
1 move=0.6,0.8 yaw=153
1 move=0.3,0.9 yaw=149 pitch=-6
1 move=0.3,0.9 yaw=148
2 move=0.3,0.9 pitch=-7
1 move=0,0.75
2 move=0,0.75 pitch=-8
1 move=0,0.75 pitch=-9
2 move=-0.2,0.7 yaw=147
2 move=-0.2,0.7 pitch=-10
2 move=-0.2,0.65
3 move=-0.25,0.65 yaw=146 pitch=-11
3 move=-0.25,0.65 pitch=-12
1 move=-0.25,0.65 yaw=145
3 move=-0.25,0.65 pitch=-13
2 move=-0.3,0.65
1 move=-0.3,0.65 yaw=144
4 move=-0.3,0.65 pitch=-14
5 move=-0.3,0.65 yaw=143
5 move=-0.3,0.65 yaw=142
4 move=-0.3,0.6 yaw=141
2 move=-0.35,0.6 yaw=140
2 move=-0.35,0.6 pitch=-13
3 move=-0.35,0.6 yaw=139
1 move=-0.35,0.6 pitch=-12
2 move=-0.35,0.6 yaw=138
1 move=-0.35,0.6 pitch=-11
1 move=-0.35,0.6 yaw=137
3 move=-0.35,0.6 pitch=-10
2 move=-0.35,0.6 yaw=136 pitch=-9
1 grab move=-0.2,0.35 pitch=-8
1 move=-0.2,0.35
4 move=-0.35,0.6 yaw=144 pitch=0
4 move=-0.15,0.7 yaw=152
4 move=-0.1,0.7 yaw=160
4 move=0,0.7 yaw=168
4 move=0.1,0.7 yaw=176
4 move=0.2,0.7 yaw=184
4 move=0.3,0.65 yaw=192
4 move=-1,0.1 yaw=200
4 move=-0.95,0.25 yaw=205
8 move=-0.95,0.3 yaw=206
2 move=-0.95,0.35 yaw=207
2 move=-0.15,0.05
12 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.15 yaw=199
4 charge move=0,0.05 yaw=191
4 charge move=0,0.05 yaw=188
8 charge move=0,0.05 yaw=187
4 charge move=-0.05,-0.1
8 charge move=0,0.05 yaw=186
4 charge move=-0.05,-0.1
8 charge move=0,0.05 yaw=185
1 charge move=0,0.05 yaw=184
2 charge move=0.2,0.9
1 move=0.2,1
60 move=0,0.05
4 move=-0.05,0.05
8 move=0,0.05
4 move=-0.05,0.05
4 move=0,0.05
4 move=-0.05,0.05 yaw=181
4 move=0,0.05
4 move=0,0.1
8 move=-0.05,0.1
2 move=-0.05,0.1 yaw=180
2 move=0.15,0.95
1 move=0.1,1
4 move=0,-1
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=172
4 charge move=0,0.05 yaw=164
4 charge move=0,-0.1 yaw=160
8 charge move=0,0.05
2 charge move=0,-0.05 yaw=159
2 charge
4 charge move=-0.05,0.1
4 charge move=0,0.05
8 charge move=0,0.05 yaw=158
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=157
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05 yaw=156
2 charge move=-0.15,0.4
1 move=-0.15,0.35
4 move=0.35,-0.4
12 move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.1
20 charge move=-0.05,0.1
4 charge move=0,0.1
8 charge move=-0.05,0.1
12 charge move=-0.05,0.15
4 charge move=-0.05,0.2
4 charge move=-0.05,0.2 yaw=164
4 charge move=-0.05,0.25 yaw=172
4 charge move=0,0.3 yaw=180
4 charge move=0,0.35 yaw=181
4 charge move=0.05,0.4
9 charge move=0.05,0.55 yaw=182
2 charge move=0.25,0.95
1 move=0.25,0.9
4 move=-0.3,-0.95
4 move=-0.25,-0.95
4 move=-0.2,-0.75
4 move=0,-0.2
12 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0.05,0.05 yaw=190
4 charge move=0.05,0.05 yaw=198
4 charge move=0.05,0.05 yaw=206
4 charge move=0.05,0.05 yaw=214
4 charge move=0.05,-0.05 yaw=222
4 charge move=0.05,-0.05 yaw=230
4 charge move=0.05,-0.05 yaw=233
1 charge move=0.05,-0.05 yaw=234
2 charge move=-0.5,0.4
1 move=-0.5,0.4
4 move=0.2,-0.9 yaw=236
8 move=0.05,0.1
4 move=0,0.1
4 charge move=0,0.1
8 charge move=0,0.15
4 charge move=0.05,0.15
20 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0.1,0.45 yaw=244
4 charge move=0.15,0.5 yaw=252
4 charge move=0.25,0.55 yaw=260
4 charge move=0.4,0.6 yaw=268
4 charge move=0.45,0.55 yaw=276
4 charge move=0.55,0.45 yaw=284
1 charge move=0.6,0.4 yaw=292
2 charge move=-0.4,0.3
1 move=-0.4,0.3
4 move=0.05,-0.85 yaw=293
4 move=0.1,0.1 yaw=294
8 move=0.05,0.1
8 charge move=0.05,0.1 yaw=295
4 charge move=0,0.15 yaw=296
8 charge move=0.05,0.15 yaw=297
4 charge move=0.05,0.15 yaw=298
8 charge move=0.05,0.15 yaw=299
4 charge move=0.05,0.15 yaw=300
4 charge move=0.05,0.15 yaw=301
4 charge move=0.05,0.2 yaw=302
12 charge move=0.1,0.2
4 charge move=0.05,0.25
4 charge move=0.1,0.25
4 charge move=0.1,0.3
4 charge move=0.15,0.3
4 charge move=0.1,0.35 yaw=301
4 charge move=0.1,0.45 yaw=293
4 charge move=0.05,0.5 yaw=285
4 charge move=-0.05,0.6 yaw=277
4 charge move=-0.15,0.7 yaw=269
4 charge move=-0.25,0.65 yaw=261
5 charge move=-0.25,0.65 yaw=260
2 charge move=-0.1,0.9
1 move=-0.1,0.85
4 move=0.35,-0.95 yaw=259
4 move=0.4,-0.95 yaw=258
8 move=0.35,-0.95
4 charge move=0.35,-0.95
4 charge move=0.25,-0.6 yaw=257
4 charge move=0.05,-0.2
24 charge move=-0.05,0.05
4 charge move=0.05,0
8 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05 yaw=265
4 charge move=0,0.05 yaw=273
4 charge move=0,0.05 yaw=281
4 charge move=0,0.05 yaw=289
4 charge move=0,0.05 yaw=297
4 charge move=0.05,0 yaw=305
4 charge move=0.05,0 yaw=313
4 charge move=0.05,-0.05 yaw=321
1 charge move=0.05,-0.05 yaw=329
2 charge move=-0.7,0.55
1 move=-0.65,0.55
4 move=0.05,-0.8 yaw=337
12 move=0,0.1 yaw=340
12 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
24 charge move=0,0.15
12 charge move=0,0.2
12 charge move=0,0.25
4 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0.05,0.4 yaw=348
4 charge move=0.15,0.45 yaw=356
4 charge move=0.2,0.5 yaw=357
4 charge move=0.2,0.65
4 charge move=0.2,0.65 yaw=358
5 charge move=0.25,0.65 yaw=359
2 charge move=-0.25,0.95
1 move=-0.25,0.95
12 move=0.05,-1 yaw=0
4 move=0.1,-1
4 move=0.05,-0.25
4 move=0.05,-0.05
29 move=0,0.05
39 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
9 charge move=0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=-0.05,-0.35
16 move=0,0.05
16 move=0,0.1
4 move=-0.05,0.1
12 move=0,0.1
12 move=0,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.3
4 move=0,0.35
11 move=0,0.45
3 move=0,1
4 move=0,-0.8
4 move=0,0.45
4 move=0,0.25
4 move=0,0.1
24 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=8
2 charge move=0,0.05 yaw=16
2 charge
4 charge move=0.05,0.15 yaw=24
4 charge move=0.05,0.05 yaw=32
4 charge move=0.05,0.05 yaw=40
4 charge move=0.05,0.05 yaw=48
4 charge move=-0.05,-0.05 yaw=56
4 charge move=0.05,0.05 yaw=61
4 charge move=-0.05,-0.05 yaw=62
4 charge move=0.05,0.05 yaw=63
4 charge move=-0.05,-0.05 yaw=64
4 charge move=0.05,0.05 yaw=65
4 charge move=0.05,0 yaw=66
1 charge move=0.05,0 yaw=67
2 charge move=-0.45,0.75
1 move=-0.4,0.7
4 charge move=-0.1,-0.85 yaw=68
4 charge move=-0.05,0.1
16 charge move=0,0.1
24 charge move=0,0.15
4 charge move=-0.05,0.2
8 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0,0.3
4 charge move=-0.05,0.35 yaw=60
4 charge move=-0.1,0.35 yaw=52
4 charge move=-0.2,0.4 yaw=44
4 charge move=-0.25,0.5 yaw=42
4 charge move=-0.3,0.6
4 charge move=-0.35,0.6 yaw=41
4 charge move=-0.35,0.6 yaw=40
2 charge move=0.4,0.9 yaw=39
1 move=0.4,0.9
8 charge move=-0.1,-1 yaw=38
4 charge move=-0.1,-0.55
4 charge move=-0.05,-0.1
4 charge move=-0.05,-0.05
52 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=30
4 charge move=0,0.05 yaw=22
4 charge move=0,0.05 yaw=14
4 charge move=-0.05,0.05 yaw=8
4 charge move=-0.05,-0.05 yaw=7
4 charge move=-0.05,0.05 yaw=6
4 charge move=-0.05,0.05 yaw=5
2 charge move=0.4,0.2 yaw=3
1 move=0.4,0.2
4 charge move=-0.25,-0.8 yaw=2
12 charge move=-0.05,0.1
20 charge move=0,0.1
12 charge move=0,0.15
8 charge move=0,0.15 yaw=3
8 charge move=0,0.2
8 charge move=0,0.25
4 charge move=-0.05,0.3 yaw=355
4 charge move=-0.1,0.3 yaw=347
4 charge move=-0.15,0.35 yaw=339
4 charge move=-0.25,0.4 yaw=333
4 charge move=-0.3,0.5 yaw=332
4 charge move=-0.35,0.6 yaw=331
4 charge move=-0.4,0.6 yaw=330
2 charge move=0.4,0.8 yaw=329
1 move=0.35,0.95
12 charge move=0,-1 yaw=328
8 charge move=-0.05,-1
4 charge move=0,-0.5
4 charge move=0,-0.15
24 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=320
4 charge move=0,0.05 yaw=312
4 charge move=0,-0.05 yaw=304
4 charge move=-0.05,0.05 yaw=298
4 charge move=-0.05,0.05 yaw=297
4 charge move=-0.05,0.05 yaw=296
4 charge move=-0.05,0.05 yaw=295
4 charge move=-0.05,0.05 yaw=294
2 charge move=0.35,0.2 yaw=293
1 move=0.35,0.2
4 charge move=-0.25,-0.7 yaw=292
8 charge move=-0.05,0.1
28 charge move=0,0.1
4 charge move=-0.05,0.15
12 charge move=0,0.15
8 charge move=0,0.2
4 charge move=0,0.2 yaw=293
4 charge move=0,0.25
4 charge move=-0.05,0.25 yaw=285
4 charge move=-0.1,0.3 yaw=277
4 charge move=-0.15,0.35 yaw=269
4 charge move=-0.25,0.4 yaw=261
4 charge move=-0.35,0.45 yaw=256
4 charge move=-0.4,0.55 yaw=255
4 charge move=-0.4,0.55 yaw=254
2 charge move=0.4,0.45 yaw=253
1 move=0.4,0.4
4 charge move=-0.2,-0.85 yaw=252
12 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.2
4 charge move=0.05,0.2
4 charge move=0,0.2
4 charge move=0.05,0.2
4 charge move=0,0.25
8 charge move=0.05,0.25
4 charge move=0.05,0.3
4 charge move=0,0.3
4 charge move=0.05,0.35
4 charge move=0.05,0.4
4 charge move=0.05,0.45
4 charge move=0.05,0.5
4 charge move=0,0.6 yaw=244
4 charge move=-0.1,0.7 yaw=236
4 charge move=-0.2,0.65 yaw=228
4 charge move=-0.3,0.65 yaw=220
4 charge move=-0.35,0.6 yaw=215
2 charge move=0.55,0.05 yaw=213
1 move=0.55,0.75
16 charge move=-0.1,-1 yaw=212
4 charge move=-0.15,-1
4 charge move=-0.1,-0.5
4 charge move=-0.05,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=204
4 charge move=0,0.05 yaw=196
4 charge move=0,-0.05 yaw=188
4 charge move=-0.05,0.05 yaw=182
4 charge move=-0.05,0.05 yaw=181
4 charge move=-0.05,0.05 yaw=180
4 charge move=-0.05,0.05 yaw=178
2 charge move=0.35,0.2 yaw=177
1 move=0.35,0.2
4 charge move=-0.2,-0.75 yaw=176
4 charge move=-0.05,0.15
24 charge move=0,0.15
16 charge move=0,0.2
4 charge move=0,0.25
4 charge move=-0.05,0.25
4 charge move=0,0.25
8 charge move=0,0.3 yaw=177
4 charge move=0,0.35
4 charge move=-0.05,0.4 yaw=169
4 charge move=-0.15,0.45 yaw=161
4 charge move=-0.2,0.5 yaw=153
4 charge move=-0.35,0.6 yaw=145
4 charge move=-0.4,0.55 yaw=140
4 charge move=-0.45,0.55 yaw=139
4 charge move=-0.45,0.55 yaw=138
2 charge move=0.4,0.4 yaw=137
1 move=0.4,0.4
4 charge move=-0.2,-0.75 yaw=136
4 charge move=-0.05,0.1
24 charge move=0,0.1
4 charge move=0.05,0.15
8 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
4 charge move=0.05,0.2
4 charge move=0,0.2
4 charge move=0.05,0.2
4 charge move=0,0.25
4 charge move=0.05,0.25
4 charge move=0.05,0.3
4 charge move=0.05,0.35
4 charge move=0,0.4 yaw=128
4 charge move=-0.1,0.5 yaw=120
4 charge move=-0.2,0.6 yaw=112
4 charge move=-0.3,0.65 yaw=104
4 charge move=-0.35,0.6 yaw=99
2 charge move=0.55,0.05 yaw=97
1 move=0.5,0.1
4 charge move=0.05,-1 yaw=96
4 charge move=0,-0.1
36 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
8 charge move=0,0.05 yaw=95
4 charge move=0,0.05 yaw=87
4 charge move=0,0.05 yaw=79
4 charge move=0,0.05 yaw=71
4 charge move=-0.05,0.05 yaw=66
4 charge move=0.05,0 yaw=65
4 charge move=-0.05,0.05 yaw=64
4 charge move=-0.05,0.05 yaw=62
2 charge move=0.35,0.75 yaw=61
1 move=0.35,0.7
12 charge move=0,-1 yaw=60
4 charge move=-0.05,-1
4 charge move=0,-1
4 charge move=-0.05,-0.6
4 charge move=0,-0.15
4 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
16 charge move=0,0.05 yaw=61
4 charge move=0,0.05 yaw=53
4 charge move=0,-0.05 yaw=45
4 charge move=0,0.05 yaw=37
4 charge move=-0.05,0.05 yaw=31
4 charge move=-0.05,0.05 yaw=30
4 charge move=-0.05,-0.05 yaw=29
4 charge move=-0.05,0.05 yaw=28
4 charge move=-0.05,0.05 yaw=27
2 charge move=0.35,0.25 yaw=26
1 move=0.3,0.2
4 charge move=0.25,-0.65 yaw=25
8 charge move=0.05,0.05
4 charge move=0.05,0.1
36 charge move=0,0.1
12 charge move=0,0.15
8 charge move=0,0.2
4 charge move=-0.05,0.2 yaw=17
4 charge move=-0.05,0.25 yaw=9
4 charge move=-0.1,0.3 yaw=1
4 charge move=-0.2,0.3 yaw=353
4 charge move=-0.3,0.35 yaw=349
4 charge move=-0.4,0.5 yaw=348
4 charge move=-0.4,0.5 yaw=347
2 charge move=0.4,0.4 yaw=346
1 move=0.4,0.4
4 charge move=-0.15,-0.85 yaw=345
12 charge move=0,0.1
8 charge move=0,0.15
4 charge move=0.05,0.15
8 charge move=0,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
4 charge move=0.05,0.2
4 charge move=0,0.2
4 charge move=0.05,0.2
4 charge move=0.05,0.25
4 charge move=0,0.25
8 charge move=0.05,0.3
4 charge move=0.05,0.35
4 charge move=0.05,0.4
4 charge move=0,0.5 yaw=337
4 charge move=-0.1,0.6 yaw=329
4 charge move=-0.2,0.65 yaw=321
4 charge move=-0.3,0.65 yaw=313
4 charge move=-0.35,0.6 yaw=308
2 charge move=0.55,0.05 yaw=306
1 move=0.5,0.1
4 charge move=0,-1 yaw=305
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=297
4 charge move=0,0.05 yaw=289
4 charge move=0,0.05 yaw=281
4 charge move=-0.05,-0.05 yaw=275
4 charge move=-0.05,0.05 yaw=274
4 charge move=0,-0.05 yaw=273
4 charge move=0,-0.05 yaw=272
2 charge move=0.35,0.2 yaw=270
1 move=0.35,0.2
4 charge move=0,-1 yaw=269
32 charge move=0,0.1
20 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0,0.25
8 charge move=0.05,0.3 yaw=273
4 charge move=0,0.4
4 charge move=0.05,0.45
4 charge move=0.05,0.6
4 charge move=0.05,0.7
4 charge move=0.05,0.7 yaw=274
2 charge move=-0.05,0.95
1 move=-0.05,0.95
1 move=0.1,-1 yaw=270 pitch=4
1 move=0.15,-1 yaw=266 pitch=8
1 move=0.2,-0.95 yaw=262 pitch=12
1 move=0.25,-0.95 yaw=260 pitch=16
1 move=0.25,-0.95 yaw=261 pitch=20
1 move=0.25,-0.95 pitch=24
1 move=0.25,-0.95 pitch=28
1 move=0.25,-0.95 yaw=262 pitch=32
1 move=0.25,-0.95 pitch=36
1 move=0.25,-0.95 pitch=40
1 move=0.25,-0.95 pitch=44
1 move=0.2,-1 yaw=263 pitch=43
1 move=0.2,-1 pitch=42
2 move=0.2,-1 pitch=41
1 move=0.2,-1 pitch=40
1 move=0.05,-0.3
1 move=0.05,-0.3 pitch=38
1 move=0.05,-0.3 pitch=36
1 move=0.05,-0.3 pitch=35
1 move=0.05,-0.05 pitch=34
1 move=0.05,-0.05 yaw=264 pitch=32
1 move=0.05,-0.05 pitch=31
1 move=0.05,-0.05 pitch=30
1 move=0,0.05 pitch=29
1 move=0,0.05 pitch=27
1 move=0,0.05 pitch=26
1 move=0,0.05 pitch=25
1 move=0,0.05 pitch=24
1 move=0,0.05 pitch=23
1 move=0,0.05 pitch=22
1 move=0,0.05 pitch=21
1 move=0,0.05 pitch=20
1 move=0,0.05 pitch=19
1 move=0,0.05 pitch=18
1 move=0,0.05 pitch=17
1 move=0,0.05 pitch=16
2 move=0,0.05 pitch=15
1 move=0,0.05 yaw=263 pitch=14
1 move=0,0.05 pitch=13
1 move=0,0.05 pitch=12
2 move=0,0.05 pitch=11
1 move=0,0.05 pitch=10
2 move=0,0.05 pitch=9
2 move=0,0.05 pitch=8
1 move=0,0.05 pitch=7
2 move=0,0.05 pitch=6
2 move=-0.05,-0.05 pitch=5
2 move=-0.05,-0.05 pitch=4
2 move=0,0.05 yaw=262 pitch=3
3 move=0,0.05 pitch=2
3 move=0,0.05 pitch=1
3 move=0,0.05 pitch=0
2 move=0,0.05 pitch=-1
2 move=0,0.05 yaw=261
1 move=0,0.05 pitch=-2
1 throw move=0,0.05
3 move=0,0.05
4 move=-0.05,-0.05 yaw=269 pitch=0
4 move=0,0.05 yaw=277
4 move=0,0.05 yaw=285
4 move=0,0.05 yaw=293
4 move=-0.05,0 yaw=299
4 move=-0.05,0 yaw=301
2 move=-0.75,0.2 yaw=303
1 move=-0.7,-0.1
4 move=0.05,-1 yaw=304
4 move=0.05,-0.5
4 move=0.05,-0.15
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05 yaw=305
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.1
4 move=0,0.05
9 move=0,0.05 yaw=306
3 move=0,0.55
4 move=-0.1,-0.95
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15 yaw=305
8 move=0,0.05

entity mover:1 mover1
entity mover:3 mover2
entity mover:5 mover3
entity mover:7 mover4
entity mover:9 mover5
entity mover:10 little_tide
entity mover:11 "little_tide_lava" kind=body
entity mover:12 skip
entity mover:13 mover6
entity mover:14 mover7
entity mover:15 great_tide
entity mover:16 "great_tide_lava" kind=body
entity mover:17 "" kind=breakable
entity mover:18 "" kind=breakable
entity mover:19 "" kind=breakable
entity mover:20 "" kind=breakable
entity mover:21 "" kind=breakable
entity mover:22 cage
entity trigger:1 skip_seat
entity trigger:3 crucible
entity prop:0 sun
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:13
event 1 mover_started mover:14
event 1 bounce default
event 45 mover_arrived mover:0
event 45 mover_arrived mover:1
event 45 mover_arrived mover:2
event 45 mover_arrived mover:3
event 45 mover_arrived mover:4
event 45 mover_arrived mover:5
event 45 mover_arrived mover:6
event 45 mover_arrived mover:7
event 45 mover_arrived mover:8
event 45 mover_arrived mover:9
event 69 bounce default
event 137 bounce default
event 196 mover_started mover:8
event 196 mover_started mover:9
event 205 bounce default
event 226 mover_started mover:6
event 226 mover_started mover:7
event 240 mover_arrived mover:8
event 240 mover_arrived mover:9
event 240 mover_arrived mover:14
event 256 mover_started mover:2
event 256 mover_started mover:3
event 256 mover_started mover:4
event 256 mover_started mover:5
event 270 mover_arrived mover:6
event 270 mover_arrived mover:7
event 270 mover_arrived mover:13
event 273 bounce power meter=0.79
event 286 mover_started mover:0
event 286 mover_started mover:1
event 300 mover_arrived mover:2
event 300 mover_arrived mover:3
event 300 mover_arrived mover:4
event 300 mover_arrived mover:5
event 301 mover_started mover:14
event 330 mover_arrived mover:0
event 330 mover_arrived mover:1
event 331 mover_started mover:13
event 391 mover_started mover:8
event 391 mover_started mover:9
event 422 bounce power meter=1 combo=1
event 435 mover_arrived mover:8
event 435 mover_arrived mover:9
event 451 mover_started mover:6
event 451 mover_started mover:7
event 495 mover_arrived mover:6
event 495 mover_arrived mover:7
event 511 mover_started mover:2
event 511 mover_started mover:3
event 511 mover_started mover:4
event 511 mover_started mover:5
event 540 mover_arrived mover:14
event 555 mover_arrived mover:2
event 555 mover_arrived mover:3
event 555 mover_arrived mover:4
event 555 mover_arrived mover:5
event 571 mover_started mover:0
event 571 mover_started mover:1
event 586 mover_started mover:8
event 586 mover_started mover:9
event 592 bounce default
event 600 mover_arrived mover:13
event 601 mover_started mover:14
event 615 mover_arrived mover:0
event 615 mover_arrived mover:1
event 630 mover_arrived mover:8
event 630 mover_arrived mover:9
event 660 bounce default
event 661 mover_started mover:13
event 676 mover_started mover:6
event 676 mover_started mover:7
event 720 mover_arrived mover:6
event 720 mover_arrived mover:7
event 728 bounce power meter=1
event 766 mover_started mover:2
event 766 mover_started mover:3
event 766 mover_started mover:4
event 766 mover_started mover:5
event 781 mover_started mover:8
event 781 mover_started mover:9
event 810 mover_arrived mover:2
event 810 mover_arrived mover:3
event 810 mover_arrived mover:4
event 810 mover_arrived mover:5
event 825 mover_arrived mover:8
event 825 mover_arrived mover:9
event 840 mover_arrived mover:14
event 856 mover_started mover:0
event 856 mover_started mover:1
event 898 bounce power meter=1 combo=1
event 900 mover_arrived mover:0
event 900 mover_arrived mover:1
event 901 mover_started mover:6
event 901 mover_started mover:7
event 901 mover_started mover:14
event 930 mover_arrived mover:13
event 945 mover_arrived mover:6
event 945 mover_arrived mover:7
event 976 mover_started mover:8
event 976 mover_started mover:9
event 991 mover_started mover:13
event 1020 mover_arrived mover:8
event 1020 mover_arrived mover:9
event 1021 mover_started mover:2
event 1021 mover_started mover:3
event 1021 mover_started mover:4
event 1021 mover_started mover:5
event 1065 mover_arrived mover:2
event 1065 mover_arrived mover:3
event 1065 mover_arrived mover:4
event 1065 mover_arrived mover:5
event 1068 bounce default
event 1126 mover_started mover:6
event 1126 mover_started mover:7
event 1136 bounce default
event 1140 mover_arrived mover:14
event 1141 mover_started mover:0
event 1141 mover_started mover:1
event 1170 mover_arrived mover:6
event 1170 mover_arrived mover:7
event 1171 mover_started mover:8
event 1171 mover_started mover:9
event 1185 mover_arrived mover:0
event 1185 mover_arrived mover:1
event 1201 mover_started mover:14
event 1204 bounce default
event 1215 mover_arrived mover:8
event 1215 mover_arrived mover:9
event 1260 mover_arrived mover:13
event 1272 bounce power meter=1
event 1276 mover_started mover:2
event 1276 mover_started mover:3
event 1276 mover_started mover:4
event 1276 mover_started mover:5
event 1320 mover_arrived mover:2
event 1320 mover_arrived mover:3
event 1320 mover_arrived mover:4
event 1320 mover_arrived mover:5
event 1321 mover_started mover:13
event 1351 mover_started mover:6
event 1351 mover_started mover:7
event 1366 mover_started mover:8
event 1366 mover_started mover:9
event 1395 mover_arrived mover:6
event 1395 mover_arrived mover:7
event 1410 mover_arrived mover:8
event 1410 mover_arrived mover:9
event 1426 mover_started mover:0
event 1426 mover_started mover:1
event 1440 mover_arrived mover:14
event 1442 bounce power meter=1 combo=1
event 1470 mover_arrived mover:0
event 1470 mover_arrived mover:1
event 1501 mover_started mover:14
event 1531 mover_started mover:2
event 1531 mover_started mover:3
event 1531 mover_started mover:4
event 1531 mover_started mover:5
event 1561 mover_started mover:8
event 1561 mover_started mover:9
event 1575 mover_arrived mover:2
event 1575 mover_arrived mover:3
event 1575 mover_arrived mover:4
event 1575 mover_arrived mover:5
event 1576 mover_started mover:6
event 1576 mover_started mover:7
event 1590 mover_arrived mover:13
event 1605 mover_arrived mover:8
event 1605 mover_arrived mover:9
event 1612 bounce default
event 1616 checkpoint 0
event 1620 mover_arrived mover:6
event 1620 mover_arrived mover:7
event 1651 mover_started mover:13
event 1680 bounce default
event 1711 mover_started mover:0
event 1711 mover_started mover:1
event 1731 grab prop:0
event 1740 mover_arrived mover:14
event 1748 bounce default
event 1755 mover_arrived mover:0
event 1755 mover_arrived mover:1
event 1756 mover_started mover:8
event 1756 mover_started mover:9
event 1786 mover_started mover:2
event 1786 mover_started mover:3
event 1786 mover_started mover:4
event 1786 mover_started mover:5
event 1796 bounce default
event 1800 mover_arrived mover:8
event 1800 mover_arrived mover:9
event 1801 mover_started mover:6
event 1801 mover_started mover:7
event 1801 mover_started mover:14
event 1830 mover_arrived mover:2
event 1830 mover_arrived mover:3
event 1830 mover_arrived mover:4
event 1830 mover_arrived mover:5
event 1844 bounce default
event 1845 mover_arrived mover:6
event 1845 mover_arrived mover:7
event 1892 bounce default
event 1920 mover_arrived mover:13
event 1940 bounce power meter=1
event 1951 mover_started mover:8
event 1951 mover_started mover:9
event 1981 mover_started mover:13
event 1995 mover_arrived mover:8
event 1995 mover_arrived mover:9
event 1996 mover_started mover:0
event 1996 mover_started mover:1
event 2026 mover_started mover:6
event 2026 mover_started mover:7
event 2040 mover_arrived mover:0
event 2040 mover_arrived mover:1
event 2040 mover_arrived mover:14
event 2041 mover_started mover:2
event 2041 mover_started mover:3
event 2041 mover_started mover:4
event 2041 mover_started mover:5
event 2060 bounce power meter=1 combo=1
event 2070 mover_arrived mover:6
event 2070 mover_arrived mover:7
event 2085 mover_arrived mover:2
event 2085 mover_arrived mover:3
event 2085 mover_arrived mover:4
event 2085 mover_arrived mover:5
event 2101 mover_started mover:14
event 2146 mover_started mover:8
event 2146 mover_started mover:9
event 2180 bounce power meter=1 combo=2
event 2190 mover_arrived mover:8
event 2190 mover_arrived mover:9
event 2250 mover_arrived mover:13
event 2251 mover_started mover:6
event 2251 mover_started mover:7
event 2281 mover_started mover:0
event 2281 mover_started mover:1
event 2295 mover_arrived mover:6
event 2295 mover_arrived mover:7
event 2296 mover_started mover:2
event 2296 mover_started mover:3
event 2296 mover_started mover:4
event 2296 mover_started mover:5
event 2300 bounce power meter=1 combo=3
event 2311 mover_started mover:13
event 2325 mover_arrived mover:0
event 2325 mover_arrived mover:1
event 2340 mover_arrived mover:2
event 2340 mover_arrived mover:3
event 2340 mover_arrived mover:4
event 2340 mover_arrived mover:5
event 2340 mover_arrived mover:14
event 2341 mover_started mover:8
event 2341 mover_started mover:9
event 2385 mover_arrived mover:8
event 2385 mover_arrived mover:9
event 2401 mover_started mover:14
event 2420 bounce power meter=1 combo=3
event 2476 mover_started mover:6
event 2476 mover_started mover:7
event 2520 mover_arrived mover:6
event 2520 mover_arrived mover:7
event 2536 mover_started mover:8
event 2536 mover_started mover:9
event 2540 bounce power meter=1 combo=3
event 2551 mover_started mover:2
event 2551 mover_started mover:3
event 2551 mover_started mover:4
event 2551 mover_started mover:5
event 2566 mover_started mover:0
event 2566 mover_started mover:1
event 2580 mover_arrived mover:8
event 2580 mover_arrived mover:9
event 2580 mover_arrived mover:13
event 2595 mover_arrived mover:2
event 2595 mover_arrived mover:3
event 2595 mover_arrived mover:4
event 2595 mover_arrived mover:5
event 2610 mover_arrived mover:0
event 2610 mover_arrived mover:1
event 2640 mover_arrived mover:14
event 2641 mover_started mover:13
event 2660 bounce power meter=1 combo=3
event 2701 mover_started mover:6
event 2701 mover_started mover:7
event 2701 mover_started mover:14
event 2731 mover_started mover:8
event 2731 mover_started mover:9
event 2745 mover_arrived mover:6
event 2745 mover_arrived mover:7
event 2775 mover_arrived mover:8
event 2775 mover_arrived mover:9
event 2780 bounce power meter=1 combo=3
event 2806 mover_started mover:2
event 2806 mover_started mover:3
event 2806 mover_started mover:4
event 2806 mover_started mover:5
event 2850 mover_arrived mover:2
event 2850 mover_arrived mover:3
event 2850 mover_arrived mover:4
event 2850 mover_arrived mover:5
event 2851 mover_started mover:0
event 2851 mover_started mover:1
event 2895 mover_arrived mover:0
event 2895 mover_arrived mover:1
event 2900 bounce power meter=0.89 combo=3
event 2910 mover_arrived mover:13
event 2926 mover_started mover:6
event 2926 mover_started mover:7
event 2926 mover_started mover:8
event 2926 mover_started mover:9
event 2940 mover_arrived mover:14
event 2965 checkpoint 1
event 2970 mover_arrived mover:6
event 2970 mover_arrived mover:7
event 2970 mover_arrived mover:8
event 2970 mover_arrived mover:9
event 2971 mover_started mover:13
event 3001 mover_started mover:14
event 3012 bounce default
event 3060 bounce default
event 3061 mover_started mover:2
event 3061 mover_started mover:3
event 3061 mover_started mover:4
event 3061 mover_started mover:5
event 3105 mover_arrived mover:2
event 3105 mover_arrived mover:3
event 3105 mover_arrived mover:4
event 3105 mover_arrived mover:5
event 3108 bounce default
event 3121 mover_started mover:8
event 3121 mover_started mover:9
event 3136 mover_started mover:0
event 3136 mover_started mover:1
event 3151 mover_started mover:6
event 3151 mover_started mover:7
event 3156 bounce default
event 3165 mover_arrived mover:8
event 3165 mover_arrived mover:9
event 3177 trigger_on trigger:0
event 3178 mover_started mover:10
event 3180 mover_arrived mover:0
event 3180 mover_arrived mover:1
event 3195 mover_arrived mover:6
event 3195 mover_arrived mover:7
event 3204 bounce power meter=1
event 3237 mover_arrived mover:10
event 3240 mover_arrived mover:13
event 3240 mover_arrived mover:14
event 3301 mover_started mover:13
event 3301 mover_started mover:14
event 3307 bounce power meter=1 combo=1
event 3316 mover_started mover:2
event 3316 mover_started mover:3
event 3316 mover_started mover:4
event 3316 mover_started mover:5
event 3316 mover_started mover:8
event 3316 mover_started mover:9
event 3360 mover_arrived mover:2
event 3360 mover_arrived mover:3
event 3360 mover_arrived mover:4
event 3360 mover_arrived mover:5
event 3360 mover_arrived mover:8
event 3360 mover_arrived mover:9
event 3376 mover_started mover:6
event 3376 mover_started mover:7
event 3410 bounce power meter=1 combo=2
event 3420 mover_arrived mover:6
event 3420 mover_arrived mover:7
event 3421 mover_started mover:0
event 3421 mover_started mover:1
event 3465 mover_arrived mover:0
event 3465 mover_arrived mover:1
event 3511 mover_started mover:8
event 3511 mover_started mover:9
event 3513 bounce power meter=1 combo=3
event 3540 mover_arrived mover:14
event 3555 mover_arrived mover:8
event 3555 mover_arrived mover:9
event 3570 mover_arrived mover:13
event 3571 mover_started mover:2
event 3571 mover_started mover:3
event 3571 mover_started mover:4
event 3571 mover_started mover:5
event 3601 mover_started mover:6
event 3601 mover_started mover:7
event 3601 mover_started mover:14
event 3615 mover_arrived mover:2
event 3615 mover_arrived mover:3
event 3615 mover_arrived mover:4
event 3615 mover_arrived mover:5
event 3616 bounce power meter=1 combo=3
event 3631 mover_started mover:13
event 3645 mover_arrived mover:6
event 3645 mover_arrived mover:7
event 3706 mover_started mover:0
event 3706 mover_started mover:1
event 3706 mover_started mover:8
event 3706 mover_started mover:9
event 3719 bounce power meter=1 combo=3
event 3750 mover_arrived mover:0
event 3750 mover_arrived mover:1
event 3750 mover_arrived mover:8
event 3750 mover_arrived mover:9
event 3822 bounce power meter=1 combo=3
event 3826 mover_started mover:2
event 3826 mover_started mover:3
event 3826 mover_started mover:4
event 3826 mover_started mover:5
event 3826 mover_started mover:6
event 3826 mover_started mover:7
event 3840 mover_arrived mover:14
event 3870 mover_arrived mover:2
event 3870 mover_arrived mover:3
event 3870 mover_arrived mover:4
event 3870 mover_arrived mover:5
event 3870 mover_arrived mover:6
event 3870 mover_arrived mover:7
event 3900 mover_arrived mover:13
event 3901 mover_started mover:8
event 3901 mover_started mover:9
event 3901 mover_started mover:14
event 3925 bounce power meter=1 combo=3
event 3945 mover_arrived mover:8
event 3945 mover_arrived mover:9
event 3961 mover_started mover:13
event 3991 mover_started mover:0
event 3991 mover_started mover:1
event 4028 bounce power meter=1 combo=3
event 4035 mover_arrived mover:0
event 4035 mover_arrived mover:1
event 4051 mover_started mover:6
event 4051 mover_started mover:7
event 4081 mover_started mover:2
event 4081 mover_started mover:3
event 4081 mover_started mover:4
event 4081 mover_started mover:5
event 4095 mover_arrived mover:6
event 4095 mover_arrived mover:7
event 4096 mover_started mover:8
event 4096 mover_started mover:9
event 4125 mover_arrived mover:2
event 4125 mover_arrived mover:3
event 4125 mover_arrived mover:4
event 4125 mover_arrived mover:5
event 4135 bounce default
event 4140 mover_arrived mover:8
event 4140 mover_arrived mover:9
event 4140 mover_arrived mover:14
event 4142 checkpoint 2
event 4145 trigger_off trigger:0
event 4146 mover_started mover:10
event 4183 bounce default
event 4201 mover_started mover:14
event 4205 mover_arrived mover:10
event 4230 mover_arrived mover:13
event 4231 bounce default
event 4276 mover_started mover:0
event 4276 mover_started mover:1
event 4276 mover_started mover:6
event 4276 mover_started mover:7
event 4279 bounce default
event 4291 mover_started mover:8
event 4291 mover_started mover:9
event 4291 mover_started mover:13
event 4313 throw prop:0
event 4320 mover_arrived mover:0
event 4320 mover_arrived mover:1
event 4320 mover_arrived mover:6
event 4320 mover_arrived mover:7
event 4327 bounce default
event 4335 mover_arrived mover:8
event 4335 mover_arrived mover:9
event 4336 mover_started mover:2
event 4336 mover_started mover:3
event 4336 mover_started mover:4
event 4336 mover_started mover:5
event 4352 trigger_on trigger:1
event 4353 mover_started mover:12
event 4380 mover_arrived mover:2
event 4380 mover_arrived mover:3
event 4380 mover_arrived mover:4
event 4380 mover_arrived mover:5
event 4395 bounce default
event 4440 mover_arrived mover:14
event 4463 bounce power meter=0.29
event 4486 mover_started mover:8
event 4486 mover_started mover:9
event 4501 mover_started mover:6
event 4501 mover_started mover:7
event 4501 mover_started mover:14
event 4530 mover_arrived mover:8
event 4530 mover_arrived mover:9
event 4545 mover_arrived mover:6
event 4545 mover_arrived mover:7
event 4560 mover_arrived mover:13
event 4561 mover_started mover:0
event 4561 mover_started mover:1
event 4591 mover_started mover:2
event 4591 mover_started mover:3
event 4591 mover_started mover:4
event 4591 mover_started mover:5
event 4605 mover_arrived mover:0
event 4605 mover_arrived mover:1
event 4621 mover_started mover:13
event 4635 mover_arrived mover:2
event 4635 mover_arrived mover:3
event 4635 mover_arrived mover:4
event 4635 mover_arrived mover:5
event 4652 mover_arrived mover:12
event 4681 mover_started mover:8
event 4681 mover_started mover:9
event 4725 mover_arrived mover:8
event 4725 mover_arrived mover:9
event 4726 mover_started mover:6
event 4726 mover_started mover:7
event 4740 mover_arrived mover:14
event 4770 mover_arrived mover:6
event 4770 mover_arrived mover:7
event 4801 mover_started mover:14
event 4824 bounce default
event 4846 mover_started mover:0
event 4846 mover_started mover:1
event 4846 mover_started mover:2
event 4846 mover_started mover:3
event 4846 mover_started mover:4
event 4846 mover_started mover:5
event 4876 mover_started mover:8
event 4876 mover_started mover:9
event 4890 mover_arrived mover:0
event 4890 mover_arrived mover:1
event 4890 mover_arrived mover:2
event 4890 mover_arrived mover:3
event 4890 mover_arrived mover:4
event 4890 mover_arrived mover:5
event 4890 mover_arrived mover:13
event 4891 grab prop:0
event 4891 trigger_off trigger:1
event 4892 mover_started mover:12
event 4892 bounce default
event 4920 mover_arrived mover:8
event 4920 mover_arrived mover:9
event 4940 bounce default
event 4951 mover_started mover:6
event 4951 mover_started mover:7
event 4951 mover_started mover:13
event 4988 bounce default
event 4995 mover_arrived mover:6
event 4995 mover_arrived mover:7
event 5036 bounce power meter=0.79
event 5040 mover_arrived mover:14
event 5071 mover_started mover:8
event 5071 mover_started mover:9
event 5101 mover_started mover:2
event 5101 mover_started mover:3
event 5101 mover_started mover:4
event 5101 mover_started mover:5
event 5101 mover_started mover:14
event 5115 mover_arrived mover:8
event 5115 mover_arrived mover:9
event 5116 checkpoint 3
event 5131 mover_started mover:0
event 5131 mover_started mover:1
event 5141 bounce default
event 5145 mover_arrived mover:2
event 5145 mover_arrived mover:3
event 5145 mover_arrived mover:4
event 5145 mover_arrived mover:5
event 5175 mover_arrived mover:0
event 5175 mover_arrived mover:1
event 5176 mover_started mover:6
event 5176 mover_started mover:7
event 5189 bounce default
event 5191 mover_arrived mover:12
event 5220 mover_arrived mover:6
event 5220 mover_arrived mover:7
event 5220 mover_arrived mover:13
event 5237 bounce default
event 5266 mover_started mover:8
event 5266 mover_started mover:9
event 5281 mover_started mover:13
event 5285 bounce power meter=1
event 5310 mover_arrived mover:8
event 5310 mover_arrived mover:9
event 5340 mover_arrived mover:14
event 5356 mover_started mover:2
event 5356 mover_started mover:3
event 5356 mover_started mover:4
event 5356 mover_started mover:5
event 5400 mover_arrived mover:2
event 5400 mover_arrived mover:3
event 5400 mover_arrived mover:4
event 5400 mover_arrived mover:5
event 5401 mover_started mover:6
event 5401 mover_started mover:7
event 5401 mover_started mover:14
event 5405 bounce power meter=1 combo=1
event 5416 mover_started mover:0
event 5416 mover_started mover:1
event 5445 mover_arrived mover:6
event 5445 mover_arrived mover:7
event 5460 mover_arrived mover:0
event 5460 mover_arrived mover:1
event 5461 mover_started mover:8
event 5461 mover_started mover:9
event 5505 mover_arrived mover:8
event 5505 mover_arrived mover:9
event 5525 bounce power meter=1 combo=2
event 5550 mover_arrived mover:13
event 5611 mover_started mover:2
event 5611 mover_started mover:3
event 5611 mover_started mover:4
event 5611 mover_started mover:5
event 5611 mover_started mover:13
event 5626 mover_started mover:6
event 5626 mover_started mover:7
event 5640 mover_arrived mover:14
event 5645 bounce power meter=1 combo=3
event 5655 mover_arrived mover:2
event 5655 mover_arrived mover:3
event 5655 mover_arrived mover:4
event 5655 mover_arrived mover:5
event 5656 mover_started mover:8
event 5656 mover_started mover:9
event 5670 mover_arrived mover:6
event 5670 mover_arrived mover:7
event 5700 mover_arrived mover:8
event 5700 mover_arrived mover:9
event 5701 mover_started mover:0
event 5701 mover_started mover:1
event 5701 mover_started mover:14
event 5745 mover_arrived mover:0
event 5745 mover_arrived mover:1
event 5765 bounce power meter=1 combo=3
event 5851 mover_started mover:6
event 5851 mover_started mover:7
event 5851 mover_started mover:8
event 5851 mover_started mover:9
event 5866 mover_started mover:2
event 5866 mover_started mover:3
event 5866 mover_started mover:4
event 5866 mover_started mover:5
event 5880 mover_arrived mover:13
event 5885 bounce power meter=1 combo=3
event 5895 mover_arrived mover:6
event 5895 mover_arrived mover:7
event 5895 mover_arrived mover:8
event 5895 mover_arrived mover:9
event 5910 mover_arrived mover:2
event 5910 mover_arrived mover:3
event 5910 mover_arrived mover:4
event 5910 mover_arrived mover:5
event 5940 mover_arrived mover:14
event 5941 mover_started mover:13
event 5986 mover_started mover:0
event 5986 mover_started mover:1
event 6001 mover_started mover:14
event 6005 bounce power meter=1 combo=3
event 6030 mover_arrived mover:0
event 6030 mover_arrived mover:1
event 6046 mover_started mover:8
event 6046 mover_started mover:9
event 6076 mover_started mover:6
event 6076 mover_started mover:7
event 6090 mover_arrived mover:8
event 6090 mover_arrived mover:9
event 6120 mover_arrived mover:6
event 6120 mover_arrived mover:7
event 6121 mover_started mover:2
event 6121 mover_started mover:3
event 6121 mover_started mover:4
event 6121 mover_started mover:5
event 6125 bounce power meter=0.69 combo=3
event 6165 mover_arrived mover:2
event 6165 mover_arrived mover:3
event 6165 mover_arrived mover:4
event 6165 mover_arrived mover:5
event 6179 checkpoint 4
event 6210 mover_arrived mover:13
event 6223 bounce default
event 6240 mover_arrived mover:14
event 6241 mover_started mover:8
event 6241 mover_started mover:9
event 6271 mover_started mover:0
event 6271 mover_started mover:1
event 6271 mover_started mover:13
event 6271 bounce default
event 6285 mover_arrived mover:8
event 6285 mover_arrived mover:9
event 6301 mover_started mover:6
event 6301 mover_started mover:7
event 6301 mover_started mover:14
event 6315 mover_arrived mover:0
event 6315 mover_arrived mover:1
event 6319 bounce default
event 6343 trigger_on trigger:2
event 6344 mover_started mover:15
event 6345 mover_arrived mover:6
event 6345 mover_arrived mover:7
event 6367 bounce power meter=1
event 6376 mover_started mover:2
event 6376 mover_started mover:3
event 6376 mover_started mover:4
event 6376 mover_started mover:5
event 6403 mover_arrived mover:15
event 6420 mover_arrived mover:2
event 6420 mover_arrived mover:3
event 6420 mover_arrived mover:4
event 6420 mover_arrived mover:5
event 6436 mover_started mover:8
event 6436 mover_started mover:9
event 6470 bounce power meter=1 combo=1
event 6480 mover_arrived mover:8
event 6480 mover_arrived mover:9
event 6526 mover_started mover:6
event 6526 mover_started mover:7
event 6540 mover_arrived mover:13
event 6540 mover_arrived mover:14
event 6556 mover_started mover:0
event 6556 mover_started mover:1
event 6570 mover_arrived mover:6
event 6570 mover_arrived mover:7
event 6573 bounce power meter=1 combo=2
event 6600 mover_arrived mover:0
event 6600 mover_arrived mover:1
event 6601 mover_started mover:13
event 6601 mover_started mover:14
event 6631 mover_started mover:2
event 6631 mover_started mover:3
event 6631 mover_started mover:4
event 6631 mover_started mover:5
event 6631 mover_started mover:8
event 6631 mover_started mover:9
event 6675 mover_arrived mover:2
event 6675 mover_arrived mover:3
event 6675 mover_arrived mover:4
event 6675 mover_arrived mover:5
event 6675 mover_arrived mover:8
event 6675 mover_arrived mover:9
event 6676 bounce power meter=1 combo=3
event 6676 crack mover:17
event 6677 break mover:17
event 6751 mover_started mover:6
event 6751 mover_started mover:7
event 6779 bounce power meter=1 combo=3
event 6795 mover_arrived mover:6
event 6795 mover_arrived mover:7
event 6826 mover_started mover:8
event 6826 mover_started mover:9
event 6840 mover_arrived mover:14
event 6841 mover_started mover:0
event 6841 mover_started mover:1
event 6870 mover_arrived mover:8
event 6870 mover_arrived mover:9
event 6870 mover_arrived mover:13
event 6882 bounce power meter=1 combo=3
event 6885 mover_arrived mover:0
event 6885 mover_arrived mover:1
event 6886 mover_started mover:2
event 6886 mover_started mover:3
event 6886 mover_started mover:4
event 6886 mover_started mover:5
event 6901 mover_started mover:14
event 6930 mover_arrived mover:2
event 6930 mover_arrived mover:3
event 6930 mover_arrived mover:4
event 6930 mover_arrived mover:5
event 6931 mover_started mover:13
event 6976 mover_started mover:6
event 6976 mover_started mover:7
event 6985 bounce power meter=1 combo=3
event 6985 crack mover:18
event 6986 break mover:18
event 7020 mover_arrived mover:6
event 7020 mover_arrived mover:7
event 7021 mover_started mover:8
event 7021 mover_started mover:9
event 7037 appear mover:17
event 7065 mover_arrived mover:8
event 7065 mover_arrived mover:9
event 7088 bounce power meter=1 combo=3
event 7126 mover_started mover:0
event 7126 mover_started mover:1
event 7140 mover_arrived mover:14
event 7141 mover_started mover:2
event 7141 mover_started mover:3
event 7141 mover_started mover:4
event 7141 mover_started mover:5
event 7170 mover_arrived mover:0
event 7170 mover_arrived mover:1
event 7185 mover_arrived mover:2
event 7185 mover_arrived mover:3
event 7185 mover_arrived mover:4
event 7185 mover_arrived mover:5
event 7191 bounce power meter=1 combo=3
event 7200 mover_arrived mover:13
event 7201 mover_started mover:6
event 7201 mover_started mover:7
event 7201 mover_started mover:14
event 7216 mover_started mover:8
event 7216 mover_started mover:9
event 7245 mover_arrived mover:6
event 7245 mover_arrived mover:7
event 7260 mover_arrived mover:8
event 7260 mover_arrived mover:9
event 7261 mover_started mover:13
event 7294 bounce power meter=1 combo=3
event 7294 crack mover:19
event 7295 break mover:19
event 7346 appear mover:18
event 7396 mover_started mover:2
event 7396 mover_started mover:3
event 7396 mover_started mover:4
event 7396 mover_started mover:5
event 7397 bounce power meter=1 combo=3
event 7397 crack mover:20
event 7398 break mover:20
event 7411 mover_started mover:0
event 7411 mover_started mover:1
event 7411 mover_started mover:8
event 7411 mover_started mover:9
event 7426 mover_started mover:6
event 7426 mover_started mover:7
event 7440 mover_arrived mover:2
event 7440 mover_arrived mover:3
event 7440 mover_arrived mover:4
event 7440 mover_arrived mover:5
event 7440 mover_arrived mover:14
event 7455 mover_arrived mover:0
event 7455 mover_arrived mover:1
event 7455 mover_arrived mover:8
event 7455 mover_arrived mover:9
event 7470 mover_arrived mover:6
event 7470 mover_arrived mover:7
event 7500 bounce power meter=1 combo=3
event 7501 mover_started mover:14
event 7530 mover_arrived mover:13
event 7591 mover_started mover:13
event 7603 bounce power meter=1 combo=3
event 7606 mover_started mover:8
event 7606 mover_started mover:9
event 7650 mover_arrived mover:8
event 7650 mover_arrived mover:9
event 7651 mover_started mover:2
event 7651 mover_started mover:3
event 7651 mover_started mover:4
event 7651 mover_started mover:5
event 7651 mover_started mover:6
event 7651 mover_started mover:7
event 7655 appear mover:19
event 7695 mover_arrived mover:2
event 7695 mover_arrived mover:3
event 7695 mover_arrived mover:4
event 7695 mover_arrived mover:5
event 7695 mover_arrived mover:6
event 7695 mover_arrived mover:7
event 7696 mover_started mover:0
event 7696 mover_started mover:1
event 7706 bounce power meter=1 combo=3
event 7706 crack mover:21
event 7707 break mover:21
event 7740 mover_arrived mover:0
event 7740 mover_arrived mover:1
event 7740 mover_arrived mover:14
event 7758 appear mover:20
event 7801 mover_started mover:8
event 7801 mover_started mover:9
event 7801 mover_started mover:14
event 7809 bounce power meter=1 combo=3
event 7845 mover_arrived mover:8
event 7845 mover_arrived mover:9
event 7860 mover_arrived mover:13
event 7876 mover_started mover:6
event 7876 mover_started mover:7
event 7906 mover_started mover:2
event 7906 mover_started mover:3
event 7906 mover_started mover:4
event 7906 mover_started mover:5
event 7912 bounce power meter=1 combo=3
event 7920 mover_arrived mover:6
event 7920 mover_arrived mover:7
event 7921 mover_started mover:13
event 7950 mover_arrived mover:2
event 7950 mover_arrived mover:3
event 7950 mover_arrived mover:4
event 7950 mover_arrived mover:5
event 7981 mover_started mover:0
event 7981 mover_started mover:1
event 7985 throw prop:0
event 7996 mover_started mover:8
event 7996 mover_started mover:9
event 8015 bounce default
event 8018 trigger_on trigger:3
event 8019 mover_started mover:22
event 8025 mover_arrived mover:0
event 8025 mover_arrived mover:1
event 8040 mover_arrived mover:8
event 8040 mover_arrived mover:9
event 8040 mover_arrived mover:14
event 8043 trigger_off trigger:2
event 8044 mover_started mover:15
event 8067 appear mover:21
event 8083 bounce default
event 8101 mover_started mover:6
event 8101 mover_started mover:7
event 8101 mover_started mover:14
event 8103 mover_arrived mover:15
event 8108 mover_arrived mover:22
event 8145 mover_arrived mover:6
event 8145 mover_arrived mover:7
event 8151 bounce default
event 8161 mover_started mover:2
event 8161 mover_started mover:3
event 8161 mover_started mover:4
event 8161 mover_started mover:5
event 8190 mover_arrived mover:13
event 8191 mover_started mover:8
event 8191 mover_started mover:9
event 8205 mover_arrived mover:2
event 8205 mover_arrived mover:3
event 8205 mover_arrived mover:4
event 8205 mover_arrived mover:5
event 8219 bounce default
event 8231 finish
pose rider position 0:-26,-34,0 1:-26,-34,0 10:-25.69,-34,0.37 21:-25.46,-34,0.67 32:-25.26,-34,0.8 43:-25.07,-34,0.76 54:-24.87,-33.99,0.55
pose rider position 64:-24.69,-33.99,0.22 69:-24.6,-33.99,0 78:-24.44,-33.99,0.37 89:-24.24,-33.99,0.67 100:-24.04,-33.99,0.8
pose rider position 111:-23.84,-33.99,0.76 122:-23.65,-33.99,0.55 132:-23.47,-33.99,0.22 137:-23.38,-33.99,0 146:-23.22,-33.99,0.37
pose rider position 157:-23.03,-33.98,0.67 168:-22.83,-33.99,0.8 179:-22.63,-33.99,0.76 190:-22.44,-33.99,0.55 200:-22.26,-33.99,0.22
pose rider position 205:-22.17,-33.99,0 214:-22.02,-33.99,0.37 225:-21.83,-33.99,0.67 236:-21.63,-33.99,0.8 247:-21.44,-33.99,0.76
pose rider position 258:-21.25,-34,0.55 268:-21.08,-34,0.22 273:-20.98,-34,0 282:-20.41,-34,0.87 292:-19.81,-34,1.71 302:-19.2,-33.97,2.41
pose rider position 313:-18.55,-33.86,3.02 323:-17.95,-33.84,3.42 333:-17.36,-33.84,3.69 343:-16.76,-33.86,3.82 354:-16.1,-33.88,3.8
pose rider position 364:-15.5,-33.9,3.64 375:-14.85,-33.92,3.3 386:-14.19,-33.94,2.79 396:-13.59,-33.95,2.18 406:-13,-33.97,1.43
pose rider position 416:-12.4,-33.99,0.55 421:-12.1,-34,0.05 422:-12.04,-34,0 431:-11.39,-33.93,1.01 442:-10.73,-33.86,2.08
pose rider position 452:-10.15,-33.8,2.91 461:-9.62,-33.75,3.54 471:-9.03,-33.69,4.11 481:-8.45,-33.63,4.54 492:-7.8,-33.56,4.85
pose rider position 502:-7.22,-33.5,4.99 513:-6.58,-33.44,4.98 524:-5.94,-33.38,4.8 534:-5.35,-33.32,4.49 544:-4.77,-33.26,4.04
pose rider position 554:-4.19,-33.21,3.46 564:-3.61,-33.15,2.73 574:-3.02,-33.09,1.87 584:-2.44,-33.04,0.87 591:-2.04,-33,0.08
pose rider position 592:-1.98,-33,0 601:-1.72,-32.97,0.37 610:-1.6,-32.96,0.63 621:-1.6,-32.96,0.79 632:-1.64,-32.97,0.78
pose rider position 643:-1.68,-32.97,0.6 654:-1.71,-32.97,0.26 660:-1.74,-32.97,0 669:-1.77,-32.98,0.37 680:-1.81,-32.98,0.67
pose rider position 691:-1.85,-32.98,0.8 702:-1.89,-32.99,0.76 713:-1.94,-32.99,0.55 723:-1.98,-33,0.22 728:-1.99,-33,0
pose rider position 738:-1.32,-33.06,1.11 748:-0.68,-33.12,2.08 758:-0.03,-33.18,2.91 767:0.56,-33.24,3.54 777:1.21,-33.31,4.11
pose rider position 787:1.85,-33.44,4.54 798:2.56,-33.52,4.85 808:3.2,-33.57,4.99 819:3.91,-33.62,4.98 830:4.62,-33.68,4.8
pose rider position 840:5.26,-33.73,4.49 850:5.9,-33.78,4.04 860:6.55,-33.83,3.46 870:7.19,-33.87,2.73 880:7.84,-33.92,1.87
pose rider position 890:8.48,-33.96,0.87 897:8.93,-34,0.08 898:9,-34,0 908:9.7,-34.13,1.11 918:10.35,-34.25,2.08 928:11,-34.37,2.91
pose rider position 937:11.58,-34.48,3.54 947:12.23,-34.6,4.11 957:12.88,-34.72,4.54 968:13.59,-34.85,4.85 978:14.23,-34.96,4.99
pose rider position 989:14.94,-35.09,4.98 1000:15.65,-35.22,4.8 1010:16.3,-35.34,4.49 1020:16.94,-35.45,4.04 1030:17.58,-35.57,3.46
pose rider position 1040:18.23,-35.68,2.73 1050:18.87,-35.8,1.87 1060:19.51,-35.91,0.87 1067:19.96,-35.99,0.08 1068:20.02,-36,0
pose rider position 1077:20.28,-36.05,0.37 1087:20.41,-36.07,0.65 1097:20.41,-36.07,0.79 1108:20.39,-36.07,0.78 1119:20.36,-36.06,0.6
pose rider position 1130:20.34,-36.06,0.26 1136:20.33,-36.06,0 1145:20.31,-36.06,0.37 1156:20.28,-36.05,0.67 1167:20.26,-36.05,0.8
pose rider position 1178:20.23,-36.04,0.76 1189:20.21,-36.04,0.55 1199:20.19,-36.04,0.22 1204:20.17,-36.03,0 1213:20.15,-36.03,0.37
pose rider position 1224:20.13,-36.03,0.67 1235:20.1,-36.02,0.8 1246:20.07,-36.02,0.76 1257:20.04,-36.01,0.55 1267:20.02,-36,0.22
pose rider position 1272:20.01,-36,0 1282:20.68,-35.94,1.11 1292:21.33,-35.88,2.08 1302:21.98,-35.82,2.91 1311:22.56,-35.77,3.54
pose rider position 1321:23.21,-35.71,4.11 1331:23.86,-35.65,4.54 1342:24.57,-35.59,4.85 1352:25.22,-35.53,4.99 1363:25.93,-35.47,4.98
pose rider position 1374:26.65,-35.4,4.8 1384:27.29,-35.34,4.49 1394:27.94,-35.28,4.04 1404:28.58,-35.23,3.46 1414:29.23,-35.17,2.73
pose rider position 1424:29.87,-35.11,1.87 1434:30.51,-35.05,0.87 1441:30.95,-35.01,0.08 1442:31.02,-35,0 1452:31.64,-34.94,1.11
pose rider position 1462:32.27,-34.88,2.08 1472:32.89,-34.82,2.91 1481:33.44,-34.77,3.54 1491:34.06,-34.71,4.11 1501:34.68,-34.66,4.54
pose rider position 1512:35.36,-34.59,4.85 1522:35.98,-34.54,4.99 1533:36.66,-34.47,4.98 1544:37.34,-34.41,4.8 1554:37.96,-34.35,4.49
pose rider position 1564:38.57,-34.29,4.04 1574:39.19,-34.23,3.46 1584:39.8,-34.17,2.73 1594:40.42,-34.11,1.87 1604:41.03,-34.05,0.87
pose rider position 1611:41.46,-34.01,0.08 1612:41.52,-34,0 1621:41.89,-33.94,0.37 1632:42.34,-33.88,0.67 1643:42.8,-33.81,0.8
pose rider position 1654:43.25,-33.74,0.76 1665:43.7,-33.68,0.55 1675:44.12,-33.61,0.22 1680:44.32,-33.58,0 1689:44.69,-33.53,0.37
pose rider position 1700:45.15,-33.46,0.67 1711:45.6,-33.39,0.8 1722:46.05,-33.32,0.76 1733:46.51,-33.26,0.55 1743:46.92,-33.2,0.22
pose rider position 1748:47.12,-33.17,0 1758:47.38,-32.92,0.27 1769:47.66,-32.65,0.4 1780:47.95,-32.38,0.36 1790:48.2,-32.14,0.18
pose rider position 1796:48.36,-31.99,0 1806:48.61,-31.75,0.27 1817:48.89,-31.48,0.4 1828:49.17,-31.22,0.36 1838:49.43,-30.97,0.18
pose rider position 1844:49.58,-30.83,0 1854:49.83,-30.58,0.27 1865:50.11,-30.32,0.4 1876:50.39,-30.05,0.36 1886:50.65,-29.8,0.18
pose rider position 1892:50.8,-29.66,0 1902:51.04,-29.42,0.27 1913:51.32,-29.15,0.4 1924:51.6,-28.88,0.36 1934:51.85,-28.64,0.18
pose rider position 1940:52,-28.49,0 1950:52.42,-27.87,0.77 1961:52.88,-27.18,1.45 1972:53.33,-26.5,1.96 1982:53.75,-25.87,2.28
pose rider position 1993:54.21,-25.19,2.47 2003:54.62,-24.56,2.5 2014:55.08,-23.88,2.37 2025:55.54,-23.19,2.07 2035:55.96,-22.57,1.65
pose rider position 2045:56.37,-21.94,1.1 2055:56.79,-21.32,0.4 2060:57,-21.01,0 2070:57.44,-20.16,0.77 2081:57.9,-19.29,1.45
pose rider position 2092:58.36,-18.42,1.96 2102:58.77,-17.63,2.28 2113:59.23,-16.77,2.47 2123:59.65,-15.98,2.5 2134:60.1,-15.11,2.37
pose rider position 2145:60.56,-14.25,2.07 2155:60.97,-13.46,1.65 2165:61.39,-12.68,1.1 2175:61.8,-11.89,0.4 2180:62,-11.5,0
pose rider position 2190:62.28,-10.44,0.77 2201:62.56,-9.39,1.45 2212:62.83,-8.35,1.96 2222:63.08,-7.4,2.28 2233:63.36,-6.35,2.47
pose rider position 2243:63.6,-5.41,2.5 2254:63.88,-4.36,2.37 2265:64.15,-3.32,2.07 2275:64.4,-2.38,1.65 2285:64.64,-1.43,1.1
pose rider position 2295:64.88,-0.48,0.4 2300:64.99,-0.01,0 2310:64.85,0.77,0.77 2321:64.75,1.47,1.45 2332:64.67,2.14,1.96
pose rider position 2342:64.59,2.75,2.28 2353:64.51,3.43,2.47 2363:64.44,4.04,2.5 2374:64.36,4.71,2.37 2385:64.28,5.37,2.07
pose rider position 2395:64.2,5.98,1.65 2405:64.12,6.59,1.1 2415:64.05,7.19,0.4 2420:64.01,7.49,0 2430:64.12,8.29,0.77 2441:64.21,9.06,1.45
pose rider position 2452:64.3,9.84,1.96 2462:64.37,10.54,2.28 2473:64.46,11.31,2.47 2483:64.54,12.01,2.5 2494:64.62,12.79,2.37
pose rider position 2505:64.71,13.55,2.07 2515:64.79,14.25,1.65 2525:64.87,14.95,1.1 2535:64.95,15.65,0.4 2540:64.99,15.99,0
pose rider position 2550:64.99,17.05,0.77 2561:64.98,18.19,1.45 2572:64.98,19.34,1.96 2582:64.98,20.38,2.28 2593:64.98,21.52,2.47
pose rider position 2603:64.98,22.56,2.5 2614:64.98,23.7,2.37 2625:64.98,24.85,2.07 2635:64.98,25.89,1.65 2645:64.99,26.93,1.1
pose rider position 2655:65,27.97,0.4 2660:64.99,28.49,0 2670:64.64,29.32,0.77 2680:64.34,30,1.39 2690:64.1,30.56,1.88 2700:63.87,31.12,2.22
pose rider position 2709:63.65,31.61,2.42 2719:63.42,32.16,2.5 2729:63.19,32.71,2.45 2739:62.95,33.26,2.25 2749:62.72,33.81,1.92
pose rider position 2759:62.49,34.36,1.45 2770:62.23,34.96,0.77 2780:62,35.49,0 2790:61.33,36.09,0.77 2801:60.61,36.74,1.45
pose rider position 2812:59.89,37.4,1.96 2822:59.23,37.99,2.28 2833:58.51,38.64,2.47 2843:57.85,39.24,2.5 2854:57.13,39.89,2.37
pose rider position 2865:56.41,40.55,2.07 2875:55.75,41.14,1.65 2885:55.1,41.73,1.1 2895:54.44,42.33,0.4 2900:54.12,42.63,0
pose rider position 2910:53.49,43.17,0.71 2921:52.88,43.7,1.33 2931:52.32,44.18,1.74 2942:51.71,44.7,2.04 2952:51.16,45.18,2.16
pose rider position 2962:50.61,45.65,2.14 2972:50.05,46.13,1.99 2982:49.5,46.6,1.7 2992:48.95,47.07,1.26 3001:48.45,47.5,0.76
pose rider position 3012:47.84,48.01,0 3022:47.57,48.16,0.27 3033:47.28,48.33,0.4 3044:46.98,48.5,0.36 3054:46.71,48.66,0.18
pose rider position 3060:46.55,48.76,0 3070:46.27,48.91,0.27 3081:45.97,49.09,0.4 3092:45.68,49.26,0.36 3102:45.4,49.42,0.18
pose rider position 3108:45.24,49.51,0 3118:44.97,49.66,0.27 3129:44.67,49.84,0.4 3140:44.38,50.01,0.36 3150:44.1,50.16,0.18
pose rider position 3156:43.94,50.26,0 3166:43.68,50.41,0.27 3177:43.38,50.58,0.4 3188:43.08,50.76,0.36 3198:42.82,50.91,0.18
pose rider position 3204:42.66,51.01,0 3214:42.74,51.62,0.77 3225:42.81,52.28,1.45 3236:42.89,52.93,1.96 3246:42.96,53.52,2.28
pose rider position 3257:43.04,54.18,2.47 3267:43.11,54.77,2.5 3278:43.19,55.43,2.37 3289:43.27,56.08,2.07 3299:43.35,56.68,1.65
pose rider position 3306:43.4,57.09,1.28 3307:43.4,57.15,1.25 3316:43.11,57.72,1.95 3327:42.82,58.32,2.64 3337:42.56,58.85,3.13
pose rider position 3347:42.31,59.39,3.47 3356:42.07,59.87,3.67 3366:41.82,60.4,3.75 3376:41.56,60.93,3.7 3386:41.31,61.46,3.5
pose rider position 3396:41.05,61.99,3.17 3406:40.8,62.53,2.7 3409:40.73,62.69,2.53 3410:40.7,62.74,2.5 3419:40.06,63.05,3.2
pose rider position 3430:39.44,63.35,3.89 3440:38.93,63.6,4.38 3450:38.42,63.85,4.72 3459:37.96,64.08,4.92 3469:37.45,64.33,5
pose rider position 3479:36.93,64.58,4.95 3489:36.42,64.83,4.75 3499:35.92,65.08,4.42 3509:35.41,65.33,3.95 3512:35.26,65.41,3.78
pose rider position 3513:35.21,65.43,3.75 3523:34.63,65.31,4.52 3534:34,65.18,5.2 3545:33.37,65.06,5.71 3555:32.8,64.94,6.03
pose rider position 3566:32.17,64.81,6.22 3576:31.6,64.7,6.25 3587:30.97,64.57,6.12 3598:30.34,64.44,5.82 3608:29.77,64.33,5.4
pose rider position 3615:29.37,64.25,5.03 3616:29.31,64.23,5 3626:28.91,63.79,5.77 3637:28.48,63.3,6.45 3648:28.05,62.82,6.96
pose rider position 3658:27.66,62.38,7.28 3669:27.23,61.89,7.47 3679:26.84,61.45,7.5 3690:26.41,60.97,7.37 3701:25.98,60.48,7.07
pose rider position 3711:25.59,60.04,6.65 3718:25.32,59.74,6.28 3719:25.28,59.69,6.25 3728:25.24,58.92,6.95 3737:25.21,58.28,7.53
pose rider position 3747:25.17,57.7,8.04 3758:25.12,57.08,8.45 3768:25.08,56.52,8.67 3778:25.03,55.97,8.75 3788:24.99,55.41,8.7
pose rider position 3798:24.94,54.85,8.5 3808:24.9,54.29,8.17 3818:24.85,53.74,7.7 3821:24.83,53.57,7.53 3822:24.83,53.51,7.5
pose rider position 3832:25.31,52.81,8.27 3842:25.69,52.24,8.89 3852:26,51.77,9.38 3862:26.31,51.31,9.72 3871:26.59,50.9,9.92
pose rider position 3881:26.89,50.44,10 3891:27.2,49.98,9.95 3901:27.51,49.53,9.75 3911:27.81,49.07,9.42 3921:28.12,48.62,8.95
pose rider position 3924:28.21,48.49,8.78 3925:28.24,48.44,8.75 3935:28.8,48.26,9.52 3946:29.42,48.05,10.2 3957:30.03,47.85,10.71
pose rider position 3967:30.58,47.66,11.03 3978:31.19,47.45,11.22 3988:31.75,47.27,11.25 3999:32.36,47.06,11.12 4010:32.97,46.85,10.82
pose rider position 4020:33.53,46.66,10.4 4027:33.91,46.53,10.03 4028:33.96,46.51,10 4038:33.91,45.99,10.77 4049:33.86,45.44,11.45
pose rider position 4060:33.81,44.88,11.96 4070:33.77,44.37,12.28 4081:33.73,43.82,12.47 4091:33.69,43.31,12.5 4102:33.64,42.75,12.37
pose rider position 4113:33.59,42.2,12.07 4123:33.55,41.69,11.65 4133:33.51,41.18,11.1 4135:33.5,41.08,11 4145:33.25,40.74,11.27
pose rider position 4156:32.99,40.37,11.4 4167:32.72,40,11.36 4177:32.47,39.67,11.18 4183:32.32,39.46,11 4193:32.08,39.13,11.27
pose rider position 4204:31.81,38.75,11.4 4215:31.54,38.38,11.36 4225:31.3,38.05,11.18 4231:31.15,37.84,11 4241:30.91,37.51,11.27
pose rider position 4252:30.64,37.14,11.4 4263:30.37,36.76,11.36 4273:30.12,36.43,11.18 4279:29.98,36.22,11 4289:29.73,35.89,11.27
pose rider position 4300:29.46,35.52,11.4 4311:29.19,35.15,11.36 4321:28.95,34.81,11.18 4327:28.8,34.61,11 4336:28.6,34.31,11.37
pose rider position 4347:28.48,34.02,11.67 4358:28.49,33.79,11.8 4369:28.62,33.58,11.76 4380:28.88,33.38,11.55 4390:29.18,33.21,11.22
pose rider position 4395:29.34,33.13,11 4404:29.62,32.98,11.37 4415:29.98,32.79,11.67 4426:30.33,32.61,11.8 4437:30.68,32.42,11.76
pose rider position 4448:31.03,32.24,11.55 4458:31.35,32.08,11.22 4463:31.5,31.99,11 4473:31.57,31.4,11.61 4483:31.64,30.81,12.08
pose rider position 4495:31.73,30.14,12.53 4507:31.8,29.59,13.11 4520:31.86,29.07,13.89 4533:31.92,28.65,14.84 4546:31.96,28.33,15.95
pose rider position 4558:31.98,28.12,17.12 4571:32,27.99,18.55 4584:32,28,20.14 4596:32,28,21.76 4609:31.99,27.95,23.61
pose rider position 4619:31.96,27.79,24.9 4629:31.92,27.54,26.06 4639:31.88,27.27,27.08 4650:31.83,26.95,28.04 4661:31.78,26.63,28.83
pose rider position 4672:31.72,26.31,29.45 4683:31.67,26,29.91 4693:31.63,25.71,30.17 4702:31.58,25.45,30.3 4712:31.54,25.16,30.3
pose rider position 4722:31.49,24.87,30.17 4733:31.44,24.56,29.86 4744:31.39,24.24,29.38 4754:31.34,23.95,28.8 4764:31.29,23.67,28.08
pose rider position 4773:31.24,23.41,27.32 4784:31.19,23.1,26.23 4794:31.14,22.81,25.09 4804:31.09,22.53,23.82 4814:31.04,22.25,22.41
pose rider position 4823:31,22.01,21.02 4824:30.99,21.99,21 4833:30.62,22.03,21.37 4844:30.17,22.12,21.67 4855:29.72,22.21,21.8
pose rider position 4866:29.27,22.31,21.76 4877:28.82,22.4,21.55 4887:28.42,22.49,21.22 4892:28.21,22.53,21 4902:27.8,22.62,21.27
pose rider position 4913:27.36,22.71,21.4 4924:26.91,22.8,21.36 4934:26.54,22.79,21.18 4940:26.33,22.73,21 4950:25.98,22.55,21.27
pose rider position 4961:25.6,22.35,21.4 4972:25.21,22.14,21.36 4982:24.86,21.96,21.18 4988:24.66,21.86,21 4998:24.32,21.68,21.27
pose rider position 5009:23.93,21.49,21.4 5020:23.55,21.29,21.36 5030:23.2,21.11,21.18 5036:22.99,21.01,21 5046:22.27,20.96,21.66
pose rider position 5056:21.56,20.92,22.18 5065:20.92,20.87,22.53 5075:20.21,20.83,22.79 5085:19.5,20.78,22.91 5096:18.72,20.73,22.88
pose rider position 5107:17.93,20.68,22.68 5117:17.22,20.63,22.35 5127:16.51,20.58,21.89 5137:15.8,20.52,21.28 5141:15.51,20.5,21
pose rider position 5151:15.21,20.5,21.27 5162:14.9,20.5,21.4 5173:14.59,20.5,21.36 5183:14.31,20.5,21.18 5189:14.15,20.5,21
pose rider position 5199:13.88,20.5,21.27 5210:13.57,20.5,21.4 5221:13.26,20.5,21.36 5231:12.98,20.5,21.18 5237:12.82,20.5,21
pose rider position 5247:12.54,20.5,21.27 5258:12.24,20.5,21.4 5269:11.93,20.5,21.36 5279:11.66,20.5,21.18 5285:11.49,20.5,21
pose rider position 5295:10.95,20.52,21.77 5306:10.36,20.54,22.45 5317:9.77,20.56,22.96 5327:9.24,20.58,23.28 5338:8.65,20.6,23.47
pose rider position 5348:8.11,20.61,23.5 5359:7.52,20.63,23.37 5370:6.93,20.65,23.07 5380:6.4,20.67,22.65 5390:5.86,20.69,22.1
pose rider position 5400:5.33,20.71,21.4 5405:5.06,20.72,21 5415:4.39,20.73,21.77 5426:3.77,20.71,22.45 5437:3.15,20.68,22.96
pose rider position 5447:2.59,20.66,23.28 5458:1.98,20.63,23.47 5468:1.42,20.61,23.5 5479:0.81,20.58,23.37 5490:0.19,20.56,23.07
pose rider position 5500:-0.36,20.54,22.65 5510:-0.92,20.52,22.1 5520:-1.47,20.5,21.4 5525:-1.74,20.49,21 5535:-2.09,19.97,21.77
pose rider position 5546:-2.48,19.4,22.45 5557:-2.86,18.84,22.96 5567:-3.21,18.33,23.28 5578:-3.59,17.77,23.47 5588:-3.94,17.26,23.5
pose rider position 5599:-4.33,16.69,23.37 5610:-4.71,16.13,23.07 5620:-5.06,15.62,22.65 5630:-5.41,15.11,22.1 5640:-5.76,14.6,21.4
pose rider position 5645:-5.93,14.34,21 5655:-5.82,13.77,21.77 5666:-5.7,13.16,22.45 5677:-5.58,12.54,22.96 5687:-5.48,11.98,23.28
pose rider position 5698:-5.36,11.36,23.47 5708:-5.25,10.8,23.5 5719:-5.14,10.18,23.37 5730:-5.02,9.57,23.07 5740:-4.91,9.01,22.65
pose rider position 5750:-4.81,8.45,22.1 5760:-4.7,7.89,21.4 5765:-4.65,7.61,21 5774:-4.71,6.85,21.7 5783:-4.79,6.23,22.28
pose rider position 5793:-4.9,5.66,22.79 5804:-5.03,5.07,23.2 5814:-5.15,4.54,23.42 5824:-5.27,4,23.5 5834:-5.38,3.47,23.45
pose rider position 5844:-5.5,2.94,23.25 5854:-5.62,2.41,22.92 5864:-5.74,1.87,22.45 5875:-5.87,1.29,21.77 5885:-5.99,0.76,21
pose rider position 5895:-5.37,0.53,21.77 5906:-4.69,0.28,22.45 5917:-4.01,0.03,22.96 5927:-3.39,-0.19,23.28 5938:-2.72,-0.44,23.47
pose rider position 5948:-2.1,-0.67,23.5 5959:-1.42,-0.92,23.37 5970:-0.75,-1.17,23.07 5980:-0.13,-1.4,22.65 5990:0.49,-1.62,22.1
pose rider position 6000:1.1,-1.85,21.4 6005:1.41,-1.96,21 6014:2.18,-1.96,21.7 6024:2.89,-1.95,22.33 6033:3.48,-1.96,22.79
pose rider position 6044:4.2,-1.96,23.2 6054:4.86,-1.97,23.42 6064:5.51,-1.97,23.5 6074:6.17,-1.97,23.45 6084:6.83,-1.98,23.25
pose rider position 6094:7.48,-1.98,22.92 6104:8.13,-1.99,22.45 6115:8.85,-1.99,21.77 6125:9.5,-2,21 6135:10.37,-2,21.61
pose rider position 6146:11.32,-2,22.12 6157:12.27,-2,22.46 6168:13.23,-2,22.63 6178:14.09,-2,22.64 6188:14.96,-2,22.51
pose rider position 6197:15.74,-2,22.28 6208:16.69,-2,21.84 6218:17.56,-2,21.29 6222:17.9,-2,21.04 6223:17.99,-2,21 6233:18.32,-2,21.27
pose rider position 6244:18.7,-2,21.4 6255:19.08,-2,21.36 6265:19.44,-2,21.18 6271:19.65,-2,21 6281:19.99,-2,21.27 6292:20.38,-2,21.4
pose rider position 6303:20.77,-2,21.36 6313:21.12,-2,21.18 6319:21.33,-2,21 6329:21.68,-2,21.27 6340:22.06,-2,21.4 6351:22.45,-2,21.36
pose rider position 6361:22.8,-2,21.18 6367:23,-1.99,21 6377:23.24,-1.4,21.77 6388:23.5,-0.77,22.45 6399:23.75,-0.13,22.96
pose rider position 6409:23.98,0.45,23.28 6420:24.23,1.08,23.47 6430:24.46,1.66,23.5 6441:24.72,2.29,23.37 6452:24.97,2.93,23.07
pose rider position 6462:25.2,3.51,22.65 6469:25.36,3.91,22.28 6470:25.38,3.97,22.25 6480:25.95,4.39,23.02 6491:26.49,4.81,23.7
pose rider position 6502:27.02,5.22,24.21 6512:27.5,5.59,24.53 6523:28.03,6.01,24.72 6533:28.52,6.38,24.75 6544:29.05,6.79,24.62
pose rider position 6555:29.58,7.21,24.32 6565:30.06,7.58,23.9 6572:30.39,7.85,23.53 6573:30.44,7.88,23.5 6583:31.05,7.9,24.27
pose rider position 6594:31.72,7.93,24.95 6605:32.38,7.95,25.46 6615:32.99,7.98,25.78 6626:33.65,8.01,25.97 6636:34.26,8.03,26
pose rider position 6647:34.92,8.06,25.87 6658:35.59,8.09,25.57 6668:36.19,8.12,25.15 6675:36.61,8.13,24.78 6676:36.67,8.13,24.75
pose rider position 6685:37.34,7.71,25.45 6696:38,7.29,26.14 6706:38.5,6.98,26.63 6716:38.99,6.67,26.97 6725:39.43,6.39,27.17
pose rider position 6735:39.92,6.08,27.25 6745:40.41,5.77,27.2 6755:40.9,5.46,27 6765:41.39,5.16,26.67 6775:41.88,4.85,26.2
pose rider position 6778:42.02,4.76,26.03 6779:42.07,4.73,26 6789:42.3,4.16,26.77 6800:42.55,3.54,27.45 6811:42.8,2.92,27.96
pose rider position 6821:43.03,2.36,28.28 6832:43.29,1.75,28.47 6842:43.52,1.19,28.5 6853:43.77,0.57,28.37 6864:44.03,-0.04,28.07
pose rider position 6874:44.26,-0.6,27.65 6881:44.42,-0.99,27.28 6882:44.44,-1.05,27.25 6892:44.19,-1.81,28.02 6903:43.93,-2.64,28.7
pose rider position 6914:43.67,-3.47,29.21 6924:43.43,-4.23,29.53 6935:43.16,-5.05,29.72 6945:42.92,-5.81,29.75 6956:42.66,-6.64,29.62
pose rider position 6967:42.39,-7.47,29.32 6977:42.15,-8.22,28.9 6984:41.99,-8.75,28.53 6985:41.96,-8.82,28.5 6995:41.21,-9.26,29.27
pose rider position 7005:40.61,-9.62,29.89 7015:40.1,-9.93,30.38 7025:39.61,-10.24,30.72 7034:39.17,-10.52,30.92 7044:38.67,-10.84,31
pose rider position 7054:38.18,-11.15,30.95 7064:37.69,-11.46,30.75 7074:37.19,-11.77,30.42 7084:36.71,-12.08,29.95 7087:36.56,-12.17,29.78
pose rider position 7088:36.51,-12.2,29.75 7098:35.9,-12.16,30.52 7109:35.24,-12.12,31.2 7120:34.58,-12.07,31.71 7130:33.98,-12.03,32.03
pose rider position 7141:33.32,-11.99,32.22 7151:32.72,-11.95,32.25 7162:32.06,-11.91,32.12 7173:31.39,-11.87,31.82 7183:30.79,-11.84,31.4
pose rider position 7190:30.37,-11.81,31.03 7191:30.31,-11.8,31 7201:29.73,-11.24,31.77 7212:29.1,-10.64,32.45 7223:28.46,-10.03,32.96
pose rider position 7233:27.88,-9.49,33.28 7244:27.25,-8.88,33.47 7254:26.67,-8.33,33.5 7265:26.03,-7.73,33.37 7276:25.4,-7.12,33.07
pose rider position 7286:24.82,-6.58,32.65 7293:24.42,-6.19,32.28 7294:24.36,-6.14,32.25 7304:24.3,-5.5,33.02 7315:24.23,-4.83,33.7
pose rider position 7326:24.16,-4.15,34.21 7336:24.09,-3.53,34.53 7347:24.02,-2.85,34.72 7357:23.96,-2.24,34.75 7368:23.89,-1.56,34.62
pose rider position 7379:23.83,-0.89,34.32 7389:23.77,-0.27,33.9 7396:23.73,0.16,33.53 7397:23.73,0.22,33.5 7407:24.16,0.97,34.27
pose rider position 7417:24.51,1.58,34.89 7427:24.8,2.09,35.38 7437:25.09,2.58,35.72 7446:25.34,3.03,35.92 7456:25.62,3.53,36
pose rider position 7466:25.91,4.02,35.95 7476:26.19,4.52,35.75 7486:26.47,5.01,35.42 7496:26.75,5.51,34.95 7499:26.83,5.66,34.78
pose rider position 7500:26.86,5.71,34.75 7510:27.41,5.97,35.52 7521:28.02,6.26,36.2 7532:28.62,6.55,36.71 7542:29.17,6.81,37.03
pose rider position 7553:29.77,7.09,37.22 7563:30.32,7.35,37.25 7574:30.92,7.64,37.12 7585:31.53,7.92,36.82 7595:32.08,8.18,36.4
pose rider position 7602:32.46,8.36,36.03 7603:32.52,8.38,36 7613:33.29,8.17,36.77 7624:34.13,7.95,37.45 7635:34.98,7.73,37.96
pose rider position 7645:35.74,7.53,38.28 7656:36.59,7.31,38.47 7666:37.35,7.11,38.5 7677:38.2,6.88,38.37 7688:39.04,6.66,38.07
pose rider position 7698:39.8,6.46,37.65 7705:40.34,6.32,37.28 7706:40.41,6.3,37.25 7716:40.77,5.77,38.02 7727:41.16,5.21,38.7
pose rider position 7738:41.55,4.65,39.21 7748:41.9,4.13,39.53 7759:42.29,3.58,39.72 7769:42.65,3.07,39.75 7780:43.03,2.51,39.62
pose rider position 7791:43.42,1.95,39.32 7801:43.78,1.44,38.9 7808:44.02,1.09,38.53 7809:44.06,1.04,38.5 7819:44.05,0.42,39.27
pose rider position 7830:44.04,-0.24,39.95 7841:44.04,-0.91,40.46 7851:44.03,-1.51,40.78 7862:44.02,-2.18,40.97 7872:44.02,-2.78,41
pose rider position 7883:44.01,-3.45,40.87 7894:44,-4.11,40.57 7904:43.99,-4.72,40.15 7911:43.99,-5.14,39.78 7912:43.99,-5.2,39.75
pose rider position 7921:44.04,-5.98,40.45 7932:44.09,-6.75,41.14 7942:44.14,-7.4,41.63 7952:44.18,-8.06,41.97 7961:44.22,-8.64,42.17
pose rider position 7971:44.26,-9.29,42.25 7981:44.3,-9.94,42.2 7991:44.34,-10.59,42 8001:44.38,-11.24,41.67 8011:44.43,-11.89,41.2
pose rider position 8014:44.44,-12.08,41.03 8015:44.45,-12.14,41 8024:44.61,-12.36,41.37 8035:44.77,-12.6,41.67 8046:44.93,-12.83,41.8
pose rider position 8057:45.09,-13.07,41.76 8068:45.25,-13.3,41.55 8078:45.39,-13.51,41.22 8083:45.46,-13.62,41 8092:45.59,-13.8,41.37
pose rider position 8103:45.75,-14.04,41.67 8114:45.9,-14.27,41.8 8125:46.06,-14.5,41.76 8136:46.21,-14.73,41.55 8146:46.35,-14.94,41.22
pose rider position 8151:46.43,-15.05,41 8160:46.6,-15.29,41.37 8171:46.81,-15.58,41.67 8182:47.02,-15.88,41.8 8193:47.24,-16.18,41.76
pose rider position 8204:47.46,-16.48,41.55 8214:47.65,-16.75,41.22 8219:47.75,-16.89,41 8228:47.92,-17.13,41.37 8231:47.98,-17.21,41.47
pose rider meter 0:0 196:0 272:0.79 273:0 318:0 415:1 421:1 422:0 624:0 721:1 727:1 728:0 794:0 891:1 897:1 898:0 1168:0
pose rider meter 1265:1 1271:1 1272:0 1338:0 1435:1 1441:1 1442:0 1836:0 1933:1 1939:1 1940:0 1956:0 2053:1 2059:1 2060:0
pose rider meter 2076:0 2173:1 2179:1 2180:0 2196:0 2293:1 2299:1 2300:0 2316:0 2413:1 2419:1 2420:0 2436:0 2533:1 2539:1
pose rider meter 2540:0 2556:0 2653:1 2659:1 2660:0 2676:0 2773:1 2779:1 2780:0 2814:0 2899:0.89 2900:0 3100:0 3197:1
pose rider meter 3203:1 3204:0 3301:1 3306:1 3307:0 3404:1 3409:1 3410:0 3507:1 3512:1 3513:0 3610:1 3615:1 3616:0 3713:1
pose rider meter 3718:1 3719:0 3816:1 3821:1 3822:0 3919:1 3924:1 3925:0 4022:1 4027:1 4028:0 4434:0 4462:0.29 4463:0
pose rider meter 4959:0 5035:0.79 5036:0 5181:0 5278:1 5284:1 5285:0 5301:0 5398:1 5404:1 5405:0 5421:0 5518:1 5524:1
pose rider meter 5525:0 5541:0 5638:1 5644:1 5645:0 5661:0 5758:1 5764:1 5765:0 5781:0 5878:1 5884:1 5885:0 5901:0 5998:1
pose rider meter 6004:1 6005:0 6058:0 6124:0.69 6125:0 6263:0 6360:1 6366:1 6367:0 6464:1 6469:1 6470:0 6567:1 6572:1
pose rider meter 6573:0 6670:1 6675:1 6676:0 6773:1 6778:1 6779:0 6876:1 6881:1 6882:0 6979:1 6984:1 6985:0 7082:1 7087:1
pose rider meter 7088:0 7185:1 7190:1 7191:0 7288:1 7293:1 7294:0 7391:1 7396:1 7397:0 7494:1 7499:1 7500:0 7597:1 7602:1
pose rider meter 7603:0 7700:1 7705:1 7706:0 7803:1 7808:1 7809:0 7906:1 7911:1 7912:0
pose mover:0 offset 0:0,0,0 45:0,0,4.5 285:0,0,4.5 330:0,0,0 570:0,0,0 615:0,0,4.5 855:0,0,4.5 900:0,0,0 1140:0,0,0 1185:0,0,4.5
pose mover:0 offset 1425:0,0,4.5 1470:0,0,0 1710:0,0,0 1755:0,0,4.5 1995:0,0,4.5 2040:0,0,0 2280:0,0,0 2325:0,0,4.5 2565:0,0,4.5
pose mover:0 offset 2610:0,0,0 2850:0,0,0 2895:0,0,4.5 3135:0,0,4.5 3180:0,0,0 3420:0,0,0 3465:0,0,4.5 3705:0,0,4.5 3750:0,0,0
pose mover:0 offset 3990:0,0,0 4035:0,0,4.5 4275:0,0,4.5 4320:0,0,0 4560:0,0,0 4605:0,0,4.5 4845:0,0,4.5 4890:0,0,0 5130:0,0,0
pose mover:0 offset 5175:0,0,4.5 5415:0,0,4.5 5460:0,0,0 5700:0,0,0 5745:0,0,4.5 5985:0,0,4.5 6030:0,0,0 6270:0,0,0 6315:0,0,4.5
pose mover:0 offset 6555:0,0,4.5 6600:0,0,0 6840:0,0,0 6885:0,0,4.5 7125:0,0,4.5 7170:0,0,0 7410:0,0,0 7455:0,0,4.5 7695:0,0,4.5
pose mover:0 offset 7740:0,0,0 7980:0,0,0 8025:0,0,4.5
pose mover:1 offset 0:0,0,0 45:0,0,9 285:0,0,9 330:0,0,0 570:0,0,0 615:0,0,9 855:0,0,9 900:0,0,0 1140:0,0,0 1185:0,0,9 1425:0,0,9
pose mover:1 offset 1470:0,0,0 1710:0,0,0 1755:0,0,9 1995:0,0,9 2040:0,0,0 2280:0,0,0 2325:0,0,9 2565:0,0,9 2610:0,0,0 2850:0,0,0
pose mover:1 offset 2895:0,0,9 3135:0,0,9 3180:0,0,0 3420:0,0,0 3465:0,0,9 3705:0,0,9 3750:0,0,0 3990:0,0,0 4035:0,0,9 4275:0,0,9
pose mover:1 offset 4320:0,0,0 4560:0,0,0 4605:0,0,9 4845:0,0,9 4890:0,0,0 5130:0,0,0 5175:0,0,9 5415:0,0,9 5460:0,0,0 5700:0,0,0
pose mover:1 offset 5745:0,0,9 5985:0,0,9 6030:0,0,0 6270:0,0,0 6315:0,0,9 6555:0,0,9 6600:0,0,0 6840:0,0,0 6885:0,0,9 7125:0,0,9
pose mover:1 offset 7170:0,0,0 7410:0,0,0 7455:0,0,9 7695:0,0,9 7740:0,0,0 7980:0,0,0 8025:0,0,9
pose mover:2 offset 0:0,0,0 45:0,0,4.5 255:0,0,4.5 300:0,0,0 510:0,0,0 555:0,0,4.5 765:0,0,4.5 810:0,0,0 1020:0,0,0 1065:0,0,4.5
pose mover:2 offset 1275:0,0,4.5 1320:0,0,0 1530:0,0,0 1575:0,0,4.5 1785:0,0,4.5 1830:0,0,0 2040:0,0,0 2085:0,0,4.5 2295:0,0,4.5
pose mover:2 offset 2340:0,0,0 2550:0,0,0 2595:0,0,4.5 2805:0,0,4.5 2850:0,0,0 3060:0,0,0 3105:0,0,4.5 3315:0,0,4.5 3360:0,0,0
pose mover:2 offset 3570:0,0,0 3615:0,0,4.5 3825:0,0,4.5 3870:0,0,0 4080:0,0,0 4125:0,0,4.5 4335:0,0,4.5 4380:0,0,0 4590:0,0,0
pose mover:2 offset 4635:0,0,4.5 4845:0,0,4.5 4890:0,0,0 5100:0,0,0 5145:0,0,4.5 5355:0,0,4.5 5400:0,0,0 5610:0,0,0 5655:0,0,4.5
pose mover:2 offset 5865:0,0,4.5 5910:0,0,0 6120:0,0,0 6165:0,0,4.5 6375:0,0,4.5 6420:0,0,0 6630:0,0,0 6675:0,0,4.5 6885:0,0,4.5
pose mover:2 offset 6930:0,0,0 7140:0,0,0 7185:0,0,4.5 7395:0,0,4.5 7440:0,0,0 7650:0,0,0 7695:0,0,4.5 7905:0,0,4.5 7950:0,0,0
pose mover:2 offset 8160:0,0,0 8205:0,0,4.5
pose mover:3 offset 0:0,0,0 45:0,0,9 255:0,0,9 300:0,0,0 510:0,0,0 555:0,0,9 765:0,0,9 810:0,0,0 1020:0,0,0 1065:0,0,9 1275:0,0,9
pose mover:3 offset 1320:0,0,0 1530:0,0,0 1575:0,0,9 1785:0,0,9 1830:0,0,0 2040:0,0,0 2085:0,0,9 2295:0,0,9 2340:0,0,0 2550:0,0,0
pose mover:3 offset 2595:0,0,9 2805:0,0,9 2850:0,0,0 3060:0,0,0 3105:0,0,9 3315:0,0,9 3360:0,0,0 3570:0,0,0 3615:0,0,9 3825:0,0,9
pose mover:3 offset 3870:0,0,0 4080:0,0,0 4125:0,0,9 4335:0,0,9 4380:0,0,0 4590:0,0,0 4635:0,0,9 4845:0,0,9 4890:0,0,0 5100:0,0,0
pose mover:3 offset 5145:0,0,9 5355:0,0,9 5400:0,0,0 5610:0,0,0 5655:0,0,9 5865:0,0,9 5910:0,0,0 6120:0,0,0 6165:0,0,9 6375:0,0,9
pose mover:3 offset 6420:0,0,0 6630:0,0,0 6675:0,0,9 6885:0,0,9 6930:0,0,0 7140:0,0,0 7185:0,0,9 7395:0,0,9 7440:0,0,0 7650:0,0,0
pose mover:3 offset 7695:0,0,9 7905:0,0,9 7950:0,0,0 8160:0,0,0 8205:0,0,9
pose mover:4 offset 0:0,0,0 45:0,0,4.5 255:0,0,4.5 300:0,0,0 510:0,0,0 555:0,0,4.5 765:0,0,4.5 810:0,0,0 1020:0,0,0 1065:0,0,4.5
pose mover:4 offset 1275:0,0,4.5 1320:0,0,0 1530:0,0,0 1575:0,0,4.5 1785:0,0,4.5 1830:0,0,0 2040:0,0,0 2085:0,0,4.5 2295:0,0,4.5
pose mover:4 offset 2340:0,0,0 2550:0,0,0 2595:0,0,4.5 2805:0,0,4.5 2850:0,0,0 3060:0,0,0 3105:0,0,4.5 3315:0,0,4.5 3360:0,0,0
pose mover:4 offset 3570:0,0,0 3615:0,0,4.5 3825:0,0,4.5 3870:0,0,0 4080:0,0,0 4125:0,0,4.5 4335:0,0,4.5 4380:0,0,0 4590:0,0,0
pose mover:4 offset 4635:0,0,4.5 4845:0,0,4.5 4890:0,0,0 5100:0,0,0 5145:0,0,4.5 5355:0,0,4.5 5400:0,0,0 5610:0,0,0 5655:0,0,4.5
pose mover:4 offset 5865:0,0,4.5 5910:0,0,0 6120:0,0,0 6165:0,0,4.5 6375:0,0,4.5 6420:0,0,0 6630:0,0,0 6675:0,0,4.5 6885:0,0,4.5
pose mover:4 offset 6930:0,0,0 7140:0,0,0 7185:0,0,4.5 7395:0,0,4.5 7440:0,0,0 7650:0,0,0 7695:0,0,4.5 7905:0,0,4.5 7950:0,0,0
pose mover:4 offset 8160:0,0,0 8205:0,0,4.5
pose mover:5 offset 0:0,0,0 45:0,0,9 255:0,0,9 300:0,0,0 510:0,0,0 555:0,0,9 765:0,0,9 810:0,0,0 1020:0,0,0 1065:0,0,9 1275:0,0,9
pose mover:5 offset 1320:0,0,0 1530:0,0,0 1575:0,0,9 1785:0,0,9 1830:0,0,0 2040:0,0,0 2085:0,0,9 2295:0,0,9 2340:0,0,0 2550:0,0,0
pose mover:5 offset 2595:0,0,9 2805:0,0,9 2850:0,0,0 3060:0,0,0 3105:0,0,9 3315:0,0,9 3360:0,0,0 3570:0,0,0 3615:0,0,9 3825:0,0,9
pose mover:5 offset 3870:0,0,0 4080:0,0,0 4125:0,0,9 4335:0,0,9 4380:0,0,0 4590:0,0,0 4635:0,0,9 4845:0,0,9 4890:0,0,0 5100:0,0,0
pose mover:5 offset 5145:0,0,9 5355:0,0,9 5400:0,0,0 5610:0,0,0 5655:0,0,9 5865:0,0,9 5910:0,0,0 6120:0,0,0 6165:0,0,9 6375:0,0,9
pose mover:5 offset 6420:0,0,0 6630:0,0,0 6675:0,0,9 6885:0,0,9 6930:0,0,0 7140:0,0,0 7185:0,0,9 7395:0,0,9 7440:0,0,0 7650:0,0,0
pose mover:5 offset 7695:0,0,9 7905:0,0,9 7950:0,0,0 8160:0,0,0 8205:0,0,9
pose mover:6 offset 0:0,0,0 45:0,0,4.5 225:0,0,4.5 270:0,0,0 450:0,0,0 495:0,0,4.5 675:0,0,4.5 720:0,0,0 900:0,0,0 945:0,0,4.5
pose mover:6 offset 1125:0,0,4.5 1170:0,0,0 1350:0,0,0 1395:0,0,4.5 1575:0,0,4.5 1620:0,0,0 1800:0,0,0 1845:0,0,4.5 2025:0,0,4.5
pose mover:6 offset 2070:0,0,0 2250:0,0,0 2295:0,0,4.5 2475:0,0,4.5 2520:0,0,0 2700:0,0,0 2745:0,0,4.5 2925:0,0,4.5 2970:0,0,0
pose mover:6 offset 3150:0,0,0 3195:0,0,4.5 3375:0,0,4.5 3420:0,0,0 3600:0,0,0 3645:0,0,4.5 3825:0,0,4.5 3870:0,0,0 4050:0,0,0
pose mover:6 offset 4095:0,0,4.5 4275:0,0,4.5 4320:0,0,0 4500:0,0,0 4545:0,0,4.5 4725:0,0,4.5 4770:0,0,0 4950:0,0,0 4995:0,0,4.5
pose mover:6 offset 5175:0,0,4.5 5220:0,0,0 5400:0,0,0 5445:0,0,4.5 5625:0,0,4.5 5670:0,0,0 5850:0,0,0 5895:0,0,4.5 6075:0,0,4.5
pose mover:6 offset 6120:0,0,0 6300:0,0,0 6345:0,0,4.5 6525:0,0,4.5 6570:0,0,0 6750:0,0,0 6795:0,0,4.5 6975:0,0,4.5 7020:0,0,0
pose mover:6 offset 7200:0,0,0 7245:0,0,4.5 7425:0,0,4.5 7470:0,0,0 7650:0,0,0 7695:0,0,4.5 7875:0,0,4.5 7920:0,0,0 8100:0,0,0
pose mover:6 offset 8145:0,0,4.5
pose mover:7 offset 0:0,0,0 45:0,0,9 225:0,0,9 270:0,0,0 450:0,0,0 495:0,0,9 675:0,0,9 720:0,0,0 900:0,0,0 945:0,0,9 1125:0,0,9
pose mover:7 offset 1170:0,0,0 1350:0,0,0 1395:0,0,9 1575:0,0,9 1620:0,0,0 1800:0,0,0 1845:0,0,9 2025:0,0,9 2070:0,0,0 2250:0,0,0
pose mover:7 offset 2295:0,0,9 2475:0,0,9 2520:0,0,0 2700:0,0,0 2745:0,0,9 2925:0,0,9 2970:0,0,0 3150:0,0,0 3195:0,0,9 3375:0,0,9
pose mover:7 offset 3420:0,0,0 3600:0,0,0 3645:0,0,9 3825:0,0,9 3870:0,0,0 4050:0,0,0 4095:0,0,9 4275:0,0,9 4320:0,0,0 4500:0,0,0
pose mover:7 offset 4545:0,0,9 4725:0,0,9 4770:0,0,0 4950:0,0,0 4995:0,0,9 5175:0,0,9 5220:0,0,0 5400:0,0,0 5445:0,0,9 5625:0,0,9
pose mover:7 offset 5670:0,0,0 5850:0,0,0 5895:0,0,9 6075:0,0,9 6120:0,0,0 6300:0,0,0 6345:0,0,9 6525:0,0,9 6570:0,0,0 6750:0,0,0
pose mover:7 offset 6795:0,0,9 6975:0,0,9 7020:0,0,0 7200:0,0,0 7245:0,0,9 7425:0,0,9 7470:0,0,0 7650:0,0,0 7695:0,0,9 7875:0,0,9
pose mover:7 offset 7920:0,0,0 8100:0,0,0 8145:0,0,9
pose mover:8 offset 0:0,0,0 45:0,0,4.5 195:0,0,4.5 240:0,0,0 390:0,0,0 435:0,0,4.5 585:0,0,4.5 630:0,0,0 780:0,0,0 825:0,0,4.5
pose mover:8 offset 975:0,0,4.5 1020:0,0,0 1170:0,0,0 1215:0,0,4.5 1365:0,0,4.5 1410:0,0,0 1560:0,0,0 1605:0,0,4.5 1755:0,0,4.5
pose mover:8 offset 1800:0,0,0 1950:0,0,0 1995:0,0,4.5 2145:0,0,4.5 2190:0,0,0 2340:0,0,0 2385:0,0,4.5 2535:0,0,4.5 2580:0,0,0
pose mover:8 offset 2730:0,0,0 2775:0,0,4.5 2925:0,0,4.5 2970:0,0,0 3120:0,0,0 3165:0,0,4.5 3315:0,0,4.5 3360:0,0,0 3510:0,0,0
pose mover:8 offset 3555:0,0,4.5 3705:0,0,4.5 3750:0,0,0 3900:0,0,0 3945:0,0,4.5 4095:0,0,4.5 4140:0,0,0 4290:0,0,0 4335:0,0,4.5
pose mover:8 offset 4485:0,0,4.5 4530:0,0,0 4680:0,0,0 4725:0,0,4.5 4875:0,0,4.5 4920:0,0,0 5070:0,0,0 5115:0,0,4.5 5265:0,0,4.5
pose mover:8 offset 5310:0,0,0 5460:0,0,0 5505:0,0,4.5 5655:0,0,4.5 5700:0,0,0 5850:0,0,0 5895:0,0,4.5 6045:0,0,4.5 6090:0,0,0
pose mover:8 offset 6240:0,0,0 6285:0,0,4.5 6435:0,0,4.5 6480:0,0,0 6630:0,0,0 6675:0,0,4.5 6825:0,0,4.5 6870:0,0,0 7020:0,0,0
pose mover:8 offset 7065:0,0,4.5 7215:0,0,4.5 7260:0,0,0 7410:0,0,0 7455:0,0,4.5 7605:0,0,4.5 7650:0,0,0 7800:0,0,0 7845:0,0,4.5
pose mover:8 offset 7995:0,0,4.5 8040:0,0,0 8190:0,0,0 8231:0,0,4.1
pose mover:9 offset 0:0,0,0 45:0,0,9 195:0,0,9 240:0,0,0 390:0,0,0 435:0,0,9 585:0,0,9 630:0,0,0 780:0,0,0 825:0,0,9 975:0,0,9
pose mover:9 offset 1020:0,0,0 1170:0,0,0 1215:0,0,9 1365:0,0,9 1410:0,0,0 1560:0,0,0 1605:0,0,9 1755:0,0,9 1800:0,0,0 1950:0,0,0
pose mover:9 offset 1995:0,0,9 2145:0,0,9 2190:0,0,0 2340:0,0,0 2385:0,0,9 2535:0,0,9 2580:0,0,0 2730:0,0,0 2775:0,0,9 2925:0,0,9
pose mover:9 offset 2970:0,0,0 3120:0,0,0 3165:0,0,9 3315:0,0,9 3360:0,0,0 3510:0,0,0 3555:0,0,9 3705:0,0,9 3750:0,0,0 3900:0,0,0
pose mover:9 offset 3945:0,0,9 4095:0,0,9 4140:0,0,0 4290:0,0,0 4335:0,0,9 4485:0,0,9 4530:0,0,0 4680:0,0,0 4725:0,0,9 4875:0,0,9
pose mover:9 offset 4920:0,0,0 5070:0,0,0 5115:0,0,9 5265:0,0,9 5310:0,0,0 5460:0,0,0 5505:0,0,9 5655:0,0,9 5700:0,0,0 5850:0,0,0
pose mover:9 offset 5895:0,0,9 6045:0,0,9 6090:0,0,0 6240:0,0,0 6285:0,0,9 6435:0,0,9 6480:0,0,0 6630:0,0,0 6675:0,0,9 6825:0,0,9
pose mover:9 offset 6870:0,0,0 7020:0,0,0 7065:0,0,9 7215:0,0,9 7260:0,0,0 7410:0,0,0 7455:0,0,9 7605:0,0,9 7650:0,0,0 7800:0,0,0
pose mover:9 offset 7845:0,0,9 7995:0,0,9 8040:0,0,0 8190:0,0,0 8231:0,0,8.2
pose mover:10 offset 0:0,0,0 3177:0,0,0 3237:0,0,600 4145:0,0,600 4205:0,0,0
pose mover:11 offset 0:0,0,0 3243:0,0,0 3296:0,0,0.15 3401:0,0,0.69 3899:0,0,3.55 4159:0,0,4.96 4174:0,0,4.96 4189:0,0,4.83
pose mover:11 offset 4203:0,0,4.55 4217:0,0,4.11 4233:0,0,3.44 4253:0,0,2.41 4276:0,0,1.05 4292:0,0,0.02 4669:0,0,0
pose mover:12 offset 0:0,0,0 4352:0,0,0 4652:0,-4,10 4891:0,-4,10 5191:0,0,0
pose mover:13 offset 0:0,0,0 270:0,-6,0 330:0,-6,0 600:0,0,0 660:0,0,0 930:0,-6,0 990:0,-6,0 1260:0,0,0 1320:0,0,0 1590:0,-6,0
pose mover:13 offset 1650:0,-6,0 1920:0,0,0 1980:0,0,0 2250:0,-6,0 2310:0,-6,0 2580:0,0,0 2640:0,0,0 2910:0,-6,0 2970:0,-6,0
pose mover:13 offset 3240:0,0,0 3300:0,0,0 3570:0,-6,0 3630:0,-6,0 3900:0,0,0 3960:0,0,0 4230:0,-6,0 4290:0,-6,0 4560:0,0,0
pose mover:13 offset 4620:0,0,0 4890:0,-6,0 4950:0,-6,0 5220:0,0,0 5280:0,0,0 5550:0,-6,0 5610:0,-6,0 5880:0,0,0 5940:0,0,0
pose mover:13 offset 6210:0,-6,0 6270:0,-6,0 6540:0,0,0 6600:0,0,0 6870:0,-6,0 6930:0,-6,0 7200:0,0,0 7260:0,0,0 7530:0,-6,0
pose mover:13 offset 7590:0,-6,0 7860:0,0,0 7920:0,0,0 8190:0,-6,0
pose mover:14 offset 0:0,0,0 240:6,0,0 300:6,0,0 540:0,0,0 600:0,0,0 840:6,0,0 900:6,0,0 1140:0,0,0 1200:0,0,0 1440:6,0,0
pose mover:14 offset 1500:6,0,0 1740:0,0,0 1800:0,0,0 2040:6,0,0 2100:6,0,0 2340:0,0,0 2400:0,0,0 2640:6,0,0 2700:6,0,0 2940:0,0,0
pose mover:14 offset 3000:0,0,0 3240:6,0,0 3300:6,0,0 3540:0,0,0 3600:0,0,0 3840:6,0,0 3900:6,0,0 4140:0,0,0 4200:0,0,0 4440:6,0,0
pose mover:14 offset 4500:6,0,0 4740:0,0,0 4800:0,0,0 5040:6,0,0 5100:6,0,0 5340:0,0,0 5400:0,0,0 5640:6,0,0 5700:6,0,0 5940:0,0,0
pose mover:14 offset 6000:0,0,0 6240:6,0,0 6300:6,0,0 6540:0,0,0 6600:0,0,0 6840:6,0,0 6900:6,0,0 7140:0,0,0 7200:0,0,0 7440:6,0,0
pose mover:14 offset 7500:6,0,0 7740:0,0,0 7800:0,0,0 8040:6,0,0 8100:6,0,0 8231:2.73,0,0
pose mover:15 offset 0:0,0,0 6343:0,0,0 6403:0,0,600 8043:0,0,600 8103:0,0,0
pose mover:16 offset 0:0,0,0 6406:0,0,0 6447:0,0,0.14 6513:0,0,0.58 6732:0,0,2.41 7102:0,0,5.47 7482:0,0,8.45 7871:0,0,11.34
pose mover:16 offset 8059:0,0,12.66 8075:0,0,12.66 8089:0,0,12.53 8102:0,0,12.27 8116:0,0,11.82 8132:0,0,11.14 8151:0,0,10.15
pose mover:16 offset 8174:0,0,8.78 8206:0,0,6.66 8231:0,0,4.9
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0 8018:0,0,0 8108:0,0,4.5
pose trigger:0 on 0:0 3176:0 3177:1 4144:1 4145:0
pose trigger:1 on 0:0 4351:0 4352:1 4890:1 4891:0
pose trigger:2 on 0:0 6342:0 6343:1 8042:1 8043:0
pose trigger:3 on 0:0 8017:0 8018:1
pose prop:0 position 0:50,-34,0.94 1730:50,-34,0.94 1734:49.9,-33.9,1.01 1741:49.42,-33.53,1.16 1747:49.11,-33.15,1.15 1748:49.09,-33.08,1.14
pose prop:0 position 1753:48.88,-32.64,1.42 1760:48.72,-32.08,1.66 1764:48.71,-31.85,1.74 1773:48.86,-31.53,1.8 1783:49.11,-31.27,1.72
pose prop:0 position 1793:49.36,-31.02,1.5 1796:49.44,-30.95,1.41 1807:49.71,-30.69,1.69 1817:49.97,-30.44,1.8 1827:50.23,-30.2,1.77
pose prop:0 position 1837:50.48,-29.95,1.61 1844:50.66,-29.78,1.41 1855:50.94,-29.52,1.69 1865:51.19,-29.27,1.8 1875:51.45,-29.03,1.77
pose prop:0 position 1885:51.69,-28.77,1.61 1892:51.74,-28.49,1.41 1903:51.94,-28.17,1.69 1913:52.18,-27.92,1.8 1923:52.43,-27.68,1.77
pose prop:0 position 1933:52.66,-27.42,1.61 1940:52.84,-27.25,1.41 1951:53.3,-26.56,2.24 1961:53.71,-25.94,2.85 1971:54.13,-25.32,3.32
pose prop:0 position 1981:54.55,-24.69,3.66 1992:55.01,-24.01,3.86 2002:55.42,-23.38,3.9 2012:55.84,-22.76,3.81 2023:56.3,-22.07,3.54
pose prop:0 position 2033:56.71,-21.45,3.15 2038:56.89,-21.12,2.9 2047:57.18,-20.5,2.37 2057:57.58,-19.87,1.65 2060:57.7,-19.68,1.41
pose prop:0 position 2069:58.11,-18.91,2.1 2080:58.56,-18.04,2.8 2091:59.02,-17.18,3.32 2101:59.43,-16.39,3.66 2112:59.89,-15.52,3.86
pose prop:0 position 2122:60.31,-14.73,3.9 2132:60.72,-13.94,3.81 2143:61.18,-13.08,3.54 2153:61.59,-12.29,3.15 2161:61.92,-11.65,2.74
pose prop:0 position 2169:62.05,-10.95,2.24 2178:62.33,-10.21,1.57 2180:62.4,-10.06,1.41 2188:62.62,-9.18,2.03 2199:62.9,-8.13,2.74
pose prop:0 position 2209:63.14,-7.18,3.24 2220:63.42,-6.14,3.63 2230:63.67,-5.19,3.84 2241:63.93,-4.14,3.91 2252:64.19,-3.1,3.81
pose prop:0 position 2263:64.46,-2.06,3.54 2273:64.71,-1.11,3.15 2281:64.9,-0.34,2.74 2286:64.86,0.15,2.44 2293:64.79,0.82,1.96
pose prop:0 position 2300:64.85,1.48,1.41 2305:64.73,1.89,1.81 2315:64.61,2.6,2.5 2325:64.54,3.21,3.06 2336:64.46,3.88,3.51
pose prop:0 position 2347:64.37,4.55,3.79 2357:64.3,5.16,3.9 2367:64.23,5.77,3.87 2377:64.15,6.38,3.71 2388:64.07,7.04,3.36
pose prop:0 position 2398:64.24,7.66,2.9 2408:64.22,8.26,2.31 2419:64.17,8.92,1.49 2420:64.16,8.99,1.41 2429:64.29,9.71,2.1
pose prop:0 position 2440:64.36,10.49,2.8 2451:64.45,11.26,3.32 2461:64.55,11.96,3.66 2472:64.63,12.73,3.86 2482:64.71,13.43,3.9
pose prop:0 position 2492:64.79,14.13,3.81 2503:64.87,14.9,3.54 2513:64.94,15.61,3.15 2521:64.9,16.17,2.74 2532:64.94,16.94,2.03
pose prop:0 position 2540:65,17.49,1.41 2551:64.99,18.65,2.24 2561:64.98,19.69,2.85 2571:64.98,20.73,3.32 2581:64.98,21.77,3.66
pose prop:0 position 2592:64.98,22.92,3.86 2602:64.98,23.96,3.9 2612:64.98,25,3.81 2623:64.98,26.14,3.54 2633:64.98,27.18,3.15
pose prop:0 position 2643:64.99,28.22,2.62 2647:64.93,28.62,2.37 2657:64.57,29.59,1.65 2660:64.5,29.89,1.41 2666:64.21,30.4,1.88
pose prop:0 position 2676:63.87,31.14,2.56 2686:63.61,31.73,3.1 2696:63.37,32.28,3.51 2707:63.12,32.88,3.79 2717:62.88,33.43,3.9
pose prop:0 position 2727:62.65,33.98,3.87 2737:62.41,34.53,3.71 2748:62.16,35.14,3.36 2753:61.93,35.34,3.15 2761:61.48,35.61,2.74
pose prop:0 position 2770:61.17,36.02,2.17 2780:60.91,36.52,1.41 2789:60.28,37.04,2.1 2800:59.56,37.69,2.8 2811:58.84,38.34,3.32
pose prop:0 position 2821:58.18,38.94,3.66 2832:57.46,39.59,3.86 2842:56.8,40.18,3.9 2852:56.15,40.78,3.81 2863:55.43,41.43,3.54
pose prop:0 position 2873:54.77,42.02,3.15 2883:54.1,42.6,2.62 2893:53.44,43.2,1.96 2900:52.98,43.61,1.41 2910:52.36,44.16,2.11
pose prop:0 position 2920:51.8,44.64,2.68 2930:51.25,45.11,3.11 2940:50.69,45.59,3.4 2951:50.08,46.11,3.56 2962:49.47,46.64,3.55
pose prop:0 position 2972:48.9,47.09,3.39 2982:48.35,47.57,3.1 2989:47.95,47.89,2.81 2996:47.48,48.1,2.46 3007:46.84,48.56,1.76
pose prop:0 position 3012:46.55,48.77,1.39 3020:46.32,48.89,1.62 3029:46.09,49.02,1.77 3039:45.82,49.18,1.8 3049:45.54,49.33,1.69
pose prop:0 position 3060:45.24,49.51,1.41 3071:44.95,49.68,1.69 3081:44.68,49.84,1.8 3091:44.4,49.99,1.77 3101:44.13,50.15,1.61
pose prop:0 position 3108:43.94,50.26,1.41 3119:43.65,50.43,1.69 3129:43.38,50.59,1.8 3139:43.1,50.74,1.77 3144:43.02,50.89,1.71
pose prop:0 position 3153:43.04,51.33,1.5 3156:43.08,51.46,1.41 3165:43.25,51.82,1.65 3171:43.36,51.97,1.75 3178:43.3,52.09,1.8
pose prop:0 position 3188:43.12,52.25,1.76 3199:42.9,52.42,1.56 3204:42.8,52.5,1.41 3215:42.92,53.17,2.24 3225:43,53.76,2.85
pose prop:0 position 3235:43.07,54.36,3.32 3245:43.14,54.95,3.66 3256:43.22,55.61,3.86 3266:43.29,56.2,3.9 3276:43.36,56.8,3.81
pose prop:0 position 3281:43.28,57.1,3.71 3291:42.92,57.63,3.4 3296:42.83,57.9,3.2 3307:42.8,58.51,2.62 3314:42.52,58.96,3.2
pose prop:0 position 3324:42.24,59.51,3.87 3334:41.98,60.04,4.4 3344:41.73,60.58,4.79 3355:41.46,61.17,5.06 3366:41.18,61.76,5.16
pose prop:0 position 3377:40.9,62.35,5.09 3381:40.77,62.53,5.02 3388:40.37,62.76,4.85 3397:39.84,62.94,4.53 3405:39.54,63.24,4.15
pose prop:0 position 3410:39.38,63.45,3.87 3415:38.98,63.6,4.29 3424:38.41,63.86,4.93 3434:37.88,64.11,5.51 3444:37.38,64.36,5.94
pose prop:0 position 3455:36.81,64.64,6.25 3466:36.25,64.91,6.4 3477:35.69,65.19,6.37 3481:35.45,65.23,6.32 3487:35.07,65.17,6.21
pose prop:0 position 3496:34.59,64.98,5.94 3504:34.18,65.04,5.6 3513:33.73,65.2,5.12 3521:33.27,65.06,5.77 3531:32.7,64.93,6.43
pose prop:0 position 3541:32.13,64.82,6.94 3551:31.55,64.7,7.32 3561:30.98,64.58,7.56 3572:30.35,64.46,7.66 3583:29.72,64.33,7.59
pose prop:0 position 3587:29.51,64.25,7.52 3593:29.23,63.98,7.38 3603:28.9,63.45,7.03 3612:28.47,63.23,6.6 3616:28.27,63.16,6.37
pose prop:0 position 3622:28.05,62.85,6.87 3632:27.67,62.41,7.56 3642:27.28,61.97,8.1 3652:26.89,61.53,8.51 3663:26.46,61.04,8.79
pose prop:0 position 3673:26.07,60.6,8.9 3683:25.68,60.16,8.87 3689:25.46,59.89,8.79 3694:25.39,59.57,8.68 3702:25.4,59.05,8.44
pose prop:0 position 3707:25.41,58.77,8.24 3717:25.17,58.29,7.74 3719:25.11,58.2,7.62 3727:25.13,57.49,8.27 3736:25.09,56.84,8.87
pose prop:0 position 3746:25.04,56.25,9.4 3756:25,55.7,9.79 3767:24.95,55.08,10.06 3778:24.9,54.47,10.16 3788:24.87,53.91,10.1
pose prop:0 position 3793:25,53.64,10.02 3803:25.41,53.18,9.76 3806:25.51,53.05,9.65 3814:25.59,52.66,9.31 3822:25.62,52.25,8.87
pose prop:0 position 3829:26.01,51.75,9.45 3839:26.43,51.14,10.12 3849:26.75,50.66,10.65 3859:27.06,50.2,11.04 3870:27.4,49.7,11.31
pose prop:0 position 3881:27.73,49.2,11.41 3891:28.05,48.75,11.35 3898:28.44,48.59,11.23 3907:28.98,48.51,10.97 3913:29.23,48.35,10.74
pose prop:0 position 3923:29.58,47.99,10.24 3925:29.65,47.91,10.12 3933:30.11,47.8,10.77 3943:30.67,47.62,11.43 3953:31.22,47.43,11.94
pose prop:0 position 3963:31.78,47.25,12.32 3973:32.34,47.06,12.56 3984:32.95,46.85,12.66 3995:33.56,46.65,12.59 3999:33.76,46.54,12.52
pose prop:0 position 4006:34.03,46.18,12.35 4015:34.24,45.66,12.03 4023:34.35,45.28,11.65 4028:34.39,45.09,11.37 4032:34.14,44.82,11.71
pose prop:0 position 4036:33.95,44.61,12.02 4042:33.81,44.3,12.43 4052:33.73,43.79,13.01 4062:33.68,43.28,13.44 4073:33.63,42.73,13.75
pose prop:0 position 4084:33.58,42.17,13.9 4095:33.54,41.61,13.87 4101:33.5,41.32,13.79 4106:33.33,41.1,13.68 4115:32.92,40.77,13.4
pose prop:0 position 4123:32.76,40.43,13.06 4134:32.65,39.91,12.44 4135:32.64,39.86,12.37 4143:32.43,39.6,12.62 4153:32.18,39.26,12.78
pose prop:0 position 4163:31.93,38.92,12.79 4173:31.69,38.59,12.67 4183:31.44,38.25,12.41 4194:31.18,37.87,12.7 4198:31.17,37.78,12.89
pose prop:0 position 4201:31.19,37.79,13.11 4206:31.22,37.86,13.56 4209:31.15,37.81,13.72 4212:31.06,37.67,13.79 4218:30.9,37.39,13.74
pose prop:0 position 4229:30.65,37.03,13.54 4231:30.59,36.95,13.46 4243:30.31,36.53,13.76 4251:30.12,36.27,13.87 4255:29.97,36.06,13.78
pose prop:0 position 4264:29.69,35.64,13.53 4277:29.36,35.18,13.22 4279:29.31,35.11,13.16 4283:29.19,34.95,13.22 4296:28.83,34.44,13.22
pose prop:0 position 4312:28.44,33.85,13.11 4322:27.87,32.95,13.18 4332:27.3,32.06,13.12 4343:26.67,31.07,12.89 4351:26.22,30.35,12.61
pose prop:0 position 4352:25.5,29.25,11.94 4652:25.5,25.25,21.94 4890:25.5,25.25,21.94 4892:25.53,25.22,21.9 4895:25.59,25.09,22.09
pose prop:0 position 4898:25.7,24.88,22.25 4903:25.8,24.35,22.47 4909:25.77,23.77,22.66 4915:25.65,23.26,22.75 4924:25.44,22.63,22.75
pose prop:0 position 4930:25.3,22.3,22.67 4938:25.05,22.12,22.47 4940:24.99,22.08,22.41 4951:24.61,21.85,22.69 4961:24.26,21.67,22.8
pose prop:0 position 4971:23.91,21.48,22.77 4981:23.56,21.3,22.61 4988:23.32,21.17,22.41 4993:23.09,21.2,22.56 4999:22.82,21.32,22.69
pose prop:0 position 5005:22.59,21.33,22.77 5016:22.2,21.19,22.8 5027:21.81,21.02,22.65 5036:21.49,20.89,22.41 5046:20.78,20.85,23.07
pose prop:0 position 5057:20,20.81,23.63 5067:19.28,20.76,24 5077:18.57,20.71,24.23 5087:17.86,20.67,24.32 5098:17.08,20.62,24.26
pose prop:0 position 5109:16.29,20.56,24.03 5119:15.58,20.54,23.67 5128:14.94,20.54,23.24 5139:14.16,20.5,22.55 5141:14.01,20.49,22.41
pose prop:0 position 5152:13.68,20.5,22.69 5162:13.4,20.5,22.8 5172:13.12,20.5,22.77 5182:12.84,20.5,22.61 5189:12.65,20.5,22.41
pose prop:0 position 5200:12.35,20.5,22.69 5210:12.07,20.5,22.8 5215:11.94,20.53,22.8 5221:11.8,20.74,22.76 5226:11.69,20.9,22.69
pose prop:0 position 5237:11.41,21.01,22.41 5248:11.13,21.05,22.69 5258:10.85,21.06,22.8 5268:10.58,21.08,22.77 5278:10.32,21.11,22.61
pose prop:0 position 5285:10.12,21.11,22.41 5296:9.53,21.13,23.24 5306:8.99,21.15,23.85 5316:8.46,21.17,24.32 5326:7.92,21.19,24.66
pose prop:0 position 5337:7.33,21.21,24.86 5347:6.8,21.22,24.9 5357:6.26,21.24,24.81 5368:5.67,21.26,24.54 5374:5.34,21.26,24.32
pose prop:0 position 5379:5.02,21.12,24.1 5388:4.48,20.77,23.62 5397:3.99,20.68,23.03 5405:3.56,20.68,22.41 5414:2.95,20.68,23.1
pose prop:0 position 5425:2.33,20.66,23.8 5436:1.71,20.63,24.32 5446:1.15,20.61,24.66 5457:0.53,20.58,24.86 5467:-0.02,20.56,24.9
pose prop:0 position 5477:-0.58,20.54,24.81 5488:-1.19,20.51,24.54 5495:-1.57,20.47,24.28 5502:-1.91,20.2,23.96 5511:-2.24,19.77,23.44
pose prop:0 position 5519:-2.45,19.44,22.88 5525:-2.67,19.32,22.41 5532:-2.85,18.89,22.96 5543:-3.21,18.32,23.68 5553:-3.56,17.8,24.2
pose prop:0 position 5564:-3.94,17.24,24.6 5575:-4.33,16.68,24.84 5586:-4.71,16.11,24.91 5597:-5.1,15.55,24.81 5608:-5.48,14.99,24.54
pose prop:0 position 5618:-5.82,14.47,24.15 5623:-5.85,14.13,23.9 5630:-5.81,13.66,23.5 5640:-5.65,13.13,22.81 5645:-5.58,12.92,22.41
pose prop:0 position 5648:-5.41,12.76,22.65 5653:-5.27,12.5,23.03 5664:-5.1,11.91,23.74 5674:-4.96,11.37,24.24 5685:-4.8,10.77,24.63
pose prop:0 position 5695:-4.66,10.23,24.84 5706:-4.49,9.64,24.91 5717:-4.36,9.02,24.81 5728:-4.25,8.41,24.54 5738:-4.17,7.83,24.15
pose prop:0 position 5743:-4.26,7.47,23.9 5751:-4.53,6.92,23.44 5759:-4.83,6.47,22.88 5764:-4.87,6.19,22.49 5765:-4.86,6.13,22.41
pose prop:0 position 5774:-5,5.37,23.1 5784:-5.11,4.69,23.74 5794:-5.25,4.15,24.24 5805:-5.38,3.56,24.63 5815:-5.5,3.02,24.84
pose prop:0 position 5826:-5.63,2.44,24.91 5837:-5.75,1.85,24.81 5848:-5.88,1.26,24.54 5851:-5.89,1.09,24.44 5858:-5.72,0.71,24.15
pose prop:0 position 5867:-5.38,0.3,23.68 5875:-5.1,0.03,23.17 5885:-4.85,-0.17,22.41 5890:-4.37,-0.08,22.81 5895:-4,-0.07,23.17
pose prop:0 position 5905:-3.35,-0.22,23.8 5916:-2.66,-0.46,24.32 5926:-2.05,-0.69,24.66 5937:-1.37,-0.93,24.86 5947:-0.75,-1.16,24.9
pose prop:0 position 5957:-0.14,-1.39,24.81 5968:0.54,-1.64,24.54 5978:1.17,-1.85,24.15 5983:1.52,-1.82,23.9 5988:1.85,-1.75,23.62
pose prop:0 position 5998:2.48,-1.87,22.96 6005:2.91,-2,22.41 6013:3.61,-1.96,23.03 6022:4.27,-1.95,23.62 6033:4.98,-1.96,24.2
pose prop:0 position 6044:5.7,-1.96,24.6 6055:6.42,-1.97,24.84 6066:7.15,-1.97,24.91 6077:7.87,-1.98,24.81 6088:8.59,-1.98,24.54
pose prop:0 position 6098:9.24,-1.98,24.15 6108:9.9,-1.99,23.62 6118:10.55,-1.99,22.96 6125:11,-2,22.41 6136:11.96,-2,23.07
pose prop:0 position 6147:12.91,-2,23.56 6157:13.77,-2,23.86 6166:14.55,-2,24.01 6175:15.33,-2,24.06 6185:16.2,-2,23.97 6195:17.06,-2,23.74
pose prop:0 position 6205:17.93,-2,23.38 6216:18.88,-2,22.82 6223:19.49,-2,22.37 6231:19.76,-2,22.62 6241:20.1,-2,22.78 6251:20.44,-2,22.79
pose prop:0 position 6261:20.8,-2,22.67 6271:21.15,-2,22.41 6282:21.53,-2,22.69 6292:21.88,-2,22.8 6302:22.24,-2,22.77 6312:22.58,-1.99,22.61
pose prop:0 position 6316:22.71,-1.88,22.5 6319:22.79,-1.76,22.41 6329:22.97,-1.29,22.67 6339:23.01,-0.9,22.8 6345:23.03,-0.74,22.8
pose prop:0 position 6355:23.27,-0.66,22.71 6366:23.58,-0.62,22.44 6367:23.61,-0.61,22.41 6378:23.83,0.05,23.24 6388:24.06,0.62,23.85
pose prop:0 position 6398:24.29,1.2,24.32 6408:24.52,1.78,24.66 6419:24.77,2.41,24.86 6429:25,2.99,24.9 6439:25.23,3.57,24.81
pose prop:0 position 6444:25.46,3.79,24.71 6453:25.99,4.09,24.44 6464:26.37,4.61,23.96 6470:26.54,4.93,23.62 6477:26.98,5.21,24.2
pose prop:0 position 6487:27.48,5.58,24.87 6497:27.96,5.95,25.4 6507:28.44,6.33,25.79 6518:28.97,6.74,26.06 6529:29.51,7.16,26.16
pose prop:0 position 6540:30.04,7.57,26.09 6544:30.26,7.69,26.02 6551:30.73,7.73,25.85 6560:31.28,7.69,25.53 6569:31.73,7.9,25.1
pose prop:0 position 6573:31.93,8.01,24.87 6581:32.43,7.96,25.52 6591:33.04,7.97,26.18 6601:33.64,8,26.69 6611:34.24,8.02,27.07
pose prop:0 position 6621:34.85,8.05,27.31 6632:35.51,8.1,27.41 6643:36.18,8.13,27.34 6647:36.42,8.11,27.27 6654:36.81,7.87,27.1
pose prop:0 position 6662:37.19,7.54,26.82 6668:37.51,7.44,26.56 6676:37.96,7.39,26.12 6683:38.48,7.01,26.7 6693:39.11,6.6,27.37
pose prop:0 position 6703:39.63,6.27,27.9 6713:40.11,5.96,28.29 6724:40.66,5.62,28.56 6735:41.2,5.28,28.66 6745:41.67,4.96,28.6
pose prop:0 position 6751:41.84,4.62,28.5 6761:42,4.02,28.22 6767:42.19,3.77,27.99 6777:42.59,3.41,27.49 6779:42.68,3.35,27.37
pose prop:0 position 6787:42.82,2.88,28.02 6797:43.04,2.32,28.68 6807:43.27,1.76,29.19 6817:43.5,1.2,29.57 6827:43.73,0.64,29.81
pose prop:0 position 6838:43.99,0.02,29.91 6849:44.26,-0.58,29.84 6853:44.32,-0.83,29.77 6857:44.29,-1.09,29.68 6865:44.11,-1.58,29.44
pose prop:0 position 6873:43.96,-2,29.1 6882:44.04,-2.48,28.62 6890:43.79,-3.09,29.27 6900:43.54,-3.84,29.93 6910:43.3,-4.6,30.44
pose prop:0 position 6920:43.06,-5.35,30.82 6930:42.82,-6.1,31.06 6941:42.55,-6.93,31.16 6952:42.29,-7.76,31.09 6963:42.02,-8.58,30.85
pose prop:0 position 6969:41.69,-8.95,30.65 6978:41.13,-9.39,30.26 6985:40.77,-9.72,29.87 6989:40.4,-9.85,30.21 6997:39.81,-10.15,30.8
pose prop:0 position 7006:39.28,-10.45,31.35 7016:38.78,-10.76,31.82 7026:38.29,-11.07,32.16 7037:37.75,-11.41,32.36 7047:37.25,-11.72,32.4
pose prop:0 position 7057:36.76,-12.03,32.31 7062:36.44,-12.08,32.21 7072:35.82,-11.96,31.9 7076:35.61,-11.95,31.74 7086:35.11,-12.11,31.24
pose prop:0 position 7088:35.01,-12.16,31.12 7096:34.52,-12.07,31.77 7106:33.92,-12.02,32.43 7116:33.32,-11.98,32.94 7126:32.72,-11.94,33.32
pose prop:0 position 7136:32.12,-11.91,33.56 7147:31.46,-11.86,33.66 7158:30.8,-11.85,33.59 7162:30.57,-11.8,33.52 7168:30.25,-11.57,33.38
pose prop:0 position 7179:29.79,-11.05,32.99 7185:29.52,-10.88,32.71 7191:29.2,-10.81,32.37 7197:28.87,-10.43,32.87 7207:28.31,-9.87,33.56
pose prop:0 position 7217:27.73,-9.32,34.1 7227:27.15,-8.77,34.51 7238:26.51,-8.17,34.79 7248:25.94,-7.62,34.9 7258:25.36,-7.07,34.87
pose prop:0 position 7268:24.78,-6.52,34.71 7273:24.52,-6.22,34.57 7279:24.34,-5.76,34.36 7289:24.19,-4.99,33.9 7294:24.06,-4.67,33.62
pose prop:0 position 7298:24.12,-4.39,33.96 7307:24.11,-3.83,34.62 7318:24.05,-3.15,35.26 7328:23.99,-2.53,35.69 7339:23.92,-1.85,36
pose prop:0 position 7350:23.85,-1.18,36.15 7361:23.8,-0.5,36.12 7367:23.78,-0.12,36.04 7372:23.9,0.17,35.93 7382:24.27,0.7,35.61
pose prop:0 position 7387:24.37,0.97,35.4 7397:24.42,1.54,34.87 7405:24.83,2.14,35.52 7415:25.2,2.77,36.18 7425:25.5,3.29,36.69
pose prop:0 position 7435:25.78,3.78,37.07 7445:26.06,4.28,37.31 7456:26.35,4.84,37.41 7466:26.64,5.33,37.35 7474:27.1,5.55,37.21
pose prop:0 position 7483:27.62,5.71,36.94 7492:27.95,6.04,36.56 7500:28.2,6.38,36.12 7508:28.66,6.57,36.77 7518:29.21,6.82,37.43
pose prop:0 position 7528:29.76,7.08,37.94 7538:30.31,7.34,38.32 7548:30.86,7.6,38.56 7559:31.46,7.88,38.66 7570:32.06,8.17,38.59
pose prop:0 position 7574:32.3,8.24,38.52 7581:32.77,8.18,38.35 7591:33.33,7.97,37.99 7596:33.6,7.96,37.76 7603:33.97,8.05,37.37
pose prop:0 position 7611:34.59,7.84,38.02 7621:35.35,7.63,38.68 7631:36.12,7.42,39.19 7641:36.89,7.22,39.57 7651:37.65,7.02,39.81
pose prop:0 position 7662:38.49,6.8,39.91 7673:39.34,6.58,39.84 7684:40.17,6.34,39.6 7688:40.44,6.16,39.47 7697:40.92,5.61,39.1
pose prop:0 position 7705:41.32,5.2,38.68 7706:41.38,5.16,38.62 7710:41.47,4.88,38.96 7719:41.75,4.4,39.62 7730:42.13,3.83,40.26
pose prop:0 position 7740:42.48,3.32,40.69 7751:42.87,2.75,41 7762:43.26,2.19,41.15 7773:43.65,1.63,41.12 7779:43.85,1.32,41.04
pose prop:0 position 7785:43.89,0.92,40.91 7795:43.82,0.27,40.57 7801:43.91,-0.05,40.31 7809:44.1,-0.46,39.87 7817:44.04,-0.96,40.52
pose prop:0 position 7827:44.02,-1.56,41.18 7837:44.01,-2.17,41.69 7847:44.01,-2.77,42.07 7857:44,-3.38,42.31 7868:43.99,-4.04,42.41
pose prop:0 position 7879:43.99,-4.71,42.34 7890:44.06,-5.37,42.1 7901:44.07,-6.04,41.7 7912:44.09,-6.7,41.12 7915:44.05,-6.95,41.42
pose prop:0 position 7919:43.96,-7.14,41.92 7925:43.98,-7.25,42.85 7928:43.97,-7.37,43.19 7931:43.96,-7.58,43.42 7934:43.97,-7.87,43.53
pose prop:0 position 7939:43.98,-8.44,43.59 7946:44.01,-9.05,43.69 7960:44.03,-10.05,43.74 7971:44.06,-10.78,43.67 7982:44.09,-11.49,43.57
pose prop:0 position 7984:44.09,-11.62,43.52 7994:44.02,-12.93,43.42 8003:43.97,-14.1,43.21 8013:43.9,-15.41,42.85 8017:43.88,-15.94,42.67
pose prop:0 position 8018:43.81,-17.38,41.94
pose prop:0 turn 0:1,0,0,0 1732:1,0,0,0 1746:0.99,0,0,0.145 1764:0.921,0,0,0.39 1788:0.89,0,0,0.456 1887:0.878,0,0,0.478
pose prop:0 turn 1918:0.841,0,0,0.542 2043:0.82,0,0,0.573 2164:0.789,0,0,0.614 2193:0.735,0,0,0.679 2284:0.709,0,0,0.706
pose prop:0 turn 2307:0.601,0,0,0.799 2392:0.607,0,0,0.795 2426:0.676,0,0,0.737 2453:0.676,0,0,0.737 2519:0.662,0,0,0.75
pose prop:0 turn 2648:0.617,0,0,0.787 2669:0.492,0,0,0.871 2752:0.448,0,0,0.894 2770:0.316,0,0,0.949 2816:0.268,0,0,0.963
pose prop:0 turn 2990:0.238,0,0,0.971 3027:0.168,0,0,0.986 3143:0.184,0,0,0.983 3162:0.419,0,0,0.908 3176:0.575,0,0,0.818
pose prop:0 turn 3214:0.675,0,0,0.738 3280:0.664,0,0,0.748 3303:0.497,0,0,0.868 3342:0.447,0,0,0.894 3380:0.447,0,0,0.894
pose prop:0 turn 3395:0.296,0,0,0.955 3415:0.161,0,0,0.987 3481:0.112,0,0,0.994 3503:-0.109,0,0,0.994 3532:-0.186,0,0,0.983
pose prop:0 turn 3588:-0.209,0,0,0.978 3610:-0.425,0,0,0.905 3639:-0.489,0,0,0.872 3692:-0.513,0,0,0.858 3713:-0.691,0,0,0.723
pose prop:0 turn 3743:-0.742,0,0,0.67 3791:-0.759,0,0,0.651 3814:-0.89,0,0,0.455 3844:-0.922,0,0,0.387 3893:-0.931,0,0,0.365
pose prop:0 turn 3916:-0.989,0,0,0.146 3946:-0.997,0,0,0.074 4000:-0.996,0,0,0.089 4018:-0.949,0,0,0.315 4038:-0.802,0,0,0.597
pose prop:0 turn 4062:-0.748,0,0,0.664 4104:-0.727,0,0,0.687 4125:-0.584,0,0,0.812 4170:-0.538,0,0,0.843 4351:-0.595,0,0,0.804
pose prop:0 turn 4352:1,0,0,0 4892:1,0,0,0 4906:0.99,0,0,0.145 4931:0.867,0,0,0.498 4953:0.82,0,0,0.572 4992:0.828,0,0,0.561
pose prop:0 turn 5011:0.892,0,0,0.452 5079:0.913,0,0,0.407 5216:0.934,0,0,0.357 5235:0.973,0,0,0.231 5316:0.985,0,0,0.174
pose prop:0 turn 5373:0.985,0,0,0.174 5396:0.935,0,0,0.354 5454:0.921,0,0,0.391 5493:0.921,0,0,0.391 5509:0.841,0,0,0.541
pose prop:0 turn 5525:0.707,0,0,0.707 5553:0.646,0,0,0.763 5621:0.624,0,0,0.781 5639:0.418,0,0,0.909 5653:0.253,0,0,0.967
pose prop:0 turn 5700:0.145,0,0,0.989 5739:0.139,0,0,0.99 5764:0.415,0,0,0.91 5793:0.486,0,0,0.874 5850:0.486,0,0,0.874
pose prop:0 turn 5865:0.338,0,0,0.941 5889:-0.051,0,0,0.999 5902:-0.168,0,0,0.986 5952:-0.208,0,0,0.978 5977:-0.208,0,0,0.978
pose prop:0 turn 5999:-0.337,0,0,0.941 6060:-0.375,0,0,0.927 6311:-0.375,0,0,0.927 6327:-0.526,0,0,0.85 6346:-0.743,0,0,0.67
pose prop:0 turn 6377:-0.823,0,0,0.569 6443:-0.815,0,0,0.579 6462:-0.706,0,0,0.708 6505:-0.657,0,0,0.754 6546:-0.638,0,0,0.77
pose prop:0 turn 6569:-0.454,0,0,0.891 6600:-0.393,0,0,0.919 6624:-0.393,0,0,0.919 6649:-0.376,0,0,0.927 6670:-0.175,0,0,0.985
pose prop:0 turn 6699:-0.108,0,0,0.994 6747:-0.086,0,0,0.996 6769:0.129,0,0,0.992 6799:0.203,0,0,0.979 6851:0.203,0,0,0.979
pose prop:0 turn 6866:0.352,0,0,0.936 6881:0.48,0,0,0.877 6918:0.529,0,0,0.849 6966:0.55,0,0,0.835 6990:0.752,0,0,0.659
pose prop:0 turn 7035:0.788,0,0,0.616 7057:0.788,0,0,0.616 7086:0.919,0,0,0.395 7121:0.939,0,0,0.343 7149:0.939,0,0,0.343
pose prop:0 turn 7164:0.945,0,0,0.326 7187:0.997,0,0,0.076 7212:1,0,0,0.006 7274:1,0,0,-0.019 7299:0.957,0,0,-0.289 7333:0.94,0,0,-0.341
pose prop:0 turn 7369:0.931,0,0,-0.365 7391:0.833,0,0,-0.553 7422:0.79,0,0,-0.613 7454:0.79,0,0,-0.613 7470:0.771,0,0,-0.637
pose prop:0 turn 7491:0.626,0,0,-0.78 7528:0.568,0,0,-0.823 7576:0.546,0,0,-0.837 7600:0.315,0,0,-0.949 7628:0.254,0,0,-0.967
pose prop:0 turn 7686:0.232,0,0,-0.973 7711:-0.04,0,0,-0.999 7743:-0.094,0,0,-0.996 7781:-0.115,0,0,-0.993 7803:-0.324,0,0,-0.946
pose prop:0 turn 7830:-0.394,0,0,-0.919 7894:-0.375,0,0,-0.927 7915:-0.38,0,0,-0.925 7934:-0.439,0,0,-0.899 8017:-0.481,0,0,-0.877
pose prop:0 turn 8018:1,0,0,0
pose prop:0 held 0:0 1730:0 1731:1 4312:1 4313:0 4890:0 4891:1 7984:1 7985:0
pose prop:0 pinned 0:0 4351:0 4352:1 4890:1 4891:0 8017:0 8018:1
pose mover:11 turn 0:1,0,0,0
pose mover:16 turn 0:1,0,0,0
pose mover:17 absent 0:0 6676:0 6677:1 7036:1 7037:0
pose mover:18 absent 0:0 6985:0 6986:1 7345:1 7346:0
pose mover:19 absent 0:0 7294:0 7295:1 7654:1 7655:0
pose mover:20 absent 0:0 7397:0 7398:1 7757:1 7758:0
pose mover:21 absent 0:0 7706:0 7707:1 8066:1 8067:0
pose mover:17 fuse 0:0 6675:0 6676:1 6677:360 7037:0
pose mover:18 fuse 0:0 6984:0 6985:1 6986:360 7346:0
pose mover:19 fuse 0:0 7293:0 7294:1 7295:360 7655:0
pose mover:20 fuse 0:0 7396:0 7397:1 7398:360 7758:0
pose mover:21 fuse 0:0 7705:0 7706:1 7707:360 8067:0
pose trigger:0 hold 0:0 4054:0 4055:90 4145:0
pose trigger:2 hold 0:0 7952:0 7953:90 8043:0
check all 0 BhGBjZdFQdHBBbIUL$DSBDBFBzRsnFqFLuEQc+WSqMNzmCuVftAxlpnXNNVekkSUGiBHQWoM@dkPZJMsmg?RIt@y/PBImTK&LZb+VkFyz/iZkW.PphRdMwLR
check all 40 yxcUnCRC-DTpJoBhP@guiX%wzgH*qOOszCu.zyOccBXjbuJX?Vj/NEUe*sSwQAiTPHk?zaO/jclxqQo.BBrh+bzC@J.wyMQ-EDtgVQLgZeFcI?FMnCHHUy@A
check all 80 *a;&Gpj;LFrcyIzDcQtxd&XUKMy;ASXg!ZT@$JANEen&ZahVWGBWo?xxRrNt@*@/AXat/l%l-SoHUY-RPncLxfDxGEGS%lWa*wYG.n*QKQFnMO&vgL@s@eFo
check all 120 bLI!I&SVji&j;$W-Wg*p/*HScOnHAiOcjJumRTPBP.pYreqyOEAWfcFYanceJ-hEocaKZFJ%oBVh%adUs$&!bH?swM@ckETjsELekkQI$-gnoBREbDXEzX+m
check all 160 bLHvQu!@yBTM&njUI/+s/N*iOx+a*%smnVfIdVlVoAfZkiPw.w;oXDsvIF?iheYJxQk&&e%Unp-PE.dOCSYrDJgKR/vTBemteIgzY-B&YAG!v&//X@ezQCt@
check all 200 ujAAkPhVWbAzRoNaEV;!l%qerN?/GryAsZ$GrkRAKREYUzyci-k%/NvEjRehXvkpDsJEOA!P!Z;to.WJ+we?Y$x;CXrzYw-zRGhXVQoEXR%IbucP.JWByakP
check all 240 !QWk/mRUR?bY?&PijXpSkFg-pgndQ%t&nEcE@cOtLa;gmZ%&NWEGRJv;*it%sA%csFk?NXucJBEjSG%ZFSFPfKVwZfAyKPYl?DGhRSxW+NPoajFNFlRdWob@
check all 280 %ybDpurk-k/xkKhPd$kD/uyEN$pxLRbwwhGPYEgRnwgmgkXqmqQDu..LiA$gxwxM$Bi$@ZtXra*lH/.vKjq$-kNB!niENRmYCccxKbNDnwX&chECGo.Oqhg&
check all 320 IgT?wXVb?BGi+*KuxKKCdm-!RjXHdzNiEZ+!DSTtseSF@qUnNlRQ@DyHpgwMBh@OO;CniSFsEwKOS?$N+G*kDTltirGGZbVonTMwGcspSyiPrGV%nTtdN!th
check all 360 ljUWMf!$xk?*$DGFVkgH*nnRjMv&!?x%K-gEJYdKoG/escLeMY;a!*ykPeBPiFXk;zqxcXoQa+ytDILXqzpjNqsRXu+BOYywl*wYlq-HNh@ehN.WgS*RsFXH
check all 400 C?Lkz$WgVE$ORgtUM/eX+FctiE-gzfsBfRERMG*zUKKcDFfZKCwjGuDGLyke!*vEXDQAdjaqVpjEm@fLWzlRwewiTg$GD;!KgmNb&HMHWymt$QP&DCVCvZ.@
check all 440 b;XiLue$J!TD!IKoXGJrGW*nblO/gBr!!fhYNv.reXHkZi?aNW-N?AWHI.BxyKPWGUBSvnNSa/GHy/j@aYEkXGGKIdW-NhHv;%tNYibnqEQWmozuXukQvrY!
check all 480 JTxltuStAsirFQu$i+W@!xuGG;w;MvoZEvHiIJ.vUeXk?$XWI-QHGSFLJ+kE$fXxztrSHtIVYBsDSyG&;oYbmdWXcFIZW*xWTF-fE$SLcoeYaH.bGlAhcAnP
check all 520 .rWl?iksW%rmL$/OUB!FpSfYfCJ*@?/.d/Jol!bFoOYmBtSkyuN$L;wMlZZ!;;FP!xhDsLmgX**wNN@AZQlToJ!hnUlTZDTQMFn$f;uoFi/ZwCfpARSLpe&U
check all 560 %?UwmgrPdrRVmJjlzslybDLiDs&/zFBEU;a&HDJ/FLdevseK%G@VJ$xJ;ujhkCygksVw;RiGZqI%Ab?NfNdlTdOtgUwJ.wXb%XGU%$esu!.TnkqY;!ynUyvP
check all 600 izqfRxjeAP%XHzkCwYcKe+B!xNo*wjV@mQ+GTslZZaoRkvx?n!SdqCVAG-+JfmU?FQH;ulqU?gXO-Gk&FQEi%c+iRavD?zQiEUvnZ*watN$RgElltsaS;nZr
check all 640 c?SY;LqFqpuO$AqUmZ%MBBl/zq.Fv.lOs-zTYSJoW?A@DA$;nfud@xnnJiwljwasmn.dALti/IAqLjFUUxtnV%eHoS;b*sMsOk$kukq$K;MREL*XhySuS?Fi
check all 680 ?;MxytbNguBmwJ&r*sUPUKkX/?tSVhkvnWo+&ArUXwwSIY&ccF;K+JMoZwgP%Jt&VwSekDLUNgR-LyCeFk+GTm$c;cYIP&ui!PfuyGwkjldwbNcFJMRbiz/$
check all 720 PnxTeYW/ByddVgc$?zfEBehaO$?.X;tEXuNhhIYkEvnKod?@DOPf+pcA+?NGGapeD!@LphYZ-HzD.KoJJtGcYYtbjGp*NPqtSnGUmmbhgIFQKustDrNQgTEg
check all 760 ilRpLG.RUvZaw+hy%v&WJyVSiK/atXf/CzRf%V?Tgpw&quekxuhNNLC+dnMARJkRSh/lwAGxBg@HS/oeMY-$MO+%JZFdKJQGwqiYOdLSjlV;ArnFMdzd&Rbc
check all 800 XkSR.pwt@Z.fzx?-A&FZvUBqTZEyh/Rd&alIZVvHNDIxZ*X/a?Bt@d.+AUH+xnsokeZNs??NbAJKkig--cE.@W/LneYeVIv$Vn/e+zrHziJrGLysfA+tMbYz
check all 840 Kt+?z!aTje%!o@//seM?yaA.kuifywWBwxMXRCtZlIRh-u@Iv*Vc;Dm$li%-E&RD&OUcCr-lY&a%Gx?jMQsjdobwZ$*.nGnHWSbb*QFmoTYmJn-$oXe.CARi
check all 880 yJ!Z&.MUJtAonxDEPx/.bwdy&uaYvr!P@UfJPOst%JnrfjpLuXNLfDSAzcayn&.*zNo-@qocRyYOVsRn%tZIIdhkDsS&M-$%qnjNfbqztcG!vM*yhYF+snq@
check all 920 g%$jNFvcFJTwffyDdiVPqMjekPzccGGMeFJJiNQ*LygZI!Pmraqi%GBGS;B.k+Hg&lavOYQCfGYexHUnC&Gn/PYXDV$XER%nDJIsnGNjR-DaYK%Vs+i$wuLT
check all 960 xI!l-NOBrns!jqAKMdzxt$LeC?+fCE/hY/KitX!DKk@jq?ogKOepuhw@-lRaFtYAMf;jgyuuaWaGCMqSd;Br$g*r-Hjmb&y!$Br*QryLqRKwZ?YpZCabjR+j
check all 1000 KGp-RurKu;SVffSfWZrUM%pC*qpgq$hRn%-i.Ac$snRXqMSpDNl!EQGPVTQo.T$+hpT-!Lvkk%jcrDCRtJOgXhRDts-tFSwOY&;.lT$CIIjYklcfY$tOByuk
check all 1040 jWamh;y/uLqW.fsOU;uc&Z/$@QeSN$Z&/ZXRCIJpm.rlri?g%ChSPk*r?H$SsYQKihr@@ACp+I-PMYi@ycLKj?RZ!SPCO;$*zabHG%!cx?vF$DzjSd&Ti/?s
check all 1080 .Y%DrnRZrVqs?@HzSiIuDrsedw;MW@xOCZHs/OyOowMTi@y*vb;MCSMLzNbRRt/hn/$P$w%rkg-ZAoz?GLZAMBUtVB+L%ijFac*BPhODkfrbtx$/jhcQRbHu
check all 1120 -!@CLBw%s$+ar/jnzf&&XQq?npAG*TbF/-hp;%zC/h$J.OWA+t.os+RlT.Q+Uu-PV+L!F@gZIMXqHHsUgnXYXH@J/xHQ!o/&bKnEtAd%CKukkfmjR$TY%bZi
check all 1160 URSLZLSKy;&KijHg/;xAaWi--/Y$XgVarFwTf-$ejzhCWpptl&-k-KQrLzn%lQTq*EXf.eOxyI@*U;gsbeeLTjakV-rnHniWSO$-eJD!zz!-aPQCC;vvCeua
check all 1200 fmyi$JCd!LtWE&Ugo%Ef@zjjwWJjhyd?SiAKWkCgMlK&RBc-.IuH-.OYL+oacmMM;IONQFhcSSMHhUTvBr%;*;pAegWtEW;TAeWjm;$tAKxkl-xUAf;nozbJ
check all 1240 Rxg-*/L?bNkBYj/Hqmjm-ScX;$VrY!IHdah&%OFTUJVaM*s@o*lYXGDXNiGEfCIoVRFidtvB%AIdXi*Mj;NiJLhKanwQNEinB*VzQyO$Oo@FsDbdXJRX+Rvu
check all 1280 @bsq$nmTom&L-vbBYMGtw@AfB*h%P;XvpTdxDQOsKq%@EtYZGJmgNfZdwk;WRO&sR@yU+WwNr.SPAsdGPWV@iejRyUW;yJqWJ@qvFxzws?UHLX%tfZExp;//
check all 1320 ZFirFTDRlSlPpv%EqsGfBruFu&bbe-/nAN@K@ICunynb&wux&LVIBk%$FmTvDwcJNG@M-TU-qEqTVgwt./ADjty+TFU!afclHyIkdhF*GrrdvORX.i$tUkDW
check all 1360 EzoExycKWvVoxegoLXBB*?/sSUPNTXkegc.gRBY!FZk+AfqXuULz.yxFiNglAtcMw.gO+SdXI+JXwUiYBzxscXcMgg%GRCdt&?NTBJYow$IhB!XMc&H&+DS$
check all 1400 !E+jxEuH;Ti-XyluxFMv&M&QF*MEA.vnVOq-P+b-Nci-qBnETsOwMT@bl+ppA!RvEPMsYMHoZh+nDzbSV&uG$fdiwVTyJs$CKZx!;-TB@+WvXFJpwMiKrTab
check all 1440 !.pR&/Osde+RexkE;t.qoMvNyFMzmtmLXbZoeiEzcqkHdvng@TVv!Q%!Of+$YpExE!ORngIIIX@iXZYdX%/kZbl%NJJdDfK%X!vp%Pjc!tCxqjpWZsQ$*Eom
check all 1480 MvDdwmlodA!huRyh?Fjtwfg$fNidEpT?cHwqrepFj$Zf/hzptB.luJWu-++fV+rRZeoEqSB/jVYIR-&ik?Ad!zkFF%tJxAbiwD$e-UDRFMkCHLkLozmqAvcD
check all 1520 UOZnRknddCoolflTIVxcgxWLzkHnsJNFYFupIN@NvluJOf?!ncdGvxUbtH-Muwq!?J@dBTJ+gQZzQP&MF&Ry?MwWEuJR+LRg&R-lC?onqvBiKY$sYWtsWxFs
check all 1560 FtRqOo!ei+Kyok?O.p*UMlfKoSertBs!RmHXprfH*F;vi.%XiakSIRw+zej/kJtshFpH;qpwsWCHq&i*NmDCPCJrXuqZVxD@mOwVlqsVoopUYwv+WGDEGUoj
check all 1600 AAq@afQCIzcwebfxfJdCesCIH$naB%*XCM-X*.MW.f+bPvawYV.BkXNyr?PGTDzX+*Zk+p@SeUj.e&cgvbz*zsI*y*.kv!YnLJu&$NRxsJVcXzHgPhdgS&lB
check all 1640 UBWxSkQ+r-P.pnX?dNSZUV&SMXwG;d-Is;-@BZ-/lHQT;vratyyJg@uZtJuYtyeXumqwK/ZX$FjBlehD-?%IWzO*wBRoOPRCSJP*n!ilM*tvpv?QzDpKxozo
check all 1680 FVmjcT;Js;MppkIMvVzPmV.tbuyeZ/gU+YSZa.kjB;T!yBurmW;CGMXd+VptCWBvRjeG!I/+m%AcIJ@Ikkf;R/UlvtHLlKvEZ@fvEY.HBgVAPFldWu@jAj&m
check all 1720 Dl.d*YB+zdGJPK*N@FiV*LoMPtShybExW!/LyuuEXcPMEQIvNnPr!KtnvbniE/GuE*/Gk+uCqzO.hVPUiSL%Npyq&rzATgRfmeWlfTzvhMbT.NBeFtjVpMvF
check all 1760 XQRTb;xhX+kRrfI*Fwa;IbLa-+m@BxayuzAPZ%EFDOsUrANv?br-*Jd@!OIj!RvyLaRxnqfbGzUMLa*zqVMDJ!IXFlsehujx;Iw.oEBGhDX&j?fOMoqjryRq
check all 1800 qGtRysV$irVme/uEAqtu*PAJDot+LX$oBhN&a&RDRwa+iuL$bgg!K!WRurldTnkgiQDQXjPGcvdcWg!s.sxoTnbJ$?GYVS$hM*CZx!vPbzvBhfebo+gs+BRd
check all 1840 +&PgkNwEVOTr?IzPFFvZ$-&koXnhnF*YeW!fjVt&drvh/CqiqO&jXuZj@MUYhOsxyioHbno$FGadiCp*wXPlQrHMDVyqUTad?QeD.Cw$yMh*RhXlTSv&riSC
check all 1880 mCYigSf.yjQPYmDuuxPiKPbDpIduBS%WDRQYq$%znI/y?;ScVfMJE?akUrU;qaqrSqmphemEH%-lkwe/bDcOJY$-VUB/bh%qcCvnuOWoGJV@ixSXdowVEsfe
check all 1920 LXD/oVQu+.;dAWApFVa@raAvHjTjq*lasVEoLHpaR!pI?iw*!qKFIAUc$pomjejZGc;XbFpbtFKCnleKbMHdr@wL!bk-*CnQtRmwDb$w.GxPIOAcDLdNN?NQ
check all 1960 fqoCYTeabq?IND/QKUOSryyqaZSKwFevBzcAb%zwJjJ?Q@BbOVmJdsGb-aHpTtyqwO@oZcgdW@c!whMLbN%iKHr@rgbiGrVtGcbI;&u@/S&bFj;f-ns?!MGk
check all 2000 %NoY+XDGx.K*o-QxZ!wKzGkyEbM*PrriFQ/rzRjOGgrEMHMK.$F/ZkA+lW/?exeuk;IgIzeCESTbiKt/!u+$t?KicLt%C$/mRCGZ$wUSlWAPE-dt!M?.GLZM
check all 2040 JprgJyHubE+!BzT/kg@rty+EGnlwNJShPoeZnxPQHwkvE-WKkaXc+MZ$CqduwoOMTMU*ZQNVLFrHOKNhU;SDzSMv.Eq*sBRHxQSz;jvLMWVRSxptYWOikmyk
check all 2080 upza-*@x?MbTCULYbe!BDlOeK@;Q!;Vb%XEMXHGVZbgHPHRyqDnv%m%Bgcm%uj@jNDSPXYRpkQswq?uR%qxfc-Bc@&jupdf&RHvCJs@L!nl*@lIRU%eWpLA+
check all 2120 R+&rs%QPhVvpSNsKlBH/IfMUWTd*HcNelk+Sc&hZiCFehb.-SB;ltfEts?Apxg&ko+nQytatjCt%*zgK?pV$e@VLyGxg/kNhaVsEg-e!qsu*uvv&nNZ-IcXi
check all 2160 ooa/g$kLsd/qkkRkHNdcmLdr@DTgqo?r&y%TjTjghlKnSofcwI*WocPShB;BhxdX-YTeEgQp&XkdZlDYQkytsls%vwjX!yr&-PSU!&;EYNO$PMohZKujaqoO
check all 2200 +Vx+ntylFANSVh%mEr.PyrqDMY?$?J@FObS*fC/b!CwxF+P/*CcXngV*HXFfqd/p*-FABlkwBURbGWxL*Om!@nH;yFtN!CK-m&FnA;YDmsACaivi$nlCLOp;
check all 2240 ?H.sMQBdobqcE-nvYQTuVRYd@Odfbkd-xxHK.*pONMJM;c/zqZ+KDarlFdqfxrIJYtgQBfMjm!PWh?NSvhxB$isvkLM/v/qbZ@m+qFxAy%cPy*-&.Xkq%YhO
check all 2280 ixgizLMf*AGQ*I/f$cxeq@YsLDi?kDaQNhbZSP@?gYgwM-?ZXjnlY&FwV%Rm*whgTQ$&MUQh@Ql!oLeCSso;TE-%$ei/TVi*YXPtUo?FO+?gqPWdmtWvkiWr
check all 2320 /IwJtENpOxQ!iwoHQk-Iv%e$x*yF*GWvKquqYJpaazH*QHcXzbfl$xE&WzhKOLVzrX.kIRibrnYYQWI$ENMFPTDtdoNjoBkaQEqkhjQ-oNxXH@np+ZLc&?k-
check all 2360 PGU!r&hq-rSziFLdIbF!V.SRP%iioX;zDB&RoGLE?bLuyDco!WifOgYOAfW&rqLepS?aP+NZj&+sws;Lk?nJvt+S+IJiz%e.fHeQC$B?*xNOzAHZDcw@sO+.
check all 2400 b@nZ@vAc$Bn-hDr@zXOPO.aYt.%UQD/SjkWpJKtXAbaLuEbq;l*g/MBYjuqsuJEkm;;DZ.CAfh@ao&mkqDhmF-RYirjk/nT./$TMFCFB;&P!bOYAGNT*e&Ny
check all 2440 lygK-ZteVcOa;btVN&qSqYxQqsuqz*zVXGEuPTj.dtUcGRauHs@thPUMAIqhiPom&l/LdzP%h*qGqgaezQ@uMDig.eDfP$rFgCbx;TMKTEeKYFWQbMCAbQft
check all 2480 hy;elwt%EEiwOi@fGJQU.-q*I?bVlfvebtb.r&PFTve?BQxS!uls*KWey&Bvh;OzqJUQibQee?BNSCGJcWaMXT.ZM;wbfihvGirm&KAUfyYB.NnxX.nb*uDI
check all 2520 !JYjEdo@yA/;?BHDMJL+UmFb/vcoJWlS&vrTIYGVhx$P%zqkuRgRG%;aGiUD;uY$U$x/SBoJHhBbR?ZRxzs-OUXVSaUm?blQBwNJQq*wDqa%QJeQAYcZaQWQ
check all 2560 sddHabsz*d*QtIpYij!l-KL/D$gr/NgJLDGrAZMlfEAl!o?IxMFx-;igVZg-YNFCR?+$-/LZgea!YZJIPx@ePXmWLJzvMKISG*.wDU!sy@DRe.cVrqNQsIX?
check all 2600 J--iZoo/.QlSABECSmfSMkVmcwzxoh?oAHP/DGb*K%-RAwrRlnSeHZnzu.davxzUwuMZKbrGFPMtYiVk.ICLpq%vYUiAMRNHyenGViRpjfGRKMLkfpXsq%&*
check all 2640 GLL.M$?szhiP!KLfzJ.KPS/?iRSEAWExVA;&-pAD;?xeItaU/tRS?;qbCdM@Nqku@BydrpLrjlioxrH!m;*ut/A-WR?;t?@o?PZacOdxsrEY@pRay;wx+qpY
check all 2680 hpNVHuT?a@XVIGLChsz@C!%SA%$BrknmYNYw;m-KdzAAbEuf-lRg!Q+EQFQLLozWHXWyVSl&yJrqwiz@rvxx!%xUUM@bjYiZB;boNt.kiJO*fRHH%!U%xU$z
check all 2720 YJ@WQjfCpdwBcINjZEsUs;jJT?ql&tB&kM%y$koQLMJU/;PXLZDkHidVrylKHku$@$Yqt$aPaU?Abvv*m;ZuB@sad?oRMSqEIDDeHwPjVbZ;LCxp-F!BvWgX
check all 2760 sE!-QCq!sLV+Qijes.WeEQx/udU;iJLso+.LrqbKPfebcm.q+NTLi;rz/-Iopigk?wbH/iuKoCEUZ*eNIiWnCfIebVbiJy?k/X!BxAvHrDMutrAX/Ay&h@/L
check all 2800 DHoZokhwIZaWJJyA?c*doDYFqSR@yim%if&V&?!x?AxcGL$NVfn%s*Hjzn$ydz&I+&ASXiZI/OzT-/-By$LVImvXX.hRsi$raYb;xjeJ!dJdrL-U$@-+gFHF
check all 2840 snK?vec*DLYF!rEUleBJjEOt*wPhb?.V./gA;Jb%xAp;-kkmM@.t-CiuyDBBkuHEs&/NPRdGD&RtTuP-oVqTsT$GyI;IbO$Z;W;+./FDcSer/UGTpJze?Bzq
check all 2880 *j/oIDyaa.ZhADZJdMdzOJFUlW+BxwnYjRUg;*+bDHT.MUdXaYi%u?rHWyx&bwJBlTrN?*.SFmpScmqb/AhcIQind-xN*-m-tmz&iQxhWV&%LVm$n/U-S-V?
check all 2920 /+?pgMHCUOwD$hYg!$z%OWYj.;yBSJr./mC+xIzeYP?bpHLZwnf.!q$sCaFjEgRkpfkxf!&zM@YltoPdfIBUAkfhajw+?BUyOEcec--@hoDo!lJnqzhFWilH
check all 2960 m?CQmObzdmY.DFnW+R!P+!@JlHdlLlr?HJjeRn@kxGayhK@nreLG;MlFCOOc&o+$&HuD$+zfIin!kn*ChB;%NRuUtN/l;b@McvJjHr$$T!J+AwolpoqCmayK
check all 3000 qfX%THR%EXwo;+s?@G;qh+m;@teRX.YkD$LBaaS.&fcv%iYuz%tG.WZjSon$lrAOMB;sXcTrh/QymI/s.TR.PIrJwuSr&XqLYwCmH/sR.teD&NS*heZlsUV@
check all 3040 %UXDjSK-rxTjxbmqwbIi%;vEdXdJOsPs/XLWy@mXeeWpKUulh&LiJkLZZH&$-PuxNn.PJS*SVpofBtWk/BdhWuvr%oByCWYdCCDEYm-C!j&ctfX*FNH+fOSC
check all 3080 @wl;$.QgRGxtIe!IhUNk+qFIHb$.CGbEpFvsEaHjB&zsRWb*KXX@R/j*ByCSkkyaKNtI$KWfW+U*yp.oMvaWY$tmREFnL*ZhkBRr!XwHw-&IWE;%ewBiVmrX
check all 3120 $SDkXOIdZ?hMzuctqjbv*MSQ%Q/FtJOdcRmcW-R*tBuqSXCv+VjkvTlbYp;LsXXc-em.&j-umcoIfRTs$D?;Iyo%Zb-n-J+GbVUkXE+jRTgJe@dCVVZ&i/GF
check all 3160 BB.zmpRrAavhBFL&FKLkVTZWM!MiQ*Xntcf+w$Aj?Fxgrc;Lb&+wRY;MI%$IF++;UGG+W+QmjmFu-.&r/NY&YdsbkBykjotmodoQVmr*dzmp-aAWm/&NE%;u
check all 3200 jhmPI%.ueGPYVur*yOv!iHw;jMTmbTCVHVmGRgJXdEgGguUKR.dGFMfyKmP*ujwK/.z+Bj+mp?vEhAWsutylTZEuVxK!riOu.JTDEQxsWK$EqsapfTm%ABo.
check all 3240 qCQ$mMazELcOlEuRssUFHttKAS*Pq$UKsIkXJh-Frv+OElPdScOGDW%@Q?CAc%md!Du.d-vKovhGnThgG!BnfyVszvhHGmBtQkkRwgnbc$azGkVIVrOiCIyx
check all 3280 hDnokcOBDhjhlQbg&SfFtue%POBV.zuBZxHtU%%.mvROyoSTG?WNhCvReOAeUn!tuBr&w@CTsBSLtKQQ/xMVwIqdYaRjjoSP%$hpIBlAlEvn+?cU$e.HK*J-
check all 3320 f?yamHS@KXMc.XdQYBcQAIT?FgmIzJuhlMOtnoiIFLoxwjMxbwMvtpd%-PBJzlTJX.VvqjFejTnvqSfZ%LrJXAsejiRN&&TqRxyIh+%jA@@S%j!r.zXE%XfT
check all 3360 gonf;sJY@rDQK-Gj@QzHgYVtVMbwiSbz+jwEETOZTNgwgDUOU-LpVxsEA!T-RDnzI@xlL@uxkgMyI@bQnlUAIk+ruryPELj+dbFM+BZNmSH?Q&-l/TF%%rpA
check all 3400 ;jTqcVabLqVdm!tZroNLwdLjCHegJ%sEqgSapxCjTSGqHuqThN+mYKtYWYfOm%NRbf!clGKrwInWGG.HuEsD-gfLGB+TQ.UERM&VkrK@HTYhdAeQIzxxcBYW
check all 3440 pBhdFFF&xT-OQ*eTZMhTvmIweq+S.?.WK;zE!@mvQm*SPvmS*Wf%c+kkWJ.!vfaaryLFt-Ztz/f+!BrhS*CG$.w/QrDzYryp%z?WsW/lOhFgSds/cmO-BkuI
check all 3480 qpH.Rp/Ljz*LVGZDvubv&wkLnYLKhBsL!GaacO!rgwOJ;eNeUsIK%$&XPMxChH*Xvu!?N*qiGa?INS!w$ZktoWvea!&sqtG$KmBXntDGsICfKdbdGmCAMziH
check all 3520 lnn;@-jbYntP*ttt*TUj%wU&bxsm-&;@tEmL@ctouAxrHT;k+EvwyUM&wRXrMnY*YdDG&rJkmT;XY&Lp-IUtOaXNVFxTo?+THOIXk!!sIA+/ffFEeFdt?S!L
check all 3560 aqLGsuTZnWJFLrMB+tn+Q&pwitX@X&TY$.v&HC%*-@TmQDpOXv?iTaipQQ$WvrN&DR-Ly@GSZJU*ols%@?!slZ$Tv@MqGp!GOAZKQ+PoI;?K$tu-s&nKvLuA
check all 3600 Hue+iM;*BqIsY.FQxEPBc-MHarXC//mZMH-etSCFtowjq.?UcSu;Ihjv*HGCxDDVLVdwwcFBqlKYZkIZEVmfP?iAJ.wFKDLYXVLaPTW+?WLGoWm!VS?SXHMF
check all 3640 f&+qivUs;efDCQCauhR;@SjAq!oo!SbybNtE!Nt!r%RyCPQ.jfS;Sr**E/k*U/-Lt+RB%FFj/e+c%cYKtnb+o!uBJ@By;KWAOE;o@XzVcOKu@OLBb@/uid-w
check all 3680 lxC.&gP@Xyl%gTLAqxdca?ACH@Q&lHYNxX/C@AczqdxipP*%MiW*nbkSbWkMdbX.-zCbELf**$bV*Ha%LvqZM$WPXXPIuFZieS/Zg@pkLCPjj$zLV;;KHtbJ
check all 3720 a@X?P+h/n.xJN*JMM*&zOK%PBcdPZq;.f.iCxAcTRuHb+NxxzJYRJwsFDN+eubX&-!JjGPJ;ghRnagJ?R%!MZoqTI?f-V;McHyIZdzvlwiwVgWVCE$jYvDTM
check all 3760 PZj@mn?ZMu%&rWy$KMXyZ%sKEu+MW+gw@dPdQEVNujgI*Oh$M!@ArFXZRZ!sblAc-PRPSxsf$S;&bodZz!iItTjpeCCOeH?PYFgIurG?C!JI/-$R.Wvq?Why
check all 3800 euCgg!xXt?kIwzoz&xVArQJAbWvZBhWfICChIgGj&ZESP%rZFTZPk-D!crzmt?BjsfjbGwtK?Lf@%QZfQCs$sHPzsTE/.OLXtEucXUtq/JbrxZM!&aL%GxIQ
check all 3840 Rq%R;w@Ugkk/AQBzsRk&x;eXttBFELSonUjcQBsMRJ?J-HPnmKIhU%TOCIdE+ANmTGTuv$uYwDIXGfazjgsUYZdCiziZKtf*wiMLZ@ir&qBnbZSJUd&GqbC/
check all 3880 W%ysyawr/F*e%jsMX?FpuI?q@IH!mxZyLbSYlzT$*/OBsZi%d!iNvkj*$E.AZI@feNfXSfO!eilua.hX$tbFy/Y-CZ&oajoDN@gx-O%PIjL*Q@sr+KUIbjft
check all 3920 M;!Qcu/C.LVAhxWMFa&cBb;jZ@q!;&htOwrqLUGAlfUIzJmo$KOuXfmFGMpTEp&.XKxKNmfS!a/xSNywvsVhgCCN@zaRnFCGND.$.UL+QZqHa@O+wgDtKOlG
check all 3960 LieXXBTtTpzzIkOUWmIolkmQIC?Pva!ShDluakKqSNPNebQZjozYQOul%cwMPtwU;oUBuUbweegPg@lINb@/$kcU&LdzkZPppHfOHQ&!?vpyxQAXca?%%EFr
check all 4000 SwmRLaIAKd?lMFgWXzzIWGlRkHFfhLQEg.Hi%Xgmoh$EjDcx/crx++GPWjwmdZrHBUGBu!yUe+R/n*A$wzaYI@Uy!zQ&Dlw$muywtwl%h%nvcZqC*HPSzJqv
check all 4040 dS.NWgXbnPxgg.A*mUPgefSdKHscZ%l//o.Dd?dwbYc$A;$fPVg@?RxI?Hg/zgMXJ*SVoaCBMzVivMWcsk*+SKVao.tKte$txOJhGelr-c@Wd;gN;RH!dtml
check all 4080 MiihzjVj$vWNlbPV*@+!qwnalfFGkihpQ+w%&Bek%DxXa;;olpL$ncc;ktPFyxuLDcLmJpQkGEp-npa%xUSGbeXsjFVY+zN*AWVUUuOp.RNuguQ*ed?kvx*!
check all 4120 YwvTgn%onGZITsCYGeF-+?Vow%jCQwyN%%.FweoTfJKTWd;d/WGU+KOLWHn*$@QngAZ%l%PA*/kvhO.gGz.SLQAkUKwR*VCjEWL!x&I$zACg/vQP%FoHezai
check all 4160 oVck.Dq?jzKuN;lCYjvcgOno%qDgSrX**$%VNY@XccHi@x$cB*jGWPuEFYC+UAXeYtwKw.ssdN?-O+Od!lxXz!ArAkcj+nepAEDvrQT+jWYXFF-B.$fgPJGO
check all 4200 yO-cczT$NutF&hXlnHbVypyDMb/LEO;-Gv--jSWBP.hN@dht$F-*QXev/Eb&QP.JxXtVzkGFVH@dbcu@v%n.ZU?BwgZjd-IniZHWczAa/NQT*InACHxoQTS?
check all 4240 m!czaLogrq+A*FpavQj-o?lLpT//%Agztrl.so-x./!&eR;S.nVH*TsBYvuR-yB.klP+SI+IowwrOQRakU+cRtrmOUKN+JT&YBr@iRlA.yUS@L*lB.iBZqtZ
check all 4280 /o/VHU.-Ty?d*gngTL$Y-sROC/fOu?RIFVhoWPh-T*.!YWaWpi@umOLv%!ICTqe?UpDB+KXQmsAhfBFDYUq$Mg/PH/edccUmYL*@b*?bXj&marTTVTdrYfQY
check all 4320 JTt@xk$KvgmG+?dyaT&O/qipidqkesBdueV?hEwPABh%wsmcSTY-ktOZcH;GWuZKFu*jRlDxUif@JMqgQIx-@dZRRt;$Ea/uJVRxaGC?HY;oM/wrEo/JpY*G
check all 4360 TXM$yTBOiLSgcjOgz.Tqq.Wnz/oA!EWVd.&FM$FWoNPZjRg/a$rGtp%ixZo-rjm!Fy.UzzEOI.LCpmOHMw%&+s@%%yuITKCNcHPbp.Ijqc!xanjMA.SgTIZ.
check all 4400 lFARrj?iPAtC*XuamThsDvdcBT+yN+VM?V&EznRDN@G%hucR&czBpz!$wDJA*BWVrpjF!@dZwTjyqOV@Fy%SWOST-cODDAZBKvd**yXaG;uAE@!QiB+iegGX
check all 4440 lZSXSPoguVIVr/UC&/AOvjKFfjxedRiKsXOx&RJx.rORmUWiJNUgUVsF?JrW@dxQck$UiYf+a$.TkUI.jge+QH@fSGMoio--DtwCvXtsqsJOeWcF!asi!VUk
check all 4480 oOLpU+DODLpSt%uPXAp+%@y-wNphDURocLZHc@tuapqphDXk*Dde+x+Izg.!gIWpUgYUFRHKRKxEAavHGMwpHCkSlMJvRqtBmFHrc%Qy%?oEgSBDf.uyg;;f
check all 4520 TbJnyrE%tTIP;kY;G*PJ&-T%/$G.Lwx+I;sZrZdmfKBxrekZW?QRad@hMil!rGStxGYoZi%zBY;A&BFuUGBcmB+YYsWj&ziPs++CPwoRIbZFt?-TcMB.VRiF
check all 4560 iIzkcCZt?V!r!zMjWZ$ygfUsydGTqWlj-HzqZkW@n!gRqxn%Rt.KoFvNuVH+qgmnWJ+kLYFyPWBbtAVvV!ECH-&vyWzv-*Na?QUyhRFfXb;jUj.+u-?w;YSl
check all 4600 GkkehNkXGHcbgAdBfzY-p-&pCmPbqoswJmns&mK+O%B+VwoevY%;YW$zXskEBBTBcfj.*GjltK/uRCRLHrt+%SD$PYrUbDcJQr?@Tnut/m&tRqx;fjABqdRy
check all 4640 xtYWbZrQSY-;m;cmmsacaRoiu$qoQUXonoL.dUoHe/LrVAAMG$$DCZzySk?wPUUlVCrmL%luU%LlJwLyt!x.FALkMD/J@Y*gMEpWOxWjGgrGpMeKGJT-X./B
check all 4680 B?ebjn!PANip@ebCGbGMKF*/sKVVKW.YWOiSDr%C$qEtgo&iNodLFZ.giZYT%gVIHRU*oEMimyNgWtejgLOgto.mTiij/nTpD?cNo-Mf%ks?CRIofFa$cWpi
check all 4720 Cj/dHOEeZtGxXez!yBUBMOqy@j!yWUIMpyyNIBLqV*/BNDCt.xHI?hqOibCaNHsvxkrvIffcX&lUYo!ViEjlTKBSNCikypauPhfKF?iAW!/Ry;UdVMAHo/+F
check all 4760 R%;ASz!/AoO@cqt?FiKXoDbp%x?a-uKNy-ki?i$SKsw!meAKNB*hR.Art.TODyLZl*M?dVdXYMb+pRmdcCl!dm*K.aCGwQizefnOKCGiG%yVALm$lRHKfUuE
check all 4800 b/eVQ+rcTGnF%nyGA@iNXOhU.$ZiUrVQ@Fd/b/wdv+Fq*!+n*ugd&xlTlKWj+srBeG&wU;iWuC$H-zfiDwtUgAz@h-k@dcKo/gmN?MxRRy/sZj+F!ZeftCAp
check all 4840 J@CsjV;fZnXNKwwjxJmv?E*DCDkcOoVy?YGk!@+Rso+*p@YKwcBxqH.-@GjUd@CIQMxHSRaFwu/QJ.HAG-i@%S.rRn@Io!fZMY+!J;vlQu!bMmY$cTusP@+%
check all 4880 wMNKx;qNt;h.DUHdNt;EnolnRjG/kkmLFSzsVbq/hlI?lOnPnBbSzfSdMhrUci*yYqkQgfWCscdXehAeMhKMDrzV;iM!ZMciJ.TR;kMG.siKzwi++N@uYlrB
check all 4920 ?-tWE&In&KNGPR%-!!kejySE+QSXmwKRex!@jy/DJCf;.-ad/lSINdGtCa.%VG+fG/OEJWquK&!kMPan?;jOZCm-wqKvgIGeZ$xZDFxGMPgr.mRF+Hjfqpwn
check all 4960 ;pQp$pbkxZaepxXppfc$O+.xfxBqnMYrNDyW*Zwk!g@Szm*/kXzvQvdfPn*f@MsATKUO@wLehn/mKLxDxb;U??CYkTW.yVNInDDgTYLYoNcO!wn.Yg@&E?Aw
check all 5000 bsXhoeqMnO%HWGiw%sWCDhAo-IEubY?X/JOln@vkbWLu$hHI!Sl+&agU@GaPT@zMxnU?ln@myMUXLZIPSkZmYB?Jh*!EgHCfhlMFTcdDIxWfCAQGS@uhk;dK
check all 5040 c;Pr%N;-!VoikfNYmRe?v+y!sX-HXpLY%/wYwAxC*xhYqWfZXHWw;iERrr;;!kEPuSdAnjry@dCpm?Nt?OAXp!XPrzJgQLaxXnLa?Zv/eWUPsmDIpvH+YI;U
check all 5080 tvIeRUoTHKGBfatNwIfQUTGV;@hpd+TNJmRmEFX/PIvfXuw?q?QWfCpMlskzmgtP+%kMnNDzBcnYPuAmeL!doLzlZ!AdyZ-hQcXry.jxZj+;eH$;CIMm$fU+
check all 5120 HAGmKO$tUZ$pCrAFS*.qrqT%PM*eiF@GUTiLV.xcNF?InGtxy&Df?qJlM%VyPxyVsW!pnmaDm/sWnYw@xJPDmsisLaWzMDh%EX%HIxjVS.*f*w/X$AB;q!/I
check all 5160 -ZITxbEDlTBx?YmzIN+kh@J/L-tK+O*PiYJ/TL*d+nq+!;Q*Ng@yuQJQQJdUMLY;u+z$W.*weCv+yX!+.ODdGe-ow!qCejruS!zAnl-nnMf*x+MEoh!DKmjU
check all 5200 XDW/aDbDio@mbIotOdSsl&Q%eb?rw%?gp*z+JBuCawz!lfaNrAPRAnahv;izAqlahpwe-;KetquNGlRGfh;Kgbps?AodS&@hQwVSMHvOFGgIjAtZgtCDq;vh
check all 5240 d+pEbqIJfdtSAqBMvczc.M!+EvE/m%%qqjSX*JUsvH/pxyi/WfsjzOJfViR;NUmHgSu*N!jMqfOhB!rdtX/HYpV/CCK!sOWW.yOyvekzmT--+wM;VPeyc$;S
check all 5280 MHYZp;xAegNgq;/mgTCw?R?Sc;MU;B.;cC-mp!Dk?oJf-pl;Sm&Zpqhuc?KX!BZ/+hlxw+om$aelfETKUYWoiEuILCCcysKXK/G*&DhEhgBvS;NhJwcsADJn
check all 5320 OLjvzmxbzkEZ%cHsBUoKXNrV@HKhx$gt-vuUO+nTw@TWkLrN@dV*VNglXyQBKR-N/ggvI.WSgGdGu./MnRyDHYd?FMOoyB&%$nX/zjyv$DBlcydirelLx-Ng
check all 5360 eElb&hA*xj&ZpIkua@OBI%@.nFJRSpc?Li&!ogDJPOwPuVu*PUb@qt@xuJfIoN+fXPWeQoIkkGzgfKXrAwwIZ.cONWatUFeqV+eqCc!z.gfLYfUxWWByoaND
check all 5400 %ZaRZo.xPGB.EZgH*c/knDEKVPmC;JC-YhmVikmqdFo*OYa/OuysvC!pWQ;b/HjN&uSyw;B$/@veruwKuHKzf..t*CNfHgAQA*!/I$wNZXF-iiPTmErnQsa&
check all 5440 Hv!eCztCd!pb-EtuMwVCPnecGq;JZt.??D/TP!CIYcRgHPetOAvRcq-KN&g/aGVbChYTzBMSC?fMJxxZaYXBYLb%?/q+sWKdJ%x+?oWBSW-KeFRmFWkfUZ!s
check all 5480 NGfvBXEebnxJloGKu/FmjRS!YQlnK%ONEmeB+YybLPJw.U/@zIqYDZgO+xht!VuDDS@USqtVxFA!J/*oKF?fgeHj%YPU%Qv&+s.TlfKGH??$HTbaLh@gFvjQ
check all 5520 WE&KZOOdJIHof+CydoRm@%eEExoBp.TFIejOHaobqieopK-lMwMv%-ngN.ZVOaCxhQvtdAMuvoeBrLAj@Gm&UCGl?.zGUuxVXRTXljZPNOup?grw.Cdz;F+o
check all 5560 xFiucGtU**zJA+kyFIWn@T@qEOCjR*DA;/XFc%FfoGhxw.y%xPVwqEc$THjPC$dHJIeDKPUfwYy$mi?I+&UjWEa$!$KA.l/ZGoQFnaIhaUXC/A+o.XDZsJMZ
check all 5600 D/ESCazBU.rPd.JL.@pwz?IYFh$WKDSpARm@GtNwuqev&S.r;Pk$J*QqrIVoGR$xib%!sdruIcVUgIfo+VLlBGApwCd&TAAdi/z/ofNHfh?yVDD!G+K+IxqM
check all 5640 G+uvj/DOqh@H-PjKNbF@-IoQDr!YTIpnFYMNYOD+%OmdvMbJcdVU@gyZp*+.Daa/V.%.DSHJ!Ww*JuamsIdsbXZo*Oj&j?iFQY!aMcXY.&NzSpPZqI.Pc*ZP
check all 5680 cnqfHOJaNxeKPe;F$x.R+BB*lJ!;tCwJaHqOYl..!KcgA$SoeK;pCzCLxNRAwADZ?fjIAgbC;uw*@O&wSCrK/sOElZzRV&@EZiIRRedXVVtcm!YjJ!+YNeg%
check all 5720 miMEXBWyC;N+uXn@TTOQPpmBaa.SytwoZoTCW@u/LefUXjcHPEG@a$G.me+QwbFal@RRk;z/TuKM%jsmsOe*UeOtFF*sAMoeMkBf-*n-Mj!MSMjpjQzOT*DO
check all 5760 X*EMt@;IS-vtQEsBRl@pfh+X/Y;KiWIOe;lT!wX*aYoFBqoY*pFq;cQNnlNWu?A-t@V@Ny?V&SGF/DWr.kbExnj%e;IQ/VrbLel+X&hRvoiO*HflbWQenLaf
check all 5800 ;smT;%uURYo&aPvGciICf&MCs*onZNGnGWl*OvFKYp/ZaH+tT%%edEKdD@c+?tOIRLioKS-tFwCp%eg;?uAu?XmtpBWUBCu.BEKKQz@vFhg!lXYQFnZqLwH&
check all 5840 &UmQy%UC-Q+vzL-UB-OGmMBpXIwXm-sx$vii.OFG!!.GtYXW?/?lEka.fwxexdJ-WPDFOffWvNrQm&cqtbK;JsyURgGEskJnb$Fb/mVWQLaQdHAu+Fa&q.sZ
check all 5880 M;Ft$LfwQtQQiOMa!LjNpv-ynhm$X;jp%cjdOqRk/iQxq&nBVqVaIExjJzReDCOGSpxA*SmNo@A@eOYStFKFwdgUtEjcszPEps-%joXgwiVcHO&huMg+FpkY
check all 5920 O%P$MjVYC-FjOYxHnTJSCp.kr?wlSqdw--M*SpyHY&g!wLul&YBmfIX@uIY%&@bFXrNu$eyfM@tYnlcUaDoIIFdgXXqYHmyiz%VLpR+u%$FoPCKL-k-cValV
check all 5960 Tsv-aDOt*RoBXCIVdH%JiYVqzPSVB*QXJK$gXTvxJrEl;GtqrdCdJXhYZam*Cr+I&TBw.ElePHU*zrVdfPnHOMWrMehM!%tVZUcZMODUbk+vbxl+tprzR-za
check all 6000 kM?dQHlCykJ%CJ;EuFGcOm*XNsq;vfwtRhKXzY*Es-ti/i*Q*qpj?WZF$VK$P;/mnt?YnCMjWNgSQ;B+B.EDP?mcSe-*Zwa$sgkcPx?bKSLCi%$uObEQxsaL
check all 6040 qhq&-bDLWfGlteHJud%e$SeEjX.%dPhHOPHCmjKwgfaJIflydxUUYxiY&ILRufDs&Q%qZ$LV;@ecYgWx&yYwc$j%Yj&ABAN.f;%;talDewLcgevdwyqblXwZ
check all 6080 e@zB!/EWxP&s*hPqUN/DimqUtDC?xDWcKN%C$fepk%@Uw-Yf!ughOZrDWKnCb%X%CMr;JioA.N$zG%QKWJpt-PbMeY-PLRNYY!KYbfnBgsb&nFfYttbYZYCb
check all 6120 *IpYf?xW$*fQZXxp@XrOFpePG+nqtIXuIT.XM-Jksra-$QWf?mQuMntcXMBeM*PEDCrJfUbD$u!np/wPktdvS%OnebuMM+VBRIVipVTR@tLNLDuyYNUohSc/
check all 6160 p*fXX;&HnmGb@-cHlTpSVFuP@no.Ia*EAzZ;fd/u+tzICZ/gUorZ+xjgUOHkg%.n;F/DOzvbhainEip&CouJ./fchJPkeduDaltV%kuowt.JUfR!YdEDivYs
check all 6200 mCAjtu.-&?VloD.E@S;I?AVk@ma/ek?a.$sfmYadqCuwsSjx;IVTpi$eqIR.JuKWzNdMr?w%koHbt.WUHFCFOpAr%QQC%BfzLvyzmvAAPvSiiMI+YIyBwBIR
check all 6240 hZCEKRos;iUjEhxCet%FdYqyp;IrhJEUQnSPPx%g;*h!MoKzy!LhEpNaHAUwn$hoSz.S*u/Ksvmr*tjKUYCPPd%tutIt!uQd$k&C?QtksNOelzNkwgu*d;Qp
check all 6280 OsXJrR;SrZrxfFcgHvW?CLL&zWdwD+UON%kTn?N*/VrDzZv!vYJiDUvKjRXlWBwsFePvxFSGigngoqNrWgRkYOU$aj+LCKBioEemur.v@m$nLCCfE&AWeZWk
check all 6320 SgyEoTN/JdNKVGkJ&NOBGnbRvXC-r$FCtRRyn@&NeqYUGrJqTwVTD+?G!-!Fqt@t.TUSCOMOMkpbV$%$AjPcbD*KU+IxBqwqbardj%rNtQTQcb*gcuNvEUek
check all 6360 tDpjfntVVtrNAbOT-iXozID&uGADATErNlsYaLf&X%eKdO;.WXNMeTsyk%-E+qMV/sB?rPQdLExCvEdTv*MfAyb-ttlr%dtNtY*Ay-U-OyHdoI+d*DMAGgZZ
check all 6400 Bv-?NSkt.AD$@;B?XutQd@Q!$ocHL;-gBkDSmBxvUhW%MycJ-VoJVjF$dR+QZLfQflleQa?SD!KrfX-zoQh/ihEeCspt/eN!qn.$fddWHeFnztUO$;emzVoX
check all 6440 xbxPHHPLg+@Im*nJnkUlzJ!Am*;$FLtJqS@YoJAJRKe.Z*;aZB!kA*CbKlxF&BkqClfEPMYnsDSDiwLSnW.R@SBHyKxq@y+NFZld*RX/pd-p/oYadkFaQS*;
check all 6480 &HhZdtDoV@pLvw+-M!-P*hwMWU$PCGMMdESSxvsJ@ZJO!A?aot%!T!ZfnX;$CsWCYXRIGX&eSXij/WNKwsy*OROfmnv+k?I!BEwr@+SU*?I;Lc%M*/UXcscT
check all 6520 *gjI?I!vEG*A$$W/DOjJgwHGGfcHOal&sGCm?RIAAjc/?N@ZRs%JM@$JMv-IjyzLb$*Qh$-qgmArKjr.WwkkHkw%?iiymehkkocSALGYkG;WZ@Gd?/eUxrrB
check all 6560 Bu;fNkbWTpVeCmAF*POqF!M!qDvWT$BlzjWkKScVR!YWZ!.OsqkCgWbj!BMFUY-ZCuw;cFB+L$pyypK!$QKHGp.kADowT$PTj&W.ya?kSg+arbqAx%todTYF
check all 6600 xw+IUYjR*T&;%x+x/xX.;?@DKffD!gxdoUijshqTJa&owkhQ/Dve@m&;pJb.wCWPyPv-J/tblj;Oc*!hzL!Di?YieUberDitaNG/NtTAasRAS%%D$A!S$-.O
check all 6640 Uo/zxm/-M%JbaWwKddguq*nZnHJ;ir/ewLMpByn?YMtH-b?nRiIP@UWE&kw%k-$kPAlyeHg/ReWljPy;UWU*/dwJXGCLb&uBUpbBaiu$*fB?G;XtMp@!.U%.
check all 6680 Mii.!/?VOSTJ.NWtNL&;vQ@hWm/jjoQuUFkBz-*gGKSrtGxp?HzxhBriFbQOdv%jA?BmZgBc+kxBwdgHXU.h-C.%y;tFpf?*xNNKgRcvSYVV-MIrtHmkGsHi
check all 6720 lTFNxE/GSXIM$hX@racdkUqTsyvRmZPH!bCYv!XnK.fy;YRsi@vkxNdmck%SbjbJ%$ay-DwCSFOMBBk+IUIPwV;&j%&cUjV*oXh$fi$yNIj.sf%F!Tcvcf%t
check all 6760 Q+lZ-k*IVBAR?C?KAD$$RhdYuNLov%!JvQ+M;;tPxF%oh-oIaX$oLDtvDCU@YEzfvrzOnIdLDfUgpy%HoEZNhun-QLh@pR-hdbMIwQlmFokrlQhwE?Nb.MYP
check all 6800 tLBtgeydqzkJtNM@l-/TEIccMzx@rGxXs%NUoaoT!jS$.olkzk&LbNOsgKAtHCsDp*v!wjwL+W@YA@J&jA/.N$lgq;X@/KNcNaeBod!gGviC+jul*xjWrhh.
check all 6840 XdXs;+CMST/BEiF-iSRmVX*tffpPHSO-EBKSfzpeSHYpe!qZ%?$sE.Rwl;j%HWegEnAGmZvxFPsS@$AAk.UhtSND?HOx*Z;%zYFgXcUj$rIc?qTwArDUMCQN
check all 6880 zm&tLbyM;AxJZmKtfi!H*xcU$-Moo-BD.%XE+XfXAF*.LDmJd!%gRK&GLUtgkBfwZPyfhkOQgEvL+j&!PtZSfNi%ReVsbcIxS?ekH!@hJirLjZdED$D!jCEf
check all 6920 aZLqdNY/qZuOkSEQ$LlCjsi/xkHecsfRc*Q@*K$ddI&ppAgcqsXq/F/pIQO.RFvYR@AXR/Qtffy&p%rentfbE$bSEQLKbSKVR?epgHN+tvUoiN?FhlOiZ*Ou
check all 6960 !Y+u&VSSscg-duS@+*FltKchC?FXJSnoj//OFE$hdqmTFei.!c;iSLPhk-AGL!&OO*E.%p@rjsXeVXLBs?eDdmkpFe!QwbMNHZK?P.pGVkZT&zosyeutQxMk
check all 7000 $t$ncczat.rFxatkXhIt%dNlZTNYew?ScWbDSFng;ypQFnMRr$BUGtuAf/tenY*;.Ko*@f%;FuDLLZGyzjpecUVoTNDg-fbVRLmhhHMlhSBeK?UHl%x/ganc
check all 7040 PVOhkei&IjFMacIxwOFQS.zBtTMbFpSC.q$ZxCbBV-j$BKvNA@Eu.d$@ycaDIo/Q/qNKf?Gtv$InGu&NsUV$%fYM$d&*aUhQOd&Ge?$Njics?i&oT&XWQ?yD
check all 7080 Mr&GBWNJHX;Z-tIGnsv.;ATaealdtGxRXpq$/;nbdYNdmQ%.L++;ApUUwnhkt+mVgxHPtCSJtnhPh+EAijlIvLi%dOLBuvwBf?YisnWRHg+hPt.WbUbbVPx&
check all 7120 zswu@pCIMj.+HiWMHMIz@N?bFX-PIkOeEFi&iO.buZ*UIi@&Su-k+Gb$!uYhb@YxXDxjFIkR.s&xfXAfWskkKVBNYlEuyLHgkvhWj-LEhJf?TYZkPREA%Qyy
check all 7160 EsQbVVcFP;$vUXYAy+NvNqXUEvqXi&%JLsN-gs$pr$g+WnKm.&.nC;H;NKg*GaJSRdkOsIAZywfFv$FFmXjqo$@s-sLno@EsQAkM$Uox&k@aByaWEcpivfNZ
check all 7200 QkVQ-WzsbRNRac+l!mzlnB/jDaXJevcpGbQbSZOfH&GwX@!RHEpD%vcJs%lRhKvSXsu%NK-XSRQqGbAT%vLtBsWeSZCuhOHGtgQEoc-EcK@VlqEQjfe;rsY+
check all 7240 REgL?;xTkROIyrgGu$-%Me+ynBn@pKdDUQtbEqZOzfKvw?*TK-IiBW*lGnKtfAJl*TEjhGrnzAFlkqVhODtU!?naqFKDVtqCZ.igvEbZhefy-R$&MW.Ga&?g
check all 7280 v/PfJfEaQSJBWi@Izvh!VIF.fZDPBarm@MZACCByh.H-YKHMuJS+koemCVHZnrl/eu-VC;T+GDUwZXapLM..tpIASvIwYL;RhPXDjaZxze;&aVCpy$hTtvDL
check all 7320 &mrhJ;YCUrhNM*xPg+eIKwv+NzntgvmuI+$AbQELh*aHZBqO$cj!ozWA!rdLT@ccfFtX-P;JvisazHdfVoxD.QvVc+XW!S$CXOznCZbYV.rPu-Xf%nDdcdR-
check all 7360 vGoXn+WpYq&+tALtoy.ehw&XqN@.ftBuoAC?gjKpt/BPoX%pE-R./mls*jzoMnjgebftcAsrET-mygNkeiuVqVv.KXRZPSMgHvYQbQ/Dn.?hJGIBQBtarfm?
check all 7400 t$RhmzZBIINYoKQrhv/UgppH@hOCV$keSZkS;/REN+?D$q$akt*dfSfxOVhFg&uk@VPlmtbXjc.eSbc@y.$Qsgmm*PFWnRlYUNM/zwGQZY*TAxE@zZrTeO!!
check all 7440 RbmMRrkOg/ft&V.ATobV;BWrAtB%+IJQCFucgGcywmUbGdzDsiJUXJisiKWyDrhnzn&%jGYKOAnDVRl-DB!JsN!I%qIxdz@oUezdOJN$+h@AgxrDlqRiQLGZ
check all 7480 mXNvvBLKUlXIyL/JyKnmaZD&-..AlAL%+sdpuBnwM&ZnnEsGp.nclq*q/tA@!JJJBn/Rgd;RoKP?GUFy+Y-/NlrRpOYlmsUljytWJsN?c%sveDd$!tL.tF*o
check all 7520 CbwcpMJe+bugqDW!uTN*NsqR;jj%&OxCEGFfrgjKXCzJqCuvZhj-WvZ@ClHsEH;&rA$-FPKRfGl?OxZnzaiR-w-JpFll-f/Sm?oEY%cYmM!.*+;W%?m!.w+.
check all 7560 /wZTZm?kco??H%THL;VJKfg%-qx$t-GgrLYIS*YimkSXvKQM-mIshMU/W-BvWWeLNo/HSU&Yh@Kmq*dRnCMJOK;SbSivD?e%fu.qIABN.CzZEE/VtaM.FlUm
check all 7600 *x+VFhZGpmwNxv@ryR?&xSkBHoUOtsooJr@l/jse%tt/ot/xVypZSM%RHBvTw+*fdPElferV%UrjlMJR-$*LVJcKTsTOGL%BhLzg;k;NIsWZnT!lSM$pv/*v
check all 7640 *MDI-KOvvd@hCvdD-mg%abnochJtPgi;sqjnIs%sa$r%&jf;KExezs@HiUiuBNNBMRtb;G!LvKdVxVIl!yadzUy&UyjjERuGvXHzbV;$d-ljc*iMgrClR$RP
check all 7680 IV@w&k.HKgu%alMWHRbE+o?zAJINJ?Vqmo%VrmPjAvikv.;-ttaNH?Uq@JlbFv+NBiUSxbfhV-SVYtU-IKqQv$!j*zu+YM?@D;KrItrVw-kxKakLEh$gBkyp
check all 7720 %Xzvu?c$hlsdh;$eQopKsVxCq/@aKQOaskS@i..w/XqvgFuWMiCbowWluU&uXwf%beO$gEeqzDzjxiVSg*IL+NXU;iRXSGggL+BR+eebo&UOluEOLUp!KPKF
check all 7760 /Pv!@-$J;Z-O.NGF$/LztswVnIBKdb$G;YIpySLfwbDdItvV+G/U*ppJ&z.M+TiRA&FxEfI$@UA?+*n&d+tw$v*u-oKccP*gIf%BBbjR-AKxJAm/xEyfWGMO
check all 7800 QKSWo/;UPNGgXCY?fbleLu@P*LoTAf%RJsYpFXz.suZ@wR!;a$Q%Do%QMJwUz;XU!OQAGgODU.WtKMJbVnMBTPXiQKUzyEgDCUo@-YdmylXl*p@lh+-fLzL+
check all 7840 @f+$.PJGwdvTYWoqFgD$zdSD.a/gH-KhBWbRvviaUHOmryBb+p@&VyuvhozQrCvJtdgNjQ?l*X!AScnM?IQ*+ohopjjMp*ARkMa$*Ev*jzWDR*pKaAowojkq
check all 7880 RM?grbgZFyg/bboOaH$R;Q@l;$WcHQK+PF.I/?RIec$qQWFNHYLaVWqngxzRHzonNeS;.j;Aji?kXVARbE*atrkfylhwv%Ko?ONx$lhPR*ewZzjVUwzJy%Nz
check all 7920 kLtM!QSjLQQgQlLlM.rE;B;CZvyuqCY%yHzvjTB/cTH@%BxyI;$RJCXSBei@@mIpW.TOJPEIdBYXx;xvLL$h?-VqwtiqHZLrF?UYqR-dXqzMYE*&I$M.ODO+
check all 7960 o?BpLivAsvmAn*u@@FS$OZXAYHFU?VnBlVw$bcipf?bqrgYAAnXd?MWlDrjcRFvKuQfby&iAXAY*CWEkvZU+W&BJ&$rBScaw*/a*ijlbiC%tzhyCi/z-o/tT
check all 8000 v.EpY-TEy-&/jVJ+q*kLucyxp?.t%l@wkft@FE$qE%NdAfeDY+T$diXWdDft;f?*LeAxyg*d*WKKJ!mkEUT-w%-yGbvGNuDENLx%m@P-EoblkRjvU&gHjkkM
check all 8040 kyIPiDmR&KwaRUj;r!RuS;CL$grSxiuA?KDcQZu!ZqHtQ*ipoNdVrY-sr&AM$VHzMXJ@Eeup&NK/*EityVcDibGS-v+TVXqe;hjp?h.cF.m+UIvVL.+g%S@W
check all 8080 qSyAah!VVOOqEcO+;*GbKSZ.YHYvCS*$VcOl?nq/HRu&*zgIM%bGzBIFRQhuD?pQjaGwEaH+HjRNvieXggMkfjv!BB!Z+DARtOvvwp?QHUjXg@dxITO.NiGR
check all 8120 ?kXuRW@LTEvi;GBYf%Xs$!Viazgjyf.ocxPJid@YatkWZHSbczJCFsy/?BD-ADbJ-gUHGWTeUkVHyxw!Ihtz.!!%@TOM-%zP/;JwBIGZ!;UOHgPSzwOiwvPt
check all 8160 gS!VvbrvG@fC?TgFCTXSmPLnCS?ZCaAXvm!B@?;iKyZ&rjkbRGR?@prg/LiPIqBiBZwYclW$&oYnNW%dHT+AniL$%-gbKmf?UClIjSXCzesO;*d@$omJwl-%
check all 8200 muzXkBtypDZ/kKliwUAYa@YlBn$EObq&hH/M*OHrVTwzKk;Pd+KymGYiEdFhdCEOFvH.!/VYTYkPBczjofwX;irPLO.N--OV
check input 0 vz*3j7@3C3K7Y3K11Y3K11M3K1q1K15M3K7Y3K11Y3K11Y3K1q1O3K11M3K3B3K7M3K3M3K7Y2wG5O1G15e3G7k3G7k3G7e3G8Z1zj3!3Y3K11y11r3g3dns
check input 322 J3l3r11!19z15s11f3&3Y3g7Y9c1g@11$3j3G59*3G11F39A3!11/3.13K3H3K3X7x3R3I3j&2H3T3H7T3L7o1U1L3U3+3U3L7U3L3+3L3U3L7U3-8k1+b3I
check input 737 .39f3-3/3t3p1Psc7Q27c3Q15c3Q11I3v3L3W3u3y6D1&+7z3I47z3I75c3/7d3g3d3F5+7!11d3q3N3j7V3I3V3j3V3j3V3I3V7j3V3j7V3hR2@3h3@3R3@
check input 1193 z3.3!1.1z3.3!3.3z3.3z7g3.3z7.3!3z8S1hG3H3F57YT24z3T43!3T15;6T1FH3F23Q3F27G51I3G23p15@3p6b1KX3P34s1*5+3Z5Q2gU2d1u1.1p1e1h
check input 1690 -1@nO2i2qW1b1J4co5p4t5B2$xQ3J3C3Z1FTS3i3?3!3?7!3?3!3?7V1u1U3?7!3?7!3?3C3?3X@2p1b1v3@11p3@7v3@7$3q1N1m3S15h3S3B3E3f8R1hV15R
check input 1958 E78M3&16C1zn3X3I3A3c&58s3&19J3M7w6@q3y3W3y3ch2w27h3w7.11z3.7z3.7z3J3Q3M3D3zH1GD3*7T3Em2@3J19.3J15.3J7N3J3N3O3c3w11Z8G1nd
check input 2429 +3C3rJ14u3t3u15@3u3@3u7t3u7@3I3L7I3M8e1sq3p3M7Kt26E3t23E3t11M3t7M3W3o3Z3hw1FB15-k6+3O19/3O35I3K3v7@3G3q4V1gd3S19K3O3K1Oh
check input 2833 u23o7P3.3Z3/3A3u3E8C1oy7J3z3F3*3F39R11u3R7c11i7Zy1mV3L3t3j3Z19h3Z5U1N3Z19h3Z11Pc2f1@1;3f15c3f7+3A3w3d1u1G3F3/3&3f3F3O3z3*
check input 3193 c3w3a+1Ww.2d23-15K11b7/3U3f3&3V3G3g3N3?5LOi6P3Q3Z3y23i19C3i3I3z3T3U3P3H3R3M1DF$10h3E3@3S43y3P3-3n3;3!3.3K3h1ZJF2J3&11a23/
check input 3574 ?7F3H3J3R3D3A3d3K3j1o%T2x27T15n11$7v3o3t3M3W3L3U3a3U1/Kc10!7C3p3c3?35d3u3!3&3!3Z3?3U3D1an+18w3;3b39y3t3B3z3M3Q3a3/3j1eNy
check input 3930 r3c3p35*11%3q7;3N3;7.3+3q3?1TJ3p3%3d3-23o3O11R7/7!3K3i3I3x3+7B3q1vt3h3/49K/HfmI+-iHO5t1*3+3O3t2G2;CO3X5.6K2CpdKOc@1Fl1z2&
check input 4270 y5C1W1aq/TQ1.pW1.*pw1TJ2t1z2v3$3e.I1D3.3x1T1+3U3w3S3N3W3a3s3T3C3c3.3u3E3x3c3/1cPQ3P11K3g3T3G3j3t2&z3K3q3j3W3&3rD1-;3J15m
check input 4488 F3X3b3+3r3Y3r3z3W3M3;3L3l7L3?11b7K3E3$3M3h3A3Z3c3U19j3V3r3B3$19i3A3i11A3i11A3i11A3i11A3i11*3i11f3q3T3H3f3m3*3p3b3X3B3z3I
check input 4808 *3d3&3*1c1o?;alIW?1S-1Ea1.1V1K2V2NJ4!u3r4d4n3@1A1P2ci1CfM2P1Xs/3@3X3g3&3k3;3&3Z3&7$1B1K11.3K2Eo3&7t3&3o3&1U1?3b3c3F7O3b7y
check input 5025 s7Bm1LC59E3C7E3C3K3N3S3v7E1&1gZ3h3N7e3N11e3N3l@2S1c1t3@15S3L3&3F3z7/3M3@3S7;3S3l3k3+3D8O2Q3u11Os2D3s3D3s3N3k19N3k7Q11p3G
check input 5378 Q3+3-3k3X8z1+s3i3w3!3Vb10M3b15M3b11M3b7D3b3D3x3u3c3m3k3b3S3e?1zQ3K7a3xC2w7N3w19/15s7C7t3l3M3r3Y3r3!3C3+-2n3X3x7?n6D3l7b3p
check input 5694 S3Y3/3z11/3P3!3r3A3&3+3w3F3*3?4j1wZ3h3G7@C2y3c3k23i3k7i3k3i3k3g3?3d3f3!3%3Y3O3r3!P1ie3v11Yq10v3q3Y23*11J11j3Q3-3F3;3J3c3A
check input 6003 x1hQ11N7B3K28hG37e3G11y8Z1z4K15O15%3O11q11A7f3V3K3H10z2I3H3f3O3K23wk2G1O1m3G11k3G7e3G7E3p1J1Y3.3Z3?3b3K3b3J3I3V3t3CH1oCT
check input 6372 z3f15e23a3k7I7A3N3*3P3b3B3w3E3Y1Gm-6h3D3m3n51o3k3O3B3G3j3o3.1AKS2@11a19b11a7n7;7e3z3Y3L3B3R3?3R1T-k10%7D3W3B23L3B11t3f3u
check input 6757 h3K3O3G3n3l1/-T2@7A27C3k11G7?3y3c3Z3z3a3t3@3R3d1U1d2J11P3J3P3O3w3O3w3W3b7L3%3n3Y3E3O3X3%3N3J3G3t1%nG14d3s3-3k7!3k31;3/3T
check input 7070 Q3%3s3B3u1@!?2x3B39?3I3?3n11K3!3O3C3l3Y3o3r1lNI2N3f23E3G7E3G3w3f3w3t3N3j3*3E3e3&3n3$3p1tHg2/3!35?3!15X7z3K3c3X3@3r3/3S1s
check input 7398 US10m3S3p3f3n3k3n15M15Q3X3T3M3Z3X3l3Q3!1whU2b7Q3v35Y11p7a3z3+3M3g3c3n3+1pzZ2T11v7R3v7R3v3+3I3+3v3z3n7%3/3*3k3o3V3p5LYe2g
check input 7715 P31V3P27%3!3f3X3u3P3L3B1?OW2q31r19m11h3e7d3S3!3Q3B3R1uACn1BxSHDjMj%&1Qo&EOeEoGl%Qoi$FGBsUZOk1o%nG1/F1H1!P1y1T1o1y2U2k2a1F
check input 7984 lal2B3n3Z3e3G3q3C1f*3f3L3!7f3!3f3!7l3!11I3v5q1c3v15C3v7z3v3z3v3w3v3a8E2-3x3k3d3a19@3a3@3a7m3a5w1.3v
check rider 0 s+OpUA+GbLqG$agNwf;-aXwk+JGvfiFKGoRlZaRHvz;.sG!/Syh;OFKFzthODuVb@+Q1-+lzLVWyU&FUNkCKmwE!MVfRg%XoB!zFHGodRu+VeD?-QdvVWleS
check rider 120 jSxitQVpkSgZY@tdW*Kpu*&UulVOypoYbu!FXvOUsZo%yjdWMq?VlrPtm%Yq!j$CcoLkmgMY.zazOVN!zuE.ytPUd/Itzo;/Li+xkxiGVELYHcjsz!rjF!zZ
check rider 241 d!oYBtdazIxu-Uodg1kYOW;ltlqmnC+R+GxLrKTYyxyD?Zej&KvAwypX@HMcDctvoiFPeYXaMd$uZa;q$V$&?+AKyZ+u1oM1RE+juAZtG/VdWPEHlHs$AIWX
check rider 361 !AubEjOqXFbJiq+mcuwIRufHUXI1&.ziyCGIXWnsH;ZUEwQPNhv.WKI+ljnWAzvnShlXGknUyFCE&GfwcS?*wRA1CARjdFuqQ*LoOkxf+WfoEJOHJTH;f?AG
check rider 482 +DeasBJItqnrfXdQLrUaonweMYGaHMbVRnEt/ZpKcyOLzAGv/N!Za?DZcpRqJsH1U+Ra%f!yfQtS&S+N1obQRlEfYVa?FusTvKHItkIxDaHCQAopZt+$HoQ?
check rider 602 HUuSyoIRpcS.c+raHO1NAumvkwaXR+r@*1!+@L*!h$Y.nljdwP@QmTuW1kERPzphsqpb/%Hd-&ucBeGQyew%nYzr/iWHGUXDk1$Bwi1QpCx&BWI$Tzb?F*pA
check rider 722 cCPpK-T&KjQaltsxcXGiOJdANQ*H%hnr%iHDjWDp.qA$@1-uBmjHMmIAq;$JGZpBRPdeHq1Xv*kVkwBsO%Vo$n%MEJp-fBS@qdGI;AwCfR.$Drf.*j;KHR-k
check rider 842 uiUo@FoSOsE/u*Nb/OMfwp?%gGbiqjwRaxUnKFPCPWrt1%V+LNfJ;$/eO?QnuXCNvG+pYXEBxeo&PsyEGchxs$DkrCxaw-@p?AmZ;WovAQK%D!-c/.xnY/Gg
check rider 962 m%1WMyP%SW!$J.et&%seodvjF&!eK.jMKDUKrsgvjP;H*BbIuTp1IPoBf!h&-AthEZ!zM;G;T1Rz!ktjbouo?;p%DRITBch/GtgSzPRn$gehTrNcKUg@KZxE
check rider 1082 igcQgfDGgIzVn%*.BCULZ&plTEdXp@vVYyGOYMBKdJqtM/+@zFP@.-/ljhVgIy.MdfxpGjO1StCT!hHkdexe;Z?@rUtAonNuIT&/VGqn$@*n?fPy*RezJeJA
check rider 1202 qMdYJ&j*u+EkznW$Rp-pF%ObRxX&XU!1Vxw+JdRpiwfjPewIQwIvCQml@huY1kKDOx-yqlIAHmT-Ym%rqJX!HWPzunV&G;Ymhi?p;c@Uv1Kp%NoR.j.FqDEr
check rider 1322 lzhT.?SZq-$/$IuGucCZNpeLk*+;o!fbrMAkTb&%wqRZ$qpBVoOPIOEfA!&XlxrOUN%hO%cP$A+FVqv?mkrCvJ!zk/E@bOZjfsgY&-@AuDwJBE/+PEs%QdUj
check rider 1442 doIpOTXsD1ZiEIJ1Reu/DiMzTJQCnVHQ+BU/UP/TaRKWHoWkte/VAhybBlFtprQ-HBeq1pI&lGjnu+GtHy$UGz+xcZLoTBlSU1iFeRdTmBq%fS!zsaNPYUmU
check rider 1562 eqHROl$eMWsSBMWJp/Vg-!G1i?+*SjE/yG$tdiMHA/cQpuEF1?bFB*k;TAVNwF!UKDSXehAg;AjJ@Dqm-NMf*mEBTRNSoSWdablM1-LdMcLHNQjfYTrM1d$v
check rider 1682 e.@qzOW@UJxCMWwZDUIH.;Wk!lqobTRcS@QhQEhVElcJH1@kLq/K*wJnBvBdW.?IdOYQ-rbfvk$TiBPeoSCi@CpIFMBY.cN&poRBaDaQjkeH-ohKuHuZIov*
check rider 1802 -DjVNvHjwZ*%Eiznkbntn%s*oj$@zV-C.ZaiL1NCxfrzlaiK?fCV+rQSoDa+GM1FH;Ov%V.gmjgrP@pM1ESHq-NAFoVCAlrNiIZwECLxDd-dnVXSy;Ckbxqi
check rider 1922 f?REiWbt/z!swmTvzvoHDu!;AqkjbID*FVpN.?Yp&-nuUaRB%ypeQBg!yU/k&+hzdkG/$bvLWFAM.+XfctyDsgke&%Ey?XpyDbmuXdAX.JuW+jROaRNygWf%
check rider 2042 QEXQTgR!rc?&aVH+kuOs@WGQzxHeg*Zru/+phzpulb@nT%GwdaLB$M?;bsySvskFU&fv*mtGL&n%$1mdP-RILt$qSA$qYN1SfDFCDpGHgqr%YD/C/l.TMc1f
check rider 2162 %RpW*mLtC%XIVzJGbnYl+?+$1SwZ@vHam!mhwnWOLsKTzN?igrXeN-dmeR$YznwQWNrphjDXIpGOz@T-jrGpkJ/ericqAsej1.iLb&.!&zbGXpixdjSh?1CH
check rider 2282 y.X/&@DX%YUR.zuzC+@;C*Ipse$fMCNmBc?RxfJm!1fHm/Y&l;RIj+U?*rJhn?CQu?gadY*axbuTslMqbt*TmBp@WU.!eq%DfzdGRYb.;rd/trJmp-vE/YJy
check rider 2402 FctZKX%/z/Nl%vWDPeVXDwsBCEZ!zxGv*UhVCvh@NuVkrcX&sr%w.L-oQW*+XmYecZWbid!OERc$q+H!?RIvJT@Kojt.;M&V%flAn&XsFU?HMXftfgzYIY%1F
check rider 2523 ncvcNdn/YL%$mGMXx1&VOY.e!N;RCK@a-L%VwBgZVHfAWbc*qsc*C;ZhWRWohuW$XBby@*BSy$zGtHLX$&.*XeqA-hAP$eI;Netq*uWFzUz-u%ZmY+YVqCeK
check rider 2643 ?SnI!AZtw!1U;hgwNfjf-WKZWiSItao-aiJ*&NTUFGdE;CpYtblU&OrfM/Dc*p!-SLZyIbzW.BA1Wv?e!uCXR&QI-PptKA!.b/U?it!wtf*!$NRpTmp!IJxh
check rider 2763 txbe?D/mEztDe$MmhV+atY*QyvPzUSer/oMA+YrUeteHTeJxZE%dfnu;yp.HhkjdKOT!yzvG1d$pRKQV*JsaKcmtJfayHvsz&V;@*Z&ySqdNkKpvCp?MuaC;
check rider 2883 @aH1CFUXIrVgCmaqEebc%N*kWDNDw/ScBPiAn*vQt+FqQiZb+Caz%mwc1&QS.Aep/-$vcMRKyMNh.fTUqp!%ajdnjx!-m%JQpRea!Om1$IYtu.HVbfylwIG;
check rider 3003 *Hz@C%*wzDx@qtywzcHf!ga$bGlhkV.Gxmc@?JlayHG&Zc-IWf;S*woK!u1Vl+%yLzOzbwOUlg%wevgykSFPQb;MFJDtWM!pNiWadz&v&qTC;yE/j@SFhbK!
check rider 3123 UAon&*xHtsHucDpZEotK&Ugr?AKMo-FzMBQjyW!K+AeH;mEkdnLI?gv@jzL&L@M.l/sTeX!BdTZLS*yE!IvQ-kVk.A*ieL1qeYRymVBFIxsiL+XNPVYv/EtA
check rider 3243 lR$q/LC%osmTKy*nC$Sk-JqiGZ1XwZOl$@tiPyK*TbKQNbkPtSXZ*QUjyVJPCr%bneAfoQjoPeWa-l?UYGFlni/-;pA+AmzpDT.kjISP@1hU&vIflT-yxeUe
check rider 3363 rN.cnUGAdQ@gOe+heYEZgZk*DIj@W$1Ba@cyAsEIfMtaJxaxcEFk&MqelD%wbTNr!vgmroqISVrP/ujPrFcnCKdehrplFN;iOa/$*%Z?aTbjOCLqP+saztO&
check rider 3483 tRqKvBqzZ.Vc.IUHUWdziY-+%O!ngZ/*@qDCJhRI.AlcvRy!QrhAwGWRo/wMDz1aRUpxqM;C?D1*YB/%;zykaM;Uc%knrywVRi-ZiqzsY-oGP!&!jlbOg!TH
check rider 3603 YVpPrCj.*UsWjb-q&rtGV&JZITCKwWkgfjXq!-tOrHf;RbQcqQ-adJCSf+pasftRFpdCLd&vOky*r.xvlUyt-obILyY!Nu1B%lUrg%XvMqTN@ZXWaDlPs!pv
check rider 3723 fzrmjdYzbJaJjxJB/EVxnIaiVOiUxom-MUBYOokO&y!NT1UkVfhfFB@K+cWtOoYQvfdcVPe+Xdi;NW?VkYEN-eoNjpxwAcgZRLW/&@bRavnmLx?.npfLO!Y$
check rider 3843 m&hnpdBaZzU/mxKPHqA.QjeF!S&yPcMLuq1Zv1ze%VExtjEhD+LUE+zTvR1MmI*iYNvMiSh/bakgy/Hgwr+HGoJQBQd1fT;YKgR;$s+vRfHwzYyajUt$VD.z
check rider 3963 /fFbd@b&tSIGf&PoM!KPbUIx%&orQ*SaAVMTxDpaMdYGyTvybCIVU/dEFngAgjpiRCSqVc!cny-h1sxiNeQgxmfY%IrNJtI1?eoWU.Dc%C.QhzcW-FsNa/PZ
check rider 4083 x?1*+RYNjH%Y!LmXcEAX!h!D$GzoxbhYs&%rqYxoBlhoQTG$S?O$?okz*TVCG?vB1%osVstHmevW;WZ1ui&/S.EPcqKAQSHj*KwoIQFyM+hWMPaEng/k.IYW
check rider 4203 CzZtojGsTzSlKlwo$ETGDXiWpI/%-GdbvNZrFrSHyqeUghAV*WgdbQSdDM&UeRsjWyuZXClp@GEWX%X?eAEsplkRKF;LsyVe@gTzu1&DpdR*/?ULjpXc*EYV
check rider 4323 C@em%Mo.tEOA;*Ks@B!FgC&kpO-F/Q!s@.QLEFw-vlcMSHmGLBDJcp$1BbpC.Hz?&;DysIBuAP+mlr?qtl@yNukqVOjq$lqusmwm%VntOf;pcLzR1OePQwn@
check rider 4443 g&l;iECE?YjGsulWuNI*rpESVIC?Z1T$&xs$E;trmJd;1i/y?RriCvMqX+tRM%y-C+xgqgzSljQTeQcf/raNnay+yG!dSO-vArtMgLyk*GCVljIOJyjWOTBS
check rider 4563 hBEBw1CUWf*!R;wuahlb.sP?pefoKJIVlUJ*jmvnitkfNuiEaHpYQRsL%NBAJGc-OB;EclCTYPePyPpIrplVq?.n1-V%D-SUpFm@ga/L$Hg*HKQOtiotmdvA
check rider 4683 nG$I@yM+JgRtfsfi.YM!trJi;GqoijLu@JpWELchMixRjapU1VsUjrnGvskVPQRxSwnjfso!DzxQh!eWg.rNe-WuIDuDq;KQbmvzHQAp;tfg%;CF@kIl!BcP
check rider 4803 mU+hO?UnR%/hrDzyoFtF$M@SFBw*YINp+Xr;mZycgm+sKCfR$TNnT+$+.cFv;J%ha+H&x!tzxR*o;?FjcaR@qWna*dnleo?HsPhp1Df/jbhHrw%OrMQ1+ryf
check rider 4923 jW&tMmcMQ$RoQjAJHzWF;f@Ff.ZAO1%tWaQX+PeLVNUi/Z?XwpPrK;IJV@irZHoSxjX@$.y?V?HuSczPxgQj%O/LSeRmqa$1gbmnXNhMOR*wGzfw%AMniT%u
check rider 5043 KQ@YMfkAKlBWYQXd%JCIozBhafGmjBKNAEMrSYgrybKfn.y.AMZ/W.NFmHTs&lW;/$G&h1wrmN;w!dVjPG?@FjvnqjMPTuhOZfiU$WuVFEOVyX%UlIyB!O$K
check rider 5163 sg*;*;O.yE&UEfOJ1o!@-MFPzu;&gRbFSGBIG/-Ei.PoRiZY%qy%ox!fjfdm@MkTabf!J.Zl!n*eBKDSOw*Qn&LrbndPtV!TOWVwH+S!f?LHP-*MsEC@EoRC
check rider 5283 dsRyEbGFVJCJZBtYyg/1a+NWJFE-pyioBVkB+mEBA$Up+UPN*y%unVyIC?PArun?MTYxsTJmTNa?GLYvpL/qgJ%MR!XUFi!k-J.xoBa$py$BShBvDsUcZDuL
check rider 5403 Ht;dcrYgOY;Ib%+S-@AkOhOdF%sqQ/AsIMxDakJBtOX!&aFXnZbZj2XF*-+b+RI@b@.;ZV?AnA!HsUJYxPYDl%egTZ@*%knALHkMOi-ZgYLuQsjJZWsjT&!k
check rider 5524 gt*zxeB.Pg/vMS1obCJ@PoTa$D1CmDr+t?m@n.t1ZCZ*jIAiziSeN-sgyX!bRZb&WzpE@1ck.KDeMQcEXOkhYm1$Jzyoml!ua@O$+pwGIuTwz&HfQfubgtOv
check rider 5644 QOc*aM+hUSLgEuTCf;R1JxZA+z!r*Ry%q&VvZqfJ-BqNDwhTFKCsOHZk/EC;w-YMNsjSKnsN/fmLKeB/p!slWfVp1&R+lHMdokYxoBuCj.JE$?uNVBC$o/d?
check rider 5764 sVHpNd?BQ?*A1jrOavyLXuwY*hcdJ$Op!%+oxX;rvUdFfmuA/xS+bKQ-s-tWMBLSzLTYFrqRvrxOJiI@grAH/rATWsjN-wQnAm-PL1%HKWLJe;.MH+dtoBic
check rider 5884 Hq&%xa@KT?STbLra?PmR1OfI!henR+srNTqRFKe/H*!gJeLlcqE-aVc&h%QmdhqdKIOUbK!Vcj!mbTEKbfHamea*?!uPvbFs+fZLjhg.Mt-Q+Bf!L1gykVs%
check rider 6004 jGDa;FCkaje*?y%mOoA.X%JOHuPxm*-JnE.Gz1YjnmD?-jLTF+MC1wi&wNa+u;SiwHqJ-K1oj+e/TLju*C.OrJqyjhGEnyN$+zTeGRraUrKbqL+rzUjIcsTX
check rider 6124 V-tYWYc%D1f.@HCou+JxfU*eCT1nhAvpWnR?Gb$CHcFRIjKHJlvJdUcifNs+jUi!&hfmgPy/JTCHjUyhFSOw$nNTdqdNkgEjuFpuXRHE/cd&X+LliXFl&%Gu
check rider 6244 nH;eYT/j1&IgDJ.Z;Ty;IcZHKd?1$OUiaHV$bdM.K!e&jDbR.cHXQNm/ISpyx&Z!CWRb&LfyZEjOMH+PFH!IHuExRFTdgU1DR-YnSn@ZsM+HTOfMuEpXdcpN
check rider 6364 %u?d!;Wv@1cTWJ?H?SKL;-XAheSVOoDHUsl%WxTt%wiXqPA$ogvY%Tuf+&gKb$X!/joRZwrjz@tr%r&lVrBOEkZ%YICQ!cTohjVqYSfdxA?zeHu$AHQituPK
check rider 6484 Il/EeJxZ-SFpgyTaXqAQRIa*nawWqUM$vf-MoXQSHkFS;O*xhlt;TXQ1Bnfx/CKop1c&1./n&v@R-NX%DesdSRKn/w/cp1+DceQGjDEd1MRetByvOYumQl1q
check rider 6604 yfrc*P@Es1x1pFb%+zroP-CcFEd&qQvZKhwE/C!APOLt;wckXUT*DZoslZOnYVgCLgWiW+l?pdJx-;l?+nk-iLrqsHaJeleml1v?vwWn%xG*t;tvoXzafQFY
check rider 6724 .rhJSBwASJrp@lzUqmWz;*-PNo%IziKLaRAOZIpDrPueRO.oMcIuZN?VLTKPpm1oiTumCiVC/UcgI-CL?Q-jiK&@kMFCE&wqnbWg%jqItRVYx+JTl/P;ALgi
check rider 6844 AtlGqhVhy-cPDjnN?juRNUDbD-$DelhJ;Rw?Q-tc?tGZu/derHnESX@J@!Ks1Upb!$xzZDeGdT!tYgs/?!P$Av/.NuYU/GRuhGRUoh.lKnvVkzvAw/izKIxO
check rider 6964 &qRwPnFh1bco/LbZ!vthW$atHFGZPiWzI*qWbz&osq!tesRCbBjEHd-HZnI&kYOsNb%bPBlDogXCIdF&Rc?r%V/NHJusW*NKFmuoHNAHqG*$hwOJf.HuhwI1R
check rider 7085 c;BipqYCZfgf;/m*A.CfNOqrpq@?uxve?FwjCuqfj/JEydQudH/-kFSQy?IOgSV;H!Qt/.*SuyCoaI;fEmRX.rCxh$Uxlbyie1RvDK.FX+xSCSbguD&;DeUY
check rider 7205 gvntvncf/m@RsgZumDt+lDSylCh1BEac?VXmzV?&;jD!$+xmx?!b@AKETlP*Cl.haGou1+z*PZkHTU;HK?+hNq@%U1xdcokATld.UgLFJXI!w;FWslt$cvu*
check rider 7325 NmIA!oYkGzme-CgCI;iDUDPZYUHIajs/@iLgP.ik/Swj!yKuVXZuhcNcHoG?SbEQHKnquxptox-UXtLwCBMEq%NeWyT-TfGynLxU.e.mR!bHR1o&%@LGBMRo
check rider 7445 U&WI.XHt.JsgfFpZkdF;Rf@g*wx$apW;BpO!tsrp$J@z$PaNmhPQAD-cmTUSCQ@mEfu&KOfMH-$JmPxer+RwI.?@Y?-Uy%mVtvTsB!k&LdrpNtLskqEneofD
check rider 7565 bp%S*kc*HFuUOy-zGAIySvuIHnu&vi@?DYQH.-PA+DsKsJH.KmJ&vZv-qhM$ryXr.UHzG%@Vv!Z%Qi-ce!OPn!;kV%n1pkfhHx&*jUxQ;Ns*Ct;ZTx;G+GOV
check rider 7686 %DYlA.IljBHda%bYOoGFOpHQsS%rklAXNU/T.EJFcMVsRJuD.gPl@h@KzBXeDKAk%;QqBR+!xFb*+xw-UuJoFbn.KI2q&exkiJ$JVnc%Y?KeSIftgQUfELT!
check rider 7807 VoSo$kOaLoykuSp;DB+Ih+uVpWDy1td-jMWFAk%LXx&XzJGs.nwfq;hi$%MFTYbapJOLfhaXw!-VTSbC1ISyFuVOBRekPwvRZ@UxhclALxUfr.GwPn/QC.QL
check rider 7927 .vpTXgwZHhthBJklg@Wd%l/xrfkiDj&wxUmUxJsJlRNyhnRMQaot*lT?Zc$TV&f-d!mGuLtwzWf/xTV%thIcS@y@cGANSERAlz1JferXaln;PG@NsV$P@ki$
check rider 8047 OCf/tiGBMaKoc;WCIBGdJQVe*@ZPkPuH@NukSHbKEUudPTYJLjIQ&@*?z@FRIhbZySLBLpUeNw*F1mnOnQ&AV+fJUJhg@fXfvsBQ?lqz-ecyG;yWhCO*dWMB
check rider 8167 /Z+ZLBsSQGzbjmtvtwilTMVPDmXr!uKI.B&rqZ&%;l+!o!MH%@jANPGtIfr-xe*B%
check timing 0 bTl%kx?xe;XQV%55VdhrvlhqYy1c?55&pOG!jMjf;kid47&zxV@ygUi-;Rnkm*rgYjqyTGed.YRhCUyOXolYk$tpaYeiqeKZVZqO!EUJpCpYwvDTEdg;Gf$+
check timing 271 E1q45CcUjWZtrksmEyuKqIG1MAMPstnZGZ-oK@NYbDZADqxHBOvSZSdlocO$S!oVn$P@PGxqZsN?1x!VnORMnhM+Wbz@rQf1DQDM+7g169rtAD&A@+-h-$P20p
check timing 627 S+QhnTNfL?yO/i*WM-k$&VrU@QivGEzaINjgnQoln?vui!?*P&o%TPTjkMYjbF*y+v$Rt$Q;sy;tsdzB!s;uREVbxwfvcM7f66HQPlw%nCZFG-SfKPGar-*w
check timing 817 n+wWZTr;qsPLue-@LpG1;ptJ?RpLDgAWHcLMRisF?owZJ?1.!tdEn!%bNDcY%DWN?oTsH&JztX7K169h+mKfXcTpayj@55Ce$uI&OigB-bL20YR&bL+/.Geh
check timing 1180 ?-fKh1QpfGAYn*oFuFHju/j;%n&-uNnv.umeRJHJRYzPqVBw1J-eO$-P@&*V/YPTGFjx?janHUaY%DAdoBFMl7o66SoxTC.Mb1eXnYb&W+;A+lA-y@p/&Ud-
check timing 1370 sBGYLi1WNxic?B&KQa!QCMTz@gCy&?HUjcx;lJeDB+T-ZSIymNi*oTVg!lUq*1X/G7x169Q$IUrfdqWmGHT55gOckThIWis-Av55CiPNB*Ir1OoQh35?YgoK
check timing 1801 &pK$F?*O29ntFvkgc;WoqNtn+Bk$cqcTxcUY?Tv&EPvzOqu-LhGDGp.yuv-.yEfPBKSfZI?1*cQ!dU!ZBha;Chn!$tQjFXkFjmqJe-.!G7R16gzQR&I-A%rc
check timing 1968 -*zWG@%s$kl%Wj;iH+c.EGPc1PhbqDp1Kyo1AD+Z1;!kzB*qHghxQKfPsliaYVifiSwJa*N%fQl&@y-EVTPx%7?16P?-l.Z&PTnmx+yPp$x;syEMrLZ&NzB.
check timing 2108 FqpdBrVQxlfEnVr;SGWiBf?T$@-IsTSzfBquBZ@nr;nG@SCvxy%VR;L&o1PYXbTDy7r16s@RkCFc*ZL!htmXVNuvEGfQlc@I!;WYoOWZfai%vxU%yWzu@gEj
check timing 2248 r%dRNrhwK%CBptm+ctFwmP%SxtHZH&oIcQ;K+BkHQT.RJ7w16l*/KTZv$+tA;FIfplyAwFEiPs-ML/jEedUMmQ*AmjcTZ!WGW;mAPoMhlewtBQGsz-YctHS!
check timing 2388 *RpImc-M-zJ;LUprcuK!dtNFg7a16Amrl/tAO%EASjInqD$Ie.$tcAsW*wrjYXD@%HwTxfGyEK%CspjSuMh*bW&LnN@iPRW+YiU@dtflIBOn$cdRpZ&kKm*F
check timing 2529 BGNt7!16Kxl?.ATnX?HDe/PMbWutTNY-@*G;/;CqFcUngD-?d?agUL?oLiaWHd-ChnT*Z+s.uAosONnlwu/rTJW%bybBavX$B-wUgVT!7s16XUimsDlsL1vQ
check timing 2689 pBJzE&vy*IGrB/uq%cg?xuJRNT&.lecOAqWTsP1mD?rVfhWjQDHS&oacwHxDr/csZxBS@ehT;NGAGNbiX-X&7.34uytBLW;V+G.*OX*RDgpXQbqGnG+q.?;a
check timing 2847 F?b!He*ubvaMgeGyB;AtqSADR!FjJ$pKhoFTFmF&unAaWlUTw?j!-*111gQfg+!Yq*?Oe36B@xGRanL$1IXB28zl1E-rqU-f&Rez-vnJ?E%$&rL@bU&/MaQC
check timing 3135 HIAY/kQHEv!FcWvHflUvfxRE%O.ft*QX&n/$R/@jY+OkXzONGy*Anc-xBQL$Yb7WjWhcTaNkcF-?fc%ksojD+oNu!sToJi1ZX?$!-*OYqA!qGRMDPOBjZXiV
check timing 3263 $eA/PVo?dV@KTqLoWkDWH%pg?BS$PTUh;SIpk&6JwYXJm$*;kdY&!/&kVprRoyRbWfSw1SkuGpbJ1byWIO*tk;%?zriAVPpjZIsN/m-IAGuPQY%dusde-he%
check timing 3388 Wo?D?+-Mr1!w1ndk6nqYxseI!.rxeYEbjnCoFrZiR@FYwmj@ftEcCr&%/n1!upDohIaoC@!Mn1G?$noPicZly@vgkfmp@D-+?I/kVbjKLH-;bZM?Yj6?vDpZ
check timing 3519 &PVK@bMwIfQEfTbKgqf&YC+IUwxAFKDRVXsSNEz&Zce*OXJCPadQO?dzNCg*sJ&hvbkbW$qxTzacgU.GHsolwth!bFa6IXyrYrFxaWkND%XiFh1QqSwObzQA
check timing 3644 iVpflPst*Mb!Fq-YjsF1OjS$%jqEydmdbNco!$PvglDeI.IL&iL.P?ayZLHFgwGVdrMTa6LKdfN%Nl+1$uew1zpb1thxmkeAKX.gT$QJkl-qeVJj%cKzZQiX
check timing 3769 a1XdO?cxqiG%ypy-ZVqYog.-SxY*IqbMsquQA+UIRZwhU/N6d*XdiXxcm;NcruRIPdm*ypMTLoC1OBK+nHjmOFV;.%qDYpRkIaVD.z.L-iL+qRVhSWQL*Qso
check timing 3894 Aqrxy*Sgk%rNxlI!$Q?pyQWNZ6TZquWSAY?*SXf/rOsjztCuQKRYV?j?m-UspxRw/g+Y%Vb!lGyzA$*c;kqIAHxGMlcP$+;BHJafsFm*kBas;je?Nxj.FP+o
check timing 4019 exQ6u106Hn@*?OIQ!gZ-W35auFOaJw*h1kUF35@N-NCkRxQriEM35tkERkiZ?KADj/35s-!j*@lThJeSa55PI&y;homM$qiu27AyAI@aT.I+PalPwikjQtHZ
check timing 4457 PVtHsmQ360Zsh1SpMXTmACb55GfV;fATpRLVEI35yPNOG%kzNYrOu7$-.%hPndFtezDHhHlxnl%@ghxuwmGdRG/kJir*YPEUhp*.bPkQ&vYx*dao/$1&DZ+S
check timing 5026 @mHjZ1R$+yZ104SYMHuiG-LyXnb28S.Ir1oIq;qU.fBRJRfZzEeQ-GzIOdKV/r-LJdpKL!DRUxy*hyp@-F1-orH?EQk@sOz-XKIV*uv+Z*baJTt+pqOJCB$d
check timing 5273 sRDPn7E16BXF@wcLXjeR1BHwzOJMDxkje!UtXM@i1LIzP$rtUrPYiuKctODtNANvskeTLar-QaVFukQLiBhGcPF+IFiwzZGY+/otFSrSG7V16wnvIeZ.o-v1d
check timing 5434 UHtnK$o/pEPxHuD;fqA-GNvDkJav&rkekM.1l$gCjnTMVAbda&wRUehNjtBhKTt.sg/ViNh$RQoJ+;Aktz/c7U16sTPOhlJ/xB!ibizCmRz.DfrUqnpIYJ+A
check timing 5574 qHhBLndwqyXg%gH&kcVUbR&QMS@MnjtgMfGZJ/XUEjObMtKi!XUtGRhs.Iv-.qMJ7K16.bcD*aBfXaMY$H.ODSG@QLuJdRB;ruFtYDnS/YLkDQIKEDd$LzEa
check timing 5714 qpJAJ;JwTFv@/nIwisn/CN?.gmpczWfH$1mOsMK*%LGN7E16FdBb&d-m%.-ZH+BS$T+tgQvEDhjajLDX+YBM%B*A%kWKZ?BA*xvPSldynCTbCxu@X*iR&@ve
check timing 5854 RjB1J!@nQlO?GEmcVX/EH-CG7y16SvwXIb!ou1BEZxEAcJ&@QyBK.lAuxGV!ao@aNOYXWkx*r!wo1-MBT;rieXmTsKDmioIZc!xr-pC+yusF&klGDl@KcLcS
check timing 5994 uBGW7H53&!*r&TK?FxihvqIS@uP@/vzfgKZbDroQcVdLfAmNli&.SyRbMtdzODgYIot/E+?H/IA97Pe&v@%YAcpTIj28*oRiCoB$K%A.AXRdRUKRxtemOGdr
check timing 6292 v+EHt?TX%c-%mD&LmIsQm1hbVUJu1DRZxPL$1zY+ah$aCQmG+aAz/@?aJI.DOXhYsT!X7tbqKqa1OheBWaOF;QIMXjuWIQnQLa?1qxJaI?%&t;1U?;+KdQHz
check timing 6418 s.fTXbxirgH+*q@1%.*eN-KnAoHVZBf;@TOEJCLNvdJ%&m6bUVra+GNWSwv@rnp+&a@bKytg@E+cUqgdAl/liTYmRzlHXrea;DUXsfYCFBnq.o!GAFpmNKQK
check timing 6543 IEFzNbKrI@iVZvNZ1Y@qAEd+6.MJzGvunk&bS+@dGwQnsJrlSv@QG*Th+FupYie$+V@HnWqjWI;JYiqupsd@rsbMaO1R.1Bo!r!gpWLaIFf*Wt!KUnYP@fDV
check timing 6668 iw6g?Omfo.mzqBfAF?suDW$au.VTngKwCPoS*M@pFSrcSd$ApVrGVS@.kjK*A-&ZiMXa/igVDBelqboZuN!%;vCuSPIvAsGyYI/B6M+@EoPhEPiMG/zAYn%C
check timing 6798 ?eOgpz%KEb%mTquVvR;MBL!SKf!bdRQvaKM/iVaCx.eaOzmDUwmCZDePsUxLHyj.L.q%YMLXNg&tpW6jiFpgk/fpsxf!fJO*q!zuHZEjL@%U/NduL-Coqkmx
check timing 6923 JU/K1$DOXe-bvf.es;BEWJyxHlzKgdA.AbjUaJnptUfuFNVI%LOTS!Ol6jKTlQfK+ZoDH!+tSFYFhF!lgvCB&.Zu*XBCKqAshRHdzeUDxFtbiFlmeP1COpfw
check timing 7048 aTsFIfXitbM*sT!DvZFx$Nr-D-E.$Z$!;P6ZVO+tgngvHeMRa;/QsXZWn+tWrv/OsSNZ$S/%Fi?l@&e+evrLdJbHbReaE.oeFr!ZORpDkXI*oiqlxZfxv-C/
check timing 7173 Lr%RjHwv!REO6xRYxSwJ1*@ZYE!nmzjKgm?yFW/XIkq$ta$Zue+gqywgbRyn$DdcJ*wjOUkZbhkG-JRQAaOacFS@liu;Kr/nlpInkBdahA@x?b6HoKRqaf!M
check timing 7303 !akPioMbLulKzeCLZL.A.vxjE.J1IGQuCQpvfe&nmkOC?EmR;*kgMgjNEYHGYLsGBWIv1ojItlGpjIYmSr-so*1d6f-mBDYZWjO?PbN/lHNXc&$&Q?TfZbEU
check timing 7428 lZO*1uhy;$p/ReKxKsCdg$KAfSPaz.o%VQfSeb1.+SAVs/FKLPVG-%lmU*hzCAg1Cn6atehKlYjyr;MDUWDspHMN*tFNMDEGlRUO/veu$kgIl*U-hicj1prP
check timing 7553 N*d1WrbDVLyPyDgtkqkpYkgv.NfphlsJbNLKvUTinuKB6f.H&de1BSXRJhwFBvTesktuDVSuW1dEdvH!BZIyswQzx/LZHaOjS+huEfr@AP1uYGT$xGzxn&LU
check timing 7679 cRNTdb1P?FDPnSrUhBe?a6pVKDnj!vnNpzWcS$uf%ZtousxHg*ZabCUS1/yOQWazD$YGjxXf-mB;r/WUA$aBQHNimY/YMoGgIMmHQrkHAE$/WQYXqd+&Z$R6F
check timing 7810 l&xub+RD%mSWGyUkWwvgj.IL+%$Ve%jsM.NdtTiNIe%?D-LCl-xtI;AlJfgi1P%KMSKFiCjiU1gK.&vJzx1@agabTK@T*m&%6Z102+BvRDjueNn+i@55WiQN
check timing 8087 nYH&dP@$O55d1b@tGLNwpWdF55E&rbMzsZhl*h?
check grabber 0 A1730PQswMPGWI?+JFJv/?ZdBFx%h!EuNVU$kt*emWxel&uVp%$Nao.ed.zsi;kuilIct$;z$Z/.;wPvlw%j*vjKC.vMnNTZBzfJB$Mh%1;E?LHV?CTU!nL+
check grabber 1846 tDq$i@nsyYxBx!AneWkDuqK.UtI@lMGFtMyc;.%/RQLHMTXLWAKwkIVTWEF!SbTCpd.uKzPclVxX.DRd!X*&NWTBjVv/CscOkD&b.WtdyDvpjZVCnIJTHxBF
check grabber 1966 JMWLdmVaHLmMfgFhP$Jz&LPDP$Nyhf@kg*hKU?*Rn?bk!vgnEh&wY/+/tR/nYguEANBTy?QDc$;JW;QPSdhitpXTyIWPiVamfohFvkShOP$Ylrhdif-uAz%@
check grabber 2086 VR@q1rZ%+%crz;LwBWikm&lnDlTLP$nFnRoHoVxk$-jfrbQ+V!lFO.xKscTue?leSaqOsRNge1W+n?dIJ%Y?ASwxwFNsmOkRu*ml&jyEv*VPkwLo;qOv$xE$
check grabber 2206 eh*oX/tDjQv%QPxTLG/Emi%HXYTAY/jQL*PZ/Pe-TCbohU+-jvmJ/kuOFJhPYOpxiRy-EPMWlLSxdgb?ZMqUA!V;/RNnXfyDL?YX$Ld+%tnHdUESXQcOaM1H
check grabber 2326 Ku&r%z&udWKGfQP*y;CIbJzLhMSsoabkFwf?osJFJPIaPOM-s?KqxMcUrlN%KpcHVgNj$/pMhx-nNEbN.RpEKfn-n$x&!hiKct-pwq1Y1eXiASn&rpR!spO!
check grabber 2446 sQ@yu/n-YzHoAqK.bJgNCP*mPgWKbCBAiVhiXGJHbdzU.FA;&f.$VWFp@+?.?/bqhR;X*yNsfgVBNWZI*oMXvwalWQWYV%xoKhqrGl1DTfGc!twcfV/ind!i
check grabber 2566 eCXFWRAwKtxJna?O$Ti&bAIoqQJF;XMNckaTs%PyNnJ/clnJa&QL/Be&MfPpP.&OX-CIAOXid/S!yG;VH%TKRQ*oUDqDCVuBfl@m/B%idWOCgOioh-sD$Dy@
check grabber 2686 Kl!1iyOcdhYwHLc;aLBsUNFmuCDMONbuxtq.*ehr@NUzY@Y+$YA/Ui$BQHdOGlm!CVt$l+XIpI-/@%MsUFLUu-vI&JDUo1*qXh&mdcO%UXUCUTQi*bZws&+I
check grabber 2806 BbElIGBMRodxjyAZqNw.;qmdnNtB*vtEuFNinGucz.b.qubh-LJZbIoPdEQnyVnhAWuPrHsjgMflzwWVNixjDRVKrl-nzwxYWCqDp!XaDPvqIYLw@aAupmSq
check grabber 2926 ioOy.yKc;ZH*p.T*SFWVLI&bXH.EdSLEsRPexnj1qKVaiBwYdWU@hZic%Q!GcPq%NOrD1fbavS$Zy/FurOH$rSz?n-C&/W1q1NC!JmfSei-tA;nl+Qifm/?Z
check grabber 3046 /S/?PzB;z/nxuCB!+PbMI*UNd1v/KqGH.jLa?-Z1CXQvxfWh*&pnQMbRkUnZnN%tE.;r.c&z%zQhwlWtqZfI1BU%lT?u%.OHjL&1;M@hzUl%MePR%gYQWnxv
check grabber 3166 ZwIfbimjmX*bkrRu.LKO&jXlcWTmCzAGMmLNQfi-GJ;mO?s;.vUR+K&qYfb!hczSR?G@-!oIM$cq!tzOY$dLQU.DoLpxHPGEPo-q@RcMS!IdF%DsDGlueuqi
check grabber 3286 +@wkY/Kto;glp-pjDJ1rB?DTGW&L!lAfKFdm;Nrqy&nEQ?ay&I@zhg$!I-j/ca1zJv+bIbkHjc2zRsmp&ai*QxMj.jiw+pBA.Kqhw?hvtJqMHrcM.TnwQ;%h
check grabber 3407 Z;mX&RzvUsjvxQKfh!QuB!+OB!TbByHzsVm?-GSlFK%fwD1fuh$KMPJdMdHmhmdRsuhKpy@f@gOX!j.wdhAMDHdN?%nBkuxSkrEfBQnGUYil*?ODqzj&v;LW
check grabber 3527 b$m/NPB/;VjzcFXfEQzM-Dnqdmg/p$WhxrlNLBiJekzuUcG&q;cNuzc-B!GcyIX&;NEiYJUsShyjOlYxilp-Oz&b@hOUo;pc-lfNbB1Q1E!MYb?@cKDRQ-QI
check grabber 3647 +P?r&AZPDpOcu.@bFHSaYszNpFbE1S/vRwKotkzcENfClYtJq;S-o*PVetkb*LhvqcKDkhx.FM%dZznym$@hTX@M1ctkUL*@eJ1dMXY1Ir!/Z$pzIFKIHyLi
check grabber 3767 Dk.z*Z+F/Q%ZP/B$RswA%/x%zogR&T+ejOziTVy+h&qCqDvxkp/cR$;ALg@B/q@cXc$lXh.B%usqHu*@z.RSkmnWmBI.mLCAoz&;cHaLNRt%wFUJ1X*bYBc$
check grabber 3887 gu;NzWy&bdxS-$cDFjWEzsQAP*mDaLyAHn/B+dwMKJs@u1s1g$?GtiEAFNI-?$aWNhn+$ZlthU.!nHQICvWScf.I-?eEYoTSA!*yi*jvSJRFofuNSDVIKudh
check grabber 4007 zxm*kIZDl&HkhReinwlZ1ckz&djaI/oxBr$kE.ishWZ.YhZRvQJX1y/ntRYbLDKYqjH%DUVtHfmCXRBdsy/Rq&pE1ZcMxy1$IKgrlkXsyzRXeYq?giN1Sl@E
check grabber 4127 $bn?/HVrPkXz1jZG*jJhl.%KFLMTyGqYM.xhpdJKdQRAsQw/@D/nKn%1qF?ebwReQlEpgBnjVMDFi@dnQPHFu+?*iCljxJ+pWqPM!QFN-jeMxJ;cmW$kfOsU
check grabber 4247 g?XO&MBo.VJAU;OSgmXHOs-bgKp%*-Keq$X;yL!iWAlwDgvUG$J/nSTcD1A;Qtlx@aA577?lr;YI*/&MXZusGWcyaA+r?lW@-ofBiX-WybrWPkgCJRLMWN!z
check grabber 4941 OE*xtxEpwKSHeKscpcTfhj@cr*N@oY*VyNumJhvs?@fpJD*QuV%!%+&T%V@I?YJIea;FOSNCHFBlGTqo?WLxWVF$HK*s;u*nQcagKYvEbRPx%jnkjZWavbjn
check grabber 5061 cuLkNtyJL?BNy;XmixXE/FyI;yYEa/Fwa;QhzQEr+PZ?ZP!-So!tc%jYq%P!B!/rdp@PDLH1GHxjW@.@uZy-Uo-svMZ$BQ!;Gg*AfpX?z?!.KYeofI&M+V!s
check grabber 5181 rSOx.FMv!z*$JI/VtLdfI-hVXACjcydyxAVt.;FxZqB$&D&XtySfx/ItWT/uz*EjaBLogNcQ&P!Ak@ZeB-sJnT.oJMoHw+@a.CMaObSf@SqBgu?x!XIqKzCN
check grabber 5301 SCmMAI;fXk!qes*XCcPxMWsV$jwBK/XKHyaNqeKd!%+AOQAD+-MyELxFsX@uEX*bOzCgbvFkRCuN+Z-knpCqGXTEbxHaQT.RpM$wz%+LV;YAFhntyAZxUxM+
check grabber 5421 dGy/LmvJEyYS%cMynur!FBJoaJIg$j%q%E.s1togSF%SmGJjhHwKTR1@pYfX;@.!zqxCf+sMtrVwe+WDHOT$&;oRUgV+irCs/ju1WxXRKQvhs$eWLKjF@UKk
check grabber 5541 f%+NUjt*;tYxu;ACdJkQtVf%WOE-nZ-.EyPzlh-LmVTBTDTNl/.rHE1ftziklKZWhsMHeO-vX-MgY!B$oGRhJH+myfU-jT@ycbfDtj*AO/osKSpnWnETHOBU
check grabber 5661 m!LX*LXdjAeQD?Nk+FTjIxlua%OvY/XP+wniYZTesQrx1a?aj+A?.SQL1z@xrd/s/pZjd+h$T&iY*yiBzIwaE$dpC*LldlY@y?-z*VFYKZVRZ$c+IdPgl$YP
check grabber 5781 S&nPwbRgJCqK/ghwkDkzUDGAgJ/g&PqR@1Gna+ux+XkAkx1IPSKpjx.Axzp?vMEhFvgm.TNkVBemvAySNgNpNEwUplBT?WrMlPSse*oT%edUCZy+&+u1F/oc
check grabber 5901 /U;?VZx?@CPstptVayZD&HoOdo&bnCpAwDJqtPgMRP%$I/J@cUGLG+;%JnGjI@pMtoArH@bo.$/IRv?jihmqbuoh-PKPoL/KDYqb!Y%Mc-Ps*v1ys1RnxI-1r
check grabber 6022 bSMruZ+TeJ!Gw$qvyaXHxjz&Fare!@rBbOrE/MDcWweSP-$uWvpVZwJjH-fXuRLFsDX&ULpd/SqSvEIfeLZ-mgOqKV.eRlfRzThZRITwZMrSmwUT1L*C;hHh
check grabber 6142 qmEWR@P$K!oaib%NylPBJqK$MOaYQaKHCnr+P&KXzEsZXaMZlqLcLBuo!KHEb+@qJOWwOGJ@bxlFN&fph.Q-qnk-lD$YOhnMVsfkZSvWZdEHrpug@;qwuH!s
check grabber 6262 Sw+Nh&$UpBz*!qmQX+B!VLkQ?O$eyPrbGJHUZOZsOU1em@e!kUHSj+zmEnHuLuCGbtNypYn?VW?-ZVdBO%phcSYDaMXI.LT&URo1DSJGO&@ZxSMV+Kw!p$?v
check grabber 6382 nmcGVYmlfV.vf*cCeliYV+YNFGhrOth+PTnWKfmv/Ch!ITKpq;AnZ;/LXpr$?.-Y%Wet&iEhDtKp@z+C1BOZ!iCWwTVa1M@yUQHz%mZwsPICswp+*/TkPe%b
check grabber 6502 inC+Wg.cWnKp!mUhQrygPnVP%Oowzv?*rj?pwFWyaSne+gZ;?PBb&@QqfLMfm?OlJS!O1F.L$NlLrbh$vN*+?gR.QVHXMgKH!rnF?WxbzmCo.twVsEOkJsMn
check grabber 6622 Mm/FT*hXhen*mhgd?LK&@/g&s@eVL&NWQp;HZWySbDcoXWxVFs@/skpPawZ&MLG&j&XzG*xVUK+LXH&$!qN%bBsBbV;ywXyw-+jQP+&NlFbcKVKJFfGQDGWV
check grabber 6742 Sov+awj?esT*lwP-ywnApynGm.VAGN@wq$QRucCrTA+FIt?C;XgRW-Pxt?U*VJ/.JWquehBAHKp%Ob-lLx1kw-roL*pMnAGk;/ZpA-IC@DMU@Qsk?+fBLgEu
check grabber 6862 Hpe!eZmo1ZoEKuIudHFlaKDOuAQerlnMIA@YZg*r?DnYVNOL?n-Heliurvs+Z&P-ZPR-cSvYbMCTl/!SZncliE*FL*M!VLe$r;eBTNDbd-edpkryKzCP!AJz
check grabber 6982 s!eLR*x;ht*XN%q.kUPxLK@IV;@F/TkDIDgq%GfWUwk1YKBoqUVXOMGco-tz@$?c&MTpZCEGQ?1$aE$XI!u-$EKqastbX1&+XFuMqJOHiAjlp/d?KGTMoHth
check grabber 7102 P/Vc@eyxJdgU-EA%VwnTyg;LpofxpUglZqlNqz?xn!m?+t$U-fNtQC@uyriqlzWFrjkatwUTkTivZVRKA.DeTA;.wgYPfCOfzl*+f+ZgBdYqXtz$jzikRy1r
check grabber 7222 i*PlWBuP%$v.H*tAokoz+FDLh?Rn;LADTd?d+ezlXWHtRUT?Acrg1xY&;lUipklkKaG$!xQAq!z!Nxd*?qnbfpqAH/lqf-VMy!jzw@lriemF@-!1tDSjyq.z
check grabber 7342 cgTDsgCZek;bTBOo!xuQo*ZnBPa@.cu+N.wWSiLYmot*iPzI-@HuBNJa+i?D&J.kZCgK.sWZGR%iPMSvNghsFlCBawbJ%q+$LKS+Y!$IJmDM@t%G-BEjMHf!
check grabber 7463 pucijCmPClyP/MPNgoZ%u$.yNzij+@-vyO&StUCH-ROIN;QP/N@WS@W;$KCAwENUxZxBAC+!qomLcsD*sLtmhDUTv!UIpmJwsmsQU*NWoayekpvjaqFI;*et
check grabber 7583 ek;tl@+iCUZYIC?B@E*L1TjCj?vPwlvzjPnSW.smfoEZFZVMBkxV!Am$*qj$?C/W+/XBgzMai&JLuMrZuUtoXTnEFPbu-&r.SVDJrg+Wf-EMSIuZbn%XIiPj
check grabber 7703 SNylSxRdw.kwSL.R?zWaH.emwEfuLUy+COiyT;krEhBOtgBWdhakdxiyqBdYXPeioJMua!MRXlxiwEj?Z+z%USPB@MJQ1MT%GpQ!ihKqYCBu.!yL!-EUt/@Y
check grabber 7823 XCq+hH!P$?a+NYNWU.U&AcpEo+%FH.DLeivu-SF@huAp;.pba+1SqgUib?qcoIGvJFIW-L?/ifYaO%LZsC.sj.-tiuJ%HKwToQ.+?+g@j!o*XfW-rIPyidSX
check grabber 7943 fSjfsk+$Joh&IHjJB%Pse&c.d?GQv!efAXDYmxEehrA
check race 0 ms67F67J67q67d148*169K67e237u169c67S67j67G169C169Q3M63nM66$47R47-47J47P119?119k119C119%119?119K119J119/64e37+8a47r47h47@
check race 3204 x102!102T102t102k102+102S102v102w106L6F40N38k8U47W47o135r360n67/47b47a47F79W24.30k16T47&47K239F119p239q119r119g53u30-12k
check race 6271 r47S47G102p102y205n102Z205C102;308U102a205@102t102D67+67%67v11Z
check mover:0 0 FK43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C
check mover:0 4320 GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH
check mover:1 0 FK43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C
check mover:1 4320 GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH239C43GH239K43GH
check mover:2 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:2 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43G
check mover:2 7696 H209C43GH209K43GH
check mover:3 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:3 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43G
check mover:3 7696 H209C43GH209K43GH
check mover:4 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:4 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43G
check mover:4 7696 H209C43GH209K43GH
check mover:5 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:5 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43G
check mover:5 7696 H209C43GH209K43GH
check mover:6 0 FK43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C
check mover:6 3420 GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43G
check mover:6 6796 H179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH
check mover:7 0 FK43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C
check mover:7 3420 GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43G
check mover:7 6796 H179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH
check mover:8 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:8 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43G
check mover:8 5896 H149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K
check mover:9 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:9 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43G
check mover:9 5896 H149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K
check mover:10 0 F3177K58GH907A58EF
check mover:11 0 L&br&CXmSvfiR&Q+qYuWRyRiJmdPpvmh!Ufbynr%r$iXxZGrCGsqdI*enlHqovHt;+!&V*dbn*hc$-SAYhB+$*juNZbdUnWFMEeXepxeZYsBQkg%wc$%/?1O
check mover:11 120 F3057waoxQR%Dj%HB?u!foJ%-eEtLIgHiVyIXjdy!BSCclh.IpFsrKNEZexNcSKWo?/Kg1CnjqO&FqromchMnzBnpm&Db1Z/&EaxhNC-vNGw$ovgzqsT/D1i
check mover:11 3293 &t!%LSMQ1sLqCVisqM&Pv1!BVnVFSF/LnYhXwpKePbmhC*.eBS.?t$DZb*X+Rqgmpj;NMBjdb?$R$UwUvGbfSaXEVOTVIjJy!H&1ocjg$jiS-H+nrGop?cBP
check mover:11 3413 bNc.cQVAEPCRKuVsr/dVsF@iMms?lMPHOgwsfN%&X-?AJxHwKvQpZbAaq?eXZVO1drGM%QRxEziB+*kw$mT?bybA*GKAbJxsWmIQo+*yvEa/&*QXKcWhqMhP
check mover:11 3533 wLGum&M+C&YpxaFVEL.;kS/df.GjxgZ.RzqHz!pq$a*;X&H+uP$EfyI1Fi%IqBXj%LAoO?WvqWwKuAaoD?MqrN;1fSQBKe$TeypkhfaID!*E1UlqEd!uKwrR
check mover:11 3653 qRTDHWUz!&XMvlGzjoHJz/?oe-@EQzUA%sNthMS!zTdORkhecNEOML&Z-xjt*abFiFa&BmM&%nM&o@SD-G+GU*Mh+-osPydrIKqrq/;EYaqSxPjRbXiL!-/-
check mover:11 3773 M/e&c*1oLzNqI@a&AoOmMD$vRmldMSQcN!x%CHeAgVFnVtG*tXPutmGcaSmqRcZaZunBJ&Nrl&Zne&r$KXN$GA.Nl$d%wrQWMzrizGebJfpstXskNjL-b$vp
check mover:11 3893 /c;auifoD+Hsb/pw/BMiZ$sBfDgrNSFf.O+oMndoFJwVSJjnWnSl$liqEiIk*kOITBEPUI*@PuYfZpo*YFeQBPh&BUP/!K-rp@T?uquSqX+;GOSB!kThKd@Z
check mover:11 4013 !1th-?DHCky1kbkYrTCO?.fRJiyadYV/PmtCskqBALKYnZe&HzqAz!Hu@kwNz!QPjKbg$-KejhjKhHS-o?Obkjtct*rwGdMcQYkepNbtFuZKe-DTewcnCxsP
check mover:11 4133 toFdscMEUuPkCFWMABKJvOYQjYH-scTzmewAEMfkNHwO/jqjQLdxs+F+u.fuzL1WzNnglR.YSq%f/osPVypT*Me.cSNX%eAbluvHbmpKP!-@FuyKMtslZFys
check mover:11 4253 OW?U?IPTJV@FUue&P1hlFLxXrjXBavkGA!Dvl/$Jvm!nwPs$R$bVTMoOKd1@amTpklu/hEIzDc+MJNJwpt;uz!o&rsKCX.TeQSjJgb+@ZqyNl1C.gWBKSDa?
check mover:11 4373 twZ1eBIr.DH/rzvLB;jqP/wmWpqmtvrX;?cVsjhF
check mover:12 0 F4352K298GH238A298EF
check mover:13 0 FK268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C
check mover:13 5220 GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH59C268GH59K268GH
check mover:14 0 FK238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:14 4740 GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C238GH59K238GH59C
check mover:15 0 F6343K58GH1639A58EF
check mover:16 0 HnANFI-YUCXDk?hyLaP$S%vZDFNCWCb-/*;l.YZIMeyZjT!cDH+wpUynGwzulIhWZfBb-armLK$B+pZ.1sjXCLEfAMuthBb+b@lY$m&+WfIu@BKAoL%DVzK;
check mover:16 120 F6223GrX.;-*pGfzV+.*N;z;P@hiIgrxlex!nb-JLrKoXuMcRpx+oBTN.bVAHcO+k;QzaK1?;Fco$rzeQDcf+osafDnYTCWAiHoVM!vG;I*eml*+LlQoQsX-
check mover:16 6459 iypLBzuFljyZQDrOSRgNw$b+csd-UPzc*Emnbc;upK-mxU%S$sqjoV%$PRr$1htpsmYv/zp1ZcI%nKutwYAqjV+MestR+/%TFrjzFTkE?&.?KpTbZBDk*Ejb
check mover:16 6579 SFDT*yYzUKnDPcJP&/CvnftuQXROoEPeRcJFiEXWC!zcY+gHOkz$b?&%&s$RYJv/nz.JjtXbINAVFB;eFSaDOJRXyV+*H%$eFGx*@gNpOtNiQUk!&U!R?KbY
check mover:16 6699 tTU*wLi*yIVGMXTl;g?mgvH?iyh1.%BsKPMwEJEHVyXhRoiZ?pvFmWX-tOx/nC;l%h1EF-LnmvGfmPWaLFdD/aLY%rdRnZpOQV*vcg+SCl-BSKfTGcUQbgq.
check mover:16 6819 yTLyENB;Xy@tRIG*Z&fqUq.j?eUzDx%fxTuHuX*a%ZtzHj+R*uJYl$Okb@od@OWLb/WgEYEZ-qkPQ@*vgGkNORSHUIWyt?tUbTq-Z-!%DZODyBNAdeBM/on1x
check mover:16 6940 QqNBeU?V-iWEL+Emc-nuZbCYazS$A&FAk-FhZnGy;JEwmn1fEKbuNwHtqoV/xkgdIfVwmM.;okWFfIty-rtf-;txmE.mDlQ-ZWeJkq-Kqfle?tVaeM.q;qnW
check mover:16 7060 mGQDB&Qjr!Avh.geHo;sehgFTPDw$ke1YZeP&sXdkuLq!iW$AL!JemIRNljFkbi+veIWjMNIXau*Jb!RC@M/zePZOvP1hZ%lkNVupUly$lxfX!qhwUrgmkIj
check mover:16 7180 MeptHjSf*.LZH$pwnivOviJHAUP?sSuRCmd1ZHw*y;bNIp;/i?uqabgaQfDh!CBo/CW*1nczsTLYegODxC1iMm/./ziKv&uC;YiWAp%evu%uYh+;@jofg;vg
check mover:16 7300 cOmbEWzVgaZPX-WiHCXu%S$Te1TtS1AiTkbJvbL*nPyU1@ChDtBm-%tXqe&cjS-AfQEkbke!R!YDKim/et1j!TxIgFwlIo;VQ?jEi/!.jsqXnY/fOLBDNsWm
check mover:16 7420 jLv+m/WjCxy-tBE-PVB*NfbjH?ASUDXLeAmw%TJrBrXMvqAIvpunpUBuK+F&$E@f;-sqHdHt&zj/%CeQ!yzLdn/Ata@1gSODtydYPRExRP@q%JeW?fN$zhNf
check mover:16 7540 -Z!WLO!LU+d$/QnZP/ZEWuSjwsYBxgNoNZ$jMY&xQ+eXVTfH%vuHlYaESKzLgWgeJHVN-nkmxgevVPNF/peHO/A@-WPmYckKIRf?rAaKrdfonbcO/PBCX;Fc
check mover:16 7660 xUS?D;%erL.fdNo-TMj*LG+czKW*kd?ADl&2hm*fci+;e%-yW%WQcE*!DqxAZ-!JkSG@%RcH$CXCDXS&Z&UpBr%lI&nwAI!/-il&;G&ErZlxmIP+/DsY.B&J
check mover:16 7781 eWuTyEhpumeBYRWY$;Hc-whDWVbJ-Z&-bGxpT%S-VliwbzimqL;w@*mhmAaqf!kD+@H.IpqoTRqwafYSit/ltK;YnTjS%YvWoyEPZRenADkwCbt1OKBGovGX
check mover:16 7901 tVgsVFpLzHZr$@euCzsos;bNZmIErsHOUgJu1aSBqgiKjdD;*$RjOCqNy-MTxpom?$%zoSxB-sviUHzedEps-M-cq/OE%XIezkUNjdAzM1CGsWOPb*BS.;+W
check mover:16 8021 qn!LyEPQPvM/FXlvpmJN;Ir1ti!Hs.hveAdStSHUlsy*KCeRPFLltwui&IDXVR!l.OS+d?nkcAIf&zeUnmlz;We$WPKSVOxNG?Jq1%YH$.+sSzRDFyHUV&Rq
check mover:16 8141 PSTn+/yP!oaxwDMH%-KCWqN$wvIptD-KozCSK$q%BD*PqVpn;FrktSWNw1D@J%pC*VpDUl%dBYIfPV$E1wNQ;IkAc-o
check mover:17 0 F6675V$359F
check mover:18 0 F6984V$359F
check mover:19 0 F7293V$359F
check mover:20 0 F7396V$359F
check mover:21 0 F7705V$359F
check mover:22 0 F8018K88GH
check trigger:0 0 ?3176v877/&ki&c/GDWxvzFpbZ%gmW%FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:1 0 A4351Y538n
check trigger:2 0 a6342C1609-d&F@+t+QOIbTFAqSCRwmrkN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.KAcyegSoa
check trigger:3 0 g8017y
check prop:0 0 %FeoGHboS;a1720zJxNn$kBK&%M-T@!L.&A/X@qbUMeFm+@GUV$%j&BDy$vd+XOyvUyRLc$OVDcZjvRNMGOHSKiozdo!fLECzPY?Ca$+CNAEpxGCpepBAufm
check prop:0 1836 xngMa-fkEUmXo&+t?UjhOK@qJW.NYjsBUHZL*PEb$u@NUV@tCsRknvQ*vZ*srMmFCNa*b?1G.bafjaylk+$*aK1uazS.&jc;DmBv.$Pk?*bkt1FQqzWR@vKI
check prop:0 1956 qJtlO&BK-K$UXSc*;b+eBpKwutxePhlVE@xsUiXNwf?FW1Vfl;gWTg*Qb@DQA?ycEiboARkKTrLsOM-rT;Y;I@gLp*dZJWQ1Ja2FgoR@vj%f1*+GyNcRD;U-
check prop:0 2077 ev@$pJACq1;1AEJRpFgYFgjrtBpam/WE$?xQeilv&sL%*ImlHrBcqDxQJF.cAeDZE?ypok?XfyrqW1;jcxQ?/Ch*BG@SXl1sFbw!VJZtGjmYUPxFjH@1;ZPt
check prop:0 2197 $WIG.gZe&+&;wf+Dl/xEG+aUrOfBTWDBh;-NmlIE!-ek;D-qGm?-G*RvHUG.GtdBJG/SgpKxy*BihWs1p.IF-rYeF%nvmsWb*grVob&dTyrQ/P/ZC!H+M1t;
check prop:0 2317 x/-n/$fo@c1z.gbJ/KxBVzZNjXL$clPHkNfdx!.YKYpdZ&Cup@GLhpBX!*kab!$BOkO&eKArw!qfkxmBH&+u-I@wN*/vM+FVbTszlrFXYCFxfjuJ/BjN-JRG
check prop:0 2437 caXoX&ob!OjmoB$ivYSqsdztupzD.XoXKrMcO$fkHrkBdiK;pj@ueSAU?riwRFTaxoS1jCjF@MHPiD/tquWgY.xf-LJUO*hQ$dSaib@us@$jZQJ$PeGUE?BD
check prop:0 2557 BdLacDYnfl%@dWXJ%HyvEzJ&iKjAoVUBYVS?QtsHxXlosrc?DCnjNWlrnYRZ+sFKz$KVTbQnNaw?YrQvRI/B+/WOXjE@-JbLOi@EpGyUNSwkIjONsNoRLJLs
check prop:0 2677 L?;wyFhu@rW%H-bWN/nbZ&C&Hj&EwiTXh.oRJaYcZ-xwiRbjAUb$GymdQAuBeN$FmZq+C@DCU+asvdet.?Oi.k@eosSjT1Rz?uRo*eWzQlhOd@Wjef+N&1jS
check prop:0 2797 eQk&oUH+&RC1&UHFUWUjGXm?ohNHm@rSlNRjGH&KP!VjG%ua/Xenk;LVUzqQskm$hFgitSJWR@Yo&Vyk&LjuT&-e?JVQ%l+N/n$EgzI@EJQkaVIVSlftk&Pu
check prop:0 2917 kYTL%kTXlk-eOHdYTcyptelotVaxXiczfyJqV;jxM@+FbUqZV-mZwCk%Ngh*Lk@U+hdS+%;UOd+DSWpl+1PWQX?B@qAiLu&B$+.XVdPTIxm$UIBDvC+pEMLf
check prop:0 3037 cR$WPZ?ohC%QpSmFDaSusP1DUmbWSn;y$i*lkMV@aA+Vg@$*USJmcx;CW1-qDsBPIOc1gJuSRESwJbPD.snHu.thibf@n@xEZwmQKbnGH-dvAn*f.BWZLO1l
check prop:0 3157 d?*UBudFKBxmyWbRo?htj@aW;plEdU@D@&kbPb+%hSTYfl/+&lXFdu?EGjxtxeMO;eXolOqIYBVPNyO/u1ByrT.I$wI*/uwz.kd@TnVJAyKac/WiIV*xrMgL
check prop:0 3277 AXFS+nsJQNByGnpDnsBfpT;zAglNyZUMjxsVfH;txp$QOl1@L/yu1Iq+as@rNz%NiuwOSy?TgCNMT.FVZ!SMzWEiEItQSb@%dgYM+CPWbxynDTvh!gh@azrU
check prop:0 3397 rDPYXwlFKro!mOamsh-F+rhPrQXcrMtZJhYH-RjY!$kYrnhqfh?D&jtalPm$EI?T;Cg;lhjHbezWXG?BTFZzND*QiawjT!gyYjn/tN@F;Eb%!J%f!qtHr@Qj
check prop:0 3517 SFqyRbW-aA$eDknMfEGmEQmZ$!c@xTYEfpDhwa.&EiyBu!%?HsQYpvNPL.GHmP1RUoRszDAnbgIql?+RCeSmdX!PBT?NCDcZYZVl;b+yLO!NlKTrjgAvUh;.
check prop:0 3637 x@xnVpkC+vRG!toVtRXDR.tCIT+;YZkaWImK%FI?aso;A;sv.LiYwYLn!KlEjZTL/AeQU%vuGcUIj1*l.wlNmYx?cnyi;t+wzETYzawYVoAeovwdESWn.J$F
check prop:0 3757 .PCUSrOB1hsZMlU$v*u.TzXrOP;X?*P?;!R&aWT@Q.slg@iywY*q.byWzexquA+NQmuMskq+aAeCeK%+&wYreM+Cl$KWdCrdMsx*dxEWMX-+RMu@MWOicDzp
check prop:0 3877 afhAHOdmkMmNXpGkiwg.*G@FqPe&ZnqvcGs%rEbE+!PchNVG?RFVf$bEV?&jhrVUwLDJeV.!XUjMPZtiV+qzCPnWwaWI!1BuDUbgbjZSoWjkNor/d%WUpe@;
check prop:0 3997 dWK!oLCE*Wc-/kG%QYt1Ty?NXF@tbTwYdncKzQwc*bGAVBrLGebXZIGEbASMkp/Ue*fU%?LDzlfK&e-HVRTfXx?&JUQsuz1e*wQwKIzADVXM@PoE&FCs-slP
check prop:0 4117 EIedYGzM!BWgfEjCMdcDiwIfqWFy&aLoIPZAFXAd&Q?SPe*eY+/?ZDdNUKOFGdsoPRbiZ?yTSaXoz%-wtMvULB;SiEJDkWgKfjP$MrPqahP*ArFCLMWkQj/D
check prop:0 4237 KvAT-kIzZABH+i/gHCSHV.vMUThWxSVx$W-zOxgJpAXTGHuVTaD1cbEnoyTBnNdIKrE@u1lL+1EbMNFQTSJedG/wxokSd*yzFV+jVcwc@L!oF&a!wiLhZ%+h
check prop:0 4357 uMHFLW+wL*;R!ThtEorFonjMKO+!Eg$vn/MwoD1-pd.YpRzypHhDoq&b$zIX;hpRX1wg%2;WsziLErpGQKnYmuzcNT!ylXbYh-!JmS*jk%?%1ZYGzVHEVH1-
check prop:0 4478 ZmfQFlSyK?bqinZ%QnCab+eCO1j-BPnaf/ID%ewGWsu.olLvHb+*1Cj-piePGRH!./fdk$L!p.E/hjRfb+p&FqvPSte@KXdytiPuEnFyPwk+Bf*oG+;NnUNF
check prop:0 4598 nG!zICx/J-C1Ty!wsoTfRNuKXcbSspdOYZLJhlJY1XjkPJCT!CEj$T;D237?Yx@TcRmhSZAZh.nX?*iUQqX&*eT@*Xf&pzwDWqz1V;iPsYI&Bh%UDw/BM$JC
check prop:0 4952 Z&x-CS-M-UaiRUIvx!@XhrMf;VkQsCXgNYAh-RXoXAv$lg@eXLRoQDNSgPIPR@nfVCjpU$/nyDk&mKTVRqB;jJNi%?QpBnCkC!xMeBHG;LriBvo+rMF*/wFe
check prop:0 5072 lwXFmK%!Cl*ciB@zUG/YTx-pSgl.ZbvuLrTem&hntJMbM;-k%VASKXad%mLeSUqxljYT-1vNLp.-dQAtetBqlwk%esb;qH&XiCwP@Rq!ZjO*KSA/TzfGAI?V
check prop:0 5192 bpZidt.Y%h/vjmJbnaP@pZM;piFq+1fxhU?Ys.s$.mDRzk!cM;C&b@A+pRF?JZeCEmukeZGd;ICaXLGIgWbPvW!*kEARv.P&hmy.p1mb.NX.nsn-fUZzh+FO
check prop:0 5312 AHfm-kMUAENvhbwGj%zPWgj1e/oZPEGMhTBTonC+w@+VInqZ$ZIPcR&fBie;UY/v?KjG+.n!CfAFtcr@V?GZnhN.qlN%1&!*Y1q-jp.EsuTv!D+;szSINAp;
check prop:0 5432 vW$j;XPIp-jCoYTwSEX!S;uemYRZ@;w*Dx!1OuQ;G@YRrdLaM!Fid&a%IRkmrvdMVCUvQ&l+uiEz&-W/+?mpOwd1W*V*ZjpzLHbSTr?!hzLB-ClsvSnX@!%O
check prop:0 5552 Dv/eIM?OSkanbBtDnAJ*JxIEiTBhNDH?yR/ksWHNpDVZa@vpFiLsk?bT?LIwRJYC;-*?fV1FaFo/RU+OWSmZqCadCJse%z;$FptJxmeR?TlRtQMBL%&$X?ZJ
check prop:0 5672 %OGZAtQC!M+kh@y&amKGTZd.FgdXBTRrodWpAzANP+jg@c?TFDpmhUzRZTzachsWhl%yqcOo%TC1AsSH-vIrPyN1!td*F*f;a1Vs;merTCgYAxRbZ1UQq&FD
check prop:0 5792 ATZakmnKPAl!y/1bLeYlvbRVs.l;gfN%Sxf%aNGW.JKZWpP%h+?fpz/a.MImHgbeQGUknZrYQFQaRpgMIi*$Cw!RQIeELfhM&zovWZA.DG!eRcgp%;hfoIsw
check prop:0 5912 V-SWzdwEd-GSwO%w/dCj-%lohGAsi/PA@n!fHKC.dAv$J$GCRrf-Ea.&*WyodAfikqBxOHqsJSrvbV-RrstJKsz+r?@vyS&uYubdEr@YwiXegpy;+eDoVnd1i
check prop:0 6033 +Zr?ymYX-mCfugEReo%shsdkoUlIvnJ/1qZlJVMmMOFyjNMVXHnHdheUyl$.&mws%CVlnkVfCHgLcfmrGcNhpRlJdcqNXlprSWOSYoKVaNca-yGryUsnev*M
check prop:0 6153 jO.*i*U*/XQ.1K/Q/;?c?-O&veF$t*WjR1h-tCmapA-?fUBj.YXmTButnX+?B/HR!ZNPkld%cSfxzexckNFsID@qe;if@v!JzGBQOm@lDe@zc.E.&oBSHVmB
check prop:0 6273 aEVfQkc*u&ztK@?NAf/pFVt%eJrpgo.LM*rM*hwtdq-WUMPzUCI$R1J*-PEIFlkswMutIjyu+vPerWYoYAalC+tcVt&aCQsEfdwIwmZv+$dPdOqLzjWa/UKR
check prop:0 6393 MD/KeoH&ryY;Z$iuJIqCHPN.$l?TI.Oe+HyYWHRtNU?Ix%BPWUunOnZC&UntnrvRJ!1Gu;GsOR-&CG+GvL@leqwplXqgDCKD@BROoK;bRhsGITm1xQH$Lb@Z
check prop:0 6513 KWkcyY-DdGkTOylcajJVUFZmNq@xg.Fz.tIpC1S*P*v-yAORHtJVfx@y;&gir$;OK-&@EZT*g*&lxe&WbAZItG$oEsJyZ%kh?txnWnHLxmQc;GcRsOF;EN!O
check prop:0 6633 cdpm.VJCWPhslVQPueOl;t*NW*!QcqSOR/j+wj+K+grBCe!DaM@XFG$?MIWU.UgZDodFGXFG-EQaBSyz$wB&%Ejt;NgU*LkV;y;*LuxrMVqwWk;mn*BMFBwv
check prop:0 6753 R+CFd&v1arkwKcsjV*Eqm*qDWzaOcQyWVxNgV-HqahPG*%I?vr!RaePUNDk%tF+t*PyfK!Az@YsheqEu-mScV?YRt&pURAlIsbFjhNlc+aPFI?RZYnm1PsUQ
check prop:0 6873 .gxJ!kzDq/b+H%hwKM@x%PaSC?HRpTOS?foylbvyd@gjgzml@N+jw!.TBTw?HZOIGn/to%@PcX-zMIXCJGYvenIKmfv2yvQDkxMWL$*-L+B!ICXuHhVjWlpV
check prop:0 6994 TxyZn/gnhtXqXRl@/mP!1R-GSv;&BwBgzXSq&ov!PGXW$*pJlgiOpFdJPUJctISWK1ylklkorfuyQm!vJ/F%LA%wgZImBaqmC?KL*CrjYg$KmX!c@z?TbOxq
check prop:0 7114 CtxI+s*UoiZbjbZkAJBu$N%V$v$V%uHC@nKnQg+!lJWUdRKtcD+dcyHbakxR/;?HKTmMbQDMNiBd@yXq*xnxWQcX-uDxYnf-jUXqYB1q&Q?YP&TtA%J$kyf-
check prop:0 7234 mpMEigCMaMOplIXxNjTiys1$G/DnamuE!tZ1WOd$EL-MPDykUTa$A$yBXnLtdwCfLV/YM+tj1PDhX&@bVHKm@fPM/@ZQ!qXcE@AxOpo!Jb-bRWDeoL%D+CSW
check prop:0 7354 .*fnYRAzLS*a*IMuX@BTBFrBLTrU.xN%RlAOEnvec?hsq*/ObAXF+dqVOFYtdMVoCjTboWjil&tXjot%;.;kD%&Ek%IqLxyTbLfd?X;y%t-PoYL;Pz+QWLlU
check prop:0 7474 iDEhFOxbiC&@ks&gTxM;/&Y+!ufjRyQ$OhkMEBJMP?TRFq+FcT&ldpI!oIkBH$nY;GIfTyH-nkRHRTugT-*CfdGRTw?vnVWfUrksYbEO!bzhRbY.ZK1RLdKF
check prop:0 7594 BPfHsUJysk*CUudcIZ$CSur/ZdVnGyOK/an@X@YtQZc@OPrLaghiNgaRjthmxZb;O%$CxSj*kxtmF+WHme&p1tRNgWR*yeMVBpylq+p&V.!-u;Uwe;%$OjJ;
check prop:0 7714 EhSaRSGl@M?-fNxtD!QYoJZkE.@sdCWLTmfceBn?NjAhFjx$SxpAmR*VyDEso+p1cJcC;DHGFOHemx1oCZ.HV/IG$jsGTVUXnDJg-$Nf;W@Bj+JxbNqp*ARx
check prop:0 7834 Qean?fXriQTaY@*UuTyU%uCvW%mzZ@qbxDuJhNF1DhSYcbaNVmSHpFwY!%lJpBjHZTFXmUcS%!AE$ox;gyxYwBMeuBdqYK%&$MFu$cNiDoVz;Mkbl&Hxbyfv
check prop:0 7954 h&a1+*JzyxD@jMuaXr.NXq&c!WeTyLDuzYEmYFIvhr;ybG;1cmRlP!YBFpw?+*gJC
end 9dbb32b6733bdb00
