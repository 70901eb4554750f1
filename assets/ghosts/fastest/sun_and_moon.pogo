pogo-replay 2
recording rules=2 ticks=5394 finish=5394 carrots=0 facing=0 marks=autopilot
identity name=sun_and_moon map=f05186d1587cf098 tuning=1b33dbbd1ffb509e inputs=77f0d5e3da5d0e1a ode=bb85c73917633a6b seal=c5672cb29ba7fb16
rules 2
level sun_and_moon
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

17 plant move=0.9,0.4
1 charge plant move=0.9,0.4
1 move=0.9,0.4
4 move=0.75,0.65 yaw=344
4 move=0.55,0.85 yaw=328
4 move=0.3,0.95 yaw=312
1 move=0.05,1 yaw=296
3 charge move=0.05,1
20 charge move=0,1 yaw=294
4 charge move=-0.35,0.95
4 charge move=-0.3,0.95 yaw=296
4 charge move=-0.3,0.95 yaw=297
4 charge move=-0.25,0.95 yaw=299
4 charge move=-0.25,0.95 yaw=300
4 charge move=-0.25,0.95 yaw=301
4 charge move=-0.2,1 yaw=303
3 charge move=-0.2,1 yaw=304
1 move=-0.4,0.9
4 move=-0.15,0.8 yaw=320
8 move=-0.05,0.95
8 move=0,1 yaw=321
4 move=1,0.1
4 move=0.45,0.55 yaw=317
4 move=0.2,0.8 yaw=316
4 move=0.1,0.9 yaw=315
4 move=0.05,0.95
4 move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
32 charge move=0,1
4 charge move=0.05,1
5 charge move=0,1
1 move=0.6,0.8
4 move=0.15,0.9 yaw=299
8 move=0.05,0.95 yaw=294
51 move=0,1
5 charge move=0,1
4 charge move=0.05,0.95
32 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=291
4 charge move=1,0.1 yaw=288
1 move=0.3,0.95
4 move=1,0.1 yaw=278
2 move=0.6,0.4 yaw=274
2 charge move=0.6,0.4
4 charge move=0.35,0.65 yaw=272
4 charge move=0.2,0.8 yaw=271
4 charge move=0.15,0.85
8 charge move=0.1,0.9 yaw=270
8 charge move=0.05,0.95
4 charge move=-1,0.1
4 charge move=-0.85,0.15 yaw=272
4 charge move=-0.45,0.55 yaw=275
4 charge move=-0.25,0.75 yaw=276
4 charge move=-0.15,0.85
4 charge move=-0.1,0.9 yaw=277
4 charge move=-0.05,0.95
10 charge move=0,1
1 move=-0.3,0.95
2 move=0,1 yaw=286
42 charge move=0,1
4 charge move=0.05,0.95
28 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
2 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
1 move=-0.8,0.6
4 move=-0.65,0.45 yaw=302
4 move=-0.45,0.75 yaw=318
4 move=-0.15,0.9 yaw=334
8 move=-0.05,0.95 yaw=340
64 move=0,1 yaw=341
4 move=0.05,1
24 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
4 move=-1,0.1
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=346
4 move=-1,0.1 yaw=348
2 move=-1,0.1 yaw=351
1 move=-0.95,0.25 yaw=0.64 pitch=-14.26
1 grab move=-0.95,0.3 yaw=0.85 pitch=-13
2 move=-1,0.1 yaw=353 pitch=0
1 charge move=0,-1
4 charge move=0.2,-1 yaw=345
4 charge move=0.3,-0.95 yaw=337
4 charge move=0.45,-0.9 yaw=329
4 charge move=0.55,-0.85 yaw=321
4 charge move=0.65,-0.75 yaw=313
4 charge move=0.75,-0.65 yaw=305
4 charge move=0.85,-0.55 yaw=297
4 charge move=0.9,-0.4 yaw=289
4 charge move=0.95,-0.3 yaw=281
4 charge move=0.6,-0.1 yaw=273
4 charge move=0.35,0 yaw=265
2 charge move=0.2,0.05 yaw=257
2 charge move=0.05,0
4 charge move=-0.1,0 yaw=249
16 charge move=0.05,0
4 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0
4 charge move=0.05,0
9 charge move=-0.1,0.05
2 charge move=-0.3,-0.1
1 move=-0.25,-0.1
4 move=0.2,0.25
100
3 move=0.05,0
1 charge move=0.05,0
4 charge
4 charge move=0.05,0
4 charge
4 charge move=0.05,0
4 charge
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
4 charge
8 charge move=0.1,0.05
2 charge move=-0.05,-0.05
1 move=-0.05,-0.05
4 move=-0.05,0.25 yaw=257
4 move=0,0.05 yaw=265
4 move=0,0.05 yaw=273
4 move=0,0.05 yaw=281
4 yaw=289
4 move=-0.05,0.05 yaw=297
4 yaw=305
4 move=-0.05,0.05 yaw=313
4 move=-0.05,0.05 yaw=321
4 yaw=329
4 move=0,0.05 yaw=337
4 move=0,0.05 yaw=345
4 yaw=353
8 move=0,0.05 yaw=0
4
8 move=0,0.05
4
8 move=0,0.05
4
8 move=0,0.05
4
4 move=0,0.05
4 move=-0.05,0.05
20 move=0,0.05
3 move=0,1
4 move=0,-0.7
4 move=0,0.35
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.2
8 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0.05,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0.05,-0.1
2 charge move=0,0.35
1 move=0,0.3
4 move=-0.05,-0.55
4 move=-0.05,0.05
24 move=0,0.05
28 move=0,0.1
4 move=0,0.15
4 move=-0.05,0.15
8 move=0,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.35
10 move=0,0.45
2 move=0,1
1 plant move=0.25,0.95
5 plant move=0.2,1
1 charge plant move=0.2,1
1 move=0.2,1
24 charge move=0,1 yaw=349
4 charge move=-0.05,1
4 charge move=-0.2,1
4 charge move=-0.2,1 yaw=350
4 charge move=-0.15,1 yaw=351
4 charge move=-0.15,1 yaw=352
3 charge move=-0.15,1 yaw=353
1 move=-0.2,1
4 move=-0.4,0.6 yaw=0
8 move=-0.05,0.95 yaw=2
17 move=0,1 yaw=3
19 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
7 charge move=0,1
1 move=0.2,1
4 charge move=0.15,0.85 yaw=357
8 charge move=0.05,0.95 yaw=356
4 charge move=0.05,1
36 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=359
4 charge move=-1,0.1 yaw=2
4 charge move=-1,0.1 yaw=5
4 charge move=-1,0.1 yaw=8
4 charge move=-1,0.1 yaw=11
4 charge move=-0.5,0.5 yaw=13
1 move=0.2,1
4 charge move=0.2,0.8 yaw=8
4 charge move=0.1,0.9 yaw=7
8 charge move=0.05,0.95
12 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
3 charge move=0.05,1
1 move=-0.75,0.65
4 charge move=0.15,0.8 yaw=23
4 charge move=0.1,0.9 yaw=31
12 charge move=0.05,0.95 yaw=30
76 charge move=0,1
4 charge move=0.05,1
13 charge move=0,1
1 move=-0.6,0.8
4 move=0.05,0.9 yaw=46
8 move=0.05,0.95 yaw=49
12 move=0,0.95 yaw=48
92 move=0,1
4 move=-0.05,1
12 move=0,1
1 move=0.55,0.05 yaw=40
8 move=-0.05,0.7 yaw=35
38 move=0,0.7
4 move=0.1,0.7 yaw=43
4 move=0.2,0.7 yaw=51
4 move=0.25,0.65 yaw=59
4 move=0.4,0.6 yaw=67
4 move=0.45,0.55 yaw=75
4 move=-1,0.2 yaw=83
4 move=-0.95,0.25 yaw=85
4 move=-0.95,0.3
4 move=-0.95,0.4 yaw=86
4 move=-0.9,0.4
4 move=-0.9,0.4 yaw=87
2 move=-0.8,0.35
2 move=-0.1,0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
1 move=0,0.05 yaw=88 pitch=4
1 move=0,0.05 pitch=8
1 move=0,0.05 pitch=12
1 move=0,0.05 pitch=16
1 move=0,0.05 pitch=20
1 move=0,0.05 pitch=24
1 pitch=28
1 pitch=32
1 move=0,0.15 pitch=36
1 move=0,0.15 pitch=40
1 move=0,0.15 pitch=44
1 move=0,0.15 pitch=48
5 move=0,0.05 pitch=49
3 move=0,0.05 pitch=50
3 move=0,-0.05
1 move=0,-0.05 pitch=48
4 move=0,0.05
2 move=0,0.05 yaw=89
2 move=0,0.05 pitch=49
4 move=0,-0.1
1 move=0,0.05
4 move=0,0.05 pitch=50
4 move=0,0.05 pitch=51
3 move=0,0.05 pitch=52
1 move=0,-0.1
3 move=0,-0.1 pitch=50
2 move=0,0.05 pitch=51
2
2 move=0,0.2
2 move=0,0.2 pitch=52
4 move=0,0.05
4 move=0,0.05 pitch=53
4 move=0,-0.05
1 move=0,0.05
5 move=0,0.05 pitch=54
2 move=0,0.05 pitch=55
1 move=0,-0.05
3 move=0,-0.05 pitch=53
2 move=0,0.05
2 move=0,0.05 pitch=54
2 move=0,-0.05
2 move=0,-0.05 pitch=55
2 move=0,0.05
2 move=0,0.05 pitch=56
1 charge move=0,0.05
2 charge move=0,0.05 pitch=57
1 charge move=0,0.05 pitch=58
1 charge move=0,-0.1
1 charge move=0,-0.1 pitch=55
2 charge pitch=56
4 charge move=0.05,0.2
5 charge move=0,0.05 yaw=90 pitch=57
3 charge move=0,0.05 pitch=58
3 charge move=0,-0.05
1 charge move=0,-0.05 pitch=59
4 charge move=0,0.05
3 charge move=0,0.05 pitch=60
1 charge move=0,0.05 pitch=61
3 charge move=0,-0.1
1 charge move=0,-0.1 pitch=59
3 charge move=0,0.05
3 charge move=0,0.05 pitch=60
2 charge move=0,0.05 pitch=61
3 charge move=0,0.05 yaw=91 pitch=62
1 charge move=0,0.05 pitch=63
1 charge move=0,-0.1
3 charge move=0,-0.1 pitch=64
1 charge move=0,0.05
1 charge move=0,0.05 pitch=65
2 charge pitch=63
4 charge move=0,0.15
3 charge move=0,0.05 pitch=64
1 charge move=0,0.05 pitch=68
1 charge move=0,0.05 yaw=92 pitch=70
1 charge move=0,0.05 pitch=72
1 charge move=0,0.05 pitch=73
1 charge move=0,0.05 pitch=74
1 charge move=0,0.05 yaw=93
1 charge move=0,0.05 pitch=75
1 charge move=0,0.05 pitch=76
2 charge move=0,0.05 pitch=77
2 charge move=0,0.05 yaw=94 pitch=78
1 charge move=0,0.05 pitch=79
1 charge move=0,-0.05
1 charge move=0,-0.05 yaw=95
2 charge move=0,-0.05 pitch=80
1 charge move=0,0.05
3 charge move=0,0.05 yaw=96 pitch=81
3 charge move=0,-0.05 yaw=97 pitch=82
1 charge move=-0.05,-0.05 yaw=98
1 charge move=0,0.05
2 charge move=0,0.05 pitch=83
1 charge move=0,0.05 yaw=99
2 charge move=-0.05,-0.1
1 charge throw move=-0.05,-0.1 pitch=84
1 charge move=-0.05,-0.1
4 charge move=0,-0.1 yaw=91 pitch=76
1 charge move=0,-0.1 yaw=90 pitch=68
2 charge move=-0.05,0.1
1 move=-0.05,0.1
1 move=0.25,-0.4 yaw=94 pitch=72
1 move=0.25,-0.4 yaw=98 pitch=76
1 move=0.25,-0.4 yaw=97 pitch=80
1 move=0.25,-0.4 pitch=83
3 move=0.1,-0.05 yaw=96 pitch=82
1 move=0.1,-0.05 yaw=95 pitch=81
1 move=0,0.05
1 move=0,0.05 pitch=80
1 move=0,0.05 yaw=94
1 move=0,0.05 pitch=79
1 move=0.05,0
2 move=0.05,0 pitch=78
1 move=0.05,0 yaw=93 pitch=77
1 move=0,0.05 pitch=76
1 move=0,0.05 pitch=75
1 move=0,0.05 pitch=74
1 move=0,0.05 pitch=73
1 grab move=0.05,-0.05 yaw=92 pitch=72
3 move=0.05,-0.05
4 move=0,1 yaw=90 pitch=64
4 move=0.05,0.7 pitch=56
4 move=0,0.7 pitch=48
4 move=0,0.7 pitch=40
4 move=0,0.7 pitch=32
4 move=0,0.7 pitch=24
4 move=0,0.7 pitch=16
4 move=0,0.7 pitch=8
4 move=0,0.7 pitch=0
11 move=0.05,0.7
2 move=0.9,0.4
1 move=0.65,0.15
1 move=-0.45,0.9 yaw=94 pitch=4
1 move=-0.4,0.95 yaw=98 pitch=8
1 move=-0.3,0.95 yaw=102 pitch=12
1 move=-0.25,0.95 yaw=106 pitch=16
1 move=0.15,0.8 pitch=20
1 move=0.15,0.8 yaw=105 pitch=24
1 move=0.15,0.8 pitch=28
1 move=0.15,0.8 yaw=104 pitch=32
1 move=0.3,0.65 pitch=31
1 move=0.3,0.65 pitch=30
1 move=0.3,0.65 pitch=29
1 move=0.3,0.65 pitch=28
1 move=0.35,0.6
1 move=0.35,0.6 pitch=27
1 move=0.35,0.6 pitch=26
1 move=0.35,0.6 pitch=25
1 move=0.4,0.6
2 move=0.4,0.6 pitch=24
1 move=0.4,0.6 pitch=23
2 move=0.4,0.55
2 move=0.4,0.55 yaw=105 pitch=22
4 move=0.4,0.55 pitch=21
1 move=0.4,0.55 pitch=20
3 move=0.4,0.55 yaw=106
1 move=0.45,0.55
2 move=0.45,0.55 pitch=19
5 move=0.45,0.55 yaw=107
4 move=0.45,0.55 yaw=108
1 move=0.45,0.55 pitch=20
1 move=0.45,0.55 yaw=109
2 move=0.25,0.3
2 move=0.45,0.55
1 move=0.45,0.5 yaw=110 pitch=19
1 move=0.45,0.5 pitch=18
2 move=0.45,0.5 pitch=17
2 move=0.45,0.5 pitch=16
1 move=0.5,0.5 yaw=111 pitch=15
2 move=0.5,0.5 pitch=14
1 move=0.5,0.5 pitch=13
1 move=0.45,0.5
3 move=0.45,0.5 yaw=112 pitch=12
1 move=0.5,0.5 pitch=11
1 move=0.5,0.5 yaw=113
4 move=0.5,0.5 pitch=10
4 move=0.5,0.5 yaw=114 pitch=9
3 move=0.5,0.5 yaw=115 pitch=8
3 move=0.5,0.5 yaw=116
1 move=0.5,0.45
1 move=0.55,0.45 yaw=117
1 throw move=0.55,0.45
1 move=0.55,0.45
4 move=0.45,0.55 yaw=109 pitch=0
4 move=0.4,0.6 yaw=101
2 move=0.3,0.65 yaw=93
1 move=0.15,0.35
1 plant move=0,1
9 plant move=0.05,1
2 charge plant move=0.05,1
1 move=0.05,1
4 move=0.2,0.8 yaw=90
4 move=-0.05,0.95 yaw=89
4 move=0,1
28 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=84
4 charge move=1,0.1 yaw=79
4 charge move=1,0.1 yaw=74
4 charge move=1,0.1 yaw=69
4 charge move=0.6,0.4 yaw=64
4 charge move=0.1,0.9 yaw=61
1 move=-0.3,0.95
4 move=-1,0.1 yaw=72
4 move=-0.2,0.8 yaw=76
4 move=-0.1,0.9 yaw=77
4 move=-0.05,0.95
32 move=0,1 yaw=78
4 move=0.05,1
12 move=0,1
12 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=81
3 charge move=-0.8,0.2 yaw=84
1 move=0.2,1
4 move=-0.05,0.95 yaw=79
3 move=0,1
41 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=82
4 charge move=-1,0.1 yaw=85
4 charge move=-1,0.1 yaw=88
4 charge move=-1,0.1 yaw=91
4 charge move=-0.7,0.3 yaw=93
4 charge move=-0.35,0.65 yaw=95
4 charge move=-0.2,0.85 yaw=96
4 charge move=-0.1,0.9 yaw=97
4 charge move=-0.05,0.95
1 charge move=0,1
1 move=-0.15,1
64 move=0,1 yaw=102
4 move=-0.05,0.95
36 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=105
4 move=-1,0.1 yaw=107
4 move=-1,0.1 yaw=109
1 move=-1,0.1 yaw=112
1 charge move=-1,0.1
1 move=-0.55,0.85
4 charge move=-1,0.1 yaw=128
4 charge move=-0.4,0.6 yaw=134
4 charge move=-0.2,0.8 yaw=135
4 charge move=-0.15,0.85
12 charge move=-0.05,0.95 yaw=136
4 charge move=-1,0.1
1 charge move=-1,0.1 yaw=139
1 charge move=-0.7,-0.7 yaw=88.87 pitch=-18.67
1 charge move=-0.7,-0.7 yaw=87.8 pitch=-18.95
1 charge move=-0.7,-0.75 yaw=86.68 pitch=-19.21
1 charge move=-0.65,-0.75 yaw=85.53 pitch=-19.44
1 charge grab move=-0.65,-0.8 yaw=84.33 pitch=-19.64
2 charge move=-0.65,-0.8
4 charge move=-0.8,-0.6 yaw=100 pitch=-4
4 charge move=-0.9,-0.4 yaw=116 pitch=0
4 charge move=-1,-0.2 yaw=132
4 charge move=-1,0.05 yaw=148
4 charge move=-0.85,0.15 yaw=154
4 charge move=-0.5,0.5 yaw=157
4 charge move=-0.25,0.75 yaw=158
4 charge move=-0.15,0.85 yaw=159
4 charge move=-0.1,0.9
1 move=-0.2,1
4 move=-0.3,0.7 yaw=165
4 move=-0.15,0.85 yaw=166
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=167
92 move=0,1
4 move=0.05,1
40 move=0,1
4 move=0.05,1
32 move=0,1
4 move=0.05,0.95
16 move=0,1
4 move=1,0.1
4 move=1,0.1 yaw=164
4 move=1,0.1 yaw=162
4 move=0.8,0.2 yaw=159
1 move=0.45,0.55 yaw=157
3 charge move=0.45,0.55
4 charge move=0.25,0.75 yaw=156
4 charge move=0.15,0.85 yaw=155
4 charge move=0.1,0.9
8 charge move=0.05,0.95
28 charge move=0,1 yaw=154
1 move=0.15,1
4 move=0.35,-0.15 yaw=150
4 move=0.1,0 yaw=148
8 move=0,0.05
4 move=0.05,0
84 move=0,0.05
4 move=0.05,0
44 move=0,0.05
4 move=0.05,0
9 move=0,0.05
19 charge move=0,0.05
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=147
8 charge move=0.05,0.05
4 charge move=0.05,0.1
1 charge move=-1,0.1
1 move=-0.6,0.8
4 move=-0.35,0.7 yaw=163
4 move=-0.1,0.9 yaw=168
8 move=-0.05,0.95
52 move=0,1
4 move=-0.05,1
36 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=171
4 move=-1,0.1 yaw=173
4 move=-1,0.1 yaw=176
4 move=-1,0.1 yaw=179
4 move=-1,0.1 yaw=181
4 move=-1,0.1 yaw=184
4 move=-1,0.1 yaw=186
4 move=-0.85,0.15 yaw=189
4 move=-0.45,0.55 yaw=191
4 move=-0.25,0.75 yaw=192
4 move=-0.15,0.85 yaw=193
4 move=-0.1,0.9
4 move=-0.05,0.95 yaw=194
8 move=0,0.95
41 move=0,1
62 charge move=0,1
1 move=0,1
4 charge move=-0.2,0.8
4 charge move=-0.05,0.9 yaw=195
8 charge move=-0.05,0.95
44 charge move=0,1
4 charge move=-0.05,1
52 charge move=0,1
4 charge move=-0.05,1
44 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
24 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
1 charge stomp move=-0.15,0.85
1 move=-0.95,-0.25
4 move=-0.9,0.1 yaw=211
4 move=-0.9,0.35 yaw=227
4 move=-0.8,0.55 yaw=243
2 move=-0.6,0.75 yaw=259
1 throw move=0.7,0.65 yaw=345.35 pitch=67.42
1 move=0.7,0.65
4 move=0.5,0.85 yaw=329 pitch=51
4 move=0.25,0.95 yaw=313 pitch=35
4 move=0,1 yaw=299 pitch=19
4 move=0,1 pitch=3
64 move=0,1 pitch=0
4 move=-0.05,1
40 move=0,1
4 move=-0.05,1
28 move=0,1
4 move=-0.05,1
8 move=0,1
8 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
1 charge move=-1,0.1
1 move=-0.05,1
4 move=-0.15,0.85 yaw=301
4 move=-0.05,0.95
2 move=0,0.95 yaw=302
10 charge move=0,0.95
4 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=304
4 charge move=-1,0.1 yaw=307
4 charge move=-1,0.1 yaw=309
4 charge move=-1,0.1 yaw=312
4 charge move=-1,0.1 yaw=315
4 charge move=-0.65,0.35 yaw=317
4 charge move=-0.4,0.6 yaw=319
4 charge move=-0.2,0.8 yaw=320
4 charge move=-0.15,0.9
8 charge move=-0.05,0.95 yaw=321
9 charge move=0,1
1 move=0.1,1
12 charge move=0,1 yaw=318
4 charge move=0,0.95
4 charge move=0.05,0.95
44 charge move=0,1
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=320
4 charge move=-1,0.1 yaw=323
4 charge move=-1,0.1 yaw=325
4 charge move=-1,0.1 yaw=328
4 charge move=-0.85,0.15 yaw=331
4 charge move=-0.5,0.5 yaw=333
4 charge move=-0.25,0.75 yaw=334
4 charge move=-0.15,0.85 yaw=335
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
11 charge move=0,1 yaw=336
1 move=0.1,1
8 move=0.05,0.95 yaw=333
12 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
20 move=0,1
4 move=0.05,1
27 move=0,1 yaw=332
1 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=-0.05,1
21 charge move=0,1 yaw=333
1 move=0.05,1
4 move=0.05,0.95 yaw=331
48 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=334
4 move=-1,0.1 yaw=336
4 move=-1,0.1 yaw=339
4 move=-1,0.1 yaw=341
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=346
4 move=-1,0.1 yaw=348
4 move=-1,0.1 yaw=351
4 move=-1,0.1 yaw=353
4 move=-1,0.1 yaw=356
4 move=-0.7,0.3 yaw=358
4 move=-0.4,0.6 yaw=0
4 move=-0.25,0.75 yaw=1
3 move=-0.15,0.85 yaw=2
1 charge move=-0.15,0.85
4 charge move=-0.05,0.95
1 move=0.2,1
4 charge move=0,-1 yaw=356
4 charge move=-0.05,-0.75
4 charge move=0,-0.2 yaw=357
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=-0.05,0
1 charge move=1,0.1
1 move=-0.2,1
8 move=-0.05,0.95 yaw=3
32 move=0,1
4 move=-0.05,0.95
4 move=0,1
4 move=-0.05,0.95
4 move=-0.15,-1
2 move=-0.15,-1 yaw=4
1 grab move=0.15,-1 yaw=348.61 pitch=1.29
1 move=0.15,-1
8 move=-0.1,-1 yaw=4 pitch=0
4 move=-0.35,-0.95 yaw=20
4 move=-0.6,-0.8 yaw=36
4 move=-0.8,-0.6 yaw=52
2 move=-0.95,-0.35 yaw=68
2 charge move=-0.95,-0.35
4 charge move=-1,-0.1 yaw=84
4 charge move=-1,0.15 yaw=100
4 charge move=-0.9,0.4 yaw=116
4 charge move=-0.8,0.65 yaw=132
4 charge move=-0.6,0.8 yaw=148
4 charge move=-0.35,0.95 yaw=164
4 charge move=-0.2,0.95 yaw=174
4 charge move=-0.25,0.95 yaw=175
4 charge move=-0.25,0.95 yaw=177
4 charge move=-0.25,0.95 yaw=178
4 charge move=-0.3,0.95 yaw=179
4 charge move=-0.4,0.95 yaw=181
4 charge move=-0.5,0.85 yaw=183
4 charge move=-0.75,0.65 yaw=186
1 move=-0.05,1
8 move=0,1 yaw=189
2 move=-0.05,0.95
1 stomp move=-0.05,0.95
1 move=-0.05,0.95
8 move=0,1
3 charge move=0,1
1 move=-0.3,0.95
4 charge move=0.15,0.85 yaw=205
4 charge move=1,0.1 yaw=206
4 charge move=1,0.1 yaw=202
4 charge move=1,0.1 yaw=198
4 charge move=1,0.1 yaw=194
4 charge move=1,0.1 yaw=190
4 charge move=1,0.1 yaw=187
4 charge move=1,0.1 yaw=183
4 charge move=1,0.1 yaw=179
4 charge move=1,0.1 yaw=175
4 charge move=1,0.1 yaw=171
4 charge move=1,0.1 yaw=167
4 charge move=1,0.1 yaw=164
4 charge move=1,0.1 yaw=160
4 charge move=1,0.1 yaw=156
4 charge move=1,0.1 yaw=152
4 charge move=1,0.1 yaw=148
4 charge move=1,0.1 yaw=144
4 charge move=1,0.1 yaw=141
1 move=0.25,-0.95 yaw=136
4 move=0.85,-0.5 yaw=120
4 move=0.95,-0.2 yaw=104
4 move=1,0.05 yaw=88
4 move=0.95,0.35 yaw=72
4 move=0.8,0.6 yaw=56
4 move=0.6,0.8 yaw=40
4 move=0.35,0.95 yaw=24
4 move=0.1,1 yaw=8
4 move=-0.1,1 yaw=359
4 move=-0.05,1 yaw=0
8 move=-0.1,1
8 move=-0.1,1 yaw=1
4 move=-0.15,1 yaw=2
4 move=-0.15,1 yaw=3
4 move=-0.25,0.95 yaw=4
4 move=0.8,-0.6 yaw=5
4 move=0.7,-0.7 yaw=0
4 move=0.7,-0.75 yaw=355
4 move=0.65,-0.75 yaw=350
4 move=0.7,-0.7 yaw=343
4 move=0.75,-0.65 yaw=335
3 move=0.85,-0.55 yaw=324
1 charge move=0.85,-0.55
4 charge move=0.95,-0.35 yaw=308
4 charge move=1,-0.15 yaw=292
1 charge move=1,0.1 yaw=276
1 move=0.7,0.75
4 move=0.7,0.1 yaw=260
4 move=-0.1,-1 yaw=244
16 move=0,-1 yaw=234
1 stomp move=0,-1
1 move=0,-1
1 plant move=-0.85,0.55
52 charge plant move=-0.85,0.55
1 move=-0.85,0.55
4 charge move=0.7,0.75 yaw=250
4 charge move=0.9,0.45 yaw=266
4 charge move=1,0.15 yaw=282
4 charge move=0.6,-0.8 yaw=280
4 charge move=0.5,-0.85 yaw=278
4 charge move=0.45,-0.9 yaw=276
4 charge move=0.45,-0.9 yaw=274
4 charge move=0.45,-0.9 yaw=271
4 charge move=0.45,-0.9 yaw=269
4 charge move=0.45,-0.9 yaw=265
4 charge move=0.5,-0.85 yaw=261
4 charge move=0.55,-0.85 yaw=256
4 charge move=0.65,-0.75 yaw=247
12 charge move=0.8,-0.6 yaw=233
4 charge move=0.95,-0.4 yaw=217
4 charge move=1,-0.1 yaw=201
4 charge move=1,0.15 yaw=185
4 charge move=0.9,0.4 yaw=169
4 charge move=0.8,0.6 yaw=153
2 charge move=0.6,0.8 yaw=137
3 charge move=0.8,-0.6
4 charge move=0.95,-0.35 yaw=121
1 move=0.95,-0.35
4 charge move=0.4,-0.95 yaw=105
4 charge move=0.6,-0.8 yaw=89
4 charge move=0.75,-0.65 yaw=73
4 charge move=0.9,-0.5 yaw=57
4 charge move=0.95,-0.25 yaw=41
4 charge move=1,-0.05 yaw=25
4 charge move=0.9,0.1 yaw=14
4 charge move=0.5,0.5 yaw=11
4 charge move=0.3,0.7 yaw=10
4 charge move=0.15,0.85 yaw=9
4 charge move=0.05,0.9 yaw=8
8 charge move=0.05,0.95
12 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=5
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=359
1 charge move=1,0.1 yaw=356

