pogo-replay 2
recording rules=2 ticks=9496 finish=9496 carrots=0 facing=8 marks=autopilot
identity name=the_spire map=4b4283fb0ab9ce66 tuning=1b33dbbd1ffb509e inputs=658b1ab0d5548e32 ode=bb85c73917633a6b seal=a31cb22996245e9a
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

1 move=0,1 yaw=11
4 move=-0.05,0.7
58 move=0,0.7
1 move=0.05,0.7 yaw=15 pitch=-4
1 move=0.1,0.7 yaw=19 pitch=-6
2 move=0.1,0.7 yaw=21 pitch=-5
1 move=0.05,0.4
1 move=0.05,0.4 pitch=-4
1 move=0.2,0.7
1 move=0.2,0.65 yaw=22
2 move=0.2,0.65 pitch=-5
3 move=0.1,0.7 pitch=-6
1 move=0.1,0.7 pitch=-7
1 move=0.15,0.7
3 move=0.15,0.7 pitch=-8
4 move=0.15,0.7 pitch=-9
3 move=0.15,0.7 yaw=23 pitch=-10
4 move=0.15,0.7 pitch=-11
5 move=0.15,0.7 pitch=-12
7 move=0.15,0.7 yaw=24 pitch=-13
3 move=0.15,0.7 pitch=-14
6 move=0.15,0.7 yaw=25
3 move=0.2,0.7
1 move=0.2,0.65 yaw=26
4 move=0.15,0.7 pitch=-13
2 move=0.2,0.65
4 move=0.2,0.65 yaw=27 pitch=-12
2 move=0.2,0.65 pitch=-11
1 move=0.2,0.7
2 move=0.2,0.65 yaw=28 pitch=-10
2 move=0.2,0.65 pitch=-9
1 move=0.2,0.65 pitch=-8
1 move=0.1,0.4
1 move=0.1,0.4 yaw=29 pitch=-7
1 move=0.3,0.65
1 grab move=0.3,0.65
2 move=0.3,0.65
4 move=0.15,0.7 yaw=21 pitch=0
4 move=0,0.7 yaw=13
4 move=-0.05,0.7 yaw=5
4 move=-0.2,0.7 yaw=357
4 move=0.85,-0.55 yaw=356
4 move=0.85,-0.35
4 move=0.4,-0.05 yaw=355
4 move=0.25,0
4 move=0.15,0
1 move=0.05,0
3 charge move=0.05,0
3 charge move=0,0.05
2 charge
4 charge move=0.05,0.1
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=3
4 charge move=0,0.05 yaw=11
2 charge move=-0.05,-0.05 yaw=13
2 charge
4 charge move=0.05,0.2
4 charge move=0,0.05
8 charge move=0,0.05 yaw=14
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=15
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=16
8 charge move=0,0.05
1 charge move=0,0.05 yaw=17
2 charge move=-0.15,0.4
1 move=-0.15,0.4
4 move=-0.05,-0.8
12 move=0,0.1
12 charge move=0,0.1
28 charge move=0,0.15
16 charge move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35 yaw=20
4 charge move=0.05,0.4
4 charge move=0.05,0.5
4 charge move=0,0.6
13 charge move=0.05,0.7 yaw=21
2 charge move=-0.05,1
1 move=-0.05,1
4 move=0,-1
4 move=0.05,-1
2 move=0.05,-0.5
2 charge move=0.05,-0.5
4 charge move=0,-0.15
64 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=13
4 charge move=0,0.05 yaw=5
4 charge move=0,0.05 yaw=357
4 charge move=-0.05,0.05 yaw=352
4 charge move=0.05,-0.05 yaw=351
4 charge move=-0.05,0.05 yaw=350
3 charge move=-0.05,0.05 yaw=349
1 charge move=0.4,0.6
1 charge move=0.35,0.6 yaw=347
1 move=0.35,0.65
3 move=0,-1
9 charge move=0,-1
4 charge move=0.05,-0.7
4 charge move=0,-0.15
20 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=339
4 charge move=0.05,-0.05 yaw=333
12 charge move=0,0.05 yaw=332
8 charge move=0,0.05 yaw=331
2 charge move=0.2,0.1 yaw=330
1 move=0.15,0.1
4 move=0.2,-0.8
6 move=0.05,0.1
2 charge move=0.05,0.1
8 charge move=0,0.1
24 charge move=0,0.15
4 charge move=0.05,0.15
16 charge move=0,0.2
8 charge move=0,0.25
8 charge move=0,0.3
4 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0.05,0.55
4 charge move=0,0.65
11 charge move=0,0.7
2 charge move=0,1
1 move=0,1
24 move=0,-1
3 move=0,-0.55
1 charge move=0,-0.55
4 charge move=0,-0.15
24 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0,0.05 yaw=338
4 charge move=0,0.05 yaw=346
4 charge move=0,-0.05 yaw=354
4 charge move=0.05,0.05 yaw=2
4 charge move=0.05,0.05 yaw=10
4 charge move=0.05,0.05 yaw=12
4 charge move=0,-0.05 yaw=13
4 charge move=0.05,0.05 yaw=14
4 charge move=0.05,0.05 yaw=15
2 charge move=-0.4,0.25 yaw=16
1 move=-0.35,0.25
4 move=-0.05,-0.8 yaw=17
23 move=0,0.15
9 charge move=0,0.15
4 charge move=-0.05,0.15
20 charge move=0,0.2
16 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=-0.05,0.45 yaw=11
4 charge move=-0.05,0.5
4 charge move=-0.1,0.6
4 charge move=-0.05,0.7
4 charge move=-0.1,0.7
12 charge move=-0.1,0.7 yaw=10
2 charge move=0.1,0.1
1 move=0.1,0.1
4 move=-0.4,-0.6
4 move=-0.1,0.05
2 move=-0.05,0.1
2 charge move=-0.05,0.1
24 charge move=0,0.1
4 charge move=-0.05,0.1
12 charge move=0,0.1
16 charge move=0,0.15
12 charge move=0,0.2
4 charge move=-0.05,0.25 yaw=2
4 charge move=-0.05,0.25 yaw=354
4 charge move=-0.15,0.3 yaw=346
4 charge move=-0.2,0.35 yaw=340
4 charge move=-0.25,0.4 yaw=339
4 charge move=-0.3,0.5
4 charge move=-0.35,0.6 yaw=338
3 charge move=-0.35,0.6 yaw=337
1 charge move=0.3,0.15
1 charge move=0.3,0.15 yaw=336
1 move=0.3,0.2
4 move=0,-0.9 yaw=335
4 move=0,0.1
14 move=0,0.15
22 charge move=0,0.15
16 charge move=0,0.2
12 charge move=0,0.25
8 charge move=0,0.3
8 charge move=0,0.35
4 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5 yaw=338
4 charge move=0.05,0.6
4 charge move=0.05,0.7
4 charge move=0,0.7
11 charge move=0.05,0.7 yaw=339
2 charge move=-0.05,0.8
1 move=-0.05,0.8
16 move=0.05,-1
4 charge move=0.05,-1
4 charge move=0.05,-0.6
4 charge move=0,-0.2
52 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05 yaw=341
4 charge move=0.05,-0.05
13 charge move=0,0.05
2 charge move=-0.05,0.9
1 move=-0.05,0.85
1 move=0.1,-1 yaw=337 pitch=4
1 move=0.15,-1 yaw=333 pitch=8
1 move=0.25,-0.95 yaw=329 pitch=12
1 move=0.3,-0.95 yaw=325 pitch=16
1 move=0.4,-0.95 yaw=321 pitch=20
1 move=0.45,-0.9 yaw=317 pitch=24
1 move=0.5,-0.85 yaw=313 pitch=28
1 move=0.55,-0.85 yaw=309 pitch=32
1 move=0.6,-0.8 yaw=305 pitch=36
1 move=0.65,-0.75 yaw=301 pitch=40
1 move=0.7,-0.7 yaw=297 pitch=44
1 move=0.75,-0.65 yaw=293 pitch=48
1 move=0.8,-0.6 yaw=289 pitch=52
1 move=0.85,-0.5 yaw=285 pitch=56
1 move=0.9,-0.45 yaw=281 pitch=60
1 move=0.9,-0.4 yaw=277 pitch=64
1 charge move=0.95,-0.35 yaw=273 pitch=68
1 charge move=0.95,-0.25 yaw=269 pitch=72
1 charge move=1,-0.2 yaw=265 pitch=76
1 charge move=1,-0.1 yaw=261 pitch=80
1 charge move=1,-0.2 yaw=265 pitch=84
1 charge move=0.95,-0.25 yaw=269 pitch=88
1 charge move=0.95,-0.3 yaw=273 pitch=89
1 charge move=0.9,-0.4 yaw=277 pitch=88
1 charge move=0.7,-0.35 yaw=281 pitch=87
1 charge move=0.7,-0.4 yaw=285
1 charge move=0.65,-0.45 yaw=289
1 charge move=0.65,-0.5 yaw=293 pitch=86
1 charge move=0.15,-0.15 yaw=297
1 charge move=0.15,-0.15 yaw=301
1 charge move=0.15,-0.15 yaw=305
1 charge move=0.15,-0.15 yaw=309
1 charge move=-0.05,0.05 yaw=313
1 charge move=0,0.05 yaw=317 pitch=87
1 charge move=0,0.05 yaw=321
1 charge move=0,0.05 yaw=325 pitch=88
1 charge move=0,0.05 yaw=329
1 charge move=0,0.05 yaw=333 pitch=89
1 charge move=0,0.05 yaw=337
1 charge move=0,0.05 yaw=341
1 charge move=0,0.05 yaw=345
1 charge move=0,0.05 yaw=349
1 charge move=0,0.05 yaw=353
1 charge move=0,0.05 yaw=357
1 charge move=0,0.05 yaw=1
1 charge move=0,0.05 yaw=5 pitch=88
1 charge move=0.05,0.05 yaw=9
1 charge move=0.05,0.05 yaw=13
1 charge move=0,-0.05 yaw=17 pitch=87
1 charge move=0,-0.05 yaw=21
1 charge move=-0.05,-0.05 yaw=25
1 charge move=-0.05,-0.05 yaw=29
1 charge move=0.05,0.05 yaw=33 pitch=86
1 charge move=0.05,0.05 yaw=37
1 charge move=0.05,0.05 yaw=41
1 charge move=0.05,0.05 yaw=45 pitch=85
1 charge move=0.05,0 yaw=49
1 charge move=0.05,0 yaw=53
1 charge move=0.05,0 yaw=57
1 charge move=0.05,0 yaw=61 pitch=84
1 charge move=0.05,0 yaw=65
1 charge move=0.05,0 yaw=69
1 charge move=0.05,0 yaw=73 pitch=83
1 charge move=0.05,0 yaw=77
1 charge move=0.05,0 yaw=81
1 charge move=0.05,0 yaw=85
1 charge move=0.05,0 yaw=89 pitch=82
1 charge move=0.05,0 yaw=93
1 charge move=0.05,-0.05 yaw=97
1 charge move=0.05,-0.05 yaw=101
1 charge move=0.05,-0.05 yaw=105 pitch=81
1 charge move=0.05,-0.05 yaw=109
1 charge move=0.05,-0.05 yaw=113
1 charge move=0.05,-0.05 yaw=117
1 charge move=0.05,-0.05 yaw=121 pitch=80
1 charge move=0.05,-0.05 yaw=125
1 charge move=0.05,-0.05 yaw=129
1 charge move=0.05,-0.05 yaw=133
1 charge move=0,-0.05 yaw=137 pitch=79
1 charge move=0,-0.05 yaw=141
1 charge move=0,-0.05 yaw=145
1 charge move=0,-0.05 yaw=149
1 charge move=0,-0.05 yaw=153
1 charge move=0,-0.05 yaw=157 pitch=78
4 charge move=0,-0.05 yaw=159
5 charge move=0,-0.05 pitch=77
3 charge move=0,-0.05 pitch=76
3 charge move=-0.05,0.05
1 charge move=-0.05,0.05 pitch=75
6 charge move=0,-0.05
4 charge move=0,-0.05 pitch=74
1 charge throw move=0,-0.05
1 charge move=0,-0.05
4 charge move=0,-0.05 yaw=151 pitch=66
1 charge move=0,-0.05 yaw=143 pitch=58
2 charge move=0.1,-0.05
1 move=0.1,-0.05
1 move=-0.35,0.95 yaw=147 pitch=62
1 move=-0.3,0.95 yaw=151 pitch=66
1 move=-0.25,0.95 yaw=155 pitch=70
1 move=-0.15,1 yaw=159 pitch=74
1 move=-0.05,0.5 yaw=161 pitch=75
1 move=-0.05,0.5 yaw=162 pitch=74
1 move=-0.05,0.5 pitch=73
1 move=-0.05,0.55 yaw=163
1 move=0,0.15 pitch=72
1 move=0,0.15 yaw=164 pitch=71
1 move=0,0.15 pitch=70
1 move=0,0.15 pitch=69
1 move=0,-0.05 yaw=165 pitch=68
1 move=0,-0.05 pitch=67
1 move=0,-0.05 pitch=66
1 move=0,-0.05 yaw=166 pitch=65
1 move=0,-0.05 pitch=63
1 move=0,-0.05 pitch=62
1 move=0,-0.05 yaw=167 pitch=61
1 move=0,-0.05 pitch=59
1 move=0,-0.05 pitch=57
1 move=0,-0.05 pitch=56
1 move=0,-0.05 yaw=168 pitch=54
1 move=0,-0.05 pitch=52
1 move=0,-0.05 pitch=50
1 move=0,-0.05 pitch=48
1 move=0,-0.05 yaw=169 pitch=45
1 move=0,-0.05 pitch=43
1 move=0,-0.05 pitch=40
1 move=0,-0.05 pitch=38
1 move=0,-0.05 yaw=170 pitch=35
1 move=0,-0.05 pitch=32
1 move=0,-0.05 pitch=29
1 move=0,-0.05 pitch=26
1 move=0,-0.05 pitch=22
1 move=0,-0.05 pitch=19
1 move=0,-0.05 yaw=171 pitch=16
1 move=0,-0.05 pitch=12
1 move=0,-0.05 pitch=9
1 move=0,-0.05 pitch=5
1 move=0,-0.05 pitch=2
1 move=0,-0.05 pitch=-1
1 move=0,-0.05 yaw=172 pitch=-5
1 move=0,-0.05 pitch=-8
1 move=0,-0.05 pitch=-11
1 move=0,-0.05 pitch=-14
1 move=0,-0.05 pitch=-16
1 move=0,-0.05 pitch=-19
1 move=0,-0.05 pitch=-21
1 move=0,-0.05 yaw=173 pitch=-24
1 move=0,-0.05 pitch=-26
1 move=0,-0.05 pitch=-28
1 move=0,-0.05 pitch=-30
1 move=0,-0.05 pitch=-32
1 move=0,-0.05 pitch=-34
1 move=0,-0.05 pitch=-35
1 move=0,-0.05 pitch=-37
1 move=0,-0.05 yaw=174 pitch=-38
1 move=0,-0.05 pitch=-40
1 move=0,-0.05 pitch=-41
1 move=0,-0.05 pitch=-42
1 move=0,-0.05 pitch=-43
1 move=0,-0.05 pitch=-44
1 move=0,-0.05 pitch=-45
1 move=0,-0.05 pitch=-46
1 move=0,-0.05 pitch=-47
1 move=0,-0.05 pitch=-48
1 move=0,-0.05 yaw=175 pitch=-49
1 move=0,0.05 pitch=-50
2 move=0,0.05 pitch=-51
1 move=0,0.05 pitch=-52
1 move=0,-0.05 pitch=-53
1 grab move=0,-0.05
2 move=0,-0.05
4 move=-0.1,-0.35 yaw=183 pitch=-45
4 move=-0.15,-0.35 yaw=191 pitch=-37
4 move=-0.2,-0.4 yaw=199 pitch=-29
4 move=-0.3,-0.4 yaw=207 pitch=-21
4 move=-0.4,-0.35 yaw=215 pitch=-13
4 move=-0.5,-0.35 yaw=223 pitch=-5
4 move=-0.6,-0.35 yaw=231 pitch=0
4 move=-0.65,-0.25 yaw=239
4 move=-0.7,-0.15 yaw=247
4 move=-0.7,-0.05 yaw=255
4 move=-0.7,0 yaw=263
4 move=-0.7,0.1 yaw=271
1 move=-0.65,0.2 yaw=279
2 move=-0.4,0.05
1 move=-0.35,0.05
4 move=0.9,-0.4 yaw=287
4 move=-0.05,0.05 yaw=295
4 move=-0.05,0.05 yaw=303
4 move=-0.05,0.05 yaw=311
4 move=0.05,-0.05 yaw=319
4 move=-0.05,0.05 yaw=327
4 move=0.05,-0.05 yaw=335
4 move=0,0.05 yaw=343
4 move=0,0.05 yaw=351
4 move=0,-0.05 yaw=353
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=1
4 charge move=0,-0.1 yaw=9
4 charge move=0,0.05 yaw=17
4 charge move=0.05,0.05 yaw=25
2 charge move=-0.05,-0.05 yaw=26
2 charge
4 charge move=0.1,0.1
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=27
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=28
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=29
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=30
4 charge move=-0.05,0
5 charge move=-0.1,0 yaw=31
2 charge move=-0.25,0.95
1 move=-0.2,0.9
4 move=-0.1,-1 yaw=32
4 move=-0.05,-0.2
4 move=-0.05,-0.05
4 move=0,0.05
68 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=31
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,-0.05
9 charge move=0,0.05
2 charge move=0.05,0.95
1 move=0.05,0.95
4 move=-0.15,-1
4 move=-0.05,0.05
28 move=0,0.05
4 move=-0.05,0.05
12 move=0,0.05
28 move=0,0.1
12 move=0,0.15
4 move=0,0.2
4 move=-0.05,0.2 yaw=23
4 move=-0.05,0.25 yaw=15
4 move=-0.15,0.3 yaw=7
4 move=-0.2,0.4 yaw=359
4 move=-0.25,0.35 yaw=351
1 move=-0.3,0.3 yaw=343
2 move=1,0.2
1 move=1,0.15
4 move=0.9,0.45 yaw=335
4 move=0.9,0.45 yaw=327
4 move=0.85,0.55 yaw=319
4 move=0.8,0.6 yaw=315
4 move=0.75,0.65
4 move=0.5,0.75 yaw=314
4 move=0.2,0.7
8 move=0.05,0.7
10 move=0,0.7
2 move=0,0.4
16 move=0,0.7
4 move=0.1,0.7 yaw=322
12 move=0.15,0.7 yaw=326
4 move=0.15,0.7 yaw=327
4 move=-0.85,-0.5
4 move=-0.65,-0.2
2 move=-0.35,-0.05
2 move=-0.05,0
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=335
2 charge move=0,-0.05 yaw=343
2 charge
4 charge move=0.05,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=344
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=345
4 charge move=0,0.05
4 charge move=0.05,-0.1
9 charge move=0,0.05 yaw=346
2 charge move=-0.15,0.4
1 move=-0.15,0.4
1 move=-0.05,-0.9 yaw=350 pitch=4
1 move=-0.1,-0.9 yaw=354 pitch=8
1 move=-0.1,-0.9 pitch=12
1 move=-0.1,-0.9 pitch=16
1 move=0.05,0.15 pitch=20
1 move=0.05,0.15 pitch=24
1 move=0.05,0.15 yaw=355 pitch=28
1 move=0.05,0.15 yaw=356 pitch=32
1 move=0.05,0.15 yaw=357 pitch=36
1 move=0.05,0.15 yaw=358 pitch=40
1 move=0.05,0.15 yaw=359 pitch=44
1 move=0.05,0.15 yaw=0 pitch=48
1 move=0.05,0.15 yaw=1 pitch=52
1 move=0.05,0.15 yaw=3 pitch=56
1 move=0.05,0.15 yaw=4 pitch=60
1 move=0.05,0.15 yaw=6 pitch=64
1 charge move=0.05,0.15 yaw=8 pitch=68
1 charge move=0.05,0.15 yaw=10 pitch=72
1 charge move=0.05,0.15 yaw=12 pitch=76
1 charge move=0.05,0.15 yaw=15 pitch=80
1 charge move=0.1,0.15 yaw=18 pitch=84
1 charge move=0.1,0.15 yaw=22 pitch=85
1 charge move=0.1,0.15 yaw=26 pitch=86
1 charge move=0.1,0.1 yaw=30
1 charge move=0.15,0.1 yaw=34 pitch=87
1 charge move=0.15,0.1 yaw=38
1 charge move=0.15,0.1 yaw=42
1 charge move=0.15,0.1 yaw=46
1 charge move=0.15,0.1 yaw=50
1 charge move=0.15,0.05 yaw=54
1 charge move=0.15,0.05 yaw=58
1 charge move=0.15,0.05 yaw=62
1 charge move=0.2,0.05 yaw=66 pitch=86
1 charge move=0.2,0.05 yaw=70
1 charge move=0.2,0 yaw=74
1 charge move=0.2,0 yaw=78 pitch=85
1 charge move=0.2,0 yaw=82
1 charge move=0.2,-0.05 yaw=86
1 charge move=0.2,-0.05 yaw=90 pitch=84
1 charge move=0.2,-0.05 yaw=94
1 charge move=0.2,-0.1 yaw=98 pitch=83
1 charge move=0.2,-0.1 yaw=102
1 charge move=0.2,-0.1 yaw=106
1 charge move=0.15,-0.1 yaw=110 pitch=82
1 charge move=0.15,-0.15 yaw=114
1 charge move=0.15,-0.15 yaw=118
1 charge move=0.15,-0.15 yaw=122 pitch=81
1 charge move=0.15,-0.15 yaw=126
1 charge move=0.15,-0.2 yaw=130 pitch=80
1 charge move=0.15,-0.2 yaw=134
1 charge move=0.1,-0.2 yaw=138
1 charge move=0.1,-0.2 yaw=142 pitch=79
1 charge move=0.1,-0.25 yaw=146
1 charge move=0.05,-0.25 yaw=150
2 charge move=0.05,-0.25 yaw=154 pitch=78
1 charge move=0.05,-0.25 yaw=155
2 charge move=0.05,-0.25 pitch=77
1 charge move=0.05,-0.25 yaw=156
3 charge move=0.05,-0.25 pitch=76
1 charge move=0.05,-0.25 pitch=75
2 charge move=0.05,-0.3 yaw=157
4 charge move=0.05,-0.3 pitch=74
2 charge move=0.05,-0.3 yaw=158 pitch=73
1 charge move=0.05,-0.35
4 charge move=0.05,-0.35 pitch=72
1 charge move=0.05,-0.35 pitch=71
2 charge move=0.05,-0.35 yaw=159
4 charge move=0.05,-0.4 pitch=70
3 charge move=0.05,-0.45 pitch=69
1 charge move=0.05,-0.45 pitch=68
3 charge move=0.1,-0.5
1 charge move=0.1,-0.5 pitch=67
3 charge move=0.05,-0.6 yaw=160
1 charge move=0.05,-0.6 pitch=66
1 charge move=0.1,-0.7 yaw=159
2 charge move=0.1,-0.7 yaw=160
5 charge move=0.1,-0.7 pitch=65
4 charge move=0.1,-0.7 pitch=64
2 charge move=0.05,-0.7 pitch=63
1 charge throw move=0.05,-0.7
1 charge move=0.05,-0.7
4 charge move=0.15,-0.7 yaw=152 pitch=55
1 charge move=0.25,-0.65 yaw=144 pitch=47
2 charge move=0.2,0.2
1 move=0.2,0.2
1 move=-0.55,0.25 yaw=148 pitch=51
1 move=-0.55,0.3 yaw=152 pitch=55
1 move=-0.5,0.35 yaw=156 pitch=59
1 move=-0.5,0.35 yaw=160 pitch=63
1 move=-0.1,0 yaw=164 pitch=66
1 move=-0.1,0 yaw=165 pitch=65
1 move=-0.1,0 yaw=166 pitch=64
1 move=-0.1,0 pitch=63
1 move=0,-0.05 yaw=167 pitch=62
1 move=0,-0.05 yaw=168 pitch=60
1 move=0,-0.05 yaw=169 pitch=59
1 move=0,-0.05 pitch=58
1 move=0,-0.05 yaw=170 pitch=56
1 move=0,-0.05 yaw=171 pitch=55
1 move=0,-0.05 yaw=172 pitch=53
1 move=0,-0.05 pitch=51
1 move=0,-0.05 yaw=173 pitch=50
1 move=0,-0.05 pitch=48
1 move=0,-0.05 yaw=174 pitch=46
1 move=0,-0.05 yaw=175 pitch=44
1 move=0,-0.05 pitch=41
1 move=0,-0.05 yaw=176 pitch=39
1 move=0,-0.05 pitch=37
1 move=0,-0.05 yaw=177 pitch=34
1 move=0,-0.05 pitch=32
1 move=0,-0.05 yaw=178 pitch=29
1 move=0,-0.05 pitch=27
1 charge move=0,-0.05 yaw=179 pitch=24
1 charge move=0,-0.05 pitch=21
1 charge move=0,-0.05 yaw=180 pitch=19
1 charge move=0,-0.05 pitch=16
1 charge move=0,-0.05 pitch=13
1 charge move=0,-0.05 yaw=181 pitch=10
1 charge move=0,-0.05 pitch=8
1 charge move=0,-0.05 yaw=182 pitch=5
1 charge move=0,-0.05 pitch=2
1 charge move=0,-0.05 pitch=0
1 charge move=0,-0.05 yaw=183 pitch=-3
1 charge move=0,-0.05 pitch=-5
1 charge move=0,-0.05 pitch=-8
1 charge move=0,-0.05 yaw=184 pitch=-10
1 charge move=0,-0.05 pitch=-12
1 charge move=0,-0.05 pitch=-14
1 charge move=0,-0.05 yaw=185 pitch=-16
1 charge move=0,-0.05 pitch=-18
1 charge move=0,-0.05 pitch=-20
1 charge move=0,-0.05 pitch=-22
1 charge move=0,-0.05 yaw=186 pitch=-24
1 charge move=0,-0.05 pitch=-25
1 charge move=0,-0.05 pitch=-27
1 charge move=0,-0.05 pitch=-28
1 charge move=0,-0.05 yaw=187 pitch=-30
1 charge move=0,-0.05 pitch=-31
1 charge move=0,-0.05 pitch=-32
1 charge move=0,-0.05 pitch=-34
1 charge move=0,-0.05 yaw=188 pitch=-35
1 charge move=0,-0.05 pitch=-36
1 charge move=0,-0.05 pitch=-37
1 charge move=0,-0.05 pitch=-38
1 charge move=0,-0.05 yaw=189 pitch=-39
1 charge grab move=0,-0.05 pitch=-40
3 charge move=0,-0.05
4 charge move=0.1,-0.7 yaw=181 pitch=-32
4 charge move=0.2,-0.65 yaw=173 pitch=-24
4 charge move=0.3,-0.65 yaw=165 pitch=-16
4 charge move=0.4,-0.6 yaw=157 pitch=-8
4 charge move=0.45,-0.55 yaw=149 pitch=0
4 charge move=0.55,-0.45 yaw=141
4 charge move=0.6,-0.4 yaw=133
4 charge move=0.65,-0.3 yaw=125
4 charge move=0.65,-0.2 yaw=117
4 charge move=0.7,-0.15 yaw=109
4 charge move=0.7,0 yaw=101
4 charge move=0.7,0.1 yaw=93
4 charge move=0.7,0.2 yaw=85
2 charge move=0.65,0.25 yaw=77
2 charge move=0.1,0.3
1 move=0.05,0.3 yaw=69
4 move=0.3,-0.4 yaw=61
3 move=0.15,-0.05 yaw=53
1 charge move=0.15,-0.05
4 charge move=0.05,0 yaw=45
4 charge move=0,0.05 yaw=37
4 charge move=0.05,0 yaw=29
28 charge move=0,0.05 yaw=25
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0,0.1
4 charge move=0.05,0.1 yaw=33
4 charge move=0.05,0.1 yaw=41
4 charge move=0.05,0.1 yaw=42
4 charge move=0.05,0.15 yaw=43
4 charge move=0.05,0.2 yaw=44
4 charge move=0.05,0.2 yaw=45
1 charge move=0.05,0.2 yaw=46
2 charge move=-0.25,0.65
1 move=-0.25,0.55
12 move=0,-1 yaw=47
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1 yaw=46
4 move=0.05,-0.8
4 move=0.05,-0.25
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=54
8 move=0,0.05 yaw=58
4 move=0,0.05 yaw=59
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=60
4 move=0.05,-0.05
8 move=0.05,-0.05 yaw=61
1 move=0.05,-0.05 yaw=62
4 charge move=-0.35,-0.95
16 charge move=-0.35,-0.95 yaw=63
4 charge move=-0.3,-0.7 yaw=64
4 charge move=-0.1,-0.25
4 charge move=-0.05,-0.15 yaw=63
4 charge move=-0.05,-0.1
10 charge move=0,-0.05
2 charge
12 charge move=0,-0.05
4 charge move=-0.05,0.1
8 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0,-0.05
4 charge move=-0.05,0.1 yaw=62
9 charge move=0,-0.05
2 charge move=0,0.85
1 move=0,0.8
4 move=0.15,-0.8
8 move=0,0.1
24 move=0,0.15
4 move=0.05,0.2
8 move=0,0.2
8 move=0,0.25
4 move=0,0.3
4 move=0.05,0.3 yaw=70
4 move=0.1,0.35 yaw=75
4 move=0.1,0.4
4 move=0.1,0.5 yaw=76
4 move=0.15,0.6
4 move=0.15,0.7
8 move=0.2,0.7 yaw=77
8 charge move=-0.3,-0.95 yaw=78
4 charge move=-0.25,-0.95
4 charge move=-0.3,-0.95
4 charge move=-0.3,-0.95 yaw=79
4 charge move=-0.2,-0.6
4 charge move=-0.05,-0.25
4 charge move=-0.05,-0.15
4 charge move=-0.05,-0.1 yaw=78
8 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge
4 charge move=0,-0.05
4 charge move=-0.05,-0.05
17 charge move=0,-0.05
2 charge move=0,0.9
1 move=0,0.85
1 move=0,-0.9 yaw=82 pitch=4
1 move=-0.05,-0.9 yaw=85 pitch=8
1 move=-0.05,-0.9 pitch=12
1 move=-0.05,-0.9 pitch=16
1 move=0.05,0.1 pitch=20
1 move=0.05,0.1 yaw=86 pitch=24
1 move=0.05,0.1 yaw=87 pitch=28
1 move=0.05,0.1 yaw=88 pitch=32
1 move=0.05,0.1 yaw=89 pitch=36
1 move=0.05,0.1 yaw=90 pitch=40
1 move=0.05,0.1 yaw=91 pitch=44
1 move=0.05,0.1 yaw=93 pitch=48
1 move=0.05,0.1 yaw=94 pitch=52
1 move=0.05,0.1 yaw=95 pitch=56
1 move=0.05,0.1 yaw=97 pitch=60
1 charge move=0.05,0.1 yaw=99 pitch=64
1 charge move=0.05,0.1 yaw=101 pitch=68
1 charge move=0.05,0.1 yaw=104 pitch=72
1 charge move=0.05,0.1 yaw=107 pitch=76
1 charge move=0.05,0.1 yaw=110 pitch=80
1 charge move=0.05,0.1 yaw=114 pitch=84
1 charge move=0.1,0.1 yaw=118 pitch=86
1 charge move=0.1,0.1 yaw=122
1 charge move=0.1,0.1 yaw=126 pitch=87
1 charge move=0.1,0.1 yaw=130
1 charge move=0.1,0.1 yaw=134
1 charge move=0.1,0.1 yaw=138
1 charge move=0.1,0.05 yaw=142
1 charge move=0.15,0.05 yaw=146
1 charge move=0.15,0.05 yaw=150
1 charge move=0.15,0.05 yaw=154
1 charge move=0.15,0.05 yaw=158 pitch=86
1 charge move=0.15,0 yaw=162
1 charge move=0.15,0 yaw=166
1 charge move=0.15,0 yaw=170 pitch=85
1 charge move=0.15,0 yaw=174
1 charge move=0.15,-0.05 yaw=178 pitch=84
1 charge move=0.15,-0.05 yaw=182
1 charge move=0.15,-0.05 yaw=186
1 charge move=0.15,-0.05 yaw=190 pitch=83
1 charge move=0.15,-0.05 yaw=194
1 charge move=0.15,-0.1 yaw=198 pitch=82
1 charge move=0.15,-0.1 yaw=202
1 charge move=0.15,-0.1 yaw=206
1 charge move=0.15,-0.1 yaw=210 pitch=81
1 charge move=0.1,-0.15 yaw=214
1 charge move=0.1,-0.15 yaw=218
1 charge move=0.1,-0.15 yaw=222 pitch=80
1 charge move=0.1,-0.15 yaw=226
1 charge move=0.1,-0.15 yaw=230
1 charge move=0.1,-0.15 yaw=234 pitch=79
1 charge move=0.05,-0.15 yaw=238
1 charge move=0.05,-0.2 yaw=242 pitch=78
1 charge move=0.05,-0.2 yaw=245
1 charge move=0.05,-0.2 yaw=246
2 charge move=0.05,-0.2 pitch=77
1 charge move=0.05,-0.2 yaw=247
3 charge move=0.05,-0.2 pitch=76
3 charge move=0.05,-0.2 yaw=248 pitch=75
1 charge move=0,-0.25
2 charge move=0,-0.25 pitch=74
1 charge move=0,-0.25 yaw=249
3 charge move=0.05,-0.25 pitch=73
1 charge move=0.05,-0.25 pitch=72
2 charge move=0.05,-0.3
1 charge move=0.05,-0.3 pitch=71
3 charge move=0.05,-0.3 yaw=250
2 charge move=0.05,-0.3 pitch=70
1 charge move=0.05,-0.35
4 charge move=0.05,-0.35 pitch=69
2 charge move=0.05,-0.35 pitch=68
1 charge move=0.05,-0.35 yaw=251
1 charge move=0.05,-0.4
3 charge move=0.05,-0.4 pitch=67
1 charge move=0.05,-0.5
3 charge move=0.05,-0.5 pitch=66
1 charge move=0.05,-0.55
3 charge move=0.05,-0.55 pitch=65
1 charge move=0.05,-0.7
3 charge move=0.05,-0.7 pitch=64
1 charge move=0.1,-0.7
3 charge move=0.1,-0.7 pitch=63
1 charge move=0.05,-0.7
1 charge move=0.1,-0.7 yaw=250
1 charge throw move=0.1,-0.7 pitch=62
1 charge move=0.1,-0.7
4 charge move=0.2,-0.7 yaw=242 pitch=54
1 charge move=0.3,-0.65 yaw=234 pitch=46
2 charge move=0.9,-0.4
1 move=0.2,0.2
1 move=-0.7,0.5 yaw=238 pitch=50
1 move=-0.65,0.55 yaw=242 pitch=54
1 move=-0.6,0.55 yaw=246 pitch=58
1 move=-0.55,0.6 yaw=250 pitch=62
1 move=-0.05,0 yaw=254 pitch=65
1 move=-0.05,0 yaw=255 pitch=64
1 move=-0.05,0 yaw=256 pitch=63
1 move=-0.05,0 yaw=257 pitch=62
1 move=0.05,-0.05 yaw=258 pitch=61
1 move=0.05,-0.05 pitch=59
1 move=0,-0.05 yaw=259 pitch=58
1 move=0,-0.05 yaw=260 pitch=56
1 move=0,-0.05 yaw=261 pitch=55
1 move=0,-0.05 pitch=53
1 move=0,-0.05 yaw=262 pitch=52
1 move=0,-0.05 yaw=263 pitch=50
1 move=0,-0.05 pitch=48
1 move=0,-0.05 yaw=264 pitch=46
1 move=0,-0.05 yaw=265 pitch=44
1 move=0,-0.05 pitch=42
1 move=0,-0.05 yaw=266 pitch=39
1 move=0,-0.05 pitch=37
1 move=0,-0.05 yaw=267 pitch=35
1 move=0,-0.05 pitch=32
1 move=0,-0.05 yaw=268 pitch=30
1 move=0,-0.05 pitch=27
1 move=0,-0.05 yaw=269 pitch=24
1 charge move=0,-0.05 pitch=21
1 charge move=0,-0.05 yaw=270 pitch=19
1 charge move=0,-0.05 pitch=16
1 charge move=0,-0.05 yaw=271 pitch=13
1 charge move=0,-0.05 pitch=10
1 charge move=0,-0.05 yaw=272 pitch=7
1 charge move=0,-0.05 pitch=5
1 charge move=0,-0.05 pitch=2
1 charge move=0,-0.05 yaw=273 pitch=-1
1 charge move=0,-0.05 pitch=-3
1 charge move=0,-0.05 yaw=274 pitch=-6
1 charge move=0,-0.05 pitch=-8
1 charge move=0,-0.05 pitch=-10
1 charge move=0,-0.05 yaw=275 pitch=-13
1 charge move=0,-0.05 pitch=-15
1 charge move=0,-0.05 pitch=-17
1 charge move=0,-0.05 yaw=276 pitch=-19
1 charge move=0,-0.05 pitch=-21
1 charge move=0,-0.05 pitch=-23
1 charge move=0,-0.05 pitch=-24
1 charge move=0,-0.05 yaw=277 pitch=-26
1 charge move=0,-0.05 pitch=-28
1 charge move=0,-0.05 pitch=-29
1 charge move=0,-0.05 yaw=278 pitch=-30
1 charge move=0,-0.05 pitch=-32
1 charge move=0,-0.05 pitch=-33
1 charge move=0,-0.05 pitch=-34
1 charge move=0,-0.05 yaw=279 pitch=-35
1 charge move=0,-0.05 pitch=-37
1 charge move=0,-0.05 pitch=-38
1 charge move=0,-0.05 pitch=-39
1 charge move=0,-0.05 pitch=-40
1 charge grab move=0,-0.05 yaw=280
4 charge move=0.15,-0.7 yaw=272 pitch=-32
4 charge move=0.2,-0.65 yaw=264 pitch=-24
4 charge move=0.3,-0.6 yaw=256 pitch=-16
4 charge move=0.4,-0.55 yaw=248 pitch=-8
4 charge move=0.45,-0.5 yaw=240 pitch=0
4 charge move=0.55,-0.45 yaw=232
4 charge move=0.6,-0.35 yaw=224
4 charge move=0.65,-0.3 yaw=216
4 charge move=0.65,-0.2 yaw=208
4 charge move=0.7,-0.1 yaw=200
4 charge move=0.7,0 yaw=192
4 charge move=0.7,0.15 yaw=184
4 charge move=0.65,0.2 yaw=176
4 charge move=0.65,0.3 yaw=168
2 charge move=0.6,0.35 yaw=160
2 charge move=0,0.25
1 move=0,0.25 yaw=152
4 move=0.05,-0.15 yaw=144
3 move=0,0.05 yaw=136
1 move=0,0.05 yaw=132 pitch=4
1 move=0,0.05 yaw=130 pitch=8
1 move=0,0.05 yaw=131 pitch=12
1 move=0,0.05 yaw=132 pitch=16
1 move=0,0.05 yaw=133 pitch=20
1 move=0,0.05 yaw=135 pitch=24
1 move=0,0.05 yaw=137 pitch=28
1 charge move=0,0.05 yaw=139 pitch=32
1 charge move=0,0.05 yaw=141 pitch=36
1 charge move=0.05,0 yaw=144 pitch=40
1 charge move=0.05,-0.05 yaw=148 pitch=44
1 charge move=0.05,-0.05 yaw=152 pitch=48
1 charge move=0.05,-0.05 yaw=156 pitch=52
1 charge move=0.05,0.05 yaw=160 pitch=56
1 charge move=0.05,0.05 yaw=164 pitch=60
1 charge move=0.05,0.05 yaw=168 pitch=64
1 charge move=0.05,0.05 yaw=172 pitch=68
1 charge move=0.05,0.05 yaw=176 pitch=72
1 charge move=0.05,0.05 yaw=180 pitch=76
1 charge move=0.05,0 yaw=184 pitch=80
1 charge move=0.05,0 yaw=188 pitch=84
1 charge move=0.05,0 yaw=192 pitch=86
1 charge move=0.05,0 yaw=196
1 charge move=0.05,0 yaw=200 pitch=85
1 charge move=0.05,0 yaw=204
1 charge move=0.05,0 yaw=208 pitch=84
1 charge move=0.05,0 yaw=212
1 charge move=0.05,0 yaw=216 pitch=83
1 charge move=0.05,0 yaw=220
1 charge move=0.05,0 yaw=224
1 charge move=0.05,0 yaw=228 pitch=82
1 charge move=0.05,0 yaw=232
1 charge move=0.05,-0.05 yaw=236 pitch=81
1 charge move=0.05,-0.05 yaw=240
1 charge move=0.05,-0.05 yaw=244 pitch=80
1 charge move=0.05,-0.05 yaw=248
1 charge move=0.05,-0.05 yaw=252
1 charge move=0.05,-0.05 yaw=256 pitch=79
1 charge move=0.05,-0.05 yaw=260
1 charge move=0.05,-0.05 yaw=264 pitch=78
1 charge move=0.05,-0.05 yaw=268
1 charge move=-0.05,-0.05 yaw=272 pitch=77
1 charge move=-0.05,-0.05 yaw=276
1 charge move=-0.05,-0.05 yaw=280
1 charge move=-0.05,-0.05 yaw=284 pitch=76
2 charge move=0,-0.05 yaw=287
1 charge move=0,-0.05 pitch=75
1 charge move=0,-0.05 yaw=288
3 charge move=0,-0.05 pitch=74
2 charge move=0,-0.05 pitch=73
1 charge move=0,-0.05 yaw=289
3 charge move=0,-0.05 pitch=72
3 charge move=0,-0.05 pitch=71
1 charge move=0,-0.05 pitch=70
2 charge move=0,-0.05 yaw=290
3 charge move=0,-0.05 pitch=69
3 charge move=0,-0.05 pitch=68
3 charge move=0,-0.05 pitch=67
3 charge move=0,-0.05 pitch=66
2 charge move=0,-0.05 pitch=65
2 charge move=0,-0.05 yaw=291
3 charge move=0,-0.05 pitch=64
3 charge move=0,-0.05 pitch=63
3 charge move=0,-0.05 pitch=62
1 charge move=0,-0.1
4 charge move=0,-0.1 pitch=61
3 charge move=0,-0.1 pitch=60
1 charge move=0,-0.1 yaw=290
3 charge move=0,-0.1 pitch=59
1 charge throw move=0,-0.15
3 charge move=0,-0.15
3 charge move=0.05,-0.15 yaw=282 pitch=51
1 charge move=0.2,0.2
1 charge move=0.2,0.25 yaw=274 pitch=43
1 move=0.2,0.25
1 move=-0.95,0.3 yaw=278 pitch=47
1 move=-0.95,0.35 yaw=282 pitch=51
1 move=-0.9,0.45 yaw=286 pitch=55
1 move=-0.85,0.5 yaw=290 pitch=59
1 move=-0.25,0.05 yaw=294 pitch=62
1 move=-0.25,0.05 yaw=295 pitch=61
1 move=-0.25,0.05 yaw=296 pitch=60
1 move=-0.25,0.05 yaw=297 pitch=59
1 move=-0.1,0 yaw=298 pitch=58
1 move=-0.15,0 yaw=299 pitch=56
1 move=-0.15,0 pitch=55
1 move=-0.15,0 yaw=300 pitch=54
1 move=-0.05,-0.05 yaw=301 pitch=52
1 move=-0.05,-0.05 yaw=302 pitch=50
1 move=-0.05,-0.05 pitch=49
1 move=-0.05,-0.05 yaw=303 pitch=47
1 move=0,-0.05 yaw=304 pitch=45
1 move=0,-0.05 pitch=43
1 move=0,-0.05 yaw=305 pitch=41
1 move=0,-0.05 yaw=306 pitch=39
1 move=0,-0.05 pitch=36
1 move=0,-0.05 yaw=307 pitch=34
1 move=0,-0.05 pitch=32
1 move=0,-0.05 yaw=308 pitch=29
1 move=0,-0.05 yaw=309 pitch=26
1 move=0,-0.05 pitch=24
1 move=0,-0.05 yaw=310 pitch=21
1 charge move=0,-0.05 pitch=18
1 charge move=0,-0.05 yaw=311 pitch=15
1 charge move=0,-0.05 pitch=12
1 charge move=0,-0.05 yaw=312 pitch=10
1 charge move=0,-0.05 pitch=7
1 charge move=0,-0.05 yaw=313 pitch=4
1 charge move=0,-0.05 pitch=1
1 charge move=0,-0.05 pitch=-2
1 charge move=0,-0.05 yaw=314 pitch=-4
1 charge move=0,-0.05 pitch=-7
1 charge move=0,-0.05 yaw=315 pitch=-9
1 charge move=0,-0.05 pitch=-12
1 charge move=0,-0.05 yaw=316 pitch=-14
1 charge move=0,-0.05 pitch=-16
1 charge move=0,-0.05 pitch=-19
1 charge move=0,-0.05 yaw=317 pitch=-21
1 charge move=0,-0.05 pitch=-23
1 charge move=0,-0.05 pitch=-24
1 charge move=0,-0.05 yaw=318 pitch=-26
1 charge move=0,-0.05 pitch=-28
1 charge move=0,-0.05 yaw=319 pitch=-30
1 charge move=0,-0.05 pitch=-31
1 charge move=0,-0.05 pitch=-33
1 charge move=0,-0.05 pitch=-34
1 charge move=0,-0.05 yaw=320 pitch=-35
1 charge move=0,-0.05 pitch=-37
1 charge move=0,-0.05 pitch=-38
1 charge move=0,-0.05 yaw=321 pitch=-39
1 charge move=0,-0.05 pitch=-40
1 charge move=0,-0.05 pitch=-41
1 charge move=0,-0.05 yaw=322 pitch=-42
1 charge grab move=0,-0.05 pitch=-43
1 charge move=0,-0.05
4 charge move=0.15,-0.7 yaw=314 pitch=-35
4 charge move=0.2,-0.65 yaw=306 pitch=-27
4 charge move=0.3,-0.65 yaw=298 pitch=-19
4 charge move=0.4,-0.55 yaw=290 pitch=-11
4 charge move=0.45,-0.5 yaw=282 pitch=-3
4 charge move=0.55,-0.45 yaw=274 pitch=0
4 charge move=0.6,-0.35 yaw=266
4 charge move=0.65,-0.3 yaw=258
4 charge move=0.65,-0.2 yaw=250
4 charge move=0.7,-0.1 yaw=242
4 charge move=0.7,0 yaw=234
4 charge move=0.7,0.1 yaw=226
4 charge move=0.65,0.2 yaw=218
4 charge move=0.65,0.3 yaw=210
1 charge move=0.6,0.4 yaw=202
2 charge move=0.05,0.25
1 move=0.05,0.25
4 move=0.15,0.15 yaw=194
4 move=0.1,0.2 yaw=186
4 move=0.1,0.25 yaw=178
4 move=0.05,0.25 yaw=170
4 move=0,0.25 yaw=162
4 move=0,0.25 yaw=161
12 move=0,0.3
12 move=0,0.35
8 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.55
4 move=0,0.6
4 move=0,0.65
8 move=0,0.7
4 move=0.1,0.7 yaw=169
4 move=0.2,0.65 yaw=175
4 move=0.2,0.7
4 move=0.2,0.7 yaw=176
4 move=0.2,0.65 yaw=177
4 move=0.2,0.65 yaw=178
2 move=-0.55,0.85 yaw=179
1 move=-0.5,0.85
4 move=0.15,0.7
8 move=-0.05,0.7
34 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
12 move=0,0.7
4 move=0.1,0.7 yaw=187
4 move=0.15,0.7 yaw=190
12 move=0.15,0.7 yaw=191
4 move=-0.9,-0.45 yaw=192
4 move=-0.6,-0.15
2 move=-0.3,-0.05
2 move=-0.05,0
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1 yaw=184
2 charge move=0,0.05 yaw=176
2 charge
4 charge move=-0.1,0.15 yaw=168
4 charge move=-0.05,0.05 yaw=160
4 charge move=-0.05,0.05 yaw=156
4 charge move=0.05,0 yaw=155
4 charge move=-0.05,0.05 yaw=154
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=153
4 charge move=0.1,0 yaw=152
4 charge move=-0.05,0.05
4 charge move=0.1,-0.05 yaw=151
4 charge move=0.1,-0.05 yaw=150
1 charge move=0.1,-0.05 yaw=149
2 charge move=0.3,0.55
1 move=0.3,0.9
4 move=-0.05,-1
4 move=-0.05,-0.85
4 move=0,-0.2
4 move=0,0.05
24 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0,0.05 yaw=156
4 charge move=0,-0.05
12 charge move=0,0.05
9 charge move=0,-0.1 yaw=157
2 charge move=-0.1,0.95
1 move=-0.1,0.9
1 move=0.1,-1 yaw=153 pitch=4
1 move=0.15,-1 yaw=149 pitch=8
1 move=0.15,-1 yaw=150 pitch=12
1 move=0.15,-1 yaw=148 pitch=16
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
1 move=0.1,-0.2 yaw=130 pitch=64
1 charge move=-0.05,0.05 yaw=126 pitch=68
1 charge move=-0.05,0.05 yaw=122 pitch=72
1 charge move=-0.05,0.05 yaw=118 pitch=76
1 charge move=-0.05,0.05 yaw=114 pitch=80
1 charge move=0.05,-0.05 yaw=110 pitch=84
1 charge move=0.05,-0.05 yaw=106 pitch=87
1 charge move=0.05,-0.05 yaw=102
1 charge move=0.05,0 yaw=98
1 charge move=-0.05,0.05 yaw=94 pitch=86
1 charge move=-0.05,0 yaw=90
1 charge move=-0.05,0 yaw=86
1 charge move=-0.05,0 yaw=82 pitch=85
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
1 charge move=-0.05,-0.05 yaw=4
1 charge move=-0.05,-0.05 yaw=3
2 charge move=-0.05,-0.05 pitch=75
2 charge move=-0.05,-0.05 pitch=74
1 charge move=0,-0.05 yaw=2
1 charge move=-0.05,-0.05 yaw=3 pitch=73
1 charge move=0,-0.05 yaw=2
1 charge move=0,-0.05 pitch=72
1 charge move=-0.05,-0.05 yaw=3
1 charge move=0,-0.05 yaw=2 pitch=71
1 charge move=-0.05,-0.05 yaw=3
3 charge move=0,-0.05 yaw=2 pitch=70
1 charge move=-0.05,-0.05 yaw=3 pitch=69
1 charge move=0,-0.05 yaw=2
1 charge move=-0.05,-0.05 yaw=3 pitch=68
1 charge move=0,-0.05 yaw=2
1 charge move=-0.05,-0.05 yaw=3 pitch=67
1 charge move=0,-0.05 yaw=2
1 charge move=-0.05,-0.05 yaw=3
2 charge move=-0.05,-0.05 pitch=66
2 charge move=-0.05,-0.05 pitch=65
1 charge move=-0.05,-0.05 pitch=64
1 charge move=-0.05,-0.05 yaw=4
1 charge move=-0.05,-0.05 yaw=3
1 charge move=-0.05,-0.05 yaw=4 pitch=63
3 charge move=-0.05,-0.05 pitch=62
1 charge move=-0.05,-0.05 yaw=5 pitch=61
3 charge move=-0.05,-0.05 pitch=60
2 charge move=-0.05,-0.05 yaw=6 pitch=59
1 charge move=-0.05,-0.05 yaw=5 pitch=58
2 charge move=0.05,0
2 charge move=0.05,0 yaw=4
1 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 yaw=3
1 charge move=-0.05,-0.05 pitch=57
1 charge move=-0.05,-0.05 yaw=2
2 charge move=0.05,0
2 charge move=0.05,0 yaw=1
1 charge move=0,-0.05
2 charge move=0,-0.05 yaw=0
2 charge move=0,-0.05 yaw=359 pitch=56
3 charge move=0,-0.05 yaw=358
2 charge move=0.05,0 yaw=357
1 charge throw move=0.05,0 yaw=356
1 charge move=0.05,0
4 charge move=0.05,0 yaw=4 pitch=48
1 charge move=0.05,0 yaw=12 pitch=40
2 charge move=0.05,-0.1
1 move=0.05,-0.1
1 move=0.15,1 yaw=8 pitch=44
1 move=0.1,1 yaw=4 pitch=48
1 move=0,1 yaw=0 pitch=52
1 move=0,1 yaw=358 pitch=56
1 move=-0.1,1 pitch=58
1 move=-0.1,1 yaw=359 pitch=56
1 move=-0.1,1 pitch=55
1 move=-0.1,1 pitch=53
1 move=-0.2,1 pitch=51
1 move=-0.2,1 pitch=50
1 move=-0.2,1 yaw=0 pitch=48
1 move=-0.2,1 pitch=46
1 move=-0.4,0.9 pitch=44
1 move=-0.4,0.9 pitch=43
1 move=-0.4,0.9 pitch=41
1 move=-0.4,0.9 pitch=39
1 move=-0.45,0.5 pitch=37
1 move=-0.45,0.5 pitch=35
1 move=-0.45,0.5 yaw=1 pitch=33
1 move=-0.45,0.5 pitch=31
1 move=-0.4,0.3 pitch=29
1 move=-0.4,0.3 pitch=26
1 move=-0.4,0.3 pitch=24
1 move=-0.4,0.3 pitch=22
1 move=-0.4,0.25 pitch=20
1 move=-0.4,0.25 pitch=17
1 move=-0.4,0.25 pitch=15
1 charge move=-0.4,0.25 pitch=12
1 charge move=-0.35,0.25 pitch=10
1 charge move=-0.35,0.2 yaw=0 pitch=8
1 charge move=-0.35,0.2 pitch=5
1 charge move=-0.35,0.2 pitch=3
1 charge move=-0.35,0.25 pitch=1
1 charge move=-0.35,0.25 pitch=-2
1 charge move=-0.35,0.25 pitch=-4
1 charge move=-0.35,0.25 pitch=-6
1 charge move=-0.35,0.2 pitch=-9
1 charge move=-0.35,0.2 pitch=-11
1 charge move=-0.35,0.2 yaw=359 pitch=-13
1 charge move=-0.35,0.2 pitch=-15
1 charge move=-0.35,0.2 pitch=-17
1 charge move=-0.35,0.2 pitch=-19
1 charge move=-0.35,0.2 pitch=-21
1 charge move=-0.4,0.2 yaw=358 pitch=-23
1 charge move=-0.35,0.2 pitch=-25
1 charge move=-0.35,0.2 pitch=-26
1 charge move=-0.35,0.2 pitch=-28
1 charge move=-0.35,0.2 pitch=-30
1 charge move=-0.4,0.2 yaw=357 pitch=-31
1 charge move=-0.4,0.2 pitch=-33
1 charge move=-0.4,0.2 pitch=-34
1 charge move=-0.4,0.2 pitch=-36
1 charge move=-0.35,0.2 yaw=356 pitch=-37
1 charge move=-0.35,0.2 pitch=-38
1 charge move=-0.35,0.2 pitch=-40
1 charge move=-0.4,0.2 yaw=355 pitch=-41
1 charge grab move=-0.4,0.2 pitch=-42
3 charge move=-0.4,0.2
4 charge move=-0.1,-1 yaw=3 pitch=-34
4 charge move=-0.1,-0.7 yaw=11 pitch=-26
4 charge move=-0.3,-0.65 yaw=19 pitch=-18
4 charge move=-0.4,-0.6 yaw=27 pitch=-10
4 charge move=-0.5,-0.5 yaw=35 pitch=-2
4 charge move=-0.55,-0.45 yaw=43 pitch=0
4 charge move=-0.6,-0.35 yaw=51
4 charge move=-0.65,-0.25 yaw=59
4 charge move=-0.7,-0.15 yaw=67
4 charge move=-0.7,-0.05 yaw=75
4 charge move=-0.7,0.05 yaw=83
4 charge move=-0.7,0.15 yaw=91
4 charge move=-0.65,0.2 yaw=99
4 charge move=-0.65,0.3 yaw=107
2 charge move=-0.3,-0.15 yaw=115
1 move=-0.3,-0.15
4 move=0.15,0.4 yaw=123
4 move=0.05,0.15 yaw=131
4 move=0.05,0.05 yaw=139
4 charge move=-0.05,0.05 yaw=147
4 charge move=-0.05,0.05 yaw=155
4 charge move=-0.05,0.05 yaw=163
4 charge move=0,0.05 yaw=171
4 charge move=0,0.05 yaw=179
4 charge move=0,0.05 yaw=187
28 charge move=0,0.05 yaw=194
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05 yaw=202
4 charge move=0,0.1 yaw=210
4 charge move=0.05,0.1 yaw=218
4 charge move=0.1,0.1 yaw=226
4 charge move=0.1,0.15 yaw=234
4 charge move=0.1,0.1 yaw=238
2 charge move=0.1,0.1 yaw=239
2 charge move=-0.5,0.2
1 move=-0.45,0.2 yaw=241
1 move=-0.1,-0.65 yaw=245 pitch=4
1 move=-0.15,-0.6 yaw=249 pitch=8
1 move=-0.2,-0.6 yaw=253 pitch=12
1 move=-0.25,-0.6 yaw=257 pitch=16
1 move=0,0.1 yaw=261 pitch=20
1 move=0,0.1 yaw=265 pitch=24
1 move=0,0.1 yaw=269 pitch=28
1 move=0.05,0.1 yaw=273 pitch=32
1 move=0.05,0.1 yaw=277 pitch=36
1 move=0.05,0.1 yaw=281 pitch=40
1 move=0.05,0.05 yaw=285 pitch=44
1 move=0.05,0.05 yaw=289 pitch=48
1 move=0.05,0.05 yaw=293 pitch=52
1 move=0.1,0.05 yaw=297 pitch=56
1 move=0.1,0.05 yaw=301 pitch=60
1 move=0.1,0.05 yaw=305 pitch=64
1 charge move=0.1,0.05 yaw=309 pitch=68
1 charge move=0.1,0.05 yaw=313 pitch=72
1 charge move=0.1,0.05 yaw=317 pitch=76
1 charge move=0.1,0 yaw=321 pitch=80
1 charge move=0.1,0 yaw=325 pitch=79
1 charge move=0.1,0 yaw=329
1 charge move=0.1,0 yaw=333 pitch=78
1 charge move=0.1,0 yaw=337
1 charge move=0.1,0 yaw=341 pitch=76
1 charge move=0.1,0 yaw=345
1 charge move=0.1,-0.05 yaw=349 pitch=75
1 charge move=0.1,-0.05 yaw=353 pitch=74
1 charge move=0.1,-0.05 yaw=357
1 charge move=0.1,-0.05 yaw=1 pitch=73
1 charge move=0.1,-0.05 yaw=5 pitch=72
1 charge move=0.1,-0.05 yaw=9
1 charge move=0.1,-0.1 yaw=13 pitch=71
1 charge move=0.1,-0.1 yaw=17 pitch=70
1 charge move=0.05,-0.1 yaw=21 pitch=69
1 charge move=0.05,-0.1 yaw=25
1 charge move=0.05,-0.1 yaw=29 pitch=68
1 charge move=0.05,-0.1 yaw=33
1 charge move=0.05,-0.1 yaw=37 pitch=67
1 charge move=0.05,-0.1 yaw=41 pitch=66
1 charge move=0.05,-0.1 yaw=45 pitch=65
1 charge move=0.05,-0.15 yaw=49
1 charge move=0,-0.15 yaw=53 pitch=64
2 charge move=0,-0.15 yaw=57
2 charge move=0,-0.15 pitch=63
3 charge move=0,-0.15 pitch=62
3 charge move=0,-0.15 pitch=61
3 charge move=0,-0.15 pitch=60
3 charge move=0.05,-0.15 pitch=59
1 charge move=0.05,-0.15 pitch=58
2 charge move=0,-0.15
2 charge move=0,-0.15 pitch=57
2 charge move=0,-0.2
3 charge move=0,-0.2 pitch=56
3 charge move=0,-0.2 pitch=55
1 charge move=0.05,-0.2
3 charge move=0.05,-0.2 pitch=54
1 charge move=0,-0.25
3 charge move=0,-0.25 pitch=53
2 charge move=0.05,-0.25
2 charge move=0.05,-0.25 pitch=52
1 charge move=0,-0.3
3 charge move=0,-0.3 yaw=56
4 charge move=0.05,-0.3 pitch=51
2 charge move=0,-0.35
2 charge move=0.05,-0.35 yaw=55
4 charge move=0.05,-0.45 pitch=50
1 charge move=0.05,-0.5
3 charge move=0.05,-0.5 yaw=54
3 charge move=0.1,-0.65
1 charge move=0.1,-0.65 yaw=53
2 charge move=0.1,-0.7
1 charge throw move=0.1,-0.7
1 charge move=0.1,-0.7
4 charge move=0.2,-0.7 yaw=45 pitch=42
1 charge move=0.25,-0.65 yaw=37 pitch=34
2 charge move=0.25,0.45
1 move=0.25,0.45
1 move=-0.7,0.3 yaw=41 pitch=38
1 move=-0.7,0.35 yaw=45 pitch=42
1 move=-0.65,0.4 yaw=49 pitch=46
1 move=-0.65,0.45 yaw=53 pitch=50
1 move=-0.05,0.25 yaw=57 pitch=54
1 move=-0.05,0.25 yaw=60
1 move=-0.05,0.25 yaw=61 pitch=53
1 move=-0.05,0.25 yaw=62 pitch=52
1 move=0,0.3 yaw=64 pitch=50
1 move=0,0.3 yaw=65 pitch=49
1 move=0,0.3 yaw=66 pitch=47
1 move=0,0.3 yaw=67 pitch=45
1 move=0,0.35 yaw=68 pitch=44
1 move=0.05,0.35 yaw=69 pitch=42
1 move=0.05,0.35 yaw=71 pitch=40
1 move=0.05,0.35 yaw=72 pitch=38
1 move=0.05,0.35 yaw=73 pitch=35
1 move=0.1,0.35 yaw=74 pitch=33
1 move=0.1,0.35 yaw=75 pitch=31
1 move=0.1,0.35 yaw=76 pitch=28
1 move=0.1,0.35 yaw=77 pitch=26
1 move=0.1,0.35 yaw=78 pitch=23
1 move=0.1,0.35 yaw=79 pitch=20
1 move=0.1,0.35 yaw=80 pitch=18
1 move=0.15,0.35 yaw=81 pitch=15
1 move=0.15,0.35 yaw=82 pitch=12
1 move=0.15,0.35 yaw=83 pitch=9
1 charge move=0.15,0.35 yaw=84 pitch=6
1 charge move=0.15,0.35 yaw=85 pitch=3
1 charge move=0.15,0.35 yaw=86 pitch=0
1 charge move=0.15,0.3 yaw=87 pitch=-3
1 charge move=0.2,0.3 yaw=88 pitch=-6
1 charge move=0.2,0.3 yaw=89 pitch=-9
1 charge move=0.2,0.3 yaw=90 pitch=-12
1 charge move=0.2,0.3 yaw=91 pitch=-15
1 charge move=0.2,0.3 yaw=92 pitch=-17
1 charge move=0.2,0.3 yaw=93 pitch=-20
1 charge move=0.2,0.3 yaw=94 pitch=-22
1 charge move=0.2,0.3 yaw=95 pitch=-24
1 charge move=0.2,0.3 yaw=96 pitch=-27
1 charge move=0.25,0.3 yaw=97 pitch=-29
1 charge move=0.25,0.3 yaw=98 pitch=-31
1 charge move=0.25,0.3 yaw=99 pitch=-33
1 charge move=0.25,0.3 yaw=100 pitch=-34
1 charge move=0.25,0.25 yaw=101 pitch=-36
1 charge move=0.25,0.25 yaw=102 pitch=-38
1 charge move=0.25,0.25 yaw=103 pitch=-39
1 charge move=0.25,0.25 yaw=104 pitch=-41
1 charge move=0.25,0.25 yaw=105 pitch=-42
1 charge move=0.25,0.25 yaw=106 pitch=-44
1 charge move=0.25,0.25 yaw=107 pitch=-45
1 charge move=0.3,0.25 yaw=108 pitch=-46
1 charge move=0.3,0.25 yaw=109 pitch=-47
1 charge move=0.3,0.25 pitch=-48
1 charge move=0.3,0.25 yaw=110 pitch=-49
1 charge grab move=0.3,0.25 yaw=111 pitch=-50
4 charge move=0.1,-0.7 yaw=103 pitch=-42
4 charge move=0.2,-0.65 yaw=95 pitch=-34
4 charge move=0.3,-0.65 yaw=87 pitch=-26
4 charge move=0.4,-0.6 yaw=79 pitch=-18
4 charge move=0.5,-0.5 yaw=71 pitch=-10
4 charge move=0.55,-0.45 yaw=63 pitch=-2
4 charge move=0.6,-0.35 yaw=55 pitch=0
4 charge move=0.65,-0.3 yaw=47
4 charge move=0.65,-0.2 yaw=39
4 charge move=0.7,-0.1 yaw=31
4 charge move=0.7,0 yaw=23
4 charge move=0.7,0.15 yaw=15
4 charge move=0.65,0.2 yaw=7
4 charge move=0.65,0.3 yaw=359
3 charge move=0.6,0.35 yaw=351
1 charge move=0.45,0.9
1 charge move=0.35,0.95 yaw=343
1 move=0,0.3
4 move=0.5,0.55 yaw=335
4 move=0.25,0.65 yaw=327
4 move=0.1,0.7 yaw=319
4 move=0,0.7 yaw=312
4 move=0.05,0.7
36 move=0,0.7
4 move=0.05,0.7
12 move=0,0.7
12 move=0.1,0.7 yaw=319
3 move=0.1,0.7 yaw=320
16 charge move=-0.15,-1
4 charge move=-0.05,-0.3
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=321
8 charge move=0,0.05
4 charge move=0.05,-0.1
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=-0.05,-0.85
16 move=0,0.1
4 move=-0.05,0.15
20 move=0,0.15
8 move=0,0.2
8 move=0,0.25
4 move=0,0.3
4 move=-0.05,0.3 yaw=313
4 move=-0.1,0.35 yaw=305
4 move=-0.15,0.45 yaw=304
4 move=-0.15,0.55 yaw=303
4 move=-0.2,0.65
8 move=-0.2,0.65 yaw=302
4 charge move=0.35,-0.95 yaw=301
16 charge move=0.35,-0.95 yaw=300
4 charge move=0.2,-0.6
4 charge move=0.1,-0.25
4 charge move=0.05,-0.15
8 charge move=0,-0.05
4 charge move=0.05,-0.05
2 charge move=0,-0.05
6 charge
4 charge move=0.05,-0.05
16 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.1
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=301
2 charge move=0,0.9
1 move=0,0.8
4 move=-0.05,-0.55
4 move=0,0.05
7 move=0,0.1
37 charge move=0,0.1
20 charge move=0,0.15
12 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0,0.25 yaw=309
4 charge move=0.1,0.3 yaw=317
4 charge move=0.15,0.35 yaw=323
4 charge move=0.15,0.4 yaw=324
4 charge move=0.2,0.5
4 charge move=0.3,0.65 yaw=325
4 charge move=0.3,0.65 yaw=326
1 charge move=0.3,0.6 yaw=327
2 charge move=-0.3,0.9
1 move=-0.3,0.95
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-1
4 move=0,-0.25
4 move=0,-0.05
52 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=319
4 move=0,0.05 yaw=315
8 move=0,0.05 yaw=314
4 move=0.05,-0.05 yaw=313
8 move=0,0.05 yaw=312
1 move=0,0.05 yaw=311
2 move=0.4,0.8
1 move=0.35,-0.05
4 move=-0.05,0.7 yaw=310
42 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=0.05,0.7 yaw=318
12 move=0.15,0.7 yaw=322
4 move=0.15,0.7 yaw=323
4 move=-0.85,-0.5
4 move=-0.65,-0.25
4 move=-0.3,0 yaw=324
2 move=-0.2,0
2
4 move=-0.1,0.2
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
2 charge move=-0.05,-0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=332
2 charge move=-0.05,-0.05 yaw=340
2 charge
4 charge move=0.05,0.15 yaw=343
8 charge move=0,0.05
8 charge move=0,0.05 yaw=344
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=345
4 charge move=0.05,-0.05
4 charge move=0,0.05
8 charge move=0.05,-0.05 yaw=346
1 charge move=0.05,-0.05 yaw=347
2 charge move=-0.2,0.45
1 move=-0.15,0.4
1 move=-0.25,-0.7 yaw=351 pitch=4
1 move=-0.3,-0.7 yaw=355 pitch=8
1 move=-0.3,-0.7 yaw=356 pitch=12
1 move=-0.3,-0.7 pitch=16
1 move=0,0.1 pitch=20
1 move=0,0.1 yaw=357 pitch=24
1 move=0,0.1 yaw=358 pitch=28
1 move=0,0.1 yaw=359 pitch=32
1 move=0,0.1 yaw=0 pitch=36
1 move=0,0.1 yaw=2 pitch=40
1 move=0,0.1 yaw=3 pitch=44
1 move=0,0.1 yaw=4 pitch=48
1 move=0,0.1 yaw=5 pitch=52
1 move=0,0.1 yaw=7 pitch=56
1 move=0,0.1 yaw=8 pitch=60
1 move=0,0.1 yaw=10 pitch=64
1 charge move=0.05,0.1 yaw=12 pitch=68
1 charge move=0.05,0.1 yaw=15 pitch=72
1 charge move=0.05,0.1 yaw=18 pitch=76
1 charge move=0.05,0.1 yaw=21 pitch=80
1 charge move=0.05,0.1 yaw=25 pitch=84
1 charge move=0.1,0.1 yaw=29 pitch=85
1 charge move=0.1,0.1 yaw=33 pitch=86
1 charge move=0.1,0.1 yaw=37
1 charge move=0.1,0.05 yaw=41 pitch=87
1 charge move=0.1,0.05 yaw=45
1 charge move=0.1,0.05 yaw=49
1 charge move=0.1,0.05 yaw=53
1 charge move=0.1,0.05 yaw=57
1 charge move=0.1,0.05 yaw=61
1 charge move=0.15,0.05 yaw=65 pitch=86
1 charge move=0.15,0 yaw=69
1 charge move=0.15,0 yaw=73
1 charge move=0.15,0 yaw=77 pitch=85
1 charge move=0.15,0 yaw=81
1 charge move=0.15,0 yaw=85
1 charge move=0.15,-0.05 yaw=89 pitch=84
1 charge move=0.15,-0.05 yaw=93
1 charge move=0.15,-0.05 yaw=97
1 charge move=0.15,-0.05 yaw=101 pitch=83
1 charge move=0.15,-0.05 yaw=105
1 charge move=0.1,-0.1 yaw=109 pitch=82
1 charge move=0.1,-0.1 yaw=113
1 charge move=0.1,-0.1 yaw=117
1 charge move=0.1,-0.1 yaw=121 pitch=81
1 charge move=0.1,-0.1 yaw=125
1 charge move=0.1,-0.1 yaw=129
1 charge move=0.1,-0.15 yaw=133 pitch=80
1 charge move=0.1,-0.15 yaw=137
1 charge move=0.05,-0.15 yaw=141
1 charge move=0.05,-0.15 yaw=145 pitch=79
1 charge move=0.05,-0.15 yaw=149
1 charge move=0.05,-0.15 yaw=152 pitch=78
2 charge move=0.05,-0.15 yaw=153
1 charge move=0.05,-0.15 yaw=154 pitch=77
2 charge move=0.05,-0.2
3 charge move=0.05,-0.2 yaw=155 pitch=76
1 charge move=0.05,-0.2 pitch=75
3 charge move=0.05,-0.2 yaw=156
1 charge move=0.05,-0.2 pitch=74
2 charge move=0,-0.2 yaw=157
3 charge move=0.05,-0.25 pitch=73
2 charge move=0.05,-0.25 pitch=72
2 charge move=0.05,-0.25 yaw=158
1 charge move=0.05,-0.25 pitch=71
2 charge move=0,-0.25
2 charge move=0,-0.25 pitch=70
2 charge move=0.05,-0.3
2 charge move=0.05,-0.3 pitch=69
1 charge move=0.05,-0.35
2 charge move=0.05,-0.35 pitch=68
2 charge move=0.05,-0.35 yaw=159
3 charge move=0.05,-0.35 pitch=67
1 charge move=0.05,-0.4
3 charge move=0.05,-0.4 pitch=66
1 charge move=0.05,-0.5
3 charge move=0.05,-0.5 pitch=65
1 charge move=0.1,-0.6
3 charge move=0.1,-0.6 pitch=64
1 charge move=0.1,-0.7
5 charge move=0.1,-0.7 pitch=63
1 charge throw move=0.1,-0.7 pitch=62
1 charge move=0.1,-0.7
4 charge move=0.2,-0.65 yaw=151 pitch=54
1 charge move=0.3,-0.65 yaw=143 pitch=46
2 charge move=0.8,-0.2
1 move=0.8,-0.25
1 move=-0.75,0.65 yaw=147 pitch=50
1 move=-0.7,0.7 yaw=151 pitch=54
1 move=-0.65,0.75 yaw=155 pitch=58
1 move=-0.6,0.8 yaw=159 pitch=62
1 move=-0.55,0.85 yaw=163 pitch=64
1 move=-0.5,0.9 yaw=167 pitch=62
1 move=-0.45,0.9 yaw=169 pitch=61
1 move=-0.4,0.9 yaw=171 pitch=59
1 move=-0.4,0.9 yaw=172 pitch=58
1 move=-0.4,0.9 yaw=173 pitch=56
1 move=-0.35,0.95 yaw=174 pitch=54
1 move=-0.35,0.95 yaw=175 pitch=52
1 move=-0.35,0.95 pitch=51
1 move=-0.35,0.95 yaw=176 pitch=49
1 move=-0.3,0.95 yaw=177 pitch=47
1 move=-0.3,0.95 pitch=45
1 move=-0.3,0.95 yaw=178 pitch=43
1 move=-0.3,0.95 yaw=179 pitch=41
1 move=-0.3,0.95 pitch=39
1 move=-0.25,0.95 yaw=180 pitch=37
1 move=-0.1,0.4 pitch=35
1 move=-0.1,0.4 yaw=181 pitch=33
1 move=-0.1,0.4 pitch=31
1 move=-0.1,0.4 yaw=182 pitch=29
1 move=-0.05,0.1 pitch=27
1 move=-0.05,0.1 pitch=24
1 move=-0.05,0.1 yaw=183 pitch=22
1 charge move=-0.05,0.1 pitch=20
1 charge move=0,-0.05 yaw=184 pitch=17
1 charge move=0,-0.05 pitch=15
1 charge move=0,-0.05 pitch=13
1 charge move=0,-0.05 yaw=185 pitch=10
1 charge move=0,-0.05 pitch=8
1 charge move=0,-0.05 pitch=6
1 charge move=0,-0.05 yaw=186 pitch=3
1 charge move=0,-0.05 pitch=1
1 charge move=0,-0.05 pitch=-1
1 charge move=0,-0.05 yaw=187 pitch=-3
1 charge move=0,-0.05 pitch=-5
1 charge move=0,-0.05 pitch=-7
1 charge move=0,-0.05 yaw=188 pitch=-9
1 charge move=0,-0.05 pitch=-11
1 charge move=0,-0.05 pitch=-13
1 charge move=0,-0.05 yaw=189 pitch=-15
1 charge move=0,-0.05 pitch=-17
1 charge move=0,-0.05 pitch=-19
1 charge move=0,-0.05 pitch=-20
1 charge move=0,-0.05 yaw=190 pitch=-22
1 charge move=0,-0.05 pitch=-23
1 charge move=0,-0.05 pitch=-25
1 charge move=0,-0.05 pitch=-26
1 charge move=0,-0.05 yaw=191 pitch=-28
1 charge move=0,-0.05 pitch=-29
1 charge move=0,-0.05 pitch=-30
1 charge move=0,-0.05 pitch=-31
1 charge move=0,-0.05 yaw=192 pitch=-32
1 charge grab move=0,-0.05 pitch=-33
3 charge move=0,-0.05
4 charge move=0.15,-0.7 yaw=184 pitch=-25
4 charge move=0.25,-0.65 yaw=176 pitch=-17
4 charge move=0.3,-0.6 yaw=168 pitch=-9
4 charge move=0.4,-0.55 yaw=160 pitch=-1
4 charge move=0.45,-0.5 yaw=152 pitch=0
4 charge move=0.55,-0.45 yaw=144
4 charge move=0.6,-0.35 yaw=136
4 charge move=0.65,-0.3 yaw=128
4 charge move=0.7,-0.2 yaw=120
4 charge move=0.7,-0.1 yaw=112
4 charge move=0.7,0.05 yaw=104
4 charge move=0.7,0.1 yaw=96
4 charge move=0.65,0.2 yaw=88
4 charge move=0.65,0.3 yaw=80
2 charge move=0,0.3 yaw=72
1 move=0,0.3
4 move=0.4,-0.15 yaw=64
4 move=0.2,0 yaw=56
4 move=0.1,0.05 yaw=48
4 charge move=0.1,0.05 yaw=40
4 charge move=0.05,0.1 yaw=33
36 charge move=0,0.1
20 charge move=0,0.15
8 charge move=0,0.2
4 charge move=0,0.25
4 charge move=0.05,0.25 yaw=41
4 charge move=0.1,0.3 yaw=49
4 charge move=0.15,0.35 yaw=54
4 charge move=0.15,0.45 yaw=55
4 charge move=0.25,0.55 yaw=56
4 charge move=0.25,0.55 yaw=57
2 charge move=0.25,0.55 yaw=58
2 charge move=-0.3,0.9
1 move=-0.3,0.95 yaw=59
12 move=0.05,-1 yaw=60
16 move=0.05,-1 yaw=59
4 move=0.05,-0.3
4 move=0,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=67
8 move=0,0.05 yaw=74
4 move=0,0.05 yaw=75
4 move=0,-0.05
4 move=0,0.05 yaw=76
4 move=0.05,-0.05
8 move=0,0.05 yaw=77
4 move=0,0.05 yaw=78
1 move=0,0.05 yaw=79
8 charge move=-0.3,-0.95
12 charge move=-0.35,-0.95 yaw=80
4 charge move=-0.25,-0.7
4 charge move=-0.1,-0.3
4 charge move=-0.05,-0.15
4 charge move=-0.05,-0.1
10 charge move=0,-0.05
2 charge
12 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0,-0.05 yaw=79
4 charge move=-0.05,0.1
8 charge move=0,-0.05
4 charge move=0,0.1
9 charge move=0,-0.05
2 charge move=0.05,0.85
1 move=0,0.8
4 move=0.1,-0.8
4 move=0.05,-0.05
36 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=87
8 move=0,0.05 yaw=94
4 move=0,0.05 yaw=95
4 move=0.05,-0.05
4 move=0,0.05 yaw=96
4 move=0.05,-0.05
8 move=0.05,-0.05 yaw=97
8 charge move=-0.4,-0.9 yaw=98
12 charge move=-0.4,-0.9 yaw=99
4 charge move=-0.35,-0.75
4 charge move=-0.15,-0.3
4 charge move=-0.05,-0.2
4 charge move=-0.05,-0.1
10 charge move=0,-0.05
2 charge
8 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=-0.05,0.05 yaw=98
4 charge move=0,-0.05
4 charge move=-0.05,0.05
9 charge move=-0.05,-0.05
2 charge move=0.05,0.85
1 move=0,0.8
1 move=0.1,-0.85 yaw=102 pitch=4
1 move=0.05,-0.85 yaw=105 pitch=8
1 move=0.05,-0.85 yaw=106 pitch=12
1 move=0.05,-0.85 yaw=107 pitch=16
1 move=0.05,-0.05 pitch=20
1 move=0.05,-0.05 yaw=108 pitch=24
1 move=0.05,-0.05 yaw=109 pitch=28
1 move=0.05,-0.05 yaw=110 pitch=32
1 move=0,0.05 yaw=111 pitch=36
1 move=0,0.05 yaw=112 pitch=40
1 move=0,0.05 yaw=113 pitch=44
1 move=0,0.05 yaw=115 pitch=48
1 move=0,0.05 yaw=116 pitch=52
1 move=0,0.05 yaw=118 pitch=56
1 move=0,0.05 yaw=120 pitch=60
1 charge move=0,0.05 yaw=122 pitch=64
1 charge move=0.05,0.05 yaw=125 pitch=68
1 charge move=0.05,0.05 yaw=128 pitch=72
1 charge move=0.05,0.05 yaw=132 pitch=76
1 charge move=0.05,0.05 yaw=136 pitch=80
1 charge move=0.05,0.05 yaw=140 pitch=84
1 charge move=0.05,0.05 yaw=144 pitch=87
1 charge move=0.05,0.05 yaw=148
1 charge move=0.05,0.05 yaw=152
1 charge move=0.05,0.05 yaw=156
1 charge move=0.05,0.05 yaw=160
1 charge move=0.05,0 yaw=164
1 charge move=0.05,0 yaw=168
1 charge move=0.05,0 yaw=172
1 charge move=0.05,0 yaw=176
1 charge move=0.05,0 yaw=180 pitch=86
1 charge move=0.05,0 yaw=184
1 charge move=0.05,0 yaw=188 pitch=85
1 charge move=0.05,0 yaw=192
1 charge move=0.05,0 yaw=196
1 charge move=0.05,0 yaw=200 pitch=84
1 charge move=0.05,0 yaw=204
1 charge move=0.05,0 yaw=208
1 charge move=0.05,0 yaw=212 pitch=83
1 charge move=0.05,-0.05 yaw=216
1 charge move=0.05,-0.05 yaw=220 pitch=82
1 charge move=0.05,-0.05 yaw=224
1 charge move=0.05,-0.05 yaw=228
1 charge move=0.05,-0.05 yaw=232 pitch=81
1 charge move=0.05,-0.05 yaw=236
1 charge move=0.05,-0.05 yaw=240
1 charge move=0.05,-0.05 yaw=244 pitch=80
1 charge move=0.05,-0.05 yaw=248
1 charge move=-0.05,0 yaw=252
1 charge move=-0.05,0 yaw=256 pitch=79
1 charge move=-0.05,0 yaw=260
1 charge move=-0.05,0 yaw=264
3 charge move=0,-0.05 yaw=266 pitch=78
3 charge move=0,-0.05 yaw=267 pitch=77
2 charge move=0,-0.05 pitch=76
1 charge move=0,-0.05 yaw=268
3 charge move=0,-0.05 pitch=75
2 charge move=0,-0.05 pitch=74
2 charge move=0,-0.05 yaw=269
3 charge move=0,-0.05 pitch=73
4 charge move=0,-0.05 pitch=72
1 charge move=0,-0.05 pitch=71
2 charge move=0,-0.05 yaw=270
4 charge move=0,-0.05 pitch=70
4 charge move=0,-0.05 pitch=69
4 charge move=0,-0.05 pitch=68
4 charge move=0,-0.05 pitch=67
4 charge move=0,-0.05 pitch=66
2 charge move=0,-0.05 pitch=65
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=64
2 charge move=0,-0.05
2 charge move=0,-0.05 pitch=63
2 charge move=-0.05,-0.05
1 charge throw move=-0.05,-0.05
1 charge move=-0.05,-0.05
4 charge move=-0.05,-0.05 yaw=262 pitch=55
1 charge move=-0.05,-0.05 yaw=254 pitch=47
2 charge move=0.95,-0.35
1 move=0.95,-0.35
1 move=-0.75,0.65 yaw=258 pitch=51
1 move=-0.7,0.7 yaw=262 pitch=55
1 move=-0.65,0.75 yaw=266 pitch=59
1 move=-0.6,0.8 yaw=270 pitch=63
1 move=-0.55,0.85 yaw=274
1 move=-0.5,0.85 yaw=278 pitch=62
1 move=-0.45,0.9 yaw=281 pitch=60
1 move=-0.45,0.9 yaw=282 pitch=59
1 move=-0.4,0.9 yaw=283 pitch=57
1 move=-0.4,0.9 yaw=284 pitch=55
1 move=-0.4,0.95 yaw=285 pitch=53
1 move=-0.35,0.95 yaw=286 pitch=52
1 move=-0.35,0.95 yaw=287 pitch=50
1 move=-0.35,0.95 yaw=288 pitch=48
1 move=-0.3,0.95 yaw=289 pitch=46
1 move=-0.3,0.95 pitch=44
1 move=-0.3,0.95 yaw=290 pitch=42
1 move=-0.3,0.95 yaw=291 pitch=40
1 move=-0.3,0.95 pitch=38
1 move=-0.25,0.95 yaw=292 pitch=36
1 move=-0.25,0.95 pitch=34
1 move=-0.25,0.95 yaw=293 pitch=32
1 move=-0.25,0.95 pitch=30
1 move=-0.25,0.95 pitch=27
1 move=-0.1,0.3 yaw=294 pitch=25
1 move=-0.1,0.3 pitch=23
1 move=-0.1,0.35 yaw=295 pitch=21
1 charge move=-0.1,0.35 pitch=18
1 charge move=0,0.1 pitch=16
1 charge move=0,0.1 yaw=296 pitch=14
1 charge move=0,0.1 pitch=12
1 charge move=0,0.1 pitch=9
1 charge move=0,-0.05 yaw=297 pitch=7
1 charge move=0,-0.05 pitch=5
1 charge move=0,-0.05 pitch=2
1 charge move=0,-0.05 yaw=298 pitch=0
1 charge move=0,-0.05 pitch=-2
1 charge move=0,-0.05 pitch=-4
1 charge move=0,-0.05 yaw=299 pitch=-6
1 charge move=0,-0.05 pitch=-8
1 charge move=0,0.05 pitch=-10
1 charge move=0,0.05 yaw=300 pitch=-12
1 charge move=0,0.05 pitch=-14
1 charge move=0,0.05 pitch=-16
1 charge move=0,-0.05 pitch=-18
1 charge move=0,-0.05 yaw=301 pitch=-20
1 charge move=0,-0.05 pitch=-21
1 charge move=0,-0.05 pitch=-23
1 charge move=0,-0.05 pitch=-25
1 charge move=0,-0.05 yaw=302 pitch=-26
1 charge move=0,-0.05 pitch=-27
1 charge move=0,-0.05 pitch=-29
1 charge move=0,0.1 pitch=-30
1 charge move=0,0.1 yaw=303 pitch=-31
1 charge move=0,0.1 pitch=-33
1 charge move=0,0.1 pitch=-34
1 charge move=0,-0.05 pitch=-35
1 charge grab move=0,-0.05 yaw=304 pitch=-36
2 charge move=0,-0.05
4 charge move=0.15,-0.9 yaw=296 pitch=-28
4 charge move=0.2,-0.55 yaw=288 pitch=-20
4 charge move=0.25,-0.55 yaw=280 pitch=-12
4 charge move=0.35,-0.55 yaw=272 pitch=-4
4 charge move=0.5,-0.5 yaw=264 pitch=0
4 charge move=0.55,-0.45 yaw=256
4 charge move=0.6,-0.35 yaw=248
4 charge move=0.65,-0.3 yaw=240
4 charge move=0.65,-0.2 yaw=232
4 charge move=0.7,-0.1 yaw=224
4 charge move=0.7,0 yaw=216
4 charge move=0.7,0.1 yaw=208
4 charge move=0.65,0.2 yaw=200
4 charge move=0.65,0.3 yaw=192
2 charge move=0.05,0.35 yaw=184
1 move=0.05,0.35
4 move=0.2,-0.3 yaw=176
4 move=0.15,-0.05 yaw=168
4 move=0.05,0 yaw=160
4 move=0,0.05 yaw=152
20 move=0,0.05 yaw=146
4 move=0.05,0
16 move=0,0.05
8 move=0,0.05 yaw=145
4 move=0.05,0
12 move=0,0.05
4 move=0.05,0 yaw=153
4 move=0,0.05 yaw=161
4 move=0.05,0 yaw=163
4 move=0.05,0.05 yaw=164
4 move=0.05,0.05 yaw=165
4 move=0.05,0.05 yaw=166
3 move=0.05,0.05 yaw=167
1 move=-0.65,0.6
1 move=-0.65,0.6 yaw=168
1 move=-0.6,0.8
4 move=0.1,0.7 yaw=169
4 move=-0.05,0.7
38 move=0,0.7
2 move=0,0.4
4 move=0,0.7
4 move=0.05,0.7
4 move=0,0.7
4 move=0.1,0.7 yaw=177
8 move=0.15,0.7 yaw=182
4 move=0.2,0.7
4 move=0.15,0.7 yaw=183
4 move=-0.9,-0.5
4 move=-0.75,-0.25
4 move=-0.4,0 yaw=184
2 move=-0.2,0
1 move=-0.05,0
1
4 move=-0.1,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.2
8 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=192
2 charge move=0,0.05 yaw=200
2 charge
4 charge move=0.05,0.15 yaw=205
8 charge move=0,0.05
4 charge move=0,0.05 yaw=206
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=207
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=208
8 charge move=0,0.05
1 charge move=0.05,0.05 yaw=209
2 charge move=-0.2,0.45
1 move=-0.2,0.4
4 move=0.15,-0.75
44 move=0,0.1
20 move=0,0.15
4 move=0.05,0.2
8 move=0,0.2
2 move=0,0.25
6 charge move=0,0.25
4 charge move=0.05,0.3 yaw=217
4 charge move=0.1,0.3 yaw=225
4 charge move=0.15,0.35 yaw=230
4 charge move=0.15,0.45 yaw=231
4 charge move=0.2,0.55 yaw=232
4 charge move=0.25,0.65
4 charge move=0.3,0.65 yaw=233
1 charge move=0.3,0.65 yaw=234
2 charge move=-0.4,0.85
1 move=-0.35,0.95
1 move=0,0.5 yaw=230 pitch=4
1 move=0,0.5 yaw=226 pitch=8
1 move=-0.05,0.5 yaw=222 pitch=12
1 move=-0.1,0.45 yaw=218 pitch=16
1 move=-0.15,0.45 yaw=214 pitch=20
1 move=-0.2,0.45 yaw=210 pitch=24
1 move=-0.2,0.45 yaw=206 pitch=28
1 move=-0.25,0.4 yaw=202 pitch=32
1 move=-0.3,0.4 yaw=198 pitch=36
1 move=-0.3,0.35 yaw=194 pitch=40
1 move=-0.35,0.35 yaw=190 pitch=44
1 move=-0.35,0.3 yaw=186 pitch=48
1 move=-0.35,0.3 yaw=182 pitch=52
1 move=-0.4,0.25 yaw=178 pitch=56
1 move=-0.4,0.25 yaw=174 pitch=60
1 move=-0.45,0.2 yaw=170 pitch=56
1 move=-0.45,0.2 yaw=166 pitch=60
1 move=-0.45,0.15 yaw=162 pitch=64
1 move=-0.45,0.1 yaw=158 pitch=65
1 move=-0.45,0.1 yaw=154 pitch=64
1 move=-0.45,0.05 yaw=150
1 move=-0.5,0 yaw=146 pitch=63
1 move=-0.5,0 yaw=142 pitch=62
1 move=-0.45,-0.05 yaw=138
1 move=-0.45,-0.1 yaw=134 pitch=61
1 move=-0.45,-0.15 yaw=130
1 move=-0.45,-0.15 yaw=126 pitch=60
1 move=-0.45,-0.2 yaw=122
1 move=-0.45,-0.2 yaw=118 pitch=56
1 move=-0.4,-0.25 yaw=114 pitch=52
1 move=-0.4,-0.25 yaw=110 pitch=48
1 move=-0.35,-0.3 yaw=106 pitch=44
1 move=-0.35,-0.3 yaw=102 pitch=42
1 move=-0.35,-0.35 yaw=98 pitch=39
1 move=-0.3,-0.35 yaw=94 pitch=37
1 move=-0.25,-0.4 yaw=90 pitch=36
1 move=-0.25,-0.4 yaw=86 pitch=40
1 move=-0.2,-0.45 yaw=82 pitch=36
1 move=-0.2,-0.45 yaw=78 pitch=40
1 move=-0.15,-0.45 yaw=74 pitch=41
1 move=-0.2,-0.45 yaw=78 pitch=37
1 move=-0.15,-0.45 yaw=74 pitch=40
1 move=-0.15,-0.45 pitch=36
1 move=-0.2,-0.45 yaw=77
1 move=-0.15,-0.45 yaw=73 pitch=40
1 move=-0.2,-0.45 yaw=77 pitch=36
1 move=-0.15,-0.45 yaw=73 pitch=35
1 move=-0.15,-0.45 pitch=33
1 throw move=-0.15,-0.45
3 move=-0.15,-0.45
4 move=0.25,0.95 yaw=81 pitch=25
4 move=0.35,0.95 yaw=89 pitch=17
4 move=0.45,0.9 yaw=97 pitch=9
4 move=0.6,0.8 yaw=105 pitch=1
4 move=0.7,0.7 yaw=113 pitch=0
4 move=0.8,0.6 yaw=121
4 move=0.85,0.5 yaw=129
4 move=0.9,0.4 yaw=137
4 move=0.95,0.3 yaw=145
4 move=1,0.2 yaw=153
4 move=1,0.1 yaw=161
4 move=0.95,-0.05 yaw=169
4 move=0.7,-0.1 yaw=177
4 move=0.55,-0.2 yaw=185
4 move=0.45,-0.35 yaw=193
4 move=0.4,-0.4 yaw=201
4 move=0.35,-0.55 yaw=209
4 move=0.15,-0.95 yaw=217
4 move=0.75,-0.65 yaw=225
4 move=0.45,-0.5 yaw=233
4 move=0.4,-0.45 yaw=241
4 move=0.15,-0.15 yaw=249
4 move=0,0.2 yaw=257
4 move=-0.3,0.5 yaw=265
4 move=-0.15,0.05 yaw=273
4 move=-0.1,-0.2 yaw=274
4 move=-0.05,-0.6
4 move=-0.05,-0.4
4 move=-0.1,0
4 move=-0.1,-0.05
4 move=-0.05,-0.2
4 move=-0.05,-0.4
8 move=-0.05,-0.1
4 move=-0.1,-0.2
4 move=-0.05,-0.35
4 move=-0.05,-0.1
4 move=-0.1,-0.15
4 move=0,-0.25
4 move=-0.05,-0.2
8 move=-0.05,-0.15
4 move=-0.05,-0.2
4 move=-0.05,-0.1
4 move=-0.05,-0.2
4 move=0,-0.25
4 move=-0.2,-0.45
3 move=-0.1,-0.4
1 move=-0.05,-0.45 yaw=270 pitch=-4
1 move=-0.15,1 yaw=266 pitch=-8
1 move=-0.25,0.95 yaw=262 pitch=-12
1 move=-0.3,0.95 yaw=258 pitch=-16
1 move=-0.35,0.95 yaw=254 pitch=-20
1 move=-0.45,0.9 yaw=250 pitch=-24
1 move=-0.5,0.85 yaw=248 pitch=-28
1 move=-0.45,0.9 yaw=249 pitch=-32
1 move=-0.45,0.9 pitch=-36
1 move=-0.45,0.9 pitch=-40
1 move=-0.45,0.9 pitch=-44
1 move=-0.45,0.9 pitch=-48
1 move=-0.45,0.9 pitch=-52
1 move=-0.5,0.85 pitch=-56
1 move=-0.5,0.85 pitch=-60
1 move=-0.5,0.85 pitch=-64
2 move=-0.5,0.85 pitch=-68
1 move=-0.5,0.85 pitch=-69
2 move=-0.55,0.85 yaw=248 pitch=-70
2 move=-0.55,0.8 pitch=-71
1 move=-0.55,0.8 pitch=-72
1 move=-0.6,0.8 yaw=247
1 move=-0.3,0.35 pitch=-73
1 move=-0.3,0.35 pitch=-74
1 move=-0.3,0.3 yaw=246
1 move=-0.3,0.3 pitch=-75
1 move=-0.15,0.05 yaw=245
1 move=-0.15,0.05 pitch=-76
1 move=-0.15,0.05 yaw=244
1 move=-0.15,0.05 pitch=-77
1 move=-0.05,-0.1 yaw=243
1 move=-0.05,-0.1 yaw=242 pitch=-78
1 move=-0.05,-0.1 yaw=241
1 move=-0.05,-0.1 pitch=-79
1 move=0.05,-0.2 yaw=240
1 move=0.05,-0.2 yaw=239 pitch=-80
1 move=0.05,-0.2 yaw=237
1 move=0.05,-0.2 yaw=236 pitch=-81
1 move=0.05,-0.15 yaw=235
1 move=0.05,-0.15 yaw=233
1 move=0.05,-0.15 yaw=232 pitch=-82
1 move=0.05,-0.15 yaw=230
1 move=0.05,-0.2 yaw=228 pitch=-83
1 move=0.05,-0.2 yaw=226
1 move=0.1,-0.2 yaw=223
1 move=0.1,-0.2 yaw=221 pitch=-84
1 move=0.1,-0.15 yaw=218
1 move=0.1,-0.15 yaw=214
1 move=0.1,-0.15 yaw=211 pitch=-85
1 move=0.15,-0.15 yaw=207
1 move=0.15,-0.15 yaw=203
1 move=0.15,-0.1 yaw=199
1 move=0.15,-0.1 yaw=195
1 move=0.15,-0.1 yaw=191 pitch=-86
1 move=0.15,-0.1 yaw=187
1 move=0.2,-0.05 yaw=183
1 move=0.2,-0.05 yaw=179
1 move=0.2,-0.05 yaw=175
1 move=0.2,-0.05 yaw=171 pitch=-85
1 move=0.2,0 yaw=167
1 move=0.2,0 yaw=163
1 move=0.2,0 yaw=159
1 move=0.2,0 yaw=155
1 move=0.2,0 yaw=151 pitch=-84
1 move=0.15,0.05 yaw=147
1 move=0.15,0.05 yaw=143
1 move=0.15,0.05 yaw=139 pitch=-83
1 move=0.15,0.1 yaw=135
1 move=0.15,0.1 yaw=131 pitch=-82
1 move=0.15,0.1 yaw=127
1 move=0.15,0.1 yaw=123
1 move=0.15,0.15 yaw=119 pitch=-81
1 move=0.15,0.15 yaw=115
1 move=0.15,0.15 yaw=111 pitch=-80
1 move=0.1,0.15 yaw=110
1 move=0.1,0.15 yaw=108 pitch=-79
2 move=0.1,0.15 yaw=107
1 move=0.1,0.15 yaw=106 pitch=-78
1 move=0.1,0.15 yaw=105
1 move=0.1,0.15 yaw=104 pitch=-77
1 move=0.1,0.15 yaw=103
1 move=0.1,0.15 pitch=-76
1 move=0.1,0.15 yaw=102
1 move=0.1,0.15 pitch=-75
1 move=0.1,0.15 yaw=101
1 move=0,-0.15 pitch=-74
1 move=0,-0.15 yaw=100
1 move=0,-0.15 pitch=-73
1 move=0,-0.15 yaw=99
1 move=0,-0.05
1 move=0,-0.05 pitch=-72
1 move=0,-0.05 yaw=98
2 move=0,-0.05 pitch=-71
2 move=0,-0.05 yaw=97 pitch=-70
2 move=0,-0.05 pitch=-69
2 move=0,-0.05 yaw=96 pitch=-68
2 move=0,-0.05 pitch=-67
2 move=0,-0.05 yaw=95 pitch=-66
1 move=0,-0.05 pitch=-65
1 grab move=0,-0.05
3 move=0,-0.05
4 move=0,-0.05 yaw=103 pitch=-57
4 move=0,-0.05 yaw=111 pitch=-49
4 move=-0.05,-0.05 yaw=119 pitch=-41
4 move=-0.05,-0.05 yaw=127 pitch=-33
4 move=-0.05,-0.05 yaw=135 pitch=-25
4 move=-0.05,-0.05 yaw=143 pitch=-17
4 move=-0.05,-0.05 yaw=151 pitch=-9
4 move=-0.05,-0.05 yaw=159 pitch=-1
4 move=-0.05,0 yaw=167 pitch=0
4 move=-0.05,0 yaw=175
4 move=-0.05,0 yaw=183
4 move=-0.05,0.05 yaw=191
4 move=-0.05,0.05 yaw=199
4 move=-0.05,0.05 yaw=207
1 move=0,0.05 yaw=215
2 move=-0.9,0.15
1 move=-0.95,0.2
4 move=-0.6,0.35 yaw=223
4 move=-0.55,0.45 yaw=231
4 move=-0.5,0.5 yaw=239
4 move=-0.4,0.55 yaw=247
4 move=-0.35,0.6 yaw=255
4 move=-0.25,0.65 yaw=263
4 move=-0.15,0.7 yaw=271
4 move=-0.05,0.7 yaw=279
14 move=0,0.7 yaw=284
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
4 move=0.1,0.7 yaw=292
4 move=0.15,0.7 yaw=298
4 move=0.2,0.65
4 move=0.2,0.7 yaw=299
4 move=0.15,0.7
4 move=-0.9,-0.4 yaw=300
4 move=-0.85,-0.25
4 move=-0.45,-0.05
2 move=-0.25,0
2 move=-0.05,0
4 move=0.1,0 yaw=301
16 move=0,0.05 yaw=300
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=308
2 charge move=0,0.05 yaw=316
2 charge
4 charge move=0.05,0.15 yaw=324
4 charge move=0,0.05
4 charge move=0,0.05 yaw=325
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=326
4 charge move=0.05,0.05
4 charge move=0,-0.1 yaw=327
4 charge move=0.05,0.05
8 charge move=0,-0.05 yaw=328
1 charge move=0,-0.05 yaw=329
2 charge move=-0.25,0.45
1 move=-0.2,0.45
1 move=-0.1,-0.95 yaw=333 pitch=4
1 move=-0.15,-0.95 yaw=337 pitch=8
1 move=-0.2,-0.95 yaw=340 pitch=12
1 move=-0.2,-0.95 pitch=16
1 move=0,0.15 yaw=339 pitch=20
1 move=0,0.15 yaw=341 pitch=24
1 move=0,0.15 yaw=342 pitch=28
1 move=0,0.15 yaw=343 pitch=32
1 move=0.05,0.15 yaw=345 pitch=36
1 move=0.05,0.15 yaw=346 pitch=40
1 move=0.05,0.15 yaw=347 pitch=44
1 move=0.05,0.15 yaw=349 pitch=48
1 move=0.05,0.15 yaw=350 pitch=52
1 move=0.05,0.15 yaw=352 pitch=56
1 move=0.05,0.15 yaw=354 pitch=60
1 move=0.05,0.15 yaw=356 pitch=64
1 charge move=0.05,0.15 yaw=358 pitch=68
1 charge move=0.1,0.15 yaw=1 pitch=72
1 charge move=0.1,0.15 yaw=4 pitch=76
1 charge move=0.1,0.1 yaw=8 pitch=80
1 charge move=0.1,0.1 yaw=12 pitch=84
1 charge move=0.1,0.1 yaw=16 pitch=85
1 charge move=0.15,0.1 yaw=20
1 charge move=0.15,0.1 yaw=24 pitch=86
1 charge move=0.15,0.1 yaw=28
1 charge move=0.15,0.1 yaw=32
1 charge move=0.15,0.05 yaw=36
1 charge move=0.15,0.05 yaw=40
1 charge move=0.15,0.05 yaw=44
1 charge move=0.15,0.05 yaw=48
1 charge move=0.15,0 yaw=52
1 charge move=0.2,0 yaw=56
1 charge move=0.2,0 yaw=60 pitch=85
1 charge move=0.2,0 yaw=64
1 charge move=0.2,-0.05 yaw=68
1 charge move=0.2,-0.05 yaw=72 pitch=84
1 charge move=0.2,-0.05 yaw=76
1 charge move=0.2,-0.05 yaw=80
1 charge move=0.2,-0.1 yaw=84 pitch=83
1 charge move=0.15,-0.1 yaw=88
1 charge move=0.15,-0.1 yaw=92
1 charge move=0.15,-0.1 yaw=96 pitch=82
1 charge move=0.15,-0.15 yaw=100
1 charge move=0.15,-0.15 yaw=104
1 charge move=0.15,-0.15 yaw=108 pitch=81
1 charge move=0.15,-0.15 yaw=112
1 charge move=0.1,-0.2 yaw=116 pitch=80
1 charge move=0.1,-0.2 yaw=120
1 charge move=0.1,-0.2 yaw=124
1 charge move=0.1,-0.2 yaw=128 pitch=79
2 charge move=0.05,-0.2 yaw=131
3 charge move=0.05,-0.25 yaw=132 pitch=78
1 charge move=0.05,-0.25 yaw=133 pitch=77
1 charge move=0.1,-0.25
1 charge move=0.1,-0.25 yaw=134
1 charge move=0.1,-0.25 pitch=76
2 charge move=0.05,-0.25 yaw=135
2 charge move=0.05,-0.25 pitch=75
1 charge move=0.05,-0.25 yaw=136
1 charge move=0.1,-0.3
2 charge move=0.1,-0.3 pitch=74
1 charge move=0.05,-0.3 yaw=137
3 charge move=0.05,-0.3 pitch=73
1 charge move=0.05,-0.3 pitch=72
1 charge move=0.1,-0.35
2 charge move=0.05,-0.35 yaw=138
1 charge move=0.05,-0.35 pitch=71
2 charge move=0.1,-0.35
2 charge move=0.1,-0.35 pitch=70
2 charge move=0.05,-0.4 yaw=139
2 charge move=0.05,-0.4 pitch=69
2 charge move=0.1,-0.45
2 charge move=0.1,-0.45 pitch=68
1 charge move=0.1,-0.5
2 charge move=0.1,-0.5 pitch=67
1 charge move=0.1,-0.5 yaw=140
1 charge move=0.1,-0.55
3 charge move=0.1,-0.55 pitch=66
1 charge move=0.1,-0.65
3 charge move=0.1,-0.65 pitch=65
1 charge move=0.1,-0.7
5 charge move=0.1,-0.7 pitch=64
4 charge move=0.1,-0.7 pitch=63
1 charge throw move=0.15,-0.7 yaw=139 pitch=62
1 charge move=0.15,-0.7
4 charge move=0.2,-0.65 yaw=131 pitch=54
1 charge move=0.3,-0.65 yaw=123 pitch=46
2 charge move=0.25,0.3
1 move=0.25,0.3
1 move=-0.65,0.05 yaw=127 pitch=50
1 move=-0.65,0.1 yaw=131 pitch=54
1 move=-0.65,0.15 yaw=135 pitch=58
1 move=-0.65,0.2 yaw=139 pitch=62
1 move=-0.1,-0.05 yaw=143 pitch=66
1 move=-0.1,-0.05 yaw=146 pitch=65
1 move=-0.1,-0.05 yaw=148 pitch=64
1 move=-0.1,-0.05 yaw=149 pitch=63
1 move=-0.05,-0.05 yaw=150 pitch=62
1 move=-0.05,-0.05 yaw=151 pitch=61
1 move=-0.05,-0.05 yaw=152 pitch=59
1 move=-0.05,-0.05 yaw=153 pitch=58
1 move=0.05,-0.05 yaw=154 pitch=57
1 move=0.05,-0.05 yaw=155 pitch=55
1 move=0.05,-0.05 yaw=156 pitch=53
1 move=0.05,-0.05 yaw=157 pitch=52
1 move=0.05,-0.05 yaw=158 pitch=50
1 move=0.05,-0.05 pitch=48
1 move=0,-0.05 yaw=159 pitch=46
1 move=0,-0.05 yaw=160 pitch=44
1 move=-0.05,0 yaw=161 pitch=42
1 move=-0.05,0 yaw=162 pitch=40
1 move=-0.05,0 pitch=37
1 move=-0.05,0 yaw=163 pitch=35
1 move=0,-0.05 yaw=164 pitch=32
1 move=0,-0.05 yaw=165 pitch=30
1 move=0,-0.05 pitch=27
1 charge move=0,-0.05 yaw=166 pitch=24
1 charge move=0,-0.05 pitch=21
1 charge move=0,-0.05 yaw=167 pitch=18
1 charge move=0,-0.05 yaw=168 pitch=16
1 charge move=0,-0.05 pitch=13
1 charge move=0,-0.05 yaw=169 pitch=10
1 charge move=0,-0.05 pitch=7
1 charge move=0,-0.05 yaw=170 pitch=4
1 charge move=0,-0.05 pitch=1
1 charge move=0,-0.05 yaw=171 pitch=-1
1 charge move=0,-0.05 pitch=-4
1 charge move=0,-0.05 yaw=172 pitch=-6
1 charge move=0,-0.05 pitch=-9
1 charge move=0,-0.05 yaw=173 pitch=-11
1 charge move=0,-0.05 pitch=-13
1 charge move=0,-0.05 yaw=174 pitch=-16
1 charge move=0,-0.05 pitch=-18
1 charge move=0,-0.05 pitch=-20
1 charge move=0,-0.05 yaw=175 pitch=-21
1 charge move=0,-0.05 pitch=-23
1 charge move=0,-0.05 yaw=176 pitch=-25
1 charge move=0,-0.05 pitch=-27
1 charge move=0,-0.05 pitch=-28
1 charge move=0,-0.05 yaw=177 pitch=-30
1 charge move=0,-0.05 pitch=-31
1 charge move=0,-0.05 pitch=-32
1 charge move=0,-0.05 yaw=178 pitch=-33
1 charge move=0,-0.05 pitch=-35
1 charge move=0,-0.05 pitch=-36
1 charge move=0,-0.05 yaw=179 pitch=-37
1 charge move=0,-0.05 pitch=-38
1 charge move=0,-0.05 pitch=-39
1 charge grab move=0,-0.05 yaw=180 pitch=-40
4 charge move=0.1,-0.7 yaw=172 pitch=-32
4 charge move=0.2,-0.65 yaw=164 pitch=-24
4 charge move=0.3,-0.65 yaw=156 pitch=-16
4 charge move=0.4,-0.6 yaw=148 pitch=-8
4 charge move=0.5,-0.5 yaw=140 pitch=0
4 charge move=0.55,-0.45 yaw=132
4 charge move=0.6,-0.4 yaw=124
4 charge move=0.65,-0.3 yaw=116
4 charge move=0.65,-0.2 yaw=108
4 charge move=0.7,-0.1 yaw=100
4 charge move=0.7,0 yaw=92
4 charge move=0.7,0.1 yaw=84
4 charge move=0.65,0.2 yaw=76
4 charge move=0.65,0.3 yaw=68
2 charge move=0.6,0.4 yaw=60
2 charge move=-0.1,0.3
1 move=-0.1,0.25 yaw=52
4 move=0.2,0.05 yaw=44
4 move=0.05,0.15 yaw=36
4 move=0.05,0.15 yaw=28
12 move=0,0.15 yaw=25
4 move=0.05,0.2
12 move=0,0.2
8 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0.05,0.4 yaw=33
4 move=0.15,0.45 yaw=41
4 move=0.2,0.5 yaw=45
4 move=0.25,0.65 yaw=46
4 move=0.3,0.65 yaw=47
4 move=0.3,0.65 yaw=48
4 move=0.3,0.65 yaw=49
2 move=0.3,0.65 yaw=50
4 charge move=-0.45,-0.9
8 charge move=-0.45,-0.9 yaw=51
8 charge move=-0.45,-0.9 yaw=52
4 charge move=-0.25,-0.55
4 charge move=-0.1,-0.2
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge
2 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge yaw=51
8 charge move=0,-0.05
4 charge
8 charge move=0,-0.05
4 charge move=-0.05,0
9 charge move=-0.05,-0.05
2 charge move=0.05,0.85
1 move=0,0.8
4 move=0.15,-0.9
8 move=0.05,0.15
8 move=0,0.15
16 move=0,0.2
8 move=0,0.25
4 move=0,0.25 yaw=50
8 move=0,0.3
4 move=0,0.35
4 move=0.05,0.4 yaw=58
4 move=0.15,0.45 yaw=66
4 move=0.2,0.5 yaw=70
4 move=0.2,0.6
4 move=0.25,0.65 yaw=71
4 move=0.25,0.65 yaw=72
8 move=0.3,0.65 yaw=73
4 charge move=-0.4,-0.9 yaw=74
4 charge move=-0.45,-0.9 yaw=75
12 charge move=-0.45,-0.9 yaw=76
4 charge move=-0.25,-0.55
4 charge move=-0.1,-0.2
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.05
8 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05 yaw=75
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
13 charge move=0,-0.05
2 charge move=0,0.85
1 move=0,0.75
4 move=0.1,-0.45
4 move=0.05,-0.05
44 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05 yaw=83
4 move=0,0.05 yaw=91
4 move=0,0.05 yaw=95
4 move=0.05,0 yaw=96
4 move=0,0.05 yaw=97
4 move=0.05,-0.05
4 move=0.05,0 yaw=98
8 move=0.05,0 yaw=99
4 charge move=-0.45,-0.9 yaw=100
8 charge move=-0.5,-0.85 yaw=101
8 charge move=-0.5,-0.85 yaw=102
4 charge move=-0.4,-0.7
4 charge move=-0.15,-0.25
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.1
4 charge move=0,-0.05
4 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 yaw=101
2 charge
8 charge move=-0.05,-0.05
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
8 charge move=-0.05,-0.05
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05
9 charge move=0.1,0.05 yaw=100
2 charge move=0,0.85
1 move=0,0.75
1 move=0,-0.6 yaw=104 pitch=4
1 move=-0.05,-0.6 yaw=108 pitch=8
1 move=-0.1,-0.6 yaw=112 pitch=12
1 move=-0.1,-0.6 pitch=16
1 move=0,0.05 yaw=113 pitch=20
1 move=0,0.05 yaw=114 pitch=24
1 move=0,0.05 yaw=115 pitch=28
1 move=0,0.05 yaw=116 pitch=32
1 move=0,0.05 yaw=118 pitch=36
1 move=0,0.05 yaw=119 pitch=40
1 move=0,0.05 yaw=121 pitch=44
1 move=0,0.05 yaw=122 pitch=48
1 move=0,0.05 yaw=125 pitch=52
1 move=0.05,0.05 yaw=127 pitch=56
1 move=0.05,0.05 yaw=129 pitch=60
1 charge move=0.05,0.05 yaw=133 pitch=64
1 charge move=0.05,0.05 yaw=136 pitch=68
1 charge move=0.05,0.05 yaw=140 pitch=72
1 charge move=0.05,0.05 yaw=144 pitch=76
1 charge move=0.05,0.05 yaw=148 pitch=80
1 charge move=0.05,0.05 yaw=152 pitch=84
1 charge move=0.05,0.05 yaw=156 pitch=86
1 charge move=0.05,0.05 yaw=160 pitch=87
1 charge move=0.05,0.05 yaw=164
1 charge move=0.05,0 yaw=168
1 charge move=0.05,0 yaw=172
1 charge move=0.05,0 yaw=176 pitch=86
1 charge move=0.05,0 yaw=180
1 charge move=0.05,0 yaw=184
1 charge move=0.05,0 yaw=188
1 charge move=0.05,0 yaw=192 pitch=85
1 charge move=0.05,0 yaw=196
1 charge move=0.05,0 yaw=200
1 charge move=0.05,0 yaw=204 pitch=84
1 charge move=0.05,0 yaw=208
1 charge move=0.05,0 yaw=212
1 charge move=0.05,-0.05 yaw=216 pitch=83
1 charge move=0.05,-0.05 yaw=220
1 charge move=0.05,-0.05 yaw=224 pitch=82
1 charge move=0.05,-0.05 yaw=228
1 charge move=0.05,-0.05 yaw=232
1 charge move=0.05,-0.05 yaw=236 pitch=81
1 charge move=0.05,-0.05 yaw=240
1 charge move=0.05,-0.05 yaw=244
1 charge move=0.05,-0.05 yaw=248 pitch=80
1 charge move=0.05,-0.05 yaw=252
1 charge move=0,-0.05 yaw=256
1 charge move=0,-0.05 yaw=260 pitch=79
2 charge move=0,-0.05 yaw=264
3 charge move=0,-0.05 yaw=265 pitch=78
3 charge move=0,-0.05 yaw=266 pitch=77
3 charge move=0,-0.05 yaw=267 pitch=76
1 charge move=0,-0.05 pitch=75
2 charge move=0,-0.05 yaw=268
4 charge move=0,-0.05 pitch=74
3 charge move=0,-0.05 yaw=269 pitch=73
3 charge move=0,-0.05 pitch=72
1 charge move=0,0.05
3 charge move=0,0.05 yaw=270 pitch=71
1 charge move=0,-0.05
4 charge move=0,-0.05 pitch=70
3 charge move=0,-0.05 pitch=69
1 charge move=0,-0.05 pitch=68
3 charge move=0,-0.05 yaw=271
4 charge move=0,-0.05 pitch=67
4 charge move=0,-0.05 pitch=66
4 charge move=0,0.05 pitch=65
1 charge move=0,-0.05
4 charge move=0,-0.05 pitch=64
3 charge move=0,-0.05 pitch=63
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=263 pitch=55
1 charge move=0.05,0.05 yaw=255 pitch=47
2 charge move=0.35,0.2
1 move=0.35,0.2
1 move=-0.85,0.55 yaw=259 pitch=51
1 move=-0.8,0.6 yaw=263 pitch=55
1 move=-0.75,0.65 yaw=267 pitch=59
1 move=-0.7,0.7 yaw=271 pitch=63
1 move=-0.65,0.75 yaw=275 pitch=65
1 move=-0.6,0.8 yaw=279 pitch=64
1 move=-0.55,0.8 yaw=281 pitch=63
1 move=-0.55,0.85 yaw=282 pitch=62
1 move=-0.25,0.45 yaw=283 pitch=61
1 move=-0.25,0.45 yaw=284 pitch=59
1 move=-0.25,0.45 yaw=285 pitch=58
1 move=-0.25,0.45 yaw=286 pitch=57
1 move=-0.05,0.1 yaw=287 pitch=55
1 move=-0.05,0.1 yaw=288 pitch=54
1 move=-0.05,0.1 yaw=289 pitch=52
1 move=-0.05,0.1 pitch=50
1 move=0.05,-0.05 yaw=290 pitch=49
1 move=0,-0.05 yaw=291 pitch=47
1 move=0,-0.05 yaw=292 pitch=45
1 move=0,-0.05 yaw=293 pitch=43
1 move=0,-0.05 pitch=41
1 move=0,-0.05 yaw=294 pitch=38
1 move=0,-0.05 yaw=295 pitch=36
1 move=0,-0.05 pitch=34
1 move=0,-0.05 yaw=296 pitch=31
1 move=0,-0.05 yaw=297 pitch=28
1 move=0,-0.05 pitch=26
1 charge move=0,-0.05 yaw=298 pitch=23
1 charge move=0,-0.05 yaw=299 pitch=20
1 charge move=0,-0.05 pitch=17
1 charge move=0,-0.05 yaw=300 pitch=14
1 charge move=0,-0.05 pitch=12
1 charge move=0,-0.05 yaw=301 pitch=9
1 charge move=0,-0.05 pitch=6
1 charge move=0,-0.05 yaw=302 pitch=3
1 charge move=0,-0.05 pitch=0
1 charge move=0,-0.05 yaw=303 pitch=-2
1 charge move=0,-0.05 pitch=-5
1 charge move=0,-0.05 yaw=304 pitch=-8
1 charge move=0,-0.05 pitch=-10
1 charge move=0,-0.05 yaw=305 pitch=-12
1 charge move=0,-0.05 pitch=-15
1 charge move=0,-0.05 yaw=306 pitch=-17
1 charge move=0,-0.05 pitch=-19
1 charge move=0,0.05 yaw=307 pitch=-21
1 charge move=0,0.05 pitch=-23
1 charge move=0,0.05 pitch=-25
1 charge move=0,0.05 yaw=308 pitch=-26
1 charge move=0,-0.05 pitch=-28
1 charge move=0,-0.05 pitch=-30
1 charge move=0,-0.05 yaw=309 pitch=-31
1 charge move=0,-0.05 pitch=-32
1 charge move=0,-0.05 yaw=310 pitch=-34
1 charge move=0,-0.05 pitch=-35
1 charge move=0,-0.05 pitch=-36
1 charge move=0,-0.05 yaw=311 pitch=-37
1 charge move=0,-0.05 pitch=-38
1 charge move=0,-0.05 pitch=-40
1 charge move=0,-0.05 yaw=312
1 charge move=0,-0.05 pitch=-41
1 charge grab move=0,-0.05 pitch=-42
3 charge move=0,-0.05
4 charge move=0.2,-0.7 yaw=304 pitch=-34
4 charge move=0.25,-0.65 yaw=296 pitch=-26
4 charge move=0.35,-0.6 yaw=288 pitch=-18
4 charge move=0.4,-0.6 yaw=280 pitch=-10
4 charge move=0.5,-0.5 yaw=272 pitch=-2
4 charge move=0.55,-0.45 yaw=264 pitch=0
4 charge move=0.6,-0.35 yaw=256
4 charge move=0.65,-0.25 yaw=248
4 charge move=0.65,-0.2 yaw=240
4 charge move=0.7,-0.1 yaw=232
4 charge move=0.7,0.05 yaw=224
4 charge move=0.7,0.1 yaw=216
4 charge move=0.65,0.2 yaw=208
2 charge move=0.65,0.3 yaw=200
2 charge move=0,0.3
1 move=-0.05,0.3 yaw=192
4 move=0.45,-0.05 yaw=184
4 move=0.2,0.1 yaw=176
4 move=0.15,0.15 yaw=168
4 move=0.05,0.15 yaw=160
4 move=0.05,0.2 yaw=158
12 move=0,0.2
12 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0.1,0.45 yaw=166
4 move=0.15,0.5 yaw=174
4 move=0.25,0.55 yaw=180
4 move=0.25,0.65 yaw=181
4 move=0.3,0.65 yaw=182
4 move=0.3,0.65 yaw=183
4 move=0.3,0.6 yaw=184
2 move=0.35,0.6 yaw=185
4 charge move=-0.5,-0.85 yaw=186
8 charge move=-0.5,-0.85 yaw=187
8 charge move=-0.5,-0.85 yaw=188
4 charge move=-0.35,-0.55
4 charge move=-0.15,-0.2
4 charge move=-0.05,-0.1
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge move=-0.05,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge yaw=187
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
4 charge move=0,-0.05
4 charge
4 charge move=-0.05,-0.05
13 charge move=0,-0.05
2 charge move=0.05,0.85
1 move=0,0.75
4 move=0.15,-0.5
4 move=0.05,0.1 yaw=186
20 move=0,0.1
20 move=0,0.15
8 move=0,0.2
4 move=0.05,0.2 yaw=194
4 move=0.05,0.25 yaw=202
4 move=0.1,0.25 yaw=207
4 move=0.15,0.3 yaw=208
4 move=0.15,0.35 yaw=209
4 move=0.2,0.45
4 move=0.25,0.6 yaw=210
4 move=0.3,0.6 yaw=211
4 move=0.3,0.6 yaw=212
4 charge move=-0.45,-0.9 yaw=213
4 charge move=-0.45,-0.9 yaw=214
4 charge move=-0.5,-0.9
8 charge move=-0.5,-0.85 yaw=215
4 charge move=-0.3,-0.6
4 charge move=-0.15,-0.25
4 charge move=-0.1,-0.1
4 charge move=-0.05,-0.1
4 charge move=0,-0.05
6 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=214
4 charge move=-0.05,-0.05
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge
8 charge move=0,-0.05
9 charge
2 charge move=0,0.85
1 move=0,0.75
4 move=0.15,-0.55
4 move=0,0.05
4 move=0.05,-0.05 yaw=213
44 move=0,0.05
4 move=0,0.05 yaw=221
4 move=0,0.05 yaw=229
4 move=0.05,-0.05 yaw=235
4 move=0,0.05 yaw=236
4 move=0.05,0 yaw=237
4 move=0,0.05
4 move=0.1,0 yaw=238
4 move=0.1,0 yaw=239
4 move=0.1,0 yaw=240
4 charge move=-0.55,-0.85 yaw=241
12 charge move=-0.55,-0.85 yaw=242
4 charge move=-0.6,-0.8 yaw=243
4 charge move=-0.4,-0.6
4 charge move=-0.2,-0.25
4 charge move=-0.1,-0.15
4 charge move=-0.05,-0.1
4 charge move=-0.05,-0.05
6 charge move=-0.05,-0.05 yaw=242
2 charge
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0
4 charge move=-0.05,-0.05 yaw=241
4 charge move=0.1,0.05
4 charge move=-0.05,-0.05
9 charge move=0.1,0
2 charge move=0.05,0.8
1 move=0,0.7
1 move=0.05,-0.55 yaw=245 pitch=4
1 move=0,-0.55 yaw=249 pitch=8
1 move=-0.05,-0.55 yaw=253 pitch=12
1 move=-0.05,-0.55 yaw=257 pitch=16
1 move=0,0.05 yaw=261 pitch=20
1 move=0,0.05 yaw=265 pitch=24
1 move=0.05,0.05 yaw=269 pitch=28
1 move=0.05,0.05 yaw=273 pitch=32
1 move=0.05,0 yaw=277 pitch=36
1 move=0.05,0 yaw=281 pitch=40
1 move=0.05,0 yaw=285 pitch=44
1 move=0.05,0 yaw=289 pitch=48
1 move=0.05,0.05 yaw=293 pitch=52
1 move=0.05,0.05 yaw=297 pitch=56
1 move=0.05,0.05 yaw=301 pitch=60
1 charge move=0.05,0.05 yaw=305 pitch=64
1 charge move=0.05,0 yaw=309 pitch=68
1 charge move=0.05,0 yaw=313 pitch=72
1 charge move=0.05,0 yaw=317 pitch=76
1 charge move=0.05,0 yaw=321 pitch=80
1 charge move=0.05,0 yaw=325 pitch=83
1 charge move=0.05,0 yaw=329
1 charge move=0.05,0 yaw=333
1 charge move=0.05,0 yaw=337 pitch=82
1 charge move=0.05,-0.05 yaw=341
1 charge move=0.05,-0.05 yaw=345
1 charge move=0.05,-0.05 yaw=349
1 charge move=0.05,-0.05 yaw=353
1 charge move=0.05,-0.05 yaw=357 pitch=81
1 charge move=0.05,-0.05 yaw=1
1 charge move=0.05,-0.05 yaw=5
1 charge move=0.05,-0.05 yaw=9 pitch=80
1 charge move=0.05,-0.05 yaw=13
1 charge move=0.05,-0.05 yaw=17
1 charge move=0.05,-0.05 yaw=20
1 charge move=0.05,-0.05 yaw=21 pitch=79
1 charge move=0.05,-0.05 yaw=22
1 charge move=0.05,-0.05 yaw=24
1 charge move=0.05,-0.05 yaw=25 pitch=78
1 charge move=0.05,-0.05 yaw=26
1 charge move=0.05,-0.05 yaw=27
1 charge move=0.05,-0.05 yaw=28
1 charge move=0.05,-0.05 yaw=29 pitch=77
2 charge move=0.05,-0.05 yaw=30
1 charge move=0.05,-0.05 yaw=31 pitch=76
1 charge move=0.05,-0.05 yaw=32
1 charge move=0.05,-0.05 yaw=33
1 charge move=0,-0.1
2 charge move=0,-0.1 yaw=34 pitch=75
1 charge move=0,-0.1 yaw=35
1 charge move=0.05,-0.1 pitch=74
3 charge move=0.05,-0.1 yaw=36
2 charge move=0.05,-0.1 yaw=37 pitch=73
1 charge move=0.05,-0.1 yaw=38
2 charge move=0.05,-0.1 pitch=72
2 charge move=0.05,-0.1 yaw=39
1 charge move=0.05,-0.1 pitch=71
3 charge move=0.05,-0.1 yaw=40
1 charge move=0.05,-0.1 pitch=70
2 charge move=0.05,-0.1 yaw=41
2 charge move=0.05,-0.1 pitch=69
2 charge move=0.05,-0.1 yaw=42
2 charge move=0.05,-0.1 pitch=68
2 charge move=0,-0.15
2 charge move=0,-0.15 yaw=43 pitch=67
2 charge move=0.05,-0.15
4 charge move=0.05,-0.15 pitch=66
2 charge move=0.05,-0.15 pitch=65
1 charge move=0.05,-0.2 yaw=44
4 charge move=0.05,-0.2 pitch=64
3 charge move=0.05,-0.2 pitch=63
1 charge move=0.1,-0.25
3 charge move=0.1,-0.25 pitch=62
1 charge move=0.1,-0.3
3 charge move=0.1,-0.3 pitch=61
1 charge move=0.1,-0.35
3 charge move=0.1,-0.35 pitch=60
2 charge move=0.15,-0.5 pitch=59
1 charge throw move=0.15,-0.5 yaw=43
1 charge move=0.15,-0.5
4 charge move=0.2,-0.5 yaw=35 pitch=51
1 charge move=0.3,-0.45 yaw=27 pitch=43
2 charge move=0.25,0.8
1 move=0.25,0.8
1 move=-0.65,-0.55 yaw=31 pitch=47
1 move=-0.65,-0.5 yaw=35 pitch=51
1 move=-0.7,-0.5 yaw=39 pitch=55
1 move=-0.75,-0.45 yaw=43 pitch=59
1 move=0,-0.1 yaw=47 pitch=63
1 move=-0.05,-0.1 yaw=51 pitch=65
1 move=-0.05,-0.1 yaw=55
1 move=-0.05,-0.1 yaw=58 pitch=64
1 move=0.05,0 yaw=61 pitch=63
1 move=0.05,0 yaw=63
1 move=0.05,0 yaw=66 pitch=62
1 move=0.05,0 yaw=68 pitch=61
1 move=0.05,0 yaw=71 pitch=60
1 move=0.05,0 yaw=73 pitch=59
1 move=0.05,0 yaw=76 pitch=58
1 move=0.05,0 yaw=78 pitch=57
1 move=-0.05,-0.05 yaw=81 pitch=55
1 move=-0.05,-0.05 yaw=84 pitch=54
1 move=-0.05,-0.05 yaw=86 pitch=52
1 move=-0.05,-0.05 yaw=89 pitch=50
1 move=0.05,-0.05 yaw=91 pitch=47
1 move=0.05,-0.05 yaw=94 pitch=45
1 move=0.05,-0.05 yaw=96 pitch=42
1 move=0.05,-0.05 yaw=99 pitch=39
1 move=0.05,-0.05 yaw=101 pitch=35
1 move=0.05,-0.05 yaw=103 pitch=32
1 move=0.05,-0.05 yaw=105 pitch=28
1 move=0.05,-0.05 yaw=107 pitch=24
1 grab move=0.05,-0.05 yaw=109 pitch=20
3 move=0.05,-0.05
4 move=0.45,-0.55 yaw=101 pitch=12
4 move=0.55,-0.45 yaw=93 pitch=4
4 move=0.6,-0.35 yaw=85 pitch=0
4 move=0.65,-0.2 yaw=77
4 move=0.7,-0.15 yaw=69
4 move=0.7,-0.1 yaw=61
4 move=0.7,0.05 yaw=53
4 move=0.7,0.15 yaw=45
4 move=0.65,0.25 yaw=37
4 move=0.65,0.3 yaw=29
4 move=0.55,0.4 yaw=21
4 move=0.5,0.5 yaw=13
4 move=0.5,0.5 yaw=5
3 move=0.4,0.55 yaw=357
1 move=0.55,0.1
1 move=0.55,0.2 yaw=349
1 move=0.8,0.55
1 move=-0.15,1 yaw=348 pitch=4
1 move=-0.15,1 yaw=347 pitch=8
1 move=-0.2,1 yaw=346 pitch=12
1 move=-0.2,1 yaw=345 pitch=16
1 move=0.45,0.55 yaw=343 pitch=20
1 move=0.45,0.55 pitch=24
1 move=0.45,0.55 pitch=28
1 move=0.45,0.55 pitch=32
1 move=0.35,0.6 pitch=34
1 move=0.35,0.6 pitch=33
1 move=0.35,0.6 pitch=32
1 move=0.35,0.6 pitch=31
2 move=0.35,0.6 pitch=30
1 move=0.35,0.6 yaw=344 pitch=29
1 move=0.35,0.6 pitch=28
2 move=0.3,0.6 pitch=27
2 move=0.3,0.6 pitch=26
2 move=0.35,0.6 pitch=25
2 move=0.35,0.6 pitch=24
1 move=0.3,0.6
1 move=0.3,0.6 pitch=23
2 move=0.35,0.6 yaw=345
4 move=0.35,0.6 pitch=22
3 move=0.3,0.6 pitch=21
7 move=0.35,0.6 yaw=346
4 move=0.35,0.6 yaw=347
2 move=0.2,0.35
2 move=0.4,0.6
1 move=0.4,0.55 yaw=348 pitch=20
1 move=0.4,0.55 pitch=19
1 move=0.35,0.6
1 move=0.35,0.6 pitch=18
2 move=0.35,0.6 pitch=17
1 move=0.4,0.6 pitch=16
2 move=0.4,0.6 yaw=349 pitch=15
2 move=0.4,0.6 pitch=14
2 move=0.4,0.6 pitch=13
3 move=0.4,0.6 yaw=350 pitch=12
2 move=0.4,0.6 pitch=11
1 move=0.4,0.6 pitch=10
3 move=0.4,0.55 yaw=351
3 move=0.4,0.6 pitch=9
1 move=0.4,0.55 yaw=352
4 move=0.4,0.55 pitch=8
4 move=0.45,0.55 yaw=353
4 move=0.4,0.55 yaw=354
1 move=0.45,0.55 yaw=355
1 throw move=0.45,0.55
2 move=0.45,0.55
2 move=0.5,0.5 yaw=3 pitch=0
1 move=0.3,0.25
1 move=-0.75,-0.7
4 move=-0.8,0.6
4 move=-0.6,0.8 yaw=19
4 move=-0.35,0.95 yaw=35
4 move=-0.1,1 yaw=51
3 move=0.15,1 yaw=65
1 charge move=0.15,1
4 charge move=0.15,1 yaw=64
4 charge move=0.15,1 yaw=63
4 charge move=0.15,1 yaw=62
4 charge move=0.1,1 yaw=61
8 charge move=0.1,1 yaw=60
8 charge move=0.1,1 yaw=59
4 charge move=0.1,1 yaw=58
8 charge move=0.1,1 yaw=57
3 charge move=0.95,0.3 yaw=56
1 move=0.25,0.95
3 move=0.6,0.4 yaw=45
1 charge move=0.6,0.4
3 charge move=0.1,0.9 yaw=42
1 charge stomp move=0.1,0.9
1 charge move=0.05,1
1 move=0.6,0.8
4 move=0.3,0.9 yaw=26
4 move=0,1 yaw=10
4 move=-0.4,0.9 yaw=354
4 move=-0.7,0.7 yaw=338
4 move=-0.95,0.35 yaw=322
1 stomp move=-1,0 yaw=310
2 move=-1,0
1 charge move=-1,0
1 move=-0.95,-0.3
4 charge move=1,0.05 yaw=326
4 charge move=-1,0.15 yaw=342
4 charge move=-0.9,0.45 yaw=358
2 charge move=-0.75,0.7 yaw=14
1 move=0.3,0.95
4 charge move=0.45,0.55 yaw=15
4 charge move=0.1,0.9 yaw=13
4 charge move=0.05,0.95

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
event 69 bounce default
event 137 bounce default
event 139 grab prop:0
event 186 bounce default
event 234 bounce default
event 282 bounce power meter=1
event 402 bounce power meter=1 combo=1
event 516 bounce power meter=1 combo=2
event 623 bounce power meter=1 combo=3
event 737 bounce power meter=1 combo=3
event 868 bounce power meter=1 combo=3
event 999 bounce power meter=1 combo=3
event 1113 bounce power meter=1 combo=3
event 1239 bounce power meter=1 combo=3
event 1359 bounce power meter=1 combo=3
event 1362 checkpoint 0
event 1470 throw prop:0
event 1479 bounce power meter=1 combo=3
event 1553 grab prop:0
event 1607 bounce default
event 1655 bounce default
event 1703 bounce default
event 1751 bounce power meter=1
event 1871 bounce power meter=1 combo=1
event 1991 bounce default
event 2039 bounce default
event 2068 checkpoint 1
event 2087 bounce default
event 2135 bounce default
event 2183 bounce default
event 2231 bounce power meter=1
event 2342 throw prop:0
event 2351 bounce power meter=1 combo=1
event 2412 grab prop:0
event 2472 bounce power meter=0.97 combo=2
event 2584 bounce power meter=1 combo=3
event 2677 bounce default
event 2725 bounce default
event 2773 bounce power meter=0.99
event 2865 bounce default
event 2913 bounce default
event 2961 bounce power meter=0.99
event 3072 throw prop:0
event 3081 bounce power meter=1 combo=1
event 3141 grab prop:0
event 3202 bounce power meter=0.97 combo=2
event 3311 throw prop:0
event 3320 bounce power meter=1 combo=3
event 3379 grab prop:0
event 3440 bounce power meter=0.96 combo=3
event 3551 bounce default
event 3599 bounce default
event 3631 checkpoint 2
event 3647 bounce default
event 3695 bounce default
event 3743 bounce default
event 3791 bounce power meter=1
event 3911 bounce power meter=1 combo=1
event 4022 throw prop:0
event 4031 bounce power meter=1 combo=2
event 4088 grab prop:0
event 4150 bounce power meter=0.95 combo=3
event 4267 bounce power meter=1 combo=3
event 4378 throw prop:0
event 4387 bounce power meter=1 combo=3
event 4443 grab prop:0
event 4505 bounce power meter=0.94 combo=3
event 4592 bounce default
event 4640 bounce default
event 4688 bounce power meter=0.99
event 4780 bounce default
event 4828 bounce default
event 4876 bounce power meter=0.99
event 4996 bounce power meter=1 combo=1
event 5116 bounce default
event 5164 bounce default
event 5191 checkpoint 3
event 5212 bounce default
event 5260 bounce default
event 5308 bounce default
event 5356 bounce power meter=1
event 5467 throw prop:0
event 5476 crack mover:0
event 5476 bounce power meter=1 combo=1
event 5533 grab prop:0
event 5595 crack mover:1
event 5595 bounce power meter=0.95 combo=2
event 5596 break mover:1
event 5712 crack mover:2
event 5712 bounce power meter=1 combo=3
event 5713 break mover:2
event 5740 break mover:0
event 5805 crack mover:3
event 5805 bounce default
event 5836 appear mover:1
event 5853 bounce default
event 5901 bounce power meter=0.99
event 5902 break mover:3
event 5953 appear mover:2
event 5980 appear mover:0
event 5993 crack mover:4
event 5993 bounce default
event 6041 bounce default
event 6089 bounce power meter=0.99
event 6090 break mover:4
event 6142 appear mover:3
event 6200 throw prop:0
event 6209 crack mover:5
event 6209 bounce power meter=1 combo=1
event 6267 grab prop:0
event 6328 crack mover:6
event 6328 bounce power meter=0.95 combo=2
event 6329 break mover:6
event 6330 appear mover:4
event 6438 bounce default
event 6473 break mover:5
event 6486 bounce default
event 6513 checkpoint 4
event 6534 bounce default
event 6569 appear mover:6
event 6582 bounce default
event 6630 bounce default
event 6678 bounce power meter=1
event 6713 appear mover:5
event 6798 bounce power meter=0.39 combo=1
event 6847 throw prop:0
event 7151 grab prop:0
event 7214 bounce default
event 7262 bounce default
event 7289 checkpoint 5
event 7310 bounce default
event 7358 bounce default
event 7406 bounce default
event 7454 bounce power meter=1
event 7565 throw prop:0
event 7574 bounce power meter=1 combo=1
event 7634 grab prop:0
event 7695 bounce power meter=0.97 combo=2
event 7785 bounce default
event 7833 bounce default
event 7881 bounce power meter=0.99
event 7973 crack mover:7
event 7973 bounce default
event 8021 bounce default
event 8069 bounce power meter=0.99
event 8070 break mover:7
event 8161 crack mover:8
event 8161 bounce default
event 8209 bounce default
event 8257 bounce power meter=0.99
event 8258 break mover:8
event 8310 appear mover:7
event 8368 throw prop:0
event 8377 crack mover:9
event 8377 bounce power meter=1 combo=1
event 8438 grab prop:0
event 8498 appear mover:8
event 8498 crack mover:10
event 8498 bounce power meter=0.97 combo=2
event 8499 break mover:10
event 8588 bounce default
event 8636 bounce default
event 8641 break mover:9
event 8684 bounce power meter=0.99
event 8739 appear mover:10
event 8776 crack mover:11
event 8776 bounce default
event 8824 bounce default
event 8872 bounce power meter=0.99
event 8873 break mover:11
event 8881 appear mover:9
event 8964 bounce default
event 9012 bounce default
event 9060 bounce power meter=0.99
event 9113 appear mover:11
event 9171 throw prop:0
event 9180 bounce power meter=1 combo=1
event 9209 grab prop:0
event 9270 bounce default
event 9318 bounce default
event 9360 throw prop:0
event 9366 bounce default
event 9386 trigger_on trigger:0
event 9387 mover_started mover:12
event 9434 bounce power meter=0.5
event 9442 stomp
event 9444 slam
event 9444 bounce power meter=0.06 combo=1
event 9465 stomp
event 9469 slam
event 9469 bounce power meter=0.01 combo=2
event 9484 bounce power meter=0.15 combo=3
event 9496 finish
pose rider position 0:-112,-12,0 1:-112,-12,0 10:-111.63,-11.93,0.37 21:-111.18,-11.84,0.67 32:-110.73,-11.75,0.8 43:-110.28,-11.66,0.76
pose rider position 54:-109.83,-11.57,0.55 64:-109.42,-11.49,0.22 69:-109.22,-11.45,0 78:-108.85,-11.37,0.37 89:-108.4,-11.28,0.67
pose rider position 100:-107.95,-11.19,0.8 111:-107.5,-11.1,0.76 122:-107.05,-11.01,0.55 132:-106.65,-10.93,0.22 137:-106.44,-10.89,0
pose rider position 144:-106.16,-10.83,0.22 155:-105.71,-10.74,0.4 166:-105.3,-10.69,0.41 176:-104.97,-10.7,0.28 186:-104.64,-10.73,0
pose rider position 196:-104.32,-10.76,0.27 207:-103.96,-10.79,0.4 218:-103.6,-10.82,0.36 228:-103.27,-10.85,0.18 234:-103.08,-10.87,0
pose rider position 244:-102.75,-10.89,0.27 255:-102.39,-10.92,0.4 266:-102.02,-10.95,0.36 276:-101.69,-10.98,0.18 282:-101.49,-10.99,0
pose rider position 292:-100.95,-10.83,0.77 303:-100.36,-10.65,1.45 314:-99.78,-10.47,1.96 324:-99.25,-10.3,2.28 335:-98.66,-10.12,2.47
pose rider position 345:-98.13,-9.96,2.5 356:-97.55,-9.78,2.37 367:-96.96,-9.6,2.07 377:-96.43,-9.44,1.65 387:-95.9,-9.27,1.1
pose rider position 397:-95.37,-9.11,0.4 402:-95.1,-9.03,0 412:-94.44,-8.77,0.77 423:-93.81,-8.53,1.45 434:-93.18,-8.29,1.96
pose rider position 444:-92.6,-8.07,2.28 455:-91.97,-7.82,2.47 465:-91.4,-7.6,2.5 476:-90.76,-7.36,2.37 487:-90.13,-7.12,2.07
pose rider position 497:-89.56,-6.9,1.65 507:-88.99,-6.68,1.1 516:-88.48,-6.49,0.5 526:-87.72,-6.67,1.27 537:-87.04,-6.82,1.95
pose rider position 548:-86.39,-6.98,2.46 558:-85.8,-7.11,2.78 569:-85.15,-7.26,2.97 579:-84.56,-7.4,3 590:-83.91,-7.55,2.87
pose rider position 601:-83.26,-7.7,2.57 611:-82.67,-7.84,2.15 621:-82.08,-7.98,1.6 623:-81.97,-8.01,1.5 633:-81.44,-8.31,2.27
pose rider position 644:-80.87,-8.65,2.95 655:-80.3,-8.98,3.46 665:-79.79,-9.28,3.78 676:-79.22,-9.61,3.97 686:-78.7,-9.91,4
pose rider position 697:-78.14,-10.25,3.87 708:-77.57,-10.58,3.57 718:-77.05,-10.88,3.15 728:-76.54,-11.18,2.6 737:-76.07,-11.46,2
pose rider position 746:-75.4,-11.84,2.7 757:-74.74,-12.23,3.39 767:-74.28,-12.5,3.88 777:-73.85,-12.75,4.22 786:-73.47,-12.97,4.42
pose rider position 796:-73.04,-13.22,4.5 806:-72.62,-13.47,4.45 816:-72.19,-13.71,4.25 826:-71.77,-13.96,3.92 836:-71.34,-14.21,3.45
pose rider position 847:-70.88,-14.48,2.77 858:-70.42,-14.75,1.92 868:-70,-14.99,1 878:-69.5,-14.84,1.77 889:-68.97,-14.68,2.45
pose rider position 900:-68.43,-14.52,2.96 910:-67.95,-14.37,3.28 921:-67.42,-14.21,3.47 931:-66.93,-14.06,3.5 942:-66.4,-13.89,3.37
pose rider position 953:-65.86,-13.73,3.07 963:-65.38,-13.58,2.65 973:-64.89,-13.43,2.1 983:-64.41,-13.28,1.4 993:-63.93,-13.13,0.57
pose rider position 999:-63.64,-13.04,0 1009:-63.09,-12.96,0.77 1020:-62.51,-12.86,1.45 1031:-61.92,-12.76,1.96 1041:-61.39,-12.67,2.28
pose rider position 1052:-60.8,-12.57,2.47 1062:-60.27,-12.48,2.5 1073:-59.68,-12.38,2.37 1084:-59.1,-12.28,2.07 1094:-58.57,-12.18,1.65
pose rider position 1104:-58.03,-12.09,1.1 1113:-57.55,-12.01,0.5 1123:-57.03,-12.25,1.27 1134:-56.47,-12.5,1.95 1145:-55.91,-12.76,2.46
pose rider position 1155:-55.4,-12.99,2.78 1166:-54.83,-13.25,2.97 1176:-54.32,-13.48,3 1187:-53.76,-13.74,2.87 1198:-53.2,-13.99,2.57
pose rider position 1208:-52.69,-14.23,2.15 1218:-52.18,-14.46,1.6 1228:-51.67,-14.69,0.9 1239:-51.11,-14.95,0 1248:-50.38,-15.22,0.7
pose rider position 1257:-49.78,-15.45,1.28 1267:-49.24,-15.66,1.79 1278:-48.67,-15.88,2.2 1288:-48.15,-16.08,2.42 1298:-47.64,-16.28,2.5
pose rider position 1308:-47.12,-16.48,2.45 1318:-46.6,-16.68,2.25 1328:-46.09,-16.88,1.92 1338:-45.57,-17.08,1.45 1349:-45.01,-17.3,0.77
pose rider position 1359:-44.5,-17.5,0 1368:-43.76,-17.74,0.7 1378:-43.09,-17.95,1.33 1387:-42.62,-18.11,1.79 1398:-42.12,-18.27,2.2
pose rider position 1408:-41.67,-18.42,2.42 1418:-41.22,-18.58,2.5 1428:-40.77,-18.73,2.45 1438:-40.33,-18.88,2.25 1448:-39.88,-19.03,1.92
pose rider position 1458:-39.43,-19.18,1.45 1469:-38.94,-19.35,0.77 1479:-38.5,-19.5,0 1489:-38.04,-19.58,1.11 1499:-37.62,-19.66,2.08
pose rider position 1509:-37.2,-19.74,2.91 1518:-36.83,-19.8,3.54 1528:-36.41,-19.88,4.11 1538:-35.99,-19.96,4.54 1549:-35.53,-20.04,4.85
pose rider position 1557:-35.2,-20.1,4.95 1567:-34.78,-20.17,4.92 1577:-34.37,-20.25,4.76 1587:-33.95,-20.33,4.46 1597:-33.54,-20.4,4.02
pose rider position 1606:-33.17,-20.47,3.51 1608:-33.09,-20.48,3.53 1617:-32.82,-20.51,3.77 1628:-32.5,-20.55,3.9 1639:-32.19,-20.59,3.86
pose rider position 1649:-31.9,-20.63,3.68 1655:-31.73,-20.65,3.5 1665:-31.44,-20.68,3.77 1676:-31.13,-20.72,3.9 1687:-30.81,-20.76,3.86
pose rider position 1697:-30.52,-20.8,3.68 1703:-30.35,-20.82,3.5 1713:-30.07,-20.86,3.77 1724:-29.76,-20.9,3.9 1735:-29.45,-20.94,3.86
pose rider position 1745:-29.17,-20.98,3.68 1751:-28.99,-20.99,3.5 1761:-28.43,-20.65,4.27 1772:-27.84,-20.29,4.95 1783:-27.24,-19.93,5.46
pose rider position 1793:-26.7,-19.6,5.78 1804:-26.11,-19.23,5.97 1814:-25.57,-18.9,6 1825:-24.97,-18.54,5.87 1836:-24.38,-18.17,5.57
pose rider position 1846:-23.84,-17.84,5.15 1856:-23.3,-17.51,4.6 1866:-22.77,-17.17,3.9 1871:-22.5,-17,3.5 1881:-21.86,-16.63,4.27
pose rider position 1892:-21.17,-16.23,4.95 1903:-20.49,-15.82,5.46 1913:-19.86,-15.45,5.78 1924:-19.17,-15.05,5.97 1934:-18.55,-14.68,6
pose rider position 1945:-17.86,-14.27,5.87 1956:-17.18,-13.86,5.57 1966:-16.55,-13.49,5.15 1976:-15.93,-13.12,4.6 1986:-15.3,-12.75,3.9
pose rider position 1991:-14.99,-12.58,3.5 2001:-14.61,-12.73,3.77 2012:-14.24,-13,3.9 2023:-13.91,-13.32,3.86 2033:-13.62,-13.62,3.68
pose rider position 2039:-13.45,-13.8,3.5 2049:-13.16,-14.1,3.77 2060:-12.84,-14.43,3.9 2071:-12.52,-14.76,3.86 2081:-12.24,-15.04,3.68
pose rider position 2087:-12.07,-15.16,3.5 2097:-11.77,-15.35,3.77 2108:-11.44,-15.56,3.9 2119:-11.11,-15.77,3.86 2129:-10.81,-15.96,3.68
pose rider position 2135:-10.63,-16.07,3.5 2145:-10.34,-16.26,3.77 2156:-10.01,-16.47,3.9 2167:-9.69,-16.68,3.86 2177:-9.39,-16.87,3.68
pose rider position 2183:-9.21,-16.98,3.5 2193:-8.92,-17.17,3.77 2204:-8.59,-17.37,3.9 2215:-8.27,-17.58,3.86 2225:-7.98,-17.77,3.68
pose rider position 2231:-7.79,-17.88,3.5 2241:-7.23,-18.01,4.27 2252:-6.63,-18.16,4.95 2263:-6.02,-18.3,5.46 2273:-5.47,-18.43,5.78
pose rider position 2284:-4.86,-18.58,5.97 2294:-4.31,-18.71,6 2305:-3.71,-18.85,5.87 2316:-3.1,-19,5.57 2326:-2.55,-19.13,5.15
pose rider position 2336:-2,-19.26,4.6 2346:-1.45,-19.39,3.9 2351:-1.17,-19.45,3.5 2361:-0.7,-19.36,4.61 2371:-0.24,-19.28,5.58
pose rider position 2381:0.23,-19.19,6.41 2390:0.65,-19.12,7.04 2400:1.11,-19.04,7.61 2410:1.58,-18.96,8.04 2418:1.95,-18.89,8.21
pose rider position 2429:2.46,-18.8,8.29 2440:2.97,-18.72,8.2 2451:3.48,-18.63,7.94 2461:3.95,-18.55,7.56 2472:4.46,-18.46,7
pose rider position 2482:5.06,-18.16,7.75 2492:5.66,-17.88,8.36 2502:6.26,-17.59,8.83 2513:6.93,-17.28,9.19 2524:7.59,-16.97,9.38
pose rider position 2535:8.25,-16.66,9.4 2546:8.92,-16.35,9.25 2557:9.59,-16.04,8.94 2568:10.25,-15.73,8.45 2578:10.86,-15.46,7.87
pose rider position 2583:11.16,-15.31,7.52 2584:11.22,-15.28,7.5 2594:11.8,-14.66,8.27 2604:12.26,-14.16,8.89 2614:12.62,-13.77,9.38
pose rider position 2624:12.95,-13.43,9.72 2633:13.24,-13.13,9.92 2643:13.56,-12.79,10 2653:13.88,-12.45,9.95 2663:14.2,-12.11,9.75
pose rider position 2673:14.53,-11.77,9.42 2677:14.65,-11.64,9.25 2686:14.84,-11.48,9.5 2697:14.92,-11.4,9.64 2707:14.9,-11.42,9.63
pose rider position 2717:14.87,-11.45,9.47 2725:14.84,-11.48,9.25 2735:14.8,-11.52,9.52 2746:14.76,-11.56,9.65 2757:14.71,-11.6,9.61
pose rider position 2767:14.67,-11.63,9.43 2773:14.66,-11.64,9.25 2783:14.91,-11.16,10.01 2793:15.16,-10.69,10.63 2803:15.41,-10.21,11.11
pose rider position 2813:15.66,-9.74,11.45 2823:15.91,-9.27,11.66 2834:16.19,-8.75,11.72 2844:16.44,-8.27,11.63 2854:16.69,-7.8,11.4
pose rider position 2865:16.97,-7.28,11 2874:17.09,-7.06,11.25 2884:17.14,-6.96,11.38 2893:17.13,-6.97,11.39 2904:17.12,-7,11.25
pose rider position 2913:17.1,-7.03,11 2923:17.08,-7.07,11.27 2934:17.06,-7.11,11.4 2945:17.04,-7.15,11.36 2955:17.02,-7.19,11.18
pose rider position 2961:17.01,-7.2,11 2971:17.13,-6.63,11.76 2981:17.25,-6.07,12.38 2991:17.37,-5.51,12.86 3001:17.49,-4.95,13.2
pose rider position 3011:17.61,-4.39,13.41 3022:17.74,-3.78,13.47 3032:17.86,-3.22,13.38 3042:17.98,-2.66,13.15 3052:18.1,-2.1,12.79
pose rider position 3062:18.22,-1.54,12.28 3072:18.34,-0.98,11.64 3080:18.44,-0.53,11.02 3081:18.45,-0.48,11 3091:18.34,-0.01,12.11
pose rider position 3101:18.24,0.44,13.08 3111:18.13,0.9,13.91 3120:18.04,1.31,14.54 3130:17.94,1.77,15.11 3140:17.84,2.23,15.54
pose rider position 3150:17.74,2.68,15.72 3160:17.64,3.14,15.77 3171:17.53,3.64,15.66 3182:17.42,4.15,15.38 3192:17.32,4.6,14.98
pose rider position 3201:17.23,5.02,14.5 3202:17.22,5.06,14.5 3212:16.92,5.61,15.25 3222:16.62,6.17,15.86 3232:16.32,6.72,16.33
pose rider position 3243:16,7.33,16.69 3254:15.67,7.94,16.88 3265:15.35,8.54,16.9 3276:15.03,9.15,16.75 3287:14.71,9.76,16.44
pose rider position 3298:14.39,10.38,15.95 3308:14.09,10.93,15.37 3318:13.8,11.49,14.64 3320:13.75,11.6,14.5 3330:13.35,11.86,15.61
pose rider position 3340:12.97,12.13,16.58 3350:12.6,12.39,17.41 3359:12.26,12.63,18.04 3369:11.89,12.9,18.61 3378:11.55,13.15,19
pose rider position 3388:11.18,13.41,19.2 3399:10.77,13.71,19.25 3409:10.39,13.98,19.15 3419:10.02,14.25,18.92 3429:9.65,14.52,18.54
pose rider position 3439:9.27,14.79,18.03 3440:9.24,14.81,18 3450:8.62,15.03,18.75 3461:7.93,15.27,19.4 3470:7.38,15.47,19.81
pose rider position 3479:6.82,15.66,20.11 3489:6.2,15.88,20.32 3500:5.52,16.12,20.38 3511:4.83,16.36,20.27 3522:4.15,16.6,20
pose rider position 3533:3.47,16.84,19.55 3542:2.91,17.04,19.06 3550:2.42,17.21,18.54 3551:2.35,17.23,18.5 3561:1.94,17.23,18.77
pose rider position 3572:1.48,17.24,18.9 3583:1.02,17.24,18.86 3593:0.6,17.25,18.68 3599:0.35,17.25,18.5 3609:-0.06,17.25,18.77
pose rider position 3620:-0.52,17.26,18.9 3631:-0.98,17.26,18.86 3641:-1.38,17.25,18.68 3647:-1.59,17.22,18.5 3657:-1.94,17.14,18.77
pose rider position 3668:-2.33,17.05,18.9 3679:-2.72,16.97,18.86 3689:-3.07,16.89,18.68 3695:-3.28,16.84,18.5 3705:-3.63,16.77,18.77
pose rider position 3716:-4.02,16.68,18.9 3727:-4.41,16.6,18.86 3737:-4.76,16.52,18.68 3743:-4.97,16.47,18.5 3753:-5.31,16.4,18.77
pose rider position 3764:-5.7,16.31,18.9 3775:-6.09,16.23,18.86 3785:-6.43,16.16,18.68 3791:-6.64,16.12,18.5 3801:-7.18,16.46,19.27
pose rider position 3812:-7.73,16.79,19.95 3823:-8.27,17.12,20.46 3833:-8.77,17.42,20.78 3844:-9.31,17.75,20.97 3854:-9.8,18.05,21
pose rider position 3865:-10.34,18.38,20.87 3876:-10.88,18.71,20.57 3886:-11.37,19.01,20.15 3896:-11.86,19.31,19.6 3906:-12.35,19.61,18.9
pose rider position 3911:-12.59,19.75,18.5 3921:-13.24,20.02,19.27 3932:-13.83,20.27,19.95 3943:-14.41,20.51,20.46 3953:-14.94,20.73,20.78
pose rider position 3964:-15.52,20.97,20.97 3974:-16.05,21.19,21 3985:-16.63,21.43,20.87 3996:-17.21,21.67,20.57 4006:-17.73,21.9,20.15
pose rider position 4016:-18.26,22.12,19.6 4026:-18.79,22.33,18.9 4031:-19.06,22.42,18.5 4041:-19.61,22.51,19.61 4051:-20.04,22.58,20.58
pose rider position 4061:-20.44,22.65,21.41 4070:-20.8,22.72,22.04 4080:-21.2,22.8,22.61 4088:-21.52,22.86,22.95 4098:-21.92,22.94,23.15
pose rider position 4108:-22.33,23.02,23.21 4117:-22.7,23.09,23.15 4128:-23.15,23.17,22.92 4139:-23.6,23.25,22.52 4149:-24.01,23.32,22.01
pose rider position 4150:-24.05,23.32,22 4160:-24.67,23.15,22.74 4170:-25.29,22.99,23.34 4181:-25.97,22.82,23.84 4192:-26.65,22.64,24.17
pose rider position 4203:-27.34,22.47,24.33 4213:-27.96,22.31,24.33 4222:-28.51,22.17,24.21 4231:-29.07,22.02,23.98 4241:-29.69,21.87,23.6
pose rider position 4251:-30.31,21.72,23.07 4261:-30.94,21.56,22.41 4266:-31.25,21.48,22.02 4267:-31.31,21.47,22 4277:-31.59,20.96,22.77
pose rider position 4288:-31.89,20.41,23.45 4299:-32.2,19.86,23.96 4309:-32.48,19.36,24.28 4320:-32.78,18.81,24.47 4330:-33.06,18.31,24.5
pose rider position 4341:-33.37,17.76,24.37 4352:-33.67,17.21,24.07 4362:-33.95,16.71,23.65 4372:-34.23,16.2,23.1 4382:-34.51,15.7,22.4
pose rider position 4387:-34.65,15.43,22 4397:-34.44,15,23.11 4407:-34.25,14.57,24.08 4417:-34.06,14.13,24.91 4426:-33.88,13.74,25.54
pose rider position 4436:-33.69,13.31,26.11 4443:-33.55,13,26.41 4453:-33.36,12.57,26.62 4463:-33.16,12.13,26.69 4472:-32.99,11.74,26.64
pose rider position 4483:-32.78,11.26,26.42 4494:-32.57,10.78,26.03 4505:-32.35,10.3,25.5 4514:-31.93,9.83,26.17 4525:-31.41,9.25,26.83
pose rider position 4535:-30.94,8.72,27.28 4545:-30.47,8.2,27.6 4556:-29.95,7.62,27.79 4567:-29.44,7.04,27.81 4578:-28.92,6.46,27.66
pose rider position 4589:-28.41,5.88,27.34 4592:-28.26,5.72,27.25 4602:-28.09,5.52,27.52 4613:-28.01,5.44,27.65 4624:-27.97,5.39,27.61
pose rider position 4634:-27.93,5.35,27.43 4640:-27.91,5.32,27.25 4650:-27.87,5.28,27.52 4661:-27.83,5.24,27.65 4672:-27.79,5.2,27.61
pose rider position 4682:-27.76,5.16,27.43 4688:-27.73,5.12,27.25 4698:-27.21,4.7,28.01 4708:-26.69,4.27,28.63 4718:-26.18,3.86,29.11
pose rider position 4728:-25.67,3.44,29.45 4738:-25.15,3.02,29.66 4749:-24.59,2.56,29.72 4759:-24.07,2.14,29.63 4769:-23.56,1.72,29.4
pose rider position 4780:-22.99,1.26,29 4790:-22.79,1.08,29.27 4800:-22.72,1.02,29.39 4810:-22.73,1.04,29.38 4820:-22.76,1.06,29.22
pose rider position 4828:-22.79,1.08,29 4838:-22.82,1.11,29.27 4849:-22.85,1.14,29.4 4860:-22.89,1.17,29.36 4870:-22.92,1.2,29.18
pose rider position 4876:-22.93,1.2,29 4886:-22.63,0.7,29.76 4896:-22.34,0.2,30.38 4906:-22.05,-0.29,30.86 4916:-21.76,-0.79,31.2
pose rider position 4926:-21.46,-1.29,31.41 4937:-21.14,-1.83,31.47 4947:-20.85,-2.33,31.38 4957:-20.56,-2.82,31.15 4967:-20.26,-3.32,30.79
pose rider position 4977:-19.97,-3.81,30.28 4987:-19.67,-4.31,29.64 4995:-19.44,-4.7,29.02 4996:-19.4,-4.75,29 5006:-18.81,-5.13,29.77
pose rider position 5017:-18.27,-5.47,30.45 5028:-17.74,-5.81,30.96 5038:-17.26,-6.11,31.28 5049:-16.73,-6.45,31.47 5059:-16.25,-6.76,31.5
pose rider position 5070:-15.72,-7.1,31.37 5081:-15.19,-7.43,31.07 5091:-14.71,-7.74,30.65 5101:-14.23,-8.05,30.1 5111:-13.76,-8.35,29.4
pose rider position 5116:-13.52,-8.51,29 5126:-13.25,-8.83,29.27 5137:-12.96,-9.18,29.4 5148:-12.66,-9.52,29.36 5158:-12.39,-9.84,29.18
pose rider position 5164:-12.23,-10.03,29 5174:-11.96,-10.35,29.27 5185:-11.66,-10.7,29.4 5196:-11.37,-11.05,29.36 5206:-11.1,-11.31,29.18
pose rider position 5212:-10.94,-11.44,29 5222:-10.66,-11.65,29.27 5233:-10.35,-11.88,29.4 5244:-10.04,-12.11,29.36 5254:-9.75,-12.32,29.18
pose rider position 5260:-9.59,-12.44,29 5270:-9.31,-12.64,29.27 5281:-9,-12.87,29.4 5292:-8.68,-13.1,29.36 5302:-8.4,-13.31,29.18
pose rider position 5308:-8.23,-13.43,29 5318:-7.96,-13.63,29.27 5329:-7.64,-13.86,29.4 5340:-7.33,-14.08,29.36 5350:-7.05,-14.29,29.18
pose rider position 5356:-6.88,-14.41,29 5366:-6.32,-14.54,29.77 5377:-5.71,-14.68,30.45 5388:-5.1,-14.82,30.96 5398:-4.55,-14.95,31.28
pose rider position 5409:-3.94,-15.09,31.47 5419:-3.38,-15.22,31.5 5430:-2.77,-15.36,31.37 5441:-2.16,-15.5,31.07 5451:-1.61,-15.63,30.65
pose rider position 5461:-1.06,-15.76,30.1 5471:-0.5,-15.88,29.4 5476:-0.22,-15.94,29 5486:0.47,-15.76,30.11 5495:0.96,-15.63,30.99
pose rider position 5505:1.4,-15.51,31.84 5515:1.82,-15.4,32.54 5525:2.25,-15.29,33.11 5533:2.59,-15.21,33.45 5543:3.02,-15.1,33.65
pose rider position 5553:3.45,-14.98,33.71 5562:3.84,-14.88,33.65 5573:4.31,-14.76,33.42 5584:4.78,-14.64,33.02 5594:5.2,-14.52,32.51
pose rider position 5595:5.25,-14.51,32.5 5605:5.77,-14.15,33.24 5615:6.29,-13.8,33.84 5626:6.88,-13.42,34.34 5637:7.46,-13.04,34.67
pose rider position 5648:8.04,-12.66,34.83 5658:8.57,-12.31,34.83 5667:9.05,-12,34.71 5676:9.52,-11.69,34.48 5686:10.05,-11.34,34.1
pose rider position 5696:10.58,-10.99,33.57 5706:11.11,-10.65,32.91 5711:11.38,-10.47,32.52 5712:11.43,-10.44,32.5 5722:11.86,-9.68,33.27
pose rider position 5733:12.24,-9.02,33.95 5744:12.53,-8.53,34.46 5754:12.76,-8.13,34.78 5765:13.03,-7.68,34.97 5775:13.27,-7.28,35
pose rider position 5786:13.53,-6.84,34.87 5797:13.79,-6.4,34.57 5805:13.97,-6.08,34.25 5814:14.1,-5.86,34.5 5824:14.15,-5.77,34.63
pose rider position 5833:14.15,-5.78,34.64 5844:14.12,-5.82,34.5 5853:14.1,-5.86,34.25 5863:14.08,-5.91,34.52 5874:14.05,-5.97,34.65
pose rider position 5885:14.02,-6.02,34.61 5895:13.99,-6.06,34.43 5901:13.98,-6.08,34.25 5911:14.09,-5.53,35.01 5921:14.19,-4.99,35.63
pose rider position 5931:14.3,-4.46,36.11 5941:14.4,-3.92,36.45 5951:14.51,-3.38,36.66 5962:14.62,-2.8,36.72 5972:14.73,-2.26,36.63
pose rider position 5982:14.84,-1.73,36.4 5993:14.96,-1.15,36 6002:15.02,-0.91,36.25 6012:15.05,-0.8,36.38 6021:15.05,-0.81,36.39
pose rider position 6032:15.03,-0.86,36.25 6041:15.02,-0.91,36 6051:15.01,-0.96,36.27 6062:15,-1.02,36.4 6073:14.98,-1.08,36.36
pose rider position 6083:14.97,-1.14,36.18 6089:14.96,-1.16,36 6099:14.87,-0.61,36.76 6109:14.8,-0.08,37.38 6119:14.72,0.46,37.86
pose rider position 6129:14.64,0.99,38.2 6139:14.56,1.52,38.41 6150:14.48,2.11,38.47 6160:14.4,2.64,38.38 6170:14.33,3.18,38.15
pose rider position 6180:14.26,3.71,37.79 6190:14.18,4.25,37.28 6200:14.11,4.78,36.64 6208:14.06,5.21,36.02 6209:14.05,5.26,36
pose rider position 6219:13.62,5.84,37.11 6229:13.29,6.28,38.08 6239:13.05,6.61,38.91 6248:12.85,6.89,39.54 6258:12.62,7.2,40.11
pose rider position 6267:12.42,7.48,40.49 6277:12.18,7.81,40.68 6287:11.93,8.14,40.73 6296:11.71,8.45,40.66 6307:11.44,8.81,40.42
pose rider position 6318:11.17,9.19,40.01 6328:10.92,9.52,39.5 6338:10.37,9.88,40.24 6348:9.83,10.25,40.84 6359:9.23,10.65,41.34
pose rider position 6370:8.63,11.05,41.67 6381:8.04,11.45,41.83 6391:7.5,11.82,41.83 6400:7.01,12.15,41.71 6409:6.52,12.49,41.48
pose rider position 6419:5.98,12.86,41.1 6429:5.44,13.23,40.57 6438:4.96,13.56,40 6448:4.55,13.64,40.27 6459:4.1,13.73,40.4
pose rider position 6470:3.65,13.82,40.36 6480:3.24,13.9,40.18 6486:3,13.95,40 6496:2.59,14.03,40.27 6507:2.14,14.12,40.4
pose rider position 6518:1.69,14.21,40.36 6528:1.32,14.24,40.18 6534:1.11,14.24,40 6544:0.77,14.22,40.27 6555:0.38,14.19,40.4
pose rider position 6566:0,14.17,40.36 6576:-0.35,14.15,40.18 6582:-0.56,14.14,40 6592:-0.91,14.12,40.27 6603:-1.29,14.09,40.4
pose rider position 6614:-1.67,14.06,40.36 6624:-2.02,14.04,40.18 6630:-2.23,14.03,40 6640:-2.57,14,40.27 6651:-2.95,13.98,40.4
pose rider position 6662:-3.33,13.95,40.36 6672:-3.67,13.92,40.18 6678:-3.89,13.9,40 6688:-4.39,13.62,40.77 6699:-4.93,13.31,41.45
pose rider position 6710:-5.48,13,41.96 6720:-5.97,12.72,42.28 6731:-6.52,12.41,42.47 6741:-7.01,12.13,42.5 6752:-7.56,11.82,42.37
pose rider position 6763:-8.1,11.52,42.07 6773:-8.6,11.24,41.65 6783:-9.1,10.96,41.1 6793:-9.59,10.68,40.4 6798:-9.84,10.54,40
pose rider position 6808:-10.23,9.98,40.46 6818:-10.63,9.42,40.78 6829:-11.06,8.8,40.97 6840:-11.5,8.18,40.99 6860:-12.27,7.02,40.79
pose rider position 6871:-12.62,6.47,40.77 6882:-12.89,6.07,40.83 6892:-13.07,5.82,40.94 6907:-13.25,5.65,41.23 6919:-13.32,5.6,41.57
pose rider position 6920:-13.31,5.55,41.59 6936:-13.3,5.6,42.18 6951:-13.31,5.62,42.88 6966:-13.31,5.61,43.73 6980:-13.31,5.61,44.64
pose rider position 6995:-13.31,5.61,45.75 7011:-13.31,5.61,47.09 7026:-13.31,5.61,48.5 7041:-13.31,5.61,50.04 7050:-13.31,5.55,51.04
pose rider position 7060:-13.3,5.35,52.1 7070:-13.29,5.02,53.02 7080:-13.26,4.63,53.81 7090:-13.23,4.23,54.46 7101:-13.2,3.79,55.01
pose rider position 7112:-13.17,3.35,55.39 7123:-13.14,2.9,55.61 7134:-13.11,2.46,55.65 7144:-13.08,2.05,55.55 7154:-13.05,1.63,55.31
pose rider position 7165:-13.02,1.17,54.88 7175:-12.99,0.76,54.35 7186:-12.96,0.3,53.6 7196:-12.93,-0.12,52.77 7206:-12.9,-0.53,51.81
pose rider position 7213:-12.89,-0.82,51.05 7214:-12.88,-0.86,51 7224:-12.78,-1.27,51.27 7235:-12.67,-1.71,51.4 7246:-12.57,-2.16,51.36
pose rider position 7256:-12.47,-2.56,51.18 7262:-12.41,-2.81,51 7272:-12.31,-3.21,51.27 7283:-12.2,-3.66,51.4 7294:-12.09,-4.1,51.36
pose rider position 7304:-11.96,-4.45,51.18 7310:-11.87,-4.63,51 7320:-11.69,-4.93,51.27 7331:-11.5,-5.26,51.4 7342:-11.3,-5.59,51.36
pose rider position 7352:-11.12,-5.89,51.18 7358:-11.02,-6.07,51 7368:-10.84,-6.36,51.27 7379:-10.65,-6.7,51.4 7390:-10.45,-7.03,51.36
pose rider position 7400:-10.28,-7.33,51.18 7406:-10.17,-7.5,51 7416:-10,-7.8,51.27 7427:-9.8,-8.12,51.4 7438:-9.61,-8.45,51.36
pose rider position 7448:-9.44,-8.75,51.18 7454:-9.34,-8.92,51 7464:-8.84,-9.22,51.77 7475:-8.31,-9.53,52.45 7486:-7.78,-9.85,52.96
pose rider position 7496:-7.29,-10.14,53.28 7507:-6.76,-10.46,53.47 7517:-6.28,-10.75,53.5 7528:-5.75,-11.06,53.37 7539:-5.22,-11.38,53.07
pose rider position 7549:-4.73,-11.67,52.65 7559:-4.25,-11.96,52.1 7569:-3.76,-12.24,51.4 7574:-3.52,-12.39,51 7584:-3.05,-12.36,52.11
pose rider position 7594:-2.57,-12.33,53.08 7604:-2.1,-12.31,53.91 7613:-1.68,-12.3,54.54 7623:-1.21,-12.28,55.11 7633:-0.74,-12.26,55.54
pose rider position 7643:-0.27,-12.24,55.72 7653:0.2,-12.23,55.77 7664:0.72,-12.21,55.66 7675:1.24,-12.19,55.38 7685:1.71,-12.18,54.98
pose rider position 7694:2.13,-12.16,54.5 7695:2.18,-12.16,54.5 7705:2.72,-11.9,55.25 7715:3.26,-11.65,55.86 7725:3.81,-11.4,56.33
pose rider position 7736:4.41,-11.13,56.69 7747:5,-10.85,56.88 7758:5.6,-10.58,56.9 7769:6.2,-10.3,56.75 7780:6.8,-10.03,56.44
pose rider position 7785:7.07,-9.91,56.25 7794:7.3,-9.8,56.5 7805:7.4,-9.75,56.64 7815:7.38,-9.76,56.63 7825:7.35,-9.78,56.47
pose rider position 7833:7.32,-9.79,56.25 7843:7.29,-9.8,56.52 7854:7.25,-9.82,56.65 7865:7.21,-9.84,56.61 7875:7.17,-9.86,56.43
pose rider position 7881:7.16,-9.86,56.25 7891:7.5,-9.44,57.01 7901:7.83,-9.03,57.63 7911:8.17,-8.62,58.11 7921:8.51,-8.21,58.45
pose rider position 7931:8.85,-7.79,58.66 7942:9.22,-7.34,58.72 7952:9.55,-6.93,58.63 7962:9.89,-6.52,58.4 7973:10.27,-6.07,58
pose rider position 7982:10.43,-5.88,58.25 7993:10.5,-5.79,58.39 8003:10.49,-5.81,58.38 8013:10.47,-5.83,58.22 8021:10.45,-5.85,58
pose rider position 8031:10.43,-5.88,58.27 8042:10.4,-5.91,58.4 8053:10.38,-5.94,58.36 8063:10.35,-5.97,58.18 8069:10.34,-5.98,58
pose rider position 8079:10.48,-5.44,58.76 8089:10.62,-4.92,59.38 8099:10.76,-4.39,59.86 8109:10.9,-3.86,60.2 8119:11.04,-3.34,60.41
pose rider position 8130:11.2,-2.76,60.47 8140:11.34,-2.24,60.38 8150:11.48,-1.71,60.15 8161:11.64,-1.14,59.75 8170:11.72,-0.9,60
pose rider position 8180:11.76,-0.8,60.13 8189:11.75,-0.81,60.14 8200:11.74,-0.86,60 8209:11.72,-0.9,59.75 8219:11.7,-0.96,60.02
pose rider position 8230:11.68,-1.01,60.15 8241:11.66,-1.07,60.11 8251:11.65,-1.12,59.93 8257:11.64,-1.13,59.75 8267:11.55,-0.59,60.51
pose rider position 8277:11.45,-0.06,61.13 8287:11.35,0.47,61.61 8297:11.25,0.99,61.95 8307:11.15,1.52,62.16 8318:11.05,2.11,62.22
pose rider position 8328:10.95,2.64,62.13 8338:10.86,3.16,61.9 8348:10.76,3.69,61.54 8358:10.67,4.22,61.03 8368:10.58,4.74,60.39
pose rider position 8376:10.5,5.15,59.77 8377:10.49,5.2,59.75 8387:10.13,5.56,60.86 8397:9.83,5.86,61.83 8407:9.53,6.15,62.66
pose rider position 8416:9.27,6.42,63.29 8426:8.97,6.71,63.86 8436:8.68,7.01,64.29 8444:8.44,7.24,64.46 8455:8.11,7.56,64.54
pose rider position 8466:7.79,7.89,64.45 8477:7.46,8.21,64.19 8487:7.16,8.5,63.81 8498:6.83,8.82,63.25 8508:6.28,9.02,64
pose rider position 8518:5.74,9.24,64.61 8528:5.19,9.46,65.08 8539:4.59,9.7,65.44 8550:3.99,9.94,65.63 8561:3.39,10.18,65.65
pose rider position 8572:2.79,10.43,65.5 8583:2.19,10.67,65.19 8588:1.92,10.78,65 8596:1.7,10.87,65.22 8606:1.58,10.92,65.38
pose rider position 8616:1.59,10.92,65.39 8627:1.62,10.91,65.25 8636:1.65,10.89,65 8646:1.69,10.88,65.27 8657:1.72,10.86,65.4
pose rider position 8668:1.76,10.84,65.36 8678:1.8,10.83,65.18 8684:1.81,10.82,65 8694:1.27,10.76,65.76 8704:0.74,10.7,66.38
pose rider position 8714:0.21,10.63,66.86 8724:-0.33,10.57,67.2 8734:-0.86,10.51,67.41 8745:-1.45,10.45,67.47 8755:-1.98,10.38,67.38
pose rider position 8765:-2.51,10.33,67.15 8776:-3.1,10.26,66.75 8785:-3.35,10.24,67 8794:-3.45,10.23,67.13 8804:-3.44,10.23,67.14
pose rider position 8815:-3.4,10.23,67 8824:-3.36,10.23,66.75 8834:-3.32,10.24,67.02 8845:-3.27,10.24,67.15 8856:-3.22,10.24,67.11
pose rider position 8866:-3.19,10.25,66.93 8872:-3.18,10.25,66.75 8882:-3.64,9.94,67.51 8892:-4.09,9.64,68.13 8902:-4.54,9.34,68.61
pose rider position 8912:-4.99,9.03,68.95 8922:-5.44,8.73,69.16 8933:-5.94,8.4,69.22 8943:-6.39,8.1,69.13 8953:-6.85,7.8,68.9
pose rider position 8964:-7.35,7.48,68.5 8973:-7.57,7.36,68.75 8983:-7.66,7.31,68.88 8992:-7.65,7.32,68.89 9003:-7.61,7.34,68.75
pose rider position 9012:-7.56,7.36,68.5 9022:-7.51,7.39,68.77 9033:-7.46,7.42,68.9 9044:-7.41,7.44,68.86 9054:-7.36,7.47,68.68
pose rider position 9060:-7.35,7.48,68.5 9070:-7.59,7.04,69.26 9080:-7.83,6.61,69.88 9090:-8.07,6.18,70.36 9100:-8.31,5.76,70.7
pose rider position 9110:-8.54,5.33,70.91 9121:-8.81,4.86,70.97 9131:-9.05,4.43,70.88 9141:-9.29,4,70.65 9151:-9.52,3.57,70.29
pose rider position 9161:-9.76,3.14,69.78 9171:-10,2.72,69.14 9179:-10.19,2.38,68.52 9180:-10.21,2.33,68.5 9190:-9.79,2.06,69.61
pose rider position 9200:-9.38,1.79,70.58 9208:-9.05,1.58,71.26 9219:-8.6,1.28,71.79 9230:-8.15,0.98,72.15 9240:-7.74,0.7,72.33
pose rider position 9250:-7.33,0.43,72.38 9261:-6.88,0.13,72.27 9270:-6.52,-0.12,72.05 9280:-6.22,-0.41,72.32 9291:-5.89,-0.73,72.45
pose rider position 9302:-5.56,-1.05,72.41 9312:-5.26,-1.34,72.23 9318:-5.08,-1.51,72.05 9328:-4.78,-1.8,72.32 9339:-4.45,-2.12,72.45
pose rider position 9350:-4.12,-2.44,72.41 9360:-3.82,-2.73,72.23 9366:-3.65,-2.9,72.05 9375:-3.63,-2.82,72.42 9386:-3.54,-2.63,72.72
pose rider position 9397:-3.38,-2.33,72.85 9408:-3.16,-1.94,72.81 9419:-2.92,-1.55,72.6 9429:-2.69,-1.2,72.27 9434:-2.57,-1.03,72.05
pose rider position 9440:-2.29,-0.78,72.52 9441:-2.3,-0.77,72.6 9444:-2.31,-0.78,72.05 9455:-2.15,-1.06,72.54 9464:-1.99,-1.29,72.81
pose rider position 9468:-1.99,-1.3,72.07 9469:-1.99,-1.3,72.05 9471:-1.94,-1.22,72.14 9478:-1.96,-1.13,72.12 9484:-1.96,-1,72.05
pose rider position 9494:-1.27,-0.84,72.56 9496:-1.13,-0.81,72.64
pose rider meter 0:0 178:0 275:1 281:1 282:0 298:0 395:1 401:1 402:0 414:0.02 509:1 515:1 516:0 525:0.06 616:1 622:1
pose rider meter 623:0 635:0.02 730:1 736:1 737:0 764:0 861:1 867:1 868:0 895:0 992:1 998:1 999:0 1011:0.02 1106:1 1112:1
pose rider meter 1113:0 1135:0 1232:1 1238:1 1239:0 1255:0 1352:1 1358:1 1359:0 1375:0 1472:1 1478:1 1479:0 1647:0 1744:1
pose rider meter 1750:1 1751:0 1767:0 1864:1 1870:1 1871:0 2127:0 2224:1 2230:1 2231:0 2247:0 2344:1 2350:1 2351:0 2378:0
pose rider meter 2471:0.97 2472:0 2481:0.02 2576:1 2583:1 2584:0 2677:0 2772:0.99 2773:0 2865:0 2960:0.99 2961:0 2976:0
pose rider meter 3073:1 3080:1 3081:0 3108:0 3201:0.97 3202:0 3216:0 3313:1 3319:1 3320:0 3347:0 3439:0.96 3440:0 3687:0
pose rider meter 3784:1 3790:1 3791:0 3807:0 3904:1 3910:1 3911:0 3927:0 4024:1 4030:1 4031:0 4058:0 4149:0.95 4150:0
pose rider meter 4162:0 4259:1 4266:1 4267:0 4283:0 4380:1 4386:1 4387:0 4414:0 4504:0.94 4505:0 4592:0 4687:0.99 4688:0
pose rider meter 4780:0 4875:0.99 4876:0 4891:0 4988:1 4995:1 4996:0 5252:0 5349:1 5355:1 5356:0 5372:0 5469:1 5475:1
pose rider meter 5476:0 5503:0 5594:0.95 5595:0 5607:0 5704:1 5711:1 5712:0 5805:0 5900:0.99 5901:0 5993:0 6088:0.99
pose rider meter 6089:0 6104:0 6201:1 6208:1 6209:0 6236:0 6327:0.95 6328:0 6574:0 6671:1 6677:1 6678:0 6760:0 6797:0.39
pose rider meter 6798:0 7350:0 7447:1 7453:1 7454:0 7470:0 7567:1 7573:1 7574:0 7601:0 7694:0.97 7695:0 7785:0 7880:0.99
pose rider meter 7881:0 7973:0 8068:0.99 8069:0 8161:0 8256:0.99 8257:0 8272:0 8369:1 8376:1 8377:0 8404:0 8497:0.97
pose rider meter 8498:0 8588:0 8683:0.99 8684:0 8776:0 8871:0.99 8872:0 8964:0 9059:0.99 9060:0 9075:0 9172:1 9179:1
pose rider meter 9180:0 9385:0 9433:0.5 9434:0 9443:0.06 9444:0 9467:0 9483:0.15 9484:0 9496:0.13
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
pose mover:12 offset 0:0,0,0 9386:0,0,0 9496:0,0,2.2
pose mover:13 offset 0:0,0,0
pose trigger:0 on 0:0 9385:0 9386:1
pose prop:0 position 0:-103,-9,0.94 138:-103,-9,0.94 141:-103.06,-9.06,0.96 144:-103.16,-9.22,1.04 152:-103.54,-9.81,1.45
pose prop:0 position 159:-103.68,-10.32,1.68 166:-103.69,-10.66,1.77 172:-103.57,-10.78,1.73 181:-103.3,-10.84,1.56 186:-103.14,-10.85,1.4
pose prop:0 position 196:-102.83,-10.89,1.67 206:-102.5,-10.92,1.8 217:-102.14,-10.95,1.77 224:-101.91,-10.94,1.67 233:-101.64,-10.65,1.44
pose prop:0 position 234:-101.61,-10.63,1.41 245:-101.27,-10.55,1.69 255:-100.93,-10.56,1.8 265:-100.61,-10.56,1.77 275:-100.28,-10.57,1.61
pose prop:0 position 282:-100.06,-10.56,1.41 293:-99.46,-10.37,2.24 303:-98.93,-10.21,2.85 313:-98.4,-10.04,3.32 323:-97.87,-9.88,3.66
pose prop:0 position 334:-97.28,-9.7,3.86 344:-96.75,-9.54,3.9 354:-96.22,-9.37,3.81 365:-95.63,-9.19,3.54 372:-95.27,-9.06,3.28
pose prop:0 position 382:-94.75,-8.85,2.8 393:-94.18,-8.65,2.1 402:-93.7,-8.49,1.41 410:-93.16,-8.28,2.03 421:-92.52,-8.04,2.74
pose prop:0 position 431:-91.95,-7.82,3.24 442:-91.32,-7.57,3.63 452:-90.74,-7.35,3.84 463:-90.11,-7.11,3.91 474:-89.48,-6.87,3.81
pose prop:0 position 485:-88.85,-6.63,3.54 488:-88.66,-6.59,3.44 494:-88.27,-6.67,3.2 503:-87.74,-6.86,2.74 509:-87.4,-6.85,2.37
pose prop:0 position 516:-87.02,-6.78,1.88 524:-86.39,-6.96,2.52 534:-85.76,-7.12,3.18 543:-85.22,-7.24,3.65 553:-84.63,-7.38,4.04
pose prop:0 position 564:-83.98,-7.53,4.31 575:-83.33,-7.68,4.41 586:-82.68,-7.84,4.34 593:-82.28,-7.94,4.21 603:-81.79,-8.36,3.9
pose prop:0 position 613:-81.24,-8.57,3.46 623:-80.67,-8.75,2.87 631:-80.24,-9,3.52 641:-79.73,-9.31,4.18 651:-79.21,-9.61,4.69
pose prop:0 position 661:-78.69,-9.91,5.07 671:-78.18,-10.21,5.31 682:-77.61,-10.54,5.41 693:-77.04,-10.87,5.34 704:-76.47,-11.21,5.1
pose prop:0 position 715:-75.91,-11.54,4.7 726:-75.34,-11.87,4.12 736:-74.82,-12.18,3.46 737:-74.77,-12.21,3.38 746:-74.1,-12.6,4.1
pose prop:0 position 755:-73.54,-12.92,4.68 764:-73.11,-13.17,5.15 774:-72.68,-13.42,5.54 785:-72.21,-13.69,5.81 796:-71.74,-13.97,5.91
pose prop:0 position 807:-71.28,-14.24,5.84 818:-70.81,-14.51,5.6 829:-70.34,-14.79,5.2 834:-70.06,-14.8,4.96 845:-69.48,-14.58,4.31
pose prop:0 position 851:-69.24,-14.43,3.88 856:-69.04,-14.43,3.49 866:-68.64,-14.57,2.6 868:-68.55,-14.61,2.41 878:-68.07,-14.41,3.17
pose prop:0 position 888:-67.58,-14.26,3.8 899:-67.05,-14.1,4.32 909:-66.56,-13.95,4.66 920:-66.03,-13.78,4.86 930:-65.54,-13.63,4.9
pose prop:0 position 940:-65.06,-13.49,4.81 951:-64.53,-13.32,4.54 961:-64.04,-13.17,4.15 966:-63.78,-13.13,3.9 975:-63.33,-13.09,3.37
pose prop:0 position 985:-62.84,-12.97,2.65 996:-62.3,-12.82,1.7 999:-62.16,-12.78,1.41 1010:-61.56,-12.69,2.24 1020:-61.03,-12.6,2.85
pose prop:0 position 1030:-60.5,-12.51,3.32 1040:-59.96,-12.42,3.66 1051:-59.38,-12.32,3.86 1061:-58.85,-12.23,3.9 1071:-58.31,-12.13,3.81
pose prop:0 position 1080:-57.82,-12.06,3.6 1085:-57.56,-12.17,3.44 1095:-57.08,-12.52,3.01 1099:-56.89,-12.6,2.8 1110:-56.33,-12.6,2.1
pose prop:0 position 1113:-56.18,-12.6,1.88 1122:-55.72,-12.85,2.6 1132:-55.21,-13.09,3.24 1142:-54.7,-13.32,3.74 1153:-54.14,-13.58,4.13
pose prop:0 position 1163:-53.63,-13.81,4.34 1174:-53.07,-14.07,4.41 1185:-52.5,-14.32,4.31 1196:-51.94,-14.58,4.04 1206:-51.43,-14.81,3.65
pose prop:0 position 1216:-50.9,-15,3.12 1226:-50.37,-15.2,2.46 1237:-49.81,-15.44,1.56 1239:-49.71,-15.49,1.38 1246:-49.12,-15.71,1.95
pose prop:0 position 1256:-48.43,-15.97,2.62 1266:-47.89,-16.18,3.15 1276:-47.37,-16.38,3.54 1287:-46.81,-16.6,3.81 1298:-46.24,-16.82,3.91
pose prop:0 position 1309:-45.67,-17.04,3.84 1320:-45.1,-17.26,3.6 1331:-44.52,-17.44,3.2 1342:-43.95,-17.65,2.62 1352:-43.44,-17.85,1.96
pose prop:0 position 1359:-43.08,-17.99,1.41 1362:-42.87,-18.14,1.7 1365:-42.78,-18.37,2.07 1368:-42.79,-18.61,2.51 1371:-42.91,-18.76,3.01
pose prop:0 position 1374:-43.06,-18.8,3.55 1377:-43.12,-18.75,3.98 1380:-43.1,-18.6,4.29 1384:-42.95,-18.33,4.54 1388:-42.67,-18.2,4.73
pose prop:0 position 1393:-42.34,-18.24,4.93 1403:-41.87,-18.35,5.23 1414:-41.34,-18.45,5.39 1423:-40.96,-18.49,5.38 1432:-40.69,-18.59,5.27
pose prop:0 position 1441:-40.43,-18.78,5.04 1446:-40.25,-18.89,4.87 1457:-39.8,-19.04,4.36 1467:-39.4,-19.17,3.75 1469:-39.32,-19.2,3.61
pose prop:0 position 1480:-39.02,-19.3,4.23 1491:-38.72,-19.39,4.67 1502:-38.42,-19.49,4.95 1513:-38.12,-19.58,5.06 1524:-37.82,-19.68,5
pose prop:0 position 1534:-37.54,-19.76,4.8 1545:-37.24,-19.86,4.42 1553:-37.01,-19.93,4.05 1557:-36.8,-20,3.94 1561:-36.52,-20.1,3.95
pose prop:0 position 1565:-36.27,-20.23,4.08 1569:-36.07,-20.39,4.33 1577:-35.63,-20.8,5.05 1582:-35.31,-21.07,5.37 1586:-35.01,-21.3,5.51
pose prop:0 position 1590:-34.68,-21.5,5.54 1594:-34.31,-21.68,5.47 1601:-33.66,-21.89,5.18 1607:-33.1,-21.95,4.84 1613:-32.59,-21.92,5.06
pose prop:0 position 1620:-32.06,-21.83,5.22 1629:-31.42,-21.59,5.3 1639:-30.84,-21.21,5.26 1646:-30.53,-20.93,5.15 1654:-30.27,-20.86,4.94
pose prop:0 position 1655:-30.24,-20.86,4.91 1666:-29.93,-20.87,5.19 1676:-29.64,-20.91,5.3 1684:-29.4,-20.92,5.29 1689:-29.26,-20.79,5.24
pose prop:0 position 1699:-29.06,-20.37,5.03 1702:-29.01,-20.26,4.94 1703:-28.98,-20.25,4.91 1714:-28.7,-20.2,5.19 1724:-28.43,-20.21,5.3
pose prop:0 position 1734:-28.16,-20.22,5.27 1744:-27.91,-20.22,5.11 1751:-27.71,-20.23,4.91 1762:-27.1,-19.83,5.74 1772:-26.56,-19.5,6.35
pose prop:0 position 1782:-26.02,-19.16,6.82 1792:-25.48,-18.83,7.16 1803:-24.89,-18.47,7.36 1813:-24.35,-18.14,7.4 1823:-23.81,-17.81,7.31
pose prop:0 position 1834:-23.21,-17.44,7.04 1844:-22.66,-17.12,6.65 1854:-22.12,-16.8,6.12 1864:-21.59,-16.47,5.46 1871:-21.21,-16.23,4.91
pose prop:0 position 1882:-20.51,-15.82,5.74 1892:-19.89,-15.46,6.35 1902:-19.26,-15.09,6.82 1912:-18.64,-14.72,7.16 1923:-17.95,-14.31,7.36
pose prop:0 position 1933:-17.33,-13.94,7.4 1943:-16.7,-13.57,7.31 1954:-16.01,-13.17,7.04 1964:-15.39,-12.79,6.65 1969:-15.05,-12.64,6.4
pose prop:0 position 1975:-14.6,-12.61,6.06 1983:-14.01,-12.69,5.53 1991:-13.54,-12.8,4.91 1999:-13.35,-13.31,5.13 2006:-13.27,-13.75,5.25
pose prop:0 position 2016:-13.06,-14.17,5.31 2027:-12.75,-14.52,5.21 2038:-12.44,-14.85,4.94 2039:-12.41,-14.88,4.91 2050:-12.09,-15.21,5.19
pose prop:0 position 2056:-11.91,-15.38,5.27 2065:-11.5,-15.48,5.3 2075:-11.16,-15.72,5.21 2086:-10.84,-15.96,4.94 2087:-10.81,-15.98,4.91
pose prop:0 position 2098:-10.48,-16.19,5.19 2108:-10.18,-16.37,5.3 2118:-9.88,-16.57,5.27 2128:-9.58,-16.76,5.11 2135:-9.37,-16.89,4.91
pose prop:0 position 2146:-9.05,-17.09,5.19 2156:-8.76,-17.28,5.3 2166:-8.46,-17.47,5.27 2176:-8.15,-17.65,5.11 2181:-7.92,-17.61,4.97
pose prop:0 position 2183:-7.84,-17.58,4.91 2189:-7.62,-17.58,5.08 2199:-7.3,-17.71,5.26 2209:-7,-17.87,5.3 2219:-6.7,-18.05,5.21
pose prop:0 position 2230:-6.37,-18.23,4.94 2231:-6.34,-18.25,4.91 2234:-6.15,-18.23,5.2 2237:-6.06,-18.19,5.57 2241:-6.07,-18.11,6.17
pose prop:0 position 2246:-6.2,-18.04,7.05 2249:-6.33,-18.05,7.49 2252:-6.48,-18.11,7.81 2255:-6.56,-18.15,8.02 2259:-6.52,-18.2,8.2
pose prop:0 position 2262:-6.38,-18.22,8.32 2265:-6.15,-18.24,8.44 2269:-5.81,-18.27,8.57 2276:-5.42,-18.31,8.74 2283:-5.14,-18.4,8.83
pose prop:0 position 2289:-4.88,-18.51,8.86 2297:-4.49,-18.6,8.83 2306:-4.06,-18.69,8.68 2315:-3.62,-18.8,8.42 2326:-3.08,-18.92,7.94
pose prop:0 position 2338:-2.49,-19.06,7.22 2341:-2.34,-19.09,7 2351:-2.08,-19.11,7.52 2361:-1.81,-19.14,7.9 2371:-1.54,-19.17,8.14
pose prop:0 position 2381:-1.28,-19.19,8.24 2391:-1.01,-19.22,8.2 2400:-0.77,-19.24,8.05 2412:-0.44,-19.26,7.68 2416:-0.21,-19.18,7.6
pose prop:0 position 2420:0.11,-19.06,7.64 2424:0.45,-18.91,7.81 2428:0.76,-18.74,8.1 2435:1.26,-18.38,8.79 2440:1.64,-18.08,9.11
pose prop:0 position 2445:2.06,-17.77,9.27 2450:2.52,-17.5,9.27 2456:3.08,-17.25,9.14 2464:3.85,-17.06,8.81 2472:4.63,-17,8.38
pose prop:0 position 2479:5.5,-16.93,8.94 2487:6.36,-16.95,9.47 2495:7.1,-17.01,9.92 2502:7.59,-16.92,10.23 2512:8.22,-16.67,10.57
pose prop:0 position 2523:8.89,-16.36,10.77 2534:9.55,-16.05,10.81 2544:10.16,-15.77,10.69 2553:10.7,-15.52,10.47 2558:10.98,-15.35,10.3
pose prop:0 position 2567:11.36,-14.83,9.91 2577:11.88,-14.45,9.34 2584:12.27,-14.22,8.85 2590:12.62,-13.8,9.36 2599:13.08,-13.29,10
pose prop:0 position 2608:13.46,-12.9,10.51 2618:13.8,-12.55,10.94 2629:14.15,-12.18,11.25 2637:14.4,-11.9,11.37 2647:14.53,-11.41,11.4
pose prop:0 position 2657:14.79,-11.03,11.29 2668:15.12,-10.64,11.01 2677:15.37,-10.32,10.65 2683:15.5,-10.18,10.83 2693:15.6,-10.07,11.01
pose prop:0 position 2702:15.59,-10.06,11.06 2713:15.56,-10.1,10.96 2724:15.52,-10.14,10.69 2725:15.52,-10.14,10.66 2736:15.48,-10.18,10.94
pose prop:0 position 2746:15.44,-10.22,11.05 2756:15.4,-10.26,11.02 2766:15.38,-10.3,10.86 2773:15.36,-10.32,10.66 2783:15.61,-9.83,11.41
pose prop:0 position 2792:15.84,-9.41,11.98 2803:16.11,-8.89,12.52 2813:16.36,-8.41,12.86 2823:16.62,-7.94,13.06 2832:16.84,-7.52,13.12
pose prop:0 position 2836:16.89,-7.29,13.12 2842:16.88,-6.95,13.06 2851:17,-6.49,12.89 2862:17.24,-5.96,12.53 2865:17.31,-5.82,12.4
pose prop:0 position 2871:17.38,-5.64,12.58 2881:17.45,-5.5,12.76 2891:17.43,-5.49,12.8 2901:17.43,-5.52,12.71 2912:17.41,-5.56,12.44
pose prop:0 position 2913:17.41,-5.57,12.41 2924:17.39,-5.6,12.69 2934:17.37,-5.64,12.8 2944:17.36,-5.67,12.77 2954:17.33,-5.72,12.61
pose prop:0 position 2961:17.32,-5.74,12.41 2964:17.3,-5.55,12.7 2968:17.24,-5.46,13.2 2973:17.14,-5.51,14 2976:17.11,-5.6,14.55
pose prop:0 position 2979:17.12,-5.73,14.98 2982:17.2,-5.87,15.3 2985:17.27,-5.95,15.5 2989:17.29,-5.9,15.68 2993:17.32,-5.69,15.84
pose prop:0 position 2999:17.34,-5.19,16.04 3005:17.37,-4.86,16.19 3014:17.51,-4.49,16.31 3024:17.63,-4,16.32 3034:17.72,-3.52,16.18
pose prop:0 position 3044:17.82,-3.03,15.9 3054:17.93,-2.53,15.48 3062:18.02,-2.13,15.04 3071:18.1,-1.67,14.45 3081:18.11,-1.4,14.96
pose prop:0 position 3091:18.13,-1.14,15.33 3101:18.14,-0.87,15.57 3111:18.15,-0.61,15.66 3121:18.17,-0.34,15.62 3131:18.18,-0.08,15.44
pose prop:0 position 3141:18.19,0.2,15.13 3144:18.1,0.31,15.06 3148:17.95,0.54,15.07 3152:17.78,0.85,15.21 3156:17.58,1.2,15.47
pose prop:0 position 3160:17.37,1.52,15.85 3164:17.14,1.83,16.24 3168:16.89,2.16,16.52 3172:16.65,2.51,16.7 3177:16.36,2.98,16.77
pose prop:0 position 3182:16.12,3.47,16.72 3188:15.93,4.06,16.54 3197:15.8,4.93,16.13 3202:15.8,5.42,15.85 3209:15.78,6.23,16.43
pose prop:0 position 3213:15.82,6.69,16.81 3216:15.77,6.95,17.17 3220:15.73,7.14,17.77 3223:15.76,7.17,18.26 3226:15.89,7.11,18.66
pose prop:0 position 3230:16.19,6.95,19.03 3233:16.37,6.92,19.2 3236:16.46,6.96,19.34 3240:16.44,7.06,19.48 3244:16.24,7.18,19.58
pose prop:0 position 3248:15.98,7.34,19.67 3253:15.83,7.56,19.73 3258:15.71,7.81,19.76 3269:15.4,8.33,19.69 3279:15.13,8.81,19.48
pose prop:0 position 3289:14.87,9.3,19.12 3299:14.61,9.79,18.62 3308:14.35,10.22,18.06 3310:14.3,10.32,17.92 3320:14.12,10.56,18.42
pose prop:0 position 3331:13.93,10.81,18.8 3342:13.74,11.07,19.02 3352:13.57,11.3,19.07 3362:13.4,11.54,18.98 3372:13.23,11.77,18.75
pose prop:0 position 3379:13.1,11.94,18.52 3383:12.88,12.12,18.44 3387:12.54,12.27,18.48 3391:12.2,12.35,18.65 3395:11.88,12.4,18.93
pose prop:0 position 3403:11.21,12.46,19.75 3407:10.83,12.52,20.02 3411:10.43,12.6,20.19 3416:9.92,12.75,20.26 3422:9.34,13,20.17
pose prop:0 position 3429:8.74,13.36,19.93 3438:8.08,13.94,19.48 3440:7.96,14.07,19.37 3447:7.37,14.57,19.93 3456:6.77,15.21,20.53
pose prop:0 position 3462:6.44,15.64,20.86 3468:6.08,15.87,21.14 3479:5.4,16.15,21.52 3489:4.78,16.37,21.72 3499:4.16,16.59,21.78
pose prop:0 position 3509:3.54,16.81,21.71 3519:2.92,17.02,21.49 3525:2.54,17.14,21.3 3535:1.86,17.09,20.86 3546:1.17,17.21,20.22
pose prop:0 position 3551:0.86,17.28,19.87 3559:0.52,17.26,20.12 3569:0.1,17.26,20.28 3579:-0.31,17.27,20.29 3589:-0.73,17.27,20.17
pose prop:0 position 3599:-1.15,17.28,19.91 3610:-1.6,17.28,20.19 3616:-1.84,17.27,20.27 3626:-2.24,17.03,20.3 3636:-2.66,16.98,20.19
pose prop:0 position 3647:-3.06,16.91,19.91 3658:-3.44,16.82,20.19 3668:-3.8,16.74,20.3 3678:-4.15,16.66,20.27 3688:-4.51,16.58,20.11
pose prop:0 position 3695:-4.75,16.53,19.91 3706:-5.13,16.45,20.19 3716:-5.49,16.37,20.3 3726:-5.84,16.29,20.27 3736:-6.2,16.23,20.11
pose prop:0 position 3741:-6.39,16.34,19.97 3743:-6.46,16.4,19.91 3753:-6.73,16.8,20.17 3758:-6.87,16.91,20.25 3765:-7.09,16.94,20.3
pose prop:0 position 3775:-7.41,16.92,20.26 3786:-7.77,16.89,20.06 3791:-7.93,16.88,19.91 3802:-8.52,17.26,20.74 3812:-9.01,17.56,21.35
pose prop:0 position 3822:-9.51,17.86,21.82 3832:-10,18.17,22.16 3843:-10.54,18.5,22.36 3853:-11.04,18.8,22.4 3863:-11.53,19.1,22.31
pose prop:0 position 3874:-12.07,19.43,22.04 3881:-12.44,19.61,21.78 3888:-12.83,19.72,21.46 3899:-13.38,20.02,20.81 3910:-13.92,20.31,19.99
pose prop:0 position 3911:-13.97,20.34,19.91 3915:-14.18,20.52,20.32 3918:-14.24,20.68,20.71 3922:-14.22,20.8,21.33 3926:-14.17,20.78,22.05
pose prop:0 position 3929:-14.03,20.66,22.49 3932:-13.93,20.45,22.81 3935:-13.92,20.29,23 3938:-14.01,20.22,23.15 3941:-14.17,20.24,23.27
pose prop:0 position 3944:-14.33,20.35,23.39 3949:-14.54,20.68,23.55 3953:-14.67,20.81,23.65 3961:-15,20.91,23.79 3970:-15.39,21.12,23.82
pose prop:0 position 3978:-15.73,21.31,23.76 3988:-16.16,21.55,23.55 3997:-16.49,21.77,23.22 4006:-16.93,21.94,22.81 4015:-17.38,22.09,22.31
pose prop:0 position 4021:-17.69,22.19,21.91 4031:-17.86,22.36,22.39 4041:-18.06,22.5,22.73 4052:-18.33,22.61,22.94 4062:-18.6,22.67,22.98
pose prop:0 position 4072:-18.91,22.7,22.89 4083:-19.29,22.69,22.63 4088:-19.49,22.68,22.46 4092:-19.76,22.75,22.38 4097:-20.18,22.89,22.45
pose prop:0 position 4101:-20.44,23.04,22.65 4105:-20.69,23.21,22.97 4113:-21.19,23.63,23.79 4117:-21.48,23.85,24.05 4121:-21.79,24.08,24.21
pose prop:0 position 4125:-22.14,24.29,24.26 4131:-22.68,24.53,24.18 4138:-23.33,24.7,23.95 4147:-24.16,24.76,23.53 4150:-24.44,24.74,23.36
pose prop:0 position 4159:-25.45,24.37,24.07 4167:-26.26,23.97,24.58 4177:-27.13,23.35,25.08 4183:-27.56,22.97,25.31 4190:-27.99,22.51,25.52
pose prop:0 position 4196:-28.36,22.28,25.65 4206:-28.98,22.07,25.75 4217:-29.66,21.88,25.7 4228:-30.34,21.71,25.48 4238:-30.96,21.55,25.13
pose prop:0 position 4243:-31.22,21.36,24.91 4251:-31.56,20.92,24.48 4260:-31.83,20.44,23.88 4267:-32.11,20.2,23.35 4270:-32.08,19.95,23.64
pose prop:0 position 4273:-31.94,19.77,24.01 4277:-31.63,19.68,24.61 4281:-31.4,19.76,25.32 4284:-31.35,19.93,25.8 4287:-31.38,20.15,26.17
pose prop:0 position 4290:-31.49,20.29,26.41 4294:-31.63,20.33,26.6 4298:-31.69,20.2,26.75 4302:-31.76,20.02,26.87 4307:-31.94,19.9,27
pose prop:0 position 4312:-32.2,19.81,27.1 4316:-32.32,19.64,27.14 4326:-32.54,19.15,27.19 4336:-32.78,18.7,27.09 4344:-32.97,18.34,26.92
pose prop:0 position 4354:-33.22,17.87,26.58 4364:-33.46,17.39,26.11 4375:-33.74,16.82,25.46 4377:-33.79,16.72,25.32 4387:-33.82,16.54,25.75
pose prop:0 position 4397:-33.86,16.31,26.05 4407:-33.91,16.03,26.21 4418:-33.99,15.67,26.22 4428:-34.07,15.3,26.08 4438:-34.17,14.87,25.81
pose prop:0 position 4444:-34.21,14.59,25.59 4448:-34.06,14.32,25.53 4452:-33.83,14.07,25.59 4456:-33.6,13.88,25.77 4461:-33.29,13.64,26.17
pose prop:0 position 4469:-32.74,13.23,27.06 4473:-32.44,12.99,27.37 4477:-32.14,12.71,27.57 4482:-31.78,12.3,27.67 4487:-31.48,11.86,27.63
pose prop:0 position 4493:-31.19,11.3,27.45 4499:-31,10.74,27.19 4505:-30.9,10.16,26.88 4513:-30.64,9.28,27.5 4521:-30.48,8.5,28.01
pose prop:0 position 4529:-30.19,7.96,28.43 4539:-29.74,7.4,28.83 4549:-29.28,6.87,29.09 4560:-28.76,6.29,29.22 4570:-28.29,5.77,29.19
pose prop:0 position 4578:-27.91,5.35,29.06 4585:-27.49,5.07,28.88 4592:-27.13,4.74,28.63 4601:-26.94,4.56,28.89 4611:-26.87,4.48,29.04
pose prop:0 position 4621:-26.83,4.44,29.04 4632:-26.79,4.39,28.88 4640:-26.76,4.36,28.66 4651:-26.72,4.32,28.94 4661:-26.67,4.29,29.05
pose prop:0 position 4671:-26.63,4.25,29.02 4681:-26.6,4.22,28.86 4688:-26.56,4.18,28.66 4698:-26.04,3.75,29.41 4707:-25.58,3.37,29.98
pose prop:0 position 4718:-25.01,2.91,30.52 4728:-24.5,2.49,30.86 4738:-23.99,2.07,31.06 4747:-23.52,1.7,31.12 4753:-23.23,1.43,31.1
pose prop:0 position 4759:-23.06,1.04,31.04 4765:-22.89,0.67,30.92 4776:-22.39,0.16,30.57 4780:-22.19,-0.01,30.4 4787:-22.06,-0.18,30.6
pose prop:0 position 4796:-21.97,-0.27,30.76 4806:-21.97,-0.27,30.8 4816:-22,-0.25,30.71 4827:-22.03,-0.22,30.44 4828:-22.04,-0.22,30.41
pose prop:0 position 4839:-22.07,-0.19,30.69 4849:-22.1,-0.16,30.8 4859:-22.14,-0.13,30.77 4869:-22.16,-0.09,30.61 4876:-22.16,-0.08,30.41
pose prop:0 position 4886:-21.86,-0.59,31.16 4895:-21.6,-1.03,31.73 4906:-21.28,-1.58,32.27 4916:-20.98,-2.08,32.61 4926:-20.69,-2.57,32.81
pose prop:0 position 4935:-20.43,-3.02,32.87 4944:-20.16,-3.46,32.83 4954:-19.87,-3.96,32.64 4965:-19.54,-4.49,32.28 4971:-19.2,-4.67,32.01
pose prop:0 position 4978:-18.8,-4.82,31.63 4989:-18.39,-5.27,30.9 4996:-18.15,-5.58,30.34 5003:-17.71,-5.85,30.94 5013:-17.2,-6.17,31.62
pose prop:0 position 5023:-16.72,-6.47,32.15 5033:-16.24,-6.78,32.54 5044:-15.71,-7.12,32.81 5055:-15.18,-7.45,32.91 5066:-14.65,-7.79,32.84
pose prop:0 position 5077:-14.12,-8.13,32.6 5085:-13.75,-8.38,32.32 5095:-13.44,-8.89,31.85 5105:-13.02,-9.27,31.24 5116:-12.53,-9.63,30.41
pose prop:0 position 5127:-12.26,-10,30.69 5137:-11.99,-10.32,30.8 5147:-11.72,-10.64,30.77 5157:-11.45,-10.96,30.61 5164:-11.26,-11.18,30.41
pose prop:0 position 5175:-10.97,-11.53,30.69 5180:-10.77,-11.63,30.76 5186:-10.5,-11.71,30.8 5196:-10.18,-11.97,30.76 5206:-9.89,-12.2,30.58
pose prop:0 position 5212:-9.73,-12.33,30.41 5223:-9.42,-12.55,30.69 5233:-9.13,-12.76,30.8 5243:-8.85,-12.97,30.77 5253:-8.57,-13.18,30.61
pose prop:0 position 5260:-8.37,-13.32,30.41 5271:-8.07,-13.55,30.69 5281:-7.78,-13.75,30.8 5291:-7.5,-13.96,30.77 5301:-7.21,-14.16,30.61
pose prop:0 position 5306:-6.98,-14.12,30.47 5308:-6.89,-14.1,30.41 5313:-6.69,-14.06,30.56 5324:-6.35,-14.19,30.76 5334:-6.05,-14.36,30.8
pose prop:0 position 5344:-5.77,-14.55,30.71 5355:-5.45,-14.74,30.44 5356:-5.42,-14.76,30.41 5359:-5.24,-14.73,30.7 5362:-5.15,-14.68,31.07
pose prop:0 position 5366:-5.16,-14.57,31.67 5371:-5.3,-14.52,32.55 5374:-5.43,-14.53,32.99 5377:-5.57,-14.62,33.31 5380:-5.64,-14.68,33.52
pose prop:0 position 5383:-5.62,-14.71,33.66 5386:-5.51,-14.74,33.78 5390:-5.22,-14.75,33.93 5395:-4.83,-14.78,34.09 5403:-4.44,-14.85,34.27
pose prop:0 position 5413:-4.01,-15,34.36 5422:-3.57,-15.09,34.32 5431:-3.13,-15.2,34.18 5441:-2.64,-15.3,33.87 5449:-2.25,-15.39,33.53
pose prop:0 position 5460:-1.71,-15.51,32.91 5466:-1.4,-15.58,32.5 5476:-1.14,-15.59,33.02 5487:-0.85,-15.61,33.42 5497:-0.59,-15.63,33.64
pose prop:0 position 5507:-0.33,-15.64,33.72 5516:-0.09,-15.66,33.68 5527:0.19,-15.67,33.47 5533:0.36,-15.67,33.29 5537:0.59,-15.56,33.23
pose prop:0 position 5541:0.9,-15.41,33.29 5545:1.25,-15.24,33.46 5549:1.55,-15.04,33.77 5555:1.98,-14.69,34.37 5560:2.34,-14.37,34.68
pose prop:0 position 5565:2.74,-14.03,34.82 5570:3.17,-13.73,34.82 5576:3.69,-13.46,34.7 5583:4.33,-13.22,34.46 5590:4.99,-13.1,34.13
pose prop:0 position 5595:5.46,-13.06,33.86 5603:6.3,-12.9,34.5 5612:7.16,-12.85,35.08 5617:7.57,-12.82,35.35 5627:8.17,-12.55,35.78
pose prop:0 position 5637:8.71,-12.22,36.07 5647:9.25,-11.87,36.23 5658:9.83,-11.49,36.24 5669:10.41,-11.11,36.08 5679:10.94,-10.76,35.79
pose prop:0 position 5685:11.23,-10.53,35.55 5693:11.46,-10.03,35.15 5698:11.61,-9.75,34.85 5708:12.04,-9.32,34.16 5712:12.23,-9.16,33.85
pose prop:0 position 5718:12.45,-8.66,34.36 5726:12.77,-8.13,34.93 5736:13.1,-7.58,35.51 5747:13.37,-7.12,35.97 5757:13.61,-6.72,36.25
pose prop:0 position 5765:13.79,-6.39,36.37 5771:13.76,-6.06,36.41 5779:13.8,-5.68,36.37 5789:13.97,-5.26,36.21 5800:14.2,-4.82,35.86
pose prop:0 position 5805:14.29,-4.61,35.65 5811:14.37,-4.44,35.83 5820:14.41,-4.3,36 5830:14.42,-4.29,36.06 5841:14.39,-4.33,35.96
pose prop:0 position 5852:14.36,-4.38,35.69 5853:14.36,-4.39,35.66 5864:14.34,-4.44,35.94 5874:14.33,-4.5,36.05 5884:14.31,-4.54,36.02
pose prop:0 position 5894:14.28,-4.59,35.86 5901:14.27,-4.61,35.66 5911:14.37,-4.06,36.41 5920:14.47,-3.58,36.98 5931:14.58,-2.98,37.52
pose prop:0 position 5941:14.69,-2.45,37.86 5951:14.79,-1.91,38.06 5958:14.86,-1.53,38.12 5968:14.67,-0.98,38.09 5975:14.66,-0.61,37.98
pose prop:0 position 5985:14.72,-0.08,37.71 5993:14.78,0.34,37.4 6001:14.82,0.57,37.63 6011:14.82,0.69,37.78 6021:14.81,0.67,37.8
pose prop:0 position 6032:14.8,0.62,37.65 6041:14.79,0.57,37.41 6052:14.77,0.51,37.69 6062:14.76,0.46,37.8 6072:14.77,0.41,37.77
pose prop:0 position 6082:14.76,0.36,37.61 6089:14.75,0.32,37.41 6092:14.66,0.44,37.7 6096:14.52,0.49,38.2 6101:14.46,0.41,39
pose prop:0 position 6104:14.47,0.31,39.55 6107:14.53,0.18,39.98 6110:14.66,0.08,40.3 6113:14.78,0.06,40.5 6116:14.8,0.13,40.64
pose prop:0 position 6120:14.7,0.38,40.81 6126:14.54,0.72,41.01 6133:14.47,1.02,41.19 6143:14.51,1.45,41.32 6153:14.44,1.9,41.31
pose prop:0 position 6163:14.37,2.36,41.16 6174:14.3,2.87,40.83 6184:14.23,3.34,40.38 6195:14.15,3.87,39.73 6199:14.12,4.06,39.45
pose prop:0 position 6210:14.04,4.31,40.01 6220:13.98,4.55,40.37 6230:13.91,4.78,40.6 6241:13.83,5.03,40.69 6252:13.76,5.29,40.61
pose prop:0 position 6263:13.68,5.54,40.36 6268:13.62,5.69,40.21 6272:13.4,5.91,40.17 6276:13.11,6.17,40.26 6280:12.83,6.36,40.47
pose prop:0 position 6283:12.62,6.47,40.7 6289:12.17,6.7,41.29 6293:11.84,6.86,41.57 6297:11.49,7.03,41.74 6302:11.04,7.29,41.82
pose prop:0 position 6308:10.57,7.66,41.75 6317:10,8.28,41.45 6326:9.55,9,41.01 6328:9.48,9.17,40.89 6336:9.01,9.9,41.5 6345:8.63,10.69,42.08
pose prop:0 position 6350:8.43,11.04,42.35 6358:8.03,11.42,42.7 6367:7.55,11.77,43 6378:6.96,12.18,43.21 6389:6.37,12.6,43.25
pose prop:0 position 6400:5.78,13.01,43.12 6409:5.28,13.34,42.89 6414:4.93,13.38,42.71 6421:4.46,13.43,42.41 6431:3.88,13.69,41.85
pose prop:0 position 6438:3.49,13.9,41.38 6447:3.12,13.93,41.65 6457:2.71,14,41.79 6467:2.3,14.08,41.79 6478:1.85,14.17,41.63
pose prop:0 position 6486:1.52,14.24,41.41 6497:1.07,14.33,41.69 6501:0.89,14.3,41.75 6508:0.6,14.16,41.8 6518:0.19,14.15,41.76
pose prop:0 position 6529:-0.21,14.16,41.56 6534:-0.38,14.14,41.41 6545:-0.76,14.11,41.69 6555:-1.11,14.09,41.8 6565:-1.47,14.07,41.77
pose prop:0 position 6575:-1.81,14.05,41.61 6582:-2.06,14.03,41.41 6593:-2.44,14.01,41.69 6603:-2.79,13.99,41.8 6613:-3.13,13.96,41.77
pose prop:0 position 6623:-3.47,13.93,41.61 6628:-3.62,13.76,41.47 6630:-3.67,13.68,41.41 6635:-3.79,13.5,41.56 6646:-4.13,13.35,41.76
pose prop:0 position 6656:-4.46,13.3,41.8 6666:-4.79,13.24,41.71 6677:-5.16,13.19,41.44 6678:-5.2,13.19,41.41 6689:-5.75,12.86,42.24
pose prop:0 position 6699:-6.25,12.58,42.85 6709:-6.74,12.3,43.32 6719:-7.24,12.02,43.66 6730:-7.78,11.71,43.86 6740:-8.28,11.43,43.9
pose prop:0 position 6750:-8.77,11.15,43.81 6761:-9.32,10.85,43.54 6767:-9.61,10.67,43.32 6775:-9.83,10.22,42.96 6781:-10,9.91,42.62
pose prop:0 position 6791:-10.42,9.56,41.96 6798:-10.73,9.34,41.41 6801:-10.91,9.22,41.61 6805:-11.22,9.22,41.99 6808:-11.36,9.33,42.36
pose prop:0 position 6811:-11.41,9.51,42.79 6814:-11.39,9.64,43.2 6817:-11.32,9.7,43.49 6820:-11.3,9.68,43.67 6823:-11.34,9.66,43.72
pose prop:0 position 6828:-11.39,9.61,43.65 6832:-11.37,9.7,43.42 6836:-11.2,9.7,43.22 6839:-11.09,9.61,43.09 6843:-11.09,9.42,42.95
pose prop:0 position 6846:-11.15,9.25,42.86 6856:-11.39,9.17,43.14 6866:-11.65,9,43.29 6876:-11.93,8.73,43.3 6886:-12.22,8.36,43.17
pose prop:0 position 6897:-12.58,7.84,43 6909:-12.99,7.09,42.9 6919:-13.36,6.35,42.89 6930:-13.89,6.14,43 6945:-14.68,5.99,43.3
pose prop:0 position 6950:-14.95,5.92,43.43 6952:-15,5.87,43.49 6968:-14.8,5.6,43.99 6984:-14.62,5.25,44.65 7000:-14.45,4.84,45.47
pose prop:0 position 7015:-14.31,4.39,46.38 7031:-14.17,3.85,47.51 7034:-14.15,3.75,47.74 7037:-14.13,3.7,47.98 7051:-13.97,3.85,48.78
pose prop:0 position 7066:-13.8,3.95,49.78 7082:-13.65,3.99,51.01 7096:-13.53,3.92,52.14 7106:-13.45,3.84,52.8 7116:-13.38,3.72,53.32
pose prop:0 position 7126:-13.31,3.58,53.7 7136:-13.25,3.4,53.95 7146:-13.2,3.19,54.05 7151:-13.17,3.06,54.06 7155:-13.15,2.84,54.17
pose prop:0 position 7162:-13.23,2.37,54.57 7167:-13.39,2.13,54.77 7173:-13.65,1.84,54.85 7180:-13.98,1.44,54.82 7187:-14.23,0.92,54.7
pose prop:0 position 7190:-14.3,0.66,54.57 7195:-14.38,0.21,54.22 7203:-14.37,-0.54,53.5 7211:-14.26,-1.27,52.68 7214:-14.19,-1.53,52.34
pose prop:0 position 7221:-13.92,-2.12,52.59 7231:-13.43,-2.85,52.77 7239:-12.97,-3.33,52.8 7248:-12.42,-3.7,52.74 7254:-12.2,-3.94,52.63
pose prop:0 position 7262:-12.06,-4.26,52.41 7273:-11.94,-4.71,52.69 7277:-11.84,-4.84,52.75 7283:-11.6,-5.02,52.8 7291:-11.42,-5.3,52.79
pose prop:0 position 7302:-11.25,-5.69,52.63 7310:-11.12,-5.93,52.41 7321:-10.92,-6.26,52.69 7331:-10.75,-6.56,52.8 7341:-10.57,-6.86,52.77
pose prop:0 position 7351:-10.39,-7.16,52.61 7358:-10.27,-7.37,52.41 7369:-10.08,-7.69,52.69 7379:-9.9,-7.99,52.8 7389:-9.72,-8.3,52.77
pose prop:0 position 7399:-9.54,-8.58,52.61 7406:-9.22,-8.65,52.41 7412:-8.95,-8.65,52.58 7419:-8.74,-8.77,52.72 7429:-8.53,-9.03,52.81
pose prop:0 position 7440:-8.32,-9.33,52.74 7451:-8.11,-9.62,52.5 7454:-8.05,-9.7,52.41 7457:-7.84,-9.73,52.7 7461:-7.67,-9.68,53.21
pose prop:0 position 7465:-7.67,-9.56,53.83 7469:-7.82,-9.47,54.55 7472:-7.97,-9.46,54.99 7475:-8.14,-9.51,55.31 7478:-8.26,-9.58,55.52
pose prop:0 position 7481:-8.28,-9.65,55.65 7485:-8.16,-9.74,55.82 7488:-7.96,-9.8,55.93 7492:-7.62,-9.88,56.06 7497:-7.35,-9.99,56.19
pose prop:0 position 7507:-6.97,-10.24,56.34 7517:-6.54,-10.49,56.35 7525:-6.21,-10.69,56.26 7536:-5.74,-10.97,55.98 7545:-5.35,-11.18,55.62
pose prop:0 position 7555:-4.92,-11.44,55.1 7564:-4.52,-11.67,54.5 7574:-4.27,-11.75,55.02 7585:-4,-11.84,55.42 7595:-3.75,-11.93,55.64
pose prop:0 position 7605:-3.51,-12.01,55.72 7614:-3.28,-12.08,55.68 7625:-3.01,-12.18,55.47 7634:-2.78,-12.24,55.18 7638:-2.62,-12.19,55.11
pose prop:0 position 7642:-2.31,-12.1,55.15 7646:-1.93,-11.97,55.32 7650:-1.57,-11.82,55.61 7657:-0.98,-11.51,56.29 7661:-0.61,-11.32,56.56
pose prop:0 position 7666:-0.13,-11.09,56.75 7671:0.38,-10.89,56.78 7677:1.01,-10.75,56.67 7684:1.72,-10.72,56.42 7692:2.5,-10.77,56.02
pose prop:0 position 7695:2.78,-10.82,55.85 7702:3.54,-10.9,56.43 7709:4.19,-11,56.91 7716:4.65,-10.95,57.32 7727:5.27,-10.71,57.81
pose prop:0 position 7737:5.82,-10.47,58.12 7748:6.42,-10.19,58.29 7756:6.84,-9.98,58.31 7761:7.03,-9.72,58.28 7769:7.3,-9.29,58.15
pose prop:0 position 7778:7.71,-8.98,57.91 7785:8.05,-8.77,57.64 7790:8.18,-8.68,57.8 7798:8.3,-8.6,57.97 7809:8.33,-8.57,58.06
pose prop:0 position 7819:8.29,-8.59,57.99 7830:8.26,-8.6,57.75 7833:8.25,-8.61,57.66 7844:8.22,-8.64,57.94 7854:8.19,-8.66,58.05
pose prop:0 position 7864:8.16,-8.67,58.02 7874:8.12,-8.69,57.86 7881:8.1,-8.7,57.66 7891:8.44,-8.27,58.41 7900:8.74,-7.9,58.98
pose prop:0 position 7911:9.11,-7.45,59.52 7921:9.45,-7.04,59.86 7931:9.81,-6.64,60.06 7940:10.11,-6.27,60.12 7945:10.21,-6.01,60.11
pose prop:0 position 7954:10.23,-5.48,60 7964:10.45,-5.02,59.75 7973:10.71,-4.64,59.4 7980:10.82,-4.46,59.6 7989:10.87,-4.34,59.76
pose prop:0 position 7999:10.87,-4.34,59.8 8009:10.85,-4.36,59.71 8020:10.82,-4.39,59.44 8021:10.82,-4.4,59.41 8032:10.79,-4.43,59.69
pose prop:0 position 8042:10.78,-4.46,59.8 8052:10.77,-4.49,59.77 8062:10.74,-4.52,59.61 8069:10.73,-4.53,59.41 8079:10.87,-4,60.16
pose prop:0 position 8088:11,-3.52,60.73 8099:11.15,-2.94,61.27 8109:11.29,-2.41,61.61 8119:11.43,-1.89,61.81 8126:11.52,-1.51,61.87
pose prop:0 position 8131:11.44,-1.22,61.87 8138:11.28,-0.85,61.81 8145:11.27,-0.49,61.69 8155:11.34,0.03,61.39 8161:11.42,0.34,61.15
pose prop:0 position 8168:11.44,0.54,61.35 8176:11.46,0.66,61.5 8186:11.45,0.67,61.56 8197:11.43,0.63,61.46 8208:11.43,0.58,61.19
pose prop:0 position 8209:11.43,0.57,61.16 8220:11.41,0.51,61.44 8230:11.4,0.46,61.55 8240:11.38,0.41,61.52 8250:11.38,0.36,61.36
pose prop:0 position 8257:11.38,0.34,61.16 8260:11.29,0.45,61.45 8264:11.13,0.48,61.95 8269:11.02,0.38,62.75 8272:11.02,0.27,63.3
pose prop:0 position 8275:11.09,0.14,63.73 8278:11.26,0.07,64.05 8281:11.4,0.09,64.25 8284:11.45,0.21,64.39 8287:11.4,0.39,64.52
pose prop:0 position 8294:11.19,0.72,64.76 8299:11.11,0.92,64.89 8308:11.12,1.29,65.04 8316:11.05,1.66,65.08 8326:10.96,2.11,65
pose prop:0 position 8337:10.87,2.62,64.75 8349:10.77,3.17,64.28 8359:10.67,3.63,63.72 8367:10.6,4.02,63.2 8378:10.5,4.26,63.76
pose prop:0 position 8388:10.42,4.48,64.12 8398:10.33,4.7,64.35 8409:10.23,4.94,64.44 8420:10.14,5.18,64.36 8431:10.04,5.42,64.11
pose prop:0 position 8438:9.97,5.59,63.87 8442:9.79,5.8,63.8 8446:9.48,6.02,63.84 8450:9.19,6.15,64 8454:8.92,6.23,64.29
pose prop:0 position 8462:8.31,6.37,65.08 8466:7.97,6.46,65.35 8471:7.5,6.61,65.51 8476:7.04,6.81,65.52 8483:6.47,7.17,65.35
pose prop:0 position 8491:5.91,7.68,65.01 8498:5.5,8.17,64.63 8501:5.24,8.42,64.88 8509:4.76,9.08,65.47 8516:4.43,9.59,65.9
pose prop:0 position 8523:4.07,9.87,66.27 8534:3.47,10.15,66.7 8545:2.87,10.39,66.97 8555:2.32,10.61,67.06 8559:2.1,10.69,67.06
pose prop:0 position 8564:1.78,10.65,67.03 8572:1.3,10.52,66.9 8579:0.91,10.55,66.72 8588:0.42,10.68,66.39 8595:0.23,10.71,66.6
pose prop:0 position 8604:0.1,10.73,66.76 8614:0.09,10.72,66.8 8624:0.12,10.7,66.71 8635:0.16,10.69,66.44 8636:0.17,10.69,66.41
pose prop:0 position 8647:0.2,10.69,66.69 8657:0.23,10.68,66.8 8667:0.27,10.66,66.77 8677:0.31,10.65,66.61 8684:0.33,10.64,66.41
pose prop:0 position 8694:-0.22,10.59,67.16 8703:-0.7,10.54,67.73 8714:-1.29,10.48,68.27 8724:-1.82,10.42,68.61 8734:-2.35,10.36,68.81
pose prop:0 position 8742:-2.76,10.28,68.87 8752:-3.2,9.86,68.83 8758:-3.46,9.69,68.73 8768:-3.97,9.57,68.46 8776:-4.37,9.48,68.15
pose prop:0 position 8782:-4.54,9.42,68.33 8789:-4.65,9.38,68.47 8798:-4.7,9.37,68.55 8808:-4.66,9.37,68.51 8819:-4.62,9.37,68.31
pose prop:0 position 8824:-4.59,9.37,68.16 8835:-4.55,9.39,68.44 8845:-4.51,9.4,68.55 8855:-4.47,9.4,68.52 8865:-4.43,9.41,68.36
pose prop:0 position 8872:-4.42,9.41,68.16 8882:-4.89,9.11,68.91 8891:-5.3,8.85,69.48 8902:-5.8,8.52,70.02 8912:-6.25,8.22,70.36
pose prop:0 position 8922:-6.7,7.92,70.56 8929:-7.01,7.7,70.62 8936:-7.17,7.3,70.61 8942:-7.27,6.96,70.55 8950:-7.55,6.65,70.39
pose prop:0 position 8961:-7.98,6.28,70.03 8964:-8.11,6.19,69.9 8971:-8.26,6.06,70.1 8980:-8.37,5.99,70.26 8990:-8.34,5.98,70.3
pose prop:0 position 9000:-8.3,6,70.21 9011:-8.27,6.04,69.94 9012:-8.26,6.04,69.91 9023:-8.21,6.07,70.19 9033:-8.16,6.09,70.3
pose prop:0 position 9043:-8.13,6.13,70.27 9053:-8.09,6.15,70.11 9060:-8.07,6.17,69.91 9063:-8.09,5.97,70.2 9067:-7.96,5.81,70.7
pose prop:0 position 9070:-7.75,5.8,71.16 9073:-7.52,5.88,71.69 9076:-7.39,6.06,72.19 9079:-7.35,6.29,72.57 9082:-7.41,6.45,72.84
pose prop:0 position 9086:-7.6,6.51,73.06 9090:-7.76,6.4,73.24 9099:-8.02,5.97,73.55 9109:-8.23,5.57,73.75 9119:-8.43,5.2,73.81
pose prop:0 position 9129:-8.62,4.84,73.72 9138:-8.8,4.5,73.53 9147:-8.98,4.16,73.21 9157:-9.19,3.79,72.74 9168:-9.4,3.36,72.05
pose prop:0 position 9170:-9.43,3.29,71.9 9180:-9.42,3.09,72.39 9190:-9.41,2.9,72.75 9201:-9.4,2.69,72.98 9209:-9.38,2.54,73.05
pose prop:0 position 9213:-9.25,2.6,73.07 9217:-9.01,2.65,73.12 9223:-8.53,2.61,73.28 9231:-7.81,2.38,73.56 9238:-7.19,2.08,73.71
pose prop:0 position 9246:-6.52,1.64,73.78 9255:-5.85,1.05,73.75 9264:-5.31,0.38,73.61 9270:-5.05,-0.1,73.45 9274:-5.01,-0.47,73.67
pose prop:0 position 9278:-5.06,-0.75,74 9281:-5.06,-0.86,74.27 9284:-4.96,-0.93,74.42 9288:-4.75,-1.03,74.46 9299:-4.31,-1.34,74.39
pose prop:0 position 9306:-4.08,-1.52,74.3 9317:-3.75,-1.81,74.03 9318:-3.72,-1.84,73.99 9321:-3.62,-1.91,74.08 9339:-3,-2.39,74.09
pose prop:0 position 9348:-2.71,-2.61,74.05 9359:-2.38,-2.86,73.87 9370:-1.32,-3.24,73.88 9381:-0.27,-3.62,73.72 9385:0.11,-3.76,73.62
pose prop:0 position 9386:1.48,-4.25,72.99
pose prop:0 turn 0:1,0,0,0 141:1,0,0,0 155:0.99,0,0,-0.145 170:0.966,0,0,-0.259 223:0.958,0,0,-0.286 244:0.987,0,0,-0.159
pose prop:0 turn 322:0.995,0,0,-0.105 370:0.995,0,0,-0.105 455:0.998,0,0,-0.07 486:0.998,0,0,-0.07 512:0.955,0,0,-0.298
pose prop:0 turn 543:0.935,0,0,-0.356 595:0.927,0,0,-0.376 616:0.884,0,0,-0.468 829:0.87,0,0,-0.492 843:0.932,0,0,-0.361
pose prop:0 turn 858:0.981,0,0,-0.195 884:0.994,0,0,-0.112 968:0.992,0,0,-0.122 1030:0.986,0,0,-0.165 1079:0.986,0,0,-0.165
pose prop:0 turn 1104:0.923,0,0,-0.386 1137:0.892,0,0,-0.451 1231:0.903,0,0,-0.429 1362:0.905,0,0,-0.425 1373:0.788,0,0,-0.616
pose prop:0 turn 1382:0.626,0,0,-0.78 1390:0.652,0,0,-0.759 1401:0.822,0,0,-0.57 1415:0.986,0,0,-0.165 1426:0.979,0,0,0.206
pose prop:0 turn 1438:0.813,0,0,0.583 1447:0.613,0,0,0.79 1459:0.479,0,0,0.878 1559:0.229,0,0,0.974 1579:-0.041,0,0,0.999
pose prop:0 turn 1602:-0.422,0,0,0.907 1627:-0.763,0,0,0.646 1647:-0.932,0,0,0.363 1666:-0.96,0,0,0.282 1687:-0.969,0,0,0.247
pose prop:0 turn 1707:-0.999,0,0,0.035 1755:-0.998,0,0,-0.058 1970:-0.999,0,0,-0.041 1987:-0.985,0,0,0.171 2008:-0.875,0,0,0.484
pose prop:0 turn 2028:-0.826,0,0,0.564 2059:-0.832,0,0,0.555 2088:-0.876,0,0,0.483 2178:-0.887,0,0,0.462 2197:-0.93,0,0,0.366
pose prop:0 turn 2236:-0.953,0,0,0.304 2252:-0.984,0,0,0.179 2263:-0.997,0,0,-0.073 2275:-0.902,0,0,-0.432 2288:-0.639,0,0,-0.769
pose prop:0 turn 2300:-0.475,0,0,-0.88 2324:-0.392,0,0,-0.92 2418:-0.374,0,0,-0.927 2439:-0.614,0,0,-0.79 2466:-0.902,0,0,-0.432
pose prop:0 turn 2486:-0.998,0,0,-0.057 2499:-0.99,0,0,0.141 2520:-0.977,0,0,0.214 2559:-0.979,0,0,0.205 2581:-0.997,0,0,0.074
pose prop:0 turn 2622:-0.999,0,0,0.041 2640:-1,0,0,0.018 2664:-0.998,0,0,-0.067 2734:-0.994,0,0,-0.107 2836:-0.993,0,0,-0.116
pose prop:0 turn 2858:-0.978,0,0,-0.207 2931:-0.972,0,0,-0.235 2961:-0.972,0,0,-0.235 2980:-0.932,0,0,-0.362 2992:-0.801,0,0,-0.599
pose prop:0 turn 3005:-0.498,0,0,-0.867 3016:-0.152,0,0,-0.988 3025:0.028,0,0,-1 3041:0.137,0,0,-0.991 3083:0.165,0,0,-0.986
pose prop:0 turn 3145:0.105,0,0,-0.995 3165:-0.166,0,0,-0.986 3188:-0.532,0,0,-0.847 3206:-0.778,0,0,-0.629 3216:-0.871,0,0,-0.491
pose prop:0 turn 3224:-0.85,0,0,-0.527 3235:-0.688,0,0,-0.726 3249:-0.312,0,0,-0.95 3259:-0.01,0,0,-1 3270:0.137,0,0,-0.991
pose prop:0 turn 3295:0.214,0,0,-0.977 3321:0.214,0,0,-0.977 3383:0.172,0,0,-0.985 3400:-0.04,0,0,-0.999 3423:-0.416,0,0,-0.909
pose prop:0 turn 3448:-0.759,0,0,-0.651 3465:-0.904,0,0,-0.427 3488:-0.934,0,0,-0.357 3527:-0.93,0,0,-0.367 3553:-0.88,0,0,-0.475
pose prop:0 turn 3619:-0.859,0,0,-0.513 3649:-0.813,0,0,-0.583 3739:-0.823,0,0,-0.568 3763:-0.941,0,0,-0.339 3808:-0.968,0,0,-0.252
pose prop:0 turn 3883:-0.963,0,0,-0.27 3914:-0.954,0,0,-0.299 3929:-0.987,0,0,-0.164 3941:-0.991,0,0,0.132 3953:-0.87,0,0,0.493
pose prop:0 turn 3962:-0.698,0,0,0.716 3974:-0.572,0,0,0.82 3999:-0.536,0,0,0.844 4092:-0.33,0,0,0.944 4108:-0.495,0,0,0.869
pose prop:0 turn 4131:-0.781,0,0,0.625 4155:-0.97,0,0,0.244 4177:-0.99,0,0,-0.144 4193:-0.921,0,0,-0.391 4214:-0.885,0,0,-0.466
pose prop:0 turn 4242:-0.868,0,0,-0.496 4272:-0.619,0,0,-0.786 4284:-0.343,0,0,-0.939 4296:0.038,0,0,-0.999 4307:0.402,0,0,-0.916
pose prop:0 turn 4315:0.613,0,0,-0.79 4327:0.725,0,0,-0.689 4363:0.759,0,0,-0.651 4447:0.673,0,0,-0.739 4465:0.476,0,0,-0.88
pose prop:0 turn 4489:0.089,0,0,-0.996 4510:-0.287,0,0,-0.958 4524:-0.503,0,0,-0.864 4545:-0.576,0,0,-0.817 4582:-0.564,0,0,-0.826
pose prop:0 turn 4645:-0.527,0,0,-0.85 4755:-0.535,0,0,-0.845 4776:-0.635,0,0,-0.773 4869:-0.666,0,0,-0.746 4968:-0.642,0,0,-0.767
pose prop:0 turn 4989:-0.513,0,0,-0.858 5044:-0.474,0,0,-0.881 5084:-0.474,0,0,-0.881 5112:-0.574,0,0,-0.819 5179:-0.584,0,0,-0.812
pose prop:0 turn 5209:-0.506,0,0,-0.863 5304:-0.476,0,0,-0.88 5322:-0.367,0,0,-0.93 5360:-0.298,0,0,-0.955 5376:-0.156,0,0,-0.988
pose prop:0 turn 5388:0.13,0,0,-0.991 5400:0.489,0,0,-0.872 5412:0.783,0,0,-0.622 5425:0.887,0,0,-0.463 5452:0.922,0,0,-0.387
pose prop:0 turn 5539:0.923,0,0,-0.385 5560:0.782,0,0,-0.623 5586:0.436,0,0,-0.9 5608:0.055,0,0,-0.998 5620:-0.116,0,0,-0.993
pose prop:0 turn 5643:-0.186,0,0,-0.983 5686:-0.174,0,0,-0.985 5706:-0.022,0,0,-1 5734:0.032,0,0,-0.999 5767:0.052,0,0,-0.999
pose prop:0 turn 5788:0.16,0,0,-0.987 5852:0.215,0,0,-0.977 5869:0.215,0,0,-0.977 5960:0.225,0,0,-0.974 5981:0.329,0,0,-0.944
pose prop:0 turn 6050:0.373,0,0,-0.928 6065:0.373,0,0,-0.928 6093:0.386,0,0,-0.923 6109:0.519,0,0,-0.855 6121:0.752,0,0,-0.659
pose prop:0 turn 6135:0.964,0,0,-0.264 6146:0.997,0,0,0.073 6157:0.976,0,0,0.218 6182:0.956,0,0,0.293 6272:0.958,0,0,0.288
pose prop:0 turn 6289:0.997,0,0,0.08 6312:0.953,0,0,-0.304 6333:0.776,0,0,-0.631 6351:0.56,0,0,-0.829 6374:0.489,0,0,-0.872
pose prop:0 turn 6412:0.496,0,0,-0.868 6433:0.607,0,0,-0.795 6487:0.647,0,0,-0.762 6504:0.678,0,0,-0.735 6542:0.739,0,0,-0.674
pose prop:0 turn 6626:0.757,0,0,-0.653 6646:0.841,0,0,-0.541 6724:0.869,0,0,-0.495 6766:0.869,0,0,-0.495 6791:0.942,0,0,-0.335
pose prop:0 turn 6801:0.944,0,0,-0.329 6812:0.853,0,0,-0.522 6824:0.613,0,0,-0.79 6837:0.223,0,0,-0.975 6845:0.031,0,0,-1
pose prop:0 turn 6869:-0.355,0,0,-0.935 6895:-0.711,0,0,-0.703 6918:-0.92,0,0,-0.391 6919:-0.925,-0.052,0.022,-0.377
pose prop:0 turn 6926:-0.984,-0.102,0.098,-0.105 6931:-0.984,-0.015,0.169,-0.051 6950:-0.913,0.145,0.381,-0.03 6956:-0.819,0.24,0.514,0.091
pose prop:0 turn 6970:-0.462,0.359,0.761,0.28 6982:-0.065,0.394,0.829,0.391 6994:0.344,0.36,0.752,0.433 7008:0.74,0.241,0.496,0.386
pose prop:0 turn 7020:0.941,0.092,0.18,0.271 7031:0.981,-0.06,-0.139,0.124 7033:0.972,-0.087,-0.196,0.094 7037:0.951,0.03,-0.297,-0.083
pose prop:0 turn 7060:0.816,0.224,-0.334,-0.414 7087:0.488,0.402,-0.307,-0.711 7112:0.082,0.486,-0.219,-0.842 7136:-0.323,0.476,-0.094,-0.812
pose prop:0 turn 7150:-0.537,0.43,-0.012,-0.726 7158:-0.565,0.2,-0.001,-0.801 7169:-0.46,0.064,0,-0.886 7194:-0.071,0.005,0,-0.997
pose prop:0 turn 7216:0.31,0,0,-0.951 7239:0.656,0,0,-0.755 7254:0.805,0,0,-0.593 7280:0.867,0,0,-0.498 7306:0.91,0,0,-0.415
pose prop:0 turn 7401:0.921,0,0,-0.389 7420:0.972,0,0,-0.237 7457:0.988,0,0,-0.154 7474:1,0,0,0.022 7488:0.928,0,0,0.374
pose prop:0 turn 7500:0.716,0,0,0.698 7509:0.499,0,0,0.867 7521:0.346,0,0,0.938 7547:0.257,0,0,0.966 7637:0.243,0,0,0.97
pose prop:0 turn 7658:0.499,0,0,0.866 7682:0.803,0,0,0.597 7699:0.948,0,0,0.318 7713:0.996,0,0,0.084 7732:1,0,0,0.004
pose prop:0 turn 7758:1,0,0,0.011 7779:0.987,0,0,0.159 7822:0.975,0,0,0.223 7843:0.975,0,0,0.223 7944:0.974,0,0,0.227
pose prop:0 turn 7964:0.933,0,0,0.36 8011:0.907,0,0,0.422 8038:0.907,0,0,0.422 8128:0.902,0,0,0.432 8149:0.829,0,0,0.559
pose prop:0 turn 8206:0.789,0,0,0.614 8260:0.786,0,0,0.619 8276:0.658,0,0,0.753 8288:0.39,0,0,0.921 8300:0.012,0,0,1
pose prop:0 turn 8310:-0.296,0,0,0.955 8321:-0.445,0,0,0.895 8347:-0.527,0,0,0.85 8445:-0.526,0,0,0.851 8463:-0.305,0,0,0.952
pose prop:0 turn 8486:0.078,0,0,0.997 8504:0.405,0,0,0.914 8518:0.614,0,0,0.79 8540:0.686,0,0,0.728 8562:0.675,0,0,0.738
pose prop:0 turn 8585:0.541,0,0,0.841 8629:0.484,0,0,0.875 8743:0.482,0,0,0.876 8764:0.343,0,0,0.939 8811:0.268,0,0,0.964
pose prop:0 turn 8830:0.268,0,0,0.964 8931:0.264,0,0,0.964 8951:0.11,0,0,0.994 8995:0.028,0,0,1 9007:0.028,0,0,1 9063:0.022,0,0,1
pose prop:0 turn 9073:-0.175,0,0,0.984 9085:-0.51,0,0,0.86 9098:-0.816,0,0,0.579 9111:-0.928,0,0,0.373 9133:-0.971,0,0,0.24
pose prop:0 turn 9185:-0.982,0,0,0.188 9215:-0.979,0,0,0.202 9236:-0.887,0,0,0.462 9260:-0.63,0,0,0.776 9279:-0.368,0,0,0.93
pose prop:0 turn 9299:-0.302,0,0,0.953 9377:-0.4,0,0,0.916 9385:-0.417,0,0,0.909 9386:1,0,0,0
pose prop:0 held 0:0 138:0 139:1 1469:1 1470:0 1552:0 1553:1 2341:1 2342:0 2411:0 2412:1 3071:1 3072:0 3140:0 3141:1
pose prop:0 held 3310:1 3311:0 3378:0 3379:1 4021:1 4022:0 4087:0 4088:1 4377:1 4378:0 4442:0 4443:1 5466:1 5467:0 5532:0
pose prop:0 held 5533:1 6199:1 6200:0 6266:0 6267:1 6846:1 6847:0 7150:0 7151:1 7564:1 7565:0 7633:0 7634:1 8367:1 8368:0
pose prop:0 held 8437:0 8438:1 9170:1 9171:0 9208:0 9209:1 9359:1 9360:0
pose prop:0 pinned 0:0 9385:0 9386:1
pose rider stomping 0:0 9441:0 9442:1 9443:1 9444:0 9464:0 9465:1 9468:1 9469:0
pose mover:12 turn 0:1,0,0,0 9386:1,0,0,0 9416:0.9962,0,0,0.0872 9446:0.9848,0,0,0.1736 9477:0.9652,0,0,0.2616 9496:0.9492,0,0,0.3145
pose mover:0 absent 0:0 5739:0 5740:1 5979:1 5980:0
pose mover:1 absent 0:0 5595:0 5596:1 5835:1 5836:0
pose mover:2 absent 0:0 5712:0 5713:1 5952:1 5953:0
pose mover:3 absent 0:0 5901:0 5902:1 6141:1 6142:0
pose mover:4 absent 0:0 6089:0 6090:1 6329:1 6330:0
pose mover:5 absent 0:0 6472:0 6473:1 6712:1 6713:0
pose mover:6 absent 0:0 6328:0 6329:1 6568:1 6569:0
pose mover:7 absent 0:0 8069:0 8070:1 8309:1 8310:0
pose mover:8 absent 0:0 8257:0 8258:1 8497:1 8498:0
pose mover:9 absent 0:0 8640:0 8641:1 8880:1 8881:0
pose mover:10 absent 0:0 8498:0 8499:1 8738:1 8739:0
pose mover:11 absent 0:0 8872:0 8873:1 9112:1 9113:0
pose mover:0 fuse 0:0 5475:0 5476:264 5739:1 5740:240 5980:0
pose mover:1 fuse 0:0 5594:0 5595:1 5596:240 5836:0
pose mover:2 fuse 0:0 5711:0 5712:1 5713:240 5953:0
pose mover:3 fuse 0:0 5804:0 5805:264 5900:169 5901:1 5902:240 6142:0
pose mover:4 fuse 0:0 5992:0 5993:264 6088:169 6089:1 6090:240 6330:0
pose mover:5 fuse 0:0 6208:0 6209:264 6472:1 6473:240 6713:0
pose mover:6 fuse 0:0 6327:0 6328:1 6329:240 6569:0
pose mover:7 fuse 0:0 7972:0 7973:264 8068:169 8069:1 8070:240 8310:0
pose mover:8 fuse 0:0 8160:0 8161:264 8256:169 8257:1 8258:240 8498:0
pose mover:9 fuse 0:0 8376:0 8377:264 8640:1 8641:240 8881:0
pose mover:10 fuse 0:0 8497:0 8498:1 8499:240 8739:0
pose mover:11 fuse 0:0 8775:0 8776:264 8871:169 8872:1 8873:240 9113:0
pose mover:12 angle 0:0 9386:0 9496:36.7
check all 0 DL-c-KcE/KFV/rUizbTorZ?X.c@SMMMCTYjdqEc/CDt/yjw%Vn@fsdTJJr%?gBsplcS@WbYeaYnRNnPtHUlv/xiTfkd-iMQCmyNTJ$*mrBUSDFdCWqDR/vbU
check all 40 eDzLP?LVDNU!pNnC?FOKQAU-.lld-gbnBK$sSrhUVzmIFjzM/GJDqRMEeaqyu;yx/LZ&Zr?l+uQ%ZrGJLcAuMVLJ?!ObSHACPp&IAdGgHU%zuxOOA;nZkSjr
check all 80 tywhh&wZW&KRHmLU?y$RzFDM;fof!TJ?HHNw.XsTPTmQLW-A@Eq.k;%CGUf.?f$xreuOoBuYt+wC/&Ae;SvO&jSRTNDmzWAB%fgMIck&ADFaNq+ddnOuPwj-
check all 120 HkISGsr+chpUjMne&jTGkWiejGCeDVyBS&aFWejRsfDmj?zY;KY!IT!KeZ..@kX+/QolA-@rnHXFUIGG?cTqlEVFdd$@dSENGZNsFFO+-W*lHbhdPe+yEx$A
check all 160 GLbC&VsBU?thYUw-hbKtuYp&Sq-%QkrB?KBl/+KtgdLeBYGUafHWLuW+WALC.zVI-?*YRKwZXT+@GsapcrFrY.WgNXXIBLkcQS?xQyXDcXASyq%&UBeUCxay
check all 200 lBzq!vBkRJ;TOAUbm?GTJ.V.&YK-LFEaizax-euvQOaeWYKZMkS%M&ZrruAIw*GP%NyoOTodrZJu/@YVWebUQJzGpydHjJJggPc@mP&BEACcLTbDPqbiKJEu
check all 240 SQJvXyoHoZ&I-yD;!U$/rgAb$uVPeo;AKrBNKnONDN!h?I%NKHMCBPgBkFqx*$YUnN+V?ecrY%S@juhvyhBNpHJ*dO%/rW@ReCE*sNvKWqX$@KRx@egsrTUC
check all 280 R?tLhhyg%-MVh?X!mjYungoXQHXh*!ev/kBIAFFuwXV;vfWRzrrdvoEDi+*Np*TL/!wHh&vt+!oDXSCmw*VeoehEL/vrNHpsDcqtQSuSvYaScYvFCF.PkOtC
check all 320 %nbD/z!y$W;bC+AjVie%dTPEj$HtajeBz$EV;@ZaEFII--f/k&Ws?xYhEym*%%ojft*z*IpfGSkP.f*GBC@qVlCFWZ%uDq*k;+/n!pe/qhZ+wTAgCrtv%QOg
check all 360 DaipnI@vjY$RM*A.hgQcxyhQM@!R-ukie$sGdRKtRgf?z//T&LgNsu;g*mjCULi/SVr+Zey%$Ycrl+zBw.ooU-&bj@TmSU*uWb-+JMtNr!Sd;iIWTO%R&Kv-
check all 400 lAXA@CkKgzHOMQN+KYamcxWpIJYVRF;Oud$AKXHOO@fEPqN@TBskax@eMtJx&aRkVnxzOeRMdhcR*!xdTqVAphtmioNpANVTq@t@g*D-mGXmofrR;ema%GQY
check all 440 lLjdpZsS!+H*hQ-cA.iHEN;MAa!EJVKeoMUA-NLGFzNT@!H*@FIic-bbaOYdKy*xRxYuGw*kikdq&$dhk*ANUPzirNSkwFXRzpqM@*WjZrJJoQk%qxRMmQQH
check all 480 j+eqDQE+.;uKhUk-zYJI*OVc/QFZrTlZqPOB&mf-ajWkWcpvSxtDHAAeGeQyWenImW.tmcfk@uzt!?UQK.XPC;WwR;hbQugKT@a!noEGSonAXETBZH&RCrBz
check all 520 -$;;!TB@igl+fidOowGlwrhorJG/vgAKs+!?%?TxOB!cO$WyeHPYi&$/VGyWA;&xifXcTgfWEuzBjTR+;JkMn/S*R!ELWxQDiEJ%wo!-nOcZNilYHcYNO*yA
check all 560 mtdfWgQZOD-jDRY@HHWk!DS/?cX?BZP/wcWC-MNM!aREckKAaiPueK+QdQGLQDz?BIVhoS@g;w?cvodTz@U;HzQUUctdCui+KF.;n;SP*htP.vOqW.bRulqh
check all 600 @rPwaHRLv&mVehM.U!nr/xuCBmVk*H$dNWtzjxxU!NLzgnndS?-w/PZtzGSFcZZHVB;XaHX!iSeY+X%-qfY-B$WpzrJRt?tklNVvp%Fre%YPcPtuF@wdr/yt
check all 640 Nc++E;hvn..xAb*mrSco+gDJzpW*ca/QXbU+Gckf@B-wM.JUf.oY+jlCicuAERjm.eYC?TUMgS.TVNkHBao.fsX@;tw+Egn$F$xkKRj&.uVS?tCJSdQOkGPr
check all 680 Y%-UaypGMW@LgyuoPgJdV$CWSYjfexB+Z$pgCR&CHiXVjTG*l-+qMpCCCi-kiV-l$axD/!mMvvgp$zfW@EhZVu@FlvIEEYnLss/QmMmJPWzm;aDewyq?QsQH
check all 720 AjK?tLKhGV.rbWTjR&fOcFpbz%Hruzkp$O;FNe-iEtCqaM&fOd.GnAQYP?H/FWyv-Tlt@hKAarrdjDRwLqZmz@mURTt-ZMPWQbgGrUOv%XdDRtXBwrYHC&.D
check all 760 +VRVPafTA-&DbYK&/ZCM.lG+qwP&kw-O$KIsqCpGnh@*Bl/zihbJFkkKn/o-SN.KIe-LAXNBTQMlCVEoaJxfpewmYIl;TRrUvT%PDHcgnUpA*NdcgvaEkO$/
check all 800 ;cdS;eNl&UXulzhnXvMRFOCLQ@RQ$NUlgee;qqhGfGDpQM&qYgN!X&?IJUk&oV.CB;@l@zUDOmvQ.m+OuAMZGLckDZZqNtaClijqbak*U&iY!ZZkT?L+zgoM
check all 840 mO!At%&Ap*i;haUh/?RK$uBwxqlcxAL%pHcO!QLLV?qBWLyNlfQaZp;md&AuCjhWVWLxw+KdQOCds%;qH*OJpK!BB.Wh.KGV+EQZZkztbt$LdwPIOXDh@YQ/
check all 880 $;BpuumubHyBldEy/LIVKkjORqfT.mWRhLUkHvxsqumGHdWw&s&BgcLj@agvKaV*h+Jz&hdJpeo&.JZzSCIHk.QQOzG.vrPe.K.J.&Od!UxbwJTQL$TMRWUA
check all 920 i$xImH?Gxvd&qK-byuOxrVxhezvp%*/pA+ejmjbwW%S$tVPZKiYTl&$xT.Yp.&hKrXt/JopXgXc?fpYw+VN;rn&wiph.Xmi/eNq*kyRzd%i*j-Yqy;rzVy+&
check all 960 qAjbO;ZJcN!uCbFruavipJ-PpB!dzKmj%hFtJEHJJtFZi-YZDoPmQO;dRe@E;gvqKCYdVcljvOTSBQlelCrmtumQ?*vOVM%;;UV%Qrxz+kmW+B&bZZS?iESF
check all 1000 emeb@tCO*qZ?ENukIW$nkLmGM@R.gsieD$MiPSbMgsMB.;q*zcofQmSGuTOsd%krJwV+PWtpm?spULbjIxl-oJ-U$hstSGCs.BdPJcg%bN!-A$kjK!&Gmjf.
check all 1040 guNYrzXuuqiNKjJ*dtJto+CLKZfGt/pXtx?swsywIu$+Rm*pbMniDO-UbWxo!Otb@Om!Cwc.s?SjyXFmjjIWQ-b$zXO+Z/LumJ$FBdbc$nVwZ+QjHzW@j@n-
check all 1080 XfZTRk%Leld*myPIu$+hGjSgZXr?Qr.mfl-SdTLPSBcUP%To+eb.u%iT/T!n-dIkJQKJzUVz.pmJ.tzP;mpW;*oBs*bjekjkRbyXRQjnk-pdQEIgi.Fftf?n
check all 1120 BD/;JgipL$xLP?fj/%YiIywdk$EqhOPUJWBOQcbf.g$dcdbHafUhkJtcOw&gqMNivOBLVbjhjsE*Z+f+CJZGc?OSfxS&t/ZJ&uuQlr+BTdJbz/poC@rGN+eT
check all 1160 $-eYPT@.EaLwVh/-PyPbx-YXsulKhf/dcPgN;GD.tvZEz/zE/IFi.SzxZkQxdr$BGCd;mTL-T@ZiYINbuygrR-$QXzNh+fWdHw/NG&k@MkQuHx@bsS-w+Cq!
check all 1200 O*jxDpcJHjl?-?emIsvMWzyAH;PYobObkIrmHaBXTykl&S!-ayatNd.OP&xI%l%mCbLlJfB!+Ux&JV*hGTfRXfyPVVy%amhbB+IbNgHwEZMFNUiWRSs.-n&w
check all 1240 QZvCpWZYkARNYNQjy%N%diII;wh+Xrl@BVAXtMW+vcRMsfjqxlmU;maJG.My;H/UZFjbGxEosXZtHSWDbQqdS$ExjAwmoFYid/%@stxxK@Gt.%RUvbfKAGDp
check all 1280 bSrzvtHVb$T?vlCbiGyv%IxA+BVRprDhqWVzGwoInV&-WQFycTVbaL.eYJINAAnHXTT@SnUIddVZHfH*vk/N-$h@Tnj%UbHxgrkRVc*cjDuEA;svrSKxjqEd
check all 1320 dKGXxg&WaZv&pmOEsiS$vF?TjljSpz*DTsCiAej$PuO&nlr?*zUY-c@XunT/UxUYyZWGXltgWEhIn!V%rOT+wcEobPUk@IU*;*?Gsmpa-$l;+Ru&pkW?PqUs
check all 1360 oq-WYjV.EynD.kzD**%lZLNdlqBCQRe%@/JTrphBP/;Kjw+waIyc@EJbMsgERBS!Iw$Z+rr%CffSaq;/x.DzDKmoofTqFH!+gabLBSLVlz-!UhZR+jazVAsF
check all 1400 KgGQbtva;-s@n@YwH$VezxDPQ%/kkponLz?lXUEetev+pkdTOjo?B?xxYLqFF;LSKsZ-$RTo?e&GskFTPhGixWcp*qQFj%v+%ME/uRIOQf$juWw!fDqUHCf%
check all 1440 tHi+B?@dbcFwcxOQdZ@MFGwPXKFcyfC/oD*viq.!W.r%RCqHNSYVnhSiV?nAv%fN-PT@mCFmfehQ-nbBYMgsQx@nR.O+iNvJcXVcJkngxN+Q-+eo-PlTn&FS
check all 1480 zZcFtkxm;v$m*LZpsFhNuzJiqbajxzFQWLJbZZx&@FWTAcplJTVlpslqHEeEFpiyyczBnVxKjXM?mcAamPgPWhb/q!QisKs/rB!HuszJlpLJOSK;WJ;YWQzH
check all 1520 ayf&Typ$s;Owa/@qAWYeS$RIsVnYGo;U?%bAVbXBNPhjX&ug!pFsA+thmz$@o;jp!B;zn@I;ux?jeZZFPxTDZeCaybLzCNVxwl!T%BJVy@CDmi*ZN?lJsFmY
check all 1560 lpE!W;ZlaVNR+jKQhf+B?eTE&hUTDaRtkG;Ju$gB;ITM;x?aFANe.dr.kpdEiznocwlmjTJTzldRPlh&toQSAmoOWUbMSaSSiBoG@IEpVZoFfncSxUNpv+n.
check all 1600 $NVUb.VekxX+ifyfM&lIXJ@X.l;!CFM$nCl@clMvMc?%@rBcVBsh/neubgu/k.VMOZdKvpTwYuwz+anOK?KN-eFviHpKdwiNrLsKJP+hi;/YnNvVtpSfTY&c
check all 1640 HlZ?$!VPVM*tAAQvZSe%kCRrrl&l/vYnJr!iUtt&RD?KIg!+RCFYtYf$gX$kp/Nty?Qy&NSMQeQXKZED;Ctqby;pYAoq*E+vrIe.FCBaGv+Ys?fJ/N/Y.??L
check all 1680 YMpXsBlsFjANcqYagKXLs-Lx$fQH?KF-wTtEACKnZ;jfVQWtDS!;*bLTMwSHlu-rozDTZXhsQEc%N%sRXh.LVkVVFrW;bagyWMyDNLVtXInkRlflln+$vJ?.
check all 1720 TaPhk%pER&j!!XeUHtpT+ja-AQ?isqC!k&@%eU$@kTBwlLfW+&dYjtEaZTE@*m.Cw%hblz/xigfHlhEYYZ-fX$saE-Ifgc.ukRpBgQuf%Zok-qdmc/qZnEEl
check all 1760 &.BuXPldNVZhws-TeJgJXvy@zKFHXSyscQrSnBC+-ZGxIYOyOXigEnWxXH*QPkfSC?.Iq+ipgNWkt&-?L.hWIUq+&wtJDLx;h.h*viYINSx@XHGmJADPAjuv
check all 1800 QQvDKBOU--./+*wamEx+fr;@KbWwI*zZzGcS!vHlVVMqcpBccjCCI+D$wegh;?a?alfFb;P.ndudMdM!IjpPfWg$nA;NzTXmzqedB@MCj!TdBLFklfAVwE@o
check all 1840 kJtNjbSf?KjXF@@@NHYUekqt$YbUKiczzQKQAeoQFGOe@IYDuLZyK;?jmBOO!eerKboWpMNPp@;LsPkcNFtxhRT;SkjLx@FKfeiITIyA!SfFR-NoZZg-GvYZ
check all 1880 vbceMvzsFDn.-k.ZbIdOsyyvvNxk;WnaVhe/NoXoAkWcg.&jIEPXVOMATrND+BuXMvgrLKj@YwCylNiFt?tOeyge;%buXrTdbEnNjaI@nAo+rGJxn/.o%mjB
check all 1920 QtawEcqEj*?dxvj**m%.An&URLeHSXyP+VdVZi?il;o+NgFw?*nztZmwheIe;B.why&OxCiuW$toNPGFVMB!RMpnIfWxr?L?wCSIHc-ldl-Q*y;vvoimhGMr
check all 1960 jhTZTSu-c*DAoESY!NuLJgolJ&+HXj%uJK;i!bY&zyIHFux-XYXDzylgx$DO+BVvI.Vv?vLwVUF$XKVrz!KgPKNO@PDWkEs&mF?pOmI%GxOD$eKKGjPaKDLw
check all 2000 nA?KLZuVR$n/?.mWPH;*U/*r-.JuT&TAN%jcIrI-n@VPljj+@uTanxr@YjkvKF/SZsNe$WvHsokvbLPmla/UYM$M;fYt//v?syh-oPHJ+Xk/XITpx.t/FrQI
check all 2040 ;qWUzbRIOyzq!pPngaalg+rB+rLsCYOhGZ!KvnIQ?o/$QqYR/;/+RZrpBDwaPwshaMVojE.yvGPGNqx?reSdaz@KREi&Pvhnr.@KVD$EkJ@tTl&gLalHKyD/
check all 2080 L?f-q$QXgHaL.jnchrTtwyBgxnStqkH/Cb;NyoGtgIgG/rcE$AfdC-yoEdz+k$?eCcKfbYk-AykA+HYyQP$qcL@VFk.PdU?YOp?GsTfyL/&tx.m;;+RnvlTV
check all 2120 njJqkdFTXmWign!egPHJ/EMn?dLQIxWPPHIk+m.eUCQdXaEHQcN/jhGit;BKUCPOZVRJBKv?B$hIZ-*sWAB?yhDJKRlacYSWkZlYeX*LaxL+a@MI%h%!yneJ
check all 2160 J/;KylJ+j+txqTLuCbEBGe;LxMQJGVj@gAERUjPOthbu@nnpHoqbN!.a?uqKtD*Oqj$uvdiH$WU;dq-&pBLvkElXOyqsxfBmUCv!znyJuH$/+dSEycNyi?/Q
check all 2200 ;Bul!r+GsvnNnDDZ.ooy%qMLiAtXrVjEDF+a*Bb$Y;n-jw$LnaPzJbk.J?aBUgBxJ/RSWczol;xzwy-LAzTQnIv/Ge&Fjx$.iF+TDXspVRFA!O@rHrkR.a&&
check all 2240 gy!.kE&UBiSi$J@.s*pooTKLuj%l$-C;/WYzkMYowaVnCuMF/Lkg.Vl?WTH*BKkX++aqTGy.%sco/HqwRBeX*YHLC@uxB!c+!?An+.RKsCLRAT&tkiTwxyHD
check all 2280 oI*crQ!p%MOD-CaFjKrun$V.%Nd;MdGLafcAlei&dA.Uh/YkrFK/@JjHx??ctwPfprU/TA*urF/PyVsd!RHzfiLH&Z$Aw/BXt/r.STQTj$dGXn-n!xTydt!J
check all 2320 CPZ-!r-MDYl-LP*z/epC-f/huTRDyoOItBraVBrNQ/kX-ZGTFTuIUmaNms*bsNV@LuV%klkz+NAz+@Hr&Ty.ccbo@S++PxeUYF!V?Ol!Qgji!q%dHpD*q*m.
check all 2360 K;uCrg.a-NvkgP+QpJmdpTQAs-gx/t$SI&K?LjTXvxshDD?o/D.n!ksmEljBxY%V!o+O/MAlx-tLnODDhqEeBuu*ZtfJRmntO!+W-wQfOohNw%Btor;-yONX
check all 2400 j&EltgVLYvYVPFcyWuh!Ws*@-zH@YSpNgDC/A%ev;qwo?Z;$jXCQX?WoU@hUUeip;rzKgN-Ud/q%!IJdSRTA!xS;x!VcBRZ.LwW/PGUOgB?SWluVoQyXvMGd
check all 2440 dBTUInIX!jKr*F*pI.RdqHEsWVDppPpM.Ej%nIEq*u;/;DwVgMY?Z&UQ;upc?ZYlN@cOjejZG$@hC.BJ!YhWBuuSYT?r?ECOpeL@.Budso?+xLawThFmOUco
check all 2480 +obU;dBN&BZ!HQ-sA@JhO$OwmdnvcYaspZcylpGw+IIg-Qj*AzErheLMhOQrbEmlffO-wfejfutwObDAqMkVTLuwMJaqVeTrEo+SbTnfZ/o+BNeJNRQWvouG
check all 2520 $zYfr!dUmjLkkt.Cx&eFxNO/yJUbDkGUkrjhTYMzvp;EYo*ysLdPBxO!P$yFgY*tvgZW!+HoX&aNrKd;pKHZp/VW.zBO$lK-gx/qnLSz.jsVOrkRelI%/S$A
check all 2560 kVmELkQHS?giBOCZV*MzYfv%f!xVkk+*qZp-@?&L/Y?QGqkH%%uplBLxNK&SoIMBsf.U&*Z$TeaF-PZ+%uMzLWf$H+vz?a?sVfkSDPazdCNzJv/NYEW&RN?F
check all 2600 H$gGVT-sRIULs+n!mPrQlyv!PP;?MbkmInzt@NldntYEsApKzLmilVp&OEUcjKqEtCEspbyd?xav.IS*&qNLUWn$pUyUvn/%*piBZXdxGS%AYM&CToM;AbEp
check all 2640 e*e*xod?!phksOhr?FqN+nC%R?FzZ%g!&RhA!uNczMd$fqgUzBxR!Oz+W$m*a;SyPmMwdeePcS!?fEX.bPdMOCQKJFCo!QbrLYHs.g!bI;cMDA;@?MNttqcy
check all 2680 Pij-?TpzKQics??VLWhs/EI%aSADCiwVDrAqvyForuFstljHwEaH%OoQpHZHZHHzcIsRWOjt-;ea%pq?M;FY&!aq+zEzz-EPazkVWWph&nCchnsTSLAPeyu;
check all 2720 yknoSsf/Cw-?.*In&amfMaXHgaiqI?EAlGapp;+Qmy&SKQTVYYdd%g@WlMqg@zqSrkZvcewSW?Ce!vlQA-mPSl*dAJbjq+KBX*Bi*JGez/!gE!;pPbevUrPW
check all 2760 fbcIw!;Vx?+aHNGdcTTNkJ-FJHgYPkO!o$DlauQqPnsyHJHiU.t!@PLeUpRgS;+acnlGVDBiQz?HmtBQ*&;$a@BO;gmpDbZ;UWADzxeIQQ/!PVN%T@r;.haB
check all 2800 QJE%yPq?JzNRCcxArV/HWtqb/%G!;oqR-ZeLB.$r@URhLAsfwdtp;/O-Hdi+HyLKUr+C$-mJgmUEM+fx;U;iIAp.iBck%XIHx./*?CqgVVwX!*U+R!WiCpAR
check all 2840 %VvBFM;yIsn%K%rkbLUjuf.hjf$WcvANYDl+EZXMgBKpnxAFItdtIuuPVfU/!fyOp$@Htxx-onhS;vSrGRP@oRsCxs;qDGi$zAA.!CdBV;l*gRyPMlQRLwcH
check all 2880 kRnTspuTTqGE!WChwv.pHYejCI!H;/Pe-iNpGPrLrEg%&cXdh.pErCY;RZ%Ef;RcqdOjBR/d-;AhzioqTOgXg$Xip?I*eP!qlQ;f+XxtYOOlhEZWe*MJzhlg
check all 2920 OqhnurIRL$&.tcxEOHCRPf+;OZ.B+EtqZSHlUw@kz;!RvUOvWsIt!LwbaqKdg;!Ja/Yry$AVZk-fsk*m?/LTLwCfdJ?QRhi*tXez!pLp/;uZxxzQPQH;vGKf
check all 2960 GYPGBSdi$o*?EzQX?Z/XGw&c%W&oTbTzhHIZf%CQPIWXlSp+rLH@x&@K!pDEH*?&&%Rsjmz?+Ye&Ja/ucrn&D@HttjyoBHlv!r&SEt+L!$!WsWYskx+/Bhw&
check all 3000 RTjexw.kWuEAaxxTHwFBKfLlpHK@NrUPZ&WbHUWUZKkquy$C?lQ%*Bw$hgu.C+o+Dz/cZU.vF;E;YO%@rz&apf?TRQlDnoOXGPHlM/qOs&BJzGreviW-weqG
check all 3040 +JG+KrvX&afLXlVrbtQX!rUqwbvC+NDvCPDCob%Z/y.j;TWFlPzZO@eJr&xrqV?YSRE+enmprgaT.i%c*r?BkTm?jKlveFmWjFjd/MywhR!q%Tn-ZjeeAWV%
check all 3080 Ix;--wUT.rigQbtFUFr!pf+p&ZntV.uUqoZZLsfOM!&tWv?zhNzaF-WhK-lDMKGYIgmAJwYHRqo@sh.TWBud!/vpLxrhSBoe!aVlWTVS*if@tXiIIunmX!wr
check all 3120 dsiM&SNWKA;l;OttIR.@WmUFOoQJLvjEkoL;-WpqGQfSRnaXbHGHH-;?rK$iod%NIPQmJJhH&pLBVvXNb@/qqxLStcGWJCzmHCxKu/WEFKwU*WsHbxogjpI%
check all 3160 Ikfr$x$;bdzlhM.qLhQ.wLaYuk+RCNljKrBTMguFokeDuqis@&BmZEu+pII&%AFjVjpYtXqWjYN$MILhs@Ce*Z$WZIHTE&*vMMK$FAIQXfckxo?sxCyOYB%w
check all 3200 .LE?C;wkGCRff+mBtNcU.v&YTPbsRhZOxSFJjKh+$kzQXInPVtj-sGDOv!khEjWTFDt$PAPHvpaoWklxZM;?epv;WAU.mzxX.?Z*WSWHl/uhw&-vXr$y@&-Y
check all 3240 %hk??oGcKDPgyEafQS%PmJ;k?eOjEFNxNpA!n&hzX;Zc/-MB$qzmpQ&fb+;GMVM-s@-Adp$Yhv;VkM$;i+VlTJb/Eenl&e!hHzi?HubSa/vIlW@GLzESFFLX
check all 3280 o?GQCGDGkS-aQsh;bXc%iV?JKOJgdCUPuDMzupq%EtPUfO@g$tRqhK*YCR%wC!tYkdrjACxzroLipzO-Potjr?EfL%khlE-?;QqN!xQnS&RjcU%l?SVbS$He
check all 3320 zYDqr/s-UTOzQuLBf;z.VrPyI-Y+yqGXJpmwmpW?SVebCDn%-B@axfLehkt*NXC&U?QlVa?.S-Jmj%;WxZiPi?S!r+vt;qtyDV%NGCWKKwRIILLlasG+BbiK
check all 3360 TJiLGadqN@J?UBPHOugNuA*Q;qEQbzXaslL.@zwtsh/fwHJeG@jzLcFvNP*EmchFkwDd-nCOuAX/q+PyDLI+JBj?ZON?Ludkm$rUyLXqq&CQ+BSZ@AqHNgfF
check all 3400 MO-b/y*TsRl*uEyjYjMJe!glmr$Vehjl/oBLUYS+UlSxoI$CPkAOo!UTuzYzuOmYFHiAl!A?xm@Iqf&;P+!QZl@nsG;XLue.SizblcSlMnRCdV;G+nQCtdxb
check all 3440 N*&QZLEX/cUurRNS%Q.faXbHmgI.jDXlzzc/V.IPW.VoAkbMU;VwxvbWP/-Bq$LAfvDUAkrhbDiaIsSN/m.BpVl.iH+aGcVDNmCj-@OwnjBILyF+;arF%Tez
check all 3480 .i!@V@UAXU$L;wtGR+sUvoucHwiqzMSapNZKyhv++%QzzBohJmSeUP?wsaVkXqH/wh&FqiSVl-gHuhBIO?DvtAXfge?ELbwOubaWxC/Xv$FyEFcf!!yx?OGI
check all 3520 ZcuMGxqaGFgQRup@SxFO%tONMl+$PcdbaUPQA.Nil!EZq&ezQh-C!SXThXKSIXyhHQu%dpuKEagIOXU-saC&to!FSSWg@OrVYPUCp+WEn?v&/alyYdj+*dg@
check all 3560 hXnloxzXGLxKz-bJrk/$!eSzCl*EOocWiMZJzAPcskMajikoF!QUglUOo!AUY-Z/uYFM+VxaLl;v!ktxQUGjTWWH+PkogSTl@FijPqUKfmQ!-nMZTCx!JoLW
check all 3600 HvUUerFpwCla@PddrRme;pBWVm?y!YherK/TeUkQVzjdIaxxanMfYFnEZAlBNB&-C/aqnwX%OTF@mBzErqVX.b.-RtTkv%Jdi*mVGKWy$/!+mhYGYzT.Pgg.
check all 3640 ic;csp%orbEpjQmWchb@kldc-Azl&&Z;A?QR/GYmS&E?*D+uuZsLZYpKgMeEBBlsAD//%goL!T/DznOYBfQZE!!Pro-t%-$GqnAVbrt@DF!r.-sPlN$%m&jm
check all 3680 NGOwoOaVfCi$ft$mB/;tC!imkLT?zTGGGbsPbJ%wTT.UoRLs/JNtrbppYvEDFKzCiV%!/ri&NrBqDFhc-C/JsFLMWlMxkV%OH$AFAMA$QtLBTr/zGr-r+kdP
check all 3720 qmKJ/%kHKiW$Toyp&/lg$sj?fSbSB-CKO+RrDRvmuXE*MPVnPatn%%-fng$B+aNX$pjb@VDLQK%!BvzxU!d.EpMV?i!F+NC*/!sYKSShYJhFQ**PPpJOSIrv
check all 3760 C%LKlzKs&*xhPMHtPJKibmI.jPHu*gu$tGO!GXa;mkvuhjseKF$cFB?OsiCbRz*OpGrXySCxJLk;FCAkgC!Bprn!fswEyomZk!&K.ET@A/fWM/ZKoFjuFpKI
check all 3800 YhaXrrMa*Y!VJcMPXadHcRXnDIydU*atdx!/dXxf+rH+NeY+QeA$Drk!ZxKCytjDUuvuRRZa*.*Ei-X;?xgAAb&mrx.+gwRYhvLmCq;gNnldhm.wYeOtuQ$p
check all 3840 RHZI&y;y+QpGWgCu%Mem;lw+cFVhaDQAZlAHpT-pxwsGJiewrAk/ctny-pEjc!%.&Wc?O;u&G++mc/eXITPoevLRLCEon-uc.BqtUkXVMA$dd.Xn?foqMLL@
check all 3880 XedxLtUOMic@LCL&EGMYeKDBHmhpPHjzLyz*mv-TME/ypLaw/o*WK;VJuklC+%?DcO%lj+UN.LStslh%o$yEJCVlwy$qMclk$?%oauLG/T+P*Mj$J$$-yVCg
check all 3920 N$lWt!DStWyAJEwN+ACMp*dyBnFuH.mzxXalx&rS.G%*j$csooSc*xjHJGvXBmLAwm-gWfJAscOz%*ZmRWpz;O*!MVFXvp!-qtctcqdM*eE-vS&GrgBd+qqF
check all 3960 IOP-imdXpn;l$FJdvYzoDDFLVA&WsrQzNh@NWNUj&noktRrGyP;$Yx+wsGxDtR.gfXrky-&ZwpAcEJVDeXOTd?P?DKt@.mf*pVLk$zLexDMQSuP/N&XWTcpZ
check all 4000 &.$SSXXI!%pwELJljBNwPQ+r%X.LJc-a@/OCWuSW!zaNYu%unpr$mVZk-rV@r?glXFFa..@dgfEJ+klmMQdSp-RsMoB*DGDUZW;HVOSfsr%a/ZzSu+IerH$l
check all 4040 aS.Qe$S+wjmKeP?USSoG/-mFdEdUIZyLdzmJD@?*FCKtiBHPE%SooCymWzzjL-e/Ozw!wMYUrmTgbwPYKWALNsCgmq/pJhNxTdQ$dd/iCg*BGIuFS.EPgW&r
check all 4080 gSjadS!lrenajEumDUnB%WDyyqT&/O?Qsr$GneG-q%hAAQJbgY-&e-T;-n+LCDy%+l;PMmm?K-Pgh;ceUgegahlun%epHx/ndp.!%rUqjy+uGUDTr-sORM$e
check all 4120 L.x-@IzuJdPMX/Rgp?mArf*Jf-XKjdZSwmhaCtn+*?dUYky$g&uRmjzDXwA*p!@?V%-aejUvzbikngzvz.;nZ*uWgHPoMrB?NeHlb;o;qIjIb$bvD;LmDZi*
check all 4160 EsaD?WIL$KLD*IjNSPdJDNgXKDcxXpNxwBigMB$p-dMQS!Nkzvpyy@*RW%k;EMw&BrDd*x$dzkT-m&AhqqeLAUxTvZrFA*LtuyYow*BqXJ$BPqvXcX!cKRpe
check all 4200 mxPlkCL/woQrShgRiuoY$dmdhBWYdAbESBxOFmxspzzXhZ-+r%wHaoiUiL@zPjPWqxoQUfD&Bhb+u$tbTAdXPOrV%ia/%qCDrtobE?wAsrKM.nGAN/xnfIc!
check all 4240 $l/TSa-n@wTODcOc!&c-m.MwAQbpQQXbv$zduc;?NmLH!WVES.$UQDexESlShIZeMD*-j?APymCvy-SFyaKvngutqwhO%!/BmRxQc+ChgVh$XkkTywmxX/pE
check all 4280 XVgrhu+&kAoRJssqCaNqRaNRAUaloaXusYVGRBCZ?uPcAaLDfHwsVvGYV-aPztqab+ys@.kdMtLQkRxIgQyOD!N@dJmRjCt/wEA;EfVLNQhsaoQY?pUoZZyV
check all 4320 Kzw-sxNo*fTkaY+Gxd+Cr+cZAGW/$FL&$e*D?UqS&g$+OcpxM.t!wIitgQNnfb/Vsh@r-$Hhyxaza&?EfzPAimJUugOToNsYEUj;fVzLKJrj$.F/yu.*nNUs
check all 4360 q?HBVKVUe%EV@DHWKUX%FCH?@/vfWOttlJTBILsydIcb%$O.ik*Tuiwhr*TZy+QqGkUDaQ-egTMiI%@qk.wmyBN@X+;--wykFNi;B+$;CXwmrKlHScpGuMdj
check all 4400 *p-ql@kRIy$iRczOq&q+.pB$/Ti!ntV!ERO&?jxzDhBAgUpYNpNZFS/oB*UiASD@v?aXLBbs!FCuRHmc/XVpnn/;kIVposSMzwkY+CkvKtX&K;e-xm+TvLUk
check all 4440 @KC/qu;@arhy&ErZLUUIKUrMSpK$hS-mx.O%PibAcmciiOJ%vfb@WQ/+BFi@UCy@Y/CSN-NY%oLME@-FQax&-CF;uX?Dd?JxNi%k%GKoO$AmpfjkFIxhI.lx
check all 4480 DNPnuvGc*a&QLjU;%iy+D@tvLU&fRJ@cZG+*W$+T!dZMOBDftSrTUMta/*bN$TBVlcdTSTByqu.&frMfio+CgoPtudrecAm-%PzUMp$@JRtpgZOwMSzilOEV
check all 4520 YD?Iq-agyUReQhrg.;JEEuuuSY&aoM;RJFwpXyLBSRezWyWnbkRowOl&Icipy%&aZ-HH-xN@?R+jWWEgK@nOLCHSJkfI+kyaQ+xqvOOKsNheSgRg$Z*cGBjV
check all 4560 PQFqtw%ERBDsxysq?vs@v@@kaf.iI*oDczeMBv;TMzDKdaRbSLvc*G;ki-MEhb%ZgQQmFA-QBJR$ImaKj@G-EY;aieh*LLDy&Wro?vvrZ?w?Vbc/M.fybtKO
check all 4600 nuZ!bbfemVSokrHDMAFhsvCEwKYeQT*jISTeaf;k/xTgXSa+ipWZJNUxo+h+ytsjVHh+A+wfswqMyVbI/Jtf-s;qtdMg+FncqrBJcAvaDll@Tl*MaOXfpF;!
check all 4640 TwQYmJU%cPjNt!K*GhHCQ&dZC!ZxdqTcMciWFP!&JSXh$CJOJrpffjiawE%KkW.Fo!PRCkoZiVnMyIxvHvZsA!eYVPBqvYGA@T$dHVrFAJHSOoXv;vAB?ZDj
check all 4680 Z@hfneAbZ@vEUhKB/ewAPG-?bleO$r/dO%t/ZhuebQgYR&O;uZZRBfv;wl;!XeckNeFuE-WJ?odngBmMcHd-CcOmnsNs/AxZUfnLRnq/-rJIvwTg-DzpYbTa
check all 4720 $-ZRKvLRWdXMiuIp@SM@%VyUxAS.aCR;r/!Vimzc$K/gH&edtSn?yHVe&VZf*-Qk/sH$A*vl+gJfwyWzzyRDHuPpX-vzwcdeaVHtBEPrnlPlF&%+xsjnGS;o
check all 4760 XdwzAETVJk!lM-w?jOlXjO.*RwQ.EeVns&DFVYb%V$R!XONt+yLxjy!GuKFaMnFwxlysn/P*jWg@!foFwD?kypYKib*+z/ZjWEsKoY!sbXnWcNq%zLWNUbBD
check all 4800 apPO%A!.hj-.Qbs!FcsWEesKutpPULJSOG+se/R*dggVLHymeix@lzGH?SQ.jTyf!-@XGi?ouNrwfvYOZKwuRu@VCLOmrE%@mka*LOxV&wloo&puLkd%mIZh
check all 4840 sLI.-bJejFCpKjM$dTe?jd%jsrMyWWJJKg.bK/Qq$QHjw*jy.ulGjNNNgWEWI+CMs&pp@Un!A!-c?gpvxFqdVK;wPMUp.gzUsmct*JW.Gf?GSxrLn-sjVVWT
check all 4880 iMILtoKuAjD?cixf$GQoCnuQ@HzuhT*emSEY$;$vEuU*@.rZq@HSp!LQw@&oVRSLTFAqaZxKRmhRduekmCKUOF?%C-w@$WIwjuUnYdO*bbrZEb%BpLyWsxK-
check all 4920 Db.IJN+viDdEXXCpofs-?IE%B!Ypfdclzyme!kH@?VLRdeSftaXizLMY*gW+LA.n/S&NOh.u!@OK&LigYRzPrjd@cHWaErSOcIMsUvHngmXDau-C&cS.OxZB
check all 4960 oBufOASZcjgjbK;?z&tKBRfzd-VvlP*kOKuqXPXVJv%.$ZvS-KJ/xJFRG/z$PGk/&cfB-yuoZbmS+;Rv.eCB&RhRI@rbMBs?wTctzKsZQCqGz;FTq&vts@DI
check all 5000 zKNbVdW+GxBQt.hRg!iG?l$ENmAVYTVdYafYHCgmNEBsshSJNH*udo.+iyrEZ*xv%t;SPffR;d@mvSlK/J!YfNB!/+npJhAA$q-*cSJkPgWPbWK.*I+UNpY;
check all 5040 W?!?pikNzi.ZrPnOX/u/IjCvwV!AXOSrMI?S?UiDaMJB-YpzD?GJ+;AytEzCVCqh!UsQJ+@pIZ*saiFFBvecBM++bjh+mjLcclRabgjhSIkM/kvEaoxcHExW
check all 5080 &hIPJmiOieF?@Ebkv?AmFOkg&iXDWkAiuUZ+uJuETPN&idzef;wKVpnWu*TroN@QBzdshpb.Y@rCwqz;v$O-jqI-k-bk&vwvZawq-ze%UTtGRU%LsKzaCDKM
check all 5120 lX$WbUMxIoPb/UduUnInYFWoAJGlKtN!sGzJGRRSBqvKFCqN+nVcqlrSBmpMzWzJ!mzIujXVyqkF/QUhJu*@Shs@qKRTZzAOue-I/Vj@/TwX+hPDvROHihjW
check all 5160 ymFMDGkOeKWQCtBYUzv&@g&v/Eg.@aUmtaR@/OBn*bo-/B*EISSlDLttZScl;swTpJIdeF&mklx$P%E?LaP/*i;vzSnzOnE-.hP.pyDNDVOE@B*?Zz+dWh/n
check all 5200 ev*Cb;XpC!gcZaudA-pLlgZNqx&f&X-MMdkbMQg&dINZ?e/FPv!F.A-$sPaiMcmRPDj!daLJo-G*?l/e-BX.lCpUhEfNRU-Yj%t?oKkCzsqd.oKsHJmaaOT-
check all 5240 dXOowvx/DKsx&dAxa@$?JsuzReczRebUf*xemg-tQbE%?$kj*IiJy*jIZwxzeiDEM!WfYfI%pH/s;jDDsxImMxRSL@BTcyGub@@OVX.eE;OONqna+FT/SFgp
check all 5280 L&AiYDjYDv*@eGcaKbCLByX-icQGU@glcuhf!oct?KrSkSo@m!F?iGDjZsAgTIr%pjEaSXhlEjPz-xHm/lS?QmeLhdpo;yxCeg.Vz!GP;jA&IofmDca%PEsB
check all 5320 ?Y+kS/G!P*mJNwhpKJB+sX@;SwZVh+PA?qsp-HPV&Dhwhku-+pz%nLG+pHxqKptKPMPh@Eg!cArgNWkch$ls-wKAf-vpv*lrNPwLnkPOUAeq-.D+&XzMcp%w
check all 5360 LWYDrba;JGhs;uejUw-KWUellzWZEHJ&;jkU$iar+tmlV!bADGWNXxpMtMvK;sHLqQ;MNFuVGH!tKtbRD;+eGyqKz%%dPPA$Ys&rUxC;%!@IUYe@kbX?/ndo
check all 5400 ov+SsmZlYtiyZwc+xM/DaZDpZxObgcMePh?mvBzest@y.VLYIQ?;I*NdsEqzxWPcCqfQOKm$nQ+YjzhROkrhYib*YvEgT%bIJH-uk%PP?%!c&Xhy!WCTWwrR
check all 5440 wjhhbZwBcShBiaQjH&mab!dLOqtIosWIdtfTHNXfYcZD/Y/aWFi!vwGQbjzd-LFhlAIUxBVZlCtPBz*DTlbhvCg;&kiadT!nswsPh$idUD?CxpqDSRRucFg%
check all 5480 nCmBMcfYSjwC*HfiIzulQhiRGueR@UgmyaQ-dIpxzvEI%/LBBTD&!oJcrUwVrwNdvqEgvMnZI?*N&KfhP+QmDe@Si-rleSQ%cDOUc-/&$ASg@qJDMdAhhVbE
check all 5520 pYnL%f?InffcWh$h+FQtri!B!hGCSNIMdq!EAKLJxpNc;ppjWoianGFEe&ha@;GSYuVI$Jd-Bvk@gX-KA%;wUr+bnkaGa&FelcQ;&DIfn-nIy&ii%ddD&cZ!
check all 5560 %!!gUgvS@Hi;G.WpqTRLCq@cIrrmc%QRVHZjXJbUhu!jAGfx/L%$M@FNv&Gb/hI-y;i@bgVgXagvD+lGQo?-P$CM!f%z?P?PD*oJbrZ-?HXBwopGTpQKEMGi
check all 5600 *OuydELOjtKbPODHMrFhholczRnKgXeG.l?neAz@OhRrkbzt;$JncO%BeQOtcFlUCH.HgT*ph/Zv*sCYpLnKFlwyO.*NsH-xZUi$xITMIBBhXtWnZ*Tx@-md
check all 5640 kzQwOqcaEn%Gqr-hkGhVhkU&XVY;-OiyFYAhZeXehMPYsiNjrj/niSMy&pJ@yQiWa&Aup+&Jzdv-LFv?nrydPrRYS;/MTYTjgJBkoDYN;YQUUpePqHvZrdqR
check all 5680 &*aFdtAggTvxTM!EMvOk?y.yXra;GRl&vSPiOk-;eQOrmrF*HyZwnc+tic;vzsuq$-aH&!T!@?xn!FwniIuYcu&mjbcrTMjHVdC$FSVd?.sc;$WRWX.pLBj;
check all 5720 GV$JVyQndqwgctjGTY.sXelg*taRBBRAeTWPArXYjHqhV;ubE;%kyLygBOWnhbw*eFSfMwx+mFLuNIAwTBTkSJE+XcIg*%P?h&S$nuc*Ie*RS*?A%S@kfYn?
check all 5760 Xd*kCjDU-/i++AG;x+&oJPOgAUriR$IL!nSPAoYO-IkfvYYkaUd+KA*dwXmtdJjkCa;Mtp!ymnQygC?NZ+XQ-IVRlYdDJ%RP$hXvNyIRdJ!WSXa%R.Svxhkq
check all 5800 ?wqa-G.PdIirO*TfCmf&Td;*cKQOGLiD$bn*OroalLPUrbwfP@pgbsLBCYUA/rH?reyzgv+-V!$rYQp%a/HSzfmi&ILxLnDpc!TlzHFkAzEyXt-t@dFb-Im/
check all 5840 +jAI.gvygDyERt*yOuD@&;I&@FDCHLBqKSggMJ$dslbcC;!UtixoKj%NLTgXkEALjS$YsH.MBALndpEHSr;ohhEr-D@jSwDSjYRnFBEKOqxxizZUymsLKtRO
check all 5880 b/U!LSaQ+hgC$LB;m*/Lq+V%H!YNLWqgL&DRfWlEAbuOBw/QnDewHISr-i.NaR+U!l+TaTCWD/dczEDMdU%!Ids@nPLCDrmP$?PihRcVj%pmxm!xuCDqHqiT
check all 5920 vw!Sdf+s@jQuN&gn%@z;ftQzEO.gPAzYulO!kNnrmdYzW@W?BLzLOCenxIQUkrW-Fr!&m/nttDMFXiuRpIKvt@-*D.lMNiBvs/+eMj@GvOw%bxW/nIpcTjge
check all 5960 bVIQTosp+yC%zqIgkyM%$IoDRFpAdFfNnaG/w!DLgJ!tiQIrpZT;M*&cOY?VyGe!-U@BECLUTPCEitMoUvgg/liNUgW?VSAHNcJ@IPpNoYYC$awMExG/QISv
check all 6000 FqnwmqDbz$orZdTIK?iKzm&IWcqav*YZGYCEh$XRtdzAxZ!.Lt/AfQeS%fMvnhcwZMlWteUQJA.EMUtUHr-L;RJpEwDQk/OXr;GTyn%NnmG.C$ETX!rjtRxQ
check all 6040 dRav!iFHOOk$-L/&HBIx/;XDvnvCg$DPhLOBbdw+s&dJLgYlbd$Vhdfj%EsRwTUeRgZUivdofi!XvlzWLIxIkeAsehbjuYgTsL&sR@OEyY-FBOASvH/tJ%-/
check all 6080 .KP%jO?mmEgkqSQP*&UUOPXCQBgn*tebY.H*;Gz&EiQQ*kYDyHwEylG+&FQ?mSSwGD-F*HpTxoveFJs/?BRH;GdbUFIY+fAn?nZdfB*.erpaSmn.n/bmnRAc
check all 6120 d?Ppeb$Emy!cgVav@KilR.NJAaBHVCBQSL.eY?-?Ctyw-gRVrvzKwkYYnsrVMXnbgiubpov&WgaXxZjaXbxqp$nYAJM+FrctLFJGdRhnHAPKlFxBkMsVkZZ$
check all 6160 vzrLlPxro-RHKs/nYKASvBZnzWLjCDgzKOhkR-EX.NGcTck/RhDOwatWgndYdJqrRFKj//ayH&k@OwxWk/rlURngMx-+zgMQh&ZNAN;kyG-/BPcBLB@vmhvG
check all 6200 *!*-$eblhKCRfCv;yXdhRroVopwaldB+FSOednu@pS@!r;*YrE.nrIz?-xjIK-k/JAVl@jcdTAItTAJHRimzejW.aRAwsoPvWuS;Z%dzULOjLhGmJcuz?&Si
check all 6240 MFrF+mQeubGZ?-$oZ-fsfxx-@PsNnVIDaeVwxhIQVeTz%&@qU+D$k;+rLGA?ELYavuSZ%XJyGzlECHtpuGyc&-VZGydDfu$sN$gQlr-lwxgKy&iknK$F.S!A
check all 6280 xrw$TIwrqEqZa.PgF.AGFK?+F??IDr/nm!nNobzv;Z+ri*R!NK.ErN!nl;kFJs+;jiJVVT-H!k...zxPcgljjSgaCnKOLCYULrkkd*r!nPHFobtRzUMnIYCH
check all 6320 icsRwPkiQoK?FElt@DJ/Spp!jCGyWGQwehmSooHl;LaBSRrjonFXPm*Qo*OSES&NGbI!Jb@lgQZ%UP%mlVqZpo?WWu%qATD$T!kAjT+EZIr$AtgTDgtQNAWo
check all 6360 ATRd$veoMg++yqvphGTz-yKw&FM@ctvMl+ygBiIOZLQIuTz.nYl*odRoMraK@ZywRwYqrZ!c.EnlWB&tDc?V$aZ/WIANHf.kmgv;GpufzoCxpQqujfKa@akO
check all 6400 T?nxMfqToewdVzeN!F?efNzE--ZLIewPBcdzbarThnt%MejURrKRdbvsvF?yPfA/F&aWtoI-ovWe/NqzSHCD*Kf;sIsBS;ubalekTIqpzZvHAkDKaOcnLAjr
check all 6440 -YJORfQtpE$fz.d;dBua/X@E-EpxRoNACAgweBScArIyd.lGimF%AezlH/il;;QGerUnzyAd;YycOfPHCC+;AnY-B$lUg+p!@zwclylQVdYc!Z;Ycu;JN$%+
check all 6480 XvY;Nx+Xs-zgZKXqnN+Jf*a*rL%u%jjmdZoLHzNa&+eGIdTwHhJOnV$zBDrpMYgQTXMkZAzk$H$!h$y$wAYDUaD-mxaLK&??QweA@OJpj.dl%ByXZIP+oVin
check all 6520 XgoXgl%M*l-ruimQ&jj+ruGdRB+@gAL/U/HcHkSKrryrl.FzG!MT*gVwUq.k%IqdHojNPnV&!yjCHQPWucIFt.OlbOszfdmBK@?J@%I&DHYQTG+?GXqsXQ?H
check all 6560 yqp$ldCMkPdvoquJwUwlG@vnFh.GDkcCVjrXg.wu$Skm$BNyOrV%!dM.NVpOP.ENmSTBsXQAgLv$DG&mUPsxkxei$XoOHtg-FHlRol?Hh@ifSddMk!IRxR/&
check all 6600 +./RPv?adCUleLTdyXM/IAoPODxXw%TFgu?zFfeqrS/s*Hn%lHLsaxku+TTsFIFA+fbrBH%chSQB.yToAbWifLnd?&NdJu/nxVrUVWj.JE+dUmt@hdiB*H+w
check all 6640 isa@RsSqohfM$apK%YBsJYGHemugB-R;svRAVJ-nVg;uG/OVkOi*YPS$ZQflhcWbfBL?xxjAIAkaS*MB;u%oHorFi;k$b$e@-OSzxYO$YLQ!lgdrUIvUL$/y
check all 6680 FqIL@&oKvNoyeEOA-P.qPKFlGw!I-vVikesG+OCIJbNb*ko.BJGznEna-AXGN-*vmfZnIBF@Bun-xnjTH!SN$M-fak-x?+f@LyJEewVKwELEOGwVjSAreJFh
check all 6720 Vsp!lNKY?q*v!kbVY;XKEmOUsPBUX*VJYQpUU%a@xH;GfFW-xb$%gizlS@IoPdJhcBJ-P.Pw*$-KYfCgrCu*YkmMkWjzoWDbpC.*i//-$FcKupIklmEZSIRV
check all 6760 cQ@Ywf&@j+EWj/BBDhN.rphcpwn/zRGAk!HPH*VPhHa&z%Fh.%;hENp@%GgDt$oc;BP?%kHB/fMsiqyDwwcz!oCNIIpj+MaoCAeaTuJKLrBgrEsS.FknWS!z
check all 6800 tZN;?!?FmZ*lf$kmBwSHcHgrzc@GO%ixM+eSs+LQXGT-HyfNaTKoXTZyEtAaTaSesUdeytT$.ZsMs.pZWnnbJDHbjLLaZ-XuD&h@BZ+gnD-+XVmLIajPMDSw
check all 6840 N+;sjwStbcMg/T&Gi*zR&q?rNmgJYi%v&XHNW;DYOX$kkLTgCx&S$n-p;n@OBfTGdi/H---AyyWPP/Gu;B?oeNVBx*JIfp$z@/eS;H*kRWe*q%/*xfUBIBd.
check all 6880 MeZv&APuW$kQaq$mGQvH.zHyQPpYsihBmBJa*F/IKPX$KAALJefKHxLdi*P/JUMGbFMddGwVUW!mTHa*vQPbUs*jhhz$S?ERNAcGHQD%eXlygPCh!iEh@LKr
check all 6920 T$rT$TsYGr/kdqD?&K!Ggt-+&VHYMoNxtJDKQrWrmG*jeAHgP%UG;hqQnf%yo/BD?a.m.KBshLgx@VtnoIGslrfKb$XICtaVI@VZKyrlInUdb;cKsT!AhV!T
check all 6960 XFBjKj@@-RJrKvbvyFJf&DzdnEXB$QWrtnWLFiMcijM;&PGPDd$ELFYQvLctTJHiyhGeCT$GRuiIsL/BETiZJkxMXo;y@hukQSDrwjHblqLXl?KaZUhMPuuZ
check all 7000 usdNW%zI.TxNSRmwlvxGSlVSkapGRDPSGlZ?vYBVFgLSh!tqX/BsFXQ.YO$hLTwBhUVl*+fiMvVtUWWwMs!iDeKcBYEXQBJF?!Q%IrBggdB+Z&ibTE&vzDwC
check all 7040 afs&Yu/@rPGByI!-zmi!FsCzbmNJ-La!.XXyLvRbgDdAKxlA*RtzyQPVBcCQOUXViQzIjE+vPjuF*noQcQBSTH&z.O$iZkNTRBMn$U-lg%zS.MOgiUerw@Ma
check all 7080 N-l/Du!!TgdVIlJMbvWOzdgkWS%vN/MtPVYXNqzbVZ@YbH%rY*htsbIzGwfzJbQ/WhChf/s@;JQLJ$A+PXtdZDPwNkvaujBfkwpcEMRw?esPv-zu/?xyh-rk
check all 7120 ftp+J$qHGBwi+VH%hea$raXnMi.CQ+mwsarU$MzX/S/@V*h.*%*k@ZcZCjHa%zeQsWYXmZOS*XuACE-p/xVCqHRSenutUfzkVTdbcVtaGIZq!UysrFvv%BQn
check all 7160 &?+aUZEyd/VC&rod+HQ*R+!BMhbi+qa!dBH?YS.!wuoOELy?+wefheGMXYzzpLd//ZWQzdKQKwwZ&S%$$uR*UwI;UEWYpCe?nLgxsIKfFsE++$OVCx$.MMAK
check all 7200 !nZGvANHRFqdNEy+HAgK@*.YAptqopkvZtFq%VIwmvZiVkhbP*dMTxaUsd.CsZR;R-MhdQP@MLnt-kCLMpcXmRFscZKboWWhKp&vmRkJartc*D$-vYXgCr&S
check all 7240 PwPFzj%b!qciiqkNBGY-&KkE$!B;BgjJtTdzbLXjxLDTzU.rBFzJPRb?.qRKrXOsfMl&iSdn@xPzFu%GcT&lICA;DNwSHOmxSXsNfgHJUpXdyTSAGzU!xgNV
check all 7280 fV?izZHoKHN*ZuHbn;agVQmDP/LoIU?Wc@Z.flwEaBjsiug*PxdURVp-ej!ZiT@p@?WOEBV&PWl?@igA+@%BO-lf@gbrRG+IXfag;bkZkls-axUJnT+Pbafq
check all 7320 O%mhTZWLWAUz/@mxc!UzLalCau+-i&qgEbwuPdJyTqaxo*dPmkL.s;?ISDb&hJ$/PupRBQ-p*-A.LeRWygXuoLSB?N%AOC??BwCemnwiG!aZYXvR.wAmsuWx
check all 7360 E-msdTOWMaj;YhqC$%NgvDh/z&/PwjLKSVIJ$/G?LrcZsIFJEfDAxWinaJUzTaVa%POJ-+XNfjsnOuofq&SAFZ-QMnw?SAovm;cLXpKVeBsL$zvboVr-!aM?
check all 7400 VELVUnK;Y@XMRbDznccYBpGvAAaO+KUE&!rEsODq!ZWNrfAAtGG/ZBPY.BpL;!e/fEv*-mXnh/-NUp/bz?DWbhZ!ZNa.bmIGAhtK@$cCd!QFlkfzUqlKd;zv
check all 7440 +Qhtw;?f!Keg+N;!i@ew/IJa+;CdwJFk%s&Z;xeMv$oV+QUwj;IK+TEtPSWuyPeMMtamKE&!aNszPio-*HN+U-ZCfCJs-dQcof&AYRV*AT-iga+vxJImJ&?q
check all 7480 z-Ot$/GlF%NEuFfuOWBiIH&&Zyga;B+lrdjKBVc@-qWKRSoBTc?*.D?lmyqtimerQxDeff+dP+W-HdPQla/ts-Pb@SFR!wsGU-JsEsOP%lMgLrfNVz$aae+k
check all 7520 BCEm@R-alowR!;+ZyrfQw*An+Yn%o?SN$DSOeHJNFMt--!*DXjC&i*jBWHHDIieM&wOd@LtaLuZM;aLIdVO@ZdQpjllAELMadwTQu%GJpMxO$-lpTcQn/IsS
check all 7560 WmO-uhcfxaYPue;mi&?@IQv!zODji!xBKyX!?EddMTga%xjQNSKCOU$nJaCEMTWoPHtg;;XeEXChAHcmk%QjsLvzSEOCVjW%TRyou@GJqcBIbrX;;HURQiIF
check all 7600 BUj;DLpIE%FXg-BQS&@HXCO%ydVSzCNniYWC-gA-XHR@+I?q$&/h@*ojBC/TBW&@glxQUkl-Y?Gkw?wUNhJ@D?m;Ghx*dhv*;+rxzrxgj*$NAv?CNjOpN;pT
check all 7640 LzbwYvPOaPRevOfUxWK%WZlLfToN/AiRtiz+MW$mnqNncqhVscX*B.+RTYDJSYM+kGZ%tbDHUin%Lfy%VqYWtNetQO$-Ol?qL.?rCNx+liGKxhW/Ddmmpp+x
check all 7680 bgyTUbsG//sQVCYOgDFLSF/GzLJI!bzEYlW&-+rFSzGSzpf&u+fsJhmHwprLQdk.SdPC&Igp.ZhNHegAL-HXpcsgdCD%*pqWnnxjsZdcwVnwvQjdnYnJAYmc
check all 7720 Hp+I@bFvo++NjN%SGL@Tm$XP.QYlgxVy%hDzYWU$C;/ahUy@XxQcpPPQx;.A+$/yd/V+ZI.!@GKr/cOxElOUS&hNbETvJfY$OqGRVfSGugJD$/*clqy@Ff&r
check all 7760 zbNJyusxAYGZmBr+fBld!Mab*VBAfUnCc%CenHbKJIrzJCfJfHGtjPY$cnZNjprk.UnM-P%j/C-dLvNnGrqVRtjsi@YBZjvPdFXRUqi/WFrYT@EmW@pGRyOn
check all 7800 &Nf+Q!wjI/RkxGt@.ClkAXIejkofK+zsI;?c*OBOsomSmn!TX+qk&uZf-tlGWdv&ARNpPmUAwh+/mmIaBXkA@/cdV;Ue-DCTPAQVg.p++DtDzmEjbOS/Qm-E
check all 7840 gIppYfqkVC.E;HjII?S.OiaI-hb*qLmnmgZ*w!YWIxr.uAxZpBX?/$pOQyHb+**JbSquBhfzyzpPdXi@QYbeZa*CVvQ;kipDbfzFIX!KY;%s%VtSShcozVJS
check all 7880 JIvi@+T+aPRFHRfNEJTKssBkoxAzsUqRMaa.AzlLw/GLFWNBwfDdZVWkMOho/wrox!VYklywsUondfmMGGE;mA@NZtOdl/+?g%CyjQDIuYbqSw.FGfQk+q%e
check all 7920 aBrqUnaGK;Oc&/WCH$UxrWDr/KmQaCKRACF%i;bF@lVuo@pPcdZB$tOLvG*VLGCq?Mn-YQ+yth@g@N/mVaG.DPPJFaR$slXkcMt!s+BNK@%.maCqjAKcRQTX
check all 7960 bkqPFVvhFREBfqSwor/tsgS;MwRT?.%M?$SW%EZsbgwfxHB&&&?av%DvbxfcVZNopAc.wuatVb.?MuJJLomaDsGYyPa+lWzB/aniT%g?!FRHomHfYd!@jKHK
check all 8000 @r.sYeGDDqv+rOS-Q;+pawRSqOqYphFeh%rqsxrj!CbtU/FJYkIGTFNt@&b+YqwyZLib@RZ@JzJqttz+@KoxW;mmHGcJAQcM.CLN&HKrGWpvLz/!xKUXO*MC
check all 8040 !RtvenkfGNjOwKla;GuQlHUYCy-a%E?KnkB?yLCrS$L!kWGDR;ZVTUtITB&RVh*TAmHZYxync?obTWbv.adMiZyDD+E./N.FmQj/U.XpL@FiysDa$fVKUNSy
check all 8080 -iXk$BVaVdJbiByfABHk%EamjpQxKZ;@XDTzbXf!gNM@OMu-ZLFO%&LqKqMIgG$J$Q/EC!$&!tnucGmrriClhp+&s/nx%sn.FN@fXkzmWd*mhqAVimwzDn+$
check all 8120 mqOw!h/&CRnLY*F-evLuCLHMbumL?&EHc!RlruL.CTN+.SdHpvpwE-OZdQPwQnd.cRx&AKqi!axZ*EUNOyvnKjFgaHHSCJDJQrOoGRfvmpLS;uEmR$$jtbSG
check all 8160 O-+kKyERcDlj@LYGaLQR?ABmNpwYD&.QZMunDaM&kEzE+-fjEu+D.f?e@Nu/X&bQ?*OkYLoe@hLRa-!cO$IVhNbsk;vlyuveoHdqr;-WOHmouucl/j%arL?&
check all 8200 XXJIEaOFATRlT*i@XJ/lnU$DfQ$Pz;/OKLQkoYfDXKsUlv;t!gLFPIRAp&AlrXQ-XaNAGcyKEIXLhe&rFVvR@xCmjTeEjuXkYeb/iB+YDkuVJj&ocK;+CrzK
check all 8240 eC$V;vGk;OkKT/mDr;WOdt*V%$oZI;wa!zDSwh!EYRhDI@MaM@iYO+IWdo?+IpwInrRzSiwFxEbmXP/NSrGvW!hmk.%!G-Jz@WAp@EPorXGfaqRFrhTcgKvC
check all 8280 EOSSsR&gIuNGH$k@fE.K%ZuDhxHZO+?$aWjjSK*ZcOJycdfIogRpgUKH+jHuV%nzfvDihbJ;aG.bd+ic$s$NQCPlO!aapuuV%GtyVt*yqBw?*y?jUE@+aLNu
check all 8320 wtUYgjP!&TlaOdu*Vb@$+E/&KXvBx@m-aFx?MPekKeqa.B-jC.EYgNF/q?-dyspee$*pDW%SDCmHipGppH-gdw!XZ!-TAMW/ciqeSwdm/HLFEAT/Sh!CO$%&
check all 8360 pWeSGGlDnJ+imH/i%+fCBxBpNOyg;-;Kqz%&ec+zv$SL;VdSHlthsqrr%$BgxnhBLKs*P.Taj!bFxoIxpG++MhmOGqShOydG.LTP+ERBZ+;$%VmMsLXAJW!l
check all 8400 z*&GnS*TnzG;*OY/M-SBxjKTJDH%.WrscOcuKHM;&gbNxfFMa/nPqSOn-uUAlSyNkvawUp-l-/dAwhwdG+!%c.k.dp.lEKok?+-%nJZEwGUoSAjR!$tLyczv
check all 8440 YNwdQAvRkTHUU;+;HyFau!nU.luVEOBsL%BmPTP-uqZB?$DpWdhsnWEEj@?pSqWx%b/LZHTnVRGHxbcl$wN;QzpUyDeodQ-idpOoDq$Go$OGKjGlR*GLaIUc
check all 8480 K%;jJpjeVJkW&cfV-Y@alv?rC!+CRgLRvf!K/E/fuNCzSzVSjsdaXZwAThCqZn&%ummTv-nmT;&YjK-AlI???cT&TAU$*u*w;DmCMx%$D@LV$aKiGn?ztlUU
check all 8520 bu!/CKCJClHX?$dG%TbKBGHVazKGt.nwomXqZu;?*T;BnzzbnQstbxRoWu-VTzeQvsPj-?opHpxqVNivo.c;Xsz%.JiSRLCDQT@R.atpZp.qj/C$zBaeXPJB
check all 8560 rJ*O&%%x@Hly%g/gJ?bcj$bFWn!IG$K@zHzD-QZJSsEId$Tts*XG+vBEFIi.-+XlyCRNql;hUUxNz@jEKpS-mlmdf;BkhxlHo;ffTPzqyuf;yRGwR%-AAGax
check all 8600 PhH!emXp?WcvbrB/AJ*tt%ArdOgFInhdj;WzfCvHlMfC.w?Rf%?z&ebkij$IwAlXlBv**vZXwnnpaqxnhOyuHacNWxRa.iyHrOAapTUczB*;yzoBGu@-NTqE
check all 8640 rejVvc-$wTkOhQf*&ls/CTZHX%kGVNeC&EeBjCEXhsnWSPx.D+;+dv.LA.vRujIoZYiO;UYn;eC*lYQoWq*ZLBjgswMAeMY*onnK/od*H!@!%J$U-uwQXL&H
check all 8680 UgGtrillUaTTP%WLjXbj@UxQHG+qXmhu*uypSIl.DjJ%m@dUO.DPSrKrCKFLPKEzrEdFLMpVJByzmMGR!sUD+n?JX$CzvQzyuoGmt;uE?cbN*GyymYqGe/%N
check all 8720 +LE*ZmeIdKamxfsJ+USca!PZUyuG;I@xiCVkqiuhkBPyYGfWMG/$+dUgiLZ/yfL*iQNB.EmDWtgyNrn%?%R&kL$H.JNhBJfKHxJVXIlJ+&z$q.vWsogqPzYf
check all 8760 tq/wx!Drg%?WekQqQyVMH@jwEM$FwnCAQ+!Pqqnb?jSAVX$UTJGVfBGmJ!O&P$TaSSiNJ$*XAeNpVA!-QVd+QPpftjVJ?I%y*;gL%hqsC*WxEGx;.uUdqAQM
check all 8800 NLmcD!WVAPgh;egGpNtDWvCvi*dPpAVzbFgWT$%Y;BxPBTiX*OYvoSz%nSLdaBsDSJ!a?oYOtaRdUGKWcjo+ikKQcO&u-YZAHOjOYB/OaKCqgkum$nvCz$QL
check all 8840 BvZ+VPOvd.wptDhZeMPeXfvTJZZN!Wo?J@g%CLVOFsxX!PELxN/;IKpNrvZM..uNBTouzc;FBMMypV-iqOcUjR/bvtt-nudX$rXNdLGwPQW&pQ?M@&TxD-.W
check all 8880 Y+?Nt%EZXHUdzGmPuHU$aqj@bQEaYXk?p?Uvg-Haj?B!B$Og+@BPN.uCuSVox&$hGM$BYHWdkQHLKBo&hPzQxl/$!V*hyXvtzhu!?p-Go;Mv!.IohDuqZRC-
check all 8920 fXVgHEhBJ&?jaO$SbbjKlYs!mikbmJ!+-PmhsKGVTIr*+gjtXKu*e-@!!i+ZTJVLm*JOjn.+OuSa%TyCIvHmnlPCwL;ZsGZESBLtzQqJSCdi@z*;PAXc+hk@
check all 8960 +WkGpOKbX;shQRzBVwnNug&VrJb.PpWDo/iGg!bBNgpEx-uUXZzbKeWqyuKI/v*eSQjD$ywNeCWtRaDF.hL;v@ki!vi/o-LwkcXY.!ztI+jkTmJ%i@iExe-?
check all 9000 FqzOmgsd+uFfB/BMXQVTShCkpTtkpQ.Ep-oTf$RCWB.aiYDpQkbSNQh;D!PBZotvbnWs$qkcy&.W@+ZNIf@+H/PcubJXM@vkFXjR?bezaaB/O!wUqzh*/@CS
check all 9040 RgRSa*CENv%QYNRIatmxgtcNIvej&hfMImTFDDBdzKKppP?;LmnOu+jin!$PVr/DFM*Xf%deymnsDjrThnnW!syU*icODjgIVNXJ!tgjvLRMhEwNChVrnzIS
check all 9080 hq?*KZPANFwdUW!vaIB@uKpUULRecWxAorFygLt;jCZ%wzlqs*kcExt&mAS-TlcCVq&gebQtM*y/E.m&AWzFw!u%WrRH@LpYXPqWReW*pBxLTUbcv+!vZYxk
check all 9120 wbbmUucedMA+&M**P-C+TnIRrJxwUUxXHdfGC&Hhoeepo@sB*U?y$Ck@JPPRVy.i!&wGu-JVVzshZFQmE$GeoobM%GNVGXpa?/o@.i?KvFAxhoU+KAEjwt.m
check all 9160 Xqp.yXskpo*K@;/.TMAdzXRWn+GbVW*/sat%xWef+rkHWWUYaG@awNT.i%OQ&CyztksFXs!G?e!?bwvDEvvt;kU.-.Ka+iX!k?LX*+&@vtvNKMYHIyQkX@D*
check all 9200 mXRh++WSvrkcMml.ajMMEeoyY%bQ?Ga!iWSEJ@nTYeXHhFtpVTEkm&/YzBLY.N$OfJs!gcYLaRRiK%r.NFIAEBRW$mWiAgHatQ&k+jtbYIJG*AD-UkzJJHee
check all 9240 HjoRyGtNP@rcC+@An$QaizDanVDmJkhp&lPXeLkse+LCewrY$BbesEez.*Z&F@FqMc;ZH@DbA;vn&BR*M%I%s+IlD;PsdGu&&OWCob;NrtzlaOiwUq-uWKVC
check all 9280 n-fAhH?rmpKSfVOV.+%qSvGNLJXVJImcc$jSAMKOJd%Zize/Xt?eaAksKvP@XwxK@KQ&jDGiuxGU$B*&x$%l&.*HOJctvXhPY/h/mEc-YHHRrAuIOdkQImp?
check all 9320 cB&axkpTnOLiuIujA$sPQ$KplueUHYmPM-DapbwXrqzkUiahoTt-kaIOuL?s+Ytkr&O-F*kdV;DsktEt..ip@Ag@Zq&?LCoATSaha.V-PKP?-tcMRlZ+fGWN
check all 9360 d$+XGJlB$s;UnnH-iYicaDoWxwcbrNHZVHoJ.JVZEa?rU/phn-SeL-zK*EQ-XACW%!gVohzdYB%BfypbkpsPx-wtFCQzfsQbtWYes-FGvZvXpSemEyVBAMhB
check all 9400 /d-.hb-tTV+AP*yuwaZf/W@tAcMuAHEoeMxqQEBLJNXGpCGoG/pbzFXuTA./nG+bLR;NLgmcpBYwYrpw%qeZNUvCpNeoDD!ftfng-Qb$GR&*lhwbVmfBaJeh
check all 9440 wHNGX!@lK$FJ%?dnyWtyfCbnSIyHiQI*;mt-xRrGhbUdOORSsq%bTd.$moPEPUY?wp?waeOW@VjJ!aGlBr;Jf$Echa+zoEWA*FfOII/jdWrO;MPmum!FydrZ
check all 9480 OHH%D.BD;s@tc.gu%kkfjhrpbw*ObogYuchwNxtwWGKKsJ.zh*a
check input 0 Sy-3r57Ork1QrcfK1+2YKj2z6q3O4i6V2%5j2aF3-1U3j1cM1-1Oe1A/A1Z3p3!3;3z3*3j3@3O3H1o1d2U1M3d15o3d7L3d3j3N1Z1p3f3O7D3O3d3@3j3p
check input 279 +Z1tz3Q11wM10B27.15y7O7a3u3!3P3*12+1WN3y3W1YGC3F63g3f3T3B3W3u3L3D2/?r%2nv7u3/3w19G3w31-3j3J11P7k1/D3E5l+%7k23@3G15j7H7p3@
check input 712 Q3N3b3D10f1IT23f2em3R23u3R31D3O3H3.3e3;3!3%3&3N1z4n22HB7M3.19y15O7A7i3C3?3h3g3q3L11Q1XN3f3H1Zej23e3j11y15K11f3c3-3N3S3@3k
check input 1108 K2$*/.3S3+13J+20e15f11E7j7h3f7n3c3Y3r10q1wV15dD2q3G3-51u3n15m3n12u1rZCWnmb?*c$x.uku%WJEoMyzhUvrnDpbXrGA&sqgu;*HFr*b%-Smf
check input 1412 I/b/HwCkoTHD;MkS1JjC%meTg;znhNTpF3$4V2y2!v5Q3OQd3!W1gmfsH+kXchSWRtyr+1D@LxRYVKcTbj%XY;dMOWlwnrRhAvxp%G*q@DeW%FROEmX/DxaW
check input 1547 Ev+1ayey1K3f3U3K3+3d3K3e3G3L3t3J3TR1a!3e7R3/3P3W3H7Q3rA4X1E3A11T3A7w3-3+3b3q1D1C3u3Y3r3P3+3r3X3?3s3X4R1eP3c3r3W3lN66x3N3P
check input 1848 e3P3w3P8u1AC3+3n27+3n11T27U11u3;3+3z3E3!3%k1tM3!3q3o3X3p3v3O7D9r1D15d3H11r3$3;3l1m1R3i3R7i3R7r3R7yg2I1g1a3I15S3I7g3I3-3F
check input 2182 U1A3h7i3e3i3t3J3w3O8B1kdJDgrROSQeQZ+JRibQti/rK?%lqagP!tLREtz-lkr@dLCi%1MXuLz/2dt1ep2ub1.3P1Ua4q1/3K2qV2!j2Z%&1?4X3P1*P&3t
check input 2349 /1&AD-wuymUgTdSQ%ut&semCT;DBpneqOBRrluQuOJpgvnqOx$k$YyIYAxN/@+lCh2f3y3v3i3Q3j3A3Q3a3O3w3G3B3l1E1;i3F2MJ3T3%3g27b3g11b3g11v
check input 2557 z3A3X3E3%3n3.u1Zn11M3n3m3/3v3l7w3l7D3Y7U3J3U3N3P3s7ylS2$15!3*3@3M3?9k1?11E3?7M3?3@3s8t1;D3o7s23m3C7z7I3+3T3o3k3O3u3I7GK6?
check input 2878 K3T3f3r3K3n3U7M3U3M3h3U3M3U3h3U16B1T/exUQYiogRZpuydBm;!UZwYxY+sClxZcM*xPsDQlo?/t-MilmOALt;Zv1FM2W2qp1Lv2F+1un2K1@$3j1PAH
check input 3054 gO2cY2SI2aS2Xy*q/3nE1B$K?$SfYcEFko&TARKQk1omvxmBmspvI+;*CdeDdBOBTchTk!LqVnQ@Lm?cWmZ3I3M3K3X3o3F3V3M3E3g3r3E3Q3v1w1+c3A2m
check input 3212 Fd.XyHtjD+dE$IrhBd+GkVScjxgVbVv;$W/1?KWlH*dt1lU3s1We2j2W@1t2x2H2m2c1.1B2Q2o2tL3;2ZT2Vl2@2I!NETU&e+;POvnD$Q./ROblYkhiF-x1B
check input 3350 JwkUkZTFzEv&S*?YuIyfKkEkFLqj%I@F3m3*3w3X3B3Y3s3G3t3b3e3U3Q3?@1Bn7g3o3w3R3G11%11o7A3M3X3c3i3w7I3;3y3D3f3D3G1fO3f7C33J1f3C
check input 3616 Z3.3k11J3$3Y1e1j3Y3j7Y3j7q3j7cl2G1x1N3G11l3G7d3G7*3M1N1o3+3s3&3N3j3n3;3K3&3U3ky1Bq7W3i3MV22/3V43D3w3D11+8r1*WREXsBJ&UK+t
check input 3924 -@UbGjvceTXRaWmvEWVrAec1C*Et?v!YPnz+.p1y1udANfeJW2rQI&BkBW1D2/DJ%2!.2Z1VE1v1slm$T1S1/x1y1/2c1h;$3+Y1!niyp$rtfbFAYpUExAJQ
check input 4051 B$eH%m@eHPjOh@ykWK@-bfw?+$KiW$;d1DQm!CX2I3x3A3i3V3c3i3v3s3Z3K3I3o3A3!1xi3p3v3RK2u3/3g3.3F3r27w3r7w3r7U3s3N3x3u3x3N1!1A@Q
check input 4270 URmPE%TNXJryMXtjRhmitOFDoYFXamyXImg!rMU$-o1l1N2o2T2g2Er1D1e1x2A2rg2RV2F1n1Bs2t3+1!1V3Jw2+2IV1OVH3lp1B1OxLSl-&HNBZNfw&W-s
check input 4407 /T?y.&qXotnVdpKUKwZRWrfBKn$jWY@ib-foaq3.3u3o3h3K3@3Y3t3&3$3f3O3a3I2N%+L3p3t3p3Q3p35Q3p11t11i2Xl14L3!3t7!3t7B1/1t3B3t7H3B
check input 4669 %3B12r1U.3?15b3T19U7H7e3I3K3*3V3z3J7B*2h15J3C3!3t7y3t1K5y3t15T3t3h3$3D4*1Zi3H3i6!v35e19i11S3h3Y3X3s3z3l3;3Uf1OQ3L3Q3H3r3R
check input 5069 r3R11b3@3q7%3R7+&1-&3Z41X1Z11Q3h11Z7T3@3G1A1Z3K11X3K11X3K3Ym2s1m1$3m15Q3m7e3m3J3K1;1A3h7i7C3J3*3J3j7PB1+f.wieqXuO!TkUMlK
check input 5373 dZ-1wd!Uw1qrm1-MGvCNEXpIk+;NZ&%;eKg*eh1JX1q2!b2-O1*2j1N1rH1k1;1y1Pb3R2kZ2Yi2Xx2Wq4Apa3Yt1Vx%kAEqrbDpx;U/pgqhF-z/+GlPOROP
check input 5507 AopxVit/INhIA*&?+!%olci@Q-G7u3q3D3g3p3j3!3B3l3b3t3@3B3l1dw3/3!3k/2z3w35g19k7V3z3%3I3@3F3+3-1X1?I11@15?3e3U15?3s7u3x3*3L3O
check input 5801 Q3exT6F11j3v3q3o3;9j1;11B3H3!3H7!3H8L1CZ3k3e35k3e7v3t7p3z3H3*3.7DO6w11Y3K3O3u3v9E1v7J3v3F3v3E3D3E3-8X1;fOpro%$D.zvBNOb1v
check input 6107 Xe%K!NMUEigo;PA.$q$IceSkJqMv;$WYyovi2g2J1qy2d1t1f2U3kw1M3a3D3*3L3G1k1g1&1B1I1CI&3lu1NF-jlk.L&TrOopYcyep&wcuyjGtg.eXYqnEl
check input 6245 L?qVprA*bgoKwv-bWaem+JpI1*3Y3D3-3T3q3m3+3U3C3u3n3B3v6c3;3F3I3Z19s3Z15W7q3W11C3L3F3E3e3.3+2q*SI3T3%43T3%3w3d7@3$3O3-3B3-1!
check input 6534 th3C11A3C7-3C7&B2q1V1q3B7E3B7q3B11l3D1t1L3?7P3R3P3o3&3q3t7Hu1NF3@43t19v3;7v1SP4S3s3q3v3k3S3D3l$1LWCJgHvua@!?qPT.QEoUs/Cp
check input 6822 ACxuy$Oc?@STjHieXpc$V!Vv$R$2y3+3n3e3s3D3e3S3j3k3b3X3W3e3+3q3@3w3p3@3$3U3R3?3S3a3q3g3?3s3P3g3n7a3X3n3G3n3P3f7P3n3P3n3W3?2N
check input 7044 IXCAojXsk+c&T*Y1ly1B1wlW-;&!VRLvt&H-fGKaRKqWLvSNJCGNdXWEqVSy+P1avalS!gDvoKIuxd1IAnMvopf1yIwJpMk1d1?1A1c1v1BKB2D3V3!3$3S3N
check input 7179 x3i3+3Q3V3-3N3v3;@1P4R3@3k3a3w3&3M3p13B1p7;3C3g3D3@3K3q3N3!3g1b1+3v15?3v11?3/T4K1J3T11t3T7p3T7L3h1E1t3m3Z3x3Z3!3X3g3A3L7C
check input 7452 !1jFdofrEL!oGnArT/E1m?.N+puyDSQ?QkDzKZFgf/iAbTtYpKG@fG1?2jXrWM1%1Zkc1Gb2ksZ1L/1A1%1m1j1r1MW1+?V2/I2@d4D3PVZ3z2&JVknw-iTD
check input 7584 soESGUo@pB1MxV?n.ocmotLwcKN+&HY;CHEdgKOUcXmLA+OotRPh3G3+3m3L3l3c3e3;3R3*3!3V3d3z1S1?Q3m3B3&11y3v11T7f7J3%3t3c3R3l3p3&3c1E
check input 7787 v2h7*7R3i3Q3J3D3H3J1H1J3D3a3V7a3V7J12q1aY3-7@7S15r7k3y7W3u3Z3T3d3r3X3n7?r2Q3T11$3Y3W3&3Y7r3&3r3Y3r3h3i3o3h3i12@1tR3y3u43y
check input 8126 ;3Y3p3U3$3.3t3B7jP2t7r7;3!3U3X3?3g3k1&1k7A3k3q3k7A3k3s8f1;MjO*Rx+R*RuHUphPqO*$drEzgoaPAp$qVIcjSBJqlv;FW/cpL1k2g2J2Ay1d3f
check input 8327 U2tn2wM3a2Dd2N3j3a3fg3K2J1TJb3Mp1LW!SiSFC%eR%oFibPYMJ&UQp&Qd-w*C!tFvQrATI@YkKLSpyNc1nEUnb$uKpApK2R3*3Q3o3$3P3h3F3-3X3B3q
check input 8490 e3J1+1Qi3/3X3P3O3f23g7H3l3e3q3T3a3;3I3q3r1j&2j7P7e3k3L3f3T3f3x3f3e3!3e7!3e7!12d1vN3c3Q19G19W7w3B3/3J3P3b3W3i3M3yY2I3N3H7;
check input 8801 x3s3I3e3?5x1?3m3o3y3o3m3!3o7!8n1jq3*3v3J43Q3D3B3T3@3-3A3n3f3IB2X11;3g3z3X3U3Y3H5P1H3u3H3u3H3K3;3b3;3+8Q1r;qa;@lhJA&qRrRK
check input 9076 $Myi/o?lsN*/ItwzTQI@KEHw-EiLi1oynG%1-X&2E1sd1E1NX2cF1r1i1D1Z1M1d1G3%1JX3r2qo2dD2r/2%1Vg;3u&1fSEVCgdy1&FJXyd1BraAMSie%+GE
check input 9208 e?3*3c3$3!3n3f3Z3Q3C3A3D3c3+3G2x1q%LiXx;hd!H;Ef1$oY1-1E1T1SCX1+3%2q6*3F1t1A/yzV1hG1-1%1Z2Q1ck2!2RE3T3@3JvJ1-1Pdx3V3w3&3X
check input 9386 rw3s3u3x3$19%7;2qQ2xu2kxCO3W3n3H3A3!&1JpOq2@3S3v1LJ!2R3e
check rider 0 &IyFj$WobRpycdtL%IFbg?pAP&Qn?v@kWdVzIMbpH1$%&qRD;f&GfBGzhYBW1CmGdOATogETIBFbuH@?YQIxr1BmI.KywXink!JUN+h$VMQgpQ?w;LA1a*T1$
check rider 121 I?hS+T+D+QTR+yReAOeWZiz&VH*-nQLkhCnPmG%Ro+YTb/aRFuD.OEIw*;EtQSDdRSzSbqZDsrvLZ1nT$O@/FzM*JcxlNkBrjfHd.Vme.lwxQLDTZWN$Okmk
check rider 241 BcBX&jOV!y?c?u.FKAi/b*DrMyxzyughexGEvCh?Mra%lT?bgZ.$qzc.$;s?VQJjK+@MajidPJkOHkQ?XF*IOUrZAQnb-c/phkZcrW/pCXqaxzHbB+X;Pdme
check rider 361 fhGYc!jd.HAWCr/yrkmY@B;JEawO1b.HpVQATev@eXe;X&xMzD/+DutfUHkSbdr;+LzUn;UOgxs@v!JzOHL1FV-m1d&PCVrp$P1klejvsHb1Wleo!DoyhTnd
check rider 481 clEtg&Kkw@a*wZzI+wWReT$YV-mQxz!VNj/i.oIxBG+r+SCi*&pBYDlWf@VGNPdN!.MLi$AzaSdEXLhy&M-QRjl.enQ$-sMkBVEsXQk?MPHxHuTLMfMhHShG
check rider 601 caOvm?Pe.z+a&vrFUW;shf1+aIvlptTA+1ywkpAK*DIvsvTBpdVnh-W+bhgxnmJbMdEISUHcYq?wvM$+AaoMDwA.y;Gr-PMDCl/h?phVYXU/!rkXoItsQnBA
check rider 721 qi;rYyKvus;mBoqib*MtlzTkqSqlW$gfw*tiyLoY;PXMQDw!V?dfs;iJ?MnKogrEZ&SIl;vNWXn?Yp%-uHxtjCXP+AG!b&iuRL-s$%USeNspzj/OSap$p&VE
check rider 841 dy%sapk/BrY/QKERkD1kRHg!%S&$.@mUs$+pxcV-xqZDG+uOuKZryEetFaJqrLT?qOY1fP@Ukyjg!/%rLIZRwCOp+djSnR.s-cl!rnX@vRCTbQbfcknZXw*A
check rider 961 IeJNvJOzsXN&MO?GM-q*mSPLMrtvdPnQcMwWE+GHk&ONQ1j*-bJh!VdTOKS*Awj/TzjBMDIJdCQV-q-Sf;!IGMAXebsOkQ1eTLiR-/ZUfVRv%ZjAUX%Xn@pm
check rider 1081 vBL/W1wZRzDG.WHyzjWVfc!NouXU1IxOPuS?RwVXvFXZron@BdjCXyNSRkWQk-m.cf;y.r-y&Jp-xabsI1&iq!NFbxzx%zwCq&$rYCANtlMN;i!wu;VeSw%y
check rider 1201 ou%BAMSLf?XMA$@noFp&JcXT/HC@MgALVYzrE&bL.aH1a*yoG1htyAQb?UNf;TBZI/FcagQU.W.u/F1VKVMIPB-+.jh?ds-IJFdYviB%kxOE*k%TM-ViWFXC
check rider 1321 V/KmuygCBHPJ$/DuO*@byN+NbCDkSQfEBGAixNhXxbMdIL-yjx?.uVPuojonON/WP&/mXoM+d!1SbsS-OE?CxcqAduUb%i!qbrkHmwTJCpVIOMSE%zuTocXw
check rider 1441 UNXntl.@VWQ-*Wl%FVmYot.r@FeRgNm/HhSK&ih;bc%UYfGR@fWzSWho+eA.lXH@w@zdWHNJPf%TYyFW&QFoWjV&*PG?u!eg.ZsWXpHm.JQO-Y$?C-GsvI%H
check rider 1561 F!V.NKBU;JktiCihRd@rUi/XzZyPC*dp$GajorSfjy1POy?Fe.bWaou+l?cDpVCTFDE%ms+xRAGNLJY;V.mC&k%CT;bMaxt;VhpDxKGruqRsdSb-DtgGCJfu
check rider 1681 $yX.fAYJdZCEaYoIbcP*DB!PYaDOFoa%.MiNqThsOCo@YQj*ZkK!Ok.RWdIG&zU!Nbx!/fLjlvUvlFL*FxB!@/wyemjvszbP;S%/g%BAVXqsxGShWIvyeQTG
check rider 1801 jpdXqPITK&r/Z?Mv/OlNruzsLGwb.+Xo1MBR%ploSQiZYrcEpAYH*/pjTJV&+?fqPcVrcaQikCf*p!Ly*w%kt.WCpF%g*LRaC%EDuCDPBArfcHa%@ZNZqtr$
check rider 1921 BbV%WzsAbH;WRigsT.dOxl+xzScYF?XsyjFlt&K$nIt!pxoW+hzgrUAfWI&SkEsYOk?@mPhg+K;IEL?q-Jlwiv/@UT@%Vt?tXqpczNdhC*irq*sglXzAljrT
check rider 2041 nqd?JrhX;oLdgDKo+k/p%lNdeES@pVmlLoSUsCZTg;nq.+NBCROSqOGFaWAKTnmg;WiQmkKLgfxkh/@*kzwRtvOCYP$Tnb&JflYHDbzA1dferpOkGYAG*h*K
check rider 2161 LOakx-njDlezd%K+wW?Ow.AfkpDPZEWgaGtUKZeELxHRtOZMVhqmEnIyMnYcMhlJ!$wNF1nYweIRSUWz.hKW&.L@1BEtmNoi@;UhpepMGr!XmLdBPNCFnxcz
check rider 2281 gvmuS%-MJ/w;TcRUK%+BzhoZTaU1SO/fho+UP?fN?/h/omPhNn!LMS;aEKvJlFlKa%UylXCQR1nvnhoxjBj1@oqY%gaM*y+Lmr%PwX*W;Wu-$NwHLyGv;B!e
check rider 2401 OwDpQI+kpRCkc%HOADskWKoTXb/nb.1T$!LFiDEZUJjSfsBfx$;1gtxnB%tHxUYDEMuig-GSU!JVFAI%bTUAd.UTSIvmHKd*TAG-fSZAkqIn+OPKlnlf*qlB
check rider 2521 hdwdikgRlkhmgXj$Lf.AU.WfB1ymuS+luAc+GYN?XR-stKMwaB&SsPBxQ1enbyh%yvrx&fmyC?xs.;1kVZMJbmDV.uhXao%HnI?d@TQ$Dk1Qi/B.jqhWkmKZ
check rider 2641 +Y.tndDd.Utw!Dn/g1.a$P/ojWflD&/f*UY$+WzgJoBXNqvBJ*o;grCPIj%FN*tGkcjWEB1QILskDa*cXOuWhih?yIvWVCmtkp;*1AkFL;aeNvQB*dKCSWfl
check rider 2761 WzeNMxI+?q%N1xfP$gvJDLZqy;WPG@K+?!fIl;UNx1;jCpM$OIu$B/vLX+v?kHp?vHoxkyl$X-jXnO+DZa@1GfNUm%OM;YfGfFwUuQFzhLQFyFAvNwvj-VkI
check rider 2881 Xsm+vKR;cm/bkWIp;lSov1h$fqeVdHOj%BsjY$JiF1z;ZgF%qVkxuD?sUYPvQ?;ejJZRoWNbnbqMg?Vkekp-xR@sjpGuXdTzKeqaQTqEjHfMldUtJ/-i1mwB
check rider 3001 OwDE$HVnUodSMoh?+@XEZr&/ueLWuQVo*nmQjd/-SNS@N1Rq/&bP1TK/PnMkwtNx?dGn*-dNRvxJ%pP*f*;UhtApDsD-RlT%ZGIf?DWYA%g1FbDp@uXgG$zv
check rider 3121 FsQBV;?ip!y$!qUrAcqd$Sk-P+EOFzjnCfNRwY-JmeGMXAJNR?cfc/CyJvHhxy@K@KnB/aQX&J1+.EqQSb*sKC@NUVr$fZhep-+GhoJIg+1tU@Nfey&.zf*j
check rider 3241 g!q-&Qd?-IPiwlUdejXh-hB?ljw!wh!?OBQgjC?;XxvGc.fmxCdT1VLGW+tPZT1o*K$E-Cu&%Q/behFoyaRkXKfTavbSu&gWlGy+;F-bTAx@nPKZm%;/WTP*
check rider 3361 FMtztCHzBKmBi-kjFmgupJeAD%jt&HNOecIy1j-zS-@XEOSCu@elRA1E%lOw;*;UwolIlPnhq?%KqWvM!&AQwS.svUE?rPMSMzCmUzSrZ&KtX/mrk%@*1Onc
check rider 3482 %SIz-$tXojEsqksAT+lvBAPGX$QRGKI-oKlzsGRgKdQBU.Xq!@/;Oej?Wmj-Gd*.cUYpS@aJWDwfS.pjuxsfYLFxm-+XqymMIyQzhu$OySPT1ZpNMI?ujCkm
check rider 3602 dgc?QPyCT-t$&uxt;@y/UhbMA%IHy-GaJ?FkcKMxI1ZiyMyYsoEpxDrsdv*kKcfxgHwlYqcN&RT!dhbzhmfuVlh*WiDHVCfBfQjgBpPB%UG*1bdqD.QFhGcR
check rider 3722 Tb/cZabJjH!;yoLZd*j&ofP!xzfjLqapraw;aFaXVG$&LtvSNv-UBWBhyeE%VTCKVKwr@1AkM@1&rXlHoINoUMH$kPS+Gx@*Zd&/eALwHzftjzhFvC-.GQB+
check rider 3842 E/RtDt?mQ?.Rn/oVTxJvPsk&HM.xPELfM&v!1.pO@%QdABVbPFdlCyHg.xc!&WiHhOLvCP-lpTw*tIZvQ%.%Wk/cMjNGIAV!kwHin?eKyDqdJs;xqkR-c@Rl
check rider 3962 NOQtiUya?nxB?i;LdC@PUVvPVnkM.UnhK*gVMYrGautU*UcZ-T;oyzdXQYDKmI.-vTa/n&YwU.d&K$*fWOSR&N%rPVfgEJ@!JnCKsr-CW.d&sp/rNKTC/tTW
check rider 4082 %XUwx$.v+CSV1AZt+N!WwKygBToiX&$ZoFhK.S+Oj+;@cHZU$dSlCWRDk/%xOaWgjVZgn/NIC.io-jeUxp&NYn/Bkc&DVpe;%GRCAcXxJRBn@/xIEhqL/ITG
check rider 4202 UuZ.vMp/Rr?MJEHs?NxD1$ZUQh-u+qSc+M?kK/-SdO$Cn.LQfU1NiqGi$hcFtAgm/y1ZikzRb.@vxBfh.yvGF+nv;FBm@QlfLdHQF!Pw%M@w%X?&bTXYRIZY
check rider 4322 &n!xs/eirpwkM/k/%fi?biWpFUXtiaWMd-Ay&suHYmvR;R/mGUuYRA;ARZkO?AFdbBWlKCmrUg/f!dxhI?PJhB&zkLZpeteu/wNDW*f/msu*wDxtcfKfS!no
check rider 4442 $/gRFwRdQp;nLGSZ/fmakQBJS?VShBP1D!qG+cU/CrGxLPW.?gB!XOd1SxixfRTSzw1hb-CgjW*T/Z.&;1nErNSiabsMjWbYu1UnqPSoKGvKInQY;gTB?v-.
check rider 4562 XteOB*AJQyfq$qlaHzrnibt+o+@1T@iGKIC;c/gCp@zu$*amTeGXYHME;S1N&EmDJLPTiyzOS-gDOH$E;+-apiTrViU?Sxm!yTwQweKURcomeG*SIHILw!Ak
check rider 4682 SZfWYNK*zCdI;h%UAHIe/iXB$Yr@hgoxNK1it$TdfkueYDSUfwIrGSWBeBb+MV1dzjePpxJ*gRxb&oOSE*u@Oo@Wa*!sTRcmDfbGLUuskJ+LOwbJ&-pMCEtj
check rider 4802 zwaRJrUptw;1bgTMqHDhv?Xcu&!nhg$1Qi.-miBl;%HtWQo$M.louI+TCeIokjq%Ug@r.HTiRGJPYWCK-dFRO@!OncXKtusuKNMZBoOR.IwWojqUMwZWiKF?
check rider 4922 XDhwurxfSGClsIaJm;zIvOPhxMSRWtOzsD/$V;!?&Un/FyDYhXgK%;!1x;By?d&S$alo+CpGVTNQ!K;XqdnQF?k-f$AIaIyTlbxKpPkdio!WVrWHikOcJkE$
check rider 5042 L$n?PBS@ijoYPpI1cLDyLRQ&Xj$WVLDPHqbOAFtc+nraSH?Y.Q+BmRfOlh@XugL.@jNIieqIhrOB1yHo1dt.zgo+joxAoVrv*yJV&qA$N$@xpbcvDfQIv?en
check rider 5162 SfJwYzAy.YfEwu;1d$&BSIDHnGNcRCFLI/tF-;ltxKGCgngx.GEpQS/ELBL?W*xRgBX/+xFxqJw/OtQML%fkApxEZ-;@Tspj$n;EWz-JocBv%Ai*%U$l@%On
check rider 5282 $siBMywFBeT$LjB/XdisWH*cBUczTx!y%-RYpdcd@Ywf1sg!UwOWPYJzJME*+y@qZ?GE/JO@lMm/jcAuWq;MICMmyVSKFqTFBpaNpBJU/?dQjt&sc!yIvtoa
check rider 5402 CubIxMtWKIHy-@;fULOp.xYgm!jc1AIKEpC!c&GpWpbh%MXRYN@%Du&JYF$UY/js*GPnocsvrxcHiD$D$/.bcjl@o-sZtKwfqjwLwEvUTSOxN;*$bkhMzs%h
check rider 5522 Lwo+CKelJ.Gi&h!aR%b+IQJrPZU+%NiZdv/rG-%!$HFtQ*eTOa/Jh%$OJQx.?YAhSzJYs*uhsUtzHcU%@+S*WMFIzEBpTKI1esKSWLQP.WZBDTh$Q-SXMx*A
check rider 5642 SzBJEuOp;rBlQl*nIlX;YM@ULcC&euPStxZ!op@j.YV@+ElBsF+RHROAda%myw1NnSh?QTVi*VS*V+y?FVHiFg*ZH.IhB&FdDRNYPNFmN$v1U%fDAzLx%Kcw
check rider 5762 R@uT-;?KhZauqBGcaVaiHP;o?ISzpD;lrprasZQ&xm+uxY%yHl*MEYBxh&l&QxPYPFaAOESBt/1+/PgZy1aJkY&v?!Mj@TdWqroc?Pz-.arhH!f-OxIZFAe!
check rider 5882 $g+gtT+Ewjr-*c%EhqrWVPtzShlB1q!DLc?1EZHLf!.H!MnPndusOD%E?VoysXhOgtx?z@GwBfcx%om%gpyz+N!UDF!fGtxDocmACJEGlmIXMum/kdH@%Epg
check rider 6002 +;!DkLDjohCKAxPYpE/UjJY.;zLpXVR!%gBWH/GklCMOuCGgyGJG&rzlEJXd.sKNnrQgUuvrNjM?hLEM1EqC@Nc-pZOeWSaz1TqzQiYROH?!cU!bBjZwb.tb
check rider 6122 Uxuka@*yVHM-BTmsMKWjoq-Q&+aFLJHCYcFUFe1.&ns@1xQS*XYdBbMBRxZh@?bGVKX+tvS$l-y!ANnTyNH/dVDpoElkxCGCcZ&gGieQArbyBbnqnlAFhBIf
check rider 6242 xpndcBQFnwYR;PRGjoWbLghe*zLFTKSE&1N1IwzMyQpn@T1DW-DtR*zkAKSGd$q%UNj!VaAZm1P-rcdFhVqn$JkF-oRkABSae1piEP*c@$gymvR*dZ@OPdIj
check rider 6362 $DR%mFtlMPGDhnPIXRC&mbYq&OW-.$T/T/L.l?piW.ObTI?c+/EkjbDFbTiM-qCsNYAt.lOENgDxgdB+c;Wgnv-YEyjXDgBsJwZv;e;I;LcD1Cyc1JObvR$G
check rider 6482 Fk*E?s%rzgn&Hz?TKjeV?ipo/P@XKQMUhM/nTMHJG%sL$pngMFZE%uIXhTYTmgKIrghRPBnZHN.Hz.UW&TaLjiJDzbs+NkF$+&dOvBPfukGyj%Vac1vY+RTN
check rider 6602 akuKXoSFZKNgncJaFcH?EIObn/C+O*EAQd;LDcasV;UvbqKzxIn?ny/Ji%sbQreLiT@BL+rCzK*afrC;&pIhsbj$c+K*l!.L&ao&ZLWwCYyP$Yurs/i/V*FU
check rider 6722 PREz!w-UgRz%@OREgA;nJ?b$*dytChxJIpXRunsm.YVhLiGnsn%vGBKc$&w-FzKgcxipfKM%fUubCETlUbjC@z;Gqm/TKqFEylbiBpu-&NFOEgfUNoRnfDjH
check rider 6842 naAjZnGmyAFixEMhFTlVUozazsOV&i*SE%lLdE&Ab+foiwFhI@KOuBgsYcYImPdC;L%EHwb$q&*puXQ&jUqrEvH1xgX$wyPEr@WIwmpIR!H&QuiAtLmv%olE
check rider 6962 aVBpcBjJQH!+XwpsV@XoZstS&m?TQ&EHkosmIS?WZADP+BYk-gU-xES?OalAJxoGVQGR$!FJ/HcQWF/SwvOQa@!OW1iMCWs;W.fmfSiEZRQ;%qoQ&fOiRK@&
check rider 7082 MqKwEbQO;!lLNu1fQC&FhJwLa;sYHEHDKyfSsQYAciXzurnFGx;xA/V@;EmQojmaMvfIneZvykQeDz!OH+;EPGsnqc.wMBk$egpYRIzIgL&u?zVn$xfAfcgf
check rider 7202 -/$ObPt!kX/@JmUIlFXL&fjZiVFJig!Y$aKb!xYHw?NgsTa!kwnTYI+Stb$gVqiAlI/RlzXyaw?/AsYsGLkm;ay$NcbeXbOFTvaQbziD*/b1tXGP?I&%UsQk
check rider 7322 hzUQmrR-uxtfpyIg$ILpekw.$ZzBoZn/xuMtLs1PZn!rB@fA-BDrMqdOLnQHtHCQIT&IhHnosCUh-/yqVGLb-y!cJ;BP$CWTnfloARfm+1Pg1TBKbF%J.Eye
check rider 7442 v/YIgn&ltYupwjfV&SUGsqBE%?1EQDLMw1&QeUykKncF!&w&CbHtNtWf&mMXs+Zh@swpiSLCn?If@O;1q@rGUK-?ObOKXmVvHpWQLTtQyXgy;R+SPwu+pu!p
check rider 7562 CA.k-i/@!NLslgil/rRdz&t@dIkVvumCBvVkoSZm?XzAWVj%Z-kqlmuj-MN@SAYGdW/BmyW.$&U-eXgUvAJBlOPWUfSyb;E?TDx+tYiFhLAvx*-ysz/o.ZGf
check rider 7682 KQTt+olYsQn./CfUuS*Ds;vFeI1h-CaOTWeqflPaFbyIMoew/t@aHQkSLdfrvrVyZL;OS!D*Awk*U+X1?L/QEltgR+QU$hOkJXIj*MFsgTzn@OepQs+%tVOR
check rider 7802 ka?mwiFKibAch1MtnxTquPIbPA1hFzXfI*j;QdwUwD;bF%CoyCdP;%D-&/d-Kg!Tlg+Cpipo?EIr@QhWv%.&NoI&cD1yOyQTy&gYAFhyie?y;h;QpF?lGCmt
check rider 7922 ogePbgHnrWoJ@LUJOM&ZO?rbGzLAFGBduOykVwYdXeCIhLi1gUNf1nwd$vHESfL*cUej$e%BIGEmSE1ZubL?;MRA;DIjPI$PpC.knJObm&P1I?kHdcl@mxhW
check rider 8042 OBPLK*h;pRZxXQa+ySwCXu;bYSEqXrKluRqNwF&.LMAdYMWVNjwsXGS?tGRegdoa/A?*GLNjCel@&A1R!Giow+yQ+nd$d?NgCU/-V%FiRuWXrgTCxDUM?btW
check rider 8162 ARDGPw/TqZyUGlCv/vbn?+Qp&/Y1XMP.o%yU.eq+%/uiAtgyGdCo@aCXroX$TawU?1Y$YU-2aLWxMi*dZAKu$RM.vYRn-nYt1N.ywfi@GBzb1vEVAKvoWLjw
check rider 8283 Ev@gtXi!K%dwjrpweRdG%+M*&;R;hjMzaTkOu&xwmC/FiPCg%EsCordkjODugGb@kqDpPs$TQPvHvNOASEjHcgvU*RC%gzud&p;X%e.XSPu$@gsQEYpqbPqU
check rider 8403 pAJt*jExGU%Mry+EBGpdgEK&ScjFjXHZqQ/vosCgM!AJTWThPZDiwRQ;.dtfCgNh!mjCE/zrW/fakZdkrjOR!qL+$SuEJYGWR*!otOt@FBL?SRHPpr@zkias
check rider 8523 $o-sg+fWzItoIDVKLDhz.obF$OiMYKwtGReph&e!vWD*lmKxLuL&$rA/cSfnzxYlVBZhdyQehtIWcKO;.C!LQkO!T-pxO*?syDLkuUqODNsYnxgOJpI+C&Ud
check rider 8643 jRU1AD;xrAJP*eRK@ObotfesL@SWCfNoqSVzEBFkKajT&+SQO;$bT&Jz*Se*rNfYqIGCUh!zVvMF@U-NQJ/;YRWm?!c1ItYgKfM$?dKZiw*nXTRC%CYsmw;1A
check rider 8764 ?fjwEcECVnODkVeoZWj/ICzg;wFCqe-fLCznw?@FA.IGsfWGetGNYpFL/E;BWzAvPJmhUJgcBKn%$OPOE1itQBonpqsRaNWuM;pOrgl%egbFAbtagQMY/1Qg
check rider 8884 q?CmrIvx@nTnGCToyIX*CZr;h$-yhl/Dg*.sn$KUs&B!@OqFybgsu+ns1Ae/UPFCPL%SqniDBRA$rXK.zjsKFUi;mWt?xt*U/EbnqzXpqXBi?RG-nLkWduW&
check rider 9004 JjaABnDWxl?nm?NH?VqVi/Yq1ld+y1o/XWpQMtqfago+QwS.Z/zU;!.UW@*ISNjsBdWd/ngJgm-oS-eN%Eng.OxS!Z!$hTjT@Dd-ZE/abDR@rlOscbM;k@Au
check rider 9124 Jw!ynOIeNofcd?UhslMIixzPz!u$XSphNt$BXbtauQLMG;SYXWMA;G-Qx+1W+jLvTrgSamLF/p+j!1e&XWLFbpKhYvXiK;I-nW!.Lv;@u*ov?1iu!PtvGIDP
check rider 9244 WKrm+&TLK;eW/FouoNqC.Jm+QD&j+WnOluA$H;Am&hgAU$n$w?pa$oPNq&NxREho*lHT1/JVJEu@TgckIbRbW;xTP+NRvUvhk@S-KiFCpU&wV1BuhMazdft?
check rider 9364 .OFPzjw@CqFJdEXIukH/BU$K*uMTPGu;*&FJHs$I1lnqH+N/Rm1BeDeBqWSwigM$@?EirfYFjbsueGIeXlWIqwmxTF?itd%C-soNcC-ebM.r!myzjbavAmAS
check rider 9484 UIV-D1wY*.d@T
check timing 0 bxYLc+ojhcBQjg55cAnzY-&nEdFhs55qDL@Uzpz@%Vug29;AWHziIBuT;?jXDGnJs!Ry&x@pAHOgVK?Hjh/Ip1r!;YEOxeg%MtI@Y@b&QIJc-OtO$ZOHuZ+p
check timing 253 ?&U1a;pmMFfvc?SYXOy.?i7f16hE/q.U*.+vmKVUVumS/zlwA?hUIlfCFuCFUB.iYEILEZeJP/AdWq?+PpQcEHPCpL-$Iu;LkYlT@b!vcVw*sieOyvzDu%It
check timing 393 sv7a10m*fJI&t@smyjSltD?JP&w@UrHfTx!vX!/tmS&Q+kbYJeheuv1ELOeP@kl/zC;b1rYFX2AiDyArkw+@IRxPe%BiBW@dyrCdb7N3ihIfecdvXesT/ib+
check timing 536 TJ@de/%eOpToBm?mWUgCNCWl&wzokN;T?H?%LOKnmvU.YWHCU!@qdG$SgaecfErnzm@DadQPIxuyEcno7A10@1RmNgSC?D;/%@$WrFa.kJz%vbHdWKNySdXi
check timing 670 skcvS-$ZKgDGc@PXnlPd?K-R1vn&bPQ-A-NTUwLgE/DC1WoCdKSJbHldw?bu7n27rISurWUVeGxiaSwuEGx+aQ*LMCMoP1h$tuahdM%pR?SFcQk*-RVjfucN
check timing 821 *d1Und!Wa!li?n+&Ec?hLFSqj/zm@nPJtbgcPxoN7&27$/iGC1qWFNUr1&gyj1hLVDOViN$/wjhFQdeKQfqryegZsqmNvfh+u&PScDBDPdYEw$R?ZrsW@FHK
check timing 972 PbItjmdGIsB-NgZdif/P7d10ChdP%FvEiHrwcZkxK!F*1+eDps$zdVtsQgPsFrJgKm?W1dXK+IorY$rneQPgpSXP;e+jzfvQFcY+;fZ.uhdgEtnESsE/nUDL
check timing 1113 m22INE!FgGxEvD.tcrUYeMZLsf&$Yvkqehy/nmpbSZJtBQwxd!zvgRWUHv*RxlckmM?fPqT*fWrCIPsYTOj1cEieQqZUJd-o-ir7f16h1YKzBuNHrf/P-oxn
check timing 1273 bSdQ.as&VbO!vtDI&SHT-b+hmQqogGm.ItoBkL.bDjLyVckb@ApH&oCFWh&+cqMUN.Dxn%BA*aHV./+7j16WkGSW;*hILzxVJuGy!upvKf!&@XjqiU.Bhgb.
check timing 1413 -ldl$cla@-XZfb@YmN/plgAs/WEKR&uz$uyd&1%&bKPS/Ds*.g+UxwNv*yO7*127fpLd;&SqyvxA&28i!oztsrRUV$O1BnuL.HlZrN;KztNXZrw$kST+N@lS
check timing 1689 Zh$qN@Pq+KmXltnGr+VrXTUTK%Xri!;/Q;lN;u!@nUNoImAbaAfxd&s7k16ehK@VB@;Z;ipIXD/tAoG@o$YF+@%w-mzP/NiIFu+1c*mTDnOntVC&1V@O1h@a
check timing 1829 dCr&vdk!;Rbanhr1pnaGSB.UdLzaNRyoLVB7J119Ef+lb%JWXHGwO35VLX*VK*s@x$eE35mptSJk$CKIXsG28ZGjA*QpSg1DJzUVj$OJrB%j.yqUtCUXL*e@
check timing 2163 ENofCkBI&*I$k%*r.sODIrI/hepU.+uGHIKdiowzd-DHKorjH$;gQ*XE&UoHv7;16$GThrf-byun-vGBd/M/gfFHo+;lOkuweFZgHF-pDo.HFy!IM@m-K&A1U
check timing 2304 ntPtIT1yNFwi&sc+fXkyskWc-IFbQypYcQO1VgQL7D27YHp$ClSRV/EHOwrhCzy1@$R1+iMAtOAjzYoYzabBJF&ZYeWSRpgE&Mv1.z.*Zg/%XyeMVh/fr?yu
check timing 2455 CXCTvXg!G/n%do?NGl7D-1Qq@/pXQsaMZGaNTfkSBCi1pr$Aas*usJ&TgxcAcC*NLBctBdMue1hoI!IxhNlRV%y/gEGOmz+vYgcqtlT*MBoVxfnQ*iw8m92Z
check timing 2678 vqr%BbXvyZO&NM/v+EciOHE*MqGsNmJ%HmiwRyFGuQuDXI@DGIkmnc%1M;eqnbN$G@hnlur-azwl.mJ&MHorNYJ1;Cb1;jw/91EAERLuj!mxfzE1kqPzVLuq
check timing 2887 iguTNgRXfyweNtFl*V%eIEIxwcJrd-Eqh?jLz+pKF*reopTw;&EfkLHNqwt;$+hebTb-xOrvA;Y15GzjQ?kX@p@Tc$L-es/rasLAmMW%tlROwthEpXFrmgsf
check timing 3020 Lf*h&FwGyGvUNGJ/Pvb1mPlK%QxH$lwXKChCc!b%!&hDyO-o*+RQF8/27-JKkC1-nhJaQcENdqXqOXuom-lpVXZTv@Cei$-TOlcDm$WHz@QixTOnDHbUc1-;
check timing 3172 $fOA?JSNgc+Qp*sEZOZhL+y-LvaSA?X14PSu@r%O/vw.g!ijYDVWCY+mNMK+$HuYnDzcm.kyw&QpCsxyLuTWsYxp;+Q!jF+M@eIeJQuX$t$f;.ZORAS.AhO+
check timing 3304 @HKQw-Sw?7W27SRZdJaSfidBt$l.Rx/U&$kw@/+E-@Fq*CqmF1f%ceDEMPF/ON@-!oz*mz1+zal!vIrAGJyJvWx%d.fwW!WIwDK$x/wU1G110LpvdmFqpUKv
check timing 3562 bD35REy@$x1ZCsZa%35p.rDBrFW+zcQa28JZIe1Ku?eFj-mQFh%XxTzCyAzRv?vIH%LRQ%bTUk;qQVq+nrvou&;&LftsCAL+SgWUvB+!X.bE*Vb@YSmRZ+&-
check timing 3774 kAnN$sja;K7C16l;DbIwdQdYnq;a*hoJpW@QjAo?!IHSHtgOpeiIrpDoMKCO*OFRsxlZ+dBfiSNRyxjlUVE$/mDFazy?n.&uK/qTYIXnZtgj&p7M16QbsSs%
check timing 3934 ChAD/!hMpt!gNzrQfZk*U.Im1u+poJigFK*R@Zisb+qw@J*zPRQJM;bhiaD+%IefrQEb1;aP/ezQeBXSER@?*NnCg!7q27Wvnlae!vyREqolmEisIN+*XA!y
check timing 4085 LXG?mkpX;TR&P$WIpWzo.I?f/FesM$QM/LOsA+@&Hm$LgDBp*sWmiz;cuNXKBfui$H12CcYZwz-nEq.Guf!lRSd@hXh&mbjz1USyxwHJOErj%SYHwjnBHCxu
check timing 4215 iTRC&B1kiwgFT-TSM/jnxua-n?I;AyotSIcV!EAyMUQx8J16@pC$wukTZrEfCfnk/In$Aci%Urm;lvfiRpf&F&c?LK?tKsSnzBrp$?%JXSn1btGarj+vrA?Z
check timing 4356 FcAphqZvJaOfeNMJjDVA?vip7%27fEDBq+*&*Wpmq@lBNJrT-GqhMEj1S;o@Lj;!wPBtuq!xBt*PgZlz;kWSnaNks*wZL1@FRrjCkFTpgq+hxM&/@QaYJ+w86E
check timing 4593 F+YNJKbO*eatkDBNRIZkrN+T!frcvUZI@1d%c!nMkhokJYGnEUNRSCnx!OJaPvRARpfxzuNy/Ebrlq&FXIAiD*;xQCAt!JZC91E.;S*1ZnwsdpslRlTP@%Bd
check timing 4802 YmRbALOGnERjHJydnQHqaB@ydBAXcBXG$XLCzLBCYp*+o$uSqOA!kzthPdsCrS$eJxJ?VwVBY?I15@dVciFwbYnvN@cuaZbCy+c;l$DJtofytaWUAh/!zntV
check timing 4935 +WKkbYJM@WGh$WjFVYqLvT-!TUbICoNb!UN;Qq&/j@dGrJlqA&%zo8R119%bdwSTcQA%JHd35fbjFITVvqg1dh35+jma?&pakMnU&28t@hgp@1l;iU%&ZGxw
check timing 5270 oh1TIRTG+GY+YGv!gia;@dKwKlPTnHv+!YrV;$.ZqexIlRtArhfMVs%.t$xb*WQh.1cEwuN&NSzSRDT7a16qhnByU!DE.uAoP?q%agraV!ygYs?lKdZFMJBR
check timing 5410 lMcTb/mnvkzmW;zrUcUZMGMsJYnEIHoaLeHzdk@!wm$Nb?@/Lxi!/qG!aFK7n27SZdP+reNZAeP$WNQS%RBsS*bvpwcrKRqW+eCr!DLGqkcJawWqR;fpWFl!
check timing 5561 -s&S.!Rr.x!RxpqPmWIUs?ChQedAGwiNd$U12cqdF+Qz-YXs.OF@cmk.RL&SOVIjE+EVjvn.1CSHU-r?KeEJvd/jLNfNHdw?/WSkFOMN1vxopN*!B.VYMPhq
check timing 5691 iyzc.NFeHZ*/X8O92tVHrwYsG+yInrbmzHsrT+&l%mUZuzGCwWSWZGEDru;YCGe*?.YgsgPdnlI!G1y*Tn1xbyAao;Kl+;h.j-WZbcXWv/F+%2xJy91aSXPd
check timing 5998 e*UbaT@oiT$ACuW!%j1tasqa+COh@YLroDyIV.WGRMV%ashaC%zXA1tbgrswrNXVhbWL*@bUyU?i?@KN*KjDzlCuy!l$15bNTerz*jQAHqX!N&i/t?ILMtzO
check timing 6131 cUB$Tr?SKkaG%LTkCs.nPRzRE@!b-t%Erb+UXBPOC-ok$eai/ZThl!hGhfSwC?dY&HY1Qx8Q27rz@SFgTw.dzk;yOr-FO@dk1gynTsgxu1aiyJXRLBUy&OQX
check timing 6283 rPNnR$1.bStPvIOJpaBXtYWex!1%os?YqmGQvrzFACDASq109-IHFDLgPD;Shz35%!YOLHTH?D-nz36%pY?EbYbWFwc28ON?1NWInaFGtyWLqa-HJjdt*&-s
check timing 6602 yjq!RnDiXt*wjz@eu?jtZmNoqjTFEov/vfBhZ-o/GuDRUtq%m/;Vn;+yinHIDS-Z@.cW.7h82vKjJgGxzDKtbyuRiTz%+c&jP@fdO&DKYKuWalT415+YopGw
check timing 7220 FOldJ-f35eLQ&hKNBhp/Bj35b-JELEx%aLaFv28%sApDuElHCUTjihysmfZkBK1yOA+ZwOklRfcqwWgicwADnMIaQ+@%C+v/dJSXibCaDu$&LnUqrlq!JMBu
check timing 7432 JbMWEZs+hcRLPpm7.16KNrbKTnQszf$J%QmvXpYZAwrhko@xm$?c*KwP/uoMveCBunzclEdY.J!&!GoQPwU*gABeEKkUSaSv@W.rwpzGitc1je.erJI7h27L
check timing 7603 fC;rjg-yvy.VF%1XDmS$ErBpJRcQonSkWukP&Sc$sG;LNh%FrGeyYGHlA/UG?S+I/Ta/VI1.1rgL+&-Doc*pdOHNCUV/E89s@JxLB@KOxedN.uKxRUa+M%uJ
check timing 7810 UK/OhEk%DHvpfgRx$BsNf@uMPaAwEgNV/zCwD%BuWPLkFgOSvf-EL$&X1D&$mWwf*mX;?@gR91/lqjB&IYJxlAyHrhvGBWU/hyeWbH/giVI.d/ntVikuT@a&
check timing 8019 G&UiU+Sfqdmf-yFqh1oQ/OhNKkO%J$gBRe$V/KP?Cmczb$udMyN91;UpM@pST?GSULz-E-F%XEZFUzNkd;Y1VUi?Z/M/grPIHXaLiF!Kshct/VFP.JOziLVb
check timing 8228 GsU-XfC-$yRBV;Vq;*!fD@UzrIjBgd15LKis@+hG.Ixl&PklEHmqwMxbPlsfQKdZB*/Hmt1*PF-JZ/c!fxkV-P&Q!kTV.y.1kd!KTOFu;$SGMtZ1.Ma.wgXr
check timing 8361 %JGgL!hj8n27q+bKtmPD%1FrNFY@kz.FSDZcEelasSfg1;hkXkIvRYnz+C&*!$ql%+KXz$cGD$-b-sY+eRpnX/DAe&$Uq!kyAHNs.A!c+L89-PDJKXYniUGq
check timing 8600 wExtqRjKtXnM$UtVvbBEGoP!PkFltr?EKQJkqv;FPHG+OgThxbrL%e;%ilDqJy/@s?zkgzhYX&F;bElZaX%gn91CvBQfKSVln&kP/PnmisMs+.bsi$C%mUBW
check timing 8809 ;IS&B/tw@gwbFi?haBMqDht*IOu$jgi;LW%Qp&XHZUGE!x$JLdZYdJBaeKtHj%q$91x/WcM%;/x-CfrGvOjhTFp;%ZG*aGtcjAXkw?*ZY!Jt+la@!QS1OFC*
check timing 9018 pmPuQvQSVfPDl%p.%hGCR.n+goYtunc&;+WT;*qX.yW15JEv!uAxCwhjnwYgdLjdAX.%FLMP+HqxT?ElH.d!tot+QNfeI.QvwV1ib@-/hYFr@pck-/yW-Uw+
check timing 9151 koDyTnQy-r;%oVj;iroMr8k89/.PHNGW-ejF+e35.-kwu$pD$eE*36?UR1w%B!kHz*u7vipmtx@a%HGhm-Id!lDic-i/@MY%zyHWcKe@nu-O!dKGexsxW3mr
check timing 9440 aCzah23UzcyBi/d/uawmMxs@m.Z!%QVPREmr
check grabber 0 A138YmsH/Qc-zAFbRIeCGpZ;MUbf*ro+CmSkpeipuKb$BHr!JNCTMBhG@LhGjzej/;m/SQMsWMYxPVFHkz/IwoVMahE;CIpIqjvaKn*K-Ob*$@SDL%KY;fgE
check grabber 255 k;VuRkA+2%sdJzG+;FWYa%*?dZvTcL.FL/nFIYr%+W-eiR$SpfFdL@BobYbW!;HDlELxkbpaJpcG&!FSIHFGEdzhDLnBRp@.%1z-GqEpdoWeGxXTuW@WgG&V
check grabber 376 uVHieJHLtgUEaQmHvt.VwNWoTDZrcpy-zWS1+gBctLkm!oXer$jkl&E-LwaRUxMZyDwsR1pe%iBeTJOJ1ASZG+WyhLP.z?lsq$nhZGd?dhzQBVHv.CGAbZmC
check grabber 496 o1KqkatPalg/e%;lKg+i1MbmQ/T!/EkKuOjz!ByY;amvcU1!/T+k?!cK@JuQGFPUPBCTCxzkKomF1Yo!/vDiM@kHe&v-S?;1WL%Hi@S+1Pn!o+piRbxdM$E1L
check grabber 617 dzitNfFvh-%&y@LtltBcQzR*-TIMohTkDen-fzjpV;dOq!lGi?@+MFSaDq@-YcH!p-CHK%;gYPT$+xdrRiYcD?pNv+W-EFUFR@LmpJVfFkaFyIXyZ@VoeKHB
check grabber 737 /jHRci&*Tgwm&DtOPMw/JcpE&vzHpz+S;wSlqk-pH&SDx!khxMD*ea*VLjrN@gpuaHdb!x.sR/e&-etY$U1GWxGB+PDRrJRWyVOv+mCo%Ow%fzJxcEUw/-JM
check grabber 857 zAugFSYbE.!vzRFJnesqk?OGFEyuExyF;Jv@Y?xsTwxZT*H/CG$i$b/a&mTnjvUFnsbZo;RDh-oFYWdNwowenyQ*KqyS+bKw%XMf*RSNl/afPDwFh;EwDjpZ
check grabber 977 BltDBPQVN@qz!wtnTVNE$/WKU-Ts.vW!-o%ozGQkx+tRM%KNh&obTjrs!TF?wSkuyTbpAxwZz+TnhR?1RQe%!ZFtG/TeViUk*F$1LAs%hSyUk*PwiFVAxwz@
check grabber 1097 VH%ZYCGTgeNyo&FgOmW/?vovDaXUjMQmbEOBGyHmOAR;fEo+zZsK.stsdLqf$HbOROglCIT-tkxMGKDtr@$c%wq+o+z!KC+Yu%u%@pWkbm@MIM@wAS/w/t*T
check grabber 1217 z?lXJIMIgkMhoEF%fyqk*bayJLyYNWcIPCIwm!HhJoi+Xt*pa$r@fPhYy!Vgc$avenVePpL1ZWjfYQsZKHRGvjlf.o?CFahStnw%OCJ$N?-c.+!/U@+&d.-Z
check grabber 1337 VdUwh1Ty-eF&X&Wb%!P?Rx%gC*GlIu+Th1acM@XG.%/XaGX-f$rgN*X.vyAp*VIaX+!MD*+MTuLUTydEmadCib1oVw!Ex/!$;wK-g*KwgGgvgQxBm?XCG+rg
check grabber 1457 WfmXresrj-;eBA82fEDq;ZkFqPgQSl+-B&wJ$;rUs!E!dJBA1Q;HC-mt%depJE;MAlFKW&p%.GUmcJmLlMU+u1pO/HfBLT&FPy/ZidWE1aVDlZO/*iW?-+&H
check grabber 1657 FyO1@IyWe/GOc*&H?K&EzQLWkftPXbRwl.jyfBbSD@kFdcwFEHXVrTCz+pLa&d!xai;ZRx%kebuPaZsJG*lvfSTcIN/+S&so-gtA%ywT1oNDJHeI!$DuZSjS
check grabber 1777 gl$LoLVrWulXEUXcFu?-W%I/!q+wf!Vs&J%SHD+n.MnM.Nh?;noC$KnSjAlDpbcDa!arHpeY$PYM+ySLhNrP/Up+uoaBUmY?DoKzdw+uc/G/dnpG%&1XzuQC
check grabber 1897 DVmKD*PmHfJpwXyCFBsUH;kBXTk%rT1Qyndnm1%hAcZr1F.dRgL$JT?NFrB!OwQVl&LHDGQbfFiWn&EisJA.;yXzHPCEBiWd1&lIH&*aAkFCqPzyGR-y1fkM
check grabber 2017 Z1X*%ZPlGsiUl&UfCtEiVBRKnEfxPwJZc-EKHjVR.l.wHJ&hHf%t!PCx&kaf+Fk?1eiKLpiSQ;Rm-rR!/Id+z%NvRNPREi-&QO+aQeZpL;%bNXVch?zQVnqr
check grabber 2137 McuVfGl;Ga1$1SgRaQZw*ML+.dIVitxpgl+WCTeC@hyBdtx!X/OlN!tWhg%xErbQdZ%1buNfq;uoK.cWYqxq/1yedOkOU%vQkaS+PvyE+s%QIH-yMtUq!&1s
check grabber 2257 -OJ*G;elqFqELfTRkMq.-f$P.+$LoD+r.*OaUZwUPmnCW!dMCXHN$mJ@/hT%Fe.&nu&-cz!hQicO-oDGpgrg;A69bzyjDN/&yMnYAfXaN.qUadb?xNXr!I1W
check grabber 2444 /+QSXYOLDmYM&tXqiU/uqPBlAtMGnojNoEGc-R*SLjw$dUd-UaeobYg@D%/DTS.aA/JAiTdYtfZxsZmpfMBvyNdGKFI?lpeEKQ+cPzoRZPycWL;MU+bEosUK
check grabber 2564 bZYf$LbF&deaiTmkLbJlS/jwNOVLUaUORCEV.W&cGDw%QHX&GIP*rI;K*cGvypTwViATfZ!vPHN-j$lzDFQ;yFWO;KbEAOPVdE.AStcztwGKHXTNgsMzaJ@V
check grabber 2684 KrGd%mg&jdZ?XneiHeKk.umwfIkAp@GFdcnwbMU!smnqXcnGuVhWCwGnBl?;heLX%1xqRetkdl?TavTYl@1yCNwaiHeEYH+u&v&xqjLso?DQUZrbXkBN?Lbx
check grabber 2804 Jxc1mOiyG*iJY!al1UvnytmL1wbztkHUgIpbWFSIKSxbw;riWBjhDoJILhVw&i.al/hZcOX;+Owf%luqXYw!dhzx*u!.TpXPOJDezdVKMkbLUFj1Ed.cuhbK
check grabber 2924 d%LesDrTIvy%?cwfIurlTegTGcePpzJ$nre+%UIH;cblIHqZCfr*WKiksMoxoQaZMqzObMo.R-IJpOVjFLETen-C!?$qLNLwuUCqPd%@OEktzWSfLVMk!q-m
check grabber 3044 /wvmE+KSh+nmqr!eKXhBGp!v!Wf+A68oE@RdXyX!p;j.pZ*+DhOYyM/NezfcNq+KXwHZmyFIiljlu.Faq.Awvc;QoT?u+tcpCaHo-FacGMEg*PJDg*RHbfOM
check grabber 3230 z!X!GgUE!Xx!NzHSYW?oq1LfhN%HRPhX;UWIwuEwIWU*PoOH$chLUlIrivwf-pO*jC%H+VuaimpPCdVnLA67TIokXL.Oq&+kcuRHAwqmCI.V@*gTu-CeHT+*
check grabber 3415 Zz?+*DsA1b%ogbH;$PQMGInxdj%uwTyndhX*RKPvn+mSXTa$eQ-MD?e$dPpUpQmRwAdeNswtZAboMUAq@bhkxOndrpS&GKuxPVIFILuxwBU?BOn!VXaj!F$d
check grabber 3535 sfIcDqgruSJWAikSUxIoNHW-qr?y;Jr&GPZGOEOg.KPmu*DGFZvLkfrmHQfQl*caVqLEHygo?aZJDoyYENmBJT*?sRMFQyieYl!vCVDoEG*.Xq!zAiCsgLXl
check grabber 3655 Hj%c!Eh1H/u/pXioC.&+GjWaCwg&XdWT;yK1X!qGTwaMehupRo%ZE$DThAin!xRiOsu&$NPULN?GhE&fwfkvjYrA*igmjNgZTUZCWY.Zmsv?UJ!hNiwrIJLr
check grabber 3775 NT*p+tns-!fkxoUQnrHovV!j!IPLquK/EzYFbm@TGzQPYiQWXLYNQsfSwWSymdvxwaXnMw&ClQmDboA?1pLU1;kxI/O&s+zD$Nm*mWQyZ?wRiF1AyE*TW/1g
check grabber 3895 UsaDgmD+psVuUxwBF;OAwImHG!DTFfUtI+dio/VrAOiVJ&GTsJQ!HGs?LY?D1@lcmD+vEt%IL&?eHvPKqPTAU-tlkQMr+nNUPgX+I@NXQ%FPZOPwFIP+N!I&
check grabber 4015 $eyl@uSA65pH&Xkzn*Skv@fmTtHOTsxlMhdGPoRFexbWBQ?t!YgJD+;AjFEhK&MSwrWT;IJSDvLgI;JwQEBkUD-cpM?1XEIpN-1qind!gHszBK?;Eojew%1O
check grabber 4198 e1u$GuYgJb1;wocs;vAbLj%@F1-PzNEpgAkHjLp%bdJ@ywckoEteuDSFlFWjM$/rZ;lon&PpHZkgYFI;e%GI/CiQG-bM.jMIoXvn1GhlEgp&sYW%PW+/fr$a
check grabber 4318 $Tw%OyB!vEWuU$qI.%ksMaDB%*A&H/1JilBQ.@UgHIY1B1IrVQsYZ/W@&gPFA64kQmxM;SHj/lQPd1$DCt&lHmpMIrjA1Ld;gduOJCrkZSoJ*VWYoD.xvJg;
check grabber 4500 @*fMYEkRG@rypIQu$eWq+M+AkRTQHsDTH$rUA?DAqDZ;IMTc./lbtvjm;$ChBGbcxWQhm!@NuXylQXicHOHtwSVkq.!eWUIHbYPKB$+evhgmKsVzX%PV+ILZ
check grabber 4620 oIElMqLTsCEkvfF$hUm/iSjRi&mkZ/WG&kz&1T%UzaTxMd*NGebrUyHc1WDBAl1vai.qlAXCNtpiR&dPJfvLePjhsJSEg+qh-ZY;J-bI*&VHaveYSU1!xqSq
check grabber 4740 -uAapNnI$wY-PHDAUsSZvcHlau/A.?pelsi?VyTZAWDjXQ!XPghsHnIr.V;1dGoGrcuht@*CI+Hwm!KVfU;xFt1Xh-WUKc;xG1BuwL*wNGwxUN$DurZmcM&i
check grabber 4860 cWxzZTYsYiuOSR?taedZXVrvVu%yq@%?y.gHfZ.G&fn-mezqsyp1OpN@%GKuduaAbqhMvCsqOV-b+BoNQ1f%eO.kdMek-Hj@jI&DmRpzurz@uOfhgz.h?Vbn
check grabber 4980 Ki%.lvBK?wPSl/j?;tDHDI1JcgrhnIURVcQMtcPh$CvajywBNkZ.fe@iUg@JVuVmLV!lT/hL%QL-U&kM@WRxYC%@NU%uCg/G-kHu?h!VBNpWSQ$mMbo1wfvJ
check grabber 5100 M%byRcAtvIgCatDHjDVb1.vWk+Fz%joPnTD$dfP.fFNsQxNcfDBVTChTqrvphqHoZDptrfL.*Rcb@WjrlEmkpNZhpGsKBA!x+jm.AocsL!+?rxZ+VDYohQ%U
check grabber 5220 $JT/bj.*P;guvE%c+YyUq*NqAfQAOeL$;jqtJR&tfjwkW/$Gu.%Fq/$nCf@IpzNqPJzJm.q$M$@SatCOucMyMgUTo$tBmqVgh1@CjuaI!qEqK;BqKkuxe1rb
check grabber 5340 ZI.eICvbcehdPKURKfpGSDq*!D$hIFQpAnVYRBklLoE?hZgMrz&n&uNsc*yLBiXEsmPLVvb.P1yfV-jPt.QmU%xIuy/X@hFMDXpR$Kb@*Jtv&bUBRTa$y!tY
check grabber 5460 S1r;Eg/A65JQ!me/jArTUkBPkO?MnaAvsXhpujE*iY!dLMX.RG-JHXTHx-iPzT?FSInRY/?PEYA@sQBEV1YWXKVS%iksDZzSXqPWsrnpeb/a$reWi-vMyXhd
check grabber 5643 nywBw*dwtweW;!Y.AQj/BxPYUP!ej&YpLm$-dnT.LC;zikfN*ZutprhtTsLoibPRSlSo;sI+CjRKX.1gC$.ghU*dYvVRINoRNR-G-1sfizMZGMCnUktnHfS-
check grabber 5763 DpX%bvi+DwWwqSYHlYgVso/zaeF1XtM&@eOS/PLlKZdhj@jwPcJ1RI;*-EMl;BAXNW;Ut!h*ViMGeIYXvIK-.rdeSi$h?MkVlTQvaV@eBjZTFtGrea?aGemv
check grabber 5883 &Mo;cJbjpHAD$iD?rdFi&dMH$DYj/rJNFqjNnRi+;nImNn/?iCTfUg;o*yVwY*xGLPk;RhN&XVqA%bThckI;tybRJ?IUj!RAEx;zJ+WPQ+g;aS-GOldMB/UE
check grabber 6003 eE+?1ZVz@qtI*MTau%qpUVUijcsDJbFxXb@mt/IqXseOJINjgiQX-abj$xQJYM?IfwRr@vm?E*Pzfgwzg/AhMHNYZBHI?FDT-UTER.&$n+;.bSYauyke?-%G
check grabber 6123 CsR$G*xLAUYP;Q;ywqpbWLSQ+NvFD@BYV!Kfsxga%RjUKSqiW%?eR!Y/&Zu*;&FoTxSELxOh!NmN;A66o?IrJrLu@.EZ;Cy;ixlypg!jf+Br1hXcDq*Nn-cq
check grabber 6307 XVwIEuLYWa@qt+k%-PkEmNWnztivfOYjP-hx%lFhmhxfY-;nE@kB$XSarKAwtfuRTBpA2sZ+KtsSmSYkuiH*rSRkiyPbqBkpWQHWUShawCYZNEFc*ovVqmAo
check grabber 6428 b!%&lKMRFiELxuYuFpkjpRFTZXIeZ2ybapFH+ZaXDNM!o@wAVH+NowGHSRhftZ@hn.r;xYd/DTdqTWh!TMgGvpEJkRVxBCdH*tPyVOjTbD&cLJnzBlVXQLVf
check grabber 6549 T+lXAmT+$olYztOnDkjueSJUW1CxYt&@rwWzIufv%BqhLVTWnNxnCJ%a$zmKcbnha1$sq$foQzAlu.JDK?T*!cTOlSWeuziAfcKRtiRMq;.!ZYdS$/gmonCn
check grabber 6669 khQ.MC%YrRWy/xiwjXelS%WINs;SI?&sctbIQZQp/F%-PsGUcniUykzRgD%G*H-ATruQrvTgZA%IrOz*JD*ebjN/hCE/bmLHCi!gRtDo-CtmuT+%?xQJHd?&
check grabber 6789 FD.YvRMky&ATHW*$ExT%GxFI!DEFeAhwy/jcHYQWdGM.A;dfIQOBx&qA-VA303g2ey.ie+D&J!BUABm@*%!hX@B!tFBf+N!Rlz?MRTl.h*Cv;NWN$im;zqST
check grabber 7210 wJm/F+wWFH%Ww*Vmjc$iVJ%q;BUIzd@DSvsSGNIk1x1iS%yCfCLXSIn/UFfG?kJBF%K!Ehkfx/.1Nr.fjp/Kf/ThIwdpuVzBiAqE&yp-q?wC1J.+UDmVTawT
check grabber 7330 SEA+l-1LDjW?S1*duN%NrZxjdbAWhw-n&/SK-dX.SPJfQBaY+-A$c?PfuM?rjFmxfTLqMQ*jhUmepue!XIg$GvRQUHP!?g$TZvSw-MbBDOlpE!+bifDrbD!R
check grabber 7450 JwlKE&j1!QKWLUmda!iCTSGJ?eyiBn&;x*Gf&zpfTh-GSRP;OA/U1guNiKmjQWkXOYUYwGf+ND-+-mCRkt?ecTpCrvcxSufYdKuwEju%z.EVbsq*sN?A68%*
check grabber 7636 n.uMRWaKDHw.+a!E-Y+?i!KMo@dorj@gBZQK%K?t.$ey/pYkxJp?m@NGz1fbYD+/YvyJpMbm;pHXYfaOFc*Nsykbi!GLvCOf$j-DRC+?bVNh;1OezqS1E/1*
check grabber 7756 ;/j+PEpZ&FTZiTuULpHKoIQMJ&qWx?vt%Ms+ZTRCxqLwm;uq/QFqCzHq*iGBO$vMBUOBDQSYZVtW-hD?QfbdebWleUkBGU+AP;rjaBklYxzV@?WRcGL-e&T1S
check grabber 7877 aNp?PoVgOTGiv*qCl1QPIWCcN1zDQK1HPx!I1rd-yvmtkWvqoi*!Mp@t$zFSIS@JQ%-S*l?JZuPTaE.Jemvkts1!@mpLE!G%ic$UmudAmyWusfVmSqWuihkD
check grabber 7997 .sNYs;ZPigKrwsViYR%I!kCme+tX*kgWK*psj1%PBFyzQx1lxTNgxX;/rDSa*AJsWtFSraFo@NU?vS1muNtKfqiCkvDN*msM;mOQG%DHa;t1.nrK*aG?Q!.1D
check grabber 8118 Obxih%tZgRv?tlui@ivo+;ZrsObJrWmj.dwRPtR$JAlEHhbWFAnIzTjJWjsRQuP$V!*V$W%RkAy*m.*giVgwlvpESsftdwbLBZL&ojQmCXzMGTr$gM/@DBHG
check grabber 8238 M@!or.nmeItcPZq/thNV?UwnlY+ZcAdrDshEAXKwRyidsUpONJr;oElvwOVztMSfQNUzOaDagdOJlVl.YTh*CLwelifLGQPX@LcVqV$A&RI-ovNkIUqswqLt
check grabber 8358 fcR$DX+uCLA69ReoL-w1QNQ@/!STpNMuldRNUm&+?R!ncIQ&D1cnV?xPjmKIcfE!fY/xrl;xqzuOHEQxS.&tV$HBim1sl$qzAo.-tPrjcURhR!ISx@UmUkHG
check grabber 8545 C!1wp%l$vcd@*1DkQDm*K&Ou@el+d;*gt@PjRgcMa@g%g+LsxewXFjoTqC.xkUrOnQ@gbkaS;RQE$hP1IcwclE;KmRf1zIfX/tk%zyEJEs!HBD&k+e-VKU-p
check grabber 8665 lY-UzglE*AHxHIALzygGUslpCoCKHF1*S?mNxvjDdVFlh*.C+enxNMTkvqEoA.VdkFN?lPZF;Y+MyR&oYy-GIfh/qIsIzO$S!*CO+FmJO-XjxFITfH!Tplks
check grabber 8785 rQ/O?%qGPYLIQ1%JkBQi$%I&?*$Mi@XnE&YfLyHRwtCp1-$@F$oxFqmVYMKy+?&rQe+;OAyqCW@?lDPb&?z*ITaBmscnFzKfhCfxIiR?zkXNjHW*+XqDS/Ab
check grabber 8905 zU/PmDAkCz@PalV!FPcNqLQXfDKblgdCHUsaSy@OlPmLcm-1fs.1lJIqkpUemvQdJDE.g$xIaJ$ejAYIFr+1tD1TPaRwJZdWAeDk$BOqGaMNYQuDlN&hpV.?
check grabber 9025 XB%*KdDzqkuL?AohGV@M-EYdnPwqGL&R!xVjA-qZfA%on@F.1hzGmLtYoiSHa;YyusXIv&R-1rSt-c$BPt.oWf+Rx1.Cwv&.KuSsogPwaHx@ZPgSiRecCyAY
check grabber 9145 g/-lB$v+oCwkFnHQdydMuLoUhtA37HMY?ngAMVEozTfdATce1rlun&fXG@R@ihWeRc+GUArJjrWiEf-MPvwZ!hX?ZEJeYi-r/BxGDL+HgtzuLkqrt-&.PNlR
check grabber 9300 !SO%HPXvaj$sw$KzSyJpfoWvR?vh$n%WHPjWU$@oJctyNL@yjDY&OW;Miw*bA
check race 0 .e67j67.48r47n47e119h113P106X113;130Y130a113S125r119x2H45D70g127X47H47M47X119N119*47K28@18i47H7W39g47V119/120L111-92$47E
check race 2865 I47.47Z119B120G117/119$110Z47d31c15h47P9v37H47O119X119i118l116$119;117W86o47I47K91r47o47f119c119D47V26r20X47L6n40W47s1081X
check race 6486 j26Z20j47X6!40h47o119+415p47y26q20G47v6d40u47+119P120N89l47*47e706o47Z47F279;47Y47n119d89Y47v47*67i9t24n14F11@
check mover:0 0 F5475V263$239F
check mover:1 0 F5594V$239F
check mover:2 0 F5711V$239F
check mover:3 0 F5804V96$239F
check mover:4 0 F5992V96$239F
check mover:5 0 F6208V263$239F
check mover:6 0 F6327V$239F
check mover:7 0 F7972V96$239F
check mover:8 0 F8160V96$239F
check mover:9 0 F8376V263$239F
check mover:10 0 F8497V$239F
check mover:11 0 F8775V96$239F
check mover:12 0 F9386K
check mover:13 0 F
check trigger:0 0 A9385h
check prop:0 0 k@Y;m%UaAuX128LgyxsQmkF&ziZWEQFit$LB?qOoEXG%wzMKVz&;fIfgyvnGNacnOFtscitPmM+NQHine-M+Vhulbp*&JoOl/jRBF$Yl%g+myKOatbklLTxZ
check prop:0 245 pY*gkD$G/@b&DVFn@iLOh@oHwgki@qV-JiSgMiREydBpGba%PIuPaPGRSBZIoIDTjsdUrpcVy?JlhKLt/BET/bzj@F$MAGQxEQkdZEWXSkxflkb*VuE-m-@U
check prop:0 365 !;ioEgKmIb*eV1IR+F&$mdM;Wg%XGfVl!QyFie*Pj*TVkdoqOyu&TmqNp;$s@pgTHxb%UNy/T&jz/sFd-RVvSTpJuT.W/HjOYaz&Zm/;xb/VpqymurMnaSGq
check prop:0 485 xE-/JDhdBQXH-Fnhx*Sck%!Zqkmc;JWrX*IQBGg?1$W-*a1*uN;xZ+1F;!?gRP&C$Zim%eoOhTWQv1Uo+!GryrCThG?s;AtGxXhmNaBldp.K1PAa;-tM*1Nj
check prop:0 605 fYFmzZSDCz@mE.q@.oeymlJgGyN&.O.1hltPLhYl$@gJelshQbiKLQDnIl-v$p.+hJjRv!aVWLWGBUbcMghmM@hKp%znFSBPsFTYDbK+G;?+?+deiIDoR@ds
check prop:0 725 T.Pnpk/kXuTm*zH-.!IKDAq?jCHKHd1FNr%aSJPS*TOvQ*AnoTnmVr-o+NoMbD/gNtMBAKZY.r%eIAKcYFgkCTXy+XQCgl1MrL.jSk?mzunXFjMjs+XBhKQJ
check prop:0 845 *Jb1-MDurmo-s&SwJj;b%jeGiKVc@!S1EzyHDhOFWaEGI;XyW!Z$JYZrXpo1JnkLI/@BRDlzWfzZh1F?%$?Owb*swmjmKEgoRNYPei$C$.l;bF/IY/mb1qzk
check prop:0 965 Yr/cLOYQ/yw1DjU%?c.HVjEczFflp;J.iKVB-$a/gIYP@kexpv$d!yhZbrXq&nK1;ntW&YROoV?+ZAo*%GAtSpeNoxCF-!gwsO$Ua/wIX+EYDpa+/+WjyMfy
check prop:0 1085 &UsbBIuYMtN+?OSi*u*fFUNpVlJhLXlD-UyKzKiCHl*UciXwdgv.fRhHj.xpiUjhUNPjRt?S@*J;PWB1;c!Xil%VNHUPsWMRWLzaj?lpwdhQIRvV-e*TvhQq
check prop:0 1205 PzkwmEBWMxQ?Ue$f?cqVwlK*xhOMj/dtvx%tjtj/bRVjzZ/krpDmWSJ@a+UxIq@&Z/A/-qtwzX+l;gPsUh@mYPq/S?t*F!zp!S*@zlpsnsEr$xXGbvJR*SRQ
check prop:0 1325 $YCwV+S@YQ?$&$Zl@BOmUJtIR%mFIHBVfZBq+YQf/XjNnLg+rIeDRnA%YHyjF1t&.GxyQRUHGF/kBUxh&@qmCg;Vozj@ok$VN$GXlPDM&OJifCnb&KgGDVPo
check prop:0 1445 nYj+fTW!mMcJa?!ODux-p&VvV&LHkry1FLFlWd&qpA&1fazDkWG-zlZE;wInTE*zlItlMHStuE?NAd+cEzKwQ$TR1fK&Zx/*At?B/ykEd1myr/&xmNx-pT1p
check prop:0 1565 .dU-yuS$;PEe&TEuvQEypnhtymnAcrmwaukyExf@wkL-gZDfPd1w!HsjgbHFSmn1/PjKSWHFspJ+Nf/@uD&dAPtfU$VdBRtK/Y!XIpltNbLkm&EkwiemlvE/
check prop:0 1685 ;!N*UqGbXanD*mLAO$kqrt$1kinhQbUZG!QgxO.WN1FBYTFOoFmncJ-v?;Mq/Bq;US?VWp*@jN&eJEZAa/$-yNsopqpJI/v*z!/xWCMPZu+y+DlZJYGw.sX1k
check prop:0 1806 bpr?lxUORkqxg!;lG$mEx1qYvUyw@*HtNbxyKr%UVwq!QF!$*Db?wum$Vm%g+$@xJVFuHR+eZcHM!@RGE$xzMo%&yPrIcfFNApETrdxjdq;&-DoAsJXBbwlC
check prop:0 1926 kdVFN+VXFrdihgUOe/PxTZAUC/HN!MI+Kg&u.%Bw%u.TkxlgBifW+D!pU-1Wc*ynNG@LQUgyocwW;-+VxINvSERFbFe&$DLbmses.VW%N-oJSU;mCYm$YUg?
check prop:0 2046 vrSRrxZiOgUWcpRpQFMFNjo@dy$k/YCZ+1o.dJ$+FR?+-bjB.T+%otK1TZ/+TtWm+gMDdBsdsBg!quKGn@GcGilTAzWPzCuSMuNimPoOv+juxorcyvm;qsPk
check prop:0 2166 cRA!EW$VboyWB1YMuTE@wknmVuTjVcvKCazC1?bJL?x-c-F!UR-.XOwGilnFsnHrFH!d*&bkbh*OWg%$d%;&UuCjOxL$Fvwy?@&jf+;+EIPU@wP.CHn*Rm-N
check prop:0 2286 %QSmScom*O?$jCHvAj$TN?FkijpOvfYnZ&TEiG.;XyJqx-CqvG-rLrt!A.ENxdJbwJ-bOZ@fT$eBaih$ku.d/BFu&!%r*j1FGLRpBsE/zlVNI;zuOi/xpC?f
check prop:0 2406 $Gb1hMoC&Y.tp/$rZ@PCMOQVX$!1JljmA&LuO1QiMJPx!fqijTB-.w/&?.ywNjC1rTnO1QAz+EAJfMyH$E$JSqKj?HDegNfGqtbViLs.XRuDC%?Yp$miDeiv
check prop:0 2526 CRcwoO+Ko!*KRwvc!MyxUqKXt*AsUOkxROQbjDeOFQjtWw-USFqs@-Ie1Np/!rKMu/hjqPqUAzR$ZTUiUHtfVZ?aolxEW$U%$mxlmKSvF;C&JDtfi1fVbPjP
check prop:0 2646 wcgzK/LAQ&*GHKhdMw$UJe&/Dqf-KpSklagCc&ZC%L;Ufz*TuGu*?UTkKGhQL%Ak@ITDQMy/VOlAFZAyXegGMKcpvR!$CLHWod+L%?QKlpv!%Kobv&cqucfe
check prop:0 2766 AokCYnLDVFIrWMKoRg*jcHyneZY+!JNJYrePKH1XfbMwmVHXaD-SDk+tUMKhjv-NfVZ.mZ&mxFpBIS/bYaeU;OuYp+Z+POA+ks&XGB&e!.Pkusi@yaelnL*B
check prop:0 2886 ;r+lRQ!fgTJh!%ZTB&Kn.ICiuWaceFbXPHodRFH%OGTNl.kZc?SQxW$1MIRo$jKHcp1VAK?@BASnsI!KjQrByQGwYzMTC1IjTqKow?v?mWYQcO@Mig@e%W@G
check prop:0 3006 vQCnsTKlwXm?*QzJ*HQ+kCHMTmEdMBt?CwReP;CikI/B+Vic;$trSNR1rSBACBDWvV+lAx%@epPJBlm$Ck-@fqhxSI-vgnCHBRZ!nbp$OCqA?cKnXuhIl/zt
check prop:0 3126 fr;vZYqzHGDRijoKW.J1LnON&WHhyl@fFvN&oImydGl*YtijT$hvlhA/mWaIMZEYkFqCFih%hVi1OB/qmy.&E%Non-wf-Af*sGCBUtVQ!SD1yQ&oLEjsAk.U
check prop:0 3246 qS.phebSyz?iuYSE!s*r;&PnDOw&jMfF$bd@SdwMD-Z$IqV/RokDNZI?m/;F@ZXCUWkQ-uNWFz@Qa+hLe!iI!jWeGXia%GJLh-MCHQOBAi$V*ctPsuFq?1As
check prop:0 3366 .uS&-B%f/N+-kvR;1raRGYk?tQUv1WTcVndeCPVhQ+FIkUfiEwDJRpimc;DvfwhkYXnL.@xpHJx-igdTbk-?m*gCKPlrikvz1m&*wUyIXIpjDziVsNAgGVxZ
check prop:0 3486 F+vhlZCMsJw&/jPzMQFeQrINJFDdKCNdLNXNO/oWDg$KFjwfU*BRyQfwNfgVtcGAShisXG-ap;Vzrc.DORcj.U?EJ+AxsyQmbHElrMZnByBx$.lxVUXO!+gk
check prop:0 3606 CkVXGP;EaF+RHPbe@EryBO!Q%klFs.i?QRzGZx?;mKIyojCDnbdC@-FgUAY/KOkcyOXIsy$@;PnBJ%*+G.nYSk!1/uHrJMFrO?vtuNLILFhutkLnUCkI@eab
check prop:0 3726 TEcU%zKcfasuhHgMfkECPGeuApuVKqLXe-zPRi%pkLKOu/XaXwl;HNptECUVvKfPNtMx%hqgD*f@QXcovKDY@hVC+OGN.OltE&q2;XqI?YtmaDpjIxqbqGkD
check prop:0 3847 Tz-idIkeNd%v-wPyUNSc&ICc.q?z%H.vNoWrfEI!yv-tNfJL&hksKrPELFVrEpQARtgGvtWFnMekH?%-R/.bV*jYFP/au1eiXREfqjiwWdqGc@gwhwJnNoW/
check prop:0 3967 dAs-v&JLUSDmCtfHmqjGrIpDAMdwcY/!*+Uwrebpr&njvO.NxAOejd*STqQx%oJgnfL$wQ!$w$gPH+pwuqAVnbDhYtG/&YI*1m/MaB%YAlulQXfT;BdIVPkT
check prop:0 4087 LInci*?O?bKgUYKiBLlUMJlLHiUndY@i%akzLhlz*bjFT/t.JoHLBnWG@T$hijA*YvRk?swDh;meJtS.*szfxjnxqnpdO&1ZmcpNzSkdUAnTJuEVh2rZjES!
check prop:0 4208 aZCz$p;1pJ%AC?C%vyfkYVcInE&ND*gBOexQBYcaFlmvfvuox$iN.s.Xg1IXckaSmh!rbl;.%Ys/SVyG+!Dw!m+AlX$lA/R%v&HYFuoHeQOPm.FkUC%o;yxJ
check prop:0 4328 A$Ai.qzs1vCIzt+SRU&aGgU+-dRnMhNZW/?dnYE1Xi&GDs1Y/MlhrRftarTYtIyqXgljH@C-NqJWALuP1+gS!F1Qyb;Xs1ZJzl&DdB%vdCF-!+$iDosVP+/q
check prop:0 4448 dowuQDYkc%iFWdStd$uYOTsCkP-Anosi%@eG.zkcBVUjL?O-Ml$mtgXBofRjCGtYNfTCeC1!rUqzFUrluVGK+Vk+tVBGUpas;NKi.TaZ&AKAEF+cl$HU%!@u
check prop:0 4568 NRtQT-GqoAUSbXk;gfQL!IKvVvtP%Vli.;kE+-VYVcV%;M@hnzsfNmM;@H;Mjf;Lrsnlf!KaAoHB!i+LsGzlqg/WoCXKUpyA@UuBQzlAlcPxB!zJ&1D!?ITN
check prop:0 4688 HLoiO1qbp1V;V-J1SNGv@BGIicZdZ!zPuWAv%qV*FUFOj&Aruetxhrsl!SI*MoeIRkYvdid!p%nXDsbnkspOaoXK!nPL-spBPXcm%k*zd1FDFloKs.j$/tTN
check prop:0 4808 eDLagyQ@oasJjOPURrn@;md?L$Kc!dj+OjSBxFXUqTOmtHPBiCwyK&pZLVFScBMdYVUTrkzVYjVhfOnsYgH-@T$anwQwUdHfibi!QoNLR/u$K&YLePAt-+TY
check prop:0 4928 eAcIq$/WIXu*x@B&SrpIZkMta*aZezJrm?hb/OuSZaWGqobu+avk.w+wspIwFsWpbHikg;.&al$WuarC@UG-awPIoClRBk!%*&g-ld%hzj1Iwn!W.&hSQZ1N
check prop:0 5048 rH1DzLVHYUuybDMyP!x/Anb-OqAbfuGc&PNtZMi&FRFIce@-u+MnKEmxg?alL?CqTVq?itFOzlsj;lONCdenIb$/CdYbiOsNHX+DnQGY1$ypg+N+rMmiGSjH
check prop:0 5168 UTDPVNab.kRt$SFVLkvMdrMwWvnobZ+o@S&hEV%?ClKWK1ZYaZRCK!AxI%kxKRfGX.BmqS%UgCbE1dFJ%mVIRGAIpdQm@K+Zaoi;BaA@HCy-WBJedbHQ1LPT
check prop:0 5288 ;E;pOnpMiS&-zBSXiQSmNpHo;jFvRLrgZKMPvOSq/?mEFAxLKG%Bzy@Iteh@YsdB1FvP?cMl*v1kE-gtLBNkeU$qDNHPXjbPTNBJ!;jI&bF@wt@axjHjtZW+
check prop:0 5408 CNLS;e?lCjEVoLI?Xpm?myLPTNlcp;Z;+@Iw1*kAtlENb&myU;JYR!swu1E-.boe@FwP/aZ%wgeV?%E;ASTeCOKwqoIcjtLknFyV1Tq1nymVcfngXokGbgUR
check prop:0 5528 QNS?XdTLh/czb/BY!Efc@IDltRfmhkZCoyfEfWSos/QLUoLoavBo%qJbdi@g+g$xeU+dP&bQzi?e;HJzoYKMb.;H%twbC$b/wHkzJkM&cdQeBfNLTOb1&weN
check prop:0 5648 AP+iYgkqGzjeLlvNPGBlv$iu&%Wd1.doElamtxBdSIT@IiNavQ@kTNBQy?akeYAp1YEykC?KxtdLc!IFxwvsi+gy/lhy/+zoFQqiF$r-cIuNukxS*WnV/%ci
check prop:0 5768 pPuT;J-O-zeaPBSt-zb$amWTmUXUM$?%pY%o!&DqDnYUCcxeqhn%D.u.RAbZF%HKDmNSrGknDCt/J-h%X1V.!rCQHtq!Tva;%i$PL+1hq1nj;.WgnTZQnaYi
check prop:0 5888 F?ciHl@nHZicqDjPUTuBC/kD&RFLwiNGiY%PYxyb-F/wXTFHg*p%I-xgcXyAeFUKn.SoPUbycYtlOdGHvYdIPnVphmn1!PRJ.$TSo$dW1L&%ICj1VGLTkXKt
check prop:0 6008 .tnvHuVNg&hftkF&BACPv?bZzeTOJEyRQwz!AjN1WsSe?FWry?$;KUnFozpg.OTmaYK*iFiFUGTCzV*b!WZcPb/jqBEkiQhUoAJw-bkeKi.lp%owDHUpfU/;
check prop:0 6128 eRKOS@XTxU?hcj&Afi+ylUGWRDhURz-+Mlb+fFQq*.tUqmzq/1%c@K!tSAoJbpVCS?la+hT;dJTIxT1FhF.gW.$c*G%yuVq.ja%+&XVFbVWNS!JTqmPuP+PH
check prop:0 6248 l@&DtL$lh1@FayIEON!rlRcjcvqztMCvydNp*!xlZhnowDfX%$TXF-oamzyq-;dfqWpOxF/oqrKBuEqcaLpCFmlosAarFJskQH+Bxjy$cX1.LMrtDnTe.nWF
check prop:0 6368 -tAEIeOEbcYC/m1KyZdeYroc@um-+egaqIZv&%sUlEqNGPjpSOlejUhE&r$HvBwK1aIV*UNwhGe?ygTA!G;gR%ieIspNAczNJNm+ckgM&SBpgMqWiZkvZeWP
check prop:0 6488 fRkSjM*mM!FsmX*z.ZnY?DNgPNVr*vANnh-HdAf*z+bO&v1jHI-fRV-1jkYxEYyscW@fJufQpaIsGnY;f@Yc.aUWlXuZBT*JlQgT!rvaoQBQqzfI@GmZzhgJ
check prop:0 6608 K*i1&Mah?h&Rzhg$Ry+E*R$+IpGPvi&mgahSvV1E%cENYOBGkugjBK*h1nQXpFKF!?MC%Rd/bUWEx!aQrxeHg1Ljcm?O+JDXSmWeilIueLoBrXcFfcmF&hCq
check prop:0 6729 O;yzPtI+NHeiPJq1XFZJj;zydteCLQv&oOWwrd@ar-R1Sl!v@JmZHvo+j@XI/LE.qTFcS-F$sKrl!;LKcz%XGYUKcLwcL1z?eFJT;BgLb.!TVq;J*$LsHXW@
check prop:0 6849 mU+vJNzq/RZyQKoYJjxpKrJDX$@&-UVK$XByxu1CfsONhZJagOruY&AEPkxmg.AJaVOD+*ZyXc*ht!jozEkQOE-Zt@zZudUAvQ!KCc!vM&bwascMmITLCG%A
check prop:0 6969 LH?/vJ/pDjzLU?$LsByaFaY*@K*eic.YTA$K;%Z/aRnsGJCxRx$regNoIS/HaWjOB;n-hMQsmOBJnZ*@LXagZUg1KFdFed*HiZigXZB+AHpPYuYaYRVE%1FT
check prop:0 7089 d;a%oS$sPmlwGw1$mbitF-i.cw@D%BsY@wdtgc+tFUKjSB.gV?W1Pd2UxKtUYgAh*-@z/EfURGgO&LG&MGd$rgskmX@Rnpxzep.qX&oASZTPIw+pYFThfHVr
check prop:0 7210 cQrjcm-hpDwjorNAi!cubRy2NuPSL.VXEisunZi;z@Ld%bEk$AOvJ?/%HCwgBQ*URlsIZvuMpvT?TEcLW?TFQiMQnU$*gtj!hpSEfawSWEb%mAaPdqzlXO@+
check prop:0 7331 .C;MyjNEkm$O@Gsoj1%CUpk?SanpZ$zbrLQHEwuEUawumCbwWEjrHq-trmiSWiBMXIGE.iWstW?*MDv%lk+j/a?PvGfIEvbSJ/VW%dhpdje/z$Faw1aPHlEq
check prop:0 7451 T/sJ@ty!pD&Jm!KuK;sOCsFNtENqEs?mgUcqoEawq/Dr/n%HIKoKf*MlGuSpqDPdzPgPg&dh?En&j&MPsY*@sAzhEbHT.@pmCpGdybX;eTZKNxJzJgKuKhPD
check prop:0 7571 PMWFJYGWrOvt%O+BwEC%d;/sUdf$hiPl%uAi!kmPB@mfX1OAWQ$vI&IguBml+yny!@drL$Wpb-?xVT/wrqBWPzjmJXzh$skJZRXpgOzY&oM$xeCXGOv?w1-J
check prop:0 7691 LwWAihWtlKuaG.u!T+ogwToYqXFQCbDHblQbWjr*@dMu&nbJFhLCXIw?-%WR&*sPUwmXQCiYK%rNstJdC&odefgCfVpEj&ajO*&JtyZvzOhzkpfT%xLjvNnc
check prop:0 7811 l!1aXDb1r+EcuNDU$f-Zj&1gItoImV/bV!D?i.Wep?WO*1ZXwcrLJn1rFxoszD+kQRhNcg1+XfNt@JvAvl?IxZHoup1DKHwjpzXRuZU*b.LMNQcsO%RJR$db
check prop:0 7931 TqFohcHkPdiaf$nQ@ejYsfveA*hjf1tYKdYKjYlSowBdlTF!PCIEOaMPl%asaM.o!j?Ck/saYCcO*+uxN+VOXOYHRUm1*PMdhOcP?M%kldk?*Sk%@a/!/pvu
check prop:0 8051 HtAHfr?%nimHnFTXFt*jhVIfVqMbCH+nh+g+s*&f*E&aEhp%msOndT?jV?+Z-q.1K%fyhBIZ-sRh1Ow-WXsZjk.YpehauUzGB*?SFSBq*-R%!O1pxUIBOs.w
check prop:0 8171 mjibv@LHOLpbhOq-ZpXnOcI1fw!pu.qwMJfDZ;E%1AuqX%sekQgRLzYjfSTLFD&od@yU;pef$yhiTIHmZfMRkqKu$dOld1AsfdT.E&SETaedfEyku$Hw-RxH
check prop:0 8291 Rg/.V;tShXNmc+fLcLghRNS+*hNpU%;maHQywckYSKNoTrYQdUVp-Skp!SJ1Pjp;QPaOl+!C;fvwTnPk.O.ihVX%vboCtatd&anA%SPs*Vyd;V.;qTc-&TM&
check prop:0 8411 Ekfv%;JM!SezN$&-E1TnvJa.qJF/g!?LOuZ@.SMDkE+VnqKhrOrYI/W.DJpPbNzYdjdyQdMRE+EY@HcrWjlTdkBOmAPvKR$MqaUQyPYLHQuA!fn/cVwXr+@b
check prop:0 8531 xF+GRN.tpSoxTIRHFE+%fSRPxZfuHVGQjFT/eBu1AYJetkLKw.rsgkZXexyL+Gy-M.UDsCZCa+U?lfoBwU@NWybjYZk$J&OyhXJOwrOIqRtluSk.DCyjA-SE
check prop:0 8651 cpxIvm%eMKiflTxnfkfIXYCZV1&$TcEfOJEFlJxoSnXKbOj1Ao.PsCob.gkhv+JSyEdCushZzv$ukQvtbhnybVO-RUyMeYNgv!RycxqxdsdEM%egWypdjTga
check prop:0 8771 /owAsf$envcZHlBYBM&!z1fY&U/GA.X?puzuX*xDVutBhHnSHv.eIZ?+OxU;K?sEH?G+JPH?qHr?XuaZxYiAkfmz@!zPxXN!sMfRBEC/GFyk&Dg$S?pqrLRc
check prop:0 8891 ;@!wdq%FxE+Mzei?p./B-oaRojpHqfH+b?-tx$VMkHwOm@&vaic.Dw.Znon@pgEVBE$gHVuMhj1qvSzZY-wz@fP-nX!YJ$kYsFlRWA@uXRBcZE&sEJaIpXsh
check prop:0 9011 KYIr.@ZFudbj*qT+N&AIEcFBIUYsilhRtoC*pm-LoepLmTU!FgEOHef1!lbnc;-Id%yYbt&i/ZyuM?Wd1eG*;JqGKR!qhWzxV%.TPgwO-rPRC$BWTB$mMAEd
check prop:0 9131 K?cCKaGvQDQmGL@PQMcCBUqsTfZY?%hc$Fpb?BCDoaNYzVkoRi*rQodNDVN!@NtgKXIDqdJrQKT-k+iTEdpMWmVR!OQN@qHnxTMPZcH.B.mwAzXRhx%a*lLm
check prop:0 9251 ypvkhU;VzuULePhYXGOYqbvTirV/oJozoXJrkmefa*JClCSjJSEZhYwrxZoz;G$dVXUF/vI!ZCmA@PB&%qCH/UrHGSj-@RSBQ&J;nw$J-@mEUsaUJEkMwlm-
check prop:0 9371 fF*dceZBNMuLebnT
end 2f42fd342eaba855
