pogo-replay 2
recording rules=2 ticks=7130 finish=7130 carrots=0 facing=38 marks=autopilot
identity name=playground map=31ab6ba0dc8e51e3 tuning=1b33dbbd1ffb509e inputs=81ea51f46b7e7798 ode=bb85c73917633a6b seal=b82ef3e8504b0ecb
rules 2
level playground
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

1 move=0,1 yaw=36
4 move=0.05,0.7
28 move=0,0.7
4 move=0.05,0.7
10 move=0,0.7
1 move=-0.05,0.7 yaw=32 pitch=-4
1 move=-0.1,0.7 yaw=28 pitch=-8
1 move=-0.15,0.7 yaw=24 pitch=-9
6 move=-0.2,0.7 yaw=20
4 move=-0.2,0.65 yaw=19 pitch=-8
1 move=-0.2,0.65 pitch=-7
3 move=-0.2,0.7
1 move=-0.2,0.7 pitch=-6
2 move=-0.2,0.65 yaw=18
2 move=-0.1,0.4 pitch=-5
1 move=-0.3,0.65 pitch=-4
2 move=-0.3,0.65 pitch=-5
1 move=-0.3,0.65 pitch=-6
1 move=-0.2,0.65
2 move=-0.25,0.65 yaw=17 pitch=-7
1 move=-0.25,0.65 pitch=-8
2 move=-0.2,0.65
2 move=-0.2,0.65 pitch=-9
3 move=-0.25,0.65 yaw=16 pitch=-10
3 move=-0.25,0.65 pitch=-11
1 move=-0.25,0.65 pitch=-12
2 move=-0.25,0.65 yaw=15
4 move=-0.25,0.65 pitch=-13
5 move=-0.25,0.65 yaw=14 pitch=-14
1 move=-0.25,0.65 pitch=-15
5 move=-0.25,0.65 yaw=13
2 move=-0.3,0.65 yaw=12
2 move=-0.3,0.65 pitch=-16
5 move=-0.3,0.65 yaw=11
1 move=-0.3,0.65 yaw=10
3 move=-0.3,0.65 pitch=-15
3 move=-0.3,0.65 yaw=9
1 move=-0.3,0.6
3 move=-0.35,0.6 yaw=8 pitch=-14
1 move=-0.35,0.6 yaw=7
2 move=-0.35,0.6 pitch=-13
1 grab move=-0.35,0.6
4 move=-0.25,0.65 yaw=15 pitch=-5
2 move=-0.15,0.7 yaw=23 pitch=0
2 move=-0.1,0.4
4 move=0,0.7 yaw=31
20 move=0,0.7 yaw=35
8 move=0.05,0.7 yaw=41
4 move=0.1,0.7
4 move=0.05,0.7
4 move=0.1,0.7
4 move=-0.6,0.75
4 move=-0.25,0.7
8 move=-0.05,0.7
6 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
52 move=0,0.7
1 move=0.05,0.7 yaw=45 pitch=4
1 move=0.1,0.7 yaw=49 pitch=8
1 move=0.1,0.7 pitch=12
1 move=0.1,0.7 pitch=16
1 move=0.1,0.7 pitch=20
5 move=0.1,0.7 pitch=23
1 move=0.05,0.4
1 move=0.05,0.4 pitch=24
1 move=0.1,0.7
3 move=0.1,0.7 pitch=23
3 move=0.1,0.7 pitch=22
3 move=0.1,0.7 pitch=21
4 move=0.1,0.7 pitch=20
4 move=0.1,0.7 pitch=19
5 move=0.1,0.7 pitch=18
5 move=0.1,0.7 pitch=17
6 move=0.1,0.7 pitch=16
4 move=0.1,0.7 yaw=50
16 move=0.1,0.7 pitch=15
2 move=0.1,0.7 pitch=16
4 move=0.15,0.7
2 move=0.1,0.7
4 move=0.1,0.7 pitch=17
2 move=0.05,0.4
1 move=0.15,0.7 pitch=18
2 move=0.15,0.7 pitch=17
1 move=0.15,0.7 pitch=16
2 move=0.1,0.7
2 move=0.15,0.7 yaw=51 pitch=15
1 move=0.1,0.7
3 move=0.1,0.7 pitch=14
1 move=0.15,0.7
3 move=0.15,0.7 pitch=13
1 move=0.1,0.7
3 move=0.1,0.7 pitch=12
1 move=0.15,0.7
3 move=0.15,0.7 pitch=11
2 move=0.1,0.7
2 move=0.1,0.7 pitch=10
4 move=0.15,0.7
2 move=0.1,0.7
3 move=0.1,0.7 pitch=9
3 move=0.15,0.7 yaw=52
1 throw move=0.15,0.7
3 move=0.15,0.7
4 move=0.05,0.7 yaw=44 pitch=1
4 move=-0.1,0.7 yaw=36 pitch=0
4 move=-0.15,0.7 yaw=28
4 move=-0.25,0.65 yaw=20
4 move=0.95,-0.3 yaw=12
3 move=1,-0.15 yaw=4
1 move=0.95,-0.1
4 move=-0.15,0 yaw=356
4 move=0.05,0.05 yaw=348
4 move=0,0.05 yaw=340
4 move=0,0.05 yaw=332
4 move=0,0.05 yaw=324
4 move=-0.05,-0.05 yaw=318
8 move=0,0.05
4 move=0,-0.1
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
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
2 move=0,-0.1
2
1 move=0,0.15
3 charge move=0,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=326
4 charge move=0,0.05 yaw=334
4 charge move=0,-0.05 yaw=342
4 charge move=0.05,0.05 yaw=350
4 charge move=-0.05,-0.05 yaw=353
4 charge move=0.05,0.05 yaw=354
4 charge move=-0.05,-0.05 yaw=355
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=356
4 charge move=-0.1,-0.05 yaw=357
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=358
5 charge move=-0.05,-0.05 yaw=359
2 charge move=-0.35,0.4
1 move=-0.3,0.95
8 move=-0.05,-1 yaw=0
4 move=-0.05,-0.6
4 move=0,-0.15
62 move=0,0.05
2 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=8
8 charge move=0,0.05 yaw=12
12 charge move=0,0.05 yaw=13
4 charge move=0,-0.05 yaw=14
11 charge move=0,0.05
1 charge move=-0.15,0.9
1 charge move=-0.15,0.9 yaw=15
1 move=-0.15,0.95
8 move=0.05,-1
4 move=0.05,-0.55
4 move=0,-0.15
56 move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=7
4 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=351
4 charge move=0.05,-0.05 yaw=343
4 charge move=-0.05,0.05 yaw=342
8 charge move=-0.05,0.05 yaw=341
4 charge move=-0.05,0.05 yaw=340
2 charge move=0.4,0.9 yaw=339
1 move=0.4,0.75
12 move=-0.1,-1 yaw=338
4 move=-0.05,-0.25
4 move=0,-0.1
41 move=0,0.05
19 charge move=0,0.05
8 charge move=0,0.05 yaw=339
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=355
8 charge move=0,0.05 yaw=357
8 charge move=0,0.05 yaw=358
7 charge move=-0.05,0.05 yaw=359
1 charge move=-0.25,0.95
1 charge move=-0.2,1 yaw=0
1 move=-0.2,1
20 move=0,-1
4 move=0,-0.9
4 move=0,-0.25
9 move=0,0.05
23 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=8
20 charge move=0,0.05 yaw=15
10 charge move=0,0.05 yaw=16
2 charge move=-0.15,0.25
1 move=-0.15,0.25 yaw=17
4 move=0.25,-0.65
4 move=0.1,0
36 move=0,0.05
22 move=0,0.05 yaw=16
18 charge move=0,0.05
4 charge move=0.05,0
28 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=24
4 charge move=0.05,0 yaw=32
4 charge move=0,0.05 yaw=36
8 charge move=0.05,0 yaw=37
7 charge move=0.05,0 yaw=38
1 charge move=-0.3,0.9
1 charge move=-0.3,0.9 yaw=39
1 move=-0.25,0.95
16 move=0,-1
4 move=-0.05,-0.85
4 move=0,-0.2
28 move=0,0.05 yaw=40
4 move=0,-0.05
44 move=0,0.05
4 move=0,-0.05 yaw=32
4 move=0,0.05 yaw=24
4 move=0,0.05 yaw=16
4 move=-0.05,0.05 yaw=8
4 move=0,-0.05 yaw=0
4 move=-0.05,0.05 yaw=352
4 move=-0.05,0.05 yaw=344
4 move=-0.05,0.05 yaw=336
1 move=-0.05,0 yaw=328
1 stomp move=-0.05,0
1 move=-0.05,0
1 move=0.45,0.9
2 move=0.3,0.95 yaw=320
4 move=0.2,1 yaw=314
4 move=-0.95,0.25 yaw=315
4 move=0.75,0.7
4 move=0.55,0.75
4 move=0.25,0.7
4 move=0.2,0.7
4 move=0.2,0.7 yaw=314
4 move=0.15,0.7
12 move=0.2,0.7
4 move=0.25,0.7
8 move=0.2,0.7
8 move=0.2,0.7 yaw=313
4 move=-0.7,0.7
4 move=-0.4,0.75 yaw=314
4 move=-0.15,0.7
8 move=-0.05,0.7
2 move=0,0.7
6 move=0,0.4
20 move=0,0.7
4 move=0.1,0.7 yaw=322
3 move=0.1,0.7 yaw=323
4 move=0.15,0.7
4 move=0.15,0.7 yaw=324
4 move=0.1,0.7
4 move=-0.7,-0.7
4 move=-0.5,-0.25
4 move=-0.25,-0.05
4 move=-0.15,0 yaw=325
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
1 move=0,0.1
3 charge move=0,0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=333
4 charge move=0,0.05 yaw=341
4 charge move=0,0.05 yaw=349
4 charge move=0,-0.1 yaw=354
8 charge move=0.05,0.05 yaw=355
4 charge move=-0.05,-0.05 yaw=356
4 charge move=0.05,0.05
4 charge move=-0.1,-0.05 yaw=357
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=358
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=359
2 charge move=-0.3,0.95
1 move=-0.3,0.95
8 move=0.05,-1 yaw=0
4 move=0.05,-0.6
4 move=0.05,-0.15
52 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
26 charge move=0,0.05
4 charge move=0,0.05 yaw=8
8 charge move=0,0.05 yaw=12
4 charge move=0,-0.05 yaw=13
8 charge move=0,0.05
4 charge move=0.05,-0.05
11 charge move=0,0.05 yaw=14
1 charge move=-0.15,0.9
1 charge move=-0.15,0.9 yaw=15
1 move=-0.15,0.95
8 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
56 move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
4 charge move=0,0.05 yaw=7
4 charge move=0,0.05 yaw=359
4 charge move=0,0.05 yaw=351
4 charge move=-0.05,0.05 yaw=343
4 charge move=0.05,-0.05 yaw=342
8 charge move=-0.05,0.05 yaw=341
4 charge move=-0.05,0.05 yaw=340
2 charge move=0.4,0.85 yaw=339
1 move=0.4,0.8
12 move=-0.1,-1 yaw=338
4 move=-0.05,-0.3
8 move=0,0.05
4 move=0,-0.05
33 move=0,0.05
19 charge move=0,0.05
4 charge move=0,0.05 yaw=339
4 charge move=-0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=347
4 charge move=0,0.05 yaw=355
8 charge move=0,0.05 yaw=357
8 charge move=0,0.05 yaw=358
7 charge move=0,0.05 yaw=359
1 charge move=-0.25,0.95
1 charge move=-0.2,1 yaw=0
1 move=-0.2,1
16 move=0,-1
4 move=-0.05,-1
4 move=0,-0.45
4 move=0,-0.1
72 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05 yaw=352
4 move=0,0.05 yaw=344
4 move=0,0.05 yaw=336
4 move=-0.05,0.05 yaw=328
4 move=-0.05,0.05 yaw=320
4 move=-0.05,0.05 yaw=319
4 move=0,-0.05 yaw=317
4 move=0,-0.05 yaw=315
2 move=0,-0.05 yaw=313
2 move=1,0.15
1 move=0.95,0.3 yaw=310
1 move=-0.5,0.7 yaw=306 pitch=-4
2 move=-0.5,0.7 yaw=305 pitch=-5
1 move=-0.5,0.7 pitch=-6
1 move=-0.05,0.7
3 move=-0.05,0.7 pitch=-7
2 move=-0.05,0.7 pitch=-8
3 move=-0.05,0.7 pitch=-9
2 move=-0.05,0.7 pitch=-10
4 move=-0.05,0.7 yaw=304 pitch=-11
1 move=-0.05,0.7 pitch=-12
2 move=-0.1,0.7
2 move=-0.1,0.7 pitch=-13
2 move=-0.05,0.7
2 move=-0.05,0.7 pitch=-14
3 move=-0.1,0.7
1 move=-0.1,0.7 pitch=-15
4 move=-0.05,0.7
3 move=-0.1,0.7 yaw=303
8 move=-0.1,0.7 pitch=-16
1 move=-0.1,0.7 pitch=-15
3 move=-0.05,0.7
3 move=-0.1,0.7 yaw=302
1 move=-0.1,0.7 pitch=-14
1 grab move=-0.1,0.7
4 move=0,0.7 yaw=310 pitch=-6
4 move=0.1,0.7 yaw=318 pitch=0
2 move=0.2,0.65 yaw=326
2 move=-0.7,-0.7
4 move=-0.8,-0.6 yaw=334
4 move=-0.2,-0.95 yaw=342
4 move=-0.2,-0.45 yaw=350
4 move=-0.1,-0.25 yaw=358
4 move=-0.1,-0.1 yaw=6
4 move=-0.05,-0.05 yaw=14
4 move=-0.05,0.05 yaw=22
4 move=-0.05,0.05 yaw=30
4 move=0,-0.1 yaw=38
4 move=-0.05,0.05 yaw=46
4 move=0,0.05 yaw=54
4 move=0,0.05 yaw=62
4 move=-0.05,-0.1 yaw=70
12 move=0,0.05 yaw=73
2 move=0,-0.1
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05 yaw=65
2 charge
4 charge move=-0.05,0.1 yaw=57
8 charge move=0,0.05
8 charge move=0,0.05 yaw=56
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=55
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1 yaw=54
2 charge move=0.1,0.5
1 move=0.1,0.45
1 move=0.15,-0.6 yaw=50 pitch=4
1 move=0.15,-0.6 yaw=46 pitch=8
1 move=0.2,-0.55 yaw=42 pitch=12
1 move=0.25,-0.55 yaw=38 pitch=16
1 move=0,0.05 yaw=34 pitch=20
1 move=0,0.05 yaw=30 pitch=24
1 move=-0.05,0.05 yaw=26 pitch=28
1 move=-0.05,0.05 yaw=22 pitch=32
1 move=-0.05,0.05 yaw=18 pitch=36
1 move=-0.05,0.05 yaw=14 pitch=40
1 move=-0.05,0.05 yaw=10 pitch=44
1 move=-0.05,0.05 yaw=6 pitch=48
1 move=-0.05,0.05 yaw=2 pitch=52
1 move=-0.05,0.05 yaw=358 pitch=56
1 move=-0.05,0.05 yaw=354 pitch=60
1 move=-0.05,0.05 yaw=350 pitch=64
1 move=-0.05,0 yaw=346 pitch=68
1 move=-0.05,0 yaw=342 pitch=72
1 move=-0.05,0 yaw=338
1 move=-0.05,0 yaw=334
1 move=-0.05,0 yaw=330 pitch=71
1 move=-0.05,0 yaw=326
1 move=-0.05,0 yaw=322
1 move=-0.05,0 yaw=318
1 move=-0.05,0 yaw=314
1 move=-0.05,0 yaw=310
1 move=-0.05,0 yaw=306
1 move=-0.05,0 yaw=302
1 move=-0.05,-0.05 yaw=298
1 move=-0.05,-0.05 yaw=294 pitch=70
1 move=-0.05,-0.05 yaw=290
1 move=-0.05,-0.05 yaw=286
1 move=-0.05,-0.05 yaw=282
1 move=-0.05,-0.05 yaw=278
1 move=-0.05,-0.05 yaw=276
1 throw move=-0.05,-0.05
4 move=-0.05,-0.05 yaw=284 pitch=62
4 move=-0.05,-0.05 yaw=292 pitch=54
4 move=0,0.05 yaw=300 pitch=46
4 move=-0.05,0 yaw=308 pitch=38
4 move=-0.05,0 yaw=316 pitch=30
4 move=-0.05,0 yaw=324 pitch=22
4 move=-0.05,0 yaw=332 pitch=14
4 move=-0.05,0 yaw=340 pitch=6
4 move=-0.05,0 yaw=348 pitch=0
4 move=-0.05,0.05 yaw=356
4 move=-0.05,0.05 yaw=4
4 move=-0.05,0.05 yaw=12
4 move=-0.05,0.05 yaw=20
4 move=0.05,0 yaw=28
4 move=0,0.05 yaw=36
4 move=0,0.05 yaw=44
4 move=0,0.05 yaw=52
32 move=0,0.05 yaw=53
4 move=0.05,-0.05 yaw=49
16 move=0,0.05
4 move=0.05,0 yaw=48
7 move=0,0.05
3 move=0.1,1
4 move=0,-1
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
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
1 move=0,0.15
3 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=56
4 charge move=0,0.05 yaw=64
4 charge move=0,0.05 yaw=72
4 charge move=0,-0.1 yaw=80
4 charge move=0.05,0.05 yaw=83
4 charge move=0.05,0.05 yaw=84
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=85
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=86
8 charge move=-0.05,-0.05 yaw=87
4 charge move=0.05,0.05 yaw=88
5 charge move=0.05,0.05 yaw=89
2 charge move=-0.3,0.4
1 move=-0.3,0.95
8 move=-0.05,-1 yaw=90
4 move=0,-0.6
4 move=0,-0.15
52 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
26 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=-0.05,-0.05 yaw=102
16 charge move=0,0.05 yaw=103
12 charge move=0,0.05 yaw=104
3 charge move=0,0.05 yaw=105
2 charge move=-0.15,0.9
1 move=-0.15,0.95
8 move=0.05,-1
4 move=0.05,-0.55
4 move=0,-0.15
56 move=0,0.05
16 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=97
4 charge move=0,0.05 yaw=89
4 charge move=0,0.05 yaw=81
4 charge move=-0.05,0.05 yaw=73
4 charge move=0.05,-0.05 yaw=72
8 charge move=-0.05,0.05 yaw=71
4 charge move=-0.05,0.05 yaw=70
2 charge move=0.4,0.9 yaw=69
1 move=0.4,0.75
4 move=-0.05,-1 yaw=68
8 move=-0.1,-1
4 move=-0.1,-0.25
4 move=-0.05,-0.1
41 move=0,0.05
43 charge move=0,0.05
4 charge move=0,0.05 yaw=76
4 charge move=0,0.05 yaw=84
12 charge move=0,0.05 yaw=87
4 charge move=-0.05,-0.05 yaw=88
7 charge move=0,0.05 yaw=89
1 charge move=-0.25,0.95
1 charge move=-0.2,1 yaw=90
1 move=-0.2,1
20 move=0,-1
4 move=-0.05,-0.9
4 move=0,-0.25
24 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=-0.05,-0.05 yaw=98
4 move=0,0.05 yaw=106
4 move=0,0.05 yaw=114
4 move=0.05,0.05 yaw=122
4 move=0.05,0.05 yaw=124
4 move=0.05,0.05 yaw=125
4 move=0.05,0.05 yaw=127
4 move=0.05,0.05 yaw=129
2 move=0.05,0.05 yaw=132
2 move=-0.85,0.5
1 move=-0.8,0.6 yaw=134
1 move=0.2,0.7 yaw=138 pitch=-4
1 move=0.25,0.7 yaw=142 pitch=-7
1 move=0.3,0.65 yaw=146
1 move=0.3,0.65 yaw=150 pitch=-8
1 move=0.2,0.65 yaw=154
1 move=0.2,0.65 pitch=-9
2 move=0.2,0.65 yaw=155 pitch=-10
2 move=0.25,0.65 pitch=-11
1 move=0.25,0.65 pitch=-12
2 move=0.25,0.65 yaw=156 pitch=-13
2 move=0.25,0.65 pitch=-14
1 move=0.25,0.65 pitch=-15
1 move=0.25,0.65 yaw=157
1 move=0.25,0.65 pitch=-16
1 grab move=0.25,0.65
1 move=0.25,0.65
4 move=0.15,0.7 yaw=149 pitch=-8
4 move=0.1,0.7 yaw=141 pitch=0
4 move=-0.05,0.7 yaw=133
4 move=-0.1,0.7 yaw=125
4 move=-0.25,0.65 yaw=117
4 move=0.9,-0.4 yaw=109
4 move=0.95,-0.25 yaw=101
4 move=1,-0.05 yaw=93
4 move=1,0.15 yaw=85
4 move=0.95,0.25 yaw=83
4 move=0.95,0.35 yaw=82
2 move=0.55,0.2
2 move=0.1,0.05
4 move=-0.1,-0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
2 move=0,0.05 yaw=88
2
4 move=0,0.1
4 move=0,0.05
2 move=0,0.05 yaw=89
10 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.1 yaw=90
9 charge move=0,0.05
2 charge move=-0.05,0.5
1 move=-0.05,0.5
4 move=0,-0.75
44 move=0,0.1
4 move=0,0.15
4 move=0.05,0.15
11 move=0,0.15
1 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0.05,0.3 yaw=98
4 charge move=0.05,0.35 yaw=99
4 charge move=0.05,0.4
4 charge move=0.1,0.45 yaw=100
4 charge move=0.1,0.55
8 charge move=0.15,0.7
3 charge move=0.15,0.7 yaw=101
2 charge move=-0.15,0.95
1 move=-0.15,1
4 move=0.05,-1
4 move=0.05,-0.6
4 move=0,-0.15
59 move=0,0.05
13 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=93
4 charge move=0,0.05 yaw=85
4 charge move=0,0.05 yaw=77
8 charge move=-0.05,0.05 yaw=75
4 charge move=0.05,-0.05 yaw=74
7 charge move=0.05,-0.05 yaw=73
1 charge move=0.35,0.7
1 charge move=0.35,0.75 yaw=72
1 move=0.35,0.95
4 move=-0.05,-1 yaw=71
4 move=-0.05,-1 yaw=72
4 move=-0.05,-0.5
4 move=-0.05,-0.1
46 move=0,0.05
6 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=80
4 charge move=0,0.05 yaw=88
4 charge move=0,-0.05 yaw=93
8 charge move=0,0.05 yaw=94
4 charge move=0,-0.05 yaw=95
7 charge move=0,-0.05 yaw=96
1 charge move=-0.3,0.1
1 charge move=-0.3,0.1 yaw=97
1 move=-0.25,0.1
4 move=-0.2,-0.65
8 move=-0.05,0.05
4 move=0,0.05
32 move=0,0.1
4 move=-0.05,0.1
16 move=0,0.1
20 move=0,0.15
12 move=0,0.2
8 move=0,0.25
4 move=0.05,0.3 yaw=105
4 move=0.05,0.35 yaw=106
4 move=0.05,0.4
4 move=0.05,0.45
4 move=0.05,0.55
11 move=0.1,0.7
1 move=-0.25,0.95
2 move=-0.2,1 yaw=107
4 move=0.05,0.7
36 move=0,0.7
4 move=0.05,0.7
22 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=0.05,0.7
50 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
56 move=0,0.7
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.1,0.7 yaw=99
4 move=-0.15,0.7 yaw=91
4 move=-0.3,0.65 yaw=83
4 move=-0.35,0.6 yaw=75
4 move=-0.45,0.55 yaw=67
4 move=0.75,0.65 yaw=59
4 move=0.7,0.7 yaw=54
4 move=0.7,0.7 yaw=53
4 move=0.7,0.7 yaw=52
4 move=0.75,0.7
4 move=0.75,0.65 yaw=51
4 move=0.8,0.6
4 move=0.8,0.6 yaw=50
4 move=0.8,0.65
4 move=0.7,0.75
2 move=0.3,0.7
2 move=0.05,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
32 move=0,0.7
4 move=0.05,0.7
30 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=-0.05,0.7 yaw=42
4 move=-0.2,0.65 yaw=34
4 move=-0.25,0.65 yaw=26
4 move=-0.4,0.6 yaw=18
4 move=-0.45,0.55 yaw=10
4 move=1,0 yaw=2
4 move=1,0.15 yaw=354
4 move=0.95,0.35 yaw=346
4 move=0.85,0.5 yaw=338
4 move=0.85,0.55 yaw=337
4 move=0.8,0.6 yaw=336
8 move=0.8,0.6 yaw=335
2 move=0.6,0.5 yaw=334
2 move=0.1,0.1
4 move=-0.05,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=333
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=332
8 move=0,0.05
4 plant move=0.05,-0.05
4 plant move=0,0.05 yaw=331
4 plant move=0,-0.05
4 plant move=0,0.05
8 plant move=0,-0.1 yaw=330
4 plant move=0,-0.1 yaw=329
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
18 plant pitch=-20
1 grab plant
19 plant
1 move=0.65,-0.35 yaw=321 pitch=-12
4 move=-0.1,0.05 yaw=313 pitch=-4
4 move=0.05,0 yaw=305 pitch=0
4 move=0.05,0 yaw=297
4 move=0.05,0 yaw=289
4 move=-0.05,-0.05 yaw=281
4 move=0.05,0 yaw=273
4 move=0.05,0.05 yaw=265
4 move=-0.1,-0.05 yaw=257
4 move=0.05,0.05 yaw=249
4 move=0.05,0.05 yaw=241
4 move=-0.05,-0.05 yaw=233
4 move=0,0.05 yaw=225
4 move=0,0.05 yaw=217
4 move=0,-0.05 yaw=209
4 move=0,0.05 yaw=203
4 move=0,-0.05
1 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=211
4 charge move=0,0.05 yaw=219
4 charge move=0,0.05 yaw=227
4 charge move=0,-0.05 yaw=235
4 charge move=0.05,0.05 yaw=243
4 charge move=-0.05,-0.05 yaw=251
4 charge move=0.05,0.05 yaw=259
4 charge move=-0.05,-0.05 yaw=267
4 charge move=0.05,0 yaw=275
4 charge move=0.05,0 yaw=283
4 charge move=-0.1,0 yaw=291
4 charge move=0.05,0 yaw=299
4 charge move=0.05,0 yaw=305
4 charge move=-0.1,0 yaw=306
4 charge move=-0.1,0 yaw=307
1 charge move=-0.1,0 yaw=308
2 charge move=-0.4,0.75
1 move=-0.35,0.7
4 move=0.05,-0.2 yaw=309
44 move=0,0.05
4 move=0.05,-0.05
40 move=0,0.05
4 move=0,0.05 yaw=301
4 move=0,0.05 yaw=293
4 move=0,0.05 yaw=285
4 move=-0.05,0.05 yaw=277
4 move=-0.05,0.05 yaw=269
4 move=0.05,0.05 yaw=261
4 move=-0.05,0.05 yaw=253
4 move=-0.05,0.05 yaw=245
4 move=-0.05,0 yaw=237
4 move=-0.05,0 yaw=229
1 move=-0.05,0 yaw=221
1 stomp move=-0.05,0
1 move=-0.05,0
1 move=0.55,0.8
1 move=0.45,0.9 yaw=213
1 move=1,0.2
4 move=0.25,0.95 yaw=197
4 move=-0.05,1 yaw=181
4 move=-0.3,0.95 yaw=165
4 move=-0.55,0.8 yaw=149
4 move=-0.75,0.65 yaw=137
4 move=-0.7,0.7 yaw=141
4 move=-0.65,0.75 yaw=145
4 move=-0.6,0.8 yaw=148
4 move=-0.6,0.8 yaw=151
4 move=-0.55,0.85 yaw=154
4 move=-0.5,0.85 yaw=157
4 move=-0.5,0.85 yaw=159
4 move=-0.45,0.9 yaw=162
4 move=-0.45,0.9 yaw=164
4 move=-0.4,0.9 yaw=166
4 move=-0.4,0.9 yaw=168
4 move=-0.35,0.95 yaw=170
4 move=-0.35,0.95 yaw=172
4 move=-0.3,0.95 yaw=174
2 move=-0.3,0.95 yaw=175
2 charge move=-0.3,0.95
4 charge move=-0.3,0.95 yaw=177
4 charge move=-0.25,0.95 yaw=178
4 charge move=-0.25,0.95 yaw=179
4 charge move=-0.2,1 yaw=181
4 charge move=-0.2,1 yaw=182
4 charge move=-0.2,1 yaw=183
4 charge move=-0.2,1 yaw=184
4 charge move=-0.15,1 yaw=185
1 move=-0.3,0.95
4 move=-0.1,0.9 yaw=196
12 move=0,1
4 move=-0.05,1
21 move=0,1
7 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=192
4 charge move=1,0.1 yaw=189
4 charge move=0.85,0.15 yaw=185
4 charge move=0.3,0.7 yaw=182
4 charge move=0.1,0.9 yaw=180
4 charge move=0.05,0.95
15 charge move=0,1
1 move=-0.1,1
4 charge move=-0.1,0.9 yaw=183
64 charge move=0,1 yaw=184
4 charge move=0.05,1
4 charge move=0,1
4 charge move=0.35,0.65
4 charge move=0.15,0.85 yaw=183
8 charge move=0.05,0.95 yaw=182
12 charge move=0,1
4 charge move=0.05,1
33 charge move=0,1
1 move=0.4,0.9
8 move=-0.05,0.95 yaw=169
64 move=0,1
4 move=-0.05,0.95
57 move=0,1
7 charge move=0,1
4 charge move=-0.05,1
8 charge move=0,1
4 charge move=0.25,0.75
4 charge move=0.15,0.9
8 charge move=0.05,0.95 yaw=168
1 charge move=0,1
1 move=0.05,1
4 move=0.15,0.85 yaw=166
4 move=0.05,0.95
4 move=0.05,1
11 move=0,1
17 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=168
4 charge move=-1,0.1 yaw=171
4 charge move=-1,0.1 yaw=174
4 charge move=-1,0.1 yaw=176
4 charge move=-1,0.1 yaw=179
4 charge move=-1,0.1 yaw=182
4 charge move=-0.55,0.45 yaw=184
4 charge move=-0.3,0.7 yaw=186
2 charge move=-0.15,0.85 yaw=187
1 move=0.8,0.55
4 move=-0.2,-0.3 yaw=171
8 move=0,0.05 yaw=159
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=160
4 charge move=-0.05,0
4 charge move=-1,0.1
3 charge move=-1,0.1 yaw=162
1 move=-0.9,0.4
1 move=-0.15,0.85 yaw=178
3 charge move=-0.15,0.85
4 charge move=0,0.95 yaw=194
8 charge move=0.05,0.95 yaw=198
36 charge move=0,1 yaw=197
5 charge move=0.05,0.95
1 charge stomp move=0.05,0.95
2 charge move=0.05,0.95
2 charge move=0,1
1 move=-0.7,0.7
4 move=0.45,-0.9 yaw=213
4 charge move=0.15,-1 yaw=229
4 charge move=-0.05,-0.55 yaw=242
4 charge move=-0.05,-0.15 yaw=243
4 charge move=-0.95,0.3 yaw=227
4 charge move=-1,0.1 yaw=218
4 charge move=-1,0.1 yaw=222
4 charge move=-1,0.1 yaw=226
4 charge move=-1,0.1 yaw=230
4 charge move=-1,0.1 yaw=234
4 charge move=-1,0.1 yaw=238
4 charge move=-1,0.1 yaw=242
4 charge move=-1,0.1 yaw=246
4 charge move=-0.85,0.15 yaw=251
4 charge move=-0.35,0.65 yaw=254
4 charge move=-0.15,0.85 yaw=255
4 charge move=-0.05,0.95 yaw=256
4 charge move=0,1
4 charge move=1,0.1
2 charge move=1,0.1 yaw=252
1 move=-0.45,0.9 yaw=250
16 move=0,1 yaw=266
44 charge move=0,1
4 charge move=-0.05,1
16 charge move=0,1
4 charge move=1,0.1
4 charge move=1,0.1 yaw=264
4 charge move=1,0.1 yaw=261
4 charge move=1,0.1 yaw=259
4 charge move=1,0.1 yaw=256
3 charge move=1,0.1 yaw=253
1 move=0.8,0.65 yaw=251
4 charge move=0.05,-1 yaw=235
4 charge move=0.25,-0.95 yaw=224
4 charge move=0.25,-0.95 yaw=223
4 charge move=0.3,-0.95 yaw=222
4 charge move=0.3,-0.95 yaw=221
4 charge move=0.35,-0.95 yaw=220
4 charge move=0.4,-0.9 yaw=219
4 charge move=0.45,-0.9 yaw=217
4 charge move=0.5,-0.85 yaw=214
4 charge move=0.6,-0.8 yaw=211
4 charge move=0.7,-0.7 yaw=207
4 charge move=0.8,-0.6 yaw=201
4 charge move=0.9,-0.45 yaw=194
4 charge move=0.6,0.8 yaw=184
4 charge move=0.95,-0.35 yaw=179
4 charge move=0.85,0.55 yaw=195
4 charge move=0.9,0.45 yaw=198
4 charge move=0.9,0.5 yaw=188
4 charge move=0.85,0.5 yaw=180
4 charge move=0.9,0.45 yaw=172
4 charge move=0.9,0.4 yaw=165
4 charge move=-0.65,0.75 yaw=158
4 charge move=-0.6,0.8 yaw=162
4 charge move=-0.55,0.85 yaw=166
4 charge move=-0.5,0.85 yaw=169
2 charge move=-0.45,0.9 yaw=173
1 move=-0.7,0.75
4 charge move=0.2,0.7 yaw=189
4 charge move=0.2,0.8 yaw=204
4 charge move=0.15,0.85
4 charge move=0.1,0.9 yaw=203
12 charge move=0.05,0.95
4 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
16 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
4 charge move=0.05,0.95
4 charge move=0.05,1
4 charge move=-0.7,0.3 yaw=202
4 charge move=-0.45,0.55 yaw=204
4 charge move=-0.3,0.7 yaw=205
4 charge move=-0.15,0.85 yaw=206
8 charge move=-0.1,0.9
8 charge move=-0.05,0.95
4 charge move=-0.05,1
35 charge move=0,1 yaw=207
1 move=-0.05,1
4 charge move=0.1,0.9 yaw=208
12 charge move=0.05,0.95
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
4 charge move=0.05,1
12 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=0.05,1
4 charge move=0,1
4 charge move=0.05,1
4 charge move=-0.8,0.2 yaw=207
4 charge move=-0.55,0.45 yaw=209
4 charge move=-0.4,0.6 yaw=210
4 charge move=-0.25,0.75 yaw=211
4 charge move=-0.2,0.8
4 charge move=-0.1,0.85 yaw=212
4 charge move=-0.1,0.9
12 charge move=-0.05,0.95
4 charge move=0,1
4 charge move=-0.05,1
1 charge move=0,1
1 move=0.25,0.95
4 charge move=-0.15,0.85 yaw=205
4 charge move=-0.1,0.9
8 charge move=-0.05,0.95 yaw=206
100 charge move=0,1
4 charge move=0,0.95
4 charge move=-0.05,0.95
16 charge move=0,1
4 charge move=-0.05,0.95

