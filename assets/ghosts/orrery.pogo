pogo-replay 2
recording rules=2 ticks=9781 finish=9781 carrots=0 facing=0 marks=autopilot
identity name=orrery map=34785a9950981e1d tuning=1b33dbbd1ffb509e inputs=11295a1dc8736003 ode=bb85c73917633a6b seal=0379688156701b10
rules 2
level orrery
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

1 move=0,0.9
4 move=0,-0.2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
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
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=16
4 charge move=0,-0.05 yaw=19
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=18
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
5 charge move=0,0.05 yaw=17
2 charge move=0.25,0.1
1 move=0.3,0.1
4 move=-0.65,-0.35
4 move=-0.1,0
4 move=-0.05,0.05
16 move=0.05,0.05
4 move=0.05,0.05 yaw=18
4 move=-0.05,0.05
24 move=0.05,0.05
4 move=-0.05,0.05
20 move=0.05,0.05 yaw=19
4 move=-0.05,0.05
7 move=0.05,0.05
13 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=20
4 charge move=-0.05,0.05
20 charge move=0.05,0.05
4 charge move=-0.05,0.05
8 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=12
4 charge move=0,0.05 yaw=4
4 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=348
4 charge move=0,0.05 yaw=340
4 charge move=-0.05,0 yaw=339
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=340
4 charge move=-0.05,-0.05
8 charge move=0,0.05 yaw=341
2 charge move=-0.55,0.55 yaw=342
1 move=-0.65,0.7
4 move=0.45,-0.9
4 move=0.4,-0.6
4 move=0.2,-0.1
4 move=0.2,0.05 yaw=341
4 move=0.25,0.1
8 move=0.25,0.15
4 move=0.3,0.15
4 move=0.25,0.15
4 move=0.3,0.15 yaw=340
4 move=0.25,0.15
4 move=0.3,0.2
12 move=0.3,0.15
4 move=0.25,0.2 yaw=339
2 move=0.3,0.15
2 charge move=0.3,0.15
4 charge move=0.3,0.2
12 charge move=0.3,0.15
4 charge move=0.3,0.2 yaw=338
4 charge move=0.3,0.15
12 charge move=0.3,0.2
4 charge move=0.25,0.2
4 charge move=0.3,0.25 yaw=337
8 charge move=0.25,0.3
4 charge move=0.3,0.35
4 charge move=0.25,0.4
4 charge move=0.25,0.5
4 charge move=0.25,0.6 yaw=336
4 charge move=0.2,0.65
4 charge move=0.25,0.75
4 charge move=0.35,0.7 yaw=344
4 charge move=0.45,0.65 yaw=352
4 charge move=0.6,0.55 yaw=0
4 charge move=0.65,0.45 yaw=8
4 charge move=0.75,0.3 yaw=16
3 charge move=0.75,0.3 yaw=17
1 charge move=0.5,0.85
1 charge move=0.55,0.8 yaw=18
1 move=0.55,0.8
4 move=-1,0.15
4 move=-1,0.15 yaw=19
4 move=-1,0.2 yaw=20
4 move=-0.95,0.25
4 move=-0.9,0.4 yaw=21
4 move=-0.55,0.5
4 move=-0.1,0.5
4 move=0.25,0.5
4 move=0.45,0.5
4 move=0.6,0.45
4 move=0.45,0.5 yaw=20
8 move=0.4,0.5
4 move=0.4,0.45
4 move=0.35,0.5 yaw=19
4 move=0.4,0.5
4 move=0.35,0.5 yaw=14
4 move=0.4,0.5 yaw=13
4 move=0.45,0.55 yaw=11
4 move=0.3,-0.95 yaw=4
4 move=0.35,-0.95 yaw=1
4 move=0.4,-0.9 yaw=358
4 move=0.5,-0.85 yaw=353
4 move=0.65,-0.8 yaw=346
12 move=0.65,-0.75
4 move=0.7,-0.75
20 move=0.7,-0.7
4 move=0.8,-0.6 yaw=338
4 move=0.9,-0.45 yaw=330
4 move=0.95,-0.35 yaw=322
4 move=1,-0.2 yaw=314
4 move=0.8,-0.6 yaw=306
4 move=0.8,-0.55 yaw=298
4 move=0.85,-0.55 yaw=290
4 move=0.85,-0.5 yaw=282
3 move=0.9,-0.4 yaw=274
1 move=-0.85,0.2
1 move=-0.85,0.1 yaw=266
1 move=-0.8,0.1
4 move=0.9,0.5 yaw=274
4 move=1,0.1 yaw=282
4 move=1,0.05 yaw=290
4 move=0.65,0.05 yaw=298
4 move=0.35,-0.05 yaw=306
4 move=0.2,-0.05 yaw=314
4 move=0.1,-0.05 yaw=322
4 move=0.05,0 yaw=323
4 charge move=0.05,0
16 charge move=0.05,0 yaw=324
4 charge move=-0.05,-0.05 yaw=325
4 charge move=0.05,0
4 charge move=-0.05,0 yaw=326
2 charge move=0.05,0
2 charge
8 charge move=0.05,0 yaw=327
4 charge move=0.05,0 yaw=328
4 charge move=-0.1,0
8 charge move=0.05,0 yaw=329
4 charge move=-0.05,0.05 yaw=330
4 charge move=0.05,0 yaw=331
4 charge move=-0.05,0
4 charge move=0.05,0 yaw=332
4 charge move=-0.05,0 yaw=333
4 charge move=0.05,0
4 charge move=-0.05,0.05 yaw=334
4 charge move=0.05,0 yaw=335
4 charge move=-0.1,0 yaw=336
4 charge move=-0.1,0 yaw=337
1 charge move=-0.05,0 yaw=338
2 charge move=-0.5,0.45
1 move=-0.5,0.45
4 move=0.6,-0.6 yaw=339
24 move=-0.05,0.05 yaw=338
4 move=0.05,0 yaw=337
20 move=-0.05,0.05
14 move=-0.05,0.05 yaw=336
10 charge move=-0.05,0.05
16 charge move=-0.05,0.05 yaw=335
4 charge move=0.05,0
4 charge move=-0.05,0.05
16 charge move=-0.05,0.05 yaw=334
4 charge move=-0.05,0.05 yaw=342
4 charge move=-0.05,0.05 yaw=350
4 charge move=0.05,0 yaw=358
4 charge move=0,0.05 yaw=6
4 charge move=0,0.05 yaw=14
4 charge move=0,0.05 yaw=22
4 charge move=0.05,0 yaw=27
4 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=26
4 charge move=0.05,-0.05
7 charge move=0.05,0 yaw=25
2 charge move=0.6,0.75
1 move=0.6,0.75
4 move=-0.55,-0.85
4 move=-0.45,-0.5
4 move=-0.25,-0.1
8 move=-0.25,0.1
4 move=-0.25,0.15
8 move=-0.25,0.15 yaw=26
4 move=-0.3,0.15
4 move=-0.25,0.2
4 move=-0.3,0.15
4 move=-0.3,0.15 yaw=27
4 move=-0.25,0.2
8 move=-0.3,0.15
4 move=-0.3,0.2
2 move=-0.3,0.15
6 charge move=-0.3,0.15
8 charge move=-0.3,0.15 yaw=28
4 charge move=-0.3,0.2
4 charge move=-0.3,0.15
8 charge move=-0.3,0.2
4 charge move=-0.25,0.2 yaw=29
4 charge move=-0.3,0.2
4 charge move=-0.3,0.25
4 charge move=-0.25,0.25
4 charge move=-0.3,0.3
4 charge move=-0.25,0.35
4 charge move=-0.25,0.4 yaw=30
4 charge move=-0.25,0.45
4 charge move=-0.25,0.5
4 charge move=-0.2,0.6
4 charge move=-0.25,0.7
4 charge move=-0.2,0.75
4 charge move=-0.35,0.7 yaw=22
4 charge move=-0.5,0.65 yaw=14
4 charge move=-0.55,0.55 yaw=6
4 charge move=-0.65,0.45 yaw=358
4 charge move=-0.75,0.3 yaw=350
3 charge move=-0.8,0.25 yaw=346
2 charge move=0.1,0.15
1 move=0.1,0.1
4 move=0.95,0.3
4 move=0.7,0.5 yaw=345
4 move=0.2,0.5
4 move=-0.1,0.5
4 move=-0.3,0.45
4 move=-0.45,0.45
4 move=-0.5,0.5 yaw=346
4 move=-0.6,0.5
8 move=-0.65,0.45
4 move=-0.7,0.45
12 move=-0.7,0.4 yaw=347
4 move=-0.65,0.45 yaw=348
4 move=-0.55,0.45
4 move=-0.5,0.5
8 move=-0.5,0.5 yaw=349
8 move=-0.5,0.5 yaw=350
4 move=-0.55,0.5 yaw=351
4 move=-0.5,0.55 yaw=359
4 move=-0.45,0.6 yaw=7
4 move=-0.4,0.65 yaw=15
4 move=-0.45,0.65 yaw=23
4 move=-0.9,-0.4 yaw=31
4 move=-0.95,-0.25 yaw=39
4 move=-1,-0.1 yaw=47
4 move=-1,-0.05 yaw=48
4 move=-1,-0.05 yaw=49
4 move=-1,0 yaw=51
4 move=-1,0.05 yaw=52
4 move=-1,0.05 yaw=53
4 move=-1,0.05 yaw=54
4 move=-1,-0.05 yaw=55
4 move=-1,-0.1
4 move=-1,-0.15 yaw=56
4 move=-0.95,-0.25
4 move=-0.95,-0.3 yaw=57
7 move=-0.9,-0.4
2 move=0.25,0.9
1 move=0.2,0.95
4 move=-0.7,0.7
4 move=-0.05,0.7
58 move=0,0.7
2 move=0,0.4
20 move=0,0.7
4 move=-0.1,0.7 yaw=49
4 move=-0.2,0.7 yaw=41
4 move=-0.2,0.65 yaw=40
8 move=-0.2,0.65 yaw=39
4 move=0.85,-0.55 yaw=38
4 move=0.9,-0.45
4 move=0.6,-0.15
4 move=0.35,0
4 move=0.15,0
4 move=0.1,0
2 move=0,0.05 yaw=37
2
4 move=0.05,0.15
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05 yaw=45
4 charge move=0,0.05 yaw=53
4 charge move=0,0.05 yaw=61
4 charge move=0.05,0.05 yaw=69
4 charge move=-0.05,-0.05 yaw=77
4 charge move=0.05,0.05 yaw=85
4 charge move=-0.05,-0.05 yaw=93
4 charge move=0.05,0.05 yaw=101
4 charge move=-0.05,-0.05 yaw=106
8 charge move=0.05,0 yaw=107
4 charge move=-0.05,-0.05
4 charge move=0.05,0
9 charge move=-0.05,-0.05
2 charge move=0.05,0.45
1 move=0.05,0.4
4 move=-0.4,-0.45 yaw=108
12 move=0.05,0.05
4 move=-0.05,0
8 move=0.05,0.05
24 move=0.05,0.05 yaw=109
4 move=-0.05,0
8 move=0.05,0.05
2 move=0.05,0.05 yaw=110
10 charge move=0.05,0.05
4 charge move=-0.05,0.05
20 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=111
4 charge move=-0.05,0
12 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=103
4 charge move=0,0.05 yaw=95
4 charge move=0,0.05 yaw=87
4 charge move=0,0.05 yaw=79
4 charge move=0,0.05 yaw=71
8 charge move=0,0.05 yaw=65
8 charge move=0,0.05 yaw=66
4 charge move=-0.05,0 yaw=67
7 charge move=0,0.05
1 charge move=-0.65,0.7
1 charge move=-0.65,0.75 yaw=68
1 move=-0.65,0.75
4 move=0.5,-0.85
4 move=0.4,-0.6
4 move=0.2,-0.1
4 move=0.25,0.05 yaw=67
4 move=0.2,0.1
8 move=0.25,0.15
4 move=0.3,0.15
4 move=0.25,0.15
4 move=0.3,0.15 yaw=66
4 move=0.3,0.2
4 move=0.25,0.15
4 move=0.3,0.15
4 move=0.3,0.2
4 move=0.3,0.15
6 move=0.3,0.15 yaw=65
2 charge move=0.3,0.15
4 charge move=0.3,0.2
4 charge move=0.25,0.15
8 charge move=0.3,0.15
24 charge move=0.3,0.2 yaw=64
4 charge move=0.25,0.25 yaw=63
4 charge move=0.3,0.3
4 charge move=0.25,0.3
4 charge move=0.25,0.35
4 charge move=0.25,0.4
4 charge move=0.25,0.5
4 charge move=0.25,0.55 yaw=62
4 charge move=0.25,0.65
4 charge move=0.25,0.75
4 charge move=0.35,0.7 yaw=70
4 charge move=0.45,0.65 yaw=78
4 charge move=0.55,0.55 yaw=86
4 charge move=0.7,0.45 yaw=94
4 charge move=0.75,0.3 yaw=102
3 charge move=0.8,0.2 yaw=109
2 charge move=0.3,0.9
1 move=0.3,0.85
4 move=-1,0.15 yaw=110
4 move=-1,0.2
4 move=-0.95,0.3 yaw=111
4 move=-0.9,0.45
4 move=-0.35,0.5
4 move=0.05,0.5
4 move=0.35,0.5
4 move=0.5,0.5
4 move=0.6,0.45
4 move=0.65,0.5 yaw=110
4 move=0.6,0.5
4 move=0.5,0.5
4 move=0.4,0.45
4 move=0.4,0.5 yaw=109
8 move=0.35,0.5
4 move=0.3,0.5 yaw=102
4 move=0.35,0.5 yaw=101
4 move=0.35,0.55 yaw=100
4 move=0.45,0.55 yaw=97
4 move=0.25,-0.95 yaw=96
4 move=0.3,-0.95 yaw=95
4 move=0.35,-0.95 yaw=94
4 move=0.35,-0.95 yaw=93
4 move=0.4,-0.9 yaw=92
4 move=0.4,-0.9 yaw=91
4 move=0.45,-0.9 yaw=89
4 move=0.5,-0.85 yaw=88
4 move=0.55,-0.85 yaw=87
4 move=0.6,-0.8 yaw=85
4 move=0.6,-0.8 yaw=84
4 move=0.65,-0.8 yaw=83
4 move=0.65,-0.75 yaw=81
4 move=0.65,-0.75 yaw=80
4 move=0.7,-0.75 yaw=79
4 move=0.7,-0.7 yaw=78
4 move=0.8,-0.6 yaw=70
4 move=0.85,-0.5 yaw=62
4 move=0.95,-0.35 yaw=54
4 move=0.7,-0.75 yaw=46
4 move=0.7,-0.7 yaw=38
3 move=0.8,-0.6 yaw=30
1 move=-0.9,0.45
2 move=-0.95,0.3 yaw=22
1 move=-0.25,0.95 yaw=26 pitch=-4
1 move=-0.15,1 yaw=30 pitch=-7
1 move=-0.1,1 yaw=34
1 move=0,1 yaw=38 pitch=-8
1 move=0.35,0.95 yaw=42 pitch=-9
1 move=0.4,0.9 yaw=46
1 move=0.5,0.9 yaw=50 pitch=-10
1 move=0.55,0.85 yaw=54
1 move=0.55,0.8 yaw=57 pitch=-11
2 move=0.55,0.8 pitch=-12
1 move=0.55,0.85 yaw=56 pitch=-13
1 move=0.5,0.9
2 move=0.5,0.9 pitch=-14
1 grab move=0.45,0.9 yaw=55 pitch=-15
4 move=0.3,0.8 yaw=63 pitch=-7
4 move=0.15,0.7 yaw=71 pitch=0
4 move=0.15,0.7 yaw=79
4 move=0.25,0.65 yaw=87
4 move=0.3,0.65 yaw=95
4 move=0.35,0.6 yaw=103
4 move=0.45,0.55 yaw=111
4 move=-0.9,-0.4 yaw=119
4 move=-0.95,-0.25 yaw=127
4 move=-1,-0.1 yaw=135
4 move=-1,0.05 yaw=143
4 move=-0.95,0.25 yaw=151
2 move=-0.9,0.4 yaw=159
1 move=-0.5,0.25
1 move=-0.45,0.25
4 move=0.05,-0.15 yaw=167
4 move=0,0.05 yaw=175
4 move=0,0.05 yaw=183
4 move=0,0.05 yaw=191
12 move=0,0.05 yaw=192
4 move=0,-0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=184
4 charge move=0,-0.1 yaw=176
12 charge move=0,0.05 yaw=168
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=-0.05,0.1
12 charge move=0,0.05 yaw=167
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=-0.05,0.05 yaw=166
4 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1 yaw=165
9 charge move=-0.05,0.05
2 charge move=0.15,0.95
1 move=0.15,0.9
8 charge move=-0.05,-1
4 charge move=-0.1,-1
4 charge move=-0.1,-0.9
4 charge move=-0.05,-0.2
4 charge move=0,-0.05
72 charge move=0,0.05
4 move=0,0.95
20 move=0,-1
4 move=0,-0.95
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1 yaw=173
4 move=0,0.05 yaw=181
4 move=0,0.05 yaw=189
4 move=0,-0.05 yaw=197
4 move=0.05,0.05 yaw=203
4 move=-0.05,-0.05 yaw=206
4 move=0.05,0.05 yaw=210
4 move=-0.05,-0.05 yaw=215
4 move=-0.05,-0.05 yaw=220
4 move=0.05,0.05 yaw=226
3 move=0.05,0 yaw=233
1 move=-1,0.05
1 move=-0.95,0.2 yaw=240
1 move=-0.9,0.2
4 move=0.35,-0.35 yaw=248
4 move=-0.15,-0.8 yaw=256
4 move=-0.05,-0.2 yaw=258
4 move=0,-0.05
4 move=0,0.05
4 move=0,0.05 yaw=259
4 move=0,-0.1
4 move=0,0.05
4 charge move=0,0.05 yaw=260
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=261
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=262
2 charge move=0,-0.05
2 charge
8 charge move=0,0.05
4 charge move=0.05,-0.1 yaw=263
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=264
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=265
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=266
4 charge move=0.05,-0.05
8 charge move=0,-0.05
1 charge move=0,-0.05 yaw=267
2 charge move=-0.05,0.75
1 move=-0.05,0.7
1 move=-0.05,-0.95
3 charge move=-0.05,-0.95
12 charge move=0.1,-1
4 charge move=0.1,-1 yaw=268
4 charge move=0.05,-0.35
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,0.05 yaw=269
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=270
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=271
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
5 charge move=0,0.05
3 move=0,0.05
4 move=0.45,-0.9 yaw=272
4 move=0.55,-0.85
4 move=0.5,-0.55
4 move=0.3,-0.2
4 move=0.15,-0.1
4 move=0.1,-0.05 yaw=273
4 move=0.05,0.05
4 move=0,-0.05
8 move=0.05,0.05 yaw=274
4 move=-0.05,-0.1 yaw=275
8 move=0.05,0.05
4 move=-0.05,-0.05 yaw=276
8 move=0.05,0.05
4 move=-0.05,-0.05 yaw=277
4 move=0.05,0.05
4 move=-0.05,-0.05
8 move=0.05,0.05 yaw=278
4 move=-0.05,-0.05 yaw=279
4 move=0.05,0.05
4 move=-0.05,-0.05
1 move=0.05,0.05 yaw=280
7 charge move=0.05,0.05
4 charge move=-0.05,-0.1
8 charge move=0.05,0.05 yaw=281
4 charge move=-0.05,-0.05 yaw=282
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=283
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=284
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=285
4 charge move=0,-0.05 yaw=277
4 charge move=0.05,0.05 yaw=269
4 charge move=-0.05,-0.05 yaw=261
4 charge move=0,0.05 yaw=253
4 charge move=0,-0.05 yaw=245
4 charge move=0,0.05 yaw=237
4 charge move=0.05,-0.05 yaw=229
4 charge move=0,0.05 yaw=221
4 charge move=0,0.05 yaw=213
4 charge move=0.05,-0.05 yaw=205
4 charge move=0.05,-0.05 yaw=197
3 charge move=0.1,-0.05 yaw=189
1 charge move=-0.1,0.75
1 charge move=-0.2,0.75 yaw=183
1 move=-0.2,0.75
4 move=0.3,-0.95
4 move=0.1,-0.4
4 move=0.15,-0.1
4 move=0.2,0.05 yaw=182
4 move=0.2,0.1
8 move=0.25,0.15
4 move=0.3,0.15
4 move=0.25,0.15
4 move=0.3,0.15 yaw=181
4 move=0.25,0.2
8 move=0.3,0.15
4 move=0.25,0.2
4 move=0.3,0.15
4 move=0.3,0.15 yaw=180
2 move=0.3,0.2
2 charge move=0.3,0.2
4 charge move=0.3,0.15
16 charge move=0.2,-1
4 charge move=0.25,-0.95
4 charge move=0.2,-1
4 charge move=0.15,-1
4 charge move=0,-0.4
4 charge move=0,-0.15
4 charge move=-0.05,0.05 yaw=181
4 charge move=0.1,0.05
4 charge move=0.05,0.05
4 charge move=0.1,0.1 yaw=182
4 charge move=0.05,0.1
4 charge move=0.1,0.1
8 charge move=0.1,0.1 yaw=183
4 charge move=0.05,0.05
8 charge move=0.1,0.1 yaw=184
8 charge move=0.1,0.1 yaw=185
2 charge move=0.05,0.1 yaw=186
1 move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=-0.3,-0.95
4 charge move=-0.2,-0.4
4 charge move=-0.1,-0.15
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=187
4 charge move=0.1,0.05
4 charge move=0.05,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.05,0.1
4 charge move=0.1,0.15
4 charge move=0.05,0.1
4 charge move=0.1,0.15 yaw=188
4 charge move=0.05,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.15 yaw=189
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.1,0.1 yaw=197
4 charge move=0.1,0.1 yaw=205
4 charge move=0.15,0.1 yaw=213
4 charge move=0.15,0.05 yaw=221
4 charge move=0.15,0.05 yaw=229
4 charge move=0.2,0 yaw=237
4 charge move=0.15,0 yaw=245
4 charge move=0.2,0 yaw=253
4 charge move=0.2,-0.05 yaw=261
4 charge move=0.15,-0.1 yaw=269
4 charge move=0.2,-0.1 yaw=277
4 charge move=0.15,-0.15 yaw=285
4 charge move=0.2,-0.2 yaw=293
4 charge move=0.15,-0.2 yaw=301
2 charge move=-0.4,0.65 yaw=309
1 move=-0.4,0.6
4 move=0.4,-0.85 yaw=315
4 move=0.25,-0.05
4 move=0.3,0
4 move=0.3,0.05 yaw=314
12 move=0.3,0
4 move=0.3,0.05
12 move=0.3,0
4 move=0.3,0.05
12 move=0.3,0
4 move=0.3,0.05
4 move=0.3,0
4 move=0.3,0.05
4 move=0.35,0.1 yaw=313
1 move=0.4,0.2
3 charge move=0.4,0.2
4 charge move=0.1,-1
4 charge move=0.15,-1
4 charge move=0.2,-1
4 charge move=0.3,-0.95 yaw=312
4 charge move=0.4,-0.9
4 charge move=0.45,-0.9
4 charge move=0.5,-0.85 yaw=311
4 charge move=0.55,-0.85
4 charge move=0.6,-0.8
4 charge move=0.4,-0.45 yaw=310
4 charge move=0.25,-0.25
4 charge move=0.2,-0.1
4 charge move=0.15,-0.05
4 charge move=0.05,-0.05
20 charge move=0.05,0
4 charge move=-0.05,0
4 charge move=0.05,0
4 charge move=-0.05,0
5 charge move=0.05,0
3 move=0.05,0
4 move=-0.65,-0.05
4 move=-0.15,-0.05 yaw=311
4 move=0.05,0
4 move=-0.1,0
12 move=0.05,0
4 move=-0.1,0
8 move=0.05,0
4 move=-0.05,-0.05
8 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=0.05,0 yaw=308
4 move=-0.1,0
12 move=0.05,0 yaw=307
4 move=-0.1,-0.05
8 move=0.05,0
4 move=-0.05,0
8 move=0.05,0
4 move=-0.1,0
4 move=0.05,0
4 move=0.05,0 yaw=306
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,-0.05
4 move=0.05,0
4 move=-0.05,0
4 move=0.05,0 yaw=305
4 move=-0.05,0
4 move=0.05,0
5 move=0.05,0 yaw=304
3 move=0.05,1
12 move=-0.05,-1 yaw=307
4 move=0,-0.55
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=0,0.85
1 move=0,0.85
4 charge move=-0.05,-1
4 charge move=-0.05,-0.65
4 charge move=0,-0.2
84 charge move=0,0.05
4 move=0,0.5
12 move=0,-1
4 move=0,-0.4
4 move=0,-0.1
76 move=0,0.05
4 move=0,-0.05
12 move=0,0.05
4 move=0,0.05 yaw=299
4 move=0,0.05 yaw=291
4 move=-0.05,-0.05 yaw=285
4 move=0,0.05 yaw=284
4 move=0,0.05 yaw=283
4 move=-0.05,-0.05 yaw=281
4 move=-0.05,-0.05 yaw=280
3 move=0,-0.05 yaw=278
1 move=0.8,0.5
1 move=0.75,0.55 yaw=276
1 move=0.7,0.05
1 move=-0.05,0.7 yaw=280 pitch=4
1 move=0,0.7 yaw=284 pitch=8
1 move=0.05,0.7 yaw=288 pitch=12
1 move=0.1,0.7 yaw=292 pitch=16
1 move=0.25,0.65 yaw=296 pitch=20
1 move=0.3,0.6 yaw=300 pitch=24
1 move=0.35,0.6 yaw=304 pitch=28
1 move=0.4,0.55 yaw=308 pitch=32
1 move=0.45,0.55 yaw=312 pitch=36
1 move=0.45,0.5 yaw=316 pitch=40
1 move=0.5,0.5 yaw=320 pitch=44
1 move=0.55,0.45 yaw=324 pitch=48
1 move=0.55,0.4 yaw=328 pitch=52
1 move=0.6,0.35 yaw=332 pitch=56
1 move=0.6,0.35 yaw=336 pitch=60
1 move=0.65,0.3 yaw=340 pitch=64
1 move=0.65,0.25 yaw=344 pitch=68
1 move=0.65,0.2 yaw=348 pitch=72
1 move=0.7,0.15 yaw=352 pitch=76
1 move=0.7,0.1 yaw=356 pitch=80
1 move=0.7,0.05 yaw=0 pitch=84
1 move=0.7,0 yaw=4 pitch=87
1 move=0.7,-0.05 yaw=8
1 move=0.7,-0.1 yaw=12
1 move=0.7,-0.15 yaw=16
1 move=0.7,-0.2 yaw=20
1 move=0.65,-0.25 yaw=24
1 move=0.65,-0.25 yaw=28
1 move=0.6,-0.3 yaw=32
1 move=0.6,-0.35 yaw=36
1 move=0.55,-0.4 yaw=40
1 move=0.55,-0.45 yaw=43
1 throw move=0.55,-0.45 yaw=44
10 move=0.55,-0.45
1 move=0.55,-0.4 yaw=40 pitch=83
1 move=-0.4,0.9 yaw=36 pitch=79
1 move=-0.45,0.9 yaw=32 pitch=75
1 move=-0.5,0.85 yaw=28 pitch=71
1 move=-0.55,0.8 yaw=24 pitch=67
1 move=-0.55,0.85 yaw=23 pitch=63
1 move=-0.55,0.85 yaw=24 pitch=59
1 move=-0.55,0.85 yaw=25 pitch=55
1 move=-0.5,0.85 yaw=26 pitch=51
1 move=-0.5,0.85 pitch=47
1 move=-0.45,0.9 yaw=27 pitch=43
1 move=-0.45,0.9 yaw=28 pitch=39
1 move=-0.45,0.9 pitch=35
1 move=-0.4,0.9 yaw=29 pitch=31
1 move=-0.4,0.9 pitch=27
1 move=-0.4,0.9 yaw=30 pitch=23
1 move=-0.4,0.9 pitch=19
1 move=-0.4,0.9 yaw=31 pitch=15
1 move=-0.4,0.9 pitch=11
1 move=-0.35,0.95 yaw=32 pitch=7
1 grab move=-0.35,0.95 pitch=3
4 move=-1,-0.1 yaw=24 pitch=0
2 move=-0.95,-0.2 yaw=16
2 move=-0.1,0
4 move=0,-0.05 yaw=8
4 move=0,0.05 yaw=0
4 move=0,0.05 yaw=352
4 move=0,0.05 yaw=344
4 move=0.05,-0.1 yaw=336
4 move=0,0.05 yaw=328
4 move=0,0.05 yaw=320
4 move=0,0.05 yaw=312
4 move=0,-0.05 yaw=304
4 move=-0.05,0.05 yaw=296
3 move=0.05,-0.05 yaw=288
1 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=280
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
1 charge move=-0.05,0.05
2 charge
4 charge move=-0.05,0.05
4 charge move=0.05,-0.1
8 charge
4 charge move=-0.05,0.05
4 charge move=-0.05,0
4 charge
4 charge move=-0.05,0.05
4 charge move=-0.05,0 yaw=279
4 charge
4 charge move=-0.05,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=-0.05,0.05
8 charge move=0.05,-0.05
2 charge move=0.05,0.8
1 move=0.05,0.75
4 move=-0.1,-0.6
4 move=-0.05,-0.05
348 move=0,0.05
196 move=0,0.05 yaw=280
4 move=-0.05,0
148 move=0,0.05
4 move=-0.05,0
56 move=0,0.05
4 move=-0.05,0
32 move=0,0.05
4 move=-0.05,0
8 move=0,0.05
8 move=0,0.05 yaw=281
4 move=-0.05,-0.05 yaw=275
8 move=0,0.05
4 move=0,0.05 yaw=274
4 move=-0.05,0
4 move=-0.05,0 yaw=273
7 move=0,0.05 yaw=272
1 move=0.3,0.95
2 move=0.25,0.95 yaw=271
4 move=-0.2,-1 yaw=279
4 move=-0.25,-0.95 yaw=282
4 move=-0.2,-0.95
4 move=-0.15,-0.55
4 move=-0.05,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
2 move=0,-0.1 yaw=283
2 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
1 charge move=0,-0.05
2 charge
12 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=284
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
8 charge move=0.05,-0.1
2 charge move=0.1,1
1 move=0.1,0.95
4 move=0.2,0.1
4 move=0.1,0.15
12 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15 yaw=285
4 move=0,0.15
8 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.2
4 move=0.05,0.2
8 move=0.05,0.2 yaw=286
4 move=0,0.2
12 move=0.05,0.2
4 move=0,0.2
12 move=0.05,0.2
4 move=0.05,0.25
32 move=0.05,0.25 yaw=287
20 move=0.05,0.3
4 move=0.1,0.3 yaw=288
4 move=0.05,0.35
12 move=0.1,0.35
2 move=0.05,0.4
2 charge move=0.05,0.4
8 charge move=0.1,0.4
12 charge move=0.1,0.45
8 charge move=0.1,0.5
4 charge move=0.15,0.55
4 charge move=0.1,0.6
4 charge move=0.15,0.6
4 charge move=0.15,0.65
28 charge move=0.15,0.7
4 charge move=0.2,0.7
8 charge move=0.15,0.7
4 charge move=0.05,0.7 yaw=280
4 charge move=0,0.7 yaw=272
4 charge move=-0.15,0.7 yaw=264
3 charge move=-0.25,0.65 yaw=256
1 charge move=0.6,-0.4
1 charge move=0.65,-0.3 yaw=248
1 move=0.6,-0.3
4 move=-0.3,-0.05 yaw=240
4 move=-0.05,-0.05 yaw=232
4 move=-0.05,0.05 yaw=224
4 move=0.15,-0.05 yaw=216
4 move=0.1,0.05 yaw=208
4 move=0.1,0.05 yaw=200
8 move=0.1,0.1 yaw=194
8 move=0.1,0.1 yaw=193
4 move=0.1,0.05
4 move=0.1,0.1
12 move=0.1,0.1 yaw=192
4 move=0.1,0.05
4 move=0.1,0.1
12 move=0.1,0.1 yaw=191
4 move=0.1,0.05
20 move=0.1,0.1 yaw=190
4 move=0.1,0.05
8 move=0.1,0.1 yaw=189
4 move=0.15,0.1
8 move=0.1,0.1
4 move=0.1,0.05
4 move=0.15,0.1 yaw=188
8 move=0.1,0.1
4 move=0.15,0.1
8 move=0.1,0.1
4 move=0.15,0.05
12 move=0.1,0.1 yaw=187
4 move=0.15,0.1
4 move=0.1,0.1
4 move=0.15,0.1
4 move=0.1,0.05
2 move=0.1,0.1 yaw=186
2 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.05
4 charge move=0.1,0.1
4 charge move=0.15,0.1 yaw=185
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.15,0.1 yaw=193
4 charge move=0.15,0.05 yaw=201
4 charge move=0.15,0.05 yaw=209
4 charge move=0.15,0 yaw=217
4 charge move=0.15,0 yaw=225
4 charge move=0.15,-0.05 yaw=233
4 charge move=0.15,-0.05 yaw=241
4 charge move=0.15,-0.1 yaw=249
4 charge move=0.2,-0.1 yaw=257
4 charge move=0.15,-0.15 yaw=265
4 charge move=0.15,-0.15 yaw=273
4 charge move=0.1,-0.2 yaw=281
7 charge move=0.1,-0.2 yaw=283
1 charge move=-0.4,0.9
1 charge move=-0.35,0.95 yaw=284
1 move=-0.35,0.95
4 move=-0.3,0.5
4 move=0,0.5
4 move=0.2,0.5
8 move=0.3,0.5
4 move=0.35,0.5
4 move=0.4,0.5
12 move=0.4,0.45
24 move=0.45,0.45
16 move=0.5,0.5 yaw=283
16 move=0.55,0.5
12 move=0.6,0.5
4 move=0.5,0.45
4 move=0.4,0.45
4 move=0.35,0.45
4 move=0.3,0.45
20 move=0.25,0.45
4 move=0.2,0.45
52 move=0.25,0.5 yaw=282
4 move=0.3,0.5
4 move=0.25,0.5
4 move=0.3,0.45
8 move=0.25,0.45
8 move=0.25,0.5 yaw=281
20 move=0.3,0.5
4 move=0.3,0.45
4 move=0.3,0.5 yaw=280
8 move=0.35,0.5
4 move=0.35,0.5 yaw=276
4 move=0.35,0.5 yaw=275
4 move=0.45,0.5 yaw=274
4 move=0.95,-0.25 yaw=266
4 move=1,-0.1 yaw=258
4 move=1,0.05 yaw=250
3 move=1,0.15 yaw=245
1 move=1,0.2
1 move=1,0.2 yaw=244
1 move=0.9,0.4
1 move=0,0.7 yaw=248 pitch=4
1 move=0.05,0.7 yaw=252
1 move=0.1,0.7 yaw=256 pitch=3
1 move=0.15,0.7 yaw=260
1 move=0.25,0.65 yaw=264 pitch=2
1 move=0.3,0.65 yaw=268
1 move=0.35,0.6 yaw=272 pitch=1
1 move=0.4,0.6 yaw=276
1 move=0.45,0.55 yaw=280
1 move=0.45,0.5 yaw=284 pitch=0
1 move=0.5,0.5 yaw=288
1 move=0.55,0.45 yaw=292
1 move=0.55,0.4 yaw=296 pitch=-1
1 move=0.6,0.4 yaw=300
1 move=0.6,0.35 yaw=304
1 move=0.65,0.3 yaw=308 pitch=-2
1 move=0.65,0.25 yaw=312
1 move=0.65,0.2 yaw=316
1 move=0.7,0.15 yaw=320
1 move=0.7,0.1 yaw=324 pitch=-3
1 move=0.7,0.05 yaw=328
1 throw move=0.7,0.05 yaw=329
2 move=0.7,0.05
4 move=0.7,0.15 yaw=321 pitch=0
4 move=0.65,0.25 yaw=313
4 move=0.65,0.3 yaw=305
4 move=0.55,0.4 yaw=297
4 move=0.5,0.5 yaw=289
4 move=0.45,0.55 yaw=281
4 move=0.35,0.6 yaw=273
4 move=0.25,0.65 yaw=265
4 move=0.2,0.7 yaw=257
4 move=0.25,0.65 yaw=265
2 move=0.35,0.6 yaw=273
2 move=0.2,0.35
4 move=0.45,0.55 yaw=281
4 move=0.5,0.5 yaw=287
3 move=0.5,0.5 yaw=288
1 move=0.45,0.5 yaw=284 pitch=-4
1 move=-0.8,0.6 pitch=-8
3 move=-0.8,0.6 pitch=-9
3 move=-0.8,0.6 yaw=285 pitch=-10
1 move=-0.8,0.6 pitch=-11
4 move=-0.8,0.6 yaw=286
2 move=-0.8,0.6 pitch=-12
2 move=-0.8,0.6 yaw=287
1 move=-0.85,0.55
3 move=-0.85,0.55 pitch=-13
4 move=-0.85,0.5 yaw=288
3 move=-0.9,0.45
5 move=-0.9,0.45 pitch=-14
4 move=-0.9,0.45 pitch=-13
4 move=-0.85,0.55
1 move=-0.6,0.6
3 move=-0.6,0.6 pitch=-12
1 move=-0.3,0.65
3 move=-0.3,0.65 yaw=287 pitch=-11
3 move=-0.25,0.65 pitch=-10
1 move=-0.25,0.65 pitch=-9
1 move=-0.2,0.65
1 move=-0.2,0.65 yaw=286 pitch=-8
1 move=-0.1,0.4
1 move=-0.1,0.4 pitch=-7
2 move=-0.2,0.65
1 move=-0.2,0.65 pitch=-8
1 move=-0.2,0.65 pitch=-9
1 move=-0.2,0.65 yaw=285
1 grab move=-0.2,0.65 pitch=-10
2 move=-0.2,0.65
4 move=-0.1,0.7 yaw=293 pitch=-2
4 move=0,0.7 yaw=301 pitch=0
4 move=0.1,0.7 yaw=309
4 move=0.2,0.65 yaw=317
4 move=-0.65,-0.75 yaw=325
4 move=-0.75,-0.65 yaw=333
4 move=-0.85,-0.55 yaw=341
4 move=-0.9,-0.4 yaw=349
4 move=-0.95,-0.25 yaw=357
4 move=-1,-0.1 yaw=5
3 move=-1,0.05 yaw=13
1 move=-0.9,0.1
1 move=-0.8,0.2 yaw=21
4 move=0.35,-0.3 yaw=29
4 move=-0.15,0.15 yaw=37
4 move=-0.1,0.1 yaw=45
4 move=-0.05,0.05 yaw=53
4 move=-0.05,0.05 yaw=61
4 move=0,0.05 yaw=69
4 move=0,0.05 yaw=77
4 move=0,0.05 yaw=85
4 move=0,-0.05 yaw=88
8 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.6
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0.05,0.2 yaw=90
12 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=-0.05,-1
4 move=-0.05,-0.8
4 move=0,-0.2
4 move=0,-0.05
32 move=0,0.05
4 move=-0.05,-0.05
48 move=0,0.05
4 move=-0.05,-0.05
13 move=0,0.05
3 move=0,1
4 move=0,-0.25
4 move=0,-0.6
4 move=0,-0.15
4 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=106
2 charge move=0,-0.05 yaw=114
2 charge
4 charge move=0.1,0.1 yaw=119
8 charge move=0.05,0.05 yaw=120
4 charge move=-0.05,0
4 charge move=0.05,0.05
4 charge move=-0.1,-0.05 yaw=121
4 charge move=0.05,0.05
4 charge move=-0.05,0
4 charge move=0.05,0.05 yaw=122
9 charge move=-0.1,-0.05
2 charge move=-0.05,0.4
1 move=-0.05,0.4
4 move=-0.2,-0.95 yaw=123
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 charge move=0.05,0.15
4 charge move=0,0.15
8 charge move=0.05,0.15
4 charge move=0.05,0.15 yaw=124
20 charge move=0.05,0.2
12 charge move=0.05,0.25
4 charge move=0.05,0.3 yaw=125
4 charge move=0.1,0.3
8 charge move=0.1,0.35
4 charge move=0.1,0.4
4 charge move=0.1,0.45
4 charge move=0.15,0.5
4 charge move=0.05,0.65 yaw=117
4 charge move=-0.05,0.7 yaw=109
4 charge move=-0.1,0.7 yaw=101
4 charge move=-0.2,0.65 yaw=93
4 charge move=-0.3,0.65 yaw=85
1 charge move=-0.4,0.6 yaw=77
2 charge move=1,0.1
1 move=1,0.1
4 move=0.35,-0.2 yaw=69
4 move=0.2,-0.1 yaw=61
4 move=0.2,-0.05 yaw=53
4 move=0.25,-0.05 yaw=45
4 charge move=0.25,-0.05 yaw=37
4 charge move=0.3,0 yaw=29
4 charge move=0.25,0.05 yaw=21
4 charge move=0.3,0.1 yaw=13
4 charge move=0.25,0.1 yaw=11
4 charge move=0.3,0.1
4 charge move=0.25,0.05
4 charge move=0.3,0.1
4 charge move=0.25,0.1
8 charge move=0.3,0.1 yaw=10
4 charge move=0.25,0.05
16 charge move=0.3,0.1 yaw=9
4 charge move=0.25,0.15 yaw=8
4 charge move=0.3,0.15
4 charge move=0.3,0.15 yaw=16
4 charge move=0.35,0.15 yaw=24
4 charge move=0.4,0.15 yaw=32
4 charge move=0.5,0.15 yaw=40
4 charge move=0.6,0.15 yaw=48
4 charge move=0.75,0.15 yaw=56
4 charge move=0.8,0.05 yaw=64
1 charge move=0.8,-0.05 yaw=72
2 charge move=-1,0.2
1 move=-1,0.2
4 move=-0.95,-0.3 yaw=80
4 move=-0.35,0.15 yaw=88
4 move=-0.1,0.3 yaw=95
4 move=0,0.3
4 charge move=0.05,0.35
4 charge move=0.1,0.35
4 charge move=0.1,0.3
4 charge move=0.15,0.35
8 charge move=0.15,0.3 yaw=94
8 charge move=0.15,0.35
4 charge move=0.2,0.35
4 charge move=0.15,0.35 yaw=93
4 charge move=0.2,0.35
4 charge move=0.2,0.4
4 charge move=0.15,0.4
4 charge move=0.2,0.45
4 charge move=0.2,0.5 yaw=92
4 charge move=0.15,0.55
4 charge move=0.2,0.6
4 charge move=0.15,0.65
4 charge move=0.2,0.75
4 charge move=0.3,0.7 yaw=100
4 charge move=0.4,0.65 yaw=108
4 charge move=0.5,0.6 yaw=113
13 charge move=0.55,0.55 yaw=114
2 charge move=0.05,0.75
1 move=0.1,0.8
4 move=-0.2,-1
4 move=-0.2,-1 yaw=115
4 move=-0.15,-1
4 move=-0.05,-1
4 charge move=0.05,-1
4 charge move=0.15,-1
4 charge move=0.4,-0.85
4 charge move=0.4,-0.25
4 charge move=0.35,-0.1 yaw=114
4 charge move=0.3,-0.05
4 charge move=0.3,0
4 charge move=0.3,0.1
4 charge move=0.35,0.15
4 charge move=0.35,0.2
4 charge move=0.4,0.3
4 charge move=0.45,0.35 yaw=113
4 charge move=0.5,0.45
4 charge move=0.5,0.5
4 charge move=0.55,0.5 yaw=112
4 charge move=0.5,0.5
4 charge move=0.55,0.5
4 charge move=0.5,0.5 yaw=111
4 charge move=0.55,0.5 yaw=110
4 charge move=0.45,0.55 yaw=102
4 charge move=0.35,0.6 yaw=94
4 charge move=0.3,0.65 yaw=88
4 charge move=0.25,0.65 yaw=87
8 charge move=0.3,0.65 yaw=86
1 charge move=0.25,0.65 yaw=85
2 charge move=0.35,0.3
1 move=0.35,0.3
4 move=0,-0.3 yaw=84
12 move=0,0.05
8 charge move=0,0.05
40 charge move=0,0.1
12 charge move=0,0.15
4 charge move=0.05,0.15
8 charge move=0,0.2
8 charge move=0,0.25
4 charge move=-0.05,0.3 yaw=77
4 charge move=-0.05,0.35
4 charge move=-0.05,0.45
8 charge move=-0.05,0.6
1 charge move=-0.05,0.6 yaw=76
2 charge move=0.1,1
1 move=0.1,1
4 move=0,-1
8 move=-0.05,-1
4 move=-0.05,-0.75
4 move=0,-0.2
36 move=0,0.05
4 move=0,-0.05
32 move=0,0.05
4 move=-0.05,-0.05 yaw=84
4 move=0,0.05 yaw=92
4 move=0,0.05 yaw=100
4 move=0.05,0.05 yaw=103
4 move=0.05,0.05 yaw=104
5 move=0.05,0.05 yaw=105
2 move=-0.8,0.55
1 move=-0.8,0.65
4 move=0.1,-0.85 yaw=106
4 move=0,0.45
4 move=0,0.25
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=98
2 charge move=0,0.05 yaw=90
2 charge
4 charge move=-0.05,0.15 yaw=82
8 charge move=0,0.05
4 charge move=0,0.05 yaw=83
4 charge move=-0.05,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=84
4 charge move=-0.05,-0.1
4 charge move=0,0.05
9 charge move=-0.05,-0.05 yaw=85
2 charge move=-0.4,0.9
1 move=-0.4,0.9
4 move=0.35,-0.95 yaw=86
4 move=0.15,-0.45
4 move=0.05,-0.15
4 move=0,0.05
8 charge move=0,0.05
4 charge move=-0.05,-0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.1,0 yaw=94
4 charge move=0,0.05 yaw=102
4 charge move=0,0.05 yaw=110
4 charge move=0,0.05 yaw=118
4 charge move=-0.05,0.05 yaw=126
12 charge move=0,0.05 yaw=129
1 charge move=0,0.05 yaw=130
2 charge move=0.25,0.95
1 move=0.2,0.8
4 move=-0.35,-0.95
4 move=-0.45,-0.9
4 move=-0.35,-0.45 yaw=131
4 move=-0.25,-0.05
8 charge move=-0.25,0.05
4 charge move=-0.25,0.1
4 charge move=-0.25,0.05 yaw=132
4 charge move=-0.25,0.1
4 charge move=-0.3,0.1
4 charge move=-0.25,0.1
4 charge move=-0.3,0.1 yaw=133
4 charge move=-0.25,0.05
8 charge move=-0.3,0.1
4 charge move=-0.25,0.1 yaw=134
8 charge move=-0.3,0.1
4 charge move=-0.25,0.1
8 charge move=-0.3,0.15 yaw=135
4 charge move=-0.25,0.15
4 charge move=-0.3,0.15 yaw=127
4 charge move=-0.35,0.15 yaw=119
4 charge move=-0.4,0.15 yaw=111
4 charge move=-0.5,0.15 yaw=103
4 charge move=-0.6,0.15 yaw=95
4 charge move=-0.75,0.15 yaw=87
4 charge move=-0.8,0.05 yaw=79
1 charge move=-0.8,-0.05 yaw=71
2 charge move=1,0.2
1 move=1,0.2
4 move=0.95,-0.35 yaw=63
4 move=0.35,0.15 yaw=55
4 move=0.15,0.3 yaw=47
4 move=0.05,0.3
4 charge move=-0.05,0.35
8 charge move=-0.1,0.35
4 charge move=-0.15,0.35
4 charge move=-0.1,0.35 yaw=48
12 charge move=-0.15,0.35
4 charge move=-0.2,0.35
4 charge move=-0.15,0.35 yaw=49
4 charge move=-0.2,0.4
4 charge move=-0.15,0.4
4 charge move=-0.2,0.45
4 charge move=-0.15,0.45
4 charge move=-0.15,0.5 yaw=50
4 charge move=-0.2,0.55
4 charge move=-0.15,0.6
4 charge move=-0.2,0.7
4 charge move=-0.2,0.75
4 charge move=-0.1,0.75 yaw=58
4 charge move=0,0.75 yaw=66
4 charge move=0.05,0.75 yaw=74
4 charge move=0.15,0.75 yaw=82
4 charge move=0.25,0.75 yaw=90
4 charge move=0.25,0.75 yaw=93
1 charge move=0.3,0.7 yaw=95
2 charge move=-0.7,0.2
1 move=-0.7,0.2
4 move=0.55,0.5 yaw=97
4 move=0,0.5
4 move=-0.15,0.45
4 move=-0.25,0.5 yaw=98
4 move=-0.35,0.5
8 move=-0.4,0.5
4 move=-0.45,0.5
4 move=-0.45,0.45
8 move=-0.45,0.5 yaw=99
4 move=-0.5,0.5
4 move=-0.5,0.45
8 move=-0.5,0.5 yaw=100
4 move=-0.5,0.55
4 move=-0.5,0.55 yaw=101
4 move=-0.55,0.5
4 move=-0.5,0.55 yaw=102
4 move=-0.55,0.5
4 move=-0.6,0.45 yaw=98
4 move=-0.55,0.45 yaw=99
4 move=-0.55,0.5
4 move=-0.55,0.45
4 move=-0.6,0.45
4 move=-0.6,0.4
4 move=0.6,0.8 yaw=91
4 move=0.55,0.85 yaw=83
4 move=0.4,0.9 yaw=75
1 move=0.3,0.95 yaw=67
2 move=0.95,0.35
1 move=0.8,0.1
1 move=-0.5,0.85 yaw=63 pitch=4
1 move=-0.6,0.8 yaw=59 pitch=8
1 move=-0.65,0.75 yaw=55 pitch=12
1 move=-0.7,0.7 yaw=51 pitch=11
1 throw move=0.1,0.7 yaw=50 pitch=10
3 move=0.1,0.7
4 move=0.05,0.7 yaw=55 pitch=2
34 move=0,0.7 pitch=0
2 move=0,0.4
12 move=0,0.7
4 move=-0.05,0.7
50 move=0,0.7
2 move=0,0.4
4 move=-0.05,0.7
8 move=0.2,1
8 move=0.2,1 yaw=54
12 move=0.2,1 yaw=53
8 move=0.2,1 yaw=52
4 move=0.25,0.95
4 move=0.55,0.75
2 move=0.55,0.85 yaw=51
4 move=0,0.7
4 move=0.55,0.8 yaw=49
4 move=0.6,0.8 yaw=48
4 move=0.6,0.8 yaw=47
4 move=0.6,0.8 yaw=46
4 move=0.8,0.6 yaw=45
4 move=0.8,0.6 yaw=44
4 move=0.75,0.65
4 move=0.65,0.75 yaw=43
4 move=0.3,0.7
4 move=0.1,0.7
4 move=0.05,0.7
12 move=0,0.7
4 move=-0.1,0.7 yaw=35
2 move=-0.1,0.7 yaw=34
2 move=-0.05,0.4
4 move=-0.1,0.7 yaw=33
4 move=-0.15,0.7
4 move=-0.1,0.7
4 move=0.8,-0.45
4 move=0.1,0.2 yaw=32
8 move=0.05,0.1
16 move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
2 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=24
4 charge move=0,0.05 yaw=16
4 charge move=0.05,-0.05 yaw=8
4 charge move=-0.05,0.05 yaw=4
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=3
4 charge move=0.1,-0.05
4 charge move=-0.05,0.05 yaw=2
4 charge move=0.05,-0.05
8 charge move=-0.05,0.05 yaw=1
1 charge move=-0.05,0.05 yaw=0
2 charge move=0.25,0.95
1 move=0.25,0.95
4 move=0,-0.75
20 move=0,0.05
3 move=0,-0.05
1 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
9 charge move=0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0,-1
4 move=-0.05,-0.7
4 move=0,-0.2
15 move=0,0.05
13 charge move=0,0.05
4 charge move=0,-0.05
48 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
9 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0.05,-0.85
4 move=0,-0.25
11 move=0,0.05
5 charge move=0,0.05
4 charge move=0,-0.05
56 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
56 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=-0.05,-0.05
17 move=0,0.05
3 move=0,1
4 move=0,-1
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
1 move=0,0.05

entity mover:0 star_sign
entity mover:1 moon_sign
entity mover:2 sun_sign
entity mover:3 mover1
entity mover:4 mover2
entity mover:8 mover3
entity mover:9 mover4
entity mover:10 mover5
entity mover:11 mover6
entity mover:12 mover7
entity mover:13 mover8
entity mover:14 dome
entity mover:15 sun_arm
entity mover:16 moon_arm
entity mover:17 star_arm
entity trigger:9 star_socket
entity trigger:10 sun_socket
entity trigger:11 moon_socket
entity prop:0 star_sign_weight
entity prop:1 moon_sign_weight
entity prop:2 sun_sign_weight
entity prop:3 star
entity prop:4 moon
entity prop:5 sun
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:13
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce power meter=1
event 540 bounce power meter=1 combo=1
event 710 bounce power meter=1 combo=2
event 880 bounce default
event 948 bounce default
event 1016 bounce power meter=1
event 1186 bounce power meter=1 combo=1
event 1356 bounce power meter=1 combo=2
event 1433 checkpoint 0
event 1526 bounce default
event 1594 bounce default
event 1662 bounce default
event 1730 bounce default
event 1798 bounce default
event 1866 bounce power meter=1
event 2036 bounce power meter=1 combo=1
event 2206 bounce power meter=1 combo=2
event 2268 checkpoint 1
event 2376 bounce default
event 2392 grab prop:3
event 2444 bounce default
event 2512 bounce default
event 2580 bounce power meter=1
event 2677 bounce power meter=1 combo=1
event 2826 bounce default
event 2894 bounce default
event 2962 bounce power meter=1
event 3060 bounce power meter=1 combo=1
event 3264 bounce power meter=1 combo=2
event 3427 bounce power meter=1 combo=3
event 3603 bounce power meter=1 combo=3
event 3777 bounce power meter=1 combo=3
event 3943 bounce default
event 4011 bounce default
event 4079 bounce power meter=1
event 4176 bounce power meter=1 combo=1
event 4325 bounce default
event 4358 throw prop:3
event 4389 grab prop:4
event 4397 bounce default
event 4472 bounce default
event 4547 bounce power meter=1
event 4629 trigger_on trigger:9
event 4630 mover_started mover:0
event 4642 trigger_on trigger:0
event 4642 trigger_on trigger:7
event 4642 trigger_on trigger:8
event 4643 mover_started mover:10
event 4643 mover_started mover:17
event 4749 mover_arrived mover:0
event 4942 mover_arrived mover:10
event 4942 mover_arrived mover:17
event 5316 checkpoint 2
event 5401 bounce default
event 5476 bounce default
event 5551 bounce power meter=1
event 5845 bounce power meter=1 combo=1
event 6139 bounce power meter=1 combo=2
event 6433 bounce default
event 6455 throw prop:4
event 6474 trigger_on trigger:11
event 6475 mover_started mover:1
event 6487 trigger_on trigger:1
event 6487 trigger_on trigger:2
event 6487 trigger_on trigger:5
event 6487 trigger_on trigger:6
event 6488 mover_started mover:11
event 6488 mover_started mover:12
event 6488 mover_started mover:16
event 6501 bounce default
event 6569 bounce default
event 6575 grab prop:5
event 6594 mover_arrived mover:1
event 6622 bounce default
event 6670 bounce default
event 6718 bounce default
event 6727 mover_arrived mover:11
event 6727 mover_arrived mover:12
event 6766 bounce default
event 6787 mover_arrived mover:16
event 6814 bounce power meter=1
event 6934 bounce default
event 6982 bounce default
event 7030 bounce default
event 7078 bounce default
event 7126 bounce default
event 7174 bounce default
event 7222 bounce power meter=1
event 7342 bounce power meter=1 combo=1
event 7462 bounce power meter=1 combo=2
event 7582 bounce power meter=1 combo=3
event 7702 bounce power meter=1 combo=3
event 7822 bounce power meter=1 combo=3
event 7942 bounce default
event 7990 bounce default
event 8038 bounce default
event 8086 bounce default
event 8134 bounce default
event 8182 bounce default
event 8204 checkpoint 3
event 8230 bounce power meter=1
event 8350 bounce power meter=1 combo=1
event 8470 bounce power meter=1 combo=2
event 8590 bounce power meter=1 combo=3
event 8710 bounce default
event 8715 throw prop:5
event 8738 trigger_on trigger:10
event 8739 mover_started mover:2
event 8751 trigger_on trigger:3
event 8751 trigger_on trigger:4
event 8752 mover_started mover:14
event 8752 mover_started mover:15
event 8758 bounce default
event 8826 bounce default
event 8858 mover_arrived mover:2
event 8876 bounce default
event 8938 checkpoint 4
event 8941 respawn_moved 0
event 8956 bounce default
event 9024 bounce default
event 9051 mover_arrived mover:15
event 9092 bounce power meter=1
event 9111 mover_arrived mover:14
event 9224 bounce power meter=1 combo=1
event 9356 bounce power meter=1 combo=2
event 9488 bounce power meter=1 combo=3
event 9620 bounce default
event 9688 bounce default
event 9756 bounce default
event 9781 finish
pose rider position 0:-80,0,4 1:-80,0,4 10:-79.67,0,4.37 21:-79.26,0,4.67 32:-78.85,0,4.8 43:-78.44,0,4.76 54:-78.04,0,4.55
pose rider position 64:-77.66,0,4.22 69:-77.48,0,4 78:-77.15,0,4.37 89:-76.75,0,4.67 100:-76.34,0,4.8 111:-75.93,0,4.76
pose rider position 122:-75.52,0,4.55 132:-75.15,0,4.22 137:-74.97,0,4 146:-74.64,0,4.37 157:-74.24,0,4.67 168:-73.83,0,4.8
pose rider position 179:-73.42,0,4.76 190:-73.01,0,4.55 200:-72.64,0,4.22 205:-72.46,0,4 214:-72.14,0,4.37 225:-71.73,0,4.67
pose rider position 236:-71.33,0,4.8 247:-70.92,0,4.76 258:-70.52,0,4.55 268:-70.15,0,4.22 273:-69.97,0,4 282:-69.65,0,4.37
pose rider position 293:-69.24,0,4.67 304:-68.84,0,4.8 315:-68.44,0,4.76 326:-68.04,0,4.55 336:-67.67,0,4.22 341:-67.49,0,4
pose rider position 351:-67.02,-0.17,5.11 361:-66.55,-0.33,6.08 371:-66.09,-0.5,6.91 380:-65.67,-0.64,7.54 390:-65.21,-0.8,8.11
pose rider position 400:-64.74,-0.97,8.54 411:-64.23,-1.14,8.85 421:-63.77,-1.3,8.99 432:-63.26,-1.48,8.98 443:-62.74,-1.66,8.8
pose rider position 453:-62.28,-1.82,8.49 463:-61.81,-1.98,8.04 473:-61.35,-2.14,7.46 483:-60.88,-2.3,6.73 493:-60.42,-2.45,5.87
pose rider position 503:-59.95,-2.61,4.87 514:-59.44,-2.78,3.61 525:-58.93,-2.95,2.18 536:-58.41,-3.12,0.58 539:-58.28,-3.16,0.11
pose rider position 540:-58.23,-3.18,0 550:-57.43,-3.12,1.11 560:-56.68,-3.06,2.08 570:-55.93,-2.99,2.91 579:-55.26,-2.93,3.54
pose rider position 589:-54.51,-2.87,4.11 599:-53.77,-2.81,4.54 610:-52.95,-2.74,4.85 620:-52.2,-2.69,4.99 631:-51.38,-2.63,4.98
pose rider position 642:-50.55,-2.58,4.8 652:-49.81,-2.53,4.49 662:-49.07,-2.49,4.04 672:-48.34,-2.45,3.46 682:-47.61,-2.42,2.73
pose rider position 692:-46.9,-2.39,1.87 702:-46.2,-2.36,0.87 709:-45.72,-2.35,0.08 710:-45.65,-2.34,0 720:-44.73,-2.27,1.11
pose rider position 730:-43.84,-2.05,2.08 740:-42.97,-1.71,2.91 749:-42.2,-1.38,3.54 759:-41.35,-1.03,4.11 769:-40.5,-0.69,4.54
pose rider position 780:-39.57,-0.34,4.85 790:-38.74,-0.04,4.99 799:-38.09,0.2,4.99 809:-37.52,0.45,4.86 819:-37.07,0.66,4.6
pose rider position 829:-36.74,0.84,4.19 839:-36.5,0.97,3.65 849:-36.35,1.05,2.97 859:-36.29,1.08,2.14 868:-36.32,1.09,1.29
pose rider position 878:-36.44,1.13,0.2 880:-36.47,1.14,0 889:-36.37,1.11,0.37 900:-36.36,1.03,0.67 911:-36.39,0.94,0.8
pose rider position 922:-36.43,0.84,0.76 933:-36.46,0.74,0.55 943:-36.5,0.64,0.22 948:-36.52,0.6,0 957:-36.55,0.52,0.37
pose rider position 968:-36.59,0.42,0.67 979:-36.63,0.32,0.8 990:-36.67,0.22,0.76 1001:-36.71,0.13,0.55 1011:-36.74,0.04,0.22
pose rider position 1016:-36.74,0.01,0 1026:-36.34,0.16,1.11 1036:-35.95,0.31,2.08 1046:-35.55,0.45,2.91 1055:-35.2,0.58,3.54
pose rider position 1065:-34.8,0.73,4.11 1075:-34.41,0.87,4.54 1086:-33.97,1.03,4.85 1096:-33.58,1.18,4.99 1107:-33.15,1.34,4.98
pose rider position 1118:-32.72,1.5,4.8 1128:-32.32,1.64,4.49 1138:-31.93,1.78,4.04 1148:-31.54,1.93,3.46 1158:-31.15,2.07,2.73
pose rider position 1168:-30.76,2.21,1.87 1178:-30.36,2.34,0.87 1185:-30.09,2.44,0.08 1186:-30.05,2.45,0 1196:-29.25,2.47,1.11
pose rider position 1206:-28.5,2.5,2.08 1216:-27.75,2.52,2.91 1225:-27.08,2.54,3.54 1235:-26.33,2.56,4.11 1245:-25.58,2.58,4.54
pose rider position 1256:-24.76,2.61,4.85 1266:-24.01,2.64,4.99 1277:-23.18,2.68,4.98 1288:-22.36,2.72,4.8 1298:-21.62,2.76,4.49
pose rider position 1308:-20.88,2.8,4.04 1318:-20.14,2.85,3.46 1328:-19.42,2.9,2.73 1338:-18.71,2.95,1.87 1348:-18.01,3,0.87
pose rider position 1355:-17.53,3.04,0.08 1356:-17.46,3.04,0 1366:-16.71,2.9,1.11 1376:-15.96,2.68,2.08 1386:-15.22,2.44,2.91
pose rider position 1395:-14.57,2.23,3.54 1405:-13.87,2,4.11 1415:-13.19,1.78,4.54 1426:-12.45,1.57,4.85 1436:-11.79,1.4,4.99
pose rider position 1447:-11.06,1.22,4.98 1458:-10.35,1.07,4.8 1468:-9.75,0.96,4.49 1478:-9.25,0.91,4.04 1488:-8.83,0.92,3.46
pose rider position 1498:-8.5,0.98,2.73 1508:-8.26,1.08,1.87 1518:-8.13,1.2,0.87 1525:-8.09,1.29,0.08 1526:-8.08,1.3,0 1535:-7.87,1.61,0.37
pose rider position 1546:-7.62,1.99,0.67 1557:-7.36,2.38,0.8 1568:-7.11,2.76,0.76 1579:-6.86,3.14,0.55 1589:-6.64,3.49,0.22
pose rider position 1594:-6.52,3.67,0 1603:-6.32,3.98,0.37 1614:-6.07,4.37,0.67 1625:-5.82,4.75,0.8 1636:-5.57,5.13,0.76
pose rider position 1647:-5.32,5.4,0.55 1657:-5.09,5.6,0.22 1662:-4.97,5.69,0 1671:-4.75,5.86,0.37 1682:-4.49,6.07,0.67
pose rider position 1693:-4.21,6.28,0.8 1704:-3.94,6.48,0.76 1715:-3.67,6.69,0.55 1725:-3.43,6.88,0.22 1730:-3.31,6.97,0
pose rider position 1739:-3.09,7.14,0.37 1750:-2.82,7.35,0.67 1761:-2.55,7.56,0.8 1772:-2.28,7.76,0.76 1783:-2.01,7.97,0.55
pose rider position 1793:-1.77,8.16,0.22 1798:-1.65,8.25,0 1807:-1.43,8.42,0.37 1818:-1.16,8.62,0.67 1829:-0.89,8.83,0.8
pose rider position 1840:-0.63,9.03,0.76 1851:-0.36,9.23,0.55 1861:-0.12,9.41,0.22 1866:0,9.5,0 1876:0.17,9.96,1.11 1886:0.33,10.4,2.08
pose rider position 1896:0.49,10.85,2.91 1905:0.64,11.25,3.54 1915:0.81,11.7,4.11 1925:0.97,12.14,4.54 1936:1.15,12.63,4.85
pose rider position 1946:1.31,13.07,4.99 1957:1.49,13.56,4.98 1968:1.67,14.05,4.8 1978:1.83,14.49,4.49 1988:1.99,14.93,4.04
pose rider position 1998:2.14,15.38,3.46 2008:2.3,15.82,2.73 2018:2.46,16.26,1.87 2028:2.61,16.71,0.87 2035:2.72,17.02,0.08
pose rider position 2036:2.73,17.06,0 2046:2.73,17.87,1.11 2056:2.72,18.62,2.08 2066:2.71,19.37,2.91 2075:2.69,20.04,3.54
pose rider position 2085:2.68,20.79,4.11 2095:2.68,21.54,4.54 2106:2.67,22.36,4.85 2116:2.67,23.11,4.99 2127:2.66,23.94,4.98
pose rider position 2138:2.67,24.76,4.8 2148:2.67,25.51,4.49 2158:2.68,26.25,4.04 2168:2.7,26.98,3.46 2178:2.71,27.71,2.73
pose rider position 2188:2.73,28.42,1.87 2198:2.76,29.12,0.87 2205:2.78,29.6,0.08 2206:2.78,29.67,0 2216:2.6,30.65,1.11
pose rider position 2226:2.28,31.6,2.08 2236:1.89,32.53,2.91 2245:1.53,33.35,3.54 2255:1.15,34.27,4.11 2265:0.8,35.18,4.54
pose rider position 2276:0.43,36.18,4.85 2286:0.11,37.08,4.99 2296:-0.18,37.91,4.98 2305:-0.42,38.53,4.86 2315:-0.65,39.08,4.6
pose rider position 2325:-0.85,39.51,4.19 2335:-1.01,39.84,3.65 2345:-1.12,40.07,2.97 2355:-1.17,40.21,2.14 2364:-1.18,40.27,1.29
pose rider position 2374:-1.19,40.24,0.2 2376:-1.2,40.23,0 2385:-1.2,40.6,0.37 2396:-1.11,41.05,0.67 2407:-0.98,41.49,0.8
pose rider position 2418:-0.84,41.93,0.76 2428:-0.74,42.28,0.58 2439:-0.72,42.51,0.22 2444:-0.74,42.56,0 2453:-0.92,42.53,0.37
pose rider position 2464:-1.14,42.48,0.67 2475:-1.37,42.43,0.8 2486:-1.6,42.39,0.76 2497:-1.82,42.34,0.55 2507:-2.03,42.3,0.22
pose rider position 2512:-2.13,42.28,0 2521:-2.31,42.25,0.37 2532:-2.54,42.2,0.67 2543:-2.76,42.16,0.8 2554:-2.99,42.11,0.76
pose rider position 2565:-3.21,42.06,0.55 2575:-3.41,42.02,0.22 2580:-3.52,42,0 2590:-4.13,42.18,1.11 2600:-4.61,42.31,2.08
pose rider position 2610:-5.05,42.43,2.91 2619:-5.44,42.54,3.54 2629:-5.88,42.66,4.11 2639:-6.32,42.78,4.54 2650:-6.81,42.92,4.85
pose rider position 2660:-7.25,43.04,4.99 2671:-7.74,43.17,4.98 2676:-7.96,43.23,4.92 2687:-8.79,43.45,6.13 2697:-9.38,43.61,7.08
pose rider position 2706:-9.79,43.72,7.83 2717:-10.22,43.84,8.58 2728:-10.66,43.96,9.17 2738:-11.06,44.07,9.55 2748:-11.45,44.17,9.8
pose rider position 2758:-11.85,44.28,9.91 2768:-12.25,44.39,9.88 2779:-12.68,44.51,9.69 2790:-13.11,44.62,9.33 2801:-13.55,44.74,8.8
pose rider position 2812:-13.98,44.86,8.1 2822:-14.36,44.96,7.32 2825:-14.48,44.99,7.06 2826:-14.51,45,7 2835:-14.56,44.89,7.37
pose rider position 2846:-14.6,44.8,7.67 2857:-14.63,44.72,7.8 2868:-14.67,44.64,7.76 2879:-14.71,44.56,7.55 2889:-14.74,44.49,7.22
pose rider position 2894:-14.76,44.46,7 2903:-14.79,44.39,7.37 2914:-14.83,44.32,7.67 2925:-14.87,44.24,7.8 2936:-14.91,44.16,7.76
pose rider position 2947:-14.94,44.09,7.55 2957:-14.98,44.03,7.22 2962:-15,43.99,7 2972:-15.02,43.47,8.11 2982:-15.04,43.12,9.08
pose rider position 2992:-15.06,42.87,9.91 3001:-15.08,42.64,10.54 3011:-15.11,42.39,11.11 3021:-15.13,42.14,11.54 3032:-15.16,41.86,11.85
pose rider position 3042:-15.18,41.61,11.99 3053:-15.21,41.33,11.98 3059:-15.22,41.18,11.9 3069:-15.26,40.93,13.01 3080:-15.35,40.75,14.07
pose rider position 3091:-15.46,40.59,14.96 3101:-15.57,40.45,15.62 3111:-15.68,40.31,16.15 3122:-15.79,40.15,16.57 3133:-15.91,39.99,16.82
pose rider position 3144:-16.03,39.84,16.9 3154:-16.14,39.69,16.83 3165:-16.26,39.54,16.59 3175:-16.36,39.4,16.23 3186:-16.48,39.24,15.67
pose rider position 3197:-16.6,39.09,14.94 3207:-16.71,38.95,14.13 3217:-16.81,38.81,13.18 3227:-16.92,38.67,12.1 3237:-17.02,38.53,10.87
pose rider position 3246:-17.12,38.41,9.65 3256:-17.22,38.28,8.17 3263:-17.3,38.19,7.04 3264:-17.31,38.18,7 3274:-18.03,37.85,8.11
pose rider position 3284:-18.71,37.53,9.08 3294:-19.38,37.2,9.91 3303:-19.99,36.91,10.54 3313:-20.66,36.58,11.11 3323:-21.34,36.26,11.54
pose rider position 3334:-22.08,35.9,11.85 3343:-22.65,35.62,11.98 3353:-23.12,35.33,11.99 3363:-23.44,35.08,11.86 3373:-23.64,34.85,11.6
pose rider position 3383:-23.84,34.62,11.19 3393:-24.03,34.39,10.65 3403:-24.22,34.16,9.97 3413:-24.4,33.93,9.14 3422:-24.58,33.72,8.29
pose rider position 3426:-24.65,33.63,7.87 3436:-24.84,33.34,8.98 3447:-24.99,33,10.04 3458:-25.13,32.66,10.93 3468:-25.26,32.35,11.59
pose rider position 3478:-25.39,32.04,12.12 3489:-25.53,31.7,12.54 3500:-25.68,31.37,12.79 3511:-25.82,31.03,12.87 3521:-25.95,30.72,12.8
pose rider position 3532:-26.1,30.38,12.56 3542:-26.24,30.08,12.2 3553:-26.39,29.74,11.64 3564:-26.54,29.41,10.91 3574:-26.69,29.1,10.1
pose rider position 3584:-26.83,28.8,9.15 3594:-26.99,28.5,8.07 3603:-27.13,28.24,7 3613:-26.62,27.76,8.11 3623:-26.13,27.29,9.08
pose rider position 3633:-25.64,26.83,9.91 3642:-25.2,26.4,10.54 3652:-24.71,25.93,11.11 3662:-24.22,25.46,11.54 3673:-23.68,24.94,11.85
pose rider position 3683:-23.2,24.47,11.99 3694:-22.72,24.06,11.98 3705:-22.33,23.78,11.8 3715:-22.07,23.58,11.49 3725:-21.89,23.42,11.04
pose rider position 3735:-21.74,23.26,10.46 3745:-21.61,23.11,9.73 3755:-21.47,22.95,8.87 3765:-21.34,22.79,7.87 3776:-21.2,22.61,6.61
pose rider position 3787:-21.08,22.41,7.82 3797:-20.94,22.26,8.77 3806:-20.83,22.11,9.52 3817:-20.68,21.94,10.27 3828:-20.53,21.76,10.86
pose rider position 3838:-20.4,21.61,11.24 3848:-20.27,21.45,11.49 3858:-20.14,21.29,11.6 3868:-20,21.13,11.57 3878:-19.87,20.98,11.4
pose rider position 3887:-19.75,20.84,11.13 3897:-19.62,20.68,10.7 3907:-19.48,20.53,10.13 3918:-19.33,20.36,9.34 3928:-19.2,20.21,8.48
pose rider position 3939:-19.05,20.04,7.37 3942:-19.01,20,7.03 3943:-18.99,19.98,7 3952:-18.84,19.76,7.37 3963:-18.75,19.63,7.67
pose rider position 3974:-18.68,19.52,7.8 3985:-18.61,19.41,7.76 3996:-18.53,19.3,7.55 4006:-18.47,19.2,7.22 4011:-18.43,19.15,7
pose rider position 4020:-18.37,19.06,7.37 4031:-18.3,18.95,7.67 4042:-18.23,18.85,7.8 4053:-18.16,18.74,7.76 4064:-18.09,18.64,7.55
pose rider position 4074:-18.03,18.54,7.22 4079:-17.99,18.49,7 4089:-17.6,17.96,8.11 4099:-17.23,17.47,9.08 4109:-16.87,16.98,9.91
pose rider position 4118:-16.54,16.54,10.54 4128:-16.17,16.05,11.11 4138:-15.81,15.57,11.54 4149:-15.4,15.03,11.85 4159:-15.04,14.54,11.99
pose rider position 4170:-14.64,14,11.98 4175:-14.45,13.76,11.92 4186:-13.94,13.07,13.13 4196:-13.56,12.56,14.08 4205:-13.24,12.14,14.83
pose rider position 4216:-12.85,11.62,15.58 4227:-12.46,11.1,16.17 4237:-12.1,10.62,16.55 4247:-11.75,10.15,16.8 4257:-11.39,9.68,16.91
pose rider position 4267:-11.04,9.2,16.88 4278:-10.65,8.68,16.69 4289:-10.26,8.16,16.33 4300:-9.87,7.65,15.8 4311:-9.48,7.13,15.1
pose rider position 4321:-9.13,6.67,14.32 4324:-9.03,6.53,14.06 4325:-8.99,6.48,14 4334:-8.96,6.1,14.37 4345:-8.93,5.65,14.67
pose rider position 4356:-8.89,5.19,14.8 4367:-8.85,4.73,14.76 4378:-8.79,4.34,14.55 4390:-8.66,4.07,14.17 4397:-8.61,4.01,14
pose rider position 4406:-8.57,3.99,14.37 4417:-8.52,3.97,14.67 4428:-8.47,3.95,14.8 4439:-8.42,3.93,14.76 4451:-8.37,3.91,14.53
pose rider position 4472:-8.28,3.87,14 4481:-8.24,3.85,14.37 4492:-8.21,3.83,14.67 4503:-8.17,3.82,14.8 4514:-8.13,3.8,14.76
pose rider position 4526:-8.09,3.78,14.53 4547:-8,3.74,14 4557:-7.91,3.16,15.11 4567:-7.82,2.59,16.08 4577:-7.73,2.02,16.91
pose rider position 4586:-7.64,1.5,17.54 4596:-7.55,0.93,18.11 4606:-7.46,0.36,18.54 4617:-7.36,-0.27,18.85 4627:-7.27,-0.84,18.99
pose rider position 4638:-7.17,-1.47,18.98 4649:-7.07,-2.1,18.8 5142:-2.54,-30.25,6.47 5348:-0.55,-42,1.32 5401:-0.01,-45,0
pose rider position 5409:-0.01,-45.24,0.33 5419:-0.01,-45.41,0.63 5430:-0.01,-45.54,0.79 5441:-0.01,-45.68,0.78 5452:-0.01,-45.81,0.6
pose rider position 5476:0,-46.11,0 5485:0,-46.22,0.37 5496:0.01,-46.35,0.67 5507:0.01,-46.48,0.8 5518:0.01,-46.62,0.76
pose rider position 5530:0.01,-46.76,0.53 5551:0,-47.01,0 5561:0.08,-47.76,1.11 5571:0.15,-48.51,2.08 5581:0.22,-49.25,2.91
pose rider position 5590:0.28,-49.92,3.54 5600:0.35,-50.67,4.11 5610:0.42,-51.42,4.54 5621:0.5,-52.24,4.85 5631:0.57,-52.99,4.99
pose rider position 5642:0.64,-53.81,4.98 5653:0.72,-54.63,4.8 5845:2.06,-68.96,0 5855:1.75,-69.24,1.11 5865:1.45,-69.54,2.08
pose rider position 5875:1.16,-69.83,2.91 5884:0.89,-70.09,3.54 5894:0.6,-70.38,4.11 5904:0.3,-70.67,4.54 5915:-0.02,-70.99,4.85
pose rider position 5925:-0.32,-71.29,4.99 5936:-0.65,-71.61,4.98 5947:-0.98,-71.93,4.8 6081:-5.02,-75.8,1.45 6139:-6.84,-77.41,0
pose rider position 6149:-6.58,-78.46,1.11 6159:-6.29,-79.5,2.08 6169:-6,-80.55,2.91 6178:-5.74,-81.48,3.54 6188:-5.45,-82.51,4.11
pose rider position 6198:-5.16,-83.54,4.54 6209:-4.85,-84.65,4.85 6219:-4.56,-85.66,4.99 6230:-4.25,-86.75,4.98 6241:-3.95,-87.82,4.8
pose rider position 6274:-3.13,-90.98,3.97 6366:-1.05,-99.76,1.67 6411:-0.14,-104.02,0.55 6424:0.04,-105.22,0.22 6433:0.06,-106.01,0
pose rider position 6442:-0.11,-106.35,0.37 6453:-0.32,-106.75,0.67 6464:-0.53,-107.16,0.8 6475:-0.74,-107.57,0.76 6486:-0.95,-107.98,0.55
pose rider position 6496:-1.15,-108.35,0.22 6501:-1.24,-108.53,0 6510:-1.41,-108.86,0.37 6521:-1.59,-109.29,0.67 6532:-1.65,-109.74,0.8
pose rider position 6543:-1.59,-110.19,0.76 6554:-1.42,-110.62,0.55 6564:-1.21,-110.98,0.22 6569:-1.1,-111.16,0 6575:-0.98,-111.37,0.25
pose rider position 6585:-0.76,-111.73,0.45 6595:-0.55,-112.08,0.51 6605:-0.38,-112.33,0.43 6615:-0.27,-112.43,0.22 6622:-0.22,-112.43,0
pose rider position 6632:-0.21,-112.07,0.27 6643:-0.2,-111.68,0.4 6654:-0.19,-111.28,0.36 6664:-0.18,-110.92,0.18 6670:-0.17,-110.71,0
pose rider position 6680:-0.16,-110.32,0.27 6691:-0.15,-109.88,0.4 6702:-0.14,-109.44,0.36 6712:-0.12,-109.04,0.18 6718:-0.12,-108.8,0
pose rider position 6728:-0.11,-108.41,0.27 6739:-0.09,-107.97,0.4 6750:-0.08,-107.53,0.36 6760:-0.07,-107.13,0.18 6766:-0.06,-106.89,0
pose rider position 6776:-0.05,-106.5,0.27 6787:-0.03,-106.06,0.4 6798:-0.02,-105.63,0.36 6808:-0.01,-105.23,0.18 6814:0,-104.99,0
pose rider position 6824:0,-104.35,0.77 6835:0.01,-103.71,1.45 6846:0.01,-103.07,1.96 6856:0.01,-102.49,2.28 6867:0.01,-101.86,2.47
pose rider position 6877:0.01,-101.28,2.5 6888:0.01,-100.65,2.37 6899:0.01,-100.01,2.07 6909:0.01,-99.43,1.65 6919:0.01,-98.86,1.1
pose rider position 6929:0.01,-98.29,0.4 6934:0,-98,0 6944:0,-97.63,0.27 6955:0,-97.26,0.4 6966:0,-96.9,0.36 6976:0,-96.57,0.18
pose rider position 6982:0,-96.37,0 6992:0,-96.04,0.27 7003:0,-95.68,0.4 7014:0,-95.31,0.36 7024:0,-94.98,0.18 7030:0,-94.79,0
pose rider position 7040:0,-94.46,0.27 7051:-0.01,-94.09,0.4 7062:-0.01,-93.73,0.36 7072:-0.01,-93.4,0.18 7078:-0.01,-93.2,0
pose rider position 7088:-0.01,-92.88,0.27 7099:-0.01,-92.51,0.4 7110:-0.01,-92.15,0.36 7120:-0.01,-91.82,0.18 7126:-0.01,-91.63,0
pose rider position 7136:-0.01,-91.3,0.27 7147:-0.01,-90.94,0.4 7158:-0.01,-90.58,0.36 7168:-0.01,-90.25,0.18 7174:-0.01,-90.06,0
pose rider position 7184:0,-89.73,0.27 7195:0,-89.37,0.4 7206:0,-89.02,0.36 7216:0,-88.69,0.18 7222:0,-88.5,0 7232:-0.18,-88.02,0.77
pose rider position 7243:-0.37,-87.49,1.45 7254:-0.57,-86.97,1.96 7264:-0.74,-86.49,2.28 7275:-0.93,-85.97,2.47 7285:-1.11,-85.49,2.5
pose rider position 7296:-1.3,-84.97,2.37 7307:-1.5,-84.45,2.07 7317:-1.67,-83.97,1.65 7327:-1.85,-83.5,1.1 7337:-2.03,-83.02,0.4
pose rider position 7342:-2.11,-82.79,0 7352:-1.41,-82.44,0.77 7363:-0.64,-82.06,1.45 7374:0.13,-81.68,1.96 7384:0.83,-81.34,2.28
pose rider position 7395:1.6,-80.96,2.47 7405:2.31,-80.63,2.5 7416:3.08,-80.26,2.37 7427:3.86,-79.9,2.07 7437:4.56,-79.58,1.65
pose rider position 7447:5.27,-79.27,1.1 7457:5.97,-78.97,0.4 7462:6.3,-78.82,0 7472:6.1,-78.1,0.77 7483:5.84,-77.31,1.45
pose rider position 7494:5.57,-76.52,1.96 7504:5.32,-75.8,2.28 7515:5.05,-75.01,2.47 7525:4.81,-74.28,2.5 7536:4.54,-73.48,2.37
pose rider position 7547:4.28,-72.69,2.07 7557:4.05,-71.96,1.65 7567:3.82,-71.24,1.1 7577:3.6,-70.53,0.4 7582:3.49,-70.17,0
pose rider position 7592:3.11,-69.22,0.77 7602:2.75,-68.44,1.39 7612:2.42,-67.81,1.88 7622:2.12,-67.23,2.22 7631:1.87,-66.71,2.42
pose rider position 7641:1.58,-66.15,2.5 7651:1.3,-65.6,2.45 7661:1.02,-65.07,2.25 7671:0.74,-64.54,1.92 7681:0.45,-64.03,1.45
pose rider position 7692:0.13,-63.49,0.77 7702:-0.16,-63.01,0 7712:-0.08,-62.3,0.77 7723:0,-61.53,1.45 7734:0.08,-60.75,1.96
pose rider position 7744:0.15,-60.05,2.28 7755:0.23,-59.28,2.47 7765:0.31,-58.57,2.5 7776:0.39,-57.8,2.37 7787:0.47,-57.03,2.07
pose rider position 7797:0.55,-56.32,1.65 7807:0.63,-55.62,1.1 7817:0.7,-54.92,0.4 7822:0.74,-54.56,0 7832:0.95,-53.74,0.77
pose rider position 7843:1.14,-52.99,1.45 7854:1.32,-52.26,1.96 7864:1.49,-51.61,2.28 7875:1.67,-50.88,2.47 7885:1.83,-50.22,2.5
pose rider position 7896:2.01,-49.5,2.37 7907:2.19,-48.78,2.07 7917:2.35,-48.13,1.65 7927:2.51,-47.48,1.1 7937:2.67,-46.82,0.4
pose rider position 7942:2.75,-46.5,0 7952:2.66,-46.18,0.27 7963:2.55,-45.82,0.4 7974:2.45,-45.46,0.36 7984:2.35,-45.12,0.18
pose rider position 7990:2.3,-44.93,0 8000:2.2,-44.6,0.27 8011:2.1,-44.23,0.4 8022:1.99,-43.87,0.36 8032:1.89,-43.53,0.18
pose rider position 8038:1.84,-43.33,0 8048:1.74,-43,0.27 8059:1.64,-42.64,0.4 8070:1.53,-42.27,0.36 8080:1.44,-41.94,0.18
pose rider position 8086:1.38,-41.74,0 8096:1.29,-41.41,0.27 8107:1.18,-41.04,0.4 8118:1.08,-40.68,0.36 8128:0.98,-40.35,0.18
pose rider position 8134:0.92,-40.15,0 8144:0.83,-39.82,0.27 8155:0.72,-39.46,0.4 8166:0.62,-39.09,0.36 8176:0.52,-38.76,0.18
pose rider position 8182:0.46,-38.57,0 8192:0.37,-38.24,0.27 8203:0.27,-37.88,0.4 8214:0.16,-37.52,0.36 8224:0.06,-37.19,0.18
pose rider position 8230:0,-36.99,0 8240:-0.21,-36.38,0.77 8251:-0.43,-35.74,1.45 8262:-0.64,-35.11,1.96 8272:-0.84,-34.54,2.28
pose rider position 8283:-1.05,-33.91,2.47 8293:-1.25,-33.34,2.5 8304:-1.46,-32.71,2.37 8315:-1.68,-32.08,2.07 8325:-1.88,-31.51,1.65
pose rider position 8335:-2.08,-30.94,1.1 8345:-2.29,-30.37,0.4 8350:-2.39,-30.09,0 8360:-2.78,-29.31,0.77 8371:-3.16,-28.55,1.45
pose rider position 8382:-3.54,-27.79,1.96 8392:-3.89,-27.1,2.28 8403:-4.28,-26.34,2.47 8413:-4.63,-25.65,2.5 8424:-5.02,-24.9,2.37
pose rider position 8435:-5.42,-24.15,2.07 8445:-5.79,-23.48,1.65 8455:-6.15,-22.81,1.1 8465:-6.53,-22.16,0.4 8470:-6.71,-21.84,0
pose rider position 8480:-6.1,-21.4,0.77 8491:-5.41,-20.94,1.45 8502:-4.71,-20.48,1.96 8512:-4.08,-20.07,2.28 8523:-3.37,-19.61,2.47
pose rider position 8533:-2.74,-19.19,2.5 8544:-2.04,-18.72,2.37 8555:-1.34,-18.26,2.07 8565:-0.71,-17.83,1.65 8575:-0.09,-17.41,1.1
pose rider position 8585:0.53,-16.98,0.4 8590:0.82,-16.77,0 8600:0.75,-16.19,0.77 8611:0.7,-15.56,1.45 8622:0.65,-14.93,1.96
pose rider position 8632:0.6,-14.37,2.28 8643:0.55,-13.76,2.47 8653:0.5,-13.23,2.5 8664:0.45,-12.65,2.37 8675:0.4,-12.1,2.07
pose rider position 8685:0.33,-11.6,1.65 8695:0.25,-11.13,1.1 8705:0.21,-10.62,0.4 8710:0.22,-10.34,0 8720:0.46,-10,0.27
pose rider position 8731:0.72,-9.62,0.4 8742:0.98,-9.25,0.36 8752:1.22,-8.91,0.18 8758:1.36,-8.7,0 8767:1.58,-8.39,0.37
pose rider position 8778:1.84,-8.02,0.67 8789:2.1,-7.64,0.8 8800:2.36,-7.26,0.76 8811:2.62,-6.89,0.55 8821:2.86,-6.54,0.22
pose rider position 8826:2.98,-6.37,0 8835:2.94,-6.28,0.37 8846:2.94,-6.11,0.67 8857:3.03,-5.86,0.8 8868:3.22,-5.52,0.76
pose rider position 8874:3.34,-5.32,0.66 8876:3.34,-5.25,0.63 8886:3.37,-4.9,1.03 8896:3.5,-4.52,1.29 8906:3.72,-4.17,1.42
pose rider position 8916:4,-3.87,1.4 8926:4.3,-3.58,1.25 8937:4.64,-3.27,0.92 8947:4.94,-2.98,0.47 8955:5.19,-2.76,0.02
pose rider position 8956:5.22,-2.73,0 8965:5.49,-2.54,0.37 8976:5.83,-2.32,0.67 8987:6.18,-2.1,0.8 8998:6.53,-1.87,0.76
pose rider position 9009:6.88,-1.65,0.55 9019:7.2,-1.45,0.22 9024:7.36,-1.35,0 9033:7.64,-1.17,0.37 9044:7.99,-0.95,0.67
pose rider position 9055:8.34,-0.73,0.8 9066:8.68,-0.51,0.76 9077:9.03,-0.29,0.55 9087:9.35,-0.09,0.22 9092:9.52,0.01,0
pose rider position 9102:10.21,0.01,1.11 9112:10.9,0.01,2.08 9122:11.59,0.01,2.91 9131:12.2,0.01,3.54 9141:12.89,0.01,4.11
pose rider position 9151:13.57,0.01,4.54 9162:14.32,0.01,4.85 9172:15.01,0.01,4.99 9183:15.76,0.01,4.98 9194:16.51,0.01,4.8
pose rider position 9204:17.19,0.01,4.49 9214:17.87,0.01,4.04 9223:18.48,0,3.52 9224:18.54,0,3.5 9234:19.27,0,4.61 9244:19.96,0,5.58
pose rider position 9254:20.64,0,6.41 9263:21.25,0,7.04 9273:21.93,-0.01,7.61 9283:22.61,-0.01,8.04 9294:23.35,-0.01,8.35
pose rider position 9304:24.03,-0.01,8.49 9315:24.78,-0.01,8.48 9326:25.52,-0.01,8.3 9336:26.2,-0.01,7.99 9346:26.87,-0.01,7.54
pose rider position 9355:27.47,0,7.02 9356:27.54,0,7 9365:28.26,0,8.01 9376:29.02,0,9.08 9386:29.69,0,9.91 9395:30.3,0,10.54
pose rider position 9405:30.97,0,11.11 9415:31.65,0,11.54 9426:32.39,0.01,11.85 9436:33.06,0.01,11.99 9447:33.8,0.01,11.98
pose rider position 9458:34.54,0.01,11.8 9468:35.21,0,11.49 9478:35.88,0,11.04 9487:36.48,0,10.52 9488:36.54,0,10.5 9497:37.33,0,11.51
pose rider position 9506:37.99,0,12.4 9517:38.72,0,13.34 9527:39.39,0,14.04 9537:40.05,0,14.61 9547:40.72,0,15.04 9558:41.45,0,15.35
pose rider position 9568:42.11,0,15.49 9579:42.84,0,15.48 9590:43.57,0,15.3 9600:44.23,0,14.99 9610:44.89,0,14.54 9619:45.48,0,14.02
pose rider position 9620:45.55,0,14 9629:45.83,0,14.37 9640:46.18,0,14.67 9651:46.53,0,14.8 9662:46.88,0,14.76 9673:47.23,0,14.55
pose rider position 9683:47.55,0,14.22 9688:47.71,0,14 9697:47.99,0,14.37 9708:48.34,0,14.67 9719:48.69,0,14.8 9730:49.05,0,14.76
pose rider position 9741:49.4,0,14.55 9751:49.71,0,14.22 9756:49.87,0,14 9765:50.15,0,14.37 9776:50.5,0.01,14.67 9781:50.66,0.01,14.75
pose rider meter 0:0 237:0 334:1 340:1 341:0 436:0 533:1 539:1 540:0 606:0 703:1 709:1 710:0 912:0 1009:1 1015:1 1016:0
pose rider meter 1082:0 1179:1 1185:1 1186:0 1252:0 1349:1 1355:1 1356:0 1762:0 1859:1 1865:1 1866:0 1932:0 2029:1 2035:1
pose rider meter 2036:0 2102:0 2199:1 2205:1 2206:0 2476:0 2573:1 2579:1 2580:0 2676:1 2677:0 2858:0 2955:1 2961:1 2962:0
pose rider meter 3059:1 3060:0 3159:0 3256:1 3263:1 3264:0 3330:0 3426:1 3427:0 3524:1 3602:1 3603:0 3680:0 3776:1 3777:0
pose rider meter 3975:0 4072:1 4078:1 4079:0 4175:1 4176:0 4440:0 4537:1 4546:1 4547:0 5447:0 5544:1 5550:1 5551:0 5741:0
pose rider meter 5838:1 5844:1 5845:0 6035:0 6132:1 6138:1 6139:0 6710:0 6807:1 6813:1 6814:0 7118:0 7215:1 7221:1 7222:0
pose rider meter 7238:0 7335:1 7341:1 7342:0 7358:0 7455:1 7461:1 7462:0 7478:0 7575:1 7581:1 7582:0 7598:0 7695:1 7701:1
pose rider meter 7702:0 7718:0 7815:1 7821:1 7822:0 8126:0 8223:1 8229:1 8230:0 8246:0 8343:1 8349:1 8350:0 8366:0 8463:1
pose rider meter 8469:1 8470:0 8486:0 8583:1 8589:1 8590:0 8988:0 9085:1 9091:1 9092:0 9119:0 9216:1 9223:1 9224:0 9251:0
pose rider meter 9348:1 9355:1 9356:0 9383:0 9480:1 9487:1 9488:0
pose mover:0 offset 0:0,0,0 4629:0,0,0 4749:0,0,-7
pose mover:1 offset 0:0,0,0 6474:0,0,0 6594:0,0,6.5
pose mover:2 offset 0:0,0,0 8738:0,0,0 8858:0,0,-7
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 4642:0,0,0 4942:0,0,8
pose mover:11 offset 0:0,0,0 6487:0,0,0 6727:0,0,8
pose mover:12 offset 0:0,0,0 6487:0,0,0 6727:0,0,8
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0 8751:0,0,0 9112:0,0,5.75
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose trigger:0 on 0:0 4641:0 4642:1
pose trigger:1 on 0:0 6486:0 6487:1
pose trigger:2 on 0:0 6486:0 6487:1
pose trigger:3 on 0:0 8750:0 8751:1
pose trigger:4 on 0:0 8750:0 8751:1
pose trigger:5 on 0:0 6486:0 6487:1
pose trigger:6 on 0:0 6486:0 6487:1
pose trigger:7 on 0:0 4641:0 4642:1
pose trigger:8 on 0:0 4641:0 4642:1
pose trigger:9 on 0:0 4628:0 4629:1
pose trigger:10 on 0:0 8737:0 8738:1
pose trigger:11 on 0:0 6473:0 6474:1
pose prop:0 position 0:10,0,-24.94
pose prop:1 position 0:10,3,-24.94
pose prop:2 position 0:10,6,-24.94
pose prop:3 position 0:1,44,0.94 2391:1,44,0.94 2395:0.9,43.96,1.02 2399:0.64,43.83,1.22 2405:0.15,43.61,1.64 2411:-0.31,43.53,1.9
pose prop:3 position 2417:-0.74,43.53,2.03 2424:-1.16,43.6,2.02 2432:-1.57,43.58,1.86 2440:-1.89,43.42,1.58 2444:-2.03,43.29,1.4
pose prop:3 position 2452:-2.35,42.87,1.74 2462:-2.57,42.32,2.03 2467:-2.67,42.21,2.12 2477:-2.88,42.12,2.21 2485:-3.05,42.09,2.17
pose prop:3 position 2491:-3.19,42.26,2.09 2497:-3.3,42.49,1.95 2503:-3.42,42.58,1.77 2512:-3.6,42.58,1.4 2522:-3.79,42.57,1.81
pose prop:3 position 2533:-4.02,42.53,2.09 2543:-4.22,42.5,2.2 2553:-4.42,42.48,2.17 2562:-4.6,42.44,2.03 2573:-4.82,42.41,1.7
pose prop:3 position 2580:-4.96,42.39,1.4 2588:-5.48,42.54,2.3 2597:-5.93,42.67,3.21 2607:-6.37,42.79,4.08 2617:-6.8,42.91,4.82
pose prop:3 position 2627:-7.25,43.03,5.41 2638:-7.73,43.16,5.91 2649:-8.21,43.29,6.23 2659:-8.66,43.41,6.38 2668:-9.05,43.52,6.4
pose prop:3 position 2677:-9.45,43.63,6.3 2684:-10.02,43.78,7.18 2692:-10.56,43.93,8.02 2702:-11.08,44.07,8.91 2711:-11.44,44.17,9.59
pose prop:3 position 2721:-11.83,44.27,10.22 2731:-12.23,44.38,10.7 2741:-12.63,44.49,11.05 2752:-13.06,44.6,11.27 2763:-13.5,44.72,11.32
pose prop:3 position 2774:-13.93,44.84,11.2 2781:-14.22,44.9,11.04 2785:-14.4,44.84,10.91 2795:-14.77,44.48,10.51 2802:-14.98,44.26,10.14
pose prop:3 position 2811:-15.23,44.11,9.57 2821:-15.42,43.95,8.81 2826:-15.46,43.85,8.37 2832:-15.2,43.58,8.65 2837:-15.01,43.45,8.84
pose prop:3 position 2847:-14.92,43.33,9.09 2857:-14.93,43.25,9.2 2867:-14.93,43.17,9.17 2876:-14.95,43.1,9.03 2887:-14.96,43.02,8.7
pose prop:3 position 2894:-14.98,42.97,8.4 2904:-14.99,42.9,8.81 2915:-15.01,42.82,9.09 2925:-15.03,42.75,9.2 2935:-15.04,42.68,9.17
pose prop:3 position 2944:-15.05,42.61,9.03 2955:-15.08,42.54,8.7 2962:-15.09,42.5,8.4 2971:-15.1,42.01,9.41 2981:-15.1,41.64,10.39
pose prop:3 position 2991:-15.11,41.39,11.24 3001:-15.12,41.14,11.95 3011:-15.14,40.89,12.51 3020:-15.14,40.66,12.91 3031:-15.16,40.39,13.23
pose prop:3 position 3041:-15.17,40.14,13.38 3050:-15.18,39.91,13.4 3060:-15.2,39.66,13.29 3067:-15.2,39.47,14.16 3076:-15.26,39.31,15.1
pose prop:3 position 3086:-15.34,39.17,15.98 3097:-15.43,39.01,16.78 3107:-15.51,38.87,17.36 3117:-15.6,38.73,17.8 3127:-15.68,38.59,18.11
pose prop:3 position 3138:-15.79,38.43,18.28 3149:-15.86,38.28,18.29 3159:-15.95,38.14,18.14 3168:-16.03,38.02,17.9 3179:-16.11,37.87,17.45
pose prop:3 position 3189:-16.21,37.73,16.89 3199:-16.29,37.6,16.19 3210:-16.38,37.45,15.27 3215:-16.42,37.37,14.79 3220:-16.62,37.28,14.28
pose prop:3 position 3230:-17.19,37.17,13.15 3239:-17.72,37.2,12.02 3248:-18.19,37.35,10.77 3257:-18.56,37.6,9.41 3264:-18.76,37.84,8.28
pose prop:3 position 3269:-19.17,37.83,8.92 3277:-19.73,37.66,9.81 3287:-20.41,37.37,10.75 3297:-21.08,37.05,11.54 3308:-21.82,36.71,12.25
pose prop:3 position 3319:-22.57,36.36,12.79 3330:-23.31,36.02,13.16 3340:-23.98,35.71,13.35 3349:-24.46,35.44,13.41 3359:-24.84,35.17,13.33
pose prop:3 position 3368:-25.05,34.97,13.15 3379:-25.26,34.69,12.78 3390:-25.47,34.41,12.23 3400:-25.66,34.16,11.59 3410:-25.84,33.91,10.81
pose prop:3 position 3420:-26.03,33.64,9.89 3427:-26.16,33.46,9.17 3435:-26.32,33.21,10.21 3443:-26.43,32.97,11.06 3453:-26.56,32.64,11.95
pose prop:3 position 3464:-26.7,32.29,12.75 3474:-26.83,31.98,13.33 3484:-26.96,31.68,13.77 3494:-27.08,31.35,14.08 3505:-27.23,31,14.25
pose prop:3 position 3515:-27.36,30.7,14.26 3525:-27.49,30.39,14.13 3535:-27.62,30.06,13.87 3545:-27.75,29.74,13.46 3549:-27.77,29.51,13.26
pose prop:3 position 3557:-27.75,28.93,12.79 3565:-27.63,28.36,12.24 3574:-27.39,27.8,11.5 3584:-27.07,27.33,10.56 3594:-26.7,27.07,9.47
pose prop:3 position 3602:-26.44,26.97,8.5 3603:-26.41,26.96,8.38 3607:-26.02,26.87,8.85 3614:-25.56,26.62,9.61 3623:-25.09,26.21,10.48
pose prop:3 position 3633:-24.6,25.75,11.32 3644:-24.06,25.23,12.07 3655:-23.52,24.71,12.66 3665:-23.03,24.24,13.04 3675:-22.54,23.76,13.29
pose prop:3 position 3685:-22.08,23.29,13.4 3695:-21.65,22.93,13.37 3705:-21.32,22.66,13.2 3714:-21.1,22.47,12.93 3724:-20.93,22.29,12.5
pose prop:3 position 3734:-20.79,22.13,11.93 3745:-20.64,21.96,11.14 3755:-20.51,21.8,10.28 3766:-20.37,21.62,9.17 3777:-20.22,21.44,7.89
pose prop:3 position 3785:-20.13,21.31,8.94 3793:-20.02,21.18,9.8 3802:-19.89,21.04,10.6 3811:-19.78,20.9,11.28 3821:-19.64,20.74,11.91
pose prop:3 position 3831:-19.51,20.58,12.39 3841:-19.38,20.43,12.74 3850:-19.28,20.26,12.93 3860:-19.2,20.07,13.01 3870:-19.07,19.91,12.95
pose prop:3 position 3880:-18.94,19.75,12.76 3891:-18.79,19.58,12.38 3901:-18.67,19.41,11.89 3911:-18.54,19.26,11.26 3921:-18.41,19.1,10.5
pose prop:3 position 3932:-18.28,18.92,9.5 3942:-18.16,18.75,8.44 3943:-18.15,18.74,8.32 3950:-17.98,18.58,8.68 3959:-17.88,18.46,8.98
pose prop:3 position 3969:-17.81,18.37,9.16 3979:-17.74,18.27,9.2 3989:-17.68,18.17,9.11 4000:-17.6,18.06,8.84 4011:-17.53,17.95,8.4
pose prop:3 position 4021:-17.46,17.85,8.81 4032:-17.39,17.75,9.09 4042:-17.33,17.65,9.2 4052:-17.26,17.55,9.17 4061:-17.2,17.47,9.03
pose prop:3 position 4072:-17.13,17.36,8.7 4079:-17.09,17.29,8.4 4088:-16.73,16.81,9.41 4099:-16.33,16.27,10.49 4110:-15.93,15.74,11.39
pose prop:3 position 4120:-15.56,15.25,12.07 4131:-15.16,14.71,12.66 4141:-14.79,14.22,13.04 4151:-14.43,13.73,13.29 4161:-14.06,13.24,13.4
pose prop:3 position 4171:-13.7,12.76,13.37 4176:-13.51,12.51,13.3 4183:-13.17,12.05,14.18 4191:-12.83,11.6,15.02 4201:-12.48,11.13,15.91
pose prop:3 position 4210:-12.16,10.7,16.59 4220:-11.8,10.23,17.22 4230:-11.45,9.76,17.7 4240:-11.09,9.28,18.05 4251:-10.7,8.76,18.27
pose prop:3 position 4262:-10.31,8.24,18.32 4273:-9.92,7.72,18.2 4283:-9.57,7.25,17.95 4292:-9.26,6.81,17.6 4298:-9.22,6.43,17.31
pose prop:3 position 4306:-9.21,5.94,16.84 4316:-9,5.42,16.13 4325:-8.77,4.99,15.37 4328:-8.74,4.93,15.56 4331:-8.61,4.96,15.82
pose prop:3 position 4334:-8.4,5.08,16.15 4337:-8.25,5.29,16.54 4340:-8.2,5.49,16.98 4343:-8.23,5.61,17.32 4346:-8.37,5.63,17.55
pose prop:3 position 4349:-8.55,5.55,17.65 4354:-8.71,5.34,17.69 4357:-8.76,5.22,17.71 4368:-8.67,4.81,19.08 4378:-8.59,4.45,20.18
pose prop:3 position 4388:-8.5,4.08,21.14 4398:-8.42,3.71,21.97 4409:-8.33,3.31,22.72 4419:-8.24,2.94,23.25 4429:-8.16,2.57,23.64
pose prop:3 position 4439:-8.07,2.21,23.9 4450:-7.98,1.8,24.02 4461:-7.89,1.4,23.97 4471:-7.81,1.03,23.78 4481:-7.72,0.67,23.45
pose prop:3 position 4490:-7.65,0.34,23.04 4501:-7.55,-0.07,22.38 4511:-7.47,-0.43,21.63 4521:-7.39,-0.8,20.75 4532:-7.29,-1.2,19.62
pose prop:3 position 4543:-7.2,-1.61,18.32 4554:-7.11,-2.01,16.85 4564:-7.03,-2.38,15.37 4575:-6.93,-2.78,13.58 4586:-6.84,-3.18,11.62
pose prop:3 position 4596:-6.76,-3.55,9.69 4606:-6.67,-3.92,7.63 4616:-6.59,-4.29,5.43 4626:-6.51,-4.65,3.09 4628:-6.49,-4.73,2.6
pose prop:3 position 4629:-6.5,-5,0.94
pose prop:4 position 0:-6.5,5.5,14.94 4388:-6.5,5.5,14.94 4392:-6.54,5.4,15.01 4396:-6.68,5.17,15.08 4397:-6.73,5.08,15.09
pose prop:4 position 4403:-6.9,4.58,15.51 4409:-7,4.13,15.81 4417:-7.08,3.61,16.06 4426:-7.26,3.13,16.19 4436:-7.57,2.73,16.19
pose prop:4 position 4444:-7.9,2.52,16.09 4449:-8.02,2.46,15.98 4460:-8.06,2.42,15.7 4472:-8.02,2.39,15.4 4482:-7.98,2.37,15.81
pose prop:4 position 4493:-7.94,2.35,16.09 4503:-7.91,2.34,16.2 4513:-7.9,2.32,16.17 4522:-7.87,2.31,16.03 4547:-7.76,2.26,15.4
pose prop:4 position 4556:-7.68,1.73,16.41 4567:-7.58,1.11,17.49 4578:-7.48,0.48,18.39 4588:-7.39,-0.09,19.07 4599:-7.29,-0.72,19.66
pose prop:4 position 4609:-7.2,-1.29,20.04 4619:-7.11,-1.86,20.29 4629:-7.02,-2.43,20.4 4639:-6.92,-3.01,20.37 4649:-6.83,-3.58,20.2
pose prop:4 position 4906:-4.47,-18.25,13.77 5201:-1.72,-35.09,6.4 5359:-0.18,-44.1,2.45 5368:-0.08,-44.62,2.22 5377:-0.1,-45.14,2
pose prop:4 position 5401:0.04,-46.5,1.4 5405:0.11,-46.63,1.58 5412:0.25,-46.78,1.84 5423:0.29,-46.93,2.11 5434:0.3,-47.06,2.21
pose prop:4 position 5445:0.3,-47.2,2.14 5457:0.33,-47.34,1.88 5476:0.34,-47.57,1.4 5486:0.34,-47.69,1.81 5497:0.34,-47.82,2.09
pose prop:4 position 5507:0.36,-47.94,2.2 5517:0.37,-48.06,2.17 5526:0.37,-48.17,2.03 5551:0.36,-48.46,1.4 5560:0.43,-49.14,2.41
pose prop:4 position 5571:0.51,-49.96,3.49 5582:0.61,-50.78,4.39 5592:0.68,-51.52,5.07 5603:0.76,-52.34,5.66 5613:0.83,-53.09,6.04
pose prop:4 position 5623:0.9,-53.84,6.29 5633:0.99,-54.58,6.4 5643:1.06,-55.32,6.37 5653:1.13,-56.07,6.2 5729:1.71,-61.73,4.3
pose prop:4 position 5828:2.4,-69.13,1.82 5834:2.25,-69.62,1.67 5843:1.89,-70.28,1.45 5845:1.79,-70.4,1.4 5852:1.16,-70.45,2.19
pose prop:4 position 5861:0.51,-70.44,3.11 5870:-0.03,-70.33,3.92 5874:-0.21,-70.3,4.24 5881:-0.46,-70.39,4.75 5891:-0.77,-70.64,5.36
pose prop:4 position 5902:-1.11,-70.93,5.87 5913:-1.43,-71.25,6.21 5923:-1.73,-71.52,6.37 5933:-2.04,-71.79,6.4 5944:-2.36,-72.1,6.27
pose prop:4 position 6072:-6.24,-75.69,3.07 6082:-6.54,-75.97,2.82 6088:-6.68,-76.33,2.67 6095:-6.78,-76.84,2.5 6103:-6.81,-77.4,2.3
pose prop:4 position 6114:-6.72,-78.05,2.02 6122:-6.59,-78.4,1.82 6131:-6.42,-78.65,1.6 6139:-6.53,-78.86,1.4 6149:-6.22,-79.91,2.51
pose prop:4 position 6159:-5.93,-80.96,3.49 6170:-5.61,-82.11,4.39 6180:-5.32,-83.14,5.07 6191:-5,-84.28,5.66 6201:-4.71,-85.3,6.04
pose prop:4 position 6211:-4.45,-86.32,6.29 6221:-4.17,-87.32,6.4 6231:-3.89,-88.31,6.37 6241:-3.61,-89.28,6.2 6272:-2.84,-92.26,5.42
pose prop:4 position 6360:-0.88,-100.66,3.22 6400:-0.08,-104.46,2.22 6407:0,-105.13,2.05 6417:0.05,-106.08,1.8 6421:-0.04,-106.44,1.7
pose prop:4 position 6431:-0.41,-107.24,1.45 6433:-0.48,-107.39,1.4 6436:-0.57,-107.54,1.57 6439:-0.57,-107.71,1.7 6442:-0.47,-107.81,1.8
pose prop:4 position 6445:-0.28,-107.84,1.88 6448:0,-107.81,1.95 6453:0.6,-107.63,2.02 6454:0.69,-107.58,2.03 6464:1.64,-108.64,1.89
pose prop:4 position 6473:2.5,-109.59,1.64 6474:4,-111,0.94
pose prop:5 position 0:0,-115,0.94 6574:0,-115,0.94 6578:-0.05,-114.9,0.98 6581:-0.04,-114.71,1.09 6586:0.06,-114.27,1.38
pose prop:5 position 6591:0.25,-113.89,1.61 6597:0.53,-113.56,1.77 6604:0.87,-113.21,1.8 6611:1.13,-112.85,1.71 6619:1.23,-112.43,1.49
pose prop:5 position 6622:1.24,-112.26,1.39 6629:1.1,-111.56,1.6 6637:0.87,-110.9,1.75 6647:0.48,-110.21,1.81 6655:0.1,-109.79,1.75
pose prop:5 position 6660:-0.04,-109.58,1.67 6670:-0.1,-109.21,1.41 6681:-0.11,-108.78,1.69 6691:-0.1,-108.38,1.8 6701:-0.08,-107.98,1.77
pose prop:5 position 6711:-0.07,-107.58,1.61 6718:-0.07,-107.3,1.41 6729:-0.05,-106.87,1.69 6739:-0.04,-106.47,1.8 6749:-0.03,-106.07,1.77
pose prop:5 position 6759:-0.02,-105.67,1.61 6766:-0.01,-105.39,1.41 6777:-0.04,-104.96,1.69 6787:-0.03,-104.56,1.8 6797:-0.02,-104.17,1.77
pose prop:5 position 6807:-0.01,-103.77,1.61 6814:0,-103.49,1.41 6823:0,-102.9,2.1 6834:0.01,-102.27,2.8 6845:0.01,-101.63,3.32
pose prop:5 position 6855:0.01,-101.05,3.66 6866:0.01,-100.41,3.86 6876:0.01,-99.84,3.9 6886:0.01,-99.26,3.81 6897:0.01,-98.63,3.54
pose prop:5 position 6907:0.01,-98.05,3.15 6917:0.01,-97.47,2.62 6927:0.01,-96.9,1.96 6934:0,-96.5,1.41 6945:0,-96.09,1.69
pose prop:5 position 6955:0,-95.76,1.8 6965:0,-95.43,1.77 6975:0,-95.1,1.61 6982:0,-94.87,1.41 6993:0,-94.51,1.69 7003:0,-94.18,1.8
pose prop:5 position 7013:0,-93.85,1.77 7023:0,-93.52,1.61 7030:0,-93.28,1.41 7041:0,-92.93,1.69 7051:-0.01,-92.59,1.8 7061:-0.01,-92.26,1.77
pose prop:5 position 7071:-0.01,-91.93,1.61 7078:-0.01,-91.7,1.41 7089:-0.01,-91.35,1.69 7099:-0.01,-91.01,1.8 7109:-0.01,-90.69,1.77
pose prop:5 position 7119:-0.01,-90.35,1.61 7126:-0.01,-90.13,1.41 7137:-0.01,-89.77,1.69 7147:-0.01,-89.44,1.8 7157:-0.01,-89.11,1.77
pose prop:5 position 7163:-0.02,-88.92,1.69 7167:-0.13,-88.81,1.61 7174:-0.43,-88.64,1.41 7180:-0.66,-88.53,1.58 7190:-0.74,-88.23,1.76
pose prop:5 position 7200:-0.76,-87.92,1.8 7210:-0.78,-87.61,1.71 7221:-0.79,-87.26,1.44 7222:-0.79,-87.23,1.41 7233:-1.01,-86.71,2.24
pose prop:5 position 7243:-1.19,-86.23,2.85 7253:-1.37,-85.76,3.32 7263:-1.56,-85.3,3.66 7274:-1.76,-84.77,3.86 7284:-1.93,-84.3,3.9
pose prop:5 position 7294:-2.12,-83.83,3.81 7305:-2.32,-83.31,3.54 7315:-2.5,-82.84,3.15 7319:-2.56,-82.64,2.96 7326:-2.48,-82.19,2.56
pose prop:5 position 7334:-2.25,-81.7,2.03 7342:-1.98,-81.32,1.41 7350:-1.02,-81.14,2.03 7359:0.01,-81.06,2.62 7368:0.96,-81.09,3.1
pose prop:5 position 7376:1.69,-81.17,3.44 7383:2.22,-81.04,3.66 7394:3,-80.71,3.86 7404:3.71,-80.4,3.9 7414:4.42,-80.09,3.81
pose prop:5 position 7425:5.2,-79.75,3.54 7431:5.62,-79.55,3.32 7436:5.93,-79.24,3.1 7444:6.35,-78.65,2.68 7452:6.67,-78.08,2.17
pose prop:5 position 7462:6.96,-77.49,1.41 7469:6.47,-76.86,1.96 7475:6.06,-76.4,2.37 7483:5.74,-75.82,2.85 7493:5.47,-75.1,3.32
pose prop:5 position 7503:5.24,-74.38,3.66 7514:4.97,-73.58,3.86 7524:4.75,-72.86,3.9 7534:4.51,-72.13,3.81 7545:4.27,-71.33,3.54
pose prop:5 position 7555:4.03,-70.62,3.15 7560:3.76,-70.28,2.9 7568:3.28,-69.78,2.44 7578:2.98,-69.08,1.73 7582:2.89,-68.8,1.41
pose prop:5 position 7589:2.6,-68.12,1.96 7597:2.29,-67.44,2.5 7606:1.97,-66.81,3.01 7616:1.68,-66.21,3.44 7627:1.37,-65.57,3.75
pose prop:5 position 7638:1.06,-64.95,3.9 7649:0.77,-64.33,3.87 7659:0.51,-63.78,3.71 7670:0.22,-63.19,3.36 7676:0.1,-62.86,3.1
pose prop:5 position 7683:0.16,-62.45,2.74 7689:0.21,-62.14,2.37 7697:0.07,-61.75,1.81 7702:-0.05,-61.51,1.41 7713:0.07,-60.74,2.24
pose prop:5 position 7723:0.15,-60.04,2.85 7733:0.23,-59.33,3.32 7743:0.3,-58.63,3.66 7754:0.38,-57.86,3.86 7764:0.46,-57.15,3.9
pose prop:5 position 7774:0.53,-56.45,3.81 7785:0.62,-55.67,3.54 7795:0.69,-54.97,3.15 7800:0.76,-54.63,2.9 7808:0.94,-54.08,2.44
pose prop:5 position 7819:1.06,-53.32,1.65 7822:1.09,-53.11,1.41 7830:1.28,-52.43,2.03 7840:1.46,-51.72,2.68 7850:1.62,-51.07,3.2
pose prop:5 position 7861:1.8,-50.35,3.6 7872:1.98,-49.62,3.84 7883:2.16,-48.9,3.91 7894:2.34,-48.18,3.81 7905:2.52,-47.46,3.54
pose prop:5 position 7915:2.67,-46.79,3.15 7920:2.6,-46.44,2.9 7929:2.36,-45.88,2.37 7933:2.32,-45.63,2.1 7942:2.38,-45.05,1.41
pose prop:5 position 7953:2.24,-44.71,1.69 7963:2.14,-44.38,1.8 7973:2.04,-44.05,1.77 7983:1.95,-43.72,1.61 7990:1.88,-43.48,1.41
pose prop:5 position 8001:1.78,-43.13,1.69 8011:1.68,-42.79,1.8 8021:1.59,-42.46,1.77 8031:1.49,-42.12,1.61 8038:1.42,-41.89,1.41
pose prop:5 position 8049:1.32,-41.53,1.69 8059:1.22,-41.19,1.8 8069:1.13,-40.86,1.77 8079:1.03,-40.53,1.61 8086:0.97,-40.3,1.41
pose prop:5 position 8097:0.86,-39.94,1.69 8107:0.77,-39.6,1.8 8117:0.67,-39.27,1.77 8127:0.58,-38.94,1.61 8134:0.51,-38.71,1.41
pose prop:5 position 8145:0.41,-38.35,1.69 8155:0.31,-38.01,1.8 8165:0.21,-37.68,1.77 8175:0.13,-37.34,1.61 8180:0.23,-37.14,1.47
pose prop:5 position 8182:0.29,-37.08,1.41 8187:0.46,-36.92,1.56 8193:0.51,-36.72,1.69 8203:0.44,-36.39,1.8 8213:0.33,-36.06,1.77
pose prop:5 position 8223:0.21,-35.73,1.61 8230:0.13,-35.5,1.41 8239:-0.08,-34.93,2.1 8250:-0.3,-34.3,2.8 8261:-0.52,-33.67,3.32
pose prop:5 position 8271:-0.71,-33.1,3.66 8282:-0.93,-32.47,3.86 8292:-1.12,-31.9,3.9 8302:-1.32,-31.33,3.81 8313:-1.54,-30.7,3.54
pose prop:5 position 8316:-1.63,-30.53,3.44 8323:-2.02,-30.16,3.15 8331:-2.56,-29.81,2.74 8337:-2.93,-29.59,2.37 8345:-3.2,-29.19,1.81
pose prop:5 position 8350:-3.34,-28.93,1.41 8358:-3.67,-28.3,2.03 8369:-4.07,-27.55,2.74 8379:-4.43,-26.87,3.24 8390:-4.82,-26.12,3.63
pose prop:5 position 8400:-5.19,-25.45,3.84 8411:-5.59,-24.7,3.91 8422:-5.99,-23.96,3.81 8433:-6.41,-23.22,3.54 8439:-6.62,-22.81,3.32
pose prop:5 position 8446:-6.69,-22.19,3.01 8456:-6.61,-21.32,2.44 8464:-6.51,-20.75,1.88 8470:-6.43,-20.4,1.41 8476:-5.76,-20.22,1.88
pose prop:5 position 8483:-5.04,-20.08,2.37 8490:-4.49,-19.86,2.8 8501:-3.76,-19.42,3.32 8511:-3.13,-19,3.66 8522:-2.43,-18.53,3.86
pose prop:5 position 8532:-1.81,-18.1,3.9 8542:-1.18,-17.67,3.81 8553:-0.5,-17.19,3.54 8563:0.12,-16.76,3.15 8569:0.33,-16.39,2.85
pose prop:5 position 8578:0.5,-15.85,2.31 8584:0.58,-15.54,1.88 8590:0.78,-15.28,1.41 8596:0.63,-14.94,1.88 8606:0.53,-14.36,2.56
pose prop:5 position 8616:0.47,-13.78,3.1 8626:0.42,-13.22,3.51 8637:0.35,-12.61,3.79 8647:0.28,-12.07,3.9 8657:0.21,-11.54,3.87
pose prop:5 position 8667:0.13,-11.03,3.71 8678:0.13,-10.47,3.36 8688:0.07,-9.98,2.9 8695:0.02,-9.64,2.5 8700:0.15,-9.4,2.17
pose prop:5 position 8707:0.45,-9.06,1.65 8710:0.61,-8.92,1.41 8714:0.97,-8.93,1.6 8724:1.63,-8.08,1.64 8734:2.28,-7.22,1.54
pose prop:5 position 8737:2.47,-6.97,1.48 8738:4,-5.5,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 2392:1,0,0,0 2406:0.99,0,0,0.145 2429:0.869,0,0,0.495 2453:0.595,0,0,0.804 2467:0.429,0,0,0.903
pose prop:3 turn 2486:0.387,0,0,0.922 2506:0.525,0,0,0.851 2618:0.574,0,0,0.819 2780:0.574,0,0,0.819 2795:0.437,0,0,0.899
pose prop:3 turn 2827:0.066,0,0,0.998 2840:-0.121,0,0,0.993 2864:-0.204,0,0,0.979 3217:-0.399,0,0,0.917 3234:-0.202,0,0,0.979
pose prop:3 turn 3257:0.183,0,0,0.983 3270:0.365,0,0,0.931 3294:0.439,0,0,0.898 3402:0.444,0,0,0.896 3547:0.374,0,0,0.927
pose prop:3 turn 3564:0.169,0,0,0.986 3587:-0.217,0,0,0.976 3610:-0.566,0,0,0.824 3632:-0.63,0,0,0.777 3866:-0.593,0,0,0.805
pose prop:3 turn 4016:-0.588,0,0,0.809 4291:-0.588,0,0,0.809 4320:-0.408,0,0,0.913 4329:-0.404,0,0,0.915 4341:-0.618,0,0,0.786
pose prop:3 turn 4354:-0.876,0,0,0.482 4366:-0.994,0,0,0.111 4378:-0.961,0,0,-0.276 4391:-0.763,0,0,-0.647 4404:-0.43,0,0,-0.903
pose prop:3 turn 4416:-0.054,0,0,-0.999 4428:0.33,0,0,-0.944 4441:0.689,0,0,-0.725 4454:0.926,0,0,-0.378 4466:1,0,0,0.003
pose prop:3 turn 4478:0.923,0,0,0.384 4491:0.684,0,0,0.729 4504:0.325,0,0,0.946 4516:-0.06,0,0,0.998 4528:-0.436,0,0,0.9
pose prop:3 turn 4541:-0.767,0,0,0.642 4554:-0.963,0,0,0.27 4566:-0.993,0,0,-0.117 4578:-0.874,0,0,-0.486 4592:-0.571,0,0,-0.821
pose prop:3 turn 4604:-0.215,0,0,-0.977 4616:0.173,0,0,-0.985 4628:0.535,0,0,-0.845 4629:1,0,0,0
pose prop:4 turn 0:1,0,0,0 4389:1,0,0,0 4403:0.99,0,0,-0.145 4426:0.869,0,0,-0.495 4448:0.637,0,0,-0.771 4471:0.566,0,0,-0.824
pose prop:4 turn 5373:0.544,0,0,-0.839 5405:0.521,0,0,-0.853 5438:0.572,0,0,-0.82 5829:0.605,0,0,-0.796 5845:0.443,0,0,-0.897
pose prop:4 turn 5867:0.062,0,0,-0.998 5879:-0.093,0,0,-0.996 5906:-0.167,0,0,-0.986 6084:-0.213,0,0,-0.977 6101:-0.004,0,0,-1
pose prop:4 turn 6124:0.376,0,0,-0.927 6137:0.527,0,0,-0.85 6166:0.585,0,0,-0.811 6208:0.585,0,0,-0.811 6410:0.543,0,0,-0.84
pose prop:4 turn 6423:0.467,0,0,-0.884 6435:0.35,0,0,-0.937 6443:0.437,0,0,-0.899 6455:0.695,0,0,-0.719 6469:0.927,0,0,-0.375
pose prop:4 turn 6473:0.965,0,0,-0.262 6474:1,0,0,0
pose prop:5 turn 0:-0.707,0,0,0.707 6577:-0.707,0,0,0.707 6593:-0.817,0,0,0.577 6619:-0.984,0,0,0.18 6639:-0.978,0,0,-0.208
pose prop:5 turn 6658:-0.863,0,0,-0.506 6677:-0.812,0,0,-0.583 7166:-0.779,0,0,-0.628 7187:-0.639,0,0,-0.769 7269:-0.582,0,0,-0.813
pose prop:5 turn 7322:-0.593,0,0,-0.805 7342:-0.787,0,0,-0.616 7366:-0.968,0,0,-0.253 7380:-0.999,0,0,-0.046 7404:-0.999,0,0,0.034
pose prop:5 turn 7433:-0.999,0,0,0.038 7450:-0.985,0,0,-0.17 7474:-0.841,0,0,-0.541 7491:-0.779,0,0,-0.626 7558:-0.767,0,0,-0.642
pose prop:5 turn 7578:-0.668,0,0,-0.744 7658:-0.657,0,0,-0.754 7679:-0.697,0,0,-0.717 7700:-0.8,0,0,-0.6 7773:-0.824,0,0,-0.566
pose prop:5 turn 7798:-0.824,0,0,-0.566 7839:-0.861,0,0,-0.509 7918:-0.849,0,0,-0.528 7938:-0.738,0,0,-0.675 7994:-0.701,0,0,-0.713
pose prop:5 turn 8174:-0.701,0,0,-0.713 8198:-0.817,0,0,-0.577 8239:-0.817,0,0,-0.577 8318:-0.8,0,0,-0.6 8342:-0.595,0,0,-0.803
pose prop:5 turn 8380:-0.53,0,0,-0.848 8442:-0.522,0,0,-0.853 8462:-0.731,0,0,-0.682 8485:-0.93,0,0,-0.367 8504:-0.957,0,0,-0.29
pose prop:5 turn 8535:-0.957,0,0,-0.29 8566:-0.946,0,0,-0.323 8591:-0.806,0,0,-0.592 8620:-0.752,0,0,-0.659 8694:-0.742,0,0,-0.67
pose prop:5 turn 8710:-0.846,0,0,-0.534 8732:-0.991,0,0,-0.137 8737:-0.999,0,0,-0.038 8738:-0.707,0,0,0.707
pose prop:3 held 0:0 2391:0 2392:1 4357:1 4358:0
pose prop:4 held 0:0 4388:0 4389:1 6454:1 6455:0
pose prop:5 held 0:0 6574:0 6575:1 8714:1 8715:0
pose prop:3 pinned 0:0 4628:0 4629:1
pose prop:4 pinned 0:0 6473:0 6474:1
pose prop:5 pinned 0:0 8737:0 8738:1
pose rider spent 0:0 2676:0 2677:1 2825:1 2826:0 3059:0 3060:1 3263:1 3264:0 3426:0 3427:1 3602:1 3603:0 3776:0 3777:1
pose rider spent 3942:1 3943:0 4175:0 4176:1 4324:1 4325:0
pose mover:3 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:3 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:3 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:3 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:3 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:3 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:3 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:3 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:3 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1845:-0.6344,0,0,-0.773 1890:-0.5556,0,0,-0.8315 1934:-0.4733,0,0,-0.8809
pose mover:3 turn 1977:-0.3887,0,0,-0.9214 2019:-0.3028,0,0,-0.9531 2061:-0.2143,0,0,-0.9768 2102:-0.1262,0,0,-0.992 2142:-0.0393,0,0,-0.9992
pose mover:3 turn 2182:0.048,0,0,-0.9988 2222:0.1349,0,0,-0.9909 2263:0.2228,0,0,-0.9749 2305:0.3111,0,0,-0.9504 2348:0.3987,0,0,-0.9171
pose mover:3 turn 2391:0.4829,0,0,-0.8757 2435:0.5646,0,0,-0.8254 2480:0.6428,0,0,-0.766 2527:0.7178,0,0,-0.6962 2573:0.784,0,0,-0.6208
pose mover:3 turn 2618:0.841,0,0,-0.541 2661:0.888,0,0,-0.4598 2704:0.9272,0,0,-0.3746 2746:0.9576,0,0,-0.2882 2787:0.9795,0,0,-0.2015
pose mover:3 turn 2828:0.9936,0,0,-0.1132 2869:0.9997,0,0,-0.024 2910:0.9979,0,0,0.0654 2951:0.988,0,0,0.1543 2992:0.9703,0,0,0.2419
pose mover:3 turn 3034:0.9441,0,0,0.3297 3077:0.9091,0,0,0.4167 3120:0.866,0,0,0.5 3164:0.8141,0,0,0.5807 3209:0.7533,0,0,0.6577
pose mover:3 turn 3257:0.6804,0,0,0.7328 3303:0.6036,0,0,0.7973 3347:0.5244,0,0,0.8515 3390:0.4423,0,0,0.8969 3433:0.3563,0,0,0.9344
pose mover:3 turn 3475:0.2693,0,0,0.963 3516:0.1822,0,0,0.9833 3557:0.0937,0,0,0.9956 3598:0.0044,0,0,1 3639:-0.085,0,0,0.9964
pose mover:3 turn 3680:-0.1736,0,0,0.9848 3721:-0.2609,0,0,0.9654 3763:-0.3482,0,0,0.9374 3804:-0.4305,0,0,0.9026 3848:-0.515,0,0,0.8572
pose mover:3 turn 3893:-0.5966,0,0,0.8026 3940:-0.6756,0,0,0.7373 3988:-0.749,0,0,0.6626 4034:-0.8116,0,0,0.5842 4078:-0.8638,0,0,0.5038
pose mover:3 turn 4120:-0.9063,0,0,0.4226 4162:-0.9412,0,0,0.3379 4203:-0.9676,0,0,0.2525 4244:-0.9863,0,0,0.165 4285:-0.9971,0,0,0.0763
pose mover:3 turn 4326:-0.9999,0,0,-0.0131 4366:-0.995,0,0,-0.1002 4407:-0.982,0,0,-0.1887 4448:-0.9613,0,0,-0.2756 4490:-0.932,0,0,-0.3624
pose mover:3 turn 4533:-0.894,0,0,-0.4481 4577:-0.8469,0,0,-0.5318 4622:-0.7907,0,0,-0.6122 4669:-0.7239,0,0,-0.6899 4716:-0.6494,0,0,-0.7604
pose mover:3 turn 4761:-0.5718,0,0,-0.8204 4805:-0.4905,0,0,-0.8714 4847:-0.4087,0,0,-0.9127 4889:-0.3235,0,0,-0.9462
pose mover:3 turn 4931:-0.2356,0,0,-0.9719 4972:-0.1478,0,0,-0.989 5013:-0.0589,0,0,-0.9983 5054:0.0305,0,0,-0.9995 5094:0.1175,0,0,-0.9931
pose mover:3 turn 5135:0.2058,0,0,-0.9786 5177:0.2945,0,0,-0.9557 5219:0.3807,0,0,-0.9247 5262:0.4656,0,0,-0.885 5306:0.5483,0,0,-0.8363
pose mover:3 turn 5351:0.6276,0,0,-0.7785 5398:0.704,0,0,-0.7102 5445:0.773,0,0,-0.6344 5490:0.8315,0,0,-0.5556 5534:0.8809,0,0,-0.4733
pose mover:3 turn 5577:0.9214,0,0,-0.3887 5619:0.9531,0,0,-0.3028 5661:0.9768,0,0,-0.2143 5702:0.992,0,0,-0.1262 5742:0.9992,0,0,-0.0393
pose mover:3 turn 5782:0.9988,0,0,0.048 5822:0.9909,0,0,0.1349 5863:0.9749,0,0,0.2228 5905:0.9504,0,0,0.3111 5948:0.9171,0,0,0.3987
pose mover:3 turn 5991:0.8757,0,0,0.4829 6035:0.8254,0,0,0.5646 6080:0.766,0,0,0.6428 6127:0.6962,0,0,0.7178 6173:0.6208,0,0,0.784
pose mover:3 turn 6218:0.541,0,0,0.841 6261:0.4598,0,0,0.888 6304:0.3746,0,0,0.9272 6346:0.2882,0,0,0.9576 6387:0.2015,0,0,0.9795
pose mover:3 turn 6428:0.1132,0,0,0.9936 6469:0.024,0,0,0.9997 6510:-0.0654,0,0,0.9979 6551:-0.1543,0,0,0.988 6592:-0.2419,0,0,0.9703
pose mover:3 turn 6634:-0.3297,0,0,0.9441 6677:-0.4167,0,0,0.9091 6720:-0.5,0,0,0.866 6764:-0.5807,0,0,0.8141 6809:-0.6577,0,0,0.7533
pose mover:3 turn 6857:-0.7328,0,0,0.6804 6903:-0.7973,0,0,0.6036 6947:-0.8515,0,0,0.5244 6990:-0.8969,0,0,0.4423 7033:-0.9344,0,0,0.3563
pose mover:3 turn 7075:-0.963,0,0,0.2693 7116:-0.9833,0,0,0.1822 7157:-0.9956,0,0,0.0937 7198:-1,0,0,0.0044 7239:-0.9964,0,0,-0.085
pose mover:3 turn 7280:-0.9848,0,0,-0.1736 7321:-0.9654,0,0,-0.2609 7363:-0.9374,0,0,-0.3482 7404:-0.9026,0,0,-0.4305
pose mover:3 turn 7448:-0.8572,0,0,-0.515 7493:-0.8026,0,0,-0.5966 7540:-0.7373,0,0,-0.6756 7588:-0.6626,0,0,-0.749 7634:-0.5842,0,0,-0.8116
pose mover:3 turn 7678:-0.5038,0,0,-0.8638 7720:-0.4226,0,0,-0.9063 7762:-0.3379,0,0,-0.9412 7803:-0.2525,0,0,-0.9676
pose mover:3 turn 7844:-0.165,0,0,-0.9863 7885:-0.0763,0,0,-0.9971 7926:0.0131,0,0,-0.9999 7966:0.1002,0,0,-0.995 8007:0.1887,0,0,-0.982
pose mover:3 turn 8048:0.2756,0,0,-0.9613 8090:0.3624,0,0,-0.932 8133:0.4481,0,0,-0.894 8177:0.5318,0,0,-0.8469 8222:0.6122,0,0,-0.7907
pose mover:3 turn 8269:0.6899,0,0,-0.7239 8316:0.7604,0,0,-0.6494 8361:0.8204,0,0,-0.5718 8405:0.8714,0,0,-0.4905 8447:0.9127,0,0,-0.4087
pose mover:3 turn 8489:0.9462,0,0,-0.3235 8531:0.9719,0,0,-0.2356 8572:0.989,0,0,-0.1478 8613:0.9983,0,0,-0.0589 8654:0.9995,0,0,0.0305
pose mover:3 turn 8694:0.9931,0,0,0.1175 8735:0.9786,0,0,0.2058 8777:0.9557,0,0,0.2945 8819:0.9247,0,0,0.3807 8862:0.885,0,0,0.4656
pose mover:3 turn 8906:0.8363,0,0,0.5483 8951:0.7785,0,0,0.6276 8998:0.7102,0,0,0.704 9045:0.6344,0,0,0.773 9090:0.5556,0,0,0.8315
pose mover:3 turn 9134:0.4733,0,0,0.8809 9177:0.3887,0,0,0.9214 9219:0.3028,0,0,0.9531 9261:0.2143,0,0,0.9768 9302:0.1262,0,0,0.992
pose mover:3 turn 9342:0.0393,0,0,0.9992 9382:-0.048,0,0,0.9988 9422:-0.1349,0,0,0.9909 9463:-0.2228,0,0,0.9749 9505:-0.3111,0,0,0.9504
pose mover:3 turn 9548:-0.3987,0,0,0.9171 9591:-0.4829,0,0,0.8757 9635:-0.5646,0,0,0.8254 9680:-0.6428,0,0,0.766 9727:-0.7178,0,0,0.6962
pose mover:3 turn 9773:-0.784,0,0,0.6208 9781:-0.7947,0,0,0.607
pose mover:4 turn 0:1,0,0,0 41:0.996,0,0,-0.0893 81:0.9844,0,0,-0.1758 122:0.9648,0,0,-0.263 164:0.9367,0,0,-0.3502 206:0.9007,0,0,-0.4344
pose mover:4 turn 249:0.856,0,0,-0.5169 294:0.8013,0,0,-0.5983 341:0.7358,0,0,-0.6772 389:0.661,0,0,-0.7504 434:0.5842,0,0,-0.8116
pose mover:4 turn 478:0.5038,0,0,-0.8638 520:0.4226,0,0,-0.9063 562:0.3379,0,0,-0.9412 603:0.2525,0,0,-0.9676 644:0.165,0,0,-0.9863
pose mover:4 turn 685:0.0763,0,0,-0.9971 726:-0.0131,0,0,-0.9999 766:-0.1002,0,0,-0.995 807:-0.1887,0,0,-0.982 848:-0.2756,0,0,-0.9613
pose mover:4 turn 890:-0.3624,0,0,-0.932 933:-0.4481,0,0,-0.894 977:-0.5318,0,0,-0.8469 1022:-0.6122,0,0,-0.7907 1069:-0.6899,0,0,-0.7239
pose mover:4 turn 1116:-0.7604,0,0,-0.6494 1161:-0.8204,0,0,-0.5718 1205:-0.8714,0,0,-0.4905 1247:-0.9127,0,0,-0.4087
pose mover:4 turn 1289:-0.9462,0,0,-0.3235 1331:-0.9719,0,0,-0.2356 1372:-0.989,0,0,-0.1478 1413:-0.9983,0,0,-0.0589 1454:-0.9995,0,0,0.0305
pose mover:4 turn 1494:-0.9931,0,0,0.1175 1535:-0.9786,0,0,0.2058 1577:-0.9557,0,0,0.2945 1619:-0.9247,0,0,0.3807 1662:-0.885,0,0,0.4656
pose mover:4 turn 1706:-0.8363,0,0,0.5483 1751:-0.7785,0,0,0.6276 1798:-0.7102,0,0,0.704 1845:-0.6344,0,0,0.773 1890:-0.5556,0,0,0.8315
pose mover:4 turn 1934:-0.4733,0,0,0.8809 1977:-0.3887,0,0,0.9214 2019:-0.3028,0,0,0.9531 2061:-0.2143,0,0,0.9768 2102:-0.1262,0,0,0.992
pose mover:4 turn 2142:-0.0393,0,0,0.9992 2182:0.048,0,0,0.9988 2222:0.1349,0,0,0.9909 2263:0.2228,0,0,0.9749 2305:0.3111,0,0,0.9504
pose mover:4 turn 2348:0.3987,0,0,0.9171 2391:0.4829,0,0,0.8757 2435:0.5646,0,0,0.8254 2480:0.6428,0,0,0.766 2527:0.7178,0,0,0.6962
pose mover:4 turn 2573:0.784,0,0,0.6208 2618:0.841,0,0,0.541 2661:0.888,0,0,0.4598 2704:0.9272,0,0,0.3746 2746:0.9576,0,0,0.2882
pose mover:4 turn 2787:0.9795,0,0,0.2015 2828:0.9936,0,0,0.1132 2869:0.9997,0,0,0.024 2910:0.9979,0,0,-0.0654 2951:0.988,0,0,-0.1543
pose mover:4 turn 2992:0.9703,0,0,-0.2419 3034:0.9441,0,0,-0.3297 3077:0.9091,0,0,-0.4167 3120:0.866,0,0,-0.5 3164:0.8141,0,0,-0.5807
pose mover:4 turn 3209:0.7533,0,0,-0.6577 3257:0.6804,0,0,-0.7328 3303:0.6036,0,0,-0.7973 3347:0.5244,0,0,-0.8515 3390:0.4423,0,0,-0.8969
pose mover:4 turn 3433:0.3563,0,0,-0.9344 3475:0.2693,0,0,-0.963 3516:0.1822,0,0,-0.9833 3557:0.0937,0,0,-0.9956 3598:0.0044,0,0,-1
pose mover:4 turn 3639:-0.085,0,0,-0.9964 3680:-0.1736,0,0,-0.9848 3721:-0.2609,0,0,-0.9654 3763:-0.3482,0,0,-0.9374 3804:-0.4305,0,0,-0.9026
pose mover:4 turn 3848:-0.515,0,0,-0.8572 3893:-0.5966,0,0,-0.8026 3940:-0.6756,0,0,-0.7373 3988:-0.749,0,0,-0.6626 4034:-0.8116,0,0,-0.5842
pose mover:4 turn 4078:-0.8638,0,0,-0.5038 4120:-0.9063,0,0,-0.4226 4162:-0.9412,0,0,-0.3379 4203:-0.9676,0,0,-0.2525
pose mover:4 turn 4244:-0.9863,0,0,-0.165 4285:-0.9971,0,0,-0.0763 4326:-0.9999,0,0,0.0131 4366:-0.995,0,0,0.1002 4407:-0.982,0,0,0.1887
pose mover:4 turn 4448:-0.9613,0,0,0.2756 4490:-0.932,0,0,0.3624 4533:-0.894,0,0,0.4481 4577:-0.8469,0,0,0.5318 4622:-0.7907,0,0,0.6122
pose mover:4 turn 4669:-0.7239,0,0,0.6899 4716:-0.6494,0,0,0.7604 4761:-0.5718,0,0,0.8204 4805:-0.4905,0,0,0.8714 4847:-0.4087,0,0,0.9127
pose mover:4 turn 4889:-0.3235,0,0,0.9462 4931:-0.2356,0,0,0.9719 4972:-0.1478,0,0,0.989 5013:-0.0589,0,0,0.9983 5054:0.0305,0,0,0.9995
pose mover:4 turn 5094:0.1175,0,0,0.9931 5135:0.2058,0,0,0.9786 5177:0.2945,0,0,0.9557 5219:0.3807,0,0,0.9247 5262:0.4656,0,0,0.885
pose mover:4 turn 5306:0.5483,0,0,0.8363 5351:0.6276,0,0,0.7785 5398:0.704,0,0,0.7102 5445:0.773,0,0,0.6344 5490:0.8315,0,0,0.5556
pose mover:4 turn 5534:0.8809,0,0,0.4733 5577:0.9214,0,0,0.3887 5619:0.9531,0,0,0.3028 5661:0.9768,0,0,0.2143 5702:0.992,0,0,0.1262
pose mover:4 turn 5742:0.9992,0,0,0.0393 5782:0.9988,0,0,-0.048 5822:0.9909,0,0,-0.1349 5863:0.9749,0,0,-0.2228 5905:0.9504,0,0,-0.3111
pose mover:4 turn 5948:0.9171,0,0,-0.3987 5991:0.8757,0,0,-0.4829 6035:0.8254,0,0,-0.5646 6080:0.766,0,0,-0.6428 6127:0.6962,0,0,-0.7178
pose mover:4 turn 6173:0.6208,0,0,-0.784 6218:0.541,0,0,-0.841 6261:0.4598,0,0,-0.888 6304:0.3746,0,0,-0.9272 6346:0.2882,0,0,-0.9576
pose mover:4 turn 6387:0.2015,0,0,-0.9795 6428:0.1132,0,0,-0.9936 6469:0.024,0,0,-0.9997 6510:-0.0654,0,0,-0.9979 6551:-0.1543,0,0,-0.988
pose mover:4 turn 6592:-0.2419,0,0,-0.9703 6634:-0.3297,0,0,-0.9441 6677:-0.4167,0,0,-0.9091 6720:-0.5,0,0,-0.866 6764:-0.5807,0,0,-0.8141
pose mover:4 turn 6809:-0.6577,0,0,-0.7533 6857:-0.7328,0,0,-0.6804 6903:-0.7973,0,0,-0.6036 6947:-0.8515,0,0,-0.5244
pose mover:4 turn 6990:-0.8969,0,0,-0.4423 7033:-0.9344,0,0,-0.3563 7075:-0.963,0,0,-0.2693 7116:-0.9833,0,0,-0.1822 7157:-0.9956,0,0,-0.0937
pose mover:4 turn 7198:-1,0,0,-0.0044 7239:-0.9964,0,0,0.085 7280:-0.9848,0,0,0.1736 7321:-0.9654,0,0,0.2609 7363:-0.9374,0,0,0.3482
pose mover:4 turn 7404:-0.9026,0,0,0.4305 7448:-0.8572,0,0,0.515 7493:-0.8026,0,0,0.5966 7540:-0.7373,0,0,0.6756 7588:-0.6626,0,0,0.749
pose mover:4 turn 7634:-0.5842,0,0,0.8116 7678:-0.5038,0,0,0.8638 7720:-0.4226,0,0,0.9063 7762:-0.3379,0,0,0.9412 7803:-0.2525,0,0,0.9676
pose mover:4 turn 7844:-0.165,0,0,0.9863 7885:-0.0763,0,0,0.9971 7926:0.0131,0,0,0.9999 7966:0.1002,0,0,0.995 8007:0.1887,0,0,0.982
pose mover:4 turn 8048:0.2756,0,0,0.9613 8090:0.3624,0,0,0.932 8133:0.4481,0,0,0.894 8177:0.5318,0,0,0.8469 8222:0.6122,0,0,0.7907
pose mover:4 turn 8269:0.6899,0,0,0.7239 8316:0.7604,0,0,0.6494 8361:0.8204,0,0,0.5718 8405:0.8714,0,0,0.4905 8447:0.9127,0,0,0.4087
pose mover:4 turn 8489:0.9462,0,0,0.3235 8531:0.9719,0,0,0.2356 8572:0.989,0,0,0.1478 8613:0.9983,0,0,0.0589 8654:0.9995,0,0,-0.0305
pose mover:4 turn 8694:0.9931,0,0,-0.1175 8735:0.9786,0,0,-0.2058 8777:0.9557,0,0,-0.2945 8819:0.9247,0,0,-0.3807 8862:0.885,0,0,-0.4656
pose mover:4 turn 8906:0.8363,0,0,-0.5483 8951:0.7785,0,0,-0.6276 8998:0.7102,0,0,-0.704 9045:0.6344,0,0,-0.773 9090:0.5556,0,0,-0.8315
pose mover:4 turn 9134:0.4733,0,0,-0.8809 9177:0.3887,0,0,-0.9214 9219:0.3028,0,0,-0.9531 9261:0.2143,0,0,-0.9768 9302:0.1262,0,0,-0.992
pose mover:4 turn 9342:0.0393,0,0,-0.9992 9382:-0.048,0,0,-0.9988 9422:-0.1349,0,0,-0.9909 9463:-0.2228,0,0,-0.9749 9505:-0.3111,0,0,-0.9504
pose mover:4 turn 9548:-0.3987,0,0,-0.9171 9591:-0.4829,0,0,-0.8757 9635:-0.5646,0,0,-0.8254 9680:-0.6428,0,0,-0.766 9727:-0.7178,0,0,-0.6962
pose mover:4 turn 9773:-0.784,0,0,-0.6208 9781:-0.7947,0,0,-0.607
pose mover:5 turn 0:1,0,0,0 88:0.996,0,0,0.0895 176:0.984,0,0,0.1782 264:0.9641,0,0,0.2656 354:0.9358,0,0,0.3527 446:0.8987,0,0,0.4386
pose mover:5 turn 539:0.8532,0,0,0.5216 637:0.797,0,0,0.604 739:0.7301,0,0,0.6834 841:0.6553,0,0,0.7554 941:0.5751,0,0,0.8181
pose mover:5 turn 1037:0.4926,0,0,0.8703 1131:0.4071,0,0,0.9134 1222:0.3209,0,0,0.9471 1311:0.2339,0,0,0.9723 1399:0.1459,0,0,0.9893
pose mover:5 turn 1487:0.0568,0,0,0.9984 1575:-0.0327,0,0,0.9995 1663:-0.122,0,0,0.9925 1749:-0.2083,0,0,0.9781 1839:-0.297,0,0,0.9549
pose mover:5 turn 1929:-0.3831,0,0,0.9237 2020:-0.4669,0,0,0.8843 2113:-0.5484,0,0,0.8362 2210:-0.6282,0,0,0.7781 2312:-0.7055,0,0,0.7088
pose mover:5 turn 2415:-0.7758,0,0,0.631 2513:-0.8348,0,0,0.5506 2607:-0.8836,0,0,0.4683 2700:-0.9239,0,0,0.3827 2790:-0.955,0,0,0.2965
pose mover:5 turn 2878:-0.9777,0,0,0.2099 2966:-0.9926,0,0,0.1216 3054:-0.9995,0,0,0.0323 3142:-0.9984,0,0,-0.0573 3231:-0.9891,0,0,-0.1474
pose mover:5 turn 3320:-0.9717,0,0,-0.2363 3410:-0.946,0,0,-0.3242 3500:-0.9124,0,0,-0.4094 3594:-0.8691,0,0,-0.4947 3689:-0.8172,0,0,-0.5763
pose mover:5 turn 3787:-0.7558,0,0,-0.6549 3892:-0.6816,0,0,-0.7318 3992:-0.6037,0,0,-0.7972 4087:-0.5239,0,0,-0.8518
pose mover:5 turn 4181:-0.4401,0,0,-0.898 4273:-0.3542,0,0,-0.9352 4363:-0.2671,0,0,-0.9637 4453:-0.1778,0,0,-0.9841 4541:-0.089,0,0,-0.996
pose mover:5 turn 4628:-0.0006,0,0,-1 4715:0.0879,0,0,-0.9961 4803:0.1767,0,0,-0.9843 4891:0.264,0,0,-0.9645 4980:0.3502,0,0,-0.9367
pose mover:5 turn 5073:0.4372,0,0,-0.8994 5167:0.5211,0,0,-0.8535 5263:0.6019,0,0,-0.7985 5361:0.6785,0,0,-0.7346 5464:0.7516,0,0,-0.6596
pose mover:5 turn 5561:0.813,0,0,-0.5822 5655:0.8649,0,0,-0.5019 5747:0.9081,0,0,-0.4188 5837:0.9426,0,0,-0.3339 5925:0.9687,0,0,-0.2483
pose mover:5 turn 6014:0.9872,0,0,-0.1596 6103:0.9976,0,0,-0.0696 6191:0.9998,0,0,0.0199 6278:0.9941,0,0,0.1083 6364:0.9808,0,0,0.1948
pose mover:5 turn 6452:0.9595,0,0,0.2818 6542:0.9297,0,0,0.3684 6633:0.8916,0,0,0.4528 6726:0.8448,0,0,0.5351 6822:0.7885,0,0,0.615
pose mover:5 turn 6922:0.722,0,0,0.6919 7023:0.6471,0,0,0.7624 7121:0.568,0,0,0.8231 7216:0.4858,0,0,0.8741 7310:0.4001,0,0,0.9165
pose mover:5 turn 7401:0.3136,0,0,0.9496 7491:0.2254,0,0,0.9743 7580:0.1363,0,0,0.9907 7668:0.0471,0,0,0.9989 7757:-0.0435,0,0,0.9991
pose mover:5 turn 7845:-0.1327,0,0,0.9912 7935:-0.2228,0,0,0.9749 8026:-0.3121,0,0,0.9501 8117:-0.3986,0,0,0.9171 8208:-0.4818,0,0,0.8763
pose mover:5 turn 8303:-0.5641,0,0,0.8257 8401:-0.6436,0,0,0.7654 8503:-0.7194,0,0,0.6946 8602:-0.7857,0,0,0.6186 8698:-0.8423,0,0,0.539
pose mover:5 turn 8791:-0.8895,0,0,0.457 8882:-0.9279,0,0,0.3727 8972:-0.9582,0,0,0.2862 9061:-0.9801,0,0,0.1984 9148:-0.9938,0,0,0.1109
pose mover:5 turn 9234:-0.9997,0,0,0.0236 9321:-0.9979,0,0,-0.065 9409:-0.9881,0,0,-0.154 9498:-0.9701,0,0,-0.2428 9588:-0.9438,0,0,-0.3305
pose mover:5 turn 9680:-0.9088,0,0,-0.4173 9774:-0.8647,0,0,-0.5023 9781:-0.8611,0,0,-0.5084
pose mover:6 turn 0:1,0,0,0 135:0.9961,0,0,-0.0882 273:0.9841,0,0,-0.1777 410:0.9642,0,0,-0.2651 548:0.9364,0,0,-0.351
pose mover:6 turn 692:0.8992,0,0,-0.4376 837:0.8537,0,0,-0.5208 988:0.7981,0,0,-0.6025 1143:0.733,0,0,-0.6802 1302:0.6584,0,0,-0.7527
pose mover:6 turn 1454:0.5803,0,0,-0.8144 1603:0.4983,0,0,-0.867 1747:0.4145,0,0,-0.9101 1890:0.3276,0,0,-0.9448 2029:0.2404,0,0,-0.9707
pose mover:6 turn 2168:0.1513,0,0,-0.9885 2305:0.0621,0,0,-0.9981 2442:-0.0275,0,0,-0.9996 2577:-0.1156,0,0,-0.9933 2714:-0.2041,0,0,-0.979
pose mover:6 turn 2854:-0.2928,0,0,-0.9562 2994:-0.3791,0,0,-0.9254 3138:-0.4645,0,0,-0.8856 3283:-0.5463,0,0,-0.8376
pose mover:6 turn 3434:-0.6263,0,0,-0.7796 3591:-0.7029,0,0,-0.7113 3749:-0.7726,0,0,-0.6349 3900:-0.8315,0,0,-0.5556
pose mover:6 turn 4048:-0.8813,0,0,-0.4726 4192:-0.9219,0,0,-0.3875 4333:-0.9537,0,0,-0.3009 4473:-0.9772,0,0,-0.2124
pose mover:6 turn 4611:-0.9924,0,0,-0.1234 4748:-0.9994,0,0,-0.034 4885:-0.9985,0,0,0.0556 5024:-0.9893,0,0,0.1461 5162:-0.9721,0,0,0.2347
pose mover:6 turn 5302:-0.9465,0,0,0.3227 5442:-0.913,0,0,0.4079 5586:-0.8706,0,0,0.492 5734:-0.8189,0,0,0.5739 5885:-0.7583,0,0,0.6519
pose mover:6 turn 6046:-0.6855,0,0,0.7281 6201:-0.6082,0,0,0.7938 6352:-0.527,0,0,0.8499 6499:-0.4429,0,0,0.8966 6641:-0.3578,0,0,0.9338
pose mover:6 turn 6780:-0.2714,0,0,0.9625 6918:-0.1835,0,0,0.983 7053:-0.0961,0,0,0.9954 7191:-0.0059,0,0,1 7326:0.0824,0,0,0.9966
pose mover:6 turn 7462:0.1706,0,0,0.9853 7599:0.2582,0,0,0.9661 7737:0.3443,0,0,0.9389 7880:0.4305,0,0,0.9026 8027:0.5152,0,0,0.8571
pose mover:6 turn 8177:0.5968,0,0,0.8024 8329:0.6735,0,0,0.7392 8490:0.7475,0,0,0.6643 8644:0.8106,0,0,0.5857 8795:0.8644,0,0,0.5028
pose mover:6 turn 8939:0.9079,0,0,0.4193 9082:0.9431,0,0,0.3326 9222:0.9696,0,0,0.2449 9361:0.9878,0,0,0.1558 9498:0.9978,0,0,0.0667
pose mover:6 turn 9634:0.9998,0,0,-0.0223 9770:0.9938,0,0,-0.111 9781:0.993,0,0,-0.1182
pose mover:7 turn 0:1,0,0,0 203:0.9961,0,0,0.0885 409:0.9841,0,0,0.1775 615:0.9642,0,0,0.2651 824:0.9361,0,0,0.3518 1040:0.8988,0,0,0.4384
pose mover:7 turn 1259:0.8529,0,0,0.5221 1486:0.7971,0,0,0.6039 1725:0.7299,0,0,0.6836 1964:0.6547,0,0,0.7559 2195:0.5754,0,0,0.8179
pose mover:7 turn 2417:0.4936,0,0,0.8697 2635:0.4087,0,0,0.9127 2847:0.3227,0,0,0.9465 3057:0.2347,0,0,0.9721 3264:0.1461,0,0,0.9893
pose mover:7 turn 3470:0.0567,0,0,0.9984 3676:-0.0332,0,0,0.9995 3881:-0.1223,0,0,0.9925 4087:-0.2109,0,0,0.9775 4295:-0.2986,0,0,0.9544
pose mover:7 turn 4507:-0.3855,0,0,0.9227 4719:-0.4691,0,0,0.8832 4940:-0.5519,0,0,0.8339 5167:-0.6317,0,0,0.7752 5406:-0.709,0,0,0.7053
pose mover:7 turn 5643:-0.778,0,0,0.6283 5872:-0.8368,0,0,0.5476 6094:-0.8858,0,0,0.4641 6306:-0.9249,0,0,0.3803 6517:-0.9559,0,0,0.2936
pose mover:7 turn 6723:-0.9784,0,0,0.2066 6928:-0.993,0,0,0.1184 7135:-0.9996,0,0,0.0284 7339:-0.9982,0,0,-0.0606 7545:-0.9887,0,0,-0.15
pose mover:7 turn 7750:-0.9713,0,0,-0.2377 7956:-0.9461,0,0,-0.3239 8168:-0.9121,0,0,-0.4099 8385:-0.8693,0,0,-0.4943
pose mover:7 turn 8607:-0.8174,0,0,-0.5761 8838:-0.7553,0,0,-0.6554 9081:-0.6817,0,0,-0.7317 9316:-0.6032,0,0,-0.7976
pose mover:7 turn 9542:-0.5218,0,0,-0.8531 9762:-0.4376,0,0,-0.8992 9781:-0.4301,0,0,-0.9028
pose mover:8 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:8 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:8 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:8 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:8 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:8 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:8 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:8 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:8 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1845:-0.6344,0,0,-0.773 1890:-0.5556,0,0,-0.8315 1934:-0.4733,0,0,-0.8809
pose mover:8 turn 1977:-0.3887,0,0,-0.9214 2019:-0.3028,0,0,-0.9531 2061:-0.2143,0,0,-0.9768 2102:-0.1262,0,0,-0.992 2142:-0.0393,0,0,-0.9992
pose mover:8 turn 2182:0.048,0,0,-0.9988 2222:0.1349,0,0,-0.9909 2263:0.2228,0,0,-0.9749 2305:0.3111,0,0,-0.9504 2348:0.3987,0,0,-0.9171
pose mover:8 turn 2391:0.4829,0,0,-0.8757 2435:0.5646,0,0,-0.8254 2480:0.6428,0,0,-0.766 2527:0.7178,0,0,-0.6962 2573:0.784,0,0,-0.6208
pose mover:8 turn 2618:0.841,0,0,-0.541 2661:0.888,0,0,-0.4598 2704:0.9272,0,0,-0.3746 2746:0.9576,0,0,-0.2882 2787:0.9795,0,0,-0.2015
pose mover:8 turn 2828:0.9936,0,0,-0.1132 2869:0.9997,0,0,-0.024 2910:0.9979,0,0,0.0654 2951:0.988,0,0,0.1543 2992:0.9703,0,0,0.2419
pose mover:8 turn 3034:0.9441,0,0,0.3297 3077:0.9091,0,0,0.4167 3120:0.866,0,0,0.5 3164:0.8141,0,0,0.5807 3209:0.7533,0,0,0.6577
pose mover:8 turn 3257:0.6804,0,0,0.7328 3303:0.6036,0,0,0.7973 3347:0.5244,0,0,0.8515 3390:0.4423,0,0,0.8969 3433:0.3563,0,0,0.9344
pose mover:8 turn 3475:0.2693,0,0,0.963 3516:0.1822,0,0,0.9833 3557:0.0937,0,0,0.9956 3598:0.0044,0,0,1 3639:-0.085,0,0,0.9964
pose mover:8 turn 3680:-0.1736,0,0,0.9848 3721:-0.2609,0,0,0.9654 3763:-0.3482,0,0,0.9374 3804:-0.4305,0,0,0.9026 3848:-0.515,0,0,0.8572
pose mover:8 turn 3893:-0.5966,0,0,0.8026 3940:-0.6756,0,0,0.7373 3988:-0.749,0,0,0.6626 4034:-0.8116,0,0,0.5842 4078:-0.8638,0,0,0.5038
pose mover:8 turn 4120:-0.9063,0,0,0.4226 4162:-0.9412,0,0,0.3379 4203:-0.9676,0,0,0.2525 4244:-0.9863,0,0,0.165 4285:-0.9971,0,0,0.0763
pose mover:8 turn 4326:-0.9999,0,0,-0.0131 4366:-0.995,0,0,-0.1002 4407:-0.982,0,0,-0.1887 4448:-0.9613,0,0,-0.2756 4490:-0.932,0,0,-0.3624
pose mover:8 turn 4533:-0.894,0,0,-0.4481 4577:-0.8469,0,0,-0.5318 4622:-0.7907,0,0,-0.6122 4669:-0.7239,0,0,-0.6899 4716:-0.6494,0,0,-0.7604
pose mover:8 turn 4761:-0.5718,0,0,-0.8204 4805:-0.4905,0,0,-0.8714 4847:-0.4087,0,0,-0.9127 4889:-0.3235,0,0,-0.9462
pose mover:8 turn 4931:-0.2356,0,0,-0.9719 4972:-0.1478,0,0,-0.989 5013:-0.0589,0,0,-0.9983 5054:0.0305,0,0,-0.9995 5094:0.1175,0,0,-0.9931
pose mover:8 turn 5135:0.2058,0,0,-0.9786 5177:0.2945,0,0,-0.9557 5219:0.3807,0,0,-0.9247 5262:0.4656,0,0,-0.885 5306:0.5483,0,0,-0.8363
pose mover:8 turn 5351:0.6276,0,0,-0.7785 5398:0.704,0,0,-0.7102 5445:0.773,0,0,-0.6344 5490:0.8315,0,0,-0.5556 5534:0.8809,0,0,-0.4733
pose mover:8 turn 5577:0.9214,0,0,-0.3887 5619:0.9531,0,0,-0.3028 5661:0.9768,0,0,-0.2143 5702:0.992,0,0,-0.1262 5742:0.9992,0,0,-0.0393
pose mover:8 turn 5782:0.9988,0,0,0.048 5822:0.9909,0,0,0.1349 5863:0.9749,0,0,0.2228 5905:0.9504,0,0,0.3111 5948:0.9171,0,0,0.3987
pose mover:8 turn 5991:0.8757,0,0,0.4829 6035:0.8254,0,0,0.5646 6080:0.766,0,0,0.6428 6127:0.6962,0,0,0.7178 6173:0.6208,0,0,0.784
pose mover:8 turn 6218:0.541,0,0,0.841 6261:0.4598,0,0,0.888 6304:0.3746,0,0,0.9272 6346:0.2882,0,0,0.9576 6387:0.2015,0,0,0.9795
pose mover:8 turn 6428:0.1132,0,0,0.9936 6469:0.024,0,0,0.9997 6510:-0.0654,0,0,0.9979 6551:-0.1543,0,0,0.988 6592:-0.2419,0,0,0.9703
pose mover:8 turn 6634:-0.3297,0,0,0.9441 6677:-0.4167,0,0,0.9091 6720:-0.5,0,0,0.866 6764:-0.5807,0,0,0.8141 6809:-0.6577,0,0,0.7533
pose mover:8 turn 6857:-0.7328,0,0,0.6804 6903:-0.7973,0,0,0.6036 6947:-0.8515,0,0,0.5244 6990:-0.8969,0,0,0.4423 7033:-0.9344,0,0,0.3563
pose mover:8 turn 7075:-0.963,0,0,0.2693 7116:-0.9833,0,0,0.1822 7157:-0.9956,0,0,0.0937 7198:-1,0,0,0.0044 7239:-0.9964,0,0,-0.085
pose mover:8 turn 7280:-0.9848,0,0,-0.1736 7321:-0.9654,0,0,-0.2609 7363:-0.9374,0,0,-0.3482 7404:-0.9026,0,0,-0.4305
pose mover:8 turn 7448:-0.8572,0,0,-0.515 7493:-0.8026,0,0,-0.5966 7540:-0.7373,0,0,-0.6756 7588:-0.6626,0,0,-0.749 7634:-0.5842,0,0,-0.8116
pose mover:8 turn 7678:-0.5038,0,0,-0.8638 7720:-0.4226,0,0,-0.9063 7762:-0.3379,0,0,-0.9412 7803:-0.2525,0,0,-0.9676
pose mover:8 turn 7844:-0.165,0,0,-0.9863 7885:-0.0763,0,0,-0.9971 7926:0.0131,0,0,-0.9999 7966:0.1002,0,0,-0.995 8007:0.1887,0,0,-0.982
pose mover:8 turn 8048:0.2756,0,0,-0.9613 8090:0.3624,0,0,-0.932 8133:0.4481,0,0,-0.894 8177:0.5318,0,0,-0.8469 8222:0.6122,0,0,-0.7907
pose mover:8 turn 8269:0.6899,0,0,-0.7239 8316:0.7604,0,0,-0.6494 8361:0.8204,0,0,-0.5718 8405:0.8714,0,0,-0.4905 8447:0.9127,0,0,-0.4087
pose mover:8 turn 8489:0.9462,0,0,-0.3235 8531:0.9719,0,0,-0.2356 8572:0.989,0,0,-0.1478 8613:0.9983,0,0,-0.0589 8654:0.9995,0,0,0.0305
pose mover:8 turn 8694:0.9931,0,0,0.1175 8735:0.9786,0,0,0.2058 8777:0.9557,0,0,0.2945 8819:0.9247,0,0,0.3807 8862:0.885,0,0,0.4656
pose mover:8 turn 8906:0.8363,0,0,0.5483 8951:0.7785,0,0,0.6276 8998:0.7102,0,0,0.704 9045:0.6344,0,0,0.773 9090:0.5556,0,0,0.8315
pose mover:8 turn 9134:0.4733,0,0,0.8809 9177:0.3887,0,0,0.9214 9219:0.3028,0,0,0.9531 9261:0.2143,0,0,0.9768 9302:0.1262,0,0,0.992
pose mover:8 turn 9342:0.0393,0,0,0.9992 9382:-0.048,0,0,0.9988 9422:-0.1349,0,0,0.9909 9463:-0.2228,0,0,0.9749 9505:-0.3111,0,0,0.9504
pose mover:8 turn 9548:-0.3987,0,0,0.9171 9591:-0.4829,0,0,0.8757 9635:-0.5646,0,0,0.8254 9680:-0.6428,0,0,0.766 9727:-0.7178,0,0,0.6962
pose mover:8 turn 9773:-0.784,0,0,0.6208 9781:-0.7947,0,0,0.607
pose mover:9 turn 0:1,0,0,0 41:0.996,0,0,0.0893 81:0.9844,0,0,0.1758 122:0.9648,0,0,0.263 164:0.9367,0,0,0.3502 206:0.9007,0,0,0.4344
pose mover:9 turn 249:0.856,0,0,0.5169 294:0.8013,0,0,0.5983 341:0.7358,0,0,0.6772 389:0.661,0,0,0.7504 434:0.5842,0,0,0.8116
pose mover:9 turn 478:0.5038,0,0,0.8638 520:0.4226,0,0,0.9063 562:0.3379,0,0,0.9412 603:0.2525,0,0,0.9676 644:0.165,0,0,0.9863
pose mover:9 turn 685:0.0763,0,0,0.9971 726:-0.0131,0,0,0.9999 766:-0.1002,0,0,0.995 807:-0.1887,0,0,0.982 848:-0.2756,0,0,0.9613
pose mover:9 turn 890:-0.3624,0,0,0.932 933:-0.4481,0,0,0.894 977:-0.5318,0,0,0.8469 1022:-0.6122,0,0,0.7907 1069:-0.6899,0,0,0.7239
pose mover:9 turn 1116:-0.7604,0,0,0.6494 1161:-0.8204,0,0,0.5718 1205:-0.8714,0,0,0.4905 1247:-0.9127,0,0,0.4087 1289:-0.9462,0,0,0.3235
pose mover:9 turn 1331:-0.9719,0,0,0.2356 1372:-0.989,0,0,0.1478 1413:-0.9983,0,0,0.0589 1454:-0.9995,0,0,-0.0305 1494:-0.9931,0,0,-0.1175
pose mover:9 turn 1535:-0.9786,0,0,-0.2058 1577:-0.9557,0,0,-0.2945 1619:-0.9247,0,0,-0.3807 1662:-0.885,0,0,-0.4656 1706:-0.8363,0,0,-0.5483
pose mover:9 turn 1751:-0.7785,0,0,-0.6276 1798:-0.7102,0,0,-0.704 1845:-0.6344,0,0,-0.773 1890:-0.5556,0,0,-0.8315 1934:-0.4733,0,0,-0.8809
pose mover:9 turn 1977:-0.3887,0,0,-0.9214 2019:-0.3028,0,0,-0.9531 2061:-0.2143,0,0,-0.9768 2102:-0.1262,0,0,-0.992 2142:-0.0393,0,0,-0.9992
pose mover:9 turn 2182:0.048,0,0,-0.9988 2222:0.1349,0,0,-0.9909 2263:0.2228,0,0,-0.9749 2305:0.3111,0,0,-0.9504 2348:0.3987,0,0,-0.9171
pose mover:9 turn 2391:0.4829,0,0,-0.8757 2435:0.5646,0,0,-0.8254 2480:0.6428,0,0,-0.766 2527:0.7178,0,0,-0.6962 2573:0.784,0,0,-0.6208
pose mover:9 turn 2618:0.841,0,0,-0.541 2661:0.888,0,0,-0.4598 2704:0.9272,0,0,-0.3746 2746:0.9576,0,0,-0.2882 2787:0.9795,0,0,-0.2015
pose mover:9 turn 2828:0.9936,0,0,-0.1132 2869:0.9997,0,0,-0.024 2910:0.9979,0,0,0.0654 2951:0.988,0,0,0.1543 2992:0.9703,0,0,0.2419
pose mover:9 turn 3034:0.9441,0,0,0.3297 3077:0.9091,0,0,0.4167 3120:0.866,0,0,0.5 3164:0.8141,0,0,0.5807 3209:0.7533,0,0,0.6577
pose mover:9 turn 3257:0.6804,0,0,0.7328 3303:0.6036,0,0,0.7973 3347:0.5244,0,0,0.8515 3390:0.4423,0,0,0.8969 3433:0.3563,0,0,0.9344
pose mover:9 turn 3475:0.2693,0,0,0.963 3516:0.1822,0,0,0.9833 3557:0.0937,0,0,0.9956 3598:0.0044,0,0,1 3639:-0.085,0,0,0.9964
pose mover:9 turn 3680:-0.1736,0,0,0.9848 3721:-0.2609,0,0,0.9654 3763:-0.3482,0,0,0.9374 3804:-0.4305,0,0,0.9026 3848:-0.515,0,0,0.8572
pose mover:9 turn 3893:-0.5966,0,0,0.8026 3940:-0.6756,0,0,0.7373 3988:-0.749,0,0,0.6626 4034:-0.8116,0,0,0.5842 4078:-0.8638,0,0,0.5038
pose mover:9 turn 4120:-0.9063,0,0,0.4226 4162:-0.9412,0,0,0.3379 4203:-0.9676,0,0,0.2525 4244:-0.9863,0,0,0.165 4285:-0.9971,0,0,0.0763
pose mover:9 turn 4326:-0.9999,0,0,-0.0131 4366:-0.995,0,0,-0.1002 4407:-0.982,0,0,-0.1887 4448:-0.9613,0,0,-0.2756 4490:-0.932,0,0,-0.3624
pose mover:9 turn 4533:-0.894,0,0,-0.4481 4577:-0.8469,0,0,-0.5318 4622:-0.7907,0,0,-0.6122 4669:-0.7239,0,0,-0.6899 4716:-0.6494,0,0,-0.7604
pose mover:9 turn 4761:-0.5718,0,0,-0.8204 4805:-0.4905,0,0,-0.8714 4847:-0.4087,0,0,-0.9127 4889:-0.3235,0,0,-0.9462
pose mover:9 turn 4931:-0.2356,0,0,-0.9719 4972:-0.1478,0,0,-0.989 5013:-0.0589,0,0,-0.9983 5054:0.0305,0,0,-0.9995 5094:0.1175,0,0,-0.9931
pose mover:9 turn 5135:0.2058,0,0,-0.9786 5177:0.2945,0,0,-0.9557 5219:0.3807,0,0,-0.9247 5262:0.4656,0,0,-0.885 5306:0.5483,0,0,-0.8363
pose mover:9 turn 5351:0.6276,0,0,-0.7785 5398:0.704,0,0,-0.7102 5445:0.773,0,0,-0.6344 5490:0.8315,0,0,-0.5556 5534:0.8809,0,0,-0.4733
pose mover:9 turn 5577:0.9214,0,0,-0.3887 5619:0.9531,0,0,-0.3028 5661:0.9768,0,0,-0.2143 5702:0.992,0,0,-0.1262 5742:0.9992,0,0,-0.0393
pose mover:9 turn 5782:0.9988,0,0,0.048 5822:0.9909,0,0,0.1349 5863:0.9749,0,0,0.2228 5905:0.9504,0,0,0.3111 5948:0.9171,0,0,0.3987
pose mover:9 turn 5991:0.8757,0,0,0.4829 6035:0.8254,0,0,0.5646 6080:0.766,0,0,0.6428 6127:0.6962,0,0,0.7178 6173:0.6208,0,0,0.784
pose mover:9 turn 6218:0.541,0,0,0.841 6261:0.4598,0,0,0.888 6304:0.3746,0,0,0.9272 6346:0.2882,0,0,0.9576 6387:0.2015,0,0,0.9795
pose mover:9 turn 6428:0.1132,0,0,0.9936 6469:0.024,0,0,0.9997 6510:-0.0654,0,0,0.9979 6551:-0.1543,0,0,0.988 6592:-0.2419,0,0,0.9703
pose mover:9 turn 6634:-0.3297,0,0,0.9441 6677:-0.4167,0,0,0.9091 6720:-0.5,0,0,0.866 6764:-0.5807,0,0,0.8141 6809:-0.6577,0,0,0.7533
pose mover:9 turn 6857:-0.7328,0,0,0.6804 6903:-0.7973,0,0,0.6036 6947:-0.8515,0,0,0.5244 6990:-0.8969,0,0,0.4423 7033:-0.9344,0,0,0.3563
pose mover:9 turn 7075:-0.963,0,0,0.2693 7116:-0.9833,0,0,0.1822 7157:-0.9956,0,0,0.0937 7198:-1,0,0,0.0044 7239:-0.9964,0,0,-0.085
pose mover:9 turn 7280:-0.9848,0,0,-0.1736 7321:-0.9654,0,0,-0.2609 7363:-0.9374,0,0,-0.3482 7404:-0.9026,0,0,-0.4305
pose mover:9 turn 7448:-0.8572,0,0,-0.515 7493:-0.8026,0,0,-0.5966 7540:-0.7373,0,0,-0.6756 7588:-0.6626,0,0,-0.749 7634:-0.5842,0,0,-0.8116
pose mover:9 turn 7678:-0.5038,0,0,-0.8638 7720:-0.4226,0,0,-0.9063 7762:-0.3379,0,0,-0.9412 7803:-0.2525,0,0,-0.9676
pose mover:9 turn 7844:-0.165,0,0,-0.9863 7885:-0.0763,0,0,-0.9971 7926:0.0131,0,0,-0.9999 7966:0.1002,0,0,-0.995 8007:0.1887,0,0,-0.982
pose mover:9 turn 8048:0.2756,0,0,-0.9613 8090:0.3624,0,0,-0.932 8133:0.4481,0,0,-0.894 8177:0.5318,0,0,-0.8469 8222:0.6122,0,0,-0.7907
pose mover:9 turn 8269:0.6899,0,0,-0.7239 8316:0.7604,0,0,-0.6494 8361:0.8204,0,0,-0.5718 8405:0.8714,0,0,-0.4905 8447:0.9127,0,0,-0.4087
pose mover:9 turn 8489:0.9462,0,0,-0.3235 8531:0.9719,0,0,-0.2356 8572:0.989,0,0,-0.1478 8613:0.9983,0,0,-0.0589 8654:0.9995,0,0,0.0305
pose mover:9 turn 8694:0.9931,0,0,0.1175 8735:0.9786,0,0,0.2058 8777:0.9557,0,0,0.2945 8819:0.9247,0,0,0.3807 8862:0.885,0,0,0.4656
pose mover:9 turn 8906:0.8363,0,0,0.5483 8951:0.7785,0,0,0.6276 8998:0.7102,0,0,0.704 9045:0.6344,0,0,0.773 9090:0.5556,0,0,0.8315
pose mover:9 turn 9134:0.4733,0,0,0.8809 9177:0.3887,0,0,0.9214 9219:0.3028,0,0,0.9531 9261:0.2143,0,0,0.9768 9302:0.1262,0,0,0.992
pose mover:9 turn 9342:0.0393,0,0,0.9992 9382:-0.048,0,0,0.9988 9422:-0.1349,0,0,0.9909 9463:-0.2228,0,0,0.9749 9505:-0.3111,0,0,0.9504
pose mover:9 turn 9548:-0.3987,0,0,0.9171 9591:-0.4829,0,0,0.8757 9635:-0.5646,0,0,0.8254 9680:-0.6428,0,0,0.766 9727:-0.7178,0,0,0.6962
pose mover:9 turn 9773:-0.784,0,0,0.6208 9781:-0.7947,0,0,0.607
pose mover:10 turn 0:1,0,0,0 4642:1,0,0,0 4692:0.9962,0,0,0.0872 4743:0.9845,0,0,0.1754 4795:0.9646,0,0,0.2639 4848:0.9361,0,0,0.3518
pose mover:10 turn 4902:0.8988,0,0,0.4384 4956:0.8536,0,0,0.521 5013:0.7976,0,0,0.6032 5072:0.7314,0,0,0.682 5133:0.6547,0,0,0.7559
pose mover:10 turn 5190:0.5764,0,0,0.8171 5244:0.497,0,0,0.8678 5298:0.4131,0,0,0.9107 5350:0.3289,0,0,0.9444 5402:0.2419,0,0,0.9703
pose mover:10 turn 5453:0.1547,0,0,0.988 5504:0.0663,0,0,0.9978 5554:-0.0209,0,0,0.9998 5605:-0.1097,0,0,0.994 5656:-0.1977,0,0,0.9803
pose mover:10 turn 5708:-0.2857,0,0,0.9583 5760:-0.3714,0,0,0.9285 5813:-0.4555,0,0,0.8902 5868:-0.5388,0,0,0.8425 5925:-0.6198,0,0,0.7848
pose mover:10 turn 5984:-0.6972,0,0,0.7169 6044:-0.7683,0,0,0.6401 6101:-0.8281,0,0,0.5606 6156:-0.878,0,0,0.4787 6209:-0.9184,0,0,0.3955
pose mover:10 turn 6261:-0.9505,0,0,0.3107 6313:-0.9748,0,0,0.2233 6365:-0.991,0,0,0.134 6416:-0.999,0,0,0.0454 6468:-0.999,0,0,-0.0454
pose mover:10 turn 6519:-0.991,0,0,-0.134 6571:-0.9748,0,0,-0.2233 6624:-0.95,0,0,-0.3123 6677:-0.9171,0,0,-0.3987 6731:-0.8755,0,0,-0.4833
pose mover:10 turn 6786:-0.8251,0,0,-0.565 6842:-0.766,0,0,-0.6428 6901:-0.6959,0,0,-0.7181 6960:-0.6184,0,0,-0.7859 7017:-0.5373,0,0,-0.8434
pose mover:10 turn 7072:-0.454,0,0,-0.891 7125:-0.3697,0,0,-0.9291 7177:-0.284,0,0,-0.9588 7228:-0.1977,0,0,-0.9803 7280:-0.108,0,0,-0.9942
pose mover:10 turn 7331:-0.0192,0,0,-0.9998 7382:0.0698,0,0,-0.9976 7433:0.1582,0,0,-0.9874 7484:0.2453,0,0,-0.9694 7535:0.3305,0,0,-0.9438
pose mover:10 turn 7587:0.4147,0,0,-0.91 7641:0.4985,0,0,-0.8669 7696:0.5793,0,0,-0.8151 7753:0.6574,0,0,-0.7536 7813:0.7325,0,0,-0.6807
pose mover:10 turn 7871:0.7976,0,0,-0.6032 7928:0.8536,0,0,-0.521 7983:0.8996,0,0,-0.4368 8037:0.9367,0,0,-0.3502 8089:0.9646,0,0,-0.2639
pose mover:10 turn 8141:0.9845,0,0,-0.1754 8192:0.9962,0,0,-0.0872 8243:1,0,0,0.0017 8294:0.9959,0,0,0.0906 8346:0.9836,0,0,0.1805
pose mover:10 turn 8398:0.9632,0,0,0.2689 8451:0.9342,0,0,0.3567 8504:0.8973,0,0,0.4415 8559:0.8508,0,0,0.5255 8615:0.7955,0,0,0.606
pose mover:10 turn 8674:0.729,0,0,0.6845 8733:0.6547,0,0,0.7559 8790:0.5764,0,0,0.8171 8844:0.497,0,0,0.8678 8898:0.4131,0,0,0.9107
pose mover:10 turn 8950:0.3289,0,0,0.9444 9002:0.2419,0,0,0.9703 9053:0.1547,0,0,0.988 9104:0.0663,0,0,0.9978 9154:-0.0209,0,0,0.9998
pose mover:10 turn 9205:-0.1097,0,0,0.994 9256:-0.1977,0,0,0.9803 9308:-0.2857,0,0,0.9583 9360:-0.3714,0,0,0.9285 9413:-0.4555,0,0,0.8902
pose mover:10 turn 9468:-0.5388,0,0,0.8425 9525:-0.6198,0,0,0.7848 9584:-0.6972,0,0,0.7169 9644:-0.7683,0,0,0.6401 9701:-0.8281,0,0,0.5606
pose mover:10 turn 9756:-0.878,0,0,0.4787 9781:-0.898,0,0,0.4399
pose mover:11 turn 0:1,0,0,0 6487:1,0,0,0 6514:0.9961,0,0,0.0882 6541:0.9844,0,0,0.1758 6568:0.9651,0,0,0.262 6596:0.9371,0,0,0.3492
pose mover:11 turn 6624:0.9012,0,0,0.4335 6653:0.856,0,0,0.5169 6683:0.8013,0,0,0.5983 6714:0.7365,0,0,0.6764 6727:0.7071,0,0,0.7071
pose mover:12 turn 0:1,0,0,0 6487:1,0,0,0 6514:0.9961,0,0,0.0882 6541:0.9844,0,0,0.1758 6568:0.9651,0,0,0.262 6596:0.9371,0,0,0.3492
pose mover:12 turn 6624:0.9012,0,0,0.4335 6653:0.856,0,0,0.5169 6683:0.8013,0,0,0.5983 6714:0.7365,0,0,0.6764 6727:0.7071,0,0,0.7071
pose mover:13 turn 0:1,0,0,0 50:0.9962,0,0,-0.0872 101:0.9845,0,0,-0.1754 153:0.9646,0,0,-0.2639 206:0.9361,0,0,-0.3518
pose mover:13 turn 260:0.8988,0,0,-0.4384 314:0.8536,0,0,-0.521 371:0.7976,0,0,-0.6032 430:0.7314,0,0,-0.682 491:0.6547,0,0,-0.7559
pose mover:13 turn 548:0.5764,0,0,-0.8171 602:0.497,0,0,-0.8678 656:0.4131,0,0,-0.9107 708:0.3289,0,0,-0.9444 760:0.2419,0,0,-0.9703
pose mover:13 turn 811:0.1547,0,0,-0.988 862:0.0663,0,0,-0.9978 912:-0.0209,0,0,-0.9998 963:-0.1097,0,0,-0.994 1014:-0.1977,0,0,-0.9803
pose mover:13 turn 1066:-0.2857,0,0,-0.9583 1118:-0.3714,0,0,-0.9285 1171:-0.4555,0,0,-0.8902 1226:-0.5388,0,0,-0.8425
pose mover:13 turn 1283:-0.6198,0,0,-0.7848 1342:-0.6972,0,0,-0.7169 1402:-0.7683,0,0,-0.6401 1459:-0.8281,0,0,-0.5606
pose mover:13 turn 1514:-0.878,0,0,-0.4787 1567:-0.9184,0,0,-0.3955 1619:-0.9505,0,0,-0.3107 1671:-0.9748,0,0,-0.2233 1723:-0.991,0,0,-0.134
pose mover:13 turn 1774:-0.999,0,0,-0.0454 1826:-0.999,0,0,0.0454 1877:-0.991,0,0,0.134 1929:-0.9748,0,0,0.2233 1982:-0.95,0,0,0.3123
pose mover:13 turn 2035:-0.9171,0,0,0.3987 2089:-0.8755,0,0,0.4833 2144:-0.8251,0,0,0.565 2200:-0.766,0,0,0.6428 2259:-0.6959,0,0,0.7181
pose mover:13 turn 2318:-0.6184,0,0,0.7859 2375:-0.5373,0,0,0.8434 2430:-0.454,0,0,0.891 2483:-0.3697,0,0,0.9291 2535:-0.284,0,0,0.9588
pose mover:13 turn 2586:-0.1977,0,0,0.9803 2638:-0.108,0,0,0.9942 2689:-0.0192,0,0,0.9998 2740:0.0698,0,0,0.9976 2791:0.1582,0,0,0.9874
pose mover:13 turn 2842:0.2453,0,0,0.9694 2893:0.3305,0,0,0.9438 2945:0.4147,0,0,0.91 2999:0.4985,0,0,0.8669 3054:0.5793,0,0,0.8151
pose mover:13 turn 3111:0.6574,0,0,0.7536 3171:0.7325,0,0,0.6807 3229:0.7976,0,0,0.6032 3286:0.8536,0,0,0.521 3341:0.8996,0,0,0.4368
pose mover:13 turn 3395:0.9367,0,0,0.3502 3447:0.9646,0,0,0.2639 3499:0.9845,0,0,0.1754 3550:0.9962,0,0,0.0872 3601:1,0,0,-0.0017
pose mover:13 turn 3652:0.9959,0,0,-0.0906 3704:0.9836,0,0,-0.1805 3756:0.9632,0,0,-0.2689 3809:0.9342,0,0,-0.3567 3862:0.8973,0,0,-0.4415
pose mover:13 turn 3917:0.8508,0,0,-0.5255 3973:0.7955,0,0,-0.606 4032:0.729,0,0,-0.6845 4091:0.6547,0,0,-0.7559 4148:0.5764,0,0,-0.8171
pose mover:13 turn 4202:0.497,0,0,-0.8678 4256:0.4131,0,0,-0.9107 4308:0.3289,0,0,-0.9444 4360:0.2419,0,0,-0.9703 4411:0.1547,0,0,-0.988
pose mover:13 turn 4462:0.0663,0,0,-0.9978 4512:-0.0209,0,0,-0.9998 4563:-0.1097,0,0,-0.994 4614:-0.1977,0,0,-0.9803 4666:-0.2857,0,0,-0.9583
pose mover:13 turn 4718:-0.3714,0,0,-0.9285 4771:-0.4555,0,0,-0.8902 4826:-0.5388,0,0,-0.8425 4883:-0.6198,0,0,-0.7848
pose mover:13 turn 4942:-0.6972,0,0,-0.7169 5002:-0.7683,0,0,-0.6401 5059:-0.8281,0,0,-0.5606 5114:-0.878,0,0,-0.4787 5167:-0.9184,0,0,-0.3955
pose mover:13 turn 5219:-0.9505,0,0,-0.3107 5271:-0.9748,0,0,-0.2233 5323:-0.991,0,0,-0.134 5374:-0.999,0,0,-0.0454 5426:-0.999,0,0,0.0454
pose mover:13 turn 5477:-0.991,0,0,0.134 5529:-0.9748,0,0,0.2233 5582:-0.95,0,0,0.3123 5635:-0.9171,0,0,0.3987 5689:-0.8755,0,0,0.4833
pose mover:13 turn 5744:-0.8251,0,0,0.565 5800:-0.766,0,0,0.6428 5859:-0.6959,0,0,0.7181 5918:-0.6184,0,0,0.7859 5975:-0.5373,0,0,0.8434
pose mover:13 turn 6030:-0.454,0,0,0.891 6083:-0.3697,0,0,0.9291 6135:-0.284,0,0,0.9588 6186:-0.1977,0,0,0.9803 6238:-0.108,0,0,0.9942
pose mover:13 turn 6289:-0.0192,0,0,0.9998 6340:0.0698,0,0,0.9976 6391:0.1582,0,0,0.9874 6442:0.2453,0,0,0.9694 6493:0.3305,0,0,0.9438
pose mover:13 turn 6545:0.4147,0,0,0.91 6599:0.4985,0,0,0.8669 6654:0.5793,0,0,0.8151 6711:0.6574,0,0,0.7536 6771:0.7325,0,0,0.6807
pose mover:13 turn 6829:0.7976,0,0,0.6032 6886:0.8536,0,0,0.521 6941:0.8996,0,0,0.4368 6995:0.9367,0,0,0.3502 7047:0.9646,0,0,0.2639
pose mover:13 turn 7099:0.9845,0,0,0.1754 7150:0.9962,0,0,0.0872 7201:1,0,0,-0.0017 7252:0.9959,0,0,-0.0906 7304:0.9836,0,0,-0.1805
pose mover:13 turn 7356:0.9632,0,0,-0.2689 7409:0.9342,0,0,-0.3567 7462:0.8973,0,0,-0.4415 7517:0.8508,0,0,-0.5255 7573:0.7955,0,0,-0.606
pose mover:13 turn 7632:0.729,0,0,-0.6845 7691:0.6547,0,0,-0.7559 7748:0.5764,0,0,-0.8171 7802:0.497,0,0,-0.8678 7856:0.4131,0,0,-0.9107
pose mover:13 turn 7908:0.3289,0,0,-0.9444 7960:0.2419,0,0,-0.9703 8011:0.1547,0,0,-0.988 8062:0.0663,0,0,-0.9978 8112:-0.0209,0,0,-0.9998
pose mover:13 turn 8163:-0.1097,0,0,-0.994 8214:-0.1977,0,0,-0.9803 8266:-0.2857,0,0,-0.9583 8318:-0.3714,0,0,-0.9285 8371:-0.4555,0,0,-0.8902
pose mover:13 turn 8426:-0.5388,0,0,-0.8425 8483:-0.6198,0,0,-0.7848 8542:-0.6972,0,0,-0.7169 8602:-0.7683,0,0,-0.6401
pose mover:13 turn 8659:-0.8281,0,0,-0.5606 8714:-0.878,0,0,-0.4787 8767:-0.9184,0,0,-0.3955 8819:-0.9505,0,0,-0.3107 8871:-0.9748,0,0,-0.2233
pose mover:13 turn 8923:-0.991,0,0,-0.134 8974:-0.999,0,0,-0.0454 9026:-0.999,0,0,0.0454 9077:-0.991,0,0,0.134 9129:-0.9748,0,0,0.2233
pose mover:13 turn 9182:-0.95,0,0,0.3123 9235:-0.9171,0,0,0.3987 9289:-0.8755,0,0,0.4833 9344:-0.8251,0,0,0.565 9400:-0.766,0,0,0.6428
pose mover:13 turn 9459:-0.6959,0,0,0.7181 9518:-0.6184,0,0,0.7859 9575:-0.5373,0,0,0.8434 9630:-0.454,0,0,0.891 9683:-0.3697,0,0,0.9291
pose mover:13 turn 9735:-0.284,0,0,0.9588 9781:-0.2062,0,0,0.9785
pose mover:15 turn 0:1,0,0,0 8751:1,0,0,0 8818:0.9962,0,0,-0.0876 8888:0.984,0,0,-0.1784 8957:0.9639,0,0,-0.2664 9026:0.9359,0,0,-0.3523
pose mover:15 turn 9051:0.9239,0,0,-0.3827
pose mover:16 turn 0:1,0,0,0 6487:1,0,0,0 6559:0.9961,0,0,0.0879 6631:0.9846,0,0,0.175 6705:0.9647,0,0,0.2632 6778:0.9375,0,0,0.3481
pose mover:16 turn 6788:0.9336,0,0,0.3584
pose mover:17 turn 0:1,0,0,0 4642:1,0,0,0 4723:0.996,0,0,-0.0894 4804:0.984,0,0,-0.1781 4884:0.9644,0,0,-0.2643 4942:0.9455,0,0,-0.3256
pose mover:3 angle 0:0 9781:2445.3
pose mover:4 angle 0:0 9781:-2445.2
pose mover:5 angle 0:0 9781:1141.1
pose mover:6 angle 0:0 9781:-733.6
pose mover:7 angle 0:0 9781:489.1
pose mover:8 angle 0:0 9781:2445.3
pose mover:9 angle 0:0 9781:2445.3
pose mover:10 angle 0:0 4642:0 9781:1027.8
pose mover:11 angle 0:0 6487:0 6728:90
pose mover:12 angle 0:0 6487:0 6728:90
pose mover:13 angle 0:0 9781:-1956.2
pose mover:15 angle 0:0 8751:0 9054:-45
pose mover:16 angle 0:0 6487:0 6790:42
pose mover:17 angle 0:0 4642:0 4946:-38
check all 0 IRUU$URhi@sBQRX+@IXjRWNWv*dCg@Vu-sUQ?ls?!SklzN%&zlDCtAkk.q;xOuQz;+%MhmCW??oUwOJuI$nb+kTN&-+JOCAx?j*Ho$$WgKr@c%tzXak/pUeF
check all 40 +RI&fIQMRZeJ&&%Qh$ZMiLPQktxY+$g*eanmisaaQDQjz*eak%FpIy-AsvsYJXGqkbQ-byPm*U/--wq+$t/sas$@jgYFtw@X;n-M+IxyB-H+tWmM+ySxwGdU
check all 80 al&cjJ!x%B@tHclk$iQkSw$Td-FBj?*$$TWS%NBe@RVK;tldye&sKsEZA@GBbHM+Upj*NjGJ.nLgWIxXKvxjbcmgfIfi*GGadxKR-?R-Z-$GzIlB-+g-GmNA
check all 120 pUNgI@VRXJWiwHkK@urOCz!mi?wH!%pY*R&LKlGT%ojf%iSIcxqhMgpKkYnFBtsC!JzPXMtoFBG%b$Bmu/DydK?QOjK*jA*I+-bBHU;jW;hSj?ECkjDzthCm
check all 160 AY?Jrt;*G@pk.RvD?TbLJioOrqAW?E;%ZKp-TqbL&Co!LnEkDpZDrvYakjObaWcVUpOXMg?u;XAzI-v&x;zTgVk?R?ZzoywW?vlOSYYUoxUUgDxcX!ZBIswr
check all 200 WLUFVfBVqqA$alpYESap%FhbqA%!BaqaMeCgrQnEOXxVTSFx+CMLmvfeb-x%FCxiXtM;VFum.?QJpTE@ZiDhwOu?YM!aVxVvT+VJ%;eO?fL.AkRAAY!JqFPt
check all 240 Jn!Skx!-yw;CCtkS/fZxz;Yo&$damIFC@QpN@*VBioiaDDi?@SgE+Y?!.yc@p&Xi@Z?RtmVisMIPLFuE@KwRGOeZfv/.nkJD@;ygrsoWmL@/.mlWrrbHHBV$
check all 280 TwMZ;%yhfylIE$ctLQxcSvrwocESCtigNwxC++CfNZj@xUOol+MCzYWt;l?fiz%MPLJXN%umtu/VyfW;JT!?zl/CPmdHxMZ/hWSGlAjuV;g+bdniHcfFfr!v
check all 320 T?pYLoPZERQJmaHNmv/YyTVaDeApplmPLsp-vFBaQefbInsB*DrI-hFny;EKoOQgSQriUw$MzTfKUyNkf$Z//RDLziEg%j+&zUhfb$y&pdjz**/nd-GXUk+A
check all 360 MhggjU.WGH*!%IBDV-pId+GfP.fkoysH?MXKTpBNUHOZ?y@A!xhShpiqhU+*JL@d-ZoGab@Sfu@DrRBRqxzSnkFCHRrxaB+gZggRJItOZaUmEJIWIflosyRA
check all 400 p;PIQjUgPyAEKbZaz-/lccFtC@IfE-jRaC;KznINXosUsLira;pR!NDV$YIL-;Vw+!*nH.dyhohjJEU@K.%xzqoW-k&Qcv+%YFLXLaAaRHQ!+a&bA..Xk+Hm
check all 440 qDm*FP+B?A&ymZm*K!AwK*RLQbY+ZoBZsXchzjSw$fbQkZuXZ/UXwwYQbHZQ/qcyA.w!!CJbCpD?oHQCoRzpUysYuEwMPTEubzklFUU/rHJRKnLIhhyRTztk
check all 480 djiT;mjTo*%enJbWnNKmEivv?cSLCBKRoEw@crfDuRU/RE*!AWL%C+g-mJP+RwLH?wEZmx;zxU!Wo?%t/KZs!hUvt+/I+@TL+/Q@ok?!C&ByEebTJoufrhU@
check all 520 La%S/yLUUKNJZkDW-LvSnZxkKl@eZyNVNefgvmWV%nt$aYq!j%q$CMsutiK*o+lmd!ZFHdnD@@FFrIpDTHd!d?.E%Y@zD!;K;wO?CvVh.sPmjSRBmrK?$FN-
check all 560 oqKGaVTphXQY-pJnSRUbtt.rkzsse%ZK.XdrAfrPOgP@wjiL.lo!jyDVcUd@nMeMN;oRQCkuKuvuCdOXASRXbu.n$IyGbjSIp.A$eNokLR-p;poWJluYVJB+
check all 600 yJdMWV?fevY%gKz@oZisr!oBnTpQd-$A&%YXj&wbl.AqL*Z*BgBom&z!%E.?vUa+kkrY?msKH?D.UzifpnOltCBBpOzg-@pIUai?NSJpwUAd$cNLMSALVwPD
check all 640 wQDzEQNxEqd-jM+&k;y$c@GWacqSUaYrkCbyBesl@VgUgX&pIiknNa%yMNnFMH?hTpBdS/HrjXMk&HgtaYBGx/ipkd*JwfnW/qHpEAMMC%eIjn?cnT@APsF?
check all 680 T.&Y@eJeUVX*NawDXpT*+!ulHdRpFWXMJDCpuMPWFy@GdjtqINyUt-thWpwhVJVbsrV@uEnggyMrGxopgZMtQSsco*hDCpG$.Wil!p+;&vcqKP$ouvHJFe-Q
check all 720 PkjVDKjyi/J+nLB.eJ!?/m%.RabbhZU*kdTlUE?K+WUmEkg&XG/bDFjTpNO&HA@bjsIFMqsxRehVX$fiknbIwaQnhSy&XDbPdS-vFx!iAH/WG/mu&ONCcfWI
check all 760 !bC?bwL.P.aCZJlaaxJHkN$RRvPDXtOX?LuJ;uFOxd?Vf;Am@YUBRXT?H@bPZN!X@HIG!BBWFYMRxr.SNKibfupIpstKak&uEqS$qItjkJamD/Q@yBOe-?@/
check all 800 @ujGtzRL!XswE?R&+OjAeUlPqqVCURtsNh;ZhKmNnrB*VA;fUzy&p@Mv*sGx;qfLUohxlD?vFhpj%daMPRMTRXJ!.T*oI?qVkG$idAmk$i.uG$Wzq/onFR&T
check all 840 HDgfJvSE&Of*cTUYZc?!yXlXf%&QwRrLAXoeowqMwGR@i/l*rl@.LGAg@Zrsq-jCHg-KxLmaMKvrXIxt.nN?*cvJLcbAc@*iokhiNb$gGKR!vZ+%Q!z!gndr
check all 880 v*%PMGvH&aaNYx@&!p;$gY@KSP!n+.wjLOmGWrM@UVFWN?a+jbfkg%ecVlg&IBHqeqrhUl@fPw/wveib+Bm@uJ!/LL+@p.WdBfq+Ju$tibznRREks!DL*gz+
check all 920 ns*ehNdGJV*Cj-s%.Vn+MkdG;vNkuffrWmgrxq$lCgCXteSF$TSuaMetkM&fX%mgZ?nCYNEU%A/TBxV?NnZ;fCTjkw-ltYGPDItKoZkB.NbBPGmfjOCDEOH/
check all 960 lzbJa+xV?%q.cxpno%bbCfYuFfx!JW&KXXJpFPnLTV?VpKwotIV&Ku@RJOqY%o*vfZAfLNm@%kj*Bc/IXrBj+s!mwEoSvytFA+iglSPHNosj&CpM$gen+uqE
check all 1000 !An$WslSeTnlDt;i&s-FUc!WyOuiDn?uuIld!?JLwciJUqXlMzvJvKx?%M&L%t*q/Cqdt%&Cf.o*RgHWlkCCUdJrrsIEZofwJbrpybZXTlV$UkZwjkRzkj-;
check all 1040 H&JgeQxgp-UwXNrTkbilq*@onCe;-%NRfV$VcAPxVg?.LQFQAWhHUTTfbgnDY-CluxqifyLNpWZyIviiGCIg.tOEsZkLGmczQZdRjfyE-%tEXRkP$Mra+&zu
check all 1080 DyJU+QYvmtGTwQZnzM$hV&AHQPYIzsMvwcQjyVDRRieSkXtNl@/GAlhkQvJsz!;zYweSyxqHHU/iyhwfK/v$BQbk-ZbZ?LfcSvz.zz!hA$PMU%*MhuinLlhd
check all 1120 Qows;;jNfoG%b.ESPT.GSq/qye*jra+RW+&iBv;mnxw+RMSNdXrzuW&KST-V;hpGwpFIsXQdR;QF*.Ya!tfgzMgLMGKDeilYpKsMHlsYjyt&uNirx;Si&wrb
check all 1160 r!NzJZCOsTdpWFErOwV&cEHP?JchHSgGLecekqJw/Wka@ZWFe/CdczLhtRcPdrSOekcZGfSnv;ul@D*kDF@giZC%dHyTVEthZVHO+dM@KhsaluupN-U-otpE
check all 1200 DeXdxLK&+TL$QYOf+s!+BqeyPdNNaq?tOlApjX/UqhLOwLGGIDicxxcGzNeiHiE@Xa/a-.K+MtwjIvgYWFypWEURbpc!KtOKbzJkDDg+$iLfmYHcHo/P!ZxE
check all 1240 *qL&SCCdk*Wr!Z?-F!Mq@qTuAPqPy%PW?s+PgcEv-.ZR@.@Yx@mI.DPzxnZo.zLfkww@Fva!u%H.Y&erw!oNP-dbzr@kfUS$bhFhLFrGrpuqVo*RwtaS!d$N
check all 1280 f+XbX*sYEix!qU!cCv@omJ*Ae@rEq*vHFbBkrPnbtYRImAZwrbYF$EcNE/hDjccxCAabVp@z;o$uy?-h-tw/pmkox/DiEJFgfsrdn/$yB+RX!XL.gM?WWZEj
check all 1320 rTlNEGoe;SxIpYoep@YrHsmfEYHX$nJEvwYFQkdX%hWgtw!geay+zSDtrj+/hTw-pHNlsV%XpSAWg$*?@wj*CTI.q%m&z-xp?%HbvUKwuVLzZEZgbkppdKTd
check all 1360 @loh@IfkLvljxMPUsicUnftppeTVMyO-ojMdHPIhd.chLAGGrON@R*zTTMPCtwzRnuEtIDdqYTTS/BtBHjPidEbSLXOFvIPJJIAdU+gf/WX.%Hu!TthfAelM
check all 1400 P&/;&Z*-Y@KPpRbPCXcDNMWIofN/knk.TQmkjr+YJMe&o!&WDzs;%+QZXEdIpFoHEnxdomicKtwYd.jZZJYnE&NuhPd.cg.qkg;Z?%SvfitZyC?k-heHP!Y!
check all 1440 Qin%sx;FTqDgh;eDUOx!PrFB;qywuqwl*;lfm$b-d!i&RrXf-*AlBtHBgMVDZ.Gbb*ACeSK?YqBQ+hWGRx-z%Y!Is&eF?uAO.VtW/qDjkQx.fglpLeiMmSOR
check all 1480 O;Hhxt/QI*%fmfBBExvnVX/DVosbtmsUQs@WWPgBmmkIbdt?nEZQaf-c%xTuJf&%?tZRvRcH*CrjbAsar!wn&Nn+Z!YgGRxImDnShU%%DQoP*bYQA%pDc*hs
check all 1520 QgqbwWG@sBH+nWA%dIC+M*Gw*kDt-%GP.slD.KYwUuehToDq&vySIq?*oTvkJbX/OS&x&JoTdIACyZ+$klCv;CJ!h+ZF$a-;rg;lmoTRtMb.PwQdxAqGWwmi
check all 1560 .b./zk&z.-XIAAtFnoafsfVhOVbSZPXnEfVTpG$?CK?-zk?HMTQGUy/?;ZbpagsGcphdoqFVJb%lhb@ZxIoXSTlntWoYfITX/dwuy*wXs-QSisog/GO;bsM!
check all 1600 OF?$x%+/YVnFFMow.b/*z@?GwJv%sw$?Z?dib&WOc$.?B&K&;umQWSqgL@w!SUSnt?Tx&Rba@C$hbkbs$P*/WU/OFtuC!D.mDFLhBnvr?vTaA;PhqDCSy?po
check all 1640 Ym;y.lSej;owJbt&ZqSQ%FpNuCexg*udQQpyCtbueifxJBYyCvLRAurqGg!wQtMe%LU$%uNak*yU/J!NrDCSeSX!/pmu?jMCI;HX*!H*&efQXiwvV?o;h%-F
check all 1680 ;NOVwLincunuJvz@*JfKgU*CnaTnxEz+VfY$Xe$cqRj;LRo-+lpXCc%JZUS%lHRUuyVybob%LH@$ooxKoYFw@bEK?c%vu-ynefWbhK%N*Q-I.w$g/KfkYkvh
check all 1720 D&gjh/*pzlLiSjnAfg?*PVOsnXghbKgO@vNqMxoysxg!qN-oQlPZxJIpxFqpxRtqjc*wIPe&i?qPG.Rmo*-EWPUW.*aQ*HkRd!?+WfTmjMbjYSxBcsKivExS
check all 1760 kHis&b%mD.+CTrBebe.tk$.mNe$*kRXnfbb$gBvBahf@@oi;k$.NnWeA*ik!flhiQrlhOkNl&JvzqaT@T./Rm.XVoAus/dp+XoXG;gyqK&+equseH&+E-pQv
check all 1800 Xa&Y!nwgiLHWNnX%@dAbbPPhpP%BCUEMNZWAQSXFNiD!*EMc&XOMARG+npExVAr%QBMkU$nGQcfCnyG;c?dYdcfoKP+%kMggEmDkYcH%pR.NrEbrydLLJ/GQ
check all 1840 P;YhNpfLlkRVEn?VM-&JvcaefKojvPnM*wZ.;xMoRERYGX@NKrxUgIsDM.kURkqMXcaxwZMK.yU.?dEVsVlfqv$$RwToj.dOehlCkrWVmcn@SUUPrbuhBDDX
check all 1880 hCLf@AxYwBcNwk-Ma-MiEPwZso%*hT%eO+re!.SNVbzssOJzLjqLP$jlACbtPH-sBD%*%ET.+@KpO@vqho+pCCiuLyDHmZLX&gS%sXj?!dOzqdKhuDAu/!Um
check all 1920 tlTitN@!-L.lgo@Zq;LU/F;BGxZiHRYvM@Du*n$/@o;m*kJ*@@tqzDkG$o-T!wySprOFw%PRiV&r?ItsEQn-zW&Zz-eqqvrYjqAOL.S+z;@uqcaGZpsa&z;;
check all 1960 vvL.ftbeLWGbwu*Amyk%zBhcvJpWyk?SLsPazEddAP@%$JwgeU;lv.zrXSVuuiD*MlhLAtP$yTHs;Kbw/Ma$kvqFQG-QCFa/ANwZ?!cpye./ydj-+YDtcrLy
check all 2000 c/VerVbMkS&mbs!LNKdpOeW!utIPbVj-gkYTi/dtBZQLKTaQ.plaW?-DCSYblBSLJZMC@dNE@HcFVYV-mvoq@myFM!b$kYkkO$NXoUAgilURATzxXerhT-%-
check all 2040 FNwVMu&$v/cP$rcLrkEbq&DrCUeB&vFeyJ;H.bMV+GdgulZBr;E;;J*GtLyjrVs@;tdypRvwUXIqEQkqbI*ToCHghXsojpl.DFQxEtF&@;c@;Ysn%SlkmeYz
check all 2080 Jguv!CI/-PsocQkqAnXExNbHjyJOtcQt!O&Ub-R.iQNVTeqvywE*TGwBB.L-A+lkppP?LVSmJ&IcpI@?KYvu*!;v%ZdUsBneCwMWwn*GQSjQ;Ts%@!$lMZFT
check all 2120 Sre!my%rUOjLiaS.JJy@rgKvKaWLeOgPWolUXA%!/mSEdywrRqADnjpNpzpQ!HbgNhX&qcLN-K;teSXlQ;!wmHCCSCrSpNDGFS*TNIBiu@.zxUFkOTPig-yu
check all 2160 xXBwqkp-%kIIRTp%OmMDOYY.mnFaQfPaU.MFvhkSC/rB;YYXBu?KestzWJEf-r-FRkDVTzjvtZUF@TXkUBjItUVtqSqf?a&MJmLw@*/Pdj$kzarXVvNzW+Qj
check all 2200 myjVndMk*rLNWnoyDzTQ@LXMOHEjQNkUoMteyxmI@Kx!z$$uSpZzjOM+./sdqcJZW.-!btSHhH/$yAZwaxy-;Ols!vY$HBiwuizY;He?thATgUfThftnCk&c
check all 2240 oeyX$xFHqD-lqAxpiKbkG@XBHqe/hBcNpKZiUb+XILSfZMUE$RXbHlML!+Gy$TzSGzMFc.jB!Zygr.$%vYvPi/c$ASTCWjmXoSTSPVH;A!iJd?eCGjvweMm;
check all 2280 ZuX@TNXr@IjvONU@FMb&YOr.nNn.%f;&fIiHTQb+e;.ns&IWUiI-xxnZkYquxV+ZCMr?SusiVTAb/%SrHqkofNsPq-LOLOe.UIDTRomc%s*hrdPI?TBpRvl+
check all 2320 E/kWXHgZlf.PHlK@the/*qtnpLoxDQQLV?gPnocKvAeY*EnzVK+!Z@NQ+WJoJZusfBdLZEFGHq?B@XSxUzUpyLGq&R;!E&xkE.O!GLd!yvw&;H*TE/ev.NGR
check all 2360 w.Nql?LuKdiQQ+sQc;dxFEktdRanjz@OW-vdoaaGGuOgYM!-NOpCLGE/d!/US@s$ABNtkUB*;&jRFFiiM;ORdAONtyaQbJwKPAF-AHUqztOetYmrb@oDjyFo
check all 2400 WvXT&zzoJvBN!?w*@K/u*t@J&sxsCCPwIyuAI$DZd@uMdLufBDr%Z;S&&?Vc*tCTDTEr*orhOZZ?O!?+d/hWDIKRwEHHRfaRG&gqCh$bprCjuiuDLhwreIdd
check all 2440 eXGY?ZiuFEAzWIeZ.DBaBOpe$uPV%QwQk-@j/JfUy@*kvI.O+PegrekYDFOa?NuV?F$+M-+.BPbPR%Uv?i$LEnrFwivX%.pzbe+Mkqb+L&KL;lAVYbttKxX&
check all 2480 !aPraXfrZqCrmcP;NNLG.@tHF@awt&g/qLhsoc@jfluXDp%GCJ*U&BVh+eTdHhZrx;WAcpLGpnBBqVuTBC*QI!qYjHlAwCTa;avWOTFpm*tNwLom$l;BVvYc
check all 2520 -hCv;YWW.@ipGGvjRdU/%jRZdTnRLjJHW%y?xuli/YxMRqWkg+MQ;TBh/ZDe-HpzgYs@TP.nRg%+N.pmTWRx?YNh!GxCsPzBDLBw$bRBYuxrRpdfs++OtfbI
check all 2560 gzzOcjY/mzrzKkxXKgMOEL*kaanaUnSXEmykU&SbjzKuMwfP?CXpmTiaIuUTHl!fTtMe/!qs;C*ChgS&OH.GjBrgeaX.*+VSB@$ccmQRcEsSG@Ae$E-jhw@X
check all 2600 QPa/DJAqFo@x*e/wp;vNCtsFJ%Ocvb*NK/YulAvV+YOdOVS@*V@PkkT!RWZtT%MRb-bNaTPvUyIfvcUp%qSGlqcCNc!XHnne+G%/XRmMfB.ior!*ieUG+c+A
check all 2640 -JLl*pnOldruDetvPo&LOwP@oSHcIZ*fD$LIiieCL@noEbyuFYb/ErLIEjjt-LIzyzgvIIoHhdzQhZ/RGiN?YcUwAUNH?frrTeWl@yOApkA@KVZWeLx-*bqK
check all 2680 C;GGflP%w@yqMjZr%b+Mo!rKWeo$SpbfspoDbf-r@!ztqoxqAxdSB!eMqdF!vaFZtQIQOnE?ZEsqKuUO&M;Pb-R*rGAkWn*APMxhj+E/olXLBuVl-Dk*&UeA
check all 2720 ru;+VqSYh;MIX-ATPXUSjGeL@EQFmYDZ!ynLPKqNiZQcXiKwibXlKNXH%+&.YWqlXBiiPALc-.;$%wBqWs;sPUpqgp/xlnS*ZGMQJXECy*aEni-WubxN+xCx
check all 2760 P!sKA;gjagHvLnYqkTgcwO$d!lKKYujlafO?KdrNGuRm!MKRQfnvYhaEZWT.JAwO!g?BukZr!fJlpaLtnly%C/wcSSw-pMgjqzzLICNmIf*&ctjxXSSNvFq@
check all 2800 $+anxvjHM/ehE;hZQ*YqDMZevOS.ejv$yQs*t;R+JxcBDqaSdaAc?My+unwTTwmlsIbn;Z!YYvzHTTk&!MVjBabzO*FrFEDYTLbBJXxcbfVb&APY*RXXtaCm
check all 2840 E@WRmoVmn;xaq!jeOTSf.LR@JnhFUz$W-@pIvYk%xSKYG*UNyo@$V$GEraGjwyr@;lsak-IqoXXzdUGktIT/Yl!gdcLI-xJ;vgVvqP$bEHjB&OzeOLvNn.Jj
check all 2880 v?A+c!kSjDMWYjgs&Cw!N;yut+&RZ;crgc*NPpu+Jjp?Zoth@%aEJO&?jjyKHXb*QgrcY$-O;K+%rxxL/RUm?+VuK+*?+DE-j.mkLFxYOZPMYC&Heq@FatOZ
check all 2920 vSdHq/GyzE-fxGELneulEtoA;WtICBAB;?FEgzIb%!c.qmdSrfvThtsHYt-.f$w-@lCN;mm*?COZN+$cp/fF&gshBaJiLEIKdssrqvWdlOFg?tRA;d$QV!-.
check all 2960 TjMyTL@;BmoKT$o?ziijeNpDB@f@M+$L@;elBa%yaFnLN/.vIazp!@NBISetJyR;it-Wvbu+JulYa+gugLwPAcd.x&eqlQ*INeCoqTvUZMlry&WUonJGZM/S
check all 3000 tuJiezmq@vEA?sDxezmJwkb&X+AzhJVb&c@qfph*VFXC;KGZKj;Lv?ti!edv;;U*yfEIjMIP!pWrSXwdGuRdXF*A!+YzhgSJ-B-;mjP+n.RoNWqmMyvTCjsm
check all 3040 eYRHvgaU@tcJCVe;VwA$.XL*?M+xKT/EPUWLNnxtjB..ZKcSugyE*bxf!pF;c?t+gfwcSBDs!Okf*EG*XrL*qbBs/y%uaebNGtag/LS;o-UMsJ;kBWknwtFu
check all 3080 Boz%RCWA?mtWRiNhPITg&Q?cYK+xQv-cQyoWNSOwk;glG;yBRCD!re@;qyr*fudGenyi+PW!boY&ZACTDIWN+w?xQwpluJzSikpiMXDkxvPL;-faQVBPN!X;
check all 3120 ?ZF@i!biKOrHfUZdrOm.KrmgdQ@z?KkKrc@+NCXt+DwxAl;aoQQjEjWALLUoueBHIJcoPcGYYlkcQkHrJhWL!!Pcd.uD;wEAjslLt$WbMCJxi/;.odj!;p&Z
check all 3160 q&;cQpNFrB!VTpIArBqtv*olBeLf?UIEQAaB%W.rA;mZOTEL.?yqbCDFDDWCsh+AAeKu/&pTa-!O&iN!agqhA-N?u/ocD$eQpQcQviOTD%nkKrb&c-B?U-/I
check all 3200 WElfoapwh*kd.IvAl;cydu/n$T*QSeq-LdllGh$*T-X$eN%$x!TOSgZgsT@Jp/xDrgl$uerkN*BrlHGJfvLsXW?JfwlVXiESn?Gsi+!/nzpeMEE/XovDeEcm
check all 3240 ?f@APQlruYKMUfTBMtHjDIU@iJECtxi$;lMIBuh/ZceuGd/c+l!bGQP.BqAwYp*%WpYYhfClOlshQ+IAe.tkxFekAW$I!@zsTEb-+notznZYjzJpyprSkbOq
check all 3280 j$s&?G$@MWtDEZD*;JPj*&ZgL$/IT$%MRrerEGnjoILWlRzSwoKO!jB*jqbRCZUqinEdeh!NyMqO+%YDJaFyQtvuY-It%DpHdjzNx?vm+vZU/w@ajoJTwnEn
check all 3320 JoIPsr!QVrfluFL?dYRIWblmmXILpR-@e&kDDUjhQKNMZB?tQPKKgQyOyA@ACHUNPmcGr;DYn!MZK;+L*o&wso%x!QTDFMqsS;FPjDGcOJx+oSPJrLqTM$gP
check all 3360 Z;yqScSlE-I$Y$N?@pH*GPbIMmR-QF@y.Gm%u!VNVfyrxcJ;VTNo@stEyO.tvBWss.iB&djLpK;n$q/LP+tuQydplrUEmYwFxtXUvrFXjBwyx*xJ*xnMGeXO
check all 3400 xbRp;.ERgQg$dN!zGlreu$g;Rpu+B-oXJ.xeHvqIKSx!MyvQLQrufMr$iuMF-qyYf;OMG$*DIU.P+oy/fMQ?AGVrFiXNIkzZT*bAxzTB/EjZxGfC!MhPUqoC
check all 3440 cpap&dScqpxy$+cGSrzHEjboUvdaIlPcJDmnZXOgqYDfyk$on?$Yg$-u;uNPAsiFFGX$-RU!gn/FGNd.G/-H-$SxGvGh!u%kO;vG/IZqfwdtwNoYrHO?GSM/
check all 3480 IsvsvWh/ZKDmaJ@PD+Fmqhb-h*l!sOMRRj$jU$zrMmvFu%Im!K;dApPhCFk@nDPbr.lEJ/tGBJM*aQuCk*z%xXfhAWzfX;kPUtrv@kUMRTICXGIMu@.bhS;E
check all 3520 nbZNBfyVRkD.BwSBblyCRGG?p$sVqqHF$%hg$uuP%N*/D*R;klFApFI*AoV*cg-SQFtpnPKtAhjdUPUjBIPsxPHZwlhXcgraPP&K+KQDSOFeMKkgurI!TKm*
check all 3560 oexdbnfwu/%zE?vnnok%JC*ic%xDlTTXu;gp*%ZbpJDDgmsp+PKi$tBwSMZiuOzLPrsdpUKrDyoif-QHeXuGQiZ;+awfTAYwl?.DIOjKJgMWbMkuCdxi@nic
check all 3600 y!sgsCC-rkS+LZjViUdE/rtpMYJARPWjHJWsyawqbrCQAjOlpQfKB-KLU%ivnGk-BUIGjXfBtHDhcaK;iX&FE&;PkW-uqaqrLl*vbuuSgHc-pA$BPVaYyeez
check all 3640 $hdynSbFVIWE@XAjd?PW/jX-&Bzu!iZ$lC/WSWYo!JS!uyl*BnertfZNGANgwq%GNhOyxDJt+inxJbhGTa/?GG-YyOkSmrqXWZHZqQAAjkYBl+Dfdp..WyTi
check all 3680 t;OyYjBL&-r?WxvtJ!IpuFExQ/+EQ&RuEy+Xg?AQQRKqBnCeTWVJUqB!KoFMQhdEboehNf.+BMIJGR!pmuIe.OuQGZEXjVUmG&K&/WspeEj+xawF.cdD$vxo
check all 3720 tgob;nbwZaNn*aZXVtqL-fc+d!EO!WuzvLbdRMOtPJku$F$BsS;@.VkbLu$&Mbgd+ypyooG!stl!;BOzgnPe;sVejFC.aoxS!lb%v..aZq&HTQ@WoCgYTbGU
check all 3760 Re$**-TCRBgo$aT-kTmbuDMlfuNQGyhZ@K;yCzSZz$lkClK$XRsbwMCZHfvrp%!!-&G/v?IIioL/;ANeVCZrl?NwkmPEYu%-FkRjfuhJm.SkC/!o.FsPiBJB
check all 3800 ZTzQVZXCQGiHsiW-biPWRTMSAVdfQFwi;VesqxwkHELgozj-&$kXNasSKGTuPcvKOEr*&$YqJTyGtmlyCh%i!ziUc@us.UK?oO/JLTlZDUt*bqcMZBAN@i?!
check all 3840 ?iyS$hQZKfq@$zrCdWH%iOD@aAvAKVJm-G@nCO/xl%*FBvAhS@of+U;UF!QK+*cB@husdFThYUpZH;buJyu@EDF.hZzZL-LkWcsfET./xvtr;boelagl@n?%
check all 3880 +e&ZClt.eGCykcynBqQsXcV/F%DbIrXN;SdxTTMQsM&uKI;KrgxQ%cnJT;pGTITvqumIE&bsw-voc%&Pv/af/rbpPyYF*x+%OB!pIbNfYFbhk&i.bKi;aSdA
check all 3920 %JNrYKpGEI*%rWZaA;kWIAtS/dIslVBO@yiSbxCZolG$Jq/qwYOuLf!BLj*IkmQ;BGAai/TnHKuytgEAXR!V-Ethom&T$UJ@/YVfs$ZJYyrzjDBPRytESpAZ
check all 3960 GmTwHyaVITOmSPcg?oKoTgRt?GMXHSJsEh-k!Dz;uS-gra-REjhhm+xs!/IjeEZe%bbNhdzGpZOJg.L$PErhW.mPqPKtj&XWcFYeUond&AvlzJFigLrrjg*m
check all 4000 JlcUWwKltykYzzLdYh%IhGT-&oarG.oWmYMul/OQBgdUUk$dT$@TMAMb-Bu*PGT+HCZQYxGGjhs;dKn-%WM?r&TPCdPB%saSi-HhlRNF.wXNyWTWuG$jOxqg
check all 4040 eM$OakAJJM%R;wwMo!*oK;UunLyJVMJr+XcOnRT?B;WRvUkvfqWbAZh$Wvbb/bos$!Pse.CxIBj**K?/vbzAz?TigpSMmgX/EaTOLLGOiDXjgSTbjgzgaiTn
check all 4080 rLh/ayPiGR&@tbwDEa;gIzYQClr-z-OS.Hiwwq%leZ*h%.hNBnfCWm*eJ;-@vZK!JTOr-$+A?RaRE-!$Lblsa&hrLgRCcDkMuzhfi@XYwzUEIHVL-Mwpy/Gt
check all 4120 p%CN&c@+fD.sZCWRV*@svxvDUvwvKZcS&rjSL&zqEDI?jMyS%VQ!aEFwNQrLhSLgnnTD-iuWYjyazgq+&OKhlLUyhDUvM;SwNqaFRnceRKtLMPfqgWmOfbf;
check all 4160 sDHvlxGijz!kWZicXtNdKUk%bncd/pEecXL$?$WJMsU*vwPRN*TXNvt&-hvIDxPqHwPG&fkDI?uxITF;a$@Creb%hA..SW/Q.gJdwZ&e*GMQq-fetwY@VcI;
check all 4200 hfktsUV@U&JppIDQ!bRBjLVlcpG+YeAO.i&Dwi$rN@k-j-jSHDmHJIpLhcUPEbrRVNzsPLSwXKZca@xXdJrgblYdy*tlVkOOooy;uTVpELFxOsheGPd?ZIk;
check all 4240 BOx@C?lgpQqfnCFpxt$hb/-rs;+cp;XHXx-b?w.RnYB&W!+.Ke!wEzPI!TmmCokvAMyqk/n/WVJ-ZE!WNrdmjvmuXaZ%eXFHz$zRo!/rqM*JXiLs.gBXLKIo
check all 4280 UMCtOaSOt;fYZyUhbfVePU?SjAKQe&a?+/h&D.PLmZpYFyYVio&xMTuSybczBwjaL+qW$r?WneZ%FOxtpaAmRgrSiyC!*cUiMeyX*-wTtylZpv;gLHanZ.uR
check all 4320 WCJgGXI@!K@*zlK&DJFcwW&HSL%T$DBF&jNnMGXOkMBc*@KXDB/X$vps?Jjvq@$Po&%!JVfm$qG*!PPsWZGAVCoGD?ps+GFbhLmLbqoafqtHCSYd!.fzHjE$
check all 4360 -ISq/?qo?qay;LBBlGHAJoprinKb&$bXbWksFElYjbBbiJS&tXOOrsF@TXTMiM.%IdAdJxkcYfU+!JBs;Bb/ovnXOkWtKgCZyicqcQ?Eq-qQXbp?VkCeyZQ+
check all 4400 GUJ*.fMNUe*wP$dwmOyEe;Vox?*%slakrkae;fTJBUW*qPjadjKNcBfB$TknIvrD*I;URx-Xb$?QjqzmhoGSYC$G@tb/!&.MFdD?Zg;TPkCQvg?VbF-AuuR$
check all 4440 /O%V@Hdihh%c*c$aD!*UXv+Ce@G$coAfEn!q;+KDpipjHM*wXaYChHTP!p*T**KInaOtBYtsL/XdbNySZJQIYQ!U.Q??OxliQx-TX%mDa%ktvPW&$GtF?iCJ
check all 4480 hfJI$*+HbxA!fxcYlCpClUUVHN%CnQjftXlekrT+qTDJRnCItw@CoB%hWphrl%aXPIeefe/tQLeYuMWRdGFUCLmUDOx+iK?&@u;uYotVyfMh;SshQtYdq-rc
check all 4520 MApMLhvqG?HuFzyHGwzjxbYOhJRtsQpI-YnfP.zZHeVnwKXrgBgDxJ&VpiJMRj-LMqGyF&pa%ybpPqMskvSquAF-KIXN..xupwbyWyr/Fyqtmf$HWTwt.tm%
check all 4560 GVjixYNq+XXyAPdhrMWgc+YYPlu?wllV;YnlczzUljz+FckHJzidTPWgSuPKoF/;/Su&JPbo@szsFJlr%gvmvbWHOFrNx!RYKq-ZcgZb?vmED+ZNhQm+*TVv
check all 4600 YUqh!jeCVgz+UEJGtEum@?%l@uObFx$Tzn?d!OR!TvJuLUSh;ynDFMlL-!VsINz;;sqEnogBzCxnRe!jnZzZ*%YpJT!omxh*lJMs/!uIg!KdEfOG*TBfLxq/
check all 4640 n+$-*JTkJFRENZu+WplXhZpG!pvW;Ktw/B*szbzwFaXosEDn?gkW&azDhBI@IunqLeXi;;CoBSOP!E-p%WI+Q&xqaySpTRY+Ws?d-x@iR*OUY!cpBd/kMvT@
check all 4680 YIUVOzoOG&KNzIJxmFJPg+EAzWWACnEq*%yrW&Qoq;jyuuZj?fVWy-Jnbh%RLWUq;%NS%yn!;Ix&tY!+iaUD%.i./HI/*zeKH%nqaKabdgLGB@Wbi/!G;kT/
check all 4720 f+biarmfgHCubHrD*nmFAlIW;*+vkGiaFpv!kbExlL!xdl.bKkCoZwBuwivq@wUBsHNA/DgJ*IuMKcd$I%tyIdp?AKTv%/zn;wiClJQheuZxhZ-i?cuVf.HZ
check all 4760 Rq%jAVrQi-ynRbZvLhhSQhaDMtmrhpci;UGNCltmfbjfiM&.gwrZtM;gbZ/ZRRcmkisnvChsS%ramGXk*$FejPvbV-u&JEWUmWGLm&H-oB$YYMgT%jpEXrz+
check all 4800 btLyRBnYC+VzY*-!%HUKKfguScMzJJI&m?.kxHuCy?OtlKH$@hV-EepafwzDAcfjOPxJqJfkUFy.;%DG!;n?f/t!XM$ny;L@KB%PvXoIWpRlJ%qFVkESjiKc
check all 4840 +Vq*vfCFe+/XQcm..QpQdxOLQr!vKPFwtf*a@XWAf%GkoSRLM!HcAK*qM@aJSqD-LQ&hq*J*Vyxa*$eqRcT-Lj!LaQVa!$UUh%*yyovNvWTl&/yfebpThFqu
check all 4880 +V$Pf;ONiEJ!rneRCUlE%UkYF@pwkqQoTEjGUnKy%jBNagOiQsMGFAIaG-Tqyh@sZ/OjZm$;X*WEtYPQW!Wws/%o@LmqLxZNZbMS;dFATFN*TA%yRJrwDZLa
check all 4920 -NngtJtFZtKfMhkwh+YXbHZGG-xFeTTS&JpTTWV!pv!Rss/&fuI%leKQlVnJ;sBXK!BVfCRwyCjxxM/F-.A%NBFcpKb+vbwFLVrtBeGRqZ%jslBMbs@?TlCq
check all 4960 L*biPrg$$OeKCiRK.iFG+jMLGSdU&f-!@jEuIwvsJvNNZbMHd!ZAW@D.n./&hLP%lW$jB*Imf/O?F$ncOF-*lD$ECsE@jYTAZ$Wkyt-KMDxxYOB*blew?FhP
check all 5000 U!WdhWwsZ/xWuHM&uCA/Gdn*LeXgsmmpTnbuK/zYD*L?ds;-sgYcVqz/?dVE*cgNwBcoIOdbq*;WkYpR@dZTjgaXxA++mLC;dOaorsR%gNGsqa-M/*Z&G;PL
check all 5040 Ylq?vTNsn%&LjoP%+cYvd+/jglVC&yG;sQIaO$gA%RYjV&NEf?jcS*SDf.tWYEGn*FZAz@rcluoObFCpwl?rWQY/orvyMZ+kJX.qcItiSDL+CG?Mfk+Frgxo
check all 5080 O/JiRVuS;+IK+rlJB*hxLSPTPVbN-zWaT$kQTF%Aoa!&c?o&&c-LJl-Fc&?vAxrAgmIN$s+keRZSnXSzxSpFCfnLMIk!xYFfK+BkFi$KgGMSUwALAxg-YARA
check all 5120 E;jMd$CXbnRrzJdtYUFFPPCZKr/aRrUkXov%be;RFB$iwuUqwvphcU$wIv&T*z;zoHnSgVh-hBiZqvQZ&&W;AAYfz.yqHJ%pYOB/rXPqzN-%o-B&MLhO$!cJ
check all 5160 HQFs!wniTa;G/Tfo&r;e%!.uM*p%EEP-bctDUgTpsQPDaI?JUN&axK*lNS+sDf*gMUiJFY.SDG?&WVDz-+o.WsRqUEkiHrhFwptfBPrSXOOwmDnA-&PM%Sy/
check all 5200 ;pl@XSVnwhAZvIcrHvN*?q@bmRYNhnAHJkJFDU@P&AP+QRn.Agy$VYsEltoeOSQm.bOAOiCN;%RsDb+.dddips%hxVjOiFNlugkwUt+aP;iV$*EcCi?zET&a
check all 5240 HcWsDxBPtx%DoaHYTtMWXrklMUo+C/zC/EyNKZm%;*t.Eeny$IgajwTPJhGMPxglcUHDiJ@ZCttngzkGMIlibTiLtpaIIP+/-NRsgL+?r/AVIj.ona?p&@Ea
check all 5280 UOUkljxdTguwxB;iYggRk/kYAoWiu$y?tTyE@r/zdSeuNZ.Xxabs/hzFQW-FHj@m@b?DfHiK+fJT*iESP@R&rnTGgHLpDoJq-!lfGrVgPS@idEDB&OghD-&M
check all 5320 N!NdG@MIg$wE*-LTZ+XCwJNWc%N@/;El;v!Xrdh*Rw@WOwfYxoIlOLzqwxKtF-aRmaDjDdWY;N/D&tY!JfNEM@rjXF+btbFiLjMtA-dxTj%sPlqsFXBEA$mc
check all 5360 T?oHU?lI!PG!HLcVnrEUJfetWJmkT-&@JnRB?@L/KuNNIqdD+NRDBxSEpOhMxVHR-bkk%Xe+%vWYw+kDIJXYIZW/LrZLu.u.oEQkRbVThdaHFOMddLeS-?D/
check all 5400 mhN?uHIR.KnVKQ@Z*T-LQ$lRonstLUyqFJPiJ$kf$pRqf&XfEDV;KVcspgCPVndrhldSCQskZ/lZlU?%/MnYnuesEq!hJSOdVWw&AINVhDKdegLKJnPQpJkk
check all 5440 OODwe/S%iuWbdLugCOS;LI!@mm;uyormrd%vUORv-P!iQ.Aig$.FCGHBdmoyw@BKloBkXvHU+zRHj;jdjCcMVR;Cn-jXiqxQmVFzg*&MEChA$n+dIcpM&SFZ
check all 5480 G@cuGsXFbOIHxI@DwER*+oxbH&nScnqXf!lBIE;FpDLgoxIQO/$fdL$krwM+f.!WLQH*ZifCx$Zv@G+/$izbkYLuMHx?LvnsikzZiRvrfVniElxmdz/rD%HN
check all 5520 zT@UPEIAUR&tpLlc@cSC?@ln;+BFKrqrDtlABngPzviEW$OPhTehKqVuzfz+ypFdQyaWbhG@RlmkxtWdSHTC&vazfOM@R*DuI/WrPACU+$+?Ts&lzvIPUTyp
check all 5560 aNWYio;uePOy?Aup?xLmbmDMfW%!zedIHusUX/.?BRYqHiiLhDI*bPr@tkT/xVYTOZMhnsP/yi-OPccl&/.BVr.ZXjuGxWvXe?M&wK+ObdVhL+xnhEgKC?&/
check all 5600 /IXNSlsis&cPc@SITsClIiOV%$xsOip*XZQ/rVhOZKhnMirnqq%BJPJKcSGDYY@ZFbv@AxeYqWiqG*oV$*XxcOxRZkrv.%cm$qeejnV;!wMeyO?kn&XTT.HE
check all 5640 QEBnOZJy$uVdlu.Y+az/Pv!xHX&BkyZRPd.D-LE;sBuqReNA;aTlC;RB*OHxl+sCvNVenzkOot-?tWTvpBRQ$didNbQw*!SCOjRVv;;eHUjJO&YLqLBKNTlL
check all 5680 txRIDwFpW!Cmn?CfGeEm?DMWN!Pe;@uUcP&UXTDSajd-gO&*zwGJed;O*$y!GZKshRbjoWP-m-KhYDH$VvCP&Aiwtqg//GTN%iBTgDXBDbrjT$KekxPHrknv
check all 5720 %UkEsAQptuKtkL%x%k+EZi-xK*jOWOhAtBnI&neMnjrMf*S%Kpd+lEkgogaz@IIz*@XJpddeAsduAbG?XwZJ!Swyx?jQBV?eaM-.gThs-A@d?I+yySVJ;/qg
check all 5760 rgSlIdLvWYdHZZq**KgADGbwk$izJaTWYL@$hAOxYqWO;CXMoPEPEmpfRdcqRcQRd%HzktudWvauRaq*Qb$pULiROzCnuaXtB&k&kXF;ZDRZTHIa-%Ug+WKD
check all 5800 $gQXIDlUwek@sqp.?Ku!XOzZh$nLeH;RbElqmRpPPnh-tbjRAgRm-&aYJvSdAVwZ.XmOn$XfEQEV.%qRtklfKCR;eBJ;BV!oOsJs!fC?JS.xXZ*aQZAD.!s*
check all 5840 kx;&GGVdQAhOBASk/XQNw*vqrem!LK;Ejq@wQXrZ+uCQ&cCnLUpmQHnQF-NfO!BLEljjwsuun@GaG/p+kUGxIyCCocMYSTMhTJkebx*aK&nJyxQtCgrlu!A/
check all 5880 jDyLC%$DDGqeixVbR/aqDMlaPyF%SFTfoOvLssvKZ&BD.J*;ONjEW$kjWyWKEgvQd.FpJAOXr?eKka$PVcxoM/o&cfCFkza+d;OPc.jt*p?Xjpre.iPx+b&z
check all 5920 /PmRAqctByJPsCyPZkWqIw?Cl!mhGKBsE&wjYZoOEWsPo;S%vJduZjRZtXBv+?dKXDe%Kxo?*oqOQXDNVIu$ExbEON;Xuj?Kyf@;GbP*DVVl@lANehe%DqJ?
check all 5960 tx!vtcG.bB*rqA/+bJ?.lzj$AOss;OczwjMjT-ZzgM&.MCHGIxJ$mfGZpt/*!i$%$!H-b*L!zmSh$/ceajPTLbnh?&cnWqcgzeVBWIVQVGX&F!/lsqWHTue!
check all 6000 WiTivBNNiywbt+ZLKPueopLY;dRD&gEqhw/vA;@c$PETdiJ&!GIjVsjP+grApeBx*dRXA-t-meGVK%giFhmBf@EZP.xvHQoDdwy.SaPeQIeZS$BBky@+/VjY
check all 6040 BonOdrHngp?TGJ&PBJRrbBMHiJk?-NLNLIpKOBmE+yeyr+XSrYDcosT.;R*Qd&l@myd&qgcCJgcsdbxtMhjiRO?NI&.VbMAh!Q@UJ;kCkkVIW$qgcXYeHV@a
check all 6080 Fowz;T+bDqOFGo/V*uCnIXuNpJ?NTzRTIoCCn@m.o.GJA?!IZ!PBO&hEiCJoMlsBv-x?pJm;cJVxRd-?yJZPVQ-r.aCN?v+!%%qIFzLKdq$&E%*NlAFQSCr%
check all 6120 y!i&!mlI;?XuZJAUN&UEpvjnAGSbm&lDKwKoniz@sevgB.rYafpVPsk!oUxHkVOk.xFCyXC-wyqb;QApPceSJEqBYS%RWM!gT/R&AY.o?$t$KtCR$MovkIsn
check all 6160 ImXQqFl!jSA$qXwxLZMHaog-JTjLSMXRF*WlGgRw!xRudx+.aEcsAhB$+wnRQdtnDEnf/Mi?R+lVZkQCW?COEmBm-tYO?mKsrNJnulO$dUuWg-qloWCl+Jt%
check all 6200 F%HlbQ!cWMF&mKJWTaODRu/UhQM?%wI;mIxlaOgOLjKpx?jlsnTcWiFE-.d!WmbkYRpZycR?;TLoRZ+-kwg;+GC/lxWz%QoYB*cPBoSIWBaQui&SVs%Jpfbn
check all 6240 keRYSIp&b+fSGt-XHBEztCKVDcslbJUQUcdVXr;qjM&jxamiqktXCa%&KhM*JZH/ITjSTlZRWRB*!wpDc&KJ+v;i;/!gFnZshbMwtTnc*eSOE-.;dPkFbfnz
check all 6280 xu&GBByeD*%zloHTiRcxttDFLAKlM/VFzz@cyvMXVd/k?MXtAjU%BSAk+bULU&F/KT$XocdOxwq.$Vh&JOmcBK@ZPrnBceOOlBqHw@&nFfF;cppYjmCvdFF!
check all 6320 ;.oHL-wq+WutqnC*iNg!%UCOayEpuHhZPEA/P!XyxozUtpUQYo?iUZzBeU.mAJsegK-CPkMdXKXRlBteRr/d+%ph&;Xe.ZZx.bkluz-M$aktWiNhAtN+NtAc
check all 6360 n+-PudeNVljlbwhHged@-dtCb;oZlG!ciWeP;j!cGSMHGL!TM*vvtIkN.aaMU;RRwuW*TjiLJ+?.Flywl?HJdZBwefkWAvwzRlx;JWAsGHxjjizqewKSSNa-
check all 6400 MLoUzm$uFQVmB?!YszJH/XBgSPXXhca/vOPfPTgZaR;ZEB%knrDW?coE?ZqeONGoOitHocEsdhk&COXveVihrmNAwy.OhvT!lnEAweigVdGgTITJ-fWgWCIL
check all 6440 XoS$yu-aO-Ysvyh!syvn$tpOQl!Qy@GFM&oOmwf*WlLC&Fe&/EeezDQlalbjvFk*Wl$%G*pVIxFVg.G.-NsflkakkpNLIAlAwi;MZqvD%EZEHqQGxiRzzfCT
check all 6480 PF$oABO+oF-dLgb$+cYMog$G*F?UyUKptC!mp$zh;SwYvhTSlrKx$J$FK?TIcuuIQWyFM.@dYhr-rF/gEzlbtNSqRtWIEKHv;twP*VwHbE/Y$MrfOfVER+.P
check all 6520 @!PkNd+FAJeisaonjs!KYGmMtS$$gNxSW-asdv-SR;W+-tJafkBmIx%LCNld-eXNti-K-!PCI;Y$pswsyWeXPhlHAM!szmMwTegnMoyIazX/GD%FRuvU*m@h
check all 6560 c/@+?MMMdLsZc%uYUsj&CEE@OaQUyWv?IwcRH%@nMeDdlJgwG?y?ddyNhJwrTTWDBwha$esS;;SoYkEXxkarFpq@Tn$;$h*n-I.sHsgVeKuHmAdnc/!FVV;S
check all 6600 p?sNEvnDutwQWvzjwh$A?cumCjad?JAt/bPq?@bXPfLfeZ/SUClVZ$RiY$JCV+LTX/rh%ixCJ?amK&/TrNB/N-;&dI;umljF+H*&*MdvdLUOEcZPecHLtfN*
check all 6640 rvRvlbeFSmgS!Ml%Bx@&nBncWXvQb.BTESJJDmlnPFt?d$Iktb@@;ngWglLHMzjimAjIAuRZjzRWROkYmE.N&O-+Hps*-MJ*pxZm?qwYHu%IRsUkl!+WpD-H
check all 6680 IOqwFv&-RyMjEkKhDPlPxM!KUg!SBzTNcOh$b%&GYJ*AS.M%tVuGKEG@P!f@bF/gl-rxydMuZsZHh$ogECyWGsfj&Qf&.mfR%lyvMl?pMArIWN-vYyTESQdW
check all 6720 N*FkO*iBSDhMypbn&bedYO@IWI/VJPL$S*Kf!sPBgWoCx+bpyEFuRO%&NUV;WUnji?SKMfRN@*wGseX?!v/UCA;xhiCQouNzJNkG*c*t@DoUNG-&Cv.nwCPD
check all 6760 @vhBuvkEFvg%isuzvlYxIFxzKQ%pkBlGGICzt-sxDAEM+v*@RlrqWOBOH.FHLoj@+o/GezgtTQ!xJSWfemAsZVy+Rnj/KTtZV%hT+FswADDA?pc*uGmQVlA?
check all 6800 tQ+a+zPdzATZ-;nfeXfA;pYhR-gORkROH.?TXh$AMzvqLZjTBGSeQ*T%ra*Lsavr/h?nQWYkMCPY&v.wQuBkel.%T$-RQtxIPcRXdiaq!?BgayvBTilQn$%X
check all 6840 A!d!TxvJqCYYNA-uurqGzw&f%*YFZoMqAch%nGnWgYK;Jvow$s%dZKAgJSIbVI+B!RIXfyiaaCQTxonHVwt/XR%TSarO;jrMJo$$guHFBygzg@!tADjknU%@
check all 6880 ..dVvTaEGNUNli;ncXP/wtxQCENiCoHSPRh%nlc*vcJ?Ne!NXrIaLCVsa-!rnV&IPqje&dYUWdBCW*NahPvh&UJPGwBkezpnqDnd+xVQXlGSODwYq?gxIjsM
check all 6920 PiIEGg&vDy?ea+HhC$&pjvqIEFhsjpibXX%-YHLh-vjkPV.U!gp+Sgiw.L-gP-cPRaHfUgnEn;FlT@EuKoQyLgk&mHOeMtBX&L-WUXYz@D++rjgX?qLRYXEV
check all 6960 RmmKSk&rHvgAlLyY%tnt%RsqFZZBMIMrGGPP-fbPhq!sU!&oS;nyLty*Ms-qvmdWm..H/GQYePQIbU?jtPdh-?dkl;?NJ?HBUy*CzvFZVyBb@+lOF*Ae?xJ-
check all 7000 h%s!*.+LF/.IlMg?Ew-/LSLQTpIpekz!%CRecGNcOekBDh/*VimIXoYrIjZgj%MYHXR/PQq$JG*/qGOAjAa@*.zIGhe$$D&HyAzYn$jGshI.&eTwuiFb!CL*
check all 7040 G%sxy-+SRz*WEGVhEvNiJ.iMT&g&tWXrtwIc?zz@KN*ld-sNJGD;SEQTSCNIui$P?xd$B!RC/BCCT@%WzTav$j-nVxwvlC$TDqnA@pX*ZXyfKwd/k;.b*STc
check all 7080 zpC@NJiTuY&eDP-$NmCndHXE+asw@yCj+NgnSIHj@&tRCDHAAzsiGnA$ZupbM;dTUzpaMC*khZtW?KdDvpw*ioQyht&a@wTm$dNT@MQBOrNsjwZIrzqwRmma
check all 7120 !bz;z?.Nqe/YpOJhTPEObmbw+TEHOFLI.OONicEgHZBPIcSm?JraqCkmPW@TjydiORsfwSCY/th!/Va$fvBuwdc-pOj-OLkcPzRE?%TguIv;xWFwx@&l%Sv-
check all 7160 IcwX-Kg!mSZA+.RU/VO*gydv.pIA&yysP&RCLcz?EH%;dlJBpzIXDSEZJPda..LrYedsi+?p!BEEQrm$grRVxjZSgIpKlbie;mRzwMukZADlXeYyWYafzTrO
check all 7200 Go-GyQJ?U.NziSUNkc+NdhiRKRorViWIp%E/wk&Qo.HrYc+R&dSfq/*G-vNCkA&l$xjnSrzpcUHG%KK@xglgEgsIV-F*DlZOWNP/;uaphRma;fCJUGST/mYp
check all 7240 pn&ddyTx+IYtQGY-LxNmgq!zUEjxhnKzjPmPk-fncZGojL?Nol-r$osC.IC-&F..dyqUTKTYhA-OlqVual@FH/GodzYtJT-N;YkugTcunV+wZCO@BmtjL+ko
check all 7280 kQRF%kue/SuiQmXcqOH@&DGz;st?fo!T*MyfXW%.%zqJaD@+vd$I;UaC?I&-;tQD/bJ*NnrJkWj?Xb!CF-gP&wTZIqyHkx.gkJD?rZ$xxdi$x-A-?n!.%JKu
check all 7320 IBV;sCZkPN+oiOqSdV+QkBmBKwXVxjY-O$o-UnYqO;OGYAA.mloxOauPVWG&*/&YnfIY*PbkFsKMHKygwKz&XDtevd@rbT/?&BWUmkWEzw-DmhV.kvNWfcaN
check all 7360 wbzT@SzEe+p+FbdcD+SwtTgCqa$-KpnIyyj%xi!lpmoKwsgIjpgCHVOvJY.AbRKQLQTmmkt/oEK%&pQ-a?SJ&z%eyitvFwnueWyoeETLnb/tZ+CYZKivlg?&
check all 7400 CSAxzBV+SZr/wBbwKSPWubrvc%xbLzduUsRGNMmEhEa@ixJM?wVt*B-FmbiheLwZxYvvnp%iXHwvLfRgqATC?mjyur*y$!FjfqbbFVOlQb+fCB;UeecjFPIY
check all 7440 n*jWn?vlEFXOKQ*eY--*y.i/fHZl/psUl!FciQJnKZuxmhYD$/j-J$oKpDKs.ImHfe!BOwQRltgUdOHzSCziLaghnS$lUaA;;Tk@Kwot&X+y+Q-iUOA?UWAw
check all 7480 GOfvxFAHLcttmV?RlOIeav*JpzbjoVQEFKsMAv+BjuHs$b-Mn@vtaHd*gVCzz@@PZyHGxGuplCGVIDcOcndYbk+eqg;r/uE$%cKXpPHDxN!-znxVCrLvsbN@
check all 7520 b-&@znGvhWCnBkFKtpUxnQR$MdUe!lfjr+SjBy@S+!.SSEQBj/%ay?W$*rcUg$+sRF?oTlg.qJSdgY?kDs$ZGNQSO+*qW!WQr!*fHhaW+&bS@sJlf-$RQvlh
check all 7560 XmPrXEO;Iljks/w$$CByh&?sRS/ZY?*unQyAzb*y%xIfiUJr!rfy%EncWYI-.-+Y*MQEkK$;Tnw$IQ+b*WTmeGYH*qr&emB;sn?x?LZH$LVisHd$&HrFHl&M
check all 7600 O?LJ!bhGC&AkGaFLIPlb*bVj@-MG@-hWCiozh*EsmrOdq-.pJvWuy$yrY?s*tn/aQfys*!utC/P*&e?!igU*eWcmloOfPoiudA-zYYBv/-;uiXlK$Vs!s*Mz
check all 7640 a/%IAFP.n@/t%vSkpawBqZE*rg$CQffKwGCalDK;wiYHjJtLqMWZ*gHZwoAduv$ToWDSpMxA*eNLqgF?$B;RcNALC;azG;JlteDF&b&!GtmafvDd+;Ec;!O$
check all 7680 pJRuQHvTst&A&h!!b%jlLMJ!kj/ygFnspNx!+JPWs/!Pj+gAmsmMNbY-q;JBhWWixxHB%zt/qUGPtz!!n*o?zw+KMV@gWx&fpaoGd?P.vZhv-LAg%bZklbBh
check all 7720 Kup&PExbn+oaWtvGLKa-ZAVO-uWLtow+hlT%zBB;P.byzx+N&yYHBP$;@$AEqvClnTYYkb+jrPbOsZtvExrD%iMwuXtFuzRnVIXOxj*O&a@tQtLDMACChjDI
check all 7760 *Hjqlf;TbDy?ikY;rbf&-$tCQiqeoGEwC?uF@&cHu$Q!fJYzEbIQ?lehfdoH*RfUU/dDmMTXbC@dEq?jA.SGPSW.xf;?QUjPjI*Xlt-Q%pcsIDZSY*-JlEpy
check all 7800 P-$zaSLJoraI.Qetq$qgGOHSmQUKS?olXNY$DAtKYY-wI/?fHtyDCYft.IJpp!;GpfhpRCtMaa;!ts;.;LUiigIJM%&v?y@!WdeUUHRjDBhgdxBAoymueMDW
check all 7840 .CNgvvpSU-tTxNlfY.OVIl$wrz%WT*A%.EQtbgJxe!Xs%sAWizQTy?UQ$LlPgTqlQCyxtgmAafVV$ybwyiaG-OzL*VogVCgEiU!u.+/!oV+VD&PqKjU?BkE@
check all 7880 qaLlWoVBUREc%cSLXkrEGMHaqwpxL.X@&uKJseV%clgp.RlMd-JdILplW*TpbAYSl*-TwzlxY-s&*?;cqh%qizoqSz;Jfv*Qs.aOHxvDUwGELz+GWLgrDu+R
check all 7920 GIY%KMhgKbmXxLGF/L?JI;L+vls@c;j;wjDd&cMxPgvlda;yBoihTbc$HC*&QqnRdykMlenrXxElDyZNkdbFruKNUmDW*Sc@ft;ic-oRt.E@*xIOcZZD;gqy
check all 7960 Ej.t$!eNx/hTsxNtgpkgnAeZEH-wU/dnmnHdKfic&rBzwlyCDA.wNHc@*J@cmQNc%Q;$ZD!RORn&fjElddsk@Nd+?wFTNXEiL@iM-F@dOZ?pZNMM%HwSTW/L
check all 8000 LdkjTJzFavtC!wY?guXoHdJ?rBbFB+LcmhffwtiClh/ZKISGqv;IJvheEjsWd.uGzMFoUQojdtSe;m$V$?ZwmZII-FPE*ifkPSvSgMSZAkZA%aO/.tby&wqB
check all 8040 CrohVzD!;ydTDbEbeW.V//khLeLKobMsoKyTPnzU@loBazQNWxBkFHkp-kuezHFnzqzhD/RAw+ujB$Z*VjBpmGdRnZLyzyiEcDaoMKXg&jANG?j.OBZBKuxK
check all 8080 LTg-DfV?Iaws;/rWw.rv-GG+QCHGpSOTj;Iq$Vvpz%pBHESAcHIyPo.Tep/n?R$dk*oQQjN!ZzAJ*BMHXbhc%lP/EwtuRwuIYwvNWOjQaIRAqtz?yCBJmgQB
check all 8120 y+wy/J@edgs$HndKn$IJc@!KCsu;LzaQxJh!&VxZ?qjVHArvNQ;%bS+JBPaG+Ehd-JA?F+s&iwx.*/NQd!m&CHiqHkwgUfVbAzyS&NX;A?Li*@wihcMFuo!r
check all 8160 HWtz*XZVfSFkIG*%M%XfcJ&.FXmehREGAKJqBBPUqK@Jmk+ECmKrJjQ/a;+qiGXwquzQEBzHvsEf*XKOWjLMyI*iW%jLZeA@M&c*nAHHlliKy*Gm;MzBtOp.
check all 8200 ;R?mJc!gJre?%/@oe%HF@cR?cioZny/qJvnfL;roHlOxpW%GcZmyrimHddG.y/*U?.N&epIZD&-uF-T;K!pulEz%nqAlfGRm/PdTjjjRxCJ.DW.Yrt!V%F&V
check all 8240 /mgWrJzylC&HN$G@O$FDnCXAUW$r@XPqDzdZ.DP/+pwkW&;Wjfmb!n.GeLOKosUGnsiqVlcTBfpC/$rOqRJ*SX-W;fCAva%BUyErcnM/%WRX?ReVSqYP@/ye
check all 8280 GdtBW@UO;+.Ey/U$LmsbEXor?;$zEZOli.&-s!j&g?J!MSYekYeLk;Wn!XIDA&%P;XRumWGsHdcFZ.mkkj!PSiXHb-@W&!YlxYLQqv$Ilorxo;webNip;zRV
check all 8320 Gx.S?KYIs*S;!H%XmfUyzG/!;HQ?m?kcX!hYMxVCova*;x+xX;$hoioFX@d&@JTV!nZ?FjodfKoYeZ&t&$bAZaHS!Q%jBhiT$?&uc+NK*.%$fuaECNU$%jhK
check all 8360 LRdm.oS%mCVU*+aEddjEHtm&C/OvuHkL!UA-sDvWtzofHduCZQGOSPT!gMWXQhA*.?LGrNcfVthBeXTjJeM;iWd@GKu/!h&LICgdn$gvR-VEIdSfXq%OY//P
check all 8400 cyKMwjLqFVCGI!?U-glynCQRpsFnvRd+gQ-r.DZ;$fyMAmGy/Hm@!typTPsrdA&hxnppG$%BLvgI&uZeJ+/Zx%DM-PYRZgcIIaxE$QC@;VKMB.&v+Kv*@Ukz
check all 8440 WzG@xJJyEJN.!U&F&!ER./fvCn!JKMhjk@TB*tNy/sRE-Qh;UDk+KzQliyJwKxtDuR*ahGt-VAf%gbJcEdnyt.y$uE-dehughbB$!KdpzJ.GUFkhG&URyJ@;
check all 8480 yFT%-sWBWaSK&ceMf?JyJRatIP-ksugH$UTjvCXN%/XBbvX?NLYnt+UDEfmTdYAyFqDuo!@hP&u?WDU$pLQJKahHOc./P/DIZsoZ.cW$xV&d+?taNPyJd@uy
check all 8520 WV%Jd@x;rKB$N*DOeivtdKf;.tzM.HOerXAYRblnaDfkeWf$n!hate%/K;IjUr&!HGYVZoB*JcV-UYydzMk/tJTc%yBGmL+ER;ggfi;/lBXOVFmMTHR/+FoX
check all 8560 p$sEB;&/RNxid@P$!SvyGetohaFrgUHxEplxjWnViGZJ-gBezLrHoXXB@QNK$LT$HbR%IbEY?czW@XgK?V%kLtohWMpzQQJPnHh&DvgFTjCAvzAcQkGeet@O
check all 8600 em?Lvl;iT%Y.hGu.ZETFO/EJgslAAJn@KCAdJqViUMtsKH.EHJz!Moo@.S%zEiaJW$bnVilYTpawA$E?WwpiUVds&mCGDj$-j-QfzPIYouNDEo!!xOtwWHyi
check all 8640 bb!lp.bUbi-id@xZD/rvRVLwLrSKUG*gnFqJXcdv$gGpEqKEli-ASTZun.;vZJcQGMCSVF!SbqF%QzyYhX@R?;CggTkAlkkYB.wsFO?T$suBYvF%iZA/Mfc$
check all 8680 tGMTj;cla@DMq?XPnH*gx/tCrlU*;oXTGgBdFnnz&NCT&ws.mwOxgP*LozuK+yXq!EYwqLIA$uw@MFIO&*pheWmWob/k?CZfpT@Wy!FRqJ/aArFLKxD.cI@e
check all 8720 zD/YW?IY.&vbIQ%TcaDl!WDfWv@iC;vbgU/TX/@tgJ/+x!yaUngeAjOft+@SE?&/@;LIYHwf/wcJa-*VatieTADSzRFmv%mTBaGZj-&PVzhyDEds.SGvWliO
check all 8760 tCwSjtCXheISe-C+lIgGuUrOQ+wVhgF@QbNVoUxZIb+WhY-yR*o/P/S.vhpCUtm.bRrES/fAaZrEMb-$D?ywhHsh!DfUNBgy.KZODhUTPuwpI*DO*u-gXdLV
check all 8800 ddBy.KN$YNoW/XNPmdNZMPnmlwDKZDbg;Om+XI@m!%on$!MS@Oi&pUPCSo%/V;pPzgy@!v%Ec?bbADtrHGlgQ$iFU.o&W+n;GvkPPkoqvAoepoqYneSHecFM
check all 8840 A%dqS-bKd//P!exXibiSldI+s;i/rp;+?PiaL!WzGaGTLmKMf!I*EeYTQaeiZ$VEHbkVMPn@N?$zgemwe?ksg-/HCzIYuJx+;@A$Ya@lxaKtFaUvAleZQsEd
check all 8880 s$eEUZzbLt-vgteQQ&zK/BzS.rF*%R&qi@BYz+JfIGNPpRWCthUggZPsJ?hPbLhZZmbSIyvVDT--OVzdXM;/B%lB%RhfvNhupIzikYclDX$zq.-ML?vkY?GY
check all 8920 tZuUeIGV+$hBqiCjbMGvfs;QuUZPGjV$ndMqPXry%Cd+nUUNamRLDSnAvicZUcUvXcaVG*Le;DkKJLIugl;qWx!H.yTv?opkP.gom-OT&ESpIL.SA+IYLmu@
check all 8960 kmxbmqRvgmrDyEUW&kAP&RA+!-a-lf@KFG-TNM/DYz$kgMZaCfipyy?WMJsg$pax$@%;xosWR.nft-AgRyWdFNZMh&%FF?lyVPgfYfE%ZhtefPVr&pTUCk?C
check all 9000 ?h&x&%gcCJDEmG.b+mRI.-AjUFWiFKMSvfwgvJbxR+W-gbNvAmp&S&vF$nTrlgEBJW-erBcRiaj*KOCKPeMCAyZCVV/W*XeUxWLpqawrFiHBaM;j;*TiCbsj
check all 9040 &.+BaAXQisi&VjY/a&hEp.yLGkgvxAKF.?-rn&IedneSDEi%URDKPEADp$KL?lwRHNuZL+YRf/j@yx;kswq%cWeVjxbfeYBqEVz;sSa%&&x@?kQ$Y?VsQrxh
check all 9080 JDtT;xz?ZnDlGCpZgcmOmBkrV.zCBGx;eaSGtGzu*.avu-/;BlWM!/rVeEPht/++AriwaaaVF.xYwDPxCVdOzmsKVHSonUfR;XW?HEDAf*CeAR*VZpQolkvQ
check all 9120 dGDsdvfJUysrfa-G@Uuy!Xy-WFEq.zBN@oK.LeF+QFeJ?vQMNA/OpgX+QUi+niIt?HtfRrWMimJos!RDsK&fop/%G!ABgq@lfDJC%LE$ByRQn+T$gfj;NdKf
check all 9160 wz*tODOZiLYfrEQ+CYqx;?XW?&+@W.ftvZ@wr?SFS-OdYVTMUFXL;sxS$yy+OLdlXs*EjbFxr*QaDkIcZD/xhZEstuybDQJWYu;@!Ck+uz?CaHR&UT%;LZUr
check all 9200 ZyQson&$IT/QZzCjvF@;*@LWA+N+@zAoJrs&xBvgFkWnN&+*DA/..y%mNeXJ!Ah;EGd?pxy%H+C$xBISsBc&UF/ohAh@GBfeAipdOAhBQbqFY/-h/qqvDclW
check all 9240 g-HrhH&MWUGpznk$D?;n&!XpHvD+WvQSMCgqMFpMdd%JjENowKImjfuh%%l$LyQR.$aaI-cqSyC-oTJRqimc!Ia.xzRKkPRDI%.AOKSzWltR*GSxRToPp*Ut
check all 9280 o/D%lSUj/eCzP;xX&WHmQK;gVVoFFmlXNkRcUkXHrrYFB!ajyr*DtaDxjqCj!@mRf/MtZ/yPr*rd%JakxNIY@-Af+QsmtRGmzLT**zRAVv*cZF!obC!lLW-V
check all 9320 @F!tjnmpPGvLM.cXU;flkIu?Keso-;&n?ozNsJpXRrE@zzOfkN;-xHTdAnyreRj%B?JNeBGaSzLopigDnCGZRF!E@o$MP!FiJbH%u.hV%zHf$yXhOV;Rxg-O
check all 9360 wTYpA*ZrxheFnq@eujnENDSSsSnpwx@C;DNnKILZasBx?.VjsS.SA@oR&@+srEfIkEC@sH%%zNHv%OjLPnKwdzL/TwnklRRKcjy!ipwtk%+BM/dZ!*tUQ&qk
check all 9400 D!r?rq?Oixubx&HfOCYzy@$KuZoxHhWxwD?PWpR/gP&qD?O?J+ZfVcFyBlqsNX@&ymmZkQMSEbqQJPrV-JDWLdttwF+fwQZvORCPjsznt@p@AoZmSJvf/bhN
check all 9440 ;hgWRLA&NOgv*YgXYesky@CsHNvt*thLz$/Jzd@IzP*vhYvFnl%T&hapDBo*+LE!NitAKYhuYpP?ZM+PdIj%OB-K-frNHX@RRtrG&TOVZqubLnrkDe!Ze?gd
check all 9480 uarrIfpGmEY$mM.!s!K%Rx;X+;&RXf$Pf*QeZ.tQERsK.wu@XXoMBoNMgU@CJgPaglx@z.pBn/%zULtYTSk@KLW@DmCY&xnegreoEwchlqk@KvKVvQ-CQjtn
check all 9520 OS&hJBycU-UFgk.jS*tMG$OcBnFxRuyP/A/lS/Bw-jYAGybovD/HzSv&erJjYMGEPfbEBMhVJVvceSanuWTPj.bFlS@mAP;OaNcN-Tl@lJoZ&-KlVBSKuHar
check all 9560 *dDkNj&-huAW*;LJDKds-CvmFblsFeQ*;@Ltakiuj?uMJASeepmTy;@cqfiYc.XcXMLLAsCBzoIV+q+-.SX/$qQ&alxHXLE@UsZArwEaC+yadFciSmaZab&k
check all 9600 eHxNu.Epqsgk?e%!ReZLIS/M+dMEFPyE/flJABK%yJK!cZVV-MJs&jEwO;;wbw&a+sjhzEMtIzX%l-nmRSp-JWbSyJJiZlFsAy?k.DuV&+fnMBpiAGsbRmRT
check all 9640 ewjgn-COkC%L&meLDm*EcImgYdM@fNvgIiElQCK-mGw-gDg@bDPwzJA?+hsRpjR.GW.Ut+U?yAZ/xJAchgui@IcXLTQ-%BK$tLOug!+@eJ%ErRTcIH!$?UNU
check all 9680 %XSgrdLLlxLU*hjGmIfMepQJJrn;x?gGwHWQBbo$N%cFkD;hRk!*$a?hVNSGKqwEU$!GhSJBAp@.??*ukmeeVSjIgvtzsWp..-lg-d@I&iXRH/@WzT?KI?sl
check all 9720 urCsNCWPk!TvLp$J+iJ-uGiVc$Hw.nLcLFBouSZvrS&BljZXkS;@sDhK*%j;jlBf@eEC;M$XCBugDNKSwrDI@ZO$npy*@EbgFoEjkcjT+*n/e%s%TE-tdSkQ
check all 9760 b%GIv;bQf+NXXU;LVr&dqMwepDYkI.rOJvHBzeni-aqL$RjRZWhwzZuYXtYv!*%oXE
check input 0 qFo3O3K15M3K7M3K7Y3K11Y1q5K15M3K7M3K7Y3K11Y3K1q1A3K15M3K3M3K7M3K3M3K7Y3K1q1A3K15M3K7wk2G11k3G7e3G1O1a3G11X3p3i3Q3i3Q3N3m
check input 326 x3m3+4x1*U3R3a3y15L3Y3L23Y3o19c3o6b%11K3y3K19y3K7;3j3Q3G3p3+3-3+3p3K3n7T1;r3S3w3t3y3r7C3r3%3W3e3%11N3&1B.;3.11-3c3-11I3N
check input 653 j7u3a3W3T3e3%3r3g3P3Y3u3Q2Gixu3U3Y3i3X3Q7-3a3G3J3A7M3V3g3/3;3j3p3n3H3G3t3m11&3t19O3u3t3r3G3m3y3/3m2Cgqe3t3&3?3J3-3W3U3th
check input 917 n15b3h3i3M1.1c7Y3K3E7z3@3i3;3t3j3m3$3;3e3wQ1-f3O23G3U19;13j%8j15$3j3m15Y3L3U3l3O3k3y3-3y3z3b3C6r1TN3F3o3m7H3;7V3+3V3S3Y3S
check input 1247 v3S1.?4V7Z3V3Z7T3r3L3?3w3l3H3b3i3f3N3V3v3J3Z3X3s3E2Q1Mk3%3q3L3Y3i3D3H3i7*3H11/3s3f3V7%7K3k3A3V3r3/3W3d3q3m3%3u3&3J3Q3/3b
check input 1509 ;3/3a6$1mu3H3V57I1V19B3l3@3g7t3D3a3J3Y3z3i1o1t3i19!3i3!3i7O3i11O3i1o1G3i19O3i3ZT2&3T7&3T3B3T5S1z3T3Q3M3;3$3O3$3q3B3i7F3i
check input 1855 F8h1bx3o11/3o7K23S3K7N1&+8T3+19h3/3h11T3X3z3K3c3L7P7j3m6vB*B3+3a3r3-3n7s3n3O3l3N3O3l3O3@5ArH3z3r7w23M3K3-3P3v3u3C3d3@3E3q
check input 2189 n7U3+2n1c$3d3o3j3X3m3O3t3R3d3$3-3$3R3+7U3k3h3c3u3s3q3f3U3k3K3r3$3t3E3s3g3o3F3l3c3z3R3m3U3F2Dr1wmxFvALGbE1q-X1yq3P3t3u3U3t
check input 2417 F3A3s3k7m3i1;Fa3d3r3G3j11q3RG6B3G15r3G1U1-3P11J3P7Q3y3E3y3h3y3Y3b8o1.@o6R3w3n3o3f71A3j19B3p3c3Q3c7n3c11n3c7Q3c7n3c11D3N3$
check input 2793 o3u3Q3X3I3c3k3u2Cw$T3s3p3b3i3p3b3p3eT2i3T7Y3S3p3*3b1f1*7q3D7i3Z3i3Z3c3?3D3a3U3?7DN1A$!L1a11O3r3R3Z7o3x3o3x3o3P3y3P3y3P3?
check input 3043 -3?3-3?4L2U3y3Y3q3C3?3x3s3R7V3D7s3l7Q3+3Q3;7V3/3V3grj5L3w7I3K3I3-7*3O3f3Z3*3O3D3S3q3o3z3c3z3j3J3L2mE-X3o3a3l3f3A7l3A3i3$
check input 3309 i7$3i3H3f1ndb3F15&3F3v3h3L3%3;3?3k3s3k3u7a3W7?7N1FuM3*3$3x3+3e3%3K3e3K3e3K3E3%3E3%3o7%3o3%3o7%3o3d3S3B3d3i3p3z3h3C3u3x3P
check input 3577 m3Z3@3I3R3.3;1dc3D3C3?3N11?3N11?3N11?3N3?3;3wPV1Q3&3%3O3K3G3e3o3a3l3K3V3j3Q3r19.3r3.3r4/2T3%3@3o3@11o3@7h3@7u3@3u3@3W3/3F
check input 3868 M3F7+3F7T3F3Q3d3Q3@3Q3d3k3.3k11?11w3a3D3w3D3.L2$3L11$3L9J1L7O3L3O3L7$3L7$3L7h3L8/1pKr2!3R3L83Y3-11T3q3D75w3D11p3Y3$3z3Z3+
check input 4316 N3w2YNtPFVWklZw*uvt?nf!fG?tu&JeZEN.hMORg/9MOQG?%qHnr%y;whQbwMOqz3N1P1U3K3G3&3I3e3p3R3f3g6jP3&3P7&3P3&3Ph1P3*3h7P3r3h3P3Q
check input 4509 %3v3Q3l3Q3v7r7F1d/3V3v347;195T3;147T3;55T3;31T3;15T3a7S3x3W3y6n2T3G3R3d3l3B3R3B3R3B10aA11a3A7MH1A11F3A3F3A3w3k3w7k3w7g3w
check input 5541 j7m1WH3x3B11D3S3%3S7%3S3%3S3%3S3g3F3?7q3?11q3?11p3$31h19S3B3*11E1WsY7/11i7P3p3q3o3U27N3U7n3a3v3l2kONe3w7v3x3t3c7v7d3v3U11Q
check input 5910 U3A11G3m19+3&7c3&7K3D3+7D3+7v3h11S3h3S3h3c1RoB3o3B3o3B3o3S3o3W3?3W3-3h3?3f3c3M3C3@3T3I3M3f3w6PuX/3M3.11T3?3x11d23N15q15l
check input 6248 .3c3U3I3;19r3b51T3b3e3V7w7C19*3X3&7O3i3F3h3r3*3s2YQVCGj/vQ/X/yIW1/n&B!p.;Vj1/3G3;3e3?3j3C3f3!3f3C1a1j3J3I2Lud2m2zB3W1B1e
check input 6531 b2p3k2O4k3x3-P2Hj2@2V;HWx&1HjwzS1l3B3V3;3/3i3F3m3-3G3m2q?d3f3r3f3y3-3O3A3Q3x7Q1.1%3x15Q3x3Q3x7kG2-1M1?3-15G3-7d3-7G1M1u3t
check input 6783 W3t3g3t3W3t8d2s3h3M3x3M31?3M47?3M12d2w3b3D3M3&3M11&3M9T1a3M15x3M3x3M7x3M1T1g3M11&3M11&3M9T1a3M15&3M11&3Kt4z1/3t11@3t11.3K
check input 7167 O3&1D1N3+7r3+3?3A3p3C3Q8%1wx3M3*3M3+g2o3g7L3l19R11$3-3W11*3A3J7+3x3C3Tx1@v3j3$3a3MJ2A3$3v3/3M3v3M3/3.7p3K15W3M3d3m3j3E3D
check input 7451 p3n3r@1eT3?3N3Z3sv2g3%3x3S7H7F3@3v3g3m3&3/3W3i3y3k3C3v3q16S1sM3m3J3?3ZH2V3z3v3C3f3c3.3c3B3!3S3e3c3P3N3P3/3&7G3i3k3o7t/1d
check input 7703 S3E11rJ6+39Q11K3w7U7m3v3P3.7h&1Py3N7O3M3*35F3*31W3!3r3s3k3l4M1ax3g3c3w27f3w1n1w19t3w7f3w9n1w11t3w7f3w11f3w1n1!3w7t3w7f3w
check input 8127 rx2O1E1;3O7m3O7!3O11@3t1z1V3i7u3-3u3J3L3J3C8b1CI3/3$3+3mw6n3w15n3w7h3w3h3w7h3w3;3v3C3W3t3l11Ux1ay3k3V3$3&b6E3e3?3J3?3$3K
check input 8403 $7R3u7R3I7g3f7F3*3R3K3d3ky1dh3r3H3A3;e2v7a3d3E11I3b3E3c3d3c3;3N3-3s3C3@3p3h3F3o3.3Q.1IH3;3H3h3+3S7O3R3q7F3t3C7K3+3i3r3%3c
check input 8675 D3/3D3C3A3X3*3K3Xp1&!eyKMh2D3p33h1p11/3p49h1/3H7*7;11c7.7e1I3*3T3e3x3A3v3G3x3m3?3c3.11j3Q1N1/3n3/3c3W3Q7W15rz2N3z3N7z3N3z
check input 9021 N1/1&3N11I3p3O3f3I3f3I3K3%3b3T7%M1A!3K19M2OG55y3G31y8Z1zj3a3o3K14hG11e3G47s3G23s8Z1zj7G3v3K10hG3e3G55y3G23e8Z1zj15E3M3K55M
check input 9573 K23;3K16z2j3A3O3K19Y3K11M3K3M3K5q1O3K15M3K7M3K3M3K7Y3K9q1O3K15M3K
check rider 0 N/RA.kPixfup!*eQmy?EowbN.u$D@PgYznhOrqFeluNLUw*EIh%XOUEhdgaji/jhXj!V&gyKf-Ao*SY&mXE-qtEpUPaLj;oT$dYO$GxhA.tcpWi.NSGgzyox
check rider 120 PXyTYwdRc%ja*BtxqZIlptWj1ObLgo&fThSAPKFf@KTaEA1@eW.dvnRvM+&tveaLG%CD@m%$mHvp-z%ZTdoMEvpBtrSYCl;U;CrSYM?aTwOZLxoTkAblydRW
check rider 240 VkZASPi/LzfxBxV+ZQJzkH/*SL;kl1%+oXC1s.&gfM*RnL%RI.;Vp?&b1au1pzbihPuPR/DNAWjHV!-uRjT+fSndcoYZbjOSb1JWjVA1Yq?XuFqLvJpIw+i-
check rider 360 gRyxNBwFr?By@?g&JiFQGWoto+&vFHLZhaiTrvoLTCdTgO/&%Cra-YOWbwMY*Kb;BNfS1PKJfVG%oQOAq@iZbPKDb%.GO$q%.Pef*ftBnzP-M+Xu+MIamChu
check rider 480 vnrYAN&MTdzZRuwAcTbJiZfzZUNIlhzxC?Dxm$*VME+BIXIiq+vy+@u@VMZgq?BtTgogis+WljZf!sw&p&pdqaz?nlsqNgFjGN-%uwfMuxrXgxrSwh-mVBLg
check rider 600 @X/BDEAanZ-RSfv@&r$;fv$DS/$QoQhta!SflC?NWVCPwQ-O/ro.qJrCiMsXK@keTzS-sNClCj/CZPbGED.T+hd*&dEDWIcUImfdgdoafodlRdAHUX&LVDxl
check rider 720 ayUhiJlhbDjsjqgh@Z@jn&Yfm+edgdVfcMxEanFRSWUVy%Mz!yzGNr1uLaFV*cQU;+WYV*wWohyGCIgx@mfMbeA*SixVqCVFKxv;c$u-?YtEHw+O/F!&bGDj
check rider 840 k/*xJKEDbL?kNVkjU1IcSQuU/.RCN*VJXU$?$NrH&U&$aHkG;Qgc+wX-jtzCLmVR!Wsp;vX%UuZYX/+r.Pv/*Cwq1+@yRXAIdjqeTWT.nDTxwtrHmKlrEU/n
check rider 960 xP@egt1WO/PQKWj-Kuksqy&Vo&g1J@&-nwvYWpqOgcGg.%QtUQRbfczWp.sDcOUyfKa/&XSpS/qL.dNEU/ZfzszfeIgbvPnD?g?SyZNJrFbv+hvxH/VsHPm$
check rider 1080 -lxR1wcPuEVQRj*Cwrb?g%XLnJWxSTbejQmRHC*grTv-yQVLn@EOMPjZ;m+!+FvOKksA1asqWC%pJb-?Pusmt*N@g%f;&a1zWecjozTfCmr@jzE*y.adDvmU
check rider 1200 AVWtRbYs.l!N&X?*w1J-r&Ak+U*JiwzRAXJm!usUPpcjgbzaUWmv;rXSU.dNDyvcR;ZBMJ1Zvid-?qtrtz;K$Hmw@uwNfjfNX%anmBxnVEYFNqf+M?Pa&z&i
check rider 1320 kJPh-kmjgTqN$CDJ*@N!LDmr;dGsCO@;mMwYoW*CvbLaVO1M@lSM;btByqAh?Jy1FclBCBRU?Zh-Sx$aTmbX/-%YzK1;kKmbzhxirfDwm&niaUIWdA.Ed*aG
check rider 1440 &KDpFKPwgvnRYuxn+HwgGqQA%o?lTgIn1LiFrHsJtvQPZpkJYVT1&1MXQjxe/bT1@QRvjTYKmvCVhtRDdwdvyPVJ-V!$O+VLjiQ@NuIiV.&-cpQWQnbUCISB
check rider 1560 !IZdFNrnA.%NIvAbrpal1hdkFgmk/jYOKm+b*Er+Yd?fNVNYzPSnRqTO?xfJpY*vO@u/W%In-bkOn;wSaNPgJo.uRsFeKMzQMvAt/GZ1hR$p$.fa.IMwMDOp
check rider 1680 lk*Fn/qwU*;Qq/W-OB*;@PdclgVjP+LenN-VzY;WgaeUTBcga*/kdpDgKheJHnZI*b!NhoX?ZWH?Fbqw-R+aC*jE@GwloB&%f/e!1?f1ra!/dv;SPTpWs1-.
check rider 1800 bw?YvRI%*Zawa-t?MX/j&Lo*POiW!y1IrErDmX*V!uFA1QHqSF@VKc?DyqLZAbSXlyjqKVuRndQBry?/LAcf!Y$TbhiSwVmo*.TgjW%I&Q?ev+z!astiA-Vb
check rider 1920 NtnYO?RIHjz%GTuxk?RGr@YFYvAGMwXk;Ye$Mof&b$ImA*X$iQIR/@sWZ/j%HqJVC@UMn.YeKmqwr*id*YQSMGqKeH&r@L1QY&XgZG*FQSySaty+tL!aFX%?
check rider 2040 DGnaMouJFsPNDglT@M;lLYrQgPSImLu/By%L1ha$l$PUJd/.V-WwMDzcF@bL/qe&JDbTdg%wKMkgpufOZH!pG$T/Z$n+LMaSPWfwRf.YCBJ@Zdv1Wzp1c/G;
check rider 2160 znPqgrmy-YTQX.YGJw*y/%Ns@lmFRoYNguVZLf;le@1O$-YrRG;asFEHjgBpZAbfz@Cj1/uiKO%m@JRkh*YAqezIVhRXSX1pc1qac@uhicpsJredsW;TrVhc
check rider 2280 !gCVj&hGboYm!ha.f;ZEgRUhK1hxoRvKeADvtnsPveQ*I!o/;S&c$hTt.%dE/v@HeJRSBkEORxACbYb@J!QzvUA.@hvmOxOgE?atIk&ClzK@JBjIOw$r-ApP
check rider 2400 XR!PMOE.ZkHIzXDubfDq?MdoUr1KiYLDSWExUVqWXnLj/JBUmYFAfU;Z&WQ$OkRv*N/P!dsxSC!RJgbIo+%y/JXsT*X@z1SqCDkzB;vuO@Wqf/HLyAzybdUT
check rider 2520 Y/JU;TGtcFq%FV+cFs1$W&/&jXm&R-FmxFJzud+c%trMEcar*wbhMBAUbZC&;Bx/JLA%wYNcd%hULSgB/q@nxVUChLoj&j+oE1X;NWvM@LIAs.MfKTjQDdIg
check rider 2640 H?@$b@.hbK@qcAwi*JohVto+eJ%xpOndhJFf;ASWZVn$zSgYPDTCnJc&cft!LarXUQvW.NDcbvwsJCl+FZtFJPT+aw*WA!TGwCF?WdyNBT;%tEveZjPC1;mF
check rider 2760 bK&@izq-PWmHiLkdmt&!+Fxy?Sw%!UNQuG@JPhusN1rk.WYl+;Grn.MpTh.c*VzE@JeO@XsRZw&xNuTCjWYB;kVb*ayKfnqjdQI/;ZLKDnO!r1drfQKhZkAe
check rider 2880 qXjl!-uPOa@ILlGyX%JfM%cS*pWjvicqV@LbC-wVSrZzcySlQ-;R;QaF$qpmJqNoZY%v*NXYu%jHYi-eDaAym1MNaNlr*aYkOn%C*+GmEg-PshBUeZYylEex
check rider 3001 utUfTAtPYVJUSqj&C?I1hBG;Lk-PUE+EYdeV;/ItjGKyCq;LeN!wdHKdO-@CMHFKxGL&Om&bIaU$igxGn@?*ukUN-Et@W?DmHO*pZKNiITMFJjM.ug!D-?oc
check rider 3121 sC!R?tLovx@iKke.ekdGeZJaWqkZbsCvSR@Z-EXvmjbQTsM?wUfACprP$F1aXO!Sg1.HY1j.aPgkWy$Hxb*zbFwpsRhymR/LA+%vUiNQEuo%ISN-.LZhVIiT
check rider 3241 XLc!R+ZWbKdiTf*nBdswe$EiLa!X%YFsSTxUD-lhn@Q&FYqQZRaIPrnia-pySIA1R1chCGPvV1iA?h@TIGSQyfpYZBvXCqKXdY.d*b@%TIv%aXUBFpC/t&;@
check rider 3361 LQE%@KvUgpYxIUeskCusF@U%Sve;v?E/tQgLo?pI%hF$g!yTpDaFjTkDcaXyI.Vsq;osWRKVInz;LwRQxHyvDvOKjIvoarFk$xiGJ%tpH*Fs1p$sJyboQ&pu
check rider 3481 Vlf@jCa$WnUZYhQ%e$h?YMR.xRs-.vDBrN-yfZjZaBXmqyohYr$Xa?l&TceBx-&KDsVtdN-GHgTS@zUa%dlmuTstyqZSnCxLZclBCfxl*ADv@PhWgBWqefCb
check rider 3601 sOwi1Nctc.fF&?VtDsx*ygGzu%EAkTxl-S;UmvT?@HEgPH&y!Z%uljukxFH1s?BtIBzMe!EYBst;-j$K&bZ?w$qXQJe&%KWMWfeIsANldW*HGl1OqDe@VjCw
check rider 3721 *GjfBqaTIJSZyop;P$LgVdplCW.AciyfKMRef.MOScm.bveV$pmlrwJhDA-vZq?h!hu;OW*NCJV-iEUJb1Wx1Znkympc!JA&L/UoTM.KgeP;Lj$QzfBGaE&v
check rider 3841 !kS&bob/Luti+$;s+RHpCx$UyZGCWx-QAPU!k&lwMUsyrV+MTSkR/IH1p?p+pelbsOpVwZo;GBh%Z$PafXyDsHI$WqMt@moM*N-dSA@YvbAuPbsF!Vr$MyLp
check rider 3961 SoVY/cadFwfguMt$?Ut;S1u*OH&REib!VQrqJj1PDJCOKPpnVzXCq/Le?MR@BkaAlPZYwl1DsJKtJcbLxnDOfS&gObv!qlU!fd&v.Sr$VBG1InLyGbKQFbAG
check rider 4081 iH+JsK@TKoUj$n$RHzWH&l.Fdm$jFMBEiAqXN%wxAxyBKaxcnRl&Etfs1peiOLHJ!YSgjpPkbO/.fmkWqZt&@/vKDFClNCvzd@n@zbId+c-OHzQbx&+d?nJb
check rider 4201 MA*MzBTZ@zvkW/+pg&vC!F-r%MOJVD;hFbGXktlMU*-/iAhRNZ;nrEnWUf-pu*Kk&NefTx&isU@Mvs%bGd+BWYkP?Ab+EY/QXKop&nw1qKZUlIv@NkTXCV-z
check rider 4321 A+DfQYBHs%kLkHzVxFQIqtjaku/N+rQ@wEj;VI/TXP;I!dkBzclj.yavVsOeCpJx-O1*;tmPuDfGiGTxyU*h-&T&.wix+o-eIvbjsZDcQZz;cs.yvpNxdfg*
check rider 4441 iQRuHfdV/QIQ;eKeNgCp&LzE!*?s&mJnSwJm&;qAKXPjcVbg&!G;UpJNjpyEOnu!;BoMCGuh*mb$T;Or?Wa/.nyYJMwI1eLNkTz*;B?nZUbTua?oANbOVcea
check rider 4561 mnQfTZnClyJHzbZaLFsQdYAKc&YeXyYEwWjL@bihMV+Vl?laIuo%NOj*vS1TsqS+SsYkKEz?t$hDec&tPSrqvkCD@M1v;fRNbHp1ufjzh$1!Qxmjui.;Iri?
check rider 4681 L%wuUJt@gLCuCbKLK+@1y+?hTVg/H+RCG/n&TCrBUXNrYfIf.&lMfueG/Bom*OILmXblpH!lraKUdIsxDTwlxKHltvP+pRju;o.Du!rauF/Lk+WLF*m&?LAI
check rider 4801 g;W$uoP+kAHR1Q;q%hADt*/?LY;aERwDrDf&BtUq;*RfEK*.lV.jg1PyIgCqS&N@-uMeiwxITavL$RN?Fo!mol/m1TQUHc%ZLoX*+H/JS-fA?mWLeSfk1ZBn
check rider 4921 h;E1Vh&iqQEJkNaGR%P%kZ*M?r@ce1%DGFByjuNGK*ya@XpCMOvmwjN&!Sg&Bsmo%*CdxpCQZNtZXdLvsr1vLah+GP*oUcSir?nikG$&E-;ryjd1VOe1zSsu
check rider 5041 M&zMFbkikE;.BIAjVTW1P.jMuVghBw*AmUu@R%zkAm&I+vSNl?.SV;$!tnhVJ;JXzZFhF&buHoS%-GY?ivBf$FR;Ai!aSnqC@KHxH+iUJ+q-z$c-qtmJej/Y
check rider 5161 EweG*kI!?M?O$mqV!IBuN&mVzfMk&sSsKfzBaKIOedG@&/fwcYDWu1SUyDM1JmSHdyg.Oq%P;rv%!u;xmVp.zYQuPrO*1?/AuW&Rn1vnW*L-boH+HIwVm1?p
check rider 5281 sSRWJyvxGMQPO*bfGlf?sT!-CbwVnkiyeOCLCxDRBYyDHcubI/.ZEGT&OTlpzSfntkYcot@xjVdYJZ+gwIc$LeTsOYbTPCxLXm/PSmVqhH/dE.!RuEf@Uc&o
check rider 5401 JM?WDyWDEHrUv%rz&foBjezxp@iLFO&baTJCwHD-rwdPoGpdHyGwDyO&vyj/+Aio+f.bZSnU!M?U-ZJTvQ/Z%jZb.-azxzgFE;XYRe/Qjx;m@$w+njQvQZ;L
check rider 5521 xbVHPoX;LCl1UVJF1jqeongf@%Wfk%*!l$FhrfrZ;?K*qMJ!rOTm*wLcAMHcuIArVAhgvLIlS&NiIvLJfE!Rwu&gTReXyoATuCSztaxS@buArdQXcrW&R%y1s
check rider 5642 +pDsl&b+m/Agm&qfYEflAJZ/xwQ1zoZAa!*XW!vMcMGtk!UtMTKjK;qehxP$CVvperfiTL;W/YNf%G$wp!vGOkiJOzQ%pqZpDZNfT.V*XYHMEK&TDJ/onmjp
check rider 5762 e.gAHBmfUZKl;J1oqsD+S@dYtyw!Ya?Tn;bsl?finEmf*vG%o&DoemJ?-gTXZkde+jFB*kBJ/T/V%zjbzoWjFdYEC*cuvLqZk.PIDMl?dk1PLo-.CUibOIMH
check rider 5882 !;K&$/IbGgVL-urxla!GeS*$VbQ;$EQc-+!+TKw1zP-%ntSCaS;+cBIKl;oK*kjH$!hyMHgqt/e1CbiNlhpECYoxhFGkyFSPaPu;ptyFKW!kLOMn;@Rh;-at
check rider 6002 $fy%*N%YNsc.HpSF;ambk%LfY*SzwsVz1/HAW%hVCja%XDRFGMLD&E.Tix+fak/lEs1CwtLi$@RPgCLSwl$z$a.V!EVkAFuDtjXmR%+;OB!GkxhRsRplxap%
check rider 6122 .DL!o?kDEnpq+W?UOD+lK1fuyDxbO?n/PLGm@KJK?&ZRH+G$eSp%Qfl$EoRkhBz@FH;M@wpvYN/B%fATN!jdjJmYOpYEZXZMoWDJC*IUFyCzPs.VX.-xlnsy
check rider 6242 wRugm&NKrSpEP/PbENG*WISXz!RJySF+RxUcavL$tFpq+QMG.jDgPOapLadSClLBDUPAhuv.&y%.eBOmhqacQcTKQrAOuDjA+wWGXVlXdon&hvgD;cxHhAJh
check rider 6362 LMQ$;LHhp1QRTepoZ?n-jhLeQgo;ukBc&FAs*.YaAyIKm-wSPRpo?ysY-Wwxwij$yS?f1/+ygQiP$FH!UPLeCuxR*ZhDvn;Hr@koe?L!+*KwMAh@BAMA@P.l
check rider 6482 GKJpDijHpuNYFAkNY-DSV!NZtvBqhHzrMxChPtM?shmKSBoqrgnQ+hY1jiG+l&Pe!RAPyC*mwT+cV*jUHQmzBMV@%z!PlSadBPt;e/eviaJXkIwT+QcA%PGn
check rider 6602 h;fFo+T%GyY@GmgMAdjirHunPT/YV!A/wKHJ$TMXrP;kvFj&CNJ?uVK-1kN%Dp1*DHoBcOYuaNGfX+twze.conM$DLJQmRjz@OSDJ1aVW%ktjwM%!omOE;@d
check rider 6722 vydsGAWHoK$sSr$pTf?bVEgJZn.$ncrhxDmhBsiRADGsMitGYUtOxl-MrlguS+QA-1O;eh-AxVkdB-kRt-p@?P/t;VJz?Q1nr*nU.mOmP@W*&RJU.*!pVEpN
check rider 6842 QNfS.uk*bDIwh?sP@atGNZGNUznaAU/rELSLSZRm&BxKpUpGBYOwP!%jrHlBJ&@xc@esyv!NPgFeDOJvJlkKXu/rO?&tdnTMJGCq+fN$qdCTCN1mEJ$.Otwa
check rider 6962 ACNiUMBfghC+1zdzxBmYbC-kRHPM$SYXKAF@q@EOtBmtjy1sXSbjE1+ZzTzTZ%-/?mgqP&!wkBJ-UG*IE1oTZiI?JRzApg&RctcUl$lgnsRLWANxwvpRv?B?
check rider 7082 cFuUPGK?r?BiFc&eRdYeHJakMOHbmiV$jTMxXrqcMfW*mctn$+g*A$i;Z.q.vRX!kPQra&qNOfIsdhnchO$Km/eBV$&SMS1!KEI@?bV!UqOUY/Ml;B-;ZaZn
check rider 7202 hynUeY%1spw%EvrVr+kDoqoAgBi&sIPrKsQM%JPn@cjZ%rFvPvFBnR*cWPJ1.-oVXeRn?r*P;i.gPDlsk/NZ+zSTRf*GD$/Qe+HUye.Te1;+BbnPZ@iH&.EO
check rider 7322 NKGS$hmJsJyuJ@U*ScP-VIlVyXnA1a$c.gdt$VSBGobALUVQbEciptxnEzoBDnZa@?eQGX%lodu1p!TvijUtozUub;*q!*$g%gk+!gmD-i@Z.dT?Oko?WIc/
check rider 7442 ROiIiecwWqK!jHGL$TZ!HnGrdZjb+vFtBQJnMAa!nXhL!.$aTCy;@oaMFTAjLKklfHR$ECDP+;zPZ+jmitIurjfXWxK-JLoa@UBYAFTDu!gbj1YKk@vdvGS?
check rider 7562 cZ&u%@EmR$.bkgiMa@bC;JC$q1r&/eSTjIgUuM$LPGELx$/.Yzgnuw*Yu.@vteGtPezIRbS$.djFZwAW.D/krkonszidpL!jYG+nCqwFZWH$sTJ!E1K.nxbK
check rider 7682 Z?XfzN@wu.JI-yujgDdwKbGaASH?oK%vDukzpNGkv@v/gvp-*-XxGkYv@iRjXTcW&NqVBwu;sVc.iA+$A/PyhYe?;LIwFK@eYNw?1i@BEtCUN/$?o&QhyY!K
check rider 7802 zklOQ?crB%PKFiI!FnhQuJFbGl@QnV?yBzjZYw+L;jUDqJmzyz/$@jSg*K%vdkEpcChWyV;M?fE-a!tipO%@%J+.B1/MqjazyG@MrbTc+R?DcZdyb*I%@+Mr
check rider 7922 Gpw@tI&ZYV-u*j-A!WEjTE+*XDEAPqx&b-W@Mv@-eU%OuivpwqjLZVKp%nGmEdrXR1Prv-aLiMrIBIo.?&?/.g-U;W.KEeyqD$q/K-vQcsUT;ytumda!Lr/x
check rider 8042 y-C-UsO$u?+t?lThJ/?ey+XR$zPJbqHI+HraRLI.aPopcK;mCmV-TuIDk?@QGiLD-gwdZKGFfM/!LVkVO+/KJXQuBUO+usOxYWXSnu+NPM?oO*X&g*QIradv
check rider 8162 lOZnXzF?&UqvapCR.cgvSxO&SMLRwm?oQ?Il-IueW/dgK-RQvywHw@AL$GaOTVI;GsfE$QFP1.bPTuh/Wrjyh-A?GfU$IDF/wInbizeS?KRnHrbF@oRu@bi/
check rider 8282 j@bWytEPHjVhLGyMmgcuZbRqXLrgE;Lv&@SOHuWjqBubBLOU!iEtbY+1DYm$Rxgnt@&RqJyK$ghabXbGB+Z/JxQ$n!aExvEAyCkguIWypH$&KsiwSBmOaE-?
check rider 8402 nqCdb%jnvziLupsGNQdlZLaFg.@$XlABpbn?z1/Rah*!av@.-jnvctMy+FsG&eRwE@PWshPD*rPqo*b@i?OXgkI!w!Qp*%ReO+OpAKJUleUBvwR&;COUblLK
check rider 8522 XuKcQgXZojTXFUpTEupDmg;?l;B;MlyxTJSGT$yZRtKjS&s*-;BGa;vmsG?LDmG%*ayhj.lPRQiGMcR.w1/t2KZuX$YVkcJ?a!-PdI1oFfY@HROJ!kuS+jiS
check rider 8643 YH-H.lu1FINFK*ZQXJ*at@jVuFeG;tNyLTX-dDryYJ%kMCQj.&Y*nrGBcU+$sU;HXrXZEAlumFaPzX.ONziZEni&sJcM.*mfZS+IyHcR;IQTVhZfFD%CfDT$
check rider 8763 TrQLb;Ork?HgEKp;!Zwmad$RWGS!goEiCkDFBmhvHrbKFTSqr?nkZxGNp&NFRlTf+/jr*!k@1TnpArac&cxY.BH1/$kd*@Ul-FmHjL&Vswh;&gB?qRZ!m!dK
check rider 8883 XGAIS-%dU!X-OQaV*?C*Fz@gGYqW/qSzinatsgWplZTwR?S;dRhMv.EO$IME*QzB!wNOmZv;HIQPqhJ!ulrFfBbofWGUKFIUo@-$Nu&.eaiU1zx1ZphO/!l.
check rider 9003 OzH@x-BweYPZMrT/.WInEsSzl@-BFTldjKZtDkgRB+gV/SYVqNjl/$zmZ;1Uo*Phy1uZo$OA?$iQBOYMxaOnfPT!+PsO;xKIWCR%XMYO+liCSMrGzmSctNLt
check rider 9123 IEIlRuqTk%VR$rZ!h-zpbRYGQt;PRzFNJ;iL-ongF@;OFtK;%ZRBJylEfDvarR&bQIzfzdxIx/!+xhsH%diMu*zw-!MtihUsJbXDbmH.fRj-pE*;kBMHNgLb
check rider 9243 WB@KVcM&k&;%iEncwE*Bsq%S$VH1g$VSqaZUVc/IMoxhtSv@KhI/XJINrV/GaFEiPKEF%jdswJwDLNc.GueCBkG/PjNHdbLOuxJhUuUYj@QU%ID@KLm&jtat
check rider 9363 dF$%/xoyz;1d*z/w;dZVDGCSqYS*UDL!Sp-G@qvm&qfTB.JMw*XOwdZKY/tYUh+DcYJ?%gq&uwk?*-LKZUal/hYQEe$KwWTMvK;RHahmBWQkz@+KNKnKJlBE
check rider 9483 zZgUXUiYBeTAVJSl1fqTIobrWEKMd$&mXePd;owhYEld$PonyBhdlv&aiMrBQ/JDm$oBSZlZgc&%ucYL-LJAkEUgF$jXz-jElgE+?I.WzWfWxTxSj.PEm-z@
check rider 9603 UbC.jxD+eTRiO*muBf!bIbxd&WVUSftwzO*eg*W*.&!MT*LgU-uj;vhVaXipLBte*iuOqUgJ$EFw%mJwr!-T*QrjJM/z;YtXYB$TRCFSfDrJr*oxV?KdzZcX
check rider 9723 zQzxSxqbKXmNhJ%X-mtI&VeL/xng*qlnqGEoEqw*XCxljS!jxAEPuZJY?/N
check timing 0 bCaYgXg.&IxmXJ55TFqQuvtXSIKAi55xfGiWhblrfDA;55P!e+LFvfM+OKt20GXwteG?kH.vqA?;jp!lJc/nevXcHEIEi-NLoZBQcoZ?.lqry$rmwogW1P.y
check timing 297 au/xWuaXbkgkUviWAkJf;1uta$SErmGmgVk@W7;95YgivF1CeqzCY?P!PkUbYE-!&/jv?!fCBZXuqiNBrl&kqr?;NG1XTsktWvUJBbGzvOC?d$HC;A!RP;Y;
check timing 516 -GHaVP?ULEpYEZH%J7@66rZTwCeihifiAC/HpeR$Opbur@dDjpAXQAkPRLSNV?bfUmXucofSetxyPNhndmKwjhZLzGsCZw$*qAgIY%qUp+P@Rg-YWn-O&7I169;
check timing 881 de+rByEreF$t20@L%qNcejtEm?rpj/H;DcIXya/sFqvGzpOU&aG1kS%IQ%RCezPeZ%NF*zh%nidKPICclutfdT!d.QMnXm?Yzli;K&*mro+DJw7r66uLXrqd
check timing 1089 &m.VS!NWGs;J%ylpYkQ@KuWQvj;XUsRma+lmMrbHBv/p/Zx$HTKs;Jc*j&c&ngjZQ.HptJeSn.DZpus&gDAasOEqH/74Q@CSR&SaEzRbZxn$IsAEvPV;neYb
check timing 1281 aEhdeV;1dT1dgrQzGBwgWqGwfCVBH1oxJcy%bC?x;$twqwG.ODb/uejujRw%Dtxp@Pyr7g169*W;YgSrEI+;rS55dYuGCXSN@zFrw55OKwyFGL$sMXef55pn
check timing 1732 rtO@1RsSEcd20t+xNjUKAljs%mtUjWECV&hMekE+S@1oCGcIx1BlQLwSm!EzouHu&uYiov+VKXUyGS@NgDB$qADWRkQP*LI.$+v%BjL;!sBgP7A66peiwpJh
check timing 1940 dMpqg1ExO+;D%RG.EMnpPiSIcXo.VX/Xqi!Ey1rtyKxYLZVSQkU?hXo*S+n&rIgPDUxcbo.rxNuS!IJPEBKUpwRyS7*66aVTyhO1TS/@!bzIVH!AzRXyJNYP
check timing 2130 vg-V&PIGydE;vh&E$Yil!tvbkQhY+d-IpnptLCXw?AeH@nqO%@F+$cYjP+dzQ?OiCHIDg7l169-Jhr/mWdXWDxI55gsm+Md?;tUzKx20bzMgu*sZ@tAOrFDu
check timing 2493 D$ul$cwjOQGtuIwqAiIzNuzBiQL1cFMKODIX!.?f1jVQhA!xfSqN*HGt*Jgz@cP*Pyz+A*jt1UObPgbO7El&InWOvUGiOB;rN&bAQhbwQqgK&V-o.mgEKyhF
check timing 2619 c*WC@/%$vho*dPE$k$UWGoe-MgYG/w1Hk%OdX;!EN?rvXoVdy?@yN!kgb1h148WQREty*+Vh;W.20iy.*lMJytarAT.YVmA*BokM&%XEH+.cwpY*luKPEeiX
check timing 2902 sM.qoE.Atr1K?u&RSGOjd1lfSytWfIWczFlfKAwKpI/gnpFs$1uxI7T1fUan;D%IoykIVAyWjJ.LY!QbqByuhdIGv@GJF!j+inlVqhjH*1tpS!Cf?QDMwg$M
check timing 3028 iaRehtvxVFkug&WqPNgpwVhG1c$wO$LVn99mqJmKzWn+fJzYPO-Lz*WRLjrPzqXe/;m/1%k@NtzDPZuBiXbTQo!pGkTDpi%hfoieYnu!Zmu/OhXZngZIUEO+
check timing 3245 eBshbWdsIU;8y66f$PpRbY?.AB/wYCYKolBDKvKoQoaMswrqF!/%/-ND@bByxPD&c@Dz?lxCkIsT*tlrohCEn/BmCB1NgCT-C1YZmX+AXGxhfPjAG1rf&.tW
check timing 3436 ?XjVL1q1xA&voUoiLicgDEdVy?%jMLN@L+gwBXd.OvRjH&mLAu.+K@BMJF2zx*Fun+vyovz+DRMKIWhU-@VwbTj79Y77DwLRxwg%zt?tJ1/SCY+B&?YezU.@
check timing 3709 hWxbvVg+TWcjfUK/+HRxSi$jN?*oFxEZKGli@knTJsr@TETGuxYcFhIV*G1-D?vbZ%uD;165SMFmNhmsXK;p&20r@yA!YXFn$XHrL*njGTis@lVRxsjAlm.$
check timing 4009 XByLaikxKlP/jEjHOym%*1%MXPfka?CEiZX/lui;S;xYOzbXkWrpUqn;Rt-Lynq7pLrnv-@xl$%/O$OzY1evZ;NunYgCO1$cuNJp!KEgzaO@BE?WV!OpROiT
check timing 4135 UcMRrkfP+mNx!xGXsYW@1Y+B1Xbv*-$m/R%*1/ovP.148v-M&RAUrHOEsK59Ro?Dmo&cRpgCj31q$lnN&%J1ySXV/imnIniw&CAPkTwkDLDpEq;nRDAdquea
check timing 4486 DAnrXWjx?y-kO%Nm1yC*CFAC*Bc?a*bqNjtoEk!slOuSyMb+k/b10v853-zaedh1GgW1lK34DxBmgKL1e1tvsGv1lQkEHPw*wd/w!wHWqF.k1XQap+kj1XtZ
check timing 5496 O.akSUZipZ@2XOKVvURmPvIS.wvSl&u!.H.u!DrPVE/F?/V7b190VjmeQO@oRBMxTg;cJDMx%!ozXev@.O*quYkvZ+o%f?A-kAWegS.RnitP?MPDgq;VankX
check timing 5810 z.+l1hETMyU.fIpfxJOFjSyIDchf7e190XB/&M*RVOpQNcBcIF.SdY!;RJg*EurZCgMGO/1zIsA/T1szFk@gjUawnAnDFTrVBYG1pCl&?*uDTS%bzSOSpQGH
check timing 6123 BakZ!%vJC7j293-m+eWFnJj$BaJ55p+MEziFKvx/E;55vgWlDoNbtCMe@40!xP/I/D-@I?t@35d/sqL.Bm?;%Eb28MXm1!h-VsR!LdTIYQuUMUQ*ZoswuNTD
check timing 6742 ybjHkjfMLO-wsu.gS?+nhMFWUOxPndU!tlxVBCqudYTQckCO!JsIxVifLCfRedMo;7s119mayfY!kJFUyER35yAOk.xEPws;!D35VijYv-gz+HKc&35XM&EA
check timing 7083 H!hTfCuz28DoutZfRdbA?vaFcm@JGwMZ;K.ouKRdAc;&h*jMEuyqlIScj+?;j;dwxJy?UurD!CGs1Sr%tcij-!IlkpZkU-/?tJVMcrJGDI7Q16wv.AtRm?av
check timing 7249 .bDtfgZlPCLBUGJlvn1*&bB1G%*QfH;clcS+k&ns@PNWqQOAvkuUcvpnZbUN+&-.oYwufSi%De+WpSh@zaFYt&7C16%IFI.lSKF!D%JgKpZNnvmzKyec1UhM
check timing 7389 .&VCHJkd$WI@XAB-DtAoHPdak%W?tvS;p1Cr&$1?*rF*zK!$Rq/eSIL*ugdEiVCO@x7f16hFRp/?tqYQ@x*hO;!KqSs1wIK?QCAVb&J%jM-qV/oFYXlkcr-+
check timing 7529 GL-WU1$w?k&apCoqnu$LJ!jaKJ.YizOGcuTiUtUHVs1?bR7X16Cv@swn/CsOjPJm&Xoiogn@Wh*!AsBpZ%G!Y%b;uoj%XKy*La;UvyZJy%uJjHpAa&Bxdlqs
check timing 7669 f&VebH-qGawPMNgSebPlp!gio/7T16zNif*fBfpqDIhFM!jmJUcSra%cqJEut1;plzIUmCn.iJ+fdSJ/Wqv;mWL;SMCW@xUrKaITH%u+EuaBONJFOz.EXVOd
check timing 7809 .h1ZpR7z119RpXAk@qYq?YE/35r$kKP@Z%ewBI!35.JVlidiqJdDaS35lsR!AFIZrlyvL28nGECS*gaskCdW-KnL%/aCvXTw!SsWp+oiDZURAj$HSixuhMXz
check timing 8176 RUW*wFc?&s@m;mPFnre$ZspYWI-vRmSBtHkEhDT/qRMgK@y7C16sYoxOgPGxsr!QIcH%?+YFw%qL%ywmIT?p+$eOF*hQdm@fKTYnZdxVkmhVE@$1*.Xoh.Uf
check timing 8316 aREpaWrM.t%kTi*q;N@gZJWUTK?7y16/Vy-yIGCl?vcAMlRm&D-dxe/la!TvnXbLChBFBj%V&BakHds$@LNKdodU/RbcPJM!KGpf@q;FnXniTLSPmFg$ZN?I
check timing 8456 Bp;.qwp7w16s*xCqFGpVALxJeObRTirpEiKDUAOKsXxmbgSmC1w-lQPJP-?+-H+WXmJH*pqAm@U.yIA@XBmT&L;CPu/UB$TFnClmZzNKiDN7B119Z&rnscfi
check timing 8718 kNis/35Xg/JnrK&EnOLS55QRi.jkKS*zbs/37*kmhRV!%PNzg!67uHxA!slCzulSb20+$r/fyk$-RYSGhTE!KjV-@*bSBO.-Wm*Vkm*xNDsGiKJTk$y-gz1B
check timing 9042 ac?oQRTrQUsLxTcVB!uraIJdrI/b?w;/bTAjTMQCI$z7$27MQTZi$G?DarI@Z!WOf.Jtgm%danoAya&Rp1rY*Wdtm.;tpLsUz;/mDP@jtxmEa@kzKw-n@YLJ
check timing 9193 dbnsdG*GhN1UXr%vb?+Q&KN8d27CRDRZsoFyX!zJPCblh+k;%mINoYnb&jivwDykgKhM&@NBm+eUEiZXt!H1ysdhe&KQZMZR+Jmb;J*+zWrV?KBYqB%jRNBw
check timing 9345 ?*f8c27%w$Kufyi@lJO;O1v-/p%brgCL/akg&NbY?HnABzRmxlQPNp$-g@K.nXKpNyWIYA!dUDG$u+udxwq-bmu1M1q*L/KcjIFL@%Q8c131qmVaAj@fRuoG
check timing 9632 -55+-QXAoYVbH1+j55f%zjlP*O/YJaC
check grabber 0 A2392Kztf.XOnUF.$omJGtR*tRYbfADX&f!cjLumS@o/O-TGdh-XG1!;YOz.1I@hvBnRoXKN?.z/id$yZBF%gQ1an$XlCbHMQ+/B?+aOkqFhdmCpBR*y$J-a
check grabber 2508 .1WHzk!&eqb&WkEv;Yntx;lek?!VjHIRP$QK.AmerpzqzZGwvLRYFgLWvEBqUyWwcvzqmoHZxysHuZ?!NfbIra@cEfUbkGHr;t2Jg/ZCdL;gaKVu+VKiX-Uf
check grabber 2629 hIj*ba%-;ceDWCZ%XqKpm$p!sWyskq!-LUiLdS+%mi/K.QHrTK;o?qwPBnVwo*NFYkc$znBolXOIAL$@I.GFLbdgkv%@IGuo-rOB.1VlbMg@$PvdH1XnwJFl
check grabber 2749 BErWOBeF-%ataoY*%K$%MPbhp;oJFpOgzn?%ahZ%Sci1*emx?yb@SgRa;EmjQ1ImkfmWiSZviQxjD-UrMWw1cyhcCciRdGq1W-oa?d/lsnXl%K+SAmRzlYUP
check grabber 2869 DmEPt/a&-S?tU+xcxL*xpfU%nydc1Vlit/Ic;YguIwZ@-MvrTxDpf%hC1XxFISPdjxhbBwiLeq?s?QaTrQt?+CpWBn.&LBKlip%yMTFUGcat*jMkivUR*vG$
check grabber 2989 pzyanoM$1hpVuX-OnrgmWsjxHL.@1MaBixXyp1LG.Wql.PFcRNWkvlAmTOryftVixTCK&oIU-u;AcMLGQ.uxiVlcqHazEX@GZAwrKwzS!lg%MwI&Ay-.AqQd
check grabber 3109 sbDqZiDGrGmdaEy!gcmnJN;G?1+YKVtQ@Hxa1eArzGZCih*?Ry?*b@r-my/N@zIaTJIN.NJhPWehPEZ+gRLz!zoBIMmg+K+quOtxcJl-qPcPdLpnzBeU$xN*
check grabber 3229 lAPoFUGfQivqmJVBouSkl$uQ!rR-nmdPeARGKCPx-s-$MXYJ1RiA+OxRSmRNRGI+B%dYaTCaBl@?KXPQnHXYpsS*Ss&EQgtvsKRLr$PLIx&yaxAf%BIm*QdU
check grabber 3349 pgyfnH;.zC.i%kVwC+1DWfR.*ORaYFgjhImihCp*!Kub?Ltyfk1rO@XNaWhmRps/CB/Uwz;M.BeigkMUFHIZQGEuG;K$ezQlEGQyXQ/NvcqsDxHwhz@nW%DT
check grabber 3469 Fizbr;N@Tv.ieVJZINaDPF%Nmtl/f%DA;sCqNy-NOEv;GTelkflunbgJFwIlmMT/.;mvYcdKTvDdstRdx;Ej*Fq!/@UoiKsLMTWhacrWeSWqZ&Rzx;QWq&%y
check grabber 3589 W*j&+GW?nkHMEvdR1A&*ltyEZ+RQAixSe;crLSFxXVuTD@?IUVHYlTqE.g&wJyFqmanGCyMwTQFMohISDszHu@?AI!jRyde&;r-zFoUjuQ1S.orqwqn1zQ.J
check grabber 3709 EZt$+nbCNAYNOiWfWRKLYbadW&HkVekc%*zwsa/LqSuAY;IuRnZEd*wZVaSufk;wm;-Xg.zoIOxTgsW1mcw1*xS?&En*nmWqpV$Ti@i2tnLKvsGvOBGtnbnh
check grabber 3830 JxAjojTb%Nx.c$hFUq+KZgAGeLp&V&l/zCie.Ex&i+zKE/&U1uWc@WK/yWmAB+%eSfPve&;n!IuHg-GdST&gfr?mzFlPSzy?vjlG?I$.INktYR@K/iMWvnVA
check grabber 3950 -fb/loSXyPlzfKHhEDgvKGhLROxEPm/Yafy&Hvys;Bo!@idHyHWKgdQu.pkRMr*Faochjf/S.kwCbdg*BCfCs;SPKWt@%gyzpvOcale/sofaIqmD*P;*kPbp
check grabber 4071 biLW+T&LkLxH%lRIPNCYl-ckX;admajT1bmnA*fctloU.HBmXDLO;Ob!CuoKb/cFnr*$mieqNBZUAE;s-&E1FdfN&1oSWx$PjyctLh-JckVfQ.K;ZGmM?akt
check grabber 4192 Lvx?/P*ip%xQtI;DY+aYiztPboUljqugekGpnAt&AzCKDZnAfW!1OeSdFcqCWUPZ-XqoyPTdYu1;b+&F*HWdvL;Qx1bfhZEk+@hzDvOD?$dek%GD&NuzvRvt
check grabber 4312 /zIePU*vcNTyFhf&ShSgMF@mF-D!hoqWfcBqnwfqKef+;KA30y*/?%zlbY/T+AMsE/fLm/+Tvt+Vm&$.Onh@N;!NUohQK-HpVXaB/+NmhCMUy/nuYUi@+Fz.
check grabber 4460 qZTDxq!E+EjY-yBYvucBI%KgQhbKgh@CwS.IldQah1U*FQ!A?xGho;JFfWBZjdc-qL?-c/I+zQWyQGU&Fb?LFuJ%Pe&b;V*KIEDvUMuI.H.NJ$H-eigy+QE@
check grabber 4580 q/vVRoe&Niv1RwQnrfP$wat&%Ao$vjcBvTadxgva;ul-yDaeacw?hMAHfx$?M.ZMsp!;/.BjeArzyJBwrEN-ZBvu?-MfrfsJ/b%ZK*$!zjC$g1tqfwxi!uGS
check grabber 4700 sMpXu!.JERvcP&JxYNZQDQS1kls&vV.FiX&m*hf.%bMEqEuPMxyfnKyp.coiwFiPjgjaVdDXlI*Q*o@nqMyCdRm-zVPcJN.fX$OmQSRZJxLNaYmxi?JURSmF
check grabber 4820 ULd$;TdREWKacVtTOZgqPDFKkqOHaP-@jnKy@JndWL?&JHI&L;$MJy$-l&wfn-v!ayaXzRI$rkws;QuHcwokzlz+%&H$AmGr+lF@+Aw1ScAMeaRwiZgR1Wl*
check grabber 4940 ragTzwnoXt.FCrd+po/NdcXsMGAG?OG.MBQW.hCtyUCQjHGzsSwVYm!KLuszfJcbMyqrB?+Pf;+Ck/rDEVfDrwqS1U1MoaywbfVJ-+n-CE/Mx$mjdDUY.1Sm
check grabber 5060 EqW?i+lsS*aKAoeJo*R+x-xG*S$hNHDfeyIeYqVDFuYD&/Bv+vbfNKjb*%i&-wH.QUgyfp!%UiFmVSGMeTGxnaon1*uvYjqt.kXSYp/Sa-dV*B2.dH-euD!N
check grabber 5181 rwXsDEJoybE%+RtmzuIbx*HY&BfjBwcjYT1C%tSsNd-DPgK/MEAdQ-D!;UKRwWFP&LWVpbUL!KBCxEM@lYK*Y.nC$oacf!n+pcYFy%fZObJDWoisqXI*HV%a
check grabber 5301 KYJI/ZIAd-MLX%&drTG$ThrqpmAhT%fr/lFimQTnO/nUAq.vBXFyU+?Tn-jvOiaK$j1pSetm%C-%qhaIWveGYtsPxf;SD/$YhGpcJEZB+fZ;LjsP&SxfO-rq
check grabber 5421 wz?JGzKD1.C$FWj%WbA@OBFSmFzLD/.mq*wuMc@SHkLPkRqGWP$IAWDFlw1Q/lGoWhagNZ*Ud%rTPmLJdeJXyc;MscF-iYu!YFonuxbl.tlR-RXFp1LEQI%G
check grabber 5541 r1wVF+fPRqW$eIBP!QXy;psHCOchECvPNd;x&dZwNsLUmOmYePD@-?1Id+tiB*d1?n!RTONtbhZBzXiSTiLhOIBfTb$1wtPuG@PQuRDy1nOpWSrcr.InJYBJ
check grabber 5661 zhgSJqzUYSg&*UOAmJuJl*bl1hz/v;GyaiX?WI&xDK@YitbHm/*GAmEz@fFBwM1dgmk@b1rLkrLb1LxDV!$vwmUjCQPijDgXT;IOtd*BbZb-bWKaMkesQySL
check grabber 5781 w+I.MOnBnG-$UwHfMPKOAB!fiDiSRZ$yuOKVUpKSPFaYXcL%wHWiqmwXy%cLp-h!LD%N+kf?/BTklJagGVxA%uItvr-@I-pgmPFiGwVec&kMKDYaNHpuHef@
check grabber 5901 Ijca+!+BtsuNeLYVL+@jAzrKERQkhXqNoEhlkZOy;O@mxAegUOUf;kIkgstM%TW*W1t?ZU+qgbirmRgoU+/hCASyCu%/DJWXeNo.ocDvKofdxDjFksAPErLi
check grabber 6021 lcPzhTaFZIoGhnJyx1!ZVXINrwNvzI1An$&ZcJ-yfHcwZzoq1SHDMi?KYBhTisA+ORplAmUIb$sBS!K*xDePHmAthuJHvbV?yt1g+mQhY&IX@HijH-Z@$Mr?
check grabber 6141 x.Z-WlemnL1a;!wcbGNOGAjh+f?SAIufyMHd?gDnlX@$&JZ.HgQzqOgU?CdXvB!Lwph.Iq*n?eWUFXwknLXj$yLo&M+izoI;-mPKJ+f+swaEP-B-q&N-lxsy
check grabber 6261 Xc;&P@Rjvi/lJMERgTaf@hfSRbU;aFxtNzg/f*Ifb-c+Ajlo?N@ZxlFK1U!nQ1Gb$ZNOGtRAaCRgXJnZcgVdIz/vynE;Q?GPm&GogRueiN/bERi+%XLixvOj
check grabber 6381 uoeJDWU!uXsXyQq!$KmQeMuhSNFybKnW$pKJx@TS*ndo@dMLkrfyfhF;jC%vPQCMnT!Zhyog@.A120dQ-zuqFyC*mdGm@*TyNEPKblT%P&Yz%c&apir$gdxE
check grabber 6618 mrcCFMhVGr/VRT?A/;ZoelJBeiutJ@Q-tdE!KRhzrvg@NSCu@bT@nkGprn*XGQBiUVbjxjM@.ckH-Ge+Ysuh%dUhNEvVDpqLXfF$Y*@RhmNc!NIhRl%c@abF
check grabber 6738 xE+F*qfjaB!dgcwpcR.kOSU&!g!DA+mPbF-kn1vEtARaXvwjGDdaAqeg;d!EUQNkPfW;SsxCpJE@Cp!PZdZQ$n?QKYCVAE%ueysfaBCYS%ECQ/jifE%WePmh
check grabber 6858 N.1pNWgO?ls%.moMA%pyzD@q&QiE*@R/lWs&$MfZ;!ilby$bvd/g.bu-eRc;SHWKydS/MBpM;uezCshaq/qi+?scI;l/B?U+f@kOe@;xAbohlegIaMF;Zuwx
check grabber 6978 Za/OYmQToRWfA!s;G&PRcv1$/xLoKAZ@ws*lP*miN+grR*rkj!hP-?xNFGpMd/yvTMGa-%X&$rs.Vjw*lZ%UH?k?R&k-zRxj!BhA&tGjMt*d?x*qroUA;qXZ
check grabber 7098 HdLsadDztFEbKu-FoYvgGI$JC.!D+uikp/MCfhGxFTl;NcRK!dW-b;i+/e!Sh+!BM+pXm-gLtshSzuFbVFM!Xh;?Y+jdWdMcS.gtIev;cQq/HV@?$RMg!YR$
check grabber 7218 FiucLSrkcpjs%d1uLjqL!q+CATm+$qcO$o&%;yK;1Wa-C;Ax-cot+fW.a%eJasJ&!oyAnxAvuxlNU;w+USqTVPL.SkhBMzGWwsy$ElT%QsJqxd!JqJ*O!$TN
check grabber 7338 IFpgXSmLCHLlOhjqyMjMUtHnW.TMxTDB;f.jJum+jLEFkJ/I@1d!c@YkE%CvQk+kxhVdCfNSRGHTC/zezCy-+ReAE1puUnm*LPtj?%D@c+hTn?dT?uKnoH%m
check grabber 7458 ICYauHBRGj$JXLi/hVPM%K%ZPJW/Dg-TCj%?q%1rxLknmRyvksCrefIaqamdqI+bNIfVAbjnAH!C-bAEaxbo&TLx;Y-@ShiyUjc$/LJxsRfGkjDTqlZPZ;1N
check grabber 7578 YtMScu?elsHpGn-;LjgdoEMwVKcLnguEgw*R-sh-KAcA*RuG$Ce$pwY/@?djoeVqfcjzALRVjbk@sS@E+Qx*@cSCelY/+XsLSQ1fnoE.XDCHDST1?A*J1OaS
check grabber 7698 LpMHyb&jZHYUIz*z@e!@TVuUtOilPtcFSreQ/iQviMhea-bkeocDfeE%tl/kzD+z$lsBZ@C$r+!/GOLiXRZh@-d?snrVYMZe$aJOs1vY&?qi/%Sn*VROdJ-g
check grabber 7818 C+s@kR1N$CfMk!pySqEKJX;jzSMtc!?TnCsEJ%VU;Vx@LDiE$zJmJ-k?vlXQP-%vlW!YBcoZ$PFqFLY%mcMmxl;FHF1WNiYoSRBAVbW?Nt-sBWxVcXAshMEo
check grabber 7938 cT1GV*XaHbx;mWAkYAmx;rCwYp-OzEajlmyZUQt/upDfMB.zwktzhuJncQScZg%I/bAjA+.?ch;v;fmTDgsAqseMtVTCAysLFBZVKPFW-UcTy!$al*K*%axs
check grabber 8058 gaNZBq/gm$ycy@xla.SjJ;VzPLDfKsTiOJsmyJ1S-YZWt%1VGDRv&gIj&Etcl%uGblylfRVInMD1vthHB&*EhJc%qatXdNOFahwkCTYanb;uFkPan?L.ZxU;
check grabber 8178 bUy!ihVrq1b$+uoazPVQJRAfrlEQBpbf.O$GDhsyxfFzW$@1u&/?lnA+X!sPMF?iev1D!P$E.FWaRtJT.JT%1l+zJji;SEArieVJx%u*@YvtHldg;mOegRfQ
check grabber 8298 gzLm1gCXRpF$wi*NF/!dDbLGSiPWGMW/%f-$ahruiAqK!KaF/yHa/?vbWnK-f$QMsPD;P.nm1?CtFJcpIezNMCDsMAPMdfcwTX!OipwCV1!kG@YXCoEp.dj&
check grabber 8418 lOVDY;MtDdER@ilZ/rnOklt+yetwKW*AgsEoVbAdWtm.T&altrUyv/w*M/h;?Px&K;Lzwe$k/.;m*!Orfh+k%tfuNhGbrUY1VjCRmty.UjpG;N?QjQIOVSqx
check grabber 8538 TbTYT@xmjW*za1bWX?hrVy@T+OX@ymP?tex-1YJSvmSnwZ.Q@b.Fbvt!TaMSo@cgTgmz@d%g-!wLZq1IGqyrQ!*ec.1lbH+jn+Up!dwiEtXRSMIV$U+NMi%g
check grabber 8658 m1%S@OUG-Kt@nIn!NTIALpbpiNIZnGrR%jLiKChNMxBmbRHGlfdTQuZWA
check race 0 *s67j67s67N67*67t538T67E67&416+92N67x67A67/67j10v56J401+107G67%67v67.58E186q67S67v980l67r67y245U71i74g74d768Z84A74%74y24Y
check race 6433 ?135V52P47f47u47p47D1091L35I47?47R47!47Rf46N21u25r29/449y47p67K49.61K2h8s5q67T67D26L500W67Z67;24a
check mover:0 0 F4629K118GH
check mover:1 0 F6474K118GH
check mover:2 0 F8738K118GH
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
check mover:9 0 FK
check mover:10 0 F4642K298G
check mover:11 0 F6487K238GH
check mover:12 0 F6487K238GH
check mover:13 0 FK
check mover:14 0 F8751K358GH
check mover:15 0 F8751K298GH
check mover:16 0 F6487K298GH
check mover:17 0 F4642K298GH
check trigger:0 0 ?4641v
check trigger:1 0 p6486/
check trigger:2 0 A6486q
check trigger:3 0 a8750C
check trigger:4 0 U8750m
check trigger:5 0 y6486I
check trigger:6 0 U6486m
check trigger:7 0 h4641G
check trigger:8 0 U4641m
check trigger:9 0 u4628h
check trigger:10 0 f8737E
check trigger:11 0 $6473u
check prop:0 0 PcIrjJvlr$j4632m%YGxcSb-Gxh!Vqog+TGrUISiyuNT;sW.POJcURV+GDLeqw/FYmBSi.nz&phWz&VlaHDujBOMUMF;YSqD;pWTUgl?a*IhruwAmLmPvtpe
check prop:0 4748 vIEeIdHLQHkDmHymqAfSNBs?Ug;o@SLGqeJB1AGM/H;s$q;@MwYavygSkqhX%1HlaSIqZ;Es-gyhIdBnzdKTzAPNmSUcevt$pAT$dP/BNf@Se%1cHsTkVF%a
check prop:0 4868 VkarbqIP&BGQj*hYfIq/AY?/Rx.vlE1zqci;qzncElQHEkxbZylUSH?zQ.PzV.Iqs!A;Ay;DJWH+lQXvhe$/1059YW-cSJ%rsPrVyJHoAR-?G;&g?;./LZMV
check prop:0 6043 *@&;UDcq@j.hLy%Zthz/KNTxFgLd+oeK@Pn+UeXYdjpLuM-.riXa;-mzljCgOPJzNjtjqde?txWoqZWg-af$*PHTPcN$VUqZ!YPYwWMHDTzxnHi*iW$tSyVU
check prop:0 6163 LPt?x*lnxZwBMnYmxc?@&Xc@PeFCWzukVWXFo1BR&ALiSnRWbKIMy1MrQhEmpzFogGN!trM*tsHkRr$QJmPChaL*KGHUphCs&ka/UwD%-/.bMQ+%rYrLgTco
check prop:0 6283 JL&Hh&xSCIlaZTUW@MsmXFYxLeCHtL.oilFlyzO*l1V-YDGqk@/@I$-pNHdyi?YkuGtdm@%NQn@Ye1@!E!kxFbKhB/MbwMJjlo?@+Q+GjZGxA*1P*;Iq%c-c
check prop:0 6403 I+&DWMPzgZ;L!?hZzulRZUbHu*o!hzJWGR*ICn!T;i/P38KxPyCDHZT1*SZHCEJICu+DjA.q*R;rEGoC;w@g-@B%tg;Z$VuOhnQngKMxpruh-YX1/Q%SxMBa
check prop:0 6559 ziDm&Z/uAJMjvFkBjFWvWlBli$R&LDSMdJwMVdqLE@j@zsLOyIJxeTBNbmM/A@*%ZjoNcluxqmxKjipFuxwdtycFMRkWiLwIL1ojoqpC.yYw$RgzwX!g&a&e
check prop:0 6679 UgMn1KmBPtuNRne.+Id$qdk*M/oMroT*iLrP*la?cd?jFepM.jS%HU;R-kWUPf$cj&vs!gYcpbEavCFz;zHw&FEFajQPWZaAwIvbftbsM@lClAjTL1D/ZB1014u
check prop:0 7812 Ttx?IV*T%MFvbwCZlOcSLX1sfmc&-Jlkq/ViYXjP-?ZDoaDqSKVm*L&+vRl;UiHpm*tMJ?lO!GbHPW%AXWdzZofANrZwAlMpa.b1ljGFtElP?*xhkmFtFcHt
check prop:0 7932 WmA!MXDzIMa1rYZ1WpltjWvLC!zx$;K!qrgmyRYw$KSxzLCBgJw@KRfF+t.Z?d+wbn.JjNeCA!vBSpaWwvUwrAemn*eB.TDgIJr*kPQDRiZ+DlXwxlYTSKVS
check prop:0 8052 &TaEdv-@asFfXUTId$yOmJ&.-DaBY%/COxuyNPsYmx;Q+WiKr.RObr1wJR*Dof*h.l@yF%AHyYk-JxcdntocUKh*VZMQXbxgBzVqHufLxy@WAT/%uKBC&Xrf
check prop:0 8172 MGuUVxtJUqRfWuGSu;!y@vSDHSFtpDf&NQr?g+dMu*BCSneXueIL/VPbQDcMK!/w&Fl-RubpX@k;37XkQmIpOxCgEOZTxqWBtqJ!fVI@dloYlfxbqaOocYep
check prop:0 8327 U$XPrYtFQPYbjIQZNyUcxlX&ZNRy&.nc-pSgzubsIl.RJ+fgI1un%MyVRKxVX%QYh!krhpVI$CGhbEqvcU!DEqjDpJSq1GMKJk328@-zXTuW&mbme1-pPSVa
check prop:0 8772 BFVN$AtO%HSNgU.kMK.SUPafAoz.l&Mj$mVkL;kSwSYn.;alcd.AnF*y+XG/hMCGlNiWCTnXG;YlUtbEPmR/Dw*%LwDUBm@i!V1DK@/XGU@QE%ZCg?bjxzOY
check prop:0 8892 rAoe;%uJB1cXxeF+@sGPCBp+KkIpVzFHDfjHlM%f-Yvmh!t?Ap.HkEFuRDXnzkLauEcmzQRJr&adxt+ezFKBYGBVYXY$.zL+.G.R-whPXjUt-DgAum$atDOo
check prop:0 9012 D%1pJMcvYSbcZ;pwaN/$;B%JMlQpSNEl/eRYr1wfghreUs$S1zkHcQwLPXO&-ntEFgDenT$PbWUDTuFc-qkuBTHjQLD/hnWLYMJI*uonT@ISP490jvzwLzMb
check prop:0 9619 Q.wFydqD?tUDhfo.JvX-rOQyYIU*$PXD@qdVuvc*LrfSljU-sdF&*mj@lWOrZscSw;+L/Xn-wB%*cxB;ok*E-VEoHE./AfjADUp@YI$Ir%H$PnynDex*@OwH
check prop:0 9739 -pKqioV@q$WhmePwd*KWsPiaq.Th-kHLNTM;K*EnXQi
check prop:1 0 LkDw;-cQC*j4632.TqwMRHZupHZip$G1izPkzyALbQqR%azkUhNnpyljCplQA%wlMdbP@-wtCh1TotBCnuNn.QTYMvaoPL/l$t@-kaL%JqD&kBVDbfbu+dar
check prop:1 4748 MzHd-LVQs%ahrqKTrG&FOwMX%@FJlz@EdHgw.OcDdatBhY.BXaWM!T$Rv.@TWG;QYLRBfQ?;.m.KN1IJ.q+Tw.ZDYAZDKW+V%EfpUbfLYudfoPn@QejxJh&v
check prop:1 4868 STsmWjQ&H%p.KXiH-GMTGeLBmvuq?kbTd%JFwV+cChdhxYl&TUHXh!XUCR%ft%&*kAuxBvPMmDd1?I@Wdt@u1070ptCveP@WutILTN?SjS/l!kbA.XwudPu&
check prop:1 6054 oZSoJSReajeaiRP+?DUYo/HJNqA;sld*tz%BbZMcx*kt$XN.MAKVs-dEzFn&H*lj?lBKn1+s/AtlGhSJsgHG-LSjdePh/DzvidcNn!o$.IfodTQaOvaid?d.
check prop:1 6174 gBpHkUbV.MPWgPJvc@PXs%EBc@xzP*tJhugmBKXAHWIA@t*hVw*EvfeG$TtVavREHRfHY?QqOIAXZV%CAMW?vgCSTPF?mougMun+qIGLvA?X!s.UPXD;omb1D
check prop:1 6295 QkpPAgkfquwAnmDlEotBsgjXA.ZgvoP!vS$P.1GUfsR/IWSxWecUZAog-N@LTZYzWrsOhRSuhkUMe2.FPhTy-sq$M!aJascDU!CYp;.feOSTjn!R%&vRLsIN
check prop:1 6416 qXdtHZNDAh.FMIXIHmte%l@V-cAT*Dxr37?%x;rWTmyM?ohlEe.;M$T?rqXJHQ.QO%@X&A$Iz1$e*MqK-tFRMHDZGCjuiehP*icr;oy@wX.YA-n@zZvbGl!z
check prop:1 6571 I/VLPkysm*sSxA&J!@PWe/CiNwi@DvRN@UxZzgfraS?$EvgPDASK$OBwoVpuf+wGnKL1$1Bf!Qt;cftDPljRWrH;jHi1ri%zN-xHmfdhcdKgc@EeVb1sG%Wx
check prop:1 6691 JfEOAXiKEY?Du-UfciJeuTxGw1Q&JNosDWgU!hJxC!XKanT$l1nJ?%tJvsKbJoXUmRSwDLl-VeP&Cv.;&Rr-TayEFVXGxmB/aYa1&Sf*FY1025kc;@rvQJOv
check prop:1 7832 Yz?W/hbO+jpj-zWm?%PcUo1YFO%FI?Nnx@MQ?w?NyUdYV?;O!+@ZTZTvSvY?Jxe.fA!AQyt$CbL?JlJm&S;iy?&ZjMUv%CnBF-H?wC!iNS*gBGIX@EsT*pyq
check prop:1 7952 ovYvwqY.FX%ekVLX-xU!r&RY@JFvVCMCQeRiSV1*$nLsnBavw$WHfV-%gtU@*j%PKykx;Zg1mZE1I*VfrdcnBEz/ueb*RIeIMfglZ%gEbx*wnOmWD@KvAIo-
check prop:1 8073 EoWi$yfm/%ybsY1arDAExVLovSbI/YGOER.k;JkFko@SEzL$Ak?Jp$UpX*f1B%ZTVCivgQegkmqJe!JZWyAMew;dmn!ZOpaX;VZ$vJiAmwpaSu/jHfc!CF%-
check prop:1 8193 GpWk+Wxk?zKdm?+vQw-J+xtcrCenNHK?GgtuUk&HwZX+a%KjUAc+ZtD37X/Eo$L!is-CsAJCzGlb$?.Jp.v%fNO-jv!.X&iecErGWULqmKfYrZL-;U+hA%YT
check prop:1 8348 ?qIW*IhZDJRjQDOQr$pdNUYtnw?j!.IAWVGkJo.DerxUK?as1%abAbX349gsK-vxHTWz-xiaBiBiME$A%j;fdYnmsBAWXi?IaQfzDPV+tHMOFa.uOsAd!eBY
check prop:1 8814 %DHVMa+HtHboQlW-%m@%khb&eJeAYqk@z$JpD/&yzJWRGsShekarLN&XfFHahOswsuoV%tRgbYLOzM/OHktpYF?Ssb!fgTp!R-F@gMQZE1.U%WVat?;Rs*ls
check prop:1 8934 huhnSUsX$PupwL1ZJ*BrS!mgqgjL@-dPLpqmXpnPL&Q*R-r&Mb-1hS%+qDxQu@$;WKO+AkADKSt-dPqo*FiRunA/klEs.SkBpe%/@?ntLd.gm-&qRkRilr;.
check prop:1 9054 Emyc&c*TD@cCsvh&HXDR?iy/BtcmEvioQGwAj?-iZfG;LKnvK*%tMDj-s!o.QSQO!;m501L&%ntoEPjL&smQ;2juWIqenk*fahNpk-OKiRswj$zXPj?oLH!q
check prop:1 9673 *AlFKElbNvTKW1.AjQckMEzIz&w.Tvt;&JPtsEP1QWzMKlb&l1BwqxpmKW&s?;*ID$TisqmTqQZeDd1atS*Q*/zvdWteYGAz%O&f?NQunSaxp
check prop:2 0 thYlER/BIap4632ClRtpw$.1Il%ZldR&.CBV;%!MW?s%xpI*@z!XyzC;ODNzES;fqrh?b%HB%lhzEVzLrKGQd!@VMQjmDT$O;Ua&q*fRbvxmM/IgSfNdTZLa
check prop:2 4748 funr.F@+sZBuOcrMJFGxfChRoc$EG$Wi@PK$G1$SvLmapTtc1hHGeBJynXp@WBtD.Sn;p/Hx*gxha1jl*V!Z*oIM%Royg!Pc!hiXezp&ZipdX?Jm*L&BXdn/
check prop:2 4868 %pXvPfGmLthKUqWrkyF1W*kchgbgVW@TOAb%M/HVTiEPwMlMQ&PV;HO*LP*rSqyTmGWmTbwnEmV/$nxwhpAX1081qCdPVuTnTSDQMGnqbH%uCvNJE!sgbnfi
check prop:2 6065 clB@fwFkHqC1.TfvInB$XZn@jLdFV;Ar%Ywi%SCwFOwNpJZJk/NdvXNyhbaDxzO;Ntx!fFjX;qz1KJfXE.vdJEk/I;X.-a-djrRXPkjVMdJSvw1&1CLOSOi-
check prop:2 6185 Q?Q&xNcLOcO!/TQ%vFM;Ho1*-djSyfo%Up@c&VsAFJF%s1yEgtdsaXCIyv%@OIiMXpv1MQnS/qTCZ*K%HLAbdMOCJeQEK1FynCZGLBCU&*/;PtFdMdelcxON
check prop:2 6305 T./&UpG!tBKv1m&@V%eSiHFP%mAq1QH!1NtoVpUvZE*IVRQcOa?zsBugq*XP$?NUpQ@yxZrhxOFLhSlPGXYEvcL.n1sZ?XgUMJYXi.o&oMidIuNFwC*pJW?e
check prop:2 6425 $R$.zjdyA!oKHVYyCqvTxaC37?VUJfr@q1OlJzoBJSBlzL$ebiKnARogm*e!lG@CgmxvxSKvuS1?dLVSUY!%dq/XhQmIfG*uMDwSqHIiIj1yCwL*mcGEZUyr
check prop:2 6580 WBca-WxiqtaLYJz;b?/JgtWVOQi?WtLyo*RVyCws/FEi;Y/?mYr;+RDVqhZNL1ANq&znRiZBHo;kTx?y-nQRElCM$vM!X%;ebmkYfOgaXRxv-gHUWzPSvnEH
check prop:2 6700 DvIsMw$-/G!ShQ;Eq+&nP*BohuKcuh-M?DMnB;iFjGtEfiIBjV-NfcZRkuai$ZwLkpIeStYcSimZU;$Tfmbe&KpeMz$ju?WoE1036FxiG/Aiy@kY$%$UY?&H
check prop:2 7852 dFebovWv*ohEZtwPAMelqMX.t1DMG;AU-Uwp$doXha;1oZ/LfIxUKvwfd.nLvZ%LaK;Buf$;.z+&fWi?ADg!YZOQu?.jgUh%Ic@MNQlibTEQDboa1+r;jnYP
check prop:2 7972 XF+AzbRaAMgszDYTpbsY;.-vz1QkYU.EqHGue?jGTNmMDI?tU+uBNOruzMmG1?j1%;J;@VmbZFbirKGkZAtPzKS;eXe/WjJlaQ1*x%UItdEnyzsR?aVDz.qP
check prop:2 8092 ElWUpjdVAzlBT%JlbRj&B*PqumtbE;vFU/aDl+ywoPnp%qhNpb.zKlA.Rw;DSYVv!;WPZibNJ1ifzuCKAo1Pj@NHIUQlzPLE-EstujPXLhYTSJ1slOsdkx%e
check prop:2 8212 xR1HEjhXkJQKr?iZUlv-hJGn%JSxmx-vz$Ek37*dhxguIl%S%D@eFXGA-ZTAugQ$iMCcOFhkVEAC+DxRJvaq+Pn*AO1/gLbl%+RK*;XrPlE.rmYUclwluTAQ
check prop:2 8367 sdOxaX!Tg376r&EiyZbgtU%IOYX$cnYC-PsSHX&fl&xRhbcp!O+iyLBul$LC;/di./twktoA*jwnNh?%qUZX.+miN!ilKgCVwDJEtpe@qVY?COf$s;SZJwuB
check prop:2 8860 ?@n1Zs%bYFz/r1wfe/FsVWe-PBjB%ScSRQ+jdz@RysA/VC1&+qo-fWhUN!eKEPrbaZDc-qzgxJ*dJ@QfA-/1xGYwUIGxZ.O;T+.%oxIzLBplML;N1ntgNAXh
check prop:2 8980 F@sjLeGAW&1tcmTonxFEBnednmNVt1IDjCa&Nhv%IUNaegHfMfjl1UsnjmQMaZy-Y!1%y-ofS.RGm/tP*G+!*$1WaMTv+Nze$N$MB%-rXRHyr-OrSnox*tGt
check prop:2 9100 uikal$;gyJt@HyZPAxsfH512pKfuFf.?UtFSYbzt*@n+&jDbxez/H.&bj!gZiRsadnqpKaCXJRvueQuxuSWz+vOrIfID.IYAPSvO.TjHpoyiLT+xFR1!GIK-
check prop:2 9729 QU?;xSm.$fPBNa!C/KSFOPt!jLYuB&B!yF$LE1PCJjYPLBGTiUEj-
check prop:3 0 ;pn;Y!jyoGu2381@gWvlfCLKYWbdZjbu%kQBGrtfIwFHRTRdUKGMKQzCUCfTvxGskvPe+tGkrP/&Wa@SdlOsLuSiAHtQzYGNwM.!+iO?cATcBR-cGLPA-atH
check prop:3 2497 Ab&ebAE$MI/xrMHnGi!ZTzfe1XvpSbCb@GhuP+jOU*EYb$tSGe/wuNBkijLyR&n+b&itu%PbMzHF.*PuGw!%UKQtRgJ*@%+pnIHayjNnEConxKCSCcW-jxuo
check prop:3 2617 dzRo+w$Mmr-RgKInKhlXSu-/T?rDzWujJTiVpbisP@k&zJwAOBlcgqxl.pFXp!*o!A1h+jwkj+@dIMo%sYFH%Xv+iAm;va!NvTK!iFLSmZ%dGOHvhxLnJqwQ
check prop:3 2737 za?lsfHRDwCOSeoaSF@JsIoMDmnm*z&Zec/kwJI$fezVOuRr;/uHZEqItANINeoWhSBQptbsy+w.JXTXGFI?mbcZv@$ILHyAJnXaDiMFkUhcpBO$&%f*tgQt
check prop:3 2857 DfUN+Q&ufg*eQ-UMX?VUJAPEq1xkc/LKqh.S/y%DdT+n!K;SktYN?1fuSLVuflKd;vkruvPgobrzcR&zonyOLZb*mx1EGWAD&kGPDfRVrTQTjER!rsvFmzoL
check prop:3 2977 mn.qBObWcKwaerERZP*J/BndELo!TfBnAaYbstncWb@m*p/.%BOfW?sHebpq/kvVCDGl*hvpuiTyke+zeC$z?&vcPi;1@xMlGWQRdS.k@O@-kJVHe+pqJy@z
check prop:3 3097 TRC*p+ziFREASoUVJ;TOq&A1h$jX;A&h%Zryk$LzMZ*q?wuAwIVaT$Tmf@Y;BqfUnIH.CgjLNmJNvQf?C!EpOUefM?LU$Vme%!$vPfv!cVJnciT&dLzIXix!
check prop:3 3217 @Sw+Mh.*O*o.Nq+bdGsu?pKiB.BAPaY$+BsuPw$Sledj$VvU+gx+$dEuk@%hj;CFsjvbz*GHJkmY*gYw.a;ecX+OxFcjzq%VBV*ojXRHric@HV&qP.YvB&lx
check prop:3 3337 nPxFsQMLy%geXNKYtczftxJDijr;KnHjbDnEW&lkAr%Up*cTbzkVagrAXUcIt$J!yJ%K.Yfy$nBDbH;J.1?ojECqThLc-n/z;x-PoVO!dc/.sLt&UQY+DAyR
check prop:3 3457 &KQ1mhB$B.LIk!Ph-qCyhJjTXnU1IgxPoTXFKjeRQcfAMViFrI-sBCY&fi%iQDV!Ic$/camkOQlCi.@$S.lhT/slZHNItOFhCMYWmOw.CeMSsCk?uJ&Jao&W
check prop:3 3577 .GJo%pa@-RI%LO1PAk1ZaKAwi-RkvmoRGNOJac*IUbMVnxpJsQmeg/NFDW@&@V%SbT*%@+sS;D.jmvc+&X@.M*;bVIgm1oVMJz@;GHUmn$-@.y/O!uyHkOI-
check prop:3 3697 QhU%hjsGBi-rPDe%bB%LuSoT./JgYNA.FOUYVe$wlsldgc/Ndezsnsh-gBwvjA-x%BELXA.2nx1KR@XATRQOJKfLHsGtiEs$MjNyD?OycpPqO1C*Ic/MvW*-
check prop:3 3818 krLlSxiWJmAxpdPGJsrKl%VpY?kwHlhfXAG*GAPx+A$RPJ+lz&w!$dqbHz%TMb?e!P+pvHVlA/kyiTLPhx+gj?UzAcfXD;@gCBZ$!%G*PuUwS-YxsbNUNY/U
check prop:3 3938 XqX@BTXT.tHMSiJrSDeA?DCA.RavlbZSG/vn.GZtKA!bvnft*IK*yDH+jPsrpjgPHaGWxevU;vaN%WbVftFZbcXNhg+E&vW*;h.LcXZyUVF%ey.Ujatng+bK
check prop:3 4058 F.&.kzu*WzmsBYMQ/+FmxBoNzU-gDcyg+GdRbqol1zhrzQoQBTHsW@JyDarXcfcyUlBnRAvFRScmFRy1h&1H-mRXViYumSOm@ac&*@XZ?JbBJCxTBoOJiQXo
check prop:3 4178 zYlKZMjsmpj$ntjeq%&/uhl;er$;n&fXEXbgqSlmD-R-@JFqz%GLV/MB&LB@?DJ1goF+ZF$rKSh?zLM?JCXk!O;YsYSf.cSJY+w+;cDu%BIzSQ.v$PkDo.%V
check prop:3 4298 DVXMERe$lf+p!SI&RXKPNZ$jn*RnNLbgA!Vj@zHsIn.AmoKjwpFGa?$xEUnNA+cStyX?ieoJMZ-QGBn.s.Wv.uSW%f;J.z/Ak-kAWq!GY?rTB?$;LK%&Vx%V
check prop:3 4418 GJTCwi&iQFMEXKJqwengi;LgP&MN+J?UidKEZhTaPxtqKFgjnNfparXudNRDdxfW+UtkBEdQ.T*X;exeNxB*wOnZSsOlqp@RNUR@IKqgKD+$TWXtMymlY%aO
check prop:3 4538 KjMTorcxVPg1uRSFhx$dASwQA-dVMha-GL+W.VGafkipFZAdBf!F.q1/%y/.bwFu+AF/NweodU?ieg/YZmfiO-PiEB+x
check prop:4 0 OROnB?kvsLj4378iqeER&*&tjuTEOehCIrYSU$U!ORjgOUVEtjKFrvMJfbG%xQo.KdGyIdbJm$o$oWgILNS*MVX&ZPvUgNXYrU*BuDRqW/?$+QDloHNTQiAp
check prop:4 4494 lGaSs-BfB*;Dun!nBK?aoNrqki1qAZGREvi;S&1*kAJf/zP;F&zbZY!dD&DfKW/Tjv%*ADTi@WN;QMpgwqoA&.a%-mhGqSDtKuRGKyhY1f.Y%WxJxMzmWIhx
check prop:4 4614 p1heGtFmdyOzIDz+vICg1?inEdxu1Wz+I&DV&J?+btjNWrY.tSjyJ@sglwVRT?VGri$&.n1zshkGC.uvdZ.;G+-+aCp*LYkXGMZ/mZsT$s$TX+-ugsDprZWE
check prop:4 4734 zTFZAEwgitG/d$NspQi;X?ScjrXeNv@mUNfO.1mOsqaohT$bL.M+Dj1ME/Yk;Mt.h&YUQeEqK$AktfGVJuxmuQYpqPsML+mZULcUJU.PHK@um;!RyW%ij?!c
check prop:4 4854 UmHyxYPJuQoch%o1q;SBKms1wMhelKpiqRHlGvrb$WzrA$/YuIE/s.zJwMYbz1PEHQhQuD%TXiS&Gu-Fdn-;rufbuoqIaRUtO!-yS.!RQNib$fT!AjRgs.jP
check prop:4 4974 mslNUo1-.r*FbRt*ALf;aDCrWXsO@LKTbh.PHhpOUQD@Gc%/ShAPsti%qcm+Z1Bw/PhnE/JYkxgFWIgzLlrFv%IRHi/hIt+&!d.KMzDg/Xm?;wE/!@IgUifl
check prop:4 5094 t.i%1p&bdz@fLbOI/EZWO%DeFw*;iPE.zu&k*Aonms.cWT%ohAEsZQS?&lhpILIgCIvMZTdaPM%Wy&.FH?$HCFPFzykEzpW?D+sIbIAqk!QEMmyrbC$PB!1e
check prop:4 5214 ZmHrsPC@A;v&PC%1Gysv-$syd!BvSUrX!RZI*bjRFOKepIs;-+v;DRj%u@.CE/Yjymg.MXaHVF@dcUb+.&v.wqMrKnNLCu+SrdZczFOY+KQNlB!dZ!NblOGZ
check prop:4 5334 %Nu/LbL$uWJfeRn.qxJc1z.TkJ*/!A-SJBcaexTpOefekpdUs;*px*WPEFph+QcuRVqTfUbU-HzUr!fQCgNo$DcQ!@.KqCt&ri;RvH1BLgGfYuS%N-?K@TLO
check prop:4 5454 $uJ-AGnuRFR+QZrwtERux@tJ/O/SfW./*khN+g@dYAoFXptG;cGI/oP?a?hV+UwTu$awNpbYrOjbhgG&mVmjIWZQk$IHsBQkKU*scXRWJw?oknF!hHYqkj?h
check prop:4 5574 %XbUMjTdYA.e*qhsJBeaE+IycB-mx$fl1Ti!QznDd$PVlRqWqUgHvkHgTb$Rz/&1SB*UzIdhtZ.kuM1v$@dmKHsQM?nWfu.JC?xiroqoNyjo.FQ-wI?peXCR
check prop:4 5694 C@kjvCyA;oJUxGTc$*krmPi%CdxMVmfG*E!GBrPYeZbAYVRWVzI&LFl-YBqFXUNbDKpfapuGPb-cAa&ecOH@Jpmr.o!MUfq!k.vkrAOlW1+otXOT?TUF1pj.
check prop:4 5814 DOzG.j;ORSMWlPROcopvjva-Shv;?no!u*+V%sAyZfl@SCnPQBQhuz1gQqd.KOM*t;+isan/lkP@zaPmwYbzBSdJiYImrVlHPXKAc;l?AFXJ$tgXx*tOYVCo
check prop:4 5934 ho$uVTXU!GEhNabx;k&yvquMxDP$VPv$fjOtN?joiNAK-Ac;NAaOQALg%hbE@YfkiJC&qNkzVNUpkt?WpXnRmS;*1lz*wst?cTSGPi-uTFLBzfOm&gHN@&UW
check prop:4 6054 l?VYOACzUAWXqcGg?Z-xpYSxHOiGDGsKG.w@O+z*BIZiXfvIWb$JFJeHNnXVwQsgwANjKeHbf+bCPBCahIcnUjQLWf1L@SgMy%fcMuC$.jQ/i.LD!ifLeXLD
check prop:4 6174 njSfiuyp!epI&TX;1X?nD$UJoYVQBzt&cSef@loku/Dn-D%FL-tHcO?Z&f/Xd?-t1csjp?KFNZvpHWQ&vMYLpOh+wTAd@jCTgYcImHCZ?GVr.MPUGBZ-FZ?G
check prop:4 6294 L$f%bw?vov%WE*MKmUIh@mC1NE.Scd/G$Wtr!*IcFqHuH1nPEWQahZXaBS*XL!tSCfnC.+IrjFf-Dv.LwKIE+qPVEH!/zdc;-g*1wudh%m*bGcA&dyz;ovR;
check prop:4 6414 eR-VCT-MhmHgdWUWizEiRY&mpIx1yL+*w;FvjGID@bnWk;a&R&sLrzk*1vhBb
check prop:5 0 eBF$OYehQlY4846fQEchrxm.vU-j1tRbAgot+GDpQnxUL+@YsIgVXYJAjyt.+egyck!xiHhe!@QxEkDAJPnIctMK?PTatzJbt$.AyCwW.u&KQjZ%.jK-OoDt
check prop:5 4962 -xONEiNBRhGmK.XGPdFZf;fgsjKHFgb?yAU1$A;nF.GuVtFzv@hKQEoaOqSkmr/tc?PIFQN?ec;VzWLUHqSogoJW+EOM;ZxNV1*?UDYLotBTXbvyanwxyFQo
check prop:5 5082 Jy?ncSeyFuUvyc1nVsRJ?nblzd*J;Q-vAD$TStpPyJe1RbJKEMYanfUkXjchNXEBV@fDY@-!LiMKtyZpivHshSKJ*/i%QFK+C-IBFZK%.!y@SF*HMaPU+G;-
check prop:5 5202 @bDJARto@uXYdmkp/U%Ooe-XxVosM.Esi@%lO$%vQwAhgQF-ljZ&h*c.oqMkT1iTKfbRZ*?KAMVp@WGAm-T*RU*A*bADmplGxXQqZ/T@o/pIeCaJAhZaZP@r
check prop:5 5322 CJiOYGi@f1kvczyL1MCLNXaUsgTO*MRWpOdEuDoJREaOdVNktxy+bMmTUrn1uxJbnaI+es-c+XhGcKDFxj$V1ik%A&AsNt&L!%eNOHDUyRue/Wn1vnfp+gBM
check prop:5 5442 b/IGqh1noYbltXNnqNocKr*dvWK?;&ZO&krKfHMtEkZzKJiRMzhDJ%GvxD-RlkQia*&?sIXH.wb@Hh!P$i/dCd1Dn*FY.rj&.%Q-er&F-yGk$%GBIo.1*rO@
check prop:5 5562 DuPQKlG;R1!PjrfKwtJ?KziIlC&oh*lr!QV+FuaZjDJiSXiESApfk@TNmL1ewdWi+?BY1txW%vVA+xVI!.SQF*tiLSw/UHYF$kN$LxDczaTnYiMbubEsXaC/
check prop:5 5683 ycpYBiBlIbOH$;1qyiUztWxkco1$Rj%!XaDhmnapSQLJvdNzUVXeUqR*L$Vt*tTLMiVitazCoHBl/WpuHhjFokDvmibWUMQjE1p+UYXIsAC$YzU?G.K?&wzo
check prop:5 5803 GyReD$qwvSi!wHejkQgSd;fxgCy.qwtchkLh*isBqXDJq&Rd.P;&iCS1IG+@jHrAvq-OQp&NYU?lkKDyqTKJQwq%rjuUAr?577JpD?$E+Vqw1kE@In@gysW$
check prop:5 6497 dqxveV@&st!65RvYH-NWKhrfAeZ!P+*;xUIjwWzFJiSU;xRxjWiv1X+oN!zbKgJCdHn1QoMmJ!-!ieA!gHGLDFNlEwM+czZJ.&?MpL?ilLUPtwnNhT$AabRh
check prop:5 6680 wuKjz$iISwPxqTL*Kw.NvPt*uXYvl.B.J./&;wKN@l%pVxSXPTtxqVLrqn1&/WJ1bfvOZoDr@;/YXPuTuWGdW*?$x/Bj%Nj*&uYJ-epwQLjNAC1&DY+lZJ-X
check prop:5 6800 !ygo.+-UCgXRFJKUy1fsKursto/YqaG$MkM!JoRKQ1AJvIs/xnRevwIPzrd*JSM;%diUyvw1ghgEY?RNTfLFsoq+!1iSe+%D$H+uQNh!z.ux+Ao?RF%;UaFc
check prop:5 6920 R?tLaJ*dkEGQJ.F%OEs-&-R!&N%tx/YIkA*1eU?ztxV1/XbaJmd-vkoZb+D%ENGajid!KxB*GRZT.AWhAJ?eDwTO;Qj%eQLs/KdA%kXJwO/Bz/HK!HspRMxy
check prop:5 7040 OicO;Se$%J+uNuDd?CFbchNFwJcw&.Cklq.rMNysrYebylZ+$!chnwJF?fzFpHEnt+A-tRnF/I*gvVFd.+mhN1@.BOQeZ+c&zLBVTmpamUtXB!hq*MYXtJZj
check prop:5 7160 K.mKW1P!dpB&PlpfChY+GpDfFp/eENzjUFSkOhXBUmbQ%UNCzIMUu&Pn+dao1dVRw;n!z1$xNhLOCa;HnE/ski.1geV$%pXD/nLivTlCYw&eLCyFJ%tXUkfz
check prop:5 7280 mux1kJD;hU@p$bjgYl.@wNY/;/$DFPIpwsMn.KBa@Nk!TUmndCrCBkEsKzex1WBHJBF+TuOZv?$ou.pfBi.hMWkRbChGd.!-MdFTyzwlmv+OE+n1w/T!+-*F
check prop:5 7400 %eTxH%/dEcEZFBb@UK1+n/ITE/oEP*.eFWQPc$sezdO+qLCLNzC;/tTjdfTa$ds$utS$px+tIB+MjZT.fcENSsO.C+u$!BzD$GbGU1nDlIoTVv+VrTiLSzHi
check prop:5 7520 j@kLPNUbt-jwDBWj&ITjRZjhSpXzVWpIX*nUr+.t-ZSPZjYIQ?HtrDXAyIVkqFO1Yd.s-;zfI.C1%s*Ov.mbemDaMHNuSdmTQGUDBsJLwvWz&RFyzZ.KdNS/
check prop:5 7640 Q$TUYRdSQhLVBJ$wK+te-whqS%IiySQBYp1TODxsRNaItBt%f+v-W&hn%WHLoDFhC%JXsa?bLnYrqt;DtMTWghrSgkTJKnFzDvt+?jaO1.kZj.DtJ+?VmZGC
check prop:5 7760 FbFfF?P@%ZNdXCgaO/vaGadtMRK$AL@MXnDCtKZtG.e?BaI?zGbzHmpd*.?QS1Jp$yZPX@LXg$@Z*BCGMSzO;e&%fvW-guc%b?uLEJvJCMmxr?%FxPKLPBoy
check prop:5 7880 QIs1Rf@pZPLmX/Ss;sIL1kN.enCjXNQvEdEmjiBpnbzNf@K$?fSkmjWKYMlCNtcSB?C+EdDfOi/GJWFKPE%HuxY+OExUw1%?MU;pHAJRu%1up1fXcEK%h@wr
check prop:5 8000 H$Gq1xJV?cX/pLRFiD1fQu+EpTI*iScDMS-1dCtb+gEdymg.ay.wY.plgMztZpU+Bm!ho/PBynIh+UX.+.rIZ.sZlHmYbmUYCK?.-CrxPQzByMViPO&CpRmG
check prop:5 8120 SyV?twCporgFxyO/?$qvtxy1KO?trWieRKPabjpOIxltLByJgeVHzBo&1BVEe/yZX$O$rw-;taVpt?NO/zIJ-&Ju%!q@pXy&bFJhTYqsD;L;mPFqCcf+OSdr
check prop:5 8240 -LifXh-I&+dgITWF.MUK&N%NQ?xX?XoXUExQ@G-Kigz*VaTrhO$+slqeG+CO%ZR@m?JtH?%!heJZxq.-e1zdev*IoVmgIHyP.lYoWeuhxfAeumAOPFW@.p1J
check prop:5 8360 aRcICrgCkYScMDVzU?/cLOD%MkMSTaWrTEftkVvYiUEQRBxU+?ROC?cp!VrmiOBO.-&T-f.$zS$&anyohM/Ib/LN@Jf*;Sx.&tcyXAP1opQhT-FAFN/SvVeh
check prop:5 8480 ASelS-YT-APCb%TVQN%jMdpq/z.g*jQodhHsTUmb/XFwHOrV?@ZQwZsvBxTexhj%rlRMxWUEcQYaI!jS@L$sA1$o?PXrsV;dh+wykVmDiCB&ghye-oLFom%Y
check prop:5 8600 yWG?T$VvN1/jx!+vlKb-bKvuvlEKNQ;%xPnYDWRhW;-A&kwo;oZs1at/Q*/wjRhvmrx+HRueT%d+sAYgiD/AbUh*uf1?bZ-$hfqjPDCM;KLD.WMG*dyt/Kiu
check prop:5 8720 SaqOP-zVd.APBN%kJRK
end eaa4fe0b0e16da82
