pogo-replay 2
recording rules=2 ticks=6507 finish=6507 carrots=0 facing=80 marks=autopilot
identity name=toadstool_hollow map=f556edcfe26bfe20 tuning=1b33dbbd1ffb509e inputs=4ecdbb5bc09c40d2 ode=bb85c73917633a6b seal=3a9c9834a79eb058
rules 2
level toadstool_hollow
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

1 move=0,0.55 yaw=81
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=80
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=77
7 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0.15,0.5
4 move=0.05,0.5
67 move=0,0.5
1 charge move=0,0.5
4 charge move=0.05,0.5
66 charge move=0,0.5
2 charge move=0,0.9
1 move=0,0.9
4 move=0.05,0.5
66 move=0,0.5
50 charge move=0,0.5
4 charge move=0.05,0.5
19 charge move=0,0.5
2 charge move=0,0.95
1 move=0,0.9
4 move=0,-1
4 move=0,-0.4
4 move=0,-0.1
52 move=0,0.05
4 move=0.05,-0.05
31 move=0,0.05
9 charge move=0,0.05
16 charge move=0,0.05 yaw=76
4 charge move=0.05,-0.05 yaw=69
8 charge move=0,0.05 yaw=68
4 charge move=0.05,0
5 charge move=0.05,0 yaw=67
2 charge move=0.15,1
1 move=0.15,1
4 move=-0.05,-1
3 move=-0.05,-0.75
1 charge move=-0.05,-0.75
4 charge move=-0.05,-0.2
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=59
4 charge move=0,0.05 yaw=51
4 charge move=0,0.05 yaw=43
4 charge move=0,-0.05 yaw=35
4 charge move=0,-0.05 yaw=29
4 charge move=0,-0.05 yaw=28
2 charge move=0.45,0.15 yaw=27
1 move=0.45,0.15
4 move=-0.3,-0.75
4 move=-0.1,-0.05
56 move=0,0.05
4 move=-0.05,0
48 move=0,0.05
4 move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=-0.05,0 yaw=11
4 charge move=0,0.05 yaw=3
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=2
4 charge move=-0.05,0.05
5 charge move=-0.05,0.05 yaw=1
2 charge move=0.3,0.95
1 move=0.3,0.95
4 move=0,-1 yaw=0
4 move=-0.05,-1
4 move=0,-0.3
4 move=0,-0.05
19 move=0,0.05
29 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=352
8 charge move=0,0.05 yaw=351
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=350
2 charge move=0.15,0.7
1 move=0.15,0.75
20 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.35
4 move=-0.05,-0.1
66 move=0,0.05
38 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=6
4 charge move=0,0.05 yaw=14
4 charge move=-0.05,-0.05 yaw=22
8 charge move=0.05,0.05 yaw=26
4 charge move=0.05,0.05 yaw=27
4 charge move=-0.05,0
3 charge move=-0.05,0 yaw=28
2 charge move=-0.35,0.2
1 move=-0.3,0.2
4 move=-0.25,-0.85 yaw=29
4 move=-0.1,-0.05
122 move=0,0.05
18 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=21
4 charge move=-0.05,0 yaw=13
4 charge move=0,0.05 yaw=5
4 charge move=-0.1,0 yaw=357
4 charge move=-0.05,0.05 yaw=349
4 charge move=-0.05,0 yaw=341
7 charge move=-0.05,0 yaw=335
1 charge move=0.45,0.25
1 charge move=0.45,0.25 yaw=334
1 move=0.45,0.25
4 move=-0.1,-0.65 yaw=333
32 move=0,0.05
64 move=0,0.05 yaw=334
4 move=-0.05,-0.05
41 move=0,0.05
55 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=358
4 charge move=0.05,0.05 yaw=6
4 charge move=-0.05,0.05 yaw=14
4 charge move=0.05,0.05 yaw=19
4 charge move=-0.05,0.05 yaw=20
6 charge move=-0.05,0.05 yaw=21
2 charge move=-0.4,0.2
1 move=-0.35,0.25 yaw=22
4 move=-0.1,-0.9
80 move=0,0.05
4 move=-0.05,-0.05
42 move=0,0.05
2 charge move=0,0.05
60 charge move=0,0.05 yaw=23
4 charge move=-0.05,-0.05
24 charge move=0,0.05 yaw=28
4 charge move=-0.05,0
4 charge move=-0.05,0.05
3 charge move=-0.05,0.05 yaw=29
2 charge move=-0.05,0.95
1 move=-0.05,0.95
16 move=0,-1
8 move=0.05,-1
4 move=0,-0.8
4 move=0,-0.2
24 move=0,0.05
52 move=0,0.05 yaw=28
4 move=0.05,-0.05
27 move=0,0.05
65 charge move=0,0.05
8 charge move=0,0.05 yaw=26
4 charge move=0.05,-0.05
24 charge move=0,0.05
2 charge move=0,0.85 yaw=25
1 move=0,0.85
12 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
112 move=0,0.05
4 move=0,-0.05
43 move=0,0.05
13 charge move=0,0.05
4 charge move=0,0.05 yaw=17
4 charge move=0,-0.05 yaw=9
4 charge move=0,0.05 yaw=1
4 charge move=-0.05,0.05 yaw=353
4 charge move=-0.05,0.05 yaw=345
4 charge move=0.05,-0.05 yaw=337
4 charge move=-0.05,0.05 yaw=333
4 charge move=0,-0.05
4 charge move=-0.05,0.05 yaw=332
4 charge move=-0.05,0.05 yaw=331
2 charge move=-0.05,0.05 yaw=330
2 charge move=0.4,0.5
1 move=0.4,0.45 yaw=329
4 move=-0.1,-0.55 yaw=328
4 move=-0.05,0.1
24 move=0,0.1
28 move=0,0.15
16 move=0,0.2
4 move=0,0.25
8 charge move=0,0.25
4 charge move=-0.05,0.3
4 charge move=0,0.35
4 charge move=-0.05,0.35 yaw=320
4 charge move=-0.1,0.4 yaw=313
4 charge move=-0.15,0.5 yaw=312
4 charge move=-0.2,0.55
8 charge move=-0.2,0.65 yaw=311
6 charge move=-0.2,0.65 yaw=310
2 charge move=0.25,0.9
1 move=0.2,0.95 yaw=309
7 move=0,-1
1 charge move=0,-1
4 charge move=0.05,-1
4 charge move=0.05,-0.5
4 charge move=0,-0.15
32 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=301
4 charge move=0,0.05 yaw=293
4 charge move=0,0.05 yaw=287
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=286
4 charge move=0,-0.1
4 charge move=0,-0.1 yaw=285
2 charge move=0.25,0.9
1 move=0.25,0.85
16 move=-0.1,-1
4 move=-0.05,-0.75
4 move=-0.05,-0.2
56 move=0,0.05
4 charge move=-0.05,-0.05
72 charge move=0,0.05
4 charge move=0,0.05 yaw=293
4 charge move=-0.05,-0.05 yaw=301
4 charge move=0,0.05 yaw=309
4 charge move=0.05,0.05 yaw=317
4 charge move=0.05,0.05 yaw=325
4 charge move=0.05,0.05 yaw=333
2 charge move=0.05,0.05 yaw=341
2 charge move=-1,0.05
1 move=-1,0.2 yaw=349
4 move=0.25,-0.65 yaw=357
4 move=-0.05,-0.1 yaw=5
4 move=-0.05,0 yaw=13
4 move=0,0.05 yaw=21
4 move=0,0.05 yaw=29
20 move=0,0.05 yaw=35
4 move=-0.05,0
4 move=0,0.05
36 move=0,0.05 yaw=36
16 charge move=0,0.05
4 charge move=-0.05,0.05
24 charge move=0,0.05
4 charge move=-0.05,0.05
20 charge move=0,0.05
4 charge move=0,0.1
4 charge move=0,0.1 yaw=44
4 charge move=0,0.1 yaw=52
4 charge move=0.05,0.1 yaw=60
4 charge move=0.05,0.15 yaw=68
4 charge move=0.1,0.15 yaw=76
4 charge move=0.2,0.15 yaw=84
4 charge move=0.2,0.15 yaw=89
2 charge move=0.2,0.15 yaw=90
2 charge move=-0.5,0.85
1 move=-0.5,0.8
4 move=0.15,-1
4 move=0.2,-0.95
4 move=0.1,-0.2
4 move=0.05,-0.05
60 move=0,0.05
4 move=0.05,-0.05
51 move=0,0.05
65 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
8 charge move=0,0.05 yaw=97
8 charge move=0.05,0
7 charge move=0.05,0 yaw=98
1 charge stomp move=0.05,0
11 charge
2 charge move=0,0.7
1 move=0,0.7
4 move=0,-0.55
24 move=0,0.05
4 move=0,-0.05
95 move=0,0.05
5 charge move=0,0.05
4 charge move=0.05,-0.05
40 charge move=0,0.05
20 charge move=0,0.05 yaw=97
4 charge move=0.05,0
4 charge move=0,0.05 yaw=105
4 charge move=0,0.05 yaw=113
4 charge move=0.05,-0.05 yaw=121
8 charge move=0.05,0.05 yaw=126
8 charge move=0.05,0 yaw=127
1 charge move=0.05,0 yaw=128
2 charge move=-0.35,0.95
1 move=-0.3,0.85
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.25
4 move=0,-0.1
106 move=0,0.05
62 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=136
4 charge move=0,0.05 yaw=144
8 charge move=0,0.05 yaw=149
11 charge move=-0.05,-0.05 yaw=150
1 charge stomp move=-0.05,-0.05
10 charge yaw=151
2 charge move=0,0.75
1 move=0,0.75
4 move=0.05,-0.7
105 move=0,0.05
43 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=159
4 charge move=0,0.05 yaw=167
4 charge move=-0.05,-0.05 yaw=175
4 charge move=0.05,0.05 yaw=183
4 charge move=0.05,0.05 yaw=188
6 charge move=0.05,0.05 yaw=189
2 charge move=-0.45,0.25
1 move=-0.4,0.25 yaw=190
4 move=-0.15,-0.3
8 move=0,0.05
4 move=-0.05,-0.05
113 move=0,0.05
15 charge move=0,0.05
4 charge move=-0.05,0
32 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05 yaw=191
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=183
4 charge move=-0.05,0 yaw=175
4 charge move=-0.05,0 yaw=167
4 charge move=-0.05,0 yaw=159
8 charge move=-0.05,0 yaw=151
1 charge move=-0.05,0 yaw=150
1 charge stomp move=-0.05,0
2 charge move=-0.05,0
8 charge
2 charge move=0,0.75
1 move=0,0.75
4 move=0.05,-0.95
12 move=0,0.05
4 move=0,-0.05
90 move=0,0.05
22 charge move=0,0.05
4 charge move=0.05,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=142
4 charge move=0,0.05 yaw=134
4 charge move=0.05,-0.05 yaw=126
12 charge move=-0.05,0.05 yaw=122
4 charge move=-0.05,0.05 yaw=121
2 charge move=0.35,0.75
1 move=0.3,0.95
4 move=0.05,-1 yaw=120
4 move=0.05,-0.9
4 move=0.05,-0.2
4 move=0,-0.05
50 move=0,0.05
14 charge move=0,0.05
4 charge move=0.05,-0.05
60 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=128
4 charge move=0,0.05 yaw=136
4 charge move=0,0.05 yaw=144
4 charge move=0.05,-0.05 yaw=152
3 charge move=0.05,-0.05 yaw=154
1 charge move=-0.5,0.75
1 charge move=-0.5,0.75 yaw=155
1 move=-0.45,0.8
8 move=0,-1
4 move=-0.05,-0.95
4 move=0,-0.25
48 move=0,0.05
4 move=0,-0.05
19 move=0,0.05
53 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=163
4 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=178
4 charge move=-0.05,-0.05 yaw=179
8 charge move=0,0.05
2 charge move=-0.3,0.95 yaw=180
1 move=-0.3,0.95
8 move=0.05,-1
4 move=0.05,-0.8
4 move=0.05,-0.2
4 move=0,-0.05
104 move=0,0.05
4 move=0,-0.05
19 move=0,0.05
53 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=181
19 charge move=0,0.05
1 charge stomp move=0,0.05
12 charge
2 charge move=0,0.85
1 move=0,0.85
4 move=-0.15,-1
4 move=-0.15,-0.8
4 move=-0.1,-0.15
4 move=-0.05,-0.05
104 move=0,0.05
4 move=-0.05,-0.05
63 move=0,0.05
5 charge move=0,0.05
32 charge move=0,0.05 yaw=182
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=190
4 charge move=-0.05,0.05 yaw=198
1 charge move=-0.05,0.05 yaw=206
2 charge move=-0.8,-0.5
1 move=-0.8,-0.5
4 move=0.4,-0.6 yaw=214
4 move=0.05,-0.05 yaw=222
4 move=0,0.05 yaw=230
4 move=0,0.05 yaw=238
44 move=0,0.05 yaw=246
60 charge move=0,0.05
4 charge move=-0.05,-0.05
28 charge move=0,0.05
10 charge move=-0.05,-0.05
2 charge move=0,0.95
1 move=0,0.95
4 move=0,-1
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0.05,-1 yaw=245
4 move=0.05,-0.4
4 move=0,-0.1
65 move=0,0.05
55 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=253
4 charge move=0,0.05 yaw=261
4 charge move=0,0.05 yaw=269
4 charge move=0.05,-0.05 yaw=272
4 charge move=0.05,0.05
8 charge move=0,-0.05 yaw=273
3 charge move=0,-0.05 yaw=274
2 charge move=-0.3,0.25
1 move=-0.3,0.25
4 move=0.15,-1 yaw=275
4 move=0.1,-0.55
4 move=0.05,-0.1
12 move=0,0.05
4 move=0.05,-0.05
66 move=0,0.05
42 charge move=0,0.05
16 charge move=0,0.05 yaw=274
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=282
4 charge move=0,0.05 yaw=290
4 charge move=0,0.05 yaw=298
4 charge move=0,-0.05 yaw=306
8 charge move=0.05,0.05 yaw=307
4 charge move=0.05,0.05 yaw=308
2 charge move=-0.35,0.95
1 move=-0.35,0.8
16 move=0,-1 yaw=309
4 move=0.05,-0.7
4 move=0,-0.2
32 move=0,0.05
4 move=0,-0.05
34 move=0,0.05
42 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05 yaw=308
4 charge move=0,0.05 yaw=316
4 charge move=0,0.05 yaw=324
4 charge move=0.05,-0.05 yaw=332
4 charge move=0.05,0.05 yaw=340
4 charge move=0.05,0.05 yaw=348
4 charge move=0.05,0.05 yaw=356
4 charge move=0.05,0.05 yaw=4
2 charge move=-0.75,0.5 yaw=12
1 move=-0.75,0.5
4 move=0.1,-1 yaw=20
4 move=-0.05,-0.3 yaw=28
4 move=0,-0.05
104 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
12 move=0,0.05 yaw=23
4 move=-0.05,-0.05
10 move=0,0.05 yaw=22
2 move=0.2,0.45
1 move=0.15,0.4
4 move=0,-0.8
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,-0.55
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05

