pogo-replay 1
recording rules=1 ticks=5616 finish=5616 carrots=0 facing=0 marks=autopilot
identity name=the_lift map=80ae5bec1e95cbcf tuning=f3a607abfcd6fa55 inputs=eeb1aeab65f36a2a ode=48fa687e4a7b8696
level the_lift
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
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
4 charge move=0,0.05 yaw=12
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=13
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=14
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0.05,-0.1
1 charge move=0.05,-0.1 yaw=15
2 charge move=-0.1,0.3
1 move=-0.1,0.3
4 move=-0.05,-1
4 move=-0.05,-0.2
58 move=0,0.05
14 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=7
4 charge move=-0.05,-0.05 yaw=359
4 charge move=0,0.05 yaw=351
4 charge move=-0.05,0.05 yaw=343
4 charge move=-0.05,0.05 yaw=335
4 charge move=-0.05,0.05 yaw=327
4 charge move=0,-0.05 yaw=324
4 charge move=-0.05,0.05 yaw=323
4 charge move=0.05,-0.05 yaw=322
3 charge move=0.05,-0.05 yaw=321
1 charge move=0.45,0.4
1 charge move=0.45,0.4 yaw=320
1 move=0.45,0.4
4 move=-0.3,-0.75
4 move=-0.1,-0.05
4 move=-0.05,-0.05
45 move=0,0.05
15 charge move=0,0.05
4 charge move=-0.05,0
28 charge move=0,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=-0.05,0.05
4 charge move=0,0.05 yaw=328
4 charge move=0,0.05 yaw=336
4 charge move=0,0.05 yaw=344
4 charge move=0.05,0.05 yaw=352
4 charge move=0.05,0.1 yaw=0
4 charge move=0.05,0.1 yaw=3
4 charge move=0.1,0.1 yaw=5
4 charge move=0.1,0.1 yaw=6
2 charge move=0.1,0.1 yaw=7
2 charge move=-0.45,0.1
1 move=-0.45,0.1 yaw=8
4 move=0.4,-0.55 yaw=9
4 move=0.15,-0.05
4 move=0.1,0
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=8
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
1 move=0,-0.05
3 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.1 yaw=24
4 charge move=0,0.05 yaw=32
4 charge move=0.05,0.05 yaw=35
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=36
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=37
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=38
3 charge move=0.05,0.05 yaw=39
1 charge move=-0.2,0.15
1 charge move=-0.2,0.15 yaw=40
1 move=-0.2,0.15
4 move=-0.1,-0.7
32 move=0,0.05
4 move=0,-0.05
38 move=0,0.05
42 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=32
4 charge move=0,0.05 yaw=24
4 charge move=0,0.05 yaw=16
4 charge move=-0.05,0.05 yaw=8
4 charge move=-0.05,0.05 yaw=0
4 charge move=0,-0.05 yaw=352
4 charge move=-0.05,0.05 yaw=348
4 charge move=-0.05,-0.05 yaw=347
4 charge move=-0.05,0.05 yaw=346
4 charge move=-0.05,-0.05 yaw=345
3 charge move=-0.05,-0.05 yaw=344
1 charge move=0.4,0.35
1 charge move=0.35,0.35 yaw=343
1 move=0.35,0.35
4 move=0.05,-0.95
4 move=0,-0.05
36 move=0,0.05
20 move=0,0.05 yaw=342
4 move=0.05,-0.05
64 move=0,0.05
8 move=0,0.05 yaw=343
4 move=0,0.05 yaw=344
4 move=0.05,-0.05
12 move=0,0.05
7 move=0.05,-0.05
2 move=-0.05,0.9
1 move=-0.05,0.95
4 move=0,-1
4 move=0.05,-0.4
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=339
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=338
2 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05 yaw=337
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1 yaw=336
8 plant move=0,0.05
4 plant move=-0.05,-0.1
8 plant move=0,0.05 yaw=335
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
8 move=0,0.7
4 move=-0.05,0.7
48 move=0,0.7
4 move=-0.05,0.7
2 move=0,0.7
2 move=0,0.4
16 move=0,0.7
4 move=-0.05,0.7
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
4 move=0,0.05
12 move=0,0.05 yaw=74
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 plant move=-0.05,-0.05
4 plant move=0,0.05 yaw=73
4 plant move=0,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,-0.1 yaw=72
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
4 move=0.25,-0.1 yaw=86 pitch=0
4 move=-0.05,0
8 move=0.65,0.75
16 move=0.6,0.8 yaw=85
4 move=0.65,0.75
4 move=0.4,0.5
4 move=0.25,0.25 yaw=93
4 move=0.15,0.1 yaw=101
4 move=0.1,0.05 yaw=109
4 move=0,0.05 yaw=117
8 move=0.05,0.05 yaw=119
1 move=0.05,0.05 yaw=118
2
4 move=0.15,1 yaw=117
4 move=0.1,1
12 move=0.1,1 yaw=116
4 move=0.1,1 yaw=115
4 move=0.25,0
4 move=0.15,0
4 move=0.05,0 yaw=107
4 move=0,0.05 yaw=99
4 move=-0.05,0.05 yaw=91
4 move=0.05,0 yaw=84
4 move=-0.05,0.05 yaw=83
4 move=0.05,-0.05
4 move=-0.05,0.05
4 move=0.05,0
2 move=-0.05,0.05
2
8 move=-0.05,0.05
4 move=0.1,0
4 move=-0.05,0.05 yaw=82
4 move=0.05,-0.05
4 move=-0.05,0.05
4 move=0.05,0
4 move=-0.05,0.05
4 move=0.05,-0.05
4 move=-0.05,0.05
4 plant move=0.05,-0.05 yaw=81
4 plant move=-0.05,0.05
4 plant move=0.1,0
4 plant move=-0.05,0.05
12 plant move=0.1,0
48 plant yaw=80
40 plant yaw=79
32 plant yaw=78
32 plant yaw=77
24 plant yaw=76
24 plant yaw=75
20 plant yaw=74
16 plant yaw=73
16 plant yaw=72
12 plant yaw=71
12 plant yaw=70
31 plant yaw=69
104 charge plant
1 plant move=0,1
4 move=0,-0.65
4 move=0,-0.15
56 move=0,0.05
4 move=0.05,-0.05
72 move=0,0.05
4 move=0,-0.05 yaw=67
4 move=0,0.05
8 move=0,0.05 yaw=66
4 move=0.05,-0.05
6 move=0.05,-0.05 yaw=65
2 move=0.1,-1
1 move=0.1,-1 yaw=64
4 move=0,-0.4 yaw=72
4 move=0.05,0.1 yaw=80
4 move=0.05,0.05 yaw=88
4 move=0.05,0.05 yaw=96
4 move=0.05,0.05 yaw=104
4 move=0.05,0.05 yaw=112
4 move=0.05,0.05 yaw=120
4 move=-0.05,-0.05 yaw=128
4 move=0.05,0 yaw=130
4 move=-0.05,0
4 move=0.05,0 yaw=131
4 move=-0.05,0
4 move=0.05,0 yaw=132
4 move=-0.1,0 yaw=133
4 move=0.05,0
5 move=0.05,0 yaw=134
2 move=-0.4,0.9
1 move=-0.35,0.95
66 move=0,0.7 yaw=135
2 move=0,0.4
20 move=0,0.7
4 move=-0.1,0.7 yaw=127
4 move=-0.2,0.65 yaw=119
4 move=-0.3,0.65 yaw=111
4 move=-0.35,0.6 yaw=103
4 move=-0.4,0.55 yaw=99
4 move=0.7,0.7 yaw=98
4 move=0.7,0.7 yaw=97
4 move=0.75,0.65 yaw=96
4 move=0.8,0.6
4 move=0.8,0.6 yaw=95
4 move=0.8,0.6 yaw=94
2 move=0.7,0.7
2 move=0.1,0.4
66 move=0,0.7
2 move=0,0.4
4 move=0,0.7 yaw=91
12 move=-0.05,0.7
4 move=0,0.7
4 move=0.25,-0.35
4 move=0.15,-0.05
4 move=0.05,-0.05
8 move=0,0.05 yaw=90
4 move=0.05,-0.05
12 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.2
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
3 move=0,0.05

