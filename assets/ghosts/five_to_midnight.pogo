pogo-replay 2
recording rules=2 ticks=8466 finish=8466 carrots=0 facing=0 marks=autopilot
identity name=five_to_midnight map=375e631a56c438e7 tuning=1b33dbbd1ffb509e inputs=e83fe557a85fef3d ode=bb85c73917633a6b seal=dd50b2f6d143506f
rules 2
level five_to_midnight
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

1 move=0,0.95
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
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,-0.1 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=22
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=23
4 charge move=0,-0.1
13 charge move=0,0.05
2 charge move=0,0.95
1 move=0.05,1
4 move=-0.15,-1
4 move=-0.2,-1 yaw=24
4 move=-0.1,-0.6
4 move=-0.05,-0.15
36 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0.05,0
5 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=16
4 charge move=0,0.05 yaw=8
4 charge move=0.05,0.05 yaw=0
4 charge move=0,0.05 yaw=352
4 charge move=0,0.05 yaw=345
4 charge move=-0.05,0.1 yaw=344
3 charge move=-0.05,0.1 yaw=343
1 charge move=0.35,0.1
1 charge move=0.35,0.1 yaw=342
1 move=0.35,0.1
4 move=-0.1,-0.65
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0.05,0
24 move=0.1,0
4 move=0.1,0.05 yaw=341
4 move=0.1,0
4 move=0.1,0.05
8 move=0.1,0
4 move=0.1,0.05
4 move=0.1,0
3 move=0.1,0.05
5 charge move=0.1,0.05
4 charge move=0.1,0
4 charge move=0.1,0.05
4 charge move=0.1,0
4 charge move=0.1,0.05
4 charge move=0.1,0
8 charge move=0.1,0.05
4 charge move=0.1,0
4 charge move=0.1,0 yaw=349
4 charge move=0.15,0 yaw=352
4 charge move=0.1,0 yaw=353
4 charge move=0.15,0
4 charge move=0.15,0 yaw=354
8 charge move=0.15,0 yaw=355
4 charge move=0.15,0 yaw=356
4 charge move=0.15,0 yaw=357
1 charge move=0.15,0 yaw=358
2 charge move=-0.35,0.05
1 move=-0.35,0.05
4 move=0.15,-0.6 yaw=359
4 move=0,0.05
4 move=0.05,0
4 move=0.1,0
4 move=0.1,0.05
4 move=0.05,0.05
12 move=0.1,0.05
4 move=0.05,0.05
4 move=0.1,0.05
1 move=0.1,0.1
7 charge move=0.1,0.1
4 charge move=0.05,0.1
4 charge move=0.1,0.1
4 charge move=0.05,0.1
4 charge move=0.1,0.1
4 charge move=0.1,0.15
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.05,0.15
4 charge move=0.1,0.2
4 charge move=0.05,0.2 yaw=358
4 charge move=0.05,0.25
4 charge move=0.1,0.25
8 charge move=0.05,0.3
4 charge move=0.1,0.35
4 charge move=0.1,0.4 yaw=2
4 charge move=0.1,0.45
4 charge move=0.1,0.55
4 charge move=0.1,0.65 yaw=1
8 charge move=0.1,0.7
4 charge move=0.15,0.7
7 charge move=0.15,0.7 yaw=0
2 charge move=0.25,0.85
1 move=0.25,0.85
8 move=-0.15,-1
4 move=-0.1,-1
4 move=0,-1
4 move=0.15,-0.4
4 move=0.15,-0.15
4 move=0.15,-0.05
8 move=0.15,0
8 move=0.15,0.05
12 move=0.15,0.1 yaw=359
8 move=0.15,0.15
4 move=0.15,0.2
8 move=0.1,0.2
12 move=0.1,0.25
12 move=0.1,0.3
8 move=0.1,0.35
4 move=0.15,0.35
4 move=0.15,0.4
4 move=0.15,0.45
8 move=0.15,0.5 yaw=358
4 move=0.2,0.6
4 move=0.2,0.65
8 move=0.15,0.7 yaw=352
4 move=0.1,0.7
4 move=0.15,0.7
11 move=0.15,0.7 yaw=351
1 move=0.25,0.85
2 move=0.2,0.85 yaw=350
4 move=0.05,-1
24 move=0,0.05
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
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.1
4 charge move=0,0.05 yaw=342
16 charge move=0,0.05 yaw=335
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.05,0.4
1 move=-0.05,0.4
4 move=0.15,-0.85
20 move=0,0.05 yaw=334
4 move=-0.05,-0.05
20 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
8 move=0,0.05 yaw=333
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,0
9 move=0,0.05
3 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=332
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0 yaw=340
4 charge move=-0.05,0.05 yaw=348
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=4
4 charge move=0,0.1 yaw=12
3 charge move=0,0.1 yaw=17
2 charge move=-0.3,0.3
1 move=-0.05,0.85
8 move=-0.3,-0.95 yaw=18
4 move=-0.35,-0.95
4 move=-0.3,-0.55
4 move=-0.15,-0.15
4 move=-0.1,0
8 move=-0.15,0 yaw=19
4 move=-0.1,0.05
4 move=-0.15,0.05
8 move=-0.15,0
4 move=-0.1,0.05
4 move=-0.15,0.05
8 move=-0.15,0
4 move=-0.15,0.05
3 move=-0.1,0
1 charge move=-0.1,0
4 charge move=-0.15,0.05
8 charge move=-0.15,0
4 charge move=-0.15,0.05
4 charge move=-0.15,0.05 yaw=20
4 charge move=-0.15,0
4 charge move=-0.15,0.05
4 charge move=-0.15,0
4 charge move=-0.15,0.05
4 charge move=-0.15,0 yaw=12
4 charge move=-0.15,-0.05 yaw=4
4 charge move=-0.15,0 yaw=2
4 charge move=-0.2,-0.05 yaw=1
4 charge move=-0.15,-0.05 yaw=0
4 charge move=-0.2,-0.05 yaw=359
4 charge move=-0.2,-0.05 yaw=358
4 charge move=-0.25,-0.05 yaw=357
4 charge move=-0.2,-0.05 yaw=356
1 charge move=-0.2,-0.05 yaw=355
2 charge move=0.5,0.05
1 move=0.5,0.05
4 move=-0.3,-0.5 yaw=353
4 move=-0.1,0
8 move=-0.1,0.05
12 move=-0.1,0.1
4 move=-0.15,0.1
12 move=-0.1,0.1
1 move=-0.1,0.15
11 charge move=-0.1,0.15
12 charge move=-0.1,0.2
8 charge move=-0.1,0.25
4 charge move=-0.05,0.3
4 charge move=-0.1,0.3
4 charge move=-0.05,0.35
4 charge move=-0.1,0.4
4 charge move=-0.05,0.4
4 charge move=-0.05,0.45
4 charge move=-0.05,0.55
4 charge move=-0.05,0.6
4 charge move=-0.05,0.65
4 charge move=-0.05,0.7
4 charge move=0,0.7 yaw=1
4 charge move=0.1,0.7 yaw=9
4 charge move=0.2,0.7 yaw=17
4 charge move=0.25,0.65 yaw=18
4 charge move=0.2,0.7 yaw=19
4 charge move=0.25,0.65
7 charge move=0.25,0.65 yaw=20
1 charge move=-0.3,0.45
1 charge move=-0.3,0.45 yaw=21
1 move=-0.25,0.45
4 move=-0.3,-0.35
8 move=-0.2,0
12 move=-0.2,0.05
8 move=-0.2,0.1 yaw=22
8 move=-0.2,0.15
4 move=-0.2,0.2
4 move=-0.2,0.25
4 move=-0.25,0.25
4 move=-0.25,0.3
4 move=-0.2,0.35
4 move=-0.25,0.4 yaw=23
4 move=-0.2,0.4
4 move=-0.15,0.45
4 move=-0.1,0.45
8 move=-0.1,0.5
8 move=-0.1,0.55
1 move=-0.1,0.6
7 charge move=-0.1,0.6
4 charge move=-0.05,0.65 yaw=24
28 charge move=-0.1,0.7
16 charge move=-0.1,0.7 yaw=25
4 charge move=-0.05,0.7
4 charge move=-0.2,0.65 yaw=17
4 charge move=-0.25,0.65 yaw=9
4 charge move=-0.35,0.6 yaw=1
3 charge move=-0.45,0.55 yaw=353
1 charge move=0.6,0.75
1 charge move=0.5,0.8 yaw=345
1 move=0.5,0.85
4 move=0.05,-1 yaw=337
4 move=0.2,-1 yaw=329
4 move=0.25,-0.95 yaw=327
8 move=0.3,-0.95
4 move=0.35,-0.85
4 move=0.15,-0.2
4 move=0.15,-0.05
4 move=0.1,0
4 move=0.15,0.05
4 move=0.15,0
4 move=0.1,0
4 move=0.15,0.05
4 move=0.15,0
4 move=0.15,0 yaw=326
4 move=0.1,0.05
4 move=0.15,0.05
3 move=0.15,0
1 charge move=0.15,0
4 charge move=0.15,0.05
4 charge move=0.15,0
4 charge move=0.1,0
4 charge move=0.15,0.05
4 charge move=0.15,0
4 charge move=0.15,0.05
4 charge move=0.15,0
4 charge move=0.15,0.05
4 charge move=0.15,0.05 yaw=325
4 charge move=0.15,0 yaw=333
4 charge move=0.15,-0.05 yaw=340
4 charge move=0.15,0 yaw=341
4 charge move=0.15,0 yaw=342
4 charge move=0.2,-0.05 yaw=343
4 charge move=0.2,-0.05 yaw=344
4 charge move=0.2,-0.05 yaw=345
4 charge move=0.2,-0.05 yaw=346
4 charge move=0.2,-0.05 yaw=347
1 charge move=0.2,-0.05 yaw=348
2 charge move=-0.45,0.05
1 move=-0.45,0.05
4 move=0.4,-0.55 yaw=350
8 move=0.1,0.05
8 move=0.15,0.05
4 move=0.1,0.05
4 move=0.15,0.05
8 move=0.1,0.1
4 move=0.15,0.1
5 move=0.1,0.1
3 charge move=0.1,0.1
8 charge move=0.1,0.15
4 charge move=0.1,0.15 yaw=349
12 charge move=0.1,0.2
8 charge move=0.1,0.25
8 charge move=0.05,0.3
4 charge move=0.1,0.35
4 charge move=0.05,0.4
4 charge move=0.05,0.45
4 charge move=0.05,0.5
4 charge move=0.05,0.55
4 charge move=0.05,0.65
4 charge move=0.05,0.7
4 charge move=0.15,0.7 yaw=357
4 charge move=0.2,0.7
4 charge move=0.15,0.7
4 charge move=0.2,0.7 yaw=356
4 charge move=0.15,0.7
11 charge move=0.2,0.7 yaw=355
1 charge move=0.15,0.15
1 charge move=0.15,0.15 yaw=354
1 move=0.15,0.15
4 move=0.1,-0.45
4 move=0.15,-0.05
8 move=0.15,0
8 move=0.15,0.05
8 move=0.2,0.1
4 move=0.2,0.15
8 move=0.2,0.2
8 move=0.25,0.25
4 move=0.25,0.3 yaw=353
4 move=0.3,0.35
4 move=0.3,0.4
2 move=0.35,0.45
2 charge move=0.35,0.45
4 charge move=0.35,0.5
4 charge move=0.35,0.55
4 charge move=0.3,0.55
4 charge move=0.3,0.6
24 charge move=0.3,0.65 yaw=352
8 charge move=0.3,0.65 yaw=351
4 charge move=0.25,0.65
4 charge move=0.3,0.65
8 charge move=0.25,0.65 yaw=350
8 charge move=0.25,0.65 yaw=349
4 charge move=0.35,0.6 yaw=357
4 charge move=0.45,0.55 yaw=5
4 charge move=0.5,0.5 yaw=13
8 charge move=0.55,0.45 yaw=18
7 charge move=0.55,0.4 yaw=19
2 charge move=-0.25,0.3
1 move=-0.25,0.3
4 move=0.65,-0.6 yaw=20
4 move=0.25,-0.05
4 move=0.15,0 yaw=19
4 move=0.05,0
41 move=0,0.05
15 charge move=0,0.05
4 charge move=0.05,0
32 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=11
4 charge move=0,0.05 yaw=3
4 charge move=0,0.1 yaw=355
8 charge move=-0.05,0.1 yaw=347
4 charge move=-0.05,0.1 yaw=346
2 charge move=-0.05,0.1 yaw=345
2 charge move=0.4,0.65
1 move=0.4,0.7 yaw=344
12 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.05,-0.55
4 move=-0.05,-0.15
37 move=0,0.05
3 charge move=0,0.05
4 charge move=-0.05,-0.05
60 charge move=0,0.05
8 charge move=0,0.05 yaw=345
4 charge move=-0.05,-0.05 yaw=353
4 charge move=0,0.05 yaw=1
4 charge move=0.05,0.05 yaw=9
4 charge move=-0.05,0.05 yaw=14
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=15
3 charge move=0.05,0.05 yaw=16
2 charge move=-0.35,0.8
1 move=-0.35,0.85
4 move=0,-1 yaw=17
4 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.4
4 move=0,-0.1
38 move=0,0.05
42 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=0
8 charge move=0,0.05 yaw=357
4 charge move=0,0.05 yaw=356
4 charge move=0.05,-0.05
7 charge move=0,0.05 yaw=355
2 charge move=0.25,0.85
1 move=0.25,0.95
12 move=-0.05,-1 yaw=354
8 move=-0.1,-1
4 move=-0.05,-0.7
4 move=-0.05,-0.15
4 move=-0.05,-0.05
8 move=0,0.05
92 move=0,0.05 yaw=355
4 move=0,-0.05
4 move=0,0.05 yaw=347
4 move=0,0.05 yaw=339
4 move=0,0.05 yaw=332
4 move=0,0.05 yaw=331
4 move=0,-0.05 yaw=330
4 move=-0.05,-0.05 yaw=329
4 move=-0.05,0.05 yaw=328
3 move=-0.05,0.05 yaw=326
1 move=0.7,0.7
1 move=0.7,0.7 yaw=325
1 move=0.65,0.75
4 move=-0.1,-1 yaw=324
4 move=0,0.15
4 move=0,0.1
4 move=0,0.05
16 move=0,0.05 yaw=325
4 charge move=-0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=317
4 charge move=0,0.05 yaw=309
4 charge move=0,-0.05 yaw=301
4 charge move=-0.05,0.05 yaw=293
4 charge move=0.05,-0.05 yaw=285
8 charge move=-0.05,0.05 yaw=280
4 charge move=0.05,-0.05 yaw=279
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=278
4 charge move=0.05,-0.05 yaw=277
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=276
5 charge move=0.05,-0.05 yaw=275
2 charge move=0.35,0.45
1 move=0.3,0.45
4 move=0,-0.65 yaw=274
56 move=0,0.05
4 move=-0.05,-0.05
48 move=0,0.05
4 move=0,0.05 yaw=273
4 move=0,0.05 yaw=276
4 move=0,0.05 yaw=278
4 move=0,0.05 yaw=281
4 move=0,-0.05 yaw=284
4 move=0,0.05 yaw=286
4 move=0,0.05 yaw=289
4 move=0,-0.05 yaw=292
4 move=0,-0.05 yaw=295
3 move=0,-0.05 yaw=298
4 move=-0.45,-0.9 yaw=300
4 move=-0.5,-0.9 yaw=301
8 move=-0.5,-0.85 yaw=302
4 move=-0.5,-0.9
4 move=-0.4,-0.7
4 move=-0.15,-0.25
4 move=-0.05,-0.1
4 charge move=-0.05,-0.1
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge
2 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge
8 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge yaw=301
4 charge move=-0.05,-0.05
8 charge move=0,-0.05
8 charge move=-0.05,-0.05
4 charge move=0.05,0.05
9 charge move=-0.05,-0.05
2 charge move=0.4,0.7
1 move=0.4,0.65
4 move=-0.5,-0.65
8 move=0.05,0.05 yaw=302
4 move=0.05,0.05 yaw=303
4 move=-0.05,0 yaw=304
4 move=0.05,0.05 yaw=305
4 move=0.05,0.05 yaw=306
4 move=0.05,0.05 yaw=307
4 move=0.05,0.05 yaw=308
4 move=0.05,0.05 yaw=309
1 move=-0.05,0 yaw=310
3 charge move=-0.05,0
4 charge move=0.05,0.05 yaw=311
4 charge move=0.05,0.05 yaw=312
4 charge move=0.05,0.05 yaw=313
4 charge move=0.05,0.05 yaw=315
4 charge move=0.05,0.05 yaw=316
4 charge move=0.05,0.05 yaw=317
4 charge move=0.05,0.05 yaw=319
4 charge move=0.05,0.05 yaw=320
4 charge move=0.05,0.05 yaw=322
4 charge move=0.05,0.05 yaw=321
4 charge move=0.05,0.05 yaw=320
4 charge move=0.05,0.05 yaw=319
4 charge move=0.05,0.05 yaw=317
4 charge move=0.05,0.05 yaw=315
4 charge move=0.05,0.05 yaw=313
4 charge move=-0.05,0 yaw=309
4 charge move=0.05,0.05 yaw=305
4 charge move=0.05,0.05 yaw=297
4 charge move=-0.05,0 yaw=289
4 charge move=0,0.05 yaw=281
4 charge move=0,0.05 yaw=273
14 charge move=-0.05,0 yaw=270
2 charge move=0,1
1 move=0,1
12 move=0,-1
8 move=0.05,-1
4 move=0,-0.4
4 move=0,-0.1
7 move=0,0.05
61 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
8 charge move=0,-0.05
2 charge move=0,0.05
1 move=0,0.05
4 move=0,-0.7
23 move=0,0.05
49 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=278
4 charge move=0,0.05 yaw=286
4 charge move=0,0.05 yaw=294
4 charge move=0.05,0.05 yaw=302
4 charge move=0.05,0.05 yaw=310
4 charge move=-0.05,-0.05 yaw=318
4 charge move=0.05,0.05 yaw=326
4 charge move=0.05,0.05 yaw=334
4 charge move=-0.1,-0.05 yaw=342
4 charge move=0.05,0 yaw=350
4 charge move=0.05,0 yaw=358
1 charge move=0.05,0 yaw=6
2 charge move=-1,0.1
1 move=-1,0.1
4 move=0.5,-0.1 yaw=14
4 move=-0.05,0 yaw=22
4 move=-0.05,0.05 yaw=30
4 move=-0.05,0.05 yaw=38
4 move=-0.05,0.05 yaw=46
4 move=-0.05,0.05 yaw=54
4 move=-0.05,0.05 yaw=62
4 move=0,0.05 yaw=70
4 move=0,0.05 yaw=78
4 move=0,0.05 yaw=86
20 move=0,0.05 yaw=90
4 move=0.05,-0.05
56 move=0,0.05
4 move=0.05,0
15 move=0.05,0.7
4 move=-0.05,1
4 move=-0.15,0.7
8 move=-0.05,0.7
56 move=0,0.7
4 move=0,1
69 move=0,0.7
4 move=0,1
73 move=0,0.7
4 move=0,-0.85
4 move=0,-0.25
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
20 move=0,0.05
4 move=0,-0.3
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
15 move=0,0.05
5
4 move=0,0.3
1 move=0,0.05
23 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=0,-0.75
4 move=0,-0.2
4 move=0,-0.05
21 move=0,0.05
47 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05
13 charge move=0,0.05
1 charge stomp move=0,0.05
4 charge move=0,0.05
2 charge move=0,0.7
1 move=0,0.7
4 move=0,-0.7
12 move=0,0.05
4 move=0,-0.05
33 move=0,0.05
51 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.25
7 charge move=0.05,-0.15
2 charge move=0,0.2
2 move=0,0.2
4 move=-0.05,-0.65
4 move=0,0.05
8 move=0,-0.1
8 move=0,-0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=-0.05,0.1
4 charge move=0,0.15
4 charge move=0,0.25
4 charge move=-0.05,0.35
8 charge move=0,0.55
2 charge move=0,0.15
1 move=0,0.15
4 move=0.05,-0.4
4 move=0,0.05
4 move=0,-0.1
16 move=0,-0.05
1 move=0,0.05
3 charge move=0,0.05
4 charge move=0.05,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
11 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
27 move=0,-1
9 charge move=0,-1
4 charge move=0,-0.35
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,-0.05 yaw=66
4 charge move=-0.05,0.05 yaw=58
4 charge move=0.05,-0.05 yaw=50
4 charge move=-0.05,0.05 yaw=42
4 charge move=-0.05,0.05 yaw=34
4 charge move=0.1,-0.05 yaw=26
4 charge move=-0.05,0 yaw=18
4 charge move=-0.05,0 yaw=10
4 charge move=0.1,0 yaw=2
4 charge move=-0.05,0 yaw=354
4 charge move=-0.05,0 yaw=346
4 charge move=-0.05,0 yaw=338
1 charge move=-0.05,-0.05 yaw=330
2 charge move=0.85,0.5
1 move=0.8,0.45
4 move=-0.7,-0.4 yaw=322
4 move=-0.05,0 yaw=314
4 move=0.05,0.05 yaw=306
4 move=0.05,0.05 yaw=298
4 move=0,0.05 yaw=290
4 move=0,0.05 yaw=282
4 move=0,0.05 yaw=274
36 move=0,0.05 yaw=270
4 move=-0.05,-0.05
36 move=0,0.05
16 move=-0.05,0.7
1 move=0,-1
20 move=0,1
4 move=0.05,1
4 move=0,1
4 move=0.1,0.7
32 move=0,0.7
4 move=0,1
69 move=0,0.7
4 move=0,1
70 move=0,0.7
4 move=0,1
148 move=0,0.7
4 move=0.05,0.7
67 move=0,0.7
4 move=0.05,0.7
61 move=0,0.7
3 move=0,0.3
62 move=0,0.7
3 move=0,0.25
40 move=0,0.7
12 move=0,-1
4 charge move=0,-0.85
4 charge move=0,-0.25
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,0.6
1 move=0,0.55
4 move=0,-0.65
12 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,-0.05
16 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
4 move=-0.05,0.1
9 move=0,0.2
7 move=0,1
73 move=0,0.7
4 move=0,1
134 move=0,0.7
4 move=0,-1
4 move=0,-0.7
4 move=0,-0.15
4 move=0,-0.05
4 move=0,0.05
2 move=0,0.15
1
5 move=0,0.05
4 move=0,-0.05
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
8 move=0,0.05
7 move=0,-0.2
4 move=0,0.9
4 move=0,0.2
4 move=0,0.15
8 move=0,0.1
5 move=0,0.05
19 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,-0.1
3 charge move=0,0.05
4 charge
4 charge move=0,0.2
4 charge move=0,0.05
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.1
28 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
2 charge move=0,0.15
1 move=0,0.15
4 move=0,-0.55
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
3 move=0,0.05
9 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=278
4 charge move=0,0.05 yaw=286
4 charge move=0,-0.05 yaw=294
4 charge move=0.05,0.05 yaw=302
4 charge move=-0.05,-0.05 yaw=310
4 charge move=0.05,0.05 yaw=318
4 charge move=-0.05,0 yaw=326
4 charge move=0.05,0.05 yaw=334
4 charge move=-0.05,-0.05 yaw=342
4 charge move=0.05,0 yaw=350
4 charge move=-0.1,0 yaw=358
4 charge move=-0.1,0 yaw=6
1 charge move=-0.1,0.05 yaw=14
2 charge move=-0.95,0.25
1 move=-0.9,0.2
4 move=0.7,-0.05 yaw=22
4 move=0.1,0.05 yaw=30
4 move=-0.05,0.05 yaw=38
4 move=-0.05,0.05 yaw=46
4 move=-0.05,0.05 yaw=54
4 move=-0.05,0.05 yaw=62
4 move=0.05,0 yaw=70
4 move=0,0.05 yaw=78
4 move=0,0.05 yaw=86
32 move=0,0.05 yaw=90
4 move=0.05,0
12 move=0,0.05 yaw=89
8 move=0,0.05 yaw=90
4 move=0,0.05 yaw=89
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0.05,0
9 move=0,0.05
2 move=0,-0.7
1 move=0,-0.65
4 move=-0.05,0.2 yaw=81
4 move=0.2,-0.6 yaw=73
4 move=0.05,-0.1 yaw=65
4 move=-0.05,0.05 yaw=57
4 move=0.05,-0.05
4 move=-0.05,0.05
4 move=0.05,-0.05
4 move=-0.05,0.05 yaw=56
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05
2 charge move=0.05,-0.05
2 charge
4 charge move=-0.05,0.05
4 charge move=0.1,-0.05
8 charge move=-0.05,0.05 yaw=55
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.1,0
4 charge move=-0.05,0.05 yaw=54
9 charge move=0.05,-0.05
2 charge move=-0.35,0.5
1 move=-0.35,0.45
4 move=0.4,-0.35
4 move=-0.05,0.05 yaw=53
4 move=0.05,0
4 move=-0.05,0.05 yaw=52
4 move=-0.05,0.05 yaw=53
4 move=-0.05,0.05 yaw=55
4 move=0.05,0.05 yaw=57
4 move=-0.05,0.05 yaw=60
3 move=-0.05,0.05 yaw=62
1 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=65
4 charge move=0.05,0.05 yaw=69
4 charge move=0,0.05 yaw=73
4 charge move=0,0.05 yaw=77
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=88
32 charge move=0,0.05 yaw=90
4 charge move=0,0.05 yaw=89
4 charge move=0,0.05 yaw=81
4 charge move=0,0.05 yaw=73
4 charge move=-0.05,0.05 yaw=65
4 charge move=0.05,0.05 yaw=62
8 charge move=-0.05,0.05 yaw=61
4 charge move=0.05,0.05 yaw=60
4 charge move=0.05,0.05 yaw=59
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=58
2 charge move=-0.55,0.85
1 move=-0.55,0.85
4 move=0.55,-0.85 yaw=57
4 move=0.6,-0.8 yaw=56
4 move=0.6,-0.8 yaw=55
4 move=0.6,-0.8 yaw=54
4 move=0.4,-0.55 yaw=53
4 move=0.15,-0.1 yaw=52
4 move=-0.05,0.05 yaw=51
4 move=-0.05,0.05 yaw=50
3 move=-0.05,0.05 yaw=49
1 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=48
4 charge move=-0.05,0.05 yaw=46
4 charge move=-0.05,0.05 yaw=45
4 charge move=-0.05,0.05 yaw=44
4 charge move=-0.05,0.05 yaw=43
4 charge move=0.05,-0.05 yaw=41
4 charge move=-0.05,0.05 yaw=40
4 charge move=-0.05,0.05 yaw=38
4 charge move=-0.05,0.05 yaw=37
4 charge move=-0.05,0.05 yaw=38
4 charge move=-0.05,0.05 yaw=39
4 charge move=-0.05,0.05 yaw=40
4 charge move=-0.05,0.05 yaw=42
4 charge move=-0.05,0.05 yaw=44
4 charge move=-0.05,0.05 yaw=47
4 charge move=-0.05,0.05 yaw=50
4 charge move=-0.05,0.05 yaw=55
4 charge move=-0.05,0.05 yaw=63
4 charge move=0,0.05 yaw=71
4 charge move=0,0.05 yaw=79
4 charge move=0,0.05 yaw=87
16 charge move=0,0.05 yaw=90
2 charge move=0,1
1 move=0,1
24 move=0,-1
4 move=0,-0.45
4 move=0,-0.15
36 move=0,0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
22 charge move=0,0.05
2 charge move=0,0.1
1 move=0,0.1
4 move=0,-0.7
20 move=0,0.05
4 move=0,-0.05
17 move=0,0.05
47 charge move=0,0.05
4 charge move=0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=82
4 charge move=0,0.05 yaw=74
4 charge move=0,0.05 yaw=66
8 charge move=-0.05,0.05 yaw=58
4 charge move=-0.05,0.05 yaw=57
4 charge move=-0.05,0.05 yaw=56
4 charge move=0.1,0
4 charge move=0.1,0 yaw=55
2 charge move=0.1,0 yaw=54
2 charge move=-0.05,0.05
1 move=-0.05,0.05 yaw=53
4 move=0.6,-0.8
4 move=0.65,-0.8 yaw=52
4 move=0.2,-0.25 yaw=51
4 move=0.05,-0.05
4 move=-0.05,0.05 yaw=50
4 move=0.05,-0.05 yaw=49
8 move=-0.05,0.05 yaw=48
4 move=0.05,-0.05 yaw=47
4 move=-0.05,0.05 yaw=46
4 move=0.05,-0.05 yaw=45
4 move=-0.05,0.05 yaw=47
4 move=-0.05,0.05 yaw=49
4 move=0.05,-0.05 yaw=51
4 move=-0.05,0.05 yaw=54
4 move=0.05,-0.05 yaw=57
2 move=-0.05,0.05 yaw=60
2 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=64
4 charge move=0.05,-0.05 yaw=69
4 charge move=0,0.05 yaw=74
4 charge move=0.05,-0.05 yaw=81
4 charge move=0,0.05 yaw=88
4 charge move=0,0.05 yaw=90
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
7 charge move=0,0.05
2 charge move=0,0.15
1 move=0,0.1
4 move=0,-0.2
84 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
8 move=0,-1
4 move=-0.05,-1 yaw=91
4 move=-0.05,-0.85
4 move=-0.05,-0.35
9 move=0,-0.1
2 move=0,-0.75
2 move=0,-0.7
4 move=-0.2,-1 yaw=99
4 move=-0.05,-0.1 yaw=107
4 move=0,-0.05 yaw=115
4 yaw=123
4 yaw=131
4 yaw=139
4 move=0.05,0 yaw=147
4 move=0.05,0.05 yaw=155
4 yaw=163
4 move=0.1,0 yaw=171
2 move=0.05,0 yaw=179
2 plant move=0.05,0
4 plant move=0.05,0 yaw=187
4 plant move=0.05,0 yaw=195
4 plant yaw=203
4 plant move=0.15,-0.05 yaw=211
4 plant move=0.15,-0.1 yaw=219
4 plant move=0.1,-0.1 yaw=227
4 plant yaw=235
4 plant yaw=243
4 plant yaw=251
4 plant yaw=259
40 plant yaw=267
116 plant yaw=266
72 plant yaw=265
48 plant yaw=264
36 plant yaw=263
33 plant yaw=262
104 charge plant
1 plant move=-0.05,0.85
4 move=0.55,-0.25
4 move=0.3,-0.05
4 move=0.15,0
4 move=0.1,0
12 move=0,0.05
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0.05,0 yaw=268
4 move=0,0.05
4 move=0.05,0
4 move=0,0.05 yaw=269
8 move=0.05,0
3 move=-0.25,0.95 yaw=270
4 move=0.05,-1
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.1
1 move=0,0.05