event 1 bounce default
event 69 bounce default
event 137 bounce power meter=0.79
event 286 bounce power meter=0.76 combo=1
event 432 bounce power meter=0.78 combo=2
event 580 bounce power meter=0.5 combo=3
event 691 bounce power meter=1 combo=3
event 879 bounce power meter=0.7 combo=3
event 915 checkpoint 0
event 1018 bounce power meter=1 combo=3
event 1220 bounce power meter=1 combo=3
event 1454 bounce power meter=1 combo=3
event 1703 bounce power meter=1 combo=3
event 1937 bounce power meter=1 combo=3
event 2180 bounce power meter=1 combo=3
event 2437 bounce power meter=0.59 combo=3
event 2480 checkpoint 1
event 2566 bounce power meter=0.5 combo=3
event 2677 bounce power meter=1 combo=3
event 2862 bounce power meter=1 combo=3
event 3040 checkpoint 2
event 3051 bounce power meter=1 combo=3
event 3287 stomp
event 3301 slam
event 3301 bounce power meter=1 combo=3
event 3508 checkpoint 3
event 3533 bounce power meter=1 combo=3
event 3765 stomp
event 3778 slam
event 3778 bounce power meter=1 combo=3
event 3965 checkpoint 4
event 3991 bounce power meter=1 combo=3
event 4225 stomp
event 4238 slam
event 4238 bounce power meter=1 combo=3
event 4453 bounce power meter=1 combo=3
event 4623 bounce power meter=1 combo=3
event 4794 checkpoint 5
event 4814 bounce power meter=1 combo=3
event 5066 stomp
event 5081 slam
event 5081 bounce power meter=1 combo=3
event 5315 checkpoint 6
event 5373 bounce power meter=1 combo=3
event 5538 bounce power meter=1 combo=3
event 5736 bounce power meter=1 combo=3
event 5935 bounce power meter=1 combo=3
event 6134 bounce power meter=1 combo=3
event 6335 bounce default
event 6431 bounce default
event 6507 finish
pose rider position 0:10,-32,0 1:10,-32,0 10:10.03,-31.8,0.37 21:10.07,-31.55,0.67 32:10.11,-31.31,0.8 43:10.15,-31.06,0.76
pose rider position 54:10.19,-30.81,0.55 64:10.23,-30.59,0.22 69:10.25,-30.48,0 78:10.28,-30.28,0.37 89:10.32,-30.04,0.67
pose rider position 100:10.37,-29.8,0.8 111:10.41,-29.56,0.76 122:10.45,-29.32,0.55 132:10.49,-29.1,0.22 137:10.51,-28.98,0
pose rider position 146:10.65,-28.36,0.87 156:10.81,-27.66,1.71 166:10.97,-26.97,2.41 177:11.15,-26.2,3.02 187:11.31,-25.51,3.42
pose rider position 197:11.47,-24.81,3.69 207:11.63,-24.12,3.82 218:11.81,-23.35,3.8 228:11.97,-22.66,3.64 239:12.15,-21.9,3.3
pose rider position 250:12.33,-21.13,2.79 260:12.49,-20.44,2.18 270:12.66,-19.74,1.43 280:12.82,-19.05,0.55 285:12.9,-18.7,0.05
pose rider position 286:12.92,-18.63,0 296:13.09,-17.87,0.94 306:13.27,-17.12,1.74 315:13.43,-16.44,2.34 324:13.59,-15.75,2.83
pose rider position 334:13.77,-15,3.25 345:13.96,-14.16,3.54 355:14.14,-13.41,3.66 365:14.32,-12.65,3.64 375:14.5,-11.89,3.48
pose rider position 385:14.67,-11.13,3.19 396:14.87,-10.3,2.7 406:15.04,-9.54,2.11 415:15.2,-8.86,1.46 425:15.38,-8.1,0.61
pose rider position 431:15.49,-7.65,0.03 432:15.51,-7.57,0 442:15.68,-6.82,0.96 453:15.87,-6.03,1.85 464:16.05,-5.24,2.57
pose rider position 475:16.23,-4.46,3.12 486:16.42,-3.67,3.51 496:16.58,-2.95,3.71 506:16.75,-2.23,3.78 517:16.94,-1.45,3.69
pose rider position 528:17.12,-0.66,3.43 539:17.31,0.12,3.01 549:17.48,0.84,2.47 558:17.63,1.48,1.88 568:17.8,2.19,1.08
pose rider position 579:17.99,2.97,0.05 580:18.01,3.04,0 591:18.33,3.78,0.83 602:18.63,4.46,1.48 612:18.9,5.09,1.93 623:19.19,5.78,2.27
pose rider position 634:19.49,6.47,2.43 644:19.76,7.09,2.44 654:20.03,7.72,2.3 663:20.27,8.28,2.07 674:20.56,8.96,1.62 684:20.83,9.59,1.07
pose rider position 691:21.01,10.01,0.63 702:21.61,10.3,2.38 713:22.2,10.59,3.96 723:22.73,10.86,5.25 733:23.27,11.12,6.4
pose rider position 743:23.8,11.38,7.42 754:24.39,11.67,8.37 764:24.93,11.94,9.09 774:25.46,12.2,9.68 785:26.05,12.49,10.16
pose rider position 795:26.58,12.76,10.45 805:27.11,13.03,10.6 815:27.65,13.29,10.62 826:28.23,13.59,10.47 836:28.77,13.85,10.19
pose rider position 846:29.3,14.12,9.78 857:29.88,14.42,9.16 867:30.41,14.69,8.45 877:30.94,14.96,7.6 878:31,14.99,7.51
pose rider position 879:31.05,15.02,7.5 888:31.76,15.01,8.31 897:32.41,15.01,9.01 907:33.12,15.01,9.66 918:33.91,15.01,10.21
pose rider position 928:34.62,15.01,10.56 938:35.33,15.01,10.78 948:36.05,15.01,10.85 958:36.76,15,10.79 968:37.47,15,10.59
pose rider position 979:38.25,15,10.21 990:39.03,15,9.66 1001:39.81,15,8.94 1011:40.51,15,8.14 1018:41.01,14.99,7.5 1028:41.86,14.82,8.61
pose rider position 1038:42.54,14.69,9.58 1048:43.09,14.59,10.41 1057:43.56,14.5,11.04 1067:44.08,14.41,11.61 1077:44.6,14.32,12.04
pose rider position 1088:45.17,14.21,12.35 1098:45.69,14.12,12.49 1109:46.26,14.02,12.48 1120:46.84,13.92,12.3 1130:47.36,13.82,11.99
pose rider position 1140:47.88,13.73,11.54 1150:48.4,13.64,10.96 1160:48.92,13.54,10.23 1170:49.43,13.45,9.37 1180:49.95,13.36,8.37
pose rider position 1191:50.52,13.26,7.11 1202:51.09,13.16,5.68 1213:51.65,13.06,4.08 1219:51.96,13.01,3.13 1220:52.01,13,3
pose rider position 1230:52.49,13.25,4.6 1241:53.01,13.53,6.2 1251:53.48,13.79,7.5 1261:53.95,14.04,8.67 1271:54.42,14.3,9.7
pose rider position 1282:54.94,14.58,10.67 1293:55.45,14.86,11.47 1303:55.92,15.11,12.05 1313:56.39,15.37,12.5 1323:56.86,15.62,12.8
pose rider position 1333:57.33,15.88,12.97 1343:57.81,16.13,13 1354:58.32,16.41,12.87 1365:58.84,16.69,12.57 1375:59.31,16.95,12.15
pose rider position 1385:59.78,17.21,11.6 1395:60.25,17.46,10.9 1405:60.72,17.72,10.07 1415:61.19,17.98,9.1 1426:61.7,18.26,7.87
pose rider position 1437:62.21,18.55,6.47 1447:62.68,18.81,5.05 1454:63,18.99,4 1464:63.45,18.77,5.6 1475:63.94,18.52,7.2
pose rider position 1485:64.38,18.3,8.5 1495:64.82,18.07,9.67 1505:65.27,17.85,10.7 1516:65.75,17.6,11.67 1527:66.24,17.36,12.47
pose rider position 1537:66.68,17.13,13.05 1547:67.12,16.91,13.5 1557:67.57,16.68,13.8 1567:68.01,16.46,13.97 1577:68.45,16.24,14
pose rider position 1588:68.93,16,13.87 1599:69.42,15.76,13.57 1609:69.86,15.54,13.15 1619:70.3,15.32,12.6 1629:70.74,15.1,11.9
pose rider position 1639:71.18,14.88,11.07 1649:71.62,14.66,10.1 1660:72.11,14.42,8.87 1671:72.59,14.18,7.47 1681:73.03,13.96,6.05
pose rider position 1691:73.48,13.75,4.5 1701:73.92,13.54,2.8 1702:73.97,13.52,2.62 1703:74.01,13.5,2.5 1713:74.49,13.69,4.1
pose rider position 1724:75.01,13.9,5.7 1734:75.49,14.09,7 1744:75.96,14.28,8.17 1754:76.43,14.48,9.2 1765:76.95,14.69,10.17
pose rider position 1776:77.47,14.9,10.97 1786:77.94,15.09,11.55 1796:78.41,15.28,12 1806:78.88,15.47,12.3 1816:79.35,15.66,12.47
pose rider position 1826:79.82,15.86,12.5 1837:80.34,16.07,12.37 1848:80.85,16.28,12.07 1858:81.32,16.47,11.65 1868:81.79,16.66,11.1
pose rider position 1878:82.26,16.85,10.4 1888:82.73,17.05,9.57 1898:83.2,17.24,8.6 1909:83.71,17.45,7.37 1920:84.22,17.66,5.97
pose rider position 1930:84.68,17.86,4.55 1937:85.01,18,3.5 1947:85.76,18.42,5.1 1956:86.32,18.73,6.42 1967:86.85,19.03,7.88
pose rider position 1978:87.32,19.29,9.17 1988:87.76,19.52,10.2 1999:88.23,19.78,11.17 2010:88.7,20.04,11.97 2020:89.13,20.28,12.55
pose rider position 2030:89.57,20.52,13 2040:90,20.75,13.3 2050:90.43,20.99,13.47 2060:90.86,21.22,13.5 2071:91.33,21.48,13.37
pose rider position 2082:91.8,21.73,13.07 2092:92.23,21.97,12.65 2102:92.66,22.2,12.1 2112:93.09,22.43,11.4 2122:93.52,22.67,10.57
pose rider position 2132:93.95,22.9,9.6 2143:94.42,23.15,8.37 2154:94.89,23.41,6.97 2164:95.32,23.64,5.55 2174:95.75,23.87,4
pose rider position 2180:96,24,3 2189:96.71,24.35,4.45 2199:97.36,24.66,5.92 2210:97.9,24.92,7.38 2221:98.32,25.12,8.67
pose rider position 2231:98.7,25.3,9.7 2242:99.12,25.5,10.67 2253:99.54,25.7,11.47 2263:99.92,25.88,12.05 2273:100.31,26.06,12.5
pose rider position 2283:100.69,26.24,12.8 2293:101.07,26.42,12.97 2303:101.45,26.6,13 2314:101.87,26.8,12.87 2325:102.29,27,12.57
pose rider position 2335:102.67,27.18,12.15 2345:103.05,27.36,11.6 2355:103.43,27.54,10.9 2365:103.8,27.72,10.07 2375:104.18,27.9,9.1
pose rider position 2386:104.6,28.09,7.87 2397:105.01,28.29,6.47 2407:105.39,28.47,5.05 2417:105.77,28.65,3.5 2427:106.14,28.82,1.8
pose rider position 2436:106.48,28.98,0.16 2437:106.52,29,0 2446:106.97,28.72,0.75 2457:107.52,28.38,1.51 2468:108.06,28.04,2.1
pose rider position 2479:108.61,27.7,2.52 2489:109.11,27.4,2.76 2499:109.61,27.09,2.86 2510:110.15,26.75,2.81 2521:110.7,26.41,2.59
pose rider position 2531:111.2,26.11,2.24 2541:111.7,25.8,1.76 2552:112.24,25.46,1.07 2563:112.79,25.13,0.21 2565:112.89,25.07,0.03
pose rider position 2566:112.94,25.03,0 2577:113.44,24.42,0.83 2588:113.84,23.92,1.48 2598:114.2,23.48,1.93 2609:114.59,22.99,2.27
pose rider position 2620:114.99,22.5,2.43 2630:115.35,22.06,2.44 2640:115.7,21.61,2.3 2649:116.02,21.22,2.07 2660:116.41,20.73,1.62
pose rider position 2670:116.77,20.29,1.07 2677:117.01,19.99,0.63 2686:117.19,19.22,2.07 2696:117.37,18.52,3.54 2706:117.52,17.91,4.88
pose rider position 2716:117.68,17.3,6.07 2726:117.84,16.69,7.13 2737:118.01,16.02,8.13 2748:118.19,15.35,8.96 2758:118.35,14.74,9.57
pose rider position 2768:118.5,14.14,10.04 2778:118.66,13.53,10.38 2788:118.82,12.93,10.57 2798:118.98,12.32,10.63 2809:119.16,11.66,10.53
pose rider position 2820:119.33,10.99,10.26 2830:119.49,10.39,9.87 2840:119.65,9.78,9.34 2850:119.81,9.18,8.68 2860:119.97,8.58,7.87
pose rider position 2861:119.99,8.52,7.78 2862:120.01,8.47,7.75 2872:120.5,8.81,9.35 2883:121.03,9.18,10.95 2893:121.51,9.52,12.25
pose rider position 2903:122,9.86,13.42 2913:122.48,10.2,14.45 2924:123.01,10.57,15.42 2935:123.54,10.94,16.22 2945:124.02,11.28,16.8
pose rider position 2955:124.5,11.62,17.25 2965:124.98,11.96,17.55 2975:125.46,12.31,17.72 2985:125.94,12.65,17.75 2996:126.47,13.02,17.62
pose rider position 3007:127,13.4,17.32 3017:127.47,13.75,16.9 3027:127.95,14.09,16.35 3037:128.43,14.44,15.65 3047:128.91,14.78,14.82
pose rider position 3050:129.05,14.89,14.54 3051:129.09,14.93,14.5 3061:129.08,15.8,15.61 3071:129.07,16.61,16.58 3081:129.06,17.42,17.41
pose rider position 3090:129.06,18.15,18.04 3100:129.05,18.97,18.61 3110:129.05,19.78,19.04 3121:129.04,20.67,19.35 3131:129.04,21.48,19.49
pose rider position 3142:129.03,22.37,19.48 3153:129.03,23.26,19.3 3163:129.02,24.07,18.99 3173:129.02,24.88,18.54 3183:129.02,25.69,17.96
pose rider position 3193:129.01,26.5,17.23 3203:129.01,27.3,16.37 3213:129.01,28.11,15.37 3224:129,29,14.11 3235:129,29.89,12.68
pose rider position 3246:129,30.78,11.08 3257:128.99,31.67,9.31 3268:128.99,32.55,7.38 3279:128.99,33.44,5.27 3286:129,34,3.85
pose rider position 3300:129,34,1.28 3301:129,34,1.25 3311:128.91,34.64,3.32 3321:128.82,35.27,5.25 3332:128.72,35.96,7.21
pose rider position 3343:128.62,36.65,9 3353:128.54,37.28,10.48 3363:128.45,37.91,11.83 3373:128.36,38.53,13.03 3383:128.27,39.16,14.1
pose rider position 3393:128.18,39.79,15.03 3404:128.09,40.48,15.89 3415:127.99,41.17,16.58 3425:127.9,41.8,17.06 3434:127.82,42.36,17.38
pose rider position 3445:127.73,43.05,17.61 3456:127.63,43.73,17.68 3466:127.55,44.36,17.59 3476:127.46,44.98,17.36 3485:127.39,45.54,17.04
pose rider position 3494:127.31,46.1,16.61 3505:127.22,46.79,15.93 3516:127.12,47.48,15.08 3527:127.04,48.16,14.06 3532:127,48.47,13.54
pose rider position 3533:126.99,48.54,13.5 3543:126.46,49.22,14.61 3553:126,49.81,15.58 3563:125.55,50.39,16.41 3572:125.14,50.91,17.04
pose rider position 3582:124.69,51.49,17.61 3592:124.24,52.08,18.04 3603:123.74,52.71,18.35 3613:123.29,53.29,18.49 3624:122.79,53.93,18.48
pose rider position 3635:122.3,54.57,18.3 3645:121.85,55.15,17.99 3655:121.39,55.73,17.54 3665:120.94,56.31,16.96 3675:120.49,56.89,16.23
pose rider position 3685:120.04,57.47,15.37 3695:119.59,58.05,14.37 3706:119.09,58.69,13.11 3717:118.6,59.33,11.68 3728:118.1,59.96,10.08
pose rider position 3739:117.6,60.6,8.31 3750:117.11,61.23,6.38 3761:116.61,61.86,4.27 3764:116.48,62.03,3.67 3777:116.48,62.03,1.29
pose rider position 3778:116.48,62.03,1.25 3788:115.88,62.36,3.26 3799:115.24,62.72,5.31 3810:114.59,63.08,7.19 3821:113.94,63.44,8.9
pose rider position 3831:113.36,63.77,10.31 3842:112.71,64.13,11.7 3852:112.12,64.46,12.82 3863:111.48,64.82,13.89 3874:110.83,65.18,14.79
pose rider position 3884:110.24,65.51,15.46 3894:109.66,65.84,16 3904:109.07,66.17,16.39 3914:108.48,66.5,16.65 3924:107.89,66.83,16.77
pose rider position 3935:107.25,67.19,16.74 3946:106.61,67.55,16.54 3956:106.02,67.87,16.21 3966:105.44,68.2,15.75 3977:104.8,68.56,15.08
pose rider position 3988:104.16,68.91,14.24 3991:103.98,69.01,14 4001:103.24,68.88,15.11 4011:102.51,68.75,16.08 4021:101.78,68.63,16.91
pose rider position 4030:101.13,68.51,17.54 4040:100.4,68.39,18.11 4050:99.67,68.26,18.54 4061:98.87,68.12,18.85 4071:98.14,67.99,18.99
pose rider position 4082:97.34,67.85,18.98 4093:96.53,67.71,18.8 4103:95.8,67.58,18.49 4113:95.07,67.46,18.04 4123:94.34,67.33,17.46
pose rider position 4133:93.62,67.2,16.73 4143:92.89,67.07,15.87 4153:92.16,66.94,14.87 4164:91.36,66.8,13.61 4175:90.55,66.66,12.18
pose rider position 4186:89.75,66.51,10.58 4197:88.95,66.37,8.81 4208:88.15,66.22,6.88 4219:87.35,66.07,4.77 4224:86.99,66,3.76
pose rider position 4237:86.99,66,1.38 4238:86.99,66,1.25 4249:86.36,66.36,3.49 4260:85.74,66.72,5.55 4271:85.12,67.08,7.45
pose rider position 4282:84.51,67.44,9.18 4293:83.89,67.8,10.74 4304:83.27,68.16,12.13 4314:82.71,68.49,13.25 4324:82.15,68.81,14.23
pose rider position 4333:81.65,69.11,15 4344:81.03,69.47,15.78 4354:80.47,69.79,16.34 4364:79.91,70.12,16.77 4375:79.29,70.48,17.08
pose rider position 4386:78.68,70.84,17.22 4397:78.07,71.2,17.19 4407:77.51,71.52,17.02 4418:76.9,71.88,16.67 4428:76.34,72.21,16.21
pose rider position 4439:75.73,72.57,15.54 4450:75.13,72.92,14.7 4452:75.02,72.99,14.53 4453:74.96,73.02,14.5 4463:74.52,73.78,15.61
pose rider position 4473:74.11,74.48,16.58 4483:73.7,75.19,17.41 4492:73.33,75.82,18.04 4502:72.92,76.52,18.61 4512:72.5,77.23,19.04
pose rider position 4523:72.05,78,19.35 4533:71.64,78.71,19.49 4544:71.19,79.48,19.48 4555:70.75,80.25,19.3 4565:70.34,80.95,18.99
pose rider position 4575:69.93,81.66,18.54 4585:69.52,82.36,17.96 4595:69.12,83.06,17.23 4605:68.71,83.76,16.37 4615:68.31,84.46,15.37
pose rider position 4622:68.02,84.95,14.58 4623:67.98,85.02,14.5 4633:67.19,85.38,16.1 4644:66.44,85.73,17.7 4654:65.77,86.04,19
pose rider position 4664:65.09,86.35,20.17 4674:64.41,86.67,21.2 4685:63.67,87.01,22.17 4696:62.93,87.35,22.97 4706:62.26,87.66,23.55
pose rider position 4716:61.58,87.97,24 4726:60.91,88.29,24.3 4736:60.24,88.6,24.47 4746:59.56,88.91,24.5 4757:58.82,89.25,24.37
pose rider position 4768:58.08,89.59,24.07 4778:57.41,89.9,23.65 4788:56.74,90.21,23.1 4798:56.07,90.51,22.4 4808:55.4,90.82,21.57
pose rider position 4814:55,90.99,21 4823:54.21,90.99,22.01 4834:53.36,90.99,23.08 4844:52.61,90.99,23.91 4853:51.93,90.99,24.54
pose rider position 4863:51.17,90.99,25.11 4873:50.42,90.99,25.54 4884:49.59,90.99,25.85 4894:48.83,90.99,25.99 4905:48,90.99,25.98
pose rider position 4916:47.17,90.99,25.8 4926:46.42,90.99,25.49 4936:45.66,90.99,25.04 4946:44.91,90.99,24.46 4956:44.16,90.99,23.73
pose rider position 4966:43.41,90.99,22.87 4976:42.65,90.99,21.87 4987:41.83,90.99,20.61 4998:41,90.99,19.18 5009:40.17,90.99,17.58
pose rider position 5020:39.35,90.99,15.81 5031:38.52,90.99,13.88 5042:37.7,90.99,11.77 5051:37.03,90.99,9.93 5062:36.21,91,7.52
pose rider position 5065:35.99,91,6.83 5080:35.99,91,4.08 5081:35.99,91,4.02 5091:34.49,90.97,5.84 5102:32.91,90.94,7.68
pose rider position 5113:31.32,90.9,9.35 5124:29.74,90.87,10.85 5134:28.3,90.83,12.07 5145:26.71,90.8,13.25 5156:25.13,90.76,14.26
pose rider position 5166:23.68,90.73,15.03 5176:22.24,90.7,15.67 5187:20.66,90.66,16.21 5198:19.07,90.63,16.58 5208:17.63,90.6,16.77
pose rider position 5218:16.2,90.56,16.82 5228:14.76,90.53,16.74 5239:13.18,90.49,16.48 5250:11.6,90.45,16.06 5260:10.16,90.42,15.52
pose rider position 5269:8.86,90.39,14.93 5280:7.28,90.35,14.05 5291:5.7,90.31,13 5302:4.12,90.28,11.78 5312:2.68,90.24,10.52
pose rider position 5321:1.39,90.21,9.28 5332:-0.19,90.17,7.6 5343:-1.77,90.13,5.76 5353:-3.21,90.09,3.93 5363:-4.65,90.05,1.97
pose rider position 5372:-5.94,90,0.09 5373:-6.08,90,0 5383:-6.38,89.32,1.11 5393:-6.68,88.65,2.08 5403:-6.98,87.98,2.91
pose rider position 5412:-7.25,87.38,3.54 5422:-7.55,86.71,4.11 5432:-7.85,86.04,4.54 5443:-8.19,85.3,4.85 5453:-8.49,84.63,4.99
pose rider position 5464:-8.82,83.89,4.98 5475:-9.15,83.16,4.8 5485:-9.45,82.49,4.49 5495:-9.75,81.82,4.04 5505:-10.05,81.15,3.46
pose rider position 5515:-10.35,80.48,2.73 5525:-10.64,79.82,1.87 5535:-10.94,79.15,0.87 5537:-10.99,79.02,0.65 5538:-11.02,78.95,0.63
pose rider position 5548:-11.37,78.16,2.22 5557:-11.63,77.58,3.54 5567:-11.88,77.03,4.88 5577:-12.13,76.49,6.07 5587:-12.37,75.95,7.13
pose rider position 5598:-12.64,75.36,8.13 5609:-12.91,74.77,8.96 5619:-13.16,74.23,9.57 5629:-13.4,73.69,10.04 5639:-13.65,73.15,10.38
pose rider position 5649:-13.89,72.61,10.57 5659:-14.14,72.07,10.63 5670:-14.41,71.48,10.53 5681:-14.68,70.89,10.26 5691:-14.92,70.35,9.87
pose rider position 5701:-15.17,69.81,9.34 5711:-15.41,69.28,8.68 5721:-15.65,68.74,7.87 5731:-15.9,68.21,6.93 5735:-16,68,6.51
pose rider position 5736:-16.02,67.95,6.5 5746:-15.96,67.29,8.1 5757:-15.9,66.59,9.7 5767:-15.85,65.96,11 5777:-15.79,65.34,12.17
pose rider position 5787:-15.74,64.71,13.2 5798:-15.69,64.02,14.17 5809:-15.63,63.33,14.97 5819:-15.58,62.7,15.55 5829:-15.53,62.08,16
pose rider position 5839:-15.48,61.45,16.3 5849:-15.42,60.82,16.47 5859:-15.37,60.2,16.5 5870:-15.32,59.51,16.37 5881:-15.26,58.82,16.07
pose rider position 5891:-15.21,58.19,15.65 5901:-15.16,57.57,15.1 5911:-15.11,56.94,14.4 5921:-15.06,56.32,13.57 5931:-15.01,55.7,12.6
pose rider position 5934:-14.99,55.51,12.28 5935:-14.99,55.45,12.25 5945:-14.44,54.78,13.85 5956:-13.96,54.18,15.45 5966:-13.56,53.69,16.75
pose rider position 5976:-13.17,53.2,17.92 5986:-12.77,52.7,18.95 5997:-12.33,52.16,19.92 6008:-11.9,51.62,20.72 6018:-11.51,51.14,21.3
pose rider position 6028:-11.11,50.65,21.75 6038:-10.72,50.16,22.05 6048:-10.33,49.67,22.22 6058:-9.93,49.18,22.25 6069:-9.5,48.64,22.12
pose rider position 6080:-9.07,48.1,21.82 6090:-8.68,47.61,21.4 6100:-8.29,47.12,20.85 6110:-7.9,46.64,20.15 6120:-7.51,46.15,19.32
pose rider position 6130:-7.12,45.66,18.35 6133:-7.01,45.52,18.03 6134:-6.97,45.47,18 6144:-6.32,45.81,19.6 6155:-5.64,46.17,21.2
pose rider position 6165:-5.01,46.49,22.5 6175:-4.39,46.82,23.67 6185:-3.77,47.14,24.7 6196:-3.08,47.5,25.67 6207:-2.4,47.86,26.47
pose rider position 6217:-1.77,48.19,27.05 6227:-1.15,48.51,27.5 6237:-0.53,48.84,27.8 6247:0.09,49.16,27.97 6257:0.71,49.49,28
pose rider position 6268:1.4,49.84,27.87 6279:2.08,50.2,27.57 6289:2.7,50.53,27.15 6299:3.32,50.85,26.6 6309:3.94,51.17,25.9
pose rider position 6319:4.55,51.5,25.07 6329:5.17,51.82,24.1 6334:5.47,51.98,23.56 6335:5.53,52.01,23.5 6345:5.86,52.14,24.1
pose rider position 6356:6.21,52.28,24.6 6366:6.53,52.41,24.9 6376:6.86,52.54,25.07 6386:7.18,52.67,25.1 6397:7.54,52.82,24.97
pose rider position 6408:7.9,52.96,24.67 6418:8.22,53.09,24.25 6428:8.54,53.22,23.7 6431:8.64,53.26,23.5 6441:8.91,53.36,24.1
pose rider position 6452:9.2,53.48,24.6 6462:9.47,53.59,24.9 6472:9.74,53.7,25.07 6482:10,53.8,25.1 6493:10.3,53.92,24.97
pose rider position 6504:10.59,54.04,24.67 6507:10.67,54.07,24.56
pose rider meter 0:0 60:0 136:0.79 137:0 212:0 285:0.76 286:0 356:0 431:0.78 432:0 531:0 579:0.5 580:0 589:0.02 684:1
pose rider meter 690:1 691:0 811:0 878:0.7 879:0 914:0 1011:1 1017:1 1018:0 1116:0 1213:1 1219:1 1220:0 1350:0 1447:1
pose rider meter 1453:1 1454:0 1599:0 1696:1 1702:1 1703:0 1833:0 1930:1 1936:1 1937:0 2076:0 2173:1 2179:1 2180:0 2379:0
pose rider meter 2436:0.59 2437:0 2517:0 2565:0.5 2566:0 2575:0.02 2670:1 2676:1 2677:0 2757:0 2854:1 2861:1 2862:0 2946:0
pose rider meter 3043:1 3050:1 3051:0 3182:0 3279:1 3300:1 3301:0 3428:0 3525:1 3532:1 3533:0 3659:0 3756:1 3777:1 3778:0
pose rider meter 3887:0 3984:1 3990:1 3991:0 4120:0 4217:1 4237:1 4238:0 4348:0 4445:1 4452:1 4453:0 4519:0 4616:1 4622:1
pose rider meter 4623:0 4710:0 4807:1 4813:1 4814:0 4961:0 5058:1 5080:1 5081:0 5268:0 5365:1 5372:1 5373:0 5433:0 5530:1
pose rider meter 5537:1 5538:0 5631:0 5728:1 5735:1 5736:0 5830:0 5927:1 5934:1 5935:0 6029:0 6126:1 6133:1 6134:0
pose rider stomping 0:0 3286:0 3287:1 3300:1 3301:0 3764:0 3765:1 3777:1 3778:0 4224:0 4225:1 4237:1 4238:0 5065:0 5066:1
pose rider stomping 5080:1 5081:0
check all 0 hp%&o.mlwqbSllQ$vep-@dW$SCcWCW*dODjWuR/hkpAo&$s/dD.%Sp$cZ!Joxt/YDlw++.SB&BhUtpu..@h$CxoRnMIobwasd$yCjQSKIa*copiv@XXlGX@Y
check all 40 ca$CQRsi!ZGHdcFUkiyRj-q&!d*vCIADkBQ..%s/cAGXTRA?DDz*X-YAAs%vuod+wp.*.ALJyplu?ZdgJw$*USW$WujUq!PrmLKem%MxjHPlHQKzwTDnHaMB
check all 80 mqX-IJUi!viBhn-+KyrfVuSMJRTkKvNgWVuj%%HEqrzG!W!AZD?pp+W@xKBMlS*fSNjEVPqdQ!UyQoECG@yNCN$iib-kdJ@DRq+@bhz*$*J!B@vOfrHHcvVz
check all 120 uOLbk$SszAaKL+JIXDO*SzuBbslMKoIObYpDjUma?CztkQmfkE?-BCEd;EFn?aAZH/t-;UAFl!Q;KYWWl%VCy.cRGIWkEDjfcEkfr-R/tPB*rAeqbKn*AJpE
check all 160 siNPIIdcBY&-xtX.&.LRD;Y@CU;zMhmcMvLj%A/Lf.;JPqXTOn$sPnkDTk.j&XEjBkmZg%+ZmbNKJYEeK/+x?fwtSlU;EkJIdTdFw..iKaT@DZMu$mDJ!C!Z
check all 200 ItiFLSQ/Ia?cutmvOV&STeDGwkG$dVSSNCEFfGMDtkbvE@oq?NvlPTZrgh?ffXAonwTGqdsPE!K.F&bm+K?Clb*VrQEROGhmZZF@$%wFTkFO!Tk?NEEmiscj
check all 240 WBdhMa*ZzaU+ek-kMxjglPP;AMf@bjfJHoGrxx-ONzGOvHxAmmaiwvQ&quIDqUpeteUmMsvxO?aO-;nlJA?jJz+ly!hYSLdGgx%%se+/Ebt;A-Cb$/DqYWI-
check all 280 oyyRQB;/uZLfjcI$nKHmfWBKykdJgajMj*&$aCITY$xu;VpLge/ekQVJaJu?aDjpBBQBTdeIGMOgU+tIcsTElyCebsh/+AlEe?vC?LvzUM*j.xybcxh!GSom
check all 320 J!wSsaUQWRPDKYY*OnTiLwt+QWK*sRpJtiEel-pSR*&%NRYjydcq;lSa%XlcRHIuoPjaTNftuo@hpsuU%d/$ynxzOLg?/J?OyBAJRj?q-+E;o!oy-n.i??Mv
check all 360 KJYYcnwQUHMCJiVwDhqFq.AXOj/DwDbryt.FbTeK*W%iQXx*CDPHWIwIzli$Ytn--HMXPvP/kJJQ?ZRmZAWavn%a%lvV?-sQofAQIWQqSBv;CkQTRQb-Zrh.
check all 400 kuliDqaIUtalgsvWdzykavOMycqGKiIpTrRyY%P@rUaJY&dQ?hKtsGWw/oHzCUtNwVcQqNy!&G%+lc&WoQ&A;xVqgjcYq?ki;sEc;./&.btEBJ%LD&cXkDpE
check all 440 ZPhQs@hBJb+lolaDql/mAmujUbWHBgn;vX@gSr*m$q.;ArIuJKyO++aP;wPCROQzvGGevwktH/VNZ*XGEXTdcrVA@-EtTSU!XYXmpOp/h.Q;;Cs+rjKXCu.;
check all 480 MK%VrQYBqlLoWEmd*.L!oXnwEix$UStrp;ZoxZK*-m-yeDNzMSrZcbB&VrWfj-.cCLNR+Ef$enYXwHmg%p&CYSmusP-vzYW;NHbYp%pLla*gIlg%n+JqWJf.
check all 520 HsE%QIbjlGUZEXXVoOBhZ/;xMEeJHbOw+&$kiPRUa;IiMP*Wq!Kfvf+nKefOjOWkhB$KUVnUAZKhAuCSheGNVK!ilpeS;HM?tLz.oFqUs?iMlBLjI&?rlX$s
check all 560 EnUKgEkLbhQLxAh-$Uj.*aVJ&Ege*Ha*lOKIb!%.*j-BZ%/oH!ub+.HzAKnIbcBIyHv-AEiYz$LRHGaBgh&rMx?D!mtA$FTmdoKdezYlxVGHr%iL*VOxzNAk
check all 600 DU/fh-pKsnTxj@a&MHyZzetolzcEjOuaAn;C$*ugfZggp?rMM@dyej%qPDOmGJCIchav+FDhDei$yguoNh+hhEy.!vNRhkmvlq+j!@W%;oWReaH@gGy%@GO*
check all 640 QFtHoJOiwka$Gn./fc%%.?@JvRhsQwXqc!ByhpGSqK/ZgG;a+vj$Dh@ttT&gGS.keJLjaGxwNVjbwFKloFL!whdvMCNflRd!&hYZFjhIFdM*QNOliwLv;@E+
check all 680 vUoIKINgxay?ZNDDUmM$cdwRB-vTI*iUBE.Z@CuPffdZ+$l%vdbXKLDDuaPClbBTQD-KM+OnuYb$DuUrY%ZnyjmIukXuQKQQPuJ!ezKhoOKX.JB;ucHxFMPd
check all 720 ?UUvNS?f-mQcVIUWoAHsY?O!I?ypvf?shoJ;eKh/+ne@KtDxEZZ$&RSVgufCtDMmDSp%HPu$QzqMfwCYW!BXsJvculqaHALF!aNbUhOZ+Fdh;aJbU?/?PBWM
check all 760 %b-I/GKi-ckQvPLILIp!V.B$uGxWfSI+/NgSnJWR/;cIlvTBD+ghrNIvx@BDXNRovofTplqpT+y-YJ&PW?jtceeqvDLWpz;r*;%kBwvMoM!LsrISwTGFMwCR
check all 800 Lk;Nm.QA&@eBOrJg%*gBo;AdKhJUdLeyqb.CvPwOsL?Rw%HqrxYgTvmTA%JR;Ktlg?XhCZsvUfwVxHzE-Iniguu%Jssu*rNUyD.XjBMZrl@LBYnrlJ@MA*$B
check all 840 W-W.LEfAkFGT*tOb.WtdxEr*PuMwX+cWDuvJpTFsJIMMfrGGDmTGBi?SeFAwDvUBG!N&nU@ZzlduIE/OYXgeDv!+VLZCL;WK$qlw*.B??$bgE;YwIJiAZpfu
check all 880 xiO%XwZcdyiFMMzgT.U-RrRxcs-ghr?KfJkeTPXkbBPRBjwjWSNUUIZL/MQYpenD%@TQdUp+l-R$vpjaGsMM/rrEontbMEBwpw@ihYnKwh.nrKp@lDfdmIUv
check all 920 FnCRciPE;EfZq-;;ZKGWqpQVx?guPAbhO?oapQ?pYHV$?eXz-zrBVH.XiorYm?MQTXj-oexEfWKq*.MqCXssnY!MIW$!zD@XQ.e;nH+DWmFni!$lllvZY/mx
check all 960 AHXwgG+Oe.UiAOL&ry?p$eUltYjwcULxeyjKM*payf.RFcduBJXwSd;zC!r%lda;wz$KcJk-eFEd%sw-H/*uI;!CJELjS;RkRkzKatQU;!+Zrz?KxrtwzpbF
check all 1000 +YnbGhi/JiEPzpoCmi&yYpIularg++!I/T?/QqJB-s;;Kek+ap/iVqaXFq+WXh+%%+iZfsjH+suFPsTM/TIsS$UuFUqX&ShHS?E/MZ@iGMvIKzlwUQji.NI+
check all 1040 $TmlA?;ldoTvrkT$FtVf;qqhk;sHKbHBlEAPkzi&y$XZSa%aIKplWJroetdzFQiI!un!n..DlXBp*;kbdQS!fPVL*&@!*Znd@!UFnMt&lqkMu*ysiXEsNNM*
check all 1080 I;dw!xw;q@OIHGUXWS@qvds?.@$z$QqdGuoO?BdInD@ZfcqIs.W.v?xSEDJVVZBzQU-/cn%hjAEdTCqSorQ/%*reWrFyXRzZsNDhOdKYKIAsMB%Ve*@JeW/j
check all 1120 RfnOx%tmnzZAFLm@JfzT+QqYWtPPeSdeyEg$FbnGzp?kcEby+uJi;oGOT$rLTjan-dA%vE&xw!jaUALDYgPlw/ju-KZzuxG?FKw/E&;&HVVQa.sCEJ$YG$B?
check all 1160 d/sdKrnVezGkV!Ls*eR?sRE@OyY@uH.rrhULgTGcvzxN*uYjnvxuLaPcDdRK$aA-hS-Ywe.oCdneONi&h;caitBOipG%g$xfquAL-+MuaYKDHGX&*GvbPWfE
check all 1200 R*AjoKrg/mONVmxKAygyq&Aal%FRbfEuq/Hx%eVtXxNX&hIe?UBj@vRwgy&purqjYrk%m;iSuzAMcwWG*YXwn+/UJiWO$dWJxPlkPEQvMEuezqMyWvX.DkT$
check all 1240 vm@iBnWwMX!+UsTw?bB@b*;;hfDSM$?%AxidVNDHBm@tJk/&.o?VvsddMy$@GD$HNLvgG/J$TvKxWHzkGBqcQA*NZjP-hLce*dyDoMdYiZfLZixS;SKB-Cy.
check all 1280 gztj@VPS-a;vLsFGni;skagUwx&+$!kTP/-WolY-PjB!x/d*ujW*A+ZMQmNEvZ!lyhMHfSx-Eu*dfbqjIa%HBXRyTHHuzSYnIjnaN.kBWDhhwrLzpB.xPVwp
check all 1320 iNLJ@WC.rs-H$ExIxnctfdiJz;a!IFVHHL$O@;J+vXqJKc?*aqI.oKG&!Q%wI*?/&NRNdWQx!r?.TWIhmODQdizmf*JnZ-DLsUGsFlc?Log$&H$WNdfbSGZ*
check all 1360 uZktuhnF?aW!*JHSpqrnl*!TBtfixpm$aWHcgO!nz;jDj-PZwovpy%OES+sReOoaYdmvxka*D&IS;uhXCld--Plyh&QuUKpzPqjOtqAB@-QJKDg!?QSv%Jfn
check all 1400 O*YT%GLvhJXpssQT!-oQ&PEAyv;jJe*ulXhQHYgSpN**!pRwn%?-srkRLprrGlNXwjtc;FwuMcZYiGGpApPNAgMFkHHt+IZV+p%@SnFSZkmT@/.kP?fofhzd
check all 1440 UdWLN.QchBFWRUkj/cX.oxhbHW&-GJHUcjNtIpuzYbJOMKY&cAL.QrTftp.Q.?zongvvOYfvOh.UfQBb!CUZ!LW;%c%pkYxQ-$&N;nCzKdQ?UkAS+Scx;vLI
check all 1480 C++A.?u$kb/B-amD-j$gkhEPjC%Wu!jAn.qE/f;+HadDr/CzGP&tAOBFoKtfm*s@aAOpkGV.@?*.-gJYN!NVAS$FA.FFAczYi+T!u$v-hax+-@Crkgnqpmxx
check all 1520 lxgy?Nr?vqAFr?vGxmqeVbWptxpwpKZhEfmPyI$ge;.LGQKxpWi+n!pQhHdJAboL&;iXXpFo%uj@BUL-bHOxjOwcZh&/&+bntxNyGI.YxcPkJjpHmzHBSaKb
check all 1560 YX/IbBXhwHol@Z.cgeUf.Tcx!dySlMNwL*VyDWXhJAxKRx;sOYQd-AbMpe/ow&fO?jjy@fLRPbiTL+LfOMJI&pg*ImVY%@bS-cW$/exPuMjhDsMLaCjGmDzM
check all 1600 uo;wXg+wAIv+aVdrYofydnnQzymT&US;FE+PZ.ZNgsxzXK&zNLZccnVe*spIkdbg-NSzXF!eoRyQFPUeb&qZn/dlPko-gabY&wrytqrWFzqnwTj/*k&XRGn+
check all 1640 V&Pepv%gwQwmXhRcVgKCnRBpNX/ZFjJHFK/bSCC--xM@NO@MO!nZbcXAaEyC*fepyI+Zyao.KmqN.NovfG%;yDymQMtSJYK*RwKudF$PVox!Uk+dMgcJGN$u
check all 1680 BXgOLHft+TffZhxJhBRa&AHJSyKNeCtr;-h*mj+FNVJjwFbF&yCU?ydgPqhx&JWy*GzO%@FEgomloxzfo&DI+zZJjzfnZXLAHrLXoNATh.V&pvdV.-r$sfyp
check all 1720 bdkn-rEhJAovThRgIAc-IgYuTnQPUdXsFFVEdaf-k&@CiJZd@uyyKt%leuS/SPYuZoY?/b/EcACS/%Hh;okyGfEWnWMSlegmirvtM.t+!lGRWjVHAahL@WeP
check all 1760 E&mxnK*/I-COF*HSMta!Y-xLxXTbE?r/cetKXs*-LEGriLBHATKNrs+BGfEiPFU;/jxTIs$VgWULhygf@LjSP?BtbdlR/YZCzc.mcvmZe;kcfSnKZUgKzDEm
check all 1800 h-VCqOfJ?y/%%Yl/t@Tork.JxeE&bS?miuu*HAnMpXPRr+Zh+JD;TYPyG@pzLUAkAOnaWsEnHVdrAexnozzgOzawCxJpCya.mRetio;gfSaC/OkzF%shxJkQ
check all 1840 XeFNZgf;xQcVj?nvM+loh;qIFqccfdYmJqVcYpL/P-tRbPloN$HbNd!id+MBda-%HhagvvLsns&rTmwotYH!N+OTnNzKmIKogGPOOA+LewofPzQ+NsWWWD!y
check all 1880 z?NDHoDtEwxJr+lIOtkHuOsgTieYAkohxkwnuyD-zUMvaSdZoNbWjX%IcC@WszygO&o&FDnr@yq.eceao@pdi!Elu$U$gUXzff/ZaOQ;vNtF&xQ&rfrgPNoQ
check all 1920 lxx%pcZ/;hI@-.*ufXQ/hsiaFKKhUjO%AaYFLn$q!HWfOSuCjHdMhsqud/P%?O+XBP.!uqTMTzU.IaGBZSjNCa!Nw.qnhkmxw@hyvCkJKPyc$LhQ-BArDukC
check all 1960 +lRSi-y.kD$Gka.eltBVHXW.-Eae@P*T;CIfk?HCUs+zVfEPIROxJmA.NyQmXaXYpQJCN*UBYok!agCoTBOeZgajulcLudNDGhu*eHBX.$rL+B-ZS;JAy;ZX
check all 2000 n?TZ@h@BOd?TykI?v&TAEUXl?P-JUy@WfQnI*qt!Ww%v.hkaAi!RcKIxHQ+l$WWuIig$pPFQyjCyF+&/Y/oOucC*CLxcjst?v&kO!hvqhiROZrHCZCbVLBC.
check all 2040 &Zb$X@rvpHfzpuNC*Bpausbmm.buwgN%+/C$GPwcEW;YmgpjciY;FGT.S@nnAscuB$bQMVelIwKmHyTWJAs-r+&VPhcGsuyhLyUlqsgng/E*pVw?d?vOBktO
check all 2080 iV?I@KGTpwplb&KJaexjdw+XxBlNQu-YHYqT*@Qi.xO/X?fxZhXidVLeC/SihK%weZ&!bb!.PO*xDtC-oy/FpVdksSqypLhYSA;+*eVh@%ia*qriFYq?E%$;
check all 2120 BqPn!+VY&M!U/CGfSch!vbDJ.p.;LiBHj.;wx-gtlFuqfjdxZKyxKAnMh.u;wUfwGB&WJOGjjH+yUj$oZ?zVEWFinmHsJs.wioNKSLXGP/*OkdLo-xrEe&Uu
check all 2160 Qukl%vSZxQVmJqpLMXApQ.M-vlqNw.bTvo!Mdf!S!XvanHP&o*upanwCi+JCrC@&wDv%ectlMrFNPSKXljCTGz-kGkWG.EMNr%SFlpsd+JdSPD*rSZO+-Epi
check all 2200 fIg;hIEDYaByJX&tbeocuHBuT*F*nuiZYb.d@HJDJTJmVisDe.qU!XXAmig?jNtieYc!qsgCj$GlnhmHc;@TP/-HlDPPA%S.+x!z@TCFJzvOHCJ%UmNLP/jC
check all 2240 o$PfTUauK.-JG?FTVB-!jzFNXor;SVeHpyyYtF?ZnGZ*fCmAPshX;m.a!kNnPvsCM*SVpoA@!TFojxeCgIsMEoML+aNuVs-;/ep-OyFUKUNLNVywjp;&ewdx
check all 2280 +;fIUxVygFBVA+D@cwy?S;eGQS.rniF.n$pap/gTT*YVPWo%hkMT@DmUuNBv+loKnPHCQhsu;Kmdw@Y?lL?TNRwhIaQapTjbzfEcon@DCdtMwyqYfocs?vw+
check all 2320 l.RAOtj+c?SBB!UiDKPclZnCAYY!nZHybGKbreW/P$l!dmZcYGlyC$VmN%Eg%LS-cdzKbCC/F/la+CIpd&cHAKpDRrWkOrg$Wmx!OcDdv-zTug?AE$m&AWZM
check all 2360 As%ApB;vdZuEVFsF.M@qshEsou$tTeoE?bgKGmZj&roOcIxey;x!QK+e.?GC+TFh$qPWM*@E?UlIlhpYtJVujk&bnADjgoVsfb+Lc.cJEX!+lsCotmcZ?Ysp
check all 2400 EiVW!Gv+++Zldclu@NfcBv-JMZhuFskrPpfopir&goPJKlUXjXdWAUmzjx&WSZo?Uh@.HIse!IRBILhEoWR&PSPkuoYnz!@ayw%FiD$!KCYHEMO;rWWsrq%z
check all 2440 milmtBbdncSpX+HhD*kAKI&oBIEy-zvQgF!kYRXxYCX&PYNDKKRx+;oF$$BICv?n!wD.VAleLO;qJpMXkKZiPOCTzNs*SofzQ*EkAXRVh/QA-BCHMXvP;!g-
check all 2480 ?YGLauh&wnkRa$spt-QsEBlM$UGs.nmkteE!dHi+Nl-L/!BhqLpuqLG.XN/GIHDjXjSDYvOcl.pLKZslaI/cqrHcPOizqgQaqD+TY%kAcBxlnJhuWQFlq/kj
check all 2520 uIsWM%fG?+jEPM-izjf;mD*tRBjnDr?F+BsCblNUjZ+Q+VDxijnvfUea*+WxN+Sk?oFF*ByA$NHr@;-qdfmBc.SG/;Q*ciU/PN/dXr?Z+jsFbb+lXI&RcQu?
check all 2560 ZU/AlEicFNjpRbgdntgV*%JTB;GvAZNtTGVrAoOYJM$XVKD!+BSMT!GyVbjy?nTK%sMa.f*FNydhpht/Eg?r*Y/okXO.X?gfDN-uMag+pHf&emW?ywzyHr?s
check all 2600 -gZTzDzuyOVZUdquNF$PrbYTLPH*AFJjK?Gihs*mixfZpBsHOnW@Gv+s/!ND$y?*PYAjbbLPmbdu*uIM-XHchek$FAKPmgcu@aCg!Yy.a/Yp/OKYBS.ge.DH
check all 2640 r&J%HGI?p%P?nUG/U.NWGHT+H/bspbtYrrkDOMn+oyCw&err/Ov!X*SNl.vsSCvNdMGMsRyiWu.xRjlVIRAfuucJSq;$@eUYTc!SP-a$WvWh*ieqTa*XHTRi
check all 2680 neOGcJNqlUWkPdR;-VINdijv/RJmaP/JL!S!Q-CW*sooNH/Hj*pe+Y?@$*padw!VrDEVwwNh@F;!NlFPDYCt!HUWhGfgoWp-KS%yVDKbqodiJ@CQaNjZ!%KR
check all 2720 XaAmM+Shj/lQ$bLfBk*bZGTPVx%%vbRPuYcAKjfPJ&EBP&wvGQmD;RoSD%qlrLferAVdS.Sza.?e+Y*OnKEjTQ-v@tPNO!ApXA-!mutWzTGuDrb.pHB$c+?l
check all 2760 YpiFEztdaZl*?$vB&AHYZFfo+uHvWqs&qOoVqeAJF+Ki/BxYlBUELqP!xb@EtuvxPiglzE*!;@HaOFNIGdew-YDorGA;%/GvWkUElb@aVbtmSxqCc/a$qbBf
check all 2800 ysl$u*rHjiIQNysxBbWtFD/K%hLHlMv+yMyZT&MefjrUKv@qlnYMxO&hEstJPzA.XMbrTdaP/mhA+-Iz$el&B$/DdbJxv$JKiMhe%VX;lf;tqNZBnH$;iX;m
check all 2840 rzAUF.Jpi!UOtu/g;BJay%+?yrLUkm&fzMFIdVSVMHR%%-EOmZy*g!vgZr%tIMc?SjTVjOsbJfDly%cvnq%yvvL&;jutVWqzU?ZFRTgZ+D&wIBZMPLFcE@o+
check all 2880 ?TCdnVJQhuMR-s.WXf%FkOhbKJf&i/%bw+UmtWYMPjn!.UDQXA;eZ!DUQhXymIKJC+@wYYGbowbXM@g?...pVT$ObnAi&qs;*P!*QxO/YsyGW+STfhWkhsQ@
check all 2920 *Dr.n/V@erhCbf;aAFE!l&x.kuoyKGdjap@DnHyi;ftWemK+Ue+G&s/x*Vdc@+@zVQtjDe*d;G*PkfddzZPPbPQFvcSPwJ/phhprgtpVIAZmbiVNHg!JO-?Z
check all 2960 ReEaDMo+BML;hAiiM%vgC$t*n!PhX-PGf?LqhonI;uw%qgujuKq.Xl/*jHbFoUrQUfvqNHaXY$vlSLwbwQdKJqz$VXEUCcFDyw$s?v$JbaJgHHNssrIVBMpi
check all 3000 n!cs&b@jKVwW%w/fv&-m;Qg+GMCwKj?$fCJ/MBhCy+p?MZoDjyk;!C-JnpRkFCV%OtSUurrGz?twb*rHUc;PkDOq@umCxy;ZoH$MINJA;iHWMOhCgYTqrv-U
check all 3040 GvK$ZvLbaAicyhyBH&iQNbYJhaaU/iBCC??HUHXIWlTTMxWm/SaIhtwhURDu$iCAC!dDMy*qW$vakLgp@JQWWOxftLE*zB+YnUP%fK*xbjS&M*-WGrnMXvgz
check all 3080 W&-?Cdoh!A@tqwGoETSsQQmOb@;&/kcBGzRa?Ec-C$kaqtKqdVSxPdvm;RAeeEl.JZQBCUXV;%vgfiTZz%kPcXRnOoxcojNIsSR-.GnbyfoF;.S*O&pcPxCI
check all 3120 jHU-&jFHTRoQj?XwvbgadS?PMHtaCVT-Nqx;*EbA@u?QPO/CNwK/u-hXF+RQg*nomTnZjiKFJQiFCa+*d&Zer.NWuINcWfX$fnB!PLYgNxHvqClDOJHGSWNl
check all 3160 WThx$PygvFYvGBmkeqMYcsTcb!Vyihl/&kO?IyiURxeow?pAKAfpAKYo$l;b?iDdfDnXYU%&-ZfJxMMc&UoPxuqFARSOKNxFf&+-zwftiLXkXLmLUFQKZoBC
check all 3200 qmu;-c!owoehZMAeuw@j&zlUulREqSsSSfpdSPz%hspC*UyR;PkCMiGoyMtS+khd-VQoBkbaD$;EhM;-.!LEB%cA+rwVzDxDqLrBGMTtGWdL&Yv!hDEVyiW;
check all 3240 Bu;FTGrLEtqXFWmteRdryTZT!n@&iOhyHVBd$QPEpYpTmXBO@mh/VoTDQK-iPqzQkHoZc$k-yxnn.ITKATNJxLt*S;@Dh%W/Lt%dQM?&tryU%ce+C?v-WmjB
check all 3280 &v&+-hJ;cQJOxQ-;ff.HoOxUrvYA.Av!qigpEZvbKGwtxeu%FZbQVtGxCyh;HeypvKLUayeCdrAxc@gJHEH/?qaDuLi;x?keK.XkyfyujqrIWAsxDyhFzNtm
check all 3320 E%kQjYXR??QaLMwXMWjD$IgRKt!c/%E.vykPYKkG-y;DTFXXgOY;A@Ufja&/vzdjFc*KeY$tMCitftS&xNcMLu$yjykB.u;XJLym@e@Enev.s.JKmTpdoRhY
check all 3360 Kp?uCSjpdJKYrVVPa*UzFZtIPhcI$WnaFhB%U/XjFnlTPzU-k@CY!+dZXPHCOzj&Q*M@yAWwX&J&aPuvB?vuXvS;eRGE$quYPjtAicERHH+c+SYdfq@xivkS
check all 3400 CY;p?%vHgMKR-tZutoh+vEzkHRAa&Y-vaK-lyMx+@tgubkrzvVcZAYnr?KdIRTSiZ!skZSbQcs!AjCWzzelxpTpUx+HVKrRbq/B!Tda?Ed/n/d$XyUo!V.wM
check all 3440 NaXicEwLk/HFVhBVs-VqBBsBuB!SyafjDK&jY.xyaopt*o*fCSbmwMlFsSMnm$ZNUCLlEmRtEwuc+Z-w$uoLmsGUeeu!KhfCLpTDNDlOUTyytcWzwtl$Z%r;
check all 3480 f!DNRMqr$LA&Nrk$JquPnuxepKHy/ekeI;P@obzot@pSZdiO%LVWTYsCSaTotSQt+zHyvnBENO*MroCiT$kMBki-U;.DgsylKvnoXBsEn?wi?HpSx!bdkavj
check all 3520 FKXyZzIu?cMejY$E$KSP!Kg&ev-PpYWUaZNHWwxbd;AnExYANdQZS-?pDFXIz?gwqViS&sV!vkWch;Rhbfj.vOW;ORSk/&McLOzH*CH@?$cfd-*Oyll%LYUO
check all 3560 /+IBJTOLSSBk&dDo&Ow;@Ya%GcMpFZhUvqxek$CPrjcFRphZGuF%ecqnqRVs&OvrSi;f&dhWCwmCHK?@GAJy?JImW$ta;Yvv-MahaZnvNFtu?nAaaQcNo-oI
check all 3600 EblAjFSfYeHKzm.Vd!.V?IxkCYMVyexrjPfgusj-DrbcaQxTeRWlItwXNYoCdnrV&f;R!oRHQvhnGOfNU+?$U*+fvELVFI&roGOGfm@Q!nZrRL;HheEV+esl
check all 3640 aH/d*ZkVK/pfXeC&DLFjg&rlzLKJnXbOz;vRTw+ltw?QCFOrYMIT/v*TBdtb!uH!fIkr/ObywSuBEKmlS%$Wg%fb-UBTh@Plea.WI+g!cW$Ire*.U%rPIOZU
check all 3680 Cb%E/JFfFP.sPMjlzDB.S;HSGcZmn*Ho/%LFZoJ;NEEwCp;Kn%.ZlboBg.TVPm?OtUFfheGA.o!;f.Oc?or%+aog$szNiDbCX-JBMbTQuJodoNErcqv@pHOT
check all 3720 oQW;.WeOpstR*$Yv?-YO&U+DZlpBWcetyFCjh@*nxmWBZ%-AKaVVJU!bhjrf-C.IHEjgmk%TMc-%w$BMUkQibh+ENvxSOnQ$ze?;-xvkWM-b?ofB;SFb/I&H
check all 3760 @MQbM?$a;vGxnT+sUOQZUCjTeEG!AYzO&SOjadiD!lF?WhCwh.&!b?ncX&O.vqNcSK*yOjD/?*aLFeF$+DF!VLNy**oPwG.B@CRTURE*lvlUdJQ*bFwTi*+X
check all 3800 -zLzCqJzgVIx%IZnkoHLy+h$qoljbB??dQa?askhdK;S$bc/+BzcTiGSkK+Oug/.&AnOcCck;fP.XdLQXG?o?hcU%TdFLLbHU&ovIZypzmmJgdQF-meKh&.g
check all 3840 dAd+WDRl;va%Tn&!.*GqklopiGpOWPy$%JxNBEpH!iLvfo$ZIRUQXSGUzSR*QSNXSIQKj.tn!tw/xAH@pa*wloL?c+p.$Bx;.iUhFwjb/.L&MkwQi?CaVgvE
check all 3880 i%tOeHpp;yylzPll$PhpvWQG*E%G*nmFi!maEwA+fkPOK$;GlOf/pqmPn$L$O???DdyhaF!$wPtOMfWqRUD&f-OiAivj.nt+uCuDbvFlreinrqspwP!xd+pW
check all 3920 UrE!HGQluFLp&vEz-Q.c-zxXySs%VQ-idXLLfu*beVKy;ljOMTE@rgnbZL?ozqILT&SfvoD?%SxFH$cG&lQ;ybDYkyGl+nfoQPaxnGMjklcAmXzRK?%SIokf
check all 3960 XPsSNqgWwYijLnEwp%eVliwHTbeezSjBmgTkH/NEQsjpHDyCVS%yx*My@$oHuTgjORafS//Y.ZKKPTE@uiYJIV;YKgErhXlzTu?BbUyfwfnBnPfk-YOyim!S
check all 4000 ZstWFtRPRg@z$KKQeLy*%R&.V+RFCyme&fM;z?iTsAtbamt@NS?aOAFGM%Hl/qCGkmU?RyASCB&jUDbrsejB$-&EoDI!A;Ri/+QvOO!Qk@kd$r;xc$YGxL%r
check all 4040 Emx@lIDA%tpibtaq%zqSHQtkDSZ!+$EYpdkJjPrnx$-$mbRmqVbKmCWZ!iIJ*@fowmjcpZUc-uaMz+&Poi&F!mbdQSbwlG.DSP$o/Fpra.qykzMSwAwv?FaB
check all 4080 gAom%mpBeMd+yEU?&XBc&IAjM?HGvl?LkEHNWqn/WAFDMGTEyMq+tavXj&*pG@&p$/Qp.HN;TsBwt&TIxofL*;WDhjJUsQa?ghqw..IYlqI/$JSKJCBYm!g-
check all 4120 gJ*a*n.mE-NBTCkNbTVF!ft;Ypfl&T-@ciUllguGOZ-b+jKnr-fxSuWqAGqAmsBXEVo.Y.eZk*PldfBG*HohzRH%Ve-.lk+WsQIAlww&a;*m*t&%VxbjUmls
check all 4160 %wQx?+B*G@a&S&d%BeEJEFJQqoJmBOvbGiZ;kDTfcTG-n%aUKm-lanJV&CofO$inWZLm?$G@haq/afY+Al;rNY.sGiI/$bxvPggq*vdgertkBdnwek!IqbjY
check all 4200 $JB!SBExyFb-oFIa!wGVuRX.;zm/S*TNVumF&m&OAfy!/dPoAICjr.S+ZdFXqxQ%JGsBV&%VADziiGHZ$dbMkrp&hLTy%iGo!nk$bJSBhZWVHUsFl-Z%jw;e
check all 4240 -FXp?o&@XpjP!%P/gJ%mG?Ys%idj.Toeukphl;ysaLOt!lS.;@g-i?-asCSvw!xBJCk;kq+mcv.*dSVuA%WYNbZyeBipsDPRc;roKyXuuviarInRm$i-gIpZ
check all 4280 e+exR?@u@qtROWPnZ*Ubqg*L!dlUDHJyP$JxtS$hB-c/i@vaTmCbDFKzP$VDLXtavanv?Yf$JISrHpoqOstJnARC;Iim*Rvs@fnXtUlINqY*$ZcCD%A.Dt?y
check all 4320 .gIBu!TrxipyYmdlCFd!f*fjw!/rJfZfGjFzZQPlH?fn$-emHmUSw**XbUJBkDnLMNLqisQxkeHRfHUzAIPDEXCbfCb%uxKcYAhUAbX;DFPtu*CNC!CLyBJd
check all 4360 FU*UIn&PkAbTBbUroaYTzMHrGbTDtrAgE$Vm+Td&uLFn@$fdoiStQT*wZRWqmWJakkBBSu.mw.nSTcoQQlfa$WNg&!%@q?Fis!fbWl/BNm/-VkCkzWEj?GdY
check all 4400 W-Ft/YHSfyVxFPqSzOuAnOj?zymStaxRd@GMi-+/gOwTNXFChOoRJ%MIVtZ/ucwbFKdogJ$KvL/YdT!LK@Ztz-T?BLwKxxo/fzCl%DS+WbxlA-w!ccxIRka+
check all 4440 G!Hxv$mOS&kNB?sPG*zRu?ZCQjANYVDwh*YS@XWy%&xJe*?@Xveo?cFRFbzIewVQR&Oq;J?XtIUM-gMgNokll%FlAHu*@PqdHEeyUXEOXLbWNPU&$AWP.oKw
check all 4480 LGXNw!jiDJpMNog.LcaELZDSXPzlskEaOSBcg&%/dDf$?NNNNxCsIxELyPo?n-eAQmLFGI;p&K!IgFsIOJhrPG-LnX!pSRkwoM-fuxUJdYJQRfdvN;w;SAjs
check all 4520 /HZhh+&FCHQRu+IS-F@C.n%ZCnBI@PQznrhyo*WhZs@P/!VQXQl*ClM?uniSV?$$+--PsIGmR!Ma-b.z!$ObNyPyAmzkifhPLFsUZe-D+ZvyVhqssC*-TAOl
check all 4560 O?/OA$H*p*FdDVAijnH.!*dOrG*%oMvNjeFo.pagItS.M-SaTNoME.Zso*Fp/?ia/qJ.cAy$;XgKpLPUH;clkwTEKjMK%@xzyoDZr$!dFDWS.XI@M&GZyXGy
check all 4600 oWOXOukgNA!oQv;Md.TindQWDwtxCI$+s&?MA@l?yBIexK&eFUVROMy&PWWfoNIZknz*YyF$jcQNWr$!Z/wCymkWxgAKhueNG&MFSbHaMkR-XmKcd&TaepRV
check all 4640 skNSSPoSv%U-&lKxx%/E*cbGWC++vrYXOYlNhp-hBrtXEnN$lIQDVQ;+&huiMK@eftf;eVHf+.ULyDGGwGcLP*nYADQq+g-hyZ.DnBGccYT-Jh;ojeat+YxX
check all 4680 yIKBbv*MgyJFbL&b*$FhjlIqjvYtE%gA@RvDE!Dz%o.jqE/fHLXtjrQcfk-A&hUPM+gwu+VUf;zlP!-LGA&$gBPZEn&sAsrJygzXJPJuZ;hzzTOHqkMGyQQh
check all 4720 $lYKmzVBMC!KUkCWm-nj&mQhGuUrVNYhX;psW-aYW?xeEchzjYsco?C*&Sr@yW.YG+OuZDs-;+tK&a-V*swICskksFqQdN-zIS;JLwkon@r%?c$Bfosj?IFc
check all 4760 !nzyfn*UJWsoYmLIEbQDKOMqckNZxys*o.MKwIk.D?yV;h%NCpRgl%wuKqin;TkVBCUfEUosqTKas!nbRh!Mw;BWn+ibFjOrR$amp;yAON+xGTNhOouoLvPX
check all 4800 VqO--xRst$InfWzXLSkXZpLxIyKYtAyOMeS.%nUoQex*saJ$-s.yqj+pu+FfGSQXrcCRKvof?YTxjRWwgtDmXKTiVIQ!BI%ymY&p?WML@G+E@ou/dnrZhO@a
check all 4840 ffmm;xQeOC@giDTjC/C-eou;PxmyjSm+fQYkKrx-PIF+WFW-FUP$PZo.KpXDux.;CFIGwZljwrfRpep+$mV%yRLbA&$ltqSLUMn@NwmXmPMNFFSFGwlvk+tW
check all 4880 LtXQZIfVvgxurYkQUsTVjv$+EpAN&+DfV!r?tB$SqskIR?ARBY/Od!LIj/;e!du!ytoX/TOIwKWVZmDGOw?ww$mBPfjKNk?NZHlM;tvRKkCf&zCywNplD-TD
check all 4920 uVLlVN*B!G?soliZ?;YQZoBCtCyd-xur!BbgbDpq*lnMcb+IoTuGX!rjf.ns!xWHY;@ImjL&PPHhStUTHUgbd$bBLxJKg%Q%d+FWG.io.XzJiGIt-i+AGlB/
check all 4960 mtabV*zfRNS$*hXhhVbj-vuNTdYgXDVnMztA$QK*!CdBsuK;RN$SSs&jERtjpyZU!XjW*wCVeP-RYAx&S%b@PTbs+PuMi.uXL?zEnBRIidXPy@MpcWfHijTx
check all 5000 up&pvQG;-q;lcgJS.?ZW&W@rsywIlphdsRQC?.Vv.aAMEkozA*fc.tIZrWOAt*&kfLhlJyOj-ALEyndyMgsYhGj%gUETRnMcrGonOhKOc.OwHjgaLdetPIA+
check all 5040 nstu+/wdra/jsbl*HsyWeFmEd.b+!Ab%mN@NIPKeqUYpMhZ-;f&AXj-DLb/M!iViPiI;Ppoj+DpB/ezTozbWsfYj!WcXw!$&RT@KANjJw*hBE;IBShy.bd/l
check all 5080 ;fUU+tPwlcO;U@T%H?/F..Xf;s+PbXO-kzq!uC&NodETJyDomZdPdegwAg%gkFezLEC%?cJ!?Ensi*P.Fr%ysrkIVE$Axen?lvlnwpVBsNFXjYLYKDbbDlUD
check all 5120 @Z;xS!JXdOC@B%iHgizRziBUUnIQv$zadALHfELN?p+Z;A/aLUJPWiPLYy&MPwamC$Z%aZCttiyb+qN;@pZVWji;Avd+*jTqTlOFE$cx+;WrWneHOVR@eF@Y
check all 5160 ;U**?UFazUsCwAWzDlJGn%D;qhu/$Q%g.*CbGz+fTXehxGUjG-!RHYc&d.qEfg-!TZUQRZ&UWJOX;xgbx$XqRQFhQsvMBZdbXB+IdNNA.yVCtm@!@YHo&UY%
check all 5200 IDMFmp&z+dMUbu@v/yscN;@InBGnvS*uujB/aQ?kiov/E@Coun+CdrhlvpXrzi/AlQo.qSqa.Ce@BgpTAU$J-VTIh+xZcPA/kY*/&wu@nHL!pRQD+fcg/EFJ
check all 5240 $DPx!@?-PKD?*WAU/HMg?cC?!iE*.iTEFN-*!OyM$H$UvgeuwI&jo;pIom$lUrlt%/jcW;oV%HVSzGdyh%MKK?;+c$EWM!iM-WILjjaHDXvhP!RgFTbFfPC$
check all 5280 Vv*KWctjbOa;sNwEsDuydO!cAF@M-.ovsclxxCSug@Ji&WAF;b!i@.teDM?JL*x?/E;gbTDvNuQZQjnVjEdArJSiuG.bNX-oxxvAzXy&bRzS$tdDkBfKIbDw
check all 5320 MJOjY&-JeHFqDoiufQVSBUz&ysZaji?mIwMqgEdMgw%MmrtyG;WJ/JpXhNGaDgbPQgxtUDzbHUD%FeY@ES+?PZVIy%I/ZQRe?DiZReVZQUKGlAf+bD?zy?Dd
check all 5360 UYbKdZhiJyaVP-?$ZY.ISYw;nu%vl$E!e+VfS.maqqrp.J&G$DEH@fkwXSo/$pPFYGxJTE/oaS+;worIjd+nwb?XSXR$BcL.ea@HtJVcIN/vdPkjA-rHixLM
check all 5400 qt?ie@SS%?f&sq.lgUzVYR/HKXbXioyu-O@pTCAPKmHS/;dZ*y+VmYejAu-FMtXYlbyr.YFbZsm?sPq!*/Af/TindiXzQxAdersfh;Z;JtPzdcCL;McI+PUE
check all 5440 jcML-nAIKe!aHCFhi?G@EeRRzSKDZpZOiuVgzlj*+xVr;tQ!bBoetQg@E!wBRRWXI-xsUO.t*Vx&UQlHvNjxwwEY!gCQFP.@@NCkR&b%C&GNeSXhoB&chces
check all 5480 z@P-FSMOrHLmUhdQbq;oHUdx?MZxy!N!gPEICtxDLC/TkbLVFIhJBtDReasLvvscqND+/W/%LkeaMUNEf;pz*goTJQW?ND@Fc!$+zTyVmuv@P;qMSb.itlbA
check all 5520 tzHA+-kRgpV.!nmU$o$AZP/.$lbC/klAwHa*$Bi@*v/?gmpJ-sjkcKdn;*GWp&DF!?A&UVg-qKSpOPVyEnfjrpldCmKUpz!Gr!yBf;x%UE?f+KD..B/qCs*S
check all 5560 $clL*y&WomU@nxEyt%NOFtOtc/hmNM;UzGqp-pCsMEt+EA-nk.XK-szTblDlUVRA&c@vxL!qWJ%uWRksXUuQdka-uWjF%+hK;GarhjQnG.xjTh?Os$Z?/OLD
check all 5600 XUFt/SJoUyMr?AdN/ypi+-LQ&IKu$Yb+@tkGvh;jFtC&Tl&EQAeP.H/qG?Dp.otlcNSzkmbNSKQtdWjqc%WHvYbwzLq$b-ApL%/nWP+t?Ki?OY*+UXqvxSzs
check all 5640 Yj$tBm;X?NFqKiHS/t*V+?s$Fq&LnxXFyt&yGrpx@wUQi!TYI@jiyPnHf;LM-&C/wqTnqLsf;VupEbpziiXNm?uP+.Q$jA;wiDo!+xgC/TyXnnWlGotDT$ig
check all 5680 kcNfAfsFs$wHoVhwY/DJ+&jnLyxQARoK--*ZqIwllnMUdAAjR+X/w!AMYaCTc;@jQuSWaWGNmHk$qMfBOiwLpemIgtbwGGTdwWIqLZxvbnm&?GyWAuaF$bx!
check all 5720 yBl-u!AQUrvuUnuAdh!EKLeGhKO!V%pvWW-htmqMpr!JxH/cC/Uhg*aj%*k*tRShZcg$wAOn/wstbm@Bb@nSuioRjcxCnATpJma?UDymsWg@dF/BIbwzx@oF
check all 5760 l!VTTh.zA-xM%C?M!JSXPwp&G!T?EG@CK?/dLsHLhM@BhEjDAGbk@fBLe@ixj*&Nx-P@*dGw@cjsZ*fK;CNinZtIl-jfAjNDuCwLzp-ZNCoPZAemjbZELVA?
check all 5800 s@RzvoTd?KWclt??%hOJcpDFVjzuxLGThENlkMeAzppptyh@l/KDDnjT*$r%a-W!.kXG$L.oLUch*di$Cb?&!fcj/xS!/q&fn;cIO+n/JNuUptnQBtRILxdp
check all 5840 XqspCjhHAA%nsXJkbI$Qm$v+Kv/dDZYujKx-vnzsFsYmzRj!U-lm+iHjxuRMsN*ypU!Kjh%jJ.pwkizcb@+b.iu!FpqxHKuEQnSf+cqQmWvE+hn.W%HVcEPC
check all 5880 qA$rAREtByK+&Y.DWYiwH&ko;/.SCUWFi/Wn;wMYVPg*GepZ.vyZof/nThm%XlN%w*T.u+BIO/Q*nz-QuUE!Pc.oprmWh/aUpvvqPehqbR*GIVrMNoe+/Gg@
check all 5920 hsFgssbVqJfRlR.@AgZ?ENQzkqfeKyPCKqNZQESxyNT!S;rZ!FbHfia-UuiAExp/CEwYRGGGcPfmcERoLD%NScPObd.dVYLhYhWeMGdeogwhoohu+qGXojji
check all 5960 ?tJuMveVTNWR@gd&-;jbnIv?har$@/ml@vaAWO+?;SyHIJxfEfp&jSxtdBw%fL?@XF*iNDU.-Dj!bb$vO$XwQYakRneBkwIevZsJ/uyvQLCDFjNbr/HF!jfk
check all 6000 Qmea!fidkWawU.igwIi?$H&lIsAb%dG-?G-SF;%xQt.XJFYL$PO&pCqWyPMUx&UoA.ZWI$TZRTN?OuRgN&+vqtKNCio!TX//g%MVds;ZXEtMxcG+w-@.xH!u
check all 6040 ;SRHNNSEbGPuQXZMkGUihU&CowhrlWeL%FS@mUjx?UdaGVnqkHjuRORyVHRLpkEvoP/iKdTjW@%ijaV--Iqbwy&JvLkW.+nqSIgxeEnZNEZUX%gKLxdBt-Aj
check all 6080 NOHeGP++$PoKSJQ?UfTLER%r.fEM*Y;Tk?b/eVEIiscyjW@fXFxXOaF?sEHQenwPDl;*QxUCMV;QB/xbUyV*V*DMggZEppYr&BFSMOAp;VrKU%?YGyyDOMQr
check all 6120 YOgip$S%sL*GID&HmqdabMfxlkNXqzgkG+wgSI!PXW&VfT$WK.w/WM!m!*znQ@OldNbrH;?Cc/eHDNaYjjTxsFIrRbFMhaIUHxw&&Xf*rdD%Sf/OPDOZI!NZ
check all 6160 UzBiJmlXb%+bAZeRrGPCqDx&zSEqWBj&.svf-nD@*FP.PWhLtxPXV?LEov%HtcHKThMhgwg.zk?wmL-dEeXWHKwW-YjdSqCJFAKVXryRMabOyeEO;djl-w&l
check all 6200 kZXe%KEqavsXgF?CxxP%sYgIwP+Q&%f$!AmJthMyFoW/!Cf*dC!$yRhehX&Dlf*p+%Wqb.ePmH/IH;uAHYs*.z*WlBCRbInNQWXxsxuCdsK/xoNvgFuQakWk
check all 6240 ?dD;apI.HduNWOVo%.?FABnzr?s-uMZb/UbnhDokgudhWRyWa@iWPxdfD!eE%LT*i!bcAsrGk.%$RmOS@D.ngmO?ELfu*V?GadsGslPoSLCudQsT-YXDc%ue
check all 6280 fXNhy.-N%EHJ/kmKFWttZXJKT@XnbXaSR$rHSJ?wBYjY.zwLYdEVR&$GfQGgYKp%TMjTAPmsroixsJIk%*xMYQTVt.umgHGFp?XoGJ;-Bb!gqTGXXqYtApgW
check all 6320 wBPnmfaEdf.KXKxGVX*fRwNFI$Sn*+Xn-FhWhSDAIjz+;.XZJid+!zd%FQp+hPt&BKLuoNS-PHuw.ZSj+K&IBB.YP.H+W*O;JQAI-B;J;diNNJMtqkbggZB?
check all 6360 .$ufIHwb?v%/tfUxGvwDov;gznAw*xg;DKV@NAMD@EZvn@zVkn.mSnwXhqs@GGDW-.mUvpyr!hlj&UgJBQNZodDfWHjzCae$xbH.IWIbtQGYuaYKU.zYCeof
check all 6400 rnIixG*$aZKDniTZcMRy!ZUbhpnHUYpjTEGQ@Gzjq!w?%HollPQZm$hhGkjAdc+o?xORhZt;mUtD*iOeIZ?TubswXAzGn?vqAc@p*ZWW$$-qiOtdqj+We/Oa
check all 6440 UxmUcJnbV@hibgpG+ji*idYvanTvaq&?/$/tXVuf*%llsFWJ/PuNKRcdmNEOk%Bj.XPP?nSpPeMaq+TNc*wodu--gxnx.aBxPNHchCJjm!/-jpjDkhbkkZgg
check all 6480 !THzqs&%tG!Be.!pC?PAIC*-YJj*+ewNDab?X/qerbIzDHuvujYl;S@J%VBNP+!GZlPOMEnyBrNGzua$Jr/W
check input 0 r*I3z7c3w3c3B3c7w3c7q3O6oM3f1x1S3f11o3f7M3f7o3f7o3f8&1.h3H3s66N.3C65e1hH3s65NC48.3C18T1hb3q7O51h3O30of7.15s3k7&3C4I2c3H2j
check input 589 L7m51g3m11g3V3O3?3-3F3@1Tn3?3p55x3p47x3N-22+3-7Q3B3d3N3O3%3T4u1/j3O3!3M3K18hG27e3G39e3$3D7!3E7V1m+19r3K3Y3I65qE36+3E23y3l
check input 1191 O3E3u7Y3+3N2G1Y*3M3F121%w16P3w31P3w11F7T3V3D3E3a6.deQ3P31Z63%3Z40H/53@3/7Y3E3y3i3h3%3y3q5x1fh3@79G3@41xk@59+3Z23N3l3r2@1+
check input 1938 e15+7!3a3F23!51r3!26nZ63z7b3z23P1Mm27D3Q3;3$111;3$42jg11+3!3w3x3a3d3E3p3/3H3z1d1U!3I3e23w27d15p3qw6P3?3-3A3/3+3.7g5u1XP6I
check input 2579 x3v3w31v3w19x7y3;3y3b3L3&3;1/z15r3n3Z55DK2/71x3H3w3J3v3L3r1S1uX3!3P3-3F3-19k3-3Z35s+14w3+23w3+19Y3!3A3S3e3L3X3q3V1u1aL3/
check input 3060 X3u3M59u3M50Kt63F3t11J7m7q6k%10g1Zs3K23c3K94+K3$3K39J19m3p3O3*3O7$7mc1G@7i3n3a3v105*S60U3S11@3z3V7d10Pa9d1EW3%104Y&41k3&
check input 3963 @3P3w3a3.3K5w1?P3?7A3?112%?13r3?31r3b15E3b3&3w3g3h3j7-W-1@7m1.l3Z105Hf20z3f47p3A3V3B11n3A1xM3s3n3.3Q49T$12&3$59&3S3@3z3w
check input 4618 j2oc;V7+3-3j47+3j18%C51O3C19J3g3-3g3.7?1gf7v3!3C3N103C3N18l@51S3@23m3F18Cf13rC3x3-3*3N103*3N62mF3b31U3b19U3b15U3b3U3r3Q3j
check input 5371 S1nb3s3V3S3z43e.58M3.27M9e1Yc3?3c3?3b3a3+3h64sX53q3X11S7o3u3T3P7m2l1vp3m3S3a11d3a65LI40s15N3s11F3G3U3R3X7.3O1aP15I3*3f31I
check input 5996 f33w41%3y27h3m3I3E3a3q3i3l1B%3D3Z3!103Z3!47Z3%11Z3@9n1jN3.3@23P3@11P3@11P3@11P3@9k1S3.3@19P3@11P3@11P3@
check rider 0 &Z?D!@WFHte.VclcwVP;t;$JTD*qIaAF*GB.a1hmCm1NdzFuC@pnhEkMTaQ1vo@grdoEp%P/+dUg/CExtlM/jKtSmBNUB.ELEuxk*zOf?xjQTsNs-KVA%buJ
check rider 120 e&TG!SLzrMeA1UMpKM&xLc-nh%fpJijeTZnaY.ldaRXqXFduRgH!hbNOexBlSa.qoFCMsRpDNz1tx%1w@IQNSbaQP%rLSvFf&sxN1beY%jT*brs+B%gkHiyu
check rider 240 a+cAs$?&XhHC;KkGgsVu&IeChFJ-jlzZiDuc/BedOYU*AuHJ%UiXNTZ;K+LQFsXiptmbPGoESp;t!;L-c.gTbsuoKVHAYivWwu!IzhM1DivbiYE$KkIc$Thk
check rider 360 aGpEhESoJZbuc-TAEiyXt@si.ZE!AG/LlK/E@;$bKfDemRQpKUdSXvlgFGfhbp/J!T+ftTWkprXyefqBjMLwjq&ER!jGBhcpxcH$xMjVGVQb1DYH.1!GFiRZ
check rider 480 OhCv&FGbP.W@r?@CraWRNEyPx+-nWT1.oGkOf?M-UBXNYlX%VL%Yfh1%Brd.eEN?DmUbNZJUFb@y1@!yU@?%To1&CJKM$lgy-+I!hu+MBq+$BgBOtH/bWtpt
check rider 600 %es/klhHD%RbrTmAMP;TL/ONxHP-hAfTtYlP$cJnMbF*+y/hCerVkqUJG!RZ;xO?!gkQ&puvryz?WCOH&Kxl$t-wkOvbj?UsAIFLxqDy+LzjP!$pOTOFxofl
check rider 720 da!Q$.m+pD.&$gNOhsifGWguGdR+SEgJnAjItixX-$CrIkpbmgf@;alkHtxf.@YjSZIjPAyWBEO1gQ-t?c+n!/NRi.lBAKDJCSPUmfKnIc.cNgcQhZk&spBI
check rider 840 wIdzsqg&KNePq%fZ!IsFwkqdg/tbrKYgEZz$pFmqhKhgPjtUwqioraSK@Tvb1JvFsgbvl%-fXulOlgOzCpVfQTJpvyYIZS+qZFV%lMa;inMR$1Sz;k.Fva+z
check rider 960 EXxcM;$oKb&ku$&AJ@b+%Q-ZTbOosuUiyer;-v$Od/fPrNeL/w+gMlZzHwTGn$GAmiO*Rb+PuYeUGhIk1rDCW/H*ETvwotAJWdWRHLgn$;N%COiGrwaM$/Ht
check rider 1080 IRw-K?pFrpZ;&Io?hCmkX*wl;&uZjQjbwgO-%wzfawU1/zr-?Qt&gm;soJO%V?o&*tpKWyhMATQKi*hJ!Xo-MKXlZSMrouDtuB+wexuQPzAbiQKbIELf.%.N
check rider 1200 $hMzkLl@;eKRxGQOrjyF1EYWk&Ud@rhwJfsWya@%!npQF$N@pJBXvjGQkDmj$J+@?peWCEiNRXHDEGw%.1*/*MVRWRDRCLrb&V/&kRcAD@eZrO/;gFb;!Cbl
check rider 1320 dY@d+znCTqfoIhBy&%g&YKs@+Nbd$n%Oy&Ix@D$My-kgyzaCIlMseN@cSwidWvxXKOg$IT?Gt!bZVJOHt/DSwr&!WKHk$;ENbXpLwNvOkaXUgF!$aNlo!ZI;
check rider 1440 Tx-kCjLEqSk@$Fl@xf-a1QD/;@K/nv&e1vk?*tNI*stj1b1-CP.CWq-ZoHqfbsZ+VPkSYbwRysBfg1Xct*x%lw@t&JVudnYhDq!vX/jo1uNSg$uEBQDZQpDE
check rider 1560 ljiD%W!/zSmLhPJ@mybaTi+k?p+RQpgAy$oniSWvBhj-NLP$qA@En;Fo@YRbQ!BpvZS&%1HaVDpAR%YLjPsn?UCXblb*St;uGbfG1!i*ZRmHrQ-DGDcWitcV
check rider 1680 TWctP/ZC?&YwCb/@y*F+JDMk@C!U?*vHq/F.P@PXmnDhSr?qH@cB-G?1Xe.wAhPnpDYrQA;AjUbd!mKWyaHFB+R;MtGybMnvp$C&xCciuARdv;AtFvhNErB.
check rider 1800 Vf*.p%KgAsHF1eci@TlR?seLzn/!mS1EaLg./ak$ugGDpYnE1Mtv!o-Juw+waATatRmKjfMzpxDh@+RfwopToUKsIcLnRHqEmPrv/zBOcmPgqIADI.ZQLNCh
check rider 1920 ?oewGlWmV-m@.dVOZwDMX.X-lUlsEuxA@fHqswCNPQXWr$own$?ROw!zZzrzoM?BYKZhKhYdLOMt-l1LcpWvxwmokM$xQJlchoQ?uDC1Xhbp.dzBU?iAKPnf
check rider 2040 CzwO@KWgl!cgNmOdShlM/NVuKpbxtdOgXirzeQy1uvdLE*n%qtwzDhglVJrbIHwFYWmIqEWcqMF/bVORGsuUBPj@Sv!N+cYve/sI@1gcHR1BldX?&xjGOPSN
check rider 2160 f!EyS!Bey.jPU%j&GT1YrJcSGSqRplzfG1Fhv/CSsuYSGT+G&PDzsqucF!goHfJV-Ro%/Kkn;I;Lc/*LaT-huFyXgqdWXER*MGor-fdw+pQXUZPZqZnoDT&Q
check rider 2280 DFgxNfasnmQ$W;gWH@CFV&XG@WeukVEL.NUHwJKU&;JLM$wmyt-JTGuRpl*Jp%bDfgy@-.GCvJ%eBIVM-jpbkqrqS*%$K$i%FEqZI%ULJVYQZG+$qgL;Ou!S
check rider 2400 vVtVRALJzl$ts;TZWyd+eJjoxnxyHXIc-DbBUsGxczUwrNsbZHnMyvG@X1lhm*wy&MUX%hGNpPefC?OfkfAVxVaKGxTWalTCRe1IGTMeROfME@sboBtYwx!O
check rider 2520 UPjEj%WA?jeBOEDAkljdBO;DwYTK.x%1yY1+Akd;JQzqVU;NpGlQlBlO.+@hFKexoRQ-Ck+EcLdSQdTLvTQa.iet+y@bL1;dx.BzUJ@;xbS-;Pa@MxEQT&XZ
check rider 2640 ujy+;esUQfSxVoVGQomkz?!ZQ&aKPA!PIVHGe;?dBZpIRQmLbWYzRVWeiulNfKcJAD*t?mx@QiJ*EKgv?IjnBUh!fGF!?mxUsBGZhgfUX&OENiU%CXjMuLGC
check rider 2760 SPBuZn$*.KGSVOysrCURXyjehcfw1ILGa%aOqvSOMjHfkp!VjDqkmvMrC-+Plijh1WL!tSdc$A/MyWr*/*FKGeqX?&LwqJ&vEeyAHQDiGSrsIC!@IDaKa?QR
check rider 2880 sZXah&A*N&IP*RpF?iSn&I;-n@zOl-SHLWKGpwWXuMKlFwdoR;ynbtsPiYMVzP&V&$hyT*?uAKcod-LNDQeh1xTeRBvBIMjMe.bwHZ&WAOLsK.Klrx!TK$Cs
check rider 3000 viuk*@WduZsiAlGHLNTm$qeqYTFpbQ/iveMrR.F1@pBYSL;z@kmO-xdqQXg%YopOxIZxv.1rhVPN@PR&xcid@;vJHzukXxfCQurqG-kyCoMtcSZMLAvfwxAD
check rider 3120 t*X;+MEn?TQrDE-X@1aG/dF@NBHAXSPQ.O1BAG&-fzkBI/ogl&xVi@MULETj*tbepImzbhPt;VW@KD/OpFRGXrt?A/ecfRlpU+vOisNl$IeEmRzjZg.HFgf@
check rider 3240 m+nXHcVC!eCYXEnteaHiA1U$MQ@ry+VEGo;eaOk*um;xeoaAIO&tiJSadpiwhenIEP1yK1HP/iSPtCvLthgmUmvFXnMP1QLsUQ/JHFNhcY.iKc%fHnrwkcTR
check rider 3360 klbwWj@jriAhiPdr1%KGNE?IMnZfR@+DgTGazS.GtNLtzUAbun.vR/RlJB1CsmYuOKhb&ZEn*tmhMpX.aS&MjySiLJv$K;aM!OJc1jpTk!@lZ1o.wlP@Igfk
check rider 3480 OMz.X-xVhpJCGmXyGYPVbED;O-.$t.pOmnKgymzUx&LOIQZqlE?PVzIR&Aj?j;y!Uq@EuiYcXYZBaxVIpOKu!DKc;fyaYDgOsO/B.P@yFOG$SLc$fAjwq@+A
check rider 3601 eLZw%RZM%iBZdk%@HJzuFkujhqVQ-cbjmr;FaxlcMXg+N*AZL@1az@dyzF%*eEO%OZRD+iv-&WEeSQ/!bdLehbgLnNchk%BK%JILv!Lqv&s+qfbveMh$rcKr
check rider 3721 dxaEs1LBkibBQfvm&fVJ1kPiENDTe$QL-Acq*1I@u*dOkME/BlqnqjLzxMpCPXP!Ncv+x.bIT/ZDZHRoJmEcZJnINIa1C;fReNo.NOJP1fvoFzH/SARxe*@n
check rider 3841 BugFY@bKFUphcf1z;*aq@.1/!vRHhCX?@s.yBtgPYfBnZjS+yCkHLo%gOEN@wypCcC+1QemY@f?oTQ+KEY*mXDrI!SwZ*+NUtjvser*tx1?!y!qrFIZ&vfNH
check rider 3961 &$;*XSexI*.Fo1U;?Jfjqu%M.!TbPDCLBbTz/wgyB?NA-ZFjTZUIlSp+SHRLkrVeHG;IVQAJe1f+LBnP-n!$acLyXwve!Z!j/pWa.+;WX1GoN!IZpU1jEwpu
check rider 4081 nad%PbojRWgTl-E;VsEDJn;Kv!@Bur1-a;/r+LFk%EbTC!bDTGEIcmN@!BT1bc+phr&uwijwBarMWQut/CUl@AjCKL&-Olpl?$%*%xo%IwtdEDdnjZIfAv-d
check rider 4201 DPbyjmtNGat%@?raV@XYi!njEN/rxC-b.PUML@CAI*mTkmIBQaQtQgzi@gj.COuK%P;IPyS*MJGElm*b+;g!+DHBRqQYMactT;ZDtoXUGNFV?Zgsf%djE!JK
check rider 4321 Ju-JXah;meGcovONPnbodVn+rJMN1u?KDLT!zmTjTpfxDirzwZT!QUbgdBN*pRfjO%CjE@/p1iCSUD/mucjdsoz$Lq-;Qm!%JSD1*SYobc@tuglmof/N!CKv
check rider 4441 @DOcX/vq1Zh;eojHw&bGs&AMJ;bl?baBrJrL?t/PSF*-XKQf!U$nL$bCi-NUyIRQqM&WRAmREN/XqGgpZimbJngQRcMjqePqC-xboTbw;$X-FNclRa-bj?y!
check rider 4561 ubMIC&+PRIuvKb*hOjwRPGq*xZ-ipv;MbTmJRjNISRL*1DFId$dvn%nI%CQaNsR+cgUgDcywsYLzVBOMaZnxd?FRWkYz!gTwRf-AgGyHqK$!ElVJqg@aXkbA
check rider 4681 ;NPMPvaQDcRv%yoBymaSF@BrD-GMEDdlEBqsXsY;$klRPLhKk?DeC&/VuK@z.%j/mjRglSNhnpnOQgl+XCeDgHENgdi-sa;Jh$p!j!.BPqk*Ly1USBd$mVOj
check rider 4801 -w+rja$w-uCFixjP!;+WVZ/X@EjSTjPLSgcmcSCn$NoJtJLXIDBj.jRxlUBxP?&NzOKqRshd1$+Fk@.iTqPNuczT%hfL;i@xGItlU%CzYxKz+cyXURKbzPh1$
check rider 4922 ?$km$XMxeYnObxUs!nG*F?yrdhBKekQzqdv$NJqXRkT1@CW+gzPD$LuGZ%nKZVFmqRFqjwxqLZ;QbwslNAZQD%q1LDSfjTwasR/CeVbkWp-foh@-EnuU;bw!
check rider 5042 iy-IlymHOJU.jDbkjWT!ixrXopIm$epZaWn*ON&J/eUS+?k/JA&;iy!ErFqi@;Fp-EBerIJMn@Cqr.UOgkSelrGHmCGD/JDbTSrKOofq/PZ!TCRzIZDB*KiQ
check rider 5162 .qUiveTH$GL.?U1eDV-lSPvS$/wOHaWeSV&I/G;uzm+lK!nzGZy$U.okIhS!VRAEaws*@L!U1rLtGX+rnHUcxaSijpAz&h+%hfQKfYHaopEt!yowL!giDSQ.
check rider 5282 kYL/D$%nC*bo$Dhg$gUh?uqpIAKrW/;l!lfHlEOL?@bjRyFueYkhFVMB/nSbKkEJ/y*qJCwe!dPZnUQJNFKBlxph.qRe1RknpsyW.EeXSpfLml$hSj+XpOhv
check rider 5402 npWmRr+DRm-SgIWIOY&@%&VF*YosjEizpa*qN$GAKVL-BhlrKlv?!HC+$f?dcF!VJMtOWJjztpDYkBSKaVZExEfBDiAtufMxjfr*m;wyIuFtSyrYS+VqS;jh
check rider 5523 !IHzeo/LhIRbzxiUZ1RwuVnmq@MsPv$v-AuOqLmNxcxg-cUw-!uFDz/c-1%g;xuW.UiyoOoJaoVPc-HIyVoWkuDfSwBsLlMgxDUz@XPi&qt;vA.QX@-tCcPt
check rider 5643 eoAcLpBHp*$Ky$i?H?1ZDJ/JnOV.CmG/hSlf;UEpOWT%go?mM+ZEBXUXCcvgw*b@.P.FrNs?AFYIn%tRY$qXxpnwnJbqI!krqLD/1IWu$vn1Ot.cf?!*o*BV
check rider 5763 y-i;@H?lT;z*hI*wcua+Y;.J+;d/F@N/lJHxuDBnYnIq/Je;x./qx%Rc.wLORd!1PHA$&;OA.&guSMlN*btGshe$qEYJ%y?1hIlBzrued.QwiGjTIWt;omcX
check rider 5883 Glu$diwXDNJqG.HoNbr;Bz%S*u/YGkZvPaqdHFIPQPNiQpgoD/mdjKF.O!svoVQnyGDocp*nKr-.Al.!/uS!.mVcQm&Sibcr@d;H$r%hUK%/jGjw&CWqfT?H
check rider 6003 taUEoIQEqvt&pzeLV!eF-Tc.UqWDUML%wGpwWO$jfZjRmLHLnFzwIYiB%M!-DTORhq1@&OFN+FI-sQkz%T-Ihbg*c@+XibA/WKEz/.rA1TP%qmD&qKuxuyQa
check rider 6123 $FtZc1ZPXpoqcH%O?*HwrR/D@o%bKGJCqdWPpx!vHE*;rpr/EIHaZXeomjK*OErSlj?;idk-kXuED/Ae-tImcyld@eaJbB@1iNJwpH&*$J$AIy@/ofbWBhD1v
check rider 6244 q.yn1g?VkEU.fy&jovfrSUD1ePzKRyuOxE%oQah!IvdIfgpX/UlW+bndKPOFqJFOu$Goc%IsArOKh/?Xul-XJWlZvidHgCoqxbJtGQbZD/?WiLD+%;Eo-Da%
check rider 6364 hbkLurwb-Vx!iBR$wpOLOHBG?SymFbOsy.DEb.1jEG+ihBcM$oMoSXLuE?Rx!uwdmp%EVUBjIdW;MaO-Pfb.ShtcV.%d.u-/VByrmr%mwC?-!kp*NB%/sWA-
check rider 6484 OQBH%@JFg?Jr@v+L1zlVa&*d
check timing 0 bgwRebx!sCYWQo47ESeFvLhEPLXCXKYjaI@nrPGsdSdh;Mb?f;HQRV-$BhBJXsM.MqwkzA%Z*xWIpYR!CEVYH/BsQebJz75-hdH?Kn1qLxO!QVLv?Wm?NUAF
check timing 238 z$tMJb.bR.eSRyhH&mBKDTzKVrLI$PXCoWg/LtpW!AHcqRQ&C70JNERmIhC!L;NgrjpfN+O!rSO%K$O!mAu*?ECUIzE?UZtixvae&KYBIWNnDZu/@+ZC*qF.
check timing 426 vGumG/L99NfZzQ+X;/!DywVv%&huxXaxCSKa%&Ud%YIeEP&lR&Ivm-mIWR7$QvrNX?Ixq%ih@%1yGl*!*NgvHUrF;1y!RxwkITYTJ@WNBNYIQuSphUQBaXz+
check timing 649 i.Oj-TzCxschsMhf%bDnhXoMo*ZfqfBR-VJ7w120CACSeCSbtO%VNh&M.flaINxTX&OPUT&LWqyEuOv&S$UkxKjiED?@GS;gKfMcBTXTMP-I35usHsYaic-X
check timing 925 $fHbESAyEkEO/Qyir!&MHCBC&rZ1@$QtLHyXrcmxJ+bRlTRTIpu@/e*s&TXLE-D*$vQoX?EIrtaibp+C-r$MWQ7J98cA@$@qiDJVwOlPoBcEZHgaIX$O!1%K
check timing 1147 CHfCvQJrmA%yQsPCdIc1mJnaXsR/1RkHYXmws@wN*W/yKgxJU*z1qSTngS1/amhIFx7B130@aih+Fjt@cVp?Jd+x+kCE@ZS-!tlJQNuBaXqnxP&EMwNjM@yj
check timing 1400 uyIuA.HWF&TG&iowegFQNAoikLsdBN?ok@ihTmjtek&?.dr7C145D?mO;Jus1Y&N@pdRemAedBCU%.YfYDNUNTsiYCUp$?t+wJlg/qVjXLgHtPwH-odY+.VJ
check timing 1668 !j@WvHdz1I%lYEyGmYUrvj;yb-&T7i130L?&vhJFCSN+lHiQd-m.MaYU-Dn?%tXt&j?tDU%qX.DvV$rn+lWECtZokDBmGZnazdstPcSgXeOL.rQm!RqFQOyA
check timing 1922 HLdz$.xB7m139ue&@%g?RDbuHMhlM%RhvzcBzK*VNr+g$pQJj1xezscboKJqtCMJFEi$zqJH*aiWH&GIcGenSgc1RPX1Y$RK+CYIdPpQo-hV@7T199yrZJ;1V
check timing 2388 kqdcqZFAVbmIC/1?IQi&gFnwblLyeM?UxJPtujWMvKl*L$i!xz80h+WlnMnZB.RfNOk-D$iy?OuxQnT?kFoKw?yg-FsJ;1dw;NnWj7+c%PzvMN;yM&LGOZKx
check timing 2592 &zUo1b%/sAxrOJ!o+NeP;BEdzYKTY+vAejnR?SBY$%Yd%MfmztaWIm.$eG/govOiKMfWPK-Fv.@DBq7C80$d1FtV*VnH-WBWLfgeVbWLiXtkvJ$O?mpJF?%s
check timing 2796 Ua$vzlWTwt1LcaCVJh1uCI?.!yJuUZ/RhQsV@CQ+IPiRiALf&+/1SC;IEv8T84cBGdhL+ART;jxQKbUOktQ/Ln+HIy@?Ni1Kk!LtS&AG-ShxbMZ+fzV$d1ZR
check timing 3005 tSWr%X/oXshyh%BdaAZIbgR@*e/ABq1sOk1IcX8-131m@f1VRod;fNmJYgyJC;A$mra?o&WrPw1vC+;*x&JO+OZtkbdg?pj-DAQ%;$XZ1c.uMRGe*clgtMZb
check timing 3260 CdpfbQ$@j*Gn?nCKTj*150;duPDb1DHQYR%gkp%Bl/VOkAkpTA$ILy%MTjLimj%1BuNsJrYfLHcRpa&;+HoNSX1hZ+$RhHNAWDphY&l?YV/wrI1Rje1?w.8o
check timing 3660 l$&WR&?eh@EefDH?VGHWbqGYKsjO*Bit+gUBKxHUvleap+kPHgG/%d*nt+U&G$GEKVRNeG.pWkja+ym/alM;NCOVNd!q*Vt-22F109mcPL-GT@XL;Wsep+SW
check timing 3906 iN/1YDoto*GPyQFrTOpFE/fNULtuBuSAaP!KZpP;pNMUY/sGK&X?Jgwfv;OB*ZnluYSa+XUkyACPiB7&129-Xed/Y.cVkhEKyOiZaGiE%hkJTD$1?NjdAo;f
check timing 4158 gzL!TfbCXGSDKnWkHtpuMVQaEYM?yEJORA+akhTt/+HxwGejXgWl+-sFzLq21t110ZAI!rFRim/pGlY1pUNbY!zgONkWe1G$PuqH-NodxjpDgNAJrUC;tFPw
check timing 4404 fVvqdVyGHxEL%Fj@IgvEg.UdxNcYe@iC!+y+AimfW8.66WIhVgZdJ&WrUmtlhmqOLicHxoyOdctXeO!-uZ1?AmQsN%yIwiuwLjNImxFWiPpNhO@eGTF.@hP&
check timing 4595 epB$Sjf+;u1yTMy.IHe+r7.87pKeSFasrX?EDNdYUwglqQl?UycE@?lNb?NwUhj?WUXI%S?xhG-*QPVrZSXhDTbRQfWYw&weKM.ArC*dmastci%aw1JA@lzp
check timing 4806 k7l147+nEgp/utI&gda.XYR!N!k+?yO$iWUqmXYVpIs.*qpMVgmQnf&ebN?eP;DkD.JhB;&sL;1ZNDT?rAcKrasGVukZoVoZRAClJa23h187L/nvLAGugQb&
check timing 5281 DmEuiEf?Lh@eg1*QhuPKj&n;dbGOgmKbna/jCqw$BvbcDU%!iB&fQW+TAW?;aKatoEPaseS*yojcrZYcZtDo8e60@$%D@;y$@K%JHmR!.TEHP*EVvzg1IgBf
check timing 5466 FwQB;uG&%Fr&MGiziZn+VHayEVgEdVuz%a$WolUO.R;nIC$mZLjLPQpVDMEXPcPC8j93dB*HFfphRpctzPZ-McnjzeSNweh-!$@.%hJgYENevY.?V$WvCkI!
check timing 5684 Hf@HNb;dVhk@-mU+a1uDp;zHdQER+sK;Zb;LxrVsHyew8u94dY1K/mMRCZL1T&l&-U.qPRv*zoGlZBOXzfu/&y1PKZzUEWiDfQCOlq-HaqpEtHk$e.xKXjuL
check timing 5903 Ol@Vrxe*ePLSKNUBh!DJXx?y8r94XcECm&RDaF@RQzxlz/eJ;tBgjWTWsY*%TV.uMW?NQKJMprlv;Ed+d$*MaV&oNwOBoKSNc?t*In1gVmzQ.opEWmk&rz!F
check timing 6122 grqA8H200Z?Fxi/?*XFjE&83wr+my!O&T;Gox
check grabber 0 A
check race 0 MT67;67Q148G145D147y110h187E35f37D64e201j233E248D233.242R256+42i54-30D110B184Q177I10t28/427x24R15a228e186C25H17m228c214!
check race 4623 R170K19T16b249@233K57@19j144l197P198Y198M200s95G75$
end 32ad87a934707d23
