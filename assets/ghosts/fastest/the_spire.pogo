pogo-replay 2
recording rules=2 ticks=8032 finish=8032 carrots=0 facing=8 marks=autopilot
identity name=the_spire map=4b4283fb0ab9ce66 tuning=1b33dbbd1ffb509e inputs=4a0985f7ac7749e5 ode=bb85c73917633a6b seal=98b95f30eed44d90
rules 2
level the_spire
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

1 move=-0.05,1
22 move=0,1 yaw=11
30 charge move=0,1
12 charge move=-0.05,1
3 charge move=0,1 yaw=12
1 move=-0.2,1
4 move=-0.2,0.8 yaw=19
8 move=0,1 yaw=20
28 charge move=0,1
4 charge move=-0.05,0.95
4 charge move=0,1
1 charge move=-0.05,0.95
1 charge stomp move=-0.05,0.95
2 charge move=-0.05,0.95
2 charge move=0,1
1 charge grab move=0.05,1 yaw=22.91 pitch=-27.22
1 charge move=0.05,1
4 charge move=0.05,1 yaw=23 pitch=-11
1 charge move=0.05,1 pitch=0
1 move=0.35,0.95
4 move=0.65,0.3 yaw=7
4 move=0.1,0.9 yaw=0
4 move=0.05,0.95 yaw=359
7 move=0,1
65 charge move=0,1
1 move=-0.55,0.85
4 charge move=-0.05,-0.15 yaw=15
24 charge move=0,0.05 yaw=17
4 charge move=-0.05,0.05
16 charge move=0,0.05
4 charge move=-0.05,0.05
16 charge move=0,0.05 yaw=18
4 charge move=-0.05,0.1
8 charge move=0,0.1
4 charge move=0,0.15
4 charge move=0,0.2
4 charge move=0,1
4 charge move=1,0.1
1 move=0.65,0.75 yaw=15
4 move=-0.05,0.85 yaw=359
4 move=-0.1,0.9 yaw=353
4 move=-0.05,0.95
8 move=0,1
12 charge move=0,1
4 charge move=-0.05,1
52 charge move=0,1
4 charge move=-0.05,1
5 charge move=0,1
1 move=0.3,0.95
4 charge move=0.55,0.45 yaw=344
4 charge move=0.2,0.8 yaw=342
4 charge move=0.15,0.85
12 charge move=0.05,0.95 yaw=341
48 charge move=0,1
4 charge move=0.05,0.95
20 charge move=0,1
2 charge move=-1,0.1
1 move=-0.35,0.95
4 move=-0.5,0.5 yaw=352
4 move=-0.2,0.8 yaw=354
4 move=-0.1,0.9
4 move=-0.05,0.9 yaw=355
8 move=-0.05,0.95
28 move=0,1
4 move=-0.05,1
36 move=0,1
12 charge move=0,1
4 charge move=-0.05,1
28 charge move=0,1
4 charge move=-0.05,1
1 move=0.25,0.95
4 charge move=-0.2,1 yaw=339
4 charge move=-0.55,0.85 yaw=323
4 charge move=-0.8,0.6 yaw=307
4 charge move=-0.95,0.3 yaw=291
4 charge move=-1,0.1 yaw=281
4 charge move=-1,0.1 yaw=284
4 charge move=-1,0.1 yaw=288
4 charge move=-1,0.1 yaw=291
4 charge move=-1,0.1 yaw=294
4 charge move=-1,0.1 yaw=298
4 charge move=-1,0.1 yaw=301
4 charge move=-1,0.1 yaw=304
4 charge move=-1,0.1 yaw=308
4 charge move=-1,0.1 yaw=311
4 charge move=-1,0.1 yaw=314
4 charge move=-1,0.1 yaw=318
4 charge move=-1,0.1 yaw=321
4 charge move=-1,0.1 yaw=324
4 charge move=-1,0.1 yaw=327
4 charge move=-1,0.1 yaw=331
4 charge move=-1,0.1 yaw=334
4 charge move=-1,0.1 yaw=337
4 charge move=-1,0.1 yaw=341
4 charge move=-1,0.1 yaw=344
4 charge move=-1,0.1 yaw=347
4 charge move=-1,0.1 yaw=351
4 charge move=-1,0.1 yaw=354
4 charge move=-1,0.1 yaw=357
4 charge move=-1,0.1 yaw=1
4 charge move=-1,0.1 yaw=4
4 charge move=-1,0.1 yaw=7
4 charge move=-1,0.1 yaw=10
4 charge move=-1,0.1 yaw=14
4 charge move=-1,0.1 yaw=17
4 charge move=-1,0.1 yaw=20
4 charge move=-1,0.1 yaw=24
4 charge move=-1,0.1 yaw=27
2 charge move=-1,0.1 yaw=30
1 move=0.7,0.75
4 move=-0.4,0.95 yaw=14
4 move=-0.65,0.75 yaw=358
4 move=-0.85,0.5 yaw=342
4 move=-1,0.2 yaw=326
4 move=-1,0.1 yaw=322
4 move=-1,0.1 yaw=324
4 move=-1,0.1 yaw=327
4 move=-1,0.1 yaw=329
4 move=-1,0.1 yaw=331
4 move=-1,0.1 yaw=334
4 move=-1,0.1 yaw=336
4 move=-1,0.1 yaw=338
4 move=-1,0.1 yaw=340
4 move=-1,0.1 yaw=343
4 move=-1,0.1 yaw=345
4 move=-1,0.1 yaw=347
4 move=-1,0.1 yaw=350
2 move=-1,0.1 yaw=352
1 throw move=0.05,1 yaw=79.95 pitch=60.94
1 grab move=-1,0.05 yaw=350.14 pitch=2.74
4 move=-1,0.1 yaw=354 pitch=0
4 move=-1,0.1 yaw=356
4 move=-1,0.1 yaw=359
4 move=-1,0.1 yaw=1
4 move=-1,0.1 yaw=3
4 move=-1,0.1 yaw=6
4 move=-1,0.1 yaw=8
4 move=-1,0.1 yaw=10
4 move=-1,0.1 yaw=12
4 move=1,0.1 yaw=15
4 move=1,0.1 yaw=12
3 charge move=1,0.1 yaw=10
1 move=0.25,0.95
4 move=0.1,-1 yaw=2
12 move=0.15,-1 yaw=1
4 move=0.2,-1 yaw=0
4 move=0.2,-1 yaw=359
4 move=0.25,-0.95 yaw=358
4 move=0.3,-0.95 yaw=357
4 move=0.35,-0.95 yaw=355
4 move=0.4,-0.9 yaw=353
4 move=0.5,-0.85 yaw=350
4 move=0.6,-0.8 yaw=345
2 move=-0.5,0.9 yaw=337
1 charge move=-0.25,-0.55 yaw=341 pitch=4
1 charge move=0,0.1 yaw=345 pitch=8
1 charge move=0,0.1 yaw=348 pitch=12
1 charge move=0,0.1 pitch=16
1 charge move=0,0.1 yaw=347 pitch=20
1 charge move=-0.05,0 yaw=346 pitch=24
1 charge move=-0.05,0 pitch=28
1 charge move=-0.05,0 yaw=345 pitch=32
1 charge move=-0.05,0 yaw=344 pitch=36
1 charge move=-0.05,0 pitch=40
1 charge move=-0.05,0 yaw=343 pitch=44
1 charge move=-0.05,0 yaw=342 pitch=48
1 charge move=-0.05,0 pitch=52
1 charge move=-0.05,0 yaw=341 pitch=56
1 charge move=-0.05,0 pitch=60
1 charge move=-0.05,0 yaw=340 pitch=64
1 charge move=-0.05,0 yaw=339 pitch=68
1 charge move=0.1,0 pitch=72
3 charge move=0.1,0 pitch=76
1 charge move=-0.05,0
2 charge move=-0.05,0 yaw=338
2 charge move=-0.05,0 yaw=337
2 charge move=-0.05,0 yaw=336
1 charge move=-0.05,0 yaw=335
4 charge move=0.05,0 pitch=75
1 charge move=-0.05,0
3 charge move=-0.05,0 yaw=334
2 charge move=-0.05,0 yaw=333
2 charge move=-0.05,0 yaw=332
4 charge move=0.1,0
1 charge move=-0.05,0 yaw=333 pitch=74
1 charge move=-0.05,0 yaw=332
1 charge
1 charge yaw=333
1 charge move=-0.05,0
2 charge move=-0.05,0 yaw=332
1 charge move=-0.05,0 yaw=331
2 charge move=-0.05,0 yaw=330
1 charge move=-0.05,0 yaw=329
1 charge move=-0.05,0 yaw=328
2 charge move=0.05,-0.05
2 charge move=0.05,-0.05 yaw=327
1 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 yaw=326
2 charge move=-0.05,-0.05 yaw=325
3 charge move=-0.05,-0.05 yaw=324
4 charge move=0.1,0 yaw=323
1 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=73
1 charge move=-0.05,-0.05 yaw=322
4 charge move=0.05,0.05
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 yaw=321
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0 yaw=329 pitch=65
1 charge move=0.05,0 yaw=337 pitch=57
2 charge move=0,0.65
1 move=0,0.6
1 move=0.1,-0.45 yaw=333 pitch=61
1 move=0.1,-0.45 yaw=329 pitch=65
1 move=0.15,-0.45 yaw=325 pitch=69
1 move=0.15,-0.45 yaw=321 pitch=73
1 move=-0.05,0.05 yaw=317 pitch=75
1 move=-0.05,0.05 yaw=315
1 move=-0.05,0.05 yaw=313 pitch=76
1 move=-0.05,0.05 yaw=311
1 move=-0.05,0.05 yaw=309
1 move=-0.05,0.05 yaw=307
1 move=-0.05,0.05 yaw=305
1 move=-0.05,0.05 yaw=302
1 move=-0.05,0.05 yaw=299
1 move=-0.05,0.05 yaw=296
1 move=-0.05,0.05 yaw=292
1 move=-0.05,0.05 yaw=288
1 move=-0.05,0 yaw=284
1 move=-0.05,0 yaw=280
1 grab move=-0.05,0 yaw=276
1 move=-0.05,0
4 move=-0.65,0.2 yaw=284 pitch=68
4 move=-0.55,0.4 yaw=292 pitch=60
4 move=-0.55,0.45 yaw=300 pitch=52
4 move=-0.45,0.5 yaw=308 pitch=44
4 move=-0.4,0.6 yaw=316 pitch=36
4 move=-0.3,0.65 yaw=324 pitch=28
4 move=-0.25,0.65 yaw=332 pitch=20
4 move=-0.1,0.7 yaw=340 pitch=12
4 move=0,0.7 yaw=348 pitch=4
4 move=0,0.7 yaw=350 pitch=0
8 move=-0.05,1
4 move=-0.55,0.7
4 move=0.75,0.7
4 move=-0.35,0.7
8 move=0.35,0.7
2 move=-0.15,0.95 yaw=352
1 move=-0.1,0.85
4 move=0.05,-0.15
24 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 charge move=0,0.05
2 charge
4 charge move=-0.05,0.15
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
2 charge move=0,-0.05
1 charge
1 move=-0.4,0.9
4 move=-0.9,0.1 yaw=7
4 move=-0.1,0.9 yaw=12
4 move=-0.05,0.95
36 move=0,1 yaw=13
4 move=0.05,1
24 move=0,1
4 move=0.05,1
15 move=0,1
2 charge move=0,1
1 move=-0.2,1
4 charge move=-0.4,0.9 yaw=357
4 charge move=-0.65,0.75 yaw=341
4 charge move=-0.85,0.5 yaw=325
4 charge move=-0.95,0.25 yaw=311
4 charge move=-0.95,0.4 yaw=320
4 charge move=-0.9,0.45 yaw=328
4 charge move=-0.85,0.55 yaw=335
4 charge move=-0.8,0.6 yaw=341
4 charge move=-0.75,0.65 yaw=347
4 charge move=-0.75,0.65 yaw=352
4 charge move=-0.75,0.7 yaw=356
4 charge move=-0.75,0.7 yaw=0
4 charge move=-0.7,0.7 yaw=4
4 charge move=-0.7,0.7 yaw=8
4 charge move=-0.7,0.7 yaw=12
4 charge move=-0.75,0.7 yaw=16
4 charge move=-0.75,0.7 yaw=20
4 charge move=-0.75,0.65 yaw=24
4 charge move=-0.75,0.65 yaw=28
4 charge move=-0.8,0.6 yaw=32
3 charge move=-0.85,0.55 yaw=36
1 move=0.65,0.75
4 charge move=0.5,0.5 yaw=20
4 charge move=0.15,0.85 yaw=7
4 charge move=0.75,0.25
4 charge move=0.4,0.6 yaw=5
4 charge move=0.2,0.8 yaw=4
4 charge move=0.1,0.9 yaw=3
8 charge move=0.05,0.95
24 charge move=0,1
4 charge move=0.05,1
48 charge move=0,1
2 charge move=0.05,1
1 move=-0.1,1
8 charge move=0.05,0.95 yaw=6
24 charge move=0,1
4 charge move=0.05,1
24 charge move=0,1
4 charge move=0.05,1
28 charge move=0,1
4 charge move=0.05,1
20 charge move=0,1
3 charge move=0.05,1
1 move=-0.65,0.8
4 charge move=0.25,0.75 yaw=22
4 charge move=0.1,0.9 yaw=25
8 charge move=0.05,0.95 yaw=24
32 charge move=0,1
4 charge move=0.3,0.95 yaw=40
3 charge move=0.55,0.85 yaw=56
1 move=0.7,0.7 yaw=72
4 charge move=0.8,0.6 yaw=88
4 charge move=0.95,0.35 yaw=104
4 charge move=1,0.05 yaw=120
4 charge move=1,-0.15 yaw=130
4 charge move=1,-0.1 yaw=124
4 charge move=1,0 yaw=118
4 charge move=1,0.05 yaw=112
4 charge move=1,0.15 yaw=106
4 charge move=1,0.2 yaw=101
4 charge move=0.95,0.3 yaw=95
12 charge move=0.95,0.35 yaw=90
4 charge move=0.8,0.6 yaw=74
4 charge move=0.6,0.8 yaw=58
4 charge move=0.4,0.95 yaw=42
4 charge move=0.1,1 yaw=26
4 charge move=-0.2,1 yaw=10
4 charge move=-0.45,0.9 yaw=355
4 charge move=-0.45,0.9 yaw=354
8 charge move=-0.5,0.85 yaw=353
4 charge move=-0.8,0.6 yaw=352
4 charge move=-0.8,0.65 yaw=355
4 charge move=-0.75,0.7 yaw=359
4 charge move=-0.7,0.7 yaw=3
3 charge move=-0.65,0.75 yaw=7
1 move=-0.6,0.8 yaw=9
4 move=-1,-0.1 yaw=25
4 move=-0.55,0.45 yaw=38
4 move=-0.3,0.7 yaw=40
4 charge move=-0.2,0.8
4 charge move=-0.1,0.9 yaw=41
8 charge move=-0.05,0.95
8 charge move=-1,0.1 yaw=34
8 charge move=-1,0.1 yaw=33
12 charge move=-1,0.1 yaw=32
8 charge move=-1,0.1 yaw=31
8 charge move=-1,0.1 yaw=30
4 charge move=-1,0.1 yaw=29
4 charge move=-1,0.1 yaw=32
4 charge move=-1,0.1 yaw=34
4 charge move=-1,0.1 yaw=37
2 charge move=-1,0.1 yaw=40
1 move=-0.55,0.8
4 move=0.05,-1 yaw=56
8 charge move=0,-1 yaw=59
4 charge move=0.05,-1
4 charge move=0.05,-0.8 yaw=58
4 charge move=0,-0.2
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
2 charge move=-1,0.1
1 move=0.2,0.95
4 move=0.45,-0.9 yaw=52
4 move=0.65,-0.75 yaw=50
4 move=0.45,-0.25 yaw=48
4 move=0.25,-0.1 yaw=47
4 move=0.15,0 yaw=46
4 move=0.05,0 yaw=45
12 move=0,0.05
1 move=0,0.05 yaw=56.73 pitch=25.33
1 move=0,0.05 yaw=56.91 pitch=25.51
1 move=0,0.05 yaw=57.11 pitch=25.71
1 move=0,0.05 yaw=57.31 pitch=25.94
1 move=0,0.05 yaw=57.52 pitch=26.18
1 move=0,0.05 yaw=57.74 pitch=26.45
1 move=0,0.05 yaw=57.96 pitch=26.75
1 move=0,0.05 yaw=58.19 pitch=27.06
1 move=0.05,0 yaw=58.43 pitch=27.4
1 move=0.05,0 yaw=58.68 pitch=27.77
1 move=0.05,0 yaw=58.94 pitch=28.17
1 move=0.05,0 yaw=59.21 pitch=28.59
1 move=0,0.05 yaw=59.5 pitch=29.05
1 move=0,0.05 yaw=59.79 pitch=29.53
1 move=0,0.05 yaw=60.1 pitch=30.05
1 move=0,0.05 yaw=60.42 pitch=30.6
1 move=0.05,0 yaw=60.75 pitch=31.18
1 move=0.05,0 yaw=61.09 pitch=31.8
1 move=0.05,0 yaw=61.46 pitch=32.45
1 move=0.05,0 yaw=61.84 pitch=33.14
1 move=0,0.05 yaw=62.24 pitch=33.86
1 move=0,0.05 yaw=62.66 pitch=34.62
1 move=0,0.05 yaw=63.09 pitch=35.43
1 move=0,0.05 yaw=63.55 pitch=36.27
1 move=0.05,-0.05 yaw=64.04 pitch=37.15
1 move=0.05,-0.05 yaw=64.54 pitch=38.07
1 move=0.05,-0.05 yaw=65.08 pitch=39.04
1 move=0.05,-0.05 yaw=65.65 pitch=40.04
1 move=0,0.05 yaw=66.25 pitch=41.08
1 move=0,0.05 yaw=66.88 pitch=42.15
1 move=0,0.05 yaw=67.55 pitch=43.27
1 move=0,0.05 yaw=68.25 pitch=44.43
1 move=0.05,0 yaw=69 pitch=45.62
1 move=0.05,0 yaw=69.8 pitch=46.84
1 move=0.05,0 yaw=70.66 pitch=48.09
1 move=0.05,0 yaw=71.56 pitch=49.38
1 move=0.05,0 yaw=72.53 pitch=50.69
1 move=0.05,0 yaw=73.57 pitch=52.01
1 move=0.05,0 yaw=74.69 pitch=53.36
1 move=0.05,0 yaw=75.89 pitch=54.72
1 move=0.05,0 yaw=77.17 pitch=56.09
1 move=0.05,0 yaw=78.56 pitch=57.46
1 move=0.05,0 yaw=80.05 pitch=58.83
1 move=0.05,0 yaw=81.67 pitch=60.18
1 move=0.1,0 yaw=83.42 pitch=61.53
1 move=0.1,0 yaw=85.31 pitch=62.85
1 move=0.1,0 yaw=87.36 pitch=64.14
1 move=0.1,0 yaw=89.59 pitch=65.4
1 charge move=-0.8,-0.6 yaw=94 pitch=4
1 charge move=-0.8,-0.55 yaw=98 pitch=8
1 charge move=-0.85,-0.5 yaw=102 pitch=12
1 charge move=-0.9,-0.45 yaw=106 pitch=16
1 charge move=-0.9,-0.4 yaw=110 pitch=20
1 charge move=-0.95,-0.25 yaw=114 pitch=24
1 charge move=-1,-0.2 yaw=118 pitch=28
1 charge move=-1,-0.15 yaw=122 pitch=32
1 charge move=-1,-0.05 yaw=126 pitch=36
1 charge move=-0.6,0.05 yaw=130 pitch=40
1 charge move=-0.6,0.05 yaw=126 pitch=44
1 charge move=-0.6,0 yaw=122 pitch=48
1 charge move=-0.6,-0.05 yaw=118 pitch=52
1 charge move=-0.2,0.05 yaw=114 pitch=56
1 charge move=-0.2,0.05 yaw=112 pitch=60
1 charge move=-0.2,0.05 yaw=111 pitch=64
1 charge move=-0.2,0.05 yaw=110 pitch=68
1 charge move=-0.1,0.05 yaw=109 pitch=72
1 charge move=-0.1,0.05 pitch=76
1 charge move=-0.1,0 yaw=108 pitch=80
1 charge move=-0.1,0 pitch=83
1 charge move=0.05,0.05 yaw=107
2 charge move=0.05,0.05 yaw=108
1 charge move=0.05,0.05 yaw=109
1 charge move=-0.1,0
2 charge move=-0.1,0 yaw=108
1 charge move=-0.1,0 yaw=107
4 charge move=0,0.05
2 charge move=0,0.05 pitch=84
6 charge move=0,0.05 yaw=108
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 yaw=107
2 charge move=0,0.05
2 charge
1 charge move=0,0.05 yaw=106
3 charge move=0,0.05 yaw=107
2 charge move=0,-0.05
2 charge move=0,-0.05 yaw=108
2 charge move=0,0.05
2 charge move=0,0.05 pitch=85
4 charge move=0,-0.05 yaw=109
3 charge move=0,0.05
1 charge move=0,0.05 yaw=110
4 charge move=0,-0.1
5 charge move=0,0.05
3 charge move=0,0.05 yaw=111
2 charge move=0.05,-0.1
2 charge move=0.05,-0.1 yaw=112
2 charge move=0.05,0.05 yaw=113
1 charge throw move=0.05,0.05 yaw=114
1 charge move=0.05,0.05
4 charge move=0,0.05 yaw=106 pitch=77
1 charge move=0,0.05 yaw=103 pitch=69
2 charge move=0,0.6
1 move=-0.05,0.6
1 move=0.2,-0.9 yaw=107 pitch=73
1 move=0.15,-0.9 yaw=111 pitch=77
1 move=0.1,-0.9 yaw=115 pitch=81
1 move=0,-0.9 yaw=119 pitch=85
1 move=0.1,-0.05 yaw=123 pitch=89
1 move=0.1,-0.1 yaw=127
1 move=0.1,-0.1 yaw=131 pitch=88
1 move=0.05,-0.1 yaw=135 pitch=87
1 move=0.05,0.05 yaw=139 pitch=86
1 move=0.05,0.05 yaw=143 pitch=85
1 move=0.05,0.05 yaw=147 pitch=83
1 move=0.05,0.05 yaw=151 pitch=82
1 move=0.05,0.05 yaw=155 pitch=80
1 move=0.05,0.05 yaw=159 pitch=79
1 move=0.05,0.05 yaw=163 pitch=77
1 move=0.05,0.05 yaw=167 pitch=75
1 move=0,-0.05 yaw=171 pitch=72
1 move=0,-0.05 yaw=175 pitch=70
1 move=0,-0.05 yaw=179 pitch=68
1 move=0,-0.05 yaw=183 pitch=65
1 move=0.05,0 yaw=187 pitch=62
1 move=0.05,0 yaw=191 pitch=59
1 grab move=0.05,0 yaw=195 pitch=55
1 move=0.05,0
4 move=0.7,0 yaw=187 pitch=47
4 move=0.7,0.15 yaw=179 pitch=39
4 move=0.65,0.25 yaw=171 pitch=31
4 move=0.6,0.35 yaw=163 pitch=23
4 move=0.55,0.45 yaw=155 pitch=15
4 move=0.5,0.5 yaw=147 pitch=7
4 move=0.45,0.55 yaw=139 pitch=0
4 move=0.3,0.65 yaw=131
4 move=0.25,0.65 yaw=123
4 move=0.15,0.7 yaw=115
4 move=0.1,0.7 yaw=107
13 move=-0.05,0.7 yaw=103
4 charge move=0.1,-1
4 charge move=0.1,-0.7 yaw=102
4 charge move=0.05,-0.2
4 charge move=0,0.05 yaw=110
4 charge move=0,-0.1 yaw=115
8 charge move=0,0.05 yaw=116
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05 yaw=117
1 charge
1 move=-0.2,1 yaw=103
4 move=-0.55,0.45 yaw=111
8 move=-0.05,0.95 yaw=114
44 move=0,1 yaw=115
4 move=0.05,0.95
8 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=118
4 move=-1,0.1 yaw=122
4 move=-1,0.1 yaw=126
1 charge move=0.25,-0.9 yaw=122 pitch=4
1 charge move=-0.05,0.1 yaw=126 pitch=8
1 charge move=-0.05,0.1 yaw=130 pitch=12
1 charge move=-0.05,0.1 yaw=134 pitch=16
1 charge move=-0.05,0.1 yaw=138 pitch=20
1 charge move=0.05,0.05 yaw=142 pitch=24
1 charge move=0.05,0.05 yaw=143 pitch=28
1 charge move=0.05,0.05 yaw=144 pitch=32
1 charge move=0.05,0.05 yaw=145 pitch=36
1 charge move=0.05,0.05 yaw=146 pitch=40
1 charge move=0.05,0.05 yaw=148 pitch=44
1 charge move=0.05,0.05 yaw=149 pitch=48
1 charge move=0.05,0.05 yaw=151 pitch=52
1 charge move=0.05,0.05 yaw=152 pitch=56
1 charge move=0.05,0.05 yaw=154 pitch=60
1 charge move=0.05,0.05 yaw=156 pitch=64
1 charge move=0.05,0.05 yaw=158 pitch=68
1 charge move=-0.1,0 yaw=160 pitch=72
1 charge move=-0.1,0 yaw=161 pitch=76
1 charge move=-0.1,0 yaw=162 pitch=80
1 charge move=-0.1,0 pitch=84
1 charge move=0.05,0.05 yaw=163 pitch=85
1 charge move=0.05,0.05 yaw=165
1 charge move=0.05,0.05 yaw=168
1 charge move=0.05,0.05 yaw=170
1 charge move=0.05,0.05 yaw=173 pitch=86
1 charge move=0.05,0.05 yaw=176
1 charge move=0.05,0.05 yaw=179
1 charge move=0.05,0.05 yaw=182
1 charge move=-0.1,0 yaw=185
2 charge move=-0.1,0 yaw=186
1 charge move=-0.1,0 yaw=187
1 charge move=0.05,0 yaw=188
1 charge move=0.05,0 yaw=191
1 charge move=0.05,0 yaw=194
1 charge move=0.05,0 yaw=197
1 charge move=0.05,0 yaw=200
1 charge move=0.05,0 yaw=203
1 charge move=0.05,0 yaw=205
1 charge move=0.05,0 yaw=208
1 charge move=-0.05,0 yaw=211
1 charge move=-0.05,0 yaw=212
2 charge move=-0.05,0 yaw=213
1 charge move=0.05,0
1 charge move=0.05,0 yaw=215
1 charge move=-0.15,0 yaw=219
1 charge move=-0.15,0.05 yaw=223
1 charge move=-0.15,0.05 yaw=227
1 charge move=-0.15,0.05 yaw=231
1 charge move=0.1,-0.05 yaw=235
1 charge move=0.05,-0.05 yaw=239
1 charge move=0.05,-0.05 yaw=243
1 charge move=0.05,-0.05 yaw=247 pitch=85
1 charge move=0.05,-0.05 yaw=251
1 charge move=0.05,-0.05 yaw=254
1 charge move=0.05,-0.05 yaw=257
1 charge move=0.05,-0.05 yaw=259
1 charge move=0.05,-0.05 yaw=261 pitch=84
1 charge move=0.05,-0.05 yaw=263
1 charge move=0.05,-0.05 yaw=264
1 charge move=0.05,-0.05 yaw=266
1 charge move=0.05,-0.05 yaw=267 pitch=83
1 charge move=0.05,-0.05 yaw=269
1 charge move=0.05,-0.05 yaw=270
1 charge move=0.05,-0.05 yaw=271
1 charge move=0.05,-0.05 yaw=272
1 charge move=0.05,-0.05 yaw=273 pitch=82
2 charge move=0,-0.05 yaw=274
2 charge move=-0.05,0.05 yaw=275
1 charge move=-0.05,0.05 pitch=81
1 charge move=-0.05,0.05 yaw=276
2 charge move=0,-0.05
2 charge move=0,-0.05 yaw=277
4 charge move=-0.05,0.05 pitch=80
1 charge move=0,-0.05
1 charge move=0,-0.05 yaw=278
1 charge throw move=0,-0.05
1 charge move=0,-0.05
4 charge move=0.05,-0.05 yaw=270 pitch=72
1 charge move=0.05,-0.05 yaw=262 pitch=64
2 charge move=0.4,0
1 move=0.35,0
1 move=-0.3,0.1 yaw=266 pitch=68
1 move=-0.3,0.15 yaw=270 pitch=72
1 move=-0.3,0.15 yaw=274 pitch=76
1 move=-0.3,0.15 yaw=278 pitch=78
1 move=0.05,-0.05 yaw=282 pitch=77
1 move=0.05,-0.05 yaw=286 pitch=76
1 move=0.05,-0.05 yaw=290 pitch=75
1 move=0.05,-0.05 yaw=294 pitch=74
1 move=0.05,-0.05 yaw=298 pitch=73
1 move=0,-0.05 yaw=302 pitch=71
1 move=0,-0.05 yaw=303 pitch=70
1 move=0,-0.05 yaw=305 pitch=68
1 move=0,-0.05 yaw=306 pitch=66
1 move=0,-0.05 yaw=307 pitch=65
1 move=0,-0.05 yaw=308 pitch=63
1 move=0,-0.05 yaw=309 pitch=61
1 move=0,-0.05 yaw=310 pitch=58
1 move=0,-0.05 yaw=311 pitch=56
1 move=0,-0.05 yaw=312 pitch=54
1 move=0,-0.05 pitch=51
1 move=0,-0.05 yaw=313 pitch=48
1 move=0,-0.05 yaw=314 pitch=46
1 move=0,-0.05 pitch=43
1 move=0,-0.05 yaw=315 pitch=40
1 charge move=0,-0.05 pitch=37
1 charge move=0,-0.05 yaw=316 pitch=33
1 charge move=0,-0.05 pitch=30
1 charge move=0,-0.05 yaw=317 pitch=27
1 charge move=0,-0.05 pitch=24
1 charge move=0,-0.05 yaw=318 pitch=20
1 charge move=0,-0.05 pitch=17
1 charge move=0,-0.05 pitch=14
1 charge move=0,-0.05 yaw=319 pitch=11
1 charge move=0,-0.05 pitch=7
1 charge move=0,-0.05 pitch=5
1 charge move=0,-0.05 pitch=2
1 charge move=0,-0.05 yaw=320 pitch=-1
1 charge move=0,-0.05 pitch=-4
1 charge move=0,-0.05 pitch=-6
1 charge move=0,-0.05 yaw=321 pitch=-9
1 charge move=0,-0.05 pitch=-11
1 charge move=0,-0.05 pitch=-13
1 charge move=0,-0.05 pitch=-15
1 charge move=0,-0.05 pitch=-17
1 charge move=0,-0.05 yaw=322 pitch=-19
1 charge move=0,-0.05 pitch=-20
1 charge move=0,-0.05 pitch=-22
1 charge move=0,-0.05 pitch=-23
1 charge move=0,-0.05 pitch=-25
1 charge move=0,-0.05 pitch=-26
1 charge move=0,-0.05 yaw=323 pitch=-27
1 charge move=0,-0.05 pitch=-29
1 charge move=0,-0.05 pitch=-30
1 charge move=0,-0.05 pitch=-31
1 charge move=0,-0.05 pitch=-32
1 charge move=0,-0.05 pitch=-33
2 charge move=0,-0.05 yaw=324 pitch=-34
1 charge move=0,-0.05 pitch=-35
1 charge move=0,-0.05 pitch=-36
1 charge move=0,-0.05 pitch=-37
1 charge grab move=0,-0.05 pitch=-38
2 charge move=0,-0.05
4 charge move=0.1,-0.7 yaw=316 pitch=-30
4 charge move=0.2,-0.65 yaw=308 pitch=-22
4 charge move=0.3,-0.65 yaw=300 pitch=-14
4 charge move=0.35,-0.6 yaw=292 pitch=-6
4 charge move=0.45,-0.55 yaw=284 pitch=0
4 charge move=0.55,-0.45 yaw=276
4 charge move=0.6,-0.4 yaw=268
4 charge move=0.65,-0.3 yaw=260
4 charge move=0.65,-0.25 yaw=252
4 charge move=0.7,-0.1 yaw=244
4 charge move=0.7,-0.05 yaw=236
4 charge move=0.7,0.1 yaw=228
4 charge move=0.7,0.2 yaw=220
2 charge move=0.1,0.3 yaw=212
1 move=0.1,0.3
4 move=0,-0.3 yaw=204
4 move=0.05,0 yaw=196
4 move=0.05,0.05 yaw=188
4 move=0,0.05 yaw=180
4 move=0,0.05 yaw=172
4 move=0,0.05 yaw=164
12 move=0,0.05 yaw=161
4 move=0.05,0
24 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05
4 move=0,0.05 yaw=160
4 move=0.05,0.05
4 move=0,0.05 yaw=168
4 move=0.05,0.05 yaw=175
4 move=0.05,0.05 yaw=176
4 move=0.05,0.1
4 move=0.05,0.1 yaw=177
4 move=0.05,0.1 yaw=178
2 move=0.05,0.1 yaw=179
2 move=-0.55,0.6
1 move=-0.45,0.9
4 move=0.05,1 yaw=180
43 move=0,1 yaw=179
1 move=-0.05,-0.4 yaw=181
4 move=0.05,0.2
16 move=0,0.05
4 move=0,-0.1 yaw=189
8 move=0,0.05 yaw=191
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=192
2 move=0.05,-0.1
2
4 move=0.05,0.1
8 move=0,0.05
8 move=0,0.05 yaw=193
1 move=0,-0.1
3 plant move=0,-0.1
4 plant move=0,0.05
4 plant move=0,0.05 yaw=194
4 plant move=0,-0.1
8 plant move=0,0.05
4 plant move=0,0.05 yaw=195
1 move=0,0.75
4 move=0,-0.2
24 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
3 move=0,-0.05
1 charge move=0,-0.05
5 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=187
4 charge move=0,0.05 yaw=179
4 charge move=0,0.05 yaw=171
2 charge move=0.05,-0.1 yaw=163
2 charge
8 charge move=-0.05,0.05 yaw=156
4 charge move=-0.05,0.05 yaw=155
4 charge move=-0.05,0.05 yaw=154
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=153
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=152
4 charge move=0.05,-0.1 yaw=151
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=150
1 charge move=-0.05,0.05 yaw=149
2 charge move=0.3,0.55
1 move=0.3,0.85
4 move=-0.05,-1
4 move=-0.1,-0.85
4 move=-0.05,-0.2
4 move=0,0.05
4 charge move=-0.05,-0.05
68 charge move=0,0.05
4 charge move=0,0.05 yaw=156
4 charge move=0,-0.05
12 charge move=0,0.05
9 charge move=0,-0.05 yaw=157
2 charge move=-0.1,0.9
1 move=-0.1,0.9
1 move=0.05,-1 yaw=153 pitch=4
1 move=0.15,-1 yaw=149 pitch=8
1 move=0.15,-1 yaw=150 pitch=12
1 move=0.2,-1 yaw=147 pitch=16
1 move=0.2,-1 yaw=145 pitch=20
1 move=0.25,-0.95 yaw=144 pitch=24
1 move=0.25,-0.95 yaw=142 pitch=28
1 move=0.3,-0.95 yaw=141 pitch=32
1 move=0.25,-0.95 yaw=142 pitch=36
1 move=0.3,-0.95 yaw=139 pitch=40
1 move=0.3,-0.95 yaw=140 pitch=44
1 move=0.3,-0.95 yaw=138 pitch=48
1 move=0.05,-0.25 yaw=140 pitch=52
1 move=0.1,-0.25 yaw=136 pitch=56
1 move=0.1,-0.25 yaw=133 pitch=60
1 move=0.1,-0.25 yaw=130 pitch=64
1 charge move=-0.05,0.05 yaw=126 pitch=68
1 charge move=-0.05,0.05 yaw=122 pitch=72
1 charge move=-0.05,0.05 yaw=118 pitch=76
1 charge move=-0.05,0.05 yaw=114 pitch=80
1 charge move=-0.05,0.05 yaw=110 pitch=84
1 charge move=-0.05,0.05 yaw=106 pitch=87
1 charge move=-0.05,0.05 yaw=102
1 charge move=-0.05,0.05 yaw=98
1 charge move=0.05,0 yaw=94 pitch=86
1 charge move=0.05,0 yaw=90
1 charge move=0.05,0 yaw=86
1 charge move=0.05,0 yaw=82 pitch=85
1 charge move=-0.05,0 yaw=78
1 charge move=-0.05,0 yaw=74 pitch=84
1 charge move=-0.05,0 yaw=70
1 charge move=-0.05,0 yaw=66 pitch=83
1 charge move=-0.05,0 yaw=62
1 charge move=-0.05,0 yaw=58 pitch=82
1 charge move=-0.05,0 yaw=54
1 charge move=-0.05,0 yaw=50 pitch=81
1 charge move=-0.05,0 yaw=46
1 charge move=-0.05,-0.05 yaw=42
1 charge move=-0.05,-0.05 yaw=38 pitch=80
1 charge move=-0.05,-0.05 yaw=34 pitch=79
1 charge move=-0.05,-0.05 yaw=30
1 charge move=-0.05,-0.05 yaw=26
1 charge move=-0.05,-0.05 yaw=22 pitch=78
1 charge move=-0.05,-0.05 yaw=18
1 charge move=-0.05,-0.05 yaw=14 pitch=77
1 charge move=-0.05,-0.05 yaw=10
1 charge move=-0.05,-0.05 yaw=6 pitch=76
1 charge move=-0.05,-0.05 yaw=3
2 charge move=-0.05,-0.05 pitch=75
1 charge move=0,-0.05 yaw=2
1 charge move=-0.05,-0.05 yaw=3 pitch=74
2 charge move=-0.05,-0.05 yaw=2
2 charge move=-0.05,-0.05 pitch=73
1 charge move=0,-0.05 yaw=1 pitch=72
1 charge move=-0.05,-0.05 yaw=2
1 charge move=0,-0.05 yaw=1 pitch=71
1 charge move=-0.05,-0.05 yaw=2
2 charge move=-0.05,-0.05 pitch=70
1 charge move=0,-0.05 yaw=1
1 charge move=-0.05,-0.05 yaw=2 pitch=69
1 charge move=0,-0.05 yaw=1
2 charge move=-0.05,-0.05 yaw=2 pitch=68
1 charge move=-0.05,-0.05 pitch=67
1 charge move=0.05,0 yaw=3
1 charge move=0.05,0 yaw=2
2 charge move=0.05,0 yaw=3 pitch=66
1 charge move=-0.05,-0.05 pitch=65
1 charge move=-0.05,-0.05 yaw=4
1 charge move=-0.05,-0.05 yaw=3 pitch=64
1 charge move=-0.05,-0.05 yaw=4
2 charge move=-0.05,-0.05 pitch=63
1 charge move=-0.05,-0.05 pitch=62
1 charge move=-0.05,-0.05 yaw=5
1 charge move=0.05,0 yaw=4
1 charge move=0.05,0 yaw=5 pitch=61
2 charge move=0.05,0 pitch=60
1 charge move=-0.05,-0.05 yaw=6
2 charge move=-0.05,-0.05 pitch=59
1 charge move=-0.05,-0.05 pitch=58
3 charge move=0.05,0 yaw=5
1 charge move=0.05,0 yaw=4
2 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=3
1 charge move=-0.05,-0.05 pitch=57
3 charge move=0.05,0 yaw=2
1 charge move=0.05,0 yaw=1
1 charge move=0,-0.05
3 charge move=0,-0.05 yaw=0
1 charge move=0,-0.05 yaw=359
1 charge move=0,-0.05 pitch=56
2 charge move=0,-0.05 yaw=358
2 charge move=0.05,0 yaw=357
1 charge throw move=0.05,0
1 charge move=0.05,0
4 charge move=0.05,-0.05 yaw=5 pitch=48
1 charge move=0.05,-0.05 yaw=13 pitch=40
2 charge move=0.05,-0.1
1 move=0,-0.05
1 move=0.4,0.9 yaw=9 pitch=44
1 move=0.35,0.95 yaw=5 pitch=48
1 move=0.25,0.95 yaw=1 pitch=52
1 move=0.2,0.95 yaw=358 pitch=56
1 move=0.1,1 pitch=58
1 move=0.1,1 pitch=57
1 move=0.1,1 pitch=55
1 move=0.1,1 pitch=54
1 move=-0.05,1 pitch=52
1 move=0,1 yaw=359 pitch=50
1 move=0,1 pitch=49
1 move=0,1 pitch=47
1 move=-0.25,0.55 pitch=45
1 move=-0.25,0.55 pitch=43
1 move=-0.25,0.55 pitch=41
1 move=-0.25,0.55 pitch=39
1 move=-0.3,0.3 pitch=38
1 move=-0.3,0.3 yaw=0 pitch=36
1 move=-0.3,0.3 pitch=33
1 move=-0.3,0.3 pitch=31
1 move=-0.3,0.25 pitch=29
1 move=-0.3,0.25 pitch=27
1 move=-0.3,0.25 pitch=25
1 move=-0.3,0.25 pitch=22
1 move=-0.35,0.25 pitch=20
1 move=-0.35,0.25 pitch=18
1 move=-0.35,0.25 pitch=15
1 charge move=-0.35,0.25 pitch=13
1 charge move=-0.35,0.2 pitch=10
1 charge move=-0.35,0.2 pitch=8
1 charge move=-0.35,0.2 pitch=5
1 charge move=-0.35,0.2 pitch=3
1 charge move=-0.35,0.2 yaw=359 pitch=1
1 charge move=-0.35,0.2 pitch=-2
1 charge move=-0.35,0.2 pitch=-4
1 charge move=-0.35,0.2 pitch=-6
1 charge move=-0.35,0.25 pitch=-9
1 charge move=-0.35,0.25 pitch=-11
1 charge move=-0.35,0.25 pitch=-13
1 charge move=-0.35,0.25 pitch=-15
1 charge move=-0.35,0.2 yaw=358 pitch=-17
1 charge move=-0.35,0.2 pitch=-19
1 charge move=-0.35,0.2 pitch=-21
1 charge move=-0.35,0.2 pitch=-23
1 charge move=-0.35,0.2 pitch=-25
1 charge move=-0.35,0.2 pitch=-27
1 charge move=-0.35,0.2 yaw=357 pitch=-28
1 charge move=-0.35,0.2 pitch=-30
1 charge move=-0.4,0.2 pitch=-32
1 charge move=-0.4,0.2 pitch=-33
1 charge move=-0.4,0.2 yaw=356 pitch=-35
1 charge move=-0.4,0.2 pitch=-36
1 charge move=-0.35,0.2 pitch=-37
1 charge move=-0.35,0.2 pitch=-39
1 charge move=-0.35,0.2 yaw=355 pitch=-40
1 charge move=-0.35,0.2 pitch=-41
1 charge grab move=-0.4,0.15 pitch=-42
3 charge move=-0.4,0.15
4 charge move=-0.05,-1 yaw=3 pitch=-34
4 charge move=-0.1,-0.7 yaw=11 pitch=-26
4 charge move=-0.3,-0.65 yaw=19 pitch=-18
4 charge move=-0.4,-0.6 yaw=27 pitch=-10
4 charge move=-0.5,-0.5 yaw=35 pitch=-2
4 charge move=-0.55,-0.45 yaw=43 pitch=0
4 charge move=-0.6,-0.35 yaw=51
4 charge move=-0.65,-0.25 yaw=59
4 charge move=-0.7,-0.15 yaw=67
4 charge move=-0.7,-0.1 yaw=75
4 charge move=-0.7,0.05 yaw=83
4 charge move=-0.7,0.15 yaw=91
4 charge move=-0.65,0.2 yaw=99
4 charge move=-0.65,0.3 yaw=107
2 charge move=-0.3,-0.15 yaw=115
1 move=-0.85,-0.5
4 move=-0.9,-0.05 yaw=131
4 move=-0.95,0.3 yaw=147
4 move=-0.8,0.55 yaw=163
4 move=-0.65,0.75 yaw=179
4 move=-0.4,0.9 yaw=195
4 move=-0.15,1 yaw=211
13 move=0,1 yaw=218
1 throw move=0.05,1 yaw=222.35 pitch=44.32
1 grab move=-0.05,1 yaw=215.23 pitch=0.79
1 move=-0.05,1
1 move=0,1 yaw=218 pitch=0
39 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
4 charge move=-1,0.1
4 charge move=-1,0.1 yaw=221
4 charge move=-1,0.1 yaw=223
2 charge move=-1,0.1 yaw=226
1 move=-0.9,0.4
4 charge move=0.1,1 yaw=242
4 charge move=0.45,0.9 yaw=258
4 charge move=0.7,0.7 yaw=274
4 charge move=0.9,0.45 yaw=290
4 charge move=1,0.15 yaw=306
4 charge move=1,0.1 yaw=305
4 charge move=1,0.1 yaw=302
4 charge move=1,0.1 yaw=299
4 charge move=1,0.1 yaw=297
4 charge move=1,0.1 yaw=294
4 charge move=1,0.1 yaw=291
4 charge move=1,0.1 yaw=288
4 charge move=1,0.1 yaw=285
4 charge move=1,0.1 yaw=283
4 charge move=1,0.1 yaw=280
4 charge move=1,0.1 yaw=277
4 charge move=1,0.1 yaw=274
4 charge move=1,0.1 yaw=271
4 charge move=1,0.1 yaw=269
3 charge move=1,0.1 yaw=266
1 move=-1,0.15
2 move=0.35,0.65 yaw=282
2 charge move=0.35,0.65
4 charge move=0.1,0.85 yaw=298
4 charge move=0.1,0.9 yaw=305
8 charge move=0.05,0.95
40 charge move=0,1
4 charge move=0.05,1
8 charge move=0,1
1 move=-0.15,1
4 charge move=-0.05,0.95 yaw=309
4 charge move=-0.05,1
16 charge move=0,1 yaw=310
4 charge move=0.3,0.95 yaw=326
4 charge move=0.55,0.8 yaw=342
4 charge move=0.8,0.6 yaw=358
4 charge move=0.9,0.4 yaw=8
4 charge move=0.85,0.5 yaw=1
4 charge move=0.85,0.55 yaw=356
4 charge move=0.8,0.6 yaw=350
1 move=0.85,0.55
4 charge move=0.4,0.9 yaw=334
4 charge move=0.15,1 yaw=318
72 charge move=0,1 yaw=309
4 charge move=-0.05,1
3 charge move=0,1
1 move=-0.3,0.95
4 charge move=-0.75,0.25 yaw=318
4 charge move=-0.3,0.7 yaw=321
4 charge move=-0.15,0.85 yaw=322
4 charge move=-0.1,0.9
4 charge move=-0.05,0.95
4 charge move=-0.05,0.95 yaw=323
89 charge move=0,1
1 move=-0.1,1
4 move=-0.15,0.85 yaw=326
4 move=-0.05,0.95
20 move=0,0.95 yaw=327
36 move=0,1
4 move=-1,0.1
4 move=-1,0.1 yaw=329
4 move=-1,0.1 yaw=332
4 move=-1,0.1 yaw=334
2 move=-1,0.1 yaw=336
1 throw move=-0.8,-0.6 yaw=293.58 pitch=55.85
1 grab move=-1,0.05 yaw=332.49 pitch=3.33
4 move=-1,0.1 yaw=339 pitch=0
4 move=-1,0.1 yaw=341
4 move=-1,0.1 yaw=344
4 move=-0.7,0.3 yaw=346
4 move=-0.45,0.55 yaw=348
4 move=-0.3,0.7 yaw=349
4 move=-0.2,0.8 yaw=350
7 move=-0.1,0.9
1 charge move=0.25,-0.95 yaw=346 pitch=4
1 charge move=0.45,-0.9 yaw=342 pitch=8
1 charge move=0.5,-0.85 yaw=338 pitch=12
1 charge move=0.55,-0.85 yaw=334 pitch=16
1 charge move=0.6,-0.8 yaw=330 pitch=20
1 charge move=0.7,-0.7 yaw=326 pitch=24
1 charge move=0.75,-0.65 yaw=322 pitch=28
1 charge move=0.8,-0.6 yaw=318 pitch=32
1 charge move=0.85,-0.55 yaw=314 pitch=36
1 charge move=0.9,-0.45 yaw=310 pitch=40
1 charge move=0.95,-0.35 yaw=306 pitch=44
1 charge move=0.95,-0.3 yaw=302 pitch=48
1 charge move=0.95,-0.25 yaw=298 pitch=52
1 charge move=1,-0.1 yaw=294 pitch=56
1 charge move=1,-0.05 yaw=290 pitch=60
1 charge move=1,0.05 yaw=286 pitch=64
1 charge move=1,0.1 yaw=282 pitch=68
1 charge move=0.95,0.25 yaw=278 pitch=72
1 charge move=0.95,0.3 yaw=274 pitch=76
1 charge move=0.95,0.35 yaw=270 pitch=80
1 charge move=0.9,0.4 yaw=266 pitch=84
1 charge move=0.85,0.5 yaw=262 pitch=88
1 charge move=0.8,0.6 yaw=258 pitch=89
1 charge move=0.85,0.5 yaw=262
1 charge move=0.9,0.45 yaw=266 pitch=88
1 charge move=0.9,0.4 yaw=270 pitch=87
1 charge move=0.95,0.35 yaw=274
1 charge move=0.95,0.3 yaw=278 pitch=86
1 charge move=1,0.2 yaw=282 pitch=85
1 charge move=0.8,0.1 yaw=286 pitch=84
1 charge move=0.8,0.05 yaw=290
1 charge move=0.8,0 yaw=294 pitch=83
1 charge move=0.8,-0.05 yaw=298 pitch=82
1 charge move=0.45,-0.05 yaw=302
1 charge move=0.45,-0.1 yaw=306 pitch=81
1 charge move=0.45,-0.1 yaw=310
1 charge move=0.4,-0.15 yaw=314
1 charge move=0.25,-0.1 yaw=318 pitch=80
1 charge move=0.2,-0.1 yaw=322
1 charge move=0.2,-0.15 yaw=326
1 charge move=0.2,-0.15 yaw=330 pitch=79
1 charge move=0.1,-0.1 yaw=334
1 charge move=0.1,-0.1 yaw=338
1 charge move=0.1,-0.1 yaw=342
1 charge move=0.1,-0.1 yaw=346 pitch=78
1 charge move=0.05,-0.1 yaw=350
1 charge move=0.05,-0.1 yaw=354
1 charge yaw=358
1 charge yaw=2
1 charge move=0.15,-0.1 yaw=6
1 charge move=0.1,-0.1 yaw=10
1 charge move=0.1,-0.1 yaw=14 pitch=77
1 charge move=0.1,-0.15 yaw=18
1 charge move=0.05,-0.05 yaw=22 pitch=76
1 charge move=0.05,-0.05 yaw=26
1 charge move=0.05,-0.05 yaw=30
1 charge move=0.05,-0.05 yaw=34
1 charge move=0.05,-0.05 yaw=38
1 charge move=0.05,-0.05 yaw=42 pitch=75
1 charge move=0.05,-0.05 yaw=43
2 charge move=0.05,-0.05 yaw=44
1 charge move=0,-0.05 yaw=45
2 charge move=0,-0.05 pitch=74
4 charge move=-0.05,0.05 yaw=46
1 charge move=0,-0.05
2 charge move=0,-0.05 pitch=73
1 charge move=0,-0.05 yaw=47
4 charge move=-0.05,0.05
4 charge move=0,-0.05 pitch=72
1 charge move=0,0.1
1 charge move=0,0.1 yaw=48
2 charge move=0,0.1 pitch=71
2 charge move=0,-0.05
1 charge throw move=0,-0.05
1 charge move=0,-0.05
4 charge move=0.05,-0.05 yaw=40 pitch=63
1 charge move=0.05,-0.05 yaw=32 pitch=55
2 charge move=0.05,0.9
1 move=0.05,0.8
1 move=-0.25,-0.65 yaw=36 pitch=59
1 move=-0.3,-0.6 yaw=40 pitch=63
1 move=-0.35,-0.6 yaw=44 pitch=67
1 move=-0.4,-0.55 yaw=48 pitch=71
1 move=0.05,0.05 yaw=52 pitch=75
1 move=0.05,0.05 yaw=56
1 move=0.05,0.05 yaw=60
1 move=0.05,0.05 yaw=64 pitch=76
1 move=0.05,0.05 yaw=68
1 move=0.05,0.05 yaw=72
1 move=0.05,0.05 yaw=76 pitch=77
1 move=0.05,0.05 yaw=80
1 move=0.05,0 yaw=84
1 move=0.05,0 yaw=88
1 move=0.05,0 yaw=92 pitch=76
1 move=0.05,0 yaw=96 pitch=75
1 move=0.05,0 yaw=100 pitch=74
1 move=0.05,0 yaw=104 pitch=73
1 grab move=0.05,0 yaw=108 pitch=71
1 move=0.05,0
4 move=0.7,0.15 yaw=100 pitch=63
4 move=0.7,0.1 yaw=92 pitch=55
4 move=0.65,0.3 yaw=84 pitch=47
4 move=0.65,0.3 yaw=76 pitch=39
4 move=0.55,0.45 yaw=68 pitch=31
4 move=0.5,0.5 yaw=60 pitch=23
4 move=0.4,0.55 yaw=52 pitch=15
4 move=0.35,0.6 yaw=44 pitch=7
4 move=0.25,0.65 yaw=36 pitch=0
4 move=0.15,0.7 yaw=28
4 move=0.05,0.7 yaw=20
12 move=0,0.7 yaw=15
4 charge move=0,-1
4 charge move=-0.1,-0.35
4 charge move=-0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=23
4 charge move=0,0.05 yaw=31
4 charge move=-0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=32
1 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
8 charge move=0,0.05 yaw=33
8 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=34
9 charge move=0,-0.05
2 charge move=-0.15,0.55
1 move=-0.1,0.5
4 move=-0.05,-0.75 yaw=35
12 move=0,0.05
12 charge move=0,0.05
4 charge move=-0.05,-0.05
52 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=43
4 charge move=0,0.05 yaw=51
8 charge move=0,0.05 yaw=55
4 charge move=0,0.05 yaw=56
4 charge move=-0.05,0.05 yaw=57
4 charge move=-0.05,0.05 yaw=58
1 charge move=-0.05,0.05 yaw=59
2 charge move=-0.3,0.95
1 move=-0.3,0.95
12 move=0.05,-1 yaw=60
4 move=0.1,-1
4 move=0.05,-0.3
4 move=0.05,-0.1 yaw=59
32 move=0,0.05
4 move=0,0.05 yaw=67
4 move=0,0.05 yaw=74
4 move=0.05,-0.05
8 move=0,0.05 yaw=75
4 move=0,0.05 yaw=76
4 move=0.05,-0.05
4 move=0.05,-0.05 yaw=77
4 move=0.05,-0.05 yaw=78
1 plant move=-0.5,0.85
60 plant move=-0.2,1
96 charge plant move=-0.2,1
1 move=-0.2,1
4 charge move=-0.2,0.8 yaw=89
4 charge move=-0.1,0.9 yaw=90
4 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
12 charge move=0,1
3 charge move=-1,0.1
1 move=-0.85,0.5 yaw=94
4 charge move=-1,-0.15 yaw=110
4 charge move=-1,0.05 yaw=126
4 charge move=-1,0.1 yaw=132
4 charge move=-1,0.1 yaw=135
4 charge move=-1,0.1 yaw=138
4 charge move=-1,0.1 yaw=141
4 charge move=-1,0.1 yaw=143
4 charge move=-0.85,0.15 yaw=146
4 charge move=-0.45,0.55 yaw=149
4 charge move=-0.2,0.8 yaw=150
4 charge move=-0.1,0.9 yaw=151
8 charge move=-0.05,0.95
12 charge move=0,1
4 charge move=-0.05,1
4 charge move=0,1
4 charge move=-0.8,0.6 yaw=135
4 charge move=-0.95,0.4 yaw=119
4 charge move=-1,0.1 yaw=103
8 charge move=-1,0.1 yaw=101
4 charge move=-1,0.1 yaw=105
4 charge move=-1,0.1 yaw=109
4 charge move=-1,0.1 yaw=113
4 charge move=-1,0.1 yaw=117
4 charge move=-1,0.1 yaw=121
4 charge move=-1,0.1 yaw=125
4 charge move=-1,0.1 yaw=130
3 charge move=-1,0.1 yaw=134
1 move=-0.75,0.65 yaw=137
4 move=-1,-0.15 yaw=153
4 move=-0.95,0.05 yaw=169
4 move=-0.95,0.25 yaw=153
4 move=-1,0.1 yaw=144
8 move=-1,0.1 yaw=143
8 move=-1,0.1 yaw=142
3 move=-1,0.1 yaw=141
5 charge move=-1,0.1
8 charge move=-1,0.1 yaw=140
4 charge move=-1,0.1 yaw=139
4 charge move=-1,0.1 yaw=140
4 charge move=-1,0.1 yaw=144
4 charge move=-1,0.1 yaw=148
4 charge move=-1,0.1 yaw=151
4 charge move=-0.55,0.8 yaw=150
4 charge move=-0.5,0.85 yaw=154
4 charge move=-0.45,0.9 yaw=157
4 charge move=-0.45,0.9 yaw=159
4 charge move=-0.4,0.9 yaw=162
4 charge move=-0.35,0.95 yaw=164
21 charge move=-0.35,0.95 yaw=166
1 move=0.8,0.55
4 charge move=0.35,0.75 yaw=150
4 charge move=-0.6,0.8 yaw=134
4 charge move=-0.85,0.55 yaw=118
4 charge move=-1,0.2 yaw=102
4 charge move=-1,0.1 yaw=100
4 charge move=-1,0.1 yaw=103
4 charge move=-1,0.1 yaw=106
4 charge move=-1,0.1 yaw=109
4 charge move=-1,0.1 yaw=112
4 charge move=-0.7,0.35 yaw=116
4 charge move=-0.35,0.65 yaw=118
4 charge move=-0.15,0.85 yaw=119
4 charge move=-0.1,0.9
4 charge move=-1,0.1 yaw=120
4 charge move=-1,0.1 yaw=123
4 charge move=-1,0.1 yaw=126
4 charge move=-1,0.1 yaw=129
4 charge move=-1,0.1 yaw=133
4 charge move=-1,0.1 yaw=136
4 charge move=-1,0.1 yaw=139
4 charge move=-1,0.1 yaw=142
4 charge move=-1,0.1 yaw=145
4 charge move=-1,0.1 yaw=149
4 charge move=-1,0.1 yaw=152
4 charge move=-1,0.1 yaw=155
4 charge move=-1,0.1 yaw=158
4 charge move=-1,0.1 yaw=161
4 charge move=-1,0.1 yaw=165
1 charge move=-1,0.1 yaw=168
1 move=-1,0 yaw=169
4 move=0.3,0.65 yaw=185
4 move=0,0.8 yaw=201
4 move=0.1,0.85 yaw=217
4 move=0.1,0.9 yaw=219
12 move=0.05,0.95
56 move=0,1 yaw=218
4 move=-0.05,1
16 move=0,1
4 move=-0.05,0.95
4 move=-0.05,1
4 move=-1,0.1 yaw=219
3 move=-1,0.1 yaw=221
1 move=0,-1 yaw=229
4 move=0.05,-1 yaw=230
4 move=0,-1 yaw=231
4 move=-0.05,-1
4 move=0.1,-1 yaw=223
4 move=0.25,-0.95 yaw=215
4 move=0.4,-0.9 yaw=207
4 move=0.55,-0.85 yaw=199
4 move=0.65,-0.75 yaw=191
4 move=0.75,-0.65 yaw=183
4 move=0.7,-0.75 yaw=191
4 move=0.55,-0.8 yaw=199
2 move=0.45,-0.9 yaw=207
2 move=0.1,-0.2
4 move=0,-0.05 yaw=215
4 move=0,-0.05 yaw=223
2 move=0.05,0.05 yaw=231
2 charge move=0.05,0.05
4 charge move=0,-0.05 yaw=234
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=235
4 charge move=0,-0.05
4 charge move=0.05,0.1
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
1 move=-0.2,1 yaw=231 pitch=4
1 move=-0.25,0.95 yaw=227 pitch=8
1 move=-0.3,0.95 yaw=223 pitch=12
1 move=-0.4,0.9 yaw=219 pitch=16
1 move=-0.5,0.6 yaw=215 pitch=20
1 move=-0.55,0.55 yaw=211 pitch=24
1 move=-0.55,0.5 yaw=207 pitch=28
1 move=-0.6,0.45 yaw=203 pitch=32
1 move=-0.5,0.5 yaw=199 pitch=36
1 move=-0.5,0.45 yaw=195 pitch=40
1 move=-0.55,0.45 yaw=191 pitch=44
1 move=-0.6,0.4 yaw=187 pitch=48
1 move=-0.6,0.4 yaw=183 pitch=52
1 move=-0.6,0.35 yaw=179 pitch=56
1 move=-0.65,0.3 yaw=175 pitch=60
1 move=-0.65,0.25 yaw=171 pitch=64
1 move=-0.65,0.25 yaw=167 pitch=68
1 move=-0.65,0.2 yaw=163 pitch=72
1 move=-0.7,0.15 yaw=159 pitch=76
1 move=-0.7,0.1 yaw=155 pitch=80
1 move=-0.7,0.05 yaw=151 pitch=82
1 move=-0.7,0 yaw=147
1 move=-0.7,0 yaw=143 pitch=81
1 move=-0.7,-0.05 yaw=139
1 move=-0.7,-0.1 yaw=135
1 move=-0.7,-0.15 yaw=131
1 move=-0.65,-0.2 yaw=127 pitch=80
1 move=-0.65,-0.25 yaw=123
1 move=-0.65,-0.25 yaw=127 pitch=76
1 move=-0.7,-0.2 yaw=131 pitch=72
1 move=-0.7,-0.15 yaw=135 pitch=68
1 move=-0.7,-0.1 yaw=139 pitch=64
1 move=-0.7,-0.05 yaw=143 pitch=60
1 move=-0.7,0 yaw=147 pitch=56
1 move=-0.7,0.05 yaw=151 pitch=52
1 move=-0.7,0.1 yaw=155 pitch=48
1 move=-0.7,0.2 yaw=159 pitch=44
1 move=-0.65,0.25 yaw=163 pitch=40
1 move=-0.65,0.25 yaw=167 pitch=36
1 move=-0.6,0.3 yaw=171 pitch=32
1 move=-0.6,0.35 yaw=175 pitch=29
1 move=-0.6,0.4 yaw=179
1 move=-0.55,0.45 yaw=183
1 move=-0.5,0.45 yaw=187 pitch=30
1 move=-0.5,0.5 yaw=191
1 move=-0.45,0.55 yaw=195
1 move=-0.4,0.55 yaw=199 pitch=31
1 move=-0.4,0.6 yaw=203
1 move=-0.35,0.6 yaw=207 pitch=32
1 throw move=-0.3,0.6 yaw=208 pitch=33
2 move=-0.3,0.6
4 move=0.55,0.05 yaw=216 pitch=25
4 move=-0.1,0.7 yaw=224 pitch=17
4 move=-0.05,0.7 yaw=232 pitch=9
4 move=0,0.7 yaw=235 pitch=1
8 move=0.1,0.45 pitch=0
2 move=0.15,0.25
4 move=-0.45,0.5
4 move=0,0.45
4 move=0.05,0.25 yaw=236
4 move=0.1,-0.1
4 move=0.2,-1 yaw=244
4 move=0.1,-1 yaw=252
4 move=0,-1 yaw=260
4 move=-0.15,-1 yaw=267
4 move=-0.15,-1 yaw=268
8 move=-0.15,-1 yaw=269
4 move=-0.15,-1 yaw=270
4 move=-0.15,-0.85
4 move=-0.1,-0.6 yaw=271
4 move=-0.15,-0.55
4 move=-0.15,-0.5 yaw=272
4 move=-0.2,-0.5
4 move=-0.2,-0.45 yaw=273
4 move=-0.25,-0.45
8 move=-0.25,-0.5
4 move=-0.3,-0.5 yaw=274
4 move=-0.6,-0.75
4 move=-0.25,-0.35
4 move=0,-0.05
4 move=0.25,-0.05
4 move=0.1,-0.15
4 move=-0.15,-0.25
4 move=-0.25,-0.4
3 move=-0.2,-0.65
1 move=-0.15,-0.65 yaw=270 pitch=-4
1 move=-0.15,1 yaw=266 pitch=-8
1 move=-0.25,0.95 yaw=262 pitch=-12
1 move=-0.3,0.95 yaw=258 pitch=-16
1 move=-0.35,0.95 yaw=254 pitch=-20
1 move=-0.45,0.9 yaw=250 pitch=-24
1 move=-0.5,0.85 yaw=246 pitch=-28
1 move=-0.6,0.8 yaw=242 pitch=-32
1 move=-0.65,0.75 yaw=238 pitch=-36
1 move=-0.7,0.75 yaw=234 pitch=-40
1 move=-0.75,0.7 yaw=230 pitch=-44
1 move=-0.8,0.65 yaw=226 pitch=-48
1 move=-0.8,0.55 yaw=222 pitch=-52
1 move=-0.85,0.5 yaw=218 pitch=-56
1 move=-0.9,0.45 yaw=214 pitch=-60
1 move=-0.9,0.4 yaw=211 pitch=-64
2 move=-0.95,0.35 yaw=210 pitch=-66
1 move=-0.95,0.3 yaw=209
1 move=-0.95,0.3 yaw=208 pitch=-67
1 move=-0.95,0.3 yaw=207
1 move=-0.6,0.1 yaw=206 pitch=-68
1 move=-0.6,0.1 yaw=205
1 move=-0.6,0.1 yaw=204
1 move=-0.6,0.05 yaw=203 pitch=-69
1 move=-0.25,-0.05 yaw=202
1 move=-0.25,-0.05 yaw=201 pitch=-70
1 move=-0.25,-0.05 yaw=200
1 move=-0.25,-0.05 yaw=199 pitch=-71
1 move=0,-0.1 yaw=198
1 move=0,-0.1 yaw=197
1 move=0,-0.1 yaw=196 pitch=-72
1 move=0,-0.1 yaw=195
1 move=0.15,-0.1 yaw=194
1 move=0.15,-0.1 yaw=193 pitch=-73
1 move=0.15,-0.1 yaw=192
1 move=0.15,-0.1 yaw=191
4 move=0.15,-0.1 yaw=199 pitch=-65
4 move=0.1,-0.15 yaw=207 pitch=-57
4 move=0.1,-0.15 yaw=215 pitch=-49
4 move=0.1,-0.2 yaw=223 pitch=-41
4 move=0.05,-0.15 yaw=231 pitch=-33
4 move=0.05,-0.2 yaw=239 pitch=-25
4 move=0,-0.2 yaw=247 pitch=-17
4 move=0,-0.2 yaw=255 pitch=-9
4 move=-0.05,-0.2 yaw=263 pitch=-1
4 move=-0.05,-0.15 yaw=271 pitch=0
4 move=-0.1,-0.2 yaw=274
4 move=-0.05,-0.15
4 move=-0.1,-0.2
2 move=-0.05,-0.15
1 move=-0.05,-0.15 yaw=270 pitch=-4
1 move=-0.05,-0.15 yaw=266 pitch=-8
1 move=-0.05,-0.2 yaw=262 pitch=-12
1 move=0,-0.2 yaw=258 pitch=-16
1 move=0,-0.2 yaw=254 pitch=-20
1 move=0,-0.2 yaw=250 pitch=-24
1 move=-0.05,0.15 yaw=246 pitch=-28
1 move=-0.05,0.15 yaw=242 pitch=-32
1 move=-0.1,0.15 yaw=238 pitch=-36
1 move=-0.1,0.15 yaw=234 pitch=-40
1 move=-0.05,0.05 yaw=230 pitch=-44
1 move=-0.05,0.05 yaw=226 pitch=-48
1 move=-0.05,0.05 yaw=222 pitch=-52
1 move=-0.05,0.05 yaw=218 pitch=-56
1 move=-0.05,0.05 yaw=214 pitch=-60
1 move=-0.05,0.05 yaw=210 pitch=-64
1 move=-0.05,0 yaw=206 pitch=-67
1 move=-0.05,0 yaw=202 pitch=-66
1 move=-0.05,0 yaw=198
1 move=-0.05,0 yaw=194
1 move=-0.05,0 yaw=190 pitch=-65
1 move=-0.05,0 yaw=186
1 move=-0.05,0 yaw=182
1 move=-0.05,0 yaw=178 pitch=-64
1 move=-0.05,0 yaw=174
1 move=-0.05,0 yaw=170 pitch=-63
1 move=-0.05,0 yaw=166
1 move=-0.05,0 yaw=162
1 move=-0.05,-0.05 yaw=158 pitch=-62
1 move=-0.05,-0.05 yaw=154
1 move=-0.05,-0.05 yaw=150
1 move=-0.05,-0.05 yaw=146 pitch=-61
1 move=-0.05,-0.05 yaw=142
1 move=-0.05,-0.05 yaw=138 pitch=-60
1 move=0.05,0.05 yaw=134
1 move=0.05,0.05 yaw=130
1 move=0.05,0.1 yaw=126 pitch=-59
1 move=0.05,0.1 yaw=122
2 move=-0.05,-0.05 yaw=120 pitch=-58
2 move=-0.05,-0.05 pitch=-57
1 move=0.05,0.05 yaw=119
2 move=0.05,0.05 pitch=-56
1 move=0.05,0.05 pitch=-55
1 move=-0.05,-0.05
1 move=-0.05,-0.05 pitch=-54
1 move=0,-0.05 yaw=118
2 move=0,-0.05 pitch=-53
2 move=0,-0.05 pitch=-52
1 move=0,-0.05 pitch=-51
1 move=0,0.05
2 move=0,0.05 yaw=117 pitch=-50
1 move=0,0.05 pitch=-49
1 move=0,-0.05
2 move=0,-0.05 pitch=-48
1 move=0,-0.05 pitch=-47
1 move=0,0.05
1 move=0,0.05 pitch=-46
1 move=0,0.05 pitch=-45
1 move=0,0.05 yaw=116
2 move=0,-0.05 pitch=-44
1 move=0,-0.05 pitch=-43
1 move=0,-0.05 pitch=-42
1 move=0,0.05
1 move=0,0.05 pitch=-41
2 move=0,0.05 pitch=-40
1 grab move=0,-0.05 pitch=-39
3 move=0,-0.05
4 move=0,0.05 yaw=124 pitch=-31
4 move=-0.05,-0.05 yaw=132 pitch=-23
4 move=0.05,0.05 yaw=140 pitch=-15
4 move=0.1,0.05 yaw=148 pitch=-7
3 move=0.1,0.05 yaw=156 pitch=0
1 move=-0.6,-0.65
1 move=-0.7,-0.55 yaw=164
1 move=-0.7,-0.7 yaw=180
4 charge move=-0.95,-0.3 yaw=196
4 charge move=-1,-0.05 yaw=212
4 charge move=-0.95,0.25 yaw=228
4 charge move=-0.85,0.5 yaw=244
4 charge move=-0.7,0.7 yaw=260
4 charge move=-0.5,0.85 yaw=276
4 charge move=-0.25,0.95 yaw=292
4 charge move=-0.1,1 yaw=301
8 charge move=-0.1,1 yaw=302
7 charge move=-0.15,1 yaw=303
1 move=-0.2,1 yaw=304
4 charge move=-0.25,0.75 yaw=311
48 charge move=0,1 yaw=313
4 charge move=0.05,1
27 charge move=0,1
1 move=0.15,1
4 move=0.3,0.7 yaw=308
8 move=0.05,0.95 yaw=307
4 move=0.05,1
27 move=0,1 yaw=306
1 throw move=0.95,-0.15 yaw=46.79 pitch=69.69
1 grab move=0,1 yaw=306.88 pitch=1.88
3 move=0,1
8 move=0,1 yaw=306 pitch=0
4 move=-0.05,1
4 move=-1,0.1
4 move=-1,0.1 yaw=309
4 move=-1,0.1 yaw=312
4 move=-1,0.1 yaw=315
4 move=-1,0.1 yaw=318
4 move=-1,0.1 yaw=321
4 move=-1,0.1 yaw=324
4 move=-1,0.1 yaw=327
4 move=-1,0.1 yaw=330
4 move=-1,0.1 yaw=333
4 move=-1,0.1 yaw=336
2 move=-1,0.1 yaw=339
1 charge move=0,-1 yaw=343 pitch=4
1 charge move=-0.1,-1 yaw=347 pitch=8
1 charge move=-0.2,-1 yaw=351 pitch=12
1 charge move=-0.25,-0.95 yaw=355 pitch=16
1 charge move=-0.3,-0.95 yaw=359 pitch=20
1 charge move=-0.35,-0.95 yaw=3 pitch=24
1 charge move=-0.45,-0.9 yaw=7 pitch=28
1 charge move=-0.5,-0.85 yaw=11 pitch=32
1 charge move=-0.55,-0.85 yaw=15 pitch=36
1 charge move=-0.6,-0.8 yaw=19 pitch=40
1 charge move=-0.65,-0.75 yaw=23 pitch=44
1 charge move=-0.7,-0.7 yaw=27 pitch=48
1 charge move=-0.75,-0.65 yaw=31 pitch=52
1 charge move=-0.8,-0.6 yaw=35 pitch=56
1 charge move=-0.85,-0.55 yaw=39 pitch=60
1 charge move=-0.85,-0.5 yaw=43 pitch=64
1 charge move=-0.9,-0.45 yaw=47 pitch=68
1 charge move=-0.9,-0.4 yaw=51 pitch=72
1 charge move=-0.95,-0.35 yaw=55 pitch=76
1 charge move=-0.95,-0.25 yaw=59 pitch=80
1 charge move=-1,-0.2 yaw=63 pitch=84
1 charge move=-1,-0.15 yaw=67 pitch=88
1 charge move=-1,-0.1 yaw=71
1 charge move=-1,-0.15 yaw=67
1 charge move=-0.95,-0.25 yaw=63 pitch=87
1 charge move=-0.95,-0.3 yaw=59
1 charge move=-0.95,-0.35 yaw=55 pitch=86
1 charge move=-0.9,-0.4 yaw=51 pitch=85
1 charge move=-0.85,-0.5 yaw=47
1 charge move=-0.7,-0.45 yaw=43 pitch=84
1 charge move=-0.65,-0.5 yaw=39 pitch=83
1 charge move=-0.65,-0.55 yaw=35
1 charge move=-0.6,-0.6 yaw=31 pitch=82
1 charge move=-0.3,-0.35 yaw=27 pitch=81
1 charge move=-0.3,-0.4 yaw=23
1 charge move=-0.25,-0.4 yaw=19 pitch=80
1 charge move=-0.25,-0.4 yaw=15
1 charge move=-0.1,-0.25 yaw=11
1 charge move=-0.1,-0.25 yaw=7 pitch=79
1 charge move=-0.1,-0.25 yaw=3
1 charge move=-0.05,-0.25 yaw=359
3 charge move=-0.05,-0.15 yaw=358 pitch=78
1 charge move=-0.05,-0.15 yaw=357
2 charge move=0,-0.1 pitch=77
1 charge
1 charge move=0,-0.05
1 charge move=0,0.15 pitch=75
3 charge move=0,0.15 pitch=76
2 charge move=-0.05,-0.1
1 charge move=-0.05,-0.1 yaw=356
1 charge move=-0.05,-0.1 pitch=75
5 charge move=0,-0.05
5 charge move=0,-0.05 yaw=355 pitch=74
5 charge move=0,-0.05 pitch=73
5 charge move=0,-0.05 pitch=72
2 charge move=0,0.05 pitch=71
2 charge move=0,0.05 yaw=354
3 charge move=0,-0.05
1 charge move=0,-0.05 pitch=70
2 charge move=0,0.05
1 charge throw move=0,0.05
1 charge move=0,0.05
4 charge move=0,0.05 yaw=2 pitch=62
1 charge move=0,0.05 yaw=3 pitch=54
2 charge move=0.05,0.95
1 move=0.05,0.85
1 move=0.05,-0.95 yaw=359 pitch=58
1 move=0.1,-0.95 yaw=355 pitch=62
1 move=0.15,-0.95 yaw=353 pitch=66
1 move=0.15,-0.95 yaw=352 pitch=70
1 move=0,0.05 yaw=351 pitch=74
1 move=0,0.05 yaw=350 pitch=76
1 move=0,0.05 yaw=349
1 move=0,0.05 yaw=348 pitch=77
1 move=0,0.05 yaw=347 pitch=78
1 move=0,0.05 yaw=345 pitch=79
1 move=0,0.05 yaw=342 pitch=80
1 move=0,0.05 yaw=339 pitch=81
1 move=-0.05,0.05 yaw=335 pitch=82
1 move=-0.05,0.05 yaw=331 pitch=83
1 move=-0.05,0.05 yaw=327 pitch=84
1 move=-0.05,0.05 yaw=323 pitch=85
1 move=-0.05,0.05 yaw=319
1 grab move=-0.05,0.05 yaw=315
2 move=-0.05,0.05
4 move=-0.45,0.5 yaw=323 pitch=77
4 move=-0.35,0.6 yaw=331 pitch=69
4 move=-0.3,0.65 yaw=339 pitch=61
4 move=-0.2,0.65 yaw=347 pitch=53
4 move=-0.1,0.7 yaw=355 pitch=45
4 move=0,0.7 yaw=3 pitch=37
4 move=0,0.7 pitch=29
4 move=0,0.7 pitch=21
4 move=0,0.7 pitch=13
4 move=0,0.7 pitch=5
11 move=0,0.7 pitch=0
4 charge move=0,-1
4 charge move=0,-0.55
4 charge move=0,-0.15
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=11
4 charge move=0,0.05 yaw=19
4 charge move=0,0.05 yaw=21
4 charge move=0,-0.1
5 charge move=0,0.05 yaw=22
4 charge move=0.05,-0.1
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=23
8 charge move=0,0.05
4 charge move=0.05,-0.1 yaw=24
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=25
4 charge move=0,0.05
5 charge move=0,0.05 yaw=26
2 charge move=-0.15,0.45
1 move=-0.15,0.4
4 move=-0.05,-0.45 yaw=27
4 move=-0.05,0.1
32 move=0,0.1
12 move=0,0.15
4 move=-0.05,0.2
4 move=0,0.2 yaw=35
4 move=0.05,0.2 yaw=43
4 move=0.1,0.25 yaw=45
4 move=0.1,0.3 yaw=46
4 move=0.15,0.35 yaw=47
8 move=0.2,0.5 yaw=48
4 move=0.2,0.45 yaw=49
1 move=0.2,0.45 yaw=50
4 charge move=-0.4,-0.9
4 charge move=-0.4,-0.9 yaw=51
4 charge move=-0.45,-0.9 yaw=52
4 charge move=-0.4,-0.9
4 charge move=-0.45,-0.9
4 charge move=-0.3,-0.65
4 charge move=-0.15,-0.3
4 charge move=-0.05,-0.15
4 charge move=-0.05,-0.1
10 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge move=0.1,0.05
8 charge move=-0.05,-0.05 yaw=51
4 charge move=0.1,0.05
8 charge move=0,-0.05
4 charge move=0.05,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,0.85
1 move=0,0.8
4 move=0.1,-0.95
8 move=0.05,0.15
4 move=0,0.15
20 move=0,0.2
8 move=0,0.25
8 move=0,0.3
8 move=0,0.35 yaw=50
4 move=0.05,0.4 yaw=58
4 move=0.15,0.45 yaw=66
4 move=0.2,0.55 yaw=70
4 move=0.25,0.65
4 move=0.25,0.65 yaw=71
4 move=0.25,0.65 yaw=72
8 move=0.25,0.65 yaw=73
4 charge move=-0.4,-0.9 yaw=74
8 charge move=-0.4,-0.9 yaw=75
8 charge move=-0.4,-0.9 yaw=76
4 charge move=-0.25,-0.6
4 charge move=-0.1,-0.2
4 charge move=-0.05,-0.15
8 charge move=0,-0.05
4 charge
2 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge
4 charge move=0,-0.05
4 charge move=0,-0.05 yaw=75
4 charge
8 charge move=0,-0.05
4 charge move=-0.05,-0.05
4 charge
9 charge move=-0.05,-0.05
2 charge move=0.05,0.85
1 move=0,0.75
4 move=0.1,-0.5
36 move=0,0.05
4 move=0.05,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=83
4 move=0,0.05 yaw=91
4 move=0.05,0 yaw=95
4 move=0,0.05 yaw=96
8 move=0.05,0 yaw=97
4 move=0.05,0 yaw=98
7 move=0.05,0 yaw=99
1 move=-1,0.2 yaw=83
4 move=-0.2,1 yaw=99
4 move=0.05,1 yaw=112
2 move=0,1 yaw=111
37 charge move=0,1
1 move=0.35,0.95
4 move=0.05,-1 yaw=99
4 move=0.1,-0.8 yaw=98
4 move=0.05,-0.2
4 move=0.05,-0.05
32 move=0,0.05 yaw=97
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,0
4 move=-1,0.1
4 move=-1,0.1 yaw=102
3 move=-1,0.1 yaw=107
1 charge move=0.25,-0.9 yaw=103 pitch=4
1 charge move=-0.05,0.35 yaw=107 pitch=8
1 charge move=-0.05,0.35 yaw=111 pitch=12
1 charge move=0,0.35 yaw=115 pitch=16
1 charge move=0,0.35 yaw=119 pitch=20
1 charge move=0.05,0.05 yaw=123 pitch=24
1 charge move=0.05,0.05 yaw=127 pitch=28
1 charge move=0.05,0.05 yaw=131 pitch=32
1 charge move=0.05,0.05 yaw=135 pitch=36
1 charge move=0.05,0.05 yaw=137 pitch=40
1 charge move=0.05,0.05 yaw=138 pitch=44
1 charge move=0.05,0.05 yaw=139 pitch=48
1 charge move=0.05,0.05 yaw=140 pitch=52
1 charge move=0.05,0.05 yaw=141 pitch=56
1 charge move=0.05,0.05 yaw=142 pitch=60
1 charge move=0.05,0.05 yaw=143 pitch=64
1 charge move=0.05,0.05 yaw=144 pitch=68
1 charge move=-0.1,-0.05 yaw=145 pitch=72
1 charge move=-0.1,-0.05 pitch=76
1 charge move=-0.1,-0.05 yaw=144 pitch=80
1 charge move=-0.1,-0.05 pitch=84
1 charge move=0.05,0.05
2 charge move=0.05,0.05 yaw=145
1 charge move=0.05,0.05 yaw=146
1 charge move=0.05,0.05 yaw=147
1 charge move=0.05,0.05 yaw=148
1 charge move=0.05,0.05 yaw=149
1 charge move=0.05,0 yaw=150
4 charge move=-0.05,-0.05 yaw=151
1 charge move=0.05,0
1 charge move=0.05,0 yaw=152
1 charge move=0.05,0 yaw=153
1 charge move=0.05,0 yaw=154
2 charge move=0.05,0 yaw=155
1 charge move=0.05,0 yaw=156
1 charge move=0.05,0 yaw=157
1 charge move=-0.1,-0.05 yaw=158
1 charge move=-0.1,-0.05 yaw=157
2 charge move=-0.1,-0.05 yaw=156
1 charge move=0.05,0 yaw=155
1 charge move=0.05,0 yaw=156
1 charge
1 charge yaw=155
1 charge move=0.05,0 yaw=154
1 charge move=0.05,0 yaw=156
1 charge move=0.05,0 yaw=158
1 charge move=0.05,0 yaw=159
1 charge move=0.05,0 yaw=161
1 charge move=0.05,0 yaw=162
1 charge move=0.05,0 yaw=164
1 charge move=0.05,0 yaw=165
1 charge move=0.05,0 yaw=166
1 charge move=0.05,0 yaw=167
1 charge move=0.05,0 yaw=169
1 charge move=0.05,0 yaw=170
1 charge move=-0.05,0.05 yaw=171
3 charge move=-0.05,0.05 yaw=172
1 charge move=0.05,0
1 charge move=0.05,0 yaw=174
1 charge move=0.05,0 yaw=175
1 charge move=0.05,0 yaw=176
3 charge move=-0.05,0 yaw=177
1 charge move=-0.05,0 yaw=178
1 charge move=0.05,0
1 charge move=0.05,0 yaw=179
1 charge move=0.05,0 yaw=180
1 charge move=0.05,0 yaw=181
4 charge move=-0.05,0 yaw=182
1 charge move=0.05,0
1 charge move=0.05,0 yaw=183
2 charge move=0.05,0 yaw=184
2 charge move=-0.1,0.05 yaw=185
1 charge throw move=-0.1,0.05 yaw=184
1 charge move=-0.1,0.05
4 charge move=-0.1,0 yaw=176 pitch=76
1 charge move=-0.1,0 yaw=168 pitch=68
2 charge move=0.25,0.5
1 move=0.2,0.5
1 move=-0.15,-0.65 yaw=172 pitch=72
1 move=-0.2,-0.6 yaw=176 pitch=76
1 move=-0.25,-0.6 yaw=180 pitch=80
1 move=-0.25,-0.6 yaw=184 pitch=84
1 move=0.05,-0.1 yaw=188 pitch=86
1 move=0.05,-0.1 yaw=192
1 move=0.05,-0.1 yaw=196 pitch=85
1 move=0,-0.1 yaw=200
1 move=0.05,0 yaw=204 pitch=84
1 move=0.05,0 yaw=208 pitch=83
1 move=0.05,0 yaw=212 pitch=82
1 move=0.05,0 yaw=216 pitch=81
1 move=0.05,0 yaw=220 pitch=80
1 move=0.05,0 yaw=224 pitch=78
1 move=0.05,0 yaw=228 pitch=76
1 move=0.05,0 yaw=232 pitch=75
1 move=0.05,0 yaw=236 pitch=73
1 move=0.05,0 yaw=240 pitch=70
1 move=0.05,0 yaw=244 pitch=68
1 move=0.05,0 yaw=248 pitch=65
1 move=-0.05,-0.05 yaw=252 pitch=63
1 move=-0.05,-0.05 yaw=256 pitch=60
1 grab move=-0.05,-0.05 yaw=260 pitch=56
1 move=-0.05,-0.05
4 move=0.6,-0.35 yaw=252 pitch=48
4 move=0.65,-0.25 yaw=244 pitch=40
4 move=0.7,-0.15 yaw=236 pitch=32
4 move=0.7,-0.05 yaw=228 pitch=24
4 move=0.7,0.1 yaw=220 pitch=16
4 move=0.7,0.15 yaw=212 pitch=8
4 move=0.65,0.25 yaw=204 pitch=0
4 move=0.6,0.35 yaw=196
4 move=0.6,0.4 yaw=188
4 move=0.5,0.5 yaw=180
4 move=0.4,0.55 yaw=172
4 move=0.35,0.6 yaw=164
4 move=0.25,0.65 yaw=156
4 move=0.15,0.7 yaw=148
1 move=0.05,0.7 yaw=140
4 charge move=0,-1 yaw=135
4 charge move=0.05,-0.75
4 charge move=0,-0.2 yaw=143
4 charge move=0,0.05 yaw=151
4 charge move=0,-0.1 yaw=154
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=155
8 charge move=0,0.05
2 charge move=0,-0.05 yaw=156
2 charge
4 charge move=0.05,0.05
8 charge move=0,0.05
8 charge move=0,0.05 yaw=157
4 charge move=0,-0.1
8 charge move=0,0.05 yaw=158
4 charge move=-0.05,-0.1 yaw=159
8 charge move=0,0.05
1 charge move=0.05,0.05 yaw=160
2 charge move=-0.1,0.55
1 move=-0.1,0.5
4 move=-0.1,-0.65
8 move=0,0.05
4 move=-0.05,-0.05
40 move=0,0.05
4 move=0,0.05 yaw=168
4 move=0,0.05 yaw=176
8 move=0,0.05 yaw=181
4 move=0,0.05 yaw=182
4 move=0,-0.05 yaw=183
4 move=0,0.05 yaw=184
8 move=0.05,0.05 yaw=185
8 charge move=-0.45,-0.9 yaw=187
8 charge move=-0.5,-0.85 yaw=188
4 charge move=-0.5,-0.85 yaw=189
4 charge move=-0.4,-0.7
4 charge move=-0.15,-0.25
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.1 yaw=188
10 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0 yaw=187
4 charge move=-0.05,-0.05
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0
4 charge move=-0.05,-0.05
9 charge move=0.1,0.05
2 charge move=0.05,0.85
1 move=0,0.75
4 move=0.1,-0.5 yaw=186
4 move=0.05,0.05
4 move=0,0.05
32 move=0,0.1
12 move=0,0.15
4 move=0.05,0.15 yaw=194
4 move=0.05,0.2 yaw=202
4 move=0.1,0.2 yaw=207
4 move=0.1,0.25 yaw=208
4 move=0.15,0.3 yaw=209
4 move=0.15,0.35
4 move=0.2,0.5 yaw=210
4 move=0.2,0.45 yaw=211
4 move=0.25,0.45 yaw=212
4 charge move=-0.45,-0.9 yaw=213
4 charge move=-0.5,-0.85 yaw=214
12 charge move=-0.5,-0.85 yaw=215
4 charge move=-0.35,-0.6
4 charge move=-0.15,-0.25
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.1
4 charge move=0,-0.05
6 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=214
4 charge move=0.05,0
4 charge move=-0.05,-0.05
4 charge move=0.1,0.05
8 charge move=-0.05,-0.05
4 charge move=0.1,0.05
8 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=213
2 charge move=0.05,0.85
1 move=0,0.8
4 move=0.1,-0.85
4 move=0,-0.05
44 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=221
4 move=0,0.05 yaw=229
4 move=0,0.05 yaw=235
4 move=0.05,-0.05 yaw=236
8 move=0,0.05 yaw=237
4 move=0.1,-0.05 yaw=238
4 move=0.1,-0.05 yaw=239
4 move=0.1,-0.05 yaw=240
4 charge move=-0.55,-0.85 yaw=241
8 charge move=-0.6,-0.8 yaw=242
8 charge move=-0.6,-0.8 yaw=243
4 charge move=-0.45,-0.6
4 charge move=-0.2,-0.25
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.1
4 charge move=-0.05,-0.05
6 charge move=-0.05,-0.05 yaw=242
2 charge
4 charge move=-0.05,-0.05
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
8 charge move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=241
4 charge move=-0.05,-0.05
9 charge move=0.05,0.05
2 charge move=0,0.75
1 move=0,0.75
1 move=0.1,-1 yaw=245 pitch=4
1 move=0,-1 yaw=249 pitch=8
1 move=-0.05,-1 yaw=253 pitch=12
1 move=-0.1,-1 yaw=257 pitch=16
1 move=0.1,0.1 yaw=261 pitch=20
1 move=0.1,0.1 yaw=265 pitch=24
1 move=0.1,0.1 yaw=269 pitch=28
1 move=0.1,0.05 yaw=273 pitch=32
1 move=0.1,0.1 yaw=277 pitch=36
1 move=0.1,0.05 yaw=281 pitch=40
1 move=0.1,0.05 yaw=285 pitch=44
1 move=0.1,0.05 yaw=289 pitch=48
1 move=0.1,0.05 yaw=293 pitch=52
1 move=0.1,0.05 yaw=297 pitch=56
1 move=0.1,0.05 yaw=301 pitch=60
1 charge move=0.1,0.05 yaw=305 pitch=64
1 charge move=0.1,0.05 yaw=309 pitch=68
1 charge move=0.1,0.05 yaw=313 pitch=72
1 charge move=0.1,0 yaw=317 pitch=76
1 charge move=0.1,0 yaw=321 pitch=80
1 charge move=0.15,0 yaw=325 pitch=83
1 charge move=0.15,0 yaw=329
1 charge move=0.15,0 yaw=333
1 charge move=0.15,0 yaw=337 pitch=82
1 charge move=0.15,-0.05 yaw=341
1 charge move=0.15,-0.05 yaw=345
1 charge move=0.15,-0.05 yaw=349
1 charge move=0.1,-0.05 yaw=353
1 charge move=0.15,-0.05 yaw=357
1 charge move=0.1,-0.05 yaw=1 pitch=81
1 charge move=0.1,-0.1 yaw=5
1 charge move=0.1,-0.1 yaw=9
1 charge move=0.1,-0.1 yaw=13 pitch=80
1 charge move=0.1,-0.1 yaw=16
1 charge move=0.1,-0.1 yaw=18
1 charge move=0.1,-0.1 yaw=19
1 charge move=0.1,-0.1 yaw=21 pitch=79
1 charge move=0.1,-0.1 yaw=22
1 charge move=0.1,-0.1 yaw=23
1 charge move=0.1,-0.1 yaw=25
1 charge move=0.1,-0.15 yaw=26 pitch=78
1 charge move=0.1,-0.15 yaw=27
1 charge move=0.1,-0.15 yaw=28
2 charge move=0.1,-0.15 yaw=29 pitch=77
1 charge move=0.1,-0.15 yaw=30
1 charge move=0.1,-0.15 yaw=31
2 charge move=0.1,-0.15 yaw=32 pitch=76
1 charge move=0.05,-0.15 yaw=33
2 charge move=0.05,-0.15 yaw=34 pitch=75
1 charge move=0.1,-0.15
1 charge move=0.1,-0.15 yaw=35
2 charge move=0.05,-0.2 yaw=36 pitch=74
1 charge move=0.1,-0.2
3 charge move=0.1,-0.2 yaw=37 pitch=73
1 charge move=0.1,-0.2 yaw=38
1 charge move=0.1,-0.2 pitch=72
2 charge move=0.05,-0.2 yaw=39
1 charge move=0.1,-0.2
1 charge move=0.1,-0.2 pitch=71
2 charge move=0.1,-0.2 yaw=40
1 charge move=0.05,-0.25
1 charge move=0.05,-0.25 pitch=70
2 charge move=0.05,-0.25 yaw=41
4 charge move=0.1,-0.25 pitch=69
4 charge move=0.1,-0.3 yaw=42 pitch=68
3 charge move=0.1,-0.3 pitch=67
1 charge move=0.1,-0.3 yaw=43
4 charge move=0.1,-0.35 pitch=66
4 charge move=0.15,-0.4 pitch=65
2 charge move=0.15,-0.45 pitch=64
2 charge move=0.15,-0.45 yaw=44
4 charge move=0.15,-0.55 pitch=63
4 charge move=0.2,-0.65 pitch=62
2 charge move=0.2,-0.65 pitch=61
2 charge move=0.2,-0.65 yaw=43
2 charge move=0.2,-0.65 pitch=60
1 charge throw move=0.2,-0.65
1 charge move=0.2,-0.65
4 charge move=0.3,-0.65 yaw=35 pitch=52
1 charge move=0.4,-0.6 yaw=27 pitch=44
2 charge move=0.25,0.8
1 move=0.25,0.8
1 move=-0.55,-0.7 yaw=31 pitch=48
1 move=-0.6,-0.65 yaw=35 pitch=52
1 move=-0.65,-0.6 yaw=39 pitch=56
1 move=-0.7,-0.55 yaw=43 pitch=60
1 move=-0.05,-0.15 yaw=47 pitch=64
1 move=-0.05,-0.15 yaw=51 pitch=66
1 move=-0.05,-0.15 yaw=55
1 move=-0.05,-0.15 yaw=58 pitch=65
1 move=0,-0.05 yaw=61
1 move=0,-0.05 yaw=63 pitch=64
1 move=0,-0.05 yaw=66 pitch=63
1 move=0,-0.05 yaw=69
1 move=0.05,0 yaw=71 pitch=62
1 move=0.05,0 yaw=74 pitch=61
1 move=0.05,0 yaw=77 pitch=60
1 move=0.05,0 yaw=79 pitch=58
1 move=0.05,-0.05 yaw=82 pitch=57
1 move=0.05,-0.05 yaw=85 pitch=55
1 move=0.05,-0.05 yaw=87 pitch=53
1 move=0.05,-0.05 yaw=90 pitch=51
1 move=0.05,-0.05 yaw=93 pitch=49
1 move=0.05,-0.05 yaw=95 pitch=46
1 move=0.05,-0.05 yaw=98 pitch=44
1 move=0.05,-0.05 yaw=100 pitch=41
1 move=0.05,-0.05 yaw=103 pitch=37
1 move=0.05,-0.05 yaw=105 pitch=34
1 move=0.05,-0.05 yaw=107 pitch=30
1 move=0.05,-0.05 yaw=109 pitch=26
1 grab move=0.05,-0.05 yaw=111 pitch=22
3 move=0.05,-0.05
4 move=0.4,-0.6 yaw=103 pitch=14
4 move=0.55,-0.45 yaw=95 pitch=6
4 move=0.6,-0.35 yaw=87 pitch=0
4 move=0.65,-0.3 yaw=79
4 move=0.65,-0.2 yaw=71
4 move=0.7,-0.05 yaw=63
4 move=0.7,0 yaw=55
4 move=0.7,0.1 yaw=47
4 move=0.65,0.2 yaw=39
4 move=0.65,0.3 yaw=31
4 move=0.6,0.35 yaw=23
4 move=0.5,0.5 yaw=15
4 move=0.55,0.45 yaw=7
3 move=0.45,0.55 yaw=359
1 move=0.7,0.2
1 move=0.65,0.3 yaw=351
1 move=0.6,0.8
4 move=0.3,0.95 yaw=335
20 move=0,1 yaw=319
1 throw move=0.55,0.85 yaw=352.15 pitch=36.91
3 move=0.55,0.85
4 move=0.3,0.95 yaw=336 pitch=21
4 move=0.05,1 yaw=320 pitch=5
4 move=0,1 yaw=319 pitch=0
4 move=-0.8,0.6
2 move=-0.75,0.65 yaw=323
1 charge move=-0.75,0.65
1 move=-0.6,0.8
4 move=-0.7,-0.7 yaw=339
4 move=-0.45,0 yaw=354
4 move=-0.25,0.05 yaw=356
4 move=-0.15,0 yaw=358
4 move=-0.1,0 yaw=359
8 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05 yaw=0
4 move=-0.05,-0.05
4 move=0,0.05
4 move=-0.05,-0.05
4 move=-0.15,1
4 move=-0.15,1 yaw=1
4 move=-0.15,1 yaw=2
3 move=-0.15,1 yaw=3
1 charge move=-0.15,1
1 move=-0.8,0.6 yaw=4
4 move=0.65,0.75 yaw=20
4 move=0.8,0.6 yaw=27
4 move=0.85,0.55
4 move=0.8,0.55
4 move=0.65,0.8 yaw=11
4 move=0.35,0.95 yaw=355
4 move=0.1,1 yaw=339
4 move=-0.25,0.95 yaw=323
4 move=-0.55,0.85 yaw=307
4 move=-0.5,0.85 yaw=311
4 move=-0.6,0.8 yaw=310
4 move=-0.6,0.8 yaw=314
2 move=-0.65,0.75 yaw=318
2 charge move=-0.65,0.75
4 charge move=-0.85,0.55 yaw=315
4 charge move=-0.95,0.35 yaw=319
4 charge move=-1,0.1 yaw=325
4 charge move=-1,-0.2 yaw=330
1 move=-0.65,-0.8
4 charge move=-0.1,-1 yaw=346
4 charge move=-0.25,-0.95 yaw=2
4 charge move=-0.45,-0.9 yaw=18
4 charge move=-0.6,-0.8 yaw=34
2 charge move=-0.75,-0.65 yaw=50

entity mover:0 "" kind=breakable
entity mover:1 "" kind=breakable
entity mover:2 "" kind=breakable
entity mover:3 "" kind=breakable
entity mover:4 "" kind=breakable
entity mover:5 "" kind=breakable
entity mover:6 "" kind=breakable
entity mover:7 "" kind=breakable
entity mover:8 "" kind=breakable
entity mover:9 "" kind=breakable
entity mover:10 "" kind=breakable
entity mover:11 "" kind=breakable
entity mover:12 lantern
entity mover:13 "" kind=breakable
entity trigger:0 beacon
entity prop:0 sun
event 1 bounce default
event 69 bounce power meter=0.47
event 119 stomp
event 124 grab prop:0
event 131 slam
event 131 bounce power meter=0.51 combo=1
event 216 bounce power meter=0.68 combo=2
event 313 bounce power meter=1 combo=3
event 411 bounce power meter=0.8 combo=3
event 510 bounce power meter=1 combo=3
event 651 bounce power meter=0.5 combo=3
event 802 bounce power meter=1 combo=3
event 873 throw prop:0
event 874 grab prop:0
event 883 checkpoint 0
event 922 bounce power meter=0.03 combo=3
event 973 bounce default
event 1021 bounce default
event 1060 throw prop:0
event 1069 bounce power meter=1
event 1088 grab prop:0
event 1160 bounce default
event 1208 bounce default
event 1256 bounce power meter=0.57
event 1354 bounce power meter=0.02 combo=1
event 1438 bounce power meter=0.86 combo=2
event 1513 checkpoint 1
event 1549 bounce power meter=1 combo=3
event 1669 bounce power meter=1 combo=3
event 1725 bounce power meter=0.57 combo=3
event 1833 bounce power meter=1 combo=3
event 1924 bounce power meter=0.81 combo=3
event 1995 bounce power meter=0.69 combo=3
event 2080 bounce default
event 2128 bounce default
event 2167 throw prop:0
event 2176 bounce power meter=1
event 2199 grab prop:0
event 2257 bounce default
event 2305 bounce power meter=0.49
event 2390 bounce default
event 2436 bounce default
event 2475 throw prop:0
event 2484 bounce power meter=0.98
event 2546 grab prop:0
event 2603 bounce power meter=0.98 combo=1
event 2716 bounce default
event 2764 bounce default
event 2807 checkpoint 2
event 2812 bounce default
event 2860 plant
event 2861 bounce default
event 2908 bounce default
event 2956 bounce default
event 3004 bounce power meter=1
event 3124 bounce power meter=1 combo=1
event 3235 throw prop:0
event 3244 bounce power meter=1 combo=2
event 3301 grab prop:0
event 3363 bounce power meter=0.95 combo=3
event 3401 throw prop:0
event 3402 grab prop:0
event 3474 bounce power meter=0.72 combo=3
event 3554 bounce power meter=0.82 combo=3
event 3627 bounce power meter=0.73 combo=3
event 3680 bounce power meter=0.54 combo=3
event 3768 bounce power meter=0.91 combo=3
event 3882 bounce power meter=1 combo=3
event 3886 checkpoint 3
event 3965 throw prop:0
event 3966 grab prop:0
event 4002 crack mover:0
event 4002 bounce default
event 4050 bounce default
event 4089 throw prop:0
event 4098 bounce power meter=1
event 4117 grab prop:0
event 4174 crack mover:1
event 4174 bounce default
event 4227 bounce default
event 4266 break mover:0
event 4275 bounce power meter=1
event 4276 break mover:1
event 4395 crack mover:2
event 4395 bounce power meter=1 combo=1
event 4396 break mover:2
event 4488 plant
event 4488 crack mover:3
event 4506 appear mover:0
event 4516 appear mover:1
event 4636 appear mover:2
event 4645 bounce power meter=1
event 4645 break mover:3
event 4737 crack mover:4
event 4737 bounce power meter=0.95 combo=1
event 4738 break mover:4
event 4861 bounce power meter=1 combo=2
event 4885 appear mover:3
event 4975 bounce power meter=0.81 combo=3
event 4978 appear mover:4
event 5034 checkpoint 4
event 5089 bounce power meter=1 combo=3
event 5209 bounce default
event 5257 bounce default
event 5305 bounce power meter=0.39
event 5355 throw prop:0
event 5383 bounce default
event 5668 grab prop:0
event 5693 bounce default
event 5741 bounce power meter=0.49
event 5759 checkpoint 5
event 5825 bounce power meter=0.86 combo=1
event 5869 throw prop:0
event 5870 grab prop:0
event 5932 bounce default
event 5980 bounce default
event 6019 throw prop:0
event 6028 bounce power meter=1
event 6046 grab prop:0
event 6099 bounce default
event 6144 bounce default
event 6192 bounce power meter=0.96
event 6281 bounce default
event 6329 bounce default
event 6377 bounce power meter=0.99
event 6469 crack mover:7
event 6469 bounce default
event 6517 bounce default
event 6565 bounce power meter=0.99
event 6566 break mover:7
event 6657 crack mover:8
event 6657 bounce default
event 6705 bounce power meter=0.39
event 6706 break mover:8
event 6781 crack mover:9
event 6781 bounce default
event 6806 appear mover:7
event 6829 bounce default
event 6868 throw prop:0
event 6877 bounce power meter=1
event 6900 grab prop:0
event 6946 appear mover:8
event 6958 crack mover:10
event 6958 bounce default
event 7006 bounce default
event 7045 break mover:9
event 7054 bounce power meter=0.99
event 7055 break mover:10
event 7146 bounce default
event 7194 bounce default
event 7242 bounce power meter=0.99
event 7285 appear mover:9
event 7295 appear mover:10
event 7334 crack mover:11
event 7334 bounce default
event 7382 bounce default
event 7430 bounce power meter=0.99
event 7431 break mover:11
event 7522 bounce default
event 7570 bounce default
event 7618 bounce power meter=0.99
event 7671 appear mover:11
event 7729 throw prop:0
event 7738 bounce power meter=1 combo=1
event 7767 grab prop:0
event 7828 bounce default
event 7853 throw prop:0
event 7876 bounce power meter=0.01
event 7910 trigger_on trigger:0
event 7911 mover_started mover:12
event 7945 bounce power meter=0.01 combo=1
event 8014 bounce power meter=0.19 combo=2
event 8032 finish
pose rider position 0:-112,-12,0 1:-112,-12,0 10:-111.63,-11.93,0.37 21:-111.18,-11.84,0.67 32:-110.73,-11.76,0.8 43:-110.28,-11.67,0.76
pose rider position 54:-109.83,-11.58,0.55 64:-109.42,-11.5,0.22 69:-109.22,-11.46,0 79:-108.61,-11.24,0.74 90:-107.95,-10.99,1.38
pose rider position 100:-107.34,-10.77,1.82 110:-106.73,-10.55,2.13 118:-106.25,-10.37,2.27 130:-106.25,-10.37,0.07 131:-106.25,-10.37,0
pose rider position 142:-105.46,-10.38,0.57 153:-104.67,-10.39,0.96 163:-103.94,-10.4,1.17 173:-103.22,-10.41,1.25 183:-102.5,-10.42,1.18
pose rider position 192:-101.86,-10.43,1.01 203:-101.06,-10.44,0.64 213:-100.34,-10.45,0.16 216:-100.13,-10.45,0 225:-99.43,-10.24,0.55
pose rider position 235:-98.65,-9.99,1.03 245:-97.87,-9.75,1.37 256:-97.02,-9.48,1.58 266:-96.24,-9.24,1.63 277:-95.39,-8.97,1.52
pose rider position 288:-94.53,-8.69,1.24 298:-93.76,-8.45,0.84 308:-92.98,-8.2,0.31 313:-92.59,-8.09,0 323:-91.62,-8.21,0.77
pose rider position 334:-90.56,-8.34,1.45 345:-89.49,-8.47,1.96 355:-88.52,-8.58,2.28 366:-87.46,-8.71,2.47 376:-86.49,-8.83,2.5
pose rider position 387:-85.43,-8.95,2.37 398:-84.36,-9.08,2.07 408:-83.39,-9.2,1.65 411:-83.1,-9.23,1.5 421:-82.18,-9.53,2.17
pose rider position 432:-81.17,-9.87,2.74 442:-80.26,-10.19,3.11 452:-79.34,-10.5,3.35 462:-78.43,-10.82,3.44 473:-77.42,-11.16,3.39
pose rider position 483:-76.5,-11.48,3.19 493:-75.59,-11.8,2.85 503:-74.68,-12.11,2.38 509:-74.12,-12.3,2.03 510:-74.03,-12.33,2
pose rider position 520:-73.06,-12.43,2.77 531:-71.99,-12.53,3.45 542:-70.93,-12.62,3.96 552:-69.95,-12.7,4.28 563:-68.89,-12.8,4.47
pose rider position 573:-67.91,-12.88,4.5 584:-66.85,-12.97,4.37 595:-65.78,-13.06,4.07 605:-64.81,-13.14,3.65 615:-63.83,-13.23,3.1
pose rider position 625:-62.86,-13.31,2.4 635:-61.89,-13.39,1.57 645:-60.92,-13.47,0.6 651:-60.34,-13.52,-0.05 660:-60.32,-14.16,0.81
pose rider position 670:-60.19,-14.87,1.64 681:-59.94,-15.61,2.38 691:-59.62,-16.25,2.91 700:-59.25,-16.77,3.27 710:-58.76,-17.3,3.54
pose rider position 720:-58.2,-17.74,3.67 731:-57.52,-18.14,3.65 741:-56.86,-18.4,3.49 752:-56.09,-18.57,3.15 763:-55.3,-18.62,2.64
pose rider position 773:-54.59,-18.55,2.03 783:-53.9,-18.39,1.28 793:-53.23,-18.13,0.4 801:-52.73,-17.85,-0.41 802:-52.69,-17.84,-0.44
pose rider position 811:-52.02,-18.49,0.29 821:-51.21,-19.14,0.96 830:-50.43,-19.65,1.45 839:-49.6,-20.09,1.83 850:-48.55,-20.52,2.14
pose rider position 860:-47.55,-20.82,2.27 870:-46.54,-21.01,2.26 880:-45.5,-21.1,2.12 891:-44.36,-21.08,1.8 901:-43.33,-20.95,1.36
pose rider position 911:-42.32,-20.73,0.79 922:-41.2,-20.51,0 932:-40.36,-20.49,0.28 941:-39.75,-20.49,0.41 951:-39.23,-20.51,0.43
pose rider position 961:-38.87,-20.54,0.31 972:-38.63,-20.61,0.01 974:-38.61,-20.61,0.03 983:-38.6,-20.5,0.27 994:-38.59,-20.37,0.4
pose rider position 1005:-38.57,-20.24,0.36 1015:-38.56,-20.12,0.18 1021:-38.55,-20.05,0 1031:-38.54,-19.94,0.27 1042:-38.52,-19.81,0.4
pose rider position 1053:-38.51,-19.68,0.36 1063:-38.5,-19.57,0.18 1069:-38.49,-19.51,0 1079:-38.07,-19.58,1.11 1087:-37.73,-19.65,1.9
pose rider position 1098:-37.27,-19.73,2.54 1109:-36.81,-19.81,3.01 1120:-36.34,-19.9,3.31 1130:-35.94,-19.97,3.46 1140:-35.57,-20.05,3.61
pose rider position 1151:-35.11,-20.13,3.61 1160:-34.75,-20.21,3.5 1170:-34.35,-20.27,3.77 1181:-33.91,-20.33,3.9 1192:-33.47,-20.39,3.86
pose rider position 1202:-33.07,-20.45,3.68 1208:-32.83,-20.48,3.5 1218:-32.43,-20.53,3.77 1229:-31.99,-20.59,3.9 1240:-31.55,-20.65,3.86
pose rider position 1250:-31.15,-20.7,3.68 1256:-30.91,-20.74,3.5 1266:-30.25,-20.6,4.05 1275:-29.66,-20.47,4.43 1286:-28.94,-20.31,4.74
pose rider position 1297:-28.23,-20.15,4.88 1308:-27.51,-19.99,4.85 1319:-26.79,-19.82,4.65 1330:-26.07,-19.66,4.29 1340:-25.42,-19.52,3.81
pose rider position 1350:-24.77,-19.37,3.19 1354:-24.51,-19.31,2.92 1365:-24.4,-19.54,3.55 1375:-24.2,-19.71,3.98 1386:-23.88,-19.82,4.29
pose rider position 1397:-23.46,-19.87,4.43 1407:-23.05,-19.83,4.41 1417:-22.64,-19.73,4.26 1428:-22.23,-19.54,3.93 1438:-21.89,-19.29,3.5
pose rider position 1448:-21.02,-19.18,4.2 1458:-20.16,-19.12,4.76 1469:-19.2,-19.07,5.21 1479:-18.33,-19.03,5.47 1489:-17.46,-18.98,5.6
pose rider position 1499:-16.58,-18.94,5.59 1509:-15.71,-18.9,5.44 1520:-14.76,-18.85,5.11 1531:-13.8,-18.8,4.62 1541:-12.93,-18.76,4.02
pose rider position 1548:-12.32,-18.73,3.52 1549:-12.23,-18.72,3.5 1559:-11.26,-18.63,4.27 1570:-10.19,-18.52,4.95 1581:-9.13,-18.41,5.46
pose rider position 1591:-8.16,-18.32,5.78 1602:-7.09,-18.21,5.97 1612:-6.12,-18.11,6 1623:-5.05,-18.01,5.87 1634:-3.98,-17.9,5.57
pose rider position 1644:-3.01,-17.81,5.15 1654:-2.04,-17.71,4.6 1664:-1.07,-17.61,3.9 1669:-0.59,-17.56,3.5 1679:0.3,-17.16,4.27
pose rider position 1690:1.28,-16.72,4.95 1701:2.25,-16.28,5.46 1711:3.14,-15.88,5.78 1713:3.32,-15.8,5.82 1715:3.36,-15.76,5.87
pose rider position 1725:3.32,-15.6,5.99 1735:3,-15.31,6.64 1746:2.75,-14.94,7.19 1757:2.61,-14.52,7.57 1766:2.58,-14.15,7.75
pose rider position 1776:2.65,-14.13,7.89 1787:2.83,-14.13,7.89 1798:3.13,-14.15,7.73 1809:3.55,-14.2,7.41 1819:3.97,-14.25,6.98
pose rider position 1829:4.39,-14.23,6.42 1832:4.51,-14.21,6.22 1833:4.56,-14.2,6.2 1843:5.32,-13.6,6.97 1854:6.13,-12.9,7.65
pose rider position 1862:6.73,-12.41,8.04 1873:7.6,-11.83,8.46 1884:8.48,-11.27,8.74 1895:9.37,-10.74,8.87 1906:10.27,-10.23,8.85
pose rider position 1917:11.12,-9.65,8.68 1924:11.63,-9.23,8.5 1933:12.01,-8.59,9.11 1943:12.36,-8.03,9.66 1954:12.69,-7.49,10.1
pose rider position 1965:13.02,-6.96,10.37 1976:13.35,-6.43,10.47 1987:13.68,-5.9,10.41 1995:13.91,-5.51,10.25 2005:14.43,-4.91,10.86
pose rider position 2016:14.99,-4.32,11.37 2027:15.57,-3.74,11.71 2038:16.14,-3.16,11.88 2048:16.66,-2.64,11.89 2058:17.18,-2.11,11.76
pose rider position 2067:17.65,-1.64,11.53 2078:18.23,-1.07,11.09 2080:18.33,-0.97,11 2090:18.42,-0.85,11.27 2101:18.44,-0.79,11.4
pose rider position 2112:18.44,-0.74,11.36 2122:18.45,-0.68,11.18 2128:18.45,-0.65,11 2138:18.45,-0.59,11.27 2149:18.45,-0.54,11.4
pose rider position 2160:18.46,-0.48,11.36 2170:18.46,-0.43,11.18 2176:18.46,-0.39,11 2186:18.35,0.06,12.11 2196:18.24,0.51,13.08
pose rider position 2199:18.21,0.65,13.32 2209:18.11,1.09,13.85 2219:18.01,1.54,14.25 2229:17.91,1.99,14.5 2238:17.82,2.4,14.62
pose rider position 2249:17.71,2.89,14.6 2257:17.62,3.25,14.5 2268:17.55,3.56,14.78 2278:17.5,3.79,14.89 2288:17.44,4.03,14.86
pose rider position 2298:17.39,4.26,14.7 2305:17.35,4.42,14.5 2315:17.09,5.01,15.01 2325:16.82,5.6,15.38 2336:16.52,6.25,15.63
pose rider position 2347:16.22,6.9,15.71 2358:15.92,7.55,15.62 2369:15.62,8.2,15.36 2379:15.33,8.78,14.98 2390:14.92,9.36,14.42
pose rider position 2400:14.8,9.59,14.69 2411:14.67,9.85,14.82 2422:14.54,10.11,14.78 2432:14.41,10.35,14.6 2436:14.36,10.44,14.5
pose rider position 2446:14.24,10.68,14.77 2457:14.09,10.94,14.9 2468:13.95,11.21,14.86 2478:13.82,11.46,14.68 2484:13.74,11.6,14.5
pose rider position 2494:13.35,11.88,15.6 2505:12.92,12.18,16.64 2515:12.54,12.46,17.44 2525:12.15,12.73,18.11 2536:11.72,13.03,18.68
pose rider position 2546:11.34,13.31,19.04 2557:10.91,13.61,19.19 2567:10.53,13.89,19.17 2576:10.18,14.14,19.04 2586:9.79,14.41,18.77
pose rider position 2596:9.41,14.69,18.35 2603:9.14,14.88,18 2613:8.51,15.09,18.76 2623:7.89,15.3,19.37 2634:7.21,15.54,19.89
pose rider position 2644:6.59,15.75,20.21 2654:5.97,15.96,20.39 2664:5.35,16.18,20.44 2675:4.67,16.41,20.33 2686:3.99,16.65,20.05
pose rider position 2696:3.37,16.87,19.65 2707:2.69,17.11,19.05 2715:2.2,17.29,18.51 2717:2.09,17.3,18.53 2726:1.72,17.31,18.77
pose rider position 2737:1.26,17.32,18.9 2748:0.8,17.33,18.86 2758:0.39,17.33,18.68 2764:0.14,17.34,18.5 2774:-0.11,17.33,18.77
pose rider position 2785:-0.4,17.32,18.9 2796:-0.68,17.31,18.86 2806:-0.94,17.3,18.68 2812:-1.09,17.3,18.5 2822:-1.34,17.29,18.77
pose rider position 2833:-1.63,17.29,18.9 2844:-1.91,17.28,18.86 2854:-2.16,17.28,18.68 2860:-2.31,17.27,18.5 2870:-2.61,17.19,18.77
pose rider position 2881:-2.94,17.11,18.9 2892:-3.28,17.02,18.86 2902:-3.58,16.93,18.68 2908:-3.76,16.89,18.5 2918:-4.06,16.81,18.77
pose rider position 2929:-4.4,16.71,18.9 2940:-4.74,16.62,18.86 2950:-5.04,16.54,18.68 2956:-5.22,16.5,18.5 2966:-5.52,16.42,18.77
pose rider position 2977:-5.85,16.33,18.9 2988:-6.18,16.24,18.86 2998:-6.47,16.16,18.68 3004:-6.65,16.12,18.5 3014:-7.19,16.46,19.27
pose rider position 3025:-7.73,16.79,19.95 3036:-8.28,17.12,20.46 3046:-8.77,17.42,20.78 3057:-9.31,17.75,20.97 3067:-9.8,18.05,21
pose rider position 3078:-10.34,18.38,20.87 3089:-10.88,18.72,20.57 3099:-11.37,19.02,20.15 3109:-11.86,19.31,19.6 3119:-12.35,19.61,18.9
pose rider position 3124:-12.59,19.76,18.5 3133:-13.18,20,19.2 3144:-13.78,20.25,19.89 3154:-14.31,20.47,20.38 3164:-14.84,20.69,20.72
pose rider position 3173:-15.31,20.89,20.92 3183:-15.84,21.11,21 3193:-16.37,21.33,20.95 3203:-16.89,21.55,20.75 3213:-17.42,21.77,20.42
pose rider position 3223:-17.94,21.99,19.95 3234:-18.52,22.23,19.27 3244:-19.06,22.42,18.5 3254:-19.57,22.54,19.61 3264:-19.99,22.62,20.58
pose rider position 3274:-20.39,22.7,21.41 3283:-20.75,22.76,22.04 3293:-21.16,22.83,22.61 3301:-21.48,22.89,22.95 3311:-21.88,22.97,23.15
pose rider position 3321:-22.29,23.04,23.21 3330:-22.66,23.1,23.15 3341:-23.12,23.18,22.92 3352:-23.57,23.25,22.52 3362:-23.98,23.32,22.01
pose rider position 3363:-24.02,23.33,22 3373:-24.78,22.73,22.74 3383:-25.53,22.13,23.34 3394:-26.36,21.47,23.84 3402:-26.97,20.99,24.09
pose rider position 3412:-27.73,20.39,24.2 3423:-28.56,19.73,24.17 3433:-29.32,19.13,23.99 3443:-30.08,18.53,23.67 3453:-30.84,17.93,23.22
pose rider position 3464:-31.67,17.26,22.56 3474:-32.35,16.58,21.82 3485:-31.7,15.92,22.85 3495:-31.19,15.25,23.64 3506:-30.72,14.45,24.36
pose rider position 3517:-30.37,13.59,24.9 3528:-30.13,12.7,25.28 3538:-30.02,11.86,25.47 3548:-30.02,11.02,25.53 3554:-30.07,10.52,25.5
pose rider position 3564:-29.52,9.76,26.18 3575:-28.93,8.92,26.76 3585:-28.39,8.15,27.14 3595:-27.86,7.38,27.39 3606:-27.27,6.54,27.5
pose rider position 3617:-26.68,5.7,27.44 3627:-26.15,4.93,27.25 3638:-25.5,4.14,27.94 3649:-24.84,3.35,28.45 3650:-24.79,3.28,28.49
pose rider position 3660:-24.51,3.36,28.8 3671:-24.15,3.38,28.98 3680:-23.82,3.31,29 3690:-23.27,2.64,29.54 3700:-22.73,1.98,29.93
pose rider position 3710:-22.19,1.31,30.19 3720:-21.65,0.64,30.31 3731:-21.05,-0.1,30.28 3742:-20.46,-0.83,30.08 3752:-19.91,-1.5,29.75
pose rider position 3762:-19.37,-2.17,29.29 3767:-19.1,-2.5,29 3768:-19.04,-2.57,29.01 3779:-18.23,-3.23,29.79 3790:-17.39,-3.86,30.4
pose rider position 3800:-16.63,-4.44,30.81 3810:-15.87,-5.02,31.08 3820:-15.11,-5.6,31.22 3830:-14.35,-6.17,31.21 3840:-13.59,-6.75,31.07
pose rider position 3851:-12.76,-7.38,30.75 3861:-12,-7.96,30.31 3871:-11.24,-8.54,29.74 3881:-10.48,-9.11,29.03 3882:-10.4,-9.17,29
pose rider position 3892:-9.59,-9.71,29.77 3903:-8.69,-10.3,30.45 3914:-7.8,-10.89,30.96 3924:-6.98,-11.43,31.28 3935:-6.09,-12.01,31.47
pose rider position 3945:-5.27,-12.55,31.5 3956:-4.34,-13.09,31.37 3967:-3.36,-13.52,31.07 3977:-2.43,-13.8,30.65 3987:-1.48,-14.01,30.1
pose rider position 3997:-0.52,-14.18,29.4 4002:-0.04,-14.26,29 4010:0.18,-14.36,29.22 4020:0.33,-14.48,29.38 4030:0.36,-14.63,29.39
pose rider position 4041:0.31,-14.84,29.25 4050:0.25,-15.01,29 4060:0.17,-15.21,29.27 4071:0.09,-15.44,29.4 4082:0,-15.66,29.36
pose rider position 4092:-0.08,-15.85,29.18 4098:-0.11,-15.96,29 4108:0.34,-15.84,30.11 4116:0.7,-15.75,30.9 4127:1.2,-15.61,31.54
pose rider position 4138:1.69,-15.48,32.01 4149:2.18,-15.35,32.31 4159:2.63,-15.23,32.44 4170:3.12,-15.09,32.42 4174:3.3,-15.05,32.38
pose rider position 4185:3.58,-14.97,32.72 4195:3.82,-14.91,32.88 4205:4.06,-14.85,32.91 4215:4.29,-14.78,32.79 4225:4.53,-14.71,32.54
pose rider position 4227:4.57,-14.7,32.5 4237:4.81,-14.63,32.77 4248:5.08,-14.56,32.9 4259:5.35,-14.48,32.86 4269:5.6,-14.42,32.68
pose rider position 4275:5.75,-14.37,32.5 4285:6.23,-14.04,33.27 4296:6.76,-13.68,33.95 4307:7.28,-13.32,34.46 4317:7.76,-13,34.78
pose rider position 4328:8.28,-12.64,34.97 4338:8.75,-12.31,35 4349:9.27,-11.95,34.87 4360:9.8,-11.59,34.57 4370:10.27,-11.26,34.15
pose rider position 4380:10.74,-10.93,33.6 4390:11.21,-10.6,32.9 4395:11.44,-10.43,32.5 4405:11.79,-9.8,33.27 4416:12.1,-9.27,33.95
pose rider position 4427:12.39,-8.78,34.46 4437:12.65,-8.34,34.78 4448:12.93,-7.85,34.97 4458:13.19,-7.4,35 4469:13.48,-6.92,34.87
pose rider position 4480:13.77,-6.43,34.57 4488:13.97,-6.08,34.25 4644:13.97,-6.08,34.25 4654:13.98,-5.33,35.02 4665:13.97,-4.51,35.7
pose rider position 4676:13.96,-3.68,36.21 4686:13.96,-2.93,36.53 4697:13.95,-2.11,36.72 4707:13.95,-1.36,36.75 4718:13.94,-0.53,36.62
pose rider position 4729:13.94,0.29,36.32 4737:13.92,0.89,36 4747:13.39,1.52,36.74 4757:12.8,2.07,37.34 4768:12.06,2.58,37.84
pose rider position 4779:11.29,3.03,38.17 4790:10.5,3.46,38.33 4800:9.78,3.86,38.33 4808:9.21,4.17,38.23 4819:9.07,4.77,38.06
pose rider position 4830:8.94,5.39,37.74 4840:8.73,5.92,37.3 4850:8.43,6.4,36.73 4860:8.05,6.83,36.02 4861:8.01,6.86,35.98
pose rider position 4866:7.56,6.94,36.38 4876:6.98,7.35,37.14 4887:6.38,7.81,37.85 4898:5.8,8.27,38.4 4909:5.24,8.74,38.81
pose rider position 4920:4.68,9.18,39.06 4928:4.24,9.42,39.16 4939:3.88,9.6,39.46 4949:3.49,9.73,39.58 4955:3.24,9.79,39.59
pose rider position 4966:3.25,9.86,39.47 4975:3.25,9.9,39.25 4986:3.26,10.83,40 4996:3.13,11.56,40.64 5006:2.9,12.26,41.15
pose rider position 5017:2.54,12.99,41.54 5027:2.18,13.64,41.75 5037:1.76,14.25,41.82 5047:1.26,14.8,41.76 5057:0.7,15.27,41.55
pose rider position 5068:0,15.7,41.17 5079:-0.75,16.01,40.61 5088:-1.39,16.18,40.03 5089:-1.46,16.19,40 5099:-2.21,15.57,40.77
pose rider position 5110:-3.05,14.89,41.45 5121:-3.89,14.23,41.96 5131:-4.65,13.62,42.28 5142:-5.49,12.96,42.47 5152:-6.26,12.35,42.5
pose rider position 5163:-7.1,11.69,42.37 5174:-7.94,11.02,42.07 5184:-8.71,10.42,41.65 5194:-9.47,9.81,41.1 5204:-10.23,9.2,40.4
pose rider position 5209:-10.59,8.88,40 5218:-10.81,8.74,40.25 5229:-10.93,8.69,40.39 5239:-10.94,8.74,40.38 5249:-10.89,8.87,40.22
pose rider position 5257:-10.8,9.03,40 5267:-10.61,9.34,40.27 5278:-10.41,9.68,40.4 5289:-10.2,10.02,40.36 5299:-10.02,10.32,40.18
pose rider position 5305:-9.92,10.49,40 5315:-10.17,10.16,40.46 5325:-10.41,9.82,40.78 5336:-10.67,9.44,40.97 5347:-10.93,9.06,40.99
pose rider position 5358:-11.19,8.68,40.84 5368:-11.45,8.3,40.56 5383:-11.85,7.72,40 5398:-12.23,7.19,40.78 5414:-12.6,6.64,41.76
pose rider position 5431:-12.92,6.13,42.98 5447:-13.14,5.82,44.3 5463:-13.28,5.65,45.77 5477:-13.31,5.61,47.19 5494:-13.31,5.61,49.08
pose rider position 5509:-13.31,5.58,50.9 5519:-13.3,5.41,52.11 5529:-13.29,5.12,53.18 5538:-13.27,4.8,54.03 5549:-13.24,4.41,54.91
pose rider position 5560:-13.21,4.02,55.62 5570:-13.19,3.67,56.12 5580:-13.16,3.31,56.48 5590:-13.14,2.95,56.71 5601:-13.11,2.55,56.79
pose rider position 5611:-13.09,2.19,56.72 5621:-13.06,1.81,56.52 5632:-13.04,1.4,56.13 5642:-13.01,1.02,55.63 5652:-12.99,0.65,54.99
pose rider position 5662:-12.96,0.27,54.22 5673:-12.94,-0.13,53.2 5683:-12.91,-0.51,52.13 5692:-12.89,-0.83,51.05 5693:-12.88,-0.87,51
pose rider position 5703:-12.69,-1.24,51.27 5714:-12.47,-1.64,51.4 5725:-12.23,-2.03,51.36 5735:-12.01,-2.39,51.18 5741:-11.87,-2.59,51
pose rider position 5751:-11.43,-3.07,51.51 5761:-10.99,-3.55,51.88 5772:-10.51,-4.08,52.13 5783:-10.02,-4.6,52.21 5794:-9.54,-5.13,52.12
pose rider position 5805:-9.05,-5.65,51.86 5815:-8.61,-6.13,51.48 5824:-8.21,-6.56,51.02 5825:-8.17,-6.61,51 5835:-7.69,-7.25,51.7
pose rider position 5845:-7.22,-7.89,52.26 5856:-6.69,-8.6,52.71 5866:-6.22,-9.24,52.97 5873:-5.89,-9.69,53.06 5883:-5.42,-10.34,53.04
pose rider position 5893:-4.91,-10.96,52.89 5904:-4.27,-11.56,52.56 5915:-3.55,-12.06,52.06 5925:-2.84,-12.43,51.46 5931:-2.4,-12.61,51.03
pose rider position 5932:-2.33,-12.63,51 5940:-2.16,-12.7,51.22 5950:-2.11,-12.73,51.38 5960:-2.17,-12.72,51.39 5971:-2.34,-12.69,51.25
pose rider position 5980:-2.5,-12.66,51 5990:-2.68,-12.62,51.27 6001:-2.89,-12.57,51.4 6012:-3.1,-12.53,51.36 6022:-3.29,-12.49,51.18
pose rider position 6028:-3.38,-12.46,51 6038:-2.91,-12.44,52.11 6045:-2.58,-12.42,52.8 6054:-2.17,-12.4,53.35 6065:-1.66,-12.37,53.86
pose rider position 6075:-1.19,-12.35,54.18 6085:-0.73,-12.32,54.36 6096:-0.22,-12.3,54.4 6098:-0.13,-12.29,54.39 6110:0.25,-12.27,54.69
pose rider position 6121:0.57,-12.26,54.81 6132:0.88,-12.24,54.75 6142:1.17,-12.23,54.56 6144:1.23,-12.22,54.5 6154:1.53,-12.2,54.77
pose rider position 6165:1.86,-12.18,54.9 6176:2.19,-12.16,54.86 6186:2.49,-12.15,54.68 6192:2.68,-12.13,54.5 6202:3.18,-11.88,55.25
pose rider position 6213:3.73,-11.6,55.9 6222:4.18,-11.38,56.31 6231:4.63,-11.15,56.61 6241:5.13,-10.9,56.82 6252:5.67,-10.62,56.88
pose rider position 6263:6.22,-10.34,56.77 6274:6.77,-10.06,56.5 6281:7.12,-9.89,56.25 6290:7.34,-9.77,56.5 6299:7.44,-9.72,56.63
pose rider position 6309:7.43,-9.73,56.64 6320:7.39,-9.75,56.5 6329:7.35,-9.77,56.25 6339:7.31,-9.79,56.52 6350:7.26,-9.81,56.65
pose rider position 6361:7.21,-9.84,56.61 6371:7.17,-9.86,56.43 6377:7.16,-9.86,56.25 6387:7.5,-9.44,57.01 6397:7.83,-9.03,57.63
pose rider position 6407:8.17,-8.62,58.11 6417:8.51,-8.21,58.45 6427:8.84,-7.8,58.66 6438:9.22,-7.35,58.72 6448:9.55,-6.93,58.63
pose rider position 6458:9.89,-6.53,58.4 6469:10.26,-6.07,58 6479:10.43,-5.86,58.27 6490:10.49,-5.79,58.4 6501:10.48,-5.8,58.36
pose rider position 6511:10.46,-5.83,58.18 6517:10.45,-5.85,58 6527:10.42,-5.87,58.27 6538:10.4,-5.9,58.4 6549:10.37,-5.94,58.36
pose rider position 6559:10.35,-5.97,58.18 6565:10.34,-5.97,58 6575:10.48,-5.44,58.76 6585:10.62,-4.91,59.38 6595:10.76,-4.39,59.86
pose rider position 6605:10.9,-3.86,60.2 6615:11.04,-3.34,60.41 6626:11.2,-2.76,60.47 6636:11.34,-2.24,60.38 6646:11.48,-1.71,60.15
pose rider position 6657:11.64,-1.14,59.75 6667:11.49,-0.75,60.02 6678:11.32,-0.32,60.15 6689:11.16,0.1,60.11 6699:11.01,0.49,59.93
pose rider position 6705:10.92,0.73,59.75 6715:10.84,1.25,60.21 6725:10.78,1.71,60.53 6736:10.72,2.23,60.72 6747:10.65,2.74,60.74
pose rider position 6758:10.59,3.25,60.59 6768:10.53,3.72,60.31 6778:10.43,4.17,59.89 6781:10.38,4.3,59.75 6791:10.4,4.39,60.02
pose rider position 6802:10.41,4.49,60.15 6813:10.42,4.6,60.11 6823:10.43,4.69,59.93 6829:10.44,4.74,59.75 6839:10.45,4.83,60.02
pose rider position 6850:10.47,4.93,60.15 6861:10.48,5.03,60.11 6871:10.49,5.12,59.93 6877:10.49,5.17,59.75 6887:10.18,5.47,60.86
pose rider position 6897:9.88,5.77,61.83 6900:9.79,5.85,62.07 6910:9.49,6.15,62.6 6920:9.19,6.45,63 6930:8.89,6.76,63.25
pose rider position 6939:8.62,7.03,63.37 6950:8.29,7.36,63.35 6958:8.05,7.6,63.25 6968:7.85,7.79,63.52 6979:7.68,7.97,63.65
pose rider position 6990:7.51,8.14,63.61 7000:7.36,8.29,63.43 7006:7.27,8.38,63.25 7016:7.12,8.53,63.52 7027:6.95,8.7,63.65
pose rider position 7038:6.78,8.87,63.61 7048:6.63,9.02,63.43 7054:6.53,9.11,63.25 7064:6.01,9.3,64.01 7074:5.5,9.49,64.63
pose rider position 7084:4.99,9.68,65.11 7094:4.48,9.86,65.45 7104:3.96,10.05,65.66 7115:3.4,10.25,65.72 7125:2.89,10.44,65.63
pose rider position 7135:2.38,10.62,65.4 7146:1.81,10.82,65 7155:1.58,10.92,65.25 7165:1.48,10.96,65.38 7174:1.49,10.95,65.39
pose rider position 7185:1.54,10.93,65.25 7194:1.58,10.91,65 7204:1.64,10.89,65.27 7215:1.69,10.86,65.4 7226:1.75,10.84,65.36
pose rider position 7236:1.8,10.82,65.18 7242:1.81,10.82,65 7252:1.27,10.75,65.76 7262:0.73,10.69,66.38 7272:0.2,10.63,66.86
pose rider position 7282:-0.33,10.57,67.2 7292:-0.87,10.51,67.41 7303:-1.46,10.44,67.47 7313:-1.99,10.38,67.38 7323:-2.52,10.32,67.15
pose rider position 7334:-3.11,10.26,66.75 7341:-3.32,10.24,66.95 7350:-3.46,10.23,67.11 7361:-3.47,10.23,67.15 7372:-3.42,10.23,67.02
pose rider position 7382:-3.38,10.23,66.75 7392:-3.33,10.23,67.02 7403:-3.28,10.24,67.15 7414:-3.22,10.24,67.11 7424:-3.18,10.25,66.93
pose rider position 7430:-3.16,10.24,66.75 7440:-3.62,9.94,67.51 7450:-4.08,9.63,68.13 7460:-4.53,9.33,68.61 7470:-4.99,9.03,68.95
pose rider position 7480:-5.44,8.73,69.16 7491:-5.94,8.4,69.22 7501:-6.4,8.1,69.13 7511:-6.85,7.8,68.9 7522:-7.35,7.48,68.5
pose rider position 7530:-7.55,7.38,68.72 7540:-7.67,7.32,68.88 7550:-7.65,7.33,68.89 7561:-7.61,7.35,68.75 7570:-7.57,7.37,68.5
pose rider position 7580:-7.51,7.4,68.77 7591:-7.46,7.42,68.9 7602:-7.41,7.45,68.86 7612:-7.37,7.47,68.68 7618:-7.35,7.47,68.5
pose rider position 7628:-7.59,7.04,69.26 7638:-7.83,6.62,69.88 7648:-8.06,6.19,70.36 7658:-8.3,5.77,70.7 7668:-8.53,5.35,70.91
pose rider position 7679:-8.79,4.88,70.97 7689:-9.03,4.46,70.88 7699:-9.27,4.03,70.65 7709:-9.5,3.61,70.29 7719:-9.74,3.19,69.78
pose rider position 7729:-9.98,2.77,69.14 7737:-10.16,2.43,68.52 7738:-10.18,2.39,68.5 7748:-9.76,2.11,69.61 7758:-9.35,1.84,70.58
pose rider position 7766:-9.02,1.62,71.26 7777:-8.57,1.32,71.79 7788:-8.12,1.01,72.15 7798:-7.72,0.73,72.33 7808:-7.31,0.45,72.38
pose rider position 7819:-6.86,0.15,72.27 7828:-6.5,-0.11,72.05 7838:-6.19,-0.38,72.32 7849:-5.84,-0.69,72.45 7860:-5.5,-0.99,72.41
pose rider position 7870:-5.19,-1.26,72.23 7876:-4.98,-1.41,72.05 7886:-4.59,-1.45,72.46 7896:-4.2,-1.46,72.73 7906:-3.81,-1.46,72.86
pose rider position 7916:-3.42,-1.46,72.86 7927:-3,-1.46,72.69 7937:-2.58,-1.45,72.39 7945:-2.25,-1.43,72.05 7951:-1.99,-1.29,72.31
pose rider position 7961:-1.94,-1.34,72.64 7971:-1.84,-1.47,72.83 7981:-1.68,-1.67,72.88 7992:-1.43,-1.94,72.77 8002:-1.12,-2.22,72.52
pose rider position 8011:-0.81,-2.42,72.19 8014:-0.7,-2.47,72.05 8024:-0.66,-1.96,72.59 8026:-0.66,-1.86,72.67 8032:-0.7,-1.55,72.64
pose rider meter 0:0 23:0 68:0.47 69:0 81:0 130:0.51 131:0 150:0 215:0.68 216:0 312:1 313:0 333:0 410:0.8 411:0 508:1
pose rider meter 509:1 510:0 602:0 650:0.5 651:0 748:1 801:1 802:0 918:0 921:0.03 924:0 972:0 1068:1 1069:0 1200:0 1255:0.57
pose rider meter 1256:0 1351:0 1353:0.02 1356:0.02 1437:0.86 1438:0 1535:1 1548:1 1549:0 1646:1 1668:1 1669:0 1724:0.57
pose rider meter 1725:0 1822:1 1832:1 1833:0 1845:0 1923:0.81 1924:0 1932:0.04 1994:0.69 1995:0 2079:0 2175:1 2176:0
pose rider meter 2257:0 2304:0.49 2305:0 2389:0 2483:0.98 2484:0 2508:0 2602:0.98 2603:0 2900:0 2997:1 3003:1 3004:0
pose rider meter 3020:0 3117:1 3123:1 3124:0 3140:0 3237:1 3243:1 3244:0 3271:0 3362:0.95 3363:0 3404:0 3473:0.72 3474:0
pose rider meter 3553:0.82 3554:0 3615:0.61 3626:0.73 3627:0 3679:0.54 3680:0 3767:0.91 3768:0 3865:1 3881:1 3882:0 4001:0
pose rider meter 4097:1 4098:0 4174:0 4271:1 4274:1 4275:0 4291:0 4388:1 4394:1 4395:0 4548:0 4644:1 4645:0 4736:0.95
pose rider meter 4737:0 4834:1 4860:1 4861:0 4896:0 4974:0.81 4975:0 5072:1 5088:1 5089:0 5267:0 5304:0.39 5305:0 5693:0
pose rider meter 5740:0.49 5741:0 5824:0.86 5825:0 5931:0 6027:1 6028:0 6099:0 6191:0.96 6192:0 6281:0 6376:0.99 6377:0
pose rider meter 6469:0 6564:0.99 6565:0 6667:0 6704:0.39 6705:0 6780:0 6876:1 6877:0 6958:0 7053:0.99 7054:0 7146:0
pose rider meter 7241:0.99 7242:0 7334:0 7429:0.99 7430:0 7522:0 7617:0.99 7618:0 7633:0 7730:1 7737:1 7738:0 7874:0
pose rider meter 7943:0 7995:0 8013:0.19 8014:0 8032:0.19
pose rider standing 0:0 2859:0 2860:1 2861:0 4487:0 4488:1 4644:1 4645:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0 7910:0,0,0 8032:0,0,2.44
pose mover:13 offset 0:0,0,0
pose trigger:0 on 0:0 7909:0 7910:1
pose prop:0 position 0:-103,-9,0.94 125:-103,-9,0.94 131:-103.14,-9.1,0.94 134:-103.04,-9.25,1.59 137:-103.04,-9.48,2.12
pose prop:0 position 140:-103.1,-9.7,2.53 143:-103.13,-9.88,2.82 146:-103.11,-10.01,2.99 149:-103.04,-10.12,3.04 152:-102.95,-10.21,2.98
pose prop:0 position 158:-102.69,-10.34,2.75 164:-102.33,-10.4,2.68 180:-101.22,-10.44,2.63 191:-100.43,-10.45,2.44 201:-99.71,-10.46,2.12
pose prop:0 position 211:-98.99,-10.48,1.67 216:-98.63,-10.48,1.39 219:-98.41,-10.35,1.59 224:-98.06,-10,1.9 231:-97.52,-9.7,2.26
pose prop:0 position 241:-96.75,-9.42,2.65 251:-95.97,-9.17,2.91 262:-95.12,-8.9,3.03 273:-94.27,-8.61,2.98 283:-93.49,-8.36,2.79
pose prop:0 position 293:-92.72,-8.11,2.46 303:-91.94,-7.86,2 313:-91.15,-7.63,1.39 317:-90.73,-7.83,1.72 321:-90.34,-8.12,2.02
pose prop:0 position 327:-89.75,-8.36,2.44 338:-88.68,-8.56,3.06 349:-87.62,-8.7,3.51 360:-86.55,-8.82,3.79 370:-85.58,-8.94,3.9
pose prop:0 position 380:-84.62,-9.06,3.87 390:-83.65,-9.17,3.71 401:-82.58,-9.3,3.36 411:-81.61,-9.42,2.9 415:-81.27,-9.62,3.19
pose prop:0 position 420:-80.84,-9.89,3.51 431:-79.84,-10.31,4.1 442:-78.84,-10.67,4.52 453:-77.83,-11.02,4.77 464:-76.83,-11.37,4.85
pose prop:0 position 474:-75.91,-11.68,4.78 485:-74.9,-12.03,4.54 495:-73.99,-12.35,4.17 504:-73.17,-12.63,3.73 510:-72.61,-12.82,3.37
pose prop:0 position 514:-72.19,-12.77,3.71 518:-71.78,-12.67,4.02 528:-70.79,-12.65,4.68 538:-69.82,-12.72,5.19 548:-68.85,-12.8,5.57
pose prop:0 position 558:-67.88,-12.88,5.81 569:-66.81,-12.98,5.91 580:-65.74,-13.07,5.84 591:-64.67,-13.16,5.6 602:-63.6,-13.25,5.2
pose prop:0 position 613:-62.53,-13.34,4.62 623:-61.56,-13.42,3.96 634:-60.49,-13.51,3.06 644:-59.52,-13.59,2.1 651:-58.84,-13.65,1.35
pose prop:0 position 654:-58.88,-13.93,1.65 657:-58.94,-14.3,1.94 661:-59.05,-14.88,2.3 667:-59.31,-15.69,2.81 670:-59.47,-16.07,3.04
pose prop:0 position 673:-59.57,-16.37,3.26 676:-59.59,-16.64,3.47 681:-59.46,-17,3.79 688:-59.15,-17.43,4.17 698:-58.58,-17.94,4.61
pose prop:0 position 708:-57.92,-18.36,4.9 719:-57.15,-18.71,5.07 729:-56.4,-18.91,5.07 739:-55.64,-19.01,4.93 749:-54.86,-18.98,4.66
pose prop:0 position 759:-54.11,-18.86,4.25 769:-53.38,-18.61,3.69 778:-52.76,-18.32,3.08 788:-52.13,-17.89,2.26 798:-51.55,-17.37,1.31
pose prop:0 position 802:-51.34,-17.15,0.89 805:-51.09,-17.38,1.17 809:-50.74,-17.83,1.52 815:-50.28,-18.74,1.97 821:-49.91,-19.64,2.36
pose prop:0 position 825:-49.61,-20.08,2.6 829:-49.26,-20.37,2.81 835:-48.69,-20.67,3.08 842:-48,-20.93,3.33 852:-46.96,-21.17,3.58
pose prop:0 position 863:-45.8,-21.31,3.69 871:-44.95,-21.33,3.66 872:-44.85,-21.32,3.65 875:-44.53,-21.28,3.78 878:-44.22,-21.27,3.8
pose prop:0 position 881:-43.9,-21.25,3.7 889:-43.07,-21.13,3.32 898:-42.15,-20.91,2.92 909:-41.06,-20.53,2.32 915:-40.46,-20.3,1.92
pose prop:0 position 922:-39.73,-20.22,1.4 927:-39.26,-20.35,1.56 935:-38.64,-20.44,1.74 944:-38.07,-20.5,1.84 954:-37.6,-20.58,1.81
pose prop:0 position 962:-37.34,-20.69,1.69 970:-37.2,-20.89,1.48 973:-37.18,-21.01,1.39 976:-37.18,-21,1.56 979:-37.27,-20.95,1.81
pose prop:0 position 983:-37.53,-20.87,2.24 988:-37.96,-20.7,2.88 991:-38.24,-20.55,3.15 994:-38.47,-20.46,3.3 997:-38.59,-20.44,3.32
pose prop:0 position 1000:-38.63,-20.43,3.29 1003:-38.57,-20.42,3.25 1007:-38.4,-20.38,3.2 1013:-38.28,-20.32,3.08 1021:-38.2,-20.24,2.85
pose prop:0 position 1031:-38.19,-20.15,3.11 1041:-38.19,-20.06,3.24 1051:-38.17,-19.97,3.22 1059:-38.17,-19.89,3.1 1069:-38.01,-19.89,3.67
pose prop:0 position 1079:-37.85,-19.9,4.09 1088:-37.69,-19.92,4.36 1092:-37.49,-20.05,4.46 1098:-37.09,-20.29,4.76 1105:-36.51,-20.54,5.21
pose prop:0 position 1109:-36.14,-20.61,5.34 1114:-35.68,-20.63,5.36 1121:-35.09,-20.53,5.23 1127:-34.65,-20.35,5.03 1130:-34.5,-20.31,4.98
pose prop:0 position 1147:-33.8,-20.36,5.04 1158:-33.34,-20.44,4.93 1160:-33.26,-20.45,4.89 1170:-32.87,-20.48,5.17 1180:-32.47,-20.53,5.29
pose prop:0 position 1189:-32.1,-20.58,5.29 1200:-31.66,-20.64,5.13 1208:-31.34,-20.69,4.91 1219:-30.91,-20.75,5.19 1229:-30.5,-20.8,5.3
pose prop:0 position 1239:-30.1,-20.85,5.27 1249:-29.7,-20.91,5.11 1256:-29.42,-20.95,4.91 1259:-29.22,-20.85,5.09 1265:-28.84,-20.48,5.41
pose prop:0 position 1272:-28.4,-20.23,5.72 1282:-27.74,-20.04,6.05 1293:-27.03,-19.87,6.25 1303:-26.37,-19.72,6.29 1313:-25.72,-19.58,6.18
pose prop:0 position 1323:-25.07,-19.43,5.94 1334:-24.35,-19.27,5.52 1345:-23.63,-19.11,4.92 1354:-23.04,-18.97,4.31 1358:-23,-19.17,4.56
pose prop:0 position 1362:-22.99,-19.52,4.79 1368:-23.06,-20.12,5.09 1372:-23.1,-20.45,5.27 1376:-22.99,-20.6,5.42 1379:-22.87,-20.6,5.51
pose prop:0 position 1389:-22.38,-20.36,5.75 1399:-21.89,-20.06,5.84 1409:-21.48,-19.74,5.8 1419:-21.12,-19.36,5.62 1429:-20.83,-18.93,5.29
pose prop:0 position 1438:-20.63,-18.5,4.89 1441:-20.34,-18.47,5.12 1445:-19.9,-18.58,5.4 1449:-19.5,-18.77,5.66 1455:-18.94,-18.93,6.01
pose prop:0 position 1464:-18.14,-18.99,6.43 1475:-17.18,-18.96,6.79 1485:-16.31,-18.92,6.97 1495:-15.44,-18.88,7.01 1505:-14.56,-18.83,6.92
pose prop:0 position 1515:-13.69,-18.79,6.68 1525:-12.82,-18.75,6.31 1535:-11.95,-18.71,5.8 1545:-11.08,-18.66,5.15 1549:-10.73,-18.65,4.85
pose prop:0 position 1556:-10.06,-18.52,5.44 1566:-9.09,-18.41,6.12 1576:-8.12,-18.31,6.65 1586:-7.15,-18.21,7.04 1597:-6.08,-18.1,7.31
pose prop:0 position 1608:-5.01,-18,7.41 1619:-3.95,-17.89,7.34 1630:-2.88,-17.78,7.1 1641:-1.81,-17.68,6.7 1652:-0.75,-17.57,6.12
pose prop:0 position 1662:0.22,-17.48,5.46 1669:0.9,-17.41,4.91 1673:1.21,-17.14,5.23 1677:1.52,-16.79,5.53 1684:2.12,-16.39,6
pose prop:0 position 1694:3,-15.95,6.56 1705:3.98,-15.51,7.01 1714:4.78,-15.15,7.25 1718:4.73,-15.09,7.32 1721:4.63,-14.95,7.36
pose prop:0 position 1725:4.42,-14.65,7.4 1729:3.94,-14.37,7.7 1736:3.03,-14.18,8.12 1742:2.38,-14.08,8.39 1745:2.16,-14.04,8.56
pose prop:0 position 1749:2.03,-14.01,8.76 1756:2.04,-13.99,9.05 1763:2.22,-14.01,9.27 1766:2.32,-14,9.34 1769:2.44,-14.05,9.4
pose prop:0 position 1775:2.57,-13.99,9.47 1780:2.69,-13.97,9.49 1783:2.84,-13.95,9.48 1786:3.08,-13.94,9.45 1794:3.95,-13.95,9.3
pose prop:0 position 1799:4.44,-13.95,9.15 1802:4.67,-14.07,9.06 1808:4.96,-14.29,8.86 1817:5.36,-14.43,8.48 1823:5.63,-14.38,8.18
pose prop:0 position 1832:6,-14.15,7.63 1833:6.04,-14.11,7.56 1837:6.29,-13.65,7.9 1844:6.63,-12.76,8.43 1848:6.88,-12.4,8.7
pose prop:0 position 1851:7.07,-12.16,8.88 1854:7.28,-12.12,9 1857:7.51,-11.98,9.18 1862:7.92,-11.62,9.43 1873:8.85,-11.01,9.86
pose prop:0 position 1883:9.67,-10.52,10.12 1894:10.57,-10.01,10.27 1906:11.58,-9.48,10.26 1911:11.96,-9.23,10.2 1921:12.65,-8.57,9.97
pose prop:0 position 1924:12.82,-8.33,9.88 1927:12.87,-8,10.11 1931:12.87,-7.55,10.38 1938:13.02,-7.03,10.8 1948:13.31,-6.51,11.28
pose prop:0 position 1958:13.61,-6.03,11.62 1969:13.94,-5.49,11.83 1980:14.27,-4.96,11.87 1990:14.56,-4.49,11.76 1995:14.71,-4.24,11.66
pose prop:0 position 2005:15.38,-3.74,12.26 2014:15.91,-3.33,12.69 2024:16.47,-2.83,13.04 2032:16.88,-2.41,13.22 2036:16.96,-2.17,13.4
pose prop:0 position 2042:17.1,-1.83,13.81 2047:17.27,-1.57,13.98 2055:17.57,-1.19,14.09 2066:17.93,-0.75,14.08 2075:18.18,-0.49,13.93
pose prop:0 position 2080:18.3,-0.36,13.76 2083:18.18,-0.3,13.87 2086:17.96,-0.26,13.99 2090:17.75,-0.36,14.14 2093:17.69,-0.38,14.24
pose prop:0 position 2097:17.75,-0.47,14.36 2101:17.98,-0.7,14.37 2105:18.19,-0.82,14.34 2108:18.28,-0.79,14.31 2113:18.35,-0.65,14.25
pose prop:0 position 2123:18.4,-0.54,14.05 2128:18.4,-0.5,13.9 2138:18.4,-0.45,14.16 2148:18.41,-0.42,14.29 2159:18.41,-0.36,14.27
pose prop:0 position 2166:18.41,-0.33,14.16 2175:18.39,-0.24,14.7 2185:18.37,-0.14,15.16 2195:18.35,-0.04,15.49 2199:18.34,0.01,15.59
pose prop:0 position 2202:18.24,0.14,15.61 2205:18.04,0.35,15.66 2212:17.39,1.03,15.85 2216:17.08,1.45,16.01 2220:16.88,1.88,16.13
pose prop:0 position 2225:16.76,2.41,16.11 2230:16.78,2.9,16.05 2237:16.91,3.5,16.05 2246:17.2,4.14,16.03 2251:17.27,4.41,15.99
pose prop:0 position 2257:17.26,4.7,15.89 2264:17.24,4.94,16.1 2270:17.21,5.07,16.22 2280:16.9,5.21,16.3 2290:16.79,5.42,16.25
pose prop:0 position 2300:16.72,5.65,16.05 2305:16.69,5.77,15.9 2312:16.56,6.2,16.28 2323:16.24,6.85,16.72 2333:15.97,7.44,16.98
pose prop:0 position 2343:15.7,8.03,17.1 2353:15.42,8.62,17.08 2363:15.15,9.21,16.92 2373:14.88,9.8,16.63 2379:14.68,10.13,16.38
pose prop:0 position 2386:14.33,10.45,16.03 2390:14.11,10.62,15.81 2393:14,10.63,15.99 2396:13.83,10.55,16.23 2399:13.74,10.39,16.54
pose prop:0 position 2402:13.74,10.2,16.92 2405:13.84,10.04,17.29 2408:14.04,9.93,17.54 2411:14.3,9.9,17.67 2414:14.5,9.94,17.7
pose prop:0 position 2418:14.61,10.01,17.7 2422:14.55,10.1,17.68 2430:14.37,10.25,17.55 2436:14.29,10.38,17.39 2445:14.21,10.54,17.64
pose prop:0 position 2455:14.12,10.73,17.78 2465:14.01,10.92,17.77 2474:13.91,11.11,17.65 2485:13.79,11.25,18.28 2496:13.67,11.39,18.74
pose prop:0 position 2506:13.55,11.52,19.01 2515:13.46,11.63,19.14 2524:13.36,11.75,19.16 2535:13.23,11.89,19.03 2546:13.1,12.04,18.73
pose prop:0 position 2549:12.97,12.15,18.68 2552:12.75,12.3,18.7 2556:12.37,12.44,18.82 2561:11.91,12.53,19.15 2567:11.37,12.59,19.72
pose prop:0 position 2570:11.08,12.61,19.94 2574:10.68,12.66,20.12 2578:10.27,12.75,20.21 2584:9.66,12.92,20.17 2591:9.01,13.22,19.96
pose prop:0 position 2598:8.42,13.6,19.65 2603:8.03,13.91,19.38 2610:7.37,14.38,19.94 2618:6.74,14.95,20.48 2627:6.19,15.59,20.98
pose prop:0 position 2631:5.96,15.83,21.17 2640:5.42,16.13,21.5 2651:4.74,16.38,21.76 2661:4.12,16.6,21.84 2671:3.5,16.81,21.79
pose prop:0 position 2681:2.89,17.04,21.6 2688:2.45,17.19,21.38 2692:2.16,17.17,21.23 2698:1.76,17.1,20.96 2709:1.07,17.24,20.33
pose prop:0 position 2716:0.64,17.35,19.84 2724:0.3,17.33,20.11 2733:-0.07,17.34,20.27 2743:-0.49,17.35,20.3 2753:-0.9,17.35,20.19
pose prop:0 position 2764:-1.36,17.35,19.91 2775:-1.64,17.31,20.19 2785:-1.89,17.28,20.3 2793:-2.08,17.09,20.29 2804:-2.36,17.03,20.13
pose prop:0 position 2812:-2.56,16.99,19.91 2823:-2.83,16.98,20.19 2833:-3.09,16.95,20.3 2843:-3.34,16.93,20.27 2853:-3.59,16.92,20.11
pose prop:0 position 2860:-3.76,16.9,19.91 2871:-4.09,16.8,20.19 2881:-4.39,16.72,20.3 2891:-4.7,16.64,20.27 2901:-5,16.55,20.11
pose prop:0 position 2908:-5.21,16.5,19.91 2919:-5.54,16.41,20.19 2929:-5.85,16.33,20.3 2939:-6.16,16.24,20.27 2943:-6.3,16.27,20.22
pose prop:0 position 2949:-6.5,16.45,20.11 2956:-6.68,16.73,19.91 2960:-6.75,16.89,20.03 2967:-6.92,16.99,20.19 2977:-7.19,16.99,20.3
pose prop:0 position 2987:-7.47,16.94,20.27 2997:-7.74,16.9,20.11 3004:-7.94,16.88,19.91 3014:-8.48,17.23,20.67 3024:-8.97,17.53,21.3
pose prop:0 position 3035:-9.51,17.86,21.82 3045:-10,18.16,22.16 3056:-10.54,18.5,22.36 3066:-11.04,18.8,22.4 3076:-11.53,19.1,22.31
pose prop:0 position 3087:-12.07,19.43,22.04 3094:-12.44,19.61,21.78 3101:-12.82,19.72,21.46 3112:-13.38,20.02,20.81 3123:-13.92,20.32,19.99
pose prop:0 position 3124:-13.97,20.35,19.91 3128:-14.19,20.53,20.32 3131:-14.24,20.68,20.71 3135:-14.23,20.81,21.33 3139:-14.17,20.78,22.05
pose prop:0 position 3142:-14.03,20.66,22.49 3145:-13.93,20.46,22.81 3148:-13.93,20.29,23 3151:-14.01,20.22,23.15 3154:-14.18,20.24,23.27
pose prop:0 position 3157:-14.33,20.36,23.39 3163:-14.58,20.73,23.58 3167:-14.71,20.83,23.67 3174:-14.99,20.91,23.79 3183:-15.39,21.11,23.82
pose prop:0 position 3191:-15.73,21.29,23.76 3200:-16.11,21.54,23.57 3206:-16.36,21.7,23.38 3213:-16.63,21.85,23.09 3221:-17.03,21.98,22.71
pose prop:0 position 3229:-17.44,22.12,22.26 3234:-17.69,22.19,21.91 3244:-17.86,22.37,22.39 3254:-18.06,22.51,22.73 3265:-18.32,22.62,22.94
pose prop:0 position 3275:-18.6,22.69,22.98 3285:-18.9,22.72,22.89 3296:-19.28,22.71,22.63 3302:-19.53,22.72,22.43 3306:-19.82,22.8,22.38
pose prop:0 position 3310:-20.16,22.92,22.45 3314:-20.42,23.07,22.65 3318:-20.67,23.24,22.97 3326:-21.16,23.64,23.79 3330:-21.45,23.87,24.05
pose prop:0 position 3334:-21.76,24.1,24.21 3338:-22.11,24.31,24.26 3344:-22.64,24.54,24.18 3351:-23.3,24.71,23.95 3360:-24.13,24.76,23.53
pose prop:0 position 3363:-24.41,24.74,23.36 3368:-25.12,24.29,23.77 3374:-25.93,23.59,24.2 3378:-26.42,23.05,24.46 3383:-26.89,22.32,24.74
pose prop:0 position 3389:-27.29,21.42,25.04 3394:-27.6,20.8,25.24 3399:-27.95,20.35,25.41 3400:-28.02,20.27,25.44 3403:-28.32,20.03,25.54
pose prop:0 position 3407:-28.59,19.76,25.57 3418:-29.37,19.11,25.61 3429:-30.2,18.45,25.48 3440:-31.04,17.79,25.19 3450:-31.8,17.19,24.77
pose prop:0 position 3460:-32.56,16.59,24.22 3467:-33.04,16.11,23.75 3474:-33.45,15.55,23.21 3478:-33.05,15.2,23.61 3484:-32.28,14.62,24.17
pose prop:0 position 3490:-31.45,14.19,24.67 3495:-30.79,13.93,25.05 3499:-30.37,13.68,25.33 3503:-30.12,13.39,25.58 3509:-29.91,12.91,25.92
pose prop:0 position 3516:-29.77,12.31,26.26 3525:-29.71,11.52,26.59 3534:-29.72,10.73,26.81 3544:-29.87,9.86,26.93 3554:-30.1,9.02,26.9
pose prop:0 position 3557:-29.91,8.81,27.12 3560:-29.63,8.62,27.33 3567:-28.78,8.22,27.76 3572:-28.34,7.88,28.02 3582:-27.71,7.15,28.45
pose prop:0 position 3592:-27.16,6.38,28.73 3602:-26.63,5.62,28.88 3612:-26.09,4.85,28.89 3622:-25.56,4.08,28.76 3627:-25.29,3.7,28.64
pose prop:0 position 3635:-24.75,3.17,29.17 3640:-24.58,3.01,29.43 3644:-24.33,2.73,29.64 3651:-23.8,2.11,29.93 3654:-23.64,2.17,30.03
pose prop:0 position 3658:-23.38,2.4,30.15 3664:-23.03,2.91,30.29 3668:-22.83,3.22,30.35 3671:-22.7,3.34,30.38 3674:-22.58,3.36,30.4
pose prop:0 position 3680:-22.34,3.16,30.4 3684:-22.18,2.71,30.64 3691:-22.05,1.76,30.99 3695:-21.95,1.31,31.16 3702:-21.65,0.72,31.4
pose prop:0 position 3712:-21.13,0.02,31.63 3723:-20.54,-0.73,31.72 3733:-20,-1.4,31.66 3744:-19.4,-2.13,31.43 3755:-18.81,-2.87,31.03
pose prop:0 position 3766:-18.21,-3.6,30.47 3768:-18.1,-3.74,30.34 3775:-17.45,-4.02,30.91 3781:-16.92,-4.3,31.31 3792:-16.05,-4.89,31.9
pose prop:0 position 3802:-15.29,-5.46,32.28 3812:-14.52,-6.04,32.53 3822:-13.76,-6.62,32.63 3832:-13,-7.19,32.6 3842:-12.24,-7.77,32.43
pose prop:0 position 3853:-11.41,-8.4,32.08 3864:-10.57,-9.04,31.56 3874:-9.81,-9.61,30.94 3882:-9.2,-10.07,30.35 3890:-8.52,-10.46,31.02
pose prop:0 position 3901:-7.6,-11.01,31.74 3911:-6.78,-11.55,32.24 3922:-5.89,-12.14,32.63 3932:-5.07,-12.67,32.84 3943:-4.18,-13.26,32.91
pose prop:0 position 3952:-3.42,-13.71,32.84 3962:-2.49,-14.04,32.63 3964:-2.29,-14.08,32.57 3967:-1.98,-14.27,32.69 3970:-1.7,-14.35,32.7
pose prop:0 position 3973:-1.4,-14.35,32.59 3977:-1,-14.34,32.27 3986:-0.11,-14.36,31.6 3996:0.86,-14.44,30.89 4002:1.43,-14.54,30.42
pose prop:0 position 4005:1.45,-14.66,30.59 4008:1.34,-14.88,30.83 4011:1.13,-15.11,31.14 4015:0.73,-15.26,31.66 4018:0.48,-15.26,31.99
pose prop:0 position 4021:0.33,-15.17,32.21 4024:0.25,-14.99,32.3 4028:0.29,-14.82,32.3 4032:0.38,-14.82,32.27 4038:0.49,-14.96,32.19
pose prop:0 position 4044:0.55,-15.01,32.05 4050:0.55,-15,31.87 4057:0.5,-14.97,32.06 4062:0.43,-14.97,32.16 4073:0.37,-15.16,32.24
pose prop:0 position 4083:0.3,-15.34,32.18 4088:0.27,-15.41,32.09 4098:0.34,-15.45,32.64 4108:0.41,-15.48,33.06 4117:0.48,-15.5,33.32
pose prop:0 position 4120:0.59,-15.42,33.39 4125:0.93,-15.12,33.58 4131:1.37,-14.75,33.9 4136:1.81,-14.47,34.18 4140:2.17,-14.34,34.24
pose prop:0 position 4144:2.55,-14.27,34.23 4150:3.1,-14.24,34.11 4156:3.62,-14.34,33.95 4164:4.21,-14.57,33.89 4170:4.54,-14.63,33.83
pose prop:0 position 4174:4.74,-14.62,33.78 4184:5.01,-14.58,34.1 4195:5.27,-14.52,34.29 4200:5.37,-14.46,34.32 4208:5.46,-14.16,34.29
pose prop:0 position 4217:5.63,-14.02,34.16 4227:5.85,-13.92,33.88 4237:6.09,-13.84,34.17 4248:6.34,-13.75,34.3 4258:6.59,-13.67,34.27
pose prop:0 position 4268:6.82,-13.59,34.11 4275:6.99,-13.54,33.91 4286:7.51,-13.15,34.74 4296:7.99,-12.82,35.35 4306:8.46,-12.5,35.82
pose prop:0 position 4316:8.94,-12.17,36.16 4327:9.46,-11.81,36.36 4337:9.93,-11.48,36.4 4347:10.41,-11.16,36.31 4358:10.93,-10.8,36.04
pose prop:0 position 4364:11.2,-10.59,35.82 4370:11.35,-10.24,35.56 4376:11.49,-9.91,35.24 4387:11.91,-9.45,34.53 4395:12.23,-9.15,33.91
pose prop:0 position 4403:12.49,-8.61,34.53 4413:12.77,-8.1,35.18 4423:13.05,-7.67,35.7 4434:13.34,-7.18,36.1 4445:13.63,-6.7,36.34
pose prop:0 position 4452:13.8,-6.37,36.4 4462:13.79,-5.81,36.37 4470:13.92,-5.43,36.25 4481:14.15,-4.93,35.94 4488:14.3,-4.62,35.65
pose prop:0 position 4644:14.29,-4.61,35.65 4648:14.23,-4.3,35.98 4652:14.08,-3.99,36.28 4661:13.99,-3.31,36.87 4672:13.97,-2.48,37.45
pose prop:0 position 4683:13.96,-1.66,37.85 4694:13.96,-0.83,38.09 4705:13.95,-0.01,38.16 4716:13.94,0.82,38.06 4727:13.94,1.64,37.79
pose prop:0 position 4737:13.91,2.39,37.4 4740:13.67,2.55,37.64 4743:13.33,2.69,37.86 4751:12.33,2.93,38.4 4756:11.83,3.1,38.69
pose prop:0 position 4766:11.03,3.43,39.16 4776:10.22,3.7,39.5 4787:9.41,4.08,39.71 4792:9.05,4.27,39.75 4794:8.95,4.35,39.76
pose prop:0 position 4799:8.88,4.55,39.79 4809:8.75,5.15,39.75 4812:8.84,5.41,39.7 4815:8.83,5.68,39.62 4820:8.72,6.12,39.47
pose prop:0 position 4825:8.7,6.51,39.32 4831:8.61,6.88,39.11 4839:8.3,7.28,38.76 4849:7.78,7.68,38.2 4858:7.23,7.94,37.57
pose prop:0 position 4861:7.04,8,37.34 4864:6.68,7.96,37.62 4866:6.49,7.94,37.81 4867:6.43,7.94,37.9 4870:6.43,8.04,38.11
pose prop:0 position 4873:6.34,8.14,38.35 4877:6.08,8.3,38.63 4882:5.61,8.52,38.95 4886:5.44,8.71,39.13 4894:4.9,9.04,39.6
pose prop:0 position 4903:4.4,9.44,40 4914:3.85,9.92,40.35 4919:3.57,10.09,40.45 4928:2.96,10.24,40.54 4935:2.72,10.28,40.77
pose prop:0 position 4946:2.21,10.26,40.96 4956:2.22,10.21,40.98 4960:2.27,10.21,40.96 4969:2.28,10.23,40.82 4975:2.29,10.25,40.66
pose prop:0 position 4978:2.35,10.44,40.81 4981:2.35,10.73,41.02 4984:2.33,11.11,41.23 4988:2.39,11.73,41.52 4994:2.63,12.58,41.92
pose prop:0 position 4998:2.68,13.02,42.15 5004:2.54,13.52,42.46 5012:2.19,14.05,42.78 5022:1.67,14.64,43.07 5032:1.23,15.24,43.21
pose prop:0 position 5039:0.84,15.61,43.22 5048:0.23,15.98,43.15 5059:-0.56,16.34,42.9 5068:-1.25,16.52,42.57 5079:-2.11,16.64,42.02
pose prop:0 position 5087:-2.74,16.64,41.51 5089:-2.91,16.61,41.37 5094:-3.31,15.98,41.79 5099:-3.61,15.28,42.16 5104:-3.86,14.6,42.5
pose prop:0 position 5108:-4.11,14.2,42.74 5117:-4.76,13.55,43.19 5127:-5.53,12.94,43.57 5137:-6.29,12.34,43.81 5148:-7.14,11.67,43.91
pose prop:0 position 5159:-7.98,11.01,43.84 5170:-8.82,10.34,43.6 5181:-9.66,9.68,43.2 5192:-10.5,9.01,42.62 5202:-11.26,8.4,41.96
pose prop:0 position 5209:-11.73,7.91,41.41 5214:-11.76,7.69,41.56 5221:-11.83,7.56,41.71 5226:-11.96,7.62,41.77 5233:-12.18,7.86,41.81
pose prop:0 position 5240:-12.33,8.23,41.77 5245:-12.38,8.52,41.71 5249:-12.35,8.64,41.63 5253:-12.29,8.61,41.53 5257:-12.19,8.53,41.41
pose prop:0 position 5266:-11.8,8.41,41.65 5272:-11.51,8.39,41.75 5282:-11.22,8.59,41.81 5293:-10.99,8.91,41.71 5304:-10.79,9.24,41.44
pose prop:0 position 5305:-10.78,9.27,41.41 5308:-10.91,9.24,41.61 5311:-11.13,9.29,41.89 5314:-11.26,9.44,42.23 5317:-11.31,9.68,42.64
pose prop:0 position 5320:-11.25,9.89,43.08 5323:-11.11,10.01,43.41 5326:-10.88,10.03,43.63 5329:-10.69,9.97,43.73 5332:-10.6,9.85,43.78
pose prop:0 position 5335:-10.6,9.78,43.79 5338:-10.7,9.78,43.69 5341:-10.89,9.7,43.52 5344:-11.17,9.54,43.29 5348:-11.64,9.17,42.98
pose prop:0 position 5352:-11.97,8.64,42.79 5354:-12.07,8.36,42.74 5365:-12.89,7.62,43.18 5376:-13.74,6.72,43.7 5391:-14.93,5.31,44.52
pose prop:0 position 5395:-15.25,4.92,44.77 5409:-15.44,4.02,45.04 5411:-15.47,4.01,45.08 5426:-15.43,4.02,45.28 5441:-15.41,4,45.6
pose prop:0 position 5458:-15.43,4.07,45.98 5477:-15.37,4.08,46.54 5494:-15.34,4.07,47.18 5505:-15.33,4.02,47.69 5526:-15.39,4.31,48.38
pose prop:0 position 5542:-15.2,4.47,48.88 5558:-15.03,4.55,49.54 5574:-14.86,4.57,50.36 5590:-14.72,4.49,51.34 5600:-14.64,4.38,51.98
pose prop:0 position 5610:-14.57,4.23,52.48 5620:-14.5,4.06,52.85 5631:-14.44,3.83,53.09 5641:-14.38,3.59,53.16 5651:-14.34,3.32,53.1
pose prop:0 position 5662:-14.29,2.98,52.87 5668:-14.26,2.78,52.68 5672:-14.12,2.5,52.64 5676:-13.99,2.05,52.6 5682:-13.96,1.26,52.46
pose prop:0 position 5689:-14.07,0.49,52.18 5693:-14.17,0.06,51.93 5697:-14.17,-0.49,52.21 5702:-14.03,-1.21,52.46 5707:-13.76,-1.89,52.63
pose prop:0 position 5711:-13.45,-2.38,52.71 5716:-12.96,-2.89,52.77 5720:-12.51,-3.14,52.78 5727:-11.76,-3.38,52.73 5730:-11.52,-3.49,52.68
pose prop:0 position 5736:-11.23,-3.68,52.55 5741:-11.07,-3.84,52.41 5749:-10.55,-4.11,52.82 5758:-10.11,-4.51,53.19 5768:-9.66,-4.98,53.46
pose prop:0 position 5777:-9.26,-5.41,53.59 5788:-8.78,-5.94,53.59 5798:-8.34,-6.41,53.45 5809:-7.85,-6.94,53.13 5820:-7.37,-7.47,52.64
pose prop:0 position 5825:-7.15,-7.7,52.36 5832:-6.89,-8.23,52.9 5842:-6.46,-8.9,53.51 5853:-5.95,-9.62,54.01 5864:-5.43,-10.33,54.34
pose prop:0 position 5868:-5.24,-10.58,54.41 5871:-5.08,-10.76,54.56 5874:-4.95,-10.96,54.57 5890:-4.18,-11.98,54.36 5898:-3.66,-12.38,54.16
pose prop:0 position 5908:-2.91,-12.76,53.8 5918:-2.11,-13.04,53.3 5929:-1.21,-13.23,52.59 5932:-0.94,-13.24,52.37 5935:-0.81,-13.12,52.55
pose prop:0 position 5938:-0.8,-12.9,52.79 5941:-0.9,-12.61,53.1 5944:-1.11,-12.37,53.48 5947:-1.43,-12.23,53.86 5950:-1.79,-12.18,54.11
pose prop:0 position 5953:-2.06,-12.21,54.25 5956:-2.25,-12.33,54.28 5960:-2.37,-12.48,54.28 5963:-2.36,-12.54,54.25 5967:-2.22,-12.59,54.2
pose prop:0 position 5971:-2.11,-12.66,54.12 5975:-2.09,-12.68,54.02 5980:-2.17,-12.67,53.87 5991:-2.32,-12.64,54.14 6002:-2.48,-12.61,54.24
pose prop:0 position 6013:-2.64,-12.57,54.17 6018:-2.72,-12.56,54.08 6029:-2.68,-12.54,54.68 6040:-2.64,-12.52,55.11 6046:-2.61,-12.51,55.28
pose prop:0 position 6050:-2.45,-12.52,55.38 6054:-2.12,-12.57,55.61 6062:-1.29,-12.6,56.24 6065:-0.98,-12.57,56.39 6069:-0.58,-12.49,56.49
pose prop:0 position 6074:-0.13,-12.36,56.49 6080:0.33,-12.29,56.4 6087:0.8,-12.25,56.15 6093:1.12,-12.23,55.94 6099:1.41,-12.21,55.83
pose prop:0 position 6110:1.75,-12.2,56.1 6121:2.07,-12.18,56.21 6128:2.26,-12.16,56.19 6133:2.37,-12,56.14 6138:2.48,-11.81,56.06
pose prop:0 position 6144:2.63,-11.71,55.91 6155:2.95,-11.64,56.19 6165:3.24,-11.6,56.3 6175:3.53,-11.56,56.27 6185:3.81,-11.51,56.11
pose prop:0 position 6192:4.02,-11.48,55.91 6203:4.57,-11.18,56.72 6214:5.12,-10.9,57.36 6224:5.62,-10.65,57.8 6235:6.16,-10.37,58.12
pose prop:0 position 6246:6.71,-10.09,58.27 6250:6.89,-9.96,58.28 6260:7.19,-9.43,58.22 6270:7.59,-9.07,58.02 6281:8.1,-8.75,57.64
pose prop:0 position 6287:8.25,-8.64,57.82 6296:8.36,-8.55,58 6306:8.37,-8.54,58.06 6317:8.33,-8.56,57.96 6328:8.28,-8.58,57.69
pose prop:0 position 6329:8.28,-8.58,57.66 6340:8.24,-8.62,57.94 6350:8.2,-8.64,58.05 6360:8.16,-8.67,58.02 6370:8.12,-8.69,57.86
pose prop:0 position 6377:8.1,-8.7,57.66 6387:8.44,-8.27,58.41 6396:8.75,-7.9,58.98 6407:9.12,-7.45,59.52 6417:9.45,-7.04,59.86
pose prop:0 position 6427:9.79,-6.63,60.06 6436:10.11,-6.28,60.12 6441:10.21,-6.01,60.11 6449:10.22,-5.54,60.02 6459:10.42,-5.07,59.78
pose prop:0 position 6469:10.71,-4.64,59.4 6476:10.81,-4.45,59.6 6485:10.86,-4.34,59.76 6495:10.86,-4.33,59.8 6505:10.83,-4.36,59.71
pose prop:0 position 6516:10.81,-4.39,59.44 6517:10.81,-4.39,59.41 6528:10.78,-4.42,59.69 6538:10.78,-4.46,59.8 6548:10.76,-4.49,59.77
pose prop:0 position 6558:10.74,-4.52,59.61 6565:10.73,-4.53,59.41 6575:10.87,-3.99,60.16 6584:10.99,-3.52,60.73 6595:11.15,-2.94,61.27
pose prop:0 position 6605:11.29,-2.41,61.61 6615:11.43,-1.89,61.81 6622:11.52,-1.51,61.87 6626:11.47,-1.27,61.87 6633:11.3,-0.9,61.83
pose prop:0 position 6638:11.25,-0.64,61.75 6648:11.32,-0.12,61.5 6657:11.43,0.35,61.15 6663:11.29,0.55,61.33 6668:11.05,0.72,61.44
pose prop:0 position 6678:10.8,1.08,61.55 6688:10.64,1.47,61.52 6698:10.48,1.85,61.36 6705:10.38,2.13,61.16 6708:10.41,2.33,61.31
pose prop:0 position 6712:10.54,2.57,61.49 6722:10.58,3.06,61.85 6732:10.55,3.53,62.07 6742:10.5,4,62.15 6751:10.44,4.42,62.11
pose prop:0 position 6762:10.38,4.93,61.9 6772:10.32,5.39,61.56 6777:10.21,5.6,61.34 6781:10.05,5.76,61.15 6784:9.95,5.74,61.33
pose prop:0 position 6787:9.76,5.63,61.57 6790:9.6,5.43,61.88 6793:9.52,5.17,62.26 6796:9.55,4.93,62.63 6799:9.67,4.73,62.88
pose prop:0 position 6802:9.87,4.57,63.01 6805:10.04,4.49,63.03 6808:10.14,4.5,63.03 6816:10.25,4.66,62.96 6826:10.29,4.78,62.74
pose prop:0 position 6829:10.29,4.81,62.65 6839:10.3,4.87,62.91 6849:10.31,4.94,63.04 6859:10.32,5.01,63.02 6867:10.33,5.07,62.91
pose prop:0 position 6877:10.27,5.15,63.5 6887:10.22,5.24,63.95 6898:10.15,5.33,64.28 6901:10.1,5.32,64.34 6904:9.96,5.29,64.37
pose prop:0 position 6908:9.63,5.28,64.44 6913:9.12,5.31,64.6 6919:8.51,5.46,64.82 6922:8.24,5.58,64.89 6926:7.91,5.79,64.87
pose prop:0 position 6932:7.52,6.19,64.8 6939:7.16,6.73,64.8 6949:6.86,7.53,64.77 6958:6.73,8.25,64.64 6962:6.76,8.55,64.77
pose prop:0 position 6966:6.75,8.73,64.87 6970:6.67,8.78,64.95 6978:6.4,8.7,65.04 6987:6.22,8.76,65.04 6998:6.03,8.9,64.88
pose prop:0 position 7006:5.9,9,64.66 7017:5.73,9.16,64.94 7027:5.57,9.29,65.05 7037:5.41,9.42,65.02 7047:5.25,9.55,64.86
pose prop:0 position 7054:5.13,9.63,64.66 7064:4.6,9.82,65.41 7073:4.14,9.98,65.98 7084:3.58,10.19,66.52 7094:3.07,10.38,66.86
pose prop:0 position 7104:2.55,10.56,67.06 7111:2.18,10.68,67.12 7115:1.94,10.65,67.12 7122:1.55,10.51,67.08 7131:1.08,10.52,66.92
pose prop:0 position 7142:0.52,10.64,66.57 7146:0.32,10.7,66.4 7154:0.1,10.74,66.63 7164:-0.01,10.74,66.78 7174:0.01,10.72,66.8
pose prop:0 position 7185:0.05,10.72,66.65 7194:0.1,10.7,66.41 7205:0.15,10.68,66.69 7215:0.2,10.68,66.8 7225:0.25,10.66,66.77
pose prop:0 position 7235:0.3,10.64,66.61 7242:0.33,10.64,66.41 7252:-0.22,10.59,67.16 7261:-0.7,10.54,67.73 7272:-1.29,10.47,68.27
pose prop:0 position 7282:-1.83,10.41,68.61 7292:-2.36,10.35,68.81 7299:-2.72,10.3,68.87 7304:-2.96,10.11,68.87 7312:-3.29,9.78,68.8
pose prop:0 position 7319:-3.63,9.65,68.67 7330:-4.19,9.52,68.32 7334:-4.39,9.48,68.15 7341:-4.58,9.42,68.35 7350:-4.7,9.37,68.51
pose prop:0 position 7360:-4.7,9.37,68.55 7370:-4.66,9.37,68.46 7381:-4.61,9.37,68.19 7382:-4.61,9.37,68.16 7393:-4.57,9.39,68.44
pose prop:0 position 7403:-4.52,9.4,68.55 7413:-4.47,9.4,68.52 7423:-4.43,9.41,68.36 7430:-4.41,9.42,68.16 7440:-4.88,9.12,68.91
pose prop:0 position 7449:-5.29,8.85,69.48 7460:-5.79,8.52,70.02 7470:-6.25,8.21,70.36 7480:-6.7,7.91,70.56 7487:-7.01,7.69,70.62
pose prop:0 position 7495:-7.19,7.24,70.6 7501:-7.3,6.91,70.54 7512:-7.71,6.51,70.28 7522:-8.11,6.19,69.9 7528:-8.25,6.07,70.08
pose prop:0 position 7536:-8.34,6,70.24 7546:-8.36,5.98,70.31 7556:-8.31,6,70.24 7567:-8.28,6.04,70 7570:-8.27,6.05,69.91
pose prop:0 position 7581:-8.21,6.07,70.19 7591:-8.17,6.1,70.3 7601:-8.14,6.14,70.27 7611:-8.1,6.16,70.11 7618:-8.08,6.17,69.91
pose prop:0 position 7621:-8.09,5.96,70.2 7624:-8.01,5.83,70.57 7627:-7.83,5.79,71 7630:-7.59,5.84,71.5 7633:-7.42,5.99,72.03
pose prop:0 position 7636:-7.35,6.22,72.46 7639:-7.38,6.41,72.77 7642:-7.49,6.5,72.96 7645:-7.64,6.5,73.11 7648:-7.76,6.41,73.24
pose prop:0 position 7658:-8.04,5.92,73.58 7668:-8.24,5.55,73.77 7679:-8.46,5.15,73.81 7690:-8.67,4.75,73.68 7701:-8.89,4.33,73.38
pose prop:0 position 7711:-9.08,3.97,72.95 7721:-9.29,3.59,72.39 7728:-9.41,3.31,71.91 7738:-9.41,3.12,72.41 7748:-9.4,2.92,72.77
pose prop:0 position 7757:-9.39,2.74,72.98 7767:-9.37,2.56,73.09 7771:-9.26,2.61,73.11 7776:-8.95,2.67,73.18 7782:-8.47,2.63,73.36
pose prop:0 position 7791:-7.67,2.35,73.62 7799:-6.96,1.99,73.75 7808:-6.22,1.45,73.78 7817:-5.6,0.82,73.7 7825:-5.15,0.2,73.54
pose prop:0 position 7828:-5.03,-0.04,73.45 7833:-4.94,-0.55,73.6 7838:-4.93,-1.05,73.72 7843:-4.85,-1.38,73.8 7852:-4.61,-1.73,73.86
pose prop:0 position 7862:-3.77,-2.08,74.18 7873:-2.84,-2.46,74.38 7883:-2,-2.81,74.41 7893:-1.16,-3.16,74.3 7903:-0.32,-3.5,74.06
pose prop:0 position 7909:0.19,-3.71,73.84 7910:1.48,-4.25,72.99
pose prop:0 turn 0:1,0,0,0 131:1,0,0,0 147:0.987,0,0,-0.161 188:0.978,0,0,-0.207 216:0.978,0,0,-0.207 231:0.996,0,0,-0.086
pose prop:0 turn 312:0.999,0,0,-0.043 328:0.978,0,0,-0.209 365:0.966,0,0,-0.257 414:0.96,0,0,-0.279 441:0.936,0,0,-0.352
pose prop:0 turn 512:0.94,0,0,-0.341 535:0.968,0,0,-0.252 652:0.967,0,0,-0.255 660:0.921,0,0,-0.389 672:0.762,0,0,-0.648
pose prop:0 turn 684:0.708,0,0,-0.706 715:0.813,0,0,-0.583 773:0.979,0,0,-0.203 803:1,0,0,-0.005 810:0.996,0,0,-0.091
pose prop:0 turn 823:0.926,0,0,-0.376 835:0.899,0,0,-0.438 872:0.95,0,0,-0.311 920:0.991,0,0,-0.131 970:0.954,0,0,-0.3
pose prop:0 turn 1053:0.857,0,0,-0.515 1092:0.839,0,0,-0.544 1109:0.935,0,0,-0.355 1130:0.999,0,0,-0.037 1150:0.999,0,0,0.04
pose prop:0 turn 1257:0.997,0,0,0.081 1273:0.977,0,0,0.212 1330:0.968,0,0,0.249 1354:0.968,0,0,0.249 1362:0.992,0,0,0.124
pose prop:0 turn 1371:0.996,0,0,-0.094 1379:0.992,0,0,-0.126 1424:0.965,0,0,0.262 1439:0.929,0,0,0.369 1461:0.98,0,0,0.201
pose prop:0 turn 1518:0.986,0,0,0.164 1549:0.986,0,0,0.164 1670:0.979,0,0,0.203 1684:0.951,0,0,0.31 1718:0.936,0,0,0.353
pose prop:0 turn 1725:0.883,0,0,0.469 1736:0.637,0,0,0.771 1739:0.646,-0.03,0.058,0.761 1747:0.708,-0.029,0.07,0.702
pose prop:0 turn 1756:0.685,-0.028,0.072,0.725 1765:0.602,-0.037,0.064,0.795 1774:0.603,-0.009,0.048,0.796 1781:0.638,-0.013,0.081,0.765
pose prop:0 turn 1788:0.731,0.006,0.054,0.68 1795:0.705,0.075,0.136,0.692 1802:0.896,0.038,0.073,0.437 1810:0.97,0.017,0.032,0.24
pose prop:0 turn 1821:0.991,0.005,0.01,0.133 1833:0.987,0.001,0.003,0.164 1847:0.923,0,0.001,0.384 1850:0.913,0,0,0.408
pose prop:0 turn 1852:0.892,-0.096,0.041,0.439 1864:0.89,-0.054,0.025,0.452 1872:0.9,-0.052,0.025,0.432 1910:0.92,-0.001,0.001,0.392
pose prop:0 turn 1925:0.894,0,0,0.448 1938:0.824,0,0,0.567 1996:0.803,0,0,0.597 2031:0.859,0,0,0.512 2077:0.703,0,0,0.711
pose prop:0 turn 2087:0.561,0,0,0.828 2093:0.471,0,0,0.882 2111:0.471,0,0,0.882 2143:0.471,0,0,0.882 2202:0.402,0,0,0.916
pose prop:0 turn 2222:0.619,0,0,0.786 2247:0.882,0,0,0.471 2265:0.927,0,0,0.374 2278:0.91,0,0,0.414 2305:0.892,0,0,0.452
pose prop:0 turn 2328:0.892,0,0,0.452 2385:0.878,0,0,0.479 2397:0.824,0,0,0.566 2419:0.612,0,0,0.791 2441:0.258,0,0,0.966
pose prop:0 turn 2456:-0.096,0,0,0.995 2469:-0.249,0,0,0.969 2548:-0.598,0,0,0.802 2564:-0.453,0,0,0.891 2589:-0.054,0,0,0.999
pose prop:0 turn 2611:0.33,0,0,0.944 2631:0.625,0,0,0.78 2652:0.696,0,0,0.718 2691:0.692,0,0,0.722 2720:0.593,0,0,0.805
pose prop:0 turn 2788:0.552,0,0,0.834 2826:0.49,0,0,0.872 2943:0.483,0,0,0.876 2967:0.699,0,0,0.715 3020:0.773,0,0,0.634
pose prop:0 turn 3097:0.759,0,0,0.651 3128:0.746,0,0,0.666 3143:0.838,0,0,0.546 3155:0.964,0,0,0.266 3167:0.993,0,0,-0.116
pose prop:0 turn 3176:0.925,0,0,-0.38 3187:0.861,0,0,-0.509 3211:0.84,0,0,-0.542 3305:0.686,0,0,-0.728 3321:0.806,0,0,-0.592
pose prop:0 turn 3347:0.98,0,0,-0.2 3365:0.991,0,0,0.13 3377:0.888,0,0,0.46 3389:0.652,0,0,0.759 3400:0.505,0,0,0.863
pose prop:0 turn 3473:0.449,0,0,0.893 3482:0.31,0,0,0.951 3496:-0.074,0,0,0.997 3505:-0.168,0,0,0.986 3522:-0.146,0,0,0.989
pose prop:0 turn 3555:0.023,0,0,1 3564:-0.106,0,0,0.994 3577:-0.221,0,0,0.975 3635:-0.279,0,0,0.96 3636:-0.209,-0.013,-0.083,0.974
pose prop:0 turn 3638:-0.191,0.033,-0.258,0.947 3641:-0.209,0.051,-0.399,0.891 3644:-0.242,0.024,-0.369,0.897 3652:-0.294,0.011,-0.164,0.942
pose prop:0 turn 3663:-0.503,0.003,-0.053,0.863 3670:-0.612,0.002,-0.026,0.79 3681:-0.61,0.001,-0.008,0.793 3698:-0.372,0,-0.001,0.928
pose prop:0 turn 3721:-0.3,0,0,0.954 3771:-0.314,0,0,0.95 3796:-0.398,0,0,0.918 3902:-0.434,0,0,0.901 3960:-0.463,0,0,0.886
pose prop:0 turn 4002:-0.597,0,0,0.802 4011:-0.484,0,0,0.875 4026:-0.095,0,0,0.995 4032:-0.076,0,0,0.997 4041:-0.228,0,0,0.974
pose prop:0 turn 4053:-0.543,0,0,0.84 4064:-0.791,0,0,0.612 4077:-0.885,0,0,0.466 4119:-0.935,0,0,0.356 4135:-0.855,0,0,0.519
pose prop:0 turn 4158:-0.603,0,0,0.797 4172:-0.447,0,0,0.894 4199:-0.401,0,0,0.916 4219:-0.5,0,0,0.866 4352:-0.545,0,0,0.838
pose prop:0 turn 4367:-0.565,0,0,0.825 4387:-0.673,0,0,0.739 4434:-0.708,0,0,0.706 4451:-0.708,0,0,0.706 4479:-0.796,0,0,0.605
pose prop:0 turn 4647:-0.825,0,0,0.565 4672:-0.868,0,0,0.497 4738:-0.881,0,0,0.474 4756:-0.981,0,0,0.194 4781:-1,0,0,0.015
pose prop:0 turn 4792:-1,0,0,-0.008 4794:-0.991,0.017,0.04,-0.124 4797:-0.988,0.018,0.083,-0.131 4808:-0.991,0.038,0.037,-0.125
pose prop:0 turn 4813:-0.998,0.033,0.021,-0.046 4825:-0.967,0.01,0.006,0.255 4834:-0.943,0.004,0.002,0.332 4852:-0.964,0.001,0,0.264
pose prop:0 turn 4862:-0.986,0,0,0.169 4866:-0.996,0,0,0.085 4869:-0.983,-0.108,0.147,0.011 4878:-0.996,-0.045,0.07,0.014
pose prop:0 turn 4881:-0.998,-0.033,0.051,0.024 4882:-0.994,-0.037,0.098,0.014 4884:-0.989,-0.068,0.098,-0.088 4887:-0.992,-0.054,0.069,-0.09
pose prop:0 turn 4888:-0.994,-0.049,0.063,-0.075 4891:-0.983,-0.056,0.04,-0.172 4904:-1,-0.015,0.01,0.004 4920:-0.998,-0.003,0.002,0.056
pose prop:0 turn 4948:-0.999,0.005,0,-0.045 4957:-1,0.003,0,-0.004 4966:-0.997,0.001,0,-0.073 4977:-0.993,0,0,-0.115
pose prop:0 turn 4986:-0.998,0,0,0.059 4995:-0.963,0,0,0.269 5006:-0.943,0,0,0.333 5045:-0.98,0,0,0.199 5090:-0.993,0,0,-0.122
pose prop:0 turn 5106:-0.89,0,0,-0.457 5121:-0.836,0,0,-0.548 5210:-0.808,0,0,-0.589 5224:-0.78,0,0,-0.626 5240:-0.88,0,0,-0.474
pose prop:0 turn 5248:-0.919,0,0,-0.394 5259:-0.891,0,0,-0.453 5277:-0.776,0,0,-0.631 5307:-0.74,0,0,-0.673 5317:-0.848,0,0,-0.529
pose prop:0 turn 5331:-0.99,0,0,-0.141 5336:-1,0,0,-0.014 5342:-1,0,0,-0.013 5352:-0.979,0,0,-0.204 5367:-0.818,0,0,-0.575
pose prop:0 turn 5384:-0.476,0,0,-0.879 5396:-0.191,0,-0.017,-0.981 5409:-0.119,0.005,-0.24,-0.964 5410:-0.082,-0.005,-0.224,-0.971
pose prop:0 turn 5442:-0.178,0.015,0.081,-0.98 5451:-0.156,0.009,0.186,-0.97 5464:-0.098,0.101,0.326,-0.935 5477:-0.123,0.159,0.405,-0.892
pose prop:0 turn 5505:-0.207,0.166,0.737,-0.622 5510:-0.225,0.116,0.833,-0.492 5521:-0.019,0.1,0.981,-0.168 5533:0.192,0.1,0.962,0.165
pose prop:0 turn 5546:0.381,0.103,0.789,0.471 5562:0.527,0.085,0.407,0.741 5576:0.552,0.052,-0.011,0.832 5590:0.475,0.009,-0.427,0.769
pose prop:0 turn 5605:0.296,-0.038,-0.783,0.546 5618:0.088,-0.073,-0.96,0.256 5631:-0.134,-0.096,-0.984,-0.075 5644:-0.334,-0.104,-0.85,-0.393
pose prop:0 turn 5659:-0.498,-0.093,-0.53,-0.68 5672:-0.556,-0.047,-0.185,-0.809 5684:-0.46,-0.013,-0.053,-0.886 5693:-0.323,-0.005,-0.021,-0.946
pose prop:0 turn 5704:0.062,-0.002,-0.007,-0.998 5715:0.434,-0.001,-0.002,-0.901 5725:0.697,0,-0.001,-0.717 5737:0.812,0,0,-0.584
pose prop:0 turn 5759:0.886,0,0,-0.465 5831:0.885,0,0,-0.465 5894:0.87,0,0,-0.493 5933:0.961,0,0,-0.277 5943:0.998,0,0,-0.066
pose prop:0 turn 5956:0.952,0,0,0.306 5962:0.945,0,0,0.328 5971:0.984,0,0,0.18 5981:1,0,0,0.011 6002:0.996,0,0,-0.086
pose prop:0 turn 6050:0.994,0,0,-0.11 6065:0.998,0,0,0.065 6078:0.974,0,0,0.228 6106:0.958,0,0,0.288 6131:0.95,0,0,0.314
pose prop:0 turn 6149:0.907,0,0,0.421 6234:0.875,0,0,0.483 6248:0.875,0,0,0.483 6273:0.789,0,0,0.614 6331:0.75,0,0,0.661
pose prop:0 turn 6441:0.744,0,0,0.668 6463:0.641,0,0,0.768 6527:0.596,0,0,0.803 6625:0.584,0,0,0.812 6646:0.46,0,0,0.888
pose prop:0 turn 6663:0.418,0,0,0.909 6682:0.339,0,0,0.941 6707:0.347,0,0,0.938 6730:0.429,0,0,0.903 6776:0.429,0,0,0.903
pose prop:0 turn 6786:0.358,0,0,0.934 6801:0.128,0,0,0.992 6828:-0.037,0,0,0.999 6849:-0.165,0,0,0.986 6901:-0.407,0,0,0.913
pose prop:0 turn 6915:-0.271,0,0,0.963 6940:0.132,0,0,0.991 6961:0.484,0,0,0.875 6969:0.549,0,0,0.836 7011:0.474,0,0,0.881
pose prop:0 turn 7114:0.416,0,0,0.909 7133:0.284,0,0,0.959 7180:0.203,0,0,0.979 7301:0.206,0,0,0.979 7321:0.057,0,0,0.998
pose prop:0 turn 7364:-0.024,0,0,1 7394:-0.024,0,0,1 7489:-0.028,0,0,1 7508:-0.181,0,0,0.984 7553:-0.265,0,0,0.964 7565:-0.265,0,0,0.964
pose prop:0 turn 7621:-0.27,0,0,0.963 7632:-0.478,0,0,0.878 7644:-0.76,0,0,0.65 7655:-0.938,0,0,0.346 7667:-0.993,0,0,0.119
pose prop:0 turn 7685:-1,0,0,-0.025 7726:-0.995,0,0,-0.1 7773:-0.998,0,0,-0.069 7790:-0.99,0,0,0.143 7813:-0.861,0,0,0.508
pose prop:0 turn 7829:-0.679,0,0,0.734 7840:-0.462,0,0,0.887 7856:-0.348,0,0,0.938 7909:-0.109,0,0,0.994 7910:1,0,0,0
pose prop:0 held 0:0 123:0 124:1 872:1 873:0 874:1 1059:1 1060:0 1087:0 1088:1 2166:1 2167:0 2198:0 2199:1 2474:1 2475:0
pose prop:0 held 2545:0 2546:1 3234:1 3235:0 3300:0 3301:1 3400:1 3401:0 3402:1 3964:1 3965:0 3966:1 4088:1 4089:0 4116:0
pose prop:0 held 4117:1 5354:1 5355:0 5667:0 5668:1 5868:1 5869:0 5870:1 6018:1 6019:0 6045:0 6046:1 6867:1 6868:0 6899:0
pose prop:0 held 6900:1 7728:1 7729:0 7766:0 7767:1 7852:1 7853:0
pose prop:0 pinned 0:0 7909:0 7910:1
pose rider stomping 0:0 118:0 119:1 130:1 131:0
pose mover:12 turn 0:1,0,0,0 7910:1,0,0,0 7940:0.9962,0,0,0.0872 7970:0.9848,0,0,0.1736 8001:0.9652,0,0,0.2616 8032:0.9377,0,0,0.3475
pose mover:0 absent 0:0 4265:0 4266:1 4505:1 4506:0
pose mover:1 absent 0:0 4275:0 4276:1 4515:1 4516:0
pose mover:2 absent 0:0 4395:0 4396:1 4635:1 4636:0
pose mover:3 absent 0:0 4644:0 4645:1 4884:1 4885:0
pose mover:4 absent 0:0 4737:0 4738:1 4977:1 4978:0
pose mover:7 absent 0:0 6565:0 6566:1 6805:1 6806:0
pose mover:8 absent 0:0 6705:0 6706:1 6945:1 6946:0
pose mover:9 absent 0:0 7044:0 7045:1 7284:1 7285:0
pose mover:10 absent 0:0 7054:0 7055:1 7294:1 7295:0
pose mover:11 absent 0:0 7430:0 7431:1 7670:1 7671:0
pose mover:0 fuse 0:0 4001:0 4002:264 4265:1 4266:240 4506:0
pose mover:1 fuse 0:0 4173:0 4174:264 4274:164 4275:1 4276:240 4516:0
pose mover:2 fuse 0:0 4394:0 4395:1 4396:240 4636:0
pose mover:3 fuse 0:0 4487:0 4488:264 4644:108 4645:240 4885:0
pose mover:4 fuse 0:0 4736:0 4737:1 4738:240 4978:0
pose mover:7 fuse 0:0 6468:0 6469:264 6564:169 6565:1 6566:240 6806:0
pose mover:8 fuse 0:0 6656:0 6657:264 6704:217 6705:1 6706:240 6946:0
pose mover:9 fuse 0:0 6780:0 6781:264 7044:1 7045:240 7285:0
pose mover:10 fuse 0:0 6957:0 6958:264 7053:169 7054:1 7055:240 7295:0
pose mover:11 fuse 0:0 7333:0 7334:264 7429:169 7430:1 7431:240 7671:0
pose mover:12 angle 0:0 7910:0 8032:40.7
check all 0 DL-E+*cnShv@jgzFcL?qt-@Cq!c&b+ydmoCH!rxOmwuniozMAvn;STYO/sQXd;-go!Pq;;W/ruzY/ylGD%.jZrlhxa*+IS&/QaXNnfJRVs!fsBVUN!s/YYBv
check all 40 DR?o/a*C&nizsyE*?ly.h.V.BNSbdCq/*kG;WsNf@rROh+DNgxsf$HQNCadoJV&nbcQKCvg/+d-OQ$reDa;T?ASREiBKR-tefEDcPwRJ$eHOkfa*EQK/@@t@
check all 80 s/OVDBVkh/-JmGW&HGeYVfPy%VF.I&leBLyHjDK/Ck&xCBLruWAqZsK/IGIEMcOpBKeFai?YVd$wBqy*L!XbF$heOetUTO?lUcGjYAhA!TD@JkDtFw@YYH$O
check all 120 AUpAUxYxcZ;ezbzq/IH+vi%-%$eaYbh%A-E*nX*rE!Vuvg@svskb$SzPUy-v%x@VPGxHfLHP@-VLiZT+ZDODNzTxxC@xT.rC&Tqr%bYHk!sASalbuCuSIErP
check all 160 *jA+ZXy$/$vPh+?@D!&MaSusvEyTQRtCCA-MtFp$ehyzQNJ.bdmlmq%@LpKjfNnUVrxWDOY?we;bmyzZnV.MumJcuE-Hqh;CDHDUJppW!hdwHhQax*mryHa?
check all 200 F$/@*lHP.-BAM&HkykJ%CNaeYu*sk?E?k&D?GXwJAcx%Rt@%luIOpQ.odBUfTKddnirjcizAC.Nipqg.mpSNlPDD/qSQN.!bR-L/d*JeMqJV.fhuEDvU$&*-
check all 240 GzIaPt!TZQ/zXGTjRj&?%&tgMUduPcD-.GhHTdLZcsqwU/$Sx&gq*iK!oPlnxa@$x;.KYnyIcAZZXL+B%W-VGkmgwDnuR*GPCXINRy-BfOvYMvSOMFDNK/Sh
check all 280 qRFJlqsd;EmuHaXoLWo%I!jHOavuJFEPobS$rRTWA-&pCFju+-MVBe&;$%AhiNIkiU?NJk%e+xOCD!Zigi;&susvmBwNYbk+Or!ajHotQ&fVOKoXPtdb*vlr
check all 320 zMAn$jcRA?sc&bUr.Lz-%+CmUEGIrO-NKPWkQvKn&;-OH+G-U*f-DdRugK%J+s$dLWjzQnAq!?Y&qAyYfWLmoSfBYWut/bkJDfz*Z@BO!g-af!wRfh&yKNXT
check all 360 -m;RddNzhJATbDcw*@/pMaSRkL%Lg+!rHAF%Y?muOT$/MNHx;bkg@VKgtCLK++fqI@oNUw&qreq*MawNSsM!KmkKiCZ!tnI+/-v*AeTFQGQvdLHjWUI?jJ/&
check all 400 zQSFYX&j+lRxIT*sBttPry@m@nyNoOJBkjp/yOBxkNxQ%QRaQRBD$erNbrEwEtNFz!QOCyAJcavSURiCj;P$rs$YbB!ZQBq;JScWp*ovQAcMNlLs+;-Ij$nE
check all 440 Bk&@VNTqyxxfYJa!;p+kkHIB&e+JSO..cvL?Lfm*SxHi-KgOZGz;&YMN%/f*Yp@%qRT.omcbej+mGjtYlR&GT%eOk?Xs!-t/VZPex?$PTqWvI$JH@w-S&xZV
check all 480 T&*wOL*Y+PKrqrdm!SlEV/o.J!KQuBzWu$LzSDioNbTBYfoywmJM.+hLibqUCT+arzVBIswjDioFpq@qNYuhvJuFRqofA*%IDYt*LioAcpZ*v!eYa.hZ-rIK
check all 520 jym/UiJd*cp$A?EOeDsf*UGQN&-MBxpy;HV@YkfCXOw$x+T$/DMoBqjclpy?hMyZXTaaKlguQRxLJksky-jBf*qiZ?nzowi%y*a!SCZbZ;ejzeMoewu.$KLR
check all 560 tkqVgdMx*hIzUPx+En-oY!aF*OwDu;yVCZSWNdvuvGHjfyy*!XinBoCj$;D*Kakr!?xTHFBMFV;niOyznbI@T;keY?VRcJDljbpYt+RqsvgVIVQdUQeT$lXA
check all 600 EGWmNWrQDRmuUx-by;vqEZ%+%!@jVILiv*Ls!wz?deCgaX&/ACASzRIIX$E-nQPred?X&ch.suI!YaVYQYFAiFMUBh;HXanJNnpC!%RrBuO@rt;+DcH%%zAQ
check all 640 NqPwCPSDGm+OtZZRBtwtgsB&gN!$m&aPh-txqXE@wg-kBtA*MEyzq-vF%&Dg+Xvhv*.WuxTDNS@E.ShWq;ZCBPgjw/Gjqqe-hdijxWT$eFPd&MaprL.ni;d&
check all 680 AG+dJQGxuYvlQQ?seMMbS%kNI?ZoT;SWsZ%Vah?/QzzRdfcxM-r!?mmks?!$cMxHrLfhU$BwXTc@PN/DMEwRcLIOIJpIfCQxSD*nNd;zlpAEp@Z!A/u;SRfF
check all 720 qhljc/PmL$xX$szlzV.gnfcx$NvwO@m-pSvQ+whDM;BVlQtYouyLitzojWQHZRwtq%xuzoWYwrW*wV.Bm+HhylBHzMmurK/YT%R-zhuB-hKgDBIpqm&SaflO
check all 760 uDN+mdeXQ.VQQ*P;O.PP+J??szLzKfBu%a/*gWvZnCOeomvutUJV+sw+NP/o-LxIeJiYQQ@fRGrdzxMNIyvcxI-l-uC!zMNEW+LPdTi@YQ%vnuCew;wUhNES
check all 800 nDaSKUzdPTWL%j-dg&*SiUCif/LauGkIyZ%.Fx+cNezAGBarYeYJJK-RHdR-YJHgKjAZUVDL+QMjJ&oxgYk!/A&!olfUfrKcvN?tfyGKL-&m*%I%dhbzwunQ
check all 840 cNA.Y%aUYE.X.R?mTXdFiLON+TMEK@-mzzhtKsD!C?JuYbw/WM&*p%.eQmHLxR-!JtqOCiAlYWyDEi@HyboX-FqYCv?yC%DldIa+ESr/jDfw$-rLNjqDJs&o
check all 880 wPdC$.seBgERCNjwlszQRU$ztlZ&r%thkxJI+d.aCTEb&Mo+KxKVqP!LQ!ks;IHSVTU/GVrjNdsF&PDGxtmP*!RyEy;ZWIiyvz;h;/Ssi;?IoErtulGvBZUV
check all 920 chAMTZvIFJuPMurOlVdpKcA%WoSJbfJG!uvb*oZBd@ro;qZVmIFUcEnfG-jMcjwje$WEz/@K-WRmoyG!KIAfM+%FAYw;aUjwAlijMuGR/nuvIhTXdWXeXZfu
check all 960 p&UPRdHkMj-XX?UWh&cHSH!n%s!@M*/pRx%Be+SPmSs$n%&bFTqNuIcWSCzurt$MNwtU?tMN*MLHcBWyXJJmV?-gMTiqVT+oBbUo%RzVtJ-%g!E$eEQ+*ZWn
check all 1000 ;UnJUpdWZzOKY&LDVwLeEkmyBvdjO@*DQp%GK?KNaihatVeWdgxH*Wa;!o*fbpFrDq?+ir*poSGE+/n*kOsgj$NpN!lZlMhODo+SLvgrGQuodqhDHGQsvVQf
check all 1040 DGNZfFVSDb+x*yBlUdbHw.DCOIOGYCMi@fawImKWGRoMnEtckmNr$X+&iMGvu;OMSxRyMSAWEvQx!PXpsJ@gv?R@fyQe%f-pEkpkEQCAsngXJAv+VLcK@oq&
check all 1080 NiRbwMvZ!$Vh@yHJyzU!J$@AlWRvOVTBF&CSp&?*ooJoJxNRqYljQEuvmSZNMh.ULdIRl%OfMEplnkCQjjgstJWrKWSf-v!iiVnoamre.ovXiGpK-w+/rXPg
check all 1120 fAp%mCPKTzctyklDyMZHfLo?%qoV/ldGaY&Up&I*mfONHwpNPuTGgK!TjTvJiXs!E?DjGV/xX!W;oOkeZVawqXuuXYmlNJy$/Qn;L+DROIFjYqq.ZKJyK%nH
check all 1160 XiL!-BtiKurbKDlzAj;FcH/%UuWNw%carHJrwxvU@VD!gDbo&oZPMRm?Y;YXIFpejUTOVJOP;YzEotKmjybiGQoZbY.v$z&u+OHUThxIE&RcAZ/TenpISXEN
check all 1200 fyvSwuu&ExHftpzVhQOSkCGMfYcKqn;CBO!n+BAKBuf;Yoyux%&bgpOMi&ElXHbk&OAOD;dONEiJWaIxPqLwMatvaIkfGyLpsN;Nd$C@wLGRXSuhjTDSlSkA
check all 1240 TNNy@QP%@.pTB!Mvdlf@O+IVctwEyrPC;HVZ.@-x-AsmzGrLFNoNuyJlB;vlphj/WD@/Fkr?yU&$RLrM/TvvqiJjqCMgO*x.nEicCBkmES;%N!/@p&IGEqoE
check all 1280 Zm;!CR/$hwSDwTU;!-ukWoI*iGDLu-ZRPA/bQG/!A..uQIC&RZn?yzpC-tEDBjs+iYLvrnFescBlUzOI$ProxDhFYDryfZHvImRgAKGJW&A%jxHpAfkBNpDh
check all 1320 DQRVgLq!bDwO$.r$z@ngfKCTY.YdYE!d;w%O*OGWtBcofZmBdFD%FHI;&UMo%-Fn@*IRBG%cFUf.unRQSDFoPv&soclHUIAuuKewQ+Nmn$wziHULH$PJH?es
check all 1360 /Iu%F/;KJ;VrjizNc?nO?wWBcqVIZl-kElI/IolMbPpNbMScsnWPpY;uTdfAHTotO?*DR?CN!yUnAg-?OUziwiBI;fp?Q@XBWMmKUD.vXWh$k.*veb@IHluz
check all 1400 WW+KMI*y-ftaCRmRMr+-gVYjpvpdmHlADFP*Td.eYKGEmkMRi.oiQgGWUefwIKIHowgEKlSVRHcrTMeDq.eSeVukzbPcWsexb$o%vScjU!BbckAL+b$mbuMQ
check all 1440 c-QcoeL%tGZ?kyw;g$ATeVpaZVeLSyQOXCkAyJ@R-PrPJfJyaFDv@uhJYjHVPAOV;ddFHTi-FoAKz%JknPXqdRkCNiUe%jg&*FPd@WLYeg;kfxJlCP%u&FTn
check all 1480 Kwoew-B@wZwI%KBUINjkZnwsLyFuLWty.?Fnw$e$Kr@PaUE;yTnkY+Xz&hXw+mZqk%qUnj+gg&msio+dIr;.teK+Jrz-bavxxGOlOR.KmJZJXt.hfqK$&clq
check all 1520 FwlhrdMZT%fDrY?MinseLpsS@%VSGNGBbyP&kczPJq@sIJRLYW.w@nKD?oCV*SOkt.$WJK*nOLKGKR@EdJPeU@FFJLXogVve&wff+Rbn$rGobcSAG/gBnIEX
check all 1560 *DhXts$Yu*nRC$KMD/Zg-nLq$fcbliJ@F*aetPniOTpzlsJZ@sGIfLSo/@Yx.Eln@E@!OD!pEoRBgXp*ZWFEwJLyaqdQFnB/NjmWqP*aRd;Cgsj+CCf.O.$*
check all 1600 ioQEvJ..oyTKj?y;%Q+J?+;$mF!dHfidYn.@FYP-CPJHuN?OZ+yF&*Mz@$CJ/A%bu;dg%FkGLKF&/-$tZKZbL.X$XB&DY?wzI/TQp?OJTBXkWKl*AuZaWoRt
check all 1640 -uMgO%mvbPRzeMH%$pKHsNQ!jeMnWIPP?@LNXXFJBsWBPe@h%RZKV.wkp&TCvvSXlnKt*FtFSD+i-PQ$GpwgrSB!N@AbcAS;&LqT;A$iC+MV/xS-&FA?GJvr
check all 1680 ?sh/sxgq%!%uJMyExDHM/NeDlP@V.GdCKOD.a?$-Ji@UzUa@-yqgOphUahNTL++kw*BiFIpJeY-YA-FgI;%nFRtJOS.O?KvshYcA@Ta!rm?$*bq$rftGYLAa
check all 1720 FlVLJbqvm*kBIjDbM?/B;-@xXhLhAwLlKlcE$EEgehCqup$VoqlGBbFwpDIwtIi@h@jGiSL$wrRKbUYJagWY-GU%MLunlLFJm-Vv-HptfaBTB;Tuj%qr-Dfi
check all 1760 CXYLu*$nga%QI&e%yhDW*gz%Se?h.VeGE*Mt;+cgMJkozMqHOLwl;wLl.Sh*NMBbl?rizffeT$jfj*f+w/&aq+IrYkCKjx;sh$YLtWMm;/.zq$E?n;M$bdHn
check all 1800 SVFJako$p?JHL*dcckwjeT$nXsL@zcXpXqlUdjikdYMaw;sZN;;/R!DUpWdHa@xoVDmW$n*W+I$QgGPTTAUC!VMNg*QsEeS;ODenI$RkeN!zcohk-h&;BpIr
check all 1840 *-atk.HYtZ-?FMyMRX;oabGnn+kEQt&z@KHNX?wpfigoOGD$ilyXW@$&grjDlNGtrahUZl$GmXklZtlWbwWnbnrsbqOfJQApfbK@VyKJAK%!zHOLb!gGUH;L
check all 1880 oMZ?Yq/--nJxF%IyGxniCx+LOxo?pPvyUhrnEsvxzUvJVF%aLuYCEQaDeAoqJ!XnSV!hP+yqZWOFb*xE*O-COgVW%EVeBP/SMDnN?A?!TXuWqrbxTWTjrtBc
check all 1920 k%mMkdvesjZQ&mdZVpsE%IptL!Ly;yB*helVXW;x!saNuJb&BCf*t;KQLGmS!BhfZ*RGwz-nxrKVTHCQ@X?r?/sUC*BP!PeiGla@tFXuRiMwsvxNgMGVm$Fr
check all 1960 onYokZRZj**UUUYwuoTk!%ac+XbWZrcB.Q/-tAXQQQwIxlW.d-tEWQ@SQEAyTvtzo.MKsBp+Hmkj*qeuK*$y-WN/;GRblpwNFycXm!vnVAAr-D@bAVMs-BOe
check all 2000 W/UgGNFmMsBNrjXU.PCKfVyIkuzq$ElpBfZ*VYM&O@$n$*OeBj@UV*vwQdlmnyJirclvrGmyiRO;*QEXdiMaomzuMT!GXupZ$+Lj*L!JMEzEdKhAj.$jQgTF
check all 2040 YZbQjGEovgVgQSueIBFcmvg/vbOwsfekNEuVZI?TT!JCEsmNGQf$EIXNffzaZCdkRiTiQ*yNnXE$edBQQ.fbyTN&qMnSn%qNCqEcdq!@QkJ@wIN.eBL++KWl
check all 2080 Hd/HyFTyAoAFWXaQQyM!.!kSNWkeZOM-tEULBCJNjqjHIU/!JVpaVviaXrOWbkC-euzWXNmMRDgbuLO?VgabXlRSBmVvxWWVdnNjeMKHs*xafmRlAp$cjyxo
check all 2120 Q!gV;zh;idU.G+.&N$/dXo;waMc!mAUYOzjvA!MdRRG!Sqvqv%fNtKJdAZRzhunNOn!+Ey*VwdkMbxGX%D+;iOktGZhKMNsOeIAL$fpuz+E/lPX$hWvh/Lk&
check all 2160 W/gevHqKPI$tuigBi/-UT@yDk%YSHqKpjTIT!ZqP/HPUA@I@DgrtnmE+W%FObaR&EwX.$&Y%CkiNb!gfg-/c@w@GdI$ZDeVbEbceHy+vi@V;pPgYYQ$qa+Zv
check all 2200 N&D&%CzK.iyLC?cFmtrqZbItVUgVUTAcWXtn+Gir&nccd?$Xs!CfDMTK%YN!Xo.ikDWhNYkoPM@ghYBaZ*SI!vCNCmLlA*ix@vJre$ey-?zdCmWRSMzstLxe
check all 2240 Ras?Y?r%@CyVkw$%*Qr*rQ&?%QpCXW?DxW!y!nE%cxARBm%@KIyEcRbmSoCpTwIoHSbLturvs++y*YDnXUwKmKkcxTNNPkKht$kem-n@sdzgBCR%enbHUImy
check all 2280 J@hXHG&KqH$W-!X!M+UFnVemVb&jbyY%MlyaNjvk%/LSce+AddnhVh&QWivsI-wzuc.JAxNgLUPMmhUz$cpGBPSYArjb&PvO-JqFEvjak.-ArJI?Wd/iQ++B
check all 2320 Ub**nQwpHeeqPvAigBVios;bXhhiPJGTFH/dQAhiue@R&QSI/XiZ?zowURJ+zT/ub?SXRkzGMkVw$lL;kUmIv;frVY&$Ju%Ok!h*IY!.Q%.BRE-rieXgNAb%
check all 2360 NeSe+mAYBvNeR!M&TvSj+@rYsXMbfYMgYnyer.ffef+M/vSyP+yUQtGUyXf+sZLWio?/ZXPo*WgptvbUWtE%&mINF;@jZgS?K.gXPje@rfX$MNP+/?zSzIxF
check all 2400 Xuv-%pQW@CkPJPACjmn&rau@BgwCDNrxJLs+mgI;OAdl$H;AQUKzIrLIuf;xouXDKhNInpjGoil/G-qhrladnv;DP&KgXLCNRrpf&qTWMhsC%$jS!nXrAmK-
check all 2440 UqY%%SeY-oGFU@Oe!hidoaJuAfcf%bQGBsXS@dgTZKGvD%WW/RmyjY!-MSi.akai!oT?$*sm!ySHQzBXB-nKeKy+MJszOBlaW@BNd%$vgPiCi!JUMwVu$h%X
check all 2480 QwaJ+mgWCqqQ;XE-a.-?&B+DGnq*u.ulo-l%LTCSIk;BOrRwVsqYmXIHaLZqWPsy.mI.btWmBwmi;@riEZK;WE./-f*E+Xk/S?rNUkjpbkxiXZZANWxAl+BX
check all 2520 &dtM+/.GlHWuFfFt+E$$VdGkh@!&@lIhCTINzxuwrWBPqrTIO+u$o!GFl%SYouWoQaNWfGFC&TexsjzlSoGVMJBvHIEtQ.aOj$V!IUAW&VOf.oX!fVKkKWEl
check all 2560 y!EMmg$*azUKOAJiLsYSJ;XIuLQkJJ!.B?/-O@!eWbu@Xd!JdyrJA@D&BQDN@maGmrNBMz%twGesXBu&emM.%%dT%adpdblb%nz/LEL-O?%KHj.eIZi+-ffX
check all 2600 SfT@kN;ovIJXu*?WIKNgZ&ZDGC!P&nZeAGJjwvd%Jlsx!BZaxxmJP?vCgyA-;tV*T*FRFaQZuFH!mHRrrt-@Mk&avyHGUgJ-lORvozxR*HXsytCcdIvk+hfr
check all 2640 QCvQXQ@HR-i$CcgnIL!A!ckhVYwoXM+;pdVwcBBnr@q@.T%c&vXJRShvotxFj/*qKt;r$qjYEK-!ayspi-oin$epd@?EKc+iiKNWDIiWHNw.QGt.gCuyzq$l
check all 2680 VZB$cIbDggU.%PcvMd.IpPYEjwR?qJYUNPN@psvHuhc%h.p+SYJLUyWd$JVu.MMGk*qmV/lVqFrDOf?gFJyTjym%NekCA%OuVQ.F?mDQ%F%bc*P%C+XENZeh
check all 2720 EE$l@Ddxr%GSkOYVkFdFQZ;MgibYr;pedhgynfT&J+jXTvrb-a?+atPFzn+a?;uijNJXWtAEHKYhqdiDDFivcrlp@WEDIFtOk&kUmpiaEXxBXDwbO;nmIhYc
check all 2760 HMqym!GQ*WT$WCpTs-T*iBlDrGY@AwZz-WIzylw%DK-NTUWrRDBBOwMEtlVJFepX+bC-ugC+Vvik.dgYudb@*@cL&y.dlj/o%n&dEwb;+P-?AOWW$/Uh/gCC
check all 2800 CYJY/+-GB$qWVNS*gnFnIJs;D&Vy+pLeCY;Lf/-i?C+HNp&BPtSCF@;mtjcl&dTwAqT&hBpSxKirT;@O$Px$IIujBm.XR$Zr-euTaZWdlgjuNM!PIgTIgXij
check all 2840 +htZStBnI!nRSAShzYF.-HYzaZ!RobBVwQrQkcFw?RODzU@rXnEjAKJ$/sy%mAP&dcahfg$BGF+WGicE&GrBk!.ivgf.qRLX*Ns*PH;zeZI-%$.mNuso?&H.
check all 2880 @n/+cJeu&d%zBAFu-Y/-r-gbWm@RK*jHTc+Tk;M@yC?*%hHiWyMZ-TSTlAnwZCaWLxgRYvhjQN/$jUmPunLv%QiuUyWqtK!@oJJ.AJV&XkTXO;KDLnN?ZlhW
check all 2920 !zPpKG/KQIlL.TBIE$OS+;SS.@?wph;uzPy?rJ-Co!TPI!F+CCZHLfmPeH@ETwGuW+tKEMPEAITSiRC!/WjYBrAMA%@-RGp@cdbQhKs*Inp;&oFTO.WpOdOF
check all 2960 *ihjKY.!nKlfyRWgR;fpeVxbP&-.l!qEjqZdEENKSPW/qj+FWlf/$eol%bd;;ggPBUZSM-tZtMSL@xy?ctCyqLB%bIFGHVzjCuianmhEZJKUDZkcbgrfy@lA
check all 3000 -vdC*ztml/UU;oD/cpE*EVVp.TZZ?hB%AO-%qqGptf+*k$RSN*GyPsVVC.KBCkWO!P?nRXk*/ntiihuPZ@jjsrTcU$EPGmdagS;vLgLz.dTuc&%D-!jzsWoB
check all 3040 pF$Ua;YKxvR@gp!vULWcfaI&h;jqs!dRNlULuNsRj+KLbIc%bkQaDdItyksf+KA$cLKuyq-ixLJugNFdqi-!CDqqIi&$@c$ATGwsf;SaXHaBClwy$yCDYl;*
check all 3080 .!dC;usXxdRcQ&MqP?rtufz/ULzjUUuRgxsF/uJMlIs*sXmlstPiAgww?hogQYHO@Z-wF*YIqfrUZ!-HfYn$r&aTo@.IoCiv-;vgCXLNAGDC+;fgusM%FJkZ
check all 3120 S?D/h*xad*ZD;vdUY%PU%xAaBmvUlus+rn@KStlMacOA*Ymnzm%G?!/**RBI!Bum;@qt+SdUUf&vFrnJrMo%I-w?hV$xfKUNaEd-*&!rZmyBgr!?+W+qZFYe
check all 3160 SAQIlDUCat%epGRWBP%vSFyPQ@UCJ&%SajK?c?BU?AE!BjwqkiYnSG%OpHIbm@v$UtN;+GPHj.sr!ZLQH%ExUQ.YjvVuT+VEJdPIyeLOdPqzwlBNCYVqKRiq
check all 3200 Oz;?$!jfvnfvCb+Q$L/aGBBKfIEgleB%CiMJ-SYeT;C+O-OdE&SsgHu$?&l-YFF%Dufk?sbygKwfdtTqfIKWP/WZgNFRUOY/BMmVBsxiQC!jfCEpofz;IfzY
check all 3240 IjZYPODnzNo@fx*WIeEzIAgt.HDEve/WQnuf;m.*jVCFmJh-YXI;SCfipwdpJKJVlc!taWBOXHsQOdgQYOThX&YGH*OHhuU+h%MTr;M!YK/fjt-GAo?HU&nu
check all 3280 ngWRSZVq+o$AtAQkWr$ZWmFaHxQ?&Ej/j$a&+eqyVHcBtSkHuMRC?J%SgOCHj/F&EseZs+jLrriqthG$aHhrx;wy-V*dgLzkIp;PtN-ND!HehIWH;YMkSd*h
check all 3320 XYd+ZX+cjycbw&.-WvEwkJkc?t$MnU/pgoENGMxz-pqhlMwuDicOAvHIPuTnXbiEJo&RnxTUkPACyIYWolrl+A-eTUKrfGiyXOyEfUvd+jBrScRZQuxtTCPO
check all 3360 lq&pQwgJtCnIyTSTlp/jqNHaBADt&XnG+MftUmFkiZQ!LRGXvIzS!teYf-qrEXBhpc*h+nIduVOT.Vi+xVSlBgq-qYq%%%ZHHCrp;zCRkPsODyriehH?CP%Q
check all 3400 /qvgtpeGAqnumrTBk*n+vC@+vmtDmnuFSV!u;OSAxriK*lvmynIPHy@qM&$zsaIK/AM%g-RfL!aKg%&$;&w+UMLbomqO/Xe/?sm%JaJiH-s;.$vchfGM%Wgz
check all 3440 U/PI/$CZNnx/dh;X-p-z+nC&DzZwD!gRcXYBYOoBxIIQIlFE$NdyHlrKYZM%nDVzTjSRLr;*dNreu.W*@d.;!oaaCtCG&RfqNqqORLYG&modGN$pLT&EiC!w
check all 3480 @z$lMBvaojWcPz!zyfEUTxJvd/qSdGomGEPMw/GKshktpCD@kM?nwLPJo*.EtsizG.HPYGGEE!TI$utP%*;mFr%%GwdeKimVXh*aF-eNNlS!?NPzLoX!STqS
check all 3520 ivW@AtN;btFWnApR.FW!G-jG+n-Z/duAr@%&%mTDvRD?s;hljxsCZYi.luLZuTyutc%jrdvRtHiMmgmkR/aZ/ntc$lpfYcufEmAE*MeHFFET&?mAN;SQo??D
check all 3560 xLPFfbFh$&HhjG.E+/YX*gF&F;ANDs+ndHGR$NOe$sUa?CIFcbM$HRsxKHoW?vVrf%tFTFDdVl@SPVeTcBiCzh&%mJ@UAUSK!OREcP&MDwipjbS+AozOKcZS
check all 3600 wGfN*HzlD@lsYCn..FSlFyBECQn&syQfyj.*c.$fPRrYS;TkmnrzaiNnBDdVH$y;gfCxsjTVLWWxYgW/H%YrZTSxI@Kgn$v*jsjxn@kWD$gNxE?F!RLV?MKG
check all 3640 TNND%WtIxLMrluwzh*oD%q//FMAldryxaYMt.DmdTkONQiTc&XOaI&GXTUEpB+zsVSJjBPvgNEBqHlapDoXEuDT;sH-IN/+M*JlRXYbjD%%%zOX/%i/nHvaq
check all 3680 y+qDT-mxFFLHZJ*p-VIK.ViVKQs!ZVzRA*Qn*AV!vy;tp+-iQvLml;-XSZS&TwNIDp$emQ-gTGAKnQu?;%IqY-o;xPtOHFK*euODC?flTiDL!oPJgtVUsxl/
check all 3720 !ybhVcOOVKcFFvsz+*@ILaW$*RcEfVI%gqZY+mu+xli@Qe;x*ic+hRLjg+/wWuXxaI-g?dKka/hO$wE/rd/dQBu.ybsxn;ObIcVEn%&TCmo?jtxUuFC.Qfuy
check all 3760 ECigVDq!E.i&uU%;PleT!jwLSzFX.FH%XEpguD$ZCsfjxnvctjJU+DCRCF+MT%RMye+hpHGKASGnHuufY$TbXluXnPAVP@UmE+rv**hH;WVFboKaP/$xr!yo
check all 3800 RKY%U?%pnBHJCd/;A@y%uyIEnbx@mUWs*rnHjr*OOnSwPYYHLy&$TINgpSwqxbDn/*.J&&geIPIqIBSIJIdgaVTAllNpBy@luUaNcEQoMdcQ*oLuJd/S*DQ.
check all 3840 ;BA.QU/NrbfX$!dJ.XINuJILLB;enKdUta%gseZBPRLLN*hhz?DDXfZpOgtU&O?;ixugGCp;djxnKLInTDluoljvGKogT?!iGvSlQzNu*mnGn+N*amef-*dV
check all 3880 RM%jiqpiFtspBi*RhY/bJpjjENe+.nzlY%ZnuavFVsYa;YPTmnC@p%wgI&G!%m?sBQmcRU*Sv&yUdQXsenv.xUZNR@*cl+hRTsLJ*ftF*+RXQrOQk/TKaRsk
check all 3920 BZ!BQhcnU;v@wSpLSF*lHIiGGrUfpWWcu$QnVGnS!c/fDCbwyUwIneoaR%;lfLSiK?zjmbYHJTLWPlUPICbPwgggPZ@dp*DsYt;JecAtcLWD%aH!fRa@Wtki
check all 3960 gEetUGo.zgFnbePs-UzNTd.DTRM.pmXn@hI/Ufny%mvizspHNlglq$bX!;@rfWFLcgaw/&eJlDR%gtbkGYebGOH%Dq@teXbMEcG?o*u&EU%fdlQntiUm$lQ@
check all 4000 SIYynBM!Ihm.QY!cxV.sQL/@Jh-.SbGYV!ec+iVfFF$@H!GT;LsEIeOnz;QWtzvCzxpGu$k%gmJ$/-p.Ox?mSbPAql&XCtrFuj%kkT?SVj+zFNVPfivlmLmM
check all 4040 ENzPYWs&owK/emhUvuVPdF@gJv-/XvhvgtkYy.jtf&YKKpq+*SFdRRDo$HUJR!*Kh*!;gR/HuhWZD.rnwKZFfH/;fS.l./KmUqMPWrkBupKJ;xy/;faZ@mb.
check all 4080 GPO+WYm?DieD+u%oMq;@uf-nlVtyoQObmW.jszfFKpxVYCvwmbTJI-ouh+pdmSdsBWZpmMgnoxUXP-fn+zVOTS?Cml$$J?hf@HTtEoNS?uzBjGmfUcKPp@AE
check all 4120 E.wGQYXGDhSLFK*?O-*IdceJQTn$&;JcRjLbuToAHZr-rkln$EeuqiavJQWOuOwPOu@iBT@xVMyk*@@hvhEv&%x&E+cTuwYJ;+u;mclJ*x/w?Vs&horidqb.
check all 4160 dsM-mJsHV+OJLNA%azesShWL&dBZ+LDdH.mByEL;YkPDYZiXwZxy@r$FFTHuhpMtQhDnQ?IDU;bYnkHhQtcY-jlpjJC?%bLMdeOb+ztAdVaNkZoyusZkF+L$
check all 4200 oUD&oPaT*uEbCzYqtMPyUjyyQs*FVS.T&;YLW*D&DpOon?NFh&cYaf/m-/r*PudWEFliYZxKTH@@MlnH/PDH*G&YCnniQkj%DS;.!evhcKVHs$wIb+-;mVNg
check all 4240 /USz;fQklCAhndy+w!ZxcvYGVnJm@A%m*XjAMBMbeMS?HkGtxUGkeEJdQa/FF.-BPzXGtR!QqcXpn%-uo!+?LE.BXSkKeLsiGW-hLzHdVk/lddPwEl*zKPWF
check all 4280 hyVOg&*xIIIRHSjowCBorvW+uVJZSogldVbcI-bFd@lfqv!d;BVxInrqASD$+gIHIX.bV@?Q-.wzB+GiZX+nU&tKVa@QXHNA-$/w%qzxMJjWEPii.gdVOXvc
check all 4320 AgNxn-!!lyIo?UlWUeqps;ZNEp!%ln+dQhKmtVqvE@$HEvCJg*xYe$UPsYUeyUusMoaVI-MDn.kdiMy%V$A@Xas.rxNMhRMF;BdlTKjnkoY?*XDJu?H%Vm!q
check all 4360 WkI**oMNLgCgFRuEFZyNFxmyQ$-a%EMuweNV;LCCbU%Z.ROiZLcifDCnhO%bo&SXNiPQeyEgIL@Gqa+Tw.ZDi%rFcQAaBp/K*FLFoo@m+i!ft&i%w.lf.$%M
check all 4400 ljBd-zweWHWswiW%+E;r/lI$xgsYKi;Bl?TLXIQN%J$M?HN;yAbyWlwwew&eJb%TKUchD!?PT?m$YzO;B/jABupAKAUmUw$voIbNpB;JbY-s$.JjPDZYbzuf
check all 4440 VPvwBcRO;arZ-%e%+e%N/Sj?q.BotoIP*/TQStZnhTYEJdkWaQqgKvB%OP/ovnNo%D-iUPLpXKPIB/aDAzEhfLsNes&ZnF;TLG%KdekU.c!.$%d./wCT-nGg
check all 4480 EuqsnnhhBc/$igZlBXsswAVQBOUzOlsyjORHR*Mu%pCgG+YG&YEoSLemevCe?smsTZ-OyJM*FcG$l&FoR+h/$JRMMb$!qVyZpQDKcvaITKaWlp/WH*shoLV.
check all 4520 k+A%ZeXyKl%%FBG$sbKDAdK*fb@*v*nrqqvj;tXdX%t@*uo/I!XBQuFhFvxBS*OflaFjEAqYS/fikvGz-ilddv&U$wiSg+CGcUz.oZ&-Ou/oTIGfWMocOFfG
check all 4560 IQMDBai@;fc;U*QKy@-jlytsrSeNk.ltojiGspVAi%IoOQHM/UuvqA$ypyfl/YhG$DWueuoBQJr/L&gYoSsdMJlLUVItBBYEWdlRtYg/GtlWGeZJ&@Yi$p+N
check all 4600 iHu.fCiqunEfHH%l@L!DtqCiTS+XpglRfnlMHpk+wA-OgO%&?goGnd@/GrwDTgKRWj.?kbL/WV&oNGghOkWKX;ARwgvHPGXkhGNkEpkMsdWtTFjCBBQ$OO?d
check all 4640 CyFQk/ekgkTuhWwYEUZRbSWT/UuC?lP.ueGR&PSGpoAGybS?YUzpmpXJPpWmsdelzCdHD-xd+orF-@$+!PcLrSauQ?IjzzzHtoXt?rxWDUi&K&Ip&kGPvaGr
check all 4680 O%-mtsAku/!OqbItuQMQcEZ$vbB$AHJAv!k;sdsmKMgPQZRaXMe-S$jlY&SQJ*DbjnaNf%ah%UysQLEgUINYN.;CUexxh@wPEKWjw?vCmTz+XLNfx*ujMwJU
check all 4720 *HB%WGSgN$cgu!k-bvmxk*Uv+t/NqTgumOdge/FuW+hYEl/!t/erffy%FY/jidYEU?lQ.au/DesdGmqeD.eSNJN-eHJEI*JfTdMcLvnI%fZWTPgUkwulJNgb
check all 4760 Q$VusoKUz!hfd?v?ZE-eAw%q+zTuVxnGfDVuDAG$M+ZrI*xzYO*N-/@DZNwRU/neG+c@ogwHAmetZBR/$bpDBLxKp&*XZ?szb;SjiZEi$pUVhkt&QjyJv$C;
check all 4800 kBUkaF%heYH!Ir$!zpzvl$N;D&SHU*-r*pthGaktRyd@ZPeTk+$zvIzC;Xx$wXdEiSxyLrLuDkahNb-nUVsY!XqVl+lOTMxIDDWEJbedR/xaoI/J&?XLxTiq
check all 4840 M@bD!XdMIqJ.y%estx*%gVv**PWllY@WgMlRnRfSvklMlrUzHOM;SlJtSyiLfOBuVzGimPB/leKH+XT!KdApkIKo@TC$F&;$f-%@Ifdo&ytyl%Cujqu-SOQI
check all 4880 jLELcli%-RwhN/toM/NwwVsxacrIbuYwVKH/bdRH-SGebyx?c?WOhP/sK*V-waHGO$z!xWWWhXI+G-SQZXPXXlTn/l!L;OZqF-Y.SJqYGi/@MF@rfUWuFV.K
check all 4920 jEitaneI%fI@KW*bgVISWcXWORtjC$ZoXvvvywtUZcXEJm%WajoqpWA$jph&PTz?XD@wDKkR@-E%EGmFHgyHdEMK$ptAgiqAnMC.ccEuRE$RlOF$FeZBxoXM
check all 4960 WQQg/Bvj*l*Ytzp&&rI.yoCw!qiC?Iozkt?poJQiyNp-YiSMYbqKWuQ+JpgR&oH-JNSlv@*sqPDjCjrL/D*BE&QFL%ND*KKWr/eoD@/ROWRfy*X!Rcx/DSJV
check all 5000 ;XmUV;DU*$cVZA!mT.%zux@ycqBXDgpTBBx--TpkiUVgk;xviP$UJedMekLt?S+lDhFAgCmVkXbdFPNS/ltIZ$k++m&?chQlGBcGUiVhOW-VbRdxVUrdjt%F
check all 5040 MjjvFmvXahNyEiJY$-;*mmwjcV/gxErgQVlt%BJFOr@dhXhtBxF%oWuS@Q;$jKaqfs%A-cbjj$;xVC+fi!KohdDHiQ.w@uBKJoW@YubvU.f+%jsNoCJxqKJU
check all 5080 !CESg!FvOIL+cOPZcNnlRqW?wqer@OIkGjQXedA&Bh$CaeDitTSAbm%?wp!qCuSlAvHYbmHFzhHC;wQif*!sUzD.awTye.gjAK?a&++bj;WD/U*cC$lc.rky
check all 5120 ZZ%SCv;bnueryoqTSxEL+Y&wM+@bOoGIfVGw$@gr+gvvIjnJ/-hQMB$QX$/$PJ-D$RAiWwkJxfjnS*&CWlNsLI-.SpC&/e%pu;yQyclIUUVKo@l*XY%xYh*S
check all 5160 q*q!ezMgSS/ASUW/R$zQIFoQGiKScl/eR.&ySNhzcv+IpZBh$gG-t*sMMKVJGsOSVADEEHuDD%-Hzor-%AhsZu+tP/qLSKrz!kOs/Q/zXntRH@LNy/R+;Afr
check all 5200 OtTeyhOg;S?/m!QWpAnS%cgo@tCzXO?CQZLMgEBOXGtf/bhzfqG;oFKvFC;Maed&+CcaLCispvt&qzBiURk!tlGBZY%QtOVbFMyEkkaRXxERqd?oxUxFu?!x
check all 5240 ys;HnWoCQXOR%uB*%*GZImsWlptE&NisRX+bUR&ggyi*KUyMkZRkyPgXcUvhGDFGX!rc*eo/hg@kmA*.bcHHWx@DhmgWg@tDwBA?Cpvf@MWDrh/BlV*pOKkY
check all 5280 wuoX-!OQakPPqgvNyg+/O&qNMHDmZ?@SO&X;Yu&FvuQQGUejcz%KnKZhFn*VZo+QhEMLa+E-jEDtQmb&$;cvRJQSscPhZP!?/ja&b*BcEsoD?VAPotbFCpRD
check all 5320 crw@GEdXboO$FUrYx%Hu+P*FywuaeBxDFzhtWZ+s.**&NwI!+RVqx!?kUrS/RQ;XPulo*EctjLtCUUWekCc@aEg.vxzWnhMAFFZBT@zQawN@NGwuCjSoXT*X
check all 5360 nRhO+vtuS.s!ffQ?WBYpJraoMTivm;FPeDVsFqEsLa?thhQSd*AeJI&iOXExq;eDDDfcDRsukCFymwzLWIcvhtf$YN%;VVEZl!C%GaA-VEsssSrP&aBDC-.f
check all 5400 gVVJnn!eHSP&rvw?iMpORWRFJw/x.*%AwytXkF-mMLArS/FJI;$/XJJ+PBLh*OakC/&-jSA-MkZuftABpz;QavfpxW?GrfRvDCYFPN/xW&MuOxae%Q/Blgf@
check all 5440 *szKZSK%ap?pZTOnk-mXEW&kD?lc/Qzsbabwjf%qw+KJGNXZm-*bzWBMgP@iLFUv!IT$l&KJgOZHk-YRP*.HqR$pI+!weYj$FT*OR*EKWDtm+VvV%kI-vvnN
check all 5480 p!*PyJKYQSOmjv/tOYhSjZMrNVrWxMKziWAmWCU@FLqFri$UirTUdJhT*+XzkYp+CWW$@SPOVGmlfopk@xz;b&*VI*KmlOM!gzV$@I!WhsXbgNgAptAyqTa&
check all 5520 fQdF*&x?@qGEP$YEli!TxxD%oOK@OLF+GZf$jlxGleas+%j-+@K*;ReSBTihKdzRhuwNeRfyrEaKw?EvzozxVNefPd*at.Z%*sQnF%wLOM+$aaH.vz.sIvGd
check all 5560 &njMIBNA?grKC*jRGtJ/rv;B$AOJEI?Zu.raTfHm$JSRXPado+CdfpclFpFblpkgarbd@Pz*W.DC%;&&eOzi?kx-r%@DTZuHG+M?QXXr?scgn$XCQn.qnsTx
check all 5600 PZHxZoSpKjqNQoUQpSkjFkmb*Z.DMSgsw$envHZiwsHdwbL?pcERaoq$sMebAqGPnYUiIBcvL!;lugZIHfyT-P?IcY-Qevw%NMdrJSiXmyfqpRtNOZahFBkv
check all 5640 RqrKCRUsei;vbp*HpEBzUd&Wt/*UE%EQitNZsjDl@+dhSBZSsk!rihoLwvv&MDNkWyEkik-s/wpcnbdAfWeulnC?mE!kJrHt*BBnz;Nb&nUC&$!mRuLF?Ri!
check all 5680 hK!gUmxeNpSW!@*ri@td@HbEF@eaApiq$L-pA*seTupFrHTPwfyVt!VV+NLtfXgmyIR.AkpiqVqnqD$YbT;PwWpfBf+ZWiUFyJgLolsnugvFgBVL?HoTDJ%H
check all 5720 gnWunQNfDOk%eqojvXFAWAb%wAb+CL*M/Ywqfq.ysu-+xx%?RLlKU&noXjT+IpqOw?b+unF/A;%paN;soAk.OSVsm%vqGWpaacOS?FXZbRFVKG/F*AGHAxi?
check all 5760 g;P-oE@U+ga%L?L+rpDQHyT%Re%mGggF-eLL/VEJGgM@ZefSDyO;AVMAlYCR/V*WTR+j+%qScUnNd-gGor@NionnYMPuMTt@KaFAEi+vnN!BN?LPwTX!yPTW
check all 5800 g*CI%YqOKHKEtu+lSCN$PYzJRRg?z-X*AZbQqZ&&/JjzQJlYyRXW.XWmxAaz$TnZgzoSspV/ooqGLwVmCr/wgNwf?-/fXpGy$kQd$EwzdSeMvUgqjbQoMNFB
check all 5840 *syySnoS!!F+nPQn$**wEfl*rrnTyQAxKn+YgoFJHpCc.Hi*HNe;G/%OvfhJqWU$nd?UUn&HCRObqjOBMLOd*GLRU$+*IOQqpSmL/hzJtdg*DzW*$TkNnC*$
check all 5880 eQPOjDOS@%FxEIsm+mAqwfy-F%?*a&@hFGTZ.PIukH-JFGYxOhMEVwELrGACvlOwVfK-V%?O*O?G!mLzAp!jXrrZgfs%$BkxtcdcsAIiDaLD?nfcpvsy?QTt
check all 5920 -.y@QJNNJ?DRH*ga@zsjrQxJX*Zzij;*R&ukYNE;qTzd;$vTkN!/KLU;KocbcYNp?-bHrWzUqFyQgyepwvYXQSqkv*+&KDksKBTlT-PGrZynXw;/@H%O.K.*
check all 5960 J+hLr!j-wMsn;;?ox;?VfPzN+x.njUe&!;?iwy+!*@/!AfpTciZVgUbq*L;chC!sCS@T@ySjrBwGCQ+DI?fFaOPoouau/RYsWonby*ANjXeqN!%vsa/JxB%/
check all 6000 NcqCAZ;DuyfOALwSKu!Qkua?tQfr$-hIBCtMQQGO/tAbgPrpiqAUczaSlx@ws/&bM%pj@HlnYW&H$ZmYfoB&hpwVJOnslsBfbp-vLAon$XzCvlFfyIIJq@AJ
check all 6040 PiQ+CRi$$LNK@xUVXes;MemwJOaJu-w*WGmGw?GOoytcuAU**i;B*vIwOJF%FuDb%T+zW@PeRB&?y@qzg-indjhRVmXLUmWyLCE@ftD%it@HG*TZLVap/C+W
check all 6080 xk*lOW!udvj+UDtzLXWWnkoTPJDQfKBofScJhyYHKMw*XKRDPUjQUXA*wkMOy*KJCb/Gd@UqGxeyjrDMsyx$NJuB/UBWy%g?XQbUkn;*&ot@PS!IhK@UiIsc
check all 6120 cKJYg$ceAy%m.EtVIokgDjEqb$yE$jXoEfy?hj@U*;b.$f?ipjCes$a-p!pJ/$%IY?USK*WDb/FR;Jv-?!TlavcMRBOLNejzb?OIXiA@&oeez&QNTFTXqMOj
check all 6160 VV*iAQw+A!vy%wDPb?e!lOOm@zb/UrdctEiDJtTmomVYBRNV&aYUsOYzGtJBh;qiKZ.smOyojwSBEpBfq?-nLfIBwME!nUFQG/WXTwljyyBR/SD;+TKu%lPV
check all 6200 ?b?IjGimAJqyM;ES*h&Exu?RhVOES!JHl;XTdgNgNf-aByoQhkTseCdZZZvRk&zL+HpBrmIKz$tBuR?Y@FtA%MRER%$*jNkK;fDloqv.cnd!A&lxXAtJLK%F
check all 6240 lrChMg.KswyxrC?eeI@rc/h@&;gOHM/.RJeBWCgRXMEW%@hohAbuG.KWKHrYINcxpbOYB/@O?mRE&nxln%QC!bLKTESLQDdobIjJDD-CO!X%gXGTkkNyb;G/
check all 6280 %UEV;K-bC?iW@**RcAlg@CS!aYzXho*TxNZ;v*.COPcanedtrNJn?ngby+lM?ISqgzjaqzezYb+cKF!GOkG&?%?f;Vjjq.z;I;zfITzf*h*GGh;eQ$hFYGFI
check all 6320 HF!jKz*TemHu;x!EHJU$//YPrAF%nkA!ZZHxcienmubV?V?AUbrGdQ-@bJh/IvogPQTzBz;rJdfrjShyPhS@!@PZPQzPlq%eTFWWnZDev$RrE+*rLSJJ!O/k
check all 6360 HTA/+eOeLpNsYFuMRR!UJDBcKFmLOiGok$x!xhvNgA/k!nO+C+e-TXr..oGf%ihbc-Yf*T.jlwQxBmWn/k.DrKvk/YsvpikdqL!.ce-jLTeLb/u+.W!awIeo
check all 6400 dBeO/Owc@uitSAYrn@!f?Fruy@GAPkTeR*yzQ;$Gjva*AngucYwTfib-n/tgkrNtG%BSouh-wqftSh$.k.dJftIhjCiZkJGw!js/x.ZgBu@SIzYZFZkweVli
check all 6440 RvEemMmYM*?PMi/eCXB@iz*hXe$;Hubykiy.RoazWKbm;x$AFem;?q&*mfthyvePqkTuqKmIW@tiOVZDJvMIgyVjhwE&ETINLXIlKwquRZ*ZUbjFoG;*PUOq
check all 6480 IIewSmFlJzcj%uHPVkFaGyV&T-GZwA-BtIqzHQY@Ij/Y+bZIeik-/iQMQT*iKbgXp*hwGjvOTWJsmAI-OKiFDQUfJxU$&WKrni!ohbYI$xVtQ;OH*xKJjQiX
check all 6520 +NBzzMWfKZlekVpygUxJ;pmVV$T$WQYsNcOC?SglOWXxPBSKJY+uKzW&G;;HOC&REXzLtJoziGhf/*v!TsJidAQ@icXGkUyaUOKvOAflSTWLfGEYOty-*x%b
check all 6560 W$c!F?qotS$PEcRfiKesx-WQegr;uDwILI!.&J@rc?kEC/QkGTwtApcTzwy!BvLt!.ZvjR@Uf.JiM%hRFlf@s*?@hQKtxPu/vXbljMq?LF?S.vkklCNnAgML
check all 6600 Cln;XjGyPNVSlOeb@p%xt!e$ebvYxkoMBC.ffqLCv?N/sA!e+/D%d&Ibsj!mA&OoyjcGwko!LYfL!BeLq$LUUeDWM@$pUOKHXZ-MSjOLhrfpEzcNkmnUsB.@
check all 6640 hn*xqve/WMqmfTME.LXgu.IJ@DrtjQx%SExaw&L-nmj;?GJmBfZt-rHzQj-cbBJsB!G.KhAJmogoIGCuY?e;eJuZIEehEAmGKxrwuHL!@VprfqrNNXGndFoA
check all 6680 Jiyzc*dEwh.z/iNK+qm/EhrnLOUPgai&XFlA@+*kWOoDgEAL$QIizxcJXs;sW%hjlDlwbKhi&dy*?bGXJLExvzIFhlCbht%&Y%dU@h!zSbdEqoSb+X-OPVSA
check all 6720 VvpQ;pi/yke%RSEPIgXbS%AtpmcHjQR;UGIQ+P?dM.fHfcLaXkFdgMOCJ$LopvunhTDehyasNP%KCc.mCF-uO%tpOGyREFgGnVTZ@P+cEHWrgDIbW+LQ*tZA
check all 6760 Viq.AuPMR%?srlpl$;xs+tH?zqYZfmhZ!%xCpJ&jWW-meCNlL%QvvRdP-E/dsA$ObZu.hXoQXTfa@TJvGsCtlpES!Jc$AUiQyXnC*lDGuxbKhGRWtcucjkDP
check all 6800 V/&YWPvvFfyEawowD?oVqZoLGhUOt;MP%P+fwaBHVvxoQrshWSpkFOpR-OjOXb%QxRMFYzfM+EOM$-zJfuyYxUj%m*m-u+Jr+;Gb?D!nxIQNfU;lz/IS.+Nn
check all 6840 J*stUIBEeIg+AqsixWi!.NgfTcnr%fSZnQvIt.EsEc+hB;.eMzyOL*!zYf?;W-!YK;E@d$NeJkJSMwMzu$LvuijFNvu.LtwVV*mZ@VvnnpuF%cU.k@fSyBxD
check all 6880 KZYaCC-Iahd;lMHFdSF/pgtR;hAqTOKVcnP?ahoOmZDOb$XxthoY-Bvzq&zYnwfYr*p?TYXnA%tGKsJIRkjU%VfM?VR.e;tnTwLA%m;@J.IbTacYu!EDQqmG
check all 6920 ScyQXDt/wcalPAHQIK/-DnRJbxtXplJUuZBodw**N!waMTzZaOAIyp&/ytgvl%Dx*G?UfyK@+%RRih!uElc@h;mk+nPYYf.+FZ%fAa*wnvknD&HQrarvbgJ-
check all 6960 atXcTlFFUYY@@qw$zKjJFLuV+xVOy*CCilX?C@&YpLTJdidBFpOXdd%GBy!;@hzs.p%SDndkgNwA*;@TRsvv*HvYRRu&fIAVHIEoStNWWBM$xos?cJiaV@*.
check all 7000 brf$jj*?cnPLc$AsE!buCYG-pkqNPim&VHKHnU-@*+G!K/GCmW+S@Vcd&YbQB%mUa%q$rsolRloHZNQTOMh!oRpmRcuwMAqcVKmE!B%XDveSFfZrLmEuz*;/
check all 7040 w@al+rCP@/l!PNSQn@YOpQtBsWy+JJZH@Bb+.WBD$crCev!%WRqYmG@UkrALs@oqhyXEhnXWrfJqmNzZqr.OS;.ivfRGMx!aKEBYRGBZw+ATYw$wh?s;DEY@
check all 7080 sfdpSJMnsamigBZxT?UaN!jPAzAyvsgJSGWyxx/bvk%?@l;/qMGsh-XFcefUx@Gdz/gWaJ%SyIKYQTtrDFZJw$opsJWXqK&aWqxINi*JpdxpaGRxmQdndCP!
check all 7120 j*vk+JxN+Aw+tilkAxnonk?nmo?rlcaCFqDqQpK;TJLC-.uC*dHnE$a?;TDxBqA..XLbPCvhiOlkHXm+I&BOYpDaxzFfr+cHutMJqAyRdB?zdSxQob@n.vKO
check all 7160 GoWslKXKitQ-%RShFKuenAWVvMKSq*Qo%k-R+NOIELOR.+%u..zDjJr.IKLdmyTlhOph+Vlwypd&sT+/-YKVdPc.G.CRfKeH/xGQQwq%no.UNxKWY&ynYju*
check all 7200 Zvk/pAWbrk/ruud.uyWUp;erYEr*e/NugfPpmUb+oA.U%B%IZ$RHp-WwavbmbH-m$$pZov$f?kbRwR@X!Q-HaBSEGkZgwyH%U/on&;!bnBycx;FZiPWtNlmk
check all 7240 amOIFil+TPpnL$a?cU!y*NyvChYl%!;dtr.sg/zE*nbhT!+MOrjDwmsr?RkAcBxr*PWgPtluUbsWpJIfWXypz@wzmn*pIBJ+e.$slPbM$SMa$UwoTnV;-ZA*
check all 7280 cOTktm/pV;H;Mx/S!lrL%zpDpBCtayBtVy$iNBlUPKtMvHtvK!Ec;J+GfPHF;tcFJ&AIK+.DR.ujd.RxMNQicKRd$izKDuG?YIsxcnNNfP$vXQp+wnJ!.nyb
check all 7320 d-hilwy!eniBRooL$GNScHNTC.ZP.XYliyITC/A%l*GSe!fbahydwzTgLjLsQNlRN-%FHe!hcskT%@B$ucYxdZMP?&$y@B+qvunrLWiA;*SsOdRiO;G.;$-%
check all 7360 w-T%XLelMS;!+Hh*fconYWXqCTXUCAF/AGPRWeWEX%LuD*!CDfLjFR@/zBAToTtCYzo.vUT*dVwkvnB%lvZj.tmKBCPUVG/+LujCD@/XryA?JzTIHSBcdF?w
check all 7400 mSkRyyByeRc.pT*PJvbWIc?hKDAAM;b?yrWH$XFZQRNXkr+opveNNdmDlIA*m&c!f!SoLvDnrVdVf?wRSZPUdIj/tNhL%LXM?ONk++PBwJ?Y!%P@hEAT@lIx
check all 7440 FLQ!TEANgb%G.QZfLc&DjQkxUuIhm$/R;cLqIHpH&vesP$oSQV/V-yKjbpAJ&BTO@URvFba+zteXFE-VL*y@cpLWrKdYQGlt&og?XmSswki%@H$ZBiVFj@CW
check all 7480 /Wda/DmhSJTmdXVYVECfx$LjbtEZJZMh*dMG;uoB;NaKBFXppWtzAbFBIycicEJhBN&jBhDtZ-iE/?$?CN&IRF*;XAfEDmiN-rPM*QryTJac;yfHQirmnBcx
check all 7520 mBOwQnW%@ztpia&+LRa;aX@cKxiL;!b&MBeyQyktUu!.Xb%DP*jyznq?BXfP?Cxr&TRJ.*WZQxa/hGPpLDbrms%GGut&KeIgOsb.GNjNMK.daVck.TyxpB;R
check all 7560 *mz/OrikyM@fwVPCrpqo%$%dLnOjptLriS!hZWl$&ljYzz-L;suPZW%n*HCD-PIRF@fD.pcEsEC/y--FqjKFlc/?Wu/&ANMFlvBoVPmnLm?w-umBzaBseWWZ
check all 7600 E+Ylx*/BOKulG;fj;tSDqONQOdALbJCoHdbGLBi%gweUwKpGbCvHWTL&GDV%uiuTD+hG$*ntJa.Sb$Leqk-&JVygPfYWvzt.h-RAXopjCg/XeKJ?j!Zc*q+/
check all 7640 ZOmHZraWJEA?wZC/.tt;zR!tLnkHXub*MC$fBl$KBIy&F;X*fsx@-czvxyIBCTKSJkV*&/mmwu/voJT.byw@f.QDxXLC;uqL%wBfoHel?UdlZluXaanc.fvX
check all 7680 pjfnze$DWnDWwYPingWGQbMnEUNUvNYUyOGKcC;xMLfQeWPG?Jdbkp?DrbOIZIIvPYdNxD-BnZykigh*!Uyy/-%DVB;hoP$EiEv-C.N&/yrfih!UeCxJFLgY
check all 7720 QzN*&JokZjTL@LE!SoVaNAg%?WPLWamSw-i;EkivBboyhyE+h.fWFteP$a?V&TZ+XF/To-*Qcpivwxx&hZ@zd.kWetl/PtyxOWvaPxXGC;E/sZ$a&Wfd;rg%
check all 7760 %T;yrGMFgJi-jX+O&gtK-kRtP/ilhvONslhbQ&!siyv!hvhu%QGUqB?!%IWcDbx*+rs$e;RVEYc/+mzF/XiC-qhA$FVxMVgm*M@+XmoB$qf-tP+-hUcGmB+P
check all 7800 CTR*sLrknb%-nVP%UA-P%ZZ*eSE-Sk-tWFLJKzscyYTHWJedsLU?/LYqdaDS@ZizX-lOJWwAfibOxXwsdlF-%KSnld!MQfiBL@c%nLJ/Gw+ymTbxZZ-?!UYf
check all 7840 gfUNTbco*GJxNP-t@LhschnvAIZrILrARFUEr-DDpEWtLZxt?DBKYX!Gutwb?Q.$v;iuvvC*yYieTG*lCQptxn%Kqx&vYhwjHJ/tgiPDvEaiIzE!OJFgANy-
check all 7880 FKfrdPUYXnsUPdlsPQVCPS/NAqYOCclCIss/YNfO/LZLVd?Ul.VKXS@+@.+SEzJFW;Yxwoojm?$f@Xns//$SAyIBHeq+aYUTimDZS&qOrQHRP&lpaCVaWA%h
check all 7920 w&-k;u?wdoC!XEbMgfNi@XFEzuZMtmG;XP+$AfaeX*DmT%CGf!?SLc%jnttPfy!itjMrdB@RN%@cn?NRlnMsetqmRYBP?&;eWcPKVagGOu%bzsDJtr;kB/Jr
check all 7960 SRogVUA?p@RdNbRRuNGdB+gvO?!+/DhD@mEeMDI/lxiGNdQEM+SDqw**Tb@G!xgrQbXKrwn.*rDaCbW+mSr+?RJpXEYpivwuYqUIZettwDLnMS*dL$vxDVuK
check all 8000 SYhhrjOmjVZKRM%IXXA$Z?ZrXvqIkZetzIV?EvyDKN%o%zRd!ZwuK;qDyQZOxTf*jc.OXJkPdTRaRPZb;QiCYmoTCDiz!e*-LEA
check input 0 SCy21xy28h11!2Lx3h7aJ26q3J3q?q1J1hfK3GsB3a3T3&6ze63&ij2+23%3+15%3m15H3F7k3t3P3f3wL3I3g3z7f;10%3;51%3;4Y1c2G3*3N11y47N3y19p
check input 510 +x3K3z3j3K7t27p3t36k10$3k27$3&A@2i3G3o3X3%3/3Y3X3?3$3A3G3I3t3-3R3j3m3%3w3H3p3n3F3-3r7Z3D3@3i3b3q3b3P3*3k1Nc3F3!3J3w3W3j3k
check input 835 f3H3&3h3K3+3@3;3X3P1WBG3m3J3p3c3!3F3?3;3$3t3k%1y&3@11I3*3U3g3A3V3Q3T3C1RF&sAdw%L*fX*/qsV&;2BG1u1J1b.4n2p1b1Q3?rlO?r1Wm1X
check input 1029 fo1X1F!1&1Q2b3AG1uo3u1%1P1UPB3fL1z$Wrm@YmoqwS!@-Cuwlk.u3v3w3o3P3J3A3g3-3J3Z7c3n3D3G7m1F$3G23C3G3C3q$4v1P3$15@3$7f3$7V1vd
check input 1257 C3H3G3K35Q3K23Q3K14vySG%2N3G3a3k3b3.3J3t3*3O3k3U3-3S3;3t3z3x3B3v2PUH2X3j3s3-3m3d7I23U3I47U1hOx6q23E3q23E3q27E3q19E2eLg2r
check input 1678 S7R31K3A2soN2O3q3C3&3m3&3i3L3l3K11x3H3G3/3Y3a3D3b7G3I3V3C3;2+K3o3w3?r2N3/7X7f7E11O7k7F3E3X3%5?z3NT6l3M3%3A3n23A3n3-3n3-1k
check input 1996 .3*3;3c3I3w3j11nsHfOVdhIFJXoU1qFlJTeR%VhJvi@c%fsUYymtrTl/RdwsNv%kxvnMvAMLZzD&fj-WbPqAK1!+q1yS3n1p5G1D1n1X1gn4/1p1h1H3b2?
check input 2149 K3?4-2%1L1T1KHZ3?p1VtelpA%wT&yPv$wLPivUdndAa%3a3D3t3K3S3v3?3;3Z3K3y12h3/3!3C3O3y7n3y7n3.1%ni3Y7F43A3F7x3Q3m3w3a.lIaOu-gN
check input 2400 zGUKzP?GvFLktYJBzSZqc1LpvPfuVT&E;D1?CGpH%/jgkzRVdKo.gWQPWFxI1t1KD!1t1.3afcfK3Sn1aU@FeXyLU?J*Z/fdk1*IbiEO*B@XVLkbLPIA?-Lr
check input 2524 GKC+POV!bhFNTPMh;d1Ijr!$1v3U3m3a3K3L3j3;3h3w3i3.3P3J1Y@3H3x3N3O3M3L11C3L23K3L7k3V3S3v3b3d3U3T3m1k1gh3y42vY3N15P3G7a3G3j3*
check input 2811 /1r3j7u7%vL1v3o3i3o7P3Xy3G23X3G3X2!+4X1m3+11.3+7U3F3.3g3W1+1s7u3N3j3n3;3K3$3y3@3Hy1$q3i3W3i3r-2V67D3w3D11l8a1*NREhsBJ&UK
check input 3135 +t-@UnGjvc!OS!J%E&EWVrAec1C*Et?v!YPnz.p1WyL1Z2cwAJ1NKc%1x*IX1D&D/J1%uIk%1*Z1mE2vs1lmT2S/x2iy/1c1EcK3AR1kSLp%Cro-mLOV$OHc
check input 3261 *qT.veFTaA&myjOhxGFIGvGtCPrW$KsRz;@JDFp?SO2o3x3A3i3V3c3i3v3s3Q3K3I3o3A3!1jr3N3.3i3B3d3!12Jgo!PA37-3A11H3j3S3B1FQA2a3V3y3T
check input 3495 f3z3g3G3g3v3S3T3p7J3g3k3S3.2dv1VfH3l3u7!39;3!7ZSe2z3P15j3Y3R3q3z3.3?3tNk2O3z78+ae2T3$3q3P3.3H88pK3h3v19;35j3k3p3H3&1cvx3L
check input 3975 ;3c3b3c3*3z6rJZQdhcYk+Xk;e/DBfC@JKbQjsnih-kIQTamHykZk@ngNeaU/1bsgo-;fwEst1&H1r3bT1PB3I3ei;1K1fK/3If1-HEezINAwdZiTwHYMxm%
check input 4118 J!3P3E3M3t3E3+3N3F3u3I3H11dn2x3X3@7&3@3P3$3P11k3NT3N11y7f7B3p8g1bW3-11HA10D3A51R3O3V3S7E3L3!3j&1?I11!3R3p3U31?3s3K3u7*3L
check input 4480 h3w3Og59NQ94HpP2X3-3d11!3d19!3d19!3d11!2cuH2O3D3$7W7r3S3e3Q3b7R11U3R3E3o3F3f7a3&3l3r3f3.3P3e2ML3Y3y3Z3o7B7H2jW3v7d3v3W3U
check input 4926 H3/3M3P3/3N3F3G20bnT2V3.3%3$3F3.3&3X3g3r3E3Q3f3N3s3Q3l3k3d3t3B3u3z3s3v3*3V3Olc3C3N3.3V11!55U3!15b3U3T3f2Im3%3*3P3V7n3l3A
check input 5246 p3f3I1y1z3s3y1kjA3!3A3/3Z3V3Z8u1wKSN*gE!?C$w.;XAmwC%oUwjrKOeSjEBNHVphfHkvkZqWzPQgwIG1R3z3k3n3X7U1b3d3s3r3c3r3h3P3D3y7!3N
check input 5436 h3R3q3B3W3+3b11V3z3w3K3L3Q3H3?2YNIXCAY?%VCzH;fdc1yru.hthFyWeOW/tDH$nw3u3.3F3D3l3Z3V3U3r3a3f3a3f1OVsC-l$wqsc?DNEApXZqK+cK
check input 5618 QmSsQIkWApyerCN1$1gK1anhg2w1apR1?Is1l%B1Yl1@TQdY1BQ2M3l3!3q3E2oTrnJ2I3G3J3r3z3y3V3i7c6SaY50%3Y26ZV3r7k3c26G+Q2c7F3q3F7m3n
check input 5906 U3W3j3/3W3&3x1DiSDAuIYNvPKu*?/dv&yzDOD!HaMOysJ?oUe*e.L%*2h!1kJ-B2y1kvu4p4@4H4m1G1j2Vj1Ljr3Wu1ph$St*Md1P/xA;Dh*iQ$1j3p3B3D
check input 6065 T3M3!3.3D3-3;10@W2P3w3d7n3d3&3Q3F3;3k4y3k3g3@7u3I3K3g3z4F1V&3B3k31f11g3Z3W3f3$3x3Y7q3s+I2t3*3k3*3s3*3C3X3J9H1J3F3J7A3V7P
check input 6362 V12?1a4-7@3S19r7J7W7u3Z3l3x3r3X3+7?r2b7u7e3Y3M3Y7r3&1r1&3r3Y3i3o3i7h3o3h8L1tb3u35y3u11;3Y3R3H3!7t3B6?C3h3I1Hg35pn3t3n3p3$
check input 6754 .3$7!3J3T3Z2S-VumzeZa-h;BUQwbqbrjhX1ozwuYh3dqBMo1eyfBJ1oeY$MeVdRWzMjV*l1y2LU@UT2zam.w?3sfQ1y1Km!3vX1oOkTil;.lesW.D/!QfKc
check input 6897 CHW;aT3/3+3W3/3C3S3+3;3I3e3c3i3K3ltx2y3R3&3@3S11G3C7w1j1A3D7k7+3S7J3@7kB1JY3k7C3k39S3X3N7v3*3C3F7j%6P7T3F3N3A3L3f9x1f3.3f
check input 7207 r3e11r3e12d1v4p3u3Q31G11h3!3W3H3F3P3O3d3n3yY2K3H11*3x3K3I3e3?5x1?3X3o3X3o3y3o7y3o7G*2h3v3J43v3Q3D3B3f3-7q3A3c3IB2P7;7H3z
check input 7551 X3U3Y3H5P1H3h3H3u3H7d7;3d8;1EefeuYL.FC%lJjyMGBj+hgYTwzX%Ba&REvSCt@u+gVlGx1$BR1Tk1tbW1XN2bVf1u1;1I1%1-3M3j2@4?3r1m1&3r3d1A
check input 7727 s1tsw3AB1ZR1mcpRp!iLX!UhwzuPkgapAJ1TwKRw2I3x3c3G3W3s3O3R3@3?3O3L3F3I2XoS$3o19sG2m3U3o3w3S1/pA3g3b3$3E3h7b3K7;3K3;3T3q3-3.
check input 7944 YGD3I3u3j3J3A3@3A3b3c3i3l3e1E?M3y3s3w3m1H2K3c3d3$
check rider 0 &V-WLJCpTKDUgh$RTheER?ftoq1Kp+Domf+%@yX%h/Tzv%l%yLD;Qd/vgHMfysEZuDtn?RAyA;veFoh/yT+%ie$/;kvl&jiOcnacoHD;r*Mx%SLSWsCGB1Gk
check rider 120 tKSIcVf1Qma$?t1kIe%n&?/+w-wVWBlpvsUPp-CJ?lOt?xn@1iVivUn$vedZ+Ij.MPC-xS-&A$kAvKfKiTuKNaq!JX?$BlkKwuKdUTv!X&QMJOpm!pE&FJ*q
check rider 240 HRuGM+NTDOyGjfSEBTybUoxlN/Tegc?UoT+yQSvj$BWpEg/CvhOIGcZVDGEw!vQEKA$/NlNFifsDlWgLk;EGAd-mGZ@nqcTWC.wQFTfcFdpot.yZ*;spucx1m
check rider 361 wS$ySJC&?J&JlhKatOsdOlrqSc+XfkCImX+mcVZwyqEWVt?@z@?H@Nv*@ZAk+?$wDa!Rtb@PnRcuCtNAU$-@L!NdZhv/eKHyuhsv+XBsenomp-WRI?IAIRvi
check rider 481 Y@jS.ypj&!sH1x%fbJ;VLS-stieb+M+lh+IQJUQ+mMoi$I$CRd$N/pI%dCGhmviH*uH?$.rKiUj@HkNYUVqx&V%dQsrqS&DXcTIF&vdb!HlIpWeEuV?!GAN.
check rider 601 QJG1yG;WFcBvYWn+mY1LiIPmr;th&N!?f%D/tD!E.FfvYLClRKnjNx/R&oAOaS*%ZvHytOkly?X+WBEmxBIxzhldR@JO;wcLuh@Up+?nr1?RGN?F?qkHSCuG
check rider 721 NkRU+1X%LqunBHZVS1gSxf+.qUQyB?xvNSEjLwr/%kD.*fRuC&Tz-QXUvUN!/uV@-CPCrvwzJsj@-eHJ?.IWmSOq-TiAkTUL%jTMJFLIoTs$ZEgkZGinBdZY
check rider 841 mCQuTWJySDyg1FXDTZtyYUkr/D.+inWH%uFwjy-%-J&-Vb;IK@pbHZFm!bUYOciQyPm&cyjdfVW&S-ZLecbWOIXm/I$QSYsD$IJ/uFDdRdgpxkdvjyJkDgSC
check rider 961 Z+NOhQ&r-.reak@sZl$pqXNRsmQjcGlNprG1!$l*vQOCTnvNQJ*crD.CfnzgUaFaF.nb*j@bIfjaY@c&LOsF%uB+hmLQGA+em-Pgsrc@xFj%SUAzVp;t/ubF
check rider 1081 gjMNeMtTO&tpUzt;$q&1n%1r*%qGX$SsW@r.COLOUbWL*%uDtLWsZy.cU!RwhE!KMfhHoMpS&DpjkmnNWNIJQl;RGO?s@RKI@mO+ikqSzFAVy+DH;WKqf-Il
check rider 1201 /vSZB+IBPQr?yl*oNFGjenp&%DEgHvRpeLKVwYOf$xZOl?+Bl/Z&L%xPF+*n!rI*pRLKa!mjwYNcQ.EnEv/p$zLebytDpQ$nIhSxpSayKtamtpoZO*/oyZuY
check rider 1321 -%ACHjWnALn$TSOz.Q/bCjf*&zA;RapxtMwrnso!/N.f%bUdJIyqo$fVvpYxG-1!YDT@qUJC+T1Jz%a!M/zPwFxHk!&ganw&G-+$;.g/NYb;a$Erj?.%jHJe
check rider 1441 %CKfcYM@+YTc@Io/1yrefsxvtl+mZbuYUVi$rwjaFrLGLaWMi1oi+eFkJUVodaK?YpqhfoYjb$Sc/xc.bDX-vtVZyA-!w$d-D*fjv+iBKkEDcw!XUahiEvW+
check rider 1561 *nVPS@*L.ZwqTy;-lF!RBk&o$sk&DOUN%xfq$cIUj;B+XKnv!bEtiPB@QTOksJG1jpUF.si&iZSVPe@!/gnhjzWZ+B*@GaUKrTf%uaL.xESX%gTXB.RDMXl!
check rider 1681 ;wGQkcZhNv-OkndOvf1bsqEZj@EKNMdFaY%yoHI%D.SLIuCLmhw/M&IHYB?tuSbU*&k1fxO!K;ujiRks/ycwKZSMV%Bcls?Gm;glITzHkIQNcwPJ@%/%+mMC
check rider 1801 FU&@YbFV-TGbB/.yhIW@rXIm!EsCvOSoq.XckBGnwh!RFHbiF;!m*vu%xpOMdLvj%xH$1fR?ZloaopcVhGDx1?SxwPD.uzJHSmQ%@nUVlnkqHkGmKnYi;ec!
check rider 1921 Y+ePehID!HKT&o%GFiAZ1J/r?ZTsrNy.nYhuH-rHf.%FMgthwM!+.B+DwGB;%nhnK!HG-iOs&hOe%Nd;KfLKMbiILOr@wln@CW-.U/PmuZCQG?pKZHjbi-ua
check rider 2041 ;sadB?dlhvAN/rd!b*GE&r&tFCufCTOfpb!FyIZ&vZJmY;rP-QLkSc?$P!iRH*H1C%lgqQ@%uoCstwDq1ylUyT1Fkauf.Euc1DR&Tvc!XrY;LqUu!;BT?uos
check rider 2161 *i$XE-aQM+EWXYdD?CpRgG/WiqW;q1!TNyh.k$mtJy!Ldjv?n+q%u?KlpYLYmcLA%x!X*QvMb@%MPU;QPdqGBSRymTST;cJmal/OISbD*j-LIpKlA1n&PVeJ
check rider 2281 pCPO.tbJP%P*wT/?tPdK?jMhJc/yq@LdcpfWdKJoN-Tpavdn*TxUMQ;XaShDgTOk-Vxe$lTcKH!aXNSmS.q@KrJ%RfRvs&MOe&ijD+PG-rQ!UpoQe@jlrBCv
check rider 2401 ;gA-hQmCOpJV.RYwVi1&LjzWGR.A1z+UhJyVlU&F?cmCqJngYwaEIiE%J;iFCwnk!%YGovd1Dh!;rtTega;eRn-d+h*&!XfyWRLxNQKQoqEClX;uqBGiryQ/
check rider 2521 VC%1OPGEiyRM@kIcsTfEce*xre&KfRskaMhYK/ISVnNrerhgRoIFp;vm*1-;jrXy@PGpUsf@wBT/AjUZlNpQ/?D1R?OW/!d@iC*Cm!jp$enR;MFlorqkcG+n
check rider 2641 yhTZ%K*CXuzrp*R?WbCb.ZoBh@szuVEBslm&A&?ILqJgI*fIq;TvSbaEuI*UNOtI?FfVapbwG.jPBGSKI&-L1$It$T$-N!gVh?nwATnJ/RYc&AmHFkfq?;NK
check rider 2761 E1;+X.1ixzRaYvI?&@-uK@PS$-I%a/JAiyFEMNymMjmQRsRszELvO1mgT/$jHWUWZsOXtfbHalKkgw&hC%eWDs%IyLK&apC-jLQlAL$rjvjS*uqVRTG%XU&1q
check rider 2882 koJRwumGIFmNZ!BgJK/fqHbs/%GFAayoNPWlRyWRS@wRWU/$;V*Tur1K!R$V?slLSW;EF;gXhL%@U-vXk$y.CiGADxmnu&1S;vpOH1;*BsdP$hkG-JIVQ@vc
check rider 3002 $WyVD%;f1QDYTyuVRzVTPogfQ/hr/knGmEO&%eUNb.n!oLHKwRtW-.zo-EXqD-fO/m+HG!kVBnFKcP!w?&b$/@o+G;Pu@VkXKtNkSzd.j&DvyoSFYXIPZsSL
check rider 3122 kMb$1a@mpxw$SOJLws1PN-.orAhIlzjvYKzCi;lU?scYmWaF&Re-dep?w/r%-quTLGh.bP/hSWdx&ejWcXJ-IhEJlbB%wLJT$!xOebUtqxgk%nJYvC*W;+st
check rider 3242 qZ;mlVQvFvp?iWeACvMApI/@IOgiE;ZagPdRQAygS$-xcZe$!RilyYn?Rek*ag&OyselB;*&-RieJaYaOkPxq!taUQF*oRYAHL;PhK*MTldpMHwng1KRZ;Hh
check rider 3362 XGEw@Lj*F!IaCugGmL-b@dExfWM%hsBd/IyTHDZdQgey/gSdt-%R!knJvYuzELas&W%b1SNuiC!GTX*V+NaLqvaTKmKXICQiFYSj1mIvbwkgJDG?nSlo.IXR
check rider 3482 k*ym/tML/eqme@w$%PZ$d!*1vmKtpKNXHFLZsu1V&vUZKm*PUkbU.Vd%haZMCqxUojd%WnbHxNMbnobKHNScRyOuQExit&iRyW*tpe%2.MOIjMREvBJWYFSg
check rider 3603 lAJ-UIhUSWiV@AZvIAKvg$UV@WeuwUvAUkcQf%ckWz@UcOAd+tCldXg+xNW+$@.1!gz;C1FgcX&1C%o!P&XP*kBOAdqyrnxCjpfopOw.gZgixna!$cotgbO?
check rider 3723 LcmMmvmzGmcIVG1ZB$v;xHaRblXMOntrU?+XzhB/RavTVW@to;WfwsgQjNLAP?Cfy$xu&nTe.@VpM@oFs-TWGQDTs&fnCNvyjLS%KhA$/jbYwT*UOV+Dw@S.
check rider 3843 +wQ.QuM&OFsQLU+T*$CqJi!Lx!Xt.-qrLiIQMZYtTL;ABVl1@YECfLVx!eTyCxAk@gH?eA;MJ%p&ngDKNFdI+BY$*xF@biENUmMVwskmLAEYvQ!lIiH/a$.u
check rider 3963 DT%sUwei@pumce?M?nw/EXPTJdydlPWfmsI/ToaI.jkqCAL%rCbGHxDja!oF;TyjvLjXxGnHi$mzpDcutEInkEBXjFKNK+cOwTor+@Guv&PasNqkjrMLIah@
check rider 4083 M$C1O*bTfUaz?qpf@vPeNyYZHZHObeflkQyitbMJ;zW?Lrv?v%vyQTXC$Aq&Xulb$eH.EJascUd.oiQ%JLJiq@dR%GhxoiOy/F!q+XREVu?NBfHud&-mGZA-
check rider 4203 $hfhrzHUz.MyAhZsHhb;SbiLEicbXTVJR@xYXiLd%oLfXRLXNV.;iQHVNrU-Akv.$mvwjmM!&fngeQ%rS*IDXh$cWpD;PpORIkEZg;pwskw@MpmaKynYsSxj
check rider 4323 yCcF;u-fH/.mV+rLx/xFUk@UnKng%z@whM?lbC$Kozm$XxaxS!y;PJQeq-dOA!hA&gVvq%eiKoO@%q;nulb*NgXCA%YvQWO;qhS.;lG*RtpoU$Ss&HG.Gj-P
check rider 4443 futBsemjeURdzGs$KfV-%SOGCav+!PAnDsSVjpyH.gfdTf156/A+!VRCzat+mfX.h-KqWLbVPn-y*nK&VQde-wlpHsr+klDcETGi*gWC%oz!lXtkg.fLFney
check rider 4716 XR1HGfYoH&hgjGlsVHRSGXtvxQYW$2zsicrxnLrze$kxtoX/c/HuASwq%jszHdF+zlpPb-O?QorUm*bQHZ+iW%HlFE&SANEg;UzZivRUlTrdzHbG.$LsTqg@
check rider 4837 *FrnIKc?T-Bde/zK1wJ!N+CnlgYuZ?Qoh%ZoDe$HEDvRxhVJYoKaKBMTpQLE/O%iStF*Lp1$H&C/ZfjTu%QcTaiRxVJVw@lxq%rn*W$bnDwm*DXY-DNALtQk
check rider 4957 yFmxZYIou?wy1FK$Xxls*1iaPaV.+1E/u;!@Vcl?AOc1%;kjTBUz+VhYKVmQTurMuebocJKxlc+.xiw?BQ?KV/ECeki*YPaTS1VFQIQ%/UJwSpec&UWi;SDp
check rider 5077 DCSLNMWxdWvJ+NJIrAxd;QdzcZjleoU;qk1ihsNAyY/*gsVt;iEqx?c1ZwqPQnYfO-eQxat.YlQnaGRQrGVOIA!-GCj;CHrhWUB.L.;i?@LK-@niuEX.YEc&
check rider 5197 Qlgsh+@b@rjO@k;-vsNduEfnfLi%@a!VB;m&pCIjI.EeMvmisd!DJoJD?+UnYB$qBbSjNZgpcZ%KOV@$I%Xv?SAtLiaeVuesie%?QLyTS-MR-Rec1u-PqSRb
check rider 5317 OwhRNrsvM-yrUj%EpqHoqcKygTxak&M&;1U&wicPsY1$B$n!mfS@RlrJliJVq+n&zgoO$f$1YgQrF+hGJxmuKR*THhLTMt@c!mtG/EYc;.dXc!tXGI-;csrK
check rider 5437 +jYOQzR1WbUlQmhBL1rs%S@rRpoOpGuTUmixyBdrSJh;wj&-qo!*+hl-pxbvmuL%PpsK&HLsl?V!OxyZmcDHoyNMi*b.E+/dsmn.rMnzBogiRhKPjByGFr?L
check rider 5557 cxNFyq+WE+wyfs-VDvDESHERsNLRfslJGYaOhwD;bomxy?wA1ZxnDMQmDfyWdbRj-hEA+GihBA$JyQE$1DStQ$ru*AkgkUpiNi$nuAsFw?YKgROUKcNmM-Xz
check rider 5677 !nI+T$;NjMbwB%muk1jQLaNXpzTXJI%AzvpCfz*eReaczjKEKJzBwXymNQ+RIbRtHhC@lSFX*A$vqcxoyKXLoj!j*SKm-hiWowjWP%ghAkwRZAsS-Y!?t*LZ
check rider 5798 fNX;A&qEd?K@qD;qFLVNvk?fvh&/wI.tRMY*MNPAIb+KV-ED?wHpWyXwEsiYmMPko+QsgyfdzHhH;Q*fponmZdXK$&h-BO&YdZM;uc$maJTQdmUcCBJTFh-D
check rider 5918 ANzkExs-jGyH/bt-pxaTa-MYyiTmL+pflOYj+@uoP/QqJDe-Ckw-GS*ArKmGC@pHkRTLJAyQUXhFjrXsR;vx/js!MBfykUer!ei*ei?VQ@Fg&$Qirjep*QGR
check rider 6038 &QmLsMYWDz$1VKr.H-Zx%/vNSC@KJfrY;r1ye-eJZVZyHyl@;wMDZI*utxk@gTJ1Cw*jHJc/@rbzUcU*U*ofKCwzsex-fNEoqb-H+Y1HFYV-pGNSXIEKUVgy
check rider 6158 TKyfdSU&sK.oUeFcAEX;lPbHJvZzIWmGDNjXeAoWv@sqBSGP.pURjZuhOPonmo.J;Ij-HFUkxA+PxpuEkSwsriSYSbw;gF*+&?eVMq;THzaQ*nyUCfTnJ/tl
check rider 6278 cRO&vC%hnfwt&LBfoFPtDVxwEnl&zxWpY-sDWkJyWCiYtRwjZgoT*Fz%MJ1Ouw/%peQjqgJVOp.PjAjI/MxY&KOUvoYQMlv@VX/NHcBjBf%haxJ.$+Xx+POM
check rider 6398 ucHYoIO;-JNJ?aiTxpqboYa&$Y$gsZvhvYriRWh$yo*UiIbKosdSmMvQ1C&vF?MIT;ekpd@*o-MxcTPbIB1C@%RwJ%uEwdpYqKVzPvxaA$M1N$-NlAaW@JD.
check rider 6518 gFMIRVGCrmQ?wEjNd?*@*GnNDL%.m;bdAMdyR1fQWTw&!F?$o.DMt@npMJoeQ!J/wSwnhONpcNpZgJp@*$rhVLhmDGemjcNOQPIw*dLryRlBqiefTVs.CnQj
check rider 6638 -bJPO*x+fJL1gYOhK%Ocuc/sfje-1WEsv%ca;x?ckeRcypFzb-V/tPOHX.Tevc$+l+dPUSY-B;wrm.+dTJax-P-bt@ewv+tZpuAeiGnRlQkwgCZ.NJCKFokB
check rider 6758 yms*CRT%WLugNZfQm%GoFoeqFRtFdabwn!Ik$RKbkg&IUphTEVLf%kWM*QI-;YUJO+LNdbxlu1lZRkmYT.VefiMoh;v.PwEG;ntJ;aGnK;ANa%eE/jBFzlWR
check rider 6878 iqKwrIPxW$%nrMmL!wlbCNh+ZSbvfsalA/l@C-sLFvcYXNr+v&/Q1zK-ytKn!;@c1XDqLTEUw*PsEkMK+WhIQky;A@F+okT-nSpZHDQUi-t;TBsf;h1YB*QS
check rider 6998 CcgAZmpcVoVqMG-iUkR1@Uk$dFemz1yDqYphKV%-ln&%Xw/yZsl$FZe$xU.;odDAbXACz%V@BIxjYvFyrPqzu-zxorqHNvEp?I?mkz+hcRCciaw1ONwUpSnl
check rider 7118 DVQ!xqTAgs?ukjBcYdqrXpg-VtYLvLpSWZgGHWR1;tW&$uqwIGfIU.?;IHEMBSDV&tS+;pkuFfaIA@UPLv1KGYGcoIoJapk*avBDmbJvyiOqugXrXUpx&JCM
check rider 7239 Rz$EKcOmYhBIVwUGQdRJ+MZMj$+snmt;nSkE!kJtwGEmnxcg+VHWelqtb-%SbdLnob!r&BdNyM!fASFzW.MY?YljP.NOgEYyAIQFulxwMPCuF%/oBnbduz!a
check rider 7359 %pRPopV*f$cLlf1olmE%GyjE$k!hocJ$fIlU+s-mWNTVxCQNZjxyxXWHuQSybhm*PnSU$+AQkWA;f+?KEMqViFAMWDCvZglbzGeWuzSoOvl@TwU$1!.PJvga
check rider 7479 qCws-M;T*Atr&QeJqaHWBax-KR+kW.g!EznVOb!DHbInKMbNYF&;D;UR$uh?U%AO%aS/B!fEWrtW$azLUzVTm-tTDRM!dbFMDRqYiZuIeKcgO@Aa?M&kvbyu
check rider 7599 /VQnJEeplhsluZO*;nBc1RCOhQVLP;n;g-$MbrQGp.s+NpgaxoHVjLqOr!D%DU/nXz;o*WCX1mGiQKCvL1YA$lNFpUFRIXpna1XDNmzgmdUZPiMnA*xuTX+P
check rider 7719 *JTWruyL%Rk&P*@dawcNcfCuAgbXkPZhjmk?kYmBSPexgvhDm%nKihR@n@CBU?UX+-Unwkp-rpwXgl*w*zX?SQn?UzobNpy+n1eoiCgOg?LCeOvsrn*Dyop/
check rider 7839 YzC.YFw.y;-oToIjXtdALtVtVgScr%U;Mnmq?x$+;fL;u;wMCi%1bXrmaRWC@&RCqZY@ui;?;D.DV/xH*/c.Yjaevb/F*ajZ*umk/iUKsGQZsdj.x-?FbgJ1V
check rider 7960 qQIi*vWgeEorl;!.FmpiMmLiT1wqYNs?LpdFw!z1;!Wq%!Ji+tZJ@gROEnl1I@ghelPV!v@q+
check timing 0 bW%-?f/ZYKLUj-10kgoDH.1k@!vNt*EOdDontK/TRFGWpAadflOzQHyh%cK1NM12AKP+XH&1WwaGiYtdLE&n.ILaIYO%?FjxzMYK-dX-gBG%J.mpx@19B@lf
check timing 155 o%izt%eovQMYa!CXvxhZeEHByXnG!OJR+P%!EOQReNkaHQ$dVvZa$DTQg+ctgvbHkWhVFM!elutlGVRA+TeD*ftI%rQo.oySPvLW1mwThB!rKqXmrwx*@Cpy
check timing 275 a!XbZXk1*/zUbg&QJSqrFTWV&uIeV1g*1ezQZWv20R.lKTh.%iKpn$heg&QN?mLkZve&/%kdR*Ueg$GZXp&1cskXMJQXSnJuTbvLAM*ZJSWJkRF1QOSNnxry
check timing 413 iCxRD-x%/F1BGbai!fMTiM@Fek@pqS/oWYMT%!bl@jEzX&KxmnKWdhyYqnwsbmpWCc&li&*v-W*pHQH?Ga+Zyt1-kaEiIWB2*92qh$biE/jlfbR@$YR+Q;&s
check timing 624 -t&%oYW/r&.kHyaqAtJfADXJehQsX!vUPTFTPx&vaiJHDJ&W@u./.&H.&sAG/H;GQ1jujeHipy@DZRCxwbPH+@x1H!iDMPpDbA/%zUTH%h.Kgz.TpCdrG?dn
check timing 744 *HDI54&116bAFP50fgE.bTqnReNik;IAOzJlSAsM*WjYtz+FhYrwhWeh;bjTQjM@XSXVZ?!bcbxOwGbLBNteDia;ITC%?ZmUTVtaRV%c-qxB;Lkws90wp&*m
check timing 1165 /oHCnFkf28J-@Z@BkrTNeJGYS&FIP&frwPenjV!smVZqrqNtOGabJLtl/$/s%yi-@f95VxmD.q@mAolvmvSHlUNeO$.g+vW.l!W-+alf/WULCXs-+Gwr1&SH
check timing 1404 OuHh*cf-J1avxsQ;!bEq;HtKWVFw.C&URH@$xtCPIgDE$c?nG$*N?DWfwo+@K+xbsCbIOcp-wfHL1MwO-N+*cRdaO&Du*Eby*%!WXyNdjm.UJ*Mmw&/U;*kA
check timing 1524 qayZPr-c!A&14UFkpRBtmtduU+xKEQTQCSIGFu.RncnZ*zvDq;XAPdrUQG?ADButLgRnw.DzyJs-O*elvtdBfmG/etukVzl*vkWVIUF&N%MGxv23i!GcdgfU
check timing 1677 u%Bqeu;fH/vsJ*@MAx%z*aAl-WehJvMpCmw-@*ngIAvSA-E*tm/rnZ&+-OXr$F!$EG!HQVTjg*Lfw;vABopuD-/-?DaSqleIs1gvYVBU.YCcAncxQ%QMeOmQ
check timing 1797 Tj*xZf*obOie-Ye-cKnJbUaMh11S12umS+B/.E.ZNquxGqjK-joxcPx*HEmFa+1Sk$1dryq@haumP-KcKwmKE$nue-XgMP;W@zWn!HxTu+Hcn4/aKCUQXCf;
check timing 1939 @*$Gp$mjXMRphg;gV/JWmt*m*y&sC+/1Cd%&XLk1&;Htp+WP%LAFftmsY84vORl!a-RKhV%e1TGXzWhlD$atOtzGmvg/jv-hIMt1J!aZJwqflX/$dXMmP?Yt
check timing 2141 ZYsxt%GnUZqkI+SFm;EtZp*eoZMtv*p%H.&z80kMDG;Oh-hduY.bu.$hQyRftO%$-VtPj%adSZd;PKDvfL1QIgw84+vhNro?mCgax+UDL@$wTeBoqICLC1$s
check timing 2421 rXiIHVEdejXfck&jK?Ya&WkME*ePw1Ld!&QSfb-$F;tS@jVzS%SpV1sbvZUrI;gI24*bixSDhJCOY.EIierB%gvJpLsUVNXwiAG&1Y?rzkP?RoH&ek!Lb/jq
check timing 2563 ISpjpj1@ZgZ!@pvfklqCuY+txm+l*P@C+BUOn@%K@112+?MhS%KR@Nos-35uJDPUwJ-QBPLl35unxZBIlba-lxR35Qkduh*Wn!cLeLT27PZqSQ%HzPyifxex
check timing 2916 -XsYejfkyvwTOJTGYBR!EhKy.zZ?YQKU/.C*&dWrbQTdcLat/z+spSbP.ySmDI.VfStAwyhbiDC.NbgdO7/16-f*E1?z$DWprUid*d%CzPbm1RDhgLmlHIrN
check timing 3056 !fAuk@EK!D1ypCP;wFtng1GSdYdLVurupD*ij?xu1U&UnBnvnHP@lpMUravJl7N16dzxrtD1mbdmh;LsZrnfT$daUBQaRHFS?!jPEq@B@p;vgZEkmYrlRyku
check timing 3196 BLUd.tGW%DWCBDxevC;bMGB1*sO*tymu$KL1D.iEB7x27ENMzMAJYKa%F*&$ZYn/e@*Y*RQ1zhB$E*OyFQe?;rwm&QfheASeyD+icn.dXpjpo&yjMKPYpAu$
check timing 3347 @/PAnd.VM!a@Rsa?d41ersl?.*jVbpgc$Tz*pnkag@KF@-+vhCn1TAhv+qnW.KnphldT*1Ovp-wLH@jP/p/@DL;1XZw+sHgr&-Tp.M@ru/i!YldmH.hfzWQm
check timing 3506 v@$+%HWy.s&ZBVt?OrhnMYwHh/MbhpIOK1AdEzOZkR1Zs!H$v2ESnktFYqH&aTCac1t?tVt@e;iTkfPTE/iuo?vKJq!eQyeMaIlNDr@D/%!&R%C$.czFP%Fi
check timing 3627 YIX$ByuDE*%mTjn?rq$ukrizEL.-xePEgd1y;xAjEGJcnm&RC&Dbh&mTK-P-L%zEilgnAIYHr;Jj+aSrPFo1/gZz;YoX*GhO*y.1M@Piq$xsjaPWyDNns1Eh
check timing 3747 LtaTlRhsYi?.EtkQhzyJrZRYX$;WjHm*$Dx2Pe&t+!vh.Go1Wk@?KFfRQHQz@XuGNxesGU+s.dQc/1x+mReMmF.CQMy%g.;J*io;lnaJLatLZYN%PB1IW17!
check timing 4002 eakt*P;rbeHQT%Ek;LBi*EGkRasnFl*AE?PipVJRST-p/agjR!AUZEON&VZ!upYsKvRxvc*HLiYwyQhEidfq!.dDJR1qfGERv75&Xkr*D1Q-Lpt-.pdvBJ!&
check timing 4195 S/esq@pupRbYhScLTrv1Adx+lrJwVizj@tNHK+xr+YxhQABfGi+XLNIguoG.yBqKVUHqtAMp&FAy4R16wg+m*JQYfbsqU*LPtiZ1qt-nePR/*sjPfmfZaFGk
check timing 4332 BN*xP?krv*Jk@VjoIlQpvGQpluvb+nDWRu%tkOD.Z@g!%-SfJklKqfwX7U92L60CEsK+sY;1lQJGE;AmFK.TOzowMbox@z@.Cv&ZcZ!Q;.DwWksOtxk-XPID
check timing 4606 LYp.KSKQmUdTlVYPhGmjMe!BY+AR&;D?.$*NUwXdXRnfyxQNUdqGXZJMAp;wSn*ZeI*i?%h.DQ%FbAKwvqp%Ghc/AcJKhEblulecbMlzyh/L*sekhBV;gPYO
check timing 4726 .kiLAoSiT/xN?rVFqN-XvzUZgQeyX+XRa@1zxQh+rg&amab*J!mzJl.vgDfOioKu@VNAMNHmvSGUv+sIR1nyQtFNVhfdRk-DNa?%.RlFn?d!27a35@IY;KPk
check timing 4904 QK&*ZwFx/s%oQGeTn+;GhIOm!?HBK;KrAgtSKHZrEBtHkOygQW.yOERriKDBviMyEZnpmjbsj1iT$VvlAuRvosAStxCKY/O&qZ.LRErdi1&tLNcOatwNTbJK
check timing 5024 pB1JMA&AorzIyQIC!DvfbgMkj*GH1pPIe?@vH+%SzRWdFrgz17u119$rudkqSiXQ&U@35bln-TtXgOpeTGdRDErYWEhkcRtl+XyBobnwaNk;Ow$LbwTXDu77n
check timing 5384 K@eB?-lcTM%c297N/nNghXlb@wp@cDeLkcklbhEvF%MuZzF+lEAnqzfiZho-!fun1P@KeQMbzpZ&Z&FyoWUJ&vTsY.XG*SY+1ZpZmyI+n&jVCme*W%HMgXke
check timing 5798 yjeYSIQGeBUyLcjo.1yXpNdvuko&106qDuOTn@kAcY+xPF$G@!/.ex-SP/sNIcapCTcufCaSn+p?iefyAZRQq-Oy.I*.%YDFh*An@qIS.?dvbp&be-UK/@OL
check timing 6021 NyDYOFWo70+aL?VyUuDitiWdurDhravRngJM*MuIMLmwQAFBLVUPhC$1LEuQ$g/FLbmCuVFjKLoiOVl./?QGscYi;xWbnFqgSR%meqHn88U.qOQ$uK*QqYc?
check timing 6295 uMHwU$Bi!jVDQFHcdS?nS&XcyE+XuzJSwpw%ZzoD/NleZ@IMUdPCeiNXjZDKcP?QseVdYM*dnxVNDO!MkWk91ivSieiAoWtwiLMl&ycdom!o?cliswSLf-DU
check timing 6504 OQc%QcHdXQOYtvZijAizkutYJW+V+/*tBQbEy!SvMQmwAkA&qCo%csKB@.U!Se91YNm/F&o&oqOvJPuvlD&AsPDN!bopTZMaSlU?ngQW*peahEhah75eP.!O
check timing 6786 $P*N&p/Ek*zkSOSqyIzjk&hG&$J%uE*BUG%PTnxSmvrCINcznjoT%w?lrl+;cjewhgVU1MTQqKq!wbtn?&sS%;btAox@80daP.Fx1eyMtqZbK+zdHO;TLA;.
check timing 6984 o%TLUhZCfbdY+!fp$&$kpbOi/h*viVUncNvi%UreF;DnYxCP-/l1PWowstiX$r*wodyfGMq91H%daElOPT+%rEqg&ASf%kBVQqV-ikBx-UT!F&BGIj-&eDcp
check timing 7193 QgFkHkVdcDQYsLlo-JZlSlItMEVnufVrDteTO&1tQBYLuwIvin91m-OXWyV?m!qn1UNL;.hkBKdMg+dO!%FrlsmoWDVOGZ;T%E*a&QZewUxab?dgKk!pO-IO
check timing 7402 flTBiX@&H@XoNHuErfTtZuHuMTwzW91FGoKPYNrOqniJkdgV+oHT/bN?Vl;@yfB@Dhy-jsoIzrLWPSL1JwjJ/hPufaIYL1K%lFmAWOo$POAnRUFzX+VPdESl
check timing 7611 HRtlQLIK15LgVCMLV?TGOEoReceS*VlVXdu;-QXV%.vjEWJvHxI?fI+-Jnl?kCuCI;LeiVQSEM*h$rIpDoV!W?k@ZUW-?X!tnImLqsaRHG8u89FCxQ%QO;HV
check timing 7838 ?Ub34DI67Gm50q*kM%U?blxjHb@utSBgO+dWgG/dVQwdwSKegN
check grabber 0 A123RY?1U1*1D;M$b&IHI%WfvJ-TWa$Y;qZ-P*BMQGwMyx@Qic*LF!L.nd+trD1f-*TipxAzlyL.BzIi;srKJOpkD1lwUCbeK&%.TA+1WK&gzy+ldyYfya;B
check grabber 240 rVz-NHMd+tMHkPIDUocTYoDMSfOxoheByqsUVY%Yj%wV+yjoH-f&A?EGE*sLRvU&?OxeQqZvLBz+GfySYh-TCkpdf+/%!*/MqCzitOG-+ZuFwZN/n1!azITD
check grabber 360 m1wjKriI!IZ;pVvNlvgJCsDF?dXKLzklKfm1$hkpac+$sy*PTvMIjn1cuTRv*l/naA&.yr&GUKoM+YIX+tIgpVDHEvmo/SbsHC!nsJCrnTdthnYFk-Yt?VM%
check grabber 480 LsfZRdbPdD+@IOt*ZdCOwGZFI.*oSL%uNacxVidKGW1x-1%+;+/@RDO$YEHAkNiN&fPRH;w&!zdA-Cs*nRVUpIpDbS*RgdyFGe-P-Brv-@HbT!dP.-FG.?vG
check grabber 600 DLKbtlSY!UBiXtPXMYUP*%*k/-EeDqV1yJrBzpDlZGpOYeuVKrE%KAJGdBmRCqyb%zhLRpg@ZTnRS+a%SDab+vSvD?sZpFmqH!t&;1oKIV;vgPO!@mTIj+X+
check grabber 720 -/pr.@qSjnA@SrUzB/sONHAT+fRN!oHXz&ZpZmD1j$yUrcZgc1qZ$vgF%lB+*efYdEvnLWYis+OUzLPd!Uwqf1lVvd$yQbd@$!$Fx$N%h?K*quofzHyYMUGz
check grabber 840 qEV&FUTNqJz-kVriNT.w1@jPTv@Urm.auAcVlupK?@%1.+?ovrUkUA+KBAdkr-@Rlo1?yewVPW.mur&As$OgiAEFTbx@HuOLPhL/E1L@a+SIFY.bnFUiYcI&
check grabber 960 DlOmMuN;Iwf;QX%bcoGbw.$-xg*rzwHJ!VrdYUFcwqr;V;WORi&CBEeEFLAWoSDGF/yFH@1&.@p%IlQ!WEfx+nUTDe+AlJBMj&kuA27w;Iy@v;AtLI?EqSf!
check grabber 1105 ?VmpXhpxS1OrSLDbFvFUage*/r1QStzCesW!YUDS%1-sZpub&ySpKQg?JeF1b;sDUDqf+Us-uP1h*ahBxzw?f$%i?FtsI$vhsQzwfwVHyBkmlgbqEcnij1/q
check grabber 1225 ZgNxfNp@sDbuXMwPBd/+fI$wXjD1hWyD/hp?tOouH@XiwomvxcrmHqZucBNRX?hSPpRQh%Qgn*&!D;xJMYe1P!@xSWS/vV@Wz?iMs1&z;BO$KOSob.bqkvl.
check grabber 1345 Y$KE-/aDBA1nfu-AiS$RXaCmoEtwHn-UcNLiD!rbpxMIC!juvfh1dov*/sdN*eo+*TYeZMb$IcFfglOD.YWCYBGQOYzPZD;$AE;pUHCUJzh?ozyilaPx$n+F
check grabber 1465 K1NCdxOTUtGQNaPXAGgdSIQxd*QFxzrA/EX/.Tm!QBkIUym+jzvmBMGpe*e?U+PtOjxsUKabQP1%kJuslyXp/+a+@wViJ*BywfiTFJjD;kzA1QKh%qL@FD1d
check grabber 1585 knPFfODoweLYIVhAW.UpZVi$B%YMSwQ/&aWP;R/oQK+*WdC&I-gh.D;ahdAo1iP.io$jcj+IEZ+BZrEq%xJdaJ1+@ZldZ@NrZyu*EpAkHk!ey!EzGNmZEqF%
check grabber 1705 U?kbGUulQdrBK@+KqTwglLb$@lDpTqhCt+ONlKhD;hsFV?.xFPjIYZEzPFXrGcocf1AzBtVphq*E?!k;W-@FmyeJSIYSive/D*WDPwoXdfQigXrZDXSGz*uQ
check grabber 1825 SCYO?bcf*b*/P1XW1ExY+%Yt1QF$D;V%/q1Ux+%pDvU@ygRJst$YmiCMf+Hi-cm$zlIiSt*u?.uJbx?kIOXlted%1EzaYR+YverZdpnIdxNYya&ljU.DYpQC
check grabber 1945 Al1RbxdfyeB.JWKMg&OZ@x!jo!bTHEoVwOyIbG.PUI/cHz&y*en@UNadCySgjVmVImcshvHbwBaM;fjodRF.$bkiQu-lT.GRTWq&hm*eRzLHfzj!CQRQLJ@.
check grabber 2065 FtVHSMeKHwloD&jvbPKLci.sTeltaGKadgjH&rGLT$lpobdMqATZLkmtv-kv.dG@*oJZySFH$N?$;wzKpTtL*Mh/i?PSdSwPV$HqktA31hMRqE&KHowJ.qt*
check grabber 2214 Z.Gs!.yvItkUz$JolHV.C.HIaXexJxysHd+fj*xjS*lfKnUa;IvxD-msolj;mImc&rO%+eEeTFMJ$m%no!VCRP-e.;v-yIGwdKhbq/R&cHx;/gZNXJokcfqw
check grabber 2334 +SLqYg.-SB&nSp1+1ROQ%SUxsV%k1*k.+bkQCH$!S%s!QjYsYp@JukoT$Cp@nlCaK!D$RXxhIPlSA&pkQAanZm.%$Zqjh*Hcli1o%IQq.Tl%JYG$KITeTNgD
check grabber 2454 jQl?gMW/i-eYKlHfSALWQA70&HXzZq1-kcbtOmTJ$-XUHSmG*Zh*!pOTXcg;NJgRLQW/uQuVIU+LuTEjsESuLYpECViSPA-U*rVOLI%?IecwVrHvuwUEkiqM
check grabber 2642 JNiVomQTJulXV!CGzXg1wNAQ!Ppw*YHyuUd1Rj!h-sI.hoXGWsbqvaPqU?*ndO+cONiuy!x-eLUq+rJN%@*qbKtXsTjBsmJCW&SQrqXurajYnoRt!$mrB*m.
check grabber 2762 wTiy+G/zm&eYGa-S&.arl!lyS;1HyWSDmDbxr?sMHEc/yWMtmipEplYS%RjI$ZU$SJGZOkqXFhRSMUlDFleZlofVoaXsqpM+lThxabRqrOo&wn$QfcgHp!lW
check grabber 2882 Hs/IGBSGB/f&lS$x+!nV+vr$qQT?kE$ouPL/iWd?1+%aDL-qVCI?eKqV$jUN;Fq*gn.-%ndVlJdSnc?KCY*cYcWVE.xDELq&!LGUqiko!*1GmMI.DXWNqc/s
check grabber 3002 ZbuBq/uwp$YNQ%ypz&1srCK*uGAnzyBuaDC-JSOR1/pntPirS+zg?aIpQdR-G!%YCvVjcC+gEZLuaEmMla.zkKnsjdne.xXOMfekQSLK&?utcXO$RXGUBYxv
check grabber 3122 XbA&BIXpT?bDxB@K+FUF@.?likNdIvJzx*WuJZ-sPEWqLk@z@B$RxdoZuqyEgcMQpm;ikARaI%QBUcNY*!LINwFoborGcQNg+EgNxGVoGyS?CSCcsA65Y@Mx
check grabber 3305 C&fnJaSMFI$Ryb$LimUgWi*%*wIBaUG/k-.sjM!VML1@;s%pFjfJykW-v.VdkwfsGJ-r+X.qMSb1./Fp.AeUi$BTFnVRQRJhAKjeXQXuKqoTKoTPkiCl?bsu
check grabber 3425 Y1h@old/M;-lqOENGvXHsl*EB+$v%bV1?wV!u!OSDc.WTDTLUJqXIrjURKbAwrozMlJ%?+A;qabq.ZWBIxbyxvtFPptXQAVa%TI!O&@gxVGI+-hDyfxoH-cw
check grabber 3545 dXvZWuZcSjvYf$&Spc$C;Ig%w?Ltv%i%DykHdE@RvpoTLymdZp$L*nUxAwAOjmT%!jd&XR&EJ&j/SUGvMj$1;KnoOHvr&xpDTMOoJMny@VU/zGEes$.?jRwu
check grabber 3665 ;RWGCMtFv/ws@DZl-$dPMl;W?FlRMxZb-kG;T-Xq&Dnp+ksTg-1D&.XjrIj$p&-FlKGUzYe*!t.oJ&*s;1d!ge.rcs/hFgJ@q-*?F?qUZyluQTFr*g/kH*LQ
check grabber 3785 KLhYEMZFdUKYMlD&irC@fwc;AKzW-IvRGFk+yTEhWB.L$KHhzFjHUINkAEXPjPCHgbUMJeJz&/lqWkHQ-rQfVEjexZj*jlBNgsGQaCHAsisSnSMeqhoKZu1d
check grabber 3906 KmPdDlnAmk+RIfbj-k!&hTdE$E!bYxfZyMnVT&nr-xe;e1;ByUeqHo&KIAgAkPgK*QKA/nVN+/u!Vbrh-tHQMoilY!+P&yaEbhN-RZTxwyUrpgolmNlLVAEi
check grabber 4026 X.C-QY+-UPEiOSVOaGkFNI$bFdnozMEO$iAf/rqRFowmrK/vp.WvtXduh!LKVR1A27CquoZdcIhnNfqlLOTO+l/NUWZ+DshdcIS;WBQWxp+a-/AO/-%Gk1.v
check grabber 4171 dXMGBd!Pu-W1IFdI+h*u1%IJOaywqo@ZUSnIKt$mJ*g?ZhlGKZeOaTOW@qfW!xK/krI*Op+vtNVULZDJVe?yRqlZn1@&eIDW1hbQVGBNK1WYoHGrbYf@iviN
check grabber 4291 YywLQUZUbEFE$BmhWf!*B-1Pa2Sd&hvirpbKba/dX/YXZXJfJNMukxPrGIbQoUskGHjq;wJbK@%zUWUNHOLcdk@FaylsgQWLGTXH;BzG!IqEcf-P$pXUzhBQ
check grabber 4412 XSK;%NF1qPczCOl*Y-YeJilpMjo@$rdDWS%dYqGu@gcAdZWbD.zA/UG/rLoWtpzT-uGSdvKXs?JzZH155QKonBkNh*QEtp+Et1iyhdYGbyFA&I&abEgCa;tz
check grabber 4685 gFJA;AdPsqzQeUWAOaGLYqZqUdGnsiDlPtoMZd&-NRdXkQRdmFqSEnVEnflHF;DNierHJDmRZObEzEwR?+NXxdVbH.TPIw*tYn.UZ+ekD%pA&z+&YtU+!*1P
check grabber 4805 eRfPjQLU@erSOV%RXG?mHoPq*N!esYG%&?oJyQvNjQ-AtceIxyoLPbC%DjbqIN$YTf$r*-?h/i?dmFjE.AduN-VlsYL;lrnBPW@sgPybmd$YPj+xJ-x&qAuy
check grabber 4925 ;$u+.;GrPFBF?YfirNVZNk$!iTyJbtQrouShJqRWDEtJaTPK$V.jXt.ROnarWqDNCcQFZoNx@lhj/p@ARLY;nyH$SYIROD+KusCKzxljK*+F-fD-S/qZXNif
check grabber 5045 rtWGgJCJGXwhQHqw;qfDEeiY@VcIu?HwkaC1UPs&JkO@j.GSY+hHZ1db%opS$Egs$dmoa+hWRShr!rN/?Y*DROCJM$s+frau%Zu+ApfwmksjU.DzWPdbeZ%+
check grabber 5165 !lwYc-Q1k;Z-BTaSaDziFgnCdle1E+DXhq$Uys&STOIL1IRikcGkzwgoJzj?scUaiTU*%jX&Ytg1OakMkIJuSD@-Niw.@c!EKPYHf-1nVoy-ZTCaHun/m?lk
check grabber 5285 GM.1YB1JdsUuD1UEr*Z/PXvWhX?dSW*?ynYOcPzSl$L;HhAl$ilv1*;bvL?QuboCSAludJA312&+wM%UZkDc&VnhnbB%1DWIezLZHYfkUhQBI!MjP/;rYpJv
check grabber 5714 Vw1Vt*kJ%+exF1Coh%oYTgMK;%fqQ*D@K%rEA&s$UgM.A&p@Tgd+bJFgTOvqpLq/$V+xEQfm.smsrQ@Lp@E$YIktq1DpYaXyDAvr.G1uwUSPjruZkRosyH&c
check grabber 5834 rJ-zg*@ET@nGn+u$nPpWt;%xR/%rCcri;fsA%*DmIKNjOGaX@soR1-sbJELK!otFtajcD1aySJFALhR-BKLoXnQmXSwLt$AjQOXz/WgxwRNP+klZaTp-Vx*Z
check grabber 5954 N;tnvJZuExb;$tUEN.Jm&AZald1gpgl%j?JY+oDSjlaIbCZpZpXqt;KwEhXfCiPTQA26@+QOwXJ+aJrJjSt!vR+AHOMX/YIheky/.s1GZIYIuvjEz!YV;Vm&
check grabber 6098 WRsfAzlekdLXU;pQRqYAp!Uya&syikw%BNDLKtSpHF@KAjreIy!cu*;/QmGMiHiB%k!YSfnGIwjPfu1dbdueCkb1kMF+oD1ELjou&TPuQxf@nFrZtmnZ1n*t
check grabber 6218 Omd!iM!+sDxJ!Fu/MYFkVWCYtid!%sMl+HFnuKen$PR-AJFnZKJDCYyNxfhVo%KhbPEV.wbmX?K?HmoZnNhepJBI-&E.bkdKC/+&*hHBl/jxj+.Uz@R?kVFn
check grabber 6338 fmnVd1fBL!Rm$uVCWhk$DYJgqYL/EpQsB?S@mdU@1it%JYZj%ijadyqywxt!BK$@AYglP/I;YfGrKQLPDe%EwWctXFiO*uM1yIubgYfjUjp&iH.BlN-%wHwH
check grabber 6458 z%tfsg%LbQZfZ%zs;+&fVaGWCJZaztNRZD$CogvUCEmUYrNQ@-HkhP-fhpB!wPZJKFtXLZY+jgXWGtT-e/RpTeY*s+H-ONQi;MG+Y%Gv$kx$kpclVzhNj!-v
check grabber 6578 k;gZ+%dLEXxnfJVMQboK&n;QvVWvKR;Nnp1V&SFoIw$WyNovIEwUITtSP1DG;?XhibVwLJA$;UjnFgNTY&/EXynpIXDp+NyCWc%PIXMJWawxa!Ffr1hLer?v
check grabber 6698 VEVD1gzhGLtwIf*YCUkvu.i@x$DpIm@fuwQpSl.VL/$%LWana*mlZpBcMzcU+i%INDROSIg*fADJRiICMQDZreRK*BZbP@&UOwOPBetV/J!?WXsJ?X&OyBEs
check grabber 6818 gpPaCHs.m+GqbHq$rxoHBfaBQBaygfCuGJmjYHj?tLDk*HbXiVA31SQvGvMJhCfIOXz.lhcqf@bcplvnr+m%KqvdY*@HI&JfqtneojHj%Cn;pVQIXescJB@E
check grabber 6967 @ix.vGr;LGC*nUGylEhx1MueJXqM.A%I!Dn?oClJTrDJPVlq?uMfex1*FhfGUiv1O*NQJwdNQLpf;CXK/inms-cQ1S!*!w?Ht/wY+vLYrGRSHvmQBUDXVkfl
check grabber 7087 IXvmjSM$;+YtJdWPY&ws+mfJvTmk$XcM&nVN;+ANz@+*@EPotL?+ptQw@%A.@xmWt-zBqPJXWjRxWYD+du.ybGDc%aGjukc.A$DpSA!aSC@a@M?IaVdNOmV&
check grabber 7207 e@X%NLaBX1xnjdjoMp@W+JmEDMwa.r+VSxkMDFDT$jmwPlDiOf$yrtrqhBTdARH@H!zwu;aGdI/uj;NaMO;PnED$GkjMAYfDXyAFNgOVYmgZYVOIVxVczxFr
check grabber 7327 K/%B+Rrfcj?b+gUxDcPzwQGSt%kRgyvuKv@YgIgJNuwQZo?;yGw?P.W-lTw/J&rupqtjASu&Ux/lX%LvgARcVvNsG*XWSo;eFHRiT-i@S1ltU;ik*UuCli1%
check grabber 7447 $oCx1/uUxn&h-e&ty!tqPRz+L?@L+UtyspU1$&e+KReWx+@%LqBNet&R%tTsbuAG$;lw$h@I;Go*K*WqXB$mVxS@B;UgA&Q;WqlIF+X*dJrpr/vl!YhVFTgO
check grabber 7567 AF!?tOBrfEi%Ud;.a?RwugRse?d1&$zkp&CdQFNeMItwPnG%1?.-iZGagzyg-+u@tRbqNuWh@k/wZMpP$wXxYlEYgNdr%EcfA&mQeZj?bi*qM;y%ZBTFDjiv
check grabber 7687 dm1tLOkLf*$yuCLIn%A?zkLUjI1ZG1*CyJ@G+SMWBA38K?Kjn/g-%KZKMBwl@PaV@BoiJkZJ/KChDVH&mbUHN/MJ1PRGL/MW!c?Wfy.iz$s?IZl;zwrFpscb
check grabber 7843 ON+egUTPUsA
check race 0 .Y67h61.84Z96f97L98T372%27d10L50O47T47H90f47T47B181v74o35t119.163i90N70t84p47t47i80/47!84x45@47i118*112i47N42r4K47u43z3v
check race 2956 m47;119C119f118O190K72.52&87+113J3F27e946u113j58F44K9G119T47S47C77I309/47L17?43n21m106X47&47V70-44S47O88A47P47j768v47G47R
check race 7522 p47-47V119e89t47F68@68%17+
check mover:0 0 F4001V263$239F
check mover:1 0 F4173V101$239F
check mover:2 0 F4394V$239F
check mover:3 0 F4487V156$239F
check mover:4 0 F4736V$239F
check mover:5 0 F
check mover:6 0 F
check mover:7 0 F6468V96$239F
check mover:8 0 F6656V48$239F
check mover:9 0 F6780V263$239F
check mover:10 0 F6957V96$239F
check mover:11 0 F7333V96$239F
check mover:12 0 F7910K
check mover:13 0 F
check trigger:0 0 A7909h
check prop:0 0 k@Y;m%UaAuX113buW%ts*rhzO@yMG.Ss+Omz.m&y;NiUmPeH-%vWKQSdcIK$serk1!zgPc*%Fm-&QXG*u$osuVtIagJr+B.%Ab*@.v$!.Fxe+nqn%wdjEjg;
check prop:0 230 G.TdAbmKVJkgHupUY!kXI-vNsEWlcCvOeXHG?@jO+*Xhb/+gSBCPgzKVxrms$CFyUnVQ?zSTWrkT?jPeFcxYz?KvQ&HWv%nElq&?A$GuGgzhGT/&EZIl$W%e
check prop:0 350 lMxzpxj-EHoG+EHXemXKgTzXvd/$b?qUri@g@kel$.tk;nuc@V1CvFke?C1YIMPkJZ*&bfnMACfLp;%PB&RYfweqUC;kORfiY;pj&*kMoaRU;uWuWEzydRwy
check prop:0 470 GepPm.$rq;PvOoABZc1?n;pD+CKpeDfAexyjUdbClbXmfY1RIJM.Hp$uNv$FQscCB1dF/oF&fTFXE$m?/GVhAGkSlpEpg-dxkekK+U+VLWZ!.R%hBs.1Ovz&
check prop:0 590 gG%&zHg&Nm-$Z*!dX?YTenkrF;NjDb@D+.BR1Kr$URYAK;q@hclBe;mMm!rRUhHk?Kc-gVPOUCtbcoHfK-@kAFG.GqjIf?V;CyuWD;U!AcdtI/ESn$yrVbKU
check prop:0 710 %@s?!TprdASseVgZdmFubf;CQx;hxnRjVJieGRDoa-wLVTFn-PTz2IevMKUKihgo.$xaOCAzKfNLvUpaujAD%!&JuBpjawZ;KsO;a*%gneSgTQ.JR;YxwpMt
check prop:0 831 -ja-rgfR$K.SFOCPcpdFErAEaepbLRAXQagTQj-iLa@FRTvOWlJz1Wkfnjy+k-ge-+u.ksN$tOW%SM&zowuJKwuqFoGDbJ@L%B%$+Lpycn+Wq;LpC+PCGO1;
check prop:0 952 toPNw-ILzOu@CY@Gj&vqcoSz-SPiLWlocgAaJAJRtis@$qfoKL$BgfEs;/l@pAaAb/jvXo%Fu!v%eZK;.1EUihmSvVDgEAQex1zvZQNI@r$KPh@QShTl1*Zn
check prop:0 1072 YWIXlUC!.d1Dpw-+YVUZ@k$mLZbxoTcVWmwLTOwkCahiVbpFGMzY?qcIlCciU/xagGE-YKfKI.YIG;1yamFL?E.!.xpXKS!moAGix1+quPquijhqw+wQXp-C
check prop:0 1192 kvusl&m.btwAagaj!hgASDzpA$lsnJXWtfpDcdcATQ1eOCo1mgzLpmA-x%HisxSim.ywZhcjCkcIrUL@OYfjbxHSAXikryeAc$LaW%vuX@+gCO!LljswMp!l
check prop:0 1312 sL;A!hDC&Ou/jFlV+xX/!w$KmWArh@/Z%N-A%f.!Nsgvs*!UXfPo%gHZ?twT$jSMhEcHnFvtEaCSv!r?IRUczuHPaDH&CbxOyePKzSkVpDUi+hC;gJCNTm/g
check prop:0 1432 OhLk-GkI*-C?MQ!oDp-Pe*XnOl%ObR?@yGluzcJCrk*JC+RV/rWQdzyElLuq%l1q$uzwVTtMJpiVTv*N&cyurgqN.Q-;wQxugnc!SECXhZ1TWDg.lP-*G-RZ
check prop:0 1552 %@Eg!g?&.R/DOXtS-*ULRgmCcB*OnE-nZdJeYEytJ;ozXQ-aF$C*hysTM;alC@kiKY1-eTM@&1X1fIvQ$GL!SAFE%y1Dk%mN.yh!ofjwprZW!a$aOhfbRkxh
check prop:0 1672 o&QfdOgpQOpXwUVo-Zn;MBpdmvimGlAPITKI!?via/;+-M*-uUVksZYkF.SsQPgxFplvn@TrYEz%GyhJVU?MBaEoHQ%WkH.cz&bMUlE!sdWo%MIXVhgYOz?T
check prop:0 1792 /PUdjcG;AUjelOMIYPTHO;vUGQzb@kE@tA1NlANlExAxzuc+uj.oskXoSkpndo*JMnRMytM?CeHm$qrF$!i1sEm?lO.bIptnTxB!F;V1qr%&PREAwY-v;qXd
check prop:0 1912 UaYV%$b/NWt.vIC*FO$GdbPsnlQkihoG-ub?&DSgoLRPXkFs;KL.;iZHtIfmP+STW&EFQKLTNi/FIm.XC$V;SKuwCBLDNzSD&jIcX!qG*a?euDgx*wjqj;!v
check prop:0 2032 H-y*L!wMOB-s%jrW.wUX&.exE/zsv?lTA1V&1tl&Z;QFt.D;ajXTMYMJCVjt-EPAKsLpk?YHsc/uQ!RJ%OEkxlCAjW.UXuP+idQBhfnB@oUxHPtxi/QZwcH;
check prop:0 2152 WxmAl1tKoOoZBzksTZdAvTDx*ieJZCr!wPBqjiv%Rou.gzbgesWasMZOc@yd%qgbhcsgQd*D@ZTEjutsTNRr&O@HZ@JHwRKysqMtZzlSlcYHJs1tKieaZfLj
check prop:0 2272 YnNTCWUsOkEBnKhloL$AfoLR?XMVSZnvgUYERwlWz+N*$fsx*c+ki/cFCztrBNZKZgZORxzcLzpaw;B+prdeOPw+C%v?ZdKjoWFDS?dPcpg+tqtNDzl/NsEm
check prop:0 2392 .GhOjGqxHQI?Ea.w+kSbTfJ&*JDoRhVamgb.eTcr;+uX*hFdfRFDI.jskbzDKcXxpwgemcQk;a;/Mn&CEcZWs%UI1ahPENkwESRX%eAybsMsFXE-WVLk/qbe
check prop:0 2512 lYnXF1Ebe-L;a*Fc+JMLvTIw/xp!gFzSJQzJ;J!PKrK$&HJdQi*cnOBbm+lIy-iNnZH+y*nC/K&qiHIR;K;%eTvMm;?m?yRwrGIzt@*ivmr.Me*J1Chfb%&n
check prop:0 2632 bN&f/*NZgpdvdkOwYldZVtsvkAubJAsfVNdEeDkdFK&$ROtzv.wgPjmMQUa%WiSRGqXx+QhzAL-hv!HMhCHsKO/l?$F/V*Ylz!?DCDVOs?I@CisbH*cY!PvR
check prop:0 2752 !GdsGBnIYocRCRUHrSOdI;H%xHZg!mFc.IB.z?A$2xmXZVMYoW@ea.IhU&XkErjvf&+AlQmJDUC@mD$aX$-xZpeznoRVLS%wRjeU*$ExQfOohNXd2aH?oJw&
check prop:0 2874 aD@bWG/ytL/qs;O*lefT%T;eRd!M%kha1rD+Yld?W%vnZ.paAmOtPcDp+.Xia;ETv+wDoap!$d$BAinF&n!qhDRmvj!S1qrB.wFihND@NuiIWcIBZR&Gfa;t
check prop:0 2994 -&tzlBh@JCckAN!v?a$U.wFgSXiXAGlF$jpJbit%UbDZ!khsM?bZN+L.IhkbK+x&p!k@ZsrRw@EY*WkOxOcBwYrQtXF.nxbRCQ-/laQ+Y?1e@VhRyvkpPQcP
check prop:0 3114 TmLIN.z*TiEoQx$L&*WwIotmnq/vUNFanO1qGCWXUwJPWXko%/T&ErbAw+%VGnflKbXqDbqvMsvswyCofQ.!Je-1A?rR?;rcYNSVUMnZo&ojA%tS;vehT!AI
check prop:0 3234 t@czMumW$hguU@fj%vSu%WR!S-Z/YKmZPbySodPexwVqwHI%Wa*&dW/Tqt1qGlEeNIj+RgSA%/Fw&Vp;KkeWg%tBgmhwambxhuEJetln!Oj&VyT*u+ZTxT/1h
check prop:0 3355 %KC.I%rHE@cADYuYrhAuXgMbg@NdFOWdB$TLvCJb$us*jz?rprwNQZSk-l1NAo!w-Sz$fZCZb*Qm+&V.q1pbSFOrUORcLBObFMp@rZQxvSOxB;dfDwED*/jL
check prop:0 3475 mwzwq@VaBwtKGQs*KcAmcMolpISKgE/hG!k;B/.bCH1g-AP!qzOG&KkwVeT.RbDyIycdg!iT/b+Q&DmjuML*XY-h.W%&1Ujr1SjqLKaWP.TNHp?OMe@.EthN
check prop:0 3595 ;t&/t!&SmWFHaRAn@xKT;@Kgty-ca?HtFhc.!MVwqJapuDCQTkOgTR1SwesTwJ+zqfuPsHCvNBbZ1?Q&qQ.;1/1GxUY/C$gsk.l.gtSe1c2Tzl!z1YtC%Clv
check prop:0 3716 Fl$v$dcKObngujsb@K+zUEF.EFcniJmEMcef?RtRXEr*k@Jj/NKdA1BczmvLPjkHnLWn1C;hWniQiUB.TlABrp;zwvIfbIitCjtkh$mXdNfz&Ndozle@*PR*
check prop:0 3836 HOYO&ql?qs&mGfjJGCZexYXTKhHVp@xaw%mjgxF-GEF$U!jSG.1Klmajqzlu;jZ/QdeTEZf.fctc;?/kBAb+MQDs!;&sBoZ*!+GLDHnRY;jRwhCVzj@$KFMD
check prop:0 3956 wjavuJrgBvWOUaEWbEKk!a+1TPTF.hDeEgU.N1hEVeNE?KfvhbklWIaZnRE/i.votUTxUC+UIyVODYMWMLnXvKcW@k%AfAsjOgtZz/yqxZhDv!z%dh.&lHKs
check prop:0 4076 ?V-NHFTHOepONuv&1lwx?FuqVroYs1@uUzTR@$d+kWmD/FcJ-;@rxnG*@%$lgeX&qaDU;eS-x/DzxCu1WNyZbSevG$QxRaPalwyTxR.j-V-!m;OJZ!BIZFfA
check prop:0 4196 CtezHS.M;1ntTi?Wgm@MBX-rVz!K@AsojZmkbUCh?ZU/uh&Zr$Whsi&S*+!EJhjM+!/U%idjN1cYPb!wcCAT/U.HSjpXLUMJkV-/H?S-GYg@dpgS-BlXLw*f
check prop:0 4316 @AlGx&V1RSUcgvuNKYBSOC&Kj&.W$OoixULiy*CwpFP1$EhoFCc.U!%+BmJa@GuE?NGvkp@rBPWHiMVNyEYiKxEDt&xJgBqQXcumZqWwmJhYU&1UQt%HypGU
check prop:0 4436 /fWrTrD%qWgpFaA/O!VFQW$lOgymtVN$n@udAUfXhLveDkPTLX-dyGsIE!LVEeymchzLuTF+VnUTzn/&P!Sujzt@vHm1ISWspJe%@PaWvdm+qxW+NwL&Zuo?
check prop:0 4556 SVyW&RyHEREezRQrs&MXnTljv/IgUdnwVEpxTQTXxS%Al*iasmcEHQHLWk?WAFKt.XrZ$MkGtFZu?ZhSdV!Y.OGxMdCv$j&RAHPd1JwO.W%PZ;L!BohojL!o
check prop:0 4676 igs!UEv;E?vRQSzbJXOnUZxHwjVJ&xwDOmqf*QW!Aqk;F1Wnkv+RuN1mkU?-Ju!?uZ*IzDB1Ihkf+?-BiopNrb&BEeg+pLt;f$Xc&eKUuf!$B&S@RL%IA1h.
check prop:0 4796 Pm+lEXZURZwnkTJSgS+ZYmHjtZV-k*Z&/bJbAOy*c;.niO;?@Rska1J?lMibVCpJ?qNsyZSOWqJzLpfsQ?&Lsz;pImyOKeFPdPZKX-xkWPHihF-S/FDepcfn
check prop:0 4916 P+hNqUH%.wMY-!A*$!ZwBawz&UqDTRWSPI&mXzCuFZCMtqbF@PDhF$u+?zLpU.PdFwz%!ANyDys/f;@d?T$F./Mp@ifgZNVvW%ur@$Vp.hoeTGzgvR*aVerE
check prop:0 5036 XqsX!BC+r!L?wbldaf&G-&draAjPwC1lkXrqgrzsAHrGqQB-?ZT;Zw/XGBOfHjhXrXCpJFlMtObeWJWIsghpMhJP1qFlSN-ex.&bENfBYKSFzL!fmpTP%&KU
check prop:0 5156 EDjn./pmtzT$b;srCgYPWskDlosdSNqYvsgQPkd/seJ!e!/@X%qaVxg!tAQKyxSd?opcCx;a.SfxFimwd/IHIRF?SfB$hdWRzkTK$PYIyhES+;ncPNgCjoDa
check prop:0 5276 MbBraFk.o%fafmJbngyPyFqOYptb$?USbLgJjd%kFeE%A*;kiSz%KIZPbjbdRjcJEJ*WBsHUTH!neUq$+Gt$I+WcjZih+g;ufdqPLAsSZ!Ykp+UlL1HLJ.gh
check prop:0 5396 ?LyZMyNm&zEXQsUiOC@BeNVry!1PXjmFYMxEZFL;uTB&FQRu?av$PHvahV+YxA@?p%YBosYqtVId1y%Gl1-XnDxUhFjMSJx*vfpRJXjITZunMfpH$WQHSJ.J
check prop:0 5516 sBG-sfDGNVz!wy&Qybfocl-cz+?yoisQU!JAN1VDuoIjUdEDWxJOS+jJNlVEok1QjIGriUZya/Amu/Gv+VawEeMmQaGJjDAFQo?HS+@bXz/%;xSOu+1hSAaY
check prop:0 5636 xKcSLBUTgK$kMvi*mB+tsh$+O;cIe@kL/Kpro;&INQzPJG.U!qhr+Z.zvAPZMm!/mpn-%uyNlJ$XoutmbeWnxt;Bej-ly.dSdFSBQ$cax+/tdiLSCZt%mKST
check prop:0 5756 kN+tKb!*r$bXOrSPw+a;Xe+hEeXMZuyBbPImcpsIyx;1EhkgAsYHbZA.XkPfwWpXO/*L@/VLrP@vzRKQODAMS&eBO!d1QYSPiE!ny$ch!@OWpNdwA$ftrY*n
check prop:0 5876 Iy$m1eOTMnmegGCnGk%bU%r$ewmc*VSWAti1d;t1!ir;1yBwSxpsKLVr&NL+fYWnNyI&mTiIl;XBIBlcJWKr@LuQxT@rkFJC@j;RmYAzS!L;KuCAuXCg-LKq
check prop:0 5996 TpVHWLA@Xu!F.TFViR+qotKFhUDvCHOYo;*&-QZKsHW1X?aWr&?JkcY.e*MaDf*u$fW;NbX-zwHy?.oBLvKENvrl%HQ*V@FlCbVFIhQwHAi-.xm&C;fXEy.C
check prop:0 6116 KfD&.?NzfqUFYEAVhD&lAKlxGvpnwbleBGTDETMkBn%bt&MxjSFfVMWpF1JNmG@CK*Q?kNqxgu$IGAFSI;uZVlJLwZm&$BDHPJuNwP+SDNIMP.Y;c.td+!N+
check prop:0 6236 OfbDY@aYG!@lc/KqXB.xfVjqDP?kLzFzJhT%Yi;!jvK.NKGWwI;%klfzDdu*VqIxEl&TLIh&hjdAJnxHCsAL@h;he@c+!XgoiJ.mxKS@FQEMhf!E.G;m?JWA
check prop:0 6356 OuGO%@PCFzuWMkSlbazpFVB&$-u&1EaH@cWU!mVApd@pUnhXE&HkBGHGTxtPEUzHo%Qe;qiYrSdrW!;Xa&uS*XdbCzhG&P!vPx2mTW$Ae.BYpWVlr/CvYcNL
check prop:0 6477 &LbqWYibRL*VCMQvF-/!megSBdaqFmZLbWd.x*p&yw*Q;mGinGoL?csRlocS*o;MzkZNtXtuv?LoVitzHSVdmlU/aYqt1ZlAhs*%*s1!q1PF1vyg!G/XaDcG
check prop:0 6597 %CBOFCatpLItFRXzOTOjTOKLisPBMas?r&WQrBj+-u+1V?b@f-xM!Yrt&w+qmZN1?@cLKdH+IORYTx?MeHxB?F*UXtC&%gs;+vPlfJ?/J1@luaDtvS*qTabm
check prop:0 6717 foJvRogTJo-vEiKQ!aCWlpCJFR;rZivNPSbL@&dKXIyAEkquTQcvS%;Y-Z*wvxg$TMpj+RshTw1ZeKpfhdjYmQk@xEqlaSaCTzVfBVa;CvyDrEKcXhEqyFjV
check prop:0 6838 W!Getkqc&EdR$E!foW;*+XySLNVWa-eir;j*tUrFl@rBTWVJYzk$bYpB-+X*YkdvuVArO-UdRV+@s%bBW.FepwgjJruezP&ck$mI@E.b+hkt-IoTE?NThH@/
check prop:0 6958 FmA?ENW.pT@XO@Gxzan!J$Cth*I-P!XZUrL+1s%?ixvMazGh%/ONfqiWx/m.kiTqpnT&dgzftzMTKBeBAxMHXt@UsIZJemufyS@hvh$hIqHlFjPBnLJH*$dB
check prop:0 7078 sLC;1*W/1qLT&AwlhrPnpLw$zPB-gNXa+TLkuft1vQzT-%qsuRSPEfVlem1jt/WdGHlLQOumdiTeBnbzxXHlreSjZLWt1gr!$py%DJrPrLtNTm+ZryBpD@?f
check prop:0 7198 gOC%K+m?&mCt!ujUdHajohrefw%PWv$I+.V-/TBkKk$Oco-%kMf?nmJDFGdURv$fOCA/tWIEb?!+ghiN;LE.g*ru;fHxDw$pDjue&iuMbO@.NVJjTpR.ml;i
check prop:0 7318 ?jthuNjuAGk*wfBfgi@&?Ouxvm@CbketYW$jsMFm+Zz-HbofwoznXpNSwOUH@xr*%$j1lbYQBb?ofevwai*R-g/PBUG*oRVx@+.Xl!P1J.-v1AcouBAWqv+1l
check prop:0 7439 fP*-yEH@+KduCriJCjTIzuBTurkm.T*%wvwdFE!IgXIl$Q/HWubatc$@mD/Dh/J&BQlapF!NWfDIqkyfFPBdZC-;gu!bX&uZui@TuGq/ESvNf+!?q-HvMGkC
check prop:0 7559 ;*y!VI.lpNpUPbcScR!SAIBCHmZ+S$dU@W&sQJHBCjhLRi1slWbIJ$Jzjeb?ey;z?t$PdrKXhbV?*uZ1+a@r+-yG@zHmUicIYsvuxBLfOY&vuOb;kANAIDU1j
check prop:0 7680 rMJ-pgZ+?$hf;TPpudVBiwtmFKXHx;jpfbFbB$PjkxqH+V+%BxFg*eBgXNJuqiaG;lz!UlW&UmQq/bPSGtcWSMwVpKCZAgrt;%a!@F1rbQt/;bT@rvambO$g
check prop:0 7800 wys;J$DtxWn&zumwkmPZQfwMpqUoAyROoWCQwQsBu.S;z.V@h%/1fb+qJ?XEi-lYwEynxe%fFr!X!fhQPBq$;XRbhVjexBiBy@A/grhnQZ!phYm
end 766c1e14281d126d
