pogo-replay 2
recording rules=2 ticks=6680 finish=6680 carrots=0 facing=358 marks=autopilot
identity name=mill_pond map=6a870d5deedf31c7 tuning=1b33dbbd1ffb509e inputs=68e3725d21369486 ode=bb85c73917633a6b seal=894719a4f9e0c0cd
rules 2
level mill_pond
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

1 move=0,0.9 yaw=355
4 move=-0.05,-0.15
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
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
6 move=0,0.05
6 charge move=0,0.05
8 charge move=0,0.05 yaw=359
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=0
9 charge move=0,0.05
2 charge move=-0.05,1
1 move=-0.05,1
8 move=0,-1
4 move=0.05,-0.4
4 move=0,-0.1
40 move=0,0.05
4 move=0,-0.05
18 move=0,0.05
18 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.05 yaw=22
8 charge move=0,0.05 yaw=23
4 charge move=0,0.05 yaw=24
4 charge move=0.05,-0.1
8 charge move=0.05,0.05 yaw=25
2 charge move=0.05,0.05 yaw=26
2 charge move=-0.3,0.85
1 move=-0.25,0.8 yaw=27
4 move=0,-1
4 move=0,-0.7
4 move=0,-0.2
59 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=0,0.05 yaw=11
4 charge move=0,0.05 yaw=3
4 charge move=0,-0.05 yaw=355
4 charge move=-0.05,0.05 yaw=347
4 charge move=-0.05,0.05 yaw=341
4 charge move=-0.05,0.05 yaw=340
3 charge move=-0.05,0.05 yaw=339
1 charge move=0.6,0.3
1 charge move=0.55,0.35 yaw=337
1 move=0.55,0.3
4 move=-0.2,-0.6
4 move=-0.05,0
20 move=0,0.05
4 move=-0.05,0
36 move=0,0.05
3 move=-0.05,-0.05
1 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=329
4 charge move=0,0.05 yaw=328
8 charge move=-0.05,0
4 charge move=0,0.05
11 charge move=-0.05,0 yaw=327
1 charge move=0.15,0.1
1 charge move=0.15,0.1 yaw=326
1 move=0.1,0.1
4 move=0.2,-1
4 move=0.1,-0.3
4 move=0.05,-0.1
40 move=0,0.05
4 move=0.05,0
15 move=0,0.05
13 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=334
4 charge move=0.05,-0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0.05,0 yaw=358
4 charge move=0.05,0 yaw=6
4 charge move=0.05,0 yaw=14
4 charge move=0.05,0 yaw=16
3 charge move=0.05,0 yaw=18
1 charge move=-0.5,0.35
1 charge move=-0.5,0.35 yaw=19
1 move=-0.5,0.35
4 move=0.1,-0.85 yaw=20
4 move=0.05,0
24 move=0,0.05
4 move=0.05,-0.05
26 move=0,0.05
10 charge move=0,0.05
12 charge move=0,0.05 yaw=19
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0,0.05 yaw=11
4 charge move=0,0.05 yaw=3
4 charge move=0.05,0.05 yaw=355
4 charge move=-0.05,0.05 yaw=349
4 charge move=0,0.05 yaw=348
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=346
3 charge move=0,0.05 yaw=345
1 charge move=0.35,0.15
1 charge move=0.35,0.15 yaw=344
1 move=0.35,0.15
4 move=-0.05,-0.6
12 move=0,0.05
4 move=0,-0.05
44 move=0,0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
20 charge move=0,0.05 yaw=352
12 charge move=0,0.05 yaw=353
2 charge move=-0.1,0.8
1 move=-0.1,0.75
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.7
4 move=0,-0.15
4 move=0,-0.05
52 move=0,0.05
4 move=0.05,-0.05
28 charge move=0,0.05
16 charge move=0,0.05 yaw=352
4 charge move=0.05,-0.05
7 charge move=0.05,0
2 charge move=0,0.75
1 move=0,0.7
8 move=0,-1
8 move=0.05,-1
4 move=0,-0.8
4 move=0.05,-0.25
32 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=0
4 charge move=0,0.05 yaw=5
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=6
4 charge move=0.05,-0.05
4 charge move=0,0.05
7 charge move=0,0.05 yaw=7
2 charge move=-0.15,0.75
1 move=-0.15,0.8
12 move=0,-1 yaw=8
4 move=0,-0.8
4 move=0,-0.2
50 move=0,0.05
10 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=7
4 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=351
4 charge move=0,0.05 yaw=343
4 charge move=-0.05,0.05 yaw=335
4 charge move=0.05,-0.05 yaw=329
4 charge move=-0.05,0.05 yaw=328
4 charge move=-0.05,0.05 yaw=327
2 charge move=-0.05,0.05 yaw=325
2 charge move=0.45,0.2
1 move=0.45,0.2 yaw=324
4 move=-0.3,-0.8
8 move=-0.05,0.1
4 move=0,0.1
28 move=0,0.15
20 move=0,0.2
7 move=0,0.25
5 charge move=0,0.25
4 charge move=0,0.3
4 charge move=-0.05,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=-0.05,0.45 yaw=316
4 charge move=-0.15,0.5 yaw=308
4 charge move=-0.25,0.55 yaw=300
4 charge move=-0.4,0.6 yaw=292
4 charge move=-0.45,0.55 yaw=284
4 charge move=-0.5,0.5 yaw=279
4 charge move=-0.5,0.5 yaw=278
3 charge move=-0.5,0.45 yaw=277
1 charge move=0.45,0.25
1 charge move=0.45,0.3 yaw=275
1 move=0.45,0.3
4 move=-0.3,-0.7
4 move=-0.25,0.2
4 move=-0.15,0.2
4 move=-0.05,0.2
4 move=0.05,0.15
4 move=0.1,0.1
4 move=0.15,0.05
4 move=0.15,0
8 move=0.1,-0.05
4 move=0.05,0
12 move=0,0.05
8 move=-0.05,0.1
7 move=0,0.1
9 charge move=0,0.1
16 charge move=0,0.15
4 charge move=0,0.2 yaw=283
4 charge move=0.05,0.2 yaw=291
4 charge move=0.1,0.2 yaw=299
4 charge move=0.15,0.25 yaw=303
4 charge move=0.15,0.3
4 charge move=0.25,0.4 yaw=304
4 charge move=0.25,0.4 yaw=305
3 charge move=0.25,0.4 yaw=306
2 charge move=-0.35,0.95
1 move=-0.35,0.95
4 move=0.05,-1 yaw=307
4 move=0.1,-1
4 move=0.15,-1
4 move=0.15,-0.85
4 move=0.05,-0.25
4 move=0,-0.1
4 move=-0.05,-0.1
4 move=0,0.05
4 move=-0.05,-0.05
16 move=0,0.05
28 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0,0.1
12 charge move=0,0.1 yaw=310
4 charge move=0,0.15
4 charge move=0.05,0.15
11 charge move=0,0.2
2 charge move=-0.05,0.1
1 move=-0.05,0.1
4 move=0.15,-0.7
4 move=0.05,0
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
50 move=0,0.05
18 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=318
12 charge move=0.05,0.05 yaw=324
8 charge move=0.05,0.1 yaw=325
6 charge move=0.05,0.1 yaw=326
2 charge move=-0.2,1
1 move=-0.2,0.85
4 move=0.05,-1 yaw=327
4 move=0.05,-1 yaw=326
4 move=0.05,-0.65
4 move=0,-0.15
4 move=0.05,-0.05
27 move=0,0.05
49 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=334
4 charge move=0,0.05 yaw=342
4 charge move=0,0.05 yaw=350
4 charge move=0.05,0.05 yaw=352
4 charge move=0,-0.05
7 charge move=0,-0.05 yaw=353
1 charge move=0.1,1
1 charge move=0.15,1 yaw=354
1 move=0.15,0.95
4 move=-0.3,-0.95
4 move=-0.25,-0.95
16 move=-0.3,-0.95 yaw=355
4 move=-0.3,-0.95 yaw=356
4 move=-0.25,-0.8
4 move=-0.05,-0.2
4 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
2 move=0.05,-0.05
2 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=357
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=349
4 charge move=0,0.05 yaw=341
4 charge move=0,0.05 yaw=333
4 charge move=0.05,-0.05 yaw=325
4 charge move=0,0.05 yaw=317
4 charge move=0.05,-0.05 yaw=309
4 charge move=-0.05,0.05 yaw=301
4 charge move=0.05,0 yaw=293
4 charge move=0.05,0 yaw=285
2 charge move=0.05,0 yaw=277
2 charge move=0.4,0.65
1 move=0.3,0.65 yaw=269
4 move=0.3,-0.85 yaw=264
4 move=0.05,-0.05
4 move=0.1,0
12 move=0.1,0.05
4 move=0.1,0
4 move=0.15,0.05
4 move=0.1,0.05 yaw=263
4 move=0.15,0.05
4 move=0.1,0
4 move=0.15,0.05
4 move=0.1,0.05
4 move=0.15,0.05
4 move=0.1,0.05
4 move=0.1,0
8 move=0.15,0.05
1 move=0.1,0.05
3 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05 yaw=262
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.15,0.1
4 charge move=0.15,0.1 yaw=261
4 charge move=0.1,0.1
4 charge move=0.15,0.1 yaw=269
4 charge move=0.2,0.1 yaw=277
4 charge move=0.2,0.1 yaw=285
4 charge move=0.25,0.1 yaw=293
4 charge move=0.3,0.1 yaw=301
4 charge move=0.45,0.15 yaw=309
4 charge move=0.45,0.05 yaw=317
2 charge move=-0.9,0.35 yaw=325
1 move=-0.9,0.35
4 move=0.45,-0.9 yaw=333
4 move=0.15,-0.2 yaw=339
4 move=0.15,0
4 move=0.1,0
4 move=0.15,0.05
4 move=0.1,0
4 move=0.1,0.05
4 move=0.15,0.05
4 move=0.1,0
4 move=0.15,0.05
4 move=0.1,0.05
4 move=0.15,0.05
2 move=0.1,0 yaw=338
2 charge move=0.1,0
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05
4 charge move=0.1,0.05
4 charge move=0.15,0.05 yaw=337
4 charge move=0.1,0.05
8 charge move=0.15,0.05
4 charge move=0.1,0.05
12 charge move=0.15,0.1
4 charge move=0.15,0.1 yaw=345
4 charge move=0.15,0.1 yaw=350
4 charge move=0.2,0.15
4 charge move=0.2,0.2
4 charge move=0.25,0.25 yaw=351
7 charge move=0.3,0.35
2 charge move=0.1,0.85
1 move=0.1,0.85
8 move=-0.15,-1
4 move=-0.1,-1
8 move=-0.1,-1 yaw=352
4 move=-0.05,-1
4 move=0,-1
4 move=0.1,-1
4 move=0.2,-0.95
4 move=0.25,-0.3 yaw=351
4 move=0.2,-0.1
4 move=0.15,-0.05
12 move=0.1,0
4 move=0.05,0
12 move=0.1,0
4 move=0.05,0
8 move=0.1,0
4 move=0.05,0
12 move=0.1,0
2 move=0.05,0
2 charge move=0.05,0
12 charge move=0.1,0
4 charge move=0.1,0 yaw=350
4 charge move=0.1,0 yaw=342
4 charge move=0.05,0 yaw=334
8 charge move=0.1,0.05 yaw=332
4 charge move=0.1,0.05 yaw=331
4 charge move=0.1,0
4 charge move=0.1,0.05
8 charge move=0.1,0.05 yaw=330
2 charge move=0.1,0.05 yaw=329
2 charge move=0.2,0.3
1 move=0.2,0.3
4 move=-0.1,-0.7
21 move=0,0.1
11 charge move=0,0.1
28 charge move=0,0.15
16 charge move=0,0.2
4 charge move=0,0.25
4 charge move=-0.05,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0.05,0.4 yaw=337
4 charge move=0.15,0.45 yaw=345
4 charge move=0.2,0.55 yaw=349
8 charge move=0.25,0.65 yaw=350
4 charge move=0.25,0.65 yaw=351
3 charge move=0.25,0.65 yaw=352
2 charge move=-0.25,0.95
1 move=-0.25,0.85
24 move=0,-1 yaw=353
4 move=0,-0.9
4 move=0,-0.25
20 move=0,0.05
16 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
24 charge move=0,0.05 yaw=352
4 charge move=0.05,-0.05 yaw=0
4 charge move=0,0.05 yaw=8
12 charge move=0,0.05 yaw=11
4 charge move=0.05,-0.05 yaw=12
4 charge move=0,0.05
8 charge move=0.05,-0.05
1 charge move=0.05,-0.05 yaw=13
2 charge move=-0.05,0.1
1 move=-0.05,0.1
4 move=-0.45,-0.9
4 move=-0.2,-0.3
4 move=-0.1,-0.05
4 move=-0.05,0
28 move=0,0.05
8 charge move=0,0.05
40 charge move=0,0.05 yaw=12
4 charge move=0.05,-0.05
16 charge move=0,0.05
8 charge move=0,0.05 yaw=11
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0.05,0.05
2 charge move=-0.35,-0.35
1 move=-0.35,-0.4
4 move=0.05,0.4
4 move=0,0.1
4 move=0.1,0
8 move=0.15,0
12 move=0.2,-0.05
4 move=0.2,0
4 move=0.2,-0.05
4 move=0.15,-0.05
4 move=0.15,0
8 move=0.15,-0.05
5 move=0.15,0
3 charge move=0.15,0
12 charge move=-1,0.2
4 charge move=-0.5,0.1
4 charge move=-0.1,0
4 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0
4 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.1,0
8 charge move=-0.05,0
4 charge move=-0.1,0.05
4 charge move=0.05,0
4 charge move=-0.15,0
4 charge move=-0.1,0.05
8 charge move=-0.1,0
4 charge move=-0.1,0.05
11 charge move=-0.15,0.05
2 charge move=0.05,0
1 move=0.05,0
4 move=-0.95,0.25 yaw=17
4 move=-1,0.2
4 move=-0.15,0.05
4
4 move=-0.05,0
4 move=0.05,0
4 move=0.1,-0.05
20 move=0.15,-0.05
4 move=0.1,0 yaw=16
4 move=0.1,-0.05
4 move=0.15,-0.05
4 move=0.1,0
4 charge move=0.1,-0.05
4 charge move=0.1,0
4 charge move=0.05,0
4 charge move=0.05,-0.05
12 charge move=0.05,0
12 charge move=0.05,0 yaw=15
4 charge move=-0.05,0
4 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0
4 charge move=-0.15,0
4 charge move=-0.05,0
4 charge move=-0.1,0
4 charge move=-0.05,0
4 charge move=-0.1,0.05
4 charge move=-0.1,0
4 charge move=-0.1,0.05
10 charge move=-0.15,0
2 charge move=0.15,0.4
1 move=0.1,0.4
4 move=0.1,-0.65
4 move=0.15,-0.1 yaw=14
4 move=0.15,-0.05
4 move=0.2,0
12 move=0.2,-0.05
4 move=0.2,0
4 move=0.2,-0.05
4 move=0.15,-0.05
4 move=0.15,0
4 move=0.15,-0.05
4 charge move=0.15,0
4 charge move=0.15,-0.05
4 charge move=0.1,0 yaw=13
4 charge move=0.1,-0.05
8 charge move=0.1,0
4 charge move=0.1,-0.05
16 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0.05,0.05 yaw=21
4 charge move=0.05,0.05 yaw=29
4 charge move=-0.05,-0.1 yaw=37
4 charge move=0.05,0.05 yaw=45
4 charge move=0.05,0.05 yaw=53
4 charge move=-0.05,-0.05 yaw=61
4 charge move=0.05,0 yaw=69
4 charge move=-0.05,0 yaw=71
4 charge move=0.05,0 yaw=72
4 charge move=-0.1,-0.05
4 charge move=0.05,0 yaw=73
4 charge move=0.05,0 yaw=74
1 charge move=0.05,0 yaw=75
2 charge move=-0.35,0.45
1 move=-0.35,0.45
4 move=0.35,-0.55
4 move=0.15,-0.05
4 move=0.1,0
40 move=0,0.05
4 move=0.05,0
37 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=83
4 charge move=0,0.05 yaw=91
4 charge move=0.05,0 yaw=99
4 charge move=0.05,0 yaw=103
4 charge move=0.05,0.05
4 charge move=0.05,0 yaw=104
7 charge move=0.05,0 yaw=105
1 charge move=-0.35,0.1
1 charge move=-0.3,0.1 yaw=106
1 move=-0.3,0.1
4 move=-0.2,-0.6
4 move=-0.1,-0.05
28 move=0,0.05
53 move=0,0.05 yaw=107
7 charge move=0,0.05
4 charge move=-0.05,0
24 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=99
4 charge move=0,0.05 yaw=91
4 charge move=-0.05,0 yaw=83
4 charge move=-0.05,0 yaw=75
4 charge move=-0.05,0 yaw=67
4 charge move=-0.05,0 yaw=65
4 charge move=-0.1,0.05 yaw=64
3 charge move=-0.1,0.05 yaw=63
2 charge move=0.4,0.4
1 move=0.4,0.35
4 move=0,-0.6 yaw=62
72 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=70
4 charge move=0,0.05 yaw=78
4 charge move=0,0.05 yaw=86
4 charge move=0.05,0.05 yaw=94
4 charge move=-0.05,0 yaw=102
4 charge move=0.05,0.05 yaw=109
3 charge move=0.05,0.05 yaw=110
1 charge move=-0.55,0.25
1 charge move=-0.55,0.3 yaw=111
1 move=-0.5,0.3
4 move=-0.1,-0.9 yaw=112
4 move=-0.05,-0.05
73 move=0,0.05
3 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=104
4 charge move=0,0.05 yaw=96
4 charge move=0,-0.05 yaw=88
4 charge move=-0.05,0.05 yaw=80
4 charge move=-0.05,0.05 yaw=76
4 charge move=0.05,-0.05 yaw=75
4 charge move=0.05,-0.05 yaw=74
2 charge move=0.45,0.2 yaw=73
1 move=0.4,0.8
4 move=0,-1 yaw=72
4 move=0.1,-1
4 move=0.2,-1
4 move=0.4,-0.9
4 move=0.6,-0.7
4 move=0.5,-0.15
4 move=0.45,-0.05
4 move=0.4,0
4 move=0.4,0.05
4 move=0.4,0.1
4 move=0.4,0.15 yaw=71
4 move=0.4,0.2
4 move=0.4,0.25
4 move=0.45,0.3
4 move=0.45,0.35
4 move=0.45,0.45
4 move=0.5,0.5
4 move=0.5,0.55 yaw=70
4 charge move=0.55,0.55
4 charge move=0.5,0.55
4 charge move=0.55,0.55
4 charge move=0.5,0.55 yaw=69
4 charge move=0.55,0.55
4 charge move=0.5,0.55
4 charge move=0.4,0.6 yaw=68
4 charge move=0.35,0.6
8 charge move=0.3,0.65 yaw=67
8 charge move=0.3,0.65 yaw=66
4 charge move=0.25,0.65 yaw=65
8 charge move=0.25,0.65 yaw=64
4 charge move=0.25,0.65 yaw=62
4 charge move=0.3,0.65 yaw=70
4 charge move=0.4,0.55 yaw=78
4 charge move=0.45,0.5 yaw=86
4 charge move=0.55,0.45 yaw=94
4 charge move=0.55,0.45 yaw=95
2 charge move=-0.25,0.1
1 move=-0.25,0.05
4 move=0.75,-0.05 yaw=96
4 move=0.15,0.05
4 move=0,0.05
4 move=-0.2,0.05
4 move=-0.25,0.05
12 move=-0.3,0.05
8 move=-0.3,0.1
4 move=-0.35,0.15
8 move=-0.35,0.2
4 move=-0.35,0.25 yaw=97
4 move=-0.35,0.3
4 move=-0.4,0.4
4 move=-0.4,0.45
4 move=-0.45,0.5
4 move=-0.5,0.6
4 move=-0.45,0.6 yaw=98
4 move=-0.5,0.55
4 move=-0.45,0.55
4 move=-0.5,0.55
4 move=-0.45,0.55 yaw=99
4 move=-0.5,0.55
1 move=-0.45,0.55 yaw=100
7 charge move=-0.45,0.55
4 charge move=-0.45,0.55 yaw=101
4 charge move=-0.5,0.55
4 charge move=-0.45,0.55 yaw=102
4 charge move=-0.45,0.55 yaw=103
4 charge move=-0.35,0.6 yaw=104
4 charge move=-0.3,0.65 yaw=105
4 charge move=-0.25,0.65 yaw=107
4 charge move=-0.35,0.6 yaw=99
4 charge move=-0.4,0.55 yaw=95
13 charge move=-0.4,0.6
2 charge move=0.1,1
1 move=0.05,1
4 move=-0.2,-1 yaw=96
8 move=-0.25,-0.95
8 move=-0.3,-0.95 yaw=97
4 move=-0.35,-0.8
1 move=-0.15,-0.2
3 charge move=-0.15,-0.2
4 charge move=-0.1,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=105
16 charge move=0,0.05 yaw=112
4 charge move=-0.05,0.05
4 charge move=0,0.05
11 charge move=0,0.1
2 charge move=0,0.05
1 move=0,0.05
4 move=0,-1
4 move=0.1,-0.65 yaw=111
4 move=0.1,-0.15
4 move=0.05,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=110
4 move=0,-0.1
5 move=0,0.05
3 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
8 charge move=0,0.05 yaw=109
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=108
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
10 charge move=0.05,-0.1
2 charge move=-0.4,-0.25
1 move=-0.4,-0.25
4 move=0.1,0.25
4 move=0.1,0.1
4 move=0.15,0
8 move=0.15,-0.05
8 move=0.2,-0.05
4 move=0.25,-0.1
4 move=0.25,-0.05
4 move=0.2,-0.05
4 move=0.2,-0.1
12 move=0.2,-0.05
20 move=0.15,-0.05
7 move=0.1,-0.05
5 charge move=0.1,-0.05
8 charge move=0.05,0
4 charge move=0.05,-0.05
20 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0
8 charge move=-0.1,0
4 charge move=-0.05,0.05
4 charge move=-0.1,0
4 charge move=-0.05,0.05
4 charge move=-0.1,0
4 charge move=-0.1,0.05
4 charge move=-0.15,0.05
4 charge move=-0.1,0.05
4 charge move=-0.15,0.05
9 charge move=-0.15,0
2 charge move=-0.15,0.05
1 move=1,0.15
4 charge move=0.9,0.4 yaw=92
4 charge move=0.75,0.6 yaw=76
4 charge move=0.55,0.8 yaw=60
4 charge move=0.3,0.95 yaw=44
4 charge move=0.05,1 yaw=28
4 charge move=0.05,1 yaw=25
12 charge move=0,1 yaw=24
8 charge move=0.05,0.95
4 charge move=0,0.95
16 charge move=0.05,0.95
4 charge move=0.1,0.9
4 charge move=0.05,0.9 yaw=23
4 charge move=0.1,0.9
1 move=0.5,0.85
4 move=-0.75,0.7 yaw=7
4 move=-0.9,0.4 yaw=351
4 move=-1,0.1 yaw=335
4 move=-1,0.1 yaw=336
4 move=-1,0.1 yaw=338
4 move=-1,0.1 yaw=340
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=345
4 move=-1,0.1 yaw=347
4 move=-1,0.1 yaw=349
4 move=-1,0.1 yaw=351
4 move=-1,0.1 yaw=353
4 move=-1,0.1 yaw=355
4 move=-1,0.1 yaw=358
1 move=-1,0.1 yaw=0
3 charge move=-1,0.1
4 charge move=-1,0.1 yaw=2
4 charge move=-1,0.1 yaw=4
4 charge move=-1,0.1 yaw=6
4 charge move=-1,0.1 yaw=8
4 charge move=-1,0.1 yaw=10
4 charge move=-1,0.1 yaw=13
4 charge move=-1,0.1 yaw=15
4 charge move=-1,0.1 yaw=17
4 charge move=-1,0.1 yaw=19
4 charge move=-1,0.1 yaw=21
4 charge move=-1,0.1 yaw=23
4 charge move=-1,0.1 yaw=26
4 charge move=-0.75,0.25 yaw=28
4 charge move=-0.55,0.45 yaw=29
4 charge move=-1,0.1 yaw=30
3 charge move=-1,0.1 yaw=33
1 move=0.65,0.75
4 move=1,0.05 yaw=17
4 move=0.65,0.35 yaw=12
4 move=0.4,0.6 yaw=10
4 move=0.25,0.75 yaw=9
4 move=0.15,0.8 yaw=8
4 move=0.1,0.85
4 move=0.1,0.9
8 move=0.05,0.95
4 move=0.05,0.95 yaw=7
12 move=0,1
3 move=0,0.95
1 charge move=0,0.95
4 charge move=0.05,0.95
8 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=9
4 charge move=-1,0.1 yaw=12
4 charge move=-1,0.1 yaw=14
4 charge move=-1,0.1 yaw=16
4 charge move=-1,0.1 yaw=19
4 charge move=-1,0.1 yaw=21
4 charge move=-1,0.1 yaw=23
4 charge move=-1,0.1 yaw=26
4 charge move=-1,0.1 yaw=28
4 charge move=-1,0.1 yaw=30
4 charge move=-1,0.1 yaw=33
4 charge move=-1,0.1 yaw=35
4 charge move=-1,0.1 yaw=37
1 move=0.45,0.9
4 move=0.1,-1 yaw=26
8 move=0.1,-1 yaw=25
4 move=0.15,-1
8 move=0.15,-1 yaw=24
4 move=0.2,-1 yaw=23
4 move=0.25,-0.95 yaw=22
4 move=0.25,-0.95 yaw=21
4 move=0.3,-0.95 yaw=19
4 move=0.4,-0.9 yaw=17
4 move=0.55,-0.8 yaw=13
4 move=0.4,-0.25 yaw=7
4 move=0.25,-0.05 yaw=1
4 move=0.1,0 yaw=358
4 move=0.05,0.05 yaw=356
20 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=355
24 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=356
4 charge move=-0.05,0.05
4 charge move=-0.05,0.1
4 charge move=-0.05,1 yaw=357
4 charge move=-0.15,-0.2
3 charge move=-0.2,0.15 yaw=359
1 move=0,-1
4 move=-0.85,-0.55 yaw=343
4 move=-0.45,-0.65 yaw=327
4 move=-0.15,-0.75 yaw=311
4 move=-0.05,-0.8 yaw=295
4 move=-0.1,-1 yaw=279
2 move=0.1,-1 yaw=263
1 charge move=0.1,-1
1 charge stomp move=0.1,-1
7 charge move=-0.25,-0.95
1 move=-0.6,0.8
4 move=0.1,-1 yaw=279
4 move=-0.2,-1 yaw=295
4 move=-0.25,-0.95 yaw=296
4 move=-0.3,-0.95 yaw=297
4 move=-0.45,-0.9 yaw=299
4 move=-0.3,-0.25 yaw=301
24 move=0,1 yaw=303
4 move=0.25,0.95
4 move=0.25,0.95 yaw=302
4 move=0.2,1 yaw=300
4 move=0.2,1 yaw=299
7 move=0.15,1 yaw=298
1 plant move=0.1,1
70 plant move=0.05,1
68 plant move=0,1
64 plant move=-0.05,1
63 plant move=-0.1,1
64 plant move=-0.15,1
68 plant move=-0.2,1
5 plant move=-0.2,0.95
79 plant move=-0.25,0.95
27 charge plant move=-0.25,0.95
66 charge plant move=-0.3,0.95
1 move=-0.3,0.95
4 charge move=0.35,0.95 yaw=314
4 charge move=0.65,0.75 yaw=330
4 charge move=0.85,0.5 yaw=346
4 charge move=1,0.15 yaw=2
4 charge move=1,0.1
4 charge move=1,0.1 yaw=358
4 charge move=1,0.1 yaw=353
4 charge move=1,0.1 yaw=349
4 charge move=1,0.1 yaw=345
4 charge move=1,0.1 yaw=341
4 charge move=1,0.1 yaw=337
4 charge move=1,0.1 yaw=332
4 charge move=1,0.1 yaw=328
4 charge move=1,0.1 yaw=324
4 charge move=1,0.1 yaw=320
4 charge move=1,0.1 yaw=316
4 charge move=1,0.1 yaw=312
4 charge move=1,0.1 yaw=307
4 charge move=0.9,0.1 yaw=303
4 charge move=0.35,0.65 yaw=299
4 charge move=0.25,0.75 yaw=298
4 charge move=0.15,0.85 yaw=297
8 charge move=0.15,0.85 yaw=296
4 charge move=0.15,0.85 yaw=295
4 charge move=0.1,0.85 yaw=294
4 charge move=0.15,0.85
8 charge move=0.15,0.85 yaw=293
8 charge move=0.15,0.85 yaw=292
4 charge move=0.15,0.85 yaw=291
8 charge move=0.15,0.85 yaw=290
4 charge move=0.2,0.8 yaw=289
8 charge move=0.15,0.85 yaw=288
4 charge move=0.2,0.8 yaw=287
8 charge move=0.15,0.85 yaw=286
4 charge move=0.2,0.8 yaw=285
4 charge move=0.15,0.85 yaw=284
1 move=-1,-0.1
4 charge move=-0.7,-0.7 yaw=300
4 charge move=-0.85,-0.55 yaw=316
4 charge move=-0.9,-0.3 yaw=332
4 charge move=-0.7,0.2 yaw=348
4 charge move=-0.55,0.45 yaw=2
4 charge move=-0.5,0.5 yaw=3
4 charge move=-0.55,0.45 yaw=5
4 charge move=-0.7,0.3 yaw=6
4 charge move=-0.85,0.15 yaw=8
4 charge move=-1,0.1 yaw=11
4 charge move=-1,0.1 yaw=13
4 charge move=1,0.1 yaw=16
4 charge move=1,0.1 yaw=13
4 charge move=1,0.1 yaw=11
4 charge move=1,0.1 yaw=8
4 charge move=1,0.1 yaw=5
4 charge move=1,0.1 yaw=2
4 charge move=1,0.1 yaw=359
4 charge move=1,0.1 yaw=356
4 charge move=1,0.1 yaw=354
4 charge move=1,0.1 yaw=351
4 charge move=1,0.1 yaw=348
4 charge move=0.85,0.15 yaw=345
4 charge move=0.25,0.75 yaw=343
4 charge move=-0.6,0.4 yaw=340
4 charge move=-1,0.1 yaw=342
4 charge move=-1,0.1 yaw=345
4 charge move=-1,0.1 yaw=348
4 charge move=-0.6,-0.8 yaw=351
4 charge move=-0.4,-0.9 yaw=353
4 charge move=-0.35,-0.95 yaw=354
1 charge move=-0.3,-0.95 yaw=355

