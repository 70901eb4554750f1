pogo-replay 2
recording rules=2 ticks=8128 finish=8128 carrots=0 facing=35 marks=autopilot
identity name=cog_yard map=5f33bf0794a2fa5e tuning=1b33dbbd1ffb509e inputs=fd5b98a8a06dadee ode=bb85c73917633a6b seal=426067696a17b9c6
rules 2
level cog_yard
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

1 move=-0.05,1 yaw=43
4 move=0.1,0.7 yaw=45
62 move=0,0.7
2 move=0,0.4
66 move=0,0.7
2 move=0,0.4
20 move=0,0.7
4 move=-0.1,0.7 yaw=37
4 move=-0.2,0.65 yaw=29
8 move=-0.3,0.65 yaw=21
4 move=-0.3,0.65 yaw=20
4 move=1,-0.1
4 move=1,0 yaw=19
4 move=1,0.05
4 move=0.6,0.1
4 move=0.3,0.05
4 move=0.15,0
2 move=0.1,0
1
1 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
8 move=0,0.05 yaw=18
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
8 move=0,0.05
4 move=0,0.05 yaw=10
8 move=0,0.05 yaw=3
4 move=0.05,-0.05
2 move=0,0.05 yaw=2
2 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=1
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=0
8 charge move=0,-0.1
1 charge move=0,-0.1 yaw=359
2 charge move=0.2,0.85
1 move=0.15,0.95
4 charge move=0.1,0.6
4 charge move=0,0.6
8 charge move=0,0.65
68 charge move=0,0.7
4 charge move=0.1,0.7 yaw=7
4 charge move=0.2,0.65 yaw=15
4 charge move=0.25,0.65 yaw=23
4 charge move=0.35,0.6 yaw=31
1 charge move=0.4,0.6 yaw=33
2 charge move=-0.45,0.85
1 move=-0.45,0.9
4 move=-0.1,-0.75 yaw=34
4 move=0.05,-0.1
4 move=0.25,0
4 move=0.3,0
4 move=0.4,0.05
4 move=0.4,0
4 move=0.4,0.05 yaw=33
4 move=0.45,0.05
4 move=0.4,0.05
12 move=0.45,0.05
4 move=0.4,0.1
4 move=0.45,0.1
8 move=0.45,0.15
2 move=0.45,0.2
2 charge move=0.45,0.2
4 charge move=0.45,0.25
4 charge move=0.5,0.3 yaw=32
4 charge move=0.5,0.4
4 charge move=0.5,0.45
4 charge move=0.55,0.55
4 charge move=0.6,0.55
4 charge move=0.55,0.55
4 charge move=0.6,0.55
8 charge move=0.55,0.55 yaw=31
8 charge move=0.6,0.55
4 charge move=0.55,0.55 yaw=30
4 charge move=0.4,0.6
4 charge move=0.35,0.6 yaw=29
8 charge move=0.3,0.65
4 charge move=0.25,0.65 yaw=28
8 charge move=0.25,0.65 yaw=27
4 charge move=0.2,0.65 yaw=25
4 charge move=0.2,0.65 yaw=24
4 charge move=0.15,0.7 yaw=16
4 charge move=0,0.7 yaw=8
3 charge move=-0.1,0.7 yaw=0
1 charge move=0.9,0.1
1 charge move=0.85,0.25 yaw=352
1 move=0.85,0.2
4 move=-0.65,-0.15 yaw=344
4 move=-0.3,0.05 yaw=337
4 move=-0.3,0 yaw=338
4 move=-0.3,0.05
4 move=-0.35,0.05
4 move=-0.3,0
4 move=-0.3,0.05
4 move=-0.3,0
8 move=-0.3,0.05
4 move=-0.3,0
4 move=-0.35,0.05
12 move=-0.3,0.05
4 move=-0.35,0.05
4 move=-0.3,0.05
4 charge move=-0.35,0.05
8 charge move=-0.3,0.1 yaw=339
8 charge move=-0.35,0.15
4 charge move=-0.35,0.2
8 charge move=-0.35,0.25
4 charge move=-0.35,0.3
4 charge move=-0.4,0.35
4 charge move=-0.4,0.45
4 charge move=-0.4,0.5 yaw=340
8 charge move=-0.45,0.6
4 charge move=-0.5,0.6
4 charge move=-0.45,0.6 yaw=341
8 charge move=-0.5,0.6
4 charge move=-0.45,0.6 yaw=342
4 charge move=-0.5,0.55
4 charge move=-0.5,0.6 yaw=343
4 charge move=-0.45,0.6 yaw=348
4 charge move=-0.4,0.6 yaw=349
8 charge move=-0.45,0.6
1 charge move=-0.45,0.6 yaw=350
2 charge move=-0.15,0.75
1 move=-0.15,0.75
8 move=0,-1
8 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
42 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
12 charge move=0,0.05 yaw=356
4 charge move=0,0.05 yaw=357
4 charge move=-0.05,-0.05
7 charge move=0,0.05
2 charge move=-0.1,0.95
1 move=-0.1,1
12 move=0.1,-1
4 move=0.05,-0.35
4 move=0.05,-0.1
46 move=0,0.05
42 charge move=0,0.05
4 charge move=0,-0.05
32 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=5
4 charge move=0,0.05 yaw=13
4 charge move=0,0.05 yaw=19
4 charge move=0.05,-0.05 yaw=20
4 charge move=0,0.05
3 charge move=0,0.05 yaw=21
2 charge move=-0.3,0.95
1 move=-0.3,0.95
4 move=-0.05,-1
4 move=0.05,-1
4 move=0.15,-1
4 move=0.25,-0.95
4 move=0.45,-0.9
4 move=0.7,-0.7
4 move=0.85,-0.35
4 move=0.75,-0.05
4 move=0.7,0
4 move=0.65,0.05 yaw=20
4 move=0.6,0.1
4 move=0.6,0.15
4 move=0.65,0.25
4 move=0.65,0.35
4 move=0.7,0.45
4 move=0.7,0.5
2 move=0.75,0.45
2 charge move=0.75,0.45
12 charge move=0.7,0.45 yaw=19
4 charge move=0.65,0.45
4 charge move=0.7,0.45 yaw=18
4 charge move=0.65,0.45
4 charge move=0.65,0.4
4 charge move=0.6,0.45 yaw=17
4 charge move=0.65,0.4
4 charge move=0.6,0.45 yaw=16
4 charge move=0.55,0.45 yaw=15
4 charge move=0.55,0.45 yaw=14
4 charge move=0.55,0.5 yaw=13
4 charge move=0.55,0.5 yaw=12
4 charge move=0.5,0.5 yaw=11
4 charge move=0.45,0.55 yaw=9
4 charge move=0.5,0.5 yaw=8
4 charge move=0.4,0.55 yaw=6
4 charge move=0.4,0.6 yaw=3
4 charge move=0.4,0.6 yaw=1
4 charge move=0.3,0.65 yaw=358
4 charge move=0.3,0.65 yaw=354
4 charge move=0.2,0.65 yaw=351
4 charge move=0.2,0.65 yaw=346
3 charge move=0.15,0.7 yaw=342
1 charge move=0.4,0.45
1 charge move=0.35,0.45 yaw=337
1 move=0.35,0.45
4 move=0.6,0.8 yaw=345
4 move=0.4,0.75 yaw=353
4 move=0.2,0.7 yaw=355
4 move=0.1,0.7
4 move=0.05,0.7
46 move=0,0.7
30 charge move=0,0.7
4 charge move=0.05,0.7
48 charge move=0,0.7
4 charge move=0.05,0.7
4 charge move=-0.05,0.7
4 charge move=0.05,0.7
7 charge move=-0.05,0.7
2 charge move=-0.1,1
1 move=-0.1,1
4 move=0.1,-1 yaw=357
4 move=0.15,-0.8
4 move=0.05,-0.2
20 move=0,0.05
4 move=0.05,-0.05
21 move=0,0.05
71 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
4 charge move=0.05,0 yaw=349
4 charge move=0,0.05 yaw=341
4 charge move=0.05,0 yaw=333
4 charge move=0.05,0 yaw=331
2 charge move=0.05,0 yaw=330
2 charge move=0.4,0.8
1 move=0.4,0.95
4 move=0.05,-1 yaw=329
4 move=0,-1
4 move=-0.15,-1
4 move=-0.45,-0.9 yaw=330
4 move=-0.45,-0.25
4 move=-0.45,-0.05
4 move=-0.5,0
4 move=-0.45,0.05
4 move=-0.5,0.05
4 move=-0.45,0.1
4 move=-0.5,0.1
4 move=-0.5,0.15
4 move=-0.5,0.2
4 move=-0.5,0.25
4 move=-0.5,0.3
4 move=-0.55,0.4 yaw=331
2 move=-0.55,0.5
2 charge move=-0.55,0.5
12 charge move=-0.6,0.55
4 charge move=-0.6,0.5
16 charge move=-0.6,0.5 yaw=332
4 charge move=-0.6,0.5 yaw=333
4 charge move=-0.55,0.5
4 charge move=-0.6,0.5
4 charge move=-0.55,0.5 yaw=334
8 charge move=-0.55,0.5 yaw=335
4 charge move=-0.55,0.5 yaw=336
4 charge move=-0.5,0.55 yaw=337
4 charge move=-0.5,0.55 yaw=338
4 charge move=-0.45,0.55 yaw=339
4 charge move=-0.3,0.65 yaw=341
4 charge move=-0.3,0.65 yaw=343
4 charge move=-0.25,0.65 yaw=345
4 charge move=-0.25,0.65 yaw=347
4 charge move=-0.2,0.65 yaw=350
4 charge move=-0.15,0.7 yaw=353
3 charge move=-0.05,0.7 yaw=1
1 charge move=-0.95,0.25
1 charge move=-0.95,0.4 yaw=9
1 move=-0.95,0.4
4 move=0,0.45 yaw=17
4 move=0.1,0.4 yaw=25
4 move=0.3,0.4 yaw=33
4 move=0.3,0.35 yaw=34
4 move=0.35,0.35
8 move=0.4,0.35
4 move=0.45,0.35
4 move=0.45,0.3
16 move=0.45,0.35
4 move=0.45,0.4
4 move=0.5,0.4
4 move=0.5,0.45 yaw=33
2 move=0.5,0.5
2 charge move=0.5,0.5
4 charge move=0.5,0.55
4 charge move=0.5,0.6
4 charge move=0.55,0.65
8 charge move=0.55,0.6
4 charge move=0.6,0.6
8 charge move=0.55,0.6 yaw=32
4 charge move=0.6,0.55
4 charge move=0.55,0.55
4 charge move=0.6,0.55
8 charge move=0.55,0.55 yaw=31
4 charge move=0.6,0.55
8 charge move=0.55,0.55 yaw=30
4 charge move=0.55,0.55 yaw=29
4 charge move=0.55,0.55 yaw=28
4 charge move=0.5,0.55 yaw=27
4 charge move=0.5,0.55 yaw=26
4 charge move=0.45,0.6 yaw=24
4 charge move=0.5,0.6 yaw=23
4 charge move=0.4,0.6 yaw=20
4 charge move=0.25,0.65 yaw=17
3 charge move=0.15,0.7 yaw=10
1 charge move=0.45,0.85
1 charge move=0.4,0.85 yaw=9
1 move=0.4,0.9
4 move=0.15,-1
4 move=0.1,-1
4 move=-0.05,-1
4 move=-0.3,-0.8
4 move=-0.35,-0.2
4 move=-0.45,-0.05
8 move=-0.45,0
4 move=-0.45,0.05
4 move=-0.5,0.05
4 move=-0.5,0.1
4 move=-0.5,0.15
4 move=-0.5,0.2 yaw=10
4 move=-0.5,0.25
4 move=-0.5,0.3
4 move=-0.55,0.35
2 move=-0.55,0.45
2 charge move=-0.55,0.45
12 charge move=-0.6,0.55
4 charge move=-0.6,0.55 yaw=11
16 charge move=-0.6,0.5
8 charge move=-0.6,0.5 yaw=12
8 charge move=-0.6,0.5 yaw=13
8 charge move=-0.55,0.5 yaw=14
4 charge move=-0.55,0.5 yaw=15
4 charge move=-0.5,0.5 yaw=16
4 charge move=-0.5,0.55 yaw=17
4 charge move=-0.5,0.55 yaw=19
4 charge move=-0.45,0.55 yaw=20
4 charge move=-0.45,0.55 yaw=22
4 charge move=-0.3,0.65 yaw=24
4 charge move=-0.25,0.65 yaw=27
4 charge move=-0.15,0.7 yaw=30
4 charge move=-0.2,0.65 yaw=33
3 charge move=-0.15,0.7 yaw=38
1 charge move=-1,0.1
1 charge move=-0.95,0.25 yaw=46
1 move=-0.95,0.25
4 move=0.05,0.55 yaw=54
4 move=0.1,0.5 yaw=62
4 move=0.25,0.45 yaw=70
4 move=0.35,0.4 yaw=77
12 move=0.4,0.4
12 move=0.45,0.4
4 move=0.45,0.45
4 move=0.5,0.45 yaw=76
4 move=0.5,0.5
4 charge move=0.5,0.55
4 charge move=0.5,0.6
8 charge move=0.55,0.65
8 charge move=0.55,0.6
12 charge move=0.55,0.6 yaw=75
4 charge move=0.6,0.55
4 charge move=0.55,0.55
4 charge move=0.6,0.55 yaw=74
4 charge move=0.55,0.55
8 charge move=0.55,0.55 yaw=73
8 charge move=0.55,0.55 yaw=72
4 charge move=0.55,0.55 yaw=71
4 charge move=0.5,0.55 yaw=70
4 charge move=0.5,0.55 yaw=69
4 charge move=0.45,0.6 yaw=68
4 charge move=0.45,0.6 yaw=66
4 charge move=0.4,0.6 yaw=64
4 charge move=0.2,0.65 yaw=61
6 charge move=0.25,0.65 yaw=62
2 charge move=0.25,0.8
1 move=0.25,0.85 yaw=61
4 move=0.3,-0.95
4 move=0.25,-0.95
4 move=0.15,-1
4 move=-0.1,-0.4
4 move=-0.25,-0.1
4 move=-0.4,0
4 move=-0.4,0.05
4 move=-0.45,0
8 move=-0.5,0.05
4 move=-0.45,0.05 yaw=62
8 move=-0.5,0.05
8 charge move=-0.5,0.1
4 charge move=-0.5,0.15
4 charge move=-0.5,0.2
4 charge move=-0.55,0.25
4 charge move=-0.55,0.35
4 charge move=-0.55,0.4 yaw=63
4 charge move=-0.6,0.5
8 charge move=-0.6,0.55
4 charge move=-0.65,0.55
4 charge move=-0.6,0.55 yaw=64
4 charge move=-0.65,0.5
4 charge move=-0.6,0.5
8 charge move=-0.6,0.5 yaw=65
8 charge move=-0.6,0.5 yaw=66
4 charge move=-0.6,0.5 yaw=67
4 charge move=-0.55,0.5 yaw=68
4 charge move=-0.55,0.55 yaw=70
4 charge move=-0.55,0.55 yaw=71
4 charge move=-0.5,0.55 yaw=74
4 charge move=-0.4,0.65 yaw=82
4 charge move=-0.35,0.65 yaw=86
2 charge move=-0.3,0.65 yaw=87
2 charge move=-0.4,0.45
1 move=-0.35,0.35
4 move=-0.3,0.7
4 move=-0.1,0.7
12 move=-0.05,0.7
46 move=0,0.7
10 charge move=0,0.7
4 charge move=-0.05,0.7
40 charge move=0,0.7
4 charge move=-0.05,0.7
32 charge move=0,0.7
4 charge move=-0.05,0.7
7 charge move=0,0.7
1 charge move=-0.1,0.95
1 charge move=-0.05,1 yaw=90
1 move=-0.05,1
8 move=0.05,-1
4 move=0.05,-0.95
4 move=0.05,-0.25
4 move=0,-0.05
46 move=0,0.05
42 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
24 charge move=0,0.05 yaw=89
4 charge move=0.05,-0.05 yaw=90
12 charge move=0,0.05
7 charge move=0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=-0.1,-0.8
4 move=0,-0.35
4 move=0,-0.4
4 move=0,-0.45
8 move=0,-0.4
8 move=0,-0.35
4 move=0,-0.3
4 move=-0.05,-0.3
4 move=0,-0.3
4 move=0,-0.25
12 move=0,-0.2
4 charge move=0,-0.15
4 charge move=0,-0.1
4 charge move=0,-0.15
72 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
8 charge move=0,0.05 yaw=97
2 charge move=0,0.05 yaw=98
2 charge move=-0.15,0.9
1 move=-0.1,0.95
4 move=-0.5,-0.9
4 move=-0.45,-0.7
4 move=-0.3,-0.5
4 move=-0.2,-0.5
8 move=-0.15,-0.45
4 move=-0.15,-0.4
4 move=-0.1,-0.4
4 move=-0.1,-0.35
4 move=-0.1,-0.3
4 move=-0.1,-0.35
4 move=-0.1,-0.3
8 move=-0.1,-0.25
4 move=-0.1,-0.2
8 move=-0.05,-0.2
4 move=-0.1,-0.15
1 move=-0.05,-0.15
3 charge move=-0.05,-0.15
4 charge move=-0.05,-0.1
16 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=-0.05,0 yaw=99
4 charge move=-0.05,0 yaw=91
7 charge move=-0.05,0 yaw=90
2 charge move=0.15,1
1 move=0.15,1
4 move=0.15,-0.75
4 move=0.05,-0.35
16 move=0,-0.45
8 move=0,-0.4
8 move=0,-0.35
8 move=0,-0.3
8 move=0,-0.25
12 move=0,-0.2
4 move=0,-0.05
3 move=0,0.05
45 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=106
4 charge move=0,0.05 yaw=114
2 charge move=-0.55,-0.2 yaw=122
1 move=-0.55,-0.2
4 move=-0.15,-0.85 yaw=124
4 move=-0.05,-0.05
58 move=0,0.05
50 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=116
4 charge move=-0.05,0 yaw=108
4 charge move=-0.05,-0.05 yaw=100
8 charge move=-0.05,0.05 yaw=97
3 charge move=-0.05,0.05 yaw=96
1 charge move=0.4,0.9
1 charge move=0.35,0.95 yaw=95
1 move=0.35,0.95
8 move=0,-1
4 move=-0.05,-1
4 move=0,-0.6
4 move=0,-0.15
46 move=0,0.05
22 charge move=0,0.05
4 charge move=-0.05,-0.05
48 charge move=0,0.05
4 charge move=0,0.05 yaw=96
4 charge move=-0.05,-0.05 yaw=88
4 charge move=0,0.05 yaw=80
4 charge move=0,0.05 yaw=76
4 charge move=-0.05,-0.05 yaw=75
7 charge move=-0.05,0
1 charge move=0.3,0.95
1 charge move=0.25,0.95 yaw=74
1 move=0.25,0.95
4 move=0.1,-1
4 move=-0.05,-1
4 move=-0.3,-0.95
4 move=-0.55,-0.45
4 move=-0.65,-0.1
4 move=-0.65,0
4 move=-0.65,0.05
4 move=-0.7,0.05 yaw=75
4 move=-0.7,0.1
4 move=-0.7,0.2
4 move=-0.7,0.25
4 move=-0.7,0.35
4 move=-0.75,0.45
4 move=-0.8,0.5
4 move=-0.75,0.5 yaw=76
4 move=-0.8,0.5
12 move=-0.75,0.45
4 move=-0.75,0.45 yaw=77
4 move=-0.7,0.45
4 move=-0.7,0.45 yaw=78
4 move=-0.7,0.4
8 move=-0.65,0.45 yaw=79
4 move=-0.65,0.45 yaw=80
4 move=-0.6,0.45 yaw=81
4 move=-0.6,0.45 yaw=82
4 move=-0.55,0.5 yaw=83
4 move=-0.35,0.6 yaw=85
4 move=-0.35,0.6 yaw=86
4 move=-0.3,0.65 yaw=88
4 move=-0.3,0.65 yaw=90
4 move=-0.25,0.65 yaw=93
4 move=-0.2,0.65 yaw=96
4 move=-0.15,0.7 yaw=100
4 move=-0.1,0.7 yaw=104
3 move=-0.6,0.8 yaw=109
1 move=-0.7,0.7 yaw=105 pitch=-4
1 move=-0.75,0.65 yaw=101 pitch=-5
2 move=-0.8,0.6 yaw=97
2 move=-0.25,0.7 pitch=-6
2 move=-0.25,0.7 pitch=-7
1 move=-0.15,0.7
2 move=-0.15,0.7 pitch=-8
1 move=-0.15,0.7 pitch=-9
2 move=-0.1,0.7
2 move=-0.1,0.7 pitch=-10
1 move=-0.05,0.7
4 move=-0.05,0.7 pitch=-11
4 move=-0.05,0.7 pitch=-12
5 move=-0.05,0.7 pitch=-13
8 move=-0.05,0.7 pitch=-14
8 move=-0.05,0.7 yaw=96 pitch=-15
6 move=-0.05,0.7 pitch=-14
1 move=-0.1,0.7
3 move=-0.1,0.7 pitch=-13
1 move=-0.05,0.7
2 move=-0.05,0.7 pitch=-12
1 move=-0.05,0.7 yaw=95
3 move=-0.1,0.7 pitch=-11
1 move=-0.1,0.7 pitch=-10
1 grab move=-0.05,0.7
1 move=-0.05,0.7
2 move=-0.05,0.4
4 move=-0.15,0.7 yaw=87 pitch=-2
4 move=-0.25,0.65 yaw=79 pitch=0
4 move=-0.35,0.6 yaw=71
4 move=0.75,-0.65 yaw=63
4 move=0.85,-0.55 yaw=55
4 move=0.9,-0.4 yaw=47
4 move=0.95,-0.25 yaw=39
4 move=1,-0.1 yaw=31
4 charge move=1,0.05 yaw=23
4 charge move=0.95,0.25 yaw=15
4 charge move=0.95,0.4 yaw=7
4 charge move=0.85,0.5 yaw=359
4 charge move=0.8,0.6 yaw=351
4 charge move=0.7,0.7 yaw=343
4 charge move=0.6,0.8 yaw=335
4 charge move=0.45,0.9 yaw=327
2 charge move=0.35,0.95 yaw=319
2 charge move=0.05,0.2
4 charge move=0.1,-0.05 yaw=311
12 charge move=0,0.05 yaw=306
4 charge move=0,-0.1 yaw=298
4 charge move=0,0.05 yaw=290
4 charge move=0,0.05 yaw=282
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=281
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=280
8 charge move=-0.05,0.05
1 charge move=-0.05,0.05 yaw=279
2 charge move=0.25,0.95
1 move=0.2,0.9
4 move=0.05,-0.6
77 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,-0.05
64 charge move=0,0.05
4 charge move=0,0.05 yaw=271
4 charge move=0.05,-0.05 yaw=263
4 charge move=0,0.05 yaw=255
8 charge move=-0.05,0.05 yaw=247
3 charge move=-0.05,0.05 yaw=246
2 charge move=0.45,0.9
1 move=0.45,0.75
4 move=0.15,-0.35
4 move=-0.2,-0.1
4 move=-0.4,0
4 move=-0.55,0.05
4 move=-0.6,0.05
4 move=-0.65,0.05
8 move=-0.7,0.05
8 move=-0.7,0.1
4 move=-0.7,0.15 yaw=247
4 move=-0.7,0.2
4 move=-0.7,0.3
4 move=-0.75,0.35
4 move=-0.75,0.45
4 move=-0.8,0.55
4 move=-0.8,0.5
4 move=-0.75,0.5
4 move=-0.8,0.5 yaw=248
12 move=-0.75,0.45
4 move=-0.75,0.45 yaw=249
4 move=-0.7,0.45
4 move=-0.7,0.4
4 move=-0.55,0.5 yaw=250
4 move=-0.4,0.6
8 move=-0.35,0.6 yaw=251
4 move=-0.3,0.65 yaw=252
4 move=-0.3,0.6
4 move=-0.3,0.65 yaw=253
8 move=-0.3,0.65 yaw=254
4 move=-0.3,0.65 yaw=255
4 move=-0.25,0.65 yaw=257
4 move=-0.25,0.65 yaw=258
4 move=-0.2,0.65 yaw=260
4 move=-0.2,0.65 yaw=261
4 move=-0.2,0.7 yaw=264
4 move=-0.1,0.7 yaw=267
3 move=-0.05,0.7 yaw=271
1 move=0.55,-0.45
1 move=0.6,-0.35 yaw=263
1 move=1,0.15
4 move=-0.25,0.95 yaw=255
4 move=0.2,0.65 yaw=247
4 move=0.1,0.7 yaw=239
4 move=0.05,0.7 yaw=231
50 move=0,0.7 yaw=228
2 move=0,0.4
4 move=-0.05,0.7
62 move=0,0.7
2 move=0,0.4
11 move=0,0.7
1 move=-0.05,0.7 yaw=224 pitch=4
1 move=-0.1,0.7 yaw=220 pitch=8
1 move=-0.15,0.7 yaw=216 pitch=12
1 move=-0.2,0.65 yaw=212 pitch=16
1 move=-0.2,0.65 yaw=211 pitch=20
4 move=-0.25,0.65 yaw=210 pitch=22
1 move=-0.2,0.65
6 move=-0.2,0.65 pitch=21
1 move=-0.2,0.65 pitch=20
4 move=-0.25,0.65
2 move=-0.2,0.65
2 move=-0.2,0.65 yaw=209
4 move=-0.25,0.65 pitch=19
4 move=-0.2,0.65
4 move=-0.25,0.65
3 move=-0.2,0.65 pitch=20
7 move=-0.25,0.65 yaw=208
5 move=-0.25,0.65 pitch=21
1 move=-0.25,0.65 pitch=22
2 move=-0.25,0.65 yaw=207
1 move=-0.15,0.35
1 move=-0.15,0.35 pitch=23
1 move=-0.2,0.7
3 move=-0.2,0.7 pitch=22
3 move=-0.25,0.65 pitch=21
3 move=-0.25,0.65 pitch=20
1 move=-0.25,0.65 pitch=19
2 move=-0.25,0.65 yaw=206
3 move=-0.25,0.65 pitch=18
1 move=-0.3,0.65
3 move=-0.3,0.65 pitch=17
2 move=-0.25,0.65
2 move=-0.25,0.65 pitch=16
4 move=-0.3,0.65 yaw=205
4 move=-0.25,0.65 pitch=15
4 move=-0.3,0.65
10 move=-0.3,0.65 yaw=204
5 move=-0.3,0.65 yaw=203
4 move=-0.3,0.65 pitch=16
2 move=-0.3,0.65 yaw=202
3 move=-0.3,0.65 pitch=17
1 move=-0.3,0.6
2 move=-0.3,0.6 pitch=18
1 throw move=-0.35,0.6 yaw=201
2 move=-0.4,0.55 yaw=193 pitch=10
2 move=-0.25,0.35
4 move=-0.45,0.5 yaw=185 pitch=2
4 move=-0.55,0.45 yaw=177 pitch=0
4 move=-0.6,0.35 yaw=169
4 move=-0.65,0.25 yaw=161
4 move=0.95,0.3 yaw=153
4 move=0.9,0.45 yaw=145
4 move=0.8,0.6 yaw=137
4 move=0.7,0.7 yaw=129
4 charge move=0.55,0.85 yaw=121
4 charge move=0.5,0.9 yaw=117
4 charge move=0.7,0.7 yaw=116
4 charge move=0.65,0.75 yaw=115
8 charge move=0.65,0.75 yaw=114
4 charge move=0.65,0.75 yaw=113
4 charge move=0.35,0.45
2 charge move=0.2,0.2
2 charge move=0.05,0.05
4 charge move=-0.1,-0.1
20 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1 yaw=121
2 charge move=0,0.05 yaw=129
2 charge
4 charge move=0.05,0.1 yaw=137
4 charge move=0.05,0.05 yaw=145
4 charge move=0.05,0.05 yaw=153
4 move=-0.75,-0.65 yaw=161
4 move=-0.75,-0.5 yaw=169
4 move=-0.2,-0.1 yaw=174
4 move=0.05,0.05 yaw=175
4 move=-0.1,-0.05
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05 yaw=176
4 charge move=-0.05,-0.05
8 charge move=0.05,0.05
4 charge move=-0.05,-0.05
2 charge move=0.05,0.05 yaw=177
2 charge
4 charge move=-0.35,-0.2
4 charge move=0.15,0.1
4 charge move=0.1,0
16 charge move=0.05,0.05
4 charge move=-0.05,-0.1 yaw=178
4 charge move=0.05,0.05
2 charge
4 charge move=0.05,0.05
4 charge move=-0.05,-0.1
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=0,-0.05 yaw=179
8 charge move=0.05,0
4 charge move=-0.05,-0.05
4 charge move=0.05,0
4 charge move=-0.05,0
4 charge move=0.05,0
4 charge move=-0.1,0
13 charge move=0.05,0 yaw=180
2 charge move=-0.1,1
1 move=-0.1,0.9
4 move=0.15,-0.8
4 move=0.05,-0.05
48 move=0,0.05
4 move=0.05,0
6 move=0,0.05
34 charge move=0,0.05
4 charge move=0.05,-0.05
28 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05 yaw=179
4 charge move=0,0.05 yaw=180
4 charge move=0.05,0
4 charge move=0,0.05
11 charge move=0.05,0.05
2 charge move=0,1
1 move=0,1
4 move=-0.1,0.7
4 move=-0.05,0.7
32 move=0,0.7
4 move=0,0.5
4 move=0,0.35
4 move=0,0.2
8 move=0,0.05
4 move=0,-0.15
8 charge move=0,-0.15
44 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=-0.05,-0.05
12 charge move=0,0.05
10 charge move=0,0.05 yaw=176
2 charge move=0.1,-0.55
1 move=0.1,0.85 yaw=175
12 move=0,-1
40 move=-0.05,-1 yaw=176
4 move=0,-0.45
4 move=0,-0.1
6 move=0,0.05
46 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
16 charge move=0,0.05 yaw=179
4 charge move=-0.05,0
4 charge move=0,0.05
7 charge move=-0.05,0
1 charge move=-0.05,1
1 charge move=-0.05,1 yaw=180
1 move=0,1
4 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.1,-0.75
4 move=-0.05,-0.2
49 move=0,0.05
19 charge move=0,0.05
4 charge move=0,-0.05
44 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=188
4 charge move=0,0.05 yaw=196
4 charge move=0,0.05 yaw=204
4 charge move=0.05,0.05 yaw=212
6 charge move=0.05,0.05 yaw=217
2 charge move=-0.15,0.95
1 move=-0.1,0.9 yaw=218
4 move=-0.45,-0.9 yaw=219
4 move=-0.4,-0.9
4 move=-0.3,-0.95
4 move=-0.15,-1
4 move=0.05,-1
4 move=0.35,-0.95
4 move=0.6,-0.5
4 move=0.6,-0.2
4 move=0.65,-0.1
4 move=0.7,-0.1
4 move=0.7,-0.05 yaw=218
4 move=0.7,-0.1
4 move=0.65,-0.1
4 move=0.65,-0.05
4 move=0.7,-0.1
2 move=0.65,-0.05
2 charge move=0.65,-0.05
8 charge move=0.65,-0.05 yaw=217
4 charge move=0.7,0.05
4 charge move=0.8,0.2
8 charge move=0.8,0.2 yaw=216
4 charge move=0.75,0.2
8 charge move=0.7,0.25 yaw=215
4 charge move=0.65,0.3 yaw=214
4 charge move=0.65,0.3 yaw=213
4 charge move=0.6,0.35 yaw=212
4 charge move=0.6,0.35 yaw=211
4 charge move=0.6,0.4 yaw=209
4 charge move=0.55,0.45 yaw=207
4 charge move=0.55,0.45 yaw=205
4 charge move=0.5,0.5 yaw=203
4 charge move=0.5,0.5 yaw=200
4 charge move=0.4,0.55 yaw=197
4 charge move=0.4,0.6 yaw=193
4 charge move=0.3,0.6 yaw=189
4 charge move=0.3,0.65 yaw=185
4 charge move=0.25,0.65 yaw=180
4 charge move=0.1,0.7 yaw=174
4 charge move=0,0.7 yaw=168
2 charge move=-0.4,0.45 yaw=163
1 move=-0.35,0.5
4 move=1,0 yaw=171
4 move=1,0 yaw=179
4 move=0.8,0 yaw=187
4 move=0.35,0.1 yaw=195
4 move=0.2,0 yaw=203
4 move=0.1,0 yaw=211
4 move=0.05,0 yaw=218
16 move=0,0.05
20 move=0,0.05 yaw=217
2 move=0.05,0
2 charge move=0.05,0
36 charge move=0,0.05
4 charge move=0.05,0.05
20 charge move=0,0.05
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=225
4 charge move=0,0.1 yaw=233
4 charge move=0.05,0.1 yaw=241
4 charge move=0.1,0.15 yaw=249
3 charge move=0.1,0.1 yaw=256
1 charge move=-0.55,0.75
1 charge move=-0.55,0.75 yaw=257
1 move=-0.55,0.7
4 move=0.15,-1
4 move=0.2,-0.9
4 move=0.1,-0.2
4 move=0.05,-0.05
12 move=0,0.05
4 move=0.05,-0.05
33 move=0,0.05
31 charge move=0,0.05
4 charge move=0.05,0
20 charge move=0,0.05
4 charge move=0.05,0.05
12 charge move=0,0.05
4 charge move=0.05,0.05 yaw=256
4 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05 yaw=264
4 charge move=0.05,0.1 yaw=272
4 charge move=0.05,0.1 yaw=280
4 charge move=0.05,0.1 yaw=288
2 charge move=0.1,0.1 yaw=296
2 charge move=-0.5,0.75
1 move=-0.35,0.8 yaw=304
4 move=-0.35,-0.95 yaw=307
4 move=-0.3,-0.95
4 move=-0.15,-1
4 move=-0.05,-1
4 move=0.15,-1
4 move=0.4,-0.9
4 move=0.7,-0.7
4 move=0.7,-0.2
4 move=0.7,-0.1 yaw=306
4 move=0.7,-0.05
8 move=0.7,-0.1
4 move=0.65,-0.05
4 move=0.65,-0.1
7 move=0.65,-0.05 yaw=305
13 charge move=0.65,-0.05
4 charge move=0.75,0.1
4 charge move=0.8,0.2 yaw=304
4 charge move=0.75,0.2
4 charge move=0.75,0.2 yaw=303
4 charge move=0.7,0.25
4 charge move=0.7,0.25 yaw=302
4 charge move=0.65,0.25
4 charge move=0.65,0.3 yaw=301
4 charge move=0.65,0.3 yaw=300
4 charge move=0.6,0.4 yaw=298
4 charge move=0.6,0.4 yaw=297
4 charge move=0.55,0.4 yaw=295
4 charge move=0.55,0.45 yaw=293
4 charge move=0.5,0.45 yaw=291
4 charge move=0.5,0.5 yaw=288
4 charge move=0.4,0.55 yaw=284
4 charge move=0.4,0.6 yaw=281
4 charge move=0.35,0.6 yaw=277
4 charge move=0.3,0.65 yaw=272
4 charge move=0.25,0.65 yaw=267
4 charge move=0.1,0.7 yaw=261
4 charge move=0.05,0.7 yaw=255
2 charge move=0.55,0.7 yaw=249
1 move=0.5,0.7
4 move=0.25,0.7 yaw=252
12 move=0.05,0.7
50 move=0,0.7
38 charge move=0,0.7
4 charge move=0.05,0.7
44 charge move=0,0.7
4 charge move=0.05,0.7
8 charge move=0,0.7
3 charge move=0.05,0.7 yaw=256
1 charge move=-0.05,0.15
1 charge move=-0.05,0.15 yaw=257
1 move=-0.05,0.15
4 move=-0.05,0.4
4 move=0,0.4
16 move=0,0.45
12 move=0,0.5
11 move=0,0.55
1 charge move=0,0.55
8 charge move=0,0.6
8 charge move=0,0.65
16 charge move=0,0.7
4 charge move=0.05,0.7
28 charge move=0,0.7
4 charge move=0.05,0.7
20 charge move=0,0.7
4 charge move=0.1,0.7 yaw=265
4 charge move=0.25,0.65 yaw=273
4 charge move=0.3,0.65 yaw=278
2 charge move=-0.35,0.95 yaw=279
1 move=-0.35,0.95
4 move=0,-1
4 move=0.1,-1
4 move=0.25,-0.95
4 move=0.4,-0.9
4 move=0.65,-0.75
4 move=0.85,-0.4 yaw=278
4 move=0.75,-0.05
4 move=0.65,0
4 move=0.65,0.05
4 move=0.6,0.1
4 move=0.6,0.2
3 move=0.65,0.25
1 charge move=0.65,0.25
4 charge move=0.65,0.35 yaw=277
4 charge move=0.65,0.45
12 charge move=0.7,0.5
4 charge move=0.65,0.5 yaw=276
8 charge move=0.65,0.45
8 charge move=0.65,0.45 yaw=275
8 charge move=0.6,0.45 yaw=274
4 charge move=0.6,0.45 yaw=273
4 charge move=0.55,0.5 yaw=272
4 charge move=0.55,0.5 yaw=271
4 charge move=0.55,0.5 yaw=270
4 charge move=0.5,0.5 yaw=269
4 charge move=0.45,0.55 yaw=267
4 charge move=0.35,0.6 yaw=265
4 charge move=0.25,0.65 yaw=263
4 charge move=0.3,0.65 yaw=261
4 charge move=0.25,0.65 yaw=259
4 charge move=0.2,0.7 yaw=256
4 charge move=0.15,0.7 yaw=252
4 charge move=0.1,0.7 yaw=248
2 charge move=-0.7,0.4 yaw=256
1 move=-0.65,0.4
4 move=0.9,-0.45 yaw=264
4 move=0.9,-0.4 yaw=272
4 move=0.95,-0.3 yaw=280
4 move=1,-0.15 yaw=288
4 move=0.95,-0.1 yaw=296
4 move=0.8,0.05
4 move=0.7,0.05
8 move=0.65,0.1
4 move=0.65,0.15
4 move=0.65,0.2
3 move=0.6,0.3 yaw=295
1 charge move=0.6,0.3
4 charge move=0.65,0.4
4 charge move=0.65,0.45
8 charge move=0.7,0.55
4 charge move=0.7,0.55 yaw=294
8 charge move=0.7,0.5
4 charge move=0.65,0.5
4 charge move=0.65,0.5 yaw=293
4 charge move=0.7,0.5
4 charge move=0.65,0.5
4 charge move=0.65,0.5 yaw=292
8 charge move=0.6,0.5 yaw=291
4 charge move=0.6,0.5 yaw=290
4 charge move=0.6,0.5 yaw=289
4 charge move=0.5,0.55 yaw=288
4 charge move=0.4,0.6 yaw=287
4 charge move=0.3,0.65 yaw=285
4 charge move=0.3,0.65 yaw=284
4 charge move=0.25,0.65 yaw=282
4 charge move=0.2,0.65 yaw=280
4 charge move=0.15,0.7 yaw=277
4 charge move=0.2,0.7 yaw=274
4 charge move=0.3,0.65 yaw=282
2 charge move=-0.85,0.55 yaw=290
1 move=-0.85,0.55
4 move=0.8,-0.6 yaw=298
4 move=0.8,-0.6 yaw=306
4 move=0.85,-0.5 yaw=314
4 move=0.9,-0.4 yaw=322
4 move=1,-0.15
4 move=0.9,0
4 move=0.75,0
4 move=0.7,0.05
4 move=0.65,0.1 yaw=321
4 move=0.6,0.15
4 move=0.6,0.2
3 move=0.65,0.3
1 charge move=0.65,0.3
4 charge move=0.65,0.35
4 charge move=0.65,0.45
8 charge move=0.7,0.55 yaw=320
12 charge move=0.7,0.5
8 charge move=0.65,0.5 yaw=319
4 charge move=0.65,0.45
4 charge move=0.65,0.5 yaw=318
4 charge move=0.65,0.45
4 charge move=0.6,0.5 yaw=317
4 charge move=0.6,0.5 yaw=316
4 charge move=0.6,0.5 yaw=315
4 charge move=0.55,0.5 yaw=314
4 charge move=0.55,0.5 yaw=313
4 charge move=0.5,0.55 yaw=312
4 charge move=0.45,0.55 yaw=310
4 charge move=0.3,0.6 yaw=309
4 charge move=0.25,0.65 yaw=306
4 charge move=0.25,0.65 yaw=304
4 charge move=0.2,0.7 yaw=301
4 charge move=0.15,0.7 yaw=298
4 charge move=0.1,0.7 yaw=294
2 charge move=-0.9,0.4 yaw=302
1 move=-0.9,0.4
4 move=0.9,-0.45 yaw=310
4 move=0.9,-0.4 yaw=318
4 move=0.95,-0.3 yaw=326
4 move=1,-0.2 yaw=334
4 move=1,-0.05 yaw=342
4 move=0.85,0.05 yaw=346
4 move=0.7,0.05
4 move=0.65,0.05
4 move=0.65,0.1
4 move=0.6,0.15
4 move=0.65,0.25
3 move=0.65,0.3
1 charge move=0.65,0.3
4 charge move=0.65,0.4 yaw=345
4 charge move=0.65,0.5
8 charge move=0.7,0.55
4 charge move=0.7,0.5
8 charge move=0.65,0.5 yaw=344
4 charge move=0.7,0.5
8 charge move=0.65,0.5 yaw=343
4 charge move=0.65,0.45
4 charge move=0.6,0.5 yaw=342
4 charge move=0.65,0.45
4 charge move=0.6,0.5 yaw=341
4 charge move=0.55,0.5 yaw=340
4 charge move=0.55,0.5 yaw=339
4 charge move=0.55,0.5 yaw=338
4 charge move=0.55,0.5 yaw=337
4 charge move=0.35,0.6 yaw=335
4 charge move=0.3,0.65 yaw=333
4 charge move=0.25,0.65 yaw=331
4 charge move=0.25,0.65 yaw=329
4 charge move=0.15,0.7 yaw=326
4 charge move=0.2,0.65 yaw=323
4 charge move=0.15,0.7 yaw=319
2 charge move=-0.35,0 yaw=327
1 move=-0.9,0.45
4 move=0.85,-0.5 yaw=335
4 move=0.9,-0.45 yaw=343
4 move=0.9,-0.4 yaw=351
4 move=0.95,-0.25 yaw=359
4 move=1,-0.15 yaw=7
4 move=0.9,0 yaw=9
4 move=0.75,0
4 move=0.7,0.05
4 move=0.65,0.1
4 move=0.6,0.15
4 move=0.6,0.2
3 move=0.6,0.3 yaw=8
1 charge move=0.6,0.3
4 charge move=0.65,0.35
4 charge move=0.65,0.45
4 charge move=0.7,0.55
4 charge move=0.7,0.5
4 charge move=0.7,0.5 yaw=7
4 charge move=0.65,0.5
4 charge move=0.7,0.5
4 charge move=0.65,0.5
8 charge move=0.65,0.5 yaw=6
8 charge move=0.65,0.5 yaw=5
8 charge move=0.6,0.5 yaw=4
4 charge move=0.6,0.5 yaw=3
4 charge move=0.55,0.5 yaw=2
4 charge move=0.45,0.55 yaw=1
4 charge move=0.35,0.6 yaw=0
4 charge move=0.3,0.65 yaw=358
4 charge move=0.25,0.65 yaw=357
4 charge move=0.25,0.65 yaw=355
4 charge move=0.2,0.65 yaw=353
4 charge move=0.2,0.65 yaw=350
4 charge move=0.15,0.7 yaw=347
4 charge move=0.25,0.65 yaw=355
1 charge move=0.35,0.6 yaw=3
2 charge move=-0.3,-0.35
1 move=-0.3,-0.3
4 move=0.95,0.25 yaw=11
4 move=0.75,0.25 yaw=19
4 move=0.4,0.15 yaw=27
4 move=0.25,0.05 yaw=35
4 move=0.1,0.05 yaw=43
4 move=0.05,0 yaw=49
4 move=0,0.05
20 move=0,0.05 yaw=48
4 move=0.05,0
14 move=0,0.05
30 charge move=0,0.05
4 charge move=0.05,0.05
24 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0.05,0.05 yaw=56
4 charge move=0,0.05 yaw=64
4 charge move=0.05,0.05 yaw=72
4 charge move=0.05,0.05 yaw=80
4 charge move=0.05,0.1 yaw=88
4 charge move=0.1,0.05 yaw=96
4 charge move=0.1,0.1 yaw=101
7 charge move=0.2,0.1 yaw=102
1 charge move=-0.45,0.8
1 charge move=-0.4,0.85 yaw=103
1 move=-0.4,0.85
4 move=0.05,-1
4 move=0.05,-0.3
4 move=0,-0.1
35 move=0,0.05
77 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=111
4 charge move=0,0.05 yaw=119
4 charge move=0,0.05 yaw=127
4 charge move=0.05,-0.05 yaw=135
4 charge move=0.05,-0.05 yaw=143
2 charge move=-1,0.1 yaw=151
1 move=-1,0.1
4 move=-0.05,-0.75 yaw=159
4 move=0.1,-0.15 yaw=167
4 move=0.35,0.05 yaw=175
4 move=0.5,0 yaw=183
4 move=0.6,0.05
4 move=0.6,0.1
8 move=0.65,0.1
4 move=0.65,0.15 yaw=182
4 move=0.7,0.2
4 move=0.7,0.3
4 move=0.7,0.4
8 move=0.75,0.5
12 move=0.75,0.45 yaw=181
8 move=0.7,0.45 yaw=180
8 move=0.65,0.45 yaw=179
4 move=0.6,0.45 yaw=178
4 move=0.6,0.45 yaw=177
4 move=0.6,0.45 yaw=176
4 move=0.55,0.5 yaw=175
4 move=0.5,0.5 yaw=174
4 move=0.5,0.5 yaw=173
4 move=0.45,0.55 yaw=171
4 move=0.45,0.55 yaw=169
4 move=0.4,0.55 yaw=167
4 move=0.4,0.6 yaw=165
4 move=0.3,0.65 yaw=162
4 move=0.3,0.65 yaw=159
4 move=0.2,0.7 yaw=156
4 move=0.2,0.65 yaw=153
4 move=0.1,0.7 yaw=149
4 move=0.05,0.7 yaw=145
2 move=-0.15,0.9 yaw=141
1 move=-0.2,0.95
4 move=0.7,0.7 yaw=138
4 move=0.7,0.7 yaw=135
4 move=0.7,0.7 yaw=132
4 move=0.7,0.7 yaw=130
4 move=0.7,0.7 yaw=127
4 move=0.85,0.55 yaw=135
4 move=0.95,0.35 yaw=143
4 move=1,0.15 yaw=151
4 move=1,-0.05 yaw=159
4 move=0.95,-0.25 yaw=167
4 move=-0.95,0.3 yaw=175
4 move=-0.9,0.4 yaw=180
4 move=-0.9,0.45 yaw=181
12 move=-0.9,0.5 yaw=182
2 move=-0.85,0.5 yaw=183
2 move=-0.2,0.1
4 move=0.1,0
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
20 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
5 move=0,0.05

entity mover:9 mover1
entity mover:13 great
entity trigger:0 drive
entity prop:0 cog
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 mover_started mover:2
event 1 mover_started mover:3
event 1 mover_started mover:4
event 1 mover_started mover:5
event 1 mover_started mover:6
event 1 mover_started mover:7
event 1 mover_started mover:8
event 1 mover_started mover:9
event 1 mover_started mover:10
event 1 mover_started mover:11
event 1 mover_started mover:12
event 1 mover_started mover:14
event 1 mover_started mover:15
event 1 mover_started mover:16
event 1 mover_started mover:17
event 1 mover_started mover:18
event 1 mover_started mover:19
event 1 mover_started mover:20
event 1 mover_started mover:21
event 1 mover_started mover:22
event 1 mover_started mover:23
event 1 bounce default
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce default
event 409 bounce power meter=0.39
event 513 bounce power meter=1 combo=1
event 683 bounce power meter=1 combo=2
event 855 bounce power meter=1 combo=3
event 916 checkpoint 0
event 1025 bounce power meter=1 combo=3
event 1195 bounce power meter=1 combo=3
event 1365 bounce power meter=1 combo=3
event 1453 checkpoint 1
event 1535 bounce power meter=1 combo=3
event 1696 bounce power meter=1 combo=3
event 1866 bounce power meter=1 combo=3
event 2036 bounce power meter=1 combo=3
event 2206 bounce power meter=1 combo=3
event 2363 bounce power meter=1 combo=3
event 2520 bounce power meter=1 combo=3
event 2600 checkpoint 2
event 2690 bounce power meter=1 combo=3
event 2860 bounce power meter=1 combo=3
event 3025 bounce power meter=1 combo=3
event 3203 bounce power meter=1 combo=3
event 3356 checkpoint 3
event 3382 bounce power meter=1 combo=3
event 3552 bounce power meter=1 combo=3
event 3722 bounce power meter=1 combo=3
event 3873 bounce default
event 3938 grab prop:0
event 3941 bounce default
event 4009 bounce default
event 4077 bounce power meter=1
event 4263 bounce power meter=1 combo=1
event 4433 bounce default
event 4501 bounce default
event 4569 bounce default
event 4637 bounce default
event 4701 throw prop:0
event 4705 bounce default
event 4737 trigger_on trigger:0
event 4738 mover_started mover:13
event 4773 bounce default
event 4841 bounce default
event 4854 miss meter=1 by=1
event 4909 bounce penalty meter=1
event 4947 bounce default
event 5015 bounce power meter=1
event 5185 bounce power meter=1 combo=1
event 5354 bounce power meter=1 combo=2
event 5383 checkpoint 4
event 5524 bounce power meter=1 combo=3
event 5693 bounce power meter=1 combo=3
event 5860 bounce power meter=1 combo=3
event 6030 bounce power meter=1 combo=3
event 6199 bounce power meter=1 combo=3
event 6366 bounce power meter=1 combo=3
event 6456 checkpoint 5
event 6536 bounce power meter=1 combo=3
event 6687 bounce power meter=1 combo=3
event 6838 bounce power meter=1 combo=3
event 6989 bounce power meter=1 combo=3
event 7140 bounce power meter=1 combo=3
event 7291 bounce power meter=1 combo=3
event 7443 bounce power meter=1 combo=3
event 7613 bounce power meter=1 combo=3
event 7764 bounce power meter=1 combo=3
event 7915 bounce default
event 7983 bounce default
event 8051 bounce default
event 8119 bounce default
event 8128 finish
pose rider position 0:-17,-12,0 1:-17,-12,0 10:-16.73,-11.73,0.37 21:-16.41,-11.41,0.67 32:-16.08,-11.09,0.8 43:-15.76,-10.76,0.76
pose rider position 54:-15.44,-10.44,0.55 64:-15.14,-10.15,0.22 69:-14.99,-10,0 78:-14.73,-9.73,0.37 89:-14.4,-9.41,0.67
pose rider position 100:-14.08,-9.09,0.8 111:-13.75,-8.76,0.76 122:-13.43,-8.44,0.55 132:-13.14,-8.14,0.22 137:-12.99,-8,0
pose rider position 146:-12.72,-7.73,0.37 157:-12.4,-7.41,0.67 168:-12.08,-7.08,0.8 179:-11.75,-6.76,0.76 190:-11.42,-6.54,0.55
pose rider position 200:-11.09,-6.4,0.22 205:-10.92,-6.34,0 214:-10.62,-6.24,0.37 225:-10.24,-6.11,0.67 236:-9.86,-5.98,0.8
pose rider position 247:-9.49,-5.85,0.76 258:-9.11,-5.72,0.55 268:-8.77,-5.61,0.22 273:-8.6,-5.55,0 282:-8.3,-5.45,0.37
pose rider position 293:-7.92,-5.32,0.67 304:-7.55,-5.19,0.8 315:-7.17,-5.06,0.76 326:-6.8,-4.94,0.55 336:-6.46,-4.82,0.22
pose rider position 341:-6.29,-4.76,0 350:-5.99,-4.66,0.37 361:-5.62,-4.54,0.67 372:-5.24,-4.41,0.8 383:-4.87,-4.29,0.76
pose rider position 394:-4.5,-4.16,0.55 404:-4.16,-4.05,0.22 409:-3.99,-4,0 419:-3.37,-4.01,0.68 430:-2.68,-4.02,1.26 440:-2.06,-4.03,1.64
pose rider position 449:-1.5,-4.04,1.87 460:-0.81,-4.05,1.99 470:-0.19,-4.06,1.96 481:0.5,-4.07,1.76 491:1.12,-4.08,1.43
pose rider position 501:1.74,-4.09,0.97 513:2.49,-4.1,0.25 523:3.24,-3.58,1.36 533:3.97,-3.06,2.33 543:4.7,-2.54,3.16 552:5.35,-2.07,3.79
pose rider position 562:6.08,-1.55,4.36 572:6.8,-1.03,4.79 583:7.59,-0.47,5.1 593:8.3,0.03,5.24 604:9.07,0.58,5.23 615:9.83,1.12,5.05
pose rider position 625:10.5,1.6,4.74 635:11.16,2.08,4.29 645:11.82,2.54,3.71 655:12.48,2.99,2.98 665:13.14,3.45,2.12 675:13.8,3.91,1.12
pose rider position 682:14.26,4.22,0.33 683:14.33,4.26,0.25 693:15.06,3.93,1.36 703:15.78,3.6,2.33 713:16.51,3.28,3.16 722:17.16,2.98,3.79
pose rider position 732:17.89,2.66,4.36 742:18.62,2.34,4.79 753:19.42,1.99,5.1 763:20.15,1.67,5.24 774:20.94,1.33,5.23 785:21.73,0.99,5.05
pose rider position 795:22.44,0.69,4.74 805:23.15,0.39,4.29 815:23.84,0.09,3.71 825:24.52,-0.2,2.98 835:25.2,-0.49,2.12
pose rider position 845:25.86,-0.78,1.12 855:26.51,-1.06,0 864:27.29,-1.2,1.01 875:28.06,-1.34,2.08 885:28.69,-1.45,2.91
pose rider position 894:29.26,-1.55,3.54 904:29.89,-1.66,4.11 914:30.52,-1.78,4.54 925:31.22,-1.9,4.85 935:31.85,-2.01,4.99
pose rider position 946:32.55,-2.13,4.98 957:33.24,-2.26,4.8 967:33.87,-2.37,4.49 977:34.5,-2.48,4.04 987:35.13,-2.59,3.46
pose rider position 997:35.76,-2.7,2.73 1007:36.39,-2.81,1.87 1017:37.02,-2.92,0.87 1024:37.46,-2.99,0.08 1025:37.52,-3,0
pose rider position 1035:38.39,-3.03,1.11 1045:39.13,-3.07,2.08 1055:39.86,-3.11,2.91 1064:40.51,-3.14,3.54 1074:41.24,-3.18,4.11
pose rider position 1084:41.97,-3.22,4.54 1095:42.77,-3.26,4.85 1105:43.5,-3.29,4.99 1116:44.3,-3.34,4.98 1127:45.1,-3.38,4.8
pose rider position 1137:45.83,-3.41,4.49 1147:46.55,-3.45,4.04 1157:47.28,-3.49,3.46 1167:48,-3.53,2.73 1177:48.72,-3.56,1.87
pose rider position 1187:49.45,-3.6,0.87 1194:49.95,-3.63,0.08 1195:50.02,-3.63,0 1204:51.04,-3.22,1.01 1215:52.09,-2.74,2.08
pose rider position 1225:52.91,-2.35,2.91 1234:53.64,-2.03,3.54 1244:54.44,-1.67,4.11 1254:55.22,-1.33,4.54 1265:56.06,-0.95,4.85
pose rider position 1275:56.79,-0.6,4.99 1286:57.56,-0.21,4.98 1297:58.29,0.19,4.8 1307:58.92,0.57,4.49 1317:59.51,0.98,4.04
pose rider position 1327:60.08,1.41,3.46 1337:60.61,1.86,2.73 1347:61.11,2.33,1.87 1357:61.57,2.84,0.87 1364:61.88,3.19,0.08
pose rider position 1365:61.93,3.24,0 1375:62.64,3.2,1.11 1385:63.36,3.14,2.08 1395:64.07,3.08,2.91 1404:64.71,3.02,3.54
pose rider position 1414:65.43,2.96,4.11 1424:66.14,2.89,4.54 1435:66.93,2.82,4.85 1445:67.64,2.76,4.99 1456:68.42,2.69,4.98
pose rider position 1467:69.21,2.62,4.8 1477:69.92,2.55,4.49 1487:70.64,2.49,4.04 1497:71.35,2.42,3.46 1507:72.06,2.36,2.73
pose rider position 1517:72.78,2.29,1.87 1527:73.49,2.23,0.87 1534:73.99,2.19,0.08 1535:74.06,2.18,0 1545:74.94,2.15,1.11
pose rider position 1555:75.76,2.12,2.08 1565:76.59,2.08,2.91 1574:77.33,2.05,3.54 1584:78.15,2.02,4.11 1594:78.97,1.98,4.54
pose rider position 1605:79.87,1.94,4.85 1615:80.69,1.91,4.99 1626:81.59,1.87,4.98 1637:82.5,1.83,4.8 1647:83.32,1.79,4.49
pose rider position 1657:84.14,1.75,4.04 1667:84.96,1.72,3.46 1677:85.78,1.68,2.73 1687:86.6,1.64,1.87 1695:87.25,1.6,1.08
pose rider position 1696:87.33,1.59,1.03 1705:88.15,1.11,2.04 1715:88.9,0.61,3.02 1725:89.62,0.15,3.87 1736:90.4,-0.35,4.64
pose rider position 1747:91.17,-0.85,5.24 1758:91.94,-1.34,5.67 1769:92.69,-1.83,5.94 1779:93.35,-2.26,6.03 1790:94.06,-2.74,5.98
pose rider position 1801:94.74,-3.21,5.75 1811:95.34,-3.65,5.4 1820:95.85,-4.04,4.97 1831:96.46,-4.53,4.29 1842:97.05,-5.01,3.44
pose rider position 1853:97.64,-5.49,2.42 1863:98.17,-5.93,1.35 1866:98.33,-6.05,1 1876:99.1,-5.51,2.11 1886:99.86,-4.95,3.08
pose rider position 1896:100.63,-4.39,3.91 1905:101.32,-3.88,4.54 1915:102.09,-3.32,5.11 1925:102.86,-2.76,5.54 1936:103.7,-2.15,5.85
pose rider position 1946:104.46,-1.6,5.99 1957:105.28,-1,5.98 1968:106.09,-0.41,5.8 1978:106.81,0.12,5.49 1988:107.52,0.66,5.04
pose rider position 1998:108.2,1.18,4.46 2008:108.87,1.71,3.73 2018:109.51,2.24,2.87 2028:110.14,2.77,1.87 2035:110.57,3.14,1.08
pose rider position 2036:110.63,3.19,1.03 2045:111.57,3.35,2.04 2055:112.47,3.46,3.02 2065:113.33,3.56,3.87 2076:114.26,3.66,4.64
pose rider position 2087:115.19,3.77,5.24 2098:116.11,3.88,5.67 2108:116.93,3.97,5.92 2119:117.82,4.06,6.03 2129:118.6,4.14,5.99
pose rider position 2140:119.45,4.21,5.78 2150:120.2,4.26,5.44 2160:120.94,4.29,4.97 2171:121.73,4.3,4.29 2182:122.5,4.28,3.44
pose rider position 2193:123.26,4.26,2.42 2203:123.95,4.24,1.35 2205:124.08,4.23,1.12 2206:124.15,4.24,1.06 2215:124.3,4.98,2.07
pose rider position 2225:124.46,5.82,3.05 2235:124.62,6.66,3.9 2246:124.79,7.59,4.67 2257:124.97,8.51,5.27 2267:125.13,9.35,5.67
pose rider position 2277:125.29,10.17,5.93 2286:125.43,10.91,6.05 2297:125.59,11.79,6.04 2307:125.73,12.58,5.88 2317:125.86,13.36,5.59
pose rider position 2328:125.98,14.2,5.11 2338:126.08,14.94,4.52 2349:126.16,15.75,3.72 2359:126.24,16.47,2.84 2362:126.26,16.69,2.55
pose rider position 2363:126.27,16.76,2.54 2372:126.69,17.59,3.54 2382:127.14,18.38,4.52 2392:127.6,19.13,5.37 2403:128.1,19.96,6.14
pose rider position 2413:128.56,20.71,6.69 2423:129.01,21.47,7.11 2433:129.45,22.21,7.38 2443:129.89,22.95,7.52 2453:130.32,23.67,7.52
pose rider position 2463:130.75,24.39,7.38 2474:131.21,25.15,7.06 2484:131.63,25.82,6.63 2494:132.05,26.46,6.06 2505:132.51,27.15,5.27
pose rider position 2515:132.93,27.75,4.4 2519:133.09,27.99,4.02 2520:133.13,28.05,4 2530:133.19,29,5.11 2540:133.23,29.96,6.08
pose rider position 2550:133.28,30.92,6.91 2559:133.32,31.78,7.54 2569:133.37,32.73,8.11 2579:133.41,33.69,8.54 2590:133.47,34.74,8.85
pose rider position 2600:133.51,35.7,8.99 2611:133.56,36.75,8.98 2622:133.61,37.8,8.8 2632:133.66,38.76,8.49 2642:133.7,39.71,8.04
pose rider position 2652:133.75,40.67,7.46 2662:133.79,41.63,6.73 2672:133.84,42.58,5.87 2682:133.88,43.54,4.87 2689:133.92,44.21,4.08
pose rider position 2690:133.92,44.31,4 2699:133.92,45.09,5.01 2710:133.92,45.92,6.08 2720:133.93,46.67,6.91 2729:133.93,47.33,7.54
pose rider position 2739:133.94,48.08,8.11 2749:133.94,48.82,8.54 2760:133.95,49.63,8.85 2770:133.95,50.38,8.99 2781:133.96,51.19,8.98
pose rider position 2792:133.96,52.01,8.8 2802:133.96,52.75,8.49 2812:133.97,53.49,8.04 2822:133.97,54.23,7.46 2832:133.98,54.96,6.73
pose rider position 2842:133.98,55.7,5.87 2852:133.99,56.44,4.87 2860:134,57.02,3.98 2869:134,58.26,4.95 2879:134,59.63,5.9
pose rider position 2889:134,61,6.71 2899:134.01,62.35,7.37 2908:134.01,63.57,7.86 2918:134,64.92,8.26 2928:134,66.26,8.52
pose rider position 2938:134,67.59,8.65 2948:134,68.91,8.64 2958:134,70.24,8.49 2969:134,71.7,8.16 2979:134,73.03,7.72 2990:134,74.49,7.07
pose rider position 3001:134,75.96,6.25 3012:134,77.41,5.27 3022:134,78.74,4.23 3024:134,79,4 3025:134,79.14,4 3036:133.84,80.56,5.27
pose rider position 3047:133.66,81.95,6.37 3057:133.49,83.21,7.23 3068:133.31,84.59,8.01 3079:133.13,85.96,8.62 3089:132.96,87.2,9.03
pose rider position 3099:132.79,88.43,9.3 3109:132.62,89.65,9.44 3119:132.45,90.87,9.43 3129:132.28,92.09,9.29 3140:132.09,93.43,8.97
pose rider position 3151:131.9,94.77,8.48 3161:131.73,95.99,7.89 3171:131.56,97.2,7.16 3181:131.38,98.42,6.3 3191:131.21,99.64,5.29
pose rider position 3202:131.01,100.97,4.03 3203:130.99,101.09,4 3213:130.99,102.41,5.17 3224:130.99,103.86,6.3 3235:130.99,105.3,7.26
pose rider position 3246:130.99,106.74,8.05 3257:130.99,108.16,8.67 3267:130.99,109.45,9.09 3277:130.99,110.73,9.37 3287:130.99,112,9.51
pose rider position 3297:130.99,113.27,9.52 3308:130.99,114.67,9.36 3319:130.99,116.07,9.04 3329:130.99,117.34,8.59 3338:130.99,118.49,8.08
pose rider position 3349:130.99,119.88,7.3 3360:130.99,121.28,6.35 3371:130.99,122.67,5.23 3381:131,123.94,4.06 3382:130.99,124.06,4
pose rider position 3392:130.58,124.69,5.11 3402:130.17,125.3,6.08 3412:129.76,125.92,6.91 3421:129.39,126.47,7.54 3431:128.98,127.09,8.11
pose rider position 3441:128.56,127.71,8.54 3452:128.11,128.38,8.85 3462:127.7,129,8.99 3473:127.25,129.68,8.98 3484:126.8,130.36,8.8
pose rider position 3494:126.38,130.97,8.49 3504:125.97,131.59,8.04 3514:125.56,132.2,7.46 3524:125.15,132.81,6.73 3534:124.74,133.42,5.87
pose rider position 3544:124.33,134.03,4.87 3551:124.04,134.46,4.08 3552:124,134.52,4 3561:123.93,135.3,5.01 3572:123.86,136.11,6.08
pose rider position 3582:123.8,136.82,6.91 3591:123.74,137.45,7.54 3601:123.68,138.16,8.11 3611:123.62,138.86,8.54 3622:123.55,139.64,8.85
pose rider position 3632:123.49,140.35,8.99 3643:123.42,141.12,8.98 3654:123.35,141.89,8.8 3664:123.28,142.6,8.49 3674:123.22,143.3,8.04
pose rider position 3684:123.16,144,7.46 3694:123.09,144.7,6.73 3704:123.03,145.4,5.87 3714:122.96,146.1,4.87 3721:122.91,146.59,4.08
pose rider position 3722:122.91,146.66,4 3731:123.2,147.64,5.01 3742:123.56,148.68,6.08 3752:123.87,149.61,6.91 3761:124.15,150.43,7.54
pose rider position 3771:124.46,151.34,8.11 3781:124.76,152.22,8.54 3792:125.09,153.16,8.85 3802:125.4,153.99,8.99 3813:125.75,154.86,8.98
pose rider position 3824:126.11,155.69,8.8 3834:126.47,156.41,8.49 3844:126.82,157.11,8.04 3854:127.17,157.81,7.46 3864:127.52,158.51,6.73
pose rider position 3872:127.8,159.06,6.05 3873:127.83,159.13,6 3882:127.78,159.5,6.37 3893:127.69,159.95,6.67 3904:127.6,160.4,6.8
pose rider position 3915:127.51,160.85,6.76 3926:127.43,161.3,6.55 3936:127.35,161.71,6.22 3941:127.31,161.92,6 3950:127.24,162.29,6.37
pose rider position 3961:127.17,162.68,6.67 3971:127.15,162.88,6.79 3981:127.18,162.94,6.78 3992:127.26,162.88,6.6 4003:127.4,162.72,6.26
pose rider position 4009:127.51,162.59,6 4018:127.71,162.31,6.37 4029:127.95,161.97,6.67 4040:128.19,161.63,6.8 4051:128.43,161.29,6.76
pose rider position 4062:128.67,160.95,6.55 4072:128.89,160.65,6.22 4077:129,160.48,6 4087:129.11,159.79,7.11 4097:129.23,159.1,8.08
pose rider position 4107:129.34,158.4,8.91 4116:129.44,157.78,9.54 4126:129.55,157.09,10.11 4136:129.67,156.4,10.54 4147:129.79,155.64,10.85
pose rider position 4157:129.9,154.95,10.99 4168:130.02,154.19,10.98 4179:130.15,153.43,10.8 4189:130.25,152.74,10.49 4199:130.36,152.06,10.04
pose rider position 4209:130.47,151.37,9.46 4219:130.58,150.68,8.73 4229:130.69,149.99,7.87 4239:130.8,149.3,6.87 4250:130.92,148.55,5.61
pose rider position 4261:131.04,147.8,4.18 4262:131.05,147.73,4.04 4263:131.05,147.66,4 4273:130.62,146.74,5.11 4283:130.16,145.84,6.08
pose rider position 4293:129.7,144.95,6.91 4302:129.29,144.14,7.54 4312:128.83,143.25,8.11 4322:128.39,142.38,8.54 4333:127.91,141.44,8.85
pose rider position 4343:127.47,140.61,8.99 4354:127,139.74,8.98 4365:126.52,138.9,8.8 4375:126.11,138.14,8.49 4385:125.7,137.38,8.04
pose rider position 4395:125.29,136.63,7.46 4405:124.88,135.87,6.73 4415:124.47,135.12,5.87 4425:124.06,134.36,4.87 4432:123.77,133.83,4.08
pose rider position 4433:123.72,133.76,4 4442:123.47,133.49,4.37 4453:123.16,133.14,4.67 4464:122.86,132.8,4.8 4475:122.55,132.46,4.76
pose rider position 4486:122.25,132.12,4.55 4496:121.97,131.81,4.22 4501:121.83,131.65,4 4510:121.58,131.37,4.37 4521:121.28,131.03,4.67
pose rider position 4532:120.97,130.69,4.8 4543:120.67,130.35,4.76 4554:120.36,130,4.55 4564:120.08,129.69,4.22 4569:119.94,129.54,4
pose rider position 4578:119.69,129.26,4.37 4589:119.39,128.92,4.67 4600:119.08,128.58,4.8 4611:118.78,128.23,4.76 4622:118.47,127.89,4.55
pose rider position 4632:118.2,127.58,4.22 4637:118.06,127.43,4 4646:117.81,127.15,4.37 4657:117.5,126.8,4.67 4668:117.2,126.46,4.8
pose rider position 4679:116.89,126.12,4.76 4690:116.59,125.78,4.55 4700:116.31,125.47,4.22 4705:116.17,125.31,4 4714:115.92,125.03,4.37
pose rider position 4725:115.62,124.7,4.67 4736:115.37,124.51,4.8 4747:115.16,124.46,4.76 4758:115,124.54,4.55 4768:114.88,124.71,4.22
pose rider position 4773:114.83,124.81,4 4782:114.74,125.02,4.37 4793:114.64,125.28,4.67 4804:114.53,125.55,4.8 4815:114.42,125.81,4.76
pose rider position 4826:114.31,126.07,4.55 4836:114.21,126.31,4.22 4841:114.16,126.42,4 4850:114.08,126.63,4.37 4860:114,126.82,4.65
pose rider position 4870:113.95,126.93,4.79 4881:113.9,127.04,4.78 4892:113.85,127.16,4.6 4903:113.8,127.27,4.26 4909:113.78,127.33,4
pose rider position 4919:113.75,127.39,4.2 4930:113.72,127.46,4.25 4940:113.69,127.52,4.15 4947:113.67,127.57,4 4956:113.64,127.63,4.37
pose rider position 4967:113.61,127.7,4.67 4978:113.58,127.77,4.8 4989:113.56,127.84,4.76 5000:113.53,127.91,4.55 5010:113.51,127.98,4.22
pose rider position 5015:113.49,128.01,4 5025:112.8,128,5.11 5035:112.12,128,6.08 5045:111.45,127.99,6.91 5054:110.84,127.99,7.54
pose rider position 5064:110.16,127.99,8.11 5074:109.48,127.98,8.54 5085:108.74,127.98,8.85 5095:108.06,127.98,8.99 5106:107.31,127.98,8.98
pose rider position 5117:106.57,127.98,8.8 5127:105.9,127.98,8.49 5137:105.22,127.98,8.04 5147:104.55,127.98,7.46 5157:103.87,127.98,6.73
pose rider position 5167:103.2,127.98,5.87 5177:102.52,127.99,4.87 5185:101.99,128,3.97 5195:100.58,128,5.07 5205:99.12,128,6.03
pose rider position 5214:97.74,128,6.78 5225:96.01,128,7.54 5236:94.24,128,8.13 5246:92.59,128,8.52 5255:91.1,128,8.76 5266:89.29,128.01,8.89
pose rider position 5276:87.65,128.01,8.86 5286:86.01,128.01,8.7 5296:84.37,128.01,8.4 5306:82.72,128.01,7.96 5317:80.92,128.01,7.31
pose rider position 5328:79.12,128.01,6.5 5338:77.48,128.01,5.61 5348:75.84,128.01,4.58 5353:75.03,128.01,4.02 5354:74.87,128.01,4
pose rider position 5363:73.6,128.12,5.01 5373:72.36,128.24,5.99 5382:71.38,128.33,6.76 5391:70.53,128.4,7.41 5400:69.82,128.46,7.95
pose rider position 5409:69.24,128.5,8.38 5419:68.65,128.55,8.73 5430:68,128.6,8.95 5441:67.35,128.65,9 5451:66.76,128.69,8.9
pose rider position 5461:66.17,128.74,8.66 5470:65.64,128.78,8.33 5481:65,128.83,7.77 5491:64.42,128.87,7.11 5501:63.83,128.91,6.32
pose rider position 5512:63.19,128.96,5.29 5522:62.6,129,4.2 5524:62.48,129,4 5533:61.7,129.02,5.01 5544:60.85,129.03,6.08
pose rider position 5554:60.09,129.03,6.91 5563:59.4,129.04,7.54 5573:58.64,129.05,8.11 5583:57.88,129.05,8.54 5594:57.04,129.06,8.85
pose rider position 5604:56.28,129.06,8.99 5615:55.44,129.07,8.98 5626:54.61,129.08,8.8 5636:53.85,129.08,8.49 5646:53.09,129.09,8.04
pose rider position 5656:52.33,129.1,7.46 5666:51.58,129.1,6.73 5676:50.82,129.1,5.87 5686:50.07,129.11,4.87 5692:49.61,129.11,4.2
pose rider position 5693:49.54,129.1,4.17 5702:48.77,128.61,5.5 5710:48.2,128.17,6.58 5721:47.57,127.6,7.93 5731:47.05,127.11,9
pose rider position 5741:46.53,126.62,9.94 5751:46.01,126.14,10.74 5761:45.48,125.67,11.4 5770:45.02,125.24,11.88 5781:44.5,124.73,12.31
pose rider position 5792:44.02,124.21,12.57 5802:43.63,123.72,12.66 5812:43.27,123.22,12.61 5822:42.96,122.71,12.43 5833:42.65,122.13,12.06
pose rider position 5843:42.41,121.59,11.58 5853:42.21,121.05,10.97 5859:42.11,120.72,10.53 5860:42.09,120.66,10.5 5870:41.44,120.05,11.61
pose rider position 5880:40.79,119.53,12.58 5890:40.14,119.02,13.41 5899:39.56,118.57,14.04 5909:38.9,118.06,14.61 5919:38.25,117.56,15.04
pose rider position 5930:37.54,117,15.35 5940:36.88,116.5,15.49 5951:36.17,115.95,15.48 5962:35.45,115.39,15.3 5972:34.8,114.89,14.99
pose rider position 5982:34.14,114.39,14.54 5992:33.49,113.89,13.96 6002:32.83,113.39,13.23 6012:32.18,112.89,12.37 6022:31.52,112.39,11.37
pose rider position 6029:31.06,112.04,10.58 6030:31,111.99,10.5 6040:30.82,111.13,11.61 6050:30.64,110.34,12.58 6060:30.45,109.54,13.41
pose rider position 6069:30.29,108.83,14.04 6079:30.11,108.04,14.61 6089:29.93,107.25,15.04 6100:29.73,106.38,15.35 6110:29.54,105.59,15.49
pose rider position 6121:29.34,104.72,15.48 6132:29.14,103.85,15.3 6142:28.96,103.05,14.99 6152:28.78,102.26,14.54 6162:28.59,101.47,13.96
pose rider position 6172:28.4,100.68,13.23 6182:28.21,99.89,12.37 6192:28.02,99.1,11.37 6198:27.91,98.63,10.7 6199:27.9,98.56,10.7
pose rider position 6208:28.38,97.78,12.02 6217:28.87,97.15,13.24 6228:29.41,96.53,14.57 6239:29.91,95.96,15.73 6249:30.36,95.44,16.64
pose rider position 6259:30.81,94.91,17.41 6269:31.25,94.39,18.04 6279:31.68,93.87,18.54 6289:32.12,93.4,18.89 6299:32.57,92.96,19.11
pose rider position 6310:33.07,92.53,19.19 6321:33.6,92.14,19.1 6332:34.15,91.79,18.84 6343:34.71,91.48,18.41 6354:35.29,91.22,17.82
pose rider position 6366:35.92,90.98,17 6376:35.72,90.35,18.11 6386:35.52,89.73,19.08 6396:35.31,89.1,19.91 6405:35.13,88.53,20.54
pose rider position 6415:34.92,87.9,21.11 6425:34.72,87.28,21.54 6436:34.49,86.59,21.85 6446:34.28,85.96,21.99 6457:34.06,85.27,21.98
pose rider position 6468:33.83,84.58,21.8 6478:33.63,83.95,21.49 6488:33.42,83.32,21.04 6498:33.21,82.69,20.46 6508:33.01,82.06,19.73
pose rider position 6518:32.8,81.44,18.87 6528:32.6,80.81,17.87 6535:32.45,80.37,17.08 6536:32.43,80.31,17 6546:32.24,79.52,18.11
pose rider position 6556:32.06,78.74,19.08 6566:31.87,77.96,19.91 6575:31.7,77.25,20.54 6585:31.51,76.47,21.11 6595:31.33,75.69,21.54
pose rider position 6606:31.13,74.83,21.85 6616:30.94,74.04,21.99 6627:30.74,73.18,21.98 6638:30.53,72.32,21.8 6648:30.35,71.54,21.49
pose rider position 6658:30.16,70.76,21.04 6668:29.97,69.97,20.46 6678:29.79,69.19,19.73 6686:29.64,68.56,19.05 6687:29.62,68.49,19.07
pose rider position 6696:29.79,67.58,20.07 6705:29.98,66.8,20.96 6714:30.14,66.11,21.74 6724:30.3,65.36,22.48 6735:30.47,64.56,23.13
pose rider position 6745:30.62,63.84,23.57 6755:30.77,63.15,23.87 6765:30.93,62.49,24.04 6776:31.12,61.78,24.06 6787:31.33,61.11,23.91
pose rider position 6797:31.54,60.53,23.63 6807:31.76,59.97,23.21 6817:31.98,59.42,22.65 6827:32.2,58.87,21.96 6837:32.43,58.31,21.12
pose rider position 6838:32.45,58.26,21.06 6848:32.96,57.48,22.17 6859:33.45,56.71,23.23 6869:33.86,56.02,24.05 6879:34.25,55.32,24.72
pose rider position 6888:34.6,54.71,25.22 6898:34.97,54.04,25.63 6909:35.38,53.32,25.93 6919:35.75,52.7,26.05 6929:36.12,52.09,26.03
pose rider position 6939:36.49,51.52,25.88 6950:36.91,50.93,25.55 6961:37.31,50.35,25.05 6971:37.67,49.82,24.45 6981:38.03,49.29,23.71
pose rider position 6989:38.33,48.87,23.03 6998:39.06,48.43,24.04 7008:39.77,48,25.02 7018:40.44,47.56,25.87 7029:41.15,47.07,26.64
pose rider position 7040:41.85,46.58,27.24 7051:42.53,46.11,27.67 7062:43.2,45.65,27.94 7072:43.79,45.26,28.03 7083:44.43,44.85,27.98
pose rider position 7094:45.06,44.48,27.75 7104:45.62,44.18,27.4 7113:46.12,43.93,26.97 7124:46.72,43.62,26.29 7135:47.33,43.32,25.44
pose rider position 7139:47.55,43.21,25.09 7140:47.61,43.18,25.06 7149:48.45,43.09,26.07 7159:49.27,42.98,27.05 7169:50.06,42.86,27.9
pose rider position 7180:50.91,42.7,28.67 7191:51.74,42.55,29.27 7201:52.48,42.41,29.67 7211:53.2,42.29,29.93 7220:53.84,42.18,30.05
pose rider position 7231:54.59,42.08,30.04 7241:55.26,42,29.88 7251:55.9,41.95,29.59 7262:56.59,41.91,29.11 7272:57.21,41.88,28.52
pose rider position 7283:57.88,41.85,27.72 7290:58.32,41.82,27.12 7291:58.38,41.82,27.06 7300:59.19,42.06,28.07 7310:59.99,42.29,29.05
pose rider position 7320:60.75,42.48,29.9 7331:61.58,42.67,30.67 7342:62.4,42.85,31.27 7352:63.13,43.02,31.67 7362:63.84,43.18,31.93
pose rider position 7371:64.46,43.33,32.05 7382:65.18,43.52,32.04 7392:65.82,43.7,31.88 7402:66.42,43.9,31.59 7413:67.08,44.11,31.11
pose rider position 7423:67.67,44.3,30.52 7434:68.32,44.51,29.72 7442:68.8,44.66,29.03 7443:68.85,44.68,29 7453:69.14,45.09,30.11
pose rider position 7463:69.45,45.46,31.08 7473:69.76,45.83,31.91 7482:70.05,46.16,32.54 7492:70.36,46.52,33.11 7502:70.68,46.88,33.54
pose rider position 7513:71.03,47.28,33.85 7523:71.35,47.65,33.99 7534:71.7,48.05,33.98 7545:72.05,48.45,33.8 7555:72.37,48.81,33.49
pose rider position 7565:72.69,49.17,33.04 7575:73.02,49.53,32.46 7585:73.34,49.89,31.73 7595:73.66,50.25,30.87 7605:73.99,50.61,29.87
pose rider position 7612:74.21,50.86,29.08 7613:74.24,50.9,29 7623:74.03,51.76,30.11 7633:73.83,52.61,31.08 7643:73.63,53.45,31.91
pose rider position 7652:73.45,54.2,32.54 7662:73.24,55.04,33.11 7672:73.04,55.89,33.54 7683:72.82,56.81,33.85 7693:72.62,57.65,33.99
pose rider position 7704:72.4,58.58,33.98 7715:72.17,59.5,33.8 7725:71.97,60.34,33.49 7735:71.77,61.18,33.04 7745:71.57,62.02,32.46
pose rider position 7755:71.37,62.86,31.73 7763:71.21,63.53,31.05 7764:71.19,63.61,31.03 7773:70.54,63.56,32.04 7783:69.84,63.48,33.02
pose rider position 7793:69.14,63.39,33.87 7804:68.38,63.29,34.64 7815:67.64,63.2,35.24 7826:66.93,63.1,35.67 7837:66.26,62.98,35.94
pose rider position 7847:65.68,62.85,36.03 7858:65.08,62.68,35.98 7869:64.51,62.47,35.75 7879:64.02,62.24,35.4 7888:63.61,62.01,34.97
pose rider position 7899:63.13,61.7,34.29 7910:62.64,61.39,33.44 7915:62.42,61.25,33 7924:62.05,61.27,33.37 7935:61.61,61.41,33.67
pose rider position 7946:61.23,61.66,33.8 7957:60.92,62,33.76 7968:60.62,62.26,33.55 7978:60.3,62.39,33.22 7983:60.12,62.43,33
pose rider position 7992:59.76,62.41,33.37 8003:59.32,62.38,33.67 8014:58.88,62.36,33.8 8025:58.44,62.34,33.76 8036:57.99,62.31,33.55
pose rider position 8046:57.59,62.29,33.22 8051:57.4,62.28,33 8060:57.04,62.26,33.37 8071:56.61,62.24,33.67 8082:56.16,62.21,33.8
pose rider position 8093:55.72,62.19,33.76 8104:55.28,62.17,33.55 8114:54.88,62.15,33.22 8119:54.69,62.14,33 8128:54.34,62.12,33.37
pose rider meter 0:0 371:0 408:0.39 409:0 506:1 512:1 513:0 579:0 676:1 682:1 683:0 751:0 848:1 854:1 855:0 921:0 1018:1
pose rider meter 1024:1 1025:0 1091:0 1188:1 1194:1 1195:0 1261:0 1358:1 1364:1 1365:0 1431:0 1528:1 1534:1 1535:0 1592:0
pose rider meter 1689:1 1695:1 1696:0 1762:0 1859:1 1865:1 1866:0 1932:0 2029:1 2035:1 2036:0 2102:0 2199:1 2205:1 2206:0
pose rider meter 2258:0 2355:1 2362:1 2363:0 2415:0 2512:1 2519:1 2520:0 2586:0 2683:1 2689:1 2690:0 2756:0 2853:1 2859:1
pose rider meter 2860:0 2920:0 3017:1 3024:1 3025:0 3098:0 3195:1 3202:1 3203:0 3278:0 3375:1 3381:1 3382:0 3448:0 3545:1
pose rider meter 3551:1 3552:0 3618:0 3715:1 3721:1 3722:0 3973:0 4070:1 4076:1 4077:0 4158:0 4255:1 4262:1 4263:0 4737:0
pose rider meter 4834:1 4852:1 4853:0 4873:0 4970:1 5014:1 5015:0 5081:0 5178:1 5184:1 5185:0 5249:0 5346:1 5353:1 5354:0
pose rider meter 5420:0 5517:1 5523:1 5524:0 5589:0 5686:1 5692:1 5693:0 5755:0 5852:1 5859:1 5860:0 5926:0 6023:1 6029:1
pose rider meter 6030:0 6095:0 6192:1 6198:1 6199:0 6262:0 6359:1 6365:1 6366:0 6432:0 6529:1 6535:1 6536:0 6583:0 6680:1
pose rider meter 6686:1 6687:0 6734:0 6831:1 6837:1 6838:0 6885:0 6982:1 6988:1 6989:0 7036:0 7133:1 7139:1 7140:0 7187:0
pose rider meter 7284:1 7290:1 7291:0 7338:0 7435:1 7442:1 7443:0 7509:0 7606:1 7612:1 7613:0 7660:0 7757:1 7763:1 7764:0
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
pose mover:12 offset 0:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0
pose mover:18 offset 0:0,0,0
pose mover:19 offset 0:0,0,0
pose mover:20 offset 0:0,0,0
pose mover:21 offset 0:0,0,0
pose mover:22 offset 0:0,0,0
pose mover:23 offset 0:0,0,0
pose trigger:0 on 0:0 4736:0 4737:1
pose prop:0 position 0:127,165.5,6.94 3940:127,165.5,6.94 3941:127.01,165.49,6.93 3944:127.05,165.41,7.18 3948:127.15,165.15,7.45
pose prop:0 position 3952:127.28,164.83,7.66 3957:127.48,164.54,7.88 3965:127.88,164.21,8.1 3974:128.3,163.86,8.2 3983:128.59,163.43,8.16
pose prop:0 position 3991:128.72,162.97,8.03 4002:128.77,162.27,7.7 4009:128.74,161.79,7.4 4016:128.68,161.3,7.7 4024:128.75,160.94,7.96
pose prop:0 position 4029:128.77,160.72,8.07 4038:128.62,160.28,8.19 4044:128.64,160.06,8.21 4055:128.82,159.7,8.11 4066:129.03,159.35,7.84
pose prop:0 position 4077:129.25,159.01,7.4 4086:129.34,158.37,8.41 4097:129.46,157.61,9.49 4108:129.59,156.85,10.39 4118:129.7,156.16,11.07
pose prop:0 position 4129:129.82,155.4,11.66 4139:129.93,154.71,12.04 4149:130.05,154.02,12.29 4159:130.16,153.33,12.4 4169:130.27,152.64,12.37
pose prop:0 position 4179:130.38,151.95,12.2 4188:130.48,151.33,11.93 4198:130.59,150.64,11.5 4208:130.7,149.96,10.93 4219:130.82,149.2,10.14
pose prop:0 position 4229:130.93,148.51,9.28 4238:131.02,147.88,8.38 4243:130.91,147.54,7.83 4251:130.63,147.04,6.89 4256:130.51,146.74,6.25
pose prop:0 position 4263:130.48,146.28,5.3 4270:130.15,145.64,6.17 4279:129.74,144.83,7.11 4289:129.27,143.94,8 4300:128.77,142.95,8.82
pose prop:0 position 4310:128.33,142.05,9.41 4321:127.85,141.08,9.91 4332:127.37,140.14,10.23 4342:126.95,139.3,10.38 4351:126.56,138.58,10.4
pose prop:0 position 4362:126.11,137.72,10.27 4373:125.68,136.87,9.97 4384:125.26,136.03,9.5 4394:124.9,135.26,8.93 4405:124.5,134.41,8.14
pose prop:0 position 4415:124.17,133.64,7.28 4426:123.86,132.79,6.17 4432:123.72,132.34,5.49 4433:123.67,132.27,5.37 4436:123.51,132.2,5.52
pose prop:0 position 4445:122.81,132.04,5.87 4452:122.32,131.98,6.05 4461:121.96,131.77,6.18 4470:121.69,131.5,6.2 4480:121.41,131.19,6.09
pose prop:0 position 4490:121.13,130.88,5.84 4501:120.82,130.54,5.4 4511:120.55,130.23,5.81 4522:120.24,129.89,6.09 4532:119.97,129.57,6.2
pose prop:0 position 4542:119.69,129.26,6.17 4551:119.44,128.98,6.03 4562:119.13,128.64,5.7 4569:118.94,128.42,5.4 4579:118.66,128.11,5.81
pose prop:0 position 4582:118.55,128.05,5.93 4585:118.36,128.08,6.12 4588:118.24,128.15,6.35 4591:118.14,128.12,6.51 4596:117.99,127.98,6.66
pose prop:0 position 4605:117.71,127.73,6.71 4619:117.32,127.3,6.53 4631:116.99,126.95,6.19 4637:116.83,126.8,5.96 4644:116.62,126.57,6.24
pose prop:0 position 4653:116.33,126.29,6.46 4664:116,125.97,6.6 4677:115.62,125.58,6.57 4687:115.34,125.3,6.42 4699:115.01,124.96,6.1
pose prop:0 position 4700:114.99,124.93,6.06 4710:113.52,124.16,6.4 4721:111.92,123.32,6.61 4732:110.31,122.48,6.65 4736:109.72,122.17,6.62
pose prop:0 position 4737:108.5,121.5,6.44
pose prop:0 turn 0:0.707,0,0,0.707 3940:0.707,0,0,0.707 3954:0.792,0.001,-0.001,0.61 3979:0.969,0,0,0.248 4002:0.989,0,0,-0.148
pose prop:0 turn 4019:0.913,0,0,-0.408 4045:0.78,0,0,-0.626 4099:0.732,0,0,-0.681 4241:0.715,0,0,-0.699 4262:0.548,0,0,-0.837
pose prop:0 turn 4307:0.51,0,0,-0.86 4409:0.577,0,0,-0.817 4434:0.637,0,0,-0.771 4460:0.407,0,0,-0.914 4509:0.367,0,0,-0.93
pose prop:0 turn 4580:0.367,0,0,-0.93 4599:0.242,0,0,-0.97 4736:0.13,0,0,-0.991 4737:0.707,0,0,0.707
pose prop:0 held 0:0 3937:0 3938:1 4700:1 4701:0
pose prop:0 pinned 0:0 4736:0 4737:1
pose mover:0 turn 0:1,0,0,0 37:0.9961,0,0,0.0882 74:0.9845,0,0,0.1757 112:0.9645,0,0,0.2641 150:0.9366,0,0,0.3503 188:0.9011,0,0,0.4337
pose mover:0 turn 228:0.8556,0,0,0.5176 269:0.801,0,0,0.5987 311:0.7371,0,0,0.6758 355:0.6622,0,0,0.7494 397:0.5839,0,0,0.8118
pose mover:0 turn 437:0.5038,0,0,0.8638 477:0.4192,0,0,0.9079 516:0.3331,0,0,0.9429 554:0.2463,0,0,0.9692 591:0.1599,0,0,0.9871
pose mover:0 turn 628:0.0722,0,0,0.9974 665:-0.016,0,0,0.9999 702:-0.1041,0,0,0.9946 740:-0.1937,0,0,0.9811 778:-0.2818,0,0,0.9595
pose mover:0 turn 816:-0.3675,0,0,0.93 855:-0.4523,0,0,0.8919 895:-0.5353,0,0,0.8447 936:-0.6152,0,0,0.7884 979:-0.6927,0,0,0.7212
pose mover:0 turn 1022:-0.7629,0,0,0.6465 1063:-0.8224,0,0,0.5689 1103:-0.8729,0,0,0.4879 1142:-0.9145,0,0,0.4047 1180:-0.9474,0,0,0.3202
pose mover:0 turn 1218:-0.9725,0,0,0.2331 1256:-0.9896,0,0,0.1441 1293:-0.9984,0,0,0.0563 1330:-0.9995,0,0,-0.032 1367:-0.9928,0,0,-0.12
pose mover:0 turn 1404:-0.9783,0,0,-0.2071 1442:-0.9556,0,0,-0.2948 1480:-0.9249,0,0,-0.3801 1518:-0.8867,0,0,-0.4623
pose mover:0 turn 1557:-0.8399,0,0,-0.5427 1598:-0.7829,0,0,-0.6221 1641:-0.7151,0,0,-0.6991 1685:-0.6379,0,0,-0.7702
pose mover:0 turn 1727:-0.5576,0,0,-0.8301 1767:-0.476,0,0,-0.8795 1806:-0.3922,0,0,-0.9199 1845:-0.305,0,0,-0.9524 1883:-0.2175,0,0,-0.9761
pose mover:0 turn 1920:-0.1306,0,0,-0.9914 1957:-0.0427,0,0,-0.9991 1994:0.0456,0,0,-0.999 2031:0.1335,0,0,-0.991 2068:0.2204,0,0,-0.9754
pose mover:0 turn 2106:0.3078,0,0,-0.9515 2144:0.3927,0,0,-0.9197 2183:0.4764,0,0,-0.8792 2223:0.5581,0,0,-0.8298 2264:0.6364,0,0,-0.7713
pose mover:0 turn 2307:0.7121,0,0,-0.7021 2350:0.7803,0,0,-0.6255 2391:0.8376,0,0,-0.5463 2431:0.8859,0,0,-0.4639 2470:0.9251,0,0,-0.3796
pose mover:0 turn 2508:0.9557,0,0,-0.2943 2545:0.9779,0,0,-0.2089 2582:0.9926,0,0,-0.1218 2619:0.9994,0,0,-0.0338 2656:0.9985,0,0,0.0544
pose mover:0 turn 2693:0.9898,0,0,0.1422 2730:0.9734,0,0,0.229 2767:0.9495,0,0,0.3139 2806:0.9162,0,0,0.4008 2845:0.875,0,0,0.4842
pose mover:0 turn 2886:0.8235,0,0,0.5673 2928:0.7626,0,0,0.6469 2971:0.6923,0,0,0.7216 3014:0.6148,0,0,0.7887 3055:0.5348,0,0,0.845
pose mover:0 turn 3095:0.4518,0,0,0.8921 3134:0.367,0,0,0.9302 3171:0.2835,0,0,0.959 3209:0.1955,0,0,0.9807 3246:0.1083,0,0,0.9941
pose mover:0 turn 3283:0.0202,0,0,0.9998 3320:-0.068,0,0,0.9977 3357:-0.1557,0,0,0.9878 3394:-0.2422,0,0,0.9702 3431:-0.3268,0,0,0.9451
pose mover:0 turn 3469:-0.411,0,0,0.9116 3508:-0.494,0,0,0.8695 3549:-0.5765,0,0,0.8171 3591:-0.6554,0,0,0.7553 3634:-0.7293,0,0,0.6842
pose mover:0 turn 3676:-0.7941,0,0,0.6078 3717:-0.8497,0,0,0.5273 3757:-0.8961,0,0,0.4439 3796:-0.9334,0,0,0.3588 3834:-0.9621,0,0,0.2728
pose mover:0 turn 3871:-0.9824,0,0,0.1869 3909:-0.9953,0,0,0.0971 3946:-1,0,0,0.009 3984:-0.9967,0,0,-0.0816 4022:-0.9852,0,0,-0.1715
pose mover:0 turn 4059:-0.9662,0,0,-0.2577 4096:-0.9397,0,0,-0.3419 4134:-0.9049,0,0,-0.4256 4173:-0.8615,0,0,-0.5078
pose mover:0 turn 4213:-0.8091,0,0,-0.5876 4255:-0.7463,0,0,-0.6656 4299:-0.6724,0,0,-0.7402 4341:-0.595,0,0,-0.8037 4381:-0.5157,0,0,-0.8568
pose mover:0 turn 4421:-0.4317,0,0,-0.902 4459:-0.3483,0,0,-0.9374 4497:-0.2619,0,0,-0.9651 4534:-0.1758,0,0,-0.9844 4571:-0.0883,0,0,-0.9961
pose mover:0 turn 4608:-0.0002,0,0,-1 4645:0.088,0,0,-0.9961 4682:0.1755,0,0,-0.9845 4719:0.2616,0,0,-0.9652 4757:0.3479,0,0,-0.9375
pose mover:0 turn 4795:0.4314,0,0,-0.9022 4834:0.5134,0,0,-0.8582 4875:0.5947,0,0,-0.8039 4917:0.6722,0,0,-0.7404 4962:0.7477,0,0,-0.6641
pose mover:0 turn 5004:0.8104,0,0,-0.5859 5045:0.8637,0,0,-0.504 5084:0.9068,0,0,-0.4215 5123:0.9421,0,0,-0.3355 5162:0.9692,0,0,-0.2465
pose mover:0 turn 5200:0.9875,0,0,-0.1577 5237:0.9975,0,0,-0.07 5273:0.9999,0,0,0.0158 5310:0.9946,0,0,0.1039 5347:0.9815,0,0,0.1912
pose mover:0 turn 5384:0.9609,0,0,0.277 5423:0.931,0,0,0.3651 5462:0.893,0,0,0.45 5502:0.8461,0,0,0.5331 5544:0.7885,0,0,0.6151
pose mover:0 turn 5587:0.7213,0,0,0.6926 5631:0.6448,0,0,0.7644 5673:0.5651,0,0,0.8251 5714:0.4818,0,0,0.8763 5753:0.3983,0,0,0.9173
pose mover:0 turn 5791:0.3136,0,0,0.9496 5829:0.2263,0,0,0.9741 5866:0.1395,0,0,0.9902 5903:0.0517,0,0,0.9987 5940:-0.0366,0,0,0.9993
pose mover:0 turn 5977:-0.1246,0,0,0.9922 6015:-0.2139,0,0,0.9769 6054:-0.3037,0,0,0.9528 6093:-0.391,0,0,0.9204 6132:-0.4748,0,0,0.8801
pose mover:0 turn 6172:-0.5565,0,0,0.8308 6213:-0.635,0,0,0.7725 6256:-0.7108,0,0,0.7034 6299:-0.7791,0,0,0.6269 6340:-0.8366,0,0,0.5478
pose mover:0 turn 6380:-0.885,0,0,0.4656 6418:-0.9235,0,0,0.3835 6456:-0.9545,0,0,0.2983 6494:-0.9776,0,0,0.2107 6532:-0.9926,0,0,0.1213
pose mover:0 turn 6568:-0.9994,0,0,0.0357 6605:-0.9986,0,0,-0.0526 6642:-0.9901,0,0,-0.1404 6679:-0.9739,0,0,-0.2272 6717:-0.9493,0,0,-0.3144
pose mover:0 turn 6756:-0.916,0,0,-0.4013 6795:-0.8747,0,0,-0.4847 6835:-0.8245,0,0,-0.5658 6876:-0.7653,0,0,-0.6436 6919:-0.6954,0,0,-0.7186
pose mover:0 turn 6961:-0.62,0,0,-0.7846 7002:-0.5404,0,0,-0.8414 7042:-0.4577,0,0,-0.8891 7081:-0.3731,0,0,-0.9278 7119:-0.2876,0,0,-0.9578
pose mover:0 turn 7157:-0.1997,0,0,-0.9799 7194:-0.1125,0,0,-0.9937 7232:-0.0221,0,0,-0.9998 7269:0.0662,0,0,-0.9978 7306:0.1539,0,0,-0.9881
pose mover:0 turn 7344:0.2427,0,0,-0.9701 7382:0.3296,0,0,-0.9441 7420:0.4137,0,0,-0.9104 7459:0.4965,0,0,-0.868 7499:0.577,0,0,-0.8168
pose mover:0 turn 7542:0.6576,0,0,-0.7534 7587:0.7346,0,0,-0.6786 7630:0.8002,0,0,-0.5997 7670:0.8537,0,0,-0.5208 7709:0.8984,0,0,-0.4392
pose mover:0 turn 7747:0.9345,0,0,-0.356 7785:0.9629,0,0,-0.2699 7823:0.9834,0,0,-0.1816 7861:0.9958,0,0,-0.0919 7898:1,0,0,-0.0037
pose mover:0 turn 7935:0.9964,0,0,0.0845 7972:0.9851,0,0,0.172 8010:0.9655,0,0,0.2605 8048:0.9379,0,0,0.3469 8086:0.9027,0,0,0.4304
pose mover:0 turn 8126:0.8575,0,0,0.5144 8128:0.8551,0,0,0.5185
pose mover:1 turn 0:1,0,0,0 47:0.996,0,0,-0.0896 93:0.9843,0,0,-0.1766 140:0.9645,0,0,-0.2641 188:0.9363,0,0,-0.3512 237:0.8994,0,0,-0.4371
pose mover:1 turn 286:0.8546,0,0,-0.5192 336:0.8013,0,0,-0.5983 389:0.7367,0,0,-0.6762 444:0.6618,0,0,-0.7497 497:0.5827,0,0,-0.8127
pose mover:1 turn 548:0.5009,0,0,-0.8655 598:0.4162,0,0,-0.9093 647:0.3294,0,0,-0.9442 695:0.2417,0,0,-0.9704 742:0.1537,0,0,-0.9881
pose mover:1 turn 788:0.0665,0,0,-0.9978 834:-0.0213,0,0,-0.9998 880:-0.1089,0,0,-0.9941 927:-0.1975,0,0,-0.9803 974:-0.2845,0,0,-0.9587
pose mover:1 turn 1022:-0.3711,0,0,-0.9286 1071:-0.4562,0,0,-0.8899 1121:-0.5389,0,0,-0.8424 1173:-0.6197,0,0,-0.7848
pose mover:1 turn 1227:-0.6972,0,0,-0.7169 1281:-0.7673,0,0,-0.6413 1333:-0.827,0,0,-0.5621 1383:-0.8769,0,0,-0.4807 1433:-0.9187,0,0,-0.395
pose mover:1 turn 1482:-0.9516,0,0,-0.3075 1530:-0.9757,0,0,-0.2191 1577:-0.9914,0,0,-0.1308 1623:-0.9991,0,0,-0.0433
pose mover:1 turn 1670:-0.9989,0,0,0.0463 1717:-0.9908,0,0,0.1357 1764:-0.9746,0,0,0.2239 1811:-0.9506,0,0,0.3103 1859:-0.9183,0,0,0.396
pose mover:1 turn 1908:-0.8773,0,0,0.48 1958:-0.8275,0,0,0.5615 2010:-0.7678,0,0,0.6407 2064:-0.6978,0,0,0.7163 2117:-0.6219,0,0,0.7831
pose mover:1 turn 2168:-0.5428,0,0,0.8399 2218:-0.4603,0,0,0.8878 2267:-0.3754,0,0,0.9269 2315:-0.289,0,0,0.9573 2362:-0.202,0,0,0.9794
pose mover:1 turn 2408:-0.1154,0,0,0.9933 2455:-0.0259,0,0,0.9997 2502:0.0638,0,0,0.998 2548:0.151,0,0,0.9885 2594:0.2372,0,0,0.9715
pose mover:1 turn 2642:0.3251,0,0,0.9457 2690:0.4102,0,0,0.912 2739:0.4936,0,0,0.8697 2790:0.5758,0,0,0.8176 2842:0.654,0,0,0.7565
pose mover:1 turn 2897:0.7297,0,0,0.6838 2951:0.7962,0,0,0.6051 3002:0.8512,0,0,0.5248 3052:0.8974,0,0,0.4413 3101:0.9347,0,0,0.3556
pose mover:1 turn 3149:0.9633,0,0,0.2686 3196:0.9835,0,0,0.1812 3243:0.9957,0,0,0.0923 3289:1,0,0,0.0046 3336:0.9964,0,0,-0.085
pose mover:1 turn 3383:0.9848,0,0,-0.1739 3430:0.9652,0,0,-0.2615 3477:0.9379,0,0,-0.3469 3525:0.9022,0,0,-0.4312 3574:0.858,0,0,-0.5136
pose mover:1 turn 3625:0.804,0,0,-0.5946 3678:0.7399,0,0,-0.6728 3733:0.6653,0,0,-0.7466 3786:0.5865,0,0,-0.81 3836:0.5066,0,0,-0.8622
pose mover:1 turn 3885:0.4239,0,0,-0.9057 3933:0.3392,0,0,-0.9407 3980:0.2535,0,0,-0.9673 4027:0.1659,0,0,-0.9862 4074:0.0768,0,0,-0.997
pose mover:1 turn 4119:-0.009,0,0,-1 4165:-0.0967,0,0,-0.9953 4212:-0.1855,0,0,-0.9827 4260:-0.2746,0,0,-0.9616 4308:-0.3614,0,0,-0.9324
pose mover:1 turn 4357:-0.4469,0,0,-0.8946 4407:-0.5302,0,0,-0.8479 4458:-0.6101,0,0,-0.7924 4512:-0.6884,0,0,-0.7254
pose mover:1 turn 4567:-0.7606,0,0,-0.6492 4620:-0.8223,0,0,-0.5691 4671:-0.8737,0,0,-0.4865 4720:-0.9153,0,0,-0.4027
pose mover:1 turn 4768:-0.9483,0,0,-0.3173 4815:-0.9729,0,0,-0.2311 4861:-0.9895,0,0,-0.1448 4908:-0.9985,0,0,-0.0556
pose mover:1 turn 4955:-0.9994,0,0,0.0341 5001:-0.9926,0,0,0.1216 5048:-0.9777,0,0,0.21 5096:-0.9544,0,0,0.2986 5144:-0.923,0,0,0.3847
pose mover:1 turn 5193:-0.8831,0,0,0.4692 5244:-0.8333,0,0,0.5528 5296:-0.7744,0,0,0.6327 5350:-0.7052,0,0,0.709 5403:-0.63,0,0,0.7766
pose mover:1 turn 5454:-0.5515,0,0,0.8342 5504:-0.4695,0,0,0.8829 5552:-0.3867,0,0,0.9222 5600:-0.3007,0,0,0.9537 5647:-0.214,0,0,0.9768
pose mover:1 turn 5694:-0.1257,0,0,0.9921 5740:-0.0382,0,0,0.9993 5787:0.0515,0,0,0.9987 5833:0.1389,0,0,0.9903 5880:0.2271,0,0,0.9739
pose mover:1 turn 5927:0.3134,0,0,0.9496 5975:0.399,0,0,0.917 6025:0.4846,0,0,0.8748 6076:0.5673,0,0,0.8235 6128:0.6461,0,0,0.7632
pose mover:1 turn 6182:0.7212,0,0,0.6927 6235:0.7875,0,0,0.6163 6286:0.8437,0,0,0.5368 6336:0.891,0,0,0.454 6384:0.9288,0,0,0.3706
pose mover:1 turn 6431:0.9583,0,0,0.2858 6478:0.98,0,0,0.1988 6524:0.9937,0,0,0.1121 6570:0.9997,0,0,0.0245 6617:0.9979,0,0,-0.0651
pose mover:1 turn 6663:0.9883,0,0,-0.1524 6710:0.9707,0,0,-0.2403 6757:0.9453,0,0,-0.3263 6805:0.9114,0,0,-0.4115 6854:0.869,0,0,-0.4948
pose mover:1 turn 6904:0.8179,0,0,-0.5754 6956:0.7569,0,0,-0.6536 7011:0.6842,0,0,-0.7293 7064:0.607,0,0,-0.7947 7115:0.5269,0,0,-0.8499
pose mover:1 turn 7165:0.4435,0,0,-0.8963 7214:0.3579,0,0,-0.9338 7262:0.2709,0,0,-0.9626 7309:0.1836,0,0,-0.983 7356:0.0948,0,0,-0.9955
pose mover:1 turn 7403:0.0052,0,0,-1 7449:-0.0825,0,0,-0.9966 7496:-0.1715,0,0,-0.9852 7544:-0.2609,0,0,-0.9654 7592:-0.3482,0,0,-0.9374
pose mover:1 turn 7639:-0.4308,0,0,-0.9025 7689:-0.5148,0,0,-0.8573 7740:-0.5957,0,0,-0.8032 7792:-0.6724,0,0,-0.7402
pose mover:1 turn 7847:-0.7462,0,0,-0.6657 7900:-0.8097,0,0,-0.5869 7951:-0.8629,0,0,-0.5054 8000:-0.9063,0,0,-0.4226
pose mover:1 turn 8048:-0.9412,0,0,-0.3379 8095:-0.9677,0,0,-0.2522 8128:-0.9816,0,0,-0.1908
pose mover:2 turn 0:1,0,0,0 23:0.9961,0,0,0.0877 46:0.9846,0,0,0.1747 69:0.9655,0,0,0.2604 92:0.9389,0,0,0.3441 115:0.9052,0,0,0.4251
pose mover:2 turn 140:0.8605,0,0,0.5094 165:0.8081,0,0,0.5891 191:0.7457,0,0,0.6663 218:0.6732,0,0,0.7395 244:0.5966,0,0,0.8026
pose mover:2 turn 269:0.5174,0,0,0.8558 294:0.4335,0,0,0.9012 318:0.3492,0,0,0.9371 342:0.262,0,0,0.9651 365:0.1763,0,0,0.9843
pose mover:2 turn 388:0.0893,0,0,0.996 411:0.0016,0,0,1 434:-0.0861,0,0,0.9963 457:-0.1731,0,0,0.9849 480:-0.2588,0,0,0.9659
pose mover:2 turn 503:-0.3425,0,0,0.9395 527:-0.4271,0,0,0.9042 551:-0.508,0,0,0.8614 577:-0.5909,0,0,0.8068 603:-0.6679,0,0,0.7442
pose mover:2 turn 630:-0.741,0,0,0.6716 656:-0.8039,0,0,0.5948 681:-0.8569,0,0,0.5155 705:-0.9005,0,0,0.4349 729:-0.9365,0,0,0.3507
pose mover:2 turn 752:-0.9636,0,0,0.2672 775:-0.9834,0,0,0.1817 799:-0.9959,0,0,0.091 822:-1,0,0,0.0033 845:-0.9964,0,0,-0.0844
pose mover:2 turn 868:-0.9852,0,0,-0.1715 892:-0.9654,0,0,-0.2609 916:-0.9374,0,0,-0.3482 939:-0.9033,0,0,-0.429 964:-0.8583,0,0,-0.5132
pose mover:2 turn 989:-0.8055,0,0,-0.5926 1015:-0.7428,0,0,-0.6695 1042:-0.6699,0,0,-0.7424 1068:-0.5931,0,0,-0.8052 1094:-0.5104,0,0,-0.86
pose mover:2 turn 1119:-0.4261,0,0,-0.9047 1143:-0.3415,0,0,-0.9399 1167:-0.2541,0,0,-0.9672 1190:-0.1683,0,0,-0.9857
pose mover:2 turn 1213:-0.0812,0,0,-0.9967 1236:0.0065,0,0,-1 1259:0.0942,0,0,-0.9956 1283:0.1849,0,0,-0.9828 1306:0.2704,0,0,-0.9628
pose mover:2 turn 1330:0.3573,0,0,-0.934 1354:0.4413,0,0,-0.8974 1379:0.5248,0,0,-0.8512 1404:0.6036,0,0,-0.7973 1430:0.6796,0,0,-0.7336
pose mover:2 turn 1457:0.7515,0,0,-0.6598 1483:0.8132,0,0,-0.582 1508:0.8649,0,0,-0.5019 1532:0.9072,0,0,-0.4206 1556:0.9419,0,0,-0.3359
pose mover:2 turn 1579:0.9677,0,0,-0.252 1602:0.9861,0,0,-0.1661 1625:0.9969,0,0,-0.079 1648:1,0,0,0.0087 1671:0.9953,0,0,0.0964
pose mover:2 turn 1694:0.9831,0,0,0.1833 1718:0.9622,0,0,0.2725 1742:0.9332,0,0,0.3594 1766:0.8964,0,0,0.4433 1791:0.8501,0,0,0.5267
pose mover:2 turn 1817:0.7937,0,0,0.6083 1844:0.7269,0,0,0.6868 1871:0.6523,0,0,0.7579 1896:0.5771,0,0,0.8166 1921:0.4967,0,0,0.8679
pose mover:2 turn 1945:0.4152,0,0,0.9097 1969:0.3302,0,0,0.9439 1993:0.2425,0,0,0.9702 2017:0.1527,0,0,0.9883 2040:0.0654,0,0,0.9979
pose mover:2 turn 2063:-0.0224,0,0,0.9997 2085:-0.1062,0,0,0.9943 2108:-0.193,0,0,0.9812 2131:-0.2783,0,0,0.9605 2154:-0.3614,0,0,0.9324
pose mover:2 turn 2178:-0.4452,0,0,0.8954 2202:-0.5253,0,0,0.8509 2227:-0.604,0,0,0.797 2253:-0.68,0,0,0.7332 2280:-0.7518,0,0,0.6593
pose mover:2 turn 2306:-0.8135,0,0,0.5816 2331:-0.8652,0,0,0.5014 2356:-0.9091,0,0,0.4167 2380:-0.9434,0,0,0.3317 2404:-0.9698,0,0,0.244
pose mover:2 turn 2427:-0.9874,0,0,0.1581 2450:-0.9975,0,0,0.0708 2473:-0.9999,0,0,-0.0169 2496:-0.9945,0,0,-0.1045 2519:-0.9815,0,0,-0.1913
pose mover:2 turn 2542:-0.961,0,0,-0.2767 2566:-0.9316,0,0,-0.3635 2590:-0.8944,0,0,-0.4472 2615:-0.8478,0,0,-0.5304 2640:-0.7934,0,0,-0.6088
pose mover:2 turn 2667:-0.7265,0,0,-0.6872 2694:-0.6519,0,0,-0.7583 2720:-0.5736,0,0,-0.8192 2746:-0.4896,0,0,-0.872 2771:-0.4042,0,0,-0.9147
pose mover:2 turn 2795:-0.3189,0,0,-0.9478 2818:-0.2345,0,0,-0.9721 2841:-0.1483,0,0,-0.9889 2864:-0.061,0,0,-0.9981 2886:0.0229,0,0,-0.9997
pose mover:2 turn 2909:0.1105,0,0,-0.9939 2932:0.1972,0,0,-0.9804 2956:0.2861,0,0,-0.9582 2980:0.3726,0,0,-0.928 3004:0.4559,0,0,-0.89
pose mover:2 turn 3029:0.5387,0,0,-0.8425 3055:0.6195,0,0,-0.785 3082:0.697,0,0,-0.7171 3109:0.7671,0,0,-0.6415 3135:0.8269,0,0,-0.5624
pose mover:2 turn 3160:0.8767,0,0,-0.481 3184:0.9171,0,0,-0.3987 3208:0.9497,0,0,-0.3132 3232:0.9744,0,0,-0.225 3255:0.9903,0,0,-0.1386
pose mover:2 turn 3278:0.9987,0,0,-0.0512 3301:0.9993,0,0,0.0365 3324:0.9923,0,0,0.124 3347:0.9776,0,0,0.2106 3370:0.9553,0,0,0.2955
pose mover:2 turn 3393:0.9257,0,0,0.3781 3417:0.8873,0,0,0.4613 3442:0.8393,0,0,0.5437 3467:0.7836,0,0,0.6212 3493:0.7182,0,0,0.6958
pose mover:2 turn 3519:0.6457,0,0,0.7636 3545:0.5669,0,0,0.8238 3570:0.4858,0,0,0.8741 3594:0.4037,0,0,0.9149 3618:0.3183,0,0,0.948
pose mover:2 turn 3641:0.234,0,0,0.9722 3664:0.1478,0,0,0.989 3687:0.0605,0,0,0.9982 3710:-0.0273,0,0,0.9996 3733:-0.1148,0,0,0.9934
pose mover:2 turn 3756:-0.2015,0,0,0.9795 3779:-0.2866,0,0,0.958 3802:-0.3695,0,0,0.9292 3826:-0.453,0,0,0.8915 3851:-0.5359,0,0,0.8443
pose mover:2 turn 3877:-0.617,0,0,0.787 3903:-0.6919,0,0,0.722 3930:-0.7625,0,0,0.647 3956:-0.8229,0,0,0.5682 3981:-0.8733,0,0,0.4872
pose mover:2 turn 4006:-0.9158,0,0,0.4017 4030:-0.9487,0,0,0.3163 4053:-0.9728,0,0,0.2319 4077:-0.9899,0,0,0.1419 4100:-0.9985,0,0,0.0545
pose mover:2 turn 4123:-0.9994,0,0,-0.0333 4146:-0.9927,0,0,-0.1208 4169:-0.9783,0,0,-0.2074 4193:-0.9552,0,0,-0.296 4217:-0.9241,0,0,-0.3822
pose mover:2 turn 4241:-0.8852,0,0,-0.4651 4266:-0.8369,0,0,-0.5474 4292:-0.7785,0,0,-0.6276 4319:-0.7098,0,0,-0.7044
pose mover:2 turn 4346:-0.6335,0,0,-0.7737 4372:-0.5538,0,0,-0.8327 4397:-0.4719,0,0,-0.8817 4421:-0.3892,0,0,-0.9211
pose mover:2 turn 4444:-0.3069,0,0,-0.9517 4467:-0.2223,0,0,-0.975 4490:-0.1359,0,0,-0.9907 4513:-0.0485,0,0,-0.9988 4536:0.0393,0,0,-0.9992
pose mover:2 turn 4559:0.1267,0,0,-0.9919 4582:0.2132,0,0,-0.977 4605:0.2981,0,0,-0.9545 4629:0.3842,0,0,-0.9233 4653:0.4671,0,0,-0.8842
pose mover:2 turn 4678:0.5492,0,0,-0.8357 4703:0.6263,0,0,-0.7795 4730:0.7032,0,0,-0.711 4757:0.7727,0,0,-0.6348 4783:0.8318,0,0,-0.5551
pose mover:2 turn 4808:0.8809,0,0,-0.4733 4832:0.9205,0,0,-0.3907 4856:0.9524,0,0,-0.3049 4879:0.9755,0,0,-0.2202 4902:0.991,0,0,-0.1338
pose mover:2 turn 4925:0.9989,0,0,-0.0463 4948:0.9991,0,0,0.0414 4971:0.9917,0,0,0.1289 4994:0.9765,0,0,0.2154 5017:0.9539,0,0,0.3002
pose mover:2 turn 5041:0.9224,0,0,0.3862 5065:0.8832,0,0,0.469 5090:0.8345,0,0,0.551 5116:0.7758,0,0,0.631 5143:0.7067,0,0,0.7075
pose mover:2 turn 5170:0.6302,0,0,0.7765 5196:0.5501,0,0,0.8351 5221:0.468,0,0,0.8837 5245:0.3852,0,0,0.9228 5268:0.3028,0,0,0.9531
pose mover:2 turn 5292:0.2143,0,0,0.9768 5315:0.1278,0,0,0.9918 5338:0.0403,0,0,0.9992 5361:-0.0474,0,0,0.9989 5384:-0.1349,0,0,0.9909
pose mover:2 turn 5407:-0.2212,0,0,0.9752 5430:-0.3059,0,0,0.9521 5454:-0.3917,0,0,0.9201 5479:-0.4776,0,0,0.8786 5504:-0.5592,0,0,0.829
pose mover:2 turn 5529:-0.6357,0,0,0.772 5556:-0.7117,0,0,0.7025 5582:-0.7778,0,0,0.6285 5607:-0.8342,0,0,0.5515 5632:-0.8829,0,0,0.4695
pose mover:2 turn 5656:-0.9222,0,0,0.3867 5680:-0.9537,0,0,0.3007 5703:-0.9764,0,0,0.2159 5726:-0.9916,0,0,0.1294 5749:-0.9991,0,0,0.042
pose mover:2 turn 5772:-0.999,0,0,-0.0458 5795:-0.9911,0,0,-0.1332 5818:-0.9756,0,0,-0.2196 5842:-0.9514,0,0,-0.308 5866:-0.9192,0,0,-0.3937
pose mover:2 turn 5890:-0.8793,0,0,-0.4762 5915:-0.83,0,0,-0.5578 5941:-0.7706,0,0,-0.6373 5968:-0.7009,0,0,-0.7133 5995:-0.6238,0,0,-0.7816
pose mover:2 turn 6021:-0.5433,0,0,-0.8396 6046:-0.4608,0,0,-0.8875 6070:-0.3776,0,0,-0.926 6094:-0.2913,0,0,-0.9566 6117:-0.2063,0,0,-0.9785
pose mover:2 turn 6140:-0.1197,0,0,-0.9928 6163:-0.0322,0,0,-0.9995 6186:0.0556,0,0,-0.9985 6209:0.143,0,0,-0.9897 6232:0.2292,0,0,-0.9734
pose mover:2 turn 6255:0.3137,0,0,-0.9495 6278:0.3957,0,0,-0.9184 6303:0.4815,0,0,-0.8765 6328:0.5628,0,0,-0.8266 6354:0.642,0,0,-0.7667
pose mover:2 turn 6380:0.7148,0,0,-0.6994 6406:0.7806,0,0,-0.6251 6432:0.8387,0,0,-0.5446 6457:0.8868,0,0,-0.4622 6482:0.9268,0,0,-0.3756
pose mover:2 turn 6506:0.9573,0,0,-0.2892 6530:0.9797,0,0,-0.2004 6553:0.9935,0,0,-0.1137 6576:0.9997,0,0,-0.0262 6599:0.9981,0,0,0.0616
pose mover:2 turn 6622:0.9889,0,0,0.1489 6646:0.9711,0,0,0.2387 6670:0.9452,0,0,0.3266 6694:0.9113,0,0,0.4117 6718:0.8698,0,0,0.4934
pose mover:2 turn 6743:0.8188,0,0,0.574 6768:0.7604,0,0,0.6494 6795:0.6895,0,0,0.7242 6821:0.6144,0,0,0.789 6846:0.5364,0,0,0.844
pose mover:2 turn 6871:0.4535,0,0,0.8913 6895:0.3701,0,0,0.929 6919:0.2835,0,0,0.959 6942:0.1983,0,0,0.9801 6965:0.1116,0,0,0.9938
pose mover:2 turn 6988:0.024,0,0,0.9997 7011:-0.0638,0,0,0.998 7034:-0.151,0,0,0.9885 7057:-0.2372,0,0,0.9715 7081:-0.3251,0,0,0.9457
pose mover:2 turn 7105:-0.4102,0,0,0.912 7129:-0.4919,0,0,0.8706 7154:-0.5727,0,0,0.8198 7180:-0.6511,0,0,0.759 7207:-0.7257,0,0,0.688
pose mover:2 turn 7233:-0.7904,0,0,0.6126 7259:-0.8472,0,0,0.5313 7284:-0.894,0,0,0.4481 7308:-0.9312,0,0,0.3645 7332:-0.9607,0,0,0.2777
pose mover:2 turn 7355:-0.9813,0,0,0.1924 7378:-0.9944,0,0,0.1056 7401:-0.9998,0,0,0.018 7424:-0.9976,0,0,-0.0698 7447:-0.9876,0,0,-0.157
pose mover:2 turn 7470:-0.97,0,0,-0.243 7493:-0.945,0,0,-0.3271 7517:-0.9111,0,0,-0.4122 7542:-0.8677,0,0,-0.4972 7567:-0.8163,0,0,-0.5776
pose mover:2 turn 7593:-0.7551,0,0,-0.6556 7620:-0.6836,0,0,-0.7299 7646:-0.6079,0,0,-0.794 7672:-0.5262,0,0,-0.8504 7697:-0.4428,0,0,-0.8966
pose mover:2 turn 7721:-0.3589,0,0,-0.9334 7745:-0.272,0,0,-0.9623 7768:-0.1865,0,0,-0.9825 7791:-0.0996,0,0,-0.995 7814:-0.012,0,0,-0.9999
pose mover:2 turn 7837:0.0757,0,0,-0.9971 7860:0.1629,0,0,-0.9866 7883:0.2488,0,0,-0.9686 7907:0.3364,0,0,-0.9417 7931:0.4211,0,0,-0.907
pose mover:2 turn 7955:0.5024,0,0,-0.8647 7980:0.5825,0,0,-0.8128 8006:0.6602,0,0,-0.7511 8033:0.734,0,0,-0.6792 8059:0.7976,0,0,-0.6031
pose mover:2 turn 8084:0.8515,0,0,-0.5244 8109:0.8976,0,0,-0.4408 8128:0.9272,0,0,-0.3746
pose mover:3 turn 0:1,0,0,0 27:0.9961,0,0,0.0882 54:0.9844,0,0,0.1758 81:0.9651,0,0,0.262 109:0.9371,0,0,0.3492 137:0.9012,0,0,0.4335
pose mover:3 turn 166:0.856,0,0,0.5169 196:0.8013,0,0,0.5983 227:0.7365,0,0,0.6764 259:0.6618,0,0,0.7497 289:0.5851,0,0,0.8109
pose mover:3 turn 318:0.5057,0,0,0.8627 347:0.4216,0,0,0.9068 375:0.3369,0,0,0.9415 402:0.2525,0,0,0.9676 429:0.1661,0,0,0.9861
pose mover:3 turn 456:0.0785,0,0,0.9969 483:-0.0098,0,0,1 510:-0.098,0,0,0.9952 537:-0.1855,0,0,0.9827 565:-0.2746,0,0,0.9616
pose mover:3 turn 593:-0.3614,0,0,0.9324 621:-0.4452,0,0,0.8954 650:-0.5281,0,0,0.8492 680:-0.6088,0,0,0.7934 711:-0.686,0,0,0.7276
pose mover:3 turn 743:-0.7583,0,0,0.6519 773:-0.8185,0,0,0.5745 802:-0.8693,0,0,0.4943 831:-0.9122,0,0,0.4097 859:-0.9459,0,0,0.3245
pose mover:3 turn 887:-0.9716,0,0,0.2366 914:-0.9887,0,0,0.15 941:-0.9981,0,0,0.0621 968:-0.9997,0,0,-0.0262 995:-0.9934,0,0,-0.1143
pose mover:3 turn 1022:-0.9795,0,0,-0.2015 1049:-0.9579,0,0,-0.2872 1077:-0.9276,0,0,-0.3736 1105:-0.8895,0,0,-0.4569
pose mover:3 turn 1134:-0.8422,0,0,-0.5391 1164:-0.7853,0,0,-0.6191 1195:-0.7186,0,0,-0.6954 1226:-0.6445,0,0,-0.7646
pose mover:3 turn 1256:-0.5664,0,0,-0.8241 1285:-0.4858,0,0,-0.8741 1314:-0.4007,0,0,-0.9162 1342:-0.3152,0,0,-0.949 1369:-0.2303,0,0,-0.9731
pose mover:3 turn 1396:-0.1435,0,0,-0.9897 1423:-0.0556,0,0,-0.9985 1450:0.0327,0,0,-0.9995 1477:0.1208,0,0,-0.9927 1504:0.2079,0,0,-0.9781
pose mover:3 turn 1531:0.2934,0,0,-0.956 1559:0.3797,0,0,-0.9251 1587:0.4627,0,0,-0.8865 1616:0.5446,0,0,-0.8387 1646:0.6242,0,0,-0.7812
pose mover:3 turn 1677:0.7001,0,0,-0.714 1708:0.7688,0,0,-0.6394 1738:0.8278,0,0,-0.561 1767:0.8773,0,0,-0.48 1796:0.9188,0,0,-0.3947
pose mover:3 turn 1824:0.9511,0,0,-0.309 1851:0.9746,0,0,-0.2239 1878:0.9906,0,0,-0.137 1905:0.9988,0,0,-0.0491 1932:0.9992,0,0,0.0393
pose mover:3 turn 1959:0.9919,0,0,0.1273 1987:0.9761,0,0,0.2175 2015:0.9521,0,0,0.3059 2043:0.9201,0,0,0.3917 2071:0.8804,0,0,0.4743
pose mover:3 turn 2100:0.8315,0,0,0.5556 2130:0.773,0,0,0.6344 2162:0.7025,0,0,0.7117 2193:0.6268,0,0,0.7792 2223:0.5474,0,0,0.8369
pose mover:3 turn 2252:0.4656,0,0,0.885 2280:0.3827,0,0,0.9239 2308:0.2965,0,0,0.955 2335:0.2111,0,0,0.9775 2362:0.124,0,0,0.9923
pose mover:3 turn 2389:0.036,0,0,0.9994 2416:-0.0523,0,0,0.9986 2443:-0.1403,0,0,0.9901 2470:-0.2271,0,0,0.9739 2497:-0.3121,0,0,0.95
pose mover:3 turn 2525:-0.3977,0,0,0.9175 2554:-0.4829,0,0,0.8757 2583:-0.5637,0,0,0.826 2613:-0.642,0,0,0.7667 2644:-0.7163,0,0,0.6978
pose mover:3 turn 2675:-0.7833,0,0,0.6217 2705:-0.8404,0,0,0.5419 2733:-0.8865,0,0,0.4627 2761:-0.9251,0,0,0.3797 2789:-0.956,0,0,0.2934
pose mover:3 turn 2816:-0.9781,0,0,0.2079 2843:-0.9927,0,0,0.1208 2870:-0.9995,0,0,0.0327 2897:-0.9985,0,0,-0.0556 2924:-0.9897,0,0,-0.1435
pose mover:3 turn 2952:-0.9724,0,0,-0.2334 2979:-0.948,0,0,-0.3183 3007:-0.9149,0,0,-0.4037 3036:-0.8725,0,0,-0.4886 3065:-0.8223,0,0,-0.5691
pose mover:3 turn 3095:-0.7625,0,0,-0.647 3126:-0.6931,0,0,-0.7209 3158:-0.6139,0,0,-0.7894 3188:-0.5336,0,0,-0.8457 3217:-0.4511,0,0,-0.8925
pose mover:3 turn 3245:-0.3675,0,0,-0.93 3272:-0.284,0,0,-0.9588 3299:-0.1983,0,0,-0.9801 3326:-0.111,0,0,-0.9938 3353:-0.0229,0,0,-0.9997
pose mover:3 turn 3380:0.0654,0,0,-0.9979 3407:0.1532,0,0,-0.9882 3434:0.2398,0,0,-0.9708 3461:0.3245,0,0,-0.9459 3489:0.4097,0,0,-0.9122
pose mover:3 turn 3518:0.4943,0,0,-0.8693 3547:0.5745,0,0,-0.8185 3577:0.6519,0,0,-0.7583 3609:0.7276,0,0,-0.686 3640:0.7934,0,0,-0.6088
pose mover:3 turn 3670:0.8492,0,0,-0.5281 3699:0.8954,0,0,-0.4452 3727:0.9324,0,0,-0.3614 3755:0.9616,0,0,-0.2746 3783:0.9827,0,0,-0.1855
pose mover:3 turn 3810:0.9952,0,0,-0.098 3837:1,0,0,-0.0098 3864:0.9969,0,0,0.0785 3891:0.9861,0,0,0.1661 3918:0.9676,0,0,0.2525
pose mover:3 turn 3945:0.9415,0,0,0.3369 3973:0.9068,0,0,0.4216 4002:0.8627,0,0,0.5057 4031:0.8109,0,0,0.5851 4061:0.7497,0,0,0.6618
pose mover:3 turn 4093:0.6764,0,0,0.7365 4124:0.5983,0,0,0.8013 4154:0.5169,0,0,0.856 4183:0.4335,0,0,0.9012 4211:0.3492,0,0,0.9371
pose mover:3 turn 4239:0.262,0,0,0.9651 4266:0.1758,0,0,0.9844 4293:0.0882,0,0,0.9961 4320:0,0,0,1 4347:-0.0882,0,0,0.9961
pose mover:3 turn 4374:-0.1758,0,0,0.9844 4401:-0.262,0,0,0.9651 4429:-0.3492,0,0,0.9371 4457:-0.4335,0,0,0.9012 4486:-0.5169,0,0,0.856
pose mover:3 turn 4516:-0.5983,0,0,0.8013 4547:-0.6764,0,0,0.7365 4579:-0.7497,0,0,0.6618 4609:-0.8109,0,0,0.5851 4638:-0.8627,0,0,0.5057
pose mover:3 turn 4667:-0.9068,0,0,0.4216 4695:-0.9415,0,0,0.3369 4722:-0.9676,0,0,0.2525 4749:-0.9861,0,0,0.1661 4776:-0.9969,0,0,0.0785
pose mover:3 turn 4803:-1,0,0,-0.0098 4830:-0.9952,0,0,-0.098 4857:-0.9827,0,0,-0.1855 4885:-0.9616,0,0,-0.2746 4913:-0.9324,0,0,-0.3614
pose mover:3 turn 4941:-0.8954,0,0,-0.4452 4970:-0.8492,0,0,-0.5281 5000:-0.7934,0,0,-0.6088 5031:-0.7276,0,0,-0.686 5063:-0.6519,0,0,-0.7583
pose mover:3 turn 5093:-0.5745,0,0,-0.8185 5122:-0.4943,0,0,-0.8693 5151:-0.4097,0,0,-0.9122 5179:-0.3245,0,0,-0.9459
pose mover:3 turn 5207:-0.2366,0,0,-0.9716 5234:-0.15,0,0,-0.9887 5261:-0.0621,0,0,-0.9981 5288:0.0262,0,0,-0.9997 5315:0.1143,0,0,-0.9934
pose mover:3 turn 5342:0.2015,0,0,-0.9795 5369:0.2872,0,0,-0.9579 5397:0.3736,0,0,-0.9276 5425:0.4569,0,0,-0.8895 5454:0.5391,0,0,-0.8422
pose mover:3 turn 5484:0.6191,0,0,-0.7853 5515:0.6954,0,0,-0.7186 5546:0.7646,0,0,-0.6445 5576:0.8241,0,0,-0.5664 5605:0.8741,0,0,-0.4858
pose mover:3 turn 5634:0.9162,0,0,-0.4007 5662:0.949,0,0,-0.3152 5689:0.9731,0,0,-0.2303 5716:0.9897,0,0,-0.1435 5743:0.9985,0,0,-0.0556
pose mover:3 turn 5770:0.9995,0,0,0.0327 5797:0.9927,0,0,0.1208 5824:0.9781,0,0,0.2079 5851:0.956,0,0,0.2934 5879:0.9251,0,0,0.3797
pose mover:3 turn 5907:0.8865,0,0,0.4627 5936:0.8387,0,0,0.5446 5966:0.7812,0,0,0.6242 5997:0.714,0,0,0.7001 6028:0.6394,0,0,0.7688
pose mover:3 turn 6058:0.561,0,0,0.8278 6087:0.48,0,0,0.8773 6116:0.3947,0,0,0.9188 6144:0.309,0,0,0.9511 6171:0.2239,0,0,0.9746
pose mover:3 turn 6198:0.137,0,0,0.9906 6225:0.0491,0,0,0.9988 6252:-0.0393,0,0,0.9992 6279:-0.1273,0,0,0.9919 6307:-0.2175,0,0,0.9761
pose mover:3 turn 6335:-0.3059,0,0,0.9521 6363:-0.3917,0,0,0.9201 6391:-0.4743,0,0,0.8804 6420:-0.5556,0,0,0.8315 6450:-0.6344,0,0,0.773
pose mover:3 turn 6482:-0.7117,0,0,0.7025 6513:-0.7792,0,0,0.6268 6543:-0.8369,0,0,0.5474 6572:-0.885,0,0,0.4656 6600:-0.9239,0,0,0.3827
pose mover:3 turn 6628:-0.955,0,0,0.2965 6655:-0.9775,0,0,0.2111 6682:-0.9923,0,0,0.124 6709:-0.9994,0,0,0.036 6736:-0.9986,0,0,-0.0523
pose mover:3 turn 6763:-0.9901,0,0,-0.1403 6790:-0.9739,0,0,-0.2271 6817:-0.95,0,0,-0.3121 6845:-0.9175,0,0,-0.3977 6874:-0.8757,0,0,-0.4829
pose mover:3 turn 6903:-0.826,0,0,-0.5637 6933:-0.7667,0,0,-0.642 6964:-0.6978,0,0,-0.7163 6995:-0.6217,0,0,-0.7833 7025:-0.5419,0,0,-0.8404
pose mover:3 turn 7053:-0.4627,0,0,-0.8865 7081:-0.3797,0,0,-0.9251 7109:-0.2934,0,0,-0.956 7136:-0.2079,0,0,-0.9781 7163:-0.1208,0,0,-0.9927
pose mover:3 turn 7190:-0.0327,0,0,-0.9995 7217:0.0556,0,0,-0.9985 7244:0.1435,0,0,-0.9897 7272:0.2334,0,0,-0.9724 7299:0.3183,0,0,-0.948
pose mover:3 turn 7327:0.4037,0,0,-0.9149 7356:0.4886,0,0,-0.8725 7385:0.5691,0,0,-0.8223 7415:0.647,0,0,-0.7625 7446:0.7209,0,0,-0.6931
pose mover:3 turn 7478:0.7894,0,0,-0.6139 7508:0.8457,0,0,-0.5336 7537:0.8925,0,0,-0.4511 7565:0.93,0,0,-0.3675 7592:0.9588,0,0,-0.284
pose mover:3 turn 7619:0.9801,0,0,-0.1983 7646:0.9938,0,0,-0.111 7673:0.9997,0,0,-0.0229 7700:0.9979,0,0,0.0654 7727:0.9882,0,0,0.1532
pose mover:3 turn 7754:0.9708,0,0,0.2398 7781:0.9459,0,0,0.3245 7809:0.9122,0,0,0.4097 7838:0.8693,0,0,0.4943 7867:0.8185,0,0,0.5745
pose mover:3 turn 7897:0.7583,0,0,0.6519 7929:0.686,0,0,0.7276 7960:0.6088,0,0,0.7934 7990:0.5281,0,0,0.8492 8019:0.4452,0,0,0.8954
pose mover:3 turn 8047:0.3614,0,0,0.9324 8075:0.2746,0,0,0.9616 8103:0.1855,0,0,0.9827 8128:0.1045,0,0,0.9945
pose mover:4 turn 0:1,0,0,0 33:0.996,0,0,-0.0899 65:0.9843,0,0,-0.1763 97:0.9652,0,0,-0.2615 130:0.9378,0,0,-0.3471 163:0.9028,0,0,-0.43
pose mover:4 turn 197:0.8591,0,0,-0.5118 232:0.8064,0,0,-0.5913 269:0.7428,0,0,-0.6695 307:0.6695,0,0,-0.7428 344:0.5913,0,0,-0.8064
pose mover:4 turn 379:0.5118,0,0,-0.8591 413:0.43,0,0,-0.9028 447:0.3446,0,0,-0.9388 480:0.2588,0,0,-0.9659 513:0.171,0,0,-0.9853
pose mover:4 turn 546:0.0817,0,0,-0.9967 579:-0.0082,0,0,-1 612:-0.098,0,0,-0.9952 644:-0.1844,0,0,-0.9829 677:-0.272,0,0,-0.9623
pose mover:4 turn 710:-0.3573,0,0,-0.934 744:-0.4423,0,0,-0.8969 778:-0.5234,0,0,-0.8521 814:-0.6044,0,0,-0.7967 852:-0.6836,0,0,-0.7299
pose mover:4 turn 890:-0.7554,0,0,-0.6552 926:-0.816,0,0,-0.578 961:-0.8674,0,0,-0.4976 996:-0.9109,0,0,-0.4127 1030:-0.9452,0,0,-0.3266
pose mover:4 turn 1063:-0.9707,0,0,-0.2403 1096:-0.9884,0,0,-0.1521 1128:-0.9979,0,0,-0.0654 1161:-0.9997,0,0,0.0245 1193:-0.9938,0,0,0.1116
pose mover:4 turn 1226:-0.9797,0,0,0.2004 1259:-0.9577,0,0,0.2877 1292:-0.928,0,0,0.3726 1326:-0.8895,0,0,0.4569 1360:-0.8434,0,0,0.5373
pose mover:4 turn 1396:-0.7867,0,0,0.6174 1434:-0.7186,0,0,0.6954 1471:-0.6449,0,0,0.7643 1508:-0.5646,0,0,0.8254 1543:-0.4834,0,0,0.8754
pose mover:4 turn 1577:-0.4002,0,0,0.9164 1610:-0.3163,0,0,0.9487 1643:-0.2297,0,0,0.9733 1676:-0.1413,0,0,0.99 1709:-0.0518,0,0,0.9987
pose mover:4 turn 1742:0.0382,0,0,0.9993 1775:0.1278,0,0,0.9918 1808:0.2164,0,0,0.9763 1841:0.3033,0,0,0.9529 1874:0.3877,0,0,0.9218
pose mover:4 turn 1908:0.4714,0,0,0.8819 1943:0.5533,0,0,0.833 1979:0.6323,0,0,0.7747 2016:0.7071,0,0,0.7071 2054:0.7765,0,0,0.6302
pose mover:4 turn 2090:0.8345,0,0,0.551 2125:0.8832,0,0,0.469 2159:0.9228,0,0,0.3852 2192:0.9537,0,0,0.3007 2225:0.9769,0,0,0.2138
pose mover:4 turn 2257:0.9918,0,0,0.1278 2290:0.9993,0,0,0.0382 2323:0.9987,0,0,-0.0518 2356:0.99,0,0,-0.1413 2389:0.9733,0,0,-0.2297
pose mover:4 turn 2422:0.9487,0,0,-0.3163 2456:0.9153,0,0,-0.4027 2490:0.8741,0,0,-0.4858 2525:0.8238,0,0,-0.5669 2561:0.7643,0,0,-0.6449
pose mover:4 turn 2599:0.6935,0,0,-0.7205 2636:0.6174,0,0,-0.7867 2673:0.535,0,0,-0.8449 2708:0.452,0,0,-0.892 2742:0.3675,0,0,-0.93
pose mover:4 turn 2775:0.2824,0,0,-0.9593 2808:0.1951,0,0,-0.9808 2840:0.1089,0,0,-0.9941 2873:0.0191,0,0,-0.9998 2905:-0.0681,0,0,-0.9977
pose mover:4 turn 2937:-0.1548,0,0,-0.9879 2969:-0.2403,0,0,-0.9707 3002:-0.3266,0,0,-0.9452 3036:-0.4127,0,0,-0.9109
pose mover:4 turn 3071:-0.4976,0,0,-0.8674 3106:-0.578,0,0,-0.816 3142:-0.6552,0,0,-0.7554 3180:-0.7299,0,0,-0.6836 3218:-0.7967,0,0,-0.6044
pose mover:4 turn 3254:-0.8521,0,0,-0.5234 3289:-0.8981,0,0,-0.4398 3323:-0.9349,0,0,-0.3548 3355:-0.9623,0,0,-0.272 3388:-0.9829,0,0,-0.1844
pose mover:4 turn 3420:-0.9952,0,0,-0.098 3453:-1,0,0,-0.0082 3486:-0.9967,0,0,0.0817 3519:-0.9853,0,0,0.171 3552:-0.9659,0,0,0.2588
pose mover:4 turn 3585:-0.9388,0,0,0.3446 3619:-0.9028,0,0,0.43 3653:-0.8591,0,0,0.5118 3688:-0.8064,0,0,0.5913 3725:-0.7428,0,0,0.6695
pose mover:4 turn 3763:-0.6695,0,0,0.7428 3800:-0.5913,0,0,0.8064 3835:-0.5118,0,0,0.8591 3869:-0.43,0,0,0.9028 3903:-0.3446,0,0,0.9388
pose mover:4 turn 3936:-0.2588,0,0,0.9659 3969:-0.171,0,0,0.9853 4002:-0.0817,0,0,0.9967 4035:0.0082,0,0,1 4068:0.098,0,0,0.9952
pose mover:4 turn 4100:0.1844,0,0,0.9829 4133:0.272,0,0,0.9623 4166:0.3573,0,0,0.934 4200:0.4423,0,0,0.8969 4234:0.5234,0,0,0.8521
pose mover:4 turn 4270:0.6044,0,0,0.7967 4308:0.6836,0,0,0.7299 4346:0.7554,0,0,0.6552 4382:0.816,0,0,0.578 4417:0.8674,0,0,0.4976
pose mover:4 turn 4452:0.9109,0,0,0.4127 4486:0.9452,0,0,0.3266 4519:0.9707,0,0,0.2403 4552:0.9884,0,0,0.1521 4584:0.9979,0,0,0.0654
pose mover:4 turn 4617:0.9997,0,0,-0.0245 4649:0.9938,0,0,-0.1116 4682:0.9797,0,0,-0.2004 4715:0.9577,0,0,-0.2877 4748:0.928,0,0,-0.3726
pose mover:4 turn 4782:0.8895,0,0,-0.4569 4816:0.8434,0,0,-0.5373 4852:0.7867,0,0,-0.6174 4890:0.7186,0,0,-0.6954 4927:0.6449,0,0,-0.7643
pose mover:4 turn 4964:0.5646,0,0,-0.8254 4999:0.4834,0,0,-0.8754 5033:0.4002,0,0,-0.9164 5066:0.3163,0,0,-0.9487 5099:0.2297,0,0,-0.9733
pose mover:4 turn 5132:0.1413,0,0,-0.99 5165:0.0518,0,0,-0.9987 5198:-0.0382,0,0,-0.9993 5231:-0.1278,0,0,-0.9918 5264:-0.2164,0,0,-0.9763
pose mover:4 turn 5297:-0.3033,0,0,-0.9529 5330:-0.3877,0,0,-0.9218 5364:-0.4714,0,0,-0.8819 5399:-0.5533,0,0,-0.833 5435:-0.6323,0,0,-0.7747
pose mover:4 turn 5472:-0.7071,0,0,-0.7071 5510:-0.7765,0,0,-0.6302 5546:-0.8345,0,0,-0.551 5581:-0.8832,0,0,-0.469 5615:-0.9228,0,0,-0.3852
pose mover:4 turn 5648:-0.9537,0,0,-0.3007 5681:-0.9769,0,0,-0.2138 5713:-0.9918,0,0,-0.1278 5746:-0.9993,0,0,-0.0382
pose mover:4 turn 5779:-0.9987,0,0,0.0518 5812:-0.99,0,0,0.1413 5845:-0.9733,0,0,0.2297 5878:-0.9487,0,0,0.3163 5912:-0.9153,0,0,0.4027
pose mover:4 turn 5946:-0.8741,0,0,0.4858 5981:-0.8238,0,0,0.5669 6017:-0.7643,0,0,0.6449 6055:-0.6935,0,0,0.7205 6092:-0.6174,0,0,0.7867
pose mover:4 turn 6129:-0.535,0,0,0.8449 6164:-0.452,0,0,0.892 6198:-0.3675,0,0,0.93 6231:-0.2824,0,0,0.9593 6264:-0.1951,0,0,0.9808
pose mover:4 turn 6296:-0.1089,0,0,0.9941 6329:-0.0191,0,0,0.9998 6361:0.0681,0,0,0.9977 6393:0.1548,0,0,0.9879 6425:0.2403,0,0,0.9707
pose mover:4 turn 6458:0.3266,0,0,0.9452 6492:0.4127,0,0,0.9109 6527:0.4976,0,0,0.8674 6562:0.578,0,0,0.816 6598:0.6552,0,0,0.7554
pose mover:4 turn 6636:0.7299,0,0,0.6836 6674:0.7967,0,0,0.6044 6710:0.8521,0,0,0.5234 6745:0.8981,0,0,0.4398 6779:0.9349,0,0,0.3548
pose mover:4 turn 6811:0.9623,0,0,0.272 6844:0.9829,0,0,0.1844 6876:0.9952,0,0,0.098 6909:1,0,0,0.0082 6942:0.9967,0,0,-0.0817
pose mover:4 turn 6975:0.9853,0,0,-0.171 7008:0.9659,0,0,-0.2588 7041:0.9388,0,0,-0.3446 7075:0.9028,0,0,-0.43 7109:0.8591,0,0,-0.5118
pose mover:4 turn 7144:0.8064,0,0,-0.5913 7181:0.7428,0,0,-0.6695 7219:0.6695,0,0,-0.7428 7256:0.5913,0,0,-0.8064 7291:0.5118,0,0,-0.8591
pose mover:4 turn 7325:0.43,0,0,-0.9028 7359:0.3446,0,0,-0.9388 7392:0.2588,0,0,-0.9659 7425:0.171,0,0,-0.9853 7458:0.0817,0,0,-0.9967
pose mover:4 turn 7491:-0.0082,0,0,-1 7524:-0.098,0,0,-0.9952 7556:-0.1844,0,0,-0.9829 7589:-0.272,0,0,-0.9623 7622:-0.3573,0,0,-0.934
pose mover:4 turn 7656:-0.4423,0,0,-0.8969 7690:-0.5234,0,0,-0.8521 7726:-0.6044,0,0,-0.7967 7764:-0.6836,0,0,-0.7299
pose mover:4 turn 7802:-0.7554,0,0,-0.6552 7838:-0.816,0,0,-0.578 7873:-0.8674,0,0,-0.4976 7908:-0.9109,0,0,-0.4127 7942:-0.9452,0,0,-0.3266
pose mover:4 turn 7975:-0.9707,0,0,-0.2403 8008:-0.9884,0,0,-0.1521 8040:-0.9979,0,0,-0.0654 8073:-0.9997,0,0,0.0245 8105:-0.9938,0,0,0.1116
pose mover:4 turn 8128:-0.9848,0,0,0.1736
pose mover:5 turn 0:1,0,0,0 37:0.996,0,0,0.0896 74:0.984,0,0,0.1784 112:0.9634,0,0,0.2682 149:0.9355,0,0,0.3534 187:0.899,0,0,0.4379
pose mover:5 turn 226:0.8537,0,0,0.5208 267:0.7978,0,0,0.603 309:0.7323,0,0,0.6809 351:0.6594,0,0,0.7518 391:0.5835,0,0,0.8121
pose mover:5 turn 430:0.5042,0,0,0.8636 469:0.4204,0,0,0.9073 507:0.3352,0,0,0.9422 545:0.2471,0,0,0.969 582:0.1593,0,0,0.9872
pose mover:5 turn 618:0.0727,0,0,0.9974 655:-0.017,0,0,0.9999 692:-0.1064,0,0,0.9943 729:-0.1951,0,0,0.9808 766:-0.2821,0,0,0.9594
pose mover:5 turn 804:-0.3692,0,0,0.9294 843:-0.4553,0,0,0.8904 883:-0.5393,0,0,0.8421 923:-0.6183,0,0,0.7859 964:-0.6932,0,0,0.7207
pose mover:5 turn 1007:-0.7645,0,0,0.6447 1048:-0.8247,0,0,0.5656 1087:-0.8744,0,0,0.4853 1126:-0.9163,0,0,0.4006 1164:-0.9492,0,0,0.3146
pose mover:5 turn 1201:-0.9736,0,0,0.2283 1238:-0.9901,0,0,0.1402 1274:-0.9986,0,0,0.0533 1310:-0.9994,0,0,-0.0339 1346:-0.9927,0,0,-0.1209
pose mover:5 turn 1383:-0.9779,0,0,-0.2093 1421:-0.9545,0,0,-0.2984 1459:-0.923,0,0,-0.3849 1498:-0.8825,0,0,-0.4703 1537:-0.8342,0,0,-0.5515
pose mover:5 turn 1578:-0.7753,0,0,-0.6315 1620:-0.7071,0,0,-0.7071 1662:-0.6316,0,0,-0.7753 1702:-0.5536,0,0,-0.8328
pose mover:5 turn 1742:-0.4704,0,0,-0.8825 1780:-0.3872,0,0,-0.922 1818:-0.3007,0,0,-0.9537 1855:-0.2141,0,0,-0.9768 1892:-0.1258,0,0,-0.9921
pose mover:5 turn 1928:-0.0388,0,0,-0.9992 1964:0.0484,0,0,-0.9988 2000:0.1353,0,0,-0.9908 2037:0.2235,0,0,-0.9747 2074:0.3099,0,0,-0.9508
pose mover:5 turn 2112:0.396,0,0,-0.9182 2151:0.4809,0,0,-0.8768 2191:0.5636,0,0,-0.8261 2232:0.6427,0,0,-0.7661 2274:0.7173,0,0,-0.6968
pose mover:5 turn 2316:0.7844,0,0,-0.6203 2357:0.8421,0,0,-0.5394 2396:0.8892,0,0,-0.4575 2434:0.9275,0,0,-0.3738 2472:0.958,0,0,-0.2869
pose mover:5 turn 2509:0.9798,0,0,-0.1999 2546:0.9938,0,0,-0.1113 2583:0.9998,0,0,-0.0219 2620:0.9977,0,0,0.0678 2656:0.988,0,0,0.1545
pose mover:5 turn 2693:0.9702,0,0,0.2423 2730:0.9446,0,0,0.3283 2768:0.9104,0,0,0.4137 2807:0.8673,0,0,0.4978 2847:0.815,0,0,0.5795
pose mover:5 turn 2888:0.7535,0,0,0.6575 2931:0.681,0,0,0.7323 2973:0.603,0,0,0.7977 3012:0.525,0,0,0.8511 3051:0.4424,0,0,0.8968
pose mover:5 turn 3088:0.3602,0,0,0.9329 3125:0.2752,0,0,0.9614 3162:0.188,0,0,0.9822 3199:0.0993,0,0,0.9951 3236:0.0098,0,0,1
pose mover:5 turn 3273:-0.0798,0,0,0.9968 3310:-0.1688,0,0,0.9857 3347:-0.2564,0,0,0.9666 3385:-0.3442,0,0,0.9389 3423:-0.4291,0,0,0.9032
pose mover:5 turn 3461:-0.5104,0,0,0.8599 3501:-0.5912,0,0,0.8065 3542:-0.6683,0,0,0.7439 3585:-0.7421,0,0,0.6703 3626:-0.805,0,0,0.5933
pose mover:5 turn 3667:-0.8599,0,0,0.5105 3706:-0.9042,0,0,0.4271 3744:-0.9397,0,0,0.3421 3781:-0.9665,0,0,0.2566 3817:-0.9852,0,0,0.1714
pose mover:5 turn 3853:-0.9964,0,0,0.0848 3890:-1,0,0,-0.0048 3926:-0.9958,0,0,-0.0919 3963:-0.9835,0,0,-0.1807 4000:-0.9634,0,0,-0.2681
pose mover:5 turn 4038:-0.9347,0,0,-0.3556 4076:-0.898,0,0,-0.44 4115:-0.8524,0,0,-0.5228 4154:-0.7993,0,0,-0.601 4196:-0.7341,0,0,-0.6791
pose mover:5 turn 4240:-0.6576,0,0,-0.7534 4281:-0.5796,0,0,-0.8149 4321:-0.498,0,0,-0.8672 4360:-0.4139,0,0,-0.9103 4397:-0.3307,0,0,-0.9437
pose mover:5 turn 4434:-0.2448,0,0,-0.9696 4471:-0.157,0,0,-0.9876 4508:-0.0679,0,0,-0.9977 4545:0.0217,0,0,-0.9998 4582:0.1112,0,0,-0.9938
pose mover:5 turn 4619:0.1997,0,0,-0.9799 4656:0.2867,0,0,-0.958 4693:0.3714,0,0,-0.9285 4731:0.4552,0,0,-0.8904 4770:0.5372,0,0,-0.8435
pose mover:5 turn 4811:0.6182,0,0,-0.786 4853:0.6949,0,0,-0.7191 4896:0.766,0,0,-0.6429 4937:0.826,0,0,-0.5637 4977:0.8767,0,0,-0.4811
pose mover:5 turn 5016:0.9182,0,0,-0.3962 5054:0.9507,0,0,-0.3101 5091:0.9747,0,0,-0.2237 5128:0.9908,0,0,-0.1355 5164:0.9988,0,0,-0.0486
pose mover:5 turn 5201:0.9992,0,0,0.0411 5238:0.9915,0,0,0.1304 5275:0.9758,0,0,0.2187 5312:0.9523,0,0,0.3052 5350:0.9202,0,0,0.3915
pose mover:5 turn 5389:0.8791,0,0,0.4766 5428:0.8302,0,0,0.5575 5469:0.7708,0,0,0.6371 5512:0.7003,0,0,0.7138 5554:0.6241,0,0,0.7813
pose mover:5 turn 5594:0.5456,0,0,0.8381 5633:0.464,0,0,0.8858 5671:0.3806,0,0,0.9248 5709:0.2939,0,0,0.9558 5745:0.2095,0,0,0.9778
pose mover:5 turn 5781:0.1235,0,0,0.9924 5818:0.0341,0,0,0.9994 5855:-0.0556,0,0,0.9985 5892:-0.1448,0,0,0.9895 5929:-0.2328,0,0,0.9725
pose mover:5 turn 5966:-0.319,0,0,0.9478 6004:-0.4048,0,0,0.9144 6043:-0.4893,0,0,0.8721 6082:-0.5695,0,0,0.822 6122:-0.6464,0,0,0.763
pose mover:5 turn 6164:-0.7206,0,0,0.6934 6206:-0.7873,0,0,0.6165 6246:-0.8433,0,0,0.5374 6285:-0.8903,0,0,0.4554 6323:-0.9284,0,0,0.3716
pose mover:5 turn 6360:-0.9579,0,0,0.287 6397:-0.9798,0,0,0.2 6434:-0.9938,0,0,0.1114 6471:-0.9998,0,0,0.022 6508:-0.9977,0,0,-0.0677
pose mover:5 turn 6544:-0.988,0,0,-0.1544 6580:-0.9708,0,0,-0.2399 6617:-0.9454,0,0,-0.3259 6654:-0.9124,0,0,-0.4092 6692:-0.8709,0,0,-0.4914
pose mover:5 turn 6731:-0.8206,0,0,-0.5715 6772:-0.7599,0,0,-0.6501 6815:-0.6881,0,0,-0.7256 6857:-0.6108,0,0,-0.7918
pose mover:5 turn 6898:-0.5292,0,0,-0.8485 6937:-0.4468,0,0,-0.8946 6974:-0.3649,0,0,-0.9311 7012:-0.2777,0,0,-0.9607
pose mover:5 turn 7049:-0.1905,0,0,-0.9817 7086:-0.1018,0,0,-0.9948 7122:-0.0147,0,0,-0.9999 7159:0.0749,0,0,-0.9972 7196:0.1639,0,0,-0.9865
pose mover:5 turn 7233:0.2516,0,0,-0.9678 7270:0.3373,0,0,-0.9414 7308:0.4225,0,0,-0.9064 7347:0.5061,0,0,-0.8625 7387:0.5872,0,0,-0.8094
pose mover:5 turn 7428:0.6647,0,0,-0.7471 7470:0.7372,0,0,-0.6757 7512:0.802,0,0,-0.5973 7552:0.8561,0,0,-0.5169 7591:0.901,0,0,-0.4337
pose mover:5 turn 7628:0.9363,0,0,-0.3513 7666:0.9646,0,0,-0.2637 7703:0.9844,0,0,-0.1762 7740:0.9962,0,0,-0.0873 7777:1,0,0,0.0022
pose mover:5 turn 7814:0.9958,0,0,0.0918 7851:0.9836,0,0,0.1806 7889:0.9628,0,0,0.2703 7926:0.9347,0,0,0.3555 7965:0.897,0,0,0.4421
pose mover:5 turn 8004:0.8512,0,0,0.5248 8044:0.7964,0,0,0.6048 8085:0.7325,0,0,0.6808 8128:0.6577,0,0,0.7533
pose mover:6 turn 0:1,0,0,0 33:0.996,0,0,-0.0899 65:0.9843,0,0,-0.1763 97:0.9652,0,0,-0.2615 130:0.9378,0,0,-0.3471 163:0.9028,0,0,-0.43
pose mover:6 turn 197:0.8591,0,0,-0.5118 232:0.8064,0,0,-0.5913 269:0.7428,0,0,-0.6695 307:0.6695,0,0,-0.7428 344:0.5913,0,0,-0.8064
pose mover:6 turn 379:0.5118,0,0,-0.8591 413:0.43,0,0,-0.9028 447:0.3446,0,0,-0.9388 480:0.2588,0,0,-0.9659 513:0.171,0,0,-0.9853
pose mover:6 turn 546:0.0817,0,0,-0.9967 579:-0.0082,0,0,-1 612:-0.098,0,0,-0.9952 644:-0.1844,0,0,-0.9829 677:-0.272,0,0,-0.9623
pose mover:6 turn 710:-0.3573,0,0,-0.934 744:-0.4423,0,0,-0.8969 778:-0.5234,0,0,-0.8521 814:-0.6044,0,0,-0.7967 852:-0.6836,0,0,-0.7299
pose mover:6 turn 890:-0.7554,0,0,-0.6552 926:-0.816,0,0,-0.578 961:-0.8674,0,0,-0.4976 996:-0.9109,0,0,-0.4127 1030:-0.9452,0,0,-0.3266
pose mover:6 turn 1063:-0.9707,0,0,-0.2403 1096:-0.9884,0,0,-0.1521 1128:-0.9979,0,0,-0.0654 1161:-0.9997,0,0,0.0245 1193:-0.9938,0,0,0.1116
pose mover:6 turn 1226:-0.9797,0,0,0.2004 1259:-0.9577,0,0,0.2877 1292:-0.928,0,0,0.3726 1326:-0.8895,0,0,0.4569 1360:-0.8434,0,0,0.5373
pose mover:6 turn 1396:-0.7867,0,0,0.6174 1434:-0.7186,0,0,0.6954 1471:-0.6449,0,0,0.7643 1508:-0.5646,0,0,0.8254 1543:-0.4834,0,0,0.8754
pose mover:6 turn 1577:-0.4002,0,0,0.9164 1610:-0.3163,0,0,0.9487 1643:-0.2297,0,0,0.9733 1676:-0.1413,0,0,0.99 1709:-0.0518,0,0,0.9987
pose mover:6 turn 1742:0.0382,0,0,0.9993 1775:0.1278,0,0,0.9918 1808:0.2164,0,0,0.9763 1841:0.3033,0,0,0.9529 1874:0.3877,0,0,0.9218
pose mover:6 turn 1908:0.4714,0,0,0.8819 1943:0.5533,0,0,0.833 1979:0.6323,0,0,0.7747 2016:0.7071,0,0,0.7071 2054:0.7765,0,0,0.6302
pose mover:6 turn 2090:0.8345,0,0,0.551 2125:0.8832,0,0,0.469 2159:0.9228,0,0,0.3852 2192:0.9537,0,0,0.3007 2225:0.9769,0,0,0.2138
pose mover:6 turn 2257:0.9918,0,0,0.1278 2290:0.9993,0,0,0.0382 2323:0.9987,0,0,-0.0518 2356:0.99,0,0,-0.1413 2389:0.9733,0,0,-0.2297
pose mover:6 turn 2422:0.9487,0,0,-0.3163 2456:0.9153,0,0,-0.4027 2490:0.8741,0,0,-0.4858 2525:0.8238,0,0,-0.5669 2561:0.7643,0,0,-0.6449
pose mover:6 turn 2599:0.6935,0,0,-0.7205 2636:0.6174,0,0,-0.7867 2673:0.535,0,0,-0.8449 2708:0.452,0,0,-0.892 2742:0.3675,0,0,-0.93
pose mover:6 turn 2775:0.2824,0,0,-0.9593 2808:0.1951,0,0,-0.9808 2840:0.1089,0,0,-0.9941 2873:0.0191,0,0,-0.9998 2905:-0.0681,0,0,-0.9977
pose mover:6 turn 2937:-0.1548,0,0,-0.9879 2969:-0.2403,0,0,-0.9707 3002:-0.3266,0,0,-0.9452 3036:-0.4127,0,0,-0.9109
pose mover:6 turn 3071:-0.4976,0,0,-0.8674 3106:-0.578,0,0,-0.816 3142:-0.6552,0,0,-0.7554 3180:-0.7299,0,0,-0.6836 3218:-0.7967,0,0,-0.6044
pose mover:6 turn 3254:-0.8521,0,0,-0.5234 3289:-0.8981,0,0,-0.4398 3323:-0.9349,0,0,-0.3548 3355:-0.9623,0,0,-0.272 3388:-0.9829,0,0,-0.1844
pose mover:6 turn 3420:-0.9952,0,0,-0.098 3453:-1,0,0,-0.0082 3486:-0.9967,0,0,0.0817 3519:-0.9853,0,0,0.171 3552:-0.9659,0,0,0.2588
pose mover:6 turn 3585:-0.9388,0,0,0.3446 3619:-0.9028,0,0,0.43 3653:-0.8591,0,0,0.5118 3688:-0.8064,0,0,0.5913 3725:-0.7428,0,0,0.6695
pose mover:6 turn 3763:-0.6695,0,0,0.7428 3800:-0.5913,0,0,0.8064 3835:-0.5118,0,0,0.8591 3869:-0.43,0,0,0.9028 3903:-0.3446,0,0,0.9388
pose mover:6 turn 3936:-0.2588,0,0,0.9659 3969:-0.171,0,0,0.9853 4002:-0.0817,0,0,0.9967 4035:0.0082,0,0,1 4068:0.098,0,0,0.9952
pose mover:6 turn 4100:0.1844,0,0,0.9829 4133:0.272,0,0,0.9623 4166:0.3573,0,0,0.934 4200:0.4423,0,0,0.8969 4234:0.5234,0,0,0.8521
pose mover:6 turn 4270:0.6044,0,0,0.7967 4308:0.6836,0,0,0.7299 4346:0.7554,0,0,0.6552 4382:0.816,0,0,0.578 4417:0.8674,0,0,0.4976
pose mover:6 turn 4452:0.9109,0,0,0.4127 4486:0.9452,0,0,0.3266 4519:0.9707,0,0,0.2403 4552:0.9884,0,0,0.1521 4584:0.9979,0,0,0.0654
pose mover:6 turn 4617:0.9997,0,0,-0.0245 4649:0.9938,0,0,-0.1116 4682:0.9797,0,0,-0.2004 4715:0.9577,0,0,-0.2877 4748:0.928,0,0,-0.3726
pose mover:6 turn 4782:0.8895,0,0,-0.4569 4816:0.8434,0,0,-0.5373 4852:0.7867,0,0,-0.6174 4890:0.7186,0,0,-0.6954 4927:0.6449,0,0,-0.7643
pose mover:6 turn 4964:0.5646,0,0,-0.8254 4999:0.4834,0,0,-0.8754 5033:0.4002,0,0,-0.9164 5066:0.3163,0,0,-0.9487 5099:0.2297,0,0,-0.9733
pose mover:6 turn 5132:0.1413,0,0,-0.99 5165:0.0518,0,0,-0.9987 5198:-0.0382,0,0,-0.9993 5231:-0.1278,0,0,-0.9918 5264:-0.2164,0,0,-0.9763
pose mover:6 turn 5297:-0.3033,0,0,-0.9529 5330:-0.3877,0,0,-0.9218 5364:-0.4714,0,0,-0.8819 5399:-0.5533,0,0,-0.833 5435:-0.6323,0,0,-0.7747
pose mover:6 turn 5472:-0.7071,0,0,-0.7071 5510:-0.7765,0,0,-0.6302 5546:-0.8345,0,0,-0.551 5581:-0.8832,0,0,-0.469 5615:-0.9228,0,0,-0.3852
pose mover:6 turn 5648:-0.9537,0,0,-0.3007 5681:-0.9769,0,0,-0.2138 5713:-0.9918,0,0,-0.1278 5746:-0.9993,0,0,-0.0382
pose mover:6 turn 5779:-0.9987,0,0,0.0518 5812:-0.99,0,0,0.1413 5845:-0.9733,0,0,0.2297 5878:-0.9487,0,0,0.3163 5912:-0.9153,0,0,0.4027
pose mover:6 turn 5946:-0.8741,0,0,0.4858 5981:-0.8238,0,0,0.5669 6017:-0.7643,0,0,0.6449 6055:-0.6935,0,0,0.7205 6092:-0.6174,0,0,0.7867
pose mover:6 turn 6129:-0.535,0,0,0.8449 6164:-0.452,0,0,0.892 6198:-0.3675,0,0,0.93 6231:-0.2824,0,0,0.9593 6264:-0.1951,0,0,0.9808
pose mover:6 turn 6296:-0.1089,0,0,0.9941 6329:-0.0191,0,0,0.9998 6361:0.0681,0,0,0.9977 6393:0.1548,0,0,0.9879 6425:0.2403,0,0,0.9707
pose mover:6 turn 6458:0.3266,0,0,0.9452 6492:0.4127,0,0,0.9109 6527:0.4976,0,0,0.8674 6562:0.578,0,0,0.816 6598:0.6552,0,0,0.7554
pose mover:6 turn 6636:0.7299,0,0,0.6836 6674:0.7967,0,0,0.6044 6710:0.8521,0,0,0.5234 6745:0.8981,0,0,0.4398 6779:0.9349,0,0,0.3548
pose mover:6 turn 6811:0.9623,0,0,0.272 6844:0.9829,0,0,0.1844 6876:0.9952,0,0,0.098 6909:1,0,0,0.0082 6942:0.9967,0,0,-0.0817
pose mover:6 turn 6975:0.9853,0,0,-0.171 7008:0.9659,0,0,-0.2588 7041:0.9388,0,0,-0.3446 7075:0.9028,0,0,-0.43 7109:0.8591,0,0,-0.5118
pose mover:6 turn 7144:0.8064,0,0,-0.5913 7181:0.7428,0,0,-0.6695 7219:0.6695,0,0,-0.7428 7256:0.5913,0,0,-0.8064 7291:0.5118,0,0,-0.8591
pose mover:6 turn 7325:0.43,0,0,-0.9028 7359:0.3446,0,0,-0.9388 7392:0.2588,0,0,-0.9659 7425:0.171,0,0,-0.9853 7458:0.0817,0,0,-0.9967
pose mover:6 turn 7491:-0.0082,0,0,-1 7524:-0.098,0,0,-0.9952 7556:-0.1844,0,0,-0.9829 7589:-0.272,0,0,-0.9623 7622:-0.3573,0,0,-0.934
pose mover:6 turn 7656:-0.4423,0,0,-0.8969 7690:-0.5234,0,0,-0.8521 7726:-0.6044,0,0,-0.7967 7764:-0.6836,0,0,-0.7299
pose mover:6 turn 7802:-0.7554,0,0,-0.6552 7838:-0.816,0,0,-0.578 7873:-0.8674,0,0,-0.4976 7908:-0.9109,0,0,-0.4127 7942:-0.9452,0,0,-0.3266
pose mover:6 turn 7975:-0.9707,0,0,-0.2403 8008:-0.9884,0,0,-0.1521 8040:-0.9979,0,0,-0.0654 8073:-0.9997,0,0,0.0245 8105:-0.9938,0,0,0.1116
pose mover:6 turn 8128:-0.9848,0,0,0.1736
pose mover:7 turn 0:1,0,0,0 33:0.996,0,0,0.0899 65:0.9843,0,0,0.1763 97:0.9652,0,0,0.2615 130:0.9378,0,0,0.3471 163:0.9028,0,0,0.43
pose mover:7 turn 197:0.8591,0,0,0.5118 232:0.8064,0,0,0.5913 269:0.7428,0,0,0.6695 307:0.6695,0,0,0.7428 344:0.5913,0,0,0.8064
pose mover:7 turn 379:0.5118,0,0,0.8591 413:0.43,0,0,0.9028 447:0.3446,0,0,0.9388 480:0.2588,0,0,0.9659 513:0.171,0,0,0.9853
pose mover:7 turn 546:0.0817,0,0,0.9967 579:-0.0082,0,0,1 612:-0.098,0,0,0.9952 644:-0.1844,0,0,0.9829 677:-0.272,0,0,0.9623
pose mover:7 turn 710:-0.3573,0,0,0.934 744:-0.4423,0,0,0.8969 778:-0.5234,0,0,0.8521 814:-0.6044,0,0,0.7967 852:-0.6836,0,0,0.7299
pose mover:7 turn 890:-0.7554,0,0,0.6552 926:-0.816,0,0,0.578 961:-0.8674,0,0,0.4976 996:-0.9109,0,0,0.4127 1030:-0.9452,0,0,0.3266
pose mover:7 turn 1063:-0.9707,0,0,0.2403 1096:-0.9884,0,0,0.1521 1128:-0.9979,0,0,0.0654 1161:-0.9997,0,0,-0.0245 1193:-0.9938,0,0,-0.1116
pose mover:7 turn 1226:-0.9797,0,0,-0.2004 1259:-0.9577,0,0,-0.2877 1292:-0.928,0,0,-0.3726 1326:-0.8895,0,0,-0.4569 1360:-0.8434,0,0,-0.5373
pose mover:7 turn 1396:-0.7867,0,0,-0.6174 1434:-0.7186,0,0,-0.6954 1471:-0.6449,0,0,-0.7643 1508:-0.5646,0,0,-0.8254
pose mover:7 turn 1543:-0.4834,0,0,-0.8754 1577:-0.4002,0,0,-0.9164 1610:-0.3163,0,0,-0.9487 1643:-0.2297,0,0,-0.9733
pose mover:7 turn 1676:-0.1413,0,0,-0.99 1709:-0.0518,0,0,-0.9987 1742:0.0382,0,0,-0.9993 1775:0.1278,0,0,-0.9918 1808:0.2164,0,0,-0.9763
pose mover:7 turn 1841:0.3033,0,0,-0.9529 1874:0.3877,0,0,-0.9218 1908:0.4714,0,0,-0.8819 1943:0.5533,0,0,-0.833 1979:0.6323,0,0,-0.7747
pose mover:7 turn 2016:0.7071,0,0,-0.7071 2054:0.7765,0,0,-0.6302 2090:0.8345,0,0,-0.551 2125:0.8832,0,0,-0.469 2159:0.9228,0,0,-0.3852
pose mover:7 turn 2192:0.9537,0,0,-0.3007 2225:0.9769,0,0,-0.2138 2257:0.9918,0,0,-0.1278 2290:0.9993,0,0,-0.0382 2323:0.9987,0,0,0.0518
pose mover:7 turn 2356:0.99,0,0,0.1413 2389:0.9733,0,0,0.2297 2422:0.9487,0,0,0.3163 2456:0.9153,0,0,0.4027 2490:0.8741,0,0,0.4858
pose mover:7 turn 2525:0.8238,0,0,0.5669 2561:0.7643,0,0,0.6449 2599:0.6935,0,0,0.7205 2636:0.6174,0,0,0.7867 2673:0.535,0,0,0.8449
pose mover:7 turn 2708:0.452,0,0,0.892 2742:0.3675,0,0,0.93 2775:0.2824,0,0,0.9593 2808:0.1951,0,0,0.9808 2840:0.1089,0,0,0.9941
pose mover:7 turn 2873:0.0191,0,0,0.9998 2905:-0.0681,0,0,0.9977 2937:-0.1548,0,0,0.9879 2969:-0.2403,0,0,0.9707 3002:-0.3266,0,0,0.9452
pose mover:7 turn 3036:-0.4127,0,0,0.9109 3071:-0.4976,0,0,0.8674 3106:-0.578,0,0,0.816 3142:-0.6552,0,0,0.7554 3180:-0.7299,0,0,0.6836
pose mover:7 turn 3218:-0.7967,0,0,0.6044 3254:-0.8521,0,0,0.5234 3289:-0.8981,0,0,0.4398 3323:-0.9349,0,0,0.3548 3355:-0.9623,0,0,0.272
pose mover:7 turn 3388:-0.9829,0,0,0.1844 3420:-0.9952,0,0,0.098 3453:-1,0,0,0.0082 3486:-0.9967,0,0,-0.0817 3519:-0.9853,0,0,-0.171
pose mover:7 turn 3552:-0.9659,0,0,-0.2588 3585:-0.9388,0,0,-0.3446 3619:-0.9028,0,0,-0.43 3653:-0.8591,0,0,-0.5118 3688:-0.8064,0,0,-0.5913
pose mover:7 turn 3725:-0.7428,0,0,-0.6695 3763:-0.6695,0,0,-0.7428 3800:-0.5913,0,0,-0.8064 3835:-0.5118,0,0,-0.8591
pose mover:7 turn 3869:-0.43,0,0,-0.9028 3903:-0.3446,0,0,-0.9388 3936:-0.2588,0,0,-0.9659 3969:-0.171,0,0,-0.9853 4002:-0.0817,0,0,-0.9967
pose mover:7 turn 4035:0.0082,0,0,-1 4068:0.098,0,0,-0.9952 4100:0.1844,0,0,-0.9829 4133:0.272,0,0,-0.9623 4166:0.3573,0,0,-0.934
pose mover:7 turn 4200:0.4423,0,0,-0.8969 4234:0.5234,0,0,-0.8521 4270:0.6044,0,0,-0.7967 4308:0.6836,0,0,-0.7299 4346:0.7554,0,0,-0.6552
pose mover:7 turn 4382:0.816,0,0,-0.578 4417:0.8674,0,0,-0.4976 4452:0.9109,0,0,-0.4127 4486:0.9452,0,0,-0.3266 4519:0.9707,0,0,-0.2403
pose mover:7 turn 4552:0.9884,0,0,-0.1521 4584:0.9979,0,0,-0.0654 4617:0.9997,0,0,0.0245 4649:0.9938,0,0,0.1116 4682:0.9797,0,0,0.2004
pose mover:7 turn 4715:0.9577,0,0,0.2877 4748:0.928,0,0,0.3726 4782:0.8895,0,0,0.4569 4816:0.8434,0,0,0.5373 4852:0.7867,0,0,0.6174
pose mover:7 turn 4890:0.7186,0,0,0.6954 4927:0.6449,0,0,0.7643 4964:0.5646,0,0,0.8254 4999:0.4834,0,0,0.8754 5033:0.4002,0,0,0.9164
pose mover:7 turn 5066:0.3163,0,0,0.9487 5099:0.2297,0,0,0.9733 5132:0.1413,0,0,0.99 5165:0.0518,0,0,0.9987 5198:-0.0382,0,0,0.9993
pose mover:7 turn 5231:-0.1278,0,0,0.9918 5264:-0.2164,0,0,0.9763 5297:-0.3033,0,0,0.9529 5330:-0.3877,0,0,0.9218 5364:-0.4714,0,0,0.8819
pose mover:7 turn 5399:-0.5533,0,0,0.833 5435:-0.6323,0,0,0.7747 5472:-0.7071,0,0,0.7071 5510:-0.7765,0,0,0.6302 5546:-0.8345,0,0,0.551
pose mover:7 turn 5581:-0.8832,0,0,0.469 5615:-0.9228,0,0,0.3852 5648:-0.9537,0,0,0.3007 5681:-0.9769,0,0,0.2138 5713:-0.9918,0,0,0.1278
pose mover:7 turn 5746:-0.9993,0,0,0.0382 5779:-0.9987,0,0,-0.0518 5812:-0.99,0,0,-0.1413 5845:-0.9733,0,0,-0.2297 5878:-0.9487,0,0,-0.3163
pose mover:7 turn 5912:-0.9153,0,0,-0.4027 5946:-0.8741,0,0,-0.4858 5981:-0.8238,0,0,-0.5669 6017:-0.7643,0,0,-0.6449
pose mover:7 turn 6055:-0.6935,0,0,-0.7205 6092:-0.6174,0,0,-0.7867 6129:-0.535,0,0,-0.8449 6164:-0.452,0,0,-0.892 6198:-0.3675,0,0,-0.93
pose mover:7 turn 6231:-0.2824,0,0,-0.9593 6264:-0.1951,0,0,-0.9808 6296:-0.1089,0,0,-0.9941 6329:-0.0191,0,0,-0.9998
pose mover:7 turn 6361:0.0681,0,0,-0.9977 6393:0.1548,0,0,-0.9879 6425:0.2403,0,0,-0.9707 6458:0.3266,0,0,-0.9452 6492:0.4127,0,0,-0.9109
pose mover:7 turn 6527:0.4976,0,0,-0.8674 6562:0.578,0,0,-0.816 6598:0.6552,0,0,-0.7554 6636:0.7299,0,0,-0.6836 6674:0.7967,0,0,-0.6044
pose mover:7 turn 6710:0.8521,0,0,-0.5234 6745:0.8981,0,0,-0.4398 6779:0.9349,0,0,-0.3548 6811:0.9623,0,0,-0.272 6844:0.9829,0,0,-0.1844
pose mover:7 turn 6876:0.9952,0,0,-0.098 6909:1,0,0,-0.0082 6942:0.9967,0,0,0.0817 6975:0.9853,0,0,0.171 7008:0.9659,0,0,0.2588
pose mover:7 turn 7041:0.9388,0,0,0.3446 7075:0.9028,0,0,0.43 7109:0.8591,0,0,0.5118 7144:0.8064,0,0,0.5913 7181:0.7428,0,0,0.6695
pose mover:7 turn 7219:0.6695,0,0,0.7428 7256:0.5913,0,0,0.8064 7291:0.5118,0,0,0.8591 7325:0.43,0,0,0.9028 7359:0.3446,0,0,0.9388
pose mover:7 turn 7392:0.2588,0,0,0.9659 7425:0.171,0,0,0.9853 7458:0.0817,0,0,0.9967 7491:-0.0082,0,0,1 7524:-0.098,0,0,0.9952
pose mover:7 turn 7556:-0.1844,0,0,0.9829 7589:-0.272,0,0,0.9623 7622:-0.3573,0,0,0.934 7656:-0.4423,0,0,0.8969 7690:-0.5234,0,0,0.8521
pose mover:7 turn 7726:-0.6044,0,0,0.7967 7764:-0.6836,0,0,0.7299 7802:-0.7554,0,0,0.6552 7838:-0.816,0,0,0.578 7873:-0.8674,0,0,0.4976
pose mover:7 turn 7908:-0.9109,0,0,0.4127 7942:-0.9452,0,0,0.3266 7975:-0.9707,0,0,0.2403 8008:-0.9884,0,0,0.1521 8040:-0.9979,0,0,0.0654
pose mover:7 turn 8073:-0.9997,0,0,-0.0245 8105:-0.9938,0,0,-0.1116 8128:-0.9848,0,0,-0.1736
pose mover:8 turn 0:1,0,0,0 33:0.996,0,0,-0.0899 65:0.9843,0,0,-0.1763 97:0.9652,0,0,-0.2615 130:0.9378,0,0,-0.3471 163:0.9028,0,0,-0.43
pose mover:8 turn 197:0.8591,0,0,-0.5118 232:0.8064,0,0,-0.5913 269:0.7428,0,0,-0.6695 307:0.6695,0,0,-0.7428 344:0.5913,0,0,-0.8064
pose mover:8 turn 379:0.5118,0,0,-0.8591 413:0.43,0,0,-0.9028 447:0.3446,0,0,-0.9388 480:0.2588,0,0,-0.9659 513:0.171,0,0,-0.9853
pose mover:8 turn 546:0.0817,0,0,-0.9967 579:-0.0082,0,0,-1 612:-0.098,0,0,-0.9952 644:-0.1844,0,0,-0.9829 677:-0.272,0,0,-0.9623
pose mover:8 turn 710:-0.3573,0,0,-0.934 744:-0.4423,0,0,-0.8969 778:-0.5234,0,0,-0.8521 814:-0.6044,0,0,-0.7967 852:-0.6836,0,0,-0.7299
pose mover:8 turn 890:-0.7554,0,0,-0.6552 926:-0.816,0,0,-0.578 961:-0.8674,0,0,-0.4976 996:-0.9109,0,0,-0.4127 1030:-0.9452,0,0,-0.3266
pose mover:8 turn 1063:-0.9707,0,0,-0.2403 1096:-0.9884,0,0,-0.1521 1128:-0.9979,0,0,-0.0654 1161:-0.9997,0,0,0.0245 1193:-0.9938,0,0,0.1116
pose mover:8 turn 1226:-0.9797,0,0,0.2004 1259:-0.9577,0,0,0.2877 1292:-0.928,0,0,0.3726 1326:-0.8895,0,0,0.4569 1360:-0.8434,0,0,0.5373
pose mover:8 turn 1396:-0.7867,0,0,0.6174 1434:-0.7186,0,0,0.6954 1471:-0.6449,0,0,0.7643 1508:-0.5646,0,0,0.8254 1543:-0.4834,0,0,0.8754
pose mover:8 turn 1577:-0.4002,0,0,0.9164 1610:-0.3163,0,0,0.9487 1643:-0.2297,0,0,0.9733 1676:-0.1413,0,0,0.99 1709:-0.0518,0,0,0.9987
pose mover:8 turn 1742:0.0382,0,0,0.9993 1775:0.1278,0,0,0.9918 1808:0.2164,0,0,0.9763 1841:0.3033,0,0,0.9529 1874:0.3877,0,0,0.9218
pose mover:8 turn 1908:0.4714,0,0,0.8819 1943:0.5533,0,0,0.833 1979:0.6323,0,0,0.7747 2016:0.7071,0,0,0.7071 2054:0.7765,0,0,0.6302
pose mover:8 turn 2090:0.8345,0,0,0.551 2125:0.8832,0,0,0.469 2159:0.9228,0,0,0.3852 2192:0.9537,0,0,0.3007 2225:0.9769,0,0,0.2138
pose mover:8 turn 2257:0.9918,0,0,0.1278 2290:0.9993,0,0,0.0382 2323:0.9987,0,0,-0.0518 2356:0.99,0,0,-0.1413 2389:0.9733,0,0,-0.2297
pose mover:8 turn 2422:0.9487,0,0,-0.3163 2456:0.9153,0,0,-0.4027 2490:0.8741,0,0,-0.4858 2525:0.8238,0,0,-0.5669 2561:0.7643,0,0,-0.6449
pose mover:8 turn 2599:0.6935,0,0,-0.7205 2636:0.6174,0,0,-0.7867 2673:0.535,0,0,-0.8449 2708:0.452,0,0,-0.892 2742:0.3675,0,0,-0.93
pose mover:8 turn 2775:0.2824,0,0,-0.9593 2808:0.1951,0,0,-0.9808 2840:0.1089,0,0,-0.9941 2873:0.0191,0,0,-0.9998 2905:-0.0681,0,0,-0.9977
pose mover:8 turn 2937:-0.1548,0,0,-0.9879 2969:-0.2403,0,0,-0.9707 3002:-0.3266,0,0,-0.9452 3036:-0.4127,0,0,-0.9109
pose mover:8 turn 3071:-0.4976,0,0,-0.8674 3106:-0.578,0,0,-0.816 3142:-0.6552,0,0,-0.7554 3180:-0.7299,0,0,-0.6836 3218:-0.7967,0,0,-0.6044
pose mover:8 turn 3254:-0.8521,0,0,-0.5234 3289:-0.8981,0,0,-0.4398 3323:-0.9349,0,0,-0.3548 3355:-0.9623,0,0,-0.272 3388:-0.9829,0,0,-0.1844
pose mover:8 turn 3420:-0.9952,0,0,-0.098 3453:-1,0,0,-0.0082 3486:-0.9967,0,0,0.0817 3519:-0.9853,0,0,0.171 3552:-0.9659,0,0,0.2588
pose mover:8 turn 3585:-0.9388,0,0,0.3446 3619:-0.9028,0,0,0.43 3653:-0.8591,0,0,0.5118 3688:-0.8064,0,0,0.5913 3725:-0.7428,0,0,0.6695
pose mover:8 turn 3763:-0.6695,0,0,0.7428 3800:-0.5913,0,0,0.8064 3835:-0.5118,0,0,0.8591 3869:-0.43,0,0,0.9028 3903:-0.3446,0,0,0.9388
pose mover:8 turn 3936:-0.2588,0,0,0.9659 3969:-0.171,0,0,0.9853 4002:-0.0817,0,0,0.9967 4035:0.0082,0,0,1 4068:0.098,0,0,0.9952
pose mover:8 turn 4100:0.1844,0,0,0.9829 4133:0.272,0,0,0.9623 4166:0.3573,0,0,0.934 4200:0.4423,0,0,0.8969 4234:0.5234,0,0,0.8521
pose mover:8 turn 4270:0.6044,0,0,0.7967 4308:0.6836,0,0,0.7299 4346:0.7554,0,0,0.6552 4382:0.816,0,0,0.578 4417:0.8674,0,0,0.4976
pose mover:8 turn 4452:0.9109,0,0,0.4127 4486:0.9452,0,0,0.3266 4519:0.9707,0,0,0.2403 4552:0.9884,0,0,0.1521 4584:0.9979,0,0,0.0654
pose mover:8 turn 4617:0.9997,0,0,-0.0245 4649:0.9938,0,0,-0.1116 4682:0.9797,0,0,-0.2004 4715:0.9577,0,0,-0.2877 4748:0.928,0,0,-0.3726
pose mover:8 turn 4782:0.8895,0,0,-0.4569 4816:0.8434,0,0,-0.5373 4852:0.7867,0,0,-0.6174 4890:0.7186,0,0,-0.6954 4927:0.6449,0,0,-0.7643
pose mover:8 turn 4964:0.5646,0,0,-0.8254 4999:0.4834,0,0,-0.8754 5033:0.4002,0,0,-0.9164 5066:0.3163,0,0,-0.9487 5099:0.2297,0,0,-0.9733
pose mover:8 turn 5132:0.1413,0,0,-0.99 5165:0.0518,0,0,-0.9987 5198:-0.0382,0,0,-0.9993 5231:-0.1278,0,0,-0.9918 5264:-0.2164,0,0,-0.9763
pose mover:8 turn 5297:-0.3033,0,0,-0.9529 5330:-0.3877,0,0,-0.9218 5364:-0.4714,0,0,-0.8819 5399:-0.5533,0,0,-0.833 5435:-0.6323,0,0,-0.7747
pose mover:8 turn 5472:-0.7071,0,0,-0.7071 5510:-0.7765,0,0,-0.6302 5546:-0.8345,0,0,-0.551 5581:-0.8832,0,0,-0.469 5615:-0.9228,0,0,-0.3852
pose mover:8 turn 5648:-0.9537,0,0,-0.3007 5681:-0.9769,0,0,-0.2138 5713:-0.9918,0,0,-0.1278 5746:-0.9993,0,0,-0.0382
pose mover:8 turn 5779:-0.9987,0,0,0.0518 5812:-0.99,0,0,0.1413 5845:-0.9733,0,0,0.2297 5878:-0.9487,0,0,0.3163 5912:-0.9153,0,0,0.4027
pose mover:8 turn 5946:-0.8741,0,0,0.4858 5981:-0.8238,0,0,0.5669 6017:-0.7643,0,0,0.6449 6055:-0.6935,0,0,0.7205 6092:-0.6174,0,0,0.7867
pose mover:8 turn 6129:-0.535,0,0,0.8449 6164:-0.452,0,0,0.892 6198:-0.3675,0,0,0.93 6231:-0.2824,0,0,0.9593 6264:-0.1951,0,0,0.9808
pose mover:8 turn 6296:-0.1089,0,0,0.9941 6329:-0.0191,0,0,0.9998 6361:0.0681,0,0,0.9977 6393:0.1548,0,0,0.9879 6425:0.2403,0,0,0.9707
pose mover:8 turn 6458:0.3266,0,0,0.9452 6492:0.4127,0,0,0.9109 6527:0.4976,0,0,0.8674 6562:0.578,0,0,0.816 6598:0.6552,0,0,0.7554
pose mover:8 turn 6636:0.7299,0,0,0.6836 6674:0.7967,0,0,0.6044 6710:0.8521,0,0,0.5234 6745:0.8981,0,0,0.4398 6779:0.9349,0,0,0.3548
pose mover:8 turn 6811:0.9623,0,0,0.272 6844:0.9829,0,0,0.1844 6876:0.9952,0,0,0.098 6909:1,0,0,0.0082 6942:0.9967,0,0,-0.0817
pose mover:8 turn 6975:0.9853,0,0,-0.171 7008:0.9659,0,0,-0.2588 7041:0.9388,0,0,-0.3446 7075:0.9028,0,0,-0.43 7109:0.8591,0,0,-0.5118
pose mover:8 turn 7144:0.8064,0,0,-0.5913 7181:0.7428,0,0,-0.6695 7219:0.6695,0,0,-0.7428 7256:0.5913,0,0,-0.8064 7291:0.5118,0,0,-0.8591
pose mover:8 turn 7325:0.43,0,0,-0.9028 7359:0.3446,0,0,-0.9388 7392:0.2588,0,0,-0.9659 7425:0.171,0,0,-0.9853 7458:0.0817,0,0,-0.9967
pose mover:8 turn 7491:-0.0082,0,0,-1 7524:-0.098,0,0,-0.9952 7556:-0.1844,0,0,-0.9829 7589:-0.272,0,0,-0.9623 7622:-0.3573,0,0,-0.934
pose mover:8 turn 7656:-0.4423,0,0,-0.8969 7690:-0.5234,0,0,-0.8521 7726:-0.6044,0,0,-0.7967 7764:-0.6836,0,0,-0.7299
pose mover:8 turn 7802:-0.7554,0,0,-0.6552 7838:-0.816,0,0,-0.578 7873:-0.8674,0,0,-0.4976 7908:-0.9109,0,0,-0.4127 7942:-0.9452,0,0,-0.3266
pose mover:8 turn 7975:-0.9707,0,0,-0.2403 8008:-0.9884,0,0,-0.1521 8040:-0.9979,0,0,-0.0654 8073:-0.9997,0,0,0.0245 8105:-0.9938,0,0,0.1116
pose mover:8 turn 8128:-0.9848,0,0,0.1736
pose mover:9 turn 0:1,0,0,0 16:0.9962,0,0,0.0872 32:0.9848,0,0,0.1736 48:0.9659,0,0,0.2588 64:0.9397,0,0,0.342 81:0.904,0,0,0.4276
pose mover:9 turn 98:0.8605,0,0,0.5094 115:0.8097,0,0,0.5869 133:0.7482,0,0,0.6634 152:0.6756,0,0,0.7373 170:0.6001,0,0,0.7999
pose mover:9 turn 187:0.5234,0,0,0.8521 204:0.4423,0,0,0.8969 221:0.3573,0,0,0.934 237:0.2746,0,0,0.9616 253:0.1897,0,0,0.9818
pose mover:9 turn 269:0.1034,0,0,0.9946 285:0.0164,0,0,0.9999 301:-0.0708,0,0,0.9975 317:-0.1575,0,0,0.9875 333:-0.243,0,0,0.97
pose mover:9 turn 349:-0.3266,0,0,0.9452 366:-0.4127,0,0,0.9109 383:-0.4953,0,0,0.8687 400:-0.5736,0,0,0.8192 418:-0.6511,0,0,0.759
pose mover:9 turn 437:-0.7261,0,0,0.6876 455:-0.79,0,0,0.6131 472:-0.8434,0,0,0.5373 489:-0.8895,0,0,0.4569 506:-0.928,0,0,0.3726
pose mover:9 turn 522:-0.9569,0,0,0.2903 538:-0.9786,0,0,0.2058 554:-0.9928,0,0,0.1197 570:-0.9995,0,0,0.0327 586:-0.9985,0,0,-0.0545
pose mover:9 turn 602:-0.99,0,0,-0.1413 618:-0.9739,0,0,-0.2271 634:-0.9504,0,0,-0.3111 651:-0.9175,0,0,-0.3977 668:-0.8767,0,0,-0.481
pose mover:9 turn 685:-0.8284,0,0,-0.5601 703:-0.7695,0,0,-0.6386 722:-0.6994,0,0,-0.7148 741:-0.6217,0,0,-0.7833 759:-0.5419,0,0,-0.8404
pose mover:9 turn 776:-0.4617,0,0,-0.887 793:-0.3776,0,0,-0.926 809:-0.2955,0,0,-0.9553 825:-0.2111,0,0,-0.9775 841:-0.1251,0,0,-0.9921
pose mover:9 turn 857:-0.0382,0,0,-0.9993 873:0.0491,0,0,-0.9988 889:0.1359,0,0,-0.9907 905:0.2218,0,0,-0.9751 921:0.3059,0,0,-0.9521
pose mover:9 turn 938:0.3927,0,0,-0.9197 955:0.4762,0,0,-0.8793 972:0.5556,0,0,-0.8315 990:0.6344,0,0,-0.773 1008:0.7071,0,0,-0.7071
pose mover:9 turn 1027:0.7765,0,0,-0.6302 1045:0.8345,0,0,-0.551 1062:0.8819,0,0,-0.4714 1079:0.9218,0,0,-0.3877 1095:0.9521,0,0,-0.3059
pose mover:9 turn 1111:0.9751,0,0,-0.2218 1127:0.9907,0,0,-0.1359 1143:0.9988,0,0,-0.0491 1159:0.9993,0,0,0.0382 1175:0.9921,0,0,0.1251
pose mover:9 turn 1191:0.9775,0,0,0.2111 1207:0.9553,0,0,0.2955 1223:0.926,0,0,0.3776 1240:0.887,0,0,0.4617 1257:0.8404,0,0,0.5419
pose mover:9 turn 1275:0.7833,0,0,0.6217 1294:0.7148,0,0,0.6994 1313:0.6386,0,0,0.7695 1331:0.5601,0,0,0.8284 1348:0.481,0,0,0.8767
pose mover:9 turn 1365:0.3977,0,0,0.9175 1382:0.3111,0,0,0.9504 1398:0.2271,0,0,0.9739 1414:0.1413,0,0,0.99 1430:0.0545,0,0,0.9985
pose mover:9 turn 1446:-0.0327,0,0,0.9995 1462:-0.1197,0,0,0.9928 1478:-0.2058,0,0,0.9786 1494:-0.2903,0,0,0.9569 1510:-0.3726,0,0,0.928
pose mover:9 turn 1527:-0.4569,0,0,0.8895 1544:-0.5373,0,0,0.8434 1562:-0.6174,0,0,0.7867 1581:-0.6954,0,0,0.7186 1599:-0.7625,0,0,0.647
pose mover:9 turn 1617:-0.8223,0,0,0.5691 1634:-0.8714,0,0,0.4905 1651:-0.9131,0,0,0.4077 1667:-0.9452,0,0,0.3266 1683:-0.97,0,0,0.243
pose mover:9 turn 1699:-0.9875,0,0,0.1575 1715:-0.9975,0,0,0.0708 1731:-0.9999,0,0,-0.0164 1747:-0.9946,0,0,-0.1034 1763:-0.9818,0,0,-0.1897
pose mover:9 turn 1779:-0.9616,0,0,-0.2746 1795:-0.934,0,0,-0.3573 1812:-0.8969,0,0,-0.4423 1829:-0.8521,0,0,-0.5234 1847:-0.7967,0,0,-0.6044
pose mover:9 turn 1866:-0.7299,0,0,-0.6836 1885:-0.6552,0,0,-0.7554 1903:-0.578,0,0,-0.816 1920:-0.5,0,0,-0.866 1937:-0.4177,0,0,-0.9086
pose mover:9 turn 1954:-0.3317,0,0,-0.9434 1970:-0.2483,0,0,-0.9687 1986:-0.1629,0,0,-0.9866 2002:-0.0763,0,0,-0.9971
pose mover:9 turn 2018:0.0109,0,0,-0.9999 2034:0.098,0,0,-0.9952 2050:0.1844,0,0,-0.9829 2066:0.2693,0,0,-0.963 2082:0.3523,0,0,-0.9359
pose mover:9 turn 2099:0.4374,0,0,-0.8993 2116:0.5188,0,0,-0.8549 2133:0.5957,0,0,-0.8032 2151:0.6716,0,0,-0.741 2170:0.7446,0,0,-0.6675
pose mover:9 turn 2188:0.8064,0,0,-0.5913 2205:0.8577,0,0,-0.5141 2222:0.9016,0,0,-0.4325 2238:0.9359,0,0,-0.3523 2254:0.963,0,0,-0.2693
pose mover:9 turn 2270:0.9829,0,0,-0.1844 2286:0.9952,0,0,-0.098 2302:0.9999,0,0,-0.0109 2318:0.9971,0,0,0.0763 2334:0.9866,0,0,0.1629
pose mover:9 turn 2350:0.9687,0,0,0.2483 2366:0.9434,0,0,0.3317 2383:0.9086,0,0,0.4177 2400:0.866,0,0,0.5 2417:0.816,0,0,0.578
pose mover:9 turn 2435:0.7554,0,0,0.6552 2454:0.6836,0,0,0.7299 2473:0.6044,0,0,0.7967 2491:0.5234,0,0,0.8521 2508:0.4423,0,0,0.8969
pose mover:9 turn 2525:0.3573,0,0,0.934 2541:0.2746,0,0,0.9616 2557:0.1897,0,0,0.9818 2573:0.1034,0,0,0.9946 2589:0.0164,0,0,0.9999
pose mover:9 turn 2605:-0.0708,0,0,0.9975 2621:-0.1575,0,0,0.9875 2637:-0.243,0,0,0.97 2653:-0.3266,0,0,0.9452 2670:-0.4127,0,0,0.9109
pose mover:9 turn 2687:-0.4953,0,0,0.8687 2704:-0.5736,0,0,0.8192 2722:-0.6511,0,0,0.759 2741:-0.7261,0,0,0.6876 2759:-0.79,0,0,0.6131
pose mover:9 turn 2776:-0.8434,0,0,0.5373 2793:-0.8895,0,0,0.4569 2810:-0.928,0,0,0.3726 2826:-0.9569,0,0,0.2903 2842:-0.9786,0,0,0.2058
pose mover:9 turn 2858:-0.9928,0,0,0.1197 2874:-0.9995,0,0,0.0327 2890:-0.9985,0,0,-0.0545 2906:-0.99,0,0,-0.1413 2922:-0.9739,0,0,-0.2271
pose mover:9 turn 2938:-0.9504,0,0,-0.3111 2955:-0.9175,0,0,-0.3977 2972:-0.8767,0,0,-0.481 2989:-0.8284,0,0,-0.5601 3007:-0.7695,0,0,-0.6386
pose mover:9 turn 3026:-0.6994,0,0,-0.7148 3045:-0.6217,0,0,-0.7833 3063:-0.5419,0,0,-0.8404 3080:-0.4617,0,0,-0.887 3097:-0.3776,0,0,-0.926
pose mover:9 turn 3113:-0.2955,0,0,-0.9553 3129:-0.2111,0,0,-0.9775 3145:-0.1251,0,0,-0.9921 3161:-0.0382,0,0,-0.9993
pose mover:9 turn 3177:0.0491,0,0,-0.9988 3193:0.1359,0,0,-0.9907 3209:0.2218,0,0,-0.9751 3225:0.3059,0,0,-0.9521 3242:0.3927,0,0,-0.9197
pose mover:9 turn 3259:0.4762,0,0,-0.8793 3276:0.5556,0,0,-0.8315 3294:0.6344,0,0,-0.773 3312:0.7071,0,0,-0.7071 3331:0.7765,0,0,-0.6302
pose mover:9 turn 3349:0.8345,0,0,-0.551 3366:0.8819,0,0,-0.4714 3383:0.9218,0,0,-0.3877 3399:0.9521,0,0,-0.3059 3415:0.9751,0,0,-0.2218
pose mover:9 turn 3431:0.9907,0,0,-0.1359 3447:0.9988,0,0,-0.0491 3463:0.9993,0,0,0.0382 3479:0.9921,0,0,0.1251 3495:0.9775,0,0,0.2111
pose mover:9 turn 3511:0.9553,0,0,0.2955 3527:0.926,0,0,0.3776 3544:0.887,0,0,0.4617 3561:0.8404,0,0,0.5419 3579:0.7833,0,0,0.6217
pose mover:9 turn 3598:0.7148,0,0,0.6994 3617:0.6386,0,0,0.7695 3635:0.5601,0,0,0.8284 3652:0.481,0,0,0.8767 3669:0.3977,0,0,0.9175
pose mover:9 turn 3686:0.3111,0,0,0.9504 3702:0.2271,0,0,0.9739 3718:0.1413,0,0,0.99 3734:0.0545,0,0,0.9985 3750:-0.0327,0,0,0.9995
pose mover:9 turn 3766:-0.1197,0,0,0.9928 3782:-0.2058,0,0,0.9786 3798:-0.2903,0,0,0.9569 3814:-0.3726,0,0,0.928 3831:-0.4569,0,0,0.8895
pose mover:9 turn 3848:-0.5373,0,0,0.8434 3866:-0.6174,0,0,0.7867 3885:-0.6954,0,0,0.7186 3903:-0.7625,0,0,0.647 3921:-0.8223,0,0,0.5691
pose mover:9 turn 3938:-0.8714,0,0,0.4905 3955:-0.9131,0,0,0.4077 3971:-0.9452,0,0,0.3266 3987:-0.97,0,0,0.243 4003:-0.9875,0,0,0.1575
pose mover:9 turn 4019:-0.9975,0,0,0.0708 4035:-0.9999,0,0,-0.0164 4051:-0.9946,0,0,-0.1034 4067:-0.9818,0,0,-0.1897 4083:-0.9616,0,0,-0.2746
pose mover:9 turn 4099:-0.934,0,0,-0.3573 4116:-0.8969,0,0,-0.4423 4133:-0.8521,0,0,-0.5234 4151:-0.7967,0,0,-0.6044 4170:-0.7299,0,0,-0.6836
pose mover:9 turn 4189:-0.6552,0,0,-0.7554 4207:-0.578,0,0,-0.816 4224:-0.5,0,0,-0.866 4241:-0.4177,0,0,-0.9086 4258:-0.3317,0,0,-0.9434
pose mover:9 turn 4274:-0.2483,0,0,-0.9687 4290:-0.1629,0,0,-0.9866 4306:-0.0763,0,0,-0.9971 4322:0.0109,0,0,-0.9999 4338:0.098,0,0,-0.9952
pose mover:9 turn 4354:0.1844,0,0,-0.9829 4370:0.2693,0,0,-0.963 4386:0.3523,0,0,-0.9359 4403:0.4374,0,0,-0.8993 4420:0.5188,0,0,-0.8549
pose mover:9 turn 4437:0.5957,0,0,-0.8032 4455:0.6716,0,0,-0.741 4474:0.7446,0,0,-0.6675 4492:0.8064,0,0,-0.5913 4509:0.8577,0,0,-0.5141
pose mover:9 turn 4526:0.9016,0,0,-0.4325 4542:0.9359,0,0,-0.3523 4558:0.963,0,0,-0.2693 4574:0.9829,0,0,-0.1844 4590:0.9952,0,0,-0.098
pose mover:9 turn 4606:0.9999,0,0,-0.0109 4622:0.9971,0,0,0.0763 4638:0.9866,0,0,0.1629 4654:0.9687,0,0,0.2483 4670:0.9434,0,0,0.3317
pose mover:9 turn 4687:0.9086,0,0,0.4177 4704:0.866,0,0,0.5 4721:0.816,0,0,0.578 4739:0.7554,0,0,0.6552 4758:0.6836,0,0,0.7299
pose mover:9 turn 4777:0.6044,0,0,0.7967 4795:0.5234,0,0,0.8521 4812:0.4423,0,0,0.8969 4829:0.3573,0,0,0.934 4845:0.2746,0,0,0.9616
pose mover:9 turn 4861:0.1897,0,0,0.9818 4877:0.1034,0,0,0.9946 4893:0.0164,0,0,0.9999 4909:-0.0708,0,0,0.9975 4925:-0.1575,0,0,0.9875
pose mover:9 turn 4941:-0.243,0,0,0.97 4957:-0.3266,0,0,0.9452 4974:-0.4127,0,0,0.9109 4991:-0.4953,0,0,0.8687 5008:-0.5736,0,0,0.8192
pose mover:9 turn 5026:-0.6511,0,0,0.759 5045:-0.7261,0,0,0.6876 5063:-0.79,0,0,0.6131 5080:-0.8434,0,0,0.5373 5097:-0.8895,0,0,0.4569
pose mover:9 turn 5114:-0.928,0,0,0.3726 5130:-0.9569,0,0,0.2903 5146:-0.9786,0,0,0.2058 5162:-0.9928,0,0,0.1197 5178:-0.9995,0,0,0.0327
pose mover:9 turn 5194:-0.9985,0,0,-0.0545 5210:-0.99,0,0,-0.1413 5226:-0.9739,0,0,-0.2271 5242:-0.9504,0,0,-0.3111 5259:-0.9175,0,0,-0.3977
pose mover:9 turn 5276:-0.8767,0,0,-0.481 5293:-0.8284,0,0,-0.5601 5311:-0.7695,0,0,-0.6386 5330:-0.6994,0,0,-0.7148 5349:-0.6217,0,0,-0.7833
pose mover:9 turn 5367:-0.5419,0,0,-0.8404 5384:-0.4617,0,0,-0.887 5401:-0.3776,0,0,-0.926 5417:-0.2955,0,0,-0.9553 5433:-0.2111,0,0,-0.9775
pose mover:9 turn 5449:-0.1251,0,0,-0.9921 5465:-0.0382,0,0,-0.9993 5481:0.0491,0,0,-0.9988 5497:0.1359,0,0,-0.9907 5513:0.2218,0,0,-0.9751
pose mover:9 turn 5529:0.3059,0,0,-0.9521 5546:0.3927,0,0,-0.9197 5563:0.4762,0,0,-0.8793 5580:0.5556,0,0,-0.8315 5598:0.6344,0,0,-0.773
pose mover:9 turn 5616:0.7071,0,0,-0.7071 5635:0.7765,0,0,-0.6302 5653:0.8345,0,0,-0.551 5670:0.8819,0,0,-0.4714 5687:0.9218,0,0,-0.3877
pose mover:9 turn 5703:0.9521,0,0,-0.3059 5719:0.9751,0,0,-0.2218 5735:0.9907,0,0,-0.1359 5751:0.9988,0,0,-0.0491 5767:0.9993,0,0,0.0382
pose mover:9 turn 5783:0.9921,0,0,0.1251 5799:0.9775,0,0,0.2111 5815:0.9553,0,0,0.2955 5831:0.926,0,0,0.3776 5848:0.887,0,0,0.4617
pose mover:9 turn 5865:0.8404,0,0,0.5419 5883:0.7833,0,0,0.6217 5902:0.7148,0,0,0.6994 5921:0.6386,0,0,0.7695 5939:0.5601,0,0,0.8284
pose mover:9 turn 5956:0.481,0,0,0.8767 5973:0.3977,0,0,0.9175 5990:0.3111,0,0,0.9504 6006:0.2271,0,0,0.9739 6022:0.1413,0,0,0.99
pose mover:9 turn 6038:0.0545,0,0,0.9985 6054:-0.0327,0,0,0.9995 6070:-0.1197,0,0,0.9928 6086:-0.2058,0,0,0.9786 6102:-0.2903,0,0,0.9569
pose mover:9 turn 6118:-0.3726,0,0,0.928 6135:-0.4569,0,0,0.8895 6152:-0.5373,0,0,0.8434 6170:-0.6174,0,0,0.7867 6189:-0.6954,0,0,0.7186
pose mover:9 turn 6207:-0.7625,0,0,0.647 6225:-0.8223,0,0,0.5691 6242:-0.8714,0,0,0.4905 6259:-0.9131,0,0,0.4077 6275:-0.9452,0,0,0.3266
pose mover:9 turn 6291:-0.97,0,0,0.243 6307:-0.9875,0,0,0.1575 6323:-0.9975,0,0,0.0708 6339:-0.9999,0,0,-0.0164 6355:-0.9946,0,0,-0.1034
pose mover:9 turn 6371:-0.9818,0,0,-0.1897 6387:-0.9616,0,0,-0.2746 6403:-0.934,0,0,-0.3573 6420:-0.8969,0,0,-0.4423 6437:-0.8521,0,0,-0.5234
pose mover:9 turn 6455:-0.7967,0,0,-0.6044 6474:-0.7299,0,0,-0.6836 6493:-0.6552,0,0,-0.7554 6511:-0.578,0,0,-0.816 6528:-0.5,0,0,-0.866
pose mover:9 turn 6545:-0.4177,0,0,-0.9086 6562:-0.3317,0,0,-0.9434 6578:-0.2483,0,0,-0.9687 6594:-0.1629,0,0,-0.9866
pose mover:9 turn 6610:-0.0763,0,0,-0.9971 6626:0.0109,0,0,-0.9999 6642:0.098,0,0,-0.9952 6658:0.1844,0,0,-0.9829 6674:0.2693,0,0,-0.963
pose mover:9 turn 6690:0.3523,0,0,-0.9359 6707:0.4374,0,0,-0.8993 6724:0.5188,0,0,-0.8549 6741:0.5957,0,0,-0.8032 6759:0.6716,0,0,-0.741
pose mover:9 turn 6778:0.7446,0,0,-0.6675 6796:0.8064,0,0,-0.5913 6813:0.8577,0,0,-0.5141 6830:0.9016,0,0,-0.4325 6846:0.9359,0,0,-0.3523
pose mover:9 turn 6862:0.963,0,0,-0.2693 6878:0.9829,0,0,-0.1844 6894:0.9952,0,0,-0.098 6910:0.9999,0,0,-0.0109 6926:0.9971,0,0,0.0763
pose mover:9 turn 6942:0.9866,0,0,0.1629 6958:0.9687,0,0,0.2483 6974:0.9434,0,0,0.3317 6991:0.9086,0,0,0.4177 7008:0.866,0,0,0.5
pose mover:9 turn 7025:0.816,0,0,0.578 7043:0.7554,0,0,0.6552 7062:0.6836,0,0,0.7299 7081:0.6044,0,0,0.7967 7099:0.5234,0,0,0.8521
pose mover:9 turn 7116:0.4423,0,0,0.8969 7133:0.3573,0,0,0.934 7149:0.2746,0,0,0.9616 7165:0.1897,0,0,0.9818 7181:0.1034,0,0,0.9946
pose mover:9 turn 7197:0.0164,0,0,0.9999 7213:-0.0708,0,0,0.9975 7229:-0.1575,0,0,0.9875 7245:-0.243,0,0,0.97 7261:-0.3266,0,0,0.9452
pose mover:9 turn 7278:-0.4127,0,0,0.9109 7295:-0.4953,0,0,0.8687 7312:-0.5736,0,0,0.8192 7330:-0.6511,0,0,0.759 7349:-0.7261,0,0,0.6876
pose mover:9 turn 7367:-0.79,0,0,0.6131 7384:-0.8434,0,0,0.5373 7401:-0.8895,0,0,0.4569 7418:-0.928,0,0,0.3726 7434:-0.9569,0,0,0.2903
pose mover:9 turn 7450:-0.9786,0,0,0.2058 7466:-0.9928,0,0,0.1197 7482:-0.9995,0,0,0.0327 7498:-0.9985,0,0,-0.0545 7514:-0.99,0,0,-0.1413
pose mover:9 turn 7530:-0.9739,0,0,-0.2271 7546:-0.9504,0,0,-0.3111 7563:-0.9175,0,0,-0.3977 7580:-0.8767,0,0,-0.481 7597:-0.8284,0,0,-0.5601
pose mover:9 turn 7615:-0.7695,0,0,-0.6386 7634:-0.6994,0,0,-0.7148 7653:-0.6217,0,0,-0.7833 7671:-0.5419,0,0,-0.8404
pose mover:9 turn 7688:-0.4617,0,0,-0.887 7705:-0.3776,0,0,-0.926 7721:-0.2955,0,0,-0.9553 7737:-0.2111,0,0,-0.9775 7753:-0.1251,0,0,-0.9921
pose mover:9 turn 7769:-0.0382,0,0,-0.9993 7785:0.0491,0,0,-0.9988 7801:0.1359,0,0,-0.9907 7817:0.2218,0,0,-0.9751 7833:0.3059,0,0,-0.9521
pose mover:9 turn 7850:0.3927,0,0,-0.9197 7867:0.4762,0,0,-0.8793 7884:0.5556,0,0,-0.8315 7902:0.6344,0,0,-0.773 7920:0.7071,0,0,-0.7071
pose mover:9 turn 7939:0.7765,0,0,-0.6302 7957:0.8345,0,0,-0.551 7974:0.8819,0,0,-0.4714 7991:0.9218,0,0,-0.3877 8007:0.9521,0,0,-0.3059
pose mover:9 turn 8023:0.9751,0,0,-0.2218 8039:0.9907,0,0,-0.1359 8055:0.9988,0,0,-0.0491 8071:0.9993,0,0,0.0382 8087:0.9921,0,0,0.1251
pose mover:9 turn 8103:0.9775,0,0,0.2111 8119:0.9553,0,0,0.2955 8128:0.9397,0,0,0.342
pose mover:10 turn 0:1,0,0,0 26:0.9961,-0.0885,0,0 52:0.9843,-0.1763,0,0 78:0.9649,-0.2628,0,0 105:0.9366,-0.3503,0,0 132:0.9005,-0.4349,0,0
pose mover:10 turn 160:0.8549,-0.5188,0,0 188:0.8016,-0.5979,0,0 218:0.7364,-0.6766,0,0 249:0.6609,-0.7505,0,0 278:0.5836,-0.8121,0,0
pose mover:10 turn 307:0.5006,-0.8657,0,0 335:0.4158,-0.9095,0,0 362:0.3305,-0.9438,0,0 388:0.2456,-0.9694,0,0 414:0.1589,-0.9873,0,0
pose mover:10 turn 440:0.0708,-0.9975,0,0 466:-0.0177,-0.9998,0,0 491:-0.1028,-0.9947,0,0 517:-0.1904,-0.9817,0,0 543:-0.2766,-0.961,0,0
pose mover:10 turn 569:-0.3605,-0.9327,0,0 596:-0.4447,-0.8957,0,0 624:-0.5281,-0.8492,0,0 652:-0.6066,-0.795,0,0 681:-0.6821,-0.7313,0,0
pose mover:10 turn 711:-0.7532,-0.6578,0,0 740:-0.8144,-0.5803,0,0 768:-0.866,-0.5,0,0 795:-0.9083,-0.4183,0,0 822:-0.9429,-0.333,0,0
pose mover:10 turn 848:-0.9687,-0.2483,0,0 874:-0.9869,-0.1615,0,0 900:-0.9973,-0.0736,0,0 926:-0.9999,0.015,0,0 952:-0.9946,0.1034,0,0
pose mover:10 turn 978:-0.9816,0.1911,0,0 1005:-0.9599,0.2805,0,0 1032:-0.93,0.3675,0,0 1059:-0.8923,0.4514,0,0 1086:-0.847,0.5315,0,0
pose mover:10 turn 1114:-0.7925,0.6098,0,0 1143:-0.7285,0.6851,0,0 1174:-0.6521,0.7581,0,0 1203:-0.5741,0.8188,0,0 1231:-0.4935,0.8698,0,0
pose mover:10 turn 1258:-0.4115,0.9114,0,0 1285:-0.326,0.9454,0,0 1311:-0.241,0.9705,0,0 1337:-0.1541,0.988,0,0 1362:-0.0695,0.9976,0,0
pose mover:10 turn 1388:0.0191,0.9998,0,0 1414:0.1075,0.9942,0,0 1440:0.1951,0.9808,0,0 1466:0.2811,0.9597,0,0 1493:0.3681,0.9298,0,0
pose mover:10 turn 1520:0.452,0.892,0,0 1548:0.535,0.8449,0,0 1577:0.6158,0.7879,0,0 1606:0.6905,0.7233,0,0 1636:0.7608,0.649,0,0
pose mover:10 turn 1665:0.8211,0.5708,0,0 1693:0.8718,0.4899,0,0 1721:0.9145,0.4046,0,0 1748:0.9478,0.3189,0,0 1774:0.9723,0.2337,0,0
pose mover:10 turn 1800:0.9892,0.1467,0,0 1826:0.9983,0.0586,0,0 1852:0.9996,-0.03,0,0 1878:0.993,-0.1183,0,0 1904:0.9786,-0.2058,0,0
pose mover:10 turn 1930:0.9565,-0.2916,0,0 1956:0.927,-0.3751,0,0 1983:0.8886,-0.4587,0,0 2011:0.8408,-0.5413,0,0 2040:0.7833,-0.6217,0,0
pose mover:10 turn 2070:0.7157,-0.6984,0,0 2100:0.6407,-0.7678,0,0 2129:0.5618,-0.8273,0,0 2157:0.4804,-0.8771,0,0 2184:0.3977,-0.9175,0,0
pose mover:10 turn 2211:0.3117,-0.9502,0,0 2237:0.2264,-0.974,0,0 2262:0.1427,-0.9898,0,0 2288:0.0545,-0.9985,0,0 2314:-0.0341,-0.9994,0,0
pose mover:10 turn 2340:-0.1224,-0.9925,0,0 2366:-0.2098,-0.9777,0,0 2392:-0.2955,-0.9553,0,0 2418:-0.3789,-0.9254,0,0
pose mover:10 turn 2445:-0.4624,-0.8867,0,0 2473:-0.5448,-0.8386,0,0 2501:-0.6222,-0.7829,0,0 2531:-0.6989,-0.7153,0,0
pose mover:10 turn 2561:-0.7682,-0.6402,0,0 2590:-0.8277,-0.5612,0,0 2618:-0.8774,-0.4798,0,0 2645:-0.9178,-0.3971,0,0
pose mover:10 turn 2672:-0.9504,-0.3111,0,0 2698:-0.9742,-0.2257,0,0 2724:-0.9903,-0.1386,0,0 2749:-0.9985,-0.0538,0,0
pose mover:10 turn 2774:-0.9995,0.0314,0,0 2800:-0.9928,0.1197,0,0 2826:-0.9783,0.2071,0,0 2852:-0.9561,0.2929,0,0 2878:-0.9265,0.3764,0,0
pose mover:10 turn 2905:-0.888,0.4599,0,0 2933:-0.8401,0.5425,0,0 2961:-0.7846,0.6201,0,0 2991:-0.7172,0.6969,0,0 3021:-0.6423,0.7665,0,0
pose mover:10 turn 3050:-0.5635,0.8261,0,0 3078:-0.4822,0.8761,0,0 3105:-0.3996,0.9167,0,0 3132:-0.3137,0.9495,0,0 3158:-0.2284,0.9736,0,0
pose mover:10 turn 3184:-0.1413,0.99,0,0 3210:-0.0532,0.9986,0,0 3236:0.0354,0.9994,0,0 3262:0.1238,0.9923,0,0 3288:0.2111,0.9775,0,0
pose mover:10 turn 3314:0.2968,0.9549,0,0 3340:0.3802,0.9249,0,0 3367:0.4636,0.8861,0,0 3395:0.5459,0.8379,0,0 3424:0.6259,0.7799,0,0
pose mover:10 turn 3454:0.7023,0.7119,0,0 3484:0.7713,0.6365,0,0 3513:0.8303,0.5573,0,0 3541:0.8797,0.4756,0,0 3569:0.921,0.3896,0,0
pose mover:10 turn 3596:0.9529,0.3033,0,0 3622:0.976,0.2178,0,0 3648:0.9914,0.1305,0,0 3673:0.999,0.0457,0,0 3699:0.9991,-0.0429,0,0
pose mover:10 turn 3725:0.9914,-0.1312,0,0 3751:0.9759,-0.2184,0,0 3777:0.9527,-0.304,0,0 3804:0.9207,-0.3902,0,0 3831:0.881,-0.4732,0,0
pose mover:10 turn 3860:0.83,-0.5578,0,0 3889:0.7708,-0.637,0,0 3919:0.7018,-0.7124,0,0 3949:0.6254,-0.7803,0,0 3977:0.5482,-0.8364,0,0
pose mover:10 turn 4005:0.466,-0.8848,0,0 4032:0.3827,-0.9239,0,0 4058:0.2994,-0.9541,0,0 4084:0.2138,-0.9769,0,0 4110:0.1265,-0.992,0,0
pose mover:10 turn 4136:0.0382,-0.9993,0,0 4162:-0.0504,-0.9987,0,0 4187:-0.1353,-0.9908,0,0 4213:-0.2224,-0.9749,0,0 4239:-0.3078,-0.9514,0,0
pose mover:10 turn 4265:-0.3909,-0.9205,0,0 4292:-0.4738,-0.8806,0,0 4320:-0.5556,-0.8315,0,0 4349:-0.6349,-0.7726,0,0
pose mover:10 turn 4379:-0.7105,-0.7037,0,0 4409:-0.7786,-0.6275,0,0 4437:-0.8349,-0.5505,0,0 4465:-0.8835,-0.4684,0,0
pose mover:10 turn 4492:-0.9228,-0.3852,0,0 4518:-0.9533,-0.302,0,0 4544:-0.9763,-0.2164,0,0 4570:-0.9916,-0.1292,0,0 4596:-0.9992,-0.0409,0,0
pose mover:10 turn 4622:-0.9989,0.0477,0,0 4648:-0.9907,0.1359,0,0 4674:-0.9748,0.2231,0,0 4700:-0.9512,0.3085,0,0 4726:-0.9202,0.3915,0,0
pose mover:10 turn 4753:-0.8803,0.4744,0,0 4781:-0.8311,0.5561,0,0 4810:-0.7721,0.6354,0,0 4839:-0.7057,0.7086,0,0 4869:-0.6296,0.7769,0,0
pose mover:10 turn 4898:-0.5499,0.8352,0,0 4925:-0.4708,0.8822,0,0 4952:-0.3877,0.9218,0,0 4979:-0.3014,0.9535,0,0 5005:-0.2158,0.9764,0,0
pose mover:10 turn 5031:-0.1285,0.9917,0,0 5057:-0.0402,0.9992,0,0 5083:0.0484,0.9988,0,0 5108:0.1332,0.9911,0,0 5134:0.2204,0.9754,0,0
pose mover:10 turn 5160:0.3059,0.9521,0,0 5187:0.3921,0.9199,0,0 5214:0.475,0.88,0,0 5242:0.5567,0.8307,0,0 5271:0.636,0.7717,0,0
pose mover:10 turn 5301:0.7114,0.7028,0,0 5331:0.7795,0.6265,0,0 5360:0.8375,0.5465,0,0 5388:0.8857,0.4642,0,0 5415:0.9247,0.3808,0,0
pose mover:10 turn 5442:0.9557,0.2942,0,0 5468:0.978,0.2084,0,0 5493:0.9922,0.1244,0,0 5518:0.9992,0.0395,0,0 5544:0.9988,-0.0491,0,0
pose mover:10 turn 5570:0.9905,-0.1373,0,0 5596:0.9745,-0.2244,0,0 5622:0.9508,-0.3098,0,0 5649:0.9183,-0.3959,0,0 5676:0.878,-0.4786,0,0
pose mover:10 turn 5703:0.8303,-0.5573,0,0 5732:0.7713,-0.6365,0,0 5762:0.7023,-0.7119,0,0 5792:0.6259,-0.7799,0,0 5821:0.5459,-0.8379,0,0
pose mover:10 turn 5849:0.4636,-0.8861,0,0 5876:0.3802,-0.9249,0,0 5902:0.2968,-0.9549,0,0 5928:0.2111,-0.9775,0,0 5954:0.1238,-0.9923,0,0
pose mover:10 turn 5980:0.0354,-0.9994,0,0 6006:-0.0532,-0.9986,0,0 6032:-0.1413,-0.99,0,0 6058:-0.2284,-0.9736,0,0 6085:-0.3169,-0.9485,0,0
pose mover:10 turn 6112:-0.4027,-0.9153,0,0 6139:-0.4852,-0.8744,0,0 6167:-0.5663,-0.8242,0,0 6196:-0.6449,-0.7643,0,0
pose mover:10 turn 6226:-0.7195,-0.6945,0,0 6256:-0.7867,-0.6174,0,0 6285:-0.8438,-0.5367,0,0 6313:-0.8911,-0.4539,0,0
pose mover:10 turn 6340:-0.929,-0.3701,0,0 6366:-0.9581,-0.2864,0,0 6392:-0.9797,-0.2004,0,0 6418:-0.9936,-0.1129,0,0 6444:-0.9997,-0.0245,0,0
pose mover:10 turn 6469:-0.9982,0.0606,0,0 6495:-0.9889,0.1488,0,0 6521:-0.9718,0.2357,0,0 6547:-0.9471,0.3208,0,0 6574:-0.9137,0.4065,0,0
pose mover:10 turn 6602:-0.8708,0.4917,0,0 6631:-0.818,0.5753,0,0 6660:-0.7572,0.6532,0,0 6690:-0.6866,0.7271,0,0 6720:-0.6088,0.7934,0,0
pose mover:10 turn 6749:-0.5275,0.8496,0,0 6777:-0.4441,0.896,0,0 6804:-0.3599,0.933,0,0 6830:-0.2759,0.9612,0,0 6856:-0.1897,0.9818,0,0
pose mover:10 turn 6882:-0.1021,0.9948,0,0 6908:-0.0136,0.9999,0,0 6934:0.0749,0.9972,0,0 6960:0.1629,0.9866,0,0 6986:0.2496,0.9684,0,0
pose mover:10 turn 7013:0.3375,0.9413,0,0 7040:0.4226,0.9063,0,0 7067:0.5041,0.8636,0,0 7095:0.5841,0.8117,0,0 7125:0.6639,0.7478,0,0
pose mover:10 turn 7155:0.7368,0.6761,0,0 7184:0.7999,0.6001,0,0 7212:0.8535,0.5211,0,0 7240:0.8993,0.4374,0,0 7267:0.9357,0.3529,0,0
pose mover:10 turn 7293:0.9632,0.2687,0,0 7319:0.9832,0.1824,0,0 7345:0.9955,0.0946,0,0 7371:1,0.0061,0,0 7397:0.9966,-0.0824,0,0
pose mover:10 turn 7423:0.9854,-0.1703,0,0 7449:0.9665,-0.2568,0,0 7476:0.9388,-0.3446,0,0 7503:0.9031,-0.4294,0,0 7531:0.8581,-0.5135,0,0
pose mover:10 turn 7559:0.8052,-0.593,0,0 7588:0.7428,-0.6695,0,0 7618:0.6705,-0.7419,0,0 7647:0.5941,-0.8044,0,0 7675:0.5147,-0.8574,0,0
pose mover:10 turn 7702:0.4337,-0.9011,0,0 7729:0.3491,-0.9371,0,0 7755:0.2647,-0.9643,0,0 7781:0.1783,-0.984,0,0 7807:0.0906,-0.9959,0,0
pose mover:10 turn 7833:0.002,-1,0,0 7859:-0.0865,-0.9963,0,0 7885:-0.1743,-0.9847,0,0 7911:-0.2608,-0.9654,0,0 7937:-0.3452,-0.9385,0,0
pose mover:10 turn 7964:-0.43,-0.9028,0,0 7991:-0.5112,-0.8595,0,0 8019:-0.5908,-0.8068,0,0 8048:-0.6675,-0.7446,0,0 8078:-0.74,-0.6726,0,0
pose mover:10 turn 8107:-0.8028,-0.5962,0,0 8128:-0.8434,-0.5373,0,0
pose mover:11 turn 0:1,0,0,0 26:0.9961,-0.0885,0,0 52:0.9843,-0.1763,0,0 78:0.9649,-0.2628,0,0 105:0.9366,-0.3503,0,0 132:0.9005,-0.4349,0,0
pose mover:11 turn 160:0.8549,-0.5188,0,0 188:0.8016,-0.5979,0,0 218:0.7364,-0.6766,0,0 249:0.6609,-0.7505,0,0 278:0.5836,-0.8121,0,0
pose mover:11 turn 307:0.5006,-0.8657,0,0 335:0.4158,-0.9095,0,0 362:0.3305,-0.9438,0,0 388:0.2456,-0.9694,0,0 414:0.1589,-0.9873,0,0
pose mover:11 turn 440:0.0708,-0.9975,0,0 466:-0.0177,-0.9998,0,0 491:-0.1028,-0.9947,0,0 517:-0.1904,-0.9817,0,0 543:-0.2766,-0.961,0,0
pose mover:11 turn 569:-0.3605,-0.9327,0,0 596:-0.4447,-0.8957,0,0 624:-0.5281,-0.8492,0,0 652:-0.6066,-0.795,0,0 681:-0.6821,-0.7313,0,0
pose mover:11 turn 711:-0.7532,-0.6578,0,0 740:-0.8144,-0.5803,0,0 768:-0.866,-0.5,0,0 795:-0.9083,-0.4183,0,0 822:-0.9429,-0.333,0,0
pose mover:11 turn 848:-0.9687,-0.2483,0,0 874:-0.9869,-0.1615,0,0 900:-0.9973,-0.0736,0,0 926:-0.9999,0.015,0,0 952:-0.9946,0.1034,0,0
pose mover:11 turn 978:-0.9816,0.1911,0,0 1005:-0.9599,0.2805,0,0 1032:-0.93,0.3675,0,0 1059:-0.8923,0.4514,0,0 1086:-0.847,0.5315,0,0
pose mover:11 turn 1114:-0.7925,0.6098,0,0 1143:-0.7285,0.6851,0,0 1174:-0.6521,0.7581,0,0 1203:-0.5741,0.8188,0,0 1231:-0.4935,0.8698,0,0
pose mover:11 turn 1258:-0.4115,0.9114,0,0 1285:-0.326,0.9454,0,0 1311:-0.241,0.9705,0,0 1337:-0.1541,0.988,0,0 1362:-0.0695,0.9976,0,0
pose mover:11 turn 1388:0.0191,0.9998,0,0 1414:0.1075,0.9942,0,0 1440:0.1951,0.9808,0,0 1466:0.2811,0.9597,0,0 1493:0.3681,0.9298,0,0
pose mover:11 turn 1520:0.452,0.892,0,0 1548:0.535,0.8449,0,0 1577:0.6158,0.7879,0,0 1606:0.6905,0.7233,0,0 1636:0.7608,0.649,0,0
pose mover:11 turn 1665:0.8211,0.5708,0,0 1693:0.8718,0.4899,0,0 1721:0.9145,0.4046,0,0 1748:0.9478,0.3189,0,0 1774:0.9723,0.2337,0,0
pose mover:11 turn 1800:0.9892,0.1467,0,0 1826:0.9983,0.0586,0,0 1852:0.9996,-0.03,0,0 1878:0.993,-0.1183,0,0 1904:0.9786,-0.2058,0,0
pose mover:11 turn 1930:0.9565,-0.2916,0,0 1956:0.927,-0.3751,0,0 1983:0.8886,-0.4587,0,0 2011:0.8408,-0.5413,0,0 2040:0.7833,-0.6217,0,0
pose mover:11 turn 2070:0.7157,-0.6984,0,0 2100:0.6407,-0.7678,0,0 2129:0.5618,-0.8273,0,0 2157:0.4804,-0.8771,0,0 2184:0.3977,-0.9175,0,0
pose mover:11 turn 2211:0.3117,-0.9502,0,0 2237:0.2264,-0.974,0,0 2262:0.1427,-0.9898,0,0 2288:0.0545,-0.9985,0,0 2314:-0.0341,-0.9994,0,0
pose mover:11 turn 2340:-0.1224,-0.9925,0,0 2366:-0.2098,-0.9777,0,0 2392:-0.2955,-0.9553,0,0 2418:-0.3789,-0.9254,0,0
pose mover:11 turn 2445:-0.4624,-0.8867,0,0 2473:-0.5448,-0.8386,0,0 2501:-0.6222,-0.7829,0,0 2531:-0.6989,-0.7153,0,0
pose mover:11 turn 2561:-0.7682,-0.6402,0,0 2590:-0.8277,-0.5612,0,0 2618:-0.8774,-0.4798,0,0 2645:-0.9178,-0.3971,0,0
pose mover:11 turn 2672:-0.9504,-0.3111,0,0 2698:-0.9742,-0.2257,0,0 2724:-0.9903,-0.1386,0,0 2749:-0.9985,-0.0538,0,0
pose mover:11 turn 2774:-0.9995,0.0314,0,0 2800:-0.9928,0.1197,0,0 2826:-0.9783,0.2071,0,0 2852:-0.9561,0.2929,0,0 2878:-0.9265,0.3764,0,0
pose mover:11 turn 2905:-0.888,0.4599,0,0 2933:-0.8401,0.5425,0,0 2961:-0.7846,0.6201,0,0 2991:-0.7172,0.6969,0,0 3021:-0.6423,0.7665,0,0
pose mover:11 turn 3050:-0.5635,0.8261,0,0 3078:-0.4822,0.8761,0,0 3105:-0.3996,0.9167,0,0 3132:-0.3137,0.9495,0,0 3158:-0.2284,0.9736,0,0
pose mover:11 turn 3184:-0.1413,0.99,0,0 3210:-0.0532,0.9986,0,0 3236:0.0354,0.9994,0,0 3262:0.1238,0.9923,0,0 3288:0.2111,0.9775,0,0
pose mover:11 turn 3314:0.2968,0.9549,0,0 3340:0.3802,0.9249,0,0 3367:0.4636,0.8861,0,0 3395:0.5459,0.8379,0,0 3424:0.6259,0.7799,0,0
pose mover:11 turn 3454:0.7023,0.7119,0,0 3484:0.7713,0.6365,0,0 3513:0.8303,0.5573,0,0 3541:0.8797,0.4756,0,0 3569:0.921,0.3896,0,0
pose mover:11 turn 3596:0.9529,0.3033,0,0 3622:0.976,0.2178,0,0 3648:0.9914,0.1305,0,0 3673:0.999,0.0457,0,0 3699:0.9991,-0.0429,0,0
pose mover:11 turn 3725:0.9914,-0.1312,0,0 3751:0.9759,-0.2184,0,0 3777:0.9527,-0.304,0,0 3804:0.9207,-0.3902,0,0 3831:0.881,-0.4732,0,0
pose mover:11 turn 3860:0.83,-0.5578,0,0 3889:0.7708,-0.637,0,0 3919:0.7018,-0.7124,0,0 3949:0.6254,-0.7803,0,0 3977:0.5482,-0.8364,0,0
pose mover:11 turn 4005:0.466,-0.8848,0,0 4032:0.3827,-0.9239,0,0 4058:0.2994,-0.9541,0,0 4084:0.2138,-0.9769,0,0 4110:0.1265,-0.992,0,0
pose mover:11 turn 4136:0.0382,-0.9993,0,0 4162:-0.0504,-0.9987,0,0 4187:-0.1353,-0.9908,0,0 4213:-0.2224,-0.9749,0,0 4239:-0.3078,-0.9514,0,0
pose mover:11 turn 4265:-0.3909,-0.9205,0,0 4292:-0.4738,-0.8806,0,0 4320:-0.5556,-0.8315,0,0 4349:-0.6349,-0.7726,0,0
pose mover:11 turn 4379:-0.7105,-0.7037,0,0 4409:-0.7786,-0.6275,0,0 4437:-0.8349,-0.5505,0,0 4465:-0.8835,-0.4684,0,0
pose mover:11 turn 4492:-0.9228,-0.3852,0,0 4518:-0.9533,-0.302,0,0 4544:-0.9763,-0.2164,0,0 4570:-0.9916,-0.1292,0,0 4596:-0.9992,-0.0409,0,0
pose mover:11 turn 4622:-0.9989,0.0477,0,0 4648:-0.9907,0.1359,0,0 4674:-0.9748,0.2231,0,0 4700:-0.9512,0.3085,0,0 4726:-0.9202,0.3915,0,0
pose mover:11 turn 4753:-0.8803,0.4744,0,0 4781:-0.8311,0.5561,0,0 4810:-0.7721,0.6354,0,0 4839:-0.7057,0.7086,0,0 4869:-0.6296,0.7769,0,0
pose mover:11 turn 4898:-0.5499,0.8352,0,0 4925:-0.4708,0.8822,0,0 4952:-0.3877,0.9218,0,0 4979:-0.3014,0.9535,0,0 5005:-0.2158,0.9764,0,0
pose mover:11 turn 5031:-0.1285,0.9917,0,0 5057:-0.0402,0.9992,0,0 5083:0.0484,0.9988,0,0 5108:0.1332,0.9911,0,0 5134:0.2204,0.9754,0,0
pose mover:11 turn 5160:0.3059,0.9521,0,0 5187:0.3921,0.9199,0,0 5214:0.475,0.88,0,0 5242:0.5567,0.8307,0,0 5271:0.636,0.7717,0,0
pose mover:11 turn 5301:0.7114,0.7028,0,0 5331:0.7795,0.6265,0,0 5360:0.8375,0.5465,0,0 5388:0.8857,0.4642,0,0 5415:0.9247,0.3808,0,0
pose mover:11 turn 5442:0.9557,0.2942,0,0 5468:0.978,0.2084,0,0 5493:0.9922,0.1244,0,0 5518:0.9992,0.0395,0,0 5544:0.9988,-0.0491,0,0
pose mover:11 turn 5570:0.9905,-0.1373,0,0 5596:0.9745,-0.2244,0,0 5622:0.9508,-0.3098,0,0 5649:0.9183,-0.3959,0,0 5676:0.878,-0.4786,0,0
pose mover:11 turn 5703:0.8303,-0.5573,0,0 5732:0.7713,-0.6365,0,0 5762:0.7023,-0.7119,0,0 5792:0.6259,-0.7799,0,0 5821:0.5459,-0.8379,0,0
pose mover:11 turn 5849:0.4636,-0.8861,0,0 5876:0.3802,-0.9249,0,0 5902:0.2968,-0.9549,0,0 5928:0.2111,-0.9775,0,0 5954:0.1238,-0.9923,0,0
pose mover:11 turn 5980:0.0354,-0.9994,0,0 6006:-0.0532,-0.9986,0,0 6032:-0.1413,-0.99,0,0 6058:-0.2284,-0.9736,0,0 6085:-0.3169,-0.9485,0,0
pose mover:11 turn 6112:-0.4027,-0.9153,0,0 6139:-0.4852,-0.8744,0,0 6167:-0.5663,-0.8242,0,0 6196:-0.6449,-0.7643,0,0
pose mover:11 turn 6226:-0.7195,-0.6945,0,0 6256:-0.7867,-0.6174,0,0 6285:-0.8438,-0.5367,0,0 6313:-0.8911,-0.4539,0,0
pose mover:11 turn 6340:-0.929,-0.3701,0,0 6366:-0.9581,-0.2864,0,0 6392:-0.9797,-0.2004,0,0 6418:-0.9936,-0.1129,0,0 6444:-0.9997,-0.0245,0,0
pose mover:11 turn 6469:-0.9982,0.0606,0,0 6495:-0.9889,0.1488,0,0 6521:-0.9718,0.2357,0,0 6547:-0.9471,0.3208,0,0 6574:-0.9137,0.4065,0,0
pose mover:11 turn 6602:-0.8708,0.4917,0,0 6631:-0.818,0.5753,0,0 6660:-0.7572,0.6532,0,0 6690:-0.6866,0.7271,0,0 6720:-0.6088,0.7934,0,0
pose mover:11 turn 6749:-0.5275,0.8496,0,0 6777:-0.4441,0.896,0,0 6804:-0.3599,0.933,0,0 6830:-0.2759,0.9612,0,0 6856:-0.1897,0.9818,0,0
pose mover:11 turn 6882:-0.1021,0.9948,0,0 6908:-0.0136,0.9999,0,0 6934:0.0749,0.9972,0,0 6960:0.1629,0.9866,0,0 6986:0.2496,0.9684,0,0
pose mover:11 turn 7013:0.3375,0.9413,0,0 7040:0.4226,0.9063,0,0 7067:0.5041,0.8636,0,0 7095:0.5841,0.8117,0,0 7125:0.6639,0.7478,0,0
pose mover:11 turn 7155:0.7368,0.6761,0,0 7184:0.7999,0.6001,0,0 7212:0.8535,0.5211,0,0 7240:0.8993,0.4374,0,0 7267:0.9357,0.3529,0,0
pose mover:11 turn 7293:0.9632,0.2687,0,0 7319:0.9832,0.1824,0,0 7345:0.9955,0.0946,0,0 7371:1,0.0061,0,0 7397:0.9966,-0.0824,0,0
pose mover:11 turn 7423:0.9854,-0.1703,0,0 7449:0.9665,-0.2568,0,0 7476:0.9388,-0.3446,0,0 7503:0.9031,-0.4294,0,0 7531:0.8581,-0.5135,0,0
pose mover:11 turn 7559:0.8052,-0.593,0,0 7588:0.7428,-0.6695,0,0 7618:0.6705,-0.7419,0,0 7647:0.5941,-0.8044,0,0 7675:0.5147,-0.8574,0,0
pose mover:11 turn 7702:0.4337,-0.9011,0,0 7729:0.3491,-0.9371,0,0 7755:0.2647,-0.9643,0,0 7781:0.1783,-0.984,0,0 7807:0.0906,-0.9959,0,0
pose mover:11 turn 7833:0.002,-1,0,0 7859:-0.0865,-0.9963,0,0 7885:-0.1743,-0.9847,0,0 7911:-0.2608,-0.9654,0,0 7937:-0.3452,-0.9385,0,0
pose mover:11 turn 7964:-0.43,-0.9028,0,0 7991:-0.5112,-0.8595,0,0 8019:-0.5908,-0.8068,0,0 8048:-0.6675,-0.7446,0,0 8078:-0.74,-0.6726,0,0
pose mover:11 turn 8107:-0.8028,-0.5962,0,0 8128:-0.8434,-0.5373,0,0
pose mover:12 turn 0:1,0,0,0 26:0.9961,-0.0885,0,0 52:0.9843,-0.1763,0,0 78:0.9649,-0.2628,0,0 105:0.9366,-0.3503,0,0 132:0.9005,-0.4349,0,0
pose mover:12 turn 160:0.8549,-0.5188,0,0 188:0.8016,-0.5979,0,0 218:0.7364,-0.6766,0,0 249:0.6609,-0.7505,0,0 278:0.5836,-0.8121,0,0
pose mover:12 turn 307:0.5006,-0.8657,0,0 335:0.4158,-0.9095,0,0 362:0.3305,-0.9438,0,0 388:0.2456,-0.9694,0,0 414:0.1589,-0.9873,0,0
pose mover:12 turn 440:0.0708,-0.9975,0,0 466:-0.0177,-0.9998,0,0 491:-0.1028,-0.9947,0,0 517:-0.1904,-0.9817,0,0 543:-0.2766,-0.961,0,0
pose mover:12 turn 569:-0.3605,-0.9327,0,0 596:-0.4447,-0.8957,0,0 624:-0.5281,-0.8492,0,0 652:-0.6066,-0.795,0,0 681:-0.6821,-0.7313,0,0
pose mover:12 turn 711:-0.7532,-0.6578,0,0 740:-0.8144,-0.5803,0,0 768:-0.866,-0.5,0,0 795:-0.9083,-0.4183,0,0 822:-0.9429,-0.333,0,0
pose mover:12 turn 848:-0.9687,-0.2483,0,0 874:-0.9869,-0.1615,0,0 900:-0.9973,-0.0736,0,0 926:-0.9999,0.015,0,0 952:-0.9946,0.1034,0,0
pose mover:12 turn 978:-0.9816,0.1911,0,0 1005:-0.9599,0.2805,0,0 1032:-0.93,0.3675,0,0 1059:-0.8923,0.4514,0,0 1086:-0.847,0.5315,0,0
pose mover:12 turn 1114:-0.7925,0.6098,0,0 1143:-0.7285,0.6851,0,0 1174:-0.6521,0.7581,0,0 1203:-0.5741,0.8188,0,0 1231:-0.4935,0.8698,0,0
pose mover:12 turn 1258:-0.4115,0.9114,0,0 1285:-0.326,0.9454,0,0 1311:-0.241,0.9705,0,0 1337:-0.1541,0.988,0,0 1362:-0.0695,0.9976,0,0
pose mover:12 turn 1388:0.0191,0.9998,0,0 1414:0.1075,0.9942,0,0 1440:0.1951,0.9808,0,0 1466:0.2811,0.9597,0,0 1493:0.3681,0.9298,0,0
pose mover:12 turn 1520:0.452,0.892,0,0 1548:0.535,0.8449,0,0 1577:0.6158,0.7879,0,0 1606:0.6905,0.7233,0,0 1636:0.7608,0.649,0,0
pose mover:12 turn 1665:0.8211,0.5708,0,0 1693:0.8718,0.4899,0,0 1721:0.9145,0.4046,0,0 1748:0.9478,0.3189,0,0 1774:0.9723,0.2337,0,0
pose mover:12 turn 1800:0.9892,0.1467,0,0 1826:0.9983,0.0586,0,0 1852:0.9996,-0.03,0,0 1878:0.993,-0.1183,0,0 1904:0.9786,-0.2058,0,0
pose mover:12 turn 1930:0.9565,-0.2916,0,0 1956:0.927,-0.3751,0,0 1983:0.8886,-0.4587,0,0 2011:0.8408,-0.5413,0,0 2040:0.7833,-0.6217,0,0
pose mover:12 turn 2070:0.7157,-0.6984,0,0 2100:0.6407,-0.7678,0,0 2129:0.5618,-0.8273,0,0 2157:0.4804,-0.8771,0,0 2184:0.3977,-0.9175,0,0
pose mover:12 turn 2211:0.3117,-0.9502,0,0 2237:0.2264,-0.974,0,0 2262:0.1427,-0.9898,0,0 2288:0.0545,-0.9985,0,0 2314:-0.0341,-0.9994,0,0
pose mover:12 turn 2340:-0.1224,-0.9925,0,0 2366:-0.2098,-0.9777,0,0 2392:-0.2955,-0.9553,0,0 2418:-0.3789,-0.9254,0,0
pose mover:12 turn 2445:-0.4624,-0.8867,0,0 2473:-0.5448,-0.8386,0,0 2501:-0.6222,-0.7829,0,0 2531:-0.6989,-0.7153,0,0
pose mover:12 turn 2561:-0.7682,-0.6402,0,0 2590:-0.8277,-0.5612,0,0 2618:-0.8774,-0.4798,0,0 2645:-0.9178,-0.3971,0,0
pose mover:12 turn 2672:-0.9504,-0.3111,0,0 2698:-0.9742,-0.2257,0,0 2724:-0.9903,-0.1386,0,0 2749:-0.9985,-0.0538,0,0
pose mover:12 turn 2774:-0.9995,0.0314,0,0 2800:-0.9928,0.1197,0,0 2826:-0.9783,0.2071,0,0 2852:-0.9561,0.2929,0,0 2878:-0.9265,0.3764,0,0
pose mover:12 turn 2905:-0.888,0.4599,0,0 2933:-0.8401,0.5425,0,0 2961:-0.7846,0.6201,0,0 2991:-0.7172,0.6969,0,0 3021:-0.6423,0.7665,0,0
pose mover:12 turn 3050:-0.5635,0.8261,0,0 3078:-0.4822,0.8761,0,0 3105:-0.3996,0.9167,0,0 3132:-0.3137,0.9495,0,0 3158:-0.2284,0.9736,0,0
pose mover:12 turn 3184:-0.1413,0.99,0,0 3210:-0.0532,0.9986,0,0 3236:0.0354,0.9994,0,0 3262:0.1238,0.9923,0,0 3288:0.2111,0.9775,0,0
pose mover:12 turn 3314:0.2968,0.9549,0,0 3340:0.3802,0.9249,0,0 3367:0.4636,0.8861,0,0 3395:0.5459,0.8379,0,0 3424:0.6259,0.7799,0,0
pose mover:12 turn 3454:0.7023,0.7119,0,0 3484:0.7713,0.6365,0,0 3513:0.8303,0.5573,0,0 3541:0.8797,0.4756,0,0 3569:0.921,0.3896,0,0
pose mover:12 turn 3596:0.9529,0.3033,0,0 3622:0.976,0.2178,0,0 3648:0.9914,0.1305,0,0 3673:0.999,0.0457,0,0 3699:0.9991,-0.0429,0,0
pose mover:12 turn 3725:0.9914,-0.1312,0,0 3751:0.9759,-0.2184,0,0 3777:0.9527,-0.304,0,0 3804:0.9207,-0.3902,0,0 3831:0.881,-0.4732,0,0
pose mover:12 turn 3860:0.83,-0.5578,0,0 3889:0.7708,-0.637,0,0 3919:0.7018,-0.7124,0,0 3949:0.6254,-0.7803,0,0 3977:0.5482,-0.8364,0,0
pose mover:12 turn 4005:0.466,-0.8848,0,0 4032:0.3827,-0.9239,0,0 4058:0.2994,-0.9541,0,0 4084:0.2138,-0.9769,0,0 4110:0.1265,-0.992,0,0
pose mover:12 turn 4136:0.0382,-0.9993,0,0 4162:-0.0504,-0.9987,0,0 4187:-0.1353,-0.9908,0,0 4213:-0.2224,-0.9749,0,0 4239:-0.3078,-0.9514,0,0
pose mover:12 turn 4265:-0.3909,-0.9205,0,0 4292:-0.4738,-0.8806,0,0 4320:-0.5556,-0.8315,0,0 4349:-0.6349,-0.7726,0,0
pose mover:12 turn 4379:-0.7105,-0.7037,0,0 4409:-0.7786,-0.6275,0,0 4437:-0.8349,-0.5505,0,0 4465:-0.8835,-0.4684,0,0
pose mover:12 turn 4492:-0.9228,-0.3852,0,0 4518:-0.9533,-0.302,0,0 4544:-0.9763,-0.2164,0,0 4570:-0.9916,-0.1292,0,0 4596:-0.9992,-0.0409,0,0
pose mover:12 turn 4622:-0.9989,0.0477,0,0 4648:-0.9907,0.1359,0,0 4674:-0.9748,0.2231,0,0 4700:-0.9512,0.3085,0,0 4726:-0.9202,0.3915,0,0
pose mover:12 turn 4753:-0.8803,0.4744,0,0 4781:-0.8311,0.5561,0,0 4810:-0.7721,0.6354,0,0 4839:-0.7057,0.7086,0,0 4869:-0.6296,0.7769,0,0
pose mover:12 turn 4898:-0.5499,0.8352,0,0 4925:-0.4708,0.8822,0,0 4952:-0.3877,0.9218,0,0 4979:-0.3014,0.9535,0,0 5005:-0.2158,0.9764,0,0
pose mover:12 turn 5031:-0.1285,0.9917,0,0 5057:-0.0402,0.9992,0,0 5083:0.0484,0.9988,0,0 5108:0.1332,0.9911,0,0 5134:0.2204,0.9754,0,0
pose mover:12 turn 5160:0.3059,0.9521,0,0 5187:0.3921,0.9199,0,0 5214:0.475,0.88,0,0 5242:0.5567,0.8307,0,0 5271:0.636,0.7717,0,0
pose mover:12 turn 5301:0.7114,0.7028,0,0 5331:0.7795,0.6265,0,0 5360:0.8375,0.5465,0,0 5388:0.8857,0.4642,0,0 5415:0.9247,0.3808,0,0
pose mover:12 turn 5442:0.9557,0.2942,0,0 5468:0.978,0.2084,0,0 5493:0.9922,0.1244,0,0 5518:0.9992,0.0395,0,0 5544:0.9988,-0.0491,0,0
pose mover:12 turn 5570:0.9905,-0.1373,0,0 5596:0.9745,-0.2244,0,0 5622:0.9508,-0.3098,0,0 5649:0.9183,-0.3959,0,0 5676:0.878,-0.4786,0,0
pose mover:12 turn 5703:0.8303,-0.5573,0,0 5732:0.7713,-0.6365,0,0 5762:0.7023,-0.7119,0,0 5792:0.6259,-0.7799,0,0 5821:0.5459,-0.8379,0,0
pose mover:12 turn 5849:0.4636,-0.8861,0,0 5876:0.3802,-0.9249,0,0 5902:0.2968,-0.9549,0,0 5928:0.2111,-0.9775,0,0 5954:0.1238,-0.9923,0,0
pose mover:12 turn 5980:0.0354,-0.9994,0,0 6006:-0.0532,-0.9986,0,0 6032:-0.1413,-0.99,0,0 6058:-0.2284,-0.9736,0,0 6085:-0.3169,-0.9485,0,0
pose mover:12 turn 6112:-0.4027,-0.9153,0,0 6139:-0.4852,-0.8744,0,0 6167:-0.5663,-0.8242,0,0 6196:-0.6449,-0.7643,0,0
pose mover:12 turn 6226:-0.7195,-0.6945,0,0 6256:-0.7867,-0.6174,0,0 6285:-0.8438,-0.5367,0,0 6313:-0.8911,-0.4539,0,0
pose mover:12 turn 6340:-0.929,-0.3701,0,0 6366:-0.9581,-0.2864,0,0 6392:-0.9797,-0.2004,0,0 6418:-0.9936,-0.1129,0,0 6444:-0.9997,-0.0245,0,0
pose mover:12 turn 6469:-0.9982,0.0606,0,0 6495:-0.9889,0.1488,0,0 6521:-0.9718,0.2357,0,0 6547:-0.9471,0.3208,0,0 6574:-0.9137,0.4065,0,0
pose mover:12 turn 6602:-0.8708,0.4917,0,0 6631:-0.818,0.5753,0,0 6660:-0.7572,0.6532,0,0 6690:-0.6866,0.7271,0,0 6720:-0.6088,0.7934,0,0
pose mover:12 turn 6749:-0.5275,0.8496,0,0 6777:-0.4441,0.896,0,0 6804:-0.3599,0.933,0,0 6830:-0.2759,0.9612,0,0 6856:-0.1897,0.9818,0,0
pose mover:12 turn 6882:-0.1021,0.9948,0,0 6908:-0.0136,0.9999,0,0 6934:0.0749,0.9972,0,0 6960:0.1629,0.9866,0,0 6986:0.2496,0.9684,0,0
pose mover:12 turn 7013:0.3375,0.9413,0,0 7040:0.4226,0.9063,0,0 7067:0.5041,0.8636,0,0 7095:0.5841,0.8117,0,0 7125:0.6639,0.7478,0,0
pose mover:12 turn 7155:0.7368,0.6761,0,0 7184:0.7999,0.6001,0,0 7212:0.8535,0.5211,0,0 7240:0.8993,0.4374,0,0 7267:0.9357,0.3529,0,0
pose mover:12 turn 7293:0.9632,0.2687,0,0 7319:0.9832,0.1824,0,0 7345:0.9955,0.0946,0,0 7371:1,0.0061,0,0 7397:0.9966,-0.0824,0,0
pose mover:12 turn 7423:0.9854,-0.1703,0,0 7449:0.9665,-0.2568,0,0 7476:0.9388,-0.3446,0,0 7503:0.9031,-0.4294,0,0 7531:0.8581,-0.5135,0,0
pose mover:12 turn 7559:0.8052,-0.593,0,0 7588:0.7428,-0.6695,0,0 7618:0.6705,-0.7419,0,0 7647:0.5941,-0.8044,0,0 7675:0.5147,-0.8574,0,0
pose mover:12 turn 7702:0.4337,-0.9011,0,0 7729:0.3491,-0.9371,0,0 7755:0.2647,-0.9643,0,0 7781:0.1783,-0.984,0,0 7807:0.0906,-0.9959,0,0
pose mover:12 turn 7833:0.002,-1,0,0 7859:-0.0865,-0.9963,0,0 7885:-0.1743,-0.9847,0,0 7911:-0.2608,-0.9654,0,0 7937:-0.3452,-0.9385,0,0
pose mover:12 turn 7964:-0.43,-0.9028,0,0 7991:-0.5112,-0.8595,0,0 8019:-0.5908,-0.8068,0,0 8048:-0.6675,-0.7446,0,0 8078:-0.74,-0.6726,0,0
pose mover:12 turn 8107:-0.8028,-0.5962,0,0 8128:-0.8434,-0.5373,0,0
pose mover:13 turn 0:1,0,0,0 4737:1,0,0,0 4764:0.9962,0,-0.0869,0 4791:0.9849,0,-0.1732,0 4819:0.9653,0,-0.2612,0 4847:0.9378,0,-0.3471,0
pose mover:13 turn 4875:0.9027,0,-0.4302,0 4904:0.8586,0,-0.5126,0 4934:0.8051,0,-0.5931,0 4965:0.742,0,-0.6705,0 4998:0.6666,0,-0.7454,0
pose mover:13 turn 5029:0.5889,0,-0.8082,0 5059:0.5081,0,-0.8613,0 5088:0.4255,0,-0.9049,0 5116:0.3423,0,-0.9396,0 5144:0.2562,0,-0.9666,0
pose mover:13 turn 5172:0.168,0,-0.9858,0 5199:0.0817,0,-0.9967,0 5227:-0.0084,0,-1,0 5254:-0.0953,0,-0.9954,0 5281:-0.1814,0,-0.9834,0
pose mover:13 turn 5308:-0.2662,0,-0.9639,0 5336:-0.352,0,-0.936,0 5365:-0.4378,0,-0.8991,0 5394:-0.5198,0,-0.8543,0 5425:-0.6024,0,-0.7982,0
pose mover:13 turn 5456:-0.679,0,-0.7341,0 5488:-0.751,0,-0.6603,0 5519:-0.8131,0,-0.5821,0 5548:-0.8639,0,-0.5037,0 5577:-0.9071,0,-0.4208,0
pose mover:13 turn 5605:-0.9414,0,-0.3374,0 5633:-0.9679,0,-0.2512,0 5660:-0.9861,0,-0.1661,0 5688:-0.9971,0,-0.0765,0
pose mover:13 turn 5715:-0.9999,0,0.0104,0 5742:-0.9953,0,0.0973,0 5769:-0.983,0,0.1834,0 5796:-0.9634,0,0.2681,0 5824:-0.9353,0,0.3539,0
pose mover:13 turn 5853:-0.8982,0,0.4396,0 5883:-0.8516,0,0.5243,0 5913:-0.797,0,0.604,0 5945:-0.7306,0,0.6829,0 5978:-0.6539,0,0.7566,0
pose mover:13 turn 6009:-0.5752,0,0.818,0 6039:-0.4936,0,0.8697,0 6068:-0.4102,0,0.912,0 6097:-0.3233,0,0.9463,0 6125:-0.2367,0,0.9716,0
pose mover:13 turn 6153:-0.1482,0,0.989,0 6181:-0.0585,0,0.9983,0 6208:0.0285,0,0.9996,0 6236:0.1185,0,0.993,0 6263:0.2043,0,0.9789,0
pose mover:13 turn 6291:0.2917,0,0.9565,0 6319:0.3767,0,0.9263,0 6347:0.4586,0,0.8886,0 6376:0.5396,0,0.8419,0 6406:0.6183,0,0.7859,0
pose mover:13 turn 6438:0.696,0,0.7181,0 6471:0.7683,0,0.6401,0 6502:0.8283,0,0.5603,0 6532:0.8785,0,0.4777,0 6561:0.9193,0,0.3937,0
pose mover:13 turn 6590:0.952,0,0.3062,0 6618:0.9757,0,0.2191,0 6646:0.9915,0,0.1303,0 6674:0.9992,0,0.0404,0 6702:0.9988,0,-0.0498,0
pose mover:13 turn 6730:0.9902,0,-0.1396,0 6757:0.9743,0,-0.2251,0 6785:0.9501,0,-0.312,0 6813:0.9181,0,-0.3964,0 6842:0.8771,0,-0.4803,0
pose mover:13 turn 6871:0.8284,0,-0.5601,0 6901:0.7705,0,-0.6374,0 6933:0.7008,0,-0.7134,0 6965:0.6236,0,-0.7817,0 6995:0.5452,0,-0.8383,0
pose mover:13 turn 7025:0.4618,0,-0.887,0 7054:0.377,0,-0.9262,0 7082:0.292,0,-0.9564,0 7109:0.2077,0,-0.9782,0 7136:0.122,0,-0.9925,0
pose mover:13 turn 7163:0.0352,0,-0.9994,0 7190:-0.0518,0,-0.9987,0 7217:-0.1384,0,-0.9904,0 7245:-0.227,0,-0.9739,0 7273:-0.3139,0,-0.9495,0
pose mover:13 turn 7301:-0.3982,0,-0.9173,0 7329:-0.4792,0,-0.8777,0 7358:-0.559,0,-0.8291,0 7388:-0.6365,0,-0.7713,0 7420:-0.7125,0,-0.7017,0
pose mover:13 turn 7451:-0.7789,0,-0.6271,0 7481:-0.8358,0,-0.549,0 7510:-0.8834,0,-0.4686,0 7539:-0.9233,0,-0.3841,0 7567:-0.9542,0,-0.2993,0
pose mover:13 turn 7595:-0.9772,0,-0.2121,0 7622:-0.992,0,-0.1264,0 7649:-0.9992,0,-0.0397,0 7676:-0.9989,0,0.0473,0 7704:-0.9906,0,0.1371,0
pose mover:13 turn 7732:-0.9742,0,0.2258,0 7760:-0.9499,0,0.3127,0 7788:-0.9178,0,0.397,0 7816:-0.8783,0,0.4781,0 7845:-0.8298,0,0.558,0
pose mover:13 turn 7875:-0.7721,0,0.6355,0 7907:-0.7026,0,0.7116,0 7939:-0.6256,0,0.7802,0 7970:-0.5446,0,0.8387,0 7999:-0.464,0,0.8858,0
pose mover:13 turn 8027:-0.3823,0,0.9241,0 8055:-0.2974,0,0.9547,0 8083:-0.2102,0,0.9777,0 8111:-0.1212,0,0.9926,0 8128:-0.0667,0,0.9978,0
pose mover:14 turn 0:1,0,0,0 26:0.9961,0,0,-0.0885 52:0.9843,0,0,-0.1763 78:0.9649,0,0,-0.2628 105:0.9366,0,0,-0.3503 132:0.9005,0,0,-0.4349
pose mover:14 turn 160:0.8549,0,0,-0.5188 188:0.8016,0,0,-0.5979 218:0.7364,0,0,-0.6766 249:0.6609,0,0,-0.7505 278:0.5836,0,0,-0.8121
pose mover:14 turn 307:0.5006,0,0,-0.8657 335:0.4158,0,0,-0.9095 362:0.3305,0,0,-0.9438 388:0.2456,0,0,-0.9694 414:0.1589,0,0,-0.9873
pose mover:14 turn 440:0.0708,0,0,-0.9975 466:-0.0177,0,0,-0.9998 491:-0.1028,0,0,-0.9947 517:-0.1904,0,0,-0.9817 543:-0.2766,0,0,-0.961
pose mover:14 turn 569:-0.3605,0,0,-0.9327 596:-0.4447,0,0,-0.8957 624:-0.5281,0,0,-0.8492 652:-0.6066,0,0,-0.795 681:-0.6821,0,0,-0.7313
pose mover:14 turn 711:-0.7532,0,0,-0.6578 740:-0.8144,0,0,-0.5803 768:-0.866,0,0,-0.5 795:-0.9083,0,0,-0.4183 822:-0.9429,0,0,-0.333
pose mover:14 turn 848:-0.9687,0,0,-0.2483 874:-0.9869,0,0,-0.1615 900:-0.9973,0,0,-0.0736 926:-0.9999,0,0,0.015 952:-0.9946,0,0,0.1034
pose mover:14 turn 978:-0.9816,0,0,0.1911 1005:-0.9599,0,0,0.2805 1032:-0.93,0,0,0.3675 1059:-0.8923,0,0,0.4514 1086:-0.847,0,0,0.5315
pose mover:14 turn 1114:-0.7925,0,0,0.6098 1143:-0.7285,0,0,0.6851 1174:-0.6521,0,0,0.7581 1203:-0.5741,0,0,0.8188 1231:-0.4935,0,0,0.8698
pose mover:14 turn 1258:-0.4115,0,0,0.9114 1285:-0.326,0,0,0.9454 1311:-0.241,0,0,0.9705 1337:-0.1541,0,0,0.988 1362:-0.0695,0,0,0.9976
pose mover:14 turn 1388:0.0191,0,0,0.9998 1414:0.1075,0,0,0.9942 1440:0.1951,0,0,0.9808 1466:0.2811,0,0,0.9597 1493:0.3681,0,0,0.9298
pose mover:14 turn 1520:0.452,0,0,0.892 1548:0.535,0,0,0.8449 1577:0.6158,0,0,0.7879 1606:0.6905,0,0,0.7233 1636:0.7608,0,0,0.649
pose mover:14 turn 1665:0.8211,0,0,0.5708 1693:0.8718,0,0,0.4899 1721:0.9145,0,0,0.4046 1748:0.9478,0,0,0.3189 1774:0.9723,0,0,0.2337
pose mover:14 turn 1800:0.9892,0,0,0.1467 1826:0.9983,0,0,0.0586 1852:0.9996,0,0,-0.03 1878:0.993,0,0,-0.1183 1904:0.9786,0,0,-0.2058
pose mover:14 turn 1930:0.9565,0,0,-0.2916 1956:0.927,0,0,-0.3751 1983:0.8886,0,0,-0.4587 2011:0.8408,0,0,-0.5413 2040:0.7833,0,0,-0.6217
pose mover:14 turn 2070:0.7157,0,0,-0.6984 2100:0.6407,0,0,-0.7678 2129:0.5618,0,0,-0.8273 2157:0.4804,0,0,-0.8771 2184:0.3977,0,0,-0.9175
pose mover:14 turn 2211:0.3117,0,0,-0.9502 2237:0.2264,0,0,-0.974 2262:0.1427,0,0,-0.9898 2288:0.0545,0,0,-0.9985 2314:-0.0341,0,0,-0.9994
pose mover:14 turn 2340:-0.1224,0,0,-0.9925 2366:-0.2098,0,0,-0.9777 2392:-0.2955,0,0,-0.9553 2418:-0.3789,0,0,-0.9254
pose mover:14 turn 2445:-0.4624,0,0,-0.8867 2473:-0.5448,0,0,-0.8386 2501:-0.6222,0,0,-0.7829 2531:-0.6989,0,0,-0.7153
pose mover:14 turn 2561:-0.7682,0,0,-0.6402 2590:-0.8277,0,0,-0.5612 2618:-0.8774,0,0,-0.4798 2645:-0.9178,0,0,-0.3971
pose mover:14 turn 2672:-0.9504,0,0,-0.3111 2698:-0.9742,0,0,-0.2257 2724:-0.9903,0,0,-0.1386 2749:-0.9985,0,0,-0.0538
pose mover:14 turn 2774:-0.9995,0,0,0.0314 2800:-0.9928,0,0,0.1197 2826:-0.9783,0,0,0.2071 2852:-0.9561,0,0,0.2929 2878:-0.9265,0,0,0.3764
pose mover:14 turn 2905:-0.888,0,0,0.4599 2933:-0.8401,0,0,0.5425 2961:-0.7846,0,0,0.6201 2991:-0.7172,0,0,0.6969 3021:-0.6423,0,0,0.7665
pose mover:14 turn 3050:-0.5635,0,0,0.8261 3078:-0.4822,0,0,0.8761 3105:-0.3996,0,0,0.9167 3132:-0.3137,0,0,0.9495 3158:-0.2284,0,0,0.9736
pose mover:14 turn 3184:-0.1413,0,0,0.99 3210:-0.0532,0,0,0.9986 3236:0.0354,0,0,0.9994 3262:0.1238,0,0,0.9923 3288:0.2111,0,0,0.9775
pose mover:14 turn 3314:0.2968,0,0,0.9549 3340:0.3802,0,0,0.9249 3367:0.4636,0,0,0.8861 3395:0.5459,0,0,0.8379 3424:0.6259,0,0,0.7799
pose mover:14 turn 3454:0.7023,0,0,0.7119 3484:0.7713,0,0,0.6365 3513:0.8303,0,0,0.5573 3541:0.8797,0,0,0.4756 3569:0.921,0,0,0.3896
pose mover:14 turn 3596:0.9529,0,0,0.3033 3622:0.976,0,0,0.2178 3648:0.9914,0,0,0.1305 3673:0.999,0,0,0.0457 3699:0.9991,0,0,-0.0429
pose mover:14 turn 3725:0.9914,0,0,-0.1312 3751:0.9759,0,0,-0.2184 3777:0.9527,0,0,-0.304 3804:0.9207,0,0,-0.3902 3831:0.881,0,0,-0.4732
pose mover:14 turn 3860:0.83,0,0,-0.5578 3889:0.7708,0,0,-0.637 3919:0.7018,0,0,-0.7124 3949:0.6254,0,0,-0.7803 3977:0.5482,0,0,-0.8364
pose mover:14 turn 4005:0.466,0,0,-0.8848 4032:0.3827,0,0,-0.9239 4058:0.2994,0,0,-0.9541 4084:0.2138,0,0,-0.9769 4110:0.1265,0,0,-0.992
pose mover:14 turn 4136:0.0382,0,0,-0.9993 4162:-0.0504,0,0,-0.9987 4187:-0.1353,0,0,-0.9908 4213:-0.2224,0,0,-0.9749 4239:-0.3078,0,0,-0.9514
pose mover:14 turn 4265:-0.3909,0,0,-0.9205 4292:-0.4738,0,0,-0.8806 4320:-0.5556,0,0,-0.8315 4349:-0.6349,0,0,-0.7726
pose mover:14 turn 4379:-0.7105,0,0,-0.7037 4409:-0.7786,0,0,-0.6275 4437:-0.8349,0,0,-0.5505 4465:-0.8835,0,0,-0.4684
pose mover:14 turn 4492:-0.9228,0,0,-0.3852 4518:-0.9533,0,0,-0.302 4544:-0.9763,0,0,-0.2164 4570:-0.9916,0,0,-0.1292 4596:-0.9992,0,0,-0.0409
pose mover:14 turn 4622:-0.9989,0,0,0.0477 4648:-0.9907,0,0,0.1359 4674:-0.9748,0,0,0.2231 4700:-0.9512,0,0,0.3085 4726:-0.9202,0,0,0.3915
pose mover:14 turn 4753:-0.8803,0,0,0.4744 4781:-0.8311,0,0,0.5561 4810:-0.7721,0,0,0.6354 4839:-0.7057,0,0,0.7086 4869:-0.6296,0,0,0.7769
pose mover:14 turn 4898:-0.5499,0,0,0.8352 4925:-0.4708,0,0,0.8822 4952:-0.3877,0,0,0.9218 4979:-0.3014,0,0,0.9535 5005:-0.2158,0,0,0.9764
pose mover:14 turn 5031:-0.1285,0,0,0.9917 5057:-0.0402,0,0,0.9992 5083:0.0484,0,0,0.9988 5108:0.1332,0,0,0.9911 5134:0.2204,0,0,0.9754
pose mover:14 turn 5160:0.3059,0,0,0.9521 5187:0.3921,0,0,0.9199 5214:0.475,0,0,0.88 5242:0.5567,0,0,0.8307 5271:0.636,0,0,0.7717
pose mover:14 turn 5301:0.7114,0,0,0.7028 5331:0.7795,0,0,0.6265 5360:0.8375,0,0,0.5465 5388:0.8857,0,0,0.4642 5415:0.9247,0,0,0.3808
pose mover:14 turn 5442:0.9557,0,0,0.2942 5468:0.978,0,0,0.2084 5493:0.9922,0,0,0.1244 5518:0.9992,0,0,0.0395 5544:0.9988,0,0,-0.0491
pose mover:14 turn 5570:0.9905,0,0,-0.1373 5596:0.9745,0,0,-0.2244 5622:0.9508,0,0,-0.3098 5649:0.9183,0,0,-0.3959 5676:0.878,0,0,-0.4786
pose mover:14 turn 5703:0.8303,0,0,-0.5573 5732:0.7713,0,0,-0.6365 5762:0.7023,0,0,-0.7119 5792:0.6259,0,0,-0.7799 5821:0.5459,0,0,-0.8379
pose mover:14 turn 5849:0.4636,0,0,-0.8861 5876:0.3802,0,0,-0.9249 5902:0.2968,0,0,-0.9549 5928:0.2111,0,0,-0.9775 5954:0.1238,0,0,-0.9923
pose mover:14 turn 5980:0.0354,0,0,-0.9994 6006:-0.0532,0,0,-0.9986 6032:-0.1413,0,0,-0.99 6058:-0.2284,0,0,-0.9736 6085:-0.3169,0,0,-0.9485
pose mover:14 turn 6112:-0.4027,0,0,-0.9153 6139:-0.4852,0,0,-0.8744 6167:-0.5663,0,0,-0.8242 6196:-0.6449,0,0,-0.7643
pose mover:14 turn 6226:-0.7195,0,0,-0.6945 6256:-0.7867,0,0,-0.6174 6285:-0.8438,0,0,-0.5367 6313:-0.8911,0,0,-0.4539
pose mover:14 turn 6340:-0.929,0,0,-0.3701 6366:-0.9581,0,0,-0.2864 6392:-0.9797,0,0,-0.2004 6418:-0.9936,0,0,-0.1129 6444:-0.9997,0,0,-0.0245
pose mover:14 turn 6469:-0.9982,0,0,0.0606 6495:-0.9889,0,0,0.1488 6521:-0.9718,0,0,0.2357 6547:-0.9471,0,0,0.3208 6574:-0.9137,0,0,0.4065
pose mover:14 turn 6602:-0.8708,0,0,0.4917 6631:-0.818,0,0,0.5753 6660:-0.7572,0,0,0.6532 6690:-0.6866,0,0,0.7271 6720:-0.6088,0,0,0.7934
pose mover:14 turn 6749:-0.5275,0,0,0.8496 6777:-0.4441,0,0,0.896 6804:-0.3599,0,0,0.933 6830:-0.2759,0,0,0.9612 6856:-0.1897,0,0,0.9818
pose mover:14 turn 6882:-0.1021,0,0,0.9948 6908:-0.0136,0,0,0.9999 6934:0.0749,0,0,0.9972 6960:0.1629,0,0,0.9866 6986:0.2496,0,0,0.9684
pose mover:14 turn 7013:0.3375,0,0,0.9413 7040:0.4226,0,0,0.9063 7067:0.5041,0,0,0.8636 7095:0.5841,0,0,0.8117 7125:0.6639,0,0,0.7478
pose mover:14 turn 7155:0.7368,0,0,0.6761 7184:0.7999,0,0,0.6001 7212:0.8535,0,0,0.5211 7240:0.8993,0,0,0.4374 7267:0.9357,0,0,0.3529
pose mover:14 turn 7293:0.9632,0,0,0.2687 7319:0.9832,0,0,0.1824 7345:0.9955,0,0,0.0946 7371:1,0,0,0.0061 7397:0.9966,0,0,-0.0824
pose mover:14 turn 7423:0.9854,0,0,-0.1703 7449:0.9665,0,0,-0.2568 7476:0.9388,0,0,-0.3446 7503:0.9031,0,0,-0.4294 7531:0.8581,0,0,-0.5135
pose mover:14 turn 7559:0.8052,0,0,-0.593 7588:0.7428,0,0,-0.6695 7618:0.6705,0,0,-0.7419 7647:0.5941,0,0,-0.8044 7675:0.5147,0,0,-0.8574
pose mover:14 turn 7702:0.4337,0,0,-0.9011 7729:0.3491,0,0,-0.9371 7755:0.2647,0,0,-0.9643 7781:0.1783,0,0,-0.984 7807:0.0906,0,0,-0.9959
pose mover:14 turn 7833:0.002,0,0,-1 7859:-0.0865,0,0,-0.9963 7885:-0.1743,0,0,-0.9847 7911:-0.2608,0,0,-0.9654 7937:-0.3452,0,0,-0.9385
pose mover:14 turn 7964:-0.43,0,0,-0.9028 7991:-0.5112,0,0,-0.8595 8019:-0.5908,0,0,-0.8068 8048:-0.6675,0,0,-0.7446 8078:-0.74,0,0,-0.6726
pose mover:14 turn 8107:-0.8028,0,0,-0.5962 8128:-0.8434,0,0,-0.5373
pose mover:15 turn 0:1,0,0,0 16:0.9962,0,0,0.0872 32:0.9848,0,0,0.1736 48:0.9659,0,0,0.2588 64:0.9397,0,0,0.342 81:0.904,0,0,0.4276
pose mover:15 turn 98:0.8605,0,0,0.5094 115:0.8097,0,0,0.5869 133:0.7482,0,0,0.6634 152:0.6756,0,0,0.7373 170:0.6001,0,0,0.7999
pose mover:15 turn 187:0.5234,0,0,0.8521 204:0.4423,0,0,0.8969 221:0.3573,0,0,0.934 237:0.2746,0,0,0.9616 253:0.1897,0,0,0.9818
pose mover:15 turn 269:0.1034,0,0,0.9946 285:0.0164,0,0,0.9999 301:-0.0708,0,0,0.9975 317:-0.1575,0,0,0.9875 333:-0.243,0,0,0.97
pose mover:15 turn 349:-0.3266,0,0,0.9452 366:-0.4127,0,0,0.9109 383:-0.4953,0,0,0.8687 400:-0.5736,0,0,0.8192 418:-0.6511,0,0,0.759
pose mover:15 turn 437:-0.7261,0,0,0.6876 455:-0.79,0,0,0.6131 472:-0.8434,0,0,0.5373 489:-0.8895,0,0,0.4569 506:-0.928,0,0,0.3726
pose mover:15 turn 522:-0.9569,0,0,0.2903 538:-0.9786,0,0,0.2058 554:-0.9928,0,0,0.1197 570:-0.9995,0,0,0.0327 586:-0.9985,0,0,-0.0545
pose mover:15 turn 602:-0.99,0,0,-0.1413 618:-0.9739,0,0,-0.2271 634:-0.9504,0,0,-0.3111 651:-0.9175,0,0,-0.3977 668:-0.8767,0,0,-0.481
pose mover:15 turn 685:-0.8284,0,0,-0.5601 703:-0.7695,0,0,-0.6386 722:-0.6994,0,0,-0.7148 741:-0.6217,0,0,-0.7833 759:-0.5419,0,0,-0.8404
pose mover:15 turn 776:-0.4617,0,0,-0.887 793:-0.3776,0,0,-0.926 809:-0.2955,0,0,-0.9553 825:-0.2111,0,0,-0.9775 841:-0.1251,0,0,-0.9921
pose mover:15 turn 857:-0.0382,0,0,-0.9993 873:0.0491,0,0,-0.9988 889:0.1359,0,0,-0.9907 905:0.2218,0,0,-0.9751 921:0.3059,0,0,-0.9521
pose mover:15 turn 938:0.3927,0,0,-0.9197 955:0.4762,0,0,-0.8793 972:0.5556,0,0,-0.8315 990:0.6344,0,0,-0.773 1008:0.7071,0,0,-0.7071
pose mover:15 turn 1027:0.7765,0,0,-0.6302 1045:0.8345,0,0,-0.551 1062:0.8819,0,0,-0.4714 1079:0.9218,0,0,-0.3877 1095:0.9521,0,0,-0.3059
pose mover:15 turn 1111:0.9751,0,0,-0.2218 1127:0.9907,0,0,-0.1359 1143:0.9988,0,0,-0.0491 1159:0.9993,0,0,0.0382 1175:0.9921,0,0,0.1251
pose mover:15 turn 1191:0.9775,0,0,0.2111 1207:0.9553,0,0,0.2955 1223:0.926,0,0,0.3776 1240:0.887,0,0,0.4617 1257:0.8404,0,0,0.5419
pose mover:15 turn 1275:0.7833,0,0,0.6217 1294:0.7148,0,0,0.6994 1313:0.6386,0,0,0.7695 1331:0.5601,0,0,0.8284 1348:0.481,0,0,0.8767
pose mover:15 turn 1365:0.3977,0,0,0.9175 1382:0.3111,0,0,0.9504 1398:0.2271,0,0,0.9739 1414:0.1413,0,0,0.99 1430:0.0545,0,0,0.9985
pose mover:15 turn 1446:-0.0327,0,0,0.9995 1462:-0.1197,0,0,0.9928 1478:-0.2058,0,0,0.9786 1494:-0.2903,0,0,0.9569 1510:-0.3726,0,0,0.928
pose mover:15 turn 1527:-0.4569,0,0,0.8895 1544:-0.5373,0,0,0.8434 1562:-0.6174,0,0,0.7867 1581:-0.6954,0,0,0.7186 1599:-0.7625,0,0,0.647
pose mover:15 turn 1617:-0.8223,0,0,0.5691 1634:-0.8714,0,0,0.4905 1651:-0.9131,0,0,0.4077 1667:-0.9452,0,0,0.3266 1683:-0.97,0,0,0.243
pose mover:15 turn 1699:-0.9875,0,0,0.1575 1715:-0.9975,0,0,0.0708 1731:-0.9999,0,0,-0.0164 1747:-0.9946,0,0,-0.1034 1763:-0.9818,0,0,-0.1897
pose mover:15 turn 1779:-0.9616,0,0,-0.2746 1795:-0.934,0,0,-0.3573 1812:-0.8969,0,0,-0.4423 1829:-0.8521,0,0,-0.5234 1847:-0.7967,0,0,-0.6044
pose mover:15 turn 1866:-0.7299,0,0,-0.6836 1885:-0.6552,0,0,-0.7554 1903:-0.578,0,0,-0.816 1920:-0.5,0,0,-0.866 1937:-0.4177,0,0,-0.9086
pose mover:15 turn 1954:-0.3317,0,0,-0.9434 1970:-0.2483,0,0,-0.9687 1986:-0.1629,0,0,-0.9866 2002:-0.0763,0,0,-0.9971
pose mover:15 turn 2018:0.0109,0,0,-0.9999 2034:0.098,0,0,-0.9952 2050:0.1844,0,0,-0.9829 2066:0.2693,0,0,-0.963 2082:0.3523,0,0,-0.9359
pose mover:15 turn 2099:0.4374,0,0,-0.8993 2116:0.5188,0,0,-0.8549 2133:0.5957,0,0,-0.8032 2151:0.6716,0,0,-0.741 2170:0.7446,0,0,-0.6675
pose mover:15 turn 2188:0.8064,0,0,-0.5913 2205:0.8577,0,0,-0.5141 2222:0.9016,0,0,-0.4325 2238:0.9359,0,0,-0.3523 2254:0.963,0,0,-0.2693
pose mover:15 turn 2270:0.9829,0,0,-0.1844 2286:0.9952,0,0,-0.098 2302:0.9999,0,0,-0.0109 2318:0.9971,0,0,0.0763 2334:0.9866,0,0,0.1629
pose mover:15 turn 2350:0.9687,0,0,0.2483 2366:0.9434,0,0,0.3317 2383:0.9086,0,0,0.4177 2400:0.866,0,0,0.5 2417:0.816,0,0,0.578
pose mover:15 turn 2435:0.7554,0,0,0.6552 2454:0.6836,0,0,0.7299 2473:0.6044,0,0,0.7967 2491:0.5234,0,0,0.8521 2508:0.4423,0,0,0.8969
pose mover:15 turn 2525:0.3573,0,0,0.934 2541:0.2746,0,0,0.9616 2557:0.1897,0,0,0.9818 2573:0.1034,0,0,0.9946 2589:0.0164,0,0,0.9999
pose mover:15 turn 2605:-0.0708,0,0,0.9975 2621:-0.1575,0,0,0.9875 2637:-0.243,0,0,0.97 2653:-0.3266,0,0,0.9452 2670:-0.4127,0,0,0.9109
pose mover:15 turn 2687:-0.4953,0,0,0.8687 2704:-0.5736,0,0,0.8192 2722:-0.6511,0,0,0.759 2741:-0.7261,0,0,0.6876 2759:-0.79,0,0,0.6131
pose mover:15 turn 2776:-0.8434,0,0,0.5373 2793:-0.8895,0,0,0.4569 2810:-0.928,0,0,0.3726 2826:-0.9569,0,0,0.2903 2842:-0.9786,0,0,0.2058
pose mover:15 turn 2858:-0.9928,0,0,0.1197 2874:-0.9995,0,0,0.0327 2890:-0.9985,0,0,-0.0545 2906:-0.99,0,0,-0.1413 2922:-0.9739,0,0,-0.2271
pose mover:15 turn 2938:-0.9504,0,0,-0.3111 2955:-0.9175,0,0,-0.3977 2972:-0.8767,0,0,-0.481 2989:-0.8284,0,0,-0.5601 3007:-0.7695,0,0,-0.6386
pose mover:15 turn 3026:-0.6994,0,0,-0.7148 3045:-0.6217,0,0,-0.7833 3063:-0.5419,0,0,-0.8404 3080:-0.4617,0,0,-0.887 3097:-0.3776,0,0,-0.926
pose mover:15 turn 3113:-0.2955,0,0,-0.9553 3129:-0.2111,0,0,-0.9775 3145:-0.1251,0,0,-0.9921 3161:-0.0382,0,0,-0.9993
pose mover:15 turn 3177:0.0491,0,0,-0.9988 3193:0.1359,0,0,-0.9907 3209:0.2218,0,0,-0.9751 3225:0.3059,0,0,-0.9521 3242:0.3927,0,0,-0.9197
pose mover:15 turn 3259:0.4762,0,0,-0.8793 3276:0.5556,0,0,-0.8315 3294:0.6344,0,0,-0.773 3312:0.7071,0,0,-0.7071 3331:0.7765,0,0,-0.6302
pose mover:15 turn 3349:0.8345,0,0,-0.551 3366:0.8819,0,0,-0.4714 3383:0.9218,0,0,-0.3877 3399:0.9521,0,0,-0.3059 3415:0.9751,0,0,-0.2218
pose mover:15 turn 3431:0.9907,0,0,-0.1359 3447:0.9988,0,0,-0.0491 3463:0.9993,0,0,0.0382 3479:0.9921,0,0,0.1251 3495:0.9775,0,0,0.2111
pose mover:15 turn 3511:0.9553,0,0,0.2955 3527:0.926,0,0,0.3776 3544:0.887,0,0,0.4617 3561:0.8404,0,0,0.5419 3579:0.7833,0,0,0.6217
pose mover:15 turn 3598:0.7148,0,0,0.6994 3617:0.6386,0,0,0.7695 3635:0.5601,0,0,0.8284 3652:0.481,0,0,0.8767 3669:0.3977,0,0,0.9175
pose mover:15 turn 3686:0.3111,0,0,0.9504 3702:0.2271,0,0,0.9739 3718:0.1413,0,0,0.99 3734:0.0545,0,0,0.9985 3750:-0.0327,0,0,0.9995
pose mover:15 turn 3766:-0.1197,0,0,0.9928 3782:-0.2058,0,0,0.9786 3798:-0.2903,0,0,0.9569 3814:-0.3726,0,0,0.928 3831:-0.4569,0,0,0.8895
pose mover:15 turn 3848:-0.5373,0,0,0.8434 3866:-0.6174,0,0,0.7867 3885:-0.6954,0,0,0.7186 3903:-0.7625,0,0,0.647 3921:-0.8223,0,0,0.5691
pose mover:15 turn 3938:-0.8714,0,0,0.4905 3955:-0.9131,0,0,0.4077 3971:-0.9452,0,0,0.3266 3987:-0.97,0,0,0.243 4003:-0.9875,0,0,0.1575
pose mover:15 turn 4019:-0.9975,0,0,0.0708 4035:-0.9999,0,0,-0.0164 4051:-0.9946,0,0,-0.1034 4067:-0.9818,0,0,-0.1897 4083:-0.9616,0,0,-0.2746
pose mover:15 turn 4099:-0.934,0,0,-0.3573 4116:-0.8969,0,0,-0.4423 4133:-0.8521,0,0,-0.5234 4151:-0.7967,0,0,-0.6044 4170:-0.7299,0,0,-0.6836
pose mover:15 turn 4189:-0.6552,0,0,-0.7554 4207:-0.578,0,0,-0.816 4224:-0.5,0,0,-0.866 4241:-0.4177,0,0,-0.9086 4258:-0.3317,0,0,-0.9434
pose mover:15 turn 4274:-0.2483,0,0,-0.9687 4290:-0.1629,0,0,-0.9866 4306:-0.0763,0,0,-0.9971 4322:0.0109,0,0,-0.9999 4338:0.098,0,0,-0.9952
pose mover:15 turn 4354:0.1844,0,0,-0.9829 4370:0.2693,0,0,-0.963 4386:0.3523,0,0,-0.9359 4403:0.4374,0,0,-0.8993 4420:0.5188,0,0,-0.8549
pose mover:15 turn 4437:0.5957,0,0,-0.8032 4455:0.6716,0,0,-0.741 4474:0.7446,0,0,-0.6675 4492:0.8064,0,0,-0.5913 4509:0.8577,0,0,-0.5141
pose mover:15 turn 4526:0.9016,0,0,-0.4325 4542:0.9359,0,0,-0.3523 4558:0.963,0,0,-0.2693 4574:0.9829,0,0,-0.1844 4590:0.9952,0,0,-0.098
pose mover:15 turn 4606:0.9999,0,0,-0.0109 4622:0.9971,0,0,0.0763 4638:0.9866,0,0,0.1629 4654:0.9687,0,0,0.2483 4670:0.9434,0,0,0.3317
pose mover:15 turn 4687:0.9086,0,0,0.4177 4704:0.866,0,0,0.5 4721:0.816,0,0,0.578 4739:0.7554,0,0,0.6552 4758:0.6836,0,0,0.7299
pose mover:15 turn 4777:0.6044,0,0,0.7967 4795:0.5234,0,0,0.8521 4812:0.4423,0,0,0.8969 4829:0.3573,0,0,0.934 4845:0.2746,0,0,0.9616
pose mover:15 turn 4861:0.1897,0,0,0.9818 4877:0.1034,0,0,0.9946 4893:0.0164,0,0,0.9999 4909:-0.0708,0,0,0.9975 4925:-0.1575,0,0,0.9875
pose mover:15 turn 4941:-0.243,0,0,0.97 4957:-0.3266,0,0,0.9452 4974:-0.4127,0,0,0.9109 4991:-0.4953,0,0,0.8687 5008:-0.5736,0,0,0.8192
pose mover:15 turn 5026:-0.6511,0,0,0.759 5045:-0.7261,0,0,0.6876 5063:-0.79,0,0,0.6131 5080:-0.8434,0,0,0.5373 5097:-0.8895,0,0,0.4569
pose mover:15 turn 5114:-0.928,0,0,0.3726 5130:-0.9569,0,0,0.2903 5146:-0.9786,0,0,0.2058 5162:-0.9928,0,0,0.1197 5178:-0.9995,0,0,0.0327
pose mover:15 turn 5194:-0.9985,0,0,-0.0545 5210:-0.99,0,0,-0.1413 5226:-0.9739,0,0,-0.2271 5242:-0.9504,0,0,-0.3111 5259:-0.9175,0,0,-0.3977
pose mover:15 turn 5276:-0.8767,0,0,-0.481 5293:-0.8284,0,0,-0.5601 5311:-0.7695,0,0,-0.6386 5330:-0.6994,0,0,-0.7148 5349:-0.6217,0,0,-0.7833
pose mover:15 turn 5367:-0.5419,0,0,-0.8404 5384:-0.4617,0,0,-0.887 5401:-0.3776,0,0,-0.926 5417:-0.2955,0,0,-0.9553 5433:-0.2111,0,0,-0.9775
pose mover:15 turn 5449:-0.1251,0,0,-0.9921 5465:-0.0382,0,0,-0.9993 5481:0.0491,0,0,-0.9988 5497:0.1359,0,0,-0.9907 5513:0.2218,0,0,-0.9751
pose mover:15 turn 5529:0.3059,0,0,-0.9521 5546:0.3927,0,0,-0.9197 5563:0.4762,0,0,-0.8793 5580:0.5556,0,0,-0.8315 5598:0.6344,0,0,-0.773
pose mover:15 turn 5616:0.7071,0,0,-0.7071 5635:0.7765,0,0,-0.6302 5653:0.8345,0,0,-0.551 5670:0.8819,0,0,-0.4714 5687:0.9218,0,0,-0.3877
pose mover:15 turn 5703:0.9521,0,0,-0.3059 5719:0.9751,0,0,-0.2218 5735:0.9907,0,0,-0.1359 5751:0.9988,0,0,-0.0491 5767:0.9993,0,0,0.0382
pose mover:15 turn 5783:0.9921,0,0,0.1251 5799:0.9775,0,0,0.2111 5815:0.9553,0,0,0.2955 5831:0.926,0,0,0.3776 5848:0.887,0,0,0.4617
pose mover:15 turn 5865:0.8404,0,0,0.5419 5883:0.7833,0,0,0.6217 5902:0.7148,0,0,0.6994 5921:0.6386,0,0,0.7695 5939:0.5601,0,0,0.8284
pose mover:15 turn 5956:0.481,0,0,0.8767 5973:0.3977,0,0,0.9175 5990:0.3111,0,0,0.9504 6006:0.2271,0,0,0.9739 6022:0.1413,0,0,0.99
pose mover:15 turn 6038:0.0545,0,0,0.9985 6054:-0.0327,0,0,0.9995 6070:-0.1197,0,0,0.9928 6086:-0.2058,0,0,0.9786 6102:-0.2903,0,0,0.9569
pose mover:15 turn 6118:-0.3726,0,0,0.928 6135:-0.4569,0,0,0.8895 6152:-0.5373,0,0,0.8434 6170:-0.6174,0,0,0.7867 6189:-0.6954,0,0,0.7186
pose mover:15 turn 6207:-0.7625,0,0,0.647 6225:-0.8223,0,0,0.5691 6242:-0.8714,0,0,0.4905 6259:-0.9131,0,0,0.4077 6275:-0.9452,0,0,0.3266
pose mover:15 turn 6291:-0.97,0,0,0.243 6307:-0.9875,0,0,0.1575 6323:-0.9975,0,0,0.0708 6339:-0.9999,0,0,-0.0164 6355:-0.9946,0,0,-0.1034
pose mover:15 turn 6371:-0.9818,0,0,-0.1897 6387:-0.9616,0,0,-0.2746 6403:-0.934,0,0,-0.3573 6420:-0.8969,0,0,-0.4423 6437:-0.8521,0,0,-0.5234
pose mover:15 turn 6455:-0.7967,0,0,-0.6044 6474:-0.7299,0,0,-0.6836 6493:-0.6552,0,0,-0.7554 6511:-0.578,0,0,-0.816 6528:-0.5,0,0,-0.866
pose mover:15 turn 6545:-0.4177,0,0,-0.9086 6562:-0.3317,0,0,-0.9434 6578:-0.2483,0,0,-0.9687 6594:-0.1629,0,0,-0.9866
pose mover:15 turn 6610:-0.0763,0,0,-0.9971 6626:0.0109,0,0,-0.9999 6642:0.098,0,0,-0.9952 6658:0.1844,0,0,-0.9829 6674:0.2693,0,0,-0.963
pose mover:15 turn 6690:0.3523,0,0,-0.9359 6707:0.4374,0,0,-0.8993 6724:0.5188,0,0,-0.8549 6741:0.5957,0,0,-0.8032 6759:0.6716,0,0,-0.741
pose mover:15 turn 6778:0.7446,0,0,-0.6675 6796:0.8064,0,0,-0.5913 6813:0.8577,0,0,-0.5141 6830:0.9016,0,0,-0.4325 6846:0.9359,0,0,-0.3523
pose mover:15 turn 6862:0.963,0,0,-0.2693 6878:0.9829,0,0,-0.1844 6894:0.9952,0,0,-0.098 6910:0.9999,0,0,-0.0109 6926:0.9971,0,0,0.0763
pose mover:15 turn 6942:0.9866,0,0,0.1629 6958:0.9687,0,0,0.2483 6974:0.9434,0,0,0.3317 6991:0.9086,0,0,0.4177 7008:0.866,0,0,0.5
pose mover:15 turn 7025:0.816,0,0,0.578 7043:0.7554,0,0,0.6552 7062:0.6836,0,0,0.7299 7081:0.6044,0,0,0.7967 7099:0.5234,0,0,0.8521
pose mover:15 turn 7116:0.4423,0,0,0.8969 7133:0.3573,0,0,0.934 7149:0.2746,0,0,0.9616 7165:0.1897,0,0,0.9818 7181:0.1034,0,0,0.9946
pose mover:15 turn 7197:0.0164,0,0,0.9999 7213:-0.0708,0,0,0.9975 7229:-0.1575,0,0,0.9875 7245:-0.243,0,0,0.97 7261:-0.3266,0,0,0.9452
pose mover:15 turn 7278:-0.4127,0,0,0.9109 7295:-0.4953,0,0,0.8687 7312:-0.5736,0,0,0.8192 7330:-0.6511,0,0,0.759 7349:-0.7261,0,0,0.6876
pose mover:15 turn 7367:-0.79,0,0,0.6131 7384:-0.8434,0,0,0.5373 7401:-0.8895,0,0,0.4569 7418:-0.928,0,0,0.3726 7434:-0.9569,0,0,0.2903
pose mover:15 turn 7450:-0.9786,0,0,0.2058 7466:-0.9928,0,0,0.1197 7482:-0.9995,0,0,0.0327 7498:-0.9985,0,0,-0.0545 7514:-0.99,0,0,-0.1413
pose mover:15 turn 7530:-0.9739,0,0,-0.2271 7546:-0.9504,0,0,-0.3111 7563:-0.9175,0,0,-0.3977 7580:-0.8767,0,0,-0.481 7597:-0.8284,0,0,-0.5601
pose mover:15 turn 7615:-0.7695,0,0,-0.6386 7634:-0.6994,0,0,-0.7148 7653:-0.6217,0,0,-0.7833 7671:-0.5419,0,0,-0.8404
pose mover:15 turn 7688:-0.4617,0,0,-0.887 7705:-0.3776,0,0,-0.926 7721:-0.2955,0,0,-0.9553 7737:-0.2111,0,0,-0.9775 7753:-0.1251,0,0,-0.9921
pose mover:15 turn 7769:-0.0382,0,0,-0.9993 7785:0.0491,0,0,-0.9988 7801:0.1359,0,0,-0.9907 7817:0.2218,0,0,-0.9751 7833:0.3059,0,0,-0.9521
pose mover:15 turn 7850:0.3927,0,0,-0.9197 7867:0.4762,0,0,-0.8793 7884:0.5556,0,0,-0.8315 7902:0.6344,0,0,-0.773 7920:0.7071,0,0,-0.7071
pose mover:15 turn 7939:0.7765,0,0,-0.6302 7957:0.8345,0,0,-0.551 7974:0.8819,0,0,-0.4714 7991:0.9218,0,0,-0.3877 8007:0.9521,0,0,-0.3059
pose mover:15 turn 8023:0.9751,0,0,-0.2218 8039:0.9907,0,0,-0.1359 8055:0.9988,0,0,-0.0491 8071:0.9993,0,0,0.0382 8087:0.9921,0,0,0.1251
pose mover:15 turn 8103:0.9775,0,0,0.2111 8119:0.9553,0,0,0.2955 8128:0.9397,0,0,0.342
pose mover:16 turn 0:1,0,0,0 24:0.9962,0.0269,0,0.0829 48:0.9848,0.0537,0,0.1651 72:0.9659,0.08,0,0.2462 96:0.9397,0.1057,0,0.3253
pose mover:16 turn 121:0.9048,0.1316,0,0.4051 147:0.8605,0.1574,0,0.4845 173:0.8086,0.1818,0,0.5596 200:0.747,0.2054,0,0.6323
pose mover:16 turn 228:0.6756,0.2278,0,0.7012 256:0.5972,0.2479,0,0.7629 283:0.5157,0.2648,0,0.8149 310:0.4292,0.2791,0,0.859
pose mover:16 turn 336:0.342,0.2904,0,0.8937 361:0.2553,0.2988,0,0.9195 386:0.1665,0.3047,0,0.9378 411:0.0763,0.3081,0,0.9483
pose mover:16 turn 436:-0.0145,0.309,0,0.951 461:-0.1053,0.3073,0,0.9458 486:-0.1951,0.3031,0,0.9328 511:-0.2833,0.2964,0,0.9121
pose mover:16 turn 537:-0.3726,0.2868,0,0.8826 563:-0.4585,0.2746,0,0.8452 590:-0.5434,0.2594,0,0.7984 618:-0.6259,0.241,0,0.7417
pose mover:16 turn 646:-0.7019,0.2201,0,0.6774 674:-0.7707,0.1969,0,0.606 701:-0.8294,0.1726,0,0.5313 727:-0.8785,0.1476,0,0.4544
pose mover:16 turn 753:-0.9197,0.1214,0,0.3735 778:-0.9515,0.0951,0,0.2926 803:-0.9755,0.068,0,0.2092 827:-0.991,0.0414,0,0.1276
pose mover:16 turn 851:-0.9989,0.0146,0,0.0449 875:-0.9992,-0.0124,0,-0.038 899:-0.9919,-0.0392,0,-0.1207 923:-0.9771,-0.0658,0,-0.2025
pose mover:16 turn 948:-0.9537,-0.0929,0,-0.286 973:-0.9225,-0.1193,0,-0.3671 998:-0.8836,-0.1447,0,-0.4453 1024:-0.8355,-0.1698,0,-0.5226
pose mover:16 turn 1051:-0.7776,-0.1943,0,-0.598 1079:-0.7097,-0.2177,0,-0.67 1108:-0.6316,-0.2396,0,-0.7374 1136:-0.5495,-0.2582,0,-0.7946
pose mover:16 turn 1163:-0.465,-0.2736,0,-0.842 1189:-0.3793,-0.2859,0,-0.88 1215:-0.2903,-0.2957,0,-0.9101 1240:-0.2022,-0.3026,0,-0.9314
pose mover:16 turn 1265:-0.1125,-0.3071,0,-0.945 1289:-0.0254,-0.3089,0,-0.9507 1313:0.0618,-0.3084,0,-0.9492 1338:0.1521,-0.3054,0,-0.94
pose mover:16 turn 1363:0.2412,-0.2999,0,-0.923 1388:0.3283,-0.2919,0,-0.8983 1413:0.4127,-0.2815,0,-0.8663 1439:0.4968,-0.2682,0,-0.8254
pose mover:16 turn 1467:0.5825,-0.2512,0,-0.7731 1496:0.6648,-0.2308,0,-0.7105 1525:0.7397,-0.2079,0,-0.64 1552:0.8021,-0.1845,0,-0.5679
pose mover:16 turn 1578:0.8549,-0.1603,0,-0.4934 1604:0.9001,-0.1347,0,-0.4144 1629:0.9359,-0.1089,0,-0.335 1654:0.964,-0.0821,0,-0.2528
pose mover:16 turn 1678:0.9835,-0.0559,0,-0.172 1702:0.9955,-0.0292,0,-0.0898 1726:1,-0.0022,0,-0.0069 1750:0.9968,0.0247,0,0.076
pose mover:16 turn 1774:0.986,0.0514,0,0.1583 1798:0.9678,0.0778,0,0.2395 1823:0.9409,0.1046,0,0.322 1848:0.9063,0.1306,0,0.4019
pose mover:16 turn 1874:0.8624,0.1565,0,0.4815 1901:0.8086,0.1818,0,0.5596 1928:0.747,0.2054,0,0.6323 1956:0.6756,0.2278,0,0.7012
pose mover:16 turn 1984:0.5972,0.2479,0,0.7629 2011:0.5157,0.2648,0,0.8149 2038:0.4292,0.2791,0,0.859 2064:0.342,0.2904,0,0.8937
pose mover:16 turn 2089:0.2553,0.2988,0,0.9195 2114:0.1665,0.3047,0,0.9378 2139:0.0763,0.3081,0,0.9483 2164:-0.0145,0.309,0,0.951
pose mover:16 turn 2189:-0.1053,0.3073,0,0.9458 2214:-0.1951,0.3031,0,0.9328 2239:-0.2833,0.2964,0,0.9121 2265:-0.3726,0.2868,0,0.8826
pose mover:16 turn 2291:-0.4585,0.2746,0,0.8452 2318:-0.5434,0.2594,0,0.7984 2346:-0.6259,0.241,0,0.7417 2374:-0.7019,0.2201,0,0.6774
pose mover:16 turn 2402:-0.7707,0.1969,0,0.606 2429:-0.8294,0.1726,0,0.5313 2455:-0.8785,0.1476,0,0.4544 2481:-0.9197,0.1214,0,0.3735
pose mover:16 turn 2506:-0.9515,0.0951,0,0.2926 2531:-0.9755,0.068,0,0.2092 2555:-0.991,0.0414,0,0.1276 2579:-0.9989,0.0146,0,0.0449
pose mover:16 turn 2603:-0.9992,-0.0124,0,-0.038 2627:-0.9919,-0.0392,0,-0.1207 2651:-0.9771,-0.0658,0,-0.2025 2676:-0.9537,-0.0929,0,-0.286
pose mover:16 turn 2701:-0.9225,-0.1193,0,-0.3671 2726:-0.8836,-0.1447,0,-0.4453 2752:-0.8355,-0.1698,0,-0.5226 2779:-0.7776,-0.1943,0,-0.598
pose mover:16 turn 2807:-0.7097,-0.2177,0,-0.67 2836:-0.6316,-0.2396,0,-0.7374 2864:-0.5495,-0.2582,0,-0.7946 2891:-0.465,-0.2736,0,-0.842
pose mover:16 turn 2917:-0.3793,-0.2859,0,-0.88 2943:-0.2903,-0.2957,0,-0.9101 2968:-0.2022,-0.3026,0,-0.9314 2993:-0.1125,-0.3071,0,-0.945
pose mover:16 turn 3017:-0.0254,-0.3089,0,-0.9507 3041:0.0618,-0.3084,0,-0.9492 3066:0.1521,-0.3054,0,-0.94 3091:0.2412,-0.2999,0,-0.923
pose mover:16 turn 3116:0.3283,-0.2919,0,-0.8983 3141:0.4127,-0.2815,0,-0.8663 3167:0.4968,-0.2682,0,-0.8254 3195:0.5825,-0.2512,0,-0.7731
pose mover:16 turn 3224:0.6648,-0.2308,0,-0.7105 3253:0.7397,-0.2079,0,-0.64 3280:0.8021,-0.1845,0,-0.5679 3306:0.8549,-0.1603,0,-0.4934
pose mover:16 turn 3332:0.9001,-0.1347,0,-0.4144 3357:0.9359,-0.1089,0,-0.335 3382:0.964,-0.0821,0,-0.2528 3406:0.9835,-0.0559,0,-0.172
pose mover:16 turn 3430:0.9955,-0.0292,0,-0.0898 3454:1,-0.0022,0,-0.0069 3478:0.9968,0.0247,0,0.076 3502:0.986,0.0514,0,0.1583
pose mover:16 turn 3526:0.9678,0.0778,0,0.2395 3551:0.9409,0.1046,0,0.322 3576:0.9063,0.1306,0,0.4019 3602:0.8624,0.1565,0,0.4815
pose mover:16 turn 3629:0.8086,0.1818,0,0.5596 3656:0.747,0.2054,0,0.6323 3684:0.6756,0.2278,0,0.7012 3712:0.5972,0.2479,0,0.7629
pose mover:16 turn 3739:0.5157,0.2648,0,0.8149 3766:0.4292,0.2791,0,0.859 3792:0.342,0.2904,0,0.8937 3817:0.2553,0.2988,0,0.9195
pose mover:16 turn 3842:0.1665,0.3047,0,0.9378 3867:0.0763,0.3081,0,0.9483 3892:-0.0145,0.309,0,0.951 3917:-0.1053,0.3073,0,0.9458
pose mover:16 turn 3942:-0.1951,0.3031,0,0.9328 3967:-0.2833,0.2964,0,0.9121 3993:-0.3726,0.2868,0,0.8826 4019:-0.4585,0.2746,0,0.8452
pose mover:16 turn 4046:-0.5434,0.2594,0,0.7984 4074:-0.6259,0.241,0,0.7417 4102:-0.7019,0.2201,0,0.6774 4130:-0.7707,0.1969,0,0.606
pose mover:16 turn 4157:-0.8294,0.1726,0,0.5313 4183:-0.8785,0.1476,0,0.4544 4209:-0.9197,0.1214,0,0.3735 4234:-0.9515,0.0951,0,0.2926
pose mover:16 turn 4259:-0.9755,0.068,0,0.2092 4283:-0.991,0.0414,0,0.1276 4307:-0.9989,0.0146,0,0.0449 4331:-0.9992,-0.0124,0,-0.038
pose mover:16 turn 4355:-0.9919,-0.0392,0,-0.1207 4379:-0.9771,-0.0658,0,-0.2025 4404:-0.9537,-0.0929,0,-0.286 4429:-0.9225,-0.1193,0,-0.3671
pose mover:16 turn 4454:-0.8836,-0.1447,0,-0.4453 4480:-0.8355,-0.1698,0,-0.5226 4507:-0.7776,-0.1943,0,-0.598 4535:-0.7097,-0.2177,0,-0.67
pose mover:16 turn 4564:-0.6316,-0.2396,0,-0.7374 4592:-0.5495,-0.2582,0,-0.7946 4619:-0.465,-0.2736,0,-0.842 4645:-0.3793,-0.2859,0,-0.88
pose mover:16 turn 4671:-0.2903,-0.2957,0,-0.9101 4696:-0.2022,-0.3026,0,-0.9314 4721:-0.1125,-0.3071,0,-0.945 4745:-0.0254,-0.3089,0,-0.9507
pose mover:16 turn 4769:0.0618,-0.3084,0,-0.9492 4794:0.1521,-0.3054,0,-0.94 4819:0.2412,-0.2999,0,-0.923 4844:0.3283,-0.2919,0,-0.8983
pose mover:16 turn 4869:0.4127,-0.2815,0,-0.8663 4895:0.4968,-0.2682,0,-0.8254 4923:0.5825,-0.2512,0,-0.7731 4952:0.6648,-0.2308,0,-0.7105
pose mover:16 turn 4981:0.7397,-0.2079,0,-0.64 5008:0.8021,-0.1845,0,-0.5679 5034:0.8549,-0.1603,0,-0.4934 5060:0.9001,-0.1347,0,-0.4144
pose mover:16 turn 5085:0.9359,-0.1089,0,-0.335 5110:0.964,-0.0821,0,-0.2528 5134:0.9835,-0.0559,0,-0.172 5158:0.9955,-0.0292,0,-0.0898
pose mover:16 turn 5182:1,-0.0022,0,-0.0069 5206:0.9968,0.0247,0,0.076 5230:0.986,0.0514,0,0.1583 5254:0.9678,0.0778,0,0.2395
pose mover:16 turn 5279:0.9409,0.1046,0,0.322 5304:0.9063,0.1306,0,0.4019 5330:0.8624,0.1565,0,0.4815 5357:0.8086,0.1818,0,0.5596
pose mover:16 turn 5384:0.747,0.2054,0,0.6323 5412:0.6756,0.2278,0,0.7012 5440:0.5972,0.2479,0,0.7629 5467:0.5157,0.2648,0,0.8149
pose mover:16 turn 5494:0.4292,0.2791,0,0.859 5520:0.342,0.2904,0,0.8937 5545:0.2553,0.2988,0,0.9195 5570:0.1665,0.3047,0,0.9378
pose mover:16 turn 5595:0.0763,0.3081,0,0.9483 5620:-0.0145,0.309,0,0.951 5645:-0.1053,0.3073,0,0.9458 5670:-0.1951,0.3031,0,0.9328
pose mover:16 turn 5695:-0.2833,0.2964,0,0.9121 5721:-0.3726,0.2868,0,0.8826 5747:-0.4585,0.2746,0,0.8452 5774:-0.5434,0.2594,0,0.7984
pose mover:16 turn 5802:-0.6259,0.241,0,0.7417 5830:-0.7019,0.2201,0,0.6774 5858:-0.7707,0.1969,0,0.606 5885:-0.8294,0.1726,0,0.5313
pose mover:16 turn 5911:-0.8785,0.1476,0,0.4544 5937:-0.9197,0.1214,0,0.3735 5962:-0.9515,0.0951,0,0.2926 5987:-0.9755,0.068,0,0.2092
pose mover:16 turn 6011:-0.991,0.0414,0,0.1276 6035:-0.9989,0.0146,0,0.0449 6059:-0.9992,-0.0124,0,-0.038 6083:-0.9919,-0.0392,0,-0.1207
pose mover:16 turn 6107:-0.9771,-0.0658,0,-0.2025 6132:-0.9537,-0.0929,0,-0.286 6157:-0.9225,-0.1193,0,-0.3671 6182:-0.8836,-0.1447,0,-0.4453
pose mover:16 turn 6208:-0.8355,-0.1698,0,-0.5226 6235:-0.7776,-0.1943,0,-0.598 6263:-0.7097,-0.2177,0,-0.67 6292:-0.6316,-0.2396,0,-0.7374
pose mover:16 turn 6320:-0.5495,-0.2582,0,-0.7946 6347:-0.465,-0.2736,0,-0.842 6373:-0.3793,-0.2859,0,-0.88 6399:-0.2903,-0.2957,0,-0.9101
pose mover:16 turn 6424:-0.2022,-0.3026,0,-0.9314 6449:-0.1125,-0.3071,0,-0.945 6473:-0.0254,-0.3089,0,-0.9507 6497:0.0618,-0.3084,0,-0.9492
pose mover:16 turn 6522:0.1521,-0.3054,0,-0.94 6547:0.2412,-0.2999,0,-0.923 6572:0.3283,-0.2919,0,-0.8983 6597:0.4127,-0.2815,0,-0.8663
pose mover:16 turn 6623:0.4968,-0.2682,0,-0.8254 6651:0.5825,-0.2512,0,-0.7731 6680:0.6648,-0.2308,0,-0.7105 6709:0.7397,-0.2079,0,-0.64
pose mover:16 turn 6736:0.8021,-0.1845,0,-0.5679 6762:0.8549,-0.1603,0,-0.4934 6788:0.9001,-0.1347,0,-0.4144 6813:0.9359,-0.1089,0,-0.335
pose mover:16 turn 6838:0.964,-0.0821,0,-0.2528 6862:0.9835,-0.0559,0,-0.172 6886:0.9955,-0.0292,0,-0.0898 6910:1,-0.0022,0,-0.0069
pose mover:16 turn 6934:0.9968,0.0247,0,0.076 6958:0.986,0.0514,0,0.1583 6982:0.9678,0.0778,0,0.2395 7007:0.9409,0.1046,0,0.322
pose mover:16 turn 7032:0.9063,0.1306,0,0.4019 7058:0.8624,0.1565,0,0.4815 7085:0.8086,0.1818,0,0.5596 7112:0.747,0.2054,0,0.6323
pose mover:16 turn 7140:0.6756,0.2278,0,0.7012 7168:0.5972,0.2479,0,0.7629 7195:0.5157,0.2648,0,0.8149 7222:0.4292,0.2791,0,0.859
pose mover:16 turn 7248:0.342,0.2904,0,0.8937 7273:0.2553,0.2988,0,0.9195 7298:0.1665,0.3047,0,0.9378 7323:0.0763,0.3081,0,0.9483
pose mover:16 turn 7348:-0.0145,0.309,0,0.951 7373:-0.1053,0.3073,0,0.9458 7398:-0.1951,0.3031,0,0.9328 7423:-0.2833,0.2964,0,0.9121
pose mover:16 turn 7449:-0.3726,0.2868,0,0.8826 7475:-0.4585,0.2746,0,0.8452 7502:-0.5434,0.2594,0,0.7984 7530:-0.6259,0.241,0,0.7417
pose mover:16 turn 7558:-0.7019,0.2201,0,0.6774 7586:-0.7707,0.1969,0,0.606 7613:-0.8294,0.1726,0,0.5313 7639:-0.8785,0.1476,0,0.4544
pose mover:16 turn 7665:-0.9197,0.1214,0,0.3735 7690:-0.9515,0.0951,0,0.2926 7715:-0.9755,0.068,0,0.2092 7739:-0.991,0.0414,0,0.1276
pose mover:16 turn 7763:-0.9989,0.0146,0,0.0449 7787:-0.9992,-0.0124,0,-0.038 7811:-0.9919,-0.0392,0,-0.1207 7835:-0.9771,-0.0658,0,-0.2025
pose mover:16 turn 7860:-0.9537,-0.0929,0,-0.286 7885:-0.9225,-0.1193,0,-0.3671 7910:-0.8836,-0.1447,0,-0.4453 7936:-0.8355,-0.1698,0,-0.5226
pose mover:16 turn 7963:-0.7776,-0.1943,0,-0.598 7991:-0.7097,-0.2177,0,-0.67 8020:-0.6316,-0.2396,0,-0.7374 8048:-0.5495,-0.2582,0,-0.7946
pose mover:16 turn 8075:-0.465,-0.2736,0,-0.842 8101:-0.3793,-0.2859,0,-0.88 8127:-0.2903,-0.2957,0,-0.9101 8128:-0.2868,-0.296,0,-0.9111
pose mover:17 turn 0:1,0,0,0 24:0.9962,0,0.0269,0.0829 48:0.9848,0,0.0537,0.1651 72:0.9659,0,0.08,0.2462 96:0.9397,0,0.1057,0.3253
pose mover:17 turn 121:0.9048,0,0.1316,0.4051 147:0.8605,0,0.1574,0.4845 173:0.8086,0,0.1818,0.5596 200:0.747,0,0.2054,0.6323
pose mover:17 turn 228:0.6756,0,0.2278,0.7012 256:0.5972,0,0.2479,0.7629 283:0.5157,0,0.2648,0.8149 310:0.4292,0,0.2791,0.859
pose mover:17 turn 336:0.342,0,0.2904,0.8937 361:0.2553,0,0.2988,0.9195 386:0.1665,0,0.3047,0.9378 411:0.0763,0,0.3081,0.9483
pose mover:17 turn 436:-0.0145,0,0.309,0.951 461:-0.1053,0,0.3073,0.9458 486:-0.1951,0,0.3031,0.9328 511:-0.2833,0,0.2964,0.9121
pose mover:17 turn 537:-0.3726,0,0.2868,0.8826 563:-0.4585,0,0.2746,0.8452 590:-0.5434,0,0.2594,0.7984 618:-0.6259,0,0.241,0.7417
pose mover:17 turn 646:-0.7019,0,0.2201,0.6774 674:-0.7707,0,0.1969,0.606 701:-0.8294,0,0.1726,0.5313 727:-0.8785,0,0.1476,0.4544
pose mover:17 turn 753:-0.9197,0,0.1214,0.3735 778:-0.9515,0,0.0951,0.2926 803:-0.9755,0,0.068,0.2092 827:-0.991,0,0.0414,0.1276
pose mover:17 turn 851:-0.9989,0,0.0146,0.0449 875:-0.9992,0,-0.0124,-0.038 899:-0.9919,0,-0.0392,-0.1207 923:-0.9771,0,-0.0658,-0.2025
pose mover:17 turn 948:-0.9537,0,-0.0929,-0.286 973:-0.9225,0,-0.1193,-0.3671 998:-0.8836,0,-0.1447,-0.4453 1024:-0.8355,0,-0.1698,-0.5226
pose mover:17 turn 1051:-0.7776,0,-0.1943,-0.598 1079:-0.7097,0,-0.2177,-0.67 1108:-0.6316,0,-0.2396,-0.7374 1136:-0.5495,0,-0.2582,-0.7946
pose mover:17 turn 1163:-0.465,0,-0.2736,-0.842 1189:-0.3793,0,-0.2859,-0.88 1215:-0.2903,0,-0.2957,-0.9101 1240:-0.2022,0,-0.3026,-0.9314
pose mover:17 turn 1265:-0.1125,0,-0.3071,-0.945 1289:-0.0254,0,-0.3089,-0.9507 1313:0.0618,0,-0.3084,-0.9492 1338:0.1521,0,-0.3054,-0.94
pose mover:17 turn 1363:0.2412,0,-0.2999,-0.923 1388:0.3283,0,-0.2919,-0.8983 1413:0.4127,0,-0.2815,-0.8663 1439:0.4968,0,-0.2682,-0.8254
pose mover:17 turn 1467:0.5825,0,-0.2512,-0.7731 1496:0.6648,0,-0.2308,-0.7105 1525:0.7397,0,-0.2079,-0.64 1552:0.8021,0,-0.1845,-0.5679
pose mover:17 turn 1578:0.8549,0,-0.1603,-0.4934 1604:0.9001,0,-0.1347,-0.4144 1629:0.9359,0,-0.1089,-0.335 1654:0.964,0,-0.0821,-0.2528
pose mover:17 turn 1678:0.9835,0,-0.0559,-0.172 1702:0.9955,0,-0.0292,-0.0898 1726:1,0,-0.0022,-0.0069 1750:0.9968,0,0.0247,0.076
pose mover:17 turn 1774:0.986,0,0.0514,0.1583 1798:0.9678,0,0.0778,0.2395 1823:0.9409,0,0.1046,0.322 1848:0.9063,0,0.1306,0.4019
pose mover:17 turn 1874:0.8624,0,0.1565,0.4815 1901:0.8086,0,0.1818,0.5596 1928:0.747,0,0.2054,0.6323 1956:0.6756,0,0.2278,0.7012
pose mover:17 turn 1984:0.5972,0,0.2479,0.7629 2011:0.5157,0,0.2648,0.8149 2038:0.4292,0,0.2791,0.859 2064:0.342,0,0.2904,0.8937
pose mover:17 turn 2089:0.2553,0,0.2988,0.9195 2114:0.1665,0,0.3047,0.9378 2139:0.0763,0,0.3081,0.9483 2164:-0.0145,0,0.309,0.951
pose mover:17 turn 2189:-0.1053,0,0.3073,0.9458 2214:-0.1951,0,0.3031,0.9328 2239:-0.2833,0,0.2964,0.9121 2265:-0.3726,0,0.2868,0.8826
pose mover:17 turn 2291:-0.4585,0,0.2746,0.8452 2318:-0.5434,0,0.2594,0.7984 2346:-0.6259,0,0.241,0.7417 2374:-0.7019,0,0.2201,0.6774
pose mover:17 turn 2402:-0.7707,0,0.1969,0.606 2429:-0.8294,0,0.1726,0.5313 2455:-0.8785,0,0.1476,0.4544 2481:-0.9197,0,0.1214,0.3735
pose mover:17 turn 2506:-0.9515,0,0.0951,0.2926 2531:-0.9755,0,0.068,0.2092 2555:-0.991,0,0.0414,0.1276 2579:-0.9989,0,0.0146,0.0449
pose mover:17 turn 2603:-0.9992,0,-0.0124,-0.038 2627:-0.9919,0,-0.0392,-0.1207 2651:-0.9771,0,-0.0658,-0.2025 2676:-0.9537,0,-0.0929,-0.286
pose mover:17 turn 2701:-0.9225,0,-0.1193,-0.3671 2726:-0.8836,0,-0.1447,-0.4453 2752:-0.8355,0,-0.1698,-0.5226 2779:-0.7776,0,-0.1943,-0.598
pose mover:17 turn 2807:-0.7097,0,-0.2177,-0.67 2836:-0.6316,0,-0.2396,-0.7374 2864:-0.5495,0,-0.2582,-0.7946 2891:-0.465,0,-0.2736,-0.842
pose mover:17 turn 2917:-0.3793,0,-0.2859,-0.88 2943:-0.2903,0,-0.2957,-0.9101 2968:-0.2022,0,-0.3026,-0.9314 2993:-0.1125,0,-0.3071,-0.945
pose mover:17 turn 3017:-0.0254,0,-0.3089,-0.9507 3041:0.0618,0,-0.3084,-0.9492 3066:0.1521,0,-0.3054,-0.94 3091:0.2412,0,-0.2999,-0.923
pose mover:17 turn 3116:0.3283,0,-0.2919,-0.8983 3141:0.4127,0,-0.2815,-0.8663 3167:0.4968,0,-0.2682,-0.8254 3195:0.5825,0,-0.2512,-0.7731
pose mover:17 turn 3224:0.6648,0,-0.2308,-0.7105 3253:0.7397,0,-0.2079,-0.64 3280:0.8021,0,-0.1845,-0.5679 3306:0.8549,0,-0.1603,-0.4934
pose mover:17 turn 3332:0.9001,0,-0.1347,-0.4144 3357:0.9359,0,-0.1089,-0.335 3382:0.964,0,-0.0821,-0.2528 3406:0.9835,0,-0.0559,-0.172
pose mover:17 turn 3430:0.9955,0,-0.0292,-0.0898 3454:1,0,-0.0022,-0.0069 3478:0.9968,0,0.0247,0.076 3502:0.986,0,0.0514,0.1583
pose mover:17 turn 3526:0.9678,0,0.0778,0.2395 3551:0.9409,0,0.1046,0.322 3576:0.9063,0,0.1306,0.4019 3602:0.8624,0,0.1565,0.4815
pose mover:17 turn 3629:0.8086,0,0.1818,0.5596 3656:0.747,0,0.2054,0.6323 3684:0.6756,0,0.2278,0.7012 3712:0.5972,0,0.2479,0.7629
pose mover:17 turn 3739:0.5157,0,0.2648,0.8149 3766:0.4292,0,0.2791,0.859 3792:0.342,0,0.2904,0.8937 3817:0.2553,0,0.2988,0.9195
pose mover:17 turn 3842:0.1665,0,0.3047,0.9378 3867:0.0763,0,0.3081,0.9483 3892:-0.0145,0,0.309,0.951 3917:-0.1053,0,0.3073,0.9458
pose mover:17 turn 3942:-0.1951,0,0.3031,0.9328 3967:-0.2833,0,0.2964,0.9121 3993:-0.3726,0,0.2868,0.8826 4019:-0.4585,0,0.2746,0.8452
pose mover:17 turn 4046:-0.5434,0,0.2594,0.7984 4074:-0.6259,0,0.241,0.7417 4102:-0.7019,0,0.2201,0.6774 4130:-0.7707,0,0.1969,0.606
pose mover:17 turn 4157:-0.8294,0,0.1726,0.5313 4183:-0.8785,0,0.1476,0.4544 4209:-0.9197,0,0.1214,0.3735 4234:-0.9515,0,0.0951,0.2926
pose mover:17 turn 4259:-0.9755,0,0.068,0.2092 4283:-0.991,0,0.0414,0.1276 4307:-0.9989,0,0.0146,0.0449 4331:-0.9992,0,-0.0124,-0.038
pose mover:17 turn 4355:-0.9919,0,-0.0392,-0.1207 4379:-0.9771,0,-0.0658,-0.2025 4404:-0.9537,0,-0.0929,-0.286 4429:-0.9225,0,-0.1193,-0.3671
pose mover:17 turn 4454:-0.8836,0,-0.1447,-0.4453 4480:-0.8355,0,-0.1698,-0.5226 4507:-0.7776,0,-0.1943,-0.598 4535:-0.7097,0,-0.2177,-0.67
pose mover:17 turn 4564:-0.6316,0,-0.2396,-0.7374 4592:-0.5495,0,-0.2582,-0.7946 4619:-0.465,0,-0.2736,-0.842 4645:-0.3793,0,-0.2859,-0.88
pose mover:17 turn 4671:-0.2903,0,-0.2957,-0.9101 4696:-0.2022,0,-0.3026,-0.9314 4721:-0.1125,0,-0.3071,-0.945 4745:-0.0254,0,-0.3089,-0.9507
pose mover:17 turn 4769:0.0618,0,-0.3084,-0.9492 4794:0.1521,0,-0.3054,-0.94 4819:0.2412,0,-0.2999,-0.923 4844:0.3283,0,-0.2919,-0.8983
pose mover:17 turn 4869:0.4127,0,-0.2815,-0.8663 4895:0.4968,0,-0.2682,-0.8254 4923:0.5825,0,-0.2512,-0.7731 4952:0.6648,0,-0.2308,-0.7105
pose mover:17 turn 4981:0.7397,0,-0.2079,-0.64 5008:0.8021,0,-0.1845,-0.5679 5034:0.8549,0,-0.1603,-0.4934 5060:0.9001,0,-0.1347,-0.4144
pose mover:17 turn 5085:0.9359,0,-0.1089,-0.335 5110:0.964,0,-0.0821,-0.2528 5134:0.9835,0,-0.0559,-0.172 5158:0.9955,0,-0.0292,-0.0898
pose mover:17 turn 5182:1,0,-0.0022,-0.0069 5206:0.9968,0,0.0247,0.076 5230:0.986,0,0.0514,0.1583 5254:0.9678,0,0.0778,0.2395
pose mover:17 turn 5279:0.9409,0,0.1046,0.322 5304:0.9063,0,0.1306,0.4019 5330:0.8624,0,0.1565,0.4815 5357:0.8086,0,0.1818,0.5596
pose mover:17 turn 5384:0.747,0,0.2054,0.6323 5412:0.6756,0,0.2278,0.7012 5440:0.5972,0,0.2479,0.7629 5467:0.5157,0,0.2648,0.8149
pose mover:17 turn 5494:0.4292,0,0.2791,0.859 5520:0.342,0,0.2904,0.8937 5545:0.2553,0,0.2988,0.9195 5570:0.1665,0,0.3047,0.9378
pose mover:17 turn 5595:0.0763,0,0.3081,0.9483 5620:-0.0145,0,0.309,0.951 5645:-0.1053,0,0.3073,0.9458 5670:-0.1951,0,0.3031,0.9328
pose mover:17 turn 5695:-0.2833,0,0.2964,0.9121 5721:-0.3726,0,0.2868,0.8826 5747:-0.4585,0,0.2746,0.8452 5774:-0.5434,0,0.2594,0.7984
pose mover:17 turn 5802:-0.6259,0,0.241,0.7417 5830:-0.7019,0,0.2201,0.6774 5858:-0.7707,0,0.1969,0.606 5885:-0.8294,0,0.1726,0.5313
pose mover:17 turn 5911:-0.8785,0,0.1476,0.4544 5937:-0.9197,0,0.1214,0.3735 5962:-0.9515,0,0.0951,0.2926 5987:-0.9755,0,0.068,0.2092
pose mover:17 turn 6011:-0.991,0,0.0414,0.1276 6035:-0.9989,0,0.0146,0.0449 6059:-0.9992,0,-0.0124,-0.038 6083:-0.9919,0,-0.0392,-0.1207
pose mover:17 turn 6107:-0.9771,0,-0.0658,-0.2025 6132:-0.9537,0,-0.0929,-0.286 6157:-0.9225,0,-0.1193,-0.3671 6182:-0.8836,0,-0.1447,-0.4453
pose mover:17 turn 6208:-0.8355,0,-0.1698,-0.5226 6235:-0.7776,0,-0.1943,-0.598 6263:-0.7097,0,-0.2177,-0.67 6292:-0.6316,0,-0.2396,-0.7374
pose mover:17 turn 6320:-0.5495,0,-0.2582,-0.7946 6347:-0.465,0,-0.2736,-0.842 6373:-0.3793,0,-0.2859,-0.88 6399:-0.2903,0,-0.2957,-0.9101
pose mover:17 turn 6424:-0.2022,0,-0.3026,-0.9314 6449:-0.1125,0,-0.3071,-0.945 6473:-0.0254,0,-0.3089,-0.9507 6497:0.0618,0,-0.3084,-0.9492
pose mover:17 turn 6522:0.1521,0,-0.3054,-0.94 6547:0.2412,0,-0.2999,-0.923 6572:0.3283,0,-0.2919,-0.8983 6597:0.4127,0,-0.2815,-0.8663
pose mover:17 turn 6623:0.4968,0,-0.2682,-0.8254 6651:0.5825,0,-0.2512,-0.7731 6680:0.6648,0,-0.2308,-0.7105 6709:0.7397,0,-0.2079,-0.64
pose mover:17 turn 6736:0.8021,0,-0.1845,-0.5679 6762:0.8549,0,-0.1603,-0.4934 6788:0.9001,0,-0.1347,-0.4144 6813:0.9359,0,-0.1089,-0.335
pose mover:17 turn 6838:0.964,0,-0.0821,-0.2528 6862:0.9835,0,-0.0559,-0.172 6886:0.9955,0,-0.0292,-0.0898 6910:1,0,-0.0022,-0.0069
pose mover:17 turn 6934:0.9968,0,0.0247,0.076 6958:0.986,0,0.0514,0.1583 6982:0.9678,0,0.0778,0.2395 7007:0.9409,0,0.1046,0.322
pose mover:17 turn 7032:0.9063,0,0.1306,0.4019 7058:0.8624,0,0.1565,0.4815 7085:0.8086,0,0.1818,0.5596 7112:0.747,0,0.2054,0.6323
pose mover:17 turn 7140:0.6756,0,0.2278,0.7012 7168:0.5972,0,0.2479,0.7629 7195:0.5157,0,0.2648,0.8149 7222:0.4292,0,0.2791,0.859
pose mover:17 turn 7248:0.342,0,0.2904,0.8937 7273:0.2553,0,0.2988,0.9195 7298:0.1665,0,0.3047,0.9378 7323:0.0763,0,0.3081,0.9483
pose mover:17 turn 7348:-0.0145,0,0.309,0.951 7373:-0.1053,0,0.3073,0.9458 7398:-0.1951,0,0.3031,0.9328 7423:-0.2833,0,0.2964,0.9121
pose mover:17 turn 7449:-0.3726,0,0.2868,0.8826 7475:-0.4585,0,0.2746,0.8452 7502:-0.5434,0,0.2594,0.7984 7530:-0.6259,0,0.241,0.7417
pose mover:17 turn 7558:-0.7019,0,0.2201,0.6774 7586:-0.7707,0,0.1969,0.606 7613:-0.8294,0,0.1726,0.5313 7639:-0.8785,0,0.1476,0.4544
pose mover:17 turn 7665:-0.9197,0,0.1214,0.3735 7690:-0.9515,0,0.0951,0.2926 7715:-0.9755,0,0.068,0.2092 7739:-0.991,0,0.0414,0.1276
pose mover:17 turn 7763:-0.9989,0,0.0146,0.0449 7787:-0.9992,0,-0.0124,-0.038 7811:-0.9919,0,-0.0392,-0.1207 7835:-0.9771,0,-0.0658,-0.2025
pose mover:17 turn 7860:-0.9537,0,-0.0929,-0.286 7885:-0.9225,0,-0.1193,-0.3671 7910:-0.8836,0,-0.1447,-0.4453 7936:-0.8355,0,-0.1698,-0.5226
pose mover:17 turn 7963:-0.7776,0,-0.1943,-0.598 7991:-0.7097,0,-0.2177,-0.67 8020:-0.6316,0,-0.2396,-0.7374 8048:-0.5495,0,-0.2582,-0.7946
pose mover:17 turn 8075:-0.465,0,-0.2736,-0.842 8101:-0.3793,0,-0.2859,-0.88 8127:-0.2903,0,-0.2957,-0.9101 8128:-0.2868,0,-0.296,-0.9111
pose mover:18 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:18 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:18 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:18 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:18 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:18 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:18 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:18 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:18 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:18 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:18 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:18 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:18 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:18 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:18 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:18 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:18 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:18 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:18 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:18 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:18 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:18 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:18 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:18 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:18 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:18 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:18 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:18 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:18 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:18 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:18 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:18 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:18 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:18 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:18 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:18 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:18 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:18 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:18 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:18 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:18 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:18 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:18 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:18 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:18 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:18 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:18 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:18 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:18 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:18 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:18 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:18 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:18 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:18 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:18 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:18 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:18 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:18 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:18 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:18 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:18 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:18 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:18 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:18 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:18 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8128:-0.2868,0,0,-0.958
pose mover:19 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:19 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:19 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:19 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:19 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:19 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:19 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:19 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:19 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:19 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:19 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:19 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:19 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:19 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:19 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:19 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:19 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:19 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:19 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:19 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:19 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:19 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:19 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:19 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:19 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:19 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:19 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:19 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:19 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:19 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:19 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:19 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:19 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:19 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:19 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:19 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:19 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:19 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:19 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:19 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:19 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:19 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:19 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:19 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:19 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:19 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:19 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:19 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:19 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:19 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:19 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:19 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:19 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:19 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:19 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:19 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:19 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:19 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:19 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:19 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:19 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:19 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:19 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:19 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:19 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8128:-0.2868,0,0,-0.958
pose mover:20 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:20 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:20 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:20 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:20 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:20 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:20 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:20 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:20 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:20 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:20 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:20 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:20 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:20 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:20 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:20 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:20 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:20 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:20 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:20 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:20 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:20 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:20 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:20 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:20 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:20 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:20 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:20 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:20 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:20 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:20 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:20 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:20 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:20 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:20 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:20 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:20 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:20 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:20 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:20 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:20 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:20 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:20 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:20 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:20 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:20 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:20 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:20 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:20 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:20 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:20 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:20 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:20 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:20 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:20 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:20 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:20 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:20 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:20 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:20 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:20 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:20 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:20 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:20 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:20 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8128:-0.2868,0,0,-0.958
pose mover:21 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:21 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:21 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:21 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:21 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:21 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:21 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:21 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:21 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:21 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:21 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:21 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:21 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:21 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:21 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:21 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:21 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:21 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:21 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:21 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:21 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:21 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:21 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:21 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:21 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:21 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:21 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:21 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:21 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:21 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:21 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:21 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:21 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:21 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:21 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:21 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:21 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:21 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:21 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:21 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:21 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:21 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:21 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:21 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:21 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:21 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:21 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:21 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:21 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:21 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:21 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:21 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:21 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:21 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:21 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:21 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:21 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:21 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:21 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:21 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:21 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:21 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:21 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:21 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:21 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8128:-0.2868,0,0,-0.958
pose mover:22 turn 0:1,0,0,0 24:0.9962,0,0,0.0872 48:0.9848,0,0,0.1736 72:0.9659,0,0,0.2588 96:0.9397,0,0,0.342 121:0.9048,0,0,0.4259
pose mover:22 turn 147:0.8605,0,0,0.5094 173:0.8086,0,0,0.5884 200:0.747,0,0,0.6648 228:0.6756,0,0,0.7373 256:0.5972,0,0,0.8021
pose mover:22 turn 282:0.5188,0,0,0.8549 308:0.4358,0,0,0.9001 333:0.3523,0,0,0.9359 358:0.2658,0,0,0.964 382:0.1808,0,0,0.9835
pose mover:22 turn 406:0.0944,0,0,0.9955 430:0.0073,0,0,1 454:-0.0799,0,0,0.9968 478:-0.1665,0,0,0.986 502:-0.2518,0,0,0.9678
pose mover:22 turn 527:-0.3386,0,0,0.9409 552:-0.4226,0,0,0.9063 578:-0.5063,0,0,0.8624 605:-0.5884,0,0,0.8086 632:-0.6648,0,0,0.747
pose mover:22 turn 660:-0.7373,0,0,0.6756 688:-0.8021,0,0,0.5972 714:-0.8549,0,0,0.5188 740:-0.9001,0,0,0.4358 765:-0.9359,0,0,0.3523
pose mover:22 turn 790:-0.964,0,0,0.2658 814:-0.9835,0,0,0.1808 838:-0.9955,0,0,0.0944 862:-1,0,0,0.0073 886:-0.9968,0,0,-0.0799
pose mover:22 turn 910:-0.986,0,0,-0.1665 934:-0.9678,0,0,-0.2518 959:-0.9409,0,0,-0.3386 984:-0.9063,0,0,-0.4226 1010:-0.8624,0,0,-0.5063
pose mover:22 turn 1037:-0.8086,0,0,-0.5884 1064:-0.747,0,0,-0.6648 1092:-0.6756,0,0,-0.7373 1120:-0.5972,0,0,-0.8021 1146:-0.5188,0,0,-0.8549
pose mover:22 turn 1172:-0.4358,0,0,-0.9001 1197:-0.3523,0,0,-0.9359 1222:-0.2658,0,0,-0.964 1246:-0.1808,0,0,-0.9835 1270:-0.0944,0,0,-0.9955
pose mover:22 turn 1294:-0.0073,0,0,-1 1318:0.0799,0,0,-0.9968 1342:0.1665,0,0,-0.986 1366:0.2518,0,0,-0.9678 1391:0.3386,0,0,-0.9409
pose mover:22 turn 1416:0.4226,0,0,-0.9063 1442:0.5063,0,0,-0.8624 1469:0.5884,0,0,-0.8086 1496:0.6648,0,0,-0.747 1524:0.7373,0,0,-0.6756
pose mover:22 turn 1552:0.8021,0,0,-0.5972 1578:0.8549,0,0,-0.5188 1604:0.9001,0,0,-0.4358 1629:0.9359,0,0,-0.3523 1654:0.964,0,0,-0.2658
pose mover:22 turn 1678:0.9835,0,0,-0.1808 1702:0.9955,0,0,-0.0944 1726:1,0,0,-0.0073 1750:0.9968,0,0,0.0799 1774:0.986,0,0,0.1665
pose mover:22 turn 1798:0.9678,0,0,0.2518 1823:0.9409,0,0,0.3386 1848:0.9063,0,0,0.4226 1874:0.8624,0,0,0.5063 1901:0.8086,0,0,0.5884
pose mover:22 turn 1928:0.747,0,0,0.6648 1956:0.6756,0,0,0.7373 1984:0.5972,0,0,0.8021 2010:0.5188,0,0,0.8549 2036:0.4358,0,0,0.9001
pose mover:22 turn 2061:0.3523,0,0,0.9359 2086:0.2658,0,0,0.964 2110:0.1808,0,0,0.9835 2134:0.0944,0,0,0.9955 2158:0.0073,0,0,1
pose mover:22 turn 2182:-0.0799,0,0,0.9968 2206:-0.1665,0,0,0.986 2230:-0.2518,0,0,0.9678 2255:-0.3386,0,0,0.9409 2280:-0.4226,0,0,0.9063
pose mover:22 turn 2306:-0.5063,0,0,0.8624 2333:-0.5884,0,0,0.8086 2360:-0.6648,0,0,0.747 2388:-0.7373,0,0,0.6756 2416:-0.8021,0,0,0.5972
pose mover:22 turn 2442:-0.8549,0,0,0.5188 2468:-0.9001,0,0,0.4358 2493:-0.9359,0,0,0.3523 2518:-0.964,0,0,0.2658 2542:-0.9835,0,0,0.1808
pose mover:22 turn 2566:-0.9955,0,0,0.0944 2590:-1,0,0,0.0073 2614:-0.9968,0,0,-0.0799 2638:-0.986,0,0,-0.1665 2662:-0.9678,0,0,-0.2518
pose mover:22 turn 2687:-0.9409,0,0,-0.3386 2712:-0.9063,0,0,-0.4226 2738:-0.8624,0,0,-0.5063 2765:-0.8086,0,0,-0.5884
pose mover:22 turn 2792:-0.747,0,0,-0.6648 2820:-0.6756,0,0,-0.7373 2848:-0.5972,0,0,-0.8021 2874:-0.5188,0,0,-0.8549 2900:-0.4358,0,0,-0.9001
pose mover:22 turn 2925:-0.3523,0,0,-0.9359 2950:-0.2658,0,0,-0.964 2974:-0.1808,0,0,-0.9835 2998:-0.0944,0,0,-0.9955 3022:-0.0073,0,0,-1
pose mover:22 turn 3046:0.0799,0,0,-0.9968 3070:0.1665,0,0,-0.986 3094:0.2518,0,0,-0.9678 3119:0.3386,0,0,-0.9409 3144:0.4226,0,0,-0.9063
pose mover:22 turn 3170:0.5063,0,0,-0.8624 3197:0.5884,0,0,-0.8086 3224:0.6648,0,0,-0.747 3252:0.7373,0,0,-0.6756 3280:0.8021,0,0,-0.5972
pose mover:22 turn 3306:0.8549,0,0,-0.5188 3332:0.9001,0,0,-0.4358 3357:0.9359,0,0,-0.3523 3382:0.964,0,0,-0.2658 3406:0.9835,0,0,-0.1808
pose mover:22 turn 3430:0.9955,0,0,-0.0944 3454:1,0,0,-0.0073 3478:0.9968,0,0,0.0799 3502:0.986,0,0,0.1665 3526:0.9678,0,0,0.2518
pose mover:22 turn 3551:0.9409,0,0,0.3386 3576:0.9063,0,0,0.4226 3602:0.8624,0,0,0.5063 3629:0.8086,0,0,0.5884 3656:0.747,0,0,0.6648
pose mover:22 turn 3684:0.6756,0,0,0.7373 3712:0.5972,0,0,0.8021 3738:0.5188,0,0,0.8549 3764:0.4358,0,0,0.9001 3789:0.3523,0,0,0.9359
pose mover:22 turn 3814:0.2658,0,0,0.964 3838:0.1808,0,0,0.9835 3862:0.0944,0,0,0.9955 3886:0.0073,0,0,1 3910:-0.0799,0,0,0.9968
pose mover:22 turn 3934:-0.1665,0,0,0.986 3958:-0.2518,0,0,0.9678 3983:-0.3386,0,0,0.9409 4008:-0.4226,0,0,0.9063 4034:-0.5063,0,0,0.8624
pose mover:22 turn 4061:-0.5884,0,0,0.8086 4088:-0.6648,0,0,0.747 4116:-0.7373,0,0,0.6756 4144:-0.8021,0,0,0.5972 4170:-0.8549,0,0,0.5188
pose mover:22 turn 4196:-0.9001,0,0,0.4358 4221:-0.9359,0,0,0.3523 4246:-0.964,0,0,0.2658 4270:-0.9835,0,0,0.1808 4294:-0.9955,0,0,0.0944
pose mover:22 turn 4318:-1,0,0,0.0073 4342:-0.9968,0,0,-0.0799 4366:-0.986,0,0,-0.1665 4390:-0.9678,0,0,-0.2518 4415:-0.9409,0,0,-0.3386
pose mover:22 turn 4440:-0.9063,0,0,-0.4226 4466:-0.8624,0,0,-0.5063 4493:-0.8086,0,0,-0.5884 4520:-0.747,0,0,-0.6648 4548:-0.6756,0,0,-0.7373
pose mover:22 turn 4576:-0.5972,0,0,-0.8021 4602:-0.5188,0,0,-0.8549 4628:-0.4358,0,0,-0.9001 4653:-0.3523,0,0,-0.9359
pose mover:22 turn 4678:-0.2658,0,0,-0.964 4702:-0.1808,0,0,-0.9835 4726:-0.0944,0,0,-0.9955 4750:-0.0073,0,0,-1 4774:0.0799,0,0,-0.9968
pose mover:22 turn 4798:0.1665,0,0,-0.986 4822:0.2518,0,0,-0.9678 4847:0.3386,0,0,-0.9409 4872:0.4226,0,0,-0.9063 4898:0.5063,0,0,-0.8624
pose mover:22 turn 4925:0.5884,0,0,-0.8086 4952:0.6648,0,0,-0.747 4980:0.7373,0,0,-0.6756 5008:0.8021,0,0,-0.5972 5034:0.8549,0,0,-0.5188
pose mover:22 turn 5060:0.9001,0,0,-0.4358 5085:0.9359,0,0,-0.3523 5110:0.964,0,0,-0.2658 5134:0.9835,0,0,-0.1808 5158:0.9955,0,0,-0.0944
pose mover:22 turn 5182:1,0,0,-0.0073 5206:0.9968,0,0,0.0799 5230:0.986,0,0,0.1665 5254:0.9678,0,0,0.2518 5279:0.9409,0,0,0.3386
pose mover:22 turn 5304:0.9063,0,0,0.4226 5330:0.8624,0,0,0.5063 5357:0.8086,0,0,0.5884 5384:0.747,0,0,0.6648 5412:0.6756,0,0,0.7373
pose mover:22 turn 5440:0.5972,0,0,0.8021 5466:0.5188,0,0,0.8549 5492:0.4358,0,0,0.9001 5517:0.3523,0,0,0.9359 5542:0.2658,0,0,0.964
pose mover:22 turn 5566:0.1808,0,0,0.9835 5590:0.0944,0,0,0.9955 5614:0.0073,0,0,1 5638:-0.0799,0,0,0.9968 5662:-0.1665,0,0,0.986
pose mover:22 turn 5686:-0.2518,0,0,0.9678 5711:-0.3386,0,0,0.9409 5736:-0.4226,0,0,0.9063 5762:-0.5063,0,0,0.8624 5789:-0.5884,0,0,0.8086
pose mover:22 turn 5816:-0.6648,0,0,0.747 5844:-0.7373,0,0,0.6756 5872:-0.8021,0,0,0.5972 5898:-0.8549,0,0,0.5188 5924:-0.9001,0,0,0.4358
pose mover:22 turn 5949:-0.9359,0,0,0.3523 5974:-0.964,0,0,0.2658 5998:-0.9835,0,0,0.1808 6022:-0.9955,0,0,0.0944 6046:-1,0,0,0.0073
pose mover:22 turn 6070:-0.9968,0,0,-0.0799 6094:-0.986,0,0,-0.1665 6118:-0.9678,0,0,-0.2518 6143:-0.9409,0,0,-0.3386 6168:-0.9063,0,0,-0.4226
pose mover:22 turn 6194:-0.8624,0,0,-0.5063 6221:-0.8086,0,0,-0.5884 6248:-0.747,0,0,-0.6648 6276:-0.6756,0,0,-0.7373 6304:-0.5972,0,0,-0.8021
pose mover:22 turn 6330:-0.5188,0,0,-0.8549 6356:-0.4358,0,0,-0.9001 6381:-0.3523,0,0,-0.9359 6406:-0.2658,0,0,-0.964 6430:-0.1808,0,0,-0.9835
pose mover:22 turn 6454:-0.0944,0,0,-0.9955 6478:-0.0073,0,0,-1 6502:0.0799,0,0,-0.9968 6526:0.1665,0,0,-0.986 6550:0.2518,0,0,-0.9678
pose mover:22 turn 6575:0.3386,0,0,-0.9409 6600:0.4226,0,0,-0.9063 6626:0.5063,0,0,-0.8624 6653:0.5884,0,0,-0.8086 6680:0.6648,0,0,-0.747
pose mover:22 turn 6708:0.7373,0,0,-0.6756 6736:0.8021,0,0,-0.5972 6762:0.8549,0,0,-0.5188 6788:0.9001,0,0,-0.4358 6813:0.9359,0,0,-0.3523
pose mover:22 turn 6838:0.964,0,0,-0.2658 6862:0.9835,0,0,-0.1808 6886:0.9955,0,0,-0.0944 6910:1,0,0,-0.0073 6934:0.9968,0,0,0.0799
pose mover:22 turn 6958:0.986,0,0,0.1665 6982:0.9678,0,0,0.2518 7007:0.9409,0,0,0.3386 7032:0.9063,0,0,0.4226 7058:0.8624,0,0,0.5063
pose mover:22 turn 7085:0.8086,0,0,0.5884 7112:0.747,0,0,0.6648 7140:0.6756,0,0,0.7373 7168:0.5972,0,0,0.8021 7194:0.5188,0,0,0.8549
pose mover:22 turn 7220:0.4358,0,0,0.9001 7245:0.3523,0,0,0.9359 7270:0.2658,0,0,0.964 7294:0.1808,0,0,0.9835 7318:0.0944,0,0,0.9955
pose mover:22 turn 7342:0.0073,0,0,1 7366:-0.0799,0,0,0.9968 7390:-0.1665,0,0,0.986 7414:-0.2518,0,0,0.9678 7439:-0.3386,0,0,0.9409
pose mover:22 turn 7464:-0.4226,0,0,0.9063 7490:-0.5063,0,0,0.8624 7517:-0.5884,0,0,0.8086 7544:-0.6648,0,0,0.747 7572:-0.7373,0,0,0.6756
pose mover:22 turn 7600:-0.8021,0,0,0.5972 7626:-0.8549,0,0,0.5188 7652:-0.9001,0,0,0.4358 7677:-0.9359,0,0,0.3523 7702:-0.964,0,0,0.2658
pose mover:22 turn 7726:-0.9835,0,0,0.1808 7750:-0.9955,0,0,0.0944 7774:-1,0,0,0.0073 7798:-0.9968,0,0,-0.0799 7822:-0.986,0,0,-0.1665
pose mover:22 turn 7846:-0.9678,0,0,-0.2518 7871:-0.9409,0,0,-0.3386 7896:-0.9063,0,0,-0.4226 7922:-0.8624,0,0,-0.5063
pose mover:22 turn 7949:-0.8086,0,0,-0.5884 7976:-0.747,0,0,-0.6648 8004:-0.6756,0,0,-0.7373 8032:-0.5972,0,0,-0.8021 8058:-0.5188,0,0,-0.8549
pose mover:22 turn 8084:-0.4358,0,0,-0.9001 8109:-0.3523,0,0,-0.9359 8128:-0.2868,0,0,-0.958
pose mover:23 turn 0:1,0,0,0 19:0.9961,0,0,0.0887 38:0.9843,0,0,0.1767 57:0.9647,0,0,0.2633 76:0.9375,0,0,0.3479 95:0.903,0,0,0.4297
pose mover:23 turn 115:0.8589,0,0,0.5121 135:0.8074,0,0,0.5901 156:0.7456,0,0,0.6663 178:0.6733,0,0,0.7394 199:0.5976,0,0,0.8018
pose mover:23 turn 219:0.5201,0,0,0.8541 239:0.4381,0,0,0.8989 258:0.3566,0,0,0.9343 278:0.2678,0,0,0.9635 297:0.1813,0,0,0.9834
pose mover:23 turn 315:0.098,0,0,0.9952 334:0.0093,0,0,1 353:-0.0794,0,0,0.9968 372:-0.1675,0,0,0.9859 391:-0.2543,0,0,0.9671
pose mover:23 turn 410:-0.3391,0,0,0.9408 430:-0.4254,0,0,0.905 450:-0.5081,0,0,0.8613 471:-0.5901,0,0,0.8074 492:-0.6664,0,0,0.7456
pose mover:23 turn 514:-0.7394,0,0,0.6733 535:-0.8018,0,0,0.5976 555:-0.8541,0,0,0.5201 575:-0.8989,0,0,0.4381 594:-0.9343,0,0,0.3566
pose mover:23 turn 614:-0.9635,0,0,0.2678 633:-0.9834,0,0,0.1813 651:-0.9952,0,0,0.098 670:-1,0,0,0.0093 689:-0.9968,0,0,-0.0794
pose mover:23 turn 708:-0.9859,0,0,-0.1675 727:-0.9671,0,0,-0.2543 746:-0.9407,0,0,-0.3391 765:-0.907,0,0,-0.4212 785:-0.8637,0,0,-0.5041
pose mover:23 turn 806:-0.8101,0,0,-0.5863 827:-0.7487,0,0,-0.6629 849:-0.6767,0,0,-0.7362 870:-0.6013,0,0,-0.799 890:-0.5241,0,0,-0.8517
pose mover:23 turn 910:-0.4423,0,0,-0.8969 930:-0.3566,0,0,-0.9343 949:-0.2723,0,0,-0.9622 968:-0.1859,0,0,-0.9826 987:-0.098,0,0,-0.9952
pose mover:23 turn 1006:-0.0093,0,0,-1 1025:0.0794,0,0,-0.9968 1044:0.1675,0,0,-0.9859 1063:0.2543,0,0,-0.9671 1082:0.3391,0,0,-0.9407
pose mover:23 turn 1101:0.4212,0,0,-0.907 1121:0.5041,0,0,-0.8637 1142:0.5863,0,0,-0.8101 1163:0.6629,0,0,-0.7487 1185:0.7362,0,0,-0.6767
pose mover:23 turn 1206:0.799,0,0,-0.6013 1226:0.8517,0,0,-0.5241 1246:0.8969,0,0,-0.4423 1266:0.9343,0,0,-0.3566 1285:0.9622,0,0,-0.2723
pose mover:23 turn 1304:0.9826,0,0,-0.1859 1323:0.9952,0,0,-0.098 1342:1,0,0,-0.0093 1361:0.9968,0,0,0.0794 1380:0.9859,0,0,0.1675
pose mover:23 turn 1399:0.9671,0,0,0.2543 1418:0.9407,0,0,0.3391 1437:0.907,0,0,0.4212 1457:0.8637,0,0,0.5041 1478:0.8101,0,0,0.5863
pose mover:23 turn 1499:0.7487,0,0,0.6629 1521:0.6767,0,0,0.7362 1542:0.6013,0,0,0.799 1562:0.5241,0,0,0.8517 1582:0.4423,0,0,0.8969
pose mover:23 turn 1602:0.3566,0,0,0.9343 1621:0.2723,0,0,0.9622 1640:0.1859,0,0,0.9826 1659:0.098,0,0,0.9952 1678:0.0093,0,0,1
pose mover:23 turn 1697:-0.0794,0,0,0.9968 1716:-0.1675,0,0,0.9859 1735:-0.2543,0,0,0.9671 1754:-0.3391,0,0,0.9407 1773:-0.4212,0,0,0.9069
pose mover:23 turn 1793:-0.5041,0,0,0.8637 1814:-0.5863,0,0,0.8101 1835:-0.6629,0,0,0.7487 1857:-0.7362,0,0,0.6767 1878:-0.799,0,0,0.6013
pose mover:23 turn 1898:-0.8517,0,0,0.5241 1918:-0.8969,0,0,0.4423 1938:-0.9343,0,0,0.3566 1957:-0.9622,0,0,0.2723 1976:-0.9826,0,0,0.1859
pose mover:23 turn 1995:-0.9952,0,0,0.098 2014:-1,0,0,0.0093 2033:-0.9968,0,0,-0.0794 2052:-0.9859,0,0,-0.1675 2071:-0.9671,0,0,-0.2543
pose mover:23 turn 2090:-0.9407,0,0,-0.3391 2109:-0.9069,0,0,-0.4212 2129:-0.8637,0,0,-0.5041 2150:-0.8101,0,0,-0.5863
pose mover:23 turn 2171:-0.7487,0,0,-0.6629 2193:-0.6767,0,0,-0.7363 2214:-0.6013,0,0,-0.799 2234:-0.5241,0,0,-0.8517 2254:-0.4422,0,0,-0.8969
pose mover:23 turn 2274:-0.3566,0,0,-0.9343 2293:-0.2723,0,0,-0.9622 2312:-0.1859,0,0,-0.9826 2331:-0.098,0,0,-0.9952 2350:-0.0093,0,0,-1
pose mover:23 turn 2369:0.0794,0,0,-0.9968 2388:0.1676,0,0,-0.9859 2407:0.2543,0,0,-0.9671 2426:0.3391,0,0,-0.9407 2445:0.4213,0,0,-0.9069
pose mover:23 turn 2465:0.5041,0,0,-0.8637 2486:0.5863,0,0,-0.8101 2507:0.6629,0,0,-0.7487 2529:0.7363,0,0,-0.6767 2550:0.799,0,0,-0.6013
pose mover:23 turn 2570:0.8517,0,0,-0.524 2590:0.8969,0,0,-0.4422 2610:0.9343,0,0,-0.3566 2629:0.9622,0,0,-0.2723 2648:0.9826,0,0,-0.1859
pose mover:23 turn 2667:0.9952,0,0,-0.098 2686:1,0,0,-0.0093 2705:0.9968,0,0,0.0794 2724:0.9859,0,0,0.1676 2743:0.9671,0,0,0.2544
pose mover:23 turn 2762:0.9407,0,0,0.3391 2781:0.9069,0,0,0.4213 2800:0.866,0,0,0.5001 2820:0.8155,0,0,0.5787 2841:0.7549,0,0,0.6559
pose mover:23 turn 2863:0.6835,0,0,0.7299 2884:0.6087,0,0,0.7934 2904:0.532,0,0,0.8468 2924:0.4506,0,0,0.8927 2943:0.3696,0,0,0.9292
pose mover:23 turn 2962:0.2857,0,0,0.9583 2981:0.1996,0,0,0.9799 3000:0.1119,0,0,0.9937 3018:0.028,0,0,0.9996 3036:-0.0561,0,0,0.9984
pose mover:23 turn 3055:-0.1445,0,0,0.9895 3074:-0.2317,0,0,0.9728 3093:-0.3171,0,0,0.9484 3113:-0.4042,0,0,0.9147 3133:-0.4879,0,0,0.8729
pose mover:23 turn 3153:-0.5672,0,0,0.8236 3174:-0.6452,0,0,0.764 3196:-0.7203,0,0,0.6937 3218:-0.7877,0,0,0.6161 3239:-0.8443,0,0,0.5359
pose mover:23 turn 3259:-0.8906,0,0,0.4548 3279:-0.9292,0,0,0.3696 3298:-0.9583,0,0,0.2857 3317:-0.9799,0,0,0.1996 3336:-0.9937,0,0,0.1119
pose mover:23 turn 3354:-0.9996,0,0,0.028 3372:-0.9984,0,0,-0.0561 3391:-0.9895,0,0,-0.1445 3410:-0.9728,0,0,-0.2317 3429:-0.9484,0,0,-0.3171
pose mover:23 turn 3449:-0.9147,0,0,-0.4042 3469:-0.8729,0,0,-0.4879 3489:-0.8236,0,0,-0.5672 3510:-0.764,0,0,-0.6452 3532:-0.6937,0,0,-0.7203
pose mover:23 turn 3554:-0.6161,0,0,-0.7877 3575:-0.5359,0,0,-0.8443 3595:-0.4548,0,0,-0.8906 3615:-0.3696,0,0,-0.9292
pose mover:23 turn 3634:-0.2857,0,0,-0.9583 3653:-0.1996,0,0,-0.9799 3672:-0.1119,0,0,-0.9937 3690:-0.028,0,0,-0.9996 3708:0.0561,0,0,-0.9984
pose mover:23 turn 3727:0.1445,0,0,-0.9895 3746:0.2317,0,0,-0.9728 3765:0.3171,0,0,-0.9484 3785:0.4042,0,0,-0.9147 3805:0.4879,0,0,-0.8729
pose mover:23 turn 3825:0.5672,0,0,-0.8236 3846:0.6452,0,0,-0.764 3868:0.7203,0,0,-0.6937 3890:0.7877,0,0,-0.6161 3911:0.8443,0,0,-0.5359
pose mover:23 turn 3931:0.8906,0,0,-0.4548 3951:0.9292,0,0,-0.3696 3970:0.9583,0,0,-0.2857 3989:0.9799,0,0,-0.1996 4008:0.9937,0,0,-0.1119
pose mover:23 turn 4026:0.9996,0,0,-0.028 4044:0.9984,0,0,0.0562 4063:0.9895,0,0,0.1445 4082:0.9728,0,0,0.2317 4101:0.9484,0,0,0.3171
pose mover:23 turn 4120:0.9165,0,0,0.4 4140:0.8752,0,0,0.4838 4160:0.8262,0,0,0.5634 4181:0.767,0,0,0.6417 4203:0.6971,0,0,0.717
pose mover:23 turn 4225:0.6198,0,0,0.7848 4246:0.5399,0,0,0.8418 4266:0.4589,0,0,0.8885 4286:0.3739,0,0,0.9275 4305:0.2902,0,0,0.957
pose mover:23 turn 4324:0.2042,0,0,0.9789 4343:0.1165,0,0,0.9932 4362:0.028,0,0,0.9996 4380:-0.0562,0,0,0.9984 4399:-0.1445,0,0,0.9895
pose mover:23 turn 4418:-0.2317,0,0,0.9728 4437:-0.3171,0,0,0.9484 4456:-0.4,0,0,0.9165 4476:-0.4838,0,0,0.8752 4496:-0.5634,0,0,0.8262
pose mover:23 turn 4517:-0.6417,0,0,0.767 4539:-0.717,0,0,0.6971 4560:-0.7819,0,0,0.6234 4581:-0.8392,0,0,0.5438 4601:-0.8863,0,0,0.463
pose mover:23 turn 4620:-0.9239,0,0,0.3826 4639:-0.9542,0,0,0.2991 4658:-0.977,0,0,0.2133 4677:-0.9921,0,0,0.1258 4696:-0.9993,0,0,0.0373
pose mover:23 turn 4715:-0.9987,0,0,-0.0515 4734:-0.9902,0,0,-0.1399 4753:-0.9739,0,0,-0.2272 4772:-0.9499,0,0,-0.3127
pose mover:23 turn 4791:-0.9184,0,0,-0.3957 4811:-0.8774,0,0,-0.4797 4831:-0.8288,0,0,-0.5595 4852:-0.77,0,0,-0.6381 4874:-0.7004,0,0,-0.7138
pose mover:23 turn 4896:-0.6234,0,0,-0.7819 4917:-0.5438,0,0,-0.8392 4937:-0.463,0,0,-0.8863 4956:-0.3826,0,0,-0.9239 4975:-0.2991,0,0,-0.9542
pose mover:23 turn 4994:-0.2133,0,0,-0.977 5013:-0.1258,0,0,-0.9921 5032:-0.0373,0,0,-0.9993 5051:0.0515,0,0,-0.9987 5070:0.1399,0,0,-0.9902
pose mover:23 turn 5089:0.2272,0,0,-0.9739 5108:0.3127,0,0,-0.9499 5127:0.3957,0,0,-0.9184 5147:0.4797,0,0,-0.8774 5167:0.5595,0,0,-0.8288
pose mover:23 turn 5188:0.6381,0,0,-0.77 5210:0.7138,0,0,-0.7004 5232:0.7819,0,0,-0.6234 5253:0.8392,0,0,-0.5438 5273:0.8863,0,0,-0.463
pose mover:23 turn 5292:0.9239,0,0,-0.3826 5311:0.9542,0,0,-0.2991 5330:0.977,0,0,-0.2133 5349:0.9921,0,0,-0.1258 5368:0.9993,0,0,-0.0373
pose mover:23 turn 5387:0.9987,0,0,0.0515 5406:0.9902,0,0,0.1399 5425:0.9739,0,0,0.2272 5444:0.9499,0,0,0.3127 5463:0.9184,0,0,0.3957
pose mover:23 turn 5483:0.8774,0,0,0.4797 5503:0.8288,0,0,0.5595 5524:0.77,0,0,0.6381 5546:0.7004,0,0,0.7138 5568:0.6234,0,0,0.7819
pose mover:23 turn 5589:0.5438,0,0,0.8392 5609:0.463,0,0,0.8863 5628:0.3826,0,0,0.9239 5647:0.2991,0,0,0.9542 5666:0.2133,0,0,0.977
pose mover:23 turn 5685:0.1258,0,0,0.9921 5704:0.0373,0,0,0.9993 5723:-0.0515,0,0,0.9987 5742:-0.1399,0,0,0.9902 5761:-0.2272,0,0,0.9738
pose mover:23 turn 5780:-0.3127,0,0,0.9499 5799:-0.3957,0,0,0.9184 5819:-0.4797,0,0,0.8774 5839:-0.5596,0,0,0.8288 5860:-0.6381,0,0,0.77
pose mover:23 turn 5882:-0.7138,0,0,0.7004 5904:-0.7819,0,0,0.6234 5924:-0.8367,0,0,0.5477 5944:-0.8842,0,0,0.4672 5964:-0.9239,0,0,0.3826
pose mover:23 turn 5983:-0.9542,0,0,0.2991 6002:-0.977,0,0,0.2133 6021:-0.9921,0,0,0.1258 6040:-0.9993,0,0,0.0373 6059:-0.9987,0,0,-0.0515
pose mover:23 turn 6078:-0.9902,0,0,-0.1399 6097:-0.9738,0,0,-0.2272 6116:-0.9499,0,0,-0.3127 6135:-0.9184,0,0,-0.3957
pose mover:23 turn 6155:-0.8774,0,0,-0.4797 6175:-0.8288,0,0,-0.5596 6196:-0.77,0,0,-0.6381 6218:-0.7004,0,0,-0.7138 6240:-0.6234,0,0,-0.7819
pose mover:23 turn 6261:-0.5437,0,0,-0.8393 6281:-0.463,0,0,-0.8864 6301:-0.3782,0,0,-0.9257 6320:-0.2946,0,0,-0.9556 6339:-0.2087,0,0,-0.978
pose mover:23 turn 6358:-0.1211,0,0,-0.9926 6377:-0.0326,0,0,-0.9995 6396:0.0562,0,0,-0.9984 6415:0.1445,0,0,-0.9895 6434:0.2318,0,0,-0.9728
pose mover:23 turn 6453:0.3171,0,0,-0.9484 6472:0.4,0,0,-0.9165 6492:0.4838,0,0,-0.8752 6512:0.5634,0,0,-0.8262 6533:0.6417,0,0,-0.767
pose mover:23 turn 6555:0.717,0,0,-0.697 6576:0.7819,0,0,-0.6234 6597:0.8393,0,0,-0.5437 6617:0.8864,0,0,-0.463 6637:0.9257,0,0,-0.3782
pose mover:23 turn 6656:0.9556,0,0,-0.2946 6675:0.978,0,0,-0.2087 6694:0.9926,0,0,-0.1211 6713:0.9995,0,0,-0.0326 6732:0.9984,0,0,0.0562
pose mover:23 turn 6751:0.9895,0,0,0.1446 6770:0.9728,0,0,0.2318 6789:0.9484,0,0,0.3171 6808:0.9165,0,0,0.4 6828:0.8752,0,0,0.4838
pose mover:23 turn 6848:0.8262,0,0,0.5634 6869:0.767,0,0,0.6417 6891:0.697,0,0,0.7171 6913:0.6197,0,0,0.7848 6934:0.5398,0,0,0.8418
pose mover:23 turn 6954:0.4589,0,0,0.8885 6974:0.3739,0,0,0.9275 6993:0.2901,0,0,0.957 7012:0.2041,0,0,0.9789 7031:0.1165,0,0,0.9932
pose mover:23 turn 7050:0.0279,0,0,0.9996 7068:-0.0562,0,0,0.9984 7087:-0.1446,0,0,0.9895 7106:-0.2318,0,0,0.9728 7125:-0.3171,0,0,0.9484
pose mover:23 turn 7144:-0.4,0,0,0.9165 7164:-0.4838,0,0,0.8752 7184:-0.5634,0,0,0.8262 7205:-0.6417,0,0,0.7669 7227:-0.7171,0,0,0.697
pose mover:23 turn 7249:-0.7848,0,0,0.6197 7270:-0.8418,0,0,0.5398 7290:-0.8885,0,0,0.4588 7310:-0.9275,0,0,0.3739 7329:-0.957,0,0,0.2901
pose mover:23 turn 7348:-0.9789,0,0,0.2041 7367:-0.9932,0,0,0.1165 7386:-0.9996,0,0,0.0279 7404:-0.9984,0,0,-0.0562 7423:-0.9895,0,0,-0.1446
pose mover:23 turn 7442:-0.9728,0,0,-0.2318 7461:-0.9484,0,0,-0.3172 7480:-0.9165,0,0,-0.4 7499:-0.8774,0,0,-0.4798 7519:-0.8288,0,0,-0.5596
pose mover:23 turn 7540:-0.7699,0,0,-0.6381 7562:-0.7004,0,0,-0.7138 7583:-0.627,0,0,-0.779 7604:-0.5476,0,0,-0.8367 7624:-0.4671,0,0,-0.8842
pose mover:23 turn 7643:-0.3869,0,0,-0.9221 7662:-0.3035,0,0,-0.9528 7681:-0.2178,0,0,-0.976 7700:-0.1304,0,0,-0.9915 7719:-0.0419,0,0,-0.9991
pose mover:23 turn 7738:0.0469,0,0,-0.9989 7757:0.1353,0,0,-0.9908 7776:0.2227,0,0,-0.9749 7795:0.3083,0,0,-0.9513 7815:0.3958,0,0,-0.9184
pose mover:23 turn 7835:0.4798,0,0,-0.8774 7855:0.5596,0,0,-0.8288 7876:0.6381,0,0,-0.7699 7897:0.7105,0,0,-0.7037 7918:0.7761,0,0,-0.6306
pose mover:23 turn 7939:0.8341,0,0,-0.5515 7959:0.882,0,0,-0.4713 7978:0.9203,0,0,-0.3912 7997:0.9514,0,0,-0.308 8016:0.975,0,0,-0.2224
pose mover:23 turn 8035:0.9908,0,0,-0.135 8053:0.9987,0,0,-0.0512 8072:0.9993,0,0,0.0376 8091:0.992,0,0,0.1261 8110:0.9769,0,0,0.2136
pose mover:23 turn 8128:0.9555,0,0,0.2949
pose mover:0 angle 0:0 8128:2222.5
pose mover:1 angle 0:0 8128:-1778
pose mover:2 angle 0:0 8128:3556
pose mover:3 angle 0:0 8128:3048
pose mover:4 angle 0:0 8128:-2540
pose mover:5 angle 0:0 8128:2257.8
pose mover:6 angle 0:0 8128:-2540
pose mover:7 angle 0:0 8128:2540
pose mover:8 angle 0:0 8128:-2540
pose mover:9 angle 0:0 8128:5080
pose mover:10 angle 0:0 8128:3175
pose mover:11 angle 0:0 8128:3175
pose mover:12 angle 0:0 8128:3175
pose mover:13 angle 0:0 4737:0 8128:1252.4
pose mover:14 angle 0:0 8128:-3175
pose mover:15 angle 0:0 8128:5080
pose mover:16 angle 0:0 8128:3386.7
pose mover:17 angle 0:0 8128:3386.7
pose mover:18 angle 0:0 8128:3386.7
pose mover:19 angle 0:0 8128:3386.7
pose mover:20 angle 0:0 8128:3386.7
pose mover:21 angle 0:0 8128:3386.7
pose mover:22 angle 0:0 8128:3386.7
pose mover:23 angle 0:0 8128:4354.3
check all 0 DrQDxDWPrMYgL?ajYV;BDlJ&PK*Xs-NGX/mtib+jzs-!LZTKP/YLiF;bXo/VdieDbshhieOGwUB/i?VrHvZO+OcK@GhPTgDnbtUga-$WH@SZq/KKU+N@ZMFI
check all 40 lPU.kPrqir*p-RxBN!$DEEIobfDyhZRxeI&!+zJ;uoJJSQnFdlm;fI*.&Iu*RyUtuP.XCR%&;rZkkkcszeSAfWUxaeqspW*!/dBdf++Kf/EC%!pwo&+QZBgS
check all 80 bi.EvjoI-YVBfP*ftaI@WG&-RnlURLjl!D*Z?iCeFxWHb;sxSX?GYQycL@fexxOFS&d?HuhP-SW-aqdWf?giKW/U;htb.&qq@kLwJmzTjoLMaeS*rBvLgMXj
check all 120 A-xKRp/+S@RgugBeVWROQHPVybxayO!lNTk?qDJ.p/$pQT$HaPOPCzCB+jdQi$XPOBxv-by;/@ecP%mW.%!zUw$ephgBJJB!ShgmCOZdcH?YFzH!XTde+Vl.
check all 160 G%Fk?Hw?TwZlDfoKr$sPKVZ+t-Uz*ndz.%hWpGX@$yp/gSrMhh/xBmMdVuqNBjeprN!a;zWD?M/haUAyyklajbrAnBE.EhAwOzU.vWWfVVqrEwRD+bDbf;uk
check all 200 %%Izbr;AainI@zXNvhWI.aABMjLc.*WQbKDym!J-&R.UJkKultrAfRIvKJAAFQ!*QhnaGzjsQHH-ce?T.kzh.Gw&yeviR;B!HqjVbh%E?oxXOAwoVMoCbYyo
check all 240 PkuNuqYBCkvWV;.SokkBsp-ZB%xHnRHjVwfJcJO&SuCcIj-iyDo@dw+UrXdpKMYNzLR+kKWKQCe-YCZwEbkk;*/-jYtmLyCE!F%FwyIz*.SYmcuyMNQm@qM%
check all 280 g@LNq+?EbtglaQo%n-oyk@Voe!/LhOOhHI*WRyZT;ABGQqkJJzzy+x!?tlggPX+mj?QDHf!MWVkU&FmLs.kJ;zSqDtSv%OSahU%dSe+T*QPVI*oY-idmiZ-f
check all 320 RS!&YL@Anw;TEOIRQUHOAcH+B-HhofHpLqiFVjcVNVxew&*s.y*XAUNDK@GPCWOVxjgJrAT&dWA*tDlsD/TMfiYb?%zH;/fc$rj+hW$@nj@eO?W?q$SubBeu
check all 360 tyHi&ysLjrnuPkKXNjuTDxPyux+GD/pDDWXt?LDODtfhpve;REpBgLaRvJu-NXTbNS$rd?uruqTQTWbaT@oH+r$heH*d&Hxv%eFb*l.gYUjoB&%TYpSrcI!V
check all 400 !HGfVjElSAccyuO%gvfsf+EqqR*ZPBIgIyBE*ZQrJu/mLxPaztMQor/bdtLgEeCSmOudCtH@a/o.IhCetpq?B.Br+xQr$gwzjICT%T-PVrghkPHKRfRPrVMB
check all 440 pJsBZ@QHEy.ZgQaTrTaUWxr/YGB!CNXUT?-kFnIaA?ZIl.pXczaYmH.PnveRHnf@%$-wd*&vsYhbGm;nzZBX@TtfTdp&SHH%%rLqmLEd$DGFj/n!sug&?gn?
check all 480 mAsRbLuroXg/vzvHbm@fy$R&sjFNrqOxtBl;QKnyb?AqmiTnHnJDvCL.JWG$ulM&%*qB%.tmjZz*uByhpHw/*GG/EBzBf@mHLyjt/eL&&wkvu@W+;uRcbbcr
check all 520 c-WaoMQMch+n?Lh!FlboxtNRuIckjBrVrvxkSUcT+RA*@MhK-K;*koKiCdbKvtDdO@PKelv$hsSXXb$ZIfv!yveTRlXw?BCrWrRDAJxwREfQg+vdat/LOibM
check all 560 oBMKgSPBOr%rsn.tlnVy/?+l%bxPAckYhLtrkIg$SAeD$en.cvx$s+HDDiDZN&%Pl%wqOrKbkjq!$rRCGu/U?f?eIIbGxFomZF*SLadjVVrfSD?VwJ-HJ;Hq
check all 600 WxG$LnygZvkqsWN%G@FucU+gY+UbANZapYryXhMyqWx&KruyEmPcqfzxPGcu+KOLGgLq?NuGSzortZ;nMNZCznibgPRxK$?J&k?/GCKRBeRV.sviPy?ot*zb
check all 640 /r!FtMWIoMkmnSEa&-vyW?qDuf@;xbF?/W*?ObOfqOaLA%yA/ZLarOL%GsyOo+WJs*ebU$ly/DzV@FjbbG@XZ;-ucHZZ?XSafG%PnOzYwKozrE%gK/eMtMPU
check all 680 M;g+xeTfSTcI-mkP!;Zt+MndyyVUYEm*/mmagoZEVjVdrBcW-xd@alZ*yjr%AadP/AsyKKXLPZ.LDYwwGk-QgbNYQfu$SMSsuzK@y*lo+SAKZOgD?aX$kTMg
check all 720 $XSKZXTnruU!M!m/K*KglnlGSAKzmirU+TD%c&Pjyj?CCffj@tuArtqRaWBAR?UoQkAgru*pGnfOSwMaQJuLQlKHb$D!xoQ&bSo*&?MbI+J%Fid;&ffxlltM
check all 760 B+$xj.I%jotk-uVQnPOR+uGU%ZVDJArwnzQOm+C/cH!DptsU.&KFltFtLCRERF$Zj-MBbuz*r&q;WKlpZ*yNcy!LhrTOdjFY$Rlak%YndXvE/&cV;HBV-Zdc
check all 800 lMlQIGCxfd/msb-bABbRpt@*pMUKWZfw&rUXxmF&-YKdvr-vOtqXKnbX@y;bejPqUlPD/jHSr&tk%?jb/?.?Ocnlc&t;AKHJhYMbIyjnbbn/p$JqOpjgC;zV
check all 840 LJru@XolIOREEZcwzLjXSp$ktJs@NRg@Wb.L.oBWk;jN*Y/wVZh;ojhLLV;nlT?UBNcFxkmzZPAEStyZOuPVVrm?faasZoZZQLOcyZQghbPL-HF;cIoZWRIh
check all 880 Om!PaVvcAfo;UBsBdh.WWDglOIFS/yO-zEhyAn@%!jSC*DbFD-kpTgV/*hUtzwMmHeKMhlV$QsBKXZ;pbP-YsOvQE&elxcRaUH*lDrJCasHdLlxjEqxZ*Rxl
check all 920 Uoc-!gxEV+YZxv/aGWmKy$PDSlQqcwGx-cU;hfg.CisPXrXvyc$xsrmx;okjusUKsKPJTTjQTEZZ;n+gzsvgb*MuEY%Ac%pzRD@UA@l%LNp@GCfvA%zmJb.T
check all 960 dIMyp?kWpWIDyUdER/jU&z.kwA;QnXVFZgSW/p@OkZS@Cs+pp.G@l@yL/cu-h@wb%xfUnzuChsTcaTp/VMmRBrW-XxR%uy!/ggE;OdA/$w?lKhYeYBRhftbi
check all 1000 rlFElNz!Tcnkpo;W?%gRDT-qI.EoYQMvCbv*aYKnGeDBmLd*c@snJMTGHkD.JE/Qox?uaPayz$FRVAo;OIt?+xkRtIIZjLxCVBerfNOMoqgt!fLRqyaAYJJW
check all 1040 nqAqkfPGUHwC+Hr&M;e.iXuSoTZ*O$chKYne+!LH@OvvlgqgmwwnSUVqFwgB$NCles;JjbEK!;uhuSj-e%WIxPnlz/y.iTwJY-MmgGshHNk?rCA&-;d/c.p;
check all 1080 CiQWv-oXM@FD-EhT!HZYKGg%%tyovr%JFoH/%@Pi$dCeOWjIgfJaXuWu+@q.OWCOSO*nYeLG%yIXBr$E.MBeOCgID*ZUW?WUZTrbf*bmuOXU;-iTL?F%.zVp
check all 1120 M$W-DEfE-E-M.enbhkWEHCitNluAR&fVLsE.EChlK@GwE.gToFg*a@Uu-ND/sizJffIRH&vaasmvcrpsDG*KxSdY&yBrRsFe$isbO./NEFJKpEck$Y$DNJLN
check all 1160 S?gIvXlUk?IXmq-lQ$IrToMrvpQTmOCuIjt.BqQoXe&V+RNGxK+y@cDePLgJDp.NwPoUscVL-LJ*e-zAq.VF&OSqo.qy+xZmyq-f*fQS/yxoWN-EgZ+YKOcz
check all 1200 eDeQwzk;pgWL%ESk&fMD-OrqUWOKexVVwieuoHiaO+KPTpzFsL*tBYYH&P&AmPYnSvFyjUexvFsHn.DAD;hyXKmQWfCPywFD@cH-E&EXuKN+TNuRBYlPphkm
check all 1240 e+&deQZ/CN&kHkqMh-yf.Rp*lrKN*O%sFqxIduoKAuQ@tjPh/mf?-jOO$X;P*ra-*?iQdtPbKROWvn&PiPl+y.YAIyzKi$bpn@oxmgk$wNrhMh@tmDCNPauM
check all 1280 JfoFdZac$LoL.oIwDTm?tfXY$Nf*-GAYfFkvdwPFr.cSAEPZMWGthK$d+NeSjiZFH/CWAQZgxWXO*VF!PR%.;Svv%N-MwA@j;R@$pubKWsclfnA-q*nuLfnY
check all 1320 nUja!qkaLabixdmqaJoEFEoLHPdSNhmbVbMkueYSpTjkeIBUWNoe%hrtCmaLq$;eEoCpo*jHqBcnr*+FjsyxUKCc/iVU@hUwmcdq*K-S*%u@uUxstnEa?%qy
check all 1360 Egwm-Wzvt&ME!;&iLSUlTEuJlvrHXkSZlaJ?rkknQ!!JgtWIAAREsWI-&@rVkj.nOP&Jh*IfhQm-IreKxtdXzk*VfQwQVzAV.&&IMyo;WFGxPXae%aCkeBey
check all 1400 YXP;d++WQdDpiM*G/NP!&.ihlH$v@Ol@/siZRPcHJYCAEV@A*U%@/V/dx;NGyRZMhnl@!*RmHs-;+wluh;QRhIrl.daOpjFAb@QrsiUl&E-**Q?KmQ+jn$jC
check all 1440 %cnxaX+q+D.;Vz&VaX+ExW?uinAkgNRL*xKS?rFS;+iz.ZQAaiHV*PBATeU@SJnPN.DdSW!nAVOnJNiW@&-KTyvmF!RpFIzmXtZv!YBxZx!DVY$MJKhXBS!U
check all 1480 ZByBZ.$BC&fOvtjJTYChs%+bVXb/bCUlZZZiXeqx*QXPwJVOh%rnr!xrS@mfACjOGqNC+K%B-uHqhYDsOLYGuYlMadwtbgfgyyxMB;/pr?YqfArf/AewHJID
check all 1520 sF/wT;+IAS*gkTXB+UliYEhWW@c;nvmaOSMXLIsN?ZX-*//+gNtfAq.jFSYINESsbd+AxkI/GGZCfhgW*ONtCXpeeiDjZ$xfQaSp$vJWFD@jtGsCdaUfcNSI
check all 1560 %NmJ/tCgA$XX!.?YalArDXlaPAaBpwCJ?QBKXxheGsmq-!qJr&NUnSwelroTH;V?VP@OU@Dgss+..!.@$gzV?DY+BIb&ZizUPQnbEZ;/U/ea;teo!-D$Ru@U
check all 1600 @*;VLBNbZce.ycRl&Tm$WPtmDfBDVCMHzJuHzWlrLD+FGt+;hE%Lhs%ZUeFdMUUeNKVzPu.C%-AsuBI!CsE!P%FTpODgHPxj!jrKAbCwvYWoplLTMJJa&dHp
check all 1640 T%TiY..+?g@/AjEywt.kzhYo/P!J$vcs+XKH+YsGiijSzsrx!j;bbPkmuffRhulEmRpUv;abzsHU%W/+fDFOiXAFqrva&OsX$%;-/oyElge*GyyvdjmuKMay
check all 1680 dkkvbXu-IyUGqusRjetQdMgiuu*OPQUcnVvI-F*-@$$;$sCIFan@sTmksWDoyGZFnrkW*LEhmi/lxvg/FddCGoci$AYpr?MwWX?rQPM.Pj$qFTE?I?njy.rz
check all 1720 RyNd?rpZH@RRjVNDoIXtMHunK?Ld@SUYt@W?l@Pnn?vsxvQ;GkokIE?S@QjVO;tg&Rq$dxVqcJbpEKDwqwcSchDP@DFjrsndrUFsWHQXGAh*f$lSz.qrAkJ/
check all 1760 Cp?@OKxV.!a;J;Rn/XX/cDLSpGnBcedGWOYHOeQNx/c&tz*Hyf+?QSdhxKdPN/LFxABciVf+wSfTiWy&oLk/Mv-REROmGDwH.tiL?$ThVjgcGoCdfdGGXWID
check all 1800 vEvhkaPa?+X;-fYbF?R-RJiYtG;LB-w@@wKkjua?yjA-%C@dYxYx*kGKyUuIq?e;tvxoitq/;GtoVB$+BTRQ;OXNxfWmhLbYuvatY?ytjijUPtust&&gJazb
check all 1840 tdzESpjx?JVRh*-igdJ$VROyl*iLQdRAqBzGpZmSrtsSGaEJH;JIq/iXPcS@an?WHc@f$Eu+o!.PZ+;OlF!uTzCvrdmWPFFbXUvyJHjqYqy+%;VHKEbN@qO?
check all 1880 FR.FhLRELTfb&yKnQkbU?wVrvb&y*SRAF-$o+VnKbtk&kJq-%EBZce;?IRpmfuZQTlB%m!@Pk?lU!;sbgnnQSbpMwSOIKn+Z+muZEMJ-gZX!aEfczlAL.dL$
check all 1920 xMoRunKbNppZAZ-a/DK@u$IJ@.GOjt@+yZWFRHtbjkJa@eLTRuM!SB$NfI.CTs@nTIirekwh%VeKwpMP!y&ZLGBFA!QRIxgNioPrC;-fN&drQnUNUG*J.PmE
check all 1960 hejk.xH+jZYP$!/iO.WJa&hHpFtI+kGiZ%uL&*upM?rUitaXfDdZGX&lWAU-BAiKi@DCU+sQOxiZtN*oXzMwj&j@f/STPXCn&Q/tJf+JJy?!*E!u+.*!x;WK
check all 2000 O;mSFvw+$wxDNlN!-HFvINd-aXSOiE&O.OuJbHGCikW.SJoymRF/spiyMligsAni-e;suj*r.%qxxCDwbTKzrjhEEHTwjjoETfJWTxGqFi$Ojg*RSkmTGlLb
check all 2040 fwSdQrg@+WqKxl%&C@DwucMJx*TNK*jTPna*W?C?P;uNES!iAMMXh@Ug?yvNzY/+!fFnA%o%&h$DGHGiWPIcS@kGhcHkExGslUw$!fA/Caba?GskiCEfr;IP
check all 2080 &mIOGYd*eCn$/Pq*p&gi;tRumuQ@%lelI+smOINjKFvbCVIVlGvWz+bhXrrsMPfJcDwFBYrewGOeWKKW.F@oVLeBRWSPuAy*/jNlxLCRe&PtDcBCNgYhTlx+
check all 2120 Hd!KsRW*GgkDXZOVXdgRAPUkRF/&kGNGEAc/H%J@ziYNfogOERgg&i*L$rQb;x&dLLfStyPuNb@StekgqU%DmF!nP@aJXV+q%DazXKibWwNcR-FCjW*M!+w+
check all 2160 jjZQyOFzSgkIG!lXgxBCggW&ejegvRaYoITH!Rxm&*BUiEpRCc;yaRC!rPv.mpbFJwO&QTiOfU&GdT!gyhj$ETGCfFSTzQoM/bhe*Ihgi!UN;n@VMpBlZ.fb
check all 2200 +qwdR*+GoE?/WGLNcpB$EebhA!G!PJNGutOhz/-anIQmdj&EX@kc+t;TUaicIVt;?$UoC?Wb+evT&sKs$hw@nVTPwMMpwp+/Fkjl+kbYzh-q;t/a?N@sg.RI
check all 2240 &*rRYwJ$BnedYRJJEMtPR$HbWaARu;$BX!FUtec$eO@oxlW&B@DV+ULCdZhRvLp.!-%UKZPXWtlWHTU/Ca-nphe@BMkc*m&kbDXq+&nb@T@C+T*!U%TO?.sr
check all 2280 vd?jpjfe.TPMGtq/*veoZATDzfrVkJ?SNwwV!gN-TMglUYAqX-fgD/T*@$IIOXNq*jA/xYwaAhn/SJS@ZAAt!guZ$VVP*NVatQX+GQ@yEzNqvmmDsNkmEPLA
check all 2320 %t$dDE;ZR*Qqjkem-dDnBX&GnGw%%BtIdNz!%-bWEib+qRgn?@lnGkByDnvwSzETc$rwiLY!&kUtg?uV.qfmY*Y%rGLWpUHpy%xEf-TtDwFYwEQM$lPclaJ$
check all 2360 Dv&?CX.n/;-JRf?+?@;bejXc;csxJGKeZVUvRmlf/bint&ARpqgqLiwaVQdvJ/OTimfJTj@NcAX+d@LGTb+dTWH!&Uh.L$W++@SLwusruY!DRlAc$EvNPwtn
check all 2400 ryNN!tfXqzpB;su&Reb&kme*?UeSeIOTTeoVjMRVJutZ.RaUD$Kl&+;*r$dsyG&z/.?IezpbcXZYLy-@eNsJoapA&KqyY.GwvUKEkpq/huLJJlE+pk%@Sgb$
check all 2440 V%JDipGVmG.I/zmuk.rrD%eBId!rYIxLo.YeNwPoSkzcJdR$G?$P$w$uAUr.Tpbxift-Rl*NL$CoqVT.Oh?wyERylPkP%AYshusffD!+gAgPiqCf?NGz;+VJ
check all 2480 R+JEWEZEsTnX$!.qwmqPvsUG$WuqtoBQD;D$VQlsNsZdYAjzGdNeY&h.Hv;Ze&B;U-la*BaE;FJCxQfLPAWxi*h-$FktokaTqWQ.j/uOV.fg%cAtmh+d/*z;
check all 2520 VqivwFG*Hv+iNcf+kha*cQE@ktudxswFa.LY%StWdD;sQykQ.ai-aATcsNhRNxB@KVH?-LVm/g-A$&BTrBY-XI*&FFxVfQb/Ccby;I;-JB;Iazm%Lqd!%QLf
check all 2560 XKZ$KsaFHf+mdT?;A*Iv;$TdNfLNcYgMu*IXbrolMyhlQXIcEqMX+?JS;i-B/KESuH?&mCGQ@cWp-ANrT$vXCJd*MME%-aHdWpCfWVt/XcGb.h!*@sGquucd
check all 2600 CRX@LJppE%ietkhXizJaFl;NRgNCIJbe?MM?KJa$m/@.ItD$u;-W!wbkw-iXx/HWsvY%L@jig.XuuMiW*&VnSKcF!iLQHpUnnlwzb?SuWQxnyREiwQRvALXi
check all 2640 TdlDIUoGnQkJxTqGsOzP!-*XHHhcZdCMCWk%kIyz%iI?S@Tn+/UPBVbBDSJdF&ZaKzyLzKCGHH?Ydwi%iA?ugXODGsD-G$%wErpz;cS!EPWZhBnY?PzMVo%Y
check all 2680 FhCYas?RhdnZNFZl.uW!ToBzwZqMebnIy!Lldzb;-t;A-XmhfWtvDK+.wIPeaaA;!y+P?xpB;rcj+.NCJfemslNotIhhvffrvZt!kAPfFGlgnSr;qh$&jxL&
check all 2720 Yw/&gian!U%rlWN!d%BJDLYMB!-cysSHTkXT%n+&%YtxoQSCi%jWMe+hJTUK.By;$sVlMuP*Y+cWZxsckPnuU-dGZV*tG;H-sCz$JAKD-rjgG%-TEUjxHmJ@
check all 2760 /iCcg!JlK!jdaXqCf.n-IhBMom@NW+QdhySDAL+rxhE*UThX!WCt*$.ZmVTX%VB*JD&mq@Sji;ab!lzsPoF$W%HfV+$F/wcbRjYSazsgTNDBwvocBytqtnGq
check all 2800 Qtbczq;Zvt$c/qcJ;nhsSdKWOv$!d;*wxygKzIa.$tji;NkBHxFMCv.JUnvAD-V!PizrnjrHMcXCwfSMr%GxXrRpIccBAxnHh&KpNjvberF$?COyMOLDnKKg
check all 2840 JdSIQhhgkPGjF?FCOYXW-RyVtTvQp-?r&tBS/$Hwol+twv+zfOZZUIxqKNHBt@Kyl*II/B&oDthAzQ$ZZqBCvIZtJ?&QY$M.e.z-z*gWj%Pny*HiM&Ka/Nhq
check all 2880 fzgvHC*zJEUv/PtLRsZECqyHuzr+.Qrr-Py&XZJDb!sUvhSiLOB;rpO%/UVPKOZKjj?yyf/pheuvDq$FTO@SSDp.HXWefwCPkZPl%ojiy!N$FjfsBI;TxaRM
check all 2920 jg*irfBTCn+hXJaspuxjVV*tmnglTB/P$Px@JBRiJbbXffomk-ZAJtY*Fj+vGcVzzBIjHreA!Am%vl;v$O!-FJkKDQdpHUeOToMhI-b$$x%@MCoWimxj!VF%
check all 2960 b%wOvfY&MYWTWhNhVxZzaNaa%Vo*S/?OnQcsjrj+@VhlnD*N?F@sq@iS-c$vbkdCQeYNjqAh&n;b+sCtvFHeEKK-RFSXkpGbDy!WZML*ZRpfH?IiSmtGfoYn
check all 3000 fqHMPZBEj+qfru-$Ldd!WkJ?fC+RR$&Pm&MRTBd&DfU-L%GdbYSHSu$Xc.GZVAf?zRPlPgJCY!Gqw?oeyryCLkUWa&Av!CgJDGakyTKVn+TaSrkuysg/wSKs
check all 3040 &flXhGRrafNGI$sdK%z?a.JiTgRDdcseoPCekyQMz$/yMUaFWwPzXJ*eB&AQnHOMUEH@cBFddDtXQzQeoSEfRMcbE.URe;GKfAitsXQib.Vl.kShcda&L;Np
check all 3080 MWLbtNtnTDZDpkYfuUAQgaAjCBPn&S.nkRRkVkd$kDVZGUvdJPXLr%aRY++FV/sjDVlSNWP/dUkg+Gw.Dvv?bqfuqhSJEA.HaTWnV%rj*.*J!yAKqUDpk%?f
check all 3120 SO//qRukt%zYC/TH.E$tmJTYNXzxUDTiyYajPass!pTqdh!!!%YOcqtlcSqYHvPdXOcaAk-/lBoWKsifpRIuJxGMLgowhI&D&Ui$@oNWY;WOUHBKpLazJitd
check all 3160 DliqROSdR?QILRVBhhgnPubFqDScHkIi**LeVokcUqHkQPQ*DQ*rbMZ@jaotN@qmSw&SRmc*vqp%*QUvEAX%KvAQYifIR/KWjWVvEykXG/q!i?FBYieza-FO
check all 3200 etjpWE&TeILPpl/vyNzsliHH*ttqg.JqX-enN/&SzZ?vTtX+cl$;MSDxTUvOndwarIHW;wcMq@CLFb/I.FTGqPR%$--mMhncFgbc+Bn%x%pVaOWOwxS%et!s
check all 3240 aby&/SqwfSf&NgGGS&B$FFskj;YFti.?pOFOF/FO@.we+VgZZ%+wVHwnpNpxBNc;HBSkgnz!oDxvRthWFaBuN$Va%!WlE/!o%$HgMz+UigIu?HCU-s@uV%wU
check all 3280 Iw.wEXGduWVDvIQUiSRdoqlwARpL*z!Y-mcJRUZCC//WheCdAsZpfW.L$x/e+BN/iUk?fCMY/DOsnz+AGzjuUlcn!F@TG?bDrVRodEu*rO$dcM?MQryGwsGj
check all 3320 NyvgYsic%cV/ZXroEjhpJwAkTWgiXHq@MFzW$$BOFqZOYwpRwgjKZ&yQdsvRMtKngd$J-QgqKhRnRvr.nGsGiiQ$@cUNl/rS$yTxJYtcI+qDiv!yKSA@ABdj
check all 3360 IvVND$h!uoUu*pklHoSkH@;V/R*tqC%VYNTUVb*GbIr$v@;v+Z@a.GIxSNskYsfvn+HHxh%oJ*sLJ/?@;OhlnNxaIApNzHGquTLN*Slcq*mXY$/!-kr+WOGl
check all 3400 VqLmBIshqFcys?@oNS!EXNq/hVGKhbCQyiJeKjQ+LXR.q+&y$LQJGj--jPVWGsq++f$tU-rjKlOj;RNbjA&/oXLvVOzv&FUHWMr.VlXk;KtqXmyzXbf?;.Dp
check all 3440 vA-Ke$OhAtLeetevFp/N/u?GGm+ioXj%;KKUPtoAJJqvMPne/!RJulzqXFv@SdgWGLq?+DrEXqIbEC!Yhz*i-k&WOcXgm!WNX%rYnqnPLtQB;BzWeaYgvm%I
check all 3480 EKNZKf%v/-Kc?M?hj@ufjvEBaL!O$*DZL/QqJxFGGCovEh*Ikmr$.$SiB.QVJx&FcFw&ZKbxNsttG&EuTL$XhBoyr&iorWqY@ETVkTIZ/+-TukuTPAPXU;Lh
check all 3520 !@jV$Jhow/NRUaCQWGreycj+QkJn+?wvP+gk%kugb;nZOnmQ!wJmrgYlaWSOj$zfsJM+f/gvv/uXQEe;rTDNBg?iNbV&.hgD;!H$%cOoo;xsTvr.Qh.WD+ws
check all 3560 R&SrwkxRke&vwbotOUyuVkE%wDwIi?dCNPutaMRSHjwVnMsAOu/G/D.unuXgVE!cJkdQUVWCRBMCiF*AvZMV+mHPQUfEal%c%UqOHmLxy!VhHiRyVg$UckLU
check all 3600 qKnUNDnn%q+hkBz@$Q-OjBRghvpahrdDqxRkmmdGaYX!;thYAQ;zb!E/tu/iVFOH!cCdWfz@-snasl@E/-t-hHjLx?-eemjLVUzgrwX?M$vGIiAOQusmDAjZ
check all 3640 cGNJZyRLuRU-s*YMKBl&a%mzhVp/vUX?MPcxge?BUMolwCf@pANhiQPX$DEuF!w?vIqPTjxf?KZ?!HQT+s&ODqHOh;v.!PuNUrThnl@vnphWuOJ%F.dwR!;Y
check all 3680 Ifn+DpVPs!Zv&Mux.zwN;pcAF&WYAAhRBbWVMbei&T&RnoFx*nAdiq/djCPKvlyo+&ETGPsAjTsxXUki!hjLaxlDoE;MzZtsmTdCVX&pJNL/gEysmImpxK.*
check all 3720 A/zfg%j$HRgk&xfE@YjrbxLFIACAChT*i;QcqFDvuY*sR/anpmRRkJw?bosgZccfS.*kGCcoaK+naN!o.TWYhH-$BxeQ-AjI/gqr+Er$EidJNvN?exbG;o%b
check all 3760 MWAngxnctnk.utyRkmb!bXzEUq*yOKehNmnwkZGovKXJ?b-exid?BFU+njb.Msz/wngp.e$D?XK%!$nayta+nS;QvTjeq@YjpWlnTFnWOlXrt?VBCQ*!ivUz
check all 3800 sZZQSTGjXvwRFz+QDSChmQCsxqF+HWx;fClh*nLRHN%TwgipLKjgcdBtgVHuyaFJ;.cnUPrsbR?eb;VJiTy?aCQOrz.sqvAj.ojtLUojw*-xyBssMxv-kUDo
check all 3840 SKfPmPu-ICBBefifAqRBJa*JTQmLme+&?HMn-opUr;MiHj!qx/foFCDuuPCvD/zXWXHsmISl*+?INrr%wZa$FvF/O+sgPot!IN?bwovzTqItvq?re--?*HyW
check all 3880 %MGVslQN;kIO@/%Ke*?RUwdenr/fxwSSsxDkRkEz*%WBWcpv@tkScBHcaZS-N&aMjoPg!bBRJlR%XBr@NTAnhMFrOdZEl%vxSvyb%zqR+NmbDApulK&Kz?nZ
check all 3920 OZ.yyOFN$IDTsGYXHYK*IcAbkaYcCKfHIxvsmlg%gXWa%h!aRkQsRSmp?hsMNEVk%tIvEQvoE-cmLuzIZSrx.*@%dpio$UVBPqj.ygl.KbhRrkdfE/w/K+e.
check all 3960 MQdI%raRKaLifv@@cn.ENXYzV/%cjKHdigNmSvovxW&&t?-gzINXq$X;&b+//NqHNLPvWpPo/;SAUlR*bTBMBGipyeAa;CJyxd?uCfo$YuVpfwk+eA/Dra+B
check all 4000 NWR&!&vMQFzCv$/jhlOKOcbWybPg!AfnFbWJMXq!WObgmkPfkg/gluJDKtMR+csjWKJJTVidk.HQwEWEjbZWlazccf%?ceQznI+BuZ+OCZ;aeiqsQWUfb%bo
check all 4040 HRdwI@pryomQjaRzS&FEW+gRNWq-%l?tSJ;AVu/Ip/swR$Zgkd*/gKQE!%-dmZtq$AXZiaqADtpa%Kn-HEKh..VcTbVcR;gfj+v+o+tHgApLxWAcGCSkEI&o
check all 4080 %*i*EXytJt!?oNkkFxTOjC-.ECNgAQWVvHu;DCZ*Ip$YiDHwq@$p%%?SRp&oOeNActkUj-oQJtRUfnahcw+dGg;zAM?!IxQCz*QlGvk-nnPNZbAQUFMYTAXd
check all 4120 *J/Mxf&m%VGEvxEjKuk;JHieyjJSp-bid$ytiWEe$aIlu+;gRQRMYfDaPnDAWzWz@JFVjJx.XZ?Z@Xh*hDn/AFtRPNEUMJcRilEjk;c?uYvR@aRKgyrwepjV
check all 4160 OnZNK-AZcDtGUW@QU&&cfcOCIbh-KuslmdUPTKFazPVw!ZTQn;NTOYjTjjSjulA/sfYy$PT-Fog*dMGw?xeHEFR+NNnUt*xWILIzDzX;.pZhedOce?qdN*;d
check all 4200 wFZV+JMdTw@s-BsYT!E*PIGlgC$OUo+l&@BlwKboVPfc%O%gb/YPQxXubJMc?zoEkJlf!TrdnXn%UB;V/ilsgVFyULYIII/@NzXPFKVF/L@HFSBY@D*-esdo
check all 4240 WZrj-twAOykddpmneveTwH-rY!mO-UkvSy&WYBeIQ./EZz/NRiwXPYmDISOtH+Ln$PwsV-*?oXiH!QmfAWn$QOyXKn*FGyuHJaOC&YFjf/CRO.bIWVwTbW*D
check all 4280 bhi-+@J$cb/Dudj*nQom!oFd%E!AR.@asTU&BxM!J+D.Gr-ybrqs.Hf/ehy!qtjvMpEN;-z&md*$eNQjFnXh%TgV/JPB*;qgI!lCQSnbVV.j%Q?R!LbB+hJf
check all 4320 ;KiMJmbEovgxy@@P/m*?Mh$Rq%xLWA$rL*ShTeYJ*iRAQk/XuL/M@gTz-yN+-oFA%XLn-l;KNmKrXGRzEa-lm*AyEbKItCrko!wiAaYVYfNSahRQifppJiPF
check all 4360 K+mEApjXJgaNuOf.!GkxrUrLsNWJYKjjcd&js.hy@jxQ@*S?mKN%UMSD.-f%rMNyV*fxEkqGWLsIKlz$?Q@WPGaIVabgknzQOf+ie&I;POpyBqAyw-ZGJBsv
check all 4400 +Fdy/eyH/uep.+YIXNbs;dAyD%!?s&yG+u;laI;fhKp%p/FDJ$UG@G;J-JEQyJgTIuu@yim+-&GKJAUGL&XeEtF;I+JJEXLwFtgQa;gYbBCmQK?hlf;!kU;!
check all 4440 G+*APOhDAGOh;hRCee.YwbbkZaRgxTDKRqxQW&ZCOYis.whzdODfyc/KvHs;EqVtinhfw&H$Xd/Ka;GzJwy?N.--HJRapx+lSuhSL@bih+@lWSZONumAOhUx
check all 4480 voBJaHjBwc+-QUlxx.jHIVPGk;BZBkh*LmPVQQxuqPzeuZUtGaGXOyNhqVpOyYKLbQwLru?IPnuvOTnXLz*pNJEuGLjVC-$Vw%MLAgCR*lYgYV?A!RzblIFX
check all 4520 YnrjpBKlLoCUcyOwkPoGyiGxnHT@*yD;X-w+NEExwfbE$v;hLnHcnOwzqBtRLF$I$$FtFTCGaawKUBLsf*bd&?DBGlnG-zxp*MpjR+ww&Y-BuAjbJtkCswxP
check all 4560 sPezSIieSPAYK@MEFARFLVj!LK$QBG+%;edqz;hlBjPe+VshfoaUFIPFDG!-CCu.bS$gKnIwmeBOcS-*@dKgE;PsmtPlNEHM;LVH@Mnrzn*FSZdWhgjEv;l.
check all 4600 *;@Pjxwd/t&C$sNkb%HPXWMw/?OQzd.AXrwJ?MlCiHFV;rfFf*rd-;@*PvkbEDkVFf@*SjAQFqpidqxeNkrvlAkW&nq?WuX!Z+IniwyaqFoUtN&?RM&@kaHR
check all 4640 g!A%yXk.ugchf/gW$-KVxU!orRGJU.hR;fY&C-UL&yRqhdKGbvGi%NTlXs/@eDImu*.DgHaLiJamFN-GmfuoMe+AxWUHimvPsQcCvGYq+oydjRaOAfQWfrQO
check all 4680 ewyKj.sO$csQ+f*NTt!ttuCg;cILcczdPAf-&Zzn+?V+mbdZ*yVDAZPxtC;HckpvbzMRFbjARYqJSo*@fKf%tqTOMEEAASKQGmd*C+Ba@VsMz?kW@iFPbTyQ
check all 4720 TFmGSK?%bwuS&rvZ+vr!UBoh;*pYYdL%KjZhggKEhPbRQJ&ptZ;ykl*jnJdI.+!GeFM;vKcdOQGZLdduEPGfEjkhwGNDZRWC/?YatPdgYwUHhDg-v!KJFne@
check all 4760 kFa+*br+aPlMsu*MdwKr@jfRzkZVrXIjrz-X/sQK?mWnYPaHe?YNaUMo+tjWAhZzMeVRUZYlv!Es$tCmQmezQcjXpesdCH%fOzu.EZu$-r*GAdcf/i.Srq&v
check all 4800 -v-nliyDPMQepASLeCRN/EsItLt%@RN?UKS+ha?cO%+NZj@Taza.gxf?DL!A&lV?fFCXVdw/PrW-KPOP&Nirk+pZROLUyZ;wTrknZYVRC$KXLBwkeIb$eaEd
check all 4840 LdK!jjU$PjffU+@xzA@&sQgZHJjgXUORvWvvffBaSQ+vXmpb$?wxScM.t-m.bcoxqcqL@!NskuU.untzzLSGt?TtpPKbMWklArZeetqj/DyYjQfjRAZY$*SD
check all 4880 gGcZd*P.lu&zuaX+uA!w+@-&paGC+mlvk-SJOFlMybsCdo.$CRxd-WuN/FZhaF*q-YRV-flvxw!fr*grIKY?@XRsX!Jk+@/YnBu.R;EEEfG@fLTnvVCKN?VZ
check all 4920 i-o.!hAK/ebwUpYPRi$npigBVn.xOZplU*KKpEeUOMTnyzZdVlSewgyxtLjB;Kqtkgfz+AiuDtJgjW@n$JyhyMtCh%BEqrqTLVfpfuYX;PVDswpYRxX!wYXk
check all 4960 UevvLlEoH.MDto@kRGv.?hr%JdaunmsoiHZaS-VR$HfCpInikG/fHWFu*pXwdT!/dWUMirQmpoiUYQJQcyuEsnOSIwG;bn%foQAN&g/SKBS*P$q-vHuE..LQ
check all 5000 snMn$nnhf/UmP%?f-Xw%IluIX?KKoFcy.M!Rq.IeQhE@nmnLvK-R+HASXBjpjSaYwLs?auNv%K%bhQEsTCSM;czFVLZrHIfjs./nOEV*bZF/mzak%m.Tu@&S
check all 5040 Rvc-tbA+kPqSddCUAcaXgxGH;TFQM!KTLa$%zPf/&lEsUAbKI@MMELqeswslHtZDhzWAzIMbvc$PwryH;@zG&Ylm$vMcZvJVOSIzXFSRwBq&Kv-U.FvDTnIH
check all 5080 DVOjPW!ueZhREQMaoI;iYu;*PGF*f?mhUBwpN-UoXA-.uNQr;QQ.C$k?trv$fPXEWGSqfxaRXj$-jApdSVIsVa$e?H+QLA!-LQVf$Km-jwWE$/*nPYIl&q&*
check all 5120 YtZDt&PVtKMcIeULFYRVRZQGs!x&v%AcvdD-.iyvbMHL$lPoC.-xUiwJEedwCTKbZdWyIseJCGDnzahmnGLJjtc-!cSRGdnsBkjVFqdTbkZByYXfPmpR$-sZ
check all 5160 .HSWdsHD?daYrj.DsaHpnkdjMrugjrZCYAci+N@D*EcVl$GdDysvE;I!;LBaP.nwjLty;eoO;!QFubgAL!yLHSd*ImLvmPV/BkgZ%/bblkkUIc%;wczy-ujx
check all 5200 aRfjQk&eHMk//.Lf?BTgXQbdlQC;p*rpPJqaZ+OtrvGVWJk?dy-@la+CymOTrkKDUueIEVcfXLV;@+-!FO?xTKv$uIXM$MFn@sJ$r/I/bicBh?YEGKgPhwgX
check all 5240 M@.g;nFnS&PNY+/yquPQ*Aoe!zkhjaVdvK/D!Ojjb?+ItWUbB;R+i;.?ZxYP/yKXkw++py;K%s?rs/%imEfLI&yDsipNSPQHDpZ;OZJ.p+RX&bpuNGVGKVfD
check all 5280 A/cfXJFS&gdZZUhphzXg-@VVFQSPp%Dk&iAejjVW&gbEtCMKcSCn*;ObEsAxaeqQ@kYuJjT+-Z!nlCA&yJqZRzGr&jDaSfsFO-tDgsQRxvIpf+$wj$%YXmrF
check all 5320 tVJAghFdrTMNSBjA$M;mQw*Om%tVvbh&$Ave*f-XRezt?ZIKuxgmBJR$ty@dOFmSQIImbt%TtLz@tEJWEaYfr&xgMyi+nQ;Q*lM@UARCHsQmRsAq/%Xq/WPM
check all 5360 speOq$*At*&KBllCyJlCHGCWaMpAb@!%@biuWMddC&w-oqgWFAmVxQJR&Fzm@ad/EImJSocFaHnzaUgT%&EJDGY&YjdD.sBbnGjxMG?BxnZGx$Hth*KX&DKQ
check all 5400 Qtnc@&VCZ!jhF$L@TisbTkr;HhAE!F-IkgnygVJGjTzhr@Fjx@pSOJjRbX%nS%nA;L-;;hdSnV$pt*YC$qg!d$puOZjj/sHO$qW!e?g!zmbLAVl%;X!SoVje
check all 5440 *Ao+f@y@@jJpzJBh*&p+zLCXKgVODqPe$rF%G+;.HdmXJK-MfKHfrM;I--ZKdOgY*wLAX@S/jsUgqgGTGf&UUDj-I**VEd-jvtKaBIl%%IVdwXM+OjEp$DXh
check all 5480 Bq?iVhjs-&mvPm;WczIsV.EI?scRl+B&vXNswr!S.uKQHi/@CJqRpKRTPxWHfby;EcBY&rnXfDAC.KSVcQQHHABm%KPcss&zq@vRpjrz/BIm/?PkWbbzQh.a
check all 5520 %sO+Q-X!fce&y*KvLM%?FRI&X!-kKQMXVAGKCScJeV*iEhJ?EyEL;*mZJYvCk%iM?;-?eH;xE$MEsorKMXxdYnz-$gWszbq@TN$;.QPczoRifDidLA.fZXL!
check all 5560 pPC?KSChMhTYfVoDMg+UY;+vs$en%RcXqOyJaGybXa.YCwd?AhyB%Mu+dvYr*vdtsW.pYNfR/sM$TGm@?tNKNaXQML!pir@kUw%uch@KtFjt-cWh*!wsyxHG
check all 5600 /K@WN?YMRjaotTlu&&%UZUz-CqS*;D$a.cuD%Qmtv+Yt/d!xFOuIBedpows/P&WE.dTTsrh/yONvOxd%ZLhQNIaQcruHeyTPg*zP--BOBlAWSYWtTyyx.l.D
check all 5640 VN+qjYM/+h+uJDkfD;LTeLs&kul@GO%&%&kEzgMKAjCH-$A&TIjv@Uc;I@;JCpfGjj+P;pABKsLDs?/S*V/vzjRF-DOYGxstH*jQsLuDoRXzOxx+.rVyP-dC
check all 5680 WR-pIv&fh-bl+a$G$FZxKiEIJUbmRWq;I+dE&he-@TvSeLZmzrSLxZeckDtyBaHxAmYqdFAMb?I%@yx!owkrj+tUSSKwdIACeLce%Rr+!baTv.HekUuTNZMU
check all 5720 R$+.SxOa;AprMph-oUGDhrBysHa-NFV+!;KfVn$$uq@Xw;!PFUtjzVNUwok&k/y@ajR?y!+NXsXvZa.%nGp*nr;oP$;F-m?ygha?s!++CBcV*GU;YFGsT$CY
check all 5760 oTxFplIUdAxRIgJrMdjZiZTKRvDgNvtWWucEOzweqIzAvtkB%gnFCz?iVnjZjCpLWG/QeMYGlYJifrqdY.%VeyYJym/v+WpVqosVIZwxandVsNpoMthpnGQs
check all 5800 Urnrc%DrfcNlnmlRl@B&QASSLPmI@zSGwopRxm?iQ;pHBpPB+Xwn&%&&DAx&/P;OaXgqBjnzxLfl$EfvyIl+$pzmLPH@qWrQnKTefRvTpyjhzME&bIXOo+TD
check all 5840 v&nkAZAPapwVJkQibUV?w!OGnMyI/hDptnHGcs*;&K-foGNUUVgPWrXxNpeHZiM&I+%+jGTyXz?fL*Z.KTmBgvQiouzTWJvZJAccm@GqC%NesIO&D.lJ.%Vj
check all 5880 h!;YXJl-rrajvohaCO$JZoMzImgH?+WfRFvqJiFzxiT?UzZDv?oLevWaynhIuQCU-TgZMNf.fdh$QFTn@@zU*@uhD;BwiReLEWjVif&s@olxX%z!pVP@Onwk
check all 5920 YknSF/EvOp+yO?ap+wIzV?RthwLXc+?SR*GCjlWCBxMbBAK-UTwlRs&$FWrnSXe@K%hK$QtohuSjUjYu/-vq?pls?nqOSI%jfUBBV.RTxHU*HdwLatGmNn*U
check all 5960 Pvv;EOWSVSZ/tLPcwWaxb$RIZxbfp+FPvok*nvQdoaZy-/UfCC;!-%-SOJV-KtQEptG&yvB+$BvrsywfMrQ%ZKD?&&oZbICqjadV/;gCKtaE?H.lZBpbwET@
check all 6000 a/eIa%*N-JsrqNCDQUdzxpIF.GyVSrcQ/kTCK!%.cz%xH;VOouOJDvoyeU/OpuSeXTw%oDJzIqJur-w/vJrEi!NSRhl@jdd@xa?E/fGZ*BJQGgVAu@+QyBxB
check all 6040 kJsT-&SyQzWjmZhl&RE-AwiadsRe?VsaOmY$h;!YgzN.NmiuyViQ@wh;TGJcPs?cduF&&VV*V?auKvTvQvfY-OuBZtbEgtyEDSQrxm%&vy.KhjlFtjQver/Z
check all 6080 cqy?S!Q?BpISDVQqkT/lyf;D+-RWLUov-Ddt@pvr$oOJjXvVZBttONzV@doTK+tewgj.OyfVcZ+GXBFcKx-*n*pbHkU/zOB*Ex?RKEpMuDqMQELXgVNR%!Zd
check all 6120 rtDyrovqhP*N/ciubQVri.!wJgPYv.r-Z?EotvN%xI;$wcue/zek$;NUWh?rDsG;qfiAISnRDPEtavwihMO!;/oVGmaWiJ?P;OQg.%CEKR/;gf&CUcevot/r
check all 6160 tDFKPwAVhiFcfzhYyqwH?!Ts;iZ?zoJTqJcmg@qj+/XpCVkd&PjYEnCkU!D$T$OU$NxELyDtmlCo!DC%HtMJZuuzi!HKTjQ.$?JMAyQsFt+ZjuNc&L!UqtAh
check all 6200 rmxVRsZ*$iB/oStemk%KrC!V*qnSVFR/;ybkgJKj-E-gFoRdQf@UR?xX&SqRtomOSxt/DrS/v&rxaHQqhu*V.l@?Vhru/&TsC-f;-?DkPFvWRXaz%n$WZfGM
check all 6240 c*&+WnG*RF*b/dR+VOuMKbW&XKmS$u?XCOxHoiUK$dyQwFwJKcicjrYZ@ElW..WfofAIjO*L;fyqjNSCiGAcJ+MvLtz?;TGz%nBlG@-X+lSIKjE/knzF%AmJ
check all 6280 DG.nX;sAQHLtxJ;mAsrHvVIDHuVuOGVB/!Gh!IHmT!btTfqUdBnEEgNcWO/mLz;fqUcw.FBHdVF.dXXLa@Q%U;XAusBuN!USyI?at?SK+;kNI%UYkrCNIAWF
check all 6320 YZbFepNXn%Noqiej-hFrTnvnP@ue;-i/+PZvwEAfaogySVwG.X;AuiCqYeYOF.*CksEcGnspAfZ?HCGExR&g!jo-dVLVxvQABrb!b?t?t&u/P.KFC-nidipo
check all 6360 ?EOOvfRNhk$vSDL;fz;v@Wo!OQvuwRJuBsRIIGa+mbeMq;;YSCYnNRRtB!KoXc-IjeOaPJ?*c?lOu$OazzvrRJFZqX-UwRK?Q&qnd&ZqKd*hTZGM.XfsTttq
check all 6400 NGY+Xj@$f.m/-pmChl+-;EIUFkIsJC.DFiINXxvvH.yhX$zMHMsymk-$hceGHao*hHvJITkCRFMFhWP*$NurbJ!KaR/h;IoDlwtUvcJfEJ&$CwJz/C/SwSh.
check all 6440 HsXQcsH.DTzX@qcRzenQZFluFHRNXsai@Xi.zAMwWYAl.Jf&QMor$+-fZI;rmOp$Y;uH$Gs+AUb-;NzoZevixtf/O;yNxqOAte+*alHA@odh&rg/*aeuxFFR
check all 6480 +jdtbYq@DxKDLeED!%E!-uVi!O@qckGvLHxen?-+jdiffU$DWFlEoxvoEALp$SQQn+T!Sq-w&NR;HGvPSIYBgDlG*RgpukKUoKI*FJWxHIm;BVI&uBBM!BTN
check all 6520 Z@HiKypw$lFPgtpYAZ;T.DAFYT+GXgcUVwMAyCiQRK!WeurI$zbi.fQydEw+vI?LULO;@w@MO-hNH!*QKZX.V$uX/vZ*qNn@Ak!VMGe.%-wr$jdvuNsT-pAm
check all 6560 L%.RLCd$qJU.q!BTASlL.dQsOrlGKWBy*&t.TpZe?JQKT+!hfvdhIkJoT-FytC.oGbUGowNk;tWMzuUTnz!ByQe@sP*iYErglBq%xVJ;w@UsmNhD&q*aOyGV
check all 6600 wUQYQ@Y/a@IckrnGa%vy;gFqr$Z/cp%oF/;$ov-pmVcx!xdIpCiw?NeQ%ZdxryXfiLk%Oqw%jIDW;e?Okp@-@Gzq!nxzAltpZwALFow/?SmYYAtIWpTsCNtz
check all 6640 %?@yMnnBPVtTyiAytklVdjnj@cPEqfVamkegJutW.TKVty;K+Hgd%bIjDc&vZVVed?jUgLmgwEJf!E%XukLeFWPhy.yCBnZFJ-ShOENC$Oeuk;PfpHXqVAjp
check all 6680 e-EtRiJKuOiu!$$;xT&YoXYBRAmBsDGjklqH!TSrJxuf*Pq.L!ibWyhcdoA*qayFmgfG%UYj$kAr/AQG?*tDV@;BuRHVjGwju$bx.KW.vXGSy/NIgY*AscEb
check all 6720 DSVyvAYKPUt/FtdZX?U!K.ed&?SnTJa/HYmUjyDimphQBqo?GchwUzPWtpm/wAlHIYobm*YHqex@HpyHo.bvmFQxSVT@@pPsB?c&vdp+&JNULTyqnE.%p$$l
check all 6760 zd+Dw*ODlLSBkhZufQMqIYwjyGw-kFC$*h+GWFL/LxB/WI.RpM;o*AsC!ICPnzAk%UJHi@gfocUKnzU.OR&f/-MHxWOpLNdSNTdmrOnIHJs/AcaOGyiAYRB/
check all 6800 N-$wXR%d&-+StZfGvxS+S-iuC.SfaNobbLMvi@hzyhKIocenXdHZ!ur;lK-lqC!zFNtWwIGbn%emA@/diVWCn-WMEVX@u?PTXoKq*NTyjwYH.eFn%sxMoPOC
check all 6840 VCYc!N;hEeoB;GyzZTbaMMjk.T@JPdpAiuVL*Il!M&Y;JYvk!EhIP-HI?oM$lKs/TNI/!U%pgtNBFD??wUFZszotf;/ORpv$sqHnyBXZVdBwL@nsGBkqi$HO
check all 6880 rkUCyijqFP*VoWfJ/rlYXEHXk/D+-?B!$VKlYJyQjxqdYwuSY$nuJ!IwbPBpgbB&tpxAqvsXBWPrKvZedefXTNxSGLj*ATO%n-t.izi%gVx&zOMYLXd+tW/h
check all 6920 H*Tx%wQ.QvCzTHVArq%+dk+znpHSbTAM-v@auBgEWXHxJ!pJqknz;;TeVcYSGd%!QElSsinx-%mcOR+K@fFAdXwVU.KY!y/KwaXtNE@Mr.$fN&SpPbMwHtNP
check all 6960 uAlV&RBrg/Gp;qQnt*tDEeTgja%l-o@*LHjzoLRt;a-yCR.hCL.lbUva!ktIT;Wg-qUcponcT/lQH@lCC*NlafSdrAxfK*-utyoWp*@*x?&ulnO?vGmy-Qbm
check all 7000 Ugcb/Vxb;rRmOtdghsHpXpySkczaei!BRfAnhygCMeuaU+o++N&TaNAJiSA@%R.FafSD.vkxDybt%JcHLGycvdEUHe!mK&mNAPRia/S%%;dAhKu+VjLC$X?L
check all 7040 yMKCxqMshoSaxewsDf&kSch.S;-OWjthAzY+S/rThjb.b/RnCUtwIW+g?$z?@&%.fPbv-WvB.*Oxm!jxc%%*MnWGvpL?ECh*.zllt*+y*@p$YbMD@-WYacXT
check all 7080 HfLla-li%$-puQbYnncRQ;%*XRq&j-%A+Nz!*LsKW!VDgy+v@MeL-pwL$HnM-w$S*uzTNWjnS!WZjDF&oeD!*rjFDqskekqIvpgTxc?O$gUh$l&!m;-Lo-H%
check all 7120 DmZ!McOedktItAqh+!V/VSkBVgpIAjzkw-RXQ-dA.hJhiDhM-meTWtvlfUv.+yAfye!fTOL%n!*+&Rb+EM*W@-YmQ$WsKlQ?.yYc;XlW!dztm$kyXEmdpKVz
check all 7160 NaRlhl!ncgY$qATWvyfqjR*XSsihApnqrTZ@RTp&iH+KF/EQpSCZjHs-A.Gj/NA;?CY-Wv@XQtz/$fHn;otet?Cy?G.ZoyH?.M-fEzoWDogjNBzyVMRGv$SJ
check all 7200 %FeRIgzCXakl*KJHo-pAphal?GfLVDToOOzCFDrT@*VQauge?nu$*SJpqE//WxvWgJYab;MlPr;&dw?WY?LTdSnHqxKeLB@UYjYa*nznt;WXt!C$ZvsHPWbD
check all 7240 CgI+aBUtXlQlOyvJYuLZbPDESqlp+uVDynokMIBTPwqJTG!;z@-UC/.dL?lgVhbVR+pIEAv&JUdfsl?ZafH*f/$RYUyVHzi$r@S&k*wjYLztIxcyIhYRCQ--
check all 7280 FjpeXOPbW@uzB/qL@/XJEHQx%mE&@GAK%j?*lS/?AxnnvK!fK!YlpIakHpN.*Zkw-;wSehT&aQVv*bg*razIFAmJMTlLzHkI@zXqppIQ&jC?IjvtakxC!PAb
check all 7320 bTk*YhRFznqJePR/;M.G%+sMTgvWoKISQeGPcBTpFDvk$txFuefbXv!SvzN;YVjw%qUNIgA.tCVlkXKcv-p?%;fMK/MpZQYIvLe!QrsN/OgVNpb&tkX?roQE
check all 7360 W?eeRUEOUrGq@%OfO%UiLbSv-ABfZqoauEUZxpubTzZ*YgiyQQQN*FGEc?miD!TLSlM/gQBmgaXDuZMTyimTlrkzaexkA.GBSRL$A!Ew-AF%qD%eAYjRj$gL
check all 7400 H?kJmq*bq.GiDMs&csl&PgheysiiV?RT*H/ZsWdWxrUJy?tqns+oeaKCVjO@gsDWAc;t?bLnj&SQz;V*%CcIbpZ..BnzZdCKkBcD-qE?.PgCFOHRx&cgIu;i
check all 7440 /+WAtp!hISPF;&gfGPDaXRiHiDvhAz@z$?DDf+twDVxITtGd&hUdgKSKMhbDJzyV$bMcy?oZ!%o@YGRUeO$aiq;LFmj%!CE&O+J*toAY+sNI+R$-MNUCDerT
check all 7480 PLlTVMH--+@SgiUONwXiu%FTTT!L%;rBzi/sn$/kU.tAYUHEszf@WnFcQKuyH%ZXjm%HEqVD.LPnEH$*QRmfUl/-FCZf;@&Y.QNeNCZd$r.IQpo+OmKe&$Gb
check all 7520 L?EtOuVnEeFBaQA@r;;L+PF;ZY?b?*f?YV+-PGEoEJvum!kPcEA/pdJMwbLqwTQG.@SvG!mboDsdPgAMeN$kahMhwfHqgZvL.%b!-Qa@eDeqVxb@amZixIDE
check all 7560 Y+NNhPGQwt%ffYJEY!IFZlEHpCWTyk-?CZGG@@.qBV!%lAJY@KV$ATcSdmPHRJnEBI-czJXu.?Ig.oHwQj*GKGlkz&/Vlvd%c+Zhw.ND*uQF-m.rxLzAEUty
check all 7600 QdY?dSqg+X%DWrwrduH.R!BTSGGO*pE-FBSFkpJil&k/wHSGjW;fD@@fPBFJcqtWsv;;lj.X;vWMzphHDWao/$esGOHtVPBW*$Y@aSd/$T;Q-TmBBMmHhnIB
check all 7640 ;orhWAkIaJPWaXAwN?nwmF?felBlYTirNcTcJObI@ILAqRhTJFeFJO-rglaeersnopsCV!B.h/GCCo$A!VBimXscpR/o//PSSwYtEiydyaOj;cPnPc++;*Q;
check all 7680 koq?M/m;y@R*aTm;AWJ$c+wfOEHWHy$hajspdqK%-ViOvg?-@CmK&G!%aqnj*nmQWjaLTT&+Q-HZmbGTBI+zNH!+haZ?WS-zWaapBUCmXxbjzfL.jbcdtgzp
check all 7720 Rqq%IYBFyoxI-GEOaHgF@v;ES/ZMNg%UlM%SkOrxfaA?BgKnJXiN.r*ARkArWuJxb?SIx&UZeyHtdEbPJ/uTsS!ueIvggWJZJANGmH-ixfXzyetyMKUR/Pit
check all 7760 nYmxiz.yt-ccrK*d%JnwHW@IfDcCmPYFCmhteUnfu%gJpc!yIS/nlBtQBs!YyaklHGx*+!Tj+ZW?dDbjLMplCLSuo+bosE$YkevUJ-zONkF$nhBRLGI+YnY@
check all 7800 nUNzaFT%neAMUVIQPJJO?/w.OHnt.UVVl%y/*%dgPNdDRIsBAlOgNhYCcQ&-oOkUO*D*T+JM%Kwfw+fI*/sVlDKcqJpyUWYUVkQGViUhwIH@FhhZgNq$XBpV
check all 7840 c+HZQsRqxblBHCtfZMtdq.qDOO;dEDtuUI$RNQzsjCIHJLEIPLaHwrZ;LtFRrrs?dOZD*TRypQAtZwZ?%a?-FHn@cFDPR!LRpguVzM@C@rUqNagzHwYaGVUD
check all 7880 KU*+/mK$bWo$VD*d*QrTUipUKn?NCmFmrKNnK%nKwmRozjJZ&H/thET@ba+m*TqHo&gCYlcHToaFx$GjvJMmAyJRrinG.fDSA%$b.jzn+rd$qIOtUehFGirk
check all 7920 qczPtaz-%PmdmHpzL?$qDXpU.ECt+ymHfnVoBbk@sAE*r;@T/fb&U+O@PELb&Xt/mC&LSJX!l+kY@vQBiNtOhkMYwuKil;ZMrvno@lZ**-EHs!?pe?DvFulc
check all 7960 xz$Q/ur.HKySp-k$c+FGfk?&Vdkqy-%ftCJWI-&eNXDgQVGnKZVVrS;$tvNv;;lrECCqgbeJDyZXAk/xIV;H%pzNwNUTRjLvJbKqq%%-wxpG..RT/BU;Clzl
check all 8000 ecI/;CNp-PEBoeyjMDTRgZbkzDbLtJCML&%CIwVQ&h@XrMYLCCA+dKo@&cmIpC@sP&odmrMvzrSiFMhT%cYAevuUqJUEkBGFGp/OaOBu!NWlQD%EeOznAWA%
check all 8040 gKwZ&meka&?lbsHsKLAJnrvUohd-YECaLRrkCEjmz?pzQ.yOMsF!BkkedNFaL?cVAZLbtt$wZ$fWJIn;juXcuTq$B$vIQjQr%GDgDYzEuXJ$ceerUMEYB!Fb
check all 8080 E!-iK;A*hf$YJ$zgyebV$giqbv%MvMzZuijEsDHK?ENcagpfuw;Mqjv?uk%;ZU?%.h+zOa+wsyBerQMDc-J+gfVhYC%S+NsCX;Z$nKFadFPgyC?ee/%!*VCw
check all 8120 ?Y@KWFpqwOt&DI&&Nei@Y/Un-g$
check input 0 tuS3b61A1b65A1b19Q3i3m7E3T3c3V3b3V3%3C1tcS3c11I3c7C3c11C3c11V3c1t1v3c15V3c7C3c11C3u7p3u1*1l3u7y3/7!3q1IW*3W3M3w3M3G3k7w+
check input 409 Tpx2h3C7E67a3b3.3R3nN1nw3.3n3o3*3H3Q3!3Q3!11b3N3A7$1zPO3j3*3-3m3S3m3S3*7t7b3w3k3g7X3t7A3&3j3r3o2adKL3@3j3a3+3j3a3j3a7j3+
check input 732 a11+3a3zr2/7F7g3V7k3V3G3g3L7a3;11R3u3g3n3F3u7xV1E!7+7$3X3I41qE48S3E19Q11B3Z3B6y1d?11Y3v3A45HB40@3B31u3f3Q3V3B3F2C1Hk3y3h
check input 1208 p3$3v3a3+3L3G3p3m3M3-3D3G3c1w?t11+3F3$3L3l3K3Q3L3.3U3b3u3/3U3v3*3f3a3U3M3z3x2IBIV3;7*3l3&45CA28w3A47w3q3w3q6X1u?3p3a3A19u
check input 1572 A20HB69P3B7g3n3j3@3F1t1wA3U3m3y3@3C3P3e3g3/3r3p3f3?3w3b3O1rmL11*3m15P3e3P3Y3y7q3l3A3Q3c3i3t3;3r3d3F2HMdV3z3r7d3p7N3U3N15Y
check input 1923 *3D3g1t;M3X3L3;7N3u7S3m3S3*7t3b7H3u3l3L3K3x3i3F3O2$ZnD3z3Y7I7u7o3i3+3m3i3$3o3j3x2Rh11U3g15.7e7c7n3p3L3d3e3H3C3B3a3K3X2W$
check input 2206 Vw3M3z3d3e11h11!3M3m3Sk2F3i15K11n3u3!3w3$7&7g3H3O3h3Y3%3Z3d5@1gD3R3k3K3o3S3K3X3q7r3y7/n6R3B3&7.3I3V7l3H3.3V3Y7U7;3N3E3C3&
check input 2508 D3F3a1x1/?3h3S11;45q+8b3+39b3+31b3+6r!Vw7g3l3x3M45Kt40W3t7I23F3t11F6d2i3u3D3W3D7u7T3u3T3w3M11?3.3?3t71W3t3J7K1y2T3e3F3z3Y
check input 3050 Z3C3k3K3k3K3q7@3N7y3hvS1/3K15-3K11E3K11E3K3E3K7E3K3E3L3z3W6b1Zb3A3W15D7u7T7w7M11x3M2Kt43F3t35F3K3O3o3*1ft3*3;57/d48Z3d23y
check input 3531 d3h3z7D2yVX@7D3f3y3p45AX20v3X47!3j3*3.3h3p6iYi?3A3B3n3w3&3.3S3j7E3a3x3e3l3V3Q11x3a3v3q3X7i3c3Z3H3r3F3H3*3G3S3T3p3L2MmV1C
check input 3880 g1C+1IT1Z1PG3B3o4v7*7y5n-2!N1jJ2FIn*1o3+3o3m3-3c3s3U3D@2T3b3t3F3a3A3?3m1J1a3y11d3G3F3W3F3f3V3f7F3P7vX1*c3v76fl9r3l63?3z3t
check input 4250 .7W2Y1b*3T3J3e3@3r3E7j7!3.3c3e3.3l3f3?3Z3%11V3.3I3B3j3r7e3Q3M3h7d3u3a3h3r3Y3S3R2Pqj$3y3H3P3-49X1c3-61X1-10US@fIM3n&5%?3%
check input 4604 m1u3z3u3m2+11Cw1FkJe2u2@2uS1Z2Xw2Z1q1m3J3X3B9m4j3u1i2/T1FW1D1&3f3X3L3k3z3i3b3qJ2$3k3Q3a7N3%3E1x1*3O19!3O7r3O7/3O7x3l1i1N
check input 4846 I3j3*3W3/3v3l3Vm6w3/3K3/7K3e1C1w3Z3C3e15k3b3K1b3k3b3f3b3D3a7g3a3G3a3v3;12S1CG3h3N47$3N5l@32$3@27;3.7@3;3@3f10o1v+3X3B31N
check input 5230 M3u3N7g3PL6@43S3@19%3@11M9&1eF11x39l3U3X5nM44K3M19.15G3.3G6!.vu3.3Q3N52l@17S3@43%3@7c3/3;3V3Y5T1uj3F3d3N3d3?3E3z3a3p3j3B
check input 5742 t3Z3B3Z1Q?f7H3o3n7e3a7O3Y3p3.3d3p3T3m3%3*3y3f3E3d3j3W3d1qm3V3h3p3U3o3u3k15g19$1+Ky35Y3y19Y3y7Y3y3q3g3$3/3-2RHxl3.3V3M3k11M
check input 6063 k32O$29i3$19g3$11H3s3H3Z3K3J3z3k1d1hF3H3P3?3C3!3y3Y3l3J3l7a3q3m6gh11o3M3;3D7x3y3k3-3O3X3+3J3p3b3f3%3K3d3k3I3&3b1%a3-11;49F
check input 6434 N36d3N43d3N10pJXn3D3N27P10A!7$7y15D3y27D3y19a3M3N3$1.i3z3m3V3Z7R3N3?3D3X3&2MP3?3B11q3e7k7m7I3c7Q3v3k3J3w3G3y3-3&3/3O1-q3%
check input 6847 h3x3V3o3w3a7I3a3e2$N3j3-7m3K7D3U3V3U3g3U7t3S3;3a3K3?3+3!3c3?3u3V1MK3G3v3h3b3j3y3x3t3O3g3t2Zp3e3$7O11$7l3n3x3$3M7-3*7/3-3G
check input 7122 l3*3S3V3j1E;3v3H3*3w3N3x3c3t3N3*3c2.w3J3f7-3U7K3s7J3H3w3@3.3-3u3j3h3T3!3C3i3s3Q3p1az3b3z3+3m3v3l3G3&7/3M2mi3Y3k3;3J3k3J3k
check input 7372 s7K7X7n3U3I3u3a3g3c3U3k3p3c3@z1mG3y3?3R3X3B3;3-19y3-13fE28?3E23?3E3W3@3n3!3Q3u3H3l6Ib-@3*3n3*34Ru75;3I3W3x3E3j3H1LW3&3s3D
check input 7781 o3n3S7U3g3d3V3E7B11U7R7t3o3K3f3B3M3h3s3Z3f3M3C3I3T3r3O3&2@3b3$3T3@3q3H3O3c3O3f3k3Z3O11R1C1X3r15*3r3*3r7*3r3*3r7-3r1T1u3r
check input 8076 *3r7-3r7*3r7-3r1T1u3r
check rider 0 acozVy+DucH*&kzKo1Hwbd.n&AY@J*VCYu-z*ijitNPNSyn@k+TX@;pseYMbFM@CkY&F&o!ybCR;ig&bEflDrK.T+%XBG!RFOcsW+MDLYwEbiAdrZmD*YmYQ
check rider 120 mJg+@t.+%u?tQzoQx$LVZXG!I&UXM.glizp*/D@wk!VU;.T+ESU/BysUPGwAgnbdipodDhaMlswc*oG*sF?AL%!NAwOE&UmGhW!ryjf?hfVxny$OAgA1qvy%
check rider 240 EbZv;AxKp+TsaFn-uOG*KvSvZFNYV/niAHZs1iwaM?VUR1QrhVDNtQ+Arl%$eMv!SPYCbnqVb/?-$xCIuPpVUkB1c%OB!A?JIJcDy-.z%ZQEIjvrycxIojMo
check rider 360 f1g*WfR*kMBLtQYyt$OocZUwar/xGwFSjwxN.DgSQZvErK%IpiK$OIH1ga+O.vkhWPqazAT@!QbV/eC1mH!fdka1O@lVE?PeWI-vOK/%TBqjqP*1BaJt?qP$
check rider 480 Rxu?HshvlO@ZnT?OPZ%yGg;PzTkTdUfhLZ$Vsn@z@lY?mWcwZPtx$@.REdUgN;ba/BkiKHUqabVHIH!gNLQPaEOsiZqI/yQqG%vchWLAUwFjcF@q.OrBp*lV
check rider 600 EsR1zsgDfMUtf-YX+ebyfubQeUbjX&YQ!x1!zxIDTFxdfNDgtwHx!TuVN&mzVzi&fO%fo+VWmoVhxwFZeWsYPwIBKomNKXPC&@./!BpnXdil*IjQxISpqfqA
check rider 720 &izrfw+re!bA/!eU&ZL.FMY?/QR?@PXM!qop+LS/tgTf+zZ$OBz*lw!wxSy./b1HsawzVxS!1KuspnXVHFjw+pSGJ@.rqgMQn.n1SAiamI*%E*BUeyAyJI.f
check rider 840 NMhqvsl?JoUnYwiSPHQAoRU.AXOf@x-$jPSbxhyhE/sNuUEXiNsRCdFSAV*Q-VHAOBp*PniayzUbf-lpn1GxoWmj;dMHOo;fAtvVUkXInuAsF*.q-Na+h?Zk
check rider 960 E/v?-X;+e!dNkS.CPegIFPj/kW1PnwcKvwKNlNgN/M@OS+Ep@$*geACnH@R@!joSDqf-nG;lR1D.JEwpG*UghA.GjGwKFaFlY@o@KrXES@oYm@TOYWbUO+St
check rider 1080 xBl$Wr$JtJD&w;yTlD/mK;zJBSaOKa;thB?jJ;W?OMX$ZX*HSmtPYi.d1ARjT/sVvIDirFTZcQ-ar$wT;cJ-NvgoNCQDzEtQofuPudk&/CPcXWp@SvdIhRkb
check rider 1200 fuzx!J+kG?Hld1oknSF;MsP;rUoBPQr%Q?rUx&Sw.ia@!QLz?EHAEfD%!Zy-LIxwYiqYEe;t/bN%Vy$&tsQxCHC!UIlHMagKlXJ%-!%UPH.vLzukTvs;od$x
check rider 1320 +Bymsjia+WJ%!k@s/MuLQYEVE*QNbGmFOfq+%X%1aIkXgSBIgo;mlF&bK!xfl.!cf/z%HrfwUdR!m*nprEcQ&QvXrvp;OdfFoNbkjFtyszrLvlA+Q+Dyk-NX
check rider 1440 HYDTQTCKQGVQCi@HAbsSjezd+z@NPs*QSUGxQJqjADTkoxNGHyB@O+%xSFqHINBtDBdCy.kBRkGwMgZDpYXjXoeLbpGtckfHCy.!QD+x;KtAyBGxWMTZY.@k
check rider 1560 FthjCY&Iiy;qkuJiSA%I/*?;iETSsxL-Qo/@nZiZj1HJX!tYK1Mb.vktFjuVYLWJC-z.kLZB!m-;eL&dvuf.zDT$.ZDYwhsFL&JkMg.Pg1dSgQcb&Aagsnxb
check rider 1680 TFHxztAJ?$wtYrySVkj$YwJ.n/OPT+HyoDhLcZeNe&!N%reKhqFc;IyRIQchYx/LCgEMkBVXJKj&%;WRQ-qNkJPk@s.hf*1fTf+rFP?EHNSM$M!sKhZqH!1W
check rider 1800 zWDXr+Fe&qEkICZ?/IJsxu-jkasA%UbQI;ZEQgjgU-jBdW@tRwRcLNvIYmVaD$?v;VK%S1fi-Th$wjyfsGfuIUs/!V?bhczc.tp-bz$gUCntbL?is?;@iA+$
check rider 1920 B%.%a;NOs?XGr.DuYNyHNfTm;A*?Qqzc+AwaE$.yRLzxWksq1xYBe/+Z*+ps1ejXhgDtXu$R!%MsY&rnQTjh?tElKTzGl*VIEbzXsYl+WuY!?nrTyqDB/f/R
check rider 2040 mq1vFIhSczRo%$%GFIAfxBhZPtQo$NUQsvIbeUez$1BCXAY%.DWFZEDsq.bzGlXO?oG.aZr%g?FWZcJT.E.?XZOYLVp$eFfkL.H-cYIbfdmNgy%UdnOUJe!O
check rider 2160 ILvwG%$e+MuogTvS!Kn!wFdtBj%AtUpCg*OuMvFjDgFjCO&SZ%?-h%mvTBJ1IbiLpUljzdnsSam$K%HExR%y?ORIPJdc!&RmGd;&*PajS!HUXCOPH?YVSajw
check rider 2280 KITXn;ypV!QDqO-XGK%OGF*nyPa/itxAV@SG/xN-HdZigQMDnjIxK@OmxpOFYuIZnf.$yLyIrLa!.-+TJf/ZoBPx!.UK$uVWi%ijkN1+nkB;GHBdJd!A+nWV
check rider 2400 mBWDFjE&*g*ZWFPOXGUcmYA@Dc-;CYLhRgPQdvnwLj$EG@toPu$/MDl.*OrRGmtqsI;lX$Wugc$mIEkJyfLeMuFGPhZfB;!BAUlQpPn.s;Be!iMhLwuKUOFU
check rider 2520 *FWjw&Pk*u/tAORjBf@wNYNpBl;pQGh$lIeC%Mir1?l.R.IkxA?R$gPiNvOpJSXciD!?ye%EmA?aBo$Khu/Ob;f&NjVAZ&gMuNtzxV!WawTYKgSfebB;?CQY
check rider 2640 pFQ&PxajQfILjB.RVfU?N;V*b+JdLEmaiLTsZcpwjRe-%1!d%t.UAq?pizk*Ore?yU.Ot;PLsecgKREphq%GuFWxXlfrhI?ypOxUfyxf/IRlSIgJKn;bCALR
check rider 2760 eDn.PAyA/?k@iwvHlvj@vHwRZ1*FHztdUJy*u*MEgFx/PjmHWTLr&khKq&CQc+$;lUl/!m/&KThs%1!-vf@dBKdoAspTfNbTJ$AYE-w1Xv!eb%;Vpw1.Q?I-
check rider 2880 Vn-my-JCSm.aEpTRbBVKyxtKkvFkNuiJ+Hsh&l1vhNqOcQ.LrGNFL+.gY@fWC$TaYLm@%V?-ZS$HwSWBPuOpt+1yoPguEYQ%SEUuWdZsbx%x;?.OzVXqUk+j
check rider 3000 MH!MD/nInrCUR+PfcqOaKG@S*gQuBpgHR/grmTDN@%RepfmSBbTwrosm+lfY!.OWJV*mEF+uXFgSGOqKzVbBNL1uMm/.Nra;G-;yIE@ci*RT%eFXlj+AeYVc
check rider 3120 /Zl!K-d1phSF$qyoBsex?qbhrW/*bEoXeRt&fxmEike!Xz/FQXpIqyBv+&lf*/IPZy1KlalhTxJ;%nJcVW.PQjKosTekm!I+y+BvJu+CJS-qJ.y+bzh;S1?O
check rider 3240 vaD/BHQBJKI!PvQhMRlgbLSBKgrlxO@V+GlL+u%/MljH?VBJ$!qT?+&JlPC-Nt@T-cR/deuo!l$BxmFnOHl&TiGegyXzoi+$fO?LhGWMWC&a@edbOorBKOZ+
check rider 3360 Qfatd@u$pN+fG+fNKHSFxpW1kDTk1OLCF&tRidJmNJHXntY2PMa!o-BZ@WbEonwmdaTPgoOMutBXLRCSK1*FAJoupoCpbmLC!b@EjO?GyqMi&JvLasHOsV.Q
check rider 3481 *Dc@Y.aT@ClyBOMoBEGFciJ@n+yY;t1MWgTmkDWqm!&njB.pmCRt?Zl?WMPV*WJ?AgFOf*uD$?vHwRjOC/H@SIYg-!/ETZH.DdvjlJWMYVJD%Tl;E%@PY+EU
check rider 3601 Ac@&evqHaBA;PlQ$wqEbcrV*l@!fZqUsHpOeHmJmpBS;HwlAhHqX?xjpo!+1U+/Y+G/$@eiLioIKxyaAe*u+Ankr.xEucnGVfvt1oLM.!NDNEcT*LNF$kAKS
check rider 3721 ZrklgrG*$Di!e*x&-U&IPJ/ypouSL$krf%xzjp?xIaCMFPFGkMBx*C&TbBe-1cqYgvEj/UFDuP*oPvWZtIybNVFpqukVLe&gTSPLoFHJd@+zWmrzLifcAiFz
check rider 3842 &JT/qiFPW-C%NgSiLtg;FmzNu+/PBz+U.$vcNQM$AuYiPJhAE?pH.s+KkWMBrEBWmBQXm-wPMiKOz+@.TKym&S@AS%qbdO;vpYv*dx;HMS&o!p%sboqJCYnF
check rider 3962 KoqmpMB;ihy1wfwHIv.HKWyxXB&fxld?igsJsQLRrnYm/tzx+j&Ya%x.v%y;zeY+Ae/eaQBJEykaB*$1Dr-&$q!X*%ID?I%lgVq&rnJSlv$Wn1wjAyKtxnmA
check rider 4082 QgPh*ZlBrP1UChDbsdkdFfUn@h+N.?tRS$VbYXFmM+tjsvmkLOAgSXyu!zuqQfitIlBohVNP;tCj*mXM*BiGVsgoLC%dfFAMTEuRD;/+LVimxXGLZ;q!zECz
check rider 4202 ;VZRZEX1wnMhOoM+!.bE@DocbQRpLkz;s+M;AWe%&pjQw+grhzqsOokMfFwChIW?Sa$1U$dXLjwMPIM&%Lm+GduS%A$o-FJKC+s-uCgqbVTuqWOysO+oXWCX
check rider 4322 nQqWBO$1oh*MbOSf;cSZcXmFhdHhVxCobDi+MHgkB?V$RxTJbt$qSaWXgFlaLULVK&HvYvwm$RnO1Dw/&*yodK-JWe%w1tapFankz$BhCJXd/1SDrnm&BOFg
check rider 4442 mUpXe-&mupSlqwLkIJ?BXNwi;keky;FDaEKMlhi@TgctViKROv1muOI?;odPqkUO@%p?ShG%&CkWxOPL&X;GbrMEmo@pDF?mncQB*1r.Bhroj&vL;kjiAb;v
check rider 4563 xVPEofBhUlzTb.rL@ZOPbSLV.X/De1Dyov+Niw!RYFJp%Gy+fI&OWbop.S*IC1@baftf@sSQUPsaYTDh;$XsvRIEAu&%qe/o*f&-JUxiHolqKjyWcW%+hwMO
check rider 4683 HZyxi%xNsrU@aWYpP&wYbSxf?rgM;mWnBau/N&bIlMtaH%JNBYqRvqL?-OJXg*$I@uzncR!YtrYmldePakxrvMtK1;oe*JK.c+tRTmOVPIRqZNuhqvmN&oyt
check rider 4803 XAnC*.S-imJNQfBLESdoIqpvmlXzP%bzjQ@kKoavmf@r;e/vQus*+l%YHr@GgaTWYqtLdzALQbk?EpjDKVcpwimQdsrMD1Wn!JBlDa*1HCq+$X;H!hoWeTQA
check rider 4923 GP;I!;p@W%;/jsFZl-D/Xjfl!OCsf*-Zlz%KS1ykI+@B/DpQIZtWLUhG;*AR*N!hc1DLv*!OeiIkIBbmBYwPJSMAcl.CX1o%hyBeH?XO@v+YtLS%G&i?vXT-
check rider 5043 bUkKuYuCXHwnvENl.+DVRirYzjD%q.DnPFBVlgHoDlhbetbsviJSDOp@K.F1@eENzw&fQ;i@C@T+dPnd-gsYGT/qcM+cj?DepmaRFdExnkDB&tXMlT+f.D!L
check rider 5163 ;%-baN.XRmj.D@bcxJM.Ob;A@CHE?@JTibmMK?ljQPg!HU!uG&FKkJ1Ak@thLBHlRSA$+kIHh*UGKpKE/Lo&jTC*EzXO.$Aw?s;lGMgzZBsQBUk1@gyRqBpl
check rider 5283 ?FVyBT*Rif%FoLizt-SbMNeNM1FNQsGrHopo-Ut!M+ijetUv*XgURIwdg&gOUE$hg;JNPQu$P*w$NHFmxO@iDMabv;Aqa$D!UY.jpA+iC/B*qhqBhRp+XUtI
check rider 5403 APYg&zahc/fXnJCoJzVHgu$Zf@sJARpkQ@p!lS-nZA1?TvRBQNBq$H!VUEpR/&%tqM$vD?nLDEIFPTkRNTPOCsyOQYcxZsENIFzIlsbfd*JiI;It+F*/Q!r%
check rider 5523 tc;&-RzpKhjkrMw@sJNXxy?eWakzdT-HGwSX$1ZM1n?wqDELDNEt?VEdB.HOMwIrVhiZFJB-VLsVIU*XM1CNyOXORdsDQR%zqJeXCP/@gPAO*$MmGfob-!KZ
check rider 5643 -si-wUo&;HENa!z/hYQa&JKsPStFJaWfJ;KIZUtoF-s-dBNYbe*KC&o?!N!agqaiWAMr@gJOAd;asaINCHgsLEaKk&UlETsGEPsrz;lqTMyUp1Lpoc;OeGzb
check rider 5763 Sl1-$?vzonBpSF$Lmfu@/qlNEMjAyr%@BVKkCvkdzVif/GO%szliqKsO.zCgWj+rc;xCJ1uoKbgsMD@KS$.oHnvsHK1dX1CLTxIiLdjYZNM!&1NiE!oK.vYr
check rider 5883 +mNtUpxAsOpdFhrvItqnNUqluVsWqhk$fXU/cUZ/vYPhjOidbjPCmZjKCa/XGNCEtOwLnEg;ASxPU@NcuUjsNcPOZyWj1/wLr1yA;XeBXK1lH*pCeQYyHgMi
check rider 6003 W!?saCN1BJepMrY%dL;LJ%lfw?.+zD?cNI$cBF!e$kGJx@BhArVOph+E&fZBnuKpTvi%QwvdyLpD&T/uT1%pw$kAiFQxuqLT!kJc.JAtDLRNv/t;&MYMVNDh
check rider 6123 B.cZV1;-YBZRBkUEPGlHeVDEOv%KibLhK$IZ%*jySQEIG1-fpfmE+%Kv?FW1jnrZz$rTr!VY.fF%yY-AKF?ozg1yPT$iKXCNik/tpxZrYc%TR@VYeREGdyrc
check rider 6243 nqaTmXNs!dWLThGUotFzb+&PASV/TGczYwgARPbgAr+njY$?LSlg./w!bQNHuRiRdubFYNJ!E1*Dr.%.MqOV!*MwLUpk1SufrbmIuMF/ZFC/?l;c/lMg-rXH
check rider 6363 &GBtKFc/+&JvnMUOt/AI.aPqQ/noJExwFvcl?twhBh$JUQVujRX!*jKxXJnaA+RdjyOjUmgKRTtT!&sRIjdUVWog%mhEF$Xfa%YMoQmweZBzNMuh@$XuCbRk
check rider 6483 JlwrECyI@p$!+RMjl1.gDR.icRTchqecryEwtAfAq!Sts*cjWy;Sw@K@lJQ@fO%G@cQN@;KMO+xa.XCYiWEs@*GiO;sQhblu%CInIFUtEAtqwis&OLX.l*Km
check rider 6603 WZMFEDtzh&LBWaJFt.fYdVqtvGAl/lMACRzhPYJQT?q;No%m%!.nG*RY?w*PiI!pwcEbGnkdZRi.y?wj*gEu/Dz+JbFk+AHIuD1.KhJoRur1/-R;Bf?P!epW
check rider 6723 Llqg/SyIC?aCW@Cm.*vS1/tfbF/BvRKpetSCsdon$Y&e;oKqL/O1le1fQrEntATi*ySP.jeb*Cve.s*BJn$xR-dMwejp&*w-PeiR$yP?Oyr$ovM&aK@OYgoE
check rider 6843 KujkYjTuLYn;@prVKWPG*b1nrDJ1LODkdZunZUVWZnIuhJfwPNDJl%tMq/vGO/q+%D1PWQt.qjpf1aEzQJoSeu/u&czEuQ$rsuMFiIWfUpaiEAZDMBNqHwio
check rider 6963 n.T+VNxknei-gBk-CJANjao;XR&FqUh+y?NhNm?z;@Oe/ox@F-*/-*kvMafUbuq*lzGe1Bkpa$JOpm-aArH.v;%EzYHgGp@-nONH+KcT.BL%NI-g/GcPezK*
check rider 7083 uwMb/1zkOCRA1@CWcv@RLwtiOC@PE!T%@yZOx.OjIvDhYZgjblmgZwzRKXYiB;WUtEPyiwa!aeLzH-+i@uK%iOUs$hDYISbtHsJHadz+bnPx-IPDG1HZCZFj
check rider 7203 &aBnCI-l/%XlZzYs%wV&XAfMOPDn?GRbYC1d$IsfNRyHUFniylY*Q/C-a$EyUw1fMTasod?qDdBK$!+wTf+BYl*fwz1kWJolnJu+eQ?cvmaYsVEudXz/$nDM
check rider 7323 rVQqlpA.yJYrd/uU.ZT;vAqhOJPvYQJOiKNV$I?i?+EbdhiDEDql%Q+!yTY&AdFSoyYq@Cwyw/AEhctYaBHlXZeOs+*Z;sy!r;xGixpuRu&ebmQlZtC$;Tw*
check rider 7443 &EBWPiaWoaP*AS@-$&AP+aYiQv%qmgwviGu$yt*ZoBNHqBz+Q1sPzhSBUcC;Ph+.+MWzQg&jvZKDwcy?IC?fjSBc+wKJ+-aPDGQtQawhWFfpNBG!pdBu@mVO
check rider 7563 lsQ*P*@txXjXgYw+x$;HuQzmMym%+VKWyoCYv/aoJrSypFxUnW$dKshLCzafgMiA1-PGIenbyY%LWcWxnxSwHultE&wohRXvzRMxA-pauO&Luxz!&-UF*tOo
check rider 7683 GjKBmYaxuYaCx-L+%sFi&%fZ+t1r;roTmkEVzujvVKoKRedh&vJ+SB%G%QmvXSr-D-E@;rX+ut@bo.SVkBak&lz;VuAs-bVgmd1rT!&mh/eDU!Ju@mORbMcW
check rider 7803 XsGY$ShGTDgp?myMm@aL!j-WYsorjHZn$Tjs&!ulJa?HNq/cLsP@vXvMQ$nMQqafa/g$gXeBrWPZT@SWFB-evL+-Um.jLfJiS@pvXySZA;yNYv-uckzF?ubD
check rider 7923 BZH;OpCbM@+;+n-oAec.i/inW&%g$!AhYy+*Zbj*H$BUnqoERQMOIFNlxsFygikdkltmBIVlTQwh!o;HidwlVRpbs&bf-nz@xNeMtZvZ?DbkvL$%BeRGXLq&
check rider 8043 bNtSjorPgo/yp+y.Gn%mAbkIzche+bHd.pkSldXKFHxLe%&ip.!n?sEjA-CRi1YrujGjxE@XzYPGFrRGWvlTD.
check timing 0 bZjzXDRd/R&u.s55xcnJR?ab$LYqL55@gBDsPn+GN%-S55v!nTjqyJknePo55sWZcNr?@&RTC?55Bgu$WRng!VMvG18f1WlAKBWhYKUcP&saVHMxPwJp@fh-
check timing 401 b/!FtosY-l1;ebHXIazEtZt1GQ;m$COhxDzDRZq/NDeDROHtv$acuQRMyZ1xO&Lo+zD&Rdg1$QJuSGI!hU-xJnT*k.VK;1RsZdDHLHITj7R66EWiVyW-I/JV
check timing 591 aXO.gZGt/h+zJzSh+ULHiw.!lbM!zTCTc%-%vZuQqQG;WEn1xRpUqRb;-ncjoYxnt%oLCGtgUG@EQls*mGmuW7r68P@qjK-mT?EKxbNMBhsoY&?TnJNvWIKY
check timing 783 SPiaP;v/zTz@RzNPwT$SIB!xQxQIfY@?-nrhFLgMUiuhbwt;jpCaLQi*dEXDimay%7/66bpzn1UTyLV*urhKWA/dR1vzs@and1WzYt&TKO/?.@OgKJQp+WC1o
check timing 974 jdl?dnq%FHcHBSQPK!gSpoQZ$TlgorVwS@EgXj@diao@7V66t?/@$1JdUMX.OpW?+ZRgIZhkU.%Mq%tNReLOhnVFV!x/mMG!Q+TQCHPMBnfyPGibI1dJ+a.h
check timing 1164 dzXfOry.whiZCvaZz@MqUMq!7D66%sxmDEvS?WqIn?H%SZxFbkWk&ElB!@lAhtwnwedJq;t&O*.oJ;MnO/cZ+g!yePToA/zgv1pZMu-b+FtnY1C$iMe%LjVW
check timing 1354 -uE%7?66XrYzLeCBsEZbZql$sS!fBhTLTkwduNCA1fzsmPYChxps*F.Y.NRUm+mj+Rr*gz;UKBIak$CA&-TfvUhSUpFrIPHyKpP?adjB7i57@LGr%GidiQ%y
check timing 1605 oD1C!Hvpe?amx%+OPFuhT&VOWT&YQg!zKi%QTNTUDB?p+DfO-detM@UkVTI;&Ez.S%M@lPn1Ra*xQHKPux+w7r66.iFDVjvQZ.uP@$!iONpl%Iq-jPRo&wQg
check timing 1795 VSFS&MsEivHW&jcyPz%!ykCSf%;IdCcNaTM%;nKc1*rJhOsR?CdPFikrgrAH-rt!7h66CQ!A&OcIBJ*UuY.;@NXtBr*LOPZDGSNCMA!RsQJL!B1vrVF*HlfP
check timing 1985 !Zh@VcdynIALd/Iu/VRldYh&igYtSEyptKPr$1lBYQsB7T66@vQ/nKp;xCbqYK-wA.c?IHcQz.FQi;wCMCfVzFLlsI/rbOarsOtqY&VbZJF*R!&$pYyS@yKy
check timing 2175 r1;Vo-RK;by;QhsI&ODO1ElI7*52JktAMTfmiCs!i-yPwJvobsSk-S/kFY.H*O-Zd$gPJQhMP%AzrPGz%BLPj?AkVHML$RdnQMFc*BUOsf@QicXA;SPObGxH
check timing 2351 -VAT8V52geND@HXhLp*JFpSXATJTUrmOyLrB?uDW;uSbN1eUWfisJ/1UHMLSz?FyX.y+o?Ew@-svW@xiTMfklX@pHxqh&N!SD1Oscp?@8C66rpxz.r?BhStZ
check timing 2599 uAhYn+e$kmLFsXEfXgKGWGRB&jMrs%fc/W+o;TJZJxRrRm@yO+i$NTC%pJUJ;Yqmudqv!jdSvjyti+c+XMn-7F66zXqmWGOktMW-qr&EILadOT@bJCeDeym1b
check timing 2790 *buQrH-AF@&a@jKqbzjyC.svCrhisOVgNmBa*Du.tR$EXpUnP&@qvfiWmrVeaAf7g60LrqMHmwx/?TJFarXWuo-pl/MSJOD/niDQXKHnUpGQuQC?*CbdcEun
check timing 2974 sMnOrOZHiZb?AZU-q-uAa%HvzoTMoHDYxGVGCJquAFY8+73GepGhcX!lbSFM/e?Czl&E/A@r@;TsM.D;Z+hgwXtQyzHQ!q*WBDWul%ELgBTukz.v.QWhbsf1S
check timing 3173 @wuChOrfBJu-Ia$mWg?wq!8H75qo-f;MiPloLse?Mank$/tU%GTPdCWkazJfIQgVkbvI&Rt*s*/i%GTAaKZ&jJMY-D+lBZGNoQsabjmtnEJRS%Ge.1TjsAc$
check timing 3373 pI7r66CcZKku.R%Wh?y.tIZkBDOKjfIpVwDpmL1!vMGVR&XqLdN+hv!udm.UECBJGYB@Wzgs&*;GqG%/z?HLHKux$x?Yek!F%f%yaB7y66s.gF1exrZR+gIH
check timing 3633 %*siFTtfCqGlX-;+fQYlBhWh?P1@&$G&1/GEAhL1AczhOmpk.KISOy$iLsns+;SWhwYsL@ZyS@sgxIW%qb7$150nIka!+*;eucvX55uGSf/shaAgrWs20kjB
check timing 3977 -PlH@ag1t!LdS&CxsFNSEKZsNtiX!1xazR.pnUQh+!AbqhWtByV&S%B/jQHqzL%@Xak!Wna*!v*oVj+!SBkQRzWDuXCQ-7R81kO!XFNe*ZmF.UnyU.$PFlmQ
check timing 4182 YGKDEwqWj*h!o.?HvH1OLc$R;QaYzr.g*$yRYBU-FQ;pWNHz&ZFgq@cChHesLz.VgfEufEyjC8H169yrik1e.D;zHxc55+CAr1e+HVfI;a55RAMIsniAz.nM
check timing 4581 w55mnRmuXOLDA%+t55dsW*GO%g&Ep+!20@.Nq-WTgfIPiYwlQhPzW;zC&HytSt?HBGSpUdim-@?rGa;X?SAx!vg%ToLRgPRi@*HsqPGzTWFhev?aPk-FkVhZ
check timing 4825 ?P&IkeYcX7*txOsGFfq%rVma19$S;R-SqkvtwoVkoJxJolacEu/IZ-vQ@zTbq.d$yMcDzHCZ-dEafJVrO*@LsC%RxZySeJS-FrTYqXK1hQiQdRQDmk?*vRGz
check timing 4968 ky45J66KTeEN?cQ%ce*Y1vkxRoU$@?DpD@rZAXI-?sQVGqXBxNK.hoXC&zl;b*-$IzeiTWo?GkunjbUP?MvN/VRkQJDIP/taXokdzlI7o64@.al@hL&z;KDO
check timing 5263 NCHSI.rcIiCiFnXP%MedTasU?%GpI%*eJC1Wpdbt&kf1eP@xed$YsW.hGcyiMjt.gz*JnkICz&I$kqCYgsz8%66+!AoCzbUsSID?qvHphxLtavaWKPsUKt+v
check timing 5454 wgQiv%WLjUDWfhIOReQ.UELMGqFXeUsNS/edfOjzpZ%xDIJ;bzf!CIVTPyoXzIG7T65eg+oHKERD!ZsPKTBXR/IogMacFqFTfzWseD1aY+ywxofl@AjAbGCV
check timing 5643 DGtgPbNkBs;zv!+WSa/iRIZ;VSpk.GUxfRzXG.$&+iW7I62h1@FRqgYpDLgAte&u/jRHsxJ.r!r;roAksA@/to?!zV-Mh$k$rEg.%wr!MBTXie+ryLnpobke
check timing 5829 mfWkVQFTcSm-F&?TvdBtM@b8.66uoOH*tdInWnq/haYOgEtIE*wYO+G%K.XlouR&p&WfPEnB%!ED?1MyHvMLR!y!?nv+Q1$!V%*TLzYEfH$vFn@RE%vVYDGS
check timing 6020 g%&7C65xoSvcPzhHFVKvbmRYuH;eA/tzPMu.NV1vWV+dQ.NWCxw.*/Yqd.WC/HtOaJ%h&*geqBCj?gU+z%+Qyw@HAPwWBWHhYD1&VNW7s63KNekN1pKPjY@i
check timing 6276 jYFg/igLl!voAYDPw!GkPze@ZYRi$tv.Nl1S%ec/T@bYKC@XiBinPf1PztnLa.MW*Vu$gNBJIuyMD1ZWFq.7u66cIlRvdMHXs-.vXbZCWoOnB@tifR*thJY+
check timing 6466 Aom/Co!dQ/./eD.@McMfKvPklPYxC;wXIQjT&DxEaJvFgsyeTPu?+fqY*W.E!t;7P47ihXIkSi!abYiLfHrHYVI/V%1pS$o%Qe1%AxgUsevCKQyQg@tnPxn%
check timing 6637 gIf&gS$-X$XagS$yw@qJqYwRMa*NZGPionjMf+&FmPx55n%UCAo&I1uXYwXMacz!L*wcNDHSJq1?dE*CUiukuzAiC@l@f/u1e.fxzkIBC&1LBKLuWPT.VWIt
check timing 6810 cvJVXq@yrLpv&-CYa?WCV7S47A?-YNm%!DSPmCH/mCGjXZvMQ1VMmKxnwS+Lm.ZlPS@BC/AZE./QSeE%DXdPwVQ!HnpN+CfG*uT&OnLzP?+klftR!nQZzlyO
check timing 6981 A7x47T.NbDSsTGq.etTtazyvWLK.z?eiGV.KCXG*g-nKXnTclfNiQNIWbndgjT!$bYXRVGeTHDapb%ZVjh&WXBtup&lAXbXk@OdRq7$47t+G&N?cAO;ALofA
check timing 7203 tWLx/S*XkK@KHkPyY&qDg.sjs/oMUfVMEUvq-Guj$/%cZNuxtCeSQUR@cxcqiJcY%vfxbo+/R?npzsh!q7*47B$bwQpIoZrBKveDZmcEHmG%YqXOKNQ!ZfDi
check timing 7374 GU&u?Q.AoyF*U+zbPjmoufHfymUyjGU.?yaI.wbdJGNVR*e-en.r+NOwr+M1v8G66thX1Lg-tX&@%+-.uK;@zePkVCRVJs+LV@*%gGfAQnWY1$r&E;EDdvaC
check timing 7565 g$TytvZ/RXWlMDZkEnvDdXgxIZzCFvuhm+RJ@U+$%7A47q-Z-+w-dJECmqKqz!kt$;X%ZsE/Kvc/E;oFghGgFpFzazvC?;nQJe.FSAe1*EKkCfoXGWLDiC/F
check timing 7736 K;DdpKQ;Q?szP1bI%QuqT7K150P@Vrd/HR$@+im55gsbfZoxpq.tXu55Y-wfdJ.vYqi*Z55Qzh+JzuWqw
check grabber 0 A3937V&qFfWRUT%jwFqaVCfHBU%myok$!c/e?qtnfgDyFj/lrzRLlMKRxUBn-CXE.UWF-P?QGu;y?w%kDg+rCkue@HwQT%rNs*fMaTMX.YC%V;TpLNajFMV$
check grabber 4053 UbfUIW&Qx.1FyDnU;E&xv&1trGLSHxK$W;h/Gj.mrxRUVeRpE.BXkvMevSHN*UIU-UoKFKWDSE!?lvWRMh%GRu!tGmuViSQVt/A;OAD?DdE-O!1dIBIWvQy*
check grabber 4173 bTfT&RKnP&m!yeAWft%DUfChLkZiX&QN!a+vSfdDycMe&TBlKhMbdSxLgxB+a;?CQK/W%?oi!@LkMiXQ?c@Rr+%/o%*IcnSsMGIpfMPhGSYtyu/mekDOfVhM
check grabber 4293 FjW.bJqpFduHDhfwYdIOe!JfA;x@UguODMp.UgUC%qZom+CKuY?IxV*CT?fEabo&VMvYVtWwpwrIeY.ueQf@pLNk@I*TtYhJl+paeU@hM!zZuC$-jgeNxSr&
check grabber 4413 K/;q%j*/sSxs?tr.;B@1YSoZNIkgwvzf.gZQ-!ZkWqCDy/uEIkfvwTmrfusfN&aqkA+T$JuDnc1.kWPfBWDMberK1aVs-h?MYWnej&C!kTlGOhFG;UWmzAQf
check grabber 4533 X-k/k@;m$MpdQTcUVubcFtBrHZkdPKIwHLGQwZDEFd1XjH$FVqSgcLrtgkeMwI-fDweRnIYHa1gl$*v%;T+SpDShQ&XoumLJIDERgUWh*v%KIlfjNEWM&-ML
check grabber 4653 %oBJNYHlWvBG;.QT$lVhuE@&DfOfBa%1b1!A@/TSQc;du+qbA
check race 0 l%67a67z67!67;67g67j445D60S42-65R339A87z37f43q984C79e27n61P665y25Q169z9f310T67i67.67;334E20L67w67i67o67C67O67W67U37H67P27W
check race 5354 d28c35I104n335-169!335m89&42U36J906X169v301t67R67P67O8i
check mover:0 0 FK
check mover:1 0 FK
check mover:2 0 FK
check mover:3 0 FK
check mover:4 0 FK
check mover:5 0 FK
check mover:6 0 FK
check mover:7 0 FK
check mover:8 0 FK
check mover:9 0 FK
check mover:10 0 FK
check mover:11 0 FK
check mover:12 0 FK
check mover:13 0 F4737K
check mover:14 0 FK
check mover:15 0 FK
check mover:16 0 FK
check mover:17 0 FK
check mover:18 0 FK
check mover:19 0 FK
check mover:20 0 FK
check mover:21 0 FK
check mover:22 0 FK
check mover:23 0 FK
check trigger:0 0 @4736&
check prop:0 0 l?r?GIJYkGq3928m$Zu&e?ZqWSC*1.ViVEkSTilahOf%sq?KDzM?QxeA1NUE*oUgtfCwDzO$N*Rln-PFGjQ;vPyXaCjJFUpB?OJb$a$Yk&-OdmbIYwlQ/LOv
check prop:0 4044 S1sf&MQdHV-cZRYwkoviwKr@QUpZ@YvmwDdAB!pkSyP*VEmq1uca$ia+ChS?SRf-wTZNrUxoZWE;dO%+Hp;DCcfFAy*DEth/bLGrCIm.ObQYQDaKWJMT+/P.
check prop:0 4164 UTokNOqu1tQRc@WY@dkfUCd!MLPx&;U;sxoqKRSuEU!a1OYKG1E@K$Cd!uoX$s!xW@wmVn&Q?iEcuCk/h1BaYDiAC;MZDB!Xl$?I&dp?v!Ms@N1vP$JW;fEM
check prop:0 4284 nCJIeAgumJuhFtaJAMGJkmp&*@XGNVB$kbmYTeUzR!jFL+hB1v1+e%v!htcWgDcAEgV&qCVWj$yAnqlSeRBAiUCraiJnC1sFZYdGhYU!PZBEXpOTi?;VQ$nb
check prop:0 4404 A;w&/y?Jc/sURxaJe+Eaubg;ayGNT$y+WhTLeY$WJ?wnCUFa@EeEw?;KViGLS!mwrYgfbKXN&BDbzIDHRBw%PmGEjYtU1sGMKTsIrZ/xsSEjCQuJkHikCzbJ
check prop:0 4524 -aRb+*guz!pP/gtgP1H!tqG.-%Xsf%Bt&RQlbG&bn&+utw$XRasMCTMq1*blrB/Woq!wAfYfHadIxtMNnXM*fwi/T;?qUEj+Ls;jBRjaFM$-B+ExdrciRcCj
check prop:0 4644 p;vgsF%QL.sDoq+dTLxRBMn/-afD/*Z%QgfJbC.Zwi+G.qYJLk%num/t*QtQarlBG&SUYZSnCRCaTmbZkJilvPxzAQc.GQ
end 3489cf428cd19956