entity mover:0 moon_door
entity mover:1 "court_floor" kind=breakable
entity mover:2 "" kind=breakable
entity mover:3 "" kind=breakable
entity mover:4 "" kind=breakable
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 barque
entity mover:8 cage
entity mover:9 "lid" kind=breakable
entity mover:10 lift
entity trigger:0 barque_seat
entity trigger:2 altar
entity trigger:3 lift_plate
entity prop:0 sun
entity prop:1 moon
event 1 plant
event 19 bounce power meter=0.01
event 87 bounce power meter=0.56 combo=1
event 213 bounce power meter=0.84 combo=2
event 338 bounce power meter=0.64 combo=3
event 413 bounce power meter=0.71 combo=3
event 500 stomp
event 501 slam
event 501 bounce power meter=0.89 combo=3
event 555 checkpoint 0
event 661 grab prop:0
event 664 bounce default
event 712 bounce default
event 760 bounce power meter=1
event 760 crack mover:1
event 761 break mover:1
event 915 bounce power meter=0.49 combo=1
event 915 crack mover:2
event 916 break mover:2
event 1046 bounce default
event 1094 bounce default
event 1142 bounce default
event 1190 bounce default
event 1220 checkpoint 1
event 1238 bounce default
event 1241 appear mover:1
event 1286 bounce power meter=0.79
event 1391 plant
event 1396 appear mover:2
event 1398 bounce power meter=0.01
event 1446 bounce power meter=0.49 combo=1
event 1530 bounce power meter=0.56 combo=2
event 1530 crack mover:4
event 1531 break mover:4
event 1619 bounce power meter=0.92 combo=3
event 1699 bounce power meter=0.82 combo=3
event 1813 bounce power meter=1 combo=3
event 1891 appear mover:4
event 1946 bounce default
event 1992 bounce default
event 2040 bounce default
event 2056 checkpoint 2
event 2088 bounce default
event 2136 bounce default
event 2184 bounce default
event 2232 bounce default
event 2271 throw prop:0
event 2280 bounce power meter=1
event 2301 grab prop:0
event 2354 bounce default
event 2402 bounce default
event 2410 checkpoint 3
event 2437 throw prop:0
event 2450 plant
event 2462 bounce power meter=0.02
event 2465 trigger_on trigger:0
event 2466 mover_started mover:7
event 2531 bounce power meter=0.58 combo=1
event 2659 bounce power meter=0.66 combo=2
event 2757 bounce power meter=0.94 combo=3
event 2869 trigger_on trigger:1
event 2870 mover_started mover:8
event 2880 bounce power meter=0.01 combo=3
event 2918 grab prop:1
event 2945 mover_arrived mover:7
event 2957 bounce power meter=0.79 combo=3
event 2989 mover_arrived mover:8
event 3188 checkpoint 4
event 3234 bounce power meter=0.53 combo=3
event 3468 bounce power meter=0.71 combo=3
event 3744 bounce power meter=0.65 combo=3
event 3993 stomp
event 3994 slam
event 3994 bounce power meter=1 combo=3
event 4009 throw prop:1
event 4196 bounce power meter=0.18 combo=3
event 4205 trigger_on trigger:2
event 4206 mover_started mover:0
event 4282 bounce power meter=0.78 combo=3
event 4430 bounce power meter=1 combo=3
event 4565 mover_arrived mover:0
event 4600 bounce power meter=0.48 combo=3
event 4676 checkpoint 5
event 4717 bounce power meter=0.05 combo=3
event 4791 bounce power meter=0.76 combo=3
event 4850 grab prop:0
event 4850 trigger_off trigger:0
event 4850 trigger_off trigger:1
event 4851 mover_started mover:7
event 4851 mover_started mover:8
event 4932 bounce power meter=0.6 combo=3
event 4943 stomp
event 4946 break mover:9
event 4950 trigger_on trigger:3
event 4951 mover_started mover:10
event 4956 slam
event 4956 bounce power meter=0.03 combo=3
event 4970 mover_arrived mover:8
event 5033 bounce power meter=0.79 combo=3
event 5139 bounce power meter=0.1 combo=3
event 5164 stomp
event 5166 plant
event 5166 slam
event 5219 bounce power meter=0.54
event 5306 bounce default
event 5313 post_coyote_bounce power meter=0.97 released=7 combo=1
event 5330 mover_arrived mover:7
event 5370 mover_arrived mover:10
event 5394 finish
pose rider position 0:-5,0,0 18:-5,0,0 28:-4.82,-0.41,0.41 38:-4.64,-0.81,0.68 48:-4.46,-1.22,0.81 58:-4.27,-1.62,0.81 69:-4.05,-2.05,0.64
pose rider position 79:-3.82,-2.43,0.34 87:-3.62,-2.73,0 97:-3.05,-3.2,0.8 107:-2.49,-3.66,1.46 116:-2,-4.11,1.94 127:-1.43,-4.68,2.37
pose rider position 138:-0.86,-5.25,2.63 148:-0.35,-5.77,2.72 158:0.17,-6.29,2.67 168:0.69,-6.81,2.49 179:1.25,-7.39,2.12
pose rider position 190:1.82,-7.96,1.59 201:2.39,-8.53,0.89 212:2.96,-9.11,0.02 213:3.01,-9.16,0 223:3.36,-9.95,1 233:3.71,-10.75,1.86
pose rider position 244:4.1,-11.62,2.65 254:4.45,-12.41,3.21 263:4.76,-13.13,3.61 273:5.12,-13.92,3.91 283:5.47,-14.71,4.08
pose rider position 294:5.85,-15.58,4.1 305:6.24,-16.46,3.95 316:6.62,-17.33,3.64 326:6.97,-18.12,3.2 335:7.23,-18.86,2.7
pose rider position 338:7.31,-19.11,2.5 348:7.36,-20,3.35 358:7.37,-20.88,4.07 369:7.37,-21.86,4.69 379:7.38,-22.74,5.11
pose rider position 389:7.46,-23.63,5.39 398:7.55,-24.42,5.53 409:7.67,-25.39,5.54 413:7.72,-25.74,5.5 422:7.94,-26.53,6.32
pose rider position 432:8.2,-27.4,7.1 442:8.45,-28.27,7.74 453:8.72,-29.22,8.28 463:8.97,-30.1,8.63 474:9.25,-31.05,8.85
pose rider position 484:9.49,-31.93,8.9 493:9.72,-32.71,8.84 499:9.87,-33.23,8.73 500:9.87,-33.23,8.54 501:9.87,-33.23,8.5
pose rider position 512:10.85,-33.59,9.63 523:11.83,-33.94,10.58 534:12.82,-34.29,11.37 545:13.8,-34.63,11.99 556:14.79,-34.98,12.44
pose rider position 567:15.77,-35.32,12.72 578:16.76,-35.67,12.84 589:17.75,-36.01,12.78 599:18.64,-36.33,12.59 609:19.54,-36.64,12.25
pose rider position 618:20.34,-36.92,11.84 628:21.24,-37.24,11.24 638:22.14,-37.55,10.5 648:23.04,-37.84,9.63 659:24.06,-38.04,8.51
pose rider position 663:24.44,-38.09,8.06 664:24.53,-38.1,8 671:24.74,-38.11,8.2 680:24.87,-38.12,8.36 690:24.88,-38.12,8.4
pose rider position 700:24.77,-38.11,8.3 710:24.58,-38.1,8.07 712:24.54,-38.09,8 722:24.32,-38.07,8.27 733:24.08,-38.05,8.4
pose rider position 744:23.84,-38.03,8.36 754:23.63,-38.01,8.18 760:23.51,-38,8 770:23.51,-38,8.77 781:23.51,-38,9.45 792:23.51,-38,9.96
pose rider position 802:23.51,-38,10.28 813:23.51,-38,10.47 823:23.51,-38,10.5 834:23.51,-38,10.37 845:23.51,-38,10.07 855:23.51,-38,9.65
pose rider position 865:23.51,-38,9.1 875:23.51,-38,8.4 885:23.51,-38,7.57 895:23.51,-38,6.6 906:23.51,-38,5.37 915:23.5,-38,4.25
pose rider position 925:23.54,-37.99,4.76 935:23.58,-37.99,5.13 946:23.61,-37.99,5.38 957:23.65,-37.99,5.46 968:23.69,-38,5.37
pose rider position 979:23.73,-38,5.11 989:23.77,-38,4.73 1000:23.81,-38,4.15 1010:23.85,-38,3.48 1021:23.89,-38,2.58 1032:23.94,-38,1.51
pose rider position 1042:23.99,-38,0.39 1045:24.01,-38,0.03 1046:24.02,-38,0 1056:24.36,-38,0.27 1067:24.75,-38,0.4 1078:25.14,-38,0.36
pose rider position 1088:25.5,-38,0.18 1094:25.71,-38,0 1104:26.06,-38,0.27 1115:26.45,-38,0.4 1126:26.85,-38,0.36 1136:27.2,-37.99,0.18
pose rider position 1142:27.41,-37.99,0 1152:27.77,-37.99,0.27 1163:28.16,-37.99,0.4 1174:28.55,-37.99,0.36 1184:28.91,-37.99,0.18
pose rider position 1190:29.12,-37.99,0 1200:29.47,-37.99,0.27 1211:29.86,-37.99,0.4 1222:30.25,-37.99,0.36 1232:30.61,-37.99,0.18
pose rider position 1238:30.82,-37.99,0 1248:31.16,-37.99,0.27 1259:31.55,-37.99,0.4 1270:31.94,-37.99,0.36 1280:32.29,-38,0.18
pose rider position 1286:32.5,-38,0 1296:33.02,-38,0.66 1306:33.54,-38,1.18 1315:34.01,-38,1.53 1325:34.53,-38.01,1.79 1335:35.05,-38.01,1.91
pose rider position 1346:35.62,-38.01,1.88 1357:36.19,-38.01,1.68 1367:36.7,-38,1.35 1377:37.22,-38,0.89 1387:37.74,-38,0.28
pose rider position 1391:37.95,-38,0 1397:37.95,-38,0 1407:38.39,-38.09,0.27 1418:38.88,-38.19,0.41 1428:39.32,-38.27,0.38
pose rider position 1437:39.72,-38.34,0.25 1446:40.12,-38.39,0 1456:40.84,-38.36,0.51 1466:41.55,-38.33,0.88 1477:42.34,-38.3,1.13
pose rider position 1488:43.12,-38.26,1.21 1499:43.91,-38.22,1.12 1510:44.69,-38.19,0.86 1520:45.41,-38.15,0.48 1529:46.05,-38.12,0.02
pose rider position 1530:46.12,-38.12,0 1540:46.92,-38.17,0.55 1551:47.8,-38.24,0.99 1562:48.68,-38.3,1.26 1572:49.47,-38.36,1.36
pose rider position 1583:50.35,-38.43,1.31 1593:51.15,-38.48,1.12 1604:52.03,-38.44,0.75 1615:52.89,-38.28,0.21 1619:53.2,-38.2,0
pose rider position 1628:54.06,-38.1,0.66 1639:55.1,-37.97,1.31 1650:56.15,-37.85,1.79 1660:57.1,-37.74,2.08 1670:58.05,-37.63,2.23
pose rider position 1680:59,-37.52,2.25 1690:59.95,-37.41,2.12 1698:60.71,-37.32,1.92 1699:60.78,-37.33,1.96 1709:61.6,-36.85,2.63
pose rider position 1718:62.34,-36.42,3.12 1728:63.17,-35.94,3.54 1739:64.07,-35.42,3.83 1749:64.9,-34.94,3.95 1760:65.81,-34.42,3.92
pose rider position 1770:66.63,-33.94,3.75 1781:67.54,-33.41,3.4 1792:68.45,-32.89,2.88 1802:69.28,-32.41,2.26 1812:70.1,-31.94,1.51
pose rider position 1813:70.19,-31.89,1.5 1823:70.83,-31.16,2.27 1834:71.54,-30.36,2.95 1845:72.25,-29.55,3.46 1855:72.9,-28.83,3.78
pose rider position 1866:73.61,-28.03,3.97 1876:74.26,-27.3,4 1887:74.98,-26.5,3.87 1898:75.69,-25.7,3.57 1908:76.34,-24.97,3.15
pose rider position 1918:76.99,-24.24,2.6 1928:77.64,-23.52,1.9 1938:78.29,-22.79,1.07 1945:78.75,-22.28,0.4 1948:78.88,-22.19,0.47
pose rider position 1958:79.22,-21.95,0.71 1969:79.6,-21.69,0.81 1979:79.94,-21.45,0.75 1989:80.28,-21.21,0.56 1992:80.38,-21.14,0.5
pose rider position 2002:80.72,-20.9,0.77 2013:81.09,-20.64,0.9 2024:81.38,-20.36,0.86 2034:81.52,-20.08,0.68 2040:81.57,-19.89,0.5
pose rider position 2050:81.58,-19.53,0.77 2061:81.6,-19.14,0.9 2072:81.62,-18.75,0.86 2082:81.64,-18.4,0.68 2088:81.65,-18.19,0.5
pose rider position 2098:81.67,-17.84,0.77 2109:81.69,-17.46,0.9 2120:81.71,-17.07,0.86 2130:81.73,-16.72,0.68 2136:81.74,-16.51,0.5
pose rider position 2146:81.75,-16.16,0.77 2157:81.77,-15.78,0.9 2168:81.79,-15.39,0.86 2178:81.81,-15.04,0.68 2184:81.82,-14.83,0.5
pose rider position 2194:81.84,-14.48,0.77 2205:81.86,-14.1,0.9 2216:81.88,-13.71,0.86 2226:81.9,-13.36,0.68 2232:81.91,-13.16,0.5
pose rider position 2242:81.93,-12.82,0.77 2253:81.95,-12.43,0.9 2264:81.97,-12.05,0.86 2274:81.99,-11.7,0.68 2280:82,-11.5,0.5
pose rider position 2290:81.99,-11.12,1.61 2300:81.99,-10.73,2.58 2310:81.99,-10.34,3.15 2320:81.99,-9.92,3.58 2331:81.99,-9.46,3.89
pose rider position 2341:81.99,-9.04,4.03 2352:82,-8.59,4.02 2354:82.01,-8.5,4 2364:82.19,-8.13,4.27 2375:82.36,-7.7,4.4
pose rider position 2386:82.52,-7.27,4.36 2396:82.67,-6.89,4.18 2402:82.77,-6.65,4 2412:82.92,-6.27,4.27 2423:83.08,-5.84,4.4
pose rider position 2434:83.25,-5.41,4.36 2444:83.4,-5.02,4.18 2450:83.49,-4.79,4 2461:83.49,-4.79,4 2471:83.5,-4.33,4.42
pose rider position 2482:83.51,-3.82,4.72 2493:83.52,-3.3,4.85 2504:83.53,-2.79,4.81 2514:83.62,-2.34,4.63 2525:83.82,-1.87,4.27
pose rider position 2531:83.96,-1.63,4 2541:84.13,-0.91,4.82 2551:84.29,-0.19,5.49 2561:84.45,0.53,6.03 2572:84.63,1.33,6.46
pose rider position 2582:84.78,2.05,6.7 2592:84.94,2.77,6.81 2603:85.12,3.56,6.77 2613:85.27,4.28,6.58 2624:85.45,5.08,6.22
pose rider position 2634:85.61,5.8,5.74 2644:85.77,6.52,5.12 2654:85.9,7.24,4.37 2658:85.92,7.54,4.03 2659:85.93,7.61,4
pose rider position 2669:86.09,8.42,4.87 2679:86.24,9.23,5.6 2689:86.4,10.04,6.18 2698:86.54,10.77,6.59 2708:86.7,11.58,6.92
pose rider position 2718:86.85,12.39,7.1 2728:86.92,13.21,7.15 2738:86.88,14.03,7.06 2749:86.78,14.93,6.8 2757:86.7,15.58,6.5
pose rider position 2768:86.48,16.62,7.67 2779:86.26,17.65,8.66 2789:86.06,18.59,9.42 2800:85.84,19.63,10.1 2810:85.65,20.57,10.56
pose rider position 2820:85.45,21.51,10.89 2830:85.25,22.45,11.08 2840:85.05,23.39,11.13 2849:84.86,24.24,11.06 2860:84.64,25.27,10.82
pose rider position 2871:84.37,26.29,10.41 2879:84.09,27.01,10 2880:84.05,27.1,10 2890:83.43,27.75,10.41 2900:82.78,28.38,10.68
pose rider position 2910:82.13,29.01,10.81 2920:81.43,29.58,10.81 2931:80.58,30.11,10.64 2946:79.35,30.67,10.26 2957:78.42,31.03,10
pose rider position 2966:77.61,31.23,10.87 2976:76.71,31.45,11.71 2986:75.81,31.66,12.41 2997:74.81,31.89,13.02 3007:73.91,32.1,13.42
pose rider position 3017:73.01,32.31,13.69 3027:72.11,32.53,13.82 3038:71.11,32.76,13.8 3048:70.21,32.97,13.64 3171:59.11,35.59,10.56
pose rider position 3186:57.82,36.1,10.19 3234:53.8,38.02,9 3244:53.03,38.49,9.78 3254:52.26,38.97,10.42 3264:51.5,39.44,10.92
pose rider position 3275:50.66,39.97,11.31 3286:49.81,40.5,11.53 3296:49.05,40.97,11.58 3306:48.28,41.45,11.5 3319:47.29,42.07,11.21
pose rider position 3468:35.92,49.24,7.5 3477:35.12,49.42,8.32 3487:34.24,49.61,9.1 3497:33.35,49.79,9.74 3508:32.37,50,10.28
pose rider position 3518:31.49,50.18,10.63 3529:30.51,50.39,10.85 3539:29.62,50.58,10.9 3548:28.82,50.74,10.84 3561:27.67,50.98,10.56
pose rider position 3582:25.8,51.35,10.03 3593:24.81,51.42,9.76 3605:23.73,51.36,9.46 3622:22.22,51.05,9.03 3744:11.48,48.4,6
pose rider position 3754:10.61,48.17,6.86 3764:9.73,47.94,7.58 3774:8.86,47.7,8.16 3784:7.99,47.47,8.6 3794:7.12,47.23,8.91
pose rider position 3805:6.16,46.97,9.08 3815:5.28,46.73,9.09 3825:4.41,46.5,8.96 3992:-10.15,42.53,4.8 3993:-10.15,42.53,4.62
pose rider position 3994:-10.15,42.53,4.5 4004:-9.68,41.7,5.61 4014:-9.22,40.86,6.58 4024:-8.75,40.03,7.41 4033:-8.33,39.28,8.04
pose rider position 4043:-7.86,38.44,8.61 4053:-7.4,37.6,9.04 4064:-6.88,36.68,9.35 4074:-6.42,35.85,9.49 4085:-5.9,34.92,9.48
pose rider position 4096:-5.39,34,9.3 4106:-4.92,33.17,8.99 4116:-4.46,32.33,8.54 4126:-3.99,31.5,7.96 4136:-3.52,30.66,7.23
pose rider position 4146:-3.06,29.82,6.37 4156:-2.59,28.99,5.37 4167:-2.08,28.07,4.11 4178:-1.56,27.15,2.68 4189:-1.04,26.23,1.08
pose rider position 4195:-0.76,25.73,0.13 4196:-0.71,25.65,0 4206:-0.23,24.86,0.53 4217:0.3,23.99,0.95 4227:0.79,23.21,1.18
pose rider position 4237:1.35,22.48,1.28 4248:2.05,21.75,1.23 4258:2.75,21.14,1.03 4268:3.46,20.56,0.7 4279:4.25,19.92,0.17
pose rider position 4282:4.47,19.75,0 4292:5.15,19.13,0.96 4303:5.91,18.45,1.85 4314:6.67,17.77,2.57 4325:7.42,17.09,3.12
pose rider position 4336:8.18,16.4,3.51 4346:8.86,15.79,3.71 4356:9.55,15.16,3.78 4367:10.31,14.49,3.69 4378:11.14,13.91,3.43
pose rider position 4389:12.04,13.42,3.01 4399:12.87,13.02,2.47 4408:13.63,12.68,1.88 4418:14.47,12.29,1.08 4429:15.4,11.87,0.05
pose rider position 4430:15.48,11.84,0 4440:16.35,11.39,1.11 4450:17.21,10.94,2.08 4460:18.08,10.49,2.91 4469:18.86,10.09,3.54
pose rider position 4479:19.72,9.64,4.11 4489:20.59,9.19,4.54 4500:21.54,8.69,4.85 4510:22.4,8.24,4.99 4521:23.36,7.75,4.98
pose rider position 4532:24.31,7.25,4.8 4542:25.17,6.8,4.49 4552:26.04,6.35,4.04 4562:26.9,5.9,3.46 4572:27.76,5.45,2.73
pose rider position 4582:28.63,5,1.87 4592:29.49,4.55,0.87 4599:30.1,4.23,0.08 4600:30.19,4.19,0 4610:31.02,3.73,0.74 4619:31.78,3.31,1.29
pose rider position 4629:32.61,2.85,1.77 4639:33.45,2.39,2.11 4650:34.37,1.88,2.32 4661:35.31,1.42,2.36 4672:36.3,1.07,2.24
pose rider position 4682:37.23,0.85,1.98 4693:38.27,0.73,1.53 4703:39.22,0.72,0.98 4713:40.18,0.74,0.29 4717:40.56,0.76,0
pose rider position 4727:41.36,0.71,0.44 4737:42.1,0.67,0.74 4747:42.84,0.62,0.9 4756:43.5,0.59,0.93 4767:44.32,0.54,0.81
pose rider position 4778:45.13,0.49,0.52 4788:45.86,0.45,0.11 4790:46.01,0.45,0.01 4791:46.08,0.44,0 4801:47,0.49,0.94 4811:47.92,0.54,1.74
pose rider position 4820:48.74,0.58,2.34 4829:49.57,0.63,2.83 4839:50.49,0.68,3.25 4849:51.37,0.73,3.52 4852:51.61,0.75,3.56
pose rider position 4854:51.65,0.76,3.57 4864:51.58,0.82,3.58 4874:51.41,0.88,3.44 4883:51.16,0.93,3.21 4894:50.75,0.99,2.76
pose rider position 4905:50.3,1.04,2.15 4916:49.84,1.05,1.37 4927:49.38,1.03,0.42 4931:49.22,1.01,0.03 4932:49.18,1,0 4942:48.31,0.86,0.57
pose rider position 4945:48.31,0.86,0.02 4946:48.31,0.86,0 4955:48.31,0.86,-1.65 4956:48.31,0.86,-1.65 4957:48.25,0.84,-1.5
pose rider position 4967:47.69,0.59,-0.58 4978:47.03,0.44,0.27 4988:46.41,0.4,0.9 4999:45.74,0.49,1.43 5010:45.1,0.69,1.79
pose rider position 5020:44.55,0.97,1.97 5030:44.06,1.34,2.02 5033:43.93,1.47,2.02 5034:43.97,1.47,2.18 5044:44.38,1.44,3.31
pose rider position 5055:44.84,1.41,4.38 5066:45.3,1.4,5.29 5076:45.72,1.4,5.96 5085:46.09,1.41,6.45 5095:46.51,1.42,6.87
pose rider position 5105:46.91,1.45,7.14 5115:47.23,1.41,7.28 5126:47.42,1.32,7.27 5137:47.48,1.2,7.09 5139:47.47,1.18,7.06
pose rider position 5140:47.43,1.12,7.2 5151:47.03,0.56,8.05 5162:46.74,0.16,8.73 5163:46.72,0.14,8.78 5165:46.72,0.14,8.41
pose rider position 5166:46.72,0.14,8.35 5218:46.72,0.14,10.83 5219:46.74,0.07,10.98 5229:46.93,-0.56,11.98 5239:47.02,-1.17,12.84
pose rider position 5250:47.04,-1.68,13.62 5261:47.01,-2.01,14.24 5271:46.95,-2.15,14.65 5281:46.88,-2.17,14.92 5291:46.79,-2.09,15.06
pose rider position 5301:46.67,-1.91,15.06 5306:46.6,-1.78,15.02 5307:46.63,-1.75,15.14 5312:46.78,-1.6,15.53 5322:47.49,-1.23,16.69
pose rider position 5331:48.17,-0.96,17.63 5341:48.95,-0.77,18.53 5351:49.75,-0.63,19.3 5362:50.63,-0.5,19.98 5372:51.43,-0.39,20.45
pose rider position 5382:52.23,-0.3,20.79 5393:53.12,-0.3,21 5394:53.2,-0.3,21.01
pose rider meter 0:0 17:0 32:0 86:0.56 87:0 131:0 212:0.84 213:0 276:0 337:0.64 338:0 347:0.03 412:0.71 413:0 474:0.61
pose rider meter 500:0.89 501:0 663:0 759:1 760:0 867:0 914:0.49 915:0 1209:0 1285:0.79 1286:0 1396:0 1445:0.49 1446:0
pose rider meter 1475:0 1529:0.56 1530:0 1618:0.92 1619:0 1698:0.82 1699:0 1796:1 1812:1 1813:0 2176:0 2273:1 2279:1
pose rider meter 2280:0 2459:0 2461:0.02 2476:0.02 2530:0.58 2531:0 2595:0 2658:0.66 2659:0 2668:0.02 2756:0.94 2757:0
pose rider meter 2878:0 2939:0.61 2956:0.79 2957:0 3182:0 3233:0.53 3234:0 3399:0 3467:0.71 3468:0 3681:0 3743:0.65 3744:0
pose rider meter 3841:1 3993:1 3994:0 4178:0 4195:0.18 4196:0 4208:0.02 4281:0.78 4282:0 4379:1 4429:1 4430:0 4553:0
pose rider meter 4599:0.48 4600:0 4711:0 4716:0.05 4717:0 4790:0.76 4791:0 4873:0 4931:0.6 4932:0 4952:0 4955:0.03 4957:0.01
pose rider meter 5032:0.79 5033:0 5128:0 5138:0.1 5139:0 5166:0 5218:0.54 5219:0 5312:0.97 5313:0 5394:0.84
pose rider standing 0:0 1:1 18:1 19:0 1390:0 1391:1 1397:1 1398:0 2449:0 2450:1 2461:1 2462:0 5165:0 5166:1 5218:1 5219:0
pose mover:0 offset 0:0,0,0 4205:0,0,0 4565:0,0,9.5
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 2465:0,0,0 2945:-27,0,0 4850:-27,0,0 5330:0,0,0
pose mover:8 offset 0:0,0,0 2869:0,0,0 2989:0,0,5.5 4850:0,0,5.5 4970:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 4950:0,0,0 5370:0,0,20
pose trigger:0 on 0:0 2464:0 2465:1 4849:1 4850:0
pose trigger:1 on 0:0 2868:0 2869:1 4849:1 4850:0
pose trigger:2 on 0:0 4204:0 4205:1
pose trigger:3 on 0:0 4949:0 4950:1
pose prop:0 position 0:27.88,-38,8.94 662:27.86,-38.01,8.95 664:27.81,-38.06,8.93 667:27.53,-38.15,9.3 670:27.25,-38.27,9.55
pose prop:0 position 673:26.99,-38.4,9.68 681:26.44,-38.81,9.79 691:25.84,-39.26,9.8 698:25.39,-39.48,9.74 705:24.92,-39.57,9.61
pose prop:0 position 712:24.42,-39.56,9.41 716:24.12,-39.52,9.53 723:23.82,-39.48,9.69 733:23.56,-39.45,9.8 743:23.33,-39.43,9.77
pose prop:0 position 753:23.11,-39.41,9.61 760:22.97,-39.4,9.41 771:22.98,-39.4,10.24 781:22.98,-39.4,10.85 791:22.98,-39.4,11.32
pose prop:0 position 801:22.98,-39.4,11.66 812:22.98,-39.4,11.86 822:22.98,-39.4,11.9 832:22.98,-39.4,11.81 843:22.98,-39.4,11.54
pose prop:0 position 853:22.98,-39.4,11.15 863:22.98,-39.4,10.62 873:22.97,-39.4,9.96 884:22.97,-39.4,9.06 894:22.97,-39.4,8.1
pose prop:0 position 904:22.97,-39.4,7.01 915:22.96,-39.4,5.64 920:23.1,-39.44,5.92 928:23.48,-39.47,6.29 937:23.97,-39.41,6.59
pose prop:0 position 947:24.46,-39.2,6.8 956:24.84,-38.88,6.86 966:25.11,-38.42,6.8 972:25.19,-38.16,6.7 979:25.23,-38.04,6.51
pose prop:0 position 990:25.28,-38.01,6.09 1000:25.31,-38,5.55 1010:25.35,-38,4.88 1020:25.39,-38,4.07 1030:25.43,-38,3.12
pose prop:0 position 1041:25.48,-38,1.92 1046:25.51,-38,1.31 1053:25.76,-38,1.58 1063:26.1,-38,1.77 1073:26.46,-38,1.8 1083:26.82,-38,1.69
pose prop:0 position 1094:27.21,-38,1.41 1105:27.59,-38,1.69 1115:27.95,-38,1.8 1125:28.31,-38,1.77 1135:28.67,-37.99,1.61
pose prop:0 position 1142:28.92,-37.99,1.41 1153:29.3,-37.99,1.69 1163:29.66,-37.99,1.8 1173:30.02,-37.99,1.77 1183:30.37,-37.99,1.61
pose prop:0 position 1190:30.62,-37.99,1.41 1201:31.01,-37.99,1.69 1211:31.36,-37.99,1.8 1221:31.72,-37.99,1.77 1231:32.07,-37.99,1.61
pose prop:0 position 1238:32.32,-37.99,1.41 1249:32.7,-37.99,1.69 1259:33.05,-37.99,1.8 1269:33.41,-37.99,1.77 1279:33.76,-38,1.61
pose prop:0 position 1286:34,-38,1.41 1296:34.53,-38,2.07 1307:35.09,-38,2.63 1317:35.61,-38,3 1327:36.13,-38.01,3.23 1337:36.65,-38.01,3.32
pose prop:0 position 1348:37.22,-38.01,3.26 1359:37.79,-38.01,3.03 1369:38.31,-38,2.67 1378:38.78,-38,2.24 1389:39.35,-38,1.55
pose prop:0 position 1391:39.45,-38,1.41 1397:39.45,-38,1.4 1400:39.57,-38.06,1.5 1406:39.82,-38.28,1.65 1416:40.26,-38.44,1.8
pose prop:0 position 1427:40.75,-38.55,1.8 1438:41.25,-38.59,1.63 1446:41.61,-38.59,1.4 1456:42.34,-38.36,1.91 1465:42.98,-38.27,2.25
pose prop:0 position 1475:43.69,-38.23,2.5 1486:44.48,-38.19,2.61 1497:45.26,-38.15,2.55 1507:45.98,-38.12,2.35 1518:46.76,-38.08,1.97
pose prop:0 position 1528:47.48,-38.05,1.48 1530:47.62,-38.04,1.36 1538:48.26,-38.22,1.84 1548:49.05,-38.32,2.29 1558:49.85,-38.38,2.58
pose prop:0 position 1568:50.65,-38.44,2.74 1578:51.45,-38.5,2.76 1588:52.25,-38.56,2.63 1595:52.81,-38.58,2.47 1602:53.37,-38.47,2.23
pose prop:0 position 1612:54.13,-38.16,1.78 1619:54.66,-37.92,1.38 1628:55.54,-37.89,2.06 1638:56.49,-37.8,2.66 1649:57.54,-37.68,3.16
pose prop:0 position 1659:58.49,-37.57,3.46 1669:59.44,-37.46,3.63 1679:60.39,-37.35,3.66 1690:61.44,-37.23,3.53 1699:62.29,-37.13,3.3
pose prop:0 position 1703:62.56,-36.83,3.62 1708:62.88,-36.33,3.96 1714:63.33,-35.92,4.32 1724:64.14,-35.39,4.79 1734:64.96,-34.91,5.12
pose prop:0 position 1744:65.79,-34.43,5.31 1755:66.7,-33.9,5.36 1766:67.6,-33.38,5.24 1777:68.51,-32.86,4.95 1787:69.34,-32.38,4.54
pose prop:0 position 1797:70.16,-31.9,3.99 1807:70.99,-31.43,3.31 1813:71.49,-31.14,2.83 1816:71.62,-30.86,3.1 1820:71.74,-30.4,3.43
pose prop:0 position 1826:72.06,-29.87,3.86 1835:72.62,-29.18,4.4 1845:73.26,-28.44,4.86 1856:73.97,-27.64,5.21 1867:74.68,-26.84,5.38
pose prop:0 position 1877:75.33,-26.11,5.4 1888:76.05,-25.31,5.25 1899:76.76,-24.51,4.94 1910:77.48,-23.71,4.46 1921:78.19,-22.91,3.81
pose prop:0 position 1932:78.91,-22.11,2.99 1942:79.55,-21.38,2.1 1946:79.82,-21.1,1.71 1952:80.17,-21.13,1.95 1961:80.54,-21,2.15
pose prop:0 position 1971:80.89,-20.78,2.21 1981:81.23,-20.54,2.13 1992:81.61,-20.28,1.88 1997:81.69,-20.06,2.04 2005:81.7,-19.63,2.22
pose prop:0 position 2014:81.6,-19.2,2.3 2019:81.53,-19.03,2.3 2029:81.6,-18.74,2.19 2040:81.66,-18.39,1.91 2051:81.67,-18,2.19
pose prop:0 position 2061:81.68,-17.65,2.3 2071:81.7,-17.29,2.27 2082:81.71,-16.92,2.11 2086:81.7,-16.89,2.16 2088:81.7,-16.92,2.23
pose prop:0 position 2094:81.7,-17.1,2.97 2097:81.7,-17.1,3.22 2100:81.71,-17,3.35 2107:81.72,-16.59,3.42 2118:81.72,-16.17,3.42
pose prop:0 position 2128:81.74,-15.85,3.3 2136:81.75,-15.57,3.07 2146:81.77,-15.25,3.36 2157:81.79,-14.89,3.51 2163:81.8,-14.68,3.51
pose prop:0 position 2173:81.81,-14.35,3.41 2181:81.83,-14.12,3.26 2184:81.83,-14.01,3.16 2195:81.84,-13.64,3.46 2206:81.86,-13.3,3.6
pose prop:0 position 2212:81.87,-13.1,3.59 2223:81.88,-12.75,3.47 2230:81.9,-12.56,3.32 2232:81.9,-12.5,3.26 2240:81.92,-12.24,3.49
pose prop:0 position 2243:81.92,-12.23,3.6 2250:81.93,-12.21,3.74 2255:81.93,-12.11,3.78 2264:81.94,-11.83,3.75 2270:81.96,-11.65,3.66
pose prop:0 position 2281:81.96,-11.19,4.3 2292:81.97,-10.74,4.77 2302:81.97,-10.3,5.05 2306:81.98,-10.06,5.19 2311:81.98,-9.68,5.47
pose prop:0 position 2317:81.99,-9.17,5.86 2321:81.99,-8.85,5.99 2325:81.99,-8.54,6.01 2332:81.99,-8.07,5.9 2340:81.99,-7.61,5.62
pose prop:0 position 2352:82,-7.09,5.44 2354:82,-7.01,5.42 2357:82.01,-6.95,5.55 2361:81.96,-6.95,5.85 2364:81.96,-6.94,6.08
pose prop:0 position 2367:81.97,-6.84,6.22 2371:81.99,-6.6,6.31 2380:82.08,-6.17,6.34 2388:82.17,-5.83,6.24 2400:82.3,-5.4,5.97
pose prop:0 position 2402:82.32,-5.32,5.91 2405:82.35,-5.2,6 2424:82.53,-4.44,6.04 2433:82.61,-4.12,5.99 2436:82.63,-4.01,5.95
pose prop:0 position 2447:82.47,-2.94,5.96 2457:82.32,-1.96,5.82 2464:82.22,-1.28,5.64 2465:82,0,5 2945:55,0,5 4849:55,0,5
pose prop:0 position 4852:54.93,0.06,5.02 4853:54.89,0.1,5.02 4860:54.05,0.5,5.03 4866:53.45,0.97,4.98 4873:52.8,1.57,4.88
pose prop:0 position 4878:52.26,1.93,4.76 4884:51.52,2.17,4.58 4888:50.99,2.23,4.43 4893:50.31,2.16,4.21 4897:49.81,1.99,4.02
pose prop:0 position 4902:49.27,1.68,3.74 4906:48.94,1.43,3.49 4910:48.68,1.26,3.22 4918:48.28,1.12,2.61 4928:47.85,0.98,1.73
pose prop:0 position 4932:47.69,0.9,1.33 4939:47.09,0.71,1.8 4943:46.74,0.63,2.01 4949:46.8,0.63,0.8 4956:46.82,0.63,-0.45
pose prop:0 position 4960:46.66,0.42,0.04 4964:46.48,0.15,0.49 4968:46.24,0.03,0.87 4974:45.84,0.01,1.37 4983:45.24,0.13,2
pose prop:0 position 4992:44.67,0.34,2.51 5001:44.15,0.67,2.91 5012:43.56,1.15,3.24 5022:43.12,1.7,3.39 5031:42.79,2.24,3.42
pose prop:0 position 5033:42.73,2.37,3.41 5037:43.07,2.52,3.9 5043:43.74,2.76,4.59 5049:44.5,2.82,5.21 5055:45.28,2.7,5.78
pose prop:0 position 5060:45.88,2.46,6.22 5064:46.31,2.19,6.54 5068:46.67,1.88,6.84 5073:47,1.6,7.18 5079:47.31,1.47,7.54
pose prop:0 position 5089:47.75,1.44,8.04 5099:48.17,1.52,8.4 5106:48.46,1.56,8.57 5113:48.68,1.39,8.67 5121:48.82,1.08,8.7
pose prop:0 position 5127:48.8,0.75,8.66 5131:48.71,0.5,8.61 5135:48.52,0.23,8.54 5139:48.25,-0.02,8.44 5144:47.59,-0.42,8.89
pose prop:0 position 5148:47.06,-0.63,9.21 5152:46.59,-0.77,9.5 5156:46.23,-0.89,9.77 5161:45.97,-1.04,10.07 5164:45.87,-1.12,10.23
pose prop:0 position 5166:45.86,-1.11,9.83 5178:45.84,-1.08,10.33 5218:45.84,-1.08,12.23 5221:45.94,-1.29,12.56 5224:46.13,-1.57,12.88
pose prop:0 position 5229:46.58,-1.96,13.37 5233:46.92,-2.26,13.74 5236:47.08,-2.47,14 5241:47.17,-2.76,14.39 5248:47.15,-3.1,14.89
pose prop:0 position 5256:47.03,-3.38,15.38 5263:46.86,-3.54,15.73 5269:46.64,-3.58,15.98 5273:46.43,-3.55,16.12 5277:46.21,-3.47,16.24
pose prop:0 position 5284:46,-3.38,16.38 5288:45.78,-3.19,16.44 5293:45.51,-2.8,16.48 5299:45.32,-2.21,16.47 5304:45.27,-1.65,16.43
pose prop:0 position 5306:45.3,-1.42,16.41 5310:45.54,-0.97,16.74 5312:45.69,-0.78,16.9 5316:46.2,-0.36,17.4 5320:46.78,-0.01,17.87
pose prop:0 position 5325:47.57,0.23,18.42 5330:48.4,0.33,18.93 5334:49.05,0.28,19.32 5339:49.81,0.09,19.77 5345:50.58,-0.18,20.26
pose prop:0 position 5350:51.08,-0.33,20.63 5357:51.69,-0.33,21.09 5367:52.51,-0.24,21.64 5378:53.39,-0.12,22.08 5384:53.88,-0.1,22.24
pose prop:0 position 5393:54.62,-0.25,22.4 5394:54.69,-0.28,22.41
pose prop:1 position 0:82,33,10.94 2917:82,33,10.94 2920:81.94,32.94,10.99 2923:81.77,32.83,11.11 2926:81.51,32.64,11.27
pose prop:1 position 2930:81.01,32.43,11.43 2935:80.16,32.18,11.51 2941:79.13,31.88,11.54 2947:78.23,31.66,11.52 2951:77.71,31.57,11.48
pose prop:1 position 2957:77.08,31.63,11.37 2965:76.27,31.63,12.18 2975:75.34,31.78,13.04 2985:74.44,31.98,13.75 2995:73.53,32.19,14.32
pose prop:1 position 3005:72.63,32.4,14.76 3015:71.73,32.61,15.05 3026:70.73,32.84,15.22 3037:69.74,33.07,15.21 3047:68.84,33.28,15.06
pose prop:1 position 3169:57.83,35.87,12.01 3178:57.08,36.25,11.79 3194:55.78,37.03,11.39 3234:52.45,38.67,10.39 3244:51.74,39.26,11.18
pose prop:1 position 3254:50.99,39.76,11.82 3264:50.23,40.24,12.32 3273:49.54,40.67,12.65 3283:48.77,41.15,12.89 3294:47.93,41.67,12.99
pose prop:1 position 3305:47.09,42.2,12.92 3316:46.25,42.72,12.69 3454:35.72,49.37,9.23 3468:34.66,50.06,8.88 3471:34.34,50.06,9.18
pose prop:1 position 3477:33.7,49.9,9.72 3484:33.05,49.91,10.28 3493:32.24,50.04,10.9 3503:31.35,50.22,11.46 3514:30.37,50.42,11.91
pose prop:1 position 3524:29.49,50.61,12.17 3534:28.6,50.79,12.3 3545:27.62,51,12.28 3555:26.74,51.18,12.11 3581:24.42,51.65,11.46
pose prop:1 position 3590:23.59,51.61,11.23 3601:22.59,51.41,10.96 3612:21.62,51.09,10.68 3622:20.75,50.75,10.43 3645:18.74,50.2,9.86
pose prop:1 position 3744:10.03,48.04,7.38 3753:9.24,47.82,8.18 3763:8.37,47.57,8.92 3774:7.41,47.31,9.57 3784:6.54,47.08,10.01
pose prop:1 position 3794:5.67,46.84,10.31 3804:4.79,46.61,10.47 3814:3.92,46.37,10.5 3825:2.96,46.11,10.37 3993:-11.69,42.12,6.17
pose prop:1 position 3994:-11.68,42.13,5.98 3997:-11.46,41.83,6.3 4002:-11.03,41.14,6.82 4008:-10.39,40.27,7.43 4018:-9.42,39.3,8.58
pose prop:1 position 4028:-8.46,38.34,9.6 4039:-7.4,37.27,10.56 4050:-6.34,36.21,11.35 4061:-5.28,35.15,11.97 4072:-4.22,34.09,12.42
pose prop:1 position 4082:-3.26,33.13,12.69 4093:-2.2,32.06,12.82 4103:-1.23,31.1,12.79 4113:-0.27,30.13,12.63 4124:0.79,29.07,12.29
pose prop:1 position 4135:1.85,28.01,11.78 4146:2.91,26.95,11.1 4156:3.87,25.98,10.34 4167:4.93,24.92,9.34 4171:5.32,24.54,8.93
pose prop:1 position 4183:5.4,24.39,8.96 4206:5.4,24.35,8.94
pose prop:0 turn 0:1,0,0,0 661:1,0,0,0 676:0.986,0,0,-0.167 699:0.852,0,0,-0.523 719:0.638,0,0,-0.77 742:0.567,0,0,-0.823
pose prop:0 turn 919:0.58,0,0,-0.815 939:0.777,0,0,-0.629 964:0.969,0,0,-0.249 976:0.997,0,0,-0.083 999:1,0,0,-0.014
pose prop:0 turn 1400:1,0,0,-0.026 1423:0.995,0,0,-0.096 1436:0.995,0,0,-0.096 1453:0.999,0,0,-0.038 1487:1,0,0,0.017
pose prop:0 turn 1534:1,0,0,0.001 1578:0.999,0,0,-0.042 1594:0.999,0,0,-0.042 1623:0.998,0,0,0.067 1700:0.998,0,0,0.068
pose prop:0 turn 1714:0.978,0,0,0.206 1755:0.968,0,0,0.251 1768:0.968,0,0,0.251 1814:0.964,0,0,0.265 1828:0.928,0,0,0.372
pose prop:0 turn 1945:0.917,0,0,0.4 1964:0.951,0,0,0.309 1995:0.95,0,0,0.312 2023:0.786,0,0,0.619 2054:0.733,0,0,0.68
pose prop:0 turn 2262:0.683,0,0,0.73 2311:0.628,0,0,0.778 2357:0.619,0,0,0.785 2377:0.544,0,0,0.839 2464:0.392,0,0,0.92
pose prop:0 turn 2465:1,0,0,0 4851:1,0,0,0 4863:0.99,0,0,0.144 4875:0.895,0,0,0.446 4887:0.659,0,0,0.752 4898:0.333,0,0,0.943
pose prop:0 turn 4907:0.105,0,0,0.994 4920:-0.038,0,0,0.999 4946:-0.162,0,0,0.987 4957:-0.186,0,0,0.983 4968:-0.266,0,0,0.964
pose prop:0 turn 4989:-0.168,0,0,0.986 5034:0.212,0,0,0.977 5046:0.496,0,0,0.868 5057:0.761,0,0,0.649 5068:0.942,0,0,0.337
pose prop:0 turn 5078:0.983,0,0,0.184 5096:0.992,0,0,0.126 5112:0.995,0,0,0.104 5126:0.999,0,0,-0.041 5137:0.959,0,0,-0.282
pose prop:0 turn 5149:0.763,0,0,-0.646 5158:0.634,0,0,-0.773 5178:0.552,0,0,-0.834 5220:0.552,0,0,-0.834 5236:0.762,0,0,-0.647
pose prop:0 turn 5252:0.785,0,0,-0.62 5271:0.699,0,0,-0.715 5287:0.526,0,0,-0.851 5299:0.232,0,0,-0.973 5311:-0.144,0,0,-0.99
pose prop:0 turn 5322:-0.465,0,0,-0.886 5334:-0.775,0,0,-0.632 5344:-0.925,0,0,-0.381 5357:-0.973,0,0,-0.229 5394:-0.993,0,0,-0.121
pose prop:1 turn 0:1,0,0,0 2920:1,0,0,0 2928:0.992,0,0,0.125 2941:0.901,0,0,0.435 2954:0.827,0,0,0.562 2980:0.759,0,0,0.651
pose prop:1 turn 3174:0.759,0,0,0.651 3216:0.818,0,0,0.575 3300:0.85,0,0,0.528 3469:0.846,0,0,0.533 3485:0.767,0,0,0.641
pose prop:1 turn 3591:0.722,0,0,0.692 3635:0.586,0,0,0.81 3995:0.557,0,0,0.83 4003:0.434,0,0,0.901 4017:0.051,0,0,0.999
pose prop:1 turn 4030:-0.326,0,0,0.945 4044:-0.678,0,0,0.735 4058:-0.916,0,0,0.401 4071:-1,0,0,0.029 4084:-0.938,0,0,-0.347
pose prop:1 turn 4098:-0.72,0,0,-0.694 4112:-0.381,0,0,-0.925 4125:-0.008,0,0,-1 4138:0.367,0,0,-0.93 4152:0.709,0,0,-0.705
pose prop:1 turn 4166:0.933,0,0,-0.361 4173:0.983,0.002,0.01,-0.185 4188:0.999,0,0.029,-0.02 4204:1,0,0,0.005
pose prop:0 held 0:0 660:0 661:1 2270:1 2271:0 2300:0 2301:1 2436:1 2437:0 4849:0 4850:1
pose prop:1 held 0:0 2917:0 2918:1 4008:1 4009:0
pose prop:0 pinned 0:0 2464:0 2465:1 4849:1 4850:0
pose prop:1 pinned 0:0 4204:0 4205:1
pose rider stomping 0:0 499:0 500:1 501:0 3992:0 3993:1 3994:0 4942:0 4943:1 4955:1 4956:0 5163:0 5164:1 5165:1 5166:0
pose mover:1 absent 0:0 760:0 761:1 1240:1 1241:0
pose mover:2 absent 0:0 915:0 916:1 1395:1 1396:0
pose mover:4 absent 0:0 1530:0 1531:1 1890:1 1891:0
pose mover:9 absent 0:0 4945:0 4946:1
pose mover:1 fuse 0:0 759:0 760:1 761:480 1241:0
pose mover:2 fuse 0:0 914:0 915:1 916:480 1396:0
pose mover:4 fuse 0:0 1529:0 1530:1 1531:360 1891:0
pose trigger:3 hold 0:0 5053:0 5054:180 5117:117 5118:0 5248:0 5249:180 5274:155 5275:0 5327:0 5328:180 5394:114
check all 0 rpivJeFjIi+$/wQVN$UQ$pm+X;inR;ao+tSeaKx;kK/P/RD+y?pYVCRSn$cX*FXmF*YE@ylQZ*KxSWcsAll@lg$iKW&eabJ?Zdv?yGRMpAnBTN/!.%ijOl/a
check all 40 */uB-NcmzMVbxlyCzFNCPKcqQBywdv%@buLnVZpurXFu?pgg$Z/$NE%$/BII/Bl+WzCoDTCXUOuyZq@nV+.AMEPXXdfe-hzLzTquxYlj+ms*zQK;COMoE?mh
check all 80 zSaBHn/-bHpklck$$r*PRI-OPkhIh*cieYZGDtJUe@$fIzyIstPVo*UT&P&mrAhSFHdGinOhZTG@BDTrOIdX-ojU;Wa;kE+zZ/hePhJqacEEMYiN;Lid/uGa
check all 120 mfSMB?Q.UpVAQQ;hARTSLXulkrZDc*aoxTJX&kFzJS+UJiQWY.j@Zx?Bwj;k/$v+peXvxDD%m?W&Ezf+DclMrplEi;oZFOvehjvqfPiM?dIxNrO$?YkQqvAb
check all 160 xlp$ITFqPSgeCC?JLt.s*&zoFdmid!cjudq+b-PSVk?I*J/PnpaUc!yHMwMJp@L$CgBNKYNK$tV.yWQQdz$!HQ*Y+IaZRB&&*FihBcGeXFptzM.?BYCBirVv
check all 200 MCkWdWQUJBolRygQo?dMFCR%SdtVTHE*?V+UcfpHovmxoP-rpU-Ks?Vr-F$who;geD-MEpoiEDShg;loCIMCA@jKJv@/Hbii$wqtW+%HTqIYwK&kTJnxftn$
check all 240 HJ?jxYX!mOrKbsOXrSbRIjBDaepjkUQdJDpbZCJ-aPGgqNHxn?HrgFclwKGEgJ.vXhHwdV&.X$.KTX*VE.!&uTkMV%.vkZmrbcyzP$CDWSeGOwqWhloA@eil
check all 280 hJNsJKrAmNW?rvy!!nFByougrVOdQEv.kNYZrAls!LCdSeRey!C/oPcDLJkoF*Giqz$nVN?NtUGLzsoo?SNV*HNckCu.lHIGr$YKrwd@QC.B%QIHw*GzXP&s
check all 320 jfmYrX/;pCbN*L/gWQpoipWIE;waB.uuAzlAC.s&DFiA-GaQTwafrjxL@WgyacC/&GMO.xSDkgfEJPu?O@javFeaZstvVL&GzATQms?s+kIvT&TJqUfG/pWG
check all 360 @Jv/kb*l.Keq.D%oWg@sea;!kX+!YIvKfe&.PGtxGPOiES*@vPZIWtSQREfIphNt?Cy/oFuBEN$@;awxmjFp!UT?LZAZKz&JlDxJKqx*pzTtM@X%!y+mkyU@
check all 400 xCJSwNz-aAIeG&KcUX-!QUMtz*HJEp$iXqI$MtfLONHORIqr;kGHsDRfw+xq$Xsg;bQLOvV!HWij&c;ZmwQ-VrP;Hliksem$M-@vfte-piV&ItARyhnSGQjc
check all 440 VXBzh-vha?Byqeny$gdz!.!xIU%eSI;F.qVbf.?$JUTuPBsm$?ZXR&hpdtHK%W-wi/$gpLnhG-&+WDMBSXQi@LnqLBJd.GRJPgg-eEHi.VurftG;j!uC+Ghm
check all 480 @tgzalrbbHnu%.a-kWszOGc*CoRjMtdhH//qtFgxwzFN/gaKydkRLwLqKb&mdS%ngK*Rn!BBsykalKTesmbAGI.@nRzH!@CcCQzWVbTlkhFBt%a$nI-.h/Yu
check all 520 /..nM/KujpzJr.;xhesI@WbPyBGFbznq@kFAaO&UVpV!;G@OC!udmmFbCJk-bVubpz-ua;bgEIjm!QR*sRLKVLl&mJgZSlW@G/ZDUR;l;RN-?u/Mrm&dF%h?
check all 560 Bbz!Iyejqaqz+!+UPBO!yG$&GInPEUvTRJnBvvmWRpFb*A$SWaMNrWpM%z+u;/ROa/TBwx;sRvf%ctc%KB?Z/ZoW/ookWElqM?twzZJVTwZUaysFx;ujH?SU
check all 600 -JUfU!/lznhoe;+r.-KIkce$?!gh-BUXQL!LYabE-nFKI@*bMzF-t!%F-Enndx%lOF*FXT$BspCTkxweblNqMf$r;emVv@AIfQB.e?&aFDlEn-iaCw!WJvg!
check all 640 dd-EMs-UqDqsI+!cBznkdUjdx-fwpotzZ!ZzjYIrgum!TaJfqkObmsewF;fFHr+.BluG@ovCVrS/Sa-bEQBhfW$ELImcELJbuU@HzH*EglzwJKQHkKyvpTLF
check all 680 GnYgeIpoE!Uk-tDxLe$+KGUyJSzox+iWWeawgVHYHAosbonlDDWxtVgtReRynNs&ei/zseuikpiR+-/G$vzA@%AZzNlCfofgYzlR@eg.eNF!DZDSvMvB?Wbx
check all 720 KCsbHX!zLo*kvSeUYe+!mg$Xd/MpXupF-dVxWnn/JP$JHfO$ku/FJzy@EsEh-NKhZiMDcxHIj/tFD@o*rTv/aLeCMeF/z@yCgt?dgsORqpwAiUiokom;c@Ge
check all 760 PZgwrWlAnIcEz*P!uEwOZWcXaL*skG?bnBxJatcDVBBb!EFOQB/rQzAvDrnxxaTVvgCONFqNyIwbubkiKI;EnxHlwbKgqFosfzjjdX.IAroUzdj$wjDcopKv
check all 800 IBPbycX&ykWLAuTwnUCWtwDQ$JrgUj-EHW.rSSMkj$tMcrhopujSqZMgK/*Qs.-lkDr-OE@-NQ%LRlAZnv&AvMGH%fxOeeSY$wqOBR&?c;rdmkU/iAPuNZ%m
check all 840 OqBOz+kdnUaVbTCA@?XVQXUECrN@jJBg!h$t%ckv.kTecwylxsdPgcdkBspPTk+gvJQ%txhyy-IRwHJrQLRhskz?xOcLA!ZTzmae$;L?%FYupE*rSBx+uCbk
check all 880 @WQP?J%pJzbLEOVpWQuTYc&RWiki.jWMoYvtZQoboP/YsPNnsswRHwBz$.gi/cPxIGbTe.B&Lu/h.SsVjxObNxYQf?YVVC$rd-R/ybFYFJ;B.TIXPTdCzSBy
check all 920 .QUW?sKYNrvjNw?;vD&JzDf%Wj&quhbWrW@a/BtHvv-Z!wKQkMljDvSrZdFTG&%NMyRawhbbNWBcsnYocX.WuGz+j;kEpv*.FjkAOGi.fR.m%vub$x*?fGoE
check all 960 %x*BxGUIjhA?WDRCxJWqUeiDf!+IjAOXQj$IX@hvGZ$?!j?cJkc*&*eK+;vPX*;%ivpBeew+;aYXd/.BmIQxBfAN;mnEUYHE;Q&DURloogm.wfDNEctUdNT+
check all 1000 -zr/TMVlxVuBsrR*ih/nd+TECZ?TKwMawqZfC+ly/Zs+%hKEvNMMhN!kvFn$QXnic@aVccKhRTgcdM/pwiFuQEoxmYhB+&Nbl%lAr/tzEvw%CIZU;.EVMCuQ
check all 1040 XlQ-uVpkJRsi*giGiFUs+NjGwHfPRIP?/.PJB*x*NyqwXV+XyC%qjYupdJg!!xCR&X@-gCRaOVDfgOzAGP!-*WXtManKaOMTguyoVbZc-/;UqGDpY.mZPJLi
check all 1080 obZCm!qnbCRR*WSDcqwjwCU/Xqr+xGDsA*cG;R?hUKFHsWsQMUr!yyU+YyViQPfjlhajbWfpZyDCIWC?OpE/lMbeiKDj*d*che$npHwx%&HPI*Wa&IrPyrf$
check all 1120 anZRNF@L@mQSZdK%%epxg@K?%%gq;Wf&*rTRZtXysGxBmv?/O-jValjGdBFUAoCvv%cRDdoyTeVSrKgIcKwXddMKKP%qZOUr!FuNgj/OtEsdt-yLxYoZXDkj
check all 1160 UUUysSmoahBuj-Xw*o$wuiawJ-iqeQugE&u;khuzOXdlL?VObxO-ZG&rwWhmMSxc*aTQRv@FVMdiJHFnLQK@+FCgR%fG?Q%cW&-yh?uKlceA&vVSnsf$jSS*
check all 1200 pM$MLvIhPBteMk!I.nGDADUuieIZBGqLJDVkz$rsGjcvccrCQVk-S*%Ub-Bj@TdQEGOw;wDq.BK?k+Db?R%XeJh@!eMiOx/m-jGVz%W%GtFV!qawe@fwwXJF
check all 1240 L!DDD?lm?qt!tPM*vOMD.vKysF$bi-EdgxIGhL@p+Uut&L$RuoW*@R/ss?PFcFwJff&mPwJIyEVbLcuPFAzL*vTn-x.u$qVx%.l!t?JEHQPeH%FLjO.Zy/tz
check all 1280 zSMoTbfEE?VVx+ZgcVz&QsrQIu.uyli*qBkH@aXAiY+xi&?pu$ExMSPd?NPo%GHcVAVOIhSXgkm?TcNEOpkGXuDGCVEY-!+aIivGzYOJ;bZbRwjJeQiZUL!q
check all 1320 @@dragYI!nJPR-&zabDVj!dEbBzRH;?KIFpxj;TRrJUbKhoB!s?WY-YOd?ElqYqlVQ*.eRaT%H%nX%bqtKgJBA%%TWzTinkrv.x$Ej+Wep?mwK@oXRPKt*UT
check all 1360 xtOZVS&!Y!N%!olqSLxvbC/ZWqc+;ZBM&?iWFE%ddV?iDV;yMLCpntxB@$YR;n.?i.%kE$!+-pDSt/.HL!CFtbT-xcECq-a+bac.WSj*T&wfICqIolf*ptzy
check all 1400 itahPc//adMp&?r$xuMflyRftkS?D$r-QybRJ$EvvsdnFaJRdFCo&Zas&IELdKUP?bjQuj*nvhJytMQjRYv;na%?/&ahO?ISyDbqNwqDCS?Z!pbTblq@L%UO
check all 1440 %BSRic.qs*;V!U&Gl$MiO-kEA/t$MLa+qNqkT+ihgcxV%hDWQvMmBT@Rc$tD/Si@gW%Rp;.ut*rUiqsW!A;Y-kGWuv+rHmTCqsltTKS.QnLg%@OWD*NEJv&%
check all 1480 D&oqavKRlz@ROuadvtbxUFr@g!TWEacRe!V!TzrOJjagaedEeJVyk!.iTNR&*JtPTL?OapV-.!dHVoKtENcZSGWArpZjBVasEmm!aS%qWsfVn;Un-sYlAfer
check all 1520 %bXQM/eHdfRAYNBGAxmPgbD%pt/mDv.s*.fi?ps+j?ANvac/@D@l$sdhWcxMvSJ*XT*VfnmHlprZAE+AZpo+suHy%BZBcDDyGgPnjfkoyyGpnyfk!Y.kGhiX
check all 1560 yVyeskbAZ&WBNdqfz+r!HEKXe%yUGNEQj%cwJ$mgeXix&!eeGbIYrLUk*ScECeiOiADhY?DX?e+%wO@ZMCWl.ZuJYSsrlZhbr&.z/eyj-dh%HlKY/a&LrGFD
check all 1600 eyGToKBFz-ukncI;guyP?acXxwwpsVqreAranujmk+iiyiy@dIBfoldK$nQR*b/tzKBWrLOzY?mLr.AX.@bAi$$Yy+DmkPlg%jrvYu@!CB*EGIYrXIrBFDzU
check all 1640 hEEP$KG?rzEKvkCgDsKwxN;pEfR&?GWD&-fuZx%HIduRMp?ld*ldECVKnY@Z*tsZi?QqA*-zxtGvxQtUu-pVRGDpMR&ko&ndCw%x/CdI?fBhCFXpMhFnqspL
check all 1680 HAh+V!;hcNthdjxNOjJAS+nJ/BdDhCQg;YrbDP+axAIFuv$Bk@e?dfkKF%xvSuA+%WMEz?MGC.-N.y@uw$/gdowjguqBi&SKVq/tIygRkYcJVbFwElWZs-rl
check all 1720 EzvsBF%bko%U.ZUp-J.oHZcMFmuJo@%P-ri!/vdsRdGPijkvhKtGng/a*Pn?PQmyYKbFZIjicV/nRTtrKkHqyC.;e&$bZkXO%pTWIeTgCGVDJoMbtlm%zKiO
check all 1760 QIMmSaJxOwC.Ie%TljNWcvOvnLhVGyVX;yd//;tlez;I@q$CkmG+x!+?OBJO+NoqwaGWzUmxOX@*fqrNybMVDREWrtDMfw.QWnr-sW$cvWDtw;ZaEsUadzMK
check all 1800 Pp/--%HhTisQPqaPgxC/Rfmw+j-.KopGpL+gGfLOmNBwwwLdeXjQG-ziNWMwpG;Xe.y?clsmtUy;XiA.Z/Lh!QR.dh?Ouqe?sCYiojRV!&!axBD;tIVtAwg*
check all 1840 &lOSL.!tbp*$YTcthN+BK/t-GzDiUdkcIzfefj*g.?+!kO?sJn@W-pZ$aq?dPYUFwyr+ZNftZTedDQn@RGxMvozjT%fDIz@aX@;FHnDIzFqn.G$bx;?$X-jq
check all 1880 Lme;Aq&iY++ojXibpgse@&e$d@-pvTBBNnzd$jjpvdeZ.idCMtOu!k@-WeEimEq/NlfwTpmHpM;Rsegmgr;ULHXLrzGlo%&CaWJCj@b!uvqP-sRGhCo&jisN
check all 1920 kx;Gwou-clbcXmgA+-c!z-IcCLGINhxoAS$oJ%J!XpIQ&yQcazjS-g.V?zHus;%%%E@p%sb?/k$;*-FMZc+?fkbpQ&OvOSwH%KBXU!urypIkkJEW?!yr-NqA
check all 1960 CoHOc/MrwqxSP/.WcU!Ub%-&FggC+Tj.KRHEkcDXyjyi&pfaO;kW&PRBSMDZS*.rpb$PdAV*HdHoiFykBDRqHC/Z/yIo/rW+YO+hXHXB@YxxF&.oSFGS.fOJ
check all 2000 hDLaBz-HZPahUsUDCKQaiX;qRmX@HwTCyU%m;Kg*HICRPsLvGX&L%nxsGy?xGiYUd.;ycRa?UnVlZytwkEgzQi@v$c?;aOyquSnTpmIFDdXIlYs@@Inq&esA
check all 2040 IDF@lgx$dvP/azRMJXVLQ?vk$g-%c-As$nUy-uiH+xAlZPYKKgK+uSDNKtGC$shoH&/rt-ET?XtAJ%caINK*tlBAanNSqvySPtL@vPco-niXqnZU?.WPBgwt
check all 2080 PN@cjy$UjUnyQmZA$faxTMGdVUK-&+SGB.wBbcCfdOEEO$hP+!AnHIzLvMKuRB*;AQTx$iAWxWsDjEt/sBhDUHvsWSQDSuuoR-pwtiW-KyX.CkgXLeV/m;uX
check all 2120 HTAYVNk;NUeKiJsDhBGoNs!D*GqRvs$mYEZBazFUBpShInT-hKKgVAGYcUm?Kix@g.G+.pqh-IDgUbJwEfGOgkn*RCGo/L+A?zzl$O!xP?kScyCHoT%WdV%h
check all 2160 bvyvCcPKRib.eeFjUGYPD&nFfM;A@HdyXrXN&AueyQG;chOTUAlaHGnHiXe%@JjjcisaRcX&lgpVkunN;m@fagiZ/@fPbbvBkx;aEgPESymXS%+VyjudMYEF
check all 2200 XfATBpBR.IrmQ.iy*MDgYSvp/KeobblTZAFcHROMgYaAD.?+Wn.SdSjC+SB-KczehO%CDU!vWsyDfvNnfT-KmfviC$ZZgZwM*UwK/w+vl.a+NTWEwW$JIweq
check all 2240 iA&XMx+o!H?f?qgSp?$?p/kRCBhfIonaZF.SVoE%q@K$nHELJgR@iCATeScYitHbV/Jy.tQihkn;KY/kEm!hf$vM@MS%DtlT@T!ovdYQSsEmPJzPqHXFntDs
check all 2280 tFMFXqIVmf+HxtsbkEJrRr;?bbM*AZfSfK&-LE/-mvOQ/FL!a$wn@xoh!jhyb/haF+!uBW+/@+TbIjxwpkYSfTrBYl@ZL$cpOa*f?DuRpywxqbPwhTcTtp&Y
check all 2320 tfNQpgmJftp+BOsbdMlmXRr@ywH//TAg?hXVN-WdNX*oY;fnDwXCBSpVxLIghoQcKK;VUSzoGzEqzliJZUCN!AW@k+;FrK.sAGa%iT+pX/kx%BmDF%QJ/pdU
check all 2360 vuJFqgQOu!UMyd&*wbXyvuXillu?FmCVmQWRPlbTxZvyO@xMG?DKX;BDYENga%x$$+*TDrKBp/**b*oryMBnWEbXHrmgL-?olABP+py&bDb.mW-%&d.DS&BE
check all 2400 NbEKrBz@fyru-p!&E.v/yToW&;rY?whD.Chq&ZZsQGa!P+pTHCV+LCfYqcyxMITXFtGWiYoeACZA$-uN%Nhzm+K&/y&QqfGXVn%.DGZHbS-GohGopJ&*SSr!
check all 2440 EtuE$gr%&@Ud&LYDWtPXpHpiClgt*dDtdXYcdpB$?ANIjGc@rJcQiNStDWdrYyF.I@B$UvN@IcuvnlQu-TmAQR/hMxA+BWbJRisacbAaHOVJNSwRFEN;TXyj
check all 2480 EyDWUO@XcvPnIYf!%BcBozFGPPFblrgL&;xQ+JlA?HVcHZ.keGtX!GzM/&DmMPYnbagOfPDgL*$oIa;+z&ooRkL*OKMneLKXtnrRVyhGiBxPtYdR-nPXMa@a
check all 2520 p;xe.S$wAtKRpmmPrBsE?UhNWyU@brM-S-Ftczvz%!NPptD/.mDzsc+dC/%?e!tYYkxCdVqPLkJ+!*mTDfh.UMMu*LP/c@?mK;&Qva?Xy/qRi&heQhFMi/F$
check all 2560 BjSTnQD+-&@utwRFcehoFbX+&EHSDr;gZY+oDGokyp@htpRxGBZFd+jxrWsoyM/+Bo!RiD%+CcFxGrPVOyToNrzCqqeXIBKB%HGBY/jUw&wrZ.X$deuQE/S*
check all 2600 T%tKII/*gKgZWmAOXF+nZXSsrBbTJc%Hg;qLvQc;-*Bj!INh*$gk$d!o-SGj-F@b@+gaRkj@c*acgg&O@IgmDtTvMjeDZCr$&lTTIAmqb-$tGI%GsDuXt?.K
check all 2640 XZjg@$!FI&TNfRsG.nRAcQHdl!tYv!HyVBn+-SQm/$p&FT+*O!&@/kHqvTv%eqZMdAlnlNL;W.bvzT.Lpqxq-.JEpgLINym$oDym@t.Ti?YudKtJOjUhARjx
check all 2680 P$dlHdYX-q!XA+uDaLKIzS&@/xIEo-rM&kEmbMOo@qR?URKp/.tmw-ijFLZPZ!tQMYWGym?r$xWJht.ZuLk*ZnBk;;ueeVaxvgNPsuSmi;oB%VgFxB;SryX.
check all 2720 PHADTREg*E$rGJjW@MS%mcvZm$f?-JPd$XNrYIl?f.A@vvahfrIa*Cln+Kaqj.??xMthBIaC&?OfyExWZ-M;;&agSRK?;TyTDgb@YzCvrdF-SnXV!dAvM$lQ
check all 2760 xRKZV+nHtiweJB!Vv&N/ZWoxlzIci;w/m..OHWP/&egB!iAuNjwfjbl@b&@bPmKg+kAvz%-*+DdcTZK/pYnqUgqjcvRFncdNjVWlIsNZUJ!zOhPcMehXSV@P
check all 2800 laYgKlvPHbO/EUmFuEKyrt!aHxrPAfC+dxP$gQFYs-I?*$%AdJco+MDgdsMs.TWXtQHplB?Zi%N$JzieuROBchDlKPGcpd?@Jp?oWjyXe;SDB&m$BIM*swu;
check all 2840 -ZllFyikdKOFB;geXkWN*fPSz!.cudinuWEEYy%VCmjOvLxrGmASCvuUChpwMRcDavIHFWKOUsE$r;!kR?JXfKutUfWf?js%bZToErfoax/;fH?aDeelP-BX
check all 2880 ;/NkKsMyVrFYnfOnK;rETE*bBLqpBzmogLDmXnnBVKxHL-W-ZX/I@**GRbGTbFWl+rDJRCwd$*zLgZVWd%jcZb*qLLfvflVeO%%!D.qmFJLl+UFGbXF%$fFo
check all 2920 V!ngCcdX/w*KkJSadQpbacrTnIv*KrZQO/tPlRPjHucETW%JmgVZj!$i.kOOmUZK%oMfW+dclNOymEdhrbD*JDrayA-f+qbm!%M.S%Ot-ToN@VUgiZJoH*Lf
check all 2960 *Xg*Ckh%mQmpW$jaPYOGeqONFnLO&u+hTQ@BLxFxk-fAEOSdovQh*$$PDXjNE$+FUJKO.YJFaudXpWSTqQN+z;rVkEDx?B/cmd&fn*IXI;JjzVtMzhnWLsgm
check all 3000 $mkabfZZAKxRdLdpCyPRqUxZpqsOnu!QtAsBlEjaYdF%esNKDx;VI*w;P$y?Oe!VKjq?+l/nEHVmib$Odcqu.XaBNcWRKD?.BjkFUbSnMcdcHG%eyswombth
check all 3040 $csfw!rAoUxW@CgmXK%WE@LCWHOr%Clm*t.CM%DAJg;bASoT/mmiSz!iEf-BbhJuzGzVvcBsz?imcdJORsToHiUrrL$bcC&FM;BDU/fsR.w.qsl+BCrnEExR
check all 3080 !fd;mllWSosfH@!mpDPLkKOR*R@KoT&KuZjFhnjwZRSsnlwyyU/REmtke-CsVqnP-fT+OAg**kcrRYmXUfw.YIq!HglTb*SWdNB*Wy?jDhQ?VTwZkeJvgO%I
check all 3120 G;wPumRQvNNmq+pqae.O.BD+zSd!p@+-hEpeUmkHow-o-*ofKKNw-YCYQ@p@TT+gp+junPVpJcZL-$+ebtifVKu$%B&tBo$auW*RASTl$wMxTnQwfGB;oOyi
check all 3160 XQRyQ@VaDggSVChfuQdvPOgDdDaXaTQonPus-M/K.jOiSYOYwuAUyjlOSYHxXbJctxMkGOftIMwziB*@*mjWS*Qh*UqHcfn?NlbqKcEwkkY%SA/yr*bVtAG-
check all 3200 JrMVfUgqg-y?kLDkrDu;JfkKpU%huY?K/mJuFZo-Hap/RHB+H+mCyFbYIFwJoSZNV-vEgLVNYfq!FxH*ygEZ.RJWHFt&axXYdDXZPFLiXHD?Hd+/?JcAWxp!
check all 3240 BOy@xlz*vjvRbILWWTsDJLiIzgnqenr-@CRXC!akcwsVnmGZFT?wvLfAWnR%&WKLyn$&qEiNugDiv*Vz-oM+?wa&Ge;$ysViy.JN*eZW%wkc/LrjcPclio&Q
check all 3280 EiwIksHPdl!jlXnvBIkloMRixq;pA!.iQOiNMopdN@FoAlortLc!I@hxqIuBHr-WBJzRoWxdlC$!TOsnSYKYD&AaberMap@%hUhY*oToLy@tsfE!CAWbT/NH
check all 3320 DI%JT@RtTZ*.tpiJQzu%N%*VDtZ*mYV*pPVUHpXqhQNVJiO?CMb%i$pFrJ;onV-G$cQvETd*!jlKvcnsnaHSAxjdbTCCSTd-KraWpUVpL%WuwZpy&Y?wOl.y
check all 3360 KMfe@B@CWLT!GtRH.utuCaNTfUNCmhUNApkOi;a;jFTQlh!zs%rCf?nyGNu+FPhCQzc.NvOtpRqk-*BRncQJZ?aJeMzyYtF*TxajSp@mkntR@pDfrwgspVNy
check all 3400 .Yc;SLV!UzvgJhULfrgTtIb;QbpSFEtolXMT+OezTMmQLBAjLXZecO@macyP%MXo*D+!vgLll$$lox/CrH/CRb%VFxfrpRlDwzvqZ!yZZ?OE&gePI%lHXQff
check all 3440 %TnbkQRcqZhFbN/x/w!!xiNzHKYimgXib*LVicmLcdZCZQD&rDbimuUO+$*USPsE+q+kx&XRvbsSCIw*uvQw!!G&.fRTwmZ-!kwuq%QM/hBCVXrqLKekKLg%
check all 3480 NpHp+X&tOTjRXDhew-cFbB/HuEyuF$mf!v@.-T!HU!aDWT+kLrWmA/lV/a*eCavP*F++xTZ%SWARPybsDi+OYpqi;MzaHdIQEZxhzheJWinuzjp!s!jYimm+
check all 3520 g;/TWuc$iADfjuApE/iFV/Qdsb%T.guMPRocLrSVYqr/MuvuJ?u-oEVdNGvftMc@qEmLz?njjQjOHjmrz&Qyqk&L&mzXshmzdXpAHcA!r%EdCecZoF&EOYLY
check all 3560 jv!ZmVb%ofDZIYxLmYQXpCq%uHOsPyTEyenBbgCh;UTyp?GlgiFBG;yGvZgaHbEIJ*a;muvTRskWwhgXkDJnUl!;ukAPwvYz!DS/c-ytqQrSY*-Sg*N*v-BD
check all 3600 v&*nJFAyK%-Exf+kNo@OIdFA%$xMLXJrRCcS!qpNHDfQe/B@?s.wHrKNPDqCukJAJBj&v.$LxLkB!+/F@gTOOBEAj.*.goNxO+AJ$b!YpBDYPTc++S@G*FO+
check all 3640 eOQRIoNHyQz?TeYH@NHp.FupvV**XjOlu%cL;KybX+tcciR+?$@tjA@VKkLcs&r@GWUaUJri+boQ*H/eUBV&DlLPMr+w$wMGkUPVHs!hAqze-@&Bi%HfzS&!
check all 3680 $OxbGu*IRhAk!Tf;Y.z/fOQ%-U*PXEzhv@YTUsAdAsCkapAZVdF+!OD&QqWtH@FvRX*usLbp;@BMewJe$PaccbUvVoTvjl$oTaKWZYAqFbEshaeaMEERiOAj
check all 3720 nXKFP/r+Kjq-%pGZuFtC.J@kOuj&mhUDk.xL$UmFz-Z-XYE+gcZwXQWh*YutlxZRGQqe?QEIyTyIGQ*e%QLwO/XJ@/Y+C$bPB@TQzHvE;HUVXqfoFywmD$xN
check all 3760 ?pQZPSXH+BwJzQmX@;yGw.Ym.zIpCtTJqhIRqJfuQpnkEgxgrcBelrMt?n*StKy*gYS?zdOvcLmiNypIJNxiB@!XQzRszHQMmyuoYS/asm.U%Nd+cPK$?LNc
check all 3800 K+OWqboHJ.Hrv-AsA+lp;Iytmzu$rpPLWNs&uns!mwRBnh$K/h/*usf@Gf!ct+OapblTaRE@Jyz@zI-e--zNd&k/sHwn;PCI!oMScTY.$ipPKOK%lMqZRxc.
check all 3840 HP?h!K&I-dGEXAz*lnUbVPs+FHItmdUJT@rX@ZrcpsmjYpd+sw&ZRJHqCYMWNuYYGacTIJKhbFAh-mRn$qm!GbueWfeJ+SlzNoOg;-wBrStlgl/hzCpzf&Mr
check all 3880 Hg@lFrP&t*boMaoJ.sphsGk/VeLINUjrnEoNHZ$fRLP+WTlOPbzWCikf*EMye;ohWm-fglORkzpDeeYy&mLmv+qG/ojk*&-xJf$*RMYMrpcTJFOLM%dCO/Tf
check all 3920 Bv&YbTB@yltufpoMPhXFIAwJXGW@pMkSIEHCBqm/lz%FODEA%tKtMbK&VfIlQjrgIOWErAoITmN%fFLOhNF!$&T$gq+%suHycoJGx;CFK.m?meCqmps+GHsH
check all 3960 +?X+k*Z$VO$sPd&GS-FlDSPPdiMaLBa-b!*PGR+za*QdpCzgcnp?jlmytfVebi%ddCuAyJtaL-z@-Jl*N+Fj;kImYppUWGD?+k&%-bO$LXOaVS!yDUwowJNX
check all 4000 faXeX?bZoaOFkKbQt%iGMr?nDWsIkcdkPDUKb@wyaqYtKh!uNX@yba$rl?UGyPBE;pIufjI%RD+qQ.zeF/*EIGjXqRSZgVP$cLKZS@glDy-.SQv$CS.BOADF
check all 4040 zG/vAlNMRjaLdIscvh&sb!iEbN*sEwfEVFDJbFrToemFCcAh;xfgK.JpMQIwMBskp?FATq&PYbdEu!N-Np/eWkg+%?yEf&!n/GHbtyAveJ-L%jQ&r*SbHCq!
check all 4080 oInUij&%YuJbvGPD**SuST.se?BCFiDPc!eIVLQqlCyLhBTlqElPLUFkYQTkDSY+nsITdK%pW@-daU./BrXxXPZu/Yl?/OKxHjer/?NOifK$LUu+wfY%EGJQ
check all 4120 Hdf-*DCdmMCgsvgQ;OPoyiHLKAmhmb@UXsZFPy-+bAeE/d?TNTjGgm.;!TVbbnNpgUegK.iv%iHFegVVeRX@QYyyaz%rICTQEHmj$ddZ;$NqTUW$./HU.$AD
check all 4160 aTVBWJsB$goxWRwon*XrIJmWJ.agMdrqVl!ViP@Jy$G-Uvw.Sw$JBMSKadJGGvbihbTJUbtagDOSiQ;FU$%OernyVthDKzfJ@OfEwk$gyCIwgCnKuDSQbUez
check all 4200 %.%ApQTgdUKbvwwDNeoUL!NQ&aHeAeGJEQrYBKA/IRJIkxWkjwOJU!&TUpALK$w$@jo@xqdzSvSFdd.E/whdqVfrNm$gehy$!CGQwzD;XbqEQiqm;xlokm;V
check all 4240 SOrHdL?stKbUyDDWLYn//LTB.LthdnBfw;qgPp@!PuPOZ.+Ybmqwq.fdd/?-+V!;vAeqA%tap/c&jnqpSsUQsr-mo.ZjBMY@oCemjci-fV@@oKaJkjHQhFGP
check all 4280 PdkFwAt;fqWuZcZFxV%kVPjI*PIB$DxQLHCszbffDVI@g-Hct&uY/-qevlVT;RPcMJLB;mtCKG$Cq!T$yG;!CE$OFe*v+nXHart.y?pofqOMnOnr@rxPmqcB
check all 4320 CzUGDCsDOuBDZaI+XdDCgEW/+;MkrHvfgF/ccPrfK$MvJxkMr+ZDBWr&H%n@@XBSLNYESoOYN*AvdWT.kTR!-f+tvojQqNng$yZpxOmxnR*-sFU/Oqd.p*/$
check all 4360 *CC./W/!xp&Rzdu;teeOyCT%p-VIZvPzR.o*Z&**mPSAxCple?vBPBbLtUJAEmDeql?ojpdpJcueJ&iUrETaJDPxbtTEUaK*hqrqPPFY;bQV?/bgZ+DbDpbH
check all 4400 d!lDC*OA&&gyyQ%uU%TCrzYlFmMhblAWWwp%GnNWIBn!Xu?YC%yUDR-skHKJHX*DLHVnBvJg-Fwj@SVpZe/kjRQR&%HfrCgqIeJWp*qJP&RzfnfKFdrNkKaY
check all 4440 nkzk!$tpXOgcsRo;$htYpIR$CfwZmpfPDNqDaA;XJzkeeRU.brrYiOl/ttSEBVPzMTE!V-xUykqOZiSNyIntt%lanoImTu@qgK.AUfmPxkX*@VAzVTu-Dgr.
check all 4480 U-F%;C-soDLCd;ONF&!jAY+Ro-h!pSmKz.uQVCjlxvkuh?AvbzvWhg&HmTvu-;V!uOWSSEqwosi.TD@HnDSickxNxV/SdGQTKJC?atfKi!P.ceOE&Xbsq-f/
check all 4520 $.iZlss;ObGSUvG*l-i&u*mjPHFGfjudz/oiiofCm&-Cb&hVULtUOgPjV;Uef+mPeUyPrb!-XAHiEk%Ip&xt+?ByDX+VfhZh@pvaNEx/VNEknMsL!HgrKdBl
check all 4560 oaEqbUXlU-.$rLxV*E%SDR.kI/Jj?wt/a+lhr!?.LQ@TSx*h-krPBaLak?GQHAt;-tqFRrhUEDi;aHDz.?*wYbV.RPG-LET**xJO!r/@ruCQVjfwR%-GuuiP
check all 4600 WgtIQAKWCVxLjkqK+lSL*W-uFV.x;.elTAUTtQyvfK*FXsaTmQSM@Rw$ZmyXcK$s;bw@VMk?jTuJdPFLineydyNqF?.$@pJDIhXQTXl/QTd$jgPUi&RIPTQr
check all 4640 $fkbSyiXWu+oBhu&C@zYfvdUtCbBs?@FcNdKshOtePOhiYQ.mosv%Rg/EY*cg.&diKt+wJkZuSO!me??hgWiQl-gOPpWO;IAFmSKzIcFa$SX+CzyJxDIPyO+
check all 4680 UUD*%$cP&!/MNceXWJrrofLyJyPCCYVkPyfbfnUOoQyFQ%PwhzwUC@QgiknLh@*;rdPKc@B.miOn/FBLiV.rXjR$EZeazsWsTgCtxD&ENSoW@jNpbNKMlINx
check all 4720 yYX%weo/O-ZUV%q*YT&V.awqz@VxOXQ$gsgLOaOnVHjC+qS-nZxrc@k*sXBoy.H-l-x-CZb.-yHzhQvydhgien$*-DD+pcDJDDem;*&VmSgLLZtKQZZDpzf%
check all 4760 VH-SXCBBGUAOEixFwR&%vf/zc?Vw?zlGwdwjNvqpC@JBxkvpZRSYlyT&DxYLCGd.pRyoYE$eviEynbIDbep&eWSDxz;!smrxwzgEamYarh%%XoEKUdIzGihE
check all 4800 qg%yFFgWGuV+%oJIulcXlSfDGNaBHfEZnknOKUBABCL*XS+-q%bLFqCH?AJI?p!qB+hhG$CKfn?NbIMYIbDZFkEI/fdok+!wob@WTkFHMnyNvcjzgaTA;YDj
check all 4840 VXC&+pjGGQEOVGeY@nMFDR-MEJvhyb*Rq*@&JuEGtwZPqck/AoRm+HO;phZlW$CtQZPVSSJjCDo;ZYlf.vHTFbBWnFbEZ/kk/VREorMKxNFe!RKBN!rwqeOx
check all 4880 g-?jyl-SPxKWq+X!a?d;WoH.!qK?qiPnrXhBaNpGMWiVZFtfnGNiHy&ltod-bcfd!hOuUEupoFL-F%.MAufLvSu-mIEA*NDptST?zusb+wJBoDI$fjhS++Pg
check all 4920 IPgF@D!wAXZOhg-om;O$mvcY$V@?/MuIJJ!ychawJwsnYAOqNIK&cY?CYejFDsqm*eCPHglIgLcjSNco+TW/srgh$ghmKk!nXVHJsSIaHSuyPEjI!U+zLiuB
check all 4960 n.+HTDCgl-uYfVmg*wrAzkZYck$oa*hrLKOI&BYUKeIwYbeyujG?$pMpl-nt$jgNGXpOKye?aCky*RtOpE;pu*RhLCX/yuqPNvdoimbVfS/EwVD+h&MDvtBr
check all 5000 bDarqAcTzd-yk%EyfmECJAhTlSJscsr%jNNkygIKUUUf;ianyc/FSZThIcxjXEJ/*E!f@obC$rIpeUeCGOVpyrZZuQANRS;AgWm&njwDRevZmj&OwacPK?NM
check all 5040 c&kfD%n?FebumAt!cPKeVvzxZw;.K;wPIyP+PBuUIxVO;VtQRAizG$h.+EM!/jDlsQuHEdzG@g$lmBGfcydwkJzvF.kjxyl+j!M@J/+cZk/yghdjdqNsoa+B
check all 5080 aOqwneIUWO-FIGiex$!br/zneIjjpW;dje$x-nF?fmwX/wbpl.;yaViA+WhJwPElW-QiZcCqkDIHL/N?lXtzcRr;MQTXsOQqhOdCmAWHs;eJm&VinTo*-hLt
check all 5120 XFlsZTEXjsT+SJSJ!drdMG;U!zHJp@*LE*?jkE!lGd;vvm%ge.gwmNox&qYIGSrxxWK.a.VKmU.JbkaqjVk/I.jqhp?bmi-KS-qT%mwQNSaojiUwpIrPvCgl
check all 5160 CjMiP$Xjl.jDtAkiJkKNzFeuwunP.p&.-v%TbqfKJFugOC&I!GDmIKz;.W.OWmwitVossXqsDBfasSPzvqrUYNs-CXbKluFahouJVpMvUVwf.qmzj-lhWMwA
check all 5200 Yu+acCa;;K$mqZE$$dj*ecWngvrDz!kPgk;RZIxigD-O;@VvFb@hsJ-nCwkCsBWmDfH+%ownlGves&/!StTbG+B*IhrmW@%dsv+mzuZoxqqFQ%rtBV+c%Wmh
check all 5240 /t&k@oEp&ycN-LQ?mGkCxbHPGCZoSAYr+g;sAjh-W-ISpv.s;Y$CCWr$dJykHGAei*Wj/jZBF?SE@+IcS+OtPZMJQTRJcyGTGKqpn/BZct%-ZOpKjahXNVn;
check all 5280 ZGdydU?gFsyW-Fs.otVvsknioNetDKZKUKvI$Za?btuMWFtG;aco?b.p%v;*nZ+vuAC%rl;uN@BHzcWgo&+Knmf$!IqLFIPm;Z$.ZZlWN+GZgFSDzqvpA$f-
check all 5320 O-ztWgIsTP/KLoWH*TAn/lMBHRGhFqyDZXdEo+GkT$&@CXkovemB-DWvLxnctXMxsTFPhcTH/j;LnQ-lkeCkca%wzVIj-rf*rI?cxkFiqlEC/T/qcXfsA-mn
check all 5360 %&TtmXAtkcPX@;RminXSdDabFh@;gfH*ssT@HM%Jrh@.kNw?kdEZDvozxD?eLRMJj?mGXyRSRrnj&bNwjrcBAKUUKZsc@mWRqEoIqb&$L
check input 0 qxS15lrd3D3O3Gdf1-19k3v3u3F3q3U3s3$2gl3d7U7+3x3!3C3;3%3n&34P3&31P3&4qo3y7%50/-3B3-31&3-3g3v3S3cL3;1BVT3G3+3O7N7p3Y3&3p3e
check input 395 v3k3M9g2pd40n3d27n3d3n1K-o3d3i3e7L63U3L23U3L19U3L3+3P3o3c1NzG1f*3?3b3p3i3w3D3V3O3-3Z3j1i1?3&15*3&3S3&3j8*1F.3%99t2m%3&3%
check input 881 &3%3&3;3&3%3Z7s1SJ3I3.3;3F3b3q3/3a3b3Q3h3c3K7q3K7q3K7q3K7q3K3F3K19z2g3K3A3O3K19Y3K5q5K15Y3K11Y3K5q5K11M3K7Y3K11Y1q1A3K7M
check input 1207 K2hG3k3G11N3G1O1a3G15e3G3e3G3N8m1V;3F3K23O27q3W3q7A7f3K3H9z1Ay4*EOM22*3@3Y3y3/3l2Xm3V7C16uI17U3I19U3I6xyQ2U7j3l35j3l3e3Q
check input 1599 A3U3R3Q3p3Eyo2@3$7H11J3H19J3H19J3Gg2k3m11Z75&3Z12lO3%7N11x91R3x11Wg7m37?3p3u3W3.3?3a3s3T3R3x3R1*1v3Q3v7M3v11M3v3ji1F@t/f
check input 2089 J$Uyo4K2F2;X3e1D1l3Dl3m3A2TL2m3V1l1A3N3?3ND4Q1p?2N1D1c1p1Q1+1by1sqaK1U3;4K2T2?z6BH2jz5B1n2?Hm2FT%1Y3F2!pOFnlhDB1X1eYIb1W
check input 2258 N2F2u;P1y!1lqO3M.1dlvfgZ2XoKPm+z1ywo!1a+2l3B3X3r3G3;3B3&3U3V10;1-vti/%bWCzDfa-iBXtG1R2?1Q3Fm2QA1M4+3ZLN1L1eK.1+1ne1rFk2;
check input 2420 SL3?3i2-2UB$BY3g3;1M!T8WKwk3$3x3sJ26y3o3j3n3X3v3E3;*3j3@3T3+31c3+11AB10e3B19e3B11f3s3P2HS3u2Z-39$3-3X3g3&3X3f3$3Y3x3L3z3w
check input 2757 gw63e3w35T3F3Z3R3wtGf;6G3s3x11k3dinlQKL5T3n3z3W3T3h3W3w3C%3$3o3L3?91W3?39W3?31m3?15C3S3d3N3noO1H3E3@3u7+27eQ3F3c7H3c83H3c
check input 3387 H3c8Yj17;3j15;3j3;3N3n7w3fKN3W3g7d51Y3d35i3p3g3D3r3X3q3k3Y3$3/3A3Z3i3J7Y40Hy60Ysi2S3s7R43U3R51U3R43U3R27U3R23U3R11s3R3H1z
check input 3999 G3D3r1b.U3v3q3&3?63-3?39-3?27-3?7+c6C3c3$-f3Z3q1dX8A3k3I3A3!3*3.3V3?3G3B3s3l7r8dRs10q3j3s43j3s7U3-3K3G3s3!3U3A3&3Y3u3L7k
check input 4415 u3e10Gr7p11y3p19y3p19y3p19y3z26UO3e15O3V20y!3+47f3H3&3x3L3+3P3o3c3G3m11z3C2%@3dj+2M7@3B31Z3B11Z3G3Pyx7C31x3C3x3C3y1fGf7N
check input 4864 J3p3d1QEr3w3m3v3+3F3;3f3o3+3v3%3q3?3Uy7+1i+y7rs1Um?2Q3u3g3X3x3E3j3s3/3G3U3f3S3s3l3V3&3X3M+3J3X3K3U3H3W3&3x3H3M7G7-3.3O3G
check input 5106 $3@3U3B3+3$2HZ3D3Y@N3d3l15AlLNa50@/C2w3-3A3M3r3d3R3t3K3f3S3!3F11X3E3y3-3%3I1w2W3$;Z2k3B3k3U3;3H3u3C3.3F3;7J11M3g3i3h3.
check rider 0 ;18aBU&vj*zt?+zL!OWnOnwgn%$ESZlSImsL$OqXrj/fU-Eilq&@RYW.DxktbAMTBlzNz?fKE!.xljNJy%.i@h@jES1r$YGsqpz+oklzQrEzCjdmx/L$!h;1-
check rider 137 XgLw*LvIWRMgbet$IQjHFUrQ.aXF*GzUxC?z+D/o-vfQWIEyCKpv+q1BFjcFNwhzUZSIJ.KONg!Ktr&H/R-$PyIbQJ*Kzyuq;zhLAQhgYinB&%iq+u&s.US!
check rider 257 wFxty@FadaKULK+&vjVsNcRrLz+r+MGnmfDI$A;H&FgUCJaYp1wDeDSaNutjtPBY/nGflM%*%$n;p%cfr*K*1JwRSUkmZo+$hgRJyNnqgI-tZ.p/pVnqcTMB
check rider 377 KHN.eokgKuSyk;tuYlPfkzUJEpxzH?.CrbB!pe+vhX+1ZIFDRTkFdO.Rdt+kHq;n?M1&AU!fuPv*RgRCn*nOC$GByYH-Ud;v+S$pzXUn$G?qI%iDXU*G1Fj.
check rider 497 YO/zuY&aLbGFvkQGEZhxYCDUzpe$.K!pfKt+PhVTVz-RZIsDCKqvIpDLDdrpt.MpHQRp!vPT/jzAxwzYU&!wDvycpUElW;sdOfDVF;raiXcbn;GVzesLY.eN
check rider 617 Y-kAXaRbyai$EI@UQC-QjBk$Y-jMuNcgN*EMC&uqHcYEklZ+i1I&PQC-WV%m.aLIyxAU%MGYtPvErG?@puv!P/XDc%gB%kSYO%LYby?bt/adceyE?Z!JAU&F
check rider 737 RWXikCqrVZDdEXwZs%yVM!cjmdtb?bK1APBneY;URyupIw1KMmqo!OgEomylPTe;XPaZD.ZhYMlXCnH.nEiDnJQ-VOX@ynLBA$u%FbvVwhB!KVMq!*%kn@Kl
check rider 857 UdlYgB$VY1ItMq*jznW@Im$mhyeGl*fM1AdEs%sjRvRlRFSL-U.UeTt&izUKbRCsIP*!dmfKtpKCQHKN%sUrhs@iseFCtVtnVQ@upjJeoY?OtFGotBqPW&pI
check rider 977 fEKFg?i+qDZAR%wW$XS/EFHOGIVGkfvUPxYbdorh;zXMVUH1eShl.ceFxA!VmSkCf%bg-chNBjxNAHn+FJTBD1*@V$P*.gGmjfC$SKkjla*et+tKrM1QkWzw
check rider 1097 D-sWtKVl@dQPzf$Fsht&t;/?*hCGi+t/fYsUjUghQ%TPqIkfI@iU-epkwixu-Uh1Mma.NxbHgzfeyFPphorulsqnACsJ-.KSHTxcqHgILsQLvfqs*T$yfnGH
check rider 1217 ctpkLR+Y-VFpCTmsPvI1xkt+m*SAWJZQ@r*.ngzeGXmKzg+bZFCEqS1bxpWk%defFimaPiqeK!?HMq;p!QO!kdwCfcaszrZlfNxtyScdyKxW?@&/MPZA%QB*
check rider 1337 UVPAz@VbK!AZguhvVkb;zd1%cmIP$h1/!@W?;xM$AITvjZkXDiKOh.f6KcBjcdafh!@!PvnlbUdlM$SbM&euvVBk-rBDg-$wE*YPMWsWebi$u.XhsfBT+*%v
check rider 1462 G&mapGNEegTaeBKIBFzHGFdRY/UmG%OIjbBQUQZNXeReYohMykeHLOk1fDmc@%+@QJbapAuFlTYZ@uN.+fjgAIHxJFBKywUSH$JE%+@i?KXn;ZVB;hq1QOK/
check rider 1582 n&@epGsco1eObn$LmURHq/nWwQbqmF?hxbWeidrNU@E$yRBq@ckEMWbitz-qW?J@p+YUc&%WZ1/?oCvuSpmDbZP!PIKxYSKVWduzib!pQ%MxDL-Bj.Nu/;ai
check rider 1702 xwAZz/mLwBy*TDaE-BNYNDe$N-;ysenonjDUJLv$IgvcRkiHE1-p*CPZM-DU+Di!o.TZvVYRLMP/LCQWOfUx-KALR!KqniE&xp;nCXzMuTmeVmNhFV+X!IDs
check rider 1822 QC&V1oOQk$FEZzW*JqFg;D?Nmi%ucLsEIdMrfRs@Y-I1D.u+%1RFz$q;X%u*O@WBWKw*w?QaGOSjmLmkaSZ-o&flwGK$Zu$LtbUoivFEko&?NMrOwk!+FGfx
check rider 1942 g!Kn+K/ehAjGPIs/HCEgEIjDBZUvXVJ?*NnzHwgTL1zcil-luYvZUkiFWgIfqGrI%narVLzcSl&wM1$BrKrsNYZrihuz*gHAtZ-gZk$pB*!DLQt$@p%C;w1H
check rider 2062 WE*TsQd&mDadzdsuzdqydwFnjzJHk&K!HkJWf1W-XVIl/h$bjJvz?Iz;1yaEM$&1imG@sH?lSV-&Pne$XG!mw/@r;-U/hq/IADEF.YVWoa*Gaiy1K%AUZyx@
check rider 2182 .a!/ECx*L/jAitm*jwSJaHFhuLHsjIabprp$.iBxD1U+I/HLlwzGt?.Ax@1zCrg*O!+-W?SmVhpm&enL-.LrGkjVDv%@?Dsimql;jm1X@sLpTOztonS/sSVn
check rider 2302 $?gQ/SVg%WjmZitZpbewxrfpBga&gzuthaMTF@C?jn.qBmYCPj%HP$!XKt?-bqNbJvwkzqEajydFDB@&fH1BXWCTQ&Zm*MrTio+P+VJXONT.?KfpJq&Sgy+Z
check rider 2422 sXa;oi*KmLe@s@;1fdYg%Na.!gdx/11g@i!i+tF*hVRDPMDfEAusXCKVZ%bNKgwjnxdufBTkI/WvsnQPXtvQn$B?+p1gn%vbIHYWKOAaS.kZaIPBy@f1*1hu
check rider 2551 *+eV1qgT?;KR!yvEgM;aR&i!OfW+fEY!S-DKcLOeKPv&aTwuY1qGnBacj+@L-gLSaq%Zc%d/zjb.oXwNvQkO/dnkm@N!VBj+cZCsTzdEMxhzioLVF-FUhOYT
check rider 2671 ZpKTBmM&fO+r/*SK*SjoLuAoMnS!IZny/D$/uwbptvbua!Gqzm+tlGJ@gzVmsrPgK$p@ugV&brXwUgGoDgsr.@bD*Q@R;k%qXAQza-lBa;&@yWlImZyzHy.?
check rider 2791 L.g/RqxnrqaI@pc?*&w?ANf$JClY.;&$LTZ?YtVfelmZFj/vD+VINA-*pWMYkuBGgUF!YM?cIs?hpoO.eNDycYKJs@b/EZ%Wu$&-EQr?+ikzEJePMwZgUuOD
check rider 2911 Lrb*ohzfuN?u/oMSuGesMsJPKCTpXDyfxeO!*fWt!;m-PKhMZ$v/$ctpHB-jYE-I1lUli@EjGgSBxZAiVW*ljFjL&sj/UIFom%;IfL+LHUrAKguZAQbMeDIm
check rider 3031 +&Hxwb%;%OybNdIJA*JhOdZ-XxIfQ/-N+!k.uT.$WdKaBYNDAtW%?DJ*Iea!uGd/*KepTHrYyVXsbg1xEWx%$MaZRXGcaJAm;ksn*fJQILpb$1nk+BDHdFZX
check rider 3151 tWqRx+naFJZ$ROm@-IQbkR.mEGfWzX.DjI.i%QsA;%b&ta+SbtB@z$&Hbf?RhyfDR1H$/TNohn1*vqSOLCTt?oJDm;Iq*q@kFZFWZNn;UT+&@Dtx/u-tmxmW
check rider 3271 s+tpN-+1eTM/*lHFm%LqUw$r!;eTVN@vruQriuqOC;FbkWPQwU/bXSn?i@wmvgb!qDWdp;%$%uKS1*rlmT&LurA-R$fT@flkx-bfQlaWMvPkGWD!/@/FV!HY
check rider 3391 OI-NT@&/pP+FIkPwOrbuWjpzRKA%sSfvkiGQHX!jm/$DfXfBElfjHolU+R;j$+tOuyi*lyCls/waVo;hfrU!U%EIMvjR?T.TUc*OlsAhROKg-Vnjga.eN%A/
check rider 3511 AYFteBcIJDQodfBvsPQeMle&M1ifoKuTt*i@u!bTMiouZNaXjVhLsXdabY;N!KelrzJI%EO.yMRdTyTkAJ/;$?l.KC.IcQ%NPHchOZh;+bTq!S-$qzC+1sSN
check rider 3631 WTH!mQRY?fCU?yHwRL!POASOWNVO*YT1lrpGfo!%zO-LBUNW&J.PLmYK;SXKJqSgz?f$oqty;d-A/ylQHANQb.&@wRgD&Unc&GINp-McYq;XLjuzhf$?rQ!t
check rider 3751 &WtFUAHKTnCJ/anFaoA%cXSMFIO1B/nR-mf.i%Pslykh-B/yuRWgBHdyVquoumyz.ExCRgJ-cEpuIf*eYV1Ok&JDu;u$@QMtFHaRWY@.NXfu!Po1SxhE$MOr
check rider 3871 gtrS$nM+m/;aEutgGjZkEYzEJxDaswbJXtDeSpSw/NckFaF/A+X?flGyWGEwyFnb/JeDrxp+iCpWJfshrxF1rpAeqfRJgctPva%wjvVn@nGDOLJOqgoV-qtn
check rider 3991 ?QxQ;rMPUoP1GyqafR.NUqInfl;xsZJM-W-@ajXFLlOp1nMez$rEd/d1eLSb;Ks.wp/EWLUPzBErNKyNbD.TfRgDSjD&Qx*rmT;uRQPFAJONitYiQwiUjy?;
check rider 4111 IFDTP%pmrBqw;sFkj%HYEXx$dwrDQe%Xngb*q-WmvwQl*$*-?@ZOlN*a$oWrNJtnEeIzrF*HQYnhPAhy%e;kcPs&w?.i!pcM@PuV&r!uxstmYX!BW*-hWNyk
check rider 4231 H-L;u*cPL!LZ+Dq1t.XkfjqIMmTwYzhWism$xDicNLI$CUp%swLH@oWy&wV1q-xrX/uJt-nyxupwgd*;VpfxXlZNCoAaZeGDsN&-hfCepxJ.n+vEAwP+rF$t
check rider 4351 @wrUD@GevlgALOGMSW&fOz&zWF?;Pc&APG+DzPk-hwv?EU/DEs@yiJBQRO@qSzWOL*a!KumBdVD*BgnX$J/Dgt1?LUPltTPeUI$MSxkTfJEJo*BrosfThn&T
check rider 4471 Wx-zPJlc+TosF&zRFWZ;CWnrHbstvuPmcJly1qGbCvsF;X-UDNbIp1bdcqb.nNhWm!LZ;t-.gjRxVfADYuqI!dxkUeImAk.;c;GyZT.vY/mDNZV!B&tDcR&;
check rider 4591 povu-&KIXyW/;jnXM?LuA@gU@Jw$T;Obzui1XuJ.lKm%T$WV&SZphcard@xqYTaS$krawENPh?vA;&.o?Igb+zR/aBkYT/!sFT%d?Pl.-bNj%weRvLVKCfF.
check rider 4711 NJ&nqjaG.YnPdjhmM/nuZeiR$jdzIQUmnxfVslYiYg*Mt1c1JU$paq&.!nt?%CBW@gZst;AnAJ?lnTE.PakzQ*/t1I?Scbd&C@FziL!AKAw;nWi$sDGkVjgG
check rider 4831 oPUhPRsy?pab@wFEg+*q-Aj-krB!YS@v/-ckiOupGxevQmXK1F-pzAwjMEoVG@epGZS;&?&Z*+1oa&AIBp?YW2xm$LahL+$oaACJ.W;hcVJPUc-SM/uHJKFW
check rider 4952 AU-J*wJUcdf;/1D*Ryh!;umTZ1R1gI+E@uhpof?;B1sfOq1agOlp/NOnP/kYmHR%QXkvC-KGafm.BYsgWZYqLfsiyfX1E+$rBQmghLavoPdMgQMF!EMoz+kf
check rider 5072 Lv%rP1HDdVr?KyHEhZk@W$ROFwGfye$y@b;1&%c!;eaRlzoxH!bpOzft$/AK-*fygjXrq;ga!a1FgIMOQPVzExhT-OfjhGV?MUaIsr?R%MePFg/kK!+1NpgE
check rider 5192 TKYz?f@aluW*mYaBWIH@V.z*vh-tsIhQHyEJSTOd/R@V$o.jvoOugNUVC&adTuZRUH.VTAs$v&gKW.xHTnoVbQt;tV$Pfh.xZh@S&s1EvOz;t&kJM1uGINaj
check rider 5312 YR&.ByA1U1R&TJW&$C-ZW-nDfk.bfGW?c!k1YKVJNTEASnt-b.bnHebK;rU&bFocloh&xzGOIYeB%Gj+1Kh
check timing 0 bKx15aA13ItkKNxIuefkqCcDmj/McJl;$si;cTYmSt!fkV$k-;u%yUleuBfqCdUl44;XGv!TRT@kWxbxmleQtzpgKD-Qswnt;OGNX?x?Kt1MZHDr*pFEAe/d
check timing 186 *SjAzT!1;ChPGdvLncKItWns1hFN63/rtIlFP%;&%SAsO/wXYsgPHacZQYZrOCDmuN$Di@ntaLUr/K+bOBpJbH;+a%WG6WxDTPTP;/H-%jgo@I%.Mjf*Nxz?
check timing 372 vs.jZPY/pt*QMD*PIgu?XzF./T;ubKUPK*kZS;AIMQ2I?XI&t$YReNKW-xUgy%K.iROaZg1DWl&Z!+@fLRB?nSuk;DAR&c-MHOyh1F&*BaDwZmNKzhVteQ@Q
check timing 493 I-z@BDL.Q162%.&t/TZ1h;FvizcquB/kCmCbpm;.BJZOSD.R&s@AgIEUX-YmMEG?O?iN-oqkJg*Jz-wRx%-LNB?1!&$kmx*TGmN;1nBdCFMsy107jxyu@!$c
check timing 876 %L/QfSQniHJZ+OTUOqlEXDZgVlOA+iB!?BaPYJqT130sWwFlR-qtvuXH35dYK?a@?;M&FOz35P/YAmqtmND;DA35pFD;ScVs.*?zf7%wD+rkP/x.w;HmKwEm
check timing 1228 PNf$ibGEnvxHBd-cL-OD.YhLxRWtLJxFkzFW1ledKv;RF1@n-NwEPbAkjTh104e5SZwmIxknBjOox1joBtePHPiW;i@m+jPLt%DBKO@hoYnXyfzD/l29QIcf
check timing 1480 !uK+bzm+SvzfOFE1U1AQNdxLPWg-aTHqRlEqMlJ&L?ofPZIEVB&MwGTNS&wERxBf2XJ;bFiwdQSk-H;vWw-YbYHsI@xmHFxmgsr@&bKVNAz%yeQfcFdn1%lz
check timing 1601 CZzKE!oxeIS!dQ%F/.rzAQ1MY1l*obVT;XvkAqoCOXHn&ZAymdNs/Pt.Ck+haFVLw.VFOWr$dx+?ripOpLCbm%WXx-*@DIiH1bxzXCV%oIxWLozFGxafgvjk
check timing 1721 ?*UvSERb.w2IDQ-fGVydZTs1/lqJLxtUF!NEs&m$SCjt?S-/A&yQU*@OgoWIH!&U1PtuGJ%h1g17Z132JHhs.@fsjG*no33RPnyoF@hsE!CT35AGbohdU@Z$
check timing 2050 i@v35P/Cxj;SLxQrON35yh1thx.OLqDCR28VysuHiqH@+PVFTVMpfKu?RQqr+XDUr?XjevFZ*FzksEtHDLFvUZ@U$HxgzodmxCJ$cs1+ngiCeHjVIJW;/wgD
check timing 2262 ?RUC@Tpnd/T7c73aYr&+BgAHb1;36NQJDdxv$cBqhg35p9H%j12J.?SUXNlkQX-u@YigyzaCoD?-G*KpYHZ1R%W;qkgdHB/SBVEYO%TYrI.h64dlZN%!GUD+
check timing 2606 eDfAtgchcAUGTsNYzNEH%KZ%Zq$Mfj-!$.$%+LE;rxkgGyQOcJuva%7NHFrZWNsVPSAFmIqdljbPZXg@SmE-sZJQU;vYRC*HydpgzgOHb?ADzvfgZRn%nSvj
check timing 2732 v&DRi*x!F?%Pzq?HjNRA?lNdu.121Dwru+dSBjryTn%Fr-UrX!u?bcae;wLio+lf.*j%!-A+R*SEuqXpFSCIMBihvEbPkAwdsuW%a/fICtVM225eBdMtNmpk
check timing 3192 .p/y+a1pPkGj;yrFyTIjNEBQje?&KNy?%BG*DngAMQK165loyBK+oF;ldXreHKj%+X*!Z.P+ZmVNHlMZ+.$ch/eDbxb;yXSvOiJaKPFj$XH+ELaWQkZ213fI
check timing 3684 L-Nq!AyZ/Tz1YT+BDb.WbdLfmj@zUVB@!vogxWyTte&?@gptpHMpqSKRluUteH/ir-tq$QT?+Xw1zGXd%yn+UWsQJ%-RC1l;rt$GgjK1yfi.bWvoIefd&RCS
check timing 3804 Jtn-%o@GCplKqGo/Vt&-d+m$@oHXPfedJtOxs153o184xeY+fGzO%tpCBquN%?10zUwJ!J+rGr?xlbW!+emRPvwy.Ow;!J@oGqVxYyA+p!qk?-vhS;*ubBui
check timing 4263 Uz;u-x$NOcMSsIFTtscT?NMQI.vw!g%qACoNXf+-/Ul;CR$KnIENS*ueG/NOlcXZQeLtLGUFsorF*YePwde$?noeUMGRnv$Q.vmZ;QVzdID@khDc-x;s51C123r
check timing 4555 KCJ-Ok+$lJACkrsS!pz?y*!?&K$!%xS%TadmC$%Y?Mi$CL111+mdYJ1yUJx%Y;kfA;a$X&+%n+JPtSdMqsJL1MZghPMvZEuwMaMTmICSVFlG-&OVLNIHF$*E
check timing 4783 zL+frhYed82MaiFM%os/.xi?/yd!leBEQf+X$dkJncEV$Ttl-@hapsgkSW.kIa+OEehFQb20f-h?z/P&.cF@iI!Kj*x&vOv1*fOvWU-/DG$r;PwN+xoqV?-p
check timing 5001 rRg*WYfUuEiE1A+1mBsNW+KiTLxdP$XN$95d/%AmsC*-qy26wDA.YazQLCQTyKjEncpmJI/QpLunGMVp*by1;fouwOAgmYge$dlgRZ@?-Vtw+XM+kfw%@ezQ
check timing 5238 NG-GTI1CF&a+VhrkCec1D?sCUDsWYW*GKimWM@$qYD/fu;XIQ/aesR*Mgid-nfskXxW?Oc;DCuYdcmxvbosuEmgm&N&+LTQa/H1MoYIgsv/Jq/RNep$rW!cJ
check timing 5358 %f@KOzHOki!KTDlvu!&XY%rDXt-x@yDYEAEIf
check grabber 0 A660F;ZgaeGLDjZLwAca-b*wSr!%I?hS%&poa$GX*ZR-dnYVMunx&+CW*P!kIhvdnvHhZQv;vsDRSg1?Quq&im%HgZNl$kvF1ToABYpTxAB@T@xXtSu$!LEO
check grabber 777 G?kVhl+DNL@rFVskyB%?HVpHelgGeZ$L*OjugP1vbvoV;H!BSKNUiBbfM-1AXk;kr&JB*GRDKECpBEwpg!CduKj%MjvMtlo+&ZeuOurkVYQqgiLSrvJrNBZw
check grabber 897 dpLjaAziNfz/l*%nO1Pjm1;YEWSqQpKd+UY-*sA$.Y1cV1kOk!sMBZ?MROeK/Pg1/Q/n-CdWLVnWxQE1TPLMYAmIqXUTjZoAUZ&*1@iAcSd*xzazxVPIV.O?
check grabber 1017 qXMJo$hXZPbH!FUhpwT&j%Z+XdGWfo?.hNVNpIMRTLeHAc2ZH%Loz@d@krmjYa%w+OuMnZAsUMZX@z;E*KaolIkX+goh!DGqtzpbc-nf;+hTnxaBcIgKJI?p
check grabber 1138 QVjQRMQgjdRqJfh1gSvfviTW!bRqGib?jUfg.?Ir@DWcWZ&Y?B.s@gDQIj;w.XaBWcKd?dslOBzPKA+jmj?RXG1xbVSYZBxG*%z?vmUy/G+uqCWIVboWFruJ
check grabber 1258 rAv+&!ZufjvcuR+UBR-JNpKHUKgMnl;T!/*KOI+@T*b%naIJDZSpF&yU?y!fds1Sd+JDmSgSmEsCDcT.IA$MqjfDKmkNDIx%d?-DkLMy-RzLdU*hY;TFodLe
check grabber 1378 I!q@%wSC.kV!rcr5FJPTIVpx+vbIU$b+goqxEUmgeyDT+$jMWOA$W/TeoBtj?KDJAd%Y!ariLJ*TtLpER&UmQLa.wBqTBhfQeno!mHaIEcJg-*R.PN-pUVXb
check grabber 1502 uxaSQlE%Bfj;1l&Uifp!W%JXm/axM?zESkKfiHnsGc&Y!OKmZulqBHhTDvNwBHj+KvZk*;@GhFf%DUpdCp*YM*1.WaFRBh*?*ey!pn!T;dto1jwybJiVZrS/
check grabber 1622 v!zVCv%yt$Hl!eH.RWhlFvUoTJ!Wa?u.@/mjVrbErIoQurNMyo$1R/w1MWomtzosmWyYo;w$EfmBtAgDAnW$yt/TnrR1GwHd&y@eNejlXctN-enm?RbVWPgb
check grabber 1742 @LxMnu$TWJRq-THhVbKR.?BnN-LVNr.HiGOo&x/*APrQuCamdwEITkK1HO@&f$cJa.PB/HfLhP-hjB;&b+!cV$n$MbECBM?WCDfdcbMBk@r+i-PdV/GqQg@g
check grabber 1862 -UFs?1xtUNVetAkEzv-ODA*UYk@eHZYSKNxO1D/H;bP1ziZ*rmo!fDpueyWfIxOgA/TZQGr.Wd/%T$.GO%!eEdMeISyaAxeT*GKe?fwD*QRJ-Mtz@bPtSEDY
check grabber 1982 $ktzyp%?liF;PFHxGRUVcDVeuC%WVlNwTr/TKrWwdbM?$/$law1GINXye!q;yGJUafdYcAyUhlSI$RwVyz@VxNwDyWZ1-pyJCjpqe+kwfn&cLIqLQ$omH?m1@
check grabber 2103 n/Ihm+j;/QGXHScjoayDjLxV-TV1PFYd&XlhCovYdLf/di-&.%;OLi*NnCz%hS?1Hd@q+c%k.aYwRTf.*d%$;B!Utu.!lzrCPqwIOZj1c?bY@n+FluxTACBV
check grabber 2223 ?ZK*jfOktz+fax+PIPLw&;-*eSc?GMq/!wmzyw!S$igDfPruA29fOyKad$kquNcsXDEp+ZhQPUd1a+p@w.BZcGPj*$J/M@W*mpE;MqkyveN$fhCLXYdxli&F
check grabber 2370 sgMcREuw&bron&?cFqTJXOxStUx;Mi+AyjI&S.Oc/icgJrjzI.YGn?!H1cRojeJHaKWA480@OIOuwGHCTE2bMvCDAKugalxtvik.+1RAXr;Pv1F/Nx.MzIf%
check grabber 2968 rq-laKmlMOYfVdXSJcdz/.ChVEazPCtDmFN;qbJg;F-e&TXZuG!BYtuUNq%xpS&KjtwIOLPFsoZ/F+ROj;OIsvZRw@leNrw.se?.qe1tHnYd&wDsZ!orzS*J
check grabber 3088 mlPLN&lcs%y*vDsaIxDFvf/sQSqnOr$f-NY-SwW!/BH@wMkbvFz+Whl-Ll+%p1ICe-zfGRbuJBHwKb%@Ks;YdbLCECwo1Th*nMl%WxInDjde@jE1byntz1yP
check grabber 3208 aK+DUsUm*PNYAHtYCxPNOd;gNUQoQHuzgc?k!-fcYMzSPVMb%qU@KipILqaXefOK1ElyY1w-JVY$rPcYR$TQeHZ*nZDp?godDKwTLOoSEZgycZEYarCHJH@w
check grabber 3329 AiNPKfTg/-SN*Ve!C-1J!gf?y!/KGPyh.Cd.a?WRgSM$qyh+L?IbXpXTtR;pvjUcVIYT?b+sXCGbnBXnUqyL/c?i!Me@nGZT?iYFfIdpSXe+ostmx.F$!rc@
check grabber 3449 yGavnPFEDXW*gH@AG$nDltY*tr%T@depUORTiDHwomFdEpqW-%pP?zxORF/OtPsOfb$PRS*dnzR@vE;oy@ysiV?C;CR?&j&$CHXghLQTDNJ+WLvRwF&pNjDY
check grabber 3569 hdfQKYzJkQ*l$RE?n;DXlewsJrfC/UzlZ!iq1%EpH%QIKy?B$qDfi-F*X;lI!peXnl/X/ZnkUXe.$&qPzKF;TBqQ1;j*CZsbWiokXp@i?HiJRbHVh/MV?RIA
check grabber 3689 r*.s/R&qKZkTZCgkIU&f/so%&nl/f&;g+HKBxKFqnZ$zAGSsb*@l@TAU;LiXB!VITgSOXordH-;bUb%uZYw!VK/WGIgyX+GSLgK?HdW1S$CVyPzfGtoANMvk
check grabber 3809 HkXBb!U-BpnxWYjdRycyeW+B$!?mzaCojvwaKkMFdJ$!U@h$/@$.-MNCbtzjm?wKPF.F+N$ZWRjWczUbWwK?Wcry1%+-wcZ$g%@Do1&ho*l/&%W%lsWYxu!N
check grabber 3929 jqujesQFR?kCU%gFyXIVH$DCVgx?hZm!PJYCdyz+rmFYA!n%TrlO%DzEqd/sRj$Va&P!Eqpt%FBJGl$tA840*-m;1hCMHA;Cpr;fkx@RnPcsg1f@haLPM@fe
check grabber 4886 UFIQ@V.oKrGjLk-n-xzUwe*C.@PJXHXVsb?z1gJHRuYCzUVPqsT1LFHd&cb12ABrBcNoJeR&M/kU@bpV;dSM&F*Cq+$*LrNbSZaxq%@Y*Ov/m!NRiq.-$D%p
check grabber 5016 IxgNxq1BJgSNrC;e@bS?VRNa/x1.brXhlnOocp@+o?$Bf+nMjL*QHAz1/-ixbXM.iWmJrRmvXvr1y$xwIV*zO@jrfJkuDv!l-iNQdGpzO%&ims2M/!%UHaln
check grabber 5137 j?XVa*PZMuycheyV!ATilXTjIaluG1T51Ny*wUWAtNx;utXl%mdwA%ZzwjL$KfvUe&OJq-t+z$He%Xpx$TbA$sf/LsuyloKIYIHtU/Xtvh*;fhT*By%?rKG%
check grabber 5306 rbEVXeclt@?apiIAFS&pf%kYmb;aMXlTpJZs+kORMKfIi*FE%WYdLeEGLPX;M+p+*myL*Uquaq?OowFgi/kVPmZBE
check race 0 g&85X125;124%74r87g53o29?460i47c47J47q29W17e47$6M97?54Z172x79N113I132.45j47i15h31;43?3y47F47n47W73X47s7.39H35*44l127o97D
check race 2880 A76;230x29N15O233.275b249O201b85k147?169;75j28L11.214B461;
check mover:0 0 F4205K358GH
check mover:1 0 F759V$479F
check mover:2 0 F914V$479F
check mover:3 0 F
check mover:4 0 F1529V$359F
check mover:5 0 F
check mover:6 0 F
check mover:7 0 F2465K478GH1904A478EF
check mover:8 0 F2869K118GH1860A118EF
check mover:9 0 F4945l
check mover:10 0 F4950K418GH
check trigger:0 0 c2464Z2384b
check trigger:1 0 !2868G1980!
check trigger:2 0 u4193Ng1H@RcbIkag
check trigger:3 0 ?4949v103tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDjv130tSnvz!nFoy-.fR?Fer*mgVsEkmv52tSnvz!nFoy-.fR
check trigger:3 5342 ?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+
check prop:0 0 c&*SbXLMyb$650/lx/eXPtqXp&K/dumfyi!Ae&HbhmLUbgjnBvhmZJKYxX!VHwkuKCIkVm/Gp!grcloOF/s+uGNY1sKiUIsKm;UlBHybzUEzf.-ZhY?XVTdK
check prop:0 767 ABFNA.o$bmJKbIArdeNngZWbLcZUF&dSwq1lj-eSaAV!Z.pDhzKgHRQF+C/d-VDF.kFWmvLwjFHSyS@?MuVK!hiH!l/lz;n!WXVu+fHFLExPVs$CZlp$KNlo
check prop:0 887 HSEJ&xp;ZgncVLEVYbreTPcGmochdUBZa1EejEFnO?h;fXYOR.TgMNs?bAcN&b!ea@bijXAy;kXqpSJLu+&vj&NVyxqwznK-PmHTSYp*PY%kKMl&ADlYiLRz
check prop:0 1007 OZHXaIXKhxGuOAYRIXiqUX@*JSVFjtxzjD&aDXplNlQtnyL;+!gbYM!mywdwevpRNrZC;ia@vpdbSQuKIbrxMgPzxDWPrg!/DMPbpg;dP1Eo$!Fa/nT.P1wb
check prop:0 1127 rM!x;Ad$-fSlZpyJM?q;YLEP*Qx$kNFilRoY.Ng$UMe+.ipndrAqrLc;/lH&IVu;&tP*GcI-hGqlz?&;GVwAwcHfuIw%tM@KqFH1IFP+G.bFdR;zyVfLSoOe
check prop:0 1247 pNGcgZPwIqeG?kByOQsQ*rN+kjdLsuwROevCTvQISTG@dAB&tgh*l;odWanf+MkAI?lv$KIyuQ@RHkm$%xL*&kKWi;huck$TVNTR+kmYkxYmeiOsfmjVOTeb
check prop:0 1367 W;NWQyS?rZyX&rAnxD;c$/Mj@FQDJxfmvESkwWg&kOtgQl+uyO*Fbq.l&Z%$MP&M$V-/+ljMSx;-Rv1U&*TJ.1%WgDQ-CXSKJA?RLOShwuywXcp!Ypciempq
check prop:0 1487 YJuBwlA;f?wcM!zf?SOdGJTE+z+nQdvSREkCBPuJjO%w$EXlA*xDkqWbA&;m1ZEdcnTM$ISdwfY.PRsc$Qgd%J+Z@a!A&H+$qMeKIiMhWCKNipXDh1aSmKk@
check prop:0 1607 D$qWM@aEf.G1qlh/bvfN@ChB!NlKQ$AZaL/dq*iLa1Y/a%?oO/AoyA%QmZAmzoBWOh-&EY&ZJ!ToYyN&EmufRsHhRUbkBDI?Y!D$haQsHfCmgy/taiekAGnl
check prop:0 1727 %vr1RDl$bmBj$r&1!XSOd!fgJdkT1hU+UqrmvS@;GW?aRo;+GgIMNsXZDwO%ghUqlu@yrQneP&n/.PBZIewM@lZU-SCT?p@yCwzNgOz.T1kzurTm@c.gso$X
check prop:0 1847 *rJA;a@YvcLgtewfwlfwMTC$EFlKJ&t;x+.@YEmjbVePx!.MhQVjIA+q.&Vp1fmwemNn-Y!ga*D1hpw-rvawxjpHvNARYXG+&uiH1qXUFKWLRyF*dyLn%.ya
check prop:0 1967 *LKc%M-v@ruo/HBEwZjZz.%VtC1VDfLZbX-*RHIqAHTDhVgxS&XM$MlCv!RGZwJh*yfoMaUAq-$n@ZTzRs.qDU@SivXVb?ntTZ;/LOg&WhKi!UAQ;qmw*bEJ
check prop:0 2087 $rHDiFBT;Dj@W.S;DzADhgt1gjfx.kNj%zHl?QvhfMjlIUtFT/mGA*Z-dblNEcAwn%@tcshzLFQ$%oO%epTUK1h.ekA.YbZnanpLhECB-G-Yhn/?teyWGLlQ
check prop:0 2207 PR1KI/fK%d$a;T?Suv!.lzF*aJPHLPLpZJCE1pIxT@G;mKlUxQkLHbX$MEXj-PFzT-1aUhsCzZ$@chMaBZWhmBUtSiwaix+P.1@ljkYxhF.BIlK/h1cw*+B.
check prop:0 2327 Br.iN+jOeHwidT*rvTgJkyzEV+rAdikb%RQYpq/kjPNPuZO*LmbvGbjZYNG/NBbeRaxB+AQv&vKGo1mgpbo;vjNsOzrlTJUG$kJzv.pyNMWugLeazq$Y/Cf%
check prop:0 2447 wHkZhg!Yxc*DTbxRKL?bKUuZq@IOg%luvFyhRfWzmZ%c?r!gDKvxfFBWz!JuqVLCnMuxMEu!qIJE.%Z&vILxpyBmPAJGyHn1Sr?ouYdldAKd-f/WtkeEIBAP
check prop:0 2567 Da&bJCTqgSbIOJQMKRjOXhslVkWHVoKUtW+eHLmvGLDyrIaeaQ$;EQUskuPLNY$Pd+FIUB$ylITovwIPHjK@RvlItwiqPuUIhDPfsLZkSlfa!SKHk+1twhkJ
check prop:0 2687 !SVGtxHBO+BMuC/CT%tXAOEdywVSw?;zUQavyhtzQ!Zl?W1iFazMj;u?nqmY/gjZ@aOQLBto?tjSoY1BHgbwChfESTgJ?WXm-oJF1oNbKHy&X.tK!MV;1fdz
check prop:0 2807 NogCOR;dSnzkDRDBoqlOg+&AEF&LYkwZrzpmVTglXBDNhx%1/Ac+hzdg;IAvxR%csYU*ckSq-LHwLItXv%i?GwjzMgSkTKonPs*emTROESyXqSzGbqNHwqj1t
check prop:0 2928 OCrP1zELXnMgpE%&jIX1903&NWdNQ;scO%1tke!1Wkho@bFZmovcRaz/IT&WOtbN1UGINnFbpW*$p-q1JnZjuKmW%Z1aA$1&SezYGUB!yYyuiKDxYTITnuUG
check prop:0 4947 D&SLRIH.KZtOu$@U.EfX@e$MZQjJzM+xjgdj!g$Akhq1jGx*w.XzqEJMa*foC?nx%OYt.WF$vwj*uNW?CjBroDaeB!.QiwDhkMVIf1nNPSNtzLH;$@Mk.;%k
check prop:0 5067 RkFvTzXZLXxofbDHwjmDQ-hv?uD@nQInDyJdedlgJhs*&qGySCE/-$tCLzGwlBHkZPiLJWRcEyk.hJKkRrwCcS&eC$&bzmnHaDj.sOLugK+BTiSI!UvxyCd1$
check prop:0 5188 x1rzmqcI/d!.IrdBj*.SM.NWxaVeaia+/zNjIAl!KcV+kFHelszYbMSaQhBO/TkDarh.mC$SaM!XdKsNLHS+YO?kBpZWpLzb*a.rqpJAVlxMcyb&Q!$./!%+
check prop:0 5308 lU.BDhmysKeomDZ*UJdTqDSYit*rT;iSIPRDmnNAV;x?uKgAtb$K1&N1UQBby&c-D%MkIhC?SmA&XBcYKzexL&E
check prop:1 0 ChzkosYp-Hf2859oNuekGiQIlRmuYOW+H.HOhZqmchE!uYtu1yBF11E&Y&ILZfPSEvwjhZz+RIr$Q.W;+.HhDucTmpw@IOi1L+ZXvH/z-1/ORyNpNzma+K-+
check prop:1 2984 Q%FCnWkC%TuAU+kUNF+jptsT!XEHJ.ye+1ZULhWyKBNSar+W;aIYqBW*oi%Xjx@O&r-KxKX1Ii-$ZMzTNqZpIPYL!.IgckqVzk*P&LtxqayP/.SHjc-@rhLa
check prop:1 3104 CAfmuoj%b/D.iZtKrkO/kHhUolIanRwj$jQTjISzqoSQaWPaV&rf$jM!SILfwoJMCun&!zBKET.FbqG%xVWmz+Z.ra/*V!cE-.$Bv*N@sYtk/RX?UtsiFt+F
check prop:1 3224 yWxuXRC!e?!VfbeGjdML+SE*osi@!C+sUYj+RFCf%.QyUZcIwbxWO?*DmFypaTvrdEVcaFMbzOJ-fI?mGZ@S1&Tcr?$wLCalROXJbtE@Pxi;*$brNXtjuIRW
check prop:1 3344 tqykrHw+&kiV?eX/riGcZgq/OHzY/TZ+XC%mnZ1IrcZFngB;MGmf%kG%xXhZcP%HhHeXPbx!YkQ&ftg/BqT-c!sl!G?+oh+cs%cM1IDN!mrzLKk/B@qBVreX
check prop:1 3464 WdrNLaA/L?FB&;vBtUPHGvuNy+@rH/a?fx!tQzUH/Gcp/WIEMIVZaTv%Gpbs;ZzFPGfky/shbZNbohkuCsFYsFJet+MS1-OYuhsB-;fhB1J;W.Cyvxk;-/pK
check prop:1 3584 kByuo!&uMyPj*Hm?-O;@?dYH1Eigo+Mx*VgH!RESMnymXnlyU$Pk+o%DE-nhATX.G-NEy!Z/*cn*u*NV.hvjSp%FfBYR.VhPMo-!gRreni+ClZkUDG.djHZz
check prop:1 3704 lXgPgOleSavcF/kebFmz$LfVl+CvtDEsx$f@SN!cV%M$cd@vIj$abltR;$;sC/O.ABLUZGDi?QdY@p@-J1/?Zb$Pfrf+FywpKdekgx.TzG.Psn&BkhAOHtAR
check prop:1 3824 goiW.fUKxmOWrRj&tSZmvaQlXv1Sab?R$-urzM@!@ysZqHJe/f/nJr%E*Fws-QqBMCHhI&w;ghyYzUyF1LT&HQraBs;ESPJu/qivdt+!ARuINRCn-U/FLWBh
check prop:1 3944 FOW&LUtTbvozYxvZ-fnSNOMR&j1f$-PSYJs%Fg.rLuTbclm$!s-AiD%l.h-KifuoaJMct*sK?%wluBJxJ%KeEj*rKuYlzPtnbJ.nvTE!ZBKXB;r*hMylwF/P
check prop:1 4064 szTNXqDbD/MznvYF1S.rw+qpUQNqMCzazBQTgpfQURUHzcyY&YRxGTHZad@$B+/CO;CHqJOSr1lizP/aE;UjKqe&YbX/e!A+aj?qHGCEZjdfOghocdWyomZk
check prop:1 4184 J-$cH%YxqK.ZR.VNjIyZUP
end 5740bffdc53cd2ea
