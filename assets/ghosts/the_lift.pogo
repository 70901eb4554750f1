pogo-replay 2
recording rules=2 ticks=5650 finish=5650 carrots=0 facing=0 marks=autopilot
identity name=the_lift map=469f463b2eed547c tuning=1b33dbbd1ffb509e inputs=34cf26bacd137ef0 ode=bb85c73917633a6b
rules 2
level the_lift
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

1 move=0.15,0.8 yaw=352
4 move=0.05,-0.2 yaw=344
4 move=0,0.1 yaw=341
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=340
4 move=0,-0.1
4 move=0,0.05
2 move=0,0.05 yaw=336
2
4 move=0,0.15
12 move=0,0.05 yaw=335
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=334
8 move=0,0.05
4 plant move=0,-0.05 yaw=333
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05 yaw=332
8 plant move=0,0.05 yaw=331
1 plant yaw=330 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=-0.85,0.5 yaw=338 pitch=-5
4 move=-0.65,0.3 yaw=346 pitch=0
4 move=-0.5,0.5 yaw=354
4 move=-0.4,0.55 yaw=2
4 move=-0.35,0.6 yaw=10
4 move=-0.25,0.65 yaw=18
4 move=-0.15,0.7 yaw=26
4 move=-0.05,0.7 yaw=34
37 move=0,0.7 yaw=39
2 move=0,0.4
4 move=0,0.7 yaw=36
8 move=-0.05,0.7
4 move=0,0.7
4 move=-0.05,0.7
4 move=0.2,-1 yaw=35
4 move=0.2,-0.8
4 move=0.1,-0.2
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1 yaw=34
2
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=0.95,0.35 yaw=26 pitch=-5
4 move=0.7,0.2 yaw=18 pitch=0
4 move=0.55,0.4 yaw=10
4 move=0.5,0.5 yaw=2
4 move=0.45,0.55 yaw=354
4 move=0.35,0.6 yaw=346
4 move=0.3,0.65 yaw=338
4 move=0.2,0.7 yaw=330
4 move=0.25,0.65 yaw=338
4 move=0.35,0.6 yaw=346
4 move=0.45,0.55 yaw=354
4 move=0.5,0.5 yaw=2
4 move=0.6,0.4 yaw=10
4 move=-0.9,0.45 yaw=18
4 move=-0.8,0.6 yaw=26
4 move=-0.75,0.7 yaw=34
4 move=-0.65,0.75 yaw=42
3 move=-0.55,0.85 yaw=50
4 move=-0.5,0.75 yaw=52
4 move=0.05,0.7
58 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
8 move=0,0.7
4 move=0.1,0.7 yaw=60
4 move=0.2,0.7 yaw=68
4 move=0.25,0.65 yaw=76
4 move=0.35,0.6 yaw=83
4 move=-0.75,0.7 yaw=84
4 move=-0.75,0.65
8 move=-0.8,0.6 yaw=85
4 move=-0.8,0.65 yaw=86
4 move=-0.7,0.7
4 move=-0.35,0.7
4 move=-0.15,0.7
4 move=-0.05,0.7
2 move=0,0.7
2 move=0,0.4
32 move=0,0.7
4 move=-0.05,0.7
30 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=0,0.7 yaw=88
4 move=0,0.7 yaw=89
8 move=0.05,0.7
4 move=-0.2,-1
4 move=-0.1,-0.4
4 move=-0.05,-0.1
4 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=90
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.1
12 plant move=0,0.05
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-13
1 grab plant
1 plant
1 move=-0.15,-1 yaw=98 pitch=-5
4 move=-0.15,-0.7 yaw=106 pitch=0
4 move=-0.3,-0.65 yaw=114
4 move=-0.35,-0.6 yaw=122
4 move=-0.45,-0.55 yaw=130
4 move=-0.5,-0.45 yaw=138
4 move=-0.6,-0.4 yaw=146
4 move=-0.65,-0.3 yaw=154
4 move=-0.65,-0.2 yaw=162
4 move=-0.7,-0.15 yaw=170
4 move=-0.7,0 yaw=178
4 move=-0.7,0.05 yaw=186
4 move=-0.7,0.15 yaw=194
4 move=-0.65,0.3 yaw=202
4 move=-0.6,0.35 yaw=210
4 move=-0.55,0.4 yaw=218
4 move=-0.5,0.5 yaw=226
1 move=-0.4,0.55 yaw=234
1 move=-0.25,0.3
1 move=-0.25,0.35
4 move=-0.35,0.6 yaw=242
4 move=-0.2,0.65 yaw=250
4 move=-0.15,0.7 yaw=258
4 move=-0.05,0.7 yaw=266
40 move=0,0.7 yaw=270
4 move=0.1,0.7 yaw=278
4 move=0.2,0.65 yaw=286
2 move=0.25,0.65 yaw=290
2 move=0.15,0.4
4 move=0.2,0.65
4 move=-0.95,-0.3 yaw=291
4 move=-0.95,-0.25
4 move=-0.7,0
4 move=-0.35,0
4 move=-0.2,0
4 move=-0.1,0
4 move=-0.05,0
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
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
4 move=-0.05,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=299
4 move=0,0.05 yaw=307
4 move=-0.05,-0.05 yaw=315
4 move=0.05,0.05 yaw=323
4 move=-0.05,-0.05 yaw=331
4 move=0.05,0.05 yaw=339
4 move=-0.05,-0.05 yaw=347
4 move=0.05,0.05 yaw=355
4 move=0.05,0 yaw=3
4 move=-0.1,0 yaw=11
4 move=0.05,0 yaw=19
4 move=-0.05,0 yaw=27
4 move=-0.05,0 yaw=35
1 move=-0.05,0.05 yaw=43
3 move=-0.55,0.85
4 move=-0.45,0.9 yaw=51
4 move=-0.35,0.95 yaw=59
4 move=-0.35,0.95 yaw=61
4 move=-0.75,0.65 yaw=62
4 move=-0.5,0.75
4 move=-0.2,0.7
4 move=-0.1,0.7
4 move=-0.05,0.7
16 move=0,0.7
4 move=-0.05,0.7
4 move=-0.1,0.7 yaw=54
4 move=-0.2,0.65 yaw=46
4 move=-0.3,0.65 yaw=38
2 move=-0.35,0.6 yaw=30
2 move=-0.2,0.35
4 move=-0.5,0.5 yaw=22
4 move=1,0 yaw=14
4 move=1,0.15 yaw=9
4 move=1,0.2 yaw=8
4 move=0.95,0.3 yaw=7
8 move=0.95,0.35 yaw=6
4 move=0.75,0.3 yaw=5
4 move=0.4,0.2
4 move=0.25,0.1
4 move=0.1,0.05
4 move=0.05,0
12 move=0,0.05
4 move=0.05,-0.05
2 move=0,0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=-0.05,0.15 yaw=1
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=0
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0.05,1
1 move=0,0.5
4 move=0.25,-0.6
4 move=0.1,-0.05
32 move=0,0.05
4 move=0.05,0
40 move=0,0.05
4 move=0.05,-0.05
44 move=0,0.05
4 move=0.05,0 yaw=359
4 move=0,0.05
8 move=0,0.05 yaw=4
8 move=0.05,0
4 move=0,0.05 yaw=5
7 move=0.05,0.05
1 move=-0.2,0.75
1 move=-0.15,0.75 yaw=6
1 move=-0.15,0.9
20 move=0,0.7
4 move=0.05,0.7
42 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
4 move=0,0.7
4 move=0.05,0.7 yaw=12
4 move=0.1,0.7
4 move=0.05,0.7
4 move=0.1,0.7 yaw=13
4 move=-0.35,-0.95 yaw=15
4 move=-0.4,-0.9
4 move=-0.3,-0.45
4 move=-0.15,-0.1 yaw=16
4 move=-0.05,0
4 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
2 move=-0.05,-0.1
4 move=0.25,0.55
4 move=0.05,0.1
16 move=0,0.05
8 move=0,0.05 yaw=17
4 move=0,-0.1
4 move=0,0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0.05,-0.1
12 plant move=0,0.05 yaw=18
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=0.55,-0.15 yaw=10 pitch=-5
4 move=-0.25,0.05 yaw=2 pitch=0
4 move=0.05,0 yaw=354
4 move=0.05,0.05 yaw=346
4 move=0.15,0.05 yaw=338
4 move=0.2,0.1 yaw=330
4 move=0.3,0.2 yaw=322
3 move=0.4,0.25
1 plant move=0.4,0.25
4 plant move=0.65,0.45
4 plant move=0.85,0.55
2 plant move=-0.85,-0.55
1 move=0.35,0.15 yaw=330
4 move=-0.95,-0.25 yaw=338
4 move=-0.4,-0.1 yaw=339
4 move=-0.1,0
12 move=0.05,0 yaw=340
4 move=-0.05,0
8 move=0.05,0
4 move=-0.05,0.05 yaw=341
8 move=0.05,0
4 move=0.05,0.05
4 plant move=0.1,0.05
4 plant move=0.15,0.1 yaw=342
8 plant move=0.3,0.1
104 charge plant
1 plant move=0,0.55
4 move=-0.05,-0.3
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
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
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=339
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=338
8 move=0,0.05
4 move=0,-0.1 yaw=337
4 move=0,0.05
8 move=-0.05,-0.05 yaw=336
2 move=-0.05,-0.05 yaw=335
2 move=0.15,-0.45
1 move=0.15,-0.45 yaw=334
4 move=-0.1,0.1 yaw=342
4 move=0,0.05 yaw=350
4 move=0,0.05 yaw=358
4 move=0.05,0.05 yaw=6
4 move=-0.05,-0.05 yaw=14
4 move=0.05,0.05 yaw=22
4 move=0.05,0.05 yaw=30
4 move=-0.05,-0.05 yaw=37
4 move=0.05,0.05 yaw=38
4 move=-0.05,-0.05 yaw=39
4 move=0.05,0
4 move=-0.05,0 yaw=40
4 move=0.05,0 yaw=41
4 move=-0.05,0 yaw=42
8 move=0.05,0 yaw=43
1 move=0.05,0 yaw=44
2 move=-0.4,0.9
1 move=-0.35,0.95
4 move=-0.05,0.7 yaw=45
52 move=0,0.7
4 move=-0.1,0.7 yaw=37
4 move=-0.2,0.7 yaw=29
2 move=-0.25,0.65 yaw=21
2 move=-0.15,0.35
4 move=-0.4,0.6 yaw=13
4 move=-0.4,0.55 yaw=8
4 move=0.7,0.7 yaw=7
4 move=0.75,0.7
4 move=0.75,0.65 yaw=6
4 move=0.8,0.6 yaw=5
8 move=0.8,0.6 yaw=4
4 move=0.75,0.7 yaw=3
4 move=0.45,0.75
4 move=0.2,0.7
8 move=0.05,0.7
14 move=0,0.7
2 move=0,0.4
36 move=0,0.7
4 move=0,0.7 yaw=1
8 move=-0.05,0.7
8 move=0,0.7
4 move=0.2,-0.85
4 move=0.1,-0.2
2 move=0.05,-0.05
2
4 move=0.05,0.15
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
4 charge move=-0.05,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=9
4 charge move=0,0.05 yaw=11
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=12
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0.05,-0.05 yaw=13
2 charge move=-0.1,0.95
1 move=-0.1,0.95
12 move=0,-1
4 move=0,-0.3
4 move=0,-0.1
46 move=0,0.05
50 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=5
4 charge move=0,0.05 yaw=357
4 charge move=0,0.05 yaw=349
4 charge move=-0.05,0.05 yaw=341
4 charge move=0.05,-0.05 yaw=336
8 charge move=-0.05,0.05 yaw=335
4 charge move=-0.05,0.05 yaw=334
3 charge move=-0.05,0.05 yaw=333
1 charge move=0.4,0.8
1 charge move=0.4,0.8 yaw=332
1 move=0.4,0.75
8 move=-0.1,-1
4 move=-0.15,-0.95
4 move=-0.1,-0.25
4 move=-0.05,-0.1
37 move=0,0.05
71 charge move=0,0.05
4 charge move=0,0.05 yaw=340
4 charge move=0,0.05 yaw=348
4 charge move=0,0.05 yaw=356
4 charge move=0.05,0.05 yaw=4
4 charge move=0.05,0.05 yaw=12
4 charge move=0.05,0.05 yaw=20
4 charge move=0.05,0.05 yaw=26
2 charge move=0.05,0.05 yaw=27
2 charge move=-0.55,0.35
1 move=-0.55,0.35 yaw=28
4 move=0.45,-0.6
4 move=0.15,-0.05
4 move=0.1,0
20 move=0,0.05
4 move=0.05,0
38 move=0,0.05
14 charge move=0,0.05
4 charge move=0.05,0 yaw=27
28 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=19
4 charge move=0,0.05 yaw=11
4 charge move=0,0.05 yaw=3
4 charge move=-0.05,0.05 yaw=355
4 charge move=0.05,0.05 yaw=347
4 charge move=0.05,0.05 yaw=345
3 charge move=0.05,0.05 yaw=344
1 charge move=0.45,0.1
1 charge move=0.4,0.1 yaw=343
1 move=0.4,0.1
4 move=0.15,-0.45
20 move=0,0.05
4 move=0.05,0
4 move=0,0.05
52 move=0,0.05 yaw=342
4 move=0.05,-0.05
44 move=0,0.05
4 move=0.05,0 yaw=343
8 move=0,0.05
4 move=0.05,0
8 move=0,0.05 yaw=344
11 move=0.05,0.05
3 move=-0.05,0.95
4 move=0,-1
4 move=0,-0.4
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 move=0,0.05 yaw=339
4 move=0,-0.1
8 move=0,0.05 yaw=338
2 move=0,-0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,0.05 yaw=337
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=336
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
4 plant move=0,0.05 yaw=335
4 plant move=0,-0.05
4 plant move=0,0.05
8 plant move=0,0.05 yaw=334
1 plant yaw=333 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
2 plant pitch=-12
1 grab plant
1 plant
1 move=-0.95,-0.35 yaw=341 pitch=-4
4 move=-0.7,0 yaw=349 pitch=0
4 move=-0.7,-0.05 yaw=357
4 move=-0.7,0.05 yaw=5
4 move=-0.7,0.15 yaw=13
4 move=-0.65,0.25 yaw=21
4 move=-0.6,0.35 yaw=29
4 move=-0.55,0.45 yaw=37
4 move=-0.5,0.5 yaw=45
4 move=-0.45,0.55 yaw=53
4 move=-0.35,0.6 yaw=61
4 move=-0.25,0.65 yaw=69
4 move=-0.15,0.7 yaw=77
4 move=-0.05,0.7 yaw=85
13 move=0,0.7 yaw=90
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
64 move=0,0.7
2 move=-0.05,0.7 yaw=87
2 move=0,0.4
4 move=-0.15,0.7
4 move=-0.05,0.7
4 move=0,0.7
4 move=0.3,0.7
4 move=0.1,0.7
4 move=0.05,0.7
42 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=-0.05,0.7
48 move=0,0.7
4 move=-0.05,0.7
6 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=-0.05,0.7
4 move=0,0.7
4 move=-0.1,0.7 yaw=80
12 move=-0.1,0.7 yaw=79
4 move=0.5,-0.85 yaw=76
4 move=0.6,-0.75 yaw=75
4 move=0.25,-0.2
4 move=0.15,-0.05
4 move=0.1,0
8 move=0,0.05
2 move=0.05,-0.05
2
4 move=0.05,0.15
12 move=0,0.05 yaw=74
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
4 plant move=0,0.05
4 plant move=0,0.05 yaw=73
4 plant move=-0.05,-0.1
8 plant move=0,0.05
8 plant move=0,0.05 yaw=72
1 plant pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
17 plant pitch=-13
1 grab plant
19 plant
1 move=-0.7,0.2 yaw=80 pitch=-5
4 move=0.25,-0.1 yaw=88 pitch=0
12 move=-0.05,0.05 yaw=91
4 move=0.05,-0.05
4 move=-0.05,0.05
4 move=0.05,-0.05
4 move=-0.05,0.05 yaw=90
4 move=0.05,-0.1
3 move=-0.05,0.05
5 plant move=-0.05,0.05
4 plant move=0.05,-0.1
4 plant move=-0.05,0.05
4 plant move=0.05,-0.1 yaw=89
11 plant move=-0.05,0
56 plant
228 plant yaw=88
100 plant yaw=87
67 plant yaw=86
104 charge plant
1 plant move=0,0.9
4 move=0,-0.65
4 move=0,-0.15
57 move=0,0.05
11 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=78
4 charge move=0,0.05 yaw=70
8 charge move=0,0.05 yaw=68
10 charge move=0,0.05 yaw=67
2 charge move=0.25,0.05
1 move=0.25,0.1 yaw=66
4 move=-0.15,-1
4 move=-0.05,-0.05
108 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
4 move=0,0.05 yaw=67
4 move=-0.05,0 yaw=71
8 move=0,0.05 yaw=72
4 move=0,0.05 yaw=73
4 move=-0.05,-0.05 yaw=74
4 move=0,0.05 yaw=76
7 move=-0.05,0 yaw=78
3 move=-0.25,-0.95
4 move=-0.15,-0.35 yaw=86
4 move=0,0.1 yaw=94
4 move=0,0.05 yaw=102
4 move=0,0.05 yaw=110
4 move=0.05,0.05 yaw=118
4 move=0.05,0.05 yaw=126
4 move=0.05,0.05 yaw=133
4 move=-0.05,-0.05
4 move=0.05,0.05
4 move=-0.05,-0.05
8 move=0.05,0.05 yaw=134
4 move=-0.05,-0.1
4 move=0.05,0.05
4 move=-0.05,-0.05
5 move=-0.05,-0.05 yaw=135
3 move=-0.1,1
66 move=0,0.7
2 move=0,0.4
20 move=0,0.7
4 move=-0.1,0.7 yaw=127
4 move=-0.2,0.65 yaw=119
4 move=-0.25,0.65 yaw=111
4 move=-0.4,0.6 yaw=103
4 move=-0.4,0.55 yaw=99
4 move=0.7,0.7 yaw=98
4 move=0.75,0.7 yaw=97
4 move=0.75,0.65 yaw=96
8 move=0.8,0.6 yaw=95
4 move=0.8,0.6 yaw=94
2 move=0.7,0.7
2 move=0.1,0.4
66 move=0,0.7
2 move=0,0.4
4 move=0,0.7 yaw=91
8 move=-0.05,0.7
4 move=0,0.7
4 move=-0.05,0.7
4 move=0.25,-0.35
4 move=0.15,-0.05
4 move=0.05,-0.05
8 move=0,0.05 yaw=90
4 move=0.05,-0.05
12 move=0,0.05
4 move=0.05,-0.1
6 move=0,0.05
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
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
1 move=0,0.05

