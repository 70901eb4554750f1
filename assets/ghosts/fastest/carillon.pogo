pogo-replay 2
recording rules=2 ticks=8659 finish=8659 carrots=0 facing=20 marks=autopilot
identity name=carillon map=485220aa7206150e tuning=1b33dbbd1ffb509e inputs=f2d4a30cbb7dc4c4 ode=bb85c73917633a6b seal=0dbdd53c222e7c76
rules 2
level carillon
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

1 move=-0.2,1 yaw=16 pitch=-4
1 move=-0.1,0.7 yaw=12 pitch=-5
1 move=-0.15,0.7 yaw=8
2 move=-0.2,0.7 yaw=5 pitch=-6
1 move=-0.25,0.65 pitch=-7
1 move=-0.25,0.65 yaw=4
2 move=-0.25,0.65 pitch=-8
2 move=-0.3,0.65 pitch=-9
3 move=-0.3,0.65 yaw=3 pitch=-10
2 move=-0.3,0.65 pitch=-11
1 move=-0.3,0.65 pitch=-12
2 move=-0.3,0.65 yaw=2
3 move=-0.3,0.65 pitch=-13
3 move=-0.3,0.65 yaw=1 pitch=-14
1 move=-0.3,0.65 pitch=-15
3 move=-0.3,0.65 yaw=0
1 move=-0.3,0.6 pitch=-16
3 move=-0.35,0.6 yaw=359
1 move=-0.3,0.6
1 move=-0.35,0.6 yaw=358
2 move=-0.35,0.6 pitch=-17
1 move=-0.3,0.6
3 move=-0.35,0.6 yaw=357
4 move=-0.35,0.6 yaw=356
3 move=-0.35,0.6 yaw=355
3 move=-0.35,0.6 yaw=354
1 grab move=-0.4,0.6 yaw=353
1 move=-0.4,0.6
4 move=-0.3,0.65 yaw=1 pitch=-9
4 move=-0.2,0.65 yaw=9 pitch=-1
4 move=-0.15,0.7 yaw=17 pitch=0
2 move=0,0.7 yaw=25
2 move=0,0.4
4 move=-0.05,0.7 yaw=27
4 move=0,0.7
4 move=-0.1,0.7 yaw=19
4 move=-0.15,0.7 yaw=11
4 move=-0.25,0.65 yaw=5
4 move=-0.3,0.65 yaw=4
1 move=0.75,-0.7 yaw=8 pitch=4
1 move=0.7,-0.75 yaw=12 pitch=8
1 move=0.65,-0.75 yaw=16 pitch=12
1 move=0.6,-0.8 yaw=20 pitch=16
1 move=0.55,-0.8 yaw=24 pitch=20
1 move=0.55,-0.85 yaw=26 pitch=24
1 move=0.55,-0.85 pitch=28
1 move=0.55,-0.85 pitch=31
1 move=0.65,-0.75
3 move=0.65,-0.75 yaw=27
3 move=0.45,-0.35 yaw=28
1 move=0.45,-0.35 pitch=32
4 move=0.25,-0.15 yaw=29
2 move=0.15,-0.05
2 move=0.15,-0.05 yaw=30
3 move=0.05,-0.05
1 move=0.05,-0.05 pitch=33
4 move=0.05,0.05
2 move=0.05,0.05 yaw=31
2 move=0.05,0.05 pitch=34
3 move=0,-0.05
1 move=0,-0.05 pitch=35
2 move=0.05,0.05
1
1 pitch=36
2 move=0.05,0.1
1 move=0.05,0.1 pitch=35
1 move=0.05,0.1 yaw=32
1 move=0.05,0.05
3 move=0.05,0.05 pitch=34
4 move=0.05,0.05 pitch=33
4 move=0.05,0.05 pitch=32
2 move=-0.05,-0.05 pitch=31
2 move=-0.05,-0.05 yaw=33
1 move=0.05,0.05
3 move=0.05,0.05 pitch=30
4 move=-0.05,-0.05
2 move=0.05,0.05
4 move=0.05,0.05 pitch=29
2 move=0.05,0.05 yaw=34
4 move=-0.05,-0.05
4 move=0.05,0.05
1 move=-0.05,-0.05
3 move=-0.05,-0.05 pitch=30
2 move=0.05,0.05 yaw=35
2 charge move=0.05,0.05
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=31
2 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=32
4 charge move=0.05,0.05 yaw=36
1 charge move=0.05,0.05 pitch=33
2 charge move=-0.05,-0.05
2 charge pitch=34
3 charge move=0.05,0.1
1 charge move=0.05,0.1 pitch=33
2 charge move=0.05,0.05 yaw=37
3 charge move=0.05,0.05 pitch=32
3 charge move=0.05,0.05 pitch=31
1 charge move=-0.05,-0.05
3 charge move=-0.05,-0.05 pitch=30
1 charge move=0.05,0.05
1 charge move=0.05,0.05 pitch=29
2 charge move=0.05,0.05 yaw=38
3 charge move=-0.05,-0.05
1 charge move=-0.05,-0.05 pitch=28
5 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=39
4 charge move=-0.1,-0.05
5 charge move=0.05,0.05
3 charge move=0.05,0.05 yaw=40
4 charge move=-0.1,-0.05
1 charge move=0.05,0.05
2 charge move=0.05,0.05 pitch=29
1 charge move=0.05,0.05 yaw=41
2 charge move=-0.05,-0.05
2 charge move=-0.05,-0.05 pitch=30
2 charge move=0.05,0.05
1 charge throw move=0.05,0.05
1 charge move=0.05,0.05
4 charge move=0.05,0.05 yaw=33 pitch=22
1 charge move=0,0.05 yaw=25 pitch=14
2 charge move=0.45,0.9
1 move=0.4,0.9
4 move=0.05,-0.45 yaw=17 pitch=6
4 move=0.05,0 yaw=9 pitch=0
4 move=0,0.05 yaw=1
48 move=0,0.05 yaw=0
4 move=0.05,0
32 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0.05,0 yaw=359
8 move=0,0.05 yaw=0
4 move=0.05,0
4 move=0,0.05
8 move=0.05,0.05
2 move=0,1
1 move=-0.05,1
4 move=0.05,-0.8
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
16 move=0,0.05
4 move=0.05,-0.1
8 move=0,0.05
4 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
10 charge move=0,0.05
2 charge
4 charge move=0,0.1
8 charge move=0,0.05
12 charge move=0,0.05 yaw=5
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05 yaw=6
4 charge move=0,0.05
4 charge move=0.05,-0.05
9 charge move=0,0.05
2 charge move=-0.05,0.4
1 move=-0.05,0.35
4 move=0,-0.6
57 move=0,0.05
51 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
4 charge move=0,0.05 yaw=358
4 charge move=0,0.05 yaw=350
4 charge move=0,0.05 yaw=342
8 charge move=-0.05,0.05 yaw=339
4 charge move=0.05,0 yaw=338
7 charge move=0.05,0 yaw=337
1 charge move=0.35,0.9
1 charge move=0.35,0.9 yaw=336
1 move=0.3,0.85
4 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.6
4 move=0,-0.15
36 move=0,0.05
56 charge move=0,0.05
4 charge move=0,-0.05
12 charge move=0,0.05
4 charge move=0,0.05 yaw=344
4 charge move=0,0.05 yaw=352
4 charge move=0.05,-0.05 yaw=0
4 charge move=0.05,0.05 yaw=8
4 charge move=0.05,0.05 yaw=16
4 charge move=0,-0.05 yaw=21
4 charge move=0,-0.05 yaw=22
1 charge move=0,-0.05 yaw=23
2 charge move=-0.5,0.3
1 move=-0.5,0.3
4 move=0.1,-0.95 yaw=24
8 move=0,0.05
4 move=0.05,-0.05
41 move=0,0.05
67 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05 yaw=16
4 charge move=0,0.05 yaw=8
4 charge move=0,0.05 yaw=0
4 charge move=-0.05,0.05 yaw=352
8 charge move=-0.05,0.05 yaw=345
4 charge move=-0.05,0.05 yaw=344
2 charge move=-0.05,0.05 yaw=343
2 charge move=0.4,0.2
1 move=0.4,0.2 yaw=342
4 move=0.05,-0.55 yaw=341
48 move=0,0.05
44 charge move=0,0.05
4 charge move=0,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=349
4 charge move=0.05,-0.05 yaw=357
4 charge move=0,0.05 yaw=5
8 charge move=0.05,0.05 yaw=9
4 charge move=0.05,0.05 yaw=10
5 charge move=0.05,0.05 yaw=11
2 charge move=-0.3,0.1
1 move=-0.3,0.1
4 move=-0.05,-0.4 yaw=12
12 move=0,0.05
4 move=-0.05,-0.05
108 move=0,0.05
4 move=-0.05,-0.05
8 move=0,0.05 yaw=17
16 move=0,0.05 yaw=18
7 move=0,0.05 yaw=19
2 move=-0.2,0.9
1 move=-0.15,0.85
1 move=0,0.7 yaw=23 pitch=-4
3 move=0,0.7 pitch=-5
2 move=0.05,0.7 pitch=-6
3 move=0.05,0.7 pitch=-7
2 move=0.05,0.7 pitch=-8
3 move=0.05,0.7 pitch=-9
4 move=0.05,0.7 pitch=-10
3 move=0.05,0.7 pitch=-11
4 move=0.05,0.7 pitch=-12
5 move=0.05,0.7 pitch=-13
2 move=0.05,0.7 pitch=-14
9 move=0.05,0.7 yaw=24
2 move=0.05,0.7 pitch=-15
10 move=0.05,0.7 pitch=-14
4 move=0.05,0.7 pitch=-13
3 move=0.1,0.7 yaw=25 pitch=-12
2 move=0.05,0.7 pitch=-11
1 move=0.05,0.7 pitch=-10
1 grab move=0.05,0.7
2 move=0.15,0.7 yaw=33 pitch=-2
2 move=0.1,0.4
4 move=0.25,0.65 yaw=41 pitch=0
4 move=0.35,0.6 yaw=49
4 move=0.4,0.55 yaw=57
4 move=-0.8,0.6 yaw=65
4 move=-0.7,0.7 yaw=73
4 move=-0.7,0.7 yaw=75
4 move=-0.7,0.7 yaw=76
4 move=-0.7,0.7 yaw=78
4 move=-0.75,0.7 yaw=79
4 move=-0.75,0.65 yaw=81
4 move=-0.8,0.6 yaw=82
4 move=-0.8,0.6 yaw=83
4 move=-0.8,0.6 yaw=84
4 move=-0.75,0.65
4 move=-0.55,0.75 yaw=85
4 move=-0.25,0.7
2 move=-0.1,0.7
2 move=0,0.4
4 move=-0.05,0.7
16 move=0,0.7
4 move=-0.05,-1 yaw=87
4 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
4 move=0,-0.05
4 plant move=0,0.05
4 plant move=-0.05,-0.05
4 plant move=0,0.05
4 plant move=0,-0.05
12 plant move=0,0.05
1 plant yaw=89 pitch=2
1 plant yaw=91 pitch=4
1 plant yaw=93 pitch=6
1 plant yaw=95 pitch=8
1 plant yaw=97 pitch=10
1 plant yaw=99 pitch=12
1 plant yaw=101 pitch=14
1 plant yaw=103 pitch=16
1 plant yaw=105 pitch=18
1 plant yaw=107 pitch=20
1 plant yaw=109 pitch=22
1 plant yaw=111 pitch=24
1 plant yaw=113 pitch=26
1 plant yaw=115 pitch=28
1 plant yaw=117 pitch=30
1 plant yaw=119 pitch=32
1 plant yaw=121 pitch=33
1 plant yaw=123
1 plant yaw=125
1 plant yaw=127
1 plant yaw=129
1 plant yaw=131
1 plant yaw=133
17 plant yaw=134
1 plant throw
19 plant
4 charge plant yaw=126 pitch=25
4 charge plant yaw=118 pitch=17
4 charge plant yaw=110 pitch=9
4 charge plant yaw=102 pitch=1
4 charge plant yaw=94 pitch=0
83 charge plant yaw=87
1 plant move=0,0.85
4 move=0,-0.55
4 move=0,-0.15
57 move=0,0.05
11 charge move=0,0.05
4 charge move=-0.05,-0.05
56 charge move=0,0.05
8 charge move=0,0.05 yaw=90
4 charge move=-0.05,-0.05
18 charge move=0,0.05
2 charge move=-0.05,1
1 move=0,1
4 move=-0.05,-1
4 move=-0.1,-1
4 move=-0.1,-0.45
4 move=-0.05,-0.1
43 move=0,0.05
65 charge move=0,0.05
4 charge move=0,-0.05
16 charge move=0,0.05
4 charge move=-0.05,-0.05
13 charge move=0,0.05
2 charge move=0,1
1 move=0,1
12 move=0,-1
4 move=0,-0.6
4 move=0,-0.15
12 move=0,0.05
4 move=0,-0.05
23 move=0,0.05
49 charge move=0,0.05
4 charge move=0.05,-0.05
36 charge move=0,0.05
4 charge move=0,-0.05
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
16 move=0,-1
4 move=0,-0.8
4 move=0,-0.2
4 move=0,-0.05
31 move=0,0.05
49 charge move=0,0.05
4 charge move=0,-0.05
20 charge move=0,0.05
4 charge move=0,0.05 yaw=98
4 charge move=0,0.05 yaw=103
4 charge move=-0.05,-0.05
8 charge move=0,0.05
9 charge move=0,0.05 yaw=104
2 charge move=-0.15,0.9
1 move=-0.15,0.95
12 move=0,-1 yaw=105
4 move=-0.05,-1
4 move=0,-1
4 move=-0.05,-0.6
4 move=0,-0.15
49 move=0,0.05
7 charge move=0,0.05
4 charge move=0,-0.05
40 charge move=0,0.05
4 charge move=0,0.05 yaw=97
4 charge move=0,0.05 yaw=89
4 charge move=0,-0.05 yaw=81
4 charge move=-0.05,0.05 yaw=73
4 charge move=-0.05,0.05 yaw=68
4 charge move=0.05,-0.05 yaw=67
4 charge move=-0.05,0.05 yaw=66
4 charge move=-0.05,0.05 yaw=65
1 charge move=-0.05,0.05 yaw=64
2 charge move=0.4,0.2
1 move=0.4,0.2
4 move=-0.25,-0.55 yaw=63
4 move=-0.1,0
44 move=0,0.05
4 move=-0.05,0
12 move=0,0.05
24 charge move=0,0.05 yaw=64
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=80
4 charge move=0,0.05 yaw=88
4 charge move=0.05,0.05 yaw=96
4 charge move=0.05,0.05 yaw=100
4 charge move=0.05,0.05 yaw=101
8 charge move=-0.05,0.05 yaw=102
2 charge move=-0.4,0.15 yaw=103
1 move=-0.4,0.15
4 move=0.3,-0.7 yaw=104
4 move=0.15,-0.05
4 move=0.05,0
44 move=0,0.05
4 move=0.05,0
36 move=0,0.05
4 move=0.05,0
16 move=0,0.05
4 move=0,0.05 yaw=103
4 move=0.05,0 yaw=109
4 move=0,0.05
4 move=0,0.05 yaw=110
4 move=0.05,0
4 move=0,0.05
4 move=0.1,0
8 move=0,0.05 yaw=111
2 move=-0.2,0.45
1 move=-0.2,0.5
1 move=0.15,0.7 yaw=114 pitch=-4
2 move=0.15,0.7 pitch=-5
1 move=0.15,0.7 pitch=-6
1 move=0,0.7 yaw=115
2 move=0,0.7 pitch=-7
1 move=0,0.7 pitch=-8
2 move=0.05,0.7
2 move=0.05,0.7 pitch=-9
3 move=0.05,0.7 pitch=-10
1 move=0.05,0.7 pitch=-11
2 move=0,0.7
2 move=0,0.7 pitch=-12
1 move=0.05,0.7
4 move=0.05,0.7 pitch=-13
4 move=0.05,0.7 pitch=-14
7 move=0.05,0.7 pitch=-15
4 move=0,0.7 pitch=-16
1 move=0.05,0.7
9 move=0.05,0.7 yaw=116
4 move=0.05,0.7 pitch=-15
1 grab move=0.05,0.7
1 move=0.05,0.7
4 move=0.15,0.7 yaw=124 pitch=-7
4 move=0.25,0.65 yaw=132 pitch=0
2 move=0.35,0.6 yaw=140
2 move=0.2,0.35
4 move=-1,-0.1 yaw=148
4 move=-1,0.1 yaw=156
4 move=-0.95,0.3 yaw=164
4 move=-0.95,0.35 yaw=165
4 move=-0.9,0.4
4 move=-0.9,0.4 yaw=166
4 move=-0.5,0.2
4 move=-0.25,0.15 yaw=167
4 move=-0.15,0.05
4 move=-0.1,0.05
12 move=0,0.05
4 move=-0.05,-0.05
3 move=0,0.05
5 charge move=0,0.05
2 charge move=0,-0.05
2 charge
4 charge move=0,0.15
4 charge move=0,0.05
4 charge move=0,0.05 yaw=175
4 charge move=0,0.05 yaw=183
4 charge move=-0.05,-0.05 yaw=188
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=189
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.1 yaw=190
8 charge move=0,0.05
4 charge move=0.05,-0.1
5 charge move=0.05,-0.1 yaw=191
2 charge move=-0.2,0.9
1 move=-0.2,0.9
4 move=0.15,-0.3
4 move=0.05,-0.05
40 move=0,0.05
4 move=0.05,0
36 move=0,0.05
4 move=0.05,0.05
16 move=0,0.05
4 move=0.05,0.05
4 move=0,0.05
4 move=0.05,0.05
8 move=0,0.05 yaw=199
4 move=0.05,0.1
4 move=0,0.1
10 move=0.05,0.15 yaw=200
2 move=-0.3,0.65
1 move=-0.25,0.3
4 move=0,-1 yaw=201
4 move=0,0.15
4 move=0,0.1
16 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
2 move=0,0.05
2
4 move=0,0.15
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
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
3 move=-0.05,-0.05
1 charge move=-0.05,-0.05
6 charge move=0,0.05
2 charge
4 charge move=0,0.1
4 charge move=0,0.05 yaw=209
4 charge move=0,0.05 yaw=217
4 charge move=0,0.05 yaw=225
4 charge move=0.05,0.05 yaw=233
4 charge move=-0.05,-0.05 yaw=241
4 charge move=0.05,0.05 yaw=249
4 charge move=-0.05,-0.05 yaw=257
4 charge move=0.05,0.05 yaw=258
4 charge move=0.05,0.05 yaw=259
4 charge move=-0.05,-0.1 yaw=260
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=261
4 charge move=0.05,0.05
4 charge move=-0.05,-0.05 yaw=262
5 charge move=-0.05,-0.05 yaw=263
2 charge move=-0.4,0.9
1 move=-0.4,0.95
4 move=0.15,-0.8 yaw=264
4 move=0.05,-0.05
24 move=0,0.05
4 move=0.05,0
40 move=0,0.05
4 move=0.05,-0.05
28 move=0,0.05
4 move=0,0.05 yaw=263
4 move=0.05,0
8 move=0,0.05
4 move=0.05,0
4 move=0,0.05
14 move=0.05,0.05
3 move=0,-1
4 move=-0.15,-1 yaw=270
4 move=-0.05,-0.55
4 move=0,-0.15
8 move=0,-0.05
4
8 move=0,-0.1
4 move=0,-0.05
4
4 plant move=0,-0.15
4 plant move=-0.05,-0.1
20 plant move=0,-0.05
1 plant pitch=2
1 plant pitch=4
1 plant pitch=6
1 plant pitch=8
1 plant pitch=10
1 plant pitch=12
1 plant pitch=14
1 plant pitch=16
1 plant pitch=18
1 plant pitch=20
1 plant pitch=22
1 plant pitch=24
1 plant pitch=26
1 plant pitch=28
1 plant pitch=30
1 plant pitch=32
1 plant pitch=34
17 plant pitch=35
1 plant throw
19 plant
1 move=0,0.7 pitch=27
4 move=0,-0.15 pitch=19
4 move=0,0.05 pitch=11
4 move=0,0.05 pitch=3
8 move=0,0.05 pitch=0
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05 yaw=262
4 move=0,0.05 yaw=259
4 move=0,0.05 yaw=257
1 move=0,-0.1 yaw=255
2
4 move=-0.05,0.1 yaw=254
4 move=0,0.05 yaw=252
4 move=0,0.05 yaw=249
4 move=0,0.05 yaw=247
4 move=0,-0.05 yaw=244
4 move=-0.05,0.05 yaw=241
4 move=0.05,-0.05 yaw=237
4 move=-0.05,0.05 yaw=234
4 move=-0.05,0.05 yaw=230
4 move=0.05,-0.05 yaw=226
4 plant move=-0.05,0.05 yaw=221
4 plant move=0.05,-0.05 yaw=217
4 plant move=-0.05,0.05 yaw=213
4 plant move=0.1,-0.05 yaw=209
4 plant move=-0.05,0.05 yaw=205
4 plant move=-0.05,0 yaw=202
4 plant move=-0.05,0 yaw=199
1 plant yaw=197 pitch=-2
1 plant yaw=196 pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
1 plant pitch=-20
1 plant pitch=-22
1 plant pitch=-24
1 plant pitch=-26
1 plant pitch=-28
2 plant pitch=-30
1 grab plant
1 plant
1 move=0.8,-0.1 yaw=188 pitch=-22
4 move=-0.2,-0.05 yaw=180 pitch=-14
4 move=0.05,0 yaw=172 pitch=-6
4 move=0.05,0 yaw=164 pitch=0
4 move=0.05,0 yaw=156
4 move=0.05,0.05 yaw=148
4 move=-0.05,-0.05 yaw=140
4 move=0.05,0.05 yaw=132
4 move=-0.05,-0.05 yaw=124
4 move=0.05,0.05 yaw=116
4 move=0,0.05 yaw=108
4 move=0,-0.1 yaw=100
4 move=0,0.05 yaw=92
8 move=0,0.05 yaw=90
1 move=0,-0.1
3 charge move=0,-0.1
5 charge move=0,0.05
2 charge
4 charge move=0,0.1
12 charge move=0,0.05
4 charge move=0.05,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.1
9 charge move=0,0.05
2 charge move=0,1
1 move=0,1
4 move=0,-0.95
68 move=0,0.05
4 move=0,-0.05
36 move=0,0.05
4 move=-0.05,-0.05
20 move=0,0.05
11 move=-0.05,0
3 move=0,-1
4 move=-0.1,-1 yaw=98
4 move=-0.1,-0.4 yaw=106
4 move=-0.05,-0.1
8 move=0,-0.05
4
4 move=-0.05,-0.1
12 move=0,-0.05
4 plant
4 plant move=-0.05,-0.15
4 plant move=0,-0.1
4 plant move=-0.05,-0.05
12 plant move=0,-0.05
1 plant yaw=104 pitch=2
1 plant yaw=102 pitch=4
1 plant yaw=100 pitch=6
1 plant yaw=98 pitch=8
1 plant yaw=96 pitch=10
1 plant yaw=94 pitch=12
1 plant yaw=92 pitch=14
1 plant yaw=90 pitch=16
1 plant pitch=18
1 plant pitch=20
1 plant pitch=22
1 plant pitch=24
1 plant pitch=26
1 plant pitch=28
1 plant pitch=30
18 plant pitch=32
1 plant throw
19 plant
1 move=-0.1,0.65 yaw=98 pitch=24
4 move=0.05,-0.2 yaw=106 pitch=16
4 move=0,0.05 pitch=8
12 move=0,0.05 pitch=0
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
4 move=0,0.05 yaw=98
4 move=0,0.05 yaw=90
4 move=0.05,-0.1 yaw=82
4 move=-0.05,0.05 yaw=74
4 move=-0.05,0.05 yaw=66
1 move=0.05,-0.05 yaw=61
2
4 move=-0.05,0.05 yaw=58
4 move=-0.05,0.05 yaw=54
4 move=-0.05,0.05 yaw=50
4 move=0.05,-0.05 yaw=45
4 move=-0.05,0.05 yaw=41
4 move=0.05,0 yaw=36
4 move=-0.05,0 yaw=31
4 move=0.05,0 yaw=25
4 move=-0.05,0 yaw=21
4 move=0.05,0 yaw=16
4 plant move=-0.05,0 yaw=12
4 plant move=0.05,0 yaw=9
4 plant move=-0.05,0 yaw=6
4 plant move=0.05,0 yaw=3
4 plant move=-0.05,0 yaw=1
4 plant move=-0.05,0 yaw=359
4 plant move=-0.05,0 yaw=357
1 plant yaw=355 pitch=-2
1 plant pitch=-4
1 plant pitch=-6
1 plant pitch=-8
1 plant pitch=-10
1 plant pitch=-12
1 plant pitch=-14
1 plant pitch=-16
1 plant pitch=-18
2 plant pitch=-20
1 grab plant
1 plant
1 move=-0.2,-1 yaw=3 pitch=-12
4 move=-0.2,-0.7 yaw=11 pitch=-4
4 move=-0.3,-0.65 yaw=19 pitch=0
4 move=-0.4,-0.6 yaw=27
4 move=-0.5,-0.5 yaw=35
4 move=-0.55,-0.45 yaw=43
4 move=-0.6,-0.35 yaw=51
4 move=-0.65,-0.3 yaw=59
4 move=-0.7,-0.2 yaw=67
4 move=-0.7,-0.1 yaw=75
4 move=-0.7,0 yaw=83
4 move=-0.7,0.1 yaw=91
4 move=-0.65,0.2 yaw=99
4 move=-0.65,0.3 yaw=107
4 move=-0.6,0.4 yaw=115
4 move=-0.5,0.45 yaw=123
4 move=-0.45,0.55 yaw=131
1 move=-0.4,0.6 yaw=139
2 move=-0.2,0.35
4 move=-0.4,0.6 yaw=147
4 move=-0.2,0.65 yaw=155
4 move=-0.1,0.7 yaw=163
4 move=-0.05,0.7 yaw=171
50 move=0,0.7 yaw=172
2 move=0,0.4
52 move=0,0.7
4 move=-0.05,0.7
10 move=0,0.7
2 move=0,0.4
40 move=0,0.7
4 move=-0.05,0.7
22 move=0,0.7
2 move=0,0.4
12 move=0,0.7
4 move=-0.05,0.7
36 move=0,0.7
4 move=-0.15,-1 yaw=180
8 move=-0.2,-1 yaw=184
2 move=-0.25,-0.95 yaw=185
1 move=-0.05,-0.2
1 move=-0.05,-0.15
4 move=0.05,-0.05
8 move=0,0.05
4 move=0.05,-0.05
8 move=0,0.05
4 move=0,-0.1
8 move=0,0.05
4 move=0.05,-0.05
4 plant move=0,0.05
4 plant move=0,-0.1
8 plant move=0,0.05
12 plant move=0.05,-0.1
1 plant yaw=183 pitch=2
1 plant yaw=181 pitch=4
1 plant yaw=179 pitch=6
1 plant yaw=177 pitch=8
1 plant yaw=175 pitch=10
1 plant yaw=173 pitch=12
1 plant yaw=171 pitch=14
1 plant yaw=169 pitch=16
1 plant yaw=167 pitch=18
1 plant yaw=165 pitch=20
1 plant yaw=163 pitch=22
1 plant yaw=161 pitch=24
1 plant yaw=159 pitch=26
1 plant yaw=157 pitch=28
1 plant yaw=155 pitch=29
1 plant yaw=153
1 plant yaw=151
1 plant yaw=149
1 plant yaw=147
18 plant yaw=145
1 plant throw
19 plant
3 charge plant
4 charge plant yaw=153 pitch=21
4 charge plant yaw=161 pitch=13
4 charge plant yaw=169 pitch=5
4 charge plant yaw=177 pitch=0
84 charge plant yaw=185
1 plant move=0,0.9
4 move=-0.05,-0.6
4 move=-0.05,-0.15
20 move=0,0.05
4 move=0,-0.05
40 move=0,0.05
40 move=0,0.05 yaw=186
4 move=-0.05,-0.05
24 move=0,0.05
16 move=0,0.05 yaw=181
10 move=0,-0.1 yaw=180
3 move=0.15,1
4 move=-0.05,-0.75
4 move=0,0.25
4 move=0,0.1
24 move=0,0.05
4 move=0,-0.1
12 move=0,0.05
4 move=0,-0.1
10 move=0,0.05
2
4 move=0,0.15
12 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=0,-0.05
4 move=0,0.05
4 move=0,-0.05
8 move=0,0.05
4 move=-0.05,-0.1
12 move=0,0.05
2 move=0,-0.1
2
4 move=0,0.15
20 move=0,0.05
4 move=0,-0.1
4 move=0,0.05
8 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
2 charge move=0,-0.1
2 charge
4 charge move=0,0.15
16 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
4 charge move=0,0.05
9 charge move=-0.05,-0.05
2 charge move=0,1
1 move=0,1
4 move=0.05,-0.25
120 move=0,0.05
4 move=0.05,0 yaw=188
4 move=0,0.05 yaw=192
4 move=0.05,0 yaw=193
4 move=0,0.05
4 move=0.1,0 yaw=194
4 move=0.1,0 yaw=195
2 move=-0.5,0.8
1 move=-0.5,0.85
4 move=0.1,0.7 yaw=196
8 move=0,0.7
1 move=0.05,0.7 yaw=200 pitch=-4
2 move=0.05,0.7 pitch=-8
4 move=0.05,0.7 pitch=-9
5 move=0.05,0.7 pitch=-10
6 move=0.05,0.7 pitch=-11
3 move=0.05,0.7 pitch=-12
11 move=0.05,0.7 yaw=201
4 move=0.1,0.7
3 move=0.05,0.7
5 move=0.05,0.7 pitch=-11
3 move=0.05,0.7 pitch=-10
1 move=0.05,0.7 pitch=-9
2 move=0.1,0.7 yaw=202
3 move=0.1,0.7 pitch=-8
1 move=0.1,0.7 pitch=-7
1 move=0.05,0.4
1 move=0.05,0.4 pitch=-6
2 move=0.05,0.7
1 move=0.05,0.7 pitch=-7
2 move=0.05,0.7 pitch=-8
2 move=0.05,0.7 pitch=-9
1 move=0.05,0.7 pitch=-10
2 move=0.1,0.7 pitch=-11
2 move=0.1,0.7 yaw=203 pitch=-12
2 move=0.1,0.7 pitch=-13
2 move=0.1,0.7 pitch=-14
2 move=0.05,0.7 pitch=-15
2 move=0.05,0.7 pitch=-16
1 grab move=0.1,0.7 pitch=-17
3 move=0.1,0.7
4 move=0.2,0.7 yaw=211 pitch=-9
4 move=0.25,0.65 yaw=219 pitch=-1
2 move=0.35,0.6 yaw=227 pitch=0
2 charge move=0.35,0.6
4 charge move=-1,0.15 yaw=235
4 charge move=-1,-0.15 yaw=243
4 charge move=-1,0 yaw=251
4 charge move=-1,0.15 yaw=256
4 charge move=-0.95,0.25 yaw=257
4 charge move=-0.95,0.35 yaw=258
4 charge move=-0.9,0.35
2 charge move=-0.45,0.2 yaw=259
1 charge move=-0.1,0.05
1 charge move=-0.05,0.05
4 charge move=-0.1,-0.1
12 charge move=0,0.05
4 charge move=0,-0.05
8 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05 yaw=267
6 charge move=0,0.05 yaw=268
2 charge
4 charge move=0,0.1
8 charge move=0,0.05 yaw=269
4 move=-0.15,-1
4 move=-0.15,-0.85
4 move=-0.05,-0.2
4 move=0,0.05
4 move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
12 charge move=0,0.05
4 charge move=0,-0.1
2 charge move=0,0.05
2 charge
4 charge move=-0.05,-0.4
4 charge move=0.05,0.25
4 charge move=0,0.1
20 charge move=0,0.05
4 charge move=0,-0.1
2 charge
20 charge move=0,0.05 yaw=270
4 charge move=0.05,-0.1
8 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05
9 charge move=0,-0.1
2 charge move=0,0.85
1 move=0,0.8
4 move=-0.15,-0.85
4 move=0,0.05
4 move=-0.05,0
45 move=0,0.05
7 charge move=0,0.05
4 charge move=-0.05,-0.05
52 charge move=0,0.05
4 charge move=-0.05,0
8 charge move=0,0.05 yaw=271
4 charge move=0,0.05 yaw=270
4 charge move=-0.05,0
4 charge move=0,0.05
14 charge move=-0.05,0
2 charge move=0,1
1 move=0,1
1 move=0.1,-1 yaw=266 pitch=4
1 move=0.15,-1 yaw=262 pitch=8
1 move=0.25,-0.95 yaw=258 pitch=12
1 move=0.3,-0.95 yaw=254 pitch=16
1 move=0.35,-0.95 yaw=250 pitch=20
1 move=0.4,-0.9 yaw=247 pitch=24
1 move=0.4,-0.9 pitch=28
1 move=0.4,-0.9 yaw=248 pitch=32
1 move=0.3,-0.65 pitch=36
1 move=0.3,-0.65 pitch=40
1 move=0.3,-0.65 pitch=44
1 move=0.3,-0.65 pitch=48
3 move=0.1,-0.15 yaw=249 pitch=49
1 move=0.1,-0.15 yaw=248 pitch=50
11 move=0,0.05
9 move=0,0.05 yaw=247
1 move=0,0.05 yaw=248 pitch=46
1 move=0,0.05 pitch=44
1 move=0,0.05 pitch=42
1 move=0,0.05 pitch=41
1 move=-0.05,-0.05 pitch=40
1 move=-0.05,-0.05 pitch=39
2 move=-0.05,-0.05 pitch=38
1 move=0,0.05 pitch=37
2 move=0,0.05 pitch=36
1 move=0,0.05 pitch=35
1 throw move=0,0.05 pitch=34
3 move=0,0.05
4 move=0,0.05 yaw=256 pitch=26
1 move=0,0.05 yaw=264 pitch=18
3 charge move=0,0.05
4 charge move=0,0.05 yaw=270 pitch=10
4 charge move=-0.05,0 pitch=2
32 charge move=0,0.05 pitch=0
4 charge move=-0.05,0
16 charge move=0,0.05
4 charge move=-0.05,-0.05
8 charge move=0,0.05
12 charge move=0,0.05 yaw=273
4 charge move=-0.05,0
10 charge move=0,0.05
2 charge move=-0.05,0.05
1 move=-0.05,0.05
4 move=0.25,-0.6
4 move=0.1,0
40 move=0,0.05
4 move=0.05,0
9 move=0,0.05
27 charge move=0,0.05
4 charge move=0.05,-0.05
16 charge move=0,0.05
24 charge move=0,0.05 yaw=272
4 charge move=0.05,0
8 charge move=0,0.05 yaw=270
4 charge move=0.05,0
4 charge move=0,0.05
11 charge move=0.05,0.05
2 charge move=0.05,1
1 move=0,1
8 move=0.05,-1
4 move=0,-1
8 move=0.05,-1
4 move=0,-0.55
4 move=0,-0.15
33 move=0,0.05
47 charge move=0,0.05
4 charge move=0.05,-0.05
20 charge move=0,0.05
12 charge move=0,0.05 yaw=272
4 charge move=0.05,0
4 charge move=0,0.05 yaw=273
11 charge move=0.05,-0.05
2 charge move=-0.05,1
1 move=-0.05,0.95
16 move=0.05,-1
4 move=0,-1
4 move=0.05,-0.3
4 move=0,-0.1
29 move=0,0.05
67 charge move=0,0.05
4 charge move=0,-0.05
4 charge move=0,0.05 yaw=281
4 charge move=0,0.05 yaw=289
4 charge move=0,0.05 yaw=297
4 charge move=0,-0.05 yaw=305
4 charge move=0.05,0.05 yaw=313
4 charge move=0,-0.05 yaw=321
4 charge move=0,-0.05 yaw=329
2 charge move=0,-0.05 yaw=337
2 charge move=-0.65,0.5
1 move=-0.55,0.55 yaw=343
4 move=0.1,-0.95
4 move=0.05,-0.05
63 move=0,0.05
13 charge move=0,0.05
4 charge move=0.05,-0.05
32 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05
4 charge move=0,0.05 yaw=351
4 charge move=0.05,0 yaw=357
4 charge move=0,0.05 yaw=358
4 charge move=0.05,0
9 charge move=0.05,0 yaw=359
2 charge move=-0.2,1
1 move=-0.2,0.95
20 move=0,1 yaw=0
4 move=-1,0.1
4 move=-1,0.1 yaw=2
4 move=-1,0.1 yaw=5
4 move=-0.85,0.15 yaw=7
4 move=-0.5,0.5 yaw=9
4 move=-0.3,0.7 yaw=11
4 move=-0.2,0.8
4 move=-0.1,0.9 yaw=12
8 move=-0.05,0.95
2 move=0,1
10 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
20 charge move=0,1
4 charge move=-0.05,1
14 charge move=0,1
1 charge move=-0.65,0.75 yaw=331.59 pitch=-11.34
1 charge move=-0.65,0.75 yaw=330.67 pitch=-10.35
1 charge grab move=-0.7,0.7 yaw=329.71 pitch=-9.28
1 move=-0.95,0.25
4 move=-0.65,0.75 yaw=346 pitch=0
4 move=-0.45,0.9 yaw=2
4 move=-0.2,0.95 yaw=18
44 move=0,1 yaw=29
4 move=0.05,0.95
4 move=0,1
3 move=0.05,0.95
1 stomp move=0.05,0.95
20 move=0.05,1
1 move=0.1,-0.5 yaw=21
4 move=0.25,-0.5 yaw=13
4 move=0.05,-0.15 yaw=5
4 move=0.05,-0.05 yaw=357
4 move=0.05,-0.05 yaw=349
4 move=0.05,-0.05 yaw=341
4 move=0.05,-0.05 yaw=333
4 move=0.05,0 yaw=325
4 move=-0.05,0.05 yaw=317
4 move=0.05,0 yaw=325
4 move=0.05,-0.05 yaw=333
4 move=-0.05,0.05 yaw=341
4 move=0.05,-0.05 yaw=349
4 move=-0.05,0.05 yaw=357
4 move=0.05,-0.05 yaw=5
4 move=0,-0.05 yaw=13
4 move=-0.05,0.05 yaw=21
4 move=0,-0.05 yaw=29
4 move=0,0.05 yaw=37
4 move=0,-0.05 yaw=45
3 move=0.05,0.05 yaw=53
1 plant move=0.05,0.05
4 plant move=-0.05,-0.05 yaw=59
4 plant move=-0.05,-0.05 yaw=58
4 plant move=0.05,0.1
4 plant move=-0.05,-0.05
4 plant move=0.1,0.05
7 plant move=0.1,0.05 yaw=57
1 plant yaw=55 pitch=2
1 plant yaw=53 pitch=4
1 plant yaw=51 pitch=6
1 plant yaw=49 pitch=8
1 plant yaw=47 pitch=10
1 plant yaw=45 pitch=12
1 plant yaw=43 pitch=14
1 plant yaw=41 pitch=16
1 plant yaw=39 pitch=18
1 plant yaw=37 pitch=20
1 plant yaw=35 pitch=22
1 plant yaw=33 pitch=24
1 plant yaw=31 pitch=26
1 plant yaw=29 pitch=28
1 plant yaw=27 pitch=30
1 plant yaw=25 pitch=32
1 plant yaw=23 pitch=34
1 plant yaw=21 pitch=35
1 plant yaw=19
1 plant yaw=17
1 plant yaw=15
1 plant yaw=13
1 plant yaw=11
1 plant yaw=9
1 plant yaw=7
17 plant yaw=6
1 plant throw
19 plant
2 charge plant
4 charge plant yaw=14 pitch=27
4 charge plant yaw=22 pitch=19
4 charge plant yaw=30 pitch=11
4 charge plant yaw=38 pitch=3
4 charge plant yaw=46 pitch=0
4 charge plant yaw=54
77 charge plant yaw=57
1 plant move=0,1
4 move=0,-0.9
4 move=0,-0.2
4 move=0,-0.05
39 move=0,0.05
37 charge move=0,0.05
4 charge move=0,-0.05
28 charge move=0,0.05
4 charge move=0.05,-0.05
4 charge move=0,0.05
4 charge move=0,0.05 yaw=65
4 charge move=0,0.05 yaw=73
4 charge move=0,0.05 yaw=81
4 charge move=0.05,-0.05 yaw=89
4 charge move=0.05,-0.05 yaw=97
4 charge move=0.05,-0.05 yaw=105
2 charge move=-0.8,0.2 yaw=113
1 move=-0.8,0.2
4 move=0.5,-0.85 yaw=121
4 move=0.2,-0.1 yaw=124
4 move=0.1,0
29 move=0,0.05
31 charge move=0,0.05
4 charge move=0.05,0
24 charge move=0,0.05
4 charge move=0.05,0
4 charge move=0,0.05 yaw=116
4 charge move=0,0.05 yaw=108
4 charge move=0,0.05 yaw=100
4 charge move=-0.05,0.05 yaw=92
4 charge move=-0.05,0.05 yaw=86
4 charge move=0.05,0 yaw=85
4 charge move=-0.05,0.05 yaw=84
4 charge move=0.1,0.05 yaw=83
4 charge move=0.1,0.05 yaw=82
2 charge move=0.1,0.05 yaw=81
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=80
4 move=-0.15,-0.65 yaw=79
4 move=-0.05,-0.05 yaw=80
28 move=0,0.05
4 move=-0.05,0
1 move=0,0.05
35 charge move=0,0.05
4 charge move=-0.05,-0.05
24 charge move=0,0.05
4 charge move=0,0.05 yaw=72
4 charge move=0,0.05 yaw=64
4 charge move=-0.05,0 yaw=56
4 charge move=-0.05,0.05 yaw=48
4 charge move=-0.05,0.05 yaw=41
4 charge move=-0.05,0.05 yaw=40
4 charge move=-0.05,-0.05 yaw=39
4 charge move=-0.05,0.05 yaw=38
4 charge move=-0.05,0.05 yaw=37
2 charge move=-0.05,0.05 yaw=36
2 charge move=0.35,0.2
1 move=0.35,0.2 yaw=35
4 move=-0.25,-0.7
4 move=-0.1,-0.05
4 move=0,0.05
4 move=-0.05,0
56 move=0,0.05
4 move=-0.05,0
18 move=0,0.05
6 charge move=0,0.05
4 charge move=-0.05,0
4 charge move=0,0.05 yaw=27
4 charge move=0,0.05 yaw=19
4 charge move=-0.05,0 yaw=11
4 charge move=-0.05,0.05 yaw=3
4 charge move=-0.05,0.05 yaw=356
4 charge move=-0.05,0 yaw=355
4 charge move=-0.05,0 yaw=354
4 charge move=-0.05,0.05 yaw=353
4 charge move=-0.05,0.05 yaw=352
2 charge move=-0.05,0.05 yaw=351
2 charge move=0.35,0.2
1 move=0.4,0.9
4 move=0.35,0.65 yaw=349
4 move=0.1,0.9 yaw=348
4 move=0.05,0.9 yaw=347
6 move=0.05,0.95
2 charge move=0.05,0.95
16 charge move=0,1
4 charge move=0.05,0.95
4 charge move=1,0.1
4 charge move=1,0.1 yaw=344
4 charge move=1,0.1 yaw=341
4 charge move=1,0.1 yaw=339
4 charge move=1,0.1 yaw=336
4 charge move=1,0.1 yaw=332
3 charge move=1,0.1 yaw=326
1 move=-0.55,0.85
3 move=0.75,0.65 yaw=341
1 charge move=0.75,0.65
4 charge move=0.75,0.7 yaw=338
4 charge move=0.75,0.7 yaw=336
4 charge move=0.7,0.7 yaw=334
4 charge move=1,0.1 yaw=332
4 charge move=1,0.1 yaw=329
4 charge move=1,0.1 yaw=326
4 charge move=1,0.1 yaw=324
4 charge move=1,0.1 yaw=321
4 charge move=1,0.1 yaw=318
4 charge move=1,0.1 yaw=315
4 charge move=1,0.1 yaw=313
4 charge move=1,0.1 yaw=310
4 charge move=1,0.1 yaw=307
4 charge move=1,0.1 yaw=304
4 charge move=1,0.1 yaw=301
1 move=0.7,0.7
4 move=1,-0.05 yaw=285
4 move=0.65,0.35 yaw=273
4 move=0.4,0.6 yaw=272
4 move=0.25,0.75 yaw=271
1 move=0.15,0.85 yaw=270
3 charge move=0.15,0.85
8 charge move=0.05,0.95
12 charge move=0,0.95 yaw=269
4 charge move=0.05,0.95
12 charge move=0,1
4 charge move=1,0.1 yaw=275
4 charge move=0.75,0.25 yaw=272
4 charge move=0.55,0.45 yaw=270
4 charge move=0.5,0.5 yaw=268
4 charge move=0.55,0.45 yaw=267
1 charge stomp move=1,0.1 yaw=266
1 charge move=1,0.1
1 move=0.85,0.55
4 move=0.35,0.75 yaw=250
4 move=0.35,0.9 yaw=234
4 move=0.1,0.95 yaw=218
4 move=-0.05,0.95 yaw=210
8 move=0,1
4 charge move=0,1
4 charge move=0.95,0.3 yaw=226
28 charge move=1,0.1 yaw=237
4 charge move=1,0.1 yaw=234
4 charge move=1,0.1 yaw=231
4 charge move=1,0.1 yaw=228
4 charge move=1,0.1 yaw=225
4 charge move=1,0.1 yaw=222
4 charge move=1,0.1 yaw=219
4 charge move=1,0.1 yaw=216
4 charge move=1,0.1 yaw=213
2 charge move=1,0.1 yaw=210
1 move=0.6,-0.8 yaw=207
4 move=-1,-0.05 yaw=191
3 move=-0.95,-0.25 yaw=175
1 charge move=-0.95,-0.25
4 charge move=-0.3,-0.05 yaw=159
4 charge move=-0.15,-0.05 yaw=143
4 charge move=-0.05,0 yaw=127
8 charge move=0,0.05
4 charge move=-0.05,-0.05
4 charge move=0.3,0.95 yaw=143
4 charge move=0.55,0.8 yaw=159
4 charge move=0.8,0.6 yaw=175
4 charge move=0.95,0.3 yaw=191
4 charge move=0.95,0.25 yaw=192
4 charge move=0.95,0.3 yaw=185
4 charge move=0.9,0.4 yaw=176
4 charge move=0.9,0.45 yaw=168
4 charge move=0.85,0.5 yaw=161
4 charge move=0.95,0.3 yaw=154
2 charge move=0.95,0.35 yaw=148
1 move=0.8,0.6
4 charge move=0.95,-0.3 yaw=132
4 charge move=1,-0.1 yaw=116
4 charge move=1,0.1 yaw=101
4 charge move=1,0.1 yaw=99
4 charge move=1,0.1 yaw=96
4 charge move=1,0.1 yaw=93
4 charge move=1,0.1 yaw=91
4 charge move=0.6,0.4 yaw=88
4 charge move=0.4,0.6 yaw=87
4 charge move=0.2,0.75 yaw=85
4 charge move=0.15,0.85
4 charge move=0.1,0.9
4 charge move=0.1,0.9 yaw=84
3 charge move=0.05,0.95

entity mover:0 mover1
entity mover:1 first_gate
entity mover:2 mover2
entity mover:3 mover3
entity mover:4 mover4
entity mover:5 mover5
entity mover:6 mover6
entity mover:7 mover7
entity mover:8 gold_gate
entity mover:9 mover8
entity mover:10 copper_gate
entity mover:11 mover9
entity mover:12 metal_gate
entity mover:13 mover10
entity mover:14 mover11
entity mover:15 mover12
entity mover:16 mover13
entity mover:17 mover14
entity mover:18 mover15
entity mover:19 mover16
entity mover:20 mover17
entity mover:21 mover18
entity mover:22 mover19
entity mover:23 mover20
entity mover:24 mover21
entity trigger:0 first_bell
entity trigger:2 nave_bell
entity trigger:7 gold_bell
entity trigger:9 copper_bell
entity trigger:11 metal_bell
entity trigger:13 far_bell
entity trigger:16 stair_bell
entity prop:0 first_clapper
entity prop:1 nave_clapper
entity prop:2 peal_clapper
entity prop:3 far_clapper
entity prop:4 belfry_clapper
event 1 bounce default
event 52 grab prop:0
event 69 bounce default
event 137 bounce default
event 205 bounce default
event 264 throw prop:0
event 273 bounce power meter=0.89
event 309 trigger_on trigger:0
event 309 trigger_on trigger:1
event 310 mover_started mover:0
event 310 mover_started mover:1
event 369 mover_arrived mover:0
event 370 mover_started mover:0
event 399 mover_arrived mover:1
event 429 mover_arrived mover:0
event 430 mover_started mover:0
event 430 prop_returned prop:0
event 432 bounce default
event 489 mover_arrived mover:0
event 490 mover_started mover:0
event 500 bounce default
event 549 mover_arrived mover:0
event 550 mover_started mover:0
event 568 bounce default
event 609 mover_arrived mover:0
event 610 mover_started mover:0
event 636 bounce default
event 669 mover_arrived mover:0
event 670 mover_started mover:0
event 704 bounce power meter=1
event 729 mover_arrived mover:0
event 730 mover_started mover:0
event 789 mover_arrived mover:0
event 790 mover_started mover:0
event 849 mover_arrived mover:0
event 850 mover_started mover:0
event 870 bounce power meter=1 combo=1
event 909 mover_arrived mover:0
event 910 mover_started mover:0
event 969 mover_arrived mover:0
event 970 mover_started mover:0
event 1026 bounce power meter=1 combo=2
event 1029 mover_arrived mover:0
event 1030 mover_started mover:0
event 1089 mover_arrived mover:0
event 1090 mover_started mover:0
event 1149 mover_arrived mover:0
event 1150 mover_started mover:0
event 1187 bounce power meter=1 combo=3
event 1209 mover_arrived mover:0
event 1210 mover_started mover:0
event 1269 mover_arrived mover:0
event 1270 mover_started mover:0
event 1314 trigger_off trigger:0
event 1314 trigger_off trigger:1
event 1315 mover_started mover:0
event 1315 mover_started mover:1
event 1343 bounce power meter=1 combo=3
event 1359 mover_arrived mover:0
event 1404 mover_arrived mover:1
event 1468 checkpoint 0
event 1509 bounce default
event 1573 grab prop:1
event 1577 bounce default
event 1645 bounce default
event 1713 plant
event 1754 throw prop:1
event 1816 trigger_on trigger:2
event 1816 trigger_on trigger:3
event 1816 trigger_on trigger:4
event 1816 trigger_on trigger:5
event 1816 trigger_on trigger:6
event 1817 mover_started mover:2
event 1817 mover_started mover:3
event 1817 mover_started mover:4
event 1817 mover_started mover:5
event 1817 mover_started mover:6
event 1876 mover_arrived mover:2
event 1876 mover_arrived mover:3
event 1876 mover_arrived mover:4
event 1876 mover_arrived mover:5
event 1876 mover_arrived mover:6
event 1877 bounce power meter=1
event 1877 mover_started mover:2
event 1936 mover_arrived mover:2
event 1937 mover_started mover:2
event 1973 prop_returned prop:1
event 1996 mover_arrived mover:2
event 1997 mover_started mover:2
event 2046 bounce power meter=1 combo=1
event 2056 mover_arrived mover:2
event 2057 mover_started mover:2
event 2116 mover_arrived mover:2
event 2117 mover_started mover:2
event 2176 mover_arrived mover:2
event 2177 mover_started mover:2
event 2210 bounce power meter=1 combo=2
event 2236 mover_arrived mover:2
event 2237 mover_started mover:2
event 2296 mover_arrived mover:2
event 2297 mover_started mover:2
event 2301 trigger_off trigger:3
event 2302 mover_started mover:3
event 2356 mover_arrived mover:2
event 2357 mover_started mover:2
event 2361 mover_arrived mover:3
event 2374 bounce power meter=1 combo=3
event 2416 mover_arrived mover:2
event 2417 mover_started mover:2
event 2476 mover_arrived mover:2
event 2477 mover_started mover:2
event 2481 trigger_off trigger:4
event 2482 mover_started mover:4
event 2536 mover_arrived mover:2
event 2537 mover_started mover:2
event 2538 bounce power meter=1 combo=3
event 2541 mover_arrived mover:4
event 2596 mover_arrived mover:2
event 2597 mover_started mover:2
event 2656 mover_arrived mover:2
event 2657 mover_started mover:2
event 2661 trigger_off trigger:5
event 2662 mover_started mover:5
event 2702 bounce power meter=0.9 combo=3
event 2716 mover_arrived mover:2
event 2717 mover_started mover:2
event 2721 mover_arrived mover:5
event 2776 mover_arrived mover:2
event 2777 mover_started mover:2
event 2836 mover_arrived mover:2
event 2837 mover_started mover:2
event 2841 trigger_off trigger:2
event 2841 trigger_off trigger:6
event 2842 mover_started mover:6
event 2857 bounce power meter=0.9 combo=3
event 2896 mover_arrived mover:2
event 2901 mover_arrived mover:6
event 2957 checkpoint 1
event 3012 bounce default
event 3067 grab prop:2
event 3080 bounce default
event 3148 bounce default
event 3216 bounce power meter=0.79
event 3365 bounce default
event 3433 bounce default
event 3501 bounce default
event 3569 bounce default
event 3637 bounce power meter=0.79
event 3786 bounce default
event 3854 plant
event 3889 throw prop:2
event 3909 bounce default
event 3918 trigger_on trigger:7
event 3918 trigger_on trigger:8
event 3919 mover_started mover:7
event 3919 mover_started mover:8
event 3976 bounce default
event 4008 mover_arrived mover:7
event 4008 mover_arrived mover:8
event 4009 mover_started mover:7
event 4044 plant
event 4061 grab prop:2
event 4063 bounce default
event 4098 mover_arrived mover:7
event 4099 mover_started mover:7
event 4130 bounce default
event 4188 mover_arrived mover:7
event 4189 mover_started mover:7
event 4198 bounce power meter=0.8
event 4278 mover_arrived mover:7
event 4279 mover_started mover:7
event 4348 bounce default
event 4368 mover_arrived mover:7
event 4369 mover_started mover:7
event 4416 plant
event 4450 throw prop:2
event 4458 mover_arrived mover:7
event 4459 mover_started mover:7
event 4470 bounce default
event 4479 trigger_on trigger:9
event 4479 trigger_on trigger:10
event 4480 mover_started mover:9
event 4480 mover_started mover:10
event 4537 bounce default
event 4547 mover_arrived mover:9
event 4548 mover_arrived mover:7
event 4548 mover_started mover:9
event 4549 mover_started mover:7
event 4569 mover_arrived mover:10
event 4605 plant
event 4615 mover_arrived mover:9
event 4616 mover_started mover:9
event 4617 grab prop:2
event 4619 bounce default
event 4638 mover_arrived mover:7
event 4639 mover_started mover:7
event 4683 mover_arrived mover:9
event 4684 mover_started mover:9
event 4686 bounce default
event 4728 mover_arrived mover:7
event 4729 mover_started mover:7
event 4751 mover_arrived mover:9
event 4752 mover_started mover:9
event 4754 bounce default
event 4818 mover_arrived mover:7
event 4819 mover_started mover:7
event 4819 mover_arrived mover:9
event 4820 mover_started mover:9
event 4822 bounce default
event 4887 mover_arrived mover:9
event 4888 mover_started mover:9
event 4890 bounce default
event 4908 mover_arrived mover:7
event 4909 mover_started mover:7
event 4955 mover_arrived mover:9
event 4956 mover_started mover:9
event 4958 bounce default
event 4998 mover_arrived mover:7
event 4999 mover_started mover:7
event 5023 mover_arrived mover:9
event 5024 mover_started mover:9
event 5026 plant
event 5064 throw prop:2
event 5088 mover_arrived mover:7
event 5089 mover_started mover:7
event 5091 mover_arrived mover:9
event 5092 mover_started mover:9
event 5112 trigger_on trigger:11
event 5112 trigger_on trigger:12
event 5113 mover_started mover:11
event 5113 mover_started mover:12
event 5159 mover_arrived mover:9
event 5160 mover_started mover:9
event 5161 mover_arrived mover:11
event 5162 mover_started mover:11
event 5178 mover_arrived mover:7
event 5179 mover_started mover:7
event 5187 bounce power meter=1
event 5202 mover_arrived mover:12
event 5210 mover_arrived mover:11
event 5211 mover_started mover:11
event 5227 mover_arrived mover:9
event 5228 mover_started mover:9
event 5259 mover_arrived mover:11
event 5260 mover_started mover:11
event 5268 mover_arrived mover:7
event 5269 mover_started mover:7
event 5281 prop_returned prop:2
event 5295 mover_arrived mover:9
event 5296 mover_started mover:9
event 5308 mover_arrived mover:11
event 5309 mover_started mover:11
event 5356 bounce default
event 5357 mover_arrived mover:11
event 5358 mover_arrived mover:7
event 5358 mover_started mover:11
event 5359 mover_started mover:7
event 5363 mover_arrived mover:9
event 5364 mover_started mover:9
event 5406 mover_arrived mover:11
event 5407 mover_started mover:11
event 5424 bounce default
event 5431 mover_arrived mover:9
event 5432 mover_started mover:9
event 5448 mover_arrived mover:7
event 5449 mover_started mover:7
event 5455 mover_arrived mover:11
event 5456 mover_started mover:11
event 5492 bounce default
event 5499 mover_arrived mover:9
event 5500 mover_started mover:9
event 5504 mover_arrived mover:11
event 5505 mover_started mover:11
event 5538 mover_arrived mover:7
event 5539 mover_started mover:7
event 5553 mover_arrived mover:11
event 5554 mover_started mover:11
event 5560 bounce default
event 5561 trigger_off trigger:11
event 5561 trigger_off trigger:12
event 5562 mover_started mover:12
event 5567 mover_arrived mover:9
event 5568 mover_started mover:9
event 5602 mover_arrived mover:11
event 5628 mover_arrived mover:7
event 5628 bounce power meter=1
event 5629 mover_started mover:7
event 5635 mover_arrived mover:9
event 5636 mover_started mover:9
event 5651 mover_arrived mover:12
event 5703 mover_arrived mover:9
event 5704 mover_started mover:9
event 5718 mover_arrived mover:7
event 5719 mover_started mover:7
event 5761 checkpoint 2
event 5771 mover_arrived mover:9
event 5772 mover_started mover:9
event 5779 bounce default
event 5790 trigger_off trigger:9
event 5790 trigger_off trigger:10
event 5791 mover_started mover:10
event 5808 mover_arrived mover:7
event 5809 mover_started mover:7
event 5839 mover_arrived mover:9
event 5847 bounce default
event 5868 grab prop:3
event 5880 mover_arrived mover:10
event 5898 mover_arrived mover:7
event 5899 mover_started mover:7
event 5915 bounce default
event 5983 bounce default
event 5988 mover_arrived mover:7
event 5989 mover_started mover:7
event 5996 miss meter=1 by=1
event 6051 bounce penalty meter=1
event 6078 mover_arrived mover:7
event 6079 mover_started mover:7
event 6089 bounce default
event 6157 bounce power meter=1
event 6168 mover_arrived mover:7
event 6169 mover_started mover:7
event 6258 mover_arrived mover:7
event 6259 mover_started mover:7
event 6318 bounce power meter=1 combo=1
event 6348 mover_arrived mover:7
event 6349 mover_started mover:7
event 6367 throw prop:3
event 6438 mover_arrived mover:7
event 6439 mover_started mover:7
event 6479 bounce power meter=1 combo=2
event 6494 trigger_on trigger:13
event 6494 trigger_on trigger:14
event 6494 trigger_on trigger:15
event 6495 mover_started mover:13
event 6495 mover_started mover:14
event 6495 mover_started mover:15
event 6528 mover_arrived mover:7
event 6529 mover_started mover:7
event 6539 mover_arrived mover:14
event 6539 mover_arrived mover:15
event 6577 mover_arrived mover:13
event 6578 mover_started mover:13
event 6612 prop_returned prop:3
event 6618 mover_arrived mover:7
event 6619 mover_started mover:7
event 6640 trigger_off trigger:7
event 6640 trigger_off trigger:8
event 6641 mover_started mover:7
event 6641 mover_started mover:8
event 6645 bounce power meter=1 combo=3
event 6660 mover_arrived mover:13
event 6661 mover_started mover:13
event 6662 mover_arrived mover:7
event 6730 mover_arrived mover:8
event 6743 mover_arrived mover:13
event 6744 mover_started mover:13
event 6811 bounce power meter=1 combo=3
event 6826 mover_arrived mover:13
event 6827 mover_started mover:13
event 6909 mover_arrived mover:13
event 6910 mover_started mover:13
event 6972 bounce power meter=1 combo=3
event 6992 mover_arrived mover:13
event 6993 mover_started mover:13
event 7064 trigger_off trigger:13
event 7064 trigger_off trigger:14
event 7064 trigger_off trigger:15
event 7065 mover_started mover:13
event 7065 mover_started mover:14
event 7065 mover_started mover:15
event 7109 mover_arrived mover:14
event 7109 mover_arrived mover:15
event 7128 bounce power meter=0.88 combo=3
event 7136 mover_arrived mover:13
event 7210 checkpoint 3
event 7269 grab prop:4
event 7270 bounce power meter=0.82 combo=3
event 7338 stomp
event 7359 slam
event 7359 bounce default
event 7466 plant
event 7509 throw prop:4
event 7569 trigger_on trigger:16
event 7569 trigger_on trigger:17
event 7569 trigger_on trigger:18
event 7569 trigger_on trigger:19
event 7569 trigger_on trigger:20
event 7569 trigger_on trigger:21
event 7569 trigger_on trigger:22
event 7569 trigger_on trigger:23
event 7569 trigger_on trigger:24
event 7570 mover_started mover:16
event 7570 mover_started mover:17
event 7570 mover_started mover:18
event 7570 mover_started mover:19
event 7570 mover_started mover:20
event 7570 mover_started mover:21
event 7570 mover_started mover:22
event 7570 mover_started mover:23
event 7570 mover_started mover:24
event 7629 mover_arrived mover:16
event 7629 mover_arrived mover:17
event 7629 mover_arrived mover:18
event 7629 mover_arrived mover:19
event 7629 mover_arrived mover:20
event 7629 mover_arrived mover:21
event 7629 mover_arrived mover:22
event 7629 mover_arrived mover:23
event 7629 mover_arrived mover:24
event 7630 mover_started mover:16
event 7632 bounce power meter=1
event 7689 mover_arrived mover:16
event 7690 mover_started mover:16
event 7749 mover_arrived mover:16
event 7750 mover_started mover:16
event 7779 prop_returned prop:4
event 7787 bounce power meter=1 combo=1
event 7809 mover_arrived mover:16
event 7810 mover_started mover:16
event 7869 mover_arrived mover:16
event 7870 mover_started mover:16
event 7929 mover_arrived mover:16
event 7930 mover_started mover:16
event 7932 bounce power meter=1 combo=2
event 7989 mover_arrived mover:16
event 7990 mover_started mover:16
event 8049 mover_arrived mover:16
event 8050 mover_started mover:16
event 8074 trigger_off trigger:17
event 8075 mover_started mover:17
event 8077 bounce power meter=1 combo=3
event 8109 mover_arrived mover:16
event 8110 mover_started mover:16
event 8134 mover_arrived mover:17
event 8169 mover_arrived mover:16
event 8170 mover_started mover:16
event 8222 bounce power meter=0.52 combo=3
event 8229 mover_arrived mover:16
event 8230 mover_started mover:16
event 8239 trigger_off trigger:18
event 8240 mover_started mover:18
event 8289 mover_arrived mover:16
event 8290 mover_started mover:16
event 8290 bounce power meter=0.51 combo=3
event 8299 mover_arrived mover:18
event 8349 mover_arrived mover:16
event 8350 mover_started mover:16
event 8355 bounce power meter=0.64 combo=3
event 8404 trigger_off trigger:19
event 8405 mover_started mover:19
event 8409 mover_arrived mover:16
event 8410 mover_started mover:16
event 8432 stomp
event 8434 slam
event 8434 bounce power meter=0.64 combo=3
event 8464 mover_arrived mover:19
event 8469 mover_arrived mover:16
event 8470 mover_started mover:16
event 8529 mover_arrived mover:16
event 8529 bounce power meter=0.73 combo=3
event 8530 mover_started mover:16
event 8569 trigger_off trigger:20
event 8570 mover_started mover:20
event 8589 mover_arrived mover:16
event 8590 mover_started mover:16
event 8604 bounce power meter=0.7 combo=3
event 8609 trigger_on trigger:25
event 8623 trigger_on trigger:26
event 8629 mover_arrived mover:20
event 8637 trigger_on trigger:27
event 8649 mover_arrived mover:16
event 8650 mover_started mover:16
event 8651 trigger_on trigger:28
event 8659 finish
pose rider position 0:-41,-40,0 1:-41,-40,0 10:-40.66,-39.83,0.37 21:-40.25,-39.63,0.67 32:-39.84,-39.42,0.8 43:-39.43,-39.22,0.76
pose rider position 54:-39.02,-39.01,0.55 64:-38.65,-38.82,0.22 69:-38.47,-38.73,0 78:-38.13,-38.56,0.37 89:-37.72,-38.36,0.67
pose rider position 100:-37.34,-38.18,0.8 111:-37.05,-38.12,0.76 122:-36.78,-38.11,0.55 132:-36.52,-38.1,0.22 137:-36.4,-38.09,0
pose rider position 146:-36.17,-38.08,0.37 157:-35.89,-38.08,0.67 168:-35.62,-38.07,0.8 179:-35.34,-38.06,0.76 190:-35.06,-38.06,0.55
pose rider position 200:-34.81,-38.05,0.22 205:-34.68,-38.05,0 214:-34.46,-38.04,0.37 225:-34.18,-38.03,0.67 236:-33.91,-38.03,0.8
pose rider position 247:-33.63,-38.02,0.76 258:-33.36,-38.01,0.55 268:-33.11,-38,0.22 273:-32.98,-38,0 284:-32.21,-37.99,1.13
pose rider position 295:-31.44,-37.99,2.08 306:-30.68,-37.99,2.87 317:-29.91,-37.98,3.49 328:-29.15,-37.98,3.94 339:-28.38,-37.98,4.22
pose rider position 350:-27.62,-37.98,4.34 361:-26.85,-37.98,4.28 371:-26.16,-37.98,4.09 381:-25.47,-37.98,3.75 390:-24.84,-37.98,3.34
pose rider position 400:-24.15,-37.98,2.74 410:-23.46,-37.98,2 420:-22.77,-37.99,1.13 431:-22.01,-38,0.01 432:-21.94,-38,0
pose rider position 441:-21.63,-38,0.37 452:-21.25,-37.99,0.67 463:-20.87,-37.99,0.8 474:-20.48,-37.99,0.76 485:-20.1,-37.99,0.55
pose rider position 495:-19.75,-37.99,0.22 500:-19.57,-37.99,0 509:-19.26,-37.99,0.37 520:-18.88,-37.99,0.67 531:-18.49,-37.99,0.8
pose rider position 542:-18.11,-37.99,0.76 553:-17.72,-37.99,0.55 563:-17.37,-37.99,0.22 568:-17.2,-37.98,0 577:-16.89,-37.98,0.37
pose rider position 588:-16.51,-37.98,0.67 599:-16.12,-37.98,0.8 610:-15.74,-37.99,0.76 621:-15.36,-37.99,0.55 631:-15.01,-37.99,0.22
pose rider position 636:-14.84,-37.99,0 645:-14.53,-37.99,0.37 656:-14.15,-37.99,0.67 667:-13.77,-37.99,0.8 678:-13.39,-37.99,0.76
pose rider position 689:-13.01,-37.99,0.55 699:-12.66,-38,0.22 704:-12.48,-38,0 714:-11.9,-37.93,1.11 724:-11.33,-37.87,2.08
pose rider position 734:-10.76,-37.81,2.91 743:-10.24,-37.76,3.54 753:-9.66,-37.69,4.11 763:-9.09,-37.63,4.54 774:-8.46,-37.57,4.85
pose rider position 784:-7.88,-37.5,4.99 795:-7.25,-37.44,4.98 806:-6.62,-37.37,4.8 816:-6.05,-37.31,4.49 826:-5.48,-37.25,4.04
pose rider position 836:-4.9,-37.19,3.46 846:-4.33,-37.13,2.73 856:-3.76,-37.07,1.87 866:-3.19,-37.01,0.87 869:-3.02,-37,0.54
pose rider position 870:-2.97,-37,0.5 879:-2.37,-37.26,1.51 890:-1.73,-37.54,2.58 900:-1.16,-37.8,3.41 909:-0.65,-38.03,4.04
pose rider position 919:-0.08,-38.28,4.61 929:0.49,-38.54,5.04 940:1.12,-38.82,5.35 950:1.69,-39.07,5.49 961:2.32,-39.35,5.48
pose rider position 972:2.95,-39.63,5.3 982:3.52,-39.88,4.99 992:4.09,-40.14,4.54 1002:4.66,-40.39,3.96 1012:5.22,-40.64,3.23
pose rider position 1022:5.78,-40.9,2.37 1026:6.01,-41,2 1036:6.58,-40.74,3.11 1046:7.14,-40.49,4.08 1056:7.7,-40.24,4.91
pose rider position 1065:8.2,-40.02,5.54 1075:8.76,-39.77,6.11 1085:9.32,-39.52,6.54 1096:9.93,-39.24,6.85 1106:10.49,-38.99,6.99
pose rider position 1117:11.11,-38.72,6.98 1128:11.72,-38.45,6.8 1138:12.28,-38.2,6.49 1148:12.84,-37.95,6.04 1158:13.4,-37.7,5.46
pose rider position 1168:13.96,-37.46,4.73 1178:14.52,-37.21,3.87 1187:15.02,-36.99,3 1197:15.6,-37.19,4.11 1207:16.18,-37.38,5.08
pose rider position 1217:16.76,-37.57,5.91 1226:17.28,-37.75,6.54 1236:17.85,-37.94,7.11 1246:18.43,-38.13,7.54 1257:19.07,-38.34,7.85
pose rider position 1267:19.65,-38.54,7.99 1278:20.28,-38.75,7.98 1289:20.92,-38.96,7.8 1299:21.49,-39.15,7.49 1309:22.07,-39.34,7.04
pose rider position 1319:22.64,-39.54,6.46 1329:23.21,-39.73,5.73 1339:23.78,-39.92,4.87 1343:24.01,-40,4.5 1353:24.59,-39.88,5.61
pose rider position 1363:25.17,-39.76,6.58 1373:25.75,-39.64,7.41 1382:26.26,-39.53,8.04 1392:26.84,-39.41,8.61 1402:27.41,-39.29,9.04
pose rider position 1413:28.04,-39.16,9.35 1423:28.62,-39.04,9.49 1434:29.25,-38.91,9.48 1445:29.88,-38.77,9.3 1455:30.45,-38.65,8.99
pose rider position 1465:31.03,-38.53,8.54 1475:31.6,-38.41,7.96 1485:32.17,-38.29,7.23 1495:32.74,-38.17,6.37 1505:33.31,-38.04,5.37
pose rider position 1508:33.48,-38.01,5.04 1509:33.54,-37.99,5 1518:33.89,-37.87,5.37 1529:34.33,-37.71,5.67 1540:34.76,-37.56,5.8
pose rider position 1551:35.19,-37.41,5.76 1562:35.62,-37.25,5.55 1572:36.01,-37.11,5.22 1577:36.21,-37.04,5 1586:36.56,-36.92,5.37
pose rider position 1597:36.98,-36.73,5.67 1608:37.33,-36.45,5.8 1619:37.59,-36.07,5.76 1630:37.75,-35.64,5.55 1640:37.81,-35.23,5.22
pose rider position 1645:37.83,-35.02,5 1654:37.86,-34.65,5.37 1665:37.9,-34.19,5.67 1676:37.93,-33.84,5.8 1687:37.95,-33.59,5.76
pose rider position 1698:37.97,-33.33,5.55 1708:37.99,-33.1,5.22 1713:38,-32.99,5 1876:38,-32.99,5 1886:38.03,-32.38,6.11
pose rider position 1896:38.06,-31.79,7.08 1906:38.1,-31.2,7.91 1915:38.12,-30.67,8.54 1925:38.15,-30.08,9.11 1935:38.18,-29.49,9.54
pose rider position 1946:38.22,-28.84,9.85 1956:38.25,-28.25,9.99 1967:38.28,-27.61,9.98 1978:38.31,-26.96,9.8 1988:38.34,-26.38,9.49
pose rider position 1998:38.37,-25.79,9.04 2008:38.4,-25.2,8.46 2018:38.43,-24.62,7.73 2028:38.45,-24.03,6.87 2038:38.48,-23.45,5.87
pose rider position 2045:38.5,-23.04,5.08 2046:38.5,-22.98,5 2056:38.51,-22.26,6.11 2066:38.51,-21.62,7.08 2076:38.51,-20.98,7.91
pose rider position 2085:38.51,-20.41,8.54 2095:38.51,-19.77,9.11 2105:38.51,-19.13,9.54 2116:38.51,-18.43,9.85 2126:38.51,-17.79,9.99
pose rider position 2137:38.51,-17.08,9.98 2148:38.51,-16.38,9.8 2158:38.51,-15.74,9.49 2168:38.51,-15.11,9.04 2178:38.51,-14.47,8.46
pose rider position 2188:38.51,-13.83,7.73 2198:38.51,-13.2,6.87 2208:38.5,-12.57,5.87 2209:38.5,-12.51,5.76 2210:38.5,-12.44,5.75
pose rider position 2220:38.5,-11.65,6.86 2230:38.5,-10.99,7.83 2240:38.5,-10.36,8.66 2249:38.5,-9.79,9.29 2259:38.5,-9.16,9.86
pose rider position 2269:38.5,-8.53,10.29 2280:38.5,-7.84,10.6 2290:38.49,-7.21,10.74 2301:38.49,-6.52,10.73 2312:38.49,-5.82,10.55
pose rider position 2322:38.49,-5.19,10.24 2332:38.49,-4.57,9.79 2342:38.49,-3.94,9.21 2352:38.49,-3.31,8.48 2362:38.5,-2.69,7.62
pose rider position 2372:38.5,-2.06,6.62 2373:38.5,-2,6.51 2374:38.5,-1.94,6.5 2384:38.5,-1.07,7.61 2394:38.5,-0.37,8.58
pose rider position 2404:38.5,0.26,9.41 2413:38.5,0.81,10.04 2423:38.5,1.44,10.61 2433:38.5,2.06,11.04 2444:38.5,2.74,11.35
pose rider position 2454:38.5,3.36,11.49 2465:38.5,4.05,11.48 2476:38.5,4.73,11.3 2486:38.5,5.35,10.99 2496:38.5,5.97,10.54
pose rider position 2506:38.5,6.59,9.96 2516:38.5,7.21,9.23 2526:38.5,7.82,8.37 2536:38.5,8.44,7.37 2537:38.5,8.5,7.26 2538:38.49,8.56,7.25
pose rider position 2548:38.28,9.4,8.36 2557:38.12,10.01,9.24 2567:37.97,10.59,10.09 2577:37.82,11.14,10.79 2587:37.67,11.7,11.36
pose rider position 2597:37.52,12.25,11.79 2608:37.36,12.87,12.1 2618:37.21,13.42,12.24 2629:37.05,14.03,12.23 2640:36.89,14.64,12.05
pose rider position 2650:36.75,15.19,11.74 2660:36.6,15.74,11.29 2670:36.45,16.3,10.71 2680:36.31,16.85,9.98 2690:36.16,17.4,9.12
pose rider position 2700:36.02,17.94,8.12 2701:36,18,8.01 2702:35.99,18.05,8 2712:36.26,18.57,9.04 2723:36.55,19.13,10.02
pose rider position 2734:36.84,19.7,10.83 2745:37.13,20.26,11.47 2755:37.39,20.78,11.91 2766:37.68,21.34,12.23 2776:37.94,21.86,12.38
pose rider position 2787:38.22,22.42,12.38 2798:38.51,22.99,12.21 2808:38.77,23.5,11.91 2818:39.03,24.02,11.47 2828:39.28,24.53,10.9
pose rider position 2838:39.54,25.05,10.18 2848:39.79,25.56,9.33 2856:39.99,25.97,8.55 2857:40.01,26.02,8.5 2867:39.87,26.55,9.54
pose rider position 2878:39.72,27.11,10.52 2889:39.58,27.68,11.33 2900:39.43,28.25,11.97 2910:39.3,28.76,12.41 2921:39.15,29.33,12.73
pose rider position 2931:39.02,29.84,12.88 2942:38.88,30.41,12.88 2953:38.74,30.98,12.71 2963:38.61,31.49,12.41 2973:38.48,32.01,11.97
pose rider position 2983:38.35,32.52,11.4 2993:38.22,33.04,10.68 3003:38.1,33.56,9.83 3011:38,33.97,9.05 3012:37.99,34.02,9
pose rider position 3021:37.85,34.37,9.37 3032:37.68,34.8,9.67 3043:37.51,35.22,9.8 3054:37.34,35.65,9.76 3065:37.17,36.07,9.55
pose rider position 3075:37.01,36.46,9.22 3080:36.94,36.66,9 3089:36.78,36.92,9.37 3100:36.54,37.12,9.67 3111:36.23,37.24,9.8
pose rider position 3122:35.89,37.32,9.76 3133:35.55,37.41,9.55 3143:35.24,37.48,9.22 3148:35.09,37.52,9 3157:34.81,37.58,9.37
pose rider position 3168:34.47,37.66,9.67 3179:34.13,37.74,9.8 3190:33.79,37.81,9.76 3201:33.45,37.89,9.55 3211:33.15,37.96,9.22
pose rider position 3216:32.99,38,9 3225:32.38,37.87,9.87 3235:31.71,37.73,10.71 3245:31.04,37.59,11.41 3256:30.3,37.44,12.02
pose rider position 3266:29.63,37.31,12.42 3276:28.96,37.17,12.69 3286:28.29,37.04,12.82 3297:27.55,36.89,12.8 3307:26.88,36.75,12.64
pose rider position 3318:26.14,36.61,12.3 3329:25.4,36.46,11.79 3339:24.73,36.33,11.18 3349:24.06,36.2,10.43 3359:23.39,36.07,9.55
pose rider position 3364:23.05,36.01,9.05 3365:22.98,35.99,9 3374:22.71,35.89,9.37 3385:22.39,35.78,9.67 3396:22.07,35.65,9.8
pose rider position 3407:21.74,35.53,9.76 3418:21.41,35.41,9.55 3428:21.11,35.3,9.22 3433:20.97,35.25,9 3442:20.71,35.15,9.37
pose rider position 3453:20.38,35.03,9.67 3464:20.05,34.9,9.8 3475:19.73,34.78,9.76 3486:19.4,34.66,9.55 3496:19.11,34.55,9.22
pose rider position 3501:18.96,34.5,9 3510:18.7,34.4,9.37 3521:18.38,34.28,9.67 3532:18.05,34.16,9.8 3543:17.73,34.04,9.76
pose rider position 3554:17.4,33.92,9.55 3564:17.11,33.81,9.22 3569:16.97,33.75,9 3578:16.71,33.65,9.37 3589:16.39,33.53,9.67
pose rider position 3600:16.07,33.4,9.8 3611:15.74,33.28,9.76 3622:15.43,33.16,9.55 3632:15.14,33.05,9.22 3637:15,32.99,9
pose rider position 3646:14.94,32.4,9.87 3656:14.88,31.76,10.71 3666:14.82,31.12,11.41 3677:14.75,30.42,12.02 3687:14.68,29.78,12.42
pose rider position 3697:14.61,29.14,12.69 3707:14.55,28.5,12.82 3718:14.48,27.8,12.8 3728:14.41,27.16,12.64 3739:14.33,26.46,12.3
pose rider position 3750:14.26,25.76,11.79 3760:14.19,25.13,11.18 3770:14.12,24.49,10.43 3780:14.04,23.85,9.55 3785:14.01,23.54,9.05
pose rider position 3786:14,23.49,9 3795:13.99,23.45,9.37 3806:13.99,23.46,9.67 3817:13.99,23.46,9.8 3828:13.99,23.46,9.76
pose rider position 3839:14,23.47,9.55 3849:14,23.49,9.22 3854:14,23.5,9 3908:14,23.5,9 3917:14,23.23,9.37 3928:14,22.91,9.67
pose rider position 3939:14,22.58,9.8 3950:14,22.25,9.76 3961:14,21.93,9.55 3971:14,21.63,9.22 3976:14,21.48,9 3985:14,21.22,9.37
pose rider position 3996:14,20.9,9.67 4007:14,20.57,9.8 4018:14,20.25,9.76 4029:14,19.92,9.55 4039:14,19.63,9.22 4044:14,19.49,9
pose rider position 4062:14,19.49,9 4071:13.99,19.79,9.37 4082:13.99,20.16,9.67 4093:13.99,20.54,9.8 4104:13.99,20.91,9.76
pose rider position 4115:13.99,21.28,9.55 4125:13.99,21.61,9.22 4130:13.99,21.78,9 4139:13.99,22.07,9.37 4150:13.99,22.44,9.67
pose rider position 4161:13.99,22.8,9.8 4172:13.99,23.16,9.76 4183:14,23.52,9.55 4193:14,23.84,9.22 4198:14,24.02,9 4208:14,24.66,9.97
pose rider position 4219:14,25.36,10.88 4229:14,26,11.55 4238:14,26.57,12.05 4249:14,27.27,12.49 4258:14.01,27.84,12.73
pose rider position 4268:14.01,28.48,12.87 4279:14.01,29.18,12.86 4290:14.01,29.87,12.68 4300:14.01,30.5,12.37 4310:14.01,31.14,11.92
pose rider position 4320:14.01,31.77,11.34 4331:14.01,32.46,10.53 4341:14.01,33.09,9.65 4347:14,33.46,9.06 4348:14,33.52,9
pose rider position 4357:14,33.55,9.37 4368:14,33.54,9.67 4379:14,33.54,9.8 4390:14,33.53,9.76 4401:14,33.53,9.55 4411:14,33.51,9.22
pose rider position 4416:14,33.5,9 4469:14,33.5,9 4478:13.93,33.74,9.37 4489:13.85,34.03,9.67 4500:13.77,34.31,9.8 4511:13.68,34.6,9.76
pose rider position 4522:13.6,34.89,9.55 4532:13.52,35.15,9.22 4537:13.49,35.28,9 4546:13.42,35.51,9.37 4557:13.34,35.79,9.67
pose rider position 4568:13.26,36.07,9.8 4579:13.18,36.35,9.76 4590:13.11,36.63,9.55 4600:13.03,36.88,9.22 4605:13,37.01,9
pose rider position 4618:13,37.01,9 4627:12.63,37.06,9.37 4638:12.17,37.13,9.67 4649:11.72,37.19,9.8 4660:11.27,37.25,9.76
pose rider position 4671:10.81,37.31,9.55 4681:10.4,37.37,9.22 4686:10.19,37.4,9 4695:9.82,37.45,9.37 4706:9.37,37.51,9.67
pose rider position 4717:8.91,37.57,9.8 4728:8.46,37.63,9.76 4739:8,37.7,9.55 4749:7.59,37.75,9.22 4754:7.39,37.78,9 4763:7.01,37.83,9.37
pose rider position 4774:6.56,37.9,9.67 4785:6.11,37.96,9.8 4796:5.65,38.02,9.76 4807:5.2,38.09,9.55 4817:4.79,38.14,9.22
pose rider position 4822:4.58,38.17,9 4831:4.21,38.22,9.37 4842:3.75,38.29,9.67 4853:3.3,38.35,9.8 4864:2.85,38.41,9.76
pose rider position 4875:2.39,38.47,9.55 4885:1.98,38.53,9.22 4890:1.77,38.56,9 4899:1.4,38.61,9.37 4910:0.95,38.67,9.67
pose rider position 4921:0.49,38.73,9.8 4932:0.04,38.79,9.76 4943:-0.41,38.85,9.55 4952:-0.7,38.89,9.26 4958:-0.81,38.91,9
pose rider position 4967:-0.91,38.92,9.37 4978:-1.02,38.93,9.67 4989:-1.13,38.95,9.8 5000:-1.25,38.96,9.76 5011:-1.36,38.97,9.55
pose rider position 5021:-1.45,38.99,9.22 5026:-1.5,39,9 5186:-1.5,39,9 5196:-2.14,38.94,10.11 5206:-2.76,38.88,11.08 5216:-3.38,38.82,11.91
pose rider position 5225:-3.94,38.77,12.54 5235:-4.56,38.71,13.11 5245:-5.17,38.66,13.54 5256:-5.86,38.59,13.85 5266:-6.47,38.53,13.99
pose rider position 5277:-7.16,38.47,13.98 5288:-7.84,38.41,13.8 5298:-8.46,38.35,13.49 5308:-9.07,38.29,13.04 5318:-9.69,38.23,12.46
pose rider position 5328:-10.3,38.17,11.73 5338:-10.92,38.11,10.87 5348:-11.53,38.05,9.87 5355:-11.95,38.01,9.08 5356:-12.01,38,9
pose rider position 5365:-12.32,38,9.37 5376:-12.7,38.01,9.67 5387:-13.09,38.01,9.8 5398:-13.48,38.01,9.76 5409:-13.87,38.01,9.55
pose rider position 5419:-14.22,38.01,9.22 5424:-14.39,38.01,9 5433:-14.7,38.01,9.37 5444:-15.09,38.01,9.67 5455:-15.48,38.01,9.8
pose rider position 5466:-15.87,38.02,9.76 5477:-16.25,38.02,9.55 5487:-16.6,38.02,9.22 5492:-16.78,38.02,9 5501:-17.09,38.01,9.37
pose rider position 5512:-17.47,38.01,9.67 5523:-17.86,38.01,9.8 5534:-18.25,38.01,9.76 5545:-18.63,38.01,9.55 5555:-18.98,38.01,9.22
pose rider position 5560:-19.15,38.01,9 5569:-19.46,38.01,9.37 5580:-19.85,38.01,9.67 5591:-20.23,38.01,9.8 5602:-20.61,38.01,9.76
pose rider position 5613:-20.99,38,9.55 5623:-21.34,38,9.22 5628:-21.51,38,9 5638:-22.25,38,10.11 5648:-22.97,38,11.08 5658:-23.7,38,11.91
pose rider position 5667:-24.36,38,12.54 5677:-25.09,37.99,13.11 5687:-25.82,37.99,13.54 5698:-26.62,37.99,13.85 5708:-27.35,37.99,13.99
pose rider position 5719:-28.15,37.99,13.98 5730:-28.95,37.99,13.8 5740:-29.68,37.99,13.49 5750:-30.41,37.99,13.04 5760:-31.14,37.99,12.46
pose rider position 5770:-31.87,37.99,11.73 5778:-32.45,38,11.05 5779:-32.53,37.99,11 5788:-32.89,37.89,11.37 5799:-33.33,37.76,11.67
pose rider position 5810:-33.77,37.64,11.8 5821:-34.21,37.51,11.76 5832:-34.65,37.38,11.55 5842:-35.05,37.27,11.22 5847:-35.25,37.21,11
pose rider position 5856:-35.61,37.11,11.37 5867:-36.05,36.99,11.67 5878:-36.49,36.86,11.8 5889:-36.91,36.72,11.76 5899:-37.16,36.57,11.58
pose rider position 5910:-37.32,36.37,11.22 5915:-37.36,36.26,11 5924:-37.4,36.04,11.37 5935:-37.45,35.77,11.67 5946:-37.51,35.5,11.8
pose rider position 5957:-37.56,35.24,11.76 5968:-37.61,34.97,11.55 5978:-37.66,34.73,11.22 5983:-37.69,34.61,11 5992:-37.73,34.4,11.37
pose rider position 6002:-37.76,34.2,11.65 6012:-37.79,34.09,11.79 6023:-37.81,33.98,11.78 6034:-37.83,33.86,11.6 6045:-37.85,33.74,11.26
pose rider position 6051:-37.86,33.68,11 6061:-37.87,33.62,11.2 6072:-37.89,33.55,11.25 6082:-37.9,33.48,11.15 6089:-37.91,33.44,11
pose rider position 6098:-37.92,33.38,11.37 6109:-37.93,33.31,11.67 6120:-37.95,33.23,11.8 6131:-37.96,33.16,11.76 6142:-37.98,33.09,11.55
pose rider position 6152:-37.99,33.03,11.22 6157:-38,32.99,11 6167:-38,32.36,12.11 6177:-38.01,31.74,13.08 6187:-38.01,31.12,13.91
pose rider position 6196:-38.01,30.56,14.54 6206:-38.01,29.93,15.11 6216:-38.02,29.31,15.54 6227:-38.02,28.63,15.85 6237:-38.02,28.01,15.99
pose rider position 6248:-38.02,27.33,15.98 6259:-38.02,26.64,15.8 6269:-38.02,26.02,15.49 6279:-38.02,25.4,15.04 6289:-38.02,24.78,14.46
pose rider position 6299:-38.02,24.16,13.73 6309:-38.01,23.55,12.87 6318:-38,22.99,12 6327:-38,22.33,13.01 6338:-38,21.65,14.08
pose rider position 6348:-38,21.03,14.91 6357:-38,20.48,15.54 6367:-38.01,19.86,16.11 6377:-38.01,19.25,16.54 6388:-38.01,18.57,16.85
pose rider position 6398:-38.01,17.95,16.99 6409:-38.02,17.28,16.98 6420:-38.02,16.6,16.8 6430:-38.02,15.99,16.49 6440:-38.02,15.37,16.04
pose rider position 6450:-38.02,14.76,15.46 6460:-38.01,14.15,14.73 6470:-38.01,13.54,13.87 6479:-38.01,12.99,13 6489:-37.97,12.38,14.11
pose rider position 6499:-37.93,11.77,15.08 6509:-37.9,11.17,15.91 6518:-37.87,10.62,16.54 6528:-37.83,10.02,17.11 6538:-37.8,9.41,17.54
pose rider position 6549:-37.77,8.75,17.85 6559:-37.74,8.14,17.99 6570:-37.7,7.48,17.98 6581:-37.67,6.82,17.8 6591:-37.64,6.22,17.49
pose rider position 6601:-37.61,5.61,17.04 6611:-37.58,5.01,16.46 6621:-37.55,4.41,15.73 6631:-37.53,3.81,14.87 6641:-37.5,3.21,13.87
pose rider position 6644:-37.5,3.03,13.54 6645:-37.5,2.97,13.5 6654:-37.49,2.18,14.51 6663:-37.49,1.53,15.4 6674:-37.49,0.87,16.34
pose rider position 6684:-37.49,0.29,17.04 6694:-37.49,-0.29,17.61 6704:-37.48,-0.87,18.04 6715:-37.48,-1.5,18.35 6725:-37.48,-2.08,18.49
pose rider position 6736:-37.48,-2.72,18.48 6747:-37.48,-3.36,18.3 6757:-37.48,-3.93,17.99 6767:-37.48,-4.51,17.54 6777:-37.48,-5.08,16.96
pose rider position 6787:-37.49,-5.66,16.23 6797:-37.49,-6.24,15.37 6807:-37.49,-6.81,14.37 6810:-37.5,-6.98,14.04 6811:-37.5,-7.03,14
pose rider position 6820:-37.45,-7.82,15.01 6829:-37.42,-8.47,15.9 6840:-37.38,-9.14,16.84 6850:-37.35,-9.74,17.54 6860:-37.32,-10.34,18.11
pose rider position 6870:-37.29,-10.94,18.54 6881:-37.26,-11.59,18.85 6891:-37.23,-12.19,18.99 6902:-37.2,-12.85,18.98 6913:-37.17,-13.51,18.8
pose rider position 6923:-37.14,-14.1,18.49 6933:-37.11,-14.7,18.04 6943:-37.08,-15.3,17.46 6953:-37.05,-15.89,16.73 6963:-37.02,-16.48,15.87
pose rider position 6972:-36.99,-17.01,15 6982:-36.34,-17.2,16.11 6992:-35.69,-17.39,17.08 7002:-35.05,-17.58,17.91 7011:-34.47,-17.75,18.54
pose rider position 7021:-33.83,-17.94,19.11 7031:-33.19,-18.13,19.54 7042:-32.48,-18.34,19.85 7052:-31.84,-18.53,19.99
pose rider position 7063:-31.14,-18.74,19.98 7074:-30.44,-18.95,19.8 7084:-29.8,-19.14,19.49 7094:-29.16,-19.33,19.04 7104:-28.52,-19.53,18.46
pose rider position 7114:-27.88,-19.72,17.73 7124:-27.25,-19.92,16.87 7128:-26.99,-20,16.5 7138:-26.05,-20,17.52 7147:-25.19,-20.01,18.32
pose rider position 7157:-24.25,-19.96,19.08 7167:-23.31,-19.83,19.7 7178:-22.29,-19.62,20.22 7189:-21.27,-19.4,20.57 7199:-20.35,-19.2,20.74
pose rider position 7209:-19.42,-18.99,20.78 7219:-18.5,-18.79,20.67 7230:-17.48,-18.57,20.4 7240:-16.55,-18.37,20 7250:-15.63,-18.16,19.47
pose rider position 7261:-14.61,-17.94,18.72 7270:-13.78,-17.76,18 7280:-12.95,-17.3,18.99 7291:-12.04,-16.8,19.91 7301:-11.21,-16.34,20.6
pose rider position 7311:-10.38,-15.89,21.15 7321:-9.56,-15.43,21.57 7331:-8.73,-14.98,21.84 7337:-8.23,-14.7,21.94 7358:-8.23,-14.7,18.09
pose rider position 7359:-8.23,-14.7,18 7369:-8.44,-14.84,18.67 7378:-8.63,-14.97,19.16 7389:-8.88,-15.12,19.6 7400:-9.12,-15.29,19.87
pose rider position 7410:-9.34,-15.43,19.97 7421:-9.58,-15.59,19.92 7431:-9.8,-15.74,19.73 7442:-10.04,-15.89,19.36 7453:-10.28,-16.05,18.82
pose rider position 7463:-10.5,-16.19,18.18 7466:-10.56,-16.23,18 7631:-10.56,-16.23,18 7641:-10.18,-15.64,19.11 7651:-9.81,-15.08,20.08
pose rider position 7661:-9.44,-14.51,20.91 7670:-9.11,-14.01,21.54 7680:-8.75,-13.44,22.11 7690:-8.38,-12.88,22.54 7701:-7.98,-12.26,22.85
pose rider position 7711:-7.61,-11.69,22.99 7722:-7.21,-11.07,22.98 7733:-6.8,-10.45,22.8 7743:-6.44,-9.89,22.49 7753:-6.07,-9.33,22.04
pose rider position 7763:-5.71,-8.77,21.46 7773:-5.35,-8.21,20.73 7783:-4.98,-7.66,19.87 7787:-4.84,-7.44,19.5 7797:-5.12,-7.05,20.61
pose rider position 7807:-5.39,-6.66,21.58 7817:-5.66,-6.28,22.41 7826:-5.9,-5.93,23.04 7836:-6.16,-5.55,23.61 7846:-6.43,-5.16,24.04
pose rider position 7857:-6.72,-4.74,24.35 7867:-6.99,-4.36,24.49 7878:-7.28,-3.93,24.48 7889:-7.57,-3.51,24.3 7899:-7.83,-3.12,23.99
pose rider position 7909:-8.09,-2.73,23.54 7919:-8.36,-2.34,22.96 7929:-8.61,-1.96,22.23 7932:-8.68,-1.84,22 7942:-8.59,-1.37,23.11
pose rider position 7952:-8.5,-0.91,24.08 7962:-8.41,-0.45,24.91 7971:-8.33,-0.03,25.54 7981:-8.24,0.43,26.11 7991:-8.16,0.89,26.54
pose rider position 8002:-8.06,1.4,26.85 8012:-7.97,1.86,26.99 8023:-7.88,2.36,26.98 8034:-7.79,2.86,26.8 8044:-7.7,3.32,26.49
pose rider position 8054:-7.62,3.78,26.04 8064:-7.54,4.24,25.46 8074:-7.46,4.7,24.73 8077:-7.44,4.83,24.5 8087:-7.04,5.1,25.61
pose rider position 8097:-6.65,5.36,26.58 8107:-6.27,5.62,27.41 8116:-5.92,5.86,28.04 8126:-5.53,6.12,28.61 8136:-5.15,6.39,29.04
pose rider position 8147:-4.72,6.67,29.35 8157:-4.34,6.94,29.49 8168:-3.91,7.23,29.48 8179:-3.49,7.52,29.3 8189:-3.1,7.79,28.99
pose rider position 8199:-2.72,8.06,28.54 8209:-2.34,8.33,27.96 8219:-1.96,8.6,27.23 8222:-1.84,8.67,27 8232:-1.01,8.49,27.77
pose rider position 8241:-0.26,8.32,28.35 8252:0.66,8.11,28.9 8263:1.57,7.9,29.28 8274:2.47,7.61,29.49 8285:3.3,7.19,29.54
pose rider position 8290:3.65,6.94,29.5 8299:4.36,6.64,30.19 8308:5.04,6.29,30.78 8319:5.82,5.77,31.33 8329:6.47,5.21,31.69
pose rider position 8339:7.04,4.58,31.91 8349:7.53,3.88,32 8355:7.79,3.44,31.98 8364:7.83,2.64,32.75 8374:7.84,1.75,33.48
pose rider position 8384:7.83,0.87,34.07 8394:7.82,-0.02,34.52 8405:7.81,-1,34.85 8415:7.83,-1.88,35.01 8426:7.82,-2.85,35.02
pose rider position 8431:7.79,-3.29,34.97 8433:7.79,-3.29,34.6 8434:7.79,-3.29,34.5 8444:7.02,-3.73,35.35 8454:6.25,-4.18,36.07
pose rider position 8458:5.95,-4.36,36.31 8468:5.51,-5.02,36.83 8478:5.08,-5.68,37.21 8489:4.61,-6.41,37.47 8499:4.14,-7.04,37.55
pose rider position 8509:3.59,-7.61,37.5 8519:2.97,-8.1,37.31 8529:2.3,-8.51,37 8538:2.07,-8.15,37.83 8548:1.84,-7.82,38.63
pose rider position 8559:1.57,-7.47,39.34 8561:1.53,-7.45,39.45 8571:1.35,-7.49,39.92 8581:1.12,-7.53,40.26 8591:0.87,-7.49,40.45
pose rider position 8601:0.58,-7.36,40.51 8604:0.5,-7.3,40.5 8614:0.3,-6.42,41.4 8624:0.2,-5.52,42.15 8633:0.2,-4.71,42.72
pose rider position 8644:0.27,-3.72,43.25 8654:0.36,-2.82,43.59 8659:0.4,-2.37,43.71
pose rider meter 0:0 187:0 272:0.89 273:0 600:0 697:1 703:1 704:0 765:0 862:1 869:1 870:0 922:0 1019:1 1025:1 1026:0
pose rider meter 1083:0 1180:1 1186:1 1187:0 1239:0 1336:1 1342:1 1343:0 1773:0 1870:1 1876:1 1877:0 1942:0 2039:1 2045:1
pose rider meter 2046:0 2105:0 2202:1 2209:1 2210:0 2269:0 2366:1 2373:1 2374:0 2433:0 2530:1 2537:1 2538:0 2615:0 2701:0.9
pose rider meter 2702:0 2770:0 2856:0.9 2857:0 3139:0 3215:0.79 3216:0 3560:0 3636:0.79 3637:0 4120:0 4197:0.8 4198:0
pose rider meter 5083:0 5180:1 5186:1 5187:0 5524:0 5621:1 5627:1 5628:0 5881:0 5978:1 5994:1 5995:0 6015:0 6112:1 6156:1
pose rider meter 6157:0 6214:0 6311:1 6317:1 6318:0 6375:0 6472:1 6478:1 6479:0 6540:0 6637:1 6644:1 6645:0 6706:0 6803:1
pose rider meter 6810:1 6811:0 6868:0 6965:1 6971:1 6972:0 7043:0 7127:0.88 7128:0 7190:0 7269:0.82 7270:0 7528:0 7625:1
pose rider meter 7631:1 7632:0 7683:0 7780:1 7786:1 7787:0 7828:0 7925:1 7931:1 7932:0 7973:0 8070:1 8076:1 8077:0 8171:0
pose rider meter 8221:0.52 8222:0 8240:0 8289:0.51 8290:0 8299:0.06 8354:0.64 8355:0 8372:0 8433:0.64 8434:0 8458:0 8528:0.73
pose rider meter 8529:0 8538:0.02 8603:0.7 8604:0 8659:0.57
pose rider standing 0:0 1712:0 1713:1 1876:1 1877:0 3853:0 3854:1 3908:1 3909:0 4043:0 4044:1 4062:1 4063:0 4415:0 4416:1
pose rider standing 4469:1 4470:0 4604:0 4605:1 4618:1 4619:0 5025:0 5026:1 5186:1 5187:0 7465:0 7466:1 7631:1 7632:0
pose mover:0 offset 0:0,0,0
pose mover:1 offset 0:0,0,0 309:0,0,0 399:0,0,5.5 1314:0,0,5.5 1404:0,0,0
pose mover:2 offset 0:0,0,0
pose mover:3 offset 0:0,0,0 1816:0,0,0 1876:-3.31,0,0 2301:-3.31,0,0 2361:0,0,0
pose mover:4 offset 0:0,0,0 1816:0,0,0 1876:-3.31,0,0 2481:-3.31,0,0 2541:0,0,0
pose mover:5 offset 0:0,0,0 1816:0,0,0 1876:-3.31,0,0 2661:-3.31,0,0 2721:0,0,0
pose mover:6 offset 0:0,0,0 1816:0,0,0 1876:-3.31,0,0 2841:-3.31,0,0 2901:0,0,0
pose mover:7 offset 0:0,0,0
pose mover:8 offset 0:0,0,0 3918:0,0,0 4008:0,0,5.5 6640:0,0,5.5 6730:0,0,0
pose mover:9 offset 0:0,0,0
pose mover:10 offset 0:0,0,0 4479:0,0,0 4569:0,0,5.5 5790:0,0,5.5 5880:0,0,0
pose mover:11 offset 0:0,0,0
pose mover:12 offset 0:0,0,0 5112:0,0,0 5202:0,0,5.5 5561:0,0,5.5 5651:0,0,0
pose mover:13 offset 0:0,0,0
pose mover:14 offset 0:0,0,0
pose mover:15 offset 0:0,0,0
pose mover:16 offset 0:0,0,0
pose mover:17 offset 0:0,0,0 7569:0,0,0 7629:-1.8,-2.78,0 8074:-1.8,-2.78,0 8134:0,0,0
pose mover:18 offset 0:0,0,0 7569:0,0,0 7629:-3.24,-0.69,0 8239:-3.24,-0.69,0 8299:0,0,0
pose mover:19 offset 0:0,0,0 7569:0,0,0 7629:-2.78,1.8,0 8404:-2.78,1.8,0 8464:0,0,0
pose mover:20 offset 0:0,0,0 7569:0,0,0 7629:-0.69,3.24,0 8569:-0.69,3.24,0 8629:0,0,0
pose mover:21 offset 0:0,0,0 7569:0,0,0 7629:1.8,2.78,0
pose mover:22 offset 0:0,0,0 7569:0,0,0 7629:3.24,0.69,0
pose mover:23 offset 0:0,0,0 7569:0,0,0 7629:2.78,-1.8,0
pose mover:24 offset 0:0,0,0 7569:0,0,0 7629:0.69,-3.24,0
pose trigger:0 on 0:0 308:0 309:1 1313:1 1314:0
pose trigger:1 on 0:0 308:0 309:1 1313:1 1314:0
pose trigger:2 on 0:0 1815:0 1816:1 2840:1 2841:0
pose trigger:3 on 0:0 1815:0 1816:1 2300:1 2301:0
pose trigger:4 on 0:0 1815:0 1816:1 2480:1 2481:0
pose trigger:5 on 0:0 1815:0 1816:1 2660:1 2661:0
pose trigger:6 on 0:0 1815:0 1816:1 2840:1 2841:0
pose trigger:7 on 0:0 3917:0 3918:1 6639:1 6640:0
pose trigger:8 on 0:0 3917:0 3918:1 6639:1 6640:0
pose trigger:9 on 0:0 4478:0 4479:1 5789:1 5790:0
pose trigger:10 on 0:0 4478:0 4479:1 5789:1 5790:0
pose trigger:11 on 0:0 5111:0 5112:1 5560:1 5561:0
pose trigger:12 on 0:0 5111:0 5112:1 5560:1 5561:0
pose trigger:13 on 0:0 6493:0 6494:1 7063:1 7064:0
pose trigger:14 on 0:0 6493:0 6494:1 7063:1 7064:0
pose trigger:15 on 0:0 6493:0 6494:1 7063:1 7064:0
pose trigger:16 on 0:0 7568:0 7569:1
pose trigger:17 on 0:0 7568:0 7569:1 8073:1 8074:0
pose trigger:18 on 0:0 7568:0 7569:1 8238:1 8239:0
pose trigger:19 on 0:0 7568:0 7569:1 8403:1 8404:0
pose trigger:20 on 0:0 7568:0 7569:1 8568:1 8569:0
pose trigger:21 on 0:0 7568:0 7569:1
pose trigger:22 on 0:0 7568:0 7569:1
pose trigger:23 on 0:0 7568:0 7569:1
pose trigger:24 on 0:0 7568:0 7569:1
pose trigger:25 on 0:0 8608:0 8609:1
pose trigger:26 on 0:0 8622:0 8623:1
pose trigger:27 on 0:0 8636:0 8637:1
pose trigger:28 on 0:0 8650:0 8651:1
pose prop:0 position 0:-35.5,-39.5,0.94 51:-35.5,-39.5,0.94 55:-35.6,-39.4,1.01 59:-35.87,-39.18,1.1 64:-36.25,-38.87,1.17
pose prop:0 position 68:-36.47,-38.58,1.15 69:-36.5,-38.51,1.14 72:-36.61,-38.3,1.36 77:-36.66,-38.03,1.66 81:-36.56,-37.95,1.83
pose prop:0 position 89:-36.24,-38.08,2.06 93:-36.08,-38.11,2.13 96:-36.03,-38.04,2.23 100:-36.1,-37.83,2.45 103:-36.11,-37.71,2.66
pose prop:0 position 107:-36.02,-37.59,2.81 111:-35.94,-37.55,2.88 118:-35.77,-37.49,2.82 126:-35.6,-37.47,2.64 136:-35.37,-37.46,2.3
pose prop:0 position 137:-35.35,-37.47,2.26 144:-35.17,-37.42,2.55 153:-34.92,-37.4,2.79 165:-34.6,-37.37,2.94 177:-34.3,-37.33,2.91
pose prop:0 position 188:-34.04,-37.32,2.75 198:-33.83,-37.32,2.48 205:-33.67,-37.32,2.22 211:-33.52,-37.28,2.48 222:-33.22,-37.25,2.77
pose prop:0 position 232:-32.96,-37.21,2.89 243:-32.7,-37.19,2.9 253:-32.47,-37.17,2.77 262:-32.28,-37.16,2.57 263:-32.25,-37.16,2.54
pose prop:0 position 272:-31.25,-36.47,3.08 282:-30.13,-35.7,3.55 293:-28.9,-34.86,3.9 304:-27.68,-34.02,4.08 315:-26.45,-33.18,4.1
pose prop:0 position 317:-26.22,-33.02,4.08 327:-26.36,-32.64,4.02 338:-26.51,-32.23,3.79 348:-26.65,-31.85,3.43 357:-26.78,-31.51,3
pose prop:0 position 368:-26.93,-31.09,2.31 378:-27.07,-30.71,1.54 388:-27.2,-30.33,0.63 399:-27.36,-29.91,-0.53 410:-27.51,-29.49,-1.86
pose prop:0 position 420:-27.65,-29.12,-3.22 429:-27.77,-28.77,-4.55 430:-35.5,-39.5,0.94
pose prop:1 position 0:39.5,-35.5,5.94 1573:39.5,-35.5,5.94 1577:39.41,-35.51,5.93 1580:39.28,-35.52,6.2 1584:38.97,-35.57,6.46
pose prop:1 position 1590:38.48,-35.53,6.76 1596:38.1,-35.39,6.98 1600:37.89,-35.26,7.08 1604:37.76,-35.13,7.15 1609:37.7,-34.96,7.2
pose prop:1 position 1612:37.72,-34.85,7.2 1621:37.86,-34.52,7.14 1632:37.94,-34.07,6.9 1642:37.96,-33.65,6.54 1645:37.97,-33.53,6.4
pose prop:1 position 1655:38,-33.11,6.81 1666:38.02,-32.65,7.09 1675:38.01,-32.36,7.2 1686:38.03,-32.11,7.17 1695:38.05,-31.9,7.03
pose prop:1 position 1706:38.07,-31.65,6.7 1713:38.08,-31.49,6.4 1717:37.98,-31.51,6.49 1722:37.68,-31.61,6.78 1728:37.43,-31.83,7.12
pose prop:1 position 1731:37.33,-31.93,7.24 1737:37.12,-32.09,7.24 1753:37.13,-32.08,7.22 1764:36.27,-31.2,7.93 1775:35.42,-30.31,8.47
pose prop:1 position 1786:34.56,-29.43,8.84 1797:33.71,-28.55,9.04 1807:32.93,-27.74,9.08 1817:32.16,-26.94,8.98 1825:31.53,-26.29,8.8
pose prop:1 position 1833:31.04,-26.28,8.76 1843:30.48,-26.5,8.7 1854:29.87,-26.74,8.47 1864:29.32,-26.96,8.11 1874:28.76,-27.18,7.62
pose prop:1 position 1884:28.2,-27.4,6.99 1894:27.65,-27.62,6.22 1905:27.04,-27.86,5.21 1915:26.48,-28.08,4.15 1926:25.87,-28.32,2.82
pose prop:1 position 1937:25.26,-28.56,1.32 1948:24.65,-28.81,-0.34 1959:24.03,-29.05,-2.18 1969:23.48,-29.27,-3.99 1972:23.31,-29.34,-4.56
pose prop:1 position 1973:39.5,-35.5,5.94
pose prop:2 position 0:35.5,39.5,9.94 3066:35.5,39.5,9.94 3070:35.56,39.4,9.99 3073:35.65,39.21,10.02 3079:35.68,38.72,10.04
pose prop:2 position 3080:35.68,38.65,10.03 3086:35.55,38.24,10.47 3093:35.32,37.81,10.83 3097:35.2,37.65,10.97 3105:34.96,37.59,11.14
pose prop:2 position 3114:34.68,37.61,11.2 3124:34.37,37.68,11.14 3135:34.03,37.76,10.9 3145:33.72,37.83,10.54 3148:33.63,37.85,10.4
pose prop:2 position 3157:33.34,37.91,10.77 3162:33.17,37.79,10.93 3169:32.96,37.58,11.09 3179:32.65,37.53,11.2 3189:32.34,37.58,11.17
pose prop:2 position 3198:32.07,37.62,11.03 3209:31.73,37.68,10.7 3216:31.52,37.72,10.4 3226:30.84,37.57,11.37 3237:30.11,37.42,12.27
pose prop:2 position 3247:29.43,37.28,12.94 3258:28.7,37.13,13.51 3268:28.03,36.99,13.89 3279:27.29,36.84,14.15 3289:26.62,36.71,14.23
pose prop:2 position 3299:25.95,36.57,14.18 3309:25.27,36.44,13.99 3319:24.6,36.31,13.66 3330:23.86,36.16,13.14 3338:23.34,36.03,12.65
pose prop:2 position 3344:22.96,35.83,12.23 3354:22.31,35.64,11.41 3364:21.64,35.5,10.46 3365:21.57,35.49,10.35 3373:21.34,35.37,10.73
pose prop:2 position 3383:21.05,35.26,11.03 3394:20.72,35.14,11.19 3404:20.43,35.03,11.19 3415:20.1,34.91,11.03 3426:19.77,34.78,10.7
pose prop:2 position 3433:19.57,34.71,10.4 3443:19.28,34.6,10.81 3454:18.95,34.48,11.09 3464:18.65,34.37,11.2 3474:18.36,34.26,11.17
pose prop:2 position 3483:18.09,34.16,11.03 3494:17.76,34.04,10.7 3501:17.56,33.96,10.4 3511:17.27,33.85,10.81 3522:16.95,33.73,11.09
pose prop:2 position 3532:16.65,33.62,11.2 3542:16.36,33.51,11.17 3551:16.09,33.41,11.03 3562:15.77,33.29,10.7 3569:15.56,33.21,10.4
pose prop:2 position 3575:15.42,33.12,10.66 3582:15.34,32.81,10.9 3591:15.37,32.38,11.11 3600:15.5,32.04,11.2 3604:15.54,31.94,11.21
pose prop:2 position 3613:15.4,31.79,11.14 3624:15.12,31.66,10.9 3634:14.89,31.54,10.54 3637:14.81,31.5,10.4 3647:14.78,30.85,11.37
pose prop:2 position 3658:14.71,30.14,12.27 3668:14.65,29.5,12.94 3679:14.58,28.8,13.51 3689:14.51,28.16,13.89 3700:14.44,27.46,14.15
pose prop:2 position 3710:14.37,26.82,14.23 3720:14.31,26.18,14.18 3730:14.24,25.54,13.99 3740:14.17,24.91,13.66 3751:14.08,24.21,13.14
pose prop:2 position 3762:14,23.51,12.45 3773:13.92,22.81,11.59 3784:13.83,22.11,10.56 3786:13.82,21.99,10.35 3792:13.92,21.94,10.65
pose prop:2 position 3802:13.98,21.95,10.98 3812:13.99,21.96,11.16 3822:13.99,21.96,11.2 3832:13.99,21.97,11.11 3843:14,21.98,10.84
pose prop:2 position 3854:14,22,10.4 3858:14,22.01,10.49 3863:14,22.07,10.78 3870:14,22.23,11.17 3873:14,22.28,11.28 3888:14,22.27,11.27
pose prop:2 position 3898:14,21.18,11.95 3907:14,20.2,12.45 3917:14,19.1,12.88 3928:14,17.9,13.19 3930:14,17.68,13.22 3939:13.76,17.68,13.18
pose prop:2 position 3949:13.57,17.83,13.11 3959:13.37,17.97,12.89 3969:13.18,18.12,12.54 3980:12.97,18.29,11.99 3990:12.78,18.43,11.34
pose prop:2 position 4000:12.59,18.58,10.56 4010:12.4,18.73,9.63 4013:12.34,18.77,9.33 4015:12.31,18.8,9.3 4027:12.17,18.94,9.31
pose prop:2 position 4061:12.16,18.97,9.32 4062:12.18,18.99,9.34 4066:12.22,19.29,9.68 4073:12.41,19.87,10.4 4077:12.49,20.23,10.72
pose prop:2 position 4082:12.61,20.68,10.97 4088:12.77,21.18,11.13 4097:13.09,21.84,11.2 4106:13.49,22.37,11.13 4113:13.83,22.68,11
pose prop:2 position 4120:13.95,22.94,10.8 4130:13.98,23.28,10.4 4140:13.99,23.6,10.81 4151:13.99,23.97,11.09 4161:13.99,24.3,11.2
pose prop:2 position 4171:13.99,24.63,11.17 4180:14,24.92,11.03 4191:14,25.28,10.7 4198:14,25.51,10.4 4207:14,26.1,11.28
pose prop:2 position 4217:14,26.73,12.13 4228:14,27.43,12.9 4239:14,28.13,13.5 4250:14,28.83,13.93 4260:14.01,29.47,14.18
pose prop:2 position 4271:14.01,30.17,14.29 4282:14.01,30.87,14.23 4293:14.01,31.56,14.01 4304:14.01,32.26,13.61 4314:14.01,32.89,13.11
pose prop:2 position 4325:14.01,33.58,12.4 4335:14.01,34.21,11.6 4346:14,34.9,10.57 4348:14,35.02,10.36 4353:13.88,35.03,10.61
pose prop:2 position 4358:13.71,35.01,10.8 4366:13.61,34.99,11.03 4377:13.59,34.98,11.19 4387:13.59,34.98,11.19 4398:13.59,34.97,11.03
pose prop:2 position 4409:13.59,34.96,10.7 4416:13.59,34.95,10.4 4419:13.65,34.97,10.45 4423:13.87,34.96,10.65 4426:14.03,34.91,10.85
pose prop:2 position 4429:14.1,34.85,11.02 4433:14.06,34.76,11.21 4436:14.04,34.76,11.25 4449:14,34.77,11.2 4459:14,35.9,11.83
pose prop:2 position 4468:14,36.92,12.28 4479:14,38.17,12.68 4488:14,39.18,12.87 4491:14.12,39.21,12.87 4501:14.34,38.94,12.81
pose prop:2 position 4512:14.59,38.64,12.58 4522:14.81,38.36,12.22 4531:15.01,38.11,11.79 4542:15.25,37.81,11.1 4552:15.48,37.54,10.33
pose prop:2 position 4562:15.7,37.26,9.42 4563:15.72,37.23,9.32 4574:15.9,36.96,9.31 4586:15.98,36.8,9.31 4603:15.97,36.76,9.31
pose prop:2 position 4616:15.97,36.76,9.31 4618:15.94,36.78,9.34 4621:15.69,36.89,9.58 4625:15.21,37.06,10 4630:14.55,37.32,10.44
pose prop:2 position 4635:13.98,37.61,10.77 4641:13.36,37.97,11.02 4648:12.71,38.33,11.17 4654:12.15,38.55,11.19 4662:11.41,38.73,11.13
pose prop:2 position 4671:10.58,38.76,10.95 4680:9.77,38.67,10.66 4686:9.26,38.53,10.4 4692:8.77,38.32,10.66 4700:8.23,38,10.93
pose prop:2 position 4705:7.96,37.82,11.05 4714:7.56,37.78,11.18 4723:7.18,37.82,11.2 4733:6.77,37.87,11.09 4743:6.35,37.93,10.84
pose prop:2 position 4754:5.9,37.99,10.4 4764:5.49,38.05,10.81 4775:5.03,38.11,11.09 4785:4.62,38.17,11.2 4795:4.21,38.23,11.17
pose prop:2 position 4804:3.84,38.28,11.03 4815:3.38,38.34,10.7 4822:3.09,38.38,10.4 4832:2.68,38.44,10.81 4843:2.23,38.5,11.09
pose prop:2 position 4853:1.81,38.56,11.2 4863:1.4,38.62,11.17 4872:1.03,38.67,11.03 4883:0.58,38.73,10.7 4890:0.29,38.77,10.4
pose prop:2 position 4900:-0.13,38.82,10.81 4911:-0.58,38.88,11.09 4921:-0.99,38.94,11.2 4931:-1.41,39,11.17 4940:-1.78,39.05,11.03
pose prop:2 position 4944:-1.95,39.04,10.93 4951:-2.18,38.88,10.7 4958:-2.32,38.81,10.4 4968:-2.41,38.79,10.81 4979:-2.53,38.8,11.09
pose prop:2 position 4989:-2.63,38.81,11.2 4999:-2.73,38.83,11.17 5008:-2.82,38.84,11.03 5019:-2.93,38.86,10.7 5026:-2.99,38.87,10.4
pose prop:2 position 5029:-2.99,38.93,10.45 5033:-2.93,39.15,10.65 5039:-2.75,39.46,11.02 5042:-2.67,39.58,11.14 5046:-2.57,39.74,11.16
pose prop:2 position 5049:-2.55,39.8,11.15 5063:-2.57,39.76,11.13 5073:-3.52,40.43,11.7 5084:-4.58,41.16,12.17 5095:-5.63,41.9,12.47
pose prop:2 position 5106:-6.68,42.63,12.6 5117:-7.73,43.37,12.56 5119:-7.92,43.5,12.53 5123:-7.96,43.75,12.53 5134:-7.58,44.16,12.45
pose prop:2 position 5144:-7.24,44.53,12.23 5154:-6.91,44.9,11.88 5164:-6.57,45.27,11.39 5174:-6.23,45.64,10.75 5183:-5.92,45.97,10.07
pose prop:2 position 5193:-5.58,46.34,9.17 5204:-5.21,46.74,8.03 5215:-4.83,47.15,6.71 5225:-4.49,47.52,5.37 5236:-4.12,47.93,3.74
pose prop:2 position 5246:-3.78,48.3,2.1 5255:-3.47,48.63,0.52 5265:-3.13,49,-1.38 5276:-2.76,49.41,-3.62 5280:-2.62,49.56,-4.48
pose prop:2 position 5281:35.5,39.5,9.94
pose prop:3 position 0:-39.5,35.5,11.94 5867:-39.5,35.5,11.94 5871:-39.4,35.6,12.02 5875:-39.13,35.71,12.22 5879:-38.82,35.74,12.5
pose prop:3 position 5883:-38.57,35.7,12.74 5888:-38.3,35.57,12.91 5893:-38.05,35.39,12.97 5899:-37.8,35.18,12.93 5902:-37.69,35.1,12.87
pose prop:3 position 5907:-37.62,34.98,12.72 5915:-37.66,34.79,12.4 5925:-37.69,34.54,12.81 5936:-37.74,34.27,13.09 5946:-37.79,34.03,13.2
pose prop:3 position 5956:-37.84,33.79,13.17 5965:-37.88,33.57,13.03 5972:-37.91,33.39,12.84 5979:-37.78,33.21,12.58 5983:-37.77,33.11,12.4
pose prop:3 position 5993:-37.77,32.87,12.81 6003:-37.8,32.68,13.07 6013:-37.81,32.58,13.2 6024:-37.84,32.46,13.17 6033:-37.85,32.37,13.03
pose prop:3 position 6044:-37.88,32.25,12.7 6051:-37.89,32.18,12.4 6061:-37.9,32.12,12.6 6071:-37.91,32.06,12.66 6082:-37.93,31.99,12.56
pose prop:3 position 6089:-37.94,31.94,12.4 6099:-37.92,31.88,12.81 6110:-37.93,31.8,13.09 6120:-37.95,31.73,13.2 6130:-37.96,31.67,13.17
pose prop:3 position 6139:-37.97,31.61,13.03 6150:-37.99,31.54,12.7 6157:-38,31.5,12.4 6166:-38,30.92,13.41 6177:-38.01,30.24,14.49
pose prop:3 position 6188:-38.01,29.55,15.39 6198:-38.01,28.93,16.07 6209:-38.01,28.25,16.66 6219:-38.02,27.62,17.04 6229:-38.02,27,17.29
pose prop:3 position 6239:-38.02,26.38,17.4 6249:-38.02,25.76,17.37 6259:-38.02,25.14,17.2 6268:-38.02,24.59,16.93 6278:-38.02,23.97,16.5
pose prop:3 position 6288:-38,23.35,15.93 6299:-38.01,22.66,15.14 6309:-38.01,22.05,14.28 6318:-38,21.49,13.38 6321:-38.06,21.3,13.78
pose prop:3 position 6325:-38.27,21.2,14.42 6328:-38.36,21.17,14.99 6332:-38.36,21.18,15.78 6335:-38.36,21.09,16.25 6338:-38.36,20.91,16.6
pose prop:3 position 6345:-38.36,20.37,17.22 6354:-38.38,19.78,17.9 6359:-38.43,19.35,18.09 6366:-38.47,18.79,18.32 6376:-38.88,17.15,18.99
pose prop:3 position 6387:-39.34,15.35,19.57 6397:-39.76,13.71,19.94 6406:-40.13,12.23,20.16 6416:-40.55,10.59,20.28 6426:-40.97,8.95,20.25
pose prop:3 position 6436:-41.38,7.31,20.09 6447:-41.84,5.51,19.75 6458:-42.3,3.71,19.24 6468:-42.72,2.07,18.63 6478:-43.13,0.43,17.88
pose prop:3 position 6488:-43.55,-1.21,17 6499:-44.01,-3.02,15.86 6502:-44.13,-3.49,15.52 6512:-44.48,-3.41,14.37 6522:-44.83,-3.33,13.08
pose prop:3 position 6533:-45.22,-3.23,11.5 6544:-45.6,-3.14,9.75 6554:-45.95,-3.06,8.01 6564:-46.3,-2.97,6.14 6574:-46.65,-2.89,4.12
pose prop:3 position 6584:-47,-2.81,1.97 6594:-47.35,-2.72,-0.32 6605:-47.73,-2.63,-3 6611:-47.94,-2.58,-4.54 6612:-39.5,35.5,11.94
pose prop:4 position 0:-10.72,-19.7,18.94 7268:-10.72,-19.7,18.94 7270:-10.72,-19.69,18.94 7273:-10.74,-19.55,19.5 7276:-10.75,-19.32,19.95
pose prop:4 position 7279:-10.72,-18.99,20.27 7283:-10.63,-18.41,20.64 7289:-10.43,-17.39,21.15 7294:-10.2,-16.66,21.53 7299:-9.93,-16.07,21.88
pose prop:4 position 7303:-9.67,-15.7,22.13 7310:-9.14,-15.25,22.51 7320:-8.32,-14.76,22.94 7331:-7.42,-14.25,23.25 7338:-6.84,-13.93,23.36
pose prop:4 position 7347:-6.9,-13.97,21.55 7359:-6.91,-13.99,19.31 7362:-6.91,-14.12,19.56 7369:-6.97,-14.6,20.06 7379:-7.21,-15.26,20.61
pose prop:4 position 7388:-7.57,-15.83,20.97 7392:-7.75,-16.04,21.09 7396:-7.81,-16.1,21.19 7401:-7.83,-16.02,21.29 7411:-7.9,-15.72,21.37
pose prop:4 position 7419:-8.07,-15.44,21.34 7428:-8.39,-15.11,21.2 7437:-8.83,-14.84,20.95 7443:-9.16,-14.74,20.72 7452:-9.45,-14.78,20.28
pose prop:4 position 7463:-9.68,-14.93,19.59 7466:-9.74,-14.97,19.37 7469:-9.68,-15.04,19.42 7473:-9.52,-15.22,19.62 7479:-9.41,-15.53,20.01
pose prop:4 position 7484:-9.41,-15.79,20.25 7487:-9.37,-15.91,20.29 7492:-9.34,-16.11,20.27 7495:-9.34,-16.15,20.27 7508:-9.34,-16.11,20.26
pose prop:4 position 7518:-8.25,-15.99,20.95 7528:-7.16,-15.88,21.5 7538:-6.08,-15.76,21.91 7548:-4.99,-15.65,22.18 7558:-3.9,-15.54,22.32
pose prop:4 position 7569:-2.71,-15.41,22.3 7579:-1.62,-15.3,22.14 7581:-1.41,-15.27,22.09 7590:-1.35,-15.51,22.06 7600:-1.29,-15.76,21.88
pose prop:4 position 7611:-1.22,-16.05,21.53 7621:-1.16,-16.31,21.06 7631:-1.1,-16.56,20.45 7641:-1.04,-16.82,19.71 7652:-0.97,-17.11,18.73
pose prop:4 position 7663:-0.9,-17.39,17.58 7673:-0.84,-17.65,16.39 7683:-0.78,-17.91,15.06 7692:-0.72,-18.14,13.75 7703:-0.66,-18.42,11.99
pose prop:4 position 7713:-0.59,-18.68,10.24 7723:-0.53,-18.94,8.36 7734:-0.46,-19.22,6.13 7745:-0.4,-19.51,3.73 7756:-0.33,-19.79,1.16
pose prop:4 position 7767:-0.26,-20.07,-1.58 7777:-0.2,-20.33,-4.21 7778:-0.19,-20.36,-4.49 7779:-10.72,-19.7,18.94
pose prop:0 turn 0:1,0,0,0 53:1,0,0,0 67:0.99,0,0,0.145 78:0.971,0,0,0.238 96:0.988,0,0,0.152 115:0.96,0,0,0.281 217:0.929,0,0,0.37
pose prop:0 turn 317:0.9,0,0,0.435 324:0.998,0,0,0.07 331:0.952,0,0,-0.305 338:0.771,0,0,-0.636 346:0.432,0,0,-0.902
pose prop:0 turn 353:0.067,0,0,-0.998 360:-0.308,0,0,-0.951 367:-0.639,0,0,-0.769 375:-0.903,0,0,-0.429 382:-0.998,0,0,-0.064
pose prop:0 turn 389:-0.951,0,0,0.311 397:-0.732,0,0,0.682 405:-0.377,0,0,0.926 412:-0.007,0,0,1 419:0.365,0,0,0.931
pose prop:0 turn 427:0.722,0,0,0.691 429:0.793,0,0,0.609 430:1,0,0,0
pose prop:1 turn 0:0.707,0,0,0.707 1573:0.707,0,0,0.707 1589:0.577,0,0,0.817 1606:0.388,0,0,0.922 1637:0.274,0,0,0.962
pose prop:1 turn 1718:0.22,0,0,0.976 1744:-0.1,0,0,0.995 1825:-0.337,0,0,0.941 1830:0.025,0,0,1 1835:0.376,0,0,0.927
pose prop:1 turn 1841:0.718,0,0,0.696 1847:0.938,0,0,0.347 1852:1,0,0,0.008 1857:0.943,0,0,-0.332 1863:0.729,0,0,-0.685
pose prop:1 turn 1869:0.39,0,0,-0.921 1874:0.054,0,0,-0.999 1879:-0.288,0,0,-0.958 1885:-0.65,0,0,-0.76 1891:-0.902,0,0,-0.433
pose prop:1 turn 1896:-0.995,0,0,-0.101 1901:-0.97,0,0,0.243 1907:-0.789,0,0,0.614 1913:-0.474,0,0,0.88 1918:-0.147,0,0,0.989
pose prop:1 turn 1923:0.198,0,0,0.98 1929:0.577,0,0,0.817 1935:0.857,0,0,0.515 1940:0.981,0,0,0.193 1945:0.988,0,0,-0.152
pose prop:1 turn 1950:0.878,0,0,-0.478 1956:0.61,0,0,-0.792 1962:0.238,0,0,-0.971 1967:-0.106,0,0,-0.994 1972:-0.437,0,0,-0.899
pose prop:1 turn 1973:0.707,0,0,0.707
pose prop:2 turn 0:0,0,0,1 3068:0,0,0,1 3082:-0.145,0,0,0.99 3098:-0.35,0,0,0.937 3125:-0.425,0,0,0.905 3160:-0.452,0,0,0.892
pose prop:2 turn 3178:-0.567,0,0,0.824 3267:-0.609,0,0,0.793 3336:-0.609,0,0,0.793 3377:-0.673,0,0,0.74 3577:-0.693,0,0,0.721
pose prop:2 turn 3596:-0.854,0,0,0.52 3610:-0.929,0,0,0.371 3648:-0.96,0,0,0.282 3757:-0.96,0,0,0.282 3790:-0.965,0,0,0.264
pose prop:2 turn 3842:-0.974,0,0,0.225 3930:-0.974,0,0,0.225 3940:-0.992,0,0,-0.129 3955:-0.86,0,0,-0.51 3972:-0.543,0,0,-0.839
pose prop:2 turn 3987:-0.167,0,0,-0.986 4001:0.21,0,0,-0.978 4016:0.568,0,0,-0.823 4030:0.714,0,0,-0.7 4064:0.709,0,0,-0.705
pose prop:2 turn 4084:0.475,0,0,-0.88 4108:0.083,0,0,-0.997 4120:-0.058,0,0,-0.998 4149:-0.114,0,0,-0.993 4351:-0.098,0,0,-0.995
pose prop:2 turn 4368:0.001,0,0,-1 4420:0.007,0,0,-1 4438:-0.097,0,0,-0.995 4488:-0.138,0,0,-0.99 4492:0.074,0,0,-0.997
pose prop:2 turn 4503:0.46,0,0,-0.888 4515:0.795,0,0,-0.607 4526:0.97,0,0,-0.245 4537:0.988,0,0,0.156 4548:0.847,0,0,0.532
pose prop:2 turn 4560:0.539,0,0,0.842 4570:0.244,0,0,0.97 4581:-0.003,0,0,1 4592:-0.111,0,0,0.994 4620:-0.134,0,0,0.991
pose prop:2 turn 4643:-0.458,0,0,0.889 4668:-0.789,0,0,0.615 4692:-0.973,0,0,0.231 4707:-1,0,0,-0.002 4727:-0.997,0,0,-0.078
pose prop:2 turn 4945:-0.994,0,0,-0.107 4968:-0.982,0,0,-0.191 5029:-0.982,0,0,-0.191 5045:-1,0,0,-0.007 5058:-0.994,0,0,0.108
pose prop:2 turn 5119:-0.964,0,0,0.265 5123:-0.998,0,0,-0.066 5130:-0.897,0,0,-0.441 5138:-0.618,0,0,-0.786 5145:-0.271,0,0,-0.962
pose prop:2 turn 5152:0.116,0,0,-0.993 5159:0.486,0,0,-0.874 5167:0.817,0,0,-0.577 5174:0.975,0,0,-0.222 5181:0.986,0,0,0.167
pose prop:2 turn 5188:0.848,0,0,0.53 5196:0.535,0,0,0.845 5203:0.172,0,0,0.985 5210:-0.217,0,0,0.976 5217:-0.573,0,0,0.82
pose prop:2 turn 5225:-0.871,0,0,0.491 5232:-0.993,0,0,0.122 5239:-0.964,0,0,-0.266 5246:-0.79,0,0,-0.614 5254:-0.446,0,0,-0.895
pose prop:2 turn 5261:-0.071,0,0,-0.997 5268:0.315,0,0,-0.949 5275:0.653,0,0,-0.757 5280:0.837,0,0,-0.548 5281:0,0,0,1
pose prop:3 turn 0:-0.707,0,0,0.707 5871:-0.707,0,0,0.707 5887:-0.817,0,0,0.577 5905:-0.93,0,0,0.367 5931:-0.955,0,0,0.298
pose prop:3 turn 5974:-0.962,0,0,0.274 6009:-0.978,0,0,0.21 6320:-0.978,0,0,0.209 6333:-0.943,0,0,0.333 6367:-0.924,0,0,0.383
pose prop:3 turn 6440:-0.924,0,0,0.383 6503:-0.929,-0.005,0.011,0.37 6523:-0.966,-0.097,0.233,0.06 6544:-0.844,-0.178,0.427,-0.274
pose prop:3 turn 6568:-0.53,-0.232,0.557,-0.596 6592:-0.099,-0.235,0.564,-0.785 6611:0.263,-0.2,0.48,-0.813 6612:-0.707,0,0,0.707
pose prop:4 turn 0:0.879,0,0,0.477 7270:0.879,0,0,0.477 7282:0.748,0,0,0.664 7292:0.611,0,0,0.792 7314:0.536,0,0,0.844
pose prop:4 turn 7360:0.545,0,0,0.839 7380:0.764,0,0,0.646 7393:0.875,0,0,0.485 7403:0.859,0,0,0.512 7424:0.668,0,0,0.744
pose prop:4 turn 7445:0.384,0,0,0.923 7464:0.313,0,0,0.95 7476:0.376,0,0,0.926 7498:0.631,0,0,0.776 7581:0.808,0,0,0.589
pose prop:4 turn 7599:0.466,0.044,0.017,0.884 7615:0.079,0.076,0.029,0.994 7631:-0.321,0.095,0.036,0.942 7648:-0.687,0.099,0.038,0.719
pose prop:4 turn 7665:-0.927,0.084,0.032,0.364 7680:-0.998,0.058,0.022,-0.007 7695:-0.926,0.024,0.009,-0.378 7712:-0.684,-0.019,-0.007,-0.729
pose prop:4 turn 7728:-0.341,-0.056,-0.021,-0.938 7743:0.032,-0.083,-0.031,-0.996 7759:0.424,-0.098,-0.037,-0.9 7777:0.78,-0.096,-0.037,-0.618
pose prop:4 turn 7778:0.795,-0.095,-0.036,-0.598 7779:0.879,0,0,0.477
pose prop:0 held 0:0 51:0 52:1 263:1 264:0
pose prop:1 held 0:0 1572:0 1573:1 1753:1 1754:0
pose prop:2 held 0:0 3066:0 3067:1 3888:1 3889:0 4060:0 4061:1 4449:1 4450:0 4616:0 4617:1 5063:1 5064:0
pose prop:3 held 0:0 5867:0 5868:1 6366:1 6367:0
pose prop:4 held 0:0 7268:0 7269:1 7508:1 7509:0
pose rider stomping 0:0 7337:0 7338:1 7358:1 7359:0 8431:0 8432:1 8433:1 8434:0
pose mover:0 turn 0:1,0,0,0 309:1,0,0,0 334:0.9962,0.0872,0,0 359:0.9848,0.1736,0,0 369:0.9781,0.2079,0,0 394:0.9925,0.1219,0,0
pose mover:0 turn 419:0.9994,0.0349,0,0 429:1,0,0,0 454:0.9962,0.0872,0,0 479:0.9848,0.1736,0,0 489:0.9781,0.2079,0,0
pose mover:0 turn 514:0.9925,0.1219,0,0 539:0.9994,0.0349,0,0 549:1,0,0,0 574:0.9962,0.0872,0,0 599:0.9848,0.1736,0,0
pose mover:0 turn 609:0.9781,0.2079,0,0 634:0.9925,0.1219,0,0 659:0.9994,0.0349,0,0 669:1,0,0,0 694:0.9962,0.0872,0,0
pose mover:0 turn 719:0.9848,0.1736,0,0 729:0.9781,0.2079,0,0 754:0.9925,0.1219,0,0 779:0.9994,0.0349,0,0 789:1,0,0,0
pose mover:0 turn 814:0.9962,0.0872,0,0 839:0.9848,0.1736,0,0 849:0.9781,0.2079,0,0 874:0.9925,0.1219,0,0 899:0.9994,0.0349,0,0
pose mover:0 turn 909:1,0,0,0 934:0.9962,0.0872,0,0 959:0.9848,0.1736,0,0 969:0.9781,0.2079,0,0 994:0.9925,0.1219,0,0
pose mover:0 turn 1019:0.9994,0.0349,0,0 1029:1,0,0,0 1054:0.9962,0.0872,0,0 1079:0.9848,0.1736,0,0 1089:0.9781,0.2079,0,0
pose mover:0 turn 1114:0.9925,0.1219,0,0 1139:0.9994,0.0349,0,0 1149:1,0,0,0 1174:0.9962,0.0872,0,0 1199:0.9848,0.1736,0,0
pose mover:0 turn 1209:0.9781,0.2079,0,0 1234:0.9925,0.1219,0,0 1259:0.9994,0.0349,0,0 1269:1,0,0,0 1294:0.9962,0.0872,0,0
pose mover:0 turn 1314:0.9877,0.1564,0,0 1339:0.9976,0.0698,0,0 1359:1,0,0,0
pose mover:2 turn 0:1,0,0,0 1816:1,0,0,0 1841:0.9962,0,0.0872,0 1866:0.9848,0,0.1736,0 1876:0.9781,0,0.2079,0 1901:0.9925,0,0.1219,0
pose mover:2 turn 1926:0.9994,0,0.0349,0 1936:1,0,0,0 1961:0.9962,0,0.0872,0 1986:0.9848,0,0.1736,0 1996:0.9781,0,0.2079,0
pose mover:2 turn 2021:0.9925,0,0.1219,0 2046:0.9994,0,0.0349,0 2056:1,0,0,0 2081:0.9962,0,0.0872,0 2106:0.9848,0,0.1736,0
pose mover:2 turn 2116:0.9781,0,0.2079,0 2141:0.9925,0,0.1219,0 2166:0.9994,0,0.0349,0 2176:1,0,0,0 2201:0.9962,0,0.0872,0
pose mover:2 turn 2226:0.9848,0,0.1736,0 2236:0.9781,0,0.2079,0 2261:0.9925,0,0.1219,0 2286:0.9994,0,0.0349,0 2296:1,0,0,0
pose mover:2 turn 2321:0.9962,0,0.0872,0 2346:0.9848,0,0.1736,0 2356:0.9781,0,0.2079,0 2381:0.9925,0,0.1219,0 2406:0.9994,0,0.0349,0
pose mover:2 turn 2416:1,0,0,0 2441:0.9962,0,0.0872,0 2466:0.9848,0,0.1736,0 2476:0.9781,0,0.2079,0 2501:0.9925,0,0.1219,0
pose mover:2 turn 2526:0.9994,0,0.0349,0 2536:1,0,0,0 2561:0.9962,0,0.0872,0 2586:0.9848,0,0.1736,0 2596:0.9781,0,0.2079,0
pose mover:2 turn 2621:0.9925,0,0.1219,0 2646:0.9994,0,0.0349,0 2656:1,0,0,0 2681:0.9962,0,0.0872,0 2706:0.9848,0,0.1736,0
pose mover:2 turn 2716:0.9781,0,0.2079,0 2741:0.9925,0,0.1219,0 2766:0.9994,0,0.0349,0 2776:1,0,0,0 2801:0.9962,0,0.0872,0
pose mover:2 turn 2826:0.9848,0,0.1736,0 2836:0.9781,0,0.2079,0 2861:0.9925,0,0.1219,0 2886:0.9994,0,0.0349,0 2896:1,0,0,0
pose mover:7 turn 0:1,0,0,0 3918:1,0,0,0 3956:0.9961,0,-0.0883,0 3994:0.9844,0,-0.1759,0 4008:0.9781,0,-0.2079,0 4046:0.9927,0,-0.1207,0
pose mover:7 turn 4084:0.9995,0,-0.0326,0 4098:1,0,0,0 4136:0.9961,0,-0.0883,0 4174:0.9844,0,-0.1759,0 4188:0.9781,0,-0.2079,0
pose mover:7 turn 4226:0.9927,0,-0.1207,0 4264:0.9995,0,-0.0326,0 4278:1,0,0,0 4316:0.9961,0,-0.0883,0 4354:0.9844,0,-0.1759,0
pose mover:7 turn 4368:0.9781,0,-0.2079,0 4406:0.9927,0,-0.1207,0 4444:0.9995,0,-0.0326,0 4458:1,0,0,0 4496:0.9961,0,-0.0883,0
pose mover:7 turn 4534:0.9844,0,-0.1759,0 4548:0.9781,0,-0.2079,0 4586:0.9927,0,-0.1207,0 4624:0.9995,0,-0.0326,0 4638:1,0,0,0
pose mover:7 turn 4676:0.9961,0,-0.0883,0 4714:0.9844,0,-0.1759,0 4728:0.9781,0,-0.2079,0 4766:0.9927,0,-0.1207,0 4804:0.9995,0,-0.0326,0
pose mover:7 turn 4818:1,0,0,0 4856:0.9961,0,-0.0883,0 4894:0.9844,0,-0.1759,0 4908:0.9781,0,-0.2079,0 4946:0.9927,0,-0.1207,0
pose mover:7 turn 4984:0.9995,0,-0.0326,0 4998:1,0,0,0 5036:0.9961,0,-0.0883,0 5074:0.9844,0,-0.1759,0 5088:0.9781,0,-0.2079,0
pose mover:7 turn 5126:0.9927,0,-0.1207,0 5164:0.9995,0,-0.0326,0 5178:1,0,0,0 5216:0.9961,0,-0.0883,0 5254:0.9844,0,-0.1759,0
pose mover:7 turn 5268:0.9781,0,-0.2079,0 5306:0.9927,0,-0.1207,0 5344:0.9995,0,-0.0326,0 5358:1,0,0,0 5396:0.9961,0,-0.0883,0
pose mover:7 turn 5434:0.9844,0,-0.1759,0 5448:0.9781,0,-0.2079,0 5486:0.9927,0,-0.1207,0 5524:0.9995,0,-0.0326,0 5538:1,0,0,0
pose mover:7 turn 5576:0.9961,0,-0.0883,0 5614:0.9844,0,-0.1759,0 5628:0.9781,0,-0.2079,0 5666:0.9927,0,-0.1207,0 5704:0.9995,0,-0.0326,0
pose mover:7 turn 5718:1,0,0,0 5756:0.9961,0,-0.0883,0 5794:0.9844,0,-0.1759,0 5808:0.9781,0,-0.2079,0 5846:0.9927,0,-0.1207,0
pose mover:7 turn 5884:0.9995,0,-0.0326,0 5898:1,0,0,0 5936:0.9961,0,-0.0883,0 5974:0.9844,0,-0.1759,0 5988:0.9781,0,-0.2079,0
pose mover:7 turn 6026:0.9927,0,-0.1207,0 6064:0.9995,0,-0.0326,0 6078:1,0,0,0 6116:0.9961,0,-0.0883,0 6154:0.9844,0,-0.1759,0
pose mover:7 turn 6168:0.9781,0,-0.2079,0 6206:0.9927,0,-0.1207,0 6244:0.9995,0,-0.0326,0 6258:1,0,0,0 6296:0.9961,0,-0.0883,0
pose mover:7 turn 6334:0.9844,0,-0.1759,0 6348:0.9781,0,-0.2079,0 6386:0.9927,0,-0.1207,0 6424:0.9995,0,-0.0326,0 6438:1,0,0,0
pose mover:7 turn 6476:0.9961,0,-0.0883,0 6514:0.9844,0,-0.1759,0 6528:0.9781,0,-0.2079,0 6566:0.9927,0,-0.1207,0 6604:0.9995,0,-0.0326,0
pose mover:7 turn 6618:1,0,0,0 6640:0.9987,0,-0.0512,0 6662:1,0,0,0
pose mover:9 turn 0:1,0,0,0 4479:1,0,0,0 4507:0.9962,0,0.0868,0 4535:0.9849,0,0.173,0 4546:0.9784,0,0.2066,0 4547:0.9781,0,0.2079,0
pose mover:9 turn 4575:0.9925,0,0.1222,0 4603:0.9994,0,0.0355,0 4614:1,0,0.0014,0 4615:1,0,0,0 4643:0.9962,0,0.0868,0
pose mover:9 turn 4671:0.9849,0,0.173,0 4682:0.9784,0,0.2066,0 4683:0.9781,0,0.2079,0 4711:0.9925,0,0.1222,0 4739:0.9994,0,0.0355,0
pose mover:9 turn 4750:1,0,0.0014,0 4751:1,0,0,0 4779:0.9962,0,0.0868,0 4807:0.9849,0,0.173,0 4818:0.9784,0,0.2066,0 4819:0.9781,0,0.2079,0
pose mover:9 turn 4847:0.9925,0,0.1222,0 4875:0.9994,0,0.0355,0 4886:1,0,0.0014,0 4887:1,0,0,0 4915:0.9962,0,0.0868,0
pose mover:9 turn 4943:0.9849,0,0.173,0 4954:0.9784,0,0.2066,0 4955:0.9781,0,0.2079,0 4983:0.9925,0,0.1222,0 5011:0.9994,0,0.0355,0
pose mover:9 turn 5022:1,0,0.0014,0 5023:1,0,0,0 5051:0.9962,0,0.0868,0 5079:0.9849,0,0.173,0 5090:0.9784,0,0.2066,0 5091:0.9781,0,0.2079,0
pose mover:9 turn 5119:0.9925,0,0.1222,0 5147:0.9994,0,0.0355,0 5158:1,0,0.0014,0 5159:1,0,0,0 5187:0.9962,0,0.0868,0
pose mover:9 turn 5215:0.9849,0,0.173,0 5226:0.9784,0,0.2066,0 5227:0.9781,0,0.2079,0 5255:0.9925,0,0.1222,0 5283:0.9994,0,0.0355,0
pose mover:9 turn 5294:1,0,0.0014,0 5295:1,0,0,0 5323:0.9962,0,0.0868,0 5351:0.9849,0,0.173,0 5362:0.9784,0,0.2066,0 5363:0.9781,0,0.2079,0
pose mover:9 turn 5391:0.9925,0,0.1222,0 5419:0.9994,0,0.0355,0 5430:1,0,0.0014,0 5431:1,0,0,0 5459:0.9962,0,0.0868,0
pose mover:9 turn 5487:0.9849,0,0.173,0 5498:0.9784,0,0.2066,0 5499:0.9781,0,0.2079,0 5527:0.9925,0,0.1222,0 5555:0.9994,0,0.0355,0
pose mover:9 turn 5566:1,0,0.0014,0 5567:1,0,0,0 5595:0.9962,0,0.0868,0 5623:0.9849,0,0.173,0 5634:0.9784,0,0.2066,0 5635:0.9781,0,0.2079,0
pose mover:9 turn 5663:0.9925,0,0.1222,0 5691:0.9994,0,0.0355,0 5702:1,0,0.0014,0 5703:1,0,0,0 5731:0.9962,0,0.0868,0
pose mover:9 turn 5759:0.9849,0,0.173,0 5770:0.9784,0,0.2066,0 5771:0.9781,0,0.2079,0 5799:0.9925,0,0.1222,0 5827:0.9994,0,0.0355,0
pose mover:9 turn 5838:1,0,0.0014,0 5841:1,0,0,0
pose mover:11 turn 0:1,0,0,0 5112:1,0,0,0 5132:0.9963,-0.0859,0,0 5152:0.9853,-0.1711,0,0 5160:0.9788,-0.2049,0,0 5161:0.9781,-0.2079,0,0
pose mover:11 turn 5181:0.9924,-0.1231,0,0 5201:0.9993,-0.0375,0,0 5209:1,-0.0031,0,0 5210:1,0,0,0 5230:0.9963,-0.0859,0,0
pose mover:11 turn 5250:0.9853,-0.1711,0,0 5258:0.9788,-0.2049,0,0 5259:0.9781,-0.2079,0,0 5279:0.9924,-0.1231,0,0 5299:0.9993,-0.0375,0,0
pose mover:11 turn 5307:1,-0.0031,0,0 5308:1,0,0,0 5328:0.9963,-0.0859,0,0 5348:0.9853,-0.1711,0,0 5356:0.9788,-0.2049,0,0
pose mover:11 turn 5357:0.9781,-0.2079,0,0 5377:0.9924,-0.1231,0,0 5397:0.9993,-0.0375,0,0 5405:1,-0.0031,0,0 5406:1,0,0,0
pose mover:11 turn 5426:0.9963,-0.0859,0,0 5446:0.9853,-0.1711,0,0 5454:0.9788,-0.2049,0,0 5455:0.9781,-0.2079,0,0 5475:0.9924,-0.1231,0,0
pose mover:11 turn 5495:0.9993,-0.0375,0,0 5503:1,-0.0031,0,0 5504:1,0,0,0 5524:0.9963,-0.0859,0,0 5544:0.9853,-0.1711,0,0
pose mover:11 turn 5552:0.9788,-0.2049,0,0 5553:0.9781,-0.2079,0,0 5573:0.9924,-0.1231,0,0 5593:0.9993,-0.0375,0,0 5601:1,-0.0031,0,0
pose mover:11 turn 5602:1,0,0,0
pose mover:13 turn 0:1,0,0,0 6494:1,0,0,0 6529:0.9961,0,-0.0887,0 6564:0.9843,0,-0.1766,0 6576:0.9784,0,-0.2065,0 6577:0.9781,0,-0.2079,0
pose mover:13 turn 6611:0.9924,0,-0.1229,0 6646:0.9994,0,-0.0344,0 6659:1,0,-0.0014,0 6660:1,0,0,0 6695:0.9961,0,-0.0887,0
pose mover:13 turn 6730:0.9843,0,-0.1766,0 6742:0.9784,0,-0.2065,0 6743:0.9781,0,-0.2079,0 6777:0.9924,0,-0.1229,0 6812:0.9994,0,-0.0344,0
pose mover:13 turn 6825:1,0,-0.0014,0 6826:1,0,0,0 6861:0.9961,0,-0.0887,0 6896:0.9843,0,-0.1766,0 6908:0.9784,0,-0.2065,0
pose mover:13 turn 6909:0.9781,0,-0.2079,0 6943:0.9924,0,-0.1229,0 6978:0.9994,0,-0.0344,0 6991:1,0,-0.0014,0 6992:1,0,0,0
pose mover:13 turn 7027:0.9961,0,-0.0887,0 7062:0.9843,0,-0.1766,0 7064:0.9834,0,-0.1816,0 7099:0.9956,0,-0.0937,0 7134:1,0,-0.0051,0
pose mover:13 turn 7136:1,0,0,0
pose mover:14 turn 0:1,0,0,0 6494:1,0,0,0 6499:0.9962,0,0.0872,0 6504:0.9848,0,0.1736,0 6509:0.9659,0,0.2588,0 6514:0.9397,0,0.342,0
pose mover:14 turn 6519:0.9063,0,0.4226,0 6524:0.866,0,0.5,0 6529:0.8192,0,0.5736,0 6534:0.766,0,0.6428,0 6539:0.7071,0,0.7071,0
pose mover:14 turn 7064:0.7071,0,0.7071,0 7069:0.766,0,0.6428,0 7074:0.8192,0,0.5736,0 7079:0.866,0,0.5,0 7084:0.9063,0,0.4226,0
pose mover:14 turn 7089:0.9397,0,0.342,0 7094:0.9659,0,0.2588,0 7099:0.9848,0,0.1736,0 7104:0.9962,0,0.0872,0 7109:1,0,0,0
pose mover:15 turn 0:1,0,0,0 6494:1,0,0,0 6499:0.9962,0,0.0872,0 6504:0.9848,0,0.1736,0 6509:0.9659,0,0.2588,0 6514:0.9397,0,0.342,0
pose mover:15 turn 6519:0.9063,0,0.4226,0 6524:0.866,0,0.5,0 6529:0.8192,0,0.5736,0 6534:0.766,0,0.6428,0 6539:0.7071,0,0.7071,0
pose mover:15 turn 7064:0.7071,0,0.7071,0 7069:0.766,0,0.6428,0 7074:0.8192,0,0.5736,0 7079:0.866,0,0.5,0 7084:0.9063,0,0.4226,0
pose mover:15 turn 7089:0.9397,0,0.342,0 7094:0.9659,0,0.2588,0 7099:0.9848,0,0.1736,0 7104:0.9962,0,0.0872,0 7109:1,0,0,0
pose mover:16 turn 0:1,0,0,0 7569:1,0,0,0 7594:0.9962,0.0475,0.0731,0 7619:0.9848,0.0946,0.1456,0 7629:0.9781,0.1133,0.1744,0
pose mover:16 turn 7654:0.9925,0.0664,0.1022,0 7679:0.9994,0.019,0.0293,0 7689:1,0,0,0 7714:0.9962,0.0475,0.0731,0 7739:0.9848,0.0946,0.1456,0
pose mover:16 turn 7749:0.9781,0.1133,0.1744,0 7774:0.9925,0.0664,0.1022,0 7799:0.9994,0.019,0.0293,0 7809:1,0,0,0 7834:0.9962,0.0475,0.0731,0
pose mover:16 turn 7859:0.9848,0.0946,0.1456,0 7869:0.9781,0.1133,0.1744,0 7894:0.9925,0.0664,0.1022,0 7919:0.9994,0.019,0.0293,0
pose mover:16 turn 7929:1,0,0,0 7954:0.9962,0.0475,0.0731,0 7979:0.9848,0.0946,0.1456,0 7989:0.9781,0.1133,0.1744,0 8014:0.9925,0.0664,0.1022,0
pose mover:16 turn 8039:0.9994,0.019,0.0293,0 8049:1,0,0,0 8074:0.9962,0.0475,0.0731,0 8099:0.9848,0.0946,0.1456,0 8109:0.9781,0.1133,0.1744,0
pose mover:16 turn 8134:0.9925,0.0664,0.1022,0 8159:0.9994,0.019,0.0293,0 8169:1,0,0,0 8194:0.9962,0.0475,0.0731,0 8219:0.9848,0.0946,0.1456,0
pose mover:16 turn 8229:0.9781,0.1133,0.1744,0 8254:0.9925,0.0664,0.1022,0 8279:0.9994,0.019,0.0293,0 8289:1,0,0,0 8314:0.9962,0.0475,0.0731,0
pose mover:16 turn 8339:0.9848,0.0946,0.1456,0 8349:0.9781,0.1133,0.1744,0 8374:0.9925,0.0664,0.1022,0 8399:0.9994,0.019,0.0293,0
pose mover:16 turn 8409:1,0,0,0 8434:0.9962,0.0475,0.0731,0 8459:0.9848,0.0946,0.1456,0 8469:0.9781,0.1133,0.1744,0 8494:0.9925,0.0664,0.1022,0
pose mover:16 turn 8519:0.9994,0.019,0.0293,0 8529:1,0,0,0 8554:0.9962,0.0475,0.0731,0 8579:0.9848,0.0946,0.1456,0 8589:0.9781,0.1133,0.1744,0
pose mover:16 turn 8614:0.9925,0.0664,0.1022,0 8639:0.9994,0.019,0.0293,0 8649:1,0,0,0 8659:0.9994,0.019,0.0293,0
pose trigger:0 hold 0:0 353:0 354:960 1314:0
pose trigger:1 hold 0:0 353:0 354:960 1314:0
pose trigger:2 hold 0:0 1850:0 1851:990 2841:0
pose trigger:3 hold 0:0 1850:0 1851:450 2301:0
pose trigger:4 hold 0:0 1850:0 1851:630 2481:0
pose trigger:5 hold 0:0 1850:0 1851:810 2661:0
pose trigger:6 hold 0:0 1850:0 1851:990 2841:0
pose trigger:7 hold 0:0 3999:0 4000:2640 6640:0
pose trigger:8 hold 0:0 3999:0 4000:2640 6640:0
pose trigger:9 hold 0:0 4529:0 4530:1260 5790:0
pose trigger:10 hold 0:0 4529:0 4530:1260 5790:0
pose trigger:11 hold 0:0 5140:0 5141:420 5561:0
pose trigger:12 hold 0:0 5140:0 5141:420 5561:0
pose trigger:13 hold 0:0 6523:0 6524:540 7064:0
pose trigger:14 hold 0:0 6523:0 6524:540 7064:0
pose trigger:15 hold 0:0 6523:0 6524:540 7064:0
pose trigger:16 hold 0:0 7623:0 7624:1620 8659:585
pose trigger:17 hold 0:0 7623:0 7624:450 8074:0
pose trigger:18 hold 0:0 7623:0 7624:615 8239:0
pose trigger:19 hold 0:0 7623:0 7624:780 8404:0
pose trigger:20 hold 0:0 7623:0 7624:945 8569:0
pose trigger:21 hold 0:0 7623:0 7624:1110 8659:75
pose trigger:22 hold 0:0 7623:0 7624:1275 8659:240
pose trigger:23 hold 0:0 7623:0 7624:1440 8659:405
pose trigger:24 hold 0:0 7623:0 7624:1605 8659:570
pose mover:0 angle 0:0 309:0 369:24 429:0 489:24 549:0 609:24 669:0 729:24 789:0 849:24 909:0 969:24 1029:0 1089:24 1149:0
pose mover:0 angle 1209:24 1269:0 1314:18 1360:0
pose mover:2 angle 0:0 1816:0 1876:24 1936:0 1996:24 2056:0 2116:24 2176:0 2236:24 2296:0 2356:24 2416:0 2476:24 2536:0
pose mover:2 angle 2596:24 2656:0 2716:24 2776:0 2836:24 2897:0
pose mover:7 angle 0:0 3918:0 4008:24 4098:0 4188:24 4278:0 4368:24 4458:0 4548:24 4638:0 4728:24 4818:0 4908:24 4998:0
pose mover:7 angle 5088:24 5178:0 5268:24 5358:0 5448:24 5538:0 5628:24 5718:0 5808:24 5898:0 5988:24 6078:0 6168:24 6258:0
pose mover:7 angle 6348:24 6438:0 6528:24 6618:0 6640:5.9 6664:0
pose mover:9 angle 0:0 4479:0 4547:24 4615:0 4683:24 4751:0 4819:24 4887:0 4955:24 5023:0 5091:24 5159:0 5227:24 5295:0
pose mover:9 angle 5363:24 5431:0 5499:24 5567:0 5635:24 5703:0 5771:24 5839:0
pose mover:11 angle 0:0 5112:0 5161:24 5210:0 5259:24 5308:0 5357:24 5406:0 5455:24 5504:0 5553:24 5602:0
pose mover:13 angle 0:0 6494:0 6577:24 6660:0 6743:24 6826:0 6909:24 6992:0 7064:20.9 7137:0
pose mover:14 angle 0:0 6494:0 6539:-90 7064:-90 7109:0
pose mover:15 angle 0:0 6494:0 6539:-90 7064:-90 7109:0
pose mover:16 angle 0:0 7569:0 7629:24 7689:0 7749:24 7809:0 7869:24 7929:0 7989:24 8049:0 8109:24 8169:0 8229:24 8289:0
pose mover:16 angle 8349:24 8409:0 8469:24 8529:0 8589:24 8649:0 8659:4
check all 0 hvELTGEi.LsECpvXpEeCez!-NbWNN!HwgyRZ.isQjz.xZlp+*KR$Ez&Rk&JNsJbLlYrjeCKdqMdLdEbRIHYDsQSCywKl&J&t?KtOFmH;FKEX/vaM;mPjs;MD
check all 40 OE*IIXZA@SPs+luxQPcQsWoXly*z$&xJ*GaDQ/u$snQ@/pwcJsB@HxQ$HqZXqU.olCJiN/ODIxMduljLt*aGZYzXC@QUN&XuZzP@@a$?noylrGgRC$;Oy@$.
check all 80 /iuxCJbCFWFFkEUUEp$;y;U;li&uVBdBvlavc;A?+ivlyRQ$IbUQQTAuErE/PmUbWaw-OZSdwAy;yEj**Ivrgxiv?aaAQ?gQ@AjQdpOCwwADtZm-Y&XmFpNt
check all 120 S-o&jsa+R?TPsdcLDuLIKRqE@ezV$zg.yVy?*BAs&VCKIyDi-F;jIq;Cqpx?bcuI?j-D?fiX-VZDr?UtgfDevSjdjjgMAjmjQ.OARqxvSrp%U+hGUTJkDnLK
check all 160 MP-qMyyJUci-fLr/zzPUaUpNecj%QQUkkSdY*Ahs&WaLMbPpbQT$%i$oaRiQdblXp&AncL+YFn@C@cm!zHaGdAb%VuoOsdLfW*pwWhOkBHfF.BvY%NCrmajk
check all 200 %$Bidh;+qKl;.&FvF-HRjlXZHg!R!wwd/Z&xyKZeWYtUPq?+udhIDZ;GBsRAdoex?h%Cu//tT*z+s!&XoRpTtCJFoGABgi/YhhgWUbs;WSonF.TOEI&uNA.g
check all 240 cZjbe-vO/sYwzp@MDhxDBnZZGkiZwMuN*JboTS+X@?pwO%FmzU@/OdTLqeRxWZp@Yn/jQvTfHaXIjK&/BHAmta*XUKKTNtqdr.NsPNeBVq!YcdAyEkn-NGyq
check all 280 twLXrokICdPDGUUmNSYug!&OVhwC.JtnJLuGOIYbonlVCnW+s&rSNJI%nsj+jQdMekBDa+Yj%x?wSoySUbMxhjGOEyrn&fq;*r+pQHTJo?hS-ujJLirvHw$X
check all 320 zl/KzZwKEvYde++KJwEeehLMurPYK+ZBMHmX+PofjxqO@cEQuGggDYJEdqwrP?/Jnj?C-LpHDo%cAXFK?mFnGMfUxyj.$gQ-bxjMzJLE&F?Os.KUj/qKoq!u
check all 360 V?VRkpLHhJbtiEPj.Fulhsw/nS-ZD&RBE.MjrHLv@*bfwRnYY+BkvCbY;.-/w*C+iK@vx@PPzq.qi-*mV?HiH+-aemCT-u+aPp-X$oUKfSmYTZVj;&lMIf;I
check all 400 oEo*&Bvt$G@kdFchr+Xn*+V?/c$V$O*bMD/s/;+rEVXf%/sPFf&?ObG?+GPejYi@iNx.m$veVcrM+Y$WksbgwUvZnJ+E/CxX&!;xPDnzyuqjH%kkCMbizlXT
check all 440 zlETW;v?JxsNaT+;vq*C.W*;Lcn+F?LR+Ys/uEkQ;yUihBEmiUjgt$@VepyhbY*n@J$IsDIsfoB/&p.XphY&PRCPrb&nYwpYlSnM/HUsU-ZT;iPZbefyYoFr
check all 480 PkpejJm?rC-Bn-uE*kzAP.gZ*voj-D.L!heuLkndZriEiyB;xLIcaEqsWDwSZO;/;Nl-;@pI%eorr;TK$xHPDTxCUUwnX;U!APJK-b*gKZFpXLfDcwcUM;BL
check all 520 clELLejQOfP@wA@&Amp!M*bJCkSNjVVtLqUvUWlJnlS-DLUWTJzFphVjIsNKagelqApMtGwTlV/hcGaXmY%orbZUChl/oKCvODj*?p?VdE!UfWjXvNiPl?k*
check all 560 wSi+okIWZGYCVoJrAzCXlWt+oSImKYCTtK&loiE@$v*j&ssmpdDHOW-/jNW*$DEAMmEKURPnk*SofEQCN/vckF*YIdeUJ@vP$leiBZHll!c/V&NNlmNemJw%
check all 600 h?vvvgwWdKzUvt;k+JYkt;/sh@voO+HUYxoEN*TSTdL*Fq;.!vnJkmG*Q$XeemF?S;GyJy-ka&UghlrBSSz-?jMN+!/y@F**Rsj&!*u?eTEOiYuzJ/+j+guD
check all 640 GRSPT-;uH.aHWB%.yjevKrG-pQEPhQUFNVRgObXyV;a;si;ytgxWQN/SXB.L-H&+LixIC.bp&pD*lM%yRH.IeTgQGAgYc.UhkX;B$TqzBBv-jmH%AoGwMqW@
check all 680 *w.R-XWfyrcoYuu$br-KXQ!+TpPvMau%DXE-ER&&v%OmaJ+qeUMb/cHV*GjWA$!oB+n?x%DedY+ScVsrI?;R*&ruKDswmP&fBTRkqenhdrFm-ya+uEYL.Ech
check all 720 wTOst$Dl!jlPyEo+TqD+sKm-dy*SrUI+oHprVFSrvV?ftI.JzGrdHMP.J/$Daj;IytPUsF---RZTBFkkBh&Q;%lgYFFFp%VXCfcSe-j@kEWd!N/pDEChWQdf
check all 760 F$Edk;@!Ey*iKSShwgxCZWXjtl/ERmwjlYHjup;awEUDa!HtwS.K+NlfyREx;JR.dIBXDBUSEv%wnuf;NN;wKHVvZt!YFxMLT+ojZk*f-NmyiH!DyJ+tvDm;
check all 800 boFI+Jpb$H*tCzaUpHkvjfEk@S?IdQ?G@mVln%jOjQHR.EpLju?YsJpAvkCdwP&irlN%JgDbP?UzLNpeSH&Wn-mKmk@utU%QpdfRdX;FjiAWlm//l+BZaT/x
check all 840 Qn?WzpSQQTTYb.nzTQh.%mpfcJIp&;gWjVpNf$J;D$GkCLOb$m.yrl@M?$$;*DEdWsBKXpUMXRLn@Zg$QfFSijxj%AXWMr&u@V%MhnSXDB-O@%DrIDvtHkUM
check all 880 gnprQ+?nJ%.HYug+?cUuVy*&uzGdcTyScNEzXuz*G.LfjOCl%l;$bYaK?zGSdMHTUqiW+uE*Eg@il@NlogmeDHquMu?o+d%xrMuO-RSZvKjB+o?*&X+zBLAl
check all 920 xRuhTotISx!KQJog.uORcjgyNmqDhFp%FpnMImpeDe/QmV@YUtI/GFXj+hBHuFNQ$UDfCUwbNqq@Jo.qpegBnyCQBNMiZqfl-vgsKL@nAfAR&ECJjg.rhF?I
check all 960 a&$tlT&;JQXH*dKNi@r$Le&+Pbrh&UQ!JXK-ieVPU.JPw/.S-SSbWH+HlgTaVTHKcbx?DVQthb/ZWVD%jRpl$V%@@MVhEk/nuCCOMZU&BlQdL&!bi!Lgl$Nu
check all 1000 hzi?Gc$+NVN@i;YeXlByklMFpl$gQNvUznaQEVrN$&gr/QcVBRzt;baCJSUcyEPILZoc+et/Vpqbi?PWPzmwgnac%d;YFlKB+Hi.KFn&HoyBGJMzLXlyvcab
check all 1040 x!a-q&BqWqIAcLm.;z&Vl-@RBH%@BluSoIUZH/KJgr?*lj-ar*uJQn/fi.slPuTNm+jiyRemHht/+/odngx!hPMGfa&QEEu;!!!.;*-dmg$nbLYPLBzfd*Wf
check all 1080 !Zr%nUSBYzgArnFg-d*pvk+iISzjyJ*&yCo@czf!PE*h-FeBIVRBsvRZjGbMxmR+fmEChyHq/SnwTfKHxt-rDhjiqNjZIg$uWaHPUIQKb*SucK+b@yA/oUXi
check all 1120 oNkn+BgJPkLr*Ad@zToWPmMHmFMGyhEX%X*p+pXyfijd;WCzUEeqCQmmnfqBrcO*jVPqQAmtpHTfFZZm/l?drlOMgti?%?x&w.w;EE-+iyHJF!rWGPkTLL$+
check all 1160 pzYJ%%MoyXrWjLUyo$LjOH!w$AtFNv*@tQICM*O@BYNama@M/YeJb@%PjWDTaEWd@hKpfBQ@A&rHhfjzGdRSu@lFaG!NDKRsIzf%GKdgBQryJfmE+EVz@HpN
check all 1200 k%fLvH/u?nmBmzFUaFFCkPuMRIFL$D*vNLkHyS*gFc$LCEcFTN@;PkYR?bAoxFxmnICfbKWKZmHHyQ$bktNYQGFfTrIOAiJutIUFL&DsvU/lowT-HnleCYe&
check all 1240 e-;HJf/*qBNXof.-hmhrnJtDYkjXEdyZExppWSVQIy-M/??cxyquMjt/aQ%?PJZJz+ej%UrDI?p*FrGUlmP@Fl.*$vJ-@QYKo+*xilltdN@;x%WI@fodznO;
check all 1280 ulTJH-XcMM$t$fG$UDWpHd@$SzxORlGllB@?OwTVw$dObqKnsevbKcGnRUd*DdTPe!&mh%bKC-qNZF$on&oS*&qgoC@MM!sXnOsefxcInHxKPA-Qilj?Alvf
check all 1320 Mmpe-?+nSUmnh?sAQ/v@d+PFCj!sZW;x@A$nbbamY@RDaUliG&spRRmkQiI&zlr*OceJ@a@L*u$AfB&tDVlYCxiMYJI+MD?bs/rA&Z?bJBkLLt!a+XxbjtEp
check all 1360 PsDc..xFdb@l$xaY?.&Ku!I&Vfk?x@ISp.L?ODR$LMGsB/SJFdHT$yGf!wXaCIGJZG&Yk.kD/CMhQ-O&jlX.O*gZPGYaFBdDRsXYMjT!cQJ!!jG%ug!dlcTQ
check all 1400 ?.D@qiK$&VHoT.vPmW$mjxFQ+z+xlZqRS-!;oTsdIZ?AXOLA@$uOls-ne&$?Egs&KLdWxB-M!NwDAJVVs@&y$kKtlIVOdq!;-gwMuX+IM;;Vb&%+MUwKH$iF
check all 1440 .!QW+Vn?dvmghAqaDWUMUjScic+RjIYaGyPbiXjGYBY*PhAmwJoI&RN*ls/-JlhlhfSftUvwebMbEniMVlwUxybv-MIOzsx.;%qnetUel&Y@&D;gETA;sSLq
check all 1480 D&%KemxpjfCoUdgsryJskHkjxnQYd*diUbf.H.xvcPRI?gmA@q@YWb&XWPXQNJg/XmRNgoT@lKWxZWLwmksjbNTbEvS/x&?TIrmuaVqwPWZ*P!n?qZiHb$fT
check all 1520 cttkG;+HgW.jktC-dKQ.!?pDJmLOM&HQgOV.OyrRe@fsRy$?BlV&UFqyCzz.qMbg*pMyFQlfwcWiyo%-PYktXLHK*rCfoemKoMHq+AbdRitYrgHoldoLPXCr
check all 1560 -q;sTaCfQZXiY;gcE@E!R-TEzBL.d.dWxSgLgpWML&pxQyc!VCeryGS!LB;yU?fDF%+fm*uyTHYQa.+A.-/QalJduWEHsKk@G-H+.maQxbu@Z@.gDDt@Nb%&
check all 1600 y@DCwdD*B&SE-ynnuDQi.jgoFE.uJXdn@TKSA+bpC$gTBpDpAn!KWHWxZWbY?%A@;snSj*tJ-LmfY!&JcHrCs?x?vPyu&CRZDkHFtoUk!?e!ZcYqUvCgkb*!
check all 1640 K+hNl*+@.SuIa;TWaLxTWSlWnIKyc/LkRv&qPWFWXzALzvUfNz%/uCllBWNosYgKSdK.n;oYcIDu&-r+@zTXJruySlWBtXeD.EklJTvAo**QvsD&Zvv/bSzw
check all 1680 IhTz/lKKoXh/ZdYIq/P?y*K.YO.zyG!mCXOGnpb@qKg.!EZsS?xrF$XeowWGiBsbuxa.ETvf;g!Pp/P*IIi;g@pCtM%N%n*t&B+t$VIEktVeUpD??jiXizBJ
check all 1720 D$Hhe/VC$+ObMW/@RS-IjoJywh+?TWd%.ax/DNUAM/Wp!axS/YerDPV!tOv@pKLZZl&jNy*wRd%ZnaEbL%tWzBfIY;Fhh/JxeqKZXikrD!j$.fp?l+jNDimN
check all 1760 dw!BJCc!XHA/mhkyWN&!t%pYft+.y+VqskM.Y*%iARC&ZU-aGtQ%$q;BZSV.jaKOKcTffXQF&tVQyIWXljgfnCYefRJdtIcZhTqe-RuEYNOcDv*gQ%*FLwh$
check all 1800 V+UfaozM;TeAwMgzUj?QdRNJgdnBnzFyP-yIY*DNauVkEE-xpCpFVoHtzl-UlgFxNn+OerjkttGh$.acT-w!NG+eJwrv*H;YLGFjkQz-fKVTbP+&SL-&N-aF
check all 1840 Ba!hOfDavuX$tnEKEiH!*UGPiwIDp!k.-ZxyRdZQrWv+UMRZst%wMLUabPXSi-K%AvIaHjeuiONcQJu/OiJTbKa@nfFgF!lptJC-pWajvc+Ec$BHuRSU%wd+
check all 1880 Qvg+RskBQUhw*v*TkwIYDd%FhxhyFSClLBfxVqGkzM+*dX/MfVMddXR@qaYt!iB-EH/jFJ.!ylvNw@xaJYnpALmqq*NkcAC&pFLrqUpT?knHGC.YXM*%UkOw
check all 1920 *UCPMVLjeVEqJgFz/kf;IRfeGrlpC&tAzJZks*XokCu+pqixkefa!rhEr?ogPwYpLzYPCX;A;vj;xKFv!caDAJe*LhKhKKdOffNSdJ!seWpVCKqy%Lbayr?*
check all 1960 utcG$!l*sX/qLT&nCZLl/GUSkllokhqBc@E;Nb&cVUEfRrUJ;RaExPh*;+Ne!kMlbnCZNxhmzG?ggAIxBZ*VJ-D!S@Zy-ecGkeprYK;vHzG.FT$@WI-Owmk/
check all 2000 pQfpS/sQ&wIrdYY;WKdWBtYmHE!eL$PhQbgIRkbMLHxzF!cfwtIFWo/ffccySjSYEANH@SZZQHmIm!g/$JEEZsqXMbq!CSxvgPuvZFVycDZ-*k!RmvTSXh+j
check all 2040 !ftf+shZdxtMrv-.EO-qZJ&.@mg;NoLpQfn+ivFIcDN.tCCx+K!Bbg+!GMl!OuyfrZjclNbaTvVoZmjamQ&Lp;KPmNiNHAUGqUjw!k*qXgQXbp&Zk.glB$km
check all 2080 Ob!vSjVoO%DSOb?FaQGTjA@Sa?S-pAL&liZbARdviAuubwx&ctJ@zDZ%S%DXkBNWIimmTaqoOkZEWueLOyhKI@rUmtml;G!Q--LtfutttzwGs.H/ovSX-W*t
check all 2120 /RIk@cg%e*Ly+!uJUemrcqjeC%+CnSxZqk$xkp$zVfY!KOvaFTMPSxmb;TRSKuCYoiXKA-Mz;ri?s!uP!KqArX/E;SkhMMggC+MMMNiqBRRaqtSA@C?dZD;w
check all 2160 .TaKkekybG-pU/Uz+fScbjCXSmCZhZzmpPQcFsDUH+u!e.FVkjlaiqvryN/%R%cM$XllCZaEZ*duTdivC?$VdZQhc&xXh;$fkRpSgOUOP.J!C;+HRyv&iL$u
check all 2200 gTM//pxR@*xgBxJ.O?*dsa-ppQGZbWBep@Xih.BDxPdl$ctb*tSIlYMIhBBAr?HCgotruzzCyZovp-zXLqKXgMX*A+Nw%VauxuGfk-lT;gtziq+s/*MHvIfX
check all 2240 IujOoKICazLBckRB-a%LNGfyWo$cEN*PGX*@elJiDoJaJi$+awn/zTMJIq!TCvjBDkaHF%TzqyFIspSPB*.Tx+&+RnqXrtGaAS@ikJeJy?.hc?KlUgw;tgHP
check all 2280 cFD?mrCozM&MBdlhHG-!Q$?vDLPkSSvTAQr%HgQeY?SvekZlICvfL%d@RrrIYkL*?e+yyCtQeGaSKQPURWjQY%wqV@dx@g/.-D-+rJ*Q?XmQBA*mkbNSDyk-
check all 2320 g&-RGahpyBplkMSQnkmaZc&q@QveK&p;awQeqrbnt/kcHvTm%bUAtya?%vl+wh!Xkk/evMWZXY!y$CE;JBOIMiTgJAVlGMQlLpPqayo%CXfZYRBlyfMFk?qg
check all 2360 pJ*Du$uaOEzXDvfRnd@JWcnimBpa*NkN%&tIOULK?%Xg%%-bZcOF+VGwJzx.GnZmt**zr-ehjlQ@g%oMz-GE.liAn*l/%$eXM/NDgRyXx;WzqJuYChAN&mPc
check all 2400 sMeCGFncUM!hzBs+x-.JZuYNU-dK;Jh&h@&btGo.V/VG.?@-rxxOCCs&KPY-v!R-ll+WLycI+%-&&SzLW.mrXJHPk.bReU&LJmUeuEezCWrGunTGHkjwDKgk
check all 2440 xZL/KT+g@FWbh+GEmEMiniU?&VlGVvfWaEoiyZ*vxlrrf-kEYbNJo%feguhbrAjhDELBUfvU.eTi+iw.Su&uElzE+NcozF?&fidFevOB+ohdZxSA?awnVgRc
check all 2480 MbwHa%;gpHAbhFHGFTQ-WwVeCoOxZsUGtFy.@cmVfDRRmX@gRJSHS$VZ?@;/rU;UyFAMAaZgJm?c.U-alhfhOh;QmhL@RCPTmnV-pAsYukdQcmCqckjzW;KV
check all 2520 rAbsh?TXjw.*fgv!QoQJBaOh+Y?@qWd.qonu*rxHiemuOsPx?weGWowx&cQp$Sh*+.;%KH@J.JEwKeOqBegSzgKVV/P@xXD;/YEvQxppfy%MOFXMwKLbAcj@
check all 2560 -vv-s*;*W.K!A/&WK%;$O$PDii%RGiV.imLPG&Q*ju*-zIWCEA+MrUUJZJSQaqkGr-OdDoy*TDNq%NbpJ/fHJxYVtm@tNvVCpsEvNXQ*uzLRzPpbywgT/%rv
check all 2600 IvL+aQI*g.VKH/u%sYMC/PWWmSSuz?Ai/!?N/bjwGNVlqirkMre!!J/@Ue.aZTEOuzWrIRfsRztNwC*HG+DSpGOPl.VUEg!FkdI@kox+f-NpHsX@gX@xuksB
check all 2640 T?OyS@p%q&WPsCjsfBCDuhbzuyRZnAtuWWSovTdcNEyvUvvCLPrQwLnWRtrKZSKBtPxxLLLAC/I!cnTHc/qQU.Q%uv/cxxeMuPpKj.oBU.nPuWsEq+WvKXcm
check all 2680 .z-KQNYc%-xsW&HyUZhOWm?$Z&qvh?w&pcdXiIWzKWzElQmiiNDvQlNYbn&DXQ+J@N&Bq!Z!CeLX&FU$OB+M-w!u*$lzG$zuACO.s$uVO@sreISUSZKrWkUa
check all 2720 !vCymmsFW+C$TkDFwDdDqKymvzxLlg?xlY-wy*IovUNuWvUPTpWY$sKLtr+&J$iTj;Azm-Fo$qG/bpRhP-?.+VR&oUoDfNhWS&qsNSlenWgFsk$OTrr.PdJK
check all 2760 QysKwgY/osIPXJw+IquQYkphHikywbVyHRpdHLwvohjMwwTjH-Bc?TkeYd%W@/&ieivsi..Z;kfyR-!xJTsOwEgT$mfplbOJZv*nZygduLSi@gZv+TsIYcUo
check all 2800 !@.ZM?lawJkRpPEQgwE-/WxmlHe!/R@;mvnOzJUCbEgVeCt%zCYwSz;QmsxK;SXRZA;zp@SPpaiViUNb+wFFLtonhM?sIlIhMOdS@feTv.i%fSIncqH%%./n
check all 2840 g*WY+CC%MngMNzCpjjE-?N%/kpCJTzxlddCo/PImtDQzn;$JufqqBByj.;TMTlFAPUFV-B/Yalf&rqDQfZ$ywdbHCWcJT&xRIuMcL&JfXR.zqBMVYASplyyf
check all 2880 V&vX&xMGk&+Ig&&@cW?B?rFErgOLUr;uaya&FrleEzEpsnXmO/ft%bFPSdqHnmWrCXvT@+B$oy-*LVemKzfhgG;RCT!@IJYHY/vGy@DcsYu?Vk@ZL&RlwIHy
check all 2920 NT&G-EVmA-wq$x!/D-olkwRUZQ$qTcwnn*IauHLmPZcCKi$hsG;yEUEZv-zBq@A-iewk.ypWNUUonEAp;.z&SKzDR&oaMkPjR-JOXRRBkRwDb%YVobwOkh&e
check all 2960 .jJdKGxtDQ;yO$Ma%r+tqvoJmZTqnSvll*aWBD-P!ACbEGb+TGd/x*XOaAHmPNAlWNJLMUWl$HwrSD*HrsmL!phYlnqw!hb&kQsGKH@%x%Y+FeKbXdaSmvVV
check all 3000 mO$AHSf$!LcxGZuGpdutYs;kCrwnmMCJDA!mlOvdno;o/M!voqUjtllAkn%OGyuTj&RJESs+Za!Y@?oitqXrZzapus$M&k-KwSJY%x%ZhLRre%o.DL;mpx+l
check all 3040 iFNSHJIrVDx%reQ$dA+Ermpi*EAVVSRHh-l?JJFJ&AEPb!/H;L+NhuTyNgFGsrGuoZ?w&r%P.;B?rN*hAyTTqzyRJYeFdguJPKV/sJzghowFREv*-.ZMpHSS
check all 3080 bOJi$Z&/PzIYImxwbYbPJzOcMMf;L*Mwvk;lL&SuR!kyBbpTmPNVhq$BU;BImW&pFVKgyKfL&Qml$Fv@UmuKdsJURPFh/RfcamHDk&HWQ%w;VUzOITNQMac&
check all 3120 C-iiJB@Xp;LZ/JLBi!EXQQjvx@RTCdpeLTGV$S?rpONW/DtLaM%Yr+lAdQG.PQ.$UlFjCst@FEpUJUiZAqSoXWVJO$hXIicrS+z-v.RVHYz+zDzWf;lBCjYD
check all 3160 %UBdzRErQsLUTOWyg*;N$F-X$*oT@Ri&r-bQ.x.T*AYE+XzhK@KYxc&!PPucSWo!CbpAsMmd-oehBoJ@afTlPtGwLy$DRcEa-FE&Ue.F-IElyaX+FNnFkhUc
check all 3200 CMYBkBlGQsHWJ!MjRalkm&dnFpBQLcnUwJUjm*r.tHMSaGoEyQ@SILIFo?;QxCf-$ntSfKIFbLYPsH!B*.SPigIjVNLDP;unVecWZLVofVsX.v%DR&ZXzqpX
check all 3240 WIfEVsxi*w.obH%+IlWxK*pRxyzlBKV-PVgCTR+?sBnctnhOyAIGeo$PnAM%sVMWTtLRcKTNObHC!mDk/NhVzDoLqXznLrowJAirh;c.biIqSPRZ%uxjPPCW
check all 3280 jPxc+Z/aeZyWkxJLJDIMkRw-UnjIghrnoYrl.UMalq!la$raqBoVb-HBhCWoagSq;PGHou*tKWH-d/usjT?ZCaqvWid&FDac.y;KXnl?QPFX;dq/*UIHz!Gn
check all 3320 k!jiHdjbKxYS&oDx@VcnV/KgV$p@OOhWx.-wqL@fYws@oIEFc&ok!!%xkTMLonOxIewwbVGzT-V&K;@.fgK+lC&itsCyfV%TlhNDFXSe@GwD@xg?P&xAgpx/
check all 3360 *d;PYjUQ*zTRb;qnsVdWzX%dRaCD@SFTUDyBEF-J&HdNv&Jj%HjXnzP/*y*z/-YHY+@j!Yf+EVnuB/dpagJmieKFNAU%SLX;RdG@g+v.BIf?owQvYc/bsh.;
check all 3400 efiFWSE+bSS%pEBve*dEjZB+XULbCtW+yyqb?%%TkZexp+LziJxk.HWNASrGguMCnizT;y!$KxEP$Ca/!u$ZEaPM%OvYUWXCd/lZhw/EpNBqbf.XeLj/tu$Q
check all 3440 CkpqXVyATYQa$.odgC?eeFKtg!WED$V$*FETWq/fZKNxTKZIqNV*xRUqBk;*uWjDfoo$ApStrGKQI!RwkDJasFdQYWM$jZEnGIZCn*neP/&O&rC/xIp%PSDQ
check all 3480 bwSIhi?viJIcS+R?pORSy+Ll+oU/ArCINsH/QQ@k+?VSuCyAgIvD*J*CFh!LNVdAOcWo!BdcdtZKLHwzb;qdy-zZYYtkT.ohUMFLp%MvDgAiYZlw+&dNm*EA
check all 3520 EY?CAahrwUfBqqq%-QZiny$fiXjpZQZifj?;RzvV/Lx%VWkTkTYKU@BDMtTBFI*/bxyi@trHhG@U;-rgRVDw;ZIIFzezckJpP+GNpdBh-Vld/+m.@@&$Deg/
check all 3560 gSocqplZb;/d.nqtBo.emt;nDsdVkcTSa?LW$FWFUyGSmqQjM!jtx@wX!+faCwPu*CjpaZWGhFiBqNqAguJ$TuNly*U+o!eiqVy%OHHb$FdbindSEBW+sTLk
check all 3600 UTjtijkbMNqNyhdxLR$EPpQqq?ZKnCom*qY*qSeb&V-YcPZqmsMZzwnyfSUarLwZAuK?Z-ZGm?nvFUtaw%a&MOeE&%SMEH/uiUvyWjsqmgpAwVCo+&d.@LP/
check all 3640 !y$?yVhIXxDor%gbzRBK/ZXllmNaP!qz-yY;XdLwR%FbEcCmaFWyeuCmnl/W&mVpeGWz!y&Ai$Vq$ZYmooRqUVxDKWfdS$tQHtoyGc%LcUU;*GUWsxqVcYaM
check all 3680 gLT;T@VPP@BnuSezOIYqUIpyStHbyl$&UqCBuVe&ElzvUNvKHnNk&;D;unE;r@ovC%%PRJzbIKzldXFlIxlJGMJiJlDlMNhrTq-jvv-P%QlblQ$Xc%nbObXg
check all 3720 wAsIZnwKCuanraFWA.@zSXgCNftn+NEj$pabAzaaWwAw&bpu*YpxNH*FnPqNErx.CAPfiRz$pk.adQitLkeT.niFC+fccL!XfQtSEV.uGf?X!yST;.LukeYh
check all 3760 n.!ANJAK-k%RwaLsubrs&Tc;Ia%bWWBAv*PtmlevxAAncUKevApmTddQasjuTjbgq$yONkNGvZ-?uAC$iy;X-o;cSQTlBBwXwJMrp.y!&wBdFImvQZRaS!t/
check all 3800 AXkC@@Fo.ylThsMoaIMRQGznhZXzmx&UqGQEJoAqz/ZwCWQzxnYQhRmMm@+xxZ+cvZiKzrBXCuCSHRT+w$HTulftimgGaLIlzfunCCCUsLOq-b/aRKfyNgSf
check all 3840 Z$dcb@kXfzBy$GZu*-fbfhk*c@nJcePfkkZAs+YkG&ecNxTsYjtF&B*$yOPraUxwl;gn@FOllR$%t/-BPSjC;c-OiOOOrBYJa!;qV@vq-o-PanaqWDNwVVQI
check all 3880 &Gah%lCD;%s;wy&uTW$FU&VdhEQoRFfrnhstU*ONjecVSu;+TiejavuGTbMN.Ao;nJjQKMKyVXClfVl$l/$nIYkhhrab&obQ!PhlrWOUyjfew?Rrbk-CM-Fe
check all 3920 L/aBd.aCqzWXC;JtURs%OereB&YuM?QMLsM.QePBaFywPWa@f.kCtpmDS?IeQPEzrx/I!HwdIDPS;IrGyUCVLzU.NwRMGTJ%h+peemzzSMTjZi+lQCMj!s@H
check all 3960 YyyvPw-i%oSlDdY%M;Ck/.xYx$.nOC!bbNOHdkYLEBAP$DXBbGFjl@yyTiXtX-+czoiV&MO!t/zLDSWIo&-r!IsBRfhQY%&G*/;vy@&PgwyQ/-Hr-zo?DAyA
check all 4000 zDoP?Y$IRhEzHvFqGPOMwASuM+V*SmNT-KMn+OF!mhvPSlI.pMRWtwM&LDlHQI&QhRc+cg?R?ywPwnXnrPDB%ULhPKlm?ocz/$wGv$//A-%ZCVMQtbH?SMeA
check all 4040 K*&/PUIEHHEDFVOUNkmyBi*Sep&MdhVC+bYbrOmfTPCZ/PlRaLo$bZCQYcTcdDIrwgyJI%.VwVMpEyTMCY?Fg&qlkiVoeS;?F%+S?%zbRqneR$RO;.BhySdP
check all 4080 sNAQn$ToNE%ZY!dNRhB+rR+;P%?MQwNIxuy++eE.MxLt@GSprepm+WDlskNFCs/XDmyeYxFuBrfZc/WezbnzoHIKnCxRup$kKPINDnfFJ!XfSXwrRZjl@iqp
check all 4120 ytTjxkOf+TpmdzBG;lt*ncZpMMF.HuQyuxJf+-yM+H!xQ%*MwqDUPzXGUEOsUrsm.AYZksYvsxmF.pwOLQu/UdnbtpM+HwyndfqfC*BgacYB&Zg;Clg!Xyzk
check all 4160 UFYNd;/MURwWKtURk$kyYaH.F-mLXuHj?WEYR;Jy-A$ZKePlguv%uOonDVtOLXMb!RqiimRVDhpdI*RjhOgfABt%bO?UAtBXSOUVks!lgGNzfvdMrqqIadO+
check all 4200 pW!rwvCrsBSLMF-iGvjhCmDgLOjHcBXS*@r?VHAZ%@-mNepL@;!Tsn&Yhh/?je%Ceihp.Ykf?+MChcwMuowputX$CtWYI.U*O%IMPTwimFjrMBRbPTTH*.Xq
check all 4240 pulRusdJUUYJrI/+FzLufIl/FOBoeH+ujuGPh?Ox@Zn%?z*-p;FDo/@Oibk&sRvDVw-pDEUbiBzIt*m.sbLy??ijpWlNtcodFM-@Wkym?-Q@uQCCKc;V.W%a
check all 4280 eI&F@KdE&xJJRj.F$/?NLn@DF-HBS?NXQdP@EGmuAZr$-+XA$Cc++AVyUhY;jje$TJUCMEfo-DSAT;cLJ$X!cgcXwB%gBZtL@cy/Ygvjr;vD;rTwrujAWqHT
check all 4320 oUlPQ@%IDOhBu.dJnA$&aokeWfXlpgvT?K;OhNgPfgzQkNAukiVhTIjnmhr-gFwhmg%l@-lSUPK-pxKoTbbb%P-E*y&dJ&cLDvLxN;&$.$DElBbVImycI@oj
check all 4360 Z$PPM!LBYJcv+-xeAOyPidJuRnXm%T*rCdltVfhASgyjQ.?dlGxlolqFKqRiPQ$nNp@*mIIXARNzPPz/+!+$WjHC@ZtrMVE+@$c?XaE%zFvoPF?Iexdvk;G;
check all 4400 *-SEkP.uvXj*DE@wrq;xBHK&s+Zb/z/S+wngUdbVEuf!+Q&jFCqAbDlcRk;ny-nArGAFwTfxN?PDCnfqNkjwBCfoN;MT!LeNgNQ!qQQB/iaZQUXD!A$..wym
check all 4440 !QXho-AAURaGPIxtjBKbkC?CT$qn;v-;N+JKEjiHGiAgx+tSEk@h!Gb*IOH$vfbsn$IBykDPi@U/kIldybY&XkEr&vkfgrBDZq$%cP@AH+QqTgt.UgWnaWJe
check all 4480 NcxRFmKaLaGyu!nVl-lLpYHLVdcQV%Eeoj&clzAypMDPZbAR-$rojt/QWScIPYU$pIVfLbwXazt.aktej//dqMgEIHo!q!;eYHLz$kRlwLv-bDHTmVHUIMN!
check all 4520 vsi%TOGNoOzO@KZt-tRUxB%k.$qRxfIGDNAJY$uw$ktsIyhKFRNbMK!w*fZF!-?m+ZJ?IApqB*Ihvncb.vBYNka+mNIbXNU?bNg@+BGPbT*Ic.ZFR!?bPE;g
check all 4560 hMbLmqNXITXgl+VssQN!PO*cTphi;.X%JBdGme!ordATOzMmtx*ERcAypJo/OhlwZ@;$kseQLglqB/ploQURkS%HdOcHRWmQzxrEPh+W@QlrgG;ATBto$Rs*
check all 4600 -YV!&-pddZbL@uI&pwitqI@RhCXLmZE$.CkrriFJJ+I/+aUVkpOpK/sxwH;WnJrZYYQloQ;Z;$MVYM/&KOOdJ+qdMUh?-wNoMzRYmjfal@&vBQYbFOLMF!CV
check all 4640 X$!n!nz;BXt/GGZK$NfR?WrG.vE/cQTZ%-+@YXpy%iAreuAgXvkG-vdyjT$RvkcbfUqi!*fR&KQr+U-OtnVPBgmI&KM!DsETId$@mbNK/WBP&p%B;Z.w*T?G
check all 4680 xLM*ESyOQzXDRrwVIUbEMW-KxJVzwFtFFaqbafPL-kTR@egqJxhkIasopBuutmcLXoAa;CeDTmk!ATnUSTF-Vdcsh$qMTEATsCOKFz;nnQXAJkSaWKf;D;IR
check all 4720 Z@@Qo$%/.yuz!CEMYvvWCJabgt;?$tSqAz-ItOY&gFcQv!p+mndfCNsyzAbK/qn@ejM-vKaX;zR*YH$LfbcWRWxUxFYQUwo/HVpeCwxkCfCjlJAB&ezbAZ*$
check all 4760 !k&DNWlp&oAz$Cq.F+owQ-f/K*evVaCCgM$zXKiVKsZcvla?l$IE.lWBEvmsqtRPL?jP$@NvE@gFnjEcZmEHv@d%ldsZtEM?ZZETz/bdqDuXBfZ-kyt@vJTf
check all 4800 /Ylkb-;fuLmvD%+fLHzk-joAziiGq;Z@c*mW*MTKDOeEzYEPcRrS&Ojfx-LuC-vHvJgaanDu$b&iR;%prd*cD$Z$NchDbyDXSb%fKCT.?GNgqyzTUE$LJIm.
check all 4840 q/M?YglRxCln!tFqsIQAECt.G.GKiP*$zrDqqoC@%a!AVQjNMFWJdhsr?;utkugXOIqvPmqOU&q&cDU*?JzjVStUQePsnlinwjWPvDVGKjYNZeogMIk!CVrH
check all 4880 IK$QxdMHep!+W;jrto?VJhRSO;rJOA+!SbGOy?MM-GBtujz@JfHzXi$@bT@d-@lCBkCl@fqAkszrZNjESp/A&kOz*vcXLcSI?oapnc.Wrn/euAgsjykXNJ*E
check all 4920 sdpnShGETvc@ATLN%DIZq;%BoVjkxStgKJRbLYTyPTHbSijbZjlwLIm?!O?CA/QRXlK@&KyYZyAmuvsv.rbGoMy!fjOsnAoOK%YpW@sRF;!o+Te?%TEwUNux
check all 4960 rb.XEvKoMLjHlF?uILCxGwnlWvI!rycv$KNWrTJ!GoePgF%%Q/hXp.*YSA?p$!!g+JRMJAs$fajltlluJHk;wtizlGh@e@cbsHo$BgBejgyOBT-Fpe%i-joM
check all 5000 !xFVb;*&TNJs!FJIfftFFE@!bnkn.wKGwKKI&dQprMksfUGBo/Esrd%aVChfB@rC$FIFbwD;WraJdekQtPNrASJauExWFtjHCnwX@+$pfnbVHScJEt-QOI;i
check all 5040 VYKowVRKciiPVEfmqC&VfcKBGdNhr?wVojy!$w.VpNPWji$PvQHL&IW+EEkpqA?;Wvzj+QN;!W.DtsQbBtqwGE+zSK+hN&cRfPdl;eIQDps-Lp.d!DKRnWk;
check all 5080 EYVjbHhyvwgJn&?yxw&-Oty.CJOh?AK@draSUctcM-Z/Ru*Rbp?RTyU+AM;vYhCVVo*LSgC!LPzAWYUUGfz/yqQhiqmdKBx//Ue+omG;in.cAYoTdqW+kV.Z
check all 5120 hIgqpJ;e!kSaFCQC.xQPUPf@yINTtEEG&@+EMi.f@MYcysCizMap-Dk.;Fi@iMKU&FJyDq-/lc&.pkT.O+ggx;MNkX-TVfRWvh/rJ!KmRVsgbNIBAo+aurRS
check all 5160 /pFDChUt+cwvptqqPtCB@chIiDodFCRCjBPPLHiD!gT+PSS?GTzGQEoSaMjMLfaJ?FqZlBMwSrfgphW!nx+.hgTlRhiyotWKTR&zajyX.JHrTEoMtmHxHIvY
check all 5200 dTm+RXesVL@ECeCGCI%a-zu;Xki/BjeqCmOxnYkxAl-cE&zblOHh;*MlBJPHx!YTYk-bES&b!Q!f*dTn%-Q+RyNWnrEk$LDOpCCtxIFZJDkLDrKLJuboo.SH
check all 5240 qeI*wg?Bsh;/*OPE!+dgEF!jq*&oTkt/YD?SUz?fkhUzuHdTVcGy&O-zbWof-IC$RfX-egdp;PpXYIHSI&Xf%xPO?Tebh*hCvGzsifqBsMfQkzPCJ$!SWdu?
check all 5280 m*v;CNNNu.fX*v/fWVf$dChgNsIY@hzmmh&Wx$$C?%PMHON;IKTo@gSiXHQF.L*VHrt*PsVVk@k!crCPnxMW*vWs?ov-csrtDYvDKnZdld+MujNpY*%yAHNM
check all 5320 Qzbv?TEu?nqci%a%@AWaCGH!yYymNW%qmm;AlqOVcX;@VJKAJPVNziAgArus%&lUR@yaT?/lX?$uYkzu+OGs%E!JJKGanUAd!VsEq+RGSss&sdnVp!b+Kbjw
check all 5360 AoQTVB%&Q%f?vYBoKVNYq%?SitEJ/&xRWKJ;cIPs;XH!bsCWwMLUFaaYM@ylUpzn+*vuib+D%dwl!OhDKxTHXWY&zmxOZMw*ntfKUXCD+/;cw.P!nnXlT*EE
check all 5400 XankflCIuVvwrmBU*rMg!U&RYrpzrqVbp&An&yVoCEPDg&EvMjhhR$NcpDQhNWmw+mYgaTo;ZLLvTdgAbyjKY%etoG++qDUt%JfEQxJ-muSPsHqPMsgPkI?l
check all 5440 %pv/EE&XAmW@wRFF.yS-sutfCbGu!WCL*h-neTjWNilfBv@e/j;f??Ztll@.G.@xupll;AyE*hxRMbrUGg-fJrlG?+g?s/EXL!O;qxBRJTDpvi+GLLvbV@CM
check all 5480 qullyyMdUjL?%Te.&nAgOVir?+Br?YQnPRFF.LrPXX@XHFFLba!toqIVNsnDOhlQ;.NHff&iQsMa?yqH.$I@M.sL?&I/$//&YP./NDMtaqcLX%sLwrmOLs%F
check all 5520 ;HuS%JuWtN&TfZmTfKdmh**l$nWnzWqJ/ZHD&ue;ehYtPrnV-$TqnJ.HQhRs@fQIioRQ!MWO$rlTJyruZH?AMV@Yia!jHEJBh+WsXD?IuvQa-oLJ.$rvN!ym
check all 5560 r;;+f%oHSBwMRlnCOkUL&b$xiUbAjG-bDLn%APBzPXOJawVRQUGZlDfrQpYskXdu&A?XkQUMeqvZcnEOtBi;Udw*CdMhI*J-?mFlQcqMeBgLaXyLgKqWjGHY
check all 5600 JeLweKEoQMdaSIgABZM!Ba+J-oQsO%XfDaUKhi!p&XVfE-/.JjzXahM$m-W?gxfDZq?p$oT%S!sWnG+upRhfb/jWQKg.&dMTgf;mrn!yseIbmsltbqG$reQT
check all 5640 ;TBWY..-C%@M&xBxQ&.Hei-rgZTc+A%zUx@+PG;;sLAgUZuopdwSAdkH?wEEqFlIrfdqp.yHQr;&+wAshjiL&o;YuK+bKe/IZMprOXq?HO%G./?VtDAnsLsF
check all 5680 RBVycY$Xwt@uCL?FMIZ%l$RMhdP;tqfZKm@*v%cXvKzzgh;.SlujghAkd-kxpeFd;Ie/gK$.ATVl!oNB/GA;nmHOHF&GA@!;l+$RX%SgOukx$wxRAUgmjQi$
check all 5720 H!p!U%/Z.Gy/zduDJKsBQZpdpwL/SY!rcYF%f.YD-ZdQh@g/fGfD@rMF@;R&rh$*kTdGBC@AIer&QZuxhwE$HZjyloqwj&MQBl*GqqldL$kszGKHAl%+LKup
check all 5760 btgiv&cmZv/-ceKn?%!QK.urJfeOc!?Gxp!dP;LpYZW@DrEgkx?zNviz%WYeNT!@jmCtbDpIvkBNSGea;-VPtuRywUwkPXA@a?.EaToH-sWCHp@jjitLJ%xM
check all 5800 Jkd@sRoH!xr/yOmAuxSQ.T+-rsvXw;oS*TOLMq$RI?Ifo%%eCCsUR.&qgPdCCsjcJi-JThc*fov%A!mHn!hGK?Q.ZG$%$deSkqPLAAXrIMb;DzuMpyPnAycw
check all 5840 N/&!nmveMhgw$E-OoggylyhwmjU+DrSUmR!Eci.g!EgXHbI&NhJVrkXajpUqxD*$Lr/Gsst;CKhfojmpWmFzSp+iI%L&cKPkohNfdViPMgyPEIgDZA-mnfbO
check all 5880 c@ry.Li&&z!M%vDPoGu!ws%jTONaWjRN$TELdGFQIMQv*z@NoorUFySeoFcS;RnBksp/CIsTXxcvHnqmSLiOrHmn-nunvodANt;uBbulNpd&Qe@AYIiV!f*s
check all 5920 Qks;XFzRyREbJrUBKGsn?TNhDJSSAq&gdE@zJvwM&bqka!.f@z;iKesC!TngZDPzuYsKbEoxv/ex+%RMt!wxnDBxkKic$iFcI%GgLQmgn$vymFSkS-Uvp+U?
check all 5960 qUdegKCPKwNMgQaRtodBooqnJNKZYN%n!C&!fzPTA*+ipGDZZdxkIxuYHaTcm/tGbts!Y*QYrPHrkyT-*NzvrsxlyZTABvu!WTD!ka&q+Md?DsOB$;FK*hhu
check all 6000 yteHJbxOBCvOZlNSK/YyRk/?glAFd.dhGbBSU++%;au!XJA@QYRkb+WKhPEtaQs&LtslWcHuzKfueGA%gmON%wL/HEKvCpDg*aP/JUCTFGjqJkGV%S*SpA!O
check all 6040 ctdl!naxNjLqtfAP&JXTUIBF-n@SfLtna+AJi/HotC.-eLUFsok?PlxafL$%!Hu;uZ+TbdbF$zwHPUb.fA@LwU*oRNkhL*$F*HLKJc@np+%cGKlFwRbyAyFv
check all 6080 uJ-fa-beFvsZpQSrEpQGWO&itMCY;oKzFKSZ--MriWhQtdFAV?*YOdjoNklWaPPbQY$q@;h*$AnuDis+/VdKwQ@aWM..uIiY!huz.XrEy!m/bF?c-XI;iWLT
check all 6120 MEevDUEULo+P+P@/$HExgK@l@mSZlqehJc/Qv;tiahs$AWPrksoWnJCjNZWMeQeTmv+JV&n$-oflBj&KwAKvh+W+XwoXafXlPAg*@EV+e&vIZPfdCrTC.KNY
check all 6160 pyNrcixpkpGGAFzK?oYhCgjoEr!xsRmENFkXfm;yda?@UEZfQSux;PRYUT.fFeS?t.bFx&VkIdNM?@XAD*DUI-!Pl/QDmPt*QqkQcOHsBKP-j%jrIYePtnUC
check all 6200 PDCeAWq*xtQvzYyCJU@f%pjE@WLS;EZJnqoY%jKUlkruHoscyA.@;-f%tMwwaBYyz*aXc/s.%MVSP&Ou-ip?jadgC?xuZuMX-Vnk%j$hU+iv!xKU+yTBpuJY
check all 6240 UeDwRzu/vHL*+NBaJGAo-?ucSBkOns.x?NL?!r%?sRg+VVUyf@oPNoER@cD;/HXErRgzx?WLSg/HdcJFXuEDbYqm&nED!yj*yCYuHK-REkROIh-o/lCWNEPX
check all 6280 ?$W*&ARTWm@b$vf@VTWpCFOD-ylcZO%ojDaf;@PH;e!o$DX%E$TBZZ$UTYsQGoKMIykaOMtWZT$uBUvB-pWakPXoArzPytIXuoctsRpK;hTbUygLQbWeKjLz
check all 6320 ZFpe*W-?%SxXwS*AWPx*?kxP$xWLwCxGaFCrgR.KgLxho*zCEgXqmTONl&aL@ZARfLLPZKeHdQb.pmGQHH+aETNw%IBQc&nGhziszyA%pZdCZzHX?voMrLrn
check all 6360 xEYY&TUTjloDHEpRn;cLemDVmTBVQfsMP-ZTPDfyNvRmmZT*fTaK&fMOb.-RvJ/A!Xnu@eyJ*acMaNXCBV;CJ$iJyFS+Q*q%ovhQYKraZ.mRXrXzickikqMr
check all 6400 GDOcD;/klYhjS&zZWlxEokWZ$?@L%VpWQ%LfW;m+JFjRLADKzN$GZbEUx!XeODIbOhOPiDProJ*a?+?$cfY;*tax&Dz;fwID+Ifo?+S&XXubZH?C?JNOzg/!
check all 6440 ufYiouQEC;&HQXe%IZLq+VKC-pdNlSIG/QWS!opuFDJYabdirs+kscr$eaehrOiezhDJN-dCTd?etbSvgkqu.SfJspp?HC*lyR;%WKA;P@qvKhqaUfndTrJW
check all 6480 Fr!pWbQlRVN$GFGRzsml*NnQQyH*EBDeIDY@*cmCs?.pvpmHoA*!zuZgL?j@&Jw-JqhyAO?x$.nHSoXyX;gpS&QQgiL&uV+JDfJUjyRFgUAXkU$cKGL-qpui
check all 6520 +u*L%ie$?FJi-L?R!fky$rN/XjWfMm.VCwIk!tdog!WYpRqCGXC-lk-!C!&tBKKlbU-v+VyAj$&@ofBKR.cYszwuTR%Md@VOrHylnihS?cmxSGi+du+tcytZ
check all 6560 feh&M;JudzLn+bJUvgP$zvLwLrFtFRbAwaXf/aL*QLrmhDuUEXu.Xl@ybDX+Nn%YBUfjYRXNc;QtxBZ$udc-WFXBWzrKUnd+dZHw$is&vGuvbrI/ZCI/m/kX
check all 6600 @h+G!qa&xzILT-!Q*vIHMkcTyVIbAnAvqUMzWE//fCLUCmjjGcN-s$oRVWMz%rxFPv%+QeKnsdcMsk/?SOEh+b%HcOtbExOtDVqND*y;$$kKAvv&ABeBcuY*
check all 6640 @gyP/B$K;?tVwhdblKjwe;LLa/at&agB@DTtsaCr+@E/ZIDbvTxaLgJfFwSpeaicpph@&RwwmvWFe;h++Bk$eRsDuv%?ur!o!GjvzT;Fwdrk;JGYDojRYvGn
check all 6680 ht&iFGSEbXXb@qGJJ!lh/ZdE-&rYlc$QZfXgpdSnJxVBfJTuHKOVbatwmALf/xuaI-ItNP!bdTt/LIIT-nwK?GxvTg&nyrRBlsvpj@$pqs/WV@eM%hc;feW*
check all 6720 b&Z!bBT+.TKb?zPWCmEOX+Da$hpYWIsiFoSt*cN/@!+GR-SxQDTc!@Qs*F%-lX$cbVK$bAzlS$U+!NILMOF;l*CRZNu!bLzlKMhXIdKFpOpuVnzLvCOpFOWt
check all 6760 TmghZpXrh+J@HzC?sWXz-CsgRb+A+cyeyj-Iyvks/TqpzGH?pOeEokHfFAtqzKZ;?H+MUKEGVtv@CUygi&nkGIcO./QtfXbWTgwCpA?XX*llEequa&ec!gDN
check all 6800 lMbcZIbiwZ!espzoczkpE;dHFW?MfAt@*NMF!I$JvGmoPyI+cg*YrTA.gsz&yl%HZMfh-qdqYIVK/X*k+x&w&hw@D/RaRXO$/ifcXe!xMa?jBk/GQQyVQN!r
check all 6840 oF$n@SlieWmy+TeO;xy?TQfZVTFHeqcN!JiL&uIVdKxcb@!m@r*lEL-qYS!uRFZcj.IuKPCBu%wALE!-;XhZRBrhyQWwZrjoRsXfzSF@EjVQTTiSHlMf-rF%
check all 6880 -MKZjndk/LH-dPmilQTjXkJbdNA;$cvSAPHyVgafad$h-FdkuODmKQPrmuaXW+mzGlZxSrLMq*eQHDdcgbk$WrsC%knWXS+Ha$boO%v?L.m@xdFcki+JHWyf
check all 6920 rV+nJzr/dwgAcvZQxIPzZX+T$XVWIJM*!*XdJITphdyoiNVnmHxCkCYHOJwKiZaLkpjAva&.grebgNrpos/FtT%-lmaWeuXKZlO&Mtq;owue%gH!f?t.qv@A
check all 6960 $ybmabplUE?+AxcTlNeH?N@CHslZ?Pv.yoSxlJcnUXAOleriBD-pbrNwRR&dZem/;OvvBoGMJ%AY!nWlPXc$K$h$VJTQXVKV?SkeddPhEtzVcGZmtTjTKgkb
check all 7000 *W?AeEbmlpEGDiyQJTotg*pR+n*R$losO;!O%Ga+uc+FYbAHDRGnu!//jmIm@PI&q;AvaEhYIhlymbs-vBxHg?J+;uELb?MrBXVM&PPxzW$GyEO-+sGrB-Py
check all 7040 aV*/&SS&Gtfubf@;Wxf*aDgOOZU.yM-l/yhopoyTU@cbVw%x!!eG!VpDn$KR&+O+DGPkIOhl$ZPwfLUjOaOkiDechZARYdX%oK+NlSstACQkkFSgSooJDzEW
check all 7080 AfBlwzf%*d+OgC*!oBO.CqK*TbglSxrGtL;FPIF/bRxNqHwGx!&%PkT;aR$@owSOjtPzfRaQaec%xFSaJaUaD+d*WtQqfyoYB%HCfTRLLilecayFPyOdRIqG
check all 7120 UMY;tmIFnTAa?NfiMbX?nmKJwjrY$rXwTqq&vs&/XVCCxMDBHfBBjxzoiiAYTcftjoRLUzwS$bSr&Z@!JipCV/aINUnzLeBFldjJkmsWOjcy$f/mokTNx?U/
check all 7160 TOaA.nCWd-Y@RD+N+uHp+EAJmdzV.$WIfUR/!qYPaN!w$rZHk?mq!RP$DRjYuQGmIlFs@YfVxqHBgRy;paeG!suncgnLlR@&L-lt&SYmVYaegkaGpFmaSSyk
check all 7200 ktsaHwVUOgwsWQvLDKCW@SNgpJSJucJ?O&uRXKNwObMmwbC%Q@aPSAstQAcA.lSi%q+IIqvIpAwkV/&OmSf*FLpV$*a+w/HqGwbBobeBv+YdhvxQQX%W.Na;
check all 7240 LObBBrC-FQEOKfeRo-$M&DqFhonZ%WfMI@Hl?Ou$-yIKGv-IAPOzPhx;UYRWE;AXJTakBpb-rXVoAdyO%hGSjP.lQCXNuT.$Tf*MwiNUaFnE*+COMbvfEQ%b
check all 7280 !y&sMreFmTC?&Nb!BbBT?pZLV+YaBjPuvTvOMhFPka+vmyztcuxeWHPnteKhNKBdq+?CGd&krslERAtEVhO$mJgnfJ%mStHmpHyWpyR*GJAHjsphijuIi/!N
check all 7320 GvBl-XoAy$%drJ&W&NmUrf;;aa.OqCSUQFSyUpPBP*uMGBuuyDGzCnm!lzYg?;hRju?OtjbZXUSKCDXlQfwQQwnVTc/iKmy.fzSnTLRkmuw@iz%@%+e$npUE
check all 7360 TU@Vznsv!nccg.sWCOGO!ggMADXiJ%p.AEMkPGG;ro.x*US*+p.-j+hERE&n@+;-rN*BZ$hBzIJPo;&Ye?dwEb+NfHyGK+I&R*cypQMYNrT/grxN.%q?$gPZ
check all 7400 RlEhpTGYAwtyu@+yNHuNYy+Rjj?blLnzEnCMp!QFiM-x@WaymI*uNqi?*&LpLnrN/teeUjr-P/pQtas;v!XrDkhCA%X.?dv&yXuBeNbpLQGJ?%;LP.Bl.-xC
check all 7440 GQM;;upL+QxMGOo@HQJkp;KYYUdhKpep&IIeFZgmE*+bz.NV;eiErDj.fpOi&HV&SZMdhpIxKzI??QAXNHgXgfbF&t@B$i@ejhjqdkJnCwPTTvtRXHjlr&-C
check all 7480 ?uKc!EPV?@HEJ.iR%ZMZqHdFB&sfzskfdAuSl/?%%DV!b!q;gIwQWmMmyKI-vT$qo*EDLr!a-fu+IntnUAqeGPjaSRnoxi@E;@XlhXtrf/eL/BFZscdP/vbI
check all 7520 ..eh.XHSkFMjIWgpQ*TOksL%.BpvlKKhg&Cbhe;rGi$Lfftvh+Gm&te;ff/q*UIkqrNhpSjNj;GpJGzpAWMfcg%DdxF$HRsAnDRWa-tUO.gxy?v+w.IVPHSP
check all 7560 OlaDaBtwQqRU?NR/RpRzOQZAKojwoI*uupJHhbw$hd-KB%xGMcmH/KW*m%-Y@vNAcsemumclYqus/POAr$nK.f/*CTU?+ktsSHTTejP%cdOWSSWcXHrwdmcV
check all 7600 pjOoIptUbK!zsOqgymXCIwSM%fY-Dv&*BP@GWfHBO&c?Hd$piRFgbr*zhc!?NL;E@$gGOKUheoIFbLN;OWdXq-/aq%Y.NnZkjCfJBTmt-kTepntev;f&GVGy
check all 7640 zNCsN?OGJ!k;FEYxikLFNUUKTfXbemt+jjn%fmiVh/dTZ-iUyJV//fsJwD@GPnhm@Xn&ms!YPbFlisxtnKHOujT&?!YNyI!AJHp$ZFr@b?LzLznBnldTk/qw
check all 7680 deoYKu%&CTovIL!K*eZu+.&utUVH@Ice-$.yiucrJP*EBG!-V!IULkbNUMJyVB@LlecP?rqXMMQD%kOJ%IHs%eGm$ZoXnHQ?OxjBIIviDJh.kIKS.bv%zQem
check all 7720 .h*ivfqsLtZoz+t$k+XiIYjroW@S.hNmCsa;UqAv@DE.GeNKfRhKekbZCV&-Ul@?!xc;MaLFFz!GTfAxIBgZs*hRbPtiy*+sx-ul.sM%MP&Q$g$pP-ns+lBV
check all 7760 PLu*-Maxy/joMzvGkQgH@R%lgvA-EY?MZrok$Zno!;fRjGvveShFOWbIvKJB$@GZDGE?B/s&@eo&SnVfDLasgx.i;YBlpIgOZiX@rFXiKKt-Z+GQgnzVt-Hx
check all 7800 aXRUTDn+YiYFLLFuPVEwJU&HXq;/!KMdLfbe*cbmsJxigUN-C/VOQxx.mvHj?f-RF&DYAh%*rjLfrGtrXRAS$DRYJ!/z?aDXY@.IvptFEKhYjLYzs;PJ-K!j
check all 7840 //RcKPqplK-K$S%+G/jBeyESBJtLMemrsxHXAjT&wnAsjfsX+doY&YRTMjw+LiK-;eLSpcAoJbGBVwgLXaHfX$T+pDos?Vpe-HvCOWldyEKw/NZEmhA$OZqV
check all 7880 qZ+s+BDdJ&BOx!;jG+SzpUDaBXkRTrMQqiA%Ib!DSCPbRmyMFmOfptlbYXp/-z-GC@ze!WyRzmEenzD%*ZICgCdhTQC+!YmPBBVv!ZcBtLNnc!emby?.hszU
check all 7920 bJfQxil!IdzQJO-UAoRbkaKO/y?XZj/nDYQwADNHivr/Fyj/X%yB;u%SsE-oj*aVWnI-X*QP?auF$x@gfbW$QJ$-FVbQD+eP;vH@.@P@IVzu/kt+.oEEwSN@
check all 7960 ULiAev&r?DZI.F/$RqB!R!YJmsAobaAYITGKZDYYlcR/J?YVNS.FvGJcNXanvltlTpnUIjYZFC++TcUUXubEUrVbKIPmrlIIadLSh@DPuFS@iw%hcTgnFdYj
check all 8000 dOctK*oY-&KDj-Nesw*bs;gbwweY*wO/oeAwZJzigFDQtlyCLIGPaTmQQq%W.JfVfBhpEZ$IZuCTrjy!TlTrpLIq@hC;;+ZgFVkJBw;dkCzFWk!&RrIrkt@x
check all 8040 +gCElZAwQaz!.fFylqjyocVsnxx$yo!iIZqd+PiTIEaD.wlMiAKT!Tgx%hWh!L&rLk;REWE/CWDA$b%Adh;Pl!OPzAE@VPiueTgDyEo$?KIp$R-.HoRTUmfn
check all 8080 hnX%dzyRQhil.dfh/EySg++UIiGLZ+o&fIkMPuZLgv&@j;DqDr/HosdebwZNs!.FGrRq.;.x*L*vMFBH*FE+ULeQc&fWp-EYmoUtSq%pnvoHYLnSj&%*q?%S
check all 8120 *DsIE;-LE&y$LaCA$iaIABI+K*;wAPqvlaDGhA$D%mNaCaa*;.oHqktPqD.U!hg!cwJSoXxxvzIx%ExX&pP@eVatK&fSk?vY.eHsm&AUBHkSqEh$S?S?P+@u
check all 8160 cJT.*@z/o&Ag%bTmjVFvA/VMRf/k*m*!UoiONz+mmXDXuD!Js%gUSOIN*pHVePO$tpTnvp?;.sJvOPy/GKf?u?Q?xdGsyU&OupSwpZmtNhLlXTn@r-/!Jdt+
check all 8200 hOmqBrJAoiHo*W?$XbxHT!+kiFiF?qX/bSZ!+olTii+qbfRck+ieKkzZf$F*pL?*uCgeXXqtV*XfwoiFZPziA.WcA%vQ@q.BnPZJ%QOcLcPA!zRbHPDIrU/n
check all 8240 ouJf.%jeNwTwJVBBayBbStUVDgjDdkU%nGDzO&Zg@NUgXaz@r&a;OJBt%UB-vFx*MUTZKP%HFY-ZqskWlZjwfw/njX&fpl*hoT.nKQz/+zWVXWZB@;fa$dUg
check all 8280 oJTr;?VGMvTS+YjGSMd@K?L@HEwCXBsifV$Auu!XFMPy?g@F@L.sb&ZlFE;wEKd/iA-zaxb@s+.L?yrl%ONZljxJDCD/yJmzduV;+!Vc;dKuH@MGXdDezEH;
check all 8320 c+GFAuVcan$vwfH!zrNSSXJ/dhE/sARJVBYrfTLWIxDEGLJ+UkrE.*e$s%.nncl!PnBGkyfGt?QuvDtWoNhbAfc+Yv%@I;h.yX+BxTUOhmGAon$PX?cJPMnX
check all 8360 FpHhby?m$fD&lTQAniEE@JsaGqCrpGbCjCtgxYQ;KRT-HQ/YFL$E.yWEf$FLYaPtqb&N&xt.zrbEghPzXAKzOVN*sRaFt-psQxhuxxWTUDnCwuKtwC-F+TY+
check all 8400 .h*eZYHcRnFvZxM-PL@YB+&QrC+WMJEiHaPRW%-&+.F%KzCKC&OgV.wyXemE%mj?FSFgM.WYOC+MfpqyJLQ;.&rOUpAbqYU$@vDtxySkM?cG-eT+@n-li$Qb
check all 8440 MfYvuKL-byfZJPrrW-USg.LlIKUd;aoCSArC!quosdsAst/V+k++sIBiufljCjVFPKOFyLsLQYSitlHHfg-YpjfYHBwb.C/BqgJMLKhzcaUYs%moX$UDf&JC
check all 8480 *w%YhGZJGHhAX@H%rKkomLOsXWC.xphEhBNaQ@DqjOkFQ/pE.ZNxJ.c%OOtLaeUaxA$$MAypVvp%Lm!Cs-GM*nk+RROgZXt&xn;tR&GIH+GPod/eJl!s/?oh
check all 8520 ;B*pYqqd-YkHMqVd;-tLswAfurfrIUbX.J-IbYTXFaRGVt?+U@drDED&;fey?@imgIluvIONr;nGnK@&LSjpZ.l%XDa%EPeW?NIML!SXUoq;JvnV!v$EH&Z.
check all 8560 zZctLJhVWyUYsKAhWOThWHJ!WSe!qWAmgH?%B&@A-aS+iPXhJUhGy;+ZL@nxFaE&c-?x-pKIWdoWkeT;xWsUwok%CXwCFZMnqKFc+QV-&%.!%guIrRcvRsrM
check all 8600 PGwcWTBo;X*mdMbXMew;gBJkfoCREax?D/;eLssz+XLkMrCcID?tV.kavps?WJYmnKmJfI@.HGtHLyiaKYl+@?hSZU.pg*LUWuQbP-fXLdKCPmGcZP--nJTW
check all 8640 jDWGpv-ISdfMZtljEWrcsDbVJ*Xnso-.DeKTdo-mA?@E.pyTUS@Jr&H.B?VV
check input 0 r/Knf1sZj1/1-2z1Kw1I2p2/B2ph2*kg1Pa2;3n2z2+;t3v3h3S1j1+3a3?3f3A3p3WA$J/Kl&Gw2X2FO3H1?1K2ab3Z1N1p2-%1hY@1LzR-2@3B3E1V1Nz2J
check input 166 z1Q3C1I3C3Ic2l1qHau2Y1cA3Z;3k2Ol1d2i2Tu2ct+1w2J5l2%3l4W2P3WY1zi1O1B1CBG3Pg1Bh3V3@3K47U3K31B3K27v3K7U3K3O7z1HT3f3q3O3K19Y
check input 473 K11Y3K9q5K11M3K7Y3K11Y3K11Y3K1q1A3K15U3K7hG2k3G11k3G9O1&3G7T11;3T7z3T3R3l3w3l8D1EG60il49w3l15y3E3Y3f7s3r6?Mcx3$3%3V3-35n
check input 924 r54M3r11i3$3y3/3R3g3+3xP1sD3x7/3x40-I65X3p3X3G3W3a7*3n1P1a!3l47!n42F3n23b3U3T3V7e3R6V*3E11+3E107+3g7u15c6y1vg3O1o2i1!2k3P
check input 1531 p3o4u1v8i1v9l3k2F1%oJ1n1a3Q3e3w3.3%3P3N3j3g3z3+3U3P3r3k3P1d1p3w15S3h3+3z3Q3.G2p3G3@3G11rPAvnM+a$CwajTpG$Tz!aunt16Jt18?*2e
check input 1782 R3e3-3Y82-N3z3v56gz9R3z55t7g3t17!1ds3Z3U3Q3M42Kt63W3t15g3t12d2o11b3D3M11x3M22Kt47F3t35W3t8d2o15R3M3x3M30Kt47W3t19K3u3R3u
check input 2527 C8N1vU11k3U3j3;52Zp5%3p39J3I3L3a3E3w3X3e3rc1Wc3p3c43b3c11k@22L3@15I3@3Q3*3-3%3T3q3F7R1pw3n3i3+43i3+35i3+15*3@3a3o3c3o3x3n
check input 3010 j1NXh1t?d1TE1@4rx1m1GU3E3Y6i3%!8w3twl3u3W1w1.3V3r3Z3M3a3c3q3+3-3j11B3j2yP3k1D1W3P3B3&3f3c7@3;3@3;3$3?7Y3F4R1u*3i3G39O3G35x
check input 3309 G15x3G3x3G7!3h3@9.1K@3b3f3p15F3p7F3p3F3p7F3p1*1b3p11F3p7m3p11m3p11m3p1*1b3p19m3p7F3p7F3p3d2.l5N1.3@3y3b3K3;3z3F3l3t3u3w3D
check input 3622 N3i3?4i1o@3l3Q67l3Q27?3C3?7C3?3/13O2!3+3j3.7r3c7.3r3AC2x3X19f/R+pi;BdqrpwFSAN!16j!18tj3/3i3n7.3n7c3n11c3k3p3k3*X1U3-3z3S
check input 3993 Y3V3W3H3F3o3ZH2@3I3-3L3&3N3FOsPxjKDjaG!yo+1C+Eh3g3&3*3r3u3*7A3!3N3!3M7&O.1t4z1B3t11F3t7.3t7.3t7.3t8d2?3M67x3M35?3M19?10o
check input 4349 R3/3X3t7n3X3t11p%2v3V3h3D11@ClFM;NL!F/EeUH$17O$18M$3M3w11f3w11f3w3K3M3O3R3u3sn1k3*3i3t3-3/3V3z3B3L3o;2z3D3$3L3s3;3j/eXKf
check input 4612 wCzU1QUky7-3u3I3U3c3x3H3D3+3*3.3N3n3N3Hk1u3/3R3!3J49+1J51w3J9+1J39w3J21+1J11w3J35a3V7+1Jaz3!7z3!7G3!7z3PZ2!3Z7I11b+TYnRM
check input 5034 ERThkxcU$rCBY17bY18&Y1Z3C3N3h3H83?-3a3!19J3!39u39k3u23N15e9h2y3b3Q3N23e3N11e3N9B1K3N11C3N7C3N3C3N7T3N11e1B1K3N19e3N3l@6z
check input 5537 @7S3@7z1c1R3@15S3@3S3@3S3@7z3@3%8o1vk3N119Q3j3B3u3w3O3E1Cc3B7-b1K3O4w5C2p10Q3p2F4f2zR1/2WkTX1re1q1p2M1O1L1-1x1c!2k3u3;1b
check input 5883 xq3u3s3X3t3V3A3l1dF/3k11s3k7v3k11v3k7D3Z5I1f3o7y3Q3L3e3u3io10d3o11d3o1F1y3w3q3o19d3F1P19m3P7y3P3Z3P3y3P3$8L1yN3n3m3n44lP
check input 6222 ;3P51E3?7P3E3P3E13T1VEeyefyuKxcV1N2C!10y8H%-dsTd1zi1fjx2V3UMN1T3z3P31E3P15;3P7d11c3d9.1xS7.39l3.8ed25v3d15S23L3P7h3P3V10e
check input 6645 V-7j3-7%3j3n32lP45Z3P19S11L3d3v10n1XM15C3U3I3.28ed65P3f3!3%3g3-3o3C3Z1C1Qj3x3H62ah11k3h31t3h3D3P3y3U3a8o1hz19m3C3Y3q3-3A
check input 7173 L3H3G7Y1o!8u3!19u3!19u3!13YegRj3?3F3o43/3o3/2Da19Bj3C3u3?3m3H3*3e3*3H3-3?3q3%3U3O7i3z3;2yx3F3I3F3j3D6VATrnIvcpKdzP;?mE%k
check input 7486 s@CisGp16sp18K?*3$3X3j3g3J3O76.+3?3j3f38h-35h3-27f3-3L3V7a3n3G3m1G4.3-3;28/d29K3d23K3y3N3P3Q3c3r3Z3*3K3O1*1p/3P3c27s3cp*
check input 8009 Z3*23Q3@3b3I3u3d3y3x3l3w1+1lj3u3-3k3-55k3-17HA4R3-3Q3B3I3c3&3G3x3W3Z1x1P/3+3F3R5AMq15M3D3$3o3X3K3q3H2vi2lJ3h3x3q3u3H3&3Y
check input 8327 $3x3k3F3.3t3V3Y;3A3q3e3A?+1N7i11g3v11L3F3y3b3D3z.Rc3u3Q3Z3q7mS2O3@27L3N3a3p3B3Y3Q3Y3R1;z3j2ip3o3I3x7m7W3z3Z3c3a3I3w3W3&3l
check input 8604 rld2Q3p3C3H3-3z3Q3Z3$3/3Y3Q3t
check rider 0 QmBdIfkxGfhYeR@a+%/LmMI.LAGE*agVD/e-!&fCFaXc!kdV?W-DCV%AiwA1pxFeHsykben@+cH*-PMPJOZj!kJRFdkHM.eonYHX-yuba@ZTwd;WxTFAIuYU
check rider 120 $&wHkG&hNu+flXYP;ayecFjK?SmsZHaBieNZiAbDOKj+B+Fvf$&xUvPD+RMAwLl/V?1LOjNMBiTyBTM@LGrd$G*@NyVGirvJaVdm?gh;aU1?BMey%Vmqk+ag
check rider 240 ;Bkothas;BVhCUY/l$agiGNwqks.lPfptYjqN/CMaQ+.?e?N@?E*/L-FY+SKcq.Zdx&;1d;VgzRVbqVl?KUulR$FnUdxC@SvKXswOmZAXOXdBYXJp;?LeBMh
check rider 360 ZL&akLKPbLrWCrUteY/zcMkSLM1WV*&1EyLGkhBaK$1-U&hfWnEIvZ!loEqUliTHOp/xAmqyO1lZN.FXJBPz$rU+leial/rjSfpmRLB%OPlctHg+L/UXd&Vy
check rider 480 SP%xHxCBLtul+jhaWokOw?qV%*PNJZQ.Bx1+QWhlbJx%G$cGkzqj?nMLvW.fAYNj.o?dCHGTu!ikZbDWrNYRj@h/%!e%UmBk/bMSzlgxcNE@Q.UNcFgOdOK.
check rider 600 QK$&?os-su;co-;GtgBnGmokFIRDPS.$jgSHsM?$fbdHSE!/lS1RfTrs/UVO?L$KhpgZPzPl@mfLWOo*Z$YUAUHBQWf1sndxOzG;.frSb*-yFBU1foCATvd$
check rider 720 STnFcThHRDWo?iYK@jVB.aZPgeRIERr.fx%WPXGaZ/pf&Ch+b-iljiEVfk/$GYfm;qTQK%ip+!d!.PYwLZT?KlIFZXl?@&hE*HjRsi?LnztAhXoQW?Eay.p!
check rider 840 zTDYBHDJPBcTcagb%BXRLme%vVIrXoJYJlHFLTJ1LmoTBuO1+jdLct!NIe;jfCPH!dks@A!m.1uVS*jY!dFCbfuVsRQIfztUP-Qq1$HrTlRJWa+xKY*qY%DY
check rider 960 jaE$Nom+Ebx.q%WyuK/$+OrDKX+Tsu.Dep;vHAPK+SK$Gb%M$TkUPXPsmIJZdPysESRu1l%mMl%+oZuPzdlbx-rN+E1Smq?&A&aLg&jvcy.T.?i/RN%OTEf!
check rider 1080 @kx!UZRJBU?N$i%*irjbGdS%hgK;1E!&EnAFjGCXEPodfvBQKq?BsH%HRTG.EdgZDhMICv?kVXyxFEoBxDuGkOaz&rqLh*UJ-PpZehmv$rnKSPY$-.MZRL+G
check rider 1200 bcHAPRl&wY.nYUhVhgCZKdgzFepz+O/xLKFr-T@Xg+&bsIfj-GQB/uXvYP?iGN1+*CkI!klKUvqcG.uqVUH@UT%xl*oCIkxlrpIcisIakt/y$?KPsE$%@Ixt
check rider 1320 RyrZ%sxLaf%iXYBWGZRaXeu%UgIxXuRG!XeHZ*SUv@wTYxkS&lp@HXR*WqduYKPr+&.M*FgwXE!Zi!P@Q&rCJL?s?k*uWuZ.aVR&Np$+FjAp1XwSxo/JISk1o
check rider 1441 a$TfgmxWEWF+LQu-/f$+YlSkdDzI+/JgJmaGke%rULNrdGqj@b!C.;OLPDFHkxiy@crU/uzENIU*RHl/WnQY*GzQ$VXt?-oOMxvOqkP$;?s.my*jynbWYfe+
check rider 1561 JnZo/vYA+jQtPbrGn%JfgP?oV*DH1uFS-&G&kYjBZ.nIrfeB*aBydUE*yH&bPmuToGhCPlXpxGalz%Cxi/ZTqGMmRAlOD-FWARSTl%yJUjXUvRWHfwa1yxWJ
check rider 1681 T*i%wLjNLMs/ODJVZncSVyg.RgndvsCBR163WtSO$QTSzm?H@rqcMxOWZY;v?I$-NtSNO-eG*DqF*oW@MAOAu+zuO$u.e?b?iyqLMrD%mt1YKlY!febkhs!u
check rider 1961 oYBJfSi%DHfDm;kyTBNce@LR1@!B$EpQmGui-fMgTjJxN-MWsDo-OrVHdrVJ@evJlH+$jHE?QgM!$@aJ1V*fdwuDBza?@/wTVG.lcx!j1vP-mPRMUHrmJdo$
check rider 2081 KW!rmQGtbIfhq?ltpqfm*Z&tEA*Ttq+ilR@h!QUsP-WqupyfyEx+h/eutL?$*dTmo+&RuWuSBOGvubDy%YbtKJmOKLi!eU&YdH%CU.$hjF&qRIAzr-DxZCQe
check rider 2201 XcimYFMORyudLo/JIHmo@%pKgKnEoi!@n*sZAIh!*1C;RmBkmOBRXBPqhv%e&cvzeQDlsZfJi-CrHGgMoTxYAgFp/Cpzq1NhFbxfGld$Xf.1&t*Er?bTMIGo
check rider 2321 FyJFY/v@a!y.AfU&F.@TyVdquvcONhEXevCO&%c1lW@kTFYx1p-FfCOyxRrjJp1*uE*uaCDX-C;mA;F!.kUXWzW.UyV%$r1O1r;dl?JE$UKzQw%ZfRpKHR&W
check rider 2441 *hTru$oTApFsO-hCcQm$Jbt%LpyYXGo1CNMKGQdI&S*ymi/*AcDSqStQ-qJMhj+zXvrvgoRuz/OSs.tF$KE$@GjFzPH!$&AD%kWSgNIpuSEWTtnFJlclS1mI
check rider 2561 /hQuW/$BuVeESlzN&AiZYi?phWiSw+g;+XJBcEibwJIlYV+dKws%F;skjLtO$RoYkiSPboAWQ+-h@OpYjhy@NkZMPhiAtHKeIgmd&dPoRupjkWNDo;GKLzEh
check rider 2681 @ewNEaqkw;XsY@JI$RBcNkOD@pB-kM;Zs$w/mcjoNUnUk&nIDFyI@iPVkH.uHjQYc!E/@UMegPYi@dU?Sms&HenL@zRM.-cjoaYlR+SvXYR@VeKFsPuwbM?U
check rider 2801 T?*RQp1%LwBh.SC1KleXNxGkRJRGTsP/vgn.HJeWqE!Q/W-P-*IHIpu&WVJZ+PjHVtvfLlB*%a&jOmHu!QLwx?Uu/OcTzc!gF?IlhbAODKB@iP$ECVZmnTUa
check rider 2921 YzrI;IFAtsuqdy?td%BepXKg.nsL.f;Gs;P&dqmhmgpGjfvMbw;CNDTbjXIZXsg%BrLKyMjQ/;LUpWfUFiS*KFkTCGloU.eYVHbtOcYFs!MhYEakuU*H+YcD
check rider 3041 IgNY1?GrNBSeBHFZVuZCrLrUzfeRTH-VoThbkpswzidcE1.?V!g?wquhQPB-%ZAUGe$npfHP+cEY!-YdtopwZjZcvinrYsoiPUbfnwMBSirRMAcWNtCqwXHf
check rider 3161 vYJgmJI?U?%MgJlG-Miq-uOBUgre@o1cxp&VHRKQtCMzE/WaREdtsWIowfTA!WYp;iOUZUivVxXEsMobSzDIojqYJ%NrZdUTL+XIQ@P+ac-jslzR;hgNgyo-
check rider 3281 aAk%PX!ne!mHy&dgS/KozhMj1KjMbfdC&tf&tc*bLjXs$DsdyLUi&fFRnU.oS+-UI?N/?WwQ-P1nIODrcqkD%?rKmzoSnP%Lj.J.GPIEK-IBawKkKAUd1Qb!
check rider 3401 txXa;+javaWLcbJqztopSd%SOraha/+k&Gg&!HuOTnvMD/oQtp/MEDknMPJNrRPGNr?uytRcMQ&br+k&E?%!IqGk!GmAFnYDn1Ywq@?jt!aD.c%LzUyeB$vd
check rider 3521 !VqDtiBX+t@j/MLm$?/!y%B$RPdAufLpyUFjYT&P.?Qy!FjIz@RWfqZOC;QMnQsmXgsrCa$vCGcYbdA%l%jkfPcBTohPXDSsBwYEDTFcGWZUqNBLCuvTAM*&
check rider 3641 ixMX+Ltw$sFo%z1Nu!SwLdLCqkmf;SsPeV+Wjy@k/RfG!+TwUl*;hCy.cTkwbL@XUl/Nb@g1b*%hke@Fy1bRumbGLIQp&ke;$n.mQlB?n1VY.VEVKfcwOdaJ
check rider 3761 DKRqQuBedOmQsFg@hLzWEHJq*yPuqE&n&Yq?Dn?Y.DrVowuD!uYo&-HOpoC&I/PLbw-wJwNKOPxr/bljG&FWl*GFkRZt%w54D*F*jpWR*JyitaV@!cQ$xPlh
check rider 3933 !UVOFjGWNSnIm-/m/s/KGy$i?z1H!OF%1uSkf?yh!yxgeRaqHSj.DH$*CfuEnSryD;+AqgCGDpA-HPzdFBMja;i1@%KzG@ZRHNgVTdMJqjWw.;Pt18kejN1H
check rider 4069 jrfd/qh*WpNMx1gVQc/VkzA&FGolhTlu&E1joJqfXm%Sxj/zRGu;DdoXsJBlqFepN1T;R1Fc%R+G*ajex$JLEn!cFs?a$!JF!?J.k+i?C$-hJBXGMwhn!vB%
check rider 4189 FpnJ-pLOrUNukFvFRde/-RWYkKWhxZFQI.Qw@ZgMLCX+dxQfjRNeXpOuOwV$fu.q%Wymg.Y?kITzG!nNOPfNoKXc1pOJH$gkE!osyUjcyIFUPFwxmiyKXNBk
check rider 4309 tFzOHsr$ORZS/.tfRvB.qaJrRQNGgx.q!WlMk@HbKENZ/G.MtJ$VSHwq;@K;EOmLz/dVTJ*U%Q1FpJKocuMkubGIVnGUcSoSFr@%*M1EloUr53tlfs/QUxpQ
check rider 4480 DVHGBWTzrEVr/uwFCT@x?TXi+@iB+/;%eDb@Tcv/K1mJk*;OSaJOSRpFquyUhnj+BwXRiK-lBIMXdIkHEvGJWbS@Hqi!*gSJ%QZNTVKMAora-QOi.?uzCi-$
check rider 4600 *yEQgj13ifZ*E!NVzxZEq$VvgZFV.jRCGvH!ArbBTijuC.YbkOVYZequvo$-N!1jfoWuYMDAWdzWyjzX-?TSHMBpDYRPWpFYCv?*MEnRAKDUmTvwXCY$spHY
check rider 4731 qj-$U+sPqlmTOZQJi1R$m+OcLyLsaNwMKa+qMiH;p&d;SPG@lVTLIPIY%!J1fhV+DUAgtkAnDSDedm!GBW@BYPIvFOKTnbJioLAnuaDVf1K%IQUKYEwUj@LF
check rider 4851 jaoDKsEzf%PMXVOGl&VpLypTFsWlD+1gOF1nKYfmV%keZ/dJg*JILH!/dp&D-W?/JsYtHrIWca&RKinJMrWcEoZlpUP@fUAfm1bjiRXLVmzNmxMQ?cSlfT-E
check rider 4971 W+$wOxbJsqpliabaT?syBluI;QLCSFk!opoiObs%hNJ$HepOJLtRQweZ160AsK&SF/PLrjTEsX-qFrtVDr?;@Sm?%1IzU/rFnQ$gT&XymVBUAemPSoRhkGLh
check rider 5248 VNP.kgLhXGsTa@zhyS@tzBRz$1xFlDhP@WlXMuSWcIK.tzYHL$G%aqgsNDSvr-uAJYJ1o@w.RQcpzbFKWxyo+?uTpMqd+M+$A&?i*xoi-Fv/avXC/BYm*k&;
check rider 5368 abk@NiAEO*qtaNq*wytoEhlFTu-xAN1SfvgVMw!KHwCsCgAQHG.umw-RHkcFu!hxsLnRM$uPc!TZj@GFY!t&h?BSOD$HoB!-EMKoItO!*jdEPo$.uMO.aU$O
check rider 5488 $sKQ!NnySD%fSFYM.j*ep;A1BomDkvEFW%dBOl+OBzgbCZg!XGgu-L$n.BW$i+s@Xob-gfM;tVfJ@tiSlUO.dhAINVuO&ZKt/YCqNmtudzX.d@UZ;yY-D.xe
check rider 5608 HR*DCHDfOJaGFQ-rx&OpAGYKgvid$wBEDRimIXYn?pSfBZYd+sf1tSlfbWD;aB&edHw+/UGL-xleg;EbHcRFCYfsYv+Zb*Bm*QIvbUyfXndGUR+ph1igAe&o
check rider 5728 eXH*Drp./@klsZkq.EKZaX*?tS&VAOAe@ILU@DZ-s*nvEoyFaTG?HQol!gIWr?&WlFp+GxKfX*FmF1yuXptHK@pL%QcT?Auh&aRI+j+XRuinmir+f?wy1A$w
check rider 5848 JiABl.Ig-+LquXHsmlwKREr?sKlDA@?Sca@P@*eKZQ/kl.VpGf!u;PaOBkX.hiJkZvtmTJ%cFD&wywUjzC/pq+sGA.NKWiBMIMuGaNAI/tXq+S*dTuSK-bp!
check rider 5968 zOMnqEyzX/EP@$OXwnVrF-SWnBo%o1XO1VtGKpcPtvI-nrRz$Af!MxzwpKRh*jyuLJL!/RAui?Jl@YuFvJwWkFBfgvuxriasMtUxdBRHmEMODtVQUx%SHfes
check rider 6088 rwZ!+X/Qa*fhwX*UkbMocrpH-M@NpKG!xqroOWqs!$yP;HurFiqidNzg!&E&d*cqpLgY&ez!NL1ugk;!DCq*!oCP1TVlSaQN!j&jwvZOIZiXlqO!.&l1BkdE
check rider 6208 BKtSHXp;Al/?IAsqUNi%SRuOjaRbByej&XEvmWgwgV&%pyWgWPg+IljRKZrpWk+JqYlxj?kBzbJVcy;vAiY$VkPyosHZgwe*C-Yym%ufY@!JUPis-c&dl&hE
check rider 6328 zp?1XH-tOezcF&kAw$KWBmJKHRtZbB1wcC;KwaFI+;Dqe;vMWKp?L/UfaQut!+gGKzwjIVp$CYbGp+fyztixaFNyc;BaQSp%.aX@*w$@ZKBx.SGLA;RrZcp/
check rider 6448 lTZN/Zgvd@1fId.lPCUOQIkik+V$hQe?wEZcSVSviPKrLqyK%VfAt1oaQhH?mlcOpGbsjkgqDSDHSN?aMnsrPrw%$aWdz&oMWyMFmFxKHfAYO@ABDs-dI!UT
check rider 6568 DLVQEzNdVy;Em-pocXNdNgf!Jy!lQPp?dFqEIXN%bkSdS.eUfhQl;%I%LgxZKxVwFV@idkUTl1iRM-yzj/ulowmQkRuGPLHk+Tp&IpYOQjFTF-$VK*l;SWGs
check rider 6688 T%G;.eX+hF1.AGxr+%tXHvbBO+ZGHrfHTUNqKA;xJc/gZRImz-eN!pnBkaVjv1+fgXhIgd?R+PAYhKJDAsymLnRdPf?jMC&ikO;vymCeJ.vtug1?D&blbslI
check rider 6808 DzNF!$T&GfRSwaeLv;ywyb*-!hyEjWGadwv%;1CUhOwOM!sRq;1-vOajzEwGnih&uamMt@xdfYhZ!IzvIXJk$?kNZoGVdpdrY.FpAUNotCIjUjmc%PJRB?H+
check rider 6928 pC&kHYyoY$@UqkdaEmCmq%HDybYcjH&gyi-QATER$1D;IzalHXxlmzTlP;cbiHWnc-bV*VGv;btInJe*B$KP&gu/tMESPJkbfTWjCU+dRWXUZLzCcP&xDNDe
check rider 7048 l%Vp&ve%Dd&1-@F*Aw*yoVERtPJpGlPFDxwWHZ-%DwXOfFSVo;WOsWtH!lnKLqcgD1mPa?raPchVW1-Q;@I1sdUMgFnfU-Oszna/vqe1Nb;!J.v-!G/srhU+
check rider 7168 tyNIe+m?G1p&jk@CPDHz%J;lDJdM$NnVWBPI+himf+F-sg*&pjtDdaKGY$WoQKGBvB/O+hqaXAFv+s%WPZ&HSNLMFB+MoiHiy$zeG+;oRhb$QGuewfWyxrn/
check rider 7288 gBSbS/SMTJFvQLjhVg%*UDGQwWc.Aw!gXnAwmW%FQeqsZEPD-%Zm?liSjTKNbcb;Dx$CMHRke!yRqfl1o*eHy-j/$NJNiF*upJD+&DJ+Iyl&c?jbq./Dys?Z
check rider 7408 rHYT@EvgwW/nO@G;RTFjlmxPyv/mIQFjgm&%erwnyR;b-ZY?!vtktmcNLvT165k%NnOKITODpzASAWUeM%GUt*iRX@sBJYVjPXmzHds+uZ!nPlmkG*fyiqhD
check rider 7690 IG%./pmoyJ-SMzspXRb/FfvjKqDfWtCQc!l!k-&dpRxboCkLMtA?.HYSTCcbPsOmPCJUo$Oawada;pQsPsvute$mYun+wTp$zKWTu-cMYftEdp1&x1vScl*?
check rider 7810 KJaqo&mxUdIauRyTRc$Vohbwzl!woG/q+ZGA-@JvO1F?Q/hgzmgkBSHh;/NiEz/eSUn;N%NuzVsq-Gr1eTG&oJ1qbgZCUDAUmFzIsDX!/dfthTZhwZJ*KBHk
check rider 7930 z$RpJ.MnBhsBecsh1B/1!z.jals@hFu/s;nOJ$+fzkYmFfUKW.Nz-JPU!VPhq/aXS$.!*MgI&tfhlktCTDNzFhvPedOlJuJigXGFqLDITqvSwal+Ejn%WnJc
check rider 8050 BOkiSKRUJyZMAwWNtOokd1ny&zeE?;DL/hegmG&nLJ.w;mJ*UOHWz+ATxzAP.dxyKVANtOoEZJYS@HYp?IY;vLQaYEcVEek%Is/Icr@QwirSGrbYGjxNpbjK
check rider 8170 PKg.TglyCE.Z+Z*dtFUY+&X?$wKIBao$*.olwRSkmrmIbZI$I?Psds.vUZDAdrJSUw!bU!UEZ?XfZmxSHkXwbi%c@B.rpwAJKRzvBn-HcniU1*zBOV$fhT@G
check rider 8290 HnWdV-X+HvGF%SF%nVqIcaEjhvm$1ALfkIAEMDqx?$g$qnpbjOjInF+qCwsBKT.@?azpxiLh;e@Yfyvwdo!UbVczRQjpZqR;vrb&YUHZ1+/nyWfr?LAJ-gFe
check rider 8410 vbcYWPXbm!DFOni@!*RjCk1BXMPrupsJQ@fL1Ung.ygSRp;tWUo*?nuGSGZ;&kX;VaUE!GPmuzYb*awp*uCo%DFmv1scOuP;&!C+TX1Clco&SB!tmN!*Xyso
check rider 8530 @/YTMcy/C.&CZz$DFv1U!;%YGIrP+gfYx.QRubN1RIukyv;EFKUhfKcfnz;wH+x-kDEfOTHcYhmTnMtyH.NyXnE$PjdnCzMrDwVovLufzLO&E.p?uf%vQwxC
check rider 8650 giRb%F%$*+
check timing 0 bZx.YJIdFj.ht!55gIthoBrKfPkI56@.d1v?MG$K&JE38O@mMSAQOgcgtZfQCK&sxGFvQl.E-mUdF-!NHToHYMA!NrJO-$nzgnBd*hQ;d;Z+g@xt!dJfmHIQ
check timing 263 !VKdO.L*!Lf158BD@%Ivyw%sAb%55yNuAFA!RBCfAL55XqpWvB-GKgcLZ20DEuDUWhP;+N%unB/yieL*oz-!y;FGgc@QP;&?XL.MskSEfP!qiBdN?-o/GpEO
check timing 662 -$g/se&PGXR;DUk*w!geXoeMc*N1EYN;.yG7i61yhyxET.y$@gau/vx;PNcNwjfH;QTyWsRjbOPYQfY/PDmLryl+h!zd$tUG+PoU/d+yru+RmeSa.Y*QXful
check timing 847 $zw*i%JbZnBEtDK8$52EZDZSYd@fJf@v/S?uKCoeR*pPpNzAqxs&xv*uBQFzeityYCOgh$Whe@rAnOkfM&?$bBjYVbtKXghOzS;M*X%rPrTEfIYxyKT7m57+
check timing 1085 CJ/zgvu%WmcS-FU$iGmre!W1hIh&YWF$F%Ov$GWGHqFEIvZzjxr;Mb-tOTfeMXEB;TYmlgjK!-ApXv$uwb&UZTjRLvdbFWJ7?52Z-q%q-$?EAluWEq+ULNt!
check timing 1261 INDbL&UPDL*%eQNrnkzKAz$tqOu;AqXaP/DN1kstUkPxYFDJ;z.S+mzfvrskMdaDY@KE?wuaiO8y165VFRVEcq-XAZFV55@NCH/MdHmpah56@MaXG-$gGXQu
check timing 1657 y55I60k&OK*ni!X*A@hvbJW@yLO$cJjIDEiNMPeNTmrRPHDvG$cEr%-j/LMdAP+ar$cOW-zwV.lqP%YIc*&OLq;*rlWzErYvlqjU+Y7S65lKRMGNq-mp!oJl
check timing 1957 mK.lCYHo;*zm!RrG&SyH+Lpo!s;lG.yuZPjHQ$TBAseR1?FZK*mMLSUVcphIeV+Zqsig*yal%qWxzVWgZW7n59fwx$Dl?j@jdPMVFZ1XpNXeiMVEAPMvY?Sl
check timing 2140 *t@bD@etq.rKyI;vkx&SmPbCkcF%1dpk*OXd/WTOvRVZQKDvk+DoIJhRJ.tCA9i59DX;oTRWn%!+TPawzI!hjaRJoRcyPAgi;kDKTDtnN1WrvQh2vPqXMt+O
check timing 2326 RQOaeijKtmC&VyVsXaypu-%ThrFQUhq.*YZLV*+s8e59bDMU*rycq*idAnoqSefirZU@T;zHKxClORQmcGY.LuNZvXiHAe1UHi&lfZKfkMbN*awsR1j@XFvU
check timing 2510 ;&Mum@+hBYUrX-pv%.VZ8G77V&BHAXV/CNgyeXrm%a&xUmFEuN1w;?+dCbkdCMmC1mQjSPW;CTBNuPtp/kErIN?K*HP;WQluZW+AL!F%G$uE*tn68gOkcgBC
check timing 2778 Pb?i$rBnJyjElKdNdyvJi@tB?@nw*NJbeo%$/ElhvqzaUfbCc-Lhq+PwRF;YnQbKdqiOriPDmEeRbXR155puVnV$q;kgDjh55Mz1H1pR$lWtkN47I&nNaqb?
check timing 3148 aV$qUKHGhEBG@yIQg?OTZWsMhRwGLrq/DaMTraMsRqmha;XQzwxhge!V+QzPL%IfdH+jl148@;Dev%wAZ$*iS55xeZrybLidHxqh55ULoGcgFxNZrZe47JV.
check timing 3564 kFs+$T?nVk!fE@+zOVrkal*yrXwhYGI;cHKHcptmTQ%lxGoCM%LHyBDNOSL&PB-Uo@?xrJaq&P148@lha;Btd;wReK55N54+QJOyRDIyZ!nh54$+eWgimMVJ
check timing 3986 H$q55f18SHbHplvhKh?.D45gzYnjJT@a1pfY%oe!HJrhj%O?x%.Kj1zqVFs?u$xNtb-O$rGJvV?CBtn+IpGcPF$QvLEvmDiGZwDIO149!1H-rXb.gj;sL55K
check timing 4470 ;b;ugx;W;QoXW54IhjYSlMeo/zAg55.13*yOmiVYGX%Hno54pMG-cQnQ&@mEw55TyQC!BTsSKT/.55ifSZyaSnDE?Jx55*QSG*ZLBUejhW55Fq*opt?ctXd;
check timing 4970 H55r57xDXeW&VfCZPRAgihPJGBT*%xOnSQh!AEzOZbRm;w&Jd?w!tGs+SRFKUZ&!B.x/@NYj$dKJfT+;&hTIjV!jR/-qBbj-viPFuC7K168+pDPrZa$mM;zA
check timing 5424 i;FC+Di1!WeBj55!IFJN!Y.+OJ@J20hd?kdqPIJtrwEst$-ArqwPyAj%lb@kFdUwU$-MLvBKysM+lJEtC$tC!/tJ*@i.A-i@VQ?O%zLEty$Li.osS-lS?VjZ
check timing 5615 qBT!hY7J150-lVwkas!CfNKr55UVTehEfCWyA.F22q.KRf?KdS/IWRnb-NnVkOKJ$S+wH&PhJ$Lmwvtb&h!oLjQYbcivwu/G.NJmn?roCRGtf;N/DeFE;nWN
check timing 5961 fASPOV@b/UYAOzv!u5gO-VQaKEahygMR19A?gtq!HL-MftTkx-qICK.&1*GItFMjhyzTJ%CJndsRVuBk*NlX-.ru&itTQ$A?JdEpCPNVELNcdvY.hr!S-ONw
check timing 6102 sqeB1Z%Sae45$57yod*aZ*d*XxL;?wMy/IfefP;eENOhHEVNfxixRoHjJx*ac%Q!/DaVrMj/$egNP/nEhlsHhyV$Ctzq-FGNfpI$AXKwnvBnKCN7&57qzAT!
check timing 6381 ys*VhyVf@!y;nci;gCzv.fIzQjABkMkYKdtmtbDKEfrhvTmUrY!NMDMPKnmsqZ;Ntd;SGSdI!$vl%+ILYgybM!;nYzn7&61Rsfq+FR+@XCKcfqT&yxSLAi@K
check timing 6566 %C@zmtpUcPFr!wB?nD@Vo*OSmOua!;V@;tPdAuAINIeIAcyjIj?iWEK$%FL2;ZkeaBljGj8u61gjUyNumpkgkskxwdtQovlImrmeBKSgV%1MjY!vur$V?UGl
check timing 6754 QPJiPjwn.CgjGCPKOJncitj*ql*!f+NW*+GIl-MprdV%*aM%c8L57NALoD-QCg1Igf;eFyt&lNHM-e.@Q+ZQ-kqaFdvxo&gQd1HdSLnfBpiS/L?EP.TgQnsz
check timing 6936 *$!-n$VbG!SK*uL-/ZPOE/qZjUyqd7V71nFBpFBkOyQrNtXq!Sngk;n/z$o*q%vB.o$Nb%v?C-RPxYT@/UAqu/D1m+zsh*PMHkjlQUpgvUaWeFey&O!&vi62u
check timing 7192 tkWpZAmGXB!DgFcZ+MzKSdZHosBVagSnFvzIvygMXBaK-vHCtMYsbsNUj+F*iPu%H%uf+&j/vQ;!Oq!88BPGuMxm/@$oIL94M62mKgZGd%P.x+osrtax.$+a
check timing 7550 or-oTN+h?k?eLoab/nFvSv+r%GRH*JSOm-exu!GT&u@+LbhFEgaS&TH%kWOpVKy;+DC.IUvoFas7f51xdHsoOx1Vq$aPaDYFyOZ;MpNB1;W-QSqKcI;U$W$G
check timing 7725 Cm/KrL/LCB/dGDEncykokHFuQyvIh@wP!ajyPsvCsU?ABLTRILzHA-y7S41xUtg.lX!HcmYdoh1q/d/Ob@zxq@tV.guOkAivfmiQDK$tvYB.A$*j&pxS%m$a
check timing 7890 kgTS!T*DuDr@uj$*GksApiTpIo-OuYbPUbA7.41y+gFCFJ-cVyQCXbRPhqBThvRFGaOqCSGZzcKOL%jSsTGuaCWzWXrlYKjbENO$gSlGYdCV!FET*+TorWVd
check timing 8055 y?opORVpt@tO%PI7m94VwO/yWVFmO?pUY!WJGIrIkHK*Q@queV?1PBXrH&jsLTqBUyz+Np18&z?iOPmZV;pLEZl-vUK&ZCLakQTLDCM&xAhoJ$!KC-jHoxqN
check timing 8289 FH3@Jt!;nzIpYt*wCzU.xk/rJsTCXj*f!/qRGS.e$?@RBpQaPKfOyxdMUM%AF!Sfo17+!BZDt&UMbg?/ZqA+yi*mLFl/JQ;M-TW+LxLX?;nSE+XNc.+U!VJ$
check timing 8426 bDde-N+1Y24py&VPzBzh/RdSizXcN-!GS&gKwik*od?SBXkz;p&E-gXgYF/xiv@VFeIxdgUiILZx?CGpr!7rjTcJWavyp-Owxtr1v@sYwKXJpoZ$xMwMW%KR
check timing 8574 stwmYmtYM?Y&Yx+@SzHYwQ1PrJwAidzNg/yOzvPVi&OMi@mWrO?bmIF?@yM$kSs.ncXt1rLJQ?-1oAov&JFRsQ
check grabber 0 A51X-1x&cLP?ylplBiF&VuN1R-sK@KhMZaP&V%h;1u&FsTpH*cL$dg%zjJYi;BUo1/%H/SIPybk1I1SIJIseo?rA1XpVMGSVt@-!egJvy&lyO*XZJaNzeJbc
check grabber 169 +LztkZuEd.1Aenj?.+HulqN.csbHoBLkn@Di&Y!IpM$fRjoPhRAiQB1Kw;wKhJVzIpA/IjO%pRzl*!BXQ@.u&wLPavINMl-A1308Fxvg/HSPX1H$PKPG;REy
check grabber 1593 JoAFsVyz-cPOIRkziz@;y$WAEXQGl%Sp-B$ca&RFRwAoLDJb/HSU@z&YdhC;AD%!Ljm.TVNK.gylmgfKV&Wl&kUkrvZ?b-GV!l;TpiHkcj@hBuyBm+NR@.mp
check grabber 1713 b+lWYXvU@xf$yVT+nOXNboVqP16A1312;cuwFHATqCH@-PYtWN%STR@X;KEk+ZN?MStgjYh!jN!Um+Z@CWwubrud+ayCsGgkTRq%;tnfuytC+RFTzojF&xKx
check grabber 3155 &gzT*@and+bBLj/JVHgzC@PYophLHQ/HEF$Stwvn1IQM1S+PD!tVwSf;WzTCOqmxYRs!jwynp?OaS+zl$lL-@XhwGJ?RVJTidjHEBXoJfmh*vO&MkIRHSal/
check grabber 3275 $OJF*zburt2!e;Rq&!jqQhUb!zPtgZDU%;zbQZ&yz1%jUHc/@oR&?acSGE?+XqAud-Vo*Bi%as%DMTPmwpCmbrftYRDzTntOLtlzsNLpcmY.!FsghIePAvEx
check grabber 3396 cdbc%kcrfBAhR*seZzR$pA-HrhA;$Orv+*X*oOYOK1!zV-ZBf*eMifvy@/aCdzFOPp!FOkJV*dZLcsWTCrVKs$%PByQxf+@BQJjPiT@+f!PCwAO?RTYPr-lS
check grabber 3516 ZGMLv+hE@VhLVdzAKqlXbmtNYt!TehjwrWF@qhG+TjGZCjuIqMidHYhfBXl*+k&.c&gs%kD%dk*VCvJ.dP?/TgCGA*PZkMc%hb$+M;BfwgkWuMqrXMRpYLg+
check grabber 3636 NWjkK@jTrH?geAkovP?t;jgKefud;jrsGow+!$&ns-@l%dCl@jnei?diNDi%kGBA&!N@B&1z-BPX;QyJfMb&fvg&iTWwtVoTOUhkJsD?DdyZ!skT*&DJOTcl
check grabber 3756 A.alAmHSIkPi;&S-RZgTiTfwBCxVK+z+Z.sMRp.Taz&vtBiauh1?&J.WZ$SqhDtend&-dyGa!N1@oBP*ov1nzOJ-$Dfg+hJnRL?uBjq/C/dnXheqAguwt16A
check grabber 4061 $1.iZS*qHQm*vzi1bopodNWfcYOtG1hibKomaUGIVEjJqQ.T!VTKdK?FR/f1LE*gGz*fQXPfAz&MG/NW%VdCxGw@jen@rxioSj*qLgi?w.*ZciBzw&/H@UfN
check grabber 4181 KY?z-ZDsp&skakEkKBVuBZNgdO/uZW%XaYon.VGvn$At*?jDT-Ba$HCfvk&nNedKrs!pRu!BTs@KMYAvqfGoCctU!J/Cqav;sNx%/FRb-jn*VUEWMBp/!%g&
check grabber 4301 BsF+M?N&EBYaVkBlO/wBLdYq!Z.XYTczgMBEGLNuK;IGeknb;l;RS!/QcfANb;ZLM/W?A@&.EamKatXpd@%zt+gPNJ@+RCckaDq!1nUoUnHBtZjZEnHyBevj
check grabber 4421 oWXjNODuRh&!17A166t1/J;GOwhDbMlSgdHMYXJhLjD.GkCSIo&RxBTarZmaJSf*-QB&JpK*o+OgBDNAras-wSaviJ!tRGs-/eltRAMG@Q$nLpw/k$fTjgjc
check grabber 4719 qRSuUye?%cyi1LSDMYC&OzCGh-hvUVBSpaTBsydrHsrXt@kAFrzGkpxdlFDTC1!jTHAN;ns1M-n$SHlZUY&ngdq$EV/lNGUvsazIcRaeY%yOquto*DeGX@E.
check grabber 4839 TV&pYg?wLEzC/Zc&wcpXPQa!y1j?Vj$%qPI&UbSUapIJzbVmTi+IcpyFI-Vw/BdUP$ZnvjJak*LuPEBGo$h%htWOcBa%-&Fvzr*+;qGSb%OdtLdEB-?nzGaL
check grabber 4959 EKQHa/nz?B!R*BymovCQyh%NiDSHMQDQEV1-&!RflezGJ@hedNQeULTPutk$rNVdZvuScU+omZ?B-Hm*txEvyaGR17A803CnWzhs*ywieXqcYD1$Xsq1uYmX
check grabber 5894 hjhJB$ok1VkgD.%Y-IK-rXzrUcaJe?Jz-eG+U*$IP%@J&fsfx+BkBwdixqFuQZIcmSji.MbW-g?+jeowlL;LDxYVcV@?AY*/MbTUWcX$kjQiopnWvxTZdofj
check grabber 6014 LNqkU@$b%daDC.@K$X+v*z*aWZ@mHgj$D+@ipxtLsQVKUtxD*B&Cpb?;cq;mJY?zYx1mgV-ExqXoUKjpUNU+Il%x;ntVTgB@v.iaQaDvSqU$vnQlB&Sdlk&-
check grabber 6134 kWRdNi@ILWtvlGPqQnBIsLdBpVrKsfG&*d*CxapRveBXU.;xnf1.hTgy;ndOi/vsdVGQfSevtjiWXLne&kE@NebIGfJzauo*gUHTZ?l&SMwRLNQK%*j1KmrC
check grabber 6254 KkJyNnsFoOI*/XeN.gwQqhs/.;KR/k*RFNDoML$e&xcCNl+*cznhGqrMP+OGxrAP;aSsTqBJR@EU&oER?c;.wpycDyC!%$@Qst-@Aq;?DMPkaFBPsA901ozI
check grabber 7272 APnyBxsQ;ImHDN?@CuqAWDK1leBudrJBX;ULZMeJ?qhp1mRox$1zPGv?qTWOXLmt.*Pc19OwGQrBbj/zXvRHd@akgMUfbZhcNazFQUJe!z-LNqtlxw@Q!@Kk
check grabber 7409 p/&?Fp?.tQMZAhRQi$qRY-fE*;-Enyekngw-gnqnfNaO-vdR?;H?@s.WyspvLPSYc$E1e?NYXQ$Qm%@shRdP16A
check race 0 cr67c67s67y67l158s67M67h67P67o165Y155F160K155A124C40c67r67J21T45W988b154+99L54T67;67z30b36R148b67S67l67a67$148R67p121i67e
check race 4130 m67k149S67K120P67B80y67?67;67l67m67S329/67+67P67N67J132x17&67p67%67@23!43H37J67L160y160e492R155d81Q59S88M106t201l935t54v
check mover:0 0 F309K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK44A43EF
check mover:1 0 F309K88GH914A88EF
check mover:2 0 F1816K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC4A53EF
check mover:3 0 F1816K58GH424A58EF
check mover:4 0 F1816K58GH604A58EF
check mover:5 0 F1816K58GH784A58EF
check mover:6 0 F1816K58GH964A58EF
check mover:7 0 F3918K88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88GC88GK88G
check mover:7 6529 C88GK21A20EF
check mover:8 0 F3918K88GH2631A88EF
check mover:9 0 F4479K66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC66GK66GC18A47EF
check mover:10 0 F4479K88GH1220A88EF
check mover:11 0 F5112K47GC47GK47GC47GK47GC47GK47GC47GK47GC7A39EF
check mover:12 0 F5112K88GH358A88EF
check mover:13 0 F6494K81GC81GK81GC81GK81GC81GK71A70EF
check mover:14 0 F6494K43GH524A43EF
check mover:15 0 F6494K43GH524A43EF
check mover:16 0 F7569K58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK58GC58GK
check mover:17 0 F7569K58GH444A58EF
check mover:18 0 F7569K58GH609A58EF
check mover:19 0 F7569K58GH774A58EF
check mover:20 0 F7569K58GH939A58EF
check mover:21 0 F7569K58GH
check mover:22 0 F7569K58GH
check mover:23 0 F7569K58GH
check mover:24 0 F7569K58GH
check trigger:0 0 u308S44D%vUl?lbxcsfIuMgNWeyFDCPcpbKpR%MZd+EGmNDNlze&G*xD.*hgq./ZWSwJAm%mxlvWQ?1uCZxq-ILrI+iVMutipHzgAGBmCyt/+1&cLCTEi!qC
check trigger:0 467 fie?%G$?m;Ow;IDnlP+f*n-+MENbniS@FPWdy-LtSrpJK&S$aA.axXsIVFGyUjb;I;alGqamVohNWwMe.;foCry&1X!cy+HXBJGBmUeGvzIpuXC*W$YwouUz
check trigger:0 587 HEIdrKZ+K%m.tYn@LB%nk?i+&-tuRqxnaFhKSULaIj-*QmX/sLQvbnkS!@U$CS$!u/BbszeAhN1+.@aP/S-avqfG!qT.gt?IEXcpNDMxKGajCdgvSgsu?/+;
check trigger:0 707 DO;pfplVFbu.FibvCeLSNjYsObWn*ktko-vU!PGU$@KAJt!u?D;qrQ-au*kfe;SQIs+LHJQSOmUiV-DeSfBGvRzVRCle.eQqXWOTrZhm&CPM!&QNmC*SWvUD
check trigger:0 827 $R1Q@LmKtyYls?t?wz;P?SnZR+lQArJRhiqylBaC$Me!@RQ/abTlcQHu?jL&ifIEIRPiNtn!oFc.G%kGnadIfEXVHmAO*uTmr&Igdg*uFGYHw?!X.Ebi/Da?
check trigger:0 947 ma%Z;WDzFKngYz$FUwF*ZtGUdnYCExoABojuSkgedp@ej*uE!fghRSxO-ZsxbpO+h?vG!iWt.JL%ygUC1gtUcW!kI?T!VXZhBAXUsYzwPgTQCQwtFtCFWFe*
check trigger:0 1067 xboP/inGDeZq-!rIUJHXn!BuJmiGqxaxO/ge;&%Ug$pn.NvhP@?dIXe;ArwQB$;FIrOfjlUF-lE*psoJ*H&okI/MnJ!rxjPWRb;j$duBJmC!j.X-Dw$&*-lT
check trigger:0 1187 RyogOdA.lW-W1/qYkUkG@iwSmwc&pGly&Zb1Y.maElYTXq&!fjUSts*e@Hg1prTimQTmASGQ!&J1?rvch+bJomEWuH*i%QokZ$&tyX!txMWg.R1VavmBThXR
check trigger:0 1307 CeonWRcu
check trigger:1 0 $308w44j&y/hPy/t@*&u-ILVYqg+%rmjUZ1+JAfHMC@Y*uW%PH-%@pvtjROwAcCRQahL1!Vzl+IGKGA+*EBX$puMf$tYtCVQnxCNLq.PlzhUg/R$WtUOK1&i
check trigger:1 467 yGW?XGr$rBs.f.V%w*vh1v@vX-Z-Mv;wf-V+Z%b1AhmD!RhucbOw!AlE$Td*pkFWOReP*gdAC$PzTCHlDp1Ga/*rD$-rWU.gemniW*-I$F*ngx%eDZ@bh$wQ
check trigger:1 587 @mzmL-yEJcXQ@-b.c&-Fs1LkKYn;hNYgq%HPQh.jcKIKpAhwj&tT-LirILqXb-psah.Hm%Jiv%xjifHvsmatcsCt/*cdYVUQTNB.p/%Ew-kz$veF/rXrCrkL
check trigger:1 707 hBV/WA/IRmxDtzHmkmrB%SIGQvGWNncHPGpk-p*a-GSK*FcNr?eau;nJQFBJX$+xmDkTVGPisyLofyn$uH@cLMEr/&M1FGm$jfw!S&zpQfjc?HZ?LibQI%-A
check trigger:1 827 h1cKuPW%Cq@xV*+Jyu-NoSoM*tyMwpD$zbRkfIMOih;ms$Xi@xYLGMSAMxepbeb&s.qV/1T-xMxkNQePpodKdT!J%Nm*PnmX%fINFjAEKmXOTj&GNXN$SJUt
check trigger:1 948 ECO&$gqMwRGlyf.*?Ji.brGEGgxl-k1D&/BqVYReTC.m$Z?THDt.d?GIaEWZTSB*tkeUfuD!RZwrAzOKxhRwTROBJq+eNygChq;.vH%;sbyOP+VNXZIjDm-n
check trigger:1 1068 .nAtraOc.kzmV+mLr$K+?sZdbCn*jdQ;H-fjAv&gVRXDlIZ/?LoN!yGmnP%wTKPsJKcnO*RDlR-GEwQkONrf;f*QxAheF+d/uyElrlv&YEh%!DkWuwVaTA*U
check trigger:1 1188 -+etkG/+Tgj&qKBXuoJeqWekUu/oGjm?Kfla/wTv?y@V+BGBFTKnYve+e@vh;?jnoxRY?ishLFyIFf?-Pjsb!*Hi!j+I/?wt-Hw&rW!?.xDus$xEnW?wmH$k
check trigger:1 1308 rVTCyq$
check trigger:2 0 f1815b34ClFMJSDjBZlnR?bYETt?/Wj$vl&zZHjamxzdoa1S/jyHCWOpN&olfjARywswSqfLf!dboD+&HV;szLBJuzQoGfxt!vMiQCi%FmvjDuDmBrbqQOYG
check trigger:2 1963 b%dySlsNekCxqZdhipf1GEy-s?jEG;i$gD!WKOUcUAp?CRvuB.BzFcYdX+%.QCwt/e+.Hju!WlHoj?qQRQia-.jnJzAi1oskng/jDBNwPkFlxfNEY-VLrmxV
check trigger:2 2083 xGx@j%zA?aWs%BKc&QSGvUAC-ckRm;QIdeIcw.wtTfLmoC%$ZJtTSo&oF-$nlO?b$hISGbv&uiLsoVorPWhnOWCubRGh-Abiox?Q?o@aKvk@Vjid.AQrLTmY
check trigger:2 2203 KG?r;?&-ZLljnbvqYowAMiZU+I-NIFbk@m*!.XnMfoAtPCB2L!YR&MRMTzm!sAoKga$vmS?nhfHYxU%gwHTq$&b+E1vlH@k$Ww&da%TrqKx?2zTwmE*lDEB*
check trigger:2 2325 xK%TxKmoREmUkcU!scbcbuzi@iCPM.iadSVSdQtQmyUbjmXDwmjRuL&$qZT$&IaGpLen%yZNH%bG/nzxLHp-V-@dnH.gvct.@kqAQEqy&*!ocUwXtGxTwfGr
check trigger:2 2445 ERpFibYA/jbrJOLQikq/oQbzShZG*@dVKmy@Ooqr1ISs$JxyeA@?T&?Xnk+@fD!Vv&yN/*wglaz?Ons+hODWRCo+J&U+lpsOQB&b?QhW%YHsRsbXk-AohRWS
check trigger:2 2565 vpXGN?%YNkPO-;z?m1Ro$mHtJU@jycWqzySdtTEYzLCiwbjnqY*/DE!pbE?OIbzf%FLEoLYZDLnJsVylmJ;WDIO1R?ejcO?dYRFNwyz-Rzx$Jrm@&I/AEjqO
check trigger:2 2685 rEWfe$r1uzGZueXNb1n-u-ZTLmCltxFI.aEL-%j?gBXrxnX1uinpO.YpykjUWwQSwP?DWH@!laqsGSJu%G!JZWl%DX.kFmFz1MaRWjQ/l/fHUw$uK+?WG.hf
check trigger:2 2805 OftAg/TY?p*hF1&IHknKfxuvbdxFA&axOhOpf
check trigger:3 0 k1815-34sVUMDm/TOqO*SbvlKRINWfDRr@xbfidsZkdx*YzUVP$pq$tP*PJ-SmRxTfyPx&Fs-*JMI+JWjp/N@NhGOg%rXNF$RD%p$aOqykIln$A&rivtGamE
check trigger:3 1963 pzA!dWkjVo+ETvBVEZWqjBZPk@qG!@krjM&xjRc.KCKqZx/rYMco+ouSKYEysW+Qj/zSi1X.S/*aq&MS!ET+e+nZvXYS*zE1qfT@MzUZLJr$BPp+;XPdF/.I
check trigger:3 2083 TGJHnGhacyg?IqfhPpSLXMyEuoBC1e%su.ceFi@R.HCTWupd!a?h@Eyj/-dvd-xJDOKmD-Hia%de$XJHe%PX!X@H!dPzSHXiMyp+-$IXCNQT!iKd@KNc%WCZ
check trigger:3 2203 ghYFqp.c?tAYajWw*PbpmBI1h*Ep.d@XDQJgN.enpndTtuxgCu?U&soI1WXIzcyXwnhP.GY&ByM;Q?K.+PwMT@q1BKqi.YinZlk
check trigger:4 0 w1815N34;h;An?ApfYQdZnfdqO!F?vXa-UYqH-/xt$gu1Z1Jjxj;QdZv!-zLlR$yN-FuJo*B.x&?$OHnC?CWCR+/hgHlCaYvntwR;KJCNduiLnQnwJAW1JF+
check trigger:4 1963 hqVhpGqI/IKb*trNcfcoHxc.GyBSeBi$ZKiU!D?C!lNScqFzuU-yFTC-U1NbNb%+VtOj&ED%vWxcUPkRL;fF?O.sm?SRASZcs-PGNI%rShtxUoqLrfLlJUBu
check trigger:4 2083 KqDMGF/RVcQ&bjtWTA-ms/gYszM%Z%AEyZDSMIkU1?Ue*YcY?!AnGIwTfbqW-xFrX;ANpgpIenb/*VDi@MjEM@Wcg.qTUefRp&zEVztu*dKCSz%Evy$BU*v+
check trigger:4 2203 uzspEJWELYQ!ixQ;m-aXwh?LahX?rz@%ziGfZoNFQf?oUN*QZ$EFetGD?ZeUJLQuO.Cx1m.P@x*pfd1oevVy;dWjBNyu*j$EOL/xFjPYCxA@M$Pc*cRf&DcK
check trigger:4 2323 hTyWPMeMgShQ*YSrw$mlHQhFUaAikaQ$cmUFMIsJgJid?CFxjM/@U+mCB;RMPBVNcB-EsuLJzR/;dmtC&-s;VnMhZqHjYAGzc.oIzlb.jLuZiQwG!afpkezQ
check trigger:4 2443 .Ff;Ad!Tm-sMIxDv%wAPS@!a&Nuq@%-R-P%rwow
check trigger:5 0 L1815-34FqSkEWSFnWhwAkPzu-IvV?-Egy+mgRmHAN!Ze*W!lJ@VZN&L1mVXLdzIxXipz1lrYe@?PalTh1QyrV.PJuZauH*;yFgB/W*+UuSdGKu.XEBZKfvA
check trigger:5 1963 fDHCUapWaAlIQ.LCrJRerWuCt?SJVNFivh;1sgDl1T.!@iv@re1ciquBCoBkipyksVzM+T;JO/.OhFTP@ECFrtPC.OGgYVMAEbcBrA1PUgR.HjXT&gfAFP/q
check trigger:5 2083 &j*MASXfScoVxIped@dyewxrlG%CK?TZQR!cy;nHkQjLCSGltDbqbtuN*jQS&JeG+xPEsE!Y+UuryHyxS&?!NYmblyOQ-QDT@$AWU%H%DbibXolP$eNb&wxY
check trigger:5 2203 miaNc@!vz;MIUucx!+j!eTpvSgxR-&1NbGZiCMRsjLixLyrUqBohfMi%Hrh?gZx&cjFi-m/IPdHSdgMBMeaR/uFchLeyKXnTDp*oNKTSwUxRe&W@E!bLfkRc
check trigger:5 2323 WMT/imJACUnfdbObTKEp1&knctU1lDuLq+mcH%WY$SrMt$SmCnDuN+!OdxMjNglqFBN*AnYAph1u$hrPX%FhYWfOI$/qmDuctWbBkLmMy-uvQKICY;f.Fiv?
check trigger:5 2443 mxd+VTaTtSABVhsN%iI+eEXVDEtbm*bln/hgY1j!nQgcuVPIv%e*lj@ugF+dkvdTQFaCaGpI;MUoZCwaB%xYdzjneQcbznFIxwtuLQB-G1w;GC@lhV?-n+!Y
check trigger:5 2563 ti?-?tbchxV&QYIJg.OZJdAJfzlTVI*S%qxd-jWFZ1ka&JOU;!uywWm.AeNexmrSwGvQ&guKjxYVhqvyDwfMRePqyhXnek%ZFcL
check trigger:6 0 b1815I34.Gu/lNLFp*eHmcBsPWqxROVYaXky*S&nTKtwcfMVZxw.%JGshbU-w-bzl/j&?nbtFIL%EH&RjL-US&zmr-fA%eB?G/RlvPRe.1qukzfU@Q+ormbZ
check trigger:6 1963 dNSDiMGVFnwieGuf+N@Bwedr?ERnuYikWd$&-h-pFJ-r+OtWnhabvSKEQ&Wwglv-DcENwfEsJj/bEVrNqeIs%oOPRuGxBm-va;uRqPhc;zY1XbVy1HtnOahI
check trigger:6 2083 e+Bc?*$kfPhVLToAMt/iIlE?U+qr/iH1lWCJtPNpjp@&SzjnNujLr$rVxwd&tM+yPMZ*+&pO@jAf$-&T@f.jV@Qa%gV$GBhEGEBcxE?j.!;1i$w;CQJmwuTq
check trigger:6 2203 aohbKlrALnzp*J.k?;vrH1z.zbY!zPFa&ySABX;&QkNfO+EcTDnbpD;%mCRTeh+SB/tmsFKQNqh1RLCtzr%?cj1;-c/o$!Z+zOSu-fNbK;gv1yowrIPY;QoJ
check trigger:6 2323 *ue1*uVcuR$aMpi@nTW&aFM@JP+hJxgu!xHts$C/z.ltjE1iJ/pyn!.ViSUc!u/R;OhlzJ%sQ$wqBjydjtUHr1hCIFa%zXHwmBfJ;IRBKDf&XC&TX*Y;dcfh
check trigger:6 2443 *REW-JID&X$bIAobe.Tthctnti?ishaS/Qhe$+KXLmytrBhkyOJDRdQZv/BE?-CMSRdxTx!sHPN1*igT%xLTkqEuyxFfboM$iyl$qt.meP+huCFe?Q!yWLio
check trigger:6 2563 /*Tp+rqWx%hx?CbIkyuI?ajR@1gMsk?P+ylNhRTYxIMaxmuRE/y-hprWNSyV/b%kC;oP;nunSceP1k/t%hY1lqlzhxo!ltZdp%QVbfaYchPuUaVSmMAkv?;C
check trigger:6 2683 TRw!MrTu$jhPWjX!q+;Ad;V+tqYrkzkpcl@j!Ur*lEe?g1KcD%vy/Y$dz+/BqHZyb!k;USEJPElfKQn/LymPm!hUSIZ;*oZntHF-@fFVcnE1gWU?*mzH+DhY
check trigger:6 2803 uTehMTJqKjsH-x./+sfn-G@rpAg?DWbaOo.xu+b
check trigger:7 0 c3917%81J?Z*CFEirgCSWmeOImSq+DE1ifpqrWIGFvlVDh%Eey1Yrwj!?jDoV%*HgpJxSfLsL+Ec;VnCiATXB1b%?gfKkxESuI+JXPv?YuHyaVskiKWAIC;w
check trigger:7 4112 /rHzb;EnHSDf!mZwZsN.fOJC+p/Zh-@osQXLjWw-l*PV&x$mgtGEockgfuPdgeftcJB%?YPdRFZ-qjywNlcDLRwYWGVUrL?Fjpmb!M-zE&%Pie/F&%OqM.my
check trigger:7 4232 Z@wmGTo*KywmWbqEt.Di+W*hQvPwaRi?&M*A@rvmkZwoBlyDgwXnco-szR1O*J.kjSv+z!wo+-dqde*%dwUbXU%DaWyNEK1hL./*OvAQyOg*Ju+hLWv/Sn1m
check trigger:7 4352 Q%xZSMD+CEXlq-VvE&ZsTqRzxnVnrK?%.vgag?lAxVvhbGIFWaGAY+VkOl1.@Qoa-.qGPG;dpvi+Tst.ElZNuG?rl+mxnyKsuCAEN*yl*1rOUPIlTW;P@Tx1J
check trigger:7 4473 loVuMomoEt%dqC;y?sZOdD*rqmhnY/@B?dX+M!m+yBoT;eSfb$kg-/aImVCd@$ox-*I@ZMAFaAIxqjkq/kyb!OZKbQBHFzNT$tUWABr@neu%-f;ji/gCERnm
check trigger:7 4593 %C.rTZ$njbxgBrolB!@QbmkgLM+*&hyebeb.HnORDJHKkDAF*!OX!rqS;ZwSFehvjzcQg&laSQ+XgLpeHe?XtBvP+%k+g&mRvDwVQmwlraVxXF@oEm/DqpEU
check trigger:7 4713 &GdCY$OxELSkirk*ERgBftUBLapKOyVIe1zhecGfyLQFgAuWiLSNSkTNhxXAeSBDJQnaQ!RKfIyDKkTQMj$&-*nuK$T$anJD&*-Uxk&@HrRaQybftQOspUWa
check trigger:7 4833 pPf$L1qTunHuqr-VGDoPTnJ;ztGfyR1mWtyK-/JCIdVXJz$lpg.IRUJxEHQtEzmybNFhJG&*JvT!.TORDZ/xw*/uOf+GIpmIng!T;WAaMFEPgrVtyjOY;C+p
check trigger:7 4953 t$GCV*/iJ*p%NSeX+NVy?+fGk+1ZzG*C!soC1qkzqhK*ck+h?hOv/LRubINLjhFENE$YpZL&Sgu-1Xf%InW1gjypV&CskG@zgNwW/tVxDhUdLy!ckoaiOBPC
check trigger:7 5073 eKCI%nGRdbXzoCLGUmABfwMAiuU%QBehZ*yWDgTlAJMBytVAmIgTM;vb%UiXcZfjHSk&adYZQUa%nNFrNQvkp;NaXJe?wLUuwZdRpK-Z?os@QLw;ailBFk1E
check trigger:7 5193 s/qlHZMw&-fij?nPzgSqT;buR!bySMe%;bRu?Wn/BDy&M@EwB?QNnxc!I!MZe@UPtDz%pDQDYtFmjoKeuTO/GLx@XnoWuVWsNzEOSqyncxDmGIWmxq!qaOig
check trigger:7 5313 B?GPkh-G1HG$RdfTk1V!jX*kywGsTm/.NJO/+Zflui1KtwEFl@h&RstOgUEPzjtfc$h$%CFMUd&hNBqcF@gtFYuxE;GomDKgDJ@pPHkcR&ydXGBVJTwLYrMZ
check trigger:7 5433 *PoN%IZ;D&uwThyv1@gQJIWli@OZBsp-G;pelrDApcj+$LfsuVedQVCXTRv!AC+.K*lXvs$EjV*dfy*FAFcaZkZynrOrncL-BL@dH.m!o%pYK/flJ%tsp*&B
check trigger:7 5553 VPCckzCaF+N&QogVXCyQ@HQKoWRQTetXYh-ylPscKbm@YbhxCb+nDKHr!&H+&*fQE%RThIi&@foMS%BXf/nVkfDUExgtkW.XM;@GTBz1dm/YlRWTicYpwbra
check trigger:7 5673 !NDR+1!-1;vq@+fPYHvSmziH$ZxzsQ;SjDHarXtpmH$jC$f/las@G@rXlG/Xr@ECLVbEXL@a!F*&MqibK%lZeDhs*Wfb&G-M$YGtB*de1$PXo@JrAoQTBkGZ
check trigger:7 5793 n%F$t.?j.u1XgNXut?iyiWohpk-FhoUgOw*/K.wyhPIwQsK@AIrEDhiBbj*qi&GjV!MVW$VG*dZfuK1Q.rfT-CTnjrg1WltbwGaDH%rEPG$eZOvhesGNDeBN
check trigger:7 5913 c-F%1VgjD*kwg*ia!g1YmeSBSXBXTLteS/T+dB-im/EbViQFUVx+VOzs+!u!Dyla?h?/&ToJnJtPkKXTlaPdgpX-vW$cSNcJQC*yLfQrL.KqNhNuqLl%dAl/
check trigger:7 6033 Z$/YLIP*Pl?AyGVyz%QM@KD;+ymoEJ%SbmbhmntV+nNsfFzGOTfnq%;ABjwaUgmKZK@gmfTf!1km.-XHPCbmbr-m+osZcEw@fatN-t*mb@AHuLceawloQbFL
check trigger:7 6153 g+PCVgLHbI&TKOWyMjTd?zYEcrSlbROvLbpmzHP.Z?IGCFlP/BVYikfJE&hsqC.x1XpvqEtN-Ge/GkE;f;uIcrDw+JIo!HLid&itEG/zw;A%*oXRVYeI%xl$
check trigger:7 6273 z;E;czVlk%JPdBIK*PrBND-JQmyA$NhJIC+XlqXlOgKW-%;m1yPQo&wxgWOW.KnxHgwfqZ@BrwMZVJrS?bDhoT/SDHXShTbe.NR@+Kt?gsdauHOlEhZ.JlPT
check trigger:7 6393 zsW&LsUKx1*gu@*DR1+of;M+yFGfLdm$%Uv?j!yrD!mXAt/Wxmz%xCWFRX%WPBn/igwzqI+XQu;evE@nWEiN&bosOoUyR%t/@Ax.aJ;OftjiZcRiOw.gsq%m
check trigger:7 6513 %YlV&!ktaPTzsIjJrdSsRjd-l/l1cf-wmf/bsCEY1oExDnjAq?*+@GND&?ucycutVXqSh@OnqV?s&.k!YH./uB%K*&udzjOW;*DGwBy-rLRirmN*LReEoM?a
check trigger:7 6633 X&JbVb-c
check trigger:8 0 !3917G81mt/eX;hvVr.iRd-xUErnB1NVntbh@dp!Kkm/LuO+uBM!-foSocVxjKgNvie.?peTjF!L1yr-OWVWbyoQs;TbGVwUIg1sSZGYrftdaDRkUi!IbN?B
check trigger:8 4112 FH?Di;*xAVfLbSxBbM?JNQ-Msel&*R&bCMiIiFYJfrTexXoToCwyqY@GqeSXy?%eF%.xyXTFE.1qctW?tWx!UHMj?pfmwd.&$buQPuOmNjNitv*CMKf-avbM
check trigger:8 4232 yo;fiuH-wzWnpSie1sa1VzaG.DUQX.ck%kmKDte!wdZ*LNXTVya/L+y.Vf;O@If.xS*MDs.Qc&UIK*KBRy$FBYD.Fj?W%JVJGxBZzt+X%ZFhb%+wKcW%cGhn
check trigger:8 4352 vIXhu/TdUpM-v;rz;wDLqs*+HMzbmNqX1wf$IAESeNjcFs-.tr/Nn?LFqrXW-DWXcK$wBF*SXTb1+mBOAZQMDYo+uGcYL?aef1YFVfn?Awg-sgUR!maQHWB%
check trigger:8 4472 Otf.suWNOCuvbTDuXSP+-gbxw-Qt/awDKXADuw?ndciNy;KP&pwkm1PL/&*X$/P?/Qa@&*RJhHcz-s1YuR%FRCUrsLrXPvCYvMNgaAVOySu$?U.?+d?WdG?O
check trigger:8 4592 zvPBQu&lYkhvHGx+/AMmqiZ+eb!UhEQYFCL@f$+fTj!HjEb+QjUCH+;ZHI&ZhlnGN&GlNrvHoDlautJOq%xKl@BNeq*%Ldq?*abVwpdsHxIR$eQlID1Nuep?
check trigger:8 4712 ;Q.@L!G/1Yr!Bpz!i%LHo+?S?XnzizgBoOwLE/XqCpjyow@StIwqOKZh*W!d$tOofMnT&!VKqhbXHKCecewgArBWKoq&Uj1Dn+BENGOmul-JPlc?/YnwdnjB
check trigger:8 4832 XC-&!edfsm;?WxswjXM.*1B-XcXu?hn.dXj!FLtA*;M/+OnK?E;&jIZYWU;N.Jxd/+DS+cDz1Gd@oa*A1%ATZw!K?zvONrSy!*/W*eXC$?nVdswe+EXq&TxZ
check trigger:8 4952 sbVJzg?GlH+ucd?po?+SDu1/UxFuGLdzMxClRk?uCP$MQGrLwyQ&$L/?RfExzxvpM+&/XoE1!1swPU-r/RM$DNYsFPUzlpmSv.-rcdDKocBfCHe!mfWe-Okd
check trigger:8 5072 TOdsdZDkG!c!cMlktr-!TiMihi&jB?QsRCPkM?VnYiHXrRdN%UVTEw&g;o/YegR/JULu*AZxmc*GaMoK;t@Pol;cwM?CO;he*v!lufD@jQNPCNjNZMGsjdr+
check trigger:8 5192 HOiwjyXnfVK/i@JaDVg1LhEGY/C/nhI$hvKVpvaOi?;Fn+qcaKGOurz$Ed%VaT&Pj$puN?JM&.iBQKXJ1s;!.m1KH&Q&GBpJT/oTsfhI-mw@dDEISqWEcY/h
check trigger:8 5312 -hWRLKzp?jp$FXYHBsgvbjpFIW@*oZEK;LS%Svu&D*zwlfFQDQswyvgnm.zWehx$bjX-exAh%nTXCoZwswKbfuJx%d+MbCN?iOP1CwFzDHDJgdkBKDc;vKsh
check trigger:8 5432 aO1Zx*$LWI?ka+yDHUd@a+*cjszSF%QZsVsik&iGn!pLxs.f*s$biBk*XcV&DM-Tm;MSVeCY?aKzx&.S?ymp%AoLKYUVTkgm/mBXQd?tSYrT$?%GVPJ*m$Iy
check trigger:8 5552 mWl$YZgckI*bzlNaudr;hK*OaQTiIGFlgk;pDIv*iI$kE1DvBIqkM+?1@zEB?W1/xaxnO;HZTR&tcKX;+pIzpenWi-.sGYpoUs*ArfZWGg-*EsmG-ViQvEnm
check trigger:8 5672 VWzZutcqcrOvFLZ?EfFZWq!ZVpiY$lLD&G-oyrQAnsSR.Ozd-dj-/w/KR&RfydIJx$GMc1AxCq?AvJK&ZJ!C;$!h*!VehPq+&ewJGj&Qkx/VMYUFHSLZyN*O
check trigger:8 5792 dJUKJVF!PKXDatjPejxH%AZKHBW$LHdtHIrK-aOVi&rM$F.QFgr*HvAjX+x/I$1@uzC1@Mh-FAPwQ/oD*Q$BxiFgRDrpd@nIR+TDCQaw%J;d-R?YMH+lXt;.
check trigger:8 5912 I$twQtlbxPmVU@1QNzVrHSeIF!c/lUzirUeU.y!H$rqFs$FtqgAOa$w1x;R;m/-XUwTD@KfzM+%;-SQ1MI$cKnLsxciCshG%Rg;JuF-gdEurpA1nKF@Cj/hV
check trigger:8 6032 ?AOB.JzWBwnh-&pOpVo%&$txRbwdWdGyz1K$GZG/FDX*PAnqvKV*tkNrtwBbxkBYpk@WCl?!WRe@s$R.1VsBkFdOuhIx?Y%s@VR?V*uyBey@SVKYCn@iqwlb
check trigger:8 6152 LmJsyM@+&?-x*mSQ-jFDm/1FA?V;khBbl!YmeXkBr%xpwntamOlCK-PHYEnSe$MyQslQtlt-G1E@DruSVdgFRU!gzveMAiEgB-j*c+$B?+mHi%xD&xmseW/F
check trigger:8 6272 kP@&gwerL/s@t&aoQDiWKBar!DYuQcJmrtwIQuKA/Amxpxp&-J*+xPFEveHSa@QCNx*A/hN+kplUszK;B;EweVOrMW@kZ/fMQmJyLODK.MbetktnZ1ahlX&w
check trigger:8 6392 yejdjoE*v.?WYjMA1!Oi@ul%1AE;zEcRx$XDzwGi?-%XrHAdG/VmWiuDjxWGI.Yu?c&nuf/y-@+dbScJqd&aLILMImNk?gRZ%QqphDY.?KoJwyVUy;q!%QeC
check trigger:8 6512 y@-D%yXq+mw&;nZfTKYbBHVTD.NYW;NWErFOZV$cw*hsnYMCSqrhjpikfBar&Fz$Xkz%OSXDKu*D/LPo$oiqDYigJYMY*Q/mf*/QwmcZykbpimDCrvuoxdMx
check trigger:8 6632 AVI-dHJl!
check trigger:9 0 Z4478V50qxA-T.+Vq*M!*wyam%@?hZUEtS!1kuHDlq%!uktvnmiTNJwkS@s+KljXAwQxp$gBc$-k-i.PIbiu$ls*PE-LNzSboLxCRlxsCAxdP-Dqz*rU!lkt
check trigger:9 4642 cmFIvx@U*ZBy$!FeRx$;AzJHjoju%f/%!X1@jixDZxhEq$L!+dO;Ah.ZoKQOzAFEPxzekOUuUHYVygVplDlIaAdTludepokzZhA*lFktiQMFcns*mMd1eBCN
check trigger:9 4762 *!xTJmAOxd;!PrE.+LjfCymaIJhBJyZm*$UtNqdhFB.zSUKUklNi1De&OUAuJ@%o&D&YUN!FbH;fr@Gv!g/V&$SKlB1T+?$.xTSsnkrKWjUgtgG.+z$+z/y1H
check trigger:9 4883 AJ;!f@uz&af*WiTwpgDMOyz!zJHSYlqaRrF*vZcogKZI.Sc&PzFvX+we+S1hGpvBJcWD?daBbkiHeJGQh?MVYKUK.YaoNvfhzZks%$aPgrd/aiu$gL1&WxeR
check trigger:9 5003 Nmgd+upmr%ErRzoFXfkR*yv&tiAB.MdiESRtfzwA$CsV/;Zyp?F@kv*;XQs.KG-.%isqFO?Xo+$aN?jEV.T@$OWltPg&TYjPbzbBZrHGx&EZcfoi&?sfKQWD
check trigger:9 5123 VGusSD+geEQ-BJcyouGWGowCd!G-CuxIek&QDLRZYNE%?Lj?xZRh1C+HDAr+-UFMIA?%A+z/gqhsh;DHoukNviNenxTMt.!cvVirHgA$yKdHeTd/B@d?pw$T
check trigger:9 5244 imTNGYVX+adp&%!ndrbrEfMf*mOFojNi?mx%IjJpFxexi%RkWlMjCmSLAgsHtKyhiE/toDB&icP?wI$p1PmXkmf%Lud-kM.Sg.kxmoBof1!qkqYQdU;IB!@e
check trigger:9 5364 EV%fgdDPG?c1lCqsY@HwKp$@RvhIzdjN;az-/*tZyW+I2knK$@sWJSPawZ%uQBHoyBPQmIp*vBNW1hpsq1sHpetICxcOD*xDkVOlXIKp/&ueYOKaGiUmAqj!
check trigger:9 5485 /VmH.1XF%+RkWOmt!rI*pIA1nyL&Kkp*l+;chQCICqt/zDG%WQsXZAIZqvk$zoJxFn+x*+H/!wa;kfBbD@;B-nYEGSfRSEK@m?tqw@.?dqEa.v$ZhbChidwc
check trigger:9 5605 pL@IvDgk;A$QbO/G;dn!oL-CEXnmhFjkS!gjbLBayv$ofV@ziqTVODFEBfnrCXjIqpY1BJBI$iNAxXBuOlNHQWK;eJTV$.X&BLKGtCrdIqGJib1X@k$!Ybn+
check trigger:9 5725 jqGkys*-ud$f/NULX$EjeMxWts@rbS&NuAc/zw.zt1JhSDaF/bHvOCL-il&vOzm+yZ
check trigger:10 0 ?4478v50grOd%Xif%+&jfNpte/*kHKeyHzZalF+t$uA$m?pvbt*p*jKWaoDpRfKeObYGf@!1NjV@KvtQc%YjEDX;K?-%wyBrN?ojphBhWvtXOhFckNkKlXev
check trigger:10 4642 nkcgbXnAPdK!H$iHr&cYRMw1zYoMckIMiV/KLBb!Fk+RjqX-Ze!ypZyZRel&Ad%IQKbIVZO-KHmH&FoDOulfohm.-cScalSNh&ReY&D%yAYORLqwvfR+?FBF
check trigger:10 4762 vLaYnqgWYiP%LURGVw*K$UsPAFVTbZipYLe@+PkpAkA+eSO.Ko@+eJVGWGo&x+VHabCoeyR1HbU*spRDTH?M-EuKo*1JA%RSzVKXHQTBcSy+iJadmxVZphty
check trigger:10 4882 lFVL1pcYja1?cKIlqlz+VHie+taNuowk!yvanTNa?TjpAaoSA&AKymK/bcrRst&tsLv?oSEdC1$XCA*&1WPwCnF*VydZVa;d+HNoGuzb;L.*jr*jJKlmMW-z
check trigger:10 5002 .NSszhjM1xmr1pGAfUgenm-HyKhG*yDxOFD-;?DpojAZHZJ@wGljY+HqYu+akRd/vXCobX$PyxFGf$+r+LV&kVAT%;QGM%Jp!pMtcuyQOstART?j.fevENkZ
check trigger:10 5122 /.oux;VIeMgKfEf-ATwu?hpOT+y/I@XaMeyD@O;*iLo$Mp?&ky.RpWQPsXaXgQrGN*dMLgCS*nGsLWcKuJpUKtwUKJDV%Ldxuo1txrdvNSvUsc1/DEm?byvY
check trigger:10 5242 qNlNWcNuztDfuyns&?IOvUvO.?sEFGRikUxCwdDBt$YlkgevQhmsIWOYxs*PdFSofxILtl/PcDraW@nRFe%KB!bTvGFMN+1HVCShvXabtIEnLRkxn1wSOVpO
check trigger:10 5362 VH$;!.ZDlgFvR.O@vQ?xCw1EO.pMVOrvy;NjLenELbMXN+VKr+pKaj%XicJGN/WnQruBwEmQJb+MPcX?QlQGCnV-/pth;XwrM$;+mHpWtGjpxDA.Z?PyXm&n
check trigger:10 5482 TBXxjgwjcWJTKbB!1RtacB?-IGxq?fSu+Uc@*Kb-KkQE+mWtg.jkpWuNx-;lwp?RN?hZtoGT/srIFmS&dqhg-@-&icVBiafhtBlIDKtbMKU&dgem/xylWRFq
check trigger:10 5602 ;PQVOfRztSnvz!nFoy-.fR?Fer*mgVsEkm@-ajXn!.lK!Ubhb-mWkaC-pAizk1HZTN@EJLDj&Z+L&AXHJxKYCahE$.GN-o?P!*/&ki&c/GDWxvzFpbZ%gmW%
check trigger:10 5722 FJwcCK1UsrISXfdO?T?JVHexJT!RcwH;Gy+YvAjoHLPdfc?rWZgD/%swz+bYO&+S$jpV?
check trigger:11 0 p5111/28Uf&herxh-KmgNT-%Btf$rpAN?Nh1jdz!Osn?b-gvQxulBC!qZ;YGuf*w.am!sP/x!DQ!KVrEdb!AkJUYS!z-rj-@*y.Hk+RlZXKkq;mZ;.f-1ibz
check trigger:11 5253 qilA&GALp-iHKSsB?HE/NBcnRovygUNHtncm*nfCZCBhFLN*RQiWtNRqBcZmrL%Gn+nasxQokbFS&otb&mRCK*;lKSDTFmv!Yf;D+&AKpuXFLoqdmq!@QqFQ
check trigger:11 5373 oJ/nx+Fhz/vhcnZUdsWpF;PYQ%-XKEol!uJq+u;cvEeC$oMgVs.BKcWjykyQzyHr;idKd1zuyhK$%lVdp@RWrZ@nN-QcpQIWe-HG&Gnjg!SK$M&qtC$TLqXV
check trigger:11 5493 *k.a&nHo!r*$-tlwLhN@oBHdGAY-K;*rsasydJ;M;cvuTwfX+I?pNROtv@BE?r/w*mZjp
check trigger:12 0 A5111q28;%BPr&kqVf&bNrnGI$UhYQFxFZo?;IdvuXS!do.xtAV&vJeLOoFXx?Tm$xvuTgJ1cNMoRmaRuEizk+dfmZkIN.iLVAxBh&EUrnit$znLH*&SouvE
check trigger:12 5253 pWUAHUazNhJvAisuR%mMXhazVFrmcYbPyMd;f!M*AEZe@qSVaT%BsmrBQvmLt%!PN/W-q.skgSrRrEosc?Z?PB.vW?gIgRl/z@aqybfyGSlgm/msji/sZkSL
check trigger:12 5373 TIsAgziametWCXEpDnC1DsofP$iozDq/Bxn-ftzIfgzZOzWfaHC&pNW$hHUHeKDOgklia%zZhBLW+BS+.TkvbIEa1xyqjNgYRmqDh?LVcm!p-VNatG@lWe1;
check trigger:12 5493 qlP.pKWUqQMHb$RmCoUY;xZQJgRHDF%xckI-Mk.uswhXr-CvdGSIR.b;bQ?L?EKrNZ.nA
check trigger:13 0 @6493*29Mgkcj/hDwqWXz1K1F.zJIdH+i.1Rk!u&LO?qMHMqp/.Jog%@WRySaG%mJ+nO&uq1hV$.hMK+HjyOQ1V%w&B$jwVQTE%xEkLE.x?Io&eQ!&b/bLXO
check trigger:13 6636 HE$;syZVOhB;hsCAB.X/um!jGKwNgVkZFBytXH/eV1eb+qlCQJCQbcd-xylumuktyusgRrjrhynAcWtiUnjl+V?pFzg&gEtVIeft*/yfz!B!kw-pVwKyn-gq
check trigger:13 6756 &?T;Dt!WH?H.uTkK/*it+yD@O+b+&-gqW!tdjUAwUuRFw.;q;@j@*-YCJeFKOJiX!XWvVN*j/hN?eE/SCaReSr?TITFpCNEWcRQwgLuvWfaV*i*JnlcV.g?b
check trigger:13 6877 ?RtJp!SwWLAvBsodMF-yxJOIyihi+FLrSAgfpSOaKmf!PwEFE?+dldE.WF;qEefThS2A/xn$S!VZ$mwQOsXxkPJ&.IrKfJhvfgQTjWk!QUAnfQrDt+/ytolP
check trigger:13 6998 F$@XTROqSKMvLu@Gdl1wR$R-Zjz$WDSvLqwsVlT?h-M@tOLrvGCpgd.pZH&.N?lOAR@
check trigger:14 0 U6493m29/Kv?qS&CNQVdfHX;hN!X$zWmZLf/BpXYNa.MdnzY+b&;YL&em+S?kEByLKEdgr?j-pPeltbzfz*IsyWyfHC.YH!B&.DtJ$eO-j;mrBWy;CQLCMAH
check trigger:14 6636 tRvLR*&SBdVyN1%Vzahg!k%&dEz/U?-EHCcsm*kb1MbLhtuMK1!%NACluo%aqoaAafuUJZrN.xR1yQ+xWq@K!eAzO.-wNWcLyzvGCLdFtKgzyuZ!/hWGH;eG
check trigger:14 6756 BmbPWe&HjRseAr*rf$traFxhRaMxJMEK?L?RTKDbBueQ1D;bZRaDvxwAUNovMXPKx@/E;&G@lkoN?$-oxwdfgbRC;JtSmEvHXRr%xLZnwketH*/i?bGAcfAL
check trigger:14 6876 I*&Ge*ri&1HhBoDLK%L/+tubaPjT*uOHCblCVYCG!+OKBTZynhVeHDCHl%dj+;m*HzlwBm?A%Z;ATYx*L-esq@DZ!JthVl$n;mrprMP-DkcNRGLgjV%OPuaF
check trigger:14 6996 HcGsTd@Dtu*d.z+UsNdZfaLONg-HetkqKZBLr-$Vh&.ixPGBV!Lq+DnWAE+gfyAJynoYU
check trigger:15 0 a6493C29EoxfcD$gcVWtn!&MoTsfUqjJcaJ%gjvJoILE!MkQEdjzy?-yksoyMTceFoetehvoQrV$OxNHMA@XVTH1LF1awpe%FpFVrDIQNCOwlW1oltpyeRcH
check trigger:15 6636 ADf.@pcS%cteo%coZ&znqfbTbExzPGoHbY!q;NDx-Yd%;COPxMyGntdj1AJEeoM$QB&weHSNji/gXyDaqU!r!yVk*F@oFm@;R+jyoIklFCpQ/@+UWhtAT&iI
check trigger:15 6756 M%LStgGxNClfHJqTL.DSjgc@GW1eDgIxNHLasEcTwBa@TemkcAH%1/OfxYgBOx-?s/n@S@jylkUHmaWeQipWjPlWyb.fc@pZkYPOnoiGCn+tNWGzIoSVyQLk
check trigger:15 6876 UJcoJt&jOBknosxG?;@%ONg+ql*TogJCVucRtdeY/OzB.xzJbo%W./Qx$jG-YEY?+x@JmL*Lq.SA?K.GY!pnIWs-j;MmoGNew;-d&F@+t+QOIbTFAqSCRwmr
check trigger:15 6996 kN!c-rkv.1KQvZV.lpbFX%KN$qtOCtwYmiFnfoMQHibcHzT@wxRn!KzO!U+.KAcyegSoa
check trigger:16 0 y7568I54&!WctlO.iYoBMs1DKVtBLbd;zqG&j?;aoueTvJ$wxNxRpMg!PQnQcTY*VIHXcRqaHy?j@dWKRqpL;CFnQiG$VtIiPCJP&pIOj?lXmTM!e&dcwik!
check trigger:16 7736 Xv$XU/$tfHCRHvsIo$Cu+MuZMAo-CW$SFd?.xtyrfgWn;sfgRkl;otP/Dq&fK.Tpv-qxFSpPu+tiY@VK?uBgzT+%exL+dFSIijeTz/-vQvtFYP@KZT+xMeR&
check trigger:16 7856 ?m!svRvz*C;XD%A@t!DKbQl!Reu?QtV/soBwtOmhgZi-WjxMD;CAjIQhpiOeoRVkK@BjQawJYGXuv&xSYCYi&l.hHm*JN!ocoOHW-+p!Xt+m;SnzVpdKVWET
check trigger:16 7976 cLCkPWf*lhC/tn?WApzXO@M&FU$!?ZKL1-CXBslEnO-EsoB+klICre*-HL$rsLs+EguP&ck@eScMj%k?tZi;cGlZmuhBCvrFSPe?Ce@Lx!GrFHkPT@Bgutgv
check trigger:16 8096 dU/HOGhnZI1c@FTb*?UTElG@;GuCy$se;Q-XVC-DYpQBgQXZUGaSyuB;ZVN.m$hdn@ZCbyba*zHJOJNDXHT$O!AEBRmI1oKHCiJ/BHwiUA+?WBytP?BtdTaQ
check trigger:16 8216 !hlD?W.qxHQq+*ycMxUs@Q?NvBfEgFCTxBRejsyFK$*1!wfLe;V+?hUBRsL%*oyxYtaCB;XPM!FPDZelG-mxIxS%?eVKUI*fTgFDxGxvRI-VoIBY/UE$XI-j
check trigger:16 8336 edE@aKrGJRAYrEzy?GQAEJXLqyNCjMrOMn@WawCHSCJ*rVI%dhXNDF*U;eVm$;@XvfWpXRFLnDh%CrZMJs2uyANfncF*Da.XUDjAH1Ul/kS&ZwO1J;+Rton;
check trigger:16 8457 jWKJmCqDRrLM.p!KkoIJRmUpuM/%Gyu+AmkDVhiSd$h?mVehWdaLyQCJrnCJyG1nP$.MNeZ;TWQGt-NqXlT&*E&rE?Z+SQhjHfoIFJGDxYen$rVKJSIY1Qk!
check trigger:16 8577 tahSsYUtWIYMmKvGCuGZ$H*v@.pJMVme?IiI-Pe+tsxm.TZ.ygOMmiC?GBvJLsUgpcLmsCApmkM*pUY?fqy
check trigger:17 0 h7568G54.@InbvWeoDtyr-aqfNk-sxwgaETSg@RVeylZSCdHSeb!tuIpc$JBcfq$ryAs@oGucfHfC$xnJMSK1tDmR%doHshPhBYUZMkDu&*wEc.qzW1kDzUg
check trigger:17 7736 hCLkl@fFolIfey@rFjYh&dA@/*YMkTNVBV&-TK;Rfo!rb;wNUQ?hHC-qOrE/-JDArTS?oK?LtiFU%ZzT;Tkuq&PfO?!dbPHPTnJiHjePz*GR?E+GIdiscTMx
check trigger:17 7856 Kc;bsqaHRiTmbA@CGKBCLMQ$mI*AO+OcOplB.Zm!lDuqfyBtkLS/RaquCcr!PLXWxmhSKu?yHTWoRFx%eoYaF$MpXm+R*nJ!%?q+q&ec&i;wR?TSd@%lb.ne
check trigger:17 7976 */kxeG/IJqAV@z&nUjtpsJBvU/P.JcktMEDxl?IDk1-Lw/;K@hlZCu&IZ.n1ms$&oW/-pgCuaVe*AY.eRa%fhBJkAJNM1t*Hxkh
check trigger:18 0 *7568P54nb?aLcscu1eJG@+KCiRengRQJ&xGOfjiHfQgy.pbHIBDSNBvHufI.;&P;wjvZLyGlhptY*lJpVS*OQvdV?c!%Drg*gJ-dHoO*qs;%BY-p&XPgtRA
check trigger:18 7736 d/jAlCfJa$cTyMwfchNp@CkZ-Psp%V/VufvsD/fwrCEpvTm*ioa$CgS*E*j-R@jIv$tP$a-HVLdCFEzoPOznFUrsDyGRzOf$QYJYp.fYcDcfJNdGcsc.$VGh
check trigger:18 7856 JYZSsrPJHYJ@!s&PIyo/otfJK1zdLJjaRfnyXWAlhFp@X?naO;NQ.o!ACA%RP;NEYzdIQ.jV?FNGhaouYyWIlTVwlaek/Z%uWV;ks!/F!/Mpw@HrRU1JGyq$
check trigger:18 7976 o%Y*I-XJ-lrF/!NrflHcjF@fI%EvWDje?eHMOtpHnzGebJn%MVLn.iqEFILyG;?sKyeA%bW&x%wyfcuvlORdeUPk?j-gtp1?KCc@wAEnXwG$SHASd1FRm/;h
check trigger:18 8096 WZFHyWstLvXsqBgT/ihlEMfNtSBlY;ZXTOzGXBY@Q?KU+WcIuD@!S/hxesG&WfRgyTovwc;FnFdwD&1oyJhJ;rjL!;wEym;VFnHBhuOF%iQgXrfT/d&jx%vn
check trigger:18 8216 -AzdURskjGQPxHFMFaoRsBg*
check trigger:19 0 J7568&54Xsu!x+NuCVpjPbWF?fWT.RWQU+FuEIq?plK;M%B!*vMTXLH1Y*phnFIcUDlXNLcDSr.VtF/zNGo?tQValrS@fA+!*ygC$hY/;ou%VhHi/cU1nHcP
check trigger:19 7736 weUrxr;!hIzos!*p!L*di-Z.tVUAOWX%GXpkA*ZEn+wbkYju*Dja@G%$;AsZf$ekqH+@GPsR!tx/TpB.@&;XVH+yf?cW-kp!QAixtwn&%-TOaFDTiB-FAP1c
check trigger:19 7856 Tkq/D@o*MI;1DVN!rJIOFiWFGpuFLCA-d$mY$hcNBY/KFBRV&/$+-dUvk$xHY/*$TAtM?SysQmZ*/LJvKWUw/.x%ofK%gq%@MmdMSktrGP?yBQTYXTOHE%kF
check trigger:19 7976 agL+G*eo/MXnmQfa+qfs+a-xzJL+K%inze;?vBOajSyQJW@DZ*ODv$zYHfCb$rbsuJuzcb+Be!FB.GS%?/lE&xB?a*vWQ+EXcUnS%xuh&PN-FLjkYM@bvw%G
check trigger:19 8096 ?BjZ?VPVOM;gUIKNG1AJ-D.EBmUxANGvyfLSqH?TiWeqsARJIRt?C.?lWpWUpkzlyYgdGO&VRALv?Qsv@&wABiFifzYn.cHW+us-/F+;mt;HR*dxLy*gsZ.E
check trigger:19 8216 dGv@!yIhGUENSpEqCln?jNR1@%i/pc!DeC%ZPgo;DZ.fDvdtQ+?BatamD%Vvzdz1XmHT?c&LWAznL1J*/ANjcwfhAx?FjmqzlmN?cTDCcnGfnGFU.Tz/-$Op
check trigger:19 8336 /BAxeCgnbxnTOT?ijvGEyPSb1zjuq!RbQmHzP$@P&/NFfjYP/BUGruWvzcIka&VvJcrFJ
check trigger:20 0 N7568l54.Y%MFU;LOk?jAg*HIRWZA1b%l!jugz-kSRylwqmkoJc-fMTkEYHn;vh*ofQIhCLe;/qwiHErK?T-1eqKwi!RHl-D$eDCeYeRQbHVtvnckfEO?wIu
check trigger:20 7736 ITE*VPbl&DweWc*cf+os@C%XOcjzsUHANb@HTOlPt&lOuq.Wc%H-EiO!pd%zpL1Eyt&fTG;uO@XZaEVK&i1kdbNVQNt/p*uFQ;ANOziLhRODhNwtG@BI@;VB
check trigger:20 7856 wHY%;wKPRnadaNB;@fcp%gC@;LRkFEfUhR+BxfdE-&eBwenV$.noCidL/AlrjKPg+S*ye$wGRE-/L$bKvVoRuXt@&ci&sj&Ly-I%+$-fcxzOrxHnB%mHmTro
check trigger:20 7976 .*UC+v-LnXN&MJDSv.vPUYo1O%KSay/LayigItANkWo;qoRGcb-!FcjuYDULIQoc+GbRj!U1hBFhZsxtRGODqVCLRpsXs1SIqYV@vxdDY-HKoyDVclZHGhr%
check trigger:20 8096 ZsxAi.cv/h@g!gwnHR$M;gyeXC@Kxux*cmgit*GoHg;Y&XoKHW.cXMq-?;XYp@NSdrbOje?pxSGdGhAo?ktCvt$KnQzEdulvnZCpFqj?xiUfoKuf%&qW-Z1F
check trigger:20 8216 PWE1jiTtOzPtsAPdOeTmC-$ETwdI;tMO;OduzhtGFrJ1/GI;KYkWTURKZcgb!dQEIYKJtVfUNj!-xFuDjswfPxLapNOtEu&VfU/GzTOofphPW!&cN?-.nA?g
check trigger:20 8336 @YBjq-SZ*nW&TvBixtByecNr;-fL@Tm/;yBc&elUYIdjrQJWtya1RPzpQj$BcZVdkPTyFU/*L&v.s*ae%jSsqvfcuf/IfFZHm!-cr$QTwq+IrqBnmOR@LDUo
check trigger:20 8456 BFAHs!Pit!ELUs@Yklv.KRqYx1upiUvb.IuNSfyEYjdBDkDaSb;anodZSl+qe?BDNjUEFU&hX$wd?cWHMvz/oC+s/To+cmEJ&bush;$l?$FLQ@HL-N
check trigger:21 0 x7568A54s-bKwo;ESF&n-OCy@$URhea&FUOBGuWaoKWqNx;Zk%isqDl+*jO1oZomw!GbrzyTKy*aZFJ!?/n*dYoJnYfoDnl+PWYhe-j*I-1ruG$zqAghE?PH
check trigger:21 7736 MxEtdkZ&B;&Y?!g@KA!r/M!WIik/;y.HJAOzrhFcM?y*@JWbgLNWAou*Kh!oNDCyMzIE-C+e$QkwQCVnNIWU;X/a-TP?bTBl/oUosvz.XuJSsqnUSdsN-+ck
check trigger:21 7856 SVdHefgwy%+BDZiWn/hwW@!MhwfeWQ;.*Z-uIZwQR@oKay;LvbXRjboEF+-i-qp1V;V+kOKumxbq$m*fIdb;snpaMBICxKhDIU/s%rgZFWLrTUqBxRX%*;IN
check trigger:21 7976 a-+@;sWGlAxJocsnMJgZzZB$Zz.AgGfnkQMgeHeMXW-s&pDQwYHJZfApg*fG$vM&!a+kYcx*tDb!DQIlxMJldrpyV.IQgTVgYstqzuBKuz*-Lg?KewKHoRul
check trigger:21 8096 fQfBfl@l!SJTEF;AaMtb%VkW@bN!iV$veQ;pS.wgM?EuXPNrXnd/;IUwRoBzE!sI-oAbYiKHEcdzULIiMhBZTyg-za;d*zPuTcki/K.MugEjbahz*k%u;-Ba
check trigger:21 8216 upQE1?erhXe&ZHrM&rc*haEUxS;A+Hn.DGUmPeB!KHzP$IpJqDBuNrOFfzELFzuJ-OdeTQVJWMSDI@drWk?hKtvqThDd%ZFM&W?1qzp.Zt@jPKv?hdPO+IQ&
check trigger:21 8336 NK$u1DJDWy+qPLvbrQuNyW1qgjZ*neI.ZGhN@akElvQpbh?pAEReQl/sNb/dtKcVHmJi!CqIFM?lLtS.MQC.Tn$QoSBzxH1dow+tTchwUwSo!i?Cx-UL/t+L
check trigger:21 8457 YceUjvt-LiL*gJ$hJCuy*Vi@Z@-evdizoPmIAd-Lj$ps!P-pPWhvViUITPaAWNKSbnJ;SLGna;lxK%hLYMh1%kA+VuAWGyhVU;JHJZKPj?xY/wjSf$lb+Oo&
check trigger:21 8577 CzitM?/uNDFq;@JTDWJ!*YamVU$hgIOjHWcktmi?QgjD+Q$tgJGs.N/zot$nuv.BMwLAYoUT!pqKHbOZGJl
check trigger:22 0 g7568!54iIWHGq@xBfGhcMXz1eOQr?+1Kvnov%GXhk%X+BA+T1pG.pBbSNVdUzVlR&RzOHbQaC.a*SB?JdlF/*Y%Nx%J-iB@1Nk%Q-gBYTpRnUtcTzSgY-Vl
check trigger:22 7736 xvXE.Aav+UQjHELGHivkjUzVjo.vHX$iCU!cXQj%;?mI&dRKQEhxpx$i@ACS-luYGJZI%M!s$?;LhkKfDGTCQCyZV!?@VyEa&uw.jikPeCJFHYZtXW+WBqvl
check trigger:22 7856 f.xgJlJhI-R-iDlK$T1f1zLNg-;fbwkEZscs+kyZIXDlEkNka1Eb!TeO$/TVdvmgYc+z.+w@mqopeNQcIKdNzgsMWKlXBgm@FWKrLc&;NDVClJW2%+jltvbr
check trigger:22 7977 LOoV/-aJRGw/bks1HCtIQy/K1?mdaMzF1@m$EQGz@B/k/MgESF&NMTsZbLuJTJdkNwtybo!@T/rpDNfegLP!me.noNDf-*Jjbh1acjuY+2z.Axa$&XOtw@gV
check trigger:22 8098 gWmtvU*EuCbKGl1IkPC?dz!dDsYqgjn&zD1QtYF!T.GH$qyCtq@VF.Y+cZdGXyrRP+LBAUje;YtkMYD%VsW$UfD&1H?V/nf@uQm@qBO$gOE-?Gx-;f$oJL&t
check trigger:22 8218 oYpUsWJ1I%rObs/sH@%HgpC%eVSV?kJFjuipdJbJhvoA/bE&IB@mLmBtbGe1airDlY;!XL;%HcuiTEsJW/1RIOtw%Ab$zVcf/jzpjAI&cjPBwBDOViDAqI!N
check trigger:22 8338 y-A+Cetwcz-@%T;tKWNjIS?QIedr?RvHuMB@jrOikev;QyApXC*qXU+dBLVGvcfzA-&NpkjTDf+1US/&d@qgaHfxC.$K+y!LkoIiSRgnqEcnlXeOPc?NAmLz
check trigger:22 8458 J-1JE*-VA@-SZbc%KqknOLCsOJnCQ/Y&PU*SmqdK.of+aejWDIP!HD%;/CkGEicUc&pVJjvWLSrGkoMKN-K%ElZMu$ObjPr%;SdesyPRt/I1MBSlCKP*$*MF
check trigger:22 8578 ;O/CzGPQcID/1LIwXulF$g$ABX$1OgGSyxq$dpfaK*CjLDZBY%CwYb$X&PwIOkR/piZ&IHNIgx%!I/S$?m
check trigger:23 0 u7568r54mHZgi1jtgTo+AZy-Zz.+tA1Lvw!jleN*l/+BTBiAOCbLPL/H/BoEGUfd;F/lQk-O+?aZ+1w-fzHwvsun-1zFzf!dqFK$ZeUwE?BgPaYCU/IicUOv
check trigger:23 7736 ky@xI-nVHLJubE%/FtcABPM%qXkHEGovfhpWM*Oc-IHxcw@?TdW&!U@Qb&jJxi1DqRTLAyz?Weip&%-@+bVfu.c*+gVFe*yD%eN/$z$CYDk$d?yz!cTA.V/e
check trigger:23 7856 qLAUj%sYBNVH%Zvu!rdLo-Pvks+ztwiWShaWJWsgnXmW;rAoMTWg?LGQhPa?mNhGb-i$YvAObsMiPEtKhTMw;usFBodJofJBt/nJNM$;rf@O*cjwkXd$FCo+
check trigger:23 7976 n$megSUw1vPnPmAPTufyfQH%Q&D?+/TK%YuBaZHbfrwn1Wby*wSkbAzseCd/u1;R@vDqS@tO.-ry.*xkv%+Yx1YP%aGQ&rcG1jMibG@+os-H+nqRi&GfTaKX
check trigger:23 8096 CcRHE/HVS;eUpwrl$&jQg*cOvUydp%!wfzU;Q;&FifSsJwj?xEiOmE-nYKmxTUeQdnVLZ+KWXjl+U;IQ*Pmdz/GEhN&.@/ncieAGTYmvgO;+JEoftgUbjNsW
check trigger:23 8216 $QvbxMYjwTLBPpUEIoIBrVA+LHm+-*tqVTcM@IcJ-;whtoruJ/?oLx?IZcezK;CiQ/BM/FDIA@gxXcJgBn&Hh-H%CIm-KuyRpg!TkOb-g1BwIl@I2$;rzo-c
check trigger:23 8337 ZYTfh&D@vp*c&j-hq.HL+yBo@Rtkzth&Zr.y1JcA$Y-RhNT$o+FJIB%$e&yLodJtYlLKb*uEuGO+oQqyVluvp?u+ispO%d/AkQE;pYCKStirm!N!mJa&/dW+
check trigger:23 8457 fH+@rIGbOuJWPdREpF*G?GsEnj%LiE/HvFAblf-KNfdH;?Re1MfGetTs%/gTbaxzsuqRh@PdlyzqWVFv-oO/;JE!wAHAoWDR*+HnbBc%w$hNbUB;KGHDSwF-
check trigger:23 8577 N?Hs-NXo@V-rYlA1;%F;lQP/Tisc?Zn%+WgV@HOTuLyIjAMqo/U;g*twYdj/nEpJzQYJBTmF@vEQ;sZ/jkc
check trigger:24 0 x7568C54t/IC1.Uem%JizitNrnKjN;gvTg-D*ZU-VnmHxsHForAo/wzTpOXqmZGkSTAMhuW;jZJv$T*/omNfab!vmzLt*hRKArmIAYaTVHZuiDWebJltEw-&
check trigger:24 7736 iKuBmR%dcOzMsq;EX-rtyc+/$A$JtkGWI-CBDFz*DbS-.NcB/ShAr!JGLC;ZH!cjtB&AziA1sW%snVg%&p!qG?b;SB%;u*DwCvskX@/KUJA/D/vhLN.VsteA
check trigger:24 7856 TiIE$Vk@OJ*u@/tdlfuyzl-%XjhxiFMxnjEz!deV;cgCamwzWop/d;D@wPWqOXQs%a$W&-ykx$zJaZqQcjfnEWv+K1ZFMm@QwH+*jFo-pD1OBzQDHhNSbRzx
check trigger:24 7976 !z&!uGjLWygIvZuXxtI@CaM?1RQKBgUIzmhBVyHSf-xBQ&jmzZUz-J-QTXVI?&-D%-b.W-uxOM%lGax$aKAYl%.qkPMPlz$opzKCuR+pSixSqkFAHhJd+alX
check trigger:24 8096 qdnB+.IoyLxQz$-tVA-BaE$dXZx&.rqKu?f/WTU-KCgbKm*gxQ$J&GgcWqijGU+p;@c!S*XfWGnf%WCnzudjxsmeSTWlOfbnSIuTuUebGMOyVQ@$ljhsgci1l
check trigger:24 8217 RZhiPkZ-v?Dd-A%v%XLjrUDpa$MLholAukJ/B/bEqTpOyNgUKfieli$;Blop?QLqJyzNqaoj-rqowY+p@QUwDKuFxYiUPJ.i;1lgIWZ%*f;UzI+PfjZpHoxr
check trigger:24 8337 -!S*zo@kNYm$E*Q/1kWP1%FHcUujb?IZUz!PtOS-t&!C%;vBNQTtaQSz*mHVkhuPFDzpzP-MPhlMEwdrhP?U1Mk%CevWDhQuYgvI.YgmdwVJaUg+az@xm+tL
check trigger:24 8457 EhWZaidXnsjZMJ%;r/THgw+BU;paXSwFIoKZUIHtEwkY!Q!dZ?krH;kQAfTlUJLr%Szb?TfKqrLMWnZJmoV.iRqnoj@lBvpZUqoPlqM!.fsSxAVZz&v1Dqg*
check trigger:24 8577 kEy!FNyhqhiRaw.HaRi@DLNA@ekeux1Vtzjo+Fj?+q;gOySsg@RKoA*%Txl*ktAp@+M+HklS-o?L?UnNG*H
check trigger:25 0 r8608&
check trigger:26 0 r8622&
check trigger:27 0 r8636&
check trigger:28 0 r8650&
check prop:0 0 O?HJCjatwbw41%nGLA/MbLzZ-CI1?1i$VQK&ab.@ZqCaO%YrODrwfn&kwaGPqaW%F;Snisw!RcTcpfdu.xsndV@&qOL&EhE;@+&aB1n+aSqFOA;yEJqL?pFR
check prop:0 159 ZDZr&n@gEnCH@&@x.H;XK1J/O!k!xZ.LOUOSI*rk%zeDVXHbCY.K.vt?ZaGeTGR/ti&1FH?uBzcISyLbt+c*qcku@sAJY&uFK/bJHZ1eiW!.n!lpunGtCcP/
check prop:0 279 Y;bvXD?S?!lIY-?Lp;Lu$KHgM%UmPhKRa!VDaYuAGzfTUDc&p!CEbxV.hj;Hh.@y;skVEMm$Z?Oty-RtZN1EdLvuYcr1&C-cMrIpisvauD1BgEkFxCMluod!
check prop:0 399 RL-VoXG+Ql+UQz/BXsCmP;zC*;jfJlmFYnRQWJLr&p
check prop:1 0 SZQ$VWAk%gL1562SnFBJd%ZUCAPEbSmv@IH+rDRO;LzxUp1xzs@%P;&eqbtz@xHkFpNFluZlwOjrxVj*paA!JlnQZdTJMYE/z$TXOzvH/hE&zRr$Tbc@j1.J
check prop:1 1678 CnjvMB.yrE;+1@!tzL;Cf$SxL.d-phoEsNVptEzhepvDIgvf%cTbK%$fancS%GUl+RN-!%W/.fg/*xr?moOJQraS?iRgZMi!GE!QWI*M$-sdp@$oUvAgR*&k
check prop:1 1798 ehSmNs/kDz&sJQBJfQhztF.gaUs.G@gXKIUbMvltIUmhbyUg!@ZGPqOxjhjQi!PrlXSWOn-dqGdbIVAp@Frn%$dq-osHTDEXv%T?Sysd/mSTVamC$cF!FDoL
check prop:1 1918 .IlxsbzmfFYtp%HC-OugTR/CpD1O&ZIiPu?*uKo-Y;*nhSxh!$YrwLJGEniPzmY%$U
check prop:2 0 Euqd/FVaLQz3056+.rKV%J.Cm!VYyuJy+%R-$JTepY-/+.lgldx*x.xUuAcJfSdfN%ysnB&vTV.us?OXfOi/n+@fQwsLI-T@QfKSep?;Lfs.v.R+sCexZyJN
check prop:2 3172 WxR;w;wATm.SI%BqFO/qGrT-$RnkjsnT?VHkt&?VfH2g/JUWy/FWbFz$molG.oze1@rQYogo*lt1he+cSvWuWivcCY?;aot+VowkzdmS&j*iTFilioYiJBWP
check prop:2 3293 Qz/n.+?LXdFzIbK!hHFWmxqR%Wmbk/JcHVwvsKFw*rOcalqUpKwu$JBhoUNWfudeI?1czgoc?-tBSREwN!O%hn*&!zANebNFjgz1@%X/Fe&GpK;b@kjNc!ol
check prop:2 3413 ZBkZsGJvnKSR-@n-EQv&zJ%gc%Jl.rkzTPLJnHzauwzBqNgjOLkJqyc%hcy-RjtPyOYEK1k-zHCt.sbfBTYM$kPu$KwnfWh;-yunsNDqkNWNogsxc&x;L+NS
check prop:2 3533 fW.ZYJVUqjt&HcW;oSLeBotflPIsDtptjSDbgICdVNsoMf@wf&GWDFxvfDgysMrzeth$xfw%GXYwZ$ozboue&Z@uQWsBo!T?!*Tg&rYv.dTXZdTzu&WO1lvz
check prop:2 3653 kUSGSNPkcS?1aLkTDtlBGaX@plWeqokWTBUco;EMF$k$QAtIGDUEe+wsnV1*!X.cghtmWJLYKP/Tcaj@EYpaekLxb1AMityxHneHrI&KwW;+cNbNMe*!a!+g
check prop:2 3773 IF;HG*Qkep*X$s1oyHZ.dSa.fBIP@zW/HZ%JDQZa*z-QU+mUGHwaUwR$UHuUdZfPDroWcA?MZYtVaksL@Y/$ZxSdMRAWVYW@jCz$k+%DjtEZftdHQSU1sUAi
check prop:2 3893 .p*dFC.b%Vvf.YlB$OUMgcAIVM/s&OsymoaTFc!.k$;ZQLv$Ayj$+Aie/sJ/@BGS@KXfhs!sXiz/h+*$BSiywlzZueyxwVbtFCau.kxbKLR1iHSkmxIodpaV
check prop:2 4013 Zb$Le!dwv%jtXM@SAZcfR+%Pu*RuoKHhH15WF!HNqcgNWiAgLw+w?i!dwsfKByOqaoWwNKZICn@JWPbgrL/jP@;ErwA-cGJ-RqSJ!pyrC?uydCUpiPY*%WgX
check prop:2 4146 aTyRcwJwCmdfRKSA/Rq1%oV1zgvOpAO&rYyg&+Iznv+NZkXEvi/N/LZCJEv-YKSuo@gP.WviEjl-VGT$wROri@o+B&QXtUfJrOHkYq/!$LgFtcyoqW*qGQ@m
check prop:2 4266 X$R@pqxz/IFJkGerM;zcr$b;iqcNTcDYBtFNZktW!d$HB@lKAbu+GcMqaM!LvkwmOeDfPNJzEK;wzBbeAvPIb@$M1a+&evNGMLmlTS@hFhVSE@hEGl@LWcr?
check prop:2 4386 xRYkLql%M-&htGt$1GExXrlkgkt?ahG-wGA@-ADVakDQUgUy&URvKdvtfhKdRh!XoqboOLSm;lt1KHFkd$a+fHB@GonhJMHuiHNHibMdrPRqN.1Txr?LbtXm
check prop:2 4506 %WZ./fi;axAjYABlF/JQWuNq;zjO*aumH?j?AuAMs!lnIpNfcrN?pI!zVYSyz?OphpMRsbmtjhLUsJZht$JC/EDHd&GOy1*HrVDz11DuTw;LvW-EU/pbzDc;
check prop:2 4635 &RW!zX*EWL1&A1SzbYbcUawebkDVQ%jBYZnlM@hR.mqJZWfI!BIlcLpF%vbyILjsSple-HOcb+%gSeruIhK;.PfRKRlxKiPGIwAI$XgjTuY$yd;OcsI1DNdc
check prop:2 4755 uwgs-i!pvr-ou%zjCPfJhNcv&K1dtaCDLDKqfNTizJ@jzXLDoxY/hdbOEK?rx+nCvMl$dEaiawDXIHnUV$%x&oOU*$KCXK%D@zVRrBpRyt.rgbzqy@$iPrxI
check prop:2 4875 gx?&QOJ1?n*ly1gtkrieP-P$SHBVZfJXBVl-aD%ByK-zhk;+%WmSjvDqKzSdZGqT?XblgkWFgjpzpQNdEV%J;Q?L.sw?itBDFYkxBXvXavR!;YysXIhW1jsx
check prop:2 4995 Gosox!u.+PGrub@?yaVdAHjtUdA@QGNIZHxU+QlgDqB*VmrdgtyqKeHrBvo@uhpsnG1F$.Dwr-IoAT/EVXMx?cYH?CpK-fPH?EXgLZjGc%mBR$@ZzcZRqsGf
check prop:2 5115 gjH/l;Dn*GVkpXk%dw*j+Dz!WYQzbZC/?epaqHfVJ/RWJKx-1btp+fb@.O/ZpCWdzoKSGtg.vXejdYvYSBw$&NruQDV!NGsk@g;.ENzw1mfKNtIKqFBgxOnq
check prop:2 5235 Jhwt$*O/fC@svaFX?uR&szXzU%qOwlAje?Srup;v$khtKj+aZ.vxkVBM?
check prop:3 0 zu$LENHJBeg5857*uhj$O&1t?XceBSjyUiIUaNjD;qKkeNhu*MDr.mTdJAVEd@$XJc*n/rJzXuG!SpbiwNLT&Ax&$g?!pepXtQcU@hIjFRslUVuTD?NipbKb
check prop:3 5973 LTrvdxGObDZy$weLEygEJkbjT1cO@GNjhnAiLgqK-YCbSi?LJ@wHZ;&-K1iMDFzCbP*dpP@eHzj?Nj.iqmkqRK1wx/?io1C?%yFwWT;PuLA-x-j%xuPpyXck
check prop:3 6093 Lc;phM;?gOsex%eU!DBGOFGuYGvU?sP$xTCAzNlAtokGvzxb1l1q$YhaFRT*WIR$yuh$uo&QWpHCl1kugFV%xOrIkgwRDi.kU*$.mJXjGWKfHyZTY-jZ$WEe
check prop:3 6213 !gjsy-K$@vsZHIV;G$;xoSZpeHzEag+@ptRgZ?P;MDKnvmuHgpwug*MVt-b?*zhvd1+HPtGcIfX?!ZWA-?N!wdxM!moOcxdiLldGlb!%xmdFJ-H%avUT/kc!
check prop:3 6333 PfhydMmqXDywMSoeD$T%eAy&Gw$*obKGJSeogDmK+inucFfSgahTtw$BLGERC%pVK.Fu*pZPoEfkciuScXgXqeBywmWi@.qwirt-vC/;Vz$MGg+YqSYeujJX
check prop:3 6453 pruWrXHnyOtCMLjChVOhUG%JV!.SLsY!khx1myxgnNs;D$Gbd$OvIxJ;OHqw$u/CsRw+;ugk$Im@lsKxb1YdYxV*;eitaKxgE&efZdqCUAh/BailBYtKBpGa
check prop:3 6573 t-Q*@HJIWMEzJSl-XYbelfDdb@thXW+lzfn?iABs*JWQhV!xHO
check prop:4 0 @VdIYlzTZpO7258kIAz!g+DZgFq$jrLaJfzcX;lAF-LYiOhlIKV+dVjcIbjEp&EzjKayYgHV.aBGkIErDj!u1&umY.QHC-kM+uf.sX+d-nUYzRlxjZ+ZxDkH
check prop:4 7374 N$mC-i;Rdrlm$pz$QzRVwcv;!Fvem;m%oKPRCNoShFWzhzkKN&oQk.FJBapnPO%wxRlPD*QfCE!NvX-&W+!RhGrfiZuKITi@rVfzX1f&Fxw-Pp/xr*vu1@ye
check prop:4 7494 &wTZw%nTrWRPLnItTkdyoftkI;zcMe+QEcZcUxhW.hEiHfr?Ma!RTWoNAIsKCB%SwM$&jIDdjubCASKhDrz%-+BGvy1fMn1criel1gwnu@NjQ&xifNutJw?t
check prop:4 7614 nkfNSRWPSo-iksChdv$dHhg1VnBFAjKtkh/LB-Z;oK%;@rfvb@%QXUvpnz$ZrUYpZ/dG;Od.Nyew$LoA*scC&B;S%xQ!nSc1CKHnB&mV?ov+QvpFM?&B.bYm
check prop:4 7734 *Zv;KTSq1w%iFdLba+znasTt?;1Aac$IFxsZ&KFfO-dzUdEdNy1j!WKf
end 38633cfcbd716a0a