entity mover:0 vault
entity mover:1 door1
entity mover:2 lift
entity mover:3 door2
entity mover:4 barge
entity mover:5 door3
entity trigger:0 sun_pedestal
entity trigger:1 moon_pedestal
entity trigger:2 star_pedestal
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
event 1980 trigger_on trigger:1
event 1981 mover_started mover:2
event 2012 plant
event 2013 bounce default
event 2081 plant
event 2186 bounce power meter=1
event 2340 mover_arrived mover:2
event 2358 rewired trigger:1
event 2358 mover_started mover:2
event 2358 mover_started mover:3
event 2359 bounce default
event 2427 bounce default
event 2453 mover_arrived mover:3
event 2495 bounce default
event 2563 bounce default
event 2631 bounce default
event 2654 checkpoint 1
event 2699 bounce default
event 2717 mover_arrived mover:2
event 2767 bounce power meter=1
event 2937 bounce power meter=1 combo=1
event 3098 bounce power meter=1 combo=2
event 3264 bounce power meter=1 combo=3
event 3446 bounce power meter=1 combo=3
event 3616 bounce default
event 3684 bounce default
event 3752 plant
event 3760 grab prop:2
event 3762 bounce default
event 3829 bounce default
event 3897 bounce default
event 3965 bounce default
event 4033 bounce default
event 4077 checkpoint 2
event 4101 bounce default
event 4169 bounce default
event 4237 bounce default
event 4305 bounce default
event 4373 plant
event 4397 release prop:2
event 4417 bounce default
event 4423 trigger_on trigger:2
event 4424 mover_started mover:4
event 4484 bounce default
event 4552 bounce default
event 4620 plant
event 4903 mover_arrived mover:4
event 5032 bounce power meter=1
event 5201 rewired trigger:2
event 5201 mover_started mover:4
event 5201 mover_started mover:5
event 5201 bounce default
event 5269 bounce default
event 5296 mover_arrived mover:5
event 5337 bounce default
event 5405 bounce default
event 5473 bounce default
event 5541 bounce default
event 5609 bounce default
event 5616 finish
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
pose rider position 2730:60.75,-0.01,9.8 2741:61.13,-0.01,9.76 2752:61.5,0,9.55 2762:61.84,0,9.22 2767:62,0,9 2777:62.46,0.12,10.11
pose rider position 2787:62.91,0.24,11.08 2797:63.35,0.36,11.91 2806:63.75,0.46,12.54 2816:64.19,0.58,13.11 2826:64.64,0.7,13.54
pose rider position 2837:65.12,0.83,13.85 2847:65.57,0.94,13.99 2858:66.05,1.07,13.98 2869:66.54,1.2,13.8 2879:66.98,1.32,13.49
pose rider position 2889:67.42,1.43,13.04 2899:67.86,1.55,12.46 2909:68.3,1.67,11.73 2919:68.73,1.79,10.87 2929:69.17,1.91,9.87
pose rider position 2936:69.47,1.99,9.08 2937:69.51,2,9 2947:69.92,1.64,10.11 2957:70.32,1.3,11.08 2967:70.72,0.96,11.91
pose rider position 2976:71.08,0.65,12.54 2986:71.48,0.3,13.11 2996:71.88,-0.04,13.54 3007:72.32,-0.42,13.85 3017:72.72,-0.76,13.99
pose rider position 3028:73.17,-1.13,13.98 3039:73.61,-1.51,13.8 3049:74.01,-1.85,13.49 3059:74.41,-2.19,13.04 3069:74.82,-2.52,12.46
pose rider position 3079:75.22,-2.86,11.73 3089:75.63,-3.19,10.87 3098:76,-3.49,10 3108:76.39,-3.42,11.11 3118:76.79,-3.36,12.08
pose rider position 3128:77.18,-3.29,12.91 3137:77.54,-3.24,13.54 3147:77.94,-3.18,14.11 3157:78.33,-3.12,14.54 3168:78.77,-3.05,14.85
pose rider position 3178:79.16,-2.99,14.99 3189:79.6,-2.93,14.98 3200:80.03,-2.86,14.8 3210:80.42,-2.81,14.49 3220:80.82,-2.75,14.04
pose rider position 3230:81.21,-2.69,13.46 3240:81.6,-2.63,12.73 3250:81.99,-2.58,11.87 3260:82.38,-2.52,10.87 3263:82.5,-2.5,10.54
pose rider position 3264:82.54,-2.5,10.5 3274:82.87,-2.22,11.61 3284:83.21,-1.94,12.58 3294:83.54,-1.66,13.41 3303:83.84,-1.41,14.04
pose rider position 3313:84.17,-1.14,14.61 3323:84.49,-0.86,15.04 3334:84.86,-0.56,15.35 3344:85.19,-0.29,15.49 3355:85.55,0.01,15.48
pose rider position 3366:85.91,0.32,15.3 3376:86.24,0.59,14.99 3386:86.57,0.86,14.54 3396:86.9,1.14,13.96 3406:87.22,1.41,13.23
pose rider position 3416:87.55,1.69,12.37 3426:87.87,1.96,11.37 3437:88.23,2.26,10.11 3445:88.48,2.48,9.08 3446:88.52,2.51,9
pose rider position 3456:89,2.36,10.11 3466:89.47,2.21,11.08 3476:89.95,2.06,11.91 3485:90.37,1.93,12.54 3495:90.84,1.79,13.11
pose rider position 3505:91.32,1.64,13.54 3516:91.84,1.48,13.85 3526:92.31,1.33,13.99 3537:92.82,1.17,13.98 3548:93.34,1,13.8
pose rider position 3558:93.81,0.86,13.49 3568:94.28,0.71,13.04 3578:94.74,0.56,12.46 3588:95.21,0.41,11.73 3598:95.68,0.27,10.87
pose rider position 3608:96.15,0.12,9.87 3615:96.47,0.01,9.08 3616:96.51,0,9 3625:96.78,-0.08,9.37 3636:97.06,-0.16,9.67
pose rider position 3647:97.35,-0.24,9.8 3658:97.63,-0.32,9.76 3669:97.91,-0.4,9.55 3679:98.17,-0.47,9.22 3684:98.29,-0.51,9
pose rider position 3693:98.52,-0.57,9.37 3704:98.8,-0.66,9.67 3715:99.07,-0.74,9.8 3726:99.35,-0.82,9.76 3737:99.63,-0.9,9.55
pose rider position 3747:99.88,-0.97,9.22 3752:100.01,-1.01,9 3761:100.01,-1.01,9 3770:100.01,-0.63,9.37 3781:100.01,-0.17,9.67
pose rider position 3792:100.01,0.28,9.8 3803:100,0.74,9.76 3814:100,1.2,9.55 3824:100,1.62,9.22 3829:100,1.83,9 3838:100,2.2,9.37
pose rider position 3849:100,2.66,9.67 3860:100,3.12,9.8 3871:100,3.58,9.76 3882:100,4.03,9.55 3892:100,4.45,9.22 3897:100,4.66,9
pose rider position 3906:100,5.03,9.37 3917:100,5.49,9.67 3928:100,5.95,9.8 3939:100,6.41,9.76 3950:100,6.87,9.55 3960:100,7.28,9.22
pose rider position 3965:100,7.49,9 3974:100,7.87,9.37 3985:100,8.33,9.67 3996:100,8.78,9.8 4007:100,9.24,9.76 4018:100,9.7,9.55
pose rider position 4028:100,10.12,9.22 4033:100,10.33,9 4042:100,10.7,9.37 4053:100.01,11.16,9.67 4064:100.03,11.62,9.8
pose rider position 4075:100.06,12.07,9.76 4086:100.08,12.53,9.55 4096:100.1,12.95,9.22 4101:100.11,13.16,9 4110:100.13,13.53,9.37
pose rider position 4121:100.15,13.99,9.67 4132:100.17,14.45,9.8 4143:100.19,14.91,9.76 4154:100.21,15.36,9.55 4164:100.23,15.78,9.22
pose rider position 4169:100.24,15.99,9 4178:100.26,16.36,9.37 4189:100.28,16.82,9.67 4200:100.3,17.28,9.8 4211:100.32,17.74,9.76
pose rider position 4222:100.35,18.19,9.55 4232:100.37,18.61,9.22 4237:100.38,18.82,9 4246:100.39,19.19,9.37 4257:100.42,19.65,9.67
pose rider position 4268:100.44,20.11,9.8 4279:100.46,20.53,9.76 4290:100.52,20.85,9.55 4300:100.58,21.12,9.22 4305:100.61,21.26,9
pose rider position 4314:100.66,21.5,9.37 4325:100.74,21.81,9.67 4336:100.81,22.11,9.8 4347:100.88,22.41,9.76 4358:100.95,22.71,9.55
pose rider position 4368:101.01,22.98,9.22 4373:101.04,23.11,9 4416:101.04,23.11,9 4425:100.8,23.23,9.37 4436:100.56,23.41,9.67
pose rider position 4447:100.41,23.69,9.8 4458:100.35,24.05,9.76 4469:100.32,24.46,9.55 4479:100.3,24.83,9.22 4484:100.29,25.02,9
pose rider position 4493:100.26,25.44,9.37 4504:100.18,26.08,9.67 4515:100.08,26.8,9.8 4526:99.99,27.54,9.76 4537:99.9,28.28,9.55
pose rider position 4547:99.81,28.96,9.22 4552:99.77,29.29,9 4561:99.7,29.9,9.37 4572:99.61,30.64,9.67 4583:99.52,31.38,9.8
pose rider position 4594:99.44,32.11,9.76 4605:99.35,32.85,9.55 4615:99.28,33.52,9.22 4620:99.25,33.85,9 4903:99.25,48,9
pose rider position 5031:99.25,48,9 5041:99.51,48.67,10.11 5051:99.76,49.32,11.08 5061:100.01,49.97,11.91 5070:100.23,50.55,12.54
pose rider position 5080:100.48,51.2,13.11 5090:100.73,51.85,13.54 5101:101.01,52.57,13.85 5111:101.26,53.22,13.99 5122:101.53,53.93,13.98
pose rider position 5133:101.81,54.64,13.8 5143:102.06,55.28,13.49 5153:102.31,55.93,13.04 5163:102.56,56.58,12.46 5173:102.81,57.22,11.73
pose rider position 5183:103.06,57.87,10.87 5193:103.31,58.51,9.87 5200:103.48,58.95,9.08 5201:103.5,59.01,9 5210:103.57,59.14,9.37
pose rider position 5221:103.65,59.3,9.67 5232:103.73,59.46,9.8 5243:103.81,59.62,9.76 5254:103.9,59.79,9.55 5264:103.97,59.93,9.22
pose rider position 5269:104,60.01,9 5278:103.73,60.27,9.37 5289:103.41,60.6,9.67 5300:103.08,60.92,9.8 5311:102.76,61.24,9.76
pose rider position 5322:102.44,61.57,9.55 5332:102.14,61.86,9.22 5337:101.99,62.01,9 5346:101.73,62.27,9.37 5357:101.41,62.6,9.67
pose rider position 5368:101.08,62.92,9.8 5379:100.76,63.25,9.76 5390:100.5,63.63,9.55 5400:100.36,64.02,9.22 5405:100.32,64.22,9
pose rider position 5414:100.3,64.6,9.37 5425:100.27,65.05,9.67 5436:100.23,65.51,9.8 5447:100.2,65.97,9.76 5458:100.17,66.43,9.55
pose rider position 5468:100.14,66.84,9.22 5473:100.13,67.05,9 5482:100.1,67.42,9.37 5493:100.07,67.88,9.67 5504:100.06,68.31,9.8
pose rider position 5515:100.05,68.74,9.76 5526:100.04,69.17,9.55 5536:100.04,69.56,9.22 5541:100.04,69.75,9 5550:100.04,70.1,9.37
pose rider position 5561:100.03,70.53,9.67 5572:100.03,70.96,9.8 5583:100.03,71.38,9.76 5594:100.02,71.81,9.55 5604:100.02,72.2,9.22
pose rider position 5609:100.02,72.39,9 5616:100.02,72.65,9.3
pose rider meter 0:0 1456:0.02 1551:1 1557:1 1558:0 2083:0.02 2178:1 2185:1 2186:0 2665:0.02 2760:1 2766:1 2767:0 2835:0.02
pose rider meter 2930:1 2936:1 2937:0 2996:0.02 3091:1 3097:1 3098:0 3161:0.02 3256:1 3263:1 3264:0 3344:0.02 3439:1
pose rider meter 3445:1 3446:0 4929:0.02 5024:1 5031:1 5032:0
pose rider standing 0:0 136:0 137:1 146:1 147:0 349:0 350:1 393:1 394:0 800:0 801:1 810:1 811:0 1929:0 1930:1 1973:1 1974:0
pose rider standing 2011:0 2012:1 2013:0 2080:0 2081:1 2185:1 2186:0 3751:0 3752:1 3761:1 3762:0 4372:0 4373:1 4416:1 4417:0
pose rider standing 4619:0 4620:1 5031:1 5032:0
pose mover:0 offset 0:0,0,0 400:0,0,0 496:0,0,-4.56 1251:0,0,-4.56 1347:0,0,0
pose mover:1 offset 0:0,0,0 1251:0,0,0 1347:0,0,-4.56
pose mover:2 offset 0:0,0,0 1981:0,0,0.02 2341:0,0,8.88 2357:0,0,8.88 2717:0,0,0
pose mover:3 offset 0:0,0,0 2357:0,0,0 2453:0,0,-4.56
pose mover:4 offset 0:0,0,0 4423:0,0,0 4903:0,24,0 5200:0,24,0 5616:0,3.2,0
pose mover:5 offset 0:0,0,0 5200:0,0,0 5296:0,0,-4.56
pose trigger:0 on 0:0 399:0 400:1
pose trigger:1 on 0:0 1979:0 1980:1
pose trigger:2 on 0:0 4422:0 4423:1
pose prop:0 position 0:5,-2.5,0.94 145:4.99,-2.49,0.95 146:4.97,-2.47,0.96 149:5.05,-2.27,1.2 153:5.09,-1.91,1.52 159:5.22,-1.38,1.84
pose prop:0 position 167:5.4,-0.72,2.07 176:5.53,-0.03,2.19 181:5.61,0.25,2.2 190:5.86,0.57,2.14 201:6.21,0.87,1.9 211:6.53,1.14,1.54
pose prop:0 position 214:6.63,1.21,1.4 224:7,1.42,1.81 235:7.37,1.69,2.09 245:7.64,1.88,2.2 255:7.87,2.04,2.17 264:8.07,2.19,2.03
pose prop:0 position 275:8.33,2.37,1.7 282:8.5,2.46,1.4 292:8.72,2.62,1.81 303:8.97,2.79,2.09 313:9.2,2.95,2.2 323:9.43,3.11,2.17
pose prop:0 position 332:9.63,3.25,2.03 343:9.88,3.42,1.7 350:10.04,3.54,1.4 353:10.03,3.53,1.33 358:10.01,3.51,1.05 362:10.01,3.51,0.96
pose prop:0 position 376:10.01,3.51,1.05 386:10.01,3.51,0.97 390:10.01,3.51,0.94
pose prop:1 position 0:14,15,0.94 809:14,14.99,0.95 810:14,14.97,0.96 814:13.9,14.63,1.29 819:13.64,14.19,1.64 825:13.32,13.72,1.91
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
pose prop:2 position 0:102,-2,9.94 3760:101.99,-1.99,9.95 3761:101.97,-1.97,9.96 3764:101.94,-1.72,10.2 3769:101.77,-1.19,10.56
pose prop:2 position 3774:101.62,-0.65,10.82 3781:101.48,0.08,11.05 3790:101.3,0.91,11.18 3800:100.96,1.74,11.19 3809:100.57,2.36,11.07
pose prop:2 position 3817:100.2,2.8,10.87 3823:100.07,3.07,10.66 3829:100.03,3.32,10.4 3839:100.01,3.74,10.81 3850:100,4.2,11.09
pose prop:2 position 3860:100,4.62,11.2 3870:100,5.03,11.17 3879:100,5.41,11.03 3890:100,5.87,10.7 3897:100,6.16,10.4 3907:100,6.58,10.81
pose prop:2 position 3918:100,7.03,11.09 3928:100,7.45,11.2 3938:100,7.87,11.17 3947:100,8.24,11.03 3958:100,8.7,10.7 3965:100,8.99,10.4
pose prop:2 position 3975:100,9.41,10.81 3986:100,9.87,11.09 3996:100,10.28,11.2 4006:100,10.7,11.17 4015:100,11.08,11.03
pose prop:2 position 4026:100,11.53,10.7 4033:100.04,11.82,10.4 4043:100.07,12.24,10.81 4054:100.09,12.7,11.09 4064:100.11,13.12,11.2
pose prop:2 position 4074:100.13,13.53,11.17 4083:100.15,13.91,11.03 4094:100.17,14.36,10.7 4101:100.19,14.65,10.4 4111:100.21,15.07,10.81
pose prop:2 position 4122:100.23,15.53,11.09 4132:100.25,15.95,11.2 4142:100.26,16.36,11.17 4151:100.28,16.74,11.03 4162:100.3,17.19,10.7
pose prop:2 position 4169:100.32,17.49,10.4 4179:100.34,17.9,10.81 4190:100.36,18.36,11.09 4200:100.38,18.78,11.2 4210:100.4,19.19,11.17
pose prop:2 position 4219:100.42,19.57,11.03 4230:100.44,20.02,10.7 4237:100.46,20.32,10.4 4247:100.48,20.73,10.81 4258:100.51,21.18,11.09
pose prop:2 position 4265:100.66,21.46,11.18 4274:100.73,21.82,11.2 4284:100.86,22.13,11.09 4294:100.93,22.41,10.84 4305:100.99,22.71,10.4
pose prop:2 position 4315:101.07,22.97,10.81 4326:101.15,23.28,11.09 4336:101.22,23.55,11.2 4346:101.29,23.83,11.17 4355:101.36,24.07,11.03
pose prop:2 position 4366:101.45,24.36,10.7 4373:101.5,24.54,10.4 4376:101.5,24.53,10.33 4381:101.49,24.5,10.05 4385:101.49,24.5,9.96
pose prop:2 position 4399:101.49,24.5,10.05 4409:101.49,24.5,9.97 4413:101.49,24.5,9.94 4423:101.49,24.5,9.94 4903:101.49,48.5,9.94
pose prop:2 position 5200:101.49,48.5,9.94 5616:101.49,27.7,9.94
pose prop:0 turn 0:1,0,0,0 148:1,0,0,0.02 172:0.929,0,0,0.371 184:0.86,0,0,0.51 214:0.826,0,0,0.564 428:0.848,0,0,0.53
pose prop:1 turn 0:1,0,0,0 812:1,0,0,0.02 836:0.929,0,0,0.371 860:0.701,0,0,0.713 885:0.325,0,0,0.946 901:0.082,0,0,0.997
pose prop:1 turn 923:0.008,0,0,1 938:-0.022,0,0,1 955:-0.149,0,0,0.989 1026:-0.182,0,0,0.983 1233:-0.201,0,0,0.98 1254:-0.461,0,0,0.887
pose prop:1 turn 1278:-0.776,0,0,0.631 1299:-0.942,0,0,0.335 1319:-0.967,0,0,0.253 1341:-0.965,0,0,0.261 1363:-0.849,0,0,0.529
pose prop:1 turn 1380:-0.766,0,0,0.643 1457:-0.737,0,0,0.676 1699:-0.706,0,0,0.708 1792:-0.743,0,0,0.669 1869:-0.798,0,0,0.602
pose prop:1 turn 5616:-0.809,0,0,0.588
pose prop:2 turn 0:1,0,0,0 3763:1,0,0,0.02 3787:0.929,0,0,0.371 3811:0.701,0,0,0.713 3825:0.569,0,0,0.822 3866:0.523,0,0,0.852
pose prop:2 turn 4261:0.562,0,0,0.827 4305:0.628,0,0,0.778 5616:0.65,0,0,0.76
pose prop:0 held 0:0 144:0 145:1 373:1 374:0
pose prop:1 held 0:0 808:0 809:1 1953:1 1954:0
pose prop:2 held 0:0 3759:0 3760:1 4396:1 4397:0
pose prop:0 pinned 0:0 399:0 400:1
pose prop:1 pinned 0:0 1979:0 1980:1
pose prop:2 pinned 0:0 4422:0 4423:1
check all 0 $yrwedYug+HKsPIIzJfK;vwK/donCxxrNJolvg&OsaSsAv$OtsrP.cttNPEKhdIk;ZuUHtzOmDxYIk/Y&-ZDNcjn*k%?WpbVG$@QW@v%YxmtvPkCnQ;FR@Cd
check all 40 gciCR*Hnqg;OceR-jSqlvULVETKJnDL.TRNUas;XnoG&fO*-LY.rCkLFayk;tUx/MOlzsWKAQGnHnpiwYJz;I?mZnQzqSSuoNoS-oRFhgesc+VyMyc-IU*CP
check all 80 s$trajCB-e!!QP%PWDrJ+o-uFR/QsgSx!jXL;-qJYwV%Gvoop*%s%kEq-ACY@Dm!jiJY;m!ERo.d;lsqiOh$F;u$i*njF+gLYSrqI-xCCaD;cFzpk*$jHTie
check all 120 qwi-$RKtEItPZgorrSJ.iaweGhzr$NdkB@&cSGtwN-LHQplVtOgKCR$&.NnZHlAHbcfCzAXM&-d.gKCCAH*SXo!WVaAg+MzSb-dYzCdxkyLF+JLyIvSD&IEQ
check all 160 EA&Asm@i+&sxwPyChVizK%SxYd%pr&lBsD!wmWFHtU.?/EAmzdS!aznxSFK%mzZduWw!@NKHj-h%pMc@+dhbcw/Uw-FsNikTa$@XM.foslacMtr?kJm*lyK&
check all 200 !Ky?is*owpwGGW?EVBmYQdlR!N.+&!rrsobYIahcWMe$ZnR!pvAE&gfrdFHryabqPJMxPL/m%IdmUkhPKLNZEhR*CW%wSM*mbw%LD+zTJIeSmoy$.&;fGrdM
check all 240 LL;.kQWkaW$XWk*ZANsj*.-Tn.LiKLefWrQg?OKtuzXTpvgkcNv;%++o$K!sLc&vdC@BeFgySBjo./zg+PwlW/PnZZkRWYLJacInWRMrLDgASX.RBOvb*j!q
check all 280 hi*QBveenosa@.CSVohrDEv/YxnIETgws+Io$zBGRB&Re%QZUfEczimayWixC.T!m./F;FS?q%WLVAiwJe.@N+dGX!nHyL;lXtK?j@KMUGl&cMgfxBuWoPNx
check all 320 a%N??uDExXSqPrDbf!JDEQNazujcb.iqMipa;*O!C+pgx%-wNJiPTGwQX;zpuKVRAgcshAnrJ*Psb$edFJ%mI@IYgLorxvdiTCYG*/ECro+&YVgBijyXD*&u
check all 360 +DDuRT$g@/drdFyGpvOh*?Jby/zuREvfknFdbAEt-fl-FkRFTfeGplulzGZtFEj%V!CATooe;?m.H@uYPxd@DkqHkU$cMt-Xms+&$KHDCNr!nS.-rptey+*o
check all 400 .;no!UeOnuKdHH%+sKDsrTVjEfyMueMGXnoAdAYzzLKRJy-otGN*Fp!MhLdt?un&hAoH%kvgnUgCsYpwFFGIFZoLCTkMHHVeZIKsfeWfCQK&Mx@PxALP$*Tj
check all 440 zmH!*oUrYrimvjdi;X?D/z.NkmkpMcx!fZ*uqksMgzDaWSPh@vmfLrKj/sJC$fz?CzcC$?wESWEIiLH;yzcFqNA!%L-xeUUn%Pw$S;Psf;kymFdopl@DoA!A
check all 480 bT@KcUl.mxDkXE@hdf*ibxPtHW&L*/eoI$fO+rNUy;PBeIO$zmI!&-Y*hkVGTaVhJzxSOypFdoTsLmTFs+SFv;mmmgy!bmv!EL!-Wl&XuWI-XoFniDcY*aZI
check all 520 qPzLNOEAxo+G?$%WojZGu!HZw%grj@WKk$M&anLdMah;rXgCc$*TJAZhEkS*jqiXfbbfAaQ+jC!D&qFDAYd+wgVIS%iBmw&ODbXMjgwofeSx&*Zae;rSp!lk
check all 560 SY&spgrQg+cr&FlgfLauqqCuw;eOLqMF!gr+vIubmZVAXC.QC&.CJCxcFTqDBRVkQ@f.znYhdCZnayUI@Bpl-U@SmD+eub-LJeFKHQMaqdJx%@xxskmsNY/H
check all 600 pI@FJmDaoc+fLjATFEFh!AFkimCbT@Ygmf*YWP.TzYvVF%%s?qD&hHt?vzzWUVlLCi/kWBc?IDgrDEEid$JexaUTwOL&ABg.abHwO;e+VpAA+hKPQ?fmB!Bi
check all 640 C&FdwOgoQlLF;gVUf*mtr!WITOKlis/Jvl;kN-KNS@UWa;.;loGZStIIWxibgUUJ;zV+!VUV&U--icYV-gI!jlh!J!TdG$BgsENfRdBlndDF@Let$nelz+/C
check all 680 lZ@K@-McohSUOLZAstte@ugDq$yfxD/FDDF!IvcG*xK$rX$XheM@L.p@ftf$?FXoYLhJdEAQ+v.BxKl-j@P*-vID.ZR%M$QTd;RhUtafReZ+BNeInJV?@-GZ
check all 720 ntIAAUd;jYW-wXKpwkTLWLvgcwce.lrqqZsk&VKMXA!FV*k?yWCVWriMTbLarD$IgnF&iBtXkm&A$lfh?x/w/.;WGEjuo/n@Lb*DQvSRDZUxdcNO@A;N/ek-
check all 760 sb@Wp%E!Bo/+l$nWVzjQBwtcAyi@RQ/xLQRgJyrYiMwkeYo%ufRGFyy?OkoZixbv?FTi/A%DCyP/J*tufAbHW%.qjQyLGfrjF$PZjl;?HY+lNaz?Zjv%HGKS
check all 800 xA;vrc@EPFju/lKdC..pCiAM+cJ$twi!*BM-@;kshot$WqLGNSCw$j.zLB.J+pFe?RHqcR+F/ff/ZMCTuMaQQLtGmay!lqfq+eTIez?TY?gV/YqSK+W/xcFy
check all 840 HCKzjUFu.Jfcjt/.I?HhZPhmJdTOL&IlYSc+xm$f@O;xgjfcgGM&bFI?eljOS.LVcj@DXHNGu//%tDGYtE;EYdtu.FvmAQIT&Vp$t?f-EezptdFEYsR;FCTa
check all 880 Otj$rWYKGj;dk?L&!kRKHn$X%I!L&fSbr/vY%;dvnz?F-adLUHOQD%YxV?pQDsMiO$fXLgAowHIyXqhJGFectpiz/lP;Dh!CvTmn/Bzm/fQGhjyKrQKTu?*g
check all 920 qAgJFp*Un;C!pNxEJovor?A$BA&B&;iH???$-M?UVGhkNtqsWHgLoVenamoCeleQMeswMMrCxMIhQDigHRHInCMnQ.&Vs+VCdF;MS@YumFWc!%$SeYBrUEnb
check all 960 H.chSGC&GtujtBCGc$KF&tGsT+IqJ-qJnOFJbgKRp-tBfsnH;d+%Zdlc/;euBA/yMZ$bFbP+UeZybHXUJxpaCq%rGE*Os?nDTdlauvsDOaIvIBEiMS*emFpO
check all 1000 zZMrqpvsWa%D/OaJZ**PQp!$DDq&nKL!HutsO?+BzpzNz/xLgEJFjFi?jPsU/TrUKsloK!g+/JWETx;$rWFgbwaws!+yG%.gIuaUv@bP?GOwtpxqQLIdsNPP
check all 1040 XWG.WqV!rPhcLTfHh!yI!jpqnaqSxlXe?$As&!*snD/!P/mgYhXglTvFzaRWLWZNczbuOrNFv.MxZrYqEGPYKhn&qv&mBfL-HaGg-.-Ake*EXy/SyXz;wkje
check all 1080 WlCCgUQWdl%@lj$!aMWbGfDiOngPCCMcm+LeDbKiWKuEGXyEhQXiVzAQ$;&Oli*SCMQj%d@qF*@WE/W%;ycfclTg@Ur!sCMfoKW@!qHXr*vRn-AuhtOa.VpS
check all 1120 cADJlxT-Yhlywqyei?XGXhUb%!.muzlaUKhwO@ZVz*waYSN-%gH;Um+$w*tZMs%bBH%eCY*JvBKxUalM-rr*n!Qi*xoJcCI*I*donRgxxHPewcuU$yKWQhdB
check all 1160 @Ji-Re$jXri!&bRcItwIRs?;Zq?d*.*puQMBXNJZuSjlo@hfFU/qiTh.xytu@Ygt@K%KOnvQbVg!xCoYNzhwJh*iTf?RHH;c+iqSFN$c*r@L@IjuGTjmKjCR
check all 1200 -PW.TWHPgC&YbECgcdLGsNFPmdSrmJ+twKOqP%eeLIjH@uES;uqv+Y+HkDOr;/k*zwenazjmMHlCVEamEi.IrSS++xuAaWYeLIBBytR$@fBM?uhaeTxfwVsx
check all 1240 HGHm?%UhuzImlLVGiggcbPvUjfjrksEFeFHNQ.f-sVR%OMhfWHBxligOtADTZrUWIcuwFRRR-Qs-ERkHJn$io+FTuyc!n@FUOW%OrnNrj&fDBa@bkgJRUmAo
check all 1280 Wtd-YmMzRTPaTmlkmSgFIU!YybfyzyHMp&YhPRlOlYSDP/udo$bwW+Jp!-nHd-L?FDAe%XDQeb-K!elptRbn;xKvsCWFCpMBpx.%jwcErwDR-M+EeHpoZM+c
check all 1320 e.&/er@wBNGxL;CbwAVo*r/rVxbwB.IXOazUM@gQDMcZrdPLvmkqFzclVSnfC@KoedLGOi;FlmzeVtThGsw&NdiK!*%rYqChAcQCfBi&Om?ahyguw?!C/-Zs
check all 1360 ;&LW&sio;@-s!gV-;Ctwp$VYs%uMG@Ad@U$YrXVpzT&BIqz?Cx-WpnZrTBAldDZ!MDcgYuRcutibkfPoKhcPlnMx*@MUE$ukbo!qIL@A*TDxJVALdDNW!JDb
check all 1400 UoYdH&Dv/S.$*p*$@PCFcNGCX$m!drN*s!;H&UNXsI-LvwjaoEMCJxG-m!+hgl!q;at!gLbDX!vzvCuHcl!hTwD-/ICKU;grHXgvLk/mZ*rrdUhVXpd;We/w
check all 1440 aMj@rtv-def*n&cVgH.NxVQCgd;IhJSmtAiRVkCi-.!IESV+p/+&t!eqPj&+%aOW$!Pw$uITLuq.LpRlDE?IcTxXCNiCi;S+JWjorMkHTBcU@!p?*l?.KBel
check all 1480 QeDEQrfxdM/acECNpRjGnNHv.VlrpGkbQEaq@tmat*;?RxjvNL&I+gFgX*El@X%hNUqpGm&IGuQXcyoglBWmpiNaQQp;oPArog$dPKX*CYs/Nuk?pCZAngQE
check all 1520 &*-JzYoHA!Qj?;Utoci&owRihy&GY@Do-odP%dxj.sGqJAkibOqQ*ipijFDdKP?-vHfuYhV%Th/bqgu$l?t*FBeBw%AXaP*d$*wm%RlH*bpdEXJOAoSCtZS+
check all 1560 *IqOwYHKKqZamTjrwyn&FMm%ByecdXb*$+?PdF.WrQSWWHTj*kIUz%@BEG+$CJPzrS?gPpPKaoSaDleTHs!$EwDpcCpsXahDua!+KrI/y!K.mgrmeVvi%TTT
check all 1600 Ni?ZN$%*YQzpv@t!kGfrttsU+yjLFNdcpTab+X&eiHEpmlUWRgiRLmGEvxGUJO.Vsxz.qoZ&Wl$$iCaA$%JTXnLOfE$*pkipg?UPZ!;ELfoQCdi@/Xe$YdDL
check all 1640 BY$*&/&*DX?z/umjMcvQhXJl*yq$Bi*CYuS&.hMt+WKzqyzDiCbU&thRJOB;Xquuykwu;k!SDYhCeOySgyJZURKZQdLmYf&PNO*ZJC?zW@HFizhQngheI/Dv
check all 1680 BBDHb?EyGGRmBS*l;Y;nFy/B+hUqdONqDT.lU?Et*uCxdXusCEYln&+RM$%gJ%uALc&CmPWMnTbEPTMrP!oF&S!FF;WaH@L;solptEeIirzj$-vRz/htbY&H
check all 1720 AcXEfWa!X!Kd$lcenKUZzQJQLVQYU!!gZSBmJPAeir-q%cr;pxIoT&*iG&tA;PKClpLU;$dob@EqdnzUjqap&ufXyXUpdf@JziDxc@+kl&@xTA-AXcM/IvSD
check all 1760 RsGu*bt$bEnj%wxMfsEGDYJ-yW$l;Fnxj.ccDy!HmYcQw%!m%dL.-yb*AyGFo%-TJzh&zfX/pTGKm%g.LXbKNBrZE?UnVxtDlxlJjLshlDz%lvKmehEkMof/
check all 1800 /z;Cj!FASSp-TGVrTK+VbwvPPvU%AsR@dS-XJVOEC!YI!!$EpSo*UsHLkCU$i$CgjgDZupmIzUMtTe;l@HWZTVOfH@TTY%c!hvx*;X@*YrBazJuqGjZJIEhY
check all 1840 Hw+;zVD;Q%lUTt@&yanAMABetAFe@*Cf$ZfZ./p+flSHWmb-$W.t;JoY@v.V$DIDKid?CxCoX&u%SQUM%SCoJnr&@.fc$XEQlzgDVbKrIwyLqBdO&fK?-hOu
check all 1880 G;%PBOgk!FpxcU&bnuJOknGoayPm!lqet/oLsiPoWoEvVsJcXOGnjwx?xWgpU$lW*zpDyBwWTBJIZkeDikN/weeBoi*ch+AjB@zyJpl?rmw-%ate?XpCNwUb
check all 1920 lJRcV.-JOHi-!+aHhD@Odsl&+pp&HciVDEfvzLx!NmuP+fOciE@x-ULgyh*EdpPN$$wug?bIrrw;&FgioFTeT+zVl+!OCT%g*&C!BA+@QNZq-CGAluSHqrmf
check all 1960 *qfJiBj@&qc&iYG*fm%+cX;+-L!tkZe@xBb@yot@UzaNi%OxqkAFqr!%BRMdFASXGULPFBRXf?yjxrHV$hmAMCp-nB$XxprYIojp&p%+uEu;?.$*eL?R*Foq
check all 2000 g!tvDxbrl+mTDuESyp*Y&eihkHVRj.?Bcep*Os$QvZHEBCEjkyIHC/.pNknSZZby/eBcm&ttueQBH?P!IJyBxGiSnK*xzmcAyGOyZGtzwG?ng/gxX;-LKdSb
check all 2040 VpA$lmJyE.ouMPFevNd*bLQKbEF$kRUHZqkwsTYwDdvXNB?YxAbuijpv!?s%zyyHNWo/eOxo/yqiYc@dRXlUFWs%FR%F.LSjD+vAsTMZzuzjhNr;PqEu.oUs
check all 2080 zJ+XCSevwtvqWXrMbJzGBMG!uAhSF*O.!O?lfREx.@HAk&XnuMZbHil?EEEWTzzpkJ&IQ?i/AFquD.jn+qEUoOsll.Dy&ddLPuSV.vbWYhTtXROhy+RmZdmI
check all 2120 CKCL/VmGhRtuIR;!lu!MUZ/mUY+Eu%rZvNS%Dtg.T/dTBZkaOwg&mPb&-Hm%WgFATIjsurayxd;TRHL-&HD;nnPAMzW+UpKH%./jz-BSX/BJssvHjCrb/fxB
check all 2160 fjSBe%Atc?ehWo&FgvlJ*W&cxdEdRBAKrN-BwwXMdCfK?kAnu%XZkhUIJ+Yu!WyPSrB&ORgmaZga;ragFGamCLOw??V+Jdl%&zajhxwasFmnfGybIj+WJgmf
check all 2200 Zft?I-Z+ObC/GvJw&-FsF.J!cZirWcYnO$Ghn.R;EeklVa;PCAk!cxQDXFtkzEzn/s.Oc$fu**HtskCeCZLJod@sDziqJus$TYkKiqkSFOMXFxctKL+Dp;V*
check all 2240 DsbqoU+Z?x+uAsWgCr/I$ei&hhkRXUof%IkuzEf&F;GY+ycSyvi.t/bb*;f/C-PjE?&tMM%QEbw.IQqXhJAQdkqvhCkOiOr;!tfCeNzShTpZhHItpQNOXj%!
check all 2280 SjVs$amydIyKMwNGSSKgddFnHBfteTeeikYnq+cLz@JbZKAO*QD&p-;vHzTcTOITat+r!IyZPmZ+JKztR?k;lX?/jOs&J&ANKfIy@vnRZBOr*uFe!wKY+cVd
check all 2320 aC&sIxAbPd*YLnyDqwQzvghCgU;fVjZUsRwQh-ukAhSMu$cGjrpoKKFrIuUHcdo-..WSlQhsD!/*NPXQADXtxkycK$DxYR.mxjrwwc?eFCYDS;Fw/+IvpsHT
check all 2360 eih+TmzEG+vf;MQCD-YRHUX.Maw;AJS$!TUifC&OU@hdTwYj&Rvxb.x$h?ac%ADfswXnigPqMNm+rwyWNrGxNSCAjp@cgP+t*Y*sCQ*Ow$RUFwRE&+MqG$Mg
check all 2400 alCzmIgZLH!/XuZgtfSJxQM.BrkORERoX+beNRL+FtQB;&Ri*D;?nIAlNaBgkTdB&PispwptN$B?KbyJIJKkdtceCwy/LJJ!Z$wSCmxe+bnSZUxAzmwi;eRS
check all 2440 L%ukwmg*tcQtAKWJu*sxyTu!nrrEJYM.*WC-Snf/gP?Hfc-KESEqNNBMoUqkphC;%gwJjffRKDHVlJw-sYgUEdgowV?LmCFKvY.eNhJdcWOOQE;WnsR%IA$;
check all 2480 aewPoGfBfwAzkSQhwwYdetmi$a+jN*/y.-UNj*Dm@HQT.ZpqtpBlFWRvjC.tBbxNiUdUOA%XQXE&yR!ONrzfmH;+WAgWE;*CY&qBtAlj/m&r&RX+Wlp@!b/V
check all 2520 zLZm;i@GIj-Cgha%nElTA!@&;!cB.RL%wJiYkRAsgoCNmCpSf@gX;c/r.RSO%w/pOyzU!iVlWK*sG@jhz!+LPdjS@Pz-CU;UV$?W.spl+ycJawqYJpCkWjMS
check all 2560 ASQnONyuu&y.lu.BQ*ySgCaxj-slPlJwXgzCB*p%uTja$NcdMtGh*TTnkdi;;vcGsVZW!KrGUjs@!tW/GvvAkjSoSLNYPGqAQ-aiyenFx+PjVLbdSyHANxvJ
check all 2600 PyBxWa*%!h@z@&hHGs*Z?SgHSJbK.iEru@dH+Y&jflyDfoA.-dyrQrjR!O*a$jfGaB.;SRpzWOlQT$yJR;OqcbUAgbNHQhK@MFBUM;+wI@+OPXIOSme+&ltX
check all 2640 &@;lbdQ.EMeoXoXbM+C/siuQztFOaSHx.Of--rvO+cTj.&Pz*PatOHYwk*/ugEg+%IRVUVOPWjBhQZQgxQg/fDDzPlNeqX;?$qSAibOAT!&xthGLnnOqIriB
check all 2680 $Mvx%oeoXOZkDDHS!V$fUv+jR&CqHbu%pvVGuRD-$TsAU%HGOWL?bVyFMbdD@HQjYGD@/wB?fQ$dOdd?xDU&Xli$kg%+MOw.D.VW&inW-kFMVXxqyGBqBBM%
check all 2720 KDuf!P*yJREEKcMaHk@Bc/mBEVGnC%RItrIbCU&?MVlFzhqrNzjLSJcpb/Phksg-eb%$.pXI;;R.-XIgvwHQOn?JUd$ALbSSAblcxndt.*ckW/PRSpYtyJDK
check all 2760 HX@bcddtcAPOCtPLx%UNJFQ.xIhgie$O&+AI?vCldkjPysY*$ohUYB!ZF.rxe$MwTXDVFA*;piWwRi-SGP!%QlcJv?-GkUZ&@%aJMsgczUUPL*xuVb+p@NFl
check all 2800 Yenngc.$hi$hWPz-jxvrloU%S+/p%%T@!cRhEju-hI$X&Zik@kRY$/sbh/lhcDZwKA+$QB%yEElmhNXxLylT!*v@u*&FhkByWwxIzOrJPr.Xu$Bq!DA&eOjw
check all 2840 yLs*JQp+mAtst.-QSjR*Jd-K?nQiS&V?iaZT@AH/K+z/fpnNhp;aZ*SQjq-KI!hx-ZMFk;.GZuTcosJZ&GtNg!$+s$TL/lmLmOJGiYex$c$d@oEQevG;FtAi
check all 2880 $v-e@PzHjG*wX?KLcUiNddTD/nrTb!KF&$C+xXaVdoAJC@DKWtPDU/vo%+dO%zPOKI?S$Ev?W-S.%ySW$i%+vM.ouWRYcF$@GuMuj@aLoNvz;+szQNZ;y*b.
check all 2920 UBlGiVn@ELKFkvK*!wz/FuluFDSB*CgYOxFhkqPJSmbRTdwFXsuNUhAaaWa/EDcb?ZKzlpXUAb-*VRPMP?rZ*iegPo%RzACej*gpy?AxCR*O.NEb%AvONQed
check all 2960 JMkSwSw/rxAmRHx%pAcrnqHuThZzIJ+UDzVDcW&v-!cmF;AtfqNf-zcMY@Wk&vtUyqwYuTdNEjBxTn!GhCfYGipaKOLHCjBQYrmLMF!UrWau&iLnq/;JCtgH
check all 3000 GtnsPze+/%gtoxylxRz??ZQwnYy%eM@dBhQdUyS%+E;O-NHLdgjvh;OQHmOMEKVUBc!pROetAiRvYR%jPciWJd!QATdyKGDSqiMLiYnzy?D&SLXxrpNug@ny
check all 3040 vW@okOEHKdysb+WA/sA;dR!$bEk./XroUtSoCqxLTW*xQ*xsdvogrvC*fGAJGjcOi$oS+-MMF$em@pJdLQv.fMaglFPUranO?UK.Y/l-N//;MTj?qjcI&kIc
check all 3080 uyYW;dhJJ*rWxIL@eMz$.wEnvwNcEwq/*atTt&bV-$VZUU/@H-*ZJbhUp;iNto-D$BSBXUM.MCfYD?.Bs-!ZVOB?hs&ERzw!Om%Dwqz.yVqhfuwD@YR/XXyi
check all 3120 Jwhtayv*kZ/H@%Sfk/VOYghY&DMnDb@*oi+.Cqw*DH**w@.kDt.?*IrriTSPVUGVJ-Bua+sHClfRVc$Uzrm&B/uBL+%oC;fYN.I&kYAczPeMGG!ennO*ZtFc
check all 3160 jiIMy*IDUzRj*Ls+kSnbGjnB?vS@S@qOR&HFX*xGN&bJijNQN-uZJFLwqnqrsLxB@+bmhthj&Mm+&c&GUDskrGYbB%HLFkoN*sy.P$tzn!$E&jksu$@yJM;X
check all 3200 bK%M&kp@!X.hhh.Gi$XYYc-ifFFsOntST!td&!YJ;yXb/-ILN/$@DrzONiDHx!rVEvQ;&cw/K*z$f$/@VGsMfgsYS!?-uiHxdX&NiirRmSOd%h+Xp%RoZl!!
check all 3240 bNf;v;yBe/.l-FwZfgQd@WajJUtHFMBEKJXjeqnfCPbmPU.DtJmP&U+dIadVFiqjTHbnW.QO%Ca&ZqbTyeO$JrCgQww@rbQbisLYjCYJmwFgV?LYkN+vUXeX
check all 3280 g?MEqk@bUpsKnNcBw%hpOfhOKjSeKXP;sTc&OO*?Hrps/;kr;?zd$KDrXmzncvqd!JEcujKoTaS@hUgqBmY%jXjjsJ;YyOelhqI*tgsica+oX@jxYHAB$QgP
check all 3320 hyuRmT&UqGT@nKGzwYEIOuLVXviepG?LFGG!ITSitOodwlmKWTWt*JhYbQZiq/nYdTyjr%xL.sqMoam+;unx$xYN-hs*U?SyFjNbwK.KZPQIKXkbuG.glY?t
check all 3360 rViaHgMVHUB&KOPsUCOT*Ujxk-o+LzmHZP?.jR&DXPs*/vR/dTj.!-$QQ!GNcxBUDaPUfPv&?woC%qcp@aAvA-A&vrx&R@x.+Jn.bgeOPcIF*@tx.dzvmL&m
check all 3400 ImOJHjvnD+tfdi&;GJjmjy$gfuCP*ecoVLO@IJA&hKIQ!%rTGGTfpvYflY-vW-GXsBHpuLMDKVPBKfqykJkAfdAGk&+bXJW+s+;l;yYDuHiq*KonxWHAnV!e
check all 3440 *ZiNNPAfGb**ThjwziJo$+gAmZvXlRmD%YPhmddvUxgO*mJ?JGcMwzlWaawLfp/IFcTQHJIdUzOJs!t+q&BVpuJfdTSXZNIzAmNkPipZU+!K*zheGcsCWh!&
check all 3480 biw.oQj@srMc@m&fUbQaY$TiEHPAwRDZG?Le!JjFZ@I*RVU&VTDknKyCEHOZb+-KDd*MMI%bSp&HoGvHpay*SR%lGVdZNyKJUTbTRcrKsuC-GHm-$KNjBSqJ
check all 3520 BqZGs+MTt@CbGU+%t-eNlh%DZ&R;cUY-HDhY&BELPLqkraaGzOOK!Bga?-qh?gwvK&I+/M+Pse;jqD;?nSicx-?R;OHDPZ?DB;mjLqXAGbbvDVQlOd;Iz.IR
check all 3560 cOBAvcquYNHIzdBRdS&%.*i+%cQxKEwiZuX?Lz?ozmyxvs.iru/jEtd!Vrefp$vJrF?SB;abg*$XHkwhDhUcExlC-IRpD-PSYbIP;w$jQqqp!$fWAxCmyCBB
check all 3600 /XkUnl+BsGrkgJBonXIC!PRxmRa*crl$%spTSKLUlUMGQDYsFinqjgulcAMSCCvE*Bk@Ditin;YOrlkZKcbEiTiKXuj&k+cizns%.mOIZF*tQmGKXpO$QoS;
check all 3640 NHkEG?o-EkPmBDGbbaj.NdQPwcCgnH+Xgy$ioyu$suJhHOLOEy;lfwIDV$@UNXfKpXv&?byNNxEagsSU-JXPJxgNPpnY/FhffPum+SN-o@XrPI!bKtgSlKAo
check all 3680 iMN@QgAlvfXdGmJsv-+&r&pzvHoUenN&Qbpmu?@mCoZ.&wRXnMNnVVmFfgyxTLsH&buWE/uiVKyXZpdi$qQbdBMeLPx?y-IU.PE$%CcfDWLcToITVgC%T@kF
check all 3720 &APTMfajozhl+CajbAlhRviqmCAzzSAYIxhMFMuUeFPUbds.JHlMoVel!.JIYCLw@-Glxl%*S-yI*klfWUrPvqgmpFfiwE&hAWrNt+@o&hYkRtv+U;ONtBQx
check all 3760 g;iZtY?JT&LqGSW/j&%XTJ*tfQxl@sXayclz*OW%U+mNXyzap&clrHIveoMEwGGCLK@KJZEWxpLOlcbk@+sk!qcw?AQJ@CQqos%WvObz$FUTxKxoD-ml;-ad
check all 3800 rwV&j/;C-MCXWZ&vpDTDSUFBecGp-kK+zJ&PPFNNy%ovTxBFlfJ+kn!GeXPpjmryr-Vns-;O.Bludz+j.eAMOPlEYNw%Jb*vYmWf@hvMPkY@I/SP?vSpuLJm
check all 3840 I?rUyxzkmyfXt$%myntz&Nd&huv*YcAP!RfC/f$DPIyVLM*byOmuJ+%xY!ki;xY%+ZrOmR/S/XYdxZqS.supg?.phy+b$B@jBLubyEoadvIbr//nkW;MZg-J
check all 3880 +ev%SzzFzPaJX?q.qAhDmUqzj%uYGojt$%$*noMt@e;Aquu+A?SVXKyET/kVj&QG?gKLyfiAdAMbd.H.F&$-eKZQEy$XoIRVpcpZ;-eh&&Rgq/q.dtM&KhSv
check all 3920 ulTecnH!/RZQcu$IR+doeg+EjwJ!$Eybp.$pKbFjL@-fOoav*EwstJxB+/MDRqpVIVpvN!odEwRitD$GoPMp.Fa@%OvuJS+;$WQOIm?YPuMmtTrBoi@ix*Q@
check all 3960 ;dNdspknC+OUY*$oKIfDi/FxJ*rAwTBIVHAkSIzbsbuPm*PbhgUbvFLlhFWHi$*xA/o$NvtbUJhdML@BYo/xk%CVQi*h&cshCGMhJBhDI/WiE+HkA@D%SUqK
check all 4000 Rl$-KbaPYFLH/woswDforprzKCuNWCNyaTv/dSGiIrMWYNVu;%p?wsmCtLG/Ca-rAkLKxZ;rbvZYwpw/sm-HsQD@d/ykZVj$lm%-knjZ+SnxqtxL&RuT+sqh
check all 4040 WYa.cUf!+o/vIXVKk-Qy@h/rGd@txZAyHetPnaCPgpQngWjEl&ESibXTZPh%oRo&s?q@q*jww%GVNUc%kEd%ea%c$F$$fy$JEcQ/h&UjH/rvWrMGWj*f+EKY
check all 4080 $@NCMtrAgIN;@bs@*NnB!eoiJEt$htr*;LJbhlx%gDuvnYdoofWMSBSjRQAKaSDdb;kTNp;lUvtUWUkvCtcPaW/xRCcbFleU?-;C-SpzinowHdUehJHY%dZv
check all 4120 PUVugpjoAOARbLv%.hVWWUzbUtRZq!QMbflLDxPBnOPst*XoXqnKCWmARVEqge*tmtFEwg!@Y+cRVjVGXW?BspyDw*BtDqFmQNpcDjXTSYUjMcGx*Wh+dkB-
check all 4160 q%E;PSbgdZfYwP%AfSQorW?TC-TIcb%LzvBDNoUAyZSd+Tv*IqUmp/cYLi/xrp+By%-hMd%slWL&IlsMsYvY%mMao%MaLASxPWZ-yrmeWr?@pdRREp*KJqxw
check all 4200 s$FNj&VBpk&xdfDnle&bCakEIbqAkAPswT%v+p-MCfc+GzJ@AgS&wji-ujqXnz?OShDBM?rn%jhpcTiRzAq?bfcpOJKqPWCJq?dNdhdjfHa?dw@+eF.hApEX
check all 4240 ql@YYLGrSwmg-SQT$$&SxDKhmhpdwYASvuPahVYG?;IZioD?+h@y-Nc.zADjQRX-ZJKihG%++aBPVVq&DgPmCn*eQmICvMTvhIjDG/gNFL&i?@crLubPwUVe
check all 4280 CV.DDzoBD/p.D*wwvGh@bPnh+@SuBQoPz&a-wp*axEdNBVJ$i;i;Nar&-k$AJZDhj?R.P.ynTfDqMHmL%qup?IJSg;PBM+@MP$fEZMsDzTaIN*rldx!NHYx@
check all 4320 rIazV?tM%c+jpQLYtpBT$NIHT+SA@itOziNnpDfiQzx*l!yHBUtFCaeVssEOw@+SsExkY;cgHCzOt$gDphPjnm@mX?YimDlGrnqQSJV&iv!OPT$iCFh!Dq+C
check all 4360 wKVQnN/lSdA&y!%d&$zJ!UEDJOrIHPYAME.VXj$G$;+It@$QEUvsAgOprl*q$aRHOY$f?x@dZoxzdCkN+fLwm$MyQBWEi&-okxxHXtNbupm/kRbzqzjwv$Nv
check all 4400 LWLQQTMdi&XZ-KuIZXOi?Hj;Zsda*kHE!/n+JiqmsDKWxISHOw*fhc+IU+?.semwUIg@HSnkI-OORpH*hqDaavxdiMVCUu;//UqVoTd-DOPTIqpW/*t*jLC+
check all 4440 XnSDFy!W/?VTXWsRlAbDR+*pYKpRqFGXz.zWnvP?eO+lqQ-*Lmf?XEULV*TwP$/%%vpijvlXmLXhq$WkhHHRZ@iUwNApnmyRpevgc$P-ZKiAzFJb*pauQWWJ
check all 4480 o?YjnpTB.GtGfvn@J;vuiV-wcJDq/mPyC&ePNJvnuSYASVCt&CVVXa%xt-vWWlNyugBkkPjBczjbI%IuBKdyckoiFVay.Q-yhUOkWbrSPZgggBFqkbgRyz/t
check all 4520 xsYu%X/iTTBSX-r/WdGr?tzj-zr@rNoSCxe!ZLnm%dRwUjZwjnE*ZhHN;.BrL@x$KJ$@YlXeiMvWDkkYPlEgVjydGDvNIPwVIfC;f+nZUGnoN+wh-$dIv%r/
check all 4560 qr-UrmezXpY@$uSsp.c*qpj%z?chiGT@nO*mY@$TG?sZ-@jngS$DTsk+OKLgxxRuecGrlSIM&vqpGLMMNUJAjBENBbDFSf*eBArd%iqRpzBPqv;QKJKc+Fa?
check all 4600 &UKwKCtI%D!G$wfcUdcIN!@R%f-r/h;*QeGQxpQi;pRqEn+U+;KIvy/vf?BnkA-RmxUm@Yu.WzdOnm-uVijoWRJaLWEn*DhdbZiA@&w/Pb+.DwQma+fgaTLG
check all 4640 qd/iQL-Ei!AI?gdXD!GwgwCmrFAHZapSnvm-YvmM?UN+KyZMS?N@wBBbueF$px;D*C!q;rDMwjCHD.pcJUWex!jPyscZxIC*?A-CE;@J&wJklT@SPs+qY?UE
check all 4680 MDbOc&Va?jUIQJUUEHLz*lMl/mt$HR+kYsnVL.nRir&YUTIIKn/PoBSpwRxn!U@IYIg/IidYbhZTZ&;fu.mkTjciw?IdaSTq;@hyBMm%LZ-tx-NLeA+InDa$
check all 4720 SEtCbDyeaglgxZfQPIxLl!wYh;SI*ouFTjU&hPLCqB-bX&ATSqmlvwbzDi+FBmb-PMz?x;r@LsljOUEJas;T!YKO;gpV$qnpmLcu;xPj&d-JOUydZhW&u%/E
check all 4760 OApaqB$ejuB/AuOADHq%-OrxZvZtdD/AQgOZVm@-i*oFefDeAdH!Qpz-sAkA;LLvYtjyFRUva+kuimlnYy;eZYjnEoGcgYIuXZ%i@VZQFPTAgcrdELNXR?!T
check all 4800 fGVGL?GyztXwkixv+wehavpVDFQxIlG.DP-*tqd%;PnI@@bmKjqyRVvStJzO%RXhCU!aOnVRX&snlap?sIEE/Ie&h!hpodrC?SNrr!G?N-lrovHgpAlZYUdL
check all 4840 p$%SacgMZj+ckQxFFQguuPa;G&CkB*oy;jNg./%rE&MtS$MoYMej%o-gp$OFmxbXVYyc&svVQafmdA*WmR!d?RvmihzBWbIpoJ-ek@DaYnAF?Y/SJYepCkT$
check all 4880 oc$Gr+cAmyBl$Kxgckd!@nFUvEpO*iv@yKMQZhMXtTKMIWrJTTQNtSTQ.Yo$WPLKN*bk%o.npJZqm;k.mN$ruO-o;Dlh&Z/nAFKKwPmtXbFkgYFiJTLac.j-
check all 4920 ddU.VcXSDJn*+N.jlVa.f/Nb+mfu$ptrw&e.UMN/dFuIdvzjZfsH@&cj-$NlZ+*&aAr.avpfMJA?am+cUL$OQGuaYtDvXIbSiD*VbBN+DLr.$fOix/FODWiH
check all 4960 .dYJIwUZuerFUalziy!*tUsJRixLyYetgiUN?u&PSO$@bDkLn.Xq?rSGX-UwmOXuLCWJUucdHIqoU?mFHT;NtM&ON*V$AZJ.S.qoLqni&uO!Tw/oKC++W*xA
check all 5000 &CcMKe&O@dercBuXtvXO?*YD+e+iaRhiILhExdHNgADnYfUPca@ngz?YymwJZ/pXi*Y@LUSAmdkmM%.qoVoIpnkmBOhseqTGufjnAq/znxoZ$Efdk+hyUIuL
check all 5040 ZPldfzRoICTD+IR*atEDBIscIf@Y@giTJdmWHK$Jlhi$Q-WFNzhJSJQuo@/xRu/BgKHQHgX?YXqgmraZZQnTiQ&C?eogVX$xD+BdPYYao!VP-IqztEtGBniz
check all 5080 KW%+EQgL&K.p*+t$kgc*y!PoIKw*vYdlXZlmwO-wwd$H$&j$twRdyhAH&iMSUXOsxReziRajhLnzyeGkUlNsh/??ohffS$ldAKQj!HxJjn;!-/jnNeWO*FKl
check all 5120 *JsskGcReCSfDav@AzgkhEdSAGIMiGP;ERRtvwx%%KIB.KQJ$OmEZxOTv%G-gk/@RpN@@htharh!j-lxD@pg+ircvw.obt$vY.JwXy-*VkHoBywXrUp@zn**
check all 5160 @%puCJx*efAG&ZBtA+AQIzCh%uRBRxmhztgL-JZRb;piUJ%;n$iSa/O;?FFnomgJRDWKN?jwcOh+SqCtdH%Tqdht/*E&&mTPCqXKe;GNj+kti&GJe+gH&Oab
check all 5200 %DNC;rmvcEVvxUWL.+$p@gmiS+fKkj/QHIyxYryc+yF$njxLQBdZ&ItdP.-XvbOtGVcUUs;vBy?RV&o*&?nmuvJ&oJRBzeeLPT/A?WzxMjhFfShOShy+jRbs
check all 5240 B/XkfzgIDIyAvGa!MwMA?i+iAsR%u!XlC%F%&KXETy;WuA*SANboBt*k;X*rWeqqaQt@cvN*B%dYvRJzCFOCMVSYId-AXRbHzCwq-ft%I@gHpDW;Fp&kiVjw
check all 5280 MXoe-uGAigI+VnPLjZL*QwIhruynAEPHZn*$vL+Ffjj-AIXMsM%MulUYedm+lea%hzoFdPGZqbfHx/whNnsFcY*BJ$LBvlfHFPyXLvewYN-vX?-SEDPkohip
check all 5320 &Ga*BMvIQflO&aYIqYNR-PMuVhqmvCibfZ%JdhUrohBha;edR%WVZhmqoyhxF!dL*DDkjhya+.Rp/!MUPIlPzPcUB-ofdxKhI@Vs?m;zqo&OEtXuMrHMJO.d
check all 5360 sCiHjoQ+mxRHsoZ@L?;R*Mhq+Cjwu%XN%m*ds%+cFMvSfZ@Q/zY.CWpj$Y;uRYKwDV?O.JXE-JhT+AahywdPyP&;gRuikVG&dCZx;VJJ?LUWEb/JnhThzSKU
check all 5400 doxrwVnslIPWZhkgyZOo-PtIJhg?jllwcvi.-IIT%RLHr/LeTZG!hWccLz.sCugfmDrkgZ/&FgJoVWu+RXjMKWvygJdqm&LPSxs!t*dPEu%CJHq&W-jtb/NU
check all 5440 LkUVxB.TizmlMd&-uBLRYV/nbgf$BhB;dZGuOB$!lHd!Z$Xa@eJhk@MXX.LkW?zOQ$KKh+qtaXyZFlyA-y@laeOQ%KXIiIFNLnbh&RUKqR**oNBTJPt?G!xE
check all 5480 -T;ab-*bkBCJ./+adC@yRqe$iPU%MF*EgD?Yqe-%APHDZFa&oLab.pWDcZXLNcP$ySSr!R;pqN*;NFNNVksMRkW/?!YBtCO!krzynqP$eGhLDJ@R@hVsNpBn
check all 5520 K-glpVrxaYTaYi*zlFnvrlYD!hiF+LmrFXJXqAalRSGv.npf+MjNzR-y%!OCwzb/frTHhe*ik!CpJFzwdqFKr+VLlyZXitybcw*wWbopRthPrf&DpuS.K*Nz
check all 5560 wTuxlypX.wx@IY*nnq*GdN*AFMY-@T;gSF-FYrDcTnnNpRXjEc@CYTe/Xio?%.JAc-FbSVYZWyYPgiLzyDju/WDXBHsOU*$J$YKTY+M+tWxFufIF/EAxtXDX
check all 5600 &tky%Xg@kSOu;;hs%dhf+Bn&RnQjAmvGXJoDZTjQhmQdt+UJKj*
check input 0 qHD3n3l15t3l7t3l3t3l3W3S3W3-1S1a3M11w3M7R3Z7wr2!3d3C7i7nWmOzjB&BH$3W3b3W3D3P3T3/36H1z3/7z3/3r3$3p3-3+3-7R3-11k1z1l19w3l3-
check input 315 l3w3Ia2u3a3u3a11e&JOJ%P16eP18r%3*3v3-3b3K3.3M3b3-3v3K3f3S3e3x3g2J3E3r57J1E3r7!3G3+3k3F3P3O7L3G3;3z3K3A1X1A31K3A29X1A3c3f
check input 678 @7q3&3y3%3&3%7&3%7&3M1T1g3M19&3M7x3zm2d3m3A3m11piBOQYhzhQ&3a3n3N3k3!3W3B3y3p3c3b3a3;3?3!3-IJH3o3n3X3B39v3V3s1+1F3s3g3Y3.
check input 967 P3r3-3Y11K3Y7/3Y5z1L3Y11/3Y7d3Y11d3Y11K3Y1z1i3Y15d3Y11d3Y11d3Y9z1/3Y19d3Y11d3Y11d3Y5z1L3Y7p3D3G3r3y3M3O3a3z3q3F3x3k3YF2b
check input 1291 @3c3U3S3k3.3F3L15F3%3U3p3w1t1m3Q3j3S3X3j7O3V3S3h3B3F11%3F1N1e3F15y3F7YT2;3T7z3T7;3T1.1@3w15M3G7y3G7k3G3e3G8O1fA3E3K31U3K
check input 1643 B3K43v3h3d7t7F3b6Qlef19X3f41p1X3f3q3C3q3j3H3T3s3f3X3V3F3V11q1W3E3V15g7h3g3!D2N3D3B3l11$%@zBKV16NV18ay3T3E3X3w3q3F2GY3M3j
check input 2013 eE3f3I3m11n3m7-3I7?3!$2I3c7Xi102uU3I3A3I11A3I11!3I3!3I7A3I11A3I11A3I7!3I7A3I3b3c3b7j3r7I3Q3f7q1M1Ou3I3;3Z3C3U3K3J3u3P3k3E
check input 2408 R3e3!7ZY1Ve3b51Q3$3e1X1!3L3E3d3Y3l3t7w3v3w11;13/1;35m3N7m7N3l3i1c1O3@15K3@3K3/w6M3w11M3w5q1@3w7F3k3@3f7m3f3!3O3J3O3V7/C1p
check input 2768 r3X3k57n@12&3@43P3G3D3n3j3y3Q3d3u3r2w@Ye3C3Y3p44St13y3t27.3t11.3B3r3i3r3S3a3H3A3k1o1nK3j3L3u11b3u7+3p7U3p7UEe1X3e3X7L3X11E
check input 3199 X7e3X3p3t3N3f3D3p7f3e3H7M2GAk*3B31f3B37Ur40P3r11N3I3p3B3%3V3d3w3V3@3K2/wPA3d3H35I19Z3I63H7&3w3&11w6F1mH3p3s3&7s3&11s3&3b
check input 3665 c3b7j3r1B1E3r11l3Q3l3Q7z3uQ6S3L7p7oQd1Qn1cnXv3H3J3i3V3Y3g3D3c3h3y3F3p3U12N1U65N1U65N1U63S1r1w3S3;3Q3S3l3;41r1S3;61r1;7S3;
check input 4230 S3;1r1;15S3k3;11*3y3N3@3N3u7y1t1Z3u3s11v3s7g3s3ke2l3I3l3B3c8Lo;QBk16ik18SO3d3;7J15i3S3A3.3%3E3&7PU1E3Y3&11n3h3R3l3U3p3s3m
check input 4537 B3m3e3m1B1m7S3A3w3A3F3A3w3A3-p2j3P3j3P11I47r39M31s31U23!43J15A15Q11q11B30u103;b3F3-55r3-71$3?3!7Y3k5A1vz3K3t3N3k3h3%3W3+
check input 5238 s3!3g3n3g3V3B4t1o/65R1/19!3o3y3M3?3w3%3*3R3D3K3d1;1v65R1h3G11h7%3b3M7u3M11u3M3x1T1L3M11x3M7&3M11&3M11&3M1T1L3M
check rider 0 /depK$t$!ARZ$n.cXAMBzVb.WCfzObgomzV@yc+MaAQ?*tql/rjTf%-Kflx.CQygvgQtgMgpYdgjIhRNTye.+E$nA%R.kWErCIMVIyaXmNMhxtKZ.Kq+aVFn
check rider 120 NPi;OBMxGNr/SYDVFg9VSOzY@AE*.RD$do1CQgtZdcbpzSmsAcz/HJbRa/ZSxi;MYfBIqgjBoGKt@TtveNkPhVYENZoJKzfAeJoXOXLR&J1d&rZKHkFcdW&V
check rider 248 ;VKo1YIrE/icZHxk-i*;vkKX;xHnbHVEbZK%$jGxTD/lxfMZzLC1YlL$aVsklepDMNaV!h-K!DvFBoxyRYu%!%losclKYElKIcMSl;q43JnPLSWDg%nFDtb-
check rider 409 K/gnjPDrQNItJcYj$hw&$bIUi!f-RJr1.*!WvLG%umPO*xmNSwQqQs?QuXvocbXnib+&DfjC$PbXjEsVL@JUmpuDIK@cIvl-OYDoFMTpFH1VISn.+vo+nw+Z
check rider 529 PCk@TbWz%m+emfnjkzOj&WIHCKLn+lrIPiDjmEiMln1*+iF/ETLGwRVnkG+VZBzJiESDPQrSOPzTW;!ZtRYKaUetZP-HlYXcskBtVXYr-ekTHDhGFbS+YJZt
check rider 649 ?PIgjYnS%GcyGwOTu%E+1VS1bqjwacsJTODxY&giLZyN?yWFwYeESZpLlDRhmxm%Gr%gJeGhSZbq!SoYMvsW?-tnTbfNBVBa.al!WmDvpNw1pA/gwgT/RqH/
check rider 769 XYVpwaYMvxVHLaI&nEtdewi.HP!*?*oW?9PEzjtM%Qb/+&;acjIGOWYEXi/YfjV1jXAtj+wFjmv-jG-+pdCs1xoS.ZrJbBY+.!S;MP1VbDKjK@YiNLtlE1je
check rider 897 NPQLPjKtUXHc@r*.anJXRIOEc%RdC;G1ua!.1Agdsvsi&cKU+oIhnGTvaFrzO-MBNyScUAMfyxS%.1nVrWTRZHoz?JMQkgmdhLJRG$UmjywBWY?.QY$d+TmG
check rider 1017 b/gmJ%d-bJ.VFcfDI;+HuH%fGg$-Gqmi.YxfwxJbOxpTQoDUeRbiq-lj-j!JILI!Ic*jZF+sz@gY@g+yKEGcIZcJZJNAZh1Tz/IAaX%S$@TuAUcH.agzNPTW
check rider 1137 uBfFvDFzSIa-nTvg.ijZhUKqQ$efvKlcoRFEgWMH/!-up%zIl1?%Pbi.T.LXoYnuJ@djz!Lw/PlfYAKCl%H?AbVj!qae*U$DIT/rPEFBvkwW.Zsp&QcVT/FY
check rider 1257 TvorTuK&oaUqhRmte@yduyWA/T;PftFkRCwZrl/%FuZJr&IFOxtT*!Qn+qQoh?W.Bw%CF?OPaYwXL*aJFgkty-LZMk+@VlFRM%@xZe&ZisG$pgFRtld-ctRi
check rider 1377 jCDSauQIl$KPfCUckF/Kk&@TpSD&wJ/fT.x.C+Nos!;lX@D.ydwp?vJjIs&!CJyPbaKLfanXAMZh@ebKcMBVvTz?Y$JDenJn$u+Bx*oQZ;B.HcU.Pl%v+rHY
check rider 1497 QrltMQ/vEGx?nI%G!sE+ijxG&avPIsCvXU-kmwpsFEBKe!YeaC!NAn%Iy1az*O?tcmaG&YC-hG;kLIsvfd;nbcQwkXJ%+KZPz/%Fx1izeEIoORxu-kMZz-hY
check rider 1617 %xb2rTcsoAyDSqwV?.*/?Slvn!QIAchXSKr%Y*mKQ&OaJE@i-SaU1&aKF.rsFXjDMwmsVvCNM&Bj&+qHf%fej%Lk$EzLoFxaiO%&STL;?tKWeDXceDAfdpl&
check rider 1738 pkFOkZACqjtMyO/T-k;GIA!;1nV$IQZ-O@tmjiOrX*c%hTrU!;DxRp$utJe/FZwgiGgulk1l%YxuaLus?lsf?BlkvD*j@MbDWs$qEaEP@LfX.MhJXUfW@Ps*
check rider 1858 lcF/X!QhwMmgFWqJdykfuFl&v@qVJ/qQngpv?qJKwpd%LbeD*x!1hbMoygGm@.VpRqatGeDj*43/RUwDj?!;VDLQxh?a+?sXVlfVS1FVEFp?n+TmY1mdbG$w
check rider 2019 Xz-YwYg+?&+Ht%+%vc1TdmbfutdOwO&a%UnSqO?*F%jAsZybkyF/1nDcJpLC&LzkGh*e!;lKyCY*PjLACjqZ$Jiu$fgfiugjhp@aI*W$&IuXeqBN@D&1bRcR
check rider 2139 aMYb&cdSBZDGmq%kYlZUTFGEf.iFuGXgi1xUbo/qMhtpwRrmOhG-CKyux-.afpd*/auZN&?P+Zh-n-rF;!R/$+o1NFabyn+wJwyQPgFiX;xs!VWTGMYQWu?g
check rider 2259 dZj&dMG-e&HvkRtLHESe%Yl*ngl@%ULT;FmxYF?sLpb.&UBnF%AK-;anXroVckqx/I%rL1A*MtKESjvre.XRSz+-@Q!se?&vGmiVNT/m%ygMhsCsAMkNx!xO
check rider 2379 vuVn;oxjmfpi/vD%?%kDUuPqUeDIAZ.vziCcg/-Q/LJBYNvlZPfYL?htF;Bd%RwQJdYyoOE*QYAbt/1tvArKuN*x;!RaWRXHfkKRUYWajPFk*CBZJp&XwziQ
check rider 2499 LthLugOZ+kRvH-@-zA-@ampdw;IQ1.vFm!LFj1Sidhic&dTUQ*w*cIPT%l$AIAG$@lWUeay+tKRUkQcLt$G&yupbagfEiD-Choy.fPKF1VtOPYDyu;$d/EpH
check rider 2619 XmjIcjVPuRIl*hMlv/k+-sxmbtEcvP!iNHbaTqIc.qz*w-sKkzXHWAtIJRwX!&cyjWhyN$f/;Ef%KhVWguaZ+IoeSoe!WkINKkCwTWZVtehcgcIWiUZ.J$w@
check rider 2739 VMOQtD%DImJ1xchBqjxmElQCWFGikP/INi*Bo+SgIR+t!J?WmJoj!*.E$oColm%Z$WMXseQSMcaNc+bjsza%nTAUaZNQJEAHYErlIHZI1!eBQtbfv?gilWDA
check rider 2859 aGwr%bKU?%K?Q+;DS%-PvARzjK$oqxJCEMbMAN!zCvsf.1qXWY+RkDuYBnZ$uUFWoRIiUxGPUX;DLOnN;-I!IXzbD;@+.ymQry!Ip1Ir!AvwqQRfx!o.DeHq
check rider 2979 BZ-l%$dR.hf/Cuq!SQbyOEOmYB/FYHt+Jzn-+Yw@o*EzbIoBXOHcOMlH+Y%@jJlb.dpP$MLS;V1QDc?rQHNOK1.f-vV$tOjCmWF.HC%wVPyujIzEeEfJxEIp
check rider 3099 cHEVnG*sRT!rOyQCch-VadRy!+i;xdcg$XeqhGgcxuCjZu-*ChIir1FC?@ecbTDryuJ;!rejyN?usT!*CxtjvlRFvTVJ.+@W-nY&fRD/MyX1xcovXLIneawC
check rider 3219 unuveyD+YM$Lt$+NieYfLs!;./IwTPir?xFC?cJGYQODMyjtnpuLosWrugyvHGOaE+YQwmnS;rF?y-FMQUHyZtca*&WKyuyMqmD$T@o!GSM.lTxfMBvtAhP$
check rider 3339 PtIvHF*pn@?tE&QV!oguQli/e?EdxykL1Dqt;Df1@CXBJDsUQZIt+KF&nfop;mLQToYucTUeomIcBwaYiKjmZmPz1@DjMifWId+hyAMneCwF?KeS$waLz!aE
check rider 3459 vgGXAYZn1%nKSxGeZ?HVi.AJ+%?+fDiQNZOfJsvlI.+GKRA;EkYbDKUkptGwpvyfmYAB$IY;ujLNFoOlvF.EDtePFQ/Ux%s+NZkeaEroIWiONyP/FU$xblAa
check rider 3580 JdnSwtN/LFV&I/cMRaIus$CHMvLb!O?BfiTFzv*prjBD.BCZWwWmfYgy-Gq.HeCsUEinswEhs*-rtotAZ+f!dcr;VvLj*lvi/gEyJSxphO&bStAMTQcIpf.O
check rider 3700 +JEnWQim%*G&sK%?i$kJftSs/y@&ZquikSDWhK%vpFgm&hiwXu.Co9L-eNRC&XgWPcFr.OLVz.p?LaqYsbN?YKhLD$/wLcw*H*1v?GO$S$&d@RmSUfAvjE@%
check rider 3828 NpSlCzS/DzCqGUV+OaAKJ?y%kB.;PiDVAvWJh@FEQ$j!RGJOh/B/Ck&vi&AtUPSzIYRDw@oNtWG+lqR%+lP/YgGUxtci.wr%hfoswUAT$%vbL?jomr.Yofde
check rider 3948 mMPFCl+Z@NH&AUbZfAm%vO$Ou@jRu1$GjLiB!+ieU*sx+xrwBoryqY+WD@TK;cB.@upD1-IG*kNywQXVAF1A?nMyYKlKPtLC/O@Ymtean?/.B*Syny/FUICx
check rider 4068 D&*!sAd&gL.aD-XKvkhvKa&GHxsnEWco@sBU*KXn@?OnYGx+Kwk/+.qYwvC!TDYj1$TH;%Qka$mY!@/T?gBVeh-efU%LYRHJL@jr*zU?;e!;nDdOpVKnxQqO
check rider 4188 UasxmnoOqu@&1CyumBPZ-V1bT%rysc;B@a!o%EtGMil!tAFZtfSArv%aEw.FynqKmD;T&/jtoAbjmXFBJKq?uK.LWyW1HknxwXJ.qJVmDtyP-XwO/jG!R.gU
check rider 4308 FIVpOIClMQn1+T*$dvMEIN*JHVmhAMn&B;ca?ZSElPxzVjbcDKQTE/&ODaQVdTIoVo43rK;lwtbqmtOQukE*P/?XvyLdhzXRvGXMilCY1NRasgYo;CKNUG$e
check rider 4469 wxfkQXSENi&IyA%+EeRcrFvhePwYBT@ZwWOgc*eR.D-%c;-w&bgsaKGp$smDkUNqFoGZeCOBsL-eZtF/ma1-UcSvgJmXnfote-DL-Eo&veBZ@/h;/QIaOPN/
check rider 4589 *q-nX-x/Hl1R;IfaFo/xZ1yH+UA&.BT?MYDJYAKJhgFE&brAeibOnNjnxDvwVrbvISXjiBtM+l.Ep%.Z%yfr;r$?ki?jxkpy;w&!Nc?bZtxpmZyvxl+L$VRF
check rider 4709 OSzOodGb1fv-kjp%xjyfp-$GHGT;PMspheE+Gd@%XyNiQKib.apt%-VYzk+drhLGmuEqX!TS%GD-L?j.kAqhuL@s$&*ZYf?w;ENv-MbJfnMyMYoIkTDB@yda
check rider 4829 nIDdGjK.S+dnHMSqT@Yyoghm?+lKYBy$g@GbrlRqdGHvLe?UKo;VwF.vYjszwn*mjl@?@zRH&m1+127oulaiJDgpvatTQuzK!QX;JFOUif;eCDuGzBQPKLGb
check rider 5073 Gpa+fTHCEsuUkBoVSX-svVhsDqYa*FiycqzR1IGWx!qeuvRfePKhmoYp?WC%jO;!gvDKoHdNYsx*LDSA*KER@cBJ?z?$PlvLAmC%QoStSK;V-yMjJjtJECN@
check rider 5193 J&WUM/b!mrH%RG+H.x.TmUJ/a+kmxKjmcWn@bTQM;sAzF.cGnsBkR-h.Q-BYNti+;E$;flnbZWNbFVubsK1F!c*QarB.oyEn1/dUug/-YMd&pNdbTzdEsRcB
check rider 5313 InR@fPu!S*sqm;orocIo*tp?;OQLodYMreERBiy&tzT&-t+jlI$yleBNjkgbV&Xi/J!Pxg$%w/nJIEo;ksFWegIesqd/&lfSWEjQv@!hAPQxRXd.hpH!U;$A
check rider 5433 c*NcUgY.hV+Zv@f%o@pQE!*q;d%G1I1eO%C!dzu+K.%1cN;e!m!CSUmzj;eGQfmCunzMbhLn?AzVbT.xjMjha!UDzxdbBdo@LYAqkufyTYT$;mz/ihHfvIpD
check rider 5553 cXxiRuThZ-yNuTZTRQlIfYNQ!MDsF?;WiW%WT-zOIx$YaNEr;TQslUVfDzZt-gto
check timing 0 bWjznuIhrhOgR56OQ1GPfU&QbdmN55C9U*TkS*Wh$svRs54EtywrJkfuzp$c55ZslO.ED+nHA.Q55P43gs?Xyo/z&MJPH54$EfcZ;HtqRdL!55ve?UGvCxDF
check timing 539 WgZ55G@zAc+s!RQtug55aIRyxjI1op*Dm55@HnRayPWSaTEA55v9YTL-I-s.LBz!M54.ehRH1wyUhT@q55hTYWl&qI%E1Mk55$T;XLf.VgKpZ+55h*&-etjT
check timing 1090 BoDv&55CZoHUYI/jUa%b55GSUvBY&r?zC?h55.@lQ&xhPovdWb55%MTZ%UlI1wR%S55KrN;PI.khjLVb20%Quq$c!JCmDyliHAjq?Ghyj@XQCS1mLfc;P?EA
check timing 1493 EKEiZPwFrPpKxbk$*1-MjRLpZkt@WXbKsbPakTNPlXwk;1rNK!nkCxVBdg7d169q$ct%dV@MiOWz55kyt/F;TY$uS/H53G/WO-zLjh-AaR55w43joO1W-+I!
check timing 1983 PXzJ25FYD?wyjGxuYmo%55.!1z-oc$Gjqnx/G@bp$GCpX/S-YHeGFKzeKI.GJKBlMdDqSyWUyxMgjUXntQf;eUcLD!hfSepeLr&BYxR&mJFQoYr.*lkFm1DZ
check timing 2179 WXJn1jCb172Mf$J%p*?CxeAJ55wUMLFcRx-NC.K55lgbf;diQyGZxi55yvi*S@rI%CnkS55g-GEOegRp*TET20&Pxj-TgeKEv+!p%i/!mK%MD$V%WfWPEu/c
check timing 2698 N!yoSlwT*NDpjE*?bkURrvh?Ntx1zQVo$x/Dh/ilvIyaYh-N.xT!$j;y1tWRH;7W66hNHjaWBQHbzN&vGKazBheGyMLiT/b%ZL/SJI./tmIsb.vKJIJXe-yP
check timing 2888 eMw?fOeZIsudRVGeJLPtmZEYqJX1$lLpaUYJnM/fiU7.57Pc/iUV1bQkBR@MaobYziYCMlwVIH*wgP&T@jApNIfbcqwQ%PNy?oTFtQa%!jwiF*GH&oSiMpyd
check timing 3069 +N?CUj.r/GWqE1Fk.RXsOY7M61kf*plZqo!MIBnBHkLxlheJAjcRmSpuBDo+iUZrJ1%xELQadG;r;qMPXPs%EkYzSARFGpNWXNL&.r&L&Z1Mj@NFM?V&DAsL
check timing 3254 DS8-78Sjbd%D&dAHtGniVampig&uaAkoj;mrMPgZ%rc@DdocRckHF$x&Y1Ddf-rJE.-x1?nSpQ%r+qUtbN;W@FkvH?qZ&kY*-Adub-7C169.wmPZV*iocd/+
check timing 3684 l%/oXTw-JYQ!w55v9y./yBsYbz+wkA54Fiv+JFZzH-MiE55VaO*SzEAb?xHD55aLSA/yIpWVksb55kN-CyaiWJ-Coh55/hUY&h%E-fSiz55FA.foc@agSjwx
check timing 4237 Nl!nva-czPkCz55H&oEDy/EyI!$b55G44hN;&;CBNZW?M54o1f%E;C1?iJDg55MaCJqSYy$ylSK55k*VbEOJQt$ybT+E%z+AGfUQd&cRicMNjGyUV@CsKmaE
check timing 4663 tFas+I%1myFniBJn%pfBXgpoRZfaF1sGZbgM+L%bltlYT@eoTkI$p;T1ey+FypTCr*-@hkvEXnt&zowCF;i?CzYfaZpZ%Y&Jwi&@!JEVOVGXUv&phvX/xKow
check timing 4783 DaZS$YOEvzLibT!/rDnaRchECsHupLYmU$-?OqwfaDAVxo1BesVRpXMYq@oNOPp/W-lLp.QJ?wmFhmLfRr%u.sarx$GeqF.t1vTZ-M!EUHuIkvi-E$o+SboB
check timing 4903 l.23v%&jT!igpOoh/qYQ+SFTIUXyLNHmdjfHPkixYx/cfTcKMjfdv/1?YsZOj!*ilEfwxPUiNVlJ%?njnE+gsfdR%PWjb%GTgxeA8S168-OpI*r!k$eXh;55t
check timing 5270 T*DleRokRwZO55fUbKHlRZxOwYx55cz$gockHf@I@F55?XKL?O%CJ-aBy55okyli-tlAa$O%55AuKeZw&x
check grabber 0 A144h1N/cXTsMEFa;Sr&lXDq?VtTWTsXAbz!KH*oui;u&Bi&OdzvqBWSbpMtYv1/BCtfNGwCwKXjQXrGzvHLyo.Fz;yx.!;PAg&g?znFYDdtStSAgBe-PlTO
check grabber 261 Nh/j$oU!ql;bVvNhJaTDqlyK$dCGnw$/.bNFc*SIAGkM%qYlolhUYugRGozlkZ.1wajkp;kRB&?@&pMftkJc$.ph/&Gt?U/gq16A434Z1D&iPJqIysCkQ/V;
check grabber 826 QOPrsPY$azBjvjVris.RZ%$QA*!nRSfej;UGP./rO@QPVYp-fSCX;DCs@CTaD.OYSlmC.cPzTmCHjiU*coYmDEzPOAbcVlGels+KtKwt/p1k.kYQg&PfSMfb
check grabber 946 KEXkBuTcxGH/aTs%IYJYxO$%n*Jub.AsxUxRvu!S?EwaCm+M%nG;%d1EgldhSpiOQhgZL@DmgYiulVYG1@gFX?E/ns!Zv$fubUqbSbpCgT?dfeOs+;@r%-fr
check grabber 1066 RFYx1Oy-+DI;&iHVs&?MWsjXnNaZfD.Yl;ap+M*Sal-+p?X1HP%CZJ.@UX-G1MD+Aauey+SZgmAxiDm.a;mMJNk1UvAVB*ZEsGTAZU.HOzJU!k$@sRMbo1R*
check grabber 1186 PgEduepHei&FsMlxFPqfN-AhApW.wcQNeTIZH&GQrVCNpoQhGbHyFWNWemO/krolIpIdD/Eb$EN%RfihyJecz/nAStz/T!tPNbvPof1AFe*c?OECdcDT!Ij;
check grabber 1306 oenZRifOTt&lIqzsoq.nlwM@$@z/i&DYXb/b$qV@ne?WyYNfAefFD2&e*-PsM&oHis+TUrJz;VojUtvbEc&?bGugITidgoYtJ.Fc!YKXL1!Kbj+pDwGq?ybH
check grabber 1427 oiXPm!&F/aGbrAxEDdU.gVn+1AxbDRFLJ!y.POqULnKfaVwZtk&O-urIhscv;iuc%PhzEufaSdt.eu-VbHTIUtFpXyYWNuH*dSWGnOlvOhe@s!JHBRrbktUW
check grabber 1547 FQM1Hbz*sqCjDL@UpZO%ehbAEB!hCuFgV&T&bZUD.HYKR$-NOdok+U?;Vi1Uk+giy1?Xvgpo$EgWgiTyMPtp$TGBO@Tlq$st$NZ-!1-EbM?eUI-/QlszfHGn
check grabber 1667 QwHaHc?!vq;?P$p$KiRdp1NO$CSb1ZnDTV&Zdm*srb/?ZtS@yIC1@AXho!Zvs!CREd$gPdMuGDTDYx/dSqiCYHkJY$pKSZB.oLaSG-dAQ%QP&fhOJg%Q.b@+
check grabber 1787 Hw+jBJ+CwEsUmS1Orx+Bzo%zoVe?BkzenfFdNMiBEWSpv;M$IS;1y?+%RvDMmI;DxlgeZuWLTxZroc$f?-.gbQl/RswLdHX*-HXJ-SNcMdDeO.@gFKtBbodk
check grabber 1907 UpE/xTKqNLaV/SklCUN-*&D;%!r?Caq16A1805-1NYaM+DLRrAhbJ1qo+LBKoA-VONuUz*iVlwB;cGu+FwzY!tXuJLG$JIkGYhVixQ?EWIec?$pG?atolwW1L
check grabber 3843 piDujCu@*hvQLEtsiBwJHviWGoMgIYAD@rHk%xVZ*ovrsriaVlsGeJHxnCJBb;dMkDRIeA1gLQ?QUxw?c$CGstGT?jM@SI&EASQkNv1bFuVQ%zwlQVPpEtI.
check grabber 3963 CZ*y!&trhQwxSUjDtqLqV&ya-x?TrSmBhiqvepnbC$WQKdrm%FeJo-Of?bgU+SGAryAY$Rj+rs+c%L;WJr-DLFVhUwtxhcnQRHTsj$CYlXnBLYG1$Zvx&o@.
check grabber 4083 &;cHCmDo*R-nvyOrwgWKwTmfh@TyKPh@VcgL@oU!fLAjd%!NebyJUg.wG&DI1zuQU;kYB-LNHFgTQl@t*GbkfCdtGVG@P+FNpcFun*nCNam%&./ftWdWmvFP
check grabber 4203 XB@?zZ$KRWj;ep@ZG.l$zm;nhfqGAIucHSJ/sc-RCHipP*oaRvJbQughzLs;&%$NKlblkOvI.nezU*aGXaZNOVd%p@vPUaAid@qPh1yZLCmpn-ZBTd+g+YG&
check grabber 4323 %bnj*Mb?kg&1LxcvfcL!YUTY+ufVb$I/F@/hH;Ppdjy?G@p.PDEz?ZExVg16A
check race 0 BE67N67/76e67c67;110n67g67!67v67D67M76;67B67K67A67e67t67V67N67Q67i67b1G167b67m562v67t67X67W67i22M44t237G160D165&181%169N
check race 3684 z67V76@67-67m67u43V23D67&67O963R67Q67N67c67+67L67f6?
check mover:0 0 F400K94GH754A94EF
check mover:1 0 F1251K94GH
check mover:2 0 F1980K358GH16A358EF
check mover:3 0 F2357K94GH
check mover:4 0 F4423K478GH296A
check mover:5 0 F5200K94GH
check trigger:0 0 u375vu11v+iY+D!BnTK;851t
check trigger:1 0 f1955$f11$pQiH*QMODKh377q
check trigger:2 0 w4398?w11?MpeI;-abkAc777W
check prop:0 0 PTX%BnhH*SJ135gyg@ew;LC&xcy!CzLsYSrCg+TAXx;SyWcJpm%OG%PkQtuoht$T*KGZm%O;B-Nx@VpagzEOrkhFD.MYOS;-W;WFfU@!OEoSZLo?;W&YCnqx
check prop:0 252 mbHP@P;M@uV@XeXmEJPk@Jhel/RoHlAt+T?de@xc$1vrnvafXMXobF%?AOKYdVG&CUCmGs&gFnlkXxJNLTUE-prJ!SNbQy&v.g!QwYfyi$Xlu/1C.LY%xkY+
check prop:0 372 V%FEq%n&Tig1ktEkgF.@e$!ugnBsS
check prop:1 0 OCiwdFjJ+tr798fh?H*VuOmSLDmorJc$EZPtRMKSNXTr%BrTzvTIcbRrH.1P?jdhFzbIlRFzAO$PUiZ!@pqcg?HsMsL.ixlB;mV?YQoGZoaKpW?W+1lCEI;f
check prop:1 915 %@+-hIV-tbP%gVSdnzDvHwZ&EQjIVRZBiOUvw&F&*F-%$FiejaH+fa/P?U$G!.G$WfwaYASn+?iGDThjrlPqk@HLqUBcCFdwReUCPcBup;GREhW;%bEOR*/l
check prop:1 1035 W$qe1S*IG/io1DSpn1bHfkM;.WnZDCpla;Jmb!dSt-@h/HtrG*IuTNTKzlLeArWga$Me&l/Z.ZrfGqPoUeZ$uWuFr@mMqpy%tB!br@a!dz.WzYKwHA!mqLUS
check prop:1 1155 -p&m!TWmvoxOinidz@sjOrv&zMihoMS+rykT&SoP1gp/uKFBtd?wOUhg&MoB+JcdYEClS!rAfa&JycbHtT@.-QIGL%-O&Cp!S$cx@tOh$Mmpe1Ps;yFTDeMr
check prop:1 1275 pQKk$TfWzTalIONzAJkDdOvuGD?P;+LYnvzqYuknAxZiybeFw%gFUhqHrWQP&C;Vt+/zBYdQCqf!Vldvwkpx&1CGEaonJwe.gO+nSycPY&Fmtk%JTaAOdm$!
check prop:1 1395 C-Bc/VOCjYDCyLQJBHDkqEHAwqDUfuQa;ONPjaFe&bh@pRqjI/;uvFO*URG!tR+Ek*%1@+&g+qjGR;jdIFv*b;HgJqI@YmiO%+Cr&A1LKt;1KaxbvNeN*gwH
check prop:1 1515 St?X&tm?xzB/.ciEXClw$w;MQMx;EjxFQoT@xFBlHX$?kWIw!LsZsSPRXfqg@$owGFh/PmyMyvpa.rH-lq@gYP/IB/&ZAXKaATnP*Z&cY*spxMLPdRCO1abn
check prop:1 1635 aY-;ytp$M;/Q/.Dh%PNTA@!DAJE$FbLTMd&YcUluJnelum;pHDQdA1G$HgBYqxL%cHjFeyIASdHn;+S+YmQI$r%;tNdDUkp*lCmHKv?i.vNLHS.lO@wiGD&O
check prop:1 1755 RqLs@vxR;SpCVjc;RGrIef*jmaQZRkX?r;uR&iT;n;Xi@.DOqoCLnHmnltbPrNdj*tlV1DV$IhD+&m;Rxe!q1P;M$/S+jn?pbk1tAXlJbkzZ;fJF&EMVp./L
check prop:1 1875 i!e+JfCJipSh/FUC*iY/%XzVZVewhIfDGu%YIzSD$SGOqGd!Sd/B$urqmvPxISrtirDIKEfXkj+Qv-IHX.bkf-JjMDAuHfyaOuAj&ECm/kSMu%Hh*LEMaAj.
check prop:1 1995 R?O;VdAW?lNPu.PryBUze@gwXIh+?hw;YibjE%FpZrFeXS-@NUqylxiKsiBOTH&d!NvRPwh$tBHCXhbjyVXWOTUA%rVrNDQTAI?VfAda;&GqXv%&oa@x&Ht%
check prop:1 2115 +zPK+/!f.PkJ1Bqe;@TW$b@U$uEltXKSmuA@$lEcROCUdMJL+kNqNyNgvnaizuwMkculb&iJeATVwSDri*ma%ng.U/DEVLvM!n?*Cv$%Z%1JQzwSkpoi%-!E
check prop:1 2235 oF?R&Cv;1-pGx/ASCLjwSv%Epd-r/AgaljMcjn%ydQk%$ahNHALfnNxA@ofb!OyvnoAu%/W%eceWLR?OcpoDd%Y?n/;AC$DaD1*KdP;REWk16O@N1QTnUVPX
check prop:1 2369 b@OmPLGQbSJW%PNdh/LJF!KL/maAgdOBJEKcW?/1&ujKydihbBnlmimpeoS@euASA@?tDXWqSiXdzLiVGwa!bsCAzK&E+Oetnp.wSt!iRkr;S1/1aA+Xy&IS
check prop:1 2489 zQw$rEIts-ZByTow/PwlQaWHU.l.W!$@H.oU&-AlCm+IUC.d%EGUczGo1IbNvwCS/S1ntRgjt1GKIJTgpF%PTbKZWwTXr1M1XEzEcJvM+ynYnlM;&cFPpofQ
check prop:1 2609 &Ae.oA*AchFKgZRMNAudbij/eDU+eNWu*;kmaLSzg1?X*t+b1zthrP-EqA+suiTJyiNOrY?*bmMKX+ShMjNVEB.gkJFTujl+%O$EL@j.oJkI?k
check prop:2 0 dqLqOFWf&mG3749c$DtKgkDIqva*psNRqi+honYn.fBTmaerL+$-A?f+ah$Huj&$vyTHKla!GnLXc?LIZb%bp!jLV.RN!r&.?wgLCKvP.%qPTNBTEcet/BZc
check prop:2 3865 !x1ZwyAKH&iV!HNfsr-VNqvEXNeTclLJG&.AhJZzNVmwYC$yDJHRTsSn;NRYyEBv+y+n1o@!S.@JZo?rP+LwqjR$+Dkc+hcKtcX@qDj&%1Nf!JNbwo?rn/xD
check prop:2 3985 .hyHGpFazPLhzemNZc1i*+MhEU-C*pG?rAHOauoN%PZkIoR-HxIUWVcAgn.hmtfyGj.w1QNFdWPWc*wFknizhZ+a.FHCaTBF&cCSvaqU&a-l1cDAro*STF$y
check prop:2 4105 qtfMQTg?T+Iu/yXf@aUWpbRvgeBAuhIo%vBzmbnHyBQc?ZBjVwSpEb*h!AVTCMXYimNyikN@V/;gI+KHFky-n.Ks;K*S1rSOJcBerJkOa!L/-z@jSm*TRsKA
check prop:2 4225 +@e-qLM%hFZNmsVUe@G.E@%!JG*sblz*%*hMjL/JcHO&%.%ZUithHrsrP@OtU/%ChWPxFZsORhsBnmVXwcJCVhxG/*COmXZEt+hIT*Az;$LksQHozanOcV?o
check prop:2 4345 nde$N;mhAyxIq*gjsgfGLS$m1t!gl&sLkMVqIRBw%K.sPacr*jMB?hTMXj-;S1jQZhk&chEB/HZ+!HjyeW/Epm/sFdE@GxPbIOXTes@1WZpLZjYeg@rUP;1g
check prop:2 4465 ;@*jMd;&Go-mIhVPZz$KxU%z.Y-%JeMjeUIvzhSU!sfFQkCjghKtH%aAVMJBUCHvl!odP*ex+nOjOf+mZTwYmVc%ne1oito+;paFSYRyEws?AWBv$q.UAUHO
check prop:2 4586 gnGt1yuByhr-1%HKIzbMqUZmFMjOQt1zG?nkgqamlmX*aCUSx/eQ.?&*FMy%!iJrudV;pJ?K%Nn;MpEBTZyc*1TjXct?SPmlO&FHRuLoFs@CVbvBPBkEWng&
check prop:2 4706 CDPl?kUvC*WX@%SO&WwEYq1Zyk&?zMlOlRUv%LOlB*mWbFls$VlNZ@I$MiO@lpkw$KyK*.HKBcLgMmg$gbd.AGHYEYRPbOUTqEkTAMvkONCTZ/zKYufJ+woU
check prop:2 4826 iSVNKmtfQMaNRz-plQ1nzK;1m@*AKNwd&MZVd?NIyl1;BjpjzQs?xJeNsKCfO.$ZCg;uhlcYMGWuDXr296sGcJpGtmMH?amzT%FtSg;aI$lnyk!SICU?q/?l
check prop:2 5239 jl-1qiM1Hv;@cgLFXLYJ$Uzh*BQ&yIOAKgkN*vSVC+UiOFrV.TowLVreCtVBlhaTh+f.loaCARpl.%t%ecNvNsmt1a!znLj.Yyt-/fdbdlgcfzC/OSkPxqOX
check prop:2 5359 GVawTrMOtqW!PwzUHszNHUtnQlAx$lhYg$.S$K$LDRpwQaBMIC.1;E&;!guMn*$&Sf!n;Lt&KJjpMN@!v?ubDqYCBewIQ-YKoLmyqd-zG@sTmnW!&*+V&C@q
check prop:2 5479 %l$-XYrCsa%T.g&/K*WdJ+v.S%kXsKStyEGdSFWnklJgqv.DNeEXWO&iS!FAlovB?hGqRNGkcR%PzU-XKylRbJYTYn@mRPqfYD&olXwDmjpidvIgiXsl&WCl
check prop:2 5599 b?OL$X?s*eBvqpVtPG
end 8a30a03d240592a2
