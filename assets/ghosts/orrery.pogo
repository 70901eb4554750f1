pogo-replay 2
recording rules=2 ticks=9789 finish=9789 carrots=0 facing=0 marks=autopilot
identity name=orrery map=d3a51d7d91f6870d tuning=1b33dbbd1ffb509e inputs=3c8ec9fe5d344c4a ode=bb85c73917633a6b seal=bd94ab896a97f401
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
4 move=0.65,0.45 yaw=20
4 move=0.75,0.45
4 move=0.75,0.4 yaw=19
4 move=0.8,0.35
4 move=0.75,0.4 yaw=18
4 move=0.7,0.4
4 move=0.65,0.5 yaw=13
4 move=0.6,0.5 yaw=12
4 move=0.65,0.45 yaw=10
4 move=0.3,-0.95 yaw=4
4 move=0.35,-0.95 yaw=1
4 move=0.4,-0.9 yaw=359
4 move=0.45,-0.9 yaw=355
4 move=0.55,-0.8 yaw=350
4 move=0.65,-0.75 yaw=344
4 move=0.75,-0.65 yaw=337
4 move=0.8,-0.65
20 move=0.8,-0.6
4 move=0.75,-0.65
4 move=0.7,-0.7
4 move=0.65,-0.75
4 move=0.55,-0.85
4 move=0.45,-0.9
4 move=0.4,-0.9
4 move=0.3,-0.95
4 move=0.35,-0.95 yaw=329
4 move=0.35,-0.95 yaw=321
3 move=0.5,-0.85 yaw=313
1 move=-0.5,0.85
1 move=-0.6,0.8 yaw=305
1 move=-0.55,0.75
4 move=1,-0.05 yaw=313
4 move=0.85,-0.55 yaw=321
4 move=0.8,-0.45 yaw=323
4 move=0.45,-0.15
4 move=0.25,-0.1 yaw=324
4 move=0.15,-0.05
4 move=0.1,0
4 move=0.05,0.05
4 charge move=0.05,0.05
4 charge move=0,-0.05 yaw=325
4 charge move=0.05,0.05
4 charge move=0,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=326
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
2 charge move=0.05,0.05 yaw=327
2 charge
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=328
4 charge move=-0.05,-0.1
8 charge move=0.05,0.05 yaw=329
4 charge move=-0.05,-0.05 yaw=330
4 charge move=0.05,0.05
4 charge move=0,-0.05 yaw=331
4 charge move=0.05,0.05 yaw=332
4 charge move=-0.05,-0.1
4 charge move=0.05,0.05 yaw=333
4 charge move=0,-0.05 yaw=334
4 charge move=0.05,0
4 charge move=-0.05,-0.05 yaw=335
4 charge move=0.05,0 yaw=336
4 charge move=0.05,0 yaw=337
1 charge move=0.05,0 yaw=338
2 charge move=-0.5,0.45
1 move=-0.5,0.4
4 move=0.45,-0.4 yaw=339
4 move=-0.05,0.05
4 move=-0.05,0.05 yaw=338
4 move=0.05,0
16 move=-0.05,0.05
20 move=-0.05,0.05 yaw=337
14 move=-0.05,0.05 yaw=336
2 charge move=-0.05,0.05
4 charge move=0.05,0
4 charge move=-0.05,0.05
28 charge move=-0.05,0.05 yaw=335
8 charge move=-0.05,0.05 yaw=334
4 charge move=0.05,0.05
4 charge move=-0.05,0.05 yaw=342
4 charge move=-0.05,0.05 yaw=350
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=6
4 charge move=0,0.05 yaw=14
4 charge move=0,0.05 yaw=22
4 charge move=0,0.05 yaw=27
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0.05,0 yaw=26
4 charge move=0,0.05
7 charge move=0.05,0 yaw=25
2 charge move=0.6,0.75
1 move=0.6,0.75
4 move=-0.55,-0.85
4 move=-0.45,-0.5
4 move=-0.25,-0.1
4 move=-0.2,0.05
4 move=-0.25,0.1
4 move=-0.25,0.15
4 move=-0.25,0.15 yaw=26
4 move=-0.3,0.2
4 move=-0.25,0.15
4 move=-0.3,0.15
4 move=-0.3,0.2
4 move=-0.25,0.15 yaw=27
8 move=-0.3,0.15
4 move=-0.3,0.2
6 move=-0.3,0.15
6 charge move=-0.3,0.15
4 charge move=-0.3,0.2 yaw=28
4 charge move=-0.25,0.15
4 charge move=-0.3,0.15
12 charge move=-0.3,0.2
12 charge move=-0.3,0.2 yaw=29
4 charge move=-0.25,0.25
4 charge move=-0.3,0.3
4 charge move=-0.25,0.3
4 charge move=-0.25,0.35 yaw=30
4 charge move=-0.25,0.45
4 charge move=-0.25,0.5
4 charge move=-0.25,0.55
4 charge move=-0.25,0.65
4 charge move=-0.2,0.75 yaw=31
4 charge move=-0.35,0.7 yaw=23
4 charge move=-0.45,0.65 yaw=15
4 charge move=-0.6,0.55 yaw=7
4 charge move=-0.65,0.45 yaw=359
4 charge move=-0.75,0.35 yaw=351
3 charge move=-0.75,0.25 yaw=346
2 charge move=0.1,0.15
1 move=0.1,0.1
4 move=0.95,0.3
4 move=0.75,0.5 yaw=345
4 move=0.2,0.5
4 move=-0.1,0.5
4 move=-0.35,0.45
4 move=-0.45,0.45
4 move=-0.5,0.5 yaw=346
4 move=-0.6,0.5
4 move=-0.65,0.5
8 move=-0.65,0.45
8 move=-0.7,0.4 yaw=347
4 move=-0.75,0.35
4 move=-0.7,0.4 yaw=348
4 move=-0.7,0.35
4 move=-0.65,0.4 yaw=349
4 move=-0.6,0.45
8 move=-0.55,0.45 yaw=350
4 move=-0.6,0.45 yaw=351
4 move=-0.55,0.45 yaw=352
4 move=-0.55,0.5 yaw=0
4 move=-0.5,0.55 yaw=8
4 move=-0.5,0.6 yaw=16
4 move=-0.5,0.65 yaw=24
4 move=-0.65,0.65 yaw=28
4 move=-0.95,-0.3 yaw=36
4 move=-1,-0.15 yaw=44
4 move=-1,-0.05 yaw=48
4 move=-1,0 yaw=49
4 move=-1,0 yaw=50
4 move=-1,0 yaw=51
4 move=-1,0.05 yaw=52
4 move=-1,0 yaw=53
4 move=-1,-0.05 yaw=54
4 move=-1,-0.1 yaw=55
4 move=-1,-0.15
4 move=-1,-0.2 yaw=56
4 move=-0.95,-0.3
7 move=-0.9,-0.4
2 move=0.25,0.95
1 move=0.2,1
4 move=-0.65,0.75
60 move=0,0.7
2 move=-0.05,0.7
2 move=0,0.4
20 move=0,0.7
4 move=-0.1,0.7 yaw=48
4 move=-0.2,0.65 yaw=40
8 move=-0.2,0.65 yaw=39
4 move=-0.25,0.65
4 move=0.85,-0.55 yaw=38
4 move=0.9,-0.45
4 move=0.6,-0.15
4 move=0.3,0
4 move=0.15,0 yaw=37
4 move=0.1,0
2 move=0,0.05
2
4 move=0.05,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=45
4 charge move=0,0.05 yaw=53
4 charge move=0,0.05 yaw=61
4 charge move=0,-0.1 yaw=69
4 charge move=0.05,0.05 yaw=77
4 charge move=0.05,0.05 yaw=85
4 charge move=-0.05,-0.05 yaw=93
4 charge move=0.05,0.05 yaw=101
4 charge move=-0.05,-0.05 yaw=106
4 charge move=0.05,0 yaw=107
4 charge move=-0.05,-0.05
8 charge move=0.05,0
9 charge move=-0.1,0
2 charge move=0.05,0.45
1 move=0.05,0.4
4 move=-0.35,-0.5 yaw=108
28 move=0.05,0.05
34 move=0.05,0.05 yaw=109
2 charge move=0.05,0.05
4 charge move=-0.05,0 yaw=110
24 charge move=0.05,0.05
4 charge move=-0.05,0
8 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=111
4 charge move=-0.05,0.05
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=103
4 charge move=0.05,0.05 yaw=95
4 charge move=-0.05,0 yaw=87
4 charge move=0,0.05 yaw=79
4 charge move=0,0.05 yaw=71
4 charge move=0,0.05 yaw=65
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=66
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=67
7 charge move=-0.1,0.05
1 charge move=-0.7,0.75
1 charge move=-0.65,0.75 yaw=68
1 move=-0.65,0.75
4 move=0.5,-0.85
4 move=0.45,-0.55
4 move=0.25,-0.1
4 move=0.2,0.05 yaw=67
4 move=0.25,0.1
12 move=0.25,0.15
4 move=0.3,0.2
4 move=0.25,0.15 yaw=66
4 move=0.3,0.15
4 move=0.3,0.2
4 move=0.3,0.15
4 move=0.25,0.15
4 move=0.3,0.15
4 move=0.3,0.15 yaw=65
2 move=0.3,0.2
2 charge move=0.3,0.2
12 charge move=0.3,0.15
4 charge move=0.3,0.2
8 charge move=0.3,0.2 yaw=64
4 charge move=0.25,0.2
8 charge move=0.3,0.2
4 charge move=0.25,0.25
4 charge move=0.3,0.25 yaw=63
4 charge move=0.25,0.3
4 charge move=0.25,0.35
4 charge move=0.25,0.4
4 charge move=0.25,0.45
4 charge move=0.25,0.5
4 charge move=0.25,0.6 yaw=62
4 charge move=0.2,0.7
4 charge move=0.25,0.75
4 charge move=0.35,0.7 yaw=70
4 charge move=0.45,0.65 yaw=78
4 charge move=0.55,0.55 yaw=86
4 charge move=0.65,0.45 yaw=94
4 charge move=0.75,0.3 yaw=102
3 charge move=0.8,0.2 yaw=109
2 charge move=0.3,0.9
1 move=0.3,0.8
4 move=-1,0.15 yaw=110
4 move=-1,0.2
4 move=-0.95,0.3 yaw=111
4 move=-0.9,0.4
4 move=-0.5,0.45
4 move=-0.05,0.5
4 move=0.25,0.5
4 move=0.45,0.5
4 move=0.6,0.5
4 move=0.65,0.45
4 move=0.7,0.45 yaw=110
4 move=0.75,0.45
4 move=0.8,0.4
4 move=0.75,0.4 yaw=109
4 move=0.65,0.45
4 move=0.6,0.5 yaw=108
4 move=0.55,0.45
4 move=0.5,0.55 yaw=101
4 move=0.55,0.55 yaw=99
4 move=0.6,0.55 yaw=97
4 move=0.25,-0.95 yaw=96
4 move=0.3,-0.95 yaw=95
4 move=0.3,-0.95 yaw=94
4 move=0.35,-0.95 yaw=93
4 move=0.4,-0.95
4 move=0.4,-0.9 yaw=92
4 move=0.45,-0.9 yaw=90
4 move=0.5,-0.85 yaw=89
4 move=0.55,-0.85 yaw=88
4 move=0.55,-0.85 yaw=87
4 move=0.6,-0.8 yaw=86
4 move=0.6,-0.8 yaw=85
4 move=0.6,-0.8 yaw=84
4 move=0.65,-0.8 yaw=83
4 move=0.6,-0.8 yaw=82
4 move=0.5,-0.85 yaw=81
4 move=0.4,-0.9
4 move=0.35,-0.95 yaw=80
4 move=0.25,-0.95
4 move=0.15,-1 yaw=79
7 move=0.05,-1
1 move=-0.2,1
2 move=-0.2,1 yaw=78
1 move=0.45,0.9 yaw=74 pitch=-4
1 move=0.4,0.9 yaw=70 pitch=-6
1 move=0.35,0.95 yaw=66 pitch=-7
1 move=0.25,0.95 yaw=62
1 move=0.6,0.8 yaw=61 pitch=-8
2 move=0.6,0.8 pitch=-9
2 move=0.6,0.8 yaw=60 pitch=-10
2 move=0.6,0.8 pitch=-11
1 move=0.55,0.8 yaw=59 pitch=-12
1 move=0.5,0.85
2 move=0.5,0.85 pitch=-13
1 move=0.5,0.9 yaw=58 pitch=-14
1 move=0.25,0.85
2 move=0.25,0.85 pitch=-15
1 move=0.25,0.85 pitch=-16
2 move=-0.05,0.75 yaw=57
2 move=-0.05,0.75 pitch=-17
1 grab move=-0.15,0.7 pitch=-18
3 move=-0.15,0.7
4 move=-0.1,0.7 yaw=65 pitch=-10
4 move=0,0.7 yaw=73 pitch=-2
4 move=0.05,0.7 yaw=81 pitch=0
4 move=0.2,0.7 yaw=89
4 move=0.25,0.65 yaw=97
4 move=0.35,0.6 yaw=105
4 move=-0.85,-0.5 yaw=113
4 move=-0.95,-0.4 yaw=121
4 move=-1,-0.2 yaw=129
2 move=-1,-0.05 yaw=137
1 move=-0.75,-0.05
1 move=-0.7,0
4 move=0.1,-0.05 yaw=145
4 move=-0.05,0.05 yaw=153
4 move=-0.05,0.05 yaw=161
4 move=0,0.05 yaw=169
4 move=0,0.05 yaw=177
4 move=0.05,-0.05 yaw=185
8 move=0,0.05 yaw=189
4 charge move=0,-0.1
4 charge move=0,0.05 yaw=188
4 charge move=0,0.05 yaw=180
4 charge move=0.05,-0.05 yaw=172
8 charge move=0,0.05 yaw=168
4 charge move=0,-0.05
4 charge move=0,0.05
2 charge move=0,0.05 yaw=167
2 charge
4 charge move=-0.05,0.05
12 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=166
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=165
9 charge move=0,0.05
2 charge move=0.1,0.95
1 move=0.1,0.95
8 charge move=0,-1
4 charge move=0.05,-1
4 charge move=0.05,-0.9
4 charge move=0,-0.2
4 charge move=0,-0.05
72 charge move=0,0.05
4 move=0,0.95
20 move=0,-1
4 move=0,-0.95
4 move=0,-0.25
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05 yaw=173
4 move=0,0.05 yaw=181
4 move=0,-0.05 yaw=189
4 move=0.05,0.05 yaw=197
4 move=-0.05,-0.05 yaw=202
4 move=0.05,0.05 yaw=206
4 move=-0.05,-0.05 yaw=210
4 move=0.05,0.05 yaw=214
4 move=-0.05,-0.05 yaw=220
4 move=0.05,0.05 yaw=226
3 move=0.05,0 yaw=233
1 move=-1,0.05
1 move=-0.95,0.2 yaw=240
1 move=-0.9,0.2
4 move=0.3,-0.3 yaw=248
4 move=-0.1,-0.85 yaw=256
4 move=-0.05,-0.25 yaw=258
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=259
4 move=0,-0.1
8 charge move=0,0.05 yaw=260
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=261
4 charge move=0,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=262
2 charge move=0.05,-0.05
2 charge
8 charge move=0,0.05
4 charge move=0.05,-0.1 yaw=263
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=264
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=265
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=266
4 charge move=0.05,-0.1
8 charge move=0.05,0.05
1 charge move=0.05,0.05 yaw=267
2 charge move=-0.1,0.7
1 move=-0.05,0.65
16 charge move=0.05,-1
4 charge move=0.05,-0.65 yaw=268
4 charge move=0.05,-0.15
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05 yaw=269
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=270
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=271
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 move=0,0.05
4 move=0.45,-0.9 yaw=272
4 move=0.5,-0.85
4 move=0.5,-0.55
4 move=0.3,-0.2
4 move=0.2,-0.1
4 move=0.1,-0.05 yaw=273
4 move=0.05,0.05
4 move=0,-0.05
4 move=0.05,0.05 yaw=274
4 move=0,-0.05
4 move=0.05,0.05 yaw=275
4 move=0,-0.05
4 move=0.05,0.05
4 move=-0.05,-0.05 yaw=276
8 move=0.05,0.05
4 move=-0.05,-0.05 yaw=277
4 move=0.05,0.05
4 move=-0.05,-0.05
8 move=0.05,0.05 yaw=278
4 move=-0.05,-0.05 yaw=279
4 move=0.05,0.05
4 move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=280
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=281
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05 yaw=282
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=283
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=284
4 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=276
4 charge move=-0.05,-0.1 yaw=268
4 charge move=0.05,0.05 yaw=260
4 charge move=0,0.05 yaw=252
4 charge move=0,-0.05 yaw=244
4 charge move=0,0.05 yaw=236
4 charge move=0,-0.05 yaw=228
4 charge move=0,0.05 yaw=220
4 charge move=0.05,-0.05 yaw=212
4 charge move=-0.05,0.05 yaw=204
4 charge move=0.05,-0.05 yaw=196
4 charge move=0.05,-0.05 yaw=188
2 charge move=0.1,-0.05 yaw=182
2 charge move=-0.2,0.75
1 move=-0.2,0.75 yaw=183
4 move=0.35,-0.95
4 move=0.2,-0.35 yaw=182
4 move=0.15,-0.05
4 move=0.2,0.05
4 move=0.2,0.1
8 move=0.25,0.15
4 move=0.3,0.15 yaw=181
4 move=0.25,0.15
4 move=0.3,0.15
4 move=0.3,0.2
4 move=0.25,0.15
4 move=0.3,0.15
4 move=0.3,0.2 yaw=180
10 move=0.3,0.15
2 charge move=0.3,0.15
4 charge move=0.3,0.2
8 charge move=0.2,-1
4 charge move=0.2,-1 yaw=179
8 charge move=0.25,-0.95
4 charge move=0.2,-1
4 charge move=0.15,-1 yaw=180
4 charge move=0,-0.4
4 charge move=0,-0.15
4 charge move=-0.05,0.05 yaw=181
4 charge move=0.05,0
4 charge move=0.1,0.05
4 charge move=0.05,0.1
4 charge move=0.1,0.1 yaw=182
4 charge move=0.05,0.1
4 charge move=0.1,0.1
4 charge move=0.1,0.1 yaw=183
4 charge move=0.05,0.1
12 charge move=0.1,0.1 yaw=184
4 charge move=0.1,0.1 yaw=185
2 charge move=0.1,0.05
1 move=-0.05,0.05
1 charge move=-0.05,0.05
4 charge move=-0.3,-0.95 yaw=186
4 charge move=-0.25,-0.4
4 charge move=-0.1,-0.15
8 charge move=-0.05,0.05
4 charge move=0.1,0.05
4 charge move=0.05,0.1
4 charge move=0.1,0.1 yaw=187
4 charge move=0.05,0.15
4 charge move=0.1,0.1
8 charge move=0.05,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15 yaw=188
4 charge move=0.1,0.15
4 charge move=0.05,0.1
4 charge move=0.1,0.15
4 charge move=0.1,0.1
4 charge move=0.05,0.15
4 charge move=0.1,0.15
4 charge move=0.05,0.1
4 charge move=0.1,0.15
4 charge move=0.1,0.15 yaw=189
4 charge move=0.1,0.1
4 charge move=0.1,0.15 yaw=197
4 charge move=0.1,0.1 yaw=205
4 charge move=0.15,0.1 yaw=213
4 charge move=0.15,0.05 yaw=221
4 charge move=0.15,0.05 yaw=229
4 charge move=0.15,0.05 yaw=237
4 charge move=0.15,0 yaw=245
4 charge move=0.2,-0.05 yaw=253
4 charge move=0.2,-0.05 yaw=261
4 charge move=0.15,-0.1 yaw=269
4 charge move=0.2,-0.1 yaw=277
4 charge move=0.15,-0.15 yaw=285
4 charge move=0.15,-0.2 yaw=293
4 charge move=0.15,-0.2 yaw=301
2 charge move=-0.4,0.65 yaw=309
1 move=-0.4,0.65
4 move=0.25,-0.95 yaw=315
4 move=0.3,-0.5
4 move=0.3,-0.1 yaw=314
12 move=0.3,0
4 move=0.35,0
16 move=0.3,0
4 move=0.3,0.05
12 move=0.3,0
4 move=0.35,0.05
4 move=0.3,0 yaw=313
4 move=0.35,0.05
4 move=0.35,0.15
4 charge move=0.1,-1
4 charge move=0.15,-1
4 charge move=0.2,-1
4 charge move=0.3,-0.95 yaw=312
4 charge move=0.4,-0.9
4 charge move=0.45,-0.9
4 charge move=0.5,-0.85 yaw=311
4 charge move=0.55,-0.85
4 charge move=0.55,-0.75
4 charge move=0.35,-0.4
4 charge move=0.25,-0.2
4 charge move=0.2,-0.15 yaw=310
4 charge move=0.15,-0.05
4 charge move=0.1,-0.05
40 charge move=0.1,0
4 move=0.05,0
4 move=-0.45,0
4 move=-0.1,0
12 move=0.05,0
12 move=0.1,0
28 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0
8 move=0.05,0 yaw=307
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0
8 move=0.05,0
4 move=-0.05,-0.05 yaw=306
4 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0
4 move=0.05,0
4 move=-0.05,0 yaw=305
4 move=0.05,0
4 move=-0.05,-0.05
4 move=0.05,0
5 move=0.05,0 yaw=304
3 move=0.05,1
12 move=-0.05,-1 yaw=307
4 move=-0.05,-0.55
4 move=0,-0.15
8 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
6 charge move=0,0.05
2 charge
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
13 charge move=0,0.05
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
80 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=299
4 move=0,0.05 yaw=291
4 move=0,0.05 yaw=285
4 move=0,0.05 yaw=284
4 move=0,-0.05 yaw=283
4 move=-0.05,0.05 yaw=281
4 move=0.05,-0.05 yaw=280
3 move=0.05,-0.05 yaw=278
1 move=0.75,0.25
1 move=0.75,0.25 yaw=276
1 move=0.7,-0.2
1 move=-0.25,0.75 yaw=280 pitch=4
1 move=-0.2,0.75 yaw=284 pitch=8
1 move=-0.15,0.75 yaw=288 pitch=12
1 move=-0.1,0.8 yaw=292 pitch=16
1 move=0.3,0.65 yaw=296 pitch=20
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
11 move=0.55,-0.45
1 move=-0.3,0.95 yaw=40 pitch=83
1 move=-0.4,0.9 yaw=36 pitch=79
1 move=-0.45,0.9 yaw=32 pitch=75
1 move=-0.5,0.85 yaw=28 pitch=71
1 move=-0.55,0.85 yaw=24 pitch=67
1 move=-0.55,0.85 pitch=63
1 move=-0.5,0.85 yaw=25 pitch=59
1 move=-0.5,0.85 pitch=55
1 move=-0.5,0.9 yaw=26 pitch=51
1 move=-0.45,0.9 yaw=27 pitch=47
1 move=-0.45,0.9 pitch=43
1 move=-0.45,0.9 yaw=28 pitch=39
1 move=-0.4,0.9 yaw=29 pitch=35
1 move=-0.4,0.9 pitch=31
1 move=-0.4,0.9 yaw=30 pitch=27
1 move=-0.4,0.9 pitch=23
1 move=-0.4,0.9 yaw=31 pitch=19
1 move=-0.4,0.9 pitch=15
1 move=-0.35,0.95 yaw=32 pitch=11
1 move=-0.35,0.95 pitch=7
1 grab move=-0.95,0.25 yaw=33 pitch=3
3 move=-0.95,0.25
1 move=-1,-0.15 yaw=25 pitch=0
2 move=-0.15,0
4 move=0.05,-0.1 yaw=17
4 move=0.05,0.05 yaw=9
4 move=0.05,0.05 yaw=1
4 move=0,0.05 yaw=353
4 move=0,-0.05 yaw=345
4 move=0,0.05 yaw=337
4 move=0,0.05 yaw=329
4 move=0,-0.1 yaw=321
4 move=0,0.05 yaw=313
4 move=-0.05,0.05 yaw=305
4 move=0.05,-0.05 yaw=297
2 move=-0.05,0.05 yaw=289
2 charge move=-0.05,0.05
4 charge move=-0.05,0.05 yaw=281
4 charge move=0.05,-0.05 yaw=280
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
1 charge move=-0.05,0.05
6 charge
8 charge move=-0.05,0
4 charge
4 charge move=-0.05,0.05
4 charge
4 charge move=-0.05,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
12 charge move=-0.05,0.05 yaw=279
4 charge move=0.05,-0.1
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05
8 charge move=0.05,-0.1
2 charge move=0.05,0.8
1 move=0.05,0.8
4 move=-0.15,-1
4 move=-0.05,-0.05
192 move=0,0.05
4 move=-0.05,0
84 move=0,0.05
336 move=0,0.05 yaw=280
4 move=-0.05,0
100 move=0,0.05
4 move=-0.05,0
48 move=0,0.05
4 move=-0.05,0
20 move=0,0.05
4 move=0,0.05 yaw=281
4 move=-0.05,0
8 move=0,0.05
4 move=0,0.05 yaw=275
4 move=-0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=274
4 move=-0.05,0
4 move=-0.05,-0.05 yaw=273
7 move=0,0.05 yaw=272
1 move=0.3,0.95
1 move=0.3,0.95 yaw=271
1 move=0.25,0.95
4 move=-0.2,-1 yaw=279
4 move=-0.25,-0.95 yaw=282
4 move=-0.2,-1
4 move=-0.15,-0.5
4 move=-0.05,-0.15
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,0.05 yaw=283
2 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
5 charge move=0,0.05
2 charge
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=284
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0.15,0.95
1 move=0.15,1
4 move=-0.1,0.15
16 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15 yaw=285
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.15
4 move=0.05,0.15
4 move=0,0.2
16 move=0.05,0.2 yaw=286
4 move=0,0.2
12 move=0.05,0.2
4 move=0,0.2
8 move=0.05,0.2
4 move=0.05,0.25
32 move=0.05,0.25 yaw=287
16 move=0.05,0.3
4 move=0.1,0.3
4 move=0.05,0.3 yaw=288
4 move=0.1,0.35
4 move=0.05,0.35
8 move=0.1,0.35
2 move=0.05,0.4
2 charge move=0.05,0.4
8 charge move=0.1,0.4
12 charge move=0.1,0.45
8 charge move=0.1,0.5
4 charge move=0.1,0.55
8 charge move=0.15,0.6
4 charge move=0.15,0.65
36 charge move=0.15,0.7
4 charge move=0.2,0.7
4 charge move=0.05,0.7 yaw=280
4 charge move=-0.05,0.7 yaw=272
4 charge move=-0.1,0.7 yaw=264
3 charge move=-0.2,0.65 yaw=256
1 charge move=0.6,-0.4
1 charge move=0.65,-0.3 yaw=248
1 move=0.6,-0.3
4 move=-0.3,-0.05 yaw=240
4 move=-0.05,-0.05 yaw=232
4 move=0.05,-0.05 yaw=224
4 move=0.1,0 yaw=216
4 move=0.1,0.05 yaw=208
4 move=0.1,0.05 yaw=200
4 move=0.05,0.1 yaw=194
4 move=0.1,0.05
12 move=0.1,0.1 yaw=193
4 move=0.1,0.1 yaw=192
4 move=0.1,0.05
12 move=0.1,0.1
8 move=0.1,0.1 yaw=191
4 move=0.1,0.05
8 move=0.1,0.1
8 move=0.1,0.1 yaw=190
4 move=0.1,0.05
8 move=0.1,0.1
4 move=0.1,0.1 yaw=189
4 move=0.15,0.1
8 move=0.1,0.1
4 move=0.1,0.05
4 move=0.15,0.1 yaw=188
12 move=0.1,0.1
4 move=0.15,0.1
4 move=0.1,0.1
4 move=0.1,0.05
4 move=0.15,0.1 yaw=187
8 move=0.1,0.1
4 move=0.15,0.1
4 move=0.1,0.1
4 move=0.1,0.05
4 move=0.15,0.1
4 move=0.1,0.1 yaw=186
4 move=0.15,0.1
2 move=0.1,0.1
6 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.05
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.1 yaw=185
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.1
4 charge move=0.1,0.1
4 charge move=0.15,0.05 yaw=193
4 charge move=0.15,0.05 yaw=201
4 charge move=0.15,0.05 yaw=209
4 charge move=0.15,0 yaw=217
4 charge move=0.15,0 yaw=225
4 charge move=0.2,-0.05 yaw=233
4 charge move=0.15,-0.05 yaw=241
4 charge move=0.15,-0.1 yaw=249
4 charge move=0.15,-0.1 yaw=257
4 charge move=0.15,-0.15 yaw=265
4 charge move=0.15,-0.2 yaw=273
4 charge move=0.1,-0.2 yaw=281
7 charge move=0.15,-0.25 yaw=283
1 charge move=-0.4,0.9
1 charge move=-0.35,0.95 yaw=284
1 move=-0.35,0.95
4 move=-0.35,0.5
4 move=0,0.5
4 move=0.2,0.5
4 move=0.25,0.5
12 move=0.35,0.5
12 move=0.4,0.45
24 move=0.45,0.45
20 move=0.5,0.5 yaw=283
12 move=0.55,0.5
12 move=0.6,0.5
4 move=0.65,0.45
4 move=0.6,0.45
4 move=0.65,0.45
4 move=0.55,0.45
4 move=0.45,0.45
4 move=0.35,0.45
60 move=0.3,0.5 yaw=282
8 move=0.3,0.45
4 move=0.25,0.45
4 move=0.3,0.45
4 move=0.25,0.5 yaw=281
20 move=0.3,0.5
4 move=0.35,0.5
4 move=0.35,0.45
4 move=0.3,0.45
4 move=0.3,0.5 yaw=280
12 move=0.35,0.5
4 move=0.4,0.45
4 move=0.35,0.5 yaw=279
4 move=0.4,0.5 yaw=276
4 move=0.4,0.5 yaw=275
4 move=0.45,0.5 yaw=274
4 move=0.6,0.5 yaw=273
4 move=-0.7,0.75 yaw=265
3 move=-0.75,0.65 yaw=257
1 move=1,0
1 move=1,0.15 yaw=249
1 move=1,0.1
1 move=0.8,0.6 yaw=253 pitch=4
1 move=0.85,0.55 yaw=257
1 move=0.85,0.5 yaw=261
1 move=0.9,0.4 yaw=265 pitch=3
1 move=0.35,0.6 yaw=269
1 move=0.4,0.6 yaw=273 pitch=2
1 move=0.45,0.55 yaw=277
1 move=0.45,0.55 yaw=281
1 move=0.45,0.5 yaw=285 pitch=1
1 move=0.5,0.5 yaw=289
1 move=0.55,0.45 yaw=293
1 move=0.55,0.4 yaw=297 pitch=0
1 move=0.6,0.4 yaw=301
1 move=0.6,0.35 yaw=305
1 move=0.65,0.3 yaw=309 pitch=-1
1 move=0.65,0.25 yaw=313
1 move=0.65,0.2 yaw=317
1 move=0.7,0.15 yaw=321 pitch=-2
1 move=0.7,0.15 yaw=323
1 throw move=0.7,0.15
4 move=0.65,0.25 yaw=315 pitch=0
4 move=0.65,0.3 yaw=307
4 move=0.55,0.4 yaw=299
4 move=0.5,0.5 yaw=291
4 move=0.45,0.55 yaw=283
4 move=0.35,0.6 yaw=275
4 move=0.25,0.65 yaw=267
4 move=0.2,0.65 yaw=259
4 move=0.05,0.7 yaw=251
10 move=0,0.7 yaw=245
2 move=0,0.4
4 move=0.05,0.7
4 move=0,0.7
4 move=0.1,0.7 yaw=253
4 move=0.2,0.65 yaw=261
4 move=0.25,0.65 yaw=269
4 move=0.4,0.6 yaw=277
1 move=-0.8,0.6 yaw=281 pitch=-4
1 move=-0.8,0.6 yaw=284 pitch=-8
2 move=-0.8,0.6 pitch=-11
1 move=-0.8,0.6 yaw=285
4 move=-0.8,0.6 pitch=-12
5 move=-0.8,0.6 yaw=286
2 move=-0.8,0.6 yaw=287
4 move=-0.85,0.55
3 move=-0.9,0.5
1 move=-0.85,0.5 yaw=288
3 move=-0.9,0.45
5 move=-0.9,0.45 pitch=-11
4 move=-0.85,0.5 pitch=-10
3 move=-0.8,0.65 pitch=-9
1 move=-0.8,0.65 pitch=-8
1 move=-0.4,0.65 yaw=287
1 move=-0.4,0.65 pitch=-7
1 move=-0.1,0.4
1 move=-0.1,0.4 pitch=-6
1 move=-0.25,0.65
2 move=-0.25,0.65 pitch=-7
1 move=-0.25,0.65 pitch=-8
1 move=-0.15,0.7
1 move=-0.15,0.7 yaw=286 pitch=-9
2 move=-0.15,0.7 pitch=-10
2 move=-0.15,0.7 pitch=-11
2 move=-0.15,0.7 pitch=-12
1 move=-0.15,0.7 pitch=-13
2 move=-0.2,0.7 yaw=285 pitch=-14
2 move=-0.2,0.7 pitch=-15
2 move=-0.2,0.7 pitch=-16
1 move=-0.2,0.65 yaw=284
1 move=-0.2,0.7 pitch=-17
1 grab move=-0.2,0.7
2 move=-0.2,0.7
4 move=-0.1,0.7 yaw=292 pitch=-9
4 move=0,0.7 yaw=300 pitch=-1
4 move=0.1,0.7 yaw=308 pitch=0
4 move=-0.5,-0.85 yaw=316
4 move=-0.65,-0.75 yaw=324
4 move=-0.75,-0.65 yaw=332
4 move=-0.85,-0.55 yaw=340
4 move=-0.9,-0.4 yaw=348
4 move=-0.95,-0.25 yaw=356
1 move=-1,-0.1 yaw=4
1 move=-0.95,-0.05
1 move=-0.9,-0.05
4 move=0.95,-0.25 yaw=12
4 move=-0.45,0.2 yaw=20
4 move=-0.2,0.15 yaw=28
4 move=-0.1,0.1 yaw=36
4 move=-0.05,0.05 yaw=44
4 move=-0.05,0.05 yaw=52
4 move=-0.05,0.05 yaw=60
4 move=0,0.05 yaw=68
4 move=0,0.05 yaw=76
4 move=0,-0.05 yaw=84
4 move=0,0.05 yaw=88
2 move=0,-0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=90
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.45
1 move=0,0.45
4 move=-0.1,-0.85
8 move=0,0.1
4 move=0,0.15
4 move=-0.05,0.15
24 move=0,0.15
16 move=0,0.2
12 move=0,0.25
8 move=0,0.3
4 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=0,0.55
17 move=0,0.7
3 move=0,1
4 move=0,-0.2
8 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0.05,0.2 yaw=98
4 charge move=0,0.05 yaw=106
4 charge move=0,0.05 yaw=114
4 charge move=0.05,0.05 yaw=119
4 charge move=-0.05,-0.05 yaw=120
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=121
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=122
2 charge move=-0.1,0.3
1 move=-0.1,0.25
4 move=-0.2,-0.6
4 move=0,0.1
4 move=0,0.1 yaw=123
4 move=0.05,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
4 charge move=0.05,0.1
4 charge move=0,0.1
8 charge move=0.05,0.15
4 charge move=0,0.15 yaw=124
16 charge move=0.05,0.15
12 charge move=0.05,0.2
8 charge move=0.05,0.25
4 charge move=0.1,0.25
4 charge move=0.1,0.3
4 charge move=0.1,0.35 yaw=125
4 charge move=0.05,0.4 yaw=117
4 charge move=0,0.5 yaw=109
4 charge move=-0.1,0.55 yaw=101
4 charge move=-0.2,0.65 yaw=93
4 charge move=-0.3,0.65 yaw=85
4 charge move=-0.35,0.6 yaw=77
1 charge move=-0.45,0.55 yaw=69
2 charge move=0.95,0.25
1 move=0.95,0.25
4 move=0.25,-0.15 yaw=61
4 move=0.15,-0.05 yaw=53
4 move=0.2,-0.05 yaw=45
4 move=0.25,0 yaw=37
4 charge move=0.25,0 yaw=29
4 charge move=0.25,0.05 yaw=21
4 charge move=0.3,0.1 yaw=13
8 charge move=0.25,0.1
4 charge move=0.3,0.05
4 charge move=0.25,0.1
8 charge move=0.3,0.1 yaw=12
4 charge move=0.25,0.1
4 charge move=0.3,0.1
4 charge move=0.3,0.1 yaw=11
4 charge move=0.25,0.05
8 charge move=0.3,0.1
4 charge move=0.3,0.1 yaw=10
8 charge move=0.3,0.15
4 charge move=0.3,0.15 yaw=18
4 charge move=0.35,0.15 yaw=26
4 charge move=0.4,0.15 yaw=34
4 charge move=0.45,0.1 yaw=42
4 charge move=0.55,0.15 yaw=50
4 charge move=0.75,0.1 yaw=58
4 charge move=0.75,0 yaw=66
1 charge move=0.75,-0.1 yaw=74
2 charge move=-1,0.2
1 move=-1,0.2
4 move=-0.95,-0.25 yaw=82
4 move=-0.35,0.2 yaw=90
4 move=-0.15,0.35 yaw=97
4 move=-0.05,0.35
8 charge move=0.05,0.4
4 charge move=0.1,0.4
8 charge move=0.1,0.4 yaw=96
16 charge move=0.15,0.4
4 charge move=0.15,0.45 yaw=95
4 charge move=0.1,0.45
8 charge move=0.15,0.5
4 charge move=0.15,0.55
4 charge move=0.15,0.6 yaw=94
4 charge move=0.15,0.65
12 charge move=0.15,0.75
4 charge move=0.3,0.7 yaw=102
4 charge move=0.4,0.65 yaw=110
4 charge move=0.45,0.6 yaw=113
13 charge move=0.5,0.6
2 charge move=0.15,0.9
1 move=0.2,0.95
4 move=-0.2,-0.95
4 move=-0.2,-1 yaw=114
4 move=-0.15,-1
4 move=-0.1,-1
4 charge move=0,-1
4 charge move=0.1,-1
4 charge move=0.35,-0.85
4 charge move=0.4,-0.3
4 charge move=0.3,-0.1
4 charge move=0.3,-0.05
4 charge move=0.3,0 yaw=113
4 charge move=0.3,0.1
4 charge move=0.3,0.15
4 charge move=0.35,0.2
4 charge move=0.4,0.25
4 charge move=0.45,0.35
4 charge move=0.5,0.45 yaw=112
4 charge move=0.5,0.5
4 charge move=0.55,0.5
4 charge move=0.55,0.5 yaw=111
4 charge move=0.5,0.5
4 charge move=0.55,0.5 yaw=110
4 charge move=0.5,0.5 yaw=109
4 charge move=0.45,0.55 yaw=101
4 charge move=0.35,0.6 yaw=93
4 charge move=0.3,0.65 yaw=88
4 charge move=0.3,0.65 yaw=87
8 charge move=0.3,0.65 yaw=86
1 charge move=0.3,0.65 yaw=85
2 charge move=0.35,0.3
1 move=0.35,0.3
4 move=-0.1,-0.25 yaw=84
12 move=0,0.05
24 charge move=0,0.05
4 charge move=-0.05,0.1
28 charge move=0,0.1
16 charge move=0,0.15
8 charge move=0,0.2
4 charge move=-0.05,0.25 yaw=77
4 charge move=-0.05,0.3
4 charge move=-0.05,0.4
8 charge move=-0.05,0.5
1 charge move=-0.05,0.5 yaw=76
2 charge move=0.1,1
1 move=0.1,1
4 move=0,-1
8 move=-0.05,-1
4 move=0,-0.75
4 move=0,-0.2
16 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=84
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
4 charge move=-0.05,0.2
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1 yaw=98
2 charge move=0,0.05 yaw=90
2 charge
4 charge move=-0.05,0.15 yaw=83
4 charge move=0,0.05
8 charge move=0,0.05 yaw=84
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=85
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=86
4 charge move=0,0.05
5 charge move=0,0.05 yaw=87
2 charge move=-0.35,0.75
1 move=-0.35,0.75
4 move=0.35,-0.95
4 move=0.15,-0.35
4 move=0.05,-0.1
4 move=0,0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=88
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0.05 yaw=96
4 charge move=-0.05,0.05 yaw=104
4 charge move=0,0.05 yaw=112
4 charge move=0,0.05 yaw=120
4 charge move=0,0.1 yaw=127
4 charge move=0,0.1 yaw=128
9 charge move=0.05,0.1
2 charge move=0.25,0.9
1 move=0.3,0.9
4 move=-0.4,-0.9
4 move=-0.5,-0.85 yaw=129
4 move=-0.45,-0.45
4 move=-0.3,-0.05
4 charge move=-0.25,0.05
8 charge move=-0.25,0.1 yaw=130
4 charge move=-0.25,0.05
4 charge move=-0.25,0.1
4 charge move=-0.3,0.1 yaw=131
4 charge move=-0.25,0.1
4 charge move=-0.3,0.1
4 charge move=-0.25,0.05
4 charge move=-0.3,0.1
4 charge move=-0.25,0.1 yaw=132
8 charge move=-0.3,0.1
4 charge move=-0.25,0.1
4 charge move=-0.3,0.1 yaw=133
4 charge move=-0.3,0.15
4 charge move=-0.25,0.15
4 charge move=-0.3,0.2 yaw=134
4 charge move=-0.3,0.15 yaw=126
4 charge move=-0.35,0.15 yaw=118
4 charge move=-0.4,0.15 yaw=110
4 charge move=-0.5,0.15 yaw=102
4 charge move=-0.6,0.2 yaw=94
4 charge move=-0.75,0.2 yaw=86
4 charge move=-0.8,0.1 yaw=78
1 charge move=-0.8,0 yaw=70
2 charge move=1,0.15
1 move=1,0.2
4 move=0.9,-0.45 yaw=62
4 move=0.4,0.05 yaw=54
4 move=0.15,0.2 yaw=46
4 move=0,0.2 yaw=45
4 charge move=-0.05,0.25
12 charge move=-0.15,0.25 yaw=46
4 charge move=-0.2,0.25
8 charge move=-0.2,0.2
4 charge move=-0.2,0.25 yaw=47
4 charge move=-0.25,0.25
4 charge move=-0.2,0.25
4 charge move=-0.25,0.25
4 charge move=-0.2,0.25 yaw=48
4 charge move=-0.25,0.25
4 charge move=-0.2,0.3
4 charge move=-0.25,0.3
4 charge move=-0.2,0.35 yaw=49
4 charge move=-0.25,0.4
4 charge move=-0.25,0.45
4 charge move=-0.2,0.5
4 charge move=-0.15,0.6 yaw=57
4 charge move=-0.05,0.75 yaw=65
4 charge move=0.05,0.8 yaw=73
4 charge move=0.15,0.75 yaw=81
4 charge move=0.2,0.8 yaw=89
4 charge move=0.25,0.75 yaw=95
1 charge move=0.3,0.75 yaw=97
2 charge move=-0.7,0.25
1 move=-0.7,0.25
4 move=0.25,0.5 yaw=100
4 move=-0.1,0.5
4 move=-0.2,0.5
4 move=-0.3,0.5
4 move=-0.35,0.5
8 move=-0.4,0.45
16 move=-0.45,0.5 yaw=101
4 move=-0.45,0.45
8 move=-0.5,0.5 yaw=102
4 move=-0.5,0.45
4 move=-0.5,0.5 yaw=103
4 move=-0.55,0.55
4 move=-0.5,0.5
4 move=-0.5,0.5 yaw=104
4 move=-0.55,0.5
8 move=-0.6,0.45 yaw=100
8 move=-0.65,0.4
4 move=-0.7,0.35
4 move=-0.8,0.3
4 move=0.55,0.85 yaw=92
4 move=0.5,0.85 yaw=84
4 move=0.35,0.95 yaw=76
1 move=0.25,0.95 yaw=68
2 move=0.9,0.2
1 move=0.8,0.1
1 move=-0.45,0.85 yaw=64 pitch=4
1 move=-0.55,0.8 yaw=60 pitch=8
1 move=-0.6,0.75 yaw=56 pitch=11
1 move=-0.65,0.75 yaw=52 pitch=10
1 move=0.05,0.7 yaw=50
1 throw move=0.05,0.7 pitch=9
2 move=0.05,0.7
4 move=0.05,0.7 yaw=55 pitch=1
4 move=0.05,0.7 pitch=0
30 move=0,0.7
2 move=0,0.4
60 move=0,0.7
4 move=-0.05,0.7
2 move=0,0.7
1 move=0,0.4
1 move=0.2,1
4 move=0.35,0.7
4 move=0.25,0.95
8 move=0.25,0.95 yaw=54
8 move=0.25,0.95 yaw=53
12 move=0.25,0.95 yaw=52
8 move=0.25,0.95 yaw=51
4 move=0.55,0.75
2 move=0.55,0.85 yaw=50
4 move=-0.15,0.7
4 move=0.6,0.8 yaw=49
4 move=0.65,0.75 yaw=48
4 move=0.8,0.6 yaw=47
4 move=0.8,0.6 yaw=46
4 move=0.8,0.6 yaw=45
4 move=0.75,0.7 yaw=44
4 move=0.5,0.75
4 move=0.2,0.7
4 move=0.1,0.7
4 move=0.05,0.7
12 move=0,0.7
4 move=-0.1,0.7 yaw=36
6 move=-0.1,0.7 yaw=34
2 move=-0.05,0.4
8 move=-0.15,0.7 yaw=33
4 move=0.9,-0.4
4 move=-0.9,0.4 yaw=32
4 move=-0.85,0.5 yaw=34
4 move=-0.85,0.55 yaw=35
4 move=-0.85,0.55 yaw=36
4 move=-0.8,0.6 yaw=37
8 move=-0.8,0.6 yaw=38
4 move=-0.8,0.6 yaw=39
4 charge move=-0.6,0.45
4 charge move=-0.3,0.2
4 charge move=-0.15,0.15 yaw=40
4 charge move=-0.1,0.05
4 charge move=-0.05,0.05
12 charge move=0,0.05
2 charge move=-0.05,-0.05
2 charge
4 charge move=-0.05,0.2
16 charge move=0,0.05
4 charge move=0,-0.05 yaw=32
4 charge move=0,0.05 yaw=24
4 charge move=0,0.05 yaw=16
4 charge move=0.05,-0.05 yaw=8
4 charge move=-0.05,0.05 yaw=5
4 charge move=0.05,-0.05 yaw=4
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=3
4 charge move=-0.05,0.05 yaw=2
4 charge move=0.05,-0.1
5 charge move=0.05,-0.05 yaw=1
2 charge move=0.35,0.95
1 move=0.35,0.95
4 move=-0.15,-0.75 yaw=0
4 move=-0.1,-0.05
19 move=0,0.05
41 charge move=0,0.05
4 charge move=-0.05,0
20 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=1
4 charge move=0,0.05 yaw=0
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
9 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0.05,-1
4 move=0.05,-0.7
4 move=0,-0.2
15 move=0,0.05
21 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
9 charge move=0,-0.05
2 charge move=0,1
1 move=0,1
8 move=0,-1
4 move=0,-0.85
4 move=0,-0.25
11 move=0,0.05
1 charge move=0,0.05
4 charge move=0,-0.05
60 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.35
4 move=0,-0.05
56 move=0,0.05
4 move=0,-0.05
24 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
9 move=0.05,-0.05
3 move=0,1
4 move=0,-1
4 move=0,0.2
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.1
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
event 1434 checkpoint 0
event 1526 bounce default
event 1594 bounce default
event 1662 bounce default
event 1730 bounce default
event 1798 bounce default
event 1866 bounce power meter=1
event 2036 bounce power meter=1 combo=1
event 2206 bounce power meter=1 combo=2
event 2269 checkpoint 1
event 2376 bounce default
event 2401 grab prop:3
event 2444 bounce default
event 2512 bounce default
event 2580 bounce power meter=1
event 2677 bounce power meter=1 combo=1
event 2826 bounce default
event 2894 bounce default
event 2962 bounce power meter=1
event 3059 bounce power meter=1 combo=1
event 3263 bounce power meter=1 combo=2
event 3426 bounce power meter=1 combo=3
event 3602 bounce power meter=1 combo=3
event 3775 bounce power meter=1 combo=3
event 3942 bounce default
event 4010 bounce default
event 4078 bounce power meter=1
event 4175 bounce power meter=1 combo=1
event 4324 bounce default
event 4357 throw prop:3
event 4389 grab prop:4
event 4395 bounce default
event 4470 bounce default
event 4545 bounce power meter=1
event 4628 trigger_on trigger:9
event 4629 mover_started mover:0
event 4641 trigger_on trigger:0
event 4641 trigger_on trigger:7
event 4641 trigger_on trigger:8
event 4642 mover_started mover:10
event 4642 mover_started mover:17
event 4748 mover_arrived mover:0
event 4941 mover_arrived mover:10
event 4941 mover_arrived mover:17
event 5314 checkpoint 2
event 5399 bounce default
event 5474 bounce default
event 5549 bounce power meter=1
event 5843 bounce power meter=1 combo=1
event 6137 bounce power meter=1 combo=2
event 6431 bounce default
event 6451 throw prop:4
event 6473 trigger_on trigger:11
event 6474 mover_started mover:1
event 6486 trigger_on trigger:1
event 6486 trigger_on trigger:2
event 6486 trigger_on trigger:5
event 6486 trigger_on trigger:6
event 6487 mover_started mover:11
event 6487 mover_started mover:12
event 6487 mover_started mover:16
event 6499 bounce default
event 6567 bounce default
event 6589 grab prop:5
event 6593 mover_arrived mover:1
event 6630 bounce default
event 6678 bounce default
event 6726 mover_arrived mover:11
event 6726 mover_arrived mover:12
event 6726 bounce default
event 6774 bounce default
event 6786 mover_arrived mover:16
event 6822 bounce default
event 6870 bounce power meter=1
event 6990 bounce default
event 7038 bounce default
event 7086 bounce default
event 7134 bounce default
event 7182 bounce default
event 7230 bounce power meter=1
event 7350 bounce power meter=1 combo=1
event 7470 bounce power meter=1 combo=2
event 7590 bounce power meter=1 combo=3
event 7710 bounce power meter=1 combo=3
event 7830 bounce power meter=1 combo=3
event 7950 bounce default
event 7998 bounce default
event 8046 bounce default
event 8094 bounce default
event 8142 bounce default
event 8190 bounce default
event 8212 checkpoint 3
event 8238 bounce power meter=1
event 8358 bounce power meter=1 combo=1
event 8478 bounce power meter=1 combo=2
event 8598 bounce power meter=1 combo=3
event 8718 bounce default
event 8724 throw prop:5
event 8746 trigger_on trigger:10
event 8747 mover_started mover:2
event 8759 trigger_on trigger:3
event 8759 trigger_on trigger:4
event 8760 mover_started mover:14
event 8760 mover_started mover:15
event 8766 bounce default
event 8834 bounce default
event 8866 mover_arrived mover:2
event 8884 bounce default
event 8941 checkpoint 4
event 8947 respawn_moved 0
event 8964 bounce default
event 9032 bounce default
event 9059 mover_arrived mover:15
event 9100 bounce power meter=1
event 9119 mover_arrived mover:14
event 9232 bounce power meter=1 combo=1
event 9364 bounce power meter=1 combo=2
event 9496 bounce power meter=1 combo=3
event 9628 bounce default
event 9696 bounce default
event 9764 bounce default
event 9789 finish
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
pose rider position 730:-43.84,-2.05,2.08 740:-42.97,-1.71,2.91 749:-42.2,-1.38,3.54 759:-41.37,-1.01,4.11 769:-40.55,-0.66,4.54
pose rider position 780:-39.66,-0.32,4.85 790:-38.88,-0.05,4.99 800:-38.21,0.19,4.98 809:-37.73,0.38,4.86 819:-37.31,0.58,4.6
pose rider position 829:-37,0.73,4.19 839:-36.78,0.84,3.65 849:-36.65,0.91,2.97 859:-36.62,0.97,2.14 868:-36.69,1.03,1.29
pose rider position 878:-36.85,1.14,0.2 880:-36.88,1.17,0 889:-36.77,1.13,0.37 900:-36.74,1.05,0.67 911:-36.74,0.95,0.8
pose rider position 922:-36.73,0.85,0.76 933:-36.73,0.75,0.55 943:-36.73,0.65,0.22 948:-36.73,0.61,0 957:-36.73,0.52,0.37
pose rider position 968:-36.73,0.42,0.67 979:-36.73,0.32,0.8 990:-36.73,0.22,0.76 1001:-36.74,0.13,0.55 1011:-36.75,0.04,0.22
pose rider position 1016:-36.74,0,0 1026:-36.34,0.15,1.11 1036:-35.95,0.3,2.08 1046:-35.55,0.44,2.91 1055:-35.2,0.57,3.54
pose rider position 1065:-34.8,0.72,4.11 1075:-34.41,0.87,4.54 1086:-33.98,1.03,4.85 1096:-33.58,1.17,4.99 1107:-33.15,1.33,4.98
pose rider position 1118:-32.72,1.49,4.8 1128:-32.33,1.64,4.49 1138:-31.94,1.78,4.04 1148:-31.54,1.92,3.46 1158:-31.15,2.07,2.73
pose rider position 1168:-30.76,2.21,1.87 1178:-30.36,2.34,0.87 1185:-30.09,2.44,0.08 1186:-30.05,2.45,0 1196:-29.25,2.48,1.11
pose rider position 1206:-28.5,2.5,2.08 1216:-27.75,2.52,2.91 1225:-27.08,2.53,3.54 1235:-26.33,2.56,4.11 1245:-25.58,2.58,4.54
pose rider position 1256:-24.76,2.61,4.85 1266:-24.01,2.64,4.99 1277:-23.18,2.68,4.98 1288:-22.36,2.72,4.8 1298:-21.61,2.76,4.49
pose rider position 1308:-20.87,2.8,4.04 1318:-20.14,2.85,3.46 1328:-19.42,2.89,2.73 1338:-18.7,2.95,1.87 1348:-18,3,0.87
pose rider position 1355:-17.52,3.04,0.08 1356:-17.46,3.05,0 1366:-16.7,2.9,1.11 1376:-15.95,2.68,2.08 1386:-15.22,2.44,2.91
pose rider position 1395:-14.57,2.23,3.54 1405:-13.87,2,4.11 1415:-13.19,1.78,4.54 1426:-12.46,1.55,4.85 1436:-11.82,1.37,4.99
pose rider position 1447:-11.11,1.19,4.98 1458:-10.43,1.04,4.8 1468:-9.84,0.95,4.49 1478:-9.33,0.9,4.04 1488:-8.91,0.92,3.46
pose rider position 1498:-8.57,1,2.73 1508:-8.33,1.11,1.87 1518:-8.19,1.24,0.87 1525:-8.15,1.34,0.08 1526:-8.14,1.35,0 1535:-7.92,1.66,0.37
pose rider position 1546:-7.67,2.04,0.67 1557:-7.41,2.42,0.8 1568:-7.15,2.8,0.76 1579:-6.9,3.18,0.55 1589:-6.66,3.52,0.22
pose rider position 1594:-6.55,3.69,0 1603:-6.34,4,0.37 1614:-6.08,4.38,0.67 1625:-5.82,4.76,0.8 1636:-5.57,5.14,0.76 1647:-5.32,5.41,0.55
pose rider position 1657:-5.09,5.61,0.22 1662:-4.97,5.7,0 1671:-4.75,5.87,0.37 1682:-4.48,6.08,0.67 1693:-4.21,6.29,0.8
pose rider position 1704:-3.94,6.49,0.76 1715:-3.67,6.7,0.55 1725:-3.42,6.89,0.22 1730:-3.3,6.98,0 1739:-3.08,7.15,0.37
pose rider position 1750:-2.81,7.36,0.67 1761:-2.54,7.56,0.8 1772:-2.27,7.77,0.76 1783:-2,7.98,0.55 1793:-1.76,8.16,0.22
pose rider position 1798:-1.64,8.26,0 1807:-1.42,8.42,0.37 1818:-1.16,8.63,0.67 1829:-0.89,8.83,0.8 1840:-0.62,9.03,0.76
pose rider position 1851:-0.36,9.23,0.55 1861:-0.12,9.41,0.22 1866:0,9.51,0 1876:0.16,9.96,1.11 1886:0.32,10.41,2.08 1896:0.48,10.85,2.91
pose rider position 1905:0.63,11.25,3.54 1915:0.79,11.7,4.11 1925:0.96,12.14,4.54 1936:1.14,12.63,4.85 1946:1.3,13.08,4.99
pose rider position 1957:1.48,13.57,4.98 1968:1.66,14.05,4.8 1978:1.82,14.49,4.49 1988:1.98,14.94,4.04 1998:2.14,15.38,3.46
pose rider position 2008:2.3,15.82,2.73 2018:2.46,16.26,1.87 2028:2.61,16.71,0.87 2035:2.72,17.02,0.08 2036:2.73,17.06,0
pose rider position 2046:2.72,17.86,1.11 2056:2.71,18.61,2.08 2066:2.7,19.36,2.91 2075:2.69,20.03,3.54 2085:2.68,20.78,4.11
pose rider position 2095:2.67,21.53,4.54 2106:2.67,22.36,4.85 2116:2.66,23.11,4.99 2127:2.66,23.93,4.98 2138:2.67,24.76,4.8
pose rider position 2148:2.68,25.5,4.49 2158:2.68,26.24,4.04 2168:2.7,26.98,3.46 2178:2.71,27.7,2.73 2188:2.73,28.42,1.87
pose rider position 2198:2.76,29.12,0.87 2205:2.78,29.6,0.08 2206:2.78,29.67,0 2216:2.61,30.64,1.11 2226:2.3,31.59,2.08
pose rider position 2236:1.92,32.52,2.91 2245:1.55,33.34,3.54 2255:1.15,34.24,4.11 2265:0.79,35.12,4.54 2276:0.42,36.08,4.85
pose rider position 2286:0.13,36.95,4.99 2296:-0.14,37.74,4.98 2305:-0.36,38.32,4.86 2315:-0.57,38.85,4.6 2325:-0.75,39.27,4.19
pose rider position 2335:-0.89,39.58,3.65 2345:-0.98,39.8,2.97 2355:-1.04,39.92,2.14 2364:-1.08,39.95,1.29 2374:-1.15,39.88,0.2
pose rider position 2376:-1.17,39.86,0 2385:-1.19,40.23,0.37 2396:-1.12,40.68,0.67 2407:-1.01,41.13,0.8 2418:-0.89,41.57,0.76
pose rider position 2429:-0.77,42.01,0.55 2439:-0.71,42.32,0.22 2444:-0.71,42.43,0 2453:-0.89,42.4,0.37 2464:-1.12,42.36,0.67
pose rider position 2475:-1.35,42.32,0.8 2486:-1.58,42.29,0.76 2497:-1.81,42.25,0.55 2507:-2.02,42.22,0.22 2512:-2.12,42.21,0
pose rider position 2521:-2.3,42.18,0.37 2532:-2.53,42.15,0.67 2543:-2.76,42.12,0.8 2554:-2.98,42.09,0.76 2565:-3.2,42.05,0.55
pose rider position 2575:-3.41,42.02,0.22 2580:-3.52,42.01,0 2590:-4.14,42.17,1.11 2600:-4.61,42.3,2.08 2610:-5.05,42.42,2.91
pose rider position 2619:-5.45,42.53,3.54 2629:-5.89,42.65,4.11 2639:-6.33,42.77,4.54 2650:-6.82,42.9,4.85 2660:-7.26,43.02,4.99
pose rider position 2671:-7.74,43.15,4.98 2676:-7.96,43.21,4.92 2686:-8.72,43.42,6.02 2695:-9.28,43.57,6.9 2704:-9.71,43.68,7.67
pose rider position 2715:-10.15,43.8,8.46 2725:-10.55,43.91,9.02 2735:-10.94,44.02,9.45 2745:-11.34,44.13,9.74 2755:-11.74,44.24,9.89
pose rider position 2764:-12.09,44.33,9.91 2775:-12.52,44.45,9.78 2786:-12.96,44.57,9.48 2797:-13.39,44.69,9.01 2807:-13.78,44.8,8.44
pose rider position 2818:-14.21,44.92,7.65 2825:-14.48,44.99,7.06 2826:-14.51,45,7 2835:-14.56,44.89,7.37 2846:-14.6,44.8,7.67
pose rider position 2857:-14.64,44.72,7.8 2868:-14.67,44.64,7.76 2879:-14.71,44.56,7.55 2889:-14.75,44.49,7.22 2894:-14.76,44.46,7
pose rider position 2903:-14.79,44.39,7.37 2914:-14.83,44.31,7.67 2925:-14.87,44.24,7.8 2936:-14.91,44.16,7.76 2947:-14.94,44.09,7.55
pose rider position 2957:-14.98,44.03,7.22 2962:-15,43.99,7 2970:-15.02,43.59,7.9 2979:-15.04,43.27,8.8 2989:-15.06,43,9.68
pose rider position 3000:-15.09,42.72,10.48 3011:-15.11,42.44,11.11 3021:-15.14,42.19,11.54 3032:-15.16,41.9,11.85 3042:-15.19,41.65,11.99
pose rider position 3053:-15.21,41.37,11.98 3058:-15.22,41.24,11.92 3069:-15.26,40.95,13.13 3079:-15.34,40.79,14.08 3088:-15.43,40.65,14.83
pose rider position 3099:-15.54,40.49,15.58 3110:-15.66,40.33,16.17 3120:-15.77,40.19,16.55 3130:-15.88,40.04,16.8 3140:-15.99,39.9,16.91
pose rider position 3150:-16.09,39.75,16.88 3161:-16.21,39.59,16.69 3172:-16.33,39.43,16.33 3183:-16.45,39.28,15.8 3194:-16.57,39.12,15.1
pose rider position 3204:-16.67,38.97,14.32 3214:-16.78,38.83,13.4 3224:-16.88,38.69,12.34 3234:-16.99,38.55,11.15 3245:-17.1,38.4,9.67
pose rider position 3256:-17.22,38.25,8.03 3262:-17.28,38.17,7.06 3263:-17.29,38.16,7 3273:-18.01,37.83,8.11 3283:-18.69,37.51,9.08
pose rider position 3293:-19.36,37.19,9.91 3302:-19.97,36.89,10.54 3312:-20.65,36.57,11.11 3322:-21.32,36.25,11.54 3333:-22.07,35.9,11.85
pose rider position 3342:-22.64,35.62,11.98 3351:-23.07,35.36,12 3360:-23.38,35.14,11.9 3370:-23.6,34.91,11.66 3379:-23.78,34.7,11.33
pose rider position 3390:-23.99,34.45,10.77 3400:-24.17,34.22,10.11 3410:-24.36,33.99,9.32 3421:-24.57,33.73,8.29 3425:-24.65,33.64,7.87
pose rider position 3435:-24.84,33.35,8.98 3446:-25,33.02,10.04 3457:-25.14,32.68,10.93 3467:-25.27,32.37,11.59 3477:-25.4,32.06,12.12
pose rider position 3488:-25.54,31.72,12.54 3499:-25.68,31.38,12.79 3510:-25.83,31.04,12.87 3520:-25.97,30.74,12.8 3531:-26.11,30.4,12.56
pose rider position 3541:-26.25,30.1,12.2 3552:-26.4,29.76,11.64 3563:-26.56,29.43,10.91 3573:-26.7,29.13,10.1 3583:-26.85,28.82,9.15
pose rider position 3593:-27.01,28.53,8.07 3602:-27.14,28.26,7 3612:-26.62,27.77,8.11 3622:-26.12,27.3,9.08 3632:-25.63,26.83,9.91
pose rider position 3641:-25.18,26.41,10.54 3651:-24.69,25.94,11.11 3661:-24.2,25.46,11.54 3672:-23.67,24.94,11.85 3682:-23.2,24.5,11.99
pose rider position 3693:-22.75,24.13,11.98 3704:-22.4,23.88,11.8 3714:-22.17,23.69,11.49 3724:-22,23.53,11.04 3734:-21.86,23.37,10.46
pose rider position 3744:-21.71,23.22,9.73 3754:-21.57,23.06,8.87 3764:-21.43,22.9,7.87 3774:-21.29,22.74,6.73 3784:-21.17,22.56,7.84
pose rider position 3795:-21.01,22.39,8.9 3806:-20.86,22.21,9.79 3816:-20.71,22.05,10.45 3826:-20.57,21.89,10.98 3837:-20.43,21.71,11.4
pose rider position 3848:-20.28,21.52,11.65 3859:-20.13,21.34,11.73 3869:-20,21.17,11.66 3880:-19.85,20.99,11.42 3891:-19.7,20.81,11.01
pose rider position 3902:-19.55,20.63,10.44 3913:-19.4,20.45,9.69 3923:-19.26,20.29,8.87 3934:-19.11,20.11,7.81 3941:-19.01,20,7.04
pose rider position 3942:-18.99,19.98,7 3951:-18.85,19.76,7.37 3962:-18.76,19.63,7.67 3973:-18.68,19.52,7.8 3984:-18.61,19.41,7.76
pose rider position 3995:-18.53,19.3,7.55 4005:-18.47,19.2,7.22 4010:-18.43,19.15,7 4019:-18.37,19.06,7.37 4030:-18.3,18.96,7.67
pose rider position 4041:-18.23,18.85,7.8 4052:-18.16,18.74,7.76 4063:-18.09,18.64,7.55 4073:-18.02,18.54,7.22 4078:-17.99,18.49,7
pose rider position 4088:-17.59,17.96,8.11 4098:-17.23,17.47,9.08 4108:-16.86,16.99,9.91 4117:-16.53,16.55,10.54 4127:-16.17,16.06,11.11
pose rider position 4137:-15.8,15.57,11.54 4148:-15.4,15.03,11.85 4158:-15.03,14.54,11.99 4169:-14.63,14.01,11.98 4174:-14.45,13.76,11.92
pose rider position 4185:-13.93,13.08,13.13 4195:-13.55,12.57,14.08 4204:-13.23,12.14,14.83 4215:-12.84,11.62,15.58 4226:-12.45,11.1,16.17
pose rider position 4236:-12.1,10.63,16.55 4246:-11.74,10.16,16.8 4256:-11.38,9.68,16.91 4266:-11.03,9.21,16.88 4277:-10.64,8.69,16.69
pose rider position 4288:-10.25,8.17,16.33 4299:-9.86,7.65,15.8 4310:-9.47,7.14,15.1 4320:-9.13,6.67,14.32 4323:-9.02,6.53,14.06
pose rider position 4324:-8.99,6.48,14 4333:-8.96,6.11,14.37 4344:-8.93,5.65,14.67 4355:-8.89,5.2,14.8 4366:-8.85,4.74,14.76
pose rider position 4377:-8.79,4.34,14.55 4387:-8.69,4.11,14.22 4395:-8.61,4.02,14 4404:-8.57,4,14.37 4415:-8.52,3.98,14.67
pose rider position 4426:-8.47,3.96,14.8 4437:-8.43,3.94,14.76 4449:-8.37,3.91,14.53 4470:-8.29,3.87,14 4479:-8.26,3.86,14.37
pose rider position 4490:-8.22,3.84,14.67 4501:-8.18,3.82,14.8 4512:-8.13,3.81,14.76 4524:-8.08,3.78,14.53 4545:-8,3.74,14
pose rider position 4555:-7.91,3.16,15.11 4565:-7.82,2.59,16.08 4575:-7.73,2.01,16.91 4584:-7.65,1.5,17.54 4594:-7.56,0.93,18.11
pose rider position 4604:-7.47,0.36,18.54 4615:-7.38,-0.27,18.85 4625:-7.29,-0.84,18.99 4636:-7.19,-1.47,18.98 4647:-7.09,-2.1,18.8
pose rider position 5063:-3.27,-25.85,8.4 5296:-1.05,-39.14,2.57 5399:-0.01,-45,0 5407:-0.01,-45.24,0.33 5417:-0.01,-45.4,0.63
pose rider position 5428:-0.01,-45.54,0.79 5439:-0.01,-45.68,0.78 5450:-0.01,-45.82,0.6 5474:0,-46.11,0 5483:0,-46.22,0.37
pose rider position 5494:0.01,-46.35,0.67 5505:0.01,-46.48,0.8 5516:0.01,-46.62,0.76 5528:0.01,-46.76,0.53 5549:0.01,-47.02,0
pose rider position 5559:0.07,-47.77,1.11 5569:0.14,-48.51,2.08 5579:0.21,-49.26,2.91 5588:0.28,-49.93,3.54 5598:0.35,-50.68,4.11
pose rider position 5608:0.42,-51.42,4.54 5619:0.5,-52.25,4.85 5629:0.57,-52.99,4.99 5640:0.64,-53.81,4.98 5651:0.72,-54.64,4.8
pose rider position 5843:2.08,-68.96,0 5853:1.77,-69.25,1.11 5863:1.47,-69.54,2.08 5873:1.17,-69.83,2.91 5882:0.91,-70.09,3.54
pose rider position 5892:0.61,-70.38,4.11 5902:0.32,-70.67,4.54 5913:-0.01,-70.99,4.85 5923:-0.31,-71.28,4.99 5934:-0.64,-71.6,4.98
pose rider position 5945:-0.96,-71.93,4.8 6086:-5.24,-75.98,1.27 6137:-6.85,-77.38,0 6147:-6.59,-78.43,1.11 6157:-6.3,-79.47,2.08
pose rider position 6167:-6.01,-80.5,2.91 6176:-5.75,-81.43,3.54 6186:-5.46,-82.46,4.11 6196:-5.18,-83.47,4.54 6207:-4.86,-84.58,4.85
pose rider position 6217:-4.58,-85.58,4.99 6228:-4.27,-86.67,4.98 6239:-3.97,-87.73,4.8 6267:-3.24,-90.37,4.1 6339:-1.63,-97.03,2.3
pose rider position 6399:-0.41,-102.55,0.8 6431:0.14,-105.46,0 6440:-0.01,-105.8,0.37 6451:-0.2,-106.21,0.67 6462:-0.4,-106.63,0.8
pose rider position 6473:-0.6,-107.04,0.76 6484:-0.79,-107.46,0.55 6494:-0.97,-107.83,0.22 6499:-1.06,-108.02,0 6508:-1.22,-108.36,0.37
pose rider position 6519:-1.42,-108.77,0.67 6530:-1.59,-109.2,0.8 6541:-1.64,-109.65,0.76 6552:-1.58,-110.11,0.55 6562:-1.43,-110.49,0.22
pose rider position 6567:-1.33,-110.68,0 6576:-1.14,-111,0.37 6587:-0.92,-111.4,0.67 6596:-0.73,-111.72,0.74 6606:-0.52,-112.08,0.69
pose rider position 6616:-0.36,-112.31,0.5 6626:-0.26,-112.4,0.17 6630:-0.24,-112.4,0 6640:-0.23,-112.1,0.27 6651:-0.22,-111.77,0.4
pose rider position 6662:-0.2,-111.42,0.36 6672:-0.19,-111.1,0.18 6678:-0.19,-110.91,0 6688:-0.17,-110.61,0.27 6699:-0.16,-110.26,0.4
pose rider position 6710:-0.15,-109.92,0.36 6720:-0.14,-109.61,0.18 6726:-0.13,-109.43,0 6736:-0.12,-109.12,0.27 6747:-0.11,-108.78,0.4
pose rider position 6758:-0.1,-108.44,0.36 6768:-0.09,-108.13,0.18 6774:-0.08,-107.94,0 6784:-0.07,-107.64,0.27 6795:-0.06,-107.29,0.4
pose rider position 6806:-0.05,-106.95,0.36 6816:-0.04,-106.64,0.18 6822:-0.04,-106.46,0 6832:-0.03,-106.16,0.27 6843:-0.02,-105.82,0.4
pose rider position 6854:-0.01,-105.48,0.36 6864:0,-105.18,0.18 6870:0,-105,0 6880:0,-104.42,0.77 6891:0.01,-103.79,1.45
pose rider position 6902:0,-103.16,1.96 6912:0,-102.58,2.28 6923:0,-101.96,2.47 6933:0,-101.38,2.5 6944:0,-100.75,2.37 6955:0,-100.12,2.07
pose rider position 6965:0,-99.55,1.65 6975:0,-98.98,1.1 6985:0,-98.41,0.4 6990:0,-98.12,0 7000:0,-97.72,0.27 7011:0,-97.28,0.4
pose rider position 7022:0,-96.84,0.36 7032:0,-96.43,0.18 7038:0,-96.2,0 7048:0,-95.8,0.27 7059:0,-95.35,0.4 7070:0,-94.91,0.36
pose rider position 7080:0,-94.5,0.18 7086:0,-94.27,0 7096:0,-93.87,0.27 7107:0,-93.42,0.4 7118:0,-92.98,0.36 7128:0,-92.57,0.18
pose rider position 7134:0,-92.33,0 7144:0,-91.94,0.27 7155:0,-91.49,0.4 7166:0,-91.05,0.36 7176:0,-90.65,0.18 7182:0,-90.41,0
pose rider position 7192:0,-90.01,0.27 7203:0,-89.57,0.4 7214:0,-89.13,0.36 7224:0,-88.73,0.18 7230:0,-88.49,0 7240:-0.16,-88.01,0.77
pose rider position 7251:-0.33,-87.49,1.45 7262:-0.51,-86.97,1.96 7272:-0.67,-86.5,2.28 7283:-0.85,-85.98,2.47 7293:-1.01,-85.51,2.5
pose rider position 7304:-1.18,-84.99,2.37 7315:-1.36,-84.47,2.07 7325:-1.52,-84,1.65 7335:-1.68,-83.53,1.1 7345:-1.84,-83.05,0.4
pose rider position 7350:-1.91,-82.82,0 7360:-1.22,-82.46,0.77 7371:-0.46,-82.06,1.45 7382:0.29,-81.66,1.96 7392:0.99,-81.29,2.28
pose rider position 7403:1.75,-80.9,2.47 7413:2.44,-80.54,2.5 7424:3.21,-80.15,2.37 7435:3.98,-79.77,2.07 7445:4.67,-79.43,1.65
pose rider position 7455:5.37,-79.1,1.1 7465:6.06,-78.78,0.4 7470:6.39,-78.62,0 7480:6.16,-77.91,0.77 7491:5.88,-77.14,1.45
pose rider position 7502:5.59,-76.36,1.96 7512:5.32,-75.65,2.28 7523:5.03,-74.87,2.47 7533:4.77,-74.16,2.5 7544:4.48,-73.37,2.37
pose rider position 7555:4.19,-72.59,2.07 7565:3.93,-71.88,1.65 7575:3.68,-71.17,1.1 7585:3.43,-70.47,0.4 7590:3.31,-70.12,0
pose rider position 7599:3,-69.25,0.7 7609:2.66,-68.45,1.33 7618:2.37,-67.87,1.79 7629:2.06,-67.23,2.2 7639:1.78,-66.67,2.42
pose rider position 7649:1.51,-66.11,2.5 7659:1.24,-65.57,2.45 7669:0.97,-65.04,2.25 7679:0.7,-64.52,1.92 7689:0.42,-64.01,1.45
pose rider position 7700:0.11,-63.48,0.77 7710:-0.17,-63,0 7720:-0.09,-62.3,0.77 7731:-0.01,-61.52,1.45 7742:0.08,-60.75,1.96
pose rider position 7752:0.16,-60.04,2.28 7763:0.24,-59.27,2.47 7773:0.32,-58.57,2.5 7784:0.4,-57.79,2.37 7795:0.48,-57.02,2.07
pose rider position 7805:0.56,-56.32,1.65 7815:0.63,-55.61,1.1 7825:0.71,-54.91,0.4 7830:0.74,-54.56,0 7838:0.92,-53.88,0.62
pose rider position 7848:1.09,-53.18,1.28 7858:1.26,-52.52,1.79 7869:1.44,-51.79,2.2 7879:1.6,-51.14,2.42 7889:1.77,-50.48,2.5
pose rider position 7899:1.93,-49.83,2.45 7909:2.09,-49.17,2.25 7919:2.26,-48.52,1.92 7929:2.42,-47.87,1.45 7940:2.59,-47.15,0.77
pose rider position 7950:2.75,-46.5,0 7960:2.66,-46.18,0.27 7971:2.55,-45.83,0.4 7982:2.45,-45.46,0.36 7992:2.35,-45.13,0.18
pose rider position 7998:2.3,-44.93,0 8008:2.2,-44.6,0.27 8019:2.1,-44.23,0.4 8030:1.99,-43.87,0.36 8040:1.9,-43.53,0.18
pose rider position 8046:1.84,-43.33,0 8056:1.75,-43,0.27 8067:1.64,-42.64,0.4 8078:1.53,-42.27,0.36 8088:1.44,-41.94,0.18
pose rider position 8094:1.38,-41.74,0 8104:1.29,-41.41,0.27 8115:1.18,-41.04,0.4 8126:1.08,-40.68,0.36 8136:0.98,-40.35,0.18
pose rider position 8142:0.93,-40.15,0 8152:0.83,-39.82,0.27 8163:0.72,-39.46,0.4 8174:0.61,-39.09,0.36 8184:0.52,-38.76,0.18
pose rider position 8190:0.46,-38.57,0 8200:0.36,-38.24,0.27 8211:0.26,-37.88,0.4 8222:0.16,-37.52,0.36 8232:0.06,-37.19,0.18
pose rider position 8238:0,-36.99,0 8248:-0.22,-36.38,0.77 8259:-0.46,-35.74,1.45 8270:-0.69,-35.1,1.96 8280:-0.9,-34.52,2.28
pose rider position 8291:-1.13,-33.89,2.47 8301:-1.34,-33.31,2.5 8312:-1.58,-32.67,2.37 8323:-1.81,-32.04,2.07 8333:-2.03,-31.46,1.65
pose rider position 8343:-2.24,-30.88,1.1 8353:-2.46,-30.31,0.4 8358:-2.57,-30.02,0 8368:-2.93,-29.23,0.77 8379:-3.29,-28.46,1.45
pose rider position 8390:-3.65,-27.69,1.96 8400:-3.98,-26.99,2.28 8411:-4.35,-26.22,2.47 8421:-4.68,-25.53,2.5 8432:-5.06,-24.76,2.37
pose rider position 8443:-5.43,-24,2.07 8453:-5.78,-23.32,1.65 8463:-6.13,-22.65,1.1 8473:-6.49,-21.98,0.4 8478:-6.65,-21.66,0
pose rider position 8488:-6.03,-21.22,0.77 8499:-5.32,-20.78,1.45 8510:-4.6,-20.34,1.96 8520:-3.95,-19.94,2.28 8531:-3.23,-19.5,2.47
pose rider position 8541:-2.57,-19.09,2.5 8552:-1.85,-18.64,2.37 8563:-1.14,-18.19,2.07 8573:-0.49,-17.78,1.65 8583:0.14,-17.36,1.1
pose rider position 8593:0.77,-16.94,0.4 8598:1.07,-16.73,0 8608:0.98,-16.15,0.77 8619:0.9,-15.51,1.45 8630:0.83,-14.87,1.96
pose rider position 8640:0.76,-14.31,2.28 8651:0.68,-13.7,2.47 8661:0.61,-13.16,2.5 8672:0.52,-12.58,2.37 8683:0.44,-12.02,2.07
pose rider position 8693:0.36,-11.52,1.65 8703:0.27,-11.05,1.1 8713:0.23,-10.54,0.4 8718:0.24,-10.27,0 8728:0.48,-9.93,0.27
pose rider position 8739:0.74,-9.55,0.4 8750:1.01,-9.18,0.36 8760:1.24,-8.84,0.18 8766:1.39,-8.63,0 8775:1.6,-8.32,0.37
pose rider position 8786:1.87,-7.95,0.67 8797:2.13,-7.57,0.8 8808:2.39,-7.2,0.76 8819:2.65,-6.82,0.55 8829:2.89,-6.48,0.22
pose rider position 8833:2.98,-6.35,0.04 8834:2.97,-6.34,0 8843:2.91,-6.23,0.37 8854:2.92,-6.03,0.67 8865:3.02,-5.76,0.8
pose rider position 8876:3.23,-5.41,0.76 8882:3.34,-5.21,0.66 8884:3.34,-5.14,0.63 8894:3.42,-4.76,1.03 8904:3.6,-4.39,1.29
pose rider position 8914:3.86,-4.06,1.42 8924:4.15,-3.77,1.4 8934:4.45,-3.48,1.25 8945:4.78,-3.16,0.92 8955:5.09,-2.87,0.47
pose rider position 8963:5.33,-2.65,0.02 8964:5.36,-2.63,0 8973:5.65,-2.72,0.37 8984:5.99,-2.72,0.67 8995:6.33,-2.58,0.8
pose rider position 9006:6.66,-2.35,0.76 9017:7,-2.08,0.55 9027:7.3,-1.83,0.22 9032:7.45,-1.71,0 9041:7.72,-1.48,0.37 9052:8.05,-1.2,0.67
pose rider position 9063:8.39,-0.92,0.8 9074:8.72,-0.64,0.76 9085:9.06,-0.37,0.55 9095:9.35,-0.12,0.22 9100:9.51,0,0 9110:10.2,-0.01,1.11
pose rider position 9120:10.89,-0.01,2.08 9130:11.57,-0.01,2.91 9139:12.19,-0.01,3.54 9149:12.87,-0.02,4.11 9159:13.55,-0.02,4.54
pose rider position 9170:14.31,-0.02,4.85 9180:14.99,-0.02,4.99 9191:15.74,-0.02,4.98 9202:16.5,-0.02,4.8 9212:17.18,-0.02,4.49
pose rider position 9222:17.86,-0.01,4.04 9231:18.47,0,3.52 9232:18.54,0,3.5 9242:19.27,0,4.61 9252:19.95,0,5.58 9262:20.63,0,6.41
pose rider position 9271:21.25,0,7.04 9281:21.93,0,7.61 9291:22.61,0,8.04 9302:23.35,0,8.35 9312:24.03,0,8.49 9323:24.78,0.01,8.48
pose rider position 9334:25.52,0.01,8.3 9344:26.2,0,7.99 9354:26.87,0,7.54 9363:27.48,0,7.02 9364:27.54,0,7 9374:28.34,0,8.11
pose rider position 9384:29.02,0,9.08 9394:29.7,0,9.91 9403:30.3,0,10.54 9413:30.98,0,11.11 9423:31.65,0,11.54 9434:32.39,0,11.85
pose rider position 9444:33.06,0,11.99 9455:33.8,-0.01,11.98 9466:34.54,-0.01,11.8 9476:35.21,-0.01,11.49 9486:35.88,-0.01,11.04
pose rider position 9495:36.48,0,10.52 9496:36.55,0,10.5 9506:37.41,0,11.61 9516:38.12,0,12.58 9526:38.79,0,13.41 9535:39.39,0,14.04
pose rider position 9545:40.05,0,14.61 9555:40.72,0,15.04 9566:41.45,0,15.35 9576:42.11,0,15.49 9587:42.84,0,15.48 9598:43.57,0,15.3
pose rider position 9608:44.23,0,14.99 9618:44.89,0,14.54 9627:45.48,0,14.02 9628:45.54,0,14 9637:45.83,0,14.37 9648:46.17,0,14.67
pose rider position 9659:46.53,0,14.8 9670:46.88,-0.01,14.76 9681:47.23,-0.01,14.55 9691:47.55,-0.01,14.22 9696:47.71,-0.01,14
pose rider position 9705:47.99,-0.01,14.37 9716:48.34,-0.01,14.67 9727:48.69,-0.01,14.8 9738:49.04,-0.01,14.76 9749:49.39,-0.01,14.55
pose rider position 9759:49.71,-0.01,14.22 9764:49.87,-0.01,14 9773:50.15,-0.01,14.37 9784:50.5,-0.01,14.67 9789:50.66,-0.01,14.75
pose rider meter 0:0 237:0 334:1 340:1 341:0 436:0 533:1 539:1 540:0 606:0 703:1 709:1 710:0 912:0 1009:1 1015:1 1016:0
pose rider meter 1082:0 1179:1 1185:1 1186:0 1252:0 1349:1 1355:1 1356:0 1762:0 1859:1 1865:1 1866:0 1932:0 2029:1 2035:1
pose rider meter 2036:0 2102:0 2199:1 2205:1 2206:0 2476:0 2573:1 2579:1 2580:0 2676:1 2677:0 2858:0 2955:1 2961:1 2962:0
pose rider meter 3058:1 3059:0 3158:0 3255:1 3262:1 3263:0 3329:0 3425:1 3426:0 3523:1 3601:1 3602:0 3678:0 3774:1 3775:0
pose rider meter 3974:0 4071:1 4077:1 4078:0 4174:1 4175:0 4441:0 4538:1 4544:1 4545:0 5445:0 5542:1 5548:1 5549:0 5739:0
pose rider meter 5836:1 5842:1 5843:0 6033:0 6130:1 6136:1 6137:0 6766:0 6863:1 6869:1 6870:0 7126:0 7223:1 7229:1 7230:0
pose rider meter 7246:0 7343:1 7349:1 7350:0 7366:0 7463:1 7469:1 7470:0 7486:0 7583:1 7589:1 7590:0 7606:0 7703:1 7709:1
pose rider meter 7710:0 7726:0 7823:1 7829:1 7830:0 8134:0 8231:1 8237:1 8238:0 8254:0 8351:1 8357:1 8358:0 8374:0 8471:1
pose rider meter 8477:1 8478:0 8494:0 8591:1 8597:1 8598:0 8996:0 9093:1 9099:1 9100:0 9127:0 9224:1 9231:1 9232:0 9259:0
pose rider meter 9356:1 9363:1 9364:0 9391:0 9488:1 9495:1 9496:0
pose mover:0 offset 0:0,0,0 4628:0,0,0 4748:0,0,-7
pose mover:1 offset 0:0,0,0 6473:0,0,0 6593:0,0,6.5
pose mover:2 offset 0:0,0,0 8746:0,0,0 8866:0,0,-7
pose mover:3 offset 0:0,0,0
pose mover:4 offset 0:0,0,0
pose mover:5 offset 0:0,0,0
pose mover:6 offset 0:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 4641:0,0,0 4941:0,0,8
pose mover:11 offset 0:0,0,0 6486:0,0,0 6726:0,0,8
pose mover:12 offset 0:0,0,0 6486:0,0,0 6726:0,0,8
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0 8759:0,0,0 9120:0,0,5.75
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose trigger:0 on 0:0 4640:0 4641:1
pose trigger:1 on 0:0 6485:0 6486:1
pose trigger:2 on 0:0 6485:0 6486:1
pose trigger:3 on 0:0 8758:0 8759:1
pose trigger:4 on 0:0 8758:0 8759:1
pose trigger:5 on 0:0 6485:0 6486:1
pose trigger:6 on 0:0 6485:0 6486:1
pose trigger:7 on 0:0 4640:0 4641:1
pose trigger:8 on 0:0 4640:0 4641:1
pose trigger:9 on 0:0 4627:0 4628:1
pose trigger:10 on 0:0 8745:0 8746:1
pose trigger:11 on 0:0 6472:0 6473:1
pose prop:0 position 0:10,0,-24.94
pose prop:1 position 0:10,3,-24.94
pose prop:2 position 0:10,6,-24.94
pose prop:3 position 0:1,44,0.94 2400:1,44,0.94 2404:0.9,43.9,1.02 2408:0.64,43.71,1.22 2413:0.27,43.54,1.55 2418:-0.1,43.47,1.77
pose prop:3 position 2423:-0.44,43.48,1.87 2429:-0.83,43.55,1.87 2436:-1.23,43.63,1.71 2442:-1.53,43.6,1.48 2444:-1.62,43.59,1.39
pose prop:3 position 2453:-2.13,43.2,1.77 2462:-2.52,42.74,2.03 2471:-2.74,42.28,2.17 2477:-2.87,42.14,2.21 2485:-3.05,42.1,2.17
pose prop:3 position 2490:-3.15,42.23,2.11 2496:-3.26,42.43,1.98 2503:-3.4,42.51,1.77 2512:-3.58,42.53,1.4 2522:-3.78,42.51,1.81
pose prop:3 position 2533:-4.01,42.48,2.09 2543:-4.21,42.48,2.2 2553:-4.42,42.45,2.17 2562:-4.6,42.43,2.03 2573:-4.81,42.41,1.7
pose prop:3 position 2580:-4.96,42.39,1.4 2589:-5.54,42.55,2.41 2600:-6.07,42.69,3.49 2611:-6.55,42.82,4.39 2621:-6.99,42.94,5.07
pose prop:3 position 2632:-7.47,43.07,5.66 2642:-7.91,43.19,6.04 2652:-8.35,43.31,6.29 2662:-8.79,43.43,6.4 2672:-9.23,43.55,6.37
pose prop:3 position 2677:-9.45,43.61,6.3 2684:-10.03,43.77,7.18 2692:-10.57,43.91,8.02 2701:-11.04,44.04,8.83 2711:-11.44,44.15,9.59
pose prop:3 position 2721:-11.84,44.26,10.22 2731:-12.23,44.36,10.7 2741:-12.63,44.47,11.05 2752:-13.07,44.59,11.27 2763:-13.5,44.71,11.32
pose prop:3 position 2774:-13.93,44.83,11.2 2781:-14.22,44.9,11.04 2787:-14.49,44.77,10.85 2798:-14.86,44.37,10.36 2806:-15.09,44.19,9.9
pose prop:3 position 2816:-15.35,44.04,9.21 2825:-15.46,43.88,8.46 2826:-15.46,43.86,8.37 2831:-15.25,43.62,8.61 2836:-15.04,43.46,8.8
pose prop:3 position 2842:-14.95,43.38,8.98 2852:-14.92,43.29,9.16 2861:-14.92,43.22,9.21 2872:-14.95,43.14,9.11 2883:-14.96,43.05,8.84
pose prop:3 position 2894:-14.98,42.97,8.4 2904:-14.99,42.9,8.81 2915:-15.01,42.82,9.09 2925:-15.03,42.75,9.2 2935:-15.04,42.68,9.17
pose prop:3 position 2944:-15.05,42.61,9.03 2955:-15.08,42.54,8.7 2962:-15.09,42.49,8.4 2971:-15.1,42.04,9.41 2981:-15.11,41.7,10.39
pose prop:3 position 2991:-15.12,41.45,11.24 3001:-15.13,41.2,11.95 3011:-15.14,40.94,12.51 3020:-15.15,40.71,12.91 3031:-15.16,40.43,13.23
pose prop:3 position 3041:-15.17,40.18,13.38 3050:-15.18,39.95,13.4 3059:-15.2,39.72,13.3 3066:-15.2,39.52,14.18 3074:-15.24,39.36,15.02
pose prop:3 position 3084:-15.32,39.21,15.91 3093:-15.4,39.08,16.59 3103:-15.48,38.94,17.22 3113:-15.57,38.79,17.7 3123:-15.65,38.65,18.05
pose prop:3 position 3134:-15.74,38.49,18.27 3145:-15.84,38.34,18.32 3156:-15.93,38.18,18.2 3166:-16.01,38.04,17.95 3177:-16.1,37.89,17.51
pose prop:3 position 3187:-16.18,37.75,16.97 3198:-16.28,37.6,16.21 3208:-16.36,37.46,15.37 3212:-16.43,37.39,15 3218:-16.7,37.28,14.4
pose prop:3 position 3229:-17.35,37.21,13.17 3238:-17.86,37.28,12.03 3247:-18.29,37.47,10.79 3256:-18.62,37.75,9.43 3262:-18.75,37.94,8.46
pose prop:3 position 3263:-18.76,37.95,8.3 3271:-19.37,37.81,9.28 3281:-20.05,37.52,10.3 3291:-20.73,37.2,11.16 3302:-21.47,36.87,11.95
pose prop:3 position 3312:-22.15,36.54,12.51 3321:-22.76,36.28,12.91 3332:-23.5,35.93,13.23 3342:-24.15,35.62,13.38 3351:-24.58,35.38,13.4
pose prop:3 position 3360:-24.89,35.15,13.3 3370:-25.11,34.91,13.07 3380:-25.3,34.66,12.69 3390:-25.48,34.41,12.17 3400:-25.67,34.16,11.52
pose prop:3 position 3411:-25.88,33.87,10.64 3422:-26.09,33.59,9.59 3426:-26.16,33.49,9.17 3434:-26.32,33.23,10.21 3442:-26.43,32.99,11.06
pose prop:3 position 3452:-26.57,32.67,11.95 3463:-26.7,32.31,12.75 3473:-26.83,32,13.33 3483:-26.96,31.69,13.77 3493:-27.09,31.38,14.08
pose prop:3 position 3504:-27.24,31.03,14.25 3514:-27.37,30.71,14.26 3524:-27.5,30.41,14.13 3534:-27.64,30.1,13.87 3544:-27.76,29.76,13.46
pose prop:3 position 3549:-27.79,29.46,13.21 3557:-27.75,28.87,12.73 3565:-27.62,28.31,12.16 3575:-27.36,27.72,11.33 3582:-27.11,27.39,10.66
pose prop:3 position 3592:-26.76,27.11,9.59 3600:-26.49,26.99,8.63 3602:-26.43,26.98,8.38 3605:-26.11,26.91,8.74 3610:-25.74,26.75,9.3
pose prop:3 position 3620:-25.19,26.31,10.3 3630:-24.69,25.84,11.16 3641:-24.14,25.33,11.95 3651:-23.65,24.86,12.51 3660:-23.21,24.43,12.91
pose prop:3 position 3671:-22.69,23.9,13.23 3681:-22.21,23.44,13.38 3690:-21.83,23.11,13.4 3701:-21.47,22.82,13.27 3712:-21.22,22.59,12.97
pose prop:3 position 3723:-21.04,22.4,12.5 3733:-20.9,22.24,11.93 3744:-20.75,22.07,11.14 3754:-20.6,21.91,10.28 3765:-20.45,21.74,9.17
pose prop:3 position 3775:-20.31,21.58,8.01 3783:-20.22,21.43,9.06 3790:-20.12,21.32,9.82 3799:-19.99,21.17,10.64 3809:-19.85,21.01,11.41
pose prop:3 position 3819:-19.71,20.85,12.03 3829:-19.57,20.69,12.51 3839:-19.44,20.52,12.86 3850:-19.29,20.34,13.08 3861:-19.19,20.11,13.13
pose prop:3 position 3871:-19.06,19.94,13.03 3881:-18.93,19.78,12.79 3890:-18.82,19.61,12.46 3901:-18.68,19.43,11.9 3911:-18.54,19.27,11.24
pose prop:3 position 3921:-18.42,19.1,10.45 3932:-18.27,18.92,9.42 3942:-18.15,18.74,8.33 3949:-17.98,18.58,8.68 3958:-17.88,18.46,8.98
pose prop:3 position 3968:-17.81,18.37,9.16 3978:-17.75,18.27,9.2 3988:-17.68,18.17,9.11 3999:-17.6,18.06,8.84 4010:-17.53,17.95,8.4
pose prop:3 position 4020:-17.46,17.86,8.81 4031:-17.39,17.75,9.09 4041:-17.32,17.65,9.2 4051:-17.26,17.56,9.17 4060:-17.2,17.47,9.03
pose prop:3 position 4071:-17.13,17.37,8.7 4078:-17.09,17.29,8.4 4087:-16.73,16.81,9.41 4098:-16.33,16.28,10.49 4109:-15.92,15.74,11.39
pose prop:3 position 4119:-15.56,15.25,12.07 4130:-15.16,14.71,12.66 4140:-14.79,14.23,13.04 4150:-14.42,13.74,13.29 4160:-14.06,13.25,13.4
pose prop:3 position 4170:-13.69,12.76,13.37 4175:-13.51,12.52,13.3 4182:-13.16,12.05,14.18 4190:-12.83,11.61,15.02 4200:-12.47,11.13,15.91
pose prop:3 position 4209:-12.15,10.71,16.59 4219:-11.8,10.24,17.22 4229:-11.44,9.76,17.7 4239:-11.09,9.29,18.05 4250:-10.7,8.77,18.27
pose prop:3 position 4261:-10.3,8.25,18.32 4272:-9.91,7.73,18.2 4282:-9.56,7.26,17.95 4291:-9.25,6.82,17.6 4297:-9.21,6.43,17.31
pose prop:3 position 4305:-9.2,5.95,16.84 4315:-8.99,5.43,16.13 4324:-8.77,4.99,15.37 4327:-8.74,4.93,15.56 4330:-8.61,4.96,15.82
pose prop:3 position 4333:-8.4,5.08,16.15 4337:-8.22,5.37,16.69 4340:-8.2,5.55,17.11 4343:-8.27,5.63,17.41 4346:-8.43,5.62,17.59
pose prop:3 position 4349:-8.6,5.51,17.66 4355:-8.75,5.26,17.7 4356:-8.76,5.22,17.71 4367:-8.67,4.82,19.08 4377:-8.59,4.45,20.18
pose prop:3 position 4387:-8.5,4.08,21.14 4397:-8.42,3.72,21.97 4408:-8.33,3.31,22.72 4418:-8.24,2.95,23.25 4428:-8.16,2.58,23.64
pose prop:3 position 4438:-8.07,2.21,23.9 4449:-7.98,1.81,24.02 4460:-7.89,1.4,23.97 4470:-7.8,1.04,23.78 4480:-7.72,0.67,23.45
pose prop:3 position 4489:-7.65,0.34,23.04 4500:-7.55,-0.06,22.38 4510:-7.47,-0.43,21.63 4520:-7.38,-0.8,20.75 4531:-7.29,-1.2,19.62
pose prop:3 position 4542:-7.2,-1.6,18.32 4553:-7.11,-2.01,16.85 4563:-7.02,-2.37,15.37 4574:-6.93,-2.78,13.58 4585:-6.84,-3.18,11.62
pose prop:3 position 4595:-6.75,-3.55,9.69 4605:-6.67,-3.91,7.63 4615:-6.59,-4.28,5.43 4625:-6.5,-4.65,3.09 4627:-6.49,-4.72,2.6
pose prop:3 position 4628:-6.5,-5,0.94
pose prop:4 position 0:-6.5,5.5,14.94 4388:-6.5,5.5,14.94 4391:-6.56,5.44,15.01 4395:-6.74,5.24,15.09 4400:-6.91,4.87,15.46
pose prop:4 position 4406:-6.99,4.42,15.77 4413:-7.04,3.95,16.01 4422:-7.12,3.44,16.17 4429:-7.26,3.1,16.21 4439:-7.57,2.72,16.14
pose prop:4 position 4447:-7.9,2.51,15.98 4450:-8.01,2.47,15.9 4462:-8.05,2.41,15.6 4470:-8.02,2.4,15.4 4480:-7.99,2.38,15.81
pose prop:4 position 4491:-7.95,2.36,16.09 4501:-7.92,2.35,16.2 4511:-7.9,2.33,16.17 4520:-7.86,2.31,16.03 4545:-7.77,2.26,15.4
pose prop:4 position 4554:-7.69,1.73,16.41 4565:-7.59,1.1,17.49 4576:-7.49,0.48,18.39 4586:-7.4,-0.1,19.07 4597:-7.3,-0.72,19.66
pose prop:4 position 4607:-7.21,-1.3,20.04 4617:-7.12,-1.87,20.29 4627:-7.03,-2.44,20.4 4637:-6.94,-3.01,20.37 4647:-6.85,-3.58,20.2
pose prop:4 position 4835:-5.14,-14.32,15.5 5254:-1.2,-38.23,5.02 5355:-0.19,-43.98,2.5 5366:-0.08,-44.61,2.22 5374:-0.1,-45.08,2.02
pose prop:4 position 5399:0.04,-46.5,1.4 5403:0.11,-46.63,1.58 5410:0.25,-46.78,1.84 5421:0.29,-46.92,2.11 5432:0.3,-47.06,2.21
pose prop:4 position 5443:0.3,-47.2,2.14 5455:0.33,-47.34,1.88 5474:0.34,-47.57,1.4 5484:0.34,-47.69,1.81 5495:0.34,-47.82,2.09
pose prop:4 position 5505:0.36,-47.94,2.2 5515:0.37,-48.06,2.17 5524:0.37,-48.17,2.03 5549:0.37,-48.47,1.4 5558:0.43,-49.15,2.41
pose prop:4 position 5569:0.51,-49.97,3.49 5580:0.6,-50.78,4.39 5590:0.68,-51.53,5.07 5601:0.76,-52.35,5.66 5611:0.83,-53.1,6.04
pose prop:4 position 5621:0.92,-53.84,6.29 5631:0.99,-54.58,6.4 5641:1.06,-55.33,6.37 5651:1.13,-56.08,6.2 5773:2.05,-65.17,3.15
pose prop:4 position 5826:2.42,-69.14,1.82 5831:2.3,-69.55,1.7 5839:1.99,-70.14,1.5 5843:1.81,-70.41,1.4 5850:1.18,-70.46,2.19
pose prop:4 position 5860:0.46,-70.44,3.21 5869:-0.07,-70.31,4 5874:-0.27,-70.32,4.39 5880:-0.48,-70.41,4.82 5890:-0.79,-70.65,5.41
pose prop:4 position 5901:-1.12,-70.96,5.91 5912:-1.45,-71.26,6.23 5922:-1.75,-71.54,6.38 5931:-2.02,-71.79,6.4 5942:-2.35,-72.1,6.27
pose prop:4 position 6066:-6.12,-75.56,3.17 6080:-6.54,-75.96,2.82 6085:-6.66,-76.25,2.7 6094:-6.8,-76.9,2.47 6104:-6.81,-77.57,2.22
pose prop:4 position 6112:-6.72,-78.03,2.02 6119:-6.61,-78.34,1.85 6126:-6.47,-78.56,1.67 6130:-6.43,-78.65,1.57 6137:-6.54,-78.83,1.4
pose prop:4 position 6147:-6.23,-79.88,2.51 6157:-5.94,-80.92,3.49 6168:-5.62,-82.06,4.39 6178:-5.33,-83.09,5.07 6189:-5.01,-84.22,5.66
pose prop:4 position 6199:-4.73,-85.23,6.04 6209:-4.47,-86.25,6.29 6219:-4.19,-87.24,6.4 6229:-3.91,-88.23,6.37 6239:-3.63,-89.2,6.2
pose prop:4 position 6267:-2.9,-91.83,5.5 6347:-1.16,-99.24,3.5 6388:-0.35,-103.02,2.47 6405:-0.06,-104.58,2.05 6423:0.06,-106.22,1.6
pose prop:4 position 6431:-0.11,-106.91,1.4 6434:-0.26,-107.06,1.57 6437:-0.32,-107.19,1.7 6440:-0.29,-107.25,1.81 6443:-0.17,-107.25,1.89
pose prop:4 position 6446:0.05,-107.19,1.96 6450:0.47,-107.05,2.03 6460:1.35,-108.23,1.9 6470:2.24,-109.41,1.64 6472:2.42,-109.64,1.57
pose prop:4 position 6473:4,-111,0.94
pose prop:5 position 0:0,-115,0.94 6588:0,-115,0.94 6592:-0.04,-114.9,1 6595:-0.02,-114.71,1.13 6601:0.13,-114.23,1.51 6606:0.34,-113.91,1.72
pose prop:5 position 6612:0.63,-113.57,1.82 6618:0.9,-113.25,1.77 6625:1.15,-112.87,1.59 6630:1.23,-112.58,1.39 6634:1.23,-112.2,1.52
pose prop:5 position 6642:1.15,-111.55,1.7 6651:0.94,-110.85,1.8 6661:0.57,-110.19,1.77 6669:0.2,-109.77,1.65 6674:0.01,-109.56,1.53
pose prop:5 position 6678:-0.06,-109.43,1.41 6689:-0.11,-109.08,1.69 6699:-0.11,-108.76,1.8 6709:-0.1,-108.45,1.77 6719:-0.09,-108.14,1.61
pose prop:5 position 6726:-0.08,-107.93,1.41 6737:-0.07,-107.59,1.69 6747:-0.06,-107.28,1.8 6757:-0.05,-106.97,1.77 6767:-0.04,-106.66,1.61
pose prop:5 position 6774:-0.03,-106.44,1.41 6785:-0.02,-106.11,1.69 6795:-0.01,-105.79,1.8 6805:0,-105.49,1.77 6815:-0.04,-105.18,1.61
pose prop:5 position 6822:-0.04,-104.96,1.41 6833:-0.03,-104.63,1.69 6843:-0.02,-104.32,1.8 6853:-0.01,-104.01,1.77 6863:0,-103.71,1.61
pose prop:5 position 6870:0,-103.5,1.41 6881:0,-102.86,2.24 6891:0.01,-102.29,2.85 6901:0.01,-101.71,3.32 6911:0,-101.14,3.66
pose prop:5 position 6922:0,-100.51,3.86 6932:0,-99.94,3.9 6942:0,-99.37,3.81 6953:0,-98.74,3.54 6963:0,-98.17,3.15 6973:0,-97.59,2.62
pose prop:5 position 6983:0,-97.02,1.96 6990:0,-96.62,1.41 7001:0,-96.18,1.69 7011:0,-95.78,1.8 7021:0,-95.38,1.77 7031:0,-94.97,1.61
pose prop:5 position 7038:0,-94.69,1.41 7049:0,-94.26,1.69 7059:0,-93.85,1.8 7069:0,-93.45,1.77 7079:0,-93.04,1.61 7086:0,-92.76,1.41
pose prop:5 position 7097:0,-92.33,1.69 7107:0,-91.92,1.8 7117:0,-91.52,1.77 7127:0,-91.11,1.61 7134:0,-90.83,1.41 7145:0,-90.4,1.69
pose prop:5 position 7155:0,-89.99,1.8 7165:0,-89.59,1.77 7175:0,-89.19,1.61 7182:0,-88.91,1.41 7187:-0.12,-88.74,1.56 7198:-0.58,-88.41,1.76
pose prop:5 position 7202:-0.68,-88.29,1.8 7213:-0.75,-87.88,1.77 7223:-0.78,-87.5,1.61 7230:-0.79,-87.22,1.41 7241:-0.98,-86.7,2.24
pose prop:5 position 7251:-1.15,-86.23,2.85 7261:-1.31,-85.76,3.32 7271:-1.48,-85.3,3.66 7282:-1.67,-84.78,3.86 7292:-1.83,-84.31,3.9
pose prop:5 position 7302:-1.99,-83.84,3.81 7313:-2.16,-83.32,3.54 7323:-2.33,-82.85,3.15 7328:-2.28,-82.53,2.9 7338:-2,-81.92,2.31
pose prop:5 position 7347:-1.69,-81.5,1.65 7350:-1.59,-81.39,1.41 7358:-0.65,-81.25,2.03 7367:0.35,-81.2,2.62 7377:1.32,-81.27,3.15
pose prop:5 position 7382:1.72,-81.23,3.36 7393:2.51,-80.91,3.71 7404:3.28,-80.54,3.88 7414:3.99,-80.21,3.9 7425:4.75,-79.83,3.75
pose prop:5 position 7436:5.52,-79.47,3.44 7440:5.79,-79.31,3.28 7447:6.19,-78.83,2.96 7457:6.63,-78.07,2.37 7467:6.93,-77.43,1.65
pose prop:5 position 7470:7,-77.27,1.41 7477:6.49,-76.65,1.96 7483:6.07,-76.22,2.37 7490:5.77,-75.72,2.8 7501:5.45,-74.94,3.32
pose prop:5 position 7511:5.19,-74.23,3.66 7522:4.9,-73.45,3.86 7532:4.66,-72.73,3.9 7542:4.4,-72.02,3.81 7553:4.13,-71.23,3.54
pose prop:5 position 7563:3.87,-70.53,3.15 7568:3.59,-70.21,2.9 7574:3.23,-69.83,2.56 7583:2.92,-69.22,1.96 7590:2.73,-68.74,1.41
pose prop:5 position 7596:2.51,-68.14,1.88 7606:2.15,-67.29,2.56 7616:1.82,-66.61,3.1 7626:1.53,-66.03,3.51 7637:1.25,-65.4,3.79
pose prop:5 position 7647:0.98,-64.84,3.9 7657:0.72,-64.28,3.87 7667:0.47,-63.74,3.71 7678:0.2,-63.16,3.36 7684:0.09,-62.83,3.1
pose prop:5 position 7694:0.18,-62.28,2.56 7698:0.18,-62.08,2.31 7709:-0.03,-61.55,1.49 7710:-0.06,-61.51,1.41 7721:0.07,-60.73,2.24
pose prop:5 position 7731:0.15,-60.03,2.85 7741:0.23,-59.33,3.32 7751:0.31,-58.62,3.66 7762:0.39,-57.85,3.86 7772:0.46,-57.15,3.9
pose prop:5 position 7782:0.54,-56.44,3.81 7793:0.62,-55.67,3.54 7803:0.7,-54.96,3.15 7807:0.74,-54.69,2.96 7815:0.93,-54.15,2.5
pose prop:5 position 7825:1.04,-53.45,1.81 7830:1.1,-53.1,1.41 7839:1.3,-52.34,2.1 7850:1.49,-51.58,2.8 7861:1.67,-50.86,3.32
pose prop:5 position 7871:1.83,-50.21,3.66 7882:2.02,-49.49,3.86 7892:2.18,-48.83,3.9 7902:2.34,-48.18,3.81 7913:2.52,-47.46,3.54
pose prop:5 position 7923:2.67,-46.79,3.15 7928:2.6,-46.45,2.9 7937:2.36,-45.88,2.37 7943:2.32,-45.51,1.96 7950:2.38,-45.05,1.41
pose prop:5 position 7961:2.24,-44.71,1.69 7971:2.14,-44.38,1.8 7981:2.05,-44.05,1.77 7991:1.95,-43.72,1.61 7998:1.88,-43.49,1.41
pose prop:5 position 8009:1.78,-43.13,1.69 8019:1.68,-42.79,1.8 8029:1.59,-42.46,1.77 8039:1.49,-42.12,1.61 8046:1.43,-41.89,1.41
pose prop:5 position 8057:1.32,-41.53,1.69 8067:1.23,-41.19,1.8 8077:1.13,-40.86,1.77 8087:1.04,-40.53,1.61 8094:0.97,-40.3,1.41
pose prop:5 position 8105:0.87,-39.94,1.69 8115:0.77,-39.6,1.8 8125:0.67,-39.27,1.77 8135:0.58,-38.94,1.61 8142:0.51,-38.71,1.41
pose prop:5 position 8153:0.41,-38.35,1.69 8163:0.31,-38.02,1.8 8173:0.21,-37.69,1.77 8183:0.12,-37.34,1.61 8188:0.23,-37.15,1.47
pose prop:5 position 8190:0.28,-37.08,1.41 8194:0.42,-36.96,1.53 8199:0.48,-36.79,1.65 8210:0.42,-36.42,1.8 8221:0.3,-36.06,1.77
pose prop:5 position 8231:0.17,-35.73,1.61 8238:0.09,-35.49,1.41 8249:-0.17,-34.82,2.24 8259:-0.38,-34.24,2.85 8269:-0.59,-33.66,3.32
pose prop:5 position 8279:-0.82,-33.08,3.66 8290:-1.06,-32.44,3.86 8300:-1.27,-31.87,3.9 8310:-1.48,-31.29,3.81 8321:-1.72,-30.65,3.54
pose prop:5 position 8324:-1.81,-30.49,3.44 8330:-2.15,-30.16,3.2 8341:-2.9,-29.7,2.62 8346:-3.16,-29.49,2.31 8357:-3.46,-28.89,1.49
pose prop:5 position 8358:-3.49,-28.83,1.41 8366:-3.8,-28.2,2.03 8377:-4.17,-27.43,2.74 8387:-4.51,-26.75,3.24 8398:-4.89,-26,3.63
pose prop:5 position 8408:-5.23,-25.3,3.84 8419:-5.61,-24.55,3.91 8430:-5.99,-23.79,3.81 8441:-6.39,-23.04,3.54 8447:-6.6,-22.64,3.32
pose prop:5 position 8454:-6.66,-22.02,3.01 8464:-6.56,-21.14,2.44 8473:-6.43,-20.51,1.81 8478:-6.35,-20.22,1.41 8484:-5.68,-20.05,1.88
pose prop:5 position 8492:-4.83,-19.92,2.44 8498:-4.36,-19.73,2.8 8509:-3.63,-19.3,3.32 8519:-2.97,-18.9,3.66 8530:-2.27,-18.44,3.86
pose prop:5 position 8540:-1.63,-18.02,3.9 8550:-0.98,-17.61,3.81 8561:-0.28,-17.14,3.54 8571:0.35,-16.72,3.15 8576:0.54,-16.41,2.9
pose prop:5 position 8583:0.71,-15.98,2.5 8590:0.82,-15.6,2.03 8596:0.92,-15.34,1.57 8598:1,-15.25,1.41 8603:0.84,-14.97,1.81
pose prop:5 position 8613:0.7,-14.38,2.5 8623:0.62,-13.8,3.06 8634:0.52,-13.17,3.51 8645:0.44,-12.56,3.79 8655:0.34,-12.01,3.9
pose prop:5 position 8665:0.24,-11.48,3.87 8675:0.15,-10.97,3.71 8681:0.13,-10.65,3.54 8691:0.11,-10.14,3.15 8701:0.03,-9.67,2.62
pose prop:5 position 8705:0.05,-9.46,2.37 8711:0.26,-9.17,1.96 8718:0.6,-8.84,1.41 8722:0.97,-8.85,1.6 8723:1.08,-8.86,1.65
pose prop:5 position 8733:1.73,-8.01,1.68 8744:2.45,-7.08,1.55 8745:2.52,-6.99,1.53 8746:4,-5.5,0.94
pose prop:0 turn 0:1,0,0,0
pose prop:1 turn 0:1,0,0,0
pose prop:2 turn 0:1,0,0,0
pose prop:3 turn 0:1,0,0,0 2404:1,0,0,0 2418:0.99,0,0,0.145 2441:0.869,0,0,0.495 2465:0.595,0,0,0.804 2479:0.455,0,0,0.891
pose prop:3 turn 2489:0.46,0,0,0.888 2508:0.551,0,0,0.834 2679:0.588,0,0,0.809 2780:0.588,0,0,0.809 2795:0.453,0,0,0.892
pose prop:3 turn 2826:0.104,0,0,0.995 2840:-0.103,0,0,0.995 2864:-0.187,0,0,0.982 3213:-0.378,0,0,0.926 3230:-0.177,0,0,0.984
pose prop:3 turn 3253:0.209,0,0,0.978 3266:0.387,0,0,0.922 3290:0.456,0,0,0.89 3393:0.467,0,0,0.884 3546:0.392,0,0,0.92
pose prop:3 turn 3563:0.187,0,0,0.982 3586:-0.2,0,0,0.98 3609:-0.552,0,0,0.834 3633:-0.617,0,0,0.787 3685:-0.617,0,0,0.787
pose prop:3 turn 3964:-0.572,0,0,0.82 4294:-0.554,0,0,0.833 4316:-0.404,0,0,0.915 4327:-0.38,0,0,0.925 4338:-0.56,0,0,0.828
pose prop:3 turn 4350:-0.815,0,0,0.579 4362:-0.975,0,0,0.224 4374:-0.986,0,0,-0.164 4386:-0.85,0,0,-0.527 4400:-0.531,0,0,-0.847
pose prop:3 turn 4412:-0.168,0,0,-0.986 4424:0.22,0,0,-0.976 4436:0.575,0,0,-0.818 4450:0.876,0,0,-0.482 4462:0.994,0,0,-0.112
pose prop:3 turn 4474:0.961,0,0,0.275 4487:0.764,0,0,0.646 4500:0.431,0,0,0.902 4512:0.055,0,0,0.998 4524:-0.329,0,0,0.944
pose prop:3 turn 4537:-0.688,0,0,0.726 4550:-0.925,0,0,0.379 4562:-1,0,0,-0.002 4574:-0.924,0,0,-0.383 4587:-0.685,0,0,-0.728
pose prop:3 turn 4600:-0.326,0,0,-0.945 4612:0.059,0,0,-0.998 4624:0.435,0,0,-0.901 4627:0.52,0,0,-0.854 4628:1,0,0,0
pose prop:4 turn 0:1,0,0,0 4392:1,0,0,0 4407:0.986,0,0,-0.168 4430:0.852,0,0,-0.524 4451:0.627,0,0,-0.779 4475:0.558,0,0,-0.83
pose prop:4 turn 5365:0.558,0,0,-0.83 5402:0.51,0,0,-0.86 5434:0.564,0,0,-0.825 5827:0.598,0,0,-0.801 5842:0.45,0,0,-0.893
pose prop:4 turn 5863:0.092,0,0,-0.996 5875:-0.085,0,0,-0.996 5897:-0.171,0,0,-0.985 6081:-0.228,0,0,-0.974 6096:-0.056,0,0,-0.998
pose prop:4 turn 6119:0.316,0,0,-0.949 6133:0.506,0,0,-0.862 6157:0.575,0,0,-0.818 6220:0.575,0,0,-0.818 6412:0.534,0,0,-0.846
pose prop:4 turn 6426:0.478,0,0,-0.878 6435:0.415,0,0,-0.91 6445:0.555,0,0,-0.832 6463:0.874,0,0,-0.487 6472:0.964,0,0,-0.267
pose prop:4 turn 6473:1,0,0,0
pose prop:5 turn 0:-0.707,0,0,0.707 6591:-0.707,0,0,0.707 6607:-0.817,0,0,0.577 6633:-0.985,0,0,0.175 6655:-0.977,0,0,-0.215
pose prop:5 turn 6675:-0.855,0,0,-0.519 6696:-0.805,0,0,-0.593 7186:-0.773,0,0,-0.634 7207:-0.632,0,0,-0.775 7280:-0.576,0,0,-0.817
pose prop:5 turn 7323:-0.576,0,0,-0.817 7340:-0.722,0,0,-0.691 7366:-0.945,0,0,-0.327 7382:-0.997,0,0,-0.079 7404:-1,0,0,0.006
pose prop:5 turn 7441:-1,0,0,0.014 7458:-0.981,0,0,-0.196 7484:-0.813,0,0,-0.582 7504:-0.76,0,0,-0.65 7542:-0.76,0,0,-0.65
pose prop:5 turn 7566:-0.75,0,0,-0.662 7586:-0.664,0,0,-0.748 7678:-0.662,0,0,-0.749 7695:-0.753,0,0,-0.658 7727:-0.816,0,0,-0.578
pose prop:5 turn 7811:-0.833,0,0,-0.553 7883:-0.857,0,0,-0.515 7922:-0.857,0,0,-0.515 7947:-0.729,0,0,-0.685 8015:-0.695,0,0,-0.719
pose prop:5 turn 8182:-0.695,0,0,-0.719 8205:-0.805,0,0,-0.593 8248:-0.805,0,0,-0.593 8326:-0.784,0,0,-0.621 8349:-0.592,0,0,-0.806
pose prop:5 turn 8398:-0.529,0,0,-0.849 8450:-0.525,0,0,-0.851 8470:-0.731,0,0,-0.682 8493:-0.931,0,0,-0.365 8511:-0.958,0,0,-0.288
pose prop:5 turn 8546:-0.958,0,0,-0.288 8574:-0.947,0,0,-0.322 8601:-0.784,0,0,-0.621 8631:-0.731,0,0,-0.682 8698:-0.729,0,0,-0.685
pose prop:5 turn 8711:-0.782,0,0,-0.623 8725:-0.899,0,0,-0.437 8745:-0.998,0,0,-0.06 8746:-0.707,0,0,0.707
pose prop:3 held 0:0 2400:0 2401:1 4356:1 4357:0
pose prop:4 held 0:0 4388:0 4389:1 6450:1 6451:0
pose prop:5 held 0:0 6588:0 6589:1 8723:1 8724:0
pose prop:3 pinned 0:0 4627:0 4628:1
pose prop:4 pinned 0:0 6472:0 6473:1
pose prop:5 pinned 0:0 8745:0 8746:1
pose rider spent 0:0 2676:0 2677:1 2825:1 2826:0 3058:0 3059:1 3262:1 3263:0 3425:0 3426:1 3601:1 3602:0 3774:0 3775:1
pose rider spent 3941:1 3942:0 4174:0 4175:1 4323:1 4324:0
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
pose mover:3 turn 9773:-0.784,0,0,0.6208 9789:-0.8052,0,0,0.5931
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
pose mover:4 turn 9773:-0.784,0,0,-0.6208 9789:-0.8052,0,0,-0.5931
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
pose mover:5 turn 9680:-0.9088,0,0,-0.4173 9774:-0.8647,0,0,-0.5023 9789:-0.8569,0,0,-0.5154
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
pose mover:6 turn 9634:0.9998,0,0,-0.0223 9770:0.9938,0,0,-0.111 9789:0.9924,0,0,-0.1234
pose mover:7 turn 0:1,0,0,0 203:0.9961,0,0,0.0885 409:0.9841,0,0,0.1775 615:0.9642,0,0,0.2651 824:0.9361,0,0,0.3518 1040:0.8988,0,0,0.4384
pose mover:7 turn 1259:0.8529,0,0,0.5221 1486:0.7971,0,0,0.6039 1725:0.7299,0,0,0.6836 1964:0.6547,0,0,0.7559 2195:0.5754,0,0,0.8179
pose mover:7 turn 2417:0.4936,0,0,0.8697 2635:0.4087,0,0,0.9127 2847:0.3227,0,0,0.9465 3057:0.2347,0,0,0.9721 3264:0.1461,0,0,0.9893
pose mover:7 turn 3470:0.0567,0,0,0.9984 3676:-0.0332,0,0,0.9995 3881:-0.1223,0,0,0.9925 4087:-0.2109,0,0,0.9775 4295:-0.2986,0,0,0.9544
pose mover:7 turn 4507:-0.3855,0,0,0.9227 4719:-0.4691,0,0,0.8832 4940:-0.5519,0,0,0.8339 5167:-0.6317,0,0,0.7752 5406:-0.709,0,0,0.7053
pose mover:7 turn 5643:-0.778,0,0,0.6283 5872:-0.8368,0,0,0.5476 6094:-0.8858,0,0,0.4641 6306:-0.9249,0,0,0.3803 6517:-0.9559,0,0,0.2936
pose mover:7 turn 6723:-0.9784,0,0,0.2066 6928:-0.993,0,0,0.1184 7135:-0.9996,0,0,0.0284 7339:-0.9982,0,0,-0.0606 7545:-0.9887,0,0,-0.15
pose mover:7 turn 7750:-0.9713,0,0,-0.2377 7956:-0.9461,0,0,-0.3239 8168:-0.9121,0,0,-0.4099 8385:-0.8693,0,0,-0.4943
pose mover:7 turn 8607:-0.8174,0,0,-0.5761 8838:-0.7553,0,0,-0.6554 9081:-0.6817,0,0,-0.7317 9316:-0.6032,0,0,-0.7976
pose mover:7 turn 9542:-0.5218,0,0,-0.8531 9762:-0.4376,0,0,-0.8992 9789:-0.427,0,0,-0.9043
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
pose mover:8 turn 9773:-0.784,0,0,0.6208 9789:-0.8052,0,0,0.5931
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
pose mover:9 turn 9773:-0.784,0,0,0.6208 9789:-0.8052,0,0,0.5931
pose mover:10 turn 0:1,0,0,0 4641:1,0,0,0 4691:0.9962,0,0,0.0872 4742:0.9845,0,0,0.1754 4794:0.9646,0,0,0.2639 4847:0.9361,0,0,0.3518
pose mover:10 turn 4901:0.8988,0,0,0.4384 4955:0.8536,0,0,0.521 5012:0.7976,0,0,0.6032 5071:0.7314,0,0,0.682 5132:0.6547,0,0,0.7559
pose mover:10 turn 5189:0.5764,0,0,0.8171 5243:0.497,0,0,0.8678 5297:0.4131,0,0,0.9107 5349:0.3289,0,0,0.9444 5401:0.2419,0,0,0.9703
pose mover:10 turn 5452:0.1547,0,0,0.988 5503:0.0663,0,0,0.9978 5553:-0.0209,0,0,0.9998 5604:-0.1097,0,0,0.994 5655:-0.1977,0,0,0.9803
pose mover:10 turn 5707:-0.2857,0,0,0.9583 5759:-0.3714,0,0,0.9285 5812:-0.4555,0,0,0.8902 5867:-0.5388,0,0,0.8425 5924:-0.6198,0,0,0.7848
pose mover:10 turn 5983:-0.6972,0,0,0.7169 6043:-0.7683,0,0,0.6401 6100:-0.8281,0,0,0.5606 6155:-0.878,0,0,0.4787 6208:-0.9184,0,0,0.3955
pose mover:10 turn 6260:-0.9505,0,0,0.3107 6312:-0.9748,0,0,0.2233 6364:-0.991,0,0,0.134 6415:-0.999,0,0,0.0454 6467:-0.999,0,0,-0.0454
pose mover:10 turn 6518:-0.991,0,0,-0.134 6570:-0.9748,0,0,-0.2233 6623:-0.95,0,0,-0.3123 6676:-0.9171,0,0,-0.3987 6730:-0.8755,0,0,-0.4833
pose mover:10 turn 6785:-0.8251,0,0,-0.565 6841:-0.766,0,0,-0.6428 6900:-0.6959,0,0,-0.7181 6959:-0.6184,0,0,-0.7859 7016:-0.5373,0,0,-0.8434
pose mover:10 turn 7071:-0.454,0,0,-0.891 7124:-0.3697,0,0,-0.9291 7176:-0.284,0,0,-0.9588 7227:-0.1977,0,0,-0.9803 7279:-0.108,0,0,-0.9942
pose mover:10 turn 7330:-0.0192,0,0,-0.9998 7381:0.0698,0,0,-0.9976 7432:0.1582,0,0,-0.9874 7483:0.2453,0,0,-0.9694 7534:0.3305,0,0,-0.9438
pose mover:10 turn 7586:0.4147,0,0,-0.91 7640:0.4985,0,0,-0.8669 7695:0.5793,0,0,-0.8151 7752:0.6574,0,0,-0.7536 7812:0.7325,0,0,-0.6807
pose mover:10 turn 7870:0.7976,0,0,-0.6032 7927:0.8536,0,0,-0.521 7982:0.8996,0,0,-0.4368 8036:0.9367,0,0,-0.3502 8088:0.9646,0,0,-0.2639
pose mover:10 turn 8140:0.9845,0,0,-0.1754 8191:0.9962,0,0,-0.0872 8242:1,0,0,0.0017 8293:0.9959,0,0,0.0906 8345:0.9836,0,0,0.1805
pose mover:10 turn 8397:0.9632,0,0,0.2689 8450:0.9342,0,0,0.3567 8503:0.8973,0,0,0.4415 8558:0.8508,0,0,0.5255 8614:0.7955,0,0,0.606
pose mover:10 turn 8673:0.729,0,0,0.6845 8732:0.6547,0,0,0.7559 8789:0.5764,0,0,0.8171 8843:0.497,0,0,0.8678 8897:0.4131,0,0,0.9107
pose mover:10 turn 8949:0.3289,0,0,0.9444 9001:0.2419,0,0,0.9703 9052:0.1547,0,0,0.988 9103:0.0663,0,0,0.9978 9153:-0.0209,0,0,0.9998
pose mover:10 turn 9204:-0.1097,0,0,0.994 9255:-0.1977,0,0,0.9803 9307:-0.2857,0,0,0.9583 9359:-0.3714,0,0,0.9285 9412:-0.4555,0,0,0.8902
pose mover:10 turn 9467:-0.5388,0,0,0.8425 9524:-0.6198,0,0,0.7848 9583:-0.6972,0,0,0.7169 9643:-0.7683,0,0,0.6401 9700:-0.8281,0,0,0.5606
pose mover:10 turn 9755:-0.878,0,0,0.4787 9789:-0.9048,0,0,0.4258
pose mover:11 turn 0:1,0,0,0 6486:1,0,0,0 6513:0.9961,0,0,0.0882 6540:0.9844,0,0,0.1758 6567:0.9651,0,0,0.262 6595:0.9371,0,0,0.3492
pose mover:11 turn 6623:0.9012,0,0,0.4335 6652:0.856,0,0,0.5169 6682:0.8013,0,0,0.5983 6713:0.7365,0,0,0.6764 6726:0.7071,0,0,0.7071
pose mover:12 turn 0:1,0,0,0 6486:1,0,0,0 6513:0.9961,0,0,0.0882 6540:0.9844,0,0,0.1758 6567:0.9651,0,0,0.262 6595:0.9371,0,0,0.3492
pose mover:12 turn 6623:0.9012,0,0,0.4335 6652:0.856,0,0,0.5169 6682:0.8013,0,0,0.5983 6713:0.7365,0,0,0.6764 6726:0.7071,0,0,0.7071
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
pose mover:13 turn 9735:-0.284,0,0,0.9588 9786:-0.1977,0,0,0.9803 9789:-0.1925,0,0,0.9813
pose mover:15 turn 0:1,0,0,0 8759:1,0,0,0 8826:0.9962,0,0,-0.0876 8896:0.984,0,0,-0.1784 8965:0.9639,0,0,-0.2664 9034:0.9359,0,0,-0.3523
pose mover:15 turn 9059:0.9239,0,0,-0.3827
pose mover:16 turn 0:1,0,0,0 6486:1,0,0,0 6558:0.9961,0,0,0.0879 6630:0.9846,0,0,0.175 6704:0.9647,0,0,0.2632 6777:0.9375,0,0,0.3481
pose mover:16 turn 6787:0.9336,0,0,0.3584
pose mover:17 turn 0:1,0,0,0 4641:1,0,0,0 4722:0.996,0,0,-0.0894 4803:0.984,0,0,-0.1781 4883:0.9644,0,0,-0.2643 4941:0.9455,0,0,-0.3256
pose mover:3 angle 0:0 9789:2447.3
pose mover:4 angle 0:0 9789:-2447.2
pose mover:5 angle 0:0 9789:1142.1
pose mover:6 angle 0:0 9789:-734.2
pose mover:7 angle 0:0 9789:489.5
pose mover:8 angle 0:0 9789:2447.3
pose mover:9 angle 0:0 9789:2447.3
pose mover:10 angle 0:0 4641:0 9789:1029.6
pose mover:11 angle 0:0 6486:0 6727:90
pose mover:12 angle 0:0 6486:0 6727:90
pose mover:13 angle 0:0 9789:-1957.8
pose mover:15 angle 0:0 8759:0 9062:-45
pose mover:16 angle 0:0 6486:0 6789:42
pose mover:17 angle 0:0 4641:0 4945:-38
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
check all 720 PkjVDKjyi/J+nLB.eJ!?/m%.RabbhZU*kdTlUE?K+WUmEkg&XG/bDFjTpNO&HA@bjsIFMqsxRehVX$fikKWbJ@rdSfAUXFJwzvLV@ejQr-fNu.NrW/A&W%Id
check all 760 l&dnPXx!KJ;J/ZC!r?HMo@PSxFd?TFI?Y&V*ZArFIM%fpzaKiKcI+Y&yFgbNaP?F!pb?GMI+NFl*GNUVj@WjnvdZbpVRmKLYP;Jb;zss/W;y;q?ysXURd&gD
check all 800 Kwy-UBvCxN&GpE;fVzvkEVLZYLZS;tc+D*CRDi/JIiZ!dYh/TsI%sHiQAcdzcERkLllt!MWKo+No!IZtMYLQFlBEkc?XSOq%MPkCa$k&t;bn-mVqrFzFUzkn
check all 840 yzCm!gG/Nt;nW$rwyLwekJgdCQvzoMElT$Pbcp/KXPSvo$N@$uTv*u&tyYzygOjOx/Mlqa+LRtChZZ.iUnz;&mtDQmPivNN%!Iknie?VKH.DHMev?oWUPJp*
check all 880 HAmgrZsDH&$cR.gVOlpxYz?/@dHNvy+;Q/pHllP-%mj&xRM?D/KcJKg+Tcp@.tv*u-fccHyi?oCsS!lzKLgqK$.IY.Qj-+Xrmg/kMofsynSbBGJuiUbXBidQ
check all 920 jcImeRnqrLBTyH.zt?OjIajOEpt?qnrh$;@%IzUncCc$Bonmk&ibLzUDCjZNp%LSaGLTC*el*L%Dc$ssZS%@FChBY!C$t?W/s;/sJorrNWAaAteKA&rDd%RY
check all 960 hZ*V+!f-$;yXV!dazchann&bEp/FiR+fG.LwtaNoJJ-LqHFG/.Sea$v@/EBlxCAkU;ZMMFv/KF$cZvEbnruaaxaaoVzsGrdzN@IB%myLfboJt&SPZprBszWV
check all 1000 KfmHEkwsjRPAAEHeg+ifyUCEX;BfYhfP;hWdu+gFziu&kVDzcEE$IR!P@egGjlxpGRQfcneFaVy;ObVKnh?DsKbS/?xFT;kvvB%!l%N+uIF$MFv$tbNiQUEf
check all 1040 PES&jxW!xylSorMlI;p%B?*EblBnO+&djB?Q/lfuH-&.uu/!y!G.rQjSC/;?qJPmQ&+$hzQWoBPX+zbImx-cZJNwbTJhx!qvvjr%nkpuCYiPA+gLzrndtZ$m
check all 1080 h/!acQiJQIFtmIZ;&hkgiTjwi&kcyqoc.*Hrudgbw&rNtQsVMGJVEISLt-q*gTdm*Dhz?F;eKJhvnyILfGvtC-csJO!%*V@!y$cpdq+;.OENEX.IIkfihCeq
check all 1120 MuCXEJeU?RagzXSguAaj$EelojzdQFQ!Up?$ovS;dGNLI;Uaal.H;sDYmjAoj+TpaAJIVX!r@nKhhn!DQS&ClZD-ZOpYtbm;FIEdkPHwTqjexJ!Ur-/L@tbO
check all 1160 /kJASwFo+zKNnJlJqj.!?j?UbUmFV/FSucoqVPdhfvipFFtJiqYyOORnHY--sLB;ZjPT.BpHU.$d.r;rG-yYCkHi$IBnqaRoE;Tr+sB/yNAEwAE@RXIauGtG
check all 1200 fHi/q&E*ARZPWs&aXu-zobdGvemXTlcuF%f&LPtAMdZB/W@V&KGAMf&M.Gf;+/LeIaRAwtCkqFif-x@PFb.y+bKLhef$u%MbN$ut.LgTt!XfeBE;drKoZqTT
check all 1240 eyz?MWMaRMIYS!+WIAj/aeaiJqWwNGOQ@JU.cdFruDTjuStz!QVN-.NedTD+DulfYk*qOSAXnqg&BtNuT++TqZKSGd-U+ZWNc@;XLQsJRcEyZWF$Ov*!jqHQ
check all 1280 iXLvWV%bIt+nOwg?@LSVhOlqh&vKpiCWFB;;lbuWoe;@Cy-!czfFqx/TNFUYE-AbN&*--tlnJt&j;JtBgPg+B@Li$TH-UoF?cbgzcqWfhtWLOeq+HsFmD&Fu
check all 1320 a&GNgscIPKQ&!Og+b$qgF-W%hE%CYnmZNp.XxKh/hhp+TL/Hwk$eSRboWe/phEuuiTrrCZh-YdvnJS$$A*RpqzvUYuEcq.JJSN;-nfghgyE&eqWLlvk.xIFn
check all 1360 x/zpL@peiWQajbxdfai&fHbBhHenT/BUX!%brUPmi*mIfIqvGBhe?Kh%LQf+FzxLrj.YxMW;Rc!MhM;zD&VE.@MJj;gLDfno*eRgOPrBUbkmWFFYHakQ.qHS
check all 1400 $ZnRziyW;k+xJXXjzWTbbjYmZQP%*-LooBP!PoL*wgQyoK&TPIpxo$aEq@H$TDGy@@n$Z;-Th/xgnxzR*rRn&ka*!aPxeapBzeeQsEXWbCUOb$+%+WiCWvu*
check all 1440 BLJfODsF%yo%ohkoW@qzOE/b.Xcx%rp.aIGaDyKngJs*cy*Pxot@Krg.TZZ!%.L!EdGw*QIGAmVjmTsLOr!Wkk;/$Q!cnFGHUrxWy%-%@wE-+tBaWlrl.lCw
check all 1480 ?D$HzohR@PlrkW@oQLpMN+YUsbH!ZmvCKefgI@jQ/gUHmPzxOjgRUwf%Bnvqg!jV.a*!E+Zmj+YUmfEGkkZUdtz;srypQxQFTA+qdwlN%QHahZVp$M@wDfYG
check all 1520 d?IBZ/R!&X&l@wt!tpl&m?tTY!w.%.TJyG@qxwqpU!ZUK?slYEpSIhA/@gUFIvd?GaSb;?$UOVr@N+jLG/wF;@pWqzKr+ZO+;CNptm*UeQBFuLme-FXIYtWw
check all 1560 uxP;kHWaZFlZ?HsieLPONuG&hcMUNrkgf.clMDUqFSvhCBTQnRYHQ/IvcuRC@!OCyWKq*KJvXtKWlELDqrvbGcJYJZfpBmhUkI+BngmgGYid%@Puz/bUvf+B
check all 1600 *F*t*wd$$%J%dc-LAh;WlOO%W/ZNB%VlDp*c+YN!sqZagZwRQg.T&OdaoHUMh@Lkoa&TWrj!WfBashfBc.mVrMMMx@tq$@cxa!xAsaxN%mOZ&MFc;okeQRID
check all 1640 KcrDPL+MWwxc?bBKhQQzZdIfU?Nt-YB-@fp?fRdJDgKCqlv&IiY&$zKSg$BIhBGKf&r@wRgm?MrTrhzQvjY%wtLB?jZHFI?nDWGeKjTnhSIu.JZGjzCRxu+h
check all 1680 M@vx!eeSTxL@rfQsFwQGvb-%iLn$&fg@ubqQ/zEceuve/D&fLK$GU+fhK$ElismhZMywdFzdJ%DF-*T@p@dDS&IC/ii@fTR&YT.-;$BBcrxxlho;nCt;Vsbo
check all 1720 QptzCeO?%pH&eMPBrO$uZCIn$RInVj+IM%uqhpTe@L+&RpI!lwsuBhUCGH!noexrXBfGS*sagtT@Dup@M$&%Y.Kvdww.JkPZXkPFskOZaQtcNFgCUfMvlzR?
check all 1760 UbjgPJgX*C;b?lqkMX!SwR-JsY;!rw*&Tv!uRkk$vYxRRpcn.*vsMVeeVl%YfCmdXrOD!vqPHfwf;YO;ngCbiojsi$BDKGch*.lFA*//Nivh..lKxYEwYB?R
check all 1800 lsTaBo?oAWeqDUnfE+oJYGPMmhVusuU;Mj@vT!CUYDi*&c-xjirZOQLJKdDuo-bi?Gxv!-xwklQAYiAj+$yZoavYD/Q-!;U-Vl$Oak*%q&ExBlO/Kun$lqVY
check all 1840 WMCwLrmGyRCHOYtn!ENmSrOxn!W!GHW+dnVUfzIrlz!KjC$zbKAPQsM.@F$IURI.+uFuZL+$P-AksNwfEVN!Hs.HVioMyYh+Kj-FsFkw+GQz$ReBognGwTNq
check all 1880 l*VAZs;OZdwaP+R+stZC%$+GunZG$ECzAKD%cUUsszOpiWbs/whdOJqJhSpPulEYxLWGeVjS@a*IGPL.YhxMztrxbga%LbUMrpakPsdHCI*u!Yhh*AiVxqNE
check all 1920 uLkhib$d&nLx-xMd.YbosXbrjalV&wcks/O-iHkJyFHem;@WfLo?e%mw/CtrayKXFCPIbFJseBznp*cpPTc$J*phpizFkwJ$R/gImh!OCJHgJcbmSMWDdB?T
check all 1960 @kOIXwYZrxfAWpA?RBsk!g$pp-uul%/nluFybgKj-Gj%EdfqSXVPkYisWx&tkQJZRjwHgpZIfihvXaDcmQ;@sZ/eaFmgxP**GcgIuRQsq-.TRtpYFcpoOmNF
check all 2000 Jpihtp&m@%ml;$Esj?&skBnMgktGyKP&O*WgPl/Awm*EoHyy?/fvf%.yFLxomTScQ+hWCMh*WIF.iPsYH%ipBQRtKH&/;ekwTbFT;rtItzx.JovD?.f.Jakc
check all 2040 OrUM*b/c@Oee!uFNiwUXgPyKPuIwubCid/zNLER.HPkJy%o&SqVyoqQ*MvfC+G/JjVJEcKSc@l.wynCKYykuUUWn.Hx.gn$HN.cydPoxm;jt+eG&RdvEQkVs
check all 2080 v&Fw?flVAhYiCkFFx.akgYlJW-*ySIF@wwMCmKWJ?uLQJUv;ugesmv@*YgTGtZCKszZXL*wbCVzH$nEbbtPLdaV/-J@%Cw&Tj?BL-egmnUuCM;JnQLtL.MET
check all 2120 v$dos-AswoLunBTlqmUvFcQgtYZXco&UdR$Dm@I*fkY!CV+;zk//bM%JUyenCg-sP;qsYt&FCojfW/UgbouWa!*SInqE+$YD;Dr/iu@EEFstDFLZOUYtgp!L
check all 2160 Tqi;XBhfzvBH@Ug@ZPDsqKIcggLgCaboaCBkIn*IoWUZK!?E.U/MNF$+sSzNutsjwLWQnqFTevOPwGutdGqMYRm.DbZnYGVXfry!@+LsQeQ@DKUPdpo+mJR%
check all 2200 EeRoGiPvkFpsiN;TEGCJOJ;BkRJKIZuaLlMlFhypYUBeMkGHNXZSgdV@DB$-v!?mGseQxGuv!l$dTtzLkR;kvnW+NlMEq@SZ/+HmTa.Q;hQUSLJ+;AfX@&EX
check all 2240 UU&Hk;!je/ltxT!Kgsz+Q/u-&t!g&gmskLx;t@mGXyu.aqmwiTpuemzGjb+GtOzl;KBbkTqq&uw/zzsG?/a&./k&u$UEkw$Ual@b%ldlpB./xJFw-hUPcPr@
check all 2280 GAULPkn-G!a*HFf+P@ZLntbHtpIy/DOBVglevjWOT$qgaV.hyJLoZASpGwud@!JGSqXTNvtQF%YHBG-EApdq;*cs;hIJESMs+F*YLNiINfadk&lOgnvO*Sr%
check all 2320 F%jU!guc@OaIxe%/N-bEtU*DDDdbFgcqOMbQn.UjRG.QAvUwjHtpz+caEaeTRcPjPvg+GPs.Wwjz*?byjshqZENEHMPylqgNWroESgpGbur$FnT.dc*;it/P
check all 2360 ?$wSNHf.uY;@EJttRyon%zox-a-C%tiGVjjEWUPTUG%ET@?d+xdyg@KMHc?k!bz&SfUwDBs-&r*voULaawgQsX+JTlJLbNLA?!cAB+ZY+ljzYNGCZe%NAjXj
check all 2400 sPRDB-&clQNRe!uNAM.vpGKkG%;ocInzXes@?umtmIly-QWq?nwSfbFj@mZB*hBuxfCr$Pag?$&YtakHnBoJSCb!oUfYhzonVisjvgFjRx!QBF!qJGsbD&kw
check all 2440 X@%UZoy?vo/xYaJFC?IKaWX?iDO?dm*teBEIY/M?QVU-!h-+!-$qOE?rYnob-*.LVadO*clcUOgMc+bWQpmNdkYjjCxfkP*HvGsaAhOvaBjDGnAKduE.C+%I
check all 2480 pkZT-;qgA+ehE;&+%bd$AwQbmM&yXn?kf.uOvVuoBEYYtYh??BHapzycYhNQOOU.ecqgNCBOvDQMQ;AGJ&.WX*MnsCeDu-Xneycyi.vOzzEjgQlNOLhnnCdM
check all 2520 o+R@KYTbI@wFnGBpqJYC?N-Qp@EIolSgV+tGBShUhyRx;@J?reX$E!@Z*zNtbJsPVZOMhB!MY&ueuFXDJhDzYed.peKTU!tHz*pKj$oreTj$uFf;XNwPDFpo
check all 2560 +IXvsPqO!I;ZdK%Vr&RuT$.O/QOJpoIAusF?rN!DktJVZiAmYfUMR-K;DoDPtIUvA./Ldfc?Hg?eWLr;%XZTLiLFWK-dAJnnv*PSzbFTR-X@/pdtzSAtu$iJ
check all 2600 fY@Vc$TuWbi%NhV!RuuxqX!gJNwLCqJOdMpmaTBppzRLDImHH+g-R%&w;h&DULhSzN*ypKH*TT;pUgtrjg.H@B/SJxtYqjJlPzrDX*rMOrmlqfkytAGGSiMc
check all 2640 s;+xQJYtCuFwsQMbwWy$zpqPVOlomdAW&utsKw!nYMxV!LBx+ToitmQ$DZjvb*ngn!vxP@CnkgGSJn!tpdD!.FDqY;DufVMQg*GuRV%MKl*cUZbEaLKNz/Vo
check all 2680 IjENQVBEs+EdPlxPS!/.CwvQnQZpCXK+@SXe%teZ.HddKIyzqDq?cZH-u&i?T!KWFK/Bd.PeJY&tLT!sDiBZ!cMNWTGC/@igrYAQ.apjObTfI/Sd%AhKkSuf
check all 2720 $K;DWa&Cjv?w%;HAqnDCYOchZfSwDPqrSiqjBC%BCP;fb$WsfM-o*e;*Ul?OIHdewUZYF&@cVnAP@FtLkZ.Rk.TGj.DAiJowEq/j/LSYwR;$yVdYzqiKAygj
check all 2760 ;d&JiT!GTIGS;$KN!CT/xgShCDdoyVqOtV$@PGncx.YGXWw!hZZ;qsT.CPYcUWyqkASRTveXYvN/sbawFhibO*yaVA.rFi@unrUKEhuOagD&@COyP;.CouaH
check all 2800 dA@Y%$ygmcmv+;*HdNxpn@ayG%oyOuyAQgrbxTSOPhREmqUyBGDFR%H%RNgzxnlMVDVXBhqVxKO-gwrnbu-GYwMPbVKDAeicF%j$qydCDlUMyblqqL;GwmwY
check all 2840 kaY$mnOWQsFS!;%cj/fPBrQLPD?$COntf@+wPhvAQslMX$wmhHT%V;scwsBrBizUCAi$%ZfyVQvGDtChE/DGJaJatt@I;qZfjpGlxTeCwCIJmt.e/jR%tTTS
check all 2880 c&DWFsoaX&EuT+cgS$LyEE$-YFfeCCpd;Toc-T?k.TtJ%StYqMu%C$.PyGJg*ILfUC*vvyFH+xbTf;bosK/SYHLFHTgDzJANqMD%PJ!anSy-Y.J+!G&p!MP%
check all 2920 Jj!mt+O+W/dlj/?$TAfrn-bOeYkfmrOsTHcvbSr$EciX&cbuq&aD@t/aiGrlCBL.YdEYtfUNbNtXP/&eKQap/at?HvTxKXTQXoZwMnmttFLo/+$dv;VUOYY%
check all 2960 PXUPngsekewrb&+%tgmc!sTt!k-CfqrDKS@TtFERhk;$qXqeW;FczpkSyBs-lcJsv@EjU!mG.yJ-edbvnDKolNvBQqBRyS-T;PYTr;SQreboaMqc%$Fd*IeR
check all 3000 fwAAY.x+FlqZpcYdTnElCPTT/Wz@SsJ;sZ+RlJcBKXyjQabSiCFNN@QE.v@y$DLVV&u.-MSWw+tRWpKW&K&o/yynhqwviTbDSbtA&/h-fvbQCvyXRqeWaRnV
check all 3040 CzQzVtfVsymBf/IbgIbklfoaMC/-%yuxOgZ&LunqMjidGTqRV?;Go!F*YVJdd/YLGCxtmeGmLXwGIdSlh@FdG/q/xh;Q+IOXNFoRx!ypluqTBs.T%;jBdOU?
check all 3080 hbfzBqt&r%Co;HL*tzb@L@!KZFyVnTpIo!rkRYIs.l+ejNj&iZSHc%NNKGgRgAZbhbBFpG*KpTHM!C*UiyUG-nF!kiS!zUX*h.*g;WPP/RsgE;yteUMsOAK@
check all 3120 nXizYzev/eXGznZztDAyFQ-*$YqvbDrF-iF!xIVq-suWow*;I@A@m+?zVM!m*H!hqdWqEUb*TfmUKNWc?pLvZxiLtljVYbF;$HcH+blCYwZue/;&&kzSQo+K
check all 3160 $R@;$dzNSsBb;KHIqLbtcTGe;.miTMi-!!kDqt+.@N/;soya/PQa-wOH%/TV-Q-CF@aPFnl$KZFyzj$.*DZBwRaPtF-d-ozzKwEwGBVzY*-K$rt?QWNXw*+q
check all 3200 XBW!pRLQpknW.jEbmbNN$/nEv-;scJG%/vXJGmog+hXe@dw!SwS-qOxlIXFQJ-BDmQwpb*e-CHRkaLOt!NYExbDVJoCth;GCEAfwMPluM/GkAyxBom;z&jg/
check all 3240 NWcbJozCq&K?K!BjC&eXfFTNUPHH.jLaBy*FOkhuFMqI*T!XRiNB@cvGpgYCwHKf/yLRuXhavXMctDHYQn+%iei-ds!TWoMCzNpwZ?E*mPyj/ot&+*CZRu*o
check all 3280 Yn/pmhoDrUXaY-N!h+IXuMNpbtSezeLPi;gt;DjxEBFzBxzBCotg-r/lH*hYDhl%TUeS?SlRvnLcCVgTmrUXW%cKcf!zfU?tqJUsq$mNf$UdCheUGKgylJCz
check all 3320 Cw$RhYTlMpo/nHjxZaDsvtkkcf&g*/-D$W+N+luz$IqOFf.P!EkmcWJJlZM*hzvvaMXt%.*&ff-cNgDvcfG-Em!xJTA.Lcsze.dBlpgHKPhEespX!Tlv/-Ny
check all 3360 .FHzO/SaqEyVeOKX/hujOFIffz&Pdstla+XNLGJ@%sfBgMm-sWoGrKZqgIhKCj@kvakoWM!EWhDwTP%SxGnB@wh$Ym/S/V!cxW+zbno&p&Qn-KMCge/nu;!A
check all 3400 ?giheQcQjwbiqfVA!Ir-keJf+GS+?CzPkO!jgdIpMaDbhn?POTeFIIrCzQCkiXN+GnIOeO.%SHcZ;aplfZehG?UomjkQJYumrHWK.Asd-y+?;NDe&-%LA%CG
check all 3440 QqRQL%@F+fXotnchZItjMoEJIAgw.j-&ckM&QYufDvDwwyZEpyJCnIAMhqLUgl$!oxFXy?t%xIWWeJoZuWvlBh.jr?SMiY/bbE@WrOeiWjbwO.r@mVQVyfeJ
check all 3480 ?fe;!ncc$vMkAJ*B@Lf!flpVfd-&Fi-fbBb*OYGsepJqMAPZEFxkzjgfhZ?pNd&IeoL.rHNXKMvHyPHJ$&DZq;QwtqDiQw.k.k/-!hVs-cVU%;Di/qbQd%+-
check all 3520 KE*mZ$t!dOW.$*mX?CPk+oY-dQIKZA;UdmNR$tzwDmSiTYani*eraxOpcvZt.!;Tmq%uaKNoLpBL;YGWDKtUd@FFUW@QcUTyI$@$@VJ*sIl&KRfty%Z$?Yv?
check all 3560 ;PXDDjAiww.TJ-e@ia.CdZdDrfX/p-tLipgHSSE*a-iQscKb/jbn.AJcdIUwmSLAy@@m&wkvPXAhiv&.qbIRkJSKtsvY@FzuCPlCFuf&*e!psF/v@cLGdK%G
check all 3600 ZY?mMjFin/XYNgHnSSq&h@.or+jKQRjt%/$KIF?d.UPnTLYVprGzoqRkFpry!d@WAHeD/*%%rwL%+!+xmD*LOnJ!FFVryO*&$JbGzWS!Ku/Nf@WD%cpQNoVw
check all 3640 sS+%cAR+akJjBJUANJQPQQ*-*zIJbWXD!lrAbMJ&ZKEXA*WGzYhgxavWIJ@eqyaC?hVCgCn$zExFS&HZI$pChL-FraI+LvSDu.lrHNbipHhoTwEUI@sW?h.i
check all 3680 m-+G*KUd$lFABdIDL;%d$WrGj;/;qxIqh*VT.C?OToGEdU!NnZEDwJbAr;ggpNlPlH!ywf/KdkK/ioa.+huP$RTbxWYPoEUAwbV?mhOlXonTe-aYnhZWhK//
check all 3720 NJQPuGhMYnjnMV-jrm+OWMu+wNPOdA!*x-A?fubFdhQVWBntbwkwHvsg*gWITfUdy/rrQwsFYakxfbigvy/@-rOrGH$ZAd!xowMuyBUlKQ@iv!SVRsrdR*JN
check all 3760 KmLn+;-rnYKP$zV!ZOz+DzdDrN$DtP&gMFmVBExsokvtI!!ipacd$EKdFDmB%;Wkj?GxfZ.UkO*@-Ua-AayvR*Nyzc@FaDAXrdK;;$y.FiY.D$%i/OWouCnL
check all 3800 uIbSD%ZDsFkpZ/aQ*%AZsC&!tDWqWsGnBS!/gTlNrfsvrIvzb&fCtoL;Hfhv@OmHhcaxtamnN+fbN/YQeNhPwsgquALukBEV-gBsiZvVW*vgpifvp;X;CyK%
check all 3840 ESjPiEMnAdwoNEbPRcH$wkVsczv*LLzNK*sL?PrNu.IkhKsJQJvZqa/qZxJPKVWi&GvSn*uUwRo.VJbJfLDRoeZ/fhXTZfw%FkhynN.mZssgGqm!?IkNVBA?
check all 3880 dIkai/$rLzEkTWwpwWavrhadLWqYRF%OMTjGdW&myztnbKGJ&qj&OqBkAsR&ForzRs/-&cE&SWfaOHJjxMwoNEYQcYH&QfZXg+x@tPiF/XqREs%dtTitpxkw
check all 3920 vOAaSdEfITcmNlTPMfqG%;lZg@@IuICn?VS@iff-BO*WLXcUrPAv%hI/VRkntVER+mmuNMSuW+gktb?WpVHpprgsWsdSbHldgXvm%DkIVqXSpA!Rmmje$hH?
check all 3960 YpqIMN-KwkyKuKh@ROGzaYhJSvUn/OQnw/NgNrLGqCgDzDCpZQMDJxaWtNyVHV?ePCkKUfPJT-O-qV;HXMAeRJkiJIquDKnt/QtKEgC;cN/tD.sEtI+vFV?B
check all 4000 qho/wDieW-tj$b-Suiwn!oKxOuM+@fUj&&xxk?-S$yBVgI!V+ZY?Qm.h@Vt&MnfUSPtYLDALDKnF.S?kwC/netUPJqaudyPWYffOBpwicAqlBxpdzaxKV%Li
check all 4040 *hYt$vSEcI/PlPIXgaNaZQ-FUfd!BhRc?t&JLYLYp+E@ILh*whNqxoxMvgIrKHXumNOPDlXqdBKv;/LmnGCttsydX!UHH$Jv&stW.jQkE*iXlnA%HN/JqX+r
check all 4080 &VL;VwOJ@Z*ud?/nI-+TlDR.hrxnXrT-ysc*gxM-Sqw&xziLcRaxBnq;/EzNuqbjvHsfYRWGBUVLTaLHlqyMqxn!VBo.ZBXFIWtdCjKu!dxe-PK%wqUM/biV
check all 4120 JqcWeQC!*teXDOup$yxqvSHDCfCYx;cwNIv*HTVJnH.uwGlQBppqPgrgroyLXabtM-M.;$HvChAxNs%bqZQOT$uLRs;wZbWjiK%lWRoOaCBZS/hhezI-.mK-
check all 4160 TJynEFDlsoU?on%V$mTTm%MKeMdnPD;uhzeYn.!nP/*WKqUbhX!!&mB.vBBOSNyY/NLOk/*P/+uiHdfeziucua-bq/LftzmKwiHTURwOReuM;TUunI/guhAL
check all 4200 /D?nbSTss;nn.Cy/jgB/A+u*DrV%McYOVSwC!?tcFNKraiZq;xWaCv$GZn+svkdtgANgo*log%OGnMFl&g+WkPTu+wQ&!WzXS?YhP/*f.hOJDvlmRKBe-@%v
check all 4240 F-S-+WM%.Xprq@?bZR.mE;fG-/L?Kyg$opYpHZxGKJbtIzBtXK?v%cpnJBojhpH/EAu.SEP&I-ljMC*GZ/M&YKXvSv%YJkpp$%IJD!N%yrI*KI*pBwJ!V/;g
check all 4280 lknaM?lQwBFx@-tAhal!zlBxiiX/xifOyufmmFfCHtl!@uC.c*eXpVEHs$qokZkqPi$eBR;lLuIN+ek%d%;qyz!KumG.rHCAjMkAwUfoItO-YkW?ssYOAFby
check all 4320 !?V*lG-R.%IhtHo+vo&N*dzPue@!Skrmm%YD&w!TETB&P-OVjP;$E%gybGtQbtGNhsCS/DnAQfqNbGdBXKt?Niqfwg*kCDf;mD-L@*DwOtz$tcVHV@IS%nCO
check all 4360 bsLYpiHV!%j-&AQboaSxxlEnMW.BpouZCAjh$Jj?yQe&InXQulVP-&oIxtEMrJuyUiCG@a&$$BWE.xQxAkntoBa.*zMxrL$W/bCL?XebSP%psGO@f$xl+AxC
check all 4400 iQMJGJbW!Rra-Vy/KuhoovQU+uTg?@CbBsDyfJ;K*jhH$CRdItIaQfBXiJpkwpuPg/msndBPQsmeVIV+IuGeqRb%w?aJTREESvbNDmplbRZrlvlaATL/ZziY
check all 4440 L!iMW-bIYpPgkkMa%;.WDPCAtWFQ+MNwy;LSy@fHGCGrqCoFIjVNfwCA;A+ntB&ub?twEB@$nOZUkuO?ZSMSALlcQcE$dfzx!@JB!kMoJqR.cV*tJf+%Zex-
check all 4480 WV*cP;IMGLNqJVvoxV&OByPSy;ywdx*qZwR/P-wRGsy.zFKSR&lTr-RLJZ%nbcFLwY!Rpf/AEOn%xqJCnXziT&rF;FAK*nMf+@;rfA$ykDJLikv@Q*tMk*SD
check all 4520 Uf/e-fZrA;vZrFoFoU+x&WyAb*Aa-v+UcwjKn*JisHdwH;KYTzMoVN.;OmhpXpjdyX.fbpWqnr+omJzUzyBzxg+n/-lhh&/zEZlrKXOGsvDRaF$WyxRG/he.
check all 4560 mys;Bd;gqhO+MnngVUjrHaHUjtrjC?/l+eTpdeiBmothVHAYteGRTgE@rNTNO@E$ATZ$*KaFK;WGzuIDCN/Co.MWU/Y$@lpcfcz.@ce.npJC+TuQzeDcwyUs
check all 4600 QnWqJw%.nzvt!Gtd*!/@E%BkWveTsHtUNnAonyaLYjzVbton+RfJ.dglz*bI$?jM**PEO-oJbWuQz+%*$-P*&ewL*Q.YjecLhwAb?yyJ!%TE@ZCH-OkfHK;L
check all 4640 ++TJZkpBPQuHiRNQH$N;q%?IyhmIq-XEJ$veZwIQI/FI.?ajiRScVzT?d?TT;bUehG*Qz&oPaoPd@XPdHNr@nXipwIkrOOYHnkXTZdbwEacqVMixfvvGU%fy
check all 4680 WIsRStMIRA.WedpLZwC!;IKW;I/kDINF?ssiRDXpTibuHZQYNYbhkmscg*.WHQwrWGUbvPlRH*vAOYj;jtFK-OsmY$Z$&wmDceTbwmjnhLhDU*!OzXnQk.jS
check all 4720 ac*B*iOC?chqO$A@AFmwynw.Lc;.lckXgYmF@b%!VV+HhJ?tPWLYFYC.hQjPadH?pXVh;?*WtYQy+OGcwk!SM&-jtZN$KufyZ?+?@MfqTaSwalmrAGFzVaaC
check all 4760 Sbez+XOJ?oOMB%-WSDYq@?!$WfCvG*hYtYL@hVqS$PcWnPmu;Hj@;qIDm..Za&PVMcQ?O.j-iG*anorbHfokJAecxlXkgqp@aHP?Z.VCUGWzIF-gD%tMb&pf
check all 4800 &veYxLbKuEOmOUwvdN$syYHupWYztkfnFQPiAXqcdD$szaWaRZd?-/glXFkSWMFHbeE;RnX*.aAe!xLdTGBM.dTJKpUJouPTZsOX-cwzi.?Dchw+JZMYNxQT
check all 4840 HPOJ-xiK.CHzVxHVoqRF$atXLu*/phBqpSglSOYU%$kPZRRGzJhEWocGT/Pxy.$P+oyOnEU@ddvQAqW*-;QxNWfKm-iUY?GfjHdw;YDH?PfI$mrnd;hJ/WLM
check all 4880 HNFQF@+$zZHhCT.fULsAJJazegv@IFNcGv.n?Ezcx.-VE!ZCCzyD;zmX!yMSAytUrv*t.oTPsLFkvBctoWW%iG@./CQ-;+y+Fa*qb$@QMA%$MZsbvdl;q-Ok
check all 4920 ghkMoIFGyXYJ*@VXTq/IeyjyLvkyOsL&@tPhh%Uz/%@oJoSexsHrnhxUiOw.UomkoG&OXeKi.sG-OLl-cSzzrGcwUNPHk+D&bSAzgVWaj;XZNqvKp?Tpi?EB
check all 4960 FIXrHEY;vGbLNIxv.nKjTp!jT*zRqbII.HrAAztvb%vMOLiTJ+wEsOwlA-QJj&@KkVBLb&yPTT/Ra@p%yAKZptXUuweaac&IZX*ROaur?LVjvGiP@pQ/V?!b
check all 5000 VzwH&m!NEXCLOqBKJ$hgfRBjXHrQKC/nYEG$fh%cVuCtbchHWRUEbAsBivbWhVP@tIXinyLpFC&UqKmWlUv?LNV-mxdc@OCL;I/PSSBX+dcb!;%WiM.JqS/R
check all 5040 vZLNacvdJh/eNuS?pyxVjA&JHBnzjQbdiV%GUoLgNiZwt*MtCmRTZQAG-vf@Zg+H%Ey?Vv?JaGntyeDCkxIRsxqr.JhIKplI&.y$vQR%l?Fjjbq@&%bo&eeG
check all 5080 Ppo.-pKJo;LZnjeC;acGOpXAQ%GN%GGMb;jB+a/Y-dU+w*&w-thqMiXEAr$afm&uJLI%Zr@@bj/Vuq.n;TJerhkbzuGH//foOkZmLU+KBk+AhBGlGIXTkwqi
check all 5120 vdeEm&szqvFl-UPipS*Gthcy.nSBsjse;!delCRX;@DG@t%OMiJX?NyZSYl&lMkxOKPW;P.Y;f?++ofTcsHUgak/zSge&V/wHcDIjqfUYQ.EVnOyZ+&cCobC
check all 5160 $yCrRzT?pPeKg!buLB!gY+hBQa;rB@wO%;ePmlmLpZ/n$ocetGX;??M@sGE-@ZuHGU%%.HVdmtYUZXJ;+P;dOBKXc&.kNFoVyfTzS$IJm$.ZUAvbN@c%qvqB
check all 5200 .AVgmhhnYV/tSnPiynVtaikl!DK-$!mdpAeKVOaVwpwGBgHTaS/LIWzBForvAwGRYOy;jRshtidh?BAaKJl;YhlmY;iIpBGV+FvvdjZ?QV-zLgXOoDxMe/Sc
check all 5240 M;dNHicxSlFt@f+p?swUszyhXJzlK?.?qrn-!K$ZHXDmu*wjCOULmcY%YOT-y+.ssZykyUoNQaPrEALr!gbVBPImA?$gBpVhMIqdeSTRp@kVcSfTf@uN-*hU
check all 5280 +OU$adNXGXs;BUaccPU&/qrTw%x+/;xLzImpBug;yJJ;lkeGLuTrfAUt-rm%IE&BHnqXORnHpEzBZEbsZBAqgcCBKa;CvBl@IEPKwSgpWKpyehA$sFC!tc.$
check all 5320 jjmg*ShhAoVooYuDWFsADuoVcN.vuy!eZ!.cT+P-?mtOmnGVf@TuxeASGkVjH.IxLYdi;v*wmUJqS!X&k;qBzgPz%A+;KJdpWF;&.SooNRPbbeQYWDREQLDD
check all 5360 aL%Tq;%yJZhLkJCzh!SuzRjHMMGlNmzlkSmrruiLFDtD&WCblFNjS.sqm@$OPSeaDByVzDSHnIzkyVTuo-N$oSq!re.JNTCsLmuN!HIj&?rsbt!dF@CD*TYr
check all 5400 tg!%l*Sa?;TgdozC$GSE?DhxINOT?EztrFm%BDG&eeRDgiMdlfdFcEMtq@HmemvQfX!S+TEtgjrbWL$K.KEZFbKqDWYEONikSUXr@TEERQ*YisqkCNJdkLbG
check all 5440 jyXWKaPKzUQPrx!v+*kB*-k+yWXeNcFP$XwCn-sUZT-!PKnIQ+jIWKBeig-hFIetrUL%AhcXju+bo?upTntFrYtv-HfAL@UcjU;;@-/OtJWqRQ!VckVWop;p
check all 5480 T*%fK+X%AQ-sbPfs.zz@DwUL-OThPSF*%;@BJkXyEvWeQRn*LqdAcF$zi-OGKPERGrHNOItSr/gIAlGVEBQTFv;-c&&&uhh?xl!I?*BBAwsfB-BoOxAIskGp
check all 5520 zs%UxfJ&LMjTiR-UTp-Ld!KQCEUqq?minwWSBujAFdaj$Ra!TC-Gw@XB&EvMd;woOT!ZH%JFEcXwxqROl.PnoR;WSaonFEp+JQeL-PEnoFEnix;LHSONLAxR
check all 5560 e*+OXK-VhgsIrOOOW&JjA.yypOmVt;zZ!PTrCdHw;EM.Jy!wM*CRfVRQHdy.dKZzrbdBHvdc-L*.knE-$b;.ayBPLBe/*s@DCdqQMiOdQ-@ieo$ocmxdyjGj
check all 5600 JBhXYpx-Tvx!qV*.MovIciAg&!@bybPn?LNFKcJuGYOjKnw*HST-*YDrPWcSs&J@T?dweVSUVxcUbi/NVVlOsHUyD+%avyZ*a@vuqix.dOXJwu%FolFWHA;/
check all 5640 Lcu;ZSTpJydUAbQB%h$v+L$zo$MC&Vh-MwLuDKWKvKWOkI%O!txg!c-NbWXYs+VebbrNPqP$Vp-Lsjo*z!Y$YlL!hvB&M@uBcRO?NDdLnkq;Xsy!WzKZRUno
check all 5680 ajvNJGJjjRR!Kxm@TA-RQPVgbe&P%Lx--dgJ+;JCE.T;%Q@fK?*MpSMAPmyFAqBgNr@ArG*dF+jl$xnuDxE@QjcnbOU-DNcdP$utnWwSb*S*mbwIOmASTYuT
check all 5720 JfVoGy@o//lLgw-&?FH?-D!nuqE-Cb@%MLAVBxiFLI?cEyexnoOdFBbLnNjwolqt+f+c@ryKLDG$iv;HEr?SvYM/y.YUZF*vHn;l$xCkkRpcwsLs$*fagv;$
check all 5760 j?@UGSZ/yJzU/VNndoOmLmF+rSQ@TXoR.lMGBzGvFD-dBHlDivjCEnASeWpOSE/ah;K;/b+rQLjAqAG%XQykv-T;HqmPd/XljN+/JniNJ*$K%/vW-FwAZ$vF
check all 5800 FEk&Rc+hzyuS*?;l$h@scD%qMnPweCBWInk+RQKzPFxYP%RErYkSAeoYDOJfABM.q-ZbcOk?ENsff;Nes*rRzVu;WQQAfrGuzsFEqNR/fVWYtehfKcX%I;rf
check all 5840 Wp@uliMnSmZhYVyJNG-$YQf+V$-RsM%eDdSmpLuakBi$bJaPFLxBPtcKUaqF+%cKh%hDq@Saq/JVIBIB%mfJskSUKOt+f-pjBR!*z@FW!.ST%$TIMXSTMbZ%
check all 5880 wtkSG*dGdbJSIP;&eXfXHvCxI?V*rbvIa$rvOqH!ppZDGzsllD?SYvBAYXXy*gTg/xtrfR%BAKXnxNLBSFxglpnRmxTO;zPsNvNu$n&I*eLJY-yY@h%jD;P;
check all 5920 svyI?eodhCVbdLFIHHzKGiZfXrKarxeDK!SGNGjORtrfL-jKMVJb+$ydxSGKSPboK$lhRjjeqFC+UZ/%YpT/kyfZMuuG$eO*QUJefxAnUUOtslSUR&uUqmpQ
check all 5960 YkdITBEHewBK-d.QQs?JlN+Bp%RnX&ZCIjkA%wLzr.@jfrVY&/@CUAvxnQ-%hCMneIMdxuUF*dgFWx.xo/Kbl-$XS&hhFVWrr/cG*dBRKggQousrxAXXKCpb
check all 6000 oAAzSUjFqj/HBWQc&zCKw?JhF@@S?/.DFdpWBeG+RGE*kkp@DF?Ot?mFJd-lNzEfjebdHE+;QA+bdBckGBhJfI/xfaxTCAsbGdT/LKSSeHtqVpETnL@cj-p&
check all 6040 @vYS*f-m/&X/.AOESYxskVAIiP@oGlEhF-VSws$la;F;*mbIx$miEvosjAU%mRMRy$paZ/!N&e;*COEdZ;gHDZcf&&EbmH--K;;gtR.?EcWWFbWbDhDSIxpx
check all 6080 ofQwZey&.JuXJMqkf-u+hCSn*ahHuPeosa%glofNCGpPEwzaS/y$MNidEkUV$LjV.hJPO$RK/yr*DWiCkIy+*$gGQMC@YR*STOMd-B@ahpci*owdQUlbxRVz
check all 6120 VBhEBh/pwdwmbHPZJM-Yemq/LKps.S/zxHITrAE+?-AHtdCLhqb!co+A$$?!kxsjEUi.fnWvuqNQYsTx.nl!%Vw*AHXiJSxAjUkxnLazxJP.j*Z.;v.Dx!rY
check all 6160 DxUAJMJSpR/pZHxkngToFsZvBKN+cVgYdVXH&xbBxiMqOfRY-$&-LIR+PnGI$Bel&*EM/W@%%jsLr*SEQp?AJ;Whaztvhcy?ImiwLlCmFQU!iqPkGrRDmgLm
check all 6200 eHyD??&TTDAHkWeWIRqe-AlnXA.xKjZmVodG?/GYmPiKy&Vqgiwu$+TrEdB$.PQM@Fa+NqlfWj!t.FKHHA&.?zAHDrObnv+.BxWZcshTSB$&.X.PAculxKtT
check all 6240 GgbOOeFlee!o@z$J/CIQ-rsEBFM/cqwjDpGYDGkZsExu-czngdbF$m&%DLGysLh/$/g/XWsE;aDo%Nj@&CQrBig+;wdYZ;wN$sP-FogkXTGkMrGEqQQkT.KB
check all 6280 .d@WZ?DIjNlbmN//$xEIKJCBANV@HB;F?EkEekbWsoOkXm*+woOJo.bCypvbMy&$zEe.BS/c+pjETFVbctcfXPsdlOe.nSPvWbW&Ze;@YQx$tavliEWKDMaY
check all 6320 FJ-q;k.hf/@CcgFQOlQsRIaCei%lSx/wyt/ku*z$vXjeeVOUwgskXxpMAabQ;F&b%unqRaqU$/%hjY.Hv?aik.l$SBSlp.?B;;B/Wl!/HzSag/JIz%idNlRt
check all 6360 QPgLfon+BcKkJC$sXfKoZNw/Tk*DCY/+zrIsBP.Dv@lwEw/M$hiM.SiTkDkgzLnRkfonKvqlsRfse%+PEvbZNGGJnDn&CCQwGXdznCTlPmb?*pVosqJ;i-/y
check all 6400 t&w?$sBqd+eK%ACT;;DR+AMhvtSN&gx-ArQcasBlNe%Qr&upds&bZOddyDivtsneCUUm$AI!FPkpA/zdsW./+jUHNjiLibg?vOMjMW;BZ;t+xA$ImEGRzNQu
check all 6440 /U%mfBxdCFQFYedqRZkwD-@!ZPe%yBFxcBw-ENI@UMxxfrGe.&QEGAIYiRkqkI.nmalpKs.XSMY$K@nSWSCZOuE-ue!dmd?kBYmC*oxCNe/zpq/wRaOQN%I$
check all 6480 rII@G@J/Xdm$VXCQF?hkjzdpVPw!+-ExBYVElJp+!-SERe@lcBHvGRXKUfiNDbTpeddakLjoOncxJ@?dMOWNfNvMdnNz-vPlkknmy*wrConO+&ZDSO-AMjee
check all 6520 ujISe@rUmbvVBjaVBccNmH-g$LW@jconmL/hBm!memZshSNpuppLIy+y@+cuYI*/;LX?d?;kQbXlzT+dPmJlBl*.ZsV?WdM*BL!ohtzv!azPLGAwYwrIHaO.
check all 6560 t$EA+TOSXB+hqJipQrn?rNbwMAjO$zcnWHXS&AuFsI$Mt/TNRoGxHfeCyoPmEzQrjGTAFLKrq@;kVHJQwCx/*kQIqMX/N&kRlRDy?db%*PTmCPQ/mQ-V$PJr
check all 6600 ZOh-ZMaQYs*ERPmoITx;LNcs+!EPTZ;URQFzqtmxmy+kFWUnp/nyMnJ.UHb!rFUy&U@bmawtjtuuREwzs&LMbaZBBtxawG/Ycm/wYShY$ggws-;pX*K&K?fr
check all 6640 TyF?mRYFP?l@/NvKcohRp-/MEqdQUSHvbmkI$rEdUMjqXIUDj!DYVQt?hg!dvWT@YO;c?zt%tqIFcJN*vFVc!g&HaoQ%JPr-InNrh*SLOJBBmvKRiR*Vw/zT
check all 6680 mzU/UNTUmSYp%?w?YJ$-eHurO+!hopZiFB!D!FwRIvHUWZ;grCOOifEwJdYcaLSb&nZ@rH&sybzByc!pwV@aDEK.Jx&PDvAihYk+bo-HFVJpRlMh*BCexPqJ
check all 6720 YCt/yNnR+U&@JQ?FkmeBU*U!%Rd-ZIAr!k+VwL!xY@fQpVRN&NO/WEoshVh%.H;YTpEsEIaMSy@yr+NRpgKfA%MAPw$pa.+&PV&E+qi%Md?JbdavLV.inbwO
check all 6760 Y/-LLoRaSPIP%InCjTK+IoBdndTDHj-i&!TKbYI.Lga@NfM;IhrXUnfYzne;&Mb?Tecoa-VZWjN?tekAn*CzxpXXxFJLVoQ;+lWc+WuT;-wPsg.BVaZnppXD
check all 6800 FhRxJ-AjwpfgDcsaFAzWOXaKUgiPb$X&mY@g@LaIyJqtX%WdPsxs&AelTz$BmFRj.p.V$Gn$PnXB-yiz$pdmC;SvEY-mR?ylp/;+cUZVmodc@yCsu-CH/deX
check all 6840 g/aZYNfGLcykbTScAzae*x!KczyiqJBtuTUwA%MCUOidrAQs*r$RUR+%f;xVbjCYLRhxSy@rSIOA+m?RDxY%sc+tCiKvmGxxiDcCVo&HJoPuua/tHluQQJFc
check all 6880 FjNpRDnJO+.@CpQ+CeWFFABgXCl-nTxkraJJ&RsGUA$Gsv-JgDQINS.%vPYLxMk!?tskgWkK$pzwGqpVJWPxu@DLW%QCeK.suH$bh;BzXTte@mzDDnx/sgdx
check all 6920 +m$JM*DcD$pz$bU/AfCQaYDJ@hN;r;L!?WZWHwmDmvuvZmBLr.VQ/pJ-qi-QMFejKJPw-$HmY.BFa&XzQoZLnqDLiS/LZl-tDGLXzlIRbzGoC*vtwWqgK!Yx
check all 6960 R?BWke?gSC.MHmT/OBRn-s;/K/bfiCVLi?.vPb&lUMrVOqacQVwIehsecpGGuH@ViQav;kqCcmalIhU*eo&ZELsvtXD$*LpdUZdJgFFdM+tuXOHTPern/T;D
check all 7000 eY?Yke%qKWEFFhl.IrNlWC.N@$MSMn!w!BWiha!qnd!eZcGdw+pnhSCjuO@Gv;.%fRIhYmOxIX/qiGhh!pIhP@BXk!KEfyYh;CVqIwnQWfJEgJpLfOF?Tiva
check all 7040 K@+/zv&ELlpy+%WFMLeOTxldbXdF/F+FE-*Ex/PjpY-WY.jMLH%aZPFf/mbhPrecKSbM%XhHG!IxdK;;sL.qoSVCDhqkwcTnMAMyI**@CGTQfIbZvtpU!uP*
check all 7080 zNkJ+;eR%;J$F;vPc?*joZx??$exQGh&FYOAuw%fy/gkQNoHSIqPkTS/FVa$SfP&qorfJJfZMQnlVkDh+CLpB;MxSAPfMP?zJArp+npyX.prSAsxw!iC%;gD
check all 7120 NbQh;kMe&lD@IYlOlw@.by&FgoXujEczbVyl+wygFttiYwpGvkUntgUTiC&O*K/ZMzm@ufdCxy-sjR?m*d$pHSWHkwtDGFFXxH.SD?QCqj&x?.-V!BsQ;Tn*
check all 7160 Z-Eb?cw?gHz+ETjznMMVQwRlf@QSotXFhHfEUomlsmYvVn-yI!VL.+WjxoUGqGZc%rBG-YPj-mCdOibpjC--pD!cUEfTQoYGL.CZnCp;CQCFIKCX%PtHmpHg
check all 7200 wWH/wY!iwD?FnFTf$ZOh&L.HdptWUyh&xbnQAjr&.izwdEVigZ?fBlavB%yTRW$r%OnhgTWwQSiJ?oUhUxdMFImPgJ$VJGKJxO?@-QwkoFZUr!SminJefdJg
check all 7240 qXZZcIhcLfzsfeV.VNVoiY-Bn%VYpDA!.GMor&ia$GP.pwV%HenTklHmqaD?Dnfl@jw+Juz*-KM-jCU&!f;u.x$KvJok;!z$YLTURehihwoRS$bAvkohF/!o
check all 7280 O?y!?ckPNJEvg$yDf*DZeJJX/Jda?H;Kz?esi*AWmb&-/fVPF-GWI!CjuH..dOHWEZo*L%.pQBRxuV&lrDRloKxfq+OnfZYiS!%Sn%dPprv/pOw%Uf*A&$xE
check all 7320 .ZWx.pTmjPBYHc-YXID&+avK$T$WFqVbFO&+&p!Pz;-TkZUoIfMD@A&KkB&N@Eor&icCPePk!U!uegBQNYNPBUQ%MYymkL;ZH?%R&yvZn*gPY*xRI!BLEGsg
check all 7360 +pwwAW*pZRJOn+MJmzgPiOAmoKROcCTlcIAhgdEcGWm+fFUf$jK?-GPDJ.WNXGs-ItRZGO%W+No-WUK+W+lJbCNUJ.kylFlF&A;zUDWMe$ixxyPT@H!TA;x!
check all 7400 /RWUq/;&D.BWlIOhB*PhOckfzescJ&ToicLfl&NkTtMeRIRWWjJAjbavOtjyiYylgU/aDe+tQf?Tvmrbf.MYuQrXbFLAGT%XuDEBELLxTgImP&uT?Lto-ecH
check all 7440 ;emLkyRFqN.EyJ&ggrCCtX$%?Y/LB&?Jr?DRfm!jctU.wGaCHJ.laQnJ&pUTzEO*x$CXUSWIF!bz%jrRfsQJCZDJGLcmFVLStlPh%$q.XnP??YFG!&@JLqbV
check all 7480 m&dQI&*TSmTrdxsr$n@;b-XaxDTwADGbTwFCy!jQOmj@AJ?F.Zp!!HEjiIUwPDUJI$USWJFPX$SUrAnxhUS&cTakckHc//gNifTvgqvK%vc+X!BSwblKMiu/
check all 7520 E%;-HLOU!a+Zs/+@YVb&KW&yOrgwHQ*QhAe-eR$eTDKbj?n!CtB*hrutmMf*Vjyz%USCXanDD-/.E-sAETcDXntmGNXctBntpDknMb*I/rom?IsW@S%ctrj.
check all 7560 WJGRUAJl/VV&DOd-HY+vMEflMxLt@zfMzgYqruz/ZROt+*xBRBD&wXdKiTHxC+*zQg&@AyYjjpls;o;qIHmcuABnRGEj.KFwq-$F+;TXPTq$Sc/Ma*?QGU;c
check all 7600 @YZh%cLcvDQUPKYEgr*y;Vjph+SWgUks/h@e$uhn@?DYEnXp@AoXndnZ!FOzxWjRAXnwhNaXylvjDqZ&!HJaHj-eEelkIK*;F%@k.KktsbKmmSuqbR/NKW-L
check all 7640 ua+/hKbQOxR@!/oEOwbAWHSBzZdlQz!!mVj*vOooE?cguOLPZFa-LyGslq*eI&;ZA@ItANfwkZyvBHb$xe-Q&vsqEeT!HgNQ/lD@Jcw$G!bUmVDBZ*HyDqxD
check all 7680 %ZETYdnnMBL;fMFKGOnZjqsHcfrX*srx?J.XWJ$.QTb?lW&RKhuVhEgNrcs;jLjI$G$JIJ%.RQgZWr!uiP@RqsmLE-GdD+-KS-*xiZXzO/*THfKDyWCbMz/D
check all 7720 ?MZAoyel.jTb%yPs+/Lqoa@Jj&$$QbXXb/q.PPVcvsYMWVQYJAan&KYYfpq?$qEu.pxWKYAMXgtXsIsfVYfUIprpa.eRhoW?ICOiMRXLE-MbeJNyG@lfxngu
check all 7760 IDAUY!bgFNYVpIo*PIFicndlCt?iPUPEh&P%xgnOp@UP;p;KSXb/W$YW-EETysBJtOuhGG.psIgplO?D;MsDmwtIblB/zciERcpikpXiYrGJsuNpcsrfrA;@
check all 7800 m/+zQkAFNaqRrQmm;y&UIVPnBoTSOIiDWUVaUZqihb-N@ec+aUqhBzOF-!frzWvTxyknLFXn+fMufF&&pGdSHy;PWr@Hwg-OnpuBz$eQVkguASZIyC/c+MN$
check all 7840 @EsgZOPcCkT&S%?pVJSPrRcAZ/-VZ+?xqluc--zpAMcAdKQznfAfUZZsyJhWjkZedd-K;iGUSut&&NwAr?KX*$w!KmMZ@XzTPhTteABuQ%%w*/+HhXfEWpvU
check all 7880 PtB&IVTw.yx$e-BsZ/BJqRAEVwR*TmFyKYKkBDVvV$/hofbzrla$*DtPP@utbD!aIgZbNr$Ww;Wqlu-.cKiTfypKpDhROoCIfGEU.GCKeEK;SYadl*r!XRhc
check all 7920 +FxSuE!*fBfHxz?EAPUAys@GzP?/OfrfHPTXB;cDVfQq$i.jPdwqJOt*Lg/EZzMyJMJtLE@THkafe%FmQ*uIsTAhd+$x%dMpeMVbB@x@B%.K;&V;rlYYh!AG
check all 7960 WOPvuNmb!H&@+rJ.@BFq!JQKPTG&;ni!x-+l;t*aJ@N*NMbvgUdhK&tU+AOkX;XYXhGWMdDlw@DRMJ-boZoUuMxm+d*@dhoD@ZpAklFlVd$htD$zMYl--VpG
check all 8000 lIpBqbVZJGnyWi*tcgyHYjTCnNetqUaezlLLEOq;BFUIIdIIvHrDagY+totXC.-oS?!f*ZZ!SOAnKUjqoYeuYrzZabpKTukCPYudEauP-BOYAdAXkjEes%Cp
check all 8040 LyqbGgSKbzd%uZNAPE-e-**Z.ZP?Y&ao&LHAJJbeA?CFld-H%hHa?XplhnWCEQ.VSF!IFIw%L/-pszwZVGVOD;qOhNhaIJD%!wdPhM;qx+sEc!xuWIgdNrPQ
check all 8080 Y%bG@HJgyPvl-fsXJ-Bz+ZeyysCzDlxTN?AUqVsv@@;IeDD*XJiMOJtpBzev*/lPQZH&dkADNKXzThhzZ%VIiQESYr/DgFBBJzDTuhMIO-.JxxuBCxnWytxM
check all 8120 YFWZbpic*HgkMhC@OQHx;wP!GH./zB?wcY+Ybs.-ARfAgMGHd?tdEyJ*ZBPTWp+ZlgjIVqZjl+j+KOGyGg@.+MQF.&./YNCb!kpKoH;&Ew*ZEozsrvxptJF.
check all 8160 ?tfeEbZXnIKJ/mJ*o*jRwNZqjHvhrgFDfc?YwhGGp$ZkkFfvPy-EmaBlWFhb;oTSs@dS?YDlB@DfpusZwJE-jKzAXP!&.;CpDdIt$&BUWja-$CkDJoK!o@nw
check all 8200 MSjaG+n?D*%IfPZ!YszfHHXBDqBDeY&eUBm.ChomU.od/$oO+Cga;hHli?WAI?x!MSB+a*O-Mmy.R*?+R+WlqOoWGmFGfYugrgmUeFi%x*&/FUxqkkdl*&ny
check all 8240 jZ;.R&cLB/rJ!iAl&p%EUwrM/p-TmlczIlmU;R??*LEEOOdQErlG!nGUJUVdp-zN$bjEYC/VhTMLRXc+$gJtmZs@OMzu;rUE$G+;.kNC.nYAmwvH/NdneOZq
check all 8280 ;Zc-MYFNeiRICuYefSxwofGwWRLzDnv.ryNfZmAlYNRaU?ratiyjnkStQu!kKsRMXDjN/EebSflOrKyiLCtJwL+RYIQmP/XXntAQh-eenbfh/dA?vIc$rziK
check all 8320 xfNJeM+hgqh$Y.XosiKHNjTY/LitIyZooy-wGCGa;CoEe*Vdtd@WB;J$xo?&m&/CGp-qUu-mBOGZg&Xx%ICbhDVRxtFTcDUj;-vRooCtkyIBVwYnpFIU;bpA
check all 8360 xKTI/Pn!*euPLOHODtxY-As/r!NN+u!mPTn+CnaKRzoAmn@*WT@vRqawNq%;Bctp.plEp+viOk+CUMK%HErNlFdi@EgXJRtWz?IIiGoiuWOwGsuPI.;Ad@%&
check all 8400 VeSBsXveAWAkpvVsQ?fiGCEXOXnW;%fpcgziblAqG-YIH!?yKZHxd-/JVsm%UXQNhxO$uizrL*&XiSQwnXs&vhHuGgtiKBCkbeb+Rx*Hrg?uZ*xOZJljUMo$
check all 8440 ;WkSKAtu;ethqgIoDzv-Nik?f.s/rfTy?$fLyQ;vBfBS@Mukz*jHrvS?LIdxZDSTsDuEaFYQcv*FIc-OW&uk%oZJ@;kFKm+OArit*D*vBw+AKnRyyxLHMigF
check all 8480 AQWMcEy+Nk?aoV+UXUfSuCHYGj@/u*lUhHTTIEqKZaUoAhGth$eYt;wWCDER**HK/?WeBxqSQ*&d.PYeq&;BFCxl?+uopaoPSHJFXwbouuOLPIa&?X-pXoBu
check all 8520 Nq&JcKJOZLYplDtOhcG!wtDIcMxZarLEc!PZarsZx.PTTXegqJdsflna?Jy%VoGdL!&kdApYp*qMqq&@LZFLU/QCliUkSI*kMULDl-DFdotrXv!RSFuuBQgL
check all 8560 DH.pFcu*cUCRQPTnZgBWV-!Rjow;S@oCIdRIrA/lg$J+Am.cCTfUfMU/JwlDiMRN$IpdF+rE!L%WFKk@mHsERDkUYi@fCCnCifHTBb!ywwGydS%-aENZkm?g
check all 8600 dVZHbwAuvxTuFhTsY?Z!GvL$b/dDIyGqqTsOwSGWxn%TY?MmBbWaDxThU/HEg/Cg?FAxUrqJlSqDGd!XQ/ZKdvFCq%ESYbtTMpBLm.jV/pDQGwY*UCXqNHKc
check all 8640 .B?VIrA+fb;RUchOoIGDg%qBPxUOT%umWX.oM/.ih?%RJBo+eHP;P$kiKX.$ueEFj/cTDBIQdiG+fRvIWt!ZGoq?%;Rq!za!W+dNjl$+k?EuFWHqcT-RaEeS
check all 8680 FzZeq%?kH$?CaUWejgNuuCYpDL/**WsmmNEXlMvmuOlBwlHvOs*xnDeGZiEM..%;TRUm;s?rEqiOGqTVNsixdSQ/Kb+%mhBwRC%LN*GecW&;YreyEc$HPQ%f
check all 8720 K+uXqK%c.ebsx+vYBavuY!JH.bEj/AzlLuPU+p.MEE-i;srh.QP*I*U*E!ebYhaTFCJTYcMku+EasxbgV+urdH&a+uPMgfSQHOBiJOMLWU@UqvOfv&%gNgYo
check all 8760 t+z%.CaoXujzFLt?rk*pjTH-$/NOfw;KilHODZBBqy$MgNdtnV;g%IUWnoLZcQfqzCGI;G/js+ZviGz*F@Re*KRAAPlLJwFD!byxy/AH@EBDIbpUkIrA@PPw
check all 8800 wZPIOlY$ch*B$&IxU+@LzshbGKnNPBnc$xSXXKD&GNRLvLoMHn;.QLkWSTfIP%ey.WqeIfZBaw.JuSFu+?bs;cR-hTlBwk;LVfgcWz@GI*lI!/cb%&PFJX-N
check all 8840 SyUK!zm&DeFjO!QHZUayVnO%nczCe-S$BwqrYzKAO.%EtHVUIFvQW&KG!CNmBmVi&+vLXepIsa.e-AnN@PsPauJe;$I.ZpWwgIlEqjvklX!&Sr*GndEl&krQ
check all 8880 dipadCNPxGW;obFv&hN?cEgA+OoBOxOTi-hXDmz*ECr&$FDu?KctATzx?DbF/%xUJxvFAEgBJHxRA+eQ$FD-.NN?/aKvlnP?fgX$vTES@./Mv$j.UCbrZEZW
check all 8920 udqS++DsKPZnY/KiZIlICvF?Ysj?VAABD-hBhDiQQXLL-qaXKPLVAItOyuGDy-fH/Rp.x@?!qoYIlDM@;-RojBK?cVWjkHhg.FfL&jmZAav*/TnQJySnVqRR
check all 8960 &M%oPHWCogjbl!CRkmUL&q!K+RaeFAuUBq**xhGnkYJzS-$S?GmRCtCEedlPDwnOWJ!XyKugOFCyPhQz.mKvWtuutCN;QMRa?!J&ake&qE$Dg$.wF-;SDKK@
check all 9000 $c?U-Zy&SILYVy..tbwilSZQ$;PUxZOE@rhjOnGjcDNt*aeZwdz%U-bHocuN@lHDCg*%CdOvUwdtUnv;rey@v+!vmhGE?ntQ@jBdNxwGcj*wpLl!r/GQvquG
check all 9040 Uqktqlge/fynFGKl*siCsVKXycumhcNjJ!rdxGeg@dz*$ggMrRhpjpxs-J;huaoUJeMdtO$;IwpEVPzuHzrUQ&HgNwBtps!--aOaH!JjttcUNEBUwCFYY/$M
check all 9080 v+lovL;/@AecAhDphOB!n&IoinfqKABUn*sbjfIX/-wEQW/sbkx@yVuCaVjIfRrPJxGoinaNZ.?hsId;opbR!$vJiFCOZa+&ZIGmhyndse&?;W-YNH$DKaZK
check all 9120 eCLKhDSgmqTENgwDr;%Cs$RDH!*aTgvvGzjI!OfaVQNgJlXBArFDFi-.kHHzb;FUD&ecwiuggLjn/YbNQRbCKQL.l;%EZUAYuun%.BN&HcA.+mDRRfhy/!kN
check all 9160 CfoCDLAutatil$KscrR%np&dlNfdigFd-&Ap%n-WUwv.qIJkdM+R.WFqL+JzbBORbOqvX*Wyn%LGj.KOpUjo*sJWP!+rDjstN+qFbmTFUMRh-*V%gby.hBJB
check all 9200 FQlmceEWmHapDLFiI!JUUQf+n%b*ufFhdVQQF*SX&.TZWpmeTGRTApXzSr-GctZX*awo//.rfpFgen*!jmxf!BXAeHZ-MatdbAVbZuDGpzSRhQlQYPfiTdHT
check all 9240 YGGquaDWP&IfJ*?bTYT$xpk/@KIB&TyXjPkERjuiPa!n;CnjtVKuyGrcEvc&onRKZ+OwH/bTfwuWsZbNSXdIyeRc-.tWDWK-ATqHzrlBiWzUNZyH.pyhsSJb
check all 9280 ?c+;nS.gT;n%wVN?lh-Gts/OLtxXHLVlLoDOHGYmcuKpwmLeFE+@Yhp&?EnTYiCt?Azv;lAmnJ-YJd?ePxyhxhCNcZ++jCIlkIIyJaTh@PQ%kjXBDqVgjTPA
check all 9320 +Hgu.SQSUxylw!ykvz!+kqjxgyywCEKpfUuNHsT%-paOJDTKxIJulRimq*Hy$;WzCQ+uC!L.$pIelrvPH-V%ATfGZddjbqSPm/+y!/rw/mjfTno&nvlgmwOF
check all 9360 +Ip-cIIif!*fHuy&VrGT;&WlkLzQa@*HYEGrbqP+@MsGM!WQ?MH;FT%APjasnqop%k;AALzkEdVJLWq?JCLUhTBwT%lFdfRCef.JgfoIO%Tsg/vhAuEKtgp%
check all 9400 umQa&kt.?M@&JOuGIQqQCzl@/P@hDIdApM*lrGd%vIOmcUDjPZ?XpMuHdaJUKGLUNFFv!HqGa?jhE+zoPtCUjl%SFWr%B@xWpD-*jpmzGPZcXjT%V$WgUhaZ
check all 9440 ;RFfivNzKQe.eGbVj@JvZ/drdhPKXKt*kB&xrU;JSGiflRKRevwlZ?Bb%jTKnYZbIh&V+-+MBJUY$;$QkqrYLVZsZA@%ndyf+fXd$;evWQrAG?mzJqi&VXLF
check all 9480 *qZOOuei/EoZ;rmiHvZfefQI.ywP$GlhysNhBX$U%bqRb--$dszuTds%%vvwpMTjSwVu*RJUCNeKCC!&rMB%/jKzplRWItT-!oAwa*emUtDH$dSzXVCr/dT&
check all 9520 oZHVP!ijlrcZsamg$Ygb-jxT@QHTpo%.rPHcidU;Pra-njonQgiyv-jqG-Uh/GPD!;OTCyc+cnGLfw-IwO$U!uRHm*dvybk@KUsv%&/zrTV!Tqyk?vCXbrAl
check all 9560 b;&AT$OTV&RIpeS*WEAk-s%IU%hpc*Kzr;o*YZi?zNZ%rcuYEUgGpjD$eh*jkf&@vm.!BUPdS@at.ynEv*bgfQyGSS;.RCSLOIwEZ!wpzQnVi+hEffsw*wN-
check all 9600 Boj-OqQaXlyOgHNDmMZuwsFJAuray?%eMTaQxgwbSC*v/tI$/WVrh.VUqazAfX$MlUX+hb;?RRkXHnz@zXu!l-AIOpJSHCcoSlC;vdUfa.FSjD;ay&kUPTD+
check all 9640 cBIFpNYHupMCoCI+Eh;r&I-$&EP?MiNEXiACGCD@R?uIMWPBhzGDshkJWqCoQReWth?/vb$vJTB%bOt&Z/McEQtexwjjNX$YXSeNCv;WWlrsmjk/z*.ujN//
check all 9680 qZbZdJ.AwKznqUw/rXsVz-gmKh$Rf@RNzY$FkgZ@WOsJR?fauwkseQL.*Cx-.og?MTxTNC&OjVx@t-$G@v%%xSTxUb&Ct/KCrce@JXhbj+.?&jGFoYpa/aos
check all 9720 Y-xLwbIQkYiUndR.@eFC.WfWvNiZzYogTd-lRBkZWXT$mFf$gporXtyJeSR%s-pOXr.frokKY.z&imQ&h@olQuWxfJ!Fc!!u@blxP@KdUzLnxGE*ZcE+N$Jr
check all 9760 xLyyzprYjvCR&vBlSvow;AkK.HSmln&-CZ/&TNoYSFgV+;Pu$bzgtYr!HE%gIkb.Px+%LQb-.GgqKSunTtTkYWH/?v
check input 0 qFo3O3K15M3K7M3K7Y3K11Y1q5K15M3K7M3K7Y3K11Y3K1q1A3K15M3K3M3K7M3K3M3K7Y3K1q1A3K15M3K7wk2G11k3G7e3G1O1a3G11X3p3i3Q3i3Q3N3m
check input 326 x3m3+4x1*U3R3a3y15L3Y3L23Y3o19c3o6b%11K3y3K19y3K7;3j3Q3G3p3+3-3+3p3K3n7T1;r3S3w3t3y3r7C3r3%3W3e3%11N3&1B.;3.11-3c3-11I3N
check input 653 j7u3a3W3T3e3%3r3g3P3Y3u3Q2Gixu3U3Y3i3X3Q7-3a3G3F3c3?3z3v3s3e3I3a3p3n3/3s3o3G3+3E3W19+3F3H3s3I3P3*3O3Y3S2LhHR3*3&3y3;3A7F
check input 913 oe2x3v3x3v3w3X3w3A1g1A3x3W3v7u3W3Z3%3I3L3A3g3Y3X3r3sQ1a.3v3O3P3O15U19;13j%X3%3j27m7G3Y3L3y3l3O3k3-3o3-3e3z3C6r1TN3F3o3.3m
check input 1207 H3;3R3;3V3R3j3S7v3S5.?4Z3L3V3Z11r11?3w3G3a3b3i3z3Q3p3E3w3f3W3d3e2Q1Mk3C3q3L3S3i3D3H3z3i7H7x3;3@3x3M3b7.3m3e3E3w3t3E3$3y3q
check input 1477 M3o3%3u3P3L3/3s3D3v3a6q1Ud3.59s1a1.19U3@3g7R3t3D3a3D3;3V3i1o1t3i15!3i7O3i11O3i11O1o1G3i11!3i3!3i3ZT2&3T3&3T7@3T5S1@3T3Q3M
check input 1815 f3I3O3$3q3B3i3F3i7Z8h1bA3o27K33Bn+39h3G3h3q3&3G3K3c3L3?3P3B3m3c6$B*B3i3$3D3Y3n11!3N3O3l3O3N3O3@3%1CHr11H3w7A3w7+3F3-3P3v
check input 2161 a3u3n3!3@3E3q3n3C3U3+2n1I$3d3o3k3S3O3@3-3a3X3Q3y3g3L3-3M3Y3i3O3y3u3s3H3f3W3U3D3R3B3$3%3t3E3s3%3x3&3-3o3.3W6;H1oC;nXB3t1T
check input 2389 LC1YVi1Xg1;1Vl2+3s3Y3g3A3m3A3!3F3-1nNF3B3r3X3A3z3$7rE2c3@3*3G7O3G3P1D1$3P11J3P3i3E3i3D3i3+3i3;3f8K1dRk6@3I3j3o3f71A3j19B
check input 2705 p3c3Q3c3Q3c7Q3c3-3c7n3c11n3c7n3N3+3M3n3i3/3V3c3k3u2Cw$j3m3*3i3b3p7b3eT6i3T3S3;3S3*3y1f1*7q3D7i3Z3l3Z3D3?3D3a3L3u7Jm1.kZ14&
check input 2983 R3Z7R3o11x3o3y3P7y3P3-3?7-3?3L3U3L3Y3q3J3?3x3s3R3w3D3Z3D3s3l7Q3+3Q3;7V3/3V3rj6O3w3H3K7I3-3*3-3f3O3C3F3w3a3f3*3@3$3m3R3B3Y
check input 3259 d1Q1-Y3R3C3l3f3A7i3p3i3s3p3i3f3H9kbd3F7@3A7@3v3h3L3%3T3;3r3k3s3k3u3-3W11?3-1Z*M3o3$3x7l3N3e3K3e3K7e3K3E3e3K3e3o7y3o3%3o7y
check input 3532 o3d3S3!3p3z3h3C3a3x3@3m3Z3@3I3+3.3;1IM3D3C3N11E3N15?3N11G3S3c3b3yQ2&3%3O3K3G3e3o3J3j3S3q3j3P3T39/3o3e3/11e11/27i3/3i3F7+
check input 3863 F3+3F3+3F7@3Q3d3Q3d3Q3d3Q3.3k3x3k11?11c3a3D7q3.L10$3L7O3L5J1L7O3L3O3L7$3L7h3L3$3L12/1pKr2!3R3L83Y3-11T3q3D79w3D7p3Y3Z3z3g
check input 4311 E3B3Q2;WB*WJmFlZw*uvt?nf!fG?tu&JeZEN.hMORg/10ROQGrHJMR.%yZwNQRwEOpj2qX1g3k3L3J3x3Q3K3Q3I3*7.1rY-3&3P3&3P3&3Ph5r7h3P3h3P3r
check input 4503 ;3v11h3v3r3v3h7F1+k3V3v191x3v83;335T3;99T3;47T3;23S3;7a3N3a3S3x3a3y6nZnT3G3!3V3K3B7R3B3R3B3Z1FAa3A11a3A4H1A7F3A7M3A3g3w3V
check input 5515 w3V3w3g3w3V3w7;1*U3D15B3%3S3%3S3%3S3%3S3%3S3g3?15q3?11q3?7p3$31h15K3Z3*3B3*7E1WsY7/11i7v3q7o3U35N3n3p3G3H2kONe3w3h3z3x3t
check input 5868 I3z3v11U3Q3U11A7G3A7m7+3m7&3c3&7K3D3+11D3+3C3S3h7S3h7S3c3z3c1Ro4B3l3B3o3B3?3W3?3W3?7h3?3f3c3J3C3@3s3I3n3f3h6PuXn3M3.3S3T
check input 6166 x11d23N19q11l11;3y3;3v3q3U3T59e7V3e3w3C19N3p3*3X3&11b3c3*3c3F3h3E3&2z+DfGyr!%-nJnseYShdlgEOw3x3A7J3A3V3U3Q3A9Y1M3A3Y3x3q
check input 6520 R3Uu?1zb3W4B1e3h2Sb2e4y3l2HE*wykE1c!DI1R1@1TF1R1z1K@r@1w3h3D3o3X3h3%3I3T3lSyO3Z3o3I3B3b3q3*7G3x3Q1.1i3x11;3x11;3x9.1i3x11Q
check input 6747 x7k3x3Q3u-4M1%3-15G3-7W3t7.1z1/3t11.3t7W3t3.8l1jO3a7g3s3g23L15u11g7j3N3j3l3o3U16d2M3a7M15x3M7&3M1T1L3M15&3M11&3M5T1L3M11&
check input 7107 M11&3M3Kt4z1/3t15.3t7W3t7.1z1A3O3o3L3w3+3w3A3*3A3C4c1sM3d3B3/3ND2r3D3r3g7V3L15l11R7$3O3W3$7u3x3C3!3Hj1@Q3F7L3ZK2$3v3/7w3/
check input 7395 O7z3O3M3v3M7.3E7z3V3O3o3g3Y3j3W;1OZ3-3k3L3hN6o3C7H15-3i3V7I3X3G3%11D3c7q12M1p&3M3+3x3AM2/3A3x3l3f3q3t3+3u3S7D3N3P3R3/3&3.
check input 7683 $3&3i3P3o7C/1d/3E11rJ22i3+27Q15w7s3m3?3g7P&1Py3N7J3M3*15F3*39V3*7E3!3r3s3k3l4M1ax3g3c3w27f3w1n1w19t3w7f3w9n1w11t3w7f3w11f
check input 8091 w1n1!3w7t3w7f3w11rx2O1E1$3O7m3O7G3O11@3t1z1C3u3J7h3W3C3W3&3w3z4y1nd3@3R3v3gz14-3j3-7V3-3V3-7V3-3V3-3D3%3K3$3x3B3l8x1WP3-
check input 8367 O3l3wK2v7I3v3e3E3e3b3e3?3J7?3$3/3V3%3Z3$3m3a3S3@3I3tP1u/3c7s3IQ2E15p7F3?3F3?3T3W3z3c3R3/3R3I3U3r3t3f3;3k3e.1DZ3j3B3-3t3j
check input 8627 R15j3i7v3k3r3k3u3J3a7/7a3V3D3F3Q3bq1XofN?rqS1$7p29h1p59/3p1hHR3$3y7k7.11h7t3@5x3!3v3!3A3.3f3%3z3v3z11J3Q5N1n7X3j3H3i3f3U
check input 8985 z7j3&+2k3K3f3d3r11P1a1q3r15z3I3p3O3o3I3f3*3%3j3l4R1M&3M3K18hG39R3G19R3G3w3G3R3G3R3s8Z1zQ3F3o3K14hG19e3G43y3G19e8Z1zj7r3v
check input 9381 K10he3G59e3G15s3G12Z1zj15E3M3K55M3K23M3K7B8z2j3A3O3K19M3K3M3K7M3K3M3K1q5K15Y3K11A3K11Y3K9q1O3K15Y3K
check rider 0 N/RA.kPixfup!*eQmy?EowbN.u$D@PgYznhOrqFeluNLUw*EIh%XOUEhdgaji/jhXj!V&gyKf-Ao*SY&mXE-qtEpUPaLj;oT$dYO$GxhA.tcpWi.NSGgzyox
check rider 120 PXyTYwdRc%ja*BtxqZIlptWj1ObLgo&fThSAPKFf@KTaEA1@eW.dvnRvM+&tveaLG%CD@m%$mHvp-z%ZTdoMEvpBtrSYCl;U;CrSYM?aTwOZLxoTkAblydRW
check rider 240 VkZASPi/LzfxBxV+ZQJzkH/*SL;kl1%+oXC1s.&gfM*RnL%RI.;Vp?&b1au1pzbihPuPR/DNAWjHV!-uRjT+fSndcoYZbjOSb1JWjVA1Yq?XuFqLvJpIw+i-
check rider 360 gRyxNBwFr?By@?g&JiFQGWoto+&vFHLZhaiTrvoLTCdTgO/&%Cra-YOWbwMY*Kb;BNfS1PKJfVG%oQOAq@iZbPKDb%.GO$q%.Pef*ftBnzP-M+Xu+MIamChu
check rider 480 vnrYAN&MTdzZRuwAcTbJiZfzZUNIlhzxC?Dxm$*VME+BIXIiq+vy+@u@VMZgq?BtTgogis+WljZf!sw&p&pdqaz?nlsqNgFjGN-%uwfMuxrXgxrSwh-mVBLg
check rider 600 @X/BDEAanZ-RSfv@&r$;fv$DS/$QoQhta!SflC?NWVCPwQ-O/ro.qJrCiMsXK@keTzS-sNClCj/CZPbGED.T+hd*&dEDWIcUImfdgdoafodlRdAHUX&LVDxl
check rider 720 ayUhiJlhbDjsjqgh@Z@jn&Yfm+ehIPyUvLUROiNeFHtGsw/VcpjOQ$hcUGmkglPXVQi%QHtqOQDhul.Lk&w&f$IhFniUAe$AijpK;1W?!lSYuhMF@Y$lbclu
check rider 840 .lTqVowYvXykckJhPkxHuG-PUkCi+zJmMg/YsdG;qRj&tscAlmDyqVUjlGF%lkKhkW/dgm-CiatuhgZOYORiSAE@d1%Unmh+UvRVLPfIO?kOA;Nz$koC/qKG
check rider 960 vUcgre?EO%+FpGDSzumiut*yc?zuy&?KMVX%+QU;%nslAv-zwQFxzoiPcH+@RDuEKBLab.%JWAd1sj1xEQHGwh&sy%;fFRBIu%OT*axZ;mSJChoizKu*/;H!
check rider 1080 KYjC.VFmjtC&p@qWd+nkDdvhjyWQ;zgF&@JCkQsd.mcnB%Ocdw;!@*TA%zwx/SeAQPRz@yN-BdXLw&f@Or$?+XaACe@+BNOQ-zT1kcGSL?o%lT.+K$GEoB$P
check rider 1200 mDMjrYCq;AaSBC/caf/IDdVraEgoZGcwesq+Wxv/?ydKSD@azrhiWqahcm+s&kfyozvJLWis%U%$RMBV@BEQsYjfr@H1YwaAbUkbIHys/mZ/x@LZs*xmfiU?
check rider 1320 yPYB%UEgJYfYNRYHJY%GrzgSQTDS/&qbQJNUYiOphNj-s./AL;MjVy&X;xdATYx1sWFH/JSzvXaf!GIGQzvpa*wOt/hU*WzDcG;w;Jtv+1d/-TOau&YBu1m!
check rider 1440 TyTVnwMy.ZxA/KDpSlt!Ps;nQYx-dacpR%/DLGkma?fh/fJZMlA%*Jk;PwKVSbhUYAVxjaRStu?@zFDy1myEepCPl+.EKYjhoPrDK@cWzQzIxnXzm$/HAfIn
check rider 1560 ?hfZW*;Q.ZH$O+DhenwEvtqLHOcNGQT-Sqyw/ofFodFNXx%WrGAd/%apy+PC?q-siYvKOKMozePBXDJ1&jbkUkfE-Bv!RaPXTZu1O.B?@$dFUmSREpopo/ub
check rider 1680 hn;wYIyauPHQBV!TxEVp?pc?IwbSXiXsy-&uFjbC/&EnF-xNMHRjqxLH%Sq@.mtO+QyO&@bT$-EWCz&t+Bp.1lD+tePDz@CK.pWm!G%+SN.OPnBb*Q?UGIb1K
check rider 1801 noUHrX-%Qx!?-kt&zeJxfDf*f?h*yKRBG.iPmFI!pMFKv$+KthFvNzpwy-jv;Dft/QhRGvSeZTzdzizxPIqS%t-1veHNboObXJWuH&aUz$h1MCl!UT@hjs.F
check rider 1921 EvHfa-V$*!f&No/ARu/eA/HnyWSh!CM/o*/RAToGflR@SaEmuRnYlbYxoZqQlo&Rx/+FREl+In./dstUgP&QsiBT/C@TtaGVsmMuAGfkipPr*lT.S&sIento
check rider 2041 OkW$-LGde&Knc*h/gbM;KaMNqa?@eOCByHJv!dlnKOQRBJu.pV-CtDzJa&HlYJdPaJPujHQHxKM&KyDKC$UDHMOKVbtUnKDZotckNQqSt!WeprTKse@BNgw/
check rider 2161 QY$wqoCwE!whcGV@r@%esKtmsxvLT-m*1WX$PuME&s*Cpy&wxfjEvKQvOyEFXW;SigBVJE+*rfUqEF-lDwb*xT@ApXmdfoamB/sU&;QNutgDTpROHq&R-$D!
check rider 2281 D+UsMnZpU/roKJiBkrUzsflvF+NizFuLZbC1l-BSc;DY.uRNElg%oFRhpXt+%xYqx/pdcD.$ArP+KrD$BSyXwRTpRaE&.jhfASCUk+oOsbZ*nuMR?YWSIzDw
check rider 2401 @HJWVfYeyhMYATy%&QfOrvphS$MKePED&OmcNcp1liqnrPDTvA+K1c.UpgGsbloGsC;xuJM1busykh!FYKfhPzmfC%C/$wK@aFDmKdo;/Ux@Haj.YpuTUgz1i
check rider 2522 FqoqE.LFe-+A+aLPjTY+x.P1n;W/pmMGcZkbEc%$wiPZMpaC+slrq1j;LEJQ!rY.mR@LQ*-lDO?cYh.t*MJobfpIDyXvHZObWVSA*UeA!XuV?.JPZdWZ?Xho
check rider 2642 u%Dxs&BLgFP?XVHntbHvjzjVxgE/KEwvYWZPzBRzdoIGn%.%Ud!w?nz@ZMq+&Co&N@CUApeDM!c!UhYfesH1nRyQqhRvV+oMxVtGZ/*ypKOB.Kw$aHWVRLKD
check rider 2762 RyIZaTa!CvCw$yBX.XG&OMC/zW&x$ZavGYiYOMujOFPOGTDEgLJr*H!.TN;-t!BL-TFdftm+LXIdK@i@;iXOFpIk@sKVE*m;neMwc;%NYpLva@pS$tMABDUw
check rider 2882 CoHcyXuBekwLvXGQiMDGDfO$nayG+ULQBuR@RfvYVMiqHVqvqso+1$?fMchs%Y-+*blSukMWbwgZvzipeDJRPC;FfqnS@FcOVDcKtiVhV1FKCyKaKYfcu&;y
check rider 3002 @MU/KVeF?cnqSdIo.nvzMl.;Z&TMbDIfvqAahNGuLxr%J1I$C1nB@EOYfLd1oRKoEiT-gFA%h;D!CLoOX?yKGWpwLaxG+LOmOEyRzZXwxvlfaMF;yz@dL+Mx
check rider 3122 zDTDd;fA;Xxuyb$xqzHoJwg?SKQvmzea+XkZ@dnJwP%xT!nSjiQHj%HbUapFusFmTORzrasOAELAX-@.kgqgKtUQaS.QTBvLMNbRJRN%ai%pIbOzcCki%Q?c
check rider 3242 ATpWY&nI1blkheES+UhD/+X@whCeKsp;%piC/QEXsbRfcZJ+&wcR$TPNgCpUq+gJnzq$ilfm@MR-mt*OxtAw;DhHxGNO1CSAd/vsihGLRVgYRUJ!x-KUtcDt
check rider 3362 c!+z&up?*o.njyTzJCMXw?.xhcfZEOTQnVClbtJPe%sUOSNapjJPxL?%bYAxMYlufP!TvxrSHqy.?;g+hvnik*ABJ+gB.NgR;Ft*yA%R%K@YHgjCudi-Lj&B
check rider 3482 cyB-OrXgoIgVhf;WoU@Ci/.a&ninAHD-Gx;Aj$QpZLKz.le.R@shc/NrVFw*bk&o?dxJ;*yrGjaRrfvKzYRA&X/@rpzhI*qGAd*!;JBqAC!G;sLoPCjMds!g
check rider 3602 Em*bwP;dC@P.GRCoKSRSdjYuCQs$MxYK.JTHd@JqgePB@CT1hoYRixtckdQLE+&aNEiWOWtLQ@SOIKXm&QEsJvVKUcUXhtyk/uAeTtObMXVMy.SMSJYz-e;z
check rider 3722 $fyezURq+AjOF+s!t/$*Xc/QzgGWmdcQZUy%ugzFdpNeaH;K@&TYTxSYVUTGnTBbm&yFxVfy@-tzSzu%LyI!Am&eOvtG&gMXL?d&woM%ukR+rVEhM%KT?+k&
check rider 3842 cq!1xh/ti&1GxmsYSs/SlZgygS+;ITqu.Nok%TZ!n+agqeTWU%xmKDAcqDeArhgmfdyVEV.@OHPc*wztSa;1xZ-IRY-oIxOclPys.1JbvWGej+*K;y+ZH?oL
check rider 3962 Q!xRMh@T-xWroUqWwW%Mf!-%+JERcNhwIzCwLw@DLs1?sEiUJ$/A+Q*pYa-cimN;uwx1DdkqU*bSNZkSMB*@U/!RQTacXEzjIuv*ra%NdGQHvp?r@.ZEwgBp
check rider 4082 uybC/c-pgBJWJl1Gwy@e.CkAdNQz!XghTo*XFApSo%yhJhV?mBU/CxrhX.N?BqlOztSeIXNR/.nESubnLgYAGMNUcR*1PeGITxT1kW&Hft*PV!&RfLF!rJqD
check rider 4202 Him?tJKMPOLDKnz?PS?fk%CRPEUu/$mcdG+$NTL!I/YAF!?daApQ!CK?yhlINUSEHYp$RE$ghIjKXpbES*lyVTl-Ulaes!GyO!Ii&sjac+Pg.cpCseygO@Fh
check rider 4322 RD*G/fo+tzBsUP$XfSBEBH$sO;sTpgqcebEHC.&XzAHP*G.m&bqcro*xJgpkv?mYl%;dNDX+HdJvN@YuZ%ev*zaMSfc%gJZPSTbA/+DWoJGDFf.KP!Khw$%V
check rider 4442 ;-PWHhEKzJVP.j?rPHxvyDjhjvGCSE?sDPyadwD/qs&$1UfeAtCvEzkR!.pRUkOPgGLi-ThVo?cY.RJoslI$SKXcHDgq.lbX/XCtNlIyWEfuryhoHLA.WASt
check rider 4562 IOhqs$l$qWpEZ%+V.ODEx*erUF.!/sX.HUgloIgOa.XDEdjnuULDrcPcnfOB?*E;Ym!zMhA*TFjAui@zghEjrGCdQun/Q!YpDqTIkAVsHGAtFC*pckYQHLOC
check rider 4682 mFY+Icia1%jqD?1+RMG;.dvko.LcAdjMVyL&GWJmqsE-!KmEQIn1*iUdz@OKet-Dk.R;N%zhrAO/?JLe+oNZT.af;v-tj?aXfy&-ztY@T?Ss!zEuUTGkIHw+
check rider 4802 qmTYS/rem$SXHhj-yKvoqCUWz/kKeF@xmrIpnxWyD/hHYhNf+Verx$sLgpo-B;-MkPGVCTeEG$jhgJpKSZmnR.zNYwvpP%se?wj?@XVIP-gWdW-airQ+z!C!
check rider 4922 eKqh$EH$?WgADXtpz$QIySMwTA?ZKfiT$HB-xp-ZEdbL$MmSKjcQveATpw&psEs!iPjg*rzsKAHhRZCPFVDWj@tuCWvRByoNTDbW%b%admh-yXEr&YsSOTzn
check rider 5042 -BZS@IF;ZkPg-zJim;hx$+!-j&xHsKGiaVdDavt;!oAV.+JfWpCEnD;vQaWLT.+fK+vAirdwX&YivfPucaKW;bnYDqFMEbaYHol;WyIpLJIT;RxCm/hinlV&
check rider 5162 ?-BRqLJwn-?tcIPcaIiSEBa&tlKLQE*&ZxbA.HuKihPybQe+Wb%TwFlAOaPxiLYi+ZoaX!fqZK!oeFmbrmi?oWwxfmFi?/Bl-gCtqWNJLpTtxSl*1lyktE1i
check rider 5282 !CFH+EsAvnc$jktFYFlOnypj-PZ$xNz@ZOvHNPHypXaivFH;wtUmHc&qvVxdz@+FWz@ziu?DkQTey%WOcgnbC+*E-o$XdIvAwse;lQE@m$b$PgENJnLUzQ1G
check rider 5402 BYBakoPq$w*YScfWkFz$A$IvJ%NilCvqti1n&%+khL1&-tKiLgxMTg;$&fpaFa%LAY?QjWhgXyZ.bV?U$d/WTNMAiXhbXfKIanskljnqhX1U+CiJf%JAfsJy
check rider 5523 +OgDWETk-aZPc?*cgAuZ;vBb/ak.dcKQkM+c;xh+QBpeK+$iL;fszGKEYhAXYmUtLBDj-&XhXvLd%-B?vA/;iR;e-y;I@L@EZIqrTGEKczYMTRMy1D%C*Bcv
check rider 5643 f;FOR;kpdKdAlvx@T?iHt@eIdnQS.PVXCclXEfijZVWiRZW+dQqLS$kISY%sqYwzQ/nPr1Hx%JjltC.tRBy%KfC/ScC@%YuJhVD%ncIREvy?PhL;gIFVBm;@
check rider 5763 .HPMQ.kgs;YdekMqP?xT1dW%iK?cJP./HM-ltb!LHOVfNu!tL&xHTJao@VDT$1ImPi@iGSJ?r+bMlyF@&Q/VC/t$KU!CFjb-NJLPE!m;X!BKsrJCxyb&SqZh
check rider 5883 uoBa+JnaAnFLVrtrGWQxUOHlMw;?+RTutqMBcIZWfOg1n/V?hXVKWreQBCAOd?zUqlie-ewVjBekBXjIpQR*&Irl+BUZePsbZHBFlvAMRdKM+CL@VNrGUrZX
check rider 6003 VNiS1VuXFD%Jy;Rlrkyby/nDGT;qXItpwL@.NTbCZLzfMK;bBmnCUX&ZGrg!*qUjGi-@MLt/zB*wXeFjkSIb-iPW%!TfdnR?XclQTV/scxg%/UybSzXDjbsc
check rider 6123 nKMK/TnT@I$@n!GhVxgZtNL-YWUizJV+cyeRAxMWFGIW%YbWHmCGShtPkC/@cBP%vXlHaKJrSCaLDhJOYAbRAxf*cRjUL&bFY$H1Vki&@N.sYXZojDlMWZA1h
check rider 6244 l1YQ$JDNW+mS@%pspCr;Cn;YGZwfmcgMKGToz&*Sy&v.eo-QIZFbaQEmAgbmyJlhqYpBr/w!RSVeS@heIrW.jVZXhgUQcajWOts$dbCIkUvjTEkvpJ*fSpCP
check rider 6364 w+TiK-L;GDaB&%rnH!rM+y*UKvS-Qi%*xk2VLXkEmN@XBWi?!Ep$A$JnWa%TDdISwSx-vEhJ!&D!aYaMNWNI?;.@!o!Tb+n1qAEhQ+Ks@&Z1aJ-sjdcU!blC
check rider 6485 *jD/$Mu1-mRg-cxWw@lKbHpdhQogb$jx?w?arB@rHFaz&!WXUIViUhdgsKIhF%1HcAO!*$Mxa/VxGcjIUGoKG%sPr+PB$!JH$frxXvo/tPf$sPNo1MrZlf$i
check rider 6605 ZFTJ*Y;?m.$ISuTibJjyW/oR&nCAmpMVA@wsg;vg$1m+GM/?/vucEpeFe+DvtVuG%1ACgMiO1PNCOElCrU$IRIXeqtu1yRWpt?Cpwrzir@L;qc-yM%UAOFlL
check rider 6725 VjoX;eiym@yZx!e?ejv?+xb-/DPrUy?syGTVGBr;Dzw1GnjeDWjvW1FgQB%ZrfHnxy+zCQ+/g$G1iJizX-@g!FGIK*EWFBWGWZV.jeXvai@HcOnoI;J*/cO;
check rider 6845 /XB-eSWtmCinfgMFnmfwblpFtbaRtpyFvbp.+fHUi%k+QficE.a&CkFE!iQnJA/GeCJ!$I.KfJNZsG-1K-S;sGo?Vm*@.qlpdQi1+NPyVTXbDxlVWPcgrEAU
check rider 6965 j;TwsBke?qaG@W-l-xCyAV$gU&jhqZ1u%mNuoJGr1R+agV*rKHg;*JOnTy;mQm$Cf%E/sWU$2G/ejvBUrKYbZSGLVF.BEYBXEYVGxPACE*-VUhUk.lLyTETb
check rider 7086 +cx-@qaXTBeWVTWtwPH/pS.Ov;E*M&CEq&F@WzXo.w%iBKRrRfI;GlvpSc;fncymFWBd%KxkbDNtWn*q!FRHrw@juFklYlp1kwhEcNcAmkJYAP-cHql+/jHa
check rider 7206 zxjxcYXxDn*vZ?pkdS-gJOqtWjY&/L.Vg!jNBbnaxwV&LE+CpJ+r.MYjfn&YBJoLNDx/ZP!sBvWUfBQkuRfmS%&YHo!%IDzdSq*reRpfvZRFg;RXfdswrdNF
check rider 7326 pRfnEL1%e!RwYTDS;e1IknQsljERG.QY-sKrWt+z!B@gwdY.unN!WMNLH1kxfbVT@C1Nz@Brow*AkV.srTvhrHLkiVLMWl@Lv%ZoxntUowZbnjCfg;Jvs@L@
check rider 7446 xfC+%YMXLs;-*Msh?udPXcAv@%&pvC@kDLeDsC@py.yEokzL@tJ1BOocOQVvy?;yHf1Zb-&hFWLk/APV+W?FmnjNhvIBD+ca/lXf&saoYzbmjvVAJGSv$Yjn
check rider 7566 oS&euObFGc.Acg%L$Y@QW&EYdNANxjY/%YIQIL+ZSZsn$DhG&EM-uskYgx%QWBvYluy/HoXH%O+Tf$VTp;X*qm.DRCamXUK.LB+WFj1Ech%B$yve.bs.w.1z
check rider 7686 +qKmiEjvnCiPXEXOXHElU1A!m%dhQxeVHNSzxnKbMO.mYClUBrwi/.&W/IdvTvsl$/vaqDvC$QhNdbaC+K1VRIiEUH%pbR*EKsJ?Y&WVWozLP$f$KDAQmfY+
check rider 7806 uO!x1sNkN?g*Vr+D!Y;kPkSL-F1vYebp&Lxy*b/Yy-DtXkmNp+Qw%RquHv$WPmKXpDd?kWubCO;gZT+XuYdivpCDBULqanomPsrKHX!G.+sX?puNx!/MWhKB
check rider 7926 zfu1Wftw*boQsUPW.y$L?!&$mlpCrj!zQRjRINSpULywy@HU/-!h+!ZJzR-RbuDPhkuN@-wDlZpcqop;SMns$mDnR-ZrglBYO.hWFLiMCPRC!/OFXeWG?Pso
check rider 8046 SzQxovCKiZyp?%P?RlBEKQ@KpL&UZEgEUgUfqx@H@nQfZ1YGN@nZlfvTvOQStOgthTDt+lBtl/Y$v&Ui&Z?Dq!rw*%@w!XY&MuHEvBGwY&U$xwCowPm&vJ*X
check rider 8166 NzC1hBzSWqXOY1iRNhk/ktuGy?P-$@q.1sHx+;+bA*%pej*rkzPHmLN%D;@ZuetGHVGlWf.iSsmypBEkAsLe!%FDhTq&WXsUfRwDCqv$l$wR/OQ1$YakKOSD
check rider 8286 ZDYj;MsxPm;DMVIsiBZ-x$m/TnvRiJYW@dRPMV.UQaKg%vam-v/-/Kf-@*1aFBXlTGLB;yOwuy%D-o%h1ODeuH%G&Ezcxl;HiJH!LS$+EHmibYJ+$%iQuiky
check rider 8406 oM+ozcaUemrMNV$wPEF@iEAY&kpgyoDW/k&xVsQz1xzmaFZdl@iE&yPNbJabPi;X/dzJF;Kmnb/BQCygztEw-WUdanQdxlGd%*ovAx1Cu;D*xnu.C;z@-B%x
check rider 8526 FSpukn@w$I*fYMld.nVrRInUjYEmL$TyOsKoFD.l/y@+xRhZdS*Uge+YJVkA1oRfcWOrSJpZSp*TNLtfg/NowndkPOXymNMsj%kW*!MbMwNl*b!MuBfuvSEL
check rider 8646 Qv%yscp$BPIkbj;SCUkVUdC@RyUpXKOPA?tTDiW1l*GMfviT%r.NDfqIVXVtpAXknfTLP@FfAErM;Y/1VjKvkFLPjxGMSrIEI.dhBAl!C$Ms.u$viwLM%Crp
check rider 8767 LH*nrXzczQL2HY@WI$PJeEV-wA-a;dDFPxtUPT%QxX$ScOSWwYknd!hrqJy*xI?L!lU!U%hx+C/si!FIdc%;rWJmN%1vy;Hd?HZd-sFuEkjT&-z.$WsjoYWu
check rider 8888 DHtGTPfB;oMIrJklKoOqZxY+qWIWPzXhKnGCG?e*aTkbRfeURn&EWfEv%y?lWkVE@iezbzeoYFvk$z.%IaKdfoB!YkwaGrQ?AHAp-ZTINCs&M&Xs%oUrQPJX
check rider 9008 *y$RsqsfWjsMmOT@PLdUQAgycY.kYH1PXG$pEv.pIxUs+buv;qX!Rns-LX!ricYb.l;/%DzEuadciBnqYLZnWhM+!/$CtpmtlELU-jV1ofG;U-hzj/C+H+ef
check rider 9128 WbN/OALtWd1lu+Mge-quMdEmlpqIwzFu@eclvTKpaNVNrx+$mLrAy-1;Jgv+yQJDhrL@tP.YlDfhV?StaxmPzL&Jd$&*k-oiKMNl$anA.pZvQPlJV?Dv!QaG
check rider 9248 F.zehrZpjQXkRQ*Gy;+D-qVhAR-.k&jc!oxeYsdnhqkzDWwNoN+sQg%v$D.tKGCcZ+U1V@o?zLXd/BhuBA!-HK.aRYfMd.gELn%QmIvB+msRQa?Dhi.OCNJ+
check rider 9368 lE?AU+!-wAbSKHsDhz+cIOSDQ$P.$sb.dbjh+iUXWLCtuUv%AI.qoQAP?m$jp.GDCMep-p-wfBwQiNepVqZ%tIkZQAaW;dVB;IyOW1N?ntzqWcqzNB&pRiQd
check rider 9488 wGVOFCAz!?yHJFRTj;PGhe/O1*!+FT-PT;gMClYQdH.bsnRh/KnBwoBOMm+pfM/zjbIRVeKJsUweca%HyW/Wnqmt+pe;kB?RK?!rWCwtp;@Y.sHmb-xljYPS
check rider 9608 lRQ/ZrDjQFMsrJf+$.ZXPLAWov1mLBl?V;+Mx.ROjAXYtHslbtv$LC1Mg/ysQa$!v1NE$PTEhiHg/-KDoZyIG;OpeG@mC/tdf&WgeZ?UEHqlyi1?PGcnU%OC
check rider 9728 HnWUBRfnHPyCL./gwP+WVLjKCOE&bg1VUXS1hlx?mqCwZSxLWsHfydZmDVo%WD
check timing 0 bCaYgXg.&IxmXJ55TFqQuvtXSIKAi55xfGiWhblrfDA;55P!e+LFvfM+OKt20GXwteG?kH.vqA?;jp!lJc/nevXcHEIEi-NLoZBQcoZ?.lqry$rmwogW1P.y
check timing 297 au/xWuaXbkgkUviWAkJf;1uta$SErmGmgVk@W7;95YgivF1CeqzCY?P!PkUbYE-!&/jv?!fCBZXuqiNBrl&kqr?;NG1XTsktWvUJBbGzvOC?d$HC;A!RP;Y;
check timing 516 -GHaVP?ULEpYEZH%J7@66rZTwCeihifiAC/HpeR$Opbur@dDjpAXQAkPRLSNV?bfUmXucofSetxyPNhndmKwjhZLzGsCZw$*qAgIY%qUp+P@Rg-YWn-O&7I169P
check timing 881 f*RfE;GS/e;T20dhJ;UmxfDH;TxXpSrYgbGg&-OrWhaG;n%-gmDhdDQ/eApnGDqIb$a.C1!hHYaoILVs+/c!RPOg&e+fojFV.uPy$b$VhaTOuZ7P66Tg1A!Y
check timing 1089 o-@/C!N$pkNYSKodU-AVm?.CXwR/NL.cCOk;m$D;fgs/jexYqw/Mz?YG%FCgNfVT%tYyChWMn-KLNX$G1EXYP@bFSN7g66i.Z%lJ1BwgHv$H;dXUOf.xprB-
check timing 1279 JsA;xvmvAKa1bPa1h.RJEzRjrMk.VKtXP$Hhd;/pfxNMFrWxyWMqTxgyET*xHxiz/V1ke.7p169Eqb%+kZDvUOEP55KO-ZuDbZ&pF;$55T1+d;!axgqyqV55d
check timing 1731 -GzRz1GX+h.x20TynAMeNRF.BkA-D?gGeDPT-Qc$a@A?yESsO%DcFlKxRs;bciQi*?!E@&QApwk?NjUP/z1aTzjX.vecZ@NdHusIvtonZd!y&H7a66@mLyOx
check timing 1939 /GyW%1t?SX?z+vnKudio*sqGeydo.&+ZRnV&ZtknciXCaT!cnUjAjWdCikw*AFB@S@ke+tche?/!LKszdXRk?vPL/u74Sode;IG%SacTFAMWx.BTF@x+!cbc
check timing 2131 YsaBwvTSAQTth/z!+jqogouiMaVRZEzAE&CQPiFhe@q@VjPLj1QxKm+WkfQmkNKQV;/&7S169LpQ?NTDeiE%fa55my+Je/eFETJZh20T-roq%Gc/BvjbH;Y*
check timing 2494 GY!V!QY!IKVnJv;/MsqZ-J-ZHTtKedlVY-e?1&szr;dshmROn%NeC?FqN*ULAm/fLPdvhLa@a/q/sfY7uL@-vhG-Htax*yleFoin/$ZlcjscY@lo$pnWidka
check timing 2620 JE-JQJov%xhr@s+FsyvdreKlXFrX$dsn+wdcWmUrt%ABz%l$.mwHka+l.v148UQ%gwiDN1R?;F20I.TNk!OxNjsUzk/eAyY&t.wlZBL?!BQn/HWVIn*-o@jy
check timing 2903 G;VcP$o+O?dBhNBgXE-rVpygeatBHnW.vThrPNWy?nuLZ?ZEoeX!7hzuR1V$MeAYEC%jX.x&lJnSlVRXKGpUm%BYgfsXy-dTIkmBYMkSPwX&Gqudu-W%&*m/
check timing 3029 fsjTJL*&$+ZzXdg.ZVu@AMihd*MewTA99awhLcFmN.d+1$mWUftatlkZA*y?kgzQ;Oy%yXYxzqWPdMi@hvjR;UjLc%;*BsXwf+*%TJ?@BGZecdcBUd*co1ye
check timing 3246 TcVZ%GOD.8A66vpNx!XwNPIDQbXBTn+bQ@*zU-rFVzwITvb-UEzTjonScEVho1Lq*Sy!EU.@MizEx*Z?Pc$1jqSCrHFh*FI+Lw@HRPVOmfk*G/jB!hwfKFfF
check timing 3437 %mjq/YHbrwkoNRwY;IG*&O!+t+y?ci*IntgDkL!*v1W@fu+sMpHZ.%h.M$jJvTpa/olIlfVMT!?fmz&mGm%XPQ79*76r-zJji!*RckT-wYWYSlS1VHmuEXfK
check timing 3708 v?N?u%zgOE-jImetG!wJmOmUztfVb@y+*zbyoepb&-?QHqyAv.aqeg1QdiZsoEyuXiJX166%/+$*clkQIqMX20rSQ*a$dpcSJQDaKxC-AiYjIrhpFADPBDAS
check timing 4009 %jyloIXjLhqw?RUrK%v-iJgzc$P.SBdEtzV;IUtWyadMCUk%eQHGoW.Ko.fNY$7p?Ugr%POMmZGNXLnihSVZivOMyOjo$MtXKQp;WDdz!@!&BZ;1AO%xRbO+
check timing 4135 Jo&-Rr$vc.v1pXmlpDIhw;rI;rFUZbn%?vLxwFlzI148XOel-h;N;Dy-x58JlODFZEI$uU&$34.mJODFIhQ.hU?JSjlBc;&/*ZgvCjFboFQ@I?r@?xD&stOt
check timing 4488 i;Eo!hjsBe;eMfy+DMj$!VyvrJUKOAEOEXfHTqocPwFU$cRE-i7/853+VRdKPAdmaLP$34c1toi%q&mMQsFGs-jKhoR@PZ+&mMn+ukaV$WzrYs$AHqU@ZfhL
check timing 5496 PbN*Jgc/&LWy.F%yNT$jn*XvYfnJeoXg%+yEGUIm.nF/nC7z190fnNrtTxFyzd-EBz!JoxZjbPe*wtzxX!shxdNTZ!RuCEHCzfXufZI*s;q%.$b!+aDIxmZ.
check timing 5809 qlh$;+1RoOfCj$C;Tj%QNasTdF.7h190upq.ZKMlxLKS!HKv@opO1;gJDXYCMTuXrI.q1vdI%JZXi@;UPrucWM%*XUlCl-KWy%lX%rdvMsrT*ksyTe%-*T&R
check timing 6122 j!urfW/&7c293Zx/bmSoQdsz@v55V$QMh&s?Z;TD-55/?hIe!LiAI-K?50v?IGZ;omGpNER35FJCcf1XyjaR.P35AVBC*hMPFEA&C28pL!VRLfdthBWNW%jq
check timing 6784 TyDvRQTBnUXOngKcBsVHdjGBm1T+GigK@;pkAxO.d-!gcSgZbxCja.!1RpgWw@FAKXt&$WFcib-Nnmd7E119H$?h;/rhbdb$O35otVy-jHuv;cyF35X/zgDO
check timing 7092 K*raW1i28NqVCxKSMLKctFAFXNcL-N.DQJGMwCa@/FqSfReaT@d@ULRzsQp*GPO%p?B*gepes?wbVzlwVrL;&eqTLaWjtIXzGbSmJHZd&7y16k%Aq/IRW-cd
check timing 7258 qiO$zfmOpa;MZAWI&.lfw@znvUhbRNtpun&ZO%@Lj$X@MIjRzh;znjfLoA*EcIc?v&pP/pKIYZlnJOw+WO&mx7m16TqGuyrUinNEGIMWoa%sw1IUH@SYfaU.
check timing 7398 n%h@+pB%VS1;NLhmPrMY-Iqh-dOVYEbFUXpCIAWrMZFOExGtr@f$@RS;.nqtbXWau7D16P!QX.;bYr%AJ&%H/EtHYAfk;A;F-*Gd/M!-/%VqsWp?1bs?Lmzu
check timing 7538 $P1uoV1yerYuApys+dUvoF$nZ@uTgAvbINbiD%bVeJdQU24DC!1+C-d?q*rzQR/p*I-Ga-LGtAP&!+$iA.winhTLMwFuNzn+VHecNos%XUuzFb@Aai?IMawl
check timing 7680 KaNysK1CGVeQ?VgfjnQ%Yki7I16GIXqD&WVBFVdQidyZIiOdr?RMQK&IH/JFlk&%sl;%dC$JACdON-;PH?pRZhie$AwDph!jdLHeVc@vtHtkCRso.bw+Wwul
check timing 7820 biC7E119GX$Ib.LAgVNIt35UGT.r*gBm%*ic35K!KuFa?dTETAQ35J1qBU*y/jbgQT28sf1Y.z@APFNbIXyz&UQsnCklE$GAj+?ca$icZtWzBlvF!W?DBTdA
check timing 8187 Elel;nW-LyKkUx-vxs*Srav-H@ekUOfS+OfJMKPvPMFH7m16gVgqLIRLHQXIq.uDIZmbSwCHpmcas1?%bDHU$xVm?1GwpEYIkZrmg?JDIX*LeWLPnYB1Y1m@
check timing 8327 FSFRgOvcK*ogXgdU?DTDIPex7H16cW;rVnxEdw?NDarFrNr%fOFAePsCk*.+jZ-AQhdUzfGC1vtRwVPZNkv@s$/qaxqYeK.xG?wWy/MYjusdBFYSgmeg@C$n
check timing 8467 O1Dw7c16Xt$WDAMOidICptqUKV!fJM!.hX.fV+ycMlJ;Ni+USJt@O@lqKvpjpqaNYbJriF+uCIJODqb!C*$z@%HcfF/Hs%vMngA/mAxo7m119WfNsd$i*iXL
check timing 8729 Kc35oq+q@z-.Sg-/D55U@;tv&pfbESU38@wVE/JSa@oCjT67fcyFve/vwnOej20A+W-w+.xEwCZQCRcaDgBn*-j$Rgpcg$tAN$GIl?zSjeYVDw$Yw/a*L1!J
check timing 9054 VDeOPDq/yXke;LiNUMrp&+Gmgjkx-rV%?CyTdiP7@27KdxSy+lqTIUJYL@yBQLs+-BbHza*nE%-ykWDeCrdW-!tAL/CDFu/+nxAKEtCyN1vah/E?/Biq?n*v
check timing 9205 ztMubzpnORb1Pqndk@Y8S27*sEFRjGczhjIgyYg-fXerEUyjwVbfM*cysSTeEDfVlbeo*lsFZC.tsymiHFQkZbmRPdiqyQDoxYVQtODSrd!Mw*Vmj%o!C!$8s
check timing 9392 Npc;B&$wyUv%ErZMmru/mOZSUYrGUKn&RTPryYahpHBZKkJoaFz-eDnc;U%AdJCcmc1?e&T?LTk!JPr&RdkCH.X?rLezKbz+8d131JkzAbDZVqv+U/55$Mkw
check timing 9700 c@Mhe%t$q55GyhiCiSYHdghw
check grabber 0 A2400qMEFMPhJBnM*B.AQdVgaI?/MsxPJz&OswH;QnSe@bDP+b$eLnlE*jBpqmcUAZ%UDWJcJ$Wn+e?n%IQEmUTKtI/@pWz@xUDYyUkZ.Shk/f/nGpQqcyrn
check grabber 2516 kqMr/wbt1Xw;J%&NkhXlPCK1MjvIkX*jWUoFtKeBEPLgykBRvDlCIAQre-+Plg%Um$-NTd@&UMaOgwhwKYQqMbzj*vLy@EuJnobi&hNMzebauO?DG%TuP$oG
check grabber 2636 Cw*msu?BNZSIMl$MZ+Q&TocPA*UZmn$!pR*VpnOutNgul/XMs$Gyick%&1@DzL-$ZoRZ!tE?;.bLNd&Q$K!zgE$BHgy-nvPeLfmYl-U/?jtiaM?LRm@uKjBU
check grabber 2756 WAtVbmhDWfkTRdEgL1MjxsprM!XJ+AdiNfGiG+@.*$TkpyS*M&xkGgUnOALMUMtRwYCriuQw&Y-Xb+daNV$WDavMnwx1iT%iNH$GycfFrOQ$REzWh;mO!VkJ
check grabber 2876 zrACxzJMcmrY+KhZ-aTBVt1sJ$yMurW@U%j;WKiwqL+ToFkYXqrJxG/?P;uROzcK-Ni%;v;O&EN+HPtgetgegQTVBLd1+N1WJHU@Fo@SPE$RWOqCOwkGQPUA
check grabber 2996 HXJTLWA!HqxlHLjviLuG-X@z$!r+!tF;%I$!J!lWfuFCr$uiDeVsPIA*q@;1X%jMTDRfh?+egZPnIw@d1+-JZxgHtT?.Dh.T.*fxpiPL$TlNV.%CoeH.BZP&
check grabber 3116 xEMrd/bmCel?ouf!upXn;XuG*Rbk$PM.splagGKiIVqicwjfhnqINOaH1u+R%z;1Wik1!XOLeyKoH;!X%O;qnTDQUmvzq+BYc!fbBD@YqC@i.a+JD$MVWXp!
check grabber 3236 pPFN$oC/Y!ZxByUlm-mJtiWMZ?AMPBp.&tr-QioBtCo&qExcWHShrYCD/AzYGHmAy$kUcwmFugD.;cWkrVMu%ybspau-TOBNn@WHoWOvh?AKlvpil1boJHN;
check grabber 3356 UnMyUJSFWRgbGsDiudGdOlWdEDReQVOLCHJ!bIp$bLtgHJKJvFlg@g.qfPRrHkHIPn-WXJojiZCG/XuP$z&HjEyQH@DYiJtJvwHJfS+!Nrky+MhcKQ;F/1kt
check grabber 3476 UwKpaY@qAWDwHovNGd+%wRS$IaDnazLoRpGOUHviC!bXTDEm&uovGF.i!wHrL$zpdxuguvT.FwQBehvuxHlKYwUKB$-hGCyLXN$-wpzeP$uYIjlg*lqZ$PiV
check grabber 3596 G%sIoBZLktvf*!fpL+UTF+u&!$TFm;mX@esDBVEn!p/@Za?EX@oBtnck@/IGI1+LygqDlQPNLiZxLih-XEthefCV-+hij.epHiLVPu*Y;SEFMzy$Q&EOsocQ
check grabber 3716 dyGkZFW*BD!grl$%Czr$%zmMEyehiM$CYUFdvD/;iKw%TiKMcLHdW&I.u.$-z%&%oaPNZM?dcFG1mTi?em$Y@acxSp!k1lnZqo*oj*cQl?viVGeTR/ZgN@Bl
check grabber 3836 mQ*RbOFiAfgpFsBdvKjZObZzPJQd/KGiohMtqu+V%Kam-ikqQKOuCzc+xjTDElRQu/xuQBctZdz;+1aOI$!HzdCksq@.&JU/Yr;FRD1gnIsc*cRv.o*mA;Az
check grabber 3956 ZpK+%ybSAfhvdsbZ@UagVIgkXOh1/FSBcA?njVU;J+NDa%gW@D/iePk/cK$Y1M&1RXhAWGp/V!Q*vID-Dc$AIK?gnBFvaAktalzM$whQxLeCQRKRPTa!T*J+
check grabber 4076 I*DYXIrE%kOj-/BZ*cT!qumW1BdsrdBqMnlLtkgv+xDxpMA&UuLYVD@1cZ?mKzpX;RCNp1;MFldPZ;iASf?noPl&rCxOJODQWvrsZbM*IVzpy.BJumPm$Ji;
check grabber 4196 ZI/Y$Ofc@pRi*SbmyFBYAvpsBXl!-XJouUBpNkhUFIa+YfFyzoahtBwk%HF+T;yxW%J-+JUG?Lrb+egRmwbtdUkFnUcM;HG;kneS@z;1oI*qo?KhL&k+*VzD
check grabber 4316 %;piWfoDM.kb1DIesd&a&+Ri+TFEAgr-;WIqzxrZjA31r@nFOMZvzw;FVXYcJj+Qdr?W-rkMaDiwgRN@rGYEJlm!jCV$Ppf@&T%yEFvXG*POj@l%*mU$e;Ta
check grabber 4465 G+HcAPH*K+UFkMXmrK@lQ!cLkj;!&gWyTHbXfq%y%Ge%x-&-WQfj+hMuEvxb;xVThuG!-ACxpIayobG.D!KtSTsKVyVdhNDkr$%&?zYDwzcvJ$cDJgkI*Y-&
check grabber 4585 jWJvMtbPfoIktCxjmu%V+fGtmebWwvX@qKEtComiAJwLMcr@TBVDEXwrehBgmMWSG!Bv+y$ZubcPmaI!KD?VoqKpqNArTuMVc;hF1iEI?ZTEu-Epug-yLiGH
check grabber 4705 Kb-bhR+nDwe?nEOzo%ZiMcN&$CtNWonc@+EPI/owDLzvpNPMsIdUxOvDps/v.;TUrtyKdKUdyl*FSJHQm1kwSFr%gIh$xhd@+a&1JrvEe@exu;reBsM@iMV1s
check grabber 4826 $rfY;xM.+meTLdiRr-z.1lRDHpzkQ*lBHz+q?jls$JtVkUENBtfk-fLz1tY@dkiBHSG*Y?RlEBhvQyqYVLgIE+IKHFUumS&rX*;ohocx.Vo@bFGZgC&!JpOd
check grabber 4946 nZ2YK?Lhd!sOFvtxscZ.nyvjoldD$na?/!M!Df!$F+/%BUS.;kcmkjfoiO%Am%uw;iuPwBA$yBvVrXqZsgf!iGtUjDfKQWvVE/nRFaqZAXwgDNtf?gLmfG@u
check grabber 5067 oQKV*vW!sKudnKyfD?V%@HYtoweyWG%ltuj1$f/D?VrSCAm1Ct?$1E!vE*wstDTK&ep%iKpUpRwAZHBtHI$EZIhkJcduIEqb*t+%dzX;NkG&i@GLYNJMe@k*
check grabber 5187 dbeTfqAhAeZ$;KrgWdwlcCopN$o.qWZ.x+kJEb?ZJQ*b$klLxBCeCHZsJ*tja$-x!&@Xcr.Xey1rTUWe1LsthDOE$xYDeqtZcAaPGvy/VlFkf;K.s?$;.XVA
check grabber 5307 kXGdvZX?%$O-M;?c+nZljP+netghrCkGCBiRinCAkiymE.LeNRZLnTDXfEcL1Of%dHB1eZob*ga;ehQPD1!JFh@JmJqba/CRZ+!nEH&HyuKVsuV@JjdGBcd+
check grabber 5427 YztvcrnwghNdaZUNlS*Iui/cuZLMW1jbil/HlAdZSPONbkmTmvlQevlZvNCugJmjnLB@D+H.Oa&PlHI?GWF1uMTbZGu*wA;xDXY&blMajDKy&mZaWHCvIpZk
check grabber 5547 FgN$ckxNHFohzo;YcocyxMPhuHQ/$EpJPZNl*;?!WemtJZ?evHf&QT-IFPdcfRY;CYV*XCEWRkCQs&PRZzRI$vc?h+Ywey*1P-nUqQpVRZOWHkIAOKA&L-.S
check grabber 5667 LcuN1.@TtRqaWZ.rl+uE@GXMOHAgr?jrCptbUmzjiN$?VI/TX&FczthWHWP/xAtFrs-@HBU?gipu;eNasVm1%RWGe%TQqHa$syImTY/UIPLKqniHftH&XnRB
check grabber 5787 YyVbME-pfkfZnu-nhFO&dAuxBu&@YqigB*KyB%IyXSJc?Nchgw1QLYSDBQwPgasdhc$b%R.luacCvf*&ARxGy&Gr.%fSZ%;UfWnfOJ1yhqgfK;TfRazdEpJN
check grabber 5907 %rvuwqTMvbUHXD-HjX!HWj*?DdWfH/ETje1Jm-!Mwr@ws1YKo%lFOX@$CxXiDMemeIf*B*@SQM$ai$ybxceP@uXN$c!ENdO@Q1VkLjsAhOthOyp$PY&xTPST
check grabber 6027 %dKcgkfPVm/x*H1LJ/ZsMkaAEidYQH$qCNt%QfIrAyuWbwBns-LNSkitUwIhdO$t+-UcJlv!PiUrJ&tsKBtiOBurtOG1*k-Ru%GXZSR;/jqI.OXWwJED-UTQ
check grabber 6147 zXU.1Y!@TDFkMqO1/AxjtViFaSy/xkaWFs!Ryb$IUtCYxMzIro?Ny;vSDyHvjVJG/hdg1SzZbB&DunQqjcq;+S$CdamL?$1YD1gnREHCQZ&zewtY*MTZ+dIp
check grabber 6267 rTCOFfX-eg/kOrJhxq?gIr$bks?!Q!yBXh-+RV.1GlAYr.@QmeQmCKLKNtgkHXlmxNK?dItMF!lzg.KqksqcC!KNORnPQ*mLB$ozWV$Q.AsJM%YSapKy+Pz-
check grabber 6387 .T1!+%Rzm;MPZkiWmDHLtKm@*tGr.nEo?/xvS*?AWXeF;WHFZSX1jQa;RUD%l+$rA137Dp-MdjZmJTtvtjkIVaOtoXcHmNpsCQv.eGzsy!UX.u1f-m/Zyt.H
check grabber 6641 jR+QhevV1e%qPQYfsF*&cxtCnSU;pURbuVAa;KRaiLb@ocmHhbhwGNAp/S?a/S1.zhs*FuRf*TZD@mJYGF?wPkglNc%hs&Nwx?/DmPYH%bjte%S@&@aYfnxf
check grabber 6761 oSXH@kHDxZkBfPlx/i%$R.qipBs/YtQCn*V%JBigFWJIb-vQr+Gh@jOiG%xaxdhCYCaA1?KjSXeCcEjlWygsE$bewlMoXniPjEskCVlGVvUyOenPNBgkn+%j
check grabber 6881 &.JY!qREsRjONwdpkj@gqUBtqZDzEC@UKsZX1RDY+HrMR.rh&@TtLYD;KpCY;-Vac+DMc1K;sSsVMfzb?kJ&.Hb.@AFX.FCoQq%IS?WGFcVPHnmvM+oXVojk
check grabber 7002 ;*KEg/kovcz!pYR%!uozQYnYP&%NmWU%Fey;-Vce@eLsP-@NxbMopd&PXmx*x%R/!XluEC&AMJFj@+LKVXfL$Zr1.EtuxSl%HZz+GuWPYJYo.PUpgri/uLx-
check grabber 7122 H?JyguZWjgrpYlWa+nEcSidJrMuV&W!zPXw/cpHpQJEU+cxJsSagxM%plrhx;ps?R*!*a1Yaq?f@qs-TSYu!NMNJBOsoP%?GAUqM.1%ftvjbJCc@*b?F&eTb
check grabber 7242 s&HWRPn?GiOLbxCm@D%Fa;T!d@GHM1J$ofxNY/*AmVleT!KsQVwr$sael-uq;yibpk%/@tBSPMlk.jcYB%mrsNQvrt&-KNo*F&rPZEIVyApKbn.N%BdbTGHj
check grabber 7362 Eml/FTRye*d/MpscaRFrFwqBriDGTslnThkVo-+r?CM1Gsm!hu&IxSo!LzC1GVH?wlNaYlzumn*yOMt?maMQYzY$jnPuFKGFcm$TIRuaT$1;dK*lBhe/v-mK
check grabber 7482 Nab!QiKfzVYpltMurmty;?+gMxC-$i1&Eb+uwGCjPXZQ$@YgYniNoBO*Ui&SzncFtdea&hgaCoyvfzH$pjW?eJGbnC-JnupPF?eZUnmiI+wi&RF.W@PEUf+n
check grabber 7603 aydmv/o*dMe/VJO?ZNSCb-DRopXmbaVkt.YHfVH.ijd;xCy.?Jo@Y%o@i-xlfGCq!gEIRypqK/Ec*U&!@cRK.oZe?Mc%zyw+SypuITqFf/?s/W&z$L+DrK$p
check grabber 7723 oVqN%da*oEkb%Slvce/lo1/qdR%GewrgVFQK+1NEZdZ?d$lyvfyv&fWJpQtjeEBkTe1zh$bdf*%@AWzrCh?yPtLj@/ePoyTHMvYh-DEbxhuLFvwlkbAtde.M
check grabber 7843 HrBJcX-1l@mVhVR;jJhHZAYjwbfD$PhVFDqNS;JTZXNks&kdndBwFEnCfwOCFGCUnW%lJ-XZ&P&@jFf1wh&tvXzNrwuYRi&O+iLe.!DP-Ef!VNHnT?x*nzoK
check grabber 7963 AiG?FLTS?VYVYAoGVADV/hoDmnerbFXiJrMBpeGdkbXDVGBGIKx?-X!xSadcfsDxvx$uitMT%wmM@MDm.MP&$a/DLQ?mqQoGN!W-?C-Q/K;?lyd!YV;R*KAE
check grabber 8083 zLjkKnw-wPxlqswlw!n*/Yk$SsUd.I&gBLTKP-/IfQdtugRwuLfqExM%@;T*M$dqBk+F%eiAlgaABIj+MmcpXzjyAOv$D1I%z.kYqLUoQJRFw;-/+dehoIyK
check grabber 8203 ?yaOYy@yrb;mzaRH*&gfzir.@MKlfhrK+wauvHGBqanRkFYZ/AO.OL-lKTGcpXCTAlx%mwYcuIDisXNBvcaKHge;ZKNaUYAth%UlGiwGqimqXrx/gszCy$rU
check grabber 8323 PdSfyNc;Z%!xKT*JRjhTSGzItLconr@+wLina.@USrfN$@xTn-;+H&%SQtjXzW1qr*tEBJGT;F@Lqtko%NRGE%*GK-itOTyXDEHUAsPr@;i/MS/X?R$SPmn%
check grabber 8443 MXq!ksjfC.kseDiP/LF;WQG!nbcEFVKuewr%DdqIWsdTJPs&S.jgI/sBkqYK.hJ;-oE.*&oeL*Vbihgi1dpBnbRV&$CtEbtnCXhA.jE?%iMBAKwzTH@*NSLD
check grabber 8563 AXY$NhHpWvGYe?a/qTbdGH-EqtELvIeSXE$vT-vCXDkI.bpN@sKxHxdiQgthDSv*-%-agt;WD$M!b!j%FYjhI.Bo%lmLS&SHxPLEOvu$IkETHCrYOtHhCymA
check grabber 8683 T?%OKDKN%-iL/*c/1UdfZo+NjKqoUQau%oayRfRlA
check race 0 *s67j67s67N67*67t538S67Z67A417i91E67J67%67F78X56V402k106D67c67V67g58Z186n67S67Q979M67+67C245B70%74R74l768T84/74G74s24o856Z
check race 6499 r67g62-47d47q47s47U47R1043D35n47x47I47S47ve46*21r25X29k449u47-67!49t56q5h5R10q67R67G26o500J67A67W24f
check mover:0 0 F4628K118GH
check mover:1 0 F6473K118GH
check mover:2 0 F8746K118GH
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
check mover:9 0 FK
check mover:10 0 F4641K298G
check mover:11 0 F6486K238GH
check mover:12 0 F6486K238GH
check mover:13 0 FK
check mover:14 0 F8759K358GH
check mover:15 0 F8759K298GH
check mover:16 0 F6486K298GH
check mover:17 0 F4641K298GH
check trigger:0 0 ?4640v
check trigger:1 0 p6485/
check trigger:2 0 A6485q
check trigger:3 0 a8758C
check trigger:4 0 U8758m
check trigger:5 0 y6485I
check trigger:6 0 U6485m
check trigger:7 0 h4640G
check trigger:8 0 U4640m
check trigger:9 0 u4627h
check trigger:10 0 f8745E
check trigger:11 0 $6472u
check prop:0 0 PcIrjJvlr$j4631vm!.Gzshga1iVvtu.cF.IuEfqXAEPqTDE?Tcd.&IjDwZ1*mvE*-WPTEp+t%Pur+sHyj/IwhoKCJZkpIPBFYvCgvwgC!No$/fq+r-%VoTA
check prop:0 4747 xioPYWB%lsLvu*FaVCZLtvYXGPdiy!yp*m?!?VS/r;?xGJqRa;SHK-rwbdre?RGwUSovZSxGTU!ylnbGvawx?CbU*vMkaZ1Ez%r%r1YCQt!pzGPybhxMC%Qd
check prop:0 4867 ?*T*K+C%MB%pk/WFBEN+&KaVzWJW;nNz1fX&!UiBJ?na$-rfy@Vte&Y!+dIvZp!zaiPHhJnU+BfnfKFo*OLU1059eo+C@/&faSPq.VGASmXYCOGutwxOdHzc
check prop:0 6042 ?tu!%;T&WHvZ!fPUlIhP.KrQy&$;qHhWQtmBDLvoGua!B%zWvBex%KgR@VouUKTn1*zPmzJs!rSQoY@&.Ghue!FAWf&/&VscLAPj.+emOSf/;%SQi!paD/PQ
check prop:0 6162 FHQDy%cx+b+Kc!J$hMR%cqvFlTU?K$MFvHCXg/pnRLra$lvQHXNsO@cH-haw$1BLzEhQlL1rtEN$%PClQFYObHdgzQR%1Zip%A?DKGkiS+c+*O+WuGEAa?$f
check prop:0 6282 rVxlsPEHBzAryok?AOb!kSMCRV%-ifrE!T1tSXGvAVNpqCBQ1UKMLO$RFvmYDvriIugKdH.m+ePljnZrS@p-ObLMWzJk&g-RSsSqhfFfeOLtwhkeLnLYmwWs
check prop:0 6402 !zJIoJx%/F*$vF/uOeEO$zqjQqDCmdJRfFY;XmY1psXcUM&4@exkpJIx.qJdNf$Ny?$H-tGTw;c+pLRX*H1cHJxWx?ETu*iBaBufjpgyYPsxfpGuVq+wcmhr
check prop:0 6525 KdKO!thUoRAHS*$BvQCYB.1aHMblWDfoyeP@p$M*WAGVWaJGElpCmRJCjdxyI*+?bVkpxoJCxyHLDxLiEmdV;apiK;?gfJQ$+eXwlwbG?@eHxOpWNs&1hHqH
check prop:0 6645 %GtXZB?VgUqrakB-a@ed/JbIwNa!mwjCGHQyAwWmChznc*wPZwVzeUCLPykAO%W1Tw&1LP$iAdrIE.NEXRTJQqRoQGPc/t1PVB.i%AZlvZ1o@-sQnjQ*;y*V
check prop:0 6765 P.?&S+f?j%hPMoX&?NTOGVtmN!aVUXC1014oJOMR!J1NQSuimhtz1HrU@kwKmKX*eo@GF@Qz-m1&QCOvQDG-Uz?+yIga?yiF;b/mwsx!SfaFcpinE?ODx1RA
check prop:0 7895 ltovCKXqwQAzR;ptIbV$-qC.$Bto*W*oe!?teVo*ak%PFOPoTiFT&uS%KHI%1WJvs%qOXh;FOlSCZXf+gm/OZLk?ekmwOYV&wSfkqObKFeT.+I1HAU-PsJ/H
check prop:0 8015 huqbHqW-;dVSIWTQdN-xU*lusfXlod%Tsl*;CWgK;+YbsCq!oI-@BeHIoTJrmr.h.iL.usgzA!b&TE&mzhTC@ahMQBFdpuSBfM1dhdYWOD%driVxAcDZa$Xg
check prop:0 8135 rwWuVmHbwjqGZskqNcBYlSmqogN/yPEx&$%DwnA-GHBMsS;EZj*bT%ivSn-oqe+qLxlu&UmQPn-cDKJinpTFHxnSX&TzDeMHJ@LWopeG;Gw;jA$F$Q4kvXJC
check prop:0 8258 V*c@LCkmnfZ?i;LKYwoIOzqgLePX*rq$gwnxntcWS!.rmEB-y?$pzvK1l1CqzChe*DBnQpLdt./PM%Sg@rsG&BYRNsf-RPXtx%phNWP.aU?PNKqaV.ilgjA;
check prop:0 8378 NqufXUSI?H&SYwE%vIMDltT1uWYiztf%nfHNnkdFUHnz&oYBM333qQ./Gs?zcdm%wIH;R!p%j%G.kiUer%jFXOx@*ouS;sQjUp?$%hqYE*vJQ;K@jI.pKZR$
check prop:0 8828 *q-ctR+h!*;Ckj@IpZDGik/?aBQ1gXkMK;j%hnZXiOfQjQoMXsGrJtYp%CpPEWI1W%ZnCI?DgTeZx!$;Wo1cT-NEjQEfLkEdS&ZsUM@+&!dBd1KhpoMZGzDU
check prop:0 8948 OHCtMywigOIcpFkt%*T$WNtRiptUlNsI?AFzYSsEGtMNcFRQPvYm@uXJydqlp;EI+sH@1PU%*/sZMrC;MWHEePbIqjPmKZ1Q@qrKdSznzVdmyGEVL.-eqmLn
check prop:0 9068 VtXKfXknyL?&1PADsS*d%/H!h-cz+zO!tcAMN!E;aeTuwHjIwhNwn-S;C?bnH481U;ivXlBEvQK*+ukSTxrSJR+1vBLdHqeCml*NRv%fl%@;xofIU*SKcmDK
check prop:0 9666 MP?THirg;?.sJPwjRdODNa&L$u!SMIvNOQbYAy@a1n*$JmNyB$L/lqGxIQUjC-*iYb1h*vcLGdULjktYdqSrEgX/TUbCwou$QL&+l!RgOo;BNY*iE-y/v?-1m
check prop:0 9787 Qlp
check prop:1 0 LkDw;-cQC*j4631CfNgqbrbrG*H.ARj$!op%SeEvmHyjnxjMXiK.PFwdrUq?FgV%eh1JhTw?XzjJ$;@ynhGYZnwXNQvn%tTpTSfzBvykqu&@pXSBsyM?E+Hy
check prop:1 4747 +CV;UTdIFlrWe*mHDZ-+mronh1RsoLQMezuMfE+?rOCuPkve*yKRfFQUsmfBQJkjo+fBvS$sROATlH*hwMF/P1qtXYb.bW;xN.lqAdo!PcUaJBgmVtW!/uok
check prop:1 4867 HOhAe;fib-jvV%MfgMY-MbldpjiBN1@tztQkvQ1no1$pWTSQs.Z&i;NfL+1o.TtrP%&xZW@N;lbL-t;pj!Gv1070miBie!dhJRhcA%hzIWXL?wpVyIDOoyOA
check prop:1 6053 rl!a1BWXSCN$yOPfT%JvVkI*SklDav?mgn@ci*FA.Rra%.&I1/.dKYdCB!TM?!O%hW/e&wSRFTJoEpgEdnklG&Cn!rnpf1CnNUYCX.Bz-UP-UhW1hE1qYI$?
check prop:1 6173 $@koNBwqbYDtFV1@IUDJ$LgOnDwM%!v%Bivcz!EuteES%d$hajpUbh;iYqF?.iDS-tg!UcBtFHxbKqGAmPyermSLaegz1.x*TClcKmNfpOX;N?mYRGwguOnW
check prop:1 6293 pLzU?dtdWG/+Foxbhg.DW@H;maj&my*j/TKUjwqQaX/hKQyVyGN1*;yjEfXuD+T.MyNT1VSP$oB;tjlw@KU;DAYSWVf;?TGp?FYzUONPWVSb.uD$jgbXo!BJ
check prop:1 6413 GW@rtD?p.H-qKYPhk&.sn1zM;@Cy!WVsbCI-4O@XG+z;V!wLuGHo$NFavd1M&-mB;fU@tLMlaz?FbX1OvYtIklmbRwB.FBgy%!JtEtbm@+ZBX@N.WphiFAtE
check prop:1 6536 wl1@ajWTvcu@EctDKagu-WeH$%-fSf;i;PLC$v&%gh+XKjmJks.ymF*n+M%bcl&bc@JUnB&sc@YQH+X@Hb!VnePTz-WwTOB+JxuGpgFI!nIRCEegwzW/LAok
check prop:1 6656 bOMGkupj&BwFrdQGwyEq@YtH.Y*;%y-gevJ1MgAeOCAThYi!uR!ZKRmgka?LCZ$s;oz!@/MdgO+hBU-yxS*waWafn1NqvlnbHfwluQ!;XM-joSUaCJVzV&!R
check prop:1 6776 VDhMeJKtWlXbraR.CB%@1025K%m$&*1uazglAMQlogv/EP&?$kgkieoPMXsF&FaZb-?*ocKqa?V$x-WQuCm!beBkLdOAG./.T!b-y$1*GALK&%?BhKX-j?tL
check prop:1 7917 $;Mwe+bubLW.xnw;m;VvdyqsRPMk%$FhFIa!eK$+GO$uQ+b!*GSnqvy+*hw.FQohdnwD;XEKyM;YvbJ-DBoe&snzdOYea*GDwxId.e&/NEd/Y;SAwMLI%lpJ
check prop:1 8037 X;LyBHGAuC/Wa*/SNWExaIG!tSbDmNT;H%.$cRwpMon@poBN&B$faNYe$.QWGKOX;If1Ms$qVgaiApTgCnVWs&/xduZcocgW@eKB&$IU%A?QpT;F+kgETAEG
check prop:1 8157 R-A?M$A-uoMEklJ&wlCZf1Q&rSImXAQU*j$qkifZqTKsXL-nyTls*wH*%$qtfI%Yfar.*ACjgj&%!P+L;SuK%v@.uF?/4C!awSEpsb/OCeCH&;pZs*Pkd;tM
check prop:1 8280 rCho*EuIRavVBGlI@jnctohyODY/Aph$bcae.CS$xQBZL$1KV&N;@gDTrKZG.CplariM-iOdqj.Z1iHND/OGwRhPzJfpO+bNor-v&m&IOQ-AW.;CvOjQIGVY
check prop:1 8400 wK?HR355+;ges;sfahjYoI-r!F.&-K1C.@PV;j/r?Gehram.nYkCw-NVaVNgxVpHI+bEQmo;BTpTpbzOA1*RXUhbt1XJm@LOrV.TYMN!T?NIeIEuwZ/!lfhF
check prop:1 8872 EHgSsGmVI!nmuBFE.X.w1vJtsm$jpAMLIDMBpxiw.NpmZ$xQ&ZJVP*tbFoCVIqU;x%RaYOa1UVgiV/&RL$@FqyfXfB1oaJIQRA%RK;OSNwzaKvmTF*nu;FpP
check prop:1 8992 qHpAuDBsYAF%aRKpP/yEg/MZjIAYlDQzaZ/G;MO@*oe!lXEfYKBcSiul!nWRQErx%c&Vt&/aHSRN1EdubSHMJKIhx$NCqoJtSXt&pS;%X1TJBWezqSpzCmZw
check prop:1 9112 JU&RuX%$ZaEdZjO;C492D?ayLiAdEe?GyVB-j/GDVhDgLyr%Z&rw-L+RZRQcqK&-Wswkcm-1Lq!Xp?jy!%xBZBbRdYBXgp%zEatgzRSzvENYHoOcU?s;Nnpd
check prop:1 9721 c@$UA&p.Al*ktrj/M/vlvmGLTruWG@?m!AkG@a-Z1itVIwFnpTSay%RNkykuAS%CDKzXf
check prop:2 0 thYlER/BIap4631GkcLcdeCXD&+Dt-ecdaoCd$e?fb1Icx;X%tBhDSdrBeMcq&tq!kdMDiXCO+utVzLhrVKfBsQUF1?BV1qUut$@kPl.OyhMY.y;@$F1cJyJ
check prop:2 4747 zyKlWv&cZs!dql;uhjtxjpVw1Vhy.ixK%kZNohjxQXT&mDUuC/gbQfESsPEeWK/jeS?dgmitfGpI-QCS@IgV%.Vaj@Gmjb*vKw?ElXQ.@/Z*c-!Qesur%E$%
check prop:2 4867 RCD-B!qaVjc$MPjMhVOPg/E!+I*JsR@Ka*U@TKV.J+Egs!a@.+xU$K-!VpmeYD-E1;KAdvl/nIvKSU*F@+H!1081-z+K+NrOeCHxzvL*gn/CYCV?jDJ-r%Z.
check prop:2 6064 ;@Lr!si1UnfV&ybxWb;NtbIZFNWY!loe&hSGmZR?qVaOrL&+cuky@oNA$rz/aZRmO@!CVEsnvcguEkXiMZVoQC.CeDCy!o.J@xvrjgAeX1+dFON@K/MNBQFN
check prop:2 6184 MBLVq1FPriPm?UFG?JH.q&IXyt;rvM1DSlWFigLYT.jYbJPShu*ShQ?/CM&eDZL&Z+Lp!Daj@AfjvPrEn!bF$TkebvGlQw%L*?cdowxA.FY-1CmSHalaxXo?
check prop:2 6304 Z*bY%l+ilivRb;EN$WCsb&$xOjTwLymS?GFNYVrluJH/LQ.I%CghvhpzLzLlNM&%GP.TjZxveg1Kya?PZeycpr;nH1ft!$tjF%RwZ*jcLRQ+og$BKZd/avF-
check prop:2 6424 I$P!DYj@R%sqyuDbsQLlmg!Lk4+Yg/SDW1$+;pyWmFlYMISY?Kdk1dTK$!PjruAdi@p.eb;DEun+Sw*JyC$kezLWNTBwfcnfV?V1yBuCLxfc1gugkNYCyJdK
check prop:2 6547 !.KRr-FdSXxbsStOwowWEFRZQPpR@/JG%*r&u@POPzA;lKEcRkmYzt/MmnenNh-%kHpig@1J!bqUIw-.tHu-ILjVHsKT!T$QjFldVj?WE;DRXFPqmc/;YOFQ
check prop:2 6667 ifgH/sRJiM1tjW1M1rPGIOxfT@uxMmNWu*Y-RdXkxT.XfobR;UcC?GcV!%Dbgk/Y%&Iz&gKMJFjX%WkGHgvxOPdfUKBmKqfX-CvpqJEYq&vtJcPsU$U%;Zz+
check prop:2 6787 dLchc%rdS1036TNblxylr/lH%gKzykI!HYd?UEVIl&dPVzDAbNDOF!w+ZasVOwJuF1A.Nr!yKiTqEHZFwy/vZVyVQgy%NRl&hf;ir*ceVaocTpF$;fHGIJUb
check prop:2 7939 PLUIZ$U@Gl*TkIfycmcTCDyW-PEwgMjzxUR1Zbdpm/!UwWpDj?G@XW&H/hIip?nYILvrTQxHMk+TxJxraUSHEu&PetDbKsnMiw?T/Oc$IjzFI@dLkpRsD!N$
check prop:2 8059 ZQZ@EMO;ybTcJLAvsXPISHLe1PB%RXZ.1NRVTSO/mwdoNPlmcxtxwpYpqwLVDtWmoC$1k;MnclKm.UpvyJuvS;*/Pd@x-%/1z1/OEem!uzk@XunLypiaXLNZ
check prop:2 8179 kBNl!&qpu@zHS%v!je-HBq-KE@dwgLe$U-zKh$Js@t?VczZrKzpV!v-AGs1$@SKhAYI-Nv4OULjGeSHI$mYkzvUvhgmbfDl-j!*zNr?!keJghwTts*LIR@Be
check prop:2 8302 r@NjNQFUiInPtxLALAFCI?iODjIa%uxdmNS&HW@OnbADKDxuOU1TN%mGyI!+BOrmbvMysG@pg.Wm382$gBYE@R*noOPOTxTcrJRlfBvRHohuYBTDKMvuKhd?
check prop:2 8801 kIPvgvOY*XFuWhaEZ*lnyOD;uMhw!vFsL-hch?IZghn1J;n?+uzrbTKOGzNnk+cpuN&hdv&uHq$-HgyXB&P$mdhBHAkzItnC?s;Tg*lXDNZpHq%byzWzNplh
check prop:2 8921 OXxXArGVHQOaCVvm%pjwunY*KXkBzMNXFqJ&mxJgT.%&$drfWrbQWn?tIEjSti+;?yOR&-yi1H*/yF-n+AYOrqXfw1aq-XbEKOmw&m!C*C.%zKfUlO&SofxT
check prop:2 9041 L-X$K/hC@doiHmfUhkT?e+lKAop&ljUu/ukq!xvew-eSp+&K&@+xA.dM1VyAoyx;-xe+&sZ%sg%!Vuahr&.TkrfM503miJyGvbX&cfxHaWBvKk&%ZqtL+?rJ
check prop:2 9661 @jIcxg-d-imZBylHT$sIpxT$PEPr+q$SPlas?+ZoAnSGfzPEHUvj*XvaVYyiUEo%$.xVlRJ*oKGfqSxtYcNeqmWoqmYmL.iHxoD@XkHuTJwgF*Y./NnK;-&*
check prop:2 9781 zQAWHusFt
check prop:3 0 ;pn;Y!jyoGu2390@KZRM!-a+TbL?$ikyt?QS/CEN.qcIaDBn.aDHun1sJ+uRDUWkb+C%IX&ECyGEaGb-N.kH/Gw@aj%C+vxsirF%XogBF+s*p!d?Brjqb%qB
check prop:3 2506 CRGdrq/%EO+wVtD.xVLCrY*!f@$;c$ORXt-LzUVHrPyYWpKDYQ-oIg.A!aMcKNXUPTwub%P@sWutMGy-!bhHDXKTSN!EzHDkl;kbtOqW1kbwvLk;e1;snXMo
check prop:3 2626 D!TXneOBkc%-/R@Xk?rhSXoz&RWDL/uG!uE-hR+nFN.k%iBu*J/M&b/?A+.*GFBH$cubGXGR1-R$jlju-N@j*RrDNneXTxVrxmIc&cGr;nNao$jmhnhdNUT*
check prop:3 2746 oYhG?iMR;IRA*JxY%qEg*AVyGCatS+l-.&pzSRGqiBwcV1LXoPbfnJcPcFO.uGq%q+fa+lCkKam$xHUTSz-IkIkfidC$I@pYMXbQr/Qni-P$oQcsKWtUubUE
check prop:3 2866 fHjkuCmqh@?qcCvKk-+oncvemriYzO1ZMAZ$%qUY?fqjQU-CX@fW.uvutSwhtp?dpWRwNX!mv$bJvrB.@%HxVRQFQO;Za&$lvINjSrlgC/XrJeSg1mbEzSDq
check prop:3 2986 .KGCXsPFXo/$qO&NsgvlfBiGlpsEQYnWeYHj*i?M1bB@AXHIVZXYbFlAtkGyJKsPvXPzTmpx%!buCezCM/dSEVHmn$WPt!MdTEt1YLd*&$TXcbR%co!tUGHc
check prop:3 3106 @$Gjq+nMCudMy/PrEugA1Q?WRV+%lAexzSJapLXPFsYlY@VWUjFO+YJCjnl?ugTrh&leOcGs*jRKPqJCzfrsr.ejiH%yWvIwgf/oqc@?HEesZAC-cMZvfQ2q
check prop:3 3227 g1.Kyl!+;R$dS%/KgKljT+lo1kVGn1CXQa.;BSuirH*Re.O@XjBOJE$s!yXlzAHqsQ;kSBWRIwgyXWxT/lJUQL1xq*fobrprhxubHlTv$!/yz.tIqbOiJe&u
check prop:3 3347 A+kaTo1.r%bIwZGe%x.V&WtguThKlH-;nBwqNyVASOfGNtLrX%gB$VyfL1BjzdhdHTGjvNSW%&hL$iJ?*G.A+CRL&H/Svqbqg+HVzMpBcr$SI.V*iNvuCUkI
check prop:3 3467 ygAG@Gn$CGjedKeru-DXNeQqVQd@EanypI!dphnfmWaQJeWcVTtQh%g?&C;oqyeJAMn*s1M1zjzmrCZgdplFKnaRtNy+LqyXsZRyvrSEOc%!tqKVU@orIaGu
check prop:3 3587 hLUMoKlyAo%yd%f$yJPhZYRMBF@TEbuTS-EidW/@vLe;t1xbIL!RfE@/$+AX-qFPF+nAtR.$R!ReyDezMxaoPIQM+se%1rnXIHfL!wMYuTA$ZLzNHj$WnVi+
check prop:3 3707 lbLZ.SBwjFLGPz1KG?f-pqyduijfmtM!KUguvL&*hILDnhKlFc$H$y@POjzcdzZkQ@yO1fYNMEa?-P!E@q$GCIZnGz%cyYiCn/Ir+fLG+S1@I$AKxkeLs@iG
check prop:3 3827 hqJPKqkSEaKdpb1pN1jPtN&HchUzLmZ$oYEwJ!Eb.Zeucb/qXzC&I?damMPfNAg?TZyEN$1./-aRrsUto@EWN%Zl.y%ro;*bEgeKR/wh*Sma@VAujZD*hrMz
check prop:3 3947 .CLupBT$jdu&I-A1bsgvpSQvjbCj!bohelOnOkycg*zRd?Tor@Dy+WdrCH.!kMEPaEGb-$KcX$nVuEv@EAqDtm;.WbnCFr@Bxt-SL+iYBjpxyND*OmANKZid
check prop:3 4067 WFiXR&s$QVszlkEbQgWNx.RxYmoOzC@U!b%sH!wSsHS$R@WZkUJNbjfRBXyqjaEs*ViviwBeElbMkcFXQuVa.nxQUkQ$iIL@iTifnkKMnBFNU1VOAehrkMH.
check prop:3 4187 EogJ-dRVLw;CEi+JcF!kdSjmvid-OC!Wr+kyeWxTj.ruNZMND$?dGdatqT*@dg*bmdmcHK-B*/fBicrZNWlfizKrE$?HzqzaBh-.ETVC@+no.NtwHEUEmEvq
check prop:3 4307 R/N?TFUnwSWms1jYGi&dxRipXU.iKwSX1e*JuSItkZUSt.p!LhpApI+UW.KFulikl%U&AeoyjzrE-Els*XBZaA*@SyOa*MkxaUYim.FNuLF-/VcYkupfnbBf
check prop:3 4427 Kvzv*f1EncXDakohS+B%EmzkPhBwFbpZF?Sxbpr*rH-.kVJhI.!BJNxXrabryIO!r&+nFT$X+v-*yg?wpm+JN@.&hUMortoeArP&r+dmq+xVUAKsqgc%$Fyx
check prop:3 4547 aQ$Q.bHjYgK-qrcmQvYy%od-vnCLISctHz@d&vbPf$;rXhiEI+cVGUWkLIiKCj.&wj%uaWn*/zwVs/A/ne
check prop:4 0 OROnB?kvsLj4378inTsU&qigZvghax1ywGFbfq-LYmorlKt+Ei%jf!XurTZFnmSjrOA!v!bEMhWAYQf&@IGK;EVqyKYKJxsSPpX$yAe/X!f-Hj%wa-BNET.g
check prop:4 4494 iwXrdHMW+gef@A.iQYSYdNHOWVw*G%;A&;EVXPBmt?sxL/@c!*T+WNWk-cjn?YP1!WBRVIG/V!@%thWQh/qX$/AHvfj!cyq!/-vjY.Y!+xgxdpePv-sic@+U
check prop:4 4614 TQuH$I@QvcvxduCDoRV1BzXxWCW@VXZhoJznBJjuAYyqF-xz!YKzfg&-V.jWf!waGAcAVB!laiZjJf+xh%SLx1t/@Qlmogyg$CoeTteBvgc@l1nzkmXypxSt
check prop:4 4734 anOnojdHiGTPR?;.kYB?1zrN@PmrwOxow@RpCXN-mhqm!a?EQG@YJDs+rgeYlSP$oULc.Cywhrp&baPRw+pP-%fLfdZTO-QFBa;$DJYcR;zwNWGIS;-NYuRd
check prop:4 4854 JWQRMh*qyF!xWvtYkbTPi$@?%S;WOKSVWi/dBln!wxyoioKqtS$%e+KgmPoeKhrCI+kIm+uy%sc$OesywV*.KVh-aqdDH/t;ohqQUawKXn&AQHwYs*wiCvA%
check prop:4 4974 PnItVzjuW.WUjepxav-KenAS?IjGwWOT+WTuU*uB+BYhwY%?sABpnNd!h.uDF%W1GbruWt%cEwc.JxT?BV*KLWPqB@+r*MicariRaPJ.ZuFKRmR-GBbAzSC;
check prop:4 5094 sApJ?@kNmpJ?-QfD&e%pnR1s+Pf&Nw%JTEn.W*zSu&Zl!edBf*d1WASKE1$-nInIMpLF/GJCDTQ$t&n$B.lwICQY-Is+Hx&v@jLnWeb1;Y1FyztPX/b&SPTf
check prop:4 5214 r@*EKsxL.!&hjA-tN-M1a!hsJE$XCeoO*omwOf$q*bE;@dzGkUNdo.%JSbaq.bsFxlUJKhxJPpyLm%rL.rhB$GarK1iw?JaXb.SanMOPFgOoXn&MHXr$IaUN
check prop:4 5334 *xTmGJ!e;ealbuCKytqNv;FDVZF@SDhEBae?H@nEYh1rC%DPq*W@VzMs-hbf.kw@Eb&lsJlH!.AKTNYuS$kIrhtEUfvNcs*+oic;M-Y%lHeZSEHTkcU-&1EH
check prop:4 5454 t;dxndjfHr!kzwqrLTBUoAO@S.Z$+?tXAwpoId.R%fQWOPcizBjifX&vSs*SwKJMCpUvl+LRYaF/.WymX*A1-B*1Uyu+DZ!YLujeRtiAZ$kUIoeHtOLCOkKz
check prop:4 5574 sI?XYq%qTW&mFOmYbnA/1oz-IrKpUdU;ifALv?-Lj!/c1%!R@1!TpHnrjuVIZ;tatbDb@KzxwDQBUcf%z-;ZATpPrkFGWhsH-kyljTA?rvS-+UAxL%kKjrhp
check prop:4 5694 &?!tMox*h+fOU&FlFqkG;/.;oHcDER/rFHyl@i@U@h$.hY+OS%JXlQiMX;jbNv!dJfQ&YEBhTM%@Wq;1mceByG&eJFSZT*pbHq@PzVHRS.AK&1NBRnxRfT1.
check prop:4 5814 mBIuBDlSMQRvdjPfsteGvJIr!LoK-PqZWx%svRsL!@oXpI-O?@vsCXvfCLCDfRqa!H?&uS&DH.IENnk@Q.SObqhiMsnAuHxC%O-y&Ig!@Q-rOjKIyK?ctcjO
check prop:4 5934 u@GP*1t/y@T;TsRnYE!athg!sRV-Hj;bGzVTcadhWLN.CuCXmL%BprEPrkgdMySLJ&-*jdbQMhq!LI+NPlyg?dz!BinNotHW1JhQbX?s@/QOAkSaWTwaBFtA
check prop:4 6054 nub!xmldl$NuDXboaiBxqxEwFty@$z+PEq;WqKhSBoPCKLzfZvuK?pw&ws*uN.$%dUAPJydGRi.ynPG-Lf!SfZ$d@%JxbMR-pR;-$ECoVyFus!hLGanp./Ix
check prop:4 6174 /PXbcSTUJ@+&g-lp*JXBuIq!ORcifQzaB$-ke&KnQHE.+sFpNdW?yFHj.EtnZxk*O*&kAJgyQZil@bTCUIhKFH$Vs!i!W&ABWmOnQ/&AJLJO;BMRQAQ%*IMp
check prop:4 6294 AMXNYKxGwz;mPNG-F+JR%xTCugI&HeXJxvgw-1P-/JPGz1aN+nBF*jCaSbyg?NtNcQRaPBkmTNoRsuPGU;k-BjFmf$tKjXSiImrLOhqUwWeE@-SiCACdhk$f
check prop:4 6414 wnm@s.r$+nebaCOfTLWpf%xCB&eu!&+;e1Y&NtRaNDKxuqNxc%yuF?fsYvGh
check prop:5 0 eBF$OYehQlY4845f@-kTkjaAFpM$N%$feGts1$CcxLmWOak/?JZDpPDd*G&Bi&PTt.IqwMLhkdfQDI*+E%Ey$l-fbePb1O*ds*/viv!NMLegZ.pek$zwjH?S
check prop:5 4961 CGfxL$!ol;sUvC!1i/jB*SR&XKaskZ.ryJHOSpCyNnl-Oi/Q/yATuGY&olcORkIEzSFxqbkbXSAYdjvBVpPaPx&.OV$I.NwEQZHbjZ/PWqc/dOqTFbq+woxb
check prop:5 5081 lcT@lu$JGlv1sRctrBQh?xAsOIHOt1NqADisF;zr?RpVI+j/q/Fjx?znJC+n.qKB!VsRt@dkeftiZAzmuPVq!UobcvmDfP.lg;/ar%@Ul$UF?;@/sCOMDKke
check prop:5 5201 ZFwiODbq1uY1g@I!YA$okTfg.QnNqdj.1Sy*XS!xCGM+WtTqShRj%AoX/byjbonSAJIGRFnqIxgZBAK&$y!gGc/ZSo&vzwSuoRum1fUScSOM-PqT!jdBitq$
check prop:5 5321 mcKoEmbWKXfhpAY!+yj*wDkC?Jc.*I*+abpadH&dz@.Gt+CiOlb*IvmwW/+Vjwnrf@!JKcMYU/XqOYdHRI@lEAzDsL?Nc$RPH.ASZ%nhjn?R?ta?+ZK&dhAb
check prop:5 5441 qmq-$C@pGQq+iyQm@!mozNK.zfprYJd@+kS1rQLhIi@emOio$BgUGoSQrLHWfE$NU-Md/uHhMHREwSYo-dbEQWQ%OLBI@.W-NXLt@GhOm;Bsv&NzjdmiOlWb
check prop:5 5561 RUQWSBLH!;YBnzO1UAjwGTEMgmVjUSknWlBDTXB/ntcGXJO@n+Qjn/MWsie+&A+eCv*-l1d%!iPjK/SfoAS&fwq;@a.Vxfs/bij!M%?iImrNgD%sK;XevK@j
check prop:5 5681 YyD@dIMTBTd%m&.MqXtd@C@/kae?CD*M?wMzvTBqWcOgESiLyoFTvTo@ZntWMtv;PBFpC&gHcV!eu*fnr*HIE@QwGksk1*RQ/j-@PS+PS$wzPeaEktsCMEsa
check prop:5 5801 @QBZbWkPTXkr.FC1YDg!Fe&vERGsnMuFV!L!rT*;ygElM?oj&ZdwaFSen.Nj@BgQt$XP+FZ/aoQiIWYkEtSklv?re+cIghHwSb%574uvOJWti?dsoxZ.LBRi
check prop:5 6492 MmGyPzFutS/?VJe62I1RU/P-EzW/fJtcziWAdJ*&cAvLxiKjXGtBVJMhyxnxTbiO*VQikB/o.%Mg%cHjxYmUmhWcickhAeUQXymXoAQ/v*dVFL/$vzu.NDUZ
check prop:5 6672 $QalFPJSTArWdHvBhd&kXhguOFhuA*EpQNzA?qPpYuKrXuC!duYGfQ+ViComh$uVQM!V+CBHPKxRkysNqwHmoY1;OsR*BbCtIbO@kbu.tQtCNfLed1cyDLrz
check prop:5 6792 PjXdtGLGpedojzrFhIqrzPI&KW@i$k@%cgk.JGsUzAmTs+E1MSQUankA?WvU.zka!LubMdgTGE-ixOp!v$uVCl+w@zeiANxDsf$pqFy+$l@t?gEZkTRoEzhQ
check prop:5 6912 iFNVT%MgsZfqV;AtNWxmXbyNrABYMLjPqN@EDlr1?lb;NnARNRcDOAm$YfZiDcpVTaVvZnK!yAyNATf?iLqsVRBdpEuXpJ%RxQrY%.@1huYqLb.hKGmIDEiJ
check prop:5 7032 NK@QI+qjeQKr*l?Ig/-NETuz/smpVjspHCgNCSgH/TyfMdoGfNz-xs1xoziruTU%ahlt;KUBoAnoKLyoHgj$POpi;OdX*vkXG*Dp%jyF-Cts&yAeqZ*%rnZb
check prop:5 7152 Xjt?1*.fDeo1kldS$yc&OBZ&pxv-+VBiguFiMUXoREgmdC+ptiTZeikH1vf?arTi@gD/aKZvDhbS;Z?RHlIbLRV-oXuiCxF1rOuDxDTdDbfDdDm;s$nDrfgf
check prop:5 7272 OPzQDm/osV+?rkzDRCrl?O1lpli-+Kag$d-.rMoCyM;a.J;QKEUTVg+?Z/-%HqvU;TZeI$Fjgw?TSAl.pgWpoG!pJn;gckLTmY$VIvQYWa!jwyVH+fO1DpBX
check prop:5 7392 RLYirTQ@.gyeuxcrbtI+@;gpMfN*Iw%bYt-Me&qvnGhAZUEe$FafGJCqKW!BLqhQDrXM@DSk@IDs1CW!dYpKSDR;-iupvRdW-f@-t/.JO%UFVOQZMnkM%;Ry
check prop:5 7512 ueByug%QVwMf*FhOLdVN?DA.VHyJONbHCsLjqCDTkfrHSrRFS.lGxhernrJMWZ;VCxAWxpKjCfBN%?OTusoto?sMHOo/MiQYoarhuSWiF+hNLZac/YRXjomp
check prop:5 7632 KqaorPn-yJOe1@pG@U1Sb?P1Z@eor;$BeGXWhKpI@Wvax/gsNG-1.d@M-HSBjoYIJ?gC+Qpjl*W*oY;vLnKT;hGO-tycmoJBLidRpKGredWhLjwh+Kp.!PqQ
check prop:5 7752 -ESWur$xRZEpB@I!zIf-esH&P/-T&OQiYN.!ZLoZ;jZK!kTzrp$KoFTX$@e&rg1&lPiSs$s%zU&@j?!r1ZmkxNUcMdm.mSmPA&dAydnUxtpHOp*1+s*aLX$C
check prop:5 7872 Pd+Vs+VsUCAvPhP-Pn$pGgo+aPNhDfKhosh-C/uapjMB$P@QMFv*OaKl*sPxBvYUS+JjNT1WojsGYR+aXJ%HOc?y!1a$/fImHeAcCDrP+JXsH%*DhOH@hPR@
check prop:5 7992 vrVe@uPNVdLHpV*wQEhCp*X?L$tKGwZFBtYgKARWDnAhnKxpS+HAlF!pwq/@BuhxkbG*/LJn&tJeZWR!Uj+tKTQwBKJWnDGujIZFT1bGp+bH/%KmZ+Kw+v.A
check prop:5 8112 qxhu!@VNMA$GiGQ&dGzDq-k;kYnGkisKsw1KfkIDuxoWNpGNfhVc&+kFlF/ITxR.Vn@$Dj$oRnZRXJXi/DO?x/nuPFRqPblRonkcEjAyp-eSIoxekSG?!qDp
check prop:5 8232 WiCi%/g1fK&oVypmHXBrhwP-w-QV+bORobWQs*qtf&oIlyrL*ZpohmGI.TRgU&sazB1Ft.!*hysh$OSaFBhWoWbaw$LufvYxDVhp$-tcpRQvYi+tak1@VAj&
check prop:5 8352 znmpmrOnO/$EWew?AL;OdNgxuEsq*zI*eg@XvofTZn*yTFaiCrsqSwW1GlH%yWbw1F*QI.E;jt/D1AF-ZlGi.@oycdQ1YHZORq!iDkR@mh*VKP;S!Jpyxa%v
check prop:5 8472 dmnyYluBpw?GyMGCwzsin.R+bu.v%ft!TJv*OPCdvqu+@cXYyLvmEHqnVSxeGa-ck!jsP+dqgK1vB*NfLMneGtyWcqyDrvYqaAnZlM?UiuiyCifjeZpy*DRm
check prop:5 8592 tB;kApZcEzpctM?SpsdER?KB!VY+Cw*BhsOElwTQ$uNFW!Aev$-Jh+VkBxL/%x/swxMS1fh1tWFwgS.xH1T@U*+GwAl%oi+QBa/QgvRk/-z/Vt%H+UyX+fY%
check prop:5 8712 B-cCVnPJYuYahqFe!V1qeEskOXOYsQU?%1$
end e72d0ba93eb49dfb
