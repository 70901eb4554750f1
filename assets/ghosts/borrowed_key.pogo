pogo-replay 2
recording rules=2 ticks=8557 finish=8557 carrots=0 facing=0 marks=autopilot
identity name=borrowed_key map=c34bcd8f938e765f tuning=1b33dbbd1ffb509e inputs=14b3147fdc4826d4 ode=bb85c73917633a6b seal=f4107fe21336cb48
rules 2
level borrowed_key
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
4 charge move=0,0.05 yaw=352
4 charge move=0,0.05 yaw=348
4 charge move=0,-0.1
12 charge move=0,0.05 yaw=347
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05 yaw=346
2 charge move=0.1,1
1 move=0.1,1
4 move=0.05,-0.25
76 move=0,0.05
4 move=0.05,-0.05
48 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=345
4 move=0,0.05 yaw=340
4 move=0.05,0 yaw=339
4 move=0,0.05
4 move=0.05,0
7 move=0.05,0.05 yaw=338
1 move=0.25,0.65
1 move=0.25,0.65 yaw=337
1 move=0.25,0.6
4 move=-0.05,0.7
40 move=0,0.7
4 move=0.1,0.7 yaw=345
4 move=0.2,0.65 yaw=353
8 move=0.25,0.65 yaw=359
4 move=0.3,0.65 yaw=0
2 move=-0.8,0.65 yaw=1
2 move=-0.35,0.45
4 move=0.1,0.7
62 move=0,0.7
2 move=0,0.4
28 move=0,0.7
4 move=0.1,0.7 yaw=9
4 move=0.2,0.7 yaw=17
4 move=0.25,0.65 yaw=25
4 move=0.35,0.6 yaw=33
4 move=0.45,0.55 yaw=41
4 move=-0.95,0.3 yaw=49
4 move=-0.9,0.4 yaw=57
4 move=-0.85,0.55 yaw=65
4 move=-0.75,0.65 yaw=73
4 move=-0.65,0.75 yaw=81
4 move=-0.35,0.7 yaw=89
50 move=0,0.7
1 move=0.05,0.7 yaw=93 pitch=-4
1 move=0.1,0.7 yaw=97 pitch=-8
1 move=0.15,0.7 yaw=101
1 move=0.2,0.65 yaw=105 pitch=-7
3 move=0.25,0.65 yaw=109
4 move=0.25,0.65 pitch=-6
1 move=0.25,0.65 yaw=110 pitch=-5
1 move=0.15,0.35
1 move=0.15,0.35 pitch=-4
1 move=0.15,0.7
3 move=0.15,0.7 pitch=-5
1 move=0.3,0.65 pitch=-6
1 move=0.3,0.65 yaw=111
2 move=0.3,0.65 pitch=-7
1 move=0.25,0.65
2 move=0.25,0.65 pitch=-8
3 move=0.3,0.65 yaw=112 pitch=-9
2 move=0.3,0.65 pitch=-10
1 move=0.25,0.65
1 move=0.25,0.65 pitch=-11
3 move=0.3,0.65 yaw=113
2 move=0.3,0.65 pitch=-12
2 move=0.3,0.65 yaw=114
4 move=0.3,0.65 pitch=-13
2 move=0.3,0.65 yaw=115
3 move=0.3,0.65 pitch=-14
2 move=0.3,0.6 yaw=116
2 move=0.35,0.6
2 move=0.35,0.6 yaw=117
3 move=0.3,0.6
4 move=0.35,0.6 yaw=118
4 move=0.35,0.6 yaw=119
3 move=0.35,0.6 yaw=120 pitch=-13
1 move=0.35,0.6 yaw=121
3 move=0.35,0.6 pitch=-12
1 move=0.4,0.6 yaw=122
2 move=0.4,0.6 pitch=-11
3 move=0.4,0.6 yaw=123 pitch=-10
2 move=0.4,0.6 yaw=124 pitch=-9
1 move=0.25,0.35 pitch=-8
1 grab move=0.25,0.3 yaw=125 pitch=-7
4 move=0.4,0.6 yaw=133 pitch=0
4 move=0.55,0.4 yaw=141
4 move=0.6,0.35 yaw=149
4 move=0.65,0.25 yaw=157
4 move=0.7,0.2 yaw=165
4 move=-0.95,-0.25 yaw=173
4 move=-1,-0.1 yaw=181
4 move=-1,0.05 yaw=189
4 move=-1,0.15 yaw=197
4 move=-0.95,0.3 yaw=205
4 move=-0.9,0.45 yaw=213
4 move=-0.85,0.55 yaw=221
4 move=-0.8,0.6 yaw=229
4 move=-0.7,0.75 yaw=237
4 move=-0.6,0.8 yaw=245
4 move=-0.45,0.9 yaw=253
2 move=-0.35,0.95 yaw=261
1 move=-0.1,0.3
1 move=-0.1,0.25
4 move=0.05,0.05 yaw=269
4 move=0,0.05 yaw=277
8 move=0,0.05 yaw=283
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0.05,-0.1
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
6 move=0,0.05
2
4 move=0,0.15
6 move=0,0.05
2 charge move=0,0.05
8 charge move=0,0.05 yaw=284
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=-0.05,-0.6
44 move=0,0.1
1 move=0,0.15
19 charge move=0,0.15
12 charge move=0,0.2
8 charge move=0,0.25
4 charge move=0,0.3 yaw=292
4 charge move=0.1,0.35 yaw=300
4 charge move=0.15,0.4 yaw=308
4 charge move=0.3,0.45 yaw=316
4 charge move=0.45,0.55 yaw=324
4 charge move=0.5,0.45 yaw=332
1 charge move=0.6,0.4 yaw=340
2 charge move=-0.95,0.35
1 move=-0.95,0.35
4 move=-0.5,0.2 yaw=348
4 move=-0.2,0.35 yaw=356
4 move=-0.1,0.35 yaw=4
12 move=0,0.4 yaw=6
4 move=-0.05,0.4
8 move=0,0.45
12 move=0,0.5
2 move=0,0.55
2 charge move=0,0.55
8 charge move=0,0.6
4 charge move=0,0.65
40 charge move=0,0.7
4 charge move=0,0.7 yaw=9
4 charge move=0.05,0.7
4 charge move=0,0.7
8 charge move=0.05,0.7
2 charge move=-0.05,1
1 move=-0.05,1
4 move=0.1,-1
4 move=0.05,-0.25
20 move=0,0.05
4 move=0.05,-0.05
23 move=0,0.05
49 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=17
4 charge move=0,0.05 yaw=25
4 charge move=0,0.05 yaw=33
4 charge move=0,-0.1 yaw=41
4 charge move=0,-0.1 yaw=49
2 charge move=0,-0.1 yaw=57
2 charge move=-1,0.05
1 move=-0.95,0.2 yaw=65
4 move=0.45,-0.75 yaw=73
4 move=0.1,-0.05 yaw=81
4 move=0,0.05 yaw=89
52 move=0,0.05 yaw=93
4 move=0.05,-0.05
52 move=0,0.05
4 move=0.05,0 yaw=85
4 move=0,0.05 yaw=77
4 move=0,0.05 yaw=76
4 move=0,0.05 yaw=75
4 move=0,0.05 yaw=74
4 move=0,0.05 yaw=72
3 move=0,0.05 yaw=71
1 move=0.65,0.75
1 move=0.6,0.8 yaw=69
1 move=0.55,0.5
8 move=0,-1 yaw=68
4 move=0,-0.5
4 move=0,-0.1
4 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05 yaw=62
4 move=0,-0.1
8 move=0,0.05
3 move=0,-0.05
1 move=-0.05,0.3
3 charge move=-0.05,0.3
4 charge move=0,0.15 yaw=61
24 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
7 charge move=0,0.05 yaw=60
2 charge move=0.05,0.95
1 move=0.05,0.95
4 move=-0.1,-1
4 move=-0.05,-0.25
4 move=-0.05,-0.1
34 move=0,0.05
42 charge move=0,0.05
12 charge move=0,0.05 yaw=61
4 charge move=0,0.05 yaw=69
4 charge move=-0.05,0 yaw=77
4 charge move=0,0.05 yaw=85
4 charge move=0.05,0.05 yaw=93
4 charge move=-0.05,0 yaw=101
4 charge move=0.05,0.05 yaw=109
4 charge move=0.05,0.05 yaw=117
2 charge move=0.05,0.05 yaw=125
2 charge move=-0.85,0.55
1 move=-0.75,0.65 yaw=133
4 move=0,-0.6 yaw=139
40 move=0,0.05
4 move=0,-0.05
56 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,0.05 yaw=131
4 move=0,0.05 yaw=123
4 move=0,0.05 yaw=115
4 move=-0.05,0.05 yaw=107
4 move=-0.05,0.05 yaw=99
4 move=-0.05,0.05 yaw=91
2 move=-0.05,0.05 yaw=87
2 move=0.95,0.25
1 move=1,0.2 yaw=86
4 move=0.85,-0.45 yaw=85
4 move=0.15,0.2
4 move=0.05,0.1
16 move=0,0.05
4 move=0.05,-0.05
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
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0.05,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=93
4 charge move=0,-0.1 yaw=101
4 charge move=0,0.05 yaw=109
4 charge move=0.05,0.05 yaw=117
4 charge move=-0.05,-0.05 yaw=125
4 charge move=0.05,0.05 yaw=133
4 charge move=-0.05,-0.05 yaw=141
4 charge move=0.05,0.05 yaw=149
4 charge move=-0.05,-0.05 yaw=155
4 charge move=0.05,0 yaw=156
8 charge move=-0.05,0 yaw=157
1 charge move=-0.05,0 yaw=158
2 charge move=-0.45,0.9
1 move=-0.45,0.85
4 move=0.15,-0.25 yaw=159
4 move=0.1,-0.05
52 move=0,0.05
24 move=0,0.05 yaw=158
4 move=0.05,0
28 move=0,0.05
4 move=0.05,0.05
12 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05
4 move=0,0.1 yaw=150
4 move=0,0.1 yaw=142
4 move=-0.05,0.1 yaw=134
4 move=-0.05,0.15 yaw=126
4 move=-0.15,0.15 yaw=118
3 move=-0.15,0.15 yaw=110
1 move=0.95,0.25
1 move=0.95,0.35 yaw=102
1 move=0.95,0.3
4 move=1,-0.05 yaw=94
4 move=1,0.1 yaw=90
4 move=0.9,0.2 yaw=89
4 move=0.45,0.1
4 move=0.25,0.05
4 move=0.15,0.05
4 move=0.1,0
12 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0.05,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=81
4 charge move=0,0.05 yaw=73
4 charge move=0.05,-0.05 yaw=65
4 charge move=-0.05,0.05 yaw=57
4 charge move=0.05,-0.05 yaw=49
4 charge move=-0.05,0.05 yaw=41
4 charge move=0.05,-0.05 yaw=33
4 charge move=-0.05,0.05 yaw=26
4 charge move=-0.05,0.05 yaw=25
4 charge move=0.05,-0.1
8 charge move=-0.05,0.05 yaw=24
1 charge move=-0.05,0 yaw=23
2 charge move=0.45,0.85
1 move=0.45,0.9
4 move=-0.15,-0.2 yaw=22
36 move=0,0.05
4 move=-0.05,0 yaw=23
48 move=0,0.05
4 move=-0.05,-0.05
40 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=31
4 move=-0.05,0.05 yaw=39
4 move=0,0.05 yaw=47
4 move=0.05,0.05 yaw=55
4 move=0,0.1 yaw=63
3 move=0,0.1 yaw=71
1 move=-0.95,0.2
1 move=-0.95,0.35 yaw=79
1 move=-0.95,0.3
4 move=-0.95,-0.35 yaw=87
4 move=-1,-0.15 yaw=91
4 move=-0.8,0
4 move=-0.4,0.05
4 move=-0.25,0.05
4 move=-0.1,0
4 move=-0.05,0
8 move=0,0.05
4 move=-0.05,-0.05
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.1
16 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=92
4 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05 yaw=100
4 charge move=0,0.05 yaw=108
4 charge move=0,0.05 yaw=116
4 charge move=0,-0.05 yaw=124
4 charge move=0.05,0.05 yaw=132
4 charge move=-0.05,-0.05 yaw=140
4 charge move=0.05,0.05 yaw=148
4 charge move=-0.05,-0.05 yaw=153
8 charge move=0.05,0.05 yaw=154
4 charge move=-0.1,-0.05 yaw=155
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=156
4 charge move=0.05,0.05
5 charge move=0.05,0.05 yaw=157
2 charge move=-0.4,0.9
1 move=-0.35,0.9
4 move=0,-0.2 yaw=158
100 move=0,0.05
4 move=-0.05,-0.05
36 move=0,0.05
4 move=-0.05,0 yaw=150
4 move=0,0.05 yaw=142
4 move=-0.05,-0.05 yaw=134
4 move=-0.05,0.05 yaw=126
4 move=-0.05,0 yaw=118
3 move=-0.05,0 yaw=110
1 move=0.95,0.25
2 move=0.95,0.35 yaw=102
4 move=0.85,-0.5 yaw=94
4 move=0.95,-0.3 yaw=93
4 move=0.7,-0.1 yaw=92
4 move=0.4,0
4 move=0.2,0
4 move=0.1,0
4 move=0.05,0
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1 yaw=84
2 charge
4 charge move=0,0.1 yaw=78
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=-0.05,-0.05 yaw=77
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
9 charge move=-0.05,-0.1 yaw=76
2 charge move=0.1,1
1 move=0.1,1
4 move=0,-1
4 move=-0.05,-0.7
4 move=0,-0.2
72 move=0,0.05
4 move=0,-0.05
48 move=0,0.05
4 move=0,-0.05
4 move=0,0.05 yaw=84
4 move=0,0.05 yaw=85
8 move=0,0.05 yaw=86
4 move=-0.05,-0.05 yaw=87
4 move=0,0.05 yaw=88
3 move=0,0.05 yaw=89
1 move=-0.35,0.95
1 move=-0.35,0.95 yaw=90
1 move=-0.3,0.95
1 move=0.05,0.7 yaw=93 pitch=4
1 move=0.05,0.7 pitch=8
1 move=0.05,0.7 pitch=12
4 move=0.05,0.7 pitch=16
4 move=0.05,0.7 pitch=15
3 move=0.05,0.7 pitch=14
2 move=0.05,0.7 pitch=13
2 move=0,0.7
2 move=0,0.7 pitch=12
3 move=0.05,0.7
1 move=0.05,0.7 pitch=11
1 throw move=0.05,0.7
3 move=0.05,0.7
4 move=-0.05,0.7 yaw=85 pitch=3
4 move=-0.15,0.7 yaw=77 pitch=0
4 move=-0.25,0.65 yaw=69
4 move=-0.35,0.6 yaw=61
4 move=1,0.2 yaw=53
4 move=0.95,0.35 yaw=45
4 move=0.9,0.45 yaw=37
4 move=0.8,0.55 yaw=29
4 move=0.75,0.7 yaw=21
4 move=0.65,0.75 yaw=13
4 move=-0.2,0.7 yaw=9
62 move=0,0.7
2 move=0,0.4
56 move=0,0.7
4 move=-0.05,0.7
6 move=0,0.7
2 move=0,0.4
16 move=0,0.7
4 move=0.1,0.7 yaw=17
4 move=0.15,0.7 yaw=25
4 move=0.3,0.65 yaw=33
4 move=0.35,0.6 yaw=41
4 move=0.45,0.55 yaw=49
4 move=-0.85,0.5 yaw=57
4 move=-0.8,0.65 yaw=65
4 move=-0.7,0.7 yaw=73
4 move=-0.65,0.75 yaw=77
4 move=-0.65,0.75 yaw=78
4 move=-0.65,0.75 yaw=79
4 move=-0.65,0.75 yaw=80
2 move=-0.75,0.65 yaw=81
1 move=-0.5,0.5
1 move=-0.45,0.5
4 move=0.05,0.7 yaw=82
60 move=0,0.7
2 move=0.1,0.7 yaw=90
2 move=0.05,0.4
4 move=0.2,0.65 yaw=98
8 move=0.25,0.65 yaw=104
4 move=0.3,0.65 yaw=105
4 move=-0.8,0.6
8 move=-0.8,0.6 yaw=106
4 move=-0.7,0.7
4 move=-0.45,0.75 yaw=107
4 move=-0.15,0.7
4 move=-0.05,0.7
22 move=0,0.7
2 move=0,0.4
28 move=0,0.7
4 move=0.05,0.7
34 move=0,0.7
2 move=0,0.4
4 move=0.05,0.7
4 move=0.1,0.7 yaw=115
4 move=0.2,0.7 yaw=123
4 move=0.25,0.65 yaw=131
4 move=0.4,0.6 yaw=139
4 move=0.45,0.55 yaw=147
4 move=-0.8,0.55 yaw=155
4 move=-0.75,0.65 yaw=163
4 move=-0.65,0.75 yaw=170
4 move=-0.7,0.75 yaw=171
4 move=-0.7,0.75 yaw=172
4 move=-0.7,0.75 yaw=173
4 move=-0.75,0.7 yaw=174
4 move=-0.75,0.65 yaw=175
2 move=-0.8,0.6 yaw=176
1 move=-0.75,0.65 yaw=180 pitch=-4
1 move=-0.7,0.7 yaw=184 pitch=-7
1 move=-0.7,0.7 yaw=186
3 move=-0.7,0.75 yaw=187 pitch=-6
2 move=-0.7,0.75 pitch=-5
1 move=-0.15,0.45
1 move=-0.1,0.45 pitch=-4
2 move=0.1,0.7 yaw=188
2 move=0.1,0.7 pitch=-5
2 move=0.1,0.7 pitch=-6
3 move=0.1,0.7 pitch=-7
3 move=0.1,0.7 pitch=-8
3 move=0.15,0.7 pitch=-9
3 move=0.15,0.7 yaw=189 pitch=-10
4 move=0.15,0.7 pitch=-11
2 move=0.15,0.7 pitch=-12
2 move=0.1,0.7
2 move=0.1,0.7 pitch=-13
5 move=0.15,0.7 yaw=190
5 move=0.15,0.7 pitch=-14
9 move=0.15,0.7 yaw=191
3 move=0.2,0.7 yaw=192
2 move=0.2,0.7 pitch=-13
3 move=0.15,0.7
1 move=0.2,0.7 yaw=193 pitch=-12
3 move=0.2,0.65
1 move=0.2,0.65 pitch=-11
1 move=0.2,0.7
1 move=0.2,0.7 pitch=-10
2 move=0.2,0.65 yaw=194
2 move=0.2,0.7 pitch=-9
1 move=0.1,0.4 pitch=-8
1 move=0.1,0.4 pitch=-7
1 grab move=-0.3,-0.95 yaw=195
3 move=-0.3,-0.95
4 move=-0.35,-0.95 yaw=203 pitch=0
4 move=-0.45,-0.9 yaw=211
4 move=-0.6,-0.8 yaw=219
4 move=-0.7,-0.75 yaw=227
4 move=-0.75,-0.65 yaw=235
4 move=-0.85,-0.55 yaw=243
4 move=-0.9,-0.4 yaw=251
4 move=-0.95,-0.25 yaw=259
4 move=-1,-0.15 yaw=267
4 move=-1,0 yaw=275
4 move=-1,0.15 yaw=283
4 move=-0.6,0.2 yaw=291
4 move=-0.3,0.15 yaw=299
4 move=-0.15,0.1 yaw=307
4 move=-0.1,0.05 yaw=315
2 move=-0.05,0.05 yaw=323
2
4 move=-0.15,0.2 yaw=331
4 move=-0.05,0.05 yaw=339
4 move=0,0.05 yaw=347
4 move=0,0.05 yaw=355
4 move=0,-0.05 yaw=3
8 move=0,0.05 yaw=6
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
2 move=0,-0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
7 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=14
8 charge move=0,0.05 yaw=17
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=18
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=19
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=-0.1,1
1 move=-0.1,0.8
4 move=0,-1
4 move=-0.05,-0.45
4 move=0,-0.1
40 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
15 move=0,0.05 yaw=20
37 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=12
4 charge move=0,0.05 yaw=4
4 charge move=0,0.05 yaw=356
4 charge move=-0.05,-0.05 yaw=348
4 charge move=-0.05,0.05 yaw=340
4 charge move=-0.05,0.05 yaw=332
4 charge move=-0.05,0.05 yaw=326
1 charge move=-0.05,0.05 yaw=325
2 charge move=0.6,0.45
1 move=0.6,0.4
4 move=0,-0.45 yaw=324
68 move=0,0.05
36 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
4 charge move=0,0.05 yaw=332
4 charge move=0,0.05 yaw=340
4 charge move=0,0.05 yaw=348
4 charge move=0.05,0.05 yaw=356
4 charge move=0.05,0.05 yaw=4
4 charge move=0.05,0.05 yaw=12
2 charge move=0.05,0.05 yaw=20
2 charge move=-0.7,0.4
1 move=-0.65,0.5 yaw=28
4 move=0.35,-0.8
4 move=0.15,-0.05
4 move=0.05,0
40 move=0,0.05
4 move=0.05,0
16 move=0,0.05
16 charge move=0,0.05
4 charge move=0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=27
4 charge move=0.05,0 yaw=19
4 charge move=0,0.05 yaw=11
4 charge move=-0.05,0.05 yaw=3
4 charge move=0.05,0.05 yaw=355
4 charge move=0,0.05 yaw=347
4 charge move=0,0.1 yaw=339
2 charge move=0,0.1 yaw=338
2 charge move=0.55,0.4
1 move=0.5,0.4 yaw=337
4 move=0.05,-1
4 move=0,-0.1
104 move=0,0.05
4 move=0.05,0
4 move=0,0.05
4 move=0,0.05 yaw=329
4 move=0.05,0 yaw=321
4 move=0,0.05 yaw=313
4 move=-0.05,0.05 yaw=305
4 move=-0.05,0.05 yaw=297
2 move=-0.05,0.05 yaw=292
2 move=1,0.15
1 move=1,0.15 yaw=291
4 move=0.55,0.75
4 move=-0.05,0.7
52 move=0,0.7
4 move=0.05,0.7
2 move=0,0.7
2 move=0,0.4
8 move=0,0.7
4 move=0.05,0.7
20 move=0,0.7
28 move=0,0.7 yaw=290
6 move=0,0.7 yaw=291
2 move=0,0.4
8 move=0,0.7
16 move=0,0.7 yaw=290
4 move=-0.1,0.7 yaw=282
4 move=-0.2,0.65 yaw=274
4 move=-0.2,0.65 yaw=273
8 move=-0.2,0.65 yaw=272
4 move=1,-0.2
4 move=1,-0.05
4 move=0.55,0.05
4 move=0.3,0 yaw=271
4 move=0.15,0
2 move=0.05,0
1
1 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
6 move=0,0.05
2
4 move=0,0.15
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
20 move=0,0.05
4 move=0.05,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
3 move=0,-0.1
1 charge move=0,-0.1
6 charge move=0,0.05
2 charge
4 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0,0.05 yaw=263
4 charge move=0,0.05 yaw=255
4 charge move=0.05,-0.05 yaw=247
4 charge move=-0.05,0.05 yaw=243
4 charge move=0,-0.05
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05 yaw=242
4 charge move=-0.05,0.05
4 charge move=0.05,-0.05
4 charge move=-0.05,0.05 yaw=241
4 charge move=0.05,-0.1
5 charge move=0.05,-0.1 yaw=240
2 charge move=0.25,0.9
1 move=0.25,0.95
4 move=0,-0.3
64 move=0,0.05
28 move=0,0.05 yaw=239
4 move=0,-0.05
16 move=0,0.05
4 move=0,0.05 yaw=247
4 move=0,0.05 yaw=255
4 move=0.05,-0.05 yaw=263
4 move=0.05,0.05 yaw=265
4 move=0,-0.05 yaw=266
4 move=0,-0.05 yaw=267
1 move=0,-0.05 yaw=269
2 move=-0.85,0.55
1 move=-0.8,0.6
4 move=0.1,-0.6 yaw=270
4 move=0,0.2
8 move=0,0.1
16 move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=0,0.2
12 charge move=0,0.05
4 charge move=0,0.05 yaw=278
4 charge move=0,-0.1 yaw=286
4 charge move=0,0.05 yaw=294
4 charge move=0.05,0.05 yaw=297
4 charge move=-0.05,-0.05
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=298
8 charge move=0.05,0.05
4 charge move=-0.05,-0.1
9 charge move=0.05,0.05 yaw=299
2 charge move=-0.25,0.9
1 move=-0.25,0.85
4 move=0.05,-0.25 yaw=300
57 move=0,0.05
35 charge move=0,0.05
4 charge move=0.05,0
8 charge move=0,0.05
12 charge move=0,0.05 yaw=299
4 charge move=0.05,0.05
8 charge move=0,0.05
4 charge move=0.05,0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=291
4 charge move=0,0.1 yaw=283
4 charge move=-0.05,0.1 yaw=275
4 charge move=-0.05,0.1 yaw=267
4 charge move=-0.05,0.1 yaw=264
3 charge move=-0.05,0.1 yaw=263
1 charge move=0.55,0.65
1 charge move=0.55,0.65 yaw=262
1 move=0.5,0.75
4 move=0,-1
4 move=0,-0.35
4 move=0,-0.1
152 move=0,0.05
4 move=-0.05,0
4 move=0,0.05
8 move=0,0.05 yaw=263
4 move=-0.05,0 yaw=269
8 move=0,0.05
10 move=-0.05,0 yaw=270
3 move=-0.2,1
4 move=0,-0.4
4 move=0,0.15
24 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.2
16 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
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
4 move=0,0.15
16 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0.05,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,0.05 yaw=262
4 move=0,-0.05 yaw=254
4 move=0,0.05 yaw=251
2 move=0,-0.05
2 charge move=0,-0.05
8 charge move=0,0.05 yaw=250
4 charge move=0.05,-0.1
4 charge move=0,0.05
4 charge move=0,0.05 yaw=249
4 charge move=0,-0.1
4 charge move=0,0.05
5 charge move=0,0.05 yaw=248
2 charge move=0.2,0.65
1 move=0.2,0.65
4 move=0.05,-0.15
52 move=0,0.05
4 move=0,0.05 yaw=247
4 move=0.05,0.05
9 move=0,0.05
11 charge move=0,0.05
4 charge move=0.05,0.05
16 charge move=0,0.05
16 charge move=0,0.1
4 charge move=0,0.1 yaw=239
4 charge move=-0.05,0.15 yaw=231
4 charge move=-0.05,0.15 yaw=223
4 charge move=-0.1,0.15 yaw=215
4 charge move=-0.15,0.2 yaw=207
4 charge move=-0.25,0.25 yaw=199
4 charge move=-0.3,0.2 yaw=191
2 charge move=0.85,0.55 yaw=183
1 move=0.8,0.55
4 move=-0.15,-1 yaw=175
4 move=-0.05,-0.05 yaw=174
32 move=0,0.05
4 move=-0.05,-0.05
29 move=0,0.05
31 charge move=0,0.05
4 charge move=-0.05,0
12 charge move=0,0.05
4 charge move=0,0.05 yaw=182
4 charge move=-0.05,0 yaw=185
8 charge move=0,0.05
4 charge move=-0.05,0.05
7 charge move=-0.05,0.05 yaw=186
2 charge move=-0.15,0.95
1 move=-0.15,0.95
8 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.5
4 move=0,-0.1
64 move=0,0.05
4 move=0,-0.05
28 move=0,0.05
8 move=0,0.05 yaw=193
4 move=0,-0.05
8 move=0,0.05 yaw=194
4 move=0,-0.05
6 move=0,-0.05 yaw=195
2 move=-0.25,0.45
1 move=-0.2,1 yaw=196
1 move=-0.05,0.7 yaw=192
1 move=-0.1,0.7 yaw=188
1 move=-0.15,0.7 yaw=184 pitch=-1
1 move=-0.2,0.7 yaw=182
1 move=-0.15,0.7
3 move=-0.15,0.7 pitch=-2
1 move=-0.2,0.65
3 move=-0.2,0.65 pitch=-3
4 move=-0.15,0.7 pitch=-4
4 move=-0.2,0.7 pitch=-5
1 move=-0.15,0.7
3 move=-0.15,0.7 pitch=-6
2 move=-0.2,0.7
2 move=-0.2,0.65 yaw=181 pitch=-7
4 move=-0.2,0.7
4 move=-0.15,0.7 pitch=-8
3 move=-0.2,0.65
1 throw move=-0.2,0.65
4 move=-0.1,0.7 yaw=189 pitch=0
4 move=0.05,0.7 yaw=197
4 move=0.1,0.7 yaw=205
4 move=0.2,0.65 yaw=213
4 move=0.3,0.65 yaw=221
4 move=-0.9,-0.45 yaw=229
3 move=-0.95,-0.3 yaw=237
1 move=-0.95,-0.25
4 move=-0.75,-0.1 yaw=245
4 move=-0.15,0 yaw=253
4 move=-0.05,0 yaw=261
4 move=-0.05,0.05 yaw=269
4 move=-0.05,0.05 yaw=277
4 move=0,0.05 yaw=285
4 move=0,-0.05 yaw=293
4 move=0,0.05 yaw=301
4 move=0,0.05 yaw=306
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
3 move=0,0.05
7 charge move=0,0.05
2 charge
4 charge move=-0.05,0.15
8 charge move=0,0.05
4 charge move=0,0.05 yaw=314
4 charge move=0,-0.1 yaw=322
4 charge move=0,0.05 yaw=330
4 charge move=0.05,0.05 yaw=338
4 charge move=-0.05,-0.05 yaw=346
4 charge move=0.05,0.05 yaw=351
4 charge move=0.05,0.05 yaw=352
4 charge move=-0.05,-0.1 yaw=353
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=354
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=355
5 charge move=-0.05,-0.05 yaw=356
2 charge move=-0.35,0.65
1 move=-0.35,0.6
4 move=0.1,-0.75 yaw=357
20 move=0,0.05
4 move=0.05,-0.05
44 move=0,0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=356
4 charge move=0.05,0
16 charge move=0,0.05
4 charge move=0.05,0 yaw=4
8 charge move=0,0.05 yaw=5
8 charge move=0.05,0
8 charge move=0.05,0.05
2 charge move=0.05,0.05 yaw=6
2 charge move=-0.15,0.9
1 move=-0.15,0.8
4 move=0.1,-1
4 move=0.1,-0.7
4 move=0.05,-0.2
24 move=0,0.05
4 move=0.05,-0.05
61 move=0,0.05
19 charge move=0,0.05
4 charge move=0.05,-0.05 yaw=9
8 charge move=0,0.05
4 charge move=0,0.05 yaw=10
10 charge move=0.05,0
2 charge move=-0.05,0.95
1 move=-0.05,1
4 move=-0.05,-0.55
32 move=0,0.05
32 move=0,0.1
8 move=0,0.15
4 move=-0.05,0.15
4 move=0,0.15
8 move=0,0.2
4 move=0,0.25 yaw=6
4 move=-0.05,0.3
4 move=-0.05,0.35
4 move=0,0.45
7 move=-0.05,0.65
1 move=0.15,0.85
1 move=0.15,0.85 yaw=5
1 move=0.15,0.8
4 move=-0.05,-1
4 move=0,-0.35
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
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
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05 yaw=13
2
1 move=0,0.15 yaw=16
3 charge move=0,0.15
12 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=17
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
9 charge move=0.05,-0.05
2 charge move=-0.1,0.9
1 move=-0.1,0.9
4 move=0.05,-0.85 yaw=18
28 move=0,0.15
8 move=0,0.15 yaw=17
28 move=0,0.2
16 move=0,0.25
12 move=0,0.3
6 move=0,0.35
2 charge move=0,0.35
8 charge move=0,0.4
4 charge move=0,0.45
4 charge move=0,0.5
4 charge move=0,0.55
4 charge move=0,0.6
4 charge move=0,0.65
4 charge move=-0.1,0.7 yaw=9
4 charge move=-0.2,0.65 yaw=1
4 charge move=-0.3,0.65 yaw=353
4 charge move=-0.35,0.6 yaw=345
4 charge move=-0.45,0.5 yaw=337
4 charge move=-0.5,0.45 yaw=331
2 charge move=-0.5,0.45 yaw=330
2 charge move=0.65,0.75
1 move=0.6,0.75 yaw=329
4 move=-0.1,-1
4 move=-0.05,-0.05
83 move=0,0.05
5 charge move=0,0.05
4 charge move=-0.05,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=337
4 charge move=-0.05,0.05 yaw=345
4 charge move=0,0.05 yaw=353
4 charge move=0.05,0.05 yaw=1
4 charge move=0,0.05 yaw=9
4 charge move=0,0.05 yaw=10
2 charge move=0,0.05 yaw=11
2 charge move=-0.55,0.25
1 move=-0.5,0.25 yaw=12
4 move=-0.1,-0.65 yaw=13
4 move=-0.05,0.1
12 move=0,0.1
36 move=0,0.15
20 move=0,0.2
16 move=0,0.25
8 move=0,0.3
8 move=0,0.35
4 move=0,0.4
4 move=0,0.45
4 move=0,0.5
4 move=-0.1,0.6 yaw=5
4 move=-0.15,0.65 yaw=2
4 move=-0.15,0.7
13 move=-0.15,0.7 yaw=1
2 move=0.35,0.95
1 move=0.3,0.95
4 move=0,-0.9 yaw=0
4 move=0,0.25
4 move=0,0.15
4 move=0,0.1
20 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
2 move=0,0.05
2
4 move=0,0.2
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
3 move=0,0.05