entity mover:0 first_stones
entity mover:1 second_stones
entity mover:2 "first_see_saw" kind=body
entity mover:3 turntable
entity mover:4 third_stones
entity mover:5 "swing1" kind=body
entity mover:6 "swing2" kind=body
entity mover:7 "swing3" kind=body
entity mover:8 last_stones
entity mover:9 "last_see_saw" kind=body
entity trigger:0 first_basket
entity trigger:1 second_basket
entity trigger:2 third_basket
entity trigger:3 last_basket
entity prop:0 first_key
entity prop:1 crate
entity prop:2 second_key
entity prop:3 last_key
event 1 mover_started mover:3
event 1 bounce default
event 69 bounce default
event 129 grab prop:0
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce default
event 409 bounce default
event 450 throw prop:0
event 477 bounce default
event 490 trigger_on trigger:0
event 491 mover_started mover:0
event 545 bounce default
event 610 mover_arrived mover:0
event 613 bounce default
event 681 bounce default
event 749 bounce power meter=0.69
event 895 bounce power meter=0.7 combo=1
event 1034 bounce power meter=0.69 combo=2
event 1172 bounce power meter=0.79 combo=3
event 1313 bounce power meter=1 combo=3
event 1323 checkpoint 0
event 1483 bounce power meter=1 combo=3
event 1617 stomp
event 1621 slam
event 1621 bounce default
event 1740 bounce default
event 1808 bounce default
event 1821 trigger_on trigger:1
event 1822 mover_started mover:1
event 1876 bounce default
event 1941 mover_arrived mover:1
event 1944 bounce power meter=0.69
event 2090 bounce power meter=0.7 combo=1
event 2229 bounce power meter=0.69 combo=2
event 2367 bounce power meter=0.79 combo=3
event 2492 checkpoint 1
event 2508 bounce default
event 2564 grab prop:2
event 2576 bounce default
event 2644 bounce default
event 2712 bounce default
event 2780 bounce power meter=1
event 2816 throw prop:2
event 2950 bounce default
event 2954 trigger_on trigger:2
event 2955 mover_started mover:4
event 3018 bounce default
event 3074 mover_arrived mover:4
event 3086 bounce default
event 3154 bounce power meter=0.69
event 3300 bounce power meter=0.7 combo=1
event 3439 bounce power meter=0.69 combo=2
event 3577 bounce power meter=0.79 combo=3
event 3671 checkpoint 2
event 3718 bounce default
event 3737 grab prop:3
event 3786 bounce default
event 3854 bounce default
event 3922 bounce power meter=0.59
event 4048 bounce power meter=0.6 combo=1
event 4178 bounce power meter=0.6 combo=2
event 4308 bounce power meter=0.7 combo=3
event 4450 bounce default
event 4481 checkpoint 3
event 4518 bounce default
event 4586 bounce default
event 4654 bounce default
event 4722 bounce default
event 4790 bounce default
event 4858 bounce default
event 4926 bounce default
event 4994 bounce default
event 5062 bounce default
event 5130 plant
event 5158 release prop:3
event 5178 bounce default
event 5245 bounce default
event 5313 bounce default
event 5381 bounce default
event 5449 bounce power meter=1
event 5583 stomp
event 5587 slam
event 5587 bounce default
event 5652 trigger_on trigger:3
event 5653 mover_started mover:8
event 5700 bounce power meter=0.35
event 5772 mover_arrived mover:8
event 5804 bounce power meter=0.65 combo=1
event 5946 bounce power meter=1 combo=2
event 6116 bounce power meter=0.38 combo=3
event 6167 checkpoint 4
event 6211 bounce power meter=0.74 combo=3
event 6311 bounce power meter=0.91 combo=3
event 6369 stomp
event 6374 slam
event 6374 bounce power meter=0.64 combo=3
event 6453 bounce power meter=0.77 combo=3
event 6557 bounce power meter=0.91 combo=3
event 6660 bounce power meter=1 combo=3
event 6832 bounce power meter=1 combo=3
event 6986 bounce power meter=1 combo=3
event 7130 finish
pose rider position 0:-9,-6,0 1:-9,-6,0 10:-8.69,-5.78,0.37 21:-8.32,-5.51,0.67 32:-7.95,-5.25,0.8 43:-7.58,-4.98,0.76 54:-7.2,-4.71,0.55
pose rider position 64:-6.86,-4.47,0.22 69:-6.7,-4.35,0 78:-6.39,-4.13,0.37 89:-6.02,-3.87,0.67 100:-5.64,-3.6,0.8 111:-5.27,-3.33,0.76
pose rider position 122:-4.9,-3.07,0.55 132:-4.56,-2.82,0.22 137:-4.39,-2.7,0 146:-4.09,-2.48,0.37 157:-3.71,-2.22,0.67
pose rider position 168:-3.34,-1.95,0.8 179:-2.97,-1.69,0.76 190:-2.61,-1.4,0.55 200:-2.29,-1.13,0.22 205:-2.13,-0.99,0
pose rider position 214:-1.85,-0.75,0.37 225:-1.51,-0.45,0.67 236:-1.16,-0.14,0.8 247:-0.81,0.16,0.76 258:-0.47,0.46,0.55
pose rider position 268:-0.15,0.73,0.22 273:0,0.87,0 282:0.28,1.12,0.37 293:0.63,1.42,0.67 304:0.97,1.72,0.8 315:1.32,2.02,0.76
pose rider position 326:1.66,2.33,0.55 336:1.98,2.6,0.22 341:2.13,2.74,0 350:2.41,2.98,0.37 361:2.76,3.29,0.67 372:3.1,3.59,0.8
pose rider position 383:3.45,3.89,0.76 394:3.79,4.19,0.55 404:4.11,4.47,0.22 409:4.26,4.6,0 418:4.54,4.85,0.37 429:4.89,5.15,0.67
pose rider position 440:5.23,5.46,0.8 451:5.58,5.76,0.76 462:5.92,6.06,0.55 472:6.24,6.33,0.22 477:6.38,6.42,0 486:6.61,6.2,0.37
pose rider position 497:6.9,5.94,0.67 508:7.19,5.68,0.8 519:7.48,5.41,0.76 530:7.77,5.15,0.55 540:8.03,4.91,0.22 545:8.16,4.8,0
pose rider position 554:8.4,4.59,0.37 565:8.69,4.32,0.67 576:8.98,4.06,0.8 587:9.27,3.8,0.76 598:9.56,3.54,0.55 608:9.82,3.3,0.22
pose rider position 613:9.95,3.18,0 622:10.18,2.97,0.37 633:10.47,2.71,0.67 644:10.76,2.45,0.8 655:11.05,2.19,0.76 666:11.34,1.93,0.55
pose rider position 676:11.6,1.69,0.22 681:11.73,1.58,0 690:11.96,1.37,0.37 701:12.25,1.11,0.67 712:12.54,0.85,0.8 723:12.83,0.6,0.76
pose rider position 734:13.12,0.34,0.55 744:13.37,0.11,0.22 749:13.51,0,0 759:14.08,0,0.89 770:14.61,-0.01,1.71 781:15.13,-0.01,2.36
pose rider position 792:15.66,-0.01,2.84 803:16.18,-0.01,3.15 813:16.66,-0.01,3.29 824:17.18,-0.01,3.28 834:17.66,-0.01,3.12
pose rider position 844:18.13,-0.01,2.83 854:18.6,-0.01,2.4 865:19.12,-0.01,1.77 876:19.64,0,0.96 886:20.11,0,0.09 894:20.49,0,-0.71
pose rider position 895:20.54,0.01,-0.75 905:21.16,0.18,0.15 915:21.69,0.32,0.9 924:22.17,0.45,1.47 935:22.76,0.6,2 946:23.35,0.76,2.37
pose rider position 956:23.88,0.9,2.55 965:24.36,1.03,2.6 975:24.89,1.17,2.53 985:25.42,1.32,2.31 995:25.95,1.46,1.96 1006:26.53,1.61,1.41
pose rider position 1017:27.11,1.77,0.69 1027:27.64,1.91,-0.11 1034:28.01,2,-0.75 1044:28.66,1.73,0.14 1055:29.26,1.48,0.96
pose rider position 1066:29.85,1.25,1.61 1077:30.43,1.01,2.09 1088:31.02,0.77,2.4 1098:31.56,0.56,2.54 1109:32.14,0.32,2.53
pose rider position 1119:32.68,0.11,2.37 1129:33.21,-0.1,2.08 1139:33.74,-0.32,1.65 1150:34.33,-0.55,1.02 1161:34.91,-0.78,0.21
pose rider position 1172:35.5,-1,-0.75 1181:36.25,-1,0.12 1191:36.92,-1,0.96 1201:37.44,-1,1.66 1212:37.99,-1,2.27 1222:38.49,-1,2.67
pose rider position 1232:39,-1.01,2.94 1242:39.49,-1.01,3.07 1253:40.04,-1.01,3.05 1263:40.54,-1.01,2.89 1274:41.08,-1.01,2.55
pose rider position 1285:41.63,-1.01,2.04 1295:42.12,-1.01,1.43 1305:42.62,-1,0.68 1313:43.01,-1,0 1323:43.65,-0.8,1.11
pose rider position 1333:44.29,-0.61,2.08 1343:44.93,-0.41,2.91 1352:45.5,-0.24,3.54 1362:46.14,-0.05,4.11 1372:46.77,0.14,4.54
pose rider position 1383:47.47,0.35,4.85 1393:48.11,0.55,4.99 1404:48.81,0.76,4.98 1415:49.51,0.97,4.8 1425:50.15,1.16,4.49
pose rider position 1435:50.79,1.34,4.04 1445:51.42,1.53,3.46 1455:52.06,1.72,2.73 1465:52.69,1.9,1.87 1475:53.33,2.09,0.87
pose rider position 1482:53.77,2.22,0.08 1483:53.83,2.24,0 1493:54.51,2.78,1.11 1503:55.05,3.23,2.08 1513:55.53,3.62,2.91
pose rider position 1522:55.96,3.98,3.54 1532:56.44,4.37,4.11 1542:56.92,4.77,4.54 1553:57.45,5.2,4.85 1563:57.93,5.59,4.99
pose rider position 1574:58.45,6.03,4.98 1585:58.98,6.46,4.8 1595:59.45,6.85,4.49 1605:59.93,7.24,4.04 1615:60.4,7.63,3.46
pose rider position 1616:60.45,7.67,3.39 1620:60.45,7.67,2.66 1621:60.45,7.67,2.53 1627:60.58,7.41,2.87 1636:60.87,7.18,3.29
pose rider position 1646:61.17,6.9,3.63 1657:61.5,6.6,3.84 1667:61.8,6.33,3.88 1677:62.09,6.07,3.78 1687:62.36,5.78,3.55
pose rider position 1698:62.66,5.43,3.13 1709:62.98,5.1,2.54 1719:63.27,4.8,1.86 1729:63.56,4.5,1.04 1738:63.82,4.23,0.19
pose rider position 1740:63.87,4.17,0 1749:64.13,3.9,0.37 1760:64.44,3.61,0.67 1771:64.74,3.39,0.8 1782:65.04,3.17,0.76
pose rider position 1793:65.35,2.95,0.55 1803:65.62,2.75,0.22 1808:65.76,2.65,0 1817:66,2.47,0.37 1828:66.31,2.26,0.67 1839:66.62,2.04,0.8
pose rider position 1850:66.92,1.82,0.76 1861:67.23,1.61,0.55 1871:67.5,1.41,0.22 1876:67.64,1.31,0 1885:67.88,1.14,0.37
pose rider position 1896:68.19,0.93,0.67 1907:68.49,0.71,0.8 1918:68.8,0.5,0.76 1929:69.1,0.28,0.55 1939:69.37,0.09,0.22
pose rider position 1944:69.52,-0.01,0 1954:70.09,0,0.89 1965:70.62,0,1.71 1976:71.14,0,2.36 1987:71.66,0,2.84 1998:72.19,0,3.15
pose rider position 2008:72.67,0,3.29 2019:73.19,0,3.28 2029:73.66,0,3.12 2039:74.13,0,2.83 2049:74.61,0,2.4 2060:75.13,0,1.77
pose rider position 2071:75.64,0.01,0.96 2081:76.11,0.01,0.09 2089:76.49,0.01,-0.71 2090:76.53,0.01,-0.75 2099:77.1,0.16,0.06
pose rider position 2108:77.59,0.29,0.76 2118:78.12,0.44,1.41 2129:78.7,0.59,1.96 2139:79.24,0.74,2.31 2149:79.77,0.88,2.53
pose rider position 2159:80.3,1.02,2.6 2169:80.83,1.16,2.54 2179:81.36,1.3,2.34 2190:81.95,1.46,1.96 2201:82.53,1.61,1.41
pose rider position 2212:83.11,1.77,0.69 2222:83.64,1.9,-0.11 2229:84.01,1.99,-0.75 2239:84.66,1.72,0.14 2250:85.26,1.48,0.96
pose rider position 2261:85.85,1.24,1.61 2272:86.44,1.01,2.09 2283:87.02,0.77,2.4 2293:87.56,0.56,2.54 2304:88.15,0.32,2.53
pose rider position 2314:88.68,0.11,2.37 2324:89.21,-0.1,2.08 2334:89.75,-0.32,1.65 2345:90.33,-0.55,1.02 2356:90.92,-0.78,0.21
pose rider position 2367:91.51,-1,-0.75 2376:92.25,-1,0.12 2385:92.86,-1.01,0.88 2394:93.36,-1.01,1.53 2405:93.96,-1.01,2.17
pose rider position 2416:94.55,-1.01,2.64 2427:95.15,-1.01,2.94 2437:95.69,-1.01,3.07 2448:96.28,-1.01,3.05 2458:96.82,-1.01,2.89
pose rider position 2469:97.42,-1.01,2.55 2480:98.01,-1.01,2.04 2490:98.55,-1.01,1.43 2500:99.08,-1.01,0.68 2508:99.5,-1.01,0
pose rider position 2517:99.74,-1.3,0.37 2528:100.03,-1.65,0.67 2539:100.33,-2,0.8 2550:100.62,-2.35,0.76 2561:100.92,-2.7,0.55
pose rider position 2571:101.18,-3.02,0.22 2576:101.31,-3.17,0 2585:101.44,-2.98,0.37 2596:101.54,-2.71,0.67 2607:101.64,-2.43,0.8
pose rider position 2618:101.73,-2.15,0.76 2629:101.82,-1.86,0.55 2639:101.9,-1.6,0.22 2644:101.94,-1.48,0 2653:102.01,-1.25,0.37
pose rider position 2664:102.09,-0.96,0.67 2675:102.18,-0.68,0.8 2686:102.27,-0.39,0.76 2697:102.36,-0.11,0.55 2707:102.44,0.15,0.22
pose rider position 2712:102.47,0.27,0 2721:102.54,0.5,0.37 2732:102.63,0.78,0.67 2743:102.72,1.06,0.8 2754:102.81,1.35,0.76
pose rider position 2765:102.89,1.62,0.55 2775:102.97,1.88,0.22 2780:103.01,2,0 2790:103.33,2.45,1.11 2800:103.65,2.9,2.08
pose rider position 2810:103.98,3.34,2.91 2819:104.27,3.74,3.54 2829:104.59,4.19,4.11 2839:104.91,4.63,4.54 2850:105.27,5.12,4.85
pose rider position 2860:105.59,5.56,4.99 2871:105.95,6.05,4.98 2882:106.3,6.53,4.8 2892:106.63,6.97,4.49 2902:106.95,7.41,4.04
pose rider position 2912:107.27,7.86,3.46 2922:107.6,8.29,2.73 2932:107.92,8.73,1.87 2942:108.24,9.17,0.87 2949:108.47,9.47,0.08
pose rider position 2950:108.51,9.51,0 2959:108.7,9.73,0.37 2970:108.94,9.99,0.67 2981:109.18,10.26,0.8 2992:109.43,10.54,0.76
pose rider position 3003:109.67,10.81,0.55 3013:109.9,11.06,0.22 3018:110.01,11.18,0 3027:110.2,11.4,0.37 3038:110.45,11.67,0.67
pose rider position 3049:110.69,11.94,0.8 3060:110.94,12.21,0.76 3071:111.18,12.48,0.55 3081:111.4,12.73,0.22 3086:111.51,12.85,0
pose rider position 3095:111.71,13.07,0.37 3106:111.95,13.34,0.67 3117:112.19,13.61,0.8 3128:112.44,13.88,0.76 3139:112.68,14.15,0.55
pose rider position 3149:112.9,14.39,0.22 3154:113,14.51,0 3163:113.01,15.03,0.81 3174:113.01,15.56,1.64 3184:113.01,16.04,2.25
pose rider position 3194:113.01,16.52,2.72 3204:113.01,16.99,3.05 3214:113.01,17.47,3.25 3225:113.01,17.99,3.3 3235:113.01,18.47,3.2
pose rider position 3244:113.01,18.89,2.99 3253:113.01,19.32,2.68 3264:113.01,19.84,2.13 3274:113.01,20.31,1.49 3283:113.01,20.73,0.8
pose rider position 3294:113.01,21.25,-0.2 3299:113,21.48,-0.71 3300:113,21.53,-0.75 3310:112.83,22.15,0.15 3320:112.69,22.69,0.9
pose rider position 3329:112.56,23.17,1.47 3340:112.4,23.75,2 3351:112.24,24.34,2.37 3361:112.1,24.87,2.55 3370:111.97,25.35,2.6
pose rider position 3380:111.83,25.88,2.53 3390:111.69,26.41,2.31 3400:111.54,26.94,1.96 3411:111.39,27.53,1.41 3422:111.23,28.11,0.69
pose rider position 3432:111.09,28.63,-0.11 3439:111,29,-0.75 3449:111.28,29.66,0.14 3460:111.52,30.25,0.96 3471:111.75,30.84,1.61
pose rider position 3482:111.99,31.43,2.09 3493:112.22,32.02,2.4 3503:112.43,32.55,2.54 3514:112.67,33.14,2.53 3524:112.88,33.68,2.37
pose rider position 3534:113.1,34.21,2.08 3544:113.31,34.75,1.65 3555:113.54,35.33,1.02 3566:113.77,35.92,0.21 3577:114,36.51,-0.75
pose rider position 3586:114,37.25,0.12 3595:114,37.86,0.88 3604:114,38.35,1.53 3615:114.01,38.9,2.17 3626:114.01,39.45,2.64
pose rider position 3637:114.01,40,2.94 3647:114.01,40.5,3.07 3658:114.01,41.04,3.05 3668:114.01,41.54,2.89 3679:114.01,42.09,2.55
pose rider position 3690:114.01,42.63,2.04 3700:114,43.12,1.43 3710:114,43.62,0.68 3718:113.99,44.01,0 3727:113.73,44.27,0.37
pose rider position 3738:113.41,44.6,0.67 3749:113.08,44.92,0.8 3760:112.76,45.25,0.76 3771:112.55,45.53,0.55 3781:112.48,45.78,0.22
pose rider position 3786:112.48,45.91,0 3795:112.52,46.15,0.37 3806:112.56,46.44,0.67 3817:112.6,46.73,0.8 3828:112.65,47.03,0.76
pose rider position 3839:112.69,47.32,0.55 3849:112.73,47.59,0.22 3854:112.75,47.72,0 3863:112.78,47.95,0.37 3874:112.83,48.24,0.67
pose rider position 3885:112.87,48.54,0.8 3896:112.91,48.83,0.76 3907:112.95,49.12,0.55 3917:112.98,49.38,0.22 3922:113,49.51,0
pose rider position 3931:113,50.01,0.75 3942:113,50.62,1.51 3953:113,51.22,2.1 3964:112.99,51.83,2.52 3974:112.99,52.38,2.76
pose rider position 3984:112.99,52.92,2.86 3995:112.99,53.53,2.81 4006:113,54.13,2.59 4016:113,54.68,2.24 4026:113,55.23,1.76
pose rider position 4037:113,55.84,1.07 4047:113,56.38,0.29 4048:113,56.44,0.25 4058:112.87,57.06,1.08 4068:112.76,57.65,1.77
pose rider position 4078:112.64,58.23,2.32 4088:112.52,58.81,2.74 4099:112.4,59.45,3.03 4109:112.28,60.03,3.15 4119:112.16,60.62,3.13
pose rider position 4128:112.06,61.14,3 4139:111.93,61.78,2.68 4149:111.82,62.36,2.24 4159:111.71,62.94,1.67 4169:111.59,63.52,0.96
pose rider position 4177:111.51,63.97,0.29 4178:111.5,64.03,0.25 4187:111.7,64.62,1 4197:111.9,65.2,1.71 4207:112.09,65.78,2.27
pose rider position 4217:112.28,66.35,2.7 4227:112.47,66.92,2.99 4237:112.66,67.5,3.14 4248:112.87,68.13,3.14 4258:113.06,68.7,3
pose rider position 4269:113.27,69.32,2.68 4279:113.46,69.89,2.24 4289:113.65,70.46,1.67 4299:113.84,71.03,0.96 4307:113.99,71.48,0.29
pose rider position 4308:114.01,71.53,0.25 4318:113.94,72.1,1.15 4328:113.87,72.65,1.9 4337:113.81,73.16,2.47 4348:113.73,73.77,3
pose rider position 4359:113.66,74.38,3.37 4369:113.59,74.94,3.55 4378:113.52,75.44,3.6 4388:113.45,75.99,3.53 4398:113.38,76.55,3.31
pose rider position 4408:113.31,77.11,2.96 4419:113.23,77.72,2.41 4430:113.15,78.33,1.69 4440:113.08,78.89,0.89 4449:113.01,79.39,0.05
pose rider position 4450:113,79.44,0 4459:112.9,79.8,0.37 4470:112.76,80.24,0.67 4481:112.63,80.68,0.8 4492:112.5,81.12,0.76
pose rider position 4503:112.37,81.56,0.55 4513:112.25,81.96,0.22 4518:112.19,82.16,0 4527:112.08,82.52,0.37 4538:111.95,82.95,0.67
pose rider position 4549:111.82,83.39,0.8 4560:111.68,83.83,0.76 4571:111.55,84.27,0.55 4581:111.43,84.67,0.22 4586:111.37,84.87,0
pose rider position 4595:111.26,85.23,0.37 4606:111.13,85.67,0.67 4617:111,86.11,0.8 4628:110.87,86.55,0.76 4639:110.74,86.99,0.55
pose rider position 4649:110.62,87.38,0.22 4654:110.56,87.58,0 4663:110.45,87.94,0.37 4674:110.32,88.38,0.67 4685:110.19,88.82,0.8
pose rider position 4696:110.06,89.26,0.76 4707:109.93,89.7,0.55 4717:109.81,90.1,0.22 4722:109.75,90.3,0 4731:109.64,90.66,0.37
pose rider position 4742:109.51,91.1,0.67 4753:109.38,91.54,0.8 4764:109.25,91.98,0.76 4775:109.12,92.41,0.55 4785:109,92.81,0.22
pose rider position 4790:108.94,93.01,0 4799:108.83,93.37,0.37 4810:108.7,93.81,0.67 4821:108.6,94.26,0.8 4832:108.61,94.71,0.76
pose rider position 4843:108.75,95.15,0.55 4853:108.96,95.5,0.22 4858:109.09,95.67,0 4867:109.33,95.95,0.37 4878:109.63,96.3,0.67
pose rider position 4889:109.92,96.65,0.8 4900:110.22,97,0.76 4911:110.52,97.35,0.55 4921:110.78,97.67,0.22 4926:110.92,97.83,0
pose rider position 4935:111.16,98.12,0.37 4946:111.45,98.47,0.67 4957:111.75,98.82,0.8 4968:112.05,99.17,0.76 4979:112.34,99.52,0.55
pose rider position 4989:112.61,99.84,0.22 4994:112.75,100,0 5003:112.99,100.29,0.37 5014:113.28,100.64,0.67 5025:113.58,100.98,0.8
pose rider position 5035:113.84,101.24,0.77 5046:114.1,101.38,0.58 5057:114.39,101.39,0.22 5062:114.52,101.36,0 5071:114.78,101.25,0.37
pose rider position 5082:115.1,101.12,0.67 5093:115.42,100.98,0.8 5104:115.74,100.85,0.76 5115:116.05,100.72,0.55 5125:116.33,100.6,0.22
pose rider position 5130:116.47,100.54,0 5177:116.47,100.54,0 5186:116.21,100.43,0.37 5197:115.89,100.29,0.67 5208:115.57,100.16,0.8
pose rider position 5219:115.25,100.03,0.76 5230:114.93,99.89,0.55 5240:114.64,99.77,0.22 5245:114.5,99.71,0 5254:114.24,99.6,0.37
pose rider position 5265:113.92,99.46,0.67 5276:113.6,99.33,0.8 5287:113.28,99.19,0.76 5298:112.96,99.05,0.55 5308:112.67,98.93,0.22
pose rider position 5313:112.52,98.87,0 5322:112.27,98.77,0.37 5333:111.95,98.63,0.67 5344:111.63,98.5,0.8 5355:111.32,98.37,0.76
pose rider position 5366:111,98.24,0.55 5376:110.72,98.12,0.22 5381:110.58,98.06,0 5390:110.32,97.95,0.37 5401:110.01,97.82,0.67
pose rider position 5412:109.7,97.69,0.8 5423:109.39,97.56,0.76 5434:109.07,97.43,0.55 5444:108.8,97.31,0.22 5449:108.67,97.26,0
pose rider position 5459:108.97,96.89,1.11 5469:109.27,96.53,2.08 5479:109.58,96.17,2.91 5488:109.85,95.84,3.54 5498:110.15,95.48,4.11
pose rider position 5508:110.45,95.12,4.54 5519:110.77,94.72,4.85 5529:111.07,94.36,4.99 5540:111.4,93.96,4.98 5551:111.72,93.57,4.8
pose rider position 5561:112.02,93.2,4.49 5571:112.31,92.84,4.04 5581:112.61,92.48,3.46 5582:112.64,92.44,3.39 5586:112.64,92.44,2.66
pose rider position 5587:112.64,92.44,2.54 5591:112.48,92.51,2.75 5601:112.19,92.86,3.18 5611:111.85,93.17,3.47 5621:111.48,93.43,3.63
pose rider position 5631:111.1,93.66,3.64 5642:110.67,93.87,3.5 5651:110.29,93.99,3.25 5660:109.89,94.04,2.9 5670:109.44,94.07,2.37
pose rider position 5680:108.98,94.08,1.71 5690:108.53,94.06,0.9 5699:108.12,94.03,0.06 5700:108.08,94.02,0 5709:107.54,93.87,0.6
pose rider position 5720:106.89,93.68,1.17 5730:106.3,93.51,1.54 5740:105.71,93.34,1.78 5751:105.06,93.15,1.88 5762:104.41,92.96,1.81
pose rider position 5772:103.81,92.86,1.6 5782:103.19,92.85,1.25 5792:102.58,92.85,0.77 5803:101.9,92.85,0.07 5804:101.84,92.85,0
pose rider position 5814:101.09,92.8,0.86 5824:100.34,92.76,1.58 5834:99.58,92.71,2.16 5844:98.83,92.66,2.6 5854:98.08,92.61,2.91
pose rider position 5865:97.26,92.55,3.08 5875:96.5,92.5,3.09 5885:95.75,92.46,2.96 5895:95,92.43,2.7 5905:94.25,92.41,2.29
pose rider position 5916:93.42,92.38,1.69 5927:92.59,92.36,0.91 5937:91.84,92.33,0.06 5945:91.24,92.31,-0.72 5946:91.16,92.31,-0.75
pose rider position 5956:90.28,92.48,0.36 5966:89.39,92.66,1.33 5976:88.51,92.83,2.16 5985:87.72,92.98,2.79 5995:86.83,93.16,3.36
pose rider position 6005:85.95,93.33,3.79 6016:84.98,93.52,4.1 6026:84.09,93.69,4.24 6037:83.12,93.87,4.23 6048:82.15,94.06,4.05
pose rider position 6058:81.27,94.23,3.74 6068:80.38,94.4,3.29 6078:79.5,94.57,2.71 6088:78.61,94.74,1.98 6098:77.73,94.91,1.12
pose rider position 6108:76.85,95.09,0.12 6115:76.23,95.22,-0.67 6116:76.15,95.24,-0.75 6126:75.29,95.46,-0.08 6136:74.43,95.68,0.45
pose rider position 6147:73.48,95.92,0.87 6157:72.62,96.14,1.1 6166:71.85,96.34,1.2 6176:70.99,96.55,1.17 6186:70.11,96.67,1.01
pose rider position 6197:69.14,96.69,0.66 6206:68.35,96.62,0.26 6211:67.91,96.57,0 6221:67.07,96.88,0.93 6231:66.25,97.2,1.71
pose rider position 6241:65.42,97.51,2.36 6251:64.59,97.83,2.87 6262:63.68,98.17,3.27 6273:62.77,98.51,3.5 6284:61.86,98.86,3.56
pose rider position 6294:61.03,99.17,3.47 6304:60.2,99.47,3.24 6311:59.61,99.65,3 6320:58.79,99.39,3.95 6331:57.79,99.07,4.95
pose rider position 6341:56.88,98.79,5.71 6351:55.97,98.5,6.34 6362:54.97,98.19,6.87 6368:54.42,98.02,7.09 6374:54.42,98.02,6
pose rider position 6384:54.07,97.35,6.85 6388:53.94,97.12,7.15 6397:53.52,96.8,7.75 6406:53.16,96.42,8.24 6417:52.8,95.89,8.68
pose rider position 6428:52.56,95.3,8.95 6438:52.41,94.73,9.05 6448:52.26,94.17,9.01 6453:52.17,93.89,8.94 6464:52.11,92.88,9.98
pose rider position 6475:52.05,91.87,10.84 6485:51.99,90.95,11.48 6495:51.93,90.03,11.99 6506:51.86,89.02,12.38 6516:51.8,88.09,12.59
pose rider position 6526:51.74,87.17,12.66 6535:51.69,86.35,12.61 6546:51.53,85.34,12.39 6556:51.28,84.46,12.04 6557:51.25,84.37,12
pose rider position 6566:50.69,83.84,12.95 6576:50.16,83.37,13.86 6585:49.77,83.05,14.57 6595:49.42,82.83,15.23 6605:49.15,82.71,15.74
pose rider position 6616:48.89,82.71,16.15 6627:48.67,82.65,16.39 6638:48.38,82.7,16.46 6648:48.06,82.8,16.38 6659:47.62,82.88,16.13
pose rider position 6660:47.58,82.88,16.1 6670:46.55,82.42,16.82 6680:45.51,81.97,17.39 6690:44.47,81.53,17.83 6700:43.42,81.1,18.12
pose rider position 6710:42.38,80.66,18.28 6720:41.34,80.22,18.3 6731:40.19,79.74,18.16 6741:39.15,79.3,17.89 6752:38,78.83,17.43
pose rider position 6763:36.85,78.34,16.8 6774:35.72,77.82,16 6784:34.71,77.32,15.13 6794:33.7,76.82,14.12 6804:32.68,76.32,12.97
pose rider position 6814:31.67,75.81,11.69 6825:30.56,75.25,10.11 6831:29.95,74.95,9.18 6832:29.85,74.9,9.17 6843:28.64,74.25,9.89
pose rider position 6854:27.42,73.61,10.44 6864:26.31,73.02,10.79 6874:25.2,72.44,11.01 6885:23.98,71.8,11.09 6896:22.76,71.16,11
pose rider position 6907:21.54,70.52,10.74 6918:20.32,69.88,10.31 6928:19.2,69.29,9.78 6939:17.98,68.65,9.03 6949:16.9,68.03,8.2
pose rider position 6959:15.83,67.37,7.24 6970:14.66,66.64,6.02 6981:13.5,65.91,4.63 6985:13.07,65.64,4.08 6986:12.97,65.57,4.07
pose rider position 6995:11.88,65.05,4.72 7006:10.55,64.41,5.36 7017:9.23,63.77,5.83 7027:8.02,63.19,6.11 7037:6.82,62.61,6.25
pose rider position 7047:5.61,62.02,6.26 7057:4.41,61.44,6.12 7067:3.21,60.86,5.85 7078:1.88,60.21,5.39 7089:0.56,59.57,4.76
pose rider position 7100:-0.77,58.93,3.96 7110:-1.97,58.34,3.09 7120:-3.17,57.76,2.08 7130:-4.37,57.17,0.93
pose rider meter 0:0 682:0 748:0.69 749:0 827:0 894:0.7 895:0 967:0 1033:0.69 1034:0 1095:0 1171:0.79 1172:0 1209:0 1306:1
pose rider meter 1312:1 1313:0 1379:0 1476:1 1482:1 1483:0 1877:0 1943:0.69 1944:0 2022:0 2089:0.7 2090:0 2162:0 2228:0.69
pose rider meter 2229:0 2290:0 2366:0.79 2367:0 2676:0 2773:1 2779:1 2780:0 3087:0 3153:0.69 3154:0 3232:0 3299:0.7 3300:0
pose rider meter 3372:0 3438:0.69 3439:0 3500:0 3576:0.79 3577:0 3864:0 3921:0.59 3922:0 3989:0 4047:0.6 4048:0 4119:0
pose rider meter 4177:0.6 4178:0 4240:0 4307:0.7 4308:0 5345:0 5442:1 5448:1 5449:0 5665:0 5699:0.35 5700:0 5741:0 5803:0.65
pose rider meter 5804:0 5901:1 5945:1 5946:0 6079:0 6115:0.38 6116:0 6139:0 6210:0.74 6211:0 6223:0 6310:0.91 6311:0
pose rider meter 6373:0.64 6374:0 6382:0.04 6452:0.77 6453:0 6469:0 6556:0.91 6557:0 6654:1 6659:1 6660:0 6757:1 6831:1
pose rider meter 6832:0 6929:1 6985:1 6986:0 7083:1
pose rider standing 0:0 5129:0 5130:1 5177:1 5178:0
pose mover:0 offset 0:0,0,0 491:0,0,0 613:0,0,0.56
pose mover:1 offset 0:0,0,0 1822:0,0,0 1944:0,0,0.56
pose mover:2 offset 0:0,0,0 1620:0,0,0 1625:0.02,0.03,0.16 1637:0.02,0.03,0.16 1678:0,0,0.02 5755:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0 2955:0,0,0 3077:0,0,0.56
pose mover:5 offset 0:0,0,0 4116:0,0,0 7130:0,0.01,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 5653:0,0,0 5775:0,0,0.56
pose mover:9 offset 0:0,0,0 5586:0,0,0 5589:0.02,0.03,0.15 5606:0.02,0.03,0.15 5652:0,0,0
pose trigger:0 on 0:0 489:0 490:1
pose trigger:1 on 0:0 1820:0 1821:1
pose trigger:2 on 0:0 2953:0 2954:1
pose trigger:3 on 0:0 5651:0 5652:1
pose prop:0 position 0:-1,-2.5,0.94 129:-1,-2.5,0.94 132:-1.07,-2.44,0.95 135:-1.23,-2.34,0.95 137:-1.38,-2.27,0.94 143:-1.91,-1.97,1.39
pose prop:0 position 148:-2.2,-1.73,1.69 153:-2.36,-1.52,1.91 158:-2.34,-1.36,2.06 163:-2.26,-1.19,2.15 172:-2.05,-0.89,2.2
pose prop:0 position 182:-1.73,-0.63,2.12 192:-1.41,-0.37,1.9 202:-1.1,-0.09,1.54 205:-1,-0.01,1.4 215:-0.69,0.27,1.81 226:-0.34,0.57,2.09
pose prop:0 position 236:-0.03,0.84,2.2 246:0.29,1.11,2.17 255:0.57,1.36,2.03 266:0.91,1.66,1.7 273:1.13,1.85,1.4 283:1.45,2.13,1.81
pose prop:0 position 294:1.79,2.43,2.09 304:2.1,2.71,2.2 314:2.42,2.98,2.17 323:2.7,3.23,2.03 330:2.91,3.43,1.85 333:2.92,3.54,1.82
pose prop:0 position 337:2.94,3.63,1.89 341:3.05,3.75,1.87 346:3.21,3.92,2.16 354:3.47,4.16,2.42 364:3.79,4.45,2.6 376:4.16,4.8,2.63
pose prop:0 position 388:4.54,5.14,2.48 400:4.91,5.46,2.18 409:5.18,5.7,1.83 414:5.35,5.85,2.05 423:5.62,6.12,2.29 431:5.88,6.35,2.42
pose prop:0 position 441:6.19,6.63,2.47 449:6.43,6.87,2.42 458:7.45,8.05,2.55 469:8.68,9.49,2.55 480:9.92,10.93,2.38 489:10.93,12.11,2.12
pose prop:0 position 490:12.71,14.12,1.31
pose prop:1 position 0:64.88,15.38,1.25 17:64.91,15.44,1.15 23:64.93,15.47,1.11 1620:64.93,15.46,1.11 1630:65.03,15.65,3
pose prop:1 position 1640:65.14,15.84,4.75 1650:65.25,16.02,6.36 1661:65.36,16.23,7.97 1671:65.47,16.42,9.29 1682:65.59,16.62,10.58
pose prop:1 position 1692:65.69,16.81,11.61 1703:65.81,17.02,12.58 1714:65.93,17.22,13.38 1724:66.03,17.41,13.96 1733:66.13,17.58,14.37
pose prop:1 position 1744:66.24,17.78,14.71 1755:66.36,17.99,14.89 1766:66.48,18.19,14.89 1776:66.58,18.38,14.75 1785:66.68,18.55,14.51
pose prop:1 position 1796:66.8,18.76,14.06 1807:66.91,18.96,13.44 1817:67.02,19.15,12.73 1820:67.05,19.2,12.49 1821:68,20.78,7.25
pose prop:2 position 0:103,-6,0.94 2563:103,-6,0.94 2567:102.96,-5.9,0.99 2570:102.89,-5.71,1.03 2575:102.84,-5.26,1.03 2576:102.84,-5.18,1.02
pose prop:2 position 2582:102.87,-4.42,1.45 2589:102.96,-3.62,1.82 2598:103.04,-2.71,2.09 2606:103.02,-2.02,2.19 2615:102.89,-1.36,2.19
pose prop:2 position 2625:102.61,-0.73,2.05 2631:102.41,-0.44,1.9 2639:102.37,-0.18,1.62 2644:102.39,-0.05,1.4 2654:102.45,0.21,1.81
pose prop:2 position 2665:102.54,0.5,2.09 2675:102.62,0.76,2.2 2685:102.7,1.01,2.17 2694:102.77,1.25,2.03 2705:102.86,1.53,1.7
pose prop:2 position 2710:102.93,1.64,1.49 2712:103,1.67,1.4 2718:103.23,1.73,1.66 2728:103.41,1.93,1.98 2738:103.51,2.18,2.16
pose prop:2 position 2747:103.59,2.41,2.21 2758:103.69,2.68,2.11 2769:103.79,2.94,1.84 2780:103.88,3.21,1.4 2783:104.05,3.29,1.8
pose prop:2 position 2786:104.28,3.27,2.27 2789:104.44,3.15,2.81 2792:104.51,2.94,3.42 2795:104.48,2.76,4.05 2798:104.36,2.68,4.58
pose prop:2 position 2801:104.27,2.68,4.99 2805:104.23,2.76,5.36 2813:104.2,2.97,5.95 2815:104.2,3.05,6.09 2825:104.57,3.05,7.27
pose prop:2 position 2835:104.94,3.04,8.31 2846:105.35,3.03,9.29 2856:105.72,3.02,10.03 2865:106.05,3.01,10.59 2876:106.46,3,11.11
pose prop:2 position 2886:106.83,2.99,11.44 2896:107.2,2.99,11.63 2907:107.61,2.98,11.68 2918:108.01,2.97,11.56 2928:108.38,2.96,11.31
pose prop:2 position 2939:108.79,2.95,10.87 2950:109.2,2.94,10.26 2953:109.31,2.94,10.06 2954:110.31,2.96,8.06 3027:109.74,2.32,8.06
pose prop:2 position 3101:109.32,1.57,8.06 3168:109.09,0.83,8.06 3235:109,0.06,8.06 3302:109.06,-0.72,8.06 3372:109.29,-1.5,8.06
pose prop:2 position 3445:109.69,-2.25,8.06 3519:110.25,-2.9,8.06 3592:110.92,-3.42,8.06 3663:111.66,-3.77,8.06 3731:112.43,-3.96,8.06
pose prop:2 position 3797:113.2,-4,8.06 3869:114.02,-3.87,8.06 3939:114.78,-3.58,8.06 4011:115.49,-3.13,8.06 4090:116.14,-2.48,8.06
pose prop:2 position 4161:116.58,-1.78,8.06 4229:116.86,-1.05,8.06 4296:116.99,-0.28,8.06 4365:116.97,0.52,8.06 4435:116.78,1.31,8.06
pose prop:2 position 4504:116.44,2.04,8.06 4576:115.94,2.71,8.06 4650:115.29,3.28,8.06 4726:114.52,3.7,8.06 4792:113.79,3.92,8.06
pose prop:2 position 4859:113.01,4,8.06 4926:112.24,3.93,8.06 4997:111.45,3.69,8.06 5071:110.7,3.27,8.06 5146:110.04,2.69,8.06
pose prop:2 position 5224:109.51,1.96,8.06 5294:109.19,1.21,8.06 5359:109.03,0.48,8.06 5429:109.01,-0.34,8.06 5502:109.17,-1.17,8.06
pose prop:2 position 5576:109.51,-1.96,8.06 5652:110.03,-2.68,8.06 5729:110.7,-3.27,8.06 5799:111.41,-3.67,8.06 5868:112.17,-3.91,8.06
pose prop:2 position 5935:112.94,-4,8.06 6002:113.72,-3.94,8.06 6072:114.5,-3.71,8.06 6145:115.25,-3.31,8.06 6219:115.9,-2.75,8.06
pose prop:2 position 6292:116.42,-2.08,8.06 6363:116.77,-1.34,8.06 6431:116.96,-0.57,8.06 6497:117,0.2,8.06 6569:116.87,1.02,8.06
pose prop:2 position 6639:116.58,1.78,8.06 6711:116.13,2.49,8.06 6790:115.48,3.14,8.06 6861:114.78,3.58,8.06 6929:114.05,3.86,8.06
pose prop:2 position 6996:113.28,3.99,8.06 7065:112.48,3.97,8.06 7130:111.74,3.8,8.06
pose prop:3 position 0:110,46,0.94 3736:110,46,0.94 3740:110.1,45.95,1.02 3744:110.37,45.96,1.22 3750:110.91,46.08,1.63 3755:111.28,46.28,1.85
pose prop:3 position 3760:111.59,46.51,1.97 3766:111.92,46.79,1.99 3773:112.31,47.05,1.87 3778:112.54,47.18,1.72 3782:112.65,47.28,1.57
pose prop:3 position 3786:112.67,47.39,1.4 3796:112.73,47.66,1.81 3807:112.77,47.95,2.09 3817:112.81,48.22,2.2 3827:112.85,48.49,2.17
pose prop:3 position 3836:112.89,48.73,2.03 3847:112.93,49.02,1.7 3852:112.92,49.16,1.49 3854:112.89,49.22,1.4 3864:112.84,49.48,1.81
pose prop:3 position 3875:112.86,49.77,2.09 3885:112.89,50.04,2.2 3895:112.93,50.3,2.17 3904:112.96,50.54,2.03 3915:112.98,50.82,1.7
pose prop:3 position 3922:113,51.01,1.4 3932:113,51.57,2.23 3942:113,52.12,2.91 3951:113,52.61,3.41 3962:112.99,53.22,3.86
pose prop:3 position 3973:112.99,53.82,4.15 3983:112.99,54.37,4.26 3993:112.99,54.92,4.23 4003:113,55.47,4.07 4014:113,56.07,3.73
pose prop:3 position 4022:112.82,56.49,3.37 4032:112.75,57.04,2.81 4042:112.74,57.59,2.1 4048:112.72,57.91,1.61 4056:112.61,58.43,2.32
pose prop:3 position 4066:112.49,59,3.05 4077:112.37,59.64,3.68 4088:112.24,60.28,4.14 4098:112.12,60.87,4.41 4108:112,61.45,4.55
pose prop:3 position 4119:111.88,62.09,4.54 4130:111.75,62.73,4.36 4141:111.62,63.37,4.01 4146:111.6,63.67,3.79 4152:111.74,64.02,3.49
pose prop:3 position 4159:111.97,64.4,3.07 4168:111.99,64.9,2.44 4178:111.94,65.46,1.6 4185:112.13,65.94,2.24 4195:112.32,66.52,2.98
pose prop:3 position 4205:112.51,67.09,3.58 4216:112.73,67.72,4.07 4226:112.92,68.29,4.37 4236:113.11,68.86,4.53 4246:113.3,69.44,4.56
pose prop:3 position 4257:113.51,70.07,4.42 4267:113.7,70.64,4.15 4275:113.84,71.1,3.84 4279:113.81,71.36,3.65 4288:113.63,71.9,3.14
pose prop:3 position 4298:113.72,72.47,2.44 4308:113.84,73.02,1.6 4316:113.78,73.48,2.37 4326:113.7,74.03,3.17 4337:113.63,74.64,3.87
pose prop:3 position 4347:113.56,75.2,4.36 4357:113.49,75.76,4.72 4368:113.41,76.37,4.95 4379:113.33,76.98,5.01 4390:113.25,77.59,4.9
pose prop:3 position 4400:113.18,78.15,4.66 4411:113.1,78.76,4.23 4417:113.05,79.09,3.92 4424:112.84,79.45,3.5 4434:112.72,80,2.79
pose prop:3 position 4444:112.64,80.55,1.93 4450:112.58,80.88,1.36 4458:112.47,81.2,1.73 4468:112.35,81.6,2.03 4479:112.22,82.03,2.19
pose prop:3 position 4489:112.1,82.43,2.19 4500:111.96,82.87,2.03 4511:111.83,83.31,1.7 4518:111.75,83.59,1.4 4528:111.63,83.99,1.81
pose prop:3 position 4539:111.5,84.43,2.09 4549:111.38,84.83,2.2 4559:111.26,85.23,2.17 4568:111.15,85.59,2.03 4579:111.02,86.02,1.7
pose prop:3 position 4586:110.93,86.3,1.4 4596:110.81,86.7,1.81 4607:110.68,87.14,2.09 4617:110.56,87.54,2.2 4627:110.44,87.94,2.17
pose prop:3 position 4636:110.34,88.3,2.03 4647:110.2,88.74,1.7 4654:110.12,89.02,1.4 4664:110,89.42,1.81 4675:109.87,89.86,2.09
pose prop:3 position 4685:109.75,90.26,2.2 4695:109.63,90.66,2.17 4704:109.52,91.01,2.03 4715:109.39,91.45,1.7 4722:109.31,91.73,1.4
pose prop:3 position 4732:109.19,92.13,1.81 4743:109.06,92.57,2.09 4753:108.94,92.97,2.2 4763:108.82,93.37,2.17 4772:108.71,93.73,2.03
pose prop:3 position 4783:108.58,94.17,1.7 4790:108.5,94.45,1.4 4795:108.45,94.66,1.62 4800:108.54,94.89,1.81 4810:108.88,95.28,2.07
pose prop:3 position 4820:109.27,95.52,2.2 4826:109.42,95.69,2.2 4836:109.57,96.05,2.11 4846:109.75,96.42,1.87 4857:110.02,96.79,1.45
pose prop:3 position 4858:110.05,96.82,1.4 4868:110.32,97.14,1.81 4879:110.62,97.49,2.09 4889:110.89,97.8,2.2 4899:111.16,98.12,2.17
pose prop:3 position 4908:111.4,98.41,2.03 4919:111.69,98.76,1.7 4926:111.88,98.98,1.4 4936:112.15,99.3,1.81 4947:112.45,99.65,2.09
pose prop:3 position 4957:112.71,99.97,2.2 4967:112.98,100.29,2.17 4976:113.23,100.57,2.03 4987:113.52,100.92,1.7 4994:113.71,101.15,1.4
pose prop:3 position 5004:113.98,101.47,1.81 5008:114.12,101.56,1.93 5015:114.48,101.6,2.09 5025:114.98,101.48,2.2 5031:115.2,101.37,2.2
pose prop:3 position 5039:115.39,101.11,2.12 5045:115.48,100.9,2 5055:115.7,100.79,1.7 5062:115.87,100.72,1.4 5072:116.15,100.57,1.81
pose prop:3 position 5083:116.47,100.43,2.09 5093:116.75,100.29,2.2 5103:117.03,100.16,2.17 5112:117.28,100.03,2.03 5123:117.58,99.88,1.7
pose prop:3 position 5130:117.76,99.78,1.4 5133:117.75,99.78,1.33 5139:117.69,99.81,0.98 5146:117.7,99.85,0.98 5163:117.71,99.83,1
pose prop:3 position 5174:117.74,99.87,0.93 5586:117.73,99.86,0.93 5596:117.95,100.18,3.7 5605:118.15,100.47,6.08 5615:118.37,100.79,8.6
pose prop:3 position 5626:118.62,101.14,11.2 5636:118.84,101.46,13.42 5646:119.06,101.78,15.5 5651:119.17,101.94,16.49 5652:121.32,104.88,17.31
pose prop:0 turn 0:1,0,0,0 129:1,0,0,0 152:0.979,0,0,0.202 186:0.958,0,0,0.288 333:0.95,0,0,0.313 374:0.934,0,0,0.358
pose prop:0 turn 489:0.915,0,0,0.404 490:1,0,0,0
pose prop:1 turn 0:0.866,0,0,0.5 16:0.864,-0.032,0.055,0.499 25:0.86,-0.06,0.104,0.496 1621:0.862,-0.045,0.078,0.498
pose prop:1 turn 1649:0.82,0.163,-0.282,0.471 1680:0.607,0.358,-0.62,0.346 1711:0.265,0.476,-0.826,0.147 1739:-0.096,0.497,-0.861,-0.061
pose prop:1 turn 1768:-0.45,0.426,-0.739,-0.264 1801:-0.748,0.251,-0.435,-0.434 1820:-0.841,0.119,-0.206,-0.486 1821:0.866,0,0,0.5
pose prop:2 turn 0:1,0,0,0 2564:1,0,0,0 2578:0.99,0,0,0.145 2601:0.869,0,0,0.495 2625:0.595,0,0,0.804 2639:0.46,0,0,0.888
pose prop:2 turn 2681:0.415,0,0,0.91 2708:0.415,0,0,0.91 2730:0.526,0,0,0.85 2783:0.574,0,0,0.819 2794:0.743,0,0,0.669
pose prop:2 turn 2808:0.955,0,0,0.298 2820:0.996,0,0,-0.092 2832:0.887,0,0,-0.461 2846:0.597,0,0,-0.802 2859:0.219,0,0,-0.976
pose prop:2 turn 2871:-0.165,0,0,-0.986 2883:-0.525,0,0,-0.851 2897:-0.844,0,0,-0.536 2909:-0.984,0,0,-0.178 2921:-0.978,0,0,0.207
pose prop:2 turn 2933:-0.828,0,0,0.561 2947:-0.5,0,0,0.866 2953:-0.324,0,0,0.946 2954:-0.404,0,0,-0.915 3233:-0.01,0,0,-1
pose prop:2 turn 3510:0.383,0,0,-0.924 3814:0.741,0,0,-0.671 4108:0.953,0,0,-0.303 4385:0.996,0,0,0.094 4668:0.875,0,0,0.485
pose prop:2 turn 4990:0.562,0,0,0.827 5275:0.181,0,0,0.984 5552:-0.219,0,0,0.976 5841:-0.598,0,0,0.801 6154:-0.89,0,0,0.457
pose prop:2 turn 6435:-0.998,0,0,0.065 6712:-0.944,0,0,-0.331 7011:-0.716,0,0,-0.698 7130:-0.585,0,0,-0.811
pose prop:3 turn 0:0.707,0,0,0.707 3738:0.707,0,0,0.707 3754:0.817,0,0,0.577 3778:0.972,0,0,0.235 3796:0.989,0,0,0.146
pose prop:3 turn 3854:0.989,0,0,0.148 3906:0.982,0,0,0.191 4017:0.976,0,0,0.218 4051:0.958,0,0,0.287 4147:0.962,0,0,0.274
pose prop:3 turn 4167:0.995,0,0,0.103 4198:0.999,0,0,0.046 4277:0.998,0,0,0.063 4296:0.979,0,0,0.205 4336:0.966,0,0,0.258
pose prop:3 turn 4419:0.961,0,0,0.277 4453:0.942,0,0,0.336 4797:0.946,0,0,0.324 4814:0.993,0,0,0.117 4828:0.998,0,0,-0.061
pose prop:3 turn 4856:0.99,0,0,-0.141 5009:0.986,0,0,-0.166 5029:0.909,0,0,-0.417 5047:0.762,0,0,-0.647 5075:0.691,0,0,-0.723
pose prop:3 turn 5139:0.659,0,0,-0.752 5145:0.658,-0.049,-0.045,-0.75 5163:0.656,-0.033,-0.015,-0.754 5175:0.652,-0.117,-0.032,-0.748
pose prop:3 turn 5586:0.653,-0.101,-0.025,-0.75 5607:0.614,0.343,0.085,-0.706 5630:0.423,0.742,0.184,-0.486 5649:0.181,0.933,0.231,-0.209
pose prop:3 turn 5651:0.153,0.944,0.234,-0.176 5652:0.707,0,0,0.707
pose prop:0 held 0:0 128:0 129:1 449:1 450:0
pose prop:2 held 0:0 2563:0 2564:1 2815:1 2816:0
pose prop:3 held 0:0 3736:0 3737:1 5157:1 5158:0
pose prop:0 pinned 0:0 489:0 490:1
pose prop:1 pinned 0:0 1820:0 1821:1
pose prop:2 pinned 0:0 2953:0 2954:1
pose prop:3 pinned 0:0 5651:0 5652:1
pose rider stomping 0:0 1616:0 1617:1 1620:1 1621:0 5582:0 5583:1 5586:1 5587:0 6368:0 6369:1 6373:1 6374:0
pose mover:2 turn 0:1,0,0,0 1620:1,-0.0004,0.0003,0 1624:0.9982,0.0521,-0.0301,0 1625:0.9976,0.0604,-0.0349,0 1638:0.9978,0.0574,-0.0331,0
pose mover:2 turn 1652:0.9986,0.0466,-0.0269,0 1666:0.9995,0.0282,-0.0163,0 1680:1,0.0025,-0.0014,0 1682:1,0,0,0
pose mover:3 turn 0:1,0,0,0 61:0.9961,0,0,0.0886 122:0.9843,0,0,0.1765 184:0.9644,0,0,0.2644 247:0.9362,0,0,0.3516 311:0.8994,0,0,0.4371
pose mover:3 turn 376:0.8542,0,0,0.52 443:0.7995,0,0,0.6007 512:0.7353,0,0,0.6777 584:0.6604,0,0,0.7509 653:0.5819,0,0,0.8133
pose mover:3 turn 721:0.4987,0,0,0.8668 787:0.4134,0,0,0.9106 850:0.3283,0,0,0.9446 912:0.2419,0,0,0.9703 973:0.155,0,0,0.9879
pose mover:3 turn 1035:0.0654,0,0,0.9979 1097:-0.0247,0,0,0.9997 1158:-0.1132,0,0,0.9936 1219:-0.2008,0,0,0.9796 1281:-0.2882,0,0,0.9576
pose mover:3 turn 1344:-0.3746,0,0,0.9272 1409:-0.4605,0,0,0.8877 1475:-0.5434,0,0,0.8395 1544:-0.6248,0,0,0.7808 1614:-0.7009,0,0,0.7133
pose mover:3 turn 1685:-0.7707,0,0,0.6372 1754:-0.8307,0,0,0.5568 1821:-0.8809,0,0,0.4733 1885:-0.9211,0,0,0.3894 1949:-0.9533,0,0,0.3021
pose mover:3 turn 2011:-0.9766,0,0,0.215 2072:-0.9918,0,0,0.1276 2132:-0.9992,0,0,0.0407 2194:-0.9988,0,0,-0.0494 2256:-0.9903,0,0,-0.1392
pose mover:3 turn 2318:-0.9737,0,0,-0.2278 2379:-0.9497,0,0,-0.3132 2442:-0.9171,0,0,-0.3987 2507:-0.8753,0,0,-0.4835
pose mover:3 turn 2572:-0.8258,0,0,-0.564 2641:-0.7651,0,0,-0.6439 2712:-0.6947,0,0,-0.7193 2781:-0.6191,0,0,-0.7853 2848:-0.5398,0,0,-0.8418
pose mover:3 turn 2913:-0.4579,0,0,-0.889 2976:-0.3746,0,0,-0.9272 3039:-0.2882,0,0,-0.9576 3101:-0.2008,0,0,-0.9796 3162:-0.1132,0,0,-0.9936
pose mover:3 turn 3223:-0.0247,0,0,-0.9997 3285:0.0654,0,0,-0.9979 3347:0.155,0,0,-0.9879 3408:0.2419,0,0,-0.9703 3471:0.3297,0,0,-0.9441
pose mover:3 turn 3535:0.416,0,0,-0.9094 3600:0.5,0,0,-0.866 3667:0.5819,0,0,-0.8133 3736:0.6604,0,0,-0.7509 3808:0.7353,0,0,-0.6777
pose mover:3 turn 3878:0.8004,0,0,-0.5995 3946:0.8557,0,0,-0.5175 4011:0.9007,0,0,-0.4344 4075:0.9372,0,0,-0.3488 4138:0.9652,0,0,-0.2616
pose mover:3 turn 4201:0.9851,0,0,-0.1722 4263:0.9966,0,0,-0.0828 4325:1,0,0,0.0073 4387:0.9953,0,0,0.0973 4449:0.9825,0,0,0.1865
pose mover:3 turn 4512:0.9613,0,0,0.2756 4576:0.9315,0,0,0.3638 4641:0.893,0,0,0.4501 4706:0.8465,0,0,0.5324 4773:0.7907,0,0,0.6122
pose mover:3 turn 4844:0.7234,0,0,0.6905 4916:0.6472,0,0,0.7623 4985:0.5676,0,0,0.8233 5051:0.4861,0,0,0.8739 5115:0.4027,0,0,0.9153
pose mover:3 turn 5178:0.3173,0,0,0.9483 5239:0.232,0,0,0.9727 5301:0.1435,0,0,0.9897 5363:0.0538,0,0,0.9986 5424:-0.0349,0,0,0.9994
pose mover:3 turn 5485:-0.1233,0,0,0.9924 5546:-0.2108,0,0,0.9775 5608:-0.2979,0,0,0.9546 5672:-0.3854,0,0,0.9228 5737:-0.4708,0,0,0.8823
pose mover:3 turn 5804:-0.5544,0,0,0.8323 5872:-0.6338,0,0,0.7735 5944:-0.7112,0,0,0.703 6015:-0.7799,0,0,0.6259 6084:-0.8387,0,0,0.5446
pose mover:3 turn 6150:-0.887,0,0,0.4617 6214:-0.9261,0,0,0.3773 6278:-0.9572,0,0,0.2896 6340:-0.9793,0,0,0.2022 6401:-0.9934,0,0,0.1146
pose mover:3 turn 6462:-0.9997,0,0,0.0262 6524:-0.998,0,0,-0.064 6585:-0.9884,0,0,-0.1521 6646:-0.971,0,0,-0.2391 6708:-0.9455,0,0,-0.3256
pose mover:3 turn 6772:-0.9112,0,0,-0.412 6838:-0.8675,0,0,-0.4975 6905:-0.815,0,0,-0.5795 6974:-0.7528,0,0,-0.6583 7046:-0.6799,0,0,-0.7333
pose mover:3 turn 7115:-0.603,0,0,-0.7978 7130:-0.5854,0,0,-0.8107
pose mover:5 turn 0:1,0,0,0 4057:1,0,0,0 7130:1,0.0004,0,0
pose mover:6 turn 0:1,0,0,0
pose mover:7 turn 0:1,0,0,0
pose mover:9 turn 0:1,0,0,0 5586:1,0,0,0 5589:0.9978,0.0545,-0.0382,0 5590:0.9976,0.0571,-0.04,0 5604:0.9979,0.0536,-0.0376,0
pose mover:9 turn 5618:0.9986,0.0427,-0.0299,0 5632:0.9995,0.0246,-0.0173,0 5646:1,0,0,0
pose mover:2 angle 0:0 40:0 1620:0.1 1624:-6.9 1625:-8 1652:-6.2 1680:-0.3 7130:0
pose mover:3 angle 0:0 7130:1188.3
pose mover:9 angle 0:0 5586:0 5589:-7.6 5603:-7.6 5631:-3.7 5648:0
check all 0 wRDqKiW$%Te-TYgaW!KQh-xpfkS&Vd%wYsc*pCZMZwWLFdncFmox!mbj&bhPK!UJNZ+BA+OiaIab+EGvzPr&msV&cnDxLC*PlCeOlAegneeTSytDgsluHeWN
check all 40 CPhqqRfOMcvS/StshqOFA$d.SvYCcspn?nR*SoO&&EepzFHsfyQQW&f$CA*Aq;kLgnPb;Sxlei!Me&e.ux/+/;tXMyz-;sKuPCkrzyEqMgLNaokyokIuluG@
check all 80 YhV.mbftQr*VbkU$?tBRNrZEP%GhM+k.XvaBazbGaxa.cxnyyv&d!nnKtDC-SoyJiujtQWoixRfXQDLZoKMS-rfZk@+VnwKgCi@Mu+%b@vzwsHUsl!S@;kGU
check all 120 ?axMGYAxRpT*ptb-mZPM$/BV$hhrL/wK-JPZGiNlvmaeEcgcM!VDIqX&kezkgzQz*NJt-BHR&UTZwtJdUiX!VOQYdl%Y-!D?*K-vO.?pTrJL-sli@xtmH*W;
check all 160 MUVZMf*bsCp%!oMdyZ&&HZZHF+TAwsEKkKtioPCVZNEr;pm+LDmc!bgWN;$fj;fkQtSjhdJHP+?iXcFR/fvG+CU%T*hXqcVmcasjhIaDu$VUGrlBZQYRGjwC
check all 200 xS@v.TKAzeHy+KsKeEKVrzTwuvwKbIyAof?KNa$-ed$go-Eq%sSSXDp-cbp;i$nUhInvfEMGT$$hfO!SZXxizRy+-woyhg!zyznT*Qw?DB.niL%&z?JH@JoB
check all 240 bGXBEUk%.g*mjwXyopQPNhvvD+;i-!s*QwaYs*$+Y.%tdY/&Dkpbvl@AfQ;@HkYwtNsB-XKmgJj$hcK!HGoGYyrIwGCFBcs-zyDqLXJstxHKJ+wg.bNinjdq
check all 280 IfJMIp&dgxKtI*DNmYlTR$qTP+tNhNB?xU&FMOdr;h&cgI/RNdNxelCMu/%@&!V*D%BKE+Q$GlvOAghX-Bj!E.q@o%rj&dfSRbbryL/P;WHOdXa?vMyXBe*v
check all 320 ?pmtqqw&nU.cpgWyTZvrTzv*iCgpgmEKGmTq-SmYKeC-dZWmYzzhtN?tPFcQnSzvAwOIo*D.M&TnaKnr/iJ!gneubQx!GDcGKXUH&!/@B+houBKbQWXUUQs;
check all 360 E?vri/!FqF+?aDX%aqzD.!mPH?estqdF?oE$hoQwHFnrJTNEVlfyUmaEZ&*KtkNEvUFKNBbNC+SHWgji+q&m?tD@wXLgX+GI%nBpCMZwT-@@JS*+qrZEPPEE
check all 400 XpV+ptLU!i;;pm!TtXzhlJY??AbZakGMrR$sOPncLED*-%XRyns$TcBGPH!kqrURQYj+qHixGgxZiMHGldPgGEyf@DEUpgl+tT%MFE;l@x*xsSsTDQWzN$ww
check all 440 qpcnX%uDPHaKBdrOQOAKdVCJSaPMb?LpFRDnuMchPFk&NXaHlNC?NmiAu&qG!RXFgvh@AkyO*GKlyAabkVvrRzKoK$miZZDAtRcAAXd/+NxmN-Ky+s*W*Kkk
check all 480 nSpL$Jz!GX?bj&TsrYqPntx!pUl$$oar;n&XW?Vsgx$Krkuzc!D?ix-?oaqJQxPjZW.Yw.jG&FFXKuIVTKgzQ!/fD&Ya/MVN;UxZsFhco/mP;bwUZlp$b?sq
check all 520 $vaEDRROlG@%rG$?MJKKl/uvhZ%%kcsFtpik@Xxj*NYfYePd*g+QioHYu$sw*+GtVaEoxwqp$y.XJfWk%.&N-leVW$AfwL;?jLy.dXj/KqOPukwa*jIRPXpQ
check all 560 NfpO!quzP.deF-yLfBqWlzbLZEUJUK-*%RqKoFfdm%ml*cJGoVeCrvUGTj;ZEKEEuCVQ&!G-fj!&qqfWBb@H@$hSOhZycgFbw+Ez!?%z$ZvHjipAQv/Ae?M-
check all 600 MuidEni..ooGADB;i!gWE$Ln*VugxnYmLBlr-ZW;rTPY$bHKcQ-JnPyj*PFv;O?.vfSuwG*aQKLII%yIheOaJ@mHY%z%zyhKBSY%dl?NqjRgkGzkeS@DI$e/
check all 640 TjELcDiyrif**zN.Bvm/z%Yt-u&VDvmpg?C$FbwGZud*rAnpowaTWH;lOkXqvPiDZW-&IpKPQ$aZiAdnnVmG$KpHs*A+qpjs&$LZKTIC%V!Lc@vvweXhAndE
check all 680 TKCSKu!FkV-tgEVTYEhZ!@VuwbH?NeTtfOkoMEOKNLiLC+FfisKMey%mqcIBJlBOZJPkAeLSm%CwZfqZA/rFhMJL@gyCiZi%+ScIC.I+?UfpvsRx;JAvVDTn
check all 720 vn$cKtAq@/Tg-H.s%bnnhtYTUVcI$MZe-Vr&%&PGNuxsWvttfWbdtgFX@ucCZ+tNVUALrUdIf@-&--dnvNTzI&tPZZ!f?UT.DDcCZCaNRMymZHfQQCGxeVAm
check all 760 B*;lNkk;qhmCAWqbQnsUrAyVlwAbvEJuI&QJKqdWJ!aWTm%egFWtzCnA-dpRmZ%/jFNHI/xi%j@BMFWenofU$FHSOZwNQvH?Octn@mWC!uzkcsojW?D$Lx+&
check all 800 LjxLc@dat!lm!-rWavkJE&wDpvHIM!yncmUnI$IJNl-McyPgr?UYbFB@vRnRUaUsliVetIElPO?O@bUhy%theYs;BMJQm$%?K%!URzZLX+VMLJSc+BcF!uMD
check all 840 IoJPLkkhi&ZVg$?svHe&IySIBmfBeGtBTOJYSUwnhS&.P+m*nPl*y*in?*pAjbDgcIKzuDYt/AXwblGceEagU@tOydy?.cZeojQin&XufroMbKzJR$o!p/O&
check all 880 RD.bcuudL.rTS!!S*xRnwNcKGZbxWSaOssLLRc-fHUMolkphQvq&bJjpdIcUOvHddODXpX-&GwT./McCdTBI?fuIWD+G&dXAfkzC!qbxGVBKL+jqqFv+hHAY
check all 920 i;T;HEOp.vc.XXcsu/*ZrlzRWcUMUcLdbnC;eFhLtddyHdrb%%R-gtY+JVNSppNqyANqdhtpugLydensGrmMspKqzw.?aWfa&bxWXp..kGPJ.JZunC!$YJtM
check all 960 &h/cIWWoxtsVk%oQCh?QMafnuOYBJOsswirhC%COZqpKgsqOAKKRfd$JNkruCYiyDsL$IcsWhm-Tke@ZYPrRbAjaK?-ofjqzgy*y*Ik?kFOAQ&MAw?wK-u$j
check all 1000 iRxSffRHRFd%whQq-KXrjE.FGtznglmeyv?dewmDiryKcr@eNRejsJ*MOhQgWOdEklrqOCFQdoJ$oQ@u%!&t+$Veo%ddtCaKd?ws;Zxu@R%yL$avDPGGgJaL
check all 1040 DCfd/Uxnz?t;C++aW-wYXTiuI+bKKJtz%GWlwX/**JOg!IZnrxqT.u/s$Nl/Wr&a-Um&ufvzfcq*WFEoFXfBLJ!PEc-wllPYNCKTEfjNuyZPLdDkX!$yadUa
check all 1080 $+ufiL&+qiSt.ZhqIhtQisToggLy?LD+OQF@nTtGbVxr*?Dz%?%@Lj+G&Tlkd@ZNJTh&&*jVhupn&fgVCX/sZpziBCoPlgzKrzTyjSgga*TT+$%Rv*?kXoi-
check all 1120 wH*JuXesg$wrzcxWd/aMnIKeNLc-Z.BZPF&KXzqBZmmD-mWZbSX@uWqD+O+MEfkLxd%+L$-&qBvxnL;kuuEu?-vVv.E&!axvAqMqUdMO&vxZZRwjVZ*wvgPX
check all 1160 uzbX&UqjJW/jJ?y.JLsChCzXjJA?cM&b;t/WyxuGJpZq&L/ImopTqXMj%lcedCl@ul+jO@;StjDAxal@RgWLAmIIrvrS;zET.BESwGc$CEc-CqFD%igGK%lE
check all 1200 bjhv*cFVddFmw/hXhSib*mCwzWxXrfHrVqtfu&KL@x$btX@sP.-U+AVzBe?bDTu?+qjJS?$$x%$Plmqxqd+-RB.c%FoVewZEQig!;.HL-.eVDkU;vrJ%rG.c
check all 1240 P+KnbXataz&YH+/agtzF%OOynM/g%Gbd*nzFcARtLLhoTNk-GflE&Ec%*/OCMsAJccTXqiw.;hoQIwe-%IrJpsUjKIRzerckG&NHFG$KhZuwhzp;FnL.yv%h
check all 1280 rm%D%ESk!e*JgZ*sS+ElsD!i+IzDtH%erd+lO*uiN/*mm&g!UxmmZmxX!FiI!swSRbW%hrm!vB@z@LD*T%cF/qb&%htEwoKcxSmlHDjEuV+T-r*uPFiJnltz
check all 1320 JIPKYc/cZeXTuwBWwC?MaUTekZVQir+DDdkACR+z%W$-kCuKm!nGP$iByEgwoOWFQELe/$YCbU@tBvDsy-DfTpUmzeAdbR$PpmRy+?ia*D/q@LLqEWa*Phcb
check all 1360 iDR+HhWYq$LEddbDcNLYbH@cCRbiFxEvxv?mo%cAfM;VP+Tv.Qopp*-**INSp?Gt.V?CQ%Q$oxiMwOnnItrx%cuZOLJCXp&iPBxTUmM.amWMZ;N/gc+rsrCn
check all 1400 ;t-RUighS+oEPKsesL&erRIjS-GAbTSHg*GGNzBX+Ayzf$RyOdEhmUcgswh/U+UG$JLjdLYynDb;h%l;poLA%Gm!ZaOSvSI*hYrUU&Hq%%o/;*Mjo!bqjIPs
check all 1440 IFvsKE/r-YC;+r?wzVikFqFRA&L?eH;er@qJyVp+RfEZIt*ZUYFFsC/mgT!&SQ&vIQnopDVqtsCYAv-qxbBAaZTPjqA/XLK&-X!/JN!%DfwmlLSbyDGq-KZH
check all 1480 aRU%-GSCp%WAp-orDqixICgnz/cF?dotNbq+IAxPR/igJOSQQAXP!xIZVVHJqcFncwd%%GBpesMt-&MIyvedvYawI!@VujUL@QKRmx*rKY?YyjpSK?%nzvx/
check all 1520 phKRV;VQ.VwnqNsVoh/gePYGjs?q@ew+cNdk.k!SNpCfZj/&h/dzFNTG.V!?JUru/UOjtlg?hIthJc!qDcVH&RPqY&TV@aFPZopX.n.WpUcY!PqdeSB;vidL
check all 1560 hotimaG-rYxgc;Ko-QTEOMqtfSueR%T$hKEaCvET%*kSF/WLY$cGGtKRGXT+SyQaOvCelBFHjEb?onHpnaTWn@$W/ajrpfJlvyhhQkE+p.yxXgQ$VkDZ!PJR
check all 1600 qvac+MSScDAyZFS+AOH&icb/ljAPr.UxlXeKnxzcKVTXv@fXncLt.qsCanHhNOkGn?B%I?;K!*XYYTeqEX-RiRA+lPBugKkSZjDiU+NAVh+c!L&jqAErk@MG
check all 1640 VpXMuOgUxI%chiRNlNFwxi!GHkV?YIEyrujmIMkSrYWjv@U*oZc?ZuW&iNJfsdX&qxtRhvRt$hH&jobBZy$XB+@UtJkYzFFJDRJhlTvXcFN?HydW;DLMI+H.
check all 1680 IZXNUq-Fv/GI&ct-PyuSu!FBRQgvxMRlVc.SsR-BpG!sKhWFmZtMYjeOIcIu/RqbF?PStxEh$WqklGfSFhzTbGUizGX/gUrmWRjFGoOlm!CGiKqTz!@JH@Fh
check all 1720 DS;JGZajN+Kf.OsRtC?CeSA*cSuKnEwLtgwa%PDuARt?AXSlXveSQra&SufCm-Q/f@eWS%$fOTJub?fobWqa+SlOBFEilIeyMDEvsaUoMWODN@k&cJK?vjmc
check all 1760 X?-n%.?SWA/BOe;vnGrW?+BkU.sSSKg*$+PY/$whstQpCftvgHF+XjUPtcK-i/Khhlv/q;.$&fiLRYWY%LT+RP.G?Hn!.w$xqLuZhV/IMo?Fg%A$vfkAqXVb
check all 1800 W%nlb/!H@yx&T!A?e*oGeSFKZJjFNwho/CNqpzCOvuB@bzj!FMpe;FyvIwswgTTmzoaaYeByJ$bCgTXOYki$UIibpuBKWoIMRMccVA!.QqHwY%ptUpSTlWPc
check all 1840 j%mpB%sUFgWMdeEfRX?YleuAgZVWzdhZj.EeGbysDwiMu%Z/tDWRNXhdY-?kvwy+RWkx/piZPG-xwzEA-wN@X.UfIvfMz@@Qeex.dliRgJD/rgzowFeZE%UA
check all 1880 uDlgFMGPYIRX*yfGNfpYnLtbejkc;pptoiJYT/xZAmEWUuZ-UF-eEe&%xKyHo/aT-qaWe;clx&!zEpJykflG$$NIUmqrKRkq@ZH@ORMQWWv;A.LlMZeffh./
check all 1920 HbUdHEnJmCw?wAUyliDp@riKXbkygY./lLUmzaVpOT!rpOQ%!?OtGumf$!DAq&icMwsXg.yx.sPD@eLuBaNcRM;fJg;U*pj!A-+mSPavh;xVnlVkQuKMlZWH
check all 1960 uEDkMzgfsu-oxJTf*lgqLc?Hq/Dnms*LG-Lg@PklFiibB!/X?PP@jjXBkqqqAy.Zyjm$eck-I@dnQt$iwiIY@olohtwJM$renBhDbWT!fyIELzTiwV/vjo?;
check all 2000 zosNCzg@xAY$nSIwZzQujZxqZqy?vFIgPZ-moMJKJs;l?uFbY&FL.aVEulkmUmog!mIANr*UwQHpbz/CWVgbSzmfcQYKOLe!$IpIJRah;.aexcepfo.Ou&/f
check all 2040 pY@oSwwDc*+B?qyo?tVViVQbZpwS+Oiw$G*YTY&Mj;n+@Isr.UWQDG!uJcSxLI$*YquvkHXLxrrJknlecpDcaHn@?cdtpnrlTwkNFUv%CsgAOUTtFUGmCp!+
check all 2080 l*z+pWiuzkLfFWk%aoojaJwjOvPJ*BZ/Z%a;!OP.gGoEAzsBpFaobwYLgSEkHjC%*mIkexKu-XW%uj+C*M+*TlpejTpL*Whx+*e.ErUTJ/!$KaI.PeUvgozH
check all 2120 kMn$BYP$xlgTB&nBJPxeC*dBrhFngjUMz+bAzPRo/c+SqSW-bWxA@b!s?V%+fGHtZSx.KO+RCjWbhqWLgZO*s@@r@!S?nc*poVxk.IJdvy?ef??TpylFeart
check all 2160 Zm/mtzNQaYyFarkgnWx$iosC+N*ZI-hqVFF&$qcizkiVoVv;RDtGna@WCimq$ThSUEiwtDlzqBIeNtjtovL&WlLdeebR/urKrmX;hsyst@YYqZXeHqG$nxaZ
check all 2200 TjbpnmLs%ojoiPvrSRiKN*!kQCDa?rQC+rc.*P!bFMdMNpIh.AuCSCbkoIoyJoDttgmL;Pq-pxECO-!GUx%F&IfAD-ltUdiHqAdA+AhyHYPJqLpJuciUshIE
check all 2240 I;CgPPJ+*+yB%MRl$pOfcYFaPx-l/dPEN$XxVvJRRO@twHnIkIubN.YxD+-XXfvO*QvMWFwVrRaqHSqO*l@jVZkYC!-V;BjM*xyZaqrxlfx.YAtQlR;bQcKh
check all 2280 aun!nDqwO%m;HYGwmLB-ftWprnXHivLaJZvaX&v.femCTJtlk.KlKYrNPxt+;-;xAqcsfUC%zxBpajXnZKEQ;-xRCbOJdeySpVKD+yzzqFn-Nn.bI++N%/EB
check all 2320 cH!JFpJLx;VW$XATFw-GwCJW$XsXzRhq%cjO.*xSsaoChiBuY?vv/ZO-ngdiPqZzjvlYUdT-le&Kh&%l%M&lqGmbu@ZMjiESKnJadRTgf&WZhbxs?b/GM-y;
check all 2360 mexPGszPtZBiFxWVkDTpEQeLuvX-phLa-CotQBEQWH%HgXvjhTpXeaLopSI*CHaXCm@YSEKT;Su@oQKVUc/?!!!r;VODMezWr!+OK/mxwpR.@AbDxGfi@;KS
check all 2400 -EfSROpH!lVb&TutwgXJeyR?KFv+V&J?PouyIC-l%N$WB@d.R%YrANy*GAxdGOvamdnaCczR/cbdd-qtSL$&Ra$;Mvzfs.MaYCLChQl.JcmwgGzFpbthPIG.
check all 2440 Uy.xbSa&&dREQczJWmrtISTbITNychl$-LrljlgEj!/Noxy;R.x.jdgETHp.Z!LRGBbQDPdJXri.wA%K!P+gfg/vqr/W;X*G/G+b-WXro&Vm.M?qDGd.RnRJ
check all 2480 FEFda&fzvPrDEpyRqC%lQBktikOWebBb%wHpz+U&Lz+Jag-!zoGxtmlone.@K!OP+DfMNT&YtrtLDvIdurPkIb!XSTAKXbW*%H.Fxsx%uTNLvi;gGnr/&&/%
check all 2520 $.Mft+/W+*jvjyT/QmwciUfyR;zwP.FSYKrhf/DmvmbmTiP*RsOq!&O;Oh%lTfpV-@qF/KtVoX&EPxuIuB-&NjZhBWfgSVu?E*AFOfn/NAe;bHcCJykclPqK
check all 2560 CZEMev+dEjp*gu.alKHm.WVHuWmqJAqr&+Jx+;xxjNoeNtOmCXLpBpZIq.mhgl;F;@u$zUnr-sguqJG?jVqNmfL&phOguRgE?TKV-tMME@OYGYEU$YjwQ+&D
check all 2600 HbLNDqybKFCGhzk@BsmAy%+ntgFOnjyF*zHMSfsqaWhtwgCwVgTqEkz@szIiEUn&--pRzll%UTrOEAK-c+&m&yUE&cQFzhlro-x&tR-AEV*nECsOl+wpFX%F
check all 2640 RIMkzTA$Ub/&aKzkyR@aW.EDx&Fq-dsJ+e/I&oSzeKGME.-yvT+!O?PzXryKJe;;JPcF&EvUIyEWI;kVe-R$$@ecdX%/C$sb;nkoR!*BJPb%vxLARAu.qnvL
check all 2680 YaX@&J?KXmebHpN?gDv/zexdKrgATfp-?p!X@m%F/uHyqcK.!bMf?ksn@%O*wVptaKhna+$VVIXzLROG$yQVyzyPZB%$wIZLwvQ;cz%RwWU?/pNcyUeQIBk$
check all 2720 %XGU*wokXR+o;BdykxrrzpafpNawaSMMuaOORIk+ewSausjmWp?jAdmXiJKO$qb?!zneVCzTIPhj@wE%bcPlxqfzHWRmj?&;/vlvpBYGA*sqQs+/mExvTR;c
check all 2760 &o?AC?fVR-oOBrvO+ljP/xJKHCNkDpEl&EWo!t&$YsCTbIIAj.KbogcgU-naqL+PiozEMZuML@j-$P+YzzCPoosRV;$cIa?cLMIa@r-hJDDVy&K*+F&?DNEF
check all 2800 iIfTV.Xw-.q/J?dakVfgciKD?XLNriXU*GT!JBYexrzqgirUHDwNkGhd+pbdUVl/;nN-pIdPQBrV/IgZ$IN+AObhghl*IWKGtM$suecGnaxtRoQ?OlM;*/Da
check all 2840 +CrzKryc$yAB!x-wCtBBTgKKJfMf@E@AR?V/kf-FyH?qRI@QKasI+DQJYjoQlF+snpXcdE*-RH?HCIH.BXJ-viZz;*-pKJct+R.RIvfC/YPSPcEnmrrIA@.*
check all 2880 LseDovlFVlBBM;RCUxakQkSveHcSwP;cpRNlGt/EueWyX!ZU@EHE+WdXNyRJN-I!Ke$MdsL@Q.+VMocAo@&GJ*qFEoNKTZMMElJO?Hcplq*l@X;@NyZLIXkO
check all 2920 XxyO%b-YVn$MBMgtc+@Umz?cVZ?Z-VNpvGQIQjtTf$aWIaZxENmGYLDpujIsmVimj/wVzesM/xEWaBQHnr*SbdHzj;q*HZjwQPjAOYOQfnSHWZOgJfzDLksG
check all 2960 ;/-i*PTWHRRuJPcD.UZBTglNizsYxSPUZDkSZIfG$jvG@WOflO%EMk+Jmy?sBVL!jQsSPiiO!yP.*sIN/YDiTm.&Y$hqAYrR*PkZV+Hd*&xTbyDW/F/%cVVo
check all 3000 !/K+tsdItr&X&+nTq!xLLpZFp@xZcIspwxYLWOnV;C?OfEBW-FiwHk-JuYYh*tQVZ%DKZchhKY/-.ZnM;KdTKH-hNVYhVpsq&RGAp!O+g-qg.-hsKgw&mBni
check all 3040 zjyBwklfDVg+aoJLI!WoP-bCzEFh*p&!sgdWqdKZhiNNkDKKWVDLoytXm?-!rpTlfwiOnSuuG$sLwk@lzDrGWUB@rpxy-jp;+ZfEQaIHl-Hjq;zGVe%Zhd@&
check all 3080 BPEnzAzJHFdZzx!MVGB@FW;sQyZSICVUPsB@&en;B?/I$RAgQK&wagY+ALmgD&ZvZ$xW?AsE/t&jllMfLfpW$fn-;NrJqdNfWpH%YwKtNgEjVZpOLaowx&ih
check all 3120 ChiWMIn+oeibaXLa*edzpEvQWYs+GsasMFHm.?VHmmpSxf*py!hvATjTEO?c;KUNbnGJi!Juhu&VR@bh!CW@K$XMPviFaLf&;xbW?!I-wiW?iXG*g+@mpNX+
check all 3160 beGyOru&WuXtsUOLwWA-U&/qSnySHE.xP.;nkdL&d*OfBFMkb@QWVrEMbAs?EIzaIU?dLKPzBpK?s/AKvmMPo*T?Jd&YoTPdRhyNfWJvF/jn+OiynXlD/gi*
check all 3200 E/B!alvB$%UCCuWONAWzKu$HeBlL*a+bDQfLcCXsBGOUziwSqPFbJwuZDNQ/fXAOzLm&%ZmialTUGwiX/KypRGbXX$mALzr-Y/.%tEbtBQ/jDJV@YCxh@uXO
check all 3240 %O@Hddu-nQfYEZOQjyeFSXAUWhpq;PQ.T-ByRlSW.zDWPjSGjFDSUem-NO;RK-Q*%dR!uL&.GJCNSaUUgv/wbc+rC.B;IY&QtrnDs$fR!.IMLXBgpGfoQmpc
check all 3280 VYIh+vCwlwLDLRaFnLPAHoQuRELqaFgHo!JqKUn!I?e$kH!xWvxIxIagS-GaojnOYkreUlWk%@bdwqIeugV;Bugs!RhiKynypTlIIk&-XJmvrX@aMFMHbGLE
check all 3320 O$dzb/agwqnCYJx$+q.EXjgQRaHuFMQKXmlHz?bc@okDH/HTTgQ;AyvMRqYcx/WUGdJg-YDjkyKZyBAk-VEl%.ccJgW;L+!HJw&iES*V-dVq%jyYWqUIv@Ii
check all 3360 RLQR$Bx.ZhwOecNOnTc.lHGYpLgkvWEoC!@ifxz;Zprch$WmdDgshcRCozbXM-*HmWUzj.&c*nr/XjGYWC?.sXjL!vWTI$u!qVzOA?%vde?hkJmdt*reUuGu
check all 3400 -uFxV%u/Tj;fo%+MdK!VJ/+DrqJ+Bo$isTNk&yKAHStNMD-F/PDI.Gbtg/T/IlDDEH!w!xGlGKQxRiQ@pIytxFDivUBOi*BubZnVDet.-xR+NVpn-kmYgOj-
check all 3440 iF$ss@TclI?LtK!&xRjyzBGyWgtm-*abKoNvuourf;bqfBYKLFSW;A+hAvl*kShwJ?zLoaiLYx*Ndmpl!zBWR@VeoirBp&NC!Z*@DR+jqM?KYlLJ;Jcu-cDG
check all 3480 DwQy.I&N$JQ&LCEMqKpK?yddhUsBV$LOs-tEXjC;.hfwAJPvXImhOA/zVSw/.w+dyITko$-kcKRIk&RpzM?OVXk!YAyctSD$VPLo.gY%wIVZo+kurFXrKisA
check all 3520 PXO&C;zdVbbpmmXKrKkmo+CWnrwsleu*gjYj%go$OFxv+oHPzj&yUMzQUSiMWWYjH!ZDm/XfPS+JlRqqBPyrnnLHOwxlV&oZTw+@Ev+JPoYiWFSii+rtc@IJ
check all 3560 CHZWVs$@vQql&lnaKkH?!NWoljX&IgkgXpwy!oRPwrddPQ;&s*!YCgFWTLcIjBqdfFgozC;.wl?PlIkf/Wmsj/ouxLn/aenAcywPm;o$yl&dcY@pqNL?z@pi
check all 3600 .b*fwBtkeeJp-kxcknqfAdTQg-XDDGzUc-GGe%u$bUmqDZGmHmfz%C/ohZXF*;*.OziJaqd/gL*zbvezdsmifr.DmVwHt@ukdrGW*/FA/SsRiC.wNZ;aX?RB
check all 3640 +tqETwUdNI@%sBzH@NTxGYiXUSxQHG&x;gTxJnXg++.CQuCnZ-WFt$QXuiXuciMbAr*ZJKEcJppw$DGW*waixIpU/iSqjZgshONHJrD;$mbewP*qhLye%Dk?
check all 3680 srSiGVQC.;NhYV%NIJCEQrF*XejccbVSb*HRaNf.uKBxfrC-wxqV%CegMvWifCxHsAntxtiBpNhPwCDZt-$mN;-xmL?jxb$.zlHzkLMVNhEIre%I+DHOfes;
check all 3720 /UOBsSykVQjA/v-h&CQN!nlvrwXGc;D?xFp+d&W.fWFkBg/dkwWFMnAtJMLPGB;MHaIGV*M&qch/ZmZG?Aj;JCOsruCdix..Z@XROygje/+EHAqzR*xoS.L/
check all 3760 -&OxY&DFpZ$$APTPJvVjsUYMnpTyUKwmCjig?vfByVHLBen?Ns;mZaS*PI$CiESlf&$/rFWAEtkH&pI%ljnswPxGaTgRjVK;jWzGHtj+N*Uc;PJpCgwzzdb;
check all 3800 K+zXmAzt;Na*FRSZH.I&.NTS;T?cMl/a%QE;Ys$lrNYOm$?vrGg+-Y-LF+&FPz?oK*LQdao;c.EuXVt+$ig-?VubjQM%gFNgiMlr@&lq$VbzCUULNrPcM;UR
check all 3840 *Ldsz;w%VevKqyQv+KbWmRUsGPEF;Gpv?rRYrumv$%vtiYFYLznSsT&DqKVpK%IYOzcVxmE*sLsZqbPOTqwu*CsikRvpcw?RcY&;?QEhAfbr&zKbq?uNo+s$
check all 3880 ?Owt*slaVQlGi%n;eEF%+I?Kb&Eh!ELgGJ$o.oZkK+EqYfFZ&xfKoXGQw+iGgcQlQJAnWsizfLuLlMqoOfdXmVpEUpTFljfCbxQ?UhkgNbokMMxMSoy+Otcx
check all 3920 .rc;bBP$.KSThQ-kUF&C@?H+lFfODBo.UoVnmEMZ.DldFxpVy/q$NJ.+bXbt&oNSI;mkMDe$uqZlGuumO$INPb%F*vT.+FS.gIbGZWW!zKyIlRfeqTmWYl&b
check all 3960 HX?Cktpmzt*BiMIhZxwbpKYCZgbTeoFH.C+/lrjWS&oxTb&xAVYe$$a;OZc$Wk@nHaYxGtqE@t/ya/LCGSoNEG.Q-mwltf$nNa!!hzawZPQz+vW$mk?ZZhlA
check all 4000 &lHn!ME!hWko*ftaioQu.bwyHyZQLY/HvThO.hCoeRzRkTZ@&OE$uXMlFO.aR@Z*bNZtWuXS&ew@NTUrbmOGDcU/YOipMNgWQTaHtX!tkVwmr$MyL.m!ljz!
check all 4040 tUjLjeJzaLkAygl&XBTDZCi+Oyw.HuIUJnPOlly$&OF&IW@s$?b.begf;*;Arg.VuG-kiCM@JWzCuVOhT?nEZFnDxjdnZiCcp$@jcoJIkjqrK+bNxZOa&us+
check all 4080 -Oo&g-pEOD;f/qgGrB;LRqyEHvsJ;WW!%A@xqU%+VIlDXKlgojqCjUSAXSPZsEv/&Rhts.&SpBpvS!&z?@faE&cobzGF.a!a?nrSPa/n+jaQTWrJ-f;yIS/p
check all 4120 ptpgLihAKvltGg!t?@JMsvLbSx&*OitMLvh@lSy;JSC!mr/GCwC$R$lQJKDDXj*+PF!zpgJpqo%sWz!nQmGp%pbSHEVUwUuxAK/brX;iUqaKSFi-iZ%ueqA.
check all 4160 Hieg-vhKHKaLJ!ZevXaCDvAAoj.$SVUw;XwXrmCDnxHGcsm*-l-Uo$w-bDHGaC+Hty-JWnK*ciBGChQfXr%VMMHFtsMd&gNGD&xoaxpscjMk++Kk;s-SBiTr
check all 4200 blag$xJV.?NukxQHXgqDCSM!R@cB-?nrwNpXCL&&+BL-WZOCpHn&+T$wM%pSITajQYGn+IHGOLppJIhtpp$h+feDuYlmaRwuR;O!dJ.bF*nWeolzSk!E!sp&
check all 4240 NTjLnoUg!exUD/eO+IbwsMrH-r+$srgtOf&&Smy*r/;$h?jyjSh/@JXHWWpfTEAqv&mPxY$KVtrUB$pXg?m;$&NnT+pPIImcw+V&hl%S-w;K?XZx;m?ic;G@
check all 4280 ;!Xo%;rtFUWVNfkS/bGvJaNZbSfAyYsyGuOz!y*fHpkfJ%IYq%$cR;quNDJVHSqg@A.PGF?SYrE+ZMBPAC&d;TL;QS.&MOoF!OyJjn;hfiMhcjTA$kDKhRKJ
check all 4320 MCVYJFquVUud;!Pbo-CxyNVXjEbYsJ&;LAzyPLivPacrH@X@ogfVGb-.iZuFhnJpEDy$RXm;Ntsa;UuLtt@?IhKwcBqu&kmR.dOFt%VllGhHe-DEpJFWq$nF
check all 4360 b@YyGXstVWNsGL*I*!wcg/TFsxGwPFagspoGsauMAELO?;iCZW&TModel.OTFmog?/PMuxkK/QkMecRYFtURXQUpQPNuGnrTMaVm@xDcQIaB@S*VdzRo&GC+
check all 4400 I+???B&ThjTzam**KbgafA!qmn?KReHFT&-&ZZ%mQeT.eit/?ilm+*DhWoTJY*&AcmoMO$CL+qV.EdFWMnLuVzYYvMHvs/J!Z*EsM/wPYQqLig-v;v&kXxoL
check all 4440 UqoZfFBkU*zlZVyRhBP?kB-.zw?hNsPFKuPhOQ.BN*fUc$bynWTgtw?%veHnKsQHNoEuTB?nGvCcOh;kd-dM%zOELk/b*uII.qYq*PoVNpVk$lR??z;bx-JN
check all 4480 OAPFB!AtJpHmlrH@W.mORxerex!wHwy!MjdD+XaecuRztedAr*q!j/wK$WRO%?@MCBTVeUS/C%vpeQbZBCHR;Uk-OL/llfR@kvTQx;O-e!+jZANpoDKcLDVt
check all 4520 W.?KB?-usUa!BdjB&+kKhqTff!y&YyZbFPrxOWLUZzFW%!c;I;n;&qZ@ZuzP.xvHMsjFw/uWUNRguklz$jsQtT%@aGAgoxK!a$xIbzLEowYi&tbkYuO$$K&?
check all 4560 MZNY!diGsqPA%MpQTBqc*tyWQXIIQhy*bHBLgMZw*aLQvuI+KY?&EXmxwoETWiyM@Bg!zG?Rhk-S++qF&HLZQ-mdSwHi.tudrhNn@QlLa%@aheevBaiHo/VG
check all 4600 +Jeq/btUhHrSd-JoaQZbq!/EAL+Whtn&mcYFqsVA+XUch?S-Ws!XjKA%%pFxrDVuD$bvKbYhxR@MqFt$sdxc+txPMWHISVfK/oCUJ+vZ$v!DUiTm?a$WuBR.
check all 4640 hsiiE?ne&w%e-Z?f$FISV*NdgUdkb&-Scx+DkTdFv!*KyAfH.APqWyuGD$e-W.ZEiaB/n%n@A;TpuWW.v;-WNGypO@Kp%o/S;wIBRw*-nfK-*ZBfEkEdTPXi
check all 4680 SKrck/RNB!fJ$RJGoev?ki*yBLeg%zEQWF+RmNLWaYk;ZbYvvsJ%jiS&MPQp@HxaYi@*OwMIQkhR!bB.XjeVQUschsY/A@ROXz+vIwHjGyNrTPDCxI;RPVCI
check all 4720 BhBsVDMW!ByOmyUQqZ+CZE/FHyfrURdNwRavffWM;To.;pH-IWOr&SM/kw;A.rpeXw-owvOnuKvx?YR$pbSX+?mwcSTIeVQuPnuy;SHgEscOd?&FlUlYH%LP
check all 4760 jz..$UxNviYZ.G!pLarRVHM/.%?J;yPt@UtpvGz!ER%Bj$@@YD?.g.TKlWkv+MyxcHWJArYDvLnyLBj%l@XWji/EV;GwELMARAtx/MerYZtzDXV-Q$pFRE*O
check all 4800 *CEPY%ZVY;KHel?eq/?tvZe&JKqhTL*FX/JR@OeM-js;quJof!d!oZhJjF?QLMpWd;$&EwhNl/-/MzvRdNI.;@vf?YuKS-?YWb?a/joB!nIci?mwbNiwakPo
check all 4840 &SIgqIxiyV-FOTwXbpxpmPt%GCZy!POfvlU$%cVTVkTDKBk;UUgJLaTZHHs.hMrVmT%RjDsKVuVZyrNJ-gPMdsSnIJ@UWXcv%?cHYtFPnAewR/nLgvDawDU@
check all 4880 FuQ.TESIdtZVXdWRPGf-V?HltaNreQRFNtiYT%jaPFATDwsroFplg-OWffb-*idUyB.XW./;cWS&XTRVyEWo@qXHGMBE/i*svUOX.ncIGinE*;e;?uCNtN+j
check all 4920 IYvCg-xjwXmKcziczcgh*Ahq**;YyQl%a-hxcYOtNDeSCVNDzzvingHO$Lipt;/fxNLkg&os-mJhuxSjTxYwDL+TLW%spnGbGlEE.Z*QasDziVXYn$CVVpH;
check all 4960 O*xcMgQy&cshYh&;VjM@uN;u-*IvnVJd-C.UgG?@fkBqHaSsTwAMNXu?JqM;lvkBYQGUVzq-n--ziqQV$WmxI.;nyC*nurzL;rTg?rOvNp%ivEPqGmY+ptnE
check all 5000 v.$fFQfBTtbgzq-KAt$T*uW*yAZ$tH.OQk-LphL/YWz%WK*@Nn+;VkDCWinuYXke%*zCCH+BhwbBeux*bHQVsIjlwhy-m*hu&nwMLyFYQcQRwqjDMgFqTsIj
check all 5040 .tUv.VDjbPD;Bahrh.cNodPH@s?t&JzCJrS/hl!idMmMIR%s.IUQO.OLiz!q;HmDT%IwJmzgZImPSMaF.acjQwgdyO.p+edylRb-fAMF-hS!R+ND@KWOQp?b
check all 5080 eH@nKpq?JiHu*Dbj/.EbGMUi+ajVCH*ZnPBMQoLHDmCAIK.wpJzWwqqsl@PMOXQk$PyzI&F/JXDFutlEsipx/+WOKpPcD@nb!y?UoLlFHmcpYghwoOfGTL+M
check all 5120 uXACF!@MjbdFtaYTaAIOb?$H!m&h&*sQLFG@walZ&kgwNPqz-/pdvcqhd*KoDP-aZcDIgbH$ZbKZhsV!eeq-RMhAuACBTLFemk$ts+FQWxy.essanc/.cFLj
check all 5160 jJdTMt;zgLo!j+t.meFToZ;YLU;%EGW?CPdSPaZ$JjrLCq&XMqKLmgrOmrB;*itj-;o+txIL.zJVo.eVk@dLbQ*Fbq?FaE@/XiFp*gMCtIa./lZNFG$/f!gH
check all 5200 ?DVA-.cewul@OXK%GBZT.xLJxA.uZ+SGTjI@Cdhhl?G+OhtEDUppXs-nrqfg+ObKPwJ&T.EHozjZmsyR?OerD@/y+FtnfVcvmtIudWJKZOEWQuOjcH.uzDHv
check all 5240 nOr.dllvnz!KHBTRAzVa;XDzDwTB&*@EhdOGHstTiV$Wrm&sQoI;-/xUeotkp$;p!esAl%hYrAiomHEKIgnA*rCY;p@NNg&f+JACF*/oHwg;FPvl;W?*LHDu
check all 5280 ILFdHv@cFsoJK%MvdTSDmpjRJG%Of&MdpzwUcl+-xuZNPrIGdUZLQQNyR.pGRCViuxGkmr!B+EiuAcWXEgY!wvqxP&zABSANHUJnl@s*eqU?%uRpkjcw!bqo
check all 5320 Ym/o!;%XP+tGh+RQwwoKcWCBCiEfeXnVmOAsh-wAAcXy;%YTuJNnvd/h%wL*j@ooaEViDxJ?hjoOmEKqjWyaf/bcW%Kng?Bs&yDFKUgim%qXUiFKQQn@;?AE
check all 5360 f*OTwAnPVqx;!%evx!p/UlX;?vyCbAY!RUQ*srQwSeLrMTOa/+gdJzfsm%sqBPqU$LKl*hFGoSYolZev&hw/PcomP*nDLxSUnX;/EYJS*@daIljFb*+Q@tvU
check all 5400 NGzDrE&JC$qyNscxaF-?tKILvjSQBwP?q?tQ!WzkGsVSFG@$bHEkTqTw&-kbPn/+zi&Icd?$bWc*;;aJB+Ua-UOzXvG*qw?SpxOunqc@.@nDO@Z?ElVv;xmQ
check all 5440 AEPx-poyF!i%M-sAWX?.%w;oIlGxDoHuaui+kH/!Ept/Bwyd&OcIHKAnOhS.bjfpFvKEF!oYnq&U.Boa$GOAI/MZZebCr++KIpGroFfEDxYhU*;wzvFKQ*Z+
check all 5480 O;FuHw&VfGDXt/IZX-uWUh!CtS+UafRzDnrn&W-yLZNNxxdYap$dBxfHT$f@G&$tX*Muy.*idWfDxaCT*@Zf?WPcyO%?CZWNWEIWTqIwvyjVOp$gHXFjsxRN
check all 5520 nxS%Gf;D.riLY%zOAjG?tlE&bhWGuY;FZlruY!o.E&QDYtA/wnLAldYa/++w/+QUL?knv+Pgfi-xpT$d*KgcuxL%%ztpXR&yLXDmeceNs/duqEEUAGwmLKNJ
check all 5560 vIWRAJnJIZ*WG;gLLW%F@Yc!QJyuhMjfcvxT?SLsbNBdl$QQ+nF-ZHxZTkuRuyo-l$BlZ.tABriok;@Ati&f+ftgPGU-Uvyt@OHq-GUr&PplUJT;dW@?p&LM
check all 5600 vJjOK.mXGUSF@TsvzXv$Vuno&.*MXMvaWFAWz!My&.Frw$M%nZ;JiYO+rrgzduzuWm!uNVAYDigOYo!rrx?DgMGaY-B?vIkyBZjVllJMPh@MxoiRpTpYedqT
check all 5640 N@WWvIRMRyNoMmaI!WmbwfhBs/*ufL$.ZyVW$XzEWiFf$NPl-*KCG-qEZTzfWJAA$MMXVx$C.Kwmt$qVK/beUNSZX&csOh&?PJIV+$@n?&VLYbyX/$TXgaXp
check all 5680 UgYPHnoWa%uZafxvCH!UeKCcCYWwlfxfPcK*fcq*+@CxTzj/*p$LyRz+XPHrhw$cs-hLMQtnBD%s%GPnzLk?vo%XHvgFoRpHwb!kmcKhWKOWO?xq.q/b+Giy
check all 5720 -YImPxnnVN*D-IzLxYCHj?L&Ypr@K&GTJL+KoC/cRXLo%VNXY?U/LEPWL/@+r&-Kbl!dlPUtuyZExqRiopEHrivlGylBzjWay/A/Yhd;Q;qq&Gw;lZg?Uchf
check all 5760 qtZnr*cSifaWGoSlDk*K**A!UEJpOni..KdOsB/MuEgRbKMrjXCDBV*vB+.cdCDK-xBAzFF@HKLKsKwSSTD&iUWF@wVM*R.?wjgpa-?SosJQpcvYHFByyL?D
check all 5800 qoKEdzfZhkG;i;?H+OzZNeLxcMaSeG@xdqp/@zsZarTVQFwSuCWI*n/eaGb$%pzPDHgLPIq!cit%%$RM$tzj@XmuzwqKn!FC@mxiBH%Ig+XhOm.Y&xBEGDz+
check all 5840 &auMV/qYKq$IgGPLp.*YHin$B$WcXPwWoF/wqp%+.ETUa!skXts@k?gKdGbEwQtJOS!FOUGBdPPzuNA$mdV;ibro/MQchHNWC$z$LkkTxzwJdKYb-%MAsCUf
check all 5880 jUmcoAUFePq$Y;uG.O;QCYOP!P++x;kh?waTQU!u.RsFhOHHH&;OJSLkyHMez-Ynjh*@l/id?gG*GtWrSFSVrGJz@.vdicto+RCMN&hcltl-ojYjkivcWbma
check all 5920 yURgEKqfansrFFcFmHgKYH;P/ZXUKQBLrcShaHXL.jeAJA*v%e;Ch*Qrx%pMnzi+nnNUUfMx+vzoB*O?ZpTcyqNay+VCqxMCBu*oe;fQ@anC%$aegpAzC?Nk
check all 5960 c!$DEXPA$kwau*@qRz;M@cePruLZ+VMsO&@Pg!DDov;erv$aaGrdQf!p?yMDOuPe*@/eAjFuV$LS@ykGNB&KxzLj+AdFM?gN@xzbZnyRUF+*x%AgTu&iIM!B
check all 6000 ;ERLrOgTkWvVIuIXUPHZ/d&$Te@C&&/dds+Z-gUqZH$*MNuue!@zh.veE&n*SQ.E+B&FOYHcpmKtTamgLiR+.UGbP?YLhIk*BOT.t.m;dpJFUShrzjUp$bjI
check all 6040 Bogk@Mp@bT$ClIHJ+-ClQNebISWwwMlrRaSFMs!k$hkQva@uy!KeEhEJuSk-TOOB-yOPvynM%HfGCebDD*T*pqFNn+mFkwPErg;WHAngzndYBoW/T.rOzj.+
check all 6080 Re&p.vmH%hbOUV@oqCB!HaGIAc?F!o.!STZ%/IsBS?;Al;@;;DnJtRejkK&vSu?@dF?*+VYI@JgPUGCvsZ$HJQCwT$*o*fdKprCDmLA;NMMN%DgEztCc.J*h
check all 6120 v+kNBrrxuOs/gp*x/KNnexSzqHDocHSHyCseuEa-CkXh@Olritob+*POwNQvDemKEvqHV@a&cbeCvpKZTJ?$UGB-$.M++tkuSMR-bXLYx*r.fWlNIquvJ-G;
check all 6160 XtUYW!s?lgFu%NC/EtIqVPkfuWtfkaAzw!mL@&V&YUZEA?Wec*C%OWK%Yv$ubF/eI-!Dfnvs$q+L%p*jFhQyZFu&Y/@gZRXvDLvXO%k+ffhg-K-SDyPlhfSX
check all 6200 nG!YvA!anBD;HoWbB.oxk&qotbUupwyts%%!@wdP/GtHbjhLrlawSZWs-ugwWH*+yiaxZYD-VGqoe+B;D.m%D;O-s$P&Qol/QHOMyvDNYs$QGzFVKkfYXoIc
check all 6240 mg-g+Y@LvKYCPFwk.unURa-lU/GYgo*a%s!R;!UmtSc?imgUY.GUwYmpYp**sJMATf?uY@VUVFWKrX$*OqSLQpu;R@f;CC*A%UiGU%@sQLE.Dy-CD%!l.Rf?
check all 6280 XOk&d$u$DqRiv-kIBPdH!qT-rkS&rxEYvO/tcUSdHUvejN.XSioocBtX!Z%ZwybaCSY&@vtSDZXeG&siycamxajtHLaA/uFk/*Y$jq&$@glaT;OXzUh!rkaK
check all 6320 qOMc/clSy/Or.H&!cieFUmZ.q*JdIpad+hfEN?ThEfsQLDE$tqwZPnIOrvbx.bHF@hq!$@rXDCTciSSxsq.SkpXUy?DoP*zH+I?yDXF$yC.bdxYMRbbIJAQ-
check all 6360 Hwz@lWsQyRlq@Fcp&x-!oqukSa$WyLp?rj$TlQ@@BQaTkzQFUWoX.Cz&NQb/?NurZXhcgIZoI@iQbKHQ.Ke+t?AmwpWdnqKuSc/ALnBaK?-bqqS/@aC;XXs%
check all 6400 ellgSiaJHfGzC@zr/gUF+SsbHaukSsp!L!?sZjxxffZkMFNp?pf!dt%Si-zRmeTjYxC-J*j+b%o@.zVQ@!iPWpsIaeY$WI+cSyVLMrjebZ;/K/qmhmO*Wll-
check all 6440 PrOFb&zGt%c.HoVMeT.%qcvAX.fGPDhuYyhuSo.?g*VDyNujOF!VucixeKTIC/bc*MWY%RM$ARY$qhk-&PcMsPegvKyeN+IDookeSUQ;@s-bS?JvqqUDbolV
check all 6480 /taOwoXgGiKv/QH*CQS&Ic$FAj!sHOYbd*JtcnX/sBBqNJsBlo%LvbDCc/KrpP-E!kg-YBUzcR$UcF!KXyk?KhxxlFu-VADK!rkGFF$Fozj@sE!oHIDpb;;K
check all 6520 bdcR@iTAb;UiLTsHB!cYP*C/!mXfuLBuF/PjTVtjfcMd$JjJzME-!OS-hdzytuwKZJEhDPfeIzLiL?ancZ*+DDM$hONLNaK$fp?cnCeVJBahx?dLwJdGQxMT
check all 6560 yq&ZHdpxmUyuuOfALF!!@@q@@TBLoIhVJWq$xYlhqhymidhIuRNOyNTr%AIltyRQLn.u@STT$OY--S!Blg?MhvwNPmv;bBErEqIXEUB%oZhPOYm--Hlqj@Dg
check all 6600 Q@lO+l%O*M.+gZT%SgfH!y.ysLIAVMEge*?!zIedXzuPCoznr+VQEOKFXVGu$?kXUYrscyU-IdKq;?p/xrtSYFqWxGy$NzZeIlwYaUjqRk$PoB+kGizkIASg
check all 6640 StTdJ?*pmF!-;BcRtVc$euTcYRGA@@JNyVhlpLkI/PZpkhOxHIarPurtm*-?Uj%erTLTi-iS$YW@Dnp%uwIK+kqjB?&p-Fo-V%HWu$LD!jDYoYVaKe&zmKDY
check all 6680 k;gHVZVeSwMMBwY@&fpyi-KGyPnnqKASgytCH!kQw+gKyVUHzB$BPNJRwiQgJHLUvQCOyKo%lffIoqEqBobye/NgAjUp*WnbNYqynXlFvUb/aGYr!AgQcEkX
check all 6720 LPnke.GaJQe$B%!JEzDyN?XjiM;!BqCmZCskeY+NvCXuWnMPgy!OoCCSjCAgywhYm&CQHmDmX/HdIBxYtFC$LQ%UvqiH@$H-wNcBgw*Iqypv@ElV?+Hc%OtF
check all 6760 Bq;OcQes&AeNeAmVDYaam$Ymci%oVN./vUVXSkui$t*V;nE?PctGNa&C?hd-SHM@erwBi%zgvr+BJjj.%mv+OZ%ElEYeg/Z@;zmGfEV+&Ux?oMNNdsdzsNj$
check all 6800 IgURTF+rvUANy$dDpB+SqBUS%wTThdhXLMNANOvlbk@SsR?uw*hsi?.wS!/JJeW%vQWOq@@yPqDFrSkcTzBXUufLjBqy/NWf$RSAN&lCgljIfwg+q*NXqx!J
check all 6840 ZtsALoqe?LB!RYlOAwEjxNP-LWm%ZVFutKUu@ANlf+gB!YXrJeUWCwZpQkRr$%Pm.TVLz--u-H*qVtpbKUyXEOee@VXRfSZYR%cKeQC$TbgguXURfGQwMiCn
check all 6880 @iv-mUJ+VxM$/p%l%UwoNdU/FPjjNnRN!R%RyGpQsnvS@sFEYAIAnJCNO*p!khz@/Ze;;AQX&%.WKsr$@mQkaIVkn&d-&/FZNdnsw@Cvn;kpE+CsnAF-J@Fp
check all 6920 d*+yS;OwemGP%vCQHEAyv&;u%DhWynTpbWrpZ;oFFLVYh@?DKJhxAc$dzGOSeAsV&u;C!;Rwb;bOy/MBd;OhEPY$IRDowDDf!hoU-y&SVod$.-OnHUPcdYqJ
check all 6960 Ojh%ruK*YyLG-Z@dVx;xZ+cx$@J-/Svt!Zchl%CW;!WFk%XpVokAN/xcdwLdhj%Z$Ie&JRY!%GiJmCCv$*J!&guHsODKEe?y/KmSqJ-AtDklAz%eb/d/*u!M
check all 7000 z%RVqBYXGIe%n;?ulffQUKe%D+NuiFI@qy*fGCjkYWakpu@US.!*j+OvbRfIv@@*Be!CAX+jClmMaPIt/BA*&O!Q$?&KYR;HV.%YjI/rWFA!USVugQ;q?$X*
check all 7040 pNmBrEi@dWFo/!ZkCaBqdThkGbiOPML*wZpmUsfQ%XWc/;pbJIV-jEnCfPIrz%bwopFMd@o@VQS;*kvdaY+HG%?ATdULtUG!MjwImoTHFUotFcPnuG/LzsC-
check all 7080 pkvtcHnvE/Gy@gcY-Ylf-bdJM-$B%ymeHqtVrHdAd!N$KX&YOvph%aRN&nfvjsQZ@aWzANGuQqk+%UtImlSarSIIvbsq&t-XPMooz*LsyxA!V.NyqhW%AZ*o
check all 7120 AcwR%ZqpQwZOgmCW*CO+vPxXhniX@B&fj
check input 0 @LJ3z27J3z9bEqB5j3&g2Fa1d1rT1fa;1Bz1$1o2h2BG1;3e4pY4i1E6bG2i2IC2qM1OM3w1g1R3m19k7L3k3L3Z3a3$7/75$3/51jXOeC?4oNY?2z2a2C3@
check input 360 F4J4e5a3w15a1p3a1j3V1+G1pa1p1q-2AP2Ag2F?2x1H1t3H1q2p2%p2Q3J3P3E3t3I2nP3x3W3P3K3H3X7x3X11x3X11x1%1i3X19x3X11x3X11x3X5%1i3X
check input 634 +3X7x3X11w3X11x1%1iOu1N7m3/3W3B3K3Y3z3/3q3J3@3S3G4g1xO7n3C3K61hGs3G19X3k7f11J3O11mEk7m3;3k55$&2@27P3$3D3k3Y3-7P3S1ZU11Y3j
check input 1055 r40uD17-7E3-11w3d3B7y7b6xzwj19V3v3K8hG21e3G39*3@19p9R1f&3q3g35V21cp16y3p27P3p19I3x3+3r7N6-Ivf15h3;3B27f3B43Z3x3V3p3M3%3&
check input 1612 ;3%B%JC1H3E3J3n3v3m3v3q3v11c3v7-7U3m3F3y7D1r5D19d3x2Z3u3W3J3*3z3+3.3N3!3N11J3N9n1Q3N11!3N7J3N7U3N7J3N9n1c.-1Z7i3n3b3&3/7&
check input 1917 q3J3@3S3!3?4h1xQ7A3Q3K51M3K5hG24X3k7!3f7m3O11mEk7m3;3k55%d2@27P3$3D3n3g3-7P3n1YU11w3r7Q3r32uD17-3E3-15w3d3B7y7$6xzwj15O3M
check input 2392 Y3K71;3G3&3-3Z3q3D3I3-3i1V1bQL1Hn-2W1Q2y1A4L1x1I1/1.2vD3J2R7Jj2;2QPC3E3+3R3g3%3+3o3C3A3r3H3e3D3B3H3t11?1W1z3t15k3t7xH2V11H
check input 2697 V7d3L1g1e3-7E7t3E7r3S3!3S3O3S3e8U1gwm!MVjcgCV/jZvfjbnKdl.KRb1BvsrxZsjJGE3s3I3C3;3e3W3f3@3%3m3h3s3/3Z3?3F3w31G3;15y3-6i2s
check input 2955 n3N3T3-19y3-7x3-11x1O1N3-15y3-3y3-7x3-11x3-5O1N%R1E7@3Q3h7X7O3C3Q3R7h3o4T1ms7b3D3M51x3M5Kt24K3g3u15C11p2m1*-7e3;59Zp14%3p
check input 3405 J3I3V3a3I3Z7R3!1y&3;7/3y3*40Dk41.3J3z11j3I6cOio19W3w3M23x3M47G3w3J3Z3v3Q3H3L3*1L1ULgT;n1C1h2k1z1R@nQnI3q3*3J3w3G3X3Q3q3%
check input 3779 g3v1X1E3z15b3z3b3z7$3z11$3z3x1.1i3x3%1GI8y3I3y3I3y3I3y3I7t8F1jm3a43g3D3g10tR15g7;3K3q3m3X3K7p2I1rc7X3*58BT11/3T7W7f3m7L3f
check input 4176 pnad3H3r3V3U45mQ4f3Q23*3-3*3C7a3s6dY-O3T7$3u31j3u15/19Q11C7e3y3T3k3K3o10yO1h3/35h3/21y1/11h3/49y1h3/61y1h3/61y1h3/55h3/1y
check input 4791 /3a3H3Q3p3y3v3K3b3T3;3p3x3S3z3V3*1C1K3I61O1I31&3I29O1I11h3f3B3N3e3u3$3/3G3X3C3/7-1@1Y3Z3P7v3P7m3P7iA2i3Y3i3D7z3fcuGfql?p
check input 5140 V17FV18a*3k3U3C3+3l3Z3n3G3n3&3.3g3o3!3L3!K1L3!15Y3!11b3!11Y3!9K1!19L3!3L3rZ6H3Z11H3Z5z1Q3I3B3i3Z3w3r3t3f3y3U3T3B3Y3F3Y4D
check input 5449 xu3f43L3f39H3e3Z3M3$3i3N3+7A3xdxYmOT3X3!3F3M3x3g3r3S3W3L3D3h3I3c3b3k3j3H3r1ZGr3+3.3W3b3+3p3f3WP3n11p3n20@o5K3o7H3O3*3n3P
check input 5781 H3v3o14e;Q2*63M3*3r3i3@7?11m3?32IS7@63S3@56vU5R3U7W3j3c8eM3v3m3L10VI15h3I11K3O3M3f3V3z3T3m3G3P1?p3j7ch2@27$3@23h3@3h3z3W
check input 6304 S3?2@.mG1-3S7%35L4OL1%1E+3PY2j3R3J3H3?3B3X3$3v3K3O3T3M3V3q3j3Y3+1Ni15Yz42q3z15.3W3p3V3Y3r2RD?2h3y3i3+3S3v3-3S3a3/3T3*3L3?
check input 6618 K3u3O3F3w3o3C3A3E3C3y1QAj2h3J3o3A11T3?3T23?3T15?3T7A3?3&3+3l3f11l7J3q34IVC2n11p3k23p3k19p3k11p3k3p3k3p3C3l3v3P3%3o3j15M3l
check input 6985 M%TK2b3l7z99v3l3z15l
check rider 0 rC&r+IL!+lkV!bvIAJfoI.1vdaRyPc&Pl?lX!t+ZKzlBUoepNVGVi+rvEtz$OhSf1cyAXND$Da1C%UBSA!R*r.&Cvl!F1w;*vBgwVErmuFoD1!UCVoXrmdlk
check rider 120 FUhWoMtQHwfNknGmLZ-GFdkXK*wkcWsAMm!Y.cTIkaQnLiWXdFu1lGgR%fT%HqGD$WJQZ/+an&;CVRJa*pWnQgR*Awh@HpCOzq/cyY!PnyLopYzEeoA;x$mn
check rider 240 pbqw%@/G+uapZnd@R-AZ%*NwpUIy;NWzfuEGQ.gzw!WE?FL@DgQUYSClOzjS@rdy!KjbeAQJj%npI%gacOezBNVkxFAtRLoWkoMO%vLY$%Q&.%WR$nQzXAuB
check rider 360 OQ@q%XWqjAT/!dAU&MPgO?Fu-HZ-x%st%ZU%ByrmYZWU+FDfEz1LKCB+DB%MaMJlZKFq*-B/t.y-qQsrQOAj@dKS%ltBob.Pm!*-Yc$wnDwNYvKWgVE+-VhU
check rider 480 %ymoMd?SN.iUbtSW+GO&c+-ACZeqSxPlRz+ud&qkew@-gJm*ZL&rvREZeYa+yWetUk.ElXeRGoCD$+!OnStVsUkVe%hQtotdObxsS/jkQwiNUjxmtmx%vrsG
check rider 600 SeHp@aCMjAhKcQjcVc!-pz%irHxUnaXscWsMNJZjC+ausJT-;Va;+f&uZNW+G;eqcBkqmXKRxZoLEKCsk&oCzyd.pydRzxbrZguF1WjVus%p;LU-JdUzq+Ai
check rider 720 R-SHqQb$%?mJ-inSIrjd&sdIqI;dR.+P;$yYmkj.jDJhvf?rgWH-DtWwmc;B;ofzYO*oBgrfHlGQO$lfnALx.dWsXcvqb&/XMBpjOWah$&p?OpUrvqNIxXJ*
check rider 840 T%hEgRT;lteljHmCJl-HVLlQhEHPfYcKSkQ%uQvZQCYNubrlKbtKzisvwxRTC@hgvPnZY*b.E.$gF%C.ICSdh$kh;?dLuj+cfdmT-.kbgPX?K-1Q;pE&xSVT
check rider 960 ;YOhXcQq?GUNf/YxdEUNWAaGaFoI@m!+XgYvuZHkqpLmrWq%IhZnNl1ro1t?udBAK.o&Hg!FVAH1tuZT&RoauwsfLbPiQGP1CnXsKnW+bMEGWIBCS.1iocU/
check rider 1080 t%daKAyl%@-czAWGtd$QUmuiFhU@*Xkz@N.1&drZI;PUf*kr@rfyKg?AWBnqdI1PKeoLO$RpKDsRshKhwr$ThiJCBeAX*-YKO$DIu+iO/kMBf-Sbg%i@I*-&
check rider 1200 PDudEjv@?RCnVrs@sgyP+exmvchPQ?mR?ArpCAlkqPmGV1x%IgL-XTOMxpgE&BsH-K*o+D-mneltzlu$IVmC+d*;faY$CPg&t&nsCJrKCV?tmF.T&rfH?wVl
check rider 1320 jxYaLckDV+jujzBJZJtfwJPKwe1tcx@s;rG%!n*gWzMbux?xFHJ@RSwbtd$UoQwA.DYjMVpTe*pToIv-I*TjaMtK.KUzR;BKVtiMNLhcT@-ilhn.@.F+LvGO
check rider 1440 QxDmA!L-;vzLMvT;NlBDfsKe!HQYr+@kAzeNvxra-B?!BUdRbL?l*$XnUWIAEt;*tdI?EeoIvsVPtUOkvIJce@.l$hD-fOhl?Rbm!XEjvyXO1fH.AfB*LYe;
check rider 1560 X%QTUIWoJdc;QCnhI$wS%qGwJ*IbTGKRQhtBw1*huGsK1HMbeoSsWQeD&+YopjOgJrou/sYn$eQAs!jEIGwve+scS-IYCv-p;u?kYnzn*1+Zn;GyNWFJqFx%
check rider 1680 LIhjOs;QUdLk.c-PxSeZONkQMQA-Kxwi+vuE?y!gyE1xE;JAa.XnYR&pShwTbHzapJprMdpB$!Dr;L/NANtd-eJXCIETeVE*o/Eq@&sPcFw?DBKG-%Xq!Pn-
check rider 1800 $jYMYMnXJ$X-JUfhQMEM;ySqxIU.Sr$sH/GitBcKkBNo&YZ-A+H$sWQrOSba-1s&Y&gn-zX;@NBNWDLb*JPtgWmwDp.vtsxjoPH1u?Rz$HzFErSI?oSvfUWq
check rider 1920 UGsm1?ODl1OBnYbFt/r?AkYQUKN;FYu%vgwUzOutz?ebt%umwjhGumYI+$+Qik*peXeDu+wU$ax&Pk%YA;q.TaC-1i;JvpcJUSPhzSu?InlNzYtThU.D&D*g
check rider 2040 *nIZb*FThIJSTuSriwAF+T*YQaP/Bl1VbKxM;Io$o%sO/kJVvJEf/jMDc!$fk*pLK*!drFD!mgbioABEf;Ninp$dc-U-AULM%FUciwHejKhVSzgvILpjx?oS
check rider 2160 GD@!bKNE@&nAOVLF+QS$Fos%&SLyxdWeoI?/VCHPjp*QuUI.HsGyFU1&MxOu$e*mbPr.E&Gkrdnp!irLEQV?SM;ALF$jYK%BJpAxOXaPexThxljJc1B$sOZG
check rider 2280 &G*/hYeTwmkv.TKXEjKJ-eGi/Gp%Oi!?Yl*fc&F;I+fhDgZfqLGI*1NPBRu$I!*zc;Ak!WpH?DjWR/+MbD!gAmhtZiFXqnkwxdCtLg*P/tFQ/u.sG/ROfal$
check rider 2400 QZep%jCQ.DA*KuwG1drgYEXONMHF%Jih%SXR?N-LudeckIUWF%lvHz&GpkiDeu1HK%TayGypKVU*Mnzboj$mjZsk%quVg1l+fYHPVfmiLWvEsWbHhtqjnEKW
check rider 2520 MugurWm$VYC/QN1wuHDas/f&mbCjVAFUOj+uk;AIfMXSJD/Ea%+dnWJ+nOPcLREri%hlqp&lUto?L/krpS/bHwI%zx$&ydZdINmz/GXcNxXj1$OrRhdtsxH.
check rider 2640 wfNHKHZ&uJlATBz-x%hcXqOmC.jEkc*xyuv%pOp&yHFepZS/1ZrU-!Ga*ml;nAcg+Hzm&qGnPA1?akiBFRYa+$!K1QHCXt-UBrXZcALEpVXSAygA*snwkA!;
check rider 2760 NXKPmV-tTcaKJfI%XWRDO&j*ECGaDVMymV@VM.lEc!h!adExgJtJV%QSo%uxt*;nrgwMcnt?gmdLy@MbW/of$sZqzBPsyVf-&g%I+S/v?WyNWFE@n?%;Lhfq
check rider 2880 zaQNqn+yQFUl;!i@X$?V1iUi.d?JsRmUlaY-pmu*!xAx+O%YEkwNEjeRhpmnjQgLfz-&SNSz*i!yPidI./.KyxbkKZrQh+KkMJ?AGZ.K.mSMQhzrmdkA/sx%
check rider 3000 FRWadjYyc1Ki-/!FXBaI/SEpFZBmrqYqjhO.TpPrMRIegjfjTiZWrAGjWPS!gZA/ycZvXTb*TRXYUn-K+STe+mVc-C1OWgefxsNqN.WxF;kcLPATu$TKBv?a
check rider 3120 IhYpO+/R*nLN;IVyixobNlx;dJuZFfipgmW$fIRcLwE/NdScw!gjT?PyN%r&lPkj/DoAz*hN%cFHTn$hk;o/iekxfprvMrGcEmvL@zkrHyNwVbqrSzvRmMeW
check rider 3240 Dhv%JsAbz*S;F.?Nm&nBUTusfsKerV/HIP;Y@&FiqBGiWJkDB%MmeBHdM!&NQT/d-E;D/wuv$gy%jEr.WV1nRwOvtUxte$nDr+?OdZlNJEXNXduikYE.Qixf
check rider 3360 PQLIGBkUIA!Xbpmi;@U1P$ojGXZLqDasrbtDeb-@Nex&$Z@IC+FgDF$D%Bow1.N/rkzVYy1BKpkmFLFm+s*+/ew1Eh%UNK?DBDjYVpDsRKNKMpRw;dT*NIH+
check rider 3480 M-UY.j.Zu!oczZiNUkh%KuzLmdQCf$hb1Wv;bU+XjM!-vsnPuEub@.?TaYG-DK?rnG-oGJgKF@WSjzN/sk/Fpgy$/axC$EpnHCanOnq;$%Zwyz@vCe@ief-t
check rider 3600 .DXuWoyV*ecpbI+*Yvcwx?zJeXhuZMBMPrhCSFeQRxckOzCuHoLTg/HE$MxVinW&A.EUP-YrXzvAdPWab%IyGNYrQpEjwzn%PnS-GZYq@x!nS!F/lAu1YcpA
check rider 3720 HOBlatRHdsxtZd.mFd%aHNs*sU;dRSQduUu1Fzacri%MeslTESCMagbL?tlyLE/oRfF.1@zT&notvM/IE+wavpzmvLjKdPBJmHfhQIgiSp&VQT$h;mWKz$ah
check rider 3840 %/dO1isXvoPk/Rco/tGkPaXTaV!uLgX!OpcIS*uvB+RKpfkyYI@bieiUrVPjDM;W?$rC-u%tBYxatDnaN@hNir!BCAVuZCY!h*tOdtMI.vjR%Znv.DpbRQhg
check rider 3960 EmOi1CitACTv!.&!d!.jGQShwEK*lTgpQnsAoKUuMK*VQ%KNPVWyIzQM;liVLWAxbS;kBTJOqd-RPUcsi&qMbcE%lsJ;leOGkzYx-FB/knjNH%U-ti-USsjm
check rider 4080 v/UHBmyB*I.$FKZ@I&qW%DMd%yJdxOSNcUS/mR&pSPzcDtnRayri/vyOekf%vUs%LypjfsbLOQqPK?Gt%v-kf$rQaudHmB@CQytgt$fOETMG*a*ZT?eWtmi-
check rider 4200 ClpT;NrOlJcaoY!fg!F-iHCczlYM-uPNeosDVAFIa+EuZbmQAf/QdQUtNmXquPBQStzUZGY;*y$RPusEB.LOtSTBQ!t/CXguUhOwBgnQM-tOGEBo*R.Yr+ON
check rider 4320 s*kWNT.GTB-aRfQjgRIeYfLyItk+nFRWptdxRNw;feucfVT1$Q!JVMHTea+1bQY!GwfGsqERbUYyqEo/JoRT$HSfcoZ?;UWiuiTuDXm&xfhdQqUuN.w%alB%
check rider 4440 j.;qE$1Hj*vU%mOz+lDPcKdFdJtxGxd.-uL;W?ZaUapc/Vw1J./P!A.L*WRoKOPBzs$qNPkLFc!dA.Os;XQY;liZmKAWxQZfKPAlLQDkea@QL@o%sKxExcdR
check rider 4560 b+ozh;*bJ+J;IqHfO1Dr@;wfTh-hPbvHQhH%.LwqTXO.v*SpMHaWz?lDhv*xb@Y+lJnquQs?&o!&gzLVgnJLc-qE?$tXhGnia?X*JGjSaXrCJ!AjeWOVCS&t
check rider 4680 fn!N%&jdBpOrRog&BhbhqSTVwt+B!;zaz;AVeM.-MWYo/KaI+g*QkLFEkMfgebylbmQ/ObXhyf.1URLozGRJGZe*Hnoqlg&i!/VzROeECLqDJaCk;wlS;HDk
check rider 4800 oO%.-XQqO$XW%@JCxhTl;PVlKBC.MlW1Hy%!JIatnR&vlL.;AmSrk$Tbu+V*gMLeYzM?KsPQLFw$NF+KLkEWYmOYXhKpCvKv/lji&gRNX%KTVhJoW$RMTSVa
check rider 4920 EPvELrcIt+H1eJxFe&vFxcFMuKw/V;zTpnhE+M1C1%Q&;?oQOexexydgIOy@IN?Y/1j+dEgmP1lxmtepFIurakXNJlc1xvk/XhCaJ*EtFneqejkajR.TMHeB
check rider 5040 -Dn$aMSiuPmMn&b1EjxzmNPG/DLJBte@+K*iwBAEcX/JPQaM$1ofhnM@eE/NxlVtaE!o-pnv*$ToilMNFynWjrmf;p-47x*q*StR!?!tkN-NKJh1yWK@;Zsd
check rider 5205 iSgI$kxwd1Ne/yQ.djRLuJAOmrGp$w.Xe/$pkEOWrFzv%gmWlyglf;O.C!%Atrp@-adIl%kz;g/+;aCanKW.EJVX.qJS/TEj&cf;yaE.agJzt@&*sVpBI1*B
check rider 5325 fZSN1mqZvJBNiQylgDUGOC-Hs+XHejSPuPpSH%dC/LZoqZU+XlkZQ;NLxdxX+J?e?vVlO;QzFVnTXtndbuXSQPSEJXR;i?a/D;RlGuaLDG?CD!k;YOmR;vfY
check rider 5445 fZGSbTsoB+xqJNFHs!K;subE%fwWMfJbJ@OVUXF$WN%TU!Tlbzdeot+.;gcAPwhx?hpkPqBCUFdb?*q*O&p@ZBO%@W!nC+LeYK!%TtC$xMX.WEgHfQ!Z*ZCt
check rider 5565 yL+Yvqc@oBNbBG@EMSmBWeWrKhkzjwO@Qxrp?.UI-HSlEjKrLtAhKcb.*TrwGfD;+e$HSe&@-DVHOurnO%LFr*k.Osc%1*;OpQSKL@*b/bdkel@lpqseXUB!
check rider 5685 lHYj1D1zuNTvy.M?OTQ.!glvdAPBPc;+Hra1yhuLgJW!-VaGv!BSO$IqAGAtk$tKNJpfcw/V?LzJU+vQdWuxR&Eqx/HWzOp%p/pQ%aGegERhCGfCznbfkIHo
check rider 5805 f;lJXdHlIXdFQ%BGUgs$ywPMPtxKClXjXuxj?b;mKr&k@YD*HIpB;@&f@PRYGB/VNI/&@-%hv.Eu&mD1*o1vAHQ.h;PwBRVUiwQNbfGp$v&%mPdVDeLTe-Ln
check rider 5925 ;kiG/!JCZ?-TZxWLuBewGhYk?1iaOnViAx!W!F&WkVRak!FLRyQRKDj%RDHz%iagHOy&CdQslWSb-pHg1rzWhYnFyro?@CPqhwUQ-XEjrdsyrasAWPQc&t!A
check rider 6045 jYEP/HWfwzKGPxNV@LUNFu$MtM&sP$SLsz.Rug.EdpsUz?FprHEq/WdkVKQmUPbBUYQim&O+zF@Bn;%iK;1CvVf$VcqA@BErPoPQ@qVS;C;w/ZnLMJjYwl*N
check rider 6165 &*YzQMSKmdpiUjs-HXw+.cMkjpf*dLByTIQP%TCMwMz%*lfhe+$wU*nvC/bImGU+gNIF%aqNG%jTbEwPIv*&zpLp$fyDyO%r;k.!Ube.ISmaZUaXQws+SPBl
check rider 6285 H*$NRytV;vZ*JEebR+K/Hz.d/vtq?z&LO/BDJxg-?FDd?GhI&dP@Gk.EHBYuXKwVie+.mz*Hh@nQzTeCQkj!X&aAJHYKCDcz&-mhk;%e!Dizm!i%Jg-tmf!O
check rider 6405 QR*UZ1vtDrk*b&X;a@RFMG*QCvaR$/+oqArT@vE$;t!h&yhWjPlOmzMG%EhyGN.oGCKUbnRAuJG;gnuSIG-FQjqNfsC-M%q.S&cAfVUZxsyCvt+Q*!iKOsUK
check rider 6525 xeKEtB%@;CFkhgWf@AZkdrAxNB/jNelIiDtIqDAWlzvz?Ac+VwxmBlLUvntCkCc@lYa@IVxZbQvlKZ$NG1i$c!Mxw+hqSvHhJcjRKhjznh;QOv@g@%aWLOog
check rider 6645 P&uWGh&F;Xs@EesiPyVyoz/sfYNigzPmqEUB/Qs@Z*C?bmhQltC&Xm@rK.j1zlvoMuogTR/ev.Z?Xc%YFTotJSBM/?BP?dAf-ySCK;Wrybh$;OIRoxoD$NPh
check rider 6765 AgMgA1Kgby1o+jMtpxkiboSDPLlkZ1q-VAU@jLCQ!&a1Kwy@QHZlpwM.XT!;Z+AdpTC;KPoMf-z@pOJvtE$.gdSCEz;QcayO.sgXcgT+We-fCyr%1OvMue%n
check rider 6885 EtYe?kqHcDGgdzuZr*XVT1Bhelnlx-bSpnEtR-NxtLm1ZlCi-dKxSjxVfqzDjyQcnShtuK&1oE@DO$eO+Icm;LOr&g?ZdrGJn.!GS&cU$DnKT?URrq+dYP@H
check rider 7005 rXv$aSy/yivRc$QAC;U-%N.YxkX$?T&a*Cl!uHAX*TRPKlpHz%onoUILosoaihLSXcwAo.$dkrB*y@Xg?BSeCNIpCtbLcd!pULDIrgJoiUYF@nW!AXNrMT.e
check rider 7125 $yu1d+
check timing 0 b?vWSsPo-Dn@vW55Rsk?bcC-QYHjW55A;xMCr&n$?lZE55AeOvpVLnER&%/55fAH+wqisCMBlB55DhRmb/*lIaLUp55y+f&NwgKQtX-X55D;Fzm;fphSRjD55b
check timing 546 ZY?aZFkW/fOF55NZwVgbupJylOY55QY!/mDLCIcm;+an*RED!1SiU&h*lWylsT1Ev;qBuK+sTAuFp*la%fIJ$-xZc+S1dJAKd&78XqoIpydwChGJgqeqH;DY
check timing 848 G-%CMqaGU@HL;CH@BDI@Br!f&CKSlxmLCdHiorP1O?clIdY.72*dWUzNHFsHmHB+uCN-!JZBT!bTfY.M+rYc1TnXj$+&l@ogFMbBP;srQk&Tde?lihIwV61?
check timing 1097 g;yRx/;p.p*C!jSsovU.X1*Ivg/N/H*EUsGpLYI$XVljZ1UFTx$+-YS.j;%.xMc/ypMfwiOuTVPx37mIfgVDjoaIdykPVQELdCf+yM/Q!fFqmW+uP+I%N+S;
check timing 1252 Oo*jlku&RnlekhymrdWBNt!F;UfT!ijehHwADrFRpfptu?M%Z1UhUI7E66PZKVwAcl&YOg1sEVIw?jM+lxGAmEGoHr+C?jGzDokA&juoHd1WM*Dfq%VtXUIY
check timing 1442 Z@ZD!+DnGaX-DpZNmgv;JMWPN+J*L!WbPW145rhMfdq%x*Q&m!106xH1;xbMnbke$x55WPspcEI;f&M.&55v%YzE/GA1mzxBp+xDxz%fglWIfixVXD%rlEL?
check timing 1913 tvL*ZaSOTFz?&yMIUghW1*Vcqkfncqln78ZLx*.hmHm%FqB1+EAW?VXN*jhcKL%je!lHNMEVke%;&ICUBZ&XaAs&mR+.mGfvl-*?Dk72H;XneXx!uvMtjJ;!
check timing 2179 AwZYjMlnZS;o$rnXqhqvm.pd$g*!UezqxzM&n!*oJPt/WjZ?kl@61eBPOe&KkYyBXq-ws1*@tCrHJ;w*LdH@WVGEvVSXCrZb!vyOSxdY+dJYboLbWzSZXRet
check timing 2358 -OwtAYH&$N140iGJphxNpoG-jw55;rn+.lgBRc*n-55mSfs?quU%VR1J20ZIqZk@h$jpxeynl.Ye-ICGizkJ@AV!nlBHyuEf%et;HZT+nrVmobnrg?qxeNxq
check timing 2739 tWrPcdxeicP!skVaH%pjgX;moC+XTaKFiw7S169@;ozyMZduQqC56hbZn1XJI1;.im55o@cSvNiLYyXTqK$khg?VgBji1pC%&NXk-@Dn.;H*Ka$b+@ItE+%!
check timing 3138 Mz+y&qMZqKmZ?!LCi78nruzshsKr-1Me?%H1yByfLYR?/@eSnbEXnvQK!nhYerTGnAW1BXNiE;nTsvS%yh$PzuQ72zRkEJI.iuduUOUxJHfkeytuY-axIM1V
check timing 3404 Sydv*iNTR/sBd-eCutAjHBRShfoCch%MCSh!61@.zpU$VA-g-niWiYKvTRjyCBEbLj+zCOH%cEa+n$+rQDy&M+$1MpytnsYVHw/XhPLgs+xAnEK;Uh&140q/
check timing 3720 wuU?FgfK@1Z55l+@GFPOETl%s56S+S*%Kz%M.%FjQTz.$g*hC!KdteHW-QCMZ$LNHhFyYax%+eTLfunQ+rpDLT?xae1iCZoD67%E%na$AbnRqLbp@HRfXjoG
check timing 4012 kz%AItL!yWyXL1UiB!AXSvCAavVflM!Qi$bAp71&N&Dyh@jkyxRBCkW*QJ?JXMTZfIARURZsT/eh/SO!fVQ@TsR;B&y!SIcb+c62dyS1qRh*EVlo$;-GiCOj
check timing 4261 hYsqrmqz$lBkt?1lGiWgte$?OPBkpDMF/Igu&JySmxQeZj?;141SQNuVGyvcPGag55Y1SnO;C-N!@Iv55?gxOWdBKIGhQE55BSpOj.O1VerMg55QTDIuYtnB
check timing 4731 hzbe55uq!$jxZuwqX%r55$d?DzxFmPIXmw55tkLylUHtGOeUG55!$+u!EfbWCPCi55lURbeJd@OWp$M55N47$DVbX%lM/jlUp54*+TkC-pO?YhzJ55qDT$wf
check timing 5319 TBdfloP20AiTkClCfxGYN/nDmA$.jFveBf1/lZH%pgPa!jJlxRTtgUhPR+1BYTy;NdRf%/Y!fzokM.TIS1+SO-?@ARgJ-@jTmCjVocL&J7$137vzEYOaxr1-
check timing 5597 w.S66*GQRgUEC-&E?n.!Ke1XpPI;HLeRMfCoxTVR41yqIH$D.@;D$OK-Jl%fDbtPNGDdOExUVQJxDO*oc&pXfgHXidtsd!sUK$hve%Re*qegxysP/-vhYthQ
check timing 5820 uYo*+vkLVmJTvgdEOmXZzQyPZhHV/RliLntNU;QPVPQCgzjQGI%ocyEVUf-xaDfAGm%1dxaoMs+f;IqIT45E133&nBlznWcMm1g*m!IpWrJYrz!/Ev?HV*zK
check timing 6113 zAVS23MBej;%rQogdb.wzrt-fGdQr&kFjvRh$xTGCBwk+pdkhfNoEC*1QKLCUOaCvXULTi*vWZ1?Ed12YUXuX+De+1EzLG$-dN.Rm!XwLxmI%oi-Xd+Pbv.N
check timing 6264 nZ&ZJXxqCMPvZuO*jTQNy?EbtHkPaPK!iA.mtNnbZvNtCKIw1O%fCIKow/xpScX@grmfJtB;Pn?Ow/.L!cO+ZBdx/PEtbytoaKNfKlcbHNHvQIN4osCvx%H!
check timing 6387 x.*ibXKUJWDAKBewo/Rk*j!wM*qzIao@.nUHDXi&XwjV!DybZ&?WRvWYbQBG+tdSfFe16/H&td1R?ZJTxr*ZE-!OW1mg;?zo-OlF;BSohML@H%RAD.-lxT.U
check timing 6521 Wx;+knzqFR&Ls&efXwYhgvBKyf*TaeCceNG;nIBqZ1rmdPWCiE;RDq.hXdqy+fpRzl+jbsa/zwlLV.H.mwRawE+s-pAjnfB-s1XIrpbL.1?C+ef%EADNsDAw
check timing 6641 Q!XYda/kzqTrk6csADujCtezuIC%B%;U-su*XrLwPXy!O&udzuD-@ahTmXx$-QyjMskI1zRcLQx1yL;.lOIGi%mZ+t+t+WLgz@kGz.jD&B1;$N.75Tv$dk&v
check timing 6839 w$hMZ@oHx.r/cnWtM$gfsUryktA/gf?s1SJxTQYHd+c/b@lZzXcpfMS;B?sxRm@KrpRFjtS;vbURqVFI.aImrTtrBA57kNU.s1umVEZvUyPe1Zfhv+PjqbD%
check timing 7014 gutajRkfKin!Aw1PmaHXlCuPFHD?OpRV@cQdYHEKoG&mwG/k@.cuj.wU.BMA+$g*vV&?v
check grabber 0 A128kcMvhKSamNv!+aMLBq&EHk?fptp+fdVIoOXeGqQ-sgmWdxBHWqHtp@l/fnA?W%w*?lt%rNd1?B@?jILHlBp1xVPAjBu&;&YhCQCRL?CqBD$p*fGf-KNY
check grabber 245 BIeqWMOSnvoecD?t+?SzlWwN&Y&AcVZdzS&I%mv-UoWdvc1DiGH?Ou;pHAdZxPgfSEeLGJkGwfU1Dp&pEG1F%COziWg!K@EyZvS1v@TnISyW;Ij!MEnwT.@b
check grabber 365 LqzFXnEhYaClzse$URPb;xhpiObsNk!hcFpT+BTPyP$Jm./E?pdR;w?&ITbfJ$KEy;gJ%fWYbJpX*SOoBqySHA2113n+GfJ-bZmDdOZfyQxkdaIbQT@HJC%-
check grabber 2594 %RGfgrpnAZshVZCKY&NWv+V$?PdESzpu*tr?FXZj*oRQgJlJNjm$Bn!&YWFJVhVvtdbhxVB/msBMFyrkWGFAVxNJAEQx;h!V+N?jfv/k*jYj/&iWl-BsgJ$x
check grabber 2714 .-tzhuMw@sBbi&MmgfLVEmWBthEbXdQimzWOAUnUeatbt-KVe+MXkCICB/Gq+JGceTmR%nE!+rHJ-qg$%oFxVc%U.yr?%rpgx?P.RYA920RMAELhplgOE1-D
check grabber 3751 .DL*onsRfsmbr;HlKgwGl!ENbEJql@oYOmkWJyjVqZVfKmNZsEzBRzZr.vuM@*uVA!fGhABe&OZrywuU!OGhuHR*LdQMRaqTCTLZ.@BY.tfMgvh!%?%@sweK
check grabber 3871 Ba;ErZF;+MU?YwF.dhA&H?YHpECNv$&sk?lQ?$.sctZxMnw!-.O@Uo+fpqHa/MVM;TtMro-Jk?aeLp?yI1wV1A1DhraIir?ae;Zph!AL-sAW.cKpub?t/MT*
check grabber 3991 zt%G?%G*BUEQSTpnoNIPTQ-A%WPTqf1JvVbHF?zgl.Rmq*XGzObfZiPaRbJHnF%!JlWerhR?UTzIeZNaTZefrMAq&rB@RaO*F?AHDuya$B$p%o&SiK&Bv+lu
check grabber 4111 DfixifKHlnD*c&IVzCNIxhp$pMalfO$JokXvUBUp$MfiTriJGHLjOzlDBQdZQfHdmj?SYKDx&So.ztD*XvEspWR!OgBTbMPp!Yfv-*rqVrJXlSjJGkmdE.Gt
check grabber 4231 +PAc;tULdO?dRZgG*sIpdy@KUgrLE.a&m&;XxR.jBvhGd?CRz;M;Bypnqec&Mi.$DKOj*KRhEv?qjNwjiImdcmUE;w-;Qp-wQZyKmp/KcHgvVIBiUV@1YQZE
check grabber 4351 TzfHW$ikZuINndMJF.S@Sn&egPIK;aqE.xOoBteqb/AhLwh*Px*fYSCyZAV!Bm&I!wZAMWx!P$TYabsDLFixzch!EcxNXCKbXnZQXzJEMvHpDJHJxdLyv?cD
check grabber 4471 &KhFXGNhDa/!Q;?PS*fDCDK%Mr-.IxZNhEh%K@gT%cxqcMqZQOi&ElUo@ETa1!UM!Dj%PDzdDcafbnOjTDg.bdkLnsq@G&XeCi1rXYKvz&O*p/HfRn+H/VAa
check grabber 4591 QwfBQN1RtS?azGcojnRYb-2aULRbkLQHLYIs?DT-lmahXxXIW;MqyxdKhWV1KG-UlR%@tHr@CJQvpy.+C/GX?x%nBIFjIRHqPfxp1!quWw!A+h%zTeioflYZ
check grabber 4712 vwSQEK$x/xHtNqkFyOh!?k+EcGSxjPYM-qAyTkjAk+l&hrD?@mutqeZ@vUIfH@AHf+ASWdtw;%jMjaumGIq$sE$X*ReRy-Kel-iefFV-PtbVBtHmRmF;M&Ps
check grabber 4832 SC!asU@QA%YWPnMVhRke!qUFds/UWk$ODXvLAfENCjfOhfMTLVn+qQSk-Vc@G/gre!bdYmKobPvx+MIOLZsfIgVyUfnPgNDEV1CgIVlZ1p&-iW;OLWXE*LiN
check grabber 4952 uhW*KR%ImUH;jXa!hRN*rYbEQEPuETIEvyTUTa?hx?OzrqLvSDJjgoxteXTnxP@rbHhb+TmFOco.zVqi!ejtQdEYn!Yg!Bg%rDIydeQX&1OC1mE?oOGytfYn
check grabber 5072 TmxT&@xqYDK/%D@MwYA/Rsmnrcfcb@zQWX-FHB*JikLdu!ningv!vhkOTSzItyo;x$l.mnpctg-IKmfHfSJ*kOA
check race 0 /U67d67U67/67S67.67V67;67X67U67W67&563U9A42&116Z256O67r67d67A547e15O70z64u67A67?169O67P135n516X46m11;55H67.67T527O30&36i
check race 4548 q37v67B67V67&67S67G67A67C67s114u67y67b67P250i103E362P29O13K99r62t78p103%102H171q153e143c
check mover:0 0 F490K118GH
check mover:1 0 F1821K118GH
check mover:2 0 xJCabs.?AXTs-wuKOyCHhkPhXNrx?+$;MFov!;L%jqXFQagSoT!aCOsvCp;NzKYfSPbtn&ZjbqJXkg&oQIpf-p%.?ZFmHebGCY@wW?wgY/TwsB?b&qPxbZb!
check mover:2 120 $KcIVtEZrp1lt1ShieLT&AG+%H&l;LYxp+EsyF1463UKWIaHuh.KLT&CMTYR?MseoLlNvRBel-ruQ$MGBOfyHPRFIUloJEqgXSMRo+oLwClO&tms/1*fr+Xv
check mover:2 1699 ;/ipzBeKh%*WFB?jS/fDNMEWtrhfyxuF.WksgzB@/Psvqt-u+@1%omyazDanrEfTeQAxhMvoLNRqS%wK&qnfTQ/kExpqKdlXtCfFOF
check mover:3 0 FK
check mover:4 0 F2954K118GH
check mover:5 0 cDWJjDOz&p+IP?z$?Er$-nC&clfhpYltV&@B?-wE*h!N1WwWUCtLT@aPNT1uLE?kiAOtmZ&/TJpLThQvbLEDQfzTJSxXyziyre%GOQ$QCctRflzVk;VH*MiY
check mover:5 120 F3927dMmwExaAF%eS/&%GMhypztRF;ig&H;zhUprKh.TcjN;urUq.1EXpXYGYZ?1*hZehYMjO;lN@%qwQ$K;y?!%asOtqGOMSgBn%;HLh%*!vg;KFEqW*xhn
check mover:5 4163 oHwEF
check mover:6 0 G;mByrasZgthUtOMJT@-yfd%lcFPf$%!yNp&n$QL!pKJeBMNe.mLbqo/oErYafSTHCSr?R$%pqvnFTxNx$yNbYX$OZywAs-PSfAe.UH-BGiHPIwr+AkRZsWl
check mover:6 120 F4057-Y;zjE/vDh@;vufW/DQGLMArFSz1%uceLqOXpcsC+?g%xM*itGr@LGv.EIRpGe&IFGrpIjT?HLOUeb%P&IpK-cPhqLcsdz/x$+!/!q?KnlOThbjDYVv
check mover:6 4293 -bryF
check mover:7 0 jqCFBtIUMps*Sc;WreWCXAwMbEeyxqvguJNzR$AH%Q.bfsnBmzBvYxF1Wo1Oo/-r.noLzlm+PCTDMytmN.EMFACjRm*ELphEZ;cwqgcfi@vD/V;e;aJT%Dku
check mover:7 120 F4187Sb+*YV!/1EZi-.TMdWFGlfdF@Yw%HbDa%HF*eoVdQ@1u$EzHVdqtqp&CHpvCh+C!$PYHZ/Gfd-CDVpMkWjueFPrv*P$lKFcamkUSGeGPon.oOIxLU$1Z
check mover:7 4424 TDGF
check mover:8 0 F5652K118GH
check mover:9 0 Kch;OryKtIOtU$pqEW&mFz/S%xEM/.wbJBXwARNloYgBrnoCISFgYXJdTds1XcU*x$UsCn-OeqNOMpjG+K?IvroEv;-id/K&OgPbxZE?QcGw/%VPWd%drjBn
check mover:9 120 F4819dYWFkHGR;TOFai.d.TuB&nv?RzY&aMF1$.ANCoIFvwG1mBJoRZQ$-PhEsIS$HJ+sjdF$mnwoO&hxnSHRkSUjiHlwM-?ZNl+UoOagv?Vt.BuHie?ub1E
check mover:9 5055 @nCWuk%us;gsVyGC1etWbLMR?+%F27vcyzfXknepHe?FsPePvWIG*;IPfvJnryT1QAe%*gI?CdfCSHXDziO-fDzOfATFPcwG+VfAG&BNk?Jt$/Uh1QGPokEn
check mover:9 5200 WYmM@HBgEzqCOI?yPrvUWPJLpNK*!l!i-BQ.THbt1Vmi1km/%IrMRLOlofjuH+jQ&1kIhR%XUCdGQ%AEWBbqfXMa!*&pUxH*&s!Il*O.AQaMF278Qi+GhmiY
check mover:9 5595 ewZVtoq$kro-tlRuW*goz+!&dDFHwilEGRXWCvW;!Zq*CZzVbOq&$JW1XSvm;HswikbMmrsC%GDVdbd@1y/DFJA?x&ruxYMqi?CW%&*?y*AKluP/BqGV&/zB
check mover:9 5715 WKjxLS-eLK$xmp1/!*i+YVbyg1&Qimyw;Ai.x.S1QcaBJnwyd/F
check trigger:0 0 u489q
check trigger:1 0 $1820u
check trigger:2 0 w2953J
check trigger:3 0 !5651H
check prop:0 0 X.OE-EumZKf118X&q@/e/uBYBOKC@tpvG&-+onsDKmGolFkfshG*Ms*%RT.p%FvG%PJ1.iKwlNmCWYsHDsSRBzTbVvk?x1&Vc*pYQi-KCFk-jzAEin&te$iJ
check prop:0 235 kTHkxyIrVk;ItXB*;$DeD@W?mXTYS*t%$GVisZrDb$xY;OcDyoGI*WTlLCTj.CdAVzZwnrsJDZbsMEtO-vTdkFGUe%-ntSAoI1K%js$Pr&Urijg+!q?s$eNY
check prop:0 355 viKR-V@UGz&1ljipQA-VPbKynHznFTlCGJ%P-ImBn$xOqRYmvaWX+hgL!VJvW?zJTrc*.bDrVf!Q-xLuc/Z@F%Izb?kaleX$RbyeCvQBANxjp/mBO;BtnK%!
check prop:0 475 cpD+Bi$oQ.$Cq$T?
check prop:1 0 fa+yp@G&*f/fh&y/Dg?YUyx1O.sgnvUC$gpEwymp.nHG?DWaVcA!ui!bSgN&YTU&kTsJegP&kNWuGo%YBfjyIRL/Gx%&ih;mN&o-kK/G+RZ@Bsk/Z1DQXfDK
check prop:1 120 ;Toqj+/I@F&!eFNgZl%Skeq!x!TnWzIMX$/dkspk@t&1Ub&1454Ji&OEj1sZjA@nUp/yw*OlOIhxuk;+IY$TlUhmKZ@xV@ubWgp!1ePMWUJr@o;elD*MAgR!
check prop:1 1690 tCm?DnTAN;bfW&vcKQwlAsbuB%S/v*Bx+aRahSb.$UEQ&nB.v?yC@t!Rcv+G-m1Roy!RZ%SqFB;k?puXPXoFVCpZ-%Bmp;XdONGUytIxc&aUn%WL@Z1rVna-
check prop:1 1810 T+Ea1A!P$pRQ
check prop:2 0 d-LEyeiywR+15@wr-vMGQSy?H.AjSm.OMnlc%Pl%Qrz-UxCRzZYR?wX-t?O;AwioPLvndmSW;pKi*&-Wg!HAWQaAWDfsd%Z?YUZfCr.cB1F&ls$*m%FWJyST
check prop:2 133 vrV1HuoLlT/ZFb?kRh%VPL?PHj$gz?!%RUB%DU/wIYjwU$iu.WhrP-DoBxkwGoPtBQwAdlGAz&sjiH/RT!;qhsrfDhuPW.MpngAp*RV;/iLXWur*aFeugGzb
check prop:2 253 $Oc.FRSnfAc@oWsbT&AvBv;YIOCeYtgpCTNVjnKzEkqA%NqF+GIgkpVjZA.wjM*ZSIPVlObPgYw+rtZBQEPGHOPhAq+BWLiQ*mq@eWoyJKQ$*qsYXh@v!Z@g
check prop:2 373 ECcLqziCt%*!.g.1gx&NqYkuSszS*Ij&gBvPeLCLACwqcVxCrYr*fsSy%!&nLV;BSVUmSRBghTZAIeBmB/f/IYqtyg-xe;Z!*PRjQMESyQmUWGZy&*O!yhqM
check prop:2 493 G*jzNgGwSU.wZ1L&idYoH!&ND.CeRmL42&CRV.uXFzN@%nEPfKfzGK$HfDVPWT?HRnLp*mfe!MxyJbijw?cF*xthZr1%$YoHkuNU$eKDiRGuSi1?1NTuJ-rh
check prop:2 653 IswVNUfpLS1yrO&FTVtlIJi@hCJ&j.rMNHPfWnM@M%!tit;.tQiKXZeYjkeTZN$a%+;a!BgZwVXTDdTtF?R-k-HPiNcfP&LKdqWfniOyc.WP&.JG@Y+xWdqw
check prop:2 773 H-nzOC+MIdEWwQIhQdAaBXUh?!u@SfJHqlO+ZNYD/ScYNgWroZOt!qnpKUR.qBHkVhK%K&agil;LqUhAE&QZEmTvygEw!eqt@Pa*xsUyGu-rSgaGypPjrOm&
check prop:2 893 wUr1DAbYNcZ?enfLJXuEDxechUXq1uo.jlu/Rb&TzJZ1du-M!anp%ECgEwRh/kXaezJ;.Vxc;.EBMuFRgHKDV&iLib&ZONhMCpoV@?f&aWkxaUXdHFWvOHiV
check prop:2 1013 Esk1*vHX/X!GsyF?BOCk!dOUciGBo+MbO!jiQxFH1Jtr$VLMiSC42?wLVGSN%NFXxRdesl1R?BA&yS!uJnkQhTYTxYEWQT;X1fKTR.mLusD$jv+ubH+tKvYP
check prop:2 1173 QSHpLTmNXL.rXEsL%@DYpAb.DHlqHxHFf%1fzizBTbCeLFXNWiTN1H!aW-Hoc?/RrP*&ekfq&!+megqfXn$tyNl&fZieUD/yb%tFxACdpF&imx@wlUlqcSdr
check prop:2 1293 @Prq&gmqOAacDxyMmyg-EYMXV!*&HISYQIBl$eu$J.tOG;yt.nlDgaECjnro1!sbtLrQfe/Uizeyq$;@eKYe.AR;bek%-CzAHk.lG?-htFhwmQLFDs.Oi/Dd
check prop:2 1413 C.;+GRLt&nfDjNB%r%Ascf*VzT@MybcVsk%aPuoV1B@Yuvodxyh-+*1l/f!@eK%Ac/P$yUN-YUgpxZ-RH.lQTiUec/ru+.Fk;YjFA@g1emZ!hyYvV.1@FDix
check prop:2 1533 sEeAK1g/dHVPDJwnA/moGOBGmPwPBau-&phUmx/U?x@UxDR-H/;-i!BaRH1-ZopEdBEWnm!42ziUcP+L?1cvtbL$Ub1QV!l/HYDFTwLYqnBlDdzwIwyW&wr-
check prop:2 1693 .SMH&axtfVhez*VU!w1?ZhZKmqBgGku/J@utw&iJWVjRn/gchGbkIgpK*NeL-cg$E/w1JCi@hvA$;-SmAb%cmpWhDBJV*D!QmOylwQf1yV@YomBgzma1SJpn
check prop:2 1813 %ONZaMF;ubnVSWRXk+F1gag.WeMg1mpJY.ApI*Q?Se/K/GLI1pOZrmgu.DUOUnhUoKJWt@ix*@dzV*oF!@MqVJeWedZRW$.KT/QysomszBHrk-cPNik/weOR
check prop:2 1933 /duejg*uroCy1ktz&iIqpj.qOW!GfXcuWI?TpdOqh*YS$qK@FYwBIXICVUM%Hrshokz/fO/rSuK+*arNzAE;H$Ngl%&YPO&f1DV*c*sRbKLKepfh*S;NGe&l
check prop:2 2053 M;O;!/AQ*XTtZcxTkCjMCuVoCsbEvrm$VEb*u1oTR&uWLHny/j.PyoLAopfYGuPaeTg!EniktB%S-ZosLpmLxM*.TZM42$pXU@KU$*tKD?s.@CdIY&EB*;Ao
check prop:2 2213 JY%D-q/YoEkw/s@WJ?k?qo1HUrfd.UbgR-pWEqTUcgSFSRhcuXCu-RZqRE%CJ;MDje!zRQU@+Osw-RJBYSt?gEuZ1%mEcO;Edyt@&t;O&E1sfI@KBk%scqL*
check prop:2 2333 C;mHL@Fxkb?rn!d$kugG$J@Z+EqcdjvNXOfrLYydPENWltmgdtjeSZXN$MVhxbBWH$l/;CSABw1EWBWYVSmb-jFOpUEhxYJokhbSlPEuvcMctBcQWxUqz1Nn
check prop:2 2453 o-ef+WAGa/;lHd&KGl*SwWBWcziSZEKBLc%np-/c&kBDF/-Mu-%Nc1dRiPyXS?P&zBO;HOg/Wi.?cJb.@XtOwdJ-xgxhE?dQ@dWEe@EKShlT?inc+DdRYNbB
check prop:2 2573 @TI;C&.k1nv$QMkqQeoVucG-/DF.$wZbm-;wF+DfB+DtISQJ%UMvEBlJaSz@.Veb/Hb+Vp@/VjJqpn-QE!SPrOz-VrYHqgp@iHVCcr&a.q%$tLqD?w&jWz!t
check prop:2 2693 BHX-wIGMKn.cCWSA+mXVrH%!iZz@bzgSZeh%moTFcysDOxJr;R.-owTar?BFb%VBm+;VxLdSRtaDG;/?@&QO?nqGc@+yrXJ!Bu*oI1z@QTKW;kce@jNrCkH;
check prop:2 2813 .rTLyH.jRjP?OvV.C+IXG@?Yqp+jprvT?!XIr&jrycVDgKRJcCn$L1*PHXDWMuZMFielVnJPr%xI$gGhJBpA*W1!FexQwLgv1hnMYUk-h?wOAgNrJWxNiNkY
check prop:2 2933 Vy!kn-kcWiJSgQ1MXjYg$tW-k?MHF1Yh$DCRyk$RV&TQjqTpR?&%&bcwJHAXAW/aNPuo-?nSHGrAe1F@O*z%JhJlI$W&jxP.Qaco-Qb1TPgOFQJnAk%eGEQC
check prop:2 3053 @XHnt%VtFP+A/u!NDrB1tevY.K*1@;qOepC+bG1fGACAKE-sjqiYLCMoDsgLeyK%cv.1m-r*f+/p%CdNG-mGvOqdPV!V-RwGqgiNR+Hy@dtBZXU/KaIM@YdE
check prop:2 3173 rN?rlod!Qw&pSgijRTulIH;RWw1gz%z@%smOPxJh;RKqAz*.e&cHkoPC-&I+Dg*e+%/KnIOM-H*DBIiUC/$RQmCe.ENVNH@ieDo1+W!zcU!EFoj-?PENt1Ld
check prop:2 3293 yNK$mXotUFjKIE?i+/@!oBZVsn+ARUN@$zS*jDrIfiM+KuqlzgZASwComk*YJZ.sjzHkx*ecxS?UJfSZw;YJUb&GdsjKPk&ga$U!;ew&N/BsOGaDBZYjplX%
check prop:2 3413 SYCtEUZN-zoRsKw+dhG*e+haUj;mD&U/IUeHOXoV@B$VISMkFEa.SkO?%QtYAqPSvCdqrd$1XHm;Ei?Ydgi&/fcUOpbUArgaTJmn!S1/zFk&UohgfPAwHflS
check prop:2 3533 ncoK@iMmMx@%W!Fjtoj%-Ekv&ZALIJUFDQGCEezXpco$D*JHB.x-HYXgr!r@e@%fGhKtHpbJ$mdgz*ugBUk!*+lYLGqjD;LFTV%QXjJHvjOeKBUuS!PACs%F
check prop:2 3653 V;G1a1sLwpmbsRZjhb*cR.M%Mrhv?jCZ+mPqS+L%A;bkzeL.LaIv-k*ruJh-Nqi;c;?q1eVDwRLA$GUwZ@$usGvGtghjtN%+Fnvynu1yafkYSYFDu;%trfBC
check prop:2 3773 ka+j1SHDTyZlcTZQC+1!ClCwrqV?&rjA*tK%bpmlRHI@;AhcYO1AwKRmJQDpbOwQyqiVzBAkd*rf@CKwPOXYfdQdNrKDc;Xuz$AK+HXrPrdaQ+Q&f?rLUrG.
check prop:2 3893 sH*E?gW.nYipWou!mDlnSRmMaxjILjCFhy@Z.zyKy@nuNWS&EmYZHAjeKUBCL!A-%kzFiOiZYQD/zBHh;?/pWo1/DHXCgB;gJtXqE&XvKMum*1VRCbPvfSW?
check prop:2 4013 VL+qRMa%XHYizsizpuUPGKj?js/hqJYXUsnFk/bedSi-DNxh.vs.tqaSjJGiPIa1HtjCHPOIOnjdJfwAg/+mBwpe$CWf1CWj;HTlP/vnd1&NldHC.SuDKt-n
check prop:2 4133 ZvN.YryoWqwklUE&ituivXNfZsJp.$Jrt+quTLXYJV*sA-!jifk;i%/&$iCYDKyVK*uID*C+zdZUZuAELOb+Pur.j-MK+@-hr.KjFPJvzrzZMYVDm.N.qMW%
check prop:2 4253 VhmcLU@hUXZyLwqFkletGxdgG!mwJhLT?LJx-Jy?h$.hcA.GZwAOymHCWjpruIJwNOP@jczIXe*D%cdRmMFy+GaYtlXAcYWh-FASazq$fs;ClERuXLIJejzu
check prop:2 4373 x@/%q.EjmR.bjsSK;XB!VpK+Z?JdorcH@$@CHSs1lA.JzrLhc&giDzPDUObemZv/Iw%bO$/J@*oTz!$S.;got$ruZ;hWBcRvTjfZpNJPOmtGHhO-vQ+Xflm*
check prop:2 4493 P*/piQ*HxboHBpUXDMUCTRjhrfXDWGbTdKVXPYp$amUPhQ&*vaZNI@;HeICF%dic1Twm!%IJHBxI.DZ$f!NikbFRzL?q*HMCTY%BXm%zo&B&KyTj;Qq%AGSX
check prop:2 4613 %fXHw@Sxk%p!HKjswROP-O;1+sdtrKVN-HAoRp!Hyj%FZW*y$A/.Q-yI1&abR!JT%fq*b;semRaxm1YrB&WTbcBsXFHtwAa/rKvs&xdQbDXVe&$RMAQihSsz
check prop:2 4733 gQzduGsN$Cu-yfxLzu*gcR*;fq;dOmCBmsbdC@?sA/*aHcy/BN&gs1KAfZ.fapxRVLNRmH*QcXHRAiEu-SgisMDwBnRUTPsYUfgplTKs&jU.zPl-Ogzn/!1k
check prop:2 4853 S.;U$sSjuAbvBCWtSBZ*la.tslE$SDZx&RhHalATCKB1usSp?F1M!.@VI-GdIOhYd+EhXbJLJ$hlUZ*aZ@*dcsKFd$We&fgPAWCTstYH@xi1VyxCk1mx/EuT
check prop:2 4973 RVN;yxHq!MsNbi/YEJBHS;KXpRnDTS?lydbCh@jVwXTMNAySpZ%PDLt&rcI.W?+yuKg+hxUPx.UZRmHdIoQf@gG?efkVw&ataojH%QDS%!s;D$g!yE%.sK.!
check prop:2 5093 iWBIUYIwyAvWsbYONQ.mkK1m@AmavnPDew&OZQx*Xajr+KrkDxOspGPWwe+@djZr;Un1$sq%.R*PHAFTfqgT@idUmVPtBiM*ALOzFUsJKEn+qfXZ.-Ta$Rfc
check prop:2 5213 /GWDAtckhiJ/;JAJ?%NPq%aMgU&.!JUd&sqowkV&KHCNEXWURs.Y?Y/&ZbT1fOe&$b%d@xK1-UqeQpBkMBs*JNdb?%f-BRp?.imkHBSUxyHlsHXhJXPrIkHt
check prop:2 5333 Kucol-L+YM&btMN&Xmn/T1?i!cxVBEGLN*IuoO1wQq;Qt%Bk.gBRSyEclGdTtbujQhZE-NPsJTRze!pT&?kwWwVdsvsKwNh%*i&zix*eaywpg&RD+NiFotcQ
check prop:2 5453 $U@wRrYu+Dqmp%Q.lJojPMx?iVbaD?NTChKptSPMIY&csuLQoCAMEMgfG;bGaJEwkzGHqGFQzm1/N@xyi@QPmi;J-/wVZ@oB%w-yIrHDyi&rmlOrM@EohGCN
check prop:2 5573 i-NkWXHe.EJx$D$JuwZa1KmEhe!xXCk!bWGxDFDljKsx1fnr?XExTXw@?exIdKcq%ICfh$oWv%XN!s;BvQx-KPWlVtSD+sK?NDIE%@A;lG%DQHEmFy/!Je/d
check prop:2 5693 JKFTzdGPIz/rMB.k;&ucyFN-GnQcuClr.E*@.ieMzYXlCwRPXL!JpUHoUQB?NZg1x&sXOV+@ockY+Rc-kSlKOwIfg.x%i+l.K*v1JIslU!/*vDjmcEeT*rvX
check prop:2 5813 gLgPvVThdD&Xp@/bhHfpseK?n/VYrSkfASz?o?KG.N%BXhq*r?n?qib$!?YT1K.vE?fk%@*irhtA+ri1LCnGr1fisZpDwWxRIfiug-fbgIBsOmo;wvLuzpIg
check prop:2 5933 MituiESJIUefc%yWh&Kun!njH+!&XHxlpSAsjp/drz?sRaKfNTkDj!IlzZzLq.WRq$WO$KM1$Fn.YpMIeKQ1NW@-FSZ+B!oeY%?bK!X1zd?DMzLFWe;Y;ZqH
check prop:2 6054 !fkywAdFLaP!@SuUjlD*SJ%xiMLjRAzYTQ.xnMFdq1S?haZDksmMhpnOKZO&EkOZ1VRLay?QKZA1p*jsBFtebY.PmYLVjr$@bAFadXPfEGBySIoZWCLJgH&N
check prop:2 6174 I*Y@WIDFtQ1@RXMsz*?GHJPpSa-bV1oPytLzcqtZ1nJ*u1sCiLY1W/jTCEtmq?NYinQoUjWnTl;nwu&kAZlLPeT/B1xrJtg-1AydA?ikHJ.;gy*zgbRnfOi1u
check prop:2 6295 iNY$*iuJAauoY%rSnKQudHAIvl/1Tt!kHtgAY&OEt&CWcZWBfc%JDf-/p&wpc/byqszlP./RfQDJe-GQVlowIC/FgF+?nEV.@MwbxXbfH.;eYFWZIv%lRZTE
check prop:2 6415 qDw;$djJ+O-BsP;rFUm$SG-WSDiASfo;YD1q*1W$I.EdqZV1S$Xh%E!o+GR;etzm-Pma?FZ$fU1kW+XpSzKZD%;h/c%ov.tn$v%wDIfRQ!XFtZDm?mqVqkN%
check prop:2 6535 od1aeo$&b;G@.LjC;c;Xt!*Lp.X?x&ktCmZKh/U!a&Mu;gUtp.d@hrECJOCI.GSHLRjJj$+MXZXz%hWpX-hvchIa?/;y-eoG&FX-XlSDb?umNrEHe!;wg.ls
check prop:2 6655 kF1I;1ni@sjFAdODLec+;ITrUoV-o+&QIMwc@iHuHnqtYGkMvzenc&qL-NLIwX&zr$%MP$xjK+XbcLptEsovtcDHMUrBDE.E*HFGM;G%.R@SwD1gGC1Vxm$B
check prop:2 6775 rkzTjuY.WdBNu$AhMbaiJ&CuVbuQGz*BcMHQUmS?yYcrbvGZP&REJLWnrRyQI@BR+NzDZ.NJ$DEQXhrnp%AQkKqVS1wb.LndJXfAEFVwX&ng&saxwYdeqGVT
check prop:2 6895 m@oUjsP/PEkRECGfwTOJiQ1DE@Ro+xdYPy-YCL.@QSUQ&H;!*rWYujNKrCJxZIBFmsoOpUoAJ1u$FOMIV;YV@$ndo%U&mEXI%!XDpZELYtZpwKt&Bc@q;S;J
check prop:2 7015 xMiS$AhIUJfqmIFmADI-xbd?PJqgqesdwVPZMJLSO$/RPb-LOu;dNoUEWJx1Zs1boP*FOdMNyJ.OtPGutJrL+1SLwt1cTYp@V@uxGnE$UkwBW%o@KMr!
check prop:3 0 GLC%tRCnPL;3726CEn!fWDIelwzc&OtdG$ZJ*?cDoT&yo!*ZCUYOagn+Q%trbq&OKZciEjtaVy.WxQEcaKp/vH!hJ%WQa+GqByw?T;%dzgzKqMTYBcq?LCSX
check prop:3 3842 -v*VT-Rx?IM;@RoTaIBnOeglurBVY;zQC@FQsCAUXsm/*;-AczHqn.TQpE-%dRYLAlWEGhU;oBn.$ODzO1uygyBFio!U*;rJPGZMO/iDOysYn&nPt.nXBPos
check prop:3 3962 T/F/IrUfyOQ%HmNgInVwvz@dVpJZ+/ksZloiHMNWH$&Er@BnGi!*Pz$Kjbpdym?.kGp&p&Q-/N;+g.njtnrtsKHsTbg!Yq+X&E@vMvf%W@t?EbYN%DLv/Ac?
check prop:3 4082 hMSBuPUDoSoVbxftYPO+NwsOTi@TCm1H!-yO!@jqGKbo!lGCvm1.qCq-&P!eE.H?SGzwElb*WV.CTlYNxJ.LV.GNItUIF*rFdZNa%IRtln.VNgdQHiWpRlOt
check prop:3 4202 k$EntGyAYvKpoc%MAtKMk&b&@YcQEk1F!WGX;gykR/ofhT%GrJIyrP?L.RSu*cacZf1HS?*lXOUelqLeSv+ZhigID@/*jnAic;vq1+*mkenzkKra$fYeBcLt
check prop:3 4322 npjeb%-rNQL?G@!;YjCfndZnIHcvIaK&*rohrIhXbQuj!D-eoyqzQN?u1XtY;xgxAGQF-sxRUcSshaSgJUQuLEz&iwu+WceskOskjIVeHzTFM.krZvZJDiMa
check prop:3 4442 TaKI!*xRekrT!CgSUkeuyGFGiWr1K*/jCRGjglWdbI/F/X+VFrEYt*kGAvteAoXHIK-jCWdZnkfryMD*eKL;!kTiD$n1;HOb?xP$MZcjGCSX;busbS!MCaKt
check prop:3 4562 KFc/yL;A/eIZx1UwUX.w@ARIO%hxOjXTuiYbjZfLAlepDbhoMJCGRotYysoFqaBtDGoeIkPmCapcZAJnBuULcg!J!A?e$SD&Nuf;Fn/z+gl!;rfIvkFZr&LJ
check prop:3 4682 ORAVO!/aQyS+OT+;UTRYwpCPcWj+cbFk/QqY/gNCoYB;n&V1&zeJvBRY*A1kyQGjG%ELgnvSNn1NqLMLYRb+eV;ECOytI*l-nxU-;aydekSkP/JZ*rJEi/dO
check prop:3 4802 @XZz+u$PKsjY*SpiBsVJcuM$aWS$S$-UVWwjMfsbqy@d.@&JNXR1aGI*D+*g@x%wb;hGJcprfuP*mFufm-pa%eJYEGMHwPrGDkU-JVXbBhypM?kY!Z%JzEn@
check prop:3 4922 PWbUOfNR$iXsUMnaokOBtZ1YbTPzGuzKmReBYq1VEeN$y?e1;PaKUrkZm@wBk/Yy%*DsBKXTsjnHgayp@ZnS%ubIMHg@xgeAyEb%ABPV.UIrRNUeq+fX$yvd
check prop:3 5042 mREpM.gGYnwDTqPYwswQ-kc*ALa$B.aDvkY+CkvVRYAWMxjpsZzBukUM*@cts1!f1jwgGLE&1/g%KTDsKRrwQg*XspB!Fyq*m-mcaLeSywHpntvShu/B&CRw
check prop:3 5162 UjV-Pdz;rg&%sAGxFESXDiKUTpU.TQYjIcBkncNm?VtMGS;SfwUFcO1CVibAy;rTqA-gtMDohQM?n*1YCg&qyge!HxOeM+.hLdilywXopxGVgGK&Zxujx*TZ
check prop:3 5282 ?oz;KySrvZNZVf.qXiYzJ-OBCOGZG@E*Ka!M269ZwFpSL%$JwuQTpTGS?;g1V!AojNfAS?$RAnk.tRBxHVNbMDhDTUfuj@SLPMxh!%PSK
end 0ed7f09ad51b2c82
