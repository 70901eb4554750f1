pogo-replay 2
recording rules=2 ticks=7414 finish=7414 carrots=0 facing=358 marks=autopilot
identity name=mill_pond map=6a870d5deedf31c7 tuning=1b33dbbd1ffb509e inputs=96a9768e23c557b9 ode=bb85c73917633a6b seal=303481fc8fa608a2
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
1 move=-0.15,0.05
4 move=0.05,0 yaw=100
4 move=0.1,0 yaw=95
4 move=0.2,0
16 move=0.15,0 yaw=94
8 move=0.15,0 yaw=93
4 move=0.2,0
4 move=0.2,-0.05
4 move=0.2,0 yaw=92
12 move=0.15,0
8 move=0.15,0 yaw=91
1 move=0.1,0
7 charge move=0.1,0
12 charge move=0.1,0 yaw=90
8 charge move=0.05,0
16 charge move=0.05,0 yaw=89
4 charge move=-0.1,-0.05
4 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0 yaw=88
8 charge move=-0.1,0
4 charge move=-0.05,0
8 charge move=-0.1,0
4 charge move=-0.1,-0.05 yaw=87
8 charge move=-0.1,0
10 charge move=-0.15,-0.05
2 charge move=0.25,0.35
1 move=0.25,0.4 yaw=86
4 move=-0.2,-0.8
4 move=0.1,0
8 move=0.2,0
12 move=0.25,0
4 move=0.25,0.05
4 move=0.25,0
4 move=0.2,0
4 move=0.2,0.05
8 move=0.2,0 yaw=85
4 move=0.2,0.05
8 move=0.15,0
4 move=0.15,0.05
4 move=0.15,0
16 move=0.1,0
4 move=0.1,0.05
12 move=0.05,0.05 yaw=84
4 move=0,-0.05
4 move=0.05,0.05
4 move=-0.05,-0.1 yaw=76
1 move=0,0.05 yaw=68
3 charge move=0,0.05
4 charge move=0,0.05 yaw=60
4 charge move=0,0.05 yaw=52
4 charge move=0,-0.1 yaw=44
4 charge move=0,0.05 yaw=36
4 charge move=-0.05,0.05 yaw=28
4 charge move=0.05,-0.05 yaw=20
4 charge move=-0.05,0.05 yaw=12
4 charge move=0.05,0 yaw=4
4 charge move=-0.05,0.05
4 charge move=0.1,-0.05 yaw=3
4 charge move=-0.05,0.05 yaw=2
4 charge move=0.05,-0.05
4 charge move=0.05,-0.05 yaw=1
2 charge move=0.35,0.95 yaw=0
1 move=0.35,0.95
4 move=-0.15,-0.8
4 move=-0.05,0.1
20 move=0,0.1
32 move=0,0.15
20 move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=-0.05,0.55
4 charge move=0,0.65
16 charge move=0,0.7
2 charge move=0,1
1 move=0,1
20 move=0,-1
4 move=0,-0.45
4 move=0,-0.2
4 move=0,-0.45
12 move=0,0.05
8 move=0,-0.15
4 move=0,-0.1
36 charge move=0,0.05
4 charge move=0,0.1
4 charge move=0,0.2
4 charge move=0,0.35
4 charge move=0.05,0.45
4 charge move=0,0.45
6 charge move=0,0.55
2 charge move=0,0.45
3 move=0,0.45
4 move=0,-1
4 move=0,-0.35
4 move=0,0.45
4 move=0,0.55
4 move=0,0.35
4 move=0,0.05
4 move=0,-0.3
4 move=0,-0.1
40 move=0,0.05
28 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
12 charge move=-0.05,0
2 charge move=0,1
1 move=0,1
20 move=0,-1
4 move=0.05,-1
1 move=0,-0.3
3 charge move=0,-0.3
4 charge move=0,-0.1
52 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=23
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
15 charge move=0.05,0 yaw=24
2 charge move=0,0.05
1 move=0,0.05
4 move=-0.65,-0.75
4 move=-0.35,-0.25
4 move=-0.15,-0.05
4 move=-0.1,0
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,0.05 yaw=23
3 move=0,-0.1
1 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05 yaw=22
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
2 charge move=-0.2,-0.3
1 move=-0.2,-0.3
4 move=-0.9,0.45
4 move=-0.6,0.3
4 move=-0.1,0.05
4 move=0.05,-0.05
4 move=0.1,-0.05
12 move=0.15,-0.05
4 move=0.15,-0.1
20 move=0.15,-0.05
16 move=0.1,-0.05
8 charge move=0.1,-0.05
4 charge move=0.05,0
4 charge move=0.05,-0.05
24 charge move=0.05,0
4 charge move=-0.1,0
4 charge move=0.05,0
8 charge move=-0.05,0
4 charge move=0.05,0
8 charge move=-0.1,0
4 charge move=0.05,0
4 charge move=-0.15,0.05
4 charge move=-0.1,0
4 charge move=-0.05,0
8 charge move=-0.1,0.05
9 charge move=-0.15,0.05
2 charge move=-0.2,0.05
1 move=-0.15,0.05
4 move=-0.3,0.2 yaw=14
4 move=-0.05,0.1 yaw=6
4 move=0.1,0.05 yaw=358
4 move=0.1,0.05 yaw=350
4 move=0.15,0.05 yaw=342
4 move=0.1,0.05 yaw=334
4 move=0.1,0.05 yaw=326
4 move=0.1,0.05 yaw=325
4 move=0.1,0.05 yaw=326
4 move=0.1,0.1
4 move=0.1,0.05
4 move=0.15,0.1 yaw=327
4 move=0.1,0.1
4 move=0.1,0.05
8 move=0.1,0.05 yaw=328
5 move=0.1,0.05 yaw=329
7 charge move=0.1,0.05
12 charge move=0.05,0.05 yaw=330
8 charge move=0.05,0.05 yaw=331
8 charge move=0.05,0.05 yaw=332
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=333
4 charge move=0,-0.1
4 charge move=0.05,0.05 yaw=334
8 charge move=-0.05,-0.05
4 charge move=0.05,0 yaw=335
4 charge move=-0.1,-0.05
4 charge move=-0.05,-0.05 yaw=336
4 charge move=-0.1,0
4 charge move=-0.05,-0.05
4 charge move=-0.05,0 yaw=337
4 charge move=-0.1,-0.05
12 charge move=-0.1,-0.05 yaw=338
2 charge move=-0.1,-0.05 yaw=339
2 charge move=0,0.4
1 move=0,0.4
4 move=-0.1,-0.5
4 move=0,0.05
4 move=0.1,0
4 move=0.15,0.05
4 move=0.2,0.05
4 move=0.2,0.1
4 move=0.2,0.05
4 move=0.15,0.1
12 move=0.15,0.05
4 move=0.15,0.1
8 move=0.15,0.05
1 move=0.1,0.05
15 charge move=0.1,0.05
4 charge move=0.1,0
4 charge move=0.1,0.05 yaw=340
4 charge move=0.05,0
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0.05,-0.1
9 charge move=0,0.05
2 charge move=0.2,-0.3
1 move=0.2,-0.3
4 move=0.9,0.45
4 move=0.1,0.05
4
4 move=0.05,0
4 move=-0.1,0
4 move=-0.1,-0.05
20 move=-0.15,-0.05
4 move=-0.15,-0.1
12 move=-0.15,-0.05
8 move=-0.1,-0.05
4 move=-0.1,0
4 charge move=-0.1,-0.05
4 charge move=-0.05,0
4 charge move=-0.1,-0.05
24 charge move=-0.05,0
4 charge move=0.05,-0.05
4 charge move=-0.05,0
4 charge move=0.05,0
4 charge move=-0.05,0
4 charge move=0.1,0
4 charge move=-0.05,0
8 charge move=0.1,0
4 charge move=-0.05,0
4 charge move=0.15,0.05
4 charge move=0.1,0
4 charge move=0.05,0
8 charge move=0.1,0.05
9 charge move=0.15,0
2 charge move=0.15,0.05
1 move=0.15,0.05
4 move=-0.15,0.1 yaw=348
4 move=-0.1,0 yaw=349
4 move=-0.15,0 yaw=350
4 move=-0.1,0
4 move=-0.15,-0.05
4 move=-0.1,0
4 move=-0.15,0 yaw=351
4 move=-0.1,-0.05
4 move=-0.1,0
4 move=-0.15,0
4 move=-0.15,-0.05
4 move=-0.15,0 yaw=352
4 move=-0.1,-0.05
4 move=-0.15,0
4 move=-0.1,0
4 move=-0.1,-0.05
5 move=-0.1,0 yaw=353
11 charge move=-0.1,0
4 charge move=-0.05,-0.05
4 charge move=-0.05,0
24 charge move=-0.05,0 yaw=354
4 charge move=0.1,0
4 charge move=-0.05,0 yaw=355
8 charge move=0.05,0
4 charge move=-0.05,0
8 charge move=0.1,0
4 charge move=0.05,0
4 charge move=0.1,0
4 charge move=0.05,0 yaw=356
8 charge move=0.1,0
10 charge move=0.15,0
2 charge move=-0.15,0.35
1 move=-0.15,0.3
4 move=-0.1,-0.15 yaw=357
4 move=-0.1,0
12 move=-0.2,0
4 move=-0.2,-0.05
8 move=-0.2,0
4 move=-0.15,0
4 move=-0.2,0
4 move=-0.15,0
4 move=-0.15,-0.05
8 move=-0.15,0 yaw=358
28 move=-0.1,0
4 move=-0.05,0.05
4 move=-0.05,-0.05
8 move=-0.05,0.05
4 move=0,-0.05 yaw=0
4 move=-0.05,0.05
4 move=0,-0.05
4 move=-0.05,0.05
4 move=0.05,-0.05
4 move=-0.05,0.05
4 move=0.05,-0.05
8 move=-0.05,0.05
4 move=0.05,-0.1
4 move=-0.05,0.05
4 move=0.05,-0.05
4 move=-0.05,0.05
10 move=0.1,0
3 move=-0.05,1
4 move=0,-0.55
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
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
4 move=0,0.15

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
event 5382 bounce power meter=1 combo=3
event 5557 bounce power meter=0.59 combo=3
event 5696 bounce power meter=0.6 combo=3
event 5819 bounce power meter=0.67 released=-2 combo=3
event 5950 bounce power meter=0.6 combo=3
event 5958 checkpoint 5
event 6080 bounce power meter=1 combo=3
event 6251 bounce power meter=1 combo=3
event 6427 bounce power meter=1 combo=3
event 6600 bounce power meter=1 combo=3
event 6760 bounce power meter=1 combo=3
event 6936 bounce power meter=1 combo=3
event 7109 bounce power meter=1 combo=3
event 7274 bounce default
event 7342 bounce default
event 7410 bounce default
event 7414 finish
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
pose rider position 5205:101.47,15,11.17 5208:101.49,15,10.84 5209:101.49,15,10.85 5213:101.47,15,11.41 5223:101.41,15,12.65
pose rider position 5232:101.35,15,13.66 5243:101.29,15,14.73 5253:101.22,15,15.56 5263:101.16,15,16.25 5273:101.11,15,16.8
pose rider position 5282:101.06,15,17.18 5293:101,15,17.49 5304:100.95,15.01,17.63 5314:100.91,15.01,17.61 5324:100.88,15.01,17.45
pose rider position 5334:100.84,15.01,17.16 5344:100.81,15.01,16.72 5354:100.77,15.01,16.15 5364:100.73,15,15.44 5374:100.69,15,14.59
pose rider position 5381:100.66,15,13.91 5382:100.66,15,13.9 5389:100.66,15.23,14.87 5398:100.67,15.52,16.01 5409:100.67,15.86,17.24
pose rider position 5420:100.67,16.21,18.3 5431:100.68,16.55,19.2 5441:100.69,16.86,19.87 5452:100.7,17.21,20.44 5463:100.72,17.56,20.85
pose rider position 5474:100.75,17.9,21.09 5485:100.78,18.25,21.16 5496:100.82,18.6,21.06 5506:100.85,18.91,20.82 5515:100.88,19.2,20.5
pose rider position 5526:100.91,19.55,19.94 5537:100.94,19.89,19.22 5547:100.97,20.2,18.41 5556:101,20.48,17.57 5557:101.01,20.51,17.5
pose rider position 5566:101.73,20.5,18.25 5577:102.61,20.5,19.01 5588:103.48,20.5,19.6 5599:104.36,20.5,20.02 5609:105.15,20.5,20.26
pose rider position 5619:105.95,20.5,20.36 5630:106.82,20.5,20.31 5641:107.7,20.5,20.09 5651:108.49,20.5,19.74 5661:109.29,20.5,19.26
pose rider position 5672:110.16,20.5,18.57 5683:111.04,20.5,17.71 5694:111.91,20.5,16.68 5695:111.99,20.5,16.58 5696:112.07,20.5,16.57
pose rider position 5707:112.94,20.5,17.42 5714:113.36,20.5,17.87 5725:113.87,20.5,18.44 5735:114.32,20.5,18.81 5745:114.76,20.5,19.05
pose rider position 5755:115.19,20.5,19.14 5765:115.6,20.5,19.1 5775:116.02,20.5,18.92 5786:116.48,20.5,18.56 5797:116.94,20.5,18.03
pose rider position 5807:117.36,20.5,17.4 5817:117.78,20.5,16.64 5818:117.82,20.5,16.55 5819:117.86,20.5,16.52 5828:118.51,20.5,17.34
pose rider position 5838:119.17,20.5,18.13 5848:119.89,20.5,18.78 5859:120.66,20.5,19.33 5870:121.44,20.49,19.71 5880:122.14,20.49,19.91
pose rider position 5890:122.84,20.49,19.97 5900:123.55,20.49,19.9 5911:124.32,20.49,19.65 5921:125.03,20.49,19.28 5931:125.73,20.49,18.78
pose rider position 5942:126.5,20.49,18.06 5949:126.99,20.5,17.51 5950:127.06,20.5,17.5 5959:127.74,20.5,18.25 5967:128.24,20.5,18.83
pose rider position 5977:128.72,20.51,19.42 5987:129.14,20.51,19.88 5998:129.6,20.51,20.22 6009:130.06,20.51,20.39 6020:130.52,20.51,20.39
pose rider position 6030:130.94,20.51,20.25 6041:131.4,20.51,19.93 6051:131.82,20.51,19.49 6061:132.23,20.51,18.92 6071:132.65,20.51,18.21
pose rider position 6079:132.98,20.5,17.54 6080:133.02,20.5,17.5 6090:133.4,20.53,18.61 6100:133.75,20.57,19.58 6110:134.1,20.62,20.41
pose rider position 6119:134.42,20.66,21.04 6129:134.77,20.71,21.61 6139:135.12,20.75,22.04 6150:135.5,20.8,22.35 6160:135.85,20.85,22.49
pose rider position 6171:136.24,20.9,22.48 6182:136.62,20.96,22.3 6192:136.97,21,21.99 6202:137.32,21.05,21.54 6212:137.66,21.1,20.96
pose rider position 6222:138.01,21.14,20.23 6232:138.36,21.19,19.37 6242:138.7,21.23,18.37 6250:138.98,21.26,17.47 6251:139.01,21.27,17.44
pose rider position 6258:139.01,21.17,18.4 6268:139.01,21.12,19.63 6279:139.01,21.07,20.82 6290:139.01,21.02,21.84 6301:139.01,20.96,22.7
pose rider position 6312:139.01,20.91,23.38 6322:139.01,20.85,23.86 6333:139.01,20.79,24.23 6343:139.01,20.73,24.41 6352:139.01,20.67,24.46
pose rider position 6362:139.01,20.6,24.39 6373:139.01,20.52,24.14 6383:139.01,20.45,23.77 6392:139.01,20.39,23.32 6402:139.01,20.32,22.69
pose rider position 6412:139.01,20.25,21.92 6423:139,20.18,20.91 6426:139,20.17,20.6 6427:139,20.16,20.58 6434:139,20.17,21.53
pose rider position 6445:139,20.21,22.87 6456:139,20.25,24.03 6466:139,20.28,24.94 6476:139,20.32,25.72 6486:139,20.35,26.35
pose rider position 6495:139,20.38,26.81 6506:139,20.41,27.21 6516:139,20.43,27.43 6527:139,20.45,27.51 6537:139,20.47,27.44
pose rider position 6548:139.01,20.48,27.2 6559:139.01,20.5,26.79 6569:139,20.51,26.27 6579:139,20.53,25.61 6589:139,20.55,24.82
pose rider position 6599:139,20.57,23.89 6600:139,20.57,23.82 6605:139.18,20.56,24.51 6615:139.52,20.54,25.75 6625:139.86,20.52,26.85
pose rider position 6635:140.2,20.51,27.81 6644:140.51,20.49,28.56 6655:140.88,20.47,29.32 6666:141.26,20.44,29.91 6676:141.6,20.41,30.3
pose rider position 6685:141.91,20.38,30.54 6696:142.29,20.34,30.67 6706:142.63,20.3,30.64 6716:142.98,20.26,30.48 6726:143.33,20.22,30.18
pose rider position 6736:143.67,20.18,29.74 6747:144.05,20.14,29.09 6758:144.43,20.09,28.28 6760:144.49,20.08,28.13 6767:144.49,20.14,29.09
pose rider position 6777:144.49,20.19,30.33 6787:144.49,20.22,31.42 6797:144.5,20.26,32.38 6807:144.5,20.29,33.2 6818:144.5,20.33,33.94
pose rider position 6829:144.5,20.38,34.51 6839:144.5,20.42,34.88 6849:144.5,20.47,35.12 6859:144.5,20.52,35.21 6870:144.5,20.58,35.16
pose rider position 6880:144.51,20.64,34.96 6890:144.51,20.7,34.62 6899:144.51,20.75,34.2 6909:144.51,20.81,33.61 6920:144.5,20.87,32.79
pose rider position 6931:144.5,20.93,31.8 6935:144.5,20.94,31.4 6936:144.5,20.95,31.35 6941:144.5,20.93,32.05 6951:144.5,20.88,33.29
pose rider position 6961:144.5,20.83,34.39 6971:144.5,20.79,35.36 6982:144.5,20.73,36.26 6993:144.5,20.69,36.99 7003:144.5,20.64,37.51
pose rider position 7014:144.5,20.6,37.92 7024:144.5,20.56,38.15 7035:144.5,20.52,38.24 7045:144.5,20.49,38.18 7056:144.5,20.46,37.95
pose rider position 7067:144.5,20.44,37.55 7078:144.5,20.41,36.98 7089:144.5,20.37,36.25 7099:144.5,20.34,35.43 7108:144.5,20.31,34.58
pose rider position 7109:144.51,20.3,34.57 7116:144.72,20.28,35.52 7126:145.02,20.25,36.73 7136:145.33,20.21,37.8 7146:145.63,20.18,38.74
pose rider position 7157:145.97,20.15,39.61 7167:146.27,20.13,40.25 7178:146.61,20.11,40.8 7188:146.91,20.09,41.15 7198:147.22,20.07,41.36
pose rider position 7208:147.52,20.06,41.43 7218:147.83,20.05,41.37 7228:148.14,20.04,41.16 7238:148.44,20.03,40.82 7248:148.74,20.03,40.34
pose rider position 7259:149.07,20.02,39.65 7270:149.4,20.01,38.79 7273:149.5,20,38.52 7274:149.53,20,38.5 7283:149.86,20,38.87
pose rider position 7294:150.26,20,39.17 7305:150.67,20,39.3 7316:151.07,20.01,39.26 7327:151.48,20,39.05 7337:151.85,20,38.72
pose rider position 7342:152.03,20,38.5 7351:152.36,20,38.87 7362:152.76,20,39.17 7373:153.17,20,39.3 7384:153.57,20,39.26
pose rider position 7395:153.98,20,39.05 7405:154.34,20,38.72 7410:154.53,20,38.5 7414:154.67,20,38.68
pose rider meter 0:0 283:0 340:0.59 341:0 419:0 477:0.6 478:0 549:0 607:0.6 608:0 679:0 737:0.6 738:0 809:0 867:0.6 868:0
pose rider meter 930:0 997:0.7 998:0 1062:0 1128:0.69 1129:0 1209:0 1266:0.59 1267:0 1343:0 1400:0.59 1401:0 1471:0 1529:0.6
pose rider meter 1530:0 1601:0 1659:0.6 1660:0 1731:0 1789:0.6 1790:0 1842:0 1919:0.8 1920:0 2006:0 2064:0.6 2065:0 2112:0
pose rider meter 2194:0.85 2195:0 2273:0 2355:0.85 2356:0 2429:0 2510:0.84 2511:0 2561:0 2658:1 2664:1 2665:0 2771:0
pose rider meter 2829:0.6 2830:0 2855:0 2952:1 2959:1 2960:0 3012:0 3109:1 3115:1 3116:0 3160:0 3257:1 3262:1 3263:0
pose rider meter 3324:0 3420:1 3421:0 3485:0 3582:1 3589:1 3590:0 3638:0 3735:1 3741:1 3742:0 3835:0 3911:0.79 3912:0
pose rider meter 4001:0 4077:0.79 4078:0 4154:0 4239:0.89 4240:0 4321:0 4406:0.89 4407:0 4479:0 4565:0.9 4566:0 4667:0
pose rider meter 4725:0.6 4726:0 4751:0 4848:1 4855:1 4856:0 4917:0 5014:1 5020:1 5021:0 5104:0 5201:1 5208:1 5209:0
pose rider meter 5278:0 5375:1 5381:1 5382:0 5499:0 5556:0.59 5557:0 5637:0 5695:0.6 5696:0 5752:0 5816:0.67 5817:0 5891:0
pose rider meter 5949:0.6 5950:0 5975:0 6072:1 6079:1 6080:0 6147:0 6244:1 6250:1 6251:0 6323:0 6420:1 6426:1 6427:0
pose rider meter 6496:0 6593:1 6599:1 6600:0 6657:0 6754:1 6759:1 6760:0 6832:0 6929:1 6935:1 6936:0 7005:0 7102:1 7108:1
pose rider meter 7109:0
pose mover:0 offset 0:0,0,0 27:0,0,-0.15 60:0,0,-0.08 100:0,0,-0.1 477:0,0,-0.1 483:0,0,-0.32 488:0,0,-0.39 495:0,0,-0.33
pose mover:0 offset 509:0,0,-0.02 518:0,0,0.04 541:0,0,-0.16 557:0,0,-0.12 577:0,0,-0.07 609:0,0,-0.11 7414:0,0,-0.1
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
pose mover:16 offset 0:0,0,0 5697:0,0,0 5706:0,0,-0.04 5726:-0.01,0,-0.07 5750:0.01,0,0.05 5770:0,0,0 5789:-0.01,0,-0.06
pose mover:16 offset 5823:0.01,0,0.03 5838:0.02,0,0.11 5855:0,0,-0.04 5867:-0.01,0,-0.05 5884:0,0,-0.02 5896:0,0,-0.03 5915:0.01,0,0.06
pose mover:16 offset 5951:-0.01,0,-0.05 5963:-0.01,0,-0.05 5995:0.01,0,0.04 6032:-0.01,0,-0.04 6078:0,0,0.03 6107:-0.01,0,-0.04
pose mover:16 offset 6155:0,0,0.02 6189:-0.01,0,-0.03 6233:0,0,0.01 6271:0,0,-0.03 6311:0,0,0.01 6348:0,0,-0.03 6387:0,0,0.01
pose mover:16 offset 6423:0,0,-0.03 6462:0,0,0 6507:0,0,-0.02 6543:0,0,0 6582:0,0,-0.02 6619:0,0,0 6659:0,0,-0.02 6695:0,0,0
pose mover:16 offset 6743:0,0,-0.01 6779:0,0,-0.01 6819:0,0,-0.01 6855:0,0,-0.01 6895:0,0,-0.01 6930:0,0,-0.01 6971:0,0,-0.01
pose mover:16 offset 7007:0,0,-0.01 7048:0,0,-0.01 7083:0,0,-0.01 7124:0,0,-0.01 7159:0,0,-0.01 7200:0,0,-0.01 7236:0,0,-0.01
pose mover:16 offset 7278:0,0,-0.01 7313:0,0,-0.01 7356:0,0,-0.01 7389:0,0,-0.01
pose mover:17 offset 0:0,0,0 24:0,0,-0.03 74:0,0,-0.03 127:0,0,-0.03 5695:0,0,-0.03 5705:-0.01,0,-0.1 5729:-0.02,0,-0.1 5751:0.02,0,0.11
pose mover:17 offset 5763:0.01,0,0.07 5780:-0.01,0,-0.1 5795:-0.01,0,-0.1 5821:0.01,0,0.04 5832:0.03,0,0.2 5841:0.03,0,0.18
pose mover:17 offset 5858:-0.02,0,-0.09 5875:-0.01,0,-0.09 5895:-0.01,0,-0.05 5913:0.02,0,0.12 5925:0.01,0,0.07 5942:-0.01,0,-0.1
pose mover:17 offset 5965:-0.01,0,-0.09 5991:0.02,0,0.08 6005:0.01,0,0.03 6024:-0.01,0,-0.09 6038:-0.01,0,-0.09 6073:0.01,0,0.07
pose mover:17 offset 6102:-0.01,0,-0.09 6114:-0.01,0,-0.09 6148:0.01,0,0.05 6182:-0.01,0,-0.08 6206:0,0,-0.03 6226:0.01,0,0.04
pose mover:17 offset 6260:-0.01,0,-0.08 6289:0,0,0 6306:0.01,0,0.03 6336:-0.01,0,-0.07 6364:0,0,-0.01 6383:0.01,0,0.02 6414:-0.01,0,-0.07
pose mover:17 offset 6458:0.01,0,0.02 6493:-0.01,0,-0.07 6532:0.01,0,0.02 6567:-0.01,0,-0.06 6611:0,0,0.01 6646:-0.01,0,-0.06
pose mover:17 offset 6685:0,0,0.01 6724:-0.01,0,-0.06 6764:0,0,0 6799:-0.01,0,-0.05 6840:0,0,0 6877:-0.01,0,-0.05 6917:0,0,-0.01
pose mover:17 offset 6954:-0.01,0,-0.05 6994:0,0,-0.01 7030:0,0,-0.04 7073:0,0,-0.02 7111:0,0,-0.04 7148:0,0,-0.02 7187:0,0,-0.04
pose mover:17 offset 7226:0,0,-0.02 7268:0,0,-0.03 7309:0,0,-0.03 7345:0,0,-0.03 7385:0,0,-0.03
pose mover:18 offset 0:0,0,0 29:0,0,-0.05 85:0,0,-0.05 5695:0,0,-0.04 5699:-0.02,0,-0.16 5707:-0.01,0,-0.13 5720:-0.02,0,-0.03
pose mover:18 offset 5738:0,0,-0.02 5756:0.02,0,0.06 5781:-0.01,0,-0.06 5804:-0.01,0,-0.1 5829:0.02,0,0.1 5844:0.02,0,0.07
pose mover:18 offset 5874:-0.02,0,-0.14 5896:0,0,-0.01 5915:0.02,0,0.07 5929:0.01,0,0 5945:-0.01,0,-0.1 5977:0,0,-0.03 5995:0.01,0,0.06
pose mover:18 offset 6028:-0.01,0,-0.1 6053:0,0,-0.03 6071:0.01,0,0.04 6107:-0.01,0,-0.09 6138:0.01,0,0 6157:0.01,0,0.01
pose mover:18 offset 6185:-0.01,0,-0.09 6227:0.01,0,0.02 6262:-0.01,0,-0.08 6306:0.01,0,0.01 6341:-0.01,0,-0.08 6381:0.01,0,0
pose mover:18 offset 6418:-0.01,0,-0.07 6459:0.01,0,0 6494:-0.01,0,-0.07 6535:0,0,-0.01 6571:-0.01,0,-0.07 6613:0,0,-0.01
pose mover:18 offset 6647:-0.01,0,-0.06 6689:0,0,-0.02 6729:0,0,-0.06 6765:0,0,-0.02 6803:0,0,-0.06 6843:0,0,-0.02 6879:0,0,-0.05
pose mover:18 offset 6923:0,0,-0.03 6960:0,0,-0.05 6999:0,0,-0.03 7035:0,0,-0.05 7074:0,0,-0.03 7118:0,0,-0.04 7158:0,0,-0.04
pose mover:18 offset 7195:0,0,-0.04 7233:0,0,-0.04 7270:0,0,-0.04 7310:0,0,-0.04 7346:0,0,-0.04 7386:0,0,-0.04
pose mover:19 offset 0:0,0,0 36:0,0,-0.06 64:0,0,-0.03 92:0,0,-0.05 142:0,0,-0.05 192:0,0,-0.05 243:0,0,-0.05 293:0,0,-0.05
pose mover:19 offset 339:0,0,-0.05 5696:0,0,-0.05 5707:-0.01,0,-0.09 5725:-0.01,0,0.05 5741:0.01,0,-0.02 5752:0.01,0,-0.07
pose mover:19 offset 5783:-0.01,0,0 5810:0,0,-0.06 5822:0.02,0,-0.05 5835:0.01,0,-0.04 5853:0,0,0.02 5874:-0.02,0,-0.05 5908:0.02,0,-0.01
pose mover:19 offset 5939:-0.01,0,-0.04 5963:-0.01,0,-0.02 5990:0.01,0,-0.04 6056:0,0,-0.03 6164:0,0,-0.03 7414:0,0,-0.04
pose mover:20 offset 0:0,0,0 30:0,0,-0.05 5698:0,0,-0.02 5712:-0.02,0,0.07 5735:0,0,0.03 5750:0.01,0,-0.14 5774:0,0,-0.01
pose mover:20 offset 5795:-0.01,0,0.05 5818:0.01,0,-0.08 5822:0.02,0,-0.18 5831:0.02,0,-0.13 5844:0.02,0,-0.03 5857:0,0,-0.03
pose mover:20 offset 5876:-0.02,0,0.1 5890:-0.01,0,-0.01 5908:0.02,0,-0.09 5930:0.01,0,-0.08 5950:-0.02,0,0.07 5967:-0.01,0,0.01
pose mover:20 offset 5987:0.01,0,-0.1 6009:0.01,0,-0.05 6035:-0.01,0,0.04 6067:0.01,0,-0.09 6092:0,0,-0.03 6111:-0.01,0,0.04
pose mover:20 offset 6144:0.01,0,-0.09 6190:-0.01,0,0.02 6224:0.01,0,-0.08 6266:-0.01,0,0.01 6302:0.01,0,-0.08 6342:-0.01,0,0.01
pose mover:20 offset 6377:0.01,0,-0.08 6421:-0.01,0,0 6455:0.01,0,-0.07 6496:-0.01,0,0 6534:0.01,0,-0.07 6573:-0.01,0,-0.01
pose mover:20 offset 6609:0.01,0,-0.06 6650:0,0,-0.01 6686:0.01,0,-0.06 6729:0,0,-0.02 6765:0,0,-0.06 6805:0,0,-0.02 6841:0,0,-0.06
pose mover:20 offset 6880:0,0,-0.02 6918:0,0,-0.05 6961:0,0,-0.03 6998:0,0,-0.05 7036:0,0,-0.03 7080:0,0,-0.04 7120:0,0,-0.04
pose mover:20 offset 7156:0,0,-0.04 7196:0,0,-0.04 7233:0,0,-0.04 7272:0,0,-0.04 7309:0,0,-0.04 7348:0,0,-0.04 7385:0,0,-0.04
pose mover:20 offset 7414:0,0,-0.03
pose mover:21 offset 0:0,0,0 24:0,0,-0.03 49:0,0,-0.03 72:0,0,-0.03 125:0,0,-0.03 5696:0,0,-0.03 5711:-0.03,0,0.16 5720:-0.02,0,0.13
pose mover:21 offset 5736:0.01,0,-0.06 5752:0.01,0,-0.08 5767:0.01,0,-0.08 5785:-0.01,0,0.06 5798:-0.02,0,0.09 5823:0.01,0,-0.12
pose mover:21 offset 5853:0.01,0,-0.08 5870:-0.02,0,0.13 5882:-0.02,0,0.11 5902:0.02,0,-0.11 5916:0.02,0,-0.11 5941:-0.01,0,0.02
pose mover:21 offset 5956:-0.02,0,0.1 5972:0,0,-0.02 5987:0.01,0,-0.1 5999:0.01,0,-0.1 6019:-0.01,0,0.01 6033:-0.01,0,0.08
pose mover:21 offset 6063:0.01,0,-0.09 6075:0.01,0,-0.09 6111:-0.01,0,0.06 6144:0.01,0,-0.09 6168:0,0,-0.03 6188:-0.01,0,0.05
pose mover:21 offset 6220:0.01,0,-0.08 6246:0,0,-0.02 6265:-0.01,0,0.04 6300:0.01,0,-0.08 6343:-0.01,0,0.03 6374:0.01,0,-0.07
pose mover:21 offset 6405:0,0,0 6425:0,0,0.01 6453:0.01,0,-0.07 6495:-0.01,0,0.02 6531:0.01,0,-0.07 6572:0,0,0.01 6607:0.01,0,-0.06
pose mover:21 offset 6648:0,0,0.01 6686:0.01,0,-0.06 6725:0,0,0 6761:0.01,0,-0.06 6802:0,0,0 6837:0.01,0,-0.05 6878:0,0,-0.01
pose mover:21 offset 6917:0.01,0,-0.05 6955:0,0,-0.01 6992:0,0,-0.04 7032:0,0,-0.02 7073:0,0,-0.04 7110:0,0,-0.02 7149:0,0,-0.04
pose mover:21 offset 7188:0,0,-0.02 7224:0,0,-0.04 7264:0,0,-0.02 7307:0,0,-0.03 7347:0,0,-0.03 7383:0,0,-0.03 7414:0,0,-0.02
pose mover:22 offset 0:0,0,0 5699:0,0,0 5716:-0.01,0,0.09 5728:0,0,0.01 5738:0.01,0,-0.05 5758:0,0,-0.01 5774:0,0,-0.03 5796:-0.01,0,0.05
pose mover:22 offset 5820:0,0,-0.03 5849:0.01,0,-0.06 5871:-0.01,0,0.06 5888:0,0,0.02 5911:0.01,0,-0.06 5961:-0.01,0,0.04
pose mover:22 offset 5988:0.01,0,-0.04 6006:0.01,0,-0.04 6036:-0.01,0,0.04 6067:0.01,0,-0.04 6118:0,0,0.02 6154:0.01,0,-0.04
pose mover:22 offset 6194:0,0,0.02 6225:0.01,0,-0.03 6274:0,0,0.01 6311:0,0,-0.03 6349:0,0,0.01 6386:0,0,-0.03 6424:0,0,0.01
pose mover:22 offset 6462:0,0,-0.02 6505:0,0,0 6545:0,0,-0.02 6581:0,0,0 6620:0,0,-0.02 6657:0,0,0 6705:0,0,-0.01 6741:0,0,-0.01
pose mover:22 offset 6781:0,0,-0.01 6816:0,0,-0.01 6857:0,0,-0.01 6892:0,0,-0.01 6933:0,0,-0.01 6969:0,0,-0.01 7009:0,0,-0.01
pose mover:22 offset 7045:0,0,-0.01 7086:0,0,-0.01 7122:0,0,-0.01 7162:0,0,-0.01 7197:0,0,-0.01 7238:0,0,-0.01 7274:0,0,-0.01
pose mover:22 offset 7316:0,0,-0.01 7350:0,0,-0.01 7393:0,0,-0.01
pose mover:23 offset 0:0,0,0
pose mover:24 offset 0:0,0,0
pose mover:0 turn 0:1,0,0,0
pose mover:1 turn 0:1,0,0,0
pose mover:2 turn 0:1,0,0,0
pose mover:3 turn 0:1,0,0,0
pose mover:4 turn 0:1,0,0,0
pose mover:5 turn 0:1,0,0,0
pose mover:6 turn 0:1,0,0,0 1400:1,0,0,0 1453:1,0,0,0
pose mover:7 turn 0:1,0,0,0 1530:1,0,0,0 1585:1,0,0,0
pose mover:8 turn 0:1,0,0,0 1659:1,0,0,0 1670:1,-0.0054,-0.0078,0 1683:0.9999,-0.0059,-0.0085,0 1717:1,0.0012,0.0017,0
pose mover:8 turn 1739:1,0.0012,0.0017,0 1789:1,-0.0003,-0.0004,0 7414:1,0.0001,0.0002,0
pose mover:9 turn 0:1,0,0,0 1789:1,0,0,0 1805:1,-0.0046,0,0 1858:1,0.0012,0,0 1954:1,0.0001,0,0
pose mover:10 turn 0:1,0,0,0 1919:1,0,0,0 1946:1,-0.0016,-0.001,0 2004:1,0.0003,0.0002,0 7414:1,-0.0001,-0.0001,0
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
pose mover:11 turn 6503:0.8207,0,0,-0.5714 6615:0.8725,0,0,-0.4886 6724:0.915,0,0,-0.4035 6831:0.9486,0,0,-0.3165 6936:0.9736,0,0,-0.2284
pose mover:11 turn 7038:0.99,0,0,-0.1409 7139:0.9986,0,0,-0.0532 7241:0.9994,0,0,0.0358 7344:0.9921,0,0,0.1253 7414:0.9826,0,0,0.1857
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
pose mover:12 turn 6759:0.9943,-0.1065,0,0 6852:0.9811,-0.1934,0,0 6946:0.9601,-0.2797,0,0 7042:0.9308,-0.3656,0,0 7141:0.8926,-0.4509,0,0
pose mover:12 turn 7244:0.8445,-0.5356,0,0 7348:0.7878,-0.6159,0,0 7414:0.7479,-0.6638,0,0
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
pose mover:13 turn 6633:0.9026,0,0,0.4305 6666:0.8572,0,0,0.515 6699:0.8039,0,0,0.5948 6734:0.7392,0,0,0.6734 6769:0.667,0,0,0.7451
pose mover:13 turn 6803:0.5901,0,0,0.8073 6836:0.51,0,0,0.8601 6868:0.4279,0,0,0.9038 6899:0.3448,0,0,0.9387 6930:0.2588,0,0,0.9659
pose mover:13 turn 6960:0.1736,0,0,0.9848 6990:0.0872,0,0,0.9962 7020:0,0,0,1 7050:-0.0872,0,0,0.9962 7080:-0.1736,0,0,0.9848
pose mover:13 turn 7111:-0.2616,0,0,0.9652 7142:-0.3475,0,0,0.9377 7173:-0.4305,0,0,0.9026 7206:-0.515,0,0,0.8572 7239:-0.5948,0,0,0.8039
pose mover:13 turn 7274:-0.6734,0,0,0.7392 7309:-0.7451,0,0,0.667 7343:-0.8073,0,0,0.5901 7376:-0.8601,0,0,0.51 7408:-0.9038,0,0,0.4279
pose mover:13 turn 7414:-0.9112,0,0,0.412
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
pose mover:14 turn 6633:0.9026,0,0,-0.4305 6666:0.8572,0,0,-0.515 6699:0.8039,0,0,-0.5948 6734:0.7392,0,0,-0.6734 6769:0.667,0,0,-0.7451
pose mover:14 turn 6803:0.5901,0,0,-0.8073 6836:0.51,0,0,-0.8601 6868:0.4279,0,0,-0.9038 6899:0.3448,0,0,-0.9387 6930:0.2588,0,0,-0.9659
pose mover:14 turn 6960:0.1736,0,0,-0.9848 6990:0.0872,0,0,-0.9962 7020:0,0,0,-1 7050:-0.0872,0,0,-0.9962 7080:-0.1736,0,0,-0.9848
pose mover:14 turn 7111:-0.2616,0,0,-0.9652 7142:-0.3475,0,0,-0.9377 7173:-0.4305,0,0,-0.9026 7206:-0.515,0,0,-0.8572 7239:-0.5948,0,0,-0.8039
pose mover:14 turn 7274:-0.6734,0,0,-0.7392 7309:-0.7451,0,0,-0.667 7343:-0.8073,0,0,-0.5901 7376:-0.8601,0,0,-0.51 7408:-0.9038,0,0,-0.4279
pose mover:14 turn 7414:-0.9112,0,0,-0.412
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
pose mover:15 turn 6475:0.711,0,-0.7032,0 6569:0.6352,0,-0.7723,0 6660:0.5556,0,-0.8315,0 6749:0.4724,0,-0.8814,0 6835:0.3877,0,-0.9218,0
pose mover:15 turn 6919:0.3017,0,-0.9534,0 7002:0.2143,0,-0.9768,0 7084:0.1262,0,-0.992,0 7165:0.0382,0,-0.9993,0 7247:-0.0512,0,-0.9987,0
pose mover:15 turn 7330:-0.1413,0,-0.99,0 7412:-0.2292,0,-0.9734,0 7414:-0.2313,0,-0.9729,0
pose mover:16 turn 0:1,0,0,0 12:1,0,0.0052,0 31:1,0,0.0016,0 58:1,0,0.0055,0 82:1,0,0.0019,0 107:1,0,0.0049,0 134:1,0,0.0026,0
pose mover:16 turn 162:1,0,0.0042,0 187:1,0,0.0029,0 219:1,0,0.0035,0 252:1,0,0.0039,0 264:1,0,0.0039,0 291:1,0,0.0035,0
pose mover:16 turn 320:1,0,0.0035,0 348:1,0,0.0035,0 371:1,0,0.0035,0 5695:1,0,0.0035,0 5698:1,0,-0.0031,0 5701:1,0,-0.0011,0
pose mover:16 turn 5708:0.9998,0,0.0176,0 5713:0.9997,0,0.0237,0 5723:0.9997,0,0.0249,0 5728:0.9998,0,0.0203,0 5741:1,0,-0.0084,0
pose mover:16 turn 5748:0.9999,0,-0.0164,0 5755:0.9998,0,-0.0181,0 5762:0.9999,0,-0.0123,0 5781:0.9998,0,0.0176,0 5786:0.9998,0,0.0206,0
pose mover:16 turn 5793:0.9999,0,0.0165,0 5805:1,0,0.0046,0 5818:1,0,0,0 5821:1,0,-0.0061,0 5830:0.9995,0,-0.0304,0 5835:0.9993,0,-0.0376,0
pose mover:16 turn 5839:0.9993,0,-0.0367,0 5843:0.9996,0,-0.0296,0 5848:0.9999,0,-0.0127,0 5854:0.9999,0,0.0104,0 5858:0.9998,0,0.0192,0
pose mover:16 turn 5863:0.9998,0,0.0203,0 5869:0.9999,0,0.0135,0 5875:1,0,0.0052,0 5880:1,0,0.005,0 5890:0.9999,0,0.0142,0
pose mover:16 turn 5894:0.9999,0,0.012,0 5901:1,0,-0.0021,0 5908:0.9999,0,-0.0161,0 5913:0.9998,0,-0.021,0 5918:0.9998,0,-0.0202,0
pose mover:16 turn 5925:0.9999,0,-0.0106,0 5936:1,0,0.008,0 5946:0.9999,0,0.0153,0 5957:0.9998,0,0.0178,0 5966:0.9999,0,0.0134,0
pose mover:16 turn 5984:1,0,-0.0096,0 5992:0.9999,0,-0.0133,0 6000:1,0,-0.0098,0 6019:0.9999,0,0.0108,0 6027:0.9999,0,0.0138,0
pose mover:16 turn 6045:1,0,0.0093,0 6057:1,0,-0.0004,0 6068:0.9999,0,-0.0105,0 6076:0.9999,0,-0.0108,0 6085:1,0,-0.0019,0
pose mover:16 turn 6095:1,0,0.0099,0 6104:0.9999,0,0.0139,0 6117:0.9999,0,0.0116,0 6128:1,0,0.0044,0 6142:1,0,-0.0076,0
pose mover:16 turn 6149:1,0,-0.0091,0 6159:1,0,-0.0027,0 6172:1,0,0.0085,0 6187:0.9999,0,0.0115,0 6201:1,0,0.0076,0 6220:1,0,-0.0066,0
pose mover:16 turn 6229:1,0,-0.0064,0 6240:1,0,0.0009,0 6254:0.9999,0,0.011,0 6267:0.9999,0,0.011,0 6282:1,0,0.0034,0 6297:1,0,-0.0054,0
pose mover:16 turn 6307:1,0,-0.0046,0 6330:1,0,0.0097,0 6345:1,0,0.0099,0 6360:1,0,0.0027,0 6375:1,0,-0.005,0 6386:1,0,-0.0026,0
pose mover:16 turn 6405:1,0,0.0088,0 6418:1,0,0.0098,0 6436:1,0,0.0027,0 6451:1,0,-0.0039,0 6461:1,0,-0.0025,0 6482:1,0,0.0083,0
pose mover:16 turn 6497:1,0,0.0089,0 6512:1,0,0.0028,0 6526:1,0,-0.0032,0 6537:1,0,-0.0019,0 6558:1,0,0.008,0 6574:1,0,0.0085,0
pose mover:16 turn 6601:1,0,-0.0021,0 6613:1,0,-0.0015,0 6636:1,0,0.0082,0 6652:1,0,0.0074,0 6679:1,0,-0.002,0 6693:1,0,0.0009,0
pose mover:16 turn 6714:1,0,0.0083,0 6734:1,0,0.005,0 6756:1,0,-0.0018,0 6777:1,0,0.004,0 6794:1,0,0.0077,0 6812:1,0,0.0044,0
pose mover:16 turn 6831:1,0,-0.0014,0 6850:1,0,0.0033,0 6868:1,0,0.0078,0 6894:1,0,0.0019,0 6910:1,0,-0.0004,0 6931:1,0,0.005,0
pose mover:16 turn 6948:1,0,0.0068,0 6969:1,0,0.0022,0 6987:1,0,0,0 7019:1,0,0.0067,0 7041:1,0,0.0031,0 7064:1,0,0.0005,0
pose mover:16 turn 7098:1,0,0.0066,0 7136:1,0,0.0005,0 7173:1,0,0.0061,0 7200:1,0,0.0018,0 7219:1,0,0.0013,0 7247:1,0,0.006,0
pose mover:16 turn 7279:1,0,0.0014,0 7293:1,0,0.0014,0 7323:1,0,0.0057,0 7344:1,0,0.0031,0 7370:1,0,0.0016,0 7400:1,0,0.0057,0
pose mover:16 turn 7414:1,0,0.0043,0
pose mover:17 turn 0:1,0,0,0 10:1,0,0.0004,0 21:1,0,0.0047,0 50:1,0,0.0015,0 62:1,0,0.0007,0 80:1,0,0.0039,0 112:1,0,0.0013,0
pose mover:17 turn 135:1,0,0.0033,0 167:1,0,0.0019,0 191:1,0,0.0028,0 222:1,0,0.0022,0 251:1,0,0.0019,0 856:1,0,0.0023,0
pose mover:17 turn 5695:1,0,0.0023,0 5697:0.9997,0,0.0233,0 5698:0.9995,0,0.0302,0 5699:0.9994,0,0.0334,0 5700:0.9994,0,0.0335,0
pose mover:17 turn 5702:0.9996,0,0.0278,0 5708:1,0,-0.0001,0 5711:1,0,-0.0081,0 5716:0.9999,0,-0.0118,0 5723:1,0,-0.0084,0
pose mover:17 turn 5735:1,0,0.0043,0 5742:1,0,0.0042,0 5754:1,0,-0.0031,0 5763:1,0,-0.0018,0 5773:1,0,0.0049,0 5781:1,0,-0.0003,0
pose mover:17 turn 5787:1,0,-0.0023,0 5794:1,0,0.0036,0 5801:0.9999,0,0.0109,0 5806:0.9999,0,0.0104,0 5818:1,0,-0.0033,0
pose mover:17 turn 5823:1,0,-0.004,0 5829:1,0,-0.0056,0 5840:1,0,0.0061,0 5845:1,0,0.0061,0 5851:1,0,-0.0017,0 5856:1,0,-0.008,0
pose mover:17 turn 5860:1,0,-0.0075,0 5865:1,0,-0.0001,0 5873:0.9999,0,0.0169,0 5877:0.9998,0,0.019,0 5882:0.9999,0,0.0139,0
pose mover:17 turn 5890:1,0,-0.0018,0 5895:1,0,-0.0052,0 5910:1,0,-0.0005,0 5929:1,0,-0.0009,0 5944:1,0,0.0068,0 5963:1,0,0.0013,0
pose mover:17 turn 5977:1,0,0.004,0 5995:1,0,-0.0041,0 6006:1,0,-0.0006,0 6021:1,0,0.0046,0 6044:1,0,0.0044,0 6064:1,0,-0.0021,0
pose mover:17 turn 6101:1,0,0.0037,0 6120:1,0,0.0039,0 6153:1,0,-0.0006,0 6168:1,0,0.0023,0 6185:1,0,0.0052,0 6225:1,0,-0.0003,0
pose mover:17 turn 6261:1,0,0.004,0 6284:1,0,0.0018,0 6308:1,0,0.0003,0 6339:1,0,0.0044,0 6379:1,0,0.0005,0 6421:1,0,0.0038,0
pose mover:17 turn 6457:1,0,0.0006,0 6497:1,0,0.0039,0 6534:1,0,0.0009,0 6571:1,0,0.0037,0 6609:1,0,0.0009,0 6648:1,0,0.0035,0
pose mover:17 turn 6691:1,0,0.0015,0 6729:1,0,0.0033,0 6764:1,0,0.0012,0 6800:1,0,0.0032,0 6841:1,0,0.0016,0 6877:1,0,0.0032,0
pose mover:17 turn 6915:1,0,0.0016,0 6956:1,0,0.0028,0 6998:1,0,0.002,0 7030:1,0,0.0029,0 7071:1,0,0.0022,0 7113:1,0,0.0024,0
pose mover:17 turn 7154:1,0,0.0024,0 7190:1,0,0.0024,0 7229:1,0,0.0025,0 7265:1,0,0.0025,0 7305:1,0,0.0025,0 7338:1,0,0.0025,0
pose mover:17 turn 7383:1,0,0.0025,0 7414:1,0,0.0024,0
pose mover:18 turn 0:1,0,0,0 18:1,0,0,0 31:1,0,0.0057,0 50:1,0,-0.0016,0 73:1,0,0.0023,0 86:1,0,0.0033,0 106:1,0,-0.0011,0
pose mover:18 turn 134:1,0,0.003,0 159:1,0,-0.0003,0 186:1,0,0.0025,0 211:1,0,0.0002,0 239:1,0,0.0019,0 267:1,0,0.0007,0
pose mover:18 turn 292:1,0,0.0015,0 326:1,0,0.0014,0 343:1,0,0.0014,0 5695:1,0,0.0013,0 5697:1,0,-0.0041,0 5699:1,0,-0.0046,0
pose mover:18 turn 5706:1,0,0.0061,0 5709:1,0,0.0046,0 5721:0.9998,0,-0.0202,0 5725:0.9997,0,-0.0233,0 5729:0.9998,0,-0.0202,0
pose mover:18 turn 5743:0.9999,0,0.0109,0 5749:0.9998,0,0.0185,0 5756:0.9998,0,0.02,0 5762:0.9999,0,0.0157,0 5768:1,0,0.0044,0
pose mover:18 turn 5775:0.9999,0,-0.0106,0 5780:0.9999,0,-0.014,0 5788:1,0,-0.0097,0 5803:1,0,-0.0002,0 5818:1,0,0.003,0
pose mover:18 turn 5820:1,0,0.0003,0 5822:1,0,0.0036,0 5828:0.9996,0,0.028,0 5831:0.9994,0,0.0353,0 5834:0.9993,0,0.0363,0
pose mover:18 turn 5839:0.9996,0,0.0289,0 5847:1,0,0.0078,0 5853:1,0,-0.0091,0 5857:0.9999,0,-0.0141,0 5862:0.9999,0,-0.0114,0
pose mover:18 turn 5871:1,0,-0.0014,0 5882:1,0,-0.0021,0 5895:1,0,-0.0065,0 5901:1,0,-0.0004,0 5911:0.9999,0,0.016,0 5917:0.9998,0,0.0186,0
pose mover:18 turn 5924:0.9999,0,0.0132,0 5939:1,0,-0.0059,0 5949:0.9999,0,-0.0107,0 5962:1,0,-0.0081,0 5975:1,0,0.0016,0
pose mover:18 turn 5986:0.9999,0,0.0116,0 5994:0.9999,0,0.0125,0 6005:1,0,0.0049,0 6017:1,0,-0.0044,0 6030:1,0,-0.0048,0
pose mover:18 turn 6051:1,0,-0.002,0 6069:0.9999,0,0.0113,0 6077:0.9999,0,0.0109,0 6098:1,0,-0.0059,0 6111:1,0,-0.0063,0
pose mover:18 turn 6128:1,0,0.0003,0 6143:1,0,0.0091,0 6153:1,0,0.0081,0 6173:1,0,-0.0032,0 6198:1,0,-0.003,0 6213:1,0,0.0043,0
pose mover:18 turn 6224:1,0,0.0089,0 6236:1,0,0.0054,0 6252:1,0,-0.0041,0 6267:1,0,-0.0041,0 6289:1,0,0.0044,0 6301:1,0,0.0076,0
pose mover:18 turn 6313:1,0,0.0038,0 6329:1,0,-0.0029,0 6349:1,0,-0.0024,0 6377:1,0,0.0074,0 6390:1,0,0.0036,0 6406:1,0,-0.0031,0
pose mover:18 turn 6419:1,0,-0.0031,0 6453:1,0,0.0063,0 6467:1,0,0.0028,0 6487:1,0,-0.0031,0 6507:1,0,-0.0002,0 6529:1,0,0.0062,0
pose mover:18 turn 6547:1,0,0.0011,0 6563:1,0,-0.0027,0 6585:1,0,0.0007,0 6605:1,0,0.0054,0 6641:1,0,-0.0024,0 6664:1,0,0.0014,0
pose mover:18 turn 6681:1,0,0.0054,0 6716:1,0,-0.0021,0 6760:1,0,0.0045,0 6793:1,0,-0.0018,0 6818:1,0,0.0021,0 6837:1,0,0.0043,0
pose mover:18 turn 6868:1,0,-0.0014,0 6912:1,0,0.0038,0 6946:1,0,-0.0012,0 6988:1,0,0.0036,0 7021:1,0,-0.001,0 7064:1,0,0.0033,0
pose mover:18 turn 7101:1,0,-0.0009,0 7139:1,0,0.0033,0 7173:1,0,-0.0006,0 7215:1,0,0.003,0 7252:1,0,-0.0004,0 7292:1,0,0.0027,0
pose mover:18 turn 7329:1,0,-0.0002,0 7369:1,0,0.0026,0 7407:1,0,-0.0002,0 7414:1,0,0.0005,0
pose mover:19 turn 0:1,0,0,0 13:1,0,0,0 29:1,0,0,0 48:1,0,0,0 63:1,0,0,0 75:1,0,0,0 95:1,0,0,0 118:1,0,0,0 132:1,0,0,0
pose mover:19 turn 163:1,0,0,0 180:1,0,0,0 194:1,0,0,0 209:1,0,0,0 234:1,0,0,0 265:1,0,0,0 286:1,0,0,0 325:1,0,0,0 342:1,0,0,0
pose mover:19 turn 5695:1,0,-0.0001,0 5697:0.9999,0,-0.0144,0 5699:0.9997,0,-0.0237,0 5701:0.9996,0,-0.027,0 5704:0.9997,0,-0.0256,0
pose mover:19 turn 5713:1,0,-0.0069,0 5718:1,0,-0.0022,0 5723:1,0,-0.0034,0 5732:0.9999,0,-0.0133,0 5736:0.9999,0,-0.0109,0
pose mover:19 turn 5741:1,0,0.0002,0 5748:0.9998,0,0.0206,0 5752:0.9997,0,0.0257,0 5757:0.9997,0,0.023,0 5764:0.9999,0,0.0104,0
pose mover:19 turn 5771:1,0,-0.0029,0 5778:1,0,-0.0078,0 5791:0.9999,0,-0.0129,0 5800:0.9999,0,-0.0161,0 5806:0.9999,0,-0.0111,0
pose mover:19 turn 5818:0.9999,0,0.011,0 5820:0.9996,0,0.0268,0 5821:0.9995,0,0.0317,0 5823:0.9994,0,0.0351,0 5826:0.9995,0,0.0318,0
pose mover:19 turn 5835:0.9999,0,0.0146,0 5844:1,0,0.0051,0 5850:1,0,0.0046,0 5856:1,0,0.0069,0 5860:1,0,0.0024,0 5866:0.9999,0,-0.0137,0
pose mover:19 turn 5871:0.9996,0,-0.0266,0 5875:0.9996,0,-0.0298,0 5880:0.9997,0,-0.0258,0 5887:0.9999,0,-0.0113,0 5894:1,0,0.0046,0
pose mover:19 turn 5900:0.9999,0,0.011,0 5921:0.9998,0,0.0175,0 5927:0.9999,0,0.0138,0 5933:1,0,0.0033,0 5941:0.9999,0,-0.0132,0
pose mover:19 turn 5947:0.9998,0,-0.0186,0 5955:0.9999,0,-0.0168,0 5973:1,0,-0.0021,0 5988:0.9999,0,0.0162,0 5995:0.9998,0,0.018,0
pose mover:19 turn 6003:0.9999,0,0.0118,0 6017:1,0,-0.0063,0 6028:0.9999,0,-0.0131,0 6038:0.9999,0,-0.0129,0 6047:1,0,-0.0057,0
pose mover:19 turn 6061:0.9999,0,0.0112,0 6069:0.9999,0,0.014,0 6080:1,0,0.009,0 6103:0.9999,0,-0.0116,0 6112:0.9999,0,-0.0131,0
pose mover:19 turn 6122:1,0,-0.0064,0 6137:1,0,0.0083,0 6147:0.9999,0,0.0116,0 6158:1,0,0.008,0 6178:1,0,-0.0094,0 6188:0.9999,0,-0.011,0
pose mover:19 turn 6200:1,0,-0.0042,0 6218:1,0,0.0094,0 6228:0.9999,0,0.0102,0 6240:1,0,0.0026,0 6255:1,0,-0.0086,0 6266:1,0,-0.0095,0
pose mover:19 turn 6279:1,0,-0.0021,0 6294:1,0,0.0085,0 6305:1,0,0.0087,0 6319:1,0,0.0006,0 6333:1,0,-0.0083,0 6344:1,0,-0.008,0
pose mover:19 turn 6361:1,0,0.0024,0 6374:1,0,0.0085,0 6385:1,0,0.0066,0 6409:1,0,-0.0073,0 6421:1,0,-0.0073,0 6447:1,0,0.0069,0
pose mover:19 turn 6459:1,0,0.0066,0 6486:1,0,-0.0069,0 6498:1,0,-0.0063,0 6523:1,0,0.0063,0 6536:1,0,0.0059,0 6562:1,0,-0.0065,0
pose mover:19 turn 6575:1,0,-0.0051,0 6601:1,0,0.0063,0 6615:1,0,0.0041,0 6638:1,0,-0.0057,0 6652:1,0,-0.0044,0 6676:1,0,0.0055,0
pose mover:19 turn 6690:1,0,0.0041,0 6715:1,0,-0.0053,0 6730:1,0,-0.0033,0 6752:1,0,0.0049,0 6768:1,0,0.0031,0 6790:1,0,-0.005,0
pose mover:19 turn 6807:1,0,-0.0024,0 6831:1,0,0.005,0 6848:1,0,0.0012,0 6866:1,0,-0.0042,0 6884:1,0,-0.0019,0 6905:1,0,0.0044,0
pose mover:19 turn 6926:1,0,0.0002,0 6946:1,0,-0.0043,0 6983:1,0,0.0038,0 7004:1,0,-0.0006,0 7023:1,0,-0.0037,0 7058:1,0,0.0035,0
pose mover:19 turn 7083:1,0,-0.0013,0 7101:1,0,-0.0032,0 7134:1,0,0.0032,0 7175:1,0,-0.0031,0 7211:1,0,0.0031,0 7250:1,0,-0.0029,0
pose mover:19 turn 7288:1,0,0.0026,0 7326:1,0,-0.0026,0 7363:1,0,0.0025,0 7402:1,0,-0.0024,0 7414:1,0,-0.001,0
pose mover:20 turn 0:1,0,0,0 18:1,0,0,0 31:1,0,-0.0055,0 51:1,0,0.0017,0 83:1,0,-0.0038,0 106:1,0,0.001,0 135:1,0,-0.003,0
pose mover:20 turn 158:1,0,0.0004,0 186:1,0,-0.0024,0 213:1,0,-0.0001,0 237:1,0,-0.002,0 267:1,0,-0.0008,0 297:1,0,-0.0012,0
pose mover:20 turn 321:1,0,-0.0012,0 349:1,0,-0.0012,0 371:1,0,-0.0012,0 5695:1,0,-0.0015,0 5697:1,0,0.002,0 5699:1,0,-0.0003,0
pose mover:20 turn 5706:0.9996,0,-0.0278,0 5709:0.9995,0,-0.0325,0 5712:0.9995,0,-0.0306,0 5718:0.9998,0,-0.0175,0 5727:1,0,0.0053,0
pose mover:20 turn 5732:0.9999,0,0.0109,0 5739:1,0,0.0085,0 5752:1,0,-0.0017,0 5760:1,0,-0.0016,0 5772:1,0,0.0089,0 5777:1,0,0.0065,0
pose mover:20 turn 5789:0.9999,0,-0.0133,0 5795:0.9999,0,-0.0164,0 5803:0.9999,0,-0.012,0 5821:1,0,0.0083,0 5826:1,0,0.0073,0
pose mover:20 turn 5834:1,0,0.001,0 5840:1,0,0.0042,0 5850:0.9999,0,0.0157,0 5853:0.9999,0,0.0148,0 5857:1,0,0.0064,0 5865:0.9999,0,-0.0151,0
pose mover:20 turn 5869:0.9998,0,-0.0205,0 5875:0.9998,0,-0.0211,0 5884:0.9999,0,-0.0147,0 5891:1,0,-0.0027,0 5898:0.9999,0,0.0104,0
pose mover:20 turn 5904:0.9999,0,0.0135,0 5927:1,0,0.0019,0 5941:1,0,-0.0041,0 5954:0.9999,0,-0.0124,0 5962:0.9999,0,-0.0112,0
pose mover:20 turn 5979:1,0,0.0041,0 6002:1,0,0.0072,0 6011:1,0,0.0041,0 6027:0.9999,0,-0.0127,0 6035:0.9999,0,-0.0136,0
pose mover:20 turn 6045:1,0,-0.0044,0 6055:1,0,0.0051,0 6066:1,0,0.0064,0 6090:1,0,-0.0006,0 6108:1,0,-0.0092,0 6118:1,0,-0.0073,0
pose mover:20 turn 6138:1,0,0.004,0 6154:1,0,0.0053,0 6168:1,0,-0.0003,0 6183:1,0,-0.0095,0 6192:1,0,-0.0085,0 6211:1,0,0.0036,0
pose mover:20 turn 6226:1,0,0.0041,0 6249:1,0,-0.0031,0 6264:1,0,-0.0081,0 6279:1,0,-0.0021,0 6294:1,0,0.0038,0 6311:1,0,0.0029,0
pose mover:20 turn 6337:1,0,-0.0075,0 6349:1,0,-0.0049,0 6367:1,0,0.0031,0 6380:1,0,0.0031,0 6402:1,0,-0.003,0 6415:1,0,-0.0067,0
pose mover:20 turn 6430:1,0,-0.0026,0 6447:1,0,0.0031,0 6466:1,0,0.0012,0 6490:1,0,-0.0062,0 6506:1,0,-0.0023,0 6524:1,0,0.0028,0
pose mover:20 turn 6545:1,0,0.0001,0 6568:1,0,-0.0058,0 6589:1,0,0.0003,0 6608:1,0,0.0024,0 6643:1,0,-0.0053,0 6677:1,0,0.002,0
pose mover:20 turn 6700:1,0,-0.0009,0 6722:1,0,-0.0048,0 6755:1,0,0.0021,0 6777:1,0,-0.0017,0 6799:1,0,-0.0044,0 6829:1,0,0.0014,0
pose mover:20 turn 6854:1,0,-0.0015,0 6874:1,0,-0.0041,0 6908:1,0,0.0015,0 6948:1,0,-0.0038,0 6983:1,0,0.001,0 7027:1,0,-0.0035,0
pose mover:20 turn 7058:1,0,0.0009,0 7101:1,0,-0.0032,0 7136:1,0,0.0005,0 7179:1,0,-0.003,0 7214:1,0,0.0006,0 7253:1,0,-0.0029,0
pose mover:20 turn 7291:1,0,0.0003,0 7331:1,0,-0.0027,0 7365:1,0,0.0003,0 7406:1,0,-0.0025,0 7414:1,0,-0.0018,0
pose mover:21 turn 0:1,0,0,0 10:1,0,-0.0002,0 20:1,0,-0.0045,0 50:1,0,-0.0014,0 62:1,0,-0.0007,0 78:1,0,-0.0037,0 117:1,0,-0.0017,0
pose mover:21 turn 138:1,0,-0.0032,0 163:1,0,-0.0017,0 190:1,0,-0.0027,0 220:1,0,-0.0024,0 244:1,0,-0.0024,0 269:1,0,-0.0024,0
pose mover:21 turn 298:1,0,-0.0024,0 320:1,0,-0.0024,0 344:1,0,-0.0024,0 376:1,0,-0.0024,0 5698:1,0,-0.003,0 5704:1,0,0.0051,0
pose mover:21 turn 5707:1,0,0.0047,0 5716:1,0,-0.0094,0 5720:0.9999,0,-0.0102,0 5724:1,0,-0.0052,0 5732:0.9999,0,0.014,0
pose mover:21 turn 5735:0.9999,0,0.0159,0 5739:0.9999,0,0.0112,0 5745:1,0,-0.006,0 5749:0.9999,0,-0.017,0 5753:0.9998,0,-0.02,0
pose mover:21 turn 5758:0.9999,0,-0.0142,0 5767:1,0,0.0021,0 5772:1,0,0.0043,0 5791:1,0,0.0007,0 5811:1,0,-0.0022,0 5818:1,0,-0.0055,0
pose mover:21 turn 5820:0.9998,0,-0.0196,0 5822:0.9996,0,-0.0272,0 5824:0.9996,0,-0.0282,0 5827:0.9998,0,-0.0212,0 5834:1,0,0.0042,0
pose mover:21 turn 5838:0.9999,0,0.0121,0 5843:0.9999,0,0.0142,0 5847:0.9999,0,0.0102,0 5854:1,0,-0.0048,0 5858:1,0,-0.0076,0
pose mover:21 turn 5864:1,0,-0.0021,0 5871:1,0,0.0049,0 5883:1,0,0.0037,0 5896:1,0,-0.0056,0 5910:1,0,0.0001,0 5918:1,0,-0.0048,0
pose mover:21 turn 5926:1,0,-0.0095,0 5933:1,0,-0.0052,0 5941:1,0,0.0037,0 5949:1,0,0.0049,0 5970:1,0,-0.0013,0 5994:1,0,-0.0069,0
pose mover:21 turn 6013:1,0,0.0001,0 6036:1,0,0.0001,0 6048:1,0,0.0001,0 6066:1,0,-0.0052,0 6097:1,0,-0.0009,0 6111:1,0,0.0021,0
pose mover:21 turn 6138:1,0,-0.0047,0 6189:1,0,0,0 6230:1,0,-0.0047,0 6262:1,0,0.0003,0 6300:1,0,-0.0043,0 6344:1,0,-0.0004,0
pose mover:21 turn 6380:1,0,-0.0041,0 6420:1,0,-0.0005,0 6453:1,0,-0.0039,0 6497:1,0,-0.0007,0 6530:1,0,-0.0038,0 6572:1,0,-0.0009,0
pose mover:21 turn 6610:1,0,-0.0036,0 6653:1,0,-0.0012,0 6686:1,0,-0.0036,0 6724:1,0,-0.0014,0 6764:1,0,-0.0032,0 6803:1,0,-0.0016,0
pose mover:21 turn 6841:1,0,-0.0032,0 6875:1,0,-0.0015,0 6913:1,0,-0.003,0 6960:1,0,-0.0019,0 6997:1,0,-0.0028,0 7038:1,0,-0.0022,0
pose mover:21 turn 7080:1,0,-0.0022,0 7122:1,0,-0.0028,0 7148:1,0,-0.0028,0 7188:1,0,-0.0023,0 7231:1,0,-0.0023,0 7263:1,0,-0.0023,0
pose mover:21 turn 7306:1,0,-0.0023,0 7342:1,0,-0.0023,0 7382:1,0,-0.0023,0 7414:1,0,-0.002,0
pose mover:22 turn 0:1,0,0,0 12:1,0,-0.0049,0 34:1,0,-0.0017,0 57:1,0,-0.0056,0 82:1,0,-0.0019,0 109:1,0,-0.0048,0 134:1,0,-0.0023,0
pose mover:22 turn 161:1,0,-0.0042,0 190:1,0,-0.0029,0 216:1,0,-0.004,0 243:1,0,-0.0033,0 281:1,0,-0.0033,0 294:1,0,-0.0033,0
pose mover:22 turn 339:1,0,-0.0033,0 367:1,0,-0.0033,0 5695:1,0,-0.0033,0 5700:1,0,0.0034,0 5711:0.9996,0,0.029,0 5715:0.9995,0,0.0329,0
pose mover:22 turn 5719:0.9995,0,0.0301,0 5723:0.9998,0,0.0205,0 5731:1,0,-0.0085,0 5734:0.9999,0,-0.0151,0 5738:0.9998,0,-0.0181,0
pose mover:22 turn 5743:0.9999,0,-0.015,0 5751:1,0,-0.0034,0 5756:1,0,-0.0028,0 5767:0.9999,0,-0.0142,0 5772:0.9999,0,-0.0123,0
pose mover:22 turn 5787:0.9999,0,0.0129,0 5793:0.9999,0,0.0171,0 5800:0.9999,0,0.0136,0 5816:1,0,-0.009,0 5818:0.9999,0,-0.011,0
pose mover:22 turn 5822:1,0,-0.0069,0 5825:1,0,-0.0075,0 5834:0.9998,0,-0.0203,0 5843:0.9997,0,-0.024,0 5848:0.9998,0,-0.0217,0
pose mover:22 turn 5852:0.9999,0,-0.0142,0 5860:1,0,0.0067,0 5867:0.9998,0,0.0175,0 5874:0.9998,0,0.0219,0 5880:0.9998,0,0.0196,0
pose mover:22 turn 5888:1,0,0.0069,0 5901:0.9999,0,-0.0154,0 5908:0.9998,0,-0.0212,0 5915:0.9998,0,-0.0181,0 5930:1,0,-0.0055,0
pose mover:22 turn 5940:1,0,0.0011,0 5952:0.9999,0,0.0146,0 5958:0.9999,0,0.0157,0 5965:1,0,0.0093,0 5977:1,0,-0.0093,0
pose mover:22 turn 5986:0.9999,0,-0.0141,0 6006:0.9999,0,-0.0125,0 6014:1,0,-0.0047,0 6026:0.9999,0,0.0118,0 6032:0.9999,0,0.0144,0
pose mover:22 turn 6039:1,0,0.0099,0 6054:1,0,-0.0086,0 6065:0.9999,0,-0.0136,0 6079:0.9999,0,-0.0112,0 6091:1,0,-0.0029,0
pose mover:22 turn 6104:1,0,0.0079,0 6113:1,0,0.0085,0 6123:1,0,0.0017,0 6137:0.9999,0,-0.0104,0 6148:0.9999,0,-0.0129,0
pose mover:22 turn 6161:1,0,-0.0089,0 6182:1,0,0.0077,0 6190:1,0,0.0079,0 6200:1,0,0.0002,0 6212:1,0,-0.0098,0 6223:0.9999,0,-0.0116,0
pose mover:22 turn 6239:1,0,-0.0068,0 6259:1,0,0.0058,0 6267:1,0,0.006,0 6291:1,0,-0.0094,0 6304:0.9999,0,-0.011,0 6318:1,0,-0.0053,0
pose mover:22 turn 6334:1,0,0.0047,0 6343:1,0,0.0051,0 6367:1,0,-0.0089,0 6380:1,0,-0.0099,0 6397:1,0,-0.0035,0 6412:1,0,0.0042,0
pose mover:22 turn 6421:1,0,0.0035,0 6445:1,0,-0.0089,0 6459:1,0,-0.0093,0 6488:1,0,0.0034,0 6500:1,0,0.0019,0 6520:1,0,-0.0083,0
pose mover:22 turn 6535:1,0,-0.0088,0 6564:1,0,0.0028,0 6575:1,0,0.0015,0 6598:1,0,-0.0083,0 6610:1,0,-0.0083,0 6641:1,0,0.0024,0
pose mover:22 turn 6656:1,0,-0.0009,0 6674:1,0,-0.0079,0 6690:1,0,-0.007,0 6717:1,0,0.0018,0 6734:1,0,-0.0019,0 6753:1,0,-0.0081,0
pose mover:22 turn 6769:1,0,-0.0059,0 6792:1,0,0.0012,0 6806:1,0,-0.0009,0 6828:1,0,-0.0076,0 6845:1,0,-0.0054,0 6868:1,0,0.0009,0
pose mover:22 turn 6886:1,0,-0.0026,0 6902:1,0,-0.0065,0 6919:1,0,-0.0059,0 6943:1,0,0.0002,0 6961:1,0,-0.0024,0 6981:1,0,-0.007,0
pose mover:22 turn 7012:1,0,-0.0012,0 7027:1,0,-0.0004,0 7059:1,0,-0.0066,0 7086:1,0,-0.0015,0 7104:1,0,-0.0008,0 7131:1,0,-0.0062,0
pose mover:22 turn 7156:1,0,-0.0032,0 7176:1,0,-0.0004,0 7208:1,0,-0.0061,0 7230:1,0,-0.0034,0 7250:1,0,-0.0008,0 7287:1,0,-0.0058,0
pose mover:22 turn 7328:1,0,-0.0013,0 7365:1,0,-0.0058,0 7404:1,0,-0.0012,0 7414:1,0,-0.0028,0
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
pose mover:23 turn 6388:0.7593,0.6508,0,0 6503:0.8207,0.5714,0,0 6615:0.8725,0.4886,0,0 6724:0.915,0.4035,0,0 6831:0.9486,0.3165,0,0
pose mover:23 turn 6936:0.9736,0.2284,0,0 7038:0.99,0.1409,0,0 7139:0.9986,0.0532,0,0 7241:0.9994,-0.0358,0,0 7344:0.9921,-0.1253,0,0
pose mover:23 turn 7414:0.9826,-0.1857,0,0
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
pose mover:24 turn 6503:0.8207,-0.5714,0,0 6615:0.8725,-0.4886,0,0 6724:0.915,-0.4035,0,0 6831:0.9486,-0.3165,0,0 6936:0.9736,-0.2284,0,0
pose mover:24 turn 7038:0.99,-0.1409,0,0 7139:0.9986,-0.0532,0,0 7241:0.9994,0.0358,0,0 7344:0.9921,0.1253,0,0 7414:0.9826,0.1857,0,0
pose mover:11 angle 0:0 7414:741.4
pose mover:12 angle 0:0 7414:-803.2
pose mover:13 angle 0:0 7414:2471.3
pose mover:14 angle 0:0 7414:-2471.3
pose mover:15 angle 0:0 7414:-926.7
pose mover:16 angle 0:0 22:0.3 40:0.3 74:0.3 89:0.3 127:0.3 187:0.3 222:0.3 239:0.3 285:0.3 340:0.3 5696:0.1 5701:-0.1 5713:2.7
pose mover:16 angle 5725:2.7 5748:-1.9 5763:-1.3 5786:2.4 5821:-0.7 5835:-4.3 5844:-3.1 5857:2 5867:1.9 5880:0.6 5894:1.4
pose mover:16 angle 5913:-2.4 5927:-0.8 5945:1.7 5964:1.7 5991:-1.5 6029:1.6 6059:-0.3 6077:-1.2 6104:1.6 6133:0 6152:-0.9
pose mover:16 angle 6183:1.3 6212:-0.1 6232:-0.6 6261:1.4 6306:-0.6 6341:1.2 6383:-0.5 6417:1.1 6461:-0.3 6497:1 6536:-0.3
pose mover:16 angle 6574:1 6613:-0.2 6651:0.9 6689:-0.1 6729:0.8 6767:0 6807:0.7 6844:0.1 6884:0.6 6925:0.3 6969:0.3 7000:0.3
pose mover:16 angle 7045:0.3 7076:0.3 7121:0.3 7151:0.3 7198:0.3 7226:0.3 7274:0.3 7302:0.3 7350:0.3 7378:0.3 7414:0.5
pose mover:17 angle 0:0 53:0.1 112:0.1 5695:0.3 5698:3.5 5702:3.2 5711:-0.9 5724:-0.9 5741:0.5 5763:-0.2 5778:0.3 5792:0.1
pose mover:17 angle 5806:1.2 5825:-0.6 5846:0.6 5860:-0.9 5877:2.2 5896:-0.6 5941:0.7 5988:-0.2 6004:-0.2 6047:0.4 6079:0.1
pose mover:17 angle 6138:0.1 6165:0.1 6208:0.2 6242:0.2 6286:0.2 6319:0.2 6363:0.2 6394:0.2 6439:0.2 6471:0.2 6518:0.2 6548:0.2
pose mover:17 angle 6594:0.2 6622:0.2 6675:0.2 6696:0.2 6746:0.2 6773:0.2 6826:0.2 6847:0.2 6900:0.2 6922:0.2 7000:0.2 7070:0.2
pose mover:17 angle 7148:0.2 7225:0.2 7299:0.2 7373:0.2 7414:0.3
pose mover:18 angle 0:0 19:0 39:0.3 75:0.3 90:0.3 128:0.3 188:0.3 235:0.3 5696:-0.2 5702:0 5709:0.5 5725:-2.7 5739:0.3 5753:2.3
pose mover:18 angle 5767:0.8 5779:-1.6 5818:0.3 5823:0.8 5831:4 5840:3.1 5856:-1.5 5879:-0.2 5899:-0.4 5916:2.1 5949:-1.2
pose mover:18 angle 5977:0.4 5995:1.4 6026:-0.6 6060:0.5 6078:1.2 6106:-0.8 6152:1 6187:-0.5 6233:0.8 6264:-0.5 6309:0.7
pose mover:18 angle 6346:-0.3 6387:0.6 6424:-0.3 6464:0.5 6502:-0.2 6539:0.5 6581:-0.1 6619:0.3 6663:0.1 6698:0.2 6742:0.2
pose mover:18 angle 6774:0.2 6818:0.2 6849:0.2 6893:0.2 6925:0.2 6969:0.2 7000:0.2 7046:0.2 7078:0.2 7123:0.2 7151:0.2 7198:0.2
pose mover:18 angle 7228:0.2 7275:0.2 7303:0.2 7351:0.2 7379:0.2 7414:0.1
pose mover:19 angle 0:0 5695:0 5700:-3 5708:-2 5720:-0.2 5735:-1.4 5752:2.9 5764:1.2 5778:-0.9 5804:-1.6 5818:1.3 5822:3.9
pose mover:19 angle 5846:0.5 5859:0.5 5874:-3.4 5886:-1.6 5900:1.3 5927:1.6 5946:-2.1 5975:0 5995:2.1 6029:-1.5 6049:-0.4
pose mover:19 angle 6069:1.6 6112:-1.5 6147:1.3 6188:-1.3 6227:1.2 6265:-1.1 6303:1.1 6343:-1 6380:1 6420:-0.9 6457:0.8
pose mover:19 angle 6497:-0.8 6534:0.7 6573:-0.7 6611:0.6 6650:-0.6 6688:0.5 6728:-0.5 6765:0.5 6803:-0.4 6842:0.4 6883:-0.3
pose mover:19 angle 6919:0.3 6959:-0.2 7001:0.1 7041:0 7079:0 7117:0 7154:0 7193:0 7230:0 7268:0 7307:0 7344:0 7382:0 7414:-0.1
pose mover:20 angle 0:0 18:0 39:-0.3 75:-0.3 90:-0.3 128:-0.3 188:-0.3 235:-0.3 5699:0 5708:-3.7 5718:-2 5731:1.2 5761:-0.1
pose mover:20 angle 5776:0.9 5794:-1.9 5825:0.9 5839:0.4 5853:1.7 5869:-2.3 5886:-1.4 5902:1.5 5961:-1.3 5989:0.7 6008:0.7
pose mover:20 angle 6034:-1.6 6063:0.8 6117:-0.9 6153:0.6 6192:-1 6222:0.5 6272:-0.7 6308:0.4 6347:-0.7 6382:0.3 6426:-0.5
pose mover:20 angle 6465:0.2 6502:-0.5 6541:0.1 6579:-0.4 6622:0 6657:-0.3 6704:-0.2 6736:-0.2 6778:-0.2 6811:-0.2 6856:-0.2
pose mover:20 angle 6887:-0.2 6931:-0.2 6963:-0.2 7008:-0.2 7038:-0.2 7083:-0.2 7114:-0.2 7160:-0.2 7189:-0.2 7235:-0.2
pose mover:20 angle 7265:-0.2 7312:-0.2 7341:-0.2 7389:-0.2
pose mover:21 angle 0:0 53:-0.1 112:-0.1 156:-0.1 5700:0 5708:0.4 5720:-1.2 5735:1.8 5745:-0.7 5753:-2.3 5772:0.5 5818:-0.6
pose mover:21 angle 5822:-3.1 5827:-2.4 5838:1.4 5848:1 5858:-0.9 5877:0.6 5902:-0.4 5917:-0.4 5931:-0.8 5949:0.6 6000:-0.6
pose mover:21 angle 6051:-0.1 6095:-0.2 6125:-0.2 6171:-0.2 6206:-0.2 6247:-0.2 6279:-0.2 6326:-0.2 6357:-0.2 6402:-0.2
pose mover:21 angle 6431:-0.2 6480:-0.2 6509:-0.2 6555:-0.2 6582:-0.2 6635:-0.2 6660:-0.2 6710:-0.2 6734:-0.2 6787:-0.2
pose mover:21 angle 6812:-0.2 6863:-0.2 6889:-0.2 6961:-0.2 7001:-0.2 7034:-0.2 7113:-0.2 7186:-0.2 7261:-0.2 7339:-0.2
pose mover:22 angle 0:0 68:-0.4 94:-0.4 121:-0.4 147:-0.4 174:-0.4 197:-0.4 226:-0.4 249:-0.4 283:-0.4 303:-0.4 352:-0.4
pose mover:22 angle 5695:-0.4 5715:3.8 5724:2 5735:-1.9 5747:-1 5758:-0.5 5771:-1.5 5793:2 5813:-0.6 5821:-0.9 5845:-2.7
pose mover:22 angle 5856:-0.4 5870:2.3 5883:1.8 5907:-2.4 5947:1.1 5961:1.6 5984:-1.6 6002:-1.6 6033:1.6 6065:-1.6 6095:0.1
pose mover:22 angle 6115:0.9 6147:-1.5 6191:0.9 6221:-1.3 6269:0.6 6303:-1.3 6344:0.5 6379:-1.2 6422:0.4 6458:-1.1 6498:0.3
pose mover:22 angle 6535:-1 6575:0.2 6612:-0.9 6652:0.1 6691:-0.8 6729:0 6767:-0.7 6807:-0.1 6845:-0.6 6884:-0.2 6925:-0.5
pose mover:22 angle 6965:-0.4 7005:-0.4 7040:-0.4 7080:-0.4 7117:-0.4 7156:-0.4 7192:-0.4 7231:-0.4 7268:-0.4 7307:-0.4
pose mover:22 angle 7344:-0.4 7382:-0.4 7414:-0.3
pose mover:23 angle 0:0 7414:-741.4
pose mover:24 angle 0:0 7414:-741.4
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
check all 5200 .kogsQf!xBscEEDU!CDkj.GQ%I&EKqX+wK!JqwZe.MPqECZKPdC@iuYOei$npEeywuY&W&goDIv*PkniFf&gg$tcPWde%pgNPe*j;T?Pz@b;?&aeNJzDxRYK
check all 5240 +XbCdoEJ&U/+w@GNPoqMfYUI&WAw-hAC/b+HOqZqViE/K*%%qEEaHbVfHExY+pWHupZw;L!gkzWy?&xBZfG;+&V+RzS%VMG/qfafLd*S-%kDceaGEuP+SlUZ
check all 5280 !onINgv-hHPXNvXP@YfyC;KcXNHfyEH@i;C/CvPAuFrZCdsQNaswlS%mk+CX-m&HfeqFB*akOoxSUbSWCogLc-YaUB%JZbLTcLkvGMwRJGmxKlpuqRBJidOR
check all 5320 K@ombyZ@jFoNKop*te!mkh@C+eC!r/G&%eF@Diu&Ene!Fjs*;Q!tin.tV*d/mruWksVyOA?yVRazUrhK!Ktq.**tApY&MQvTuX*sdEi&vuYYRpyFhfcjUm-v
check all 5360 xKmGymJRSL-MpA!@TWV?AujROZJwFovTetIRgqAXqSrDv+k@XAbwqXISqZ.+Ta*bVaBI%vGy@;oK$bYfpVilvm%u!wgvJ-a-SNIurTYbNs.dVhTTWipKtph-
check all 5400 kF.@IZSMhBBXbtt%buhlX/qhFs;ox?@T-I+AegAAnbTmgTtuIsydGhI.VjECRJ%Y/CK+u/lqTlui/H%ZVp/sGpPmThHodeN%VlGFG;p@gMDGrancZ-O/ep-*
check all 5440 %/oqQ%chfL;DkF/jLQUx;$COjFAxY&RiNnlRPVJbJObOUNKcN@ZeejddxWsuKEzS$wlMnly$dj&&moTVdADB@rcPlWoyycwATcVKKvm?jYnFgB;zDYDfEVGJ
check all 5480 SYuGC$XkfIWT?OVANIYnpNxJzyFCwZfiMaIS+ZG*KgFRGpEdhxj?GkXFrlPsdOe+bJOtkR?GJd?CKbcsPYdidvExwX-LfBnLLsuD;$DVcLirgGdIpeDpwkKW
check all 5520 RFpoNgOTwi%B@&W;IO?yG@jdWPVO*$/Y%b/?t-EBPFE%%ykb@F+PhhNLPIy-Px?Z&$MO+Rh*u!N@i*O*+uXOCRAnWFH%IuBGT?$FXxoVCGAsq$c$hDnZFr!o
check all 5560 joc&B+TFJUAJnhHn%vmgobAz;OvPKDUyf-uwx.m;FfgByRTJorFC!v/uu.zAHspJ@PmDkZeajZRKaS@Zebm$EWa;fC&s&h/TA*alb&nNzQU-+MNLYYQlo!/F
check all 5600 CpgyLQRNuA.WdcM/XMT&gxLHaJu;NLHsVGyu!qeaATwZL?XFWtuEbjeVodZlVMW;dOr;edVmMUNn&Wy.S@gRT$Y%*PJdig&kMeBwnGhqWoEjV-/;ZGmGUpSy
check all 5640 M@ZcdkL?LbYVkBv;JNSJUopVHupqoK-fzDrHCEFr.CvA&AbMZFXw;ZB*qNaDhBzzhL.ENa;pabsyM;jHLMJKnUpuN*vicey$LxF%JHB-VNlVIo+r!otAUvcw
check all 5680 Mn!M$qaPSJnYpaUKBW@!oBmuVomEOdf+kH!*@MR-yuTkZ+P$Dt+ARnYQSgUhnWp$cr;&vk*KjEaFAn!ZzpDjT/aBrjUMZ$sVYJPJKpCa-GY/ZSHnUBY&WRV$
check all 5720 vgLoIPiiEsYLlk$DqeN?nsRlG?rH.@pLsRB-PngU.f$odgV+*ebYtHdQ@rz?ttYuWvoIliNO$.fhan.juLNgdsA?JZN-m-cOKCUCWOvFsaumCYtym!Pi/G!B
check all 5760 fKw$mD+gMnqTjj;HVW$b%HXe?BBG;yJ*L!@&%H!n.WcMpsxiwYNsGi?yFNmaCWX+tNJcPrSUahcdLwHB&SIogj.x.ad%fNtXnqmZHq?PsBP*YJmwguzRYAsY
check all 5800 $ncQGMPa?NG.HOE?Ll?k-d@njtmvl;qfFL/vr-!SOkzzMznPe!+GxOZ@viUNH+RP$dUZuYIVHC;Lr&L+ekhfDh&?GPOo/RCV;sVQISgKRjZOqh-r!qbTEYPu
check all 5840 QMtp+E*!aD+e%gIFS!$m$D@lNEUSWWIG.$jwzJ*vHCJ.SFWxIe/pkGUKzRpQX+Ki.FX?%ZxwI?PtcqBZlw+uPrFvJGxXFpIUzf;iJJBy@Oc?sIf&Znn$T*?X
check all 5880 PqeKjU/urfcwF-bpTh?xQlys&jsgx+hJQGvFKr-yBhmjJ&+Zhr+/&wYj*NnMuyBbJiiI@toI*qBzneDqu-VNjl.*skvw?;XZKqYp**;rAaCy/RyGU+jqnb%z
check all 5920 @oc!kxWh/RgWisFn@Bei?SCQRPv$@k+SZKDidNQ+Uf*/jaQoEZO*bdqW!CkBSptlYnUko&iozMn@SScJ-fXPBOj/HXMIKCezGpaMD?npRPpttKA@-M?gpdll
check all 5960 MHNk?zfP/cqkywUyKbJkMV!jik%dqltAuj/a?+tz??yzhyXJDGjc-ffkmguA$/?l&/evNPX/IRDcJqVVXCKDXwfRil/l;%YTFaxJ-%P*uV%QxCPbGCILS!Ln
check all 6000 /AosHfeN/kOnuifrAfJaXYdt;zp.+JLKxxohBLnp-@Uqfi;I//r/IeWn*zR/mMWlmZ&*@WEwJz/qiVtbixuLtmmcmwkwIVwqfiaCHmKN.d!K%uOXTK@izbI-
check all 6040 ?Xf;mFzQ*zGZ-x%dR$zy@VeOwM.XzH/EQIH;SFIG!%.GbjMf.s-P!F!jiuKn;unf/sa!/%gwCAvOEc*Xtdp/QSKtfYP!jpLP%LUNCJWLqZl!-q$YEoLekWA$
check all 6080 hgGKp@buIbheW-ZTijTPzGm!l%p.m/DfggYKdm%U+*oBjyeHr@gTJ!ycudCWZ%ZxmTL!@iUwZhZMAaRmi&%GznzzfmtCXm-KoixyeUfvNBYpdEvGxlb$krHT
check all 6120 QDHubZJsQ+UtvyXYJEPwlmMoZWv$qjWUwxtp.;lnKD!hN/Wdee?UWnp@/YPtCIBVJF&aNuS+K$uEn@ZUSsX&BFDdHdjnb.*AbKdI*m?IEAD%$&zc%/-.mQks
check all 6160 $/eGE%pW;CBX.UkmeX!jhO;?OXoJn;URPHa!uWBj!jCr@&ct-DR&j;eLn$aGtetrqvbDMe&EYeJBT-ia*HG.?zdiQPYlRCW$C+toP@/D/WijC%@aQxa*i!@c
check all 6200 hFgR?yj/rPF-AVw%!Qo%&ejovctdRRMKdyQ&HPndroRxBDreYitN?*$RL+IdC;dMR.IZJXUI/Qglb*FM.e$Aux;xnHiA;BbZFhatiN?!w;fpHvr-;bPJ+ZlI
check all 6240 UHevaYhCEm+FerlsWD*FVvx.kjMTo;cKIFzZvLOPOeQSPo-QNy!HF&HFYDVAPcHfsgxyU%XuKVb!ZKYof+cR;HHL;!hSktkjx/JGl*YSZPY?p&WN/LRaBOLH
check all 6280 jW.fkAWSuWbv*t&NwEYFkyg+A&o+xCf.qYGVHsV$fxWYXqhml$&rKqPKjNrqtgPxcIMcmhXCbkK%Ns?YQyLFld?Ny@qTBMBpQNJXwHNc%OSwKfMoaBPKLkzV
check all 6320 JolwWTOnmwB%Oj-XD?eOe%pAdCzCqs?Rvm;vkAH-iXlO.eDcE;ZXno.o*CGQVwI@@VJ-hJTM%yjh+@rN*Q?aDileTyoxnnKknwDE*mUNhuAGih-jCSJ+wvGw
check all 6360 l/Ysxv?lOPOYgpOkFZXXj;LKLJoUC@Mi-Hshk&HRLejY?.+eNmrLqQxXxMwPeJVT?Xt!S*A/zcNMut!MaKHkMTYQs$PN!F%CvmgoXwCjqGOOMp&jU/uckg?e
check all 6400 mAZGLNPFzP@nCteLmnx@LMS/+SGDTq*@mdakW%WzHeZVSH%*GuAnWSjReOmRojqaO%L-KG.MSI*jgLm+XcrQxIs/HjhxNtF@Fx@CWJZdgU?U/BdI%ieLG?Xi
check all 6440 Li%aX-kxR*ymJn?XdIOHoo;+poqAJ!QkyNegYczQQ.GOMtW/fUtuIFoBz?lpofoBzbPi-bwLUzMA%EpDKxw$FW;$N+-PVekczkUWO/rpfKDwEiYPS*noANez
check all 6480 %-l!h&+RsM?$Ip&LnIaDM!-puaqnxQ/vMihP-JU$gBKzZvS;P&RYmcdmEuNaNEFbEHCANVSCGqiAY$V?Zij-VUvhAYcjI&MkWWpV/U-UrnpJg;HOhGkHTJ/F
check all 6520 kY!+HLYSKCf@-&dOaA*BUSg%LCXzgMlC&HMkz;V&UR+$OzRfPZZtgg%zZigz&tktx@w-sPd/ZB*&UIWkTyrZuMGH-sn+CH-/V*.ewznM.T-W?LICuZ$C!KvY
check all 6560 VYb/&Z@vUwh%OfPFUNIKpVLb;Kb+w/*DalTSeVd+I-b;RRNAxuaqAxxXkng@OUU*TU.JoeWyNhmvIrbqbteWo;x;!c/AVs!tKPUBTTIwBcP&zbk-tSfd/MLC
check all 6600 DTQ?kL??R/yYkqpWS*djANehLztAnOjk@Ue!tsOonCsiMbCNPj+h%$aeMACyOr-TJFTeAsTENULXJjfe*iCL?VJ%KoDWye?hYwxFLM+vhAlU+dMFPssWCxVI
check all 6640 pwkCbEh%YEeV&ko.XwPsHlG$$dUEs/TOa&tT+u.rAH*H!ie?.YFZj%OWnZI?@g/PnGvy/F;DSwnv-VWeGNrhsQRZcRgpDpxv+fz?tRR$zocOnzL;GUeM-cHE
check all 6680 w*SHlNuIY@GqcTcg;QzYzUSqP%@iSfrZmf-YHJ//$fPdPnX&qF;@+P%yfJ$*kfCE*m-ciee%%p-DCU$GKHko?xF?VWnBJdtmbSkcqSuT.*E!XxpWd+$YOINz
check all 6720 l+XE+o&qvE;&ztGQoHpVHdwTtVvkjXJqELLCJcpPl&LG*iMwM%tQABIUANDPzUU;SRsJJmypYffLpM&yWcrIuwqg/Plpl%%FDpDt/l;oNlj%U;Kqy&me/m@m
check all 6760 Rdu.uyuXqr.MPJaAPUBNMx-YoeW.Y+qMdkhXfLq$b%IeH*NRfirn/NrxjvT;MJSU@xMHJOiojzVXvUHelKtSMMWY@-IfWzPOw-YNnAqTzfHYdhFWNZ/NxJhY
check all 6800 a!FDw*J&pGrtXDDdNzueRGxii?$USZJXSz-e!ECW.DBEb/cK%dC@mbY!f$qRnLSwF-foWG/Od/ZCHT.POVDNQGtmz;bVDrSpVdewwKneyR&A$ykbNVYs!R;h
check all 6840 pzqJyo-T?G@JvkXCPdIHL?TArSx!rYGEJVmfoX?TwwJ*HI@WXDa*;+IwdlNPVguuzLRF*bbWB?/KhK.pta;tjDsET;azUkdAiEdrhNKlUgYHdJjFNib-ifsT
check all 6880 %*RESfAyuj%PAGG$+FBbE@pqsvg.BujeNGIAC?h&RD*FD$tJOlili?AZLL/utGcZKX.n!MVkNHwgnNo@m*vqm$u@QHfdZfec$/eCxZUk&pMPfFLlqtq*xphv
check all 6920 QDLoSbRPwgRSbcap;JMC--!?lJyXLVDFo.Po?FzFQ?Z!o%FmNNMNWalNZavTruo-K$miYOLmRdPHstPZjfhiWrV$%%hQTZ!pDZvk/xugQjzDcmfiXbO$kvll
check all 6960 PAfDG&Hz?sAcq&N!u?Ym&P%mnYGQ?KhHP.WLY+eoZiZgrcm&XqxxWIiHjhHTX;UqTTBAZEiKIe&MTLS/llY;;w*-DwOABuFVkUwnl;tk/fY&l;?w*bNUQOn&
check all 7000 KWXdEY/eHROWhJmPuJrZSkfYjD%oZU!pnRjtOSBtN&el/DW-if&ZeBP.;!L?xRAXOvs$U+tD+tiBJH/@pmV$fCvzvtE!-&HnkNEF*EnvM$lWjzeDxmdG+qi!
check all 7040 xgKRx$AH;l%b%r$slm?*RR$%IXthmAxNtmfo!HHEs/Ru/x;RoKog@VaC!mYTvdYDDAkQuwKOivCvTVWtLWfScw$jwvN-X;;HtXSm$kL*V%A.CYLAivADFAvs
check all 7080 i*PL;WMBRaENVpjfzP*gVB@nRHK-$Mq;cZl;tbCTchjvmBAbDyKVAWNlDZV-.NA-LWjvRVMJ*wwfvxaa+duHi*odvl-P&&bvdC%MLAf*zXwGcVB;V/ciSZkh
check all 7120 sCV@XLD*wVYlinNQGq!XmC/JmVf+AXKEUYHXKh*C-MKEP-IJTYiYlBCdmm*AQI*Uf.L-qzHxUKCLUd&DtN@-JwtAXmb/u!D.dmZaBHaSnEVWhN&!ZwzhM+.$
check all 7160 +Sxh/e$lMpnS%bynJckBT/JqT;jzA%HBzIqhu!.QvTCpHgAZwD$Ohiwi;kIjRCnG;mHLMuGuuricCzUlCuvX!s-VryeNBYtlq-LecaVLCSwwayK-AxlqiWwL
check all 7200 z&&.guG&cSoFF&T?;T?bOnCCgTgGivsu;JxTi$.&np@cj*rmXytZcTDAUgvm?GjcAZjft?mNhTUum%e%TXkgUWFXQ/EHw/WSEyFwThelks**urQZ*XAcexiR
check all 7240 sMMcsoa&RKKp%+*ruSDCgvE?eGF*hQR.ElO-QAf?tChp+LlepNMSVPtN/n-XgRCsERvEaduQ%?jCmTGSvKXx!zHRyPdH&V?/-Ypx-Z!TlCNRheOGJb!$o-%x
check all 7280 SYUsqaQDpaPppMJhDATI@%TmLHwDvvb@eepKQOklJbc!%DqYndeH/OwBpdaeozNvE+?tXcPgcjMuDdQTX;kCkvuVaNMly@NLSaS%Hx-j$o-aNykphhAnHsOm
check all 7320 v+sY.seOxXnhJXzco%Gbfc%A?uz%;byt+*IxoA-acWAJ@yfXZmnFqaAQ+vwIQREm?d;S&vaSlKJgnS;iKxVZC+.LaWNC?N%+aWvTKO&ZqT?%/KP%khHf-MKF
check all 7360 ;LM+Ta.zOuCxbPJnwhSdFEHhIc@Im$j%gYbMmlwQNSEEViJiVU@A/nk!/HJb;.VEImn!TJamhw.xupsFKZQAJe-yZpvGnUJyGmsdBcxL+!LfgQMSvQM?xdCV
check all 7400 g&NU&R@Y;mAKE&DqeMyM.xl-mOqV@OBf@FiiiYDSMCpT&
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
check input 4925 C7g3C3B7/3B7%3B7W3N7Z3N7W3N7W9K1ZX3P3?3n7+7b3E3+3L3+11n19W6k!3t7Z3t19a3t3a3t3a7g3a3g3a3z3A3z3A3n8A1UZ3m3o3x15Q7a3g3j3O11B
check input 5278 $-*5i11E7L15r3L3p7Y7V3Y7T3K7c9a1HC7Z7e11/3e3Z3z3C7J3Y7c3Y3$15E3s11G3s3T3*Dk1n3B3p3+3l3V3v3A3f3K3%3b3l3D1-b3%3O19q31A19Kn
check input 5646 H7m7@3T3A3.3L15Z1zj19M3o3M3K11C7Y3hG34&3m7t3T3;5T1H2j3E3H3J3K7!3Y3K39hG26s3G11R11Z1zj19Q3!O%1k3G51X3p3@3g3@7g3Y14I1xp3@3Y
check input 6093 *3x7A3x7k3x7h3x7%3Y2w@11R3@7x3@7g3k11y3k7v3k3+3k3+3k3v3k7t1uY3s3k3j3z3&11o3&19z15p@6f3v3f23.3f3?7f3.7f3t3.3?3j7t8;1tp3.3g
check input 6440 m3*3f3L3z3L3j3L3E3$3g3l7i4M!5W11a7%7j3L3I3G3Q7$3q3f3;3f7L3X11b1V1qW3b3G3f3o3y3o3c3f11c3f7Kyi13E3V3u3E3p11?3p7d3p11v3p11d
check input 6749 p8@1/e3y3s3m3g3*3i19g3i11*7g3CV2y3V3y23?3y3u3y3X3y3X7y3-3X3u3V7g8-1AT3V3N3B3*3B3T3a3%3T3q3m3W3m3c3W3e4-s9K3H3G23$3&3o7&3Q
check input 7077 o3Q3B3G7i9r1NI3i3.11p3.7r3.3r3V3$7I27w3R3w7M3F3M3F3B3F3B3F7U3F3B3F3*9H2%3q3O3K19U3K11Y3K11Y1q5K19Y3K11Y3K11Y3K5q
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
check rider 5161 kjq+E%k/esrl$lb+lwawu.LqhzReoWhJvOxHphm/Z1-WVDMAaxNSEaW!gywSCqY;.A%vg-NKf@m?*zb1PwMEJHWmSjUisF/+%j%sJ.Q+pHA?SGsw;HOQXHfa
check rider 5281 Y.UDxUkBs?g*/%l@SksiWTaC%y*I.csq+unzM+Z-cPj;!FO@tCXkUZq?Y%Jx1@.cg&PnAodSGA*d&tb+YCoeDSudL?&gej&nx&k&GEqWcqNikwvG%rO;tU@!
check rider 5401 ?oDCljcZJu/kaMRMti-A$;UyGn-1bFBxUnyY!;LWlomMTXNr?oIFmxe-U/ub;o!KYZ!tqGQap%XkibhGEWSV@AhfVbP%+%ET1ufvWGhHBD!ZswZHZSFoDX.&
check rider 5521 mOVlMl@QCy?zHI@&Cfp/*FaRDnaRh$@;EPsL%bo1&/XW/O+IiF.f1ef@Wg1+Na@&aWm.PyBzNGS$SzQW?pAnz@k%xy-xRBMZ1P+hWtPLwrP@alM*dV-oc!Jn
check rider 5641 t%OzoI!JwQyIKdKWJ.YUGE-c.NGc1f@zMHgN/agxfucSsoPRPfOzdWAx/-Vjv?PzLDbd$WwsqOGy$%+hDB&i&NvWIEx$@hEz&HipEragv+RNmu!dKoN$XmMt
check rider 5761 .KWLlAiDnDc/!*uT!Actpct.CJ$OskArkHJa.KjqFo*Dy@pHocb!jE+dPQI?&CsmcPZBafmipbsoCv/+uLK?+TkY?!iBc?.-my%DruLwadvR+FalGaB$GsU+
check rider 5882 $VnQdJ%z.l%1V$gU1rhr1P+TZJnUchEDL-KIZPDyj!uFihcF;k?KhmOcYM%hPYxkXuzdT$O-BRgfkf$mP%*Df;-CuWpDwM1RxwuqRFcBfzrq;Ln-+;*LBHhX
check rider 6002 V-v$R%scC$Yx$rAGrFqNP.Bg%Jctc;vWa-LnEuPTbCcJKuHsgDHT/UXIeBMy&KlqCHMTRKgBGEeutFno-JQ+rIF1d*KpWzopmbG%SsIiUz$hK%@UdkMhJN$/
check rider 6122 $@jcwSv?LBxdZ+f?nSy%IcBGm&Ya.TdFNymdt*Hr;N;neM@;mPAYMP&GRWB?$&neYxtnsCgjSmTuXuBfOtPjyzphtTUNgiUOmfi.iVfml*X*Z*DwB!tWblLX
check rider 6242 Jk;jK.hm!D1&*?1.OQKB!GISTO*t1$Skfdj;PIUvWnbsdjXA&UOa$kajF%MNDW&N+aDVfPoyr-q-/dMxfXurE;/JO.E1n*D-pnY1hQwecN&UIvJ;RWTgVlTq
check rider 6362 MEj$/EIKC-.E1%.L/;&Ob*y?lm/zkjHPb+NLR.xAdjvk$W;vqLXKhLMDgjhsn-ritiHCjZNE$TolADJI+IyZA-cmCluo.l.P%QS.bS-%ahkBDekwmI.BdFZQ
check rider 6482 RnNszUzySoweFkPh!FV*bs!RiI+?tch1l!-FIUECR$LA.JviMrFYbCYp*berontsQ*kF%RdiD+PmSgh%xd?WdZr$+oN%$.%bgveuDzTzUHLauOIVd-aLfaJZ
check rider 6602 Sy*cgjx-%ONjzT/utg-*eDte;M;aSWVpre%k-$DBlz;@PCTHZ%*jAlSY+a.1LdYmYm&gEMWHk;eA?qTVmdZdWTwaQDpTAMrVjvqmjn*&QG%MrzcLl&CYbe1T
check rider 6722 Jengh*@Fp%fO-rqOIJorFlz;XITFjxsBEKamZdsHldAa;ubA;Rz@bgjgx+jsoxhLo?-vgdoGbmkbRN&%VJ@IiBtg@Wq!Y1wM$JG?L@edYFIgScVoMZej$uVw
check rider 6842 sTadQtltHqyoO1k/e@cJ+WBfMHVvb+qALX1cUJOhjhmWstI.MjKzBdKUEIReSeEiX;OrnX1C+xCoMneyrOF*$EQT1-WEkEDwYFfcAa.bv/uly.!A*jJBgjFV
check rider 6962 EtkElrDgDCq/htutMDHP-EA-YhF-N&LAgHm*;&%.WN$r@SnM1eTKYfJY.f-lLXYmv/qhy%TIcgjEewUdMyxJBFT*GvJiWsPm*TtNAET*epz;l%YKkXP*bfdQ
check rider 7082 R1u;bNWVZUaIm!gbwk$h.KvENfUw!wDb1%Wnq.$%hdNpne-L/HqNIs*tL1SdqVaqkR.gl*-SflThk*OvWHXnIiwoPq?wz1+UEnufDNwvNV%XNb@gH*NawrZ-
check rider 7202 nfD$IR1l;qAtaOjnj!CUWiIRmxa;lsEB!nVxWtJNOlcgpxJ$rey*dFMHukGpkL+URYVRDlioloSxKdOPMGOujajsX.D?KjzETBIj+frvgVX-l*YJU?YCVt1%
check rider 7322 LOAhL*MhLdFf/gI+Qxv&uHz-MFUYcBv.usPwvnAE%RSb!eFsYIVWPsjpAfA;hirQtg1bjrWeBzgm&Z;W%FN@zqVrk$+XF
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
check timing 5001 @t&M@Z$EQlIZG7r83*r@SeUoDLWfXPKSaTJ%.Oju+%*!z;BYboY-VySfn$u;FNcB+mdmnIOcO&y?Z$SCMT?UBKY%wW@-$JKU!roCtL&KqbSZikUg&8?69GNy
check timing 5282 DjYaLx*n?!kjtqsWI?Aq&DiEt;OuJ*nrL?aO%-%/&K%!mUeU?hfc&fOSoHx;zVnvn?tG.oApvpE+kxXcvT1PGjnVkjw!Q7c117;noTySpk-s$&;?g/Q1wN-K
check timing 5522 Eo?TD.b$+p?sJ;GwJx+Vv$XmbIYCQiJvmbk!80$cYT@vB;yikeH?VK&frXTgEYDBWLtSpFzBmtPcH$FJ-KBOs/!BNgKFU%fc@56wzfom?ay?;Nf.B%eV1lu;
check timing 5774 cB1kp1B?ieJf+gKhiAEQmaEc!aGeLjSrC$SfO+ejHIzy*A72KfcAO&E$wzcDq$fj;MYwDHIvQ.1p%X$*GIzNFlfA+T&WNQj%BpHEc&MhQTK25/1qDQZShwZo
check timing 5987 zY+1;aTPX&JEcLWdJRQxHR.g$Nrw1xWlQExmAP;dlaSQPLOYS%nreAaASzZd.usi+vuw/uh%Yu!qZqeXJVKPb8E67axarzsdj@/!rU!SGAKPkxOhVz/GSWYG
check timing 6179 k.OMhy/jYCTOZybsvLlWvQLgkbsHeX$YALus*ymx%uDhO-KIk;ZJeAxBpPJ&xkt.O7m72NzC$-uLo%ZbKdRKt!Je$@aJmUvG+SI!I.GieBdRHYR$E+Tr$Ljn
check timing 6375 zn$JiYQ%ZpKjBYrRhyASHDWeyZPBLGU*RG;rE!dVBORmG7X69SPOHEIep?v+fEUWbmCwNtiTbp+/;BKgT@VzShZW?U;JDNeie%.&M+hIpFW/ig$NOoRVvi&d
check timing 6568 bYbAIF1wFl/1qzbBe1rATgwjm7r57plTLezRmwMs*T1$cH&Y/SZAZ!c1$S-qnRFeyWoEnTNTlF?yiaeSvc*xQaQ.EcZiomp!NL$OfC+@%P?*XpNcYPy$sh!y
check timing 6749 gZHpK6M72Rb-dGyPXOSNJP&Sd+ytfCbmXf-DC-MfmPbZU!jn%fObMoa1D&SXqwxWCW1xlJ.wms@!P-Tf.VtVmdM!yYd+pvcha%kdw!C%c7t69/c.oFulIaVu
check timing 7017 jN&*JeN;RapBlKF!rSGqSwIdjBOPvIcy!mvt-/SYztJ*PNENAivkdgAvD*E?+k!mhM!I*.-iV*$rW?PIU?sE;7c164-yBgZXkI;YRcT55*iwKyCPeQcpcX55b
check timing 7411 g$Xm
check grabber 0 A
check race 0 q@67q67N67?67G67S787M23j44E68F797m24r40p63f634H68B49N10+155m625Q73v48r46m165n161s485Z11y57o59&700C392@7y57l63&1193q67e71g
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
check mover:16 360 cElgWA&*obWFNSBu1F5318UcWPoXwLAaXVK?-$zJFrNMPOMF-pYlYQXh*HhVW&zPledV!GWhm-D$CyqDY;EbyNSjsUk1+gdMuT@1OFa?CdU/;h+*cMqbFO*1@
check mover:16 5795 Uk/;N%Q&joZ$MKxi1GVJ+!VwrUqio!uO1fdMvA?XJYtK*+FaS&Kp+HsWJKPvCXxFzf1$LbvPFtamz%ReIqkUIghpIbFA/rexkwbC-VmWnWfDp$wstqDCY1dR
check mover:16 5915 t1mUCxvI&-jOpctnqOLyGvZQvTLAvf-!E!gt;KYpeYt?n-ozvc*BjsBnFMpZcbaF/YXp?yDzcoT/s$rSnc?/-frvctM-uLRoY@MoY-LyjOZBVRmA1.ZrJ.sA
check mover:16 6035 gwN+t*tG1RMAx+V;oV;tJGN@wy$zoTaNXgOEyRwiJNpcg?;oCnjmPDMqw*nmMbInib1qn-Fuk*m$v!h/Xa@cOQBL?RarxYv.QVcKEMXsx?a%n-C.DMaIEhtV
check mover:16 6155 BrsXnCDwbpjM%GapIXspU+rgnK!zthdsBPXkSKwc%?*VoTot2&ZI1FY@szTWn?!CZzBqQcUDTZ-FnrBgJ.@bksLDTjNq&xeHVtIM.kavJKpf*cVB@Qhtl.vw
check mover:16 6276 a+YNtJ/HIHZiNI&pTCWjs%JNhgl*LV*iP;a?a?U&a/IuVKMiMZkd+@lRSDfrE@erHMhZyjh-km.N.CdogQMDoa*pGwYveld@.WVEHIeSFAbdI-LDAwg%CXMB
check mover:16 6396 mKhRK/YuChiXGdvbfUIK?Qo/aBdf*NcUBZOdbtskm$/dJFb*RxyatwPrTtwPG/D&wLb%sHcbtQlouPQ&fTuaIl.ScveEFiIRCk-$NK*pELMVUtSkIO!G1Eps
check mover:16 6516 YR@-XiqpxkSqBfVAm%K&VWtQyAEJrKfiz@Al@SGD+$KureVRAvh.NjgzPyMlBm$wyi1I&orf/xZpBclua!cqd1jFiqdzKrxZY&WVR/pWZ@-.1lZDnLiE@l!v
check mover:16 6636 GS-$Fg-+l1W&L@vxFaN-Uus&CPociGmK/xSo%JEB$xN*;Fmzv+p$tby?S1GzE$Y-LQRHRqn.SbDVL!LnsuLN*evCaY/V?GSJr+/ZWa?RDBgHCcyRCdrqBx-?
check mover:16 6756 V*FWb!L*Zi+@mjEsYQhyFSYIZHedXRumK!ScvpoyorNxkM-dlfCHxbpdJkMvxdrTYLpk!w$kKwi%f$hmh/iIwRMQw+he;jdfOkIvBgRAnOjhd?yKqTkE/ExF
check mover:16 6876 *TDaAoiTE&yPLferum-DEICgIqJjJ+rHsaD&OnchkDX$h*S&mXBHmk!mT/mH$Hp1V.BGYeQDmq-ejvD%ZrJI%tMPdO?$zeMGNbRVSFtwW+i!sBbtFIMc&B*m
check mover:16 6996 k+HmqIBuMLSLb$e@.?-Pr!SMemtYiI.rjRJPCSaYfAMEi-lzdE.FYILn/QkemrYVO/qLu/1qT+JpEns-ax*pEUlXKHUoy;cQ+RnPcsd.%wo+Mc1lqYgLeUgL
check mover:16 7116 MR@%!CTWflmI?.Q1LAf+%.s1i$H.!i!MsitlN&XmpEUpngi?+1tQXb1QkZX-CFuAZEneE%EyYov*OUowEV-qToEzkShfzLBCas?WNHMiThOV!VeiJxo*Ph%V
check mover:16 7236 oDAe+f@K&kJcYQwEJTvIbyXmRXMrC*WrPH+JV!R@*ISmk+OUiSCU$*/DEhT-ZnZuOpkG;xV%G-zH%agzr$ZcAndMdTMiOXnKe+fALZLZNfi@zYBtckeku.Fb
check mover:16 7356 z.J@Zd?;efDA*.TYIijWCKpIEKCS?Op$k.phVzNBWT.;Rdkt!tKCYmDBrmC
check mover:17 0 BYasqxaSQLlw+lLJ1N-?PMbuYT+NumF.rpmGEu;UHpxZfT.WI.BeOEI;sGdzqeOYeIbYhEYxyTxWAQ;MWS*mEsQS1TY+W&CoWKxkniFWSxuR!c*l&aYKL.$L
check mover:17 120 eqiqoJkdijnvoMHnPgud!AehKLgv.vFa+Y.qaSLJAV&NL1TXBmvOFpYW1d&lGcWJaSGAlzFioGmPElhv/FTBdArp*$DxaCTCOMBrBIos.&Nby%+l&JsI*d-.
check mover:17 240 sRFJc@sr-oMDj%tjIz1xquMw;UOLDPngs/OE!OonBIip-R;@zfoJn;WiltcGVMFHyd?zpKdv;GSvFR?LGHmIkeQKE/aZK/nDWCQHrKpXpLcLVypVm?;aZ%me
check mover:17 360 FjPER@;Yy+fBceP1YF5318%qrF@f@+yXNszxaRP!cYHJlQ/wTjDUheZB@+/nj-T-Va+PIBMFSt/pkZBGx-.KNYJmsmlkV-tZVJwgGsHW.YAFR+TjtFnunhcB
check mover:17 5794 ;EzSO1nQ$JHE!d!ZnmsigBi@$nQZYVr;yUer+;p.PCEP!CPM?gp*a;BWvxFdhDAlqupG&Dk1vS;HjaUdQxWMKBU!$s@?oJyk%;hMQCnNrtx1Z-@&TB/rcrYm
check mover:17 5914 vQAYsWFHtOERWR&hniO$XBRSIr*DEBPq!weswNIdmBnKYpE+p+b*.*o!Rba1SOp%rF!OJg-mheRxtumkothzyq1*$smj;wK$EiENdzQHsW@Djvocim%VvhYz
check mover:17 6034 Z1%JZjF@sB&CJ%WQGp-pS*+;sdQhquRz!;UX?z1dV&uPE%+Zz*!/a.qvdtT1+-.bNeV.1x.UgUad*+n?JHOGHsW.O@wyZS@spbgEAUziBm-MbyQx&jugFXMZ
check mover:17 6154 jngAfeox&f&;f%zSs.bjY-nK;aQkKy.-ZHLCsQLN1.WwGfXK!hw%VnlO1!eBmVEyQKmUNFneJABRqpyjd+rKGZhm*gbuYTedFswIBWVu;sC+!SdIdSWKtSr$
check mover:17 6274 c;YWsz.BXQWr&hBUJajGKlRAMWEFEelKrqrZAKUK/IhElNYkEN;rb1Biw/BYlv/w@hGfYd.y*PYB+mWQvCG%BYQ;gKmey!cnV@hJyprS!IjeE-*q@vOuzhRw
check mover:17 6394 V;EwkLXqjDY!XZo%adgh@bIVNXe.hZNjTjCDIjuO+z*-/KJOVaSQtOh1tmZ!uymMUrVeUZqh&MHI@F?yUkdtaeK1!zF*+lRKGevO%i@tsQGdiVbYk@nC/K&g
check mover:17 6514 yU&uSEil&K1vwoctBCTN-HF-MwzpDcMALiNLyDweQrRr-cpLaPiDe.uAnrDs1eI.rA+TL.WOkqatWSRdGtf!%US&l-Y+1WqbSqkhQ&Ti*-eVsEOSRTvPEXr.
check mover:17 6634 *1Dq1.IQfitfzfE.grDFGHtZBb%w*ldYKNQXJf1ob$dhI?hgRJenpK+mRnB/.aAGioagmZUgasT%VpuBNBg+HCO+WwIbIvF&dUxd*SubiBjM$Dj.tT$djAbV
check mover:17 6754 k*K$jgRTEM$-mK/Ia!wWGlWB*m@aIHDVxmv*CPwI1RPnxk.NMytKMnLHascNZruQthGfN-e*kH%RuE@NnJ$LacEfhk@LHx?tTIrBKCyNAn1FKAx+hEJzSNx/
check mover:17 6874 Lod1/kfTEWAgq&YHochw;srHFr%sw1Er&zfUySr+GuqirJhXh%PIiuF%$J$rYMK*OsxvXK!uGwm;z.uFsyM?jVlfTFUZwX@r&fbBKbzk/tqntBZEtX-wJ?-Q
check mover:17 6994 B.FhbawAplfMk/olUdtlXsk-S-R.zpyuhtp-wKHF*lT?BYNsD?iKd$cjw!xBGBD+-bA$AS-syFbsJB!EIvW%GclZxAmx-t/DIsY%eaSWR+MNcEtAngycW$Js
check mover:17 7114 /?iG!*a.IPA%mJ!RVKm*oZMDXa/aS%&hRp1.McD1NZPHgBlH%AkgqdvJS&?/wrL@?tXLuamfTPabBk1JNFqy-wQgyW@K&uZDUGe@v@pKjRVxG*v*KHrD!Lo*
check mover:17 7234 MKAvwpRIsgt/%RtINpgKnKLCwSjCLFjW&adyJsvZWrLljDHqD-qKnBZv!tu;nCD?M?oJWjP;b$SvaDgZ!dw+wNEqsJKbXs&h.i%$PiQxA!NxSOPqOR.ey/uw
check mover:17 7354 jcve1Q1TFWo+a1F1GvXPEkL-mz1$gj.G@uio-%s+fL*oe/DuFZo*CcU+yh!ZX
check mover:18 0 tEOfAB;BMGQlXcnw-rS;d?zlKeNIvy;Ue.1!UvzCNG*UG?CF+SYnpdZmP!/xHLyO%gW*e?CmRqjrJ?Qoda1v%tueImIl&1mPiMuvx&THG&.s*@fXE*JAFkjS
check mover:18 120 usCOqgFjv?QIdJE$ziKSyBxsOhRbENRvCbQbUCxbX%@GKpfGKlURx@/&1PNiCjhX?YWJQgISYF*&tn%jt-KtcSVKMxrREad*ONajRoBlCaryETpW@NaXtWSu
check mover:18 240 oVOoIY;Wdz?RSxisvZQgvn/.Ok+QOPS$/+vbViMI1jFxc%hXFog*bmpZRiMWmbqWXs&A/!WRNwYv*O1$xgCIOjeuWjL&vzuTMcIDHEov+d!ze?SmUN?L*+-h
check mover:18 360 E.@VDEsmeFMH%;%BiF5318Ca@Gw*QtfHu/RcOB/M?WwMuHLsqpYFm1zCDoSv@RDFaTQO+Vd$JwC!cK+*&stD;.z?/?wlTHsPa/I!lzvTvkBL%RIKg.FsP.ja
check mover:18 5794 ?eNxTHh%SqJlRcKum*QnvfnDRBz$-DC1SRBZKyPl@?PJfdep+WmdPxjkC.qO$w-!bGIoxHwrops*FZ1*ITGoMV$OaMViPmfDCz!;IAYq-EUt+j%+OxGQchEl
check mover:18 5914 mIXlIvtjX$toU!@EfDYSW&kJYmUSR?Xwp%YCTciVQu!ldKRs?/LxyIwpGoDf;odn$/$R;onvaUIbQcDRZIjrD%lSKZpXGQElpChvtUtEbVANr*IqwGuFs*Ij
check mover:18 6034 cEBmIB@pH/OC*?cgI-PEyp&zvV%HWe+TEqiv;Ysv@DdhLKS1G!VCGovB@vhr!j@wO@sXNtGWZAEBfI;BqLHIcKkRQ1LEdNKCHg@f*FCYv.u?rQWiNhXbBTJf
check mover:18 6154 OdcbSXb!yEN.h?Wn%Hhw;C1pei%byME?ONf%fnQSam$T/kPe-dyV%ZKBmdZasSH!A/gect+BN@I?KLq&YBxP;dgYvmAnjkQ-Pp-xmzTmv&ywdC1zH%?jySot
check mover:18 6274 XfT*he$/V.mJkhXfTaZh@&u?avIcHAeI.yGwuNrBYSCZC1xRVMK.FjuIQda/J/&sNsUWRGMxc$UL?J%-CgAhIabmyrPph!1KT$RG%JPF1arsb$TQhyOUjR?E
check mover:18 6394 ?zxtVEjHxO.TVlHpn@Pa*mAEsJ?-kLEx+PkrxybzNrBp/xdxknT$?nvU$gDJVx@h1WBcwmvRGKBiYc.MnvaTJKh@BjW-BdFw&K?JbR;WkFUH-JFzIYrd/fAL
check mover:18 6514 qc?1/Z.?PjfukUoRpbjgw%l@UOgKyOVSuvmzEIZmnzcME!;zrPlVa1wYl*OL*hjwqQEQDOX@*$SVlUNnZsni!&RYwWjgx!i$gkjDMiQ.czi$huOWX?oHzyoD
check mover:18 6634 IUrJNH.lnrOnUGgGXC@hAC@C$k%.mhvbG;oeh/NkRObkAnsdxEVU.YmtyFb1o$gYdoFUna;lPDInU&lrnV!SpY%uUcOvPOoHUf&yqstMYvgaDvnjnkmEIm*Z
check mover:18 6754 O%rXjZQgO!Bb&WvCyna/MT@muAOLsCuHDNbI@dja-t$Peqgy+LyPNupKoJKScO-1AeVnExmbxPKOCG*FHMPc&v%SUhx+vo;&NeQInAr@cixR1.FPvGIrsD+X
check mover:18 6874 eCbfqIq@YPyj;cykmUlprymPEn!G+%jE/sEMWZPMuaX/RshQeiEIWuzGPcbnbcRZ/VvG;S/bl-uogzPTlmRsqTA?AGg;iokVQzs?vpG/OL/Br%qZf.&*bFBf
check mover:18 6994 /WQmzuh&BWVej&jry.ntHBtEPFD!maFWEAXdm!KUyUw-ReyFKd@om?DiCG%fzY1kDo%axMljXVmXOcGWecRcakoSFsXBOKHsWBrwhPxILcSNC;IbDv2PE/x-
check mover:18 7115 JGwxiaT$ZNnqvir%QYNoxbJ1swSUexdZnHR$uI!DY1XbIVOFXTeYc?y.CiNjXRIpILoSbmXWGhzSNB%iBljyYl.%zQ1?EQywuY1mU1LkLA@d;iHv*Vd+dCmT
check mover:18 7235 rmceqcil&-l?W$n+$xl@kMWeMQoNOeIJH-pD!*GZTBWOGUPiK!*?Wtdhopiwn$cQg*aqg?y%Ohi1rPTgqUuCIls1.+NikUTtJfPUXG1yWE/gCo@W/aR1wRZ$
check mover:18 7355 K?KuhkBLgufyG%WrDijoWov+st-*KomSU$e-&tAmVIfhjxf@TGSEe%SRUouE
check mover:19 0 &VNCUnmSfoWZpFDisxF;-J!udEXqWk+TF+zVDfT&wqc!V;M$qL*DWZCd!Pj?Kk!OLyW?EmborgWrapRh-B/j.kPGCoack&Zi&eXGUldEUWh$L;D!AfPabiPv
check mover:19 120 m-!TuWL*1l-QAE+zUSeYiENzWuv+fKxJ!C%EK$cRwN.I/cwbHWC@edtBC*i$TAWKFhmB/$1t$Wo!MrN%?w;ZtTiPy;1fcY%pnzvUsQlLwPc%tW!PYBA!S-wV
check mover:19 240 +fYA/zgDz!vrKbqd*F%kHWB*%+rSXxmV;On!eoQhIo/tTPHsnuKC;miQytg+TMqjk/u%YcMDm?MAgpSWFfA%m@dEfd;qoCw&*Yyv!sxdUButJcMGMCUVp1eu
check mover:19 360 RQUjSA@;rKbVCqa;pF5318HzCMmDkcqiOKBgcpGFCcIWlxd&ZEqNa@VHCdX.uYbj@MhUWVJjdqksz/k+Yo@GwkftSWo&SKgWe&DdBdDm-b1T-B?sPWAL-cyM
check mover:19 5794 lzT+;FEaYAjkRSwr&w&;wuv*axnbkHTB$DRzud?FAxoKaYn-sNZVxgsPhOFnhRazfT1.-uWnvNj-J+u!F;b$POyhvwSujwYrtEDPe+zvQ/BJ@S%Vw&sRrOyH
check mover:19 5914 RS/KL.rluc!WwDb.U+ZkMeL@.rjFEpId.SBTAP$X@efsl!y-sXLgCaUpSJCz;Y+pDsOs1DAc;%kC?DOVBT$yOH?-JGDaZzSg/;RZpLgyBLIBUK%d/etz*1H;
check mover:19 6034 !Rb@C%mbPQvwiD1p.$WHEHA%GtIFi&QuUqA/Vum.MEDLwq?JLcCzAb@ikLdGHG/jFZkS*ZYWTWsSAkPOPtRmlb$aRzyl-oGZKNJBVdx@!P+$FbzHj-x;hdoM
check mover:19 6154 ikD@zOnT/A@!yQfDZ*NSQHxtUS*%x?xdFXj&z!cM+lXS%pIGFQDBLeHRLr*YuP@ID-JTpUcfnL?bUMmYtaEIBVLZogOs&iTZxzTCW*on/%?XwbC*UJL.B&Dz
check mover:19 6274 .uBTSKoCpCuymwTMiVIQ%n$J*FElBkAWyHTYgYfXqQZYs&/SbdjYou?R?eid-pR!bSFbx@YEjO-tSQEfJFX/A.uTQE;MG@I-O*KXDrPanvHGDTBno+eOXSPZ
check mover:19 6394 XYZUStoNhusSo?FiLXI.dpDR@LCUQNUx$YLDWQVkTIN1aGPDcbIeiP%hTeQU*+mCJO1A*+EcwTy/JZ?jGq?GDkHUdvTUpYZ&$TNtbwZ%H/FDaoVhFan%*lLs
check mover:19 6514 WwWNq.FRxD%pCAUtITDSF/OSi+l@xiK&Zflcrb*DylbIjlL%us!zk;XYscRpvEmlbRL+e&eHdUJimuVnOHt;ZunHsKk1jCuHg.qxmXDqtLYZKW@GoKUVvxFv
check mover:19 6634 VGHPF1w-cM;YJV!uNViZiMeJQqCHGxb/@TxFjZa@MrwK-VdbkgRqMZLpkTZB!SHgVQHoZJXEL!$MW$XgeoqMn1BGiMpEKRUw.hqNiY!+&b?Ma.Jv*nOqYbgC
check mover:19 6754 x&PV%ki%bDitmNPSezIqc1E$.!zHXryp@Khfw.lTI!wz&Mas!%VsUBZChTPJyABLrUQ?iW%dNrHLisToReoEGdcjJelSBJ*RhgH.RZRhVaIdSkiVmdE%c%NV
check mover:19 6874 MEBEyRYO*a-WSnEkUpNDv@Axztm;zDGns*/N*HZASfOh@aFTlob?Fa*Fn?1BfoOBYbi?lmZusI.nAVDGnM*@.&vpOehizglP?H*HawoOlpIo!lPwqpGI!FzX
check mover:19 6994 NZ.bIkxnulmb*Dzjc?ZXZ/P;gcCP;r1zFqp$NJY.NCod/VRQ?oktSRBxvWdfcBpK+!MJLc%idqn@osnzlBOV?OBXZWV&a+vNAB!xjKlVHchy@gzdkquzl?+Y
check mover:19 7114 mGJ/eJ/ByXOqNdohxCqPjXAXfL$*Pgk+1X%$eiYf-ezLDFc-1@FY$L%UzTwCIsA?paeFW+Nl$GpvLgrdrdnxqncVWkDpJ!SgfwPwY1IQvP?VQga1xiX@aw/S
check mover:19 7234 PF;hmJMVNzSAiBb/lSt&PUkdwfiNmlDEiFNUHrsfF/ZRVCFyoW!@Zy&jO&aqo.eM1;Nixi$jr;.CBJTOYbD%QLe@$EnW!A*tgIwhT+@sok1i$ZSAd.t!X*yK
check mover:19 7354 tipzCvljY;%$zIr&!cuewaTOCiLirl?Kj1qQfyPkp-K%.qRwY&v-?mRmsMlZS
check mover:20 0 ZtDcUVxB1JxBMtMhlSkNkdtLjJTSHK.nFuIbEeyEpI-SFLda?!ENkXULWKT$eP+IaSLjwm+Z.Mfo@.jrmxo/So*kbflIqnhc?GRcWgbO%PuQGYtNWTtcE?c;
check mover:20 120 W*@MGhpwlq+Lgytia%qJqhbpGrm@KcAzTXyXv!bjE%@pi/M&RHxt$HGdDl+YgPFKGBlwE1&aSWvKewJaugvaUsEhy!EQSAM?gSeL@PiSNgwpmErhRwj.*ueW
check mover:20 240 %-fXwKjaLrVIUCdkI-HMwelV?!P$Dr;hHpWKjUJUIENYN/aRafGadzAheT$v?hgDleKknWSuxzePRDKcecPSCAfSjPcx$OEHNhCTz?bXn-J%FKVaZYDL@Tb+
check mover:20 360 owfrLHwd;IWobFSrOF5318-di%kMyMCMG%c;ObRsrW/utHm&YfGCDu&jvAEdVRoBoKAsc+IAvmEZ+hw$aOKg1MO;TN?ZT-QUGCRAR+O@$@$MUkVZrReBG!R-
check mover:20 5794 zxdqt*!k&QWG&tmwJqnpy%uWJ-PskUo-exZDI*U-?Gel@uZ$H*jzhDl-MGyrgX1z.u*$fxCxSR!JdmEDKZ*oU+.mGoOUn.xZVBwyhEmsIwu+VIaEzHrn&Sod
check mover:20 5914 GLFdyB+ojdzOiH@%BqyBNv/%;sKvjyw+TLclFXao;s+AgZDUKm1AinyJDUp.ULtdknfCO*lSQb!OHAkjTM;PumihT&RDwcBscDPCa.$-KYtD@ZB.%HaOeLT1Y
check mover:20 6035 ?@Vtw$U-OD-MIVhVJn*MlKv-!@+hcQiem+dHyQcvBno*oZr.yswgUun+xN1o.b!nPBHs+@H@MJPg1m/PKXMa+lfemb;UuChFiGXApvF?tOIRMRw*%itf*lEo
check mover:20 6155 dM?jeRDOCNYxDcCWqTv/TDboB+PaXxhkbY/SUzDF-cy$WkAwxqOb!LjYbaz1jLd$Ia!n;c?SWPDbNklSA+XUtMN!zLQ*Jzr+JOJK1eMEcon;RZzo1YgkAz.v
check mover:20 6275 xfBt&+LNDNo*LTufd/;EtZso+y-ESiAiELH$*tVupU1cOxOD?LRQ*PJIPERAonsWpdkRS1sSIjcoe1Dx.bxCwaPyBLKmLpxvrgNbxNpaxk&pvwrw?$KHozYE
check mover:20 6395 PYd;1BlgBc-fHOpcKezefZbYH@JIu;E1/aQ@njfJyg$O1fSy.ZbVqXVzLqeoWkBNB&-AG1nt@SyPR$UEbLj.LEbxkASUWtOdq!E-dHSvqAY+BMmoawIwuvQ$
check mover:20 6515 +fdMZNkG/fgh/;$LRjf;!kPxY1.a1iejaZ*wOZvsiyLPf;slQSz$qKFuA-SZLZR@y?WSPyM%*AZb?JsRcH.-kRtkNjrYv@&?VMKya!X&SsY;@C*1J+gKb$dM
check mover:20 6635 KeY%d?%iUXscko%sMJeu&ID1boYICpD&XIqvsyakrpSXR@jTNxYjlkMCF&.HEAcaYEzVAquzOVADmZgMSsKQeVoZnb;CWirv-+awF&s!JR/aQBx-ojMEvUR-
check mover:20 6755 xF.jr!tJubavSFGRDPaAerwbvFDkYtGb%LJbcIQ!Cs%ri*je*1s@bs;KRueD&ZVosEciwArzJPCfA;QSWl$-RTGoYm&FnSufO$dOt!Egb&QV-FT;RVOIxKBD
check mover:20 6875 z?WxND*N?aWGC$pjOV*ewKgcz-XSahGTQt+LtLsVznudUG1ZgCd?!sn&UPJO!e!nj*G!Tk1EqQzO@&UuhWoS1r;*cwQgMKsADeMpQFO-tKVa.l!r&uvF*Je&
check mover:20 6995 +V@bZRB%LbGqLkg!mv.ixDYh+%Q*lXzFmfHvi*HdYgD;ZnhSq.Qh+tPXyAcqxqH@Czg*KTi;mSCdLFoGDqps*G!WTVFCo$vi?WIKyYouXa?@mi+xqcXYP%!u
check mover:20 7115 jdHkQc*K%vl!gtsCVr&xAkbiknGC@GcLeptbDF&@oLDKLF/&rsIyiKVmiHyqfY+c*UX@zkB!xTj*Snr-SIxldpcO.B$juj%*bU$@zQ$wt?BqgG$.cx%+$x-k
check mover:20 7235 -s!oXTk?$n;?U$NX&%Q/-YrZ%n;gruLvn*uojf?G+j$%HoOM+JXtUpOuCcQL*aeNng@UQKjpeDyGcJTFycG/TsJZg$&aXj-.x!BWumPjWj;*auqX/MiaU+Zh
check mover:20 7355 Jh.BlebLZnBdw*1qXbyZilXykPLjkbhB!jLocQOgpgcLZjF@uQL1oLpWDGiJ
check mover:21 0 vyRZsj&qWTs%&I%WL;EcAuBI;?J;iVx/S%?urV!Z1/YKRkyCSeDBR*xOZCDUuwGmJuXh&?ELztGaxPTj@GA1cZPZF/jGldARsQup&ZFyJ/h1zEbMDFd;ZWQz
check mover:21 120 /mCAwO-IwgRt?TnNStWgkJkNAofZ!V!%XjQvT1fgeGPOEho*slC@1efjwbXGUndShceVvJyTYy-PceARqwECcrN!?CPkQkS/RmK%udfESpIjHW;hpa;oCTo-
check mover:21 240 u!cgXz?zgCn?AQ?Ud!GxNiVPy1Ju*LDeFAK.n&RPaHVEkFD*@Bc&zBMFQUO?whJFyizVbxZY-+dvXdlCtIPJGZ+svBapLMVRx1OS+$YvPubIixHwQjoholtT
check mover:21 360 HYmZxZ%Ero1jHIv%HF5318+acV/CQI&!YLYRQnYn@slSWFT&+fpvzhbltwt*sfjBn*ATqUAigs+1V$A&ougNFOIZzR/uDtGTlQv!nVKCpNgNAqj!TfdWzQEN
check mover:21 5794 cI@iWe/NQclY?KPpR.UFG;GS/M+oVUY&PRy%tR*jYlo;HGNp+dPrJnVuvLvUbxW$sPtb@XL*1v&H;y!MksmiwKRUr$+dBW-.CbvAfRdfkCJhvR/cK+pbEL/L
check mover:21 5915 cDODd-xHUArUN-AIrv%czumIGmqNhXs+%.+xtGro.juYdUIx&mUPNkhCJTkBYzWYmpGDF*hi*!YE-naQ!HjxtNnt?e$ds+LAtWlUadWwTJTdlE?QELOdUoMB
check mover:21 6035 pzsbXn+Iy$t.bl+*jeQvGJP+&Ty%CuA@kqhTXl1UySLC&!b@?&gwnL@njVatertBaXu&TeJ+UG/zgRMvS.h?z/pJ!BqKs;deavmGzuc%VjR*xqD&toqdKZp@
check mover:21 6155 AnVxtkNqv;DL-Bwymd+d;W&T.spQVe?RQ+t$biY%m!m.+Q$l$ZRs!mzTdc%XvBVN!Ifp-RlJ&PpjaX*Lnki+U@nNE;pRaqfTuGE./piXsv%QJMyKDxZ*.qSW
check mover:21 6275 S@Qrh*/1w-j$bSm.&WBbPV/?ryhgkQ$pvARguHRAy1Q%$X1c.MUSg;i%+cCvwp;W@+rdRTH!qGQdwr&cFhRtdsil!byz1Bve1ahy?hCAas+GzCbE;oeZnYbG
check mover:21 6395 ;PA%azBe/TOqxhqoRdiNcT.K@l/gb1eGwB&%QtGd@Moc-hIFIYp.!mFMueuszuQi/dldU/uVY?djZ%mpYf/TnXcjeWqxvz%pbdSAyP-/SDWchSb%Em.WEcQH
check mover:21 6515 KuVmCpfY&OPNyZEADtK*uGQiNCgDjVFR&dfmps1yzXnPjRNt;qUHmkHJjIANIVyLZ*RXnhxcPrnB+cLRIM&QgIEizC@HhqCmv.fY?El?sPWdMKk+Qf1/EgRY
check mover:21 6635 F!lGre.%/lBkai&m*Hua&fBvH-Wt$J1rMbWtUdCh+KVYo-$TzbS$DKpz%Fd?/sXRP-UxYpqcX;ngtALTDMmtYg.j@C!tY!1gbjn/+D$i$UQ&CXdDdj!I?irE
check mover:21 6755 -E?h!NTnpsyasEUAsgPdjvuqW+nwywaFJdp@NF1PaYT-ygcdqXyWLoAS&C*jFrRrWYLTQiC+RUN@autn.-qJWfR-mNjfNkbaQCzTqMDvqEIYjMNr1DRFCh/1U
check mover:21 6876 %R/Ljcp;g1O1FdbtkmcOU/CXodJ$Y;?-M*Au+jwU1q.V/pkOnhe@IMiTvcmbqVpSpWc;DWQx/vNdreRyUI@.D.x?g;@DUP*HnqJIVgl1.vuXcynQkpsDnAkL
check mover:21 6996 !kx%fNEAOSDBIR@Gp$grEJB@eBSyDLw?qUZ.QoRMFTYpAvrbUXct&!BOYgdVD/MxM.OQVzJnQhobPVjXUxYaqf*ERZciMbhyx&Hs1Q;l@eP/I*wf;z*yj*v@
check mover:21 7116 FJInISW;ExPIvLejtvO%BjBQ!qpkSYZ/Vb$?LRZFoyrIDOuSNHhlINeD$gWJjhv+VBwM1IV@CPp@CkSeNQGOf?f!KRcEdT.gqfG?o+enZep+ixK/tY!1apjH
check mover:21 7236 *Fg?$iCVKLeD/FIcEx1t*oEfCK&ZWmlAlLWUOtk-PkBjspMGdN;G/NlblEq@vqoMY$VxwM/KpJwqlWp1owJS@XHiw+RwFQRyz&dq$?n1GsDGLuwSenrgi1zb
check mover:21 7356 vR&.Zf@x&RAJUA1kDp;Wyj$EKekp%KAl$.S?wbHo-!xEHg*R1D&IQLYw&dL
check mover:22 0 PtgxH/ipqFtnJDBbnBq+pX-frz!RTLdiPDfYU!qNW+RGuhB!bpfi*pRmnplAOSNwLg$!%1Z*.x%-FLH;XWqmihOy&?pmDRiJGDnKR+aMJjXNsdmD*DET.bFD
check mover:22 120 -ghOP&*wp.KB+$l+EPhnErDo;IkfU/abxFJMkec;ixO*Lx1ru&kYaJ@Fzk*C@B-TI.dGU%LYisCRsrA?+bir/WOWftPAFYwQXbT/;%LgqMJUM$@Q1;iHFqIJ
check mover:22 240 ArIl1UVO+ml?MU.JsMAoCJktc?jbxNHjLugKrn+ruqFWZd!IVIS*Sl@M!HiXyS*zgx+LU?RZ/PW!lRfOkFNlMDf/ao!iUx%biW.xcKkRnMCtdXQ;vI;L.C!/
check mover:22 360 ciDixOm-BonRx@vzKF5318h&ABYs*a%+hy.N&jHoiOeCrFthYTemVFqLClx@rCE+Kc%+bjr+oMpcF;RK1HMGlxUAcatXzh!D$NC+pOBT&*xvsm@GF.AnqHxP
check mover:22 5794 /y@ydMWLJpnBq+%eKxz*-zq?rhZVF1XIgIfOM!k!o1KIdXe1g@W+/zGnP@p;CJF;Wv@+odswyaQH@LEDbvUBvcO@iH+-N;!Ow*.S.xCBGpqQplQCkiILy?.b
check mover:22 5914 Un;*VgytI/JH/+HWx+T.y-kHKlqTQqrGuC!1bWanFiYBhxTKzKb&yQDhCS&F!FWO;G*zobmf;l!NgRcdMXIY*hiziuOY;kePNbwCAKi+-!NarLUhyDb@W/hl
check mover:22 6034 Mo$htAilSoOPz1LiVmLQmJwuMyKjUkK!-j$MzSnE%XymArK/hYstayXmDXBFOycUztBu1n.@ZpfuYt&sEk@vjT.jHjMWh@f?WikMWK$hcreCMdoVS-WuFXPw
check mover:22 6154 oJ;f@%E@KcpM.CtdbZAN-JSQb.RJr/vWatjnmPngHt%RDpK?*jK&!Tnj%GDh!ZpauE;BhRg*YWe$VAQ+1YLFXZF&neOm*JGJx$y?CYyDL;gwWrIFYo@o!BpZ
check mover:22 6274 PW-R+b!D*/k*UnyrbVSeM1&HPqVvYAzRxnYxvVCx?V$NsMO/.bNxJzILS+TUobQ*SBiLPtcbaUrZ+%g$Ye.RBUPZEKCHBi?HqAvXqTeQlsKOFSTvM@wjYeL!
check mover:22 6394 kO@Bh1BlqLvUWL*WTlM@;YFnJ!vyjLhD.QUCoc%W@cyOQ&YUFt?UrvTDGmWi%ET&jJ*dLpNmvGidC$EksTCu@ZYriN%qWJpPSjXf1;xAqzNKECV-?udn*P1V
check mover:22 6514 XS@p%MX+JF$%+OclOqgs;XFayM-onx-*Pv%tZIs?U1k;ZxN&f?ig%ohPaoOHr.+eEwAo*K-n$zv?-GPkIfc?aAc.cIGmoAK@ZqinuQjhUdqNW$!wnN*Ib?rk
check mover:22 6634 L;+Uv+wjnwUWscon%.Db!Qcb1%UcuAKu@;rwp1&ZLv;YHnH&FYcO+lxjba+wYH.rbIZXaWJrvsHVd*Lb+/pCAgfCwItm/SHXfoOy;Yar.oVnNzckOBW!$SF+
check mover:22 6754 vGRlrG$rPmXI$JjT?ryY;irdf./O1+XsbV/$ZJQqJb/hD.$Br%Wj.dA!O@-xW1kbiP!jW;BLrp;SWFDsGdyHYpgPf-fSZSfLekivL$UVe;@RwmW?kfCDIy;y
check mover:22 6874 No+*qe!%qW*nSZa*Xf-iZViIK@N*pkHMYgfvam.$1gufwTzcL1Ii*N&IJxDeSHqak&uPZ*/!T+M*VaNRT1%y$BJhmoEnlnu*e$KmJFBE-kGkADoucsPhn;Hy
check mover:22 6994 EVzmgq!$ANgiLBaTYAnMgGP.@yAUc+vARzNhqHNnBhsKAGsANgcUSXYG*QrAK+vlTHiL&E/nZUCKnfDeBL*cb;WgIyCN-E+Xyw-A!?1CzG@HlD+U/VtMBioq
check mover:22 7114 w1dApU&INfdGdopxfj*cuaHduq$scpoTBkzNlqVj@caQ!Pfd;Gm&Qd$V*qmz&Q!*RQTbU%mFacrScHaJAUTsy*;UbODJ/g?;Tx?wCtwBGCaMc?+QxbkA-+/w
check mover:22 7234 KI%tY@xKnMOWA$Rakh.FP-sqYADop;HsSh+y$jdaCh-+nJd.tH@sRapDHsN1SsaGWqKvcyu/-kelU%WpeViZ1SIOpga-iRFOW!RJu-suEnJj.sY.gPHQhQhd
check mover:22 7354 VkCKlmFDZz.Edk;e&dMBOVEF/Ut&A@sBULgyHBVgh!1JR/pCchHvXnh/Oepq?
check mover:23 0 FK
check mover:24 0 FK
end 8972ba21120a021f