entity mover:0 first_door
entity mover:1 second_door
entity mover:2 wicket
entity mover:3 "raft1" kind=body
entity mover:4 "raft2" kind=body
entity mover:5 "raft3" kind=body
entity mover:6 third_door
entity trigger:0 first_lock
entity trigger:1 third_lock
entity trigger:2 second_lock
entity trigger:3 plate1
entity prop:0 key
event 1 bounce default
event 1 trigger_on trigger:0
event 1 trigger_on trigger:3
event 2 mover_started mover:0
event 61 mover_arrived mover:0
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 273 bounce default
event 341 bounce power meter=1
event 511 bounce default
event 579 bounce default
event 647 bounce default
event 715 bounce default
event 783 bounce default
event 851 grab prop:0
event 851 bounce default
event 851 trigger_off trigger:0
event 851 trigger_off trigger:3
event 852 mover_started mover:0
event 911 mover_arrived mover:0
event 919 bounce default
event 987 bounce default
event 1055 bounce default
event 1123 bounce default
event 1127 trigger_on trigger:3
event 1151 checkpoint 0
event 1191 bounce power meter=0.59
event 1211 trigger_off trigger:3
event 1307 bounce power meter=0.69 combo=1
event 1434 bounce power meter=0.79 combo=2
event 1567 bounce power meter=0.8 combo=3
event 1717 bounce default
event 1772 bounce default
event 1850 bounce power meter=0.79
event 1983 bounce power meter=0.9 combo=1
event 2128 bounce default
event 2196 bounce default
event 2220 trigger_on trigger:3
event 2240 checkpoint 1
event 2264 bounce default
event 2332 bounce default
event 2334 trigger_off trigger:3
event 2400 bounce power meter=1
event 2570 bounce default
event 2638 bounce default
event 2706 bounce default
event 2774 bounce power meter=1
event 2944 bounce default
event 3012 bounce default
event 3080 bounce default
event 3148 bounce power meter=1
event 3318 bounce default
event 3386 bounce default
event 3454 bounce power meter=1
event 3610 checkpoint 2
event 3624 bounce default
event 3649 throw prop:0
event 3692 bounce default
event 3703 trigger_on trigger:2
event 3704 mover_started mover:1
event 3760 bounce default
event 3763 mover_arrived mover:1
event 3828 bounce default
event 3896 bounce default
event 3961 checkpoint 3
event 3962 rewired trigger:3
event 3964 bounce default
event 4032 bounce default
event 4100 bounce default
event 4168 bounce default
event 4236 bounce default
event 4237 grab prop:0
event 4237 trigger_off trigger:2
event 4238 mover_started mover:1
event 4297 mover_arrived mover:1
event 4304 bounce default
event 4372 bounce default
event 4440 bounce default
event 4508 bounce default
event 4576 bounce power meter=0.79
event 4728 bounce power meter=0.79 combo=1
event 4877 bounce power meter=0.79 combo=2
event 5026 bounce power meter=0.79 combo=3
event 5171 bounce default
event 5239 bounce default
event 5265 checkpoint 4
event 5307 bounce default
event 5375 bounce default
event 5443 bounce default
event 5511 bounce default
event 5579 bounce default
event 5647 bounce power meter=0.79
event 5791 bounce default
event 5859 bounce default
event 5927 bounce power meter=1
event 6093 bounce power meter=1 combo=1
event 6298 bounce default
event 6366 bounce default
event 6434 bounce default
event 6502 bounce default
event 6570 bounce default
event 6638 bounce power meter=0.39
event 6789 bounce power meter=0.8 combo=1
event 6939 bounce power meter=0.79 combo=2
event 7082 checkpoint 5
event 7088 bounce default
event 7128 throw prop:0
event 7156 bounce default
event 7190 trigger_on trigger:1
event 7191 mover_started mover:6
event 7224 bounce default
event 7292 bounce power meter=0.79
event 7430 mover_arrived mover:6
event 7441 bounce power meter=0.79 combo=1
event 7590 bounce power meter=0.49 combo=2
event 7708 bounce default
event 7776 bounce default
event 7844 bounce default
event 7912 bounce power meter=0.69
event 8073 bounce power meter=0.6 combo=1
event 8222 bounce power meter=0.59 combo=2
event 8370 bounce default
event 8438 bounce default
event 8506 bounce default
event 8557 finish
pose rider position 0:-47,0,0 1:-47,0,0 10:-46.67,0,0.37 21:-46.26,0,0.67 32:-45.85,0,0.8 43:-45.44,0,0.76 54:-45.04,0,0.55
pose rider position 64:-44.66,0,0.22 69:-44.48,0,0 78:-44.15,0,0.37 89:-43.75,0,0.67 100:-43.34,0,0.8 111:-42.93,0,0.76
pose rider position 122:-42.52,0,0.55 132:-42.15,0,0.22 137:-41.97,0,0 146:-41.64,0,0.37 157:-41.24,0,0.67 168:-40.83,0,0.8
pose rider position 179:-40.42,0,0.76 190:-40.01,0,0.55 200:-39.64,0,0.22 205:-39.46,0,0 214:-39.14,0,0.37 225:-38.73,0,0.67
pose rider position 236:-38.33,0,0.8 247:-37.92,0,0.76 258:-37.52,0,0.55 268:-37.15,0,0.22 273:-36.97,0,0 282:-36.65,0,0.37
pose rider position 293:-36.24,0,0.67 304:-35.84,0,0.8 315:-35.44,0,0.76 326:-35.03,0,0.55 336:-34.67,0,0.22 341:-34.48,-0.01,0
pose rider position 351:-33.77,-0.18,1.11 361:-33.06,-0.36,2.08 371:-32.35,-0.53,2.91 380:-31.72,-0.69,3.54 390:-31.01,-0.86,4.11
pose rider position 400:-30.3,-1.04,4.54 411:-29.52,-1.23,4.85 421:-28.81,-1.4,4.99 432:-28.04,-1.6,4.98 443:-27.26,-1.79,4.8
pose rider position 453:-26.56,-1.97,4.49 463:-25.86,-2.14,4.04 473:-25.15,-2.32,3.46 483:-24.45,-2.49,2.73 493:-23.74,-2.67,1.87
pose rider position 503:-23.04,-2.85,0.87 510:-22.55,-2.98,0.08 511:-22.48,-3,0 520:-22.14,-3.15,0.37 531:-21.72,-3.33,0.67
pose rider position 542:-21.3,-3.52,0.8 553:-20.87,-3.7,0.76 564:-20.45,-3.88,0.55 574:-20.07,-4.04,0.22 579:-19.88,-4.11,0
pose rider position 588:-19.5,-4.1,0.37 599:-19.04,-4.1,0.67 610:-18.58,-4.09,0.8 621:-18.13,-4.08,0.76 632:-17.67,-4.07,0.55
pose rider position 642:-17.25,-4.06,0.22 647:-17.04,-4.06,0 656:-16.67,-4.05,0.37 667:-16.21,-4.04,0.67 678:-15.75,-4.03,0.8
pose rider position 689:-15.29,-4.03,0.76 700:-14.85,-4,0.55 710:-14.51,-3.9,0.22 715:-14.37,-3.82,0 724:-14.37,-3.45,0.37
pose rider position 735:-14.36,-2.99,0.67 746:-14.35,-2.53,0.8 757:-14.34,-2.07,0.76 768:-14.34,-1.61,0.55 778:-14.33,-1.2,0.22
pose rider position 783:-14.33,-0.99,0 792:-14.32,-0.61,0.37 803:-14.31,-0.15,0.67 814:-14.31,0.3,0.8 825:-14.3,0.76,0.76
pose rider position 836:-14.29,1.22,0.55 846:-14.28,1.64,0.22 851:-14.28,1.85,0 860:-14.27,2.22,0.37 871:-14.27,2.68,0.67
pose rider position 881:-14.25,3.01,0.79 891:-14.23,3.17,0.78 902:-14.21,3.17,0.6 913:-14.17,3.05,0.26 919:-14.13,2.94,0
pose rider position 928:-14.06,2.64,0.37 939:-13.97,2.27,0.67 950:-13.88,1.91,0.8 961:-13.8,1.54,0.76 972:-13.71,1.18,0.55
pose rider position 982:-13.63,0.85,0.22 987:-13.59,0.68,0 996:-13.52,0.39,0.37 1007:-13.43,0.03,0.67 1018:-13.34,-0.34,0.8
pose rider position 1029:-13.25,-0.7,0.76 1040:-13.16,-1.06,0.55 1050:-13.08,-1.39,0.22 1055:-13.04,-1.56,0 1064:-12.98,-1.85,0.37
pose rider position 1075:-12.89,-2.21,0.67 1086:-12.8,-2.57,0.8 1097:-12.72,-2.94,0.76 1108:-12.63,-3.3,0.55 1118:-12.55,-3.63,0.22
pose rider position 1123:-12.51,-3.79,0 1132:-12.44,-4.08,0.37 1143:-12.36,-4.44,0.67 1154:-12.27,-4.8,0.8 1165:-12.19,-5.16,0.76
pose rider position 1176:-12.11,-5.52,0.55 1186:-12.03,-5.85,0.22 1191:-11.99,-6.02,0 1200:-11.86,-6.56,0.75 1211:-11.69,-7.22,1.51
pose rider position 1222:-11.53,-7.87,2.1 1233:-11.37,-8.53,2.52 1243:-11.22,-9.12,2.76 1253:-11.07,-9.72,2.86 1264:-10.91,-10.37,2.81
pose rider position 1275:-10.75,-11.03,2.59 1285:-10.6,-11.62,2.24 1295:-10.45,-12.22,1.76 1306:-10.28,-12.87,1.07 1307:-10.26,-12.92,1
pose rider position 1317:-9.6,-12.86,1.89 1328:-8.87,-12.79,2.71 1339:-8.14,-12.71,3.36 1350:-7.41,-12.63,3.84 1361:-6.68,-12.56,4.15
pose rider position 1371:-6.02,-12.48,4.29 1382:-5.29,-12.41,4.28 1392:-4.63,-12.34,4.12 1402:-3.97,-12.27,3.83 1412:-3.3,-12.2,3.4
pose rider position 1423:-2.57,-12.12,2.77 1433:-1.91,-12.05,2.04 1434:-1.85,-12.04,2 1443:-1.15,-11.93,2.87 1453:-0.41,-11.81,3.71
pose rider position 1463:0.34,-11.69,4.41 1474:1.16,-11.56,5.02 1484:1.9,-11.45,5.42 1494:2.65,-11.33,5.69 1504:3.39,-11.22,5.82
pose rider position 1515:4.21,-11.09,5.8 1525:4.95,-10.97,5.64 1536:5.77,-10.84,5.3 1547:6.59,-10.72,4.79 1557:7.33,-10.6,4.18
pose rider position 1566:7.98,-10.5,3.51 1567:8.05,-10.49,3.5 1577:8,-9.87,4.47 1588:7.96,-9.21,5.38 1598:7.92,-8.61,6.05
pose rider position 1607:7.89,-8.07,6.55 1618:7.84,-7.41,6.99 1627:7.81,-6.86,7.23 1637:7.77,-6.26,7.37 1648:7.73,-5.6,7.36
pose rider position 1659:7.69,-4.95,7.18 1669:7.66,-4.35,6.87 1679:7.62,-3.75,6.42 1689:7.58,-3.15,5.84 1700:7.55,-2.49,5.03
pose rider position 1710:7.51,-1.89,4.15 1716:7.5,-1.53,3.56 1717:7.5,-1.47,3.5 1726:7.6,-1.23,3.87 1737:7.68,-1.03,4.17
pose rider position 1748:7.76,-0.83,4.3 1759:7.84,-0.64,4.26 1770:7.92,-0.44,4.05 1772:7.94,-0.41,4.02 1782:8.01,-0.24,4.43
pose rider position 1793:8.09,-0.04,4.71 1803:8.16,0.15,4.82 1814:8.25,0.35,4.78 1824:8.32,0.54,4.6 1835:8.4,0.74,4.24 1846:8.48,0.94,3.71
pose rider position 1850:8.51,1.02,3.5 1859:8.8,1.51,4.37 1869:9.1,2.04,5.21 1879:9.4,2.57,5.91 1890:9.74,3.15,6.52 1900:10.04,3.67,6.92
pose rider position 1910:10.34,4.2,7.19 1920:10.64,4.73,7.32 1931:10.97,5.31,7.3 1941:11.27,5.83,7.14 1952:11.61,6.41,6.8
pose rider position 1963:11.94,6.99,6.29 1973:12.23,7.52,5.68 1982:12.5,7.99,5.01 1983:12.52,8.04,5 1993:11.99,8.49,6.04
pose rider position 2004:11.41,8.99,7.02 2015:10.83,9.48,7.83 2026:10.26,9.98,8.47 2036:9.74,10.42,8.91 2047:9.16,10.92,9.23
pose rider position 2057:8.64,11.36,9.38 2068:8.06,11.86,9.38 2079:7.49,12.35,9.21 2089:6.97,12.8,8.91 2099:6.45,13.24,8.47
pose rider position 2109:5.93,13.69,7.9 2119:5.42,14.14,7.18 2127:5.01,14.49,6.51 2128:4.96,14.54,6.5 2137:4.97,14.87,6.87
pose rider position 2148:5,15.27,7.17 2159:5.03,15.67,7.3 2170:5.06,16.08,7.26 2181:5.09,16.49,7.05 2191:5.12,16.86,6.72
pose rider position 2196:5.14,17.04,6.5 2205:5.16,17.37,6.87 2216:5.19,17.78,7.17 2227:5.23,18.18,7.3 2238:5.26,18.59,7.26
pose rider position 2249:5.29,18.99,7.05 2259:5.32,19.36,6.72 2264:5.33,19.54,6.5 2273:5.36,19.87,6.87 2284:5.39,20.28,7.17
pose rider position 2295:5.42,20.68,7.3 2306:5.46,21.08,7.26 2317:5.49,21.49,7.05 2327:5.52,21.85,6.72 2332:5.54,22.04,6.5
pose rider position 2341:5.56,22.36,6.87 2352:5.6,22.76,7.17 2363:5.63,23.17,7.3 2374:5.67,23.57,7.26 2385:5.7,23.97,7.05
pose rider position 2395:5.73,24.33,6.72 2400:5.74,24.5,6.5 2410:5.06,24.76,7.61 2420:4.38,25.03,8.58 2430:3.7,25.29,9.41
pose rider position 2439:3.1,25.52,10.04 2449:2.42,25.79,10.61 2459:1.74,26.05,11.04 2470:1,26.34,11.35 2480:0.32,26.6,11.49
pose rider position 2491:-0.42,26.89,11.48 2502:-1.17,27.18,11.3 2512:-1.84,27.45,10.99 2522:-2.52,27.71,10.54 2532:-3.19,27.98,9.96
pose rider position 2542:-3.87,28.25,9.23 2552:-4.54,28.51,8.37 2562:-5.21,28.78,7.37 2569:-5.68,28.98,6.58 2570:-5.74,29,6.5
pose rider position 2579:-5.84,29.32,6.87 2590:-5.87,29.72,7.17 2601:-5.87,30.13,7.3 2612:-5.87,30.54,7.26 2623:-5.86,30.95,7.05
pose rider position 2633:-5.85,31.32,6.72 2638:-5.85,31.5,6.5 2647:-5.85,31.83,6.87 2658:-5.84,32.24,7.17 2669:-5.83,32.65,7.3
pose rider position 2680:-5.83,33.06,7.26 2691:-5.82,33.46,7.05 2701:-5.81,33.83,6.72 2706:-5.81,34.02,6.5 2715:-5.8,34.34,6.87
pose rider position 2726:-5.79,34.75,7.17 2737:-5.78,35.15,7.3 2748:-5.77,35.56,7.26 2759:-5.76,35.96,7.05 2769:-5.75,36.33,6.72
pose rider position 2774:-5.74,36.51,6.5 2784:-5.06,36.79,7.61 2794:-4.38,37.06,8.58 2804:-3.7,37.34,9.41 2813:-3.09,37.59,10.04
pose rider position 2823:-2.41,37.87,10.61 2833:-1.73,38.14,11.04 2844:-0.98,38.45,11.35 2854:-0.3,38.73,11.49 2865:0.44,39.03,11.48
pose rider position 2876:1.19,39.34,11.3 2886:1.86,39.62,10.99 2896:2.53,39.9,10.54 2906:3.21,40.18,9.96 2916:3.88,40.46,9.23
pose rider position 2926:4.56,40.74,8.37 2936:5.23,41.02,7.37 2943:5.69,41.23,6.58 2944:5.76,41.26,6.5 2953:5.85,41.55,6.87
pose rider position 2964:5.87,41.88,7.17 2975:5.87,42.22,7.3 2986:5.86,42.56,7.26 2997:5.86,42.9,7.05 3007:5.85,43.2,6.72
pose rider position 3012:5.85,43.36,6.5 3021:5.85,43.63,6.87 3032:5.84,43.97,7.17 3043:5.83,44.31,7.3 3054:5.82,44.65,7.26
pose rider position 3065:5.82,44.98,7.05 3075:5.81,45.29,6.72 3080:5.81,45.44,6.5 3089:5.8,45.71,6.87 3100:5.79,46.05,7.17
pose rider position 3111:5.78,46.39,7.3 3122:5.77,46.72,7.26 3133:5.76,47.06,7.05 3143:5.75,47.36,6.72 3148:5.74,47.51,6.5
pose rider position 3158:5.06,47.79,7.61 3168:4.38,48.07,8.58 3178:3.7,48.35,9.41 3187:3.09,48.61,10.04 3197:2.42,48.89,10.61
pose rider position 3207:1.74,49.17,11.04 3218:0.99,49.48,11.35 3228:0.32,49.76,11.49 3239:-0.43,50.07,11.48 3250:-1.17,50.38,11.3
pose rider position 3260:-1.85,50.66,10.99 3270:-2.52,50.94,10.54 3280:-3.2,51.21,9.96 3290:-3.87,51.49,9.23 3300:-4.55,51.77,8.37
pose rider position 3310:-5.22,52.04,7.37 3317:-5.69,52.23,6.58 3318:-5.76,52.26,6.5 3327:-5.86,52.53,6.87 3338:-5.89,52.83,7.17
pose rider position 3349:-5.91,53.13,7.3 3360:-5.92,53.44,7.26 3371:-5.94,53.74,7.05 3381:-5.94,54.02,6.72 3386:-5.95,54.15,6.5
pose rider position 3395:-5.95,54.4,6.87 3406:-5.96,54.7,7.17 3417:-5.97,55,7.3 3428:-5.97,55.3,7.26 3439:-5.98,55.6,7.05
pose rider position 3449:-5.99,55.87,6.72 3454:-5.99,56.01,6.5 3464:-5.83,56.64,7.61 3474:-5.69,57.23,8.58 3484:-5.54,57.82,9.41
pose rider position 3493:-5.41,58.35,10.04 3503:-5.26,58.94,10.61 3513:-5.11,59.53,11.04 3524:-4.95,60.17,11.35 3534:-4.8,60.76,11.49
pose rider position 3545:-4.64,61.41,11.48 3556:-4.48,62.05,11.3 3566:-4.33,62.64,10.99 3576:-4.19,63.22,10.54 3586:-4.04,63.81,9.96
pose rider position 3596:-3.9,64.39,9.23 3606:-3.75,64.97,8.37 3616:-3.61,65.55,7.37 3623:-3.51,65.96,6.58 3624:-3.5,66.02,6.5
pose rider position 3633:-3.5,66.39,6.87 3644:-3.5,66.85,7.17 3655:-3.5,67.31,7.3 3666:-3.5,67.77,7.26 3677:-3.46,68.2,7.05
pose rider position 3687:-3.32,68.52,6.72 3692:-3.22,68.67,6.5 3701:-2.85,68.73,6.87 3712:-2.4,68.8,7.17 3723:-1.94,68.88,7.3
pose rider position 3734:-1.49,68.95,7.26 3745:-1.04,69.02,7.05 3755:-0.63,69.09,6.72 3760:-0.42,69.12,6.5 3769:-0.05,69.18,6.87
pose rider position 3780:0.4,69.26,7.17 3791:0.85,69.33,7.3 3802:1.31,69.4,7.26 3813:1.76,69.47,7.05 3823:2.17,69.54,6.72
pose rider position 3828:2.37,69.57,6.5 3837:2.75,69.63,6.87 3848:3.2,69.7,7.17 3859:3.65,69.78,7.3 3870:4.09,69.87,7.26
pose rider position 3881:4.47,70.07,7.05 3891:4.76,70.34,6.72 3896:4.88,70.5,6.5 3905:4.93,70.88,6.87 3916:4.99,71.33,7.17
pose rider position 3927:5.06,71.78,7.3 3938:5.12,72.24,7.26 3949:5.18,72.69,7.05 3959:5.24,73.1,6.72 3964:5.27,73.31,6.5
pose rider position 3973:5.32,73.68,6.87 3984:5.37,74.14,7.17 3995:5.33,74.59,7.3 4006:5.21,75.04,7.26 4017:5.08,75.48,7.05
pose rider position 4027:4.96,75.87,6.72 4032:4.9,76.07,6.5 4041:4.79,76.43,6.87 4052:4.66,76.87,7.17 4063:4.53,77.31,7.3
pose rider position 4074:4.4,77.75,7.26 4085:4.26,78.19,7.05 4095:4.14,78.59,6.72 4100:4.08,78.79,6.5 4109:3.98,79.15,6.87
pose rider position 4120:3.85,79.59,7.17 4131:3.69,80.01,7.3 4142:3.44,80.36,7.26 4153:3.08,80.64,7.05 4163:2.7,80.81,6.72
pose rider position 4168:2.5,80.86,6.5 4177:2.13,80.87,6.87 4188:1.67,80.89,7.17 4199:1.21,80.91,7.3 4210:0.75,80.92,7.26
pose rider position 4221:0.3,80.94,7.05 4231:-0.12,80.95,6.72 4236:-0.33,80.96,6.5 4245:-0.59,80.97,6.87 4255:-0.72,80.98,7.15
pose rider position 4265:-0.69,80.98,7.29 4276:-0.55,81,7.28 4287:-0.28,81.03,7.1 4298:0.05,81.07,6.76 4304:0.24,81.09,6.5
pose rider position 4313:0.53,81.12,6.87 4324:0.89,81.16,7.17 4335:1.25,81.19,7.3 4346:1.6,81.23,7.26 4357:1.96,81.27,7.05
pose rider position 4367:2.29,81.3,6.72 4372:2.45,81.32,6.5 4381:2.73,81.35,6.87 4392:3.09,81.39,7.17 4403:3.45,81.43,7.3
pose rider position 4414:3.81,81.46,7.26 4425:4.16,81.5,7.05 4435:4.49,81.54,6.72 4440:4.65,81.55,6.5 4449:4.94,81.58,6.87
pose rider position 4460:5.29,81.62,7.17 4471:5.65,81.66,7.3 4482:6,81.7,7.26 4493:6.36,81.73,7.05 4503:6.68,81.77,6.72
pose rider position 4508:6.84,81.78,6.5 4517:7.12,81.81,6.87 4528:7.48,81.85,7.17 4539:7.83,81.89,7.3 4550:8.18,81.92,7.26
pose rider position 4561:8.53,81.96,7.05 4571:8.85,81.99,6.72 4576:9.01,82.01,6.5 4585:9.55,82.19,7.37 4595:10.11,82.39,8.21
pose rider position 4605:10.67,82.59,8.91 4616:11.29,82.8,9.52 4626:11.85,83,9.92 4636:12.4,83.19,10.19 4646:12.96,83.39,10.32
pose rider position 4657:13.57,83.61,10.3 4667:14.13,83.8,10.14 4678:14.74,84.02,9.8 4689:15.35,84.23,9.29 4699:15.91,84.43,8.68
pose rider position 4709:16.46,84.62,7.93 4719:17.01,84.82,7.05 4728:17.51,84.99,6.14 4739:18.06,84.58,7.19 4749:18.57,84.21,8
pose rider position 4760:19.12,83.8,8.73 4771:19.68,83.39,9.29 4781:20.18,83.02,9.65 4791:20.69,82.65,9.88 4802:21.24,82.24,9.97
pose rider position 4813:21.8,81.83,9.89 4824:22.35,81.43,9.64 4834:22.86,81.05,9.27 4845:23.41,80.65,8.7 4856:23.97,80.25,7.96
pose rider position 4866:24.47,79.88,7.14 4876:24.97,79.52,6.19 4877:25.02,79.48,6.14 4888:25.66,79.83,7.19 4898:26.23,80.14,8
pose rider position 4909:26.85,80.48,8.73 4920:27.48,80.81,9.29 4930:28.05,81.12,9.65 4940:28.62,81.43,9.88 4951:29.25,81.76,9.97
pose rider position 4962:29.88,82.1,9.89 4973:30.5,82.43,9.64 4983:31.07,82.73,9.27 4994:31.7,83.06,8.7 5005:32.32,83.39,7.96
pose rider position 5015:32.89,83.69,7.14 5025:33.47,83.98,6.19 5026:33.52,84.01,6.14 5037:34.26,83.7,7.19 5047:34.91,83.43,8
pose rider position 5058:35.63,83.12,8.73 5069:36.35,82.82,9.29 5079:37,82.55,9.65 5089:37.66,82.27,9.88 5100:38.37,81.97,9.97
pose rider position 5111:39.09,81.67,9.89 5122:39.81,81.36,9.64 5132:40.47,81.09,9.27 5143:41.19,80.78,8.7 5154:41.9,80.48,7.96
pose rider position 5164:42.55,80.2,7.14 5171:43,80,6.5 5180:43.14,79.65,6.87 5191:43.3,79.22,7.17 5202:43.46,78.79,7.3
pose rider position 5213:43.62,78.36,7.26 5224:43.78,77.93,7.05 5234:43.93,77.54,6.72 5239:44,77.35,6.5 5248:44.13,77,6.87
pose rider position 5259:44.29,76.57,7.17 5270:44.45,76.14,7.3 5281:44.61,75.71,7.26 5292:44.77,75.28,7.05 5302:44.92,74.89,6.72
pose rider position 5307:44.99,74.69,6.5 5316:45.12,74.34,6.87 5327:45.29,73.91,7.17 5338:45.45,73.49,7.3 5349:45.61,73.06,7.26
pose rider position 5360:45.72,72.64,7.05 5370:45.74,72.27,6.72 5375:45.75,72.09,6.5 5384:45.76,71.75,6.87 5395:45.77,71.34,7.17
pose rider position 5406:45.78,70.93,7.3 5417:45.8,70.52,7.26 5428:45.81,70.11,7.05 5438:45.82,69.73,6.72 5443:45.82,69.55,6.5
pose rider position 5452:45.83,69.22,6.87 5463:45.84,68.81,7.17 5474:45.85,68.39,7.3 5485:45.87,67.98,7.26 5496:45.88,67.57,7.05
pose rider position 5506:45.89,67.2,6.72 5511:45.89,67.02,6.5 5520:45.9,66.69,6.87 5531:45.91,66.28,7.17 5542:45.92,65.87,7.3
pose rider position 5553:45.93,65.46,7.26 5564:45.94,65.05,7.05 5574:45.95,64.68,6.72 5579:45.95,64.5,6.5 5588:45.96,64.17,6.87
pose rider position 5599:45.96,63.76,7.17 5610:45.97,63.35,7.3 5621:45.98,62.95,7.26 5632:45.99,62.54,7.05 5642:46,62.18,6.72
pose rider position 5647:46,61.99,6.5 5656:45.68,61.46,7.37 5666:45.33,60.86,8.21 5676:44.98,60.27,8.91 5687:44.6,59.62,9.52
pose rider position 5697:44.25,59.02,9.92 5707:43.9,58.43,10.19 5717:43.55,57.84,10.32 5728:43.17,57.18,10.3 5738:42.82,56.59,10.14
pose rider position 5749:42.44,55.94,9.8 5760:42.06,55.29,9.29 5770:41.71,54.7,8.68 5780:41.36,54.11,7.93 5790:41.02,53.53,7.05
pose rider position 5791:40.99,53.47,7 5800:40.99,53.14,7.37 5811:40.99,52.74,7.67 5822:40.99,52.34,7.8 5833:40.99,51.93,7.76
pose rider position 5844:41,51.53,7.55 5854:41,51.16,7.22 5859:41,50.98,7 5868:41,50.65,7.37 5879:41,50.25,7.67 5890:41,49.84,7.8
pose rider position 5901:41,49.44,7.76 5912:41,49.04,7.55 5922:41,48.67,7.22 5927:41,48.48,7 5937:41.37,47.85,8.11 5947:41.73,47.22,9.08
pose rider position 5957:42.1,46.58,9.91 5966:42.42,46.02,10.54 5976:42.79,45.38,11.11 5986:43.15,44.75,11.54 5997:43.55,44.06,11.85
pose rider position 6007:43.92,43.42,11.99 6018:44.32,42.73,11.98 6029:44.72,42.03,11.8 6039:45.08,41.4,11.49 6049:45.44,40.77,11.04
pose rider position 6059:45.8,40.13,10.46 6069:46.16,39.5,9.73 6079:46.52,38.86,8.87 6089:46.87,38.23,7.87 6092:46.98,38.04,7.54
pose rider position 6093:47.01,37.97,7.5 6103:46.91,37.24,9.1 6114:46.8,36.46,10.7 6124:46.7,35.76,12 6134:46.6,35.05,13.17
pose rider position 6144:46.5,34.35,14.2 6155:46.39,33.57,15.17 6166:46.28,32.8,15.97 6176:46.18,32.09,16.55 6186:46.09,31.39,17
pose rider position 6196:45.99,30.68,17.3 6206:45.89,29.98,17.47 6216:45.79,29.27,17.5 6227:45.68,28.5,17.37 6238:45.57,27.72,17.07
pose rider position 6248:45.47,27.02,16.65 6258:45.37,26.31,16.1 6268:45.28,25.61,15.4 6278:45.18,24.9,14.57 6288:45.09,24.2,13.6
pose rider position 6298:45,23.49,12.5 6307:45,23.15,12.87 6318:45,22.73,13.17 6329:45,22.31,13.3 6340:45,21.88,13.26 6351:45,21.46,13.05
pose rider position 6361:45,21.07,12.72 6366:45,20.88,12.5 6375:45,20.54,12.87 6386:45,20.12,13.17 6397:45.01,19.7,13.3
pose rider position 6408:45.01,19.27,13.26 6419:45.01,18.85,13.05 6429:45.01,18.46,12.72 6434:45.01,18.27,12.5 6443:45.01,17.93,12.87
pose rider position 6454:45.01,17.51,13.17 6465:45.01,17.09,13.3 6476:45.01,16.66,13.26 6487:45.01,16.24,13.05 6497:45.01,15.86,12.72
pose rider position 6502:45.01,15.67,12.5 6511:45.01,15.33,12.87 6522:45.01,14.9,13.17 6533:45.02,14.48,13.3 6544:45.02,14.06,13.26
pose rider position 6555:45.01,13.64,13.05 6565:45.01,13.26,12.72 6570:45.01,13.07,12.5 6579:45.01,12.73,12.87 6590:45.01,12.31,13.17
pose rider position 6601:45.01,11.89,13.3 6612:45.01,11.47,13.26 6623:45,11.06,13.05 6633:45,10.68,12.72 6638:44.99,10.49,12.5
pose rider position 6648:44.76,9.92,13.18 6659:44.51,9.3,13.76 6669:44.28,8.74,14.14 6678:44.07,8.23,14.37 6689:43.82,7.61,14.49
pose rider position 6699:43.59,7.05,14.46 6710:43.34,6.43,14.26 6720:43.11,5.86,13.93 6730:42.88,5.3,13.47 6741:42.62,4.68,12.8
pose rider position 6752:42.36,4.07,11.96 6762:42.13,3.5,11.05 6773:41.87,2.89,9.89 6783:41.64,2.32,8.69 6788:41.52,2.05,8.04
pose rider position 6789:41.49,2,8 6799:40.84,2.07,8.97 6810:40.14,2.15,9.88 6820:39.51,2.22,10.55 6829:38.94,2.28,11.05
pose rider position 6840:38.24,2.35,11.49 6849:37.67,2.42,11.73 6859:37.04,2.48,11.87 6870:36.34,2.56,11.86 6881:35.65,2.63,11.68
pose rider position 6891:35.01,2.7,11.37 6901:34.38,2.77,10.92 6911:33.75,2.83,10.34 6922:33.05,2.9,9.53 6932:32.42,2.96,8.65
pose rider position 6938:32.04,3,8.06 6939:31.98,3,8 6948:31.3,2.92,8.87 6958:30.68,2.85,9.71 6968:30.08,2.79,10.41 6979:29.43,2.71,11.02
pose rider position 6989:28.83,2.65,11.42 6999:28.24,2.58,11.69 7009:27.64,2.51,11.82 7020:26.99,2.44,11.8 7030:26.39,2.38,11.64
pose rider position 7041:25.74,2.3,11.3 7052:25.09,2.23,10.79 7062:24.5,2.16,10.18 7072:23.91,2.1,9.43 7082:23.32,2.03,8.55
pose rider position 7087:23.03,2,8.05 7088:22.97,1.99,8 7097:22.61,1.89,8.37 7108:22.17,1.76,8.67 7119:21.73,1.64,8.8 7130:21.29,1.51,8.76
pose rider position 7141:20.85,1.39,8.55 7151:20.46,1.27,8.22 7156:20.31,1.21,8 7165:20.47,0.97,8.37 7176:20.69,0.67,8.67
pose rider position 7187:20.91,0.36,8.8 7198:21.13,0.06,8.76 7209:21.35,-0.25,8.55 7219:21.55,-0.52,8.22 7224:21.65,-0.66,8
pose rider position 7233:21.83,-0.9,8.37 7244:22.05,-1.2,8.67 7255:22.27,-1.5,8.8 7266:22.49,-1.8,8.76 7277:22.71,-2.1,8.55
pose rider position 7287:22.91,-2.37,8.22 7292:23.01,-2.5,8 7301:23.56,-2.53,8.87 7311:24.17,-2.56,9.71 7321:24.78,-2.59,10.41
pose rider position 7332:25.44,-2.62,11.02 7342:26.05,-2.65,11.42 7352:26.65,-2.69,11.69 7362:27.25,-2.72,11.82 7373:27.92,-2.75,11.8
pose rider position 7383:28.52,-2.79,11.64 7394:29.19,-2.82,11.3 7405:29.85,-2.86,10.79 7415:30.46,-2.9,10.18 7425:31.06,-2.93,9.43
pose rider position 7435:31.66,-2.97,8.55 7440:31.97,-2.99,8.05 7441:32.03,-3,8 7450:32.65,-2.93,8.87 7460:33.28,-2.86,9.71
pose rider position 7470:33.92,-2.79,10.41 7481:34.62,-2.71,11.02 7491:35.26,-2.64,11.42 7501:35.89,-2.58,11.69 7511:36.53,-2.51,11.82
pose rider position 7522:37.23,-2.44,11.8 7532:37.86,-2.37,11.64 7543:38.56,-2.3,11.3 7554:39.26,-2.22,10.79 7564:39.89,-2.16,10.18
pose rider position 7574:40.52,-2.09,9.43 7584:41.15,-2.03,8.55 7589:41.47,-2,8.05 7590:41.53,-1.99,8 7600:42.25,-1.87,8.75
pose rider position 7610:42.97,-1.74,9.36 7620:43.68,-1.62,9.83 7631:44.47,-1.48,10.19 7642:45.25,-1.34,10.38 7653:46.04,-1.2,10.4
pose rider position 7664:46.82,-1.07,10.25 7674:47.54,-0.94,9.97 7684:48.25,-0.81,9.55 7694:48.96,-0.69,8.99 7704:49.68,-0.56,8.3
pose rider position 7708:49.96,-0.51,8 7717:50.24,-0.48,8.37 7728:50.54,-0.46,8.67 7739:50.84,-0.43,8.8 7750:51.14,-0.4,8.76
pose rider position 7761:51.44,-0.37,8.55 7771:51.71,-0.35,8.22 7776:51.85,-0.34,8 7785:52.09,-0.31,8.37 7796:52.39,-0.29,8.67
pose rider position 7807:52.69,-0.26,8.8 7818:52.98,-0.23,8.76 7829:53.28,-0.2,8.55 7839:53.55,-0.18,8.22 7844:53.69,-0.17,8
pose rider position 7853:53.93,-0.14,8.37 7864:54.22,-0.11,8.67 7875:54.52,-0.09,8.8 7886:54.81,-0.06,8.76 7897:55.11,-0.03,8.55
pose rider position 7907:55.37,-0.01,8.22 7912:55.51,0,8 7922:56.1,0.19,8.89 7933:56.74,0.39,9.71 7944:57.38,0.6,10.36 7955:58.01,0.8,10.84
pose rider position 7966:58.65,1,11.15 7976:59.23,1.19,11.29 7987:59.87,1.39,11.28 7997:60.45,1.57,11.12 8007:61.03,1.75,10.83
pose rider position 8017:61.61,1.94,10.4 8028:62.25,2.14,9.77 8039:62.88,2.34,8.96 8049:63.46,2.52,8.09 8059:64.04,2.7,7.07
pose rider position 8070:64.68,2.9,5.8 8072:64.8,2.93,5.54 8073:64.86,2.95,5.5 8083:65.42,2.61,6.33 8093:65.96,2.27,7.02
pose rider position 8103:66.51,1.94,7.57 8113:67.05,1.6,7.99 8124:67.66,1.24,8.28 8134:68.2,0.9,8.4 8144:68.75,0.57,8.38
pose rider position 8153:69.24,0.27,8.25 8164:69.84,-0.1,7.93 8174:70.39,-0.43,7.49 8184:70.93,-0.76,6.92 8194:71.48,-1.09,6.21
pose rider position 8204:72.02,-1.42,5.36 8215:72.62,-1.78,4.26 8222:73.01,-2,3.5 8231:73.55,-1.89,4.25 8242:74.21,-1.74,5.01
pose rider position 8253:74.87,-1.59,5.6 8264:75.53,-1.45,6.02 8274:76.13,-1.32,6.26 8284:76.73,-1.18,6.36 8295:77.38,-1.04,6.31
pose rider position 8306:78.04,-0.89,6.09 8316:78.64,-0.76,5.74 8326:79.24,-0.62,5.26 8337:79.9,-0.48,4.57 8348:80.55,-0.33,3.71
pose rider position 8359:81.21,-0.18,2.68 8370:81.87,-0.03,1.5 8379:82.17,-0.03,1.87 8390:82.53,-0.03,2.17 8401:82.9,-0.03,2.3
pose rider position 8412:83.28,-0.03,2.26 8423:83.65,-0.03,2.05 8433:83.99,-0.03,1.72 8438:84.16,-0.04,1.5 8447:84.46,-0.04,1.87
pose rider position 8458:84.83,-0.04,2.17 8469:85.21,-0.03,2.3 8480:85.58,-0.03,2.26 8491:85.95,-0.03,2.05 8501:86.29,-0.03,1.72
pose rider position 8506:86.45,-0.03,1.5 8515:86.75,-0.03,1.87 8526:87.13,-0.02,2.17 8537:87.5,-0.02,2.3 8548:87.87,-0.02,2.26
pose rider position 8557:88.17,-0.02,2.1
pose rider meter 0:0 237:0 334:1 340:1 341:0 1133:0 1190:0.59 1191:0 1240:0 1306:0.69 1307:0 1357:0 1433:0.79 1434:0
pose rider meter 1489:0 1566:0.8 1567:0 1773:0 1849:0.79 1850:0 1896:0 1982:0.9 1983:0 2296:0 2393:1 2399:1 2400:0 2670:0
pose rider meter 2767:1 2773:1 2774:0 3044:0 3141:1 3147:1 3148:0 3350:0 3447:1 3453:1 3454:0 4499:0 4575:0.79 4576:0
pose rider meter 4651:0 4727:0.79 4728:0 4800:0 4876:0.79 4877:0 4949:0 5025:0.79 5026:0 5570:0 5646:0.79 5647:0 5823:0
pose rider meter 5920:1 5926:1 5927:0 5988:0 6085:1 6092:1 6093:0 6600:0 6637:0.39 6638:0 6711:0 6788:0.8 6789:0 6862:0
pose rider meter 6938:0.79 6939:0 7215:0 7291:0.79 7292:0 7364:0 7440:0.79 7441:0 7542:0 7589:0.49 7590:0 7845:0 7911:0.69
pose rider meter 7912:0 8014:0 8072:0.6 8073:0 8164:0 8221:0.59 8222:0
pose mover:0 offset 0:0,0,0 1:0,0,0 61:0,0,4.25 851:0,0,4.25 911:0,0,0
pose mover:1 offset 0:0,0,0 3703:0,0,0 3763:0,0,4.25 4237:0,0,4.25 4297:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 32:0,0,-0.11 4727:0,0,-0.11 4732:0,0,-0.24 4741:0,0,-0.26 4767:0,0,-0.12 8557:0,0,-0.11
pose mover:4 offset 0:0,0,0 32:0,0,-0.11 4876:0,0,-0.11 4882:0,0,-0.24 4892:0,0,-0.24 4916:0,0,-0.12 8557:0,0,-0.11
pose mover:5 offset 0:0,0,0 32:0,0,-0.11 5025:0,0,-0.11 5031:0,0,-0.24 5041:0,0,-0.24 5065:0,0,-0.12 8557:0,0,-0.11
pose mover:6 offset 0:0,0,0 7190:0,0,0 7431:0,0,4.25
pose trigger:0 on 0:0 1:1 850:1 851:0
pose trigger:1 on 0:0 7189:0 7190:1
pose trigger:2 on 0:0 3702:0 3703:1 4236:1 4237:0
pose trigger:3 on 0:0 1:1 850:1 851:0 1126:0 1127:1 1210:1 1211:0 2219:0 2220:1 2333:1 2334:0
pose prop:0 position 0:-16.5,5,0.94 850:-16.5,5,0.94 851:-16.49,4.99,0.93 854:-16.46,4.9,1.17 858:-16.33,4.63,1.42 859:-16.28,4.55,1.48
pose prop:0 position 864:-16.08,4.49,1.51 870:-15.92,4.28,1.65 875:-15.86,3.96,1.87 881:-15.79,3.54,2.06 888:-15.71,3.09,2.15
pose prop:0 position 896:-15.54,2.6,2.11 905:-15.24,2.12,1.92 913:-14.87,1.76,1.66 919:-14.57,1.52,1.4 925:-14.21,1.27,1.66
pose prop:0 position 931:-13.88,1.08,1.87 938:-13.69,0.84,2.05 949:-13.56,0.48,2.2 960:-13.47,0.12,2.17 969:-13.39,-0.18,2.03
pose prop:0 position 980:-13.3,-0.55,1.7 987:-13.25,-0.78,1.4 997:-13.17,-1.1,1.81 1008:-13.08,-1.47,2.09 1018:-13,-1.8,2.2
pose prop:0 position 1028:-12.92,-2.13,2.17 1037:-12.85,-2.43,2.03 1048:-12.76,-2.79,1.7 1055:-12.71,-3.02,1.4 1065:-12.63,-3.34,1.81
pose prop:0 position 1076:-12.54,-3.7,2.09 1086:-12.46,-4.04,2.2 1096:-12.39,-4.37,2.17 1105:-12.32,-4.66,2.03 1116:-12.23,-5.02,1.7
pose prop:0 position 1123:-12.17,-5.25,1.4 1133:-12.1,-5.57,1.81 1144:-11.99,-5.93,2.09 1154:-11.91,-6.26,2.2 1164:-11.84,-6.58,2.17
pose prop:0 position 1173:-11.77,-6.88,2.03 1184:-11.68,-7.24,1.7 1191:-11.63,-7.47,1.4 1201:-11.48,-8.08,2.23 1211:-11.33,-8.67,2.91
pose prop:0 position 1220:-11.2,-9.21,3.41 1231:-11.04,-9.86,3.86 1242:-10.87,-10.52,4.15 1252:-10.72,-11.11,4.26 1262:-10.58,-11.71,4.23
pose prop:0 position 1272:-10.43,-12.3,4.07 1280:-10.3,-12.77,3.84 1284:-10.13,-12.97,3.69 1293:-9.63,-13.31,3.27 1301:-9.21,-13.51,2.81
pose prop:0 position 1307:-8.96,-13.62,2.4 1314:-8.36,-13.23,3.04 1322:-7.79,-12.81,3.69 1330:-7.25,-12.65,4.24 1340:-6.58,-12.55,4.81
pose prop:0 position 1350:-5.92,-12.48,5.24 1360:-5.26,-12.41,5.53 1370:-4.59,-12.33,5.68 1380:-3.93,-12.26,5.7 1391:-3.2,-12.19,5.55
pose prop:0 position 1402:-2.47,-12.11,5.24 1412:-1.82,-12.03,4.8 1421:-1.22,-11.91,4.3 1431:-0.56,-11.83,3.6 1434:-0.36,-11.8,3.37
pose prop:0 position 1443:0.33,-11.69,4.27 1452:1,-11.59,5.04 1462:1.75,-11.47,5.75 1472:2.49,-11.35,6.32 1482:3.23,-11.24,6.76
pose prop:0 position 1492:3.98,-11.12,7.05 1503:4.8,-10.99,7.22 1514:5.62,-10.86,7.21 1524:6.36,-10.75,7.06 1533:7.03,-10.64,6.81
pose prop:0 position 1543:7.76,-10.52,6.4 1548:8.09,-10.31,6.14 1556:8.53,-9.88,5.65 1564:8.87,-9.47,5.08 1567:8.98,-9.33,4.84
pose prop:0 position 1572:8.66,-8.83,5.38 1579:8.25,-8.29,6.04 1583:8.06,-8.03,6.39 1590:7.92,-7.6,6.93 1600:7.84,-6.99,7.58
pose prop:0 position 1610:7.8,-6.39,8.09 1621:7.75,-5.73,8.49 1631:7.72,-5.12,8.71 1642:7.67,-4.47,8.79 1652:7.64,-3.87,8.72
pose prop:0 position 1663:7.6,-3.21,8.48 1674:7.56,-2.55,8.07 1684:7.52,-1.95,7.55 1688:7.52,-1.72,7.31 1692:7.62,-1.49,7.04
pose prop:0 position 1698:7.82,-1.15,6.59 1707:7.91,-0.63,5.83 1717:7.98,-0.07,4.86 1722:8.1,0.08,5.11 1731:8.2,0.26,5.43
pose prop:0 position 1742:8.28,0.45,5.65 1750:8.35,0.58,5.71 1758:8.51,0.68,5.67 1767:8.6,0.83,5.53 1772:8.64,0.92,5.4 1781:8.72,1.06,5.79
pose prop:0 position 1791:8.8,1.24,6.07 1801:8.88,1.42,6.21 1811:8.95,1.61,6.21 1821:9.03,1.79,6.07 1832:9.11,2,5.76 1842:9.19,2.17,5.32
pose prop:0 position 1850:9.26,2.31,4.88 1859:9.55,2.81,5.77 1868:9.82,3.29,6.54 1878:10.12,3.81,7.25 1888:10.43,4.34,7.82
pose prop:0 position 1898:10.73,4.87,8.26 1908:11.03,5.39,8.55 1919:11.36,5.97,8.72 1930:11.69,6.55,8.71 1940:11.98,7.09,8.56
pose prop:0 position 1949:12.25,7.56,8.31 1954:12.32,7.87,8.12 1963:12.21,8.46,7.69 1973:11.99,8.97,7.08 1982:11.83,9.3,6.42
pose prop:0 position 1983:11.81,9.33,6.34 1987:11.38,9.37,6.8 1993:10.93,9.53,7.43 2003:10.34,9.94,8.34 2013:9.81,10.38,9.1
pose prop:0 position 2024:9.23,10.87,9.77 2034:8.71,11.32,10.23 2043:8.24,11.72,10.54 2054:7.66,12.21,10.75 2065:7.09,12.71,10.8
pose prop:0 position 2076:6.51,13.2,10.68 2087:5.94,13.69,10.39 2098:5.37,14.18,9.93 2104:5.15,14.54,9.61 2112:5.03,15.11,9.1
pose prop:0 position 2121:4.99,15.68,8.43 2128:4.92,16.02,7.83 2132:5.05,16.18,8.04 2140:5.1,16.47,8.36 2150:5.13,16.84,8.61
pose prop:0 position 2161:5.16,17.24,8.71 2172:5.2,17.65,8.64 2183:5.23,18.06,8.4 2193:5.26,18.43,8.04 2196:5.27,18.54,7.9
pose prop:0 position 2206:5.29,18.9,8.31 2217:5.33,19.31,8.59 2227:5.36,19.68,8.7 2237:5.39,20.05,8.67 2246:5.41,20.38,8.53
pose prop:0 position 2257:5.44,20.78,8.2 2264:5.46,21.04,7.9 2274:5.49,21.4,8.31 2285:5.53,21.81,8.59 2295:5.55,22.17,8.7
pose prop:0 position 2305:5.58,22.54,8.67 2314:5.61,22.87,8.53 2325:5.64,23.27,8.2 2332:5.67,23.53,7.9 2342:5.7,23.89,8.31
pose prop:0 position 2349:5.71,24.15,8.51 2354:5.57,24.32,8.61 2363:5.18,24.57,8.7 2372:4.81,24.7,8.68 2381:4.5,24.71,8.55
pose prop:0 position 2387:4.39,24.73,8.4 2394:4.36,24.9,8.16 2400:4.36,25.08,7.9 2409:3.73,25.28,8.91 2420:2.98,25.56,9.99
pose prop:0 position 2431:2.24,25.85,10.89 2441:1.56,26.11,11.57 2452:0.82,26.4,12.16 2462:0.15,26.68,12.54 2472:-0.53,26.95,12.79
pose prop:0 position 2482:-1.2,27.21,12.9 2492:-1.88,27.48,12.87 2502:-2.56,27.74,12.7 2511:-3.16,27.98,12.43 2521:-3.84,28.25,12
pose prop:0 position 2531:-4.52,28.51,11.43 2542:-5.26,28.81,10.64 2546:-5.5,28.95,10.31 2553:-5.85,29.36,9.68 2563:-6.18,29.99,8.67
pose prop:0 position 2570:-6.34,30.36,7.87 2575:-6.11,30.64,8.11 2581:-5.93,30.88,8.34 2592:-5.86,31.29,8.61 2603:-5.85,31.7,8.71
pose prop:0 position 2614:-5.84,32.11,8.64 2625:-5.83,32.52,8.4 2635:-5.83,32.89,8.04 2638:-5.82,33,7.9 2648:-5.82,33.37,8.31
pose prop:0 position 2659:-5.81,33.78,8.59 2669:-5.81,34.15,8.7 2679:-5.8,34.52,8.67 2688:-5.79,34.85,8.53 2699:-5.78,35.26,8.2
pose prop:0 position 2706:-5.78,35.52,7.9 2716:-5.77,35.88,8.31 2723:-5.76,36.12,8.51 2728:-5.6,36.29,8.61 2737:-5.19,36.5,8.7
pose prop:0 position 2744:-4.87,36.58,8.69 2754:-4.53,36.59,8.57 2758:-4.45,36.63,8.48 2768:-4.39,36.92,8.16 2774:-4.36,37.11,7.9
pose prop:0 position 2783:-3.73,37.33,8.91 2794:-2.99,37.63,9.99 2805:-2.24,37.93,10.89 2815:-1.57,38.22,11.57 2826:-0.82,38.53,12.16
pose prop:0 position 2836:-0.14,38.81,12.54 2846:0.53,39.09,12.79 2856:1.21,39.37,12.9 2866:1.89,39.65,12.87 2876:2.57,39.93,12.7
pose prop:0 position 2885:3.17,40.18,12.43 2895:3.85,40.46,12 2905:4.52,40.74,11.43 2916:5.26,41.04,10.64 2920:5.51,41.19,10.31
pose prop:0 position 2927:5.85,41.61,9.68 2935:6.12,42.12,8.88 2944:6.33,42.63,7.87 2948:6.14,42.84,8.07 2953:5.97,43.03,8.27
pose prop:0 position 2962:5.87,43.32,8.53 2973:5.85,43.66,8.69 2983:5.84,43.96,8.69 2994:5.83,44.3,8.53 3005:5.83,44.64,8.2
pose prop:0 position 3012:5.82,44.86,7.9 3022:5.82,45.16,8.31 3033:5.81,45.5,8.59 3043:5.81,45.81,8.7 3053:5.8,46.12,8.67
pose prop:0 position 3062:5.79,46.39,8.53 3073:5.76,46.73,8.2 3080:5.75,46.94,7.9 3085:5.74,47.08,8.12 3090:5.58,47.21,8.31
pose prop:0 position 3099:5.17,47.36,8.55 3108:4.79,47.39,8.68 3115:4.55,47.35,8.71 3120:4.47,47.38,8.68 3130:4.41,47.61,8.53
pose prop:0 position 3141:4.37,47.9,8.2 3148:4.36,48.1,7.9 3157:3.74,48.33,8.91 3168:2.99,48.63,9.99 3179:2.24,48.94,10.89
pose prop:0 position 3189:1.57,49.23,11.57 3200:0.82,49.54,12.16 3210:0.15,49.82,12.54 3220:-0.53,50.1,12.79 3230:-1.21,50.38,12.9
pose prop:0 position 3240:-1.89,50.66,12.87 3250:-2.56,50.94,12.7 3259:-3.17,51.19,12.43 3269:-3.85,51.47,12 3279:-4.52,51.75,11.43
pose prop:0 position 3290:-5.26,52.05,10.64 3294:-5.51,52.2,10.31 3301:-5.85,52.61,9.68 3309:-6.14,53.13,8.88 3318:-6.35,53.62,7.87
pose prop:0 position 3321:-6.21,53.79,8.02 3326:-6.03,53.98,8.23 3330:-5.96,54.11,8.37 3340:-5.96,54.39,8.61 3351:-5.97,54.69,8.71
pose prop:0 position 3362:-5.98,54.99,8.64 3373:-5.99,55.29,8.4 3383:-5.99,55.56,8.04 3386:-5.91,55.65,7.9 3392:-5.74,55.79,8.16
pose prop:0 position 3402:-5.66,56.05,8.48 3412:-5.65,56.33,8.66 3421:-5.64,56.57,8.71 3432:-5.64,56.87,8.61 3443:-5.64,57.16,8.34
pose prop:0 position 3454:-5.64,57.46,7.9 3463:-5.49,58.04,8.91 3474:-5.32,58.69,9.99 3485:-5.16,59.33,10.89 3495:-5.02,59.92,11.57
pose prop:0 position 3506:-4.85,60.57,12.16 3516:-4.71,61.16,12.54 3526:-4.56,61.75,12.79 3536:-4.41,62.34,12.9 3546:-4.26,62.92,12.87
pose prop:0 position 3556:-4.12,63.51,12.7 3565:-3.99,64.03,12.43 3575:-3.84,64.62,12 3585:-3.69,65.2,11.43 3595:-3.56,65.8,10.72
pose prop:0 position 3602:-3.62,66.23,10.14 3613:-3.55,66.88,9.09 3623:-3.48,67.46,7.99 3624:-3.47,67.52,7.87 3628:-3.52,67.63,8.14
pose prop:0 position 3631:-3.54,67.73,8.4 3635:-3.56,67.92,8.64 3642:-3.57,68.23,8.86 3648:-3.57,68.49,8.94 3659:-3.65,70.38,9.13
pose prop:0 position 3670:-3.73,72.28,9.15 3681:-3.8,74.18,9 3691:-3.87,75.9,8.72 3701:-3.94,77.62,8.3 3702:-3.95,77.8,8.25
pose prop:0 position 3703:-4,80,7.44 4236:-4,80,7.44 4239:-3.93,80.06,7.49 4242:-3.74,80.14,7.61 4247:-3.23,80.19,7.94 4253:-2.65,80.12,8.29
pose prop:0 position 4260:-2.07,79.93,8.55 4268:-1.46,79.7,8.68 4275:-0.94,79.56,8.68 4284:-0.26,79.56,8.57 4293:0.47,79.7,8.34
pose prop:0 position 4302:1.16,79.98,7.99 4304:1.29,80.05,7.9 4314:1.91,80.51,8.31 4322:2.29,80.93,8.53 4327:2.46,81.16,8.62
pose prop:0 position 4333:2.67,81.29,8.69 4343:3,81.37,8.69 4354:3.35,81.42,8.53 4365:3.71,81.45,8.2 4372:3.94,81.48,7.9
pose prop:0 position 4382:4.26,81.51,8.31 4393:4.62,81.55,8.59 4403:4.94,81.58,8.7 4413:5.27,81.62,8.67 4422:5.56,81.65,8.53
pose prop:0 position 4433:5.91,81.69,8.2 4440:6.14,81.71,7.9 4450:6.46,81.74,8.31 4461:6.82,81.78,8.59 4471:7.14,81.82,8.7
pose prop:0 position 4481:7.46,81.85,8.67 4490:7.75,81.88,8.53 4501:8.11,81.92,8.2 4508:8.33,81.94,7.9 4517:8.6,81.98,8.27
pose prop:0 position 4525:8.82,82.2,8.51 4535:9.13,82.32,8.67 4545:9.45,82.37,8.7 4555:9.77,82.4,8.59 4565:10.08,82.46,8.34
pose prop:0 position 4576:10.43,82.49,7.9 4586:11.03,82.7,8.87 4597:11.64,82.92,9.77 4607:12.2,83.11,10.44 4618:12.82,83.33,11.01
pose prop:0 position 4628:13.38,83.53,11.39 4639:13.98,83.76,11.65 4649:14.54,83.96,11.73 4659:15.09,84.16,11.68 4669:15.65,84.35,11.49
pose prop:0 position 4679:16.21,84.55,11.16 4690:16.82,84.76,10.64 4697:17.22,84.89,10.22 4702:17.53,84.84,9.87 4710:17.99,84.62,9.25
pose prop:0 position 4718:18.36,84.38,8.55 4726:18.67,84.21,7.75 4728:18.77,84.21,7.54 4733:18.99,83.95,8.04 4743:19.48,83.56,8.93
pose prop:0 position 4753:19.98,83.18,9.69 4763:20.49,82.81,10.3 4774:21.04,82.4,10.82 4784:21.55,82.03,11.14 4794:22.05,81.66,11.32
pose prop:0 position 4804:22.56,81.29,11.37 4815:23.11,80.88,11.26 4826:23.67,80.47,10.98 4836:24.17,80.1,10.58 4847:24.73,79.69,9.98
pose prop:0 position 4852:25.03,79.59,9.65 4858:25.45,79.6,9.21 4868:26.05,79.7,8.37 4877:26.45,79.84,7.49 4881:26.63,80.15,7.92
pose prop:0 position 4887:26.94,80.45,8.5 4897:27.5,80.8,9.33 4908:28.12,81.15,10.07 4918:28.69,81.46,10.6 4927:29.2,81.73,10.96
pose prop:0 position 4937:29.77,82.04,11.23 4947:30.34,82.34,11.36 4958:30.97,82.68,11.34 4968:31.54,82.98,11.18 4979:32.17,83.32,10.84
pose prop:0 position 4990:32.79,83.65,10.33 4998:33.27,83.86,9.85 5003:33.62,83.86,9.51 5013:34.26,83.71,8.72 5022:34.71,83.52,7.89
pose prop:0 position 5026:34.92,83.51,7.49 5032:35.32,83.28,8.12 5041:35.9,83.01,8.93 5051:36.55,82.73,9.69 5061:37.21,82.46,10.3
pose prop:0 position 5072:37.92,82.15,10.82 5082:38.58,81.88,11.14 5092:39.23,81.6,11.32 5102:39.89,81.33,11.37 5113:40.61,81.02,11.26
pose prop:0 position 5124:41.32,80.72,10.98 5134:41.98,80.45,10.58 5145:42.7,80.14,9.98 5148:42.87,80.03,9.79 5155:43.19,79.61,9.29
pose prop:0 position 5163:43.45,79.1,8.64 5170:43.64,78.72,7.99 5171:43.67,78.67,7.89 5179:43.69,78.31,8.24 5190:43.82,77.86,8.55
pose prop:0 position 5201:43.98,77.43,8.7 5212:44.14,77,8.67 5221:44.27,76.65,8.53 5232:44.43,76.22,8.2 5239:44.54,75.95,7.9
pose prop:0 position 5249:44.68,75.56,8.31 5260:44.84,75.13,8.59 5270:44.99,74.74,8.7 5280:45.12,74.34,8.67 5289:45.24,73.99,8.53
pose prop:0 position 5300:45.41,73.57,8.2 5307:45.53,73.29,7.9 5317:45.66,72.9,8.31 5328:45.81,72.47,8.59 5333:45.86,72.25,8.66
pose prop:0 position 5342:45.68,71.85,8.71 5348:45.68,71.6,8.67 5357:45.76,71.25,8.53 5368:45.78,70.85,8.2 5375:45.78,70.59,7.9
pose prop:0 position 5385:45.79,70.22,8.31 5396:45.8,69.81,8.59 5406:45.81,69.43,8.7 5416:45.82,69.06,8.67 5425:45.83,68.72,8.53
pose prop:0 position 5436:45.84,68.31,8.2 5443:45.85,68.05,7.9 5453:45.86,67.68,8.31 5464:45.87,67.27,8.59 5474:45.88,66.89,8.7
pose prop:0 position 5484:45.89,66.52,8.67 5493:45.9,66.18,8.53 5504:45.91,65.78,8.2 5511:45.92,65.51,7.9 5521:45.93,65.15,8.31
pose prop:0 position 5532:45.94,64.74,8.59 5542:45.95,64.37,8.7 5552:45.95,64,8.67 5561:45.96,63.66,8.53 5572:45.97,63.25,8.2
pose prop:0 position 5579:45.98,63,7.9 5589:45.98,62.63,8.31 5596:45.98,62.39,8.51 5601:45.83,62.22,8.61 5610:45.45,61.97,8.7
pose prop:0 position 5618:45.33,61.71,8.69 5629:45.29,61.32,8.53 5640:45.26,60.95,8.2 5647:45.25,60.7,7.9 5657:44.9,60.1,8.87
pose prop:0 position 5668:44.51,59.45,9.77 5678:44.16,58.85,10.44 5689:43.78,58.2,11.01 5699:43.43,57.61,11.39 5710:43.05,56.95,11.65
pose prop:0 position 5720:42.68,56.37,11.73 5730:42.33,55.78,11.68 5740:41.98,55.19,11.49 5750:41.63,54.59,11.16 5761:41.25,53.94,10.64
pose prop:0 position 5765:41.14,53.68,10.4 5771:41.13,53.25,10.02 5778:41.18,52.76,9.5 5786:41.04,52.27,8.82 5791:40.92,51.97,8.36
pose prop:0 position 5799:40.98,51.68,8.73 5809:40.99,51.32,9.03 5820:40.99,50.91,9.19 5830:40.99,50.54,9.19 5841:41,50.14,9.03
pose prop:0 position 5852:41,49.73,8.7 5859:41,49.47,8.4 5869:41,49.11,8.81 5876:41.01,48.87,9.01 5880:41.12,48.73,9.09 5890:41.54,48.46,9.2
pose prop:0 position 5898:41.65,48.2,9.19 5909:41.7,47.82,9.03 5920:41.72,47.43,8.7 5927:41.73,47.17,8.4 5936:42.08,46.61,9.41
pose prop:0 position 5947:42.48,45.92,10.49 5958:42.88,45.22,11.39 5968:43.25,44.59,12.07 5979:43.65,43.89,12.66 5989:44.01,43.26,13.04
pose prop:0 position 5999:44.38,42.63,13.29 6009:44.74,42,13.4 6019:45.1,41.37,13.37 6029:45.47,40.73,13.2 6038:45.78,40.15,12.93
pose prop:0 position 6048:46.13,39.52,12.5 6058:46.49,38.89,11.93 6068:46.84,38.24,11.22 6073:46.87,37.86,10.81 6080:46.82,37.33,10.18
pose prop:0 position 6086:46.77,36.94,9.59 6090:46.8,36.68,9.17 6093:46.86,36.49,8.83 6101:46.73,35.89,10.18 6111:46.62,35.19,11.68
pose prop:0 position 6122:46.51,34.41,13.16 6133:46.4,33.64,14.46 6143:46.3,32.93,15.5 6153:46.2,32.23,16.41 6164:46.09,31.45,17.24
pose prop:0 position 6174:46,30.75,17.85 6184:45.9,30.04,18.32 6194:45.8,29.34,18.66 6205:45.69,28.56,18.86 6215:45.59,27.86,18.9
pose prop:0 position 6225:45.49,27.15,18.81 6236:45.38,26.38,18.54 6246:45.28,25.67,18.15 6256:45.18,24.97,17.62 6266:45.1,24.26,16.96
pose prop:0 position 6274:45.04,23.69,16.32 6282:45.08,23.12,15.6 6292:45.04,22.42,14.57 6298:44.99,21.99,13.89 6308:45,21.61,14.31
pose prop:0 position 6319:45,21.2,14.59 6329:45,20.81,14.7 6339:45,20.42,14.67 6348:45,20.08,14.53 6359:45,19.65,14.2 6366:45,19.38,13.9
pose prop:0 position 6376:45,19,14.31 6387:45,18.58,14.59 6397:45.01,18.2,14.7 6407:45.01,17.81,14.67 6416:45.01,17.46,14.53
pose prop:0 position 6427:45.01,17.04,14.2 6434:45.01,16.77,13.9 6444:45.01,16.39,14.31 6455:45.01,15.97,14.59 6465:45.01,15.59,14.7
pose prop:0 position 6475:45.01,15.2,14.67 6484:45.01,14.85,14.53 6495:45.01,14.43,14.2 6502:45.01,14.16,13.9 6512:45.01,13.79,14.31
pose prop:0 position 6523:45.01,13.37,14.59 6533:45.02,12.98,14.7 6543:45.02,12.6,14.67 6552:45.02,12.25,14.53 6563:45.01,11.83,14.2
pose prop:0 position 6570:45.01,11.57,13.9 6580:45.01,11.19,14.31 6587:45,10.94,14.51 6591:44.89,10.8,14.59 6597:44.66,10.61,14.67
pose prop:0 position 6606:44.53,10.29,14.7 6616:44.5,9.91,14.61 6627:44.47,9.51,14.34 6638:44.44,9.1,13.9 6648:44.2,8.53,14.58
pose prop:0 position 6658:43.97,7.97,15.12 6668:43.74,7.4,15.51 6678:43.51,6.84,15.77 6688:43.28,6.28,15.89 6698:43.04,5.72,15.87
pose prop:0 position 6709:42.78,5.1,15.69 6720:42.52,4.48,15.34 6731:42.27,3.87,14.82 6741:42.03,3.3,14.2 6751:41.8,2.74,13.45
pose prop:0 position 6759:41.6,2.3,12.74 6765:41.29,2.07,12.15 6773:40.81,1.85,11.29 6782:40.34,1.71,10.22 6789:40.04,1.67,9.31
pose prop:0 position 6795:39.62,2.04,9.97 6799:39.36,2.16,10.36 6808:38.78,2.28,11.13 6819:38.08,2.36,11.9 6830:37.38,2.44,12.5
pose prop:0 position 6841:36.69,2.52,12.93 6851:36.05,2.59,13.18 6862:35.36,2.66,13.29 6873:34.66,2.74,13.23 6884:33.96,2.81,13.01
pose prop:0 position 6895:33.27,2.88,12.61 6905:32.64,2.95,12.11 6910:32.31,2.97,11.81 6919:31.75,2.82,11.17 6928:31.18,2.82,10.42
pose prop:0 position 6937:30.61,2.84,9.57 6939:30.48,2.85,9.36 6947:29.87,2.77,10.18 6957:29.24,2.7,11.04 6967:28.65,2.64,11.75
pose prop:0 position 6977:28.06,2.57,12.32 6987:27.46,2.5,12.76 6997:26.86,2.44,13.05 7008:26.21,2.36,13.22 7019:25.55,2.29,13.21
pose prop:0 position 7029:24.96,2.23,13.06 7038:24.43,2.17,12.81 7049:23.78,2.09,12.35 7056:23.37,2.04,11.96 7063:22.97,1.87,11.52
pose prop:0 position 7074:22.33,1.73,10.67 7084:21.75,1.64,9.76 7088:21.53,1.6,9.35 7091:21.38,1.59,9.5 7097:21.12,1.72,9.73
pose prop:0 position 7106:20.76,1.71,9.92 7114:20.44,1.64,10.02 7124:20.04,1.55,10.01 7127:19.92,1.52,9.99 7138:18.03,1.37,9.69
pose prop:0 position 7149:16.14,1.21,9.23 7159:14.42,1.08,8.66 7169:12.7,0.94,7.95 7179:10.98,0.8,7.11 7189:9.26,0.66,6.12
pose prop:0 position 7190:7,0.5,4.44
pose prop:0 turn 0:1,0,0,0 851:1,0,0,0 859:0.998,0,0,0.064 865:0.984,0.001,-0.002,-0.178 871:0.937,-0.004,-0.022,-0.348
pose prop:0 turn 873:0.949,-0.006,-0.018,-0.315 879:1,-0.004,-0.011,0.02 886:0.951,-0.002,-0.006,0.308 897:0.815,-0.001,-0.002,0.58
pose prop:0 turn 915:0.562,0,0,0.827 934:0.279,0,0,0.96 954:0.202,0,0,0.979 1282:0.164,0,0,0.987 1299:-0.048,0,0,0.999
pose prop:0 turn 1323:-0.421,0,0,0.907 1343:-0.497,0,0,0.868 1546:-0.55,0,0,0.835 1566:-0.754,0,0,0.657 1583:-0.922,0,0,0.387
pose prop:0 turn 1600:-0.956,0,0,0.295 1690:-0.956,0,0,0.294 1713:-0.906,0,0,0.423 1784:-0.851,0,0,0.526 1951:-0.851,0,0,0.526
pose prop:0 turn 1966:-0.925,0,0,0.379 1990:-1,0,0,-0.011 2007:-0.995,0,0,-0.103 2102:-0.995,0,0,-0.103 2119:-0.994,0,0,0.109
pose prop:0 turn 2132:-0.962,0,0,0.273 2157:-0.941,0,0,0.337 2351:-0.946,0,0,0.324 2368:-0.993,0,0,0.117 2388:-0.983,0,0,-0.185
pose prop:0 turn 2411:-0.96,0,0,-0.28 2547:-0.964,0,0,-0.266 2564:-0.998,0,0,-0.056 2581:-0.976,0,0,0.218 2600:-0.955,0,0,0.297
pose prop:0 turn 2725:-0.945,0,0,0.327 2746:-0.82,0,0,0.573 2760:-0.695,0,0,0.719 2795:-0.625,0,0,0.78 2922:-0.648,0,0,0.762
pose prop:0 turn 2942:-0.829,0,0,0.56 2956:-0.93,0,0,0.367 2980:-0.954,0,0,0.298 3087:-0.964,0,0,0.267 3104:-0.998,0,0,0.056
pose prop:0 turn 3120:-0.985,0,0,-0.173 3146:-0.965,0,0,-0.263 3295:-0.964,0,0,-0.266 3312:-0.998,0,0,-0.056 3328:-0.981,0,0,0.196
pose prop:0 turn 3348:-0.962,0,0,0.273 3386:-0.952,0,0,0.307 3405:-0.922,0,0,0.387 3594:-0.91,0,0,0.415 3640:-0.959,0,0,0.284
pose prop:0 turn 3702:-0.966,0,0,0.257 3703:1,0,0,0 4240:1,0,0,0 4254:0.99,0,0,0.145 4277:0.869,0,0,0.495 4301:0.595,0,0,0.804
pose prop:0 turn 4324:0.237,0,0,0.972 4337:0.119,0,0,0.993 4386:0.079,0,0,0.997 4402:0.079,0,0,0.997 4519:0.06,0,0,0.998
pose prop:0 turn 4546:-0.02,0,0,1 4699:-0.025,0,0,1 4717:0.205,0,0,0.979 4731:0.37,0,0,0.929 4760:0.428,0,0,0.904 4851:0.413,0,0,0.911
pose prop:0 turn 4868:0.212,0,0,0.977 4884:-0.029,0,0,1 4905:-0.104,0,0,0.995 4999:-0.096,0,0,0.995 5014:0.082,0,0,0.997
pose prop:0 turn 5028:0.259,0,0,0.966 5054:0.321,0,0,0.947 5149:0.343,0,0,0.939 5176:0.623,0,0,0.783 5217:0.669,0,0,0.744
pose prop:0 turn 5335:0.692,0,0,0.721 5356:0.772,0,0,0.635 5599:0.803,0,0,0.597 5619:0.898,0,0,0.44 5670:0.924,0,0,0.383
pose prop:0 turn 5715:0.924,0,0,0.383 5766:0.92,0,0,0.392 5787:0.833,0,0,0.554 5821:0.795,0,0,0.607 5879:0.779,0,0,0.628
pose prop:0 turn 5898:0.659,0,0,0.752 5968:0.609,0,0,0.793 6036:0.609,0,0,0.793 6071:0.634,0,0,0.773 6093:0.8,0,0,0.6
pose prop:0 turn 6131:0.833,0,0,0.553 6267:0.833,0,0,0.553 6319:0.794,0,0,0.608 6590:0.808,0,0,0.59 6610:0.876,0,0,0.482
pose prop:0 turn 6722:0.899,0,0,0.439 6762:0.909,0,0,0.417 6780:0.983,0,0,0.186 6798:0.995,0,0,-0.095 6818:0.985,0,0,-0.172
pose prop:0 turn 6912:0.987,0,0,-0.164 6938:0.996,0,0,-0.087 7059:0.998,0,0,-0.058 7091:1,0,0,-0.021 7110:0.995,0,0,-0.101
pose prop:0 turn 7189:0.989,0,0,-0.147 7190:1,0,0,0
pose prop:0 held 0:0 850:0 851:1 3648:1 3649:0 4236:0 4237:1 7127:1 7128:0
pose prop:0 pinned 0:0 1:1 850:1 851:0 3702:0 3703:1 4236:1 4237:0 7189:0 7190:1
pose mover:3 turn 0:1,0,0,0
pose mover:4 turn 0:1,0,0,0
pose mover:5 turn 0:1,0,0,0
check all 0 ZESGl*ktUa@qwVBWwiQj%JB$+LodxygcZKw-Z/YxqJ;rMmKEPjJTuq%CbUXDyae/&z@fsGuUbkzTfURco@@;qWWLh?*Ga?+boUm$R-Hz$$CiKtif;iFXju$D
check all 40 MEwGtNw%!DM$w@+mgqj;RGv*+V?pgdDWoIUExn!s/@m;hDnSKq!atIqamJd.ODtB?SofPqT-*.ancEhSD$s$!lntC/iusjnzTgDsMf*TdxPRnrcxrSCGQekp
check all 80 rZAgURZO$KxjSmgltH*rYCOHDpzGf+bFlr*iQjgep;y%HaiC@BuAabT*KsiEZHdgCX!t$fGN.pCmfBhqcmV$yYQFJ?XyFxXxPEq?M*xw+d.BNoa!AQIbaEfh
check all 120 &j-px$Mm+SuO$VZZNPBtOu-HnqieHlW*@pLA-JMrLbWUn!JdHsSsrqdnRQkrBPPrGYMxByoHq!F?Pkk&OOK!MahSud-ZCGFbPwFZtbzbzFzB*o?ojhNjyEPr
check all 160 pitEF*Q+SuhWdLiLVeW&s-pPr-ZEHv-NoRTiImDa-?M&M&ONU+kGgKWjC%Ak?U!jSP-EF@UvCPfGPiyXN;IM&thAM@xfxYQPOS%YdMqv-nN@T&KhhPiZ%DXE
check all 200 lPr.oVLwdfuB%Dpr$lcoHsYmtA&uQ!-;Pui*PInm.rgU&.WJg%QNVGURPiz%eMIwFTfMtS.bBtlIplqiHb%.Z+hmEwkAqy%pkExOSEnNBM/.!zKew/q$RuWs
check all 240 CdWpqbJlkbSBKjJXOvTK-Yh*JKgfQ-?uXdopulz;s$zI$H&jnoMoxenTINeo-pa$wCbybj+WSIE&rK/BaH!wLwZaVv$;d&/lSzdQzxPvxUEGqPgMAKdvk$yR
check all 280 geHy+!/gILScck$R+vu-?l%l@/@HiBkZzzsYUtw%izPDPVcLPR%yApLyYeP/Qw*arYTFSWNbNjBYrLVTUlAi$Tk%Wt&Q@o!PZdg+DqaAIDIOHQhcJMILxsuB
check all 320 e%Qa@CfkcABjRWlJ!is$StOfg.!y;oz.?;-sVfqEcW@zjHcpOE$jZe@Yj+qkUBqDJhWIUVvvuXK%alztx$G%K!Ax;vy?rdo/gafLJdkIb%w%ufaGnOpLRij/
check all 360 opvZHUhHaVdXtuOPGnVCZw*TqhL%I?O%inkLL%m&CYnKACNKmyrsdeLu!Bn?IRRmGIKMmFzWZHqf&!F.&s$$$wf&uTtOEWSjAc?nj+NAlHFkPiudIPLu+RDn
check all 400 y/dlfcD.GO;fliz&B+X?mDad$&P*YvsYNGckmxI&@&apgI?n&PUMNs;X%jGJ%PY.vNjCC@yagBK*Fn!ZBEegJQA/qSGSBbq-TX%bM;$rhawOpKeZBailuib$
check all 440 -IgsNsq%faz!qVsgeoJoWIGJjJRO$Xk-Sd+Vh.c.iA*!vhw@?*ffJjRe-TNWk/LhV;-tsnKtIraD*EfVXKLZ?CzrUa.&VQ@MxB+AX;c+VT&$XCahLX%t!jPe
check all 480 pZGF%W*lbXuYw&WKX@jAAtPFLY*Lg;$TxWXVQww&zBMYNvSf-w$.y;NNFgjeuai;qdDIhP+Iuu@xBbWxYJcGKZT?!jtfA.scHONdptjBlWrDeGLPtrimIw*W
check all 520 hhRKwLRMsNrA$@sWmWCLOLoOjFoIgW$p?RqjdPCGW?inwMAH;QouJ!dFE%Z$A*nXACnbSM$rzRsVc.kspxUalYe%GNucbJD%y+vAQ$k@ARMMLP*CK?Bub$Hb
check all 560 kDm-mdOnT!oy?TNlyWW%LwL-YRkJ+giaEutxCUa.Z$?tpzBVUeI.Oy;VruwFF@&!Q?%!l!waYu%RlPENxwyvBjPSJpH!R*?iJKRlbd-N%?g@lbRKCiiVbke!
check all 600 oZ*yTL.u.HNF.bXSrpx/QMHgNw.i?NmOXwOSQj%mMAPvKTYSwTy-PP*ylRcwrEqqDkxhru;fa-lI/zZjxiqNi*VphUrFDvk!QtWEusalW?mj@!d.MoJHYZCJ
check all 640 +.DHCuycOz!HdEUvGbwvofAkAIIWBnod?x?/kIcRXlQPXvbl;-xOLpAs!mrIT.cdZlopFjxkXDPzp;gX-cAmplduYLqvlRQ!viah*K;Tda@-fs*IE&wKQ*sB
check all 680 vw+xkvXWxHQIgkG?pdRId!CR+dZbWHFxiKQGvwtQw$MHh@O-e!PdaZ/dZLs!UZ;+bWekyCl-xUansnDZ?UVLnaFkPat/O&+*F;uszgabhE+CPP?Le&&ZJfoz
check all 720 SNc?ZHx+zhbN+NY*jW!n.%BTf+yVZoU*fYRDbGTqPVMcVUkj&OHItP!im*JFy%g@-pds&?E.%sj$dcCacFgXLb%uH!mUR+XL@x%hNeYP+Izrcrc;lBrXV+s+
check all 760 Esgm+XsEpOs&/Pzw+vSfqN/cXSRZNmPs-J;xXmp+adpM&tggV&FWBo/LCwYLiuSu+xct$@$K$NCI/abXzU?;&/mtvHFB-?V&Hid!E&hhPoTg?/&+WdHnsZog
check all 800 Dzk@H@iyuii*VJ@uKues+aqTvvFdMFV$GQBR%fEyxHfctd$%gbbEDdr*$oTiYRKex/bf;oeG$?+hakbaBpPSyqwI!Xg*.TjY?yn!ov@k/@v+uJbAtWpKUUIj
check all 840 +@RguTEgDXKo$Y/pDw*N$r;mKrDsgoY$RIPNoZDbpWan;$EZmTN.XcPlxhHOYaaLItrU*vo$NBain*vewNYiSVw+!NYS;!YAkIVUH%Oo&!wElbDVG&eYMtux
check all 880 !!rCVV%/HOEM*@?Wp@/&-SFOduugk.&uG*;%Dp%Ix?j*YQFqdrQkwhZgXAKXa*nw.zhmt!Lp+Wm;-uUeSY$.%LGUHmvDSCDQt@AKni!S?eEn&JlZD$ZlzEGi
check all 920 Tn-qf!Y&?xLP%L+%DWupM.yVmRAZmKsiIZx.zfa@TfmJ!cdH+RE!llocfqxxPylTnvfYMwvz/SqnXTHbQnNcpnxcyYY?wJVFP-D+ii;+QuP+;dgNJsV*ofOb
check all 960 NHiOeeDy*LkF&cAoeixn.*qMpEpiEncuD$eRSaZ&lO!BA*.yhsMmGCg*nA*vHphKtf-.fEonXmZTVY/PJCNNblY$.*-hBGmLJqzzlyXRc+IoCoHPNbwiDpQ?
check all 1000 pL.av$BJYke*CMQ+QJ/@P?Vqz!O?ulNvYb?HAnppaxB-J$Q;rbQt.IzYzq!Rymk.$B!%xSBFQZhJmEr*qcS/*wPwN/CXsrQbiM/v/!JsuTxT@DhSF.PduiOD
check all 1040 wpuUIremJwBFcZdiYhQroEEbn&Ej/QU!$mXAvpzVmYbr?rD/?TQrmSAxCj+VtAM!rhypEFClEjEkD$UeSqn?RuoJrJwUqcxzzysaHyY/Ggp@.ReiAaTvioPW
check all 1080 .*b!LslpxNeUZQT@&?H;YILJOWdhSVlgrVMHxfH-nuELXhjJMeZo.Om?OHIWuPfOitXpIHmhkwPcEZhTbs.-VkucCGYeawE*s/&dnTPUF!Vw@db-&cIq%x.w
check all 1120 jhZgjx-LIeo.ecbHlQz%ww+F/D@dezJNh-oBP%?Gs!K.tUYR@uj;QfZ-uWyxc?Xo?mSv*UwknosEZsthG!@WmdbPcdrILXm?ugb&DcoqZckCYF!oO+Y&bt?n
check all 1160 ?g&XG.tpV+gxgh.jRuXlTJgBLAf*VR%vBGDMKmxXfQqEnFy+%A%UodmvS$MN.T$I!JkYuQg%nO%uATct**A@jmbOQcgeC.kRIJDW/QeFiWf/apULMvWxDmQP
check all 1200 ELZWvHEs$OJIchBYjVC?SxFi;UTrUISZvyJDRnXMsItw@gXkV?Pp/Ws/R$rY$&$U.@PBQtA!F?al*Q!DspxhppSIApWVgj-kT%F.RsP$WM;ODjAwKJl/kUKD
check all 1240 s/J/LEX/LPg+SDVFgPJuf&G%nYCBpL.Ps/WTrtaxi/w!DXl!BsG!iHFjyXvNUSCzZG/ujPR!yPC!XZqmhsyqKWwaS;eSxNJ@oMtXigoFMxgVRNfIZkgT/.T-
check all 1280 ..%gdASkmg+$YPH/JTb+QHsR/Hvwu!AiXUXmEDS;Yhfg-GIMceIyGCvLvXlopESrLCk$YZ$SAiJA&KWhbIMt+-qCJe&?-cvTAMzh&t-M.TdUyt/iY.nSGaIB
check all 1320 cMOKPUepc?u;Zz-.p.sN/zjBR@ZFuE%B?p.Sxstx-Bfc/N!NJY/@ptLetRmFnGwCLwxR*fP;WsPra!YVumyFxHQvPktk$v%Zjnd?i*XdfEfSLXwB?n!XqZre
check all 1360 nmfdRn&qGbQ@%tocjDf;Z*AD$-qnCzR?ErfT?vCqjXhWBa&&OWvper*oacHeVhCEsZGUHCeq@jIX?;pRfZcOg*N*D@?;oljyqmZ;immVUUxRG&UiMV$DzV%w
check all 1400 .TvI?CxypCPxzj?&*TeKaDbOZGTf%HGoE+lhQtrUjQ*SN-gwYBuB+*/dawZ@rM?Rbd%DHdyJv/gx*WY-+QknK/?otvyhY%+MHYvlirhoKb/yovo.sc%VyK%m
check all 1440 QHJgL*dGctquzZdsdwONimrtr-SPZcO.ZP/!WnAl&OplkZbb$&!VVH$B?@ggitVO-oqzJ.RMowgGlw-mOJVw-ojyCT-ib@I/CWBjNyN;oe;&%.*IUISu&mlA
check all 1480 GMoY&/ua/URnDzsC$jF+qgPhFn%bJIN+xkjS;TfibZp&gbz%yjRbQJAQrs@.+xFxKq$a%KbFOYj;kF+c@k?Wwmj.rRRE/NL$GHOpNt@iuQp*LAWk-O.-%sJn
check all 1520 paVMey&tNn!+kGV-%bwPIwdQ%?f*fZPtdwEkD-/KMW$FDQWEYReNfyjUAZ$eXnqRRXUhCwIJ!RZJknYcaT+fYM+o%aPLIYpKJn-uxscEtIelQyuaubCOqp-F
check all 1560 hf;JarD/$-o$m@r%CelmVIub@o-yKYJk.a/@Na.qdru/sFvZThKfxOm-BCITP%wZ+Ug-;HuLkRBBiAcnzSCmkALG!RKiKtg+D?D-?nXxr;;CjsV*zBw!piki
check all 1600 fb;SIVUFskdpQIu%gRJYr?f@P&KFHSRigu@mCeyd&$hWI&FhMR+zuOinkUBHeszp@mFEKxjZSQTqRTJ+gLXvK?jREsx@Mqszrqfa%OTp@sg@pEtBPgd/vFfW
check all 1640 C$w!chxi&gs;d?%.a!iXSFPAolLQNRd+KeA*axSF/zUwlSOHPLYqJfVg@LKCsJ..i-vy&jC*fwN+TJMHFGCbq/ZPW;y?TZh+*KqzlFd;PgK&ZzQFXhWD%qBq
check all 1680 Fl.Th*!d!q+Q@htjaOqwwjXDv+YusDmbqx!qmN$%L%cSDxlsGaYLimcIyx/bFTRA.g!xANhQNuFqLUGV$&VJxJrEAs.xX+hrIEIQM.zH$xsbhb;!xPJvjtt+
check all 1720 XPIZAhaX$IiHDGI?YlFahvxUNTIowwVb*pfwJUW-S*oKiDvMTUTuBtJ-i*.xhp%.g!+YYfWE&ziyedn?AdIWuRfoQ?dFd;-HlL&OAib*rgNEzynPB*ZKCdUw
check all 1760 Q-MFjGZEMDQTSyf;OAyyvJ%$YzIZiFMPrZRR+VLmJvK!VjZAWQJjRwvXpqrSgQfsULvHM*ONIKkUFn-aA!Hu&G.D;V;m/&Y$QvnEYyBmyOEXR/jqEEF?Vr@D
check all 1800 sS./IBNAr.mKOv+hYYJK$&%QSfPGW+B.$UaSAaqN*ftIr;UYt?sj*@bzKU?vTBwwkOC+wo-e.@t+/@Cp++PO&w@YhbacL-WMBl@sXDDfceRkzscFPMnd+KZD
check all 1840 A;AKZFcH$Yf?CtiBlcmLRqVrvttxh+mfnfQ+tCk$mpiv%hGLNuz%x&RvQeyQI-lF&rzAAiQzSgM.jW/Eapurb&w+u*XRT;m!$zlRQRqYM@iI-SExjdSEYvod
check all 1880 V?@k;QDfMe*olm?%AiSA%lJLInP&*kGXndVi.;OtYLBx&VPc+Si/n;Dk&/rUljmG.*.hlPBp$jeTKwFsPAhglk*glEX-iazmLaA%;Xd&Ga&TQQLIHrHEnhjY
check all 1920 aDmtpYaudGp?y!HJqkb-?/wu/ualC?SLA;%Iv/nZiQDvi.AVcTfQ+Fts?usSMc+Q/vqTyYbTawgeCJ!TSyR*CX*s*Ccsyv&XwCDLusPUUckIyC*rtHVsPUIb
check all 1960 /KDU.mSwVO;FoII!eeM.@FawEdOALwV/?kKsoKGNn%rGTSY&ENpmWgugB.!dqlWLuR&@mVy./CX/SM@W-NMJOEWRM!nclb?Sfh;/biZwuOPP$N@&Ch!ExrHH
check all 2000 y-NRUzJ/rVZK-E;%IgVFnsxtY@wofVi-lxEGrRw*cEEGSVcZ+BOTmMjdVMFnxUPbI+S+!p?y.ojtDHvS+Ej-/w!JKJUAaG;TlwmozIihrhoX/ikWezMz.C/c
check all 2040 AkkL!fQiA@$HcwspnGVBUXTbXVcccKRUhuLnonsIUYxwA-z@FponyhZu+qispu!vm;gBzPzdRhfIqlcatK%hQefDOALcvto?rLvtB;apEczVnQFz!k.iLNMn
check all 2080 q-kG;maURbbhTid;uvyI&lXdPPaYN!Nc%LWDf&j@lt.VRja+wg/QFboHhatTNUQphGuJeh%x%h@glShjfgYnwKKEg&h?XIz?H*D!S@OftTHgqLk@.l$MWp&%
check all 2120 N?lnkTrvVwgNqPKpvQ?w-pX*IcZFjlhs&AR%MKumlgXdYDcCZnheZ+bm*Or@MSiLccWvXfUMJGpmszGPpevZICL&FO@in&f-S-rRCO;P&+.QbSzyGncQLoJQ
check all 2160 OKHSdc%MkIKwGJ@Eqhg.cZVnzI$-P*RjH*eE$-CXZWmRgUrPeWuph$-+h;jwPO%%A&pnegwWuWBFD$QZE*sHPtvsm.xzSoXgg!!DSzE+Ui@LC-JyA*fQBhVx
check all 2200 BpwOsjMZihtVNNvdxjFkqpoZhZ;qMes?YGme$aEaWdCEaA%Xan$uKQ-mO$MEHrqmD&?@P/e?FBu@RzGSmj$awA-voLQg$XN+BmWcurZDWWA$EBKby?tjaBfj
check all 2240 rqKixFIl/E/E?aMcHZ!.DD;chyrMODBlbdycv*I;-%*ibOtjWh!yLmR--SiPrUTCvG!s;S+pRn!kR/q&gKbJZv/heoVj!/xYQtLX.sg&aO@SL?cYumfhRapJ
check all 2280 OKwo.?p-JDIcCjg$yEKt?THDqQaEDWPersJaU@hwl@KO-vtQiVMQCjwXC/qpHeGzON!AoJbdOq?WJRpcTH-/MkFz;rWqNG!M;OejBUOTnVoNDSrAtuMYS&@-
check all 2320 vcAxhY&xQTNI&tERGNiW?-dCA$OgeTcDzIUm!!.JaFeRuDjn@iAVqEFKRuzvcYBVG;WfVfv.GlpoLFGt$mZgWleeWuy*S$XHsOq?iD-RMQn&z@ql+t&luVnV
check all 2360 Kt;EzAPMICDtJaI?PobT*tp@/Ow%j.-g/cRPXaUFcasR!+j/BTnw%obXabpUVrSll%XT;ahbFy/Pb.WFSUxFugU//SnmWVyseOO!b$WtrU-nRfRi!cshoX.m
check all 2400 Ot*%aMqbPIfZpFDEQ@IzdkjkdxPE@rGRy*egF*zJkY-c-vJ&lQgFp@wg*NmzJ..jyJGoy!bha;U.Ny-QgmmsRvIS*vI/swpZioXF-zdlBPJYDEnj$&QNpz?Y
check all 2440 qdNUec-skEMq@wHr@sYzZsf;OP!QXy&z!CMBb!v&s?H;cR%sSx?Pw%HVEY.aVqXxSVflkyjQrHjurm*ly*Q/+LYYX$Lf;uP;%BulcOMccIpmmp.;.BvIUqWV
check all 2480 PLg+z$xQ?gczrhIBZsINnuRDIlekEvoFb!ifdmqfAht-Grk/XTRcdVSz!H!UP/auA&MNERsNZKawRhGbmI.njENp/z*aI$ruaWK+ir-Qaj*achaO*Mw%bMmr
check all 2520 dpT?IUgFFn/URxWamF!lm;g*i-ODa%XzfBI-Iy*.$nERPdldnKz@*JLfF$yOuEES;!XkNpUs/?W@jwq/D@$GhSEEaBcNKxu.a@imGmKkKMY%XiXQEff?uwIP
check all 2560 e.?IDhkASCP!vXUk%DQpsK&ZZ*ZgAUOC/BSo$qntJLKYpoa*Sov.yl-oAoEeIRt&c$Hl-E;SUy.RVqhRxJAonOxJC%sicZut*bO@$DB!BeHHePzJtaQS-sND
check all 2600 CBOA/fCiEJAFBecCKE!nzk*qPRKt%LPCBxaix;j!vkENPXwguI%@oinB;L@ohmH*;TG!WxzG?dOy*FOCP?*SIsWdKnYtmMnLyKBlFRkWFUJi$T-ZUDbbqyN;
check all 2640 %cWyOfnM!IqsmbEd%FPjv@P$z$MGntAlNvWd!bK&KR$NrnC-BMu/!&Pj$*.McDS@.uO&a*!Vdd@ugmj+ObOxPM!WSWKA@Q$gTkcDpXZipUE*pSgDtqGqc+/u
check all 2680 p%MsasHm*K;%Cb&ahGaNPqZYrQJZ%CigJWGF&@UVH!r/F$LEjW*YXC&a@GCNTWag@WqgW*PneDl-WSy&nj;Z/WA;DhYttcA?BLABJJbts$i..%xSMWH*.nYW
check all 2720 qAQREsxWiU@Y.&vX!p+ZFXXFq.IODghNrwOJF%dMONKMnjRvmstPc/fguqwVD@-gsyQ.dOsOW&$Pl%nuDUKFx--grCrKlk?nBFC%GoQ*%tGkixiryAyBbdgE
check all 2760 WyIrzavtdsmchTdR*hp;IiGvsSOdzDMubIWu/ubSN*M*XBXlj!+LWceKO@Si?;QbzEKu@Er+uhnTLVAxhfxPCvHTxERBrQd*MNIEIvyA@ILSO*W*$GpxmDmB
check all 2800 .uCGi$n;E%Ssgvcm/ZvP;bLjPkMIBsFVvfqpvU+g/CUeazlrf%nHSC/.ZFt&ikKjKa-o.$L.!.rjSm%Jd..*;EDoZXBPuHPRX.jV*pRuBY%I*nMaia%NV*wd
check all 2840 bdIlpOR&oYzGHv@Il;e+p@fciem*ipMBjjSvrEoFJWhqiPbkQccPsAMMcBo&py--ozI*hI-zU/+fTXpb/IVBNry;$IYLOCy;$qtG-.rimDCVR!v;vNI$fiaH
check all 2880 VxONb@+geba/VpqNV$?c/S-NfDtSb.D/gjUvDCHLvKEhUb/o@lagh?.n;ji@N@fRVX?Qo?lgGRSG%KS!.YwZ@-cm@Jpddo!&IqRWmCNdZeA;Yl?QGtEEvCeV
check all 2920 Qto%bjRs$q/QN*AscqljCHQmsC@w&rofBwAQXtGRNvvXmRd?U%UTDL-RekozJNtGFJ%gSf%DIiiIMJ;g.AvsGGAm%Z-;bgNP+uepGMlCzCqUPMMBWaJyIgbt
check all 2960 jFfm;-glplY@JHJewrGDoiS@*Rlep-p/LrpnJ*%DEaDAlm-q/-*ck%DSkc@oApKdPYiMr@QXDAZVEWz*OKBrhKvUlN&VFk!zR%CkXr?WP@LZ/E$BewjOUShT
check all 3000 E!fpWXbmrzC&uqoGbqo+UR!BGnwtEMJUSjbEB*zZ-uhDUGnFCd-Gr?Ex?wSCMc&pKpQFzJIpeadOST&t?rHbXmpycGvgdkH;smYW&?nTXIT$.JPY-djh.Qep
check all 3040 d%N/rHBIBfVMgc$ZKuEvtl&YzlTSCEETlfLGw%WE-DskFQmS-oUaoPFIkItrllntIaHXqRsuyXNYSHAt?$xAGbWvynLzmZhEFiocs;mo+dfdw%rDUSnAZYm*
check all 3080 kF.jMUzssFLxl.UHpAwCDdMxzmIbeXKKOo!@+xbZ&SiZD*e-bci&MdkecfFSPAKxKE@wlubaXX!EmWB!IDK@FoTNuyCJTT*usVeGR$tiZZbGPVG?YXIPzDfP
check all 3120 EiuAQ*h/if.yjcyteDf@CxR*&c*NYtFNHJUp&heximMtMpJT;UUG.%.&bSCWjQ!JypdgncWo!?W*;vSYamVGLx?Ut$OSO%wb;wDxz;GPehZgeqhikmGACHQr
check all 3160 //Ngva!Uq%LO/!Dbttt/VIuzf@eOphJ.CBi+pOpDqd!+HDWTVW;-WNLm$/HpNXTD!RjJrqd%By$YsrZ!DILsJ&JvB&rc?E!TIwrUGU/HrVNvLKSKqn%EApCD
check all 3200 IxfqVTAGw;Z!tCLku%JmZDv&bVEgjiP%KLS@zYfeUFk&eDTVWhkUnrr@LxlXoQVsH%*ITGCX/QJABxThiNfcw!Eh*M;q;n!g!egxojzyF$XOBElla!qTSla/
check all 3240 LShVrrqUs!O@OlSaL.*/Ohz%kqnsZCkGgrQks*QuDgkafRN@CN;Sh&pLhasmm*!aZhfw!YWpCn&IsS/no!DxUKrW?co+IqzRkpy/LAyFjHCq?-UF%$qfmC!m
check all 3280 KE.ebe$trS-QKjDC?pN/davl.JymsqKCm*Fj$UqFj*Fcufrx@TD/HFqyF?FP-fkymiosLt%CRnv/IWn/kljuPKgGBUtxEb+odS%?wszc?rVZW@LQ/D*c;YXJ
check all 3320 fcH--QXBSbXm/K+sih+e!ulkQek+GEQOUYGqBjyyjsaAGj*gaCgH%f!$bEherpIlKtPJlodrrC*EreUBnIsRik;%mQUbEpq@cknHkbibDXBEpAbwLyvHXKQg
check all 3360 bgB;PWwxSJYF@jNovHt$*oHzL;qDjE&ypIXM/FXEC+dC/BfvnDrrqqMGKGdxWCwuGBm/zGviSUusK&WYqErXNSOEcysPZ@.-VIHKhgj/*IBX*X;bXQWZAjL;
check all 3400 fSNqFubTdZo.?TlhlMRWgNzCM&;WelnPmooJf/sgPUqd?KEugLMkr.oDaa%XEgQdlN;jdpcyIWJ&mQdL+ym.f%pEFrkR$SvggT/.nnCCHFQmQp%cbJufnjJC
check all 3440 N$BorbNU&+KrUS?TRwkOqIM;aBOOFp.+b/Wc%ipzh%cCsYaVPO-LV@S+L$%lpkIztauTBSG/vqS;PlmD/kPGYvnJU-F&ZdB@N;yxVCWVVYuK!qs?mhBZCJp/
check all 3480 OATytCOHLDn/A;OqYMeRNdtQcEmbDThRptrGtzgS+s;EXI.UuCneBHqJilBjC%C?VWeDpg?OZwZUn*Ch%uQckTjwCp$KbJGNvb-yYLk%$!zCP&EQan!tR/$Y
check all 3520 cG/Kg$sMfcGxwmX?uLjRiqi%NvHFCGgzmrvNVpqktEmQmsqC/?hzlId?+gugFx/BISjOqt&rOm+mtm/MDY;SPGdIBGTMlQGXmr?QYFgdKb%yBPhkLugnU-/Q
check all 3560 Jp*Pz?myVCBxoL$o?$%*!NbE/*YN+ibOIkzDRhcsDiFkBh@eBnpKt?sriChWtgV$Kh;-LUAC&OFHt*RoEd%Ty@Pplymx/v?//rKwRaLdMSFQQphTMDuOdVfJ
check all 3600 rzFlKB+GjUWuIWPjM?gcZEoBf;%-pn*mR?hbDlvu.;z.kmeWDEurty.lg%kyCefHvO!HNHbR.y@+TMq@M?wQavF?LnRWf.$bz/nXnv?BwwytPVACK!ii.FqB
check all 3640 vEqnPDYQ..WnEqIHVcHuhHkd*Iv@uzqKVkLoHkZSnLQeypVclW?U%ni&kO-ZDAB$;JEL;zjdeh;xh!PNUGKW-e.UwDUIvmdKdvkkmUC!tPjclRFM@aexxfq@
check all 3680 RsigtjXWEAEVDOqA?@ypBPLLkx.UxnM&sRjJjfu?LI$cNz!+@WukgKbOFSEMJkMHTTBYPUTwI!wmCPDKxsBQvefGekfGAcethVnQLpChzhc&&YPpMcUXucM!
check all 3720 ZH&wVorXk/MZvaN%gr@aMICgyqNkh-nbmICysfQYYzsxeKgiou*%lmXfAA;SD!GP*tFduNQVmI?OnWZ&pZC$zf*y.uNUzqESCnBzFKro&a?UA-nZrkmr@L%?
check all 3760 !-PK*.idiuv;znUuBt&fVrLwzkELe/n@v/yH+kGhu%Gzdk*dYX&o$lYtmB-XtXF!SmfSX$!f!svpT*gjF&d-k&HV%YXWUMKLwcg;LGCMjbmHakmrNdCrQqaB
check all 3800 vtgEHm+Qj+zFxajC$E$M!.UUrZeqCitBsKCNhhTvoR$YfTZlwN!d%/eROHZXhVR!aCu$WNot$GamXx*QHhGFlgHUJLPJFdSkrixR%K/f!;JeesEQRu.Ka?JG
check all 3840 EYJI@nH%LOQ&B.x*PsfbhpjEu;VdTFGaXD$fMlJJMYisP+noDA*exn*aB$MNYi!JsD?T--sBIeX!/EiyWai$aqllagZ$TLmtICdX&Sq.a.f$DlX@cToaRJ$t
check all 3880 BLdkCugMaHnGzoaM$nSK&TW+?NZ%DiP@*t.tqFhAUsrsM!XtwmnJYnUY+Y?;j-LF&!?jr!VwLHhyHm!L&WY;vONxrF%Nf-JG&EK!bpdKxQUhTmI!JeCLe.jd
check all 3920 plNpQ;tucJeguaANXU&UlT!+ln*yXTcntmpaGJCVoq?b/j&H&XTjj+i*!*U+r-oWY&rVGyotz/IkC@nprPyKREmaihqEXoOTSa@!Ye@qOeifDBba?P;PHbDk
check all 3960 ulAqcJ-y&-hVOaBbpTlK?m%IwNGmYkXgtCAln&-Cs!$NOeJ&WoNnW;l$pHKlMTdbyR*v+@qQ@-WM!xZLon@@bR;L%&.SRaAyIxqv@HHLDXIeui$YrHYIbmpv
check all 4000 YVWa!J.KN*VAzZMYeyNN;nWGwBiwO/TycDhzZlDd?RJ.gr?qT*DJ!;H$xXeI.@xFq@TtZ+?+GqVe;ofIwgDOtiYhWCc%vhYmopC@VmTWA+I-yBEv;wWPcfUg
check all 4040 cJ/v%&Ij/opisTDH+%AaZ-MCuxRf.sS?CC$ihZwf@@XQT&TGECZKkB&!wSvQ!oPwsboUw;.NdAeeVC!SZIddGWtE+arGIzp!UwomWsT+GmTLLzYvfrAftdlc
check all 4080 mg.oWUk&TP$quwL$ejjw/YPsKZsBBIV?rSVHxxfM;HUp%hRBTohm&?oH@g/bW!nY*hpzj?EylePt;%JG%-lzNmnZecbH!NQuaTpJxGoqxuBbSem*!XpO@OuG
check all 4120 lNSp+mM!Hlx*KG%?mzv@TJ/NEHr..PRcYzwup*IIMPU!qi+CRnINRA;vFFFbvrgs?zegCFgdgRtdISPXO&JGuT/hZkYEtdHEL$dxlKQUM&EJxNV/M;vVft;z
check all 4160 nCMBCUjSMwicDeI-%mkcVJlETDSAWoCjI;&RS@WHxsMrP%hCmvrA!$No+juYVuI@!lzm@GUbalYndsynFE/F?BhY.Vwo?a!p@Nzs-tJ&YESgrvMR%&%%JcMd
check all 4200 iQvHjlbPbRaQRl&uizmgyUxaO;;aulBuaIKEnOia+AuqGmRnBdMaQym%&jcYOePlW+-SaO@Pf++IX@WvAuSjurRpJo*A@@FsrbaEE.A$XGg+xXCOdf%z.mCm
check all 4240 ?Q@GNIh-$m$qtbIiFtXK/MtnHQzy%c?Ev!WQBj+FIeMnZEB*J.iecb;!LFmW@da&cik$ihEYi?wX*IUsznoEuiWjAVsfYjvZFLYFczztPwAx/P&JMb!?O*-q
check all 4280 ZVe!TzSMSrwIalz;J$rTfTT%rf?tp.*Va+rzu%-poGj$J/GYxOnaQ.AnkW?%!/iyGn-HBTco?@$Yf+Fa/SxTud$lJK?gO%*+a%stiyPm&gCIoNqmuCTvsG+o
check all 4320 BerTBelRFgtMlB-%y&J+JIpBqgu?ODN*?rEsJQSyx&bw/*ROVhc@ButMKk$TdLyxBIoFIVZzUk/SQphccvImm$dglD.hykmq%jvbyr.v&@s.YaRShsnS&aAo
check all 4360 QtZ&S%hy%c@widCak$d?h-Ibjk;KArP.;pCOACBLD+G%!fNVZwK+ua/@ZMg/juJDfsWocwpIiqHXJ?mOZnNIvBeZVz.F+.BvyVt&x-A!.vgNrAC@aOqvViHK
check all 4400 aJzM!azhwbQQhLk+nCOCT%oJwK/P%xR;WZ%+aC+ORrpWLMrbBB@L!bgUVJC.SfnU*Yx&OszDE*&*nUBLfmIioxzGNINLAYT@/OpPLDNo%B!?gsS-eP$Loekc
check all 4440 ;;x&Q;Pau-XrnTZpsH*enKYjKT?tZBOCZDFv%fK;duxjXXoxBFCZKbFxCaEQjSMhqoqaEvXySwIw+E$K?ChD@xSwa@cti!XIAy+O+RhSi%g!@Afg-PfCsR&x
check all 4480 FQ./VqWKN*HFrET&d%ifl+NDQEyMEkwI&PDkKR@I.voOv$ZAqnOoHvs+YyAI.GuadTQe.pXyiCSkdMtObzBZUz@/zl%/dEFCJynnwZ@tVE/XfaP*Brr@k-zB
check all 4520 $UuN@UdJjo!szoEIG%e$$WI@tqCzh$KWIT*I$yVE/msJb*onS/keiFmawEAv.vd$qtU$*pzjyqTn-bruIR-yB-*YyHLDXOdVpqz$qyPoGxhJFdEJxnblNks.
check all 4560 a%a@%QwTer**X?HEpHmm.snGty/VDIU!CaUVMyshnHl@*!fvDuHgEDeMjxtKmRUCPyL!VsTab@GZ/Yybh$BafQ.Uv-Qbm.*ulSUiczrqWneNSkxaK@W&SWCB
check all 4600 y?mlnXTSMqYzSeNq%+j+A$xvfennwczQXVA;oP*DzuH!baIIACpig@fjt+cPh/NMv@%Ffpzgv&Pb*O;ZoQIkrUeQC+nK$IsNqStyg!tjjY%r%-xWCE%opb&l
check all 4640 Q/Dt;@yGyhWDqyDm&vmN.euDzh%liBi;f?kGXfiVqDSH%/.Rk?pnQDItG&K*ipyHqOeW$f.XKAsuneRYOByYqWsIO//?UmzuV/TW&Y&QBobx&cL*B&MpMxY!
check all 4680 NDsPP.$khhSvK/@QuLsGHb+EA&EAo+$tDWw;;kACHGuJEa.WL+FePQLKXPYg-%Q%tlTlwZZt$!yYnnkfJfy@burK%YpUe.$.gD$.+x+qcxqUns$tycg/*iF!
check all 4720 Y*TfOEm$$;H*tWRO.@$V/rbAPp?Vo$xPfMNkYk./yvCSR&DEc$vO?zV/KtWuDrZYFAR@IMsm/*fYEoXhg*;qKyJM/tP/*&Z-;!s;bhF/B;sxpVNSExNWhC&b
check all 4760 +CPqMJPQSqmsmW!daI.J.@yI*?l$.Rrb;ikb+c.vDsNo!CpdLbI$!j$WYVS;s&.IRzVrCjykmMLQxbkKciuatzIVN;LnjzguDcJfa&brNX@%hA/Dw+%cS+ew
check all 4800 aTfwNg%etf$Bg$gT.IZcOX$@Rv-hfEW%eQNAlz$R-SJvnnjuLQrKOp/ASKSICWpv?@!-HJQ?sE;EBbdpIrcjdfmeoBSIXw&KkNxToOZWe!yayOeeKEkzN*pv
check all 4840 SRqD*Vd@EHj+@FRJmDiwxdF*RAHvn@vI.pU?heNF!xzgzIxxQS+KO&-/hQNhxr&Zw.peHAFfHw/hU$/xPBcVb@MROLfu.RHhkIAwHrbkaMu;*wHZ%dHjvCGw
check all 4880 @HvDK;OIl+!-K;Lt&*;pBeFT%*OdkvoTXxQc/Q!UrT!QmmIo;ap!Nh*kXMXY@&./My!CvxUzbu+qY!iIbjp/Qt/tziwGr$ACbyRfl.LKEWfFBrHcm/ghcGpH
check all 4920 Vp.$UUKoCVhpAfwKJjYCkS-e+QzCn*dvHbEToY%ZXE&bzHPbXYGDGkiiDP@BTzc/CAOW$VBDi@XmGibSRvk?kIr*yfYlQO@EZs*@Q!J.krvdpk;XRQLZqAyN
check all 4960 @N*AsmkgA-JX!bLQY/ed&FgTqEvpqm!!VbtmmLTsoZG%JjXg/vpK/!ba!q+rV!qB+puc;+?ZQ*hJam?xg$bYAz&OKcTXtQA&RFyffxbLWKsHYGnQvtzDahQ/
check all 5000 LIYIz..UtEpl.tpxWa;Uulje@BVlxuPmbhyv@ALWjEXI+u@MOglAiwpLVpLA+%oOTdA$KFniFr&wMxK;M;dMVqfdFJLyxolsrep*A?mR$xFol&@Y%yjgwsPO
check all 5040 +XygGSPiSpX;$uSrRxl+yiiHAkgyI?ii+YJqxNrrQaMGex$AQm/Q*Rtcpr!L.Ri@V&gghaDel?lmAku@N+@+t.Ici%grBBSTswCVP*tXFnXtcQ;zBF?lOj?;
check all 5080 YfhPvciL+AE-rIHfYUHv!VQsTmLnF+;cXaZ!zkJvbikN%*;xWAOfR-YyxrQ$tBdhBnWhFlCjEbq$*Lv+tV*DKpPFyNb-Gz/paoBQBeZRclAN$LyGVQeisg%J
check all 5120 zmgeSSPHGwH??pPhaSrSJLiTox@pAQOZJlkMdBj!sJ!smYxtcmHFEe@dJ.!jcIHRXw&+E?IxjNcG!pY;He-NB*uq-/j&bZ*tbRqoId@oTFNCxgMiadUEXTKj
check all 5160 &nQIwndomYaZusEwnQU$azXlPmv.vff%eRwEZgOhff&tKfE$idkWZp/Ul!MN+EwV+XVeOe/Bnp!bEWouqK+PH$md&d.W-kY?n;DJznSf@F@WitSA/zm!.iDk
check all 5200 MOp&HU+gDoVph!vGulO%&i*?bUu$i?kO&EaQq?@w-R&Bdhj?eQh!bTDzKGD.NDz/ud!kzmI+Edx?&xVeRg?/bYmtuLowUzrop+dU$y%qBuUjZb-qlevFdW/P
check all 5240 ;hNMQ+NgM&wayBRg$CW;J;UECHBxs@cgYv$jHpIJL-QAIKRs%kq!m*Kyx$xnWW&.*aCF;Vw?kdqzfMlSl$jyF$&Pq?x?;skGf+VRl;EcKOiongKHwY*tVenx
check all 5280 Uuk.sqKGGslpxjCoRmiCi*F%zjaGxkvb*qqym+eAPeRdx!OKdIFLKw?U;/mnsqbR.%Ap-l!Xy%nv%X$sVxz*fPToXD!/m.?;vyi;Rcru&hDe&nPgcJc!SHAV
check all 5320 *gH?BcGqInZmFMbOfcBuCU*EpvjJ;GYN@kcFsQDLpPc-CHhvMwChnaipiIQeEtoH%da/xpdjFbZLibrTzlTlHHmge@l$t*z;mSH?R*ujbJHdYZVG!@*Fu;m%
check all 5360 RTzvt%ub*aRKUlgbqkWa$QIUJ*TpvFrIdpHD.ayO*+ZVw;R@qPITTUGDfaj?&OPxSHh/ISsRPR;fokIzco&?eI!sJQBh!H%?aUIzLQk?+jJhhN!tyaAO@It?
check all 5400 %M/WfuhhDBjrD&$RxHXvcAexf%b@?gKCQF$YxE/F%omxgpx@A$Rp!WoR&VQG$Kw@IpgEJGKRWaUzTAwZ*;TF;gIs+E$XhpNnl*?g&laL;!?mCNOqk&!F?qnN
check all 5440 wODsZfNxT+pE-%JLzd;@iODfoWwvdPdUDZoC-geweOCsbribMU&;FtWw*nOZ&dZ@CRr@?%Er*TpO;AqM@tAfAxGE%EjtiB;jPmxIzZyDAO$xBCQi!%SqbzxK
check all 5480 &JJPK$KC!fTPTVaffMrlpivKiv.vltuaakrszAk;gPjsV/UlNVMDyPiTRiEe!cDQ%&YTH.cSpMrsc.eZfBHATzjo..DgK?X?xopUGFpIsnB&GdhAZNDZphBo
check all 5520 eSNYkZ&.V!VArODd.nolqF!/BBZIoYU*SUUL%uwGvBEZuE.g/l+ZCHzazldDKan$RBrTNxsAxWRakyh!RcqWZ-n-zJCcgfSarPuBCzGN.IAUR?M+QzShjG;S
check all 5560 zhApaiMjMzcKPM+OdwLPtDmxsfl&;Y?uMK;v;ooUBQoZXbp@APxD&NU*P%UYIu$okDW*+XHTOsrFeKen/@oBnX%zdYA?y!Qst;xE&KtO?R+hTSS@pzsJkO*H
check all 5600 Mx&liozAbeBtXeFMz/tzs@ry-;nWsAfTMmBYyyI*P$GIJqztxVdBn$HkycfN-p@AAqGLLjRsvxiLcd?XLzKcnn?f-jTD!m&SilJby/+?b+K!v-+zaq*zDm$p
check all 5640 i;CDKAvuUQWZa?-Anepo*p$+fjTkJOU;Mk@sj!HkBWG/lPQUD/NqidJve?DZn.+dDSrf?+-kXn*dUmDsQjc@o/S+PqpnVeGTkNhHb-Ws&r&+/;FnT/FtTyDZ
check all 5680 ;utC&hVdrWiJ+;g@JnGOk+B+FyjnEIM;pADN?-rwI$ezv-PC+dEpu.%bAHy$IwTN%.?QUxug+RSnozFWC%I$eqRqde!UbRv*dNHYvnxqh/PTNRMQNkRufoE$
check all 5720 ?rW+YyLxgKlSfu+ef@$AR%$j-wQYkrZ+cShhqh*T-DnUB@Huz$M&t@orkXpvUKjwo+pFosL-%fn&Hz&rnrNg%J/UmcakFFC@AlozlSQK@psCsuXRLHC!%*Mf
check all 5760 *yA!hOWpOl&cbh*qODh/oBKGwyH-QyHZ-T@CvPaxDKP/lJhsCy$BcKdrB$*uvJwDi$Icjy*hg$csGVCflAvnQrUJ&Va!cL@xp?;jB**BS.Kc?TtmQ/Qnxeba
check all 5800 Jye&q&h!pVnbPl+DtNZNc*+;fVHsG/xJuc;SsN&bzoToHfqqN.abVdWuHdN$-tZnNPa?uBCgzuEuhplxrnvYGt$l%@LDC;FkDT.YGqfGiG.gLBMlALrbnAaE
check all 5840 Gx@LOfbHBxVHD%i/o/tvWGWn/CSB-$qzllfC%pH%NyiyNbK!Sr;HNMKqSM-rJNS$XIsiNC&iNxsoqHe%&Ao;Oda-NmZYSi!$gbSa&wOvkNde?%pvo/WyN.lw
check all 5880 aX/eR&QnqFlP+F%O;&aC;VzxjlvckS@S%eZ%T$K$cDA+EJa;twSu;KBqZMx/EUgCd%%ZBpbWjZIQjww&K?ppnEW$I/pZiy*knZ+A-omPFEHAnjCtEKWRE;eQ
check all 5920 *CvWD/z$GwuEDmWHsZSv&+%r;y%qng?jMhXqrfr$+witX-eIGOV.iAqCBFeDAJubEhpPBknBsUsDxNJPcFON!!$EpVx@CL*lXvPmHCL$yffNbSlRqCT;wA@E
check all 5960 f&FpIts?MBG+eEX$dB;gUplixd&-ZenWNt;x.f%+Mn-sRcskdMqUFYrEbd?MFlLbjTxnyEYgN&JmAVrVS+%XYYb.NTHoJt$hGp?CFnlOFZTtf-G&BNz!lEG.
check all 6000 T$?JpKZRCMxOsWVfAPuKpc.LEutT/jlSbKPomh%RHAigZX&JIizeAMS-*vWK@&RnVujzZHaomXtDE.jERKADKvf-MnNAO-;xLXfzLDW+i*MzPvFyEMn.F/GR
check all 6040 pKn+ybSQpbseJMSOAc*ng-LpWt/VQQHBhWCjLABvWku?P.D;vnnnctO$$MzCaed/TpjiDep-$QcpfxeVpz%%yh*@txsWMBhbuv?jRN*yTlp&Fd&ipCsLGkN$
check all 6080 dsVQ;VOg?Fkk&cJEWY*.ebFK!GqRZQMo!AKK*Tdv!tfVaa-pWMetK&RenWoaZ$;c.HfVINIa%C&XqcI%OdOEMWAzxWizZyDwp%KKnHEkotX--mbqRVh/xl@W
check all 6120 CPttO.Xcm&cnmKAadH*wO&lc&t$COq$GTvMCkVNeJQ@%*n+.rwwuG@m;w?RMqQSQgXYUTb.EUSkgG!!PF@M;xf.;ZseYYu?whl?h+TzT%HV-oCHPQwtnz%Le
check all 6160 Kehn;rzWdiMbm-M*pX%/;EmyIH;z@BsAwyBNF@c&r+knBUFvRHdMi-pfOsqHLIGdJ*UiOOWedi!GhDrDYDOWlrfHGSMiQDwhnMaec?a@qPJL%+xDQUT@m$JT
check all 6200 dPGj%uyLQSSoSLLI!PUzRzkGjzG?iV?BZyeFbHnIzCOl!ZC$+Rdtj;oqXbSTtpTZGT!$m@i;ZnTtmigXuxdqj?NWPbXOcvxUv$Iv&-w+MeZWstBKEIgTtwAS
check all 6240 -hF@!tsW&bP&dbDXqsuJtdfsPkUc@HTxTbUbkS$I*qFbxZZoS%KAqvsms*rbfQTmzBHesUh!d&.!IcwaxVf.jiUDzSvmx*fH*UjNyvw/hbViA+MfDNfLi!bj
check all 6280 VI.jaaN;$fOtQE$tiW-rwanMPGcpsECDoo*$CvUzIke*agRqLKLKzx&.ahDIk$Pdsft%b!-zNtPM+jrBw$zDdQ.lNRg+KTNoous.udp%XBmqWJGgaRV.AFq?
check all 6320 pTZVBEIN%uaEMUHW;sJOVC;FdFMaO;mUXOY%!EG*ZHuEG;QBAfRx-Isy&wLSHoDwrBF/-$?;a@jm?;IAG!EdTB$wBYkn;KPpchV&%xIAKMyvhbiK$nb?@vjo
check all 6360 RQFokdgofLtisRHvaMbQ&-&rUcvCmngXWf!*YRpP$KwMvimmK/QZ*HZT!rZuwvFmHguCC*saOxZjI./C$YB%OK%E%++mbK&PA.mOUJlBBYU!GAdHyViQJV$V
check all 6400 ?XqdCZsWsunV@cNJdJfwVykp&XUdWogLAr-YYI.;m;&WD/jfA!-JoA&RX.K&KVHSH-zdjnaszLriuGxshUY@*mT.FSDLaIMQRN*jY!Ss@KKJIE%%UxkZ*-/j
check all 6440 Zs!%$CZRaX?.zMJ@u/y&+/OCPI&ju/!yg-@QrGxSUsSlGwU/GQG..NfGM*Tj@?IK;jcoI/+/M-dosUX$QfsYEYWPoOIX-/pitVIARMmAZ!XLknEjpyMN;Dl%
check all 6480 OHwsvWEhQl@lbMG.jbZuTcQK!NzfH?+xCxe%y*hR%JJtS*;HVEY?HIRaK;PvtNhNrYTetjMiIJNMyyBm+gawEqrvf!;zzuuLGILRWdqcZuwOBAWF;F@BFNXa
check all 6520 rVbQWMBzvrfYYbLkUxM$uv!bOE%SHIMiRzeBSEDCM;IlX&m*RIHUfwi+g$p$eebdN*aOyocEhvf?na@p%Nf+JYFAY;vrctOeGmz*+z$/Ym;hRgMZQuXHXPBg
check all 6560 l&pXvHWJ+YzP?QcppjBt.ce/TgfiRcKLZzQ+cZysYSwM*PUWIIea;;;pRR-M+d$-hxn;GK;mn/BtMwY?S?H*mEQh*yVqfN/mBo-*S%yX*WwI*M&-HkB%icNd
check all 6600 eBjqlb$%;PeI&JGMfKsiOb&E-AJlVbgQr!zPERDy&xgT!voe&efLnwfp&?+aiE-GtkWRbrlG!rmmREhL&bRkq!z-KA*fKXQI;%+GZMKUdplXTj+ofNLV@r/f
check all 6640 endQWXzyUoLpkJHxCP?kX@Ov-pG&Y.lrAv@UpnkEBQ%ZmkcB$iEgO+An.tA*RfHp!GYtjCWPzZysE&kWhe-gW$YubLTd%NY@mc!$LI%QWHs;lxiNFKHkAzpv
check all 6680 fxZfBJbjn$VkehtFd?D@uuwo?.saL/v%Ru.wodFOFNj%S-Au-EkG.$wsQOHLo&/DVmseauDBf+p-YFZEz;xNL&Jji@nkq?EBvMS@!VyQXGnqndniI&U!l*SE
check all 6720 .%qLOC-/duVPILfrPXsLqmYXI%JIDcvxG;U.mGT+puw$jVMQCsYYqZgHzUrcugM!sUp$MDSLVKVHIVKD*zmpBdhGrJJZpByboQz&FX!Gh@Y;t*vQf.ubrWP/
check all 6760 CzhfVugznEoU?drH*tl%$U/ImXOCse$@xVn/bQ;aqX;lLwCvtw?k!M+IgjXOwTjtV/UNOOyOp?mtAgJqKgDmnUXiOGdExiFPuFURE+z!r!j/%Yt-UjaxvwLz
check all 6800 ER$?GFpEjmRqDpbaU;z/BYYo.NBBUYzIxG&vWxmlhtltdhEZfkCb%DzAktHzyPbBrIGUC!/*NKbGhTE%;ELQCr&b.AXPkG*mYwv.c*QbDGs$fWYFX&V%nGnW
check all 6840 *KGKCRnUEUltAsOcr?azGc;-BQH+dImYSmo&$LKzOOC!AzuVfH.&gnoP.xfOGA++X&eT%pQitsJ$!rKS@Yk;?H@O/AN+&nuGGv*davKeP;pALXR@BeeYU@vY
check all 6880 OUnkoBEqOqe*l-C.jZL!yDnTEyGbn%AdqIxMmzdBbYFDup%zXc%MXuOm@tSrWitoGyPwRt@a-YPSkTSBY%lqIJNMobPjeSnLR&sq!IERlgciICR/;Sb$I-je
check all 6920 d.GE!lE@A-HKH-gTMlox+E??FeAmj!&DdOE!+Bg*B@/SHQBrDvbGeuwV;VwK%YEZhOok?ULzmqv!UT&lV;Vi$SNAiG?kwyq&puQcU$EuMSbq-f&%oIYaUMJU
check all 6960 ifb+?IMCzL;OTydpSE!fRXzNDzhnq-csMWDYnxPeGqMIV+CXHWxFeI@/jld.GfwXgFEhUQR@KXwTogYmp!EPQVYkeXfjWsiW.u-xh$WsOHHBAkakFexTSQEL
check all 7000 VPj*RJaj?Ku/wG;yIMNYny/qcIqhf+eIxqxxpBIuZ@pLfSQUcc?XYyLb$MmLky&NDpyHpHVJ/ppkJAKpYF&*rg%tsPgD?UP/X@hHb-BJZvEeczTv.VOiBLpr
check all 7040 Z.Lbey;NA%wRskbH+EfLSNIohS/CVEVSny.kV%WeloSOeRkfj&ql;pxgTCcq*ST;TvvdcqflQkpEitEEiQluhgkvNu*gbQq/nF$Azm@YKnv%HfwjVm;Tl?bu
check all 7080 ?mtB.hOEQOvXkkAgiNaXYacMw+fS?kET?PGAj&uAB+MJmKMlMbqEJ!nM?F-DLleztndYWqcUa-@aMA+E.xC;r&*KowTzUfE/e$rdK&KFjHYRe&nYE.o;kqhG
check all 7120 .WIx&aExgJ%JhB$QrshkdVvOxyO?K&inAmfkFy;qwWtaNcn;xZSUfkjex?uRDwVnmqvjP;.SsQ*Qn!DMg;WQXKvzYdew*;eh.taNtN?BZ+wvZEf+elIgGqfH
check all 7160 ImfeJDwxznGgGw$nhGtR%jGfUWXTYKNiuSecDVqqsWMjhv&iX*!ay&Elcoo%AsJ+VP@udSO+nYRDR!UZ.*kd;OLXUXcy-G!wHcilT&lT/YAd*+o%E*HB!f*x
check all 7200 wco+%dL+IGxw$S$!GJvy$Zw;PCVhKcHsdRAmFVivo-IbERi;BkZcpTC+fp%htmFq%*CT%nK.B@xfS-GY+yZympLsCxqT!%o&KXQWjbO!PO*mWy./TcB&;Kwj
check all 7240 PglWeHGg;?lMCsvajc?XOQ;cOosWfmkwfkyiN.bBY;xXIQ//q&gqG?DeW;Xuo!a$qld$jBgDDmVBfs.j$kIRrEB-ZTrfSoKGfIQgnpAqdsbOqLWaa.O*wP!.
check all 7280 Is!X@sFVPC?RvuFC?fyN-wfAO@;$s;yeUKhBZHFOw/He+QMAiaqErS*YdWSSskQFTGCqShcBYogguaci+-mv*xIT*wUIex&eF&+SCnBx&&RwwzHVUErPrCXA
check all 7320 PorcJL@RSUEjm.*a+RqeoDYnhRbOSlYVKAEx@QrG-iDMoxvpFKHWluko*VwFHriNaRGT@CTriufTjtjWYIm!V/EAKRvd$/ygB.$a&txRm%ks%z!ZfR%kHBIi
check all 7360 BDwccKqEvmqd+c+Cmlyteb?gpGUFCreLkZXaJr+l/UZq@iNMf?kobnGSJIQoz+%fLi.Z*UeyxTuAZ-chLt?yyQklx-bU-/;qQ;JYUKSuvyrA@u-dT@xMEwgA
check all 7400 !r%/pVzkbFbRte@&/$c%XJo+OLdBP+@H-cNL!Dcw?%hH.TbVl?M&sYapcc!?Jdg@JQkoFdnqVxT.!Ezd@e*ffMe.PONtvWkrKJTlvzIyQ@-SpA-yaZG&wJtb
check all 7440 UiePK?.dfOdsgp$%Ar%EbHTKj%ed?iPtSCPq+!T/;Gb%AyTTkVEnFGDn*!n.GbLM!OG?N$pSTMPes@xeSP*Q$o!Is*BTmbVI$qB*+gA?WRtt$tRJKMXxupbu
check all 7480 SMgZACZL.HWfkXtC;dt+TKVPOCjTwvSWO$A.Bs%B!NZgukYZMbEsjNXqDiy/@aUJLgFT.GahVAnZRxnCqdkBp-M?tR+YSpkjR!/ROPQUK!cEKoi@A;jKXglo
check all 7520 /NrdgmirCLfIFlXfOHvUPqVOHakKaz-iWtS*HCXkMmbHfEPFqlb*RD%NnIXWng;D;F/fKISNYWgj;Q&$eZ@jhwbIez*nPoVxgfFFuqAt@fQyEcktAinHCb&P
check all 7560 xuXj$MsTbafTXXwLAbIaK@H+JVBV;yT&iNX&*AI@soorDPgT+Qr&owWO+jTnFVXpa&HSPkij*JW-Q$uheXyxi*SaYef!w%MQfp&UdLFVXNnNAmBhSp%tx-+K
check all 7600 VE*&lAgBge?Y+.dFjZQ@/kvNaihLV/rrHrw-Re$QDK;%PT?aby?+IdkVnBtTtGGBN$Q/CRfCtPfNt/ZohGbioe-*O.MkgoXP;vXhH-GVlYFf@lmt@zKVNuYI
check all 7640 EM!ZXx/IIfWSo!vw$o%/%?Qr%a@&lw*%Cz*;mydhUNcqDccmv-vh&-v@U@@AZ-Gf$fKp!JIrgElELzyT.YZhYC/Qy%aPG?VugsKEwT&MoQMT.RsZlBEXx+Bt
check all 7680 rd-Gl@/n.Q@X?@FkFj/Lb?d!wvk?kD/NlTlRMgZ&BBt.!lYkRxGEAwAlULhPYpUaHG?mliVVdb.a.JSsXkDe%vtvuzXUS@pX$*q?eITwfESr+sdnsLw$gZ%U
check all 7720 Q*&AhgHzCMVjgYHalhwVDbMEl&Hk&zbyrn@IoRRFXSK?gL!i?DIC;wY&Gd%+AKIIpHsSsyi/C&BCpLaIQBJzmPb@O-!zAgBkJQJUYWTJP/Q.HSxv/@lofpSK
check all 7760 TUEdbPAZ-z$HNkAfzDELvFzhTTtQZzf+quHCP@uXGY+q-tnZZF$CdxiDqSCC%F!RL*To!ch@$evkaGGHsFlI?wsyVvAAPcQ/vmPpM;g?!zra;DnPfoJmC.BA
check all 7800 tzcCFhirhmoapQm?dOxNKCwsDQ$p@FB!vXS@.qGp;DKES%qylHh@dQvvTmubgtTGhj@w*whQcbzWuXs*PnfIUEPDJu.GR+oPk%;Y;Wtd*iu?RzlxQ$t@yeq!
check all 7840 Clm&Nm+tj*$KHYTTZxBVuX!hJVe$s$FNzjzQFQw!yj$sLLP/gI?a/FH;F/T/NO;!ewes/Ejfhyg;SyKm.$urT&aGubBzY*AknZqasuwDoFMA?JfygOF@Il/s
check all 7880 NTNDM/RBUtPy@G.ig$deTe/JVE*BjjChm-FJUNHNG.yhH&Kx&t@@SuD@d?-rp@$Z&v*JbFOOKhwSRBoQ/m*l--HsSgA%E-WTfdTm.F+;HSDbh?P+wQmKtW-%
check all 7920 vR&bCZGimeXVxq;ZQB!fsP!B.H!*kvKmHNsdniLVvBMH%xKU?@;%b?B*kSvc$xixcLyDv&hVV.dVbL@C-XFr;ehJFECxmrqwFKwkb%;+ZoF*ufDP%I$U$Q*Y
check all 7960 Muhd?FdF;oX!eVrxByTgl-r!k/X.+pI-d%vFAOn;ycjy&YQRZD*HoIjmFpyhWIwlRuygg;ZoGfJ*?-h?x$wHZ.kDsV?qyBe-!NN%?HCXHSdSmhaeaR/SK%nO
check all 8000 -jLQcERFpx-K*EGStHvN-OGK.jE+B.gtw%UYDH@*@CTq$mCP+SPYahm/vOcjgZT$XqRdi&CAfprUbqUIF&$$$VcQnFCi@KcrLt*Lw!x*ndIPNaoM/XAP-A*B
check all 8040 ZEk;bYTpixTsAGwTEPz/hfRpvsJQn?.guSxCLAyR@SYsRqP??eFtyQ+.FKwIjxhTvjjw.oedxqxw.qP-bnvx;MJs-m@Mz.AaIOOh//Kk@kTLL-rkRMJhb;Sf
check all 8080 RWHUdJGG;iFufs&MegPh+okEfP$QWdE$.sz%P!VNDba/&gE+uNDpRVETykDfAc;gWVB*?qvXHJs!OsAjPvCc$ZFr+dUkLqj+eFc*aMPXUjQJQRv;ARDqxKE?
check all 8120 -MoYjUtYw;*!STp%?GIij-$LuOkS$gUAUXy/*CHD?+OJmz/J!NEaJjmoASymCrP*nClRBL.xlhOKy&&&NEGyFr!EEU;SQSRdW+uWHH@hsbPQ&epKFvnHymBx
check all 8160 sAiH/a@SdHahecXGmR%dZY&pt/SriMNaSPQ.@WUQq.V?YAO-%SMLgY*i/V@HPQd@VufgRKF;+Un/OK+?wFiZvM/Z%hqU@eR;jSmmQ+%f&Xto@BwXYNa;iuK%
check all 8200 hDYga!gOnSQhUNhwJUAOeFCt*QdmXopNG&A%PS@NC;fqfTo.ZYf-MdLjfT&tOHWgref$D?%&SpliPxVFSoT!nKaruGts@O%KeOhZx*KUZOtGWPiinXOI?/hw
check all 8240 cnmc*im.e/xNsAc.-*!CnJyMqIPvs+aq.$;rcULi;!mLjNgVShpHpe.ZtGlqaKOmdANBz!I%ehO/;RoKLwHQSy?G%/yI-%cLQdcZdcidaL!-j.mBfQwMJjrn
check all 8280 FCRHtTJAFDQX-Ga-YT%CPv+W%vfClUvoH*u!;+pv;&cWDp!Quk*G*qMIiKuWju$PyNU-Y-+!UGGW@I&Zh-a?gulHkwP@%;Po&%TGYeHQGO$e!*PylO+k-rOy
check all 8320 lR+rlUWg%*OVEC*;viA?lMga&.AB-AxPPVqcsT;azg*HzZ;dgckZ%KLu%uPiFJRcsC&uYiZjgFQ%hzeTOvJlL?A;LvVDWNajzpsV!TmVF/JVNoveK+VQwUSO
check all 8360 LU-YmxaDgvCGz?VYtyY?LXNa-/FZb@UZyt&/EveDtKSKCh%.FCyjE*GVvzbZ!Yb*o.mQ+cs.r-/W!ifUKZ?UeSVMnNVk?D$QIq@Zu@aAbX&pP.HZfrVPeDws
check all 8400 %zFoVCf!ssv/U$iZjHkwBnqVSBsPOlP$pp-*fc/hV@JmYctJjXRsMAerhdqyd&H%IOPfIlTO$NtAjaXghmE-Oxo*YbJCnFjQqWtAGGTdTxLUvMVMQpvR-l@K
check all 8440 HXHx&Gcc%G-S@.TeJMoGtoLG*BxszcQnAgdeJ.qLsxk+veOxK@jDgfgNTe&smm-w*-%vSzU&yf*HCbB;BFRzB$GWvGKTHCxiRwLiY+uCyPM+PNTZC$IqgIVZ
check all 8480 $VFvJp-;sItGJp/Pan&Jio?vmNd*ZW*E$Hyg*F@%+s!nS-NBAo+iKYbBH!XFi%fOe;MOLK*&LorPe+GbGsQogqbg;O!crkRhAnOlojqyXIvS/BF@gKpCYpP-
check all 8520 Nyj%KyRkETxZo$WeH/S$%SMn&$u-FsGuGQlmce*BgbQorB?Nt?dfLjQEsExLZJ!dwoXBypre;oHmhE&K$-kMjAiqGrVd*!xnOO;uavQmKUBgN?-BP+
check input 0 qFo3O3K15M3K7M3K7Y3K11Y1q5K15M3K7M3K7Y3K11Y3K1q1A3K15M3K3M3K7M3K3M3K7Y3K1q1A3K15M3K7wk2G11k3G7e3G1O1a3G11$3G3h3w11G3w7G3O
check input 339 X1?j3h75W3h47y3h7W3Y3b3Y3r6M?;O3+39n3Y3B7+3$1k1D3m61h1m27E3Y3L3D3/3O3L3J3P3q3D3f49dgHB-2Z3GSME.2b*h1.x1.2&1TGj2x1i1l3R1I
check input 818 l1S1z1G2%3*3K2Ib2aD1H2C1XPs3u3n3j3J3K3Q3T3c3X3G3;3G3R3;3u3H1rv@3n3Z7g3Z3g3Z7g3Z3g3Z7g3Z3g1J1W3Z15g3Z7B3Z11B3Z11S1J1W3Z15g
check input 1080 Z7B3Z7g3Z7B3Z5J1W3Z5FAw7g3w3V3w3V3w3V3w3V3w8&1TK3Q43D?h17c11m7p3G3y3+3C3a3vb1RA3R3P3p11o3q7s11z1ilS7t3R39F3@3F3@7G1Ez3*3u
check input 1463 b3u22mF47!3+3g3y3f3W3S1x2%3@3%3u51d3u51k3O3*3u3s3U3&2WxCY7s3*7d3*3d3B7&3B7A2Qgq1!3M23O3M7i3M3&3M3O3M3n6V1-.3W3L3N33On40M
check input 1955 O3W3O3I3n3!3z1+1&4F39*3F55m3F7m3g3/3E3W3p3q1?1lT7a3A15I3A7i3A7T3A9V1E3A15T3A11T3A11T3A9V1E3A15T3A7fW2a3W11;3W9&1K3W15s3B
check input 2361 !3J3g3J3D3O3d3o7/@1P!3M3j51f23V3f27Z3f11Z3f7j3Y3r3W3v3n2?abA3*3.3w3Z3p3Z3%11B3%7j3%9G1t3%15j3%7GI2P3I11a3I7y1h1s3I11V7$3L
check input 2739 q3u3f3/3X3V3N7lh1.?3@39%47Z3%39@3%3n3a3f3$3K3!2ANG?3I3y3B3R3K3q3Y7M3Y11p3Y9/1Z3Y15M3Y7DU2T7G3T3.3m3.5r1t3P3N3y3a3b3S3a3C
check input 3117 d7Q3s3M3A3U4-1y$3f99.3f35g3W3%3C3X3a2?a1L3S3J3O3j3N3;3!3a.6&3.7&3.7v1O1*3X15U3X3$3f3M3f3o3f7N8&1Py3o3M3*71F3*47F3E3A3+7W
check input 3615 x3%2DY&NFUF3l3Y2i1X1n1U2?.?2k3F3y3h3y3Y3F3W3Z3J3b65s1b55j3b5s1b15e3J3%3Y3Z3I3.7?3@3m3M3g1fgE3V59h1Z1H3l7r3U3h7.3G3&3*3/21y
check input 4033 /27h3/33y1h3&7W3M3p3+3F3g3j3m3Q3g3%3M1qIP@2X1d?p1S1f1J2v2i2;2o3r1L1T1!4K4j13O2;O3kZF1v1PuyP2L3P3+3%3n3X3&3k3?3n3i3g3N3A3i
check input 4301 K1O1e3v3d3.3q3G7N3G11N3G11j3G1V1W3G11j3G7j3G3j3G7N3G11j1V1W3G11j3G7N3G7j3G7N3G2il5@1d3l3O3+7/3m3x3m3x3m3d3Q3S3Q8+1Z?3Z3C
check input 4589 c39V3c3%14HB35W3B3k3j3Q3B3P3/3+3ov1-u3K67Ym34s3m7J3p3G3q3i3;3K1e1JV3X3/3!39/3!15nZ14/3Z23-3C3j3I3/3w3t3c1s1Yg3I3Q103G3Q3K
check input 5151 M3I3*3b3j1w1it3Q3Y51k3Y1X1Y7k3Y19p27Y5X1Y7p15a3e3X3d7w3Q3j3x3Q3l1JL-3L11-3L7-3L3-3L7-3L3-3L5J1i3L15-3L7A3L11A3L11A1J1i3L
check input 5536 -3L11A3L11A2@?5@1q3?11D3t3u3y3V3y3c3r3c3J3c3j4Z1Ym3B63S27m3S19i3T3Z3C3Y3r@1+c3%3@7n15hy2P7$3P11$3P1o1d3P11@3L3D3J3G3J3/3!
check input 5912 f3Z8M1SF3v56/T33z3T7g11Z3g7Z3g3X3K3T3v3y3@2JBFk3y3Q3k151R3k3?7a3e7m9a2v3b3n23.3n3.3n7.3n3.3n1r1%3n15c3n11c3n11.3n3.3n1r1%
check input 6439 n15c3n11c3n11c3n9r1b3n15.3n3.3n7-3n3.3n7c3n1r1%3n11k3W3C3F1yrZ7I3Z3;3f3;3D4H1rs3M51S3I3S8kG9D3G15V15t3p3w3P3N3j3I3W1+r3+
check input 6798 w31+3w28qY29X3Y11b3/3s7!3x6c1IV7o3$3o3u63+3u35%3S7l3X5Y1ehHbn;a2sJ2I3*3W?2+1I1b3*3.2aX3H3R3Z3;3V3m2&K3t3$7M3Z3s3H3a3m3a11m
check input 7213 a2Dy5X1I3y7m3o3R3a3m3K3r3a3?3@3Y3z3&4v1+N3A19u3A43HB18Q3B3Q15A3T7X7$7i1N1@E3q3J3G23*3G60il17%3F7-3G9Q1Ha3y31.31!7X3!3;7H
check input 7687 C3E3q3*6y-&o3B3Q3F7y3F11y3F11y3F9N1%3F11Q3F7y3F11y3F11y5$1Uw*1p11P3p3j3p3j3+3?3+3/3+3/8V1vY3l27n7a27w15j11V5UAi7+3P3W3?3x
check input 8045 g3n3Z3?3f3j3V1T1YM3Q3K82Jh3!3h19l3a3A3f3F3-3j1h1p.3o3%11N35;19c15j7T7q3Z3j3v3$3Y3F12M1/V3f3q3O3K19Y3K11Y3K9q5K11;3K7Y3K11Y
check input 8487 K11Y3K1q1A3K11M3K7Y3K11Y3K
check rider 0 lmCes!xOsNoHRTCu%RhtBN&%ca!J/IhRGyBclFJmUEy%M.YxgK$+PhPqan*AjcJ&?!M+.WZG/;UtVY/HcSVZ$HEmzkRFv/OIQrhgiezNOMnszJxNfNJgDWos
check rider 120 jwJhwpsIyE!F$;Bst&ZNKiFsAxVQ$He+qHJaZGStbLpcwKvyMY.frENpRQpHk*DbIsCE*gIQrAZA.Vd/y.F;lCYv/G&mnk+!NGH?nai?Iu&tBsVJUkHbrWa@
check rider 240 i?zRGo-$yeWwF&ohXrP.;OroOw&1Bzt&msKBbiR+.wtRubGb;MEBC&hSGRp&+dV%umtLNQ+ObqAcwd+Lwgo%z&c;xCzLUCfya$SwDnUIfpCbafazsFmEU.O-
check rider 360 FOEb@n/.boeJI.maoAbCFuoSPwnthCRY-IC$AzoCGAFThXNYM;IEbMi1/cg&hvGXfX$GV-ym%@/Nf@k1tEbP.g;JsXcpDz&%iS!RV$nmKcCDLTlapY-N*fsP
check rider 480 YJstdxQ*@KBJ+!Bj@u$LRxtSdXKUWbQHu@-u/RNs!sbLvf$j-c.Dn.C.1KprziX;zc/*MbRyA$WgEiYV?ChtrdomFQyk!-&XAPjJjaWf+z.RL-ERv-%!PXfQ
check rider 600 IGWyzVvbC?.JxoktmjRYtWRIEu/m&%$rucdUeVwdnI$hbcLNByfp?bB;-XaidW+G%ypJnRze+qGl%VGXOG.jMZi1vU@ikdzM+lpxht&Yni!qY%kTHXYZoP%F
check rider 720 RmnUiMrDHx!OPRG1&n@SvADS/Rn.oJj+-nqjcYDP-.LPpQxOGN1X1YF/MEzwzXp&1dmy*D&u&By$Q*Hc@BPVLmIJMTu!oebnPejZrDhRxOg?FXhlsId1vTMq
check rider 840 X!dzFV./!R1FBuZiPkXcRsrAvBZU/nrS;HjHa&/%fisftpH/+rGKQdXGWXZ;*nmcTiRIdxjUCn1CzaZl!+-qoRc1/2jBowL1-Rlz%cDkGvq;P+RdalRIjfX?
check rider 961 Q1$TebXxTIBo@WvhcTkRYUNQBxh*yAE%w*vQJKPnrdDg$tZUNxRx.+tR+dD-1jBCjL$/kiXf1xk-Jcd1.iMRe1OD+C@q*uopIE!pVPIUpGSgmG/1nhYd*lrG
check rider 1081 NkQSg$aDnq.f;FtjyNsTJcztq!dem$IUV*SN1-PvHDG?m?aQizRS?dQpRtFDKFpTG?SAczWBAY&XMBf.1Bj$aH.hikXawmDHZpHaeYq@f*HraXkpUJbi&KmA
check rider 1201 $jEFxBP&gS+W%EMwAOMgr&P&MZt@VAO%1uhPCVUkKlK@+/XPYDqDNHK-sh.mQpdAHBaBToOJnvqdFOL&Q$A&dsP%;RYL+OXa?ygFvHW%ycN.GhB%uBFKxQfq
check rider 1321 NMovYls!%$Ro/pd&wlPme1FB/Cp@BRZLWYeDeQkTm@&BFKdNj?aSOSFKfRlr+xzqdIEjZD/$!AwEK!@G$Z@zQORrer&IVW@s-d./@sQWTF-KPbFLA+umvpfw
check rider 1441 ELXUzDJTZHiRHfNJBUpgsPYjip*BcqzoTYvseMDjXdPYzSKtJ*yGaROTG$XDLQ?Qi$ATZ&R$&*!gdvD$r1BgJOXfzcQbVzMP&DdZLnKV?HF?RBAR.Z?zdpRw
check rider 1561 ;F!UG+zPBNWH*CAb;+mjPxVwhdaXzhjFlfKjcCRXfV+Mi-hV.SOZxy+DIWVtqjQbpXOm$V?AL.ubs!lPcy!ZW/UyoD&ZTC+.PVJuv.n$@BZ@F+UBbzbdasrs
check rider 1681 FsfdHkONzJ.&Gp?%ikZR@TKkxAyLO+QReKv+encB;SJo$ZiKgTOaAHeBRcOLQSJUJQs*MsFhes+cLvz$LWB!duvHBWhHlf&WvnkUoTncOhjHYl-+XO@OCcGl
check rider 1801 BRo/gN!UcyE1*yAOGX+afYROp1F*qls+LYAt&hElVm&*Yn+T$.BEOSelXldWnCAr!S%uV%YFo*lBTWQE@X.M&gqoYhi@ru?sKOy$@M&B;Wxom-RsMiIHtN;L
check rider 1921 c.UoZJ*SR?FCdAlGhDpxAIA1nE?gbHlZ+S+R!/*D1EvhbXvJhY!%DJau&IiCv&YhmNEoY-lqBim-@u?qymOwiZ*QpBhAcDN1?IfidxnEILe%iwQ1;yWs?WGO
check rider 2041 K!kVYfZbHEoi-WvXRTLmywgXzUqjCNm&aUw-NbLxyfj.jvbTUpoOVPEb!lYi1Lz+&.wDjrWkhFdb%uHAY/lgYI%Hvbx*ZiLGyJQdQvRMwMhaSIz+d$uNHBN+
check rider 2161 cXNJ?*W&@t;ro@-la@+bUJmQihQ@1iAw-iE!Vd+YNOz/$SYsfQGUbkvR@ZkAgzdTI*japVyszj.ybfpOA/jEntTOJ1e/CE*!izEMg%my%KXUm+*iyj$beHD?
check rider 2281 gCrer;tmYvZnuz@RPgGntk$tIUoDvcHw+fARwqDlV+moaWgi*RVIrTRjgJFfc*bJ%FM1Zz?LwBv%wSk*hCE-B@dYzb?%Remn?HNKHFJS$XPTv+p*oX%akzEs
check rider 2401 @eWL+.afTMy$m+!zmS*nYzUPDeoGImul%-hVePa&VXQIGEMYMvIH$SxwM!&wawbNiJMHDr+trBcAWtI.el/XBg.hD.wbkv@L$@j*+H/x;Z&T;Eu@rEbHwA?x
check rider 2521 @h&vnCas@Tc-i?SPN*GPQStzL@+S@;zsZCEsKcn&B.RAnGk!&kFExGOFUSOXHS/oJxFpWPBJ+-P%Q+Fk;@qh-r$pHk-Yj;g&*pWYDYTxkRfV.KOo?%VprAfh
check rider 2641 d/Tj1E$h%P%yd!iwWwhYQ?ZYbBTZWvTL@foTQ?lo1$gp-;t+F-IRCtk&?-X?N?EHDYRC/x*DsN*V.dC-1me*@-C$QBS%wnCYFIwAY&Ay.OJ/*oSjo&yTYJ./
check rider 2761 zYhF;Lrvgq*Fny-WeWR%iLhjbaRd%AHXnO;gIRLt.gmxhn%ZDFcL/d*PuNta@UkStT%mtKgF;-/SfJZaXKGUCziI-VjNg/hXWAPIAy;CAUhbkh+@QDAoxd?g
check rider 2881 eo$;no/wV!p1bZDs?Jet+p.MPrzABWhrJ+qTIh1sIH&lg$hJZIUda;G1MVIHgpGbyFakMja1pQ&eUf@tTKEfuyWFMj&bmpB?Kmqglm+FDEIgDLxpaqGqSKq/
check rider 3001 bwpHRsaTZpD/wFyJHNhplGNEIDQADdxgkXiMg.Eqv+KJ1xD-dlGD;gGt1kEjldJwRtFit%qUNSlSE-CLRYyWPFIDh-adZQEYmfVhmwlC+GDpq$syXByn?W.k
check rider 3121 Nf$U+Vga?1pstoe!-TaeAUE%?b!JbaXFTG@ka*I&kc-@1cF/STfQtJQI&h&sIEo!LR?auM%CfEami&LXAR$-W!HItQ1/sWYvbiM*yulhwIKpakWKWXIN1hmj
check rider 3241 hOAQwJURviKSR1LEyiX;1ERGdIF$.+Fcuvx%XdhDUjDezDUjKf$*i-@-KekCg1X.yL*lUhtkBR2!pgB@$x.1sclI%iknLheR.+&nwS.ETWkl-I;d1LSzLedV
check rider 3362 -rYtscGKegaKxbRAdQ%bI*A.KgKYOZXSPeSWY@$o&-1cW*peiMTO-yksE?ioQn?BDIl+tISYEAX;zOG@Pm!CZ$uqrjg.qzt*W!xY@?KQF;vS.qEx&kCw%ytA
check rider 3482 vu-BTF?/c+U%b+xC!m/GXOnhyjhnNKDxqIul*-cTXNHvFYPoABM@ukZW!if&VAl;bM!KjESQb+XHOd$V&hBvj%Z*+EXyk;?*uAZctMCfxt1Y;Er+vycCNaEQ
check rider 3602 JekbCsc&ombLMoMvWoGYLgDnqIpUvLdBf@iGpjGB%a;qm.pMNerpBjdLcbS?temIRu/ztRPaWemYmFf.T.c-hL+v/sXlE;FZIo+UMNGcy*1J+%mgrMNVvD?O
check rider 3722 HqIAaM?aXfLV&omA!ivAoKODma-whGMenMcu+RIWXQqeHnyRl?LeO.mOCqk1AD@WvI*hKJYs!kSPNU!w?xqc-A+qRV?tkxusWx?xSd-zPSrkQnA%BNCR$wOR
check rider 3842 Jt+@SjrcOM*IjTLCFsreH@v+BcsDS1pJQ*YJOIRSjdDeGwz+ZxD!NOPVZcaFgk1$-gOi&FXeVteFCoIhPqpnDyisvxcZnvXP+WiH1GUnFkUBERXqXP;sgeAf
check rider 3962 McjSoI/zQr&A.dBjRkYTkiXMFV?PrsyYPZL+fe$z$cm$XJT-.li-/uHv+RhadTV1b@IT!mqMHYD*;JUnQaHvIg.dbB?oe/.?i1yiri?Gqe@*S@vZ$ZEtL-jo
check rider 4082 $sz-lr/GpDhNslVnUSxAUAwyPwEVf*FqjcHdx$M-&XBf?$lTOLa@AQcq-K-!hd*zX+YAktUF.mcZHKzqS;BTFxkYsRb$Z/U!z@eW*DA;SlgcQoAaX;S!ntdW
check rider 4202 Fv&tohLGjF/PRaPF+S+PX?HyPV-FjU@1An+*1lPrI&EJzNq;z!tCNTt;GnioHJP-$@-Ylig/OlOM@+x$jlDBE/nZq/SG;R%AaLKDay!$%Ejz!K.tp.jhHiBV
check rider 4322 stNmLtogvj!P@NSu1QJhQIOIfW+YacAxRh*G;wUtlZ!ck;TrbSTx&a!.XvkBy/bphP;tSluBxgPN-!Fq+R1iDyFQ%/b;cyqh?S@v.L/DnUL1*/iEb1nadTwT
check rider 4442 hQ@YWkjlElhEN1.MApKhFXtJW&iHMJyRiRNS?xjzsn-.cOkw?hlYqd!eNIMrxZakTxasTJ?QqR?qGrEDuW./BgjcvxeAg&E*+wln/@hBNxDfGHxPE/Qqc*rQ
check rider 4562 @&QxDT*WgFn+QlZKfJZ@+IWmoQNbMGazgNV%+G/q-@EL.PXhLkYToi;*&1W@fc@TtZnwA-VRfRiPNozWgR.TlYZpxKadIydP.l-%PEoBYSh!%@rIx/.UeikW
check rider 4682 PVBcVCj&ik1GChCWFqorU1F?ME%TdomzPEdbtetuk+Hx+$qh&huNSV.tiKHEoL?cQrBUHpQ;UP%EmKtJBA*viTWXrLIjqzQSfpZhkBu1yg&Z$nfdX%zk%pb%
check rider 4802 F+/reb/tXTtFpv1sdT+bWnqODapL/j/?VyvYzVciNp%raGMh.iB%B+SrVICf!hGREugabgPIjiyciKIAGb1qy*Z?Q*s$SMSzCbfVOwg%Pnea/!%-SsFsFQNz
check rider 4922 ldTx&LpaxBD1cCMleFfkj+Iuz-*ahcbFgm;ojDTop$Xfz?zHuYAId+vTj.rLc-buITvHQ&kspF*/IWt-WLvhJYdU?AkgrZ2K%UDueuB+.a!p*ETvFtMmdHv/
check rider 5043 x?KEPJDRAQfnZplX!mMKQl$MeVnOgSmxVf%YL!UaI.vmY1&o%RaKz!liwkEC.+I+GbEgzrSsPXs@R$lxUXkEi&!JzQMWaX-GomcIjEPUIiqviECIhwZUA&-E
check rider 5163 f+gFsiA.B-kibqbMWj*DKq%+i;VtXrhI$kGtDT+SHUY&Tz@jMCv1uxy;QC/VHLONbFqDIYF$DUN1zkAWVGFcwR@HRmV?&Ddn*-MUN1;cIiX.!h?KPiI-ba;i
check rider 5283 Y@Qrwja;XDoubOTb-IZXpjRIDo;bmD+vuHY$wYPsgx!QVPvN1Gn*wp.-?w*.V*G$/V*Ddqmxn@jMuJSQwv-JD$svO$BvSl%kq+mQfSLo1jfGv1TnLiAJqePm
check rider 5403 ;?hFp&zShtAY-EIRAGh?IVdp1@YtRXqtS@TQYCx1aM-hgRPjkGKObYkjU!TJqFmzcYPsj-lB/wkO@s+CMIHL*tOaFyeBY1edoKSVMpEuncYr-dbrEc;nHx?N
check rider 5523 plsULgPA&qNjtwUsQxVoTtiMYr;r/ipXZnQDHgQwnzUePk!J;ocfTNKQpBexjwlz!SB/GubnZXS.uwX;kwElXB;X+qVJRifAuXKoImLVRjs@WZ*apyTXC1eX
check rider 5643 -St;FZ?UAIN.tWNkM&guenCXcb!I/mWUmaDm/DKBkbH@aW1oPSw@Uy.UZ!ejOhyYkhVJUk+azUIPZRF%.CZXxbUbNK*&%u/oiY&wF+qc.kaNTwkGnNanEzpo
check rider 5763 v$FzMFNboWaU&UNqdzwquE1RDgRMF/wREIe&j/z*+e/MOUrRnAK1zJj+ilRNL@wLXt*O!Usq&pT?jS/qA?N?GyUt*PtWO&R+vgbJZq.qj;fL/;pA;kH-Oa1J
check rider 5883 WCwvD/qh$%mZak/tb/c&BlKo-@VuwWM&1YugZTK1RHogPkeDVsgDcXQ1GoipJ1i.J@eDv?1favkJ*$PRrd;e%P&mA1fmICV1xFPcS;kQaKq@Maif?acIWxTq
check rider 6003 HSga&KzAjvfEHGh+@JXWc;?nTi&;X/wvA!r.vS;/1.-/*p@PHDewmopVQU*C.TwvmtPa/zo@Xx$IUo;tzb/e!vjInFvhQBWlfx?jiMytWTloai/?SFsZkpHr
check rider 6123 ndCYt-iemZXKOm-1Di*.pobuY!muKw.AGls.1bo$FoPcrf?*f.wJLtCx$pTW/-!%.%&PE/%Wrc?fzEwy1I*ny%KEfiq&XLM&HbUDMwy!G;aEvDNL;w.ND&n1W
check rider 6244 EuNAwyf*CHscdJPJzG$i1mXP+LKfoFZJMCQ!nx&Cy.Ji@q*K+M.xchTe/fgz%OwiclPQMWsEFmYvYyjPb-K$eoPs-Sj+jiAjG-MCRbgHw-;UGXotVtvrV+/;
check rider 6364 BfcVhHmoEmkuUpsj%FHF/@BcFx+%GfYZVZmxP$malFTgbSmsFjmjopFDmueFjIkwSDAbr?.UlGvNlGXuiW-dOhR%LAsd+&vXyd$/KF$-oirmpB@anUprdveM
check rider 6484 ErLbFJK/opeTQZul.HtOto;VUWXiPO$KNZYdaR%mUmb&*E+jp?gYvcU$IeUQOowPZ;-ZyeEPDgz1olR@OjoXwXWFq+*OvBwRASeZC%aL&ew.%nivHmH@gXBb
check rider 6604 n-X&KrGHY!H@hsbUZ/HoH$/lxRwBMpBYasknd%cCtnkZ$%ib!@Ezq.seEAHwyILskZdzbroYpsuq!KFLd?uRjlSBf%1jfAB1Iia.tHGAU%YOV*Z/efG+$MHN
check rider 6724 ZXGKMUVmPJQh.tCjnXCM%D1NWDdTU?HS/;FV;xbPGCRBiRxY1R$JWV&sQv-+?LzUVNbRtVyvRXwbV1iDIgUmyBFzg@vq-ZuVm-?IqIVUxQiQ*1yIWQzDtiW/
check rider 6844 v?WkZf*CPh@LiMqojPlKmQ;Z!$GBwDe*%vLBzxkH1LuTnh*@MWpZ$*KdHdN?zYd%OlZq/xetfbt-v;q1f;@sJZ1FAKBfAq@.D*rtgop?mnHdB%!gRPgpbFse
check rider 6964 gCABkzL;GxWwaJj$Glg$Prhl?%rqY%aZi!e$uw+CTwO/mMVlpofcdQUa1jZzM/wzbaX$Jx!-VezyHe.-;nCWCxrK@XzYg&Uas.NW?nt*xmziEODJ1OroyALt
check rider 7084 sGiuIwZ/&NHXEd+&.qnmEp?Ko*z.qsjJW;tsd@VqQXkYzOyBxEPivj.u;M1*YlH$S.yqyQjovxZoImy2xjJGKtWUYGliYfjrn/*k?tWMkzewn%guY;A*Q1iK
check rider 7205 *!$fZKtZ1%trfvluViWtGEYw;*EMAHy1lHs+$;t;gVlikxk/eOAVm;CGlWtTYQIBWNv*XT-Pic-WfHi?vwoqyPI@IABNnYVpCX;tb!U/Cb&sEfQl+rFlSELu
check rider 7325 IQ&r&hJ!NuGutwkFpKZxhP;lNuA%.o$WlpTtP;R+lGo;wypavJRywamphgdAiXpcH*wrqW!UfrDZHYPf@QTpF1ktVv-RQ$wZlKFwxUa/K1udA$rdktpWFLbh
check rider 7445 fAshy;1/*!uYoeVgwMpyw@yHgYkd&IoTobDs-QLKoR!-JjlgSMTQu*DCmrNxojUsVfumi-Z-yDewW1niasPLiaDx?YTl$VtuqJlI&g*Q!WHFEn;jDtVMey+K
check rider 7565 A%!JtfTfUmx/FkNVfSZ.?sJnYEs/LKWuKed.JDw-nVx$WoZYDclS?QVZ%Lz%PfFEWac?kAEFeEC?KMoO@n/x$SZqS*VIf+q*r*tjTsZW;S@&fKoy.$sYfNOw
check rider 7685 &B;tWlHPVqmKJL1YNF/o&KF&y&$/-mGDzoq.;rV-zYtGh1DxNWr/wy.VBvIej%-kI%1YBGiBHp*%mQGC%wEK$t/HQXOez!WG$lMZ+uyiONqtmGiGFTzFnw1J
check rider 7805 i!DzNXaeti$%UqCM-V*-%Gp-LW!xwY!C/.ajeXk1NDwq;?oqnr?MsNuMbkeowiK!Q%sp&%pFDWIcg;iKpztOJebz/UVsT*psjX$kEhKgSPxAzsC.ix1quJwd
check rider 7925 v1Xygke&fmd;qGrLpM?vbVmZrl!WF/ibTP!TF&RYodlSJIxXFw/-AcXbzUmL*rtNdlGKGnlQmIHov?SO-lseU@g*nbD?N?WPW&FgnYCLomf@!H;GTzAUAv@+
check rider 8045 -WXIprbqdSA/Gqjr%e1XqgkiB/T@cNyob%cj*RVWv-dPVsJ1cerNnxXVfxF?o?CKlNimRvjpRFx/uyGI&MA-nSATRWf-OoWBgTkpm!U-*Y*.H.jufFlusvFL
check rider 8165 dG&Mr-hORdSBY?hYJknEV?IDX-c*PLVaD1LI-+brmsSNeLItSJj%JUxFjshlBLFGelK1*dsT.PBZFhPBf;SOKXu/cxtD;%pOdqrOMjHl$qhlRI$hsSPpgwWh
check rider 8285 nPNwfa&XoykhRQ-YZkrqPFt$S+vFuqUSfb$J%n1MbxZkNQX?iMYokwlbm&?-d%INf1%oYR;JVKQ?1Ltnv;s?hsH@qnVXjc!z&g/oRzmhKSz/QHv?pwA?Cl-x
check rider 8405 DuMDg+sakl*SEWanXCD@is*XwFA/siR$ryDGev@MOXcX*H*YxVNuk+zs1XqY;tke?E&znb&/;Sbj%poAu*bVMy@+v!Mc;wFjIS&UJVmXfL$1MCgAK+AUg&gT
check rider 8525 EQZ/eNZPZV;+enNrH/z@/GnFO-ehByDHP
check timing 0 bY.PBo+D/Or;bd55-Zz?Gh*wvlodr55vRoHw@1bI;SaS55sut;W-FlndE+Z20+J-jFo?eSaOuU&YthEx?qYqPiZhY+gPvB/nLZUx.;$bj/lQmohk;BIQ$.ok
check timing 297 Dq%1Cfa1m$IyaOLQAnsWxYfdA1!%*x.jbklhN7M169H$tA-xcBeXEB+55ZldpgSsB+iKBt55LZLOmMZOq!?if55q&x&bkdktMm.t55b.aQSCcd+!ebC55;$N
check timing 854 ZM-H&zFqCR55LSXfSd;+E&znU55V/SMgouJ;+Mvn55hMiHPatLMXl.&55T*rmnp%t+AXSeGlqtbHUSksSaDLbJ.jDAS@Os.LiuilXv&HgmZmprEkBFJZaKR+
check timing 1186 VqRQb50genre*qOsm%PD@Mn/FOAGs-C+ZCds+YfTfILa;qF.z&@gbfIhS&sdzyIrKDBAoec+yp50lORSyQqmRqLNAe!lEY*sSYnhAHB%W-RsbKJkPBJ$;lj?
check timing 1402 wkBOw%*D.Xo&YxMBKwaYOsku%vA;h-PuZ55g%@YNulc+?itrls/R!Iyk/?UVu2vto-$W*NJxhByT*?fvN/PYnEWGl+ODlAfJ1+.BFy*t*mUAj-%;149aZ/?/
check timing 1722 l%ZMLxKs42Vr/R-u@ZuwAkT&j;-&hCfFPIzi-GNHREnzjd.DASUZiDgKGM/Etd!pfVBMO-Gf?!gcogvL!lLhHfTfE46f%Junt-Vz&hIjvGljeYbmxAPWu1Jg
check timing 1926 XMLVdjimz;rfZtSrI$-XYqthVv/J;uFxaj!AtDFP!XFVlgXuC1BsHqcsT@144EUxNIcVm*SN1$55AfP&@wo;ueC+56;.MjESx&kd?W%20tWr+C%pILbwhntp
check timing 2312 ovm%*ZHrbrfUotLbGZug1zNAPIhrXatsbvK/V@YoMqSoSlB@HTJQyaSqW-ks-&y$DFb!zMFHejdMNoWUQ7p169bY-!tsfCE*%1f55MiLjlrb-Qq*$b20%$M/
check timing 2675 FupbORF%cAeXVdPDRtZ/n&soEr*cN*&s*vR1$GFGvp*bRTPw?i.ADfAdgltS*hi%Hg1k;jznltKZmn1VWOoYX.sH!pVH7W169LqZ-j@PI?Rs@h55%twsuHVs
check timing 3020 yCGRz20?bK.OiMKZOEB*gca!NqG-+*VQM-KSE$Qk/qWaKZQz/qgOuyw+NJkiSkThvyb.qCOHGhBXE%y*?GghOyg%&Z!H.JszX;wQ;GW7j169JkuDEVBChUA+
check timing 3330 O20tV$bE1@kolzeEwzvIm!yb?t-HGMip.EPrIoMmGcq1@hLceOAQvrgXxEnridtXdFkcm*?spJjNenc;dIeG?;aKj$DaQ$ohB;E7+169MAh1deR+PbXVE55w
check timing 3693 cv;iq.@RM*EB55lFNs1+rYD%QgW55o&aZrZ&fdUPq/55J/M1T/U!Bf$lV55.lnjKPAWtWiqC55Zso%XOX&MJ1p;55o!Ks$-.Ukz@QS55hdVtL*q@aULOY55i
check timing 4237 O-BSR.gpeGi*55WE+CzeCSqNTjN55+jwbGSaXHJdyd55FI+Q1VTWPiKJU47OLOWCjmkWDZpBtFViNkgUZsd$X;jDGRKU+h$*aupx1&YIv+x.v%*kD&uq1xOl
check timing 4561 $QtCn?a1cAY*.Mw76LjmrJrSh+*/Vk@VN;!mz+kR+za$LRtMzAHN*br*HeSfC!.sjW%z.GQHVBEXmnzAjaK*MUiP%1kDAi72R%IKineIQP/XTsGn$l*tu1hc
check timing 4825 sijmM;qdhXAwMVGhf1yR/1Mzs.I&LmNoK1*Staq+&GAmUo&-/r/IU72uXuzxauBIQmGnBrZ*$.cQbMW@A!dguNhfSwD$TUf;Jby1*OmxSaYB?CazF!Nak*zM
check timing 5015 ?HQ$NLSUmgHw144FyLIQoqAZdok*55dpn*w;jSkaStU55+WBWRO/bFX?Ia55rWpONQtY/?C+d55GKAxZC1d!z;JR55J+PkBW%jYkaNF47M;gC$rdpWDsD.I%
check timing 5586 hTzLoZ1?Cz+%.&KNLb$HNW&OB;RxZ1Kl-kLMcX1S?wKyIPSscUZqpWkTUvVi?o143E?xnYU&.izEwR20ZGmQ!r$pTzk&xP.y$iGgNjhpK%y/-NfRJmbfIisj
check timing 5864 qtZQ!P;&hOHnrp$F+yHo%!XDUVo@zxzNzUsR.Ka+yNL$g!zjL-+?q;%h7F61RF%qdYjAnYQ*KOHlASPhqNyEV-ij%?u1MAeRcLhRToWP@*EVdU!gdE!e$Wtc
check timing 6049 PbDGKmVpxGSRQtwSoNMq-&lr@dCLt!dWoRB*8D204/+tP;?*-Wnduy55&ZVAN;SxMvrfI55Dz-1JzQlHOYRe55m&!MF$;u*;vBr55nJ-HCY/vYKiVa18yWt-
check timing 6605 h*BQ%fZ-urlo-RKV$wG%hXyCeskKH%.aBg73eozoxtis-LsFIhUmqBivkO/BfdnJpjOSNX$Y$gZoj&LwFsg1HM*ZBO%tIGeoywLf-vps!M!QjvFx.D73;JUH
check timing 6867 ;Vh-@e*oN$vOWMyUc+%&JZcAlQ!Pg+wJi.e%Le&zynlIc$WkMWzi-qrlNo!y?yqJEr+mF/amX148uJOsUdFB;ojoS55b;.YaQxL-E;I*47G/DlTYBaVa*;gw
check timing 7230 Azk@shK!z1VxzD&ELXDKMjwn.oAblHZtqkhfs.%JNG?b+!MacWpg;/QzLB!I&Eg72$am1cFd;mSAzkVJps%sMW!KolA@iq.@!gtaZHwE;hJjouV@ehfHP/*Z
check timing 7420 IpNv@A&KYWoU-.%Mj1rc1B101Y*hDdRZ/dzk@jCGLj/+aS/.FMgHFCMspelbps;cTLu;+SNFW117!/JTR!NCgWGnr55U.lzgbd&dGyQW55NZW.PaD$G@gS*i
check timing 7858 MK.NWxFXzm$C-nk1LFXdxWu*NXyIxvLWpLhUdogpqYQvLe?-%qcGNKX102rIrX1Fa.yzjHTZ*-fIXGlP?oJDE?m%kWURJ/udZeXWagXav+;GFXwYQZKPi91a
check timing 8166 -XYwdz1KyGLEG%vF+f%nR1vDRy+doncA+rXNxoVQ+;xKjVBpinuOiSI1%147;K.1v;$gavwW&55yuDLIF!yWXYgW55Q@Wl%Dg*ogq?Z
check grabber 0 A850-RaycmZuzgiUJwQeAelJd+$+UeLifk%Cv-mp*pfbMXIPJIXOMW/nJGuqIQ;gOhbNxT;wAr?.Wil@mG?yPre%NROqa$hs*x%Zn/-!lM@VanN@b&dxDWLT
check grabber 967 ZavEfWoK$YBF-i@k%yADXVeZx1RHxzP!LloDylRvaQ.reBiFsmORMSN@iYWcRI+iSJqkp%TDH+i@/$jQfDEAhkcH.jlKSKYdMk-Td?Eh+nJ-kSUzqMwpyUWK
check grabber 1087 BrbDFIyCIVWusBXaXz;!vJ;Rlm@Fm1KfquOJGSK.J/t%bxCer?U+h*$MoksI$CcsdWEiwPmo.NFk-yj%aUAzWus*dks$NhZ-&trW1$Mun&+%Mwz!Y-QryluZ
check grabber 1207 A*@BQvSDB@n*x;UgPm!nZ.udgcXlkflbcjfwLUG-m$U!dYvSbRACc.l1jvVb!+o/SEy+Z!qsiq.UCj@Hg!d%EsK+*soi@T&dS@-qV?.n@rt?VzuUNjcx;eNH
check grabber 1327 UQqXHaxsP+NRsxv;cEWdinLW?J@BU;N&tSOhPVPp+H$N%X!JCVmQ/suH-S-RWKNlHFLurHiaw?x-z*+T+x?XKTbJUuYGvwYfu.gefI!Mn$foxj/Xi!YQI?nu
check grabber 1447 KIUp.j&en-Ui/!zn.f$G&bGBwyw*jKHQABm&FPI/XGJE;.pklF?VlN$;GaUyxR$;G-e+SqEmCL?!@x@Fpny$DUJF1&KB*XJn*AacUbOMQx!-2ZemHuWswPu*
check grabber 1568 GbmsvGkUKUBpPt.iRxzh+GJpD.k!HAMnCQ1bX+-&$!WYdy*oliVDfycu+URm/Xuax-nhZEG*Dhdg/Du%ULwLwQNOkr%sqZK$JSW@S/vXg.U!qLX/c@ci/+1N
check grabber 1688 X!?ZQAypiFY*keLdMvLc1/@P1MoeT-Wt+fMhV$&wzcVCrzLeQ*?lBLIMviYRgaBVEtKo%rpRAqnOynfEiNGehRJqp*qvOl%tcfXtOlK%MxcNBvlF;UStn.MJ
check grabber 1808 zIB!cv@okxvN/ieSqoW-TAFn@uUM%$N/QemxG@lpi?UWwClHOWzC!xQ&qVhMb*@XNCcQg@f!&tSFoWdx*DG@YD$VcFeNOQqPwrH*?%GSi!rcyVXuV1M*tI+n
check grabber 1928 YMdRC%*SXjrWcs@Y*IxIU$EdrETDKTSv%?RZe*S;JNRT-peQXUAjNDCJWMofCTNmbSUXieFEC&dSOBcHQ;OwTA1zGYT*Eq+nXJ.xECICBI!/?p.GrxL-eZp/
check grabber 2048 ugl!gmaQym.ZiPX%*!KcLKD&UjZEwXfw1F-jNPuCMvQtQ@LJxL*SqQkPae/n+&$1%e&MP@.Vo*I/jzubtUNyh+Al-EVw&Gw@gvhZj1x*asKT!%?TyVagTY1p
check grabber 2168 qGWLC-rEfMtIyL.Z.?r;CvFCpFJv+FeWefEwPcwsWjOZ-N1o/*hufI&?lJ!xNtTkeobyjx?vi+j/ZBHyX@Xm&lmcJt@oxuOeyn.EPjDFVEfb-*!jlySlcAfG
check grabber 2288 aLkLiQ*R%kM1&prAtvfES-p*;cUWnoLYOTrmr!ayWYGj!lziK?%O/E;jD1!qMVNIHcsmKXmafiZQ!$GQ.ZW1tSpgZKCKmGRscCZPBnjdnJV-aZ!bU!SGE%;U
check grabber 2408 u1SIJe*yA.djcvuS%aPV.R*!xMLAa+PiDOhkhKtGhdz&L%jYVJBTb;!W!rJanPupLPU1Pzef.EOmFM/Zlo-XoJ*OAO$WraF+fmVE1tjge&vhVRqfko1PvBNO
check grabber 2528 r?bgryCH;vDScY$agP/i&K%ovps1C1/TLxPp?RSN/uTYSjh;ZGgytun$S@!HD%mVgGu&uTSnQBHCjiSjGokBi&mkFibOnitjL&IUd1uRHRTJBToCJtLtNhuK
check grabber 2648 qPO&eyvRs&wio1iWR!lDlhiagPFkD+GrFZIG%jlrIogzmHXAq.yHVuloI!LcahuMbJ;dMo$cVoc;hWqsKXCFlqacLhC?zHiBcwm&Aiu?eWUAEatUkhzug*No
check grabber 2768 DCAVTGPx*pc1.VkHoMmO@wg-1mp!?yilTizTK$vU&$l+vUnd@rtBRsrX+ZkUrxkmfw&hxuGwmpyR*xzX&x-kveN@1mWgQyQnwvi;T;n;%QYUFON$MUwMW!;n
check grabber 2888 !yq1zb-&T;mYSP!zrc!?MADJBeRbOaZLXzRx1uFuD?yTlpSd1.O@q*wPVIBQXdoyNHi-X-rAOCx1V1EnFxovcib&o?%JsL1xAnX!Hmh!jP;!DVeWlXVvSpaS
check grabber 3008 xo-ClY*F!*EbA$!v!$bY?fyOPQoUHeL%QZfMWzeQevZN*fOu&Lw;.FzTZAN@ZEOKP/COu*drHnQPV+BW;ibZiXmYz+Ak?M!tREIyuZ$zvJ;OEZ1efuAdO-qp
check grabber 3128 PBvaZ!koth1gwF;-bpj;eY$kgsSw+BOeGKzWc/?*ntoEZtzkHaJZX+LalUpYN@Ts/c;lp+gzCinNDLKxeC-YRjXV!svK*F.dHpkNmg.Fr*Del%c&wE&nWNCW
check grabber 3248 x@NK@SToLDqmYsqF@K+E?Vgp?ZLfP$OMtGIkFPUXba+JPUwSMuW-nsuxTYaIJw+ibnADsAWX@Zrvp/*osX%uqa/RECXRV.XhUK+ifBYAmnMIzH$UxMkYmbaK
check grabber 3368 .Ah@e1A;VZxT1$qgnX*Yb.a?FNOn*Jxq/1jLfECZ.EdLbguHAmz@muaMo&w%LryUeZxIGTUWPtb;h?G!F;V@kRiSVmSEDVoth*&;SBMio?xaANE-bQ-SEygH
check grabber 3488 $CwEMZ%DtfRCnbzJcR;?GE/MkNT+js%w@o1EgdK/bZwu%Iek.?!Y;HWv$DM@eH1scY+NMWRy!?GhjpyrEh%qujc*MX!ANU+iaulpP;ENK%Aso1kCBRuAWOoU
check grabber 3608 GoYWANlnBFQ%xJOSzjEOVPWq.N+F;LTj%k@NYQ-vqA587oXE+EsqZrLz.?J1OjlO.G*iZE%-ZDf1?d?Qgf.LPKuyq/tGyb$zZjItwHyLxCVPhP?SaZUy/iea
check grabber 4312 GmU!.RlWAhv?CbFD/M.XdkVq+cUVGcb1uetxvqcZAuDkiV+tnvnkieTes1fHJTg&P?WeLmwh%Wd-e&%QWL?poM;Mj;DO.YDjxOGsiG!YlfmSvdVYaSfb?yRk
check grabber 4432 qXelDsizJWOlQb$k?NGQoE.ar&FRrhL%Bv?SGZAOvmx!oeis$fihA.GUV1kiF$*.I?tXlrNTVqXnjQuIKg!wSOi!x*Kn?y;&+fA.ILF+LWTVc1@;.h@duFx1X
check grabber 4553 Ndh%qFNRCuDOeZkecvTJLoyM;+sc!tG!-i?scWFB/o+jWsiMkn+BJ%AtHJ&t-tRNacwJbP.YGcKecxgoN!AZ&Jz@h.FgiQN-DYsX$VQ%OknZHfceNarFCDTk
check grabber 4673 wg%PZi.YKv1YqGtK.GS/gTI?I@oZgLhut;vVs.pE@gwjh@kv%&WMJeomVla/ADtex+inGOk1HsyGmhnld@CD1HwIXEo*xV$VJ-@XzE?vpR/;i.1;I.gvg+/;
check grabber 4793 An@xbJNBZmwVYnKj*WXfZX/nDiqWK;BQnJcM$i-;VZqiwY$uX.1$nvB/aeEoxviWnkW?M$;@HzGYR;o!L+!mbqPNQbYBrAzOpCTzCk;grZmhUojomwt+?@;@
check grabber 4913 wN/ZG!XpYKDqmhCVegEmNJL*b%Em.Vu+;Oo@VRLo+AX%GRJz$TdeUf-rFjsq!wCTJv+zN1wAZGO$li-OYk@.r$BnX/K*XBkE*fNH+Jq%gpqy!W;/EFlmTkiv
check grabber 5033 ;ApVj$Jk@Hs/AJuERym@bkR@afzXUN?;nyY?r?EKoL+lENA-%OWLbx%@wKdWHB%YyjEhXedt1!&Acl$Hv+@f+uCvTixzvPTKi;nwX%KNqvANeVg;ehy/zAsB
check grabber 5153 +nAMqlH*GD&eEyze%KX*aAdQ&nutwCq;y1uI?$EZKzGk@l%aE.CfJcxfQKBcF?/ycDl$xqvU.$HQCcYNPcuef@V+lNx%!RoY&aAvyeQjkL@H!h/BF$Hli/bT
check grabber 5273 w*dcBH?EyKkh*WtaIQuGiE/Jhl+.bTr*f!1QZV&x.@PiuskEWclX&FP+eNKzqDMyPy!FXT%ehrnThM;tZ?fqKWFwFJ.$Eh1IhYpRqBvpfERo;nsJ1*1UvqgC
check grabber 5393 XQbDEAsKuCnubgKwGPeq!;E@TzdQWYZsfZymuW$qWTFd/GqoJKoOzEM-iT*AJ;JOPpca&?/jTj;MT;I?d%laJn$JktultqPeSauOLGlKMDzj&Kk@zh/v;zcs
check grabber 5513 ZPvrc.DJdOQTp$+yCviWj&1-;dsJvbigk&H/@bWKl;l.JswMb1+BkLpDo$tR@zxfWYiuSmGk;JRYpspQ;+*rwUaNgJyapVGF!nIqfBOAG.rX.-&r*$.pAeiw
check grabber 5633 fdT-hBwyhlH1.YMxJRdDeoiKlghoAMbfu.KfMZhJKmen/ck$/L*oTfiMOKfgvxJnLZ*jgEywhbIsABYsvVo;@1EUlod%He%tWHKYyVzuaZQKVwreJWcxpt1@
check grabber 5753 +HCtbJ/$K*eQCvcBsNyIFuz$EyKiVMAjGVvHO$sW&IF+N%&luGM/vGdaK?%GA;S*rSDKxOjwUW*;e&MK%lB1HN!EctLey-bSa$ABpfzncxjKwfcmrzyLdudt
check grabber 5873 E?@olhF%hwDmGJB+IHXejom&JIH-d/i/btolEe%?ZuL%OsEl+NBk+Jj+/N-ma-.CAM+xYux%@%QkidTXnGAJWPrT+iriHwkc%AQc;wNawXmbpsBx!skqgkPb
check grabber 5993 rZ?dA.pAw+YZf?!fpGpVzA&YphNiYVe-JdRjIUP%YHbd*segQ1SNSqDhmS/yMzuFlo?OXe%kV$CjvS!vTmvUyudjcdIUSvZmoeUD!AGpjNewHc.wKVFlxRQD
check grabber 6113 EDs$ZCEzpX?YqWQk$R;&O.Q!EbzlrTaLBESpH?THYstOxy-Vz;d;p*.P;OYCwj$&YuNe.o-EYzDR1gN?A/tB+/KrRMNtQKio!EqJA+lBVYiPES;edzQNPdS.
check grabber 6233 *Wyk&Am?DF@UufnA;eYRBi;ngY/DU/wVRo+rOM;1ZusP.YfD.gKELVQ+@daiQ*nEtcW$X-?dhT+-UMPfk-/oMXPvu;ZzUuy!mpwxTkj+ehzxnhVg?1Pqt$No
check grabber 6353 VRf&OaVHjgr1aUnE*$ybLVCmHLQmSdRIGJfRZey%+?GtzxqkGKXEkvOoTKBHsaSBrYSuYCnIHzm@NKBF/intIhSNjgUwMQu@yz/sRwLrfGRvNxJ-xsvgMkqG
check grabber 6473 F;FtfhOK@?YTnjt/iCp-HY!q$YS$-vGk@%fFwx*/;@cs&wAtnmrWhk$H!O?$;z%r?;wE&TWlyZ!Z/HsFbM-dxOrc/ju%YSdNg.HNCpVEGKR$Na+o*.J%xbJ1+
check grabber 6594 YR/ZwqUoMiadGiOpzv&rKGmkPjNwFdc*wJPf1t!fvkihq-Qr.X.g!ptjsbBjtiEep;Q-c@CkUOjR;vJpquE*aDJsnV&x!lhd+T/?@htRx;ZinznU%AFhZYjB
check grabber 6714 *J1PzFuRyAEafC.By$BOda/urbZFD1/bscZTZrofhbEJrXoFcks@WczbPrJiSpfns%MW;X&D!jSk1vZxctdHLPbs*zwrvfpxkSk;cKRGsr&DOwoZG+/%V$QR
check grabber 6834 -PyU@ScFdGn;n!eIfapZJxafq$ZBdUT%b;GmrKpCKjYqoxX%gipXWgzO?OT&;hlAjQkj+FZ@k-idpR.@lLJzVRiIOGuzOG@tvH&qRCLxcno*srnQaHf-uPXM
check grabber 6954 ?QHf1-kCsiaUyUxfCzNHXIH-wWG%y@KatYdT@Ys!A$aQ/SJ%&CQz!X+&UbknPNeHINZOlKq-DfQLhiYs@%UnY&iXAdApv&NXws!q$;%GkfAVPGDsfi&?RTi/
check grabber 7074 Yg*/ow;JbSg@csqohcYn@.CW1?P.XU/e@yz1L!IEcyic;!QoxTCzLgA
check race 0 dj67@67A67O67F67s169*67%135y67F67V67m67i67y67I27t39I21a93j126u132S149R54U77G132Y144r111D23J49!17F67Q169w67g67%67;169j67E
check race 3080 q67E169b67M67J155S13%43&23c67s67L67O64%70K67m51h15O67v67n67L21R45z67m67y32a561b67u25@41*26H40h67-67p67a67c143/67g67*165y
check race 6298 B67.67F67p67z67w150r149c142m5H57y28N48.67u5p142Y148J117x67Y67x67A160K148O147h67p67E50h
check mover:0 0 F1K58GH789A58EF
check mover:1 0 F3703K58GH473A58EF
check mover:2 0 F
check mover:3 0 rIQvPXN.fzq&uVtEGD%y.fmoaGDYJUJqt;kESNsW;lkw%lSkfyAYnPnxU?X!@SE!pLIa%XaFR-rAfoE.VFzlBNBlGJus;rPY&chDcWHXvPgkKE+bym+1j$FQ
check mover:3 120 k@ykSkDIpC/bB-DZrH?z*lA/$@W;F4579hR-+mn$.;zVMCoUoX.@*z+PDOD1?/RMw;r$ewF;dqchfMqV%JHMAo*H/DHaEP.$IiOZ1foLu%ls$apo&Kz;Ybvl
check mover:3 4815 g/o./@-SM;U-r/R.&SyLZiBhx?f?iTBy.F&kuh&yWq!@ECwTzhyuv*+B.pc1@uMA!eN&DbyeEhupLDNPF
check mover:4 0 Am!seY1oKcshx@ICGiQuDMc1!SEv@IQ%+cW.qcdNpHNqfBMbfPAHnMRCYcjJrPyqGNTz*!Bim.;?wQR-*WYLoWbDUxuX&kZ*%!Si%o.&JGtHfHdN.ys.;ipk
check mover:4 120 *JlU-kWpCWi!N$gLvBpSFc1%kOfnF4728p!cY.JFoysMyQN+sdkK;UfMOMPyi/Xoblg?jGQsW!r%z!X?WCbkCm*o*yHQBakhV@wH%q*WjlJL?RXsP&VuUKwO
check mover:4 4964 fWKLcV*QlNjaXG*aW%QBHhD@uPSyhW/dZcbH+lb%XLG.;wYaHfb!EcEAYTqhVbjIPGuoH$1.F
check mover:5 0 +WNLMsua?u&L-Nlq;PVL/ecP/pOyHoChzteL/;h*KAFLETnv+lwEuPS*tUNicF.dzF&fr*rJ!j.IQZdxsa/%OyK?/D?yH?tZu!l.Qp?unp.%Bw&KSyo@W?U1H
check mover:5 121 mvfE+iZiIqBb+ALap&L;v.*bGJqF4877p%+HTj-OEC1MyFneERvV@ZWpaC%MHRP$RS1pk$-P%hBrsydzfkc;m-TCAnF.f+PkonAyc;?ECEWIuSHDReJFTItB
check mover:5 5114 dniql!vRY$ZbZ&1@&Tj1Sus/B;MSC$u-SavMPQ;KSNIXBwz+RFoqZj.arVr.VMLXOSADlvNF
check mover:6 0 F7190K238GH
check trigger:0 0 uy849$
check trigger:1 0 b7189I
check trigger:2 0 $3702h533z
check trigger:3 0 r&849r275&83r1008&113r1627f
check prop:0 0 ut849sTJ&yLZFa+olJi%1he+.ky+$p!pzIRpY$Df-bp;sId%+mkLjo/%IqXzmYH@tI.PpP&KDG@bIVWshH-mlFY1$PQn.&Lr.;sPzepP$OP-;YIH?oSBNdMp
check prop:0 966 !E$w+wa*ux.*e?pmZyHP?Dsi;dgT$cYj-./&oP!JMHU?M%mHQ1AuqnTjOVI@x*lNt$iY.-EH%pwxyf?ga!tqDjkQOC@HKY+Jv;1Gn%Jz%*hjaKSRtExw*ziw
check prop:0 1086 T1!?lIfKVIJ.uxoX!Wq!WpCvbuP!ulqPQUHvTDZdU?lY@CFipkrpAb@uWJ@iYaXAru-fwN+hPte-.tBueZSAh$M!vXTfk1GNg!iK-d-1tMEJ&/LzN*YoOm1W
check prop:0 1206 wl*!hZYUscX1-r-?NmbC?BuHrkgwe+lN$dfvaIP.+?GbsMs1DwNRMdyC%wdqVjS@sjH1d@G/SzH!w!/VMuskR-ehplVHl;X/Ii;@WmWg&wkxwav&zRNA/iNH
check prop:0 1326 vQqmOrhmokI?@/Lu.@fM.OInTkl-MOvAJtboS!tWVpOWZOAMYVIEv1sWXFIAezVn?NuMkFeOsmuRBbcpyKkB-LjKqRCI&MHhvYhjMkx?%/EnDIfGw-kdDVdL
check prop:0 1446 D*UQzcaJDt.+zpzo.@v/URG-ymJHGhk.bAX@wvgzoAYM$x$etSZ$@Ix/@TIXalY$Ge.nVmDXeFLfpyLZMwUJpvsfazlZ@a;FB.jFH%ROzDHQxfVSogzgDU*i
check prop:0 1566 uhD?iwdAzQP.aM+W.dx*zB?J%JeNb$etzRYAzpuYWo1xHLRbXzro1TDt.sMRIsLJoJat+KWDlNfj/LCfknR/DtZ!EBgHYx1VRFlYQhPHvVmlgcQHo$2kuFzj
check prop:0 1687 BDQe+WeA/HItID1eKoE/HLyGM!Ib$F*FgpvUlpEzmq-!cuS!OLeCw!-OQlPhYL/V;kJY+VIikrC1oU+Oq!pD?n*Qr1xyfB;zLKxmsfTxShQOUJH%LY;F$RzG
check prop:0 1807 ;OHO!fHC&1o$@;HBZIsKAudOtHba+KelAcfjQcWZNI&MkW?NB&+iwkFryfEYPso!FbKS/IcYKmBZCAnpSaGliaCQpNzg?N*ug%KfKyHn$l1I&kFGFSapQixb
check prop:0 1927 ?LkY.x-oAGfh-ZGoG/THksG%h1f1NqCmoHFomWAl*sWaVxJsL?-Vp/v@Q$GWVKxXgZ*Kc!cm/WT$rIjeGCzplNACRzPzBS-$Vehog;IjrfcfGifu?XIdgqcG
check prop:0 2047 EwKUdwJr&-XDK&QgoqFBVCtDfDvjtS@gWlVKd$sLcdNuiDUMQXjeSEOBONLGSUdE!/@WOm+vPbpYUY.fsEOePyIFardniClgP@evsSle%dxu&%ybCYFmHQui
check prop:0 2167 USMc?;iWOL/QVjhVtDMvP/UdVpgJZhYMguNxzRQbv%gZ$mV$@Ycdh1k!b%cNQ1lIxvwm%DaL?ARpOYsePHm-AYi*.gN-?f@.SY@fYeUEz*yZxp@DqCWtBxdG
check prop:0 2287 dMY&-!JUwhEIVmq+z&Nn&FO!PeHV1POLOt?-@;gnJr?pvRWfiS.pNw/zFia@/*$pX@nRE&ZtesOUnuCIc&O*CWvlM-sOCpLpFrBAUtkqtw/OaHn;XizGwIc%
check prop:0 2407 zEhdBLKMeRatsvi.pM@MYRdZJUb%Xk/kUJK%-jYFvucskzjya@chKGzQpLaZBX%DzNw@P@pozCJv!GpfJ&wD?1fQdPVliIqvsWKD;&oDVKpMIx@y.zdg-iDz
check prop:0 2527 *1$*e*iNp%I/H;pKuJPvABNaQdnJzI-/HJ%iMGMihft-CwJ1liVYRGZQ*+TfZ1;G/v/jHLKIdhi$r-?jHJP!wzsmrf&EPHJHBcfiX1&N1aBP&fK&Oi?VLs$U
check prop:0 2647 IPbReSRLSOx?CUwbEf;sLuki-iUkx!jxL1RbAod/PWxWXGHOdc$io@MDscmrhbB.kb*.yCTU*gUeaokwn+rMjk%KgcdqtezKjksK-ZRhs%PUph$ikJPvMjU-
check prop:0 2767 &c&BEnc+dId-cmPZRV-hP/vLrbMUFS@HotVNnK*uscTbPhOqp&Ut?Ve;M$hsi%T&CJpaozG@yPHGX?TnilDnzQszDjTGK1ivw$@QqwK*z+JChYQB-PtvjvWl
check prop:0 2887 I1/J@Wy-@YOaBA@lAXaeyEoqfD-Aq!VvdqGugOItAe?gFkrYaDlY*WgyxX!IK$bdBeztekiPqIZGeUGtC;iGYKlb;nzXdVlfySNQ%Ij+fsLQ.vi$G@USfGWx
check prop:0 3008 iO+agqAKvw;ZpPNSkuve1LymbxwOPzFp&pwNn@uzUxbEBj!Mh@EN*ZHMTysVaXpqrP?&IZPRszhZDO.L;StM@p;c@kh*knLEgdkfPol/les;SGysD@$b-DVC
check prop:0 3128 uk1@vkZIYZiGPzAXVUgZPg*VH*hOD/iIRwnRQEp/h-Vx?XUdZVIYevFEZyl/PLh$y$GurXhd?pcHfq.bcQWx!ZLkdYz+IfPet/RTUkC/t$ZqwyBIzraoHioj
check prop:0 3248 xP!iZKUyT$NJXnF!gI+v1fpMlj-&wGKWSeyqI!gKmwPKtoeSbyE.pF*wtgDo+QJapweb!Ir%-r!S!E?soRp1aHVdH$iP%1n%fDQFvgLq-1iZdIro+sTtNBGn
check prop:0 3368 joYPOnT*XlTKd@E@%V.kPnbthWzvj$LDQStFr&?KqaGPxo.I&KG%W/uiZAvRGX?vCHKB&QL1fQ.bKm&!ZSdXO$PXjJhiGUDX$xNQVKOX*dKZEq;m/MO!sZMv
check prop:0 3488 Eb-gO+pgTWQKJNpsfJHFGTn&wJwxQ.uUbNHLyj&bBe%b*wtDwmU1Zjl%PfVhlxL-JXBz-lL/vz1%U/uqK&a&W$?-+!*lsFkiIQoBnXprRVInEgSzex$?qvb;
check prop:0 3608 B&JW!;x1FmD!t!u%zEnyR@gGy@M-y;CNwmU@+IqWAlvg-;WUWRMKh%ZIUA1c.qv1Br@m@nw.q!Z/leiT?kVFg*XQIXkwxMH&533GhtmAj*u?%A-kQ$.HYTuJ
check prop:0 4258 HON.Aj%nZFkr1XPcCYPFNYSG.TR.MrMWeszW+Yj%yzC1zxcITi;x+fO.WJM1+K/cO;$tiZvPp;IhP&EU%Om*Pm1lFcC.F%OUnRejsaPrvDL.ix;XR/GJn1HG
check prop:0 4378 .+B$?&jpG&W@masu@PN&SuMpUIT%LQM%WnEspQklAxF@/;qbwmOFku%le*YhrSqwtIatdScyMsLZNMwiUz/qMK/+EPOXVx+WpG+nlUHpTqdIQ&CrlxguTSxp
check prop:0 4498 bUMK.sLFQRO;HD!OM@fSLThzHCmS?E1fITmOEN$Q!QgVuXZlsxo1*ibUmcnh;jc!TXijwUf@GJcC$jXjF!vmPAbxR$DI.RXGZVIh&EbA1JloRlxR;PRSj@BM
check prop:0 4618 oXei1qJylHlmsx*X%b%.;GcdhgOv+SV*x!FE-u&RKgHkTSjzC@ypE$VgWptUdVm%MREJhmPI!RSd/w&VCqYbypP1d-bt+*.cXpOzxK&SD&H+fNKFs?TLMoP+
check prop:0 4738 jSXR;&%OLCQtUyoSAXeE@&;O!Z/QJI&cnOJ/jOUTdoPrI+*u&RI1UP/j;Y?&qZri?ebDSTNPzTBaEO/My%mntP.BS.;m1rKOcsMlXqu&vgXQfoai$fAriQhJ
check prop:0 4858 byOd&?TyaxL1QZQdb@iwZvkGLJ!nLykoutNHU.sksD.@psFo+bcvFTpUZg@eG&ZoXWTOq$gyY$iBW.ufFqXl+-doBQv1@P.S!aLHhuzPGOPf.o+-PQGltEgf
check prop:0 4978 mlBtodp-I*THW?YsVLTdXbTCmnmtuDnM@UC?GDXq&IY?AO+-$/gycGJE&y/it?NY@GFufMiMVAXbBULSofkDCPX&dnjnrxck&jzB-xFgl.rmlY!abHRapTzx
check prop:0 5098 F%afT?%ylvT!W-/FaUGdVl?lEDNE/y$R?*iHrg$oNZUY$GLp+$sU?!%z;gNHneidWbUC$ERU&HN-G@*IQlShmynPWxFeN$xFwW%&aIxU$SfpHdByztos;nyC
check prop:0 5218 wO!Nc-cOG!vwUFCPN$kB!wtgvdx&QFYFJayLIu*yfYZ.BQ@blVsn.%?%L*DtTSqb1KgN.onQj1gvy@vSR?hZkJAW@Dzb@LZjVm;tlJtfgC?qVG?ub?StEmwc
check prop:0 5338 QrtunSPUf@RAi;lnHXxyl-zBlp!yrVhG1%FgWJATLv&oZ;L.WTv.y;eRtbke+TDrlrR@H?$qY;PklYh!Wtnp*&.l.-ZP;-y*@zBCD-lQTVfMWV@lOGOAxzHJ
check prop:0 5458 ehZtkm-m@DOgsowynADoWUxXI!Lg-RnEvwnbM-CSYl+oMC.chqBF$%TFLNfDNAMIdU-JDSJB$mRnVeQW*/f&EalYalfWvQ;dCbJfcdx+B/Jz1Ka%aG%$DNkY
check prop:0 5578 PI1*RwPiRdzN1jiSiBzQRVaYAh+LHfZzlVp;IqyQc/XaMoHzfuhe%n?h1-*;YWUevPszKfrdKNVuzTgYVxk%TlCFD@Oc!bjoVdpcrEVronITxS@/wB@yD@lt
check prop:0 5698 jP-B*o@GOYfxj;e!@cjszdqJhTRNa1jgKnLgIEezbBK*Smj*PxGTMhYhfgz.MNbx?&k$bZNDVjUCjrcgmWDpMJXAGhpsHnkwv%rlbDjCfP*&WU.;XxIlI!JD
check prop:0 5818 Q$Tg/tujWsT-uq1$KLT1OYhxPhgb%LVw&f+N;H+zULxWCo/!.bkawBJ!&t&.qiYA!sWI!sc?C&!+qhmHMVCkuc1uTnJNy?IvQyxk@JQJ*KtuMk$sSsMl$LOB
check prop:0 5938 vrWF%Xf-rP&IH1i?D%-TPtzCqCqgb?Ngs?qsjWDZ*CkR/hzvYan1c!1qsYcfSZ.Qgito@?;Wn&dky.HGSgVU&r%vbcA-cAZB/PmwNnkLkjVqGvt1R.mcE/ip
check prop:0 6058 vuU+HOG&cbOubIxDqkTNO/PEPKWOqMFyg+Sd@1wgU$wdeY%G?mK;-zI%keSnuErR;g;DrALS.mM$iFoyprvuwkCuzyNedurIlQjYurECVwL.mFkGQiNymrJH
check prop:0 6178 *;?dGhRAEWGBdhDZ&DpwYauDKGrhDic-JfD@u%.rwLEJZPNDSpUknecdvgA&/LqzgtQ$PUWd$CatpXBE*1&XtE@*tUQOer@cZsI?TeTJqd$IEMtLqw.!Dm1f
check prop:0 6298 akspcvZXB*NTfpukuUWvIb.NfDtXpwmbAugxDrNRNIetJRU1cuErYx;Ii!xrYh+Dp+i.dVD$WM;u&htkpsX?Qc.kmRZjX/p-YruyBzdcsCQqLQrKkhq-c$Ml
check prop:0 6418 QNd.pQTqc/Lm?@zUhzgFf@HRyCq*hJ?AlwDbgVbg!.dbFDuFWIEvs;uUv1tQxPaR-LufA$SIR%n/$MoG+aM?FAwZncWGrCMzD+.&!lx.snWNJKsWUiAzbLmC
check prop:0 6538 M!ZkNBdkhpU$F+JiE?XdZ!EwmT%ITCpHoK?Z@W.Tk*gEDq;M+At$@eaint-qrn1lbqC+fcVslcS.%NX-wCAymYpv.z$c?CliXwaiQFRyUTNCb@TsKhG;BFxw
check prop:0 6658 V&Yc1%QBjOCH1vmG&GwN+;HzVQxNfjdY-kY+YmDec$?rZhzYGpwUli-.OJb.mqD+BX%d1tVxlrfjNhQF1hjHvpf1KwNKAnSVRQKN-oXloB%s1IzgF*Ty.kp!
check prop:0 6778 g/nknsnoHzEM!.H$&K!dlNsSB!V?lnHXNm-$lCiaZmq*y+RrCV1lIt-F*sOa&ylzUACDd@MLCsH@TD;K$DHVOUdoiv%XA?ZxE.X*;F?@ElkrDwk&zR1t+DNL
check prop:0 6898 aMvwhzMyi-I&ayvdldcxUalZ-cN;qlIf!ARnuYVZgeR*u-;Ce-Kp&humeT1r*E.KPCH?GLaoMkcS@!/mrfcOHF%CYO%WgHu/EfXta/jg$/hjaYxtvxHjAa-z
check prop:0 7018 R*fcO!NhPStg1XCObqs*cR.D*MSbdJ$*-grfYQDd;%rOiYvdbo;vSy?hJr?v%rVvqPhrdoaLvM&*BOeozyVT1BjpdcWFNKd!XFgknsAJYriACxP*$bE@adzO
check prop:0 7138 UY?lMCdkazxduF%kCEfS!aUL%l+1mBpIugMh%b%;rbFeG/%kT+uz-
end 2ce9d2a3af769ffe