entity mover:0 vault
entity mover:1 door1
entity mover:2 back
entity mover:3 lift
entity mover:4 door2
entity mover:5 barge
entity mover:6 door3
entity trigger:0 sun_pedestal
entity trigger:1 back_plate
entity trigger:2 moon_pedestal
entity trigger:3 star_pedestal
entity prop:0 sun
entity prop:1 moon
entity prop:2 star
event 1 bounce default
event 69 bounce default
event 137 plant
event 145 grab prop:0
event 147 bounce default
event 214 bounce default
event 282 bounce default
event 350 plant
event 374 release prop:0
event 394 bounce default
event 400 trigger_on trigger:0
event 401 mover_started mover:0
event 461 bounce default
event 496 mover_arrived mover:0
event 529 bounce default
event 597 bounce default
event 665 bounce default
event 733 bounce default
event 801 plant
event 809 grab prop:1
event 811 bounce default
event 878 bounce default
event 946 bounce default
event 1014 bounce default
event 1082 bounce default
event 1150 bounce default
event 1218 bounce default
event 1252 rewired trigger:0
event 1252 mover_started mover:0
event 1252 mover_started mover:1
event 1286 bounce default
event 1347 mover_arrived mover:0
event 1347 mover_arrived mover:1
event 1354 bounce default
event 1422 bounce default
event 1490 bounce default
event 1558 bounce power meter=1
event 1560 checkpoint 0
event 1728 bounce default
event 1796 bounce default
event 1862 bounce default
event 1930 plant
event 1954 release prop:1
event 1974 bounce default
event 1980 trigger_on trigger:2
event 1981 mover_started mover:3
event 2012 plant
event 2013 bounce default
event 2081 plant
event 2186 bounce power meter=1
event 2340 mover_arrived mover:3
event 2358 rewired trigger:2
event 2358 mover_started mover:3
event 2358 mover_started mover:4
event 2359 bounce default
event 2427 bounce default
event 2453 mover_arrived mover:4
event 2495 bounce default
event 2563 bounce default
event 2631 bounce default
event 2654 checkpoint 1
event 2699 bounce default
event 2717 mover_arrived mover:3
event 2767 bounce power meter=1
event 2937 bounce power meter=1 combo=1
event 3098 bounce power meter=1 combo=2
event 3276 bounce power meter=1 combo=3
event 3446 bounce default
event 3514 bounce default
event 3582 plant
event 3590 grab prop:2
event 3592 bounce default
event 3659 bounce default
event 3727 bounce default
event 3795 bounce default
event 3863 bounce default
event 3907 checkpoint 2
event 3931 bounce default
event 3999 bounce default
event 4067 bounce default
event 4135 bounce default
event 4203 plant
event 4227 release prop:2
event 4247 bounce default
event 4253 trigger_on trigger:3
event 4254 mover_started mover:5
event 4314 plant
event 4733 mover_arrived mover:5
event 4870 bounce power meter=1
event 5039 bounce power meter=1 combo=1
event 5199 rewired trigger:3
event 5199 mover_started mover:5
event 5199 mover_started mover:6
event 5209 bounce default
event 5277 bounce default
event 5294 mover_arrived mover:6
event 5345 bounce default
event 5413 bounce default
event 5481 bounce default
event 5549 bounce default
event 5617 bounce default
event 5650 finish
pose rider position 0:-1,0,0 1:-1,0,0 10:-0.72,-0.1,0.37 21:-0.37,-0.22,0.67 32:-0.03,-0.34,0.8 43:0.32,-0.46,0.76 54:0.67,-0.59,0.55
pose rider position 64:0.99,-0.7,0.22 69:1.14,-0.75,0 78:1.42,-0.85,0.37 89:1.76,-0.97,0.67 100:2.11,-1.1,0.8 111:2.45,-1.22,0.76
pose rider position 122:2.79,-1.34,0.55 132:3.1,-1.45,0.22 137:3.26,-1.51,0 146:3.26,-1.51,0 155:3.55,-1.27,0.37 166:3.91,-0.99,0.67
pose rider position 177:4.27,-0.7,0.8 188:4.62,-0.41,0.76 199:4.98,-0.12,0.55 209:5.3,0.14,0.22 214:5.47,0.27,0 223:5.76,0.5,0.37
pose rider position 234:6.12,0.79,0.67 245:6.41,1.01,0.8 256:6.66,1.19,0.76 267:6.91,1.37,0.55 277:7.14,1.54,0.22 282:7.26,1.62,0
pose rider position 291:7.46,1.76,0.37 302:7.71,1.94,0.67 313:7.96,2.11,0.8 324:8.21,2.29,0.76 335:8.45,2.46,0.55 345:8.68,2.62,0.22
pose rider position 350:8.79,2.7,0 393:8.79,2.7,0 402:9.06,2.43,0.37 413:9.38,2.11,0.67 424:9.71,1.79,0.8 435:10.03,1.46,0.76
pose rider position 446:10.36,1.15,0.55 456:10.65,0.97,0.22 461:10.79,0.93,0 470:11.03,1.22,0.37 481:11.31,1.58,0.67 492:11.59,1.94,0.8
pose rider position 503:11.88,2.3,0.76 514:12.16,2.66,0.55 524:12.42,2.99,0.22 529:12.54,3.16,0 538:12.78,3.45,0.37 549:13.06,3.81,0.67
pose rider position 560:13.34,4.17,0.8 571:13.54,4.58,0.76 582:13.63,5.03,0.55 592:13.67,5.45,0.22 597:13.68,5.66,0 606:13.71,6.03,0.37
pose rider position 617:13.74,6.49,0.67 628:13.77,6.94,0.8 639:13.8,7.4,0.76 650:13.83,7.86,0.55 660:13.86,8.27,0.22 665:13.87,8.48,0
pose rider position 674:13.89,8.86,0.37 685:13.92,9.31,0.67 696:13.94,9.69,0.8 707:13.95,10.04,0.76 718:13.96,10.39,0.55
pose rider position 728:13.96,10.71,0.22 733:13.97,10.87,0 742:13.97,11.15,0.37 753:13.98,11.49,0.67 764:13.98,11.84,0.8
pose rider position 775:13.99,12.19,0.76 786:14,12.54,0.55 796:14,12.85,0.22 801:14,13.01,0 810:14,13.01,0 819:14,12.63,0.37
pose rider position 830:14,12.17,0.67 841:14,11.72,0.8 852:14,11.26,0.76 863:14,10.8,0.55 873:14,10.38,0.22 878:14,10.17,0
pose rider position 887:14,9.8,0.37 898:14,9.34,0.67 909:14,8.88,0.8 920:14,8.42,0.76 931:14,7.97,0.55 941:14,7.55,0.22
pose rider position 946:14,7.34,0 955:14.01,6.98,0.37 966:14.1,6.61,0.67 977:14.23,6.26,0.8 988:14.36,5.91,0.76 999:14.49,5.56,0.55
pose rider position 1009:14.61,5.24,0.22 1014:14.67,5.08,0 1023:14.78,4.8,0.37 1034:14.92,4.45,0.67 1045:15.05,4.1,0.8 1056:15.19,3.74,0.76
pose rider position 1067:15.32,3.39,0.55 1077:15.44,3.07,0.22 1082:15.5,2.92,0 1091:15.61,2.64,0.37 1102:15.75,2.29,0.67
pose rider position 1113:15.88,1.94,0.8 1124:16.02,1.59,0.76 1135:16.15,1.24,0.55 1145:16.28,0.92,0.22 1150:16.34,0.76,0
pose rider position 1159:16.45,0.48,0.37 1170:16.58,0.14,0.67 1181:16.72,-0.21,0.8 1192:16.85,-0.56,0.76 1203:16.99,-0.91,0.55
pose rider position 1213:17.11,-1.23,0.22 1218:17.17,-1.38,0 1227:17.28,-1.66,0.37 1238:17.41,-2.01,0.67 1249:17.55,-2.36,0.8
pose rider position 1260:17.68,-2.7,0.76 1271:17.82,-3.04,0.55 1281:17.94,-3.35,0.22 1286:18,-3.49,0 1295:18.22,-3.26,0.37
pose rider position 1306:18.47,-2.89,0.67 1317:18.69,-2.49,0.8 1328:18.91,-2.08,0.76 1339:19.12,-1.68,0.55 1349:19.31,-1.31,0.22
pose rider position 1354:19.41,-1.12,0 1363:19.59,-0.81,0.37 1374:19.81,-0.56,0.67 1385:20.08,-0.44,0.8 1396:20.38,-0.4,0.76
pose rider position 1407:20.69,-0.36,0.55 1417:20.98,-0.33,0.22 1422:21.12,-0.32,0 1431:21.38,-0.3,0.37 1442:21.7,-0.28,0.67
pose rider position 1453:22.01,-0.25,0.8 1464:22.33,-0.22,0.76 1475:22.65,-0.2,0.55 1485:22.94,-0.18,0.22 1490:23.08,-0.16,0
pose rider position 1499:23.33,-0.14,0.37 1510:23.64,-0.11,0.67 1521:23.96,-0.09,0.8 1532:24.27,-0.06,0.76 1543:24.59,-0.03,0.55
pose rider position 1553:24.87,-0.01,0.22 1558:25.02,0,0 1568:25.67,0.01,1.11 1578:26.32,0.01,2.08 1588:26.97,0.01,2.91
pose rider position 1597:27.55,0.02,3.54 1607:28.2,0.02,4.11 1617:28.85,0.02,4.54 1628:29.56,0.02,4.85 1638:30.21,0.02,4.99
pose rider position 1649:30.92,0.02,4.98 1660:31.63,0.02,4.8 1670:32.28,0.02,4.49 1680:32.92,0.02,4.04 1690:33.57,0.02,3.46
pose rider position 1700:34.21,0.02,2.73 1710:34.85,0.02,1.87 1720:35.5,0.01,0.87 1727:35.95,0.01,0.08 1728:36.01,0.01,0
pose rider position 1737:36.39,0.04,0.37 1748:36.84,0.09,0.67 1759:37.3,0.13,0.8 1770:37.76,0.18,0.76 1781:38.21,0.23,0.55
pose rider position 1791:38.63,0.27,0.22 1796:38.83,0.29,0 1805:39.21,0.32,0.37 1816:39.66,0.37,0.67 1826:40.04,0.41,0.79
pose rider position 1836:40.31,0.46,0.78 1847:40.57,0.52,0.6 1858:40.84,0.59,0.26 1861:40.92,0.61,0.13 1862:40.94,0.61,0.13
pose rider position 1872:41.17,0.67,0.53 1882:41.42,0.74,0.79 1892:41.67,0.8,0.92 1902:41.92,0.87,0.9 1912:42.17,0.93,0.75
pose rider position 1923:42.45,1,0.42 1930:42.62,1.04,0.13 1973:42.62,1.04,0.13 1983:42.6,0.81,0.53 1993:42.58,0.58,0.79
pose rider position 2003:42.56,0.32,0.92 2012:42.54,0.03,0.92 2018:42.53,-0.04,1.35 2029:42.53,-0.1,1.96 2040:42.52,-0.16,2.41
pose rider position 2050:42.51,-0.22,2.67 2061:42.51,-0.28,2.79 2071:42.5,-0.34,2.76 2080:42.5,-0.42,2.61 2185:42.5,-0.43,5.18
pose rider position 2188:42.62,-0.47,5.63 2198:42.99,-0.59,6.94 2209:43.41,-0.72,8.23 2219:43.78,-0.84,9.25 2229:44.16,-0.96,10.13
pose rider position 2239:44.54,-1.08,10.88 2249:44.92,-1.2,11.48 2259:45.29,-1.32,11.95 2269:45.66,-1.44,12.28 2280:46.08,-1.57,12.48
pose rider position 2291:46.49,-1.7,12.51 2301:46.86,-1.82,12.39 2311:47.24,-1.94,12.14 2321:47.61,-2.06,11.74 2331:47.98,-2.18,11.21
pose rider position 2341:48.35,-2.3,10.54 2352:48.75,-2.43,9.64 2359:49,-2.5,9 2368:49.13,-2.57,9.37 2379:49.3,-2.65,9.67
pose rider position 2390:49.46,-2.73,9.8 2401:49.63,-2.81,9.76 2412:49.79,-2.89,9.55 2422:49.93,-2.97,9.22 2427:50.01,-3,9
pose rider position 2436:50.28,-2.73,9.37 2447:50.6,-2.41,9.67 2458:50.92,-2.08,9.8 2469:51.24,-1.76,9.76 2480:51.57,-1.43,9.55
pose rider position 2490:51.86,-1.14,9.22 2495:52.01,-0.99,9 2504:52.28,-0.72,9.37 2515:52.65,-0.46,9.67 2526:53.08,-0.3,9.8
pose rider position 2537:53.53,-0.24,9.76 2548:53.99,-0.21,9.55 2558:54.41,-0.19,9.22 2563:54.61,-0.18,9 2572:54.99,-0.16,9.37
pose rider position 2583:55.45,-0.14,9.67 2594:55.9,-0.11,9.8 2605:56.36,-0.09,9.76 2616:56.82,-0.06,9.55 2626:57.2,-0.05,9.22
pose rider position 2631:57.37,-0.04,9 2640:57.68,-0.04,9.37 2651:58.05,-0.04,9.67 2662:58.43,-0.04,9.8 2673:58.81,-0.04,9.76
pose rider position 2684:59.19,-0.03,9.55 2694:59.53,-0.03,9.22 2699:59.7,-0.03,9 2708:60,-0.03,9.37 2719:60.38,-0.02,9.67
pose rider position 2730:60.75,-0.01,9.8 2741:61.13,-0.01,9.76 2752:61.5,0,9.55 2762:61.84,0,9.22 2767:62.01,0,9 2776:62.58,0.14,10.01
pose rider position 2787:63.14,0.27,11.08 2797:63.64,0.39,11.91 2806:64.08,0.49,12.54 2816:64.57,0.61,13.11 2826:65.07,0.72,13.54
pose rider position 2837:65.61,0.85,13.85 2847:66.1,0.97,13.99 2858:66.65,1.1,13.98 2869:67.19,1.22,13.8 2879:67.68,1.34,13.49
pose rider position 2889:68.17,1.46,13.04 2899:68.66,1.57,12.46 2909:69.15,1.69,11.73 2919:69.64,1.8,10.87 2929:70.13,1.91,9.87
pose rider position 2936:70.47,1.99,9.08 2937:70.52,2,9 2947:71.14,1.65,10.11 2957:71.67,1.37,11.08 2967:72.19,1.09,11.91
pose rider position 2976:72.66,0.84,12.54 2986:73.18,0.57,13.11 2996:73.7,0.29,13.54 3007:74.28,-0.01,13.85 3017:74.8,-0.29,13.99
pose rider position 3028:75.37,-0.59,13.98 3039:75.94,-0.89,13.8 3049:76.46,-1.17,13.49 3059:76.98,-1.44,13.04 3069:77.5,-1.72,12.46
pose rider position 3079:78.02,-1.99,11.73 3089:78.54,-2.26,10.87 3098:79.01,-2.51,10 3108:79.55,-2.21,11.11 3118:80.08,-1.92,12.08
pose rider position 3128:80.61,-1.64,12.91 3137:81.09,-1.38,13.54 3147:81.62,-1.1,14.11 3157:82.16,-0.82,14.54 3168:82.74,-0.5,14.85
pose rider position 3178:83.28,-0.22,14.99 3189:83.86,0.09,14.98 3200:84.45,0.4,14.8 3210:84.99,0.68,14.49 3220:85.52,0.96,14.04
pose rider position 3230:86.05,1.24,13.46 3240:86.59,1.52,12.73 3250:87.12,1.79,11.87 3260:87.65,2.07,10.87 3271:88.24,2.37,9.61
pose rider position 3276:88.51,2.5,9 3286:88.98,2.36,10.11 3296:89.46,2.22,11.08 3306:89.93,2.07,11.91 3315:90.36,1.94,12.54
pose rider position 3325:90.83,1.79,13.11 3335:91.3,1.65,13.54 3346:91.82,1.49,13.85 3356:92.29,1.34,13.99 3367:92.81,1.18,13.98
pose rider position 3378:93.33,1.02,13.8 3388:93.8,0.87,13.49 3398:94.26,0.72,13.04 3408:94.73,0.58,12.46 3418:95.2,0.43,11.73
pose rider position 3428:95.67,0.28,10.87 3438:96.14,0.12,9.87 3445:96.46,0.02,9.08 3446:96.51,0,9 3455:96.77,-0.07,9.37
pose rider position 3466:97.06,-0.15,9.67 3477:97.34,-0.23,9.8 3488:97.62,-0.31,9.76 3499:97.91,-0.39,9.55 3509:98.16,-0.47,9.22
pose rider position 3514:98.29,-0.5,9 3523:98.51,-0.57,9.37 3534:98.79,-0.65,9.67 3545:99.08,-0.73,9.8 3556:99.35,-0.81,9.76
pose rider position 3567:99.63,-0.89,9.55 3577:99.88,-0.97,9.22 3582:100.01,-1,9 3591:100.01,-1,9 3600:100.01,-0.63,9.37
pose rider position 3611:100.01,-0.17,9.67 3622:100.01,0.29,9.8 3633:100.01,0.75,9.76 3644:100,1.21,9.55 3654:100,1.62,9.22
pose rider position 3659:100,1.83,9 3668:100,2.21,9.37 3679:100,2.66,9.67 3690:100,3.12,9.8 3701:100,3.58,9.76 3712:100,4.04,9.55
pose rider position 3722:100,4.46,9.22 3727:100,4.66,9 3736:100,5.04,9.37 3747:100,5.5,9.67 3758:100,5.96,9.8 3769:100,6.41,9.76
pose rider position 3780:100,6.87,9.55 3790:100,7.29,9.22 3795:100,7.5,9 3804:100,7.87,9.37 3815:100,8.33,9.67 3826:100,8.79,9.8
pose rider position 3837:100,9.25,9.76 3848:100,9.71,9.55 3858:100,10.12,9.22 3863:100,10.33,9 3872:100,10.71,9.37 3883:100.01,11.16,9.67
pose rider position 3894:100.03,11.62,9.8 3905:100.06,12.08,9.76 3916:100.08,12.54,9.55 3926:100.1,12.95,9.22 3931:100.11,13.16,9
pose rider position 3940:100.13,13.54,9.37 3951:100.15,13.99,9.67 3962:100.17,14.45,9.8 3973:100.19,14.91,9.76 3984:100.21,15.37,9.55
pose rider position 3994:100.23,15.78,9.22 3999:100.24,15.99,9 4008:100.26,16.37,9.37 4019:100.28,16.82,9.67 4030:100.3,17.28,9.8
pose rider position 4041:100.33,17.74,9.76 4052:100.35,18.2,9.55 4062:100.37,18.61,9.22 4067:100.38,18.82,9 4076:100.4,19.2,9.37
pose rider position 4087:100.42,19.65,9.67 4098:100.44,20.11,9.8 4109:100.46,20.54,9.76 4120:100.52,20.85,9.55 4130:100.58,21.13,9.22
pose rider position 4135:100.61,21.26,9 4144:100.66,21.51,9.37 4155:100.74,21.81,9.67 4166:100.81,22.11,9.8 4177:100.88,22.41,9.76
pose rider position 4188:100.95,22.71,9.55 4198:101.01,22.99,9.22 4203:101.04,23.12,9 4246:101.04,23.12,9 4253:100.86,23.22,9.3
pose rider position 4264:100.56,23.91,9.63 4275:100.27,24.61,9.79 4286:99.98,25.3,9.78 4297:99.69,25.99,9.6 4308:99.4,26.68,9.26
pose rider position 4314:99.25,27.05,9 4733:99.25,48,9 4869:99.25,48,9 4879:99.29,48.64,10.11 4889:99.33,49.26,11.08 4899:99.38,49.88,11.91
pose rider position 4908:99.42,50.44,12.54 4918:99.46,51.06,13.11 4928:99.5,51.68,13.54 4939:99.55,52.36,13.85 4949:99.59,52.98,13.99
pose rider position 4960:99.64,53.66,13.98 4971:99.69,54.34,13.8 4981:99.73,54.96,13.49 4991:99.78,55.57,13.04 5001:99.82,56.19,12.46
pose rider position 5011:99.86,56.8,11.73 5021:99.91,57.41,10.87 5031:99.96,58.03,9.87 5038:99.99,58.46,9.08 5039:100,58.52,9
pose rider position 5049:100.24,59.06,10.11 5059:100.48,59.58,11.08 5069:100.72,60.11,11.91 5078:100.93,60.59,12.54 5088:101.17,61.12,13.11
pose rider position 5098:101.4,61.64,13.54 5109:101.66,62.23,13.85 5119:101.9,62.75,13.99 5130:102.16,63.34,13.98 5141:102.42,63.92,13.8
pose rider position 5151:102.66,64.44,13.49 5161:102.9,64.97,13.04 5171:103.13,65.5,12.46 5181:103.37,66.03,11.73 5191:103.6,66.56,10.87
pose rider position 5201:103.83,67.09,9.87 5208:103.98,67.46,9.08 5209:104,67.5,9 5218:104,67.57,9.37 5229:104,67.64,9.67
pose rider position 5240:104,67.73,9.8 5251:104,67.81,9.76 5262:104,67.9,9.55 5272:104,67.97,9.22 5277:103.99,68.01,9 5286:103.73,68.27,9.37
pose rider position 5297:103.4,68.6,9.67 5308:103.08,68.92,9.8 5319:102.76,69.24,9.76 5330:102.43,69.57,9.55 5340:102.14,69.86,9.22
pose rider position 5345:101.99,70.01,9 5354:101.72,70.27,9.37 5365:101.4,70.6,9.67 5376:101.08,70.92,9.8 5387:100.75,71.25,9.76
pose rider position 5398:100.5,71.63,9.55 5408:100.36,72.02,9.22 5413:100.32,72.22,9 5422:100.29,72.6,9.37 5433:100.26,73.06,9.67
pose rider position 5444:100.23,73.51,9.8 5455:100.2,73.97,9.76 5466:100.17,74.43,9.55 5476:100.14,74.84,9.22 5481:100.13,75.05,9
pose rider position 5490:100.1,75.43,9.37 5501:100.07,75.88,9.67 5512:100.06,76.32,9.8 5523:100.05,76.74,9.76 5534:100.04,77.17,9.55
pose rider position 5544:100.04,77.56,9.22 5549:100.04,77.75,9 5558:100.04,78.1,9.37 5569:100.03,78.53,9.67 5580:100.03,78.95,9.8
pose rider position 5591:100.03,79.38,9.76 5602:100.02,79.81,9.55 5612:100.02,80.2,9.22 5617:100.02,80.39,9 5626:100.01,80.73,9.37
pose rider position 5637:100.01,81.16,9.67 5648:100.01,81.59,9.8 5650:100.01,81.66,9.8
pose rider meter 0:0 1454:0 1551:1 1557:1 1558:0 2081:0 2178:1 2185:1 2186:0 2663:0 2760:1 2766:1 2767:0 2833:0 2930:1
pose rider meter 2936:1 2937:0 2994:0 3091:1 3097:1 3098:0 3172:0 3269:1 3275:1 3276:0 4765:0 4862:1 4869:1 4870:0 4935:0
pose rider meter 5032:1 5038:1 5039:0
pose rider standing 0:0 136:0 137:1 146:1 147:0 349:0 350:1 393:1 394:0 800:0 801:1 810:1 811:0 1929:0 1930:1 1973:1 1974:0
pose rider standing 2011:0 2012:1 2013:0 2080:0 2081:1 2185:1 2186:0 3581:0 3582:1 3591:1 3592:0 4202:0 4203:1 4246:1 4247:0
pose rider standing 4313:0 4314:1 4869:1 4870:0
pose mover:0 offset 0:0,0,0 400:0,0,0 496:0,0,-4.56 1251:0,0,-4.56 1347:0,0,0
pose mover:1 offset 0:0,0,0 1251:0,0,0 1347:0,0,-4.56
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1980:0,0,0 2341:0,0,8.88 2357:0,0,8.88 2717:0,0,0
pose mover:4 offset 0:0,0,0 2357:0,0,0 2453:0,0,-4.56
pose mover:5 offset 0:0,0,0 4253:0,0,0 4733:0,24,0 5198:0,24,0 5650:0,1.4,0
pose mover:6 offset 0:0,0,0 5198:0,0,0 5294:0,0,-4.56
pose trigger:0 on 0:0 399:0 400:1
pose trigger:2 on 0:0 1979:0 1980:1
pose trigger:3 on 0:0 4252:0 4253:1
pose prop:0 position 0:5,-2.5,0.94 144:5,-2.5,0.94 146:4.97,-2.47,0.96 149:5.05,-2.27,1.2 153:5.09,-1.91,1.52 159:5.22,-1.38,1.84
pose prop:0 position 167:5.4,-0.72,2.07 176:5.53,-0.03,2.19 181:5.61,0.25,2.2 190:5.86,0.57,2.14 201:6.21,0.87,1.9 211:6.53,1.14,1.54
pose prop:0 position 214:6.63,1.21,1.4 224:7,1.42,1.81 235:7.37,1.69,2.09 245:7.64,1.88,2.2 255:7.87,2.04,2.17 264:8.07,2.19,2.03
pose prop:0 position 275:8.33,2.37,1.7 282:8.5,2.46,1.4 292:8.72,2.62,1.81 303:8.97,2.79,2.09 313:9.2,2.95,2.2 323:9.43,3.11,2.17
pose prop:0 position 332:9.63,3.25,2.03 343:9.88,3.42,1.7 350:10.04,3.54,1.4 353:10.03,3.53,1.33 358:10.01,3.51,1.05 362:10.01,3.51,0.96
pose prop:0 position 376:10.01,3.51,1.05 386:10.01,3.51,0.97 390:10.01,3.51,0.94
pose prop:1 position 0:14,15,0.94 808:14,15,0.94 810:14,14.97,0.96 814:13.9,14.63,1.29 819:13.64,14.19,1.64 825:13.32,13.72,1.91
pose prop:1 position 833:12.97,13.11,2.11 842:12.69,12.36,2.2 850:12.54,11.64,2.18 859:12.54,10.81,2.05 868:12.66,9.99,1.8
pose prop:1 position 877:12.91,9.22,1.45 878:12.95,9.14,1.4 886:13.3,8.54,1.74 893:13.65,8.11,1.96 898:13.85,7.86,2.07 906:13.97,7.51,2.18
pose prop:1 position 915:13.99,7.13,2.2 925:14,6.72,2.09 935:14.01,6.31,1.84 940:14.17,6.12,1.66 946:14.38,5.91,1.4 956:14.53,5.54,1.81
pose prop:1 position 967:14.65,5.18,2.09 977:14.76,4.86,2.2 987:14.88,4.55,2.17 996:14.99,4.26,2.03 1007:15.13,3.91,1.7 1014:15.21,3.68,1.4
pose prop:1 position 1024:15.33,3.37,1.81 1035:15.47,3.02,2.09 1045:15.59,2.69,2.2 1055:15.71,2.38,2.17 1064:15.82,2.09,2.03
pose prop:1 position 1075:15.95,1.74,1.7 1082:16.04,1.52,1.4 1092:16.16,1.21,1.81 1103:16.3,0.85,2.09 1113:16.42,0.54,2.2
pose prop:1 position 1123:16.54,0.22,2.17 1132:16.65,-0.07,2.03 1143:16.79,-0.42,1.7 1150:16.88,-0.64,1.4 1160:17,-0.95,1.81
pose prop:1 position 1171:17.13,-1.3,2.09 1181:17.25,-1.61,2.2 1191:17.38,-1.93,2.17 1200:17.49,-2.21,2.03 1211:17.62,-2.56,1.7
pose prop:1 position 1218:17.71,-2.78,1.4 1228:17.83,-3.09,1.81 1232:17.91,-3.19,1.93 1239:18.22,-3.29,2.09 1248:18.67,-3.28,2.2
pose prop:1 position 1257:19.02,-3.17,2.19 1266:19.23,-3.02,2.07 1275:19.3,-2.83,1.84 1284:19.23,-2.67,1.49 1286:19.21,-2.65,1.4
pose prop:1 position 1296:19.1,-2.03,1.81 1303:19.15,-1.7,2.01 1313:19.33,-1.31,2.17 1323:19.52,-0.94,2.2 1333:19.71,-0.57,2.09
pose prop:1 position 1339:19.84,-0.36,1.95 1344:20.07,-0.27,1.8 1352:20.49,-0.22,1.49 1354:20.59,-0.22,1.4 1363:20.99,-0.3,1.77
pose prop:1 position 1369:21.17,-0.36,1.96 1379:21.41,-0.31,2.15 1389:21.68,-0.28,2.21 1400:21.99,-0.25,2.11 1411:22.3,-0.22,1.84
pose prop:1 position 1422:22.62,-0.19,1.4 1432:22.9,-0.17,1.81 1443:23.22,-0.14,2.09 1453:23.51,-0.12,2.2 1463:23.8,-0.1,2.17
pose prop:1 position 1472:24.06,-0.07,2.03 1483:24.37,-0.05,1.7 1490:24.57,-0.03,1.4 1500:24.86,-0.1,1.81 1511:25.17,-0.08,2.09
pose prop:1 position 1521:25.46,-0.08,2.2 1531:25.74,-0.06,2.17 1540:26,-0.04,2.03 1551:26.31,-0.02,1.7 1558:26.51,0,1.4
pose prop:1 position 1567:27.11,0.01,2.41 1578:27.82,0.01,3.49 1589:28.54,0.01,4.39 1599:29.18,0.02,5.07 1610:29.9,0.02,5.66
pose prop:1 position 1620:30.54,0.02,6.04 1630:31.19,0.02,6.29 1640:31.84,0.02,6.4 1650:32.49,0.02,6.37 1660:33.13,0.02,6.2
pose prop:1 position 1669:33.71,0.02,5.93 1679:34.36,0.02,5.5 1689:35,0.02,4.93 1699:35.64,0.01,4.22 1708:36.22,0.1,3.46
pose prop:1 position 1718:36.86,0.13,2.48 1727:37.44,0.14,1.49 1728:37.51,0.15,1.37 1737:37.88,0.2,1.77 1747:38.29,0.24,2.05
pose prop:1 position 1758:38.75,0.29,2.2 1769:39.21,0.33,2.17 1778:39.58,0.37,2.03 1789:40.04,0.42,1.7 1796:40.33,0.45,1.4
pose prop:1 position 1805:40.69,0.49,1.77 1812:40.97,0.62,1.98 1822:41.36,0.74,2.16 1831:41.64,0.81,2.21 1842:41.9,0.9,2.11
pose prop:1 position 1853:42.16,0.97,1.84 1862:42.38,1.02,1.49 1870:42.57,1.08,1.85 1879:42.79,1.13,2.13 1890:43.06,1.22,2.31
pose prop:1 position 1900:43.31,1.29,2.32 1910:43.56,1.36,2.19 1920:43.8,1.43,1.93 1930:44.05,1.5,1.53 1933:44.04,1.5,1.45
pose prop:1 position 1939:44.01,1.49,1.14 1943:44.01,1.49,1.08 1953:44.01,1.49,1.17 1963:44.01,1.49,1.13 1970:44.01,1.49,1.06
pose prop:1 position 1980:44.01,1.49,1.06 2340:44.01,1.49,9.94 2357:44.01,1.49,9.94 2717:44.01,1.49,1.06
pose prop:2 position 0:102,-2,9.94 3589:102,-2,9.94 3591:101.97,-1.97,9.96 3594:101.94,-1.72,10.2 3599:101.77,-1.18,10.56
pose prop:2 position 3604:101.62,-0.65,10.82 3611:101.48,0.08,11.05 3620:101.3,0.91,11.18 3629:101.01,1.67,11.19 3638:100.62,2.3,11.09
pose prop:2 position 3646:100.24,2.76,10.9 3652:100.08,3.03,10.7 3659:100.03,3.33,10.4 3669:100.01,3.75,10.81 3680:100.01,4.21,11.09
pose prop:2 position 3690:100,4.62,11.2 3700:100,5.04,11.17 3709:100,5.41,11.03 3720:100,5.87,10.7 3727:100,6.16,10.4 3737:100,6.58,10.81
pose prop:2 position 3748:100,7.04,11.09 3758:100,7.46,11.2 3768:100,7.87,11.17 3777:100,8.25,11.03 3788:100,8.71,10.7 3795:100,9,10.4
pose prop:2 position 3805:100,9.41,10.81 3816:100,9.87,11.09 3826:100,10.29,11.2 3836:100,10.71,11.17 3845:100,11.08,11.03
pose prop:2 position 3856:100,11.54,10.7 3863:100.04,11.83,10.4 3873:100.08,12.25,10.81 3884:100.09,12.7,11.09 3894:100.11,13.12,11.2
pose prop:2 position 3904:100.13,13.54,11.17 3913:100.15,13.91,11.03 3924:100.17,14.37,10.7 3931:100.19,14.66,10.4 3941:100.21,15.08,10.81
pose prop:2 position 3952:100.23,15.53,11.09 3962:100.25,15.95,11.2 3972:100.27,16.37,11.17 3981:100.28,16.74,11.03 3992:100.31,17.2,10.7
pose prop:2 position 3999:100.32,17.49,10.4 4009:100.34,17.91,10.81 4020:100.36,18.36,11.09 4030:100.38,18.78,11.2 4040:100.4,19.2,11.17
pose prop:2 position 4049:100.42,19.57,11.03 4060:100.44,20.03,10.7 4067:100.46,20.32,10.4 4077:100.48,20.74,10.81 4088:100.51,21.18,11.09
pose prop:2 position 4095:100.66,21.46,11.18 4104:100.73,21.82,11.2 4114:100.86,22.14,11.09 4124:100.93,22.41,10.84 4135:100.99,22.71,10.4
pose prop:2 position 4145:101.08,22.98,10.81 4156:101.15,23.28,11.09 4166:101.22,23.55,11.2 4176:101.29,23.83,11.17 4185:101.36,24.07,11.03
pose prop:2 position 4196:101.45,24.36,10.7 4203:101.5,24.55,10.4 4206:101.5,24.54,10.33 4211:101.49,24.51,10.05 4215:101.5,24.51,9.96
pose prop:2 position 4229:101.5,24.51,10.05 4239:101.5,24.51,9.97 4243:101.5,24.51,9.94 4253:101.5,24.51,9.94 4733:101.5,48.51,9.94
pose prop:2 position 5198:101.5,48.51,9.94 5650:101.5,25.91,9.94
pose prop:0 turn 0:1,0,0,0 146:1,0,0,0 168:0.951,0,0,0.308 182:0.868,0,0,0.496 206:0.828,0,0,0.561 486:0.848,0,0,0.53
pose prop:1 turn 0:1,0,0,0 810:1,0,0,0 832:0.951,0,0,0.308 855:0.762,0,0,0.648 880:0.409,0,0,0.912 900:0.091,0,0,0.996
pose prop:1 turn 920:0.011,0,0,1 938:-0.022,0,0,1 955:-0.149,0,0,0.989 1026:-0.182,0,0,0.983 1230:-0.182,0,0,0.983 1246:-0.346,0,0,0.938
pose prop:1 turn 1269:-0.67,0,0,0.742 1294:-0.919,0,0,0.394 1308:-0.96,0,0,0.278 1340:-0.967,0,0,0.256 1358:-0.889,0,0,0.458
pose prop:1 turn 1372:-0.793,0,0,0.609 1403:-0.74,0,0,0.673 1521:-0.711,0,0,0.703 1701:-0.711,0,0,0.703 1813:-0.764,0,0,0.645
pose prop:1 turn 1881:-0.799,0,0,0.602 5650:-0.809,0,0,0.588
pose prop:2 turn 0:1,0,0,0 3591:1,0,0,0 3613:0.951,0,0,0.308 3636:0.762,0,0,0.648 3652:0.586,0,0,0.81 3680:0.526,0,0,0.851
pose prop:2 turn 4091:0.562,0,0,0.827 4135:0.628,0,0,0.778 5549:0.65,0,0,0.76
pose prop:0 held 0:0 144:0 145:1 373:1 374:0
pose prop:1 held 0:0 808:0 809:1 1953:1 1954:0
pose prop:2 held 0:0 3589:0 3590:1 4226:1 4227:0
pose prop:0 pinned 0:0 399:0 400:1
pose prop:1 pinned 0:0 1979:0 1980:1
pose prop:2 pinned 0:0 4252:0 4253:1
check all 0 IPHF.&HiTv*&AgiQeF$lncYmSAipKsGbDuJQjiPt-A*$x-toMi;doUy@&gNZ%WywXHCqqovJgUhWkuTgfQtSQZ/YVtj.VOFON.me;.ryqG?@h$cEn.*-rTj@
check all 40 &E.@PmgfgBjF+/ObQN+l$WlCorxTIlV-!h.KfPxALgTFQbyw%;wAOOJ*yfY!lXFrvVOsXpTAdH;Jhl$%/vFW!ItF;GsTkNW&sLWwV+zRPQq-KKGDedsxJvvd
check all 80 bE;LXYlnmDoNG;SlR@GEs$+.pGGQmdQ@v?NZytUk!D+kJm*x$AU;H-ohvp.PIBT!*FdA%SCAhvw%CDp-rPOYns!La%HFctQt&SCXsfYU$b&S$+@rNEitcVOY
check all 120 EDxoTeUyZGlemGIpYNGPsd+bA&%bCKB+QLoTAC++GppkKSaD$**nainHrdyrFn!;xt/!-Jn$TpHswbvUiOi!PAHVVMnfxsMRCW*/$WHRU&APBii*tzSUq*WD
check all 160 p?PXhXDkuiO;Js-!EB*Buu?!dEnqjne@qiEuhpgNYccU%c!fa&qj$Gadf;lPSXZXy+?+cQOld$BFHOgtpjniPeHmCA.SlucFQalfMUJs;xMvnavSdT!?Gl;z
check all 200 LFvdyUcaH;QNlIJjXetJdu.pMNBcn/K;.aUylDUX!UY-lBRgnrxXhEzmIENunj$N?JGlUYI%bly.?qPxrVz&C-qv;FV;zXROdVLp-fDjHtWPv.sLcCvqgwpQ
check all 240 *Zyjt*Uc$lTUcWMojvsIgWkjoBiTuotft?YaVOIUfFOaNEIBkhU$U@pPT!dOBRYP!ffaW/tTmNVp@sKf$VIIU-w%TzWCIug*a-UFBAagQFwZSJB+xOukuI/X
check all 280 SxQx?qN/opVYuDsiCsMoy?r/SqJLKyK;e;OFPCwFeqSFNYrPSX/gh+-K&$Ne-DronwX%Mgj&Va.x!.m$UQoOl!V-./;IJLfcF+*FbWf+-B&eINwjEj!CqJlw
check all 320 ;NqMWRWRZMmR+GDn-Tyi%.w;mmAOYRhE.mgL.W*SNPlBBolD&a?kp*+NExe&wo$zKnlE@scsaEqVoB/+u!gnlN;hciE%!wTe.oF.su-w@;qGer?jsYxrbHkG
check all 360 Kkw!-gr+otb.$iiPdyD++CK.OnflCIh/YDrPijzUsqlgdxohEwxXNZntlTZY&z$Xc@m.z/Y/JAVHMw@Eyz;bTbxE-VfiEQ?HeLJXaoq;iQf&IjwPIf?UdNBN
check all 400 fWEpYrKW;xarQQQU;cbyP*$;VwySpg/YxUmIkmu%?ZXoxCzzUBc.Jhu?-mZBMfmjDXf&kGGvwX-RjLGxS/aLOcpoN$NEqXkY+Rek/hcVXp.dJdsiXlrstgPE
check all 440 Uhsf.tj-@Qpnhayg.onOBZUIaiECeQT?Hp!b!kezDzMEvrMbTWKzuwBJ.ZHE&XATtThfgEZ;$xegdTo!xubLiVoS-cV!?EarBtJXifdvUT.Ks;;odCV$r!Sd
check all 480 @!nupjX-SpHG$a$U-h*O%GrPPEtplAi?@b;AUb;;;Bi?/*rU?!DDorQFa&B@EVAcS%EMns$kBYbmHxDmc!Df$mX;tvxO@i.-I%?cGfgejZUs$!+SIqE./d@u
check all 520 VaKRxSRc%VZ?RSzjMAPMb@$@oJJLQVVnjhjVuoUwaQCIGMdNW%Vm@%N*Jjd-qx*malSktue*oRusBUW//YylLMtOVSAlRjaZV;UCZpL$fvR!px/o-VwXOwQE
check all 560 !yEke;.LRHlTxMCSQ;JWEl*mHo&SnsyeUjy@i%COoUtt&HktC;kwQ*jIXQLxjE$-qFR+KEHXTpN@kJj-ZJg!?EtBaIzB/eMRouTCegmPlmknDKycSoE+lmNK
check all 600 .zLO%?lK/vzprgxde?uyMjuF@lH@Px+oBvpxIWY.g@NAnrbJsZQosXiiVR.Ik.O$r;Emqa*qx!JzUfe;&b%;anjtG$t!ijdHrjjGYgn&-iq!tuqY$PMe+o?Y
check all 640 eopv?X-SLSo*fZ%WjE%y-oFFgPNc@asYFH;Z&PcItzzhKSOlbv-iTiA-cohMrzI+Is?+g!u!MR+B%.Q;rcxD*wIpiaW+vJgmaLpy*cux*WAB+oFAHZRBq;od
check all 680 %RdQKfOy%cFZr!?*+-JyHRbETvbmC?mwfOCpZXChXcbix@f/MNJeCWjrQ;eevJ*E/;YNE$;rx+OTpMR&dcj$&HfLXf%IF-id-GwtVmjT&?to-R;ZPuF%leLA
check all 720 ETNEIz*b.ozqCRHjMza;FFCEUlGo*r/enI.MmQz%QdIhwZGMQwLXVdGOMPkqBIfqfJTYIUYNGxCE@tILfa&pwWaFtUVQ?%emj/vKAbtXahFRsyWqx@H@t!JV
check all 760 EQw/+OinlpXZ!+WDatIGB*XrIxytcQE/TbaG?sqiGHW@WNdJGK%DVmqhq;I*P@uycWGpenbkHYTlMawoR+rQaHuY@xEnK%Tm?pwPys*rKo/;SnKiz;pCHItz
check all 800 I?dS;&JH+h$prXkeLdDkr+Q/AnOmz%yjlEeURQSoOgu$y%dJKBgnIBdwR-;N!$CDVlfwD@;KBncmbKYr$XnYRRnkq!.B+xZxew-q&e!rrNoCiWjiqv.E.UBF
check all 840 dA$OPPndZ$b@DUDuKrC+jjF;QujBOQi%eI;hFlpSen&W@/SkYpo.aB!LnTIq.CMlctO*!abGLuRRFRHK;@CtdrjXVjmlua;mI;J%g;XJtRE/Qd%+moIndvZ/
check all 880 jzb@tgvVU+RYTzLwcqofwcmrTTmbpvsEdhueMZUJyrjkl.jtL$*myf&$kvcDPJDeyDIgmMEc?UBDdmhV?eo.&GE@EQpU;rXqGQia-ACbeaSLs@%X*tLLOiEF
check all 920 SdophITVIdMrW/?eu/JYFdeVwgmgnZRJywGfGB!lRwJ-TcIobwiXiM.DlaSClzynVdQoLm$h&NuXHQs@CCU?T&zvY&XpXPAK&+XETq+TxCNGpAGJiX%bsqQi
check all 960 QeyGfgm%!a@umYnoMuypehVeSq&zIOKsU??dZtNGnbfrWYqdU*avz--X%VpZZYEL*eQZV+WuplRSCRB;zEGArmQdQPpdedK-VOvmq/.lYFBfVQ!NVrYsI%dJ
check all 1000 +aCpM;gmVSfrm$qtX$Rupg&-NZt.yEtuTPHQqVa+bU-*@;UG$&pGxcC*MFTkq-.xhf*TIkBkAo*kcvFpebvH&ixAj.yIsvcDnynJrcR*duzXR.?Y%TZLZx+R
check all 1040 +@ZpeXgIc*ZSxvUxzFjTxuf;Y*VlcQEVuNvMsr@oSsY.EaD!oAop;EAmSs!pBlivG/?upfsoQQLAIVz@/fMdaU..SOcGihs@u$HoYRUlFGh$iZ;aPSBffLAs
check all 1080 b;EeMrF;zdX-bWU;YfI/RZDcwCvFPTsTwqpTKPKrVLhEnKN&jmZ/PcNkczsOasq-CplXWw/rHcWowgTu!vx*PAGZ&&pggR!?&cTKk&l;uo&pvN%lZUw%GmRk
check all 1120 VCVDNU?vgTpYLeZ/wLqHDmLFrKdZruD*UcFouA+xo%oB;hKiq*%s;YECQHjAAwyvJPBndkF-;OiXDH;DOTZKLlXk*u/EuwNnKLSqnQYmrPy-FJ/+aO%lmUcG
check all 1160 DOh$QupSZlY/KCwnjJrMBBEI+L!AML-NR&!fJ%FeOyiaFk*cEUaoARrZpOhbHEt+F+iNfp&uJ%K%RGU-xKlOwtsJ.qQ&x!yQ?-NwbMKoOaJ@HcO-hlCL;BIS
check all 1200 gXAJSqU/ky@*uPEogtTNTaNwRP*x?JDyORXmiscooxgShlu*yK%Abjs/jku/Ta+UDdnNQOJ?Vs&&Cx&$?&T%WbcQH+lsAXMxqr%?wi-*RUM@ipJDESs*YkMU
check all 1240 +%dtLvFe$kNLOLG$WFnZ@DPTM%XLrDRRGod;@puD+A!Gch+ugR+aompDxZtUX!FodPD-b@wA-O/fW/yNaCj!x+lO&/prNkRBr??oSf&UKjdfUTZifyJyAmqF
check all 1280 wg/$DtFuL-HA+PQYVwVPHPTdkS??O.yklTJByP/ZvWTq$SMfwUg;BKMN?As$/DY!-Hw%;FzA%uy?;tI%jIcS%EoSQ$NglyPAqQ&LqaT&!wXMHCiC%Q*ea%g?
check all 1320 fsxD&DTtiNDnpfA*XNREgb.oi@?*HZmvr*ygU!@TnwQSVebYM+QVwYK.QPg?MUYVyv-Use*wkYeTMcqka&Vj@v;UnlXZU-qQEDCBKVKxl.!PCrUUcFjCRCfY
check all 1360 JH$ncFRud;Q/bFyDlaT!PXt$ElzwV*+WCKkYi%cSPRSeTcgl;RFUqlPHJXpOGrlq+CUMvasW&V*ted*PEMamqPxbEg.E;$LlKurGkg?tgOeN/mv&Wk;-gZ.M
check all 1400 ;gm.-IDvdi;d*bvF@zX;NabNoccwXXnb@MbAK+%*lDYpIgobD$SQn%XHj@uZvHckNnaioGBvarkfeaiuKDYzUSO..zrQoOYGji*oim*z/fXRU@&dnVYfummJ
check all 1440 tJG@;VMRAEwY;wX*;e/GDWpMioWhdZ;fr.OSgIKVzI*u$ShKelsknKbruPeY;PazgTcwjHs;btkb%VMlIIE%HooJYPcSiZk/EYenwmhNHqbnFZ;mZC@og/jk
check all 1480 C-;%zXkM*AVPhoaJHg!IKP@m-jg&E/SI.LwGuuTADbC?xjsW;rLUSt$VM?YXy;Fiur;oII&X%YWj!$&bpK&HxRJX%ksNqcFg/cv&Q!Q?ZyjBOhsDQIOS*tUV
check all 1520 vWA*Pg$KlCCBIcGTL%FMDL+Jq*p.k!fWZccq-/QFeXeisb/jjyP-nVFuq@YpOOY$EoJMWuxxAY/LyIk%YB!bqMUk.mLYNvfRG*PbdGK;hQoRjNH;oBARng;?
check all 1560 ;.rh;D%X+Y&;C!-qE;o%tE;sYSzyFLc/dWjGHSpdresHlhYA%xbdUhHssxtIN*t-D-Aw.KW$niqa.byN;wuKJSAX;I+rbHyIMk!nNCIzfve/e&zmeyms/wvh
check all 1600 hNb-gY@LimQ-JGyUwX;f@hMvhqEi;Q+njrmmPwya!rXcqgdjOCBcpMZRogw;C.OGL@AvkWm.uPZ/jnPVRdieFjWzkewliaTbvvJXmY+I.EpLi?g!IVLuCCRT
check all 1640 .-!Q?cMWYRgHwCJqaLYe$;EocZgzfk*s%t@-SY*rLrXzYTAZiw/c;i*spgo$hF+PrrkB%YLl-$rMv&OSfG!jjrq@ux+s.Y&;Bry.ddBSotLMFAga&mCMyRCw
check all 1680 %nTL-ilW@Gq$TpcAdTGLPuwc/-hK*KRqYoNfYp%Vz&z$$lazX!&azLHg*qHO;pGh@jSOO@RX$Na-r!tfqFt*wnVzJo$c@TSFUyp;CrObGhf;Yp!YOk?DEMyj
check all 1720 XPC/NUc*DSNwwCaSAbjy-R&u@?FGL*m;WsrrZMjJmBUBhLBqwud+FY?/QVbZyHVjaZs+;Bb!AnWRH+dY?kknDBhFfQx%YNuxUGY/pPlKVfniqU.xgaJRA*BG
check all 1760 ZFJE;gypkABE?u$tHgRx@/EF%cKO-&cFuecOoisqQBrCoNlE$HxjM&RnNaGD$tKfpCjqRchxTFpTkurAt-/.hdHhOkS@R*grhabKGTR;jEWtqGQEkMbwzB*B
check all 1800 alwegxA!M%xXyyIMpPMU/QgL%UrDg?NiQb-su*$YctOF?YmqfiBOUc*BTixbFC;Ayf&@;@mDvjFrbklFRp?fmj%$.ypC;BmPtIjneZw&zr+%jBhfVxFKcGlk
check all 1840 lBxMKlsA;ifr$SeLWC%b%YbbsCaLyGXnUNDEcPL-HMox@Xd*@GEiezraJVD*wSCCVbZi!RgI&GWTtKrLajezKy/SQRNxqrDAfWARMZ?Yrew%zdqvADY*Vlre
check all 1880 bbDJ%BTTRrEau.UQG&xO?J;&UrlJ+usjqt*;q@/otMtnFZXDCcIN&jeMqxPRmTVy&JJ?Lf$ScPiXO.nMoaoU;bfxbw$H+NlpiX?fll&sdvaaYpkeJcacgInx
check all 1920 F$VIzJrBCzF-cRf./YqyuWLPl&tEjvgGUf?Jxv$P/lvy@RYh&UV!GruvSdKAxiCCfV!krh@j/%u@SW/m*quP+UmXXmjT%nt.-m%%uutChPCLV@BCrPy?XVwC
check all 1960 ujyfeE%MdMOmMOZH!ya;M/XjA.jzN/IeNoXSKM!hmKtX@g.O%B*Gy-ayyZK-P*rVqqB!cu..fOwd&wjePxBmyizL$usIo;@iL.KxNpe*dLHir@tDAzaBqOZf
check all 2000 KhbYyJABHhAwzpK+wTmarV$aUJrhDWTr+esxCOsR-su$Rnkoxrm!i&N!sD!r$WvQRkmrZ.C-VUIHyEhbdbZ-zvYdwPqQlgOtuSLQJRJ%KkIbGVCi!J?wzGnu
check all 2040 xZsQbJSeatxnMSqx/LQnXQPCGz/+kAmmXZOSARyr$sVGmoCDtyVEqx.wqI?u$vD?ka.QiVRvX.IaukjPfBrfnOD.HzdSBhHtHBA*kQcoWwQVIO@mYJNkiRjN
check all 2080 FGMPTK.y/yWlpccuR+RBSp-rkmg.UwsEQCbgWSVjN?iNGZj/XkcXhkig!-oSlMQQWEeEmoSHGU@d*kvRNW-fgtxHZroAM?!!Hc$&YGtnwyWqz$VtZ/wiYFF%
check all 2120 +VF+LR?p/vTndI-unsKVo*nGFbc+CTvsI*eDO+GiLrBYr*Nq%v!Fi*Oq/h&HeI!jLtdtqygpNA$E;WhPFPL.TuX-cKJ@uLsbeqO+OaW+ny?jqBcuOldNSuao
check all 2160 *a$YKAl&JYav!HJWXPa$+!knLBkxFdHySD@ij.RNFAC;xpm$v&Iu@JiRe?NOuc/bZeNlePkjxnLbQFhktpOt*lXIZoHVrEbv!/PhXOpZvbib-CzZ/ZPjzACw
check all 2200 AsvIoUAeALBwtmG-*g@JzuCCAzyTOWlS+vbr*VuLBpHi-VqfvDhFr*iMI+tu&A/UfFRS-vezswmDDS@w.G+mF-&csK.+hLHgwaziSc!WTvJJgJwCtW-sq!Wq
check all 2240 gNDmB%??+XkBGQy%H%cw&J@oMRzJqnJ.Npw-RGNkJnH&.el;!M-C*U+JUw$Kg!kxGmJheVS;S/eUZHnQiaDUuJfn-NEFbGgl$Ax/oZxFvb/akV+CyTMd%cVY
check all 2280 +B$xdo*rBNCdzYdH@cWHXNISinYMHEdocuuOAML%GzHTj%h@-;*IgaDiqkk-zUMsQ+IM+fY!g*GC/dWhawsXgK@-ENb*pWOQlLg.XXk%F.A/A/%tkC+cliG;
check all 2320 pUgUTjrHImHI?rcICf*+fLneoYnh%Le&C*KKqLduhLuUms;ErpZkSNyqP%dSgW$@GIMvbfvZ*fU?CKGx+oVqY.aO-ffmJpb!pU?YdTH*jKxCFMfuwfm/+rQN
check all 2360 PxR+AvSO.NbxG.lTWFSkOjoa!rh*Q-Zvkxi.y&nhKv&sFNAoHgMCGMtMJ!+Eks@NcGqjz@EuuWgBxGTJUdDHw@q$Kq%zplWjqR/Y*TstS+nBP%FMf*bO!DLP
check all 2400 .QeBTA$lQYqnwi&b%ub&.XEeDqvXDyOFwsTllFFSytM&HeWQMuh.&yjlIl?v!.AVnab&J?NdBENDyLaAgJcOwzAcoONVv$EbWOfQI.LFkzlAcoqQouggQlFP
check all 2440 kg;KXKG$ahTL-+X!X&esNcfktMliRmSUjt*!wIPTPdbXKKadv;$MihLnOGJ?%+!dGGFtVqECTSqoj%f&TuZWbfzip.YANTwf&gNwfRJpIcKm-xK@j;kQSsbc
check all 2480 KEB$WBA-c&LUh?OGsOYg*I?aRkvGWZ-w!jE$DZ-Ul+q+xfOtou+!vcraC+@uW&.?nvfVlfvAcu/-hEyGrXvFOrDsPcknzLL+&LqiDEMQr?fOwrrIAlbsk+Qv
check all 2520 -EhfjD;aXJO*v;-;m.Le;TR+J!+S;Elw@VuM*jmcJOvqO/QIPdOzlQPrpB*Li*hQe$nVHypMggiY@Rnh%m&dB-$ggslFdjCMym/&RVd@AvTw@cjM.ZcGXQex
check all 2560 n*L?zmMNMQHxEJvYoZUr!EPpQmxnHMMNNgvNMcxG$PML+P%*nN*q*JZ;d+J@wWu%WU;$LWVBQvgB-MH!$&MKI+!@JnIjiX!Dh%Wrq%V%?hNhDhb/huYKq-vs
check all 2600 J/@!ukpAQtJfziv&ftTq-XfSh;.uyuI-Xj?SVKMPG$TdozDovEedZqVfIBEENN&@XYaTNHDhFxlUG/MBBgNwIGTvnGASdXCrlAFkpwC!vJG%k!muSB-WdAbP
check all 2640 ZIrfUgjAMcEpwkBgHSBeNnLWPVaV!uaYevjudhIT!.JA$VeWpHrW!gfhCWKsyNBsJQ*wlYbrOmMMbbXRF@RV.Dt;bz.hElpMw;woQrjfKrT&nDo!/clp$dub
check all 2680 ivcwnNIeEAzAv$qbmpUpL!rYkuUe+EI%%.+cRSL@!FJ@AReCO-bXEmaPSmgCAccg/!nYWnl.ojQVOBjJiPOAYHUcuk$ayTzMPabzbHTiXVNSa/IuR.s$BBTF
check all 2720 a!sWRoP!bbrbkRifjhDGaRHINaYSYS!%J+i%QziqXwBWDYUmXXQMtTotAkUIPDRJu.q-OamIBFqlj?;yDCPvn.c;Ibo;nTz.f*b$U*QhGgkyzhNPh/VjPGDf
check all 2760 tEVpVgpQHYLe?oiSM%*x%xYqMU;hKME%*i@mvBngI&adMlr+xpLKcs+jpQ$!?&UnYUWy?sKQPFWQL??DJpCS/G!oAk$hCRGtz?n*tvEmnkZtH/rEikV.RzVZ
check all 2800 gzc@zYqktslggY$RALGCKRHPFO+K%a.zBH&PtS&jWGvkEVm@Z!EQcTtqG?iLSUayzUj%eNBDRG-?ritrtnt;MW?D+*SWJWa/%?-ZvFDZhyN.%$H+LN&ylQVW
check all 2840 ON%Pe-I/&?YN&n%I;%xtDoItYzyBfjkK?OPwU*Ea&JUeERRhsu*Dvl$!wUc/Fy.sEFsFacae*YEkLlarchgRgEg&!VRdSRt.Ig*eUlFr$ANbDcsEahjEfu.M
check all 2880 Ny;@poi;a@uqa@TA+mZcwiYtHxmLKL;s;Ier*YCAlGKI-lT-dvzJZ-NupP+duy%q/ppvqst/hD@WCLGTIn?AN%Zl*qOHdTHx*bIZp&TjfV@NtDPPqeOu!Nda
check all 2920 Dtz+Xsd?cR.HRhICVGJqta$PDj-xeb!;QczvmQOVfSLtX;&K/YGb?jHytFUlcG$H&foMN.CQtZrjNGDMyBVil-*qv?p?H/xybpQFJupHROJ;BEI/tAf-GHT.
check all 2960 uyxrNJGJTVZCx/y!XdzXenftGr@ppBOcPInn$ZMGL-Q?*orjplQN-DUYa*yqh-.KHrx?y;nQUeMHWRKVvaZ;wfXo%Owa;a&uSRPzZnqsi/E;wDsAepslCNwN
check all 3000 dtP$IVz%!.wDr.;bMbZdpUcpnarlh!HkDpeibtvth%@sqcIw+Xm?zVWDAS-pbb+jRQEgCZDuNh+WPn*ifLsWPBULMAN-HUg/h@Dq-F+VZ/sOX?VvLeZjt-yl
check all 3040 miHtuT!jD?SSMm.hDgv!@ZJ!y%%%CDV-kBexTMFHLsqNpc.eQKQUjN$U@fPMBj@/EzYJZxLLPi@x$Z/+h+tB?MDHwopldUuUnJSOrQuciaHM.w/l-is%BHOF
check all 3080 U/ikmeM?b?cG!qKQdoo%nQMi$kDMCeZ!CO?zZxHbHfQ+IdFDPMC;vSDEinfNy/Uh$/FgWnM++gAuLFONtqOvTzB*GJ?O+ahgtpNW+qUGTis&IIitby-+Qtyu
check all 3120 nQJaFJJ$jfJ/-bqKD-Ys/lm;JliijSgLvgBWIRs-gkkc/A.@MN@oyb&q-ip-WBLer%BGjctgUxN@UaGaCxpi!.t*RxjkU%zELudu*Na&%Q&Y.aOHqUgSANsS
check all 3160 LAVxhmHJZ@Mk-R+Z!Oo/XCkxBj%.fGpsxKiAxU/nBP?i+WG/a/GxO$xsJ-yB.c!JoN.UDM%fbmI.m@IjMcZoQq/@SEEpdgA!DmDHi?D?ckE%K!ynJw?TFtaP
check all 3200 uz/?Ffe?*Y;lrvm!ZPJxytY-JUcLE.$HnIp&!/TGT*eauA?TqtsiUXVFHMogKvvroBAJuKZTYk;@xqJltlJIU&eUpudtNz-RwcNkuc/HhwwKZNnHjWBNJsGP
check all 3240 hQIiBzXtdpViXT&j@qV!IfCljuWnu!%h@vuvGRf@wBY?nJ.btA$R?RvDj%My@!q;MEd!sAJeu.VMv$a;-z%RNPw;oCx%bpeQq-Icsfc+aA-gMArORLkBBMp/
check all 3280 GeHeUvjW/QswoE$R.$GUkpHNx$enjdF%FMkS&r*Skys!g.LzaMWkFNIahhCbkhpaUttm!aW.&eWEEspHkfmjwE%gYHIwUYfUs-Xf!OFZDVh?gstewMDul$hq
check all 3320 !y?VKogemU?;Ub!iCEldoVmAmkrKX+*K+psPl@AcgTqT/nW/*jSM@zpJDrlwNkJmBEnjuBFiHAoSTJD*dVca-vnCFm?xs+AeVOb;EO.YfK;HwxV@r?lH/m!%
check all 3360 aoGCNl;zuCsS$D&j@lcSo;mVycQIDznGiF+v-GKN$bhKwHUl+KU;;UiOLzJBMX&aY@/gGcSOX/CE$NVseH.pkUpU.pni*caUyG+KbeboPQSK?LdtCc%CVd/x
check all 3400 zFgeap.WvB$M?RbxrZy/xwSZE?V?bJs?%FblEPynDW;MczHOKmFMOcp@Ws$QB$zhNEQNlWPPUSFzpHTJadEIwJbdkeS/eoD?CYCgkn;hubPDiV-ePsNr%Kli
check all 3440 nwW+QYQvppr*@n@os/TVjqS;?Ttp%vsslegKgOrZuEYnFbtztF.Gs&;cgNFcehLi!j$v*BkAhmuKKpkR*Dz+Gzw.LKhqwqzQiPqTJPsiGgUv$zqzKwits@z&
check all 3480 Yfi+HLUaa+gnm;wjwmhBJFs+%jfp!IUhwMIdcKEVJLRkL!NFr.jfnXHP%mghqBVlBz/%DqQAY.-QuCtQ?UVgo$WgaM@X!yvuum+INjJzaZg/bQPt@F/ikSkz
check all 3520 rSTu?Xkq;+.WceVpWSX&n?RYd&*;pZtrBfgv;LkT-fIbd%-aTRozetezCrvK*WwgKRy@zzbNJo;pRHr?NPsCXZod?RsfY.VJ?OsOvQ%Uy%G+pUz/MMpGFmHR
check all 3560 /RUTfbQFrt/QZaqBiNdXJdjbn@wIqMoXUDuA$cBqzPKD.swxNWmih!XjqYyuH?DT$Ey-ofg+/JhCzFARvf+DJ?GhyKL&yLM;u*j?Nido+G.RfBhE@LuYlDK*
check all 3600 !dZebozARH.Wm.u+rd/z-q+&oGrqHJITkC.joZrttLF@f&mTsWR.W/uXXOQ+k-keXSJy?mZ?UD;?oynG-jouxJ/bZZgOUpQ?d%xdMKYQbkYC!Pq/Sy@FYvcB
check all 3640 dYwSaVqLon;GzeIwmblkHKEPsm!Cd*EtYd;pfjEtKVvz.t@CZheYmr+k%gKzLWcza$&&lke.mhPXgD!kVqpwOA@U+%GfplVWD.dEQYoWWhm%tAjC@mdVgrb!
check all 3680 &%AqGaoL/YtM%v;WR$W-zdfKeErEQZNAK?eKhOmGbi%GXDm?YaFsNUgDXCU!@nUVVucIEYBMqGKsH@rhLs!uI?OXYSuBjm++oWkcYQrxUboMPxK-qZCOnS?T
check all 3720 IasYmBUqjD$FGw!;D??iXNzP@BKfbzYmatJO.-*.nVe;qiN/ktDKKo*$COKlnbvOUjMWHySuqegMNzNJ/zM@DKaQv?$iDmeJ;Ji+blLdg$mWZXrhlQo+rePi
check all 3760 l+Un$liskKG-Oh.UekhdKfDCIU!dlWcQIz;IvPTl-@SlFoYTxyLPQSotkSWKcT.;ILj!uVr@;p-mk/qUp$.KvvRrUzcF&jBepJg?$wenLOQfppZN&T-L%;qz
check all 3800 lunVKumjrvtCWccxTgU&fWOxk@RxU@OSwYHEBk;pS-vniVeee-fdd%EpRbNSMnd;yCdi-FPpKjkcqi*%Abdwmd;%*$B-LRdg*N.$PrmwVJfJBKc?xhWOGLcb
check all 3840 c-o/WmJlwTdmvIID.NSF%frkPPR@P!jJRKjpl;LU&yvC@iqPme@;bXc;oErggAOSCppXzLx/MlQovcxHFcFeOZ/Mej!V!QeC%+KbYYgjt-qtTGIg/&mA*HSd
check all 3880 p?y!xsf-OT@Wl;qOrt-$HO;YVgYaoTP.ln?da&BgpwXDmsL*@gH%*gwBTZApmJMU&cP$ogfxAhh!fIA-CiL;rJN.@uCZ&RAC@oiau??T+zARleJmwQiJVHlD
check all 3920 HXuRyLuigf;@V+REeaIGNmAIO/H/%hnlmAqTkgv/+tPjevP.wDepHxCxd/RYBtY*R?IfYZ&Zthr%@L+NIkxM-kXHWd;+JF%U?aA.M;qtHJ&OCR&?IK@bCd$r
check all 3960 ojTgKlSqs-c@rN%KBSpy!qPlxHIVP.hZtFP$GkO&sori$Yb@rsMFo-F-NtGlx&vdyNFLe-en$.D!mtKc&/QpCV?gyye+ZjUiGlOSEpAupxenHMn*E*HJ/X@b
check all 4000 ym&!IXM-S&papZAMC+TtO@@Lfip*G*!!egJ!JGuUTDW;.*$K%bFLbCQ$?XP!@nJPT+N$-&q/dkoa+ma&*$PHBWJD*frPtkLBm$eqPFEQvwLN-nud+uhoiNhz
check all 4040 YBtNuVOn+OxJPLv-jyt-Pj$G%gdj-Tp&VP?lvfs-WX/Uzs!PHBPheIbu@uH/ZmTQq%NywhZzu.dAZdoWZszuz@smzhjKh+rpVDTZPq&JA!TNquW@;Ec/p!J@
check all 4080 lXRI+!raoPrn*t+-@ZW/$P@e/dLiWfrgALhI/xYC$t+F+cOxpJ+NKdMSNap/apcatgYO&w%q;xeDIYOp%?MgmoP&wnbhPsXwJuPtJ/RDxFnL.T+SXE$kdssl
check all 4120 rw*MpwVI%+l.EkJIc;bapZHO*IzIKtaA@U?aELbZz@By!B@GeMtbOXxi!m-@mKbxd*XMXGrNM@Ojvoqbu%eVto.cyNOtdbXwOaf-UiwoBZqIjKmtUoZzI!j%
check all 4160 V/i&hXUbMajHo$ai-ajUEPZ@qxH/OgpIItxLEO$R@A-%YrJS.ac+nd*pR!!eGTjnBjXp&jn;ZXQU@T$v+IPYYdDGEi/kH-uniY*YlomLtghheC&%v;rPyg.y
check all 4200 /RDjW?vKmZ%GFRWbeG&g+DmxwMU.vjG!R$uccAGYytVgQjBndFaHGWm?wTqFavUjvYTrj%jlJB@gxj*QQ.E-LcFOS%YNYGpf.!ydXrbQsP!t*.HQTAuhJanT
check all 4240 Qul@.ubdwanuvsAJwuWmEbLR!SLG.EuEBRbIoZXIjqStBWQ$.RDUMxaAGVUNlDM*vU@xw!GOpaAllLNUfKM&ebfUjzt/Xj@LUX%E$QbjQKTzthtJ/n%hj?Sk
check all 4280 y!;gZ.w.x!$SUkkYdUXJNhJcr$kvAJbmF?yakXFq/$O;a?lyQnfWQoSXZyexmDv&sigGADgAz.fI.dYQwMUTJSH+@*gsCgjJ&e;.qxS.qVmHyGaDSoFmFhOX
check all 4320 zI@ft;Ubjzy*a%SpofyEShjTFfIAkgL$YULx%alQo%+lyOsQE@cqSRZEQwu/s%FoymbcKr$QSTD?B!aVkfrvwDz%EQWkmPlaepTrAMA*+xYjI/$xr@ASqmB;
check all 4360 /VPJVOy-&*QBi;IEsBtB&A@iQYE@/lzCIRZolAzF*+hyuxN;/$SY%BSVVRTrthKOyCgKOLbL!vWmJHp@h+wEUauvXwNTnrnb%S-FOmSzZ$+;dCaCrncPxoC$
check all 4400 .BLagbCzxDHWZuieLG+CbO+xIFV%p&?IDGp/aCw!@k&IVmUorY!UcuzFhneB$uvFlzsjDkBl-KYbM.nJij*G.Gs&yrLahDUldb**DH+%vNl/%&+kXHYYRjVT
check all 4440 jpKVp@M/zdbO$foTChDGMg?$LABtO-lyqmOD$EV@cqk@ArEc;zsstlLWoebd.fCnpzcootgJ;uWGiMq+vM+g@%yTtic/wA/qryUZpE%XoDppTS&@VNo?AER-
check all 4480 cBZtWcAR/%RRorvg&pg!gOSDPgOuSQoZSdQ/sKg?IiqRpG?UBDnBWNhK+ZbCDE!cELOyADzFJy&viMuF.TvzRx.xk%eRCSJAVu$SbRNuEOMkXH$%hjw@cYIN
check all 4520 TqIkydKe%bP!yrsB/m.Lg-Q?N/iEzcXevhGdIcAYHhYXbq%Kb+egXNFIPdgd&U-fBORY!dxnMhVRbUs*MnysXFTT&H@itdW$LG$awbxCu@XJTpJdIfFmrnEA
check all 4560 -zP@qrr&LksXozuuK@$bqCTKSim-nmiy+GB?yQ+$vmrLNQ&Hoi%MiUvoanL@;SnIM;SEA;lRsMn.uvdEDmzbkGBMbt@!qH@@GGT.RuAeTgPwAgZ.*f*uzQ-G
check all 4600 i&.nlr@Zdq/hashbCITE$%ATG!$BkgrWwKIHF.s+XnDL@Kuq;cu.LMFj+ycFztSZRLdHYm%ilrxTo/-VaITgkjL@aQ+R?paMLsPa;&RZoMMuytN*M?s&ZVs-
check all 4640 Updq&$jLIdITWleXv%flfSvAAZ@n.DD/c!TIWqduHbTDKpdBooCUuNoUmE%bplcgCnWtg.TV$lkXv%oqP-u!Kr?xXgcyyVMI&Twmz*fObHGBApNWr@zMLpvz
check all 4680 %Go-%XA.!jl$rP?hqnGoCj!nhPrKKT-?cyJwh!l$HMiKgeiOoG+Zk%xs*j?&CcfELbR!GY&I@sWi!eTIQBqpNhF-A*oyyDNtCXqPKkoPojvHQLv?GiA+Nkxj
check all 4720 auYJc$esP&cvnzAlSLXirvGKu&+!Hy%RG$.&bs!@E/CTF%BWNzg&oc.zum%guAD@rvisrrUhEQEhK*XwmbjQGMGnKXf;ESGdcVYoP?tV-zsIcvPX/jbeLTbM
check all 4760 IhkwTvjW.rdgJr@;$iNaI.O&FpJfyEs/$QjIustxyFSF?JMme.qCdAxDW!A%PPAhZCH-Ftz!bDDsPA;UQCPAjyPyfutaudPSEFlJdadWN-OYqOR;Ap/P$CZu
check all 4800 UzFmn/m$wxdHnXzhT.fAmgN%esM@akvFc?S?;oJIAYNoprjTJckBmaFvtZioS@*E?-pTGOIoiYjDGxUbWVX@zmm&fP.$q%xvBKLKzei.VNLryURKWaKSq.;J
check all 4840 caqHQ?QMbgEU-%U?mKKT?aP;+x%fOb-KL-uJyoJIBtgtHVDPtPgQ@&JMHmVKsN;kiW&QzCDaXM/CQQbD-vnjN%TlH$*TLLzL+/jcZ/*iZ%.uMoeaAjMjPAA@
check all 4880 tp*G?A/mhGgoCzj;Yzrb*yS;tfFgJdF;LpLWXtvK$+Cm-Paj@MxdqzxaUHUMtopl/Pq?lRMyRxaHLs&i*&pFl!ls@ln$SoU@!tr+RG!MkBa&$l%AKlbn%/Iz
check all 4920 F?SJrQ/KkcaNmldza.FndaTF?KDYwMAX+.QmeIt!!cf*C$JYA&gAK+U!RZqLPJrCgPtNz+HycBVTldDvj@ChyXDjHYwqoGs$BEPdC;PTn!iF%?YcOTy&jJc/
check all 4960 NjkD%kohaz&/g.bSisnGPuyC/Br.UMWHwDND&sGdJPI$ltpk&ihiJrlAAO&Jmrmc&tA!XYYwdFF?zg*yBKJxvs-fqGwlLcv%vkwO%bkzddeyZIEhBBMBq%KJ
check all 5000 eD+wbw;vufzkqyh?%@tk@k$NzQWnMWWaerj+fahQcL?aWVXAnapbvBvrS+MFEqodqOvwCogS+KRKl?a$GWog!mC*AsQMdAXI+YCF%poW*&!tRU&X.IkBEo.z
check all 5040 o*C.Mpg.s!Gba+ZMgjfYftK.WEsmZkNuBRS%j/nVsweU@VyxdIDyA+KQ-cVm?reVzk.Iai*ZPzknXJmuiH-PixZdkjfo!yV*DryocrG$tFxPBxO$R/@pEI+-
check all 5080 -x%igC-u&cawhO&/Ft+dSHr!eANgdqehDIAyfTKA+&@DRG%AlGkbUgFTZNKwSywai*AHCFCDvMQqvBWFH?AFc/Kqz/;*Ay;!goSVMdNDr*V/Q?ZzdYC*mM/A
check all 5120 gmdIEQK%RI;iUUBiUv&p?J@;%BXZBUGVXsvG;HMWxnqXDLwg*ndLvp/Eo.lYZRZO*w-%geVtrDaVMOSS@HolHiLCM@ytk/?-PjW?sZkRRKv;Bu.eTCkjg$Ay
check all 5160 UEQXq.kS?ptY$JgAauYmeSZLlT*VkoYCYv@GkaOrcO$uKHsEvrJccbQ?EI+Xpde%pnMWUYMb$p*-ZaaPS-MknaGe;GgBvIou*xD-fH.U+&?fqwzm;q!bb%Y%
check all 5200 VGBlmegHBBqPF.&fhvxIlKpHMpOIxJauaAG;qYJ!twwjjH+epQslaJDT$+i/GHqBwazlWOb!pmmqNMmmI$ci&yqfVYt?P;%mA?dFGL@YJADAzRAI!w/uSR$r
check all 5240 RHaeT$Gd@Qqtu&GJeAfILVDRqHlF*T&*tWDaNiW&xOz@fWPIHMfB%tmEm.wg%@epjeFvTydffSGvCtaiDNDu%bEOgE$uDyZLRyVxc/wqT@&&+QnCWZQ*I@Cn
check all 5280 *W%?VFnoPTBcryjQ$L!VoCQnm%Bd/Lo*iiM&*GpiM$imCXwAnhzrAWch!NNg?jUkAcJ/q@!xGX%IqgrZ!@O!LsoGGd;fg*FiauGbrBM*OomBaFaDItcSxWd+
check all 5320 U!buZ/osTfUoKxjHcFpePWd*;rIfQzfEua;/SIBhR/js?w@lEeUwt$m-qTedUSpHNRMsRnmJP$wn.kzaT@d/QtUWy!Q!utOTRyPNawfaGFIjdZiwBWzQomXu
check all 5360 ZQBVIj!w.%.sroXMwuZVWWP+bbt!Nf?FttNWemZCeLbyovmxpqzA+jNc.LK-gRpYBbZJ;vv-TKuoafZxJm&stA@g&pzyAGspmu%kr/m;rKUw@@$*cjm*mx+*
check all 5400 $KPbvsTlJG.mbgE$$n*Cz!/VVZALai%NfHsTzqxaH@RXH!dZoIaU?xV$+JjP&iGxNPwMWbc?z/wU&wEG&W!ap*RDORPHnAlVfis/!CWmCfqKHeAOd!EwaGU&
check all 5440 WHKGLI*;EltueoS!WLen?lsJdyAQe//i*V.V.-Pw%+?pyu?.oWNf.W$gml@kqvOJgn?dMleFkeAC@*cFFF$GlaVxkxDFJRw;OLONhsRKxl&NfdcWXix$&/dc
check all 5480 SSY@ES%NJZNJcMfBkaXWAaIVhk/h%d%jmNCur&NzhAafGsZD@RANbqw+TBGEnn!?uwGgTMgGWAagQ-!ntyyFGN/CzqiLryeAIcWtubj$SLciqFpyE-Wnib$?
check all 5520 pk/FYiPwm*%if.;pme%Ex+j+htEEj*Sq.lhvsEyNoF?EFkPeVgxbcHuHqK?M;JUnq/SWpD$FkbNJa-S&FUoToI%urVcznUAXBVNFCZTQt.tF&OwtZDOOgU$B
check all 5560 ?mS$RZRpzRMxqvh*l;.AB/.cDNZNpJra+B/jhkVhy/myfkWf.Pvw*cTf$*zIP;xlyfV$rG@XwJUWghOHgRUfXpZxtShJbY?OYJWbQJBjLIURJV*Hu!ZYFsvn
check all 5600 b/BtGfRq.dR$ZEAvIABboBvhxqq?WAAaDQbFtBNnSZNM$IMEWuNLRi-@XxKe%bGazo!YaTzP+qiSutnZ@h!XBmdnJpwxAPzAXGfMT+ZfdDp$C!uq%tlggUwX
check all 5640 fzktMzuJx$zN?v%eIL&yDEHjHhePzwQr&
check input 0 qHD3n3l15t3l7t3l3t3l3W3S3W3-1S1a3M11w3M7R3Z7wr2!3d3C7i7nWmOzjB&BH$3W3b3W3D3P3T3/36H1z3/7z3/3r3$3p3-3+3-7R3-11k1z1l19w3l3-
check input 315 l3w3Ia2u3a3u3a11e&JOJ%P16eP18r%3*3v3-3b3K3.3M3b3-3v3K3f3S3e3x3g2J3E3r57J1E3r7!3G3+3k3F3P3O7L3G3;3z3K3A1X1A31K3A29X1A3c3f
check input 678 @7q3&3y3%3&3%7&3%7&3M1T1g3M19&3M7x3zm2d3m3A3m11piBOQYhzhQ&3a3n3N3k3!3W3B3y3p3c3b3a3;3?3!3-IJH3o3n3X3B39v3V3s1+1F3s3g3Y3.
check input 967 P3r3-3Y11K3Y7/3Y5z1L3Y11/3Y7d3Y11d3Y11K3Y1z1i3Y15d3Y11d3Y11d3Y9z1/3Y19d3Y11d3Y11d3Y5z1L3Y7p3D3G3r3y3M3O3a3z3q3F3x3k3YF2b
check input 1291 @3c3U3S3k3.3F3L15F3%3U3p3w1t1m3Q3j3S3X3j7O3V3S3h3B3F11%3F1N1e3F15y3F7YT2;3T7z3T7;3T1.1@3w15M3G7y3G7k3G3e3G8O1fA3E3K31U3K
check input 1643 B3K43v3h3d7t7F3b6Qlef19X3f41p1X3f3q3C3q3j3H3T3s3f3X3V3F3V11q1W3E3V15g7h3g3!D2N3D3B3l11$%@zBKV16NV18ay3T3E3X3w3q3F2GY3M3j
check input 2013 eE3f3I3m11n3m7-3I7?3!$2I3c7Xi102uU3I3A3I11A3I11!3I3!3I7A3I11A3I11A3I7!3I7A3I3b3c3b7j3r7I3Q3f7q1M1Ou3I3;3Z3C3U3K3J3u3P3k3E
check input 2408 R3e3!7ZY1Ve3b51Q3$3e1X1!3L3E3d3Y3l3t7w3v3w11;13/1;35m3N7m7N3l3i1c1O3@15K3@3K3/w6M3w11M3w5q1@3w7F3j3&3j3k11h3k3h3k3m8w1pq
check input 2780 P3-3y45!f48!3f11T3B3b3-3;3j7m3E2.BuF7G3F3Q3P36@J69p3G3Q3i3;3K3u3Y1W1CJ3X3w3!19/3!37nZ12y3-27o3-23Q3j3d3S3@3j3C2Vi1*3H19G
check input 3305 H3I51Z3I43G3H7G3&7q10m2H3G3s3&7s3&11s3&3b7a3r7Q1B1d3r11Q3l3Q3l3-3K3uQ2A3L3K3L3p7oQd1Qn1cnXv3H3J3i3V3Y3g3D3c3h3y3F3p3U12N
check input 3660 U65N1U65N1U63S1r1w3S3;3Q3S3l3;41r1S3;61r1;3S3;47S3;5r1;11S3;3k3;11*3y3N3@3N3u7y1t1Z3s11g3s3g3s7v3kv2l3;3l7w7cLo;QBk16ik18S
check input 4248 ;3p11b3p3b3P3v3P2j4S3j3w3;10X55a227M99u66Xs102/Q3n3+56mw9@3w39N3w15X3q3k7m9!1Vy3q3!107Y3!11?3@3U7t3+3*3k6q2C3n3X3o3P3v3?
check input 5250 X7T3X3%3A4v2/65R1/19!3o3l3f3?3w3t3*3D7K3d1;1v65R1h3G7h3G3h3%3b3M7u3M11v3M5T1L3M15&3M11&3M11&3M7x1T1L3M11x3M7&3M
check rider 0 wz-LPVYFA!G@HZwVRY&xY-BzX&J.VhePO;P-q.v/BDGmOzDlJc%C&lTJ-rerxPMjLtip-lPIbSc.ig%1y-MlnSLpjzWAhfxRel1uSUF*LGJ+@IDbA%F-;XKN
check rider 120 wpbJnjuKTfxwd&ExqK9FEKdYFJt;mTL@-XZzFCF/eJprBeuFAhvo/@lXuV;?JsKDB1HVXbSTbByu!+.N+dV+@felIu;SAlIGeP;@KndnKRNK1RS$TIaDgkHF
check rider 248 .kWOpS;EmgXsHkb@WGsQemsWQMwFNXREiS&uUzBbQCNDcplyAPvDKnSne@SlVEXyx.lnseFVT!kOHj%bVEUu;HvkrhX+rhqyWiGMhpi43unv@J%l;!ILN/bV
check rider 409 cgWHp$wq-HOjWdC.KefWNV/Dyd;LeDPtDAuTFrCuqG%ij&.DusE+rwXefj-*Rdx;pWBDj1rODmES?DaMShu-HeHuK;ukiInqlmcE&wqzP/R!HVPNxLc*R?gQ
check rider 529 PDVosZrWAN?K;YC!xytKNYwxfJOmB$h.Met/&wqjo-?kAFYQ&vGZPaAkY&Qz+ICtFjL1bZxJ.+Joa1WRv!$CQRjpP-A*1x-XT-imPFA+@WX%gLXsNEmUl$c/
check rider 649 ;@FMFULEyzQbo!NCawTixJ*a%GFcobU?VsMLKjr/$N@VSEWV*mwxQ-pYfHrbTMW.WE!hT?sihNV.FvE*IsAKaX%*YdFkKuDnDvzh!ejuM%SJUsBMsLBNZsV+
check rider 769 bOLcTF1YqWbD1TxsY1PYn+nmvKdSGUW?p9+dhVh*-BZx?ACpl$Kkl+s-IyDgGxBSs;vP+jdwRaZaXWU!fUOYBYpXz/yfeEWM%eJEYX!kma$NlxrnKAOsCa/x
check rider 897 sF;ysRAD-MWeZQSkw+iIpSbsYkekDVCIW&qt&NS.iQACBa;Kn1DlDo$H-fj?KD!ry&!BI%uHqLx@T-MxXHkHUQoITQa1oUP/XfzHJnbAFOkYexUk?xIrWtBg
check rider 1017 vxOLGUZSuDMIxpMW@.1is+oq*@f1J+.nKmwxN$Q$WyKcvA@SKP$gOHTlyZ1o$iXrvu+.V;V!axi-JNXB/qcbzS*.&JU$kJnOY./sNi!-MbiwdlNJr/WYc!;V
check rider 1137 CeXFkJagHMbn$+zvldcxf+/QJI&OmE;-*/c.Nq/jnYEPx.@wkqnm1o$XdVS-peTLvU+tl$xAp%a/OVdOQrxwSW&bUN!jNL+mVZcVe*hHg.oIwqhtzHOT@hwY
check rider 1257 tzse-.$gYohiKRrBZq!knYN*O!&L*cJkv1?F%X.&1Nd!XYy*sP!/oTd1Tm/L1zmKx/a%QyWKTB.Gzaxv+b/RXDcTamzsiE/MY.LV%Hus@wQ*NXh;!*CBzs&1c
check rider 1379 n!YIPJXMVTXeDSOycuHG;?LR%tCYEg?.Ve&c+UuT@&HizGUPKSBqJ1al%GLl!enPz@&kHr*Ljr!oCfJMBKiQaDgkd?GB+ch@ceUlmP?KXtU@*XzB*EzAEca.
check rider 1499 PiujU*rQFSL!V-KBJ/DwgRZ.;qYV?rnaPBTwB*szWqyYPY-HA;uo!?H+WO+Q*X?nQI.rLEOUZl$d1$1MoAwZNJHjLMZKeMrXoViPl+!SATXcoVa!dAY;Ly.s
check rider 1619 .!hK/;gaG%W%*k&CWn%qSJSwDnoAQfokirSQ.n/$BJVnNicoxB+bZLc$yeDe1L&KfJ/TBpiHfC+joX-.HpNoFh+C/zcm?m@UHQo.DhzLzSetXNywZOb.w1GJ
check rider 1739 NEOIC+*sIqNIM%z+btzS-1.zgLnPTaNpkrNZ%xkniyK@%rNrVz@KEkh+@W1Pr+NHZ1AjrgECo1mTEQAUvwyDQApDhwK1uqYiNILDNSxVK?%tnW-!tBRgnS*M
check rider 1859 B@o*IHYR+NMVb.J.h1SOJKRFfdLQ1X.rfuGsbokB;ZpGthRGM$TqQByY@k/%nNFHplL?!JoM43Qm@d/QR!OR/eVlXj&zkcWEwaYpEJmR1pYR*yVgV/?Ns&Rw
check rider 2020 q@TY$bWZ%ijEOBowQheqTnuq$1BP/cEfXs&KdpgPL;E!VXv?gRa&ZEps$1NKB/HK/JH?KMRQsKzclDXiGRfP*SjH1lV1nYCHERlba$+;xdCjE;e%xjRKoDod
check rider 2140 GxbuT%rMHTjIB-OKJjGwE@ySdsJhTxMSWCMK+?!Gbs;A%cn1C&cJCY1pKvOZTmFxJsAgmJ.JUkA1PQWxsTu$npHFtHWk!T%/DAdjtRd?!sgJj+BWtGlVhDTJ
check rider 2260 iT-rTxJbPLIgOKbICqjyabipKUce/*n*Hjx!w*kxFphwKFjQKMClBirlHgM1HPR&jamSqOlWjiJ$dvA-LEDfGFL;erPNvAuAm$.lveg-KtEU?crRZvb;iUE/
check rider 2380 c1sH&x1P.pquP&e*SAbxE&tYHiWPYzNSg;YyI%zT%1Cpx;sP1uSG/!EVnK1mz-YbQ/eFTcwx@ARk!egljkrC!ZaHfFf%l.dK1A;KGKgqQ!X?JYfYS*JlDXNu
check rider 2500 B1ShOMs+I-iC-bdNgFXN-dpnKX-PIvC.?nctN+AQC!gv*YtsjdpM*HpQEG;eda@&T+qMRlaE/j&p@lP-MCsjYs&ZrFq+DPcL/JtVByXDxUbBGt;mCVI&rtB*
check rider 2620 k1/m!qzeHR.dJzU;RXk;LOm&dUonQ@+TAkWHyaLebj%wgwEmqJ;xBJnakPLORnf&LI1MctoXjlAfwZflNzRZpl/x-TuoXJWPDHgymkndtbd*thXVRS*LqdMu
check rider 2740 .+RQqNwzv-g.lAMjQK?mn1LiPRtK.zSOEQ%VyYO/psK/AtyNGvJulZRU$jLFuURI%kw;kjzY;rlZDC1yZc1KgU%/+1@nZbow!;eDHhH1uHT!VukJcvqCOg*n
check rider 2860 vnuBZ?+hQWOVcDRS!+jyT;mWfvEXJpnAkOx!.rRs+cFcMG+bzMAEu1JivNDbNyY*B1q-gMYLU%PbP?iBF-gd!ZyG/JzBWSzEYhOfTycSypDwfgu-&gbUDfdk
check rider 2980 OIZCjiqOBqyKD&hg&XnqvOb+C;K/cA+SJ!DYqWAOK&i/+q1w%YIOXH.-yMR@LMhFWycXYbWb?Ek$pCbxBcsuwvI@oZLl?SXeNazaZ+zECuUfLGe;vX1UVF*H
check rider 3100 t*hYXQty*-VIkF+rtUXCGwmeKiN+QRLBmOeaePCFW&wU-xOtMIJPS%L1OhgJE;cS!YUqTumi?In$k*Rman&NwyvG+U1%tyTkH&*fv/?ao.b;$CQ?&e?;wTDx
check rider 3220 $beMEJH!pGjucVgcZkOCLiAG+o.fcCJ.AmLg$E?MxGlc;C&j%mpI1DgV@hP!QmX@xl&FiU*OzIuO-OZe+/UJnFlUT$+alRdHklcaYVYnumX1jtDRpo%;OYI-
check rider 3340 /Yngm;UPDLIyTr.D!My?N$D?;m?Qb1SxNFz$ae;%a@U1yt@qR.JbxqOGh?Yqbm%GHLpHvrwa@DCKYWlSz/-%$+CtBW@%Hvu*c%-XuGTx1dqexeLpmnQ?&Hfu
check rider 3460 kvzGaPATZKniQ1u$lZpeQycX!hUNdN&dS%knZxgZlmyz&?vQDTAD1&oGXH.mAMa&hqSTl;x$u/whN%ljBxYR;FzHFORPWQavn.d%gUyfn;bAtowxPl+mhYHN
check rider 3580 sO10Rb@oXQ/nlXlK/oyP/t?JDPUvBZTVv*HmEryfXjJPC;&GhcNWebMUbU1Ir;?SjFnRHhpJGp*pYSOtZxLqV+ZPc;Zvn.&;omdNDsiltZSJ-I.XsW+/ywXh
check rider 3708 Aa-FYqli.SAgsD-GUJm?ezLNIEw;hb?YOG+*-SWzbz-LlXqI$r?mWYgDljzQA!IqDp@c/djvasNlLYcn;T*fdLESuplxc!np!+svK1$QDCyCjih&Nk!FOfg%
check rider 3828 A*jmWg$;ziOz*RomJVSqai&BbGmkO$Zoubry/pAE+1O+NDLQm+gzREInx&zsuoBTtfsSasyPSsfqf&@!yRzsAKBmtOt.kJnAoe&BpHQCPmWE*?tsQigbjVLt
check rider 3948 DFr1-MEVp@WNmMh&ncQFCOuywU%pZ-lvbNU1OVDWRkzXsPnX&*+FhfqXoFtmemxW?%/rurfG.cAqW1@t@W!1OKLdv+FSGuwFl&TcHgb?tYyc/Pq%p.Y.FdGU
check rider 4068 TEoLK@Lq!ebMQeLJ@hwyT1ZSxcLHxDjhX&KCDYKWhfqxQi%cNFIbg1a@sXtU$fdeIrzKN%bJHbW!OTExqn1DN$UCfApIYRbh-pU$kWxCIrMs.$tinGFDM*VU
check rider 4188 fP/$FtEBn+MlQLFr43GHhby1@;hi1rjqae1bIUvGLGmYW+vO.&TVL@!QtuguQLJZzp+AiIqy&thRmpxMpOXjvNZ@oSgAug1Gc$KoCYBX-py$RPaQlH$+1Ob-
check rider 4349 bXaCf?UPaX*oKOL%lAWlrxbQhr$;!E&r&?@?aNb-+U1cRk-gZPVIa%.jzc-TgMS/&ZKPNhfQ!FVGhSvFzkzWq@KA%KSlpkDWlG$nrLOzbZ!PlyusWIDMJSMf
check rider 4469 T!jaROpK*CAR&?nQO!VPjkWGZxRS+@+yCRrNURr/Ffrg*NEHbzgF$GACrypXayuOhoZaMH@vuC/kADEotJT?KRzYMx&twej/ovle/1h.AJprqWMVkvEKHZx-
check rider 4589 MuRyTfPEpKbKlGazUr1GA%hT;ici.LvpCGKCsnUf.leEd@nOWil/1k/dKRAhT/csEBsdn.tQJ&x.lBY$Fy-E&dPq$*VcPGF-WTXNVdR+Q!GPlNMT;qpXKjRl
check rider 4709 T@kyelZW$Z&ZeyEo.YWTwPRaP%135F;TsbwPNTc!IPENI/Yl!Hi?T@oAnbKvZ*EpMduKiZrnjSqIr;rm$uw-GLfihbQj.wSuWXGi.C$JBaMPUb1tU;Ayt&dS
check rider 4961 Lgj!KMCENVYeXi@d%t.E@S/QqKdIHbdJEOe-tfxdpXNTRsn!TPYRH&lL/zum;N?plkeEvIcE?ywy$pF?oq@DVRgU?%wm.q@hRJHOVGAkc@&bREaNvW;hvACP
check rider 5081 /rs.Hv!zhtigHWfJ$OC;UZwLUacObJtjsfi/qi?$?S;XTjDQZh+yGoRHW-JAVXdP1ecNQPhGt%FoCsiDIsVz?RtYQLdIDzYDEzyMGQE+NGC;rP&Yo*%BmYjO
check rider 5201 PJAJbXvurxgq/@R!CBsV$fpjd?Xx+NJjP?aAXZnScHGpNsldK?qz?@fbE!Zu*Eas?HBILSGDZDdsUgkYc/NDk$@W!BSR1*@!iRnlNX+cd-&iDc/sZ-f@Ba%l
check rider 5321 Q+mu$&GLBUmT!AuMiciIZ@&pvSq&MeRdmITAIWVvEqg?yDGibHz1xbo1qyOME?V@IQeXDLNQe+Ajq@K!hHrzh.GRkR1CEI%1@Z$W!;JTDbnsD&@vWEmqLG*i
check rider 5442 wFAcMaUpRE%hk1/wamMTQ?oB@G&fWDPGTcCfs;ofyVD?g1L@uqRybFmyx1rNXgsSb1ExAcjAYOYI$BfLaILWYU-hbligxCOj/-TsQ*G!RN*.ZG-!1QFoApas
check rider 5562 ogvp!Ea+CF&o;Rlq&Z%Ia?uNqo&VtByWKijaVa!SXQ@l.GEfeK1yfxeHLI/Gsm&XqtQK;Wzmatr.R%KzEXq/ut%+Y
check timing 0 bmL$LCz!yoZ.bf55!ufI/*wnZkIRu55s9ZqSjZVbw@?SuN54DXFeG.bV!1$M-55/;biWZaLkGfx!55e43-GeOI-ZUni/XG54%/%A$QvA/QS;y55R!dk?;WGw
check timing 538 @uKJ55Sr*chGX*TrB!q55ZxlSmQdFTtMuh55!ckJB!c/PF&ZI55N9S/f+b@kqLtqwh54gEtMWlmN!&/pN55?emkQkZnJ?fps55dRH+t%+wbXziy55uP?asT.
check timing 1089 OSRcZg55idCqWuImUqpW$55iQ!$iz?ocDSKV55euiWRZfRCRPUL55@Yl*fxrcgYEXK55-.Fa&D-!ZviUI20zRYdqEkOfRgNQ*anfXlfg%BgfFVXiEBdleiFl
check timing 1492 %MtaownGxR.cfuiIslMhvpFrZQDX$tAuxp.ofRB*EwujNQMhFt$iylnTvz.7s169bitJrqns@W$C%55xAsIuPTOeWNGg53;aWA;%/uZCFxr55V43X+!D+ALh
check timing 1982 jAvtz25Yd!YcQZuMwWxOM55HQujYhRxSJjHDvUmwsMYpasL!Yph;K1.WuGvW$f.$QALrblC%CP?&Akq&bRI+yiIegFjQ;XxI-HEYHIro-auHV-TEgTPxOvRK
check timing 2178 Yo1ZJ1CEB172xi%mvnl&*uHrm55+J*@rnxP-lHpG55frdzOkiMJnbFo55@?gr+a@zMNX&s55G+.yGPnMFYWic20jX%yjicr-rvH&poYtf;%LnQ/pfnCBrBc!
check timing 2697 o$f;uT?gcro!xRMFWnX%wW&pKe%IYizk?*HY1MxRCoROCGgl&bLvsY!&NU.qK;H7S66cq&YGM%SKudKcunXwMgvfjEQa?A!MawF1vXW.$Dn/Y.U!cGjSNBKN
check timing 2887 oxOlrvfqzJIyvf.%roGaRTij1@hE%D*O1BHTWTHtNn@7f57.hXVlP+.&SmcR;-r%xU!pBHPRrgc@xtZYGXbF?XDEl$xuSvp*ysdFxvhKQM;&?Nw+xWH$uvxv
check timing 3068 %/vSQV?p1@tP+omASwJuywB7t74$*sBMcvpHZqkQMQ!Tc&RwiNS&g1GyI+B+aySx1UnKpMwe$xX;-AI$mDr%cCWfgr+F*sib-TJfM1jrzDsf&P&ejs;-nm+K
check timing 3266 +/D7;169DuTtFEuyaDuzN55k*mytCEph@qaU55r9D$zVIBWvF&kMN54*rRtFX$&/IDeQ55wB-k/v-/afJ*E55OybWcD!aDtirQ55xnaWLixT/XwTZ55WXDYP
check timing 3936 V&q+zvI;55Gc+dm?MFlHEy&55NQHtE.&ZGoplT55EoSVworLiYgW&55N43zc&NoWBv%xz&f54wiTInC.E?IxyuK%@bV*UloGlJrHl/aMFv;WAoHJt$sln;X+
check timing 4361 Tvtxfic$kGsB&B-NB-OxCqCjzu%T%&+$sr.?VXOWXn1vEfR1V$GuOcQ$kzKeB$NPQ?R!LR?H$M$HUpok!NRcuo+isYGux;mRW+O@upnhv!QEeaGrCqT+ITgj
check timing 4481 @uZKa@QICViNUIrFP!XIvJ-QUQ.?;zupcDiahJ*&/c%FDK1eioWEvie;.UB.DvqsTAm?uhRoQmXsT1dtLH@JdqzchJ%@-OkhcQBGC.*Ek%$ldVdry@T!jm+o
check timing 4601 XBodYOypoyaGDKkAYQUcS+PDl*j1w*TavVd%kr1!a%+MZKE1Ry;hcOEx-LfByOAO+@CR-hvRjhus?JQa@sze-o/iZpd1s;*FoKiydzqmIVQVWYNT*oh$aOn&
check timing 4721 R!WG*1jaW&HOLw31dIk@AnjxJE.YrMXrPFJca!-nIDCGWnYesGFSIf.zfrs1xIADzU@cyDmLo%ZfJmiB+fT$B*XDEHZ!Z?%mzfu$k?-!NBgDq?w-8u65d?AV
check timing 4940 TCw+VIqjef1NO1kTEjGEWwAkxNyHP%XiOAicRa@tTzDfPZDERgeB.eLXupFONhsd1$WE*e*BCjMfw%wQT1@?@rnQ-VDM7d169bj/MgE@zarji!55Y%v!e@-!
check timing 5285 fNML%55ktYKJ%Nw.Cn1z55ahcKZohtnvH-p55Lei$?CGWRYFrE55!-aYfFJuhOPu56@W.tyVaXhC!V.
check grabber 0 A144v1N+yDPacHVnHFGVy;jXSTZ@J?YoKbY%h$DBAblHIbX!$po%&iluvLsyAHA1vK.omqYZM!B!HL+-zEdIUHTwQurpsk&NQt%DFimq1xjd?Py/EyWRgWEF
check grabber 261 ;scAi.Sp&aLWuYqHvHstqrTjWBe.trbA-1xksYO?rAcCVlnYJPdWKa@mNT!I&WMs!B&CnTYoIcTphBLobekzBcKxyfex/sdb?16A434d1zYn@jtmX?.pCieI
check grabber 826 R/ov%F?gE;JZuhYC1AJ1Y&;1avpUEFVgWi!UlmBitGrVOq?1etcj@gpy.R&QERPDkr@HKoY-U.-HtkQuB+rjVAaOMVsxjyh&qV/DLjxWrS-@YMamzyFcE*VB
check grabber 946 qU.@BAEfLzVKP-fqB1yzrQdKYB1gRvU1MmQYzUyIXh!-dkYT/ZtIkB?$kzosLPeV!P-zuTa1XzsqnB*CUDe+gbZRZXQVMrHqehfRj?HTLDyeUCUD@Z?uRe%w
check grabber 1067 ZT+tABN@*eSokSIAScoWH$lcxqkHE/aD?kWn@PC!je&bcgxyrDZ*1vF;IB@&otKiLyKZkJoTyj*JgiCo&E%nTvP%/BxZyZkXBPSj-Mbe!+ptVTszhkiaZw&x
check grabber 1187 tLJa!zQ@oMFAzX$uqBReP&Qbwp%cGlqdaPU!PEXWA1n1LRgIsXE.yDUjNQPf-k;Ym.LhQW;duL-WkB-lPWVq$l%L%eHPjPl?SGsBMUbTfqB/vVIgNycS+OG1a
check grabber 1308 Fybf?r@g!e/@*LThNtktme$pvjKprNS!Ctb@$+zLYSYeDcwZPUxqVNJwB&MGrcsv-/h*MBE%-GDB;VsW;B$GHOPgtV@Oygc*ZhzBTlh@QtaGIT&c/dkOn1PX
check grabber 1428 *xoCL;yEiHWpk+-FeH-un/W;xtjNTbExVMbTmKawfb+SPs;zenp1T+/p!VQGRxOdvo/cODU1%BU&xyjiTq%hxbumLigyES.UGM+o1rTEnlo!p.RTlAJRxs;H
check grabber 1548 k*!a&XDzCL%OWsmyUB&uqlpGbS.Oxvr/kQTCplWrDtsGv$J@TDh!IDwF?Fw!%1*XUTV-?INwvUdXblRP/vKkoSni%IRSWhHNRZL?cFKHmUmcUnt/as&t*Fl&
check grabber 1668 lvU.&e/kcJt!&ZJZ&ktFy*hCKo@QcwABevx?jzdfOVIAsuIx&jIuh+yjtm!jFT1QtNT*mS?Kj$yIJ/Wn/Y+rQqy?XQ*vdg$h*RYUypbQ$h&BlnfTKp.+EOH1C
check grabber 1789 nIhNFKUOFx;hYlb$OLoO;fyVWOWK%E;tZTBRN$LoHO/KoBmkbNf-y1AECI;!HVyBLD/MSy$mN1vb+tFHPm-VAXA+gUakENvXlMimdb-*YaZS$UwO+PkFwr%u
check grabber 1909 -xcsCqMX;p-P/BrDmUlONogWJISIU16A1635Q1N/ORwHwq&n$utJaKcmsSY&!gLxo$mgmFgNWI./m%!1hYA!@QP!.&$@*jSu;oJungr?pfNI?eoxOQIh1Ly1u
check grabber 3675 AicQM%jzd@VEp$EpdfO$mZXanrOw-Qye;dXHyZLJqZz&xiLhgPBAOFPVo$Yi.ol-not-RVFKztx!XPQHn?Bx;GBE&O!xHwGrn.DQD$d.f%ZR$ME1c*J.eVU.
check grabber 3795 Vnko*&mojwinX%&sqJ%Iw!RX-$Uz@H/zMIUTK?e+%JASwOizH-HPboyjtM%hN!xy!m$qBoClBojnbsiTFaQmYlgPJIZi@J%Hmkbj?/LqVdr-.BV?/YSan&;p
check grabber 3915 is+JPjAlKBdnimOoqRiJk?qnr*AtpngW?GSQiG.KJR!PfMQ-NYcSJ?wTG@cVrAPabv1lhZ$OMmIDxJQ?;f$NURfm*FilpjeEXhIJCaZs+laT%EAg*.tAoDdu
check grabber 4035 NkcK/dZKr.IS-E1bBU%f/?1f@O?NhG@X%W+bfZHuyqiO;aX-oiIM&x;UpX&gQhvp/&XS%!xpI$iHdWyfNiuYsHG@J;HtqlNxdTM*Tian/t&lcuZCPReNg&%N
check grabber 4155 rs@m+mV&rXTq!.;lOWB%FY1ujxn?V@RHd&BHWJB@&dOV.bQtlZeBf.Gm16A
check race 0 BE67N67/76e67c67;110n67g67!67v67D67M76;67B67K67A67e67t67V67N67Q67i67b1B57G109b67m562v67t67X67W67i22I44M63t3L330&177z169C
check race 3514 ;67i76g67*67R67C43v23A64o2*67!971E169;67L67M67n67/67l100L
check mover:0 0 F400K94GH754A94EF
check mover:1 0 F1251K94GH
check mover:2 0 F
check mover:3 0 F1980K358GH16A358EF
check mover:4 0 F2357K94GH
check mover:5 0 F4253K478GH464A
check mover:6 0 F5198K94GH
check trigger:0 0 u375vu11v+iY+D!BnTKb851I
check trigger:1 0 f
check trigger:2 0 k1955Vk11VUQEcKxXUzfv377+
check trigger:3 0 L4228JL11JhUjhFq!M.vV945A
check prop:0 0 PlbExn!zNal134!O*pRlsNqk&JIjeW/+THfYi?;G!MJEU&LPYC1Dj.l?qnbgjFoMicnmFX%1cSPMmxtK;x/fecl?aWRyVyksxPuslXkhJQJPpiJBpZ.K;r;-
check prop:0 251 AluV$%wiZIX!zUoNKHDvNRhcNI.pdpzY&RySIaH$eNhnDb$-OmcsMoPLshVYUoyCUWRCeEQ-l@Zyt.AaQxzAcpFT*?wD*YmT!KyiB-&Xp+DZBQR!OrPBMe@D
check prop:0 371 ibalhzCP*UNr!jT1dmJj&faAkL-.R!
check prop:1 0 Op@;h$Jd!KP798GioJE$Bk+YBiZrD1HkcWJ!R*jkuw*FL-*zmxA+fwQqI?wU!Kw/xYNm!vqCg+KRs-!fSxnZz$aNu-cTosp1LjCcvG.mhtIzsUcZPqk;lo&Q
check prop:1 915 T.duB@y1Bl%rjAjX%fLxdG%FahBdf!DRXPJc%y1-&!JCjZAayfPVUOEGKGT%q1ErsSFa/BRXr$t.NcGUDC*$pshT%lZf;NdIromQov;m/%FTYPSZ+P-wVqn%
check prop:1 1035 NwqiTKZa;BApD1f?VDSr*jiPFqtbVJbdo&c?SP%qblVgqJ/LxhYkH+n+RxZn!T*Jtvy&W?$QO!ICgzR;M!F;UNgqRH-H?JfQkxRvm-qpXqLCdHg+A%*IYiNH
check prop:1 1155 -bRbmkAKFWl/ZwTqdv$CHBGNFQ-A&GOM/*E%xZ*ETJxOB!ld?QGTuCEtEa!JzQiD1sfkO-AdoOVpP-NuknpKG.!eJLaUv/t!?CUDrlC/COjC;dv%/eiY/qYx
check prop:1 1275 Cb%Bt.oNuUd!1sPvqtSDGgAQ+vPa*?QaAlr%NcSMEmx*LxqbXqr%+!.Q$iCBP.;yf1Sd?A?%!E$!YNfbtsDHtK-bsFa!yzUXQGBHqKbnj!nvhXbJk*TZ&.&W
check prop:1 1395 sWa/vgm-vlWgYayUzbanLWu+xmcSU/Ch?pkzqgKfqjDR*LFqWEeupOfEGgMx/TgCY-M&FCRSuV+yUo%WeCaN/DfV+uQ$WBbVAyLujt%OcJVhdW?JRmv$G;Bu
check prop:1 1515 UweSDxLAnxoLqm;B$!PmHaYi*mVOcv+PAdZ&yTFZ@*ib!bEVePiOPAwRXeiZUhQIZbPQP-UZIR?!X;fkalBGcbrqwJYm&MBMCa*A.?qn.cUDRdg;d;fXKu.U
check prop:1 1635 x%EHxGfIJjsivso?Li/X.p+1*B;Tu&pO%f/cDbS.ZW*Gdz&xY1bXK&.tb-NK&.XDsHFItQKtwgtbSl*ZMimPj+j+GiU.Wsg*.$BXpFk&h-kb+jvF.nq&M%AL
check prop:1 1755 csbr?byvGDpOcuAPXMgBfviAoYWy?$LNLrVXQYeA-YO1+?b*nCEhadP-CUrfmUEVBVW?/y.mA!eyEvMhnHgOCzu/A!IAFrW*%mit?oYcebhAOvRyI&X;p+Kz
check prop:1 1875 IdG!$ZlZGE-XU*1rVrHJF*zqZErXOTbZp?UxdZ@.zLZWZwaGXJ1FGCV1@%?e/iMfax?I;vgJ$WyO+d*?+RTm1j@kp/RudhNCkr$WyUip&efn/DFqUaFP+dOg
check prop:1 1995 mSM%CVyALsRSWOvi%*LI-KysN@p!*;M*NSvQiUJ?gHW;dVUEqOEfvpNs?clhesliz$X1zkybzgq/jMw;QWmK+;T-f!KJqa$Q@GyFQxWwE-glbi?fuMC&EJW?
check prop:1 2115 KViNntHMJvq$Boz-/G&zsnNUOa1N-@zK?pCk@w?UqBtdsH-kXY/ng+OeilJBWjsoz*BGRVYOkWn;QZtH?lPC@oHp*cNPA$ADU.JP/;nmoAkJBFJa*InXvzc+
check prop:1 2235 PSFb/KXMVxB+ytZ!swL&xTpaRC1K/BPYpcFy&%jTLhLuO1WAq;yJTXN.;TWICoLBve/1UbOi/Qx+%M%VCBcj;uRz1RbeGXBnOJnkI%PXKr;16AXhjHaiwHZk
check prop:1 2369 BPBKegtu/ntHxi-UiPVU;aMIRuoc;VaDYCX%Zlm%;YJ1CI1$GWMxNjDxsg;ML!Q*&@D&e%$TuxwzxfJrpxzI-bi%rBzbzJcDIZiBxaNBsqdhE@wqdkSOI%!x
check prop:1 2489 K.;nJf+onwtUA+YZd+MYRyLeVNUT+r;dkvcn;%ZLolfJX$fsjpqBd;gnK1xc.-c/;@Ays1J1qovQtSuxeJ+uz+!Ova;Z@;keW&$N?P!gotIWF!%+1CVkHS+z
check prop:1 2609 yY?egN/+@r*ITbSQwTWXEV*J?ItMR;v-Pm$L$szLGj$fXqQdP@VXR&hbr/gJz@jV;i!dEBsN$@TE.nX1IGWTeh;Gf-GT&!IGDSf1RBd@ETktFe
check prop:2 0 dtGzWfMwxiM3579$bshZLR$q/DBGM?C%gjZOE/MBcygpJi+pDLYqT;thJQi+BNCkhJESaKZTdF1Q%rDj@;ShefmwmMzvnl?yH-MtGj/ZH/d&qIXsI*GcYCUw
check prop:2 3695 OzavtdF?eAhDYazBwyqLqJKc@s-ywn$/K%LOmUta;WhSfAVtSAabjfRhS%nq.vizr$b$nTfqpPDROCtOR@qtJQ*VTVJSxK*cflTKMoSDc?eC+-TSE;.PhiV/
check prop:2 3815 YeuP!.PfmZ@eal&bpvI$Gaf/*BgKAd@;BpFX$+Lw@ZuAlqX+LdWGP.Oy!qDvpW;.unPEnIZBR*jWcQ?SdqlwsuYfrNiuoB?&dyXuIKuHpj*sDp-bRu!jupyP
check prop:2 3935 ngF!Eno!eWyN!gXz@h$iFXdCXGEM$YXeXMng@t*R$*dar+rA*dZ%k*uojWQw.HqJCfwXUqQaLmGCZJnSc*AyNXy;X-uNdz@tQ@gZRh*KYrLXsA-CLdOJYAsE
check prop:2 4055 &p&cAahWKZmjXvSlxzMA!FQ?+;PnrqHahv@mu-VwDIDHSv1BsV%YB?GJW!Jh?zHKdiLwSX%&$c&VubU?uznZwc.PpUHqSc;$owduW*UjxPAwSYTGIck*xymR
check prop:2 4175 LYkjlpN/yaFDm1.PQuJCrCSrnN+Njbngkd?vpn*ztO*FqxNYS$PNUb@ltUwzs&n/ArtGeMEVuPuNHDO+sA+;.EqOcpIJ$Mgrotma!;qGAdUDWDiXo/.jLXpt
check prop:2 4295 bxY@h%*n+eyzXPV&O$.UMOFYI!cO%VZvYgq/CHrtyTl1?+dbZijk&?bUbNdbwEKgHs$SHMSvEBlPytM!PCivI!K/TrH&@uP?WDVcCwLyAxyaftq@aPR-P.oU
check prop:2 4415 $BTzVXhmz*S+bM%Xk.ziMJDQKtLk+lq;*xhsUcpnYTVgF;ESulbm.$;r@i;aDQOdos.CLJ*cyWpLpNx&nXNKjvCQ%wpT&QKtPzQ%;QNd?fJ+UnmekL?uTdLp
check prop:2 4535 fkBJhYU%NQ1hSLaJbSyX/;ZsITd$?;NVCh/;zr;RlTlLDba1JSKVMa!*!ne;oXNADBIGjoKRfvOKLKi;$WNQV1MIJwC/TF*mi;hRXhjmxuZIXhqvgacZ@buw
check prop:2 4655 EL!omGRMztJrjZzTxwMa/&1ag@tcD&lkr-xTSkGV;ugmrMHoUgvgfpyHYJBaTM!RnFs&*SQoePaHYzEp464JNCe+&gURy%U?wcThBZF;!;CWdN+htNFHpopU
check prop:2 5236 nwykGx&?E&Iz&wxUP/eoLhAIcyY%nJBRbH$W@aZ.P@ecJ&Mqrbq-FewLjWK&yO-miBGjKV.rRHyYlPSQwTN1wI?*D.iyqHb/tTUo/;x-Glz.-yS-gsZD@CTp
check prop:2 5356 PbSpIGpP!-1Ivu?1AISterBOH.K.a1pfio@;CJ@SEWioLqo&MZQP.Tte@nbFnX.CwjV!khXyu.H-Qk@O+GzfZ%byRFIV-aqioqAsJV1pu*DJam!cG$@wBLvf
check prop:2 5476 X*H-ujgdoFnoamL$yoLEY&-fj1eM*MA&;YStCBS1?VDTxugcVE+Nq!$kRdeoy*cRkwgFgBzTzU$Rz$FZ%JsbJ;/pQuRz.Mrnr-d*kBsjfSERigA&v*Dz.OTv
check prop:2 5596 slQJmoklIyLJwZ*WZdwpJHAkEnpw-CZpYZAHOm.zgTkpXx*e;?DsJip
end b2dbe14c38081c4b