entity mover:0 "lily1" kind=body
entity mover:1 "lily2" kind=body
entity mover:2 "lily3" kind=body
entity mover:3 "far_lily" kind=body
entity mover:4 "lily4" kind=body
entity mover:5 "lily5" kind=body
entity mover:6 "tub1" kind=body
entity mover:7 "tub2" kind=body
entity mover:8 "tub3" kind=body
entity mover:9 "tub4" kind=body
entity mover:10 "tub5" kind=body
entity mover:11 leaves
entity mover:12 paddles
entity mover:13 millstone1
entity mover:14 millstone2
entity mover:15 little_sails
entity mover:16 "plank1" kind=body
entity mover:17 "plank2" kind=body
entity mover:18 "plank3" kind=body
entity mover:19 "plank4" kind=body
entity mover:20 "plank5" kind=body
entity mover:21 "plank6" kind=body
entity mover:22 "plank7" kind=body
entity mover:23 first_sails
entity mover:24 second_sails
event 1 mover_started mover:11
event 1 mover_started mover:12
event 1 mover_started mover:13
event 1 mover_started mover:14
event 1 mover_started mover:15
event 1 mover_started mover:23
event 1 mover_started mover:24
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce power meter=0.59
event 478 bounce power meter=0.6 combo=1
event 608 bounce power meter=0.6 combo=2
event 738 bounce power meter=0.6 combo=3
event 868 bounce power meter=0.6 combo=3
event 998 bounce power meter=0.7 combo=3
event 1129 bounce power meter=0.69 combo=3
event 1153 checkpoint 0
event 1267 bounce power meter=0.59 combo=3
event 1401 bounce power meter=0.59 combo=3
event 1530 bounce power meter=0.6 combo=3
event 1660 bounce power meter=0.6 combo=3
event 1790 bounce power meter=0.6 combo=3
event 1920 bounce power meter=0.8 combo=3
event 2065 bounce power meter=0.6 combo=3
event 2090 checkpoint 1
event 2195 bounce power meter=0.85 combo=3
event 2356 bounce power meter=0.85 combo=3
event 2511 bounce power meter=0.84 combo=3
event 2665 bounce power meter=1 combo=3
event 2830 bounce power meter=0.6 combo=3
event 2899 checkpoint 2
event 2960 bounce power meter=1 combo=3
event 3116 bounce power meter=1 combo=3
event 3263 bounce power meter=1 combo=3
event 3421 bounce power meter=1 combo=3
event 3590 bounce power meter=1 combo=3
event 3742 bounce power meter=1 combo=3
event 3816 checkpoint 3
event 3912 bounce power meter=0.79 combo=3
event 4078 bounce power meter=0.79 combo=3
event 4240 bounce power meter=0.89 combo=3
event 4407 bounce power meter=0.89 combo=3
event 4566 bounce power meter=0.9 combo=3
event 4726 bounce power meter=0.6 combo=3
event 4738 checkpoint 4
event 4856 bounce power meter=1 combo=3
event 5021 bounce power meter=1 combo=3
event 5209 bounce power meter=1 combo=3
event 5286 bounce power meter=0.79 combo=3
event 5410 bounce power meter=0.69 combo=3
event 5481 checkpoint 5
event 5559 bounce power meter=0.97 combo=3
event 5707 bounce power meter=0.57 combo=3
event 5731 stomp
event 5739 slam
event 5739 bounce power meter=0.09 combo=3
event 5811 plant
event 6386 bounce power meter=0.97
event 6555 bounce power meter=1 combo=1
event 6680 finish
pose rider position 0:-54,3,0 1:-54,3,0 10:-53.67,2.97,0.37 21:-53.26,2.94,0.67 32:-52.85,2.91,0.8 43:-52.44,2.88,0.76 54:-52.03,2.85,0.55
pose rider position 64:-51.66,2.82,0.22 69:-51.48,2.8,0 78:-51.15,2.78,0.37 89:-50.74,2.75,0.67 100:-50.33,2.71,0.8 111:-49.93,2.68,0.76
pose rider position 122:-49.52,2.65,0.55 132:-49.15,2.62,0.22 137:-48.96,2.61,0 146:-48.64,2.58,0.37 157:-48.23,2.55,0.67
pose rider position 168:-47.82,2.52,0.8 179:-47.42,2.48,0.76 190:-47.01,2.45,0.55 200:-46.64,2.42,0.22 205:-46.46,2.41,0
pose rider position 214:-46.13,2.38,0.37 225:-45.73,2.35,0.67 236:-45.32,2.32,0.8 247:-44.92,2.29,0.76 258:-44.51,2.25,0.55
pose rider position 268:-44.15,2.22,0.22 273:-43.97,2.21,0 282:-43.64,2.18,0.37 293:-43.24,2.15,0.67 304:-42.84,2.12,0.8
pose rider position 315:-42.44,2.09,0.76 326:-42.04,2.05,0.55 336:-41.67,2.02,0.22 341:-41.48,2,0 350:-40.98,2,0.75 361:-40.45,2,1.51
pose rider position 372:-39.93,2,2.1 383:-39.41,2,2.52 393:-38.94,2,2.76 403:-38.46,2,2.86 414:-37.95,2,2.81 425:-37.43,2,2.59
pose rider position 435:-36.96,2,2.24 445:-36.49,2,1.76 456:-35.97,2,1.07 467:-35.46,2,0.21 477:-35,2,-0.72 478:-34.95,2.01,-0.72
pose rider position 488:-34.38,2.3,0.11 499:-33.79,2.59,0.86 509:-33.25,2.86,1.4 520:-32.66,3.16,1.83 531:-32.07,3.45,2.09
pose rider position 541:-31.53,3.72,2.18 551:-31,3.99,2.14 562:-30.41,4.29,1.93 573:-29.82,4.58,1.55 584:-29.24,4.88,1 594:-28.71,5.14,0.36
pose rider position 605:-28.12,5.44,-0.51 607:-28.02,5.49,-0.69 608:-27.96,5.51,-0.72 618:-27.42,5.27,0.11 629:-26.83,5.01,0.86
pose rider position 639:-26.29,4.77,1.4 650:-25.7,4.52,1.83 661:-25.11,4.26,2.09 671:-24.57,4.02,2.18 681:-24.03,3.79,2.14
pose rider position 692:-23.44,3.54,1.93 703:-22.85,3.28,1.55 714:-22.26,3.03,1 724:-21.72,2.8,0.36 735:-21.13,2.55,-0.51
pose rider position 737:-21.02,2.51,-0.69 738:-20.97,2.48,-0.72 748:-20.48,2.17,0.11 759:-19.98,1.83,0.86 769:-19.51,1.53,1.4
pose rider position 780:-19.01,1.19,1.83 791:-18.5,0.86,2.09 801:-18.04,0.55,2.18 811:-17.58,0.25,2.14 822:-17.07,-0.09,1.93
pose rider position 833:-16.57,-0.43,1.55 844:-16.07,-0.77,1 854:-15.61,-1.08,0.36 865:-15.11,-1.42,-0.51 867:-15.02,-1.48,-0.69
pose rider position 868:-14.98,-1.51,-0.72 878:-14.43,-1.31,0.11 889:-13.84,-1.09,0.86 899:-13.3,-0.89,1.4 910:-12.71,-0.68,1.83
pose rider position 921:-12.12,-0.46,2.09 931:-11.58,-0.27,2.18 941:-11.04,-0.08,2.14 952:-10.45,0.14,1.93 963:-9.86,0.35,1.55
pose rider position 974:-9.27,0.56,1 984:-8.73,0.75,0.36 995:-8.14,0.96,-0.51 997:-8.03,0.99,-0.69 998:-7.98,1.01,-0.72
pose rider position 1008:-7.43,0.85,0.17 1018:-6.9,0.69,0.93 1028:-6.37,0.54,1.55 1039:-5.78,0.37,2.07 1050:-5.19,0.2,2.42
pose rider position 1061:-4.61,0.03,2.6 1071:-4.08,-0.13,2.62 1081:-3.54,-0.28,2.5 1090:-3.07,-0.42,2.28 1101:-2.48,-0.58,1.85
pose rider position 1111:-1.95,-0.73,1.31 1121:-1.42,-0.88,0.64 1129:-1,-1,0 1138:-0.29,-1.08,0.81 1149:0.41,-1.16,1.64
pose rider position 1159:1.01,-1.23,2.25 1169:1.62,-1.3,2.72 1179:2.22,-1.37,3.05 1189:2.82,-1.44,3.25 1200:3.49,-1.52,3.3
pose rider position 1210:4.09,-1.59,3.2 1219:4.63,-1.65,2.99 1228:5.17,-1.72,2.68 1239:5.83,-1.79,2.13 1249:6.43,-1.87,1.49
pose rider position 1258:6.97,-1.93,0.8 1267:7.51,-2,0 1276:8.19,-2.09,0.75 1286:8.78,-2.17,1.44 1295:9.24,-2.24,1.95 1305:9.74,-2.31,2.39
pose rider position 1316:10.29,-2.39,2.7 1326:10.79,-2.46,2.84 1336:11.29,-2.53,2.85 1347:11.83,-2.61,2.69 1357:12.33,-2.68,2.4
pose rider position 1368:12.88,-2.76,1.92 1378:13.37,-2.83,1.34 1389:13.91,-2.91,0.54 1399:14.41,-2.98,-0.33 1401:14.5,-2.99,-0.52
pose rider position 1409:15.12,-2.91,0.15 1420:15.79,-2.82,0.92 1431:16.42,-2.74,1.53 1441:16.99,-2.66,1.93 1452:17.62,-2.58,2.22
pose rider position 1462:18.19,-2.5,2.33 1472:18.76,-2.43,2.3 1482:19.33,-2.35,2.14 1492:19.89,-2.28,1.84 1502:20.46,-2.2,1.39
pose rider position 1511:20.97,-2.14,0.88 1521:21.53,-2.06,0.17 1529:21.98,-2.01,-0.49 1530:22.04,-2,-0.52 1540:22.45,-2.31,0.31
pose rider position 1551:22.91,-2.65,1.06 1561:23.32,-2.95,1.6 1572:23.78,-3.28,2.03 1583:24.23,-3.62,2.29 1593:24.64,-3.92,2.38
pose rider position 1603:25.06,-4.22,2.34 1614:25.51,-4.56,2.13 1625:25.97,-4.89,1.75 1636:26.42,-5.22,1.2 1646:26.84,-5.52,0.56
pose rider position 1657:27.29,-5.85,-0.31 1659:27.37,-5.91,-0.49 1660:27.41,-5.94,-0.52 1670:27.44,-6.48,0.31 1681:27.5,-7.07,1.06
pose rider position 1691:27.55,-7.61,1.6 1702:27.61,-8.22,2.03 1713:27.66,-8.82,2.29 1723:27.7,-9.36,2.38 1733:27.74,-9.9,2.34
pose rider position 1744:27.79,-10.49,2.13 1755:27.84,-11.09,1.75 1766:27.89,-11.68,1.2 1776:27.94,-12.22,0.56 1787:27.99,-12.81,-0.31
pose rider position 1789:28,-12.92,-0.49 1790:28,-12.98,-0.52 1800:28.47,-13.56,0.31 1811:28.87,-14.09,1.06 1821:29.2,-14.55,1.6
pose rider position 1832:29.57,-15.05,2.03 1843:29.94,-15.55,2.29 1853:30.27,-16,2.38 1863:30.61,-16.45,2.34 1874:30.97,-16.94,2.13
pose rider position 1885:31.34,-17.44,1.75 1896:31.71,-17.93,1.2 1906:32.04,-18.38,0.56 1917:32.41,-18.87,-0.31 1919:32.47,-18.96,-0.49
pose rider position 1920:32.51,-19,-0.52 1931:32.93,-19.5,0.54 1942:33.36,-19.99,1.43 1953:33.78,-20.49,2.15 1963:34.16,-20.94,2.66
pose rider position 1973:34.54,-21.39,3.03 1983:34.92,-21.84,3.26 1993:35.3,-22.29,3.36 2003:35.68,-22.74,3.31 2013:36.06,-23.18,3.13
pose rider position 2024:36.48,-23.68,2.77 2035:36.89,-24.17,2.24 2046:37.31,-24.66,1.54 2056:37.68,-25.11,0.76 2064:37.98,-25.48,0.03
pose rider position 2065:38.02,-25.52,0 2075:38.65,-25.93,0.83 2085:39.2,-26.3,1.52 2095:39.75,-26.66,2.07 2105:40.3,-27.02,2.49
pose rider position 2116:40.9,-27.42,2.78 2126:41.44,-27.78,2.9 2136:41.99,-28.14,2.88 2145:42.48,-28.47,2.75 2156:43.08,-28.87,2.43
pose rider position 2166:43.63,-29.23,1.99 2176:44.17,-29.59,1.42 2186:44.71,-29.95,0.71 2194:45.14,-30.24,0.04 2195:45.2,-30.27,0
pose rider position 2205:45.97,-30.59,1.01 2215:46.59,-30.84,1.88 2225:47.06,-31.03,2.6 2234:47.39,-31.17,3.14 2244:47.75,-31.31,3.6
pose rider position 2254:48.11,-31.46,3.93 2265:48.51,-31.63,4.13 2276:48.9,-31.79,4.16 2287:49.3,-31.95,4.02 2297:49.66,-32.1,3.75
pose rider position 2308:50.05,-32.26,3.29 2319:50.44,-32.43,2.66 2329:50.8,-32.58,1.94 2339:51.15,-32.73,1.09 2350:51.54,-32.9,-0.01
pose rider position 2355:51.71,-32.97,-0.57 2356:51.74,-32.99,-0.62 2367:51.78,-33.78,0.48 2378:51.81,-34.56,1.41 2389:51.85,-35.34,2.17
pose rider position 2399:51.88,-36.05,2.72 2410:51.91,-36.83,3.16 2420:51.94,-37.54,3.42 2431:51.97,-38.32,3.54 2442:52,-39.1,3.49
pose rider position 2452:52.02,-39.81,3.3 2462:52.05,-40.52,2.97 2472:52.07,-41.22,2.51 2482:52.09,-41.93,1.9 2493:52.1,-42.7,1.08
pose rider position 2504:52.11,-43.48,0.08 2511:52.12,-43.96,-0.62 2522:52.91,-44.13,0.47 2532:53.61,-44.28,1.31 2542:54.3,-44.43,2.02
pose rider position 2552:55,-44.58,2.59 2562:55.7,-44.73,3.02 2573:56.46,-44.89,3.33 2583:57.16,-45.05,3.47 2594:57.92,-45.22,3.46
pose rider position 2605:58.69,-45.39,3.28 2616:59.45,-45.56,2.94 2627:60.21,-45.74,2.42 2637:60.9,-45.9,1.81 2647:61.59,-46.07,1.06
pose rider position 2657:62.28,-46.24,0.17 2665:62.82,-46.37,-0.62 2674:63.69,-46.56,0.38 2683:64.44,-46.7,1.27 2692:65.06,-46.79,2.05
pose rider position 2701:65.55,-46.85,2.72 2711:66.02,-46.91,3.33 2722:66.53,-46.98,3.84 2733:67.04,-47.05,4.18 2743:67.5,-47.11,4.34
pose rider position 2753:67.96,-47.18,4.37 2764:68.46,-47.25,4.24 2775:68.97,-47.32,3.94 2786:69.47,-47.4,3.47 2796:69.93,-47.47,2.9
pose rider position 2807:70.43,-47.55,2.11 2817:70.89,-47.63,1.25 2828:71.39,-47.71,0.14 2829:71.44,-47.72,0.03 2830:71.48,-47.73,0
pose rider position 2840:72.02,-48.06,0.83 2850:72.56,-48.39,1.52 2860:73.09,-48.71,2.07 2870:73.63,-49.04,2.49 2881:74.21,-49.4,2.78
pose rider position 2891:74.75,-49.72,2.9 2901:75.28,-50.05,2.88 2910:75.76,-50.34,2.75 2921:76.35,-50.7,2.43 2931:76.89,-51.03,1.99
pose rider position 2941:77.42,-51.35,1.42 2951:77.96,-51.67,0.71 2959:78.39,-51.93,0.04 2960:78.44,-51.96,0 2968:79.14,-52.05,0.9
pose rider position 2977:79.81,-52.13,1.8 2987:80.39,-52.21,2.68 2998:80.92,-52.28,3.48 3009:81.44,-52.34,4.11 3019:81.92,-52.4,4.54
pose rider position 3030:82.44,-52.47,4.85 3040:82.92,-52.53,4.99 3051:83.44,-52.6,4.98 3062:83.96,-52.66,4.8 3072:84.44,-52.72,4.49
pose rider position 3082:84.91,-52.79,4.04 3092:85.38,-52.85,3.46 3102:85.85,-52.91,2.73 3112:86.32,-52.97,1.87 3116:86.51,-53,1.5
pose rider position 3126:86.97,-52.98,2.61 3136:87.41,-52.95,3.58 3146:87.85,-52.92,4.41 3155:88.25,-52.9,5.04 3165:88.69,-52.87,5.61
pose rider position 3175:89.13,-52.84,6.04 3186:89.61,-52.8,6.35 3196:90.05,-52.77,6.49 3207:90.54,-52.73,6.48 3218:91.02,-52.7,6.3
pose rider position 3228:91.45,-52.67,5.99 3238:91.89,-52.63,5.54 3248:92.33,-52.6,4.96 3258:92.76,-52.58,4.23 3263:92.97,-52.56,3.82
pose rider position 3271:92.97,-52.59,4.91 3282:92.97,-52.62,6.24 3293:92.97,-52.64,7.4 3303:92.97,-52.66,8.31 3312:92.97,-52.68,9.01
pose rider position 3322:92.97,-52.71,9.66 3324:92.97,-52.73,9.76 3334:92.98,-52.94,9.94 3344:92.98,-53.01,9.98 3355:92.98,-53.04,9.86
pose rider position 3366:92.99,-53.07,9.57 3377:92.99,-53.09,9.12 3387:92.99,-53.12,8.56 3398:92.99,-53.14,7.78 3409:93,-53.16,6.84
pose rider position 3420:93,-53.18,5.73 3421:93,-53.18,5.7 3429:93,-53.23,6.7 3438:93,-53.22,7.71 3449:93,-53.19,8.79 3460:93,-53.15,9.7
pose rider position 3471:93,-53.12,10.44 3481:93,-53.09,10.97 3492:93,-53.07,11.39 3502:93,-53.05,11.63 3513:93,-53.03,11.73
pose rider position 3524:93,-53.01,11.66 3534:93,-53,11.45 3543:93.01,-52.99,11.15 3554:93.01,-52.98,10.62 3565:93.01,-52.97,9.93
pose rider position 3575:93,-52.95,9.15 3585:93,-52.94,8.23 3589:93,-52.93,7.83 3590:93,-52.93,7.81 3598:93.3,-52.84,8.82
pose rider position 3609:93.7,-52.72,10.04 3620:94.09,-52.6,11.09 3630:94.45,-52.49,11.9 3640:94.81,-52.39,12.57 3650:95.17,-52.29,13.11
pose rider position 3661:95.57,-52.19,13.53 3671:95.93,-52.1,13.77 3681:96.3,-52.01,13.88 3692:96.7,-51.91,13.83 3702:97.06,-51.83,13.64
pose rider position 3712:97.43,-51.75,13.31 3722:97.79,-51.66,12.84 3732:98.15,-51.58,12.24 3742:98.51,-51.5,11.5 3752:98.64,-50.93,12.61
pose rider position 3762:98.79,-50.37,13.58 3772:98.93,-49.81,14.41 3781:99.06,-49.3,15.04 3791:99.2,-48.74,15.61 3801:99.35,-48.18,16.04
pose rider position 3812:99.51,-47.57,16.35 3822:99.65,-47.01,16.49 3833:99.81,-46.39,16.48 3844:99.98,-45.78,16.3 3854:100.12,-45.22,15.99
pose rider position 3864:100.27,-44.66,15.54 3874:100.42,-44.1,14.96 3884:100.57,-43.55,14.23 3894:100.72,-42.99,13.37 3904:100.87,-42.43,12.37
pose rider position 3911:100.98,-42.04,11.58 3912:101,-41.99,11.5 3921:100.87,-41.52,12.37 3931:100.72,-41.01,13.21 3941:100.57,-40.49,13.91
pose rider position 3952:100.41,-39.93,14.52 3962:100.26,-39.42,14.92 3972:100.11,-38.91,15.19 3982:99.96,-38.4,15.32 3993:99.8,-37.84,15.3
pose rider position 4003:99.65,-37.32,15.14 4014:99.49,-36.76,14.8 4025:99.32,-36.2,14.29 4035:99.17,-35.69,13.68 4045:99.02,-35.18,12.93
pose rider position 4055:98.86,-34.67,12.05 4065:98.71,-34.16,11.02 4075:98.55,-33.65,9.86 4078:98.5,-33.5,9.5 4087:98.79,-32.96,10.37
pose rider position 4097:99.1,-32.37,11.21 4107:99.41,-31.79,11.91 4118:99.75,-31.14,12.52 4128:100.06,-30.55,12.92 4138:100.37,-29.96,13.19
pose rider position 4148:100.68,-29.37,13.32 4159:101.02,-28.73,13.3 4169:101.33,-28.14,13.14 4180:101.67,-27.49,12.8 4191:102.01,-26.85,12.29
pose rider position 4201:102.31,-26.26,11.68 4211:102.62,-25.68,10.93 4221:102.93,-25.1,10.05 4231:103.23,-24.51,9.02 4240:103.5,-23.99,8
pose rider position 4251:103.24,-23.32,9.13 4262:102.97,-22.66,10.08 4273:102.71,-21.99,10.87 4284:102.45,-21.33,11.49 4295:102.18,-20.67,11.94
pose rider position 4306:101.92,-20.01,12.22 4317:101.65,-19.35,12.34 4328:101.39,-18.69,12.28 4338:101.15,-18.09,12.09
pose rider position 4348:100.91,-17.49,11.75 4357:100.69,-16.96,11.34 4367:100.45,-16.36,10.74 4377:100.21,-15.76,10 4387:99.97,-15.16,9.13
pose rider position 4398:99.71,-14.51,8.01 4406:99.52,-14.04,7.08 4407:99.5,-13.98,7 4417:99.73,-13.17,8.03 4427:99.89,-12.51,8.92
pose rider position 4438:100.06,-11.85,9.74 4449:100.23,-11.21,10.39 4460:100.4,-10.59,10.87 4470:100.56,-10.03,11.16 4480:100.7,-9.48,11.31
pose rider position 4490:100.84,-8.94,11.33 4500:100.97,-8.42,11.2 4510:101.1,-7.9,10.94 4521:101.25,-7.34,10.49 4531:101.38,-6.84,9.93
pose rider position 4541:101.52,-6.33,9.24 4551:101.66,-5.82,8.41 4562:101.8,-5.26,7.33 4565:101.84,-5.11,7.01 4566:101.86,-5.06,7
pose rider position 4576:101.79,-4.53,8.04 4587:101.76,-3.93,9.02 4598:101.72,-3.35,9.83 4609:101.69,-2.76,10.47 4619:101.66,-2.24,10.91
pose rider position 4630:101.63,-1.67,11.23 4640:101.61,-1.17,11.38 4651:101.59,-0.63,11.38 4662:101.57,-0.1,11.21 4672:101.57,0.37,10.91
pose rider position 4682:101.58,0.83,10.47 4692:101.59,1.27,9.9 4702:101.6,1.72,9.18 4712:101.61,2.16,8.33 4722:101.62,2.6,7.34
pose rider position 4725:101.62,2.73,7.01 4726:101.62,2.77,7 4734:101.62,3.39,7.68 4743:101.6,3.96,8.33 4753:101.56,4.45,8.92
pose rider position 4763:101.51,4.9,9.38 4774:101.45,5.39,9.72 4785:101.39,5.88,9.89 4796:101.34,6.36,9.89 4806:101.28,6.81,9.75
pose rider position 4817:101.23,7.29,9.43 4827:101.17,7.73,8.99 4837:101.11,8.18,8.42 4847:101.05,8.62,7.71 4855:101,8.97,7.04
pose rider position 4856:101,9.02,7 4866:100.94,9.42,8.11 4876:100.91,9.78,9.08 4886:100.88,10.14,9.91 4895:100.85,10.46,10.54
pose rider position 4905:100.82,10.83,11.11 4915:100.79,11.19,11.54 4926:100.76,11.58,11.85 4936:100.73,11.95,11.99 4947:100.7,12.34,11.98
pose rider position 4958:100.67,12.74,11.8 4968:100.65,13.1,11.49 4978:100.62,13.46,11.04 4988:100.59,13.82,10.46 4998:100.57,14.18,9.73
pose rider position 5008:100.54,14.53,8.87 5018:100.52,14.89,7.87 5021:100.51,14.99,7.57 5026:100.55,14.98,8.31 5037:100.59,14.98,9.77
pose rider position 5048:100.62,14.98,11.06 5058:100.66,14.98,12.09 5069:100.7,14.98,13.06 5080:100.74,14.99,13.86 5090:100.78,14.99,14.44
pose rider position 5100:100.83,14.99,14.89 5111:100.89,14.99,15.22 5122:100.95,14.99,15.38 5133:101.01,14.99,15.37 5143:101.08,15,15.22
pose rider position 5154:101.15,15,14.89 5164:101.22,15,14.44 5174:101.28,15,13.86 5184:101.35,15,13.14 5194:101.41,15,12.28
pose rider position 5205:101.47,15,11.17 5208:101.49,15,10.84 5209:101.5,15,10.85 5213:101.87,15.17,11.38 5224:102.87,15.63,12.66
pose rider position 5235:103.85,16.09,13.77 5245:104.71,16.51,14.63 5255:105.56,16.93,15.36 5266:106.48,17.38,16 5277:107.4,17.83,16.47
pose rider position 5286:108.15,18.17,16.72 5296:109.12,17.67,17.51 5306:110.13,17.26,18.17 5317:111.28,16.93,18.73 5328:112.46,16.72,19.12
pose rider position 5338:113.55,16.63,19.33 5349:114.75,16.66,19.4 5359:115.83,16.79,19.32 5370:117.01,17.05,19.07 5381:118.15,17.43,18.65
pose rider position 5391:119.15,17.88,18.12 5401:120.1,18.42,17.46 5409:120.84,18.89,16.83 5410:120.93,18.95,16.83 5420:121.94,19.15,17.84
pose rider position 5431:122.97,19.31,18.79 5442:124.01,19.46,19.57 5453:125.04,19.6,20.18 5463:125.98,19.73,20.59 5473:126.92,19.86,20.86
pose rider position 5483:127.86,19.98,20.99 5493:128.8,20.1,20.99 5504:129.84,20.24,20.82 5514:130.77,20.43,20.52 5524:131.67,20.73,20.08
pose rider position 5534:132.54,21.12,19.51 5544:133.36,21.61,18.79 5554:134.13,22.18,17.94 5558:134.42,22.43,17.56 5559:134.5,22.5,17.5
pose rider position 5569:135.27,22.87,18.59 5579:135.91,23.15,19.54 5590:136.44,23.38,20.42 5600:136.77,23.49,21.08 5611:137,23.53,21.64
pose rider position 5621:137.17,23.52,22 5631:137.34,23.51,22.23 5642:137.54,23.49,22.32 5653:137.74,23.48,22.24 5664:137.95,23.46,21.99
pose rider position 5674:138.14,23.44,21.62 5685:138.35,23.42,21.05 5695:138.55,23.41,20.38 5704:138.75,23.4,19.67 5706:138.8,23.4,19.5
pose rider position 5707:138.82,23.4,19.45 5716:138.21,23.31,20.32 5727:137.47,23.31,21.21 5730:137.27,23.33,21.43 5738:137.27,23.3,19.96
pose rider position 5739:137.27,23.3,19.89 5748:137.55,22.69,20.33 5758:137.81,22.17,20.67 5768:138.05,21.76,20.88 5778:138.29,21.35,20.95
pose rider position 5788:138.53,20.95,20.88 5799:138.78,20.49,20.64 5809:139,20.06,20.28 5810:139.02,20.01,20.23 5812:139.04,19.96,20.24
pose rider position 5883:139.04,19.77,21.62 5951:139.04,19.74,22.95 6021:139.04,19.88,24.33 6091:139.04,20.19,25.68 6160:139.04,20.66,26.97
pose rider position 6227:139.04,21.26,28.16 6297:139.04,22.03,29.32 6374:139.04,23.05,30.48 6385:139.04,23.21,30.64 6393:139.47,23.46,31.78
pose rider position 6404:140.09,23.7,33.19 6414:140.65,23.84,34.32 6424:141.19,23.89,35.31 6434:141.69,23.87,36.17 6445:142.18,23.75,36.95
pose rider position 6456:142.58,23.55,37.56 6466:142.87,23.3,37.97 6477:143.15,23.01,38.26 6487:143.38,22.75,38.38 6498:143.63,22.44,38.35
pose rider position 6509:143.86,22.13,38.15 6519:144.06,21.85,37.82 6529:144.24,21.55,37.36 6540:144.42,21.23,36.69 6551:144.58,20.89,35.85
pose rider position 6554:144.62,20.8,35.59 6555:144.64,20.77,35.59 6562:145.22,20.67,36.53 6573:146.14,20.58,37.84 6584:147.05,20.54,38.98
pose rider position 6595:147.96,20.57,39.96 6606:148.85,20.66,40.76 6616:149.67,20.65,41.35 6627:150.59,20.52,41.84 6637:151.42,20.29,42.13
pose rider position 6647:152.23,19.96,42.29 6651:152.54,19.81,42.29 6661:153.3,19.46,42.05 6671:154.07,19.21,41.68 6680:154.67,19.04,41.22
pose rider meter 0:0 283:0 340:0.59 341:0 419:0 477:0.6 478:0 549:0 607:0.6 608:0 679:0 737:0.6 738:0 809:0 867:0.6 868:0
pose rider meter 930:0 997:0.7 998:0 1062:0 1128:0.69 1129:0 1209:0 1266:0.59 1267:0 1343:0 1400:0.59 1401:0 1471:0 1529:0.6
pose rider meter 1530:0 1601:0 1659:0.6 1660:0 1731:0 1789:0.6 1790:0 1842:0 1919:0.8 1920:0 2006:0 2064:0.6 2065:0 2112:0
pose rider meter 2194:0.85 2195:0 2273:0 2355:0.85 2356:0 2429:0 2510:0.84 2511:0 2561:0 2658:1 2664:1 2665:0 2771:0
pose rider meter 2829:0.6 2830:0 2855:0 2952:1 2959:1 2960:0 3012:0 3109:1 3115:1 3116:0 3160:0 3257:1 3262:1 3263:0
pose rider meter 3324:0 3420:1 3421:0 3485:0 3582:1 3589:1 3590:0 3638:0 3735:1 3741:1 3742:0 3835:0 3911:0.79 3912:0
pose rider meter 4001:0 4077:0.79 4078:0 4154:0 4239:0.89 4240:0 4321:0 4406:0.89 4407:0 4479:0 4565:0.9 4566:0 4667:0
pose rider meter 4725:0.6 4726:0 4751:0 4848:1 4855:1 4856:0 4917:0 5014:1 5020:1 5021:0 5104:0 5201:1 5208:1 5209:0
pose rider meter 5285:0.79 5286:0 5343:0 5409:0.69 5410:0 5465:0 5558:0.97 5559:0 5651:0 5706:0.57 5707:0 5729:0 5738:0.09
pose rider meter 5739:0 6292:0 6385:0.97 6386:0 6483:1 6554:1 6555:0 6652:1
pose rider standing 0:0 5810:0 5811:1 6385:1 6386:0
pose mover:0 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1 477:0,0,-0.1 483:0,0,-0.32 488:0,0,-0.39 495:0,0,-0.33
pose mover:0 offset 509:0,0,-0.02 518:0,0,0.04 541:0,0,-0.16 557:0,0,-0.12 577:0,0,-0.07 609:0,0,-0.11 6680:0,0,-0.1
pose mover:1 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1 607:0,0,-0.1 614:0,0,-0.3 620:0,0,-0.34 629:0,0,-0.21
pose mover:1 offset 642:0,0,0 653:0,0,-0.01 671:0,0,-0.15 707:0,0,-0.08 742:0,0,-0.1
pose mover:2 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1 737:0,0,-0.1 744:0,0,-0.3 750:0,0,-0.34 759:0,0,-0.21
pose mover:2 offset 772:0,0,0 783:0,0,-0.01 801:0,0,-0.15 837:0,0,-0.08 872:0,0,-0.1
pose mover:3 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1
pose mover:4 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1 867:0,0,-0.1 874:0,0,-0.3 880:0,0,-0.34 889:0,0,-0.21
pose mover:4 offset 902:0,0,0 913:0,0,-0.01 931:0,0,-0.15 967:0,0,-0.08 1002:0,0,-0.1
pose mover:5 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1 997:0,0,-0.1 1004:0,0,-0.3 1010:0,0,-0.34 1019:0,0,-0.21
pose mover:5 offset 1032:0,0,0 1043:0,0,-0.01 1061:0,0,-0.15 1097:0,0,-0.08 1132:0,0,-0.1
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0 5333:0,0,-0.01 5384:0,0,-0.01 5409:0,0,-0.01 5430:0.01,0,0.06 5449:0,0,0.02 5465:-0.01,0,-0.07
pose mover:16 offset 5495:0,0,-0.01 5514:0.01,0,0.07 5542:-0.01,0,-0.05 5577:0,0,0 5596:0.01,0,0.04 5631:-0.01,0,-0.05 5673:0.01,0,0.03
pose mover:16 offset 5709:-0.01,0,-0.04 5753:0,0,0.02 5789:-0.01,0,-0.04 5831:0,0,0.02 5864:0,0,-0.03 5911:0,0,0.01 5948:0,0,-0.03
pose mover:16 offset 5986:0,0,0.01 6023:0,0,-0.03 6061:0,0,0.01 6101:0,0,-0.02 6143:0,0,0 6182:0,0,-0.02 6218:0,0,0 6258:0,0,-0.02
pose mover:16 offset 6294:0,0,0 6339:0,0,-0.01 6378:0,0,-0.01 6418:0,0,-0.01 6454:0,0,-0.01 6494:0,0,-0.01 6531:0,0,-0.01
pose mover:16 offset 6571:0,0,-0.01 6607:0,0,-0.01 6648:0,0,-0.01
pose mover:17 offset 0:0,0,0 24:0,0,-0.03 74:0,0,-0.03 127:0,0,-0.03 5286:0,0,-0.03 5313:0,0,-0.04 5355:0,0,-0.02 5403:0,0,-0.03
pose mover:17 offset 5415:0.01,0,0.03 5428:0.03,0,0.18 5438:0.02,0,0.16 5460:-0.02,0,-0.13 5478:-0.02,0,-0.13 5495:0,0,-0.02
pose mover:17 offset 5510:0.02,0,0.14 5521:0.01,0,0.09 5537:-0.01,0,-0.09 5559:-0.01,0,-0.09 5576:0,0,0 5591:0.02,0,0.1 5604:0.01,0,0.03
pose mover:17 offset 5621:-0.01,0,-0.1 5637:-0.01,0,-0.1 5670:0.01,0,0.08 5701:-0.01,0,-0.09 5727:0,0,-0.04 5747:0.01,0,0.06
pose mover:17 offset 5765:0,0,-0.03 5785:-0.01,0,-0.09 5810:0,0,0 5826:0.01,0,0.05 5857:-0.01,0,-0.08 5884:0,0,-0.02 5903:0.01,0,0.04
pose mover:17 offset 5936:-0.01,0,-0.08 5967:0,0,0.01 5984:0.01,0,0.02 6012:-0.01,0,-0.07 6042:0,0,0 6062:0,0,0.01 6090:-0.01,0,-0.07
pose mover:17 offset 6132:0.01,0,0.02 6167:-0.01,0,-0.07 6210:0,0,0.01 6245:-0.01,0,-0.06 6285:0,0,0.01 6323:-0.01,0,-0.06
pose mover:17 offset 6362:0,0,0 6398:-0.01,0,-0.06 6439:0,0,0 6476:-0.01,0,-0.05 6515:0,0,0 6554:0,0,-0.05 6593:0,0,-0.01
pose mover:17 offset 6630:0,0,-0.05 6670:0,0,-0.01 6680:0,0,-0.03
pose mover:18 offset 0:0,0,0 29:0,0,-0.05 85:0,0,-0.05 5319:0,0,-0.05 5366:0,0,-0.04 5397:0,0,-0.04 5413:0.01,0,-0.01 5426:0.03,0,0.18
pose mover:18 offset 5436:0.03,0,0.17 5454:-0.01,0,-0.09 5484:-0.02,0,-0.09 5511:0.02,0,0.07 5527:0.01,0,0.02 5549:-0.02,0,-0.12
pose mover:18 offset 5572:0,0,-0.03 5591:0.02,0,0.07 5610:0,0,-0.04 5628:-0.02,0,-0.1 5656:0.01,0,-0.01 5672:0.01,0,0.04
pose mover:18 offset 5705:-0.01,0,-0.09 5727:0,0,-0.04 5747:0.01,0,0.03 5785:-0.01,0,-0.09 5828:0.01,0,0.02 5860:-0.01,0,-0.08
pose mover:18 offset 5892:0.01,0,0 5910:0.01,0,0 5938:-0.01,0,-0.08 5980:0.01,0,0 6016:-0.01,0,-0.07 6059:0.01,0,0 6092:-0.01,0,-0.07
pose mover:18 offset 6133:0,0,0 6171:-0.01,0,-0.07 6211:0,0,-0.01 6247:-0.01,0,-0.06 6288:0,0,-0.01 6324:-0.01,0,-0.06 6365:0,0,-0.02
pose mover:18 offset 6403:0,0,-0.06 6443:0,0,-0.02 6478:0,0,-0.06 6518:0,0,-0.02 6556:0,0,-0.05 6599:0,0,-0.03 6636:0,0,-0.05
pose mover:18 offset 6674:0,0,-0.03 6680:0,0,-0.04
pose mover:19 offset 0:0,0,0 36:0,0,-0.06 64:0,0,-0.03 92:0,0,-0.05 142:0,0,-0.05 192:0,0,-0.05 243:0,0,-0.05 293:0,0,-0.05
pose mover:19 offset 339:0,0,-0.05 5312:0,0,-0.04 5343:0,0,-0.04 5364:0,0,-0.04 5409:0,0,-0.04 5424:0.02,0,0.04 5456:-0.01,0,-0.05
pose mover:19 offset 5482:-0.02,0,0.01 5507:0.01,0,-0.05 5537:-0.01,0,-0.01 5562:-0.01,0,-0.04 5597:0.01,0,-0.03 5653:0,0,-0.04
pose mover:19 offset 5727:0,0,-0.04 5772:0,0,-0.04 5810:0,0,-0.04 5848:0,0,-0.04 5886:0,0,-0.04 5926:0,0,-0.04 5964:0,0,-0.04
pose mover:19 offset 6002:0,0,-0.04 6043:0,0,-0.04 6081:0,0,-0.04 6120:0,0,-0.04 6157:0,0,-0.04 6197:0,0,-0.04 6240:0,0,-0.04
pose mover:19 offset 6275:0,0,-0.04 6319:0,0,-0.04 6350:0,0,-0.04 6392:0,0,-0.04
pose mover:20 offset 0:0,0,0 30:0,0,-0.05 5317:0,0,-0.03 5341:0,0,-0.05 5409:0,0,-0.04 5424:0.02,0,-0.11 5439:0.02,0,-0.11
pose mover:20 offset 5460:-0.01,0,0.03 5475:-0.02,0,0.13 5487:-0.01,0,0.04 5502:0.01,0,-0.12 5531:0.01,0,-0.04 5551:-0.02,0,0.07
pose mover:20 offset 5571:0,0,-0.04 5596:0.01,0,-0.1 5615:0,0,-0.01 5633:-0.02,0,0.06 5664:0.01,0,-0.1 5692:0,0,-0.02 5712:-0.01,0,0.03
pose mover:20 offset 5744:0.01,0,-0.09 5773:-0.01,0,-0.01 5790:-0.01,0,0.02 5822:0.01,0,-0.09 5864:-0.01,0,0.02 5900:0.01,0,-0.08
pose mover:20 offset 5944:-0.01,0,0.01 5977:0.01,0,-0.08 6019:-0.01,0,0 6055:0.01,0,-0.07 6096:-0.01,0,0 6132:0.01,0,-0.07
pose mover:20 offset 6172:0,0,-0.01 6208:0.01,0,-0.07 6250:0,0,-0.01 6285:0.01,0,-0.06 6326:0,0,-0.02 6366:0.01,0,-0.06 6402:0,0,-0.02
pose mover:20 offset 6440:0.01,0,-0.06 6480:0,0,-0.02 6517:0,0,-0.05 6561:0,0,-0.03 6598:0,0,-0.05 6637:0,0,-0.03 6674:0,0,-0.05
pose mover:20 offset 6680:0,0,-0.04
pose mover:21 offset 0:0,0,0 24:0,0,-0.03 49:0,0,-0.03 72:0,0,-0.03 125:0,0,-0.03 5289:0,0,-0.03 5331:0,0,-0.03 5362:0,0,-0.03
pose mover:21 offset 5401:0,0,-0.03 5409:0,0,-0.04 5413:0.03,0,-0.15 5421:0.03,0,-0.16 5450:0.01,0,-0.06 5467:-0.02,0,0.15
pose mover:21 offset 5478:-0.02,0,0.13 5499:0.01,0,-0.09 5527:0.01,0,-0.09 5549:-0.02,0,0.11 5559:-0.02,0,0.09 5579:0.02,0,-0.1
pose mover:21 offset 5595:0.02,0,-0.1 5616:0,0,0.01 5631:-0.01,0,0.08 5646:0,0,0 5662:0.01,0,-0.09 5677:0.01,0,-0.09 5709:-0.01,0,0.07
pose mover:21 offset 5740:0.01,0,-0.09 5765:0,0,-0.04 5785:-0.01,0,0.05 5806:0,0,-0.04 5825:0.01,0,-0.08 5849:0,0,0 5867:-0.01,0,0.04
pose mover:21 offset 5896:0.01,0,-0.08 5924:0,0,-0.01 5944:-0.01,0,0.03 5973:0.01,0,-0.07 5998:0,0,-0.02 6019:-0.01,0,0.02
pose mover:21 offset 6052:0.01,0,-0.07 6096:0,0,0.02 6129:0.01,0,-0.07 6171:0,0,0.01 6206:0.01,0,-0.06 6248:0,0,0.01 6284:0.01,0,-0.06
pose mover:21 offset 6323:0,0,0 6361:0.01,0,-0.06 6401:0,0,0 6437:0.01,0,-0.05 6477:0,0,0 6515:0.01,0,-0.05 6554:0,0,-0.01
pose mover:21 offset 6593:0.01,0,-0.05 6631:0,0,-0.01 6667:0.01,0,-0.05 6680:0,0,-0.02
pose mover:22 offset 0:0,0,0 5328:0,0,0 5363:0,0,-0.01 5402:0,0,-0.01 5410:0.01,0,-0.04 5416:0.02,0,-0.09 5446:0.01,0,-0.04
pose mover:22 offset 5470:-0.01,0,0.08 5505:0.01,0,-0.04 5528:0.01,0,-0.04 5555:-0.01,0,0.06 5584:0.01,0,-0.05 5635:-0.01,0,0.04
pose mover:22 offset 5668:0.01,0,-0.04 5680:0.01,0,-0.04 5712:-0.01,0,0.03 5748:0.01,0,-0.04 5793:0,0,0.02 5826:0.01,0,-0.03
pose mover:22 offset 5869:0,0,0.02 5903:0,0,-0.03 5948:0,0,0.01 5986:0,0,-0.03 6024:0,0,0.01 6060:0,0,-0.03 6099:0,0,0.01
pose mover:22 offset 6139:0,0,-0.02 6180:0,0,0 6220:0,0,-0.02 6256:0,0,0 6297:0,0,-0.01 6340:0,0,-0.01 6380:0,0,-0.01 6416:0,0,-0.01
pose mover:22 offset 6456:0,0,-0.01 6492:0,0,-0.01 6533:0,0,-0.01 6569:0,0,-0.01 6609:0,0,-0.01 6644:0,0,-0.01
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose rider stomping 0:0 5730:0 5731:1 5738:1 5739:0
pose mover:0 turn 0:1,0,0,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0
pose mover:3 turn 0:1,0,0,0
pose mover:4 turn 0:1,0,0,0
pose mover:5 turn 0:1,0,0,0
pose mover:6 turn 0:1,0,0,0 1400:1,0,0,0 1453:1,0,0,0
pose mover:7 turn 0:1,0,0,0 1530:1,0,0,0 1585:1,0,0,0
pose mover:8 turn 0:1,0,0,0 1659:1,0,0,0 1670:1,-0.0054,-0.0078,0 1683:0.9999,-0.0059,-0.0085,0 1717:1,0.0012,0.0017,0
pose mover:8 turn 1739:1,0.0012,0.0017,0 1789:1,-0.0003,-0.0004,0 6680:1,0.0001,0.0002,0
pose mover:9 turn 0:1,0,0,0 1789:1,0,0,0 1805:1,-0.0046,0,0 1858:1,0.0012,0,0 1954:1,0.0001,0,0
pose mover:10 turn 0:1,0,0,0 1919:1,0,0,0 1946:1,-0.0016,-0.001,0 2004:1,0.0003,0.0002,0 6680:1,-0.0001,-0.0001,0
pose mover:11 turn 0:1,0,0,0 101:0.9961,0,0,0.088 202:0.9845,0,0,0.1754 306:0.9646,0,0,0.2639 413:0.9358,0,0,0.3527 520:0.8988,0,0,0.4384
pose mover:11 turn 629:0.8531,0,0,0.5218 743:0.7971,0,0,0.6039 862:0.7302,0,0,0.6833 982:0.6547,0,0,0.7559 1097:0.5757,0,0,0.8176
pose mover:11 turn 1207:0.4947,0,0,0.8691 1315:0.4107,0,0,0.9118 1423:0.3231,0,0,0.9464 1529:0.2343,0,0,0.9722 1633:0.1452,0,0,0.9894
pose mover:11 turn 1735:0.0567,0,0,0.9984 1838:-0.0332,0,0,0.9995 1940:-0.1219,0,0,0.9925 2042:-0.2096,0,0,0.9778 2146:-0.2974,0,0,0.9548
pose mover:11 turn 2253:-0.3851,0,0,0.9229 2360:-0.4695,0,0,0.8829 2467:-0.5498,0,0,0.8353 2579:-0.6286,0,0,0.7777 2697:-0.7053,0,0,0.709
pose mover:11 turn 2817:-0.7755,0,0,0.6314 2931:-0.8344,0,0,0.5512 3043:-0.8842,0,0,0.4672 3151:-0.9242,0,0,0.3819 3256:-0.9553,0,0,0.2957
pose mover:11 turn 3359:-0.978,0,0,0.2088 3463:-0.9929,0,0,0.1193 3566:-0.9996,0,0,0.0297 3669:-0.9982,0,0,-0.0602 3772:-0.9888,0,0,-0.1495
pose mover:11 turn 3875:-0.9713,0,0,-0.2377 3978:-0.9461,0,0,-0.3239 4085:-0.9118,0,0,-0.4107 4193:-0.8691,0,0,-0.4947
pose mover:11 turn 4304:-0.8171,0,0,-0.5764 4418:-0.7559,0,0,-0.6547 4540:-0.682,0,0,-0.7314 4658:-0.6032,0,0,-0.7976 4772:-0.521,0,0,-0.8536
pose mover:11 turn 4882:-0.4368,0,0,-0.8996 4990:-0.3502,0,0,-0.9367 5095:-0.263,0,0,-0.9648 5199:-0.1745,0,0,-0.9847 5301:-0.0863,0,0,-0.9963
pose mover:11 turn 5404:0.0035,0,0,-1 5506:0.0924,0,0,-0.9957 5608:0.1805,0,0,-0.9836 5712:0.2689,0,0,-0.9632 5818:0.3567,0,0,-0.9342
pose mover:11 turn 5925:0.4423,0,0,-0.8969 6035:0.5262,0,0,-0.8504 6150:0.6088,0,0,-0.7934 6269:0.6877,0,0,-0.726 6388:0.7593,0,0,-0.6508
pose mover:11 turn 6503:0.8207,0,0,-0.5714 6615:0.8725,0,0,-0.4886 6680:0.8988,0,0,-0.4384
pose mover:12 turn 0:1,0,0,0 95:0.996,-0.0897,0,0 190:0.9839,-0.1787,0,0 286:0.9637,-0.2671,0,0 383:0.9352,-0.3542,0,0
pose mover:12 turn 482:0.898,-0.4401,0,0 583:0.8519,-0.5237,0,0 686:0.797,-0.604,0,0 794:0.7313,-0.6821,0,0 904:0.6565,-0.7543,0,0
pose mover:12 turn 1009:0.5785,-0.8157,0,0 1112:0.4965,-0.8681,0,0 1212:0.4123,-0.911,0,0 1309:0.3271,-0.945,0,0 1406:0.2392,-0.971,0,0
pose mover:12 turn 1501:0.1512,-0.9885,0,0 1596:0.0619,-0.9981,0,0 1690:-0.0269,-0.9996,0,0 1783:-0.1146,-0.9934,0,0 1877:-0.2023,-0.9793,0,0
pose mover:12 turn 1971:-0.2884,-0.9575,0,0 2068:-0.3749,-0.9271,0,0 2167:-0.4599,-0.888,0,0 2270:-0.544,-0.8391,0,0 2375:-0.6245,-0.781,0,0
pose mover:12 turn 2483:-0.7009,-0.7133,0,0 2593:-0.7711,-0.6367,0,0 2697:-0.8299,-0.5579,0,0 2799:-0.8798,-0.4754,0,0
pose mover:12 turn 2900:-0.9211,-0.3894,0,0 2997:-0.9529,-0.3034,0,0 3093:-0.9764,-0.2158,0,0 3186:-0.9916,-0.1292,0,0
pose mover:12 turn 3280:-0.9992,-0.0407,0,0 3375:-0.9988,0.0491,0,0 3470:-0.9904,0.1385,0,0 3565:-0.974,0.2267,0,0 3662:-0.9491,0.315,0,0
pose mover:12 turn 3759:-0.9163,0.4005,0,0 3859:-0.8744,0.4853,0,0 3962:-0.8231,0.568,0,0 4070:-0.7609,0.6489,0,0 4181:-0.6887,0.725,0,0
pose mover:12 turn 4288:-0.612,0.7909,0,0 4392:-0.5314,0.8471,0,0 4492:-0.4491,0.8935,0,0 4591:-0.3636,0.9316,0,0 4690:-0.2749,0.9615,0,0
pose mover:12 turn 4786:-0.1867,0.9824,0,0 4880:-0.0987,0.9951,0,0 4973:-0.011,0.9999,0,0 5065:0.0759,0.9971,0,0 5158:0.1632,0.9866,0,0
pose mover:12 turn 5253:0.251,0.968,0,0 5348:0.3368,0.9416,0,0 5447:0.4233,0.906,0,0 5548:0.5078,0.8615,0,0 5652:0.5899,0.8075,0,0
pose mover:12 turn 5759:0.6684,0.7438,0,0 5871:0.7433,0.669,0,0 5977:0.8065,0.5913,0,0 6079:0.8597,0.5109,0,0 6181:0.9049,0.4257,0,0
pose mover:12 turn 6280:0.9407,0.3393,0,0 6377:0.9678,0.2517,0,0 6472:0.9865,0.1639,0,0 6568:0.9973,0.0738,0,0 6664:0.9999,-0.0169,0,0
pose mover:12 turn 6680:0.9995,-0.032,0,0
pose mover:13 turn 0:1,0,0,0 30:0.9962,0,0,0.0872 60:0.9848,0,0,0.1736 91:0.9652,0,0,0.2616 122:0.9377,0,0,0.3475 153:0.9026,0,0,0.4305
pose mover:13 turn 186:0.8572,0,0,0.515 219:0.8039,0,0,0.5948 254:0.7392,0,0,0.6734 289:0.667,0,0,0.7451 323:0.5901,0,0,0.8073
pose mover:13 turn 356:0.51,0,0,0.8601 388:0.4279,0,0,0.9038 419:0.3448,0,0,0.9387 450:0.2588,0,0,0.9659 480:0.1736,0,0,0.9848
pose mover:13 turn 510:0.0872,0,0,0.9962 540:0,0,0,1 570:-0.0872,0,0,0.9962 600:-0.1736,0,0,0.9848 631:-0.2616,0,0,0.9652
pose mover:13 turn 662:-0.3475,0,0,0.9377 693:-0.4305,0,0,0.9026 726:-0.515,0,0,0.8572 759:-0.5948,0,0,0.8039 794:-0.6734,0,0,0.7392
pose mover:13 turn 829:-0.7451,0,0,0.667 863:-0.8073,0,0,0.5901 896:-0.8601,0,0,0.51 928:-0.9038,0,0,0.4279 959:-0.9387,0,0,0.3448
pose mover:13 turn 990:-0.9659,0,0,0.2588 1020:-0.9848,0,0,0.1736 1050:-0.9962,0,0,0.0872 1080:-1,0,0,0 1110:-0.9962,0,0,-0.0872
pose mover:13 turn 1140:-0.9848,0,0,-0.1736 1171:-0.9652,0,0,-0.2616 1202:-0.9377,0,0,-0.3475 1233:-0.9026,0,0,-0.4305
pose mover:13 turn 1266:-0.8572,0,0,-0.515 1299:-0.8039,0,0,-0.5948 1334:-0.7392,0,0,-0.6734 1369:-0.667,0,0,-0.7451 1403:-0.5901,0,0,-0.8073
pose mover:13 turn 1436:-0.51,0,0,-0.8601 1468:-0.4279,0,0,-0.9038 1499:-0.3448,0,0,-0.9387 1530:-0.2588,0,0,-0.9659 1560:-0.1736,0,0,-0.9848
pose mover:13 turn 1590:-0.0872,0,0,-0.9962 1620:0,0,0,-1 1650:0.0872,0,0,-0.9962 1680:0.1736,0,0,-0.9848 1711:0.2616,0,0,-0.9652
pose mover:13 turn 1742:0.3475,0,0,-0.9377 1773:0.4305,0,0,-0.9026 1806:0.515,0,0,-0.8572 1839:0.5948,0,0,-0.8039 1874:0.6734,0,0,-0.7392
pose mover:13 turn 1909:0.7451,0,0,-0.667 1943:0.8073,0,0,-0.5901 1976:0.8601,0,0,-0.51 2008:0.9038,0,0,-0.4279 2039:0.9387,0,0,-0.3448
pose mover:13 turn 2070:0.9659,0,0,-0.2588 2100:0.9848,0,0,-0.1736 2130:0.9962,0,0,-0.0872 2160:1,0,0,0 2190:0.9962,0,0,0.0872
pose mover:13 turn 2220:0.9848,0,0,0.1736 2251:0.9652,0,0,0.2616 2282:0.9377,0,0,0.3475 2313:0.9026,0,0,0.4305 2346:0.8572,0,0,0.515
pose mover:13 turn 2379:0.8039,0,0,0.5948 2414:0.7392,0,0,0.6734 2449:0.667,0,0,0.7451 2483:0.5901,0,0,0.8073 2516:0.51,0,0,0.8601
pose mover:13 turn 2548:0.4279,0,0,0.9038 2579:0.3448,0,0,0.9387 2610:0.2588,0,0,0.9659 2640:0.1736,0,0,0.9848 2670:0.0872,0,0,0.9962
pose mover:13 turn 2700:0,0,0,1 2730:-0.0872,0,0,0.9962 2760:-0.1736,0,0,0.9848 2791:-0.2616,0,0,0.9652 2822:-0.3475,0,0,0.9377
pose mover:13 turn 2853:-0.4305,0,0,0.9026 2886:-0.515,0,0,0.8572 2919:-0.5948,0,0,0.8039 2954:-0.6734,0,0,0.7392 2989:-0.7451,0,0,0.667
pose mover:13 turn 3023:-0.8073,0,0,0.5901 3056:-0.8601,0,0,0.51 3088:-0.9038,0,0,0.4279 3119:-0.9387,0,0,0.3448 3150:-0.9659,0,0,0.2588
pose mover:13 turn 3180:-0.9848,0,0,0.1736 3210:-0.9962,0,0,0.0872 3240:-1,0,0,0 3270:-0.9962,0,0,-0.0872 3300:-0.9848,0,0,-0.1736
pose mover:13 turn 3331:-0.9652,0,0,-0.2616 3362:-0.9377,0,0,-0.3475 3393:-0.9026,0,0,-0.4305 3426:-0.8572,0,0,-0.515 3459:-0.8039,0,0,-0.5948
pose mover:13 turn 3494:-0.7392,0,0,-0.6734 3529:-0.667,0,0,-0.7451 3563:-0.5901,0,0,-0.8073 3596:-0.51,0,0,-0.8601 3628:-0.4279,0,0,-0.9038
pose mover:13 turn 3659:-0.3448,0,0,-0.9387 3690:-0.2588,0,0,-0.9659 3720:-0.1736,0,0,-0.9848 3750:-0.0872,0,0,-0.9962
pose mover:13 turn 3780:0,0,0,-1 3810:0.0872,0,0,-0.9962 3840:0.1736,0,0,-0.9848 3871:0.2616,0,0,-0.9652 3902:0.3475,0,0,-0.9377
pose mover:13 turn 3933:0.4305,0,0,-0.9026 3966:0.515,0,0,-0.8572 3999:0.5948,0,0,-0.8039 4034:0.6734,0,0,-0.7392 4069:0.7451,0,0,-0.667
pose mover:13 turn 4103:0.8073,0,0,-0.5901 4136:0.8601,0,0,-0.51 4168:0.9038,0,0,-0.4279 4199:0.9387,0,0,-0.3448 4230:0.9659,0,0,-0.2588
pose mover:13 turn 4260:0.9848,0,0,-0.1736 4290:0.9962,0,0,-0.0872 4320:1,0,0,0 4350:0.9962,0,0,0.0872 4380:0.9848,0,0,0.1736
pose mover:13 turn 4411:0.9652,0,0,0.2616 4442:0.9377,0,0,0.3475 4473:0.9026,0,0,0.4305 4506:0.8572,0,0,0.515 4539:0.8039,0,0,0.5948
pose mover:13 turn 4574:0.7392,0,0,0.6734 4609:0.667,0,0,0.7451 4643:0.5901,0,0,0.8073 4676:0.51,0,0,0.8601 4708:0.4279,0,0,0.9038
pose mover:13 turn 4739:0.3448,0,0,0.9387 4770:0.2588,0,0,0.9659 4800:0.1736,0,0,0.9848 4830:0.0872,0,0,0.9962 4860:0,0,0,1
pose mover:13 turn 4890:-0.0872,0,0,0.9962 4920:-0.1736,0,0,0.9848 4951:-0.2616,0,0,0.9652 4982:-0.3475,0,0,0.9377 5013:-0.4305,0,0,0.9026
pose mover:13 turn 5046:-0.515,0,0,0.8572 5079:-0.5948,0,0,0.8039 5114:-0.6734,0,0,0.7392 5149:-0.7451,0,0,0.667 5183:-0.8073,0,0,0.5901
pose mover:13 turn 5216:-0.8601,0,0,0.51 5248:-0.9038,0,0,0.4279 5279:-0.9387,0,0,0.3448 5310:-0.9659,0,0,0.2588 5340:-0.9848,0,0,0.1736
pose mover:13 turn 5370:-0.9962,0,0,0.0872 5400:-1,0,0,0 5430:-0.9962,0,0,-0.0872 5460:-0.9848,0,0,-0.1736 5491:-0.9652,0,0,-0.2616
pose mover:13 turn 5522:-0.9377,0,0,-0.3475 5553:-0.9026,0,0,-0.4305 5586:-0.8572,0,0,-0.515 5619:-0.8039,0,0,-0.5948 5654:-0.7392,0,0,-0.6734
pose mover:13 turn 5689:-0.667,0,0,-0.7451 5723:-0.5901,0,0,-0.8073 5756:-0.51,0,0,-0.8601 5788:-0.4279,0,0,-0.9038 5819:-0.3448,0,0,-0.9387
pose mover:13 turn 5850:-0.2588,0,0,-0.9659 5880:-0.1736,0,0,-0.9848 5910:-0.0872,0,0,-0.9962 5940:0,0,0,-1 5970:0.0872,0,0,-0.9962
pose mover:13 turn 6000:0.1736,0,0,-0.9848 6031:0.2616,0,0,-0.9652 6062:0.3475,0,0,-0.9377 6093:0.4305,0,0,-0.9026 6126:0.515,0,0,-0.8572
pose mover:13 turn 6159:0.5948,0,0,-0.8039 6194:0.6734,0,0,-0.7392 6229:0.7451,0,0,-0.667 6263:0.8073,0,0,-0.5901 6296:0.8601,0,0,-0.51
pose mover:13 turn 6328:0.9038,0,0,-0.4279 6359:0.9387,0,0,-0.3448 6390:0.9659,0,0,-0.2588 6420:0.9848,0,0,-0.1736 6450:0.9962,0,0,-0.0872
pose mover:13 turn 6480:1,0,0,0 6510:0.9962,0,0,0.0872 6540:0.9848,0,0,0.1736 6571:0.9652,0,0,0.2616 6602:0.9377,0,0,0.3475
pose mover:13 turn 6633:0.9026,0,0,0.4305 6666:0.8572,0,0,0.515 6680:0.8355,0,0,0.5495
pose mover:14 turn 0:1,0,0,0 30:0.9962,0,0,-0.0872 60:0.9848,0,0,-0.1736 91:0.9652,0,0,-0.2616 122:0.9377,0,0,-0.3475 153:0.9026,0,0,-0.4305
pose mover:14 turn 186:0.8572,0,0,-0.515 219:0.8039,0,0,-0.5948 254:0.7392,0,0,-0.6734 289:0.667,0,0,-0.7451 323:0.5901,0,0,-0.8073
pose mover:14 turn 356:0.51,0,0,-0.8601 388:0.4279,0,0,-0.9038 419:0.3448,0,0,-0.9387 450:0.2588,0,0,-0.9659 480:0.1736,0,0,-0.9848
pose mover:14 turn 510:0.0872,0,0,-0.9962 540:0,0,0,-1 570:-0.0872,0,0,-0.9962 600:-0.1736,0,0,-0.9848 631:-0.2616,0,0,-0.9652
pose mover:14 turn 662:-0.3475,0,0,-0.9377 693:-0.4305,0,0,-0.9026 726:-0.515,0,0,-0.8572 759:-0.5948,0,0,-0.8039 794:-0.6734,0,0,-0.7392
pose mover:14 turn 829:-0.7451,0,0,-0.667 863:-0.8073,0,0,-0.5901 896:-0.8601,0,0,-0.51 928:-0.9038,0,0,-0.4279 959:-0.9387,0,0,-0.3448
pose mover:14 turn 990:-0.9659,0,0,-0.2588 1020:-0.9848,0,0,-0.1736 1050:-0.9962,0,0,-0.0872 1080:-1,0,0,0 1110:-0.9962,0,0,0.0872
pose mover:14 turn 1140:-0.9848,0,0,0.1736 1171:-0.9652,0,0,0.2616 1202:-0.9377,0,0,0.3475 1233:-0.9026,0,0,0.4305 1266:-0.8572,0,0,0.515
pose mover:14 turn 1299:-0.8039,0,0,0.5948 1334:-0.7392,0,0,0.6734 1369:-0.667,0,0,0.7451 1403:-0.5901,0,0,0.8073 1436:-0.51,0,0,0.8601
pose mover:14 turn 1468:-0.4279,0,0,0.9038 1499:-0.3448,0,0,0.9387 1530:-0.2588,0,0,0.9659 1560:-0.1736,0,0,0.9848 1590:-0.0872,0,0,0.9962
pose mover:14 turn 1620:0,0,0,1 1650:0.0872,0,0,0.9962 1680:0.1736,0,0,0.9848 1711:0.2616,0,0,0.9652 1742:0.3475,0,0,0.9377
pose mover:14 turn 1773:0.4305,0,0,0.9026 1806:0.515,0,0,0.8572 1839:0.5948,0,0,0.8039 1874:0.6734,0,0,0.7392 1909:0.7451,0,0,0.667
pose mover:14 turn 1943:0.8073,0,0,0.5901 1976:0.8601,0,0,0.51 2008:0.9038,0,0,0.4279 2039:0.9387,0,0,0.3448 2070:0.9659,0,0,0.2588
pose mover:14 turn 2100:0.9848,0,0,0.1736 2130:0.9962,0,0,0.0872 2160:1,0,0,0 2190:0.9962,0,0,-0.0872 2220:0.9848,0,0,-0.1736
pose mover:14 turn 2251:0.9652,0,0,-0.2616 2282:0.9377,0,0,-0.3475 2313:0.9026,0,0,-0.4305 2346:0.8572,0,0,-0.515 2379:0.8039,0,0,-0.5948
pose mover:14 turn 2414:0.7392,0,0,-0.6734 2449:0.667,0,0,-0.7451 2483:0.5901,0,0,-0.8073 2516:0.51,0,0,-0.8601 2548:0.4279,0,0,-0.9038
pose mover:14 turn 2579:0.3448,0,0,-0.9387 2610:0.2588,0,0,-0.9659 2640:0.1736,0,0,-0.9848 2670:0.0872,0,0,-0.9962 2700:0,0,0,-1
pose mover:14 turn 2730:-0.0872,0,0,-0.9962 2760:-0.1736,0,0,-0.9848 2791:-0.2616,0,0,-0.9652 2822:-0.3475,0,0,-0.9377
pose mover:14 turn 2853:-0.4305,0,0,-0.9026 2886:-0.515,0,0,-0.8572 2919:-0.5948,0,0,-0.8039 2954:-0.6734,0,0,-0.7392 2989:-0.7451,0,0,-0.667
pose mover:14 turn 3023:-0.8073,0,0,-0.5901 3056:-0.8601,0,0,-0.51 3088:-0.9038,0,0,-0.4279 3119:-0.9387,0,0,-0.3448 3150:-0.9659,0,0,-0.2588
pose mover:14 turn 3180:-0.9848,0,0,-0.1736 3210:-0.9962,0,0,-0.0872 3240:-1,0,0,0 3270:-0.9962,0,0,0.0872 3300:-0.9848,0,0,0.1736
pose mover:14 turn 3331:-0.9652,0,0,0.2616 3362:-0.9377,0,0,0.3475 3393:-0.9026,0,0,0.4305 3426:-0.8572,0,0,0.515 3459:-0.8039,0,0,0.5948
pose mover:14 turn 3494:-0.7392,0,0,0.6734 3529:-0.667,0,0,0.7451 3563:-0.5901,0,0,0.8073 3596:-0.51,0,0,0.8601 3628:-0.4279,0,0,0.9038
pose mover:14 turn 3659:-0.3448,0,0,0.9387 3690:-0.2588,0,0,0.9659 3720:-0.1736,0,0,0.9848 3750:-0.0872,0,0,0.9962 3780:0,0,0,1
pose mover:14 turn 3810:0.0872,0,0,0.9962 3840:0.1736,0,0,0.9848 3871:0.2616,0,0,0.9652 3902:0.3475,0,0,0.9377 3933:0.4305,0,0,0.9026
pose mover:14 turn 3966:0.515,0,0,0.8572 3999:0.5948,0,0,0.8039 4034:0.6734,0,0,0.7392 4069:0.7451,0,0,0.667 4103:0.8073,0,0,0.5901
pose mover:14 turn 4136:0.8601,0,0,0.51 4168:0.9038,0,0,0.4279 4199:0.9387,0,0,0.3448 4230:0.9659,0,0,0.2588 4260:0.9848,0,0,0.1736
pose mover:14 turn 4290:0.9962,0,0,0.0872 4320:1,0,0,0 4350:0.9962,0,0,-0.0872 4380:0.9848,0,0,-0.1736 4411:0.9652,0,0,-0.2616
pose mover:14 turn 4442:0.9377,0,0,-0.3475 4473:0.9026,0,0,-0.4305 4506:0.8572,0,0,-0.515 4539:0.8039,0,0,-0.5948 4574:0.7392,0,0,-0.6734
pose mover:14 turn 4609:0.667,0,0,-0.7451 4643:0.5901,0,0,-0.8073 4676:0.51,0,0,-0.8601 4708:0.4279,0,0,-0.9038 4739:0.3448,0,0,-0.9387
pose mover:14 turn 4770:0.2588,0,0,-0.9659 4800:0.1736,0,0,-0.9848 4830:0.0872,0,0,-0.9962 4860:0,0,0,-1 4890:-0.0872,0,0,-0.9962
pose mover:14 turn 4920:-0.1736,0,0,-0.9848 4951:-0.2616,0,0,-0.9652 4982:-0.3475,0,0,-0.9377 5013:-0.4305,0,0,-0.9026
pose mover:14 turn 5046:-0.515,0,0,-0.8572 5079:-0.5948,0,0,-0.8039 5114:-0.6734,0,0,-0.7392 5149:-0.7451,0,0,-0.667 5183:-0.8073,0,0,-0.5901
pose mover:14 turn 5216:-0.8601,0,0,-0.51 5248:-0.9038,0,0,-0.4279 5279:-0.9387,0,0,-0.3448 5310:-0.9659,0,0,-0.2588 5340:-0.9848,0,0,-0.1736
pose mover:14 turn 5370:-0.9962,0,0,-0.0872 5400:-1,0,0,0 5430:-0.9962,0,0,0.0872 5460:-0.9848,0,0,0.1736 5491:-0.9652,0,0,0.2616
pose mover:14 turn 5522:-0.9377,0,0,0.3475 5553:-0.9026,0,0,0.4305 5586:-0.8572,0,0,0.515 5619:-0.8039,0,0,0.5948 5654:-0.7392,0,0,0.6734
pose mover:14 turn 5689:-0.667,0,0,0.7451 5723:-0.5901,0,0,0.8073 5756:-0.51,0,0,0.8601 5788:-0.4279,0,0,0.9038 5819:-0.3448,0,0,0.9387
pose mover:14 turn 5850:-0.2588,0,0,0.9659 5880:-0.1736,0,0,0.9848 5910:-0.0872,0,0,0.9962 5940:0,0,0,1 5970:0.0872,0,0,0.9962
pose mover:14 turn 6000:0.1736,0,0,0.9848 6031:0.2616,0,0,0.9652 6062:0.3475,0,0,0.9377 6093:0.4305,0,0,0.9026 6126:0.515,0,0,0.8572
pose mover:14 turn 6159:0.5948,0,0,0.8039 6194:0.6734,0,0,0.7392 6229:0.7451,0,0,0.667 6263:0.8073,0,0,0.5901 6296:0.8601,0,0,0.51
pose mover:14 turn 6328:0.9038,0,0,0.4279 6359:0.9387,0,0,0.3448 6390:0.9659,0,0,0.2588 6420:0.9848,0,0,0.1736 6450:0.9962,0,0,0.0872
pose mover:14 turn 6480:1,0,0,0 6510:0.9962,0,0,-0.0872 6540:0.9848,0,0,-0.1736 6571:0.9652,0,0,-0.2616 6602:0.9377,0,0,-0.3475
pose mover:14 turn 6633:0.9026,0,0,-0.4305 6666:0.8572,0,0,-0.515 6680:0.8355,0,0,-0.5495
pose mover:15 turn 0:1,0,0,0 81:0.9961,0,-0.0882,0 162:0.9844,0,-0.1758,0 244:0.9648,0,-0.263,0 328:0.9367,0,-0.3502,0
pose mover:15 turn 413:0.9002,0,-0.4354,0 499:0.8555,0,-0.5178,0 589:0.8006,0,-0.5992,0 683:0.7351,0,-0.678,0 779:0.6602,0,-0.7511,0
pose mover:15 turn 871:0.5816,0,-0.8135,0 961:0.4991,0,-0.8666,0 1048:0.4147,0,-0.91,0 1132:0.3297,0,-0.9441,0 1216:0.2419,0,-0.9703,0
pose mover:15 turn 1299:0.1532,0,-0.9882,0 1380:0.0654,0,-0.9979,0 1463:-0.0251,0,-0.9997,0 1544:-0.1132,0,-0.9936,0 1627:-0.2026,0,-0.9793,0
pose mover:15 turn 1710:-0.2903,0,-0.9569,0 1794:-0.3766,0,-0.9264,0 1880:-0.4617,0,-0.887,0 1968:-0.5446,0,-0.8387,0 2060:-0.6259,0,-0.7799,0
pose mover:15 turn 2155:-0.7032,0,-0.711,0 2249:-0.7723,0,-0.6352,0 2340:-0.8315,0,-0.5556,0 2429:-0.8814,0,-0.4724,0 2515:-0.9218,0,-0.3877,0
pose mover:15 turn 2599:-0.9534,0,-0.3017,0 2682:-0.9768,0,-0.2143,0 2764:-0.992,0,-0.1262,0 2845:-0.9993,0,-0.0382,0 2927:-0.9987,0,0.0512,0
pose mover:15 turn 3010:-0.99,0,0.1413,0 3092:-0.9734,0,0.2292,0 3175:-0.9487,0,0.3163,0 3261:-0.9149,0,0.4037,0 3349:-0.872,0,0.4896,0
pose mover:15 turn 3440:-0.8192,0,0.5736,0 3533:-0.7569,0,0.6536,0 3630:-0.6836,0,0.7299,0 3725:-0.6044,0,0.7967,0 3815:-0.5234,0,0.8521,0
pose mover:15 turn 3902:-0.4403,0,0.8978,0 3986:-0.3563,0,0.9344,0 4070:-0.2693,0,0.963,0 4153:-0.1812,0,0.9835,0 4236:-0.0915,0,0.9958,0
pose mover:15 turn 4317:-0.0033,0,1,0 4399:0.0861,0,0.9963,0 4481:0.1747,0,0.9846,0 4563:0.262,0,0.9651,0 4648:0.3502,0,0.9367,0
pose mover:15 turn 4733:0.4354,0,0.9002,0 4819:0.5178,0,0.8555,0 4909:0.5992,0,0.8006,0 5003:0.678,0,0.7351,0 5099:0.7511,0,0.6602,0
pose mover:15 turn 5191:0.8135,0,0.5816,0 5281:0.8666,0,0.4991,0 5368:0.91,0,0.4147,0 5452:0.9441,0,0.3297,0 5536:0.9703,0,0.2419,0
pose mover:15 turn 5619:0.9882,0,0.1532,0 5700:0.9979,0,0.0654,0 5783:0.9997,0,-0.0251,0 5864:0.9936,0,-0.1132,0 5947:0.9793,0,-0.2026,0
pose mover:15 turn 6030:0.9569,0,-0.2903,0 6114:0.9264,0,-0.3766,0 6200:0.887,0,-0.4617,0 6288:0.8387,0,-0.5446,0 6380:0.7799,0,-0.6259,0
pose mover:15 turn 6475:0.711,0,-0.7032,0 6569:0.6352,0,-0.7723,0 6660:0.5556,0,-0.8315,0 6680:0.5373,0,-0.8434,0
pose mover:16 turn 0:1,0,0,0 12:1,0,0.0052,0 31:1,0,0.0016,0 58:1,0,0.0055,0 82:1,0,0.0019,0 107:1,0,0.0049,0 134:1,0,0.0026,0
pose mover:16 turn 162:1,0,0.0042,0 187:1,0,0.0029,0 219:1,0,0.0035,0 252:1,0,0.0039,0 264:1,0,0.0039,0 291:1,0,0.0035,0
pose mover:16 turn 320:1,0,0.0035,0 348:1,0,0.0035,0 371:1,0,0.0035,0 5285:1,0,0.0035,0 5291:1,0,0.0099,0 5316:1,0,0.0036,0
pose mover:16 turn 5346:1,0,0.0013,0 5367:1,0,0.0045,0 5382:1,0,0.0045,0 5399:1,0,0.0049,0 5410:1,0,0.001,0 5419:0.9999,0,-0.0151,0
pose mover:16 turn 5426:0.9998,0,-0.0201,0 5437:0.9998,0,-0.0217,0 5444:0.9999,0,-0.0165,0 5449:1,0,-0.007,0 5458:0.9999,0,0.017,0
pose mover:16 turn 5462:0.9997,0,0.0226,0 5471:0.9998,0,0.0221,0 5485:0.9999,0,0.0154,0 5493:1,0,0.0069,0 5507:0.9998,0,-0.0213,0
pose mover:16 turn 5512:0.9997,0,-0.0249,0 5517:0.9998,0,-0.0215,0 5523:0.9999,0,-0.01,0 5531:1,0,0.0071,0 5537:0.9999,0,0.0143,0
pose mover:16 turn 5543:0.9999,0,0.0159,0 5557:0.9999,0,0.011,0 5567:0.9999,0,0.0104,0 5574:1,0,0.0029,0 5585:0.9999,0,-0.0126,0
pose mover:16 turn 5592:0.9999,0,-0.016,0 5599:0.9999,0,-0.0123,0 5616:0.9999,0,0.0106,0 5624:0.9999,0,0.0158,0 5636:0.9999,0,0.0155,0
pose mover:16 turn 5646:1,0,0.0084,0 5663:0.9999,0,-0.0104,0 5670:0.9999,0,-0.0125,0 5678:1,0,-0.0075,0 5694:0.9999,0,0.0103,0
pose mover:16 turn 5704:0.9999,0,0.0136,0 5723:1,0,0.0079,0 5744:1,0,-0.0095,0 5751:1,0,-0.0098,0 5760:1,0,-0.0023,0 5773:0.9999,0,0.0108,0
pose mover:16 turn 5785:0.9999,0,0.013,0 5799:1,0,0.0085,0 5818:1,0,-0.0073,0 5826:1,0,-0.0082,0 5836:1,0,-0.0013,0 5850:1,0,0.0095,0
pose mover:16 turn 5862:0.9999,0,0.0112,0 5875:1,0,0.0077,0 5897:1,0,-0.0063,0 5906:1,0,-0.0055,0 5928:1,0,0.0098,0 5942:0.9999,0,0.0106,0
pose mover:16 turn 5956:1,0,0.0045,0 5973:1,0,-0.0053,0 5983:1,0,-0.0038,0 6004:1,0,0.0086,0 6019:1,0,0.0098,0 6034:1,0,0.0035,0
pose mover:16 turn 6049:1,0,-0.0042,0 6059:1,0,-0.0033,0 6081:1,0,0.0086,0 6095:1,0,0.0092,0 6114:1,0,0.0014,0 6127:1,0,-0.0039,0
pose mover:16 turn 6139:1,0,-0.0008,0 6159:1,0,0.0086,0 6172:1,0,0.0087,0 6202:1,0,-0.0027,0 6214:1,0,-0.0008,0 6233:1,0,0.0078,0
pose mover:16 turn 6251:1,0,0.0076,0 6277:1,0,-0.0022,0 6289:1,0,-0.0007,0 6311:1,0,0.0077,0 6324:1,0,0.0077,0 6355:1,0,-0.0017,0
pose mover:16 turn 6369:1,0,0.0011,0 6388:1,0,0.0076,0 6404:1,0,0.0066,0 6429:1,0,-0.0012,0 6445:1,0,0.0015,0 6468:1,0,0.0077,0
pose mover:16 turn 6491:1,0,0.003,0 6510:1,0,-0.0008,0 6526:1,0,0.0034,0 6545:1,0,0.0073,0 6564:1,0,0.0039,0 6585:1,0,-0.0007,0
pose mover:16 turn 6619:1,0,0.0069,0 6639:1,0,0.0039,0 6659:1,0,0,0 6680:1,0,0.0042,0
pose mover:17 turn 0:1,0,0,0 10:1,0,0.0004,0 21:1,0,0.0047,0 50:1,0,0.0015,0 62:1,0,0.0007,0 80:1,0,0.0039,0 112:1,0,0.0013,0
pose mover:17 turn 135:1,0,0.0033,0 167:1,0,0.0019,0 191:1,0,0.0028,0 222:1,0,0.0022,0 251:1,0,0.0019,0 856:1,0,0.0023,0
pose mover:17 turn 5285:1,0,0.0023,0 5289:1,0,-0.0034,0 5294:1,0,-0.0029,0 5303:1,0,0.0042,0 5343:1,0,0.0022,0 5364:1,0,0.0014,0
pose mover:17 turn 5378:1,0,0.0049,0 5397:1,0,0.001,0 5413:1,0,0.0034,0 5417:1,0,0.0014,0 5427:0.9998,0,-0.0196,0 5431:0.9997,0,-0.0225,0
pose mover:17 turn 5436:0.9998,0,-0.0181,0 5442:1,0,-0.0044,0 5447:1,0,0.0075,0 5451:0.9999,0,0.0101,0 5463:1,0,0.0016,0
pose mover:17 turn 5485:1,0,0.0043,0 5500:1,0,-0.0013,0 5515:1,0,0.0003,0 5529:1,0,-0.0028,0 5539:1,0,0.0023,0 5551:1,0,0.0095,0
pose mover:17 turn 5559:1,0,0.0073,0 5570:1,0,0.0003,0 5594:1,0,-0.0028,0 5619:1,0,0.0052,0 5656:1,0,0.0015,0 5672:1,0,-0.0017,0
pose mover:17 turn 5708:1,0,0.0056,0 5728:1,0,0.0016,0 5743:1,0,-0.0015,0 5786:1,0,0.0048,0 5827:1,0,-0.0003,0 5864:1,0,0.0048,0
pose mover:17 turn 5903:1,0,-0.0002,0 5936:1,0,0.0042,0 5983:1,0,0.0004,0 6014:1,0,0.0042,0 6057:1,0,0.0005,0 6090:1,0,0.0039,0
pose mover:17 turn 6135:1,0,0.0008,0 6170:1,0,0.0038,0 6208:1,0,0.001,0 6249:1,0,0.0035,0 6290:1,0,0.0013,0 6324:1,0,0.0034,0
pose mover:17 turn 6362:1,0,0.0013,0 6401:1,0,0.0032,0 6443:1,0,0.0015,0 6477:1,0,0.0032,0 6518:1,0,0.0018,0 6556:1,0,0.0031,0
pose mover:17 turn 6595:1,0,0.0017,0 6631:1,0,0.0028,0 6670:1,0,0.0019,0 6680:1,0,0.0028,0
pose mover:18 turn 0:1,0,0,0 18:1,0,0,0 31:1,0,0.0057,0 50:1,0,-0.0016,0 73:1,0,0.0023,0 86:1,0,0.0033,0 106:1,0,-0.0011,0
pose mover:18 turn 134:1,0,0.003,0 159:1,0,-0.0003,0 186:1,0,0.0025,0 211:1,0,0.0002,0 239:1,0,0.0019,0 267:1,0,0.0007,0
pose mover:18 turn 292:1,0,0.0015,0 326:1,0,0.0014,0 343:1,0,0.0014,0 5290:1,0,0.0013,0 5300:1,0,-0.0052,0 5309:1,0,-0.0003,0
pose mover:18 turn 5317:1,0,0.0028,0 5338:1,0,0.0028,0 5359:1,0,0.0004,0 5377:1,0,0.0013,0 5401:1,0,-0.0002,0 5412:1,0,0.0023,0
pose mover:18 turn 5417:1,0,-0.0012,0 5422:1,0,0.0046,0 5430:0.9998,0,0.0187,0 5435:0.9998,0,0.0217,0 5441:0.9998,0,0.0177,0
pose mover:18 turn 5459:1,0,-0.0083,0 5467:0.9999,0,-0.014,0 5481:0.9999,0,-0.0133,0 5489:1,0,-0.0088,0 5495:1,0,-0.0001,0
pose mover:18 turn 5505:0.9998,0,0.0186,0 5511:0.9998,0,0.0222,0 5517:0.9998,0,0.0183,0 5525:1,0,0.0044,0 5532:1,0,-0.0073,0
pose mover:18 turn 5537:1,0,-0.0099,0 5556:1,0,-0.0029,0 5572:1,0,-0.0028,0 5582:1,0,0.0067,0 5590:0.9999,0,0.0142,0 5597:0.9999,0,0.014,0
pose mover:18 turn 5608:1,0,0.0032,0 5619:1,0,-0.0068,0 5630:1,0,-0.0091,0 5646:1,0,-0.0034,0 5663:0.9999,0,0.0114,0 5672:0.9999,0,0.0119,0
pose mover:18 turn 5693:1,0,-0.0045,0 5706:1,0,-0.0048,0 5727:1,0,-0.0011,0 5745:0.9999,0,0.0102,0 5754:1,0,0.0092,0 5774:1,0,-0.0048,0
pose mover:18 turn 5789:1,0,-0.0052,0 5805:1,0,0.0005,0 5820:1,0,0.0094,0 5830:1,0,0.0076,0 5848:1,0,-0.0031,0 5865:1,0,-0.0038,0
pose mover:18 turn 5883:1,0,0.0012,0 5900:1,0,0.0083,0 5911:1,0,0.0052,0 5928:1,0,-0.0034,0 5946:1,0,-0.0034,0 5975:1,0,0.0076,0
pose mover:18 turn 5987:1,0,0.0043,0 6005:1,0,-0.003,0 6020:1,0,-0.003,0 6041:1,0,0.0038,0 6054:1,0,0.0068,0 6071:1,0,0.0005,0
pose mover:18 turn 6086:1,0,-0.0031,0 6107:1,0,-0.0002,0 6128:1,0,0.0063,0 6143:1,0,0.0024,0 6160:1,0,-0.0027,0 6182:1,0,-0.0002,0
pose mover:18 turn 6205:1,0,0.0057,0 6222:1,0,0.0012,0 6238:1,0,-0.0022,0 6257:1,0,-0.0005,0 6280:1,0,0.0053,0 6300:1,0,0.0004,0
pose mover:18 turn 6321:1,0,-0.002,0 6358:1,0,0.0049,0 6392:1,0,-0.0019,0 6416:1,0,0.0018,0 6435:1,0,0.0044,0 6468:1,0,-0.0016,0
pose mover:18 turn 6498:1,0,0.003,0 6514:1,0,0.0038,0 6544:1,0,-0.0014,0 6571:1,0,0.0025,0 6590:1,0,0.0035,0 6620:1,0,-0.0013,0
pose mover:18 turn 6663:1,0,0.0035,0 6680:1,0,0.0008,0
pose mover:19 turn 0:1,0,0,0 13:1,0,0,0 29:1,0,0,0 48:1,0,0,0 63:1,0,0,0 75:1,0,0,0 95:1,0,0,0 118:1,0,0,0 132:1,0,0,0
pose mover:19 turn 163:1,0,0,0 180:1,0,0,0 194:1,0,0,0 209:1,0,0,0 234:1,0,0,0 265:1,0,0,0 286:1,0,0,0 325:1,0,0,0 342:1,0,0,0
pose mover:19 turn 5289:1,0,0,0 5298:1,0,0.0002,0 5309:1,0,-0.0059,0 5317:1,0,-0.002,0 5326:1,0,0.0029,0 5351:1,0,0.0015,0
pose mover:19 turn 5363:1,0,0.0009,0 5378:1,0,-0.0035,0 5407:1,0,0.0012,0 5409:1,0,0.0013,0 5411:1,0,-0.002,0 5413:1,0,0.0004,0
pose mover:19 turn 5420:0.9997,0,0.0252,0 5424:0.9994,0,0.0339,0 5428:0.9993,0,0.0374,0 5434:0.9994,0,0.0348,0 5440:0.9997,0,0.0255,0
pose mover:19 turn 5451:1,0,-0.0044,0 5456:0.9999,0,-0.0112,0 5468:0.9998,0,-0.0195,0 5476:0.9997,0,-0.0248,0 5482:0.9998,0,-0.0223,0
pose mover:19 turn 5488:0.9999,0,-0.0118,0 5498:0.9999,0,0.0123,0 5503:0.9998,0,0.0186,0 5510:0.9998,0,0.0193,0 5525:0.9999,0,0.011,0
pose mover:19 turn 5534:1,0,-0.0009,0 5544:0.9999,0,-0.017,0 5550:0.9998,0,-0.0209,0 5557:0.9998,0,-0.0177,0 5579:0.9999,0,0.0102,0
pose mover:19 turn 5590:0.9998,0,0.0174,0 5598:0.9999,0,0.016,0 5606:1,0,0.0069,0 5618:0.9999,0,-0.0107,0 5626:0.9999,0,-0.0158,0
pose mover:19 turn 5636:0.9999,0,-0.0139,0 5647:1,0,-0.004,0 5661:0.9999,0,0.0125,0 5669:0.9999,0,0.0154,0 5678:0.9999,0,0.011,0
pose mover:19 turn 5699:0.9999,0,-0.0105,0 5709:0.9999,0,-0.0136,0 5719:1,0,-0.0086,0 5738:0.9999,0,0.0109,0 5747:0.9999,0,0.0129,0
pose mover:19 turn 5758:1,0,0.0072,0 5778:0.9999,0,-0.0106,0 5787:0.9999,0,-0.0123,0 5798:1,0,-0.0057,0 5814:1,0,0.0086,0
pose mover:19 turn 5824:0.9999,0,0.0114,0 5835:1,0,0.0065,0 5854:1,0,-0.0092,0 5864:0.9999,0,-0.0105,0 5877:1,0,-0.0029,0
pose mover:19 turn 5893:1,0,0.0088,0 5904:1,0,0.0095,0 5917:1,0,0.0015,0 5931:1,0,-0.0084,0 5942:1,0,-0.0091,0 5957:1,0,0.0003,0
pose mover:19 turn 5971:1,0,0.0083,0 5982:1,0,0.0078,0 6009:1,0,-0.008,0 6019:1,0,-0.0079,0 6047:1,0,0.0075,0 6059:1,0,0.0069,0
pose mover:19 turn 6084:1,0,-0.007,0 6095:1,0,-0.007,0 6124:1,0,0.0071,0 6136:1,0,0.0059,0 6160:1,0,-0.0062,0 6173:1,0,-0.0058,0
pose mover:19 turn 6200:1,0,0.0064,0 6214:1,0,0.0044,0 6238:1,0,-0.0062,0 6252:1,0,-0.0043,0 6275:1,0,0.0056,0 6289:1,0,0.0045,0
pose mover:19 turn 6313:1,0,-0.0053,0 6328:1,0,-0.0039,0 6351:1,0,0.0052,0 6365:1,0,0.004,0 6391:1,0,-0.0053,0 6406:1,0,-0.0027,0
pose mover:19 turn 6430:1,0,0.005,0 6445:1,0,0.0023,0 6466:1,0,-0.0046,0 6484:1,0,-0.0018,0 6507:1,0,0.0047,0 6523:1,0,0.0013,0
pose mover:19 turn 6544:1,0,-0.0043,0 6562:1,0,-0.0011,0 6581:1,0,0.0043,0 6600:1,0,0.0009,0 6619:1,0,-0.004,0 6638:1,0,-0.0007,0
pose mover:19 turn 6660:1,0,0.004,0 6680:1,0,-0.0007,0
pose mover:20 turn 0:1,0,0,0 18:1,0,0,0 31:1,0,-0.0055,0 51:1,0,0.0017,0 83:1,0,-0.0038,0 106:1,0,0.001,0 135:1,0,-0.003,0
pose mover:20 turn 158:1,0,0.0004,0 186:1,0,-0.0024,0 213:1,0,-0.0001,0 237:1,0,-0.002,0 267:1,0,-0.0008,0 297:1,0,-0.0012,0
pose mover:20 turn 321:1,0,-0.0012,0 349:1,0,-0.0012,0 371:1,0,-0.0012,0 5296:1,0,-0.0012,0 5308:1,0,-0.0006,0 5320:1,0,-0.0047,0
pose mover:20 turn 5349:1,0,0.0026,0 5372:1,0,-0.0038,0 5392:1,0,-0.0014,0 5409:1,0,0.0008,0 5411:0.9999,0,0.0146,0 5413:0.9997,0,0.0228,0
pose mover:20 turn 5416:0.9997,0,0.0251,0 5442:1,0,0.0066,0 5450:1,0,0.0034,0 5457:1,0,-0.0083,0 5463:0.9999,0,-0.0168,0
pose mover:20 turn 5470:0.9998,0,-0.0177,0 5480:0.9999,0,-0.0105,0 5492:1,0,0.0031,0 5501:1,0,0.0044,0 5513:1,0,0.0054,0
pose mover:20 turn 5527:1,0,0.0097,0 5533:1,0,0.0059,0 5547:0.9999,0,-0.0164,0 5553:0.9998,0,-0.0191,0 5560:0.9999,0,-0.0151,0
pose mover:20 turn 5569:1,0,-0.0008,0 5576:1,0,0.0092,0 5583:0.9999,0,0.0111,0 5613:1,0,-0.0018,0 5627:0.9999,0,-0.0111,0
pose mover:20 turn 5636:0.9999,0,-0.0106,0 5655:1,0,0.0036,0 5680:1,0,0.0058,0 5690:1,0,0.0009,0 5704:0.9999,0,-0.0115,0
pose mover:20 turn 5712:0.9999,0,-0.0119,0 5722:1,0,-0.0038,0 5733:1,0,0.0053,0 5747:1,0,0.0056,0 5765:1,0,-0.0001,0 5783:1,0,-0.009,0
pose mover:20 turn 5792:1,0,-0.0079,0 5812:1,0,0.0036,0 5833:1,0,0.004,0 5847:1,0,-0.0024,0 5860:1,0,-0.0091,0 5870:1,0,-0.0069,0
pose mover:20 turn 5889:1,0,0.004,0 5902:1,0,0.004,0 5921:1,0,-0.0015,0 5936:1,0,-0.0076,0 5949:1,0,-0.0046,0 5967:1,0,0.003,0
pose mover:20 turn 5984:1,0,0.003,0 6002:1,0,-0.0037,0 6016:1,0,-0.0072,0 6031:1,0,-0.0014,0 6046:1,0,0.0033,0 6067:1,0,0.0008,0
pose mover:20 turn 6090:1,0,-0.0067,0 6105:1,0,-0.0024,0 6122:1,0,0.0029,0 6144:1,0,0.0003,0 6165:1,0,-0.006,0 6182:1,0,-0.002,0
pose mover:20 turn 6200:1,0,0.0026,0 6224:1,0,-0.001,0 6243:1,0,-0.0056,0 6277:1,0,0.0023,0 6301:1,0,-0.0013,0 6319:1,0,-0.0052,0
pose mover:20 turn 6353:1,0,0.002,0 6377:1,0,-0.0015,0 6396:1,0,-0.0045,0 6430:1,0,0.0017,0 6456:1,0,-0.0022,0 6474:1,0,-0.0043,0
pose mover:20 turn 6503:1,0,0.0013,0 6528:1,0,-0.0012,0 6550:1,0,-0.004,0 6585:1,0,0.0014,0 6626:1,0,-0.0038,0 6657:1,0,0.0011,0
pose mover:20 turn 6680:1,0,-0.0017,0
pose mover:21 turn 0:1,0,0,0 10:1,0,-0.0002,0 20:1,0,-0.0045,0 50:1,0,-0.0014,0 62:1,0,-0.0007,0 78:1,0,-0.0037,0 117:1,0,-0.0017,0
pose mover:21 turn 138:1,0,-0.0032,0 163:1,0,-0.0017,0 190:1,0,-0.0027,0 220:1,0,-0.0024,0 244:1,0,-0.0024,0 269:1,0,-0.0024,0
pose mover:21 turn 298:1,0,-0.0024,0 320:1,0,-0.0024,0 344:1,0,-0.0024,0 376:1,0,-0.0024,0 5294:1,0,-0.0024,0 5313:1,0,0.0004,0
pose mover:21 turn 5327:1,0,-0.0067,0 5343:1,0,0.0001,0 5362:1,0,-0.0031,0 5409:1,0,-0.0017,0 5413:1,0,0.0044,0 5417:1,0,0.004,0
pose mover:21 turn 5430:0.9999,0,-0.0103,0 5437:1,0,-0.0096,0 5450:1,0,-0.0009,0 5466:1,0,-0.0004,0 5480:0.9999,0,0.0105,0
pose mover:21 turn 5486:1,0,0.0079,0 5498:1,0,-0.0086,0 5504:1,0,-0.01,0 5523:1,0,-0.0014,0 5536:1,0,-0.0006,0 5547:1,0,0.0029,0
pose mover:21 turn 5575:1,0,-0.0025,0 5591:1,0,-0.0045,0 5603:1,0,-0.0061,0 5621:1,0,0.0016,0 5640:1,0,0.0014,0 5663:1,0,-0.0061,0
pose mover:21 turn 5680:1,0,-0.0031,0 5703:1,0,0.0002,0 5716:1,0,0.0002,0 5746:1,0,-0.0047,0 5774:1,0,-0.0005,0 5791:1,0,0.001,0
pose mover:21 turn 5816:1,0,-0.0045,0 5843:1,0,-0.0018,0 5864:1,0,-0.0001,0 5902:1,0,-0.0043,0 5942:1,0,0.0001,0 5974:1,0,-0.0043,0
pose mover:21 turn 6019:1,0,-0.0004,0 6054:1,0,-0.004,0 6094:1,0,-0.0007,0 6132:1,0,-0.0039,0 6170:1,0,-0.0008,0 6208:1,0,-0.0036,0
pose mover:21 turn 6248:1,0,-0.0011,0 6286:1,0,-0.0036,0 6324:1,0,-0.0014,0 6364:1,0,-0.0033,0 6401:1,0,-0.0014,0 6442:1,0,-0.0032,0
pose mover:21 turn 6477:1,0,-0.0017,0 6522:1,0,-0.0028,0 6560:1,0,-0.0019,0 6595:1,0,-0.0029,0 6631:1,0,-0.0017,0 6674:1,0,-0.0027,0
pose mover:21 turn 6680:1,0,-0.0023,0
pose mover:22 turn 0:1,0,0,0 12:1,0,-0.0049,0 34:1,0,-0.0017,0 57:1,0,-0.0056,0 82:1,0,-0.0019,0 109:1,0,-0.0048,0 134:1,0,-0.0023,0
pose mover:22 turn 161:1,0,-0.0042,0 190:1,0,-0.0029,0 216:1,0,-0.004,0 243:1,0,-0.0033,0 281:1,0,-0.0033,0 294:1,0,-0.0033,0
pose mover:22 turn 339:1,0,-0.0033,0 367:1,0,-0.0033,0 5285:1,0,-0.0033,0 5302:1,0,-0.0019,0 5318:1,0,-0.0022,0 5328:1,0,-0.0017,0
pose mover:22 turn 5343:1,0,-0.0081,0 5357:1,0,-0.004,0 5377:1,0,-0.0009,0 5400:1,0,-0.0044,0 5409:1,0,-0.0058,0 5411:0.9998,0,-0.0198,0
pose mover:22 turn 5413:0.9996,0,-0.028,0 5415:0.9995,0,-0.0321,0 5419:0.9995,0,-0.0307,0 5431:0.9999,0,-0.0158,0 5438:0.9999,0,-0.0138,0
pose mover:22 turn 5446:0.9999,0,-0.014,0 5450:1,0,-0.0096,0 5457:1,0,0.0059,0 5463:0.9998,0,0.0202,0 5468:0.9997,0,0.0261,0
pose mover:22 turn 5473:0.9997,0,0.0248,0 5480:0.9999,0,0.0146,0 5491:1,0,-0.0037,0 5502:0.9999,0,-0.0124,0 5522:0.9999,0,-0.0169,0
pose mover:22 turn 5528:0.9999,0,-0.0129,0 5548:0.9998,0,0.0174,0 5554:0.9998,0,0.0202,0 5560:0.9999,0,0.0153,0 5575:0.9999,0,-0.0123,0
pose mover:22 turn 5582:0.9998,0,-0.0178,0 5591:0.9999,0,-0.0165,0 5613:1,0,-0.0021,0 5626:0.9999,0,0.0124,0 5633:0.9999,0,0.0135,0
pose mover:22 turn 5641:1,0,0.0067,0 5654:1,0,-0.0088,0 5663:0.9999,0,-0.0133,0 5677:0.9999,0,-0.0133,0 5687:1,0,-0.0073,0
pose mover:22 turn 5702:1,0,0.0099,0 5709:0.9999,0,0.0121,0 5717:1,0,0.0069,0 5733:0.9999,0,-0.0106,0 5744:0.9999,0,-0.0134,0
pose mover:22 turn 5760:1,0,-0.0084,0 5781:1,0,0.0079,0 5790:1,0,0.0078,0 5813:0.9999,0,-0.0103,0 5825:0.9999,0,-0.012,0
pose mover:22 turn 5838:1,0,-0.0075,0 5858:1,0,0.007,0 5867:1,0,0.0066,0 5890:0.9999,0,-0.0103,0 5901:0.9999,0,-0.0115,0
pose mover:22 turn 5916:1,0,-0.0057,0 5934:1,0,0.0055,0 5944:1,0,0.0047,0 5967:1,0,-0.0094,0 5980:0.9999,0,-0.0102,0 5995:1,0,-0.0042,0
pose mover:22 turn 6012:1,0,0.005,0 6023:1,0,0.0027,0 6043:1,0,-0.0091,0 6056:1,0,-0.0094,0 6072:1,0,-0.0036,0 6088:1,0,0.004,0
pose mover:22 turn 6099:1,0,0.0022,0 6119:1,0,-0.0084,0 6134:1,0,-0.0088,0 6154:1,0,-0.0002,0 6167:1,0,0.0034,0 6181:1,0,-0.0015,0
pose mover:22 turn 6198:1,0,-0.0086,0 6214:1,0,-0.0074,0 6240:1,0,0.0024,0 6253:1,0,0.0002,0 6275:1,0,-0.0085,0 6291:1,0,-0.0066,0
pose mover:22 turn 6317:1,0,0.0022,0 6330:1,0,-0.0007,0 6351:1,0,-0.0079,0 6367:1,0,-0.0063,0 6392:1,0,0.0013,0 6408:1,0,-0.0015,0
pose mover:22 turn 6428:1,0,-0.0077,0 6446:1,0,-0.0052,0 6469:1,0,0.0012,0 6487:1,0,-0.003,0 6507:1,0,-0.0073,0 6528:1,0,-0.0034,0
pose mover:22 turn 6547:1,0,0.0007,0 6570:1,0,-0.0052,0 6585:1,0,-0.0073,0 6622:1,0,0.0004,0 6656:1,0,-0.0066,0 6674:1,0,-0.0047,0
pose mover:22 turn 6680:1,0,-0.0029,0
pose mover:23 turn 0:1,0,0,0 101:0.9961,-0.088,0,0 202:0.9845,-0.1754,0,0 306:0.9646,-0.2639,0,0 413:0.9358,-0.3527,0,0
pose mover:23 turn 520:0.8988,-0.4384,0,0 629:0.8531,-0.5218,0,0 743:0.7971,-0.6039,0,0 862:0.7302,-0.6833,0,0 982:0.6547,-0.7559,0,0
pose mover:23 turn 1097:0.5757,-0.8176,0,0 1207:0.4947,-0.8691,0,0 1315:0.4107,-0.9118,0,0 1423:0.3231,-0.9464,0,0 1529:0.2343,-0.9722,0,0
pose mover:23 turn 1633:0.1452,-0.9894,0,0 1735:0.0567,-0.9984,0,0 1838:-0.0332,-0.9995,0,0 1940:-0.1219,-0.9925,0,0 2042:-0.2096,-0.9778,0,0
pose mover:23 turn 2146:-0.2974,-0.9548,0,0 2253:-0.3851,-0.9229,0,0 2360:-0.4695,-0.8829,0,0 2467:-0.5498,-0.8353,0,0
pose mover:23 turn 2579:-0.6286,-0.7777,0,0 2697:-0.7053,-0.709,0,0 2817:-0.7755,-0.6314,0,0 2931:-0.8344,-0.5512,0,0 3043:-0.8842,-0.4672,0,0
pose mover:23 turn 3151:-0.9242,-0.3819,0,0 3256:-0.9553,-0.2957,0,0 3359:-0.978,-0.2088,0,0 3463:-0.9929,-0.1193,0,0 3566:-0.9996,-0.0297,0,0
pose mover:23 turn 3669:-0.9982,0.0602,0,0 3772:-0.9888,0.1495,0,0 3875:-0.9713,0.2377,0,0 3978:-0.9461,0.3239,0,0 4085:-0.9118,0.4107,0,0
pose mover:23 turn 4193:-0.8691,0.4947,0,0 4304:-0.8171,0.5764,0,0 4418:-0.7559,0.6547,0,0 4540:-0.682,0.7314,0,0 4658:-0.6032,0.7976,0,0
pose mover:23 turn 4772:-0.521,0.8536,0,0 4882:-0.4368,0.8996,0,0 4990:-0.3502,0.9367,0,0 5095:-0.263,0.9648,0,0 5199:-0.1745,0.9847,0,0
pose mover:23 turn 5301:-0.0863,0.9963,0,0 5404:0.0035,1,0,0 5506:0.0924,0.9957,0,0 5608:0.1805,0.9836,0,0 5712:0.2689,0.9632,0,0
pose mover:23 turn 5818:0.3567,0.9342,0,0 5925:0.4423,0.8969,0,0 6035:0.5262,0.8504,0,0 6150:0.6088,0.7934,0,0 6269:0.6877,0.726,0,0
pose mover:23 turn 6388:0.7593,0.6508,0,0 6503:0.8207,0.5714,0,0 6615:0.8725,0.4886,0,0 6680:0.8988,0.4384,0,0
pose mover:24 turn 0:1,0,0,0 101:0.9961,0.088,0,0 202:0.9845,0.1754,0,0 306:0.9646,0.2639,0,0 413:0.9358,0.3527,0,0 520:0.8988,0.4384,0,0
pose mover:24 turn 629:0.8531,0.5218,0,0 743:0.7971,0.6039,0,0 862:0.7302,0.6833,0,0 982:0.6547,0.7559,0,0 1097:0.5757,0.8176,0,0
pose mover:24 turn 1207:0.4947,0.8691,0,0 1315:0.4107,0.9118,0,0 1423:0.3231,0.9464,0,0 1529:0.2343,0.9722,0,0 1633:0.1452,0.9894,0,0
pose mover:24 turn 1735:0.0567,0.9984,0,0 1838:-0.0332,0.9995,0,0 1940:-0.1219,0.9925,0,0 2042:-0.2096,0.9778,0,0 2146:-0.2974,0.9548,0,0
pose mover:24 turn 2253:-0.3851,0.9229,0,0 2360:-0.4695,0.8829,0,0 2467:-0.5498,0.8353,0,0 2579:-0.6286,0.7777,0,0 2697:-0.7053,0.709,0,0
pose mover:24 turn 2817:-0.7755,0.6314,0,0 2931:-0.8344,0.5512,0,0 3043:-0.8842,0.4672,0,0 3151:-0.9242,0.3819,0,0 3256:-0.9553,0.2957,0,0
pose mover:24 turn 3359:-0.978,0.2088,0,0 3463:-0.9929,0.1193,0,0 3566:-0.9996,0.0297,0,0 3669:-0.9982,-0.0602,0,0 3772:-0.9888,-0.1495,0,0
pose mover:24 turn 3875:-0.9713,-0.2377,0,0 3978:-0.9461,-0.3239,0,0 4085:-0.9118,-0.4107,0,0 4193:-0.8691,-0.4947,0,0
pose mover:24 turn 4304:-0.8171,-0.5764,0,0 4418:-0.7559,-0.6547,0,0 4540:-0.682,-0.7314,0,0 4658:-0.6032,-0.7976,0,0 4772:-0.521,-0.8536,0,0
pose mover:24 turn 4882:-0.4368,-0.8996,0,0 4990:-0.3502,-0.9367,0,0 5095:-0.263,-0.9648,0,0 5199:-0.1745,-0.9847,0,0 5301:-0.0863,-0.9963,0,0
pose mover:24 turn 5404:0.0035,-1,0,0 5506:0.0924,-0.9957,0,0 5608:0.1805,-0.9836,0,0 5712:0.2689,-0.9632,0,0 5818:0.3567,-0.9342,0,0
pose mover:24 turn 5925:0.4423,-0.8969,0,0 6035:0.5262,-0.8504,0,0 6150:0.6088,-0.7934,0,0 6269:0.6877,-0.726,0,0 6388:0.7593,-0.6508,0,0
pose mover:24 turn 6503:0.8207,-0.5714,0,0 6615:0.8725,-0.4886,0,0 6680:0.8988,-0.4384,0,0
pose mover:11 angle 0:0 6680:668
pose mover:12 angle 0:0 6680:-723.7
pose mover:13 angle 0:0 6680:2226.7
pose mover:14 angle 0:0 6680:-2226.7
pose mover:15 angle 0:0 6680:-835
pose mover:16 angle 0:0 22:0.3 40:0.3 74:0.3 89:0.3 127:0.3 187:0.3 222:0.3 239:0.3 285:0.3 340:0.3 5288:0.9 5359:0.5 5372:0.5
pose mover:16 angle 5401:0.5 5414:-0.7 5430:-2.5 5446:-1.5 5462:2.6 5491:1.1 5511:-2.8 5522:-1.4 5538:1.7 5573:0.5 5592:-1.8
pose mover:16 angle 5627:1.9 5650:0.4 5671:-1.4 5704:1.6 5736:-0.4 5754:-0.9 5781:1.5 5810:-0.1 5829:-0.8 5860:1.3 5905:-0.7
pose mover:16 angle 5939:1.3 5981:-0.5 6017:1.1 6059:-0.4 6095:1.1 6136:-0.3 6172:1 6213:-0.2 6248:0.9 6289:-0.1 6329:0.8
pose mover:16 angle 6366:0 6405:0.7 6444:0.1 6485:0.6 6523:0.3 6566:0.4 6603:0.4 6642:0.4 6678:0.4 6680:0.5
pose mover:17 angle 0:0 53:0.1 112:0.1 5287:-0.1 5299:0.2 5342:0.2 5366:0.2 5391:0.2 5410:0.2 5419:-0.3 5431:-2.6 5443:-0.2
pose mover:17 angle 5452:1.1 5472:0.3 5490:0.3 5537:0.1 5558:0.9 5596:-0.3 5636:0.4 5648:0.4 5690:0.2 5728:0.2 5764:0.2
pose mover:17 angle 5810:0.2 5843:0.2 5886:0.2 5916:0.2 5962:0.2 5996:0.2 6040:0.2 6069:0.2 6116:0.2 6145:0.2 6192:0.2 6222:0.2
pose mover:17 angle 6272:0.2 6296:0.2 6346:0.2 6372:0.2 6425:0.2 6439:0.2 6505:0.2 6524:0.2 6601:0.2 6654:0.2 6672:0.2 6680:0.3
pose mover:18 angle 0:0 19:0 39:0.3 75:0.3 90:0.3 128:0.3 188:0.3 235:0.3 5294:-0.2 5307:-0.2 5392:0 5414:0 5424:1 5436:2.5
pose mover:18 angle 5467:-1.6 5480:-1.6 5497:0.4 5510:2.5 5523:1 5536:-1.1 5579:0.4 5597:1.6 5626:-1 5655:0.5 5673:1.3 5701:-0.6
pose mover:18 angle 5738:0.7 5758:0.8 5785:-0.7 5828:1 5862:-0.5 5909:0.7 5944:-0.4 5984:0.7 6022:-0.3 6061:0.6 6099:-0.2
pose mover:18 angle 6139:0.5 6179:-0.1 6217:0.4 6259:0 6297:0.2 6342:0.2 6373:0.2 6417:0.2 6449:0.2 6494:0.2 6525:0.2 6569:0.2
pose mover:18 angle 6601:0.2 6646:0.2 6677:0.2 6680:0.1
pose mover:19 angle 0:0 5291:0 5316:-0.3 5345:0.1 5364:0.1 5396:0 5413:0.1 5424:3.9 5436:3.7 5456:-1.3 5481:-2.7 5504:2.2
pose mover:19 angle 5530:0.6 5550:-2.4 5574:0.5 5595:2 5627:-1.8 5649:-0.2 5670:1.8 5709:-1.6 5747:1.5 5787:-1.4 5825:1.3
pose mover:19 angle 5864:-1.2 5902:1.1 5941:-1.1 5980:1 6018:-0.9 6057:0.9 6094:-0.8 6133:0.8 6173:-0.7 6210:0.7 6249:-0.6
pose mover:19 angle 6288:0.6 6325:-0.6 6365:0.5 6402:-0.5 6442:0.4 6480:-0.4 6520:0.3 6559:-0.2 6598:0.2 6636:-0.2 6676:0.1
pose mover:19 angle 6680:-0.1
pose mover:20 angle 0:0 18:0 39:-0.3 75:-0.3 90:-0.3 128:-0.3 188:-0.3 235:-0.3 5313:-0.3 5327:-0.3 5360:-0.1 5395:-0.1
pose mover:20 angle 5409:0.1 5413:2.6 5453:-0.1 5467:-2.1 5500:0.5 5533:0.7 5552:-2.2 5568:-0.3 5582:1.3 5635:-1.3 5665:0.6
pose mover:20 angle 5683:0.6 5712:-1.4 5740:0.7 5792:-0.9 5826:0.5 5869:-0.9 5901:0.5 5946:-0.7 5983:0.4 6023:-0.6 6061:0.3
pose mover:20 angle 6100:-0.5 6140:0.1 6179:-0.4 6220:0 6257:-0.3 6300:-0.1 6337:-0.1 6376:-0.1 6415:-0.1 6452:-0.1 6490:-0.1
pose mover:20 angle 6528:-0.1 6567:-0.1 6603:-0.1 6642:-0.1 6678:-0.1 6680:-0.2
pose mover:21 angle 0:0 53:-0.1 112:-0.1 156:-0.1 5305:-0.1 5317:-0.1 5335:-0.4 5362:-0.4 5411:0.2 5421:0 5436:-1.2 5461:-0.1
pose mover:21 angle 5485:1 5503:-1.2 5551:0.3 5609:-0.4 5645:0 5679:-0.4 5736:-0.4 5763:-0.4 5805:-0.3 5840:-0.3 5886:-0.3
pose mover:21 angle 5920:-0.3 5959:-0.3 5994:-0.3 6037:-0.3 6071:-0.3 6114:-0.3 6148:-0.3 6190:-0.3 6224:-0.3 6268:-0.3
pose mover:21 angle 6300:-0.3 6343:-0.3 6377:-0.3 6420:-0.3 6450:-0.3 6499:-0.3 6526:-0.3 6572:-0.3 6592:-0.3 6657:-0.3
pose mover:22 angle 0:0 68:-0.4 94:-0.4 121:-0.4 147:-0.4 174:-0.4 197:-0.4 226:-0.4 249:-0.4 283:-0.4 303:-0.4 352:-0.4
pose mover:22 angle 5287:-0.4 5332:-0.4 5357:-0.5 5401:-0.5 5409:-0.7 5414:-3.5 5427:-2.3 5451:-0.9 5468:3 5483:1.1 5503:-1.5
pose mover:22 angle 5528:-1.5 5553:2.3 5567:0.3 5582:-2 5617:0.3 5634:1.5 5663:-1.5 5679:-1.5 5710:1.4 5741:-1.5 5770:0
pose mover:22 angle 5791:0.8 5823:-1.4 5867:0.8 5898:-1.4 5943:0.6 5979:-1.2 6020:0.5 6054:-1.1 6098:0.3 6132:-1 6174:0.2
pose mover:22 angle 6212:-0.9 6252:0.1 6288:-0.9 6327:0.1 6366:-0.8 6404:0 6444:-0.7 6482:-0.1 6523:-0.5 6563:-0.3 6601:-0.5
pose mover:22 angle 6641:-0.4 6679:-0.4 6680:-0.3
pose mover:23 angle 0:0 6680:-668
pose mover:24 angle 0:0 6680:-668
check all 0 ObgNgG+k%qUE;Da/NSf?NdWxpzhCDQzu?OeY;Nj*-AXgaS;AWEHNfrD;meZZ/gBFRd?hwRiLsrZd%gZw.*RRerSxCpVhFmseuB+&n/HCeNQlG&LEG!zs+PA%
check all 40 IF/RBPsvHMfXLDq$LicOfgATbBHZeIyZ*rLAkIMK!XCAEOQMqn$QJMnXbs-V$qAAM;dIqb;Ei-XRMgUwCDbSc/Y&zHAPgbv/P&.Y+oEep+qsqnIem$p-QXfD
check all 80 Pzs.Foj-QwN$HpfdfRGt/qOimxvE-jWR-qRlfTNiC@&PNV.pxUvQKx&XsggA$+ZcR+jOET!$XhbXLiANplsb-ginUw/c&eHZqWwjv.Wp&;*ujWsswOGxeyol
check all 120 QiWhqSairj-GIgb%Wxda;.AOrj;n?d*EdzbOFc/bv.mrookIU$aCy%-oOZ%MRrLaM!*weZwoZgHj-M+KSlNt%IEKspgzzEe%OCEkKV-@LBedLOnWaV@D&tsu
check all 160 &?OTIcS/DLYssycrF*!$ICHflIk%xPmOBN@K?HVHboPo%.+bpvkgo&N&%?thNi-G;tq-fLzO*TOV-R!$nVPZMYqJn;xxbPW?Skd&Ohqv?P@?isuu!gh-B%;C
check all 200 NuzhwpgItAvwUWwai/T.;x;/dbzqJ.YgZd%;THz%?QGCKKaTTFQ!KHM?RhxBiFmDDlh**&YULAn.VLNmYPnf*ZIcjlfjbTQXpvtMLev$I@KZQbWNwDyzq/bg
check all 240 NnXhTYHltH.LOrmLUu&tskyb/VEtIa+KPmNwBV*-B&QIaXXxpR/WcqOyRZYUkdGfNb;sTtnIXOZCRvcJ;tymIbcWE!+%%Vt;ZINLo/A$xTugee$LXmH*qjoO
check all 280 kLZaVuF&.nSDhoBUTRKr$;yP!-*L+YbLLKWycuMD.FkjthPGxsW?YcQnxCRsvZnSAZ%e;ChjM!AxWKAmRBaL?-yu-X$$-wfCgqpDXxPtxgGcL&BTn*pXKlIL
check all 320 ACdgLv&ORxtwF@SmYWKKq.D?tLggicDaFYHVe%jyOs/fVmSS&pohAVNLHLw*$GMcY;kcX;cB-pMWnWe+K/DWr;XBHTd/!smrQvdqqv$vFAhg&AP*Rs$tj.IM
check all 360 zx?epAHYrzOwoXJQH@A/@mj.HfXX+Q!LmEpj.I-IT*$rQsG@*;RVIKWCPy&SfMbKkP-F-yX*UDdGYhUEzcc-k@TrClUPD&O;SEWbOHkaGPl!ZT%hEJb&fLGN
check all 400 C@HOks/bz@NEgzn+QP*Ts+UlKT.C?FXETM/%nMq!DlR+TAFON*?L.HarkD%AlPSi&bCcVIuOTEtZsrpJyoNS/QwYj?QqQ.lEgO&YDkIFo&UYO-?!OV?ycY@+
check all 440 $+agdYhA@V?ewzCSvXJfSfy/zjNRMgqfodHyHfIc**CqrmFqFn*aJGV;JEBt;HKOMEAJH*lzeYBufomYc*vixb?klrijXFHjyccaKqTQGZe-!apdmNuW@BmS
check all 480 h%G!uC%*usbL*qr?hHyb-S.?a$XKjlyidIfXyuOGWSeKMGsA@r.ghj!tzMdRZRRFurJSMwr;kaoK+PpDCisKRCokZq&Dq&wRtTPe@wahF*sRW$SrM@!zGj/I
check all 520 G/KjqcSwJ+TKDoQl@/mWm*H+ttZ$$fFTRflZVvl*BJ-IfXBVsI*MZcXyURPbFthkYYDQ&X%y*r-O+Gtc?vSwNMrNFnNvxJoc%F*&UFheXDwy&CCJtSdE%msZ
check all 560 z.hLkXvFhSUIj?geT+TAM%Hfy?eyPGmijdad.Dg.*ZkhKefVrJeWlqk%-pDVHM;b%/qwo/cYHUJxkRIRfAkJPeZc%IKpSEw!WCK@H@bpTQaflPs.YO*tOPkw
check all 600 JolNuvlA&u$ItupR+kfY?PF@TqaKzp%dQHYx&GYIMylChIAG.?eTAz!pUV?nZzUytscyn-dX-XXaToMkY@*viyAeoAD+TNZ/@UDl*pCUxmgLF/hSt?gzPxwY
check all 640 FbGc?lxK&P+D.CipJNJtlnC+jnAlnUC!JmxFMmMK-SJizGxAiIPySAU.wqK?Z$tMqMwfTYqNyxRvH%.gtljkuO*b+YAbXgugEyGWPY$t?Rg%cY?A/HpMQSHu
check all 680 n+GUNeITUzgTrGlpN*ln;*dC!sgOOkK!FIm&SdwHcBUcMazn!DDfjAheunm?OpnDQr;tjxyfsut!Fij!nA@-wwDpKHg$;bEaXnzjBgI-gNxcldJivvy.mgXR
check all 720 oohH@.oGxb*r!?U/sEJEs/&ugv/Y;%z;XJaHUflKxeULGYz?NIUUoQzHI!icFzCoNbeBrQmvY$Yi@wwykHiD@L;H*!*@bvJEKd//QFWR&Yz?n*HFfmtm/sXe
check all 760 %tc!LTIXqyWJ$FJVTIUWImang/&U.h;Gsl%dRHIcwgNY%Ot@tAxlFlCUBvXR/-XXoJxj.!quBPyxO?YYCLLM;yqmfWEdYvFdIzhmf+TU-FJvm$zEWcIROqXu
check all 800 &TVvUe!KVixbvfN+xTVwSuSkXNlZKJpiP-?@uT-@djsB-Ohc$ogCZwg/*b!F*@iEtVrNLu?XTLo.*ps-Ipi$-nxkceqxMf;jg.ujqm*PbTMWGNcHkiSASPHL
check all 840 MtbwRV+REULB+iHkSftbZluEZ$vkd$DZyFJkvgpbr.+wF?oNNMW/SmuOs!+!bFbS.uRRU!zQv.iLna$@hj$IMJfc.R*gGHJu$LuaBwPWSYa%AmtexGu&?dEs
check all 880 -Aymua!iXxcfB@p!kKWm?f&VjK!w&ENoS?.;W+xL+ob*%LXuV;mdPl!DmeO/?ncCfzuMxUMQbfo-Kh@TbeG@kqNogC$smhpQKGQ;aL*Itq@Wo!bbig$;MiL%
check all 920 mYwXwS+bG-*&oNMKZ+eDlBJ@%ifwdmuD$oE@Eu-@!&VWiNsCz&VpnyPS&@qHf?iAu+hMK$gzjcZOFMh.AEgm-aHLD*cKyzN.Xkc@Fq;Fu;Az-GhzP.xSXmPK
check all 960 jszhGIc*JBtAY!bcCgC&cCi/TS?RxqtlULvsjVLXPjclAOhA;aVnoFATCTTMVWSlEGoulWOM;f.gGuFueywU?GX?fxQG$T%/;MJuisAI+JaslGp*qPe+/H/B
check all 1000 h/Y/iKcWfz;u@idVgNAiM;J&AKKA-WgzEzsr&EKgC$xLoJjJFzYKUz$AEOI@edQRrk&XBUJOjGvy?sJED@pTkSFZUv-oHB+udR&;rITHSBqhIegaO@oMb+BF
check all 1040 t@-OMRRYwkRl/WBt*@Zp/iuxR$R?/fkOd%Qb%DI/hfGGJzs*QlxGCE;gRNQlgHvmx$n-CCEpXzdUgUUWq%jSVLndqFJxI$i&rFGvVUA;.zSrzIb;Bdre;U;B
check all 1080 bEC$yg*YX+?$qQcGofDaPXebzxLxnjf@qo@vix!OZwWL@tajsZsrHkjN!q@.RMfpauAl;dBXwrVZJTkhqy!JVzpXO/WsntFsOBFtSr!*mXLbdGRdUPKZoFa;
check all 1120 -?gaYEZH+egh//Ijss+Ou-Dxtg!m*.ABn/iM;exPqr-Rdi@jnpalWnfbPP%ijxonHVY;huPHZzx!nG@bbtnbKbBEVvIP&?O&+QeI.v@Hd/..$yCuNHHiQ*L-
check all 1160 KaUsQqHcQg;rPJy&xKHJAe;f;wxtuxeMcPwnUIieKBk+As?zdlyDXvLmUjyT!dyaRa%Y&wpf$zkww*T$@BM%D%mYXra*mWCYWyPtnF!W++HCFwDMhETfjheI
check all 1200 hVcPBEItxLVnHSthqkzRPylCZztVf$Zikt%qLPKdQkL!XnbmKjR!iVpryGdQ;cPN@jEN+tap/jcxBfzB+Rq-vJ;gkuI+$uCXmfgnCceWNbdcK*XudHhbnlBb
check all 1240 UoK.TMoGRxSng%TY$zWnRWHUq?nhsYQ@$TSTCYnpr!IA-juMebU+w!VwKphdQuH.UMRi%?gkNQ;vxKKtGF*B*FlLQKvfDMgDGY@-LR;&mLYGVQs-aabd&Nnc
check all 1280 ms?uxSvv&+qdhsXDDDN!irYI.@L.MhCooN$AEDex/rQir%Rd!zPMs&YHOXnwKwpfXtmL/z.znMUUoTS.A+Ffik.xnPJ+@&@jWbCqlUNrXUFE!ba@/+/F@ser
check all 1320 Prvt*IuuX*SupYkzDeEwBIlgE!m$S./LK!&Ox!znfMl!cEGafNhUtsjqcDG?QCFf*XY/uKGY$ypyIjGRIXPn$XEBWyj$&.X*R/h$Cum@u!XbTQQ-Ef;AaMju
check all 1360 -e;BRzt*IQc!UERaCz%V!PD?j?Ojt&;*dBZDUVsMedltpHOZtJLW.ZM+PpdbGe-wF.dgrvTcNGnPJERZtoDyZYd.g?EytcsLjpJ-bZaEtAmVqMj!&C;iIVsV
check all 1400 -uxQIELXEchq;VGapGqyFinuu*sfpiCC@WeSh;Ae-blLP&O$u%r%KWGI+v-skdByEBa;G/ZN.Ug.YK%BbuygaAzVJfz;Nc@&P!f/C@lSxvGqlcTuYK.icBEE
check all 1440 LMdGgSx-G%gv!esehnZWoNur*WWhG-aLFjBh@im.EacQ$%IiPTnp**wunuZP.Exv$nxjHkVV&AYINGEnpjLszvnCZa+z$n?Vv?NbJdVNZjzpgfIrdLiqB.$*
check all 1480 $ZGWKCGb/MOMsSSVpscftKJdhFUUSLNRpWiwu.OLzeQ@z@ur+vMEiXoO+./LBNu.RgTsXBkb@zvV+eiONWmgvQjkfOWnQsZQxQgj!+YcURcSCXCC+!eITrfN
check all 1520 HYNSWF/%TnasfHMKpXKHd&LnOjtGF$hR&!lWDjBgD.@D%oD@z$b@WnCcM@*+$usaNzRE@zrwbjNjdSRT%tymApD&dpMbPxJGmyqFLfWu$S.+?!nhw?;OXxaR
check all 1560 OpIl@W%oXhxqJBjjWibSr;Qsz*czzwLxB%fvYKUCZPVO.RhP&HksBFoC*FMyCehz/NALyjF/VsuQJPpJeUGAseVHR-ALrW$zJ/W;lpS$KB@apMicNO.fO;c!
check all 1600 pYCOir$rIdOOr.n?H%j+lGf/r@fwrrUdUajj.BnKXStaptEvYmkO-RJLF.Fie@D&zwYAr.TKwLdL-Ns!mFj*g.*@wGPtuzfSs?sCbMhfR.s/-vMZtGclkpqz
check all 1640 -bGj/wgAO*gbOwpN@!i?!ZEPpHOCes%RIRLIAdEyuq&fmtCvuPFXhY+sr&CnqyDCAo@@/AqiV$lNV!*Sndy?hIqunYQ/K!%-WVjDyCsvvvd-og$/DBOhh/b/
check all 1680 Kkc-R.eMvL;AvJKiXaUHRtEqdATII/Mig@TW-aSOZnYJr/nZvGlhfTomvQIVG%P$Bx$QhyVaCOc/hnqPwKNWjTdc;!u?*MIQyX!hTMTpgDqrNhlRiW*-hWuN
check all 1720 e%pEG!yl!PDvxa**YFF;YpnlgFXUe+@jp$mA&%Btv-UI;QaXDZSuzOcFMxDa?TtFC+?bGi/;HGtVZ@tLZMLxtgB&@fqdi@*gFWRGy.Wj?FeZlaS@dMkufUh+
check all 1760 kzWiAp@uh&TJjDsJG/?DuBqQ$rr?!g@xjauSx-k*GwEUonuQ;!b&D.ugQz&ry/Ah.kU%OVqwminClklDOSmFZm!Y?p@X!OoiKkIlaG*H/+szAaEHWJ+SmiBx
check all 1800 qSIU*YjESShI&WGlgITrvVCY+kbK!@zBJK.f!NmzVz.XCg/pgHch+g;cDTan-Y&jp+IO/JHUJQqqSuzdRmfnXRpwb.IN$&-kiPn*xKfme*+zKtQ!WqRVaJef
check all 1840 pTJtGhwPYEh.iQNjitAWBXs@ecaoTgQ%p@F/zN!Fua&Z;sahbJnKjdWj%euRhH/X;aJ%Tw;Yo!DDdokN%$VyGH-td/KIkM;?nqKZFgq*eWvJ*wpkr;tL+.P;
check all 1880 ECL@&aAJTX!BbW/jIam&IRo+QPzj&hFYgroa?b?IIn&Y;ecfKOC;eUn!wP;o!UndUGrXfz;ckyYrjPd?*Wj+XobZKmRbU.!M!DYBf*HXaEH-OFZxd-AY;w&s
check all 1920 ;vYeQ$s*.SjvDuokjDMTJ*Tp/XGTOOsl+neOV&dGwxs*Dnj/YfivEAx;MUOF&RLjBoPmgb@Shw!-+;*vydX&EY!tactwuXXc?@xwKyxI?@I@+faSnPGxQqK/
check all 1960 zzJGiaXShyA@JPgvjZ;-TprdfMzRlxV@iz.OBY!+rpdcHBo*iqern+vq?&FkMgMl@lpnH+UB.dM%LInwjvgsK&!jjRtdKnPRNkH/+kksCMjfMMDzqRU*o.UC
check all 2000 RXWBVDidq@fLTOZIiHo+rh-QC%WP!j+voroLMetj?jpBPwWQ@-fOLmBSovI&upZISCZTNKO&aZR%HKyo-FeHp%B/gCGaYbylP&w&;yBCzStriYG-q?l-YL*-
check all 2040 XlXdLOR?URBFUoBzEHy/PL;sq%m%A;G@D;sROpWWkU.QIzxYpPH&;.o*ONxteae/-rMHMNYVvxXMXyTNacY-FjRvjV/.DfCbOEw-So.Zejpgrz*mSJDDjNXe
check all 2080 +Hlo.;HYCG;WMFHLeY-XbBwV@idXQlTX.j@XKcqjGusaA$it;wiHl**IOu.XOu@itvZSGWOHTivG*jsUvE+tNebVfxs%EjnCRICm/R.sHLeCfUFZQTK-lRit
check all 2120 IOP.-Lx?N/sKuKgLXpi?nNNGviFsg$lVAKuz.G?cuT$wpXR-nL!$dwMr-c@z+trnUTZHleQ@I!*SDc*nAij.ggM@Tb;zhVPFf?fIfFttNYVLXiaOezrBKyoU
check all 2160 suJ@VGyEdm+mLwebyBe.LPGBQkvGz/nzJnvkKLQQ?Zs@Pdp!lvZdpJanMAImeEUPvef*PYamQwRXAlk%fU/v/@BSXO.X%raWPtwQt$*M;$Nz!!O?p@V$cHFe
check all 2200 lOtwINKszycW%!?pPVUaviX.z$k/;+mvVmWWWtPLOpslrpT??rkRC&?-fKCfxceocqziby$xS+PvVPspMJQLcluF-dt-u-TUz$aJtjeb*/Q/LOItMKwHJ$D*
check all 2240 rHY&.%VdHQgHGlk$MRmtF/B*GXfo*qaRTsPLrqew*BnI.+R%nb&RfVQz-FEA-&I!l.xF%///epE?mmD%-M/A@BikypVkbzqhJDJg*dLKJ&xbXi-n!cxvzCBR
check all 2280 Fp+RxnqJ%zAEabLqpJqSQ;EEyZ.u!emXLXLX&+uS+GkOaYTPJk*@FMP?h;cd$o&M@HlvTtdSpb@.keEvjD*$XakUIPtWbP;RvDDeLNTH/TC$QrnX$MKRlR$c
check all 2320 inrCxi&TpEjqDMGQVvFUMnyHXoONCAuhi!UDtV-HYJIr;ArVxQlmZpF&zPS%cvNMZLI$rcwK@-Cwk.MxpZ%fQtAFgufAthyOp!ZEn!SKV&Vqho;?osYGh&SU
check all 2360 +hSg!JyrDL$NG%.z.b?RxiNLK!V;DNrFDLGvVmLmWOqpzeBcV$Pp%@TsNn?ZnK@NsNZjtGb-rpHGP?fmzhekXMQdz.&?UUflV/Umd?/rSbPxPMLW*FawHC;R
check all 2400 !oJtnP@yCeXtFDQYDCouifD.WWF;qc/yZhfBdIB+GUEliEcIT+l!HWMhk@@YYq-muHhyA!@BhBPXQE/krqbrlqSKF$v*Al+f;xJUuFiNMJ/g-eDKsuHXdIz!
check all 2440 Ice+qAn?Sl;&FZNlnOOxyH!a&fIfkOqr!j@%TPgEtfcEapWjUkCWXOFX;a+H+e?n./!vsVVhswSqYAXAJuaoJzK+$KbBiGoqhcxefdKXYZYjRMfRBLTTDaMz
check all 2480 !Gkna@d?c.DJg&a%nAsA!odQP$cDm+nvmL/We%nPYm$Inl@lP.PNfqoHyRCHGTiR;iRrTZ@pa+GxP*QFFKMrH@aqj.j$AXJ!.DDBMbbleqWWufQXEdQUwM@M
check all 2520 pAku;t$tifVTgjlU*k-ebyTyTASx/RaMKJ;HVPuT@FG;qhCWD+avX-stNyFv%Euldxjyg?iynB%TrynYvgvRVCa*oG*+qZSrodTsw&/ZeIcKlIlA!tGLQkEy
check all 2560 yvdORa*HnHukBUrh@moOEI@t!Y%glbOrN!&FbRtOCh%&qlAKw!nF-iU*x;evEsxE%id?UPAnuwcJJjLBOCuRd!wGxtJmqHCDXjybuqcu-cORrksn?fWAsXUu
check all 2600 xbNTc!%rT!/cBV%A-rBzHi-mvK%WksO*-/-+zfeIt%VY/EZ*lAkiNlSA;+IEvm/COWddyOtfQSRa!$%OT%!sIAd.EPSalkvLEWHCHlebILrTQSmiXryFEJGW
check all 2640 yHHTvYXwbJkvBCBdB.&hUGnDRc!sBTAC;wvGJrqPo+KU&O%nexflbYxlfKKBvL$UmrbhZ%F&uTeCfvnHlP@HyciZChp%Hku+/X$AKxGRkuafhHJmwsEjBJSc
check all 2680 TllGToJzQiQg?gg$$zS&cjS@yIV$dlSyeXQhchPTVJUqaiDssgMvjKetkqxZ+Xmv&&t?JPI$P*CxIAIbyuKL*Si&++l$lkqJYJVxgrWB?zVEnH@vNpMEbmbq
check all 2720 *.uqEAULBV%cw&/EO$jtFU-$kgCwP*J;CHFQNshMXWSmMLx&D*+?kyzM/CJLoaRCNicbopzflEwx%IDgsp%Z-xTgEzw/g$sAGG%gSP/zShxvdvJvwrYuGBqE
check all 2760 OMgQmKfUyV$ZdRPBl$J%lOOf;gT!pnzpMTM+emB.$RAtOCJHEGal-YSd-KaNmorwLDMtR-@V?Otn.N*x.!C+&Lg;wCEomrSxlz*Bet@bWPen%U??FL!x?.I-
check all 2800 ali;rKG;WzGwfPojBQ*FucgsgEeeuDNgaOhamkm$wZjZfZw%k;qPoS+fymY&yuY%Irz?/vBiFqWWTfwAFQU?fHDwUppCdzCKYFEFZ%dVSV&IULxMe?qJrSop
check all 2840 $p*/TgrK*YKCiccnL*z/-O&%anH-EqXwi+CRfEIyMud?YZ*WaOh;uitGPKroukP?dVVRTL.Z;rsAO--Eag$JPciVZfTMDR&a+fI.EJei?&fGhYWgsMn-+$-U
check all 2880 LxBM/?L@erWwiUySfJMvtVFS/o$josgoXHHbJap/YnZq;v%MoPULrHYbcwUDl?ucHpLQo$@mtLxVWw!TVEI!;.JMEQFJDmkJusT&oem!fwQR&/KjVHfIOsnU
check all 2920 ?;AbyHfP?WogvXCQHBiCzyP*ClK-AJ?wS@sMrp@N.-Kndtm%hWPmgxKhUJzLoVnqetN!?*lLbbmFlM$Q!%$.$aHd!U?xXt+$.pbAnBfXnNhHc/rY&ujGN!H$
check all 2960 PL&Ha%BMi@aW@ja$B$Zk*sY+wX!r/uP$sbPsSiJ*.+%RECsZKLkCNrKK;!xiPjsTwvCHO$bppJDAdssG!l;eZMBWyJFmk-Oka!+Y-C.ilPaLJljcy.sYlmAP
check all 3000 VcdTO.q$ADnulptBxKIiELkL!@FPB+kYYuBDTBG**mWBbK$@FvJKst%KNm*eMpggAlBwVCaa%G.i*Z?d.ASgBJ.*nv-mmeVZc;T%kiN/JYajrTOLIuqRHBAI
check all 3040 hQ/uiXvLqLmaVVcJl;Tknv;bFf-%kMWN/R+*Uh/bO@m+O;$FDVvAwHFlHIMMZcglgEMbD&OzUFfCkzQKDoSsIgue$lM?o.zMPmc&A?+nQQoCLxzPvk%nlRMd
check all 3080 tjzS-qda-gI*DsR+/niYSZSl-$jCGrs%RhLc+&zO@!FRA*S$GCCAQEuZyjjZiAi+@wU.nHh+UKhUVSE-gTVUGGagSuI?kBuSooMHvJZZaD+Mbf+%ucHdpm.d
check all 3120 OfXwNo-bX*ZmVDR%saoMZMBBXr;&rjspD+OJ&yxiVujV$/vje&dF*Z+wH!LUFIxAL*njDTmgm?RuEsUBdHLCrr/ocXpLPGs/VPiCMnbSxNbvdsqx@IEi/AI%
check all 3160 vF*HKtpinZrY/PIu?rJkBCNl*Zf.ShY%pX+hXboGcKzONRMJZ.qInLXBDFVJtqYpG@Ssq%!?WteMcs?x&jmF%yHonK?Gc?T*sLKNlRp+sdHl!E.uXGzfS;eb
check all 3200 lE$oZ-dDhrForOEkLs!B%AkGizwkkzdTLhK-!;F-dtPZ$/y-hj/vI%x-ZrObpVpCXfWt;Phmwl@QzhiWlSRdm$Uxkj+S+@rvT;qnT&YOXzbQfFmkG-eTlzt@
check all 3240 Vv$J;aoxTS-ij!%C%cEulKKltHyPSUWWNA*!P@G.NTH+J.ofwostwf@iOqju;IqpS&R+%ylRQKh*RaRgtBE;.EDh.PBdKQom/L-Q..N@g/gn@wjUZQZIv?tx
check all 3280 hfdJmU;s*GJxpsr/RN;+WTGWPD+d;S?IPKz+xxQuqf?Q*T*kJx%!x&LLz$hYcO%khaIGtJBdYVUg*!vMYBK!eXT-jAepe?ruUDjTGTmfRDdFbBwLAN%RSD?G
check all 3320 ChFGdoNuvcSHv?UxichGsfN*sIyI%lI+HX$Df&T?pDz!/&CHYXzpYTpOfySseUX&SPA-I!DH?WV$*p%@$KX%nrfZZFRvsEPjTumlx?iXhApIsFzeySQZ+N/r
check all 3360 ZOGGwYoT/S$?oY$mTjyiyI-QKbeHNgZMQeuiSLRWEWYnq!.id@S-*G$gpy.T-lCJh/KrOx@CeGM%g$OSFk!pYyYk?ybzSdXA.urC!%zPD%rFYTdGkJwQ%$CF
check all 3400 w/WlqFXbhHvW.huFol.VDMRre$uAbHUu+btpl$TMwJ*iGdRWBFxzuadGSdeNfp@OaRqwZkezN-XVFeRIYMChJHeEet/C;lOxsekPLg$MhZqCP?UH*Y.iAxMi
check all 3440 UCR?EJv%YkCGWx&rBrjVz@BuHY?Vv?WFviN;%.;Uz&g;c@i$kjkUN*lXaPE!pUVXGEgOvH.;NKADT*I@v;-bp?LQbDPUrc*+eO?XGn%L$&G?KlPmYUFWvLkb
check all 3480 $tfUUwctoIrVIjqw&XNG-T;kcVafn;/!&zDT*JqYqb%VvcSsgby!onxv*&FBwp@EslyhTvR%-DzFsagPxbvU;NyBfgB.cRaI!SQyzbyWCAuGuuH$l$E&Xv+W
check all 3520 seJj.MA$DElh-krI.@VluBkEXM!OctFUG&TrN*pZPHHwM$&/A+;xrqhHRzOOGLpwRxxwgdcpeQ?*Te$IcXlEPa@hsKMHOwzlavMTPPgE$.IbiNALE/p&pd!C
check all 3560 jHOJj@FrGUto+UvQSdXXD.wNjPif-Da.$Kpq/oZaXYC.i!iEa$ggug@ehzx-H!KEMLGv/nsodPEudaRofwilmX!tzoefr.d*gyEgfnUaeRfW/$uZmXjFbqug
check all 3600 msG-AkzDBzySOu&+eJnRMWb@/Wrq$Im%qN!ONux?d+RmXaVSQ%yfTCxIzeQjUjLqpArHJB&/tkTZcc@Rm@uQWxuyRfz!;qEP;GCOtCnWHCalarxc&YZgshsw
check all 3640 EUttiYavc%&Vtr/es&r+doUEFMqiWmvBG/O;%V$f@B/X@kybdB&*QIlCT!DeNGPvYhIyvzQCIkeVIzF&Bs--gAxmeBafbZ*IqQ!YOQKxfE+m?R.gvAhWbiES
check all 3680 n%u/QJbuTy$*et$M;XyN!o&/pir%@clox?U/bxXo.Gr&QDlDMY+vV;$xc?xD+K.&pYU%+ZaKo+;fG;NJO.QBwZzkKoGOvh$h?Hw.;Haza*$I;MRGhKNgH@nn
check all 3720 AGWhf;QmSNafxLUyq@Kw!x*IwbyYdWs/$+CQrKhJhzukdZQv%.woLVDgG-Mt!!v+DyjFvf!ExJye@;/h&aj?xSBlLZPpKT&mkz?IT?RHRmAXYM%Iwl$/bQMN
check all 3760 XqDzeQJGhHyl-Pg?BRsRcg%oh!MXsNs&luVfRxwUVozRdVUbnizqWc?f%IAVsFFEt;ahE*x-t*HUyjAWsyVchml@G@YlK/jPwFPBXnP%$@zS*wPClgGWQ*vH
check all 3800 OpXKDD/GnFmjTYl!xLRWDLWI*cGBpshVeUsHrbfH/+?pZOtdaODmZWjpBrq+z&MiOyJEpbTsJLdpnRaxbGCb%M/Nts!AVNCJTEoIOHh@.+CBzwHi+lSgsstd
check all 3840 ebmF@PeJzzrWfxpEIK?!TabyFF-FzsTX-GB;MW!I;y;/noO&mEAPdvJhbbU$myf.tMm/rI/@tgq@nPU-biHICCByR%YRDO.IQt;hCBbZj..L-iQ-@AhAruCy
check all 3880 kzk./+Rwli*kyktwACaMiIclX?Xh;MlytsqlZxVgn*kICCDryZCAPAqArWZ?Ueu.pDgJdc!&c!Hws;JA$fCnYSu&*cWrSfKx.psIdKRrRHtRkm*?BKkF.SZ%
check all 3920 TjXfxoH$KORS;avMcyDPem@HS*SI+*/JwLq@c/Rt%QBh@UaPrvnNtNgqmni$ybqYZn;uD&oS%MHdM%c/Lxw@ZBlB%/SdY;;R;@q-bwoOnJoBycrg;XV*oh&&
check all 3960 H$mxJVuX.Udf*Oj;lYEChFdfGQWqcHH-NQ?b@HoKkIyg;QzYvsTxbrAWz*EDJj.T!PPveivFtzIzMXA@oMNuAtrORR;bVrLDjMdxrYfqXBZ%aCxvHphqNv-c
check all 4000 z$RLAYaUQwwlux.;nXzKzmlub@EhrR$F.$LVhwycLPcH/TV@qnp&;bwU;M.Wrpztk!!AbgHm-!Y&BV!EKRQlizCNpMRBgXcvJxuw-uw$phSH$ak@JEJFsj-A
check all 4040 oQlFwRHE;qKhTpahaWMlmyczEcV$kxEPtIuQ.ZHdtGiF@GldcWPMSwvQBeV%.HxfzWWIqL@b&.R+/ukVTke@eW!lRIxx;ppRNqKvl/zbX&DUqnnGr?d%jdqj
check all 4080 vPQEdhvhARKZtnR$gryMNsuaELU@@GEGXpzh-x-mctuxJcQTPTbiR!.jMnEjJNu.F%%bdvkvaR.tisJvXjFSXaxWD.DYN@..EkevujRFQQnTzOHiGSFKqr.$
check all 4120 .$FKhqXd&j.b&DPZf;laxaRJepEAfUugIKchhuX!MYWm;BMFyGaP%+Q*D!T$WpQonkpZLd&lrXk.a;tFT&zXStBRv/NWR!iFJRQOiggBXoDDUwuRuk%U$%em
check all 4160 Xoug$CNSorTmmResoT?zW$YKtDnHuDx%treNjeXwg&*%LNVOOQ!/uuOQ*nnMhshJtNGR;?K$ImxtqCpI?OT/IichYQUi@BCPQPq/uW?ByghV-a-jCacLZlkJ
check all 4200 cj?*kI$tV-!ueG!T?WyKoUeoQ%Sy/WucyQpq*?f?$+u-ia;WCMiLW%jYuAwq/+XuuygzK;dk+o-xjn*iZwgTS@FGKeDhUB%YFqivZl/T/KAtBVhN+mUcsBRX
check all 4240 -o@/rqoy.gQ&HgYzNrHkChYa!KRRHTKGzZSGyal&E;?kyizdKjHg$i;?/wwYl+Aym+eWw@Y/LkX%XMDR&oQ+A@A?%a.uxcG&ip$hix/H*erq-eNtyFXVeXPM
check all 4280 KirKjffpm-pIJlb/dyI/yehF+VKWQVIRaYTjSAUNk%EIoT.WGK*U&lu@xnqD?bKhSp+@V.&OR%%uxBt*wJcHbSYKBYT*gfqpQVSWYa$AMzqm;T$;x;vN.-dX
check all 4320 uxtbAJSGlUaeFF+GAtiNpfeM*pE/PgF&Gvy/-HQo%EXHX-G!zWgahbCvuB%rBfnT%KMPgDLl%$b/?it$EyqLglIPHpXqQpXbOTeARRJAE;qGPZqivh%kX;EY
check all 4360 FVN+EkgPL+liRPpcMzI/cDOhYAyoTUqBKgpN*gAE*CmkthafhscuzOsg/TlMnHs?mlNyzprfMIhc@BOnW-K.Cs;Zwx++?;vDawafhyyfmcTDn+U!XLgTAq-S
check all 4400 YNc@T!*Jf@wqeBRiVJ-e;XjpFta*zfTkGCslF!NXpaGOnX--qPEjYArXhRm+jVf&cjX@kDuX$%@GqQcYeJc&f;ZlnmQc.PecniDRX?xVF/kQEhPKf%vbBhPJ
check all 4440 +Tsrs;aHpdNZJUqIBDT&jNrWDqoX+M!CwNT$AJjDzo+N!RrwjXNYRLsJRxxs./UbWUGu&dBAA$oXfil?ukx/rfsMTolD;UtD*RoZD$zfb%Z&@hIJBIQwh;Cf
check all 4480 PukHqFh&ExVJdTYnFv@h*-vPUg$HvVD*vuDxhSeei&h.O&dQUCVU!d@I.t**NmVnV$ByVNQj%htKwv/cSTTMVpumQhSqAqHreG+TVb$&Gb&BDHygPug!vrJx
check all 4520 JHIgjhcGXPhOvn-jeAZIQeFotoBgbLIbfP%KaTuWiPTEJT@LcywiCEEQHGhqb-yId;V?CtXQ?I@?H@OU/pvdneakxdWPMr;.$LVpsPk&$/PBQ&PUVGSYHPBH
check all 4560 GLeLW!EhrBY.BCDSc/-WLOQ%U!duatHPwLegyb/p-uabJz?VbiMnG!v.@DMcEAA!D&Wlbm;&ZgBJDXXRMAFZUur?EAMyT?sVGgyYqYw%$N+*jRX!CAGPc%a$
check all 4600 VwIJcvNSc@A$&aJ&jdjDtzNtZnR@rvIV-Yp/tVJQymrLMzOdKhn!nwOxThHd&aOblcPxpBK%bY!ScKNeMZBWIKgyJEa$gfGKkDqjkXQoRkLaIBpzhgBHyhE/
check all 4640 X@LI$CuBFEnkOnNTtY;HSSFQ*OdxCu&EdOHK+G&wzfQBVyUxdgdmEK..MoJK/t@Z-+o-Iun;dootMwfT@.SFsS.DySFeGt-rmo@nmj!.m*&USJxzpdrrkJlb
check all 4680 y?AI&N%WvP+XaES;WYC&-;gHK+YT%RDKIhIm%ENO/vrC;$rx+%QDOdq.$JKJbX*qV!p+UfJXq?%bc!?sYoQ/Bl-ZUKnNEb?!LKckrmglhikmT@GneWE@ixyZ
check all 4720 TSmuZ?RQ*RweK.PYI;+JadbaGPRzXNNARaA$?zBA%uSP!u-;juVPQD$QdX@@&usjcTHD!fln$gj$sFOlIy?RSRV*z+sYoKxwW@@$%/Mj?J&EUKCd*ToFeiaV
check all 4760 XmPqunLGeohXr-SP!GwPeNMCFd@SfyTFtonb@VIS?FPlVpY-XEAU/GhHm+-BmTN.SwzdMPup-XxMUzIuP?@Wg+BU+OeiVE@gVeA$U;!O!LNDuLwkX;w;kRW$
check all 4800 e+kblYy+EI%*;IqGInY;c-@wf+CPq?a@mDOVuvpSh$;VWaFcgShDjxfb.X.yDECSD@dWjpslwavdP/NZsvBrNLt/hcWJpXEY+sKjMU!QZKKA;W%P!JrMVNg*
check all 4840 *!pqAJ!!LH;PoyPn+*mMTAD%rcMUfX!A*vxHVqlShLYFZspGRITjq/kGeb/IWo?sLdKn-mHge-wSdvd*H$RMfSr;U!HvedfN;bPebp$/rxuSh/ND$cL?W;PJ
check all 4880 -&HBFIXArACIp/jt/oDTmJh@QICl*f-l*JYi%om%u/TboMx;eGclpLVfcHdyH.t%mgxvven/SC!nFhOH+rb+S-H/y!I&cfBXce*T;gtKVZhaSLJENAtHJYRN
check all 4920 IWETgmyptHsXwNPYii*B/eJMmgZFY.soM;BktVXZtfu?&dvpoRkhN;f.sSQTK.s.NMLr*%IFdZi!oYPvA&ZmlS;CfMEOWP@nSNFEP@DvRa!hR/-QY*n/xZCw
check all 4960 SGlVsZyXKmCE%V&tG;r;+.%-+f;jg-xXm+d&dvtICEz-$cUNIPcxwuksVQaulSEsdsv$WiLJbEw!WWsT*ZPYEqIfshSu$he@THYq@OG$v!rtsiCU+N+Xtt@I
check all 5000 RvXz!.h/FRu&KUh%s/E!+WW+xdMkCEq.;@!jbTVmcSdMikt+aKP$K%;uYwyHXDhPnqDXohImOqEmXXmXbk%q&egAw@vW*p!qBAMSlC%.MezTmtka;RY+IGDc
check all 5040 $*tAKDSnbNANOGi&N?menaWpi%B!mPMyuiMiAJBFxzqJ?GIsOUXKUNY-YZagREN/WDy%eI-?o?Z$goXAX.ZfZoD!UClTcTucr/Fe?Lk@-aP@LyrMYesQY-@i
check all 5080 HLp*IOXjNI!MTVHTCnzffRh?;ASJmhlFgaMDFOR-rGdI@gWiSFQtZCyHLkrtwbXhAJVqePlzycjWod;zU.DUFjZLZE-gE%;+LSPY?wQWRtU@%CLj@BCQ/+VM
check all 5120 rUNqbCMwhifW!!@OJbZx/JaSsse$l$cKfkjQxSeZqXxKbWgUprYGTocD;cBngvvmcBwi$Qd%DZdgXocbZKrvd@IHxBc.l-zihaQJTVThlGEO*RKZVPpvZ$vq
check all 5160 KG%%tgVUY-GjVFYvucPuMp$ruKECMkRkn.bymLy-@XYA?xAz-CIjZUjsUPMzqpNa%fqJQfT!-XAofI/HZhuaul.*cdxKeHBmjKLUO&Z%vZTPkwSUxoBjDOy+
check all 5200 .kogsQf!xBscEEDU!CDkj.GQ%I&$znPDamJWwqZUUdYi@FqwLC*&lrshVtjkGY*IJ/n.SRdx/hp%VTSAZBh;fbVqViJvUafAV$LvcuXLtfGSXHPzb/MghnqJ
check all 5240 miWVNdpSW%jm;muBpMnV$FZFxFv;EkbYHebgsRt&WjEyLNGCnQQjeNAi.C.s+cTzNpqIbPC/ta&-jtg%!rn!ludxuToLxtxCrTyPYh/ZA-GOBnHBce@MkGBT
check all 5280 pP*$jhLzlS.D.yhiTYochs&/!bHWpin;LEykY.-nwnaweLXcTkLiT.IIVt*COxYEq.;RgYWFRD+JFhpuGXEX.zNj@XBSm/$%IPDo%ZcyKBeDIE*XmhSOTLau
check all 5320 SWK!s%XQxvIi+&ER$%Np%EDNTt&Aj-X&yX;llkuhqu.?hlkPribQPwVdZ+USgyiGbh-IlumhFNRh!-*VXcgLpxXvQxU$CekXN%RPfwPSGL.M$AzMMDjlMmmP
check all 5360 @!!a/sXOFL!awX-!zm;GvnxMmbfkxhSWUV;PMD;%Ujs$w*Cn?m*Qmmc*kUauik.Rzb-pxMpc$iOtJebDEnlDfXTRgBGyMX%e$j&AaSoffwi-?llb?aryERJO
check all 5400 hXUFlXJzDIzE*rdM+npnTmajinosJrDmYZkMuNlkNxGdKb!iDgSQfqXkhx&nYqsRoyNBXrGrG-SMgp+ppOxeIbd.kOzM%vmlTi.Zo;kT;P?E+vf+w&*LweON
check all 5440 +SSaIctElzAdGB/nf&DTiX$OF?RKTuQjQzkA!YRBWdgECRsWgtBYmIL?T%j@-rWNokx*r!;aziit?DieijchUfO-;.&SKAeIMM%-KzRqKryCZJJwUTzhTwv!
check all 5480 LKSE?k$xsnucf&o@vmACF;@RE$sgmb@$MI$e%.-M/;/T$pwgLgFURMpYs*MtHWXENdsoE@TanBHFGNiYuSUGVF-FvLs/+jn&.qpJhpfmHbNCJzcpci@yCtJG
check all 5520 HRMjzBsNlwJ;JU*tpeLf?OAsp$-cXY*dBuL/jROLBc%UAeouSrtYc!hzFD!&roB&;z+KLepYEoPo&gQ?.xy-hoEeazjvY/GgL@asY/-FR/W-IkTc;RPTmh$I
check all 5560 PSvjLJfJSLUp*FfYoK@zDe;YMsox;D.NEkWSfIaTzX-;iplEYXCVM&JBdESaCdE+vRdTl.IOmqA/hfxdDcrENhIvmra*dJeGtdN!AkCxNwYabnI%Li-LrYmP
check all 5600 /FvHQY+BWQhbk*mudqs?C?e%aRaqXyNNRgskLMnl/FXCROPpDmewone-OT-LfvjDAg+ZkxfGYMHK+eh?$fBmenSDGnIKahDu?Zgge@/JbEsOSjRztnIKZYMZ
check all 5640 AP$kOut%N*K@zjFsLQ@XqjAyV%?cpvz@$RrmrHuuxdJ-D;cVkKO+dZCt@mkK&;RKd&k;nglhqyImYETdoCmoXDXXp!VKKuTYWSYsoQ/JAnBEsnWzNsPLEPa.
check all 5680 !zybeTPGs&NIjvVqb&MeX+&ZrAzM@%%l&dyKxv$BYmRoYNNJVXoB/vvtlQ&iYvtUORIJR?QFbuUb?YMU.%FYQSToYwUxWmSmJNTzdhat$pFqoR+@cpmqslaY
check all 5720 NE?gyqxj+EkT&CUYa$vDbsSlRbT;wVxs!Tru$XKWUtOT/EKB@&u/+v-*VJQt.rZWYh;JLiSluea-+IS*nlzG+CU/;vEnXqf;gfnMlDrF?vhWKlF!xeqGG/Gv
check all 5760 djdo!cxTIXqTl!yW;YUdoIQz*&qa;vajkg+OvE+L-Z*ZUw.nGglKZQtpL-yG$rZIX?ypX.KIQbn*mgD@Qn;BOFPfs/z@YGASTFY?*I&HK&$pGsqIz$pb+dL*
check all 5800 K/cJyOge*P;DhCn@XYhsEnn$$hAE.LEvyeKgaQxFmeEsD.Z!yuSulwU@aoVNIEPzx@GHMeqVwl!-tbj%vCxgDVQDkIhnPWy&;kWhqBj*UVxcEHr;N/FVb+bF
check all 5840 cNNgU;CxJuyI!qFz!K&v.V?RPDPglVWZtTwic%yqbT-MH*&dA.Cyahem$k!ikb.JVbPJcsTKKOCa%Lm%TnNOTJ+F+qFEG*x!O$?YxMD/D@D/whc-@bBV$n?J
check all 5880 zJFT@$vuaAw?Cs/z!RcY.%Vev&D;a&eE-NIvOVu+NHuf?.Fw.cz/GGFkmDMpKQNIeo!!khWb/SOFflVQ%tNcEtNI&SySbbMpClYFSLkJ+h@/+gt.BjCwO-W/
check all 5920 b/+styvejOtjgVpBAfW+MU;UDrzi!ruRNzAKjtUISCr-jxk;LWYHyxTRiby;ITH@GCSWaQDWrLetdRoMyvbmwKYmfuwZcEhi?rCzEskrnpi;RRdikyBrLcbU
check all 5960 XV@TMzPWsPiF+&yW.&wUWl?DJHl+CgIIXCMXuLv*Qghy.DYxI/yGstYLDO-gQ!kYdpyam@ezAdZKvdtdDkVZg+ZM+acpE@$iCX!r!S!s%tusEEALX*crdgvE
check all 6000 UJt;queP&bNpco/u-!m@rpUy*TLtisUY&Ga%?AIO;Z$J$hh/DncvPL+CYo!WD?wrsxAdfzoDmG%JbC/@wx%EJRA+T&V?WG@PoERN-uQN+Je;PC?Y;pc/qkv$
check all 6040 jjQBEkss&jm*&dTQ!YfRqhocLG@h/DuJ@kbzjBzv+GcEBwx%%.bKkHNNQOMmmJBZZDTgSxkyqs-oclsjv$jO.+LeisGe.?AGkVopwfuJNeh+bP$as%;CT!J$
check all 6080 G*hou+HnP?Fg/evzescAiJD;aB?KW%mxVBxRMtWUUayylJ$M$!Dm%Cxo*&ezA*GFf-U+q@GNjZjwzBm-*iSudx;kl-YChBjKn/XwsToVr?k$K&YdWEeZZ%o*
check all 6120 CAlKHZJXx$kQj?+oyr-gjQ.sZbxVq&$uiHLtI%ILNPQezdj*P@*YFKDYMoqtR&lJZwhXx+NYbBU.Y+hy-lzWpIptLVZtoeAUjMZ&uLokSIfpilmSNn+$YR/?
check all 6160 ptA?k!g!lng-bRejPPMuGy-wrxn*py!ny!AWUM.nUUvcJC$q&&uYBCFmHt;-Y*FQDTHKLMKTcKiRdIEoJbmvNGKl.XYDZNhZEDBGfsOAbJnr-V?CMgf!o?!H
check all 6200 RN$RhLmEed+nudxgrsaFaZW;*nbhOXUme-xBZ@;xZjZji;+!FemB@O%flutQzRB$-Io$oMg!guQMPdb@ufcYOQamIMGuXJctEXI-szmUz-docJL.;SY/K&.Y
check all 6240 Of@s*Q-jCyNYQwOvvZVn/lM+eD/yi*UjUvVGCvFxUYWZq!!aZi$oryduuV/wKHoZVry@mIL!K-sTCJNUHCNEO;izTu&EMuQY?ovCbXc+Muy%-egUPKfKoAuO
check all 6280 DzBN$vcEa@TGAj$N&+cl&cqCXi-&hXkwJM$%p.MeB!Iz/pD;hg-GmWOpVMelAPMR;vI*QAZnvot+Z/YMFa+zh?I&Q&*E@HyPreQnblDlR*ocARC!;tz/CUnn
check all 6320 sJU*PC$*%nvmKHCbic-?S!lWPpv?U@m*gkta?d+&qxch@yJV.caFS.nEH%JaP?qyUNUX+km!/ug+lKIfLtMZz!RZyJ/%t?KR$KE.@whhVtkyfzJU%LhLOclu
check all 6360 oK!/wdSOrLFwzTNn*ZGrfyIPEulhu*gI$DwO?MXXyK$;QUMug;bU-B&AJpokGVnwrSS%FiHXyvFw$YyW@Rx@c&Jv?tXTBZjoO$$.kuNgvxC&lEQMq!?UmeYD
check all 6400 c!cXqipl*f?kmKlC/Fcl.E.WJYreouxAizkin;?oXccWTVFummEzNNjjLg-BCrzoPKF?fFIfQzelp&&dsJPZWk?RN??*%nvy;.r%H@qyYYv+bupswpXwbzBG
check all 6440 !NqjbLdX*ygMdTXgA.n+*bJ@IqziTJQtMEwGcbFS%ga+!bldLqGBjKKU*/$?smrOFLItDqdEHwx&nW&z!CrVVo!CzeXpGFqJiEATcPiJFQeJKEYNCzu?KeUU
check all 6480 Xg@YpXx-@H!QaIC/nVNS&gU$!rxh-sAQCG+;aYS&WXji$.Zh-lWJnbxoIi!V%KAlnjXFBvR.x%dCGZsrDlz*?PsebwQox@dny/OYLaxScZ--q-T/ntaAU%cW
check all 6520 /Q&&lRZJltbLSnX%cEMKOdsDRF-aOnais?UOD;OO@SU-!ecXM?quWs/!;QNIu?F.KZJd/g*-TAsK/FWZKfOWknBIkrTUggqSd.N.LfIKasB/aIiIkwxDdeSh
check all 6560 tYIcgiGIuOd@Wa;!vUoqEvD$W;KnhEa?-wrmrvvi%glXH?I/%GVO*hW;Wj@YbMkmWJ;tGZqF;eL@NaRdOMgdtTs%JtI-nnf+Hm-/sHSooCxtuFQz-/;LGvWw
check all 6600 iyBkjMgNTmr?/lirIGG+SDwv%lrLJzNUg;l$liA.&yB%Jga%@SOVBdlsPB-A@z-yBqj.Exu$OIzifDJFRKu*tHcwIeD$!QoJtAAsxntlQgcvXX;sfRdr*.OE
check all 6640 y?;-BoWTXN!Of+hvM**lpbqEGQXpXKqFqEkAL-bGUMn/Teqa-j.hL*%ZLompYZd?GIu/lhGxyk%IQ?@zBoFNsiyJxePDZH$M?MTSHEkLerGOjQK%;o*JvZWo
check all 6680 L*@
check input 0 %yH3.15I3.7h3.11h3.11I1@1.19I3.3I3.7I3.7h3.9@1.19h3.11h3.11h3.9@1.19h3.11h3.11h3.7I1@1.9-d4$7-3$7E3$3E3$3y3G8K1Hj7b3Y3K39M
check input 402 K17hG16X3p3+3@7I3u3b7u1K2N3A3*3p58NZ3-19Q3j3d3L3!3-3P3f2G.!%3P3Q19P3Q35t2gl23h3B3j7B3@10ckjL3N3g3?39y3?14Om11M3m7/3g3E3U
check input 851 h3+3y3s2CtbI3h3%23/3%25HB8Q11C3Q7j3d3/3D3G3w3O3J2YNnz3&11y3&43Mi14K3i11$19A11;1pf3$3f3D3I3Q3J51i3rA26$15f3P6H1z.7s7g3S3G
check input 1324 C3G15q$18G3T3z3T3l3w3l3P6n1pT11u3r3p49?X8e3X7P3$3D3h3j3!3v3y3o1q1pL3j7;3l27Z19v6Pb3R3T3*7c3?3$3Z3y3$3B3d3t2O!eo3T3L3B3m3B
check input 1685 c3E3K7P3a11U7b6Z8h15*3w3?3M3L3r3c3b2t1*u3A3C3P3?3q3s3D3f3D15.L26X3L7C3A11V3%3w10M1%y3/3F11d3F7q3F49%o16n3o3N3e11J7K5a1@Q
check input 2070 P3?3u3O3?26Om47J3/3Y3E3r3V3s6KmzS3l3;15u3B3;3!3X3!7/3!7X3!7/1;MQ7F3Q7q3B3U3B7*3n3i3*3n3%3M3?7r1c1wG3l3x3n11x3N3G3e3i3e3G
check input 2409 e3G3i3e7GgX1s3!3n3!3n3!3n3!3n3X3%3I3z3F3m3y3F3q3t3o1xZ3?3j3G3f3G3K3f3G3f3K3f3Z1*E+3;3+3;3+3;3+3;3+3;3k3K3k7K3G11s3C3&3g7U
check input 2663 L1yp7+3p7Z3.3J3K3W3A3w3H11X3H11X3H7X3H11X1JQI11T3e3g3p7H3&3H3Q7!1I1CG3k20HV9k27v15I3j3x7Z3!3x3+11b3u2h1M$23W3n3J19rA14s3A
check input 3053 $23y3X3j11k15mY1ok3*3s3P3y27!f6k59j7i3j7w3R7f1lV3-3H3Y7i11Z3i3C3Y3C7Y4QD13P3S3w3S3w3n3w3S3B7@3w3K3@3S7@3d10w1.P3U3a3B3h3X
check input 3446 j3&19h3n3k3h3EW2y7P3y11b11N3b3c3b3c3b3V3N3c3N3b3c3b3V9&1Qi3X3j3u3-11u3-3j3U3j3QR2y3!3l3!7l3H15f3m3j3r3c3x3*3i3K3N3+3J3t3w
check input 3739 KO1um3@3N3u39@3u36Kw9K3w19K3w3u3T3j3e3q3f3M6jX/?3Y3w27d52@D5i3D23i3D3F3T3;3p3j3?3o3s2E1fP3B71c&6s3&39s3q3X3w3N3k3n3+2ts$
check input 4241 ?3y3-72pK1$3K47C3!3d3B3k3L7D1lV3Y3E3m3l3m3y3-3d3F3s3U3v3B3$3&3u3I3u.2H3.3O3e3O3&3b3v7V7i3r7d3!3V3T3$3X3n1v&3B3H3N3X3b11@
check input 4607 %3/7+3F3c3I3V3i3J3V15O3KYk5$3o3s3m3W3T3h3$3/3?12s1Ob3Q7c7&3qmu1.3J3.3J39N3J3p3K15k3K3O10K1-V3U3L3;3n3;3n7;3n3I3o7h3o4KC1a
check input 4925 C7g3C3B7/3B7%3B7W3N7Z3N7W3N7W9K1ZX3P3?3n7+7b3E3+3L3+11n19W6k!3t7Z3t19a3t3a3t3a7g3a3g3a3z3A3z3A3n8A1*nL2f3J3r3*3l3R11S7P3S
check input 5274 n3x3S3C/3u3n3&3h3K3+3@3;3T3c3G3S3j3m;o1A3D3/3R3i3o3j3q3/3*3U7t3e3k3f2v?3i3O3q3u3U3x3/7R3m11d2G$3H7$3H3$3H3$3H3@3!3/3b3s3/
check input 5527 *3U7?3k3f3r3%3es3m7@3.7A3?3p3M3@3y3X3p3n3L3!19/3.3-d22z3Q7c3V3k3B3O2*i3v3!3o3a3D1ShR6yz3Q3Z3/3y3e3A23$3*3C3*3Z6ft69-67U63k
check input 6077 E63S67M4C78wA25I65hgF2T3o3W3i3n3t3i3p3o3*3q3C3&3x3M3?3.3s3f3w3L3D7N3j3v3g7&7t3N7w3P7W3i7+3!3txi2C3L3Z3r3?3S3X3&3Q3o3y3Z3?
check input 6612 M3g3i3h3.3d3l3d3Z3@3f3w3t3e3f3J3Z3z
check rider 0 *+K;ZI;veNOPB1FMFP@qHxDrJB%Pn/N;moqGxg;$Y%!InPBDTjCMTKlEHf-ko1Nf+iqJpoqWzmY/Il;C$Gw%oBvDidwZohIhawEtLITwdzgOKYi+*%MNVuRY
check rider 120 %dcfKE*w$PiJR*iEdWzhnSNSZdBtjOCs?-rUiTlu1f!ClfD+ng?p?BKE*u%BstfBw+1f-qZP@Obg$L&@F/ItExEv-USlfKE/G$nKgR.njtzWU-KgG;pQcCB.
check rider 240 oB%RUnsUxJIwaK-Z/JKhETuOMC+yBdUBL/!q/YLIQ*abp/OJU-aedo-SW?MgiDKcUCFdI1FSTpeKULK$&rD?X@X?gPF-&*mwthcQds%H?*@cOYQUwi1.VGWh
check rider 360 Kr!QL&vUwcz*ORFj-E!w+OgqHhAqTecNJic/1emXaMefDQHXJSljR*swlYSzBb?1Cce/X?HckhL.wikmuh;DwRQpuBoGL@A*I&zW/bYR&;Esh*Nj1eLwpDbI
check rider 480 gTLYqreAYIDSZXfVv%REqzD;fYI-qhQDhN+1fcEsTW;L+kmXaS+tx?TKhNxtDiwD!Fj+KbZCItwju.%QZaFmaz-i@oZfhtKVdwEbxR.UmFUVzSAyk1*jf.Gi
check rider 600 *-T$Gs1Ru.HM$ouScyglmvWmC?.CZ;yesOkgOjQ1Xao$&*RyuEBPhqBj&P1Z;DsRr%-&ov-nXo%FZ*Cs/qRzTHeWZQrVm-HFLFMJzUgFZ/CLdcUe;UixK/&+
check rider 720 D.1lAwpjpnGUzdo/NJLt?TUSy.p*qU%oFq%VnJRhNv?tpckx@Q-wJ!j@rBIX*pcMF.R/DPVadmgyThLmdGg$xv;nRIqaLXbxFMFAJMxtAzQzlAObPGHQMTXl
check rider 840 isefIni;HDpMHhdZ;&i/1qGpbnI@rsexYHQ&BP@oqu+M/Rvk?RGXRqkPTVyAq/jfYz;Dk+oBo*u/VUcK+OciMv1C./BcPBCe%WO%o$qyrtEkXIHhX!mv+&de
check rider 960 hJc/*M!wl!C@KgDwg%Vs!DCtb?cYVf*oBje$lCKCGtH%Fol;yDZO%lw%e-PipGrSyQa&RZWdItgDW$nhuZUY+S@%WDZn+bDRxrJ-hz*+DtrVgyZhjPk!mQah
check rider 1080 C?VgsmN;zxU!BwVziw?TG%QMG*+!NDvp!&F!KLcXvcABzgA.fjC-vwKsLIfvWQid-rFh+lhWN-cirSwFO$phAHcmKFj+@+WDFyoCi-MeUn$sKLCH*fuZon$&
check rider 1200 t*l&KYSqL;@CVz/KGJ/gKDJNHy*ApjSf+hVjtbhdT!IdjA$%-Q@JzQAYiH$dmf;Ajhg%BMORBH/;quPbFtN&t!FZEVBEyAipibM-CaIaJhlRvbuoqAHzm1kl
check rider 1320 xBIFKGlPYRxbcF/GEzszprPMjmGHt?YLID&kOQ&hMs*XiWQe&EPLhdDRpW/l%CotvYAJuCZKe$UtouLxV1bsXNnCQiW;q/1wB$&Z!KZAqPfhg.$O+WUaVpfR
check rider 1440 CZ%w;v%$cIQo%m!*iY;TOLqGgWGSxayqH;K1xyHOu+iTJiOSMhWPKhRESAawPjbBKqyFWXjsmMu-@iSXgxB.Qo&;cpAuEmTZm%Pae;$nBbp!$MJPEe1JqVfl
check rider 1560 UXuhyNs&t/HKLIzYt1ZR1p$;X@mAbhrm/naBdvZu&vkFueMnOFbuY?GED/1Kv.$uFMYgr*m+Ag!oU/DdkzIAZ?-1xAepi/Q1AJ&XS1TtByxFnbuQBkCf?owX
check rider 1680 u&Xo.oSb$zQRc;qaDjgwJlbJ@ahHML-ku&CcMNnX?s1DWnrn&Pnhw!cgTsDCn!RK/ZDt*+z$hGj!&UIC@jc/XTi%vUVsX.$BAlBFV.+.mTaVBCUqOBHFGiRq
check rider 1800 w?Memu@dN-gUW$Ys?$l?D*MSO.pNTYP;Wr&@Eet/VE*i%yTof.jLFw-In$*fCn+Xs$jrJL+hkSLm!lU+bKaAHY+qO.nMGJCQiwRyY!LTKPzry$WFPLk.jPL*
check rider 1920 zsYBZRF!RH1!%UMpB+tK$zfPlkglcaAPS+rEJ@-zBQZJbJvZWRlfSDdIkLAphwgjhWCt.$%;roqNtYPxaXP/tJZMRZNzmUvIxO1/aKR1QANdOvxf1tZ%$kLg
check rider 2040 hkz%Y;Hlt%+&mFn&1CkP+Nyc@SMp!WwPtOY$nEnVEmAwuTGJp%zSEsgrBh&Mcda1s$VHTBRtOvKO;yIOZRi*$@!LSUtvaeb-UIA-La/zqnMDosdZPex@-yRJ
check rider 2160 tC/XRlsP.MKqS?fqYij!OW%YQWf/u&I?scGRka;LzxO+hC%oVCcWKiVXYhOtAqipBguW!Uy$JMRc-oRsd1aesgfKJ%SDa-rk;.A.GMYWo&IjbZG&Gzj@esvz
check rider 2280 cZsyxBWLYKTDapi1!WtRXkNu%rCH?T?tNXWTaT;-rvZ?sSajEpvzLTMSlk%PupFmfglR*LVhj+B%zhUg-*OyAtRLRZvBnTX;IjsPdYVTDy%qA*esbL$P1N%H
check rider 2400 jOMq?biS&!&!QtyOx*mX*c.KErG%I!sgGtKgE$.nqCqnc/ICT*jM.qHq*oS1pq$y*ij!vqMyg@JD@JGr@qi&eHN%NlKzAo1/mly!PKwj1hOPU$Wl?DOfe$./
check rider 2520 GLaeLoy*KWUjuUG*Xohc.wI1$B?YpIaoFhrXmID@DhUjgxaPjO%KvNBS.jadABIkDbJcfcxgJKEmYnfXFGez%kq&qzKEmDziXgFM+eT&N;@zsOHRC.FtFcxt
check rider 2640 AjQK@Nqd%vsyZFIXJXcWv@L1mP%D-cZw;o/1xYyPbj.wANqzirVdvtUvVK;x/Bw-.lFunVBpPhUs*FRJ!$%aL.1oOcdyq@eq%P;OzGeLiZYSAzeIM&o?roD.
check rider 2760 sniWSmaNm&w%cN;pXoFsM&f+IxSpw1EvSMzuWPg&XEukYBsw;q&kMSsXO&kn$%.of$lU?YQ1cUv-vdVBJSINQkIsKQZ*aEa+NsvwsDne;?Ngx*f$o.DxWVw/
check rider 2880 NmH.+Ns?Uw$lx!zREPeUKxcFf;TcghlTIantEtdl!I&aPeq;yGW$N*sNndAGd%tUlEbHWv!LIGz&qZAfOodc/uprQH&TWLWiOIt-lHcfBaZeLIkxhQxHfT+y
check rider 3000 *pW1-*eWD%*G&c+pN@w%gS*GV/o?XwP*s$vfqMUW*SZ.rYv@OwrXaF*cb-lXhPIW+d@Z-tFw1P&gY;OxGei-%guEp&@MkSzLrJM.%aVP;I1c@UaNgwMfIqVX
check rider 3120 zZ+KcQXtgd!;*jL;GR.nWLQ;+Twkfe&UlqwCYP.WIQJy.YXUmTCFgIrA*KhI@omZs/UF;G!NHKE?eW-YHMbYo*O.YRKSKLtv&mB?1Q+XWf@u;JTbhWl?M/Cz
check rider 3240 y*yYkSncE.i1rso-;nmkwTLj-1uK/tiwvClKshEkxOWH$Mq?+r.*OA.TKeJVS@Moah&g%dsrSTWQHcsmRDghMFBX+Wi@MHhBKVmthUwKM?KJ!SO?cWr$Hj@L
check rider 3360 v/LoqLGXPfy+$gYXRwS-tFZjdoCceR&yhcgq$&troaL$GP!A?%bqYFsOU1sMIdr?cBtWVKsGufCSNBu%1Y;VHc!j?D*BJsH&jsWahaZcHcyKRMpUj&Dr*Ibq
check rider 3480 yRFlanIOQ1V.R.Coz1rqcKWfw%dKj&luSZNtVhkbW@Ci$!ihF.mBZoBIqODMsS-&SbX$xGzlQ!tOT!/BNlVE@ClOmG/AbsmnTWn!ghuVqdbY%vbS$MrIgdIT
check rider 3600 lZvSsAZiS/W%aEjTFNz1q&kpRbmWcWgfTHaPgr.cjg*e;1qWwCcIyD1kPmbxGcaX/bGZQ$TL$qx$1@yDbBNMqksVavmFOQiQbDBf-mlm$C1BuDSQaZfVbqtC
check rider 3720 cvWjV@HmMqXFbpzV&OoyG1yf-A$@aeaeTFb!bndFU1jivEBQPBK/;lDm&M*HqKIZKzv*BWl%U-$rO!bPQTj?VD@KUCHbXUgc?O;spGHVFdzDi+HO@gQPsj&x
check rider 3840 OsB-QbB.cBaQegHu&%sj?XaNGEY-fT/XWi&P1kwpnwgmDR%Nl%fVdjWlvc;WDzBx?fsAoI$AndjfsDiqetrL1oGT+QdwY?dmG+1owO&n*%bFhd?HA;AZeZn&
check rider 3960 TF.xLeTyDQAWQzewmYvcgdtYOApN.OF?rnhpFmWyDsAUP1zbdRgsAidNpYNBrh.eZAMYv+u-j+xKCqdBWDRZ-nhGqLsT?kEHKo1D$UjyTvMTc&n.bpKlURI@
check rider 4080 A;HeXljPyAhT?I*YhJ/?lRZysUM&-pcAzlj+MB&Q*ItJw@Yx*!GxlMNWj%+FS@GMAv-joz%Ul$mcZ;SAyLe;r$g?1eGExlUNAal%oQuN*h-Fhl*aBcsaoA$M
check rider 4200 QxJo*ESm;rDLI$.qRdv$vI/joEDXlnFaGC;u&M-oavtmOl.EJVW@J1/PCj%P!bv*.YJH&HlHP!VW$s/%yjvP!?*dUDYDbl$?JABA1.K;NG+bFESTQfz/pw/A
check rider 4320 Nk/H?XVhcHNia&QeF!iD&drtLOeiS/ZPnKqw!%!;gr1YyJA+&ME*r%?FSTZjyK!iaHYEacLY;pUsIt!ln%?XEfYNxEyW&@z?%YF@hf1$M&LP%-WufqvYzHr!
check rider 4440 vynP$BNAe@J1yu*-UYXbmsjdJ&t&h%KlYQpreAGtG-AvfL-hq.!hTXWMa1;1tdVtde-B$JDXKpuEDkikfEQkI-N/mSKmrhjfBzE-?UtLkAHjMsi+XJ*iuzoM
check rider 4560 aE%b.SJb&NcuymYwcbJBh;bw&TKxUTgt/VP1hlXOlKJoEGcKZ%EXGAIBcVWD.&j&cTCZPHxX1E;qKJb?&L%aBoc/cLAKQse%ROmspYm-sSe?Fbo%VUZBVPoE
check rider 4680 pnhzy%VouonRLm1gsa!OFcpQRj?Xe@hvbaE$?ADoOtDhKI%olxeiF-rUSh;sW;.?vA/E/BsXESUu1ycJhuHE*+Vw&aiB/h&gR%.%YI$KMaKxtwgV;gR2cwyV
check rider 4801 g%gC%1bYSAjfR-mj!zqEOexV.LHhai&khXnuZ/-t1ML%dQ-rMhFKM*b+owea.hWtlZK!1+CoeCpBGQAqbzUFtB/gU1.pw?FOG%qE$Pr@xT;R./LDAFxJnabI
check rider 4921 ;Xk$+u@dI*sMo+nNBLZ1xLbIz;axtkQLdrUL@JYeSndGaJs%dWCZAqi+ibBcMk!za-Hxr.mCn@KjfqDefBvfEXrToU/LHlzwo1zJgMtCb$!v!uSGnJ+CxCX/
check rider 5041 jvHYxsJToV&QBup&-vQtfOEJtxsk1ZB&Nkzjh&Lulho.1aBKfsnh@bWEj!xkPHB&Ys%hYi/xF;JeprSbuCFSiD*PfilYiGkKSPAmWIYp!WG1kzo-hXb;JjR.
check rider 5161 kjq+E%k/esrl$lb+lwawu.LqhzReoWhJvOxHphm/Z1-WVDMACngoB$mgF!fY$Q%W$IjZ-CRTjF*C;eGJXTueMs1K-Q%.OMPkskqtswuNZyiBI!FaSx-s*Kaj
check rider 5281 PtJy+JIqzwYZeTUPO+*dUB!O+yVf/YJM+j@;yObgdSdJEFPTgv/@dVW!kqJp?eo!Gya&mPofNbktn&o.@Z?b/cVbQ;ipNHP*mHXsaQ+%pOjPyoFk1NcyqBH?
check rider 5401 &H;WV-;l%-PCkZT@+LVQtJyGMbzX&QAEFG/xP$*zD!*OJC*raHdSoD-GUj;/d?ZzNsQPWSWxcUnYN&OQSN+Uu$;y-vJDeic!fTByEjE!kXgmcWn/PS.yGixN
check rider 5522 pIjbDuK%.arF/Yguy&xQwoUX/.jrH%C/Sbd+hZqJKsSMWRYnJkKo$EvVx%qFox!Fqm-%biv;*eW?mK&$XnJsp/YI?mPs1&SsHWeLHqt@G*eUdA-TAEBZ*qnU
check rider 5642 @Z@VFLVIv1?wDf!x;CR/RrP&eBvArUuxnhWE$t;Bd/wbj@?xHnrEHsAv$yC@i-&b?KqT.IYPM/uc?HjicsN%1j?Cjs?WGmOn&1$Q.h&JI@kl$c%vk;BvE%Ib
check rider 5762 ?PKCZbmS.R*oKiE@xTdUFjGbaQ1f$M?Wf/p;LAK/BXFJH+ryUwOSq+xh1YRCv%WLWMUT;apBldkQkVIK/;TlDUmG+NPNRq/NKpyXPVMv-FwQF2hidz&pzbjs
check rider 5883 uki%u/r1*!ze;KCTJkyHjMjxm+%PGpIAr%eV%UsFu@Okm1dKc!@v%jIO.ZhUgpc-*mEOisog!-aUr.XtXoO-YpqjlPGfhiqCznEBsgLvFglzeykws+u+COIm
check rider 6003 AEUJFCuZaSaASOuRNBLH@dTVI?Z-SPWcWU$hvyv@uduPAmr@GzIR$yCqsEu%R%S+!ChWxpn1Ybo/i+izpAaEiPK&jW?VfzfknroPWAe;dOqeSpGy1M+bz%.J
check rider 6123 F$ZSvXCy-FZ1eqbaH!jgTYuketz@Yxy-djYIoEkjJnlCfwvHtrRTBMErofCXLc&!%KZqlENs*uVSVrLmQdVsk.rf+V+d%A.!VPr$KctyfCrmWPrT$H;kaT-N
check rider 6243 FVLyO?+.BdRA/DqFu$!iW1*bzQqf*-XGJcJgkShRgOlwN/gLk$wNgQcDk$ihu;z.gpwHzcP-tG-&.VwjoZ$cFxLx.mdGfREvsI*dw;GNdNbELHdZEAQNKvuC
check rider 6363 lQH%oYoB?sK$T*RzSyV/Jg/G1hwbJ?hifNgbxcxkDTiREQezLopWM&MCBMzBLgNzdK&?YQZu?&EgdEUXz+rDMvzd1OZ1FSUiSemIsZbSftyjrhR/?WrnaLYi
check rider 6483 HvRV1?+VWpngqmve%DC$rEAuzOKcg?Otk+RAp?pyzoO&WRDJ?NYS$V+hFEuJoQ!RYF?t&@&afBrlL+AxiI;&aBqHQrxoPW%vPct+LDpJi%S!AsAmYjNDhUjX
check rider 6603 rmupxi&r/kEY-ysrFj+hBg;Ra/OEjmpC.b$cwR@HSg.hS?HtI@PJrioIT.NhPtVi%s&*xzNRrcd$y?
check timing 0 b?VywpI-vN.gCE55yEPcT.aVo%zxb55i.i%&jouPRk!n55xHyg1IYOXWOaz55p-%/lZrCcQq*IOL&pjljbME;!jEMJxNS1o&cJh%G&.jlRMm+GraNnDHmDGc
check timing 332 LnrILlFlmb78fm;Ut-D.UFpPG*Impm?ViGCawLgnLtiOmidUkazvKGEDzq!YPNodWTKaI/w71fbXIwZ;weTFa%dV@knOCpo1mL@BTBtrxgFXoDzBdHXb.MZS
check timing 597 lG$tyKYBPFR?71btgyqOeUbre/-Zb.FD%l;uJIsQS%&sPZtpRToIzlFPy.xBhNvSd+1l@.-!P71Af!bWOuvz+!*pLRhWdUz%pxdvNlE/zLZrpgjBha.o+Bvp
check timing 855 yEAuh%!IlIjmSQ62gMFH?yKtszkogrhbEJ-BL@LcUuZhH/r.v$BQ/LZ+iCn!-uM.;XUQBYm?GpSAFGdLMrvg64yQqrTUM+%B@oHa$1FR@?ceKntKJfFp$sO1b
check timing 1098 Kh-ymx;jCjgI&awoOFcg%UAtbziUO+Mq80aQ.W/.*wXzpT/wCWDj?LUjIcxzxTXuZQUrcXxIDRl-bSF!bCQgPGJuZ.?d76xguaPxpMUhvEq-@ZiVELzNphWK
check timing 1370 CZNqjiV&e;*nTYbG%WP/QD?LAUwlv@RL70lVKM*eHFbTq.hn$h!MQOiCQ.xoRzn@rT@YUdwfgnLkbzELNYSnvx!ahN&Nh71;Rx1zEyhcMGtCPACoDkrg%GkA
check timing 1627 I/h.OkgYdnPYBCpnWPI.S&QNlfpJ;.bK!@71qOD$+yu.cCn$plPB%l;DNdUEtBqHGUBUK$&Womd*QgEv+FTHJc/sQSBiVjy52R/CFpwWSdM!*trsV@/ZukFx
check timing 1866 ha;Epz;R%1uBfkurPeuBe-cB*!%fQEGPEAa.$LpiOBpvGcHskv%mbDy86@quUpbR!r-?qhVnQBwTp@;Scl+hfqHwCVc/rGk!reS.UG+LPJKVDp;Aa1e@47lM
check timing 2115 FVrAnCNA-IAX$vEltmr&ldmGYSuMl/Kwk$m*TJ;!bBYq-vFpWbUnytAbnhdb@HnPUhAC/O-&r%R%BWGrj78$AgeJP$g!XFym$tY/QzKhEln/F$HeG!snYDOz
check timing 2311 R+Drcq$XyNpgH@cuQdbY&d/!fhpKIYC%.bhUKBnvOQ1bUX73uUwJbYec./!i?I;ZkWQ&.IpvBLliz-ufd@kTYEkAn-diEh*Rw*qHTqZRoYoSoIpq;AWbB-QH
check timing 2502 mDlZ1mcg.*50@cipZaDdfqQdms;.dTAYuYTC/GqSN.rC%gxvtFVPawkMA@qZDIW&Eqe&BNbRCqtk?hn;Yr?nsmSa/rRBvmMPqnJPSkdC1aQo7L106KN$f1lW
check timing 2779 ;doVbB&zSaHt-AVvEQY;yTwd-%!CtfpgkfiTFRixoIrguh1VHw%z25TxMLHSxrduX%?yl&MU1KxohfmLBVwGR;e/gH?atTwCcv;re+U$LNMXk+eRz/$wQ@Ut
check timing 2922 %abl&om.waYlc1UvcHKSQR*Xxnw-;v8-52oz%oI+SpsPA;-lTvViEvGv?Ky%P*nvrvVi;HMVMCMJHV1OFA&XlaOpenWsPSaylZUqYc1CRdxDyjMC?o@Yflt-
check timing 3099 &o&iIGOD@.7+44vt/GVp;cUyrY&EJ*O/XvDp@DeZVfAMw;RSikIwEUFeLvLxDqH1w?PcLST/ESgy.mE+jKgeLEApdunqs&;sZVvHgRtD*$M.Qm6h61MX!ZyD
check timing 3331 xLqiGShFmOTIpX%GVeNdQCqmzGwp?$wf$bH/%JL;Emj%wZtsbW+xVhpYQz;Uh%MCIYPGJxpC1A?2Hqe@jPJuOwxErH64BsOPpC$usbehNgJ;mUduS1EF?s*f
check timing 3514 Nxy*zwnhL&vS?WJIW;ZhgDVID1ghq+fkpFcgIeqKDaqZuvr.FhcRMYw1O-tVqnNUh/?N8F48Uj&BW%vB*gVvoYWEB*-e!Bq@%AxlZvYR?OxCMrX;MN+jTyRl
check timing 3687 XSuNVPN+VoOSN&LRIKLANRzF1.F.qub$.V&w.%FH-?WonMva7S93Foezd+;DE?hXz&uh$hAftd!FAtlE%Lxi$VwKXedQCeE&AZy.gjFzKke.p-1MCnEhrU.;
check timing 3904 tlv!qJrHS89E/xy?SDfn?.EpGBHJz@Q@$Vy-fn?+aLRvsNip&x@/qMlRkbwDt.RvWfj*I;/?nRxFHICeEL@Y$wqy76Ic1x?sjg-j1pPJ!niOGKRY+lkry*fo
check timing 4185 VPVsEde&UrZDHzreSWI-sYh;BmS!mYJxC@RtEzprxWTsmd;e@QTwiO?U81bl.Iu+IHTyZCRaxc!qKHlwhO!.JFfwDM*Vg1xkH&BCMDYDB*qtKg$oGeqoNZ$E
check timing 4384 sVvnlnvfXnurdgq+%S?ej@H.72d1sV/EfAIL!%uRtjbGgMvSs!yj%DSeCZhfyoTRQAY-lD-vLmBiglB-xkx*W-Pu@kfexUlWiEiOYTp.DPYXSU/l.101NDdn
check timing 4672 Nmz*lm1y-;CgO-tZUd%dOnRH+1xo/b+xceoQR&mBdjn+a./dVmO!K;!25@+Ic@!mo+BG&1Zv+UryjQtTgGovHCxeEC&VQdN!.qpQishJfWGbhS*Z?uSZ.&Wq
check timing 4815 XwbtEnTiz$dTsau&/KysMTAi/pmstj$bF8f61OGvEuwMJBABx-TYzpknTqeWo+Wp@GWLftLG+oZCEMqJlMzQRZfoxgI+N;HMnci;a-!O/JE+VxliB/wduaTt
check timing 5001 @t&M@Z$EQlIZG7r83*r@SeUoDLWfXPKSaTJ%.Oju+%*!z;BYboY-VySfn$u;FNcB+mdmnIOcO&y?Z$SCMT?UBKY%wW@-$JKU!roCtL&KqbSZikUg&8EHStnM
check timing 5215 Y@bV%aLnaRrshpH?gz&jG/d%Bo/XcAaZ$cLTjRK1TO$&UJDGwDFhJ/;lynW!pDizo;l@IqtU57VOoCp%kOxcZMb*U!YVMFy.yZQZOuQLAjxYco$qoBX-&-Db
check timing 5390 yHGkKGmX$-E*TX%iJDTAY55VfDwNtW$cPCaUDG.m/-MnaDwOl+TfUNJSNu;FAc-H&C.KrUbs+SkUIjYxtxZH$R&csEuZK;?vbHub*y-FAdKL?rS1let&t92q
check timing 5653 Fwbk1SWfzMsT!/aRwrTrLp/r+atwHXtqiHq+Ka-XaBjTW$jMBLyAZ+a22bqCDJFAwg*71YMIPz$+-wpx$WhZNeJXZXQ&-yvg;!PhA+$rNTEzHak-+vyvBgeI
check timing 5862 .urcKvGCqlbQqFx%!L*SMbIV1rGafG$WDp*El+mtdX+h!;xHlmo1DxgmbmpGcicB1ezecEXw!PIXiJzpmN;bm*W.VB-G%Nsgrd.Z@F&qEm%n.XnuAU/?Wy%$
check timing 5982 jR.kJMA+XMoEmrsSJRD$o.+UobCJWz?EULkInz;L&LjeVNiY.rLpaVwUda&1gNfhOKT%*jqj%TqnfvOFmRAUqQoUCzMYpleVQ;qdszWpB!WJK?hsnXuMlRsa
check timing 6102 -xNuAsZKNB$JDzbF+QiOC.eVJyDWCWJsvgvw?Bryb@?*t1$XhafBazbTg?upwKQVGdH/YqYv;SXPr.$omMGg&+IeN;woGvB1EA.AsN%W$+YFkbhtf1Vnywak
check timing 6222 %ky?pLs%!ho&uy!GtEcVR%GgsnGX1FVqjY1p;w+r&fndxWFCx!R$hjk-vmHeO+j$fFSoVPLjiHa.!1YA*XcQtcBJugbzo?+DzGM*jvkvy;N&D-q%o&.@JNzX
check timing 6342 geNUhTvVHPwdny%UxCSI/-B;J@hxgR.!;k/qB+y$&xwtXl;yBd&Yydt!l*pq@nGTqOoW-Wn&w$ZN+b.*.nhi.qKlUS&inxsjlcAoeMBND.ceipe1+YULW-Qa
check timing 6462 cL&j$+/kZFky-&BpXqAWP72tlZ&*Xx/C+GHQn$dBtq&qg?@j;hr+j*$.N;+&bRZpYEIfUc*s%ZKU$@ja?yLfmrJtAyri$bQejAC%yzLXaUBcBY/ZDq!1pjg?
check grabber 0 A
check race 0 q@67q67N67?67G67S787M23j44E68F797m24r40p63f634H68B49N10+155m625Q73v48r46m165n161s485Z11y57o59&624k28U48P1120h
check mover:0 0 KXBi-wHkjbRXvmcU$IZvfso&x;EeleMDRYPs+BmyiwQO*sSmHbCvUb.gsM$RdbyodhBWZ?!*W%to;svV@?E&UNzQJkZfkpt?Kw.BPuZaSDMk1vkUrdIw.Jpa
check mover:0 120 *V*gF!Z;J%1PcpEBko/X?Dj1dfiGWbieMh-Ul@-;IMyCzY@QZL1OjxpJDYhYTuQVLXFyh+zKJLEomi;lY/HzvE&ZV+ghfE.diPD?Q@/LJF252YBD/bPbEMKQ
check mover:0 489 ria!%gl+EwcKpb-@OhOtdHuY*AYQDzEXhvVDehc.CqnpxLgcg/&-kUz$l+jf&Z/b?kEbYvQdeP;Y?Qmz;atPEohRmy/yiBxQdtr@Pu.$-/OhKuir-aGYkmR?
check mover:0 609 uL&*su!qRnA@D!?Mc;GbKaAa@PeAlsV;ijqPdkAfnyu&VogKArvfJlUziPkd!vIpaS@zUpq.q&*jWes-!1MA.upjo.yX*udStYAdBJV.CgdLeKXg1T!DwR1a
check mover:0 729 -VQ&sJF
check mover:1 0 DApE&kPqC!.blVFNI.qsAI?rG&1ygqw$eGK$kLPkhM?sT!xScpQpibG1Wqk&q1$+1D+jPrWUdDVIPwnvM?GfBrAaj;XsIg?z@LpuHvH!fDfjGCvZfGJT!/w%
check mover:1 120 @-aohS?wFq1cfG@A1S+HKSJ@FX1fLoGcWTtu%1&sSMhFm@zjvfvNDKc+kr%hAV!yXfXiNdV+lksyR?MA$Z?1qJxmcao1zFV+VghOnrBROF382IF@O*Gw$+JS
check mover:1 619 T+H1Uvb+aYATrnPbk-GdEzqZLKG-pqUl%gPFo@ZS*N?AbymGruLdbQlsAGKyGB?j*q!o@FyGZ-eF/GOTndvH?QZuIvcwRJTokm&u;fpm?.osOqiovJ/fx.&d
check mover:1 739 rly-yjIPACR$y1j.hxNs;WJ.xLTDy&YHMjaQpfLzIgTD$cZGf&NuZSzCR!t+&*SPxo&+gpAtAHXk.i;/&I%ifLEbOcZkjxC1W;?avz.RkQZ;FPajtTML&o?W
check mover:1 859 UpPxF
check mover:2 0 U?nJSGNK$K?MlixzUYSHqaEzDVxBdudBQi@QcRBfn?Vd+UykUkI!K%*;iu$WHZalC+HNOhxgOZmGZEACX+OqHDaGHO.-eNqpw;1c-?oR!i+ClHn&xVSe!mru
check mover:2 120 BK!p/IyDF$FXO@GWSDKfVfVrJH-tHgqRQYA*OrPRXSoFu1wAt/RLk?AlxuRqcr;@eTpcpMyRCkmTsZjIkKQeQ+qBesPjaPORCGZ.KhbGeF512eICD;OKwUPN
check mover:2 749 /sOp/u*Tr1ExUqAEQKWA&FIkYUaBhl$X!dM+kCP;XhStNBGylp-qMawOvGhLz.K.%fYAsOXMr@brpFA1X-f/q%pAC&soBK&PN+aRcT1&oCvdCYi&GU-gOtfV
check mover:2 869 n/UCI+Qx@NemhYh@sB1HMowCj&b;fAF%SiMOJRpNBCAQqpxJCxTLAz-kzXMBwlqxJyWtTGJAxC!apsua+YaL%x+quMCQ-nxgGgiW;-QSPeciR*xLpXnD1BKR
check mover:2 989 XD!GF
check mover:3 0 dP*YxYp@yxDVDeCubuM-S/lplF-sm&n-jZHCQLW&vFgEapL?YervrC&/RBEg1iqMpHn-OLz!Nid*XgsEkTKV-aR!eiVuRLrx-B&ADE1MNJXuP?rRVl/dKVKs
check mover:3 120 n+UfIfaFwq*%uFtq;WJI/GWmvnPceGo1GyLH-mZSsVorDcRb%De@&a-D&aMNG@ldDIpVS@u*S*AY&RTtb&c1@;?y.PD?YTrZHrd/g$BJdF
check mover:4 0 -Einkeqr/JPEw&c!mq%?kLczfuCUlTAQU@wAX&BRrGAmVJdPIvMQDbluzCdXw@W;vN!H*tiHpW%;n&ZC&esT*OmcUmRtgcfl+Mevke*EGaKXVRMH*orOoLzS
check mover:4 120 TxJduDXdoO&I%HUxyiX.H@fAWPl+%aZQsdhxefv?fuePMbeitS1CjmMXyfMrdmtMExj?!uKTzugkjNXC$.HPine!qk1TVzmo*QgquRBOwF642ZrqwQBULNaJ
check mover:4 879 W.KRI+;YatOupXjZ*DNxiOupdk1vBY1MVKwerEiOg&ENS!hwpQLOPykWrZFCtv?eILg*scJK&SUKQ&.CnEf?DBLikEHnPgW/goPtJ+Z!SKXCMhLAlWrkWKOm
check mover:4 999 G.-aNHGJnqtyTGLDcgBeDtaX?x?HgI-ew/;%oKj?rfl+1KuU+-sP+h*Tq?C/d/LCD!hMVvrpRcx;tSfsuZcGHu&$a@Ld*xmZ/?lrmqTmYeMajgdQgLgiKY/g
check mover:4 1119 +a!nF
check mover:5 0 +lGdfbMie*Fk.?$HieN*LUXcWknazrP$/A;-MFgrLorwC-u%tdx@b&vbqlLR.;m.ocC?G$uRH+vxt.L!DmXGnx+wSoD$-YiMgvYEWAZ+CFwYEBtLK1*&ytua
check mover:5 120 AVeBnyEKtCv%SfofSzClRZtoEXcNUanu1xXy.&YULfeNDp!NTcepa@GHxgA-YqdpfmkBcUw&*x*yUnou1HvWFR@KHGzF-WX$b!;-ocvUeF772!C.Bp-;cxbD
check mover:5 1009 YrTEQW+L+fcgRWanQ+$jOSwgJ&ihTMPqiPAmvfgaIfx;aw!bn$vQZVj!ShRkm1jiCtxp@rjl*SdgrMzSv+zMChsm&tH1cX?e$LoTN/nZgrp*tPFGwhq-Cd.Y
check mover:5 1129 nR*hrUNgjG@ox!/tA+oj%nYDB?rk&vKZ-d?pzT.1Wzf1TaiL.Y+RzdH;1OEfmsc;iOXMFzg%qhNndmqWpX;tFOZK&Z;vRHyhg1/yEOYDN!L?I%RjFQRSXafl
check mover:5 1249 GqQHF
check mover:6 0 F+c.B1fUoA@GLtO.nqBeqk.dRHGvk/W/lqFKLzFcTevkEbI*sAdMagxhyu.s$DPNfZKTweT1p*TRh+!mS+Ouj;Dwrx+vx!.iAxdglOQ.aIG1/j+j+BUOzEQ;
check mover:6 120 F1280c;k*n1mxubXuG&nwK+Os.rp?-a&nvKvSfW+UxRgd!TjP+wv!xOi1HJuhj@tJ1S$?H-dYECz@I!vwXK/h%eXS*sXxosixu.WAtShy!dRU*1-YLbLkM.q
check mover:6 1516 kBzgF
check mover:7 0 cs$X+LVjy$dhXU+-tQXtEuRWmgM/vUsOZi/loRqHh-.rb.a%x-xGHTLPjZaOsJ1nUGc/TXyKSLOsM-yJkeZ&J!dNdXWqogwBlvIcVJWv%@pZR!AmeG1QAx&.
check mover:7 120 F1409QBnar!oxrsEn!Hi./+wlwfwe.J+QbZJvmU/Neaf;*UOUOM&cu!WsNO-Eeq$pNJ!Q$EApNtGXMAD%-rEGejxo$kr!ao*ph*YoEGfz?SjLdcXh;megwIS
check mover:7 1645 vROtF
check mover:8 0 ;Xnk$wlfiRyG@qLdl@otZvRIxHg;*teIlIxfeCXqs@gKxbG*;?Y.JfCg+p;H1rKb+!te$l@EWMAa.*wh-wnqzjEkrxdmrYhQVXHr/&!FiDrTuKHOUoVAqBAD
check mover:8 120 F1539dQBMDKm-ByiUdV?veWHkyU-@xLuJAqVY$c-pwFw?TOjqGVe$1/VLNfRNhAE;jGeyXfZ/$JxO-hA-gqgLof-;HV-!uT$JeUvG@WQeUeLYDiZl%LkckxJ
check mover:8 1775 CFpjWY$blsEK-oOg!tvYA*H-JXRM&E1FayfiQfA%C@n!vAK+UF
check mover:9 0 ca!aEKDsBN/ExJsUMiycH!lLYlwIWLIQ?m*sia$;vpETzeIbnyFBbC.ZPuX$y1U@ebc+Qn@hjY-HAPpcop%DBDp;HvpT/JD1vkZP;SVHA&r$vFGOMcruU?*e
check mover:9 120 F1669kzszPASkD.g;a+1dP?&z+CtZdVRGdBJwDKWIB/mVY?wxJKZUqtuS+nJi/gnGEnI*qUfq$sNF&lq.R+%bknOnlgExvG!doUPZj+STQXyziCSZJScXye;
check mover:9 1905 sEOEtyWx$y+ZhyTPge$iL?m;rJC$UepBh-oriBEdUW*%@Nb;BF
check mover:10 0 Y$dk/KC?.%v!?$1nsO.dGt@%C?C/zWNKNzYN/@NfdDc-xvLlCm&vW+K!ngmRiKofO?QRn?LNO.nCz/E&NDeKjg+&I@FIdFosMiuTK?J+bJpPE/;mk;SohEyC
check mover:10 120 F1799VS+tePfxVMflpXoUvjal;j$hIVfiU!g/zveBqaHBxHA?VFNL$UHGkvjnr./Wx&zeqfV.QoMfMpnZtglU/F$fjoVY@rgE%!xyCZcUlEbFehnNgO?eR;$
check mover:10 2035 G@TZF
check mover:11 0 FK
check mover:12 0 FK
check mover:13 0 FK
check mover:14 0 FK
check mover:15 0 FK
check mover:16 0 iSIxNdkOdi+KiGInqoPg$flLyVj-iVm.*ZBHEl$Pq;@s*Yc+F*WqcJ@h-CjecsqSz?LETywGnDu.xXJZBbBc*;Rq*fmSg-vMK-qEGI$GZP/edz-DOyP.mPw$
check mover:16 120 Gp-LU+!1/Xf!wYJoHeaYHf!zKL*?ca.K1zqH$RN-y1FQY-!IkoZJyOEd1VEzFx+qCxbT-AOCOahtsuxa&1+epJMJ&qbGS&S%NpFig-hfJC?jbEVhqjhbu$Xr
check mover:16 240 hWXtSBZsr%V@%sHOgqHTKeaOedKk/v+FZzNVxQerQjkUtEsEVqEiEg-nVuNKwSatUTMhFmKY-.G;d$RiofaSGoDLMUtNd?hx&mxRGV?n+xaLxnuwcHhWhMuk
check mover:16 360 cElgWA&*obWFNSBu1F4908.vYPTOj$SBxAZrUILeXvPMW*fESqxU1q1uWofuISncpknTsamWtS$1dZHlAzrECXraiATt1vLielIw/GkGMCjWV!nI$gALDhZo
check mover:16 5384 IQCXBDrdNr.Rug;diqBd%bsP/wePSUIK%l*S%ugYcW&$au!MVNB+OBd;/;!kpezX;*p1/hAvUW$ki$YAYvgsxHvWOFdW%wrf+ASHK%k&v*-lTGCr@&m&qXLb
check mover:16 5504 vHKNTZrmn+CeHG1ofRXPcJilKFXaURcjgf$B@1j;@NQh!f-IkOYGsmh/w!Bjwusi*GsVlCOfV1uopGIk$kc/Z%pvySQoSw1S@SuC$f-ZG*QDy*;SZRLyXjOf
check mover:16 5624 m./Mm!dCI.!fikQ1$xhuDYT;xqVznmqDmE.qLCdCFfi*%u;%lQ!liEP$tvWESZ-EOWX%1+vVcGbf+!oHL1SHFOSBRAIeTE.M.R-uImlZgQhowHz$?fvqDEiA
check mover:16 5744 UnBKiyAByG;%+DyTnJ/!;y&MCoVdagbjIl-Zte@dj+NP-A!%g&ysRKae@OVl@/Rb-wFSEI.dunDqQ$G?bqEnVd-vquOhrnfQON%ZENjMV@&OBX-EXhMKSluJ
check mover:16 5864 cjb%Lxt!@HO%Rmj+@fZ.tfYBPy$luKka!gN/yImoDcjoFBR%$AlVmxYo!jtoQGgSKOcrAqEFvsGjh!Gj?M-bl*yOaXeTkMiv!Lvsn+e$Nr/wmhlQHNgK/vtF
check mover:16 5984 HyqkSvDR;&fa%CLpKGujsQ1z?NCwCInsQjy;trAprY?*WNsvsyn$Z;dPkuDgmzM$&*%KygI+!AIOo.naHVczChmnG-XoIVH1rY/gyP*;&O&Vdafg&U1YzSnY
check mover:16 6104 Ad-fx?WasOrlNBvtFu+?!&HiJ*SEnlekVFDZujd/@icagHd1GTVpYCY@Isl%Z!faQUKAIg$tPgW@s$@YWaJyU&ScEDIkW-$UAid-sZExvD1@xiy?jOduXjeJ
check mover:16 6224 HOGfaU?@c-!kJH-%aXBWBP!UMb&Tk!JT;N.*/M+CQSNEYvaVNHSzTkKy1RXE&AMbo/gWRSDuVB-!mw@l-q-*?uskK;Mxd1qF$;xrxXWzV/BL/*c?zd/kgqJx
check mover:16 6344 pRQNaFMSM&abta!j@*&Pj&VkZ;molM!PqQDxH*.?Uiyski;phWsMLghTjJspaq.lPfPheQVZnWypPgx-U@gZbAuvDW&BkJfmi!Jeg%kr;!-KEmx@QDw%jVh!
check mover:16 6464 XjqlyUj1Vsk/wsiubWP.M/XCuokoU*WKpRnQ+.@Wj/y+ER1$NmVB&+P*DiuLnNbOV*oMCt&ToLmcDvk/!i%UYhwur+YrhKR1.wuykHuhnLdLDc1FdpF1Qz$V
check mover:16 6584 ;.sMcf/Ep.vQASRnImye;avQnr-@B*RPbTiEjw&p?pMosoNZdK.pUWMPk/?wXvbJx+uS&$doTRz?Mit&J.I+1QhtT?.iGQvyL
check mover:17 0 BYasqxaSQLlw+lLJ1N-?PMbuYT+NumF.rpmGEu;UHpxZfT.WI.BeOEI;sGdzqeOYeIbYhEYxyTxWAQ;MWS*mEsQS1TY+W&CoWKxkniFWSxuR!c*l&aYKL.$L
check mover:17 120 eqiqoJkdijnvoMHnPgud!AehKLgv.vFa+Y.qaSLJAV&NL1TXBmvOFpYW1d&lGcWJaSGAlzFioGmPElhv/FTBdArp*$DxaCTCOMBrBIos.&Nby%+l&JsI*d-.
check mover:17 240 sRFJc@sr-oMDj%tjIz1xquMw;UOLDPngs/OE!OonBIip-R;@zfoJn;WiltcGVMFHyd?zpKdv;GSvFR?LGHmIkeQKE/aZK/nDWCQHrKpXpLcLVypVm?;aZ%me
check mover:17 360 FjPER@;Yy+fBceP1YF4908WbhLhRJ;AlSUkvDvStj@n.ag-bFeOgzA&RfdmCk!pPGuBqpPg-GqaPSMSm;SJb$TZDSViw?BCZ;Jk@GDh*F*j+*oso$*kOz-Bd
check mover:17 5384 NsHNaWHAaVAE1-%&+nHFN;JdGA%Ig!bf$jckudLamteyfvg%EIXQ1?iCv?NIDq!@YX!/o1Z?@HFz;/daHD;vRC@ir.REZ;IUfDPTIUqfCF-KHz1fQaTp!nvp
check mover:17 5504 H-zdLJcvD+oHSUBz-?Pt.;Yf&JmZ@JwLsfIrNx+xp1qOafSNe.YEnlaCSFT&p/fSvtNrhPfBDTDP$NxAhbSnpFgoQizxuOSWeE;bDSmdTISGveoxDYms@$uQ
check mover:17 5624 cZx?&Z!XpKHJZT1jI;&L&PikJot.sP;1HqoB?LvDsWQ@N;+h!eL?sCo-;UuqeXWBpiEiRfnVNM$VI!oeUr/tdRvIwHz?fEMNcrYoMUC?XSFMCYf.UXkPDeJ.
check mover:17 5744 $WmeKcAbW$;KvPO@lf*fSbnqcpX@FN.1W&QWn+CTJc/hj@HuXbFpWxhpjQ-YTXs;ji/Nwb*Js/Cve+!VdWsBL*M&/PLyIA.-sX&iLq&RKtMQo;pD.&gZ1vkE
check mover:17 5864 CbdQtc-O;dfGhUSPzyBi1rUo&ADAOcoud&O%cHOWX@qOYWsyoAeWtknROJn&hY-ciw$/WopDLMsdkm-FwZ%MIckYbCjKvwxf.+sMHs&HC%1iXshYDN!CauUw
check mover:17 5984 A&fW/TymPSEYaATOpR*YA+EGsWjgk&PhHPZTPnXkgwJHtKJUjPB@h*WcZBuZfPKyMQbyLMJxW.1yLTbN@ct@fsP+DpxI@zhuxRYFu@/?NemHjwIXtV+?-psL
check mover:17 6104 bE.wlq%g$!GM*Jk!rfqgMVt$WkZJVnZUSRkQJEFyMAJ$GfDAHTwnVRWvsqteVuEnxabUvgaMIUkR;Hef/TghTnhZyDeKuD.khq?wuk-$qAxDL.hXOBJA*Pur
check mover:17 6224 yhRmnvRK!1aVxBtZipijWKFKUQt%VZ+dre@jO;zyKbmsubG.YHDYbXNWoXEYCViRxIqtAQ?IgMvX*uIQMKSB1-K;eimVmVDy1erx.lE-uVamsWU!d-YrGipj
check mover:17 6344 sysnqNf.*Q?unkZR?WRpKsS/Y&vdowsMqXhTKbv+*f?GRKaFTM&PHLVitfxqKYHx1Lu-@WTEnLa1e&irsIOYfKw+Hyz.fi?GJXWMu@VAH1Ll?!YqxPufB!PL
check mover:17 6464 eMl@KiRLMtAyYAnPk+xNc1BIrn;xkg+KH1eMa+eMPsheYZMheyXhpUItZvnCa;WDv;G&NiLjnhcsK!Nnbi!CoPuYNW.AbaBfZ-%TYAz/hqSAypFkiDXYgUG&
check mover:17 6584 $jtXiqZgzMT&rywLei@HG&AiLUNPyx*XnFClH$@VUrtzYfPMGn$wYUgE%Z1RZns+bph!lonJGP$ywj%H*zAiPu?k;k-u@FaGs
check mover:18 0 tEOfAB;BMGQlXcnw-rS;d?zlKeNIvy;Ue.1!UvzCNG*UG?CF+SYnpdZmP!/xHLyO%gW*e?CmRqjrJ?Qoda1v%tueImIl&1mPiMuvx&THG&.s*@fXE*JAFkjS
check mover:18 120 usCOqgFjv?QIdJE$ziKSyBxsOhRbENRvCbQbUCxbX%@GKpfGKlURx@/&1PNiCjhX?YWJQgISYF*&tn%jt-KtcSVKMxrREad*ONajRoBlCaryETpW@NaXtWSu
check mover:18 240 oVOoIY;Wdz?RSxisvZQgvn/.Ok+QOPS$/+vbViMI1jFxc%hXFog*bmpZRiMWmbqWXs&A/!WRNwYv*O1$xgCIOjeuWjL&vzuTMcIDHEov+d!ze?SmUN?L*+-h
check mover:18 360 E.@VDEsmeFMH%;%BiF4908MpYSFuzCZh&Wibk+NyPJEsyCJAOrszTylgX?jCmsfkhbhrj?jUxWQJgqGjS@mzXcqE.ywvjYMrKyL@m+OYw1eRCKSHhwZ$S;h.
check mover:18 5384 oEc;t?pKlfz.vARr?xXNlMS&-wx%EUQsWBfEJMBgnf*SCmKp-Ge%Ai?YWxjl+tOdwmN;LSe$hyIPoLnx$ep1jfzm+nYSudbu%CAHAt.qdJBrcjH+1hDNKALd
check mover:18 5504 cwPrG$KndmS1WewW/qnKqzaQ&g?*Ru*%&MjefgYbhK.LcR@CKaoLFDV$KhWjZs&bNH!/fG$iZOpiAISZyKvfzOaRT-K%@hahk$Tu*!T!.$dxzTX?mynfUO%M
check mover:18 5624 ;oFxS!$i;KHAS&N%+yMl;fJBngwhoxbFtTgJ/b$SwSIcf1viJE/uHfi;*AcTz*fJegy&Z&tAVzTVr/wTVzhENW%tGMjSQj/ingazYu!MWCZMlkL$Yfl?/-xy
check mover:18 5744 wQPizaTUNWOHa!y@%wxQ$aHQ!KvTYVGdFac$edvy/tdzrHTKhOX$WngdkjV.rb!eQ&uwkjd*G1HnHKrvuTzum;*rIPzdhIsNZl+mprgBW&vsFyIOPBOAHpIK
check mover:18 5864 ZTCJLw@GUAq%-nx.qXibCFTyZfFrh/!?SidzlSrjq$eCBzPqTOV+bU@xHFh%KFC+mSLXdCxOyuWwTfjYMX;ievG$tOese@NI?FutUrdJhDeXEn&G.a/cbIlV
check mover:18 5985 Pg.rYGMZB*S/sPGcu1pqM;!ZD$ZKufvrintxFl-@JgEzUbrKabU/x?!O;POhC?B-DsFdfskPt$EXCdDTPgyf/tfdNpbjsHD*/qcsY+!qCgSL+H!-qEa;G.%c
check mover:18 6105 tS;i!?k-PMnNjv1d1LQDljdGdc+tJfPdLVIf@Y?nYGkik.Akf.a%UHwjq@L+HjIojaPcYlBHxPM@Znqdb1UkyT/&q+IF%KrbTgSfKNVQJp;Lv$fR+yCDEASF
check mover:18 6225 e;+KXqEHDLYS1tShXe&wSM;ChjFBDeK!IvF+E*cnaV@EOQAV.;nFowvbDHE?uI+LwWoxTaHuckUNET&LYucZJUdDp*QforXaAVPBcLxnY?1TjOKS-dGDV+ml
check mover:18 6345 o@-Mz%xB$hDcS$.YnYQHI;dUZ+sYlT-xWNTrJBK%AYDlzyYO-SkPy?Q%?fJpJlUDePnDK/hi&ctSl*p;tQ-INMaf%ISzAPyY@&JDiD1fwGsoZmrD1lDLblKN
check mover:18 6465 zC1-hBCcmp.*%Jc@*HcJnaF$Y.R$BhVaFjpzeB;hNTHzCc+?/$EzeNC%*kw;$rscsrpxNqdpIL?JNcIzTxLJ*;wESe@tln&Gy@d+t@PvkxFfulpkCybY!wyP
check mover:18 6585 +S1BFCTYxptUQPhcQwE@HCOFK-wpfSmAmlgJ;1@?ujXGdramwePZSX/JQCcB./d+Py.oNpNbx$pqytN/!Rpo;-SpRDLQGxIo
check mover:19 0 &VNCUnmSfoWZpFDisxF;-J!udEXqWk+TF+zVDfT&wqc!V;M$qL*DWZCd!Pj?Kk!OLyW?EmborgWrapRh-B/j.kPGCoack&Zi&eXGUldEUWh$L;D!AfPabiPv
check mover:19 120 m-!TuWL*1l-QAE+zUSeYiENzWuv+fKxJ!C%EK$cRwN.I/cwbHWC@edtBC*i$TAWKFhmB/$1t$Wo!MrN%?w;ZtTiPy;1fcY%pnzvUsQlLwPc%tW!PYBA!S-wV
check mover:19 240 +fYA/zgDz!vrKbqd*F%kHWB*%+rSXxmV;On!eoQhIo/tTPHsnuKC;miQytg+TMqjk/u%YcMDm?MAgpSWFfA%m@dEfd;qoCw&*Yyv!sxdUButJcMGMCUVp1eu
check mover:19 360 RQUjSA@;rKbVCqa;pF4908@kH+xWaqIcbxQSTjA%Ew*;uGRaq1DP1OvZaJjOXzGOquJRyBG%fzOdQklGzdDQLaGl/ZQfcx?ETsglOBdb?tWtZIrWXVr*KzQe
check mover:19 5384 UQtvSklUb!U&OZvURHEi1Ih*@orLSWfWYnyOWBnu*PiUfF;kcB!i+nUleL!wk-zajc+vNJ@zfIQ-cm!OLXKZA&U&Jc!sI!brWTzMz&Ll%;wLjEOypfL$FaTy
check mover:19 5504 nEQkr*1rudp%AXIQhIweIH;BxgAHgA/mZEnby@shB$iJn%ab%&lUfTFuos;ngRu/tpcdZ!KbBsgqohHLDN@+CvMtClmWbE%MhQcvXrjfTNEe1B&/rOZFV?1$
check mover:19 5624 Oy@j+vx-cJW+Gu-opXQPc-kM-HIem&$wFfjJRpdaeJ1oFWTKOXav&A;z-iDIjZNc+v@?I$zSgy+UlGflK?.GfEFV%+.OoYBjpnW;KeT+agrXY?wdhVJx.s&l
check mover:19 5744 hsbzuO;BLwgayQejMCpU+-LT;KOqZzeuf.;tQj*cdEPrmRWiwVTeycJm;&Sk/&lUJESkw-MALwM%HRN1vefAmKgqNBUoKmuabHr/ihCAUG1IgwWzsc?fLjPS
check mover:19 5864 YfFYF;hGDEBTvuAtjabZybQdz?KdPyXIKGuOZdJP@Vrfq$xZ!LQL?XxC@XshuxbeoxNrG-+RsPGnAe%TL1wEVgNHDAIaUtd@XjE;tr@L&CWYryMxCRYLpV;V
check mover:19 5984 *uoD1cP.%XOnlcB-*fsEf+&V@scK%Zuc/hgRBrk%MAS;KM1qCQbzGVnvUvFGwp!svuTkhiQYN?;c/m+Kad.nqguhM/XgEldierv1/W%T/+Bdp!wE+IsvwNoc
check mover:19 6104 eOD%dK+NTp!.rFUVxGo;cyVXvMI.CsRhVbRPdNC*XCG*uW@I?JKV@Onbop$Le1BqkIdpW.wskKsM+DIseIkSI/pz;?a&WD&KcPApst-ShkLTO-GceuhlznFX
check mover:19 6224 tZI$PwZkQ%$1jIwsKuZTarVQSybP*NMm?Y?BR;YxXf;d@tyaVlu*iSjyofFzxTU-wU!*pAa;kUO1$ZpX%OR!mV&DbrdCtfXETMgyZWbsR*VxYj!JPQCSNpN/
check mover:19 6344 RI/gRpLC?GJsCc%tpJIDiTGH*UX.XAkE+U?*Sa?OsWog@&dWUjDJvBxhGf?UvZeZv%nJt.ph$d@F?TaiOh&tNPoQNUHTGkI-jc%;eajeK&HRwYRKPQrWV@&T
check mover:19 6465 ASjWx-FcZ;awfxqcjBO;.%Gt$gWEUqitmf%ajrctKw&Kk-MjrOsqFfzAkvdXp!oPcE?E%CpD@$YOfyO*w?BUrakOI;JwIjmvY&QtIEWZ&.WvSgep+$mL1klE
check mover:19 6585 f?+KJRWwqrwZHhyiEl1+ZU.Yc+Pxnd-VQPI-?p.nU;c%OS$uOtD$J.@PeK-YQmDbD!*go;wAhMw/AL@R?mxKQlYsHJ/JosUI
check mover:20 0 ZtDcUVxB1JxBMtMhlSkNkdtLjJTSHK.nFuIbEeyEpI-SFLda?!ENkXULWKT$eP+IaSLjwm+Z.Mfo@.jrmxo/So*kbflIqnhc?GRcWgbO%PuQGYtNWTtcE?c;
check mover:20 120 W*@MGhpwlq+Lgytia%qJqhbpGrm@KcAzTXyXv!bjE%@pi/M&RHxt$HGdDl+YgPFKGBlwE1&aSWvKewJaugvaUsEhy!EQSAM?gSeL@PiSNgwpmErhRwj.*ueW
check mover:20 240 %-fXwKjaLrVIUCdkI-HMwelV?!P$Dr;hHpWKjUJUIENYN/aRafGadzAheT$v?hgDleKknWSuxzePRDKcecPSCAfSjPcx$OEHNhCTz?bXn-J%FKVaZYDL@Tb+
check mover:20 360 owfrLHwd;IWobFSrOF4908Ge/?m@h-b-&I-Q&Yl1M+SR1FzOW&U.ETKb?N!tKhalu!g.pLf+Bkv.qK?$nZP?U/JQLanWyhBeATkl&S@ylvKIUaI?sfFtLS*N
check mover:20 5384 %a-e+LeEninsXJFG@j1m&gV.ADO&M&khkVTAsKk1*dYlN/xyvkHsruEDHOcekzgWZMBZH;m2cQf/ucMd;pS-yDALgPV*djrlTCF*y1&u&AD/!drw$sP-X-ar
check mover:20 5505 &.nPwNZ$kcNS?R/Ph.LTPkMbf$r/oetyO1gaRqIEJASfaYau;dWdS?%zL&j&+v*X!MBq@s@k@ScgS$hTpD-CVpqGF&uT/WINbk1*cqO/TiofnhrSk.wAcC%z
check mover:20 5625 IBV.zURdwh$XfSf.cV;HuvePhGnJvaMgNcn!eauCVAdj*TMQ!LlrC*PTH@TEyXTbVCPctp/wD/OA$p;dRcKOaUfHRF/uOq*A/@n;APBAzm1UnJCTVq?/Y-h+
check mover:20 5745 $MfvdWBWCYUY&yZ/i$uU-GP1nSFXH@%rHGaZ/CcxXTM.wzJFei*pVty$z@Em%/cRkUmImuiUg1eplt/vaGlUbkqi!@XbPwqNr+xU%QdNVk!zowVF%kF*wT-G
check mover:20 5865 oSd;mgFoaBKUCxyXRxhFGygAgl-t1+cWylrk*Z;pgN1Ulv&QWgifay1YwLKLr$1@%BdGuQokVEox/hTC&jvsHxXBKhd@AQx1AMyMZKi/Tdjc%UAFz;BLSdk$
check mover:20 5985 RhJlU?B&/gEbvfAlclHV$TEiRav+aAkbYi-brjSjijkcwJ?tJ+HNf&Z!CwCr@h&mhigzjmkeL!FOy$T?$I1CU*.kih/uy/mn@pYqsjwnualvS@ybIZEfz/gx
check mover:20 6105 JVFkWT.&WmJYj&;%mDmIauBbL%Pn@.LKJ1+VP-tdXD-A&xZ-ptsPgiYRGxYMGa/SwdvIjBdUJrGbtN&.zN$ydfN1a!wLq@ftzqX*lVjP@eHm+SNRXOQyfPmA
check mover:20 6225 EhAsdY;LJ/-HQ-RNDpgJi/p*NCogagbdgUWo*gcpF.ih$N&CbQnbA+VAaKlTsxsCwtFi%CdfnFsnRNtk?TuNs-T-d.LZYeX%ejXVgekCAOj+zKhPycSmE.Fx
check mover:20 6345 C-i%f;tpB$z/Q+lzLfFqokhuUoP;lL1Cr$f@SHkqovEV$;aWZ.&ekwWmoJw$CKFPde&hb.EjyOIKiUnfn?cr&JBd?U1DA%V&UD+/wMgruXIr+;eNAqLlnlWv
check mover:20 6465 %*!NqMZxUTJzjS*eJBhCBnvDEOMNqRH;g-ALAPvDH.BoFdLf/uC?&-Emh@rErbz$VHJe/ESwFoAxF$sJ;V*LvCfD/YvWvtzysNJTsYBtMOCY!%tCw.NCrtJg
check mover:20 6585 ?z$vBzgYE-GVyi$XKZ.wtJaHW&?;+aQp-;Q.CyzDOHuPSgG;X&sV-+noFREou-*GA1vOyOjhaI%fJKCz%tTP+dVZwmD-vdfK
check mover:21 0 vyRZsj&qWTs%&I%WL;EcAuBI;?J;iVx/S%?urV!Z1/YKRkyCSeDBR*xOZCDUuwGmJuXh&?ELztGaxPTj@GA1cZPZF/jGldARsQup&ZFyJ/h1zEbMDFd;ZWQz
check mover:21 120 /mCAwO-IwgRt?TnNStWgkJkNAofZ!V!%XjQvT1fgeGPOEho*slC@1efjwbXGUndShceVvJyTYy-PceARqwECcrN!?CPkQkS/RmK%udfESpIjHW;hpa;oCTo-
check mover:21 240 u!cgXz?zgCn?AQ?Ud!GxNiVPy1Ju*LDeFAK.n&RPaHVEkFD*@Bc&zBMFQUO?whJFyizVbxZY-+dvXdlCtIPJGZ+svBapLMVRx1OS+$YvPubIixHwQjoholtT
check mover:21 360 HYmZxZ%Ero1jHIv%HF4908-Ujhr%!@k;uhSe?n+x-vm@K&.1KNsbcYvy?.dE!mqIHSY@UAQw-GFv+psTL@DAILZWStZB1GVsqVIqPApdj1!ot.Mq*QiMVDNL
check mover:21 5384 KUNIVJ1P.!ush@I&K$LtOhG/XdhW?/hmHjWUS+t%iOi-KOBTsbMC.E*i@*zV%gZMd%hHKtyVJ+I*dVltiQmYFfbZSOtx&MFSQn1QypvrdZ@ZlrIbAXZzp@!1z
check mover:21 5505 f+tpbf?QIUEkuBnmVtx/NzSR$W+wpqxn-jMU@$FUmPmLv?HL$laLUbYVO-K.iypvdV%Zpfc.%b.@Em?BeGcGW@W+MBaVP+ZxHP/ONbjbBxgiSK/-T$fOVJOG
check mover:21 5625 uT!pcRarpfdQK-GOi?UC*-QznBVdiE*FHl;wh?lXBnexqxQsP!vjwsuiod;PTZf@-GPOTb!Bl.;GsSgMHE&c/BianflcC%?Nu?nXDiRYa%1G?MVQZRr!vdwS
check mover:21 5745 LSNznxRFp-cwX;V$+@?ILl/RGYcTeUOUcySPM@WRQ&?YoVnzp.?nM$ZEaZHPJjJQm.XLzQY*FQ$-MmgYmrUI@Ds+TaijOgIqXs@%x$&GRcV@L*dAQxhvXoNl
check mover:21 5865 MjcV@m$ZHLbZ/R-xa$+WIrPM-rIUCJcig+aJdhnIz@nkbp-fZAhwmbpsDPXqa1HBDfoTmTxQS!pEyrgqxcM$p%tZu/*bMnbJ/SWHTdflg!LeAQMoVeIPC/fj
check mover:21 5985 bCl.;cK/V!HEd+c;LhjnGJYFu%$msPh$gYe/JtSz1xRfFoLA+JyV%GTKmVwv1qyiGgk;rMfG;MOauiXLxAXgE.retNLG?g?BqBtIPt?BZ*?zUM+J/@DqR*v/
check mover:21 6105 NnAWHBOlat*XpdvOrqB/bY/ywpKJNS@wBqiK!vS&thMlv+m.zUYLln/.NmPnO/N!Ksef&almy;Fm;.Rz%?.*%nb+uUJ;KSXy!oeGACfxjpTrJUtCEmRdfXyh
check mover:21 6225 pxJ1ifIoMwok?&+CnrkZMU$rjRS%1dSCKlPZ$Sb@d.1EyUMasmI$h$-+chpEZ$r&VogSVrsYSXp+!C+I1SPZHcbhl;azGKNADeXqpNH.YIpieuhntb;MWG$G
check mover:21 6345 b%+@ViGv-?@Dilg.mWEn&!RM;A-mPL/QWMqVqWeB*rdJFiAcltyn1rsp&?Pj%ZJMWDEhY&;DpfcA!V$FEIkg%-ub@BvVSMhYKr.Dg*vGzv?-OsDhqdMB!DK&
check mover:21 6465 wOztuG@.VJIufSwl$EbyevjINn1xHgnC!WxTZrjn1WG-j%uMGzZwTJXoYrd/KSkdUTf!-XItLAOVNgZ/DZ.omb/kr/*H/kKJp&yLE*yHXoQDnEa/pV@c/v@G
check mover:21 6585 rBo&*SJPBHUhvO%Fc@GF@m/fcqvR!/zZwN*gY&o1dR1zOtAQyiz*$vO%DLSgp@IBo.PDJsM!Le$s-P@h$KhS&le?h;FtVk&*
check mover:22 0 PtgxH/ipqFtnJDBbnBq+pX-frz!RTLdiPDfYU!qNW+RGuhB!bpfi*pRmnplAOSNwLg$!%1Z*.x%-FLH;XWqmihOy&?pmDRiJGDnKR+aMJjXNsdmD*DET.bFD
check mover:22 120 -ghOP&*wp.KB+$l+EPhnErDo;IkfU/abxFJMkec;ixO*Lx1ru&kYaJ@Fzk*C@B-TI.dGU%LYisCRsrA?+bir/WOWftPAFYwQXbT/;%LgqMJUM$@Q1;iHFqIJ
check mover:22 240 ArIl1UVO+ml?MU.JsMAoCJktc?jbxNHjLugKrn+ruqFWZd!IVIS*Sl@M!HiXyS*zgx+LU?RZ/PW!lRfOkFNlMDf/ao!iUx%biW.xcKkRnMCtdXQ;vI;L.C!/
check mover:22 360 ciDixOm-BonRx@vzKF4908saW$kqbYICsF/vq?t1oepayHB1hx/tq!a;jWUYLoclkp$PAiZkufe+HrmNzjfPUycMp;.y$YRHFNT!kx+IlxOUgNHQGltpUJl$
check mover:22 5384 vJxRglocO?AGwvjPRE*&c+m+zNy%*N?BrqI?i?TR-*SKARWmt;v*kzgylMCD-a$@UigUVIiZTQbW+uH-Gg*+IdiNw/;.V/xWy&k1dyp.hJIgbXhEPLUXSs?I
check mover:22 5504 mgV1eKtqN!mTFsx.PdHubzky%dckLJcgsgxMZB/dGZMw@daoenkd;GP%rq@$H%g.lixqNkQpjgrnoxdYHqS-LOaoOFaRBsQWaPbG+buclbJkercl?pFvBl!d
check mover:22 5624 YUdRl.LVeGn-;cYm!JNd!vxfZ.v/aDz&Xexao;cBSNDZbS$fON1.1*XoCz1T*H@%AnM%hZ&iFefA!BjMJvubtBl;Nq*M.*.LS$*Uxt-zUhJSycM?MyizZQ1b
check mover:22 5744 aV+Qep%cRsKpMx1PNXa;SzJgZ?KLTA*cErDkQoCWLFDrjZ;$Q-&W%V$@DAsGxdeD/.m!pE&ui$gu1cOBAHbpmJWp!&HhZCtTpcPjX$hx+Jd?bjoVJs@lGuQt
check mover:22 5864 vW!bJwlJCx%SlzPM$a&vm&R*mKmyt&*MLF/lphVL.grbBT;qohyt/LEhkW!IKBJY-MT@Lea*!zKYvRLVZ?s!uD+Bi/xoql$lAL@XAeqlqIKT+MmZHlw!oHYn
check mover:22 5984 KWrLhnI.$CAvrKPmG*PZSf-*QK+uoZTSJ$uvpIUXo@iXT*+-knXoeA$pok-.Ajf!ag-Wi@F!qkK-GLvSpQqReWsYoHBhunLG%cXDu!i;vU-LZzGy;bJ@YPAs
check mover:22 6104 $FLOUpJLp@IKbdxUf;1Qzf*FwD;SEmp&-+q/dYQ!UsmQXWRXeoLekQiy&LZ@ma.r-Kv;tRqgwmxt!Naz%;aAszGr/J!$sNCNt@t!qQR+.+?KNXrEIbeqrEXm
check mover:22 6224 iRsrxg;opZSKWmUR%WwKN/hlVP&.eFjIr%$av-tu1VsqKMiG?lLavkQ$FGvThF;.e+mky%EihRPydchNR+QO?/pfZOYQ!tiK%Ku%PV?*IQ+dphUp+DMs@*Kf
check mover:22 6344 +Nqu$1WPrVLu*;F/iCdmY1EMBOSmuGVXxri+LZ@uWOynbNsoPoI!@mqlA%/TtRFPyqxrvL?T1Skq!t$&sSorWc@DGCRyIm&RCypDGuKwuRV%ltblhp@Upy@Q
check mover:22 6464 ;B!v+ydUbB-RCN*erZxZ?AgvfSKTq.LngK%yHgd;DfQ+Zgk1vAn*n+bo%1DQqmo@QIrXlVNdsqy+ZWLTIumhVBvhDMBYohSW*fio$+djP1vdj/ZKui;i/rcA
check mover:22 6584 MQOjfQ&ZtdZm&GR!xEaouN-KdTdmbK!hJ*fcJTmClXq%xGqVAfy!O$uAeK/YwT/TZ*nsB-&sZQRWfX.jx1FLQ$ewoJndwPYCi
check mover:23 0 FK
check mover:24 0 FK
end ee9ed5afdf46620c