entity mover:0 mover1
entity mover:1 mover2
entity mover:2 mover3
entity mover:3 mover4
entity mover:4 lifting
entity mover:5 sinking_hand
entity mover:6 second_hand
entity mover:7 mover5
entity mover:8 mover6
entity mover:9 mover7
entity mover:10 mover8
entity mover:11 minute_hand
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:10
event 1 bounce default
event 45 mover_arrived mover:3
event 45 mover_arrived mover:8
event 45 mover_arrived mover:9
event 45 mover_arrived mover:10
event 69 bounce default
event 137 bounce default
event 196 mover_started mover:8
event 196 mover_started mover:9
event 205 bounce power meter=1
event 226 mover_started mover:10
event 240 mover_arrived mover:7
event 240 mover_arrived mover:8
event 240 mover_arrived mover:9
event 256 mover_started mover:3
event 270 mover_arrived mover:10
event 271 mover_started mover:7
event 300 mover_arrived mover:3
event 375 bounce power meter=0.79 combo=1
event 391 mover_started mover:8
event 391 mover_started mover:9
event 435 mover_arrived mover:8
event 435 mover_arrived mover:9
event 451 mover_started mover:10
event 495 mover_arrived mover:10
event 510 mover_arrived mover:7
event 511 mover_started mover:3
event 523 bounce power meter=0.79 combo=2
event 541 mover_started mover:7
event 555 mover_arrived mover:3
event 586 mover_started mover:8
event 586 mover_started mover:9
event 630 mover_arrived mover:8
event 630 mover_arrived mover:9
event 673 bounce power meter=1 combo=3
event 676 mover_started mover:10
event 720 mover_arrived mover:10
event 766 mover_started mover:3
event 780 mover_arrived mover:7
event 781 mover_started mover:8
event 781 mover_started mover:9
event 810 mover_arrived mover:3
event 811 mover_started mover:7
event 825 mover_arrived mover:8
event 825 mover_arrived mover:9
event 839 bounce default
event 866 checkpoint 0
event 901 mover_started mover:10
event 907 bounce default
event 945 mover_arrived mover:10
event 975 bounce default
event 976 mover_started mover:8
event 976 mover_started mover:9
event 1020 mover_arrived mover:8
event 1020 mover_arrived mover:9
event 1021 mover_started mover:3
event 1043 bounce power meter=1
event 1050 mover_arrived mover:7
event 1065 mover_arrived mover:3
event 1081 mover_started mover:7
event 1126 mover_started mover:10
event 1170 mover_arrived mover:10
event 1171 mover_started mover:8
event 1171 mover_started mover:9
event 1213 bounce power meter=0.79 combo=1
event 1215 mover_arrived mover:8
event 1215 mover_arrived mover:9
event 1276 mover_started mover:3
event 1320 mover_arrived mover:3
event 1320 mover_arrived mover:7
event 1351 mover_started mover:7
event 1351 mover_started mover:10
event 1361 bounce power meter=0.79 combo=2
event 1366 mover_started mover:8
event 1366 mover_started mover:9
event 1395 mover_arrived mover:10
event 1410 mover_arrived mover:8
event 1410 mover_arrived mover:9
event 1511 bounce power meter=1 combo=3
event 1531 mover_started mover:3
event 1561 mover_started mover:8
event 1561 mover_started mover:9
event 1575 mover_arrived mover:3
event 1576 mover_started mover:10
event 1590 mover_arrived mover:7
event 1605 mover_arrived mover:8
event 1605 mover_arrived mover:9
event 1620 mover_arrived mover:10
event 1621 mover_started mover:7
event 1681 bounce power meter=0.79 combo=3
event 1756 mover_started mover:8
event 1756 mover_started mover:9
event 1786 mover_started mover:3
event 1800 mover_arrived mover:8
event 1800 mover_arrived mover:9
event 1801 mover_started mover:10
event 1829 bounce power meter=0.79 combo=3
event 1830 mover_arrived mover:3
event 1845 mover_arrived mover:10
event 1860 mover_arrived mover:7
event 1891 mover_started mover:7
event 1951 mover_started mover:8
event 1951 mover_started mover:9
event 1979 bounce power meter=1 combo=3
event 1995 mover_arrived mover:8
event 1995 mover_arrived mover:9
event 2026 mover_started mover:10
event 2041 mover_started mover:3
event 2070 mover_arrived mover:10
event 2085 mover_arrived mover:3
event 2130 mover_arrived mover:7
event 2146 mover_started mover:8
event 2146 mover_started mover:9
event 2149 bounce power meter=1 combo=3
event 2161 mover_started mover:7
event 2190 mover_arrived mover:8
event 2190 mover_arrived mover:9
event 2251 mover_started mover:10
event 2295 mover_arrived mover:10
event 2296 mover_started mover:3
event 2310 bounce power meter=1 combo=3
event 2340 mover_arrived mover:3
event 2341 mover_started mover:8
event 2341 mover_started mover:9
event 2385 mover_arrived mover:8
event 2385 mover_arrived mover:9
event 2400 mover_arrived mover:7
event 2431 mover_started mover:7
event 2476 mover_started mover:10
event 2476 bounce power meter=1 combo=3
event 2520 mover_arrived mover:10
event 2536 mover_started mover:8
event 2536 mover_started mover:9
event 2551 mover_started mover:3
event 2580 mover_arrived mover:8
event 2580 mover_arrived mover:9
event 2595 mover_arrived mover:3
event 2646 bounce power meter=1 combo=3
event 2670 mover_arrived mover:7
event 2701 mover_started mover:7
event 2701 mover_started mover:10
event 2731 mover_started mover:8
event 2731 mover_started mover:9
event 2745 mover_arrived mover:10
event 2775 mover_arrived mover:8
event 2775 mover_arrived mover:9
event 2792 checkpoint 1
event 2806 mover_started mover:3
event 2816 bounce default
event 2850 mover_arrived mover:3
event 2884 bounce default
event 2926 mover_started mover:8
event 2926 mover_started mover:9
event 2926 mover_started mover:10
event 2940 mover_arrived mover:7
event 2952 bounce power meter=1
event 2970 mover_arrived mover:8
event 2970 mover_arrived mover:9
event 2970 mover_arrived mover:10
event 2971 mover_started mover:7
event 3061 mover_started mover:3
event 3103 bounce default
event 3105 mover_arrived mover:3
event 3121 mover_started mover:8
event 3121 mover_started mover:9
event 3151 mover_started mover:10
event 3165 mover_arrived mover:8
event 3165 mover_arrived mover:9
event 3171 bounce default
event 3195 mover_arrived mover:10
event 3210 mover_arrived mover:7
event 3239 bounce power meter=1
event 3241 mover_started mover:7
event 3316 mover_started mover:3
event 3316 mover_started mover:8
event 3316 mover_started mover:9
event 3360 mover_arrived mover:3
event 3360 mover_arrived mover:8
event 3360 mover_arrived mover:9
event 3376 mover_started mover:10
event 3384 bounce power meter=1 combo=1
event 3420 mover_arrived mover:10
event 3480 mover_arrived mover:7
event 3511 mover_started mover:7
event 3511 mover_started mover:8
event 3511 mover_started mover:9
event 3523 bounce power meter=1 combo=2
event 3555 mover_arrived mover:8
event 3555 mover_arrived mover:9
event 3571 mover_started mover:3
event 3601 mover_started mover:10
event 3615 mover_arrived mover:3
event 3645 mover_arrived mover:10
event 3655 bounce power meter=1 combo=3
event 3706 mover_started mover:8
event 3706 mover_started mover:9
event 3750 mover_arrived mover:7
event 3750 mover_arrived mover:8
event 3750 mover_arrived mover:9
event 3778 trigger_on trigger:0
event 3779 mover_started mover:4
event 3781 mover_started mover:7
event 3794 bounce default
event 3826 mover_started mover:3
event 3826 mover_started mover:10
event 3866 bounce default
event 3870 mover_arrived mover:3
event 3870 mover_arrived mover:10
event 3901 mover_started mover:8
event 3901 mover_started mover:9
event 3939 bounce default
event 3945 mover_arrived mover:8
event 3945 mover_arrived mover:9
event 4012 bounce default
event 4020 mover_arrived mover:7
event 4051 mover_started mover:7
event 4051 mover_started mover:10
event 4081 mover_started mover:3
event 4084 bounce default
event 4095 mover_arrived mover:10
event 4096 mover_started mover:8
event 4096 mover_started mover:9
event 4125 mover_arrived mover:3
event 4138 mover_arrived mover:4
event 4140 mover_arrived mover:8
event 4140 mover_arrived mover:9
event 4156 bounce default
event 4220 bounce power meter=0.6
event 4276 mover_started mover:10
event 4287 trigger_off trigger:0
event 4288 mover_started mover:4
event 4290 mover_arrived mover:7
event 4291 mover_started mover:8
event 4291 mover_started mover:9
event 4320 mover_arrived mover:10
event 4321 mover_started mover:7
event 4335 mover_arrived mover:8
event 4335 mover_arrived mover:9
event 4336 mover_started mover:3
event 4344 checkpoint 2
event 4362 stomp
event 4369 slam
event 4369 bounce power meter=1 combo=1
event 4380 mover_arrived mover:3
event 4486 mover_started mover:8
event 4486 mover_started mover:9
event 4501 mover_started mover:10
event 4512 trigger_on trigger:1
event 4513 mover_started mover:5
event 4528 bounce power meter=1 released=-1 combo=2
event 4530 mover_arrived mover:8
event 4530 mover_arrived mover:9
event 4545 mover_arrived mover:10
event 4560 mover_arrived mover:7
event 4591 mover_started mover:3
event 4591 mover_started mover:7
event 4635 mover_arrived mover:3
event 4647 mover_arrived mover:4
event 4681 mover_started mover:8
event 4681 mover_started mover:9
event 4715 bounce power meter=1 combo=3
event 4725 mover_arrived mover:8
event 4725 mover_arrived mover:9
event 4726 mover_started mover:10
event 4770 mover_arrived mover:10
event 4823 checkpoint 3
event 4830 mover_arrived mover:7
event 4846 mover_started mover:3
event 4849 bounce power meter=1 combo=3
event 4861 mover_started mover:7
event 4876 mover_started mover:8
event 4876 mover_started mover:9
event 4890 mover_arrived mover:3
event 4909 trigger_off trigger:1
event 4910 mover_started mover:5
event 4920 mover_arrived mover:8
event 4920 mover_arrived mover:9
event 4951 mover_started mover:10
event 4981 bounce power meter=1 combo=3
event 4995 mover_arrived mover:10
event 5071 mover_started mover:8
event 5071 mover_started mover:9
event 5084 trigger_on trigger:2
event 5085 mover_started mover:6
event 5100 mover_arrived mover:7
event 5101 mover_started mover:3
event 5102 bounce default
event 5115 mover_arrived mover:8
event 5115 mover_arrived mover:9
event 5131 mover_started mover:7
event 5145 mover_arrived mover:3
event 5166 bounce default
event 5176 mover_started mover:10
event 5220 mover_arrived mover:10
event 5239 bounce default
event 5266 mover_started mover:8
event 5266 mover_started mover:9
event 5306 mover_arrived mover:5
event 5310 mover_arrived mover:8
event 5310 mover_arrived mover:9
event 5313 bounce default
event 5356 mover_started mover:3
event 5370 mover_arrived mover:7
event 5387 bounce default
event 5400 mover_arrived mover:3
event 5401 mover_started mover:7
event 5401 mover_started mover:10
event 5445 mover_arrived mover:10
event 5461 mover_started mover:8
event 5461 mover_started mover:9
event 5461 bounce default
event 5505 mover_arrived mover:8
event 5505 mover_arrived mover:9
event 5536 bounce default
event 5611 mover_started mover:3
event 5613 bounce default
event 5626 mover_started mover:10
event 5640 mover_arrived mover:7
event 5655 mover_arrived mover:3
event 5656 mover_started mover:8
event 5656 mover_started mover:9
event 5670 mover_arrived mover:10
event 5671 mover_started mover:7
event 5689 bounce default
event 5700 mover_arrived mover:8
event 5700 mover_arrived mover:9
event 5703 checkpoint 4
event 5744 mover_arrived mover:6
event 5757 bounce default
event 5825 bounce power meter=1
event 5832 trigger_off trigger:2
event 5833 mover_started mover:6
event 5851 mover_started mover:8
event 5851 mover_started mover:9
event 5851 mover_started mover:10
event 5866 mover_started mover:3
event 5895 mover_arrived mover:8
event 5895 mover_arrived mover:9
event 5895 mover_arrived mover:10
event 5910 mover_arrived mover:3
event 5910 mover_arrived mover:7
event 5941 mover_started mover:7
event 5977 bounce default
event 6046 mover_started mover:8
event 6046 mover_started mover:9
event 6054 bounce default
event 6076 mover_started mover:10
event 6090 mover_arrived mover:8
event 6090 mover_arrived mover:9
event 6120 mover_arrived mover:10
event 6121 mover_started mover:3
event 6132 bounce default
event 6165 mover_arrived mover:3
event 6180 mover_arrived mover:7
event 6211 mover_started mover:7
event 6216 bounce default
event 6241 mover_started mover:8
event 6241 mover_started mover:9
event 6279 bounce default
event 6285 mover_arrived mover:8
event 6285 mover_arrived mover:9
event 6301 mover_started mover:10
event 6342 bounce default
event 6345 mover_arrived mover:10
event 6376 mover_started mover:3
event 6413 bounce power meter=1
event 6420 mover_arrived mover:3
event 6436 mover_started mover:8
event 6436 mover_started mover:9
event 6450 mover_arrived mover:7
event 6480 mover_arrived mover:8
event 6480 mover_arrived mover:9
event 6481 mover_started mover:7
event 6492 mover_arrived mover:6
event 6526 mover_started mover:10
event 6545 bounce power meter=1 combo=1
event 6570 mover_arrived mover:10
event 6631 mover_started mover:3
event 6631 mover_started mover:8
event 6631 mover_started mover:9
event 6645 checkpoint 5
event 6675 mover_arrived mover:3
event 6675 mover_arrived mover:8
event 6675 mover_arrived mover:9
event 6677 bounce default
event 6720 mover_arrived mover:7
event 6745 bounce default
event 6751 mover_started mover:7
event 6751 mover_started mover:10
event 6795 mover_arrived mover:10
event 6813 bounce power meter=1
event 6826 mover_started mover:8
event 6826 mover_started mover:9
event 6870 mover_arrived mover:8
event 6870 mover_arrived mover:9
event 6886 mover_started mover:3
event 6930 mover_arrived mover:3
event 6952 bounce power meter=1 combo=1
event 6976 mover_started mover:10
event 6990 mover_arrived mover:7
event 7020 mover_arrived mover:10
event 7021 mover_started mover:7
event 7021 mover_started mover:8
event 7021 mover_started mover:9
event 7065 mover_arrived mover:8
event 7065 mover_arrived mover:9
event 7091 bounce power meter=1 combo=2
event 7141 mover_started mover:3
event 7185 mover_arrived mover:3
event 7201 mover_started mover:10
event 7216 mover_started mover:8
event 7216 mover_started mover:9
event 7236 bounce power meter=0.79 combo=3
event 7245 mover_arrived mover:10
event 7260 mover_arrived mover:7
event 7260 mover_arrived mover:8
event 7260 mover_arrived mover:9
event 7291 mover_started mover:7
event 7385 bounce power meter=1 combo=3
event 7396 mover_started mover:3
event 7411 mover_started mover:8
event 7411 mover_started mover:9
event 7426 mover_started mover:10
event 7440 mover_arrived mover:3
event 7455 mover_arrived mover:8
event 7455 mover_arrived mover:9
event 7470 mover_arrived mover:10
event 7530 mover_arrived mover:7
event 7555 bounce power meter=1 combo=3
event 7561 mover_started mover:7
event 7606 mover_started mover:8
event 7606 mover_started mover:9
event 7650 mover_arrived mover:8
event 7650 mover_arrived mover:9
event 7651 mover_started mover:3
event 7651 mover_started mover:10
event 7652 trigger_on trigger:3
event 7653 mover_started mover:11
event 7688 bounce default
event 7695 mover_arrived mover:3
event 7695 mover_arrived mover:10
event 7756 plant
event 7800 mover_arrived mover:7
event 7801 mover_started mover:8
event 7801 mover_started mover:9
event 7831 mover_started mover:7
event 7845 mover_arrived mover:8
event 7845 mover_arrived mover:9
event 7876 mover_started mover:10
event 7906 mover_started mover:3
event 7920 mover_arrived mover:10
event 7950 mover_arrived mover:3
event 7996 mover_started mover:8
event 7996 mover_started mover:9
event 8040 mover_arrived mover:8
event 8040 mover_arrived mover:9
event 8070 mover_arrived mover:7
event 8087 mover_arrived mover:11
event 8101 mover_started mover:7
event 8101 mover_started mover:10
event 8145 mover_arrived mover:10
event 8161 mover_started mover:3
event 8191 mover_started mover:8
event 8191 mover_started mover:9
event 8205 mover_arrived mover:3
event 8222 bounce power meter=1
event 8235 mover_arrived mover:8
event 8235 mover_arrived mover:9
event 8321 trigger_on trigger:4
event 8325 bounce default
event 8326 mover_started mover:10
event 8340 mover_arrived mover:7
event 8364 trigger_on trigger:5
event 8370 mover_arrived mover:10
event 8371 mover_started mover:7
event 8386 mover_started mover:8
event 8386 mover_started mover:9
event 8393 bounce default
event 8415 trigger_on trigger:6
event 8416 mover_started mover:3
event 8416 trigger_off trigger:3
event 8417 mover_started mover:11
event 8430 mover_arrived mover:8
event 8430 mover_arrived mover:9
event 8460 mover_arrived mover:3
event 8461 bounce default
event 8466 finish
pose rider position 0:-149,0,0 1:-149,0,0 10:-148.65,0,0.37 21:-148.21,0,0.67 32:-147.78,0,0.8 43:-147.34,0,0.76 54:-146.9,0,0.55
pose rider position 64:-146.51,0,0.22 69:-146.31,0,0 78:-145.96,0,0.37 89:-145.53,0,0.67 100:-145.1,0,0.8 111:-144.66,0,0.76
pose rider position 122:-144.23,0,0.55 132:-143.84,0,0.22 137:-143.64,0,0 146:-143.3,0,0.37 157:-142.86,0,0.67 168:-142.43,0,0.8
pose rider position 179:-142,0,0.76 190:-141.57,0,0.55 200:-141.18,0,0.22 205:-140.98,0.01,0 215:-140.36,0.16,1.11 225:-139.82,0.29,2.08
pose rider position 235:-139.29,0.43,2.91 244:-138.81,0.55,3.54 254:-138.28,0.69,4.11 264:-137.75,0.82,4.54 275:-137.16,0.97,4.85
pose rider position 285:-136.63,1.1,4.99 296:-136.05,1.25,4.98 307:-135.47,1.4,4.8 317:-134.94,1.53,4.49 327:-134.41,1.66,4.04
pose rider position 337:-133.89,1.8,3.46 347:-133.36,1.93,2.73 357:-132.83,2.05,1.87 367:-132.3,2.18,0.87 374:-131.93,2.26,0.08
pose rider position 375:-131.88,2.27,0 384:-131.45,2.13,0.87 394:-130.98,1.98,1.71 404:-130.52,1.84,2.41 415:-130.01,1.68,3.02
pose rider position 425:-129.54,1.53,3.42 435:-129.08,1.38,3.69 445:-128.61,1.23,3.82 456:-128.1,1.06,3.8 466:-127.64,0.91,3.64
pose rider position 477:-127.13,0.75,3.3 488:-126.62,0.58,2.79 498:-126.15,0.42,2.18 508:-125.69,0.26,1.43 518:-125.23,0.1,0.55
pose rider position 523:-125,0.01,0.06 533:-124.52,0.16,1.03 543:-124.06,0.3,1.85 553:-123.6,0.44,2.53 563:-123.14,0.58,3.08
pose rider position 574:-122.63,0.74,3.52 585:-122.13,0.89,3.79 595:-121.67,1.03,3.89 605:-121.21,1.17,3.85 615:-120.76,1.31,3.67
pose rider position 625:-120.3,1.44,3.36 636:-119.81,1.59,2.85 646:-119.36,1.72,2.24 656:-118.91,1.85,1.5 666:-118.46,1.98,0.61
pose rider position 672:-118.2,2.06,0.01 673:-118.16,2.07,0 682:-117.42,2.04,1.01 692:-116.76,2.05,1.99 702:-116.15,2.06,2.84
pose rider position 712:-115.56,2.06,3.54 722:-114.97,2.07,4.11 732:-114.38,2.07,4.54 743:-113.74,2.08,4.85 753:-113.15,2.08,4.99
pose rider position 764:-112.51,2.08,4.98 775:-111.87,2.08,4.8 785:-111.29,2.08,4.49 795:-110.71,2.07,4.04 805:-110.13,2.07,3.46
pose rider position 815:-109.55,2.07,2.73 825:-108.97,2.07,1.87 835:-108.38,2.07,0.87 838:-108.21,2.06,0.54 839:-108.15,2.06,0.5
pose rider position 848:-107.87,2.02,0.87 859:-107.54,1.96,1.17 870:-107.2,1.9,1.3 881:-106.87,1.84,1.26 892:-106.53,1.78,1.05
pose rider position 902:-106.23,1.73,0.72 907:-106.08,1.71,0.5 916:-105.81,1.66,0.87 927:-105.48,1.6,1.17 938:-105.14,1.54,1.3
pose rider position 949:-104.81,1.49,1.26 960:-104.48,1.43,1.05 970:-104.17,1.38,0.72 975:-104.02,1.35,0.5 984:-103.76,1.31,0.87
pose rider position 995:-103.43,1.25,1.17 1006:-103.1,1.19,1.3 1017:-102.77,1.13,1.26 1028:-102.44,1.07,1.05 1038:-102.14,1.02,0.72
pose rider position 1043:-101.99,0.99,0.5 1053:-101.44,0.86,1.61 1063:-100.91,0.72,2.58 1073:-100.37,0.59,3.41 1082:-99.89,0.47,4.04
pose rider position 1092:-99.36,0.33,4.61 1102:-98.82,0.2,5.04 1113:-98.23,0.05,5.35 1123:-97.7,-0.08,5.49 1134:-97.11,-0.22,5.48
pose rider position 1145:-96.52,-0.37,5.3 1155:-95.99,-0.5,4.99 1165:-95.45,-0.63,4.54 1175:-94.92,-0.76,3.96 1185:-94.39,-0.88,3.23
pose rider position 1195:-93.85,-1.01,2.37 1205:-93.32,-1.13,1.37 1212:-92.95,-1.22,0.58 1213:-92.89,-1.23,0.5 1222:-92.33,-1.09,1.37
pose rider position 1232:-91.84,-0.95,2.21 1242:-91.39,-0.81,2.91 1253:-90.89,-0.65,3.52 1263:-90.43,-0.51,3.92 1273:-89.98,-0.37,4.19
pose rider position 1283:-89.52,-0.22,4.32 1294:-89.02,-0.06,4.3 1304:-88.57,0.08,4.14 1315:-88.07,0.25,3.8 1326:-87.57,0.42,3.29
pose rider position 1336:-87.12,0.57,2.68 1346:-86.67,0.73,1.93 1356:-86.22,0.9,1.05 1361:-85.99,0.98,0.56 1371:-85.58,0.72,1.53
pose rider position 1381:-85.17,0.46,2.35 1391:-84.77,0.19,3.03 1401:-84.36,-0.07,3.58 1412:-83.92,-0.35,4.02 1423:-83.48,-0.64,4.29
pose rider position 1433:-83.08,-0.89,4.39 1443:-82.68,-1.14,4.35 1453:-82.29,-1.39,4.17 1463:-81.9,-1.64,3.86 1474:-81.47,-1.91,3.35
pose rider position 1484:-81.09,-2.15,2.74 1494:-80.71,-2.39,2 1504:-80.33,-2.63,1.11 1510:-80.11,-2.77,0.51 1511:-80.07,-2.8,0.5
pose rider position 1521:-79.41,-2.64,1.61 1531:-78.75,-2.48,2.58 1541:-78.1,-2.32,3.41 1550:-77.52,-2.18,4.04 1560:-76.87,-2.03,4.61
pose rider position 1570:-76.24,-1.87,5.04 1581:-75.54,-1.7,5.35 1591:-74.91,-1.54,5.49 1602:-74.22,-1.36,5.48 1613:-73.53,-1.18,5.3
pose rider position 1623:-72.91,-1.01,4.99 1633:-72.28,-0.85,4.54 1643:-71.65,-0.69,3.96 1653:-71.03,-0.52,3.23 1663:-70.4,-0.36,2.37
pose rider position 1673:-69.77,-0.2,1.37 1680:-69.33,-0.08,0.58 1681:-69.27,-0.07,0.5 1690:-68.64,-0.4,1.37 1700:-68.08,-0.7,2.21
pose rider position 1710:-67.66,-0.95,2.91 1721:-67.22,-1.23,3.52 1731:-66.83,-1.47,3.92 1741:-66.43,-1.72,4.19 1751:-66.04,-1.97,4.32
pose rider position 1762:-65.6,-2.25,4.3 1772:-65.21,-2.5,4.14 1783:-64.78,-2.78,3.8 1794:-64.35,-3.06,3.29 1804:-63.95,-3.32,2.68
pose rider position 1814:-63.57,-3.58,1.93 1824:-63.18,-3.85,1.05 1829:-62.99,-3.98,0.56 1839:-62.51,-3.85,1.53 1849:-62.05,-3.72,2.35
pose rider position 1859:-61.58,-3.59,3.03 1869:-61.12,-3.45,3.58 1880:-60.61,-3.31,4.02 1891:-60.1,-3.17,4.29 1901:-59.65,-3.04,4.39
pose rider position 1911:-59.19,-2.92,4.35 1921:-58.74,-2.79,4.17 1931:-58.29,-2.67,3.86 1942:-57.81,-2.54,3.35 1952:-57.37,-2.42,2.74
pose rider position 1962:-56.93,-2.3,2 1972:-56.51,-2.18,1.11 1978:-56.25,-2.12,0.51 1979:-56.21,-2.11,0.5 1989:-55.69,-2.15,1.61
pose rider position 1999:-55.18,-2.19,2.58 2009:-54.67,-2.23,3.41 2018:-54.22,-2.26,4.04 2028:-53.73,-2.29,4.61 2038:-53.24,-2.33,5.04
pose rider position 2049:-52.7,-2.36,5.35 2059:-52.22,-2.39,5.49 2070:-51.7,-2.43,5.48 2081:-51.18,-2.47,5.3 2091:-50.7,-2.5,4.99
pose rider position 2101:-50.22,-2.54,4.54 2111:-49.75,-2.58,3.96 2121:-49.27,-2.61,3.23 2131:-48.79,-2.65,2.37 2141:-48.32,-2.68,1.37
pose rider position 2148:-47.98,-2.71,0.58 2149:-47.94,-2.71,0.5 2159:-47.29,-2.46,1.61 2169:-46.64,-2.23,2.58 2179:-45.99,-1.99,3.41
pose rider position 2188:-45.41,-1.79,4.04 2198:-44.76,-1.55,4.61 2208:-44.12,-1.32,5.04 2219:-43.4,-1.07,5.35 2229:-42.76,-0.84,5.49
pose rider position 2240:-42.04,-0.58,5.48 2251:-41.33,-0.33,5.3 2261:-40.68,-0.1,4.99 2271:-40.03,0.13,4.54 2281:-39.38,0.35,3.96
pose rider position 2291:-38.73,0.58,3.23 2301:-38.08,0.8,2.37 2310:-37.5,1,1.5 2319:-36.74,0.77,2.51 2330:-35.99,0.54,3.58
pose rider position 2340:-35.37,0.37,4.41 2349:-34.81,0.21,5.04 2359:-34.19,0.03,5.61 2369:-33.57,-0.15,6.04 2380:-32.89,-0.35,6.35
pose rider position 2390:-32.27,-0.52,6.49 2401:-31.59,-0.71,6.48 2412:-30.91,-0.91,6.3 2422:-30.29,-1.08,5.99 2432:-29.67,-1.26,5.54
pose rider position 2442:-29.06,-1.43,4.96 2452:-28.44,-1.61,4.23 2462:-27.83,-1.78,3.37 2472:-27.21,-1.95,2.37 2475:-27.03,-2,2.04
pose rider position 2476:-26.96,-2.01,2 2486:-26.14,-1.76,3.11 2495:-25.53,-1.57,3.99 2505:-24.95,-1.39,4.84 2515:-24.38,-1.22,5.54
pose rider position 2525:-23.82,-1.05,6.11 2535:-23.25,-0.88,6.54 2546:-22.63,-0.69,6.85 2556:-22.06,-0.52,6.99 2567:-21.44,-0.33,6.98
pose rider position 2578:-20.82,-0.14,6.8 2588:-20.25,0.03,6.49 2598:-19.69,0.2,6.04 2608:-19.12,0.37,5.46 2618:-18.56,0.54,4.73
pose rider position 2628:-17.99,0.71,3.87 2638:-17.43,0.87,2.87 2645:-17.04,0.99,2.08 2646:-16.98,1,2 2656:-16.12,0.9,3.11
pose rider position 2665:-15.49,0.82,3.99 2675:-14.9,0.76,4.84 2685:-14.34,0.71,5.54 2695:-13.78,0.65,6.11 2705:-13.21,0.6,6.54
pose rider position 2716:-12.59,0.54,6.85 2726:-12.03,0.48,6.99 2737:-11.41,0.42,6.98 2748:-10.79,0.36,6.8 2758:-10.23,0.31,6.49
pose rider position 2768:-9.67,0.26,6.04 2778:-9.1,0.2,5.46 2788:-8.54,0.15,4.73 2798:-7.98,0.09,3.87 2808:-7.43,0.04,2.87
pose rider position 2815:-7.04,0,2.08 2816:-6.98,-0.01,2 2825:-6.75,-0.18,2.37 2836:-6.47,-0.38,2.67 2847:-6.19,-0.59,2.8
pose rider position 2858:-5.91,-0.79,2.76 2869:-5.62,-0.99,2.55 2879:-5.36,-1.18,2.22 2884:-5.23,-1.27,2 2893:-5.01,-1.43,2.37
pose rider position 2904:-4.72,-1.63,2.67 2915:-4.44,-1.83,2.8 2926:-4.15,-2.04,2.76 2937:-3.87,-2.23,2.55 2947:-3.62,-2.41,2.22
pose rider position 2952:-3.5,-2.5,2 2962:-3.47,-3.01,3.11 2972:-3.44,-3.51,4.08 2982:-3.41,-4.01,4.91 2991:-3.38,-4.46,5.54
pose rider position 3001:-3.34,-4.96,6.11 3011:-3.31,-5.46,6.54 3022:-3.28,-6.01,6.85 3032:-3.24,-6.51,6.99 3043:-3.2,-7.05,6.98
pose rider position 3054:-3.17,-7.6,6.8 3064:-3.13,-8.1,6.49 3074:-3.1,-8.59,6.04 3084:-3.06,-9.09,5.46 3094:-3.03,-9.58,4.73
pose rider position 3102:-3,-9.97,4.05 3103:-3,-10.02,4 3111:-2.99,-10.26,4.33 3120:-2.98,-10.4,4.6 3130:-2.98,-10.41,4.77
pose rider position 3140:-2.98,-10.38,4.8 3150:-2.98,-10.34,4.68 3159:-2.98,-10.31,4.46 3169:-2.99,-10.27,4.09 3171:-2.99,-10.27,4
pose rider position 3180:-2.99,-10.23,4.37 3191:-2.99,-10.19,4.67 3202:-2.99,-10.15,4.8 3213:-2.99,-10.11,4.76 3224:-3,-10.06,4.55
pose rider position 3234:-3,-10.02,4.22 3239:-3,-10,4 3249:-3,-10.53,5.11 3259:-3,-11.05,6.08 3269:-3.01,-11.57,6.91 3278:-3.01,-12.04,7.54
pose rider position 3288:-3.01,-12.56,8.11 3298:-3.01,-13.07,8.54 3309:-3.01,-13.64,8.85 3319:-3.02,-14.16,8.99 3330:-3.02,-14.73,8.98
pose rider position 3341:-3.02,-15.3,8.8 3351:-3.02,-15.81,8.49 3361:-3.02,-16.33,8.04 3371:-3.01,-16.84,7.46 3381:-3.01,-17.35,6.73
pose rider position 3384:-3,-17.51,6.5 3393:-3,-18.16,7.51 3403:-2.99,-18.73,8.49 3413:-2.99,-19.18,9.34 3423:-2.99,-19.62,10.04
pose rider position 3433:-2.99,-20.06,10.61 3443:-2.99,-20.51,11.04 3454:-2.99,-20.99,11.35 3464:-2.99,-21.43,11.49 3475:-2.99,-21.92,11.48
pose rider position 3486:-2.99,-22.4,11.3 3496:-2.99,-22.84,10.99 3506:-3,-23.28,10.54 3516:-3,-23.72,9.96 3522:-3,-23.98,9.54
pose rider position 3523:-3,-24.02,9.5 3533:-3,-24.45,10.61 3543:-3,-24.87,11.58 3553:-3,-25.28,12.41 3562:-3,-25.66,13.04
pose rider position 3572:-3.01,-26.08,13.61 3582:-3.01,-26.5,14.04 3593:-3.01,-26.96,14.35 3603:-3.01,-27.38,14.49 3614:-3.01,-27.83,14.48
pose rider position 3625:-3.01,-28.29,14.3 3635:-3,-28.71,13.99 3645:-3,-29.12,13.54 3654:-3,-29.48,13.02 3655:-3,-29.52,13
pose rider position 3665:-3,-28.91,14.11 3675:-3.01,-28.31,15.08 3685:-3.01,-27.71,15.91 3694:-3.01,-27.16,16.54 3704:-3.01,-26.56,17.11
pose rider position 3714:-3.01,-25.96,17.54 3725:-3.01,-25.3,17.85 3735:-3.01,-24.7,17.99 3746:-3.01,-24.04,17.98 3757:-3.01,-23.39,17.8
pose rider position 3767:-3.01,-22.79,17.49 3777:-3.01,-22.19,17.04 3787:-3.01,-21.59,16.46 3794:-3,-21.17,15.97 3801:-3,-20.92,16.46
pose rider position 3812:-2.99,-20.49,17.06 3823:-3,-20.06,17.49 3833:-3,-19.66,17.74 3844:-3,-19.23,17.85 3854:-3,-18.83,17.8
pose rider position 3864:-3,-18.43,17.62 3866:-3,-18.35,17.58 3874:-3,-18.04,18.08 3885:-3,-17.59,18.6 3895:-3,-17.18,18.92
pose rider position 3904:-3,-16.81,19.1 3914:-3,-16.4,19.16 3924:-3,-15.99,19.09 3934:-3,-15.57,18.87 3938:-3,-15.41,18.75
pose rider position 3939:-3,-15.37,18.75 3948:-3,-15,19.24 3958:-3,-14.58,19.64 3968:-3,-14.17,19.91 3979:-3,-13.7,20.04
pose rider position 3990:-3,-13.24,20 4000:-3,-12.82,19.82 4010:-3,-12.4,19.5 4012:-3,-12.31,19.44 4022:-3,-11.92,19.91
pose rider position 4033:-3,-11.54,20.26 4044:-3,-11.16,20.44 4054:-3,-10.82,20.46 4065:-3,-10.44,20.32 4075:-3,-10.1,20.05
pose rider position 4084:-3,-9.79,19.68 4093:-3,-9.47,20.06 4103:-3,-9.12,20.34 4113:-3,-8.76,20.49 4124:-3,-8.38,20.49
pose rider position 4135:-3,-7.99,20.32 4146:-3,-7.61,19.98 4156:-3,-7.27,19.54 4166:-3,-6.92,19.9 4176:-3,-6.56,20.13 4186:-3,-6.2,20.21
pose rider position 4196:-3,-5.83,20.16 4206:-3,-5.47,19.97 4217:-3,-5.07,19.6 4219:-3,-5,19.51 4220:-3,-4.95,19.5 4230:-3,-4.39,20.33
pose rider position 4240:-3,-3.88,21.02 4250:-3,-3.37,21.57 4260:-3,-2.86,21.99 4271:-3,-2.3,22.28 4281:-3.01,-1.79,22.4
pose rider position 4291:-3.01,-1.28,22.38 4300:-3.01,-0.82,22.25 4311:-3.01,-0.27,21.93 4321:-3.01,0.24,21.49 4331:-3.01,0.74,20.92
pose rider position 4341:-3,1.25,20.21 4351:-3,1.75,19.36 4361:-3,2.26,18.37 4368:-3,2.26,17.08 4369:-3,2.26,17 4379:-3,2.78,18.11
pose rider position 4389:-3,3.3,19.08 4399:-3,3.82,19.91 4408:-3,4.28,20.54 4418:-3,4.8,21.11 4428:-3,5.31,21.54 4439:-3,5.88,21.85
pose rider position 4449:-3,6.4,21.99 4460:-3,6.96,21.98 4471:-3,7.53,21.8 4481:-3,8.05,21.49 4491:-3,8.56,21.04 4501:-3,9.07,20.46
pose rider position 4511:-3,9.58,19.73 4521:-3,10.08,18.87 4527:-3,10.36,18.29 4528:-3,10.41,18.26 4537:-3,10.84,19.31 4547:-3,11.3,20.35
pose rider position 4558:-3,11.82,21.33 4569:-3,12.33,22.14 4580:-3,12.84,22.78 4590:-2.99,13.31,23.22 4601:-2.99,13.82,23.54
pose rider position 4612:-2.99,14.33,23.69 4623:-2.99,14.84,23.68 4634:-2.99,15.34,23.49 4644:-2.99,15.81,23.18 4655:-2.99,16.31,22.68
pose rider position 4665:-2.99,16.77,22.07 4675:-2.99,17.22,21.33 4685:-2.99,17.68,20.45 4696:-2.99,18.17,19.32 4707:-2.99,18.64,18.02
pose rider position 4714:-3,18.94,17.11 4715:-3,18.98,17.08 4725:-3,19.52,18.05 4735:-3,20.05,18.87 4745:-3,20.58,19.55
pose rider position 4755:-3,21.11,20.1 4766:-3,21.69,20.54 4777:-3,22.27,20.81 4787:-3,22.8,20.91 4797:-3,23.32,20.87 4806:-3,23.8,20.72
pose rider position 4817:-3,24.38,20.38 4827:-3,24.9,19.92 4837:-3,25.42,19.33 4848:-3,25.99,18.52 4849:-3,26.04,18.5 4859:-3,26.91,19.61
pose rider position 4869:-3,27.61,20.58 4879:-3,28.14,21.41 4888:-3,28.48,22.04 4898:-3,28.82,22.61 4908:-3,29.14,23.04
pose rider position 4919:-3,29.51,23.35 4929:-3,29.83,23.49 4940:-3,30.19,23.48 4951:-3,30.56,23.3 4961:-3,30.88,22.99 4971:-3,31.2,22.54
pose rider position 4980:-3,31.49,22.02 4981:-3,31.51,22 4991:-3,30.93,23.11 5001:-3.01,30.35,24.08 5011:-3.01,29.77,24.91
pose rider position 5020:-3.01,29.25,25.54 5030:-3.01,28.67,26.11 5040:-3.01,28.09,26.54 5051:-3.01,27.45,26.85 5061:-3.01,26.88,26.99
pose rider position 5072:-3.01,26.25,26.98 5083:-3.01,25.61,26.8 5093:-3.01,25.04,26.49 5101:-3,24.58,26.14 5102:-3,24.53,26.17
pose rider position 5104:-3,24.53,26.36 5114:-2.99,24.39,27.09 5123:-2.99,24.17,27.63 5134:-2.98,23.8,28.14 5144:-2.98,23.46,28.45
pose rider position 5154:-2.98,23.11,28.62 5164:-2.98,22.75,28.66 5166:-2.98,22.68,28.66 5170:-2.98,22.56,29.01 5181:-2.98,22.16,29.79
pose rider position 5192:-2.98,21.75,30.4 5203:-2.98,21.34,30.84 5213:-2.98,20.96,31.09 5223:-2.98,20.58,31.21 5233:-2.98,20.2,31.19
pose rider position 5239:-2.98,19.97,31.13 5242:-2.98,19.86,31.38 5253:-2.98,19.43,32.1 5263:-2.98,19.03,32.61 5274:-2.98,18.59,33.01
pose rider position 5285:-2.98,18.14,33.24 5296:-2.98,17.7,33.3 5306:-2.98,17.29,33.21 5312:-2.98,17.04,33.09 5313:-2.98,17,33.1
pose rider position 5319:-2.98,16.76,33.52 5330:-2.98,16.3,34.11 5341:-2.98,15.84,34.54 5352:-2.98,15.37,34.8 5363:-2.98,14.9,34.89
pose rider position 5374:-2.98,14.43,34.81 5384:-2.98,14.01,34.59 5387:-2.98,13.88,34.52 5395:-2.98,13.53,34.99 5406:-2.98,13.05,35.47
pose rider position 5416:-2.98,12.6,35.76 5425:-2.98,12.2,35.91 5436:-2.98,11.71,35.93 5446:-2.98,11.26,35.8 5456:-2.98,10.81,35.54
pose rider position 5461:-2.98,10.59,35.36 5470:-2.98,10.17,35.81 5481:-2.98,9.66,36.19 5492:-2.98,9.14,36.4 5502:-2.98,8.67,36.45
pose rider position 5513:-2.98,8.15,36.34 5524:-2.98,7.63,36.06 5536:-2.98,7.07,35.58 5545:-2.99,6.64,35.95 5555:-2.99,6.16,36.22
pose rider position 5564:-2.99,5.72,36.35 5575:-2.99,5.18,36.35 5586:-3,4.65,36.18 5596:-3,4.17,35.88 5606:-3,3.69,35.44
pose rider position 5612:-3,3.4,35.11 5615:-3,3.26,35.19 5625:-3,2.77,35.47 5635:-3,2.28,35.62 5646:-3,1.75,35.62 5657:-3,1.21,35.45
pose rider position 5668:-3,0.67,35.11 5678:-3,0.19,34.66 5689:-3,-0.33,34 5698:-3,-0.7,34.37 5709:-3,-1.16,34.67 5718:-3,-1.46,34.79
pose rider position 5729:-3,-1.67,34.78 5740:-3,-1.82,34.6 5751:-3,-1.98,34.26 5757:-3,-2.06,34 5766:-3,-2.19,34.37 5777:-3,-2.35,34.67
pose rider position 5788:-3,-2.5,34.8 5799:-3,-2.65,34.76 5810:-3,-2.8,34.55 5820:-3,-2.94,34.22 5825:-3,-3.01,34 5835:-3,-3.54,35.11
pose rider position 5845:-3,-4.07,36.08 5855:-3,-4.59,36.91 5864:-3,-5.06,37.54 5874:-3,-5.58,38.11 5884:-3,-6.1,38.54 5895:-3,-6.66,38.85
pose rider position 5905:-3,-7.17,38.99 5916:-3,-7.74,38.98 5927:-3,-8.3,38.8 5937:-3,-8.8,38.49 5947:-3,-9.31,38.04 5957:-3,-9.82,37.46
pose rider position 5967:-3,-10.33,36.73 5976:-3,-10.79,35.96 5977:-3,-10.83,36 5980:-3,-10.93,36.27 5990:-3,-11.3,36.98
pose rider position 6000:-3,-11.68,37.55 6010:-3,-12.08,37.99 6020:-3,-12.48,38.28 6031:-3,-12.92,38.45 6042:-3,-13.37,38.44
pose rider position 6052:-3,-13.77,38.29 6053:-3,-13.81,38.27 6054:-3,-13.85,38.29 6058:-3,-14.01,38.59 6069:-3,-14.47,39.22
pose rider position 6080:-3,-14.94,39.69 6090:-3,-15.37,39.96 6099:-3,-15.76,40.1 6109:-3,-16.2,40.11 6120:-3,-16.68,39.97
pose rider position 6130:-3,-17.11,39.69 6131:-3,-17.16,39.65 6132:-3,-17.2,39.66 6140:-3,-17.56,40.1 6150:-3,-18.02,40.5
pose rider position 6161:-3,-18.54,40.79 6172:-3,-19.05,40.9 6182:-3,-19.52,40.86 6192:-3,-19.95,40.68 6201:-3,-20.28,40.4
pose rider position 6211:-3,-20.59,39.96 6216:-3,-20.73,39.71 6226:-3,-21.08,39.98 6237:-3,-21.45,40.11 6247:-3,-21.8,40.08
pose rider position 6257:-3,-22.14,39.92 6268:-3,-22.51,39.58 6278:-3,-22.84,39.12 6279:-3,-22.87,39.1 6290:-3,-23.2,39.48
pose rider position 6301:-3,-23.55,39.69 6312:-3,-23.9,39.73 6322:-3,-24.23,39.62 6332:-3,-24.56,39.37 6342:-3,-24.88,38.99
pose rider position 6352:-3,-25.17,39.42 6363:-3,-25.5,39.72 6374:-3,-25.83,39.86 6384:-3,-26.13,39.83 6393:-3,-26.4,39.7
pose rider position 6403:-3,-26.71,39.41 6413:-3,-27.02,39 6423:-3,-27.41,40.11 6433:-3,-27.79,41.08 6443:-3,-28.17,41.91
pose rider position 6452:-3,-28.51,42.54 6462:-3,-28.89,43.11 6472:-3,-29.28,43.54 6483:-3,-29.69,43.85 6493:-3,-30.07,43.99
pose rider position 6504:-3,-30.49,43.98 6515:-3,-30.9,43.8 6525:-3,-31.28,43.49 6535:-3,-31.66,43.04 6544:-3,-31.98,42.52
pose rider position 6545:-3,-32.01,42.5 6555:-3.01,-31.58,43.61 6565:-3.01,-31.16,44.58 6575:-3.01,-30.74,45.41 6584:-3.02,-30.36,46.04
pose rider position 6594:-3.02,-29.94,46.61 6604:-3.02,-29.53,47.04 6615:-3.02,-29.07,47.35 6625:-3.02,-28.65,47.49 6636:-3.02,-28.19,47.48
pose rider position 6647:-3.02,-27.73,47.3 6657:-3.02,-27.31,46.99 6667:-3.01,-26.89,46.54 6676:-3.01,-26.52,46.02 6677:-3.01,-26.48,46
pose rider position 6686:-3.01,-26.41,46.37 6697:-3,-26.34,46.67 6708:-3,-26.28,46.8 6719:-3.01,-26.22,46.76 6730:-3.01,-26.16,46.55
pose rider position 6740:-3.01,-26.11,46.22 6745:-3.01,-26.08,46 6754:-3.01,-26.03,46.37 6765:-3.01,-25.98,46.67 6776:-3.01,-25.92,46.8
pose rider position 6787:-3.01,-25.86,46.76 6798:-3.01,-25.81,46.55 6808:-3,-25.77,46.22 6813:-3,-25.75,46 6823:-3.01,-25.29,47.11
pose rider position 6833:-3.01,-24.84,48.08 6843:-3.01,-24.39,48.91 6852:-3.02,-23.98,49.54 6862:-3.02,-23.53,50.11 6872:-3.02,-23.08,50.54
pose rider position 6883:-3.02,-22.59,50.85 6893:-3.02,-22.14,50.99 6904:-3.02,-21.64,50.98 6915:-3.02,-21.15,50.8 6925:-3.02,-20.7,50.49
pose rider position 6935:-3.01,-20.25,50.04 6945:-3.01,-19.8,49.46 6951:-3.01,-19.53,49.04 6952:-3.01,-19.48,49 6962:-3.01,-18.76,50.11
pose rider position 6972:-3.01,-18.21,51.08 6982:-3.01,-17.72,51.91 6991:-3.01,-17.29,52.54 7001:-3.01,-16.8,53.11 7011:-3.01,-16.32,53.54
pose rider position 7022:-3.01,-15.79,53.85 7032:-3.01,-15.31,53.99 7043:-3.01,-14.78,53.98 7054:-3.01,-14.25,53.8 7064:-3.01,-13.77,53.49
pose rider position 7074:-3,-13.29,53.04 7084:-3,-12.81,52.46 7090:-3,-12.52,52.04 7091:-3,-12.47,52 7101:-3,-11.68,53.11
pose rider position 7110:-3,-11.11,53.99 7120:-3,-10.62,54.84 7130:-3,-10.18,55.54 7140:-3,-9.74,56.11 7150:-3,-9.29,56.54
pose rider position 7161:-3,-8.8,56.85 7171:-3,-8.36,56.99 7182:-3,-7.87,56.98 7193:-3,-7.39,56.8 7203:-3,-6.94,56.49 7213:-3,-6.5,56.04
pose rider position 7223:-3,-6.06,55.46 7233:-3,-5.62,54.73 7236:-3,-5.49,54.5 7245:-3,-5.05,55.37 7255:-3,-4.58,56.21 7265:-3,-4.11,56.91
pose rider position 7276:-3,-3.59,57.52 7286:-3.01,-3.12,57.92 7296:-3.01,-2.65,58.19 7306:-3.01,-2.18,58.32 7317:-3.01,-1.66,58.3
pose rider position 7327:-3.01,-1.19,58.14 7338:-3.01,-0.67,57.8 7349:-3.01,-0.16,57.29 7359:-3.01,0.31,56.68 7369:-3.01,0.78,55.93
pose rider position 7379:-3,1.24,55.05 7384:-3,1.47,54.55 7385:-3,1.52,54.5 7395:-3,1.94,55.61 7405:-3,2.29,56.58 7415:-3,2.65,57.41
pose rider position 7424:-3,2.96,58.04 7434:-3,3.31,58.61 7444:-3.01,3.66,59.04 7455:-3.01,4.05,59.35 7465:-3.01,4.4,59.49
pose rider position 7476:-3.01,4.78,59.48 7487:-3.01,5.17,59.3 7497:-3,5.52,58.99 7507:-3,5.86,58.54 7517:-3,6.21,57.96
pose rider position 7527:-3,6.56,57.23 7537:-3,6.9,56.37 7547:-3,7.24,55.37 7554:-3,7.48,54.58 7555:-3,7.52,54.5 7565:-3,7.95,55.61
pose rider position 7575:-3,8.38,56.58 7585:-2.99,8.8,57.41 7594:-2.99,9.19,58.04 7604:-2.99,9.62,58.61 7614:-2.99,10.05,59.04
pose rider position 7625:-2.99,10.52,59.35 7635:-2.99,10.95,59.49 7646:-2.99,11.42,59.48 7657:-2.99,11.88,59.3 7666:-2.99,12.16,59.03
pose rider position 7676:-2.99,12.33,58.59 7685:-3,12.45,58.09 7687:-3,12.47,57.96 7688:-3,12.48,57.96 7698:-3,12.2,58.5
pose rider position 7708:-3,11.9,58.9 7718:-3,11.6,59.16 7729:-3,11.27,59.28 7740:-3,10.94,59.24 7750:-3,10.64,59.05 7756:-3,10.47,58.89
pose rider position 7821:-3,8.5,59.63 7886:-3,6.47,60.22 7952:-3,4.37,60.65 8017:-3,2.27,60.91 8079:-3,0.26,61.01 8087:-3,0,61.01
pose rider position 8221:-3,0,61.01 8230:-3.06,-0.66,61.87 8240:-3.15,-1.38,62.68 8251:-3.26,-2.18,63.42 8261:-3.36,-2.9,63.94
pose rider position 8271:-3.45,-3.62,64.32 8281:-3.55,-4.34,64.57 8292:-3.66,-5.13,64.68 8302:-3.76,-5.85,64.63 8312:-3.86,-6.57,64.45
pose rider position 8322:-3.96,-7.29,64.12 8325:-3.99,-7.5,64 8334:-3.99,-7.78,64.37 8345:-3.99,-8.11,64.67 8356:-3.99,-8.44,64.8
pose rider position 8367:-3.99,-8.76,64.76 8378:-3.99,-9.09,64.55 8388:-3.99,-9.38,64.22 8393:-3.99,-9.53,64 8402:-3.99,-9.79,64.37
pose rider position 8413:-3.99,-10.12,64.67 8424:-3.99,-10.44,64.8 8435:-3.99,-10.77,64.76 8446:-3.99,-11.09,64.55 8456:-3.99,-11.39,64.22
pose rider position 8461:-3.99,-11.53,64 8466:-3.99,-11.67,64.22
pose rider meter 0:0 101:0 198:1 204:1 205:0 298:0 374:0.79 375:0 446:0 522:0.79 523:0 568:0 665:1 672:1 673:0 939:0
pose rider meter 1036:1 1042:1 1043:0 1136:0 1212:0.79 1213:0 1284:0 1360:0.79 1361:0 1406:0 1503:1 1510:1 1511:0 1604:0
pose rider meter 1680:0.79 1681:0 1752:0 1828:0.79 1829:0 1874:0 1971:1 1978:1 1979:0 2045:0 2142:1 2148:1 2149:0 2206:0
pose rider meter 2303:1 2309:1 2310:0 2371:0 2468:1 2475:1 2476:0 2542:0 2639:1 2645:1 2646:0 2848:0 2945:1 2951:1 2952:0
pose rider meter 3135:0 3232:1 3238:1 3239:0 3280:0 3377:1 3383:1 3384:0 3419:0 3516:1 3522:1 3523:0 3550:0 3647:1 3654:1
pose rider meter 3655:0 4161:0 4219:0.6 4220:0 4257:0 4354:1 4368:1 4369:0 4422:0 4519:1 4526:1 4527:0 4610:0 4707:1
pose rider meter 4714:1 4715:0 4744:0 4841:1 4848:1 4849:0 4876:0 4973:1 4980:1 4981:0 5721:0 5818:1 5824:1 5825:0 6304:0
pose rider meter 6401:1 6412:1 6413:0 6440:0 6537:1 6544:1 6545:0 6709:0 6806:1 6812:1 6813:0 6848:0 6945:1 6951:1 6952:0
pose rider meter 6987:0 7084:1 7090:1 7091:0 7159:0 7235:0.79 7236:0 7281:0 7378:1 7384:1 7385:0 7451:0 7548:1 7554:1
pose rider meter 7555:0 8117:0 8214:1 8221:1 8222:0
pose rider standing 0:0 7755:0 7756:1 8221:1 8222:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 45:4.5,0,0 255:4.5,0,0 300:0,0,0 510:0,0,0 555:4.5,0,0 765:4.5,0,0 810:0,0,0 1020:0,0,0 1065:4.5,0,0
pose mover:3 offset 1275:4.5,0,0 1320:0,0,0 1530:0,0,0 1575:4.5,0,0 1785:4.5,0,0 1830:0,0,0 2040:0,0,0 2085:4.5,0,0 2295:4.5,0,0
pose mover:3 offset 2340:0,0,0 2550:0,0,0 2595:4.5,0,0 2805:4.5,0,0 2850:0,0,0 3060:0,0,0 3105:4.5,0,0 3315:4.5,0,0 3360:0,0,0
pose mover:3 offset 3570:0,0,0 3615:4.5,0,0 3825:4.5,0,0 3870:0,0,0 4080:0,0,0 4125:4.5,0,0 4335:4.5,0,0 4380:0,0,0 4590:0,0,0
pose mover:3 offset 4635:4.5,0,0 4845:4.5,0,0 4890:0,0,0 5100:0,0,0 5145:4.5,0,0 5355:4.5,0,0 5400:0,0,0 5610:0,0,0 5655:4.5,0,0
pose mover:3 offset 5865:4.5,0,0 5910:0,0,0 6120:0,0,0 6165:4.5,0,0 6375:4.5,0,0 6420:0,0,0 6630:0,0,0 6675:4.5,0,0 6885:4.5,0,0
pose mover:3 offset 6930:0,0,0 7140:0,0,0 7185:4.5,0,0 7395:4.5,0,0 7440:0,0,0 7650:0,0,0 7695:4.5,0,0 7905:4.5,0,0 7950:0,0,0
pose mover:3 offset 8160:0,0,0 8205:4.5,0,0 8415:4.5,0,0 8460:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 45:4.5,0,0 195:4.5,0,0 240:0,0,0 390:0,0,0 435:4.5,0,0 585:4.5,0,0 630:0,0,0 780:0,0,0 825:4.5,0,0
pose mover:8 offset 975:4.5,0,0 1020:0,0,0 1170:0,0,0 1215:4.5,0,0 1365:4.5,0,0 1410:0,0,0 1560:0,0,0 1605:4.5,0,0 1755:4.5,0,0
pose mover:8 offset 1800:0,0,0 1950:0,0,0 1995:4.5,0,0 2145:4.5,0,0 2190:0,0,0 2340:0,0,0 2385:4.5,0,0 2535:4.5,0,0 2580:0,0,0
pose mover:8 offset 2730:0,0,0 2775:4.5,0,0 2925:4.5,0,0 2970:0,0,0 3120:0,0,0 3165:4.5,0,0 3315:4.5,0,0 3360:0,0,0 3510:0,0,0
pose mover:8 offset 3555:4.5,0,0 3705:4.5,0,0 3750:0,0,0 3900:0,0,0 3945:4.5,0,0 4095:4.5,0,0 4140:0,0,0 4290:0,0,0 4335:4.5,0,0
pose mover:8 offset 4485:4.5,0,0 4530:0,0,0 4680:0,0,0 4725:4.5,0,0 4875:4.5,0,0 4920:0,0,0 5070:0,0,0 5115:4.5,0,0 5265:4.5,0,0
pose mover:8 offset 5310:0,0,0 5460:0,0,0 5505:4.5,0,0 5655:4.5,0,0 5700:0,0,0 5850:0,0,0 5895:4.5,0,0 6045:4.5,0,0 6090:0,0,0
pose mover:8 offset 6240:0,0,0 6285:4.5,0,0 6435:4.5,0,0 6480:0,0,0 6630:0,0,0 6675:4.5,0,0 6825:4.5,0,0 6870:0,0,0 7020:0,0,0
pose mover:8 offset 7065:4.5,0,0 7215:4.5,0,0 7260:0,0,0 7410:0,0,0 7455:4.5,0,0 7605:4.5,0,0 7650:0,0,0 7800:0,0,0 7845:4.5,0,0
pose mover:8 offset 7995:4.5,0,0 8040:0,0,0 8190:0,0,0 8235:4.5,0,0 8385:4.5,0,0 8430:0,0,0
pose mover:9 offset 0:0,0,0 45:-4.5,0,0 195:-4.5,0,0 240:0,0,0 390:0,0,0 435:-4.5,0,0 585:-4.5,0,0 630:0,0,0 780:0,0,0 825:-4.5,0,0
pose mover:9 offset 975:-4.5,0,0 1020:0,0,0 1170:0,0,0 1215:-4.5,0,0 1365:-4.5,0,0 1410:0,0,0 1560:0,0,0 1605:-4.5,0,0 1755:-4.5,0,0
pose mover:9 offset 1800:0,0,0 1950:0,0,0 1995:-4.5,0,0 2145:-4.5,0,0 2190:0,0,0 2340:0,0,0 2385:-4.5,0,0 2535:-4.5,0,0
pose mover:9 offset 2580:0,0,0 2730:0,0,0 2775:-4.5,0,0 2925:-4.5,0,0 2970:0,0,0 3120:0,0,0 3165:-4.5,0,0 3315:-4.5,0,0
pose mover:9 offset 3360:0,0,0 3510:0,0,0 3555:-4.5,0,0 3705:-4.5,0,0 3750:0,0,0 3900:0,0,0 3945:-4.5,0,0 4095:-4.5,0,0
pose mover:9 offset 4140:0,0,0 4290:0,0,0 4335:-4.5,0,0 4485:-4.5,0,0 4530:0,0,0 4680:0,0,0 4725:-4.5,0,0 4875:-4.5,0,0
pose mover:9 offset 4920:0,0,0 5070:0,0,0 5115:-4.5,0,0 5265:-4.5,0,0 5310:0,0,0 5460:0,0,0 5505:-4.5,0,0 5655:-4.5,0,0
pose mover:9 offset 5700:0,0,0 5850:0,0,0 5895:-4.5,0,0 6045:-4.5,0,0 6090:0,0,0 6240:0,0,0 6285:-4.5,0,0 6435:-4.5,0,0
pose mover:9 offset 6480:0,0,0 6630:0,0,0 6675:-4.5,0,0 6825:-4.5,0,0 6870:0,0,0 7020:0,0,0 7065:-4.5,0,0 7215:-4.5,0,0
pose mover:9 offset 7260:0,0,0 7410:0,0,0 7455:-4.5,0,0 7605:-4.5,0,0 7650:0,0,0 7800:0,0,0 7845:-4.5,0,0 7995:-4.5,0,0
pose mover:9 offset 8040:0,0,0 8190:0,0,0 8235:-4.5,0,0 8385:-4.5,0,0 8430:0,0,0
pose mover:10 offset 0:0,0,0 45:4.5,0,0 225:4.5,0,0 270:0,0,0 450:0,0,0 495:4.5,0,0 675:4.5,0,0 720:0,0,0 900:0,0,0 945:4.5,0,0
pose mover:10 offset 1125:4.5,0,0 1170:0,0,0 1350:0,0,0 1395:4.5,0,0 1575:4.5,0,0 1620:0,0,0 1800:0,0,0 1845:4.5,0,0 2025:4.5,0,0
pose mover:10 offset 2070:0,0,0 2250:0,0,0 2295:4.5,0,0 2475:4.5,0,0 2520:0,0,0 2700:0,0,0 2745:4.5,0,0 2925:4.5,0,0 2970:0,0,0
pose mover:10 offset 3150:0,0,0 3195:4.5,0,0 3375:4.5,0,0 3420:0,0,0 3600:0,0,0 3645:4.5,0,0 3825:4.5,0,0 3870:0,0,0 4050:0,0,0
pose mover:10 offset 4095:4.5,0,0 4275:4.5,0,0 4320:0,0,0 4500:0,0,0 4545:4.5,0,0 4725:4.5,0,0 4770:0,0,0 4950:0,0,0 4995:4.5,0,0
pose mover:10 offset 5175:4.5,0,0 5220:0,0,0 5400:0,0,0 5445:4.5,0,0 5625:4.5,0,0 5670:0,0,0 5850:0,0,0 5895:4.5,0,0 6075:4.5,0,0
pose mover:10 offset 6120:0,0,0 6300:0,0,0 6345:4.5,0,0 6525:4.5,0,0 6570:0,0,0 6750:0,0,0 6795:4.5,0,0 6975:4.5,0,0 7020:0,0,0
pose mover:10 offset 7200:0,0,0 7245:4.5,0,0 7425:4.5,0,0 7470:0,0,0 7650:0,0,0 7695:4.5,0,0 7875:4.5,0,0 7920:0,0,0 8100:0,0,0
pose mover:10 offset 8145:4.5,0,0 8325:4.5,0,0 8370:0,0,0
pose mover:11 offset 0:0,0,0
pose trigger:0 on 0:0 3777:0 3778:1 4286:1 4287:0
pose trigger:1 on 0:0 4511:0 4512:1 4908:1 4909:0
pose trigger:2 on 0:0 5083:0 5084:1 5831:1 5832:0
pose trigger:3 on 0:0 7651:0 7652:1 8415:1 8416:0
pose trigger:4 on 0:0 8320:0 8321:1
pose trigger:5 on 0:0 8363:0 8364:1
pose trigger:6 on 0:0 8414:0 8415:1
pose rider stomping 0:0 4361:0 4362:1 4368:1 4369:0
pose mover:0 turn 0:1,0,0,0 88:0.996,0,0,0.0895 176:0.984,0,0,0.1782 264:0.9641,0,0,0.2656 354:0.9358,0,0,0.3527 446:0.8987,0,0,0.4386
pose mover:0 turn 539:0.8532,0,0,0.5216 637:0.797,0,0,0.604 739:0.7301,0,0,0.6834 841:0.6553,0,0,0.7554 941:0.5751,0,0,0.8181
pose mover:0 turn 1037:0.4926,0,0,0.8703 1131:0.4071,0,0,0.9134 1222:0.3209,0,0,0.9471 1311:0.2339,0,0,0.9723 1399:0.1459,0,0,0.9893
pose mover:0 turn 1487:0.0568,0,0,0.9984 1575:-0.0327,0,0,0.9995 1663:-0.122,0,0,0.9925 1749:-0.2083,0,0,0.9781 1839:-0.297,0,0,0.9549
pose mover:0 turn 1929:-0.3831,0,0,0.9237 2020:-0.4669,0,0,0.8843 2113:-0.5484,0,0,0.8362 2210:-0.6282,0,0,0.7781 2312:-0.7055,0,0,0.7088
pose mover:0 turn 2415:-0.7758,0,0,0.631 2513:-0.8348,0,0,0.5506 2607:-0.8836,0,0,0.4683 2700:-0.9239,0,0,0.3827 2790:-0.955,0,0,0.2965
pose mover:0 turn 2878:-0.9777,0,0,0.2099 2966:-0.9926,0,0,0.1216 3054:-0.9995,0,0,0.0323 3142:-0.9984,0,0,-0.0573 3231:-0.9891,0,0,-0.1474
pose mover:0 turn 3320:-0.9717,0,0,-0.2363 3410:-0.946,0,0,-0.3242 3500:-0.9124,0,0,-0.4094 3594:-0.8691,0,0,-0.4947 3689:-0.8172,0,0,-0.5763
pose mover:0 turn 3787:-0.7558,0,0,-0.6549 3892:-0.6816,0,0,-0.7318 3992:-0.6037,0,0,-0.7972 4087:-0.5239,0,0,-0.8518
pose mover:0 turn 4181:-0.4401,0,0,-0.898 4273:-0.3542,0,0,-0.9352 4363:-0.2671,0,0,-0.9637 4453:-0.1778,0,0,-0.9841 4541:-0.089,0,0,-0.996
pose mover:0 turn 4628:-0.0006,0,0,-1 4715:0.0879,0,0,-0.9961 4803:0.1767,0,0,-0.9843 4891:0.264,0,0,-0.9645 4980:0.3502,0,0,-0.9367
pose mover:0 turn 5073:0.4372,0,0,-0.8994 5167:0.5211,0,0,-0.8535 5263:0.6019,0,0,-0.7985 5361:0.6785,0,0,-0.7346 5464:0.7516,0,0,-0.6596
pose mover:0 turn 5561:0.813,0,0,-0.5822 5655:0.8649,0,0,-0.5019 5747:0.9081,0,0,-0.4188 5837:0.9426,0,0,-0.3339 5925:0.9687,0,0,-0.2483
pose mover:0 turn 6014:0.9872,0,0,-0.1596 6103:0.9976,0,0,-0.0696 6191:0.9998,0,0,0.0199 6278:0.9941,0,0,0.1083 6364:0.9808,0,0,0.1948
pose mover:0 turn 6452:0.9595,0,0,0.2818 6542:0.9297,0,0,0.3684 6633:0.8916,0,0,0.4528 6726:0.8448,0,0,0.5351 6822:0.7885,0,0,0.615
pose mover:0 turn 6922:0.722,0,0,0.6919 7023:0.6471,0,0,0.7624 7121:0.568,0,0,0.8231 7216:0.4858,0,0,0.8741 7310:0.4001,0,0,0.9165
pose mover:0 turn 7401:0.3136,0,0,0.9496 7491:0.2254,0,0,0.9743 7580:0.1363,0,0,0.9907 7668:0.0471,0,0,0.9989 7757:-0.0435,0,0,0.9991
pose mover:0 turn 7845:-0.1327,0,0,0.9912 7935:-0.2228,0,0,0.9749 8026:-0.3121,0,0,0.9501 8117:-0.3986,0,0,0.9171 8208:-0.4818,0,0,0.8763
pose mover:0 turn 8303:-0.5641,0,0,0.8257 8401:-0.6436,0,0,0.7654 8466:-0.6928,0,0,0.7212
pose mover:1 turn 0:1,0,0,0 61:0.9961,0,0,-0.0886 122:0.9843,0,0,-0.1765 184:0.9644,0,0,-0.2644 247:0.9362,0,0,-0.3516
pose mover:1 turn 311:0.8994,0,0,-0.4371 376:0.8542,0,0,-0.52 443:0.7995,0,0,-0.6007 512:0.7353,0,0,-0.6777 584:0.6604,0,0,-0.7509
pose mover:1 turn 653:0.5819,0,0,-0.8133 721:0.4987,0,0,-0.8668 787:0.4134,0,0,-0.9106 850:0.3283,0,0,-0.9446 912:0.2419,0,0,-0.9703
pose mover:1 turn 973:0.155,0,0,-0.9879 1035:0.0654,0,0,-0.9979 1097:-0.0247,0,0,-0.9997 1158:-0.1132,0,0,-0.9936 1219:-0.2008,0,0,-0.9796
pose mover:1 turn 1281:-0.2882,0,0,-0.9576 1344:-0.3746,0,0,-0.9272 1409:-0.4605,0,0,-0.8877 1475:-0.5434,0,0,-0.8395
pose mover:1 turn 1544:-0.6248,0,0,-0.7808 1614:-0.7009,0,0,-0.7133 1685:-0.7707,0,0,-0.6372 1754:-0.8307,0,0,-0.5568
pose mover:1 turn 1821:-0.8809,0,0,-0.4733 1885:-0.9211,0,0,-0.3894 1949:-0.9533,0,0,-0.3021 2011:-0.9766,0,0,-0.215 2072:-0.9918,0,0,-0.1276
pose mover:1 turn 2132:-0.9992,0,0,-0.0407 2194:-0.9988,0,0,0.0494 2256:-0.9903,0,0,0.1392 2318:-0.9737,0,0,0.2278 2379:-0.9497,0,0,0.3132
pose mover:1 turn 2442:-0.9171,0,0,0.3987 2507:-0.8753,0,0,0.4835 2572:-0.8258,0,0,0.564 2641:-0.7651,0,0,0.6439 2712:-0.6947,0,0,0.7193
pose mover:1 turn 2781:-0.6191,0,0,0.7853 2848:-0.5398,0,0,0.8418 2913:-0.4579,0,0,0.889 2976:-0.3746,0,0,0.9272 3039:-0.2882,0,0,0.9576
pose mover:1 turn 3101:-0.2008,0,0,0.9796 3162:-0.1132,0,0,0.9936 3223:-0.0247,0,0,0.9997 3285:0.0654,0,0,0.9979 3347:0.155,0,0,0.9879
pose mover:1 turn 3408:0.2419,0,0,0.9703 3471:0.3297,0,0,0.9441 3535:0.416,0,0,0.9094 3600:0.5,0,0,0.866 3667:0.5819,0,0,0.8133
pose mover:1 turn 3736:0.6604,0,0,0.7509 3808:0.7353,0,0,0.6777 3878:0.8004,0,0,0.5995 3946:0.8557,0,0,0.5175 4011:0.9007,0,0,0.4344
pose mover:1 turn 4075:0.9372,0,0,0.3488 4138:0.9652,0,0,0.2616 4201:0.9851,0,0,0.1722 4263:0.9966,0,0,0.0828 4325:1,0,0,-0.0073
pose mover:1 turn 4387:0.9953,0,0,-0.0973 4449:0.9825,0,0,-0.1865 4512:0.9613,0,0,-0.2756 4576:0.9315,0,0,-0.3638 4641:0.893,0,0,-0.4501
pose mover:1 turn 4706:0.8465,0,0,-0.5324 4773:0.7907,0,0,-0.6122 4844:0.7234,0,0,-0.6905 4916:0.6472,0,0,-0.7623 4985:0.5676,0,0,-0.8233
pose mover:1 turn 5051:0.4861,0,0,-0.8739 5115:0.4027,0,0,-0.9153 5178:0.3173,0,0,-0.9483 5239:0.232,0,0,-0.9727 5301:0.1435,0,0,-0.9897
pose mover:1 turn 5363:0.0538,0,0,-0.9986 5424:-0.0349,0,0,-0.9994 5485:-0.1233,0,0,-0.9924 5546:-0.2108,0,0,-0.9775 5608:-0.2979,0,0,-0.9546
pose mover:1 turn 5672:-0.3854,0,0,-0.9228 5737:-0.4708,0,0,-0.8823 5804:-0.5544,0,0,-0.8323 5872:-0.6338,0,0,-0.7735
pose mover:1 turn 5944:-0.7112,0,0,-0.703 6015:-0.7799,0,0,-0.6259 6084:-0.8387,0,0,-0.5446 6150:-0.887,0,0,-0.4617 6214:-0.9261,0,0,-0.3773
pose mover:1 turn 6278:-0.9572,0,0,-0.2896 6340:-0.9793,0,0,-0.2022 6401:-0.9934,0,0,-0.1146 6462:-0.9997,0,0,-0.0262
pose mover:1 turn 6524:-0.998,0,0,0.064 6585:-0.9884,0,0,0.1521 6646:-0.971,0,0,0.2391 6708:-0.9455,0,0,0.3256 6772:-0.9112,0,0,0.412
pose mover:1 turn 6838:-0.8675,0,0,0.4975 6905:-0.815,0,0,0.5795 6974:-0.7528,0,0,0.6583 7046:-0.6799,0,0,0.7333 7115:-0.603,0,0,0.7978
pose mover:1 turn 7184:-0.52,0,0,0.8542 7250:-0.4358,0,0,0.9001 7314:-0.3502,0,0,0.9367 7377:-0.263,0,0,0.9648 7439:-0.1751,0,0,0.9846
pose mover:1 turn 7501:-0.0857,0,0,0.9963 7562:0.0029,0,0,1 7624:0.0929,0,0,0.9957 7686:0.1822,0,0,0.9833 7749:0.2714,0,0,0.9625
pose mover:1 turn 7813:0.3597,0,0,0.9331 7877:0.4449,0,0,0.8956 7942:0.5275,0,0,0.8496 8010:0.6088,0,0,0.7934 8081:0.6873,0,0,0.7264
pose mover:1 turn 8153:0.7595,0,0,0.6506 8222:0.8208,0,0,0.5712 8288:0.8718,0,0,0.4899 8352:0.9135,0,0,0.4067 8414:0.9465,0,0,0.3228
pose mover:1 turn 8466:0.9681,0,0,0.2504
pose mover:2 turn 0:1,0,0,0 61:0.9961,0,0,0.0886 122:0.9843,0,0,0.1765 184:0.9644,0,0,0.2644 247:0.9362,0,0,0.3516 311:0.8994,0,0,0.4371
pose mover:2 turn 376:0.8542,0,0,0.52 443:0.7995,0,0,0.6007 512:0.7353,0,0,0.6777 584:0.6604,0,0,0.7509 653:0.5819,0,0,0.8133
pose mover:2 turn 721:0.4987,0,0,0.8668 787:0.4134,0,0,0.9106 850:0.3283,0,0,0.9446 912:0.2419,0,0,0.9703 973:0.155,0,0,0.9879
pose mover:2 turn 1035:0.0654,0,0,0.9979 1097:-0.0247,0,0,0.9997 1158:-0.1132,0,0,0.9936 1219:-0.2008,0,0,0.9796 1281:-0.2882,0,0,0.9576
pose mover:2 turn 1344:-0.3746,0,0,0.9272 1409:-0.4605,0,0,0.8877 1475:-0.5434,0,0,0.8395 1544:-0.6248,0,0,0.7808 1614:-0.7009,0,0,0.7133
pose mover:2 turn 1685:-0.7707,0,0,0.6372 1754:-0.8307,0,0,0.5568 1821:-0.8809,0,0,0.4733 1885:-0.9211,0,0,0.3894 1949:-0.9533,0,0,0.3021
pose mover:2 turn 2011:-0.9766,0,0,0.215 2072:-0.9918,0,0,0.1276 2132:-0.9992,0,0,0.0407 2194:-0.9988,0,0,-0.0494 2256:-0.9903,0,0,-0.1392
pose mover:2 turn 2318:-0.9737,0,0,-0.2278 2379:-0.9497,0,0,-0.3132 2442:-0.9171,0,0,-0.3987 2507:-0.8753,0,0,-0.4835
pose mover:2 turn 2572:-0.8258,0,0,-0.564 2641:-0.7651,0,0,-0.6439 2712:-0.6947,0,0,-0.7193 2781:-0.6191,0,0,-0.7853 2848:-0.5398,0,0,-0.8418
pose mover:2 turn 2913:-0.4579,0,0,-0.889 2976:-0.3746,0,0,-0.9272 3039:-0.2882,0,0,-0.9576 3101:-0.2008,0,0,-0.9796 3162:-0.1132,0,0,-0.9936
pose mover:2 turn 3223:-0.0247,0,0,-0.9997 3285:0.0654,0,0,-0.9979 3347:0.155,0,0,-0.9879 3408:0.2419,0,0,-0.9703 3471:0.3297,0,0,-0.9441
pose mover:2 turn 3535:0.416,0,0,-0.9094 3600:0.5,0,0,-0.866 3667:0.5819,0,0,-0.8133 3736:0.6604,0,0,-0.7509 3808:0.7353,0,0,-0.6777
pose mover:2 turn 3878:0.8004,0,0,-0.5995 3946:0.8557,0,0,-0.5175 4011:0.9007,0,0,-0.4344 4075:0.9372,0,0,-0.3488 4138:0.9652,0,0,-0.2616
pose mover:2 turn 4201:0.9851,0,0,-0.1722 4263:0.9966,0,0,-0.0828 4325:1,0,0,0.0073 4387:0.9953,0,0,0.0973 4449:0.9825,0,0,0.1865
pose mover:2 turn 4512:0.9613,0,0,0.2756 4576:0.9315,0,0,0.3638 4641:0.893,0,0,0.4501 4706:0.8465,0,0,0.5324 4773:0.7907,0,0,0.6122
pose mover:2 turn 4844:0.7234,0,0,0.6905 4916:0.6472,0,0,0.7623 4985:0.5676,0,0,0.8233 5051:0.4861,0,0,0.8739 5115:0.4027,0,0,0.9153
pose mover:2 turn 5178:0.3173,0,0,0.9483 5239:0.232,0,0,0.9727 5301:0.1435,0,0,0.9897 5363:0.0538,0,0,0.9986 5424:-0.0349,0,0,0.9994
pose mover:2 turn 5485:-0.1233,0,0,0.9924 5546:-0.2108,0,0,0.9775 5608:-0.2979,0,0,0.9546 5672:-0.3854,0,0,0.9228 5737:-0.4708,0,0,0.8823
pose mover:2 turn 5804:-0.5544,0,0,0.8323 5872:-0.6338,0,0,0.7735 5944:-0.7112,0,0,0.703 6015:-0.7799,0,0,0.6259 6084:-0.8387,0,0,0.5446
pose mover:2 turn 6150:-0.887,0,0,0.4617 6214:-0.9261,0,0,0.3773 6278:-0.9572,0,0,0.2896 6340:-0.9793,0,0,0.2022 6401:-0.9934,0,0,0.1146
pose mover:2 turn 6462:-0.9997,0,0,0.0262 6524:-0.998,0,0,-0.064 6585:-0.9884,0,0,-0.1521 6646:-0.971,0,0,-0.2391 6708:-0.9455,0,0,-0.3256
pose mover:2 turn 6772:-0.9112,0,0,-0.412 6838:-0.8675,0,0,-0.4975 6905:-0.815,0,0,-0.5795 6974:-0.7528,0,0,-0.6583 7046:-0.6799,0,0,-0.7333
pose mover:2 turn 7115:-0.603,0,0,-0.7978 7184:-0.52,0,0,-0.8542 7250:-0.4358,0,0,-0.9001 7314:-0.3502,0,0,-0.9367 7377:-0.263,0,0,-0.9648
pose mover:2 turn 7439:-0.1751,0,0,-0.9846 7501:-0.0857,0,0,-0.9963 7562:0.0029,0,0,-1 7624:0.0929,0,0,-0.9957 7686:0.1822,0,0,-0.9833
pose mover:2 turn 7749:0.2714,0,0,-0.9625 7813:0.3597,0,0,-0.9331 7877:0.4449,0,0,-0.8956 7942:0.5275,0,0,-0.8496 8010:0.6088,0,0,-0.7934
pose mover:2 turn 8081:0.6873,0,0,-0.7264 8153:0.7595,0,0,-0.6506 8222:0.8208,0,0,-0.5712 8288:0.8718,0,0,-0.4899 8352:0.9135,0,0,-0.4067
pose mover:2 turn 8414:0.9465,0,0,-0.3228 8466:0.9681,0,0,-0.2504
pose mover:4 turn 0:1,0,0,0 3778:1,0,0,0 3944:0.9961,-0.0884,0,0 4113:0.9841,-0.1777,0,0 4140:0.9816,-0.1908,0,0 4287:0.9816,-0.1908,0,0
pose mover:4 turn 4455:0.9948,-0.1022,0,0 4623:0.9999,-0.0128,0,0 4649:1,0,0,0
pose mover:5 turn 0:1,0,0,0 4512:1,0,0,0 4688:0.9961,-0.0883,0,0 4866:0.9842,-0.1769,0,0 4910:0.9803,-0.1977,0,0 5089:0.9941,-0.1088,0,0
pose mover:5 turn 5268:0.9998,-0.0191,0,0 5308:1,0,0,0
pose mover:6 turn 0:1,0,0,0 5084:1,0,0,0 5230:0.9961,0.0887,0,0 5378:0.9841,0.1779,0,0 5528:0.9638,0.2668,0,0 5679:0.9352,0.354,0,0
pose mover:6 turn 5745:0.9205,0.3907,0,0 5832:0.9205,0.3907,0,0 5983:0.9525,0.3047,0,0 6134:0.9764,0.216,0,0 6282:0.9919,0.1274,0,0
pose mover:6 turn 6430:0.9993,0.0377,0,0 6493:1,0,0,0
pose mover:7 turn 0:1,0,0,0 95:0.996,0.0897,0,0 190:0.9839,0.1787,0,0 241:0.9744,0.225,0,0 270:0.9744,0.225,0,0 365:0.9906,0.1367,0,0
pose mover:7 turn 458:0.9988,0.0491,0,0 511:1,0,0,0 540:1,0,0,0 635:0.996,0.0897,0,0 730:0.9839,0.1787,0,0 781:0.9744,0.225,0,0
pose mover:7 turn 810:0.9744,0.225,0,0 905:0.9906,0.1367,0,0 998:0.9988,0.0491,0,0 1051:1,0,0,0 1080:1,0,0,0 1175:0.996,0.0897,0,0
pose mover:7 turn 1270:0.9839,0.1787,0,0 1321:0.9744,0.225,0,0 1350:0.9744,0.225,0,0 1445:0.9906,0.1367,0,0 1538:0.9988,0.0491,0,0
pose mover:7 turn 1591:1,0,0,0 1620:1,0,0,0 1715:0.996,0.0897,0,0 1810:0.9839,0.1787,0,0 1861:0.9744,0.225,0,0 1890:0.9744,0.225,0,0
pose mover:7 turn 1985:0.9906,0.1367,0,0 2078:0.9988,0.0491,0,0 2131:1,0,0,0 2160:1,0,0,0 2255:0.996,0.0897,0,0 2350:0.9839,0.1787,0,0
pose mover:7 turn 2401:0.9744,0.225,0,0 2430:0.9744,0.225,0,0 2525:0.9906,0.1367,0,0 2618:0.9988,0.0491,0,0 2671:1,0,0,0
pose mover:7 turn 2700:1,0,0,0 2795:0.996,0.0897,0,0 2890:0.9839,0.1787,0,0 2941:0.9744,0.225,0,0 2970:0.9744,0.225,0,0
pose mover:7 turn 3065:0.9906,0.1367,0,0 3158:0.9988,0.0491,0,0 3211:1,0,0,0 3240:1,0,0,0 3335:0.996,0.0897,0,0 3430:0.9839,0.1787,0,0
pose mover:7 turn 3481:0.9744,0.225,0,0 3510:0.9744,0.225,0,0 3605:0.9906,0.1367,0,0 3698:0.9988,0.0491,0,0 3751:1,0,0,0
pose mover:7 turn 3780:1,0,0,0 3875:0.996,0.0897,0,0 3970:0.9839,0.1787,0,0 4021:0.9744,0.225,0,0 4050:0.9744,0.225,0,0
pose mover:7 turn 4145:0.9906,0.1367,0,0 4238:0.9988,0.0491,0,0 4291:1,0,0,0 4320:1,0,0,0 4415:0.996,0.0897,0,0 4510:0.9839,0.1787,0,0
pose mover:7 turn 4561:0.9744,0.225,0,0 4590:0.9744,0.225,0,0 4685:0.9906,0.1367,0,0 4778:0.9988,0.0491,0,0 4831:1,0,0,0
pose mover:7 turn 4860:1,0,0,0 4955:0.996,0.0897,0,0 5050:0.9839,0.1787,0,0 5101:0.9744,0.225,0,0 5130:0.9744,0.225,0,0
pose mover:7 turn 5225:0.9906,0.1367,0,0 5318:0.9988,0.0491,0,0 5371:1,0,0,0 5400:1,0,0,0 5495:0.996,0.0897,0,0 5590:0.9839,0.1787,0,0
pose mover:7 turn 5641:0.9744,0.225,0,0 5670:0.9744,0.225,0,0 5765:0.9906,0.1367,0,0 5858:0.9988,0.0491,0,0 5911:1,0,0,0
pose mover:7 turn 5940:1,0,0,0 6035:0.996,0.0897,0,0 6130:0.9839,0.1787,0,0 6181:0.9744,0.225,0,0 6210:0.9744,0.225,0,0
pose mover:7 turn 6305:0.9906,0.1367,0,0 6398:0.9988,0.0491,0,0 6451:1,0,0,0 6480:1,0,0,0 6575:0.996,0.0897,0,0 6670:0.9839,0.1787,0,0
pose mover:7 turn 6721:0.9744,0.225,0,0 6750:0.9744,0.225,0,0 6845:0.9906,0.1367,0,0 6938:0.9988,0.0491,0,0 6991:1,0,0,0
pose mover:7 turn 7020:1,0,0,0 7115:0.996,0.0897,0,0 7210:0.9839,0.1787,0,0 7261:0.9744,0.225,0,0 7290:0.9744,0.225,0,0
pose mover:7 turn 7385:0.9906,0.1367,0,0 7478:0.9988,0.0491,0,0 7531:1,0,0,0 7560:1,0,0,0 7655:0.996,0.0897,0,0 7750:0.9839,0.1787,0,0
pose mover:7 turn 7801:0.9744,0.225,0,0 7830:0.9744,0.225,0,0 7925:0.9906,0.1367,0,0 8018:0.9988,0.0491,0,0 8071:1,0,0,0
pose mover:7 turn 8100:1,0,0,0 8195:0.996,0.0897,0,0 8290:0.9839,0.1787,0,0 8341:0.9744,0.225,0,0 8370:0.9744,0.225,0,0
pose mover:7 turn 8465:0.9906,0.1367,0,0 8466:0.9907,0.1357,0,0
pose mover:11 turn 0:1,0,0,0 7652:1,0,0,0 7799:0.9961,0.0884,0,0 7950:0.984,0.1784,0,0 8088:0.9659,0.2588,0,0 8416:0.9659,0.2588,0,0
pose mover:11 turn 8466:0.9733,0.2296,0,0
pose trigger:0 hold 0:0 4106:0 4107:180 4287:0
pose trigger:1 hold 0:0 4541:0 4542:180 4700:22 4701:0 4728:0 4729:180 4909:0
pose trigger:2 hold 0:0 5651:0 5652:180 5832:0
pose trigger:3 hold 0:0 8235:0 8236:180 8416:0
pose mover:0 angle 0:0 8466:987.7
pose mover:1 angle 0:0 8466:-1411
pose mover:2 angle 0:0 8466:1411
pose mover:4 angle 0:0 3778:0 4146:22 4287:22 4655:0
pose mover:5 angle 0:0 4512:0 4913:22.6 5314:0
pose mover:6 angle 0:0 5084:0 5751:-46 5832:-46 6499:0
pose mover:7 angle 0:0 244:-26 270:-26 514:0 540:0 784:-26 810:-26 1054:0 1080:0 1324:-26 1350:-26 1594:0 1620:0 1864:-26
pose mover:7 angle 1890:-26 2134:0 2160:0 2404:-26 2430:-26 2674:0 2700:0 2944:-26 2970:-26 3214:0 3240:0 3484:-26 3510:-26
pose mover:7 angle 3754:0 3780:0 4024:-26 4050:-26 4294:0 4320:0 4564:-26 4590:-26 4834:0 4860:0 5104:-26 5130:-26 5374:0
pose mover:7 angle 5400:0 5644:-26 5670:-26 5914:0 5940:0 6184:-26 6210:-26 6454:0 6480:0 6724:-26 6750:-26 6994:0 7020:0
pose mover:7 angle 7264:-26 7290:-26 7534:0 7560:0 7804:-26 7830:-26 8074:0 8100:0 8344:-26 8370:-26 8466:-15.6
pose mover:11 angle 0:0 7652:0 8094:-30 8416:-30 8466:-26.6
check all 0 q.qabgbYBxuigkvde;WjJkxHe*pnY&+JqKmvI-uS+mYpv;h*ePTQLlbzMvhwPP!;HOY.RhPxO/Cr&T!eG$BgOpCv;fXMzyF?T+blaX*eRzt@Df//qIvzPk?I
check all 40 veo?L*&&iAZ%SMjwmwyokVfzj+cHTM-QFa!LEaw%%ORIkR@WP;/&ZFejTRzih%H-oIu$GjjByyxU$$/MAg&MlkTDYOb-yR/uzHjH.mU+nk-!g&g/sgnP!YkF
check all 80 y*liQK;EJcC&qZ.vTRvgfztchhphmHpdkTeVQvgK%$/EUpcaMeVCR&&$ScLsd;mHBXsvcbnmia&p.pLGAFqnw;EzfB!X$TsBIMIppZn@ZKSJ-;cti?dVtBRn
check all 120 XQMdY&F-k;pW+Gd?QSrSU-%xKIOmjMRhBIk&so?GcrLsspydaQVmA&kTp+cB?f?&HPouFlpTmorcy@L@NWUwkMEt.;*Mjk@jtyIRF?*CRZC!FMU+S.a&TfKU
check all 160 yCS.c/wNI@WfE*kygJRTicFElusB*-WtRs&GtO-idMJCu!zOGSY.phL;yrB;m@MeEHDoZRj@OSgBergG;kREUMAnVd$ItRTAey/;UswPpqGYyf+pFuFm/Gyt
check all 200 yGEuQ-VlGPEdNkir-+pqKmHqzBS/;-QGfaHURXkzim.AX*R%&VtsiLymtN%ltxZ-.lhCDBJ!jL/EFMY/tb!%A/b-FM/wHH&*JgRP.?TIOY*wDF/@F?Rpoc+;
check all 240 y@f%+Zu&sZAE!pB/AHiGODrpWA?!TyW;.hGpK*x$$iT/UJkVeNM.$J?dM%-lJCnkRTTnhUv*fRUjUmMsn/uvH-zVLXpyQa@+F+!@y.g.GzdAdNtxEDtdqT?d
check all 280 WLijWfLIcuMXjbzNI+Cxg@seFiKEAOZHqfzOaIezdY@CvdX!avCt/*jb?J-lxIFQBaGStBYMmb%u-LT?PVQEZKR.@PylRn+v+TidYi&@qBbMu!$/qB%Cm;v$
check all 320 @KXjSIB/Poqss!&dpe&;BHD.%sHE+zWzU;iHEHQXyi-;epm!piGqfiN+iefY;!oX!uqvjZicw@EEX-&Q$rBVOHgc.phPGNxyZaPNp;BFukxaAV+%@Ylg*tQw
check all 360 RNRdBjHoWYxiRo++oItP&*oCXtbnjIKf./f?.m@ecQjOd/u@+dlfBEEWOHsdeK.ruXmhOqCQcZHwYQjL/BDNdZE+IiQgBDRl?I/SRq&.tJhM+nf@QgwbrUPm
check all 400 CNufZqmZUZJLmJwiAukTt.ccuofRXeYuW/CEm;xW/fFlba-xh.nO/snQmedVE$$pGOFtSEiU?V$buOCBmgsk$YKKfuW?ZF&*hTLNKM;J$yYWE+vvHw%?rc%r
check all 440 ojTEAy?cAelxr$i!;NECSHBy!b?a-yix-LU;ew.KgYHIvDcwrj.LAweuJ?cqslb*.WHgsamwLe*bBm//UQVbp$hqnCAepuQ$tVySszP!H&d&z?IFl.V+LIWE
check all 480 !%LMNkzkSvECZhF@fE&uPD+&*SJ.h/HDnFRpzzySZ!I*vYVM;K?SdPGDXTu?e.kcooiurbefr+pqNSGLC;;QVojXeT!sPcoxJvHwMgkQ*N-AcYWKQLZgJalp
check all 520 cPQhk/YeiTq&cRBQioEMCGxW;NHThEDMPU@GRdCsdgPf?exB/DPvhYOvvDPQalvm.mn-OvRZSLvJn+p/GbJYWc!@H!g%sIXDmQ+k?@FLM+TsJfFErZcf@Bxx
check all 560 W?OglR-MjunF!UGVRJQCTMiWI+FQE+RRO&KXeFPHxK+DVIq--nRNw;c-CUHlBtfYkOW&t$V-bTXNoEOC/AMDdmozffR?VHwEy%APkk%ty?zFYen?/Qyjz!wo
check all 600 ACnpX+XddtSg;-?IKQ.m$QxgBxgn-Cq;pBOXtOSAzxnHRQIpiWyvTuoPgkfmUW;ddjVhUJZGDqACAdvtwftlLYo?R+HUDU**/?/n;CIJcduBhgyfjDY@Kbsm
check all 640 ZHfboCaO%up!bBhW.!dj$!P.NDAqPFI;Lv$zkluWQtlLAev;xygky&jNZ&gRWZAueI*toY&ov!+wHRZWDmX+CvX.SzudmAkljH!ycfrOMWohTP/bp%;+kCm@
check all 680 dmoJx*T?xSX!QuCsTtXmbIXM/C!as$HThGYbXcBEypF;rxPZ?SIqXWt&senTT*kgHkW;-o*ROlX%CQiXkRzB.RqA.ih+OE$%%ZzwBZ@VOcHZ&R$Ca/B$zrY-
check all 720 YJELH.jDDDmusdJt$%sHRkRHfpe!sOTD;DB+A?&hPaNq*%rALAfYleohOByECPE*zKUQE&ICzCtECaMwcqIM&EYaEoCrBc%JxhAQcb&zuR-v;Jvhb%Z$AdnR
check all 760 npzc!ruQuasdFE%*tjMMHMmiILyfo$Yolqz%vr/qjW.B/vWrmI$cgxTbhXG.dD-DT?bhZ+vPwZ.wC/Hy;AfPKqqpEInfHOmWohFekX@hABmcU.ukmQNf-F;w
check all 800 qo.MEy+JDeoF*!RIiNrMA-zE+i&KtGFkr;tGxQGjQuGHo!$p/bBz;xbceeBmja*PLrkey!.GOWgK%KzrWRa&PvisY;vIASRKWUfda*cbZ;RlgGKJ$VikhQle
check all 840 FdYuP/JX;Cray%r.b@ExygtasecBguxth.qxcPs-c+!?w.mHi!Jy!Djap.s/DajjjZD!gSYKb!KzbNBXYRJ$&o-Mqv-cp&ToUHUyGQA;wUk??SnOBIdoBBC$
check all 880 TzEZWvw&u&EcytsrNxRkRz@LVxxrUQ&i@@FW@tIfbtqkuhiOwXlG;&ZmkZEv+TdAvm.x;ZJJIAtUXPTDdv;*@.RhjAjjpS;-*WsPcrw$TfF;ozlAx$.ibFT%
check all 920 jpFQoVSR?BJFJf-kFkoFdlMUwgCWwdSy/@DJ@YaK@MeyzsbPYcHuc%nCG*+TYh/W.aHDdxhC@UF!Mp.OxYGNYPq%Tw!A*stQznrjm*MELS$KGLIwRLjAeS$C
check all 960 NYb$bjku$mBa*t*i;vS+lhMf@NYHuidIg-qguJii!.-@prwUKMuQK@$qI%K%KAPRJzZsd+%KkRaOGM+GyTFt+X*KLKQV&QALC-!bdc!x@XKZqoicRGoOxKqF
check all 1000 W$heQx;VCrV?u%HTBTJFfFfRhBhFM!%vDRKSlw.@JoWjvUFY-&d&OsLqdJscl$sMEBVUZX&N@TmOEy!X/apx-wO!hgo%LUZaOakitCbzT/&RNyDCI!Vm+Lhs
check all 1040 B&mJonWA.GScaFn/gnaVrXCAnuJu!dqKcLvA*kt@RwmDetuvkZpEBc%g&xtoKjrHlWn+uI+sFnTIwVUNO@XHh.u;nqfpf%uZ/gZyTXsqY-MdvYHfDmHemmVM
check all 1080 teKWIuQhHyA;Ki-soamSCebo&%P/viGmj!MEprgeYjE%jrYZ.ZUIbT@DtfTEfiz/tELZt$TRlFcpWl$Av@GZwJ?yU+YyZU$zYc.UuSHt;Uti?-uu!VzEfW$-
check all 1120 KOWTkDXkzHGi/LwxLFtVgQrOPcENcplo*OTI@SNkgbc;SjXczPRebjdvj/e?MqNYX;TTnpAY%f-GgnS*-o/GSW+s-ImJ$eyi!eoog?hNOcJQ&eaa*dF+u+Jh
check all 1160 DUhbc@dV+&cFeBWTs&-INHab;dK/q-WB;g&l&gjcyv%x@d&Uct%wHMp-LGYsxCYrGPVIZXWzhYYY*UA;htWYJM;GdgSDBByH.Pl@ViABZcPsSDUtcmSfgY-e
check all 1200 R%mh;nE/HX*YRfEN/hpDk+rCy/Ots@Pe$/!W$MFWX&iHnnBo&JI/Vgen+bNkLsJqRo;bPBQ+QtWhoMKF/!qRj?VOkb&Xa*HUK;*yNAoY?gXidCEJHAMT-zv;
check all 1240 Q;IzeQL;c-m*.lfhgubJpvjhZgAPxH+RH-aB@DShb;M!ILQPp$QOqe?bItvCELF?Fg*qUh?W%?AEu+!-SDAYu+?LEyuk@&DXK!a&dIvOHcG-?*s.QG*BY!Ow
check all 1280 mO*RYHcJfKpvrNk*ElgWxrUFVZ$vkdz$MxEXzTxCfdnSyt.FRrbluOKNpQFWk?!NrD.cSL-PL%wn?pCM!*nfjGcCsO!DQAI&hQsu-ZDD.kjmXFLbnjht?hXB
check all 1320 *WuhVQB!M%+wGIlHDT?iBeS;rj@SlcR.mhI&$iMgMbXmbuaEzgG//iABWaCNoK@xGJD-Z%MX?APiw+m&MvbJAQb&Tt@EcKYoHrhGifCEX@S!ga$IaAWMJq/L
check all 1360 j?tewimDTM&+NJxk!!rp;U%@&R*/nPn?Hadm!pE%JHilVrXCxmqgfdEXGNXLH$dhgjhZPXpUIE?zw&Jc&OKKMPs&IpORYsR;+t%UZMJl!mA;Z;@H!BGYDzkm
check all 1400 utopltZCIsKYhoeK-wOMY+O%+-VemZd@?&xoUGnzBiLJ;gXolm%;G/MrIbZWvcY+k*aFtDBpaAXhGxbIU.JJ%IHPwHz$LOJ$/W&j!azREu%BfFdWSsObVDm+
check all 1440 sdAGJlqC$?SdMNrKYkwT%mWy+/jMo;dqePnLl-j@gqurAAtGt;dsH/xkwhnf;W-Cs/jMWVDH%Q*rkLXmj!wLUabK*EiOlDp%uXtW&/Pn!pckVjhOVDpO?naw
check all 1480 !gETuxclvaWSekp&N;%oJVNA$RR-z-*wl@cvUKPYZyXjMhkko?sG.bSAHiS!Vl*ZboFsAUnIUqK$XuQ;GtTBiGbAJl*?k*qgCODZlz?vC-T$oTwIsAritqPX
check all 1520 bz!JGPWIWz.L+VBIKjOFmYhQQF%CYMU-ANsI%!f;%bxeTaK&LWyx*/t?aom?a!%!bRveKKYmkBSPkbXqMtrccXTZQk&%P/k@W?vNtIBLBiGD!kjK-xYh--GK
check all 1560 ARNxqolUenkt/WmK$yc+kjMoQc%obm/hkPrumvHEJdvSun$VSq+pEJaXRmMkZj!xP;eMSevLKIZ/YbGvYQZFgQ.XNYvIkQPHkbJ&iLPA&jcsoU;!ADTLqt!T
check all 1600 $ZkehfuxbpAFwMoix/i?Y*&O!.!YQHAufNIE*RnnMlBeKf;tZLpsaYmqGWNi*;aDjoiA%wSm@injA$/ggCQEmZd?i+@eP@/uF!T-OxuIdMRmFdjfepS-CPaI
check all 1640 w!v;+sxcMs/Em;ynyBWajV.&sTMte&ezHamfwOjlOfsLVNOdqHLUnBKv!kgI.gWtzBKNsvOTdGM@-acrQpvMZIIwOpS*+@A.rIcGN$OY;xwLOaISM+?-$;;S
check all 1680 L*%/MZfw@EkIqOFdEXo%X?*B;klQYf&E-Xq-miZyz.TS*eXw.Jk+IRzr$SHOQx&TYIeY;jKiFLhijmOJapWfjtWdZOQ@?%%&bUOkaIbv$WPx$XWA@zLl.%Rm
check all 1720 ce&@&F?%+QHyFcfIhKBe-PoFcxi*Re.;dVbsNij/ZuvbB?IjvvN;kmP?*-gCmmfCuXL&TG+XvG&DTAyEUzUVBpyOVi*F@CO!ZIlwkssl/FCKWEQehHCTMbsH
check all 1760 wY!J%myX&UAJZSuO%l&BIf!HJ&;t@jqHnAF&w&+eTPWl+sECwERkx$cW!CC.;@SfsNIqt@aIVxCx/ge?Tvh!fDEnZghub/WZJEbA+BjcT+NB.;m;@eWacAkh
check all 1800 yVRC&PbGxN;jN$Yi@ZHosJhtwtG*-gvkiGuBuK@z*/VZa!?vKc!?*yGXK&++m-gq*nipfQ!s$Yo?r&wi;yxHo&g.nPNBNm.xs*mEs@U/*@xpuLx-u@mA&V-R
check all 1840 d.xlYPuc/;kVpJ$Kb%N@jpoxLazJdYaNP-jzfRdyR%JQAk&SIJ+NyDagewRjAdB/DVZVF$JhOLupYkBcBBmCpSMQN!?$.tUMVV$LbBxD!o.Hwczeb*@%xbIV
check all 1880 BTkrKQOH.sPh&rw+grBkCxnm+LqhnhijOXWprcJ;kEVulsInmay$rGIS;SqxNKbRLRBala-HjzIIx@dkqd.ReJMp&JLBAMTSmj+UOgcgwYdmVTHpkSm*hGZm
check all 1920 V/L.W*osIprZp?UqXUi&t*$vEDuk+QszF.bGH&+eBgUh/giJH/UmFebjogk.*DaSKIW$AUYJRU@Wkfqbfm/MlhxRYilkKieL%gr-DrwAv?f$bmpOJFwV+@sy
check all 1960 lW&+NoQ*dnN!Y.SDfPKNuWRkmGklXsbI+Kq*fYbVjQB-gDi%IE$UmzAxNsiTcU%b.*QacKj%D$.@KrRVLhj.FULlp-nxnW&;I-hC?KxXICRKuV!c*Po%NJgm
check all 2000 mcpZ%gaa&NvoiHH$Wng;%%EUKO&EfCI$Q?zjYXyeBOK@s.@kGvVLd.o;SbJ$i.SNK$qbvU@Yn$+Co?U;T%qpvxRZm.ORo$BZvxKZdgWUiklfGaY-NAws&iSQ
check all 2040 gsWbWVeMR?-?!lWpB?MgvQBRZ;-QBviuqBD!?-wlfOniVPujDQmyIpGwsEukkEpLbMgIQeJuc@tOibK+hfihwzAZ@TFkSZB.wyUzUzqfXiWdhDBGDyE-z$oU
check all 2080 ?dULN;UBVl*MdHoWloadDS-aKoDypNvn!$YelcAqfWBBsbP$i%%eqx?Mqn&?tmvop/Iz+Y?xUSd+jmL!%QOJrj$PXxHqF-$DZoOeYXBXhdK@c;J/e@hksdSC
check all 2120 f@@HGVOfvZldslvE!uH?&KHUOGK/+-dt*HxRApHkQOBK;tiDrkwP*rEAFiRpalEKxd$uAWwgccsDekOMBqo&swEg;bqZjPcaWV&C;oZvovGVj$KB&FlzrbFw
check all 2160 neIdvKBlFOcQCXwMs-VGtx*.*rZt.hHd//Vx@/ij$!&rY&LQFU!NXu!%/fLbdKX/Q!bVj/nr%cXyJ*FF!xQCeZpW+&D$YP*MYJd*yGsWszyk+.lGdJFfjQDL
check all 2200 lj@NLnZ*sF%hNdgW;srEcsy+MHRlxSehzGDevpu;HlI&dxys&OJqI!fgB*lKFzvaqlyFVdyz/ooYIY-IljDi-ETQ!kE@ky$vVieUtPWWr;AtGOQTQQZhDKJS
check all 2240 LBdnrWNrs%PMyn?to?zpPeFEWKREeeIjlF.UTPRhmd!HaFX+yxa?.$!*dpUCSpyOEraNnh-s;&h$r-+r-Kd;pnUKLl@k?whoQ@PNBQfwxZgkRRPY.xjXxAqo
check all 2280 YdkLUYvCzXk@%G&x?*hklYvLVC;CiKw*pe?IwaNxtB/tZY+BkTWOErwcMlnz%IFtoP/&elsKeTDPLLbxTJnB@S&Qk*$mQkqnJHC%SlXHs&ztqUT%ZhFsbE/g
check all 2320 duHKWCi.;e&FBI*+cVTnN&Hs.wq;+U$QOb&fPWvPcTlKqSFb+UD!JlRcput$hweePPCvneu+vPA;@cm$Y/umioxDx+MlMCk-mzXzPxRhH!CxyikjOaKcMW?b
check all 2360 tnh/oW-+I%pvhhISOgWOF%goq?T;DvOJ*&pbNiVGoPFNn+y?DCkvA@@AqwHTo!%nKrMX*@Uyc@WsuADaL;SlSxIhYw!bnJjagADvMRu!ySE&HoRURj*KqxWF
check all 2400 H/sHjoYnEXXprKSP+d@yKS+jH@ug*Wwyo;SJNRYI/nA%-E-YsMXUCHnX@;MU+Sy$uUs.cM@OsgicpumJSImBNOleJPKKzlLQCD.UbKUj?;l-!-.bIvOex/TE
check all 2440 !%L*x/FbF?YBsNg$bBD!*rZ!Rk%R+e*KMzBZCi!R-fwcW/*.gR*jUW*twjjAAtk;yN@swx;lsEoeEH-fZN!oNnBBeR+jPABaqc?mgyAXDJYXzwWQdPnQRh.%
check all 2480 ;ZjfTTDo!wrSCQ*%hk$;IrnIoA;U$-HHZ$SssXS/?OYpu@ENpHCsF?p;bvjLOuYp+l%bXrrsV;*@EWeux%VJ?JIBzjatU@tyy?XSbOdEaCPicflPts$li/Pp
check all 2520 NKvTvbBj.mjYIe.Ca.BGDQLaDLnPtjgdhPJzWzmTCLpcCWphizqPmHnlxtpOF!hqZAlJ%tNbtYUyjp$OvoRCLsr/hj-?YZvbqlX-b?o?ILsTX**/%yQjKtwy
check all 2560 /a&rgyGBh&I*bab&cYJXW?zVhaL&!K;&IcK!RMhvrHFjx+qxH?wfrbKOkXqN;Pt??MEeyBM@GaiY%CTx?Snp/yi%OaLemXRufELd+/WjNa&xJQRB+SmaZyo-
check all 2600 +ci;vk&HTbWziqcEE+ICSk-kH;H-yrpgdWe-h$IC!Q@!dZXUZUo%hcmHSPnRIuTj?UxNELXZaLv*/N!Zj/.U-xp@@v-svJ?pcLj-Q.EFv*%trUMg+$dhBpY/
check all 2640 JYcWYPp$-f?PMYoaSxDl!jxX-Tm!mkTfMJ@TN@$En;XJlmnDAuwRFvqTokiV&yKAOp;OBwy.dI&*u$AqMLWMgrKsR@yKanmRlnn!y?wDP-UaYjZnENextPRc
check all 2680 @maxWquC/RttLZ;Ee!PUOFMKa$DScRoOUKV$YR-dG.zCIIo%r&GWH.-Lf?syMJgpKaXPXIozKNptjNzGMTdiOtlKjowfgcbU;Fv$g?-XCWksbjgz?Y*%Oa-p
check all 2720 %d$&IaLbPCKrDDvHbEHQ@v?l$z@KsBWvrcoyT-fPWlCkCHmZGvvl!zootjukAnqoIMQ-*qILn?RRXmvIPmWyzmcwUJm@Dz!KR-NeWEtmAPm%ojaY/zvyxCLI
check all 2760 oc@f;mbQlAmnH%bdeyOT&ik!V;ur&JdZafGFzcQs&me@bc;PWwMI+OkFIvEEE?;cdpds*IPhB-mvXjbBv-DfLvoLLOqSl+SYEpxz!ItvTIkh.UUas?A.$Ah$
check all 2800 BUn!OisxlialdIcg!?CowjCkhe&oqZ-AQdXXXFHkoLUr$gAzboVgHIqnhpZ*OJ-fhkr$%Cx+sBmXv/@xrnxxNsoY;TQwYa?qgvkNE.S*n-pQRCwIQbqueq.F
check all 2840 r$mJz*/m&DOSw@PgInmz;/xdCVIaPbCFxz/zRPpWdcUZKLvECqnpXBsYXtBvL?yLYLzfcDf/I?vAm-&LFdopvXGQZqRP*q%DpfdsemSU*oCZCwqartzId/j%
check all 2880 vmn-B*t!UNCKnspAqWGsF*s;FmhJVBSXBont%@/y/k?pJ*MGxgotAo&FAKX?PUGSU+NYK@SautGaQ*@/R.bt;@v$H!!u/O$Y+h?CvKV@t;/+@HTcIBj-wZMp
check all 2920 v;t!Q-zWG*YAeloiJ-RHg+;/.cx?AhIAH@h$FL+.sZ.ZhrU+DdYsp!w$o@+W/shxBFaHUJd;fbUVve;ppDqAY+ourWjX@XI.MK%O--ZsHlAfkjT/s?Tvxrk;
check all 2960 DhrNhpdiZ+k&FERn@!k!BrP+zdajU@Sen.f%%NkFihIWBSZ+gf$CpZ-JmuU*oFC*+;$E;QXBho!VE&uJr&cfPJ*Le?CdawqbqEkhSN;QWB/tb/l.q!QCjeKv
check all 3000 pegjm/HPGaQgdd-jtWc*w*L@AKYoSxxt&CYtORAl$MYTvxu;gXHKAlPL*wbd/Rth;KUU.EjMJJMWSgaKO;ZIvLtmqKxeYm!zY*m*q&DOLI$QZQpNhJaMuv/L
check all 3040 otnXjCGGD?DJMdiwqRbXaM&a%dZlb!&FNQdw&GfUf*M/ZEZGayCWKTgwoh?cxOEvkdxrctNlEeZJ&aafZOjljVCpblQFZjWLKNK?GW%yX%sc*Dhllp?fDSHB
check all 3080 ;MpPMGs;!&?xpLyn@IYA+gPSp.z//zKdpHWCG!psF.W%XUCYr?kS?aG?C;@;owOH@!c%vJPLcpC/@GsNs-gATotUKf!Xqn$MygDVS$mlpi&AX-zl*-Ie+YBf
check all 3120 xqY&RDqePb$G*?WTRULctRawJZTqPaomlHL-cud&jVYyGCiIVNrXm!O.LDcNhc/QNlubx;VAZgFoiHRb@By%DDNyQI-G%P/SV-mYZdOsQC*Ciy!Ui;+K%Zr*
check all 3160 NglOl!hT+I/NVssO/NXophhyvZHhK;OspKAuw-Kp$cn%IQAB@*aMWsMV@XmbTRgZCdapnRRSeyCbL%/*p?bDEjPKoIK+avgOuMcDonkIkRTJUSRole%rIzoV
check all 3200 CvtYc*NQs$lEuLZwHs*vBD@R+&hbKsIGl.lifvwu-E/SjtuQsKoAP&QaBce+!l@tVIU&steRxNZokXSLrmfrLVLxRkV*uujBSdYjIkKpqer$!wOZXcGGwnbi
check all 3240 F*jJS!Vcc;K!itqgGkHtXQJXayinbpUvF&ZvdUTQRU@zfZPb%bJLwotI$lfBaJCa&jHqrLiDkAhpyrPxYOFUEwkc!?dSoJzqVX&jOZlhXK+Dl&.LuQ-oc*qM
check all 3280 v$bGb.dagsLQIf%f/J!P.JzA;FKjrld.PxfgNMCtg;QFVI/LTiFoOdothclz*lAM%jEDzBHfOSBtE?xG&+rYmrQz!l%+cUni$kkVc+o%DQ+XNw*kDv!eJp?O
check all 3320 wPqcbU*rWLNp*v!mZ*GPTCgAByeORYdRsrwVePlPvXOUaODfIsqPytcgNLHvA*mATcqto.lgjNjL.d**PxqrGS+xWaBcYXvEkoCmy&Y*zANSQ-QLrNuHVuVH
check all 3360 nye&Ui&DwX$-aqPZ;!pKfmN/+%zrn+.CTT@a+JJy-NyoBU&RSqw?KfqWUZQdDyE%NGGgsW+LYI+yjM%T;DTSMa;W-aisjEt+lP.Eqnq+$mG@ewRW!%TD/CaX
check all 3400 u*jxroyNVo@QFrB-Q.&%hx*QBK$xotNeNzbLIWX$uHr@XSwm++pGm*.E%EzAUxBwUL!PB--iNv.aCdMwDTf/iTopKYoUKsT?JIHiNubr*GXHoMJ&FmwNm;pR
check all 3440 !Pf-$ChzWbT-ckVtf!Hz*.*t.hHRPEFdOjjlT-oHFAf$KxAiQMnENBnGiNuB-us;XMWgXkYUKJMWvYOeCmDw%XHTl.*rKvM%TOp-cViGBfTThKnmkPWimUIL
check all 3480 /;DRSkuUYsOC-+zXy!Q&++busngT.Kfw&TWNnvDrrb.mHKsnPiZJdZWtyIjVzRoocH*oRMYjnRCeEo*@cM/eyzH;abxtqM-QPqoNI&ih/GV*+gpnzNgghYPA
check all 3520 !uuGAJ+moMKxyPM?eAJ*?hTgH?WkdY+tcipeDllmRK%hUayIZ.Y?wHwmTQGjokysEu+OziOmSet//xSe?nXXv-YtY@mFNK!HyXx?FIvIyYmYWSSn;FM?g;nb
check all 3560 vrm@eOK!d+uy*BSbtsljJZecAr$aZRkPOKqM?Esp+wXIyKS/*QBfl&&OQ!GACYvQxj$/t.Vq+%OvYrFAx/kTXtPiG*jQEWwpFbBKvBlY%T*Vex/OSe;SyTsN
check all 3600 snTbY&wQHQg?+wWsU-pPjlemcnthogXd%XS%BFshqAtpO$f?yFd*r*TGBSvNTtj@GvHlnkBzAwE?RgmfzhQ-L+zwMGHZHv-m..w&;KfrdFgqdhBqHnP%V&W-
check all 3640 P-MlIOzo;%KX-W&Ny@SDaotLDXZZDR.IyWexA-Sk?ylH.!w/O$jZ+umTeiIvRTVmiOu?iAAaHewASEqtmksxJZ$ZPzO&*YJYZK*@rWqhfkR%QW%$.Cf!Bxrz
check all 3680 R&NivQswZV.pC$tRiFMdXWiocdTj-BW&iXs+bJH@iyqPULR%AALDCDTQMRSgm?vQWwMjClmwpUPSJ!MyR?EACFTPBO@JypF+*NEXhOE?TJ%bBrRHmC&K&SdZ
check all 3720 y*?EAqA?&z.bF*x;hxbmuSlZPCSpH;a+%pg.O?IxTuC;$cvMtKZm+CpXxq;SZyuA%pBvjZ?jIYo$L%qM!PE.nBV.MbyibPdixwZ+o/%.I?wKavQ/+;yKEJ;+
check all 3760 mRPrTChmZv+!/vuUSx.bygwwC+xv;/tOKAsLuLS;;gVZlqiEr;LoLOpT!/x.c-MqA!GEW%/fFU%xSZhYezdpKsNJK+YMrSHwWO!SgtpesLoe.sBLqlLuLZb%
check all 3800 as@/AEPZAufqWtAt-f/sFJYQpokAKr*wVc/yeXW.yzFbofkfkjTC*JFZEBVOR&Z$YmdYrs-+-objJUPMCDe*Amxo/AW$Ieet?cYxny/T@ItBqDH%$s@qZMjQ
check all 3840 MirOYWsyiEHe$MpOKkyZfcgZKV+GjvFOeT%rNa$OH.wQpVzK!vq@rpq+yfRfexLmkIUJ*X!iHGJcCNgaMXgYZazLhY-JYMCXchWKwLf.GpEByjzW%@aBAMU*
check all 3880 nIy?nD+.SP*ATHncbnQmuXShKyDW%sLeT%sqRYMS?X.aCG/PhOmn%KPmetStaRUks@SXeMJc@!tl-HaUxswGjBjfKnnizEUi;yhaSmYTzci;V%*yTJ.C*Os?
check all 3920 /yHE*aGmmrduCR-rUFZ?Kz/wqZJ-FiR+OF++!Bnz$HYcD-e*weJDOsnuxDUDfc?@vWjel;j?qBornZKwbKPLOirpwnPyq&FHoNmgLQNN&tzuoAJuoQ-?$abJ
check all 3960 @vJt$*wBrXRDIs?dqI*Y%MHRewpWwmVq!ctH&DR?*&Zl-$wQipk&TGF@vSRHm@z?oRcKxmPVvZ+MTWSzQvuxidbvVU&*+Z!iteMygybrSOY+G.myZlx!qz+X
check all 4000 MSPyjxhoV%OFHDFc!bR+yK+f!Lyq;*br!rOQwyUL-W*-*LSkqAsIoGExChbWCm.QAcGGelzXEI*Qr@uvovJTxuIv/mqxZOGKMa&cu@urRmdGx@oPksQfSYM%
check all 4040 cayfRETItXAi?PjCDxihmn*w+HLUwLlbUATr$+BLbKIodWoZPbnx.eSRiupc*stBgsi$FLzPd@ZylsfiBLzlusEQQXYcjdSSnr@aBlb$a.REoYVIfsdNwnEp
check all 4080 G%XD*Z!qkQXJas;ldiFqPHa$qIBH;Ju.TfnwCsSM*bl$DVWXqpdySIfWzLUCu$$.S-OZwhEMtTlu*fblEYa?vqV/ZRU+zaxxMy?oBNwp.vFWvuBfdbHvr;VC
check all 4120 aXcvdJThEfSPnpdTSLnTA!D@;zmIZFZ+KfFGHasa%F/dVlL!GgOGK&Sc$Ux@XMUYPMkz/JaAupN-rlthxhizSSYCILXKwj*h*x$qV.M!Vz!.pY!rDvP@pA++
check all 4160 xfM%zVUmpRxBrc+o;mP?yyiGWPdDAF@bq;t+.lv$tUia!I!sR?UumBYm;MaJcJtU-k!uOQzAGPunSevWvR?Z/ZrePW;kzqZfCe+B/%sXXJXNKTq/%brmcw%v
check all 4200 rCnUSnpFlf*!j!@Yb!/jJEQ+Yxqz&/VvcQ$ZVJx-OayiuCGMuRbAxItm$wUEp-PiY?cTPAkpL+QzqB!riBKR.SxXHwZBeYu?-jmBDHAu.jjOqNkM$hrajxOa
check all 4240 jjiUHGPwb&R$BSmIACZAX*rqc$sNNpra.ij/aa!FZAKRuiD-S+CdPtPmIHyicNjVCp!k%vzMoOt$;NcS%CkQZfKKF!n*kMRSUdisCSWuOTGurik-kLGCMTwy
check all 4280 $fBqaroiSjutoWfZXJv??eBib*AvsZERgetrozmV%dp;PQYpD%DF%+ScscQoFaoNh.YdM;g-LvlY-ppnR@udi@$W.Q.mE@BTD&NO*DSHcrmukJ?RILzOB;UT
check all 4320 SmcSzceCZ&kTnxkXHafMBEcbttd-pnninYaefwb/xe%HTOOA?y;UBMCM/HhNp/ESHtSYnerPqIyeMXQXcrUIeZlBZoZdCVE;ulO;sNh*U;IerKGfuUpe$.yf
check all 4360 +squiACoTB@kH$?%.hsIBqmnnaMoQW$SLLSHGRhAZ;hNrusAjjaKt?hJQpIfmCr!Wt%@dNm-xpyvNv+PGJcR%!/jVWLcWPFDzEIIRCu/-WMIwEsuqzAfmrvP
check all 4400 Ng@/WHWbzahvEJf;*fZAS$BTiu*ugQlLfaMIC@$pOj%vvSTJZAWGtRowVgDIkhCgehbv!/VyaCR@aRwPs%;m;;b/cxRG;*Jk+WOAyPQ*N!AmCPcDnx?toDeH
check all 4440 Hw-.eFJNrd&q$ClJMtgGarbFen.deHMEESBu@XQgAOknVujSTbgc+z$cObwUTBkmfk!b/h!N/jrDUnOz*Q?;fk?fNqTb*zJ-e-!AXeL.-lpWNW-AZVXuIP.w
check all 4480 .*myxjsfalwRO-yYDisy!HivaOxnLxcAqEZLGOhnFNzCZGZPdZ!cSPf%dyEYu;O+qACkwXzODOrEbBmYOb%DWZ!QPdRYkEyqT&FzzKNoGKdLrJGMwIlmEVv*
check all 4520 vV?XgPmk.SZsK-z!MiYhiIaz/L$ET/u+.m%/+$Ws$HRxoCHQX!siQBGy;ZkZSoixES?feKYD!L;mODbZ+S;F;L&xZOoYqWA+fIVbo%;PsWvpUu$FCbGngfaR
check all 4560 u?OJedog/KG$SIfM/TPTuf!t%MYXpEy/hBp/OtaJaCSj$eh@f.stWtnsQcwiJ$bFWit$AF!&atVrTY+;lF!?r.ohnUifcJb;mRr/J+bUFaByh@EltiPT?CYS
check all 4600 XYQo?rcMLMIIgAcd$@!?zlzYHi*R?%swVakIpU;kXv&WBLjQ/pCloj/weulNuBmXSqNCt.ZEV-kh%yB*epuOt?+&Dj$@;tlbvHY*w$YVcQDV@suA*uIir-&i
check all 4640 Nlko$;l*@jT!&GLLcjhn$tmebTrndjDJgTHs/vKrIfrGXIVc*W/q&%UcQhnF.%qUbtxYAd!i*.VjyS-nvA!Z@;Yulnqitac@n**EAito@IQohlNFCV-SRsKx
check all 4680 P*ZITg+HZziJOr%qzmorUrZauNXJ?ZA!xmTAMW;bNqGri@Ei@kU.NNcqzhIGo.LZy-BcnXQVJJLzdjB;GdW$H%teaGZGl%IJQ&M&AWl/@&Soq@VgTvyCJwlB
check all 4720 r%UI!.UC*UhMr%%ejG%kofoEv!hXSE;iB?FzrYDcxkLNJy*gWtILIGXVev-NpcUdpp.@!Nhsv+xyXnPNXeQK@;mN&l-;.xkgp!ut$ol*rwvrGij&CqnSTQP!
check all 4760 hnZyOfFeHxaimnW;yGCU$E?@Cgd$+Bhw*fSUOnQFdDU-*fJg?ZMuQDgVKUbCltt*nVCMZsE?wqy!v.QnVZFVxY+*&Jp&hF&UUSz*fQoAUanRKQHh@gVHtmFJ
check all 4800 uvnNHMB$qO%/n!*yLhbSK?YVhRilPPNmcPD?%Ikms$KjJnAH.jAsQOfA%qKDCZBhLBnMp+JECpq*Z@af-VuUJDzfIgAi/Y@wpSmPRTUMhC$HBcaEEeeyjL$Y
check all 4840 qvEfCkvSZEn/fbjBFNxIc;$jxIOEXH*vMO./OnlPeEkAk%rWm!Qo*!*NujU.lUJ;oGkgO$D-itZG!a/uBd-*EZNPgZXrBxabuLybM%F?haCNPNfsYcQOfedO
check all 4880 heNwe.LrZ-LQQsT%p@iFlIlfi-?REeB%BxPU$SNbM/HEBXaCZhQIRQ.nPRZgXZDeEQ&?px.TS*$L;KUBLeuqeZqX;.BfemQh;IQ/D-IFEzMB&ILHw;nOfWc%
check all 4920 zPI%QY!cnpvUYxNm*&hkna&eqvcd/MmlM%v&PjE$t%rnHyDsnU-C!ZXVM$Jg;%c+;DJUfodIaYWx/%f%Zm.Q-z?buo+&HnIH+Gl&LjfcuVg-&xrpIbjH+qmu
check all 4960 DxodBEftITzMkfSOBhNvEydBJyjxHrH-b/j&bY$*/kO%*hjch&yPcUQ+/mfyl/AL$gazpT@np+&yZx*cEEx/xFDlFCjkPVFd.TFWU%qLjOQYpif$;k.K*gEv
check all 5000 -ZljV?HftrXgkctz.hY!DkWz&KBvbxg@nerClNMiX%xedAWYQQKx;SX@kgDdObdL-$&wNEF+xUSlERImS@Tyd.&S%wXGOzqyj;ivS$ui?;hVzZARhy!kVe$o
check all 5040 DerMQIjSTCdRVsYOYPX?XqCkivwuwgzYVToOeYCjJ.!bq$?ep$vNMWLGAJEie-JItALYtd-CFBHgZKi*q?B%dCEx/wuk%Ibx.QpDvKjLCUTHqzWnIVGlF?eV
check all 5080 ZVtrdz$!r;lBEO-GQ.?NSRfvsYf*aKA$wWUXQoS?sPhpPMICao$TcWAkWr;AcvfW+e%VsWFCbIaDmuPVeI/rZgL.ZPKnZE*-Oxs@$WnBQSX-eikeaVwScovZ
check all 5120 HyAQvtVcqQI?A*RtINUGD;G$DcQLQ-su%+vlxikW?PGXa*sXrariFahbYjr/GafeLiHbYPFl*xv%CB*ANKSmmejTJKVKqPPn!f.I%THwpoKicYJQvopjclE?
check all 5160 CswxuNgSXSlo&Pzjbyx;J$*Q;!d@hb+uL?VF@Nhhmfrj@zYfkyy-;hUZWSumQ.AfCuNBe?@Sz&.J&mZgd;jLh@HIjKWUmGKMi&;W&Sl&UmKY@EXqB&sJl;;f
check all 5200 VElKdos.!Q&T?VUIeXll*bW!hZu$mtEdo.NzUcorfJG-RAKl/!*sVaYwzxfVFGbwL?WPC&QFJATUFJtSg*f/YmvcvY/@;sRxYfTElNzy.zcXvaCI;WR?kRUP
check all 5240 kur%?dhIYBseIuZmYUIhoJegLJ$w&kPG-TC%k+V.NhCW%uogDMGftAYgtCePnXjM-iLwJmVok!qwblZq*;aXYmB/azt&KDjyVhwMU!$MSH@yrDLFbNGK!LQP
check all 5280 rekC%AtrjbksrPvEDngO?LiVYxfXfkSOq$RcKZVJGmWQpod*DNV?WxAI+N--$vPLyCt/WNw-YAN.cAMYbMKcjFZAwDjx?DoQQpVSply.OwpSFLsMEP&Dvmqn
check all 5320 +wZoy&CPwqj-iBytKwchzzrQTZakDkaKWiAAxGNwL!J&?VbsGZmQN/v%FFRzuUAIw*PQfpIGnhQt-kaVyCXO/yGL**;StmoEwWXMQyhCWSuJZ*vQFZh;ytsc
check all 5360 !g&g-YzyrhsRM$NCObpeyurHw-l@DiBSOOxiJM@prnbW?Nq!m+HrJMd+gwBR.Loh;KnfOmAC/!nm%ULHRrNtEamDmZBVWw@.fmwbVOwN&XaWlMZDPztVQ%WQ
check all 5400 InrXU.NdXCuQmac?vbGHa;bbKXlfqmXK*faYDEmuh/hSaKQhxsrEC+OUDI/!sLX/JtR+FuEy;sTrStsQK/l-D$BpTSeDnuftsxpTsrqvvI;?rYGdYtojps$e
check all 5440 Y!rOcAwVO;*ackywuGhxYW$j+G/c!U&x-tM.VVkgjvymCv/kMsyJXLja$DEVwC.C$/ifkdZMWv.rBn.l/UYVgeMNO.ZZGID;oQ*/d?So@uQY?/vmht%zogea
check all 5480 l&KLGFQxEdSbydL;.wV+UPthwyC$eKB%;dzVQ&NXqSOckawjJwRb/kzJTRwgsUDYKAMzQZVa+rCLnIktAtMfCXSxcEl.GVrC-ArrGtETphSBCtyK$cTkupT;
check all 5520 &hyHRQMO.uWZYg!+%cX-KtOi/qrjzfUAIkG!&f!dF/h*@RM!begeJCGn*BfUnuR?AOgY+BP&GtkuXq%KTlsn?sxksQSbDyMCa/ee+MZmvKu&K@iyvVelL$%y
check all 5560 NCj?l@FaPRZtxlP;vs%viy&GQqzkZKXv&a!&+cLS!Winb$;ibOZI%%hzYJTYibJiczay?Ql*AYI.w/T.AvXq?S&zhkuh.z-wHp&DI+D@vCTE-JV.Y?;.!J$G
check all 5600 LSFmERpEqAeRDYljUosiYI!Rqbj;q+d@yk*J/VaoN*&%SxJwGekRJg/YUZmbRLnDWHarb*maGNQ&w/@Ry@XoCC%?lFx&g.JFacWEDCeVRVqVy.we*jgVcYCf
check all 5640 ;zS-OU;i-ZufL+bI$S/OIgG+J;IF/LgipBRw&ziQWgt-?;?d.cySe.-BBdTHNcLmro!Wz/-dwETcANjj?GWDwoM/uieNaFjTbAnlhG%VpjqX!FPJe.sAbWOg
check all 5680 o/i!EqFYxqgQ+VZD$lbLxplxLq;;FdyEwaf!bDw%J*AZ*M?vtWooik@G@!CtO/L+Oyo&OFjuHD.*wmsuVp!hmwqP?wvZsl@$g$Jsca@LwKuoMP?PSonU-Bbm
check all 5720 @WGxA.wM&ss;jRlQGM;-aqaMtMjijbd$KKtOOVDWuXFjmFAL/uR-gXUoQLsfkXdCRoeUcUDznfWOGZcZbtbXIBIg-.IDznr&pFCiZvDSzMvG%M;XNRRQEIKv
check all 5760 If&BdG*Elbs/Mw/hT!XT?mMnPu%qO*ttCMmhn@%Lz+pzeoCssQU$a@@m%ASAVPXknDhIcIkdYISKF/zRZH$PiAU*QojI;ayvdBoWkwr+t!OK$Ebw.Lmvw&kc
check all 5800 XM+-t;$iSJlkv*u?ihve.jjAZLFbwaJUHsc&skd+iL@g-RBcRKMOmRYeZ?.*!L@rhSpB;r%oAvPkny%o-ZFSJFBNorczmFY-XsQCw-vNciOobe&CFwRdjj&Y
check all 5840 zbHpr&D$CLBB+GknuDkIBdJlLczqXaHdtmUKTfo?GgqUn!/jQckRIJcnTeJsndLJZbIEyvxaV-I-eqKkAtuBqcTIhnS%-YLTHe;MaxGfNCIojNLjwtNCCDcH
check all 5880 ;u$zMXXFT?FTQI$y$fQEW+RAMDQtrOCaJGpR%mwnuAILubqL*$eKvGob+m!qUxn!M*YhofuwMRgk.r%ZgRAilILJ?dqAqzpKLgCVBC%&-huaHVMn&$Ssau+F
check all 5920 KfINK+s+Yo%uxvFQRbbOcfNK*XoT/BgW/hRQ+.*@OX;yKZMSIgdegPpFMpO+DTZa;Ag%veD!a/A@Wji*!xHz%RaYHAlZcqyzwoWgK-FsNZA$wBePx$?uwy@z
check all 5960 JlNbzZyCwE.Ik&uHJ@jCpaXSzSHl&eqkpaLjd?ISPWciHG&PahnXRHATWAlIAKS-VnjTr%;cAVPevCzbQF@t;V-/AnvN-%*jzpKbx@-y;ZaVoEa$xJuYwOTq
check all 6000 EWEB+N/xGO!oBEyK&XcKXB?MdAj;lYS-UICAL$OrOXGh;/-IOPx!NNaajoeuALsyW?wg;SU$MkQpXqxioUY$lhQxedV%B&%Q/BXhH@@bZ+&ScOfMQ;;s?Kj?
check all 6040 ihH?MgTcCAYT!khqrkcamh-KjUu$nZgTMdRLQKstmqF/PKyT-zi@gzQnyzkojAGRwy+%lxqpRsTorG+sybMxFkJMjDbJ*.zChril-uyxizJdH&IeMY;TU$rk
check all 6080 n/TYOUqJc!*SGd!Z?UAgaIWYZbrseKSGD%NwRLRwZRLqf*!?&tHU%&BRlzVOoW+kjs?bTfiqANSH?L%Ocnpq+Mu!DDvq&NZgpulYp*gC&XErCV/*.qUndrVK
check all 6120 C%IExrPw*;!@qkbCrPco..xKrCb+?P+-sBfUBDFq+OCiRTxmCur!qIW;&.ofsdeGvN?D$Hy+?Ju@TdBN-UrXtRJpRIlUCSWP?KYf/tnoC%-.v/?M*mfDizAP
check all 6160 esQ+Psq*anWWanY;zqDVTCSLlJ&AoGhFpilKHV@R%qS/cluu//ioRsVsnu@QeCcYae%KtfmF;P?LymDxCIthjWOrZgrP.R+kjX$PmY&qMD$@PhL!IuQRUu.a
check all 6200 ty@KapIcODB/hQZ+lbVTZ.;cvnYJeBEWMeeNM$YQjKm+.ACf!gNbuPeu&YtiCd/rhn;AQYikClrq&YTrjf&Q!rP&ZLL!AWmOlMZW;gNp?-NgkTxALjnvr.&-
check all 6240 p&HKvVu$dUU?nnOtgy?;-Y;OyC.eyxpBAJ@gAYSmM/Gpcru??PUAtS+GbzgP;+kX+qLId*YqJN.+/iyZiLrIR*rYPUapOatupl!GFF!aDdJm+EGlnk&rb;pv
check all 6280 YTzv*JzpM/Rxrn.qhD;IaUGiK*JSBGc@DOHdenzfHWbekmx/WIxywS%/$XHUjsfn/cCgx+ixEYcSzaKvcfHsmAztpBpE.-MmtcUMyx+F&RC/qGXsedZg!WXr
check all 6320 natWEfTm/;PFOopTXJtkgbX*%HUjrazMS*ffknzQnIjwFnAXLJbxPdUk%sU;Uhr.%pOSPoen?T+lc@%!O$b-FXWadzcz..Tel@m&E+XVw&;-+MPEpIF;gazy
check all 6360 s;b;ekAtAP$?Jjj!cyxeiGq.XNT/bQQk;AildL+wbqzEsl?&iyPMcp?XEuFklHJQXMVlQD&H;!-SpEFZL-zg+VP$kRQBD*jSm/AxSyffEyZhWYGMpazFza$W
check all 6400 &xdZXcHGQHHa-ZZtVkmpSjZxYmOn%Fj?C;d/Fb;@iX@sgutUORRRw!bONJGP@DP$HFj.TeTfAaoPS*B%JUnKWe;?vT$a/koEgRiyEDDD-mJNL@FPc.*HfHYO
check all 6440 *a@*J*mLGAEstN-jLDKG-SDtSHazGKEVq.poXossGj+jP!qyfVW*ErdjjlSJv*-?N%SKg$I/snYnwurYpcGrEYBMivZG*kg*Avpd%ZJZQxEMNwiuSv*Y$n@G
check all 6480 wY@*gF;Qaoq@E-.V%uQ/BYTMe&V+p$kOuIn.umbmXOlYXoJ.l&p&MMiPFtsSvNmY/jxwKljUkKQJp$ylAVjpJJd-zmdRBrdy*Gvknf+dYf@LDdsxenP/$ORW
check all 6520 FdZxvip*bpxTbUpHXwB?BPd-qO/ljuGR+?GYxS$vEHl?VKbXL!BkVGSr/WBiA&;pvAAF!;fFj*bM$abRfErxRv-WOt*r+NGreIc+$KWZkTnnFXelvj!fgy/a
check all 6560 ;!rwWymJbeBsx.msBYOjqNP%.MdKJfCml.L-XZAY@H@HrnDbA@TuyHXaonoai&;ykutJ%imUxn.S+LPTblF&xG/jLhJURQ.QmKdvVZ-h.ZXDgziP*ImtBNrG
check all 6600 xN-.LWxQGWbSB.-laSOulWgdjxYdO./TNTEtLR!E%h.zeCh%Wvs&aKTMf?QvEmkvxfk-QGm/Pgzg!zJAQJBFNz*AsYpB?U+qVT?iPDPKj%qZziaBke-YwFR/
check all 6640 rKD+piX%jygPifI-Zluoiq&ZNU*gYgVyLx/eN/@c.M.iXSbJcVh@JrOxCzcS@f$wvimQznUKg%;UcAen;@.iQ&TzC$jEXT*suN/wSz&&fSrqiSMkNwF**DGF
check all 6680 v.hZHNPO?.xmx/u*CtjjWpIKVQhYMa*ySOpFtUUAx&-khWDHC--@J/+YnvyAsZ-F!X!*i;vJBqLqyhXUopwMkVXe/cZEIEKTU;N!GE&EXCNedfnSNUpOQgyx
check all 6720 &&XA?Oj/Q?-x!TQos!Jgq?nR$+aSAHows.ogr!/oBgHTo@xsf%zH-InmEE%DRIGMvHHLOkIAN/eeiMc&xk*wcE;dmi*G*UbNASI/@Ck!Y+HAHW@Siwnzjq/L
check all 6760 Vim!Dw*;idNsuFk-D!wIrONj@.vjmv?KnP@gkNCZflnNdXwpJMh.uOzWPOr?pq*!yQ$MkOlv*C.AHG/*yyadeEqBMTbav-cXFqlgBoDpsPewcDrBLeX?tXHS
check all 6800 YbHF+uFeRQvEkfs.dMivsp&URSHGBvwA/zSQr+j/ydIXeREfeehbHUjJPPqJ;;EZx&kVEGgdPScpqg/FCPYYKNTXjmGW-mMCbDZGU--Nv-Saw?X.Wr+IwjjC
check all 6840 N@HrDz;gmmKG@$wd&enjvkH;KeCuOrVeETpTbxhs.VorWAgbZDxbb@&c!VpL+cWX&r*WQMYmUAGMGNQaSgnZ;JNacn+XCgBWH+tpCxbZVuAavoU%Cbyd/uT!
check all 6880 Tvno*zeQU/+YSHJU*Kfm;LmveSxP-qmOEZop-n$f!L?ueNBbstLvjd@/t;IjkT/VJHgLnu@%GWKkiuFCzO&yT!I-k$LdU!xO!vCofLAV*XdHZg&HTGgyWKK@
check all 6920 GTQAkq$CnOv*RDkAHbq/EeB$IT?qDp;YmWBmrlC@gOdE@CRczRexXhBuOHwBQUy*d+MfIzVybTIXnsczyKDkPw;DblS/c*FxW@a$UM*yoi-Bjs;.HKx+niGs
check all 6960 v+E!/CVO*f?x$zv$eh/ngfK@FpJuOK?y+DUC..vFVWtKfGkMwIHJSewG$a&eYhAo;d/Mq.LLdkZ!ixccbGsht/;.KDJ+&kRBtDAOmWp;ek%FqyEAf!gcvEWE
check all 7000 %mYl/djze&gdm*G?EdSpK/&liGe%hyxP%/w/smTklB?tpIkNeYRfYdGnDK+;qQqJTMoyTLxlHw+P+qdx&e;o/@uAlpN.Lr-urqsQgmYMGl+s$ubKdX%?J%.U
check all 7040 aGhYwuzI$uWml-LNgz;yjQ*KIzjnUtBPWXWf!WOiRbWV$P@NRh?aWR?Bw;?u&qtAG/N+t%BUHQ!%X*RumYsuYbZ-RfOwEIxXF!+%MJetdMyCfpdi-mMRDi/!
check all 7080 eQq$zBDXJU&mOQ;UDo+qdXoFWmr!PPAMdiQ;iv!KYHnKApma$&;&r!FarC!&juzDMmXr$jzKr;/!CMVEc?yijmPZBR$mtA%lTVgl!W?jTVWIHKNvm%hi/S$n
check all 7120 bcmkOtblkA$;bDA+J+w%UVz$zkJeV&YoaLM/@kqumx-QXtmpC/Ap-oaxg&$qWkyLV!TLcO&cVAbdaP&CQiVMZrRQq!E%IjVFD-wYqyKEkFuBZ?Zg&hreqRTv
check all 7160 lDXm%OUSBHOTs/bU/ivwug&.Eg.YawXoPn;SNHjz@LxsQauf/CP$FBEu.s+Knem$qsdsHuoTkXNYGOEgDAE*v&cvwLHwpPR@XaddjT!Eap;ko.%QwMCPJQJg
check all 7200 IngTdw-khs;!nZXzwS@RICi&?GfIMQLlJkJd%&Lu@pWCi/+CzDG?xVIwlEa.hUlEy%G?&noRhisa+Yi!UJYku+HoD&SjhtoxYdMP&tDMMw%eSbC*WQ.Yw&kd
check all 7240 sqdYGa&!$erEW%AdwGoqCfFgQJjskm*evvfpd-wVg+gmxb&Bhyh@ZDCny$pFgDtx;CT$bWhZR!RskrZGm+lOYTLvempW.iEZ+H!w@!?Xps/ZgWAwcGuA$vVA
check all 7280 K!uGN&KKrbVIVJga.FrELqPyBEvDhf%;XkbM@OzBBJMGhPcroReUZmUuVaoHjbfOW;!a%SnIRFKCg;feK.mb+dKVyihIJWD?T&SBAaxbjTkYJ!oaNAcjB;zo
check all 7320 MQeYUvZ-ZBiVut$SkSu;AVSf.twufkAc-U&..JW&%zwA$BxGnKNqgJp+@DzB/EPGvpPQtHhLVue?b!Hoj+ETther@Om%V;;j@bXo/v+LrOnBf&CTsz!-WoEz
check all 7360 p?-uLNotIfuPStj-rVR;ZbR?o/F;OqxBBoqux@QVhmTGCMHi&DmHFSlbUFikc@OJAPOC*kA/qQDbiuYp$kXDsVy+FWvioRwwmJHFlOHQgIoxnPDFL;$RsW!N
check all 7400 -qDkNCZb!EIRL%&qRlNi+oSjcU;pbbro%i$YhYp$a%rmk$$h%G@OjnjAvvzZxyo$bDFXI;dMEfv.gqK;jJsSXL-+Vv$!V&AdrH$J/sQou-EBZrNKMd*bdDpv
check all 7440 B;LwLwgtInWYCBX?dPhvTDS-HuTE*Md/j$SsZsIz%Y+ESPDyxXSXfc.BSFjQq.MLtSRP?AGeC?pnqXl@W!L+SMg%nrQifCQPpG*dSM@HNYohoaYQboWESriL
check all 7480 *GLO.UpwvKz!xdv/y...;YX?DOqD?JRkJuoV&p*LvG.oL-LNcTKvMVpQ.+x.bVJvWRaezW%r?;%yRXdM.MyYRuzGWMdZ@FEnanoXYnrBsauQJDmxN%kIXCCR
check all 7520 Taw-VHJTyvHlsQef+mNKHzC%XU+Z/kNZ&N-KjmeRh*sEkhz&BLgddmFHZa$rpT;QboNxCIESpBrstnawMXasMz/YrSzMXkeh;%JsrAFlexWAE?BJx%;TbJpI
check all 7560 HXSiCAhacxtsBjRqn-mU?@z+c?g.;Kze*.ncN.N@*o%rleN$xOITgDxVZ?kCwHnZcv$*oaSqz;LoFYaiHSXPhW!PYXWVpHnnR$pK!O*%gemPhLqe;.AReSG&
check all 7600 -NRhwhbQ+!gLVDt%Sv%-R*mqodoy*QvmWl/upRQ?UT@RGjO$Jm?y*PoKrnPknahaZkie?.!SwJEt!-RDHUSwx.v;UDVJVA&gMRYGRXKlnUDEcNGLo.tPEwaa
check all 7640 g;qasEh?bUb!pjDIkb%/fA%oGBaZ/inEqZx@n?npR/TmZiD.GEDl!bgOTsF@*Buw-TuiyyO$BQT+MIDB+jE%@UkbAnk-tMd*KBNKQjW%HrQYzO.;?vf@sBuy
check all 7680 $F@-et.ZqeIjzzHJnxg+Mtsb+SydT?nij.@WKA/VZu?l;agpZ?+ezPF/sZ&LWYz/fsWiu-b.XXy-w*DJyS?ZUb?N$/GdELklqoroHuVnM$rrlpcjFvJvG-Ln
check all 7720 &;KpVwrcQzuCOdzo;KL.Y&?hLgxrYHCj$$O@XVYjQc&xqP%nn*-xfC!IgiQAKGrmu.TwE?+xRIzOhDDNiZwv.AY-@ZFo!@$CS%&x;sK?&mEIgBbbpwmcm!l.
check all 7760 +HTN&clNTSYWo!fNP!qq;TuSVFs&ITDbGJzi!zX&g*BcET$SEqwfTTBZsEkQcHp?uxovNZC.zc!qt+WxMrXsZ/g;!J-eyMEdeBF;dR@ks%/mfI-zjrj;gfGv
check all 7800 nWc?lx&vpdIl%P;kImmLwitp!Qoa$I$lWDBsQBDmQbGg/X;-j/TWBRFkewOrUfGVi+GT?;&YhHFsXnzOzR@abtoLsYIPowAMk*TK;WWnjOQp$%Xi!kTPNRhG
check all 7840 @jGb&Ih;e+bYKi%/NupSNGxOanHASfkX/Tugv@?sWZ;nZtAf;Q-ME!+ZqqUuHw+?FzFXSaEO.WC!*RDSlX*fiMw;&lvhitDlkCye.-Uav?&aBnQP*f!tmpDy
check all 7880 %KlVBY/uCrVObSvuGEzXfHndCTOOmVSZkc%M?k?uie/DpEZZ$a+HIxTb+kQfKLkC-AEk$luY$k?Z$pWbWTIFu;aoTaT.wll/lRP%lVRj-IR!uTQ;@aI%D-vY
check all 7920 +mWjcTTM.By;!-%hIHPVr*xKOhaoPR+xbAWtuCG%wFa;fn;DesnORevq@mhOEURPc!vOpMH-EFs&pOE+iyipgdVVz+rRBR$ku;D?Ecypy+pK$Km.x/IuujrA
check all 7960 Cnz@@&YxYF;JDm?;qXdxpLiN;pfPd*HjpVYVm&G/!fdUo.njoIFWBq%EETG-rk%ZBn-D/Ymw@Dnczkogxq&$f/xfRzhZrLdEEVgr*f&mJI@KDo@VH/Qs/PK+
check all 8000 OFkhNP/&HAJanouwVs*tg;Cl-+N?mUPvalv/TcMKDdELRySOuVlz;vLVls+?NpnCrFj@HjkKcG&spzITfBxEV/EmvWdzMMu@IagWYT*e+y+*zL/OvPLJdLaz
check all 8040 y@gRZmYqB-SY;rN-We&!*mA+f$DdN?THY!FHuxh%+iUTipKBjBljLTUgzhYkuCkuCfNqVs!R+RmsBZt?Gds-fFqRDVH?&*DulwL+YvrHV?d.A@qR;x&vv&Fy
check all 8080 DM.IZojLGhpVHfAwJEN/bci-?pZZp;D&wk*arlE*biF%%Q;LKUQLjLBgZaxxDu.*fb!I-iSTCfYs-zMyVGBFrKRc?GZKdn*IOfiFBusVisAjrjV!b@TPbUt$
check all 8120 xDOp&*xo!.JdkGCMsqefsP.MqfTouPgrnId&Q$AdUKeXMgqqblXJt?RiAEYHkFaJz?&SUULC.BRlLczqha@tphNnbgxOkyGHIj.uktMjYYEEbjQ-DHznnQxC
check all 8160 @HvI&;J+ru+lORVzmZ&v.o&EJu+wGJEuUiN@;Z/sUsPYCf?g$bbEaiq!cwgcSQkdhkfPy@jOjtVniF-oT!dKdvubN!XPNF!OaO?dnZOwBDHW%EDVPL.c-HMB
check all 8200 B%$B&zuzT@Od!VnMIQcUKA/WdApGPBfarH%EFycslywTL+rGZDJUd+z*X.l%%bMMeCSye&JsqApfmWn$CxsGXv$tq%-r%nTW/ux*bivhcDIiW;Z;XPyp-z%Y
check all 8240 %&kMSFln+DN/YbhrvIkjflZVl.&wEqN;usbGs+UCT+%iYfdmWuys!Wy/QPn+ziLMzVZtZJGnb&ZLUaE@YgTUWuFc*BKkdNmRBnzKsG-RRruSKfWVmMivRjgV
check all 8280 HonAJYBTTJ-j?EhlaeGXCdWpIWn!/$/JtIX*iP!vYENQjmmgcmOYn$CUBREB&sdlSlmM!SPV%yOX*AxIzlqRaMgrCywZy.KU&%cAwFH$!N/WHnkSvd&Hsi@L
check all 8320 z;!kOdYZcrQvYEuzVns;%CU@Di!tNuabYt%lmE-WNO.OsM/y%T@tlffiqXIdxudXiq&gKNs/Ggiymzv;VUoxFQy?.JahmYqCCDzV-Vm%M.yXariZ;o--p&E&
check all 8360 p;n@mG/JbehnSOx/w.+ndFsonxEkFJdsRFXzPoUzlM&?P!lBsNXBZXXvDLZeflVViTvv!Duy/NNkHuKqbKsqqRmwh&I*AEb-pl&!xcFdY;MWWwFxu&eMrzVx
check all 8400 kITfTl@BjTuVmOrElD??ixpS-G!Rl?r@BW.DfoiPYDzcxrrd+Ofgu*uHtv&BU-rQwpSnWiSP?JmXh.&GNk+/lROv;ctz!wpSHMONYlwF%MCYDFZu!QkfaULT
check all 8440 kbXs;OzFBvmsj!L&PWFqdV!E@;?PDS%NUULvf/%/h?Dgd+mVNUo/L@OmMAUm+Vsx$ZGrJrrtNJsurf$R@
check input 0 qvC3K19M3K7Y3K11Y3K9q5K15M3K3M3hG6k3G11k3G5O1m3G15E3p3k3+3k3+3@3R3@12b1eq3l3d3a3x35/3x27S3x4-I9X3I11Y3I7Y3I3R3X3D3$3J3p3q
check input 373 uEYO3;3I3V27W3r3W3r7W3r3W2HE3l3E3l3E3l3E7l3v3V3&3C3N3p7i3A3zP1pY3h3v3o3c3N3c11N3c3X/O5A3O3A3O3T3&3T3&3q3K3$3%3l7C3L3b3Y3a
check input 652 j7Q3!6x1$k7f3j3u3j3p3W7h7u11k7s3r7O11x11Z7G3H3;3d7K3U3D7M3D3;10fs1J3I23Z3I11Z3I11Z3I1q1O3I15*3I7Xp2E11p3E11p1y1L3Y3-15.3-
check input 1012 I3-3Y3-3.3-8/1sB3Z19%3Z19T3Z3P7-3P11-3P8zi1t3i7t3i3J3j3J7R3J7y3d3Q3j3W3M2r1m@7c3G3j3?3v7D3B3v7D3B3v7B3v2z$3D7$3v3K3v3K3v
check input 1322 J3m3a3m3y3l3v3J3z3bi1oE3e3j7Q11E3Q11-aO9p11o7h3l3u3k3+3v3U3Y3i3d3N3F3&3L3$3h3.6jAvx3S19r7p7n3b3v3j7V3r3i3B3$7/7pAf9&27P15@
check input 1664 f3g3R3I2Tyg4!3Q3b7n3i3M3N3W3$3N3W3$7L3Z3$2Yc3W3;3c3W3c3W3c3U3Q3%3b3e3*3I3$3?3+3mc1Yx3m7Y7m3Y3x7e3x4OH1e7$3e11u7q7N3+3J3/
check input 1934 *3+3m3*3L3*3O3?3i10u@S@3h3y7L7U7v3Y7N7o3j3A3Q1KQF3&3.3J3C23F7b3F3+7r7/3b3E3F7O6J1HP3y3%3F3c40bQ13C3Q31%3Q11%3Q3j3d3G3/7P
check input 2306 L1&1?c15X3/3&36Mi1K3i59J7K3w3V3h3%3&3R2d1H.3@3.3@7g3h3g37U+40/3+19p3X3G3B7Q3M3d6C1&b11K7P3Z3x3+7.91I3d3b3P3V3/3Q3Z3Y2vkH
check input 2817 -3l3;3K3N15al2Z11n3Z11n1G1;3Z3n3w3*3/3q3P7r3v3!3h3C3J3&4l1&o3S55n3S47.3E3i3;3d3/3q3p3F3*2k3Y3X7U3f3x3F3/W2r3X3F3r3X3F3X3F
check input 3170 X1F3X3r7X3F3r3Y3H3*7H7D3H8N1l*3j7e3y3k3h3x3a3G3i.2W3r3-3j3@3J3?3k3+3E3k3?3J3j3-3h3I3J3w3f3d3E13T1Vj11-7v3c3n6lP59Z3P27y7P
check input 3523 nP3n22lP47;3P3@3b3D3V3n3h3X3G3y3l3U3h/1!X3u3r3w3e3*7;3Q3+3M19u3M55l3V18Y3e7U55d3U68d3U72T3w3&3M3x3M3x3M3x3M7&3M19T3M11x3M
check input 4109 &3M7x3M7x3M14T4g3MKt21.3t7W3t3g3t8d2o3m3M3x3M20Kt45F3t35W3t12;t3%1U-3M11x3M32Kt49W3t27W3t3G3t6R1L1k3M3&7x7&3M3&3M3&3M3&3M
check input 4585 &3M3&3M3x3M3x1.Wt3W3t7W3t7W3t39M3*3/3g3C3r7/1gd3M3&3x15MKt1@3t3W3t11W3t43W3t11W10d2o26RG7B3.3t7.3t11.3i3M3n3!3f3+3R3i3G3?
check input 4962 +3G3S3w3uz1TU3.3h3Q3-3B3S3n35!3n35$15jV19&3V3d3B31V3B68V3B69V3B147%3B66%3B60g2B61-2B39j11VY2N3P3y3P3y3P7$1o1P15$3P7y3P3y
check input 5798 P3y3P3$3P8F1%l3n11.3n19.3n11.3n11.3n15.3n39S3%8V6B72V3B133j3P3j3.3n3b1rn4.3n19c3n7c3n1r1n7b6w3%3b3@7n4lP17$3P3$3P2o3d3P3@
check input 6355 P3@3P27y3P3Z3P7y1b%3n3.3n7.3n2lP7$3P11$3P7y3P7$3@3b3d3V3E3u3i3G3&3l3o3N3Fd1Ek3F3w3e3*7j3Q3+3M31l3%11M7%3G3%7G3%3G3%8M1Pi
check input 6682 b3D3?3o3?3o3L3Cp2f3p3f3p3f3p7f1b1p3+3;7h3;3h3;3h3;3h3;3E3I3;8x1CD3f3j3b3f3v3s3q3*2Me3;3V3f3i3-3t31I3V7e3U3l7;3E3j3!3v1$k
check input 6957 S3$3Q3D3T3h3i3D2$I3$3K3d3;3F3d3x3l3x3h3d3+3d3H3?3;3M3c3K3z3t15d2o23W3D3M35Kt46g3t21B1a-3M19x3M16Kt45F3t11i3M3P3!7L3p3y3E
check input 7381 w1I1f-3k3-3F3i3G3+7e7t3/3D3F3*3o3q1-or3s3M3*3-3t3W3t3W3t7.3t7W3t3W3t7.3t7.3t6/1aM87?3M7o7H3D3m3p8O1o1p3V3t3o3i3R3E3L3n3&
check input 7729 @1YGa3n3K3-3A3K3i3@3-3T3I39M115z71A47O35%32ty102GS3y3X3I3k11G3k23G3k15e3C3e7W7X2-3H3n11c3n11.3n3.3n7c3n5r1b3n11.3n7c3n11c
check input 8442 n7.3n5r1@3n
check rider 0 C*o$aNny+-Mq@GH1aslrmyvLUbP/@suMh.r!SA*N?ad%Nz@ROpZJku/z+KbVGaBFj@$+XVMl*Vx+1X@Gy$-Vgh/1V?-fpW.Yaqf1%PLMBt&VkJ.;1$UbocpS
check rider 120 iGTH*tezwbUnH-+xyKr*uoBvEH*+a/*ZN;slhDMjbltq;CtHCdIl+g/pstT.Vca.RXWg$XI;LmPf1JeKDw.*%J1bRE@AGY@Ub@-%fO%oGqzRPJHa?+Q@oznh
check rider 240 fTedR+BltB!OfJ*SuDFpu$!g;Zs@DXczU!MEdheJ/qKIZ$fOzhXA?$Zb&PVWemkw$-TnDmzgqcCm.V;BvZ+XwYh1MirNQsIgGnM!GpFLUHW-h;sfSGzJtS!K
check rider 360 tl/O?lKnM@l+mG*ozXoNTfdSsmzN1bRFbKlSNixEhn;iWV$e?r%Xs@czPcM!$zspzGDZWj%$MLChJoHxk%oEmq%paXCRwYFod/qh$HC@F-YMH-;pf&u*vhuZ
check rider 480 xCEF/Q-gyGBvrAjmiVWiLEPQx1HewC@uLDKcfMGo$ZG?fkVrRd?%ns1ZmBxLFWSHS@j+VJxrWrAKzgYr%1Ajw?AvNStrb?+!REf@Fsx.%KbFil*U!nodkhKj
check rider 600 saRzA1jWuRbVCGpYE&+@Y%UJjJoPtSmMLuleI*I!$V@FXUTW&G?gkQs-&wkYiJAvazG*WTcFPlImjzSPRZqv1DJE.utS$-+muYEYwc@d+j-eK$h$u/Nn-d+b
check rider 720 ivmtceuCEn;dXTi!UDpeZ%.dsv+FQ&nUvKmE%GksKd$NDxetcjF.YlmK+!-Hvw&kG*hSb*lIxW1DF!dWOxM%uvNp*wHjQZLSm-Y&h&?MlzuFCrAVqBeqvmKj
check rider 840 -.EBxjLbTr@cbZSAY;upc*nZFcJvEJbSFcdCGDyufDTqEnyh1ekY?T/*fa!@ZD*aythrjiqYRFUNyVYHw/zKRZ+lrtlEol/$wt@GS&u/$PZt%ZsBa+1VqKcm
check rider 960 Oo@Uhv+bq1T.kHuPCpr/tDm1;biFXgE*@QTEAhQ$tMgYS-PX@A@NeOoMQe$Y-Qc.ZjlbHXA+p!-Sasp-bgVePtPmlZ$1oEO@dGSdOnLAcgRYFrxWpsKSJ-zN
check rider 1080 QT-zCx&Qw;a%;yOJE*ZTtD+1SexqGsbioi.fNm.%gUmSTe/b&tC/VNje@&AaHIBcas+wJOHyR@c@W+nEDBm?y$pUN!CNE*O+Jf%St-cuXYA$l@.QRFcd1iZO
check rider 1200 -;b2$N$GZWuwpkEDIt%FAKw+xb*$AhbCXtREd-zO*CrLUaCHDkM+KTkKzBjT&gA;PgBWpcrf!e!s;/lkJci&CQcmoX1kgFWrA@n+dm+LaS1Y/lgiONRfDFZw
check rider 1321 Pjb&;$.s!e$V&q-p%kKGdUIdan?&!PVjuW?+JuZbVe&O@VJTzBY!ADdMLGJj1PuUIBdJdkYx%CfvpDEhS@XKjx-u-eplpgmrZxIuPtixiKqrP.AwB;jTDRYE
check rider 1441 ZWd$-fUSxGQdQnEs%VIWlUZLs-quta.nl?nc%NiNRU%LvR.dsxQP$V?KpGpl+h*OhOT-UOGvE+GgQH1pMqFpKFsrVEY+NefMR;IfZ;aW?Av!iD+GpoYl+SES
check rider 1561 EqrtwjMKW@yDXWZBS+fqxpIx?ApLAOcD@CWbTbC;lKTZsIwO-PEUaBtx-fyi/weN-DHd-VdjKuOLwOC1D?VSBTyVAkHZH&vFha-oqx/f1WJAC-bUb!HAFqtE
check rider 1681 VIsoPkhZL/@vChCndiR+jJACTUZt1KmhzwG+t1LpP.YvVyvQkXsIrK&!myamTNCZGQ1FK+?./wGE&jM!bkK&pYZ*uI@c/KqWA!xadIyF-@jF.Z1paDOirSVv
check rider 1801 P*+PuFiml;ux?I$+&dTMa;!CTluTZwNa/xiZCcPGXh%j;Ucd!JBi;ze@+C&D+POIvfcmNi*Kro+W-jKBTwj$MA@yxdrvSBs;cWfwDHw!I;N!-DdamRZXbhUY
check rider 1922 o*bgkuDE%ZB$Omc-qfR/D&KHeEkLMmWQ!VFC;J1QGapbmdAfrb!Y/.h$F?O+MP1dBfbeLxWRjhvVuoZROdj*!ovX;ypEWFH-OTgZhmA.*aj%$YvD1mdlyiKq
check rider 2042 JzpQ?ZVEJyJocmgVSX!COKd*APQsaTD?vsJekPlOyDldGBh+i&IjkqR1NbcK&snHzNawDsdZvSHi1uygEw!pJXRfmEwpqfobxRYDqw-OPIi!*!Aam.QNmIvJ
check rider 2162 ?/sPMb&lZ?T!urah1MJHy+ojYpgd/O$AZR%vXE.dDt1g1JVInuG+$tU.+o.YIAL@nYi+CmTOEoksxedIm+!$n?Z+@%hgEj;gqEz*WdUdGpkHbHy;r.&h&S!b
check rider 2282 poIOALhVF1%wgD@dw.FGwj*G@;j$-wt.EtXLIhu*mPUi$Nkbp@*fdK.gPqVrq+kOospE+j&UnYW!Agb1+FVLs+VwALxVolUbRNFeZ-UgxXD@MJjOWaG!;s!A
check rider 2402 GvJ@kYZF;nLYXpTQbHaWj-sZ/LW.Ks+*HGcL;p$&qmMqh+cMqeo-@&pvu;Nfq?uS;xoDFJNJ1$@XKumoI?AJzo%WLZ?L?;NK?@tP+KJMIXTIxmF%-g/rgzVs
check rider 2522 p+RqtF@/Orfl?&?nEV;jruBasMyOe!CLNnrZXb1gCQkxhm%&LkZ!ERVxinL1yDNrqkCu+U+cAd*fvR;anI@bhO1-ULjk&dfy-1SCWuLh&qOFw-wBGr?Sxw*d
check rider 2642 /srTe.zWY%*/zGlPwzQhclFX%pdW-M!jcQzEBfVqNUeJi/NvdAZeZ;f@$Yo@KhQ+kDGd*RwfGhFIEKzyNq/ZsZ@Js;WEOV$Y*O*qZfOIwDsFR*NLgZ.pH/I;
check rider 2764 eTkAtfj!E?.+VTgjFdeiCZ1fLx;H+Y+OUR;-AN+Sc*DUAaPp+XsRuwJ!Zy%OqlbY*LthS*V+.hK*UHe$TlnKW1;FWQ+iXQw@EeSFTyjYoKjs;!g.kEigU1!K
check rider 2884 LSxGb1sGFs&@kmtSa-OojKC$xQkawMGRYIrMenHh/vhZDyJknLKy.$xgYoNckYvr1JDxPx*VdOgTjmpUwSypMmJuBUftp&vpyXVDUXd&sPcx1RGKCbXfQMm&
check rider 3004 m.wQ!$.nQm?gvmXEaHpuHF!rDUwk/PHW*yRlxD*QBmp+MzQJSXM!P/rAER%NAsY%HF-Uyi/w$EUMtL-MUcCIV&lS-Gb+eZNXT/U/CqlYxYeGsQ!KWcGIj.l+
check rider 3124 pSz;BZFz?usE*YOt;zHyTfyCj!AgC!/AmERj%*vpj;n;CkwWcajE!PIvFdldQrQytnmRlzQjI$XL!1%KUOPUYNdb$+nblftQ+v-nAfJtQCAgqCXpMy+QBc*y
check rider 3244 MrfMK;ugKohDTmokPJigNMH+hzX;?wRx1gfmxqazA-mofNXyuTmnFBzkb;wDzaI1jeWbGCo1$bxqJnWtcAOevWteIC;H!BcGXBlLC*VCZWBLr!-;MUWpHpP/
check rider 3364 kYzDU;DBD;.rBcrci;NfIZ+!cRGA*VcDnsYQN&ysJcmrXbT@rfJEJUCspbgHdj&sT?voTikOWCMlJgeU+1JeV;odozWAELjiAp1$giOwJtUaAxCqeaBg1JED
check rider 3484 oR-zeCZICdalJ&.*eERK.ze%TeRdy$rERCVf-UBCm?yag$pTpxt-%YDfH1wvHYd-ZPJSJTX1pSmeIG;NrN.qMcWoyhbP+$OGphDnHMX+eZf;Uoc?+.cTsU-q
check rider 3604 ?SHBde@MySO!YNDJC?lFgiVtSDZ.g@uFbsroGoDe1-sBJv;DlM.ps;zO&gaFVpuUoV/urUN&urEQ%Qqb@ExyS1Y-PqwWXIr+&hi;ItlMuzV&XPi1A%uY?gti
check rider 3724 TmVxtG%bSe1RupafZMYNZr+BhMwYXetnV+a-Z*OXJB1AFjqSrlofX*FeL!-BNEdWrs&*@Y.eCI-KnWc&Zymk$GUErWzG*&CwF-yBf?EU*DkpzuqriCFe1+@1.
check rider 3845 ZXYNFlKBfqxSRw&t!P!Uq.tHQZpe;$AxNiHhq*L&RuN+$wuhjMP/sCJgtZdukIzFrx@GnaB+BcCVtXNyLud+N?KSCl/btjsnkyM*LNKiFkRc$sbV$&$GZ.AV
check rider 3965 D@Jdcpsfnh1LlNDw.sutfxkRT&%is&zyT.GSnTmrHUeQaqpz$FAkPIDjgCtVCJs$wU1q%hbQIr;qWQlgVISdlt;cS%tLOytx&T&f1XDXWXSIbB?QlfSypnTD
check rider 4085 UDsf+cZfxZajiWsidEF-Kj;jm.lHRKXLvz+Ga+x-ZwzP-Vzm1xvDzj1ghUGBgX&Pl+RcV/*HW!I@Ng+We!ajhM%ItYDoExkZvkV%uUBL;Wz+*Zx/fnqlW.Xi
check rider 4205 YGPr@.oJNZy!/R*MJ&LotVayp/DrUSvmHRB%uk!xSdLwhFqNERLPUgr;Rx-HVOEM/lzykeDkzy;Pabuq?$fOJ;Gp+c1d1brLZ.hR/O$?yoUWMyb@UZz%pWgi
check rider 4325 &NdH+j+SRn+sgCbO?JwfuElDGk%g&/%@Nx?zLczHJH?siv?BQV*jszyIRvhvRfif*VSJP/OVRQmukfHsAzny*LDUMKvVFbtM?Tw*vKJQejBsP@s/inu-VOLx
check rider 4445 U@FMHRA%LAB*.rnaTCagGkcih@Bb%/ohkIaAe?y*hLD-CK/CWRWmsaqg&nr/QGBFexEUS$jxo!gSWi1oECzS*/hI*gwAHqKybyS!zugT@FnCkmPAODY/Emnl
check rider 4565 j-hVGZ@ObyCb.FCfrdbTLQ@j/jVCtEdNDC@RuPXxzF%tNm1JmRG$LRcyCUAbrH?Jko-WiQ&wFB1C*F;dT/R*bjlQqoy?pt!qKf&t%P/Vzv*GZ%!UCSYl@voy
check rider 4685 %Oc-HAlbuqTyJhvgDB+*fYO&x+MGrK?gaIBv$oTyTmARocD-;TzTFEOcgYd?SDJN@nEVB$IBO-L&;wpb.RQPAnCMy@1CmUo/NwKk?uYXhXpP/frM!XKstBka
check rider 4805 jSRGq%X%A1K.CRu$odGj&%B?ltT*OFcn-+%eOy+ifBGwukSFcqI?CzxeaIYqPhi+Ji/bHE+l?tFtFSmVstfBXkStl?F%ApRd.XAdhbA!bSo@dunreTlYy!z1m
check rider 4926 $UQ-BiGMIJB!;D?adHr!fYtx;EywZf&GNGAufxyUJH?hIg!OB+T@%Aj$yzuIY;zU?PX%oc*u;JuPa;WaFHbt.yr-fybEIrVJ@wS+qRzQmgZGMI&UCfvnSPIH
check rider 5046 NTuE!eGp.SqhubNae/oJotH%GV1kCaeM%/zJdNYI-yLxvEYG/Zwmfz?tFNmtGSuLF$upHdRncELSi&rSZRHsYDrc!MSuJiot@bzawu;fl!+cYdB%mM@%v%JD
check rider 5166 PLqJx%sRct&w&VoXmx?a$*1THLYNG.r.sX&edcKNWgOg/+R@GNxtRyW$tR*E%CjMs?uNOtAyXUB$M%c&!R%hvK$ep&O&qmjsCmaNlTJWGWHS$/qeYm-AoflR
check rider 5286 QvC@;ldz+Rk-g+wzwbxCriuYksMChIrnAnbA1BDZmj*+RlFV/Hgh@imgs-1NTV*a&ZXypLsksI/xD%d!QTnE;fuLM-gdi/yBQk$nbRX!i;lamtLyuVB;v;OG
check rider 5406 Kpb&%RBuYMjsYFRDNtTfy*%Etr@QMHBkLqQ$?bgsDVFDydX!QXQb!1t/Yj.OV$cCxmgioEN+wgKn?h+lAovuSk1i;Z/d-+ov+E$QU&;@H@aLbgpqNVN@GOS@
check rider 5526 x;Ji*bzrXWjAFfSuxX-ojxYvNX@NE&HT/Y$OT+PYAZ1x1;p/;%!bBRbD1J+QxA&l.JRlK?gdXjIfc!OhTa?vg&enzwPSJb$ef?SLvrknUZHjNrlDFqVQ$%N.
check rider 5646 QwmklAyX!+YalioRn@GHbPgPQvCsW*mVYWX1BGekM@qvlSb1WCmrT!q-RhNsO;mFVaEKIXkUB?nb&KcZmMZ$zZ;KeEZkb$NxkhYFDGtgEo+AFa;JuUkVPNH-
check rider 5766 CiXQidM!uG@UoRVCLqSJwDSOsU%MQYx*xoWsuq&xWK?/WUzjPtzNfSI%+Sg?shkSn!OSG&UzDpqKwCN;iNriEzyM?XNLzZU%1UrJPwaQdZ+FKkicsk?gAkOz
check rider 5886 FN*o%$lk-fbUDKQV*OxMLFtr-tnglRD@mUlonS/JBRZpGB1SjQ-jJUaPLU+sQmfrQ%CG+OGfARq$Dpntcjh&QczQiKFncrONbqagta*U/lkwybr@TUZP!Kl!
check rider 6006 $CcPOA;q-imPuk1$?g-qu$OMNVPZ*%oWvxFsJjBKASU1!;Fb?tAe@uXPb$VmOrVNxzVw/jFJ!e.w;2?HGhc/mGjhmu@pT1Pc-K;X/MEHSjRiY-A$FmSAnxvO
check rider 6127 c*V!&MOjs;SvUSm?/@smzwZW?OXgCIE?riS!+MRyYA@?*DMb%x-Kitm!MExS&ENn/Os?eQcWbdDpbdjyn&woe$w-febpVwEpgW;*FAOf@Jmch*A.KEq/tArp
check rider 6247 Bu$ajlS1WDgy?fhwML.$IEu/D-fpFsV*!UV-PAJQ-cIwX%&l@?!acMpu*buPexZ+gpxB!F!ylPoJr$OilUh+jsnxY@CplsCgDhBstaiX/SUJHcpmOMphBSlF
check rider 6367 %a1vPUDw.mSGtJ-O%YAYHkqZUv;YXOeaJQiEH%zNrMTez?X@&fQvlyqsATl/G-L%;rb/eVlb.xYGiZnQdav2cR!H$RNWXkAZGanTkSR1qIpeBHth.CgkP$le
check rider 6488 o@TPQT/gOVJ&PBxpBtU+*EpQwpvrPp?FCVaYnE&$MNiLrD*D-gYr?e&EfixdQgfDfiNf*-CQz-EH&Iufb$MLCS-&Rjfzae&fTQriOU!q&y+X%GfWlNIA.SBP
check rider 6608 ch?o*?Pyl;p@tCZqWGHVNmnFbxO1lxqGYN%dI%GOxwopThkNHw%i?jPHT.!?fIOerOWrUY+nxWHkMUmzobRqyCUjSXTG-xNJRvEpEcdgbvd$pUyA&%Le$mpI
check rider 6728 kBnclz?TNdIydEsyVXdSrKzvr/rzs+*p*aofKXx@DU*@dbgdfQ*+eiyM$dMqZFpov-&SuBR?xRcsfWT?&HXhUbIipO-IiwxQ@ACnfKosVzjb*kcEtjBr/*%;
check rider 6848 hIx+!Z&Uz1Rkc-sOlA@Qtv*FA@PfdRYZ1OyX!MCHgwyVjUAYiHKvCcu;1THwguvYUwBeyD&sISmzb.vYLYZ*G/!HU.Ke/spnsjC;Bb+!mTjZcmw+kc+-Dsx!
check rider 6968 MrM%hYCS/ITsQyj-cJ/.IgT!wR%Muz-1+KdcrVhoc1FhqstoIVdfHBurW@pM!&U&YSscfl;V!iW*EcMICmW%kjnUXGIngTjUbat@bcV-YmXA?zYEIqJuI*we
check rider 7088 ;$%hwQ&iCjZmRthSiuPMAZN?+erL$KpodC$%t1EQ*Qb@RriBYhbrBOc.1VphmPZ&Q/$v*ZtunoPlQWIBCRsIPlY/%sV*fyvsj+dsOcap?HZPGQ!@?I-y-GwB
check rider 7208 ngv-Wif$cYkNcO-vtdwdef.;a*+Gc*Lyqeuo1HJBg@Bw/JN?zHsJx/UQ&/k%eHY.@yNU1yEn!aOd?ChOYrOL?BmyXde$.E*!RdoDHN+hFXeAI/Wz+gMLy+mE
check rider 7328 QhNvjQs-ntjBHKZ!KqxEDqCzXwOYiZVh$mfYBFzrJkD&%-U1BaSFqk?-UPeN*tETKELh-gWXaYzRFcHz;SYlChNuaLmFHNrwQceVaJ!mDjBTtGUdANPXNx/p
check rider 7448 EQW/Hu?uxwaQS&JTFfAJD*&anic+DbBSq%PHYqFMp+;AP$gE*Po@WS%Gzs/%B$Hv@/;l1v%;hWQCD1-E1d%I;yuy*TodB1!nkIdErvF1l%S1i1mM-zi/-AcE
check rider 7568 RgMa;X-FnSAfoQC/PfRhuErcHaljSgfpRsLflRu.sxsyQXZngJL.+Y/Cwh+OhucqnLBu1g@x-$Jq&cfPHVht;-!bAkhJTqRriqfkqfEYtAiuEHZTKeMcmlci
check rider 7688 Y*QDHMG%*wN?+C;.aM!Gq?yD*JKswEm/rXdnwrxXgYhb;Flhlyl1CSyG/HceUHg+Sk%ePkYINniKQmOq.Mzxsix+GaQRCx!gW?aDjbL!jBGwI$nKmsz$CP@s
check rider 7808 iXnwsTjK-.MNo$qc.V1DRbrMCXFi/yD%gW1NipgF1dmnHBfofZ@seSOD%?MDXtGIaMiH;s&mKDlqIQj+C!jWDJf*o;Vvf!p1.fUK$TPbydbamx&lNbkiWCb-
check rider 7928 Gjl$jsp!SoYaMEHAlYxbISjIvwypLJ.Wg&LwmRcf+H+gd?u+zoP@TMRMuibdAa.zoOzmBwFrusZ+btZMlkxReVId-KMDJZNBjkxIo;idrb;M1uC?atZxeMqT
check rider 8048 FO/bsJLes/q!GyszYegBZW+$T!KFN!woMG@&oGFAZz132IBFtIV+&pbxb&*uDJ!ROcaFPGVZOP1J.DS?tZSmX1g!riXlh1yHeY?t-+fZJ-yChUOMnGbEq*e?
check rider 8297 XPZsDzIZKst*i@J?QpBpvM1&;@$qNQjdqF1ycd!-O-TDkmSdQI/uAKeqI+!L-*VZ!XhPGRFtymYiWwP!&xK.X&X-RzTSxyH+?NQZDn.hVadWRhyCq@E1jGiI
check rider 8417 uiBA$kV$;W?FH-q!pqRh*rXvVjRMN;ONh%qJDgj*rk;Iwmvhfo
check timing 0 biq-1wkcpQWfXd55YSCrwl-Bv;vCV20D1jZ-W&KpHWTB@;*1WMDlVQWoc+gtXgLmqL1rD&hUi/-OzVgmPyCb?;HSLcSvrKZ.ZeQW?RbF.DAOtMq/SVPC*lIH
check timing 191 KeA2d;7o93RMvb?%@bwbQLMG&zgkyCXeARDd*e$w1&cK1ud?ko@GkGVvjwgN*dSXKvDvnOkuITQHIdtzvA&NVUK71J&+wCh&U-L@;ql%yJfqwpcRPoKv?OvZ
check timing 478 tynU1eKSEI.h+.$pmrY&rtdpzOVd;-qLxOSfBZLIZF;zty45B%YST&+fHCVeMR&yh/h$qiK?!lM@uKw+NVRSjgZe%XNnhakCWplYdjc+aLs&*EqFR;X%P-q+
check timing 641 Pc@BHyjJbxGesLUqdZfPKlHB8e165sN;&S;H1?Nxsb55aLENBnT1fvaXq20-$fDSTGklKWz;SFcykdD+ZGTCiyw+Fcf!dNrMpEBqGw;EGPBHyhI+/virM.IW
check timing 1001 Kf.ElFRPTfEhYaX.KYxPL@VIqVEd*dcp/wx7M93R1Tk;WxwHsmFsvFO;oU*?SCWfQZ!Mg1ehPvqCUhYRyHuHqnlZWE*tbXELxIv+BEaCgRUekR1DgldJ71Rk
check timing 1287 E@uPAH!1JnaRBo+1hOFYvaN/tO*MdkZd/lxCpINoxDpvGi;*kg1!reGSMRsvNdcW1mo*gb+e.k;46@&sKgJW/!HdJKrZF@g?FJ+WeH$CIXegpv1on-ksQsaF
check timing 1451 ptIrOSzUZ;zjXt&O&*FflVM$aqEfyurYmcRwHysTY-TsolIWZROd8@93WPpxf+BF@$!xCS%S1hRXvzmR;Od@Lg%WLc.TGRbOg-tHdtVKFyJ!eIo%kegGCjO?
check timing 1669 gol-A?d?Khw%a71kYXDkQt;bMkiorPj1%Pos/PiKtkvC.zV&u!F@hM?oPSvFhKaRLrgewR?-ckwGz*ocDvOq;yhmSjCV45FeZ&@qpKjR!SyZ@/hSW.@HRX&b
check timing 1902 &IcbBeovj%.aRNPghx?M/c1qb/JkDF!K;n.JRxNoIFjqVzewZxH/mNyXJnOxdrsFIwMh$8S66ughKYiu*?veF?;lDFMj*oH!R$JnYegZzYe+/V.TXB1NCp?u
check timing 2093 YRlKQn!hTF+WtAQHgjc;zB;t%hL;-Y&CoZRYrq1jCgxbegNkW7m57;tRuizWTx/iYZNmAO&xe&G$OciTRFpQYKBK/ufMW@fYk?PcpCDpaS$1Sna.Ydtmu!hk
check timing 2274 io1m%+FpScf/eI.sd?et.tSukdc.+7P61.%SFEiOe;C1D?*?fjxrJy+YsOHuoE@1qHZGDOdmkDfhutE/uspapqBeUOG+E/A!xzO%aSLa*;FjlPMuAr!bmNl1A
check timing 2460 kxjVpORb8-66mRGsmIKyUC-G/dZKV%+bxUmWur?!hJjJMGUPAbqK;PTjCY%Yc*Ii+yx!UGup$;S@f1W%Ar*TMnP*aYNYzfd&Wb;eJwrNGXU.7S169xq-gh-h
check timing 2823 lcRdgh20Nor-wF+&XUp?OSr?jCP&ernuRewYflSLhcAmEP$oEjRIdD*C.HKjs;LOHnXJ?cTi.sQ$kgjC&DWOIWpX!dUGCUGzRHyhsk*k7L150alx-hcz?UZo
check timing 3114 qI20PFj$Z/XfEXOyKFfWeN+Qyi/KoVNa1s*VRc/geQHnCRgohp/oHV&rEaGBUVdGycRPmdly*tm-YjqUCTE*;OHpL;c+D;!vxApe7w41Qt%e%dCVRgrfJwJ%
check timing 3297 BmMym/WU?KRn;/aDw+A@kj&HCATriVNobOF;$o+cLNJwkKYtaw1SUroPQ!;GPW;-O;sy?vV@ksxivOvg7V35R?1AckaeBOrCt.eVdQcdE?bi!zNC-HZwOy1@
check timing 3456 DCY1wYO&ga+Tbu/?wtRt-eZCE.jaJBijtS.%tkL;PdciX!xbE&@?Fp?TCJXA7n27UMkwYBFOSj;aR*SKV!FkWg$ng&?jcmlIOMgOZzZcqkxfVv?KJ-LIlTu-
check timing 3607 wFr&ZCjnVIhQN@FA$ogJS$Xj.osH&smF+dHxGVLd8Z138m.;PcozGjtPFc59nDzN+Hgo1t?t$60@!s+pY1&wU.*W60nfBV*;fneUNe/59%vztkliwaQoCL59v
check timing 4157 nQKgZ;+KHWgDYsWTNSAIMROgogEcrOef%U+v.*FcNOt/1UCGMztiZtrB&Gv/ClFG37TJmV?Q.uEUyIjZ;jCQnm!$CxvW*XE%JMmxuJpNL%&nQ*NDiQizM*YH
check timing 4312 bAE/a+-BQf;.RUTiR*DV.csczRmB&/Cah?YPu?wrcY15@53DFHBLVO.ubjLmv&dQaRdq$SB;DS$1Z!liVhJRZDEDlANb&n&WMZYR-sAhKDn!SM*.Vv1V?bTj
check timing 4496 dcQ*?ctYo!nqo1*PDuHVZ$p8qM82klrUduyp?rVwiUjlVUwYbuG1XJzBeJ+g$iS1vfp/W!XrOj/nVhOFwC/m$C.yplH$wzA!uj*Nc.dcQluZwbf@jgKp-fwE
check timing 4703 tuI$8o29co%eI+nbg%moaqL*-iXc.iTvVfEP-W&@?kzQr!JnO1b&wOduru1n!.LsH&Yq.-VqLqv1Wf?a%.oCtpCQpsDNW1AhL+D-sR&V8!27TusX-%Jbf%zi
check timing 4889 UIxCerhSP?I@Z1M%nqSH-e-%cIQxjok1pVT.X@zYRKQyDPnX/hxFPUQHyF/DW-dogNdZVer$;ZVHqFxXgdoj8G120zdwkqhMpNdu@c51XK;AjByBJzSFK60/
check timing 5240 jrOJOvCFi/KN61exV-j*U/M%xI-61WKWZNzna&fmFj61itvVrqOHQ%1Ux62uBuh.v-UGUiaV64$Oj+L+dwV&;Nw63iz-&+QMinX+u;20wv%xeymHaOEJYrs*
check timing 5738 NFiw?SmD+CgSVS-/jb1uDjTgtDjAUN%l*@%DXifVMpCL&lM$Gbek.J+DFyadD1iS!@ZFIYdJYRclwk*U7*151ilxdVY%zKNuEz64AO%fvCbk@bQeJ65QCSgL
check timing 6137 ;b.sHAkR71WwdneTPR.pdH51QfqxKCkLvpJob13Psngi+IbgMS/&*XtrmtmqmeBN*!Bxz*?-O+pNMINWkqzLnGnwWh&oh&Pb@Z/n@!MhNwObieHtlayDPk.d
check timing 6386 xMlrPlFoHRgLFvu12Z27pJETyoFeMgt1L1MlVKFVqJTUPQdjfy.-QMS-G!g1IfGMC+bGr./hvlU1NrTWLOXtWpNq/!mavczRl;ujNL1MmBen*fLRU/%v8N131v
check timing 6678 kgAEN&MhXf?$20Ai/K.tYJsdXxT-B*eZTKc1+j/VNgiWa.BSyvHkxR!mExpE?LF/N*B;MhKTt/YQ/+AMK!ePKIFNzfhvJYe/WGYZEa!nYQvGD@7J35%/?f.Q
check timing 6855 vmyfi@wUkBdOfqPUXIPC@tME@+eLq&RplqWBFkt+TufAtu&nBIkt!c/kRI?SRxofCOfuO%U;rs-%x.+X@-KBbpJ&Is7d35wAplcPN*abXGbrDm/aRvdw/;dm
check timing 7014 aJ1CB.wpf$pK-C.GJwtorjYFiH1aYeMBaJjyifS.GteaG.s$OfepwV?C;zLK&1nWKQB+f@7z68!cE-/KbMRLH&b+IAec1a-rgWo/TvSePlvrWAog*bc.%iyx
check timing 7206 jUkceYkzJ$kPMvGBTVfXyIxRXIwQlx+45PXUEvYk.z;KVAGdDQkhpZVGgtOPveDG+XghEy;Xk*Wo@F*-cTe&DH$Z?WXDJvxbM%BcDG.;koA*nQBF$;U/R?rm
check timing 7369 xvxXqbZUP7F66!*cWA$eY%Fs1$JKXNj?Hy%vxvf?xmubler$IH/-x;1?stvzakeHPIx-UhxfRuMAavicyEso*k.cJ1xF@.WAeHdga&Pjb/fyw7O132yt1cB*
check timing 7694 Cl1jExh55&JozO/iAFXyf%@;ZV@KzWuZWl&%AlrVEd?DWt;.WApNGt!MYInYqe%tubQ!gRctP&+rvGVisGU;AdUDp?kx-iQo!czt*shmZjEGIlZd@ZD?y*NV
check timing 7867 t*A@BfWJY%je?RegYmMPWDXZb%te/Vw+dU$k$VE?G*wJV/UAPiE&eq!;Jz*UmwOP&BuQHCRNhvKYeUFlApQZ?MrxdX-V-Pj;xNnDH/m-W%1ZP.ljM-duST.m
check timing 7987 sXlSXVi?Tm?de/$%F?DVmqONDvApYukwN+zKeJTShS*KBx$KfzqTMdYGoIiaEetDHox1fadXIHNxugDJzHurLBwmg+Bz$BIB&DP@s!29C;F-eNWg*w*ySkxg
check timing 8134 t$A&kiOdBxrBObXcKFh*FZJiBHTVhjozevD!OXmZkgAeUBC$;Z/RxGVTzk%epbtOCjSyMiWzwFnLWMRk8t102%kCfS1mrAWszd55kbw.dLs!FY?M;55erdbp
check timing 8466 r
check grabber 0 A
check race 0 ?N67;67D67B633w26+40*47O19&67Z1105j160C165a169Z145/23t67h4P62V150v67D67c283!131G564/123p24f25.427v25C16H114J707h13B53*67&
check race 5837 *575!131q99o31&67-67h13F408L148p939x67m67Y4r
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check mover:3 0 FK43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C
check mover:3 3870 GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43GH209C43GH209K43G
check mover:3 7696 H209C43GH209K43GH209C43GH
check mover:4 0 F3778K358GH148A358EF
check mover:5 0 F4512K396A395EF
check mover:6 0 F5084K658GH87A658EF
check mover:7 0 FK238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C
check mover:7 4290 GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238GH29C238GH29K238G
check mover:7 8341 H29C
check mover:8 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:8 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43G
check mover:8 5896 H149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH
check mover:9 0 FK43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C
check mover:9 2970 GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43G
check mover:9 5896 H149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH149K43GH149C43GH
check mover:10 0 FK43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C
check mover:10 3420 GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH179K43G
check mover:10 6796 H179C43GH179K43GH179C43GH179K43GH179C43GH179K43GH179C43GH
check mover:11 0 F7652K433GH328A
check trigger:0 0 w3777N328/xFjPYCxA@M$Pc*cRf&DcKhTyWPMeMgShQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZ
check trigger:0 4218 qHjYAGzc.oIzlb.jLuZiQwG!afpkezQ.Ff;Ad!Tm-sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:1 0 L4511-29j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI
check trigger:1 4654 *S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVh-27j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;
check trigger:1 4799 GC@lhV?-n+!Yti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyhXnek%ZFcL
check trigger:2 0 b5083I567QVbfaYchPuUaVSmMAkv?;CTRw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUS
check trigger:2 5763 IZ;*oZntHF-@fFVcnE1gWU?*mzH+DhYuTehMTJqKjsH-x./+sfn-G@rpAg?DWbaOo.xu+b
check trigger:3 0 p7651/583z/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqX
check trigger:3 8347 V*k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:4 0 r8320&
check trigger:5 0 r8363&
check trigger:6 0 r8414&
end 05008825c7b7a210
