pogo-replay 2
recording rules=2 ticks=8739 finish=8739 carrots=0 facing=0 marks=autopilot
identity name=sun_and_moon map=f05186d1587cf098 tuning=1b33dbbd1ffb509e inputs=e1f10908da79b2da ode=bb85c73917633a6b seal=1c643091d24f3eda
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

1 move=0.4,0.8 yaw=352
4 move=0,0.05 yaw=344
4 move=0,0.05 yaw=336
4 move=0,0.05 yaw=328
4 move=0.05,-0.05 yaw=325
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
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
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
20 move=0,0.05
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
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2 charge move=0,0.05
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=317
4 charge move=0,-0.05 yaw=309
4 charge move=0,0.05 yaw=301
4 charge move=0.05,-0.05 yaw=293
4 charge move=-0.05,0.05 yaw=285
4 charge move=-0.05,0.05 yaw=277
4 charge move=0.05,-0.05 yaw=275
4 charge move=-0.05,0.05
4 charge move=0.1,-0.05 yaw=274
4 charge move=-0.05,0.05 yaw=273
8 charge move=0.05,-0.05 yaw=272
1 charge move=0.05,-0.05 yaw=271
2 charge move=0.45,0.9
1 move=0.4,0.9
4 move=0,-0.5 yaw=270
39 move=0,0.05
17 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=262
4 charge move=0.05,-0.05 yaw=254
4 charge move=0,0.05 yaw=247
8 charge move=0,0.05 yaw=246
4 charge move=-0.05,0.05 yaw=245
2 charge move=-0.05,0.05 yaw=244
2 charge move=0.4,0.65
1 move=0.35,0.85
4 move=0.05,-0.35 yaw=243
31 move=0,0.05
29 charge move=0,0.05
28 charge move=0,0.05 yaw=244
4 charge move=-0.05,-0.05 yaw=252
4 charge move=0,0.05 yaw=260
4 charge move=0,0.05 yaw=268
4 charge move=0.05,0.05 yaw=276
4 charge move=0.05,0.05 yaw=284
2 charge move=0.05,0.05 yaw=288
2 charge move=-0.65,0.75
1 move=-0.6,0.35 yaw=289
4 move=0,-1
4 move=0,-0.05
27 move=0,0.05
9 charge move=0,0.05
8 charge move=0,0.05 yaw=290
4 charge move=0,-0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=298
4 charge move=0,0.05 yaw=306
4 charge move=0,0.05 yaw=314
4 charge move=0.05,0.05 yaw=322
4 charge move=0.05,0.05 yaw=330
2 charge move=0.05,0.05 yaw=338
2 charge move=-0.65,0.75
1 move=-0.6,0.8 yaw=340
12 move=0,-1
4 move=-0.05,-1
4 move=0,-0.5
4 move=0,-0.15
12 move=0,0.05
24 move=0,0.05 yaw=341
4 move=-0.05,-0.05
15 move=0,0.05
5 charge move=0,0.05
4 charge move=0,0.05 yaw=349
8 charge move=0,0.05 yaw=357
8 charge move=0,0.05 yaw=358
4 charge move=0,-0.05
6 charge move=0,-0.05 yaw=359
2 charge move=-0.25,0.95
1 move=-0.25,0.95 yaw=0
4 move=0.05,-1
4 move=0.1,-1
4 move=0.05,-0.65
4 move=0.05,-0.15
40 move=0,0.05
4 move=0.05,-0.05
56 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,0
8 move=0,0.05
2 move=0,-0.85
1 move=0,-0.75
1 grab move=0,0.05 pitch=-4
3 move=0,0.05
4 move=-0.2,1 yaw=352 pitch=0
2 move=-0.2,0.65 yaw=344
2 charge move=-0.2,0.65
4 charge move=-0.2,0.35 yaw=336
4 charge move=-0.15,0.2 yaw=328
4 charge move=-0.1,0.15 yaw=320
4 charge move=-0.05,0.05 yaw=312
4 charge move=-0.05,0.05 yaw=304
4 charge move=-0.05,0.05 yaw=296
4 charge move=-0.05,0 yaw=288
4 charge move=-0.05,0 yaw=280
1 charge move=-0.05,0 yaw=272
2 charge move=1,-0.05
1 move=1,-0.05
4 move=0.05,0.1 yaw=264
4 move=0,0.05 yaw=256
4 move=0.05,0 yaw=248
4 move=0.05,0.05 yaw=240
4 move=-0.05,0.05 yaw=248
4 move=0.05,0 yaw=256
4 move=0.05,0 yaw=264
4 move=-0.05,0.05 yaw=272
4 move=0.05,0 yaw=280
4 move=-0.05,0.05 yaw=288
4 move=0.05,-0.05 yaw=296
4 move=-0.05,0.05 yaw=304
4 move=0.05,-0.05 yaw=312
4 move=0,0.05 yaw=320
4 move=0,0.05 yaw=328
4 move=0,0.05 yaw=336
1 stomp move=0,0.05 yaw=344
3 move=0,0.05
4 yaw=352
37 yaw=0
3 move=0,1
4 move=0,-0.75
4 move=0,0.1
20 move=0,0.05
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
4 move=0,-0.05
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
3 move=0,-0.05
1 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.35
1 move=0,0.35
1 move=0,-0.9
3 charge move=0,-0.9
12 charge move=0,0.1
24 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.55
4 charge move=0,0.65
10 charge move=0,0.7
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.65
4 charge move=0,-0.15
12 charge move=0,0.05
4 charge move=0,-0.05
52 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 charge move=0,-1
4 charge move=0,-0.5
4 charge move=0,-0.1
40 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
8 charge move=0,0.05 yaw=353
8 charge move=0,0.05 yaw=352
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.05 yaw=351
2 charge move=0.1,1
1 move=0.1,0.95
3 move=-0.05,-1
17 charge move=-0.05,-1
4 charge move=-0.05,-0.95
4 charge move=-0.05,-0.25
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=359
4 charge move=0,-0.05 yaw=7
4 charge move=0,0.05 yaw=15
4 charge move=0.05,0.05 yaw=19
4 charge move=0.05,0.05 yaw=20
4 charge move=-0.05,-0.05 yaw=21
4 charge move=0.05,0.05 yaw=22
4 charge move=0.05,0.05 yaw=23
2 charge move=-0.3,0.2 yaw=24
1 move=-0.3,0.2
3 move=0.2,-0.8 yaw=25
1 charge move=0.2,-0.8
4 charge move=0.05,0.1
24 charge move=0,0.1
4 charge move=0.05,0.1
24 charge move=0,0.15 yaw=24
8 charge move=0,0.2
4 charge move=0,0.25 yaw=25
4 charge move=0.05,0.25 yaw=31
4 charge move=0,0.3
4 charge move=0.05,0.35
4 charge move=0.05,0.4
4 charge move=0.05,0.45
4 charge move=0.05,0.6 yaw=32
8 charge move=0.1,0.7
2 charge move=-0.05,0.05
1 move=-0.05,0.05
4 move=-0.3,-0.9
4 move=-0.05,0.1
4 move=-0.05,0.15
10 move=0,0.15
14 charge move=0,0.15
8 charge move=0,0.15 yaw=33
16 charge move=0,0.2
12 charge move=0,0.25
12 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=-0.1,0.45 yaw=25
4 charge move=-0.15,0.5 yaw=17
4 charge move=-0.25,0.55 yaw=9
4 charge move=-0.3,0.6 yaw=5
4 charge move=-0.35,0.6 yaw=4
8 charge move=-0.35,0.6 yaw=3
3 charge move=-0.35,0.6 yaw=2
1 charge move=0.3,0.95
1 charge move=0.3,0.95 yaw=1
1 move=0.3,0.95
16 move=-0.1,-1
4 charge move=-0.1,-1
4 charge move=-0.1,-0.6
4 charge move=-0.05,-0.15
8 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0,-0.05
16 charge move=0,0.05
9 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
12 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.2
24 move=0,0.05
1 move=0,-0.05
3 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0.05,-0.05 yaw=16
4 charge move=0,0.05 yaw=24
4 charge move=0.05,0.05 yaw=32
4 charge move=0.05,0.05 yaw=40
4 charge move=0.05,0.05 yaw=48
4 charge move=-0.05,-0.05 yaw=56
4 charge move=-0.05,-0.05 yaw=64
1 charge move=-0.05,-0.05 yaw=71
2 charge move=-0.55,0.55
1 move=-0.6,0.55
4 move=0.5,-0.85 yaw=73
4 move=0.15,0.15
4 move=0.1,0.15
4 move=0.05,0.15
8 move=0,0.15
4 move=0.05,0.2
6 move=0,0.2
10 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0.1,0.5 yaw=81
4 charge move=0.15,0.55 yaw=89
4 charge move=0.3,0.6 yaw=97
4 charge move=0.35,0.6 yaw=102
4 charge move=0.35,0.6 yaw=103
4 charge move=0.35,0.6 yaw=104
4 charge move=0.4,0.6 yaw=105
2 charge move=-0.4,0.75 yaw=106
1 move=-0.35,0.95
12 move=0,-1 yaw=107
4 move=0,-0.65
4 move=0,-0.15
32 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
4 move=0,0.05 yaw=99
4 move=0,0.05 yaw=93
4 move=0,-0.05 yaw=92
4 move=0,0.05
10 move=0,0.05 yaw=91
2 move=0.45,0.9
1 move=0.4,0.75 yaw=90
4 move=-0.05,-0.7
4 move=0,0.35
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
3 move=0,0.05
1 move=0,0.05 pitch=4
1 move=0,-0.05 pitch=8
1 move=0,-0.05 pitch=12
1 pitch=16
1 pitch=20
1 move=0,0.15 pitch=24
1 move=0,0.15 pitch=28
1 move=0,0.15 pitch=32
1 move=0,0.15 pitch=36
1 move=0,0.05 pitch=40
1 move=0,0.05 pitch=44
1 move=0,0.05 pitch=48
5 move=0,0.05 pitch=49
6 move=0,0.05 pitch=50
2 move=0,0.05 pitch=48
4 move=0,-0.05
5 move=0,0.05 pitch=49
3 move=0,0.05 pitch=50
2 move=0,-0.1
2 move=0,-0.1 pitch=51
3 move=0,0.05
3 move=0,0.05 pitch=52
1 move=0,0.05 pitch=53
1 move=0,0.05 pitch=50
2 move=0,0.05 pitch=51
2
2 move=0,0.15
2 move=0,0.15 pitch=52
6 move=0,0.05
2 move=0,0.05 pitch=53
4 move=-0.05,-0.05
2 move=0,0.05
4 move=0,0.05 pitch=54
2 move=0,0.05 pitch=55
3 move=0,-0.1
1 move=0,-0.1 pitch=53
3 move=0,0.05
3 move=0,0.05 pitch=54
4 move=0,0.05 pitch=55
2 move=0,0.05 pitch=56
1 charge move=0,-0.1
3 charge move=0,-0.1 pitch=57
1 charge move=0,0.05
1 charge move=0,0.05 pitch=58
2 charge pitch=56
4 charge move=0,0.2
6 charge move=0,0.05 pitch=57
5 charge move=0,0.05 pitch=58
1 charge move=0,0.05 pitch=59
4 charge move=0,-0.1
1 charge move=0,0.05
3 charge move=0,0.05 pitch=60
3 charge move=0,0.05 pitch=61
1 charge move=0,0.05 pitch=62
2 charge move=0,0.05 pitch=59
2 charge move=0,0.05 pitch=60
1 charge move=0,-0.1
3 charge move=0,-0.1 pitch=61
1 charge move=0,0.05
2 charge move=0,0.05 pitch=62
3 charge move=0,0.05 pitch=63
2 charge move=0,0.05 pitch=64
2 charge move=0,-0.05 pitch=65
2 charge pitch=63
3 charge move=0,0.15
1 charge move=0,0.15 pitch=64
2 charge move=0,0.05
1 charge move=0,0.05 pitch=65
1 charge move=0,0.05 pitch=69
1 charge move=0,0.05 pitch=71
1 charge move=0,0.05 pitch=72
1 charge move=0,0.05 pitch=73
1 charge move=0,0.05 pitch=74
1 charge move=0,0.05 pitch=75
2 charge move=0,0.05 pitch=76
1 charge move=0,0.05 pitch=77
2 charge move=0,0.05 pitch=78
2 charge move=0,0.05 pitch=79
4 charge move=0,-0.1 pitch=80
3 charge move=0,0.05 pitch=81
3 charge move=0,0.05 pitch=82
2 charge move=0,0.05 pitch=83
4 charge move=0,-0.1
1 charge move=0,0.05
1 charge move=0,0.05 pitch=84
1 charge throw move=0,0.05
1 charge move=0,0.05
4 charge move=0,0.05 pitch=76
1 charge move=0,0.05 pitch=68
2 charge move=0,0.1
1 move=0,0.1
1 move=0,-0.6 pitch=72
1 move=0,-0.6 pitch=76
1 move=0,-0.6 pitch=80
1 move=0,-0.6 pitch=83
2 move=0,0.05
2 move=0,0.05 pitch=82
1 move=0,-0.1
2 move=0,-0.1 pitch=81
1 move=0,-0.1 pitch=80
1 move=0,0.05
2 move=0,0.05 pitch=79
1 move=0,0.05 pitch=78
1 move=0,0.05 pitch=77
1 move=0,0.05 pitch=76
1 move=0,0.05 pitch=75
1 move=0,0.05 pitch=74
1 grab move=0,0.05 pitch=73
3 move=0,0.05
4 move=0,1 pitch=65
4 move=0,0.7 pitch=57
4 move=0,0.7 pitch=49
4 move=0,0.7 pitch=41
4 move=0,0.7 pitch=33
4 move=0,0.7 pitch=25
4 move=0,0.7 pitch=17
4 move=0.05,0.7 pitch=9
4 move=-0.05,0.7 pitch=1
11 move=0.05,0.7 pitch=0
2 move=0.9,0.35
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
2 move=0.35,0.6 pitch=27
1 move=0.35,0.6 pitch=26
1 move=0.35,0.6 pitch=25
1 move=0.4,0.6
2 move=0.4,0.6 pitch=24
1 move=0.4,0.6 pitch=23
1 move=0.4,0.55
3 move=0.4,0.55 yaw=105 pitch=22
3 move=0.4,0.55 pitch=21
2 move=0.4,0.55 pitch=20
3 move=0.45,0.55 yaw=106
2 move=0.4,0.55 pitch=19
5 move=0.45,0.55 yaw=107
5 move=0.45,0.55 yaw=108
1 move=0.45,0.55 yaw=109
1 move=0.45,0.55 pitch=20
2 move=0.25,0.3
1 move=0.45,0.5
2 move=0.45,0.5 yaw=110 pitch=19
1 move=0.45,0.5 pitch=18
2 move=0.45,0.5 pitch=17
1 move=0.45,0.5 pitch=16
2 move=0.45,0.5 yaw=111 pitch=15
2 move=0.45,0.5 pitch=14
2 move=0.45,0.5 pitch=13
3 move=0.5,0.5 yaw=112 pitch=12
1 move=0.5,0.5 pitch=11
1 move=0.5,0.5 yaw=113
3 move=0.5,0.5 pitch=10
4 move=0.5,0.5 yaw=114 pitch=9
4 move=0.5,0.5 yaw=115 pitch=8
3 move=0.5,0.5 yaw=116
1 move=0.5,0.45
1 throw move=0.55,0.45 yaw=117 pitch=7
2 move=0.55,0.45
4 move=0.45,0.55 yaw=109 pitch=0
4 move=0.4,0.6 yaw=101
2 move=0.3,0.65 yaw=93
2 move=0.15,0.35
4 move=0.25,0.65 yaw=85
4 move=0.1,0.7 yaw=78
4 move=-0.7,-0.75
4 move=-0.4,-0.25
4 move=-0.25,-0.05
4 move=-0.1,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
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
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
11 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
16 charge move=0,0.05 yaw=82
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=83
4 charge move=0,0.05
9 charge move=-0.05,-0.1
2 charge move=0,1
1 move=-0.05,0.8
4 move=0.15,-0.35
8 move=0,0.05
4 move=0.05,0
25 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0.05,0
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=70
4 charge move=0.05,0
4 charge move=0,0.05
7 charge move=0.05,0.05 yaw=69
1 charge move=0.2,0.45
1 charge move=0.2,0.45 yaw=68
1 move=0.2,0.45
4 move=-0.05,-1
4 move=-0.05,-0.2
4 move=0,0.05
4 move=0,-0.05
35 move=0,0.05
25 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=76
4 charge move=0,0.05 yaw=84
4 charge move=-0.05,0 yaw=92
4 charge move=0.05,0.05 yaw=100
4 charge move=-0.1,0 yaw=108
3 charge move=-0.1,0 yaw=116
1 charge move=-0.8,0.25
1 charge move=-0.75,0.35 yaw=124
1 move=-0.7,0.4
4 move=-0.05,-1 yaw=130
4 move=-0.05,-0.15
32 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=133
12 move=0,0.05 yaw=134
8 move=0,-0.1
2 move=-0.15,1 yaw=135
1 move=-0.1,1
1 move=-0.1,0.7 yaw=131 pitch=-4
1 move=-0.15,0.7 yaw=127 pitch=-5
1 move=-0.15,0.7 yaw=123 pitch=-6
1 move=-0.2,0.65 yaw=121
1 move=-0.15,0.7 yaw=120
2 move=-0.15,0.7 pitch=-7
1 move=-0.15,0.7 pitch=-8
1 move=-0.2,0.65
2 move=-0.2,0.65 pitch=-9
1 move=-0.2,0.65 pitch=-10
1 move=-0.2,0.7
1 move=-0.2,0.65 yaw=119
2 move=-0.2,0.65 pitch=-11
1 move=-0.2,0.7
3 move=-0.2,0.7 pitch=-12
1 move=-0.2,0.65 pitch=-13
2 move=-0.2,0.65 yaw=118
4 move=-0.2,0.65 pitch=-14
1 move=-0.2,0.65 pitch=-15
4 move=-0.2,0.65 yaw=117
2 move=-0.2,0.65 pitch=-16
2 move=-0.2,0.65 yaw=116
4 move=-0.25,0.65
4 move=-0.25,0.65 yaw=115
1 move=-0.2,0.65
4 move=-0.25,0.65 yaw=114
3 move=-0.25,0.65 yaw=113
1 grab move=-0.25,0.65
3 move=-0.25,0.65
4 move=-0.6,-0.8 yaw=121 pitch=-8
4 move=-0.75,-0.65 yaw=129 pitch=0
4 move=-0.9,-0.5 yaw=137
4 move=-0.95,-0.25 yaw=145
1 move=-0.55,-0.05 yaw=153
2 move=-0.1,0
4 move=0.1,-0.05 yaw=161
12 move=0,0.05 yaw=168
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
1 charge move=0,-0.1
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=167
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,-0.1
2 charge move=0,1
1 move=0,1
4 move=0.1,-1
4 move=0.05,-0.25
12 move=0,0.05
4 move=0,-0.05
128 move=0,0.05
48 move=0,0.05 yaw=166
4 move=0.05,-0.05
96 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05 yaw=160
12 move=0,0.05 yaw=159
7 move=0,0.05 yaw=158
1 move=0.25,0.6
1 move=0.25,0.6 yaw=157
1 move=0.2,0.55
4 move=0,-1
4 move=0,-0.55
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
1 charge move=0,0.05 yaw=149
2 charge
4 charge move=0,0.1 yaw=148
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0.05,0.55 yaw=147
1 move=0.05,0.55
4 move=-0.05,-0.9
4 move=0,-0.05
144 move=0,0.05
56 move=0,0.05 yaw=148
4 move=-0.05,-0.05
38 move=0,0.05
66 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=156
4 charge move=0,0.05 yaw=164
4 charge move=0,0.05 yaw=172
4 charge move=0,-0.05 yaw=176
11 charge move=0.05,0.05 yaw=177
1 charge move=-0.35,0.3
1 charge move=-0.35,0.3 yaw=178
1 move=-0.35,0.3
4 move=0.15,-0.95
4 move=0.1,-0.05
140 move=0,0.05
24 move=0,0.05 yaw=177
4 move=0.05,0
72 move=0,0.05
2 move=0.05,0.05
2 charge move=0.05,0.05
24 charge move=0,0.05
4 charge move=0.05,0.05
24 charge move=0,0.05
20 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0.05,0.15 yaw=185
4 charge move=0.05,0.15 yaw=193
4 charge move=0.1,0.2 yaw=198
4 charge move=0.1,0.25
7 charge move=0.15,0.35 yaw=199
2 charge move=-0.3,0.7
1 move=-0.25,0.1
4 move=-0.1,-0.6
24 move=0,0.05
4 move=-0.05,-0.05
148 move=0,0.05
4 move=-0.05,0
56 move=0,0.05
4 move=-0.05,0.05
6 move=0,0.05 yaw=200
26 charge move=0,0.05
4 charge move=-0.05,0.05
24 charge move=0,0.05
12 charge move=0,0.1
4 charge move=-0.05,0.1
4 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,0.15 yaw=208
4 charge move=0.05,0.15 yaw=216
4 charge move=0.1,0.2 yaw=224
4 charge move=0.15,0.25 yaw=232
4 charge move=0.25,0.3 yaw=240
3 charge move=0.3,0.25 yaw=246
1 charge move=-0.55,0.3
1 charge move=-0.55,0.3 yaw=247
1 move=-0.5,0.25
4 move=0.2,-0.6
4 move=0.1,0
82 move=0,0.05
6 charge move=0,0.05
4 charge move=0.05,-0.05
52 charge move=0,0.05
4 charge move=0.05,0
12 charge move=0,0.05
4 charge move=0.05,0 yaw=255
4 charge move=0,0.05 yaw=263
4 charge move=0.05,0 yaw=271
4 charge move=0.05,0 yaw=279
4 charge move=0.05,0 yaw=287
3 charge move=0.05,0 yaw=289
1 charge move=-0.45,0.15
1 charge move=-0.45,0.15 yaw=290
1 move=-0.45,0.15
4 move=0.1,-0.35
4 move=0.05,0
52 move=0,0.05
4 move=0.05,-0.05
26 move=0,0.05
46 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05 yaw=289
4 charge move=0.05,0
4 charge move=0,0.05 yaw=297
4 charge move=0.05,0 yaw=305
4 charge move=0,0.05 yaw=313
4 charge move=0.05,0 yaw=321
4 charge move=0.05,0 yaw=329
4 charge move=0.05,0 yaw=337
3 charge move=0.05,-0.05 yaw=345
1 charge move=-0.85,0.05
1 charge move=-0.8,0.2 yaw=353
1 move=-0.8,0.2
4 move=0.7,-0.75 yaw=1
4 move=0.15,-0.05 yaw=9
4 move=0.1,0 yaw=17
144 move=0,0.05 yaw=24
4 move=0,0.05 yaw=23
4 move=0.05,0
88 move=0,0.05
4 move=0.05,0
36 move=0,0.05
4 move=0.05,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=15
4 move=0,0.05 yaw=7
4 move=0,0.05 yaw=359
4 move=-0.05,0.05 yaw=351
4 move=-0.05,0.05 yaw=343
4 move=0.05,0.05 yaw=337
4 move=-0.05,0.05 yaw=335
4 move=0,0.05 yaw=332
4 move=0,0.1 yaw=329
3 move=-0.05,0.1 yaw=326
1 move=0.95,0.3
1 move=0.95,0.35 yaw=323
1 move=0.85,0.3
1 move=-0.25,-0.3 yaw=327
1 move=-0.3,-0.25 yaw=331
1 move=-0.3,-0.25 yaw=335
1 move=-0.3,-0.25 yaw=339
2 move=0,0.1 yaw=341
2 move=0,0.1 yaw=342
3 move=0,0.05
4 move=0,0.05 yaw=343
4 move=0,0.05 yaw=344
4 move=0,0.05 yaw=345
3 move=0.05,0.05 yaw=346
3 move=0.05,0.05 yaw=347
3 move=0.05,0.05 yaw=348
1 move=-0.05,-0.05 yaw=349
1 grab move=-0.05,-0.05
2 move=-0.05,-0.05
4 move=0.5,-0.85 yaw=341
4 move=0.7,-0.7 yaw=333
4 move=0.85,-0.5 yaw=325
4 move=0.6,-0.2 yaw=317
4 move=0.35,-0.05 yaw=309
3 move=0.2,0 yaw=301
1 charge move=0.2,0
4 charge move=0.1,0 yaw=293
2 charge move=0,0.05 yaw=285
2 charge
4 charge move=0.05,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge move=0,0.95
1 move=0,0.95
4 move=-0.1,-0.8
12 move=-0.1,1
20 move=-0.15,1
8 move=-0.15,1 yaw=286
4 move=-0.45,0.75
4 move=-0.15,0.7
4 move=-0.05,0.7
52 move=0,0.7
4 move=0.05,0.7
52 move=0,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
4 move=0.05,0.7
4 move=-0.05,0.7
4 move=0.1,0.7
4 move=-0.15,0.7
4 move=0.3,0.7
8 move=-0.8,0.65
2 move=-0.5,0.8 yaw=285
1 move=-0.4,0.75
4 move=0.8,0.6
4 move=0.75,0.65
4 move=0.5,0.75 yaw=284
4 move=0.2,0.7
4 move=0.1,0.7
28 move=0,0.7
4 move=0.1,0.7 yaw=292
4 move=0.2,0.65 yaw=300
4 move=0.2,0.65 yaw=301
6 move=0.2,0.65 yaw=302
2 move=-0.3,-0.1
4 move=0.15,0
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
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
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
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=310
4 charge move=0,0.05 yaw=318
4 charge move=0,-0.05 yaw=326
4 charge move=0.05,0.05 yaw=334
4 charge move=0,-0.05 yaw=342
4 charge move=0.05,0.05 yaw=345
4 charge move=-0.05,-0.1 yaw=346
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=347
4 charge move=-0.05,-0.05
4 charge move=-0.05,-0.05 yaw=348
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=349
2 charge move=-0.35,0.85
1 move=-0.35,0.95
4 move=0.1,-1 yaw=350
4 move=0.05,-0.1
52 move=0,0.05
4 move=0,-0.05
60 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=349
4 move=0,0.05 yaw=357
8 move=0,0.05 yaw=358
4 move=0,0.05 yaw=359
4 move=0.05,-0.05
7 move=0,0.05
1 move=-0.3,0.95
1 move=-0.3,0.95 yaw=0
1 move=-0.25,0.95
4 move=0,-0.85
4 move=0,0.3
4 move=0,0.15
24 move=0,0.05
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
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
9 move=0.05,-0.1
3 move=0,1
4 move=-0.05,-0.85
4 move=0,0.3
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0,0.15
6 move=0,0.05
2 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=23
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=24
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=25
4 charge move=0,-0.1
4 charge move=0.05,0.05
9 charge move=0.05,0.05 yaw=26
2 charge move=-0.25,0.7
1 move=-0.25,0.85
4 move=0.15,0.7 yaw=27
12 move=0,0.7
4 move=0.05,0.7
4 move=0,0.7
32 charge move=0,0.7
4 charge move=0.05,0.7
28 charge move=0,0.7
4 charge move=0.05,0.7
20 charge move=0,0.7
4 charge move=0.05,0.7
4 charge move=0,0.7
4 charge move=-0.1,0.7 yaw=19
2 charge move=-0.2,0.65 yaw=11
2 charge move=0.55,-0.15
1 move=0.55,-0.1 yaw=3
4 move=-0.75,0.65 yaw=355
4 move=-0.45,0.65 yaw=350
4 move=-0.25,0.65
4 move=-0.1,0.65
8 move=-0.05,0.7
64 move=0,0.7
4 move=0.05,0.7
8 move=0,0.7
4 move=-0.1,0.7 yaw=342
4 move=-0.2,0.65 yaw=334
4 move=-0.25,0.65 yaw=329
4 move=-0.25,0.65 yaw=327
4 move=-0.3,0.65 yaw=324
2 move=0.7,-0.75 yaw=319
1 move=0.7,-0.7
1 grab move=-0.55,0.55 yaw=315 pitch=-4
3 move=-0.55,0.55
4 move=0.05,-0.6 yaw=307 pitch=0
4 move=0.05,-0.15 yaw=299
4 move=-0.05,0.05 yaw=291
4 move=0.05,-0.05 yaw=283
4 move=-0.05,0.05 yaw=275
4 move=-0.05,0.05 yaw=267
4 move=0.05,-0.05 yaw=259
4 move=-0.05,0.05 yaw=251
2 move=0.05,-0.05 yaw=243
2 charge move=0.05,-0.05
4 charge move=-0.05,0 yaw=235
2 charge move=0.05,0 yaw=227
2 charge
4 charge move=-0.05,0 yaw=219
4 charge move=-0.05,0 yaw=211
4 charge move=-0.05,0 yaw=203
4 charge move=0.05,0 yaw=196
4 charge move=-0.05,-0.05
4 charge move=0.1,0.05 yaw=195
8 charge move=-0.05,-0.05
12 charge move=0.05,0.05 yaw=194
1 charge move=0.05,0.05 yaw=193
2 charge move=0.15,1
1 move=0.1,0.95
4 move=0,-0.2
48 move=0,0.05
28 move=0,0.1
12 move=0,0.15
8 move=0,0.2
4 move=0,0.25
4 move=0,0.3
4 move=0,0.4
10 move=0,0.55
1 stomp move=0,0.55
9 move=0,0.55
5
3 move=0,0.05
4 move=-0.05,-0.2 yaw=201
4 yaw=209
4 yaw=217
4 yaw=225
4 yaw=233
4 yaw=241
4 yaw=249
4 yaw=257
4 move=0.05,0 yaw=265
4 yaw=273
4 move=0.05,0 yaw=281
4 yaw=289
4 move=0.05,0 yaw=297
4 yaw=305
4 move=0.05,0 yaw=313
4 yaw=321
4 move=0.05,-0.05 yaw=329
4 yaw=337
4 move=0.05,-0.05 yaw=345
4 move=0,-0.05 yaw=353
4 yaw=0
7 move=0,-0.05
1 plant move=0,-0.05
4 plant move=0.05,-0.05
6 plant move=0,-0.1
343 plant
1 move=0,0.9
4 move=0,-0.2
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
1 move=0,0.05
2
4 move=0,0.25
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
2 move=0,0.05
4 move=0,-0.2
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
5 move=0,0.05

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
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce default
event 409 bounce default
event 477 bounce power meter=0.84
event 602 bounce power meter=0.84 combo=1
event 719 bounce power meter=0.84 combo=2
event 836 bounce power meter=0.84 combo=3
event 930 checkpoint 0
event 953 bounce power meter=0.39 combo=3
event 1096 bounce default
event 1097 grab prop:0
event 1144 bounce power meter=0.39
event 1144 crack mover:1
event 1145 break mover:1
event 1209 stomp
event 1232 break mover:2
event 1256 slam
event 1256 bounce default
event 1370 bounce default
event 1418 bounce default
event 1446 checkpoint 1
event 1466 bounce default
event 1514 bounce power meter=0.79
event 1619 bounce power meter=1 combo=1
event 1625 appear mover:1
event 1712 appear mover:2
event 1739 bounce power meter=1 combo=2
event 1739 crack mover:4
event 1740 break mover:4
event 1859 bounce power meter=1 combo=3
event 1966 bounce power meter=1 combo=3
event 2073 bounce power meter=1 combo=3
event 2100 appear mover:4
event 2199 bounce power meter=1 combo=3
event 2319 bounce power meter=1 combo=3
event 2319 crack mover:5
event 2320 break mover:5
event 2439 bounce power meter=0.69 combo=3
event 2550 bounce power meter=0.79 combo=3
event 2655 bounce default
event 2674 checkpoint 2
event 2680 appear mover:5
event 2703 bounce default
event 2751 bounce default
event 2799 bounce default
event 2847 bounce default
event 2886 throw prop:0
event 2895 bounce power meter=1
event 2916 grab prop:0
event 2969 bounce default
event 3017 bounce default
event 3025 checkpoint 3
event 3051 throw prop:0
event 3065 bounce default
event 3080 trigger_on trigger:0
event 3081 mover_started mover:7
event 3133 bounce default
event 3201 bounce default
event 3269 bounce default
event 3337 bounce default
event 3405 bounce power meter=0.79
event 3484 trigger_on trigger:1
event 3485 mover_started mover:8
event 3523 bounce power meter=0.79 combo=1
event 3560 mover_arrived mover:7
event 3604 mover_arrived mover:8
event 3641 bounce power meter=0.69 combo=2
event 3768 bounce default
event 3821 grab prop:1
event 3843 bounce default
event 3918 bounce default
event 3993 bounce power meter=1
event 4320 checkpoint 4
event 4327 bounce default
event 4402 bounce default
event 4477 bounce power meter=1
event 4831 bounce power meter=1 combo=1
event 5185 bounce power meter=1 combo=2
event 5539 bounce power meter=1 combo=3
event 5733 bounce power meter=1 combo=3
event 5927 bounce power meter=1 combo=3
event 6281 bounce default
event 6315 release prop:1
event 6349 bounce default
event 6369 trigger_on trigger:2
event 6370 mover_started mover:0
event 6418 bounce power meter=0.8
event 6629 bounce default
event 6697 bounce default
event 6729 mover_arrived mover:0
event 6765 bounce default
event 6833 bounce default
event 6901 bounce default
event 6969 bounce default
event 7037 bounce power meter=1
event 7207 bounce default
event 7275 bounce default
event 7343 bounce default
event 7411 bounce default
event 7479 bounce default
event 7547 bounce default
event 7576 checkpoint 5
event 7615 bounce power meter=0.59
event 7744 bounce power meter=1 combo=1
event 7867 bounce default
event 7868 grab prop:0
event 7868 trigger_off trigger:0
event 7868 trigger_off trigger:1
event 7869 mover_started mover:7
event 7869 mover_started mover:8
event 7915 bounce default
event 7963 bounce power meter=0.59
event 7988 mover_arrived mover:8
event 8086 stomp
event 8093 break mover:9
event 8097 trigger_on trigger:3
event 8098 mover_started mover:10
event 8103 slam
event 8103 bounce default
event 8205 plant
event 8348 mover_arrived mover:7
event 8517 mover_arrived mover:10
event 8549 bounce default
event 8596 bounce default
event 8646 bounce default
event 8694 bounce default
event 8739 finish
pose rider position 0:-5,0,0 1:-5,0,0 10:-4.71,-0.2,0.37 21:-4.36,-0.44,0.67 32:-4.01,-0.68,0.8 43:-3.66,-0.93,0.76 54:-3.31,-1.17,0.55
pose rider position 64:-2.99,-1.4,0.22 69:-2.83,-1.51,0 78:-2.55,-1.7,0.37 89:-2.2,-1.94,0.67 100:-1.85,-2.19,0.8 111:-1.5,-2.43,0.76
pose rider position 122:-1.15,-2.68,0.55 132:-0.84,-2.9,0.22 137:-0.68,-3.01,0 146:-0.4,-3.21,0.37 157:-0.05,-3.45,0.67
pose rider position 168:0.3,-3.69,0.8 179:0.65,-3.94,0.76 190:1,-4.18,0.55 200:1.32,-4.4,0.22 205:1.47,-4.51,0 214:1.75,-4.71,0.37
pose rider position 225:2.1,-4.95,0.67 236:2.45,-5.2,0.8 247:2.8,-5.44,0.76 258:3.15,-5.68,0.55 268:3.46,-5.91,0.22 273:3.62,-6.01,0
pose rider position 282:3.9,-6.21,0.37 293:4.25,-6.45,0.67 304:4.59,-6.7,0.8 315:4.94,-6.94,0.76 326:5.29,-7.18,0.55 336:5.61,-7.4,0.22
pose rider position 341:5.76,-7.51,0 350:6.04,-7.71,0.37 361:6.39,-7.95,0.67 372:6.73,-8.19,0.8 383:7.08,-8.43,0.76 394:7.43,-8.68,0.55
pose rider position 404:7.74,-8.9,0.22 409:7.9,-9.01,0 418:8.17,-9.2,0.37 429:8.52,-9.45,0.67 440:8.86,-9.69,0.8 451:9.2,-9.93,0.76
pose rider position 462:9.55,-10.18,0.55 472:9.85,-10.4,0.22 477:10,-10.51,0 487:10,-11.2,1 497:10,-11.88,1.86 508:10,-12.63,2.65
pose rider position 518:10,-13.31,3.21 527:10,-13.92,3.61 537:10,-14.6,3.91 547:10,-15.28,4.08 558:10,-16.03,4.1 569:10.01,-16.77,3.95
pose rider position 580:10.01,-17.52,3.64 590:10,-18.19,3.2 599:10,-18.8,2.7 602:10,-19,2.5 612:9.65,-19.69,3.5 622:9.31,-20.37,4.36
pose rider position 633:8.93,-21.13,5.15 643:8.59,-21.81,5.71 652:8.28,-22.43,6.11 662:7.94,-23.11,6.41 672:7.6,-23.8,6.58
pose rider position 683:7.22,-24.55,6.6 694:6.84,-25.3,6.45 705:6.47,-26.06,6.14 715:6.13,-26.74,5.7 719:6,-27.01,5.5 729:6.26,-27.75,6.5
pose rider position 739:6.52,-28.48,7.36 750:6.8,-29.28,8.15 760:7.06,-30.01,8.71 769:7.29,-30.67,9.11 779:7.54,-31.39,9.41
pose rider position 789:7.8,-32.12,9.58 800:8.08,-32.92,9.6 811:8.36,-33.71,9.45 822:8.64,-34.51,9.14 832:8.9,-35.23,8.7
pose rider position 836:9.01,-35.51,8.5 845:9.72,-35.77,9.41 856:10.43,-36.02,10.36 867:11.06,-36.25,11.15 877:11.64,-36.46,11.71
pose rider position 886:12.16,-36.64,12.11 896:12.74,-36.85,12.41 906:13.31,-37.05,12.58 917:13.94,-37.28,12.6 928:14.58,-37.5,12.45
pose rider position 939:15.21,-37.72,12.14 949:15.78,-37.92,11.7 953:16.01,-38,11.5 962:16.64,-37.99,12.12 973:17.29,-37.99,12.71
pose rider position 983:17.89,-37.99,13.11 993:18.48,-37.99,13.37 1004:19.13,-37.98,13.49 1014:19.72,-37.98,13.46 1025:20.36,-37.98,13.26
pose rider position 1035:20.95,-37.98,12.93 1045:21.54,-37.99,12.47 1056:22.18,-37.99,11.8 1067:22.83,-37.99,10.96 1077:23.42,-37.99,10.05
pose rider position 1088:24.06,-37.99,8.89 1095:24.46,-38,8.06 1096:24.52,-38,8 1106:24.76,-38,8.27 1117:25.1,-38,8.4 1128:25.46,-38,8.36
pose rider position 1138:25.8,-38,8.18 1144:25.98,-38,8 1154:25.59,-37.99,8.46 1164:25.2,-37.99,8.78 1175:24.77,-37.99,8.97
pose rider position 1186:24.34,-37.99,8.99 1197:23.91,-38,8.84 1207:23.53,-38,8.56 1208:23.49,-38,8.52 1231:23.49,-38,4.31
pose rider position 1232:23.49,-38,4.25 1255:23.49,-38,0.04 1256:23.49,-38,0 1266:23.84,-38,0.72 1276:24.19,-38,1.31 1286:24.55,-38,1.75
pose rider position 1297:24.93,-38,2.08 1307:25.29,-38,2.23 1317:25.64,-38,2.24 1327:25.99,-38,2.11 1337:26.34,-38,1.85
pose rider position 1348:26.73,-38,1.4 1359:27.12,-38,0.78 1370:27.5,-38,0 1380:27.85,-38,0.27 1391:28.23,-38,0.4 1402:28.62,-38,0.36
pose rider position 1412:28.97,-38,0.18 1418:29.18,-38,0 1428:29.52,-38,0.27 1439:29.91,-38,0.4 1450:30.29,-38,0.36 1460:30.64,-38,0.18
pose rider position 1466:30.85,-38,0 1476:31.19,-38,0.27 1487:31.57,-38,0.4 1498:31.95,-38,0.36 1508:32.3,-38,0.18 1514:32.5,-38,0
pose rider position 1524:33.02,-38,0.66 1534:33.54,-38,1.18 1543:34,-38,1.53 1553:34.51,-38,1.79 1563:35.02,-38,1.91 1574:35.59,-38,1.88
pose rider position 1585:36.15,-38,1.68 1595:36.67,-38,1.35 1605:37.18,-38,0.89 1615:37.69,-38,0.28 1619:37.9,-38,0 1628:38.54,-38,0.7
pose rider position 1639:39.16,-38,1.39 1649:39.7,-38,1.88 1659:40.24,-38,2.22 1668:40.72,-38,2.42 1678:41.25,-38,2.5 1688:41.79,-38,2.45
pose rider position 1698:42.32,-38,2.25 1708:42.86,-38,1.92 1718:43.39,-38,1.45 1729:43.97,-38,0.77 1739:44.5,-38,0 1748:45.22,-38,0.7
pose rider position 1757:45.81,-38,1.28 1767:46.34,-38,1.79 1778:46.9,-38,2.2 1788:47.41,-38,2.42 1798:47.92,-38,2.5 1808:48.43,-38,2.45
pose rider position 1818:48.93,-38,2.25 1828:49.44,-38,1.92 1838:49.95,-38,1.45 1849:50.5,-38,0.77 1859:51,-38,0 1869:51.84,-38.15,0.77
pose rider position 1879:52.51,-38.27,1.39 1889:53.05,-38.36,1.88 1899:53.57,-38.44,2.22 1908:54.04,-38.52,2.42 1918:54.55,-38.6,2.5
pose rider position 1928:55.07,-38.69,2.45 1938:55.59,-38.77,2.25 1948:56.11,-38.86,1.92 1958:56.62,-38.94,1.45 1965:56.98,-39,1.03
pose rider position 1966:57.03,-39.01,1 1976:57.54,-38.77,1.77 1987:58.1,-38.51,2.45 1998:58.65,-38.25,2.96 2008:59.16,-38.02,3.28
pose rider position 2019:59.72,-37.77,3.47 2029:60.22,-37.54,3.5 2040:60.78,-37.28,3.37 2051:61.34,-37.03,3.07 2061:61.85,-36.8,2.65
pose rider position 2071:62.35,-36.57,2.1 2073:62.45,-36.52,2 2083:62.9,-36.25,2.77 2094:63.37,-35.95,3.45 2105:63.85,-35.64,3.96
pose rider position 2115:64.28,-35.37,4.28 2126:64.76,-35.07,4.47 2136:65.19,-34.8,4.5 2147:65.66,-34.5,4.37 2158:66.14,-34.19,4.07
pose rider position 2168:66.57,-33.92,3.65 2178:67,-33.64,3.1 2188:67.43,-33.37,2.4 2199:67.9,-33.07,1.5 2208:68.68,-33.08,2.2
pose rider position 2218:69.38,-33.08,2.83 2227:69.9,-33.08,3.29 2238:70.51,-33.07,3.7 2248:71.07,-33.06,3.92 2258:71.63,-33.05,4
pose rider position 2268:72.18,-33.04,3.95 2278:72.74,-33.04,3.75 2288:73.29,-33.03,3.42 2298:73.85,-33.02,2.95 2309:74.45,-33.01,2.27
pose rider position 2319:75,-33,1.5 2328:75.77,-32.99,2.2 2337:76.41,-32.99,2.78 2347:76.99,-32.99,3.29 2358:77.59,-32.99,3.7
pose rider position 2368:78.14,-32.99,3.92 2378:78.69,-32.99,4 2388:79.23,-32.99,3.95 2398:79.78,-32.99,3.75 2408:80.32,-32.99,3.42
pose rider position 2418:80.87,-32.99,2.95 2429:81.46,-32.99,2.27 2439:81.99,-32.99,1.5 2449:82.16,-32.4,2.11 2460:82.35,-31.77,2.62
pose rider position 2471:82.55,-31.14,2.96 2482:82.75,-30.51,3.13 2492:82.93,-29.93,3.14 2502:83.11,-29.36,3.01 2511:83.27,-28.84,2.78
pose rider position 2522:83.46,-28.21,2.34 2532:83.64,-27.64,1.79 2542:83.82,-27.06,1.11 2549:83.95,-26.66,0.55 2550:83.96,-26.6,0.5
pose rider position 2560:83.73,-25.83,1.16 2570:83.54,-25.19,1.68 2579:83.38,-24.64,2.03 2589:83.2,-24.03,2.29 2599:83.01,-23.41,2.41
pose rider position 2610:82.81,-22.74,2.38 2621:82.61,-22.07,2.18 2631:82.43,-21.46,1.85 2641:82.25,-20.85,1.39 2651:82.07,-20.24,0.78
pose rider position 2655:82,-20,0.5 2665:82.01,-19.65,0.77 2676:82.01,-19.27,0.9 2687:82.01,-18.87,0.86 2697:82.01,-18.52,0.68
pose rider position 2703:82.01,-18.3,0.5 2713:82.01,-17.95,0.77 2724:82.01,-17.56,0.9 2735:82.01,-17.16,0.86 2745:82.01,-16.81,0.68
pose rider position 2751:82.01,-16.59,0.5 2761:82.02,-16.24,0.77 2772:82.02,-15.85,0.9 2783:82.01,-15.46,0.86 2793:82.01,-15.1,0.68
pose rider position 2799:82.01,-14.89,0.5 2809:82.01,-14.54,0.77 2820:82.01,-14.14,0.9 2831:82.01,-13.75,0.86 2841:82.01,-13.4,0.68
pose rider position 2847:82.01,-13.19,0.5 2857:82.01,-12.84,0.77 2868:82.01,-12.45,0.9 2879:82,-12.06,0.86 2889:82,-11.71,0.68
pose rider position 2895:82,-11.49,0.5 2905:82,-11.1,1.61 2915:82,-10.72,2.58 2925:82,-10.32,3.15 2935:82,-9.9,3.58 2946:82,-9.45,3.89
pose rider position 2956:82,-9.03,4.03 2967:82.01,-8.57,4.02 2969:82.02,-8.49,4 2979:82.19,-8.11,4.27 2990:82.36,-7.69,4.4
pose rider position 3001:82.53,-7.26,4.36 3011:82.68,-6.87,4.18 3017:82.77,-6.64,4 3027:82.92,-6.25,4.27 3038:83.09,-5.82,4.4
pose rider position 3049:83.26,-5.4,4.36 3059:83.41,-5.01,4.18 3065:83.5,-4.78,4 3074:83.64,-4.43,4.37 3085:83.75,-4.05,4.67
pose rider position 3096:83.83,-3.69,4.8 3107:83.91,-3.32,4.76 3118:83.99,-2.96,4.55 3128:84.06,-2.62,4.22 3133:84.1,-2.46,4
pose rider position 3142:84.16,-2.16,4.37 3153:84.24,-1.8,4.67 3164:84.32,-1.43,4.8 3175:84.4,-1.06,4.76 3186:84.48,-0.7,4.55
pose rider position 3196:84.55,-0.37,4.22 3201:84.59,-0.2,4 3210:84.65,0.09,4.37 3221:84.73,0.46,4.67 3232:84.81,0.82,4.8
pose rider position 3243:84.89,1.19,4.76 3254:84.97,1.55,4.55 3264:85.04,1.88,4.22 3269:85.07,2.05,4 3278:85.13,2.34,4.37
pose rider position 3289:85.21,2.7,4.67 3300:85.28,3.07,4.8 3311:85.36,3.43,4.76 3322:85.44,3.79,4.55 3332:85.51,4.12,4.22
pose rider position 3337:85.54,4.29,4 3346:85.6,4.57,4.37 3357:85.68,4.93,4.67 3368:85.75,5.3,4.8 3379:85.83,5.66,4.76 3390:85.9,6.02,4.55
pose rider position 3400:85.97,6.34,4.22 3405:86,6.51,4 3414:86.07,7.12,4.87 3424:86.15,7.8,5.71 3434:86.24,8.48,6.41 3445:86.33,9.23,7.02
pose rider position 3455:86.41,9.91,7.42 3465:86.49,10.58,7.69 3475:86.58,11.26,7.82 3486:86.67,12,7.8 3496:86.76,12.68,7.64
pose rider position 3507:86.85,13.42,7.3 3518:86.95,14.16,6.79 3523:87,14.5,6.5 3532:87.24,15.09,7.37 3542:87.49,15.72,8.21
pose rider position 3552:87.75,16.36,8.91 3563:88.03,17.06,9.52 3573:88.28,17.69,9.92 3583:88.54,18.33,10.19 3593:88.79,18.96,10.32
pose rider position 3604:89.07,19.66,10.3 3614:89.33,20.3,10.14 3625:89.6,20.99,9.8 3636:89.88,21.68,9.29 3641:89.99,22,9
pose rider position 3651:89.59,22.49,9.89 3662:89.15,23.01,10.71 3673:88.72,23.53,11.36 3684:88.28,24.06,11.84 3695:87.85,24.58,12.15
pose rider position 3705:87.45,25.05,12.29 3716:87.02,25.57,12.28 3726:86.63,26.05,12.12 3736:86.23,26.52,11.83 3746:85.84,26.99,11.4
pose rider position 3757:85.41,27.51,10.77 3767:85.02,27.97,10.04 3768:84.98,28.02,10 3777:84.72,28.28,10.37 3788:84.39,28.61,10.67
pose rider position 3799:84.07,28.93,10.8 3810:83.74,29.26,10.76 3822:83.39,29.61,10.53 3833:83.07,29.88,10.25 3843:82.77,30,10
pose rider position 3852:82.49,30.06,10.37 3863:82.13,30.13,10.67 3874:81.78,30.21,10.8 3885:81.42,30.28,10.76 3897:81.04,30.36,10.53
pose rider position 3918:80.37,30.5,10 3927:80.09,30.56,10.37 3938:79.73,30.63,10.67 3949:79.38,30.71,10.8 3960:79.03,30.78,10.76
pose rider position 3972:78.65,30.86,10.53 3993:77.99,31,10 4003:77.34,31.15,11.11 4013:76.7,31.3,12.08 4023:76.07,31.45,12.91
pose rider position 4032:75.51,31.59,13.54 4042:74.88,31.73,14.11 4052:74.25,31.88,14.54 4063:73.56,32.05,14.85 4073:72.93,32.2,14.99
pose rider position 4084:72.23,32.36,14.98 4095:71.54,32.52,14.8 4289:59.36,35.42,9.95 4327:56.99,36,9 4336:56.74,36.11,9.37
pose rider position 4347:56.49,36.22,9.67 4358:56.23,36.33,9.8 4369:55.97,36.44,9.76 4381:55.69,36.56,9.53 4402:55.21,36.76,9
pose rider position 4411:55,36.85,9.37 4422:54.75,36.96,9.67 4433:54.5,37.07,9.8 4444:54.24,37.18,9.76 4456:53.97,37.3,9.53
pose rider position 4477:53.49,37.51,9 4487:52.98,37.84,10.11 4497:52.47,38.16,11.08 4507:51.96,38.49,11.91 4516:51.5,38.78,12.54
pose rider position 4526:50.99,39.11,13.11 4536:50.48,39.44,13.54 4547:49.92,39.8,13.85 4557:49.41,40.12,13.99 4568:48.85,40.48,13.98
pose rider position 4579:48.29,40.84,13.8 4764:38.88,46.85,9.17 4831:35.49,49,7.5 4841:34.79,49.02,8.61 4851:34.1,49.05,9.58
pose rider position 4861:33.41,49.07,10.41 4870:32.78,49.1,11.04 4880:32.09,49.12,11.61 4890:31.4,49.15,12.04 4901:30.64,49.18,12.35
pose rider position 4911:29.95,49.2,12.49 4922:29.19,49.23,12.48 4933:28.43,49.26,12.3 5130:14.83,49.81,7.37 5185:11.03,49.99,6
pose rider position 5195:10.37,49.77,7.11 5205:9.72,49.55,8.08 5215:9.06,49.32,8.91 5224:8.48,49.12,9.54 5234:7.83,48.9,10.11
pose rider position 5244:7.18,48.68,10.54 5255:6.46,48.43,10.85 5265:5.81,48.21,10.99 5276:5.1,47.96,10.98 5287:4.38,47.72,10.8
pose rider position 5495:-9.12,43.03,5.6 5539:-11.97,42,4.5 5549:-12.22,41.38,5.61 5559:-12.48,40.76,6.58 5569:-12.74,40.13,7.41
pose rider position 5578:-12.97,39.58,8.04 5588:-13.23,38.95,8.61 5598:-13.49,38.33,9.04 5609:-13.77,37.65,9.35 5619:-14.03,37.03,9.49
pose rider position 5630:-14.31,36.35,9.48 5641:-14.6,35.67,9.3 5733:-16.99,30,7 5743:-16.78,29.43,8.11 5753:-16.57,28.86,9.08
pose rider position 5763:-16.36,28.29,9.91 5772:-16.17,27.78,10.54 5782:-15.96,27.21,11.11 5792:-15.75,26.65,11.54 5803:-15.53,26.02,11.85
pose rider position 5813:-15.32,25.46,11.99 5824:-15.09,24.84,11.98 5835:-14.87,24.21,11.8 5927:-13,19.01,9.5 5937:-12.56,19.22,10.61
pose rider position 5947:-12.13,19.41,11.58 5957:-11.71,19.6,12.41 5966:-11.33,19.77,13.04 5976:-10.9,19.96,13.61 5986:-10.47,20.16,14.04
pose rider position 5997:-10,20.37,14.35 6007:-9.58,20.56,14.49 6018:-9.11,20.77,14.48 6029:-8.64,20.98,14.3 6241:0.41,24.97,9
pose rider position 6281:2.11,25.67,8 6290:2.35,25.47,8.37 6301:2.64,25.23,8.67 6312:2.94,24.99,8.8 6323:3.22,24.75,8.76
pose rider position 6334:3.37,24.49,8.55 6344:3.47,24.23,8.22 6349:3.51,24.1,8 6358:3.59,23.87,8.37 6369:3.68,23.57,8.67
pose rider position 6380:3.77,23.28,8.8 6391:3.87,22.99,8.76 6402:3.96,22.69,8.55 6412:4.04,22.43,8.22 6417:4.03,22.44,8.01
pose rider position 6418:4.03,22.44,8 6427:4,22.35,8.92 6437:3.97,22.19,9.81 6447:3.98,21.96,10.56 6457:4.03,21.62,11.18
pose rider position 6467:4.11,21.22,11.65 6477:4.23,20.82,11.99 6488:4.35,20.38,12.2 6499:4.48,19.94,12.24 6509:4.59,19.54,12.13
pose rider position 6519:4.7,19.14,11.88 6529:4.82,18.74,11.5 6539:4.93,18.34,10.97 6549:5.04,17.93,10.31 6560:5.17,17.49,9.42
pose rider position 6571:5.29,17.05,8.36 6581:5.41,16.65,7.25 6591:5.52,16.25,6 6601:5.63,15.85,4.62 6611:5.75,15.45,3.09
pose rider position 6621:5.86,15.05,1.43 6629:5.99,14.74,0 6638:6.13,14.4,0.37 6649:6.26,13.95,0.67 6660:6.37,13.51,0.8
pose rider position 6671:6.48,13.06,0.76 6682:6.59,12.62,0.55 6692:6.69,12.22,0.22 6697:6.75,12.02,0 6706:6.91,11.75,0.37
pose rider position 6717:7.12,11.42,0.67 6728:7.32,11.1,0.8 6739:7.53,10.77,0.76 6750:7.73,10.44,0.55 6760:7.92,10.15,0.22
pose rider position 6765:8.01,10,0 6774:8.18,9.74,0.37 6785:8.38,9.41,0.67 6796:8.58,9.08,0.8 6807:8.79,8.76,0.76 6818:8.99,8.43,0.55
pose rider position 6828:9.18,8.13,0.22 6833:9.27,7.99,0 6842:9.43,7.72,0.37 6853:9.64,7.4,0.67 6864:9.84,7.07,0.8 6875:10.05,6.75,0.76
pose rider position 6886:10.25,6.42,0.55 6896:10.43,6.12,0.22 6901:10.53,5.98,0 6910:10.69,5.72,0.37 6921:10.89,5.39,0.67
pose rider position 6932:11.09,5.07,0.8 6943:11.3,4.74,0.76 6954:11.5,4.42,0.55 6964:11.69,4.13,0.22 6969:11.78,3.98,0 6978:11.94,3.72,0.37
pose rider position 6989:12.14,3.4,0.67 7000:12.34,3.08,0.8 7011:12.54,2.75,0.76 7022:12.74,2.43,0.55 7032:12.92,2.14,0.22
pose rider position 7037:13.01,1.99,0 7047:13.68,1.88,1.11 7057:14.33,1.76,2.08 7067:14.98,1.64,2.91 7076:15.56,1.54,3.54
pose rider position 7086:16.21,1.42,4.11 7096:16.86,1.3,4.54 7107:17.57,1.17,4.85 7117:18.22,1.06,4.99 7128:18.93,0.93,4.98
pose rider position 7139:19.64,0.8,4.8 7149:20.29,0.68,4.49 7159:20.94,0.57,4.04 7169:21.58,0.45,3.46 7179:22.22,0.33,2.73
pose rider position 7189:22.87,0.21,1.87 7199:23.51,0.09,0.87 7206:23.96,0.01,0.08 7207:24.02,0,0 7216:24.33,0,0.37 7227:24.7,0.01,0.67
pose rider position 7238:25.07,0.01,0.8 7249:25.46,0.01,0.76 7260:25.84,0.01,0.55 7270:26.18,0.01,0.22 7275:26.35,0.01,0
pose rider position 7284:26.66,0.01,0.37 7295:27.04,0.01,0.67 7306:27.42,0.01,0.8 7317:27.8,0.01,0.76 7328:28.18,0.01,0.55
pose rider position 7338:28.52,0.01,0.22 7343:28.69,0.01,0 7352:28.99,0.01,0.37 7363:29.37,0.01,0.67 7374:29.75,0.01,0.8
pose rider position 7385:30.13,0.01,0.76 7396:30.5,0.01,0.55 7406:30.84,0,0.22 7411:31.01,0,0 7420:31.31,0,0.37 7431:31.68,0,0.67
pose rider position 7442:32.06,0,0.8 7453:32.45,0,0.76 7464:32.83,0,0.55 7474:33.18,0.01,0.22 7479:33.35,0.01,0 7488:33.65,0.01,0.37
pose rider position 7499:34.03,0.01,0.67 7510:34.41,0.01,0.8 7521:34.79,0.01,0.76 7532:35.17,0.01,0.55 7542:35.52,0.01,0.22
pose rider position 7547:35.69,0.01,0 7556:35.99,0.01,0.37 7567:36.37,0.01,0.67 7578:36.75,0.01,0.8 7589:37.12,0.01,0.76
pose rider position 7600:37.5,0.01,0.55 7610:37.84,0,0.22 7615:38.02,0,0 7624:38.56,0.28,0.75 7635:39.22,0.61,1.51 7646:39.88,0.94,2.1
pose rider position 7657:40.55,1.27,2.52 7667:41.15,1.57,2.76 7677:41.75,1.88,2.86 7688:42.41,2.21,2.81 7699:43.08,2.54,2.59
pose rider position 7709:43.68,2.84,2.24 7719:44.28,3.14,1.76 7730:44.94,3.47,1.07 7741:45.61,3.8,0.21 7743:45.73,3.86,0.03
pose rider position 7744:45.79,3.89,0 7754:46.33,3.75,1.11 7764:46.89,3.65,2.08 7774:47.45,3.55,2.91 7783:47.95,3.46,3.54
pose rider position 7793:48.5,3.36,4.11 7803:49.06,3.26,4.54 7814:49.67,3.15,4.85 7824:50.23,3.05,4.99 7835:50.84,2.94,4.98
pose rider position 7846:51.45,2.83,4.8 7856:52.01,2.73,4.49 7867:52.61,2.62,4 7877:52.71,2.5,4.27 7888:52.82,2.4,4.4 7899:52.92,2.3,4.36
pose rider position 7909:53.01,2.21,4.18 7915:53.07,2.16,4 7925:53.16,2.07,4.27 7936:53.26,1.97,4.4 7947:53.36,1.88,4.36
pose rider position 7957:53.45,1.8,4.18 7963:53.48,1.75,4 7973:52.87,1.61,4.56 7982:52.32,1.48,4.95 7993:51.65,1.32,5.27
pose rider position 8004:50.98,1.17,5.42 8014:50.37,1.02,5.41 8024:49.76,0.88,5.26 8034:49.15,0.74,4.98 8045:48.48,0.58,4.5
pose rider position 8056:47.8,0.42,3.86 8067:47.13,0.27,3.05 8078:46.46,0.11,2.07 8085:46.03,0.01,1.35 8092:46.03,0.01,0.07
pose rider position 8093:46.03,0.01,0 8102:46.03,0.01,-1.65 8103:46.03,0.01,-1.65 8104:46.03,0.01,-1.49 8114:46.03,0.01,-0.39
pose rider position 8124:46.03,0.01,0.56 8134:46.03,0.01,1.38 8144:46.03,0.01,2.06 8154:46.03,0.01,2.6 8165:46.03,0.01,3.03
pose rider position 8175:46.03,0.01,3.28 8186:46.03,0.01,3.39 8197:46.02,0.01,3.33 8205:46.02,0.01,3.21 8517:46.02,0.01,18.06
pose rider position 8548:46.02,0.01,18.06 8558:46.39,0.01,18.33 8569:46.81,0.01,18.46 8579:47.18,0.01,18.43 8589:47.56,0.01,18.26
pose rider position 8596:47.82,0.01,18.06 8606:48.2,0.01,18.33 8617:48.62,0.01,18.46 8627:49,0.01,18.43 8637:49.38,0.01,18.26
pose rider position 8646:49.72,0.01,18 8656:50.09,0.01,18.27 8667:50.5,0.01,18.4 8678:50.91,0.01,18.36 8688:51.29,0.01,18.18
pose rider position 8694:51.51,0.01,18 8704:51.87,0.01,18.27 8715:52.28,0.01,18.4 8726:52.68,0.01,18.36 8736:53.05,0.01,18.18
pose rider position 8739:53.16,0.01,18.1
pose rider meter 0:0 395:0 476:0.84 477:0 520:0 601:0.84 602:0 637:0 718:0.84 719:0 754:0 835:0.84 836:0 915:0 952:0.39
pose rider meter 953:0 1106:0 1143:0.39 1144:0 1437:0 1513:0.79 1514:0 1612:1 1618:1 1619:0 1635:0 1732:1 1738:1 1739:0
pose rider meter 1755:0 1852:1 1858:1 1859:0 1868:0.06 1959:1 1965:1 1966:0 1975:0.06 2066:1 2072:1 2073:0 2095:0 2192:1
pose rider meter 2198:1 2199:0 2215:0 2312:1 2318:1 2319:0 2372:0 2438:0.69 2439:0 2473:0 2549:0.79 2550:0 2791:0 2888:1
pose rider meter 2894:1 2895:0 3328:0 3404:0.79 3405:0 3446:0 3522:0.79 3523:0 3574:0 3640:0.69 3641:0 3889:0 3986:1
pose rider meter 3992:1 3993:0 4373:0 4470:1 4476:1 4477:0 4727:0 4824:1 4830:1 4831:0 5081:0 5178:1 5184:1 5185:0 5435:0
pose rider meter 5532:1 5538:1 5539:0 5629:0 5726:1 5732:1 5733:0 5823:0 5920:1 5926:1 5927:0 6340:0 6417:0.8 6418:0
pose rider meter 6933:0 7030:1 7036:1 7037:0 7557:0 7614:0.59 7615:0 7639:0 7736:1 7743:1 7744:0 7905:0 7962:0.59 7963:0
pose rider standing 0:0 8204:0 8205:1 8548:1 8549:0
pose mover:0 offset 0:0,0,0 6369:0,0,0 6729:0,0,9.5
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0 3080:0,0,0 3560:-27,0,0 7868:-27,0,0 8348:0,0,0
pose mover:8 offset 0:0,0,0 3484:0,0,0 3604:0,0,5.5 7868:0,0,5.5 7988:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 8097:0,0,0 8517:0,0,20
pose trigger:0 on 0:0 3079:0 3080:1 7867:1 7868:0
pose trigger:1 on 0:0 3483:0 3484:1 7867:1 7868:0
pose trigger:2 on 0:0 6368:0 6369:1
pose trigger:3 on 0:0 8096:0 8097:1
pose prop:0 position 0:27.88,-38,8.94 1097:27.86,-38,8.95 1100:27.77,-38,8.98 1104:27.51,-38.06,9.13 1110:27.04,-38.24,9.45
pose prop:0 position 1115:26.79,-38.46,9.64 1121:26.61,-38.76,9.75 1129:26.48,-39.12,9.74 1138:26.35,-39.38,9.58 1144:26.25,-39.46,9.41
pose prop:0 position 1154:25.33,-39.44,9.86 1160:24.81,-39.35,10.07 1163:24.63,-39.36,10.15 1167:24.55,-39.4,10.25 1173:24.56,-39.46,10.35
pose prop:0 position 1183:24.67,-39.45,10.4 1192:24.75,-39.32,10.33 1202:24.79,-39.01,10.12 1209:24.74,-38.74,9.89 1217:24.93,-38.36,8.31
pose prop:0 position 1221:24.96,-38.17,7.56 1228:24.98,-38.05,6.26 1234:24.99,-38.02,5.19 1245:24.99,-38,3.26 1256:24.99,-38,1.25
pose prop:0 position 1263:25.24,-38,1.87 1270:25.48,-38,2.36 1279:25.8,-38,2.85 1289:26.15,-38,3.26 1300:26.54,-38,3.54 1310:26.89,-38,3.65
pose prop:0 position 1320:27.25,-38,3.62 1330:27.6,-38,3.45 1340:27.95,-38,3.15 1351:28.34,-38,2.65 1361:28.69,-38,2.05 1370:29,-38,1.39
pose prop:0 position 1380:29.35,-38,1.67 1390:29.7,-38,1.79 1399:30.01,-38,1.79 1410:30.4,-38,1.63 1418:30.68,-38,1.41 1429:31.06,-38,1.69
pose prop:0 position 1439:31.41,-38,1.8 1449:31.76,-38,1.77 1459:32.11,-38,1.61 1466:32.35,-38,1.41 1477:32.72,-38,1.69 1487:33.07,-38,1.8
pose prop:0 position 1497:33.42,-38,1.77 1507:33.76,-38,1.61 1514:34,-38,1.41 1524:34.53,-38,2.07 1535:35.09,-38,2.63 1545:35.6,-38,3
pose prop:0 position 1555:36.11,-38,3.23 1565:36.63,-38,3.32 1576:37.19,-38,3.26 1587:37.76,-38,3.03 1597:38.27,-38,2.67
pose prop:0 position 1606:38.73,-38,2.24 1617:39.3,-38,1.55 1619:39.4,-38,1.41 1628:40.05,-38,2.1 1639:40.67,-38,2.8 1650:41.26,-38,3.32
pose prop:0 position 1660:41.79,-38,3.66 1671:42.38,-38,3.86 1681:42.91,-38,3.9 1691:43.45,-38,3.81 1702:44.04,-38,3.54 1712:44.57,-38,3.15
pose prop:0 position 1722:45.1,-38,2.62 1732:45.63,-38,1.96 1739:46,-38,1.41 1747:46.66,-38,2.03 1757:47.32,-38,2.68 1767:47.84,-38,3.2
pose prop:0 position 1778:48.4,-38,3.6 1789:48.96,-38,3.84 1800:49.52,-38,3.91 1811:50.08,-38,3.81 1822:50.64,-38,3.54 1826:50.83,-38.06,3.4
pose prop:0 position 1835:51.28,-38.18,3.01 1845:51.79,-38.21,2.44 1856:52.33,-38.23,1.65 1859:52.48,-38.24,1.41 1867:53.17,-38.36,2.03
pose prop:0 position 1876:53.82,-38.47,2.62 1886:54.38,-38.57,3.15 1896:54.9,-38.65,3.54 1907:55.47,-38.75,3.81 1918:56.04,-38.84,3.91
pose prop:0 position 1929:56.61,-38.93,3.84 1933:56.82,-38.93,3.77 1938:57.08,-38.8,3.66 1946:57.44,-38.52,3.4 1950:57.63,-38.44,3.24
pose prop:0 position 1960:58.1,-38.41,2.74 1966:58.4,-38.42,2.37 1974:58.8,-38.19,3.02 1984:59.3,-37.95,3.68 1994:59.81,-37.71,4.19
pose prop:0 position 2004:60.33,-37.49,4.57 2014:60.83,-37.27,4.81 2025:61.39,-37.02,4.91 2036:61.94,-36.75,4.84 2040:62.12,-36.62,4.77
pose prop:0 position 2050:62.58,-36.3,4.51 2061:63.12,-36.01,4.06 2072:63.68,-35.75,3.44 2073:63.73,-35.73,3.37 2081:64.09,-35.5,4.02
pose prop:0 position 2091:64.52,-35.23,4.68 2101:64.95,-34.96,5.19 2111:65.37,-34.67,5.57 2121:65.8,-34.39,5.81 2132:66.27,-34.09,5.91
pose prop:0 position 2143:66.75,-33.79,5.84 2154:67.22,-33.49,5.6 2165:67.7,-33.19,5.2 2170:67.98,-33.16,4.96 2181:68.6,-33.29,4.31
pose prop:0 position 2186:68.83,-33.27,3.96 2197:69.31,-33.05,3.06 2199:69.4,-33.01,2.88 2207:70.11,-33.04,3.52 2217:70.83,-33.05,4.18
pose prop:0 position 2226:71.35,-33.05,4.65 2236:71.9,-33.04,5.04 2247:72.51,-33.03,5.31 2258:73.13,-33.02,5.41 2269:73.74,-33.02,5.34
pose prop:0 position 2280:74.35,-33.01,5.1 2291:74.96,-33.02,4.7 2302:75.57,-33.02,4.12 2312:76.12,-33.01,3.46 2319:76.5,-33,2.91
pose prop:0 position 2327:77.2,-32.99,3.53 2336:77.86,-32.99,4.12 2347:78.49,-32.99,4.7 2358:79.09,-32.99,5.1 2369:79.69,-32.99,5.34
pose prop:0 position 2380:80.3,-32.99,5.41 2391:80.9,-32.99,5.31 2402:81.5,-32.99,5.04 2406:81.7,-32.93,4.9 2415:82.12,-32.57,4.51
pose prop:0 position 2425:82.43,-32.11,3.94 2435:82.61,-31.77,3.23 2439:82.65,-31.67,2.91 2442:82.6,-31.42,3.1 2450:82.64,-30.92,3.57
pose prop:0 position 2461:82.81,-30.28,4.06 2471:82.99,-29.7,4.36 2480:83.15,-29.19,4.51 2489:83.31,-28.67,4.56 2499:83.49,-28.1,4.47
pose prop:0 position 2509:83.67,-27.52,4.24 2519:83.85,-26.95,3.88 2524:83.82,-26.62,3.64 2534:83.56,-26.05,3.07 2538:83.5,-25.83,2.8
pose prop:0 position 2548:83.55,-25.28,2.04 2550:83.58,-25.16,1.87 2558:83.34,-24.53,2.44 2568:83.14,-23.88,2.99 2577:82.98,-23.33,3.37
pose prop:0 position 2587:82.79,-22.72,3.65 2597:82.61,-22.1,3.8 2607:82.43,-21.49,3.81 2617:82.25,-20.88,3.67 2626:82.08,-20.33,3.44
pose prop:0 position 2632:82.13,-19.92,3.22 2637:82.19,-19.6,2.99 2647:82.1,-18.98,2.45 2655:81.98,-18.5,1.91 2666:82,-18.12,2.19
pose prop:0 position 2676:82.01,-17.77,2.3 2686:82.01,-17.41,2.27 2696:82.01,-17.05,2.11 2701:82.01,-16.9,2.02 2703:82.01,-16.89,2.04
pose prop:0 position 2707:82.01,-16.95,2.43 2712:82.01,-17.1,3.04 2715:82.01,-17.1,3.27 2718:82.01,-17,3.4 2725:82.01,-16.59,3.43
pose prop:0 position 2735:82.01,-16.2,3.4 2745:82.01,-15.87,3.26 2751:82.01,-15.68,3.09 2763:82.02,-15.26,3.4 2775:82.02,-14.87,3.53
pose prop:0 position 2787:82.01,-14.44,3.43 2797:82.01,-14.14,3.23 2799:82.01,-14.07,3.16 2810:82.01,-13.69,3.46 2819:82.01,-13.4,3.58
pose prop:0 position 2828:82.01,-13.13,3.6 2840:82.01,-12.73,3.44 2845:82.01,-12.59,3.32 2847:82.01,-12.52,3.25 2854:82.01,-12.29,3.46
pose prop:0 position 2859:82.01,-12.29,3.64 2866:82.01,-12.23,3.76 2870:82.01,-12.14,3.78 2880:82,-11.82,3.74 2885:82,-11.67,3.66
pose prop:0 position 2895:82,-11.25,4.25 2905:82,-10.83,4.7 2916:82,-10.36,5.04 2920:82,-10.14,5.14 2927:82,-9.61,5.54 2932:82,-9.18,5.87
pose prop:0 position 2936:82,-8.85,6 2940:82,-8.54,6.03 2947:82,-8.06,5.92 2953:82,-7.7,5.72 2959:82,-7.42,5.52 2969:82.01,-6.99,5.41
pose prop:0 position 2972:82.02,-6.94,5.55 2976:81.97,-6.93,5.85 2979:81.97,-6.93,6.09 2982:81.97,-6.83,6.21 2986:82,-6.59,6.31
pose prop:0 position 2994:82.08,-6.19,6.34 3003:82.18,-5.82,6.24 3016:82.31,-5.34,5.94 3017:82.33,-5.31,5.91 3021:82.36,-5.14,6.01
pose prop:0 position 3043:82.57,-4.28,6.02 3050:82.64,-4.02,5.96 3061:82.47,-2.95,5.96 3072:82.31,-1.87,5.79 3079:82.2,-1.19,5.59
pose prop:0 position 3080:82,0,5 3560:55,0,5 7867:55,0,5 7871:54.91,0.1,5.04 7874:54.74,0.23,5.14 7880:54.23,0.57,5.45 7885:53.83,0.73,5.63
pose prop:0 position 7892:53.34,0.79,5.75 7900:52.86,0.81,5.74 7909:52.44,0.86,5.58 7915:52.23,0.95,5.41 7924:51.96,1.2,5.65
pose prop:0 position 7932:51.85,1.45,5.77 7939:51.86,1.52,5.81 7949:51.93,1.48,5.74 7960:52.01,1.42,5.5 7963:52.03,1.4,5.41
pose prop:0 position 7974:51.35,1.26,6.02 7985:50.68,1.1,6.46 7996:50,0.94,6.73 8006:49.39,0.8,6.83 8016:48.78,0.66,6.8 8027:48.11,0.5,6.6
pose prop:0 position 8038:47.44,0.34,6.23 8049:46.77,0.19,5.69 8060:46.1,0.03,4.99 8071:45.43,-0.13,4.11 8080:44.88,-0.26,3.27
pose prop:0 position 8086:44.51,-0.34,2.65 8094:44.56,-0.33,1.13 8103:44.57,-0.33,-0.45 8108:44.61,-0.45,0.25 8115:44.74,-0.73,1.08
pose prop:0 position 8124:45.03,-1.08,1.96 8133:45.42,-1.34,2.71 8141:45.81,-1.46,3.27 8150:46.27,-1.44,3.8 8159:46.7,-1.3,4.22
pose prop:0 position 8168:47.08,-1.03,4.52 8177:47.35,-0.65,4.71 8185:47.49,-0.27,4.79 8190:47.51,-0.1,4.79 8200:47.52,-0.01,4.69
pose prop:0 position 8205:47.51,0,4.59 8518:47.52,0.01,19.51 8540:47.52,0.01,19.47 8548:47.52,0.01,19.46 8557:47.85,0.01,19.71
pose prop:0 position 8567:48.23,0.01,19.85 8577:48.61,0.01,19.85 8587:48.99,0.01,19.71 8596:49.32,0.01,19.47 8606:49.7,0.01,19.73
pose prop:0 position 8616:50.08,0.01,19.86 8626:50.46,0.01,19.84 8636:50.85,0.01,19.69 8646:51.22,0.01,19.4 8656:51.59,0.01,19.67
pose prop:0 position 8666:51.96,0.01,19.79 8675:52.3,0.01,19.79 8686:52.71,0.01,19.63 8694:53.01,0.01,19.41 8705:53.41,0.01,19.69
pose prop:0 position 8715:53.78,0.01,19.8 8725:54.15,0.01,19.77 8735:54.51,0.01,19.61 8739:54.66,0.01,19.5
pose prop:1 position 0:82,33,10.94 3820:82,33,10.94 3824:82.08,32.9,10.98 3827:82.09,32.7,11.04 3832:82.03,32.23,11.16 3838:81.83,31.69,11.24
pose prop:1 position 3843:81.58,31.29,11.25 3850:81.19,30.78,11.64 3854:81.01,30.59,11.81 3860:80.78,30.5,12 3870:80.44,30.5,12.17
pose prop:1 position 3880:80.12,30.56,12.2 3890:79.79,30.62,12.09 3918:78.9,30.81,11.4 3928:78.59,30.88,11.81 3939:78.24,30.97,12.09
pose prop:1 position 3949:77.92,31.04,12.2 3959:77.6,31.11,12.17 3968:77.32,31.17,12.03 3993:76.53,31.34,11.4 4002:75.94,31.48,12.41
pose prop:1 position 4013:75.24,31.64,13.49 4024:74.55,31.8,14.39 4034:73.92,31.95,15.07 4045:73.23,32.12,15.66 4055:72.6,32.26,16.04
pose prop:1 position 4065:71.97,32.41,16.29 4075:71.34,32.56,16.4 4085:70.71,32.71,16.37 4095:70.08,32.86,16.2 4151:66.56,33.71,14.8
pose prop:1 position 4298:57.35,35.93,11.12 4308:56.77,36.21,10.87 4327:55.61,36.57,10.4 4337:55.33,36.7,10.81 4348:55.08,36.82,11.09
pose prop:1 position 4358:54.85,36.91,11.2 4368:54.62,37.01,11.17 4377:54.41,37.1,11.03 4400:53.88,37.34,10.45 4402:53.86,37.41,10.4
pose prop:1 position 4406:53.82,37.53,10.58 4416:53.61,37.69,10.93 4426:53.38,37.8,11.14 4437:53.13,37.91,11.21 4448:52.88,38.02,11.11
pose prop:1 position 4477:52.24,38.31,10.4 4486:51.77,38.62,11.41 4497:51.21,38.98,12.49 4508:50.65,39.34,13.39 4518:50.14,39.67,14.07
pose prop:1 position 4529:49.58,40.03,14.66 4539:49.07,40.35,15.04 4549:48.56,40.68,15.29 4559:48.05,41.01,15.4 4569:47.54,41.33,15.37
pose prop:1 position 4579:47.03,41.66,15.2 4802:35.67,48.86,9.62 4807:35.34,48.88,9.5 4817:34.72,48.8,9.25 4821:34.51,48.83,9.15
pose prop:1 position 4831:33.99,49.08,8.9 4841:33.29,49.08,10.01 4851:32.6,49.1,10.99 4862:31.84,49.13,11.89 4872:31.15,49.15,12.57
pose prop:1 position 4883:30.39,49.18,13.16 4893:29.7,49.21,13.54 4903:29.01,49.23,13.79 4913:28.32,49.26,13.9 4923:27.62,49.29,13.87
pose prop:1 position 4933:26.93,49.31,13.7 4988:23.14,49.47,12.32 5160:11.26,49.98,8.02 5165:10.93,49.84,7.9 5172:10.48,49.61,7.72
pose prop:1 position 5179:10.02,49.53,7.55 5185:9.61,49.52,7.4 5195:8.95,49.28,8.51 5205:8.3,49.06,9.49 5216:7.58,48.81,10.39
pose prop:1 position 5226:6.93,48.59,11.07 5237:6.21,48.34,11.66 5247:5.56,48.12,12.04 5257:4.91,47.9,12.29 5267:4.26,47.68,12.4
pose prop:1 position 5277:3.61,47.45,12.37 5287:2.96,47.23,12.2 5433:-6.51,43.94,8.55 5514:-11.75,42.07,6.52 5521:-12.1,41.69,6.35
pose prop:1 position 5530:-12.41,41.14,6.12 5538:-12.62,40.73,5.92 5539:-12.66,40.69,5.9 5548:-12.8,40.07,6.91 5559:-13.07,39.38,7.99
pose prop:1 position 5570:-13.35,38.69,8.89 5580:-13.61,38.07,9.57 5591:-13.89,37.39,10.16 5601:-14.15,36.77,10.54 5611:-14.41,36.15,10.79
pose prop:1 position 5621:-14.67,35.52,10.9 5631:-14.93,34.9,10.87 5641:-15.18,34.28,10.7 5708:-16.91,30.14,9.02 5713:-16.89,29.78,8.9
pose prop:1 position 5721:-16.74,29.26,8.7 5729:-16.57,28.81,8.5 5733:-16.56,28.58,8.4 5743:-16.28,28.02,9.51 5753:-16.06,27.45,10.49
pose prop:1 position 5764:-15.83,26.83,11.39 5774:-15.62,26.26,12.07 5785:-15.39,25.63,12.66 5795:-15.18,25.07,13.04 5805:-14.97,24.5,13.29
pose prop:1 position 5815:-14.77,23.93,13.4 5825:-14.56,23.37,13.37 5835:-14.35,22.8,13.2 5898:-13.07,19.24,11.62 5903:-12.83,19.03,11.5
pose prop:1 position 5910:-12.42,18.8,11.32 5919:-11.93,18.62,11.1 5926:-11.62,18.53,10.92 5927:-11.59,18.54,10.9 5931:-11.35,18.88,11.36
pose prop:1 position 5941:-10.96,19.63,12.42 5946:-10.78,19.89,12.89 5955:-10.42,20.15,13.66 5966:-9.95,20.38,14.45 5976:-9.53,20.57,15.01
pose prop:1 position 5985:-9.15,20.75,15.41 5996:-8.68,20.96,15.73 6006:-8.25,21.15,15.88 6015:-7.87,21.32,15.9 6026:-7.4,21.53,15.77
pose prop:1 position 6087:-4.79,22.68,14.25 6240:1.76,25.52,10.42 6245:2.02,25.47,10.3 6253:2.4,25.24,10.1 6264:2.79,24.93,9.82
pose prop:1 position 6274:3.14,24.87,9.57 6281:3.36,24.86,9.4 6284:3.47,24.8,9.54 6288:3.68,24.86,9.7 6291:3.78,24.9,9.81
pose prop:1 position 6301:4.09,24.81,10.07 6311:4.38,24.67,10.2 6316:4.5,24.62,10.2 6326:4.67,24.59,10.11 6336:4.83,24.55,9.88
pose prop:1 position 6347:5.01,24.51,9.46 6357:5.17,24.47,8.93 8739:5.17,24.47,8.94
pose prop:0 turn 0:1,0,0,0 1100:1,0,0,0 1114:0.99,0,0,-0.145 1137:0.869,0,0,-0.495 1161:0.606,0,0,-0.795 1172:0.625,0,0,-0.781
pose prop:0 turn 1193:0.829,0,0,-0.56 1217:0.983,0,0,-0.182 1229:0.999,0,0,-0.052 1264:1,0,0,-0.001 1826:1,0,0,-0.017
pose prop:0 turn 1869:0.997,0,0,-0.077 1934:0.998,0,0,-0.06 1955:0.991,0,0,0.136 1985:0.977,0,0,0.212 2009:0.977,0,0,0.212
pose prop:0 turn 2043:0.972,0,0,0.234 2106:0.961,0,0,0.276 2168:0.964,0,0,0.266 2189:0.997,0,0,0.073 2222:1,0,0,0.011
pose prop:0 turn 2406:1,0,0,0.019 2423:0.973,0,0,0.23 2443:0.856,0,0,0.517 2465:0.809,0,0,0.587 2523:0.789,0,0,0.614
pose prop:0 turn 2544:0.649,0,0,0.761 2581:0.596,0,0,0.803 2630:0.614,0,0,0.789 2654:0.693,0,0,0.721 2972:0.693,0,0,0.721
pose prop:0 turn 2995:0.62,0,0,0.785 3079:0.5,0,0,0.866 3080:1,0,0,0 7871:1,0,0,0 7885:0.99,0,0,-0.145 7908:0.869,0,0,-0.495
pose prop:0 turn 7932:0.603,0,0,-0.798 7952:0.51,0,0,-0.86 8103:0.485,0,0,-0.875 8121:0.652,0,0,-0.758 8147:0.909,0,0,-0.416
pose prop:0 turn 8170:1,0,0,-0.027 8190:0.956,0,0,0.295 8210:0.928,0,0,0.372 8739:0.924,0,0,0.383
pose prop:1 turn 0:1,0,0,0 3824:1,0,0,0 3838:0.99,0,0,0.145 3855:0.922,0,0,0.386 3878:0.89,0,0,0.455 3953:0.89,0,0,0.455
pose prop:1 turn 4302:0.904,0,0,0.427 4363:0.927,0,0,0.375 4399:0.927,0,0,0.375 4424:0.952,0,0,0.306 4803:0.95,0,0,0.313
pose prop:1 turn 4825:0.869,0,0,0.495 4873:0.844,0,0,0.537 4980:0.844,0,0,0.537 5163:0.835,0,0,0.55 5182:0.751,0,0,0.661
pose prop:1 turn 5517:0.709,0,0,0.706 5543:0.449,0,0,0.894 5573:0.393,0,0,0.919 5710:0.373,0,0,0.928 5736:0.084,0,0,0.997
pose prop:1 turn 5767:0.028,0,0,1 5875:0.028,0,0,1 5900:0.015,0,0,1 5917:-0.196,0,0,0.981 5937:-0.53,0,0,0.848 5949:-0.662,0,0,0.75
pose prop:1 turn 5984:-0.712,0,0,0.702 6085:-0.712,0,0,0.702 6243:-0.69,0,0,0.724 6271:-0.401,0,0,0.916 6284:-0.326,0,0,0.945
pose prop:1 turn 6317:-0.452,0,0,0.892 6365:-0.564,0,0,0.826
pose prop:0 held 0:0 1096:0 1097:1 2885:1 2886:0 2915:0 2916:1 3050:1 3051:0 7867:0 7868:1
pose prop:1 held 0:0 3820:0 3821:1 6314:1 6315:0
pose prop:0 pinned 0:0 3079:0 3080:1 7867:1 7868:0
pose prop:1 pinned 0:0 6368:0 6369:1
pose rider stomping 0:0 1208:0 1209:1 1255:1 1256:0 8085:0 8086:1 8102:1 8103:0
pose mover:1 absent 0:0 1144:0 1145:1 1624:1 1625:0
pose mover:2 absent 0:0 1231:0 1232:1 1711:1 1712:0
pose mover:4 absent 0:0 1739:0 1740:1 2099:1 2100:0
pose mover:5 absent 0:0 2319:0 2320:1 2679:1 2680:0
pose mover:9 absent 0:0 8092:0 8093:1
pose mover:1 fuse 0:0 1143:0 1144:1 1145:480 1625:0
pose mover:2 fuse 0:0 1231:0 1232:480 1712:0
pose mover:4 fuse 0:0 1738:0 1739:1 1740:360 2100:0
pose mover:5 fuse 0:0 2318:0 2319:1 2320:360 2680:0
pose trigger:3 hold 0:0 8124:0 8125:180 8182:123 8183:0 8629:0 8630:180 8739:71
check all 0 rpi*v?.YEQBCUj*HL@YQVLyPh?;HTg%lqPu@eLY&qyqc@zXb.T!sN.KzlsR/TViqeSHHRHqlvfSL+ljMFuqCXnVCyQIfPBnmmeksfSMpHygFWdbZZ+OjF&oa
check all 40 &ND.tjp?nfcbrDwnhZQ*rD!?jn?fvr@-$Iwk/kZ?QitZZn+ZQcu;%ghNsVWyIvZgU+ZSmGYyny+LrYqOk%nHNnCqepfYgveZzpyzNWxUCrv%zdp$%CB%*V&j
check all 80 xCZT@UYX.dC;SkvQRebojS$vczwwrCfuK!;v&kXOnNd/picmkRznveyctRXP.A;*-zfTAx/G;gn%?XnhpERVujUgmAWzuN?l*czOitiBuMFajJR$Odldm-jH
check all 120 &g$mXr;SbYh&ndat.SB$asO.hy;H*zTlGkVQNeHOj?poLmmMzcc$sMWPDGliYiIlTeKL-xG&WTa?NOtM-Eud%?zQfm$$BC%EDRn!KlaAHL-+X*YJKWpKFipD
check all 160 iBhP!lDAtmjDCS/Js?;GMbdheIJ-;Qmwdomh!iBMIpbBvUQz/.+EJq!UYgVzLeBOntGfmNDOxAk$!RslKWiMagvk*sPaUpfokAC+snQCXnYuTQuxuTzAk-xt
check all 200 jc/JLslCkiTXRgkjqaALAoW@E/fazNZ&RSi?z;ZnxIAE?%OCXspsaAPY-Uvyb!juFh?bYj.Yzs*HdyGdj*LArqR+@rrwG*;RG/REJ;udxJqTQY%ky-XlVKhm
check all 240 APMvqmz*iI-u&Kq/@XGE.+wUVrEfdvB@EOPlKy@U-nojTmfo$LihGpUCS-y@pdz!pg/o?iDGKDba?ndbZqGNz$xdm*xgH@I%%amaL;RI@bJ/Hj!A?ayYAT*d
check all 280 BKonv&ft?awx/Ud.+jPF@I@Ar!M?uU&PZibVp%QQ.!ccmcXT&SqQpzkgXe*HDybvPl%fErYYdgjBwAQj!G;JcVlYNbZ;SEWyKSwHW$XXS&nefKrc&pJeAY-C
check all 320 !EhY-dXNuKqUwpMRryd@xkbalisrI*P.J&WXpE@$fh?/h.emi?KX%oj$MbAyYzAiJGJja*dGu.TqAFOlGE;WqIrfRICAYv$dBKhhPlT&-E/L%AP!zSqOsbIj
check all 360 RH$GUsFfYTPXUYjKPIP;htLCeDFCmKkboTaDJEJ/&!eRHAP+E$.pLs&mZH-MFcWSWc!/JqqLoVZnbLTgJpnCcToWBJSdvK@GxAbgn.;CJRy/hHzWgqqz-?hV
check all 400 EKwJLAxFa@-?CEy-yIdnhbp$jguLoclxnx-t/CKpBJqfLsQUg/owljDSqeAcUVH-!Yz!elJM?ngFzeDXnAiDl?eR.NF-*%efvUnjarThWfa/!cXnbXkIV*rm
check all 440 YV&/JNxBK.kEVg;Ak&WKHm*ZlaGiMXZ?gugCYaYgronOAT+%$jjdCxZjfbH$gZpmtXvcr*-gN.PnJV/W;PzRIoNkId?!GD*GdE%dtCb!.W?iJNAmclVHyn+U
check all 480 IbfgPb/*+RcyQfE&&pcc+sjEqblXzhXeLAk?-EaQd$af!LS-dMEQfKlgMHfuJ?lKYuPpDWD$RxJ.x+DpHUQzDrkmHvkQtlKCEHlx.@fBJ;%cvgiAs;bDCgiT
check all 520 QhSWgj+UXNf;H;+V$LrbgWVuv.-nhsfYqLlS.lQ?Rl!&FWDO&VRWIHKtDvRI@QfswsW?Zc@lLMvPit-EORnw-omvGHqFifmVjgsicLm-wvSE?adkSryKvC*L
check all 560 Of/NE??*wtmSet-/eV?RQf?kq$nxrBgzm$!aedR;DIEwFIg+rr;$nJyTA/AicmmQlqyY;zIedhNYt*.TnAxxKv%+t.FNlSW!dFP&dTUWoulgCAdlADgSHI-P
check all 600 @RP$iSVZi/y%%/frV%AvjtTWyBUsYEAnriwqDzoeBd/dE*u%JXPDa%KZ&+gjNgnM-SpVk$uE$HNxn-$.RFk/IO!afYeadY.JCgI.pW@I!LkhGLhaf.p@yEoX
check all 640 osx&gpaRYF$%BD-VOK*era?LeIWnPBRQQTKIHMNOXeEHw?qbXvfq%zgvtc*UMLudFja!tdx@JtpKQhzjWGg/wAIlNw+-XsN+geP+MMOM!bDnLfkNCeMVDh!R
check all 680 wmqFwsWHc/?TTjUwRvAMzu+zuUvGWs%cr-FGIlzRA/NWjEsM%$p?OkH/jgME/gKblC./hp@zrfX.eFzmcfw+WUIgoO!qVQtbcSa/*pWlgKByn.bYPI;Odn@e
check all 720 fDJqubWySV?MZFVSvIdFBsZVM;IREY!i-CFmLBx%iO*+r/g+bLUTavTogDoRhwpXHlmEFLr$yl-sVwSy?FtVlxSZ$h.B.D*vZvzP;C%$oUVkgJ?ApFXQCBUe
check all 760 $dx;juXcT..pGRjZtQ?gyUa;F&mEYVYhzHQ@EuVKNlC+ZOow$+?JfRCIPDge.wrG+ADF$OahGGceSwvACWJWAu.b+pqAMBsXjiJK*?U/qe!X;gXErn-vD+LZ
check all 800 bZ!I.GzhSv*!FcsUHGaTYYNLkss.?klUFFsV&ukpWLV.rRo.awLiDfV+/vCzTpuUqaCMIWF.WQFmjXv%esNEw..NzWdxe&BgKHsmN.QIFTrNii@NkMo!FfjS
check all 840 rp-iNye.HcN-+dtd!xW/tfXA;/sa-cWriPWoGRlGYzZXkpHff-*D/tYtE?HUF%ySeRrIFN/uRfj&bJIMUqjhK&*.$&%ftGamICDpvaA-NrDtbR?wpMhWOUA?
check all 880 iuDn%dLy+hTv*?RY-+wit.UJSsqTK.XPV+ZqDYDfPzxQbqJ/Kfl-TA%ONea@V$xd@;sSiSW*Qw;VdV!%UAfEx*kTKj%YSVndNvmNd!*KVsZMXOsC-/sbIE*I
check all 920 yw/+Afa;mLljWiYK.VTlyHW*zSUnj?HmgExfle-z@tCJv-Q;dgkGMrq&;zhli$letZvkoo+u%bIQlCwaztfd*hc&-yIgsZBT/kdvQ-u+UTcuDW.rjU.GDYzr
check all 960 zY%%gX&TAbYx*&eoq!MP-s.vglGHF@cC;K@&KXe;s!+xZ.o@jP&NOq+xZFoFTG!CZI&g?Dy+xm+cfPl$akWb%qaP+G@LikrCOEa@@WyKV!de$tV;nUWFFzXy
check all 1000 xgAL&z%uccTcru&tvS&rZGzRvDObPTtMbgjBt*@.&DtcFe&R*@McURxei+qDz$ccL-R$aYcBbmBIOaar&fSN*FbgsvyIA/J/kwP.IXoV*+zOIswpPzhPeiQE
check all 1040 bNwB&bp$F*fSbyUDvfGzTRxVrTIY@Vp&ZNUQFlXoaMf*Dh!/dGATkcDx*QrPIgprqbQVACbBd!vtyFGVCXXXShQTAcC-;Tk+ac?qjSda.qrk%Y?ahLPRPFH/
check all 1080 Jd@&..TX-.!gutPp.hn.UQEOFt-VdGL@.R$lTRBqqaMw.Z&qG;NBcsT*atn/zWKkABT*tVoA?Jodvnio*ZLqeoOFxIy$gIjaJtvm@Ocy@xJGdp/G.%P?nqAY
check all 1120 lVnVm$uQGbgPMjuyXzZtr$btJx/tsj;*iBw-$-vewlz&bsv.NsLTujQchvMXWon@/NXayktHKaxDnF@gX.piOGsAJt-lNieXoTjrXBGnxE@z;*L.JIvLyOl*
check all 1160 YnKtkl/bsWFDLWDscQkkUCXupdMICPtzlo-OOIj?BxcGZ;x!eZfnnFMALJzFuFnnQf@t!OXlMBUrlmy;HdLo!R+aVB+qDvLRnHjRQihYWsgwqq;HrPuOSDiN
check all 1200 BxpAMUKA+lXoPFqhpHIDyjoQrr!cm!DPiw+edRNihJ@ofhZAh$.qsDB.!.SNKhdX$VGqLRZ.bwVnpN*gsbMEJJPoV*qoB.tp*o%j@nVmrg&P-!+dVzxx&?@C
check all 1240 nkHb*-iBT?JWooQDeEwdDb+mvS!;-!&d*qEm%N@tz;P.dWphFedZrroWj?n*UKDKvsIxdVX+T@haoxUZbrdNxKLCrqMdP/X/eCZuO$dS&uiUa+io-i+JZpjp
check all 1280 iePd!oYwoedfTSxmyr.zZ;z!jhSUUTUGI*EPUel$prrqETUDfxHQM;+QIpiuDuG%t+/OBRy;;PT$Ws%S?uM&!xPJFGxwcGuhKV$Ka$mZMU;zZAsbn.Wg%a!v
check all 1320 XPIkfm*ymswWZ;tyVZKfpTa%XDXfJY$RNmUhH?twmQ.pscinNHlc/wK!PeLMWuxxktUjv.*A*TF!!xVfkGuNURD!Mc!vmeBvbt;UikHDeTpOwZjuLPUu&I/$
check all 1360 Rio+vZ!*QOq+?yi?E;jFN+bVdMWinbRvEfZGmIAPtnkbFs*+DUBZR@UcL@k;auatzyzMcTHHIv*%S*Kent;aJadx$mR+ldQncX?h/$YfGZFZPygGcHyJUeqm
check all 1400 bkIm$qKld?xMoc?@CNsvRouSwGaSc!wRX.XpZWZ@Zzem-rPRJoWxMUvUQ*b@KOgIMaLkTF;KJSdj+XWJHQo?b?bfeP@mIcVcktlNlImx&eNF%yWGIpTx!wLB
check all 1440 hOzkj-OHqoxurpJCvKY!udkAaXpfBZXEWdG$H-Wk*X&cVG?gh/;hn/vfCMHqmu.EMLNLK+&sv%?m!UybXAja%H-*npvYFsMMAhmymC%HX+TglkdyEPbMSuqx
check all 1480 GQj$$HRBCqIJDzKFkpjg+qPNkRAvRPa%Qoja/bTGPLOEBvrXHjx/jztg;W&t!VTcMH!v!CcQZeYI%WQZPlthhxdS%%.db;$MgXiaHXJgnqQlJ;wMaZeTKvcL
check all 1520 orGzTDo-zrWPDZvWcBzBnv$vI+KpMnqlJqj?/JURRT/x;CsSDq.uD@szeBbDq.o&byzgHXLuSEQwl$Z;VZYuGHjwxYuHn*;/ZRsv/bUQ*?.vvgbVjcIPDJKy
check all 1560 WbhJXVC.MOr@;DD;?mX%Aj/EL$fWlhn$wRm%*EsQ%gm&w+GKOLmyApWP$YimG&/GI!?A-Z%fmlxl%.pa-r%&SjmX*Bh.csOKXK/wRLPljhZV!p*;-&BIANFg
check all 1600 OckuDlv@kirkaF+ikrVO??tp&dlpKLTYwvn@lMy&gc/idMsuAiU-BXroVsU.YzmNAOJwJwd.hG&yUO!jFg;bb+.XMLqeTrmS*NIT$%OxJ%FdoKj.rsq$alNZ
check all 1640 iTuvockbgmlFf.XDz;ZDW+z$&?cnc&VzpqFnZlkzgGFZHJJbJY%a?-nXm%S;ceZGhGLmI$kLiKNs.+!SFs&akPlZZeTYjNCY&NY*DajsCSzkeixOeAjXH&;$
check all 1680 P$rnA-j&YbB;BDFc-wrv/EaMDDPjDwEtu!AjfYMXzlatqovppCtTnReC.ufBr@VDjEFQt.r/&PSNJIhVod/uWrLDXYgst;RTwqTf*AoTkpVa!sHIuIiVDIZn
check all 1720 rpvSXugIKYCNtwUjsgCG!VnQXJh*IkyI+AOSgkPjung?nb&;.qHa+B/!WiyphhmqkuoSeoNy;vJX@hjd.tA@AmvfUQs@WspXyNjhjoJU;HeHJg$amufDVqyU
check all 1760 W;ts;MyN$plJNl%UEtVLBu+k$PvZ+whmC?J@w&sP/OlWS*CXsh@JkB%@hpYe*SYUYZiu?VriIROSHBbeoXJtEyHNXXL;v$;$DJ%TM&&waWVD.HEma/VnMFGU
check all 1800 .LzngRbk$LbubSSRL$W-?ZpHADFYU$yNdukWuiaFhUY/gAsrHIcU%$IQlhxxFbDF.GQ?LQ.SvRlWNfxwd.BgyOgLE*rLLZ?RFmgecfYXaCR@HM?*ENeNomcc
check all 1840 om%ShNnSpmVmO!MudoQaVwqgDEZ;k&NwGyqtY/ID@N?WMkXhVYbVBKlejRT-lXVCuGDJelKLx@BXeXIEWkKG;IhyaXbzCin!SAm;J/Ntv&yszXW-&&BH-JoI
check all 1880 ghVlFUk$FZdd$MS;f+zRROQIOcZ+/p!DI*/XvbYW+VCorZsZFyWPQgeQNM@.jB%-OVNRXdtnEwJ?pAgiYu@UnrtN/VCT%AvjGaPU+CMPy-iRhflC;UpQIWuW
check all 1920 RU%z*SZHbpbvOOoOnbGSsqvitxQ&l*T?%*Uk-$zY&qEyw!KVTiLldLnqo;vb?bTBtB&?qGY//mhA%ATZZ!UJBJciBv.jxUQ%Y.wp.dvPym!e/PXixpHn/RCI
check all 1960 YGs?UC&BlJMhU?vDK*NDYD;Kcsrxr+jxiMTSSyI;s*%ViFDfx.WHCSG-TC;VhNCf$m@qTDBHWWsGbhP+C@I&CcZucaAa?esqhuPcumHqNV*JI?p;OpPEbG;-
check all 2000 jeQ*!oPaa+-GBCk.*iUgIolb?PeyvWz%v-zaTEbA&Vv+*D$U!+kuVaq%qGKcIiACtCDo.Wn?XG$&EEwhW&ck+coUohdAXM;ZIV./m&BW$blH&Ymp-ZGpl?S-
check all 2040 YvqtCI@bw-oaMhP&KbZGxQfUnIrit%d?JDtbx;%QJm$RQPfVJ$f?FFFHANppSy+AMo+PoHNAoPwSwW&yNPwwyy+YTxxtm!WhFDUDeEqGc;ZL$syITig!?&;O
check all 2080 D*QpOa.fpRyPpYUmcslp;tmrHDuBFVR&EYtv-uXqf+eE!DPNjtFQ%-FyJrrcyRQOzrUz?WjHO-dpd/ATRAdxf/!jHlFj!ztQyamKjC*bEmtR-oKn/ZMnWV&*
check all 2120 $@/-FcKHgnIkAluz!KOJ.Yf%qJ-Cbw*P?DAE.OjpD.bppxUZMl+levVItp/nkC+p?HFA+.BYN-P+;iiHszr+IfuYrynAHkAXHPU!zmsvyLC;R+iB%?O/MivC
check all 2160 /toCbcAhIpwYPGOTDsSTuv&!oWJJxgVbgYfwEslJ?BgdzoLnT&.RGnJHmi%-F!piahbfw*AjfTlwTB?QqHUhNm$YzQapAR.c.jA!j?JifKRAy$%oQCpFpON%
check all 2200 Tuer%/uKUDJThvidfP?PTsVIUSXrTW?P@IvYZ?wZl.B$yxts$%VZjRyFiGuniETKs?abI*Ma!!/hYQXmVA*hHjSdmGEoBplOPvo.GDA?pqHN-*x;El!!tKeD
check all 2240 $Uuq/VNRIvuAuJu!rIs.dgCCY&LMGwKXKaLFhZ?rAFKvW&RjyHxaqD%N!DgtHzvAnywdkC;tL.+qHiyOftVWRtyxUz@r@rXb@VIKNisU*XPDSwfGUv!Nvrnj
check all 2280 /TputwCvom.XZYXXdJr;MToAygmgj?ppyeGXi.ySRx$gatAUiEdH!tfrDwccDlO!@kV;!o?Dz*ncBtXshpwEVweOBIc$VzpwOjPohkpD/?Ns*wyXeSp/wzO?
check all 2320 ilfK/r.WftrcSpBBNEtt.%+P.R-ecSigjZYrNGAxjPAM+FC&zSGsQ;H-@+jo?o?JnjxPBct!ORtALjRoN+Nx/LdsZDXY@AuieLnEAmeFsHJPVk;V?jEu%GH;
check all 2360 zozQBW/&+EvmwN/badgFEmxQUNBuZvCiSDd@GgdUGqsxCV.srzUgFJikTIT--B$Om-y-LLwL@ZrozI?TV@Q&SzHVCqEpan$lIgpms%Bn/$oaly?Ynt;*%s/k
check all 2400 RoCJ-QMoZuWcKcMFgspuFS/XL;P*oGdhg.Or/k/%cf-KrhUQEaNxS@?uXGYg$igOxw*r;WQMktVDt$nxczFfMU&QvKs+QJNs%wErIwe-RQ+njf?i;pnktdMO
check all 2440 t-VDxNsvvcfoE/J/Ob-ppKxTE.VD+WgQJEH?vMiu!ctDemIUG-GWRq/VTYm+ueaX-DpIfFQkmRHcLx@j?UEIu/yXYUdVBHJvl&TJ.FaBEB/VnXelnc$+pzAa
check all 2480 ?N.WCpYIWSzhcR&c@U.QblZ!WYHKvMthXtUIL*mG!/JnjaDfLFxWJp+@$Ed@xy;dx?X/gXPwWkVue*AtvN?idReP+-vO-Fd.$pjWb&Dbh$CMVSH;evwkREcm
check all 2520 VP@U$fhBXNwJxHIA.qE.BFh$gcXG-DWa;Wrk%FJ@G/jrM&Lf&gRxvj%kDYLEyD;kD!nrCMRP?SP/$al$zVdf!FDUPGT&B&sstxUC$FPtfj@H+BwdnS-Eu%/@
check all 2560 +ZpGZkogGViqc?tq$NXSMm!NyUyrxuAiFQPT$qI!OQciYLD.re!xnK%alQ!U@g@@sIN.TdBWltZKPkzjqVApc?srkXCSX?BgRN@XlND&.oVIvUBTRfYM@XB.
check all 2600 +BBjzneGeYalygSyW@Twl@IQVrEK/**/LSRrj/NQMwWx$&e+zQvSkSzwdxYEUshBx+BbBauIRub@MXOSd**P!&Yrm@F;aPmTvyU+vkbgFNTvLR*FqAYpieuo
check all 2640 +OX/gsFhXNAGxOVNJSlNWM/SBEJdfrF+;@sC@IsbFnJM&dYXSbDWV%iv!-.kh@WM/YPI!nzC?dImNzdP/Y;;kBgtSkVajhZUB&nn%dVh+ADzDe&!!V.+/D-*
check all 2680 BOoMRI?Y?KyHhXAdFAWeWl$PK*Q+eM/ADJeclsaESOZllQJRQMu%QUfMC./t?IuisbRZtCr;iA@HQygp&h/PHX&fcl+ocVhINZpM??INQLGSsdG*.ATZAkKj
check all 2720 LdadEDUjnoahJHok;&fs&ntQZ.TA%.EVsuSc*l@+grF?a*YGCPPGjIz&vkCgjUFVdJxkT$SypQl-OGm*ibDyUQRJL?/j&hCVNT;KiVpoWw&/Fo@M@rma-Yo;
check all 2760 YOJKpwmBCf!TnSbGzO?YEd&Z$Jmv$rrqeaypdaMdoGxv$uxVWOXJqiLhIZ?SBs%miR$CqBNbUR%/Wv&OIuNhreni$XqXM?T!QBnY!LKzhKtflleRS@yX+iYw
check all 2800 &Kj&*w%r!PJC%xoqE$RqZ*Y*gd;NYBOl*w&nUqWWIr@aEKCdQAIqDRaTOmfCPULtee+PuJOV;YWiJIj!raTCkmn!JS+pz$d@oM?EgNHSPjHmO@ABgk/VUGr/
check all 2840 FAWFLAi-NCdkobZ-nsgFVcBigyAwoSrOlTxHalkc/SD;RWQz-;aA!+%Yf$Rh*zatYs?+Ol@YhzK&IjJgx*wTN-CbyEgd$Gok@mtJaOc/HWD.*&O!mlMbuWby
check all 2880 $@*InNd/AL*b-Bb&!EmB?K;ax&P%Rhs*J?.LZPCKF+EXRyLtIQTl?&Iz+u%bZHcSv;lo/aq?ntQf&E%%@ZvKNIn%%dm/XoeduQ@RVr;-;yU;h-.gx*BEWWs;
check all 2920 XZ-xTix-EO+-@U.g$LgIM&NI&Ijp!W/jAqIdIn?lKViu%ljhq-JbgaAzLKsUWGevM%QWyR-rJXtsNFuqhcwEEvxeCQ.%iaGeDfi.CaovnZoJuLJgWgj;OQDA
check all 2960 x@fGaTbNASBD-go!hHt?DCoipgQ&bOd%cD-rICeWjKXsVaVKer?jA+JaARBCdyVrMg*b.%BzTdsbAywGj-pWlyHD%A-cdZR?AW!+ZtZP+MEtirUEdFoYwS/j
check all 3000 GRYAUk-O?Rx-.$QF*njyYLy@hRAIrfBb@/NR+ijtXe*PoqsSA/D-+ka-RjpbeIQTiXK@AyxV%pa..tefGIlmHC%bMQIV;UJwFV-UZKbT.VI-pwVRoUna%bTC
check all 3040 crR$brG!CZC@UmGgfCiBNdOtG.ceqeovg&oAEVZIgM*e/gK&msBtgQ/GzFzg@uPm$-vBhPOaNFO+z$?IguNZh%Saq!w&R/I@AKcXXWDy;AN&?qxvqi/FRG$d
check all 3080 o.uKrmMHH*jWq+qufL@a&XaxfxJa*ZGuDajb!e-mYz!LSRxRVbGabOp%nBAoeOXyZwxbPhYT%rK$xloY$WwN;xJWlsStpaEOGntE&HFAORJjnixv;xHr-JYy
check all 3120 lwqI!iaAzVthWvNKo@L@uP*paSo;hRz%!.JB%?fzN?yskpS.yjBSaqUK-enXN*v?Ncvc;d!+ieF./zfd+edv*F;rP&%urcoTdkcqcLFnVftz+ll$Yrt!cCWH
check all 3160 BqIT.Aobhno+CcK;GXsgbdPt%hzWpgM-hYUtZ?Sgfr@y;OhPmEHe?hUvUxUbnByP-zVxXikQKm.Y+YpAh!+lJBAZg!d-plwagdfac*v.&j*TFSTrKQ%n@Hmy
check all 3200 ?coIbBY/r+VSX/rs%zk-QWrv/IUuw&@%aQsCZW;MHAgnp*NclGEMnTY&!!ULUw&ChQlbjK$KIpxxd%gTg-ijmT/NLFvS/%XXcDIA.TZU+i.+SlsarPNn*ITm
check all 3240 X-dPjIAvW$s*tQDw&cmBOWaJWfdgMtnq/URM-ojZ&jIYu;vVgdmTqpQvjgOhAoXaFLTLDvAbBw/m?GQogT&xxHzodhxCjznM*H&sobZlZkSep*GnlLJbIWTc
check all 3280 mg?vkM!qZfSiy%hJv*hdwOt$XFuw.%vrl+B*h*UJJWPTHLGcINa@bOu%Au;@&*/j*C@+aisKvDuXBBjm;SssQtPg!UVXPjXcPxSEq.K-xfOOORGv!GHEMKrh
check all 3320 zYwXeydRdBwhK$/bnXbSc.LijfiVXhKwcT+WR*?xvRTZcknPDPIYhK$Fj-yNWZ;G*W$f-$hotVBTLuBcvRCf!R!Vr&*T!.hrMm$Tj&%w?v*g!e$pew+EggA$
check all 3360 fhpP$gdiRCTTB*hGhoebxYJB$svLMheSxUyvONmGjb;;zrUgHZGY*H!Y*wpSSFSrZeHw!&EdAKVvBxZeoduoXJibKCuL*-sXZoDIvwuan!HqUhPJ?@iJ!M*F
check all 3400 YjaxVcMtcamHNE/FE;TIW$bBlbBHuMs.EwNi%L-qLAWeGBwux%wVn@?zedGACjl/cUFwgiCpkOnUxRVeckoU$U-oK$vX@%gImJhvLEZ?CYFCkHBl+;;xNG;l
check all 3440 gPiZWFSVPQ.VdG?@JWoEmuqWq.Lwuh%LZd&LwaaNO&VrNyUmUdCex&hSw$YW&EtaQaJsH.OpiZwW/AdmaRV+$uu.@h+eCtwgZ%.uWEcUTfZ-rbr*u+hoE&ah
check all 3480 ybktQdWbxgimt.fnL+@AwlBXs/t-I*-Ust;U%U.XVOwIGJXWgD@sJcMVkTxRZed.xnhp*IYOs&cKyhOb!!cI@hVLk!ws%OvjhhFGXWGGttEXoiod+$IK$KVr
check all 3520 pguEwAzcj;RkG$uoFmmHYJUI/c.T@vIHVJkW.v%TfVKp+Q*hiPvo!h+T;T;HwVgmBVtW$+WSo@aH!IDx+BcKlaEolGXCqgzno%-FNdW.ncuayXxYGk//ukXm
check all 3560 E;hbUw?jMYEUZ/OGKZek.idw.UfDF%Ipy@lLNnM?oCTVRJLgG%CaT$;NZO$MpNgC!$Sq&k/JSLNS*$g&LqFONjXHEUCySDLh-wjs;?HYzVhd&&gPJ.V;LSJw
check all 3600 -SHhut.rlmn;swaVjDeR$EMOj%ZicjjVVL%gX%@?hBAZ?*Dxnt;TAYh$+vaUQKN@k-a?hOfouFJTvZh@hNjcYC!h!iATS@zgKAcMooOXlGFB;?Y?@+Aktk!y
check all 3640 FpthzGV;hMx+PcTW;d*cvF$UMiPO+ME*!UF&kKCl?zxQoG;uXII+JQ.jge/T-SwMmuUwqHoGFWZ?fjmeG.iSO&nSodjWKTIW;f-weF*zmaq.nAUSDBpktmUD
check all 3680 BNv*XPz?uNBCjiYKpD!Tp;t%y+y%De+UmS?wCgDm+FRGbS%xsdsvVg!%IPCjEDIUMdnyZDjWya!K$i/KR?I@PSGRreCZIATQjxW;QAEqJLX-;hOQRU%xOHqD
check all 3720 SCNi-wym+RTqG*sAYSm&.mmDr$a*IZE.VAUSoUCreSgijItsbAf?Uo@AiHLnUyDpWuMeay.x&EysXXm-rzNJXabXF!tRDJGAerC+@q-yFHC+Vl.Rwu.V+JWq
check all 3760 ON/zdVzMYH.mRVxZ!&ZubGWu@XRxHhbDiUwC.j+tk&nN$u.nzc.ATVCXMvYDTb$Yy&;PyoFYMZqTSV-neAEUuEpjcRhL?qlC$JbpQegwkKE;yYIYNDfkdI@A
check all 3800 NmzcsgddBmAXgIWjqPGtSynqj/SGAArVa;CqHU?HJDR!mkYNhFs.Bd.O$@X$g;ba+CE@Tgb.--.TDrOSaQEBO&cUNJABGOX@&oKoX!wENZ*WiLKP@$qMwDc%
check all 3840 ZZQCNxFUjg$-yCZX*$ywru;Mpgxbgm$EHN&OnWxV@FDmi%YDTxAG+YHv%rrbsJeQ/wJqrOZ&qf;+P&ieB/FnidJMUCJuig-$ItLCDtnk*cV//CXofAJ?*xLP
check all 3880 jOZnADxcgST*OpGDoDgjA;%SXg*zCbnpu%L?Dfy&wiYUOaJg%ZzufBvyZFZA;rSlbwZ-pE/jCRUGQLt$OsYYDYd@X?SHcMT@LLIumzbJapmSPUmnykSmSEu*
check all 3920 DU*G$Xyk.M$WY!tQlYK%+lFUeFtIYPZwA!hM/CJqixKMVaeneoNxME&*%k-ONny+MBhkYeD@dbUDWMx/IqBJxPw/yDjrmSjaN&xwq.SMngiMTJEECqFxUSHU
check all 3960 Aht%qPf/@SxC;@uZdUD?ABDVLeXYfrm!+t-RWMjUvVs.MB+-DrahW!JaCPY@QG+pVHAvdKHo+LHHGo!uXXTF&WMHH*RJhDDDcL!S.L&cFTmXVoTyTjKcLI.q
check all 4000 k$BHV%Pwg?&GazyI*wxzUJDPuynFOelU?jt/oIBEiS;TpBqXKyXv$tznMVg%MFCZze;TQzxJD-g*AJL&l$g&!u;ljky+aGNp&TlYZFbo/a*KHqpj$-JI&+xH
check all 4040 Ufs&UnfyEW.CDlSI@plvCju&Afn$mMZ&whBt;j/vWKG%WMbf%WyJgWP/un*CE&zETyQKky%fq%$K-lb?sPBOiyG?Lt&GI@tJ@&upIDaukxAsl;ZA!KX$m&%g
check all 4080 aX$KxtJAYjgJqp*+pEP%o@Midx?FowIZwH.;N?@PC.sJPdDnGlgJAxAoOFo+gx%GMRJitvPpyfcibMzT/oX?rDsl;/&+zpmGsftCCScBEeno-;%aG&BFAtmX
check all 4120 STKdu!VnMSnBphvHpvRz&fhSml*kXpZ@N%zFyGf!TMgN@ftDjzSiNJp.r@*c.myC%m+K!G$;D@EVlIiNm/lAj!+jrkiGvr%IIRAZW!kueVqwoTVl?HV.htm@
check all 4160 gFxbxY!HGfuh!BhyuwhSe@r+mYPZIjl.AlpHQ;lDGIuF.ameLIrHw/pAJobzogOhx&o.J;kwPdMK-MVw&l+?*Y+?y%O-YzXNBzEK-GdC-CDIzXmlIHYRFaLk
check all 4200 *W+jpuHqUtAomXbpjGsaYCxt*D+BhyLo+DO$wCtwCBxepUW!jGAhPhZS.TKVoqldVwKEbQ?wI$KmDTWCSLuwvNuc?htDAA.nzbamZqXaCQdEAxWo$BWpvjNk
check all 4240 WuVko&M+SmvkheF.VyMuntIBXLEHfAypRZaxfZcI?gBIJDYA*lhCABxz/dhu!fkUJJcElllEh!uTHVu;emfVULvN/WhNeg&O.HGKFW%KDPTxbESJvO*s;wxe
check all 4280 /$bokkKQTrbhUEA-Gzxch.uoCIOzhK$;besFy!lDRc!!MnJ-CH%Cfw%YKk@wXXUT&XOzaaWpAweMGZp;aGuSKj+JCkg/bdXNj&aklsU!LZu-fWC@Z/D*;Ebh
check all 4320 Y/JxEJgDg!UgT!mA/e;e+uGOkflC?CGe*;DFrZMkR&tcYl@jncgBh.WIUY/UiiMuzQFSduezKDkZdIUi/jH*rd%tJOdLhq?IXonXG/aaP.YyiTbr?q+vvO-O
check all 4360 dSH/xsrNt*n.@jec-ukJKlbwTiwqnSLBml@fjoMYW+DFk@IvtacQOxDuYScX!mwCPZJmsCqGUAO@OuGgLKxSXu/RkO@XARnhy$MJpwZ-n+$AR!hR;IWhO$Mu
check all 4400 jnpV;mWsXLRPkJOLoG+bIpOhq?mhXHn!lkLUnXESeyDom$F$%zeKjtLw%kOG!oddUbS!F?TgCyhfi/$jU%TsD?lR$XcWSAjHOZBvNI&TvNCTuBUCudH@rkAE
check all 4440 ;aIJxZq+*HPWfFcZD.DRUJW%pVFZ++xOYviEGXfN*JtR+&g-YWTUhOzSILc&mFkS%kh$Jee@jWJHNjU$JOkmi/B&dgz-l.TpS%VXYNXuitH;QSIpXL!-njVZ
check all 4480 sX%gaCqQN;R!/rgNb*YLGHfvhnLqwnpYqoM.vgmoJyDsiGT%BX-Sgo&IEvs@gT;hJc-!EiJVA/sC%Uwir/yIQI+/DqU%%JV!DC%PiffQMCuUSPHwt+H!D.qb
check all 4520 pkao&RHu*t;G@bTr;cCGA$!GAZx!*fUcqher-rmjJTw?h@p/YpYaATGKkPwiYu?+WxktatjdtHO*HGyWduwQHzeyXYC%LIRiX.tGWSxo?amFI.DoimyU!cZU
check all 4560 @IU?BpeTwjvfSozYV-EB!GxROTi;+h-zaZksIy@pH/ShKAx?WclGMTo/Z?SKGwpbXGDEN$CkiBrIaplz--inOEb%uIuAg*/acKTdsYR+YJSJik*+jdSaFK/T
check all 4600 vODF!HVFE!XKwZGT+mpYsPH&KSAn-nI?HnMTiJw@txLLn-t$%;JVAcEvW@S-Tqmdx$&+Xtg.n$AFZ.@ah+JuXQaYn!FPzhj!R!vGKUk/%GKObes/qQRr&wMo
check all 4640 F!JPfbzKPiFvThdNn?UlhHZLeZU-VLe;w.@rn.Hx%sO+Vwz$UHrNd.AHQq$nS*Tb;P!;EcnJyg*ZF@RLiHN&kVUejB?Aoum!t.-c!cF&U.UB-Ij/p%MI!FfP
check all 4680 pNEpCnQRrAK+.EfeUlj-$OPtxVvANbo-$rl$+TQ$I+GQKHiZPUhI/vk*iaAiHTzj/rMpAa;TRDDiinRGMsDlPVNsvovdgvQX!iWEhZUrzUWgtbfqld&mKW.Z
check all 4720 $DmVcSNrLVaMv;/x@UMKRQ$?cr+EQUl?adqM$lhiqDTFWpCRYbeFPjdiliq*gyeUDbRHjE!-X-wL*bgImFp%-$zBSyTl@/yVJ&szEpm-yc!Hb%YgbTu-EtBs
check all 4760 SOtLqDKRfQujVVOWQAUEF*lfRdm;V!n%+;eH?@sn-e@a+F.TKkV*JAtaYf&%gMfz$I&lDS!ewWbQO*OzEjraDzWdD.THeFj;%AAZ?!VxPw+DP@gayLSz%*Hq
check all 4800 PLsze!EIjZtQKHwwra%WWJJvuG*a&eYKmsr?$hMABruqEfzWxZWXljvvvh;;eCjpMI%YHIsgPMdi/S@oXSlwO?OTiV&tJTgFQkPJfKtJr.rT?UfG*xrd!ELo
check all 4840 ELGMnHZ@SpiMTcCYom/ymrs+HtFAkq-CKct*+WXjGFxayXiMmF&XHIoo&!ZPgJJiO&!%rTzwiMu@pccMzSg-dggAW//WmmILR/CuzZ+Z-+sg&%altSAantM*
check all 4880 sccJVhWHnXG/TjQVVPc*ITBNk$wkUIct.lYSPljnB*nVhuGziPJZu;-N+SnzCyji?u;Lt.GGQ%VPpeVPl.cXLhXphbi?ceC@Auk+rkfXkhEeq*$JA/EUkcW!
check all 4920 E*XfZZkSmmn&Sku.S-LU%ZfFJIt+Ao?Kd.uR?iyZFrS&dTSi/&nPnDwuH-sFN-R+BjosmfxEUW+Qj.qMQwLzG$drrDN.ktCarytXykawY-j;rmXsJiCst+yU
check all 4960 %r!Q$L*rHJ-%OaQidJVgo-VWqi@Lq;ED**-GFLkE/u.hVVjPsFF$lqUjApnGVdYu%qkefhaoLxvRal.yBWzodVS%/lDEWBILZa*Q@l+cjyqdymdgYxslHoyh
check all 5000 menGZHSOkXDXqwHRaCowG?LMR;;lUd@hEuYnvlCxFL*zCgROYdTk;sd?FhO!PyZuFQTmVeeC;c;wlwgu%o?wf-.hn&PrpF!+vsHX&Y@cYoSM-kPGorxqYeHj
check all 5040 tcpiLamyJpu*IxWgzQV$*%.?yOTRO..%SoEWgLPx@TlS?*+zMeWRb$ttyP;*FMFgQSqGRyhSkX;PUlwRwwvtUXbLe-r&tQNw+qRF+FyHjukpR$!s.ht$Oek-
check all 5080 gxTdhTJOhi!E%DzG$roCD$scfFUZzXmtnCkvG!KRxIPnDnJN@WHWguzqQv&kR%.TQ*UFWnOGiguKcSga+BQ*RiwuXGUAJ*ejL;+mOAJ;*MN&*-B;V&vCoX+q
check all 5120 cVy&Y*vFLFGrlnrRk&xrcHInxQIqmoCaRbaV!jMmU;&Gm?mVbcLtxsbD/Z.wHosvwnrt?/cc-iDBk;NdeviNy?+sNN-drG&Br;yeKV&PlMVUbj+cUKfDZG@Y
check all 5160 EwTKS&rV-/fUpAgDvq%LBi?um?enYKvMFHB-WulgJ@SrnWU&Ji+DChRNI!uKKdM&mGRHsVusdMkVq/i@X!dEPXKoxB*@JBegzbnCNUjrfg@yKzcblNvyfBG*
check all 5200 HfXXETTd!;tL;eYCLtLfNe%INH*-%mkXaV.r&P&N?cis@%%mJsTQ%@EwQdkZdFQ;U/yFTOzimB-D+tpbSiBcJIwMf/gDj@cxVI/-vFn/kYdHnLexuOw!HNrn
check all 5240 EkNVqY+q-lQ;g*BIah-De?EA.YMjZomKN*MjXk&t&lze@C.HEjhPW$Ci;.PLtCWFxi-;xalSqtmpiW?H+nhqLyv.;$qeE@/aw-!V+*RblhWLZ&JnioXplGPo
check all 5280 @+xyReYRO&k+fGzFYcwjQXg&WGZ+h/GJqTSXein%@qlpYpkQMPt*GES.UNA-tAXYmxDJ;@JO@WfJ@Z*KwyMXU/L*TCGQZS*kWaPdV!WteO-+X.Qkw$iFetD*
check all 5320 &HyAFt*Pi++FHplMxRPWdiM%%Q-YfGQZFh;PYkBTVxs;$gvJRUU*hwtmfpabAm!F;;AZLzJ/JzIvmDxtKoU/BXdfHfyEslhhlPXqkqCiPfiDHZNLNYk!Ht@!
check all 5360 ?+v*ythjkuEEWMd-+jnqw;;/bpf$kkyU;q*lYQiwDgGMT;?t?$JS!id;gegoas.pAARVe$ipiLpc@zfEHdfDrA-./lZF*OIA$pW+qqnufSlzBJfZvzvbrXqi
check all 5400 opRuJfmVcTSTUoU$QG*qjBQdWaNHfGoQL?aSzfrA$p$L.R-qXNpqIOv&lvaBKwg;rEWkoBkDyevMB;KT%xsBc$oA;jPTNn@ZVn/%qzGV+!cNVZNgB@%-rUsO
check all 5440 lUh@tD/*E?oBKE@ipMEoHxYF%KXCvIHep?G&c&a?jKQzl&.RZ-AMBZXhFkvn!rdusWFPNrPwAAyIlYVJIaamlm@jjZ/UU&?;LQikUtGRZKf*BfNaZO-d@hAV
check all 5480 aBteR?l?cEPJ?ALaEaDSvB.-sqZKjjIVlmUmT-NgQpB+i/QHSbe@t?QzQZPX&rA.+GGdAfT%GQSGxrnql/CrsUl$!kpDZCCuINVaXwiomjkuE;U+uWUgjdX$
check all 5520 BWSMe$mm.FCMmue@?r*NgxpEezcS$pAlHAiTfF;wXdAfAKZFwfJiehua?MCpKNQ.%XwjmVd/xO;hqyd;RGocwkEkZJ@ih;dl!.CXOJeobtptaExo&u+V!o+F
check all 5560 AIr/!DiRSXPSxslnXRBFZGyrB+C?moo?DI!?PZK-k?JWNyUINKtpwvrDNTgjhqknFpH%+MzVTx-T.iy@+NPH.DMf.%Fui@U@/c%W?tJBX&.vsCHtDfqHc/oo
check all 5600 ZmDDGc*HFgGPl&YngCYvAl@oAnBt+!rj@IlVPp*jEI;blzUBh.$%AJqrKbpN$kLbJad*OFZk?Nn@cqAHebojEjZw@n;!FYmN-MOsIHhdaYzyPKUyDEeTyQ@R
check all 5640 -$$hn.dlReKsQMhkleUH?!!@e@BWroRvg%tP&ZpGZPLW!hBwZMzATgRhNYI%XCD-?WIq*AHxJywElHiNK$YMyBhDhNJ&T.MEAozzBgzB!kyS!ie$lyqWUCFo
check all 5680 xL;w/yb@cektNsWX/o+usrNvcGC%e;Uzav/yDztpjhi/jEqx?an.v/+KlCb?G/RTGwPvuTd*nmSCx-nOeTslVfEpIZgrjjiOkhB*ENx$dWzdfhgFrAeBAqSh
check all 5720 ?KI%Xt.EiKuVdaECOe%elkOKZsNtWvE/ifRQGxwAU.*NIzRq*lfeuhESjI/T.&c?fqI!zT@vBY%dVb@OCZkPLdZvOOlI&*RrHkH@-AfjsmwjsjtQT@mzIhLn
check all 5760 F.lGA;KyvXlJm-e;.smHJkxBhVYBThYtj;lf+TRd.lQsPGScAqEB%VLvpVpDkHsSMiINp-sIffkgL*xJKukQ@cvVhnIsixO*c-w&fEgfMYtYRQe+wrUIJwts
check all 5800 KGNrtmd!sJ.;zjEfxGnQE*zRHgMRd!O&WlhtsxeZV%q!C?gmFhkd/ZCUDkZ-Vm/MEGXAa+HtOZeHjpVSaamFFAtwJdt*ZGXVRi;zQaqEUiJMewYJMUXh+zXe
check all 5840 MkQ/AgY!.;oChuIp/ABNr%yDrSbbBVOZABkDVa;g*!qSksCEUSM!+grKogCxS&ZHk@Ylc+K?!JHtTprnn.QJJfte?hP@&@@@S.KibIaTHWj$KK/PZ@Bz&h-X
check all 5880 sVSNhp;RjcH.-Zs/;ZalgyXwMDb*Kuce-hwbvie!XuXxZ*Z$EZBJ/ZGhj$YT$s/&qrZPFxsclhkdzU$spJVIiMT;sfYRad.FVaIddgBiTkPFfAHSHU-Lice/
check all 5920 Sl%BlXWzLDy/WOJ!SV+vNUBuJ&@$JQ?S*q!Ohmin+M$K*Nb!QcMUSlYQipwusAKYul.zP;VHVUnUZ/YG@kxpGgQVvwDmuW.ltTDCg&H@aXzLgKhlIw*NZOlz
check all 5960 jQv+@DNfavFsu?ikAZQU&%hforawbydMTAQzWVIqIZzR;JekN-bDQqAUYmj.MhV?mQj$?o%JrtfD$.Etu;JEun/Qicz@wzPi?-aZH&m?v!jP*gyLAzrzGydO
check all 6000 MfMX?M$K;Om@nvRqVsFlQHbZFOLj?AFs%+nisvt@MVjXUZ&@eRl-+z&OhpQfYKlI@VjLA;UKbMV-MopQ-MRAmqHKeU-&/zn&t+/B!d@$?hCHcLfVcIGzCh/?
check all 6040 qaYNwXWMStnOSsjr.yvKBLTt%fOKF&OjlhM?I.Vtb-F.uNweDXNMxM.PTNGEGxIhZqkESAAVeui;vlxHzQtEpoLOQ%wmbRui+YJyt*GP@?C?WOWIhOm;!b-*
check all 6080 @H.n..gXqCobpv%MXH*@AgLwATmWY;xd!/NpLfNh%rJtZ?Iy*snYxJLTGoNycDZ;WF?IYhSma@PewevbuxC*BTwkVvyypFgwPzHbmKvCcCnlaSLy@?sS/yuo
check all 6120 FpsOWo/kr!C%sUnXoG$xnCKsduKrJk.K!%eriBPJvtNHZA/Q.ELVFSUSBffYTUx&hSezhzgKDzedB*Lp?jEwJp%;TAXXWnPGsdS+ApgeoiksdnEtvt.XqBVl
check all 6160 EmZLpMPGjt/-WhKg;hsJwonJ%t.qt!eDnbrPotBbs!AE.GZSbowQZmRACExZjMgOhcyjErC%hEkgIoeOJ+x&EMeEzVB@VNMWhTtXu@!ipp?wmnF*$rUyiAsA
check all 6200 dvdCqUMd+WL+fTW-l-Fpl!y-AEhkk.pHxNndOxviLqjDsSltH%;hlZ./$*-mZPpoP;ZTeueYAW.E-SkO!xAvl+czgPzS%paGgLG-ijrviEGrKtj%sV-NUErr
check all 6240 MbAf&uryeXzn@rUeU%a?/itrb+Yuk!jyoctUYA$B$&YjyBxcXIKaBnrQacW$N%?pqF-mdOlfeYY@%uCK-UTjURtpRubHrZsEULRB;V?gCEC/UvYchdzDbdVS
check all 6280 TWlGxqGx;xj;ifFX?isZ&Z.gtkIelOWBCps+!FfMtQIU;lKC-yHEvLTUcgd/EoJfV%Q*vXoWtOqQBdhoOjOTKTEQLfxAfRLAiB;sBJ+iYxH?oNFTnu!XkeSw
check all 6320 QAg!fgUNT?PswDxHzHHVsIy%YRWWa!xziNJB+sDBNikzTRHcX$%.ej-fj&Cek$E-ITiNjCCfxke*PYtc?dFGcbYd/kR!x@MfGxlSmBsfMFbNOPO;RaKBVhym
check all 6360 IIgFG;+oaxWL@xGKmRPBjT@ExWmBaneOxh*jl@kDRCtcGH$Pk/P.V@/shyop;$W%+Xd&RJONtKp+%Bk*gZ/eh@QctaTpCm!D$TTjrceftYpILWzb.toDWRss
check all 6400 dlcpxqVRkiyT?DgedvD!XAAooHt+ujwO&O?/oKdwIHfDc;?EmgVt.Tk.HbWKjsG**xw%T?DY;lB;b+hGkPuwVOsMq/PiPK?IvPaxgExOmFZkIK?fVqLyTo;y
check all 6440 hX%sLImEhySuWyRWJRx.KXEN+uDEFhNDbJJxWs?woVRANUPNU*Bhtlb*xw$vzrx!XPWEhiJtj-XwAI.FPKDT-%-Ur-XMS;%KxHjU.KT;cvRy@pONXu;JbLw*
check all 6480 Mz;&vrc.olKR?Lmq@Q&e%ClaxWhUj%je-sjqfmNUJnoXtYvFjcaAFFwKy&B-EXM.+EMzDmSM$+zuH-wCq!.xlGNyM&euI!YbJm@rHgvDJyFybPTol&f@$sKK
check all 6520 o?jGP$MrH?bOIRA%bj;BPn+lQgdygJ.vZtz$Di!d?/Dqn!?aDyll;R+?%lPqEyedri+hgvmKzbwBHA;I+DEMscxASYH/eGotfhkAxb/luA/*!+rgo/oC-hA.
check all 6560 /%?bNUt*GJtnZGNy+uzlYDehS&a*fyyrMfxEmtE*%OP?n@LhoR-YRIN.%lZPCHHOnCJfaRu/kBafUFbGMdVD..VNaCpL$RJmC*ks?/sX/rbMyu$@u@qA?.Ui
check all 6600 gxEYA+X$sSZ!rZfm!xxrty.YnyQwf;clN.*wyQyII/h.RQ?+UmphOhUdgpT%@cefA*RygXciEgRkxutBk&UZ$;O/BhRFh%cy%KRK&%dqNXJun?$+uM/@TdOJ
check all 6640 yF;@E*xCUxdNA*CDxOfPmYR%$Z/Ytwi+sNvlyB/.?sHVajjoiItX;wf+QJaQ!o?QUrjbiXDf?jfYQF;Qqc&yDaHO*Zi@b/vmH@YB$bJDOm-qGVvzPoxfpprS
check all 6680 IsM%rKuJRnRUOc/BMU!Veb!fG&avkPVP@kM@tvyfpaWn*%!Jp!gRPqnEj&;FMf-A%GThBwgWrCWftzPKRDrZsvWKxBefgmHQKgPMBkqu%?t%ONQlHe*ZdgCz
check all 6720 +KDN$Fmdxgj-Xkqkq$&PPw-vqZ;qR.%V/?naLUg!k.ZspQZStx&xtRHGDwZYVi&GocqJ*@CKG!R@.%WB.LQ-PiuCVLFQRAVv&TT/Jaso$hNih;z*UhdTpA%v
check all 6760 xgsjGueGaBKAcl;Os!n$D%N?rYZiP!xwswT%;NdioPHFixXnz;!oKVDeVlIyGY?oWexkFN/Fd!MD/ZU&FDlNGh?uVislm&nzdnUAWDreHWSLm@kKMdnuXQ;S
check all 6800 odSOyNrstMM%Wq-HCF.!.xBg-c&tPtBnjtt/VGS!NFh&a?b*f@V?mTcdij$Lh&q%NyDHvomsTEgCs.qivImTn&NXkXkp-lv!v.UIWshMbq;aWYyDPUaGE/rC
check all 6840 !U@bJ%O+yIobnIMWVs@RO/WUJ&rjm;Yji$?;iH/&NoOkUV?KdXYPKh?vVm*TxQnjbgZ$HEBSe*Ufr-FokYG*dtZDY?cePsMrOuOKkoYl&C-el;.LO*/KsJ!g
check all 6880 JWRlLKXpwDAGVqjGbyGhaEkcxjbgFTrWyDConiQtL?Ar?ZYFz;juAWEzhOZuymw?wk-h!?$nbMJv;HewdmJHu$@c+adimJRIka$C$ipNTUuzcQw?n.;ZO;ce
check all 6920 fPuuxym$QAE@XxdzPhhdaH&y&K!AHogSLuTAUaXna-&qRWBHIhQpG+$+%$F@WdLvPH@z$s%WDACT.lacX/v&F%YYZEt*XF;DiSNEjc?jUUJeXGNXYJ;IZXac
check all 6960 ZNPqVcOX@hNZRS/pLbLwtmu*Pn@JaxvfJFTRxLEMjtcqgXHPuA;FxGQ+Cp%wcktnRe-EespkxNTBAcVWvClbVbZKSnnJMzgCNTNmzcsTHjCGaY*Qlppi%NZ@
check all 7000 gVuBjs&eA@-LFhO&UX?QKMCYgeNDbFZej&.m/HmyjSD%H/i+tlsJbfneJIhOhKrZoEKdbcUhb;sIf-eV%c%itgRlE!ZKimgfiMvFRSiqPCozNQNLKSAmpdWX
check all 7040 SE-G/UVwODC@Prv*IOMuM-VxLCpyDeo.nuHO%%URwLq%LKPhMknU&KKVTWQOSoJbXehol@bMTdRq@I-Q;DJr!.CnDhaCDfBX%acVRD!a/gAdFr*reum*kUkn
check all 7080 ?ruVXqwVlQrXELuhj!GsfSUkdpq?YZ$+uzfemn@%nS?GakWExaSxfPjv-ektv!NIbAU;*BYcWmDB!kMWoSXm.zOF?lVX.cm*GvCK!l.Ga*e-KGK%kgYpuKFy
check all 7120 *?@YgV%TcVvh%QmutJYavfDjLCTzx-DyH&AplanxuKR+onLxyYgDOyFX!ZzaChLy?$GWl&tbRLSRWyYLvmdTPjRhxOmcRCy*;t+svR$h;ecn@RZCcpZh&h!w
check all 7160 CtEt;HxWeK;UZHVUEXaNpZovo!WP;BYCPB-F!lkUTUrFSxbRLJPyPJLO-.XlT?Uyhtoidz&DPIDAAzhSncY.AnNSv*lrVjb!BNyv$KXCuG;E*?rWKFU.dI-G
check all 7200 M+q-E$CqfxBuk?fKrxRbePa?p@KHxnfjUu@VG%PIXdUgxvBDyG@%fQgGK+?V*jxMUo+KpgPelmJ*HcXAmoXnXdbI/shPTrTZpGu!QdDW%-WvFCo/kY*zqKfu
check all 7240 BjG$p$F!bFlfmdMSkIARFX&k+eLLCkellERZJ!WvZKCApxqwsJbdrrIYXTzQPq@g%ljRS/WN-+Y.okaBzUucY@KOEhgg!%dKizzvrMJs.NphW/NIgKCK;+iS
check all 7280 HW.YegTAO/IiyHeG+uY+gDGRPwuMdxShYQtSwRD;SQYhnJD-V-s;nxhacGJKiauUIwvLJPzYx?IywggTYpYKxyumDCxlgXDvswwGE@xsU-$JF-auMQbEfCXJ
check all 7320 v?fOjb*&/RxJWyaAWXArAeWd*yWvomBrXTOndH!NzQMroJu!?HVgK.JwlvWCWK!XrhTLHpjV!UMVGAB%*cSUVHD.D...$Eh&rQxsy%f-RM+cm%.oecOXxjbB
check all 7360 eO+UIjlpThXAIL!IHFDvwiEzAqu*WZ@beSO;mXWI@s%mC!?$hh+byWqPxe@LEpWcyDPUhcyU%jeNwynyRtEfIaW/HI+IN-D;QU@UgQkXlwlce*uRLFqefovT
check all 7400 Ap;ajzjCT*RuHbQT;WBJ;ArYOg?nvywhgCci+d%reGldAbVx&niEMz!abp$k$NV!FwDWp.E?iIRtHrP&xkQplkBMiQ?El;A;LWXIqjiUxeFRgD/TK&fpD+Ms
check all 7440 t-aln.b?eqIixvxdVAVrPyAmCyUUrEegh%wDOkq-TOlcJulbvMCrihVjhbt.pUfCfE!awNP@XSNbyaOb*PbH!E+SI+!wOr;QVjOCklebLOXDS%/.FeAToEO?
check all 7480 W/doELT$.px&BJyqdU@+W-LnTGjOMPcfIovkB+ghsbjIXGFzCOK@+MKEjdUyWH?dJLejDI-f@&wCZMTUcbTgjx/!%pUhLSQZlUQdmmGFTQqmK$WjMgYBqkwh
check all 7520 pWA&@c@p?NMGVZCE%Xt+ydR@I@mRyUaaZyQsU;$cUZY%J$-oLhcP&E@+enVm;Cq&q+Cgtf$V?dV+*mUBVlfRU;*H+g!gjJra*b+MWy+Kk@u?nvB!qvN+zB@@
check all 7560 O+r!fbrrjhVH/rSUMTKcu.sOEC@TKzpGz*c+lDFWTCcyR;;RnIys$zaXdVo-*t%@tfo-kEQeC@%$xnXp/gGbv/eGtKw;a??nWtAvfxzyFiTEr?.JDLqnDUyV
check all 7600 PW@g&FXYzxU.;FwgD%yzDFO+ttFtDjYbDimOLRC$oj$p*aAkgsTcFsL$NMOhC!ECQDal/BIPGGocNlF/tt;XV;AGatUqP.jaf?Bny.alVZ;l%fRZKd%oYWIi
check all 7640 E%nuEn@uPmCnibaV*zw*tZXZv&zZh.GP*hTfk/ccRhJh@jxgTwMBsmVNJzcDnM!geCIEgf*b%ElXRBun+zIvY&t;L+$wxRnDfSSAHzGD;TuiP!m.$Logpe@z
check all 7680 S/snX-+/jVLWFU!XbTQbFX.+ksRooyqGt$MCNVkUgryCN-BLWlRh.d.yc?j&Mnrlh;T?cqUptOmwLQkZi.sz%iTZFaNcko;qMq*hczplbokL-F/FCslrLK*O
check all 7720 gkK;$MDIcP&vfClpbilLZU*ClOjLLCH/X@rcfU$ixZujdG$ia*jbIke@RRkWgTgfqAG?PteOmnWGfZN;DEfk?Vpykbb@q@OP-b+@LXmqxN;ClD&$bBfNOgQl
check all 7760 k*Ezc*-llklQHGMsAZsw??STAmHD*@x%$XtWJ-Hn?OQ-/&s&*HrAPyeomBy-co%v/OD/NCM%Fwa;TcmdnWPP?t?/chO&iuRHz&Dp*HciPnThxuEQFCJ-gst&
check all 7800 TqYE$%xyARZaNIPxtyRuzXqYSZBzqcMMZHOhB@%rrCQge;%;EsEMglEVLVSQC.FWx@+B//bXptAMmatj&YdZzrz/w*MHW!p!NqFedeRjcViNzJ*yW.tMrfeb
check all 7840 ;YeHexpDpAydqdjDMQc!k-!QeHD$sUC!Ks&+TAYCM@BS/kZFWrgDQ&gmG?iro/ZuN!Tqo-krPUqyNmENLPBYlONTRG$kzfbMMJ!MMWCJ%LSuAutReu$?;LBc
check all 7880 &OL+sSPtFpfbf-HVdNeTW*g;gmPiqvZPY&Nq&iUtEnzCKpB;ykVrE+QiE@sS/rOaG-qC/qL@WSKOORnFTD@qgaWjNkfZqymI.xsNfmCchU?j+J/Lp;UbHg*v
check all 7920 FRpwfHBQXTN*dED.ZWfMEDVWDPcg.?AWZPkLDmXxiXDHbG+urJYka%iGfh?x$FunY;%vPyD!.h?uA?sN&RXJOe+/kEB$Fn+YQnuA+vvco/KJ;zSwtKXc.;&p
check all 7960 MN&wawqULBKXZKHYJV.E/HA.DiOBglqxKlLsjsZ@*G;*J@kLhYDgi-jNHAHvc-EV;ndHtSIiOnp!VqC-.sVJklleNLPsH+nMBH$fFemkX&/Xq-tj+fhdo!RB
check all 8000 fgrs/VW;mpCeT?kBAmyOth;QgNolMYbYVu$ozl?IeGo!qAivh+oYZjByY+aNuZJuaxZKEI&XrN.ZbF;in?IvcXevIB*@vI/xqVSIjeONn?ts&cpNlPrLMpeV
check all 8040 JjQarDHO/HMhgKkkQjJXJGnDWg.bv.MgQV.FGYM;oiTW$Zf@YrmC+rcdPMLnXGw@g+fkvMItaxmKS*!Zl%wikFhY.Esg+mka&WxP*qYHN/LSdgJPNec%Wam.
check all 8080 &QzSCLsclVA&&NYiHZ@xXJ?vpWM;B.@?ltJzAukkV&JS?NBKe*qCFAGQ/?yMZbC$*rAtSZga!sWIHl.HxAFhkkx+Wtr!TPERRjm/G%-lNBfot/Q.%Uczl-*O
check all 8120 UXNVOfnph-zdRsfkwQHgHLbfkkI;bk;.Wh?hJ?UbvgvkC+KD%FYDmi!$xxtNJSQW;Zk*Fv%oVaJyZWYSD@*@jgWye&K+/PzZbfBIl;A!&E;nO?.APUyeJJPC
check all 8160 ;pZMbR.Yj@CLGCfEUKGwkdSl.LEBtXoxehUGeux.+&dIvzkNWxplkpMvkWK!&%rvTGKc%Ep.mUoxCy%UtxXB@yJ&bdbR?QhzfDwQIpxjr%j+JkwEI%F/t;u!
check all 8200 XHie*o@CNFWpR/boaWDYVf-DC&-VGUGn?ouH/sDYrpgtUSqMWZjI*RX@vlMoVL&pZzhDhYgrDukxuHzV+qrxnfrLAztidKawcOXkpC+$vy-PNaU*TCnjSxXd
check all 8240 cEDD&ryhy%xaZrMe/-.RkxLO.&!QIiQ+K-zlrxsF/eu+LUqFMgFJKIDkScSxWgDTKSFPEZ-rkyz/EgpHv!eOiDNGt?tgxQcGD%lillKCoGLCs!o.aTtGUxp*
check all 8280 qlYemmjDjXgQ;BzbZ?$n/TSDQY+.GrEL%SbwfPGKT.CFlI/C&EzXoXhfaDPoCiSEAMAtx.oJzRDO!U%HUFSPRKDJCZVUmofFjF-Kfp@M!U!qT-N;weEDzr;n
check all 8320 TNo;$K;O+egZdnv@zYBRse&C&MK!VwLoYWE+xdWl%DtAHT-gfDo*EX%b@oX$BOAdgaiuLMtkO&bdrtlF$QtCYxEpl%cf/rMB/rUbet;%tAFF%m/BdW%ZOpWD
check all 8360 qpBZzCeCAi?Q.FgP&FFD;ca*eOft.Z&!yLy/f%wwSEWVO&HwUWy$JUahXFtMeNiMktxCWyqcm.?GV/clv+VgwWog.W%z%nuMqkz?tlXoZ*Bq%VlaQ?g?;cIA
check all 8400 UvDiRPV*YEPompoolXekphrLQaxFgRyMsTKOp-tVF*PjzUi!?Wi!MknSgrPmL!MGrIdlphC%?GlCYOE*tNHzD$hOuMftECMn.+pQVSdtPeXIdWyv%lIYB*ao
check all 8440 qyaWJ+XzphpPxP!vsRUxLVPYdzXgEwTt$v;BzSAOpPRH-VsI!rrW;tfTQKY/HSdyh*jMU%K*L$QVvlxpT;uPqI.mov+hlR;%nRaSd@!EmxRtO@E$tWkn?uee
check all 8480 mSrRkajH/MbLMnssvEcduixj%UWC.xsBL?drhDtD+tthYqJ+GioUq?iQiODmMN%G?iI+%M%BU/CdgMhSPWbfxEe.ZZXiwnvQyYqx/la*%O?MQJ;nL@MxRjzi
check all 8520 WtWG$zVfSEtJr!LNEK+-dysws-nEV/xuZukaBG/BPvf+yskYVRQLaf;moEwnUG*?qgp!+&MEgr!kdPKOD$ERYfcS&$JWscNQmoxPXuu;gYaCbar%FWSr%Sf!
check all 8560 QF+sLq!UZgdSKXbbW&GT&BKOW*Ic-PcSbDr*vfWcJv-$h&z+Out!$oH/YQ+Jz@GOZJ*w+bMYUarXzPR;MSO+%+.gTVinI-HuZuYxDcsABhcsYzFwnsZktvlu
check all 8600 rSPL*wN!LLTXfYIj+eErJ?LF@sCExNCGCjba-m+qS!jRKKdYPoyl;LE!sJPvd%teVxMDBQfll@c+BQaeNHotnjHCiyiPuwxaw.odKcOO;d/snDdSoNt.g&nu
check all 8640 lxhMliLQjdG/dxuEJes!GHoPDjoJMsEj&ZCNah*i%a/TLOzqQ?b%+KlEaAdKG%YHPQzmupfXo/@BBCqou/yleJbxxl+M@wJx&fzAS$wc@JnItBH&GnGzO/Io
check all 8680 v;Eu%J!XvivZqQsIuM/UMiU+YzDMkPuLwvuYnWFcb+gEl.auESfvh?klcb%ziEgGCvsG%VXmREOC;E/SMjkD.oV+ifFVqrplz*hsyVDqjxjCIwUnDaw/-I.F
check all 8720 DREb+qh/!pllbG?Xu&Zy?DxHwm$AAQ$&G*KJkmeKtyQive%GFcmE/fxsLNi.
check input 0 qh&3-3e3O3N7O3N7U3N7J3N11J1n1Q3N19U3N7J3N11J3N9n1Q3N15U3N7J3N11U3N3U3N5n1Q3N15U3N7U3N3U3N7U3N7J1n1Q3N19U3N3U3N7U3N3U3N7U
check input 340 n1Q3N19J3N7U3N7O3N1EZx3Z5G1;3Z11n3v3x3Q3F3C3&3Y3I3.3u7OH1hk3n38lP15y3P31*3/3G3.7r3-1x1Hz3G30+/27*27U3T3Z3C3O3s1Q1*W3h3q26h
check input 756 !7G7S3G35/3y3m3+3W3a1&1j.11S3o3D3W11l23c3l14!n3b3B7y7.3E5x1IQ3N3q3Q3K39B3K55B3K7U3K7r1!Tn2I3x1BM&3J3h3m3o3O3b3r3du1Qd3&3v
check input 1157 g3/3g3Q3m3g3t3O3/3V3p3e3-3o&2R3q36z2!3O3K19Y3K11Y3K11Y3K11Y3K11Y3K11M3q5K15Y3K11Y3K5q5K11M2OG3e3G7k3G5O1a3G11k3G7e3G3k8m
check input 1514 KV+!1&11a23m15n7H7m3@3T3;3.3L9Z1zj11m3+A2G11e3G51e3G11e3G8Z1zj15p@2r3k3G39e3G11A7$7V3$3-8P1Ko2;a15Y3X3-3D39$3m3@3%3K3F3N
check input 1960 n3W1FX2NQ3v23Q3B23D7U3T3V3U3v3p3@3+7P1BJ3l3s3u9-&12g7k15V11P11q3w3P3L3q3O3?3-7&2Yu/s15mF2s3D3w7M3w43G3e3G15s8Z1zj7Q11g3o
check input 2348 K23MOe1G27X3P3I3.3Z3?3b3I3cC1Ai3h3V3!3f7u3E5DA8U11l7n7D3a3s3q3h3w3S3R3?3w1Rr11!3K3d31*3d19U3u3;3!3Y9Q1Uo3j3L3a3M19x3M2;x
check input 2701 +Rl$X?uFdFb4C5F1&3b4C2!1a1n2U2-Cn1u1t1f1U5-1Y3-1%3+1k2D-2%2+3O1Z$2;Ku1g3;5K4zj3z3B2!z3iH2B!1F2&1f1a1?2D&1UJFXI/.Y1Cw1E1o
check input 2872 &2c2E1g3ET-TY3&!1jhPlvj1A1LA1Rko1G*KMCD?2*3T3e3%3V3z3?3d3o3V10A1-vti/%bWCzDfai1BXtG1R1?2Q2F1Q2W1M4+4/LN1fe1K.1+k1$1F1t2;
check input 3035 SL2?3i3-2UFd1Y3g3;1M1n3%3D3;3w3t3k3Q7p3Q7y3Q3y3Q5a1;3Q11y3Q7l3Q11l3Q11l3Q1a1w3Q11y3Q7y3Q3y3Q7+3Q11y1a1;3Q11y3Q7l3Q11l3Q10r
check input 3330 c3X1M1;3X3i15Z3i3Z3i3Z3i3l3u3-8N1df3;7e3;24Qu9t3u27i3L3M3q3z3q3;6cjg&3o3*3d3*34Dk23;3k11.3J3@3T3a3B2GJWu3P3S31/3S47/3v7!
check input 3758 a7s1v*lEiSt1ip.1X!uc2v2Qi1g3uP3@1A1O3t3E*3x2Fx2.3Y3Q3E3j@1&3S11Z3S3Z3S7Z3S3Z1uOG7n3G11rU1B3G11P3J3P7k3P3k3P3k3P3k3P3J7t1?
check input 3994 M3e3j11k3j127C47r3C95r3k7j11f6%FE*3b3P3q7-3q7U3q7-1X+k11+3k7Vt1C3j11;3j7K3j3K3j7;3j3*3j3K7.1wL3M3t143c55b3c37Yj64K3j3D3&
check input 4810 L3w3e10ovyC3f3/139A23*3A71&1Det23e3t23;19U3A3G3q3L3c6u1C4G23P3G147K3G55N3y5qD24p3D23T11y3T3z3n3S3H3x3v3P2hfaw3H3S81kG4u3G
check input 5692 +3G11Z3D3.3N3U3i2;ziy3Y3-51A3-25hG44i3!19i3%3Y3*3K3E3r3*2Bdc&3j3q3x143%3R3%87R3%35z3%15k3m3h7!3O3d3P3k3$2u-x+w&dn1g1I2H3&
check input 6301 h3E2I2x2o/o1%3R3&3P3D3v2+v3/1-1*3/15s3/3s3/7&3/7&3/9T1kH3P11r19$11i3T3z51$3z51$3T3$3T3$3T3M3i3J3b7f1-r3l3Q3t3d3p27C3B3d3e
check input 6696 t1p3a15g3a11g3a11g3a9U1Z3a11*3a7*3a3*3a7*3a7g3a1U1L3a11*3a7*3a3*3a7g3a11g1U1Z3a15*3a7qr2@3r3@7p3@7r1X1y3@7o3N3J3G3W3j3a3c
check input 7014 @3w3B3a3;4G1no3f3I51*3I59W3I7H3A3;7h3P3h6x!Ir3V3q3K23M3K3M3K7M3K3M1q5K15B3K7Y3K11Y3K7M3K1q5K15M3K7Y3K7Y3K7U8z2j3V3q3O3K15M
check input 7448 K7M3K3M3K7Y1q5K15M3K7Y3K11Y3K7B3K1q5K5hGX3p3@3R3@3I3t3I3b3v3b3u8b1/s3a11N3a3l&30J3&27J3&19J3&3-3G1h1d+3H3E3S3%7J63O3J7e3D
check input 7853 $3O3.3-1yqx2Y3Z3C3t3O3q3m3t3T1Wzq3/1%1T3L3m3Z3F3K3C7w11WD1Ob3u47$27O11S7l3u3v3P9SP8n4u2U3p3l3p3+3a3%3J3/3T3a3F3U3q3l3d3V
check input 8172 w3Q7q3M6uB3k5M342Fo3K19Y3K11Y3Kq1f3K15M3K7Y3K9q1K1o3O3K23Y3K9q1K15M3K3M3K7Y3K
check rider 0 ;fBMmeFS;io;&aGn@CgQHc+Sj/W&KuHEBdavUdq.o*HrAa$%wYvjTkiZchMwEoK+.TQxjSEBGPRNFPxEs@ArCZjVzmq/NofJSlt?tWENfMnWhuSVqOzY@%Y/
check rider 120 Z*CQEI/wfeCyNsH1K%o%!G;NxdJY.yaN/qR-m@%bCQy1!fwlylPouQLPsHk@%iR?hnyRzZobu@&WvOerYQJeONbfcL-tMNkvWYRJmjiesS-;JWA/PCK?;Mq;
check rider 240 .QC?+/YRG!lS-laq+mYeMD.cp@$V&bJmSILfUzrQ?+hIDS$@muNdWdD@ICOuHjaAzD-OdGvRs%bqnwOTVzZAN*pNAbjtzu&va!GnbjUVdvEZQBtndR.Oo!Bc
check rider 360 HEPKQ;SNVR?/b&Hz.vi.JZaUt%GU/sQ*.!UiQfYAXOL;gYk-iusklQoflnIVStpNJKzfy*+W%pBVQWFS*HYPHJaIrbxNgPLU@US%TAtbVFBaGqjn+h%&mYTd
check rider 480 tmJcXZXb;JLZjzXSvpbWs1J%OjmtB-nxr*dU.cN?bg&G;y/XsNyWnUAikdiAhcGXQsYDofoqaLHigr&*HaYFqd.ES@QZQvy&Ny$DQ1S%HnEFKq;exaODs?/J
check rider 600 ZoFbg&ziojP;XZdzXycP*&1rqeRAJUqh%ju*B@JL*!gkzalVFnNHKjdCa?mnZ.?MHjUFPe;xgpLoEYIY&meHYt@TrAE!tE;CJZK1.*vPIX$IQLphKTlyV%fW
check rider 720 p1HBdpMUi*t@jhLK@MfU-jrqgmCZ+mxkQsf$tBskwxLT!fbDLYQbA.b%sLESYsMmSfkLE.OBaYhkYKweLrC-aR$XoFrXiYnAvxrBO/mKQfgJwny/fWcw1Ohj
check rider 840 UW1zl@wswKEpUCpOB?cKHaL*!Y$%LPM@&nrRjsvDkFMsBsnJY$FN&@oVTcxfMe.wuZRy&LKNQ1eqE%JwUAlMuI.E;etE+eiSM1VH&y;Q%W$@WvxADOmu*2V+
check rider 961 Dx.IbZIr?DogC*vBlGhiXso*rfpYo&lO!H&CXHxblza;e.i/%yNPYgvtx!YJ+lf-DYBm*@in.REoQmjYu.$?QHw1bUJHjbGShcw.bQHekxbN;Rwuxsh@Ue%n
check rider 1081 /.vwGHT*Xhq/Up*huoWGlahahpatASHzdtyQlmq2xK!hLDTV!dQjUHJ*GMBae?HiKMDFmbKFNrnCnPGljHhqdkXtBFtUQkEynzouOR*fXm$@kc!n@-/UTBg;
check rider 1202 EhES%1eJG$FB1*eiQ;nTCqNTkbaEXFxBpueXOQx;lsHrHQluoLBfzsfSmzgKEnI-RDYNmB;ROfLCIpGHjYnqGXbOrhmhfoe@f.DHJ-RUedDQ1KEmicrLAcd?
check rider 1322 iI+jDbR/+fpnVlLqQ;BQY1ig@jtJWL+aPidTEC2to1EPbFT?kFioJa!nsBxciNZjxtfEteA!W-*Ct!FJXRm1Q*FoR1-%;NAn%VHrp?Gm-?Kj+fyfqyu!ozIA
check rider 1443 z!wBgqB?FWmp$KqCvqOqbwWkQ*aeh+QLsx%IjIthB1doe%eDseaXZNSGv%+TU.E$NCUae1KJSCVTzuSk*RHBAenRL;YagSBser+aJ!WZMhsBV1Q.mKot-mio
check rider 1563 DHd1m.b@koQuKe&sEo/K+JcsoZMbUJjnmA!bl;m$jhe-iuSM&B*tydNehPjCWoJcpg;WaHGpnoxB?/c@P%CSKNUyg&ge;xWq.@cMXNYEpMG!hESW*;Fi$Zvr
check rider 1683 q-sufUb*f+qDUYaVxZThpkwizgPC.F+j+GKAx@jK;wCXuPH!LpAcwJ%n?hx;UwlyWmlyznYkYh1+yONDF.y?rFB@.vLsk-/izJZi.M?%&fE?Y@?G*Ers/IlC
check rider 1803 /I@c&ZBX%RCwbtF*nrCjuM%QGc&OirA&hSFGL-KCdvohT*l-uNsUW-ep1Ez1!ta;stjYTxlMjx$lwsJyoeSVsD1rUtA;ieHR%!+rUeGyUzS/-Ls1pPr%$Ek.
check rider 1923 FDkwTOxrYUgIhQXe;?LEOKyHv@E@RhfZ?Z+rt%-VrjKfimMyFM*Ddh*MrQWuso-&?VU%;%a@C+BL!fr.kz1Z;Qqie;S*K/hzIbSj%/n*gN$ADbpAPcxSDHYa
check rider 2043 Dm%.PBpv%y-;X+Lm-FKk?@tiIhP.1%Kwfd;CFs1hCINHRpzroJVYBTgv;JQFYt%E&e-1z%sIcxJ-BThyC-etwfXVr.rwSEWV-%JIa.dlEebVrkJjNrZkKol?
check rider 2163 %.c/A/e@J.1jObdKFJ/PlyR&!K;aA@Eh$GV!TdczRIZc/f.;Jf.FcX+@DyDXijEPQd;A&*nBE%G@f!WJ&uPAYQZqK.zyUmnqUbXPLlJH!@rMzjsVBPDfC&IV
check rider 2283 ;Neq;KE.KLgvyg%R;QvJ+WN@+Fugdt*akaUefYD.glRHN@/UhC/bl.c/uRvyP?bERZBWe/tIn?rRcQKg%V@1+KodJNLJCOCOfKYzjpm@apYvu1ypFUp!WjB%
check rider 2403 J-IWjZHiP?zelNPbeQFUSe&EMDgyuPhKqO!QuG%a/V$AcTxWbivrhcdr.vw&y*KUEZmyl+ChpGEge%Jl$LN.skBtSgt@ZTq/n;CFnUGFMTVtLt+Qx$ThWZ/C
check rider 2523 ptb!%GT1;V;IzgK%foCSC/C.tE@yHuJPcBv!%?1DT;Ry$zFrQdFsne$flKvoDLOEbWS%WxBwcHKjPlDU&?FEQMHBtWzEZdSsDnAfLoe.bgeCG-M!LX&ziQRl
check rider 2643 yfVakMN.sQdtYnqpg&.QU%Nu+K/XJW+Wz&-$k?FJvlJRz+ipBmPh.oW.hGxFxO$XsX@!J1noFl@SBNGUu/YmafDYow$cBNcMjeJLKqiR!AXJFDdx/LEj1cV%
check rider 2763 !mxBqnX.%DlUsXgATZHwO/wJgpij.*A;TwiN+!jMcREfne/zV!Vq-yYdFvrFSDe%AYBKgy/XL%?kj1m;*WBr?oM$&G!Zfu;O1ABXqLAj$mkY?sz+;y/gB;ML
check rider 2883 z!jpuQEm?J%C@$pb$vCgo.+zN1vY;Lx.bwdLQSJTz+S!*lk1EsEMpNWP*awHz/1.nYzaSyMKQXGinSPdnrXvxy/bnC*-Hg$*HcblrIqp@v*RAyJV/?v$iOyC
check rider 3003 sP!pYi/jKtMbTK/qaL%VcefHVgHOa!DwYG!E@r@1j*fwblXit?$Pk%J1Ejsm1@?csRrX;YtIPMlCz;b@-Z@fn+GQEgY$@1o+FgKCWjWeptgZWvfoHTM*o%Hb
check rider 3123 z;pZQLPQ?gTK%onKg!CwCKEbxtlN*OK.B?$-AJ/$xiwM$Mi1&eXemn/+SEz1&tguDsWHKVObkcQloaE?+*Dcgc!jhGXTEb-N!ozK.!Hu1AkSB!TrncaHMsUc
check rider 3243 SqoZUIl@U%$.*.C%.*yamfc@ot.JS-IGYSfW&Ixobo@h!CszbCZbLOXePC/ErSMvj!tfTf+nXCcFjXxu-YhFBF@u&aFlwrG+/JDVB?OGj&U;NoAPDpUm-HyZ
check rider 3363 j@hbBful+eR?PJRXObHo%cqMkfFI&*Cn+s;KrlkD*mu-?OABVfo1UrI?RrQZV&1gE$qhDvJiwXciwu&ZJB&.I%s.J%b1XQ$cteDFVt%Pf%MOKsnKIwxoZuSx
check rider 3483 fIs-BteaBCWtBcl-oIXvBplKJ%;DfZKWBeBA?F*/Sy+F@$ZkxRwIr+ga.auOsKFf@?jN;lWAx/dLSruWGQwsiyABhOoN$?h$ibzUIY+ErkTmDyzK%IZx$!Fr
check rider 3603 bLZ.%uUFUtgHmBVoJuRzL%kuF!UMXu.$1;HIQdio&+LnvXsZE$LPIgtePwYfM/?+Q!mNSr@EnyGcKNbQZvLIfmzRIYi/f@KkhKkex&GR&e%;tgoHq@dz-j;!
check rider 3724 K.EMbRMArAMWKPjH*Jb$dqG1mgfMIeDSJaYypU@GfI+m;TYitqKIY&C/g%L?NYJWpKipPN-.mDmJ-ioeXnrm&TsmpV+$PNBR&ARm.XATcV@&.+REJv/vj&FS
check rider 3844 jEVUO@Y!MC*EqQoOel?vUrDu&t-rsTtX@YbkVxMp1lTo+ueXoU-Ag+NqFVaK+@-MSrdzC1dHwmHK?YpxyIVXqZ@;sZfp1yoR!ePi?&wYiL*HpFC?yQDcFnxb
check rider 3964 $JXMnF;mlYrWP@rgWYQkWS*;TOcgNxC/GuGeQqh-pFmRWf+*eZRbQ&lUquB?tQl!f$KGq%BV/+BPqBujyxtaNoXZD!;S@BnVsc-aKYIB!BHLDseFSBiqc1Xs
check rider 4084 eANXPNaFw-hlFBoLJPbdHeRynELFXibwI?oJMDblRyflOF&D/Q;p%CY*gRISdp%b.Shawz.C1IX*bQi&IyXaDpz1?uqohHZ*PQE;&!wQfCoGi.MRmolDkXGD
check rider 4204 Ue+d%Ac@Jg+zY?YaJ!Ajo.jr$%MlnVNTpxGyzDNB+oMaUyUTaElWZ;ALQ.mlil&b+qmCQO1Yd.ucaHQquSMUcXoPBievDShZDnlVufzaky?KcqnPA@B&vzLV
check rider 4324 echYr@hZ$pcxhUPGYGB%!Th$mHYaftq!Kfs/+cgQ.?aMTZ.ARZQ$;kROzjzfLfbqRmdL@UtZ1GjRD-ri1ZMPWYGbX/qorXJwtZdPBQsyR+xcSBLcC!n%-;%x
check rider 4444 mruyMbCEmOgi?LkUZU!GD!*kyJjNk&qjNRd$SHdoSo+C*jDkAwO?/aqrGntuKeVd%LI%OfiMkXqPM.&WOacXMbczkczoEcrG1ALYm?QYF1iQxrGRQfdC/NyM
check rider 4564 wu+nNBGFmDwbnqlbUSLMvAi1Wdmao@BX$I1jO!%/isQsizb*&eA1TNQMvBYKmNDRnb$VyVoPzBRZpEnzRfULZGWeRI.za&g;CNt/CM-+txtnZ1ByYXsbYRhL
check rider 4684 %ZnC;mIJ;Cz;-XKlRpbel+1Y%nTvuf.V/;WTP%LXVy!%u?.dPacrcIRh;KHcL-b!lFjmielkPIn+hLs%UpPYFw%MRSB+@MGonHnhDvFJFeiUQT$DkD;kE@hC
check rider 4804 !jA+%XP@pB?hFf*AMbJmwb&qUhwKULCkAq+mPJupdZTmGz%Y*u1.JEWFENEh-FpMo?zB@mXz&-Ta*.NgA/-FPalA%+Vz;lYdwWk*CHi*1CaB!Phb&ZLG/pQ*
check rider 4924 XFtkIaQM1rzUw-IeYMV@IW&-roGaoZrOwj1.udKUqaC%hX@rJDoLp&STKBwStwFkGPo;Jh?MLu%1NklCDIwS.rM!gYk@PBSZQmlt@sGxi%*$@QJhz/%NI?wk
check rider 5044 BOQX/OqCF%GS;cwpzlKTz&PubVbfwLHvxenWSpbAk*u%pvi?YwGTsS$UlqbJzS$ImNjh-1kL;zOp/?.!FbkU&RVgHdeDwaKy+uMUxGDrAnJcW/tDf%1LCBvs
check rider 5164 G;IikIyKrEkxALGKIcRbqRHfFBlYyqy!QO$EFsjbmgstRvpj;$+;ZSIJjp+E-CR?QC!MQ/;1hmH&CgM+EKp/amcqAJsQkmls&rUvWngyEILpIfwNjnPrKFZa
check rider 5284 .Mto;S1;k*-.xHkHhiDR;!fzQEHowMz%&*uok;.gPMxyhplI/;UJFD.VNkeX+vSe-rVLOfa&UNtPfQ%iCOJ&qr%Oq*xAfQLcNw/fa;OHGC&%hYWTkpt%ZCYP
check rider 5404 lvMwu/Nlj1LPkQ!CS;Ldx2%Dd@!nSgK$rTqw&-&ThmU@zrsANkJqzq-J;HKf.aunqsxjVAS+pj+$LcxQIrO/kdLIc-C?UIC?Jp-gsoK.fVFR-afoTc1iTuwA
check rider 5525 !Yjo-Ldg/.&zHrO@HzBV&fFk!fJQiksKZ?cx!EGfEANfPDeL&M$SIxbyKi&Qy+HeSFf;EXavF!vWUK*nZ%BudBKcAi&etQOo%IiXlE&RwSw+aFmnf!&;Mtme
check rider 5645 at;.IUveQmapCSCgbdLq!qNxJkmeWrsJ/N-*CPsbW1En*lHdLNBzc/wAMlIKCK&EqhogwOzBJnsWw$AcH$g&b*@gcOd+HU?%svRQ$oOX?B@APJTxgIMtrRdE
check rider 5765 XsR;@vPGq*gvE@sl/FukE/LCMdouCVFWywzviq!pstpnPa+CUwXG+CVQ$fUF$PD.AKdY*/rcoRWwz;QVDH1OwO1ChmXMPvtB*Y/+pH$IFJvXms.fLiO+kJit
check rider 5885 zKp1gpDYLyb/C/p*y1vs-w1u/SUN1wlohfqh!p!fTpWgC!JCJ1W;@gHBRU1.Tg*jvl@uSEloKw&?bn+qn$n-NISUwMNJm+AYz$?kh+btKhtbmqs%NZNGMly$
check rider 6005 t!BWoLXF@;o%YAYEKgse%KR.svFeoipWMxjYV%ENGckobfmgq;wJbpV!cH!Bw?cXbR&eA.piTDgsDQHA$dy!;EBqRXlP?x*%!DNrYXYyK*jbDThNR1tRunMH
check rider 6125 P+hCDZNr$R/hPS?BCO*YsZL*KNZDCFUjzf%uHZcOS@WRZwvGVUlU%hTv?K?HBi-pdvCS-r.c+!k!qkeQPVoPSZc&BKp/ySnOBl.BDfMwOeW.-S/ROcTHNjmQ
check rider 6245 nuM%ix1/o+;/it-MTpGjWq/oWkH;Y&Ql-o.yVoR$Y.nD$/V!CUK?fhEm*sHq!rX%/viAweVi%dqsPARCgPL%Gvh-prOYhKrql1iF*QnVlj/da+zTNEq.%Fnm
check rider 6365 -.+NY!l*@-;-YMmcq?Dxr$AC*YFEIFlRt!qi@Ijqdo?lHiPln$UAnJ;cw-zaOhNxNz.hPV+ic+rnXfokILbCv;&FuWg%*Cbsxv%&nxkMDX-tPht;/MlP/U?A
check rider 6485 WicqIjUI&sGyTfNf*rx&1Pr$%;/YMyfLiTLJKXTYFxj&@LsxLjIJRxwIMfTQZjJ&i%DSzTq@$jVGNCAso%hxj&gqK1bU1n%.a&TiSTr&k;hBL$qiHZk;CFe?
check rider 6605 qG$tvFABR&X.OTH;yAIz.!rV@S@oGQgax.$rC?%POv%hmkJhDi&e?p;L1D*LqY+l/JGNxNDzc;Bp?/LXY!xk.heG.LmPdhEq*-GEUt%PA.-M@.UyG1o%ECr!
check rider 6725 NAELglTQ+Fgx;pVnf?CmH/-zhOVgFexBVAUA%Vd*eyL/rn?nh;$IT.wWdpq$UmBUOrqmL!LdTu!GUBSxZJ1QmuL;!$HeW?RtAN$?TMW?g!1aGzngxgd&Qwcj
check rider 6845 oiF1vkHrf1Zv%pBUcj!H?OxJImu!w?d1tPg/GgmbxapZwOtG@hoczWR+yTknY?PsWdmgyDXNQ%j$*QCbaiprWbgKof;Z?QmiZeGBM1zgKxLoshJnYezx@B-L
check rider 6965 HhxnSoMsqOXSYSD-&h+ETwRxfL%cAMyanyTjsw.oFv/gxqJDpqhDCqAHRD-;aKsh-Gc;J;LEtvclq&pC@KTUsm+wZQmRJBw;G%lYQ+!irixuGSPGjzxSsqTa
check rider 7085 h/vSbLCwRdKlLhOM*eiMFmgXzw/riDfmE/GHfX-eaSfUrFEdPcU;@eZl+lHyo1?zASL;DUjHR*D+*%$XhzvnLpSYelEHN/*iyQ-.bquEeWr$T-;@;N?boaPu
check rider 7205 vIG/P+Zl&LEMXtvA1SCRONqztpMe/1MicNSAWFZst-+tPzNfzfj-KN%qlCL$tEPhatz$sZL$S-?!wkFRktVXCesy%fyQ?bzD$xc1b%*G*$crFejBXD1aPVLQ
check rider 7325 n@A*rySmYtDMYHDHZfO-yPCu%HNXzMYyHFzhP?DRD-l+mUpOGpl*vj;ymWvHNiZo!nNse&xhx&gAmWmBFW;up-rfMk;vy.fbFJbGwDbR@RnwFYn*jO&jVoB!
check rider 7445 Y%rq/.&1-.yCSnMBRrNGyfKFcD1$MScCo@JQHOJXT/z+bUnKJu?mb!$Pz-Hx-mAG+-*Fowsg-%MNM*JIMxsMEtFlXxoxC;iBr1*Yop/Nw/mOdWzwbwlp&voc
check rider 7565 g$vFMnCUFeuMQlQk?1/yfiRGS1@aupWZj/wk/YUCy@FJ?teGFK/FMPMerFWlXKhK+ULcH+NwXgjRBZO@Oeqp@UzKNCYvmGJ/VdbuZMqKOUXGdplRw+nZV.XH
check rider 7685 $t!k-R-JD/akQVmE@wjqzRemC@-YJYy%lTNrj1lk/uf;mAMz-!lH$CH;AKBYgDUG1FJ%mXi$HJ-voQ@Z!w.i?PY@aRA-xoh$VpGWVKsPSaNzIOQYp?vsPqJl
check rider 7805 Qr&e*AQeAI-JFXZAvS$cRKgDsnQDABFUk;YphxfI@ur1@&NT$A*ZDvpi+mbLNrvF.Kc%;LRXrZlKOqhMv?YHPedjavsvThF@*jdsH@XQG?;x?ArRVOT&-*D;
check rider 7925 g-txz-iztdTrPMgmdvZ?f&-tx!f*xUtuD-F@xt-yYwdBJULdQtGb;eMLwnEj&DpzeTcouUTv!1nREgeYkqeBt@JzOalWvXJ?@%fxzsZt$W-lmnqEUmzB?DvN
check rider 8046 ozZ&rwFtjBRQzjWZ!tcTJiZtb*pTztkrSXt%OJgI/J@+o.yE?hKnFuqYDcGHQulYfN-rFuJvjFgtYDQdi1Fae!QI$NnplYr$osRXhkMm$!YbEDHCdPn/ln.g
check rider 8166 nRxrDIdZLEKHeKQoBtxOJKx;kINYw/nmWI%!TNB@fFuB@XAgjUqtOerC;HP;ebkfWYSjUwR*vIm1cMuLUtOgE&jPpZGHuqMzIiS.eM?ywZPlAz&pm&kH-EZ@
check rider 8286 g%X/$Wvmu.GYwK;w@!$WPaADfpSXCGzDfvY1Fm;g?wryOCtF/$-vNUXbnzsQUVqPl1I?nopg$sY-1zA;/HbsF1?;mzpnqdoLtqn?1o-GPx/P+$NFgXSuGy/w
check rider 8406 Dt-kWELrWQS1jW$UZ$z*dxNKZDaFRaonfvYCaAYwWP*aX.NS/tBLl!kIcgf%q*EHxXVji!QKMezwqNVMhPMgW&YjSe%p.vQum!gdP%Ua.zBnaJ.r&30wJFYd
check rider 8554 !1Qbg@/FD-yhn@.Gh;OghEdV/elAuYkCVrKi-iQJwDfSt;A-zXY?E$hbqlu!&daHAy?Ly?YVlQYEFipE%nrpbeNsNGjxXguqUKmxTH1Q/rbA&xd-Bu/cnu&k
check rider 8674 RIoHwbY1Sq?VuzEciGQqrbH1TgE/+E?mtPcahtVsFdK$k1imdhuOPl%AMnoDci;hWz
check timing 0 bpI&XoLAItpeLH55rGl;wO%j%KJLb55nXtoMHM*kA;.%55l;JVgh1tp$hJF55MPXgR;jetytWB55l&Y@RnFR!HiSP42HeOzMo*YSr&HwG.H&xFxFC$1f@/Hl
check timing 425 ZDerMxi/qtURprdM@aqoCFL?&Vzwp?nybHOUg1&HcvC&eguH%W+UM43a%WKyjTAFzs$jV%QlI*pPzr&!dnJdm$+SqsSTWfHdu;OsjY+sh?GVNlowF!wITraT
check timing 586 JhSqXYs/JDnT;!xK$35aR1sJbuRVaIXPgbXg&Ige*-g;tnmFJtzYhpkMn$ZnmSULM?.CL.@-/OTeX;Np.;uV/V!lZNl+jO;rPDOGj35.$axaVW+-1*;!UXsx
check timing 772 D-rAJt1mpw-mxFd/vk/JFBQzPVKz*?Kh/nk&DMaYOuHK1$GwpfVHZg!FGXd@BH;Sn79zBJIVHXLwUWH+PHPQfIOZULYVBGNEwrwD@$@-x142POLNFneBXEVx
check timing 1108 ?ax$1vfCiTJqbdQkuyaHixoM?AORIJdWqtrvK111TsrJ@Vv-g1IGm101wjLr!i.Y$cqrP35?DE$Rj$k&vS*f7EHXftSjfIwXEVZeJyWZwP1IpXCVor;yjL1%
check timing 1473 jHG&-PdLqFEdL-qgjILDIAwhlEZdWX+%b-Mliewx-Q1MZd+%?cKh*OFnW@Q-SaSdyPKd*@SL.NT1VTEywZdqpU/.tJ*xa-Mlf.Lr%TomVN?EARQRE@uEAdD/
check timing 1593 HeK!.pg@CX;?n!oH+/&7n16Tl?D!wIbgbsOLqDr&T@Y?rIXwdpRxLQq1Gkow/CXVwXdmBR-Hkf?l?huhwCy$zSYecbYrVF?imwa$GxZ%nub%qAB!?kdOxqY7P
check timing 1756 $;PkD.c@D%RlSKNS;RZEb.oCRZ%*U?L?adc+dyco%EJugjcRn$.KXR!*RTbOiUlWgwBjFdj%+/uiPHkTeYhlKBD.&*-iji%t7J3Q$oXPNkVElKXIFeLZgHV/
check timing 1884 @f@RmD@mcaxyrXVde@VLYTBnNqyinKrFbfQfrIxrhBK!aj!Nr.nGHUGUj-LQEPETz+GbflEzlDP7L3DkU!@NTSraqHOUb/nK*/%/i/*ECI@knZQCEFePl*cs
check timing 2012 ifwJCeIUMpyasrGnEQ?vo.oPCOEZlecbD@*S*+xadEahIfAu.Q;!?Q7Y22Vf*IBuSAIosyAmRmp-@!rlkr&+Up!OE?qHB;zGw/&owvkN*w+ImubTQcXIKwak
check timing 2158 Z*atfS!?x.?T/Ln$vt+NjoKyqsGnfzi$l-7T16eCXzpa-i$;qiRIzVfDZRkByfOvVgKIw?Nm%&$1Gby*c&sq*pCcWnzXtK+uQlgfrCQ@!dVQPsWlvEs&.xEF
check timing 2298 rd/ICBN@VI@C;-7c53+n;KFugvQfWvImK1/IlfpxL+YfPM.BsMiZkUu1K!rPLrW$mUQ%wTm$A?v1QWSv-?WUC34&+;CP*gdtYTI*iugTlCAKdKBlL@YSiRQ$
check timing 2507 UCuBe1;NV*J$bMNzHgenVnzmaNJLcbjlxRM-pdK-HeHU104aBmsoeRGIztIV35mG&eqmEMLUWLx35K.SRZ!mvHNwqJ29feoVcDvBEUTkHKyZhDU;.hK-xDe;
check timing 2821 .WMkQ1OX;*nbhQfZWqSEZpEyBV$rOnWEfZEJB%RDXWStkxuO;YTqC*ceOBLBpIfb%Py7f73JiTvmwRTpVy+R35lkw&g-biYL+1P35$gieF-;TSbw@+55&1Bc
check timing 3137 PjsECbY$@55T%IDqEN/nVUeJ55eEtZgy1-Jwqvw47@WSmOt/deAJCd+FxQcrLvljhloFC-B.%AQItw.at/USIcpCcmi;K*frjlmB/HD-NFD%wIOT/w/dl-41v
check timing 3448 P@&+xIDbfApS/Q*&GOBR-biy1ZbhgtEWwqTmVwLtG1FjqE?UgEG-kTYwLS+g$iRbWAwxRgnVcTlR51*qRASTbJtJ+hWQs!wXSHIhmY*MQxU!*Uyf.jGLO@$&
check timing 3617 t$1wKzd&DaO1/1%&cS+ytaHCY126u$?kpMi;i!ajm62X/Y.rcGk+OH/r34PNU?BkzdYVjVY%A/J&u/sw$Px*jrl$czk;q$rX%xpacWLaLIHo*KxqvUdGHfJz
check timing 3952 .-hla$jVzkgmfU1QuKQk@*EXmQ@Mal&mV.7Z333;VNwoK$@FGEKj34CklNGrkoIxu*OPaO$GbeQyUwOFT1qP@H?GoSMvNVuxrG/@JOLHrcZRIFyMZ?gW!asv
check timing 4440 !xX.LSRjI.@OunYyC!l1cSgFTceYMF7C250m?WXuFMcw-zVqWPkL;jY$HMpaLTFLunODRdr$ePIpaqzRO1x-oI+O.jrG1/&hC/AB*E$da-U@RulGIZeVZJFZ
check timing 4813 CEeJZQ%.cYS7O250ZKIBUd$VUHqvz+tEFzUB*lfucgDdIoj*Akw-eoAtBMp!sQz@c+?OZ+iwxa!FRWMxGHBtUEAV$uib.OqwqKegJAvD/%Oo@/pa7*250Lk*
check timing 5439 z@bRu1lAiYalwmn@WjHA;MZF!1LGRk;rv&!Gm!T/a@?TR*/d.aGjfgHpGM@qYGQX!WLQ-MmDdowUSW/1*SVbpA?@%TjCM7L90y$-ZY@+og;ckpK@RujFcxe/
check timing 5653 KdZpCE;cW*vUrN*VmoBx%*KorfF%cAKulvYtMrm!vKyak$UQbCM&Rz1$QHrT;j%NuF&G$Gyiq7j90UbksFCTC?N;ZNi$hxGDZJc1UcvsxsDg/-KsU%vA*m$%
check timing 5867 Yz%UQY%;l-*hg%!U*RS?Kn%R&%bW;X&JxUELEaW*Za/OV!Susr%aC7r354oVYZ-!eP;sog47v@SC&ob-QIF/udAhub+IY;dBz?YjBYvGldN1Z.DZHh;FXHDP
check timing 6389 D.rhbDAr$tNbRmhn*YjTpz*O*PQSl?210MKA*zQU@bhU$c55UZj&zNaTscGB;55hFjVY;PX.SdDV55GBrUlQ$yWM$IA55oUW.k&PsO&eIy20GoWXVh%A1r$a
check timing 6946 x%drkrZHUPFruZi@OCtKoKb%okvon!m!c+gNehAmPhiBHbHN.NuHno-!sLkni!uAFIpsjiC@iRv1&Fws+J/?7w169c@/AoStVCBXIc55oTm@jz*wLVsg%55m
check timing 7344 cbKT$v&gXTLm55UrCTp%bkoZKv&55de/pwYxgGPhTD55MdC&OQtBvV-WHkKUNgCXJegGzFQgFtFdtpyE!q;UseKrvDcz1Qe.*dUD?sRGSDmEal&FC24eR1i/
check timing 7645 hbrIYhvD.NGqEHxEfVIzof%p!&*Kov+Rr%GxbTPCZSwhYaeRvQNAKbsQ$zcNiXM/h%Paz*pK-BkU!YoPlhAqLaia1YL8M122;nsnzAV!iesvD27oOq*vnLih
check timing 7916 !aOnwPWKg!whrR.KVfdSmZWMZ&Avk.sL.JMJqXqCgnzk1xC@139!O+humKbWMmMg89b-;OcFBnTlUOfodh;jnTQPWHO1cr/gPoSVMbyg&QN$t!QMKiOw/Xdm
check timing 8259 Wdisp?tSw%mdvXT?FumxnAeQWDLy/YLeI%zN!SwMWsQJ-ju*xGvE%W+?-to$lmXs;sR.G$KeQIbMWukQle/uTRXYNXdp1tzGwuW.HhqfmsoUxOj!k1lBWE&J
check timing 8379 SPYIoflr/&RemCir&v?amk&KjS;CTaysS*bSIan@cGRpyaHcB$dU1nxj!tEA/MWpbPn.IgblZjLxqH;+ubmsfTIG.YvtM*bEv@yhvavQnEqVqS!BTyKXBScJ
check timing 8499 @FrEBe!vCOk.h;G?E/+x30cVxRt/k%-dbwg34;Y?t&;FS$I%of37IR1+1ItGhCzFb35OvIVn?%tiLR;B
check grabber 0 A1096EWPfsH/HsRS/LdWGC&hubNFQm$TmJjrl$?@%g1-UAl.da+YLPxPF$&YzLg;@NQFL?.zHcD$SENLgr1D-ku?ivUaU&Bmluv+k/NQsp-YNHF!AaUGafg2X
check grabber 1217 v17;H;v;H;v;2i;&;i;&;3IVZWjKTtsSXOBcNXmyipM;UwRfgAlGMqeLJVSVm.p&nkUp$nYsUKjJxm&U$kuCSdyx/@PMmId1?Ti@cU@WV&BHAKsqN$!rQVpR
check grabber 1355 FNJuxZ/C+xohk&?yLAnLCZnJrCF-duM;kv?nTV!KN!irbWEmUmToCtk!GSBzejEi%VU&?1bvDAh%XQqlyt+ow&g%y&dcKGs?Pfu*N-1?cyfydhDQ?Dwh@TCA
check grabber 1475 &*ZOWnsbPRifyrbzTrNyLun@MLtgVb$OC.ZY$IR+R.ZH*n-vLPMIWQD?sLqrvc$pez@qY.twN?w.a*FRH&WFkfVI*t1Mnfz-/GPCVN%IFY%PClXnHm?bp@-S
check grabber 1595 vSfnmHv*UfhVqZR%.-$dTv.FN;EeSIoNpIYZn.cofI*f;AiyjDEumlVy$nw/rDVahI&mJ/c$@ypsoHVmHfwtF@pcV-UZUR+thqV1bLBUnbc+qJwbCl$n%Vv?
check grabber 1715 HA1$S&Sg1BmUjsYDC?AkB!qA/D@%uV+-b.gHT&QZGamDVNeWkErHsPLygjJcEX%yMJCAmvjHPv&1gSg1@x-;&;VNbiUewXdAdygMWBW!oSiD*YQFHuAq&k&s
check grabber 1835 DnH2eiCfGCcyuW;QGIQ-ru+KGJgAldc/Ad+qcmVxJeWMeJNGVLfo+ZI%EP?$HmS&W?kZ.mbf*fDBCP;B?UqMUrya@uI@VSITp&VWav*r&;.mhzSETdiHSzWj
check grabber 1956 s;%q.&DCOiXN?WjgcOrnU/LaVuySGTim1;C@B*MwMJLS&uml@MbRxVN*kcbzi%*pVql*OWd;/vQla!uDSNTKF$QDpq.fnMnBLBL;?LUOKEKHKjS@AKT&Mf?I
check grabber 2076 YNbtGdIZ;$pdJjwuQdKGz/vRBlF;kZm@&Gt%TLERzP%FDkpFbnLxlC?QA$hzo.IijHl*StCkKNpcJzKztQWodxMNO-@!D-$wnL.lVlbJ1hSCyor+zNGIJLY%
check grabber 2196 !%mAxnkXlTQkvS$!gUWnixfE-U$-.Sp1&D@wxEyPxC.kvkA1Ewbl1.z&EXny+BdNyUigeThQyNrH!nzaQej1JxtoV-A*wag/oROSGiEVt1F@Im.eR+tvwvJR
check grabber 2316 AycdBw/xyzEAfsXytZ;NyhV;pPYMrSnytIHq;DUM$EmUqp*e?JPNeRxyR%pgJF-XNh!rvDprw&-ECMEo-ZWwDlFdfaeS!Z*1epEOEACkmzwzwsgdbVK-RjnL
check grabber 2436 /HBf@StqjHBcp/s?pTLN&Fq$%bvyEkvaK*fQFcS*xaI&YRJdvAmW&wX;fx;hFzi-woI@QkS?LWV&Ls+1hvRcsJ/hm!ZFXn!JQIxc!huTlONAMyRxNuTxXhc;
check grabber 2556 @i@TYwGvLscQ&%?1xP&vDX&BFxMz$yPhdAmS-kTgjU?pHtijoiTZD;BIma*HfGzI!TKbTvL+GQBdlJ!Skt.B;halX%xXbdT.tZK?b%q1tLcg!h+Uzch+XhL*
check grabber 2676 y*pyHz/QLZ@sC$ncK/ze&kmI-/?nRTc?t!CqUXyhSVAF$/KHNxE1LdvZEhvtWwXl@RWoOK-MDfiFLDTHC%m*PEi!KqJyRMVL$HcsrRZDXTGlqXzL1QwurR*f
check grabber 2796 Umtw*gVH$rdzNyHqT.axf!?hgckaMrZo&dosj+XCv+fouc-?H-IWfheIT*BzXJGkbuS%JD&xRkaysCWflMUvthcI!*A29EVGcIewdISBLhKuVtjiGTJHWloz
check grabber 2943 &gzln;HfiV;sBZoSNecCuFa;faXvCM!wDzKZ-/-?wz$krKx%pn%HNLHw;Dydvka&!CtBtOyvseW%EZ;BvOYBlZcLJ+Hh$yK&MGTPTI@c-QHKA769p$pxQ1k&
check grabber 3829 SVEiXhUasprZPya@%vuxu&-W.Sf*RsM+?!?;iq*HEZy.ZVhzw-BydQVlKXyoAUP@-@Ushv-P@iK1/pcBOz/K$sR?I1?tm/-v!;i?OaJ%NdJXhmaRuQ*oFcfI
check grabber 3949 Su?sg&ntbzX/DhI@rwp?nUfCmNWzXYOzEf;QelNsUPUPfqhgjNsl%J&La@?%L&SVhM+&ejnUyAFnlA!vPW1Sm/HVmxnfo@$*DIRdhSN?CICZLfCH!+zCKvLP
check grabber 4069 tYKWVgRKvT;JLm/FZS-E@e-rkP-vNxNBXauOu-IcRvYH-fwLN&F2@BFcghzrMWLpKbRZ@oc?$XuV%rlUzSYbZ!@$I!ve;GiuSIvmiwcad-B?P;mxEs/NE%+F
check grabber 4190 sVb&!WOYruyrGON@+v!q.FHCcRh/+SFv1X*bYR1JNCRYV;j?L*g!$?R;sJqXGAg$?lj*%rjkrEZwuxQ/s-lAn&?fay?cxbjAoVrK;fhpt!hM@cRJpe/zKizn
check grabber 4310 unfTROeFX!tAghZ.h$%CG@GJoq!OVJsDXOxTzVB+b!qzPNdW1CDh-*YxEro&h&dDKy%BlODFnN?h*c!SD@hZ1$xzal&!YiWf%B?ZTSATZRmy*glu?q@H-E?Y
check grabber 4430 mG-XekC+bEaYQrGxgLM&MUVp@$Qu%S+/vA;.*GH@OfS?mspcagCfLv*Fehj1Vbqki?HsbaLdpV%t$!a;!%roUROiVKgml@&mRYu*lHg$TiEDwDOwHxNMuGlz
check grabber 4550 k;sf1@*s+XBc.*ecatKVCGOvrYwTourwPCuf1X?-OHPi*U%fQ@AFhq;g?Mcd%ctm.L@ZidPjrtjf!LMTa&k%PJmJqmX/+z-nNFhrXwsDBADkOC%BOVOcT;c1Z
check grabber 4671 -XSaYzJtZGi;rJCyf$LXaINxFrIRFiyteHFbmkVOmo&@h/HNnaTfY@VyBK$lgr/KQi*oLNEWj?JlQS1mYHQJmrjmlRt?vjUsM$VKjJXBFw*$Yaw;PdbT$Loh
check grabber 4791 $nblusy/Xqo@M?NafZN1pRIRvVlUG+AQRL$sj&BEDw+BkeqCZtayRf*JcqAa?uJUZ;TlHnXFUjHUyq*?IGNw+DBNB1EHe;lceSWIhDOdb.;s!KJEAIVyRSWa
check grabber 4911 *XcqUelJHLjCX$fAqm+QlJIkpkb!s/.nu?;C-iz.-oA!OjiQYWbvgV/Knt?-Ftn-XTLXCm1jNO%&I*&fMH@1evgawJcJ*WAvxKV&woBRrP.IdyjhSyk*cIVv
check grabber 5031 gxu?rYlJN?Iy1lK&Rmd$nxqFE*@cG%?+Dk@Lx!wYDPxUl1d&CXLSboB;wU+&f&CGrN;iyqvTRCqGM&ZH.TJLcC1M;hzpBASNaxUj?Rfw&*ovX/aQEGF%KQCZ
check grabber 5151 $DYb/Gfl%dBFEO%w?lGqNIxpQ@*kWRTsGYVbMJf$?EJSY-sI$pPWbf?QfcDSHa%Kq%&?aq?hdDuxezdN;/VaUthfeZWJ@hOcCUfFz%ApPJdnuSPMZG;S$.tz
check grabber 5271 Bahs?F!xsV/eLwZT+AdsmTWelmxmBSOgbKNyKZWsnp$NZpWteVYDRcv?ufeOG@Q!-zXvlAq!aO-CwEJ-sfeO?rupy$wmAKvez$ldaFBHcCZnXE+gFT*@zMf&
check grabber 5391 @!sB.ZukvnlAvC!KbjUAnu/p*q&X+o$udNYIeX/dvsJmsjzVYgb-svwjsOa@bNb.xzQC.dxqb?hR*$Fl.@auAn@jgqMPLFjbYxVhxiM1sB?.SqxsF!/jGaEI
check grabber 5511 bmjcdWROef+vxPsHD-srQvFbGTqYMRqxe/EWd%hLKYIpcRSFav.xhudHjPd*cFGx$tozfHn$m&Wt?yjuU!VtNRosW1*zX-qfYW&.-JLu.FZLPLaXb.Hk%?1!
check grabber 5631 -LYRvQY&.OHB;UTKFiK%eptcNQl?nYka;qGHKNx+/bkso+can.?chgsPfqZef1lo/UpYlgyt.RQ@UYcDczx%Y*PNM;KMf?.JqTab-ev1u/ZmqI1WXOCmDBlz
check grabber 5751 QKQinPqSE!1g1%N/&Yid$nXAmKMi$TCs%xdX*EMupg/P-lHda1gLfjJxW.;I+cKTMW%I/pwocoytOJYnXBw?XcZJVuYaXoDUgI?z*XiWwNivAcrn-iGTgoO1w
check grabber 5872 MipXFhInQY-FQDtPhelgO/Q-BXy&$zXcr/b$zf+FGhDeTBASqZBS;KYTrNkrHBphSm*DH-/uHhQyPU&SR%&w%$mzYID%/kGt;$y1ebJlQ@YVUWLZmRMUejcd
check grabber 5992 .ZIob%KPcs@oVdeY&cDXB.Z@OgCgFuPKGvTo.KghL*nl.vlquB@Wydy1kgm&FolCvCSUmVnh/?Tc%n;$eud-S1OHE%&nxSMe/Dvzen;JY1q!YXnWTb+FjD@J
check grabber 6112 uWVBuToG.!k;cslcmPATPqCM/YrtigqUYTOc.AnloJKH%VfCF;!eJu$KuiVsh$qLZQJfGlS&X-!/ojFd!+uaM$x+IXkaQBaKRBg+$N%ZeOUK*sIxjfZhHixS
check grabber 6232 hO+flxzkWS.tcxgTbTPSBM?zJMVLmgvpTI?Spsr!KngvT.+%W;JLtPdcGqPpL&MegxIDahuFmGWaPoNRYJ;A1552JzhIO.!CbDLRgvXMAHIhClZFi!QFTKdt
check grabber 7901 F$QbS$MGkPMFG+*+FedUdcFeJsa$ANAPqTKaMtKfeXI$u*-ZEdgBSXKBf$kuM!Hp$hgL.&tYIFbvacxtT-BFd!.jZxKmb;IQwS%xoJ!GdXY;eidZP.fPBnkw
check grabber 8021 jV;KDk%X;iIeEaFHnFHLe@ag?%/jVnst-CsM%tCtwVijwkr.VwrUY*xILOxLos2o-pGsG13VkUqRTLBmqFZtFi/RX!-uFL$PNiERXbwDKTMb%mPbQTUxtW@F
check grabber 8153 MFVh+!KtfNYmqRK/%vz?1o+vBc-E&MlxfZrjJtJSQcJzFd-LHR*+QJ100.167/43p29LEVyTkLm/hU-xazksjvav%hWrgl/@AT%PgYh@u?NHes@avhOqofvj
check grabber 8602 *zY?DFRc&fAaP;*P?QE!1bwWfUjulP.t;UH.Pn?VrvAqY?g/kMWGNafnF@FvhK*QvV;cWlsDHNuni$PB-&IDsCoASypDtqE&D+kU@OzpHzH1*bJKsKWecY*F
check grabber 8722 xk1jwRHzWAS-IlLdGj
check race 0 g?67F67V67W67p67/67S67@124K116A116y93O22s20.281g113K47W27Z19%47T6A97-239W106y106J125z239u110-104K18l28;47O47o47e47&73C47T
check race 3025 l39W67v67P67D67K67C117%117R126-74v74@74o326p6E74i11@62h353X353?353s193k193J353A67O68C210N67*67a67H67y67b67K169@67+67e67n
check race 7479 d67j28x38!128k122;47M47c682J47Q44?
check mover:0 0 F6369K358GH
check mover:1 0 F1143V$479F
check mover:2 0 F1231$479F
check mover:3 0 F
check mover:4 0 F1738V$359F
check mover:5 0 F2318V$359F
check mover:6 0 F
check mover:7 0 F3080K478GH4307A478EF
check mover:8 0 F3484K118GH4263A118EF
check mover:9 0 F8092l
check mover:10 0 F8097K418GH
check trigger:0 0 c3079Z4787b
check trigger:1 0 !3483G4383!
check trigger:2 0 u6357Ng1H@RcbIka&
check trigger:3 0 ?8096v27tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTNv446tSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pA
check trigger:3 8680 izk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gm
check prop:0 0 c&*SbXLMyb$1086/Evxz;fL*-A&nfdaKfjK$uILFPjW%ktfarBN/fI*lWfkKqJEFvYQyxQseUV-SsQ-sRevpQT.UpRKBQkEqErBtMEf.QC.xZbGUTxa+nAzK
check prop:0 1202 WMz!cF1zglL;l$ieT;Hq$lox$x.xBfltqIJ.hNPAtdQel.bwJkn.C.XA.&wvT&RXohn;&-be!vL@SX+Vecrjq&lQcgboYGAUqfSqvKFeV!yO?*eMJMweOTdq
check prop:0 1322 YtNAnYMt/niyMB*.aufPn%aXozNAdMxHnMZ/Du%tfhHy@-TMfsIK1+ycal;KOAPKq@NFnSvq!NwQHFnshcMXcaDb1ghJZa.SXDw&*baldPsn*dsoc@DROiIV
check prop:0 1442 /G!ZTbJOD%AvoK.zlSiKvEhtjVKZlbOpsjl&@M;-evY-;Ntc$eb@Zp%WdXOpy-ydveuihlWG*RD.jIBd@tQC.xDaouv*eXa/yN?pd&cbcpUZlyn/&kRvKvSb
check prop:0 1562 yjmDyH1Wbo;GlsCs1bjGTk*&!EJvWsR?FfKMY.x-rEBqWL$ZqI1uQRwSP-ASySeB.ciZc.mQBr/sVxl$l*FLywG;u+jL?UpogUmuxib-R$VLJGMf;$ZBPFd-
check prop:0 1682 yDIDUS-PLmixidh$gQDR1?DZuvEBfwmMbAn!Jnk+n.NC@T1sC?LPTb;Crm%RVi@/YaKMSzYJ/YVXnjWImX&AB&jWmz.Pb*Bihu1JUKbiWBobEFmKTPr&Hmqg
check prop:0 1802 TdyNjBw*MJdZNi*p@lHr;cBlr1hSml?jxeQ-jpBoItV1mqTU%!HP*I!rubiQMIYoKU&GV%&R!qHNrBqGf&gWK-JxaHlG@LA+xYas;mp$@lmyv-.KJZT&U.?h
check prop:0 1922 D&sKkHNMfBzmz.Kfheify$jrz;cJBsbiNVLa/-d-HAHYwPX%ziPu&mk-?;/L.+EzSe+eS./gMoBC@sYVkznDZ@C!fu%Wvn*b?jTYKZ&mT*NZjawRr1pQ.okB
check prop:0 2042 VSbBdHGFwR;ZS?kYS@1*lGj*mV@CjZXEORqpaPOjTj*&WpExQhtMS+ducoGi?PlVKv!miAiaLKR*UF@.!*we;RMn$RCi1xu!RQlaKgCGKVH-@SpzDE+GfP!%
check prop:0 2162 eqncXLDCxKfcAYdQSI@mwB/aR;qY-%PtvJzB;1tCvcT+;KAW*Umph!vfs*r-;gmYGysB+y*AW%nWjFu/ZluSxdSKT$P?RGY.LK+jqaLpbFiVZ&%-ONoWb1Lo
check prop:0 2282 FHPc*JPvqzFqg!&%@Qv;Ps%/cJVp@yrRdW.XDSWnT.UokMSTNAWypUKnfDGQULPaLS&HDkxLMyDebi!JlV$VE@L.UDnoDoWXCdXNEf.OxFOk1hqXfY;?SjpC
check prop:0 2402 X+B/;BbVrAX-h.cQjOtHWoCrGT@EhyKmrR+takTbizkTlRHWaoR&b-?KvKnhjT*VdokJNrvg;iN;SnOfN$Iyd-?&RLS?!@&fzI!tPqaUJNLt+QPo@RCbu.ks
check prop:0 2522 MXTUmaP/!Q/EbuHly.RMsftp%;l+!@1Z%PeDKQ?IG;sRG.Osguy;xERpwiZzVLATejB&VSn;Ts-BP.BOPJitL!KMH/1TGEMsMfVN.TZ!nfu.V@zrIPySGIds
check prop:0 2642 tdAiYH+bl-Rp+CXVgTJETdzi-M!wq?Nj1QNTl!O-bZsW1deYBShRz-sBWDA@KID.rxWPu&W?.tY;M&A%c+nifKTMrP;b&w;y+WPgG@yxK.Cs*KWgABkfDNpU
check prop:0 2762 ?G?MdwylR+AQps$MUp1Wvh$emdRecuwqBYR%Ew&-PT;Sz1BVBGC.Fa?cDLbcKPtcg@L@+KfHa/tGR+r*+fDin&Ma-gRwuF$fdt.tklizfrO&Okel%NODfNUb
check prop:0 2882 xjSTlTD1fi;!&Balk-/ey?LGnC+FkJnhdBuL+bhTOkFZ@?AbAHpk!?1*U*lsBI+;OvW!PUWa+q/dmzQ@.M&ILGWwQmK/awSZ?fcbE*1Fx.nsrJKgUpvop@Yj
check prop:0 3002 Y;TrSsCL%FwIkMO!ckXEZjp&EkEH@s&rc/kweDiMhlVu$JrShihUIC@EzaoNyan.@cVoQRmyg/SEwGg;j!FhJjrXO;lmwKaG;Y?-g%-hPUCA%nCaX/!Ru&f?
check prop:0 3122 kqjqgReVcvuEYyN@sDEzE1uJvSzqTIV@qWsUxtqcypGQcSRhcby.BP-xdGgzuPV1kGAqIyosETcSxOaELg$R1K&QRP$you!jR1xU%ig*IBxLbpFy.jrRzImn
check prop:0 3242 j.SNyhYe-arKP&%OP@wsC;1WysRs?EoJVIg-/aAdjekRO?Fo@jDmn?LuD!1-Ze!y%RFO&WlIW/F!*kH;YErMOUSRLeFVeKwFI;KZo.e+-MFdmJQoEGrYQuhO
check prop:0 3362 gRFWKU$hEnpBQgclMGo?hcWQC!;G.@J1fabHJbHqADMPAeGFP@DNXx?I-S%1!IM.-@DJMpBV*N?c*g@ribnFz*.oeGKnPCYrUoUbtszmqLo!aUK+CX;Efh/*
check prop:0 3482 /;GXVZbScBe/l1zeZtaN?yZXMNjbYVNGD1uEDCedGXc+!J-WC.QP/!NxJaAkMCgvuX-PcDMCnZp+@tmv4306&rHD$NnVx*oGJ*qTnJL/gIDhaIZ@xdPr-rmC
check prop:0 7904 vZvjuO&tHLr;fZ@?h!cQ*lX!LbS!k1%Vt.VNPqT*yNYFVwnzR-YGLB$JDORyRArJT/;Lz&csz-MgYM;qCBIY1X&bzy&Kr/XFeV!igC/.$iR&isMBjDcpR/qF
check prop:0 8024 znxAmhtF;BLQ?haHh&hDx1+lRWCW.pWmLcR1jRvetCNSCWYiVU-x1c-YiT+WZX;oHBqivinwi.FjHEHu%VYUrAzifek+ghH-bXMhO.vxXMZ%QR*smwcqEj?u
check prop:0 8144 lrq-HO?aU/1nWkRGjqjxYHSN-f*q&cu;mKNF@YGq@lRiP$kqOcWKCdAM&obGUn!NEjAuefdbxNRPA/pPg?J$DRtyV+EG;jPTf;DqNTcEGpTPCB.Mt1dJcQ!x
check prop:0 8264 FS.QYvAJRdLELwyGkH$ouRfQKcbNflv@tmwIjuiDdS?gNv?UWInLAp%XYus!kKk@LTfgM/t&W+Pwc.pYwzbNmS?iD*UliDrsyY/ArL&KIgVdw!?*;@K$Jdqy
check prop:0 8384 nVXk$l/EXpqie&Cdh!O.MtRPtQEP;pYh/zeD1AN1DEIN-tuD.OLqiP?KgMrFqt$CxWbykVoHO&IVqsBFQD!IEu+OJUw!xvZaJIhSWcA@VCuA+A$JYFN@Yum*
check prop:0 8504 G$ICHTtuUjqxXJ.DNIb-aVBoQnXJbTLdiyIMDX!zTjfD!HnhFHp@CULTPNrHfIdtkOQuvecCDgiaEDuhGfSIu/;EU!kLRvu.@upa?AYGHN1AHD/WKyDaps+U
check prop:0 8624 %Nu?p;?gh/ydVs1*x/LE1zgbpzk.*FdS?$uSFxYo*U/dRBKFsxP*aviSD!FPGlFZtWo;rfnZaodGvFVjC!Cua+gvlqz$yoBtgbO!KTVWKHQA$bPvWRMF
check prop:1 0 ChzkosYp-Hf3474l!HZkKPwR1ZXzNsL&*-TStK!IW&S.LXxK$sP%299Oa+PM;lVW;@jCNXjk1g!hHVEFx*+s+jix?dKv%*jDjLeAZaTOZxJwuMdE-twHyuGI
check prop:1 3886 kwgHilM%PV$DEuWo?fpH1oWXWbs-Ofa/LoFHJQe%bdLYE/wjpsjsV!iKWmWRTHLdsYRf1$KloK/RZov1hcZM1;v;kYb$E@Uvmf;$pAVsLsNat?e1mPld*k.$
check prop:1 4006 KGz/nLDxvWdhS*ESnTJh*x?nhngpYmFYve/trCg?lAzEQGB*LJSxOSCeJvDZnV&1$hYzYZ!CTXA*R!Xxct%D!KnANQ+rvAF;PjC$ghIq-WKEIhVPrMA.T@w%
check prop:1 4126 SxSmDEdA/scJ-?mJXyqNcr+u/LniKGIGj@X$xuEHR?RLYZEpq;TPu/-TMAUn/CN;jL1MPgSvBVOJd+ux+fdHQJp-YUGojxjJPeNtGEPCyvWzdyXq+tptB@%&
check prop:1 4246 SiwriUEV$oCSIhVL!.bHlIvfUIQhXTeUDSKaf!-+HxQ%OwPQBErp1iWxGj?fLAJ;Mycg%uTHd*CkM?Hfdx/yqmYSVEsA+bCwzNHcsxL*uE&+fVBGOGhbJcrQ
check prop:1 4366 IhJRbc$PV$lw!JvghQnZ*$tBg&oyIZBcjiCf+XsplQkGPOxu*Ef?DRX$vdw-h@eWfr-kmeqfpHfgOJjir.+?AVmn-dVaUwdq$zmMWarzs*-fmdzFeFweNqyA
check prop:1 4486 /$KLiwTJMYFvksQEAHjK@a@niOeSwvjOPX$o!q!1qe!uzhChj1BkKkr@AafcDxI.?wTQdIUdzKxaVf&tGJe*wmCLRWtZrRTBkJca@z&Se*pnxfcGg-S@NGTQ
check prop:1 4606 y-1yNi+myI+QPb+BWRqO@+dkCu%&glLdKB!;GrWvP/Lpi?NscYi-Dy*f.$TAyHr@.MwvJURtxkATzFx;j@huKgYZQWiqNV$MOWcm/IlmSrZyb@Bsf%!-NLJE
check prop:1 4726 @+k!bX!nGr;OwLlG$FWkYdsQKjri1A+!ihdnYMo&*sW?LAzENWrLXYPFHI-b&NYNCZNxpzfO%LsacuU!%Qn;/GOtI%fKYqetPUaBIeMxB-yEtv&pkshsjeU*
check prop:1 4846 AEk/HvYr1sgbtiyvKNqRNtTD-rbeGjbmbu@!s+-Ovc-A/$J1&KGOLXD*;roy+lzWYmGDE?rzELKl1Csx1jSIOQ?B/oxuntcbjRGYtjnicpqimvWv?fK@YT%Z
check prop:1 4966 Ge$lcXiB?MDFUcHJjAw+ShBPfneY*mh?+BDmOLheiStPCe!eA/RLk?oPq!JKHPIMvE$Hd!YELZhrvqZiZpK$!U@&/L/OFu1Hmu/u;oG1RO1fe;g%-vHFvgv1S
check prop:1 5087 Pn!.pEpyXvxksfng/bNjXUFVU$wylIlV;?.Cd1SGc+RkEyVeH;OtbheX+Y;AbU&Ei-uocvdL?IDKGaXic@nLRIrIpO@ilGWyulXVnfo$dUlCOHkrunKLklR;
check prop:1 5207 Zjzr$&A!q/A*JC-bWpoaXdNB-pTUtFd*;aIt-SYDaD@g/u/IzG1QPXiOxzh$ek1swjBo+HP+QCOwlnvMHPrJoyEIvoCPYKENfIXwiZ-EPqu/i%/xmNmgLfK;
check prop:1 5327 ABzmVY?QaM$vaF&zl;.RrxNFwrPnKW&alG+?BiolKg?q-DfeR*xJiYBmL$gd+kwGgc;sVvW2g?@-l.xvQp+DKV+1%&uLhrtcVOzfs!Pcfwsl+@mWcXL-!l@f
check prop:1 5448 ztwzYQX*RsZyWZlVvTC!+iQvxuR*/AER.FZFM%*R/Fv1ZjdBu/MJZmBr/Y/+FMx1%.XDiOrLy*yYXSZ*BNixcCtG-lfRNgVnrXRB/u/QCrNpLtDs/&T?USVZ
check prop:1 5568 tNga&LH/AqNgbUvNTrPj&?cmRV+$&mQ;umA.PyvsGmNfjrgsD@iQ+wekqt@Xl?NJ/uEJZ+$oATXwDXTeinsZo@aoKo@FyUJlfeoi+DAL/+BCtlT.kbCqJBFd
check prop:1 5689 WL?zabHkZ$ODYw*XJcE?MU@iHpyJ-KiFgwvfqWBC/$KNOe1.xC@xSwaeWe/X1@qETxZwd@B%lzxHU&MFGHmljZsuF@kxlXj*HzId+giNp%mzX$RDj*v/cDgR
check prop:1 5809 BRWX&UztwaT-?D-qORqZuR.s*wAyJ.bTasQqcA/cLgxXFtO-v/E-Kl!tBzL*t&VzxnBO%Vf%LGxfChQjDuUtWl$GJ+o.HRT1OTf1$RQiZgWnHeNTDd/e%/Nf
check prop:1 5929 kZq-fi-jlaFYPEm+ZvMUbYon?IRgD%LzO-URZvHnrhtXbjmDJT$cZsNYinxyDO?RauI$FmQaXGoYsdoMOSJsgP?!1jdTNiFiYb$UwKo@WTiDx$-Q+av.?/p&
check prop:1 6049 Qrs;.+qlEWTN*Jm%YgGj&YoGyaK1!xiO-NpAjT.m-B.UH@guqnF&D?QNX*?wuqEDgZ+dCbVJeC+rFtkC@svSxF-wFOXGPb$mGNg?%@O%XuFAypLNsrciN!H/
check prop:1 6169 BsLXFwIEsVT;Wu&!YjeF1$RU@Z$x-lkz?1@%hmvxc@-;BTQ&VpA@m-KZWFj@!mi!@Vnlk%thK/KhgVL&uhJypAdjrYTKCzyjf$DqpCAFZ!GrE/y?GzE-x*D!
check prop:1 6289 ;laTXJe.u@wqo;DMCqo*yM*fW/OCebx$J;fjVegz%fZXK1rUztsr$AgdadHnDvRvhshX$p!ayPeG/KnKc
end 1a4f8a52cdb69868
